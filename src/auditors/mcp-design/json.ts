export type JsonObject = Readonly<Record<string, unknown>>;

/** Deeper values overflow the stack of `JSON.stringify` and of the walks over them. */
export const MAX_DEPTH = 100;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** An own member, so that a name such as `constructor` finds nothing. */
export function memberOf(value: unknown, name: string): unknown {
  return isObject(value) && Object.hasOwn(value, name) ? value[name] : undefined;
}

export function nestsTooDeeply(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((child) => nestsTooDeeply(child, depth + 1));
}

/** The value itself and all that it holds. */
export function countValues(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  return Object.values(value).reduce<number>((count, child) => count + countValues(child), 1);
}

/** A key that is fit to print. Any other may be the very text that a finding must not repeat. */
export function shownKey(key: string): string {
  return /^[\w$.[\]-]{1,64}$/.test(key) ? key : '…';
}

export interface Field {
  /** Such as `inputSchema.properties.city.description`. */
  readonly path: string;
  readonly text: string;
}

export function memberPath(path: string, key: string): string {
  return path === '' ? shownKey(key) : `${path}.${shownKey(key)}`;
}

/** Every string in a value, keys included, since a model reads those too. */
export function stringsIn(root: unknown): Field[] {
  const fields: Field[] = [];
  const visit = (value: unknown, path: string) => {
    if (typeof value === 'string') fields.push({ path, text: value });
    for (const [index, item] of itemsOf(value).entries()) visit(item, `${path}[${index}]`);
    for (const [key, member] of Object.entries(objectOf(value))) {
      const inner = memberPath(path, key);
      fields.push({ path: inner, text: key });
      visit(member, inner);
    }
  };
  visit(root, '');
  return fields;
}
