import { defineLockfileRule, exampleJson, quoteRequest } from '../define-rule.js';
import { isGitRequest, listInstalledDependencies } from '../languages/javascript.js';
import type { ProjectLock } from '../types.js';

const COMMIT = /[#/=:][\da-f]{40}/i;
/** Bun keeps only the first digits of a commit on GitHub. */
const SHORT_COMMIT = /#[\da-f]{7,39}$/i;

export const mutableGit = defineLockfileRule({
  id: 'lockfile/mutable-git',
  severity: 'warn',
  summary: 'Unpinned git dependency',
  why: 'Whoever can push to that branch, or move that tag, changes what your next install runs.',
  remedy: 'End the request with `#` and the full commit hash, or commit a lockfile, which records it.',
  details:
    'Covers `package.json`. A branch or tag is accepted when the lockfile that governs the manifest records its commit.',
  tags: ['CWE-829'],
  examples: {
    bad: { 'package.json': exampleJson({ dependencies: { charts: 'github:acme/charts#main' } }) },
    good: {
      'package.json': exampleJson({
        dependencies: { charts: 'github:acme/charts#0123456789abcdef0123456789abcdef01234567' },
      }),
    },
  },
  *check({ projects }) {
    for (const [dependency, { locks, isExempt }] of listInstalledDependencies(projects)) {
      const { name, specifier, value } = dependency;
      if (!isGitRequest(specifier) || COMMIT.test(specifier)) continue;
      const mayPin = (lock: ProjectLock | 'unknown') => {
        if (lock === 'unknown' || isExempt(name)) return true;
        const reference = lock.find(dependency)?.reference ?? '';
        return COMMIT.test(reference) || SHORT_COMMIT.test(reference);
      };
      if (locks.some(mayPin)) continue;
      yield {
        at: value,
        message: `${quoteRequest(name)} follows a git branch or tag, and no lockfile records its commit.`,
        identity: [name],
      };
    }
  },
});
