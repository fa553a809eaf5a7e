import { UsageError } from '../../core/errors.js';
import { folderPrefix } from '../../core/paths.js';
import type { Entry } from '../source.js';
import { splitOnNul } from './fields.js';
import type { Git } from './git.js';
import { trackedEntry } from './listings.js';
import { exitOf } from './process.js';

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
  const from = commit ?? (await git.commitOf('HEAD')) ?? (await emptyTree(git));
  return new RawDiffParser(git).take(splitOnNul(await git.run(['diff-index', '--cached', ...RAW_DIFF, from, '--'])));
}

export async function changesBetween(git: Git, from: string, to: string): Promise<Change[]> {
  return new RawDiffParser(git).take(splitOnNul(await git.run(['diff-tree', '-r', ...RAW_DIFF, from, to, '--'])));
}

/** Each commit's changes, in batches. For a merge they are the files that differ from every parent. */
export async function* commitChanges(git: Git, commits: readonly string[]): AsyncGenerator<Change[]> {
  const child = git.start(['diff-tree', '--stdin', '-r', '--root', '-c', ...RAW_DIFF]);
  const exit = exitOf(child, 'diff-tree').then(
    () => undefined,
    (error: unknown) => error,
  );
  child.stdin.end(commits.map((commit) => `${commit}\n`).join(''));
  const parser = new RawDiffParser(git);
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of child.stdout as AsyncIterable<Buffer>) {
    const output = Buffer.concat([rest, chunk]);
    const whole = output.lastIndexOf(0) + 1;
    rest = output.subarray(whole);
    yield parser.take(splitOnNul(output.subarray(0, whole)));
  }
  const failure = await exit;
  if (failure instanceof UsageError) throw failure;
}
