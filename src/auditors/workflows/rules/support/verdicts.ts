import { compareSeverity, type Severity } from '../../../../core/severity.js';
import { COMMENT_EVENTS, FORK_EVENTS, HEAD_BRANCH } from '../../data/events.js';
import type { Activation } from '../../flow/facts.js';
import { both, Guard, type Guards, type Origin } from '../../flow/taint.js';

export interface Verdict {
  readonly severity: Severity;
  /** A sentence on why it is less than an error. */
  readonly relief?: string;
}

/** What a guard is worth against one kind of attack. The first row whose guard has been passed counts. */
type Scale = readonly (readonly [guard: number, verdict: Verdict | undefined])[];

const EXPLOITABLE: Verdict = { severity: 'error' };
const TRUSTED: Verdict = { severity: 'info', relief: 'A condition limits it to trusted authors.' };
const ENVIRONMENT: Verdict = {
  severity: 'warn',
  relief: 'The job names an environment, which helps only if that has required reviewers.',
};
const UNREAD_CHECK: Verdict = {
  severity: 'warn',
  relief: 'A workflow in another repository must pass first, which helps only if that keeps outsiders out.',
};
const OTHER_EVENT: Verdict = {
  severity: 'warn',
  relief: 'Runs of pull_request are left out, but a fork can also start one by a review event.',
};

/** The worst of the verdicts, or undefined if there is none. */
export function worstOf<Item extends { readonly severity: Severity }>(
  items: readonly (Item | undefined)[],
): Item | undefined {
  return items.reduce(
    (worst, item) => (item && (!worst || compareSeverity(item.severity, worst.severity) < 0) ? item : worst),
    undefined,
  );
}

function judge(guards: Guards, scale: Scale): Verdict | undefined {
  return worstOf(guards.map((way) => (scale.find(([guard]) => (way & guard) !== 0) ?? [0, EXPLOITABLE])[1]));
}

export function atMost(verdict: Verdict, ceiling: Verdict): Verdict {
  return compareSeverity(verdict.severity, ceiling.severity) < 0 ? ceiling : verdict;
}

/** The guards that vouch for whoever wrote the text. */
function vouchingFor({ author }: Origin, { event }: Activation): number {
  if (author === 'commenter') return Guard.trustedActor;
  // Away from comments and reviews, whoever causes the event is the author, or acts on the author's behalf.
  const actor = COMMENT_EVENTS.has(event) ? 0 : Guard.trustedActor;
  if (author === 'anyone') return actor;
  return actor | Guard.trustedAuthor | (author === 'head' ? Guard.sameRepository : 0);
}

const LESSER_TEXT = {
  writer: 'It takes write access to set.',
  unknown: 'What it can hold is not visible in this repository.',
  dormant: 'No trigger supplies that field today, but one that does would make this exploitable.',
};

/** How bad it is that this text gets somewhere it can do harm. Undefined if it cannot get there. */
export function textVerdict(origin: Origin, activation: Activation): Verdict | undefined {
  const { kind, fetched } = origin;
  if (kind === 'writer' || kind === 'unknown' || kind === 'dormant')
    return { severity: 'info', relief: LESSER_TEXT[kind] };
  const verdict = judge(both(activation.guards, origin.guards), [
    [HEAD_BRANCH.test(origin.name) ? Guard.namedBranch : 0, undefined],
    [vouchingFor(origin, activation), TRUSTED],
    [
      Guard.trustedActor,
      { severity: 'warn', relief: 'A trusted user must start the run, but someone else writes this text.' },
    ],
    [
      Guard.label | Guard.triaged,
      { severity: 'warn', relief: 'A label is needed first, but it does not vouch for this text.' },
    ],
    [Guard.environment, ENVIRONMENT],
    [Guard.unreadCheck, UNREAD_CHECK],
    [Guard.otherEvent, OTHER_EVENT],
  ]);
  const needsWriter = fetched && !activation.privileged && !FORK_EVENTS.has(activation.event);
  return verdict && needsWriter
    ? atMost(verdict, { severity: 'warn', relief: 'An outsider cannot start the run.' })
    : verdict;
}

/** The same for an outsider's files. `isFixed` says that they are those of the very commit in the event. */
export function codeVerdict(guards: Guards, { event }: Activation, isFixed: boolean): Verdict | undefined {
  const moved: Verdict = {
    severity: 'warn',
    relief: 'A trusted user must approve first, but the author can push again after that.',
  };
  return judge(guards, [
    [Guard.sameRepository, undefined],
    [Guard.trustedAuthor | (COMMENT_EVENTS.has(event) ? 0 : Guard.trustedActor), TRUSTED],
    [Guard.merged, { severity: 'info', relief: 'It runs only once the pull request is merged.' }],
    [
      isFixed ? Guard.triaged : 0,
      { severity: 'info', relief: 'It runs only the commit that a maintainer has just labelled.' },
    ],
    [Guard.trustedActor | Guard.triaged | Guard.label, moved],
    [Guard.environment, ENVIRONMENT],
    [Guard.unreadCheck, UNREAD_CHECK],
    [Guard.otherEvent, OTHER_EVENT],
  ]);
}

/** Whether there is a way here on which no guard holds an outsider back. */
export function isUnguarded(guards: Guards): boolean {
  return guards.some((way) => (way & ~(Guard.botActor | Guard.merged | Guard.namedBranch)) === 0);
}
