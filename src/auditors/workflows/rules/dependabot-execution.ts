import { scalarAt } from '../../../syntax/document.js';
import { brief, defineRule, exampleDependabot } from '../define-rule.js';
import { listDependabotUpdates } from '../queries.js';

export const dependabotExecution = defineRule({
  id: 'workflow/dependabot-execution',
  severity: 'warn',
  summary: 'Code execution in Dependabot updates',
  why: 'A malicious release then runs while Dependabot resolves it, with the credentials for your private registries in reach.',
  remedy: 'Remove `insecure-external-code-execution`, or set it to `deny`.',
  examples: { bad: exampleDependabot('    insecure-external-code-execution: allow'), good: exampleDependabot() },
  zizmor: ['dependabot-execution'],
  tags: ['CWE-829'],
  *check(model) {
    for (const { node, ecosystem, identity } of listDependabotUpdates(model)) {
      const at = scalarAt(node, 'insecure-external-code-execution');
      if (at?.text === 'allow')
        yield {
          at,
          identity,
          message: `Dependabot may run code from ${brief(ecosystem)} dependencies while it updates them.`,
        };
    }
  },
});
