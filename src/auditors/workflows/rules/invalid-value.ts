import type { Hit } from '../../../core/rule.js';
import { didYouMean } from '../../../core/wording.js';
import {
  type DocumentNode,
  entriesAt,
  entryAt,
  itemTextsAt,
  nodeAt,
  scalarAt,
  textAt,
} from '../../../syntax/document.js';
import { brief, defineRule, exampleJob, identityPart } from '../define-rule.js';
import { type Definition, type JobOrStep, listJobsAndSteps, type Workflow } from '../model/definitions.js';
import { checkEach } from '../validity/names.js';
import { checkStructure, isComputed } from '../validity/structure.js';

// The schema gives each value's kind. The checks here are of what it cannot say.

const SHELLS = ['bash', 'sh', 'pwsh', 'powershell', 'cmd', 'python'];
const REMOTE_ACTION = /^[^/@\s]+\/[^@]+@[^@]+$/;
const WORKFLOW_CALL = /^(?:[.$]\/[^@]+\.ya?ml|[\w-][^/@]*\/[^/@]+\/[^@]+\.ya?ml@.+)$/;
const MAX_DISPATCH_INPUTS = 25;

function* checkShell(holder: DocumentNode | undefined, owner: string): Generator<Hit> {
  const at = scalarAt(holder, 'shell');
  if (!at?.text || isComputed(at) || at.text.includes('{0}') || SHELLS.includes(at.text.trim().toLowerCase())) return;
  yield {
    at,
    severity: 'warn',
    message: `"${brief(at.text)}" is not a built-in shell, and has no {0} to stand for the script.`,
    suggestion: `Use one of ${SHELLS.join(', ')}, or put \`{0}\` after the command.`,
    identity: [owner, 'shell'],
  };
}

function* checkUnit(unit: JobOrStep): Generator<Hit> {
  const { node, owner, uses } = unit;
  const isJob = 'steps' in unit;
  yield* checkShell(isJob ? nodeAt(node, 'defaults', 'run') : node, owner);
  const text = uses?.at.text.trim();
  if (!uses || !text || isComputed(uses.at)) return;
  if (isJob ? WORKFLOW_CALL.test(text) : uses.kind !== 'remote' || REMOTE_ACTION.test(text)) return;
  yield {
    at: uses.at,
    message: `"${brief(text)}" is not a reference to ${isJob ? 'a workflow' : 'an action'}.`,
    suggestion: isJob
      ? 'Write `owner/repository/.github/workflows/name.yml@ref` or `./.github/workflows/name.yml`.'
      : 'Write `owner/repository@ref`, `./folder` or `docker://image`.',
    identity: [owner, 'uses', identityPart(text.split('@')[0] ?? '')],
  };
}

function* checkDispatchInputs({ root }: Workflow): Generator<Hit> {
  const inputs = entryAt(nodeAt(root, 'on', 'workflow_dispatch'), 'inputs');
  const entries = entriesAt(inputs?.value);
  if (inputs && entries.length > MAX_DISPATCH_INPUTS) {
    const message = `"workflow_dispatch" has ${entries.length} inputs, and GitHub allows ${MAX_DISPATCH_INPUTS}.`;
    yield {
      at: inputs.key,
      severity: 'warn',
      message,
      suggestion: 'Remove or combine some.',
      identity: ['', 'inputs'],
    };
  }
  for (const { name, value } of entries) {
    const at = scalarAt(value, 'default');
    const options = itemTextsAt(value, 'options');
    if (!at?.text || textAt(value, 'type') !== 'choice' || options.length === 0 || options.includes(at.text)) continue;
    yield {
      at,
      severity: 'warn',
      message: `The default of "${brief(name)}" is not one of its options.`,
      suggestion: didYouMean(at.text, options),
      identity: ['', identityPart(name), 'default'],
    };
  }
}

function* checkDefinition(definition: Definition): Generator<Hit> {
  yield* checkStructure(definition).invalidValues;
  for (const unit of listJobsAndSteps(definition)) yield* checkUnit(unit);
  if (definition.kind === 'action') return;
  yield* checkShell(nodeAt(definition.root, 'defaults', 'run'), '');
  yield* checkDispatchInputs(definition);
}

export const invalidValue = defineRule({
  id: 'workflow/invalid-value',
  severity: 'error',
  summary: 'Invalid value',
  why: 'GitHub refuses a file with a value of the wrong kind, such as an empty `env:`, a quoted number or a `uses:` with no ref, so the checks in it stop running.',
  remedy: 'Give the key a value of the kind that it takes, or remove the key.',
  details:
    'In the settings of an event, where GitHub passes over many mistakes, it is a warning. So are an unknown shell, an unknown word that is no near miss of a known one, and too many inputs.',
  examples: {
    bad: exampleJob('push', 'timeout-minutes: 10m', 'steps:', '  - run: make'),
    good: exampleJob('push', 'timeout-minutes: 10', 'steps:', '  - run: make'),
  },
  check: (model) => checkEach(model, checkDefinition),
});
