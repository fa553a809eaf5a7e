import type { Binary, Call, Expression, IrFunction } from '../form/form.js';
import { evaluateArguments, evaluateRecord } from './aggregates.js';
import { bind } from './binding.js';
import { invoke, invokeMethod, invokeSuper } from './calls.js';
import { applyFacts, choose, listOptions } from './choice.js';
import { allocate, applyDeclaredType } from './classes.js';
import { listTaints } from './inspect.js';
import type { Branch, CallSite, Evaluator } from './machine.js';
import { lookUp, readElement } from './members.js';
import { operate } from './operators.js';
import type { Scope } from './scope.js';
import { decide, execute } from './statements.js';
import { asPrinted, concatenate } from './text.js';
import { negate, truthiness } from './truth.js';
import { callResult, type Closure, constant, FALSE, makeList, toArguments, UNKNOWN, type Value } from './values.js';

function evaluateCall(evaluator: Evaluator, scope: Scope, node: Call): Value {
  const { callee } = node;
  const at = scope.span(node);
  if (callee.kind !== 'member' || callee.key.kind !== 'literal') {
    const name = callee.kind === 'name' ? callee.name : '';
    const target = evaluate(evaluator, scope, callee);
    const args = evaluateArguments(evaluator, scope, node.args);
    const site = { at, scope, name, node };
    // Overloads are told apart by the arguments, which the lookup of a bare name does not have.
    const isOwnMethod = scope.unit.language.hasImplicitSelf && target.kind === 'closure' && target.ir.name === name;
    return isOwnMethod && target.self
      ? invokeMethod(evaluator, target.self, args, site)
      : invoke(evaluator, target, args, site);
  }
  const site: CallSite = { at, scope, name: String(callee.key.value), node };
  const isSuper = callee.object.kind === 'name' && callee.object.name === 'super';
  const receiver = isSuper ? UNKNOWN : evaluate(evaluator, scope, callee.object);
  const args = evaluateArguments(evaluator, scope, node.args);
  return isSuper ? invokeSuper(evaluator, args, site) : invokeMethod(evaluator, receiver, args, site);
}

function evaluateLogical(evaluator: Evaluator, scope: Scope, node: Binary): Value {
  const { value, yes, no, inputIndependent } = decide(evaluator, scope, node.left);
  const isOr = node.operator === 'or';
  const [settles, goesOn] = isOr ? [yes, no] : [no, yes];
  const held = listOptions(value).filter((option) => truthiness(option) !== false);
  const left = isOr
    ? choose(held.map((option) => ({ ...option, truthy: truthiness({ value: option.value }) ? undefined : true })))
    : FALSE;
  const branches: Branch[] = [];
  if (settles) branches.push({ facts: settles, inputIndependent, run: () => left });
  if (goesOn) branches.push({ facts: goesOn, run: () => evaluate(evaluator, scope, node.right) });
  return evaluator.fork(branches);
}

function evaluateFunction(evaluator: Evaluator, scope: Scope, ir: IrFunction): Closure {
  const closure: Closure = { kind: 'closure', ir, scope };
  decorate(evaluator, closure);
  return closure;
}

export function decorate(evaluator: Evaluator, closure: Closure): void {
  const { scope, ir } = closure;
  evaluator.hooks.onCreated(closure, scope.span(ir));
  for (const decorator of ir.decorators ?? []) {
    const { facts } = evaluator.run;
    const site = { at: scope.span(decorator), scope, name: '' };
    // `@server.tool` is a method call, as `@server.tool()` is.
    if (decorator.kind === 'member' && decorator.key.kind === 'literal') {
      const method = { ...site, name: String(decorator.key.value) };
      invokeMethod(evaluator, evaluate(evaluator, scope, decorator.object), toArguments(closure), method);
    } else invoke(evaluator, evaluate(evaluator, scope, decorator), toArguments(closure), site);
    Object.assign(evaluator.run, { facts, exit: undefined });
  }
}

function evaluateTemplate(evaluator: Evaluator, scope: Scope, node: Expression, parts: readonly Expression[]): Value {
  const values = parts.map((part) => {
    const value = applyFacts(evaluate(evaluator, scope, part), evaluator.run.facts);
    return asPrinted(value, scope.unit.language, scope.span(part));
  });
  return concatenate(values, scope.span(node));
}

function evaluateNode(evaluator: Evaluator, scope: Scope, node: Expression): Value {
  const value = (expression: Expression) => evaluate(evaluator, scope, expression);
  switch (node.kind) {
    case 'literal':
      return constant(node.value, scope.span(node));
    case 'pattern':
      return { kind: 'pattern', source: node.source, flags: node.flags };
    case 'name':
      return lookUp(evaluator, node.name, { at: scope.span(node), scope, name: node.name });
    case 'member':
      return readElement(evaluator, value(node.object), value(node.key), { at: scope.span(node), scope, name: '' });
    case 'call':
      return evaluateCall(evaluator, scope, node);
    case 'template':
      return evaluateTemplate(evaluator, scope, node, node.parts);
    case 'binary':
      if (node.operator === 'and' || node.operator === 'or') return evaluateLogical(evaluator, scope, node);
      return operate(evaluator, node.operator, value(node.left), value(node.right), scope.span(node));
    case 'not':
      return negate(evaluator, value(node.operand));
    case 'conditional': {
      const { yes, no, inputIndependent } = decide(evaluator, scope, node.test);
      const sides = [
        [yes, node.then],
        [no, node.otherwise],
      ] as const;
      return evaluator.fork(
        sides.flatMap(([facts, side]) => (facts ? { facts, inputIndependent, run: () => value(side) } : [])),
      );
    }
    case 'list':
      return makeList(
        evaluateArguments(evaluator, scope, node.items).values.map((item) => applyFacts(item, evaluator.run.facts)),
      );
    case 'record':
      return evaluateRecord(evaluator, scope, node);
    case 'function':
      return evaluateFunction(evaluator, scope, node);
    case 'class':
      return { kind: 'class', name: node.name, parts: [{ ir: node, scope }] };
    case 'cast': {
      const cast = value(node.value);
      if (listTaints(cast).length === 0) return applyDeclaredType(evaluator, scope, cast, node.type);
      if (node.checked) evaluator.hooks.conform(cast, value(node.type));
      else evaluator.hooks.onCast(cast, value(node.type), scope.span(node));
      return cast;
    }
    case 'import':
      return evaluator.program.import(node.specifier, scope.unit.source.path);
    case 'blank': {
      const type = value(node.type);
      return type.kind === 'class' ? allocate(evaluator, type) : type.kind === 'external' ? callResult(type) : UNKNOWN;
    }
    case 'assign': {
      const assigned = value(node.value);
      bind(
        evaluator,
        scope,
        node.target.kind === 'member' ? { ...node.target, end: node.end } : node.target,
        assigned,
        node.declares,
      );
      return assigned;
    }
    case 'opaque':
      return execute(evaluator, scope, node.statements);
  }
}

/** A longer string costs a step for each 64 characters, since an operation on it may read or copy them all. */
const MAX_FREE_LENGTH = 4096;

/** The steps that a value costs for its size. */
function sizeCost(value: Value): number {
  switch (value.kind) {
    case 'constant':
      return typeof value.value === 'string' && value.value.length > MAX_FREE_LENGTH ? value.value.length >> 6 : 0;
    case 'text':
      return value.parts.reduce((sum, part) => sum + sizeCost(part), value.parts.length >> 2);
    case 'choice':
      return value.options.length >> 1;
    default:
      return 0;
  }
}

export function evaluate(evaluator: Evaluator, scope: Scope, node: Expression): Value {
  evaluator.nesting++;
  evaluator.step();
  const value = evaluateNode(evaluator, scope, node);
  evaluator.nesting--;
  evaluator.step(sizeCost(value));
  const isRead = node.kind === 'name' && (value.kind === 'taint' || value.kind === 'text' || value.kind === 'choice');
  if (
    evaluator.run.inTool &&
    (isRead || node.kind === 'member') &&
    listTaints(value).some(({ origin }) => origin.source === 'input' || origin.source === 'name')
  )
    evaluator.run.inputReads++;
  return value;
}
