import { baseName } from '../../../core/paths.js';
import { joinWords } from '../../../core/wording.js';
import { defineLockfileRule, EMPTY_PNPM_LOCK, exampleJson, examplePackageLock } from '../define-rule.js';
import { JAVASCRIPT_PACKAGES } from '../languages/javascript.js';
import type { Lockfile } from '../types.js';

/** How to describe a lockfile that the named tool would not install from; undefined if it would. */
function describeMismatch({ path, ecosystem, contents }: Lockfile, tool: string, major: number): string | undefined {
  return ecosystem.manager === tool ? contents?.describeMismatch?.(major) : baseName(path);
}

export const managerMismatch = defineLockfileRule({
  id: 'lockfile/manager-mismatch',
  severity: 'warn',
  summary: 'Package manager mismatch',
  why: 'The `packageManager` field names a tool that did not write the lockfile. Corepack and setup actions run the named tool, which ignores or rewrites the lockfile, so the locked versions are not the ones installed.',
  remedy: 'Correct `packageManager`, or import the lockfile into the named tool and delete the old one.',
  details: 'Yarn 1 and later Yarn versions count as different tools. A folder with no lockfile is not reported.',
  examples: {
    bad: {
      'package.json': exampleJson({ packageManager: 'pnpm@10.4.1' }),
      'package-lock.json': examplePackageLock({}),
    },
    good: { 'package.json': exampleJson({ packageManager: 'pnpm@10.4.1' }), 'pnpm-lock.yaml': EMPTY_PNPM_LOCK },
  },
  *check({ manifests, index }) {
    for (const { folder, packageManager } of manifests) {
      const [named, tool, major] =
        /^\^?(npm|pnpm|yarn|bun)(?:@\^?(\d+)(?:\.\d+){0,2}|(?=@|$))/.exec(packageManager?.text ?? '') ?? [];
      if (!packageManager || named === undefined || tool === undefined) continue;
      const mismatches = index
        .lockfilesIn(folder, JAVASCRIPT_PACKAGES)
        .map((lockfile) => describeMismatch(lockfile, tool, Number(major)));
      if (mismatches.length === 0 || !mismatches.every((description) => description !== undefined)) continue;
      yield {
        at: packageManager,
        message: `packageManager names ${named}, but this folder holds only ${joinWords(mismatches, 'and')}.`,
        identity: [tool],
      };
    }
  },
});
