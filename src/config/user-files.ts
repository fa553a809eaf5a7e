import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { MAX_FILE_BYTES } from '../core/config.js';
import { describeError, UsageError } from '../core/errors.js';
import { SourceFile } from '../core/source-file.js';
import { mebibytes } from '../core/wording.js';
import { parseIdentifiers } from './waiver-files.js';

const CHUNK_BYTES = 64 * 1024;

/** A pipe, as from `<(command)`, does not tell its size, and a device may never end. */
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

/** The private list on this machine, if there is one, and the file that holds it. */
export async function ownerIdentifiers(): Promise<{ path: string; identifiers: string[] } | undefined> {
  const named = process.env.MCP_SANITY_IDENTIFIERS;
  const path = named || join(homedir(), '.config', 'mcp-sanity', 'identifiers.json');
  if (!named && !existsSync(path)) return undefined;
  return { path, identifiers: await parseIdentifiers(readUserFile(path, 'the list of identifiers')) };
}
