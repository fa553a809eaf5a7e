// Finds the servers that are written in a language which is not analysed, so that they do not pass for clean ones.

import type { Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import { foldersUpFrom, parentFolder } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import type { SourceServer } from '../../mcp/catalog/source-server.js';
import { isTestCode, mayBeServer } from './model.js';
import { findDispatch, INTRODUCES_ITSELF } from './server-signs.js';

interface Ecosystem {
  /** The name of each language, by the extension of its files. */
  readonly languages: Readonly<Record<string, string>>;
  /** Matches the path of a file that names dependencies. */
  readonly manifest: RegExp;
  /** Matches code that only a server has, and not a client. */
  readonly server: RegExp;
  /** Matches a dependency that makes a server of code which does not mention MCP. */
  readonly starter?: RegExp;
}

const ECOSYSTEMS: readonly Ecosystem[] = [
  {
    languages: { java: 'Java', kt: 'Kotlin', scala: 'Scala', groovy: 'Groovy' },
    manifest: /(?:^|\/)(?:pom\.xml|build\.sbt)$|\.(?:gradle(?:\.kts)?|versions\.toml)$/,
    server:
      /^import (?:static )?(?:io\.modelcontextprotocol\.(?:kotlin\.sdk\.)?server|io\.quarkiverse\.mcp\.server|[\w.]{1,80}\.mcp\.annotation\.McpTool\b)/m,
    starter: /\bspring-ai-(?:starter-)?mcp-server/,
  },
  {
    languages: { rs: 'Rust' },
    manifest: /(?:^|\/)Cargo\.toml$/,
    server:
      /^[ \t]{0,40}(?:impl\b[^\n{]{0,80}\bServerHandler(?:Core)? for\b|#\[(?:rmcp::)?tool_(?:router|handler|box)\b)/m,
  },
  {
    languages: { rb: 'Ruby' },
    manifest: /(?:^|\/)Gemfile$|\.gemspec$/,
    server: /\b(?:MCP|FastMcp)::Server\.new\b|< (?:MCP|FastMcp)::Tool\b/,
  },
  {
    languages: { php: 'PHP' },
    manifest: /(?:^|\/)composer\.json$/,
    server: /^use (?:Php|Laravel\\)?Mcp\\(?:Server\b|Capability\\Attribute\\McpTool\b)/m,
  },
  {
    languages: { swift: 'Swift' },
    manifest: /(?:^|\/)Package\.swift$/,
    server: /\.withMethodHandler\(CallTool\.self\b/,
  },
  {
    languages: { ex: 'Elixir' },
    manifest: /(?:^|\/)mix\.exs$/,
    server: /^ {0,40}use (?:Hermes|Anubis|\w{0,20}MCP)\.Server\b/m,
  },
  {
    languages: { dart: 'Dart' },
    manifest: /(?:^|\/)pubspec\.yaml$/,
    server: /^import 'package:dart_mcp\/server\.dart'|\bMcpServer\(/m,
  },
];

const SOURCE = new RegExp(`\\.(${ECOSYSTEMS.flatMap(({ languages }) => Object.keys(languages)).join('|')})$`);
const MENTIONS_MCP = /mcp|modelcontextprotocol/i;

async function findServers(
  ecosystem: Ecosystem,
  sources: readonly string[],
  repository: Repository,
): Promise<SourceServer[]> {
  const { languages, manifest, server, starter } = ecosystem;
  const search = (path: string, key: string, pattern: RegExp) =>
    repository.derive(path, key, (file: SourceFile) => {
      const match = pattern.exec(file.text);
      if (!match && pattern === server && INTRODUCES_ITSELF.test(file.text)) return findDispatch(file);
      return match ? file.span(match.index, match.index + match[0].length) : undefined;
    });
  const manifests = repository.files.map(({ path }) => path).filter((path) => manifest.test(path));
  const dependents: string[] = [];
  for (const path of manifests) if (await search(path, 'dependency', MENTIONS_MCP)) dependents.push(path);
  // Reading the manifests alone rules out nearly every repository.
  if (manifests.length > 0 && dependents.length === 0) return [];

  const roots = new Set(manifests.map(parentFolder));
  const findProject = (path: string) =>
    [...foldersUpFrom(parentFolder(path))].find((folder) => roots.has(folder)) ?? '';
  const isOwn = (path: string) => mayBeServer(path) && !isTestCode(path);
  const servers: SourceServer[] = [];
  for (const [project, paths] of groupBy(sources.filter(isOwn), findProject)) {
    const candidates = [
      ...paths.map((path) => ({ path, pattern: server })),
      ...dependents.flatMap((path) => (starter && parentFolder(path) === project ? { path, pattern: starter } : [])),
    ];
    for (const { path, pattern } of candidates) {
      const at = await search(path, 'server', pattern);
      if (!at) continue;
      const language = languages[SOURCE.exec(pattern === server ? path : paths[0])?.[1] ?? ''] ?? '';
      const gap = { kind: 'language', at, reason: `is written in ${language}, which is not analysed` } as const;
      servers.push({ project, language, tools: [], followed: 0, instructions: [], gap });
      break;
    }
  }
  return servers;
}

export async function findOtherServers(repository: Repository): Promise<SourceServer[]> {
  const paths = repository.files.map(({ path }) => path).filter((path) => SOURCE.test(path));
  const servers: SourceServer[] = [];
  for (const ecosystem of ECOSYSTEMS) {
    const sources = paths.filter((path) => Object.hasOwn(ecosystem.languages, path.slice(path.lastIndexOf('.') + 1)));
    if (sources.length > 0) servers.push(...(await findServers(ecosystem, sources, repository)));
  }
  return servers;
}
