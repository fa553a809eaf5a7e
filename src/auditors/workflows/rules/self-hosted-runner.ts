import { nodeAt } from '../../../syntax/document.js';
import { ANY_KEY } from '../../../syntax/expression.js';
import { triggerPlace } from '../attacks.js';
import { PULL_REQUEST_EVENTS } from '../data/events.js';
import { brief, defineRule, exampleWorkflow } from '../define-rule.js';
import { Guard } from '../flow/taint.js';
import { possibleTexts, readMember } from '../flow/value.js';

const KEEPS_FORKS_OUT = Guard.sameRepository | Guard.trustedAuthor | Guard.trustedActor | Guard.merged;

const example = (runner: string) =>
  exampleWorkflow(
    'on: pull_request',
    'jobs:',
    '  test:',
    `    runs-on: ${runner}`,
    '    steps:',
    '      - run: make test',
  );

export const selfHostedRunner = defineRule({
  id: 'workflow/self-hosted-runner',
  severity: 'warn',
  summary: 'Self-hosted runner open to forks',
  why: 'A self-hosted machine usually outlives the job. Code from a fork can stay on it, watch later jobs and reach the network around it.',
  remedy:
    'Run pull requests on GitHub’s runners, or on machines that are discarded after one job. Otherwise run the job only when the head repository is this one.',
  details:
    'Only the `self-hosted` label is recognised, also through a matrix or an input. In a private repository with no outside contributors this rule can be turned off.',
  examples: { bad: example('[self-hosted, linux]'), good: example('ubuntu-latest') },
  zizmor: ['self-hosted-runner'],
  *check({ facts }) {
    for (const { job, activation, runsOn } of facts.jobs) {
      const at = PULL_REQUEST_EVENTS.includes(activation.event) ? nodeAt(job.node, 'runs-on') : undefined;
      const runner = at && runsOn();
      if (!runner) continue;
      const labels = [runner, readMember(runner, ANY_KEY)].flatMap(possibleTexts);
      if (!labels.some((label) => label.toLowerCase() === 'self-hosted')) continue;
      if (activation.guards.every((way) => (way & KEEPS_FORKS_OUT) !== 0)) continue;
      const message = `Job "${brief(job.owner)}" runs on a self-hosted runner, and a fork can start it by ${activation.event}.`;
      yield { at, message, related: triggerPlace(activation), identity: [job.owner] };
    }
  },
});
