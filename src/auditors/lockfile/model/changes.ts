import { detach, getOrCreate } from '../../../core/collections.js';
import { compareText } from '../../../core/location.js';
import type { ReportTable } from '../../../core/report.js';
import { quotable } from '../../../core/wording.js';
import type { Installation, Lockfile, LockfileModel } from '../types.js';
import { findPredecessors, listLockEntries } from './comparison.js';
import { traceDependencies } from './graph.js';

/** What a change does to the locked packages. */

interface LockedPackage {
  readonly versions: Set<string>;
  /** An index into `USES`. */
  use: number;
}

export interface PackageChange {
  readonly use: number;
  readonly cells: readonly string[];
}

/** In the table's order. */
const USES = ['direct', 'direct, development', 'indirect', 'indirect, development', '', 'development'];

function listPackages(installations: readonly Installation[]): Map<string, LockedPackage> {
  const packages = new Map<string, LockedPackage>();
  for (const installation of installations) {
    const paths = traceDependencies(installation);
    for (const entry of listLockEntries(installation)) {
      if (installation.installedEntries?.has(entry) === false) continue;
      const { name, version } = entry.fetches ?? entry;
      const path = paths.get(entry);
      const known = getOrCreate(packages, name, () => ({ versions: new Set<string>(), use: USES.length }));
      known.versions.add(version ?? 'no version');
      known.use = Math.min(
        known.use,
        2 * [true, false, undefined].indexOf(path?.isDirect) + Number(path?.isDev ?? false),
      );
    }
  }
  return packages;
}

function* listChanges(path: string, now: readonly Installation[], before: readonly Installation[]) {
  const [current, earlier] = [listPackages(now), listPackages(before)];
  const onlyIn = (one: LockedPackage | undefined, other: LockedPackage | undefined) =>
    [...(one?.versions ?? [])]
      .filter((version) => !other?.versions.has(version))
      .map(quotable)
      .join(', ');
  for (const [name, { use }] of new Map([...earlier, ...current])) {
    const [from, to] = [onlyIn(earlier.get(name), current.get(name)), onlyIn(current.get(name), earlier.get(name))];
    const change = from && to ? 'updated' : to ? 'added' : 'removed';
    if (from || to) yield { use, cells: [quotable(name), change, from, to, USES[use] ?? '', path] };
  }
}

/** The packages that a change adds, updates and removes in one install root. */
export function listPackageChanges(model: Omit<LockfileModel, 'advisories'>): PackageChange[] {
  const { base, installations } = model;
  if (!base) return [];
  const paths = new Set(installations.map(({ lockfile }) => lockfile.path));
  const replaced = new Set<Installation>();
  const pairs = Array.from(findPredecessors(model), ([one, earlier = []]) => {
    // A new file beside one that stays takes nothing away from it, and a removed file counts only once.
    const isOwn = (other: Installation) =>
      other.lockfile.path === one.lockfile.path || (!paths.has(other.lockfile.path) && !replaced.has(other));
    const before = earlier.filter(isOwn).slice(0, 1);
    for (const other of before) replaced.add(other);
    return { now: [one], before };
  });
  for (const one of base.installations) if (!replaced.has(one)) pairs.push({ now: [], before: [one] });

  return pairs.flatMap(({ now, before }) => {
    const lockfiles = [...now, ...before].map(({ lockfile }) => lockfile);
    const [{ path, contents }, other] = lockfiles as [Lockfile, Lockfile?];
    // A file that cannot be read has a finding of its own, and would seem to lose every package here.
    const isComparable = lockfiles.every((lockfile) => lockfile.contents) && model.findRole(path) !== 'fixture';
    return isComparable && contents !== other?.contents ? detach([...listChanges(path, now, before)]) : [];
  });
}

/** Direct dependencies come first. */
export function tabulateChanges(changes: readonly PackageChange[]): ReportTable[] {
  if (changes.length === 0) return [];
  const rows = changes
    .toSorted((a, b) => a.use - b.use || compareText(a.cells.join('\0'), b.cells.join('\0')))
    .map(({ cells }) => cells);
  const counts = ['added', 'updated', 'removed'].flatMap((change) => {
    const { length } = rows.filter((cells) => cells[1] === change);
    return length > 0 ? `${length} ${change}` : [];
  });
  return [
    { title: `Packages: ${counts.join(', ')}`, columns: ['Package', 'Change', 'From', 'To', 'Use', 'Lockfile'], rows },
  ];
}
