import { Minimatch } from 'minimatch';
import type { Uses } from '../../model/uses.js';

/** Matches a reference by its repository or its whole path, each with or without `@ref`. */
export function usesMatcher(patterns: readonly string[]): (uses: Uses) => boolean {
  const globs = patterns.map(
    (pattern) => new Minimatch(pattern === '*' ? '**' : pattern, { nocase: true, dot: true, nonegate: true }),
  );
  return (uses) => {
    if (globs.length === 0) return false;
    const names =
      uses.kind === 'remote'
        ? [uses.repository, uses.name].flatMap((name) => [name, `${name}@${uses.ref}`])
        : [uses.at.text];
    return globs.some((glob) => names.some((name) => glob.match(name)));
  };
}
