import ignore, { type Ignore } from 'ignore';
import { getOrCreate, groupBy } from '../core/collections.js';
import { foldersUpFrom, parentFolder } from '../core/paths.js';

export type PathMatcher = (path: string) => boolean;

/** Each `**` multiplies the time that a failing match can take. No real pattern has more. */
const MAX_GLOBSTARS = 4;
/** The library turns a pattern into a regular expression, and V8 refuses to compile a very long one. */
const MAX_LENGTH = 4096;

/** That time is the path's depth to the power of their number, so a deeper path meets only patterns with one. */
const MAX_DEPTH = 32;

const countGlobstars = (pattern: string): number => pattern.split('**').length - 1;
const isDeep = (path: string): boolean => path.length > 2 * MAX_DEPTH && path.split('/').length > MAX_DEPTH;

const isTractable = (pattern: string): boolean =>
  pattern.length <= MAX_LENGTH && countGlobstars(pattern) <= MAX_GLOBSTARS;

// `allowRelativePaths` stops the library from throwing on names such as `...`, which are legal files.
const compile = (lines: readonly string[]): Ignore =>
  ignore({ ignorecase: false, allowRelativePaths: true }).add(lines);

/** Below this, trying every pattern on every path is cheaper than an index. */
const MIN_INDEXED = 200;
const MAX_KEY = 12;

/** Text that is in every path which the pattern matches: the end of its longest run with no wildcard. */
function chooseKey(pattern: string): string {
  const runs = pattern.replace(/\[.*/, '').split(/\\.?|[*?/!\s]/);
  return runs.reduce((longest, run) => (run.length >= longest.length ? run : longest)).slice(-MAX_KEY);
}

/** For each path, a matcher of only those patterns whose key the path holds. No other could change the answer. */
function indexPatterns(lines: readonly string[]): (path: string) => Ignore {
  const byKey = groupBy(lines.keys(), (index) => chooseKey(lines[index] ?? ''));
  const lengths = new Set(Array.from(byKey.keys(), ({ length }) => length));
  const matchers = new Map<string, Ignore>();
  return (path) => {
    const keys = new Set<string>();
    for (const length of lengths) {
      for (let at = 0; at + length <= path.length; at++) {
        if (byKey.has(path.slice(at, at + length))) keys.add(path.slice(at, at + length));
      }
    }
    return getOrCreate(matchers, [...keys].sort().join('/'), () => {
      const indexes = [...keys].flatMap((key) => byKey.get(key) ?? []).sort((a, b) => a - b);
      return compile(indexes.map((index) => lines[index] ?? ''));
    });
  };
}

/** A pattern of wildcards with no longer key is tried on nearly every path. */
const MAX_VAGUE_KEY = 2;
const MAX_VAGUE = 1000;

/** A `!` pattern always stays, so that this never hides a file. */
function dropSurplus(lines: readonly string[]): string[] {
  const isVague = (line: string) => /^(?!!).*[*?[]/.test(line) && chooseKey(line).length <= MAX_VAGUE_KEY;
  let count = 0;
  return lines.filter((line) => !isVague(line) || ++count <= MAX_VAGUE);
}

const NO_PATTERNS = compile([]);

function compileLines(lines: readonly string[]): (path: string) => Ignore {
  if (lines.length >= MIN_INDEXED)
    return indexPatterns(dropSurplus(lines.filter((line) => line !== '' && !line.startsWith('#'))));
  // A config may have thousands of short lists, of which few concern any path.
  const keys = lines.map(chooseKey);
  let matcher: Ignore | undefined;
  return (path) => (keys.some((key) => path.includes(key)) ? (matcher ??= compile(lines)) : NO_PATTERNS);
}

/** Takes a list, or the text of a file. A pattern that is past a limit matches nothing. */
function compilePatterns(patterns: string | readonly string[]): (path: string) => Ignore {
  const lines = (typeof patterns === 'string' ? patterns.split(/\r?\n/) : patterns).filter(isTractable);
  let [usual, deep]: ((path: string) => Ignore)[] = [];
  return (path) => {
    if (!isDeep(path)) return (usual ??= compileLines(lines))(path);
    // A last `**` takes the rest of the path at once.
    return (deep ??= compileLines(lines.filter((line) => countGlobstars(line.replace(/\*\*$/, '')) <= 1)))(path);
  };
}

/** Matches repository paths against patterns in gitignore syntax. A folder's path must end in `/`. */
export function pathMatcher(patterns: readonly string[]): PathMatcher {
  if (patterns.length === 0) return () => false;
  const matcherFor = compilePatterns(patterns);
  return (path) => matcherFor(path).ignores(path);
}

/** Rewrites patterns that were written for one folder so that they say the same from `subfolder` of it. */
export function rebasePatterns(patterns: readonly string[], subfolder: string): readonly string[] {
  if (subfolder === '') return patterns;
  return patterns.flatMap((pattern) => {
    const negation = pattern.startsWith('!') ? '!' : '';
    const body = pattern.slice(negation.length);
    if (!body.slice(0, -1).includes('/')) return pattern;
    const parts = body.replace(/^\//, '').split('/');
    for (const name of subfolder.split('/')) {
      if (parts[0] === '**') break;
      if (!pathMatcher(parts.splice(0, 1))(name)) return [];
    }
    const rest = parts.join('/');
    return rest === '' ? [] : `${negation}/${rest}`;
  });
}

/** The `.gitignore` files of a tree, where the nearest one with a pattern for a path decides. */
export class GitignoreRules {
  readonly #byFolder = new Map<string, (path: string) => Ignore>();

  add(folder: string, text: string): void {
    this.#byFolder.set(folder, compilePatterns(text));
  }

  excludes(path: string, isFolder: boolean): boolean {
    if (this.#byFolder.size === 0) return false;
    for (const folder of foldersUpFrom(parentFolder(path))) {
      const below = path.slice(folder === '' ? 0 : folder.length + 1);
      const match = this.#byFolder
        .get(folder)?.(below)
        .test(isFolder ? `${below}/` : below);
      if (match?.ignored || match?.unignored) return match.ignored;
    }
    return false;
  }
}
