import {
  atMost,
  describeRoute,
  findWorst,
  joinSentences,
  rateCode,
  rateUnread,
  tracePath,
  type TriggeredHit,
  warn,
} from '../attacks.js';
import { findOwner, withExposure } from '../base-comparison.js';
import { brief, defineRule, exampleSteps } from '../define-rule.js';
import type { Execution, ForkCheckout } from '../flow/facts.js';
import { both, OPEN } from '../flow/taint.js';
import { toSpan } from '../model/scripts.js';
import type { WorkflowModel } from '../queries.js';

const OBSTACLES: Readonly<Record<NonNullable<ForkCheckout['obstacle']>, string>> = {
  refused:
    'This version of actions/checkout refuses a fork’s code here, so the job fails for forks; an older one, or `allow-unsafe-pr-checkout`, would run it.',
  'branch-only':
    'Only the branch is named, not the fork, so this takes a branch of this repository whose name the outsider picks.',
};

const NOT_RUN = warn('No later step is seen to run that code, but one that did would hand over the job.');

function checkForkCheckout(checkout: ForkCheckout): TriggeredHit | undefined {
  const { site, step, activation, by, origin, obstacle, executions } = checkout;
  const guards = both(activation.guards, origin?.guards ?? OPEN);
  const isExactCommit = origin?.kind === 'commit' && !origin.fetched;
  const rate = (execution: Execution | undefined) => {
    const rating = rateCode(both(guards, execution?.activation.guards ?? OPEN), activation, isExactCommit);
    return rating && !execution ? atMost(rating, NOT_RUN) : rating;
  };
  // The last candidate, undefined, is the checkout by itself.
  const worst = findWorst(
    [...executions.toSorted((a, b) => Number(b.isCertain) - Number(a.isCertain)), undefined],
    rate,
  );
  if (!worst) return undefined;
  const unreadBy = origin?.kind === 'outsider' ? origin.unreadBy : undefined;
  const ceiling = obstacle ? warn(OBSTACLES[obstacle]) : unreadBy && rateUnread(unreadBy);
  const { severity, mitigation } = ceiling ? atMost(worst, ceiling) : worst;
  const execution = worst.item;
  const at = toSpan(site);
  const path = tracePath(at, origin, activation);
  const route = origin ? ` (${describeRoute(origin)})` : '';
  const outcome = execution ? `, and ${brief(execution.by)} then runs among it with the job’s token and secrets` : '';
  return {
    at,
    severity,
    trigger: activation.trigger,
    message: joinSentences(
      `On ${activation.event}, ${by} fetches a pull request’s code${route}${outcome}.`,
      mitigation,
    ),
    identity: [findOwner(step, at), by.toLowerCase()],
    // A flow must end at the finding. The step that runs the code comes after it, so with that step this is no flow.
    ...(execution
      ? { related: [...(path.related ?? []), { at: toSpan(execution.site), label: 'the code runs here' }] }
      : path),
  };
}

export function findPwnRequests({ facts }: WorkflowModel): TriggeredHit[] {
  return facts.forkCheckouts.flatMap((checkout) => checkForkCheckout(checkout) ?? []);
}

const EXAMPLE_STEPS = [
  '- uses: actions/checkout@v4.2.2',
  '  with:',
  '    ref: ${{ github.event.pull_request.head.sha }}',
  '- run: npm ci && npm test',
];

export const pwnRequest = defineRule({
  id: 'workflow/pwn-request',
  severity: 'error',
  summary: 'Privileged run of pull request code',
  why: 'Under `pull_request_target`, `workflow_run` and `issue_comment` a job has the repository’s secrets and a token that may write. Any build, test or install in a fork’s checkout hands both to the fork’s author.',
  remedy:
    'Build the pull request under `pull_request`, and let a separate `workflow_run` job act on the result as data. Or run the job only when the head repository is this one.',
  details: [
    'The code may arrive by actions/checkout, `gh pr checkout` or `git`. An action that is given the ref is taken to pass it on through its outputs. Any later command in or on that folder is taken to run it, except known readers such as `git diff`, `grep` and `cat`.',
    'It is a warning when nothing is seen to run the code, when the version of actions/checkout refuses forks, when only a branch name is given, and when a label, an environment or a trusted comment stands in the way. Online, an environment with no required reviewers does not count. It is info for a trusted author, a merged pull request, or the exact commit that was just labelled. A test that the head repository is this one silences it.',
  ].join('\n\n'),
  examples: {
    bad: exampleSteps('pull_request_target', ...EXAMPLE_STEPS),
    good: exampleSteps('pull_request', ...EXAMPLE_STEPS),
  },
  tags: ['CWE-829'],
  check: withExposure(findPwnRequests),
});
