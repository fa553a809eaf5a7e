/** Pairs the lockfiles that a change edits with those that they replace in the base. */
import { getOrCreate, groupBy, memoize } from '../../../core/collections.js';
import type { Installation, Lockfile, LockfileModel } from '../types.js';

interface LockfileComparison {
  /** Empty for a new project. They are another package manager's if the change switches to a new one. */
  readonly before: readonly Installation[];
  /** More than one where they share `before`, so that a rule indexes it only once. */
  readonly after: readonly Installation[];
}

const folderKey = ({ folder, language }: Lockfile) => `${language.name}:${folder}`;

/**
 * What each lockfile replaces in the base: the one at its path; failing that, those of its language in its folder; and
 * failing that, those of its format that the change removes, since it may have been moved.
 */
export function findPredecessors({ installations, base }: Pick<LockfileModel, 'installations' | 'base'>) {
  const predecessors = new Map<Installation, readonly Installation[] | undefined>();
  if (!base) return predecessors;
  const paths = new Set(installations.map(({ lockfile }) => lockfile.path));
  const removed = base.installations.filter(({ lockfile }) => !paths.has(lockfile.path));
  const byPath = groupBy(base.installations, ({ lockfile }) => lockfile.path);
  const byFolder = groupBy(base.installations, ({ lockfile }) => folderKey(lockfile));
  const removedByFormat = groupBy(
    removed.filter(({ lockfile }) => lockfile.contents),
    ({ lockfile }) => lockfile.format,
  );
  for (const installation of installations) {
    const { lockfile } = installation;
    predecessors.set(
      installation,
      byPath.get(lockfile.path) ?? byFolder.get(folderKey(lockfile)) ?? removedByFormat.get(lockfile.format),
    );
  }
  return predecessors;
}

/** A lockfile that is unchanged is left out, and so is one that cannot be read on either side. */
export const compareLockfiles = memoize((model: LockfileModel): LockfileComparison[] => {
  const successors = new Map<readonly Installation[] | undefined, Installation[]>();
  for (const [installation, before] of findPredecessors(model)) {
    const { lockfile } = installation;
    // The base reuses what was read from a file that has not changed.
    const isUnchanged = lockfile.contents === before?.[0]?.lockfile.contents;
    if (lockfile.contents && !isUnchanged) getOrCreate(successors, before, () => []).push(installation);
  }
  return Array.from(successors, ([before = [], after]) => ({ before, after })).filter(
    ({ before }) => before.length === 0 || before.some(({ lockfile }) => lockfile.contents),
  );
});

export const listLockEntries = ({ lockfile }: Installation) => lockfile.contents?.entries ?? [];
