import { afterEach } from '@jest/globals';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { CLI } from '../../support/cli.js';
import { cleanEnvironment } from '../../support/scratch.js';
import { githubToken } from '../../support/tokens.js';

const open = [];

afterEach(async () => {
  for (const client of open.splice(0)) await client.close();
});

/** The official client, connected to the built CLI until the test ends. */
export async function connect(root, { mode = 'legacy', env = {} } = {}) {
  const client = new Client({ name: 'test', version: '1.0.0' }, { versionNegotiation: { mode } });
  const args = [CLI, '--mcp', '--root', root];
  open.push(client);
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: cleanEnvironment(env), stderr: 'ignore' }),
  );
  return { client, call: (name, input = {}) => client.callTool({ name, arguments: input }) };
}

export const listRuleIds = ({ structuredContent }) => structuredContent.findings.map(({ ruleId }) => ruleId);
export const filesOf = ({ structuredContent }) => structuredContent.findings.map(({ file }) => file);

export const TOKEN = githubToken();
export const LEAK = `const token = '${TOKEN}';\n`;
