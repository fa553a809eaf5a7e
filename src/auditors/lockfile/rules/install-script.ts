import { groupBy } from '../../../core/collections.js';
import type { Hit } from '../../../core/rule.js';
import { defineLockfileRule, examplePackageLock, exampleTarball, quotePackage, quoteRequest } from '../define-rule.js';
import { compareLockfiles, listLockEntries } from '../model/comparison.js';
import type { LockEntry } from '../types.js';

const realName = (entry: LockEntry) => (entry.fetches ?? entry).name;
const revision = ({ version, source }: LockEntry) => version ?? source?.text;

/** An entry that is known to have no script, unless one of the others has one. */
function findScriptless(entries: readonly LockEntry[]): LockEntry | undefined {
  if (entries.some(({ hasInstallScript }) => hasInstallScript)) return undefined;
  return entries.findLast(({ hasInstallScript }) => hasInstallScript === false);
}

/** `old` and `current` are the entries of one package in the base and in the change. */
function* checkPackage(old: readonly LockEntry[], current: readonly LockEntry[]): Generator<Hit> {
  const oldByRevision = groupBy(old, revision);
  const kept = new Set(current.map(revision));
  const replaced = old.filter((entry) => !kept.has(revision(entry)));
  const predecessors = replaced.length > 0 ? replaced : old;
  const previous = findScriptless(predecessors);

  const scripted = current.filter(({ hasInstallScript }) => hasInstallScript);
  for (const [id, [entry]] of groupBy(scripted, revision)) {
    const common = { at: entry.key, identity: [realName(entry), entry.version ?? ''] };
    const name = quotePackage(entry);
    const same = oldByRevision.get(id);
    if (old.length === 0) {
      yield { ...common, severity: 'info', message: `${name} is new, and runs code when it is installed.` };
    } else if (same && findScriptless(same)) {
      yield { ...common, message: `${name} is now marked as running code when it is installed, at the same version.` };
    } else if (previous && !same) {
      const before = previous.version === undefined ? "the base's copy" : `version ${quoteRequest(previous.version)}`;
      yield { ...common, message: `${name} runs code when it is installed, which ${before} did not.` };
    }
  }
}

const UPDATE = { version: '2.1.4', resolved: exampleTarball('ms', '2.1.4') };

export const installScript = defineLockfileRule({
  id: 'lockfile/install-script',
  severity: 'warn',
  summary: 'New install script',
  why: 'An install script runs on every machine that installs the package, with the credentials of that machine. A release that suddenly has one is how most hijacked packages strike.',
  remedy:
    "Read the script in the published package before you merge. If the package works without it, turn scripts off in the package manager's settings.",
  details:
    'Needs a base, and a format that records install scripts: `package-lock.json` from version 2, `pnpm-lock.yaml` ' +
    'before version 9, and `composer.lock`, where a plugin counts. A package that is new and has a script is a note.',
  tags: ['CWE-506', 'CWE-829'],
  examples: {
    base: { 'package-lock.json': examplePackageLock({ ms: {} }) },
    bad: { 'package-lock.json': examplePackageLock({ ms: { ...UPDATE, hasInstallScript: true } }) },
    good: { 'package-lock.json': examplePackageLock({ ms: UPDATE }) },
  },
  *check(model) {
    for (const { before, after } of compareLockfiles(model)) {
      const old = groupBy(before.flatMap(listLockEntries), realName);
      const ecosystems = new Set(before.map(({ lockfile }) => lockfile.ecosystem));
      // Package managers differ on what counts as a script.
      for (const installation of after.filter(
        ({ lockfile }) => before.length === 0 || ecosystems.has(lockfile.ecosystem),
      )) {
        for (const [name, current] of groupBy(listLockEntries(installation), realName)) {
          if (current.some(({ hasInstallScript }) => hasInstallScript))
            yield* checkPackage(old.get(name) ?? [], current);
        }
      }
    }
  },
});
