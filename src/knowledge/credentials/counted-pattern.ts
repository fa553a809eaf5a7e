// Runs a user's RE2 pattern and counts the work. RE2 is linear in the text, but a pattern that defeats its DFA pays for
// thousands of instructions at each character, and a config may hold hundreds of patterns.

import { type Matcher, RE2JS } from 're2js';
import type { PatternBudget } from '../../core/config.js';
import { LimitError } from '../../core/errors.js';

/** A step is what the DFA takes for one character. These are a few seconds. */
const MAX_STEPS = 140_000_000;
const STEPS = { call: 50, literal: 1 / 16, instruction: 2, instructionOfNewState: 12 };
const MAX_LITERALS = 32;
const MAX_LITERAL_LENGTH = 16;

export const escapeLiteral = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** RE2's tree of the literals that a match needs: one literal, all of `subs`, or any of them. */
interface Prefilter {
  readonly type: number;
  readonly str: string;
  readonly subs: readonly Prefilter[];
}
const [EXACT, ALL] = [1, 2];

/** Literals of which every match holds one. */
function chooseLiterals({ type, str, subs }: Prefilter): string[] {
  if (type === EXACT) return [Array.from(str).slice(0, MAX_LITERAL_LENGTH).join('')];
  const choices = subs.map(chooseLiterals);
  if (type !== ALL) return choices.flat();
  const shortest = (literals: string[]) => Math.min(...literals.map(({ length }) => length));
  return choices.reduce((best, choice) => (shortest(choice) > shortest(best) ? choice : best));
}

/** RE2 finds no literals in a pattern that ignores case, as most do. They are taken from the rest of it. */
function compileLiterals(compiled: RE2JS): { any: RegExp; count: number } | undefined {
  const folds = compiled.pattern().startsWith('(?i)');
  const exact = folds ? RE2JS.compile(compiled.pattern().slice('(?i)'.length)) : compiled;
  const prefilter = exact.re2().prefilter as Prefilter | null;
  const literals = prefilter ? chooseLiterals(prefilter) : [];
  if (literals.length === 0 || literals.length > MAX_LITERALS) return undefined;
  return { any: new RegExp(literals.map(escapeLiteral).join('|'), folds ? 'iu' : ''), count: literals.length };
}

export function spendSteps(budget: PatternBudget, steps: number): void {
  if ((budget.steps += steps) > MAX_STEPS) throw new LimitError('The patterns reached their limit of steps.');
}

/** Its methods, and those of its matchers, throw `LimitError` once the budget is spent. */
export class CountedPattern {
  readonly #compiled: RE2JS;
  readonly #literals: ReturnType<typeof compileLiterals>;
  #budget: PatternBudget = { steps: 0 };

  constructor(pattern: string, flags = 0) {
    this.#compiled = RE2JS.compile(pattern, flags);
    this.#literals = compileLiterals(this.#compiled);
    // The library has no hook for this, but its engines fetch each instruction from the program: the NFA from `inst`,
    // and then copies every group; the DFA by `getInst`, as it builds a state.
    const program = this.#compiled.re2().prog as { inst: unknown[] };
    const { inst } = program;
    const nfaSteps = STEPS.instruction + this.#compiled.groupCount() / 4;
    const fetch = (steps: number) => {
      spendSteps(this.#budget, steps);
      return inst;
    };
    // A prototype keeps the program's fields quick to read, which redefining one of them would not.
    this.#compiled.re2().prog = Object.create(program, {
      inst: { get: () => fetch(nfaSteps) },
      getInst: { value: (at: number) => fetch(STEPS.instructionOfNewState)[at] },
    }) as unknown;
  }

  test(text: string, budget: PatternBudget): boolean {
    spendSteps(budget, STEPS.call + text.length * STEPS.literal * (this.#literals?.count ?? 0));
    if (this.#literals?.any.test(text) === false) return false;
    spendSteps((this.#budget = budget), text.length);
    return this.#compiled.test(text);
  }

  /** Undefined if there is no match. `test` runs on a DFA, and is many times quicker than a search for positions. */
  matcher(text: string, budget: PatternBudget): Matcher | undefined {
    return this.test(text, budget) ? this.#compiled.matcher(text) : undefined;
  }
}
