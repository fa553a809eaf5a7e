import type { Finding, ReportTable } from '../../core/report.js';
import { joinWords, plural } from '../../core/wording.js';
import type { CatalogFile } from './design-rule.js';
import { countsIn, type Dimension, DIMENSIONS, gradeOf, PROBES_OF, worstGrade } from './grade.js';
import { RULES } from './rules/index.js';

function scoreOf(dimension: Dimension, findings: readonly Finding[]) {
  const rules = RULES.filter(({ code }) => countsIn(dimension, code));
  const broken = findings.flatMap(({ ruleId, instances = 1 }) => {
    const rule = rules.find(({ id }) => id === ruleId);
    return rule ? { level: rule.level, instances } : [];
  });
  return {
    dimension,
    isAssessed: rules.some(({ assess }) => assess),
    grade: gradeOf(broken.map(({ level }) => level)),
    count: broken.reduce((sum, { instances }) => sum + instances, 0),
  };
}

/** The grades that definitions alone establish. Probes can only lower them. */
export function scorecardOf({ path, catalog }: CatalogFile, findings: readonly Finding[]): ReportTable {
  const own = findings.filter(({ file }) => file === path);
  const scores = DIMENSIONS.map((dimension) => scoreOf(dimension, own));
  const known = worstGrade(scores.map(({ grade }) => grade));
  const foreign = catalog.tools.filter(({ isEnglish }) => !isEnglish).length;
  const unread = foreign > 0 ? `; not assessed: ${plural(foreign, 'description')} not in English` : '';
  return {
    title: `MCP design of ${path}: at best ${known} (${plural(catalog.tools.length, 'tool')}${unread})`,
    columns: ['Dimension', 'Grade', 'Findings', 'Status'],
    rows: scores.map(({ dimension, isAssessed, grade, count }) => {
      const probes = PROBES_OF[dimension];
      const status = probes.length > 0 ? `incomplete without ${joinWords(probes, 'and')}` : 'complete';
      return [dimension, isAssessed ? grade : 'not tested', String(count), status];
    }),
  };
}
