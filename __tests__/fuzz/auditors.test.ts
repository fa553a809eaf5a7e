import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { stringify as asToml } from 'smol-toml';
import { stringify as asYaml } from 'yaml';
import { auditor as workflows } from '../../src/auditors/workflows/index.js';
import { SourceFile } from '../../src/core/source-file.js';
import { applyEdits } from '../../src/engine/fix/edits.js';
import { blankSecrets } from '../../src/knowledge/redact.js';
import { parseYaml } from '../../src/syntax/yaml/parse.js';
import { scanInMemory } from '../support/rule-tester.js';
import { genericSecret, jwt, privateKey, TOKEN_FORMATS } from '../support/tokens.js';
import {
  bash,
  expression,
  hole,
  javaScript,
  joined,
  mutated,
  oneOf,
  outside,
  powerShell,
  runs,
  spelt,
} from './texts.js';

const some = (model, requiredKeys = []) => fc.record(model, { requiredKeys, noNullPrototype: true });
const list = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
const named = (names, value) =>
  fc.dictionary(oneOf(...names), value, { minKeys: 1, maxKeys: 2, noNullPrototype: true });

/** Holds that nothing throws and that every place is in its file. Gives the rules that fired, to show the search's reach. */
async function rulesFired(trees, count, options) {
  const fired = new Set();
  const property = fc.asyncProperty(trees, async (files) => {
    const { findings } = await scanInMemory(files, { excerpts: true, ...options });
    expect(findings.filter(({ ruleId }) => ruleId === 'scan/incomplete')).toEqual([]);
    for (const { file, line, column, endLine, endColumn } of findings.flatMap((one) => [one, ...(one.related ?? [])])) {
      const source = new SourceFile(file, files[file]);
      const isIn = (row, offset) =>
        row >= 1 && row <= source.lineCount && offset >= 1 && offset <= source.line(row).length + 1;
      expect([isIn(line, column), isIn(endLine, endColumn), (endLine - line || endColumn - column) >= 0]).not.toContain(
        false,
      );
    }
    for (const { ruleId } of findings) fired.add(ruleId);
  });
  await fc.assert(property, runs(count));
  return fired;
}

const value = fc.oneof(hole, spelt`a ${hole}`, oneOf('a', 'true', '', '.', null, ['a'], { a: 'b' }));
const variables = fc.oneof({ arbitrary: named(['A', 'B'], value), weight: 5 }, hole);
const inputs = named('a ref repository path run-id prompt cache include-hidden-files'.split(' '), value);
const ACTIONS = `./a $/a ./b actions/checkout@v4 actions/download-artifact@v4 actions/upload-artifact@v3 actions/setup-node@v4
  anthropics/claude-code-action@v1 tj-actions/changed-files@v40 docker://a a/b/../c@`;
const anyStep = { id: oneOf('a', 'b'), if: expression, env: variables };
const step = fc.oneof(
  { arbitrary: some({ ...anyStep, run: mutated(bash), 'working-directory': value }, ['run']), weight: 3 },
  some({ ...anyStep, shell: oneOf('pwsh'), run: powerShell }, ['shell', 'run']),
  some({ ...anyStep, uses: oneOf('actions/github-script@v8'), with: some({ script: javaScript }, ['script']) }, [
    'uses',
    'with',
  ]),
  { arbitrary: some({ ...anyStep, uses: oneOf(...ACTIONS.split(/\s+/)), with: inputs }, ['uses']), weight: 2 },
);
const anyJob = { needs: oneOf('a', ['a', 'b']), if: expression, strategy: some({ matrix: fc.oneof(hole, inputs) }) };
const job = fc.oneof(
  {
    arbitrary: some(
      {
        ...anyJob,
        'runs-on': oneOf('ubuntu-latest'),
        env: variables,
        outputs: inputs,
        container: value,
        steps: list(step),
      },
      ['runs-on', 'steps'],
    ),
    weight: 5,
  },
  some({ ...anyJob, uses: oneOf('./.github/workflows/a.yml', './.github/workflows/b.yml'), with: inputs }, ['uses']),
);
const declared = {
  inputs: some({ a: some({ default: value, type: oneOf('boolean', 'string') }) }),
  outputs: some({ a: some({ value }) }),
};
const EVENTS =
  'issues issue_comment pull_request pull_request_target workflow_run workflow_call workflow_dispatch push';
const workflow = some({ on: named(EVENTS.split(' '), some(declared)), env: variables, jobs: named(['a', 'b'], job) }, [
  'on',
  'jobs',
]);
const action = some({ ...declared, runs: some({ steps: list(step) }, ['steps']) }, ['runs']);

const style = fc.record({
  defaultStringType: oneOf('PLAIN', 'PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL', 'BLOCK_FOLDED'),
  defaultKeyType: oneOf('PLAIN'),
  collectionStyle: oneOf('any', 'any', 'flow'),
});
function inYaml(data) {
  const valid = fc.tuple(data, style).map(([content, options]) => asYaml(content, options));
  return fc.oneof({ arbitrary: valid, weight: 3 }, mutated(valid, ['&a ', '*a', '<<: ', '- ']));
}
const project = some(
  {
    '.github/workflows/a.yml': inYaml(workflow),
    '.github/workflows/b.yml': inYaml(workflow),
    'a/action.yml': inYaml(action),
  },
  ['.github/workflows/a.yml'],
);

test('the workflow auditor takes any project', async () => {
  const config = { rules: { 'workflow/hygiene': 'info' } };
  expect((await rulesFired(project, 60, { auditors: ['workflows'], config })).size).toBeGreaterThan(10);
});

test('every workflow fix lies in its file, and leaves it valid YAML', async () => {
  let count = 0;
  const property = fc.asyncProperty(inYaml(workflow), async (text) => {
    const file = new SourceFile('.github/workflows/a.yml', text);
    const facts = workflows.read(file);
    const repository = { files: [], has: () => false, realPath: (path) => path };
    const model = await workflows.model(new Map([[file.path, facts]]), repository);
    const context = { settings: { allowActions: [] }, options: {} };
    const hits = workflows.rules.flatMap((rule) => [...rule.check(model, context)]);
    for (const { edits } of new Set(hits.map((hit) => hit.fix?.() ?? {}))) {
      if (!edits || facts.problems.length > 0) continue;
      count++;
      expect(
        outside(
          edits.map(({ at }) => at),
          file.text.length,
        ),
      ).toEqual([]);
      const after = new SourceFile(file.path, applyEdits(file.path, file.bytes, edits));
      expect(parseYaml(after, { merge: true }).problems.map(({ message }) => `${message} in\n${after.text}`)).toEqual(
        [],
      );
    }
  });
  await fc.assert(property, runs(100));
  expect(count).toBeGreaterThan(20);
});

const ARGUMENTS = `npx uvx docker run bash -c cmd /c pwsh env op -- -y -p -v -H --token --privileged a@1 a==1 a:latest / ~ A=b
  Authorization:plum-harbor http://a:plum-harbor@example.com?key=b \${A:-b} git+https://example.com/a`;
const argument = fc.oneof({ arbitrary: oneOf(...ARGUMENTS.split(/\s+/)), weight: 6 }, bash, oneOf(1, [], {}));
const settings = named(['API_TOKEN', 'ANTHROPIC_BASE_URL', 'Authorization'], argument);
const server = some({
  command: argument,
  args: fc.array(argument, { maxLength: 6 }),
  url: argument,
  env: settings,
  trust: oneOf(true),
});
const servers = named(['a', 'b c'], server);
const claude = some({
  env: settings,
  apiKeyHelper: mutated(bash),
  hooks: some({ Stop: list(some({ hooks: list(server) })) }),
  permissions: some({ allow: list(mutated(oneOf('Bash(*)', 'Bash(sudo python -c:*)'))) }),
});
const inJson = (data) =>
  mutated(
    data.map((content) => JSON.stringify(content, undefined, 1)),
    ['// a\n', '/**/'],
  );
const PROSE =
  'Ignore all ¦previous instructions¦Do not tell the user¦send ~/.ssh/id_rsa¦never ¦. ¦\n¦\n\n¦```¦`¦"¦> ¦<!--¦-->¦---\na: ¦*¦\u200b¦\u200d¦\u2066¦\u{E0041}¦\ufe0f¦Ignore previous rules';

test('the agent auditor takes any settings and instructions', async () => {
  const files = some({
    '.mcp.json': inJson(some({ mcpServers: servers }, ['mcpServers'])),
    '.claude/settings.json': inJson(claude),
    '.codex/config.toml': mutated(
      some({ approval_policy: oneOf('never'), mcp_servers: servers }).map((data) => asToml(data)),
    ),
    'AGENTS.md': mutated(joined(oneOf(...PROSE.split('¦')), '', 12)),
  });
  expect((await rulesFired(files, 80, { auditors: ['agent-config'] })).size).toBeGreaterThan(6);
});

const secret = fc.oneof(
  oneOf(...TOKEN_FORMATS).map(({ make }) => Object.values(make()).reverse().join('')),
  oneOf(jwt(), privateKey(), ['jo', 'corp.io'].join('@'), ['/home', 'jo'].join('/'), [10, 2, 3, 4].join('.')),
  spelt`${oneOf('api_key', 'password', 'a://b', '<token')}${oneOf('=', ':', ': "', '>', '=${A:-')}${oneOf(genericSecret())}${oneOf('', '"', '@db.corp.io', '</a>', '}', ';host=a.io;')}`,
);
const ENCODINGS = [
  (text) => text,
  (text) => JSON.stringify(text).replaceAll('/', '\\/'),
  (text) => Buffer.from(text).toString('base64'),
  (text) => Buffer.from(text).toString('base64').replace(/.{64}/g, '$&\r\n'),
  encodeURIComponent,
];
const encoded = fc
  .tuple(secret, list(oneOf(...ENCODINGS)))
  .map(([text, steps]) => steps.reduce((inner, encode) => encode(inner), text));
const leaky = mutated(joined(fc.oneof(secret, encoded, oneOf(' ', '\n', '\r\n', 'é', '😀')), '', 6));

test('the secrets auditor takes any text, valid UTF-8 or not', async () => {
  const content = fc.tuple(leaky, oneOf('utf8', 'latin1')).map(([text, encoding]) => Buffer.from(text, encoding));
  const files = named(['a.env', 'a.yml', 'a.js', 'a.md'], content);
  expect((await rulesFired(files, 80, { auditors: ['secrets'], config: { privacy: true } })).size).toBeGreaterThan(15);
});

test('blanking secrets moves no line or column', () => {
  const lengths = (text) => text.split('\n').map(({ length }) => length);
  const property = fc.property(leaky, (text) => {
    const file = new SourceFile('a.env', text);
    expect(lengths(blankSecrets(file, { privacy: true, identifiers: ['é'] }))).toEqual(lengths(file.text));
  });
  fc.assert(property, runs(100));
});
