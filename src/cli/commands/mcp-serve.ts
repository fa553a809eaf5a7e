import { defineCommand } from '../command.js';

export const serveCommand = defineCommand({
  usage: '--mcp [--root DIR]',
  description: 'Serves the audits to a coding agent over the Model Context Protocol, on standard input and output.',
  maxOperands: 0,
  flags: {
    root: { value: 'DIR', description: 'The folder that the tools may read (default: the current one)' },
  },
  async run({ root = '.' }) {
    const { serveOverStdio } = await import('../../mcp/server/stdio.js');
    serveOverStdio(root);
    return 0;
  },
});
