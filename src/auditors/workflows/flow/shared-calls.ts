import { getOrCreate } from '../../../core/collections.js';
import type { Primitive } from '../../../syntax/expression.js';
import type { Definition } from '../model/definitions.js';
import { allOrigins, HOLE, type Value } from './value.js';

/** An input that has had more texts than this, such as a module's path, is taken to select nothing in the callee. */
const MAX_TEXTS = 8;

interface Callee<Result> {
  readonly texts: Map<string, Set<Primitive>>;
  readonly results: Map<string, Result>;
}

/**
 * Hundreds of workflows may call one reusable workflow or action in the same way. Calls that an outsider has no hand in are
 * followed once for each way, rather than once each.
 */
export class SharedCalls<Result> {
  readonly #callees = new Map<Definition, Callee<Result>>();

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
        const seen = getOrCreate(texts, name, () => new Set<Primitive>()).add(value.known);
        return [name, seen.size > MAX_TEXTS && value.known ? { known: HOLE, origins: allOrigins(value) } : value];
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
    return getOrCreate(results, JSON.stringify([circumstances, ways]), () => run(inputs));
  }
}
