import { customRuleId, type SecretPattern } from '../../../core/config.js';
import { defineLeakRule } from '../model.js';

/** One rule for each id under `secretPatterns`. A policy and a config may both use an id, and then share its rule. */
export function defineCustomRules(patterns: readonly SecretPattern[]) {
  // The description is a repository's text, so it goes only into messages, which are redacted and never read as Markdown.
  return Array.from(new Set(patterns.map(({ id }) => id)), (id) =>
    defineLeakRule({
      id: customRuleId(id),
      summary: `Secret in the format ${id}`,
      why: 'The config or the policy lists this format under `secretPatterns`. Every clone keeps the value, even after a later commit removes it.',
      remedy: 'Revoke it first, at the service that issued it. Then keep its replacement in a secret store.',
      details:
        'A random value of 16 or more characters is an error anywhere, in tests and manuals too. Any other is an error in a deployment and in code, a warning in tests and data, and a note in samples. One that shows signs of being made up is at most a warning.',
      examples: {
        bad: { 'deploy.sh': `export TOKEN="<a value that fits ${id}>"\n` },
        good: { 'deploy.sh': 'export TOKEN="$(cat /run/secrets/token)"\n' },
      },
      tags: ['CWE-798'],
    }),
  );
}
