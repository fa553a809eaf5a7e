import { defineRule, exampleJob } from '../define-rule.js';
import { findEnabledVariables } from '../queries.js';

export const insecureCommands = defineRule({
  id: 'workflow/insecure-commands',
  severity: 'warn',
  summary: 'Insecure workflow commands enabled',
  why: 'With `ACTIONS_ALLOW_UNSECURE_COMMANDS`, the runner obeys `::set-env` and `::add-path` in any output, so whoever can get a line into the log can take over later steps.',
  remedy: 'Remove the variable, and write to `GITHUB_ENV` and `GITHUB_PATH` instead.',
  examples: {
    bad: exampleJob('push', 'env:', '  ACTIONS_ALLOW_UNSECURE_COMMANDS: true', 'steps:', '  - run: make'),
    good: exampleJob('push', 'steps:', '  - run: make'),
  },
  zizmor: ['insecure-commands'],
  tags: ['CWE-77'],
  *check(model) {
    for (const { owner, name, key } of findEnabledVariables(model, ['ACTIONS_ALLOW_UNSECURE_COMMANDS']))
      yield {
        at: key,
        message: `${name} lets any line in the log change the environment of later steps.`,
        identity: [owner, name],
      };
  },
});
