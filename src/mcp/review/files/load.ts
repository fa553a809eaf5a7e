import * as z from 'zod';
import { GRADES } from '../../../auditors/mcp-design/grade.js';
import { MAX_DEPTH, memberOf, nestsTooDeeply, shownKey } from '../../../auditors/mcp-design/json.js';
import { RULES } from '../../../auditors/mcp-design/rules/index.js';
import { UsageError } from '../../../core/errors.js';
import type { SourceFile } from '../../../core/source-file.js';
import { resultsOf } from './results.js';
import { findingSchema, REVIEW_FORMAT, type ReviewFinding, type Run, runSchema } from './run.js';

/** The part of `results.json` that a comparison reads. */
const resultsSchema = z.object({
  schema_version: z.literal(REVIEW_FORMAT),
  summary: z.object({ overall_grade: z.enum([...GRADES, 'incomplete']) }),
  scorecard: z.record(z.string(), z.object({ grade: z.enum(GRADES) })),
  findings: z.array(findingSchema),
  run_details: z.object({ stop_reason: z.string().optional() }),
});

export type StoredResults = z.output<typeof resultsSchema>;

const PROBE_ONLY = new Set(RULES.filter(({ assess, level }) => !assess && level !== 'None').map(({ code }) => code));

function* faultsInFindings(findings: readonly ReviewFinding[]): Generator<string> {
  const pairs = new Set<string>();
  for (const { id, rule_id, tool, evidence_call_ids } of findings) {
    const pair = JSON.stringify([rule_id, tool]);
    if (pairs.has(pair)) yield `finding ${id} repeats the rule and tool of an earlier one`;
    if (PROBE_ONLY.has(rule_id) && evidence_call_ids.length === 0)
      yield `finding ${id} cites no call, which ${rule_id} must`;
    pairs.add(pair);
  }
}

function* faultsInRun({ findings, calls, tasks }: Run): Generator<string> {
  const made = new Set(calls.map(({ id }) => id));
  for (const { id, evidence_call_ids } of findings) {
    if (evidence_call_ids.some((call) => !made.has(call))) yield `finding ${id} cites a call that is not in the file`;
  }
  for (const { id, status, attempts } of tasks) {
    if ((status === 'skipped') !== (attempts === 0))
      yield `task ${id} must have no attempts if, and only if, it was skipped`;
  }
}

/** Reads a `results.json`, or grades a `run.json`, from ci-guard or mcp-sauna. */
export function loadResults({ path, text }: SourceFile): StoredResults {
  const refuse = (problem: string) =>
    new UsageError(`${path} is not the run.json or results.json of a review: ${problem}.`);
  const fitted = <Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> => {
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    const [issue] = parsed.error.issues;
    const keys = [...(issue?.path ?? []), ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])];
    const place = keys.map((key) => shownKey(String(key))).join('.') || 'the top level';
    throw refuse(
      `${place} is ${issue?.code === 'unrecognized_keys' ? 'not a known key' : 'missing or of the wrong form'}`,
    );
  };

  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw refuse('it is not valid JSON');
  }
  // A run holds each definition no deeper than the catalog did.
  if (nestsTooDeeply(value)) throw refuse(`it is nested over ${MAX_DEPTH} levels deep`);
  const version = memberOf(value, 'schema_version');
  if (typeof version === 'number' && version > REVIEW_FORMAT) {
    throw new UsageError(`${path} has schema_version ${version}, which takes a later release of ci-guard.`);
  }
  const run = memberOf(value, 'run') === undefined ? undefined : fitted(runSchema, value);
  const results = fitted(resultsSchema, run ? resultsOf(run) : value);
  const [fault] = [...faultsInFindings(results.findings), ...(run ? faultsInRun(run) : [])];
  if (fault) throw refuse(fault);
  return results;
}
