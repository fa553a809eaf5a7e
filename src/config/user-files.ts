import { closeSync, existsSync, fstatSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { MAX_FILE_BYTES } from '../core/config.js';
import { describeError, UsageError } from '../core/errors.js';
import { isInside, slashedPath } from '../core/paths.js';
import { SourceFile } from '../core/source-file.js';
import { mebibytes } from '../core/wording.js';
import { findRepositoryTop } from '../sources/git/git.js';
import { CONFIG_FILE } from './load.js';
import { parseIdentifiers } from './waiver-files.js';

const CHUNK_BYTES = 64 * 1024;

/** Reads in chunks, since a pipe such as `<(command)` has no size and a device may never end. */
function readAtMost(path: string, maxBytes: number): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const { size } = fstatSync(descriptor);
    const chunks: Buffer[] = [];
    for (let total = 0; Math.max(size, total) <= maxBytes;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const count = readSync(descriptor, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      total += count;
    }
    throw new Error(`it is over the limit of ${mebibytes(maxBytes)}`);
  } finally {
    closeSync(descriptor);
  }
}

/** Reads a file that the user named, wherever it is. Messages call it by the name that they gave. */
export function readUserFile(path: string, role: string, maxBytes = MAX_FILE_BYTES): SourceFile {
  try {
    return new SourceFile(path, readAtMost(path, maxBytes));
  } catch (error) {
    throw new UsageError(`Cannot read ${role} "${path}": ${describeError(error)}.`);
  }
}

/** The user's private list of owner identifiers, if this machine has one. */
export async function loadOwnerIdentifiers(): Promise<{ path: string; identifiers: string[] } | undefined> {
  const named = process.env.MCP_SANITY_IDENTIFIERS;
  const path = named || join(homedir(), '.config', 'mcp-sanity', 'identifiers.json');
  if (!named && !existsSync(path)) return undefined;
  return { path, identifiers: await parseIdentifiers(readUserFile(path, 'the list of identifiers')) };
}

/** A policy or config that the user named with a flag or an input. */
export interface NamedFile {
  /** Set when the file lies in the audited repository, where a change could have edited it. */
  readonly pathInRepository?: string | undefined;
  read(): SourceFile;
}

/** A config that is not on disk. */
export const configInMemory = (text: string): NamedFile => ({ read: () => new SourceFile(CONFIG_FILE, text) });

function findAuditedTop(root: string): string | undefined {
  if (!existsSync(root)) return undefined;
  const folder = realpathSync.native(root);
  return findRepositoryTop(folder) ?? folder;
}

/** Links are resolved only as far as the repository's top. One below it may be a change's, and lead outside. */
function pathFromTop(path: string, top: string): string | undefined {
  let below: string | undefined;
  for (let above = dirname(path); above !== dirname(above); above = dirname(above)) {
    if (existsSync(above) && realpathSync.native(above) === top) below = slashedPath(above, path);
  }
  return below;
}

/** The user chose the path, but the repository decides what is there, which may be a link or a FIFO. */
function checkRepositoryFile(path: string, top: string, role: string): void {
  if (!existsSync(path)) return;
  const refusal = (cause: string) => new UsageError(`Cannot read ${role} "${path}": ${cause}.`);
  if (!isInside(top, realpathSync.native(path))) throw refusal('a link leads it outside the repository');
  if (statSync(path).isFIFO()) throw refusal('it is not a regular file');
}

export function namedFile(path: string, root: string, role: string): NamedFile {
  const top = findAuditedTop(root);
  const pathInRepository = top && pathFromTop(resolve(path), top);
  return {
    pathInRepository,
    read() {
      if (top && pathInRepository) checkRepositoryFile(path, top, role);
      return readUserFile(path, role);
    },
  };
}

/** `given` is the policy itself, as JSON, or the path of a file that holds it. */
export function namedPolicy(given: string, root: string): NamedFile {
  if (/^\s*(?:\{|\/[/*]\s)/.test(given)) return { read: () => new SourceFile('policy', given) };
  return namedFile(given, root, 'the policy');
}
