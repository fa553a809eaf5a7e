// Compiles and runs the patterns that a user lists under `secretPatterns`. A repository's pattern is hostile input, so it
// runs on RE2, which never backtracks. Import this module dynamically: most scans have no pattern.

import { type Matcher, RE2JS, RE2JSSyntaxException } from 're2js';
import type { CustomFormat, PatternBudget, SecretPattern } from '../../core/config.js';
import { describeError, LimitError } from '../../core/errors.js';
import type { Range } from '../../core/source-file.js';
import { plural } from '../../core/wording.js';
import { CountedPattern, escapeLiteral, spendSteps } from './counted-pattern.js';
import { shannonEntropy } from './randomness.js';

/** The time for each character grows with the size of the compiled pattern, in which `x{1000}` is 1,000 copies of `x`. */
const MAX_INSTRUCTIONS = 5000;
const MAX_MATCHES = 10_000;
/** For each character and keyword. */
const KEYWORD_STEPS = 1 / 32;
/**
 * One search is linear, but it may read to the end of the text for each of many short matches. So the text is searched
 * in windows, which overlap by the longest match that is sure to be found.
 */
const STRIDE = 8192;
const OVERLAP = 4096;

const compile = (pattern: string): RE2JS => RE2JS.compile(pattern, RE2JS.MULTILINE);

/** These hold every kind of place that `^`, `$`, `\b` and `\B` can tell apart, in characters that no format uses. */
const PROBES = ['', '\0_\0', '_', '__', '\0\0'];

function matchesEmptyText(compiled: RE2JS): boolean {
  return PROBES.some((probe) => {
    const matcher = compiled.matcher(probe);
    while (matcher.find()) if (matcher.start() === matcher.end()) return true;
    return false;
  });
}

/** The library's own message quotes the pattern, which may hold a secret. */
function describeSyntaxError(error: unknown, pattern: string): string {
  const cause = error instanceof RE2JSSyntaxException ? error.getDescription() : describeError(error);
  const hint = /\(\?<?[=!]|\\[1-9]/.test(pattern) ? '. RE2 has no lookahead, lookbehind or backreference' : '';
  return `is not valid RE2: ${cause}${hint}`;
}

/** `pattern` must be valid. */
export const countInstructions = (pattern: string): number => compile(pattern).programSize();

export function findExpressionFault(pattern: string): string | undefined {
  try {
    if (countInstructions(pattern) <= MAX_INSTRUCTIONS) return undefined;
    return `compiles to more than the limit of ${plural(MAX_INSTRUCTIONS, 'instruction')}. Lower its counts of repeats`;
  } catch (error) {
    return describeSyntaxError(error, pattern);
  }
}

/** What is wrong with an entry, if anything. `problem` continues a sentence that starts with the key. */
export function findPatternFault(entry: SecretPattern): { key: keyof SecretPattern; problem: string } | undefined {
  for (const key of ['pattern', 'pathPattern'] as const) {
    const problem = findExpressionFault(entry[key] ?? '');
    if (problem) return { key, problem };
  }
  const compiled = compile(entry.pattern);
  if (matchesEmptyText(compiled)) return { key: 'pattern', problem: 'matches the empty string' };
  const groups = compiled.groupCount();
  if ((entry.secretGroup ?? 0) <= groups) return undefined;
  return { key: 'secretGroup', problem: `names a group that the pattern lacks: it has ${plural(groups, 'group')}` };
}

function chooseGroup(matcher: Matcher): number {
  for (let group = 1; group <= matcher.groupCount(); group++) {
    if (matcher.end(group) > matcher.start(group)) return group;
  }
  return 0;
}

/** The range of the secret in each match. It is empty if its group took no part. */
function* listMatches(
  compiled: CountedPattern,
  text: string,
  secretGroup: number | undefined,
  budget: PatternBudget,
): Generator<Range> {
  for (let from = 0; from < text.length;) {
    // One character before the window lets `^` and `\b` see what precedes it.
    const offset = Math.max(0, from - 1);
    const window = text.slice(offset, from + STRIDE + OVERLAP);
    const stop = from + STRIDE + OVERLAP >= text.length ? text.length : from + STRIDE;
    const matcher = compiled.matcher(window, budget);
    let isFound = matcher?.find(from - offset);
    for (from = stop; matcher && isFound && offset + matcher.start() < stop; isFound = matcher.find()) {
      // Such a match is longer than the overlap, and may rest on a `$` or `\b` that holds only where the window is cut.
      if (stop < text.length && matcher.end() === window.length) break;
      const group = secretGroup ?? chooseGroup(matcher);
      const [start, end] = [matcher.start(group), matcher.end(group)];
      yield { start: offset + Math.max(0, start), end: offset + Math.max(0, end) };
      from = Math.max(stop, offset + matcher.end());
    }
  }
}

/** `entry` must have no fault. */
export function compileFormat(entry: SecretPattern): CustomFormat {
  const { id, description, secretGroup, keywords = [], pathPattern, minEntropy = 0 } = entry;
  const compiled = new CountedPattern(entry.pattern, RE2JS.MULTILINE);
  const paths = pathPattern === undefined ? undefined : new CountedPattern(pathPattern, RE2JS.MULTILINE);
  const keyword = new RegExp(keywords.map(escapeLiteral).join('|'), 'i');
  return {
    id,
    description,
    ownStrings: [id, entry.pattern, description ?? [], keywords].flat().map((text) => JSON.stringify(text)),
    search(text, path, budget) {
      const ranges: Range[] = [];
      try {
        if (paths?.test(path, budget) === false) return { ranges };
        spendSteps(budget, text.length * keywords.length * KEYWORD_STEPS);
        if (!keyword.test(text)) return { ranges };
        let count = 0;
        for (const range of listMatches(compiled, text, secretGroup, budget)) {
          if (++count > MAX_MATCHES) return { ranges, cutAt: range.start };
          const value = text.slice(range.start, range.end);
          if (value !== '' && shannonEntropy(value) >= minEntropy) ranges.push(range);
        }
        return { ranges };
      } catch (error) {
        if (!(error instanceof LimitError)) throw error;
        return { ranges, cutAt: ranges.at(-1)?.end ?? 0, isOutOfSteps: true };
      }
    },
  };
}
