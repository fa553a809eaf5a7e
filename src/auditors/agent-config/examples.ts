import type { ExampleFiles } from '../../core/rule.js';

const asJson = (value: unknown) => `${JSON.stringify(value, undefined, 2)}\n`;

export const serverExample = (server: object): ExampleFiles => ({
  '.mcp.json': asJson({ mcpServers: { docs: server } }),
});

export const claudeExample = (settings: object): ExampleFiles => ({ '.claude/settings.json': asJson(settings) });
