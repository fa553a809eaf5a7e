import type { Parameter } from '../form/form.js';
import { bind } from './binding.js';
import { choose } from './choice.js';
import { typed } from './classes.js';
import { evaluate } from './expressions.js';
import { join } from './facts.js';
import { contentsOf, taintsWithin } from './inspect.js';
import { LIMITS } from './limits.js';
import type { Machine, Site } from './machine.js';
import { member } from './members.js';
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
  listOf,
  NOTHING,
  tableOf,
  unknown,
  UNKNOWN,
  type Value,
} from './values.js';

const MAX_VALUES_COMPARED = 80;

function argumentFor(
  machine: Machine,
  closure: Closure,
  index: number,
  positional: Value | undefined,
  args: Arguments,
  site: Site,
): Value | undefined {
  const { parameters } = closure.form;
  const { name, rest } = parameters[index] as Parameter;
  if (rest === 'items') return listOf([...args.values.slice(index), ...(args.further ? [args.further] : [])]);
  if (rest === 'names') {
    const table = tableOf([...args.named].filter(([key]) => !parameters.some((each) => each.name === key)));
    if (args.others) table.spread.push(args.others);
    return table;
  }
  const given = args.named.get(name) ?? positional;
  return given ?? (args.others ? member(machine, args.others, name, site) : args.further);
}

function bindParameters(machine: Machine, closure: Closure, args: Arguments, site: Site): Scope {
  const { form, self, owner } = closure;
  const scope = closure.scope.child();
  if (form.self !== undefined && self) scope.cells.set(form.self, { value: self }).set('#self', { value: self });
  if (owner) scope.cells.set('#class', { value: owner });
  machine.step(form.parameters.length >> 4);
  let isKeywordOnly = false;
  for (const [index, parameter] of form.parameters.entries()) {
    let value =
      argumentFor(machine, closure, index, isKeywordOnly ? undefined : args.values[index], args, site) ?? NOTHING;
    isKeywordOnly ||= parameter.rest !== undefined;
    if (isNothing(value) && parameter.fallback) value = evaluate(machine, scope, parameter.fallback);
    if (isUnknown(value))
      value = typed(machine, scope, value === UNKNOWN ? unknown(parameter.name) : value, parameter.type);
    bind(machine, scope, parameter.target, value, 'variable');
  }
  return scope;
}

function runBody(machine: Machine, closure: Closure, args: Arguments, site: Site): Value {
  const { run } = machine;
  const { returns, jumps, unsteered } = run;
  const conditions = run.conditions.length;
  run.returns = [];
  run.jumps = [];
  run.unsteered = false;
  run.stack.push({ closure, site });
  machine.entered.add(closure.form);
  execute(machine, bindParameters(machine, closure, args, site), closure.form.body ?? []);
  const endings = machine.isAlive ? [...run.returns, { value: NOTHING, facts: run.facts }] : run.returns;
  const result = choose(endings);
  machine.outside.named(closure.form.name, result, site);
  run.stack.pop();
  run.conditions.length = conditions;
  Object.assign(run, { returns, jumps, unsteered, facts: join(endings) ?? run.facts });
  run.exit = endings.length > 0 ? undefined : 'throw';
  return result;
}

/** A wrapper that takes a function may be on the stack several times without being recursive. */
function isRecursive({ run }: Machine, { form }: Closure, { at }: Site, isWrapper: boolean): boolean {
  const earlier = run.stack.filter(({ closure }) => closure.form === form);
  if (isWrapper) return earlier.length >= 4;
  return earlier.length >= 2 || earlier.some(({ site }) => site.at.start === at.start && site.at.source === at.source);
}

export function runClosure(machine: Machine, closure: Closure, args: Arguments, site: Site): Value {
  if (!closure.form.body || !machine.outside.entering(closure, args, site)) return unknown(closure.form.name);
  const given = [...allArguments(args), ...(args.others ? [args.others] : [])];
  const isWrapper = given.some(({ kind }) => kind === 'closure' || kind === 'native');
  if (isRecursive(machine, closure, site, isWrapper)) return UNKNOWN;
  const contents = contentsOf([...given, ...(closure.self && machine.run.inTool ? [closure.self] : [])], {
    limit: MAX_VALUES_COMPARED,
  });
  const depth = machine.run.stack.length;
  const carriesInput =
    contents.some(isInput) || (depth >= LIMITS.callDepthWithoutInput && taintsWithin(given).some(isInput));
  if (depth >= LIMITS.callDepth) {
    const mayCaptureInput = machine.run.inTool && closure.scope.parent !== undefined;
    if (carriesInput || mayCaptureInput) machine.outside.cutShort(site.at, 'callDepth');
    return UNKNOWN;
  }
  // What a wrapper or a nested function does depends on more than its arguments show.
  const isOpen = isWrapper || closure.scope.parent !== undefined;
  if (machine.run.inTool && depth >= LIMITS.callDepthWithoutInput && !carriesInput && !isOpen) return UNKNOWN;
  const run = () => runBody(machine, closure, args, site);
  return isOpen ? run() : runOrReuse(machine, closure.form, contents, run);
}
