import { closeSync, constants, fstatSync, lstatSync, openSync, readSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../core/config.js';
import { isBinary, SNIFF_BYTES } from '../core/encoding.js';
import { describeError, errorCode, UsageError } from '../core/errors.js';
import { folderOf } from '../core/paths.js';
import { SourceFile } from '../core/source-file.js';
import { bytesOfName } from './file-names.js';
import { type Content, skipped } from './source.js';

/** Without O_NONBLOCK, opening a FIFO waits for a writer for ever. Windows has neither flag, and no FIFOs. */
const OPEN_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** Below this size, one read costs less than a look at the head followed by the rest. */
const READ_WHOLE_BYTES = 64 * 1024;

function readUpTo(descriptor: number, size: number): Buffer {
  const bytes = Buffer.allocUnsafe(size);
  let filled = 0;
  while (filled < size) {
    const count = readSync(descriptor, bytes, filled, size - filled, filled);
    if (count === 0) return bytes.subarray(0, filled);
    filled += count;
  }
  return bytes;
}

function readOpenFile(descriptor: number, path: string, maxBytes: number): Content {
  const stats = fstatSync(descriptor);
  if (!stats.isFile()) return skipped('special');
  const { size } = stats;
  if (size > READ_WHOLE_BYTES || size > maxBytes) {
    if (isBinary(path, readUpTo(descriptor, SNIFF_BYTES))) return skipped('binary');
    if (size > maxBytes) return { kind: 'too-large', size };
  }
  const bytes = readUpTo(descriptor, size);
  return isBinary(path, bytes) ? skipped('binary') : { kind: 'text', bytes };
}

function contentAfter(error: unknown): Content {
  const code = errorCode(error);
  if (code === 'ELOOP' || code === 'EMLINK') return skipped('link');
  if (code === 'ENOENT' || code === 'ENOTDIR') return skipped('missing');
  if (code === 'ENXIO' || code === 'EISDIR') return skipped('special');
  return { kind: 'unreadable', cause: describeError(error) };
}

/** Reads regular files below one folder, never through a link. Synchronous calls cost a fraction of the pool's. */
export class Disk {
  readonly #root: string;
  readonly #linkedFolders = new Map<string, boolean>([['', false]]);

  constructor(root: string) {
    this.#root = root;
  }

  read(path: string, maxBytes: number): Content {
    let descriptor: number | undefined;
    try {
      // O_NOFOLLOW guards only the last part of a path, and the index may list a file under a linked folder.
      if (this.#isUnderLink(folderOf(path))) return skipped('link');
      if (process.platform === 'win32' && this.#isLink(path)) return skipped('link');
      descriptor = openSync(bytesOfName(`${this.#root}/${path}`), OPEN_FLAGS);
      return readOpenFile(descriptor, path, maxBytes);
    } catch (error) {
      return contentAfter(error);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  /** A policy file that exists but cannot be read stops the scan, which would otherwise run under the wrong rules. */
  readPolicy(path: string): SourceFile | undefined {
    const content = this.read(path, MAX_FILE_BYTES);
    if (content.kind === 'unreadable') throw new UsageError(`Cannot read ${path}: ${content.cause}.`);
    return content.kind === 'text' ? new SourceFile(path, content.bytes) : undefined;
  }

  #isLink(path: string): boolean {
    return lstatSync(bytesOfName(`${this.#root}/${path}`)).isSymbolicLink();
  }

  #isUnderLink(folder: string): boolean {
    let linked = this.#linkedFolders.get(folder);
    if (linked === undefined) {
      linked = this.#isUnderLink(folderOf(folder)) || this.#isLink(folder);
      this.#linkedFolders.set(folder, linked);
    }
    return linked;
  }
}
