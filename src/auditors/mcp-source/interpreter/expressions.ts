import { evaluateArguments, evaluateRecord } from './aggregates.js';
import type { Binary, Call, Expression, FunctionForm } from '../form/form.js';
import { bind } from './binding.js';
import { invoke, invokeMethod, invokeSuper } from './calls.js';
import { choose, guarded, optionsOf } from './choice.js';
import { blankOf, typed } from './classes.js';
import { taintsOf } from './inspect.js';
import type { Branch, Machine, Site } from './machine.js';
import { element, lookUp } from './members.js';
import { operate } from './operators.js';
import { type Scope } from './scope.js';
import { decide, execute } from './statements.js';
import { asPrinted, concatenate } from './text.js';
import { negate, truthOf } from './truth.js';
import { argumentsOf, type Closure, constant, FALSE, listOf, resultOf, UNKNOWN, type Value } from './values.js';

function evaluateCall(machine: Machine, scope: Scope, node: Call): Value {
  const { callee } = node;
  const at = scope.span(node);
  if (callee.kind !== 'member' || callee.key.kind !== 'literal') {
    const name = callee.kind === 'name' ? callee.name : '';
    const target = evaluate(machine, scope, callee);
    const args = evaluateArguments(machine, scope, node.args);
    const site = { at, scope, name, node };
    // Overloads are told apart by the arguments, which the lookup of a bare name does not have.
    const isOwnMethod = scope.unit.language.hasImplicitSelf && target.kind === 'closure' && target.form.name === name;
    return isOwnMethod && target.self
      ? invokeMethod(machine, target.self, args, site)
      : invoke(machine, target, args, site);
  }
  const site: Site = { at, scope, name: String(callee.key.value), node };
  const isSuper = callee.object.kind === 'name' && callee.object.name === 'super';
  const receiver = isSuper ? UNKNOWN : evaluate(machine, scope, callee.object);
  const args = evaluateArguments(machine, scope, node.args);
  return isSuper ? invokeSuper(machine, args, site) : invokeMethod(machine, receiver, args, site);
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

function closureOf(machine: Machine, scope: Scope, form: FunctionForm): Closure {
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
    // `@server.tool` is a method call, as `@server.tool()` is.
    if (decorator.kind === 'member' && decorator.key.kind === 'literal') {
      const method = { ...site, name: String(decorator.key.value) };
      invokeMethod(machine, evaluate(machine, scope, decorator.object), argumentsOf(closure), method);
    } else invoke(machine, evaluate(machine, scope, decorator), argumentsOf(closure), site);
    Object.assign(machine.run, { facts, exit: undefined });
  }
}

function evaluateTemplate(machine: Machine, scope: Scope, node: Expression, parts: readonly Expression[]): Value {
  const values = parts.map((part) => {
    const value = guarded(evaluate(machine, scope, part), machine.run.facts);
    return asPrinted(value, scope.unit.language, scope.span(part));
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

/** A longer string costs a step for each 64 characters, since an operation on it may read or copy them all. */
const MAX_FREE_LENGTH = 4096;

/** The steps that a value costs for its size. */
function weightOf(value: Value): number {
  switch (value.kind) {
    case 'constant':
      return typeof value.value === 'string' && value.value.length > MAX_FREE_LENGTH ? value.value.length >> 6 : 0;
    case 'text':
      return value.parts.reduce((sum, part) => sum + weightOf(part), value.parts.length >> 2);
    case 'choice':
      return value.options.length >> 1;
    default:
      return 0;
  }
}

export function evaluate(machine: Machine, scope: Scope, node: Expression): Value {
  machine.nesting++;
  machine.step();
  const value = evaluateNode(machine, scope, node);
  machine.nesting--;
  machine.step(weightOf(value));
  const isRead = node.kind === 'name' && (value.kind === 'taint' || value.kind === 'text' || value.kind === 'choice');
  if (
    machine.run.inTool &&
    (isRead || node.kind === 'member') &&
    taintsOf(value).some(({ origin }) => origin.source === 'input' || origin.source === 'name')
  )
    machine.run.inputReads++;
  return value;
}
