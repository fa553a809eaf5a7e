import type { Auditor } from '../../core/auditor.js';
import type { SourceFile } from '../../core/source-file.js';
import { CATALOG_FILE, type DesignModel } from './design-rule.js';
import { RULES } from './rules/index.js';
import { scorecardOf } from './scorecard.js';

async function model(sources: ReadonlyMap<string, SourceFile>): Promise<DesignModel> {
  if (sources.size === 0) return { files: [], faults: [] };
  const { readCatalogFile } = await import('./catalog-file.js');
  const readings = [...sources.values()].map(readCatalogFile);
  return { files: readings.flatMap(({ file }) => file ?? []), faults: readings.flatMap(({ faults }) => faults) };
}

export const auditor: Auditor<SourceFile, DesignModel> = {
  rules: RULES,
  reads: 'project',
  wants: (path) => path === CATALOG_FILE || path.endsWith(`/${CATALOG_FILE}`),
  read: (file) => file,
  model,
  limitHits: ({ faults }) => faults.filter(({ kind }) => kind === 'limit'),
  tables: ({ files }, findings) => files.map((file) => scorecardOf(file, findings)),
};
