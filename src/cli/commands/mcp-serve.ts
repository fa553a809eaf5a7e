import { explainFailure } from '../../engine/result/redact.js';
import { logSafe } from '../../formatters/safe-text.js';
import { failOnLostOutput, printToStderr } from '../../io/process.js';
import { Root } from '../../mcp/server/root.js';
import { defineCommand } from '../command.js';

export const command = defineCommand({
  usage: '--mcp [--root DIR]',
  description: 'Serves the audits to a coding agent over the Model Context Protocol, on standard input and output.',
  maxOperands: 0,
  flags: {
    root: { value: 'DIR', description: 'The folder that the tools may read (default: the current one)' },
  },
  async run({ root = '.' }) {
    const served = new Root(root);
    const { serveOverStdio } = await import('../../mcp/server/stdio.js');
    failOnLostOutput();
    serveOverStdio(served, (error) => {
      printToStderr(`ci-guard: ${logSafe(explainFailure(error))}\n`);
    });
    return 0;
  },
});
