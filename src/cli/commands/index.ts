import type { Command } from '../command.js';

interface Registration {
  /** One word, or two with a space between. */
  readonly name: string;
  readonly summary: string;
  readonly load: () => Promise<{ command: Command }>;
}

export const COMMANDS: readonly Registration[] = [
  { name: 'scan', summary: 'Audit a folder, the staged files or commits', load: () => import('./scan.js') },
  { name: 'rules', summary: 'List the rules', load: () => import('./rules.js') },
  { name: 'explain', summary: "Show one rule's reason, remedy and examples", load: () => import('./explain.js') },
  { name: 'mcp review', summary: "Grade a running MCP server's tool design", load: () => import('./mcp-review.js') },
  { name: 'mcp snapshot', summary: "Save an MCP server's tools to a file", load: () => import('./mcp-snapshot.js') },
  { name: 'mcp compare', summary: 'Say whether two reviews agree', load: () => import('./mcp-compare.js') },
  { name: '--mcp', summary: 'Serve the audits over MCP, on stdio', load: () => import('./mcp-serve.js') },
];
