import type { Auditor } from '../../core/auditor.js';
import { bun } from './ecosystems/bun.js';
import { bundler } from './ecosystems/bundler.js';
import { cargo } from './ecosystems/cargo.js';
import { composer } from './ecosystems/composer.js';
import { goModules } from './ecosystems/go.js';
import { gradle, gradleVerification, gradleWrapper } from './ecosystems/gradle.js';
import { npm } from './ecosystems/npm.js';
import { nuget } from './ecosystems/nuget.js';
import { otherLockfiles } from './ecosystems/others.js';
import { pip } from './ecosystems/pip.js';
import { pipenv } from './ecosystems/pipenv.js';
import { pnpm } from './ecosystems/pnpm.js';
import { poetry } from './ecosystems/poetry.js';
import { pylock } from './ecosystems/pylock.js';
import { uv } from './ecosystems/uv.js';
import { yarn } from './ecosystems/yarn.js';
import { describeAdvisoryCoverage } from './model/advisories.js';
import { createFormatTable, type DependencyFileFacts, readDependencyFiles, roleByFolder } from './model/build.js';
import { tabulateChanges } from './model/changes.js';
import { DependencyReview } from './model/review.js';
import { changedHash } from './rules/changed-hash.js';
import { changedWrapper } from './rules/changed-wrapper.js';
import { conflict } from './rules/conflict.js';
import { insecureHttp } from './rules/insecure-http.js';
import { installScript } from './rules/install-script.js';
import { invalidLockfile } from './rules/invalid-lockfile.js';
import { invalidPackage } from './rules/invalid-package.js';
import { maliciousPackage } from './rules/malicious-package.js';
import { managerMismatch } from './rules/manager-mismatch.js';
import { mergeConflict } from './rules/merge-conflict.js';
import { missingIntegrity } from './rules/missing-integrity.js';
import { mutableGit } from './rules/mutable-git.js';
import { outOfSync } from './rules/out-of-sync.js';
import { staleEntry } from './rules/stale-entry.js';
import { tarballMismatch } from './rules/tarball-mismatch.js';
import { unboundedVersion } from './rules/unbounded-version.js';
import { unexpectedHost } from './rules/unexpected-host.js';
import { unrequestedEntry } from './rules/unrequested-entry.js';
import { vulnerablePackage } from './rules/vulnerable-package.js';
import { weakIntegrity } from './rules/weak-integrity.js';
import type { LockfileModel } from './types.js';

export const ECOSYSTEMS = [
  npm,
  pnpm,
  yarn,
  bun,
  cargo,
  uv,
  poetry,
  pipenv,
  pip,
  pylock,
  composer,
  bundler,
  goModules,
  nuget,
  gradle,
  gradleVerification,
  gradleWrapper,
  otherLockfiles,
];

const FORMATS = createFormatTable(ECOSYSTEMS);

export const auditor: Auditor<DependencyFileFacts, DependencyReview, LockfileModel> = {
  rules: [
    maliciousPackage,
    vulnerablePackage,
    conflict,
    insecureHttp,
    tarballMismatch,
    unexpectedHost,
    changedHash,
    changedWrapper,
    installScript,
    unrequestedEntry,
    missingIntegrity,
    weakIntegrity,
    outOfSync,
    staleEntry,
    mergeConflict,
    invalidLockfile,
    invalidPackage,
    unboundedVersion,
    mutableGit,
    managerMismatch,
  ],
  reads: 'project',
  wants: (path) =>
    FORMATS.findManifest(path) !== undefined ||
    (FORMATS.findLockfile(path)?.format.load !== undefined && roleByFolder(path) !== 'copied'),
  // Parsing waits for `model`, which can load just the parsers that this repository needs.
  read: ({ path, bytes }) => ({
    bytes: bytes.length,
    mentionsPlainHttp: !FORMATS.findLockfile(path) && (bytes.includes('http://') || bytes.includes('git://')),
  }),
  model: async (facts, repository) =>
    new DependencyReview(
      await readDependencyFiles(FORMATS, facts, repository),
      repository.base,
      repository.advisorySources,
    ),
  checkParts: (review, check) => review.checkRoots(check),
  inventory: async ({ files }, repository) =>
    (await import('./inventory.js')).listPackages(await files.withEveryManifest(), repository),
  limitHits: ({ files }) => files.skipped,
  tables: ({ changes }) => tabulateChanges(changes),
  remarks: ({ coverage }) => describeAdvisoryCoverage(coverage),
};
