/** Pairs the lockfiles that a change edits with those that they replace in the base. */
import { getOrCreate, groupBy, memoize } from '../../../core/collections.js';
import type { Installation, Lockfile, LockfileModel } from '../types.js';

export interface LockfileComparison {
  /** Empty for a new project. They are another package manager's if the change switches to a new one. */
  readonly before: readonly Installation[];
  /** More than one where they share `before`, so that a rule indexes it only once. */
  readonly after: readonly Installation[];
}

const folderKey = ({ folder, language }: Lockfile) => `${language.name}:${folder}`;

/**
 * A lockfile replaces the one at its path; failing that, those of its language in its folder; and failing that, those
 * of its format that the change removes, since it may have been moved. One that is unchanged is left out, and so is
 * one that cannot be read on either side.
 */
export const compareLockfiles = memoize(({ installations, base }: LockfileModel): LockfileComparison[] => {
  if (!base) return [];
  const paths = new Set(installations.map(({ lockfile }) => lockfile.path));
  const removed = base.installations.filter(({ lockfile }) => !paths.has(lockfile.path));
  const byPath = groupBy(base.installations, ({ lockfile }) => lockfile.path);
  const byFolder = groupBy(base.installations, ({ lockfile }) => folderKey(lockfile));
  const removedByFormat = groupBy(
    removed.filter(({ lockfile }) => lockfile.contents),
    ({ lockfile }) => lockfile.format,
  );

  const successors = new Map<readonly Installation[] | undefined, Installation[]>();
  for (const installation of installations) {
    const { lockfile } = installation;
    const before =
      byPath.get(lockfile.path) ?? byFolder.get(folderKey(lockfile)) ?? removedByFormat.get(lockfile.format);
    // The base reuses what was read from a file that has not changed.
    const isUnchanged = lockfile.contents === before?.[0].lockfile.contents;
    if (lockfile.contents && !isUnchanged) getOrCreate(successors, before, () => []).push(installation);
  }
  return Array.from(successors, ([before = [], after]) => ({ before, after })).filter(
    ({ before }) => before.length === 0 || before.some(({ lockfile }) => lockfile.contents),
  );
});

export const listEntries = ({ lockfile }: Installation) => lockfile.contents?.entries ?? [];
