// Reads declared types and validation schemas (zod, pydantic, JSON Schema), and turns them into guards on the input.

import type { Span } from '../../../core/source-file.js';
import { alternatives, choose, findField, findOption, knownString, listInputs, spreadLists } from '../domain/choice.js';
import { ELEMENT, GUARD, type Guards, type Origin } from '../domain/facts.js';
import {
  type Class,
  type External,
  FALSE,
  force,
  isInput,
  isNothing,
  listChain,
  makeTable,
  makeTaint,
  reviseTaint,
  type Single,
  type Table,
  toArguments,
  TRUE,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import { invoke } from '../evaluate/calls.js';
import { classRole, findExternalBase, listFields } from '../evaluate/classes.js';
import { splitOnTruth } from '../evaluate/conditions.js';
import type { CallSite, Evaluator, Operation } from '../evaluate/evaluator.js';
import { evaluate } from '../evaluate/expressions.js';
import { append } from '../evaluate/members.js';
import { INTRINSIC } from '../ir/nodes.js';
import { analysePattern } from './patterns.js';

/** What a declared type or a validation schema says of a value. */
export interface Schema {
  /** `service` is something that the SDK injects, not an argument. */
  readonly kind: 'plain' | 'number' | 'anything' | 'service';
  readonly guards: Guards;
  /** By field name, or `ELEMENT`. */
  readonly parts: ReadonlyMap<string, Schema>;
  readonly hasMaximum: boolean;
  /** Functions that must return true for it. */
  readonly refinements: readonly Value[];
  readonly at?: Span | undefined;
}

const MAX_DEPTH = 8;

const NO_PARTS: Schema['parts'] = new Map();

function makeSchema(fields: Partial<Schema>): Schema {
  const { kind = 'plain', guards = GUARD.none, parts = NO_PARTS, hasMaximum = false, refinements = [], at } = fields;
  return { kind, guards, parts, hasMaximum, refinements, at };
}

const PLAIN = makeSchema({});
const FIXED = makeSchema({ guards: GUARD.everySink });
const number = (hasMaximum: boolean) => makeSchema({ kind: 'number', guards: GUARD.everySink, hasMaximum });

const NUMBER_TYPE =
  /^(?:number|bigint|integer|u?int(?:8|16|32|64)?|float(?:32|64)?|u?long|short|double|decimal|conint|(?:Positive|NonNegative)(?:Int|Float)|WithNumber|Int32)$/;
const FIXED_TYPE =
  /^(?:bool|boolean|enum|nativeEnum|literal|Literal|picklist|uuid|cuid2?|ulid|date|datetime|ipv4|UUID4?|Guid|DateTime(?:Offset)?|TimeSpan|Duration|Time|Decimal)$/;
const ANYTHING_TYPE = /^(?:any|dynamic|object)$/;
const SERVICE_TYPE =
  /^(?:I[A-Z]\w+|\w*Context|CancellationToken|\w*Server|HttpClient|FromServices|FromKeyedServices|Depends|ClaimsPrincipal|Current\w+)$/;
/** In C#, the name of a class that is injected. */
export const INJECTED_TYPE =
  /(?:Service|Client|Manager|Provider|Factory|Repository|Store|Context|Options|Settings|Connection)$/;
const WRAPPER = /^(?:optional|nullable|nullish|preprocess|lazy|pipe|Optional|Union|union|discriminatedUnion|or)$/;
const SEQUENCE = /^(?:array|list|List|Sequence|set|tuple)$/;
const MAXIMUM = /^(?:max|lte?|le|maximum|Max|Range)$/;

/** What holds for a value of either schema. */
function either(schemas: readonly Schema[]): Schema {
  const first = schemas[0] ?? PLAIN;
  if (schemas.length <= 1) return first;
  const parts = new Map(schemas.flatMap((schema) => [...schema.parts]));
  const guards = schemas.reduce((common, schema) => common & schema.guards, first.guards);
  return makeSchema({ kind: schemas.every(({ kind }) => kind === first.kind) ? first.kind : 'plain', guards, parts });
}

function both(a: Schema, b: Schema, at = b.at): Schema {
  return {
    kind: b.kind === 'plain' ? a.kind : b.kind,
    guards: a.guards | b.guards,
    parts: a.parts.size === 0 ? b.parts : b.parts.size === 0 ? a.parts : new Map([...a.parts, ...b.parts]),
    hasMaximum: a.hasMaximum || b.hasMaximum,
    refinements: b.refinements.length === 0 ? a.refinements : a.refinements.concat(b.refinements),
    at: at ?? a.at,
  };
}

function patternSchema(pattern: Value | undefined): Schema {
  const source = pattern?.kind === 'pattern' ? pattern.source : knownString(pattern);
  return source === undefined ? PLAIN : makeSchema({ guards: analysePattern(source).matched });
}

const sequenceOf = (element: Schema): Schema => makeSchema({ parts: new Map([[ELEMENT, element]]) });

/** Reads a schema that is nested in the present one. */
type Reader = (value: Value | undefined) => Schema;

function readSingle(evaluator: Evaluator, value: Single, depth: number): Schema {
  const read: Reader = (inner) => readSchema(evaluator, inner, depth + 1);
  if (value.kind === 'class') return readClass(evaluator, value, read);
  if (value.kind === 'list') return sequenceOf(read(value.items[0]));
  if (value.kind === 'table') return readTable(value, read);
  if (value.kind !== 'external') return PLAIN;
  return listChain(value).reduceRight((schema, link) => readLink(schema, link, read), PLAIN);
}

/** A JSON Schema, or a table of fields. */
function readTable(table: Table, read: Reader): Schema {
  const type = knownString(findField(table, /^type$/));
  if (type === undefined && !table.fields.has('properties')) {
    const parts = [...table.fields].map(([name, cell]) => [name, read(force(cell))] as const);
    const own = makeSchema({ parts: new Map(parts) });
    return table.spread.reduce((schema, spread) => both(read(spread), schema), own);
  }
  if (table.fields.has('enum') || type === 'boolean') return FIXED;
  if (NUMBER_TYPE.test(type ?? '')) return number(table.fields.has('maximum'));
  if (type === 'array') return sequenceOf(read(findField(table, /^items$/)));
  return both(patternSchema(findField(table, /^pattern$/)), read(findField(table, /^properties$/)));
}

function readClass(evaluator: Evaluator, type: Class, read: Reader): Schema {
  if (classRole(type) === 'enum') return FIXED;
  if (classRole(type) === 'interface' || /Context$/.test(findExternalBase(evaluator, type)?.name ?? ''))
    return makeSchema({ kind: 'service' });
  const parts = listFields(evaluator, type).map(({ field, scope }) => {
    const declared = read(field.type && evaluate(evaluator, scope, field.type));
    const initial = read(field.value?.kind === 'call' ? evaluate(evaluator, scope, field.value) : undefined);
    return [field.name, both(declared, initial, scope.span(field))] as const;
  });
  return makeSchema({ parts: new Map(parts) });
}

/** One step of a builder chain such as `z.string().regex(…)`, or a type's name. */
function readLink(schema: Schema, { name, args, at }: External, read: Reader): Schema {
  const values = args?.values ?? [];
  const first = values[0];
  const also = (more: Schema) => both(schema, more, schema.at ?? at);
  if (name === 'Annotated' || name === INTRINSIC.annotated)
    return values.reduce((all, value) => both(all, read(value)), schema);
  if (/^(?:object|strictObject|looseObject|extend|merge|and)$/.test(name) && first) return also(read(first));
  if (NUMBER_TYPE.test(name)) return also(number(args !== undefined && findOption(args, MAXIMUM) !== undefined));
  if (FIXED_TYPE.test(name)) return also(FIXED);
  if (/^(?:(?:Any)?HttpUrl|httpUrl)$/.test(name)) return also(makeSchema({ guards: GUARD.scheme | GUARD.option }));
  if (name === 'url')
    return also(makeSchema({ guards: GUARD.option | (findField(first, /^protocol$/) ? GUARD.scheme : 0) }));
  if (name === 'startsWith' && /^https?:/.test(knownString(first) ?? ''))
    return also(makeSchema({ guards: GUARD.scheme }));
  if (ANYTHING_TYPE.test(name)) return also(makeSchema({ kind: 'anything' }));
  if (SERVICE_TYPE.test(name)) return also(makeSchema({ kind: 'service' }));
  if (SEQUENCE.test(name)) return first ? also(sequenceOf(read(first))) : sequenceOf(schema);
  if (WRAPPER.test(name) && first) {
    const members = spreadLists(values.filter(({ kind }) => kind !== 'closure' && kind !== 'constant'));
    return either([...(name === 'or' ? [schema] : []), ...members.map(read)]);
  }
  if (/^(?:regex|RegularExpression|Pattern)$/.test(name)) return also(patternSchema(first));
  if (name === 'refine' && first) return also(makeSchema({ refinements: [first] }));
  if (MAXIMUM.test(name)) return also(makeSchema({ hasMaximum: true }));
  if (!args) return schema;
  const { guards } = patternSchema(args.named.get('pattern') ?? args.named.get('regex'));
  return also(makeSchema({ guards, hasMaximum: findOption(args, MAXIMUM) !== undefined }));
}

export function readSchema(evaluator: Evaluator, value: Value | undefined, depth = 0): Schema {
  if (depth >= MAX_DEPTH) return PLAIN;
  evaluator.step();
  if (!value || value.kind === 'constant') return PLAIN;
  if (value.kind !== 'choice') return readSingle(evaluator, value, depth);
  const present = alternatives(value).filter((single) => !isNothing(single));
  return either(present.map((single) => readSingle(evaluator, single, depth)));
}

/** Whether the SDK fills a handler's parameter itself, in Python or C#. `initial` is its default. */
export function isInjectedParameter(
  evaluator: Evaluator,
  name: string,
  type: Value | undefined,
  initial: Value | undefined,
): boolean {
  const isServiceType = (each: Value) =>
    (each.kind === 'class' || each.kind === 'external') && INJECTED_TYPE.test(each.name);
  const isInjected = type
    ? evaluator.semantics.hasImplicitSelf === true && alternatives(type).some(isServiceType)
    : /^(?:ctx|context|self)$/.test(name);
  return isInjected || [type, initial].some((each) => readSchema(evaluator, each).kind === 'service');
}

/** Records what the schema promises as facts about the input. Refinements are run only where there is a `site`. */
export function enforce(evaluator: Evaluator, origin: Origin, schema: Schema, site?: CallSite): void {
  evaluator.addGuards([origin], schema.guards);
  if (schema.hasMaximum) origin.seen.add('bounded');
  for (const [name, part] of schema.parts) enforce(evaluator, origin.part(name), part, site);
  if (!site) return;
  for (const refinement of schema.refinements) {
    const { facts } = evaluator.run;
    const result = invoke(evaluator, refinement, toArguments(makeTaint(origin)), site);
    evaluator.run.exit = undefined;
    evaluator.run.facts = splitOnTruth(evaluator, result).yes ?? facts;
  }
}

export function conform(evaluator: Evaluator, data: Value, schema: Schema, site?: CallSite): void {
  for (const single of alternatives(data)) {
    if (single.kind === 'taint' && single.origin.source === 'input') {
      single.origin.seen.add('parsed');
      enforce(evaluator, single.origin, schema, site);
    } else if (single.kind === 'table') {
      for (const [name, part] of schema.parts) {
        const cell = single.fields.get(name);
        if (cell) conform(evaluator, force(cell), part, site);
      }
      for (const spread of single.spread) conform(evaluator, spread, schema, site);
    }
  }
}

/** A schema's method that gives the data back, or throws. */
export const parse: Operation = ({ evaluator, receiver, subject, site }) => {
  conform(evaluator, subject, readSchema(evaluator, receiver?.kind === 'table' ? receiver.type : receiver), site);
  return subject;
};

export const tryParse: Operation = (call) => {
  const { run } = call.evaluator;
  const before = run.facts;
  const data = parse(call) ?? UNKNOWN;
  const success = { value: makeTable(Object.entries({ success: TRUE, data })), facts: run.facts };
  const failure = { value: makeTable(Object.entries({ success: FALSE, error: UNKNOWN })), facts: before };
  run.facts = before;
  return choose([success, failure]);
};

/** Takes encoded data, then the struct or map to fill. */
export const decodeInto: Operation = ({ evaluator, subject, operands: [, target] }) => {
  const inputs = listInputs(subject).map((taint) => reviseTaint(taint, { shape: undefined }));
  for (const table of alternatives(target).filter((single) => single.kind === 'table')) {
    append(evaluator, table.spread, inputs);
    for (const input of inputs) conform(evaluator, input, readSchema(evaluator, table.type));
  }
  return UNKNOWN;
};

/** Input comes from JSON, so it is never an instance of a class that a library imports. */
export const isInstance: Operation = ({ subject, operands: [, type] }) => {
  const isData = alternatives(subject).every(
    (value) => value.kind === 'text' || (isInput(value) && value.shape !== 'path'),
  );
  const isLibraryClass = type?.kind === 'external' && /^(?!typing|collections|pydantic|pathlib)\w+\./.test(type.path);
  return isData && isLibraryClass ? FALSE : UNKNOWN;
};

/** Takes the data and its JSON Schema. One that cannot be read leaves the call to be judged by its name. */
export const validate: Operation = ({ evaluator, subject, operands: [, schema] }) => {
  if (schema?.kind !== 'table') return undefined;
  conform(evaluator, subject, readSchema(evaluator, schema));
  return UNKNOWN;
};
