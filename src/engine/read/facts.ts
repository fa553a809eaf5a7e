import type { Auditor, FileEntry, Repository } from '../../core/auditor.js';
import { getOrCreate } from '../../core/collections.js';
import { MAX_FILE_BYTES } from '../../core/config.js';
import { startOfFile } from '../../core/location.js';
import { folderPrefix, foldersUpFrom, parentFolder } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { hashBlob } from '../../sources/git/blobs.js';
import { GitignoreRules } from '../../syntax/gitignore.js';
import { OWN_MARKER } from '../../syntax/ignore-comments.js';
import type { ActiveAuditor, Pass } from '../plan.js';
import type { OnProgress, Threads } from '../request.js';
import type { FileSet } from './file-set.js';
import { type FileSelection, selectFiles } from './selection.js';
import type { Workers } from './threads.js';
import type { Reading, SharedFile } from './worker.js';

type ByPath = Map<string, unknown>;

interface Task {
  readonly file: FileEntry;
  readonly readers: ActiveAuditor[];
}

const READS_IN_FLIGHT = 32;
const LFS_POINTER = /^version https:\/\/git-lfs\./;
const MAX_POINTER_BYTES = 1024;
const MARKER_BYTES = Buffer.from(OWN_MARKER);

export const mayHoldIgnore = ({ bytes }: SourceFile): boolean => bytes.includes(MARKER_BYTES);

export const isLfsPointer = ({ bytes }: SourceFile): boolean =>
  bytes.length < MAX_POINTER_BYTES && LFS_POINTER.test(bytes.toString('latin1', 0, 64));

/** Opening a file costs about as much as searching this many of its bytes. */
const BYTES_PER_OPEN = 4096;
/** A worker must load and optimise the auditors' code anew, which pays only if this much is left: about 1.5 s of reading. */
const MIN_SHARED_BYTES = 128 * 2 ** 20;

/** Sizes are known only once files are read. A few large ones at the start say little, so the mean is over a quarter at least. */
function isWorthSharing(done: number, total: number, bytesRead: number): boolean {
  return (total - done) * (BYTES_PER_OPEN + bytesRead / Math.max(done, total / 4)) >= MIN_SHARED_BYTES;
}

interface ReadOptions {
  readonly peer?: FactStore;
  readonly onProgress?: OnProgress | undefined;
  readonly threads?: Threads;
}

/** Streams a tree's files through the auditors' `read`, and keeps the facts that each returns. */
export class FactStore {
  readonly files: FileSet;
  /** The files that may hold a `ci-guard:ignore` comment. */
  readonly pathsWithIgnores = new Set<string>();
  readonly #pass: Pass;
  readonly #selection: FileSelection;
  /** What each auditor's `read`, or each call of `derive`, made of each file. */
  readonly #results = new Map<string, ByPath>();
  readonly #gitignores = new GitignoreRules();
  readonly #gitignoreReads = new Map<string, Promise<void>>();
  /** The base's store for the head, and the reverse. They share the facts of files with the same content. */
  #peer: FactStore | undefined;
  #bytesRead = 0;

  private constructor(files: FileSet, pass: Pass, selection: FileSelection) {
    this.files = files;
    this.#pass = pass;
    this.#selection = selection;
  }

  static async collect(files: FileSet, pass: Pass, options: ReadOptions = {}) {
    const store = new FactStore(files, pass, await selectFiles(files, pass));
    if (options.peer) [store.#peer, options.peer.#peer] = [options.peer, store];
    await store.#readFiles(options);
    return store;
  }

  factsFor({ name, auditor }: ActiveAuditor): ByPath {
    const results = this.#resultsFor(name);
    const facts: ByPath = new Map();
    for (const { path } of this.#selection.filesFor(auditor)) {
      if (results.get(path) !== undefined) facts.set(path, results.get(path));
    }
    return facts;
  }

  repositoryFor({ name, auditor }: ActiveAuditor, models: Pick<Repository, 'base' | 'borrowed'>): Repository {
    const { files } = this;
    const read = async (path: string) => {
      const file = await files.read(path);
      if (!file) this.#reportMissed(path, auditor);
      return file;
    };
    // A key may be long, and a string that is joined anew for each file is hashed anew.
    const purposes = new Map<string, string>();
    return {
      settings: this.#pass.settings,
      files: this.#selection.filesFor(auditor),
      importable: () => this.#selection.importable(),
      ...models,
      github: this.#pass.github,
      advisorySources: this.#pass.advisorySources,
      has: (path) => files.find(path) !== undefined,
      realPath: (path) => files.find(path)?.path ?? path,
      contentId: async (path) => {
        const known = files.contentId(files.find(path)?.path ?? path);
        const file = known === undefined ? await files.read(path) : undefined;
        return file ? hashBlob(file.bytes, undefined) : known;
      },
      read,
      reportUnread: files.reportUnread.bind(files),
      derive: async <Result>(path: string, key: string, reduce: (file: SourceFile) => Result) => {
        const purpose = getOrCreate(purposes, key, () => `${name}:${key}`);
        const results = this.#resultsFor(purpose);
        if (!results.has(path) && !this.#reuseFromPeer(purpose, path)) {
          const file = await read(path);
          if (file) this.#store(purpose, file, name, reduce);
        }
        return results.get(path) as Result | undefined;
      },
      deriveOnce: async (path, reduce) => {
        const file = await read(path);
        return file && this.#reduce(file, name, reduce)?.result;
      },
      isGitIgnored: (path) => this.#isGitIgnored(path),
    };
  }

  /** A `committed` auditor loses nothing in a link, a submodule or a binary file, so only a missing file is reported. */
  #reportMissed(path: string, auditor: Auditor): void {
    const isLoss = auditor.reads !== 'committed' || this.files.skipped.get(path) === 'missing';
    if (isLoss && auditor.wants(path)) this.files.reportUnread(path);
  }

  #resultsFor(purpose: string): ByPath {
    return getOrCreate(this.#results, purpose, (): ByPath => new Map());
  }

  #reuseFromPeer(purpose: string, path: string): boolean {
    const peer = this.#peer;
    if (!peer || !peer.#resultsFor(purpose).has(path) || peer.files.linkTargets.has(path)) return false;
    const id = this.files.contentId(path);
    if (id === undefined || id !== peer.files.contentId(path)) return false;
    this.#resultsFor(purpose).set(path, peer.#resultsFor(purpose).get(path));
    return true;
  }

  #isKnownBinary(path: string): boolean {
    const other = this.#peer?.files;
    return other?.skipped.get(path) === 'binary' && other.contentId(path) === this.files.contentId(path);
  }

  #listTasks(): Task[] {
    const tasks = new Map<FileEntry, Task>();
    for (const active of this.#pass.auditors) {
      const { name, auditor } = active;
      for (const file of this.#selection.filesFor(auditor)) {
        const { path } = file;
        if (!auditor.wants(path) || this.#reuseFromPeer(name, path)) continue;
        if (auditor.reads === 'committed' && this.#isKnownBinary(path)) continue;
        getOrCreate(tasks, file, () => ({ file, readers: [] })).readers.push(active);
      }
    }
    return [...tasks.values()];
  }

  async #readFiles({ onProgress, threads = 1 }: ReadOptions): Promise<void> {
    const tasks = this.#listTasks();
    const inFlight: Promise<void>[] = [];
    let folder = threads === 1 ? undefined : this.files.source.folder;
    let workers: Workers | undefined;
    let readings: ReadonlyMap<number, Reading> | undefined;
    for (let index = 0; index < tasks.length; index++) {
      if (folder && (threads !== 'auto' || isWorthSharing(index, tasks.length, this.#bytesRead))) {
        workers = await this.#startWorkers(folder, tasks, threads);
        folder = undefined;
      }
      if (workers && !readings && !workers.claim(index)) readings = await this.#awaitWorkers(workers, tasks);
      const task = tasks[index] as Task;
      const reading = readings?.get(index);
      if (reading) this.#adopt(task, reading);
      // A file on disk is read synchronously. A promise for each would add a tenth to a scan's time.
      const pending = reading ? undefined : this.#runTask(task);
      if (pending && inFlight.push(pending) >= READS_IN_FLIGHT) await inFlight.shift();
      onProgress?.({ done: index + 1, total: tasks.length, unit: 'file' });
    }
    await Promise.all(inFlight);
  }

  async #startWorkers(folder: string, tasks: readonly Task[], threads: Threads): Promise<Workers | undefined> {
    const { countWorkers, Workers } = await import('./threads.js');
    const count = countWorkers(threads);
    if (count === 0) return undefined;
    const { customFormats, ...settings } = this.#pass.settings;
    const { secretPatterns } = this.#pass.policy.unlocked.values;
    const files = tasks.map((task) => this.#share(task));
    return new Workers({ folder, files, maxBytes: this.files.maxBytes, settings, secretPatterns }, count);
  }

  #share({ file, readers }: Task): SharedFile | undefined {
    const entry = this.files.entry(file.path);
    if (entry !== file || entry.kind || !readers.every(({ auditor }) => 'isPlainData' in auditor)) return undefined;
    const { isCompared } = this.files;
    if (isCompared && entry.blob === undefined) return undefined;
    return { path: entry.path, readers: readers.map(({ name }) => name), blob: isCompared ? entry.blob : undefined };
  }

  /** After a failure the main thread reads what is left, so that the report still holds every finding. */
  async #awaitWorkers(workers: Workers, tasks: readonly Task[]): Promise<ReadonlyMap<number, Reading>> {
    const { readings, failure } = await workers.finish();
    if (failure) this.files.reportFailure(tasks.at(-1)?.file.path ?? '.', 'a worker thread read files', failure);
    return readings;
  }

  #adopt({ file: { path }, readers }: Task, reading: Reading): void {
    this.files.scanned.add(path);
    readers.forEach(({ name }, index) => this.#resultsFor(name).set(path, reading[index]));
  }

  #runTask(task: Task): Promise<void> | undefined {
    const { path } = task.file;
    const file = this.files.entry(path) === task.file ? this.files.open(task.file) : undefined;
    return file instanceof Promise ? file.then((read) => this.#finish(task, read)) : this.#finish(task, file);
  }

  #finish(task: Task, file: SourceFile | undefined): Promise<void> | undefined {
    if (!file && this.files.containers.get(task.file.path) === 'key') return this.#finishKeyFile(task);
    if (!file) return this.#finishThroughLinks(task);
    this.#giveToAuditors(file, task.readers);
    return undefined;
  }

  async #finishKeyFile({ file: entry, readers }: Task): Promise<void> {
    const { path } = entry;
    const isWanted = readers.some(({ auditor }) => auditor.readKeyFile !== undefined);
    const content = isWanted ? await this.files.readBinary(entry, MAX_FILE_BYTES) : undefined;
    for (const { name, auditor } of readers) {
      if (auditor.readKeyFile && content?.kind === 'text') {
        this.files.scanned.add(path);
        this.#store(name, { path, bytes: content.bytes }, name, ({ bytes }) =>
          auditor.readKeyFile?.(path, bytes, this.#pass.settings),
        );
      } else this.#reportMissed(path, auditor);
    }
  }

  async #finishThroughLinks({ file: entry, readers }: Task): Promise<void> {
    const { path } = entry;
    const followers = readers.filter(({ auditor }) => auditor.reads !== 'committed');
    const isLinked = this.files.entry(path) !== entry || this.files.skipped.get(path) === 'link';
    const file = isLinked && followers.length > 0 ? await this.files.read(path) : undefined;
    if (file) this.#giveToAuditors(file, followers);
    else for (const { auditor } of readers) this.#reportMissed(path, auditor);
  }

  #giveToAuditors(file: SourceFile, readers: readonly ActiveAuditor[]): void {
    this.#bytesRead += file.bytes.length;
    if (mayHoldIgnore(file)) this.pathsWithIgnores.add(this.files.linkTargets.get(file.path) ?? file.path);
    const isPointer = isLfsPointer(file);
    if (isPointer && readers.some(({ auditor }) => auditor.reads !== 'committed')) {
      this.files.reportLimit(
        startOfFile(file.path),
        'This is a pointer of Git LFS, so the file itself was not audited.',
      );
    }
    for (const { name, auditor } of readers) {
      if (isPointer && auditor.reads !== 'committed') continue;
      this.#store(name, file, name, () => auditor.read(file, this.#pass.settings));
    }
  }

  #store<File extends { path: string }>(
    purpose: string,
    file: File,
    auditor: string,
    reduce: (file: File) => unknown,
  ): void {
    const reduced = this.#reduce(file, auditor, reduce);
    if (reduced) this.#resultsFor(purpose).set(file.path, reduced.result);
  }

  /** Undefined if `reduce` throws, which is reported. */
  #reduce<File extends { path: string }, Result>(file: File, auditor: string, reduce: (file: File) => Result) {
    try {
      return { result: reduce(file) };
    } catch (error) {
      this.files.reportFailure(file.path, `the ${auditor} auditor read this file`, error);
      return undefined;
    }
  }

  async #isGitIgnored(path: string): Promise<boolean> {
    for (const folder of foldersUpFrom(parentFolder(path))) {
      await getOrCreate(this.#gitignoreReads, folder, async () => {
        const file = await this.files.read(`${folderPrefix(folder)}.gitignore`);
        if (file) this.#gitignores.add(folder, file.text);
      });
    }
    return this.#gitignores.excludes(path, false);
  }
}
