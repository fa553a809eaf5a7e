import { getOrCreate } from '../../../core/collections.js';
import type { FunctionForm } from '../form/form.js';
import { choose, optionsOf } from './choice.js';
import { assuming, type Facts, gained, guardsOn } from './facts.js';
import type { Machine } from './machine.js';
import { type Single, UNKNOWN, type Value } from './values.js';

/** What earlier calls of one function with like arguments cost and gave. */
export interface Recalled {
  /** The steps spent since a call last found anything new. */
  wasted: number;
  /** `facts` is undefined if the call did not return. */
  result?: { readonly value: Value; readonly facts: Facts | undefined };
}

export type Memory = Map<FunctionForm, Map<string, Recalled>>;

const STEPS_BEFORE_REUSE = { followed: 500, plain: 2000 };

/** Equal for two calls that would find the same faults. Empty when nothing is followed in the arguments. */
function signatureOf({ run: { facts } }: Machine, contents: readonly Single[]): string {
  const traits = contents
    .filter((value) => value.kind === 'taint')
    .map(({ origin, guards, shape = '' }) =>
      origin.source === 'input'
        ? `${origin.fields.join('.')} ${guards | guardsOn(facts, origin)} ${shape}`
        : origin.source,
    );
  return traits.length === 0 ? '' : [facts.tool, ...new Set(traits.sort())].join();
}

/** The result without what was known before the call, or what other constants would have changed. */
function portable(value: Value, before: Facts, isPlain: boolean): Value {
  const options = optionsOf(value);
  if (isPlain && options.some(({ value: { kind } }) => kind === 'text' || kind === 'taint')) return UNKNOWN;
  if (isPlain && options.every(({ value: { kind } }) => kind === 'constant')) return UNKNOWN;
  return value.kind === 'choice'
    ? choose(options.map((option) => ({ ...option, facts: gained(before, option.facts) })))
    : value;
}

/** Runs a function, unless like calls have already cost many steps and found nothing. */
export function runOrReuse(
  machine: Machine,
  form: FunctionForm,
  contents: readonly Single[],
  work: () => Value,
): Value {
  const { run, outside } = machine;
  const signature = signatureOf(machine, contents);
  const isPlain = signature === '';
  const calls = getOrCreate(isPlain ? machine.memory : run.memory, form, () => new Map<string, Recalled>());
  const recalled = getOrCreate(calls, isPlain ? String(run.inTool) : signature, (): Recalled => ({ wasted: 0 }));
  if (recalled.result && recalled.wasted > STEPS_BEFORE_REUSE[isPlain ? 'plain' : 'followed']) {
    const { value, facts } = recalled.result;
    if (!isPlain && !facts) run.exit = 'throw';
    if (!isPlain && facts) run.facts = assuming(run.facts, facts) ?? run.facts;
    return value;
  }
  const [before, steps, found] = [run.facts, machine.steps, outside.found];
  const value = work();
  recalled.wasted = outside.found === found ? recalled.wasted + machine.steps - steps : 0;
  if (recalled.wasted > STEPS_BEFORE_REUSE.followed) {
    recalled.result = {
      value: portable(value, before, isPlain),
      facts: machine.isAlive ? gained(before, run.facts) : undefined,
    };
  }
  return value;
}
