import type { Auditor } from '../../core/auditor.js';
import type { ReportTable } from '../../core/report.js';
import type { SourceFile } from '../../core/source-file.js';
import { describeAnalysedServer, reportGaps } from '../../mcp/catalog/source-server.js';
import type { LanguageEntry, ServerFile } from './languages/language.js';
import { isTestCode, mayBeServer, type McpSourceModel } from './model.js';
import { findOtherServers } from './other-languages.js';
import { mayServe } from './server-signs.js';

const LANGUAGES: readonly LanguageEntry[] = [
  {
    extension: /(?<!\.d)\.[cm]?[jt]sx?$/,
    sdkKeywords: ['@modelcontextprotocol/', 'mcp', 'McpServer'],
    serverImport:
      /\bnew McpServer\(|(?:\bfrom|\b(?:require|import)\s{0,40}\()\s{0,40}['"](?:npm:)?(?:@modelcontextprotocol\/(?:sdk(?:@[\d.^~]{1,20})?\/)?server\b|(?:fastmcp|mcp-handler|@vercel\/mcp-adapter|mcp-framework|xmcp|@rekog\/mcp-nest)['"])/,
    load: async () => (await import('./languages/javascript/index.js')).javascript,
  },
  {
    extension: /\.py$/,
    sdkKeywords: ['mcp'],
    serverImport:
      /^[ \t]{0,40}(?:(?:from|import)[ \t]{1,40}(?:mcp\.server|fastapi_mcp|fastmcp(?!\.client| import Client$))\b|from mcp import [\w, ]{0,80}\b(?:server|Server|FastMCP)\b)/m,
    load: async () => (await import('./languages/python/index.js')).python,
  },
  {
    extension: /\.cs$/,
    sdkKeywords: ['McpServer', 'MCPServer', 'ModelContextProtocol.Server'],
    serverImport: /\bModelContextProtocol\.Server\b|\bMcpServerTool\b|\.AddMcpServer\(/,
    load: async () => (await import('./languages/csharp/index.js')).csharp,
  },
  {
    extension: /(?<!_test)\.go$/,
    sdkKeywords: ['mcp'],
    serverImport:
      /"github\.com\/(?:mark3labs\/mcp-go\/(?:mcp|server)|modelcontextprotocol\/go-sdk\/mcp|metoro-io\/mcp-golang|ThinkInAIXYZ\/go-mcp\/server)"/,
    load: async () => (await import('./languages/go/index.js')).go,
  },
];

const findLanguage = (path: string) => LANGUAGES.find(({ extension }) => extension.test(path));

function readServerFile(file: SourceFile): ServerFile | undefined {
  const language = findLanguage(file.path);
  if (!language) return undefined;
  const mentionsMcp = language.sdkKeywords.some((keyword) => file.bytes.includes(keyword));
  const importsSdk = mentionsMcp && language.serverImport.test(file.text);
  return importsSdk || (!isTestCode(file.path) && mayServe(file, mentionsMcp)) ? { language, importsSdk } : undefined;
}

/** Shows what was examined, so that a server whose tools were not found is not taken for a clean one. */
function buildToolTables({ servers }: McpSourceModel): ReportTable[] {
  const rows = servers.map(({ project, language, tools, followed }) => [
    project || '.',
    language,
    String(tools.length),
    String(followed),
  ]);
  const columns = ['Project', 'Language', 'Tools found', 'Handlers followed'];
  return rows.length === 0 ? [] : [{ title: 'MCP tools', columns, rows, field: 'mcpServers' }];
}

export const auditor: Auditor<ServerFile, McpSourceModel> = {
  rules: {
    load: async () => (await import('./rules.js')).RULES,
    areNeededFor: ({ servers, detections }) => servers.length > 0 || detections.length > 0,
  },
  reads: 'project',
  wants: (path) => findLanguage(path) !== undefined && mayBeServer(path),
  read: readServerFile,
  isPlainData: () => false,
  async model(files, repository) {
    const others = await findOtherServers(repository);
    if (files.size === 0) return { servers: others, detections: [], limitHits: [] };
    const model = await (await import('./analyse.js')).analyse(files, repository);
    return { ...model, servers: [...model.servers, ...others] };
  },
  limitHits: ({ limitHits }) => limitHits,
  gaps: ({ servers }) => reportGaps(servers),
  tables: buildToolTables,
  mcpServers: ({ servers }) => servers.map(describeAnalysedServer),
};
