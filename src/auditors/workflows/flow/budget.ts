import { LimitError } from '../../../core/errors.js';
import type { YamlNode } from '../../../syntax/yaml/tree.js';

const UNITS_PER_ENTRY = 500_000;
const UNITS_IN_ALL = 3_000_000;

const CHARACTERS_PER_UNIT = 100;
const UNITS_PER_NODE = 0.25;

/** What it costs to evaluate a node once. An alias counts as the text that it stands for. */
export function costOf(node: YamlNode | undefined): number {
  if (!node) return 0;
  let cost = UNITS_PER_NODE;
  if (node.kind === 'scalar') cost += node.text.length / CHARACTERS_PER_UNIT;
  else if (node.kind === 'seq') for (const item of node.items) cost += costOf(item);
  else for (const { value } of node.entries) cost += costOf(value);
  return cost;
}

/** Bounds the work, which calls that fan out can make exponential. A unit is about one expression or command. */
export class Budget {
  #spent = 0;
  #limit = 0;

  /** Starts on another workflow or action. */
  renew(): void {
    this.#limit = Math.min(this.#spent + UNITS_PER_ENTRY, UNITS_IN_ALL);
  }

  /** For work that grows with a text, which a few commands can make long. */
  spendOn(text: string): void {
    this.spend(text.length / CHARACTERS_PER_UNIT);
  }

  /** For a walk over all the members of a context, as `toJSON(env)` makes. */
  spendOnEach<Item>(items: Iterable<Item>): Item[] {
    const all = [...items];
    this.spend(all.length);
    return all;
  }

  spend(units = 1): void {
    this.#spent += units;
    if (this.#spent <= this.#limit) return;
    const limit = this.#limit === UNITS_IN_ALL ? `${UNITS_IN_ALL} steps for a repository` : `${UNITS_PER_ENTRY} steps`;
    throw new LimitError(`Its data-flow analysis stopped at the limit of ${limit}.`);
  }
}
