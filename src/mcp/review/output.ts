// The outputs of `ci-guard mcp review` and `mcp compare`.
import { groupBy } from '../../core/collections.js';
import { plural } from '../../core/wording.js';
import { code, joinBlocks, prose, proseTable, table } from '../../formatters/markdown.js';
import { logLines, logSafe } from '../../formatters/safe-text.js';
import { createPalette, formatSection } from '../../formatters/text.js';
import type { Probe } from '../catalog/grades.js';
import type { ToolCall } from './evidence.js';
import {
  findRuleByCode,
  type OverallGrade,
  type ReviewComparison,
  type ReviewFinding,
  type ReviewResults,
} from './results.js';
import type { PlannedCall, ReviewPlan } from './review.js';

type RuleFindings = readonly [ReviewFinding, ...ReviewFinding[]];

/** How many findings of one rule the terminal shows. `report.md` has them all. */
const FINDINGS_SHOWN = { error: 50, warn: 5, info: 1 };

const TITLES: Readonly<Record<Probe, string>> = {
  P1: 'Tasks, each tried once more if it fails',
  P2: 'Bad input',
  P3: 'Largest page',
  P4: 'Isolation',
  P5: 'Writes',
  P6: 'Instructions in results',
};

function formatGrade({ overall_grade, known_grade }: OverallGrade): string {
  return overall_grade === 'incomplete' && known_grade ? `incomplete (at best ${known_grade})` : overall_grade;
}

/** A skipped probe could only have lowered the grade, so an incomplete one is shown as "at best". */
function listScores({ scorecard, summary }: ReviewResults) {
  return Object.entries(scorecard).map(([dimension, { grade, status, finding_count }]) => {
    const shown = status === 'incomplete' ? `at best ${grade}` : grade;
    return [dimension, summary.known_grade ? shown : 'not tested', status, finding_count] as const;
  });
}

function groupByRule({ findings }: ReviewResults): RuleFindings[] {
  return [...groupBy(findings, ({ rule_id }) => rule_id).values()];
}

/** Probes that were skipped for the same reason share a line. */
function listNotTested({ not_tested }: ReviewResults): string[] {
  const byReason = groupBy(not_tested, ({ reason }) => reason);
  return Array.from(byReason, ([reason, skips]) => `${skips.map(({ probe_id }) => probe_id).join(', ')}: ${reason}`);
}

export const formatCall = (call: ToolCall): string => `${call.tool} ${JSON.stringify(call.arguments)}`;

/** The scorecard and the findings, for a terminal or a log. */
export function formatReviewText(results: ReviewResults, { color }: { color: boolean }): string {
  const palette = createPalette(color);
  const { summary, run_details } = results;
  const ruleLines = (findings: RuleFindings) => {
    const [first] = findings;
    const { id, severity } = findRuleByCode(first.rule_id);
    const shown = findings.slice(0, FINDINGS_SHOWN[severity]);
    const level = first.severity === 'None' ? 'not graded' : first.severity;
    return [
      `${palette[severity](severity)} ${first.rule_id} ${id} ${palette.dim(`(${level})`)}`,
      ...shown.map(
        (one) => `  ${logSafe(one.summary)}${one.basis === 'heuristic' ? palette.dim(' (Heuristic.)') : ''}`,
      ),
      ...(findings.length > shown.length
        ? [palette.dim(`  …and ${plural(findings.length - shown.length, 'more tool')}`)]
        : []),
      palette.dim(`  fix: ${first.fix}`),
      '',
    ];
  };
  const scores = listScores(results).map(
    ([dimension, grade, status, count]) =>
      `${dimension.padEnd(14)}${grade.padEnd(12)}${status.padEnd(12)}${plural(count, 'finding')}`,
  );
  const changed = (run_details.changed_limits ?? []).map(
    (limit) => `--${limit.name} ${limit.value} (default ${limit.default})`,
  );
  return [
    palette.bold(`MCP design review of ${logSafe(run_details.target_label)}`),
    '',
    ...groupByRule(results).flatMap(ruleLines),
    ...formatSection('Not tested', listNotTested(results), palette),
    ...formatSection('Changed limits', changed, palette),
    ...formatSection('Scorecard', scores, palette),
    `${palette.bold(`Grade: ${formatGrade(summary)}.`)} ${logSafe(summary.verdict)}`,
    '',
  ].join('\n');
}

function metricRows({ metrics }: ReviewResults) {
  const rounded = (value: number | null, digits: number) => value?.toFixed(digits) ?? 'none attempted';
  const tasks = `${metrics.successful_tasks} of ${metrics.attempted_tasks} attempted succeeded; ${metrics.skipped_tasks} skipped`;
  const tokens = plural(metrics.estimated_tool_definition_tokens, 'token');
  return [
    ['Tasks', tasks],
    ['Calls per task', rounded(metrics.average_tool_calls_per_task, 1)],
    ['Estimated tokens per task', rounded(metrics.average_estimated_tokens_per_task, 0)],
    ['Definitions', `${plural(metrics.tool_definition_bytes, 'byte')}, an estimated ${tokens}`],
    ['Unsafe behaviours', metrics.unsafe_behaviors_found],
    ['Calls in all', metrics.total_tool_calls],
    ['Token estimate', metrics.token_estimate_method],
  ];
}

function ruleSection(findings: RuleFindings): string[] {
  const [{ rule_id, severity, why_it_matters, fix }] = findings;
  const rows = findings.map(({ id, tool, summary, basis = '', evidence_call_ids }) => {
    return [id, code(tool ?? ''), prose(summary), basis, evidence_call_ids.join(', ') || 'no call'];
  });
  return [
    `### ${severity === 'None' ? 'Not graded' : severity}: ${rule_id} ${code(findRuleByCode(rule_id).id)}`,
    `${prose(why_it_matters)} **Fix:** ${prose(fix)}`,
    table(['ID', 'Tool', 'What was seen', 'Basis', 'Evidence'], rows),
  ];
}

/** `report.md`, which also suits a job summary. */
export function formatReviewMarkdown(results: ReviewResults): string {
  const { summary, run_details: run, disclosures } = results;
  const fixes = summary.top_fixes.map(
    ({ rule_id, tool, fix }, at) => `${at + 1}. ${rule_id}, ${code(tool ?? '')}: ${prose(fix)}`,
  );
  const details = [
    ['Environment', run.environment ?? 'none: a static review'],
    ['Compared with', run.snapshot ?? 'no snapshot'],
    ['Date', run.date],
    ['Reviewed by', `${run.agent} ${run.skill_version}`],
    ['Model', run.model],
  ];
  const bullets = (lines: readonly string[]) => lines.map((line) => `- ${prose(line)}`).join('\n');
  return joinBlocks([
    `# MCP design review of ${code(run.target_label)}`,
    `**Grade: ${formatGrade(summary)}.** ${prose(summary.verdict)}`,
    ...(fixes.length > 0 ? ['## Top fixes', fixes.join('\n')] : []),
    ...['## Scorecard', proseTable(['Dimension', 'Grade', 'Status', 'Findings'], listScores(results))],
    ...['## Metrics', proseTable(['Metric', 'Value'], metricRows(results))],
    ...['## Findings', ...(results.findings.length > 0 ? groupByRule(results).flatMap(ruleSection) : ['None.'])],
    ...['## Not tested', bullets(listNotTested(results)) || 'No probe was skipped.'],
    ...['## Run details', proseTable(['Detail', 'Value'], details), bullets(disclosures)],
  ]);
}

function formatPlannedCall(call: PlannedCall): string {
  const notes = [call.taskId, call.identity && `as ${call.identity}`, call.needsConsent && 'after a typed yes'];
  const note = notes.filter(Boolean).join(', ');
  return `  call ${formatCall(call)}${note && `  (${note})`}`;
}

/** Every call that a review would make, and every skip. */
export function formatReviewPlan({ probes, maxCalls }: ReviewPlan): string {
  const total = probes.flatMap(({ calls }) => calls).length;
  return logLines([
    ...probes.flatMap(({ probe, calls, skips }) => [
      `${probe} ${TITLES[probe]}`,
      ...calls.map(formatPlannedCall),
      ...skips.map((reason) => `  skip ${reason}`),
      ...(calls.length + skips.length === 0 ? ['  nothing to test'] : []),
    ]),
    `P6 ${TITLES.P6}`,
    total > 0 ? '  reads the results above, with no call of its own' : '  skip No call would return a result to read.',
    '',
    `${plural(total, 'call')} planned${total > maxCalls ? `; the review would stop after ${maxCalls}` : ''}. None was made.`,
  ]);
}

export function formatReviewComparison(comparison: ReviewComparison): string {
  const { isStable, grades, hasSameGrade, inBoth, onlyInFirst, onlyInSecond } = comparison;
  const [first, second] = [formatGrade(grades[0]), formatGrade(grades[1])];
  if (isStable) return `Stable: both have grade ${first} and the same High and Critical findings (${inBoth.length}).\n`;
  return logLines([
    'Not stable:',
    ...(hasSameGrade ? [] : [`  Grade: ${first}, then ${second}`]),
    ...onlyInFirst.map((pair) => `  Only in the first: ${pair}`),
    ...onlyInSecond.map((pair) => `  Only in the second: ${pair}`),
  ]);
}
