import { DIMENSIONS } from '../../../auditors/mcp-design/grade.js';
import { plural } from '../../../core/wording.js';
import { logSafe } from '../../../formatters/safe-text.js';
import { createPalette } from '../../../formatters/text.js';
import type { Results } from '../files/results.js';
import type { ReviewFinding } from '../files/run.js';
import { severityOf } from '../findings.js';
import { byRule, gradeText, notTested, ruleIdOf, scoreText } from './wording.js';

/** For each rule. The report has them all. */
const FINDINGS_SHOWN = { error: 50, warn: 5, info: 1 };

/** The scorecard and the findings, for a terminal or a log. */
export function formatReviewText(results: Results, { color }: { color: boolean }): string {
  const palette = createPalette(color);
  const { summary, scorecard, run_details } = results;
  const ruleLines = (findings: readonly [ReviewFinding, ...ReviewFinding[]]) => {
    const [first] = findings;
    const severity = severityOf(first);
    const shown = findings.slice(0, FINDINGS_SHOWN[severity]);
    const level = first.severity === 'None' ? 'not graded' : first.severity;
    return [
      '',
      `${palette[severity](severity)} ${first.rule_id} ${ruleIdOf(first.rule_id)} ${palette.dim(`(${level})`)}`,
      ...shown.map(
        (one) => `  ${logSafe(one.summary)}${one.basis === 'heuristic' ? palette.dim(' (Heuristic.)') : ''}`,
      ),
      ...(findings.length > shown.length
        ? [palette.dim(`  …and ${plural(findings.length - shown.length, 'more tool')}`)]
        : []),
      palette.dim(`  fix: ${first.fix}`),
    ];
  };
  const section = (title: string, lines: readonly string[]) =>
    lines.length > 0 ? ['', palette.bold(title), ...lines.map((line) => `  ${logSafe(line)}`)] : [];
  const scores = DIMENSIONS.map((dimension) => {
    const score = scorecard[dimension];
    return `${dimension.padEnd(14)}${scoreText(score, results).padEnd(12)}${score.status.padEnd(12)}${plural(score.finding_count, 'finding')}`;
  });
  const changed = (run_details.changed_limits ?? []).map(
    (limit) => `--${limit.name} ${limit.value} (default ${limit.default})`,
  );
  return [
    palette.bold(`MCP design review of ${logSafe(run_details.target_label)}`),
    ...byRule(results).flatMap(ruleLines),
    ...section('Not tested', notTested(results)),
    ...section('Changed limits', changed),
    ...section('Scorecard', scores),
    '',
    `${palette.bold(`Grade: ${gradeText(summary)}.`)} ${logSafe(summary.verdict)}`,
    '',
  ].join('\n');
}
