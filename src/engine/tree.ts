import { describeError, LimitError } from '../core/errors.js';
import { startOfFile } from '../core/location.js';
import type { SkipReason } from '../core/report.js';
import { type Place, SourceFile } from '../core/source-file.js';
import { plural } from '../core/wording.js';
import { blobIdOf } from '../sources/git/blob-id.js';
import type { Content, Entry, Source } from '../sources/source.js';
import { type Instance, instanceOf } from './instance.js';
import { incomplete, skippedFile } from './scan-rules.js';

const MAX_LINK_HOPS = 8;

export const problemKey = ({ at, message }: Instance): string => `${at.file}\0${message}`;

/** A source as the engine reads it: text files come out, and everything else is recorded. */
export class Tree {
  readonly source: Source;
  readonly scanned = new Set<string>();
  readonly skipped = new Map<string, SkipReason>();
  /** The target of each link that was followed. */
  readonly linkTargets = new Map<string, string>();
  readonly #entries: ReadonlyMap<string, Entry>;
  readonly #maxBytes: number;
  readonly #problems = new Map<string, Instance>();
  readonly #contentIds: Map<string, string> | undefined;

  /** `identifyContent` hashes what is read, since a working tree may differ from its index. */
  constructor(source: Source, { maxBytes, identifyContent = false }: { maxBytes: number; identifyContent?: boolean }) {
    this.source = source;
    this.#entries = new Map(source.entries.map((entry) => [entry.path, entry]));
    this.#maxBytes = maxBytes;
    this.#contentIds = identifyContent && !source.isAsIndexed ? new Map() : undefined;
  }

  /** `scan/incomplete` and `scan/skipped-file`. */
  get problems(): Instance[] {
    return [...this.#problems.values()];
  }

  hasProblem(like: Instance): boolean {
    return this.#problems.has(problemKey(like));
  }

  entry(path: string): Entry | undefined {
    return this.#entries.get(path);
  }

  /** Git's id for a file's content, as far as it is known. */
  contentId(path: string): string | undefined {
    return this.#contentIds?.get(path) ?? this.entry(path)?.blob;
  }

  open(entry: Entry): SourceFile | undefined | Promise<SourceFile | undefined> {
    const content = entry.kind
      ? ({ kind: 'skipped', reason: entry.kind } as const)
      : this.source.read(entry, this.#maxBytes);
    return 'kind' in content ? this.#take(entry, content) : content.then((read) => this.#take(entry, read));
  }

  async read(path: string): Promise<SourceFile | undefined> {
    const entry = this.entry(path);
    return entry && this.open(entry);
  }

  /** The content that a link leads to, under the link's own path, if that is another file of this tree. */
  async readThroughLink(path: string): Promise<SourceFile | undefined> {
    let entry = this.entry(path);
    for (let hops = 0; entry && hops < MAX_LINK_HOPS && (hops === 0 || entry.kind === 'link'); hops++) {
      entry = this.entry((await this.source.resolveLink(entry)) ?? '');
    }
    const target = entry && entry.path !== path ? await this.open(entry) : undefined;
    if (!target) return undefined;
    this.skipped.delete(path);
    this.linkTargets.set(path, target.path);
    return new SourceFile(path, target.bytes);
  }

  reportLimit(at: Place, message: string): void {
    this.#report(instanceOf(skippedFile, { at, message, identity: [] }));
  }

  /** `doing` completes "… failed while", as in "the lockfile auditor read this file". */
  reportFailure(path: string, doing: string, error: unknown): void {
    if (error instanceof LimitError) this.reportLimit(startOfFile(path), error.message);
    else this.#reportIncomplete(path, `Something failed while ${doing}: ${describeError(error)}`, doing);
  }

  #reportIncomplete(path: string, message: string, identity: string): void {
    this.#report(instanceOf(incomplete, { at: startOfFile(path), message, identity: [identity] }));
  }

  #report(problem: Instance): void {
    this.#problems.set(problemKey(problem), problem);
  }

  #take({ path, blob }: Entry, content: Content): SourceFile | undefined {
    if (content.kind === 'text') {
      this.scanned.add(path);
      if (this.#contentIds?.has(path) === false) this.#contentIds.set(path, blobIdOf(content.bytes, blob));
      return new SourceFile(path, content.bytes);
    }
    if (content.kind === 'skipped') {
      if (!this.linkTargets.has(path)) this.skipped.set(path, content.reason);
    } else if (content.kind === 'unreadable') {
      this.#reportIncomplete(path, `This could not be read: ${content.cause.replace(/\.$/, '')}.`, 'unreadable');
    } else {
      const sizes = `${plural(content.size, 'byte')}; maxFileBytes is ${plural(this.#maxBytes, 'byte')}`;
      this.reportLimit(startOfFile(path), `This file was not audited. It has ${sizes}.`);
    }
    return undefined;
  }
}
