import type { Hit } from '../../core/rule.js';
import { compareSeverity, type Severity } from '../../core/severity.js';
import { COMMENT_EVENTS, FORK_EVENTS, HEAD_BRANCH } from './data/events.js';
import type { Activation } from './flow/facts.js';
import { both, Guard, type Guards, type Origin } from './flow/taint.js';
import type { Trigger } from './model/definitions.js';

// Rates an attack by the guards on the way to it. It is an error unless a guard lowers or removes it.
// docs/workflows.md has the same ratings as a table.

/** A rated hit, with the trigger that an outsider reaches it by. */
export interface TriggeredHit extends Hit {
  readonly severity: Severity;
  readonly trigger: Trigger | undefined;
}

export interface Rating {
  readonly severity: Severity;
  /** A sentence on why it is less than an error. */
  readonly mitigation?: string;
}

/** The rating behind each guard, where undefined means no finding. The first row whose guard applies counts. */
type GuardRatings = readonly (readonly [guard: number, rating: Rating | undefined])[];

const EXPLOITABLE: Rating = { severity: 'error' };

const TRUSTED: Rating = { severity: 'info', mitigation: 'A condition limits it to trusted authors.' };

const ENVIRONMENT: Rating = {
  severity: 'warn',
  mitigation: 'The job names an environment, which helps only if that has required reviewers.',
};

const UNREAD_CHECK: Rating = {
  severity: 'warn',
  mitigation: 'A workflow in another repository must pass first, which helps only if that keeps outsiders out.',
};

const OTHER_EVENT: Rating = {
  severity: 'warn',
  mitigation: 'Runs of pull_request are left out, but a fork can also start one by a review event.',
};

const INFO_REASONS = {
  writer: 'It takes write access to set.',
  unknown: 'What it can hold is not visible in this repository.',
  dormant: 'No trigger supplies that field today, but one that does would make this exploitable.',
};

/** The first of the most severe items, or undefined if there is none. */
export function findWorst<Item extends { readonly severity: Severity }>(
  items: readonly (Item | undefined)[],
): Item | undefined {
  return items.reduce(
    (worst, item) => (item && (!worst || compareSeverity(item.severity, worst.severity) < 0) ? item : worst),
    undefined,
  );
}

function rateGuards(guards: Guards, ratings: GuardRatings): Rating | undefined {
  return findWorst(guards.map((way) => (ratings.find(([guard]) => (way & guard) !== 0) ?? [0, EXPLOITABLE])[1]));
}

export function atMost(rating: Rating, ceiling: Rating): Rating {
  return compareSeverity(rating.severity, ceiling.severity) < 0 ? ceiling : rating;
}

/** The guards which show that the author of the text is trusted. */
function findAuthorGuards({ author }: Origin, { event }: Activation): number {
  if (author === 'commenter') return Guard.trustedActor;
  // Away from comments and reviews, whoever causes the event is the author, or acts on the author's behalf.
  const actor = COMMENT_EVENTS.has(event) ? 0 : Guard.trustedActor;
  if (author === 'anyone') return actor;
  return actor | Guard.trustedAuthor | (author === 'head' ? Guard.sameRepository : 0);
}

/** How bad it is that this text gets somewhere it can do harm. Undefined if it cannot get there. */
export function rateText(origin: Origin, activation: Activation): Rating | undefined {
  const { kind, fetched } = origin;
  if (kind === 'writer' || kind === 'unknown' || kind === 'dormant')
    return { severity: 'info', mitigation: INFO_REASONS[kind] };
  const rating = rateGuards(both(activation.guards, origin.guards), [
    [HEAD_BRANCH.test(origin.name) ? Guard.namedBranch : 0, undefined],
    [findAuthorGuards(origin, activation), TRUSTED],
    [
      Guard.trustedActor,
      { severity: 'warn', mitigation: 'A trusted user must start the run, but someone else writes this text.' },
    ],
    [
      Guard.label | Guard.triaged,
      { severity: 'warn', mitigation: 'A label is needed first, but it does not vouch for this text.' },
    ],
    [Guard.environment, ENVIRONMENT],
    [Guard.unreadCheck, UNREAD_CHECK],
    [Guard.otherEvent, OTHER_EVENT],
  ]);
  const needsWriter = fetched && !activation.privileged && !FORK_EVENTS.has(activation.event);
  return rating && needsWriter
    ? atMost(rating, { severity: 'warn', mitigation: 'An outsider cannot start the run.' })
    : rating;
}

/** How bad it is to run an outsider's files. `isExactCommit` says that they come from the commit in the event. */
export function rateCode(guards: Guards, { event }: Activation, isExactCommit: boolean): Rating | undefined {
  const canPushAgain: Rating = {
    severity: 'warn',
    mitigation: 'A trusted user must approve first, but the author can push again after that.',
  };
  return rateGuards(guards, [
    [Guard.sameRepository, undefined],
    [Guard.trustedAuthor | (COMMENT_EVENTS.has(event) ? 0 : Guard.trustedActor), TRUSTED],
    [Guard.merged, { severity: 'info', mitigation: 'It runs only once the pull request is merged.' }],
    [
      isExactCommit ? Guard.triaged : 0,
      { severity: 'info', mitigation: 'It runs only the commit that a maintainer has just labelled.' },
    ],
    [Guard.trustedActor | Guard.triaged | Guard.label, canPushAgain],
    [Guard.environment, ENVIRONMENT],
    [Guard.unreadCheck, UNREAD_CHECK],
    [Guard.otherEvent, OTHER_EVENT],
  ]);
}

/** Whether there is a way here on which no guard holds an outsider back. */
export function isUnguarded(guards: Guards): boolean {
  return guards.some((way) => (way & ~(Guard.botActor | Guard.merged | Guard.namedBranch)) === 0);
}
