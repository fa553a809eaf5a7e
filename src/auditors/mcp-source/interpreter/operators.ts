import type { Span } from '../../../core/source-file.js';
import type { Operator } from '../form/form.js';
import { alternatives, choose, listOptions, type Outcome, union } from './choice.js';
import { assume, withGuards } from './facts.js';
import { GUARD, holds } from './guards.js';
import { findField, knownString, knownStrings, listInputs, listTaints } from './inspect.js';
import type { Evaluator } from './machine.js';
import { fitToLimit } from './members.js';
import { testSubstring } from './text-tests.js';
import { concatenate, formatText, joinPath, keepTaints } from './text.js';
import { inputOrigins, negate, noteHostCheck, testInput, testResult } from './truth.js';
import { constant, isNothing, makeList, type Single, type Taint, UNKNOWN, type Value } from './values.js';

const MAX_COMPARISONS = 2000;

/** A number can reach no sink, but what it was computed from still matters to other rules. */
export function asNumber(value: Value): Value {
  return keepTaints(value, (taint) => ({ ...taint, shape: 'number', guards: taint.guards | GUARD.everySink }));
}

const isText = (value: Single): boolean => value.kind === 'text' || knownString(value) !== undefined;
const isNumeric = (value: Single): boolean =>
  value.kind === 'constant' ? typeof value.value === 'number' : value.kind === 'taint' && value.shape === 'number';
const isEmpty = (value: Single): boolean => value.kind === 'constant' && (value.value === '' || !value.value);

function compareInputs(evaluator: Evaluator, left: readonly Taint[], right: readonly Taint[]): Value {
  const shared = left.flatMap((a) =>
    right
      .filter((b) => a.origin === b.origin)
      .map((b) => [a.origin, a.guards | b.guards | (a.normal && b.normal ? GUARD.ownRoot : 0)] as const),
  );
  const other = left.filter((a) => a.normal && right.some((b) => a.origin !== b.origin));
  const yes = withGuards(evaluator.run.facts, [...shared, ...other.map(({ origin }) => [origin, GUARD.path] as const)]);
  return testResult({ yes, no: evaluator.run.facts });
}

function equalSingles(evaluator: Evaluator, left: Single, right: Single): Value {
  if (left.kind === 'constant' && right.kind === 'constant') return constant(left.value === right.value);
  if (left.kind === 'constant' || (right.kind === 'taint' && left.kind !== 'taint'))
    return equalSingles(evaluator, right, left);
  const { facts } = evaluator.run;
  if (left.kind === 'taint' && left.origin.source === 'name') {
    const tool = knownString(right);
    if (tool !== undefined) evaluator.hooks.dispatched.add(tool);
    return testResult({ yes: tool === undefined ? facts : assume(facts, { ...facts, tool }), no: facts });
  }
  if (isEmpty(right)) return left.kind === 'list' || left.kind === 'table' ? constant(false) : negate(evaluator, left);
  if (left.kind === 'taint' && left.shape === 'length') return UNKNOWN;
  const [ours, theirs] = [listInputs(left), listInputs(right)];
  if (ours.length > 0 && theirs.length > 0) return compareInputs(evaluator, ours, theirs);
  if (left.kind === 'taint' && left.shape === 'relative') {
    return testInput(evaluator, left, knownString(right) === '.' ? { yes: GUARD.fixed } : { yes: GUARD.none });
  }
  if (knownString(right) === '..') return testInput(evaluator, left, { yes: GUARD.none });
  const subject = ours.length > 0 ? left : right;
  if (listInputs(subject).some(({ shape }) => shape === 'host')) return testInput(evaluator, subject, {});
  return ours.length + theirs.length > 0 ? testInput(evaluator, subject, { yes: GUARD.fixed }) : UNKNOWN;
}

/** Compares each value of one choice with each of the other. */
function comparePairwise(
  evaluator: Evaluator,
  left: Value,
  right: Value,
  compare: (a: Single, b: Single) => Value,
): Value {
  if (left.kind !== 'choice' && right.kind !== 'choice') return compare(left, right);
  const [ours, theirs] = [listOptions(left), listOptions(right)];
  if (ours.length * theirs.length > MAX_COMPARISONS) return UNKNOWN;
  evaluator.step(ours.length * theirs.length);
  const outcomes: Outcome[] = ours.flatMap((a) =>
    theirs.flatMap((b) => {
      const facts = assume(a.facts, b.facts);
      const value = a.truthy && isEmpty(b.value) ? constant(false) : compare(a.value, b.value);
      return facts ? { value, facts, inputIndependent: a.inputIndependent === true || b.inputIndependent } : [];
    }),
  );
  return choose(outcomes);
}

export function equals(evaluator: Evaluator, left: Value, right: Value): Value {
  return comparePairwise(evaluator, left, right, (a, b) => equalSingles(evaluator, a, b));
}

function compareOrder(evaluator: Evaluator, left: Single, right: Single, orEqual: boolean): Value {
  if (left.kind === 'constant' && right.kind === 'constant') {
    return constant(orEqual ? Number(left.value) <= Number(right.value) : Number(left.value) < Number(right.value));
  }
  if (right.kind === 'taint' && right.shape === 'length' && left.kind === 'constant' && left.value === Number(orEqual))
    return right;
  for (const origin of [...inputOrigins(left), ...inputOrigins(right)]) origin.seen.add('bounded');
  return UNKNOWN;
}

/** Whether `item` is in `container`: a member of a list, a key of a table, or a piece of a text. */
export function contains(evaluator: Evaluator, container: Value, item: Value): Value {
  const held = listInputs(container);
  const lists = alternatives(container).filter((single) => single.kind === 'list');
  if (held.length > 0) return testSubstring(evaluator, container, item);
  if (knownString(item) === '..') return testSubstring(evaluator, union(lists.flatMap(({ items }) => items)), item);
  const subjects = listInputs(item);
  if (subjects.some(({ shape }) => shape === 'host')) return testInput(evaluator, item, {});
  if (subjects.length === 0) {
    const keys = knownStrings(item);
    const known = lists.flatMap(({ items }) => items.flatMap(knownStrings));
    return keys.length === 1 && known.includes(keys[0] ?? '') && container.kind === 'list' ? constant(true) : UNKNOWN;
  }
  const { facts } = evaluator.run;
  // An option that is not on a list of dangerous ones has been vetted.
  const options = subjects
    .flatMap(({ origin }) => [...origin.lineage()])
    .filter((origin) => holds(facts.guards.get(origin) ?? 0, GUARD.dashed));
  return testResult({
    yes: evaluator.factsWith(inputOrigins(item), GUARD.fixed),
    no: evaluator.factsWith(options, GUARD.option),
  });
}

function add(evaluator: Evaluator, left: Value, right: Value, at: Span): Value {
  const [ours, theirs] = [alternatives(left), alternatives(right)];
  if ([...ours, ...theirs].some(({ kind }) => kind === 'list')) {
    const flatten = (singles: Single[]) =>
      singles.flatMap((single) => (single.kind === 'list' ? single.items : single));
    return makeList(fitToLimit(evaluator, [...flatten(ours), ...flatten(theirs)]));
  }
  const isSum = !ours.some(isText) && !theirs.some(isText) && (ours.every(isNumeric) || theirs.every(isNumeric));
  return isSum ? arithmetic(left, right) : concatenate([left, right], at);
}

function arithmetic(left: Value, right: Value): Value {
  const taints = [...listTaints(left), ...listTaints(right)];
  return taints.length > 0 ? asNumber(union(taints)) : UNKNOWN;
}

export function operate(evaluator: Evaluator, operator: Operator, left: Value, right: Value, at: Span): Value {
  switch (operator) {
    case '+':
      return add(evaluator, left, right, at);
    case '/':
      return evaluator.program.language.dividesPaths && !alternatives(right).every(isNumeric)
        ? joinPath([left, right], { normal: false })
        : arithmetic(left, right);
    case '%':
      return alternatives(left).some(isText)
        ? formatText(
            left,
            right.kind === 'list' ? right.items : [right],
            (name) => findField(right, new RegExp(`^${name}$`)),
            at,
          )
        : arithmetic(left, right);
    case '|':
      return isNothing(right) ? left : union([left, right]);
    case '==':
      if (!alternatives(right).every(isEmpty)) noteHostCheck(evaluator, left);
      return equals(evaluator, left, right);
    case '<':
    case '<=':
      return comparePairwise(evaluator, left, right, (a, b) => compareOrder(evaluator, a, b, operator === '<='));
    case 'in':
      return contains(evaluator, right, left);
    default:
      return arithmetic(left, right);
  }
}
