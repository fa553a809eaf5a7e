// Which files the clients of coding agents load: their settings, and their instructions.

import type { ExampleFiles } from '../../core/rule.js';

export type AgentClient = 'claude' | 'codex' | 'editor' | 'servers';

/** Settings files by the end of their path. `servers` files hold MCP servers, and Gemini's hold hooks too. */
const SETTINGS: readonly (readonly [string, AgentClient])[] = [
  ['.mcp.json', 'servers'],
  ['.cursor/mcp.json', 'servers'],
  ['.vscode/mcp.json', 'servers'],
  ['.gemini/settings.json', 'servers'],
  ['.vscode/settings.json', 'editor'],
  ['.claude/settings.json', 'claude'],
  ['.claude/settings.local.json', 'claude'],
  ['.codex/config.toml', 'codex'],
];

const INSTRUCTION_FILE =
  /(?:^|\/)(?:(?:AGENTS(?:\.override)?|CLAUDE(?:\.local)?|GEMINI|SKILL)\.md|\.(?:cursor|windsurf|cline)rules|\.github\/copilot-instructions\.md)$|\.instructions\.md$/;
const INSTRUCTION_FOLDER = /(?:^|\/)(?:\.cursor\/rules|\.claude\/(?:commands|agents|rules)|\.clinerules)\//;
/** Those folders also hold scripts and data, which no client loads as instructions. */
const PROSE_NAME = /(?:\.(?:mdc?|markdown|txt)|\/[^./]{1,255})$/i;

const CLIENT_FOLDER =
  /(?:^|\/)(?:\.(?:claude|cursor|codex|gemini|vscode|agents|github)|(?:\.(?:claude|agents|codex|cursor)\/(?:skills|commands|agents|rules)|\.clinerules)(?:\/[^/]+)?)$/;

/** A folder from which a client loads settings or instructions, or a part of one. */
export const isClientFolder = (folder: string): boolean => CLIENT_FOLDER.test(folder);

export function findClient(path: string): AgentClient | undefined {
  return SETTINGS.find(
    ([end]) => path.endsWith(end) && (path.length === end.length || path.at(-end.length - 1) === '/'),
  )?.[1];
}

export function isInstructionFile(path: string): boolean {
  return INSTRUCTION_FILE.test(path) || (INSTRUCTION_FOLDER.test(path) && PROSE_NAME.test(path));
}

// The files of the rules' documented examples.

const asJson = (value: unknown) => `${JSON.stringify(value, undefined, 2)}\n`;

export const serverExample = (server: object): ExampleFiles => ({
  '.mcp.json': asJson({ mcpServers: { docs: server } }),
});

export const claudeExample = (settings: object): ExampleFiles => ({ '.claude/settings.json': asJson(settings) });
