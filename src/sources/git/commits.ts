import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { UsageError } from '../../core/errors.js';
import type { Git } from './git.js';

/** Commits that some `include` reaches and no `exclude` does. Each is an id, or `--all` or `--remotes=NAME`. */
export interface CommitRange {
  readonly include: readonly string[];
  readonly exclude: readonly string[];
}

export interface CommitList {
  /** Parents before children. */
  readonly commits: readonly string[];
  /** Those whose parents a shallow clone lacks. */
  readonly cutOff: readonly string[];
}

/** Read from the object itself, since a shallow clone hides a commit's parents from every other command. */
export async function readCommit(git: Git, commit: string): Promise<{ parents: string[]; message: Buffer }> {
  const object = await git.blobs.readWhole(commit);
  if (!object) throw new UsageError(`Cannot read commit ${commit}.`);
  const end = object.includes('\n\n') ? object.indexOf('\n\n') : object.length;
  const parents = Array.from(object.toString('latin1', 0, end).matchAll(/^parent (\w+)$/gm), ([, id = '']) => id);
  return { parents, message: object.subarray(end + 2) };
}

async function requireCommit(git: Git, ref: string, usedAs: string): Promise<string> {
  const commit = await git.commitOf(ref);
  if (commit) return commit;
  throw new UsageError(`${usedAs} "${ref}" is not a commit in this repository.`, {
    hint: 'Check its spelling, or fetch it first.',
  });
}

/** `A..B` or `A...B`, where an empty side means HEAD; a lone revision means all that it reaches. */
export async function parseRange(git: Git, range: string): Promise<CommitRange> {
  const sides = range.split(/\.{2,3}/);
  if (sides.length > 2 || range === '') throw new UsageError(`The range "${range}" is not of the form A..B.`);
  const ids = await Promise.all(sides.map((side) => requireCommit(git, side || 'HEAD', 'The range end')));
  if (!range.includes('...')) return { include: ids.slice(-1), exclude: ids.slice(0, -1) };
  return { include: ids, exclude: (await git.ask(['merge-base', '--all', ...ids])) ?? [] };
}

/** The commits whose parents are missing from a shallow clone. */
export async function shallowCommits(git: Git): Promise<string[]> {
  const path = git.shallowFile ?? (await git.ask(['rev-parse', '--git-path', 'shallow']))?.[0] ?? '';
  const text = await readFile(resolve(git.root, path), 'utf8').catch(() => '');
  return text.split('\n').filter(Boolean);
}

export async function listCommits(git: Git, { include, exclude }: CommitRange): Promise<CommitList> {
  const output = await git.run(['rev-list', '--topo-order', '--reverse', ...include, '--not', ...exclude, '--']);
  const commits = output.toString().split('\n').filter(Boolean);
  const shallow = new Set(await shallowCommits(git));
  return { commits, cutOff: commits.filter((commit) => shallow.has(commit)) };
}
