// What the analysis of Python and JavaScript knows about a value.

import { distinct, isBulk, readVariable, type Taints } from './flows.js';

export interface Arguments {
  readonly list: readonly Value[];
  /** Python's keyword arguments. */
  readonly named: ReadonlyMap<string, Value>;
}

export interface Value {
  /** With those of its fields and items. A value that is put into it adds its own. */
  taints: Taints;
  /** A string or a path: its literal pieces, and the unknown values between them. */
  parts?: readonly (string | Value)[] | undefined;
  /** Something of a library, such as `os.path` or `requests.Session()`. */
  name?: string | undefined;
  /** The path of an open file, or the address of a connection. */
  target?: string | undefined;
  fields?: Map<string, Value> | undefined;
  items?: readonly Value[] | undefined;
  /** Set for a function or a class of the repository. `self` is the object that it was read from. */
  call?: ((args: Arguments, self: Value | undefined) => Value) | undefined;
  /** A module, class or instance, which is not as tainted as its most tainted field. */
  isNamespace?: boolean;
  /** In a loop, the element and its parts, such as a variable's name and value. A test of one tells of all. */
  entry?: Value[] | undefined;
}

/** Of a longer list, only the taints of the rest are kept. */
export const MAX_ITEMS = 64;
const MAX_FIELDS = 256;
const MAX_PARTS = 64;
const MAX_TEXT = 20_000;
const NO_NAMES: ReadonlyMap<string, Value> = new Map();

export const unknown = (taints: Taints = []): Value => ({ taints });
export const literal = (text: string): Value => ({ taints: [], parts: [text] });
export const positional = (...list: Value[]): Arguments => ({ list, named: NO_NAMES });

export const taintsOf = (values: Iterable<Value | undefined>): Taints =>
  distinct([...values].flatMap((value) => value?.taints ?? []));

/** A string's text, with `$…` for each part that is unknown. */
export function textOf(value: Value | undefined): string {
  return (value?.parts ?? [value]).map((part) => (typeof part === 'string' ? part : '$…')).join('');
}

export function concatenate(values: readonly Value[], separator = ''): Value {
  const parts = values.flatMap((value, index) => [...(index > 0 ? [separator] : []), ...(value.parts ?? [value])]);
  const kept = parts.filter((part) => part !== '');
  const length = kept.reduce((sum, part) => sum + (typeof part === 'string' ? part.length : 0), 0);
  return { taints: taintsOf(values), parts: kept.length <= MAX_PARTS && length <= MAX_TEXT ? kept : undefined };
}

/** One of two values. What is known of the later one wins, unless that is nothing. */
export function either(earlier: Value | undefined, later: Value): Value {
  if (!earlier || earlier === later) return later;
  const isKnown = ({ parts, name, fields, call }: Value) => Boolean(parts?.some(Boolean) ?? name ?? fields ?? call);
  const [kept, other] = isKnown(later) || !isKnown(earlier) ? [later, earlier] : [earlier, later];
  if (other.taints.every((taint) => kept.taints.includes(taint))) return kept;
  return { ...kept, taints: taintsOf([earlier, later]) };
}

/** The fields that a copy takes. Without a bound, copies of copies would cost quadratic time. */
export function* listFields(fields: Value['fields']): Generator<[string, Value]> {
  let count = 0;
  for (const entry of fields ?? []) {
    if (++count > MAX_FIELDS) return;
    yield entry;
  }
}

export function absorb(container: Value, taints: Taints): void {
  if (!container.isNamespace && taints.length > 0) container.taints = distinct([...container.taints, ...taints]);
}

/** `container[key]`, where the key is written out. */
export function readField(container: Value, key: string): Value {
  const field = container.fields?.get(key);
  if (field) return field;
  if (container.taints.includes('environment') && /^[A-Z][A-Z\d_]*$/.test(key)) return unknown(readVariable(key));
  if (container.fields || /^(?:length|size|ok|status(?:_?code)?|headers|url)$/i.test(key)) return unknown();
  return unknown(container.taints.filter((taint) => !isBulk(taint)));
}

/** `container[key]`. A key that was itself read from the environment walks through all of it. */
export function readItem(container: Value, key: Value | undefined): Value {
  const [text, ...others] = key?.parts ?? [];
  if (typeof text === 'string' && others.length === 0)
    return container.items?.[Number(text)] ?? readField(container, text);
  return unknown([...container.taints.filter((taint) => !isBulk(taint)), ...(key?.taints.filter(isBulk) ?? [])]);
}

/** What a loop over a value is given. Of several texts, one that names a file of keys matters most. */
export function readElement({ items, taints }: Value, prefer: RegExp): Value {
  const item =
    items?.find((candidate) => prefer.test(textOf(candidate))) ?? (items?.length === 1 ? items[0] : undefined);
  const element: Value = { ...item, taints, entry: [] };
  element.entry?.push(element);
  return element;
}
