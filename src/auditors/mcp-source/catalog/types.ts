// The JSON Schema that an SDK derives from declared types: Python's and C#'s parameters and classes, and Go's structs.

import { asObject, type JsonObject } from '../../../mcp/catalog/json.js';
import { HOLE, UNKNOWN_SCHEMA } from '../../../mcp/catalog/source-server.js';
import { alternatives, knownString } from '../domain/choice.js';
import {
  type Arguments,
  type Class,
  constant,
  type External,
  isNothing,
  isUnknown,
  type Scope,
  type Single,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import { classRole, findExternalBase, listFields } from '../evaluate/classes.js';
import { evaluate } from '../evaluate/expressions.js';
import { type Expression, type Field, INTRINSIC } from '../ir/nodes.js';
import {
  findOnly,
  findPlace,
  FURTHER_PROPERTIES,
  isText,
  type Property,
  type Reader,
  withoutAbsent,
} from './reader.js';

/** Classes within classes. The design rules read little below a tool's own inputs. */
const MAX_NESTED_CLASSES = 3;

const SCALARS: readonly (readonly [RegExp, JsonObject])[] = [
  [/^(?:str|[sS]tring|bytes|char|Path|SecretStr|constr)$/, { type: 'string' }],
  [/^(?:u?int(?:8|16|32|64)?|u?long|short|byte|Int(?:32|64)|conint|(?:Positive|NonNegative)Int)$/, { type: 'integer' }],
  [/^(?:float(?:32|64)?|double|decimal|Decimal)$/, { type: 'number' }],
  [/^(?:bool|Boolean)$/, { type: 'boolean' }],
  [/^(?:datetime|DateTime(?:Offset)?|Time)$/, { type: 'string', format: 'date-time' }],
  [/^(?:date|DateOnly)$/, { type: 'string', format: 'date' }],
  [/^(?:UUID4?|Guid)$/, { type: 'string', format: 'uuid' }],
  [/^(?:(?:Any)?(?:Http)?Url|Uri)$/, { type: 'string', format: 'uri' }],
  [/^(?:dict|Dict|Mapping|map|I?(?:ReadOnly)?Dictionary|JsonObject)$/, { type: 'object' }],
  [/^(?:[aA]ny|object|dynamic|JsonElement|JsonNode|RawMessage)$/, {}],
];
const SEQUENCE = /^(?:list|List|Sequence|set|tuple)$/;

/** The arguments of pydantic's `Field`, by the keyword that each becomes. */
const FIELD_KEYWORDS = Object.entries({
  description: 'description',
  ge: 'minimum',
  gt: 'exclusiveMinimum',
  le: 'maximum',
  lt: 'exclusiveMaximum',
  min_length: 'minLength',
  max_length: 'maxLength',
  pattern: 'pattern',
  examples: 'examples',
});
/** The classes of libraries that give a class no fields. */
const PLAIN_BASE = /^(?:BaseModel|TypedDict|NamedTuple|Struct)$/;
/** The tags of invopop/jsonschema list keywords. The official SDK takes the whole tag for a description. */
const KEYWORD_TAG = /(?:^|,)(?:required(?:,|$)|(?:description|enum|default|title|minimum|maximum)=)/;

const isAnnotated = (value: Single | undefined): value is External & { args: Arguments } =>
  value?.kind === 'external' &&
  value.args !== undefined &&
  (value.name === 'Annotated' || value.name === INTRINSIC.annotated);
const isField = (value: Value | undefined): value is External & { name: 'Field' } =>
  value?.kind === 'external' && value.name === 'Field';

/** What `Annotated` or an attribute says beside the type. */
function listNotes(type: Value | undefined): readonly Value[] {
  const single = findOnly(type);
  return isAnnotated(single) ? single.args.values.slice(1) : [];
}

function readNote(reader: Reader, note: Value): JsonObject {
  const single = findOnly(note);
  if (single && isText(single)) return { description: reader.text(single) };
  if (single?.kind !== 'external') return {};
  const { name, args } = single;
  const [first, second] = args?.values ?? [];
  if (name === 'Description') return { description: reader.text(first) };
  if (name === 'Range') return { minimum: reader.json(first), maximum: reader.json(second) };
  if (name === 'RegularExpression') return { pattern: reader.text(first) };
  if (!isField(single)) return isUnknown(single) ? { description: HOLE } : {};
  const keywords = FIELD_KEYWORDS.map(([from, to]) => [to, reader.json(args?.named.get(from))] as const);
  return {
    ...(args?.others && { description: HOLE }),
    ...withoutAbsent(Object.fromEntries(keywords)),
    ...asObject(reader.json(args?.named.get('json_schema_extra'))),
  };
}

function readExternalType(reader: Reader, type: External): JsonObject {
  const values = type.args?.values ?? [];
  const [first] = values;
  if (isAnnotated(type))
    return listNotes(type).reduce(
      (schema, note) => ({ ...schema, ...withoutAbsent(readNote(reader, note)) }),
      readType(reader, first),
    );
  if (/^(?:Optional|Required|NotRequired)$/.test(type.name)) return readType(reader, first);
  if (type.name === 'Union') return readUnion(reader, values.flatMap(alternatives));
  if (type.name === 'Literal') return { enum: values.map((value) => reader.json(value) ?? null) };
  if (SEQUENCE.test(type.name)) return { type: 'array', ...(first && { items: readType(reader, first) }) };
  return SCALARS.find(([name]) => name.test(type.name))?.[1] ?? UNKNOWN_SCHEMA;
}

function readUnion(reader: Reader, types: readonly Single[]): JsonObject {
  const schemas = types
    .filter((type) => !isNothing(type))
    .map((type) => reader.nested(() => readSingleType(reader, type), UNKNOWN_SCHEMA));
  return schemas.length > 1 ? { anyOf: schemas } : (schemas[0] ?? {});
}

function readSingleType(reader: Reader, type: Single): JsonObject {
  if (type.kind === 'external') return readExternalType(reader, type);
  if (type.kind === 'list') return { type: 'array', items: readType(reader, type.items[0]) };
  if (type.kind === 'class') return readClass(reader, type);
  // `dict[str, int]` evaluates to a table.
  return type.kind === 'table' ? { type: 'object' } : UNKNOWN_SCHEMA;
}

export const readType = (reader: Reader, type: Value | undefined): JsonObject => readUnion(reader, alternatives(type));

/** A parameter or a field of Python or C#, with its type and its starting value. */
export function readProperty(
  reader: Reader,
  name: string,
  type: Value | undefined,
  initial: Value | undefined,
): Property {
  const fields = [...listNotes(type), initial].filter(isField);
  const option = (key: string) => fields.map(({ args }) => args?.named.get(key)).find((value) => value);
  // `Field(...)` has no default, and the ellipsis evaluates to the one value that stands for anything.
  const given = isField(initial) ? initial.args?.values[0] : initial;
  const fallback = option('default') ?? given;
  const hasDefault =
    (fallback !== undefined && (fallback !== UNKNOWN || fields.length === 0)) ||
    option('default_factory') !== undefined;
  const schema = withoutAbsent({
    ...readType(reader, type),
    ...(isField(initial) && readNote(reader, initial)),
    default: fallback?.kind === 'constant' ? reader.json(fallback) : undefined,
  });
  return { name: knownString(option('alias')) ?? name, schema, isRequired: !hasDefault };
}

const readTag = (tags: string, key: string): string | undefined =>
  new RegExp(String.raw`(?:^|\s)${key}:"((?:[^"\\]|\\.)*)"`)
    .exec(tags)?.[1]
    ?.replace(/\\(.)/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped));

function readKeywordTag(tag: string, describe: (text: string) => unknown): JsonObject {
  const pairs = tag.split(/(?<!\\),/).map((pair) => /^(\w+)=([^]*)$/.exec(pair.replaceAll('\\,', ',')) ?? []);
  const choices = pairs.flatMap(([, key, value]) => (key === 'enum' ? [value] : []));
  const keywords = pairs.flatMap(([, key, value = '']) =>
    key ? [[key, key === 'description' ? describe(value) : value] as const] : [],
  );
  return { ...Object.fromEntries(keywords), ...(choices.length > 0 && { enum: choices }) };
}

interface DeclaredField {
  readonly field: Field;
  readonly scope: Scope;
  readonly type: Value | undefined;
}

function readStructFields(reader: Reader, fields: readonly DeclaredField[]): Property[] {
  const tagsOf = ({ type }: DeclaredField) => knownString(listNotes(type)[0]) ?? '';
  const hasKeywords = fields.some((one) => KEYWORD_TAG.test(readTag(tagsOf(one), 'jsonschema') ?? ''));
  return fields.flatMap((declared) => {
    const { field, scope, type } = declared;
    const tags = tagsOf(declared);
    const [name = '', ...options] = readTag(tags, 'json')?.split(',') ?? [];
    if (name === '-' || !/^[A-Z]/.test(field.name)) return [];
    const [tag, description] = [readTag(tags, 'jsonschema'), readTag(tags, 'jsonschema_description')];
    const describe = (text: string) => reader.text(constant(text, findPlace(listNotes(type)[0])));
    const bare = findOnly(type);
    const schema = {
      ...readType(reader, isAnnotated(bare) ? bare.args.values[0] : type),
      ...(tag && (hasKeywords ? readKeywordTag(tag, describe) : { description: describe(tag) })),
      ...(description && { description: describe(description) }),
    };
    const isRequired = hasKeywords
      ? /(?:^|,)required(?:,|$)/.test(tag ?? '')
      : !options.some((one) => one.startsWith('omit'));
    return { name: name || field.name, schema, isRequired, at: scope.span(field) };
  });
}

function readClass(reader: Reader, type: Class): JsonObject {
  const { evaluator, classes } = reader;
  if (classRole(type) === 'interface' || classes.includes(type) || classes.length >= MAX_NESTED_CLASSES)
    return UNKNOWN_SCHEMA;
  const value = (scope: Scope, expression: Expression | undefined) =>
    expression && evaluate(evaluator, scope, expression);
  const declared = listFields(evaluator, type);
  if (classRole(type) === 'enum')
    return { enum: declared.map(({ field, scope }) => knownString(value(scope, field.value)) ?? field.name) };
  classes.push(type);
  const fields = declared.flatMap((one) => (one.field.type ? { ...one, type: value(one.scope, one.field.type) } : []));
  const isStruct = fields.some(({ scope }) => scope.source.path.endsWith('.go'));
  const properties = isStruct
    ? readStructFields(reader, fields)
    : fields.map(({ field, scope, type: own }) => ({
        ...readProperty(reader, field.name, own, value(scope, field.value)),
        at: scope.span(field),
      }));
  classes.pop();
  const base = findExternalBase(evaluator, type);
  const schema = reader.object(base && !PLAIN_BASE.test(base.name) ? [...properties, FURTHER_PROPERTIES] : properties);
  // A class's docstring or attribute describes it, and the IR has neither.
  return isStruct || fields.length === 0 ? schema : { ...schema, description: HOLE };
}
