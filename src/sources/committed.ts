import { hashBlob } from './git/blob-id.js';
import type { Git } from './git/git.js';
import type { Source } from './source.js';

/**
 * A checkout, with each tracked file as it was committed. A change can make the two differ, as with a
 * `working-tree-encoding` attribute or names that collide on disk, and it is the committed file that gets merged.
 * The disk is still tried first, because hashing a file costs less than asking git for it.
 */
export function asCommitted(checkout: Source, git: Git, isTouched: (path: string) => boolean): Source {
  return {
    ...checkout,
    read(entry, maxBytes) {
      const { blob, path } = entry;
      const onDisk = checkout.read(entry, maxBytes);
      if (!blob || !('kind' in onDisk)) return onDisk;
      if (onDisk.kind === 'text' && hashBlob(onDisk.bytes, blob) === blob) return onDisk;
      if (onDisk.kind === 'skipped' && onDisk.reason === 'binary' && !isTouched(path)) return onDisk;
      return git.blobs.read(blob, path, maxBytes);
    },
    isAsIndexed: true,
  };
}
