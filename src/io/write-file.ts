import { existsSync, lstatSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describeError, UsageError } from '../core/errors.js';
import { bytesOfName } from '../core/file-names.js';
import { isInside } from '../core/native-paths.js';

interface WriteOptions {
  readonly mode?: number;
  /** A folder's real path. A path in it must stay there: a repository can make any of its folders a link. */
  readonly confinedTo?: string;
}

const DEVICE = /^\/(?:dev|proc)\//;

function escapes(root: string, target: string): boolean {
  let folder = dirname(target);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  return isInside(root, target) && !isInside(root, realpathSync.native(folder));
}

function replaceFile(target: string, content: string | Uint8Array, mode: number | undefined): void {
  const existing = lstatSync(bytesOfName(target), { throwIfNoEntry: false });
  // The target's own name may already be as long as a name can be.
  const draft = bytesOfName(join(dirname(target), `.ci-guard.${process.pid}.tmp`));
  mkdirSync(bytesOfName(dirname(target)), { recursive: true });
  try {
    writeFileSync(draft, content, { flag: 'wx', mode: mode ?? (existing?.isFile() ? existing.mode : 0o666) });
    renameSync(draft, bytesOfName(target));
  } finally {
    rmSync(draft, { force: true });
  }
}

/**
 * Writes a file whole or not at all, making its folder if need be. A link at `path` is replaced and not followed, since
 * the repository under audit may have planted it.
 */
export function writeFile(path: string, content: string | Uint8Array, { mode, confinedTo }: WriteOptions = {}): void {
  const target = resolve(path);
  try {
    if (confinedTo && escapes(confinedTo, target)) throw new Error('a link leads it outside the workspace');
    if (DEVICE.test(target)) writeFileSync(target, content);
    else replaceFile(target, content, mode);
  } catch (error) {
    throw new UsageError(`Cannot write "${path}": ${describeError(error)}.`);
  }
}
