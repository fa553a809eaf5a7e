// Reads the result of a tool call: its records, whether it failed, and how helpful its error is.
import type { Tool } from '../catalog/catalog.js';
import {
  asArray,
  asObject,
  asString,
  getMember,
  isObject,
  jsonBytes,
  type JsonObject,
  listStrings,
  MAX_JSON_DEPTH,
  nestsTooDeeply,
  type StringField,
} from '../catalog/json.js';
import { isIdField, isLabelField, toKey } from '../catalog/names.js';
import { Stop } from './limits.js';

/** What a call returned. It is held in memory for the probes, and never saved. */
export interface Reply {
  readonly isError: boolean;
  /** A JSON-RPC error code or an HTTP status. */
  readonly code?: number;
  readonly bytes: number;
  readonly text: string;
  /** The structured content, or the text if that is JSON. */
  readonly data: unknown;
  /** Everything in it that a model could read. */
  readonly strings: readonly StringField[];
  /** The list that it carries, if it is a list or an envelope around one. */
  readonly list: readonly unknown[] | undefined;
  readonly records: readonly JsonObject[];
}

const ERROR_CLASSES: readonly (readonly [name: string, codes: readonly number[], text: RegExp])[] = [
  ['permission', [401, 403], /\b(?:40[13]|unauthori[sz]ed|forbidden|denied|not (?:allowed|permitted))\b/i],
  ['not_found', [404], /\b(?:404|not found|no such|does not exist)\b/i],
  ['internal', [-32603, 500, 502, 503, 504], /\b(?:50[0234]|internal|traceback|TypeError)\b/i],
  ['validation', [-32602, 400, 422], /\b(?:400|422|invalid|validation|required|missing|must|expected)\b/i],
];

/** Stack frames of JavaScript, the JVM, .NET, Python, Go and Ruby. */
const STACK_TRACE =
  /^[ \t]{1,16}at \S[^\n]{0,300}?(?::\d+(?::\d+)?\)?|:line \d+)$|Traceback \(most recent call last\)|^goroutine \d+ \[|\.rb:\d+:in /m;
/** The text of a crash is unhelpful even if it happens to name a field. */
const CRASH =
  /\b(?:TypeError|ReferenceError|KeyError|AttributeError|NullPointerException|NullReferenceException|Cannot read propert|NoneType)/;
const OPENS_AS_ERROR =
  /^\W{0,4}(?:\w{0,30}(?:error|exception)|fail(?:ed|ure)|invalid|bad request|internal server|something went wrong|(?:HTTP )?[45]\d\d)\b/i;
const BARE_STATUS =
  /^\W{0,4}(?:(?:HTTP|error|status|code)\W{1,3}){0,3}[45]\d\d\W{0,3}(?:bad request|not found|[a-z ]{0,20}(?:error|entity))?\W{0,3}$/i;
const GUIDANCE =
  /\b(?:must|expect(?:ed|s)|should|format|provide|specify|use|call|pass|one of|between|at (?:least|most)|such as|for example|YYYY)\b/i;

function tryParseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return nestsTooDeeply(value) ? undefined : value;
  } catch {
    return undefined;
  }
}

function extractData(texts: readonly string[], structured: unknown): unknown {
  const values = texts.map(tryParseJson);
  // Prefer the text: some frameworks only wrap it as the structured content, and send a list as one block per item.
  if (values.length === 0 || values.includes(undefined)) return structured;
  return values.length === 1 ? values[0] : values;
}

/** `{ "order": { … } }` is the order. */
function unwrap(data: unknown): unknown {
  const [only, ...others] = Object.values(asObject(data));
  return isObject(only) && others.length === 0 ? only : data;
}

function findList(data: unknown): readonly unknown[] | undefined {
  if (!isObject(data)) return Array.isArray(data) ? data : undefined;
  const names = Object.keys(data).filter((name) => !/^(?:page|request)/i.test(name));
  if (names.some((name) => isIdField(name) || isLabelField(name))) return undefined;
  const values = Object.values(data);
  const [longest] = values.filter(Array.isArray).sort((a, b) => b.length - a.length);
  // The keys of a map of records are values, and must not be taken for the names of fields.
  return longest ?? (values.length > 1 && values.every(isObject) ? values : undefined);
}

/** Images, audio and blobs are base64, in which any pattern can turn up by chance. */
function readablePart(block: unknown): unknown {
  const { type, data, resource, ...rest } = asObject(block);
  const { blob, ...described } = asObject(resource);
  return { ...rest, ...(resource !== undefined && { resource: described }) };
}

export function parseReply(result: JsonObject): Reply {
  if (nestsTooDeeply(result))
    throw new Stop(`A result is nested over ${MAX_JSON_DEPTH} levels deep.`, { errorClass: 'protocol' });
  const blocks = asArray(result.content);
  const texts = blocks
    .filter((block) => getMember(block, 'type') === 'text')
    .map((block) => asString(getMember(block, 'text')));
  const data = extractData(texts, result.structuredContent);
  const body = unwrap(data);
  const list = findList(body);
  const { structuredContent } = result;
  return {
    isError: result.isError === true,
    bytes: jsonBytes(result),
    // A picture is an answer too, and must not read as an empty one.
    text: texts.length === 0 && blocks.length > 0 ? '[media]' : texts.join('\n'),
    data,
    strings: [...listStrings(data), ...listStrings({ content: blocks.map(readablePart), structuredContent })],
    list,
    records: (list ?? [body]).filter(isObject),
  };
}

export function errorReply(text: string, { code, data }: { code: number; data?: unknown }): Reply {
  return { ...parseReply({ isError: true, content: [{ type: 'text', text }], structuredContent: data }), code };
}

export function classifyError({ code = 0, text }: Reply): string {
  // Servers give the code for an internal error to whatever a handler throws, so the text is the better guide.
  const byText = ERROR_CLASSES.find(([, , pattern]) => pattern.test(text));
  return (byText ?? ERROR_CLASSES.find(([, codes]) => codes.includes(code)))?.[0] ?? 'unknown';
}

/** Whether the call failed, even if the server left `isError` unset. */
export function hasFailed({ isError, data }: Reply): boolean {
  const isRecord = Object.keys(asObject(data)).some(isIdField);
  return isError || (!isRecord && Boolean(getMember(data, 'error')));
}

/** The words of the error. The keys of a JSON body are not among them: `"status": 500` does not name an input. */
function extractErrorText({ text, data }: Reply): string {
  const values = (value: unknown): unknown[] =>
    typeof value === 'object' && value !== null ? Object.values(value).flatMap(values) : [value];
  const said = values(data ?? []).filter((value) => typeof value === 'string' || typeof value === 'number');
  return [...(/^\s*[[{]/.test(text) && said.length > 0 ? [] : [text]), ...said].join('\n');
}

export function readsAsError(reply: Reply): boolean {
  const isProse = typeof reply.data !== 'object' || reply.records.length > 0;
  return hasFailed(reply) || (isProse && (OPENS_AS_ERROR.test(reply.text) || STACK_TRACE.test(reply.text)));
}

/** Why an agent could not repair its call from this error, as a noun phrase. */
export function findErrorDefect(reply: Reply, { name, inputs }: Tool): string | undefined {
  const wording = extractErrorText(reply).replaceAll(name, '').trim();
  if (STACK_TRACE.test(wording)) return 'a stack trace';
  if (CRASH.test(wording)) return 'the text of a crash';
  if (wording === '' || BARE_STATUS.test(wording)) return 'a bare status';
  const said = `_${toKey(wording)}_`;
  const namesInput = inputs.some(({ key }) => said.includes(`_${key}_`));
  return namesInput || GUIDANCE.test(wording) ? undefined : 'an error that names no field, format or next step';
}

/** Null, nothing, or a list with no items, bare or in an envelope. */
export function isEmptyReply({ data, text, list }: Reply): boolean {
  if (list) return list.length === 0;
  if (isObject(data)) return Object.values(data).every((value) => value === null);
  return data === null || (data === undefined && /^(?:None|undefined)?$/.test(text.trim()));
}
