import type { Parameter } from '../form/form.js';
import { bind } from './binding.js';
import { choose } from './choice.js';
import { applyDeclaredType } from './classes.js';
import { evaluate } from './expressions.js';
import { joinFacts } from './facts.js';
import { collectContents, collectTaints } from './inspect.js';
import { LIMITS } from './limits.js';
import type { CallSite, Evaluator } from './machine.js';
import { readMember } from './members.js';
import { runOrReuse } from './reuse.js';
import type { Scope } from './scope.js';
import { execute } from './statements.js';
import {
  allArguments,
  type Arguments,
  type Closure,
  isInput,
  isNothing,
  isUnknown,
  makeList,
  makeTable,
  NOTHING,
  unknown,
  UNKNOWN,
  type Value,
} from './values.js';

const MAX_VALUES_COMPARED = 80;

function findArgument(
  evaluator: Evaluator,
  closure: Closure,
  index: number,
  positional: Value | undefined,
  args: Arguments,
  site: CallSite,
): Value | undefined {
  const { parameters } = closure.ir;
  const { name, rest } = parameters[index] as Parameter;
  if (rest === 'items') return makeList([...args.values.slice(index), ...(args.further ? [args.further] : [])]);
  if (rest === 'names') {
    const table = makeTable([...args.named].filter(([key]) => !parameters.some((each) => each.name === key)));
    if (args.others) table.spread.push(args.others);
    return table;
  }
  const given = args.named.get(name) ?? positional;
  return given ?? (args.others ? readMember(evaluator, args.others, name, site) : args.further);
}

function bindParameters(evaluator: Evaluator, closure: Closure, args: Arguments, site: CallSite): Scope {
  const { ir, self, owner } = closure;
  const scope = closure.scope.child();
  if (ir.self !== undefined && self) scope.cells.set(ir.self, { value: self }).set('#self', { value: self });
  if (owner) scope.cells.set('#class', { value: owner });
  evaluator.step(ir.parameters.length >> 4);
  let isKeywordOnly = false;
  for (const [index, parameter] of ir.parameters.entries()) {
    let value =
      findArgument(evaluator, closure, index, isKeywordOnly ? undefined : args.values[index], args, site) ?? NOTHING;
    isKeywordOnly ||= parameter.rest !== undefined;
    if (isNothing(value) && parameter.fallback) value = evaluate(evaluator, scope, parameter.fallback);
    if (isUnknown(value))
      value = applyDeclaredType(evaluator, scope, value === UNKNOWN ? unknown(parameter.name) : value, parameter.type);
    bind(evaluator, scope, parameter.target, value, 'variable');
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
  run.stack.push({ closure, site });
  evaluator.entered.add(closure.ir);
  execute(evaluator, bindParameters(evaluator, closure, args, site), closure.ir.body ?? []);
  const endings = evaluator.isAlive ? [...run.returns, { value: NOTHING, facts: run.facts }] : run.returns;
  const result = choose(endings);
  evaluator.hooks.onNamed(closure.ir.name, result, site);
  run.stack.pop();
  run.conditions.length = conditions;
  Object.assign(run, { returns, jumps, inputIndependent, facts: joinFacts(endings) ?? run.facts });
  run.exit = endings.length > 0 ? undefined : 'throw';
  return result;
}

/** A wrapper that takes a function may be on the stack several times without being recursive. */
function isRecursive({ run }: Evaluator, { ir }: Closure, { at }: CallSite, isWrapper: boolean): boolean {
  const earlier = run.stack.filter(({ closure }) => closure.ir === ir);
  if (isWrapper) return earlier.length >= 4;
  return earlier.length >= 2 || earlier.some(({ site }) => site.at.start === at.start && site.at.source === at.source);
}

export function runClosure(evaluator: Evaluator, closure: Closure, args: Arguments, site: CallSite): Value {
  if (!closure.ir.body || !evaluator.hooks.shouldEnter(closure, args, site)) return unknown(closure.ir.name);
  const given = [...allArguments(args), ...(args.others ? [args.others] : [])];
  const isWrapper = given.some(({ kind }) => kind === 'closure' || kind === 'native');
  if (isRecursive(evaluator, closure, site, isWrapper)) return UNKNOWN;
  const contents = collectContents([...given, ...(closure.self && evaluator.run.inTool ? [closure.self] : [])], {
    limit: MAX_VALUES_COMPARED,
  });
  const depth = evaluator.run.stack.length;
  const carriesInput =
    contents.some(isInput) || (depth >= LIMITS.callDepthWithoutInput && collectTaints(given).some(isInput));
  if (depth >= LIMITS.callDepth) {
    const mayCaptureInput = evaluator.run.inTool && closure.scope.parent !== undefined;
    if (carriesInput || mayCaptureInput) evaluator.hooks.onLimit(site.at, 'callDepth');
    return UNKNOWN;
  }
  // What a wrapper or a nested function does depends on more than its arguments show.
  const isOpen = isWrapper || closure.scope.parent !== undefined;
  if (evaluator.run.inTool && depth >= LIMITS.callDepthWithoutInput && !carriesInput && !isOpen) return UNKNOWN;
  const run = () => runBody(evaluator, closure, args, site);
  return isOpen ? run() : runOrReuse(evaluator, closure.ir, contents, run);
}
