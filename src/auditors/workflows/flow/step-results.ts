import type { Budget } from './budget.js';
import { depthOver, lookup, SAFE, type Value } from './value.js';

/** What the steps of one list have come to, by id in lower case. */
export class StepResults {
  readonly #budget: Budget;
  readonly #results = new Map<string, { readonly position: number; readonly value: Value }>();
  #count = 0;
  #depth = 0;
  #context: Value | undefined;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  add(id: string, value: Value): void {
    this.#results.set(id, { position: this.#count++, value });
    this.#depth = Math.max(this.#depth, depthOver([value]));
    this.#context = undefined;
  }

  /** The `steps` context as it is now. It may be read much later, when it must still not show the steps that followed. */
  context(): Value {
    const count = this.#count;
    const find = (id: string) => {
      const result = this.#results.get(id);
      return result && result.position < count ? result.value : SAFE;
    };
    return (this.#context ??= lookup(() => this.#budget.spendOnEach(this.#results.keys()), find, this.#depth));
  }
}
