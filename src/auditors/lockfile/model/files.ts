import type { Repository } from '../../../core/auditor.js';
import { baseName, parentFolder } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import type { Contents } from '../contents.js';
import { InvalidFile } from '../fault.js';
import { FORMATS } from '../formats/index.js';
import { boundedContents, boundedDeclarations } from '../limits.js';
import type { Declarations } from '../manifests/declarations.js';
import { MANIFESTS, splitManifestPath } from '../manifests/index.js';
import type { Fault, Lockfile, Manifest } from './types.js';

const CONFLICT_MARKER = '<<<<<<< ';
const SCAFFOLDING = /\{\{|<%/;
const BUN_HEADER = /^(?:(?:#.*)?\n){0,5}# bun/;

function faultOf(error: unknown): Fault {
  if (!(error instanceof InvalidFile)) throw error;
  return { kind: 'invalid', at: error.at, message: error.message };
}

function conflictIn(file: SourceFile): Fault | undefined {
  const { text } = file;
  const start = text.startsWith(CONFLICT_MARKER) ? 0 : text.indexOf(`\n${CONFLICT_MARKER}`) + 1;
  if (!text.startsWith(CONFLICT_MARKER, start)) return undefined;
  return { kind: 'merge-conflict', at: file.lineSpan(file.position(start).line), message: 'a merge is unfinished' };
}

function reduceLockfile(file: SourceFile, read: (file: SourceFile) => Contents): Partial<Lockfile> {
  const conflict = conflictIn(file);
  if (conflict) return { fault: conflict };
  try {
    const contents = boundedContents(file, read);
    const fault = contents.defect && ({ kind: 'invalid', ...contents.defect } as const);
    return { contents, fault, isBunCopy: BUN_HEADER.test(file.text) };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}

function reduceManifest(file: SourceFile, read: (file: SourceFile) => Declarations): Partial<Manifest> {
  try {
    return boundedDeclarations(file, read);
  } catch (error) {
    const fault = faultOf(error);
    return SCAFFOLDING.test(file.text) ? { isUnread: true } : { isUnread: true, fault };
  }
}

export async function readLockfile(path: string, repository: Repository): Promise<Lockfile | undefined> {
  const format = FORMATS.get(baseName(path));
  if (!format) return undefined;
  const reader = await format.load?.();
  const facts = reader && (await repository.derive(path, 'lockfile', (file) => reduceLockfile(file, reader.read)));
  const isBunCopy =
    facts?.isBunCopy === true && ['bun.lock', 'bun.lockb'].some((name) => isBeside(path, name, repository));
  return { path, folder: parentFolder(path), format, ...facts, isBunCopy };
}

function isBeside(path: string, name: string, repository: Repository): boolean {
  return repository.has(path.slice(0, -baseName(path).length) + name);
}

export async function readManifest(path: string, repository: Repository): Promise<Manifest | undefined> {
  const { folder, fileName } = splitManifestPath(path);
  const kind = MANIFESTS.get(fileName);
  if (!kind) return undefined;
  const read = await kind.load();
  const facts = await repository.derive(path, 'manifest', (file) => reduceManifest(file, read));
  return { path, folder, fileName, ecosystem: kind.ecosystem, ...(facts ?? { isUnread: true }) };
}
