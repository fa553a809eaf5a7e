import type { Author, CodeName } from '../data/events.js';
import type { Site } from '../model/scripts.js';
import { type Guards, OPEN } from './guards.js';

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
  /** The keys that hold something else, when a script has written it into JSON text by hand. */
  readonly besides?: readonly string[];
  /** It was asked of the API, so the trigger says nothing of who wrote it. */
  readonly fetched: boolean;
  /** What had to be passed for it to get into this value. */
  readonly guards: Guards;
  /** The last hop. Undefined until an expression or a script reads the source. */
  readonly trail: Hop | undefined;
}

const MAX_ORIGINS = 32;
const MAX_HOPS = 24;
const TEXT_CLASSES: readonly Origin['kind'][] = ['outsider', 'writer', 'unknown', 'dormant'];

export const NO_ORIGINS: readonly Origin[] = [];

export function newOrigin(kind: Origin['kind'], name: string, details: Partial<Origin> = {}): Origin {
  const plain = { author: 'anyone', multiline: false, json: false, fetched: false, trail: undefined } as const;
  return { kind, name, guards: OPEN, ...plain, ...details };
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
export function hopsOf({ trail }: Origin): Hop[] {
  const hops: Hop[] = [];
  for (let hop = trail; hop; hop = hop.previous) hops.unshift(hop);
  return hops;
}

function isAlike(a: Origin, b: Origin): boolean {
  const sameTraits =
    a.multiline === b.multiline &&
    a.json === b.json &&
    a.fetched === b.fetched &&
    a.besides?.join() === b.besides?.join();
  const sameGuards = a.guards === b.guards || a.guards.join() === b.guards.join();
  return a.kind === b.kind && a.author === b.author && sameTraits && sameGuards;
}

/** Keeps the first of those that every rule would judge alike. Past the cap only unguarded ones get in. */
export function mergeOrigins(lists: readonly (readonly Origin[])[]): readonly Origin[] {
  let merged = NO_ORIGINS;
  for (const list of lists) {
    if (merged.length === 0) merged = list;
    else {
      const kept = merged;
      const hasRoom = (origin: Origin) => kept.length < MAX_ORIGINS || origin.guards.includes(0);
      const added = list.filter((origin) => hasRoom(origin) && !kept.some((other) => isAlike(origin, other)));
      if (added.length > 0) merged = [...kept, ...added];
    }
  }
  return merged;
}
