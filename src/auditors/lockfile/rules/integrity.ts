import { plural } from '../../../core/wording.js';
import type { Lockfile, Model } from '../model/types.js';
import { isGitUrl } from '../urls.js';
import { defineRule } from './define.js';
import { packageLock } from './examples.js';
import { quoted } from './wording.js';

/** The names whose every entry had a hash in the base, in any lockfile that stood where this one does. */
function hashedBefore({ folder, format }: Lockfile, base: Model | undefined): Set<string> {
  const entries = (base?.installations ?? [])
    .filter(({ lockfile }) => lockfile.folder === folder && lockfile.format.ecosystem === format.ecosystem)
    .flatMap(({ registryEntries }) => registryEntries);
  const names = new Set(entries.filter(({ hash }) => hash !== undefined).map(({ name }) => name));
  for (const { name, hash } of entries) if (hash === 'missing') names.delete(name);
  return names;
}

export const missingIntegrity = defineRule({
  id: 'lockfile/missing-integrity',
  severity: 'warn',
  summary: 'Registry packages are locked without a hash',
  why: 'Without a hash, the install accepts whatever the registry, a mirror or a cache serves under that version.',
  remedy:
    'Delete the entries, and the installed copies that they were rebuilt from, then let the package manager resolve them again.',
  details:
    'Reported once for each lockfile, with the count. Against a base, **a hash that the change removes is an ' +
    "error**. Workspace, linked, local, git and bundled packages need none, nor do Yarn's platform packages. " +
    'Composer and Bundler files are not checked, since their hashes are optional.',
  tags: ['CWE-353', 'CWE-494'],
  examples: {
    bad: { 'package-lock.json': packageLock({ ms: { integrity: undefined } }) },
    good: { 'package-lock.json': packageLock({ ms: {} }) },
  },
  *check({ installations, base }) {
    for (const { lockfile, registryEntries } of installations) {
      const unhashed = registryEntries.filter(({ hash }) => hash === 'missing');
      if (unhashed.length === 0) continue;
      const hashed = hashedBefore(lockfile, base);
      for (const { name, key, source } of unhashed) {
        if (lockfile.format.ecosystem === 'JavaScript' && source && isGitUrl(source.text)) continue;
        const wasRemoved = hashed.has(name);
        const message = wasRemoved
          ? `This change removes the hash of ${quoted(name)}.`
          : `${quoted(name)} has no hash.`;
        yield {
          at: key.span,
          severity: wasRemoved ? 'error' : 'warn',
          message,
          identity: [name],
          group: {
            key: [lockfile.path],
            message: (count) => `${message} In all, ${plural(count, 'package')} have none.`,
          },
        };
      }
    }
  },
});

export const weakIntegrity = defineRule({
  id: 'lockfile/weak-integrity',
  severity: 'info',
  summary: 'Registry packages are locked with SHA-1 alone',
  why: 'SHA-1 collisions are practical, so a publisher could prepare two archives that both pass the check.',
  remedy: 'Resolve the packages again with a current package manager. Some registries serve no stronger hash.',
  details:
    'Reported once for each lockfile, with the count. MD5 counts as weak too. A git commit is not a hash in this sense.',
  tags: ['CWE-328'],
  examples: {
    bad: { 'package-lock.json': packageLock({ ms: { integrity: 'sha1-…' } }) },
    good: { 'package-lock.json': packageLock({ ms: {} }) },
  },
  *check({ installations }) {
    for (const { lockfile, registryEntries } of installations) {
      for (const { name, key } of registryEntries.filter(({ hash }) => hash === 'weak')) {
        yield {
          at: key.span,
          message: `${quoted(name)} has no hash stronger than SHA-1.`,
          identity: [name],
          group: {
            key: [lockfile.path],
            message: (count) =>
              `${plural(count, 'package')}, starting with ${quoted(name)}, have no hash stronger than SHA-1.`,
          },
        };
      }
    }
  },
});
