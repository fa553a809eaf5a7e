import { baseName } from '../../../core/paths.js';
import { defineLockfileRule, EMPTY_PNPM_LOCK, identifyUnreadFile } from '../define-rule.js';

export const mergeConflict = defineLockfileRule({
  id: 'lockfile/merge-conflict',
  severity: 'error',
  summary: 'Merge conflict in a lockfile',
  why: 'A frozen install fails, and any other install picks versions that nobody reviewed.',
  remedy: 'Take either side of the conflict, run the package manager to bring the file up to date, and commit it.',
  details:
    'Also covers [lockfiles whose packages are not read](../../reference/lockfiles.md#formats), such as `pubspec.lock`. ' +
    'Reported once, at the first marker. No other rule reads the file until the conflict is resolved, so it counts again in every change that edits the file.',
  examples: {
    bad: {
      'pnpm-lock.yaml': [
        '<<<<<<< HEAD',
        "lockfileVersion: '9.0'",
        '=======',
        "lockfileVersion: '6.0'",
        '>>>>>>> old\n',
      ].join('\n'),
    },
    good: { 'pnpm-lock.yaml': EMPTY_PNPM_LOCK },
  },
  *check({ lockfiles }) {
    for (const { path, error } of lockfiles) {
      if (error?.kind !== 'merge-conflict') continue;
      yield {
        at: error.at,
        message: `${baseName(path)} holds an unresolved merge conflict.`,
        ...identifyUnreadFile(error),
      };
    }
  },
});
