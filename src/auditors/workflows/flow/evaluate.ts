import { ANY_KEY, type Expression, findInterpolations, type Interpolation } from '../../../syntax/expression.js';
import type { YamlNode, YamlScalar } from '../../../syntax/yaml/tree.js';
import { contains, equals, hasAffix } from './comparisons.js';
import { both, either, NEVER, OPEN } from './guards.js';
import { deserialised, serialised } from './json.js';
import { mergeOrigins, readAt } from './origin.js';
import {
  allOrigins,
  arrayOf,
  carrying,
  concat,
  constant,
  guarded,
  HOLE,
  ifFalse,
  ifTrue,
  isConstant,
  mapOrigins,
  memberOf,
  objectOf,
  outcome,
  SAFE,
  textOf,
  union,
  type Value,
} from './value.js';

/** The contexts by name. One that is absent is taken to be safe. */
export type Scope = (context: string) => Value | undefined;

const SAFE_FUNCTIONS = new Set(['hashfiles', 'success', 'failure', 'cancelled', 'always']);

const negated = (value: Value) => outcome(ifFalse(value), ifTrue(value));

/** `a && b` is `a` only when that is falsy, which is harmless. */
function and(a: Value, b: Value): Value {
  const passed = ifTrue(a);
  if (passed.length === 0) return isConstant(a) ? constant(a.known) : constant(false);
  const whenFalse = either(ifFalse(a), ifFalse(b));
  const result = ifFalse(a).length === 0 ? b : union([b, constant(null)]);
  return { ...guarded(result, passed), whenTrue: both(passed, ifTrue(b)), whenFalse };
}

function or(a: Value, b: Value): Value {
  const failed = ifFalse(a);
  if (failed.length === 0) return a;
  if (ifTrue(a).length === 0)
    return a.origins.length === 0 ? b : { ...b, origins: mergeOrigins([b.origins, a.origins]) };
  const truthy = a.options ? { ...a, options: a.options.filter(Boolean) } : a;
  const whenTrue = either(ifTrue(a), both(failed, ifTrue(b)));
  return { ...union([truthy, guarded(b, failed)]), whenTrue, whenFalse: both(failed, ifFalse(b)) };
}

function format([template = SAFE, ...values]: readonly Value[], site: Interpolation): Value {
  if (!isConstant(template)) return carrying(mergeOrigins([template, ...values].map(({ origins }) => origins)));
  const pieces = textOf(template)
    .split(/(\{\{|\}\}|\{\d{1,3}\})/)
    .map((piece, position) => {
      if (position % 2 === 0) return constant(piece);
      return piece.length === 2 ? constant(piece.charAt(0)) : (values[Number(piece.slice(1, -1))] ?? SAFE);
    });
  return concat(pieces, site);
}

/** `case(test, result, test, result, …, default)`. */
function choose(operands: readonly Value[]): Value {
  const results: Value[] = [];
  let reached = OPEN;
  for (let index = 0; index < operands.length; index += 2) {
    const [test = SAFE, result] = [operands[index], operands[index + 1]];
    const chosen = result ? both(reached, ifTrue(test)) : reached;
    if (chosen.length > 0) results.push(guarded(result ?? test, chosen));
    reached = result ? both(reached, ifFalse(test)) : NEVER;
  }
  return union(results);
}

function call(name: string, operands: readonly Value[], site: Interpolation): Value {
  const [first = SAFE, second = SAFE] = operands;
  switch (name) {
    case 'contains':
      return contains(first, second);
    case 'startswith':
    case 'endswith':
      return hasAffix(name, first, second);
    case 'format':
      return format(operands, site);
    case 'case':
      return choose(operands);
    case 'tojson':
      return {
        ...serialised(first),
        field: first.field?.includes('.labels') ? `${first.field}.${ANY_KEY}` : undefined,
      };
    case 'fromjson':
      return deserialised(first);
    case 'join': {
      const origins = mergeOrigins([first.origins, memberOf(first, ANY_KEY).origins, second.origins]);
      return { known: HOLE, origins, field: first.field };
    }
    default:
      return SAFE_FUNCTIONS.has(name) ? SAFE : carrying(mergeOrigins(operands.map(allOrigins)));
  }
}

function evaluateIn(expression: Expression, scope: Scope, site: Interpolation): Value {
  if (expression.kind === 'literal') return constant(expression.value);
  if (expression.kind === 'context') return scope(expression.name) ?? SAFE;
  if (expression.kind === 'member') return memberOf(evaluateIn(expression.of, scope, site), expression.key);
  const operands = expression.operands.map((operand) => evaluateIn(operand, scope, site));
  const [first = SAFE, second = SAFE] = operands;
  switch (expression.kind) {
    case 'not':
      return negated(first);
    case 'and':
      return operands.reduce(and);
    case 'or':
      return operands.reduce(or);
    case 'compare':
      if (expression.operator === '==') return equals(first, second);
      return expression.operator === '!=' ? negated(equals(first, second)) : SAFE;
    case 'call':
      return call(expression.name, operands, site);
    case 'unparsed':
      return carrying(mergeOrigins(operands.map(allOrigins)));
  }
}

export function evaluate(interpolation: Interpolation, scope: Scope): Value {
  const value = evaluateIn(interpolation.expression, scope, interpolation);
  return mapOrigins(value, (origin) => readAt(origin, interpolation));
}

const BOOLEAN = /^(?:true|false)$/i;

/** A scalar with its expressions replaced. One that is a single expression keeps that expression's type. */
export function evaluateScalar(scalar: YamlScalar, scope: Scope): Value {
  const { text, style } = scalar;
  const interpolations = findInterpolations(scalar);
  const [first] = interpolations;
  if (!first) return constant(style === 'plain' && BOOLEAN.test(text) ? text.toLowerCase() === 'true' : text);
  if (first.end - first.start === text.trim().length) return evaluate(first, scope);
  const pieces = interpolations.flatMap((interpolation, index) => [
    constant(text.slice(interpolations[index - 1]?.end ?? 0, interpolation.start)),
    evaluate(interpolation, scope),
  ]);
  return concat([...pieces, constant(text.slice(interpolations.at(-1)?.end))], scalar);
}

export function evaluateNode(node: YamlNode, scope: Scope): Value {
  if (node.kind === 'scalar') return evaluateScalar(node, scope);
  if (node.kind === 'seq') return arrayOf(node.items.map((item) => evaluateNode(item, scope)));
  return objectOf(new Map(node.entries.map(({ name, value }) => [name.toLowerCase(), evaluateNode(value, scope)])));
}
