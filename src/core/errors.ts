import { plural } from './wording.js';

/** A failure that the user can put right. Front ends print its message, with no stack trace, and exit 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';

  constructor(problem: string, { hint }: { hint?: string | undefined } = {}) {
    super(hint ? `${problem} ${hint}` : problem);
  }
}

/** Thrown while reading one file that is past a limit. The engine reports it as `scan/skipped-file`. */
export class LimitError extends Error {
  override readonly name = 'LimitError';
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EBADF: 'it is not open for that',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  EIO: 'the device failed',
  EISDIR: 'it is a folder',
  ELOOP: 'it is a link',
  EMFILE: 'too many files are open',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is not a folder',
  EPERM: 'the operation is not permitted',
  EROFS: 'the file system is read-only',
};

/** Duck-typed, because errors made by Node's own modules fail `instanceof` in another realm. */
function readProperty(error: unknown, name: 'code' | 'message' | 'syscall'): string | undefined {
  const value = (error as Partial<Record<typeof name, unknown>> | null | undefined)?.[name];
  return typeof value === 'string' ? value : undefined;
}

export function errorCode(error: unknown): string | undefined {
  return readProperty(error, 'code');
}

/** The cause in a few words. A system error's own message is not used, since it holds an absolute path. */
export function describeError(error: unknown): string {
  const code = errorCode(error);
  if (code && readProperty(error, 'syscall')) return SYSTEM_CAUSES[code] ?? code;
  return readProperty(error, 'message') ?? String(error);
}

/** Throws a `LimitError` that names the limit, when a file has more of something than that. */
export function checkCount(count: number, limit: number, one: string, many?: string): void {
  if (count > limit) throw new LimitError(`It has more than ${plural(limit, one, many)}, so it was not audited.`);
}
