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

const KEYWORDS =
  'type description enum const format pattern example examples default items properties minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength'.split(
    ' ',
  );

/** Follows the references within one tool's schema. Many inputs may share a definition, so each is read only once. */
class Resolver {
  readonly #root: unknown;
  readonly #targets = new Map<string, unknown>();
  readonly #flattened = new Map<unknown, JsonObject>();
  readonly #hasDescribedField = new Map<unknown, boolean>();

  constructor(root: unknown) {
    this.#root = root;
  }

  targetOf({ $ref }: JsonObject): unknown {
    const reference = textOf($ref);
    return getOrCreate(this.#targets, reference, () => referenced(this.#root, reference));
  }

  /** A schema and those that it is made of, nearest first. */
  partsOf(schema: unknown): JsonObject[] {
    const parts = new Set(isObject(schema) ? [schema] : []);
    for (const part of parts) {
      const members = COMBINERS.flatMap((name) => itemsOf(part[name]).slice(0, MAX_PARTS));
      for (const next of [this.targetOf(part), ...members]) {
        if (isObject(next) && next.type !== 'null' && parts.add(next).size === MAX_PARTS) return [...parts];
      }
    }
    return [...parts];
  }

  flattened(schema: unknown): JsonObject {
    return getOrCreate(this.#flattened, schema, () => {
      const parts = this.partsOf(schema);
      const keywords = KEYWORDS.map((name) => [name, parts.find((part) => name in part)?.[name]] as const);
      return Object.fromEntries(keywords.filter(([, value]) => value !== undefined));
    });
  }

  hasDescribedParts({ items, properties: own }: JsonObject): boolean {
    const isDescribed = (part: unknown) => textOf(this.flattened(part).description) !== '';
    const properties = own ?? this.flattened(items).properties;
    const describesField = () => Object.values(objectOf(properties)).slice(0, MAX_PARTS).some(isDescribed);
    return isDescribed(items) || getOrCreate(this.#hasDescribedField, properties, describesField);
  }
}

export interface Inputs {
  readonly inputs: readonly Input[];
  /** Names under `required` that no `properties` defines. */
  readonly undefinedInputs: readonly string[];
}

/** Throws `LimitError` for a schema with too many inputs. */
export function inputsOf(inputSchema: unknown): Inputs {
  const resolver = new Resolver(inputSchema);
  const parts = resolver.partsOf(inputSchema);
  const properties = new Map(parts.toReversed().flatMap((part) => Object.entries(objectOf(part.properties))));
  // What only one alternative requires is not required.
  const root = objectOf(inputSchema);
  const binding = [root, resolver.targetOf(root), ...itemsOf(root.allOf)];
  const required = new Set(binding.flatMap((part) => itemsOf(memberOf(part, 'required'))).map(textOf));
  if (Math.max(properties.size, required.size) > MAX_INPUTS)
    throw new LimitError(`A tool has over ${MAX_INPUTS} inputs, so no tool was reviewed.`);
  return {
    inputs: Array.from(properties, ([name, property]) => {
      const schema = resolver.flattened(property);
      const description = textOf(schema.description).slice(0, LONGEST_DESCRIPTION).trim();
      const isRequired = required.has(name);
      return {
        name,
        key: keyOf(name),
        isRequired,
        schema,
        description,
        hasDescribedParts: resolver.hasDescribedParts(schema),
      };
    }),
    undefinedInputs: [...required].filter((name) => !properties.has(name)),
  };
}

/** The name of every property that a schema defines, at any depth. */
export function propertyNames(schema: unknown, names: string[] = []): string[] {
  if (typeof schema !== 'object' || schema === null) return names;
  for (const name of Object.keys(objectOf(memberOf(schema, 'properties')))) names.push(name);
  for (const child of Object.values(schema)) propertyNames(child, names);
  return names;
}
