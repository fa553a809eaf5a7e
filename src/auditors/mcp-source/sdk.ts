import { baseName } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { pathRole } from '../../knowledge/path-roles.js';

export type LanguageName = 'javascript' | 'python' | 'csharp' | 'go';

interface Sdk {
  readonly extension: RegExp;
  /** Every import of the SDK holds one of these, so most files are never decoded. */
  readonly keywords: readonly string[];
  /** An import of the part of the SDK that servers use. */
  readonly server: RegExp;
}

const SDKS: Readonly<Record<LanguageName, Sdk>> = {
  javascript: {
    extension: /(?<!\.d)\.[cm]?[jt]sx?$/,
    keywords: ['@modelcontextprotocol/', 'fastmcp'],
    server:
      /(?:\bfrom|\b(?:require|import)\s{0,40}\()\s{0,40}['"](?:npm:)?(?:@modelcontextprotocol\/(?:sdk(?:@[\d.^~]{1,20})?\/)?server\b|fastmcp['"])/,
  },
  python: {
    extension: /\.py$/,
    keywords: ['mcp'],
    server:
      /^[ \t]{0,40}(?:(?:from|import)[ \t]{1,40}(?:mcp\.server|fastmcp(?!\.client| import Client$))\b|from mcp import [\w, ]{0,80}\b(?:server|Server|FastMCP)\b)/m,
  },
  csharp: {
    extension: /\.cs$/,
    keywords: ['McpServer', 'ModelContextProtocol.Server'],
    server: /\bModelContextProtocol\.Server\b|\bMcpServerTool\b|\.AddMcpServer\(/,
  },
  go: {
    extension: /(?<!_test)\.go$/,
    keywords: ['mcp-go', 'modelcontextprotocol/go-sdk'],
    server: /"github\.com\/(?:mark3labs\/mcp-go\/(?:mcp|server)|modelcontextprotocol\/go-sdk\/mcp)"/,
  },
};

const NAMES = Object.keys(SDKS) as LanguageName[];
const SOURCE = /\.(?:[cm]?[jt]sx?|py|cs|go)$/;

/** Undefined for files in other languages. */
export function languageOf(path: string): LanguageName | undefined {
  return SOURCE.test(path) ? NAMES.find((name) => SDKS[name].extension.test(path)) : undefined;
}

/** Copied code, and a file that is named as a test, are read only where a server imports them. */
export function mayBeServer(path: string): boolean {
  return languageOf(path) !== undefined && pathRole(baseName(path)).kind !== 'test' && pathRole(path).kind !== 'copied';
}

/** The file's language, if it imports an MCP server SDK. */
export function serverLanguageOf(file: SourceFile): LanguageName | undefined {
  const name = languageOf(file.path);
  const sdk = name && SDKS[name];
  return sdk?.keywords.some((keyword) => file.bytes.includes(keyword)) && sdk.server.test(file.text) ? name : undefined;
}
