import { invoke } from '../interpreter/calls.js';
import type { Machine, OutsideCall } from '../interpreter/machine.js';
import { argumentsOf, type Value } from '../interpreter/values.js';

export interface Use extends OutsideCall {
  readonly machine: Machine;
  /** The receiver of a method, then the arguments, so that `a.f(b)` and `f(a, b)` can share an operation. */
  readonly operands: readonly Value[];
  /** The first operand. */
  readonly subject: Value;
}

/** What a library function does. Undefined leaves the call to be treated as one of an unknown function. */
export type Operation = (use: Use) => Value | undefined;

/** Functions by their foreign path. */
export type Functions = readonly (readonly [RegExp, Operation])[];

export function callBack({ machine, site }: Use, callback: Value, ...values: Value[]): Value {
  return invoke(machine, callback, argumentsOf(...values), site);
}

/** The same operation with the first two operands the other way round. */
export function swapped(operation: Operation): Operation {
  return (use) => {
    const [first, second, ...rest] = use.operands;
    return first && second && operation({ ...use, subject: second, operands: [second, first, ...rest] });
  };
}

export function fromSecond(operation: Operation): Operation {
  return (use) => use.operands[1] && operation({ ...use, subject: use.operands[1], operands: use.operands.slice(1) });
}
