import { lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { describeError, UsageError } from '../core/errors.js';

const DEVICE = /^\/(?:dev|proc)\//;

function replaceFile(target: string, content: string | Uint8Array, mode: number | undefined): void {
  const existing = lstatSync(target, { throwIfNoEntry: false });
  const draft = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, content, { flag: 'wx', mode: mode ?? (existing?.isFile() ? existing.mode : 0o666) });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/**
 * Writes a file whole or not at all, making its folder if need be. A link at `path` is replaced and not followed, since
 * the repository under audit may have planted it.
 */
export function writeFile(path: string, content: string | Uint8Array, { mode }: { mode?: number } = {}): void {
  const target = resolve(path);
  try {
    if (DEVICE.test(target)) writeFileSync(target, content);
    else replaceFile(target, content, mode);
  } catch (error) {
    throw new UsageError(`Cannot write "${path}": ${describeError(error)}.`);
  }
}
