import { getOrCreate } from '../../../core/collections.js';
import type { Parameter } from '../form/form.js';
import { bind } from './binding.js';
import { choose, optionsOf } from './choice.js';
import { typed } from './classes.js';
import { evaluate } from './expressions.js';
import { assuming, gained, guardsOn, join } from './facts.js';
import { contentsOf } from './inspect.js';
import { LIMITS, type Machine, type Recalled, type Site } from './machine.js';
import { member } from './members.js';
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
  type Single,
  tableOf,
  unknown,
  UNKNOWN,
  type Value,
} from './values.js';

/** How often a function is run with like arguments before its last result is reused. */
const RUNS_BEFORE_REUSE = 3;
const MAX_SIGNATURE_VALUES = 80;

function argumentFor(
  machine: Machine,
  closure: Closure,
  index: number,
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
  const isKeywordOnly = parameters.slice(0, index).some((each) => each.rest);
  const given = args.named.get(name) ?? (isKeywordOnly ? undefined : args.values[index]);
  return given ?? (args.others ? member(machine, args.others, name, site) : args.further);
}

function bindParameters(machine: Machine, closure: Closure, args: Arguments, site: Site): Scope {
  const { form, self, owner } = closure;
  const scope = closure.scope.child();
  if (form.self !== undefined && self) scope.cells.set(form.self, { value: self }).set('#self', { value: self });
  if (owner) scope.cells.set('#class', { value: owner });
  for (const [index, parameter] of form.parameters.entries()) {
    let value = argumentFor(machine, closure, index, args, site) ?? NOTHING;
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
  Object.assign(run, { returns: [], jumps: [], unsteered: false });
  run.stack.push({ closure, site });
  machine.entered.add(closure.form);
  const scope = bindParameters(machine, closure, args, site);
  execute(machine, scope, closure.form.body ?? []);
  const endings = machine.isAlive ? [...run.returns, { value: NOTHING, facts: run.facts }] : run.returns;
  const result = choose(endings);
  machine.outside.named(closure.form.name, result, { ...site, scope });
  run.stack.pop();
  run.conditions.length = conditions;
  Object.assign(run, { returns, jumps, unsteered, facts: join(endings) ?? run.facts });
  run.exit = endings.length > 0 ? undefined : 'throw';
  return result;
}

/** Equal for two calls that would find the same faults. Undefined if the arguments hold a function. */
function signatureOf(machine: Machine, contents: readonly Single[]): string | undefined {
  const { facts } = machine.run;
  let signature = facts.tool ?? '';
  for (const value of contents) {
    if (value.kind === 'closure' || value.kind === 'native') return undefined;
    if (value.kind === 'taint') {
      const { origin, guards, shape = '' } = value;
      signature += `|${origin.source} ${origin.fields.join('.')} ${guards | guardsOn(facts, origin)} ${shape}`;
    } else if (value.kind === 'constant' && !machine.run.inTool) signature += `|${String(value.value).slice(0, 40)}`;
  }
  return signature;
}

function isRecursive({ run }: Machine, { form }: Closure, { at }: Site, takesFunctions: boolean): boolean {
  const earlier = run.stack.filter(({ closure }) => closure.form === form);
  return (
    earlier.length >= (takesFunctions ? 4 : 2) ||
    earlier.some(({ site }) => site.at.start === at.start && site.at.source === at.source && !takesFunctions)
  );
}

function reuse(machine: Machine, { value, facts }: NonNullable<Recalled['result']>): Value {
  if (facts) machine.run.facts = assuming(machine.run.facts, facts) ?? machine.run.facts;
  else machine.run.exit = 'throw';
  return value;
}

export function runClosure(machine: Machine, closure: Closure, args: Arguments, site: Site): Value {
  const { run } = machine;
  if (!closure.form.body || !machine.outside.entering(closure, args, site)) return unknown(closure.form.name);
  const contents = contentsOf([...allArguments(args), ...(args.others ? [args.others] : [])], {
    limit: MAX_SIGNATURE_VALUES,
  });
  const takesFunctions = allArguments(args).some(({ kind }) => kind === 'closure' || kind === 'native');
  if (isRecursive(machine, closure, site, takesFunctions)) return UNKNOWN;
  if (run.stack.length >= LIMITS.callDepth) {
    if (contents.some(isInput)) machine.outside.cutShort(site.at, 'depth');
    return UNKNOWN;
  }
  // A nested function also depends on the variables around it.
  const signature = closure.scope.parent
    ? undefined
    : signatureOf(
        machine,
        takesFunctions || !run.inTool ? contents : contents.filter(({ kind }) => kind !== 'closure'),
      );
  if (signature === undefined) return runBody(machine, closure, args, site);
  const memory = getOrCreate(run.memory, closure.form, () => new Map<string, Recalled>());
  const recalled = getOrCreate(memory, signature, (): Recalled => ({ runs: 0 }));
  const isPlain = !contents.some(({ kind }) => kind === 'taint');
  if (recalled.result && recalled.runs >= RUNS_BEFORE_REUSE * (isPlain ? 1 : 3)) return reuse(machine, recalled.result);
  const before = run.facts;
  const value = runBody(machine, closure, args, site);
  recalled.runs++;
  const portable =
    value.kind === 'choice'
      ? choose(optionsOf(value).map((option) => ({ ...option, facts: gained(before, option.facts) })))
      : value;
  // Other constants would give another text, so a reused result says only that it is not known.
  const isText =
    isPlain && optionsOf(value).some((option) => option.value.kind === 'text' || option.value.kind === 'constant');
  recalled.result = {
    value: isText ? UNKNOWN : portable,
    facts: machine.isAlive ? gained(before, run.facts) : undefined,
  };
  return value;
}
