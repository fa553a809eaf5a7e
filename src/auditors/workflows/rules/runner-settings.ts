import type { Hit } from '../../../core/rule.js';
import { yamlScalar } from '../../../syntax/yaml/tree.js';
import { isWrittenAs } from '../model/definitions.js';
import { defineRule } from './support/define.js';
import { exampleJob } from './support/examples.js';
import type { WorkflowModel } from './support/model.js';
import { variablesOf } from './support/queries.js';

function* switchedOn(model: WorkflowModel, names: readonly string[], effect: string): Generator<Hit> {
  for (const { owner, entry } of variablesOf(model)) {
    const name = entry.name.toUpperCase();
    if (names.includes(name) && isWrittenAs(yamlScalar(entry.value), true))
      yield { at: entry.key, message: `${name} ${effect}.`, identity: [owner, name] };
  }
}

const building = (...env: string[]) => exampleJob('push', ...env, 'steps:', '  - run: make');

export const insecureCommands = defineRule({
  id: 'workflow/insecure-commands',
  severity: 'warn',
  summary: 'Printed text can set variables and the path',
  why: 'With `ACTIONS_ALLOW_UNSECURE_COMMANDS`, the runner obeys `::set-env` and `::add-path` in any output, so whoever can get a line into the log can take over later steps.',
  remedy: 'Remove the variable, and write to `GITHUB_ENV` and `GITHUB_PATH` instead.',
  examples: { bad: building('env:', '  ACTIONS_ALLOW_UNSECURE_COMMANDS: true'), good: building() },
  zizmor: ['insecure-commands'],
  tags: ['CWE-77'],
  check: (model) =>
    switchedOn(
      model,
      ['ACTIONS_ALLOW_UNSECURE_COMMANDS'],
      'lets any line in the log change the environment of later steps',
    ),
});

export const debugLogging = defineRule({
  id: 'workflow/debug-logging',
  severity: 'info',
  summary: 'Debug logging is always on',
  why: 'Debug logs show evaluated expressions and the inputs of actions, and so can reveal values that are derived from secrets and not masked.',
  remedy: 'Remove the variable. When you need the detail, run the job again with debug logging.',
  examples: { bad: building('env:', '  ACTIONS_STEP_DEBUG: true'), good: building() },
  tags: ['CWE-532'],
  check: (model) =>
    switchedOn(model, ['ACTIONS_STEP_DEBUG', 'ACTIONS_RUNNER_DEBUG'], 'asks for debug detail in the log of every run'),
});
