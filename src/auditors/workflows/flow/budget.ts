/** Keeps the cost of the analysis bounded: a budget of work, and a cache for calls that are alike. */
import { getOrCreate } from '../../../core/collections.js';
import { LimitError } from '../../../core/errors.js';
import type { DocumentNode, MapEntry } from '../../../syntax/document.js';
import type { Primitive } from '../../../syntax/expression.js';
import type { Definition } from '../model/definitions.js';
import { allOrigins, tainted, type Value } from './value.js';

interface Callee<Result> {
  readonly texts: Map<string, Set<Primitive>>;
  readonly results: Map<string, Result>;
}

const UNITS_PER_ENTRY = 300_000;
const UNITS_IN_ALL = 3_000_000;

const CHARACTERS_PER_UNIT = 100;
const UNITS_PER_NODE = 0.25;

/** An input that has had more values than this, such as a module's path, is treated as unknown text from then on. */
const MAX_TEXTS = 8;

/** What it costs to evaluate a node once. An alias counts as the text that it stands for. */
export function estimateCost(node: DocumentNode | undefined): number {
  if (!node) return 0;
  if (node.kind === 'scalar') return UNITS_PER_NODE + node.text.length / CHARACTERS_PER_UNIT;
  return node.kind === 'list'
    ? node.items.reduce(addCost, UNITS_PER_NODE)
    : node.entries.reduce(addEntryCost, UNITS_PER_NODE);
}

const addCost = (cost: number, node: DocumentNode) => cost + estimateCost(node);
const addEntryCost = (cost: number, { value }: MapEntry) => cost + estimateCost(value);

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

/**
 * Hundreds of workflows may call one reusable workflow or action in the same way. Calls that pass no outsider's text are
 * followed once for each distinct set of inputs.
 */
export class SharedCalls<Result> {
  readonly #callees = new Map<Definition, Callee<Result>>();
  /** Each takes back one text or result that was noted since the latest mark. */
  #undo: (() => void)[] = [];

  /** Gives a function that forgets the calls which have been followed since. */
  mark(): () => void {
    this.#undo = [];
    return () => {
      for (const undo of this.#undo.splice(0)) undo();
    };
  }

  /** `circumstances` holds all else that the result depends on. Undefined if the call must be followed by itself. */
  follow(
    callee: Definition,
    given: ReadonlyMap<string, Value>,
    circumstances: readonly unknown[],
    run: (inputs: ReadonlyMap<string, Value>) => Result,
  ): Result | undefined {
    const kindsIn = (value: Value) => allOrigins(value).map(({ kind }) => kind);
    if ([...given.values()].some((value) => kindsIn(value).includes('outsider'))) return undefined;
    const { texts, results } = getOrCreate(this.#callees, callee, (): Callee<Result> => ({
      texts: new Map(),
      results: new Map(),
    }));
    const inputs = new Map(
      [...given].map(([name, value]): [string, Value] => {
        const seen = getOrCreate(texts, name, () => new Set<Primitive>());
        if (!seen.has(value.known)) this.#undo.push(() => seen.delete(value.known));
        seen.add(value.known);
        return [name, seen.size > MAX_TEXTS && value.known ? tainted(allOrigins(value)) : value];
      }),
    );
    const ways = [...inputs].map(([name, value]) => [
      name,
      value.known,
      value.options,
      value.field,
      value.whenTrue,
      kindsIn(value),
    ]);
    const key = JSON.stringify([circumstances, ways]);
    return getOrCreate(results, key, () => {
      this.#undo.push(() => results.delete(key));
      return run(inputs);
    });
  }
}
