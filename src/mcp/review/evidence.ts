import { type DesignRule, type DesignRuleId, RULES_BY_ID } from '../../auditors/mcp-design/rules.js';
import { groupBy } from '../../core/collections.js';
import type { CatalogFile } from '../catalog/catalog-file.js';
import { estimateTokens, type Tool } from '../catalog/catalog.js';
import type { Basis, Probe } from '../catalog/grades.js';
import { type JsonObject, printableKey } from '../catalog/json.js';
import { classifyError, hasFailed, type Reply } from './reply.js';
import {
  type CallRecord,
  compareFindings,
  type ReviewFinding,
  type Run,
  type SkippedProbe,
  type TaskRecord,
} from './results.js';
import type { Identity } from './target.js';

const MAX_RESULT_FIELDS = 50;
const SENTENCES_SHOWN = 6;
/** Any other key is more likely a value, such as an ID or an address, than the name of a field. */
const FIELD_NAME = /^[a-z_$@][a-z_]{0,38}\d?$/i;

export interface ToolCall {
  readonly tool: string;
  readonly arguments: JsonObject;
}

export interface ProbeCall extends ToolCall {
  readonly phase: Probe;
  readonly taskId?: string;
  readonly identity?: Identity;
  /** The fields of the result that its task reads. */
  readonly needs?: readonly string[] | undefined;
  /** A correct server refuses this call, so an ordinary error does not count towards `--max-failures`. */
  readonly expectsError?: boolean;
}

export interface Answer {
  /** Such as `CALL-07`. */
  readonly id: string;
  readonly call: ProbeCall;
  readonly tool: Tool;
  readonly reply: Reply;
}

/** A rule's hit on a tool of a live server. */
export interface ReviewHit {
  readonly rule: DesignRule;
  readonly tool: string;
  readonly message: string;
  readonly basis?: Basis | undefined;
  readonly callIds?: readonly string[];
}

export const serialId = (prefix: string, index: number): string => `${prefix}-${String(index + 1).padStart(2, '0')}`;

export const isFieldName = (key: string): boolean => FIELD_NAME.test(key);

function measure(reply: Reply) {
  const fields = new Set(reply.records.flatMap((record) => Object.keys(record)).filter(isFieldName));
  return {
    result_fields: [...fields].slice(0, MAX_RESULT_FIELDS),
    result_items: reply.list?.length ?? reply.records.length,
    result_bytes: reply.bytes,
    estimated_tokens: estimateTokens(reply.bytes),
    ...(hasFailed(reply) && { outcome: 'error' as const, error_class: classifyError(reply) }),
  };
}

/** What a review has seen so far. The records hold names, counts and sizes; only `answers` holds values. */
export class Evidence {
  readonly calls: CallRecord[] = [];
  readonly answers: Answer[] = [];
  readonly hits: ReviewHit[] = [];
  readonly tasks = new Map<string, TaskRecord>();
  readonly skipped: SkippedProbe[] = [];

  /** Logs a call with its reply, or with the class of the failure that left it without one, and returns its id. */
  log(call: ProbeCall, outcome: Reply | string): string {
    const id = serialId('CALL', this.calls.length);
    this.calls.push({
      id,
      phase: call.phase,
      task_id: call.taskId ?? null,
      identity: call.identity ?? null,
      tool: call.tool,
      argument_fields: Object.keys(call.arguments).map(printableKey),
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

  /** Records a hit on the tool that gave the last of these answers. */
  report(ruleId: DesignRuleId, answers: readonly Answer[], message: string, basis?: Basis): void {
    const tool = answers.at(-1)?.tool.label ?? '';
    this.hits.push({ rule: RULES_BY_ID[ruleId], tool, message, basis, callIds: answers.map(({ id }) => id) });
  }
}

const hitBasis = ({ basis, rule }: ReviewHit) => basis ?? rule.basis;
const ruleToolKey = ({ rule, tool }: ReviewHit) => `${rule.code} ${tool}`;

function mergeHits(hits: readonly [ReviewHit, ...ReviewHit[]]): Omit<ReviewFinding, 'id'> {
  const [{ rule, tool }] = hits;
  const sentences = [...new Set(hits.map(({ message }) => message))];
  const more = sentences.length - SENTENCES_SHOWN;
  return {
    rule_id: rule.code,
    severity: rule.level,
    tool,
    evidence_call_ids: [...new Set(hits.flatMap(({ callIds = [] }) => callIds))],
    summary: [...sentences.slice(0, SENTENCES_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])].join(' '),
    why_it_matters: rule.why,
    fix: rule.remedy,
    basis: hits.some((hit) => hitBasis(hit) === 'exact') ? 'exact' : 'heuristic',
  };
}

/** One finding for each rule and tool, less what is waived. */
export function buildFindings(
  hits: readonly ReviewHit[],
  snapshot: CatalogFile | undefined,
): Pick<Run, 'findings' | 'waived'> {
  const unwaived: ReviewHit[] = [];
  const waived = new Map<string, NonNullable<Run['waived']>[number]>();
  for (const hit of hits) {
    const { rule, tool } = hit;
    const waiver = snapshot?.findWaiver(rule, tool, hitBasis(hit));
    if (waiver) waived.set(ruleToolKey(hit), { rule_id: rule.code, tool, reason: waiver.reason });
    else unwaived.push(hit);
  }
  const findings = Array.from(groupBy(unwaived, ruleToolKey).values(), mergeHits).sort(compareFindings);
  return {
    findings: findings.map((finding, index) => ({ id: serialId('F', index), ...finding })),
    ...(waived.size > 0 && { waived: [...waived.values()] }),
  };
}
