import type { Auditor } from '../../core/auditor.js';
import type { Finding, ReportTable } from '../../core/report.js';
import type { SourceFile } from '../../core/source-file.js';
import { joinWords, plural } from '../../core/wording.js';
import type { CatalogFile } from '../../mcp/catalog/catalog-file.js';
import { CATALOG_FILE } from '../../mcp/catalog/catalog.js';
import { type Dimension, DIMENSIONS, toGrade, worstGrade } from '../../mcp/catalog/grades.js';
import type { DesignModel, DesignRule } from './design-rule.js';
import * as live from './live-rules.js';
import { endpointShaped } from './rules/endpoint-shaped.js';
import { hiddenText } from './rules/hidden-text.js';
import { injectedInstruction } from './rules/injected-instruction.js';
import { invalidDefinition } from './rules/invalid-definition.js';
import { largeCatalog } from './rules/large-catalog.js';
import { missingAnnotations } from './rules/missing-annotations.js';
import { missingBoundary } from './rules/missing-boundary.js';
import { missingIdempotency } from './rules/missing-idempotency.js';
import { mixedReadWrite } from './rules/mixed-read-write.js';
import { overlappingTools } from './rules/overlapping-tools.js';
import { toolShadowing } from './rules/tool-shadowing.js';
import { unboundedList } from './rules/unbounded-list.js';
import { unconfirmedWrite } from './rules/unconfirmed-write.js';
import { undocumentedInput } from './rules/undocumented-input.js';
import { unresolvableId } from './rules/unresolvable-id.js';

const ALL = [
  endpointShaped,
  overlappingTools,
  missingBoundary,
  undocumentedInput,
  unresolvableId,
  largeCatalog,
  unboundedList,
  live.excessFields,
  live.unlabelledId,
  live.unhelpfulError,
  live.silentFailure,
  missingAnnotations,
  mixedReadWrite,
  unconfirmedWrite,
  missingIdempotency,
  live.sharedIdentity,
  injectedInstruction,
  hiddenText,
  toolShadowing,
  live.definitionDrift,
  invalidDefinition,
];

// The live review runs the same rules, and reaches them through these exports alone.
export type { DesignRule };
export type DesignRuleId = (typeof ALL)[number]['id'];
type ListedRule = DesignRule & { id: DesignRuleId };
export const DESIGN_RULES: readonly ListedRule[] = ALL;
export const RULES_BY_ID = Object.fromEntries(ALL.map((rule) => [rule.id, rule])) as Record<DesignRuleId, ListedRule>;

function scoreDimension({ name, codes, probes }: Dimension, findings: readonly Finding[]) {
  const rules = DESIGN_RULES.filter(({ code }) => codes.test(code));
  const broken = findings.flatMap(({ ruleId, instances = 1 }) => {
    const rule = rules.find(({ id }) => id === ruleId);
    return rule ? { level: rule.level, instances } : [];
  });
  return {
    name,
    status: probes.length > 0 ? `incomplete without ${joinWords(probes, 'and')}` : 'complete',
    isAssessed: rules.some(({ checkCatalog }) => checkCatalog),
    grade: toGrade(broken.map(({ level }) => level)),
    count: broken.reduce((sum, { instances }) => sum + instances, 0),
  };
}

/** The grades that definitions alone establish. Probes can only lower them. */
export function buildScorecard({ path, catalog }: CatalogFile, findings: readonly Finding[]): ReportTable {
  const own = findings.filter(({ file }) => file === path);
  const scores = DIMENSIONS.map((dimension) => scoreDimension(dimension, own));
  const known = worstGrade(scores.map(({ grade }) => grade));
  const notEnglish = catalog.tools.filter(({ isEnglish }) => !isEnglish).length;
  const unread = notEnglish > 0 ? `; not assessed: ${plural(notEnglish, 'description')} not in English` : '';
  return {
    title: `MCP design of ${path}: at best ${known} (${plural(catalog.tools.length, 'tool')}${unread})`,
    columns: ['Dimension', 'Grade', 'Findings', 'Status'],
    rows: scores.map(({ name, isAssessed, grade, count, status }) => [
      name,
      isAssessed ? grade : 'not tested',
      String(count),
      status,
    ]),
  };
}

async function model(sources: ReadonlyMap<string, SourceFile>): Promise<DesignModel> {
  if (sources.size === 0) return { files: [], errors: [] };
  const { readCatalogFile } = await import('../../mcp/catalog/catalog-file.js');
  const results = [...sources.values()].map((source) => readCatalogFile(source, DESIGN_RULES));
  return { files: results.flatMap(({ file }) => file ?? []), errors: results.flatMap(({ errors }) => errors) };
}

export const auditor: Auditor<SourceFile, DesignModel> = {
  rules: DESIGN_RULES,
  reads: 'project',
  wants: (path) => path === CATALOG_FILE || path.endsWith(`/${CATALOG_FILE}`),
  read: (file) => file,
  model,
  limitHits: ({ errors }) => errors.filter(({ kind }) => kind === 'limit'),
  tables: ({ files }, findings) => files.map((file) => buildScorecard(file, findings)),
};
