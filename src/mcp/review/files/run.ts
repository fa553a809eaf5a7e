import * as z from 'zod';
import { LEVELS, PROBES } from '../../../auditors/mcp-design/grade.js';

/**
 * The version of `run.json` and `results.json`. Users keep these files, so a later release may add optional keys to
 * version 1, but may remove none and change the meaning of none.
 */
export const REVIEW_FORMAT = 1;

export const ENVIRONMENTS = ['dev', 'test', 'staging'] as const;
export type Environment = (typeof ENVIRONMENTS)[number];

const count = z.int().min(0);
const phase = z.enum(['static', ...PROBES]);

const task = z.strictObject({
  id: z.string(),
  status: z.enum(['success', 'failed', 'skipped']),
  attempts: count.max(2),
  tool_calls: count,
  estimated_tokens: count,
});

const call = z.strictObject({
  id: z.string(),
  phase,
  task_id: z.string().nullable(),
  identity: z.enum(['A', 'B']).nullable(),
  tool: z.string(),
  argument_fields: z.array(z.string()),
  result_fields: z.array(z.string()),
  result_items: count.nullable(),
  result_bytes: count,
  estimated_tokens: count,
  outcome: z.enum(['success', 'error', 'skipped']),
  error_class: z.string().nullable(),
});

export const findingSchema = z.strictObject({
  id: z.string(),
  rule_id: z.string(),
  severity: z.enum(LEVELS),
  tool: z.string().nullable(),
  evidence_call_ids: z.array(z.string()),
  summary: z.string(),
  why_it_matters: z.string(),
  fix: z.string(),
  basis: z.enum(['exact', 'heuristic']).optional(),
});

const skippedProbe = z.strictObject({ probe_id: phase, reason: z.string() });

/** The optional keys are those that ci-guard adds to mcp-sauna's format. */
export const runSchema = z.strictObject({
  schema_version: z.literal(REVIEW_FORMAT),
  run: z.strictObject({
    environment: z.enum(ENVIRONMENTS).nullable(),
    agent: z.string(),
    model: z.string(),
    date: z.string(),
    skill_version: z.string(),
    target_label: z.string(),
    stop_reason: z.string().optional(),
    changed_limits: z.array(z.strictObject({ name: z.string(), default: z.number(), value: z.number() })).optional(),
    not_production: z.array(z.string()).optional(),
    snapshot: z.string().optional(),
  }),
  tool_definitions: z.array(
    z.strictObject({
      name: z.string(),
      description: z.string().nullable(),
      input_schema: z.unknown(),
      output_schema: z.unknown(),
      annotations: z.unknown(),
    }),
  ),
  tasks: z.array(task),
  calls: z.array(call),
  findings: z.array(findingSchema),
  skipped_probes: z.array(skippedProbe),
  waived: z.array(z.strictObject({ rule_id: z.string(), tool: z.string(), reason: z.string() })).optional(),
});

export type Run = z.output<typeof runSchema>;
export type TaskRecord = z.output<typeof task>;
export type CallRecord = z.output<typeof call>;
export type ReviewFinding = z.output<typeof findingSchema>;
export type SkippedProbe = z.output<typeof skippedProbe>;
