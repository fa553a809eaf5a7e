import { getOrCreate } from '../../core/collections.js';
import { foldersUpFrom, parentFolder } from '../../core/paths.js';

/** Folders that can be asked, in time that grows with depth alone, whether one lies above or below another. */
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

  /** Whether a member lies at, above or below a folder: anywhere but beside it. */
  isInLineWith(folder: string): boolean {
    return this.#aboveMembers.has(folder) || this.nearest(folder) !== undefined;
  }
}

/** For each variable, the folders in which something holds it. */
export class NameIndex {
  readonly #folders = new Map<string, FolderSet>();

  add(name: string, folder: string): void {
    getOrCreate(this.#folders, name, () => new FolderSet()).add(folder);
  }

  /** Whether the name is held at, above or below the scope. Outside every scope, anywhere will do. */
  holdsFor(name: string, scope: string | undefined): boolean {
    return this.#folders.get(name)?.isInLineWith(scope ?? '') ?? false;
  }

  holdsAbove(name: string, path: string): boolean {
    return this.#folders.get(name)?.nearest(parentFolder(path)) !== undefined;
  }
}

/** The nearest folder at or above a file that has a template. */
export type ScopeOf = (path: string) => string | undefined;
