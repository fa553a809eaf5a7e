import { getOrCreate } from '../../../core/collections.js';
import type { YamlNode } from '../../../syntax/yaml/tree.js';
import { entriesByName } from '../model/inputs.js';
import type { Budget } from './budget.js';
import { evaluateNode, type Scope } from './evaluate.js';
import { depthOver, lookup, memberOf, named, SAFE, textOf, union, type Value } from './value.js';

/** Values by name, in lower case: an `env:`, `with:` or `outputs:` map, or what steps have written. */
export interface Bindings {
  names(): Iterable<string>;
  find(name: string): Value | undefined;
  /** For a map that is only made at run time: what any name may hold. */
  guess?(name: string): Value | undefined;
}

const NO_BINDINGS: Bindings = { names: () => [], find: () => undefined };
/** Variables, outputs and the inputs of actions are always strings, so `false` turns into the truthy `'false'`. */
export function asText(value: Value): Value {
  return typeof value.known === 'string' || value.known === null ? value : { ...value, known: textOf(value) };
}

/** A map of the workflow, evaluated one name at a time. `prefix` and the name label the hop through it, if it is one. */
export function bind(node: YamlNode | undefined, scope: Scope, prefix: string | undefined): Bindings {
  if (!node) return NO_BINDINGS;
  const hop = (value: Value, at: YamlNode, name: string) => (prefix ? named(value, at, prefix + name) : value);
  if (node.kind !== 'map') {
    let whole: Value | undefined;
    const guess = (name: string) => hop(memberOf((whole ??= evaluateNode(node, scope)), name), node, name);
    return { ...NO_BINDINGS, guess };
  }
  const values = new Map<string, Value>();
  return {
    names: () => entriesByName(node).keys(),
    find(name) {
      const entry = entriesByName(node).get(name);
      if (!entry) return undefined;
      return getOrCreate(values, name, () => asText(hop(evaluateNode(entry.value, scope), entry.key, entry.name)));
    },
  };
}

/** `layers` are innermost first. A guess counts only for a name that no layer sets. */
export function findIn(layers: readonly Bindings[], name: string): Value | undefined {
  for (const layer of layers) {
    const found = layer.find(name);
    if (found) return found;
  }
  const guesses = layers.flatMap((layer) => layer.guess?.(name) ?? []);
  return guesses.length > 0 ? union(guesses) : undefined;
}

/** The layers as a context. `unset` gives the value of a name that none of them has. */
export function contextOf(layers: readonly Bindings[], budget: Budget, unset?: (name: string) => Value): Value {
  const names = () => budget.spendOnEach(new Set(layers.flatMap((layer) => [...layer.names()])));
  return lookup(names, (name) => findIn(layers, name) ?? unset?.(name));
}

/** What scripts have written to `GITHUB_ENV` or `GITHUB_OUTPUT`. */
export class Written implements Bindings {
  readonly #values: Map<string, Value>;
  #unnamed: Value | undefined;

  constructor(earlier?: Written) {
    this.#values = new Map(earlier ? earlier.#values : []);
    this.#unnamed = earlier ? earlier.#unnamed : undefined;
  }

  get size(): number {
    return this.#values.size + (this.#unnamed ? 1 : 0);
  }

  /** How many structures lie on top of each other in its values. */
  get depth(): number {
    return depthOver([...this.#values.values(), this.#unnamed ?? SAFE]);
  }

  names(): Iterable<string> {
    return this.#values.keys();
  }

  find(name: string): Value | undefined {
    return this.#values.get(name);
  }

  guess(): Value | undefined {
    return this.#unnamed;
  }

  set(name: string, value: Value): void {
    this.#values.set(name, value);
  }

  addAll(other: Written): void {
    for (const [name, value] of other.#values) this.add(name, value);
    if (other.#unnamed) this.add(undefined, other.#unnamed);
  }

  /** Adds one more value that the name may have. With no name, any name may. */
  add(name: string | undefined, value: Value): void {
    const earlier = name === undefined ? this.#unnamed : this.#values.get(name);
    const merged = earlier ? union([earlier, value]) : value;
    if (name === undefined) this.#unnamed = merged;
    else this.#values.set(name, merged);
  }
}
