import { startOfFile } from '../../../core/location.js';
import { baseName } from '../../../core/paths.js';
import { joinWords } from '../../../core/wording.js';
import { defineLockfileRule, EMPTY_PNPM_LOCK, examplePackageLock } from '../define-rule.js';

const NPM_LOCKFILES = ['npm-shrinkwrap.json', 'package-lock.json'];
const KEEP_PACKAGE_LOCK =
  'Up to version 11, npm installs from `npm-shrinkwrap.json` and ignores `package-lock.json`. From version 12 it does the reverse. Keep the one that is up to date, under the name `package-lock.json`.';

export const conflict = defineLockfileRule({
  id: 'lockfile/conflict',
  severity: 'warn',
  summary: 'Competing lockfiles',
  why: 'One folder holds two lockfiles for the same packages. Each tool installs from its own file, so developers, CI and production can run different code, and an update to one file leaves the other behind.',
  remedy: "Keep the lockfile of the project's package manager, delete the others, and add their names to `.gitignore`.",
  details:
    'Covers JavaScript (`package-lock.json`, `npm-shrinkwrap.json`, `yarn.lock`, `pnpm-lock.yaml`, `bun.lock`, ' +
    "`bun.lockb`) and Python (`poetry.lock`, `uv.lock`, `Pipfile.lock`). Bun's two files, and a `yarn.lock` that Bun " +
    'printed beside them, count as one. Every other rule still reads each of them. A manifest is out of sync only if it differs from all of them, or from the one that `packageManager` names.',
  examples: {
    bad: { 'package-lock.json': examplePackageLock({}), 'pnpm-lock.yaml': EMPTY_PNPM_LOCK },
    good: { 'pnpm-lock.yaml': EMPTY_PNPM_LOCK },
  },
  *check({ lockfiles, index }) {
    for (const lockfile of lockfiles) {
      const competing = index.competingLockfilesIn(lockfile.folder, lockfile.language);
      if (competing[0] !== lockfile) continue;
      const names = competing.map(({ path }) => baseName(path));
      const isNpmPair = NPM_LOCKFILES.every((name) => names.includes(name));
      yield {
        at: startOfFile(lockfile.path),
        message: `${joinWords(names, 'and')} each lock this folder's ${lockfile.language.name} dependencies.`,
        suggestion: isNpmPair ? KEEP_PACKAGE_LOCK : undefined,
        related: competing.slice(1).map(({ path }) => ({ at: startOfFile(path), label: 'a competing lockfile' })),
        identity: names,
      };
    }
  },
});
