// Evaluates expressions.

import {
  alternatives,
  applyFacts,
  choose,
  hasTaint,
  knownString,
  listOptions,
  makeOutcome,
  tableValues,
  union,
} from '../domain/choice.js';
import type { PathFacts } from '../domain/facts.js';
import { asPrinted, concatenate } from '../domain/text.js';
import {
  type Arguments,
  callResult,
  type Closure,
  constant,
  FALSE,
  force,
  isNothing,
  makeArguments,
  makeClosure,
  makeExternal,
  makeList,
  makeTable,
  type Scope,
  type Single,
  type Table,
  type Taint,
  toArguments,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import {
  type Argument,
  type Assignment,
  type Binary,
  type Call,
  type Expression,
  type IrRecord,
  resultKey,
} from '../ir/nodes.js';
import { invoke, invokeMethod, invokeSuper } from './calls.js';
import { allocate, applyDeclaredType } from './classes.js';
import { negate, operate, splitOnTruth, truthiness } from './conditions.js';
import { type Branch, type Evaluator, siteAt } from './evaluator.js';
import { execute } from './execute.js';
import { append, bind, bindMember, listItems, lookUp, MAX_UNKEYED, readElement, store } from './members.js';

/** A longer string costs a step for each 64 characters, since an operation on it may read or copy them all. */
const MAX_FREE_LENGTH = 4096;

const FIRST_RESULT = resultKey(0);

/** A text would be spread into its characters, so where the value may be a list, the text is meant for other code. */
function listSpreadable(value: Value): Single[] {
  const singles = alternatives(value);
  return singles.some(({ kind }) => kind === 'list') ? singles.filter(({ kind }) => kind !== 'text') : singles;
}

function evaluateArguments(evaluator: Evaluator, scope: Scope, items: readonly Argument[]): Arguments {
  const values: Value[] = [];
  let named: Map<string, Value> | undefined;
  let further: Value | undefined;
  let others: Value | undefined;
  for (const { name, spread, value: expression } of items) {
    const value = evaluate(evaluator, scope, expression);
    if (name !== undefined) {
      (named ??= new Map()).set(name, value);
      evaluator.hooks.onNamed(name, value, siteAt(scope, expression, name));
    } else if (spread === 'items') {
      const singles = listSpreadable(value);
      const isKnown = singles.every((single) => single.kind === 'list' || isNothing(single));
      const spreadItems = singles.flatMap((single) =>
        single.kind === 'list' ? single.items : isNothing(single) ? [] : listItems(single),
      );
      append(evaluator, values, spreadItems);
      if (!isKnown) further = spreadItems.at(-1);
    } else if (spread === 'names' && value.kind === 'table') {
      for (const [key, cell] of value.fields) (named ??= new Map()).set(key, force(cell));
      others = value.spread[0] ?? others;
    } else if (spread === 'names') others = value;
    else if (value.kind === 'table' && value.fields.has(FIRST_RESULT)) values.push(...tableValues(value));
    else values.push(value);
  }
  return makeArguments(values, named, further, others);
}

export function spreadInto(evaluator: Evaluator, table: Table, value: Value): void {
  for (const single of alternatives(value)) {
    if (single.kind === 'taint' || single.kind === 'external' || single.kind === 'module')
      append(evaluator, table.spread, [single], MAX_UNKEYED);
    if (single.kind !== 'table' || single === table) continue;
    evaluator.step(single.fields.size);
    for (const [name, cell] of single.fields) {
      const earlier = value.kind === 'choice' ? table.fields.get(name)?.value : undefined;
      store(evaluator, table, constant(name), earlier ? union([earlier, force(cell)]) : force(cell));
    }
    append(evaluator, table.spread, single.spread, MAX_UNKEYED);
    append(evaluator, table.unkeyed, single.unkeyed, MAX_UNKEYED);
  }
}

function evaluateRecord(evaluator: Evaluator, scope: Scope, node: IrRecord): Value {
  const base = node.base && evaluate(evaluator, scope, node.base);
  const table = base?.kind === 'table' ? base : makeTable([], !scope.parent);
  for (const entry of node.entries) {
    const key = entry.key && evaluate(evaluator, scope, entry.key);
    const value = evaluate(evaluator, scope, entry.value);
    const name = knownString(key) ?? '';
    if (key) store(evaluator, table, key, value);
    else spreadInto(evaluator, table, value);
    const range = { start: entry.key?.start ?? entry.value.start, end: entry.value.end };
    evaluator.hooks.onNamed(name, value, siteAt(scope, range, name), base);
  }
  const at = scope.span(node);
  if (base?.kind !== 'external') {
    evaluator.hooks.onCreated(table, at);
    return table;
  }
  // A library's struct or object: its fields count as named arguments of its constructor.
  const named = new Map([
    ...(base.args?.named ?? []),
    ...[...table.fields].map(([name, cell]) => [name, cell.value] as const),
  ]);
  const args = makeArguments(base.args?.values ?? [], named);
  const { path, name, parent, setting } = base;
  if (node.base?.kind !== 'blank') return makeExternal(path, name, parent, args, at, setting);
  const callee = makeExternal(path.replace(/\(\)$/, ''), name, parent, base.args, base.at, setting);
  return evaluator.hooks.call({ callee, receiver: undefined, args, site: siteAt(scope, node, name) });
}

function evaluateCall(evaluator: Evaluator, scope: Scope, node: Call): Value {
  const { callee } = node;
  if (callee.kind !== 'member' || callee.key.kind !== 'literal') {
    const name = callee.kind === 'name' ? callee.name : '';
    const target = evaluate(evaluator, scope, callee);
    const args = evaluateArguments(evaluator, scope, node.args);
    const site = siteAt(scope, node, name, node);
    // Overloads are told apart by the arguments, which the lookup of a bare name does not have.
    const isOwnMethod = evaluator.semantics.hasImplicitSelf && target.kind === 'closure' && target.ir.name === name;
    return isOwnMethod && target.self
      ? invokeMethod(evaluator, target.self, args, site)
      : invoke(evaluator, target, args, site);
  }
  const site = siteAt(scope, node, String(callee.key.value), node);
  const isSuper = callee.object.kind === 'name' && callee.object.name === 'super';
  const receiver = isSuper ? UNKNOWN : evaluate(evaluator, scope, callee.object);
  const args = evaluateArguments(evaluator, scope, node.args);
  return isSuper ? invokeSuper(evaluator, args, site) : invokeMethod(evaluator, receiver, args, site);
}

function keepTruthy(value: Value): Value {
  const held = listOptions(value).filter((option) => truthiness(option.value, option.truthy) !== false);
  return choose(
    held.map((option) =>
      makeOutcome(option.value, option.facts, option.inputIndependent, truthiness(option.value) ? undefined : true),
    ),
  );
}

function evaluateLogical(evaluator: Evaluator, scope: Scope, node: Binary): Value {
  const { value, yes, no, inputIndependent } = decide(evaluator, scope, node.left);
  const isOr = node.operator === 'or';
  const settles = isOr ? yes : no;
  const goesOn = isOr ? no : yes;
  const left = isOr ? keepTruthy(value) : FALSE;
  const branches: Branch[] = [];
  if (settles) branches.push({ facts: settles, inputIndependent, run: () => left });
  if (goesOn)
    branches.push({ facts: goesOn, inputIndependent: undefined, run: () => evaluate(evaluator, scope, node.right) });
  return evaluator.fork(branches);
}

export function decorate(evaluator: Evaluator, closure: Closure): Closure {
  const { scope, ir } = closure;
  evaluator.hooks.onCreated(closure, scope.span(ir));
  for (const decorator of ir.decorators ?? []) {
    const { facts } = evaluator.run;
    const site = siteAt(scope, decorator, '');
    // `@server.tool` is a method call, as `@server.tool()` is.
    if (decorator.kind === 'member' && decorator.key.kind === 'literal') {
      const method = siteAt(scope, decorator, String(decorator.key.value));
      invokeMethod(evaluator, evaluate(evaluator, scope, decorator.object), toArguments(closure), method);
    } else invoke(evaluator, evaluate(evaluator, scope, decorator), toArguments(closure), site);
    evaluator.run.resume(facts);
  }
  return closure;
}

function evaluateTemplate(evaluator: Evaluator, scope: Scope, node: Extract<Expression, { kind: 'template' }>): Value {
  const parts = node.parts.map((part) => {
    const value = evaluate(evaluator, scope, part);
    const { semantics, run } = evaluator;
    const guarded = applyFacts(value, run.facts);
    return semantics.printsTraces ? asPrinted(guarded, semantics, scope.span(part)) : guarded;
  });
  return concatenate(parts, scope.span(node));
}

function evaluateConditional(
  evaluator: Evaluator,
  scope: Scope,
  node: Extract<Expression, { kind: 'conditional' }>,
): Value {
  const { yes, no, inputIndependent } = decide(evaluator, scope, node.test);
  const branches: Branch[] = [];
  if (yes) branches.push({ facts: yes, inputIndependent, run: () => evaluate(evaluator, scope, node.then) });
  if (no) branches.push({ facts: no, inputIndependent, run: () => evaluate(evaluator, scope, node.otherwise) });
  return evaluator.fork(branches);
}

function evaluateList(evaluator: Evaluator, scope: Scope, items: readonly Argument[]): Value {
  const { values } = evaluateArguments(evaluator, scope, items);
  return makeList(values.map((item) => applyFacts(item, evaluator.run.facts)));
}

function evaluateAssignment(evaluator: Evaluator, scope: Scope, node: Assignment): Value {
  const assigned = evaluate(evaluator, scope, node.value);
  const { target } = node;
  if (target.kind === 'member') bindMember(evaluator, scope, target, assigned, { start: target.start, end: node.end });
  else bind(evaluator, scope, target, assigned, node.declares);
  return assigned;
}

/** It runs for every expression, so the commonest come first, and it holds no closure, which would be allocated each time. */
function evaluateNode(evaluator: Evaluator, scope: Scope, node: Expression): Value {
  switch (node.kind) {
    case 'name':
      return noteRead(evaluator, lookUp(evaluator, scope, node));
    case 'literal':
      return constant(node.value, scope.source.span(node.start, node.end));
    case 'call':
      return evaluateCall(evaluator, scope, node);
    case 'assign':
      return evaluateAssignment(evaluator, scope, node);
    case 'member': {
      const object = evaluate(evaluator, scope, node.object);
      const key = evaluate(evaluator, scope, node.key);
      return noteRead(evaluator, readElement(evaluator, object, key, siteAt(scope, node, '')));
    }
    case 'template':
      return evaluateTemplate(evaluator, scope, node);
    case 'binary': {
      if (node.operator === 'and' || node.operator === 'or') return evaluateLogical(evaluator, scope, node);
      const left = evaluate(evaluator, scope, node.left);
      return operate(evaluator, node.operator, left, evaluate(evaluator, scope, node.right), scope.span(node));
    }
    case 'not':
      return negate(evaluator, evaluate(evaluator, scope, node.operand));
    case 'conditional':
      return evaluateConditional(evaluator, scope, node);
    case 'list':
      return evaluateList(evaluator, scope, node.items);
    case 'record':
      return evaluateRecord(evaluator, scope, node);
    case 'function':
      return decorate(evaluator, makeClosure(node, scope));
    case 'class':
      return { kind: 'class', name: node.name, parts: [{ ir: node, scope }] };
    case 'cast': {
      const cast = evaluate(evaluator, scope, node.value);
      if (!hasTaint(cast)) return applyDeclaredType(evaluator, scope, cast, node.type);
      if (node.checked) evaluator.hooks.conform(cast, evaluate(evaluator, scope, node.type));
      else evaluator.hooks.onCast(cast, evaluate(evaluator, scope, node.type), scope.span(node));
      return cast;
    }
    case 'import':
      return evaluator.program.import(node.specifier, scope.source.path);
    case 'blank': {
      const type = evaluate(evaluator, scope, node.type);
      return type.kind === 'class' ? allocate(evaluator, type) : type.kind === 'external' ? callResult(type) : UNKNOWN;
    }
    case 'pattern':
      return { kind: 'pattern', source: node.source, flags: node.flags };
    case 'opaque':
      return execute(evaluator, scope, node.statements);
  }
}

/** The steps that a value costs for its size. */
function sizeCost(value: Value): number {
  switch (value.kind) {
    case 'constant':
      return typeof value.value === 'string' && value.value.length > MAX_FREE_LENGTH ? value.value.length >> 6 : 0;
    case 'text': {
      let cost = value.parts.length >> 2;
      for (const part of value.parts) cost += sizeCost(part);
      return cost;
    }
    case 'choice':
      return value.options.length >> 1;
    default:
      return 0;
  }
}

const isRequestData = ({ origin }: Taint): boolean => origin.source === 'input' || origin.source === 'name';

/** A variable or a field has been read. */
function noteRead({ run }: Evaluator, value: Value): Value {
  if (run.inTool && hasTaint(value, isRequestData)) run.inputReads++;
  return value;
}

export function evaluate(evaluator: Evaluator, scope: Scope, node: Expression): Value {
  evaluator.nesting++;
  evaluator.step();
  const value = evaluateNode(evaluator, scope, node);
  evaluator.nesting--;
  evaluator.step(sizeCost(value));
  return value;
}

const addsTo = (known: PathFacts, facts: PathFacts | undefined): boolean =>
  facts !== undefined && (facts.guards !== known.guards || facts.tool !== known.tool);

/** Evaluates a test. It is `inputIndependent` if no input decides which way it goes. */
export function decide(evaluator: Evaluator, scope: Scope, test: Expression) {
  const { run } = evaluator;
  const reads = run.inputReads;
  const value = evaluate(evaluator, scope, test);
  const { yes, no } = splitOnTruth(evaluator, value);
  const addsFacts = addsTo(run.facts, yes) || addsTo(run.facts, no);
  return { value, yes, no, inputIndependent: reads === run.inputReads && !addsFacts };
}
