/**
 * Which registries a repository uses. No registry is known by name, so the answer comes from its settings and from
 * what most of a lockfile's entries say.
 */
import { groupBy } from '../../../core/collections.js';
import { foldersUpFrom } from '../../../core/paths.js';
import type { FileIndex, LockEntry, Lockfile, RegistrySetting } from '../types.js';

/** Stands for the address of an entry that gives none. */
export const DEFAULT_REGISTRY = '';

/** The registries that manifests and settings files configure, at or above a lockfile. */
export function listConfiguredRegistries({ folder, language }: Lockfile, index: FileIndex): RegistrySetting[] {
  const settings = [...foldersUpFrom(folder)].flatMap((above) => index.manifestsIn(above, language));
  return settings.flatMap(({ registries = [] }) => registries);
}

/** The addresses that the most entries use. There are several in a tie. */
export function findCommonest(uses: readonly { readonly entry: LockEntry; readonly address: string }[]): Set<string> {
  // An entry that lost both its URL and its hash says nothing about where the others should come from.
  const intact = uses.filter(({ entry, address }) => address !== DEFAULT_REGISTRY || entry.hash !== 'missing');
  const tallies = [...groupBy(intact, ({ address }) => address)];
  const most = tallies.reduce((count, [, entries]) => Math.max(count, entries.length), 0);
  return new Set(tallies.filter(([, entries]) => entries.length === most).map(([address]) => address));
}
