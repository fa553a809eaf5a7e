// The JSON Schema of a zod schema, or of a record of them.

import { asObject, type JsonObject } from '../../../mcp/catalog/json.js';
import { HOLE, UNKNOWN_SCHEMA } from '../../../mcp/catalog/source-server.js';
import { spreadLists } from '../domain/choice.js';
import { type External, force, listChain, type Table, type Value } from '../domain/values.js';
import { findOnly, FURTHER_PROPERTIES, type Property, type Reader, withoutAbsent } from './reader.js';

interface ZodSchema {
  readonly schema: JsonObject;
  /** Also true if it is not known. */
  readonly isOptional: boolean;
}

const NOT_KNOWN: ZodSchema = { schema: UNKNOWN_SCHEMA, isOptional: true };

const TYPE = /^(?:string|number|boolean|null)$/;
const FORMAT = /^(?:url|email|uuid|guid|cuid2?|ulid|date|datetime|time|duration|ipv[46]|base64)$/;
const OPTIONAL = /^(?:optional|nullish|default|prefault|catch)$/;
/** These leave the schema as it is, or change only what the design rules do not read. */
const NEUTRAL =
  /^(?:z|zod\b.*|coerce|iso|shape|strict|strip|loose|passthrough|catchall|nullable|readonly|brand|refine|superRefine|check|transform|overwrite|pipe|trim|to(?:Lower|Upper)Case|finite|safe|multipleOf|step|startsWith|endsWith|includes)$/;

/** Frameworks export zod again, as `z`. */
export const isZod = (value: Value | undefined): value is External =>
  value?.kind === 'external' && /^zod\b|(?:^\??|\.)z\./.test(value.path);

function withBound(schema: JsonObject, end: 'min' | 'max', bound: unknown): JsonObject {
  const suffix = schema.type === 'string' ? 'Length' : schema.type === 'array' ? 'Items' : 'imum';
  return { ...schema, [end + suffix]: bound };
}

/** The properties of a record of schemas, which `z.object` and the SDK's `tool` both take. */
function readShape(reader: Reader, value: Value | undefined): Property[] {
  const shape = findOnly(value);
  if (shape?.kind !== 'table') return reader.properties(readZod(reader, shape).schema);
  const own = Array.from(shape.fields).flatMap(([name, cell]) => {
    const field = findOnly(force(cell));
    const { schema, isOptional } = readZod(reader, field);
    return field ? { name, schema, isRequired: !isOptional, at: field.kind === 'external' ? field.at : undefined } : [];
  });
  const spread = shape.spread.flatMap((from) => readShape(reader, from));
  return [...spread, ...own, ...(shape.unkeyed.length > 0 ? [FURTHER_PROPERTIES] : [])];
}

export const readRawShape = (reader: Reader, shape: Table): JsonObject => reader.object(readShape(reader, shape));

/** A method that makes one object's schema from another's. */
function reshape(
  reader: Reader,
  schema: JsonObject,
  name: string,
  argument: Value | undefined,
): Property[] | undefined {
  const properties = () => reader.properties(schema);
  const isNamed = (property: Property) => !argument || property.name in asObject(reader.json(argument));
  switch (name) {
    case 'object':
    case 'strictObject':
    case 'looseObject':
      return argument ? readShape(reader, argument) : [];
    case 'extend':
    case 'safeExtend':
    case 'merge':
    case 'and':
      return [...properties(), ...readShape(reader, argument)];
    case 'pick':
    case 'omit':
      if (findOnly(argument)?.kind !== 'table') return [FURTHER_PROPERTIES];
      return properties().filter((one) => one.name === HOLE || isNamed(one) === (name === 'pick'));
    case 'partial':
    case 'required':
      return properties().map((one) =>
        isNamed(one) && one.name !== HOLE ? { ...one, isRequired: name === 'required' } : one,
      );
    default:
      return undefined;
  }
}

/** What one call of a chain makes of the schema so far. Undefined for a call that is not known. */
function applyCall(reader: Reader, schema: JsonObject, name: string, values: readonly Value[]): JsonObject | undefined {
  const [first] = values;
  const inner = (value: Value | undefined) => readZod(reader, value).schema;
  if (TYPE.test(name)) return { type: name };
  if (FORMAT.test(name)) return { ...schema, type: 'string', format: name };
  if (/^(?:min|gte?|max|lte?)$/.test(name))
    return withBound(schema, /^(?:min|g)/.test(name) ? 'min' : 'max', reader.json(first));
  const properties = reshape(reader, schema, name, first);
  if (properties) return withoutAbsent({ ...reader.object(properties), description: schema.description });
  switch (name) {
    case 'describe':
      return withoutAbsent({ ...schema, description: reader.text(first) });
    case 'meta':
    case 'openapi':
      return findOnly(first)?.kind === 'table'
        ? { ...schema, ...asObject(reader.json(first)) }
        : { ...schema, description: HOLE };
    case 'int':
    case 'bigint':
      return { ...schema, type: 'integer' };
    case 'positive':
      return { ...schema, exclusiveMinimum: 0 };
    case 'nonnegative':
      return { ...schema, minimum: 0 };
    case 'nonempty':
      return withBound(schema, 'min', 1);
    case 'length':
      return withBound(withBound(schema, 'min', reader.json(first)), 'max', reader.json(first));
    case 'regex':
      return { ...schema, pattern: first?.kind === 'pattern' ? first.source : HOLE };
    case 'literal':
      return { const: reader.json(first) ?? null };
    case 'enum':
    case 'nativeEnum': {
      const choices = reader.json(first);
      return { type: 'string', enum: typeof choices === 'object' && choices ? Object.values(choices) : HOLE };
    }
    case 'array':
      return { type: 'array', items: first ? inner(first) : schema };
    case 'tuple':
      return { type: 'array' };
    case 'record':
      return { type: 'object', additionalProperties: inner(values.at(-1)) };
    case 'any':
    case 'unknown':
      return {};
    case 'or':
      return withoutAbsent({ anyOf: [schema, inner(first)], description: schema.description });
    case 'union':
    case 'discriminatedUnion':
      return { anyOf: spreadLists(values.slice(name === 'union' ? 0 : 1).slice(0, 1)).map(inner) };
    default:
      return NEUTRAL.test(name) ? schema : undefined;
  }
}

function applyLink(reader: Reader, before: ZodSchema, { name, args, parent }: External): ZodSchema {
  const values = args?.values ?? [];
  if (parent?.name === 'shape') {
    const property = reader.properties(before.schema).find((one) => one.name === name);
    return property ? { schema: asObject(property.schema), isOptional: !property.isRequired } : NOT_KNOWN;
  }
  // `z.optional(x)` and `z.preprocess(f, x)` wrap a schema, where `x.optional()` follows one.
  const wrapped = /^(?:optional|nullish|nullable|preprocess)$/.test(name) ? values.at(-1) : undefined;
  const subject = wrapped ? readZod(reader, wrapped) : before;
  if (OPTIONAL.test(name)) {
    const fallback = name === 'default' ? reader.json(values[0]) : undefined;
    return { schema: { ...subject.schema, ...(fallback !== undefined && { default: fallback }) }, isOptional: true };
  }
  if (wrapped || !args) return subject;
  const schema = applyCall(reader, before.schema, name, values);
  return schema ? { schema, isOptional: before.isOptional || /^(?:any|unknown)$/.test(name) } : NOT_KNOWN;
}

export function readZod(reader: Reader, value: Value | undefined): ZodSchema {
  const single = findOnly(value);
  if (single?.kind !== 'external' || !single.path.includes('(')) return NOT_KNOWN;
  // A schema that came from elsewhere still shows what is called on it here, such as `describe`.
  const start: ZodSchema = isZod(single) ? { schema: {}, isOptional: false } : NOT_KNOWN;
  const read = () => listChain(single).reduceRight((schema, link) => applyLink(reader, schema, link), start);
  return reader.nested(read, NOT_KNOWN);
}
