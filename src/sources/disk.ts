import { closeSync, constants, fstatSync, lstatSync, openSync, readlinkSync, readSync } from 'node:fs';
import { isAbsolute, join, resolve, sep } from 'node:path';
import { isBinary } from '../core/encoding.js';
import { describeError, errorCode } from '../core/errors.js';
import { decodeFileName, encodeFileName, parentFolder, resolveFrom, slashedPath } from '../core/paths.js';
import { binary, type Content, skipped } from './source.js';

/** Without O_NONBLOCK, opening a FIFO waits for a writer for ever. Windows has neither flag, and no FIFOs. */
const OPEN_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** Nearly every file fits, and then one read does the work of a `stat` too. */
const scratch = Buffer.allocUnsafeSlow(128 * 1024);

function readLargeFile(descriptor: number, maxBytes: number): Content {
  const stats = fstatSync(descriptor);
  if (!stats.isFile()) return skipped('special');
  if (stats.size > maxBytes) return { kind: 'too-large', size: stats.size };
  const bytes = Buffer.allocUnsafe(stats.size);
  let filled = scratch.copy(bytes);
  for (let count = 1; count > 0 && filled < bytes.length; filled += count) {
    count = readSync(descriptor, bytes, filled, bytes.length - filled, filled);
  }
  return { kind: 'text', bytes: bytes.subarray(0, filled) };
}

function readOpenFile(descriptor: number, path: string, maxBytes: number, raw: boolean): Content {
  const size = readSync(descriptor, scratch, 0, scratch.length, 0);
  const head = scratch.subarray(0, size);
  if (!raw && isBinary(path, head)) return binary(head);
  if (size === scratch.length) return readLargeFile(descriptor, maxBytes);
  if (size > maxBytes) return { kind: 'too-large', size };
  const bytes = Buffer.allocUnsafe(size);
  bytes.set(head);
  return { kind: 'text', bytes };
}

function contentForError(error: unknown): Content {
  const code = errorCode(error);
  if (code === 'ELOOP' || code === 'EMLINK') return skipped('link');
  if (code === 'ENOENT' || code === 'ENOTDIR') return skipped('missing');
  if (code === 'ENXIO' || code === 'EISDIR' || code === 'ESPIPE') return skipped('special');
  return { kind: 'unreadable', cause: describeError(error) };
}

/** Reads regular files below one folder, never through a link. Synchronous calls cost a fraction of the pool's. */
export class Disk {
  readonly #root: string;
  readonly #linkedFolders = new Map<string, boolean>([['', false]]);

  constructor(root: string) {
    this.#root = root;
  }

  read(path: string, maxBytes: number, raw = false): Content {
    let descriptor: number | undefined;
    try {
      // O_NOFOLLOW guards only the last part of a path, and the index may list a file under a linked folder.
      if (this.#isUnderLink(parentFolder(path))) return skipped('link');
      if (process.platform === 'win32' && this.#isLink(path)) return skipped('link');
      descriptor = openSync(this.#nativePath(path), OPEN_FLAGS);
      return readOpenFile(descriptor, path, maxBytes, raw);
    } catch (error) {
      return contentForError(error);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  /** A link's target, from its folder. Undefined for what is no link, or lies under one. */
  readLink(path: string): string | undefined {
    try {
      if (this.#isUnderLink(parentFolder(path))) return undefined;
      const target = decodeFileName(readlinkSync(this.#nativePath(path), 'buffer')).replaceAll(sep, '/');
      // A link may name the root itself on its way to a file inside.
      const folder = join(this.#root, parentFolder(path));
      const isPlain = !isAbsolute(target) && resolveFrom(parentFolder(path), target) !== undefined;
      return isPlain ? target : slashedPath(folder, resolve(folder, target)) || '.';
    } catch {
      return undefined;
    }
  }

  #nativePath(path: string): string | Buffer {
    return encodeFileName(`${this.#root}/${path}`);
  }

  #isLink(path: string): boolean {
    return lstatSync(this.#nativePath(path)).isSymbolicLink();
  }

  #isUnderLink(folder: string): boolean {
    const known = this.#linkedFolders.get(folder);
    if (known !== undefined) return known;
    // From the top down, so that no look goes through a link. A forged index can name a path too deep to recurse on.
    const unknown = [folder];
    let linked: boolean | undefined;
    for (let above = parentFolder(folder); (linked = this.#linkedFolders.get(above)) === undefined;) {
      unknown.push(above);
      above = parentFolder(above);
    }
    for (const path of unknown.reverse()) this.#linkedFolders.set(path, (linked ||= this.#isLink(path)));
    return linked;
  }
}
