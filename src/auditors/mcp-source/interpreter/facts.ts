import type { Span } from '../../../core/source-file.js';
import { GUARD, type Guards, holds } from './guards.js';
import type { Origin } from './values.js';

export interface StdoutWrite {
  readonly at: Span;
  readonly callee: string;
  readonly within: string;
  /** The tests on the transport or the log level that it depends on. */
  readonly conditions: readonly Span[];
}

/** What is known on one path through the code. */
export interface PathFacts {
  readonly guards: ReadonlyMap<Origin, Guards>;
  /** The tool that a low-level handler has dispatched to. */
  readonly tool?: string | undefined;
  /** Writes to stdout that may have happened. */
  readonly stdoutWrites: readonly StdoutWrite[];
  /** Present once a stdio transport may have started: the conditions under which it did. */
  readonly stdioConditions?: readonly Span[] | undefined;
}

export const NO_FACTS: PathFacts = { guards: new Map(), stdoutWrites: [] };

export function guardsOn(facts: PathFacts, origin: Origin): Guards {
  let guards: Guards = GUARD.none;
  if (facts.guards.size === 0) return guards;
  for (let each: Origin | undefined = origin; each; each = each.parent) guards |= facts.guards.get(each) ?? 0;
  return guards;
}

export function withGuards(facts: PathFacts, added: Iterable<readonly [Origin, Guards]>): PathFacts {
  let guards: Map<Origin, Guards> | undefined;
  for (const [origin, more] of added) {
    const known = (guards ?? facts.guards).get(origin) ?? 0;
    if (!holds(known, more)) (guards ??= new Map(facts.guards)).set(origin, known | more);
  }
  return guards ? { ...facts, guards } : facts;
}

/** What holds when `current` does and a value with the facts `learnt` is chosen. Undefined if that cannot be. */
export function assume(current: PathFacts, learned: PathFacts): PathFacts | undefined {
  const facts = current.guards === learned.guards ? current : withGuards(current, learned.guards);
  if (learned.tool === undefined || learned.tool === current.tool) return facts;
  return current.tool === undefined ? { ...facts, tool: learned.tool } : undefined;
}

/** What holds on both paths. */
export function meet(a: PathFacts, b: PathFacts): PathFacts {
  if (a === b) return a;
  let { guards } = a;
  if (guards !== b.guards) {
    const common = new Map<Origin, Guards>();
    let isSame = true;
    for (const [origin, ours] of guards) {
      const both = holds(b.guards.get(origin) ?? 0, ours) ? ours : guardsOn(a, origin) & guardsOn(b, origin);
      if (both !== 0) common.set(origin, both);
      isSame &&= both === ours;
    }
    // A field may be guarded by itself on one path, and with its whole on the other.
    for (const [origin, theirs] of b.guards) {
      const both = guards.has(origin) ? 0 : theirs & guardsOn(a, origin);
      if (both !== 0) common.set(origin, both);
      isSame &&= both === 0;
    }
    if (!isSame) guards = common;
  }
  if (
    guards === a.guards &&
    a.tool === b.tool &&
    a.stdoutWrites === b.stdoutWrites &&
    a.stdioConditions === b.stdioConditions
  )
    return a;
  return {
    guards,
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
 * What holds where paths join. A caller cannot steer round a check that only a setting can skip, so such a check
 * counts even though a path without it exists.
 */
export function joinFacts(paths: readonly Path[]): PathFacts | undefined {
  const [first] = paths;
  if (!first || paths.length === 1) return first?.facts;
  const common = paths.reduce((facts, path) => meet(facts, path.facts), first.facts);
  const inputIndependent = paths.filter((path) => path.inputIndependent);
  if (inputIndependent.length === 0 || paths.every(({ facts }) => facts.guards === common.guards)) return common;
  const dependent = joinFacts(paths.filter((path) => !path.inputIndependent));
  return withGuards(common, [
    ...(dependent ? listChecks(dependent) : []),
    ...inputIndependent.flatMap(({ facts }) => listChecks(facts)),
  ]);
}

/** What `after` adds to `before`. */
export function diffFacts(before: PathFacts, after: PathFacts): PathFacts {
  const guards = [...after.guards].filter(([origin, known]) => before.guards.get(origin) !== known);
  return { ...NO_FACTS, guards: new Map(guards), tool: after.tool };
}
