import type { Auditor } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import type { ReportTable } from '../../core/report.js';
import type { McpSourceModel } from './model.js';
import { argumentInjection, codeEval, commandInjection } from './rules/commands.js';
import { insecureRandom, weakHash } from './rules/crypto.js';
import { poisonedDescription, unvalidatedInput } from './rules/declarations.js';
import { annotationMismatch, sideEffect } from './rules/effects.js';
import { sensitiveLog, stdoutLogging } from './rules/logging.js';
import { ssrf, unauthenticatedTransport } from './rules/network.js';
import { pathTraversal } from './rules/path-traversal.js';
import { ftsInjection, sqlInjection, unscopedQuery } from './rules/queries.js';
import { debugTool, errorLeak, unstructuredOutput } from './rules/results.js';
import { type LanguageName, mayBeServer, serverLanguageOf } from './sdk.js';

/** Shows what was examined, so that a server whose tools were not found is not taken for a clean one. */
function buildToolTables({ tools }: McpSourceModel): ReportTable[] {
  const rows = [...groupBy(tools, ({ project, language }) => `${project}\n${language}`).values()].map((group) => [
    group[0].project || '.',
    group[0].language,
    String(group.length),
    String(group.filter(({ followed }) => followed).length),
  ]);
  return rows.length === 0
    ? []
    : [{ title: 'MCP tools', columns: ['Project', 'Language', 'Tools found', 'Handlers followed'], rows }];
}

export const auditor: Auditor<LanguageName, McpSourceModel> = {
  rules: [
    pathTraversal,
    commandInjection,
    argumentInjection,
    sqlInjection,
    ftsInjection,
    ssrf,
    codeEval,
    stdoutLogging,
    errorLeak,
    sensitiveLog,
    unvalidatedInput,
    annotationMismatch,
    unstructuredOutput,
    unauthenticatedTransport,
    weakHash,
    insecureRandom,
    poisonedDescription,
    debugTool,
    sideEffect,
    unscopedQuery,
  ],
  reads: 'project',
  wants: mayBeServer,
  read: serverLanguageOf,
  async model(servers, repository) {
    if (servers.size === 0) return { tools: [], detections: [], limitHits: [] };
    return (await import('./analyse.js')).analyse(servers, repository);
  },
  limitHits: ({ limitHits }) => limitHits,
  tables: buildToolTables,
};
