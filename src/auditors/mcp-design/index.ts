import type { Auditor, Repository } from '../../core/auditor.js';
import type { SourceFile } from '../../core/source-file.js';
import { CATALOG_FILE } from '../../mcp/catalog/catalog.js';
import { reportGaps, type SourceServers } from '../../mcp/catalog/source-server.js';
import type { DesignRule } from './design-rule.js';
import * as live from './live-rules.js';
import { buildModel, type DesignModel } from './model.js';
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
import { buildTables, describeServers } from './scorecard.js';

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

async function model(sources: ReadonlyMap<string, SourceFile>, { borrowed, base }: Repository<DesignModel>) {
  const reader = sources.size > 0 ? await import('../../mcp/catalog/catalog-file.js') : undefined;
  const results = [...sources.values()].flatMap((source) => reader?.readCatalogFile(source, DESIGN_RULES) ?? []);
  const snapshots = results.flatMap(({ file }) => file ?? []);
  const errors = results.flatMap((result) => result.errors);
  return buildModel(snapshots, errors, borrowed as SourceServers | undefined, base);
}

export const auditor: Auditor<SourceFile, DesignModel> = {
  rules: DESIGN_RULES,
  reads: 'project',
  buildsOn: 'mcp-source',
  wants: (path) => path === CATALOG_FILE || path.endsWith(`/${CATALOG_FILE}`),
  read: (file) => file,
  model,
  limitHits: ({ limitHits }) => limitHits,
  gaps: ({ unlisted }) => reportGaps(unlisted),
  tables: (built, findings) => buildTables(built, findings, DESIGN_RULES),
  mcpServers: (built, findings) => describeServers(built, findings, DESIGN_RULES),
};
