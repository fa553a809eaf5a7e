/** Matches hits with the config's `secretAllow`. It is loaded only when there is an entry, since it brings RE2. */
import { RE2JS } from 're2js';
import type { Policy } from '../../config/policy.js';
import { getOrCreate, memoize } from '../../core/collections.js';
import type { SecretAllowance } from '../../core/config.js';
import { matchesRule } from '../../core/rule.js';
import type { SourceFile } from '../../core/source-file.js';
import { isCredential, type LocatedHit, withDuplicate } from '../check/hit.js';

/** Each pattern reads the whole line, and a minified file is one. A longer line fits none, so nothing in it is waived. */
const MAX_LINE_LENGTH = 10_000;

/** An entry that lacks a key sets no condition on it. */
function compileAny(patterns: readonly string[] | undefined): (text: string | undefined) => boolean {
  const compiled = patterns?.map((pattern) => RE2JS.compile(pattern));
  return (text) => !compiled || (text !== undefined && compiled.some((pattern) => pattern.test(text)));
}

const compileEntry = memoize(({ pathPatterns, valuePatterns, linePatterns }: SecretAllowance) => ({
  fitsPath: compileAny(pathPatterns),
  fitsValue: compileAny(valuePatterns),
  fitsLine: compileAny(linePatterns),
}));

/** Sets `allowances` on one file's hits. `path` starts at the top of the repository. */
export function markAllowed(file: SourceFile, path: string, hits: readonly LocatedHit[], policy: Policy): void {
  // One long line can hold thousands of hits.
  const answers = new Map<SecretAllowance, Map<number, boolean>>();
  const fitsPlace = (entry: SecretAllowance, line: number) => {
    const { fitsPath, fitsLine } = compileEntry(entry);
    const byLine = getOrCreate(answers, entry, () => new Map<number, boolean>());
    return getOrCreate(byLine, line, () => {
      const text = file.line(line);
      return fitsPath(path) && fitsLine(text.length > MAX_LINE_LENGTH ? undefined : text);
    });
  };
  for (const hit of hits) {
    const credential = withDuplicate(hit).find(isCredential);
    if (!credential) continue;
    hit.allowances = policy
      .configFor(hit.rule.id)
      .values.secretAllow.filter(
        (entry) =>
          (entry.rules?.some((name) => matchesRule(name, credential.rule.id)) ?? true) &&
          fitsPlace(entry, hit.at.line) &&
          compileEntry(entry).fitsValue(credential.secret),
      );
  }
}
