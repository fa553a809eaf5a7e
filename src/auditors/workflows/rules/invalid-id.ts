import type { Hit } from '../../../core/rule.js';
import { scalarAt, type ScalarNode } from '../../../syntax/document.js';
import { brief, defineRule, exampleSteps, identityPart } from '../define-rule.js';
import type { Definition, Step } from '../model/definitions.js';
import { checkEach } from '../validity/names.js';
import { checkStructure, isComputed } from '../validity/structure.js';

const ID = /^(?!__)[a-z_][\w-]{0,99}$/i;

function* checkSpelling(at: ScalarNode, owner: string): Generator<Hit> {
  if (ID.test(at.text) || isComputed(at)) return;
  yield {
    at,
    message: `"${brief(at.text)}" is not a valid id.`,
    suggestion: 'Use at most 100 letters, digits, `-` and `_`, and start with a letter or a single `_`.',
    identity: [owner, identityPart(at.text)],
  };
}

function* checkSteps(steps: readonly Step[]): Generator<Hit> {
  const seen = new Map<string, ScalarNode>();
  for (const { node, owner } of steps) {
    const at = scalarAt(node, 'id');
    if (!at?.text) continue;
    yield* checkSpelling(at, owner);
    const first = seen.get(at.text.toLowerCase());
    if (!first) seen.set(at.text.toLowerCase(), at);
    else {
      yield {
        at,
        message: `An earlier step already has the id "${brief(first.text)}".`,
        related: [{ at: first, label: 'first used here' }],
        identity: [owner, identityPart(at.text), 'repeated'],
      };
    }
  }
}

function* checkDefinition(definition: Definition): Generator<Hit> {
  yield* checkStructure(definition).repeatedKeys;
  if (definition.kind === 'action') yield* checkSteps(definition.steps);
  else {
    for (const { key, owner, steps } of definition.jobs) {
      yield* checkSpelling(key, owner);
      yield* checkSteps(steps);
    }
  }
}

export const invalidId = defineRule({
  id: 'workflow/invalid-id',
  severity: 'error',
  summary: 'Repeated or malformed id',
  why: 'GitHub refuses a file in which two jobs, two steps of a job, or two inputs or variables have one name, whatever its case. It also refuses an id with a space or a dot.',
  remedy: 'Give each a name of its own.',
  examples: {
    bad: exampleSteps('push', '- { id: build, run: make }', '- { id: build, run: make docs }'),
    good: exampleSteps('push', '- { id: build, run: make }', '- { id: docs, run: make docs }'),
  },
  check: (model) => checkEach(model, checkDefinition),
});
