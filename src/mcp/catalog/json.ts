import { compareText } from '../../core/location.js';

// Reads parsed JSON of unknown shape. A server's definitions are reviewed as they are, so a wrong type never throws.
export type JsonObject = Readonly<Record<string, unknown>>;

/** Deeper values overflow the stack of `JSON.stringify` and of the walks over them. */
export const MAX_JSON_DEPTH = 100;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function asArray(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asString(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** An own member, so that a name such as `constructor` finds nothing. */
export function getMember(value: unknown, name: string): unknown {
  return isObject(value) && Object.hasOwn(value, name) ? value[name] : undefined;
}

export function nestsTooDeeply(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_JSON_DEPTH || Object.values(value).some((child) => nestsTooDeeply(child, depth + 1));
}

/** The size of a value as compact JSON. */
export const jsonBytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** Counts the value itself and every value nested in it. */
export function countValues(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  return Object.values(value).reduce<number>((count, child) => count + countValues(child), 1);
}

/** Replaces an unusual key with `…`, since it could be injected text that a finding must not repeat. */
export function printableKey(key: string): string {
  return /^[\w$.[\]-]{1,64}$/.test(key) ? key : '…';
}

export interface StringField {
  /** Such as `inputSchema.properties.city.description`. */
  readonly path: string;
  readonly text: string;
}

function memberPath(path: string, key: string): string {
  return path === '' ? printableKey(key) : `${path}.${printableKey(key)}`;
}

/** Every string in a value, keys included, since a model reads those too. */
export function listStrings(root: unknown): StringField[] {
  const fields: StringField[] = [];
  const visit = (value: unknown, path: string) => {
    if (typeof value === 'string') fields.push({ path, text: value });
    for (const [index, item] of asArray(value).entries()) visit(item, `${path}[${index}]`);
    for (const [key, member] of Object.entries(asObject(value))) {
      const inner = memberPath(path, key);
      fields.push({ path: inner, text: key });
      visit(member, inner);
    }
  };
  visit(root, '');
  return fields;
}

/** JSON Schema gives the order of these lists no meaning, and servers that build them from sets shuffle them. */
const UNORDERED = /(?:^|\.)(?:required|enum)$/;

/** The value with the keys of every object in order. */
export function sortKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sortKeys);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(entries.map(([key, member]) => [key, sortKeys(member)]));
}

function serialise(value: unknown, path: string): string {
  const stringify = (one: unknown) => JSON.stringify(sortKeys(one));
  return Array.isArray(value) && UNORDERED.test(path) ? stringify(value.map(stringify).sort()) : stringify(value);
}

interface Difference {
  readonly path: string;
  readonly change: 'added' | 'changed' | 'removed';
}

/** The fields in which two definitions differ. The order of keys does not count. */
export function* listDifferences(before: unknown, after: unknown, path = ''): Generator<Difference> {
  if (isObject(before) && isObject(after)) {
    for (const key of [...new Set([...Object.keys(before), ...Object.keys(after)])].sort()) {
      yield* listDifferences(getMember(before, key), getMember(after, key), memberPath(path, key));
    }
  } else if (before === undefined) yield { path, change: 'added' };
  else if (after === undefined) yield { path, change: 'removed' };
  else if (serialise(before, path) !== serialise(after, path)) yield { path, change: 'changed' };
}
