import {
  type Field,
  isObject,
  itemsOf,
  type JsonObject,
  MAX_DEPTH,
  memberOf,
  nestsTooDeeply,
  objectOf,
  stringsIn,
  textOf,
} from '../../auditors/mcp-design/json.js';
import { bytesOf } from '../../auditors/mcp-design/size.js';
import { isIdField, isLabelField } from '../../auditors/mcp-design/words.js';
import { Stop } from './stop.js';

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
  readonly strings: readonly Field[];
  /** The list that it carries, if it is a list or an envelope around one. */
  readonly list: readonly unknown[] | undefined;
  readonly records: readonly JsonObject[];
}

function parsed(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return nestsTooDeeply(value) ? undefined : value;
  } catch {
    return undefined;
  }
}

function dataOf(texts: readonly string[], structured: unknown): unknown {
  const values = texts.map(parsed);
  // The text comes first: some frameworks wrap it whole as the structured content, and send a list as a block an item.
  if (values.length === 0 || values.includes(undefined)) return structured;
  return values.length === 1 ? values[0] : values;
}

/** `{ "order": { … } }` is the order. */
function unwrapped(data: unknown): unknown {
  const [only, ...others] = Object.values(objectOf(data));
  return isObject(only) && others.length === 0 ? only : data;
}

function listIn(data: unknown): readonly unknown[] | undefined {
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
  const { type, data, resource, ...rest } = objectOf(block);
  const { blob, ...described } = objectOf(resource);
  return { ...rest, ...(resource !== undefined && { resource: described }) };
}

export function replyOf(result: JsonObject): Reply {
  if (nestsTooDeeply(result))
    throw new Stop(`A result is nested over ${MAX_DEPTH} levels deep.`, { errorClass: 'protocol' });
  const blocks = itemsOf(result.content);
  const texts = blocks
    .filter((block) => memberOf(block, 'type') === 'text')
    .map((block) => textOf(memberOf(block, 'text')));
  const data = dataOf(texts, result.structuredContent);
  const body = unwrapped(data);
  const list = listIn(body);
  const { structuredContent } = result;
  return {
    isError: result.isError === true,
    bytes: bytesOf(result),
    // A picture is an answer too, and must not read as an empty one.
    text: texts.length === 0 && blocks.length > 0 ? '[media]' : texts.join('\n'),
    data,
    strings: [...stringsIn(data), ...stringsIn({ content: blocks.map(readablePart), structuredContent })],
    list,
    records: (list ?? [body]).filter(isObject),
  };
}

export function errorReply(text: string, { code, data }: { code: number; data?: unknown }): Reply {
  return { ...replyOf({ isError: true, content: [{ type: 'text', text }], structuredContent: data }), code };
}

const ERROR_CLASSES: readonly (readonly [name: string, codes: readonly number[], text: RegExp])[] = [
  ['permission', [401, 403], /\b(?:40[13]|unauthori[sz]ed|forbidden|denied|not (?:allowed|permitted))\b/i],
  ['not_found', [404], /\b(?:404|not found|no such|does not exist)\b/i],
  ['internal', [-32603, 500, 502, 503, 504], /\b(?:50[0234]|internal|traceback|TypeError)\b/i],
  ['validation', [-32602, 400, 422], /\b(?:400|422|invalid|validation|required|missing|must|expected)\b/i],
];

export function errorClassOf({ code = 0, text }: Reply): string {
  // Servers give the code for an internal error to whatever a handler throws, so the text is the better guide.
  const byText = ERROR_CLASSES.find(([, , pattern]) => pattern.test(text));
  return (byText ?? ERROR_CLASSES.find(([, codes]) => codes.includes(code)))?.[0] ?? 'unknown';
}

/** Whether the call failed, even if the server left `isError` unset. */
export function hasFailed({ isError, data }: Reply): boolean {
  const isRecord = Object.keys(objectOf(data)).some(isIdField);
  return isError || (!isRecord && Boolean(memberOf(data, 'error')));
}
