import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { UsageError } from '../../core/errors.js';
import type { Git } from './git.js';

/** Commits that some `include` reaches and no `exclude` does. Each is an id, or `--all` or `--remotes=NAME`. */
export interface CommitRange {
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  /** The ids of annotated tags that go with the commits. */
  readonly tags?: readonly string[];
}

export interface CommitList {
  /** Parents before children. */
  readonly commits: readonly string[];
  /** Those whose parents a shallow clone lacks. */
  readonly cutOff: readonly string[];
}

interface Tag {
  readonly name: string;
  readonly message: Buffer;
  /** The commit that it leads to, if it leads to one. */
  readonly commit: string | undefined;
}

const MAX_OBJECT_BYTES = 256 * 1024 * 1024;

async function readObject(git: Git, type: 'commit' | 'tag', id: string): Promise<{ header: string; message: Buffer }> {
  const content = await git.blobs.read(id, undefined, MAX_OBJECT_BYTES);
  if (content.kind !== 'text') throw new UsageError(`Cannot read ${type} ${id}.`);
  const object = content.bytes;
  const end = object.includes('\n\n') ? object.indexOf('\n\n') : object.length;
  return { header: object.toString('utf8', 0, end), message: object.subarray(end + 2) };
}

/** Read from the object itself, since a shallow clone hides a commit's parents from every other command. */
export async function readCommit(git: Git, commit: string): Promise<{ parents: string[]; message: Buffer }> {
  const { header, message } = await readObject(git, 'commit', commit);
  return { parents: Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id = '']) => id), message };
}

/** An annotated tag, and the tags that it names in turn, which are published with it. */
export async function readTags(git: Git, id: string): Promise<Tag[]> {
  const { header, message } = await readObject(git, 'tag', id);
  const [, target = '', type, name = ''] = /^object (\w+)\ntype (\w+)\ntag (.*)/.exec(header) ?? [];
  const inner = type === 'tag' ? await readTags(git, target) : [];
  return [{ name, message, commit: type === 'commit' ? target : inner[0]?.commit }, ...inner];
}

/** The ids of the annotated tags that some ref names. */
export async function listTags(git: Git): Promise<string[]> {
  const output = await git.run(['for-each-ref', '--format=%(objecttype) %(objectname)']);
  return Array.from(output.toString().matchAll(/^tag (\w+)$/gm), ([, id = '']) => id);
}

async function resolveRangeEnd(git: Git, ref: string): Promise<string> {
  const commit = await git.resolveCommit(ref);
  if (commit) return commit;
  const hint = 'Check its spelling, or fetch it first.';
  throw new UsageError(`The range end "${ref}" is not a commit in this repository.`, { hint });
}

/** `A..B` or `A...B`, where an empty side means HEAD; a lone revision means all that it reaches. */
export async function parseRange(git: Git, range: string): Promise<CommitRange> {
  const sides = range.split(/\.{2,3}/);
  if (sides.length > 2 || range === '') throw new UsageError(`The range "${range}" is not of the form A..B.`);
  const ids = await Promise.all(sides.map((side) => resolveRangeEnd(git, side || 'HEAD')));
  if (!range.includes('...')) return { include: ids.slice(-1), exclude: ids.slice(0, -1) };
  return { include: ids, exclude: (await git.tryLines(['merge-base', '--all', ...ids])) ?? [] };
}

/** The commits whose parents are missing from a shallow clone. */
export async function shallowCommits(git: Git): Promise<string[]> {
  const path = git.shallowFile ?? (await git.tryLines(['rev-parse', '--git-path', 'shallow']))?.[0] ?? '';
  const text = await readFile(resolve(git.root, path), 'utf8').catch(() => '');
  return text.split('\n').filter(Boolean);
}

export async function listCommits(git: Git, { include, exclude }: CommitRange): Promise<CommitList> {
  const output = await git.run(['rev-list', '--topo-order', '--reverse', ...include, '--not', ...exclude, '--']);
  const commits = output.toString().split('\n').filter(Boolean);
  const shallow = new Set(await shallowCommits(git));
  return { commits, cutOff: commits.filter((commit) => shallow.has(commit)) };
}

/** Where git looks for this repository's hooks. */
export async function hooksFolder(git: Git): Promise<string> {
  const settings = (await git.tryLines(['config', '--show-scope', '--type=path', '--get-all', 'core.hooksPath'])) ?? [];
  // The last setting is the one that disables hooks for our own calls.
  const configured = settings.at(-2)?.replace(/^\w+\t/, '');
  if (configured) return resolve(git.top, configured);
  const common = (await git.run(['rev-parse', '--git-common-dir'])).toString().trim();
  return resolve(git.root, common, 'hooks');
}

/**
 * The commits and tags that a push would publish, from the lines that git gives a pre-push hook. A deleted branch has
 * no local commit; a new one has no remote commit; and after someone else's push the remote's may be unknown here.
 */
export async function outgoingCommits(git: Git, remote: string, updates: string): Promise<CommitRange> {
  const include: string[] = [];
  const tags: string[] = [];
  const exclude = [`--remotes=${remote}`];
  for (const line of updates.split('\n').filter(Boolean)) {
    // The local side may be written with spaces, as in `HEAD@{1 day ago}`, so the fields are counted from the end.
    const [local = '', , remoteCommit = ''] = line.trim().split(' ').slice(-3);
    const [ours, theirs] = await Promise.all([git.resolveCommit(local), git.resolveCommit(remoteCommit)]);
    if (ours) include.push(ours);
    // The only other thing that leads to a commit is an annotated tag.
    if (ours && ours !== local) tags.push(local);
    if (theirs) exclude.push(theirs);
  }
  return { include, exclude, tags };
}
