import { countedGroup, defineLockfileRule, examplePackageLock, quoteRequest } from '../define-rule.js';

export const weakIntegrity = defineLockfileRule({
  id: 'lockfile/weak-integrity',
  severity: 'info',
  summary: 'Weak integrity hash',
  why: 'SHA-1 collisions are practical, so a publisher could prepare two archives that both pass the check.',
  remedy: 'Resolve the packages again with a current package manager. Some registries serve no stronger hash.',
  details:
    'Reported once for each lockfile, with the count. MD5 counts as weak too. A git commit is not a hash in this sense. Composer is left out, since it knows no other algorithm.',
  tags: ['CWE-328'],
  examples: {
    bad: { 'package-lock.json': examplePackageLock({ ms: { integrity: 'sha1-…' } }) },
    good: { 'package-lock.json': examplePackageLock({ ms: {} }) },
  },
  *check({ installations }) {
    for (const { lockfile, registryEntries } of installations) {
      for (const { name, key } of registryEntries.filter(
        ({ hash, isHashOptional }) => hash === 'weak' && !isHashOptional,
      )) {
        yield {
          at: key,
          message: `${quoteRequest(name)} has no hash stronger than SHA-1.`,
          identity: [name],
          group: countedGroup(
            [lockfile.path],
            '',
            `packages, starting with ${quoteRequest(name)}, have no hash stronger than SHA-1.`,
          ),
        };
      }
    }
  },
});
