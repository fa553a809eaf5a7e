import { getOrCreate, groupBy } from '../../core/collections.js';
import { folderOf, foldersUpFrom } from '../../core/paths.js';
import type { DotenvEntry } from './dotenv.js';

export function wordOf({ name }: DotenvEntry): string {
  return name.toLowerCase();
}

/** Template keys that wait for a mention. Indexed by folder, so that a file costs nothing for its siblings' keys. */
export class PendingKeys {
  readonly keys: Set<DotenvEntry>;
  readonly #at: ReadonlyMap<string, readonly DotenvEntry[]>;
  readonly #below = new Map<string, DotenvEntry[]>();
  readonly #byScope = new Map<string, Map<string, readonly DotenvEntry[]>>();

  constructor(keys: readonly DotenvEntry[]) {
    this.keys = new Set(keys);
    this.#at = groupBy(keys, ({ at }) => folderOf(at.file));
    for (const key of keys) {
      const [, ...above] = foldersUpFrom(folderOf(key.at.file));
      for (const folder of above) getOrCreate(this.#below, folder, () => []).push(key);
    }
  }

  /** Whether a file in this scope could still keep a key alive. */
  hasAnyFor(scope: string): boolean {
    const byWord = this.#inLineWith(scope);
    for (const [word, keys] of byWord) {
      if (keys.some((key) => this.keys.has(key))) return true;
      byWord.delete(word);
    }
    return false;
  }

  /** Records that a file in this scope mentions a word. */
  settle(word: string, scope: string): void {
    const byWord = this.#inLineWith(scope);
    for (const key of byWord.get(word) ?? []) this.keys.delete(key);
    byWord.delete(word);
  }

  #inLineWith(scope: string): Map<string, readonly DotenvEntry[]> {
    return getOrCreate(this.#byScope, scope, () => {
      const atOrAbove = [...foldersUpFrom(scope)].flatMap((folder) => this.#at.get(folder) ?? []);
      return groupBy([...atOrAbove, ...(this.#below.get(scope) ?? [])], wordOf);
    });
  }
}
