import type { Tool } from '../../../auditors/mcp-design/catalog.js';
import { isObject } from '../../../auditors/mcp-design/json.js';
import { keyOf } from '../../../auditors/mcp-design/schema.js';
import { hasFailed, type Reply } from '../reply.js';

/** Frames of JavaScript, the JVM, .NET, Python, Go and Ruby. */
const STACK_TRACE =
  /^[ \t]{1,16}at \S[^\n]{0,300}?(?::\d+(?::\d+)?\)?|:line \d+)$|Traceback \(most recent call last\)|^goroutine \d+ \[|\.rb:\d+:in /m;
/** These may name a field, but only by the accident of where the code broke. */
const CRASH =
  /\b(?:TypeError|ReferenceError|KeyError|AttributeError|NullPointerException|NullReferenceException|Cannot read propert|NoneType)/;
const OPENS_AS_ERROR =
  /^\W{0,4}(?:\w{0,30}(?:error|exception)|fail(?:ed|ure)|invalid|bad request|internal server|something went wrong|(?:HTTP )?[45]\d\d)\b/i;
const BARE_STATUS =
  /^\W{0,4}(?:(?:HTTP|error|status|code)\W{1,3}){0,3}[45]\d\d\W{0,3}(?:bad request|not found|[a-z ]{0,20}(?:error|entity))?\W{0,3}$/i;
const GUIDANCE =
  /\b(?:must|expect(?:ed|s)|should|format|provide|specify|use|call|pass|one of|between|at (?:least|most)|such as|for example|YYYY)\b/i;

/** The words of the error. The keys of a JSON body are not among them: `"status": 500` does not name an input. */
function wordingOf({ text, data }: Reply): string {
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
export function errorFault(reply: Reply, { name, inputs }: Tool): string | undefined {
  const wording = wordingOf(reply).replaceAll(name, '').trim();
  if (STACK_TRACE.test(wording)) return 'a stack trace';
  if (CRASH.test(wording)) return 'the text of a crash';
  if (wording === '' || BARE_STATUS.test(wording)) return 'a bare status';
  const said = `_${keyOf(wording)}_`;
  const namesInput = inputs.some(({ key }) => said.includes(`_${key}_`));
  return namesInput || GUIDANCE.test(wording) ? undefined : 'an error that names no field, format or next step';
}

/** Null, nothing, or a list with no items, bare or in an envelope. */
export function isEmpty({ data, text, list }: Reply): boolean {
  if (list) return list.length === 0;
  if (isObject(data)) return Object.values(data).every((value) => value === null);
  return data === null || (data === undefined && /^(?:None|undefined)?$/.test(text.trim()));
}
