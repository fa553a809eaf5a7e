import { startOfFile } from '../../../core/location.js';
import { countedGroup, defineLockfileRule, exampleJson, examplePackageLock, quotePackage } from '../define-rule.js';
import { compareLockfiles, listLockEntries } from '../model/comparison.js';
import type { DependencyGraph, LockEntry } from '../types.js';

function packageKey(entry: LockEntry): string {
  const { name, version = entry.source?.text } = entry.fetches ?? entry;
  return `${name} ${version ?? ''}`;
}

function findRequested(graph: DependencyGraph): Set<LockEntry> {
  const requested = new Set(graph.roots.map(({ entry }) => entry));
  // A set's iterator also visits what is added on the way.
  for (const entry of requested) for (const dependency of graph.listDependencies(entry)) requested.add(dependency);
  return requested;
}

const ROOT = { dependencies: { ms: '^2.1.3' } };

export const unrequestedEntry = defineLockfileRule({
  id: 'lockfile/unrequested-entry',
  severity: 'warn',
  summary: 'Unrequested lockfile entry',
  why: 'The change locks a package that no manifest asks for, directly or through other packages. Either the file was edited by hand or badly merged, or a manifest is missing from the change. Some package managers install such an entry all the same.',
  remedy:
    "Restore the base's lockfile and let the package manager update it. If the package is wanted, add it to a manifest.",
  details:
    'Needs a base, and a format that records what each package requests. It is reported once for each lockfile, with ' +
    'the count. A package that the base locks at the same version is not reported. Yarn 2 and later add a few dependencies to old packages ' +
    'without recording it, and those are reported when they first appear.',
  tags: ['CWE-829'],
  examples: {
    base: { 'package.json': exampleJson(ROOT), 'package-lock.json': examplePackageLock({ ms: {} }, ROOT) },
    bad: { 'package.json': exampleJson(ROOT), 'package-lock.json': examplePackageLock({ mitt: {}, ms: {} }, ROOT) },
    good: { 'package.json': exampleJson(ROOT), 'package-lock.json': examplePackageLock({ ms: {} }, ROOT) },
  },
  *check(model) {
    for (const { before, after } of compareLockfiles(model)) {
      const known = new Set(before.flatMap(listLockEntries).map(packageKey));
      for (const installation of after) {
        const added = listLockEntries(installation).filter((entry) => !known.has(packageKey(entry)));
        const graph =
          added.length > 0 ? installation.lockfile.contents?.buildGraph?.(installation.projects) : undefined;
        if (graph?.isTooLarge) {
          const message =
            'Its packages have too many links between them to follow, so the added entries were not checked.';
          yield { at: startOfFile(installation.lockfile.path), message, identity: [] };
          continue;
        }
        if (!graph?.isComplete) continue;
        const requested = findRequested(graph);
        for (const entry of added.filter((one) => !requested.has(one))) {
          const message = `This change adds ${quotePackage(entry)}, which nothing requests.`;
          yield {
            at: entry.key,
            message,
            identity: [entry.name, entry.version ?? ''],
            group: countedGroup([installation.lockfile.path], `${message} In all, it adds `, 'such entries.'),
          };
        }
      }
    }
  },
});
