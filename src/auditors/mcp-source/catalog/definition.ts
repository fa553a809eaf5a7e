// Reads a tool's definition, as `tools/list` would give it, from the ways in which start-up code declared it.

import type { Span } from '../../../core/source-file.js';
import { asObject, isObject, type JsonObject, listStrings } from '../../../mcp/catalog/json.js';
import { splitWords } from '../../../mcp/catalog/names.js';
import { HOLE, type SourceTool, UNKNOWN_SCHEMA } from '../../../mcp/catalog/source-server.js';
import { alternatives, isTrue, knownString, spreadLists } from '../domain/choice.js';
import {
  type Arguments,
  type Closure,
  type External,
  force,
  makeTable,
  type Single,
  spanText,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import { evaluate } from '../evaluate/expressions.js';
import type { Expression } from '../ir/nodes.js';
import { isInjectedParameter, readSchema } from '../library/schema.js';
import type { Recorder } from '../sinks/recorder.js';
import { mentions, REQUEST_TYPE } from '../tools/registry.js';
import { DeclarationLog, type Declarations, type Written } from './declarations.js';
import { findOnly, FURTHER_PROPERTIES, isText, type Property, Reader, withoutAbsent } from './reader.js';
import { readProperty } from './types.js';
import { isZod, readRawShape } from './zod.js';

const PARTS = ['title', 'description', 'inputSchema', 'outputSchema', 'annotations'] as const;

/** A part that is left out is one that the declaration does not have. */
type Parts = Partial<Record<(typeof PARTS)[number] | 'name', unknown>>;

const NOTHING_KNOWN: Parts = { description: HOLE, inputSchema: HOLE, outputSchema: HOLE, annotations: HOLE };

/** The names that SDKs and projects give each part, likeliest first. */
const FIELDS = {
  title: ['title', 'Title'],
  description: ['description', 'Description'],
  inputSchema:
    'inputSchema InputSchema input_schema RawInputSchema parameters schema paramsSchema argsShape args'.split(' '),
  outputSchema: ['outputSchema', 'OutputSchema', 'output_schema', 'RawOutputSchema'],
  annotations: ['annotations', 'Annotations'],
};

const HINTS = ['ReadOnly', 'Destructive', 'Idempotent', 'OpenWorld'];
const toHintName = (hint: string) => `${hint.charAt(0).toLowerCase()}${hint.slice(1)}Hint`;
/** What mcp-go's `NewTool` starts from. */
const BUILDER_HINTS = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };
const BUILDER_INPUT = /^With(String|Number|Integer|Boolean|Array|Object|Any)$/;
const BUILDER_KEYWORDS = new Map(
  Object.entries({
    Description: 'description',
    Min: 'minimum',
    Max: 'maximum',
    MinLength: 'minLength',
    MaxLength: 'maxLength',
    Pattern: 'pattern',
    Items: 'items',
    Properties: 'properties',
  }),
);

/** As Python's `inspect.cleandoc`. */
function cleanDocstring(text: string): string {
  const [first = '', ...rest] = text.split(/\r?\n/);
  const indent = rest.reduce(
    (least, line) => (line.trim() === '' ? least : Math.min(least, line.search(/\S/))),
    Infinity,
  );
  return [first, ...rest.map((line) => line.slice(indent))].join('\n').trim();
}

/** JSON Schema, a schema of a library, a class, or a record of zod schemas. */
function readObjectSchema(reader: Reader, value: Value | undefined): unknown {
  const single = findOnly(value);
  if (!single) return undefined;
  if (isText(single)) return reader.parse(single);
  const isSchema = (name: string) => {
    const cell = single.kind === 'table' ? single.fields.get(name) : undefined;
    return cell !== undefined && force(cell).kind === (name === 'type' ? 'constant' : 'table');
  };
  const isShape = single.kind === 'table' && !single.type && !isSchema('type') && !isSchema('properties');
  const schema = isShape ? readRawShape(reader, single) : reader.json(single);
  if (!isObject(schema)) return HOLE;
  // An object's own description tells the rules nothing, so one that is not known is no reason to doubt the rest.
  return withoutAbsent({ ...schema, description: schema.description === HOLE ? undefined : schema.description });
}

function readAnnotations(reader: Reader, value: Value | undefined): unknown {
  const hints = reader.json(value);
  return hints === undefined || isObject(hints) ? hints : HOLE;
}

/** An object with the parts as its fields. */
function readFields(reader: Reader, object: Single): Parts {
  const field = (part: keyof typeof FIELDS) => reader.field(object, FIELDS[part]);
  const title = reader.text(field('title'));
  const annotations = readAnnotations(reader, field('annotations'));
  // Go leaves out a flag that is false, and the SDK sends it.
  const isStruct = isObject(annotations) && object.kind === 'external' && object.path.includes('go-sdk');
  return {
    title: title === HOLE ? undefined : title,
    description: reader.text(field('description')),
    inputSchema: readObjectSchema(reader, field('inputSchema')),
    outputSchema: readObjectSchema(reader, field('outputSchema')),
    annotations: isStruct ? { readOnlyHint: false, ...annotations } : annotations,
  };
}

/** The calls of mcp-go among some arguments. Any other argument could set anything, and is undefined. */
function listOptions(values: readonly Value[]): (External | undefined)[] {
  return spreadLists(values).map((value) => {
    const option = findOnly(value);
    return option?.kind === 'external' && option.path.includes('mcp-go/') && option.args ? option : undefined;
  });
}

/** Such as `WithString("path", Required(), Description("…"))`. */
function readBuilderInput(reader: Reader, type: string, { args, at }: External): Property {
  const [first, ...rest] = args?.values ?? [];
  const name = findOnly(first)?.kind === 'external' ? undefined : knownString(first);
  if (name === undefined) return FURTHER_PROPERTIES;
  const options = listOptions(rest);
  const keywords = options.flatMap((option): [string, unknown][] => {
    const values = option?.args?.values ?? [];
    if (option?.name === 'Enum') return [['enum', values.map((value) => reader.json(value) ?? null)]];
    const keyword = option?.name.startsWith('Default') ? 'default' : BUILDER_KEYWORDS.get(option?.name ?? '');
    return keyword ? [[keyword, reader.json(values[0])]] : [];
  });
  const schema = {
    ...(type !== 'Any' && { type: type.toLowerCase() }),
    ...(options.includes(undefined) && { description: HOLE }),
    ...Object.fromEntries(keywords),
  };
  return { name, schema, at, isRequired: options.some((option) => option?.name === 'Required') };
}

/** The options of mcp-go's `NewTool`. `hints` are those that it starts with. */
function readBuilderOptions(reader: Reader, values: readonly Value[], hints?: JsonObject): Parts {
  const parts: Parts = { annotations: hints };
  const properties: Property[] = [];
  for (const option of listOptions(values)) {
    const [first] = option?.args?.values ?? [];
    const name = option?.name ?? '';
    const type = BUILDER_INPUT.exec(name)?.[1];
    const hint = /^With(\w+?)(?:Hint)?Annotation$/.exec(name)?.[1] ?? '';
    if (!option) properties.push(FURTHER_PROPERTIES);
    else if (type) properties.push(readBuilderInput(reader, type, option));
    else if (name === 'WithDescription') parts.description = reader.text(first);
    else if (name.endsWith('InputSchema')) parts.inputSchema = readObjectSchema(reader, first) ?? HOLE;
    else if (name.endsWith('OutputSchema')) parts.outputSchema = readObjectSchema(reader, first) ?? HOLE;
    else if (name === 'WithToolAnnotation') parts.annotations = readAnnotations(reader, first);
    else if (hint !== '')
      parts.annotations = {
        ...asObject(parts.annotations),
        [hint === 'Title' ? 'title' : toHintName(hint)]: reader.json(first),
      };
  }
  const isOpen = listOptions(values).includes(undefined);
  return {
    ...(isOpen && { description: HOLE }),
    inputSchema: reader.object(properties),
    ...parts,
    ...(isOpen && parts.annotations === hints && { annotations: HOLE }),
  };
}

/** A tool as a value: an object, or the result of one of mcp-go's builders. */
function readToolValue(reader: Reader, tool: Single): Parts {
  if (tool.kind !== 'external' || !tool.name.startsWith('NewTool')) return readFields(reader, tool);
  const [, ...rest] = tool.args?.values ?? [];
  const built =
    tool.name === 'NewTool'
      ? readBuilderOptions(reader, rest, BUILDER_HINTS)
      : { description: reader.text(rest[0]), inputSchema: readObjectSchema(reader, rest[1]) };
  return { ...built, ...withoutAbsent(readFields(reader, makeTable(reader.log.listFields(tool)))) };
}

/** TypeScript's `tool(name, description?, schema?, annotations?, handler)`, or `registerTool(name, settings, handler)`. */
function readPositional(reader: Reader, values: readonly Value[], callee: string): Parts {
  const given = values.map((value) => findOnly(value) ?? makeTable());
  const hasField = (value: Single, names: RegExp) =>
    value.kind === 'table' &&
    (value.type !== undefined || [...value.fields].some(([name, cell]) => names.test(name) && !isZod(cell.value)));
  const settings = given.find((value) => hasField(value, /^(?:description|inputSchema|annotations|parameters)$/));
  if (settings) return readFields(reader, settings);
  if (callee.startsWith('register'))
    return given.at(-2)?.kind === 'table' ? readFields(reader, given.at(-2) ?? UNKNOWN) : NOTHING_KNOWN;
  const parts: Parts = {};
  for (const [index, value] of given.slice(1, -1).entries()) {
    const isOpaque = value.kind !== 'table' && !isZod(value);
    if (index === 0 && isOpaque) parts.description = reader.text(values[1]);
    else if (hasField(value, /Hint$|^title$/)) parts.annotations = readAnnotations(reader, value);
    else if (parts.inputSchema === undefined) parts.inputSchema = readObjectSchema(reader, value);
    else if (isOpaque) parts.annotations = HOLE;
  }
  // A lone argument that is not known may as well be the schema.
  return given.length === 3 && parts.description === HOLE ? NOTHING_KNOWN : parts;
}

const evaluateIn = ({ evaluator }: Reader, { scope }: Closure, expression: Expression | undefined) =>
  expression && evaluate(evaluator, scope, expression);

/** An SDK makes an output schema of a result's class. */
function readResult(reader: Reader, closure: Closure): unknown {
  const type = findOnly(evaluateIn(reader, closure, closure.ir.returns));
  if (type?.kind === 'class') return readObjectSchema(reader, type);
  return type?.kind === 'external' && type.path.startsWith('?') ? HOLE : undefined;
}

/** Go's official SDK derives the schemas that a tool leaves out from the types of its handler. */
function readHandlerTypes(reader: Reader, closure: Closure | undefined): Parts {
  const last = closure?.ir.parameters.at(-1)?.type;
  if (!closure || mentions(last, REQUEST_TYPE)) return {};
  const type = evaluateIn(reader, closure, last);
  const isArguments = type?.kind === 'class' && readSchema(reader.evaluator, type).kind !== 'service';
  return {
    inputSchema: isArguments ? readObjectSchema(reader, type) : HOLE,
    outputSchema: readResult(reader, closure),
  };
}

function readGoTool(reader: Reader, { args, closure, form }: Written): Parts {
  const values = [args.named.get('Tool'), ...args.values].flatMap((value) => findOnly(value) ?? []);
  const tool = values.find((value) => value.kind === 'external' && /^(?:Tool$|NewTool)/.test(value.name));
  const typed = readHandlerTypes(reader, closure);
  if (tool) return { inputSchema: HOLE, ...typed, ...withoutAbsent(readToolValue(reader, tool)) };
  if (form === 'registered') return NOTHING_KNOWN;
  const { annotations } = readBuilderOptions(
    reader,
    values.filter(({ kind }) => kind === 'external'),
  );
  return { ...typed, description: values[1] && isText(values[1]) ? reader.text(values[1]) : undefined, annotations };
}

function readParameters(reader: Reader, closure: Closure, excluded: readonly unknown[]): JsonObject {
  const { evaluator } = reader;
  const properties = closure.ir.parameters.flatMap((parameter): Property[] => {
    const { name, rest } = parameter;
    const [type, initial] = [
      evaluateIn(reader, closure, parameter.type),
      evaluateIn(reader, closure, parameter.fallback),
    ];
    if (rest) return [FURTHER_PROPERTIES];
    if (excluded.includes(name) || isInjectedParameter(evaluator, name, type, initial)) return [];
    const property = { ...readProperty(reader, name, type, initial), at: closure.scope.span(parameter) };
    // Only C#'s container knows whether a class is a service, and only a decorator whether it fills a parameter.
    const mayBeService = evaluator.semantics.hasImplicitSelf
      ? asObject(property.schema).description === HOLE
      : !type && (closure.ir.decorators?.length ?? 0) > 1;
    return [mayBeService ? { name, schema: UNKNOWN_SCHEMA, isRequired: false } : property];
  });
  return reader.object(properties);
}

function readPythonTool(reader: Reader, { values, named, others }: Arguments, closure: Closure): Parts {
  // Only the name has the same position in every version of the SDKs.
  const [name, ...further] = values.filter((value) => findOnly(value)?.kind !== 'closure');
  const settings = { ...makeTable(named), spread: further.length > 0 ? [UNKNOWN] : others ? [others] : [] };
  const { title, description, annotations, outputSchema } = readFields(reader, settings);
  const doc = evaluateIn(reader, closure, closure.ir.doc);
  const excluded = reader.json(named.get('exclude_args'));
  return {
    name: values[0] === name ? undefined : knownString(name),
    title,
    // A wrapper that may pass a description of its own most often passes none.
    description:
      description === HOLE
        ? (reader.text(doc, (text) => cleanDocstring(text) + HOLE) ?? HOLE)
        : (description ?? reader.text(doc, cleanDocstring)),
    inputSchema: readParameters(reader, closure, Array.isArray(excluded) ? excluded : []),
    outputSchema: outputSchema ?? readResult(reader, closure),
    annotations,
  };
}

function readCSharpTool(reader: Reader, { values, named }: Arguments, closure: Closure): Parts {
  const options = values.flatMap(alternatives).find(({ kind }) => kind !== 'closure') ?? makeTable(named);
  const option = (name: string) => reader.field(options, [name]);
  const { ir, scope } = closure;
  const attribute = evaluateIn(reader, closure, ir.doc);
  const described = option('Description') ?? (attribute?.kind === 'external' ? attribute.args?.values[0] : undefined);
  const title = reader.text(option('Title'));
  const hints = withoutAbsent({
    title,
    ...Object.fromEntries(HINTS.map((hint) => [toHintName(hint), reader.json(option(hint))])),
  });
  const signature = scope.source.text.slice(ir.start, ir.parameters[0]?.start ?? ir.end);
  const inputSchema = readParameters(reader, closure, []);
  // The SDK's source generator describes a partial method and its parameters from their XML comments.
  const isGenerated = /\bpartial\b/.test(signature) && !described;
  const withHole = (property: Property) => ({
    ...property,
    schema: { description: HOLE, ...asObject(property.schema) },
  });
  const method = /\b(?:Task|ValueTask|IAsyncEnumerable)\b/.test(signature)
    ? ir.name.replace(/(?<=.)Async$/, '')
    : ir.name;
  return {
    name: findOnly(option('Name')) ? undefined : splitWords(method).join('_'),
    title,
    description: isGenerated ? HOLE : reader.text(described),
    inputSchema: isGenerated ? reader.object(reader.properties(inputSchema).map(withHole)) : inputSchema,
    outputSchema: isTrue(option('UseStructuredContent')) ? HOLE : undefined,
    annotations: Object.keys(hints).length > 0 ? hints : undefined,
  };
}

function readWritten(reader: Reader, { library }: Recorder, written: Written): Parts {
  const { args, object, closure, callee, form } = written;
  if (object) return readToolValue(reader, object);
  if (library.passes === 'types') return readGoTool(reader, written);
  if (library.passes === 'object') return readPositional(reader, args.values, form === 'registered' ? callee : '');
  if (!closure || form !== 'registered') return {};
  return (reader.evaluator.semantics.hasImplicitSelf ? readCSharpTool : readPythonTool)(reader, args, closure);
}

/** Lower is better: a part with no hole, then one with some, then a hole. */
function rank(part: unknown): number {
  if (part === HOLE) return 2;
  return listStrings(part).some(({ text }) => text.includes(HOLE)) ? 1 : 0;
}

/**
 * A project may define a tool in a form of its own and then hand it to the SDK, which loses some of it on the way here.
 * Each part comes from the declaration that shows most of it. Only a form of the SDK shows that a part is absent.
 */
function merge(readings: readonly { form: Written['form']; parts: Parts }[]): Parts {
  const ordered = [
    ...readings.filter(({ form }) => form === 'registered'),
    ...readings.filter(({ form }) => form === 'listed').reverse(),
    ...readings.filter(({ form }) => form === 'defined'),
  ];
  const absent = ordered[0]?.form === 'defined' ? NOTHING_KNOWN : { inputSchema: { type: 'object' } };
  const best = PARTS.map((name) => {
    const present = ordered.map(({ parts }) => parts[name]).filter((part) => part !== undefined);
    return [name, present.sort((a, b) => rank(a) - rank(b))[0] ?? absent[name]] as const;
  });
  return { name: ordered[0]?.parts.name, ...Object.fromEntries(best) };
}

const NEAR_LINES = 8;

/** A tool is shown at its name, unless that is a constant far from the rest of its definition. */
function isNear(a: Span | undefined, b: Span | undefined): boolean {
  if (!a || a.source !== b?.source) return false;
  return Math.abs(a.source.position(a.start).line - a.source.position(b.start).line) <= NEAR_LINES;
}

/** `all` are the declarations of one tool. */
export function readTool(recorder: Recorder, log: DeclarationLog, all: Declarations): SourceTool {
  const [{ name, nameAt, at: declared, closure }] = all;
  const prefix = closure && log.findPrefix(closure);
  const reader = new Reader(recorder.evaluator, log, declared);
  let parts = NOTHING_KNOWN;
  recorder.evaluator.isolate(declared, () => {
    parts = merge(all.map((written) => ({ form: written.form, parts: readWritten(reader, recorder, written) })));
  });
  const described = reader.texts.get(parts.description as string)?.find(({ at }) => at)?.at;
  const isFunctionName = nameAt !== undefined && closure?.ir.name === spanText(nameAt);
  const { source, start, end } =
    isNear(nameAt, described) || isFunctionName ? (nameAt ?? declared) : (described ?? nameAt ?? declared);
  const inputs = Object.entries(asObject(asObject(parts.inputSchema).properties)).flatMap(
    ([input, schema]): [string, Span][] => {
      const at = reader.placeOf(schema);
      return at ? [[input, at]] : [];
    },
  );
  return {
    definition: withoutAbsent({ ...parts, name: parts.name ?? (prefix ? `${prefix}_${name}` : name) }),
    at: source.span(start, Math.min(end, source.lineSpan(source.position(start).line).end)),
    inputs: new Map(inputs),
    texts: reader.texts,
  };
}
