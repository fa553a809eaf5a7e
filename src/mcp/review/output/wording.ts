import type { Grade } from '../../../auditors/mcp-design/grade.js';
import { RULES } from '../../../auditors/mcp-design/rules/index.js';
import { groupBy } from '../../../core/collections.js';
import type { Call } from '../evidence.js';
import type { Results, Score } from '../files/results.js';
import type { ReviewFinding } from '../files/run.js';

export function gradeText({
  overall_grade,
  known_grade,
}: {
  overall_grade: string;
  known_grade: Grade | null;
}): string {
  return overall_grade === 'incomplete' && known_grade ? `incomplete (at best ${known_grade})` : overall_grade;
}

/** An A that no complete test stands behind is only a ceiling. */
export function scoreText({ grade, status }: Score, { summary }: Results): string {
  if (!summary.known_grade) return 'not tested';
  return status === 'incomplete' ? `at best ${grade}` : grade;
}

export const ruleIdOf = (code: string): string => RULES.find((rule) => rule.code === code)?.id ?? code;

export function byRule({ findings }: Results): [ReviewFinding, ...ReviewFinding[]][] {
  return [...groupBy(findings, ({ rule_id }) => rule_id).values()];
}

/** Probes that were skipped for the same reason share a line. */
export function notTested({ not_tested }: Results): string[] {
  return Array.from(
    groupBy(not_tested, ({ reason }) => reason),
    ([reason, skips]) => {
      return `${skips.map(({ probe_id }) => probe_id).join(', ')}: ${reason}`;
    },
  );
}

export const callText = (call: Call): string => `${call.tool} ${JSON.stringify(call.arguments)}`;
