import type { Auditor, Repository } from '../../core/auditor.js';
import type { SourceFile } from '../../core/source-file.js';
import { CATALOG_FILE } from '../../mcp/catalog/catalog.js';
import { reportGaps, type SourceServers } from '../../mcp/catalog/source-server.js';
import type { DesignRule } from './design-rule.js';
import { buildModel, type DesignModel } from './model.js';
import { buildTables, describeServers } from './scorecard.js';

interface GradedModel extends DesignModel {
  /** What the scorecards are made from. Empty when there is nothing to review. */
  readonly rules: readonly DesignRule[];
}

const loadRules = async () => (await import('./rules.js')).DESIGN_RULES;

async function model(sources: ReadonlyMap<string, SourceFile>, { borrowed, base }: Repository<DesignModel>) {
  const inSource = borrowed as SourceServers | undefined;
  const rules = sources.size > 0 || inSource?.servers.length ? await loadRules() : [];
  const reader = sources.size > 0 ? await import('../../mcp/catalog/catalog-file.js') : undefined;
  const results = [...sources.values()].flatMap((source) => reader?.readCatalogFile(source, rules) ?? []);
  const snapshots = results.flatMap(({ file }) => file ?? []);
  const errors = results.flatMap((result) => result.errors);
  return { ...buildModel(snapshots, errors, inSource, base), rules };
}

export const auditor: Auditor<SourceFile, GradedModel, DesignModel> = {
  rules: { load: loadRules, areNeededFor: ({ rules }) => rules.length > 0 },
  reads: 'project',
  buildsOn: 'mcp-source',
  wants: (path) => path === CATALOG_FILE || path.endsWith(`/${CATALOG_FILE}`),
  read: (file) => file,
  model,
  limitHits: ({ limitHits }) => limitHits,
  gaps: ({ unlisted }) => reportGaps(unlisted),
  tables: (built, findings) => buildTables(built, findings, built.rules),
  mcpServers: (built, findings) => describeServers(built, findings, built.rules),
};
