/** A repository path is relative to the scan root and joined by `/`, with `''` for the root itself. */
import { isUtf8 } from 'node:buffer';
import { isAbsolute, relative, sep } from 'node:path';

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function parentFolder(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** A folder, then each one above it, ending with the root. */
export function* foldersUpFrom(folder: string): Generator<string> {
  for (let current = folder; current !== ''; current = parentFolder(current)) yield current;
  yield '';
}

/** What a path in `folder` starts with. */
export const folderPrefix = (folder: string): string => (folder === '' ? '' : `${folder}/`);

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

/** The relative path from one native path to another, with `/` between folders as in a repository. */
export function slashedPath(from: string, to: string): string {
  return relative(from, to).split(sep).join('/');
}

/** Whether `path` is `folder` or lies below it, going by the names alone. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  // On Windows the relative path to another drive is absolute.
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/**
 * A file name need not be UTF-8. In such a name each high byte is held as a lone surrogate, U+DC80 to U+DCFF, so that
 * the file can still be opened.
 */
const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /[\udc80-\udcff]/u;

export function decodeFileName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : ESCAPE_BASE + byte)).join('');
}

export function encodeFileName(name: string): string | Buffer {
  if (!ESCAPED_BYTE.test(name)) return name;
  return Buffer.concat(
    Array.from(name, (character) =>
      ESCAPED_BYTE.test(character) ? Buffer.of(character.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(character),
    ),
  );
}
