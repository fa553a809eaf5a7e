import type { Span } from '../../../core/source-file.js';
import type { Operator } from '../form/form.js';
import { alternatives, choose, oneOf, optionsOf, type Outcome } from './choice.js';
import { assuming, withGuards } from './facts.js';
import { GUARD, holds } from './guards.js';
import { fieldOf, inputsOf, stringOf, stringsOf, taintsOf } from './inspect.js';
import type { Machine } from './machine.js';
import { fitting } from './members.js';
import { containsText } from './text-tests.js';
import { concatenate, essenceOf, format, joinPath } from './text.js';
import { negate, noteHostCheck, originsOf, test, verdict } from './truth.js';
import { constant, isNothing, listOf, type Single, type Taint, UNKNOWN, type Value } from './values.js';

const MAX_COMPARISONS = 2000;

/** A number can reach no sink, but what it was computed from still matters to other rules. */
export function asNumber(value: Value): Value {
  return essenceOf(value, (taint) => ({ ...taint, shape: 'number', guards: taint.guards | GUARD.everySink }));
}

const isText = (value: Single): boolean => value.kind === 'text' || stringOf(value) !== undefined;
const isNumeric = (value: Single): boolean =>
  value.kind === 'constant' ? typeof value.value === 'number' : value.kind === 'taint' && value.shape === 'number';
const isEmpty = (value: Single): boolean => value.kind === 'constant' && (value.value === '' || !value.value);

function compareInputs(machine: Machine, left: readonly Taint[], right: readonly Taint[]): Value {
  const shared = left.flatMap((a) =>
    right
      .filter((b) => a.origin === b.origin)
      .map((b) => [a.origin, a.guards | b.guards | (a.normal && b.normal ? GUARD.ownRoot : 0)] as const),
  );
  const other = left.filter((a) => a.normal && right.some((b) => a.origin !== b.origin));
  const yes = withGuards(machine.run.facts, [...shared, ...other.map(({ origin }) => [origin, GUARD.path] as const)]);
  return verdict({ yes, no: machine.run.facts });
}

function equalSingles(machine: Machine, left: Single, right: Single): Value {
  if (left.kind === 'constant' && right.kind === 'constant') return constant(left.value === right.value);
  if (left.kind === 'constant' || (right.kind === 'taint' && left.kind !== 'taint'))
    return equalSingles(machine, right, left);
  const { facts } = machine.run;
  if (left.kind === 'taint' && left.origin.source === 'name') {
    const tool = stringOf(right);
    if (tool !== undefined) machine.outside.dispatched.add(tool);
    return verdict({ yes: tool === undefined ? facts : assuming(facts, { ...facts, tool }), no: facts });
  }
  if (isEmpty(right)) return left.kind === 'list' || left.kind === 'table' ? constant(false) : negate(machine, left);
  if (left.kind === 'taint' && left.shape === 'length') return UNKNOWN;
  const [ours, theirs] = [inputsOf(left), inputsOf(right)];
  if (ours.length > 0 && theirs.length > 0) return compareInputs(machine, ours, theirs);
  if (left.kind === 'taint' && left.shape === 'relative') {
    return test(machine, left, stringOf(right) === '.' ? { yes: GUARD.fixed } : { yes: GUARD.none });
  }
  if (stringOf(right) === '..') return test(machine, left, { yes: GUARD.none });
  const subject = ours.length > 0 ? left : right;
  if (inputsOf(subject).some(({ shape }) => shape === 'host')) return test(machine, subject, {});
  return ours.length + theirs.length > 0 ? test(machine, subject, { yes: GUARD.fixed }) : UNKNOWN;
}

/** Compares each value of one choice with each of the other. */
function pairwise(machine: Machine, left: Value, right: Value, compare: (a: Single, b: Single) => Value): Value {
  if (left.kind !== 'choice' && right.kind !== 'choice') return compare(left, right);
  const [ours, theirs] = [optionsOf(left), optionsOf(right)];
  if (ours.length * theirs.length > MAX_COMPARISONS) return UNKNOWN;
  machine.step(ours.length * theirs.length);
  const outcomes: Outcome[] = ours.flatMap((a) =>
    theirs.flatMap((b) => {
      const facts = assuming(a.facts, b.facts);
      const value = a.truthy && isEmpty(b.value) ? constant(false) : compare(a.value, b.value);
      return facts ? { value, facts, unsteered: a.unsteered === true || b.unsteered } : [];
    }),
  );
  return choose(outcomes);
}

export function equals(machine: Machine, left: Value, right: Value): Value {
  return pairwise(machine, left, right, (a, b) => equalSingles(machine, a, b));
}

function less(machine: Machine, left: Single, right: Single, orEqual: boolean): Value {
  if (left.kind === 'constant' && right.kind === 'constant') {
    return constant(orEqual ? Number(left.value) <= Number(right.value) : Number(left.value) < Number(right.value));
  }
  if (right.kind === 'taint' && right.shape === 'length' && left.kind === 'constant' && left.value === Number(orEqual))
    return right;
  for (const origin of [...originsOf(left), ...originsOf(right)]) origin.seen.add('bounded');
  return UNKNOWN;
}

/** Whether `item` is in `container`: a member of a list, a key of a table, or a piece of a text. */
export function contains(machine: Machine, container: Value, item: Value): Value {
  const held = inputsOf(container);
  const lists = alternatives(container).filter((single) => single.kind === 'list');
  if (held.length > 0) return containsText(machine, container, item);
  if (stringOf(item) === '..') return containsText(machine, oneOf(lists.flatMap(({ items }) => items)), item);
  const subjects = inputsOf(item);
  if (subjects.some(({ shape }) => shape === 'host')) return test(machine, item, {});
  if (subjects.length === 0) {
    const keys = stringsOf(item);
    const known = lists.flatMap(({ items }) => items.flatMap(stringsOf));
    return keys.length === 1 && known.includes(keys[0] ?? '') && container.kind === 'list' ? constant(true) : UNKNOWN;
  }
  const { facts } = machine.run;
  // An option that is not on a list of dangerous ones has been vetted.
  const options = subjects
    .flatMap(({ origin }) => [...origin.lineage()])
    .filter((origin) => holds(facts.guards.get(origin) ?? 0, GUARD.dashed));
  return verdict({
    yes: machine.factsWith(originsOf(item), GUARD.fixed),
    no: machine.factsWith(options, GUARD.option),
  });
}

function add(machine: Machine, left: Value, right: Value, at: Span): Value {
  const [ours, theirs] = [alternatives(left), alternatives(right)];
  if ([...ours, ...theirs].some(({ kind }) => kind === 'list')) {
    const itemsOf = (singles: Single[]) =>
      singles.flatMap((single) => (single.kind === 'list' ? single.items : single));
    return listOf(fitting(machine, [...itemsOf(ours), ...itemsOf(theirs)]));
  }
  const isSum = !ours.some(isText) && !theirs.some(isText) && (ours.every(isNumeric) || theirs.every(isNumeric));
  return isSum ? arithmetic(left, right) : concatenate([left, right], at);
}

function arithmetic(left: Value, right: Value): Value {
  const taints = [...taintsOf(left), ...taintsOf(right)];
  return taints.length > 0 ? asNumber(oneOf(taints)) : UNKNOWN;
}

export function operate(machine: Machine, operator: Operator, left: Value, right: Value, at: Span): Value {
  switch (operator) {
    case '+':
      return add(machine, left, right, at);
    case '/':
      return machine.program.language.dividesPaths && !alternatives(right).every(isNumeric)
        ? joinPath([left, right], { normal: false })
        : arithmetic(left, right);
    case '%':
      return alternatives(left).some(isText)
        ? format(
            left,
            right.kind === 'list' ? right.items : [right],
            (name) => fieldOf(right, new RegExp(`^${name}$`)),
            at,
          )
        : arithmetic(left, right);
    case '|':
      return isNothing(right) ? left : oneOf([left, right]);
    case '==':
      if (!alternatives(right).every(isEmpty)) noteHostCheck(machine, left);
      return equals(machine, left, right);
    case '<':
    case '<=':
      return pairwise(machine, left, right, (a, b) => less(machine, a, b, operator === '<='));
    case 'in':
      return contains(machine, right, left);
    default:
      return arithmetic(left, right);
  }
}
