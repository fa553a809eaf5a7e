// Evaluates expressions and executes statements.

import {
  alternatives,
  applyFacts,
  choose,
  knownString,
  listOptions,
  listTaints,
  tableValues,
  takeVisits,
  union,
} from '../domain/choice.js';
import { joinFacts, type Path } from '../domain/facts.js';
import { asPrinted, concatenate } from '../domain/text.js';
import {
  type Arguments,
  callResult,
  type Closure,
  constant,
  FALSE,
  force,
  isNothing,
  makeList,
  makeTable,
  NO_NAMES,
  NOTHING,
  type Scope,
  type Single,
  type Table,
  toArguments,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import {
  type Argument,
  type Arm,
  type Binary,
  type Call,
  type Expression,
  type IrRecord,
  resultKey,
  type Statement,
} from '../ir/nodes.js';
import { invoke, invokeMethod, invokeSuper } from './calls.js';
import { allocate, applyDeclaredType } from './classes.js';
import { negate, operate, splitOnTruth, truthiness } from './conditions.js';
import type { Branch, CallSite, Evaluator, Exit } from './evaluator.js';
import { append, bind, listItems, lookUp, MAX_UNKEYED, readElement, store } from './members.js';

/** A longer string costs a step for each 64 characters, since an operation on it may read or copy them all. */
const MAX_FREE_LENGTH = 4096;

/** A loop over constants, such as a denylist, is unrolled this many times. */
const MAX_ITERATIONS = 24;
const MAX_FRUITLESS_STEPS = 1500;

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
      evaluator.hooks.onNamed(name, value, { at: scope.span(expression), scope, name });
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
    else if (value.kind === 'table' && value.fields.has(resultKey(0))) values.push(...tableValues(value));
    else values.push(value);
  }
  return { values, named: named ?? NO_NAMES, further, others };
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
    const at = scope.span({ start: entry.key?.start ?? entry.value.start, end: entry.value.end });
    evaluator.hooks.onNamed(name, value, { at, scope, name }, base);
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
  const args = { values: base.args?.values ?? [], named };
  if (node.base?.kind !== 'blank') return { ...base, at, args };
  const callee = { ...base, path: base.path.replace(/\(\)$/, '') };
  return evaluator.hooks.call({ callee, receiver: undefined, args, site: { at, scope, name: base.name } });
}

function evaluateCall(evaluator: Evaluator, scope: Scope, node: Call): Value {
  const { callee } = node;
  const at = scope.span(node);
  if (callee.kind !== 'member' || callee.key.kind !== 'literal') {
    const name = callee.kind === 'name' ? callee.name : '';
    const target = evaluate(evaluator, scope, callee);
    const args = evaluateArguments(evaluator, scope, node.args);
    const site = { at, scope, name, node };
    // Overloads are told apart by the arguments, which the lookup of a bare name does not have.
    const isOwnMethod = evaluator.semantics.hasImplicitSelf && target.kind === 'closure' && target.ir.name === name;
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
    ? choose(
        held.map((option) => ({
          value: option.value,
          facts: option.facts,
          inputIndependent: option.inputIndependent,
          truthy: truthiness({ value: option.value }) ? undefined : true,
        })),
      )
    : FALSE;
  const branches: Branch[] = [];
  if (settles) branches.push({ facts: settles, inputIndependent, run: () => left });
  if (goesOn) branches.push({ facts: goesOn, run: () => evaluate(evaluator, scope, node.right) });
  return evaluator.fork(branches);
}

export function decorate(evaluator: Evaluator, closure: Closure): Closure {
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
    evaluator.run.resume(facts);
  }
  return closure;
}

function evaluateTemplate(evaluator: Evaluator, scope: Scope, node: Extract<Expression, { kind: 'template' }>): Value {
  const parts = node.parts.map((part) => {
    const value = evaluate(evaluator, scope, part);
    return asPrinted(applyFacts(value, evaluator.run.facts), evaluator.semantics, scope.span(part));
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

/** It runs for every expression, so it holds no closure: one would cost an allocation at each call. */
function evaluateNode(evaluator: Evaluator, scope: Scope, node: Expression): Value {
  switch (node.kind) {
    case 'literal':
      return constant(node.value, scope.span(node));
    case 'pattern':
      return { kind: 'pattern', source: node.source, flags: node.flags };
    case 'name':
      return lookUp(evaluator, node.name, { at: scope.span(node), scope, name: node.name });
    case 'member': {
      const object = evaluate(evaluator, scope, node.object);
      return readElement(evaluator, object, evaluate(evaluator, scope, node.key), {
        at: scope.span(node),
        scope,
        name: '',
      });
    }
    case 'call':
      return evaluateCall(evaluator, scope, node);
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
      return decorate(evaluator, { kind: 'closure', ir: node, scope });
    case 'class':
      return { kind: 'class', name: node.name, parts: [{ ir: node, scope }] };
    case 'cast': {
      const cast = evaluate(evaluator, scope, node.value);
      if (listTaints(cast).length === 0) return applyDeclaredType(evaluator, scope, cast, node.type);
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
    case 'assign': {
      const assigned = evaluate(evaluator, scope, node.value);
      const target = node.target.kind === 'member' ? { ...node.target, end: node.end } : node.target;
      bind(evaluator, scope, target, assigned, node.declares);
      return assigned;
    }
    case 'opaque':
      return execute(evaluator, scope, node.statements);
  }
}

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

function holdsRequestData(value: Value): boolean {
  switch (value.kind) {
    case 'taint':
      return value.origin.source === 'input' || value.origin.source === 'name';
    case 'text':
      return value.parts.some(holdsRequestData);
    case 'choice':
      return value.options.some((option) => holdsRequestData(option.value));
    default:
      return false;
  }
}

export function evaluate(evaluator: Evaluator, scope: Scope, node: Expression): Value {
  evaluator.nesting++;
  evaluator.step();
  const value = evaluateNode(evaluator, scope, node);
  evaluator.nesting--;
  evaluator.step(sizeCost(value));
  const { run } = evaluator;
  if (run.inTool && (node.kind === 'name' || node.kind === 'member') && holdsRequestData(value)) run.inputReads++;
  return value;
}

/** Evaluates a test. It is `inputIndependent` if no input decides which way it goes. */
function decide(evaluator: Evaluator, scope: Scope, test: Expression) {
  const { run } = evaluator;
  const reads = run.inputReads;
  const value = evaluate(evaluator, scope, test);
  const { yes, no } = splitOnTruth(evaluator, value);
  const addsFacts = [yes, no].some(
    (facts) => facts && (facts.guards !== run.facts.guards || facts.tool !== run.facts.tool),
  );
  return { value, yes, no, inputIndependent: reads === run.inputReads && !addsFacts };
}

const blockScope = ({ semantics }: Evaluator, scope: Scope): Scope => (semantics.hasBlockScope ? scope.child() : scope);

function executeIf(evaluator: Evaluator, scope: Scope, arms: readonly Arm[]): void {
  const { run } = evaluator;
  const outer = run.inputIndependent;
  const mark = run.conditions.length;
  const branches: Branch[] = [];
  const tests: Expression[] = [];
  let inputIndependent = true;
  const { settings } = run.facts;
  const exits = new Set<Exit>();
  for (const { test, body } of arms.at(-1)?.test ? [...arms, { test: undefined, body: [] }] : arms) {
    const decision = test && decide(evaluator, scope, test);
    if (!evaluator.isAlive) return;
    if (test) tests.push(test);
    inputIndependent &&= decision?.inputIndependent ?? true;
    const facts = decision ? decision.yes : run.facts;
    const isIndependent = inputIndependent;
    const governing = test ? [test] : tests;
    const runArm = () => {
      run.inputIndependent = isIndependent;
      run.conditions.push(...governing.slice(0, MAX_ITERATIONS).map((each) => scope.span(each)));
      execute(evaluator, blockScope(evaluator, scope), body);
      run.conditions.length = mark;
      if (run.exit) exits.add(run.exit);
      return UNKNOWN;
    };
    if (facts) branches.push({ facts, inputIndependent, run: runArm });
    if (decision && !decision.no) break;
    run.facts = decision?.no ?? run.facts;
  }
  evaluator.fork(branches);
  run.inputIndependent = outer;
  // A variable without which the code throws is set in every installation that works.
  if (exits.size === 1 && exits.has('throw') && run.facts.settings !== settings) run.facts = { ...run.facts, settings };
  // What follows an early exit depends on its test too.
  if (exits.size > 0 && tests[0]) run.conditions.push(scope.span(tests[0]));
}

/** Runs the work, and gathers the paths that leave it by one of the given jumps. */
function catchJumps(evaluator: Evaluator, exits: readonly Exit[], work: () => void): void {
  const { run } = evaluator;
  const outer = run.jumps;
  run.jumps = [];
  work();
  const paths: Path[] = run.jumps.filter(({ exit }) => exits.includes(exit));
  run.jumps = [...outer, ...run.jumps.filter(({ exit }) => !exits.includes(exit))];
  const facts = joinFacts(evaluator.isAlive ? [...paths, { facts: run.facts }] : paths);
  if (facts) run.resume(facts);
}

/** The lists that the branches before a loop have left hold mostly the same objects. */
function withoutRepeatedObjects(items: readonly Value[]): Value[] {
  const seen = new Set<Value>();
  const isObject = (item: Value) => listOptions(item).some(({ value }) => value.kind === 'table');
  return items.filter((item) => !isObject(item) || seen.size < seen.add(item).size);
}

/**
 * The values for which a loop's body is run. Once iterations have cost many steps and found nothing, the remaining
 * items share one last iteration.
 */
export function* iterateItems(evaluator: Evaluator, collection: Value): Generator<Value> {
  const { hooks } = evaluator;
  const text = collection.kind === 'constant' ? knownString(collection) : undefined;
  const items =
    text && text.length <= MAX_ITERATIONS
      ? Array.from(text, (character) => constant(character))
      : withoutRepeatedObjects(listItems(collection));
  const progress = () => hooks.progress + hooks.dispatched.size;
  const isPlain = items.every(({ kind }) => kind === 'constant' || kind === 'text' || kind === 'external');
  let [found, since, lastFind] = [progress(), evaluator.steps, 0];
  for (const [index, item] of items.entries()) {
    // At start-up each item may name a tool.
    if (progress() !== found)
      [found, since, lastFind] = [progress(), evaluator.steps, evaluator.run.inTool ? 0 : index];
    const isFruitless = !evaluator.run.isNearTool && evaluator.steps - since > MAX_FRUITLESS_STEPS;
    if (isFruitless || (isPlain && index - lastFind >= MAX_ITERATIONS)) {
      yield union(items.slice(index));
      return;
    }
    yield item;
  }
}

/** A check on each item counts for all of them, so the path on which the loop never runs is left out. */
function executeEach(evaluator: Evaluator, scope: Scope, loop: Extract<Statement, { kind: 'each' }>): void {
  const { run } = evaluator;
  const iterations = iterateItems(evaluator, evaluate(evaluator, scope, loop.of));
  if (!evaluator.isAlive) return;
  const before = run.facts;
  catchJumps(evaluator, ['break'], () => {
    for (const item of iterations) {
      if (!evaluator.isAlive) break;
      const inner = blockScope(evaluator, scope);
      bind(evaluator, inner, loop.target, item, 'variable');
      catchJumps(evaluator, ['continue'], () => execute(evaluator, inner, loop.body));
    }
    execute(evaluator, scope, loop.otherwise ?? []);
  });
  if (!(evaluator.isAlive as boolean)) run.resume(before);
}

function executeTry(evaluator: Evaluator, scope: Scope, { body, handlers }: Extract<Statement, { kind: 'try' }>): void {
  const { facts } = evaluator.run;
  evaluator.fork(
    [body, ...handlers].map((each) => ({ facts, run: () => execute(evaluator, blockScope(evaluator, scope), each) })),
  );
}

function executeOne(evaluator: Evaluator, scope: Scope, statement: Statement): void {
  const { run } = evaluator;
  switch (statement.kind) {
    case 'block':
      execute(evaluator, blockScope(evaluator, scope), statement.body);
      return;
    case 'breakable':
      catchJumps(evaluator, ['break'], () => execute(evaluator, blockScope(evaluator, scope), statement.body));
      return;
    case 'if':
      executeIf(evaluator, scope, statement.arms);
      return;
    case 'each':
      executeEach(evaluator, scope, statement);
      return;
    case 'try':
      executeTry(evaluator, scope, statement);
      return;
    case 'return':
    case 'throw': {
      const value = statement.value ? evaluate(evaluator, scope, statement.value) : NOTHING;
      if (!evaluator.isAlive) return;
      if (statement.kind === 'return')
        run.returns.push({ value, facts: run.facts, inputIndependent: run.inputIndependent });
      else evaluator.hooks.onThrown(value);
      run.exit = statement.kind;
      return;
    }
    case 'break':
    case 'continue':
      run.jumps.push({ facts: run.facts, inputIndependent: run.inputIndependent, exit: statement.kind });
      run.exit = statement.kind;
      return;
    default:
      evaluate(evaluator, scope, statement);
  }
}

export function execute(evaluator: Evaluator, scope: Scope, statements: readonly Statement[]): Value {
  evaluator.nesting++;
  for (const statement of statements) {
    if (!evaluator.isAlive) break;
    evaluator.charge(takeVisits() >> 3);
    evaluator.step();
    executeOne(evaluator, scope, statement);
  }
  evaluator.nesting--;
  return UNKNOWN;
}
