import type { Ignore } from 'ignore';
import { folderOf, foldersUpFrom } from '../core/paths.js';
import { compilePatterns } from './path-patterns.js';

/** The `.gitignore` files of a tree, where the nearest one that speaks of a path decides. */
export class GitignoreRules {
  readonly #byFolder = new Map<string, Ignore>();

  add(folder: string, text: string): void {
    this.#byFolder.set(folder, compilePatterns(text));
  }

  excludes(path: string, isFolder: boolean): boolean {
    if (this.#byFolder.size === 0) return false;
    for (const folder of foldersUpFrom(folderOf(path))) {
      const below = path.slice(folder === '' ? 0 : folder.length + 1);
      const verdict = this.#byFolder.get(folder)?.test(isFolder ? `${below}/` : below);
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
    }
    return false;
  }
}
