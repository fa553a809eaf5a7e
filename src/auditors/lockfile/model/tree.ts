import { getOrCreate, groupBy } from '../../../core/collections.js';
import { foldersUpFrom, isWithin } from '../../../core/paths.js';
import type { Ecosystem } from '../contents.js';
import type { Lockfile, Manifest } from './types.js';

/** Lockfiles and manifests, by where they lie. */
export class Tree {
  readonly #lockfiles: Map<string, Lockfile[]>;
  readonly #manifests: Map<string, Manifest[]>;
  readonly #within = new Map<string, Lockfile[]>();

  constructor(files: { lockfiles: readonly Lockfile[]; manifests: readonly Manifest[] }) {
    this.#lockfiles = groupBy(files.lockfiles, ({ folder }) => folder);
    this.#manifests = groupBy(files.manifests, ({ folder }) => folder);
  }

  /** One for each tool that would install here. Bun's two files and its `yarn.lock` are one, the text file first. */
  lockfilesIn(folder: string, ecosystem: Ecosystem): Lockfile[] {
    const all = (this.#lockfiles.get(folder) ?? []).filter(({ format }) => format.ecosystem === ecosystem);
    const bun = all.find(({ format }) => format.manager === 'bun');
    return all.filter((lockfile) => !lockfile.isBunCopy && (lockfile.format.manager !== 'bun' || lockfile === bun));
  }

  /** At or below a folder. Every module of a workspace asks for the same. */
  lockfilesWithin(folder: string, ecosystem: Ecosystem): readonly Lockfile[] {
    return getOrCreate(this.#within, `${ecosystem}:${folder}`, () =>
      [...this.#lockfiles.values()]
        .flat()
        .filter(({ format, path }) => format.ecosystem === ecosystem && isWithin(folder, path)),
    );
  }

  /** The lockfiles of a folder, if they compete. Go's two files complement each other. */
  rivalsIn(folder: string, ecosystem: Ecosystem): Lockfile[] {
    const lockfiles = this.lockfilesIn(folder, ecosystem);
    return lockfiles.length > 1 && ecosystem !== 'Go' ? lockfiles : [];
  }

  manifestsIn(folder: string, ecosystem: Ecosystem): Manifest[] {
    return (this.#manifests.get(folder) ?? []).filter((manifest) => manifest.ecosystem === ecosystem);
  }

  /** Nearest first, starting with the folder's own. */
  manifestsAbove(folder: string, ecosystem: Ecosystem): Manifest[] {
    return [...foldersUpFrom(folder)].flatMap((above) => this.manifestsIn(above, ecosystem));
  }
}
