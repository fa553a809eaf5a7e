/** Matches hits with the config's `secretAllow`. It is loaded only when there is an entry, since it brings RE2. */
import type { Policy } from '../../config/policy.js';
import { getOrCreate, memoize } from '../../core/collections.js';
import type { PatternBudget, SecretAllowance } from '../../core/config.js';
import { LimitError } from '../../core/errors.js';
import { matchesRule } from '../../core/rule.js';
import type { SourceFile } from '../../core/source-file.js';
import { CountedPattern, spendSteps } from '../../knowledge/credentials/counted-pattern.js';
import { isCredential, type LocatedHit, withDuplicate } from '../check/hit.js';

/** Each pattern reads the whole line, and a minified file is one. A longer line fits none, so nothing in it is waived. */
const MAX_LINE_LENGTH = 10_000;
/** To try one entry on one hit, before any of its patterns runs. */
const ENTRY_STEPS = 200;

/** An entry that lacks a key sets no condition on it. */
function compileAny(
  patterns: readonly string[] | undefined,
): (text: string | undefined, budget: PatternBudget) => boolean {
  const compiled = patterns?.map((pattern) => new CountedPattern(pattern));
  return (text, budget) => !compiled || (text !== undefined && compiled.some((pattern) => pattern.test(text, budget)));
}

const compileEntry = memoize(({ pathPatterns, valuePatterns, linePatterns }: SecretAllowance) => ({
  fitsPath: compileAny(pathPatterns),
  fitsValue: compileAny(valuePatterns),
  fitsLine: compileAny(linePatterns),
}));

/** Sets `allowances` on one file's hits. `path` starts at the top of the repository. Past the limit of steps, the rest have none. */
export function markAllowed(file: SourceFile, path: string, hits: readonly LocatedHit[], policy: Policy): void {
  const budget = { steps: 0 };
  // One long line can hold thousands of hits.
  const answers = new Map<SecretAllowance, Map<number, boolean>>();
  const fitsPlace = (entry: SecretAllowance, line: number) => {
    const { fitsPath, fitsLine } = compileEntry(entry);
    const byLine = getOrCreate(answers, entry, () => new Map<number, boolean>());
    return getOrCreate(byLine, line, () => {
      const text = file.line(line);
      return fitsPath(path, budget) && fitsLine(text.length > MAX_LINE_LENGTH ? undefined : text, budget);
    });
  };
  try {
    for (const hit of hits) {
      const credential = withDuplicate(hit).find(isCredential);
      if (!credential) continue;
      const { secretAllow } = policy.configFor(hit.rule.id).values;
      spendSteps(budget, secretAllow.length * ENTRY_STEPS);
      hit.allowances = secretAllow.filter(
        (entry) =>
          (entry.rules?.some((name) => matchesRule(name, credential.rule.id)) ?? true) &&
          fitsPlace(entry, hit.at.line) &&
          compileEntry(entry).fitsValue(credential.secret, budget),
      );
    }
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
  }
}
