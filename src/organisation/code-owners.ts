// Who owns a file, by the rules with which GitHub reads CODEOWNERS.

import { getOrCreate } from '../core/collections.js';
import { UsageError } from '../core/errors.js';
import { parentFolder } from '../core/paths.js';
import type { PolicyReader } from '../sources/source.js';
import { type PathMatcher, pathMatcher } from '../syntax/gitignore.js';

interface CodeOwners {
  /** The owners of every file that no other line covers. */
  readonly general: readonly string[];
  find(path: string): readonly string[];
}

interface Line {
  readonly pattern: string;
  /** Text that every path which it matches holds. A large file has thousands of lines, and few need compiling. */
  readonly literal: string;
  readonly owners: readonly string[];
}

/** GitHub reads the first of these that exists, and none that is larger. */
const PATHS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];
const MAX_BYTES = 3 * 1024 * 1024;
/** They are repeated on every finding. */
const MAX_OWNERS = 20;
const OWNER = /^[\w.+-]{0,64}@[\w./-]{1,150}$/;
const EVERYTHING = new Set(['*', '**', '/**', '**/*']);

/** GitHub skips a line with a negation, a range of characters or a malformed owner. */
function parseLine(text: string): Line | [] {
  const words = text.trim().split(/(?<!\\)\s+/);
  const comment = words.findIndex((word) => word.startsWith('#'));
  const [pattern, ...owners] = comment < 0 ? words : words.slice(0, comment);
  if (!pattern || /^!|^\\#|(?<!\\)\[/.test(pattern) || !owners.every((owner) => OWNER.test(owner))) return [];
  const literal = pattern.split(/[*?/\\]/).reduce((longest, part) => (part.length > longest.length ? part : longest));
  return { pattern, literal, owners: owners.slice(0, MAX_OWNERS) };
}

/** Unlike in gitignore, `docs/*` does not reach into the folders of `docs`. */
function compile(pattern: string): PathMatcher {
  const matches = pathMatcher([pattern]);
  if (!pattern.endsWith('/*')) return matches;
  return (path) => matches(path) && !(path.includes('/') && matches(`${parentFolder(path)}/`));
}

export function parseCodeOwners(text: string): CodeOwners {
  const lines = text.split('\n').flatMap(parseLine);
  const matchers = new Map<string, PathMatcher>();
  const found = new Map<string, readonly string[]>();
  const covers = ({ pattern, literal }: Line, path: string) =>
    path.includes(literal) && getOrCreate(matchers, pattern, () => compile(pattern))(path);
  const general = lines.findLast(({ pattern }) => EVERYTHING.has(pattern))?.owners ?? [];
  return {
    general,
    find: (path) =>
      path === '.'
        ? general
        : getOrCreate(found, path, () => lines.findLast((line) => covers(line, path))?.owners ?? []),
  };
}

export async function readCodeOwners(files: PolicyReader): Promise<CodeOwners> {
  try {
    for (const path of PATHS) {
      const file = await files.read(path);
      if (file) return parseCodeOwners(file.bytes.length > MAX_BYTES ? '' : file.text);
    }
  } catch (error) {
    // A file that is no text, or a link to nothing, names no owners on GitHub either.
    if (!(error instanceof UsageError)) throw error;
  }
  return parseCodeOwners('');
}
