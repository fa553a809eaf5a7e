import { join } from 'node:path';
import { getOrCreate } from '../../core/collections.js';
import { folderPrefix } from '../../core/paths.js';
import type { Entry } from '../source.js';
import type { CommitStore } from './commit-store.js';
import type { Git } from './git.js';
import { splitOnNul, trackedEntry } from './listings.js';
import { waitForExit } from './process.js';

/** One file that a commit, or the index, adds or alters. */
export interface Change {
  readonly entry: Entry;
  /** Its content in each parent that had it. */
  readonly parentBlobs: readonly string[];
  readonly renamedFrom: string | undefined;
  readonly commit: string | undefined;
}

const RAW_DIFF = ['-z', '--raw', '--no-abbrev', '--find-renames', '--no-ext-diff', '--no-textconv'];
const ABSENT = /^0+$/;

/** Reads git's raw diff format, which may arrive in pieces. A merge's record has one colon for each parent. */
export class RawDiffParser {
  readonly #prefix: string;
  #fields: string[] = [];
  #commit: string | undefined;

  constructor({ prefix }: Pick<Git, 'prefix'>) {
    this.#prefix = folderPrefix(prefix);
  }

  take(fields: readonly string[]): Change[] {
    return fields.flatMap((field) => {
      if (this.#fields.length === 0 && !field.startsWith(':')) this.#commit = field.trim();
      else this.#fields.push(field);
      return this.#finishedChange() ?? [];
    });
  }

  #finishedChange(): Change | undefined {
    const [record = '', ...paths] = this.#fields;
    const parents = record.lastIndexOf(':') + 1;
    const words = record.slice(parents).split(' ');
    const isRename = parents === 1 && /^[RC]/.test(words.at(-1) ?? '');
    if (paths.length < (isRename ? 2 : 1)) return undefined;
    this.#fields = [];

    const blobs = words.slice(parents + 1, -1);
    const blob = blobs.pop() ?? '0';
    const path = this.#underRoot(paths.at(-1));
    if (path === undefined || ABSENT.test(blob)) return undefined;
    return {
      entry: trackedEntry(path, words[parents] ?? '', blob),
      parentBlobs: blobs.filter((id) => !ABSENT.test(id)),
      renamedFrom: isRename ? this.#underRoot(paths[0]) : undefined,
      commit: this.#commit,
    };
  }

  #underRoot(path: string | undefined): string | undefined {
    return path?.startsWith(this.#prefix) ? path.slice(this.#prefix.length) : undefined;
  }
}

async function emptyTree(git: Git): Promise<string> {
  return (await git.run(['hash-object', '-t', 'tree', '--stdin'])).toString().trim();
}

/** What the index holds that `commit` does not; HEAD by default, or nothing before the first commit. */
export async function indexChanges(git: Git, commit?: string): Promise<Change[]> {
  const from = commit ?? (await git.resolveCommit('HEAD')) ?? (await emptyTree(git));
  return new RawDiffParser(git).take(splitOnNul(await git.run(['diff-index', '--cached', ...RAW_DIFF, from, '--'])));
}

export async function changesBetween(git: Git, from: string, to: string): Promise<Change[]> {
  return new RawDiffParser(git).take(splitOnNul(await git.run(['diff-tree', '-r', ...RAW_DIFF, from, to, '--'])));
}

/** Each commit's changes, in batches. For a merge they are the files that differ from every parent. */
export async function* commitChanges(git: Git, commits: readonly string[]): AsyncGenerator<Change[]> {
  const child = git.start(['diff-tree', '--stdin', '-r', '--root', '-c', ...RAW_DIFF]);
  const exit = waitForExit(child, 'diff-tree');
  // A failure is thrown below, once the output is read. Until then it must not count as unhandled.
  exit.catch(() => undefined);
  child.stdin.end(commits.map((commit) => `${commit}\n`).join(''));
  const parser = new RawDiffParser(git);
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of child.stdout as AsyncIterable<Buffer>) {
    const output = Buffer.concat([rest, chunk]);
    const whole = output.lastIndexOf(0) + 1;
    rest = output.subarray(whole);
    yield parser.take(splitOnNul(output.subarray(0, whole)));
  }
  await exit;
}

interface Line {
  readonly file: string;
  readonly line: number;
}

interface Hunk {
  /** The first line of the later file that is not above the hunk. */
  readonly start: number;
  readonly added: number;
  readonly removed: number;
}

const PATCH = ['-r', '--patch', '--unified=0', '--text', '--find-renames', '--no-ext-diff', '--no-textconv'];
const HUNK_HEADER = /\n@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g;

function parseHunks(patch: string): Hunk[] {
  return Array.from(patch.matchAll(HUNK_HEADER), ([, removed = '1', start, added = '1']) => ({
    // A hunk that only removes is numbered by the line above it.
    start: Number(start) + Number(added === '0'),
    added: Number(added),
    removed: Number(removed),
  }));
}

/** Traces lines of the audited commit back to the change's other commits. Git is asked only about the files named. */
export class ChangeLines {
  readonly #store: CommitStore;
  readonly #commits: { readonly audited: string; readonly tip: string; readonly base: string | undefined };
  readonly #changes = new Map<string, Promise<ReadonlyMap<string, Change>>>();
  readonly #hunks = new Map<Change, Promise<Hunk[]>>();

  constructor(store: CommitStore, commits: { audited: string; tip: string; base: string | undefined }) {
    this.#store = store;
    this.#commits = commits;
  }

  /** Where a line stands in the author's last commit. Undefined if only the test merge has it. */
  inTip(at: Line): Promise<Line | undefined> {
    return this.#traceTo(this.#commits.tip, at);
  }

  /** Whether the change added or altered a line. */
  async isTouched(at: Line): Promise<boolean> {
    const { base } = this.#commits;
    return base !== undefined && (await this.#traceTo(base, at)) === undefined;
  }

  async #traceTo(commit: string, { file, line }: Line): Promise<Line | undefined> {
    const change = (await getOrCreate(this.#changes, commit, () => this.#changesSince(commit))).get(file);
    if (!change) return { file, line };
    if (change.parentBlobs.length === 0) return undefined;
    const hunks = await getOrCreate(this.#hunks, change, () => this.#hunksSince(commit, change));
    const above = hunks.filter(({ start }) => start <= line);
    if (above.some(({ start, added }) => line < start + added)) return undefined;
    const shift = above.reduce((sum, { added, removed }) => sum + removed - added, 0);
    return { file: change.renamedFrom ?? file, line: line + shift };
  }

  /** A commit that cannot be had leaves every line where it is. */
  async #changesSince(commit: string): Promise<Map<string, Change>> {
    const { audited } = this.#commits;
    const isThere =
      commit !== audited && (await this.#store.find(commit)) && (await this.#store.fetchFiles([commit], 1));
    const changes = isThere ? await changesBetween(this.#store.git, commit, audited) : [];
    return new Map(changes.map((change) => [change.entry.path, change]));
  }

  async #hunksSince(commit: string, { entry, renamedFrom = entry.path }: Change): Promise<Hunk[]> {
    const { git } = this.#store;
    const paths = [renamedFrom, entry.path].map((path) => join(git.root, path));
    const patch = await git.run(['diff-tree', ...PATCH, commit, this.#commits.audited, '--', ...paths]);
    return parseHunks(patch.toString('latin1'));
  }
}
