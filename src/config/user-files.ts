import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describeError, UsageError } from '../core/errors.js';
import { SourceFile } from '../core/source-file.js';
import { parseIdentifiers } from './waiver-files.js';

/** Reads a file that the user named, wherever it is. Messages call it by the name that they gave. */
export function readUserFile(path: string, role: string): SourceFile {
  try {
    return new SourceFile(path, readFileSync(path));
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
