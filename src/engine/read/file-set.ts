import { type Container, isArchive } from '../../core/containers.js';
import { ARCHIVE_NAME } from '../../core/encoding.js';
import { describeError, LimitError } from '../../core/errors.js';
import { compareText, startOfFile } from '../../core/location.js';
import type { SkipReason } from '../../core/report.js';
import { type Place, SourceFile } from '../../core/source-file.js';
import { plural } from '../../core/wording.js';
import { pathRole } from '../../knowledge/path-roles.js';
import { hashBlob } from '../../sources/git/blobs.js';
import { type Content, type Entry, realPath, type Source } from '../../sources/source.js';
import { type LocatedHit, locateHit } from '../check/hit.js';
import { incomplete, skippedFile } from '../registry.js';
import { LinkResolver } from './links.js';

const SKIP_MESSAGES: Partial<Record<SkipReason, string>> = {
  link: 'This link leads to no file of the audited folder',
  submodule: 'This is a submodule or a nested repository',
  binary: 'This file is not text',
  special: 'This is not a regular file',
  missing: 'This file is not on disk',
};

const UNFETCHED = {
  message: 'This sparse, partial clone never fetched this file.',
  suggestion: 'Run `git sparse-checkout disable`, scan only a folder that is checked out, or add the rest to `ignore`.',
  identity: ['unfetched'],
  group: {
    key: ['unfetched'],
    message: (count: number) => `This sparse, partial clone never fetched ${plural(count, 'file')}; this is the first.`,
  },
};

export const problemKey = ({ at, message }: LocatedHit): string => `${at.file}\0${message}`;

/** An env file is often a link out of the repository, a binary `.ts` file is a video, and `.env.gz` is no env file. */
function isExpectedSkip(path: string, reason: SkipReason): boolean {
  if (reason === 'binary') return /\.m?ts$/i.test(path) || ARCHIVE_NAME.test(path);
  return reason === 'link' && pathRole(path).kind === 'env-file';
}

/** Reads the text files of a source, and records each file that it skips or cannot read. */
export class FileSet {
  readonly source: Source;
  readonly maxBytes: number;
  readonly scanned = new Set<string>();
  readonly skipped = new Map<string, SkipReason>();
  /** The text files that hold a NUL. */
  readonly withNuls = new Set<string>();
  /** The binary files that may hold a secret. One that has been searched is in `scanned` as well as in `skipped`. */
  readonly containers = new Map<string, Container>();
  /** The real path of each file that was read through a link, by the path that was asked for. */
  readonly linkTargets = new Map<string, string>();
  readonly #entries: ReadonlyMap<string, Entry>;
  readonly #problems = new Map<string, LocatedHit>();
  readonly #contentIds: Map<string, string> | undefined;
  #links: LinkResolver | undefined;

  /** `identifyContent` hashes what is read, since a working tree may differ from its index. */
  constructor(source: Source, { maxBytes, identifyContent = false }: { maxBytes: number; identifyContent?: boolean }) {
    this.source = source;
    this.#entries = new Map(source.entries.map((entry) => [entry.path, entry]));
    this.maxBytes = maxBytes;
    this.#contentIds = identifyContent && !source.isAsIndexed ? new Map() : undefined;
  }

  /** `scan/incomplete` and `scan/skipped-file`. */
  get problems(): LocatedHit[] {
    return [...this.#problems.values()];
  }

  /** Whether each file is hashed as it is read, to compare it with the index or with a base. */
  get isCompared(): boolean {
    return this.#contentIds !== undefined || this.source.isAsIndexed === true;
  }

  hasProblem(like: LocatedHit): boolean {
    return this.#problems.has(problemKey(like));
  }

  entry(path: string): Entry | undefined {
    return this.#entries.get(path);
  }

  /** Git's id for a file's content, as far as it is known. */
  contentId(path: string): string | undefined {
    return this.#contentIds?.get(path) ?? this.entry(path)?.blob;
  }

  /** After this call, `find` and `read` follow links. */
  async followLinks(): Promise<LinkResolver> {
    return (this.#links ??= await LinkResolver.create(this.source, this.#entries));
  }

  /** The entry that a path leads to. It is a link or a submodule if that hides what the path names. */
  find(path: string): Entry | undefined {
    return this.#links ? this.#links.find(path) : this.entry(path);
  }

  /** A file's own content. A link has none. */
  open(entry: Entry): SourceFile | undefined | Promise<SourceFile | undefined> {
    if (entry.kind === 'link' && this.#links?.leadsInside(entry)) return undefined;
    const content = entry.kind
      ? ({ kind: 'skipped', reason: entry.kind } as const)
      : this.source.read(entry, this.maxBytes);
    return 'kind' in content ? this.#record(entry, content) : content.then((read) => this.#record(entry, read));
  }

  /** What a tool that opens this path would get. */
  async read(path: string): Promise<SourceFile | undefined> {
    const entry = this.find(path);
    const file = entry && ((await this.open(entry)) ?? (await this.#openIfRelinked(entry)));
    if (!file || file.path === path) return file;
    this.linkTargets.set(path, file.path);
    return new SourceFile(path, file.bytes);
  }

  /** Sorted, since files are read in no fixed order. */
  listArchives(): string[] {
    return [...this.containers].flatMap(([path, kind]) => (isArchive(kind) ? path : [])).sort(compareText);
  }

  /** The bytes of one of `containers`, or its size if that is over `maxBytes`. Any other failure is recorded. */
  async readBinary(entry: Entry, maxBytes: number) {
    const content = await this.source.read(entry, maxBytes, true);
    if (content.kind === 'text') this.#identify(entry, content.bytes);
    if (content.kind === 'text' || content.kind === 'too-large') return content;
    this.#record(entry, content);
    return undefined;
  }

  /** Reports what keeps a wanted path from being read, unless reading it has already done so. */
  reportUnread(path: string): void {
    const entry = this.find(path);
    const reason = entry && (entry.kind ?? this.skipped.get(entry.path));
    const cause = reason && SKIP_MESSAGES[reason];
    if (!cause || isExpectedSkip(path, reason)) return;
    const { path: file } = entry;
    const message = `${cause}, so ${path === file ? 'it' : path} was not audited.`;
    const others = (count: number) =>
      `${message} Nor ${count > 2 ? 'were' : 'was'} ${plural(count - 1, 'other file')}.`;
    const group = { key: [file], message: others };
    this.report(locateHit(skippedFile, { at: startOfFile(file), message, identity: [], group }));
  }

  reportLimit(at: Place, message: string, quotesNothing = false): void {
    this.report({ ...locateHit(skippedFile, { at, message, identity: [] }), quotesNothing });
  }

  /** `doing` completes "… failed while", as in "the lockfile auditor read this file". */
  reportFailure(path: string, doing: string, error: unknown): void {
    if (error instanceof LimitError) this.reportLimit(startOfFile(path), error.message);
    else this.#reportIncomplete(path, `Something failed while ${doing}: ${describeError(error)}`, doing);
  }

  /** Git's index still lists as a file one that has since been replaced by a link. */
  async #openIfRelinked({ path, kind }: Entry): Promise<SourceFile | undefined> {
    if (kind || !this.#links || this.skipped.get(path) !== 'link') return undefined;
    const real = await realPath(path, (step) => this.source.readLink({ path: step, tracked: false }));
    const target = this.entry(real ?? '');
    return target && this.open(target);
  }

  #reportIncomplete(path: string, message: string, identity: string): void {
    this.report(locateHit(incomplete, { at: startOfFile(path), message, identity: [identity] }));
  }

  report(problem: LocatedHit): void {
    const { at } = problem;
    const placed = { ...problem, at: { ...at, file: this.linkTargets.get(at.file) ?? at.file } };
    this.#problems.set(problemKey(placed), placed);
  }

  #identify({ path, blob }: Entry, bytes: Buffer): void {
    if (this.#contentIds?.has(path) === false) this.#contentIds.set(path, hashBlob(bytes, blob));
  }

  #record(entry: Entry, content: Content): SourceFile | undefined {
    const { path } = entry;
    if (content.kind === 'text') {
      this.scanned.add(path);
      if (content.bytes.includes(0)) this.withNuls.add(path);
      this.#identify(entry, content.bytes);
      return new SourceFile(path, content.bytes);
    }
    if (content.kind === 'skipped') {
      this.skipped.set(path, content.reason);
      if (content.container) this.containers.set(path, content.container);
    } else if (content.kind === 'unreadable') {
      this.#reportIncomplete(path, `This could not be read: ${content.cause.replace(/\.$/, '')}.`, 'unreadable');
    } else if (content.kind === 'unfetched') {
      this.report(locateHit(incomplete, { ...UNFETCHED, at: startOfFile(path) }));
    } else {
      const sizes = `${plural(content.size, 'byte')}; maxFileBytes is ${plural(this.maxBytes, 'byte')}`;
      this.reportLimit(startOfFile(path), `This file was not audited. It has ${sizes}.`);
    }
    return undefined;
  }
}
