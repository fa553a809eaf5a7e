import { defineRule, exampleJob } from '../define-rule.js';
import { findEnabledVariables } from '../queries.js';

export const debugLogging = defineRule({
  id: 'workflow/debug-logging',
  severity: 'info',
  summary: 'Debug logging always on',
  why: 'Debug logs show evaluated expressions and the inputs of actions, and so can reveal values that are derived from secrets and not masked.',
  remedy: 'Remove the variable. When you need the detail, run the job again with debug logging.',
  examples: {
    bad: exampleJob('push', 'env:', '  ACTIONS_STEP_DEBUG: true', 'steps:', '  - run: make'),
    good: exampleJob('push', 'steps:', '  - run: make'),
  },
  tags: ['CWE-532'],
  *check(model) {
    for (const { owner, name, key } of findEnabledVariables(model, ['ACTIONS_STEP_DEBUG', 'ACTIONS_RUNNER_DEBUG']))
      yield { at: key, message: `${name} asks for debug detail in the log of every run.`, identity: [owner, name] };
  },
});
