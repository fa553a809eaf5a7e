import { abbreviateCommit, defineRule, EXAMPLE_COMMIT, exampleUses } from '../define-rule.js';
import { applyLock } from '../model/actions-lock.js';
import { listOnlineReferences } from '../queries.js';

const FORK_COMMIT = 'fedcba9876543210fedcba9876543210fedcba98';

export const impostorCommit = defineRule({
  id: 'workflow/impostor-commit',
  severity: 'error',
  online: true,
  summary: 'Impostor commit',
  why: 'GitHub serves the commits of every fork under the name of the parent. A pin that reads as a trusted action can therefore run code that anyone pushed to a fork.',
  remedy:
    'Pin the commit of one of the action’s releases. If you cannot tell where this commit came from, replace the secrets that the job could read.',
  details:
    'It fires only when every branch and tag has been ruled out. The id of an annotated tag counts as the commit that it leads to. A commit whose branch was deleted or rewritten cannot be told from a fork’s, and is reported too. dtolnay/rust-toolchain rewrites `stable` and its version branches, so pin a commit of its `master`.',
  examples: {
    bad: exampleUses(`example/setup-tool@${FORK_COMMIT} # v2.1.0`),
    good: exampleUses(`example/setup-tool@${EXAMPLE_COMMIT} # v2.1.0`),
  },
  zizmor: ['impostor-commit'],
  tags: ['CWE-829'],
  *check(model) {
    for (const { owner, uses, facts } of listOnlineReferences(model)) {
      if (!facts.impostor) continue;
      const { at, name, repository, ref } = applyLock(uses, model.lock);
      yield {
        at,
        message: `No branch or tag of ${repository} holds the commit ${abbreviateCommit(ref)}, so it comes from a fork or from a branch that is gone.`,
        identity: [owner, name, ''],
        privateIdentity: `${repository}@${ref.toLowerCase()}`,
      };
    }
  },
});
