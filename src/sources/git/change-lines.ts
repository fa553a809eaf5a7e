import { join } from 'node:path';
import { getOrCreate } from '../../core/collections.js';
import { type Change, changesBetween } from './changes.js';
import type { CommitStore } from './commit-store.js';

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

function hunksOf(patch: string): Hunk[] {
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
    const isThere = commit !== audited && (await this.#store.find(commit)) && (await this.#store.fillIn([commit], 1));
    const changes = isThere ? await changesBetween(this.#store.git, commit, audited) : [];
    return new Map(changes.map((change) => [change.entry.path, change]));
  }

  async #hunksSince(commit: string, { entry, renamedFrom = entry.path }: Change): Promise<Hunk[]> {
    const { git } = this.#store;
    const paths = [renamedFrom, entry.path].map((path) => join(git.root, path));
    const patch = await git.run(['diff-tree', ...PATCH, commit, this.#commits.audited, '--', ...paths]);
    return hunksOf(patch.toString('latin1'));
  }
}
