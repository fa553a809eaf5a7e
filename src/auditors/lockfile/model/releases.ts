import type { Release } from '../../../core/advisories.js';
import type { Installation, LockEntry, LockfileModel } from '../types.js';

/** Which of a lockfile's entries are published packages, that an advisory can be about. */

export interface LockedRelease extends Release {
  readonly entry: LockEntry;
}

/** The entries that come from the public registry or a mirror of it, under their real names. */
export function listPublicReleases(
  { lockfile, registryEntries, isLockedToGit }: Installation,
  _model: Pick<LockfileModel, 'index' | 'manifests'>,
): LockedRelease[] {
  const { registry } = lockfile.language;
  return registryEntries.flatMap((entry) => {
    const { name, version } = entry.fetches ?? entry;
    return version === undefined || isLockedToGit?.(entry) ? [] : { registry, name, version, entry };
  });
}
