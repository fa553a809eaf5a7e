// Picks from a long list of patterns the few that could match a text, by the literal text that each of them needs,
// and measures what trying them would cost.

import { getOrCreate, memoize } from '../core/collections.js';
import { UsageError } from '../core/errors.js';
import { plural, truncate } from '../core/wording.js';

/** Below this, trying every pattern on every text is cheaper than an index. */
export const MIN_INDEXED = 200;

/**
 * Files each pattern's position under a key: the start or end of one of its literals, whichever has the fewest so far.
 * A key's length is a power of two, so that a text is searched for few lengths.
 */
function fileByKey<Pattern>(patterns: readonly Pattern[], listLiterals: (pattern: Pattern) => string[]) {
  const byKey = new Map<string, number[]>();
  patterns.forEach((pattern, index) => {
    let [best, fewest] = ['', Infinity];
    for (const literal of listLiterals(pattern).filter(Boolean)) {
      const length = 2 ** (31 - Math.clz32(literal.length));
      for (const key of [literal.slice(0, length), literal.slice(-length)]) {
        const count = byKey.get(key)?.length ?? 0;
        if (count < fewest || (count === fewest && length > best.length)) [best, fewest] = [key, count];
      }
    }
    getOrCreate(byKey, best, () => []).push(index);
  });
  return byKey;
}

/**
 * For a text, the patterns that could match it, in the list's order. `listLiterals` gives texts that are in all that a
 * pattern matches. Of a pattern that is repeated only the last is sure to be given.
 */
export function indexPatterns<Pattern>(
  patterns: readonly Pattern[],
  listLiterals: (pattern: Pattern) => string[],
): (text: string) => readonly Pattern[] {
  if (patterns.length < MIN_INDEXED) return () => patterns;
  const byKey = fileByKey(patterns, listLiterals);
  const lengths = new Set(Array.from(byKey.keys(), ({ length }) => length));
  const dropRepeats = memoize((indexes: number[]) => [...new Map(indexes.map((at) => [patterns[at], at])).values()]);
  return (text) => {
    const found = new Set<number[]>();
    for (const length of lengths) {
      for (let at = 0; at + length <= text.length; at++) {
        const indexes = byKey.get(text.slice(at, at + length));
        if (indexes) found.add(indexes);
      }
    }
    const indexes = [...found].flatMap(dropRepeats).sort((a, b) => a - b);
    return indexes.map((index) => patterns[index] as Pattern);
  };
}

/** Patterns that only their wildcards tell apart must each be tried, on every text that holds their literals. */
export function checkTried(tried: readonly string[], limit: number): void {
  const surplus = tried[limit];
  if (surplus === undefined) return;
  throw new UsageError(
    `A list has more than the limit of ${plural(limit, 'pattern')} that differ only in their wildcards, such as "${truncate(surplus, 80)}".`,
  );
}

/** How many choices the text from one `{` to the next offers. For nested braces the product is an upper bound. */
function countChoices(group: string): number {
  const [, from, to] = /^\{(-?\d+)\.\.(-?\d+)/.exec(group) ?? [];
  return from === undefined ? group.split(',').length : Math.abs(Number(to) - Number(from)) + 1;
}

/** How many patterns a glob's braces make of it. */
export const countExpansions = (glob: string): number =>
  (glob.match(/\{[^{]*/g) ?? []).reduce((product, group) => product * countChoices(group), 1);
