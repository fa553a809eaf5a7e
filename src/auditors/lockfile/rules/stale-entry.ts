import { defineLockfileRule, exampleJson, examplePackageLock, quoteRequest } from '../define-rule.js';

const WITH_MS = { dependencies: { ms: '^2.1.3' } };

export const staleEntry = defineLockfileRule({
  id: 'lockfile/stale-entry',
  severity: 'warn',
  summary: 'Stale lockfile entry',
  why: 'The lockfile lists a direct dependency that the manifest does not have, so the manifest changed without it. pnpm, Yarn, Cargo and Bundler refuse a frozen install, and scanners keep reporting a package that the project dropped.',
  remedy: 'Run the package manager to update the lockfile, and commit it with the manifest.',
  details:
    'Covers the formats that keep a record of each project: npm 2 and 3, pnpm, Yarn 2 and later, Bun, Cargo and Bundler. A name in ' +
    'any section of the manifest, peers included, is not stale. A Gemfile is compared only if it has nothing but plain declarations.',
  examples: {
    bad: {
      'package.json': exampleJson({ dependencies: {} }),
      'package-lock.json': examplePackageLock({ ms: {} }, WITH_MS),
    },
    good: { 'package.json': exampleJson(WITH_MS), 'package-lock.json': examplePackageLock({ ms: {} }, WITH_MS) },
  },
  *check({ projects }) {
    for (const { manifest, dependencies, locks, isExempt } of projects) {
      const [lock, competing] = locks;
      if (typeof lock !== 'object' || competing || lock.isHooked || manifest.isPartial) continue;
      const known = new Set(dependencies.map(({ name }) => name));
      for (const { name, key } of lock.recorded) {
        if (known.has(name) || isExempt(name)) continue;
        known.add(name);
        yield {
          at: key,
          message: `${quoteRequest(name)} is locked as a direct dependency of ${manifest.path}, which does not list it.`,
          suggestion: `Run \`${lock.lockfile.format.refresh}\` and commit the lockfile.`,
          identity: [manifest.folder, name],
        };
      }
    }
  },
});
