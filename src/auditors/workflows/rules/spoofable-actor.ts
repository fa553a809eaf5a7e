import { scalarSpan, type YamlScalar } from '../../../syntax/yaml.js';
import { APPROVING_ACTIONS, GITHUB_SCRIPT } from '../data/actions.js';
import type { JobVisit, Scene, StepVisit } from '../flow/facts.js';
import { Guard } from '../flow/guards.js';
import type { Step } from '../model/definitions.js';
import { writtenInput } from '../model/inputs.js';
import { commandsOf } from '../model/scripts.js';
import { actionOf } from '../model/uses.js';
import { defineRule } from './support/define.js';
import { exampleJob } from './support/examples.js';
import type { Model } from './support/model.js';
import { type TriggeredHit, triggerPlace } from './support/paths.js';

const ACTOR =
  /github\.(?:(?:triggering_)?actor(?:_id)?|event\.(?:sender|workflow_run\.(?:triggering_)?actor)\.(?:login|id|type))\b/i;
const VOUCHING = Guard.trustedAuthor | Guard.sameRepository;

function trustsBot({ privileged, guards }: Scene): boolean {
  return privileged && guards.some((way) => (way & Guard.botActor) !== 0 && (way & VOUCHING) === 0);
}

function mergesOrApproves(step: Step): boolean {
  if (actionOf(step) === GITHUB_SCRIPT)
    return /pulls\.merge\(|['"]APPROVE['"]|enablePullRequestAutoMerge/.test(writtenInput(step, 'script')?.text ?? '');
  return (
    APPROVING_ACTIONS.has(actionOf(step)) ||
    commandsOf(step, /\bgh\b/).some(({ line }) => /^gh pr (?:merge|review .*(?:--approve|-a)\b)/.test(line))
  );
}

/** The steps that run because this job did: its own, those that it calls, and those of the jobs that need it. */
function stepsAfter(job: JobVisit, jobs: readonly JobVisit[]): StepVisit[] {
  const reached = new Set([job]);
  for (const other of jobs) {
    if (other.needs.some((needed) => reached.has(needed))) reached.add(other);
    if (reached.has(other)) for (const called of other.called) reached.add(called);
  }
  return [...reached].flatMap(({ steps }) => steps);
}

function hitOf(
  condition: YamlScalar | undefined,
  owner: string,
  scene: Scene,
  covered: () => readonly StepVisit[],
): TriggeredHit[] {
  const match = condition && trustsBot(scene) ? ACTOR.exec(condition.text) : null;
  if (!condition || !match) return [];
  const [field] = match;
  const merging = covered().find((visit) => trustsBot(visit.scene) && mergesOrApproves(visit.step));
  const effect = merging ? ', and so have their own changes merged or approved' : '';
  const place = merging?.step.run ?? merging?.step.uses?.at;
  return [
    {
      at: scalarSpan(condition, match.index, match.index + field.length),
      severity: merging ? 'error' : 'warn',
      trigger: scene.trigger,
      message: `${field} is whoever caused the latest event, not who wrote the code. An outsider can make that a bot${effect}.`,
      identity: [owner, field.toLowerCase()],
      related: [...triggerPlace(scene), ...(place ? [{ at: place, label: 'merges or approves' }] : [])],
    },
  ];
}

export function spoofableActors({ facts: { jobs, steps } }: Model): TriggeredHit[] {
  return [
    ...jobs.flatMap((visit) => hitOf(visit.job.condition, visit.job.owner, visit.scene, () => stepsAfter(visit, jobs))),
    ...steps.flatMap((visit) => hitOf(visit.step.condition, visit.step.owner, visit.scene, () => [visit])),
  ];
}

const merge = (field: string) =>
  exampleJob(
    'pull_request_target',
    `if: ${field} == 'dependabot[bot]'`,
    'steps:',
    '  - run: gh pr merge --auto ${{ github.event.number }}',
  );

export const spoofableActor = defineRule({
  id: 'workflow/spoofable-actor',
  severity: 'warn',
  summary: 'A privileged job trusts a run because a bot caused it',
  why: 'The actor is whoever caused the latest event. An outsider can have Dependabot push to the branch of their own pull request, and the run that follows passes the test.',
  remedy:
    'Test who opened the pull request, `github.event.pull_request.user.login`, and that its head repository is this one.',
  details:
    'It is an error when the job then merges or approves. A `!=` that skips bots is not reported, nor is a test that also needs the author or the head repository to match.',
  examples: { bad: merge('github.actor'), good: merge('github.event.pull_request.user.login') },
  zizmor: ['bot-conditions'],
  tags: ['CWE-290'],
  check: spoofableActors,
});
