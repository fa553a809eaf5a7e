// The model of an MCP server's tools, which both the `mcp-design` auditor and the live review read.
import { getOrCreate, wordSet } from '../../core/collections.js';
import { LimitError } from '../../core/errors.js';
import { plural } from '../../core/wording.js';
import { findHiddenText } from '../../knowledge/hidden-text.js';
import { findInstructions } from '../../knowledge/instructions.js';
import { asArray, asObject, asString, countValues, getMember, isObject, jsonBytes, type JsonObject } from './json.js';
import {
  findChoiceVerb,
  findNames,
  isChangeVerb,
  isEnglish,
  isReadVerb,
  LONGEST_NAME,
  openingVerb,
  type ParsedName,
  parseName,
  sharedPrefixLength,
  splitWords,
  toKey,
} from './names.js';
import { HOLE } from './source-server.js';

interface Keyed {
  /** The name as `toKey` normalises it. */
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

/** Which parts of a definition are known in full. A rule that looks for what is missing skips the others. */
interface KnownParts {
  readonly description: boolean;
  /** The names of all its inputs. */
  readonly inputs: boolean;
  readonly hints: boolean;
  readonly output: boolean;
}

interface ToolInputs {
  readonly inputs: readonly Input[];
  /** Names under `required` that no `properties` defines. */
  readonly undefinedInputs: readonly string[];
}

export interface Tool extends ParsedName, ToolInputs {
  /** Its position in the list that the server gave. */
  readonly index: number;
  readonly name: string;
  /** What a finding calls it: its name, or "tool 3" if that is missing, too long or holds injected text. */
  readonly label: string;
  readonly definition: JsonObject;
  readonly description: string;
  /** Rules that look for missing wording know only English, so they skip other descriptions. */
  readonly isEnglish: boolean;
  readonly hints: JsonObject;
  /** Its inputs at any depth, since some servers nest all options in one object. */
  readonly inputFields: readonly Keyed[];
  readonly outputFields: readonly string[];
  /** The other tools that its description names. */
  readonly mentions: ReadonlySet<string>;
  readonly known: KnownParts;
}

/** What a server tells a model about itself. */
export interface ToolListing {
  readonly tools: readonly unknown[];
  readonly instructions?: string | undefined;
}

export interface Catalog {
  readonly tools: readonly Tool[];
  readonly names: ReadonlySet<string>;
  readonly instructions: string;
  /** It was read from source, so its definitions may have holes and lack what an SDK adds. */
  readonly isFromSource: boolean;
  /** False if the server has further tools that could not be read. */
  readonly isComplete: boolean;
}

export const CATALOG_FILE = 'mcp-tools.json';

/** Takes the place of a tool's name in a finding about the whole catalog. */
export const ALL_TOOLS = 'all tools';

/** The estimated size above which a catalog is reported as large. */
export const DEFAULT_MAX_TOKENS = 5000;

export const BYTES_PER_TOKEN = 4;

export const MAX_TOOLS = 2000;
/** As compact JSON. Far more than any real catalog, and little enough to hold in memory. */
export const MAX_CATALOG_BYTES = 8_000_000;
/** Bounds the time of the rules that read every string. */
const MAX_VALUES = 250_000;
/** Bounds the number of findings, since several rules can report each input. */
const MAX_INPUTS_IN_ALL = 30_000;

const COMBINERS = ['allOf', 'anyOf', 'oneOf'];
/** References may form a cycle, or fan out without end. */
const MAX_PARTS = 32;
/** Many inputs can refer to one large schema, so these two bound the work. */
const MAX_INPUTS = 500;
const LONGEST_DESCRIPTION = 2000;

/** The keywords that tell a caller the form or the range of a value. */
export const CONSTRAINTS = wordSet(
  'enum const format pattern example examples minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength',
);
/** What `flatten` gathers from the parts of a schema. */
const KEYWORDS = ['type', 'description', 'default', 'items', 'properties', ...CONSTRAINTS];

function resolvePointer(root: unknown, reference: string): unknown {
  if (!reference.startsWith('#/')) return undefined;
  const steps = reference.slice(2).split('/');
  return steps.reduce<unknown>((parent, step) => {
    return Array.isArray(parent)
      ? parent[Number(step)]
      : getMember(parent, step.replaceAll('~1', '/').replaceAll('~0', '~'));
  }, root);
}

/** Follows the references within one tool's schema. Many inputs may share a definition, so each is read only once. */
class Resolver {
  readonly #root: unknown;
  readonly #targets = new Map<string, unknown>();
  readonly #flattened = new Map<unknown, JsonObject>();
  readonly #hasDescribedField = new Map<unknown, boolean>();

  constructor(root: unknown) {
    this.#root = root;
  }

  follow({ $ref }: JsonObject): unknown {
    const reference = asString($ref);
    return getOrCreate(this.#targets, reference, () => resolvePointer(this.#root, reference));
  }

  /** A schema and those that it is made of, nearest first. */
  listParts(schema: unknown): JsonObject[] {
    const parts = new Set(isObject(schema) ? [schema] : []);
    for (const part of parts) {
      const members = COMBINERS.flatMap((name) => asArray(part[name]).slice(0, MAX_PARTS));
      for (const next of [this.follow(part), ...members]) {
        if (isObject(next) && next.type !== 'null' && parts.add(next).size === MAX_PARTS) return [...parts];
      }
    }
    return [...parts];
  }

  flatten(schema: unknown): JsonObject {
    return getOrCreate(this.#flattened, schema, () => {
      const parts = this.listParts(schema);
      const keywords = KEYWORDS.map((name) => [name, parts.find((part) => name in part)?.[name]] as const);
      return Object.fromEntries(keywords.filter(([, value]) => value !== undefined));
    });
  }

  hasDescribedParts({ items, properties: own }: JsonObject): boolean {
    const isDescribed = (part: unknown) => asString(this.flatten(part).description) !== '';
    const properties = own ?? this.flatten(items).properties;
    const describesField = () => Object.values(asObject(properties)).slice(0, MAX_PARTS).some(isDescribed);
    return isDescribed(items) || getOrCreate(this.#hasDescribedField, properties, describesField);
  }
}

/** Throws `LimitError` for a schema with too many inputs. */
function readInputs(inputSchema: unknown): ToolInputs {
  const resolver = new Resolver(inputSchema);
  const parts = resolver.listParts(inputSchema);
  const properties = new Map(parts.toReversed().flatMap((part) => Object.entries(asObject(part.properties))));
  // An input that only one branch of `anyOf` or `oneOf` requires is optional.
  const root = asObject(inputSchema);
  const binding = [root, resolver.follow(root), ...asArray(root.allOf)];
  const required = new Set(binding.flatMap((part) => asArray(getMember(part, 'required'))).map(asString));
  if (Math.max(properties.size, required.size) > MAX_INPUTS)
    throw new LimitError(`A tool has over ${MAX_INPUTS} inputs, so no tool was reviewed.`);
  return {
    inputs: Array.from(properties, ([name, property]) => {
      const schema = resolver.flatten(property);
      const description = asString(schema.description).slice(0, LONGEST_DESCRIPTION).trim();
      const hasDescribedParts = resolver.hasDescribedParts(schema);
      return { name, key: toKey(name), isRequired: required.has(name), schema, description, hasDescribedParts };
    }),
    undefinedInputs: [...required].filter((name) => !properties.has(name)),
  };
}

/** The name of every property that a schema defines, at any depth. */
function listPropertyNames(schema: unknown, names: string[] = []): string[] {
  if (typeof schema !== 'object' || schema === null) return names;
  for (const name of Object.keys(asObject(getMember(schema, 'properties')))) names.push(name);
  for (const child of Object.values(schema)) listPropertyNames(child, names);
  return names;
}

function toLabel(name: string, index: number): string {
  const isPrintable =
    name !== '' &&
    name.length <= LONGEST_NAME &&
    findHiddenText(name, { terminalEscapes: true }).length + findInstructions(name).length === 0;
  return isPrintable ? name : `tool ${index + 1}`;
}

/** Throws `LimitError` for too many tools, or if `whole`, which holds them, is too large. */
export function checkCatalogSize(tools: readonly unknown[], whole: unknown): void {
  if (tools.length > MAX_TOOLS) throw new LimitError(`It has over ${MAX_TOOLS} tools, so none was reviewed.`);
  if (jsonBytes(whole) > MAX_CATALOG_BYTES)
    throw new LimitError(
      `It takes over ${plural(MAX_CATALOG_BYTES, 'byte')} as compact JSON, so no tool was reviewed.`,
    );
}

const ALL_KNOWN: KnownParts = { description: true, inputs: true, hints: true, output: true };

function findKnownParts({ description, inputSchema, annotations, outputSchema }: JsonObject): KnownParts {
  const namesAllFields = (schema: unknown) =>
    ![schema, getMember(schema, 'properties')].includes(HOLE) &&
    getMember(schema, HOLE) === undefined &&
    !listPropertyNames(schema).includes(HOLE);
  const hints = Object.entries(asObject(annotations)).filter(([name]) => name !== 'title');
  return {
    description: !asString(description).includes(HOLE),
    inputs: namesAllFields(inputSchema),
    hints: annotations !== HOLE && !hints.some(([, value]) => value === HOLE),
    output: namesAllFields(outputSchema),
  };
}

/** Throws `LimitError` for a catalog or a tool that is past what can be reviewed. */
export function buildCatalog(
  { tools, instructions = '' }: ToolListing,
  { isFromSource = false, isComplete = true } = {},
): Catalog {
  if (countValues(tools) > MAX_VALUES)
    throw new LimitError(`The definitions hold over ${plural(MAX_VALUES, 'value')}, so no tool was reviewed.`);
  const definitions = tools.map(asObject);
  const names = definitions.map(({ name }) => asString(name));
  const known = new Set(names);
  const words = names.map((name) => splitWords(name.slice(0, LONGEST_NAME)));
  const prefix = sharedPrefixLength(words);
  const catalog: Catalog = {
    names: known,
    instructions,
    isFromSource,
    isComplete,
    tools: definitions.map((definition, index) => {
      const name = asString(definition.name);
      const description = asString(definition.description);
      return {
        index,
        name,
        label: toLabel(name, index),
        definition,
        description,
        isEnglish: isEnglish(description),
        hints: asObject(definition.annotations),
        inputFields: listPropertyNames(definition.inputSchema).map((field) => ({ key: toKey(field) })),
        outputFields: listPropertyNames(definition.outputSchema),
        mentions: new Set([...findNames(description)].filter((word) => word !== name && known.has(word))),
        known: isFromSource ? findKnownParts(definition) : ALL_KNOWN,
        ...parseName(words[index]?.slice(prefix) ?? [], description),
        ...readInputs(definition.inputSchema),
      };
    }),
  };
  const inputCount = catalog.tools.reduce((sum, tool) => sum + tool.inputs.length + tool.undefinedInputs.length, 0);
  if (inputCount <= MAX_INPUTS_IN_ALL) return catalog;
  throw new LimitError(`The tools have over ${plural(MAX_INPUTS_IN_ALL, 'input')} in all, so none was reviewed.`);
}

const LIMIT_INPUT =
  /^(?:top|top_[kn]|first|last|take|count|size|k|n|(?:num|n)_\w+|per_page|page_size|pagesize|max\w*)$|(?:^|_)limit$/;
/** `max_price` filters by a value, and bounds nothing. */
const FILTER_BY_VALUE = /^max_(?:price|amount|age|date|value|cost|distance|score|rating)$/;
const CURSOR_INPUT =
  /^(?:page|page_number|page_num|offset|after|skip|start_at|starting_after|pagination)$|(?:^|_)(?:cursor|(?:page|next|continuation)_token)$/;
const RETRY_KEY_INPUT =
  /idempoten|^(?:dedupe?|deduplication|retry|client_request|request)_(?:key|id|token|uuid)$|^(?:client_token|nonce)$/;
const DRY_RUN_INPUT = /(?:^|_)(?:dry_?run|preview|validate_only)$/;
const CONFIRM_INPUT = /(?:^|_)(?:confirm|approv|preview_)/;

/** Inputs that sort or format a list, and do not filter it. */
const PRESENTATION_INPUT = /^(?:sort|order_by|order$|direction|format|fields|include|exclude|verbose)/;
const ACTION_INPUTS = wordSet('action operation op method mode');

const NUMBER = String.raw`(?:\d[\d,]{0,8}|one|two|three|five|ten|twenty|fifty|a hundred)`;
const STATED_CAP = new RegExp(
  String.raw`\b(?:at most|up to|no more than|max(?:imum)?(?: of)?|capped at|limited to|limit of|first|top|latest|newest|last)[ :=]{1,3}(?:the )?${NUMBER}\b(?! (?:days?|hours?|minutes?|weeks?|months?|years?)\b)|\b${NUMBER} (?:most recent|newest|latest)\b`,
  'i',
);

export const isLimitInput = ({ key }: Keyed): boolean => LIMIT_INPUT.test(key) && !FILTER_BY_VALUE.test(key);
export const isPagingInput = (input: Keyed): boolean => isLimitInput(input) || CURSOR_INPUT.test(input.key);
export const isFilterInput = (input: Keyed): boolean => !isPagingInput(input) && !PRESENTATION_INPUT.test(input.key);
export const isRetryKeyInput = ({ key }: Keyed): boolean => RETRY_KEY_INPUT.test(key);
export const isDryRunInput = ({ key }: Keyed): boolean => DRY_RUN_INPUT.test(key);
export const isConfirmInput = ({ key }: Keyed): boolean => CONFIRM_INPUT.test(key);

/** Whether part of the input's description is only known at run time. */
export const hasUnknownDescription = ({ description }: Input, { isFromSource }: Catalog): boolean =>
  isFromSource && description.includes(HOLE);

export const isList = ({ verb }: Tool): boolean => verb?.effect === 'list';

export const statesCap = ({ description }: Tool): boolean => STATED_CAP.test(description);

/** Whether the definition promises that one call cannot return everything. */
export const isCapped = (tool: Tool): boolean => tool.inputFields.some(isPagingInput) || statesCap(tool);

/** The enum inputs that choose what a tool does, with the verb of each choice. */
export function* listActionInputs({ inputs }: Tool) {
  for (const { name, schema } of inputs.filter(({ key }) => ACTION_INPUTS.has(key))) {
    yield { name, verbs: asArray(schema.enum).flatMap((choice) => findChoiceVerb(asString(choice)) ?? []) };
  }
}

/** Any tool that is not plainly a read counts as a write. `readTools` names the tools that the user declares read-only. */
export function classifyTool(tool: Tool, readTools: readonly string[]): 'read' | 'write' | 'destructive' {
  const { hints, description, name, verb } = tool;
  const choices = [...listActionInputs(tool)].flatMap((input) => input.verbs);
  const verbs = [...tool.verbs, openingVerb(description), ...choices];
  if (hints.destructiveHint === true || verbs.some((one) => one?.effect === 'destructive')) return 'destructive';
  const isAllowlisted = isReadVerb(verb) && readTools.includes(name) && hints.readOnlyHint !== false;
  return !verbs.some(isChangeVerb) && (hints.readOnlyHint === true || isAllowlisted) ? 'read' : 'write';
}

export const estimateTokens = (bytes: number): number => Math.ceil(bytes / BYTES_PER_TOKEN);

/** The parts of a definition that count towards a catalog's size, named as `run.json` names them. */
export function toStoredDefinition({ name, description, definition }: Tool) {
  return {
    name,
    description,
    input_schema: definition.inputSchema ?? null,
    output_schema: definition.outputSchema ?? null,
    annotations: definition.annotations ?? null,
  };
}
