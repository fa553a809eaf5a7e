import { describe, expect, test } from '@jest/globals';
import { scanInMemory } from '../../support/rule-tester.js';
import { composite, job, run, workflow } from './support.js';

const added = async (base, files) =>
  (await scanInMemory(files, { auditors: ['workflows'], base })).findings.map(({ ruleId }) => ruleId.split('/')[1]);

const jobs = (...lines) => workflow('on: issues', 'permissions: {}', 'jobs:', ...lines.map((line) => `  ${line}`));
const GREET = `runs-on: ubuntu-latest, steps: [{ run: 'echo "\${{ github.event.issue.title }}"' }, { uses: a/b@v1 }]`;

describe('a renamed job', () => {
  const base = jobs(`a: { name: One, ${GREET} }`);

  test('keeps its findings old', async () => {
    expect(await added(base, jobs(`b: { name: Two, ${GREET} }`))).toEqual([]);
  });

  test('may need other renamed jobs', async () => {
    const chain = (first, second) =>
      jobs(
        `${first}: { runs-on: ubuntu-latest, outputs: { t: '\${{ github.event.issue.title }}' }, steps: [{ run: make }] }`,
        `${second}: { runs-on: ubuntu-latest, needs: ${first}, steps: [{ run: 'echo "\${{ needs.${first}.outputs.t }}"' }] }`,
      );
    expect(await added(jobs(), chain('a', 'b'))).toContain('script-injection');
    expect(await added(chain('a', 'b'), chain('c', 'd'))).toEqual([]);
    expect(await added(chain('a', 'b'), chain('c', 'b'))).toEqual([]);
  });

  test('is new once it is edited or copied', async () => {
    expect(await added(base, jobs(`b: { env: { A: b }, ${GREET} }`))).toContain('script-injection');
    expect(await added(base, jobs(`a: { ${GREET} }`, `b: { ${GREET} }`))).toContain('script-injection');
  });

  test('has a new finding for a changed password', async () => {
    const login = (id, word) =>
      jobs(`${id}: { container: { image: 'a:1', credentials: { password: ${word} } }, ${GREET} }`);
    expect(await added(login('a', 'walrus'), login('b', 'walrus'))).toEqual([]);
    expect(await added(login('a', 'walrus'), login('b', 'narwhal'))).toContain('hardcoded-credentials');
  });
});

describe('an old injection', () => {
  const greeting = (...keys) => jobs(`a: { ${[...keys, GREET].join(', ')} }`);
  const secret = (expression) => `env: { A: "\${{ ${expression} }}" }`;
  const may = (permissions) => `permissions: ${permissions}`;

  test.each([
    [[], [secret('secrets.DEPLOY')]],
    [[secret('secrets.ONE')], [secret("secrets['TWO']")]],
    [[secret('secrets.ONE')], [secret('toJSON(secrets)')]],
    [[may('{ contents: read }')], [may('{ contents: write }')]],
    [[may('{ issues: write }')], [may('write-all')]],
  ])('counts when %j becomes %j', async (before, after) => {
    expect(await added(greeting(...before), greeting(...after))).toContain('script-injection');
  });

  test.each([
    [[secret('secrets.DEPLOY')], []],
    [[], [secret('secrets.GITHUB_TOKEN')]],
    [[], [secret('github.event.secrets.a')]],
    [[may('write-all')], [may('{ issues: write }')]],
    [[may('{ issues: write }')], [may('{ issues: read, contents: read }')]],
  ])('stays old when %j becomes %j', async (before, after) => {
    expect(await added(greeting(...before), greeting(...after))).toEqual([]);
  });

  test('in a local action counts when its caller gains a secret', async () => {
    const action = composite('greet', 'name: Greet', run('echo "${{ github.event.issue.title }}"'));
    const calling = (...keys) => ({
      ...action,
      ...jobs(`a: { ${[...keys, 'steps: [{ uses: ./greet }]'].join(', ')} }`),
    });
    expect(await added(calling(), calling(secret('secrets.DEPLOY')))).toEqual(['script-injection']);
  });

  test('in a reusable workflow counts when it starts to inherit secrets', async () => {
    const called = {
      '.github/workflows/b.yml': `on: workflow_call\njobs: { a: { ${secret('secrets.A')}, ${GREET} } }`,
    };
    const calling = (keys) => ({ ...called, ...jobs(`a: { uses: ./.github/workflows/b.yml${keys} }`) });
    expect(await added(calling(''), calling(', secrets: inherit'))).toContain('script-injection');
  });
});

test('an old pwn request counts when its job gains write permission', async () => {
  const building = (permissions) =>
    job(
      'pull_request_target',
      `permissions: ${permissions}`,
      'steps:',
      run('gh pr checkout ${{ github.event.number }} && make'),
    );
  expect(await added(building('{}'), building('{ contents: write }'))).toEqual(['pwn-request']);
});

test('an edit to a workflow that did not parse counts', async () => {
  expect(await added(workflow('on: ['), workflow('on: ['))).toEqual([]);
  expect(await added(workflow('on: ['), workflow('on: [a'))).toEqual(['invalid-yaml']);
});
