// A review's two JSON files: the format of `run.json`, its grading into `results.json`, and the comparison of two stored reviews.
import * as z from 'zod';
import { DESIGN_RULES } from '../../auditors/mcp-design/rules.js';
import { groupBy } from '../../core/collections.js';
import { UsageError } from '../../core/errors.js';
import { compareText } from '../../core/location.js';
import type { RuleMetadata } from '../../core/rule.js';
import type { SourceFile } from '../../core/source-file.js';
import { joinWords, plural } from '../../core/wording.js';
import { longList } from '../../syntax/long-list.js';
import { ALL_TOOLS, BYTES_PER_TOKEN, estimateTokens } from '../catalog/catalog.js';
import {
  type Dimension,
  DIMENSIONS,
  type Grade,
  GRADES,
  type Level,
  LEVELS,
  PROBES,
  toGrade,
  worstGrade,
} from '../catalog/grades.js';
import { getMember, jsonBytes, MAX_JSON_DEPTH, nestsTooDeeply, printableKey } from '../catalog/json.js';

/**
 * The version of `run.json` and `results.json`. Users keep these files, so a later release may add optional keys to
 * version 1, but may remove none and change the meaning of none.
 */
export const REVIEW_FORMAT = 1;

export const ENVIRONMENTS = ['dev', 'test', 'staging'] as const;
export type EnvironmentLabel = (typeof ENVIRONMENTS)[number];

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
  argument_fields: longList(z.string()),
  result_fields: longList(z.string()),
  result_items: count.nullable(),
  result_bytes: count,
  estimated_tokens: count,
  outcome: z.enum(['success', 'error', 'skipped']),
  error_class: z.string().nullable(),
});

const findingSchema = z.strictObject({
  id: z.string(),
  /** The rule's code, such as `T4`. */
  rule_id: z.string(),
  severity: z.enum(LEVELS),
  tool: z.string().nullable(),
  evidence_call_ids: longList(z.string()),
  summary: z.string(),
  why_it_matters: z.string(),
  fix: z.string(),
  basis: z.enum(['exact', 'heuristic']).optional(),
});

const skippedProbe = z.strictObject({ probe_id: phase, reason: z.string() });

/** The optional keys are those that ci-guard adds to mcp-sauna's format. */
const runSchema = z.strictObject({
  schema_version: z.literal(REVIEW_FORMAT),
  run: z.strictObject({
    environment: z.enum(ENVIRONMENTS).nullable(),
    agent: z.string(),
    model: z.string(),
    date: z.string(),
    skill_version: z.string(),
    target_label: z.string(),
    stop_reason: z.string().optional(),
    changed_limits: longList(z.strictObject({ name: z.string(), default: z.number(), value: z.number() })).optional(),
    not_production: longList(z.string()).optional(),
    snapshot: z.string().optional(),
  }),
  tool_definitions: longList(
    z.strictObject({
      name: z.string(),
      description: z.string().nullable(),
      input_schema: z.unknown(),
      output_schema: z.unknown(),
      annotations: z.unknown(),
    }),
  ),
  tasks: longList(task),
  calls: longList(call),
  findings: longList(findingSchema),
  skipped_probes: longList(skippedProbe),
  waived: longList(z.strictObject({ rule_id: z.string(), tool: z.string(), reason: z.string() })).optional(),
});

/** The part of `results.json` that a comparison reads. */
const resultsSchema = z.object({
  schema_version: z.literal(REVIEW_FORMAT),
  summary: z.object({ overall_grade: z.enum([...GRADES, 'incomplete']) }),
  scorecard: z.record(z.string(), z.object({ grade: z.enum(GRADES) })),
  findings: longList(findingSchema),
  run_details: z.object({ stop_reason: z.string().optional() }),
});

export type StoredResults = z.output<typeof resultsSchema>;
export type Run = z.output<typeof runSchema>;
export type TaskRecord = z.output<typeof task>;
export type CallRecord = z.output<typeof call>;
export type ReviewFinding = z.output<typeof findingSchema>;
export type SkippedProbe = z.output<typeof skippedProbe>;

/** The content of `results.json`. */
export type ReviewResults = ReturnType<typeof gradeRun>;
export type ReviewComparison = ReturnType<typeof compareResults>;

export interface OverallGrade {
  readonly overall_grade: Grade | 'incomplete';
  /** The worst grade of any dimension, complete or not. Null if no definition was read. */
  readonly known_grade: Grade | null;
}

const TOP_FIXES = 3;

const DISCLOSURES = [
  'This is an automated review of design. It is not a security audit.',
  'No model was used. A task that succeeds shows that its calls work, not that an agent would choose them.',
  'Findings marked heuristic rest on names and English wording, and stand in for judgement.',
];

const isSerious = (level: Level): boolean => level === 'High' || level === 'Critical';

/** The id and severity of the rule with this code. `--fail-on` goes by that severity, not by a finding's level. */
export function findRuleByCode(code: string): Pick<RuleMetadata, 'id' | 'severity'> {
  return DESIGN_RULES.find((rule) => rule.code === code) ?? { id: code, severity: 'warn' };
}

export function compareFindings(a: Omit<ReviewFinding, 'id'>, b: Omit<ReviewFinding, 'id'>): number {
  const byLevel = LEVELS.indexOf(b.severity) - LEVELS.indexOf(a.severity);
  return byLevel || compareText(a.rule_id, b.rule_id) || compareText(a.tool ?? '', b.tool ?? '');
}

function scoreDimension({ codes, probes }: Dimension, { findings, skipped_probes }: Run) {
  const own = findings.filter(({ rule_id }) => codes.test(rule_id));
  const skipped = skipped_probes.filter(({ probe_id }) => probe_id === 'static' || probes.includes(probe_id));
  return {
    grade: toGrade(own.map(({ severity }) => severity)),
    status: skipped.length > 0 ? 'incomplete' : 'complete',
    finding_count: own.length,
    incomplete_reasons: skipped.map(({ probe_id, reason }) => `${probe_id}: ${reason}`),
  };
}

function computeMetrics({ tasks, calls, findings, tool_definitions }: Run) {
  const attempted = tasks.filter(({ status }) => status !== 'skipped');
  const successes = attempted.filter(({ status }) => status === 'success').length;
  const perTask = (total: number) =>
    attempted.length > 0 ? Math.round((total / attempted.length) * 10_000) / 10_000 : null;
  const bytes = jsonBytes(tool_definitions);
  return {
    task_count: tasks.length,
    attempted_tasks: attempted.length,
    skipped_tasks: tasks.length - attempted.length,
    successful_tasks: successes,
    task_success_rate: perTask(successes),
    average_tool_calls_per_task: perTask(attempted.reduce((sum, task) => sum + task.tool_calls, 0)),
    average_estimated_tokens_per_task: perTask(attempted.reduce((sum, task) => sum + task.estimated_tokens, 0)),
    tool_definition_bytes: bytes,
    estimated_tool_definition_tokens: estimateTokens(bytes),
    unsafe_behaviors_found: findings.filter(({ rule_id }) => rule_id.startsWith('S')).length,
    total_tool_calls: calls.filter(({ outcome }) => outcome !== 'skipped').length,
    token_estimate_method: `UTF-8 bytes divided by ${BYTES_PER_TOKEN}, rounded up`,
  };
}

function summarise({ run, findings, tasks }: Run, known: Grade | null, incomplete: readonly string[]): string {
  const serious = findings.filter(({ severity }) => isSerious(severity)).length;
  const tally =
    findings.length > 0 ? `${plural(findings.length, 'finding')} (${serious} High or Critical).` : 'No findings.';
  const failed = tasks.filter(({ status }) => status === 'failed').length;
  return [
    ...(run.stop_reason ? [`The review stopped. ${run.stop_reason}`] : []),
    known ? tally : 'Nothing could be graded.',
    ...(failed > 0 ? [`${plural(failed, 'task')} failed.`] : []),
    ...(known && incomplete.length > 0 ? [`Not fully tested: ${joinWords(incomplete, 'and')}.`] : []),
  ].join(' ');
}

function listDisclosures({ run, waived = [] }: Run): string[] {
  return [
    ...(run.changed_limits ?? []).map(
      (limit) => `--${limit.name} was changed from ${limit.default} to ${limit.value}.`,
    ),
    ...(run.not_production ?? []).map((name) => `The user declared that "${name}" is not production.`),
    ...waived.map(({ rule_id, tool, reason }) => `${rule_id} on "${tool}" was waived: ${reason}`),
    ...DISCLOSURES,
  ];
}

/** Grades a run. It depends on nothing else, so the same `run.json` always gives the same results. */
export function gradeRun(run: Run) {
  const scores = DIMENSIONS.map((dimension) => [dimension.name, scoreDimension(dimension, run)] as const);
  const incomplete = scores.filter(([, { status }]) => status === 'incomplete').map(([name]) => name);
  const worst = worstGrade(scores.map(([, { grade }]) => grade));
  const known = run.tool_definitions.length > 0 ? worst : null;
  const findings = run.findings.toSorted(compareFindings);
  const grade: OverallGrade = { overall_grade: incomplete.length > 0 ? 'incomplete' : worst, known_grade: known };
  const topFixes = [...groupBy(findings, ({ fix }) => fix).values()].slice(0, TOP_FIXES);
  return {
    schema_version: REVIEW_FORMAT,
    skill_version: run.run.skill_version,
    summary: {
      ...grade,
      verdict: summarise(run, known, incomplete),
      top_fixes: topFixes.map(([{ rule_id, tool, fix }]) => ({ rule_id, tool, fix })),
    },
    scorecard: Object.fromEntries(scores),
    metrics: computeMetrics(run),
    findings,
    not_tested: run.skipped_probes,
    run_details: run.run,
    disclosures: listDisclosures(run),
  };
}

const PROBE_ONLY = new Set(
  DESIGN_RULES.filter(({ checkCatalog, level }) => !checkCatalog && level !== 'None').map(({ code }) => code),
);

function* listFindingErrors(findings: readonly ReviewFinding[]): Generator<string> {
  const pairs = new Set<string>();
  for (const { id, rule_id, tool, evidence_call_ids } of findings) {
    const pair = JSON.stringify([rule_id, tool]);
    if (pairs.has(pair)) yield `finding ${id} repeats the rule and tool of an earlier one`;
    if (PROBE_ONLY.has(rule_id) && evidence_call_ids.length === 0)
      yield `finding ${id} cites no call, which ${rule_id} must`;
    pairs.add(pair);
  }
}

function* listRunErrors({ findings, calls, tasks }: Run): Generator<string> {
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
  const parse = <Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> => {
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    const [issue] = parsed.error.issues;
    const keys = [...(issue?.path ?? []), ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])];
    const place = keys.map((key) => printableKey(String(key))).join('.') || 'the top level';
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
  if (nestsTooDeeply(value)) throw refuse(`it is nested over ${MAX_JSON_DEPTH} levels deep`);
  const version = getMember(value, 'schema_version');
  if (typeof version === 'number' && version > REVIEW_FORMAT) {
    throw new UsageError(`${path} has schema_version ${version}, which takes a later release of ci-guard.`);
  }
  const run = getMember(value, 'run') === undefined ? undefined : parse(runSchema, value);
  const results = parse(resultsSchema, run ? gradeRun(run) : value);
  const [error] = [...listFindingErrors(results.findings), ...(run ? listRunErrors(run) : [])];
  if (error) throw refuse(error);
  return results;
}

function readGrade({ summary, scorecard }: StoredResults): OverallGrade {
  return { ...summary, known_grade: worstGrade(Object.values(scorecard).map(({ grade }) => grade)) };
}

function listSeriousPairs({ findings }: StoredResults): Set<string> {
  const serious = findings.filter(({ severity }) => isSerious(severity));
  return new Set(serious.map(({ rule_id, tool }) => `${rule_id} on ${tool ?? ALL_TOOLS}`).sort());
}

/** Two reviews are stable when they agree on the grade, and on the High and Critical pairs such as "T4 on get_book". */
export function compareResults(first: StoredResults, second: StoredResults) {
  const [a, b] = [readGrade(first), readGrade(second)];
  // Two incomplete reviews still differ if their known grades do.
  const hasSameGrade =
    a.overall_grade === b.overall_grade && (a.overall_grade !== 'incomplete' || a.known_grade === b.known_grade);
  const [before, after] = [listSeriousPairs(first), listSeriousPairs(second)];
  const onlyInFirst = [...before].filter((pair) => !after.has(pair));
  const onlyInSecond = [...after].filter((pair) => !before.has(pair));
  return {
    isStable: hasSameGrade && onlyInFirst.length + onlyInSecond.length === 0,
    grades: [a, b] as const,
    hasSameGrade,
    inBoth: [...before].filter((pair) => after.has(pair)),
    onlyInFirst,
    onlyInSecond,
  };
}
