import { brief, defineRule, EXAMPLE_COMMIT, exampleUses } from '../define-rule.js';
import { listOnlineReferences } from '../queries.js';

export const repoJacking = defineRule({
  id: 'workflow/repo-jacking',
  severity: 'error',
  online: true,
  summary: 'Repojacking',
  why: 'The account that this action is named after no longer exists. The name of a renamed or deleted account can be registered by anyone. Its new holder can create a repository of the same name, and your job then runs their code.',
  remedy: 'Use the action by its present name, or remove it.',
  details:
    'It fires even while GitHub redirects the old name. For an action that `actions.lock` pins it is a warning, since the lock records the owner’s id. It is silent on GitHub Enterprise Server and `ghe.com`, which do not know the accounts of github.com, and when no other request of the run succeeded.',
  examples: {
    bad: exampleUses('former-name/setup-tool@v2'),
    good: exampleUses(`example/setup-tool@${EXAMPLE_COMMIT} # v2.1.0`),
  },
  tags: ['CWE-829'],
  *check(model) {
    for (const { owner, uses, facts } of listOnlineReferences(model)) {
      if (!facts.ownerIsGone) continue;
      const isLocked = model.lock.pinned.has(uses);
      const risk = isLocked
        ? 'runs may fail, though the lock keeps out a new holder of the name'
        : 'someone else may be able to take the name';
      yield {
        at: uses.at,
        severity: isLocked ? 'warn' : 'error',
        message: `The owner of ${uses.repository} no longer exists, so ${risk}.`,
        suggestion: facts.movedTo && `The repository now belongs to ${brief(facts.movedTo)}. Use it by that name.`,
        identity: [owner, uses.name, ''],
      };
    }
  },
});
