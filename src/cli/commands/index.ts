import type { Command } from '../command.js';

interface Registration {
  /** One word, or two with a space between. */
  readonly name: string;
  readonly summary: string;
  readonly load: () => Promise<{ command: Command }>;
}

export const COMMANDS: readonly Registration[] = [
  { name: 'scan', summary: 'Audit a folder, the staged files or commits', load: () => import('./scan.js') },
  { name: 'leaks', summary: 'Search for secrets and personal data only', load: () => import('./leaks.js') },
  { name: 'fix', summary: 'Make the fixes that are safe', load: () => import('./fix.js') },
  {
    name: 'baseline',
    summary: "Accept today's findings, so that only new ones count",
    load: () => import('./baseline.js'),
  },
  { name: 'init', summary: 'Write a workflow that runs the audit', load: () => import('./init.js') },
  { name: 'hook install', summary: 'Install pre-commit and pre-push hooks', load: () => import('./hook-install.js') },
  { name: 'hook pre-push', summary: 'What the pre-push hook runs', load: () => import('./hook-pre-push.js') },
  { name: 'org', summary: "Audit an organisation's repositories", load: () => import('./org.js') },
  { name: 'merge', summary: 'Join the reports of several shards', load: () => import('./merge.js') },
  { name: 'rules', summary: 'List the rules', load: () => import('./rules.js') },
  { name: 'explain', summary: "Show one rule's reason, remedy and examples", load: () => import('./explain.js') },
  { name: 'mcp review', summary: "Grade a running MCP server's tool design", load: () => import('./mcp-review.js') },
  { name: 'mcp snapshot', summary: "Save an MCP server's tools to a file", load: () => import('./mcp-snapshot.js') },
  { name: 'mcp compare', summary: 'Say whether two reviews agree', load: () => import('./mcp-compare.js') },
  { name: '--mcp', summary: 'Serve the audits over MCP, on stdio', load: () => import('./mcp-serve.js') },
];
