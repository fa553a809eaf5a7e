import type { Auditor, FileEntry, Repository } from '../../core/auditor.js';
import { getOrCreate } from '../../core/collections.js';
import { startOfFile } from '../../core/location.js';
import { folderPrefix, foldersUpFrom, parentFolder } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { GitignoreRules } from '../../syntax/gitignore.js';
import { OWN_MARKER } from '../../syntax/ignore-comments.js';
import type { ActiveAuditor, Pass } from '../plan.js';
import type { FileSet } from './file-set.js';
import { type FileSelection, selectFiles } from './selection.js';

export type OnProgress = (progress: { done: number; total: number; unit: 'file' | 'commit' }) => void;

type ByPath = Map<string, unknown>;

interface Task {
  readonly file: FileEntry;
  readonly readers: ActiveAuditor[];
}

const READS_IN_FLIGHT = 32;
const LFS_POINTER = /^version https:\/\/git-lfs\./;
const MAX_POINTER_BYTES = 1024;
const MARKER_BYTES = Buffer.from(OWN_MARKER);

/** What the auditors of one pass learn from the files of one tree. */
export class FactStore {
  readonly files: FileSet;
  /** The files that may hold a `ci-guard:ignore` comment. */
  readonly pathsWithIgnores = new Set<string>();
  readonly #pass: Pass;
  readonly #reach: FileSelection;
  /** What each auditor's `read`, or each call of `derive`, made of each file. */
  readonly #results = new Map<string, ByPath>();
  /** Another survey, whose results hold for every file with the same content. A head and its base share theirs. */
  #peer: FactStore | undefined;

  private constructor(tree: FileSet, pass: Pass, reach: FileSelection) {
    this.files = tree;
    this.#pass = pass;
    this.#reach = reach;
  }

  static async collect(
    tree: FileSet,
    pass: Pass,
    options: { peer?: FactStore; onProgress?: OnProgress | undefined } = {},
  ) {
    const survey = new FactStore(tree, pass, await selectFiles(tree, pass));
    if (options.peer) [survey.#peer, options.peer.#peer] = [options.peer, survey];
    await survey.#readFiles(options.onProgress);
    return survey;
  }

  factsFor({ name, auditor }: ActiveAuditor): ByPath {
    const results = this.#resultsOf(name);
    const facts: ByPath = new Map();
    for (const { path } of this.#reach.filesFor(auditor)) {
      if (results.get(path) !== undefined) facts.set(path, results.get(path));
    }
    return facts;
  }

  repositoryFor({ name, auditor }: ActiveAuditor, base: unknown): Repository {
    const { files: tree } = this;
    const read = async (path: string) => {
      const file = await tree.read(path);
      if (!file) this.#missed(path, auditor);
      return file;
    };
    return {
      settings: this.#pass.settings,
      files: this.#reach.filesFor(auditor),
      importable: () => this.#reach.importable(),
      base,
      github: this.#pass.github,
      has: (path) => tree.find(path) !== undefined,
      realPath: (path) => tree.find(path)?.path ?? path,
      read,
      derive: async <Result>(path: string, key: string, reduce: (file: SourceFile) => Result) => {
        const purpose = `${name}:${key}`;
        const results = this.#resultsOf(purpose);
        if (!results.has(path) && !this.#borrow(purpose, path)) {
          const file = await read(path);
          if (file) this.#keep(purpose, file, name, reduce);
        }
        return results.get(path) as Result | undefined;
      },
      isGitIgnored: (path) => this.#isGitIgnored(path),
    };
  }

  /** A search of everything committed misses nothing in a link or a submodule, and passes over binary files. */
  #missed(path: string, auditor: Auditor): void {
    const isLoss = auditor.reads !== 'committed' || this.files.skipped.get(path) === 'missing';
    if (isLoss && auditor.wants(path)) this.files.reportUnread(path);
  }

  #resultsOf(purpose: string): ByPath {
    return getOrCreate(this.#results, purpose, (): ByPath => new Map());
  }

  #borrow(purpose: string, path: string): boolean {
    const peer = this.#peer;
    if (!peer || !peer.#resultsOf(purpose).has(path) || peer.files.linkTargets.has(path)) return false;
    const id = this.files.contentId(path);
    if (id === undefined || id !== peer.files.contentId(path)) return false;
    this.#resultsOf(purpose).set(path, peer.#resultsOf(purpose).get(path));
    return true;
  }

  #isKnownBinary(path: string): boolean {
    const other = this.#peer?.files;
    return other?.skipped.get(path) === 'binary' && other.contentId(path) === this.files.contentId(path);
  }

  #tasks(): Task[] {
    const tasks = new Map<FileEntry, Task>();
    for (const active of this.#pass.auditors) {
      const { name, auditor } = active;
      for (const file of this.#reach.filesFor(auditor)) {
        const { path } = file;
        if (!auditor.wants(path) || this.#borrow(name, path)) continue;
        if (auditor.reads === 'committed' && this.#isKnownBinary(path)) continue;
        getOrCreate(tasks, file, () => ({ file, readers: [] })).readers.push(active);
      }
    }
    return [...tasks.values()];
  }

  async #readFiles(onProgress: OnProgress | undefined): Promise<void> {
    const tasks = this.#tasks();
    const inFlight: Promise<void>[] = [];
    let done = 0;
    for (const task of tasks) {
      // A file on disk is done at once. A promise for each of those would cost a tenth of a scan.
      const pending = this.#perform(task);
      if (pending && inFlight.push(pending) >= READS_IN_FLIGHT) await inFlight.shift();
      onProgress?.({ done: ++done, total: tasks.length, unit: 'file' });
    }
    await Promise.all(inFlight);
  }

  #perform(task: Task): Promise<void> | undefined {
    const { path } = task.file;
    const file = this.files.entry(path) === task.file ? this.files.open(task.file) : undefined;
    return file instanceof Promise ? file.then((read) => this.#finish(task, read)) : this.#finish(task, file);
  }

  #finish(task: Task, file: SourceFile | undefined): Promise<void> | undefined {
    if (!file) return this.#finishThroughLinks(task);
    this.#handOut(file, task.readers);
    return undefined;
  }

  async #finishThroughLinks({ file: entry, readers }: Task): Promise<void> {
    const { path } = entry;
    const followers = readers.filter(({ auditor }) => auditor.reads !== 'committed');
    const isLinked = this.files.entry(path) !== entry || this.files.skipped.get(path) === 'link';
    const file = isLinked && followers.length > 0 ? await this.files.read(path) : undefined;
    if (file) this.#handOut(file, followers);
    else for (const { auditor } of readers) this.#missed(path, auditor);
  }

  #handOut(file: SourceFile, readers: readonly ActiveAuditor[]): void {
    if (file.bytes.includes(MARKER_BYTES))
      this.pathsWithIgnores.add(this.files.linkTargets.get(file.path) ?? file.path);
    const isPointer = file.bytes.length < MAX_POINTER_BYTES && LFS_POINTER.test(file.bytes.toString('latin1', 0, 64));
    if (isPointer && readers.some(({ auditor }) => auditor.reads !== 'committed')) {
      this.files.reportLimit(
        startOfFile(file.path),
        'This is a pointer of Git LFS, so the file itself was not audited.',
      );
    }
    for (const { name, auditor } of readers) {
      if (isPointer && auditor.reads !== 'committed') continue;
      this.#keep(name, file, name, () => auditor.read(file, this.#pass.settings));
    }
  }

  #keep(purpose: string, file: SourceFile, auditor: string, reduce: (file: SourceFile) => unknown): void {
    try {
      this.#resultsOf(purpose).set(file.path, reduce(file));
    } catch (error) {
      this.files.reportFailure(file.path, `the ${auditor} auditor read this file`, error);
    }
  }

  async #isGitIgnored(path: string): Promise<boolean> {
    const rules = new GitignoreRules();
    for (const folder of foldersUpFrom(parentFolder(path))) {
      const file = await this.files.read(`${folderPrefix(folder)}.gitignore`);
      if (file) rules.add(folder, file.text);
    }
    return rules.excludes(path, false);
  }
}
