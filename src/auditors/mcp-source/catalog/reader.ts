// Turns the abstract values of a tool's declaration into JSON. Whatever is only known at run time becomes a hole.

import type { Span } from '../../../core/source-file.js';
import { asObject, isObject, type JsonObject, nestsTooDeeply } from '../../../mcp/catalog/json.js';
import { HOLE, joinLiterals, type Literal, UNKNOWN_SCHEMA } from '../../../mcp/catalog/source-server.js';
import { alternatives, outline, textParts } from '../domain/choice.js';
import {
  type Class,
  type External,
  force,
  isNothing,
  Scope,
  type Single,
  type Table,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import type { CallSite, Evaluator } from '../evaluate/evaluator.js';
import { readTableMember } from '../evaluate/members.js';
import { DeclarationLog } from './declarations.js';
import { readType } from './types.js';
import { isZod, readZod } from './zod.js';

/** One property of an object's schema. */
export interface Property {
  readonly name: string;
  readonly schema: unknown;
  readonly isRequired: boolean;
  readonly at?: Span | undefined;
}

/** Stands among an object's properties for any number that are not known. */
export const FURTHER_PROPERTIES: Property = { name: HOLE, schema: HOLE, isRequired: false };

/** Schemas share parts and refer to themselves. Past these bounds, the rest of a definition is not known. */
const MAX_DEPTH = 24;
const MAX_VALUES = 5000;

/** Calls whose result is their one argument, as far as JSON shows. */
const TRANSPARENT = /^(?:\w*Ptr|[pP]tr|To|RawMessage|Parse|parse|dedent|cleandoc)$/;
const HOLES = /\ufffc+/g;
/** The structs of Go and the classes of Python whose fields are the keywords of a schema, or hints. */
const KEYWORD_STRUCT = /^(?:Schema|Tool(?:Input|Output|Arguments)Schema|\w*Annotations?)$/;
const TO_JSON_SCHEMA = /json[-_]?schema/i;

export const toLiterals = (value: Single): Literal[] =>
  textParts(value).map((part) => ({ text: outline(part), at: part.kind === 'constant' ? part.at : undefined }));

export const isText = (value: Single): boolean =>
  value.kind === 'text' || (value.kind === 'constant' && typeof value.value === 'string');

/** A choice may hold one value twice, under different conditions. */
function listPresent(value: Value | undefined): Single[] {
  const present = alternatives(value).filter((single) => !isNothing(single));
  return [...new Map(present.map((single) => [single.kind === 'constant' ? single.value : single, single])).values()];
}

/** The one value that is not null. Undefined if there is none, and unknown if there are several. */
export function findOnly(value: Value | undefined): Single | undefined {
  const [first, ...others] = listPresent(value);
  return others.length > 0 ? UNKNOWN : first;
}

/** Where a text is first written. */
export const findPlace = (value: Value | undefined): Span | undefined =>
  alternatives(value)
    .flatMap(toLiterals)
    .find(({ at }) => at)?.at;

/** A text that may be one of several has them all, with holes between. */
export function listLiterals(value: Value | undefined): Literal[] {
  const texts = listPresent(value);
  return texts.flatMap((text, index) => [
    ...(index > 0 ? [{ text: HOLE }] : []),
    ...(isText(text) ? toLiterals(text) : [{ text: HOLE }]),
  ]);
}

/** `ReadOnlyHint` and `read_only_hint` are both sent as `readOnlyHint`. */
const toKeyword = (field: string): string =>
  field.replace(/^[A-Z]|_[a-z]/g, (part) => (part.length > 1 ? part.slice(1).toUpperCase() : part.toLowerCase()));

export const withoutAbsent = (object: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));

/** Reads one tool, and remembers where its texts and inputs are written. */
export class Reader {
  readonly evaluator: Evaluator;
  readonly texts = new Map<string, readonly Literal[]>();
  /** The classes whose fields are being read. */
  readonly classes: Class[] = [];
  readonly #places = new WeakMap<object, Span>();
  readonly log: DeclarationLog;
  readonly #site: CallSite;
  #depth = 0;
  #valuesLeft = MAX_VALUES;

  constructor(evaluator: Evaluator, log: DeclarationLog, at: Span) {
    this.evaluator = evaluator;
    this.log = log;
    this.#site = { at, name: '', scope: new Scope(at.source, { declarations: [], body: [], includes: [] }) };
  }

  /** Does work that may lead back here. */
  nested<Result>(work: () => Result, otherwise: Result): Result {
    if (this.#depth >= MAX_DEPTH || --this.#valuesLeft < 0) return otherwise;
    this.evaluator.step();
    this.#depth++;
    const result = work();
    this.#depth--;
    return result;
  }

  /** `tidy` is what the SDK does to the text before it is sent. */
  text(value: Value | undefined, tidy = (text: string) => text): string | undefined {
    const literals = listLiterals(value);
    if (literals.length === 0) return undefined;
    const text = tidy(this.#join(literals)).replace(HOLES, HOLE);
    if (!this.texts.has(text)) this.texts.set(text, literals);
    return text;
  }

  /** The first of these fields that an object has. Unknown if it may have one that cannot be seen. */
  field(object: Single, names: readonly string[]): Value | undefined {
    const pick = (get: (name: string) => Value | undefined) => names.map(get).find((value) => findOnly(value));
    if (object.kind === 'external') {
      const named = this.log.listFields(object);
      return pick((name) => named.get(name)) ?? (object.args?.named.size && !object.args.others ? undefined : UNKNOWN);
    }
    if (object.kind !== 'table') return UNKNOWN;
    const own = (name: string) => {
      const cell = object.fields.get(name);
      return cell && force(cell);
    };
    return pick(own) ?? pick((name) => readTableMember(this.evaluator, object, name, this.#site));
  }

  object(properties: readonly Property[]): JsonObject {
    const last = [...new Map(properties.map((property) => [property.name, property])).values()];
    const schemas = last.map(({ name, schema, at }) => {
      const own = isObject(schema) ? { ...schema } : UNKNOWN_SCHEMA;
      const place = at ?? this.placeOf(schema);
      if (place && own !== UNKNOWN_SCHEMA) this.#places.set(own, place);
      return [name, own] as const;
    });
    const required = last.filter(({ isRequired }) => isRequired).map(({ name }) => name);
    return { type: 'object', properties: Object.fromEntries(schemas), ...(required.length > 0 && { required }) };
  }

  /** The reverse of `object`. */
  properties(schema: unknown): Property[] {
    const { properties, required, [HOLE]: more } = asObject(schema);
    const names = new Set(Array.isArray(required) ? required : []);
    const known = Object.entries(asObject(properties)).map(([name, one]) => ({
      name,
      schema: one,
      isRequired: names.has(name),
    }));
    return isObject(properties) && more === undefined ? known : [...known, FURTHER_PROPERTIES];
  }

  /** Where the schema of a property is written. */
  placeOf(schema: unknown): Span | undefined {
    return isObject(schema) ? this.#places.get(schema) : undefined;
  }

  json(value: Value | undefined): unknown {
    const single = findOnly(value);
    if (!single) return undefined;
    if (alternatives(value).some(isText)) return this.text(value);
    return this.nested(() => this.#jsonOf(single), HOLE);
  }

  /** JSON that is written as a text. Its strings have no place of their own, so each is sought in the whole. */
  parse(value: Value | undefined): unknown {
    const literals = listLiterals(value);
    const remember = (_: string, member: unknown) => {
      if (typeof member === 'string' && !this.texts.has(member)) this.texts.set(member, literals);
      return member;
    };
    try {
      const text = this.#join(literals);
      return nestsTooDeeply(JSON.parse(text), MAX_DEPTH) ? HOLE : JSON.parse(text, remember);
    } catch (error) {
      if (error instanceof SyntaxError) return HOLE;
      throw error;
    }
  }

  /** Many tools may share one long text, so its length counts as work. */
  #join(literals: readonly Literal[]): string {
    const text = joinLiterals(literals);
    this.evaluator.step(text.length >> 3);
    return text;
  }

  #jsonOf(value: Single): unknown {
    switch (value.kind) {
      case 'constant':
        return value.value;
      case 'list':
        return value.items.map((item) => this.json(item) ?? null);
      case 'table':
        return this.#record(value);
      case 'class':
        return readType(this, value);
      case 'external':
        return this.#fromLibrary(value);
      default:
        return HOLE;
    }
  }

  #entries(fields: Iterable<readonly [string, Value]>, isOpen: boolean): JsonObject {
    const all = [...fields];
    const object = withoutAbsent(Object.fromEntries(all.map(([name, value]) => [name, this.json(value)])));
    const { properties } = object;
    const schemas = Object.entries(asObject(properties)).map(
      ([name, one]) => [name, one === HOLE ? UNKNOWN_SCHEMA : one] as const,
    );
    const whole = {
      // What is spread into a property's schema may well describe it.
      ...(isOpen && { [HOLE]: HOLE, ...(typeof object.type === 'string' && { description: HOLE }) }),
      ...object,
      ...(isObject(properties) && { properties: Object.fromEntries(schemas) }),
    };
    const at = all.map(([, value]) => findPlace(value)).find((place) => place);
    if (at) this.#places.set(whole, at);
    return whole;
  }

  #record({ fields, spread, unkeyed, type }: Table): unknown {
    if (type && !KEYWORD_STRUCT.test(type.name)) return HOLE;
    const entries = Array.from(fields, ([name, cell]) => [type ? toKeyword(name) : name, force(cell)] as const);
    return this.#entries(entries, spread.length + unkeyed.length > 0);
  }

  #fromLibrary(value: External): unknown {
    const { name, path, args } = value;
    const [first] = args?.values ?? [];
    if (first && TO_JSON_SCHEMA.test(name) && !TRANSPARENT.test(name)) return this.json(first);
    if (isZod(value)) return readZod(this, value).schema;
    if (first && name === 'RawMessage') return this.parse(first);
    if (first && TRANSPARENT.test(name)) return this.json(first);
    if (!args || args.values.length > 0 || !KEYWORD_STRUCT.test(name) || path.startsWith('?')) return HOLE;
    return this.#entries(
      Array.from(this.log.listFields(value), ([field, one]) => [toKeyword(field), one] as const),
      args.others !== undefined,
    );
  }
}
