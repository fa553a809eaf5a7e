import { alternatives, textParts } from './choice.js';
import { force } from './scope.js';
import {
  allArguments,
  type Arguments,
  type External,
  isInput,
  type Single,
  type Table,
  type Taint,
  type Value,
} from './values.js';

/** Stands in a text for a part that is not known. */
export const HOLE = '\ufffc';

/** The text with a hole for each part that is not a constant. */
export function outline(value: Single): string {
  const parts = textParts(value);
  return parts.length === 0
    ? HOLE
    : parts.map((part) => (part.kind === 'constant' ? String(part.value) : HOLE)).join('');
}

/** The strings that the value is known to be able to be. */
export function knownStrings(value: Value | undefined): string[] {
  return alternatives(value)
    .filter((single) => single.kind === 'text' || (single.kind === 'constant' && typeof single.value === 'string'))
    .map(outline)
    .filter((text) => !text.includes(HOLE));
}

export function knownString(value: Value | undefined): string | undefined {
  if (value?.kind === 'constant') return typeof value.value === 'string' ? value.value : undefined;
  return value?.kind === 'choice' || value?.kind === 'text' ? knownStrings(value)[0] : undefined;
}

export function isTrue(value: Value | undefined): boolean {
  return alternatives(value).some((single) => single.kind === 'constant' && single.value === true);
}

/** What is followed in a text, or in a value by itself. */
export function listTaints(value: Value | undefined): Taint[] {
  const taints: Taint[] = [];
  for (const single of alternatives(value)) {
    if (single.kind === 'taint') taints.push(single);
    else if (single.kind === 'text') for (const part of single.parts) if (part.kind === 'taint') taints.push(part);
  }
  return taints;
}

export const listInputs = (value: Value | undefined): Taint[] => listTaints(value).filter(isInput);

export function tableValues({ fields, spread, unkeyed }: Table): Value[] {
  return [...[...fields.values()].filter(({ pending }) => !pending).map(({ value }) => value), ...spread, ...unkeyed];
}

interface WalkOptions {
  /** The most values to visit. */
  readonly limit?: number;
  /** Whether to look at the arguments that a foreign value was made from. */
  readonly enters?: (value: External) => boolean;
  /** Constants are left out, so that many of them cannot use up the limit. */
  readonly skipsConstants?: boolean;
}

/** A value and everything in it, nearest first. */
export function collectContents(
  values: readonly Value[],
  { limit = 2000, enters, skipsConstants }: WalkOptions = {},
): Single[] {
  const found = new Set(values.flatMap(alternatives));
  const add = (inner: readonly Value[]) => {
    for (const value of inner) {
      if (found.size >= limit) return;
      if (skipsConstants && value.kind === 'constant') continue;
      if (value.kind !== 'choice') found.add(value);
      else for (const single of alternatives(value)) found.add(single);
    }
  };
  for (const value of found) {
    if (found.size >= limit) break;
    if (value.kind === 'text') add(value.parts);
    else if (value.kind === 'list') add(value.items);
    else if (value.kind === 'table') add(tableValues(value));
    else if (value.kind === 'external' && enters?.(value)) {
      add([...(value.args ? allArguments(value.args) : []), ...(value.parent ? [value.parent] : [])]);
    }
  }
  return [...found];
}

export function collectTaints(values: readonly Value[], walk?: WalkOptions): Taint[] {
  return collectContents(values, { ...walk, skipsConstants: true }).filter((value) => value.kind === 'taint');
}

/** Searching a large object again for each list or choice that it joins would take most of the analysis. */
const searched = new WeakMap<Value, readonly unknown[]>();

/** The followed data and the code in a value, each as a key that is equal for those that would lead to the same faults. */
export function listFlowKeys(value: Value): readonly unknown[] {
  const keys =
    searched.get(value) ??
    collectContents([value], { skipsConstants: true }).flatMap((part): unknown[] => {
      if (part.kind === 'taint') return [`${part.origin.source} ${part.origin.fields.join('.')} ${part.guards}`];
      return part.kind === 'closure' ? [part.ir] : part.kind === 'class' ? [part] : [];
    });
  if (keys.length > 0) searched.set(value, keys);
  return keys;
}

/** A field whose name fits, of a table or of a foreign object made with named arguments. */
export function findField(value: Value | undefined, name: RegExp): Value | undefined {
  for (const single of alternatives(value)) {
    if (single.kind === 'table') {
      for (const [key, cell] of single.fields) if (name.test(key)) return force(cell);
    } else if (single.kind === 'external') {
      for (const [key, found] of single.args?.named ?? []) if (name.test(key)) return found;
    }
  }
  return undefined;
}

/** A named argument, or a field of an options object among the arguments. */
export function findOption({ values, named }: Arguments, name: RegExp): Value | undefined {
  for (const [key, value] of named) if (name.test(key)) return value;
  return values.map((value) => findField(value, name)).find((found) => found !== undefined);
}
