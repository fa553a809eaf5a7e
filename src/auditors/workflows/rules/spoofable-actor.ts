import { scalarSpan } from '../../../syntax/yaml/offsets.js';
import { type TriggeredHit, triggerPlace } from '../attacks.js';
import { APPROVING_ACTIONS } from '../data/actions.js';
import { defineRule, exampleJob } from '../define-rule.js';
import type { Activation, JobVisit, StepVisit } from '../flow/facts.js';
import { Guard } from '../flow/taint.js';
import type { JobOrStep, Step } from '../model/definitions.js';
import { findGitHubScript, listCommands } from '../model/scripts.js';
import { actionName } from '../model/uses.js';
import type { WorkflowModel } from '../queries.js';

const ACTOR =
  /github\.(?:(?:triggering_)?actor(?:_id)?|event\.(?:sender|workflow_run\.(?:triggering_)?actor)\.(?:login|id|type))\b/i;
const AUTHOR_GUARDS = Guard.trustedAuthor | Guard.sameRepository;

function trustsBot({ privileged, guards }: Activation): boolean {
  return privileged && guards.some((way) => (way & Guard.botActor) !== 0 && (way & AUTHOR_GUARDS) === 0);
}

function mergesOrApproves(step: Step): boolean {
  const script = findGitHubScript(step);
  if (script) return /pulls\.merge\(|['"]APPROVE['"]|enablePullRequestAutoMerge/.test(script.text);
  return (
    APPROVING_ACTIONS.has(actionName(step)) ||
    listCommands(step, /\bgh\b/).some(({ line }) => /^gh pr (?:merge|review .*(?:--approve|-a)\b)/.test(line))
  );
}

const isMerging = ({ activation, step }: StepVisit) => trustsBot(activation) && mergesOrApproves(step);

/** For each job, a merging step that runs because it did: its own, one that it calls, or one in a job that needs it. */
function mapMergingSteps(jobs: readonly JobVisit[]): Map<JobVisit, StepVisit> {
  const found = new Map<JobVisit, StepVisit>();
  // A job is listed after those that it needs and before those that it calls.
  for (const job of jobs.toReversed()) {
    const step =
      job.steps.find(isMerging) ?? job.called.map((called) => found.get(called)).find(Boolean) ?? found.get(job);
    if (step) for (const cause of [job, ...job.needs]) found.set(cause, step);
  }
  return found;
}

function checkCondition(unit: JobOrStep, activation: Activation, merging: StepVisit | undefined): TriggeredHit[] {
  const { condition, owner } = unit;
  const match = condition && trustsBot(activation) ? ACTOR.exec(condition.text) : null;
  if (!condition || !match) return [];
  const [field] = match;
  const effect = merging ? ', and so have their own changes merged or approved' : '';
  const place = merging?.step.run ?? merging?.step.uses?.at;
  return [
    {
      at: scalarSpan(condition, match.index, match.index + field.length),
      severity: merging ? 'error' : 'warn',
      trigger: activation.trigger,
      message: `${field} is whoever caused the latest event, not who wrote the code. An outsider can make that a bot${effect}.`,
      identity: [owner, field.toLowerCase()],
      related: [...triggerPlace(activation), ...(place ? [{ at: place, label: 'merges or approves' }] : [])],
    },
  ];
}

export function findSpoofableActors({ facts: { jobs, steps } }: WorkflowModel): TriggeredHit[] {
  const isExposed = ({ activation }: JobVisit | StepVisit) => trustsBot(activation);
  if (!jobs.some(isExposed) && !steps.some(isExposed)) return [];
  const merging = mapMergingSteps(jobs);
  return [
    ...jobs.filter(isExposed).flatMap((visit) => checkCondition(visit.job, visit.activation, merging.get(visit))),
    ...steps
      .filter(isExposed)
      .flatMap((visit) => checkCondition(visit.step, visit.activation, [visit].find(isMerging))),
  ];
}

const example = (field: string) =>
  exampleJob(
    'pull_request_target',
    `if: ${field} == 'dependabot[bot]'`,
    'steps:',
    '  - run: gh pr merge --auto ${{ github.event.number }}',
  );

export const spoofableActor = defineRule({
  id: 'workflow/spoofable-actor',
  severity: 'warn',
  summary: 'Spoofable bot check',
  why: 'The actor is whoever caused the latest event. An outsider can have Dependabot push to the branch of their own pull request, and the run that follows passes the test.',
  remedy:
    'Test who opened the pull request, `github.event.pull_request.user.login`, and that its head repository is this one.',
  details:
    'It is an error when the job then merges or approves, unless `dependabot/fetch-metadata` has first verified the author. A `!=` that skips bots is not reported, nor is a test that also needs the author or the head repository to match.',
  examples: { bad: example('github.actor'), good: example('github.event.pull_request.user.login') },
  zizmor: ['bot-conditions'],
  tags: ['CWE-290'],
  check: findSpoofableActors,
});
