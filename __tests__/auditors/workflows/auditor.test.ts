import { describe, expect, test } from '@jest/globals';
import { auditor } from '../../../src/auditors/workflows/index.js';
import { findingsOf, scanInMemory, testExamples } from '../../support/rule-tester.js';
import { composite, githubScript, PATH, ruleNamed, run, steps, uses, workflow } from './support.js';

testExamples(auditor.rules.filter(({ online }) => !online));

const injection = ruleNamed('script-injection');
const scan = (files, options = {}) => scanInMemory(files, { auditors: ['workflows'], ...options });
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const TITLE = '${{ github.event.pull_request.title }}';

describe('a finding', () => {
  test('carries its path, source first', async () => {
    const first = run('v=$T\necho "x=$v" >> $GITHUB_OUTPUT', 'id: s', `env: { T: "${TITLE}" }`);
    const [{ related, flow }] = await findingsOf(
      injection,
      steps('pull_request', first, run('echo ${{ steps.s.outputs.x }}')),
    );
    expect(flow).toBe(true);
    expect(related.map(({ line, label }) => `${line} ${label}`)).toEqual([
      '6 github.event.pull_request.title',
      '6 env.T',
      '8 $v',
      '9 steps.s.outputs.x',
    ]);
  });

  test.each(['push', 'pull_request'])('is new when a privileged trigger joins %s', async (on) => {
    const [base, head] = [on, `[${on}, pull_request_target]`].map((events) => steps(events, run(`echo ${TITLE}`)));
    expect(await findingsOf(injection, head, { base })).toHaveLength(1);
  });

  test('is not new after a version bump or a new step', async () => {
    const base = steps('pull_request', uses('a/b@v1'), run(`echo ${TITLE}`));
    const { findings } = await scan(steps('pull_request', run('date'), uses('a/b@v2'), run(`echo ${TITLE}`)), { base });
    expect(findings).toEqual([]);
  });

  test('is waived by zizmor’s comment', async () => {
    const { ignored } = await scan(steps('push', '- uses: a/b@v1 # zizmor: ignore[unpinned-uses]'));
    expect(ignored.map(({ ruleId }) => ruleId)).toEqual(['workflow/unpinned-action']);
  });
});

describe('hostile input', () => {
  const chain = (count, calls) =>
    Object.assign(
      steps('issues', uses('./a0')),
      ...times(count, (n) => composite(`a${n}`, '', ...times(calls, () => uses(`./a${n + 1}`)))),
    );

  test.each([
    [
      'an alias bomb',
      workflow('a0: &a0 x', ...times(12, (n) => `a${n + 1}: &a${n + 1} [${times(9, () => `*a${n}`)}]`)),
      'aliases expand',
    ],
    [
      'actions that call each other',
      { ...composite('a', '', uses('./b')), ...composite('b', '', uses('./a')) },
      'cycle',
    ],
    [
      'a workflow that calls itself',
      workflow('on: [push, workflow_call]', `jobs: { a: { uses: ./${PATH} } }`),
      'cycle',
    ],
    ['jobs that need each other', workflow('on: push', 'jobs: { a: { needs: b }, b: { needs: a } }'), 'cycle'],
    ['a long chain of calls', chain(30, 1), 'limit of 20 nested calls'],
    ['calls that fan out', chain(15, 10), 'limit of 500000 steps'],
    ['a deep script', steps('issues', run(`${'( '.repeat(5000)}eval a${' )'.repeat(5000)}`)), 'limit of 64 levels'],
    ['deep PowerShell', steps('issues', run(`iex ${'('.repeat(50_000)}`, 'shell: pwsh')), 'limit of 64 levels'],
    ['deep JavaScript', steps('issues', githubScript(`return ${'('.repeat(50_000)}`)), 'limit of 64 levels'],
  ])('%s ends with a finding that names the limit', async (_, files, limit) => {
    const { findings } = await scan(files);
    const engine = findings.filter(({ ruleId }) => ruleId.startsWith('scan/'));
    expect(engine.map(({ ruleId, message }) => [ruleId, message])).toEqual([
      ['scan/skipped-file', expect.stringContaining(limit)],
    ]);
  });

  test.each([
    ['a chain of comparisons', [run(`echo \${{ 1${'==1'.repeat(6000)} }}`)]],
    [
      'a value that doubles',
      [run(`v=$T\n${'v=$v$v\n'.repeat(200)}echo "x=$v" >> $GITHUB_OUTPUT`, `env: { T: "${TITLE}" }`)],
    ],
    [
      'a long chain of outputs',
      times(3000, (n) =>
        run(
          `echo "x=$T" >> $GITHUB_OUTPUT`,
          `id: s${n + 1}`,
          `env: { T: "\${{ steps.s${n}.outputs.x || toJSON(github.event) }}" }`,
        ),
      ),
    ],
    ['names of built-in properties', [run('echo ${{ constructor.name }} ${{ env.__proto__ }}; eval $toString')]],
  ])('%s does not hide what follows', async (_, before) => {
    expect(await findingsOf(injection, steps('pull_request_target', ...before, run(`echo ${TITLE}`)))).toHaveLength(1);
  });
});
