import ignore, { type Ignore } from 'ignore';
import { foldersUpFrom, parentFolder } from '../core/paths.js';

export type PathMatcher = (path: string) => boolean;

/** Each `**` multiplies the time that a failing match can take. No real pattern has more. */
const MAX_GLOBSTARS = 4;
/** The library turns a pattern into a regular expression, and V8 refuses to compile a very long one. */
const MAX_LENGTH = 4096;

const isTractable = (pattern: string): boolean =>
  pattern.length <= MAX_LENGTH && pattern.split('**').length - 1 <= MAX_GLOBSTARS;

/** Takes a list, or the text of a file. A pattern that is past a limit matches nothing. */
function compilePatterns(patterns: string | readonly string[]): Ignore {
  const lines = typeof patterns === 'string' ? patterns.split(/\r?\n/) : patterns;
  // `allowRelativePaths` stops the library from throwing on names such as `...`, which are legal files.
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(lines.filter(isTractable));
}

/** Matches repository paths against patterns in gitignore syntax. A folder's path must end in `/`. */
export function pathMatcher(patterns: readonly string[]): PathMatcher {
  if (patterns.length === 0) return () => false;
  const matcher = compilePatterns(patterns);
  return (path) => matcher.ignores(path);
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
  readonly #byFolder = new Map<string, Ignore>();

  add(folder: string, text: string): void {
    this.#byFolder.set(folder, compilePatterns(text));
  }

  excludes(path: string, isFolder: boolean): boolean {
    if (this.#byFolder.size === 0) return false;
    for (const folder of foldersUpFrom(parentFolder(path))) {
      const below = path.slice(folder === '' ? 0 : folder.length + 1);
      const match = this.#byFolder.get(folder)?.test(isFolder ? `${below}/` : below);
      if (match?.ignored || match?.unignored) return match.ignored;
    }
    return false;
  }
}
