// A scope is a folder that has a template. What lies in it, above it or below it applies to it; what lies in a sibling
// folder does not. So `apps/web` may use a key of the root's template, but not one of `apps/api`'s.

import { getOrCreate } from '../../core/collections.js';
import { foldersUpFrom, parentFolder } from '../../core/paths.js';

/** The nearest folder at or above a file that has a template. */
export type ScopeFinder = (path: string) => string | undefined;

/** A set of folders. Each query costs no more than the depth of the folder asked about. */
export class FolderSet {
  readonly #members = new Set<string>();
  readonly #aboveMembers = new Set<string>();

  constructor(folders: Iterable<string> = []) {
    for (const folder of folders) this.add(folder);
  }

  add(folder: string): void {
    this.#members.add(folder);
    for (const above of foldersUpFrom(folder)) this.#aboveMembers.add(above);
  }

  /** The nearest member at or above a folder. */
  nearest(folder: string): string | undefined {
    for (const above of foldersUpFrom(folder)) if (this.#members.has(above)) return above;
    return undefined;
  }

  /** Whether a member is this folder, an ancestor of it or a descendant. */
  overlaps(folder: string): boolean {
    return this.#aboveMembers.has(folder) || this.nearest(folder) !== undefined;
  }
}

/** For each variable name, the folders in which it occurs. */
export class NameIndex {
  readonly #folders = new Map<string, FolderSet>();

  add(name: string, folder: string): void {
    getOrCreate(this.#folders, name, () => new FolderSet()).add(folder);
  }

  /** Whether the name occurs at, above or below the scope. Outside every scope, anywhere will do. */
  hasInScope(name: string, scope: string | undefined): boolean {
    return this.#folders.get(name)?.overlaps(scope ?? '') ?? false;
  }

  hasAbove(name: string, path: string): boolean {
    return this.#folders.get(name)?.nearest(parentFolder(path)) !== undefined;
  }
}
