import {
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describeError, UsageError } from '../core/errors.js';
import { encodeFileName, isInside } from '../core/paths.js';

interface WriteOptions {
  readonly mode?: number;
  /** A folder's real path. A path in it must stay there: a repository can make any of its folders a link. */
  readonly confinedTo?: string;
  /** The file must keep its owner. If a new file cannot be given that owner, the old one is overwritten in place. */
  readonly isEdit?: boolean;
}

/** Pieces are for what may be too long for one string. */
type Content = string | Uint8Array | Generator<string>;

const DEVICE = /^\/(?:dev|proc)\//;

function escapes(root: string, target: string): boolean {
  let folder = dirname(target);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  return isInside(root, target) && !isInside(root, realpathSync.native(folder));
}

function withOpenFile<Result>(
  path: Buffer | string,
  flags: number | string,
  mode: number,
  use: (file: number) => Result,
): Result {
  const file = openSync(path, flags, mode);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

function writeContent(file: number, content: Content): void {
  const pieces = typeof content === 'string' || ArrayBuffer.isView(content) ? [content] : content;
  for (const piece of pieces) writeFileSync(file, piece);
}

/** Returns false if the owner cannot be set: only root may change a file's owner. */
function trySetOwner(file: number, { uid, gid }: Stats): boolean {
  const now = fstatSync(file);
  try {
    if (now.uid !== uid || now.gid !== gid) fchownSync(file, uid, gid);
    return true;
  } catch {
    return false;
  }
}

function replaceFile(target: string, content: Content, { mode, isEdit }: WriteOptions): void {
  const { O_CREAT, O_EXCL, O_NOFOLLOW, O_TRUNC, O_WRONLY } = constants;
  const stats = lstatSync(encodeFileName(target), { throwIfNoEntry: false });
  const existing = stats?.isFile() ? stats : undefined;
  const wantedMode = mode ?? existing?.mode ?? 0o666;
  // The target's own name may already be as long as a name can be.
  const draft = encodeFileName(join(dirname(target), `.ci-guard.${process.pid}.tmp`));
  mkdirSync(encodeFileName(dirname(target)), { recursive: true });
  try {
    const keepsOwner = withOpenFile(draft, O_WRONLY | O_CREAT | O_EXCL, wantedMode, (file) => {
      writeContent(file, content);
      if (!existing) return true;
      const hasOwner = trySetOwner(file, existing);
      // The umask has cleared some bits, and a change of owner clears set-user-ID.
      if (fstatSync(file).mode !== wantedMode) fchmodSync(file, wantedMode);
      return hasOwner;
    });
    if (keepsOwner || !isEdit) {
      renameSync(draft, encodeFileName(target));
      return;
    }
  } finally {
    rmSync(draft, { force: true });
  }
  // Writing in place is not atomic, but the draft has just shown that the disk has room.
  withOpenFile(encodeFileName(target), O_WRONLY | O_TRUNC | O_NOFOLLOW, wantedMode, (file) => {
    writeContent(file, content);
  });
}

/**
 * Writes a file whole or not at all, making its folder if need be and keeping an old file's mode. A link at `path` is
 * replaced and not followed, since the repository under audit may have planted it.
 */
export function writeFile(path: string, content: Content, options: WriteOptions = {}): void {
  const { confinedTo } = options;
  const target = resolve(path);
  try {
    if (confinedTo && escapes(confinedTo, target)) throw new Error('a link leads it outside the workspace');
    if (DEVICE.test(target)) {
      withOpenFile(target, 'w', 0o666, (file) => {
        writeContent(file, content);
      });
    } else replaceFile(target, content, options);
  } catch (error) {
    throw new UsageError(`Cannot write "${path}": ${describeError(error)}.`);
  }
}
