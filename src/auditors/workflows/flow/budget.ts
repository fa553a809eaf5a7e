import { LimitError } from '../../../core/errors.js';

const UNITS_PER_ENTRY = 500_000;
const UNITS_IN_ALL = 10_000_000;

/** Bounds the work, which calls that fan out can make exponential. A unit is about one expression or command. */
export class Budget {
  #spent = 0;
  #limit = 0;

  /** Starts on another workflow or action. */
  renew(): void {
    this.#limit = Math.min(this.#spent + UNITS_PER_ENTRY, UNITS_IN_ALL);
  }

  spend(units = 1): void {
    this.#spent += units;
    if (this.#spent <= this.#limit) return;
    const limit = this.#limit === UNITS_IN_ALL ? `${UNITS_IN_ALL} steps for a repository` : `${UNITS_PER_ENTRY} steps`;
    throw new LimitError(`Its data-flow analysis stopped at the limit of ${limit}.`);
  }
}
