import { getOrCreate } from '../../core/collections.js';
import { LimitError } from '../../core/errors.js';
import { isObject, itemsOf, type JsonObject, memberOf, objectOf, textOf } from './json.js';
import { wordsOf } from './words.js';

export interface Keyed {
  /** A name's words, joined by `_`, so that `pageSize` and `page-size` read alike. */
  readonly key: string;
}

export interface Input extends Keyed {
  readonly name: string;
  readonly isRequired: boolean;
  /** Its own keywords, over those that it gets through `$ref`, `allOf`, `anyOf` and `oneOf`. */
  readonly schema: JsonObject;
  readonly description: string;
  /** It is a list or an object, and its items or fields are described. */
  readonly hasDescribedParts: boolean;
}

const COMBINERS = ['allOf', 'anyOf', 'oneOf'];
/** References may form a cycle, or fan out without end. */
const MAX_PARTS = 32;
/** Many inputs can refer to one large schema, so these two bound the work. */
const MAX_INPUTS = 500;
const LONGEST_DESCRIPTION = 2000;

export const keyOf = (name: string): string => wordsOf(name).join('_');

function referenced(root: unknown, reference: string): unknown {
  if (!reference.startsWith('#/')) return undefined;
  const steps = reference.slice(2).split('/');
  return steps.reduce<unknown>((parent, step) => {
    return Array.isArray(parent)
      ? parent[Number(step)]
      : memberOf(parent, step.replaceAll('~1', '/').replaceAll('~0', '~'));
  }, root);
}

/** A schema and those that it is made of, nearest first. */
function partsOf(schema: unknown, root: unknown): JsonObject[] {
  const parts = new Set(isObject(schema) ? [schema] : []);
  for (const part of parts) {
    const members = COMBINERS.flatMap((name) => itemsOf(part[name]).slice(0, MAX_PARTS));
    for (const next of [referenced(root, textOf(part.$ref)), ...members]) {
      if (isObject(next) && next.type !== 'null' && parts.size < MAX_PARTS) parts.add(next);
    }
  }
  return [...parts];
}

const KEYWORDS =
  'type description enum const format pattern example examples default items properties minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength'.split(
    ' ',
  );

function flattened(schema: unknown, root: unknown): JsonObject {
  const parts = partsOf(schema, root);
  const keywords = KEYWORDS.map((name) => [name, parts.find((part) => name in part)?.[name]] as const);
  return Object.fromEntries(keywords.filter(([, value]) => value !== undefined));
}

/** `fieldsOf` remembers the fields of each object, which many inputs may share. */
function hasDescribedParts(schema: JsonObject, root: unknown, fieldsOf: Map<JsonObject, unknown[]>): boolean {
  const item = flattened(schema.items, root);
  const properties = objectOf(schema.properties ?? item.properties);
  const fields = getOrCreate(fieldsOf, properties, () => Object.values(properties).slice(0, MAX_PARTS));
  return [item, ...fields.map((field) => flattened(field, root))].some(({ description }) => textOf(description) !== '');
}

export interface Inputs {
  readonly inputs: readonly Input[];
  /** Names under `required` that no `properties` defines. */
  readonly undefinedInputs: readonly string[];
}

/** Throws `LimitError` for a schema with too many inputs. */
export function inputsOf(inputSchema: unknown): Inputs {
  const parts = partsOf(inputSchema, inputSchema);
  const properties = new Map(parts.toReversed().flatMap((part) => Object.entries(objectOf(part.properties))));
  if (properties.size > MAX_INPUTS)
    throw new LimitError(`A tool has over ${MAX_INPUTS} inputs, so no tool was reviewed.`);
  // What only one alternative requires is not required.
  const root = objectOf(inputSchema);
  const binding = [root, referenced(root, textOf(root.$ref)), ...itemsOf(root.allOf)];
  const required = new Set(binding.flatMap((part) => itemsOf(memberOf(part, 'required'))).map(textOf));
  const fieldsOf = new Map<JsonObject, unknown[]>();
  return {
    inputs: Array.from(properties, ([name, property]) => {
      const schema = flattened(property, inputSchema);
      const description = textOf(schema.description).slice(0, LONGEST_DESCRIPTION).trim();
      const isRequired = required.has(name);
      return {
        name,
        key: keyOf(name),
        isRequired,
        schema,
        description,
        hasDescribedParts: hasDescribedParts(schema, inputSchema, fieldsOf),
      };
    }),
    undefinedInputs: [...required].filter((name) => !properties.has(name)),
  };
}

/** The name of every property that a schema defines, at any depth. */
export function* propertyNames(schema: unknown): Generator<string> {
  if (typeof schema !== 'object' || schema === null) return;
  yield* Object.keys(objectOf(memberOf(schema, 'properties')));
  for (const child of Object.values(schema)) yield* propertyNames(child);
}
