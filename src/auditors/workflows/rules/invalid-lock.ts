import { brief, defineRule, EXAMPLE_COMMIT, exampleUses } from '../define-rule.js';
import { LOCK_PATH } from '../model/actions-lock.js';
import { listRemoteReferences } from '../queries.js';

const withLock = (reference: string) => ({
  ...exampleUses(reference),
  [LOCK_PATH]: [
    'version: v0.0.3',
    'workflows:',
    '  .github/workflows/example.yml: [example/setup-tool@v2.1.0]',
    'dependencies:',
    '  example/setup-tool@v2.1.0:',
    '    ref: v2.1.0',
    `    commit: sha1-${EXAMPLE_COMMIT}`,
    '    owner_id: 1',
    '    repo_id: 2',
    '',
  ].join('\n'),
});

export const invalidLock = defineRule({
  id: 'workflow/invalid-lock',
  severity: 'error',
  summary: 'Invalid or outdated actions.lock',
  why: 'A lock that cannot be read pins nothing, though the workflows look as if it did. And a workflow that the lock lists may use only the actions that the lock holds.',
  remedy: 'Run `gh actions-lock`, and commit the lock with the workflows. If the lock is damaged, restore it first.',
  details:
    'It reads versions v0.0.1 to v0.0.3 of `.github/workflows/actions.lock`, and reports the first problem. A later version is a warning, and pins nothing here. Calls of reusable workflows and `docker://` images need no entry.',
  examples: { bad: withLock('example/setup-tool@v2.2.0'), good: withLock('example/setup-tool@v2.1.0') },
  tags: ['CWE-829'],
  *check(model) {
    const { problem, enforced } = model.lock;
    if (problem?.isNewer) {
      yield {
        at: problem.at,
        severity: 'warn',
        message: `The lock was not read, so no action counts as locked: ${problem.reason}.`,
        suggestion: 'Update ci-guard.',
        identity: ['version'],
      };
    } else if (problem) {
      yield { at: problem.at, message: `The lock pins nothing: ${problem.reason}.`, identity: [problem.reason] };
    }
    for (const { owner, uses } of listRemoteReferences(model)) {
      if (!enforced.has(uses) || enforced.get(uses)) continue;
      yield {
        at: uses.at,
        message: `${brief(uses.at.text)} is not in actions.lock, which must hold every action of a workflow that it lists.`,
        identity: [owner, uses.name],
      };
    }
  },
});
