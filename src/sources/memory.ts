import { isBinary } from '../core/encoding.js';
import { UsageError } from '../core/errors.js';
import { compareText } from '../core/location.js';
import { resolveFrom } from '../core/paths.js';
import { SourceFile } from '../core/source-file.js';
import { binary, skipped, type Source } from './source.js';

export interface MemoryFile {
  readonly path: string;
  readonly content: string | Uint8Array;
  /** Defaults to true. */
  readonly tracked?: boolean;
}

function checkFile(file: unknown, index: number): { path: string; tracked: boolean; bytes: Buffer } {
  const { path, content, tracked } = (file ?? {}) as Partial<MemoryFile>;
  const inside = typeof path === 'string' ? resolveFrom('', path.replaceAll('\\', '/')) : undefined;
  if (!inside) throw new UsageError(`files[${index}].path must be a relative path inside the repository.`);
  if (typeof content !== 'string' && !ArrayBuffer.isView(content)) {
    throw new UsageError(`files[${index}].content must be a string or bytes.`);
  }
  return { path: inside, tracked: tracked !== false, bytes: Buffer.from(content) };
}

type CheckedFile = ReturnType<typeof checkFile>;

export function createMemorySource(files: readonly CheckedFile[]): Source {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return {
    entries: [...byPath.values()].sort((a, b) => compareText(a.path, b.path)),
    policy: {
      prefix: '',
      read(path) {
        const file = byPath.get(path);
        return Promise.resolve(file && new SourceFile(path, file.bytes));
      },
    },
    read({ path }, maxBytes, raw) {
      const bytes = byPath.get(path)?.bytes;
      if (!bytes) return skipped('missing');
      if (!raw && isBinary(path, bytes)) return binary(bytes);
      return bytes.length > maxBytes ? { kind: 'too-large', size: bytes.length } : { kind: 'text', bytes };
    },
    readLink: () => Promise.resolve(undefined),
  };
}

/** The files that an SDK caller gives. They are checked first, since a caller may pass anything. */
export function memorySource(files: readonly MemoryFile[]): Source {
  if (!Array.isArray(files)) throw new UsageError('files must be a list of { path, content }.');
  return createMemorySource(files.map(checkFile));
}

export function bufferSource(path: string, bytes: Buffer): Source {
  return createMemorySource([{ path, tracked: true, bytes }]);
}
