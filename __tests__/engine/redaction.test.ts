import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { planRepairs } from '../../src/engine/fix/repair.js';
import { formatGitHub, suggestionsFor } from '../../src/formatters/annotations.js';
import { formatHtml } from '../../src/formatters/html.js';
import { formatSarif } from '../../src/formatters/sarif.js';
import { formatSummary } from '../../src/formatters/summary.js';
import { formatConsole } from '../../src/formatters/text.js';
import { OWN_MARKER } from '../../src/syntax/ignore-comments.js';
import { connect } from '../mcp/server/client.js';
import { runCli } from '../support/cli.js';
import { holds } from '../support/mutations.js';
import { scanInMemory } from '../support/rule-tester.js';
import { CI, INJECTION, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { genericSecret, randomText } from '../support/tokens.js';

const DEPLOY = '.github/workflows/deploy.yml';
const STRETCH = 6;

/** Too short and too like a word to be hidden for its looks. */
const weak = (seed) => `Heron${randomText('digits', 6, seed)}`;
const database = (password) => `postgres://shop:${password}@db.heron-shop.net/shop`;

/** Files that say that a value is a secret. */
const HOMES = {
  source: (value) => ({ 'src/db.py': `url = "${database(value)}"\n` }),
  'waived source': (value) => ({ 'src/db.py': `url = "${database(value)}" # ${OWN_MARKER} secret/*\n` }),
  'the 101st value of a file': (value) => ({
    'src/db.py': [...Array.from({ length: 100 }, (_, at) => weak(`other ${at}`)), value].map(database).join('\n'),
  }),
  'agent settings': (value) => ({
    '.mcp.json': JSON.stringify({ mcpServers: { db: { command: 'node', env: { DB_PASSWORD: value } } } }),
  }),
  'a registry login': (value) => ({
    [DEPLOY]: workflow(['run: make']).replace(
      '    steps:',
      `    container:\n      image: shop\n      credentials: { username: shop, password: ${value} }\n$&`,
    ),
  }),
  'an env file': (value) => ({ '.env': `DB_PASSWORD=${value}\n` }),
};

/** The value stands bare on lines that other rules show, and in the names that their messages quote. */
const echoing = (value, padding = '') => ({
  [CI]: workflow([
    `${INJECTION} ${padding} ${value}`,
    `run: ./deploy ${value}`,
    `uses: acme/${padding}${value}@main`,
    `uses: docker://registry.example.com/${padding}${value}:latest`,
    `uses: acme/lint@v1 # ${OWN_MARKER} workflow/unpinned-action -- ${padding} ${value}`,
  ]),
  '.env.example': 'PORT=\n',
  'src/app.js': `connect(process.env.MISSING_SETTING, '${padding} ${value}');\n`,
  'package.json': JSON.stringify({ dependencies: { tool: `http://example.com/${padding}${value}.tgz` } }),
});

async function outputsFor(files, options = {}) {
  const report = await scanInMemory(files, { excerpts: true, fixes: true, ...options });
  const formatted = [formatSarif, formatSummary, formatHtml].map((format) => format(report));
  const others = [formatConsole(report, { detail: 'verbose' }), formatGitHub(report, { prefix: '' })];
  return [JSON.stringify([report, suggestionsFor(report, { prefix: '' })]), ...formatted, ...others].join('\n');
}

/** A value that is cut short, or put in small letters, has leaked too. */
function expectNoPartOf(value, output, shown = '****') {
  const stretches = Array.from({ length: value.length - STRETCH + 1 }, (_, at) => value.slice(at, at + STRETCH));
  const own = stretches.filter((stretch) => /[a-z]/i.test(stretch));
  expect(own.filter((stretch) => output.toLowerCase().includes(stretch.toLowerCase()))).toEqual([]);
  expect(output).toContain(shown);
}

const scene = fc.record({
  value: fc.tuple(fc.constantFrom(weak, genericSecret), fc.nat()).map(([make, seed]) => make(seed)),
  padding: fc.nat(130).map((length) => 'a-'.repeat(65).slice(0, length)),
});

test.each(Object.entries(HOMES))('a value from %s reaches no output', async (_home, filesWith) => {
  const property = fc.asyncProperty(scene, async ({ value, padding }) => {
    expectNoPartOf(value, await outputsFor({ ...filesWith(value), ...echoing(value, padding) }));
  });
  await holds(property, 6);
});

test.each([
  ['old', HOMES.source, (home) => ({ base: home })],
  ['removed by the change', () => ({}), (_home, value) => ({ base: HOMES.source(value) })],
  [
    'off in its file',
    HOMES.source,
    () => ({ config: { overrides: [{ paths: ['src/'], rules: { 'secret/*': 'off' } }] } }),
  ],
  ['in an ignored env file', HOMES['an env file'], () => ({ config: { ignore: ['.env'] } })],
  ['of an auditor that is off', HOMES['an env file'], () => ({ auditors: ['workflows'] })],
])('a value is hidden when its finding is %s', async (_state, filesWith, optionsFor) => {
  const [value, home] = [weak(1), filesWith(weak(1))];
  expectNoPartOf(value, await outputsFor({ ...home, ...echoing(value) }, optionsFor(home, value)));
});

test('a random value is hidden though no file that was read names it', async () => {
  expectNoPartOf(genericSecret(), await outputsFor(echoing(genericSecret()), { auditors: ['workflows'] }));
});

test('a password in a URL is hidden wherever a message would cut it, and if it holds "?"', async () => {
  const password = `${weak(1)}?${weak(2)}`;
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 220 }), async (length) => {
    const login = `${'u'.repeat(length)}:${password}@registry.heron-shop.net`;
    const files = {
      [CI]: workflow([`uses: docker://${login}/pack:latest`, `run: curl "http://${login}/setup" | sh`]),
      'package.json': JSON.stringify({ dependencies: { tool: `git+http://${login}/tool.git` } }),
    };
    expectNoPartOf(password, await outputsFor(files, { auditors: ['workflows', 'lockfile'] }), 'is not pinned');
  });
  await holds(property, 15);
});

test.each([
  ['an action', (text) => ({ [CI]: workflow([`uses: acme/${text}@main`]) }), 'is not pinned'],
  ['an image', (text) => ({ [CI]: workflow([`uses: docker://registry.example.com/${text}:latest`]) }), 'is not pinned'],
  ['a dependency', (text) => ({ 'package.json': JSON.stringify({ dependencies: { [text]: '*' } }) }), 'unbounded'],
  [
    'a server',
    (text) => ({ '.mcp.json': JSON.stringify({ mcpServers: { [text]: { command: 'npx', args: ['-y', text] } } }) }),
    'unpinned-server',
  ],
])('no auditor cuts through a value in the name of %s, however long', async (_what, filesWith, shown) => {
  const value = `heron${randomText('digits', 12)}`;
  // The step is shorter than the value, so a cut at any length falls inside it at least once.
  for (let length = 0; length < 330; length += 10) {
    const files = { ...HOMES['an env file'](value), ...filesWith(`${'a.'.repeat(length / 2)}${value}`) };
    expectNoPartOf(value, JSON.stringify(await scanInMemory(files)), shown);
  }
});

test('a value that only an earlier commit of the change names is hidden', async () => {
  const { root, commit, git } = scratchRepository({ 'a.txt': '' });
  const base = git('rev-parse', 'HEAD');
  commit(HOMES.source(weak(1)));
  commit({ 'src/db.py': null, ...echoing(weak(1)) });
  expectNoPartOf(weak(1), (await runCli(['scan', '--base', base], { cwd: root })).stdout);
});

test("a fix's diff and an MCP result hide a value from another file", async () => {
  const root = scratchFolder({ ...HOMES.source(weak(1)), ...echoing(weak(1)) });
  const { files } = await planRepairs({ root }, { unsafe: true });
  expectNoPartOf(weak(1), JSON.stringify(files.map(({ diff }) => diff())));
  const { call } = await connect(root);
  expectNoPartOf(weak(1), JSON.stringify(await call('scan_repo')));
});

test('a path keeps a word that is also a weak password, and loses a random value', async () => {
  const paths = [`${weak(1)}/a.js`, `${genericSecret()}/a.js`];
  const files = {
    '.env': `DB_PASSWORD=${weak(1)}\nAPI_SECRET=${genericSecret()}\n`,
    '.env.example': '',
    ...Object.fromEntries(paths.map((path, at) => [path, `process.env.SHOP_${at};\n`])),
  };
  const { findings } = await scanInMemory(files, { auditors: ['env-drift'] });
  expect(findings.map(({ file }) => file)).toEqual(expect.arrayContaining([paths[0], `${'*'.repeat(40)}/a.js`]));
});
