import { scalarAt } from '../../../syntax/document.js';
import { brief, defineRule, exampleWorkflow } from '../define-rule.js';

const example = (...secrets: string[]) =>
  exampleWorkflow(
    'on: push',
    'jobs:',
    '  ship:',
    '    uses: example/pipelines/.github/workflows/ship.yml@v2',
    ...secrets,
  );

export const secretsInherit = defineRule({
  id: 'workflow/secrets-inherit',
  severity: 'warn',
  summary: 'Inherited secrets',
  why: 'Whoever can change the called workflow can read all of your secrets, including those that it has no use for.',
  remedy: 'Pass the secrets that it needs by name.',
  details:
    'Reported once for each repository that is called. It is info when the called workflow is in this repository.',
  examples: {
    bad: example('    secrets: inherit'),
    good: example('    secrets:', '      deploy-key: ${{ secrets.DEPLOY_KEY }}'),
  },
  zizmor: ['secrets-inherit'],
  tags: ['CWE-250'],
  *check({ jobs }) {
    for (const { node, owner, uses } of jobs) {
      const at = scalarAt(node, 'secrets');
      if (at?.text !== 'inherit' || !uses) continue;
      const isRemote = uses.kind === 'remote';
      yield {
        at,
        severity: isRemote ? 'warn' : 'info',
        message: `Job "${brief(owner)}" passes every secret to ${isRemote ? `a workflow in ${brief(uses.repository)}` : brief(uses.at.text)}.`,
        related: [{ at: uses.at, label: 'this workflow receives them' }],
        identity: [owner, isRemote ? uses.repository : ''],
        subject: isRemote ? { key: `secrets for ${uses.repository}`, label: 'also passes every secret' } : undefined,
      };
    }
  },
});
