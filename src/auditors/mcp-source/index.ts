import type { Auditor } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import type { ReportTable } from '../../core/report.js';
import type { SourceFile } from '../../core/source-file.js';
import type { LanguageEntry } from './languages/language.js';
import { mayBeServer, type McpSourceModel } from './model.js';
import { annotationMismatch } from './rules/annotation-mismatch.js';
import { argumentInjection } from './rules/argument-injection.js';
import { codeEval } from './rules/code-eval.js';
import { commandInjection } from './rules/command-injection.js';
import { debugTool } from './rules/debug-tool.js';
import { dnsRebinding } from './rules/dns-rebinding.js';
import { errorLeak } from './rules/error-leak.js';
import { ftsInjection } from './rules/fts-injection.js';
import { insecureRandom } from './rules/insecure-random.js';
import { pathTraversal } from './rules/path-traversal.js';
import { poisonedDescription } from './rules/poisoned-description.js';
import { queryInjection } from './rules/query-injection.js';
import { routeInjection } from './rules/route-injection.js';
import { sensitiveLog } from './rules/sensitive-log.js';
import { sideEffect } from './rules/side-effect.js';
import { sqlInjection } from './rules/sql-injection.js';
import { ssrf } from './rules/ssrf.js';
import { stdoutLogging } from './rules/stdout-logging.js';
import { unauthenticatedTransport } from './rules/unauthenticated-transport.js';
import { unsafeUrlScheme } from './rules/unsafe-url-scheme.js';
import { unscopedQuery } from './rules/unscoped-query.js';
import { unstructuredOutput } from './rules/unstructured-output.js';
import { unvalidatedInput } from './rules/unvalidated-input.js';
import { weakHash } from './rules/weak-hash.js';

const LANGUAGES: readonly LanguageEntry[] = [
  {
    extension: /(?<!\.d)\.[cm]?[jt]sx?$/,
    sdkKeywords: ['@modelcontextprotocol/', 'fastmcp'],
    serverImport:
      /(?:\bfrom|\b(?:require|import)\s{0,40}\()\s{0,40}['"](?:npm:)?(?:@modelcontextprotocol\/(?:sdk(?:@[\d.^~]{1,20})?\/)?server\b|fastmcp['"])/,
    load: async () => (await import('./languages/javascript/index.js')).javascript,
  },
  {
    extension: /\.py$/,
    sdkKeywords: ['mcp'],
    serverImport:
      /^[ \t]{0,40}(?:(?:from|import)[ \t]{1,40}(?:mcp\.server|fastmcp(?!\.client| import Client$))\b|from mcp import [\w, ]{0,80}\b(?:server|Server|FastMCP)\b)/m,
    load: async () => (await import('./languages/python/index.js')).python,
  },
  {
    extension: /\.cs$/,
    sdkKeywords: ['McpServer', 'ModelContextProtocol.Server'],
    serverImport: /\bModelContextProtocol\.Server\b|\bMcpServerTool\b|\.AddMcpServer\(/,
    load: async () => (await import('./languages/csharp/index.js')).csharp,
  },
  {
    extension: /(?<!_test)\.go$/,
    sdkKeywords: ['mcp-go', 'modelcontextprotocol/go-sdk'],
    serverImport: /"github\.com\/(?:mark3labs\/mcp-go\/(?:mcp|server)|modelcontextprotocol\/go-sdk\/mcp)"/,
    load: async () => (await import('./languages/go/index.js')).go,
  },
];

const findLanguage = (path: string) => LANGUAGES.find(({ extension }) => extension.test(path));

/** The file's language, if it imports an MCP server SDK. */
function findServerLanguage(file: SourceFile): LanguageEntry | undefined {
  const language = findLanguage(file.path);
  const mentionsSdk = language?.sdkKeywords.some((keyword) => file.bytes.includes(keyword));
  return mentionsSdk && language?.serverImport.test(file.text) ? language : undefined;
}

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

export const auditor: Auditor<LanguageEntry, McpSourceModel> = {
  rules: [
    pathTraversal,
    commandInjection,
    argumentInjection,
    sqlInjection,
    queryInjection,
    ftsInjection,
    ssrf,
    routeInjection,
    unsafeUrlScheme,
    codeEval,
    stdoutLogging,
    errorLeak,
    sensitiveLog,
    unvalidatedInput,
    annotationMismatch,
    unstructuredOutput,
    unauthenticatedTransport,
    dnsRebinding,
    weakHash,
    insecureRandom,
    poisonedDescription,
    debugTool,
    sideEffect,
    unscopedQuery,
  ],
  reads: 'project',
  wants: (path) => findLanguage(path) !== undefined && mayBeServer(path),
  read: findServerLanguage,
  async model(servers, repository) {
    if (servers.size === 0) return { tools: [], detections: [], limitHits: [] };
    return (await import('./analyse.js')).analyse(servers, repository);
  },
  limitHits: ({ limitHits }) => limitHits,
  tables: buildToolTables,
};
