import ignore, { type Ignore } from 'ignore';
import { getOrCreate, memoize } from '../core/collections.js';
import { foldersUpFrom, parentFolder } from '../core/paths.js';
import { checkTried, indexPatterns, MIN_INDEXED } from './pattern-index.js';

export type PathMatcher = (path: string) => boolean;

/** Each `**` multiplies the time that a failing match can take. No real pattern has more. */
const MAX_GLOBSTARS = 4;
/** The library turns a pattern into a regular expression, and V8 refuses to compile a very long one. */
const MAX_LENGTH = 4096;

/** That time is the path's depth to the power of their number, so a deeper path meets only patterns with one. */
const MAX_DEPTH = 32;

const countGlobstars = (pattern: string): number => (pattern.includes('**') ? pattern.split('**').length - 1 : 0);
const isDeep = (path: string): boolean => path.length > 2 * MAX_DEPTH && path.split('/').length > MAX_DEPTH;

const isTractable = (pattern: string): boolean =>
  pattern.length <= MAX_LENGTH && countGlobstars(pattern) <= MAX_GLOBSTARS;

// `allowRelativePaths` stops the library from throwing on names such as `...`, which are legal files.
const compile = (patterns: readonly (string | Ignore)[]): Ignore =>
  ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);

const NO_PATTERNS = compile([]);

const MERGED_AT_ONCE = 50;

/** Joins compiled patterns in order. The library copies all that it has for each one that is added. */
function merge(parts: readonly Ignore[]): Ignore {
  if (parts.length <= MERGED_AT_ONCE) return compile(parts);
  return compile([merge(parts.slice(0, parts.length >> 1)), merge(parts.slice(parts.length >> 1))]);
}

const MAX_TRIED = 2000;

/** Where a range ends is hard to tell, so all from the first `[` to the last `]` is taken for one. */
const WILDCARD = /\\.?|[*?]|\[[^\]]*(?:\][^\]]*(?=\]))*\]?/s;

/** Texts that are in every path which the pattern matches. A slash beside a wildcard may stand for nothing. */
function listLiterals(pattern: string): string[] {
  const body = pattern.trim().replace(/^!/, '');
  const runs = WILDCARD.test(body) ? body.split(WILDCARD) : [body];
  return runs.map((run) => run.slice(Number(run.startsWith('/')), run.endsWith('/') ? -1 : undefined));
}

/** For each path, a matcher of only those patterns that could match it. No other could change the answer. */
function compileIndexed(lines: readonly string[]): (path: string) => Ignore {
  const findCandidates = indexPatterns(lines, listLiterals);
  const compiled = new Map<string, Ignore>();
  // Neighbouring paths often have the same candidates, and a matcher remembers its answers for their folders.
  let last = { tried: [] as readonly string[], matcher: NO_PATTERNS };
  return (path) => {
    const tried = findCandidates(path);
    checkTried(tried, MAX_TRIED);
    if (tried.length !== last.tried.length || tried.some((line, index) => line !== last.tried[index])) {
      last = { tried, matcher: merge(tried.map((line) => getOrCreate(compiled, line, () => compile([line])))) };
    }
    return last.matcher;
  };
}

function compileLines(lines: readonly string[]): (path: string) => Ignore {
  if (lines.length >= MIN_INDEXED) return compileIndexed(lines.filter((line) => line !== '' && !line.startsWith('#')));
  // A config may have thousands of short lists, of which few concern any path.
  const literals = lines.map(listLiterals);
  let matcher: Ignore | undefined;
  return (path) =>
    literals.some((texts) => texts.every((text) => path.includes(text))) ? (matcher ??= compile(lines)) : NO_PATTERNS;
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

/** For a path, the items whose `paths` match it, in order. */
export function indexByPaths<Item extends { readonly paths: readonly string[] }>(
  items: readonly Item[],
): (path: string) => Item[] {
  const patterns = items.flatMap((item) => item.paths.map((pattern) => ({ pattern, item })));
  const findCandidates = indexPatterns(patterns, ({ pattern }) => listLiterals(pattern));
  const matcherOf = memoize(({ paths }: Item) => pathMatcher(paths));
  return (path) => {
    const tried = new Map(findCandidates(path).map(({ pattern, item }) => [item, pattern]));
    checkTried([...tried.values()], MAX_TRIED);
    return [...tried.keys()].filter((item) => matcherOf(item)(path));
  };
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
