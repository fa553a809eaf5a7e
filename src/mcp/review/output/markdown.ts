import { DIMENSIONS } from '../../../auditors/mcp-design/grade.js';
import { plural } from '../../../core/wording.js';
import { code, prose, table } from '../../../formatters/markdown.js';
import type { Results } from '../files/results.js';
import type { ReviewFinding } from '../files/run.js';
import { byRule, gradeText, notTested, ruleIdOf, scoreText } from './wording.js';

const plainTable = (columns: readonly string[], rows: readonly (readonly (string | number)[])[]) =>
  table(
    columns,
    rows.map((row) => row.map((cell) => prose(String(cell)))),
  );

function metricRows({ metrics }: Results) {
  const rounded = (value: number | null, digits: number) => value?.toFixed(digits) ?? 'none attempted';
  return [
    [
      'Tasks',
      `${metrics.successful_tasks} of ${metrics.attempted_tasks} attempted succeeded; ${metrics.skipped_tasks} skipped`,
    ],
    ['Calls per task', rounded(metrics.average_tool_calls_per_task, 1)],
    ['Estimated tokens per task', rounded(metrics.average_estimated_tokens_per_task, 0)],
    [
      'Definitions',
      `${plural(metrics.tool_definition_bytes, 'byte')}, an estimated ${plural(metrics.estimated_tool_definition_tokens, 'token')}`,
    ],
    ['Unsafe behaviours', metrics.unsafe_behaviors_found],
    ['Calls in all', metrics.total_tool_calls],
    ['Token estimate', metrics.token_estimate_method],
  ];
}

function ruleSection(findings: readonly [ReviewFinding, ...ReviewFinding[]]): string[] {
  const [{ rule_id, severity, why_it_matters, fix }] = findings;
  const rows = findings.map(({ id, tool, summary, basis = '', evidence_call_ids }) => {
    return [id, code(tool ?? ''), prose(summary), basis, evidence_call_ids.join(', ') || 'no call'];
  });
  return [
    `### ${severity === 'None' ? 'Not graded' : severity}: ${rule_id} ${code(ruleIdOf(rule_id))}`,
    `${prose(why_it_matters)} **Fix:** ${prose(fix)}`,
    table(['ID', 'Tool', 'What was seen', 'Basis', 'Evidence'], rows),
  ];
}

/** `report.md`, which also suits a job summary. */
export function formatReviewMarkdown(results: Results): string {
  const { summary, scorecard, run_details: run, disclosures } = results;
  const fixes = summary.top_fixes.map(
    ({ rule_id, tool, fix }, at) => `${at + 1}. ${rule_id}, ${code(tool ?? '')}: ${prose(fix)}`,
  );
  const scores = DIMENSIONS.map((dimension) => {
    const score = scorecard[dimension];
    return [dimension, scoreText(score, results), score.status, score.finding_count];
  });
  const details = [
    ['Environment', run.environment ?? 'none: a static review'],
    ['Compared with', run.snapshot ?? 'no snapshot'],
    ['Date', run.date],
    ['Reviewed by', `${run.agent} ${run.skill_version}`],
    ['Model', run.model],
  ];
  const bullets = (lines: readonly string[]) => lines.map((line) => `- ${prose(line)}`).join('\n');
  const blocks = [
    `# MCP design review of ${code(run.target_label)}`,
    `**Grade: ${gradeText(summary)}.** ${prose(summary.verdict)}`,
    ...(fixes.length > 0 ? ['## Top fixes', fixes.join('\n')] : []),
    ...['## Scorecard', plainTable(['Dimension', 'Grade', 'Status', 'Findings'], scores)],
    ...['## Metrics', plainTable(['Metric', 'Value'], metricRows(results))],
    ...['## Findings', ...(results.findings.length > 0 ? byRule(results).flatMap(ruleSection) : ['None.'])],
    ...['## Not tested', bullets(notTested(results)) || 'No probe was skipped.'],
    ...['## Run details', plainTable(['Detail', 'Value'], details), bullets(disclosures)],
  ];
  return `${blocks.join('\n\n')}\n`;
}
