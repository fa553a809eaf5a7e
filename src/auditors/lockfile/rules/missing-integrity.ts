import { countedGroup, defineLockfileRule, examplePackageLock, quoteRequest } from '../define-rule.js';
import type { LockEntry, Lockfile, RootModel } from '../types.js';
import { parseHost } from '../urls.js';

/** Whether an optional hash is there can change with the version or the server, so those are compared too. */
const toRelease = ({ name, version, source }: LockEntry) =>
  JSON.stringify([name, version, source && parseHost(source.text)]);

/**
 * The packages whose every entry had a hash in the base, in any lockfile of the same folder and language. A file that
 * only adds to the others, as `requirements-dev.txt` does, is compared with itself alone.
 */
function listHashedInBase({ path, folder, language, format }: Lockfile, base: RootModel | undefined): Set<string> {
  const entries = (base?.installations ?? [])
    .filter(({ lockfile }) => lockfile.folder === folder && lockfile.language === language)
    .filter(({ lockfile }) => (format.isSupplement ? lockfile.path === path : !lockfile.format.isSupplement))
    .flatMap(({ registryEntries }) => registryEntries);
  const listNames = (entry: LockEntry) => [entry.name, toRelease(entry)];
  const names = new Set(entries.filter(({ hash }) => hash !== undefined).flatMap(listNames));
  for (const name of entries.filter(({ hash }) => hash === 'missing').flatMap(listNames)) names.delete(name);
  return names;
}

export const missingIntegrity = defineLockfileRule({
  id: 'lockfile/missing-integrity',
  severity: 'warn',
  summary: 'Missing integrity hash',
  why: 'Without a hash, the install accepts whatever the registry, a mirror or a cache serves under that version.',
  remedy:
    'Delete the entries, and the installed copies that they were rebuilt from, then let the package manager resolve them again.',
  details:
    'Reported once for each lockfile, with the count. Against a base, **a hash that the change removes is an ' +
    "error**. Workspace, linked, local, git and bundled packages need none, nor do Yarn's platform packages. " +
    'Hashes are optional for Composer, for a requirements file that has none, and for Bundler without a `CHECKSUMS` section, so there only the loss of one at the same version counts.',
  tags: ['CWE-353', 'CWE-494'],
  examples: {
    bad: { 'package-lock.json': examplePackageLock({ ms: { integrity: undefined } }) },
    good: { 'package-lock.json': examplePackageLock({ ms: {} }) },
  },
  *check({ installations, base }) {
    for (const { lockfile, registryEntries, isLockedToGit } of installations) {
      const unhashed = registryEntries
        .filter(({ hash }) => hash === 'missing')
        .filter((entry) => !isLockedToGit?.(entry));
      if (unhashed.length === 0) continue;
      const hashed = listHashedInBase(lockfile, base);
      for (const entry of unhashed) {
        const { name, key, isHashOptional } = entry;
        const wasRemoved = hashed.has(
          isHashOptional && !lockfile.ecosystem.hasHandWrittenHashes ? toRelease(entry) : name,
        );
        if (isHashOptional && !wasRemoved) continue;
        const message = wasRemoved
          ? `This change removes the hash of ${quoteRequest(name)}.`
          : `${quoteRequest(name)} has no hash.`;
        yield {
          at: key,
          severity: wasRemoved ? 'error' : 'warn',
          message,
          identity: [name],
          group: countedGroup([lockfile.path], `${message} In all, `, 'packages have none.'),
        };
      }
    }
  },
});
