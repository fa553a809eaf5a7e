import type { Tool } from '../../auditors/mcp-design/catalog.js';
import type { Basis, DesignRule } from '../../auditors/mcp-design/design-rule.js';
import type { Probe } from '../../auditors/mcp-design/grade.js';
import { type JsonObject, shownKey } from '../../auditors/mcp-design/json.js';
import { estimatedTokens } from '../../auditors/mcp-design/size.js';
import type { Identity } from './connection/target.js';
import type { CallRecord, SkippedProbe, TaskRecord } from './files/run.js';
import { errorClassOf, hasFailed, type Reply } from './reply.js';

const MAX_RESULT_FIELDS = 50;
/** Any other key is more likely a value, such as an ID or an address, than the name of a field. */
const FIELD_NAME = /^[a-z_$@][a-z_]{0,38}\d?$/i;

export interface Call {
  readonly phase: Probe;
  readonly tool: string;
  readonly arguments: JsonObject;
  readonly taskId?: string;
  readonly identity?: Identity;
  /** The fields of the result that its task reads. */
  readonly needs?: readonly string[] | undefined;
  /** A sound server turns it down, so an orderly error is no sign of trouble. */
  readonly invitesRefusal?: boolean;
}

export interface Answer {
  /** Such as `CALL-07`. */
  readonly id: string;
  readonly call: Call;
  readonly tool: Tool;
  readonly reply: Reply;
}

export interface Sighting {
  readonly rule: DesignRule;
  readonly tool: string;
  readonly message: string;
  readonly basis?: Basis | undefined;
  readonly callIds?: readonly string[];
}

export const serial = (prefix: string, index: number): string => `${prefix}-${String(index + 1).padStart(2, '0')}`;

export const isFieldName = (key: string): boolean => FIELD_NAME.test(key);

function measure(reply: Reply) {
  const fields = new Set(reply.records.flatMap((record) => Object.keys(record)).filter(isFieldName));
  return {
    result_fields: [...fields].slice(0, MAX_RESULT_FIELDS),
    result_items: reply.list?.length ?? reply.records.length,
    result_bytes: reply.bytes,
    estimated_tokens: estimatedTokens(reply.bytes),
    ...(hasFailed(reply) && { outcome: 'error' as const, error_class: errorClassOf(reply) }),
  };
}

/** What a review has seen so far. The records hold names, counts and sizes; only `answers` holds values. */
export class Evidence {
  readonly calls: CallRecord[] = [];
  readonly answers: Answer[] = [];
  readonly sightings: Sighting[] = [];
  readonly tasks = new Map<string, TaskRecord>();
  readonly skipped: SkippedProbe[] = [];

  /** Logs a call with its reply, or with the class of the failure that left it without one, and returns its id. */
  log(call: Call, outcome: Reply | string): string {
    const id = serial('CALL', this.calls.length);
    this.calls.push({
      id,
      phase: call.phase,
      task_id: call.taskId ?? null,
      identity: call.identity ?? null,
      tool: call.tool,
      argument_fields: Object.keys(call.arguments).map(shownKey),
      result_fields: [],
      result_items: 0,
      result_bytes: 0,
      estimated_tokens: 0,
      outcome: 'success',
      error_class: null,
      ...(typeof outcome === 'string' ? { outcome: 'error', error_class: outcome } : measure(outcome)),
    });
    return id;
  }

  /** Notes a fault in the tool of the last of these answers. */
  report(rule: DesignRule, answers: readonly Answer[], message: string, basis?: Basis): void {
    const tool = answers.at(-1)?.tool.label ?? '';
    this.sightings.push({ rule, tool, message, basis, callIds: answers.map(({ id }) => id) });
  }
}
