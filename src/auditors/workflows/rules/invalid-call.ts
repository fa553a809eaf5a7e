import { memoize } from '../../../core/collections.js';
import type { Hit } from '../../../core/rule.js';
import { joinWords } from '../../../core/wording.js';
import {
  type DocumentNode,
  entriesAt,
  entryAt,
  type MapEntry,
  nodeAt,
  scalarAt,
  textAt,
} from '../../../syntax/document.js';
import { brief, defineRule, exampleWorkflow, identityPart } from '../define-rule.js';
import {
  type Definition,
  entriesByName,
  entryNamed,
  isWrittenAs,
  type JobOrStep,
  listJobsAndSteps,
  type Workflow,
} from '../model/definitions.js';
import type { WorkflowProject } from '../model/project.js';
import type { LocalUses } from '../model/uses.js';
import { checkEach, suggestName } from '../validity/names.js';
import { findCallSettings } from '../validity/properties.js';
import { isPlainBoolean, isComputed, isPlainNumber } from '../validity/structure.js';

interface Call {
  readonly unit: JobOrStep;
  readonly uses: LocalUses;
  readonly callee: Definition;
}

/** The runner itself takes these from the `with` of a Docker action. */
const DOCKER_INPUTS = new Set(['args', 'entrypoint']);

/** A call reports no more missing names than this, so that many calls of one long list cost little. */
const MAX_MISSING = 8;

const listRequired = memoize((declared: DocumentNode) =>
  entriesAt(declared).filter(
    ({ value }) => isWrittenAs(scalarAt(value, 'required'), true) && !nodeAt(value, 'default'),
  ),
);

const isCallable = memoize(({ triggers }: Workflow) => triggers.some(({ event }) => event === 'workflow_call'));

function findWrongType({ value }: MapEntry, declaration: MapEntry): string | undefined {
  const type = textAt(declaration.value, 'type');
  const scalar = scalarAt(value);
  if (!scalar || isComputed(scalar)) return undefined;
  return (type === 'boolean' && !isPlainBoolean(scalar)) || (type === 'number' && !isPlainNumber(scalar))
    ? type
    : undefined;
}

function* checkArguments(
  { unit, uses, callee }: Call,
  noun: 'input' | 'secret',
  given: DocumentNode | undefined,
  declared: DocumentNode | undefined,
): Generator<Hit> {
  // `secrets: inherit` and computed names may pass anything.
  if (scalarAt(given) || entriesAt(given).some(({ key }) => isComputed(key))) return;
  const target = brief(uses.at.text);
  const isDocker = textAt(callee.root, 'runs', 'using') === 'docker';
  // The runner only logs an action's wrong inputs.
  const severity = callee.kind === 'workflow' ? 'error' : 'warn';
  const identify = (name: string) => [unit.owner, identityPart(uses.at.text), noun, identityPart(name)];

  for (const entry of entriesAt(given)) {
    const { name, key, value } = entry;
    const declaration = entryNamed(declared, name.toLowerCase());
    const type = declaration && callee.kind === 'workflow' && findWrongType(entry, declaration);
    if (type) {
      yield {
        at: value,
        message: `The input "${brief(name)}" of ${target} takes a ${type}.`,
        identity: identify(name),
      };
    } else if (!declaration && !(isDocker && DOCKER_INPUTS.has(name))) {
      const suggestion = declared && suggestName(name, entriesByName(declared));
      yield {
        at: key,
        severity,
        message: `${target} has no ${noun} "${brief(name)}".`,
        suggestion,
        identity: identify(name),
      };
    }
  }

  const missing: string[] = [];
  for (const { name } of declared ? listRequired(declared) : []) {
    if (!entryNamed(given, name.toLowerCase()) && missing.push(name) === MAX_MISSING) break;
  }
  if (missing.length === 0) return;
  const names = joinWords(
    missing.map((name) => `"${brief(name)}"`),
    'and',
  );
  yield {
    // Inputs and secrets are reported at different places, since a place has only one finding.
    at: (noun === 'secret' ? (entryAt(unit.node, 'secrets') ?? entryAt(unit.node, 'uses'))?.key : undefined) ?? uses.at,
    severity,
    message: `This call lacks the required ${missing.length > 1 ? `${noun}s` : noun} ${names} of ${target}.`,
    identity: identify(''),
  };
}

function* checkCall(call: Call): Generator<Hit> {
  const { unit, uses, callee } = call;
  if (callee.kind === 'action') {
    yield* checkArguments(call, 'input', unit.with, nodeAt(callee.root, 'inputs'));
  } else if (isCallable(callee)) {
    const settings = findCallSettings(callee);
    yield* checkArguments(call, 'input', unit.with, nodeAt(settings, 'inputs'));
    yield* checkArguments(call, 'secret', nodeAt(unit.node, 'secrets'), nodeAt(settings, 'secrets'));
  } else {
    yield {
      at: uses.at,
      message: `${brief(uses.at.text)} cannot be called, since it has no "workflow_call" trigger.`,
      suggestion: 'Add `workflow_call` to its `on`.',
      identity: [unit.owner, identityPart(uses.at.text), 'trigger'],
    };
  }
}

function* checkDefinition(definition: Definition, { callees, missingCallees }: WorkflowProject): Generator<Hit> {
  for (const unit of listJobsAndSteps(definition)) {
    const { uses, owner } = unit;
    const isJob = 'steps' in unit;
    if (uses?.kind !== 'local' || isComputed(uses.at) || (unit.disabled && !isJob)) continue;
    const callee = callees.get(uses);
    if (callee) yield* checkCall({ unit, uses, callee });
    // An action elsewhere in the workspace is often one that an earlier step checks out or writes.
    else if (missingCallees.has(uses) && (isJob || !uses.fromWorkspace || uses.path?.startsWith('.github/'))) {
      yield {
        at: uses.at,
        severity: isJob ? 'error' : 'warn',
        message: `This repository has no ${isJob ? 'workflow' : 'action'} at ${brief(uses.at.text)}.`,
        suggestion: 'Correct the path, which starts at the repository’s root.',
        identity: [owner, identityPart(uses.at.text), 'missing'],
      };
    }
  }
}

const exampleCall = (input: string) => ({
  ...exampleWorkflow(
    'on: push',
    'jobs:',
    '  ship:',
    '    uses: ./.github/workflows/ship.yml',
    `    with: { ${input}: live }`,
  ),
  '.github/workflows/ship.yml': [
    'on:',
    '  workflow_call:',
    '    inputs:',
    '      stage: { type: string }',
    'jobs:',
    '  ship:',
    '    runs-on: ubuntu-latest',
    '    steps:',
    '      - run: make ship\n',
  ].join('\n'),
});

export const invalidCall = defineRule({
  id: 'workflow/invalid-call',
  severity: 'error',
  summary: 'Invalid call of a local workflow or action',
  why: 'GitHub refuses a workflow that calls a missing one, or gives it other inputs or secrets than it declares. An action runs on, without the value that was meant for it.',
  remedy: 'Pass what the called file declares, or declare it there.',
  details:
    'Mistakes in the call of an action are warnings. A missing action is reported only under `.github/` or as `$/`, since an earlier step may put one elsewhere.',
  examples: { bad: exampleCall('stages'), good: exampleCall('stage') },
  check: (model) => checkEach(model, (definition) => checkDefinition(definition, model)),
});
