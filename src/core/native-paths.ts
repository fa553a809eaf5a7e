import { isAbsolute, relative, sep } from 'node:path';

/** The way from one of this machine's folders to a path, with `/` between folders, as in a repository. */
export function slashedPath(from: string, to: string): string {
  return relative(from, to).split(sep).join('/');
}

/** Whether `path` is `folder` or lies below it, going by the names alone. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  // On Windows the way to another drive is absolute.
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}
