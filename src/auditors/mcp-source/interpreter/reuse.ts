import { getOrCreate } from '../../../core/collections.js';
import type { IrFunction } from '../form/form.js';
import { choose, listOptions } from './choice.js';
import { assume, diffFacts, guardsOn, type PathFacts } from './facts.js';
import type { Evaluator } from './machine.js';
import { type Single, UNKNOWN, type Value } from './values.js';

/** What earlier calls of one function with like arguments cost and gave. */
export interface Summary {
  /** The steps spent since a call last found anything new. */
  wasted: number;
  /** `facts` is undefined if the call did not return. */
  result?: { readonly value: Value; readonly facts: PathFacts | undefined };
}

export type Summaries = Map<IrFunction, Map<string, Summary>>;

const STEPS_BEFORE_REUSE = { followed: 500, plain: 2000 };

/** Equal for two calls that would find the same faults. Empty when nothing is followed in the arguments. */
function summaryKey({ run: { facts } }: Evaluator, contents: readonly Single[]): string {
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
function generaliseResult(value: Value, before: PathFacts, isPlain: boolean): Value {
  const options = listOptions(value);
  if (isPlain && options.some(({ value: { kind } }) => kind === 'text' || kind === 'taint')) return UNKNOWN;
  if (isPlain && options.every(({ value: { kind } }) => kind === 'constant')) return UNKNOWN;
  return value.kind === 'choice'
    ? choose(options.map((option) => ({ ...option, facts: diffFacts(before, option.facts) })))
    : value;
}

/** Runs a function, unless like calls have already cost many steps and found nothing. */
export function runOrReuse(
  evaluator: Evaluator,
  ir: IrFunction,
  contents: readonly Single[],
  work: () => Value,
): Value {
  const { run, hooks } = evaluator;
  const signature = summaryKey(evaluator, contents);
  const isPlain = signature === '';
  const calls = getOrCreate(isPlain ? evaluator.summaries : run.summaries, ir, () => new Map<string, Summary>());
  const summary = getOrCreate(calls, isPlain ? String(run.inTool) : signature, (): Summary => ({ wasted: 0 }));
  if (summary.result && summary.wasted > STEPS_BEFORE_REUSE[isPlain ? 'plain' : 'followed']) {
    const { value, facts } = summary.result;
    if (!isPlain && !facts) run.exit = 'throw';
    if (!isPlain && facts) run.facts = assume(run.facts, facts) ?? run.facts;
    return value;
  }
  const [before, steps, found] = [run.facts, evaluator.steps, hooks.progress];
  const value = work();
  summary.wasted = hooks.progress === found ? summary.wasted + evaluator.steps - steps : 0;
  if (summary.wasted > STEPS_BEFORE_REUSE.followed) {
    summary.result = {
      value: generaliseResult(value, before, isPlain),
      facts: evaluator.isAlive ? diffFacts(before, run.facts) : undefined,
    };
  }
  return value;
}
