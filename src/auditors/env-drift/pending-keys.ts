import { getOrCreate } from '../../core/collections.js';
import { foldersUpFrom, parentFolder } from '../../core/paths.js';
import type { DotenvEntry } from './dotenv.js';

export function wordOf({ name }: DotenvEntry): string {
  return name.toLowerCase();
}

type ByWord = Map<string, DotenvEntry[]>;

/** Template keys that wait for a mention. Indexed by folder, so that a file costs nothing for its siblings' keys. */
export class PendingKeys {
  readonly keys: Set<DotenvEntry>;
  readonly #at = new Map<string, ByWord>();
  readonly #below = new Map<string, ByWord>();

  constructor(keys: readonly DotenvEntry[]) {
    this.keys = new Set(keys);
    for (const key of keys) {
      const home = parentFolder(key.at.file);
      for (const folder of foldersUpFrom(home)) {
        const byWord = getOrCreate(folder === home ? this.#at : this.#below, folder, (): ByWord => new Map());
        getOrCreate(byWord, wordOf(key), () => []).push(key);
      }
    }
  }

  /** Whether a file in this scope could still keep a key alive. */
  hasAnyFor(scope: string): boolean {
    for (const byWord of this.#inLineWith(scope)) {
      for (const [word, keys] of byWord) {
        if (keys.some((key) => this.keys.has(key))) return true;
        byWord.delete(word);
      }
    }
    return false;
  }

  /** Records that a file in this scope mentions a word. */
  settle(word: string, scope: string): void {
    for (const byWord of this.#inLineWith(scope)) {
      for (const key of byWord.get(word) ?? []) this.keys.delete(key);
      byWord.delete(word);
    }
  }

  #inLineWith(scope: string): ByWord[] {
    const atOrAbove = Array.from(foldersUpFrom(scope), (folder) => this.#at.get(folder));
    return [...atOrAbove, this.#below.get(scope)].filter((byWord) => byWord !== undefined);
  }
}
