import { defineRule, exampleSteps } from '../define-rule.js';
import { findAgentInjections } from './agent-injection.js';
import { findArtifactPoisonings } from './artifact-poisoning.js';
import { findEnvInjections } from './env-injection.js';
import { findPwnRequests } from './pwn-request.js';
import { findScriptInjections } from './script-injection.js';
import { findSpoofableActors } from './spoofable-actor.js';

/** A finding from one of these says more than this rule can, and takes its place. */
const ATTACKS = [
  findScriptInjections,
  findPwnRequests,
  findEnvInjections,
  findArtifactPoisonings,
  findAgentInjections,
  findSpoofableActors,
];

export const dangerousTrigger = defineRule({
  id: 'workflow/dangerous-trigger',
  severity: 'info',
  summary: 'Dangerous trigger',
  why: '`pull_request_target` and `workflow_run` give the repository’s secrets and a token that may write to a run that an outsider starts. One careless edit makes such a workflow exploitable.',
  remedy:
    'Use `pull_request` unless the job needs to write or to use a secret. If it does, review each change to it with that in mind.',
  details:
    'Reported once for a file, and only when no attack through its triggers is reported as a warning or an error.',
  examples: {
    bad: exampleSteps('pull_request_target', '- run: echo thanks'),
    good: exampleSteps('pull_request', '- run: echo thanks'),
  },
  lastResort: true,
  zizmor: ['dangerous-triggers'],
  *check(model) {
    const risky = model.workflows.flatMap(({ triggers }) =>
      triggers.filter(({ event }) => event === 'pull_request_target' || event === 'workflow_run'),
    );
    if (risky.length === 0) return;
    const attacks = ATTACKS.flatMap((find) => [...find(model)]).filter(({ severity }) => severity !== 'info');
    const attacked = new Set(attacks.map(({ trigger }) => trigger?.at.source));
    for (const { event, at } of risky) {
      if (attacked.has(at.source)) continue;
      const message = `${event} lets an outsider start this workflow with the repository’s secrets. No way to abuse that was found.`;
      yield { at, message, identity: [event], group: { key: [at.source.path] } };
    }
  },
});
