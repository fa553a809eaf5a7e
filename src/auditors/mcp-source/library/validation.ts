import { invoke } from '../interpreter/calls.js';
import { alternatives, choose } from '../interpreter/choice.js';
import { listInputs } from '../interpreter/inspect.js';
import type { CallSite, Evaluator } from '../interpreter/machine.js';
import { append } from '../interpreter/members.js';
import { force } from '../interpreter/scope.js';
import { splitOnTruth } from '../interpreter/truth.js';
import {
  FALSE,
  isInput,
  makeTable,
  makeTaint,
  type Origin,
  toArguments,
  TRUE,
  UNKNOWN,
  type Value,
} from '../interpreter/values.js';
import type { Operation } from './operation.js';
import { readSchema, type Schema } from './schema.js';

/** Records what the schema promises as facts about the input. Refinements are run only where there is a `site`. */
export function enforce(evaluator: Evaluator, origin: Origin, schema: Schema, site?: CallSite): void {
  evaluator.addGuards([origin], schema.guards);
  if (schema.hasMaximum) origin.seen.add('bounded');
  for (const [name, part] of schema.parts) enforce(evaluator, origin.part(name), part, site);
  if (!site) return;
  for (const refinement of schema.refinements ?? []) {
    const { facts } = evaluator.run;
    const result = invoke(evaluator, refinement, toArguments(makeTaint(origin)), site);
    evaluator.run.exit = undefined;
    evaluator.run.facts = splitOnTruth(evaluator, result).yes ?? facts;
  }
}

export function conform(evaluator: Evaluator, data: Value, schema: Schema, site?: CallSite): void {
  for (const single of alternatives(data)) {
    if (single.kind === 'taint' && single.origin.source === 'input') {
      single.origin.seen.add('parsed');
      enforce(evaluator, single.origin, schema, site);
    } else if (single.kind === 'table') {
      for (const [name, part] of schema.parts) {
        const cell = single.fields.get(name);
        if (cell) conform(evaluator, force(cell), part, site);
      }
      for (const spread of single.spread) conform(evaluator, spread, schema, site);
    }
  }
}

/** A schema's method that gives the data back, or throws. */
export const parse: Operation = ({ evaluator, receiver, subject, site }) => {
  conform(evaluator, subject, readSchema(evaluator, receiver?.kind === 'table' ? receiver.type : receiver), site);
  return subject;
};

export const tryParse: Operation = (call) => {
  const { run } = call.evaluator;
  const before = run.facts;
  const data = parse(call) ?? UNKNOWN;
  const parsed = {
    value: makeTable([
      ['success', TRUE],
      ['data', data],
    ]),
    facts: run.facts,
  };
  run.facts = before;
  return choose([
    parsed,
    {
      value: makeTable([
        ['success', FALSE],
        ['error', UNKNOWN],
      ]),
      facts: before,
    },
  ]);
};

/** Takes encoded data, then the struct or map to fill. */
export const decodeInto: Operation = ({ evaluator, subject, operands: [, target] }) => {
  const inputs = listInputs(subject).map((taint) => ({ ...taint, shape: undefined }));
  for (const table of alternatives(target).filter((single) => single.kind === 'table')) {
    append(evaluator, table.spread, inputs);
    for (const input of inputs) conform(evaluator, input, readSchema(evaluator, table.type));
  }
  return UNKNOWN;
};

/** Input comes from JSON, so it is never an instance of a class that a library imports. */
export const isInstance: Operation = ({ subject, operands: [, type] }) => {
  const isData = alternatives(subject).every(
    (value) => value.kind === 'text' || (isInput(value) && value.shape !== 'path'),
  );
  const isLibraryClass = type?.kind === 'external' && /^(?!typing|collections|pydantic|pathlib)\w+\./.test(type.path);
  return isData && isLibraryClass ? FALSE : UNKNOWN;
};
