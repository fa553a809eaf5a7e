// What is known about tainted data: where it comes from (`Origin`), which checks it has passed (`Guards`), and how that
// knowledge is kept for each path through the code and joined where paths meet (`PathFacts`).

import { getOrCreate } from '../../../core/collections.js';
import type { Span } from '../../../core/source-file.js';

/**
 * A bit set of what checks and sanitisers have proved about an input. A guard includes the bits of every weaker one.
 */
export type Guards = number;

const bit = (position: number): Guards => 1 << position;

const PREFIXED = bit(0);
const OWN_ROOT = bit(1) | PREFIXED;
const CONTAINED = bit(2) | OWN_ROOT;
const NO_DOT_DOT = bit(3);
const NOT_ABSOLUTE = bit(4);
const NO_DOT = bit(17) | NO_DOT_DOT;
const PATH = bit(5) | CONTAINED | NO_DOT_DOT | NOT_ABSOLUTE;
const [NO_DOLLAR, NO_BACKTICK, NO_BREAK] = [bit(6), bit(7), bit(8)];
const EVERY_SINK = bit(18) - 1;

export const GUARD = {
  none: 0,
  /** Starts with a folder's name, which a sibling folder may do too. */
  prefixed: PREFIXED,
  /** Lies within a folder that is the same input. */
  ownRoot: OWN_ROOT,
  /** Lies within a folder, unless a link leads out. */
  contained: CONTAINED,
  noDotDot: NO_DOT_DOT,
  /** Holds no dot at all, so it cannot make `..` with what stands beside it either. */
  noDot: NO_DOT,
  notAbsolute: NOT_ABSOLUTE,
  path: PATH,
  noDollar: NO_DOLLAR,
  noBacktick: NO_BACKTICK,
  /** Cannot end a command, or the quotes that it stands in. */
  noBreak: NO_BREAK,
  shell: NO_DOLLAR | NO_BACKTICK | NO_BREAK,
  option: bit(9),
  sql: bit(10),
  fts: bit(11),
  host: bit(12),
  code: bit(13),
  /** Starts with a dash, and the code knows it. */
  dashed: bit(14),
  /** A URL whose scheme was tested. */
  scheme: bit(15),
  /** A command line whose first word is fixed. */
  program: bit(16),
  everySink: EVERY_SINK,
  /** Was sought in a database. If the code needs a row to go on, only stored values get further. */
  lookedUp: bit(19),
  /** A name that does not start with an underscore. */
  notPrivate: bit(20),
  /** Was tested, and starts at the root. */
  absolute: bit(21),
  /** The outcomes of a test for a line break. A value with both comes from a branch that this path did not take. */
  manyLines: bit(22),
  oneLine: bit(23),
  /** Absent, or equal to something that the caller does not choose. */
  fixed: EVERY_SINK | bit(18),
} as const;

export function holds(guards: Guards, wanted: Guards): boolean {
  return (guards & wanted) === wanted;
}

/** The kinds of data that are tracked. `name` is the name of the tool that a low-level request asks for. */
export type TaintSource =
  | 'input'
  | 'name'
  | 'file'
  | 'network'
  | 'exception'
  | 'message'
  | 'trace'
  | 'environment'
  | 'secret'
  | 'random'
  | 'weak-hash';

/** `denylist` is a test of a host against private addresses, and `resolved` a lookup of the address behind its name. */
type Treatment =
  | 'bounded'
  | 'links resolved'
  | 'tested for containment'
  | 'parsed'
  | 'inspected'
  | 'denylist'
  | 'resolved'
  | 'host tested'
  | 'parsed as SQL'
  | 'tested for keywords'
  | 'split into statements';

/** Where tainted data comes from. A guard on an origin holds for its parts, but not the other way round. */
export class Origin {
  readonly source: TaintSource;
  readonly at: Span;
  readonly name: string;
  readonly parent: Origin | undefined;
  /** How many origins it is a part of. */
  readonly depth: number;
  /** What the code was seen to do with it, on any path. */
  readonly seen = new Set<Treatment>();
  readonly #parts = new Map<string, Origin>();

  constructor(source: TaintSource, at: Span, name = '', parent?: Origin) {
    this.source = source;
    this.at = at;
    this.name = name;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /** A field, or with a name in brackets, an element or a piece of text. */
  part(name: string, at = this.at): Origin {
    return getOrCreate(this.#parts, name, () => new Origin(this.source, at, name, this));
  }

  /** This origin, then each one that it is a part of. */
  *lineage(): Generator<Origin> {
    yield this;
    for (let above = this.parent; above; above = above.parent) yield above;
  }

  /** Whether the code was seen to do this with it, or with what it is a part of. */
  was(treatment: Treatment): boolean {
    return [...this.lineage()].some(({ seen }) => seen.has(treatment));
  }

  /** The names of the fields that lead to it. */
  get fields(): string[] {
    const above = this.parent?.fields ?? [];
    if (this.name !== '' && !this.name.startsWith('[')) above.push(this.name);
    return above;
  }
}

export const ELEMENT = '[]';

/** Pieces of an input: a path's segment, a word, and Python's `path.parents`. Some tests on one guard the whole. */
export const SEGMENT = '[segment]';
export const WORD = '[word]';
export const PARENTS = '[parents]';
export const SCHEME = '[scheme]';

/** The part of a handler's input that holds the HTTP request's headers. */
export const HEADERS = '[headers]';

export interface StdoutWrite {
  readonly at: Span;
  readonly callee: string;
  readonly within: string;
  /** The enclosing tests on the transport or the log level. */
  readonly conditions: readonly Span[];
}

/** What is known on one path through the code. */
export interface PathFacts {
  readonly guards: ReadonlyMap<Origin, Guards>;
  /** The tool that a low-level handler has dispatched to. */
  readonly tool?: string | undefined;
  /** The environment variables that must be set for the code to get here. */
  readonly settings: readonly string[];
  /** Writes to stdout that may have happened. */
  readonly stdoutWrites: readonly StdoutWrite[];
  /** Present once a stdio transport may have started: the conditions under which it did. */
  readonly stdioConditions?: readonly Span[] | undefined;
}

/** Written out, because a spread gives each copy a hidden class of its own, which slows all the code that reads facts. */
function replaceGuards(
  { settings, tool, stdoutWrites, stdioConditions }: PathFacts,
  guards: PathFacts['guards'],
): PathFacts {
  return { guards, settings, tool, stdoutWrites, stdioConditions };
}

export function reviseFacts(facts: PathFacts, changes: Partial<PathFacts>): PathFacts {
  return Object.assign(replaceGuards(facts, facts.guards), changes);
}

export const NO_FACTS = reviseFacts({ guards: new Map(), settings: [], stdoutWrites: [] }, {});

export function guardsOn(facts: PathFacts, origin: Origin): Guards {
  let guards: Guards = GUARD.none;
  if (facts.guards.size === 0) return guards;
  for (let each: Origin | undefined = origin; each; each = each.parent) guards |= facts.guards.get(each) ?? 0;
  return guards;
}

/** Several times quicker than `new Map(guards)`. */
function copyGuards(guards: PathFacts['guards']): Map<Origin, Guards> {
  const copy = new Map<Origin, Guards>();
  guards.forEach((known, origin) => copy.set(origin, known));
  return copy;
}

export function withGuards(facts: PathFacts, added: Iterable<readonly [Origin, Guards]>): PathFacts {
  let guards: Map<Origin, Guards> | undefined;
  for (const entry of added) {
    const known = (guards ?? facts.guards).get(entry[0]) ?? 0;
    if (!holds(known, entry[1])) (guards ??= copyGuards(facts.guards)).set(entry[0], known | entry[1]);
  }
  return guards ? replaceGuards(facts, guards) : facts;
}

export function guardAll(facts: PathFacts, origins: readonly Origin[], guards: Guards): PathFacts {
  if (origins.length === 0 || guards === GUARD.none) return facts;
  const added = origins.map((origin) => [origin, guards] as const);
  return withGuards(facts, added);
}

export function withSettings(facts: PathFacts, added: readonly string[]): PathFacts {
  if (added.length === 0 || added === facts.settings) return facts;
  const more = added.filter((name) => !facts.settings.includes(name));
  return more.length === 0 ? facts : reviseFacts(facts, { settings: [...facts.settings, ...more] });
}

/** Leaves out each path that needs a setting which another does without, and so is not taken by default. */
export function listDefaults<Each extends { readonly facts: PathFacts }>(paths: readonly Each[]): readonly Each[] {
  const [first] = paths;
  if (!first || paths.every(({ facts }) => facts.settings === first.facts.settings)) return paths;
  const fewest = paths.reduce(
    (least, { facts }) => (facts.settings.length < least.length ? facts.settings : least),
    first.facts.settings,
  );
  const needsMore = ({ facts: { settings } }: Each) =>
    settings.length > fewest.length && fewest.every((name) => settings.includes(name));
  return paths.filter((path) => !needsMore(path));
}

/** Adds the facts of a chosen option to the current ones. Undefined if they contradict, by naming different tools. */
export function assume(current: PathFacts, learned: PathFacts): PathFacts | undefined {
  if (learned === NO_FACTS || learned === current) return current;
  const guarded = current.guards === learned.guards ? current : withGuards(current, learned.guards);
  const facts = withSettings(guarded, learned.settings);
  if (learned.tool === undefined || learned.tool === current.tool) return facts;
  return current.tool === undefined ? reviseFacts(facts, { tool: learned.tool }) : undefined;
}

function meetGuards(a: PathFacts, b: PathFacts): PathFacts['guards'] {
  let common: Map<Origin, Guards> | undefined;
  a.guards.forEach((ours, origin) => {
    const both = holds(b.guards.get(origin) ?? 0, ours) ? ours : guardsOn(a, origin) & guardsOn(b, origin);
    if (both === 0) (common ??= copyGuards(a.guards)).delete(origin);
    else if (both !== ours) (common ??= copyGuards(a.guards)).set(origin, both);
  });
  // A field may be guarded itself on one path, and through its parent object on the other.
  b.guards.forEach((theirs, origin) => {
    const both = a.guards.has(origin) ? 0 : theirs & guardsOn(a, origin);
    if (both !== 0) (common ??= copyGuards(a.guards)).set(origin, both);
  });
  return common ?? a.guards;
}

function meetSettings(ours: readonly string[], theirs: readonly string[]): readonly string[] {
  const shared = ours.filter((name) => theirs.includes(name));
  return shared.length === ours.length ? ours : shared;
}

/** What holds on both paths. */
export function meet(a: PathFacts, b: PathFacts): PathFacts {
  if (a === b) return a;
  const guards = a.guards === b.guards || a.guards.size === 0 ? a.guards : meetGuards(a, b);
  const settings = a.settings === b.settings ? a.settings : meetSettings(a.settings, b.settings);
  if (
    guards === a.guards &&
    settings === a.settings &&
    a.tool === b.tool &&
    a.stdoutWrites === b.stdoutWrites &&
    a.stdioConditions === b.stdioConditions
  )
    return a;
  return {
    guards,
    settings: settings.length === 0 ? NO_FACTS.settings : settings,
    tool: a.tool === b.tool ? a.tool : undefined,
    stdoutWrites:
      a.stdoutWrites === b.stdoutWrites ? a.stdoutWrites : [...new Set([...a.stdoutWrites, ...b.stdoutWrites])],
    stdioConditions: a.stdioConditions ?? b.stdioConditions,
  };
}

export interface Path {
  readonly facts: PathFacts;
  readonly inputIndependent?: boolean | undefined;
}

function listChecks({ guards }: PathFacts): [Origin, Guards][] {
  return [...guards].filter(([, known]) => !holds(known, GUARD.fixed));
}

/**
 * What holds where paths join. A check that only a setting can skip still counts, because the caller cannot choose the
 * path that lacks it. One that an environment variable must turn on does not.
 */
export function joinFacts(paths: readonly Path[]): PathFacts | undefined {
  const first = paths[0]?.facts;
  if (!first || paths.length === 1) return first;
  let common = first;
  let isSameGuards = true;
  for (const { facts } of paths) {
    common = meet(common, facts);
    isSameGuards &&= facts.guards === first.guards;
  }
  return isSameGuards ? common : keepChecks(paths, common);
}

/** Adds to what all the paths have in common the checks that the caller cannot avoid. */
function keepChecks(paths: readonly Path[], common: PathFacts): PathFacts {
  const defaults = listDefaults(paths);
  if (defaults.length < paths.length) return withGuards(common, listChecks(joinFacts(defaults) ?? common));
  const inputIndependent = paths.filter((path) => path.inputIndependent);
  if (inputIndependent.length === 0) return common;
  const dependent = joinFacts(paths.filter((path) => !path.inputIndependent));
  return withGuards(common, [
    ...(dependent ? listChecks(dependent) : []),
    ...inputIndependent.flatMap(({ facts }) => listChecks(facts)),
  ]);
}

/** What `after` adds to `before`. */
export function diffFacts(before: PathFacts, after: PathFacts): PathFacts {
  const guards = [...after.guards].filter(([origin, known]) => before.guards.get(origin) !== known);
  return reviseFacts(NO_FACTS, { guards: new Map(guards), tool: after.tool });
}
