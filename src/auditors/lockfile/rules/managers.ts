import { startOfFile } from '../../../core/location.js';
import { baseName } from '../../../core/paths.js';
import { joinWords } from '../../../core/wording.js';
import type { Lockfile } from '../model/types.js';
import { defineRule } from './define.js';
import { EMPTY_PNPM_LOCK, json, packageLock } from './examples.js';

export const conflict = defineRule({
  id: 'lockfile/conflict',
  severity: 'warn',
  summary: 'One folder holds two lockfiles of the same ecosystem',
  why: 'Each tool installs from its own file, so developers, CI and production can run different code, and an update to one file leaves the other behind.',
  remedy: "Keep the lockfile of the project's package manager, delete the others, and add their names to `.gitignore`.",
  details:
    'Covers JavaScript (`package-lock.json`, `npm-shrinkwrap.json`, `yarn.lock`, `pnpm-lock.yaml`, `bun.lock`, ' +
    "`bun.lockb`) and Python (`poetry.lock`, `uv.lock`, `Pipfile.lock`). Bun's two files, and a `yarn.lock` that Bun " +
    'printed beside them, count as one. Every other rule still reads each of them. A manifest is out of sync only if it differs from all of them, or from the one that `packageManager` names.',
  examples: {
    bad: { 'package-lock.json': packageLock({}), 'pnpm-lock.yaml': EMPTY_PNPM_LOCK },
    good: { 'pnpm-lock.yaml': EMPTY_PNPM_LOCK },
  },
  *check({ lockfiles, tree }) {
    for (const lockfile of lockfiles) {
      const { ecosystem } = lockfile.format;
      const rivals = tree.rivalsIn(lockfile.folder, ecosystem);
      if (rivals[0] !== lockfile) continue;
      const names = rivals.map(({ path }) => baseName(path));
      yield {
        at: startOfFile(lockfile.path),
        message: `${joinWords(names, 'and')} each lock this folder's ${ecosystem} dependencies.`,
        related: rivals.slice(1).map(({ path }) => ({ at: startOfFile(path), label: 'a competing lockfile' })),
        identity: names,
      };
    }
  },
});

/** How to describe a lockfile that the named tool would not install from; undefined if it would. */
function misfit({ path, format, contents }: Lockfile, tool: string, major: number): string | undefined {
  if (format.manager !== tool) return baseName(path);
  if (contents?.generation === 'berry' && major <= 1) return 'a yarn.lock of Yarn 2 or later';
  return contents?.generation === 'classic' && major > 1 ? 'a yarn.lock of Yarn 1' : undefined;
}

export const managerMismatch = defineRule({
  id: 'lockfile/manager-mismatch',
  severity: 'warn',
  summary: 'The packageManager field names a tool that did not write the lockfile',
  why: 'Corepack and setup actions run the named tool, which ignores or rewrites the lockfile, so the locked versions are not the ones installed.',
  remedy: 'Correct `packageManager`, or import the lockfile into the named tool and delete the old one.',
  details: 'Yarn 1 and later Yarn versions count as different tools. A folder with no lockfile is not reported.',
  examples: {
    bad: { 'package.json': json({ packageManager: 'pnpm@10.4.1' }), 'package-lock.json': packageLock({}) },
    good: { 'package.json': json({ packageManager: 'pnpm@10.4.1' }), 'pnpm-lock.yaml': EMPTY_PNPM_LOCK },
  },
  *check({ manifests, tree }) {
    for (const { folder, packageManager } of manifests) {
      const [named, tool, major] =
        /^\^?(npm|pnpm|yarn|bun)(?:@\^?(\d+)(?:\.\d+){0,2}|(?=@|$))/.exec(packageManager?.text ?? '') ?? [];
      if (!packageManager || named === undefined || tool === undefined) continue;
      const misfits = tree.lockfilesIn(folder, 'JavaScript').map((lockfile) => misfit(lockfile, tool, Number(major)));
      if (misfits.length === 0 || !misfits.every((description) => description !== undefined)) continue;
      yield {
        at: packageManager.span,
        message: `packageManager names ${named}, but this folder holds only ${joinWords(misfits, 'and')}.`,
        identity: [tool],
      };
    }
  },
});
