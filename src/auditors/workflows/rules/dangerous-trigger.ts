import { agentInjections } from './agent-injection.js';
import { artifactPoisonings } from './artifact-poisoning.js';
import { envInjections } from './env-injection.js';
import { pwnRequests } from './pwn-request.js';
import { scriptInjections } from './script-injection.js';
import { spoofableActors } from './spoofable-actor.js';
import { defineRule } from './support/define.js';
import { exampleSteps } from './support/examples.js';

const ATTACKS = [scriptInjections, pwnRequests, envInjections, artifactPoisonings, agentInjections, spoofableActors];

export const dangerousTrigger = defineRule({
  id: 'workflow/dangerous-trigger',
  severity: 'info',
  summary: 'A fork’s pull request starts a workflow that has secrets',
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
