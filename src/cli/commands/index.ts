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
];
