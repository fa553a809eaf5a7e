import { type Expression, parseCondition, subexpressions } from '../../../syntax/expression.js';
import type { Unit } from '../model/definitions.js';
import { remembered } from '../model/remembered.js';
import { evaluate, type Scope } from './evaluate.js';
import { type Guards, NEVER, OPEN } from './guards.js';
import { ifFalse, ifTrue } from './value.js';

export interface Gate {
  readonly whenTrue: Guards;
  readonly whenFalse: Guards;
  /** It calls `always()` or the like, so it does not wait for what came before to succeed. */
  readonly ignoresFailure: boolean;
}

const NO_GATE: Gate = { whenTrue: OPEN, whenFalse: NEVER, ignoresFailure: false };
const STATUS_FUNCTIONS = new Set(['always', 'cancelled', 'failure']);

const testsStatus = remembered((expression: Expression) =>
  subexpressions(expression).some((part) => part.kind === 'call' && STATUS_FUNCTIONS.has(part.name)),
);

export function gateOf({ condition }: Unit, scope: Scope): Gate {
  const test = condition && parseCondition(condition);
  if (!test) return NO_GATE;
  const value = evaluate(test, scope);

  return { whenTrue: ifTrue(value), whenFalse: ifFalse(value), ignoresFailure: testsStatus(test.expression) };
}
