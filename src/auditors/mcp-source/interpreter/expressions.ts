import type { Argument, Binary, Call, Expression, FunctionForm, RecordForm } from '../form/form.js';
import { bind } from './binding.js';
import { invoke, invokeMethod, invokeSuper } from './calls.js';
import { alternatives, choose, guarded, oneOf, optionsOf } from './choice.js';
import { blankOf, typed } from './classes.js';
import { stringOf, taintsOf } from './inspect.js';
import type { Branch, Machine, Site } from './machine.js';
import { append, element, itemsOf, lookUp, MAX_UNKEYED, store } from './members.js';
import { operate } from './operators.js';
import { type Scope, settled } from './scope.js';
import { decide, execute } from './statements.js';
import { concatenate, mapTaints } from './text.js';
import { negate, truthOf } from './truth.js';
import {
  type Arguments,
  argumentsOf,
  type Closure,
  constant,
  FALSE,
  isNothing,
  listOf,
  Origin,
  resultOf,
  type Table,
  tableOf,
  taintOf,
  UNKNOWN,
  type Value,
} from './values.js';

function evaluateArguments(machine: Machine, scope: Scope, items: readonly Argument[]): Arguments {
  const values: Value[] = [];
  const named = new Map<string, Value>();
  let further: Value | undefined;
  let others: Value | undefined;
  for (const { name, spread, value: expression } of items) {
    const value = evaluate(machine, scope, expression);
    if (name !== undefined) {
      named.set(name, value);
      machine.outside.named(name, value, { at: scope.span(expression), scope, name });
    } else if (spread === 'items') {
      const isKnown = alternatives(value).every((single) => single.kind === 'list' || isNothing(single));
      const spreadItems = alternatives(value).flatMap((single) =>
        single.kind === 'list' ? single.items : isNothing(single) ? [] : itemsOf(single),
      );
      append(machine, values, spreadItems);
      if (!isKnown) further = spreadItems.at(-1);
    } else if (spread === 'names' && value.kind === 'table') {
      for (const [key, cell] of value.fields) named.set(key, settled(cell));
      others = value.spread[0] ?? others;
    } else if (spread === 'names') others = value;
    else values.push(value);
  }
  return { values, named, further, others };
}

function evaluateCall(machine: Machine, scope: Scope, node: Call): Value {
  const { callee } = node;
  const at = scope.span(node);
  if (callee.kind !== 'member' || callee.key.kind !== 'literal') {
    const name = callee.kind === 'name' ? callee.name : '';
    const target = evaluate(machine, scope, callee);
    const args = evaluateArguments(machine, scope, node.args);
    // Overloads are told apart by the arguments, which the lookup of a bare name does not have.
    const self = target.kind === 'closure' && target.owner && target.form.name === name ? target.self : undefined;
    return (self && scope.unit.language.hasImplicitSelf ? invokeMethod : invoke)(
      machine,
      self && scope.unit.language.hasImplicitSelf ? self : target,
      args,
      { at, scope, name, node },
    );
  }
  const site: Site = { at, scope, name: String(callee.key.value), node };
  const isSuper = callee.object.kind === 'name' && callee.object.name === 'super';
  const receiver = isSuper ? UNKNOWN : evaluate(machine, scope, callee.object);
  const args = evaluateArguments(machine, scope, node.args);
  return isSuper ? invokeSuper(machine, args, site) : invokeMethod(machine, receiver, args, site);
}

export function spreadInto(machine: Machine, table: Table, value: Value): void {
  for (const single of alternatives(value)) {
    if (single.kind === 'taint' || single.kind === 'foreign' || single.kind === 'module')
      append(machine, table.spread, [single], MAX_UNKEYED);
    if (single.kind !== 'table' || single === table) continue;
    machine.step(single.fields.size);
    for (const [name, cell] of single.fields) {
      const earlier = value.kind === 'choice' ? table.fields.get(name)?.value : undefined;
      store(machine, table, constant(name), earlier ? oneOf([earlier, settled(cell)]) : settled(cell));
    }
    append(machine, table.spread, single.spread, MAX_UNKEYED);
    append(machine, table.unkeyed, single.unkeyed, MAX_UNKEYED);
  }
}

function evaluateRecord(machine: Machine, scope: Scope, node: RecordForm): Value {
  const base = node.base && evaluate(machine, scope, node.base);
  const table = base?.kind === 'table' ? base : tableOf([], !scope.parent);
  for (const entry of node.entries) {
    const [key, value] = [entry.key && evaluate(machine, scope, entry.key), evaluate(machine, scope, entry.value)];
    const name = stringOf(key) ?? '';
    if (key) store(machine, table, key, value);
    else spreadInto(machine, table, value);
    machine.outside.named(
      name,
      value,
      { at: scope.span({ start: entry.key?.start ?? entry.value.start, end: entry.value.end }), scope, name },
      base,
    );
  }
  const at = scope.span(node);
  if (base?.kind !== 'foreign') {
    machine.outside.created(table, at);
    return table;
  }
  // A library's struct or object: its fields count as named arguments of its constructor.
  const named = new Map([
    ...(base.args?.named ?? []),
    ...[...table.fields].map(([name, cell]) => [name, cell.value] as const),
  ]);
  const args = { values: base.args?.values ?? [], named };
  if (node.base?.kind !== 'blank') return { ...base, at, args };
  const callee = { ...base, path: base.path.replace(/\(\)$/, '') };
  return machine.outside.call({ callee, receiver: undefined, args, site: { at, scope, name: base.name } });
}

function evaluateLogical(machine: Machine, scope: Scope, node: Binary): Value {
  const { value, yes, no, unsteered } = decide(machine, scope, node.left);
  const isOr = node.operator === 'or';
  const [settles, goesOn] = isOr ? [yes, no] : [no, yes];
  const held = optionsOf(value).filter((option) => truthOf(option) !== false);
  const left = isOr
    ? choose(held.map((option) => ({ ...option, truthy: truthOf({ value: option.value }) ? undefined : true })))
    : FALSE;
  const branches: Branch[] = [];
  if (settles) branches.push({ facts: settles, unsteered, run: () => left });
  if (goesOn) branches.push({ facts: goesOn, run: () => evaluate(machine, scope, node.right) });
  return machine.fork(branches);
}

export function closureOf(machine: Machine, scope: Scope, form: FunctionForm): Closure {
  const closure: Closure = { kind: 'closure', form, scope };
  decorate(machine, closure);
  return closure;
}

export function decorate(machine: Machine, closure: Closure): void {
  const { scope, form } = closure;
  machine.outside.created(closure, scope.span(form));
  for (const decorator of form.decorators ?? []) {
    const { facts } = machine.run;
    const site = { at: scope.span(decorator), scope, name: '' };
    const isBareMethod = decorator.kind === 'member' && decorator.key.kind === 'literal';
    if (isBareMethod)
      invokeMethod(machine, evaluate(machine, scope, decorator.object), argumentsOf(closure), {
        ...site,
        name: stringOf(evaluate(machine, scope, decorator.key)) ?? '',
      });
    else invoke(machine, evaluate(machine, scope, decorator), argumentsOf(closure), site);
    Object.assign(machine.run, { facts, exit: undefined });
  }
}

function evaluateTemplate(machine: Machine, scope: Scope, node: Expression, parts: readonly Expression[]): Value {
  const values = parts.map((part) => {
    const value = guarded(evaluate(machine, scope, part), machine.run.facts);
    if (!scope.unit.language.printsTraces) return value;
    return mapTaints(value, (taint) =>
      taint.origin.source === 'exception' ? taintOf(new Origin('trace', scope.span(part))) : taint,
    );
  });
  return concatenate(values, scope.span(node));
}

function evaluateNode(machine: Machine, scope: Scope, node: Expression): Value {
  const value = (expression: Expression) => evaluate(machine, scope, expression);
  switch (node.kind) {
    case 'literal':
      return constant(node.value, scope.span(node));
    case 'pattern':
      return { kind: 'pattern', source: node.source, flags: node.flags };
    case 'name':
      return lookUp(machine, node.name, { at: scope.span(node), scope, name: node.name });
    case 'member':
      return element(machine, value(node.object), value(node.key), { at: scope.span(node), scope, name: '' });
    case 'call':
      return evaluateCall(machine, scope, node);
    case 'template':
      return evaluateTemplate(machine, scope, node, node.parts);
    case 'binary':
      if (node.operator === 'and' || node.operator === 'or') return evaluateLogical(machine, scope, node);
      return operate(machine, node.operator, value(node.left), value(node.right), scope.span(node));
    case 'not':
      return negate(machine, value(node.operand));
    case 'conditional': {
      const { yes, no, unsteered } = decide(machine, scope, node.test);
      const sides = [
        [yes, node.then],
        [no, node.otherwise],
      ] as const;
      return machine.fork(
        sides.flatMap(([facts, side]) => (facts ? { facts, unsteered, run: () => value(side) } : [])),
      );
    }
    case 'list':
      return listOf(
        evaluateArguments(machine, scope, node.items).values.map((item) => guarded(item, machine.run.facts)),
      );
    case 'record':
      return evaluateRecord(machine, scope, node);
    case 'function':
      return closureOf(machine, scope, node);
    case 'class':
      return { kind: 'class', name: node.name, parts: [{ form: node, scope }] };
    case 'cast': {
      const cast = value(node.value);
      if (taintsOf(cast).length === 0) return typed(machine, scope, cast, node.type);
      if (node.checked) machine.outside.conform(cast, value(node.type));
      else machine.outside.cast(cast, value(node.type), scope.span(node));
      return cast;
    }
    case 'import':
      return machine.program.import(node.specifier, scope.unit.source.path);
    case 'blank': {
      const type = value(node.type);
      return type.kind === 'class' ? blankOf(machine, type) : type.kind === 'foreign' ? resultOf(type) : UNKNOWN;
    }
    case 'assign': {
      const assigned = value(node.value);
      bind(
        machine,
        scope,
        node.target.kind === 'member' ? { ...node.target, end: node.end } : node.target,
        assigned,
        node.declares,
      );
      return assigned;
    }
    case 'opaque':
      return execute(machine, scope, node.statements);
  }
}

export function evaluate(machine: Machine, scope: Scope, node: Expression): Value {
  machine.nesting++;
  machine.step();
  const value = evaluateNode(machine, scope, node);
  machine.nesting--;
  if (value.kind === 'choice') machine.step(value.options.length >> 1);
 else if (value.kind === 'text') machine.step(value.parts.length >> 2);
  const isRead = node.kind === 'name' && (value.kind === 'taint' || value.kind === 'text' || value.kind === 'choice');
  if (
    machine.run.inTool && (isRead || node.kind === 'member') &&
    taintsOf(value).some(({ origin }) => origin.source === 'input' || origin.source === 'name')
  )
    machine.run.inputReads++;
  return value;
}
