import { invoke } from '../interpreter/calls.js';
import type { Evaluator, ExternalCall } from '../interpreter/machine.js';
import { toArguments, type Value } from '../interpreter/values.js';

export interface LibraryCall extends ExternalCall {
  readonly evaluator: Evaluator;
  /** The receiver of a method, then the arguments, so that `a.f(b)` and `f(a, b)` can share an operation. */
  readonly operands: readonly Value[];
  /** The first operand. */
  readonly subject: Value;
}

/** What a library function does. Undefined leaves the call to be treated as one of an unknown function. */
export type Operation = (call: LibraryCall) => Value | undefined;

/** Functions by their foreign path. */
export type OperationTable = readonly (readonly [RegExp, Operation])[];

export function callBack({ evaluator, site }: LibraryCall, callback: Value, ...values: Value[]): Value {
  return invoke(evaluator, callback, toArguments(...values), site);
}

/** The same operation with the first two operands the other way round. */
export function swapped(operation: Operation): Operation {
  return (call) => {
    const [first, second, ...rest] = call.operands;
    return first && second && operation({ ...call, subject: second, operands: [second, first, ...rest] });
  };
}

export function fromSecond(operation: Operation): Operation {
  return (call) =>
    call.operands[1] && operation({ ...call, subject: call.operands[1], operands: call.operands.slice(1) });
}
