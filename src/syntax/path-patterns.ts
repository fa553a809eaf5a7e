import ignore from 'ignore';

export type PathMatcher = (path: string) => boolean;

/** Matches repository paths against patterns in gitignore syntax. A folder's path must end in `/`. */
export function pathMatcher(patterns: readonly string[]): PathMatcher {
  if (patterns.length === 0) return () => false;
  // `allowRelativePaths` stops the library from throwing on names such as `...`, which are legal files.
  const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
  return (path) => matcher.ignores(path);
}

/** What one `.gitignore` says of a path relative to its folder: true, false (by a `!` line) or nothing. */
export function gitignoreVerdicts(text: string): (path: string) => boolean | undefined {
  const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
  return (path) => {
    const { ignored, unignored } = matcher.test(path);
    return ignored || unignored ? ignored : undefined;
  };
}
