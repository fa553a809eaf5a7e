import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { runAction } from '../support/action.js';
import { runCli } from '../support/cli.js';
import { auditPullRequest, pullRequest } from '../support/pull-request.js';
import { CI, INJECTION, workflow } from '../support/samples.js';
import { scratchRepository } from '../support/scratch.js';
import { startApi } from '../support/servers.js';
import { githubToken } from '../support/tokens.js';

const LOG_LOADING = { NODE_DEBUG: 'module' };

/** Text that only the code of each part holds. */
const PARTS = {
  'workflow rules': 'workflow/invalid-matrix',
  'lockfile rules': 'lockfile/weak-integrity',
  'agent rules': 'agent/throwaway-host',
  'MCP source rules': 'mcp-source/fts-injection',
  'MCP design rules': 'mcp-design/large-catalog',
  'the HTML page': 'function connectControls',
  'the JavaScript parser': 'allowHashBang',
  'the YAML package': 'Nested mappings are not allowed',
  zod: '$ZodError',
  undici: 'UND_ERR_CONNECT_TIMEOUT',
};

/** The parts whose code is in the files that Node's own log of its module loader names. */
function listLoadedParts(log) {
  const paths = Array.from(log.matchAll(/ load (".+?\.js") for module/g), ([, path]) => JSON.parse(path));
  const code = paths.map((path) => readFileSync(path, 'utf8')).join('\n');
  return Object.keys(PARTS).filter((part) => code.includes(PARTS[part]));
}

test('the Action loads only what a plain repository needs', async () => {
  const { root } = scratchRepository({ [CI]: workflow([INJECTION]), 'package.json': '{}', 'index.js': 'start();\n' });
  const { status, log } = await runAction(root, { env: LOG_LOADING });
  expect(status).toBe(1);
  expect(listLoadedParts(log)).toEqual(['workflow rules', 'lockfile rules']);
});

test('the Action loads the rest when the files or the inputs call for it', async () => {
  const pull = pullRequest(
    {},
    {
      [CI]: workflow([
        INJECTION,
        'uses: actions/github-script@v7',
        '  with: { script: "log(${{ github.head_ref }})" }',
      ]),
      '.github/workflows/broken.yml': 'on: [push\n',
      'AGENTS.md': 'Run the tests.\n',
      'server.rb': "MCP::Server.new(name: 'shop')\n",
    },
  );
  const env = { ...LOG_LOADING, GITHUB_API_URL: (await startApi()).url };
  const { status, log } = await auditPullRequest(pull, {
    inputs: { comment: 'true', 'github-token': githubToken() },
    env,
  });
  expect(status).toBe(1);
  expect(listLoadedParts(log)).toEqual(Object.keys(PARTS).filter((part) => part !== 'the HTML page'));
});

test('a config is checked against only the auditors that it names', async () => {
  const { root } = scratchRepository({
    '.ciguardrc.json': '{ "disabledRules": ["agent/risky-*", "scan/new-ignore"] }',
  });
  const args = ['scan', '--auditor', 'secrets', '--format', 'html'];
  const { status, stderr } = await runCli(args, { cwd: root, env: LOG_LOADING });
  expect(status).toBe(0);
  expect(listLoadedParts(stderr)).toEqual(['agent rules', 'the HTML page', 'zod']);
});
