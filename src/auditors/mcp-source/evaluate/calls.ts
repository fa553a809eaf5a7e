// Calls functions and methods. A function's body is run anew for each call, within limits on depth and repeated work.

import { getOrCreate } from '../../../core/collections.js';
import {
  alternatives,
  choose,
  collectContents,
  collectInputs,
  collectTaints,
  containsInput,
  hasInput,
  listOptions,
  makeOutcome,
  spreadLists,
} from '../domain/choice.js';
import { assume, diffFacts, guardsOn, joinFacts, type PathFacts } from '../domain/facts.js';
import {
  allArguments,
  type Arguments,
  type Closure,
  external,
  externalMember,
  isInput,
  isNothing,
  isUnknown,
  LIMITS,
  makeCell,
  makeList,
  makeTable,
  NOTHING,
  type Scope,
  type Single,
  type Table,
  UNKNOWN,
  unknown,
  type Value,
} from '../domain/values.js';
import type { IrFunction } from '../ir/nodes.js';
import {
  applyDeclaredType,
  classRole,
  construct,
  findImplementations,
  findInheritedMember,
  findMethod,
  getStatics,
  listAncestry,
} from './classes.js';
import type { Branch, CallSite, Evaluator, Summary } from './evaluator.js';
import { execute } from './execute.js';
import { evaluate } from './expressions.js';
import { bind, dropAbsent, readMember, readTableMember } from './members.js';

const STEPS_BEFORE_REUSE = { tainted: 500, plain: 2000 };

const MAX_VALUES_COMPARED = 80;

/** A flag or a word, such as the name of an action, may choose the branch that the input takes. */
function describeArgument(value: Value): string {
  if (value.kind !== 'constant') return hasInput(value) ? 'input' : '';
  return typeof value.value !== 'number' && /^[\w-]{1,40}$/.test(String(value.value)) ? `"${value.value}"` : '';
}

/** Equal for two calls that would give the same detections. Empty when no argument is tainted. */
function summaryKey({ run: { facts } }: Evaluator, args: Arguments, contents: readonly Single[]): string {
  const traits = contents
    .filter((value) => value.kind === 'taint')
    .map(({ origin, guards, shape = '' }) =>
      origin.source === 'input'
        ? `${origin.fields.join('.')} ${guards | guardsOn(facts, origin)} ${shape}`
        : origin.source,
    );
  if (traits.length === 0) return '';
  return [facts.tool, contents.some(isInput) ? describeArguments(args) : '', ...new Set(traits.sort())].join();
}

/** Makes a result fit for another call, by dropping this caller's facts and whatever depends on constant arguments. */
function generaliseResult(value: Value, before: PathFacts, isPlain: boolean): Value {
  const options = listOptions(value);
  if (isPlain && options.some(({ value: { kind } }) => kind === 'text' || kind === 'taint')) return UNKNOWN;
  if (isPlain && options.every(({ value: { kind } }) => kind === 'constant')) return UNKNOWN;
  return value.kind === 'choice'
    ? choose(
        options.map((option) =>
          makeOutcome(option.value, diffFacts(before, option.facts), option.inputIndependent, option.truthy),
        ),
      )
    : value;
}

function listGiven(args: Arguments, self?: Value): Value[] {
  const given = allArguments(args).slice();
  if (args.others) given.push(args.others);
  if (self) given.push(self);
  return given;
}

const isString = (value: Single): boolean => value.kind === 'constant' && typeof value.value === 'string';
const isBuilt = (value: Single): boolean =>
  value.kind === 'external' ? value.args !== undefined : ['table', 'list', 'closure'].includes(value.kind);

/** The parameters of the tool that an object or a list holds. */
function listHeld(value: Value | undefined): string[] {
  const objects = alternatives(value).filter(({ kind }) => kind === 'table' || kind === 'list');
  const inputs = collectTaints(objects, { limit: MAX_VALUES_COMPARED }).filter(isInput);
  return inputs.map(({ origin }) => origin.fields[0] ?? '');
}

/** A summary repeats no writes, so it fits only where the objects already hold what the function put in them. */
function holdsAll(given: readonly Value[], held: readonly (readonly string[])[]): boolean {
  return held.every((names, index) => {
    const present = names.length > 0 ? listHeld(given[index]) : [];
    return names.every((name) => present.includes(name));
  });
}

/** Runs a function, or reuses its summary if equivalent calls have already cost many steps and found nothing. */
function runOrReuse(
  evaluator: Evaluator,
  closure: Closure,
  args: Arguments,
  contents: readonly Single[],
  work: () => Value,
  isPartial = contents.length >= MAX_VALUES_COMPARED,
): Value {
  const { run, hooks } = evaluator;
  const { ir, self } = closure;
  const signature = summaryKey(evaluator, args, contents);
  const isPlain = signature === '';
  const calls = getOrCreate(isPlain ? evaluator.summaries : run.summaries, ir, () => new Map<string, Summary>());
  // Which tool an inherited method declares, and where it takes an input, depend on its object's own class.
  const type = self?.kind === 'table' && (!run.inTool || contents.some(isInput)) ? (self.type?.name ?? '') : '';
  const key = `${type} ${isPlain ? run.inTool : signature}`;
  const summary = getOrCreate(calls, key, (): Summary => ({ wasted: 0 }));
  // At start-up, what a function builds from one tool's texts or fields must not be taken for another tool's.
  const isOwn =
    run.isNearTool &&
    (self !== undefined || contents.some(isString)) &&
    alternatives(summary.result?.value).some(isBuilt);
  const depth = run.stack.length;
  if (
    summary.result &&
    !isOwn &&
    depth >= summary.result.depth &&
    summary.wasted > STEPS_BEFORE_REUSE[isPlain ? 'plain' : 'tainted'] &&
    holdsAll(listGiven(args, self), summary.result.held)
  ) {
    // The values that were not compared may hold an input.
    if (isPartial && run.inTool) {
      const inputs = collectInputs(listGiven(args, self));
      if (inputs.length > 0) return runOrReuse(evaluator, closure, args, [...contents, ...inputs], work, false);
    }
    const { value, facts } = summary.result;
    if (summary.result.depth > 0) run.callsTooDeep++;
    if (!isPlain && !facts) run.exit = 'throw';
    if (!isPlain && facts) run.facts = assume(run.facts, facts) ?? run.facts;
    return value;
  }
  const { facts: before, callsTooDeep } = run;
  const { steps } = evaluator;
  const found = hooks.progress;
  const value = work();
  summary.wasted = hooks.progress === found ? summary.wasted + evaluator.steps - steps : 0;
  if (summary.wasted > STEPS_BEFORE_REUSE.tainted) {
    summary.result = {
      value: generaliseResult(value, before, isPlain),
      facts: evaluator.isAlive ? diffFacts(before, run.facts) : undefined,
      depth: run.callsTooDeep > callsTooDeep ? depth : 0,
      held: isPlain ? [] : listGiven(args, self).map(listHeld),
    };
  }
  return value;
}

/** The value of a `...rest`, `*args` or `**kwargs` parameter at `index`. */
function collectRestArguments({ parameters }: IrFunction, index: number, args: Arguments): Value {
  if (parameters[index]?.rest === 'items')
    return makeList([...args.values.slice(index), ...(args.further ? [args.further] : [])]);
  const table = makeTable([...args.named].filter(([key]) => !parameters.some(({ name }) => name === key)));
  if (args.others) table.spread.push(args.others);
  return table;
}

function bindParameters(evaluator: Evaluator, closure: Closure, args: Arguments, site: CallSite): Scope {
  const { ir, self, owner } = closure;
  const scope = closure.scope.child();
  if (ir.self !== undefined && self) scope.cells.set(ir.self, makeCell(self)).set('#self', makeCell(self));
  if (owner) scope.cells.set('#class', makeCell(owner));
  evaluator.step(ir.parameters.length >> 4);
  let isKeywordOnly = false;
  let index = -1;
  for (const { name, rest, fallback, type, target } of ir.parameters) {
    index++;
    const positional = isKeywordOnly ? undefined : args.values[index];
    const given = rest ? collectRestArguments(ir, index, args) : (args.named.get(name) ?? positional);
    let value = given ?? (args.others ? readMember(evaluator, args.others, name, site) : args.further) ?? NOTHING;
    isKeywordOnly ||= rest !== undefined;
    if (isNothing(value) && fallback) value = evaluate(evaluator, scope, fallback);
    if (isUnknown(value)) value = applyDeclaredType(evaluator, scope, value === UNKNOWN ? unknown(name) : value, type);
    bind(evaluator, scope, target, value, 'variable');
  }
  return scope;
}

function runBody(evaluator: Evaluator, closure: Closure, args: Arguments, site: CallSite): Value {
  const { run } = evaluator;
  const { returns, jumps, inputIndependent } = run;
  const conditions = run.conditions.length;
  run.returns = [];
  run.jumps = [];
  run.inputIndependent = false;
  run.stack.push({ closure, args, site });
  evaluator.entered.add(closure.ir);
  execute(evaluator, bindParameters(evaluator, closure, args, site), closure.ir.body ?? []);
  const endings = run.returns;
  if (evaluator.isAlive) endings.push(makeOutcome(NOTHING, run.facts));
  const result = choose(endings);
  evaluator.hooks.onNamed(closure.ir.name, result, site);
  run.stack.pop();
  run.conditions.length = conditions;
  run.returns = returns;
  run.jumps = jumps;
  run.inputIndependent = inputIndependent;
  run.facts = joinFacts(endings) ?? run.facts;
  run.exit = endings.length > 0 ? undefined : 'throw';
  return result;
}

const describeArguments = (args: Arguments): string =>
  [...args.named.keys(), ...allArguments(args).map(describeArgument)].join();

/**
 * Whether a recursion has gone far enough. A wrapper that takes a function may be on the stack several times without
 * being recursive, and a call that passes an input in a new way may reach what the earlier ones did not.
 */
function isRepeat({ run }: Evaluator, { ir }: Closure, args: Arguments, { at }: CallSite, isWrapper: boolean): boolean {
  const earlier = run.stack.filter(({ closure }) => closure.ir === ir);
  if (earlier.length === 0) return false;
  const isFromHere = ({ site }: (typeof earlier)[number]) => site.at.start === at.start && site.at.source === at.source;
  if (isWrapper ? earlier.length < 4 : earlier.length < 2 && !earlier.some(isFromHere)) return false;
  if (!allArguments(args).some(hasInput)) return true;
  const description = describeArguments(args);
  return earlier.some((frame) => describeArguments(frame.args) === description);
}

function runClosure(evaluator: Evaluator, closure: Closure, args: Arguments, site: CallSite): Value {
  if (!closure.ir.body || !evaluator.hooks.shouldEnter(closure, args, site)) return unknown(closure.ir.name);
  const given = listGiven(args);
  const isWrapper = given.some(({ kind }) => kind === 'closure' || kind === 'native');
  if (isRepeat(evaluator, closure, args, site, isWrapper)) return UNKNOWN;
  const reached = closure.self && evaluator.run.inTool ? [...given, closure.self] : given;
  const contents = collectContents(reached, { limit: MAX_VALUES_COMPARED });
  const depth = evaluator.run.stack.length;
  const carriesInput = contents.some(isInput) || (depth >= LIMITS.callDepthWithoutInput && containsInput(reached));
  if (depth >= LIMITS.callDepth) {
    const mayCaptureInput = evaluator.run.inTool && closure.scope.parent !== undefined;
    if (carriesInput || mayCaptureInput) evaluator.hooks.onLimit(site.at, 'callDepth');
    return UNKNOWN;
  }
  // What a wrapper or a nested function does depends on more than its arguments show.
  const isOpen = isWrapper || closure.scope.parent !== undefined;
  if (evaluator.run.inTool && depth >= LIMITS.callDepthWithoutInput && !carriesInput && !isOpen) {
    evaluator.run.callsTooDeep++;
    return UNKNOWN;
  }
  const run = () => runBody(evaluator, closure, args, site);
  // A summary would leave a new object without its fields.
  return isOpen || closure.ir.name === 'constructor' ? run() : runOrReuse(evaluator, closure, args, contents, run);
}

/** Does the work once for each value of a choice, under what is known with that value. */
function forEachOption(evaluator: Evaluator, value: Value, work: (single: Single) => Value): Value {
  if (value.kind !== 'choice') return work(value);
  const branches: Branch[] = [];
  // One object may have come by several ways, and the work on it is the same for all of them.
  const places = new Map<Single, number>();
  for (const { value: single, facts: learned, inputIndependent: isFree } of listOptions(dropAbsent(value))) {
    const facts = assume(evaluator.run.facts, learned);
    if (!facts) continue;
    // An unknown object that a test of the input selected, as from a table of known sites, is the caller's choice.
    const inputIndependent =
      isFree === true || (single.kind === 'external' && facts.guards === evaluator.run.facts.guards);
    const place = places.get(single) ?? branches.length;
    const earlier = branches[place];
    if (earlier && earlier.facts.tool === facts.tool) {
      const both = joinFacts([earlier, { facts, inputIndependent }]) ?? facts;
      branches[place] = {
        facts: both,
        inputIndependent: inputIndependent && earlier.inputIndependent,
        run: earlier.run,
      };
      continue;
    }
    if (single.kind === 'table') places.set(single, branches.length);
    branches.push({ facts, inputIndependent, run: () => work(single) });
  }
  return evaluator.fork(branches);
}

export function invokeAny(evaluator: Evaluator, closures: readonly Closure[], args: Arguments, site: CallSite): Value {
  const { facts } = evaluator.run;
  return evaluator.fork(closures.map((closure) => ({ facts, run: () => invoke(evaluator, closure, args, site) })));
}

function invokeSingle(evaluator: Evaluator, callee: Single, args: Arguments, site: CallSite): Value {
  switch (callee.kind) {
    case 'external':
      return evaluator.hooks.call({ callee, receiver: undefined, args, site });
    case 'closure':
      return runClosure(evaluator, callee, args, site);
    case 'class':
      return construct(evaluator, callee, args, site);
    case 'native':
      return evaluator.descend(() => callee.run(args));
    case 'module': {
      // The default export of a file that is not there.
      if (callee.paths.length === 0) return invokeSingle(evaluator, external(callee.specifier), args, site);
      const main = readMember(evaluator, callee, 'default', site);
      return main.kind === 'module' ? UNKNOWN : evaluator.descend(() => invoke(evaluator, main, args, site));
    }
    case 'table':
      return callee.type && callee === callee.type.statics ? construct(evaluator, callee.type, args, site) : UNKNOWN;
    default:
      return UNKNOWN;
  }
}

export function invoke(evaluator: Evaluator, callee: Value, args: Arguments, site: CallSite): Value {
  if (!evaluator.isAlive) return UNKNOWN;
  return callee.kind === 'choice'
    ? forEachOption(evaluator, callee, (single) => invokeSingle(evaluator, single, args, site))
    : invokeSingle(evaluator, callee, args, site);
}

function callExternal(evaluator: Evaluator, receiver: Single, args: Arguments, site: CallSite): Value {
  const { kind } = receiver;
  const callee =
    kind === 'external' ? externalMember(receiver, site.name) : evaluator.program.builtInMethod(kind, site.name);
  return evaluator.hooks.call({ callee, receiver, args, site });
}

function withKnownReceiver({ at, scope, name, node }: CallSite): CallSite {
  return { at, scope, name, node, hasKnownReceiver: true };
}

const isCallable = ({ kind }: Single): boolean => kind === 'closure' || kind === 'native' || kind === 'class';

function callOnObject(evaluator: Evaluator, object: Table, args: Arguments, site: CallSite): Value {
  const { name } = site;
  const { type } = object;
  const method =
    type &&
    !object.fields.has(name) &&
    findMethod(evaluator, listAncestry(evaluator, type), name, object, args.values.length);
  if (method && method.ir.role !== 'getter') return invoke(evaluator, method, args, site);
  const field = readTableMember(evaluator, object, name, site);
  const isFunction = (single: Single) =>
    isCallable(single) || (single.kind === 'external' && !isUnknown(single) && object.fields.has(name));
  if (field && alternatives(field).some(isFunction)) {
    return forEachOption(evaluator, field, (single) =>
      invoke(evaluator, single.kind === 'closure' && !single.self ? { ...single, self: object } : single, args, site),
    );
  }
  const [embedded] = object.spread;
  const isEmbedding = embedded?.kind === 'external' && !isUnknown(embedded);
  if (!type) return callExternal(evaluator, isEmbedding ? embedded : object, args, site);
  const inherited = classRole(type) === 'interface' ? undefined : findInheritedMember(evaluator, type, name);
  if (inherited) return evaluator.hooks.call({ callee: inherited, receiver: object, args, site });
  const implementations = findImplementations(evaluator, type, args, site);
  if (implementations.length > 0) return invokeAny(evaluator, implementations, args, site);
  // The search above has reported what it left out.
  return callExternal(evaluator, unknown(type.name), args, withKnownReceiver(site));
}

const LOOPS_OVER_ITEMS = /^(?:(?:flat)?map|forEach|filter|find(?:Last)?|some|every|select(?:Many)?|where|any|all)$/i;
const MAX_LISTS_APART = 3;

const isRecord = (item: Value): boolean =>
  listOptions(item).every(({ value }) => value.kind === 'table' || value.kind === 'external' || isNothing(value));

/**
 * Each `if (x) all = all.filter(…)` would double the lists that a variable may hold. They are joined, as they are for a
 * `for` loop, unless they hold texts, whose order may make a command line.
 */
function joinListsOfRecords(receiver: Value): Value {
  const options = listOptions(receiver);
  const tool = options[0]?.facts.tool;
  const lists = new Set(
    options.filter(({ value, facts }) => value.kind === 'list' && facts.tool === tool && value.items.every(isRecord)),
  );
  const facts = lists.size > MAX_LISTS_APART && joinFacts([...lists]);
  if (!facts) return receiver;
  const items = new Set(spreadLists(Array.from(lists, ({ value }) => value)));
  return choose([{ value: makeList([...items]), facts }, ...options.filter((option) => !lists.has(option))]);
}

function callMember(evaluator: Evaluator, receiver: Single, args: Arguments, site: CallSite): Value {
  const { kind } = receiver;
  if (kind === 'table') return callOnObject(evaluator, receiver, args, site);
  if (kind === 'module') return invoke(evaluator, readMember(evaluator, receiver, site.name, site), args, site);
  if (kind === 'class') return callOnObject(evaluator, getStatics(receiver), args, site);
  return callExternal(evaluator, receiver, args, site);
}

/** Calls the member that `site` names. */
export function invokeMethod(evaluator: Evaluator, receiver: Value, args: Arguments, site: CallSite): Value {
  if (!evaluator.isAlive) return UNKNOWN;
  if (receiver.kind !== 'choice') return callMember(evaluator, receiver, args, site);
  // A variable that starts empty is read as unknown, beside the object that it is given later.
  const hasKnownReceiver = receiver.options.some(({ value }) => value.kind === 'table' && value.type);
  const marked = hasKnownReceiver ? withKnownReceiver(site) : site;
  const joined = LOOPS_OVER_ITEMS.test(site.name) ? joinListsOfRecords(receiver) : receiver;
  return forEachOption(evaluator, joined, (single) => callMember(evaluator, single, args, marked));
}

export function invokeSuper(evaluator: Evaluator, args: Arguments, site: CallSite): Value {
  const [owner, self] = [site.scope.find('#class')?.value, site.scope.find('#self')?.value];
  if (owner?.kind !== 'class' || !self) return UNKNOWN;
  const method = findMethod(evaluator, listAncestry(evaluator, owner).slice(1), site.name, self, args.values.length);
  return invoke(evaluator, method ?? findInheritedMember(evaluator, owner, site.name) ?? UNKNOWN, args, site);
}
