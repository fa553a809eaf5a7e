import { ALL_TOOLS } from '../../auditors/mcp-design/design-rule.js';
import { worstGrade } from '../../auditors/mcp-design/grade.js';
import type { StoredResults } from './files/load.js';
import { gradeText } from './output/wording.js';

/** Two incomplete reviews differ if what they did establish differs. */
function gradeIn({ summary, scorecard }: StoredResults): string {
  return gradeText({ ...summary, known_grade: worstGrade(Object.values(scorecard).map(({ grade }) => grade)) });
}

function seriousPairs({ findings }: StoredResults): Set<string> {
  const serious = findings.filter(({ severity }) => severity === 'High' || severity === 'Critical');
  return new Set(serious.map(({ rule_id, tool }) => `${rule_id} on ${tool ?? ALL_TOOLS}`));
}

/** Two reviews are stable when the grade, and the set of High and Critical rule and tool pairs, agree. */
export function compareResults(first: StoredResults, second: StoredResults): { isStable: boolean; lines: string[] } {
  const [before, after] = [seriousPairs(first), seriousPairs(second)];
  const onlyIn = (these: Set<string>, others: Set<string>) => [...these].filter((pair) => !others.has(pair)).sort();
  const differences = [
    ...(gradeIn(first) === gradeIn(second) ? [] : [`  Grade: ${gradeIn(first)}, then ${gradeIn(second)}`]),
    ...onlyIn(before, after).map((pair) => `  Only in the first: ${pair}`),
    ...onlyIn(after, before).map((pair) => `  Only in the second: ${pair}`),
  ];
  const isStable = differences.length === 0;
  const agreement = `Stable: both have grade ${gradeIn(first)} and the same High and Critical findings (${before.size}).`;
  return { isStable, lines: isStable ? [agreement] : ['Not stable:', ...differences] };
}
