import { invoke } from '../interpreter/calls.js';
import { alternatives, choose } from '../interpreter/choice.js';
import { inputsOf } from '../interpreter/inspect.js';
import type { Machine, Site } from '../interpreter/machine.js';
import { append } from '../interpreter/members.js';
import { settled } from '../interpreter/scope.js';
import { split } from '../interpreter/truth.js';
import {
  argumentsOf,
  FALSE,
  isInput,
  type Origin,
  tableOf,
  taintOf,
  TRUE,
  UNKNOWN,
  type Value,
} from '../interpreter/values.js';
import type { Operation } from './operation.js';
import { type Schema, schemaOf } from './schema.js';

/** Records what the schema promises as facts about the input. Refinements are run only where there is a `site`. */
export function enforce(machine: Machine, origin: Origin, schema: Schema, site?: Site): void {
  machine.learn([origin], schema.guards);
  if (schema.hasMaximum) origin.seen.add('bounded');
  for (const [name, part] of schema.parts) enforce(machine, origin.part(name), part, site);
  if (!site) return;
  for (const refinement of schema.refinements ?? []) {
    const { facts } = machine.run;
    const result = invoke(machine, refinement, argumentsOf(taintOf(origin)), site);
    machine.run.exit = undefined;
    machine.run.facts = split(machine, result).yes ?? facts;
  }
}

export function conform(machine: Machine, data: Value, schema: Schema, site?: Site): void {
  for (const single of alternatives(data)) {
    if (single.kind === 'taint' && single.origin.source === 'input') {
      single.origin.seen.add('parsed');
      enforce(machine, single.origin, schema, site);
    } else if (single.kind === 'table') {
      for (const [name, part] of schema.parts) {
        const cell = single.fields.get(name);
        if (cell) conform(machine, settled(cell), part, site);
      }
      for (const spread of single.spread) conform(machine, spread, schema, site);
    }
  }
}

/** A schema's method that gives the data back, or throws. */
export const parse: Operation = ({ machine, receiver, subject, site }) => {
  conform(machine, subject, schemaOf(machine, receiver?.kind === 'table' ? receiver.type : receiver), site);
  return subject;
};

export const tryParse: Operation = (use) => {
  const { run } = use.machine;
  const before = run.facts;
  const data = parse(use) ?? UNKNOWN;
  const parsed = {
    value: tableOf([
      ['success', TRUE],
      ['data', data],
    ]),
    facts: run.facts,
  };
  run.facts = before;
  return choose([
    parsed,
    {
      value: tableOf([
        ['success', FALSE],
        ['error', UNKNOWN],
      ]),
      facts: before,
    },
  ]);
};

/** Takes encoded data, then the struct or map to fill. */
export const decodeInto: Operation = ({ machine, subject, operands: [, target] }) => {
  const inputs = inputsOf(subject).map((taint) => ({ ...taint, shape: undefined }));
  for (const table of alternatives(target).filter((single) => single.kind === 'table')) {
    append(machine, table.spread, inputs);
    for (const input of inputs) conform(machine, input, schemaOf(machine, table.type));
  }
  return UNKNOWN;
};

/** Input comes from JSON, so it is never an instance of a class that a library imports. */
export const isInstance: Operation = ({ subject, operands: [, type] }) => {
  const isData = alternatives(subject).every(
    (value) => value.kind === 'text' || (isInput(value) && value.shape !== 'path'),
  );
  const isLibraryClass = type?.kind === 'foreign' && /^(?!typing|collections|pydantic|pathlib)\w+\./.test(type.path);
  return isData && isLibraryClass ? FALSE : UNKNOWN;
};
