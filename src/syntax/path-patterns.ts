import ignore, { type Ignore } from 'ignore';

export type PathMatcher = (path: string) => boolean;

export function compilePatterns(patterns: string | readonly string[]): Ignore {
  // `allowRelativePaths` stops the library from throwing on names such as `...`, which are legal files.
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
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
