/** Where an unsafe value comes from, the guards that stand in its way, and the patterns that sanitise it. */
import type { Author, CodeName } from '../data/events.js';
import type { Site } from '../model/scripts.js';

export const Guard = {
  /** The head branch is in this repository, so its author can write to it. */
  sameRepository: 1,
  /** Whoever opened the issue or pull request is a member, or is named. */
  trustedAuthor: 2,
  /** Whoever caused this event is a member, or is named. */
  trustedActor: 4,
  /** A label is present. It stays through later pushes and edits. */
  label: 8,
  /** The event is one that takes triage access to cause, such as `labeled`. */
  triaged: 16,
  /** The job names an environment, and whether that has required reviewers is unknown. */
  environment: 32,
  merged: 64,
  /** No protection, since an outsider can make a bot the actor. It is tracked so that it can be reported. */
  botActor: 128,
  /** The head branch has a name that the workflow spells out. Only the name is then safe: a fork can use it too. */
  namedBranch: 256,
  /** The triggering run, or an unknown caller's, was not one of `pull_request`. A fork can start runs by other events too. */
  otherEvent: 512,
  /** A workflow in another repository has passed, and its name says that it checks who is asking. */
  unreadCheck: 1024,
  /** The job's environment has required reviewers. */
  reviewedEnvironment: 2048,
  /** No protection: the job's environment has no required reviewers. It is tracked so that a message can say so. */
  openEnvironment: 4096,
} as const;

/** The paths to a place, each as the bits of the guards that it must pass. `[0]` is unguarded, and `[]` unreachable. */
export type Guards = readonly number[];

export const OPEN: Guards = [0];
export const NEVER: Guards = [];

/** Drops each path that has all the guards of another and more, which keeps the list short. */
function simplify(paths: readonly number[]): Guards {
  if (paths.length <= 1) return paths;
  const distinct = [...new Set(paths)];
  const isEasier = (other: number, path: number) =>
    other !== path && (other & path) === other && ((other ^ path) & Guard.botActor) === 0;
  return distinct.filter((path) => !distinct.some((other) => isEasier(other, path)));
}

export function both(a: Guards, b: Guards): Guards {
  if (a === OPEN || a === b) return b;
  return b === OPEN ? a : simplify(a.flatMap((first) => b.map((second) => first | second)));
}

export function either(a: Guards, b: Guards): Guards {
  if (a.length === 0 || a === b) return b;
  return b.length === 0 ? a : simplify(a.concat(b));
}

/** `dormant` is an outsider's field that the trigger at hand does not supply. */
type TextClass = 'outsider' | 'writer' | 'unknown' | 'dormant';

interface Hop {
  readonly site: Site;
  /** What the value is called from here on. */
  readonly name: string;
  readonly previous: Hop | undefined;
  readonly count: number;
}

/** Something in a value that is not safe: text of some class, or the name of a pull request's code. */
export interface Origin {
  readonly kind: TextClass | CodeName;
  readonly name: string;
  readonly author: Author;
  /** Its author can start a new line in it. */
  readonly multiline: boolean;
  /** It is now part of JSON text. */
  readonly json: boolean;
  /** A script has replaced some of its characters, perhaps to escape them. */
  readonly replaced: boolean;
  /** When a script has written it into JSON text by hand: the keys of that JSON which do not hold it. */
  readonly safeKeys: readonly string[] | undefined;
  /** It was asked of the API, so the trigger says nothing of who wrote it. */
  readonly fetched: boolean;
  /** An action or a workflow that was given it and was not read, so that it is only assumed to have come out again. */
  readonly unreadBy: string | undefined;
  /** What had to be passed for it to get into this value. */
  readonly guards: Guards;
  /** The last hop. Undefined until an expression or a script reads the source. */
  readonly trail: Hop | undefined;
}

const MAX_ORIGINS = 32;
const MAX_HOPS = 24;
const TEXT_CLASSES: readonly Origin['kind'][] = ['outsider', 'writer', 'unknown', 'dormant'];

export const NO_ORIGINS: readonly Origin[] = [];

export function newOrigin(
  kind: Origin['kind'],
  name: string,
  details: Partial<Pick<Origin, 'author' | 'multiline' | 'fetched' | 'guards'>> = {},
): Origin {
  const { author = 'anyone', multiline = false, fetched = false, guards = OPEN } = details;
  return {
    kind,
    name,
    author,
    multiline,
    json: false,
    replaced: false,
    safeKeys: undefined,
    fetched,
    unreadBy: undefined,
    guards,
    trail: undefined,
  };
}

export function isText(origin: Origin): origin is Origin & { kind: TextClass } {
  return TEXT_CLASSES.includes(origin.kind);
}

export function isOutsider({ kind }: Origin): boolean {
  return kind === 'outsider';
}

/** The origin as first read at `site`. One that has been read before is left as it is. */
export function readAt(origin: Origin, site: Site): Origin {
  return origin.trail ? origin : { ...origin, trail: { site, name: origin.name, previous: undefined, count: 1 } };
}

export function withHop(origin: Origin, site: Site, name: string): Origin {
  const { trail: previous } = readAt(origin, site);
  const count = (previous?.count ?? 0) + 1;
  return count > MAX_HOPS ? origin : { ...origin, trail: { site, name, previous, count } };
}

/** Source first. */
export function listHops({ trail }: Origin): Hop[] {
  const hops: Hop[] = [];
  for (let hop = trail; hop; hop = hop.previous) hops.unshift(hop);
  return hops;
}

function isAlike(a: Origin, b: Origin): boolean {
  const sameTraits =
    a.multiline === b.multiline &&
    a.json === b.json &&
    a.replaced === b.replaced &&
    a.fetched === b.fetched &&
    !a.unreadBy === !b.unreadBy &&
    a.safeKeys?.join() === b.safeKeys?.join();
  const sameGuards = a.guards === b.guards || a.guards.join() === b.guards.join();
  return a.kind === b.kind && a.author === b.author && sameTraits && sameGuards;
}

/** Keeps the first of the origins that every rule would rate alike. Past the cap only unguarded ones get in. */
export function addOrigins(kept: readonly Origin[], more: readonly Origin[]): readonly Origin[] {
  if (kept.length === 0) return more;
  if (more.length === 0 || more === kept) return kept;
  const hasRoom = (origin: Origin) => kept.length < MAX_ORIGINS || origin.guards.includes(0);
  const added = more.filter((origin) => hasRoom(origin) && !kept.some((other) => isAlike(origin, other)));
  return added.length > 0 ? [...kept, ...added] : kept;
}

export function mergeOrigins(lists: readonly (readonly Origin[])[]): readonly Origin[] {
  return lists.reduce(addOrigins, NO_ORIGINS);
}

/** A character is harmless if no shell or script gives it a meaning. */
const HARMLESS_CLASSES = /\[:(?:alnum|alpha|digit|xdigit|lower|upper):\]|\\[dw]/g;
const HARMLESS_SET = /^(?:[\w.,/:@+=# -]|\\[.\-/n])+$/;
const HARMLESS_RANGE = /[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d/g;

/** Whether a set of characters, as `tr` takes it or as it stands between brackets, holds only harmless ones. */
export function isHarmlessSet(set: string): boolean {
  const members = set.replace(HARMLESS_CLASSES, 'a').replace(HARMLESS_RANGE, 'a');
  // A range from punctuation, such as ` -~`, takes in much more than its ends.
  return HARMLESS_SET.test(members) && !/[ #+,]-./.test(members);
}

/** Whether a regular expression can only match harmless characters. */
export function isHarmlessPattern(pattern: string): boolean {
  const outsideSets = pattern
    .replace(HARMLESS_CLASSES, 'a')
    .replace(/\[([^\]]{1,200})\]/g, (whole, set: string) => (isHarmlessSet(set) ? 'a' : whole))
    .replace(/\\[.\-/+bs]/g, 'a');
  return /^[\w^$(){}|?*+,/:@=#<! -]+$/.test(outsideSets);
}

/** Whether a text that matches the pattern is harmless from end to end. */
export function isValidatingPattern(pattern: string): boolean {
  // Each alternative outside a group needs anchors of its own: `^a|b$` matches any text that starts with `a`.
  let depth = 0;
  const outer = pattern.replace(/\[[^\]]{1,200}\]|[()|]/g, (token) => {
    depth += token === '(' ? 1 : token === ')' ? -1 : 0;
    return token === '|' && depth === 0 ? token : 'a';
  });
  return outer.split('|').every((one) => one.startsWith('^') && one.endsWith('$')) && isHarmlessPattern(pattern);
}

/** Whether replacing every match, as of `[^a-z0-9]`, leaves only harmless characters. */
export function isSanitisingPattern(pattern: string): boolean {
  const set = /^\[[!^](.{1,200})\](?:\\?\+|\*)?$/.exec(pattern)?.[1];
  return set === undefined ? /^\\[DW]\+?$/.test(pattern) : isHarmlessSet(set);
}
