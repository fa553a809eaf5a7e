import {
  countsIn,
  type Dimension,
  DIMENSIONS,
  type Grade,
  gradeOf,
  PROBES_OF,
  worstGrade,
} from '../../../auditors/mcp-design/grade.js';
import { BYTES_PER_TOKEN, bytesOf, estimatedTokens } from '../../../auditors/mcp-design/size.js';
import { groupBy } from '../../../core/collections.js';
import { joinWords, plural } from '../../../core/wording.js';
import { compareFindings } from '../findings.js';
import { REVIEW_FORMAT, type Run } from './run.js';

const TOP_FIXES = 3;

const DISCLOSURES = [
  'This is an automated review of design. It is not a security audit.',
  'No model was used. A task that succeeds shows that its calls work, not that an agent would choose them.',
  'Findings marked heuristic rest on names and English wording, and stand in for judgement.',
];

function scoreOf(dimension: Dimension, { findings, skipped_probes }: Run) {
  const own = findings.filter(({ rule_id }) => countsIn(dimension, rule_id));
  const gaps = skipped_probes.filter(
    ({ probe_id }) => probe_id === 'static' || PROBES_OF[dimension].includes(probe_id),
  );
  return {
    grade: gradeOf(own.map(({ severity }) => severity)),
    status: gaps.length > 0 ? ('incomplete' as const) : ('complete' as const),
    finding_count: own.length,
    incomplete_reasons: gaps.map(({ probe_id, reason }) => `${probe_id}: ${reason}`),
  };
}

export type Score = ReturnType<typeof scoreOf>;

function metricsOf({ tasks, calls, findings, tool_definitions }: Run) {
  const attempted = tasks.filter(({ status }) => status !== 'skipped');
  const successes = attempted.filter(({ status }) => status === 'success').length;
  const perTask = (total: number) =>
    attempted.length > 0 ? Math.round((total / attempted.length) * 10_000) / 10_000 : null;
  const bytes = bytesOf(tool_definitions);
  return {
    task_count: tasks.length,
    attempted_tasks: attempted.length,
    skipped_tasks: tasks.length - attempted.length,
    successful_tasks: successes,
    task_success_rate: perTask(successes),
    average_tool_calls_per_task: perTask(attempted.reduce((sum, task) => sum + task.tool_calls, 0)),
    average_estimated_tokens_per_task: perTask(attempted.reduce((sum, task) => sum + task.estimated_tokens, 0)),
    tool_definition_bytes: bytes,
    estimated_tool_definition_tokens: estimatedTokens(bytes),
    unsafe_behaviors_found: findings.filter(({ rule_id }) => rule_id.startsWith('S')).length,
    total_tool_calls: calls.filter(({ outcome }) => outcome !== 'skipped').length,
    token_estimate_method: `UTF-8 bytes divided by ${BYTES_PER_TOKEN}, rounded up`,
  };
}

function verdictOf({ run, findings, tasks }: Run, known: Grade | null, incomplete: readonly Dimension[]): string {
  const serious = findings.filter(({ severity }) => severity === 'High' || severity === 'Critical').length;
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

function disclosuresOf({ run, waived = [] }: Run): string[] {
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
export function resultsOf(run: Run) {
  const scores = DIMENSIONS.map((dimension) => [dimension, scoreOf(dimension, run)] as const);
  const incomplete = scores.filter(([, { status }]) => status === 'incomplete').map(([dimension]) => dimension);
  const worst = worstGrade(scores.map(([, { grade }]) => grade));
  const known = run.tool_definitions.length > 0 ? worst : null;
  const findings = run.findings.toSorted(compareFindings);
  const fixes = Array.from(groupBy(findings, ({ fix }) => fix).values(), ([{ rule_id, tool, fix }]) => ({
    rule_id,
    tool,
    fix,
  }));
  return {
    schema_version: REVIEW_FORMAT,
    skill_version: run.run.skill_version,
    summary: {
      overall_grade: incomplete.length > 0 ? ('incomplete' as const) : worst,
      known_grade: known,
      verdict: verdictOf(run, known, incomplete),
      top_fixes: fixes.slice(0, TOP_FIXES),
    },
    scorecard: Object.fromEntries(scores) as Record<Dimension, Score>,
    metrics: metricsOf(run),
    findings,
    not_tested: run.skipped_probes,
    run_details: run.run,
    disclosures: disclosuresOf(run),
  };
}

export type Results = ReturnType<typeof resultsOf>;
