import type { Hit, RelatedPlace } from '../../core/rule.js';
import { compareSeverity, type Severity } from '../../core/severity.js';
import type { Span } from '../../core/source-file.js';
import { COMMENT_EVENTS, FORK_EVENTS, HEAD_BRANCH } from './data/events.js';
import { brief } from './define-rule.js';
import type { Activation } from './flow/facts.js';
import { both, Guard, type Guards, listHops, type Origin } from './flow/taint.js';
import type { Trigger } from './model/definitions.js';
import { toSpan } from './model/scripts.js';

// Rates an attack by the guards on the way to it, and describes that way. It is an error unless a guard lowers it.
// docs/reference/workflows.md has the same ratings as a table.

/** A rated hit, with the trigger that an outsider reaches it by. */
export interface TriggeredHit extends Hit {
  readonly severity: Severity;
  readonly trigger: Trigger | undefined;
}

export interface Rating {
  readonly severity: Severity;
  /** A sentence on why it is less than an error, or on why what looks like a guard is none. */
  readonly mitigation?: string;
}

/** The rating behind each guard, where undefined means no finding. The first row whose guard applies counts. */
type GuardRatings = readonly (readonly [guard: number, rating: Rating | undefined])[];

export const warn = (mitigation: string): Rating => ({ severity: 'warn', mitigation });
export const info = (mitigation: string): Rating => ({ severity: 'info', mitigation });

export const UNKNOWN_ENVIRONMENT = warn(
  'The job names an environment, which is a gate only if it has required reviewers. Whether it has is unknown.',
);
const EXPLOITABLE: Rating = { severity: 'error' };
const TRUSTED = info('A condition limits it to trusted authors.');

/** Guards that may or may not keep an outsider out. They rank last, for text and for code alike. */
const UNCERTAIN_GUARDS: GuardRatings = [
  [Guard.environment, UNKNOWN_ENVIRONMENT],
  [
    Guard.unreadCheck,
    warn('A workflow in another repository must pass first, which helps only if that keeps outsiders out.'),
  ],
  [Guard.otherEvent, warn('Runs of pull_request are left out, but a fork can also start one by a review event.')],
  [
    Guard.openEnvironment,
    { ...EXPLOITABLE, mitigation: 'The job’s environment has no required reviewers, so it is no gate.' },
  ],
];

const INFO_REASONS = {
  writer: 'It takes write access to set.',
  unknown: 'What it can hold is not visible in this repository.',
  dormant: 'No trigger supplies that field today, but one that does would make this exploitable.',
};

/** The first item with the most severe rating, and that rating. Undefined if none has one. */
export function findWorst<Item>(
  items: readonly Item[],
  rate: (item: Item) => Rating | undefined,
): (Rating & { readonly item: Item }) | undefined {
  const rated = items.flatMap((item) => {
    const rating = rate(item);
    return rating ? { ...rating, item } : [];
  });
  return rated.sort((a, b) => compareSeverity(a.severity, b.severity))[0];
}

function rateGuards(guards: Guards, ratings: GuardRatings): Rating | undefined {
  return findWorst(guards, (way) => (ratings.find(([guard]) => (way & guard) !== 0) ?? [0, EXPLOITABLE])[1]);
}

export function atMost(rating: Rating, ceiling: Rating): Rating {
  return compareSeverity(rating.severity, ceiling.severity) < 0 ? ceiling : rating;
}

/** For text that is only assumed to have come out of the action that it went into. */
export function rateUnread(action: string): Rating {
  return warn(`The text goes into ${brief(action)}, which was not read and may not pass it on.`);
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
  if (kind === 'writer' || kind === 'unknown' || kind === 'dormant') return info(INFO_REASONS[kind]);
  const rating = rateGuards(both(activation.guards, origin.guards), [
    [HEAD_BRANCH.test(origin.name) ? Guard.namedBranch : 0, undefined],
    [findAuthorGuards(origin, activation), TRUSTED],
    [Guard.trustedActor, warn('A trusted user must start the run, but someone else writes this text.')],
    [Guard.label | Guard.triaged, warn('A label is needed first, but it does not vouch for this text.')],
    [Guard.reviewedEnvironment, warn('A reviewer must approve the job first, but that does not vouch for this text.')],
    ...UNCERTAIN_GUARDS,
  ]);
  if (rating?.severity === 'error' && origin.unreadBy) return rateUnread(origin.unreadBy);
  const needsWriter = fetched && !activation.privileged && !FORK_EVENTS.has(activation.event);
  return rating && needsWriter ? atMost(rating, warn('An outsider cannot start the run.')) : rating;
}

/** How bad it is to run an outsider's files. `isExactCommit` says that they come from the commit in the event. */
export function rateCode(guards: Guards, { event }: Activation, isExactCommit: boolean): Rating | undefined {
  const canPushAgain = warn('A trusted user must approve first, but the author can push again after that.');
  return rateGuards(guards, [
    [Guard.sameRepository, undefined],
    [Guard.trustedAuthor | (COMMENT_EVENTS.has(event) ? 0 : Guard.trustedActor), TRUSTED],
    [Guard.merged, info('It runs only once the pull request is merged.')],
    [isExactCommit ? Guard.triaged : 0, info('It runs only the commit that a maintainer has just labelled.')],
    [
      isExactCommit ? Guard.reviewedEnvironment : 0,
      info('It runs only the commit that a required reviewer of the environment has approved.'),
    ],
    [Guard.trustedActor | Guard.triaged | Guard.label | Guard.reviewedEnvironment, canPushAgain],
    ...UNCERTAIN_GUARDS,
  ]);
}

/** Whether there is a way here on which no guard holds an outsider back. */
export function isUnguarded(guards: Guards): boolean {
  return guards.some(
    (way) => (way & ~(Guard.botActor | Guard.merged | Guard.namedBranch | Guard.openEnvironment)) === 0,
  );
}

/** "a → b → c": the names that the value has had. */
export function describeRoute(origin: Origin): string {
  const names = [origin.name, ...listHops(origin).map(({ name }) => name)];
  return names
    .filter((name, index) => name !== names[index - 1])
    .map(brief)
    .join(' → ');
}

export function triggerPlace({ trigger }: Activation): RelatedPlace[] {
  return trigger ? [{ at: trigger.at, label: `on: ${trigger.event}` }] : [];
}

function overlap(a: Span, b: Span): boolean {
  return a.source === b.source && a.start < b.end && b.start < a.end;
}

/** The places that a value passes on its way to `sink`. For a value that is read at the sink, that is the trigger. */
export function tracePath(
  sink: Span,
  origin: Origin | undefined,
  activation: Activation,
): Pick<Hit, 'related' | 'flow'> {
  const hops = (origin ? listHops(origin) : []).map(({ site, name }) => ({ at: toSpan(site), label: brief(name) }));
  const before = hops.filter(({ at }) => !overlap(at, sink));
  const related = before.length > 0 ? before : origin?.kind === 'dormant' ? [] : triggerPlace(activation);
  return { related, flow: related.length > 0 };
}

export function joinSentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
