import { baseName } from '../../../core/paths.js';
import { defineLockfileRule, examplePackageLock, identifyUnreadFile } from '../define-rule.js';

export const invalidLockfile = defineLockfileRule({
  id: 'lockfile/invalid-lockfile',
  severity: 'error',
  summary: 'Invalid lockfile',
  why: 'The package manager either stops or ignores the file and installs other versions. Nothing in it can be audited.',
  remedy: 'Restore the file from version control, then let the package manager update it.',
  details:
    'Also fires on a file that parses but that its package manager refuses: a repeated key or a missing entry in ' +
    '`pnpm-lock.yaml`, or an entry with no version or resolution. A byte-order mark, CRLF, other formatting, unknown ' +
    'fields and a newer format version are accepted.',
  examples: {
    bad: { 'package-lock.json': '{\n  "lockfileVersion": 3,\n  "packages": {\n' },
    good: { 'package-lock.json': examplePackageLock({}) },
  },
  *check({ lockfiles }) {
    for (const { path, format, error, contents } of lockfiles) {
      if (error?.kind !== 'invalid') continue;
      yield {
        at: error.at,
        message: `${baseName(path)} is not a valid lockfile: ${error.message}.`,
        suggestion: `Restore the file from version control, then run \`${format.refresh}\`.`,
        ...(contents ? { identity: [] } : identifyUnreadFile(error)),
      };
    }
  },
});
