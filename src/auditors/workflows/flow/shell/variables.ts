import type { Site } from '../../model/scripts.js';
import { isTamePattern } from '../patterns.js';
import type { StepRun } from '../step-run.js';
import { carrying, cleaned, SAFE, union, type Value } from '../value.js';
import type { ResolvedWord } from './process.js';

/** The variables of one script, over the environment of its step. */
export class Variables {
  readonly #step: StepRun;
  #own = new Map<string, Value>();
  #arguments: readonly Value[] = [];

  constructor(step: StepRun) {
    this.#step = step;
  }

  get(name: string, site: Site): Value {
    if (name === '@' || name === '*') return union([SAFE, ...this.#arguments]);
    if (/^\d$/.test(name)) return this.#arguments[Number(name) - 1] ?? SAFE;
    return this.#own.get(name) ?? this.#step.processVariable(name, site);
  }

  set(name: string, value: Value): void {
    this.#own.set(name, value);
  }

  /** After `[[ subject =~ pattern ]]`. A script that validates a variable is taken to stop when it does not match. */
  matched({ word, value }: ResolvedWord, pattern: string, isValidation: boolean): void {
    this.set('BASH_REMATCH', isTamePattern(pattern) ? cleaned(value) : carrying(value.origins));
    const [part] = word.parts;
    if (isValidation && part?.kind === 'variable' && word.parts.length === 1) this.set(part.name, cleaned(value));
  }

  withArguments<Result>(values: readonly Value[], run: () => Result): Result {
    const outer = this.#arguments;
    this.#arguments = values;
    const result = run();
    this.#arguments = outer;
    return result;
  }

  /** Runs each branch from the same state. Afterwards a variable holds what any branch that goes on left in it. */
  inBranches<Branch, Result>(
    branches: readonly Branch[],
    leaves: (branch: Branch) => boolean,
    run: (branch: Branch) => Result,
  ): Result[] {
    const before = this.#own;
    const ends: Map<string, Value>[] = [];
    const allLeave = branches.every(leaves);
    const results = branches.map((branch) => {
      this.#step.budget.spend(before.size / 10);
      this.#own = new Map(before);
      const result = run(branch);
      if (allLeave || !leaves(branch)) ends.push(this.#own);
      return result;
    });
    this.#own = new Map(before);
    for (const name of new Set(ends.flatMap((end) => [...end.keys()]))) {
      this.#step.budget.spend(ends.length / 10);
      this.set(name, union(ends.map((end) => end.get(name) ?? this.#step.variable(name.toLowerCase()) ?? SAFE)));
    }
    return results;
  }
}
