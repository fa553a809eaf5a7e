/** Helpers for repository paths: relative to the scan root, joined by `/`, with `''` for the root itself. */

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** A folder, then each one above it, ending with the root. */
export function* foldersUpFrom(folder: string): Generator<string> {
  for (let current = folder; current !== ''; current = folderOf(current)) yield current;
  yield '';
}

/** What a path in `folder` starts with. */
export const prefixOf = (folder: string): string => (folder === '' ? '' : `${folder}/`);

export function isWithin(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** Resolves `relative` against `folder`. Undefined when it is absolute or leaves the root. */
export function resolveFrom(folder: string, relative: string): string | undefined {
  if (relative.startsWith('/')) return undefined;
  const parts = folder === '' ? [] : folder.split('/');
  for (const part of relative.split('/')) {
    if (part === '..') {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}
