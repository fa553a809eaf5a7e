// Unpacks zip, tar and gzip in memory, within limits, and keeps the members that can be searched: text and key files.

import { constants, gunzipSync, inflateRawSync, type ZlibOptions } from 'node:zlib';
import { unpackTar } from 'modern-tar';
import yauzl from 'yauzl';
import { type ArchiveFormat, detectContainer, isArchive, MAX_ARCHIVE_BYTES } from '../core/containers.js';
import { isBinary } from '../core/encoding.js';
import { errorCode } from '../core/errors.js';
import { baseName, folderPrefix } from '../core/paths.js';
import { mebibytes, plural } from '../core/wording.js';

const MAX_MEMBERS = 50_000;
const MAX_DEPTH = 4;
/** Text shrinks some 5 to 30 times; a bomb, 1,000 times at each level. */
const MAX_RATIO = 100;
/** Any archive may grow to this, since a small file of padding has a high ratio and does no harm. */
const FREE_BYTES = 4 * 2 ** 20;
const MAX_NAME = 1024;

/** This much compressed data gives enough to tell what a member is. One over `PEEK_ABOVE` is told before it is inflated. */
const PEEK_BYTES = 2048;
const PEEK_ABOVE = 64 * 1024;
/** The most that deflate can shrink anything. */
const DEFLATE_RATIO = 1032;
const ZIP_METHOD = { stored: 0, deflated: 8 };
/** Most of a jar, and never text. */
const JAVA_CLASS = /\.class$/;

export interface ArchiveMember {
  /** Its path in the archive. That of a nested archive's member follows the nested archive's, as if that were a folder. */
  readonly name: string;
  readonly bytes: Buffer;
}

/** Something that was left unread. */
export interface ArchiveGap {
  /** Empty for the archive itself. */
  readonly member: string;
  /** Continues a sentence whose subject is the member: "is encrypted". */
  readonly cause: string;
}

export interface Unpacked {
  readonly members: readonly ArchiveMember[];
  readonly gaps: readonly ArchiveGap[];
}

/** Ends the work on the whole archive. */
class Exhausted extends Error {}

type Inflate = (bytes: Buffer, options: ZlibOptions) => Buffer;

/** A name is only a label here, so one that leads out of the archive is read like any other. */
function joinName(parent: string, name: string): string {
  const path = name
    .slice(-MAX_NAME)
    .replaceAll('\\', '/')
    .replace(/(?<![^/])\.{0,2}(?:\/|$)/g, '')
    .replace(/\/$/, '');
  return folderPrefix(parent) + (path || 'unnamed');
}

class Unpacker implements Unpacked {
  readonly members: ArchiveMember[] = [];
  readonly gaps: ArchiveGap[] = [];
  readonly #path: string;
  readonly #maxMemberBytes: number;
  readonly #budget: number;
  #spent = 0;
  #count = 0;

  constructor(path: string, size: number, maxMemberBytes: number) {
    this.#path = path;
    this.#maxMemberBytes = maxMemberBytes;
    this.#budget = Math.min(MAX_ARCHIVE_BYTES, Math.max(FREE_BYTES, size * MAX_RATIO));
  }

  /** Takes a member, or the archive itself, whose name is empty. `depth` counts the archives around it. */
  async add(name: string, bytes: Buffer, depth: number): Promise<void> {
    if (!this.#isWanted(name, bytes, bytes.length)) return;
    const format = isBinary(name, bytes) ? detectContainer(bytes) : undefined;
    if (!isArchive(format)) this.members.push({ name, bytes });
    else if (depth >= MAX_DEPTH) this.#skip(name, `is nested past the limit of ${MAX_DEPTH} archives`);
    else await this.#guard(name, () => this.#open(format, name, bytes, depth + 1));
  }

  #open(format: ArchiveFormat, name: string, bytes: Buffer, depth: number): Promise<void> {
    if (format === 'zip') return this.#openZip(name, bytes, depth);
    return format === 'tar' ? this.#openTar(name, bytes, depth) : this.#openGzip(name, bytes, depth);
  }

  #skip(member: string, cause: string): void {
    this.gaps.push({ member, cause });
  }

  /** The libraries' own messages quote bytes and offsets, which tell a reader nothing. */
  async #guard(name: string, read: () => Promise<void>): Promise<void> {
    try {
      await read();
    } catch (error) {
      if (error instanceof Exhausted) throw error;
      this.#skip(name, 'is damaged');
    }
  }

  #spend(bytes: number): void {
    this.#spent += bytes;
    if (this.#spent <= this.#budget) return;
    const limit = this.#budget === MAX_ARCHIVE_BYTES ? mebibytes(MAX_ARCHIVE_BYTES) : `${MAX_RATIO} times its size`;
    throw new Exhausted(`unpacks to more than the limit of ${limit}`);
  }

  #countMembers(count: number): void {
    this.#count += count;
    if (this.#count > MAX_MEMBERS) throw new Exhausted(`has more than the limit of ${plural(MAX_MEMBERS, 'member')}`);
  }

  /** Other binary data is passed over, as it is outside an archive. Text that is too large is a gap. */
  #isWanted(name: string, head: Buffer, size: number): boolean {
    if (isBinary(name, head)) return detectContainer(head) !== undefined;
    if (size > this.#maxMemberBytes) this.#skipLarge(name);
    return size > 0 && size <= this.#maxMemberBytes;
  }

  #skipLarge(name: string): void {
    this.#skip(name, `is larger than maxFileBytes, ${plural(this.#maxMemberBytes, 'byte')}`);
  }

  #peek(inflate: Inflate, packed: Buffer): Buffer {
    const head = inflate(packed.subarray(0, PEEK_BYTES), { finishFlush: constants.Z_SYNC_FLUSH });
    this.#spend(head.length);
    return head;
  }

  async #openZip(parent: string, bytes: Buffer, depth: number): Promise<void> {
    const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false, validateEntrySizes: false });
    this.#countMembers(zip.entryCount);
    for await (const entry of zip.eachEntry()) {
      const { generalPurposeBitFlag, fileNameRaw, extraFields, compressionMethod, compressedSize } = entry;
      const name = joinName(parent, yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false));
      if (compressedSize === 0 || JAVA_CLASS.test(name)) continue;
      if (entry.isEncrypted()) this.#skip(name, 'is encrypted');
      else if (!Object.values(ZIP_METHOD).includes(compressionMethod)) {
        this.#skip(name, 'is compressed with a method other than deflate');
      } else {
        await this.#guard(name, async () => {
          const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
          const content = this.#readZipped(name, bytes.subarray(fileDataStart, fileDataStart + compressedSize), entry);
          if (content) await this.add(name, content, depth);
        });
      }
    }
  }

  /** Entries may share their data, so each is paid for, whether it is stored or deflated. */
  #readZipped(name: string, packed: Buffer, { compressionMethod, uncompressedSize }: yauzl.Entry): Buffer | undefined {
    if (compressionMethod === ZIP_METHOD.stored) {
      if (!this.#isWanted(name, packed, packed.length)) return undefined;
      this.#spend(packed.length);
      return packed;
    }
    const isLarge = uncompressedSize > PEEK_ABOVE;
    if (isLarge && !this.#isWanted(name, this.#peek(inflateRawSync, packed), uncompressedSize)) return undefined;
    this.#spend(Math.max(packed.length, uncompressedSize));
    // One chunk of the stated size: zlib's default would keep 16 KiB alive for each small member.
    const size = Math.max(uncompressedSize + 1, constants.Z_MIN_CHUNK);
    return inflateRawSync(packed, { maxOutputLength: size, chunkSize: size });
  }

  async #openTar(parent: string, bytes: Buffer, depth: number): Promise<void> {
    const filter = () => {
      this.#countMembers(1);
      return true;
    };
    const countBefore = this.#count;
    // A strict reading gives nothing of a damaged archive, and a lenient one does not say that it is damaged.
    const entries = await unpackTar(bytes, { strict: true, filter }).catch((error: unknown) => {
      if (error instanceof Exhausted) throw error;
      this.#skip(parent, 'is damaged');
      this.#count = countBefore;
      return unpackTar(bytes, { filter });
    });
    for (const { header, data } of entries) {
      if (data)
        await this.add(joinName(parent, header.name), Buffer.from(data.buffer, data.byteOffset, data.length), depth);
    }
  }

  async #openGzip(parent: string, packed: Buffer, depth: number): Promise<void> {
    const name = joinName(parent, baseName(parent || this.#path).replace(/\.gz$/i, ''));
    const head = this.#peek(gunzipSync, packed);
    if (isBinary(name, head) && !detectContainer(head)) return;
    // Gzip states its size only modulo 4 GiB, and only for its last part, so the limit is left to zlib.
    const room = this.#budget - this.#spent;
    const limit = isBinary(name, head) ? room : Math.min(room, this.#maxMemberBytes);
    let content: Buffer;
    try {
      content = gunzipSync(packed, { maxOutputLength: Math.max(1, limit) });
    } catch (error) {
      const isTooLarge = errorCode(error) === 'ERR_BUFFER_TOO_LARGE';
      this.#spend(isTooLarge ? limit + 1 : Math.min(limit, packed.length * DEFLATE_RATIO));
      if (!isTooLarge) throw error;
      this.#skipLarge(name);
      return;
    }
    this.#spend(content.length);
    // A compressed tar is one archive, with no member between it and its files.
    await (detectContainer(content) === 'tar' ? this.#openTar(parent, content, depth) : this.add(name, content, depth));
  }
}

/** What was read before a limit was met is kept. `path` gives the one member of a gzip file its name. */
export async function unpack(path: string, bytes: Buffer, maxMemberBytes: number): Promise<Unpacked> {
  const unpacker = new Unpacker(path, bytes.length, maxMemberBytes);
  const { members, gaps } = unpacker;
  try {
    await unpacker.add('', bytes, 0);
  } catch (error) {
    if (!(error instanceof Exhausted)) throw error;
    gaps.unshift({ member: '', cause: error.message });
  }
  return { members, gaps };
}
