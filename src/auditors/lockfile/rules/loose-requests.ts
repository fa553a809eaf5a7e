import { groupWhenMany, type Hit } from '../../../core/rule.js';
import { locate } from '../../../core/source-file.js';
import type { Dependency } from '../contents.js';
import type { Lock, Model, Project } from '../model/types.js';
import { isGitRequest, registryRequest } from '../specifier.js';
import { defineRule } from './define.js';
import { json } from './examples.js';
import { quoted } from './wording.js';

const UNBOUNDED = new Set(['', '*', 'x', 'X', 'latest']);
const COMMIT = /[#/=:][\da-f]{40}/i;
/** Bun keeps only the first digits of a commit on GitHub. */
const SHORT_COMMIT = /#[\da-f]{7,39}$/i;

function installedRequests({ projects }: Model): [Dependency, Project][] {
  return projects
    .filter(({ manifest }) => manifest.fileName === 'package.json')
    .flatMap((project) =>
      project.dependencies
        .filter(({ section }) => section !== 'peerDependencies')
        .map((dependency): [Dependency, Project] => [dependency, project]),
    );
}

function* unboundedRequests(model: Model): Generator<Hit> {
  for (const [dependency, { siblings, isExempt }] of installedRequests(model)) {
    const request = registryRequest(dependency);
    if (!request || !UNBOUNDED.has(request.selector.trim()) || isExempt(dependency.name)) continue;
    // A dist-tag is looked up in the registry even for a member.
    if (siblings.has(request.name) && request.selector !== 'latest') continue;
    yield {
      at: dependency.value.span,
      message: `${quoted(dependency.name)} is required as ${quoted(dependency.specifier)}, which sets no upper bound.`,
      identity: [dependency.name],
    };
  }
}

export const unboundedVersion = defineRule({
  id: 'lockfile/unbounded-version',
  severity: 'warn',
  summary: 'A dependency accepts any version',
  why: 'The next update, or any install without the lockfile, takes the newest release, whether it is a breaking one or a hijacked one.',
  remedy: 'Give a range with an upper bound, such as `^2.1.0`.',
  details:
    'More than three in one manifest are one finding. Fires on `*`, `x`, `latest` and the empty string, and on an `npm:` alias to one of them. Peers, `workspace:` and ' +
    '`catalog:` requests, overridden names, and `*` on a member of the same workspace, are not reported.',
  tags: ['CWE-1357'],
  examples: {
    bad: { 'package.json': json({ dependencies: { ms: 'latest' } }) },
    good: { 'package.json': json({ dependencies: { ms: '^2.1.3' } }) },
  },
  check: (model) =>
    groupWhenMany(unboundedRequests(model), ({ at }) => `unbounded in ${locate(at).file}`, 'also has no upper bound'),
});

export const mutableGit = defineRule({
  id: 'lockfile/mutable-git',
  severity: 'warn',
  summary: 'A git dependency is not tied to a commit',
  why: 'Whoever can push to that branch, or move that tag, changes what your next install runs.',
  remedy: 'End the request with `#` and the full commit hash, or commit a lockfile, which records it.',
  details:
    'Covers `package.json`. A branch or tag is accepted when the lockfile that governs the manifest records its commit.',
  tags: ['CWE-829'],
  examples: {
    bad: { 'package.json': json({ dependencies: { charts: 'github:acme/charts#main' } }) },
    good: {
      'package.json': json({ dependencies: { charts: 'github:acme/charts#0123456789abcdef0123456789abcdef01234567' } }),
    },
  },
  *check(model) {
    for (const [dependency, { locks, isExempt }] of installedRequests(model)) {
      const { name, specifier, value } = dependency;
      if (!isGitRequest(specifier) || COMMIT.test(specifier)) continue;
      const mayPin = (lock: Lock | 'unknown') => {
        if (lock === 'unknown' || isExempt(name)) return true;
        const reference = lock.find(dependency)?.reference ?? '';
        return COMMIT.test(reference) || SHORT_COMMIT.test(reference);
      };
      if (locks.some(mayPin)) continue;
      yield {
        at: value.span,
        message: `${quoted(name)} follows a git branch or tag, and no lockfile records its commit.`,
        identity: [name],
      };
    }
  },
});
