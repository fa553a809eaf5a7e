import { describe, expect, test } from '@jest/globals';
import { auditor } from '../../../src/auditors/workflows/index.js';
import { fixed } from '../../support/fixing.js';
import { findingsOf, scanInMemory, testExamples, testRule } from '../../support/rule-tester.js';
import { composite, githubScript, job, PATH, ruleNamed, run, steps, uses, workflow } from './support.js';

testExamples(auditor.rules.filter(({ online }) => !online));

const injection = ruleNamed('script-injection');
const scan = (files, options = {}) => scanInMemory(files, { auditors: ['workflows'], ...options });
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const TITLE = '${{ github.event.pull_request.title }}';

describe('a finding', () => {
  test.each([
    ['node -p "$T"', 1],
    ['node build.js -p "$T"', 0],
  ])('needs the option to be the interpreter’s own: %s', async (script, count) => {
    expect(await findingsOf(injection, steps('pull_request', run(script, `env: { T: "${TITLE}" }`)))).toHaveLength(
      count,
    );
  });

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

describe('findings with one subject', () => {
  const inTwoFiles = (step) => {
    const text = steps('push', step)[PATH];
    return { [PATH]: text, '.github/workflows/other.yml': text };
  };
  const only = (name, { findings }) => findings.filter(({ ruleId }) => ruleId === `workflow/${name}`);

  test('an action is one finding that lists its other uses, and a use that a change adds counts', async () => {
    const files = inTwoFiles(uses('a/b@v1'));
    expect(only('unpinned-action', await scan(files))).toMatchObject([
      { file: PATH, instances: 2, related: [{ file: '.github/workflows/other.yml' }] },
    ]);
    expect(only('unpinned-action', await scan(files, { base: { [PATH]: files[PATH] } }))).toMatchObject([
      { file: '.github/workflows/other.yml', related: [] },
    ]);
  });

  test('each place of a joined finding has its own fix', async () => {
    const report = await scan(inTwoFiles(uses('actions/cache@v5')), { fixes: true });
    const [{ fingerprint }] = only('missing-permissions', report);
    const fixed = report.fixes.filter(({ fingerprints }) => fingerprints.includes(fingerprint));
    expect(fixed.map(({ file }) => file)).toEqual([PATH, '.github/workflows/other.yml']);
  });
});

describe('Unicode line ends', () => {
  const MARKED = '⟦${{ github.event.issue.title }}⟧';

  testRule(
    injection,
    ['\u0085', '\u2028', '\u2029'].flatMap((end) => {
      const name = `U+${end.charCodeAt(0).toString(16)}`;
      const saved = (text) =>
        Object.fromEntries(
          Object.entries(steps('issues', text)).map(([path, yaml]) => [path, yaml.replaceAll('¶', end)]),
        );
      return [
        [`reads the step after ${name} in a comment`, saved(`- run: make\n# later¶    - run: echo "${MARKED}"`)],
        [
          `places a finding in a block whose lines end in ${name}`,
          saved(`- run: |¶        make¶        echo "${MARKED}"`),
        ],
      ];
    }),
  );

  test('a separator inside a script is reported as not read, since the shell does not end the line there', async () => {
    const { findings } = await scan(steps('issues', '- run: "curl a\\\n   b\u2028 | sh"'));
    expect(findings.map(({ ruleId }) => ruleId)).toContain('scan/skipped-file');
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
    ['a long file', workflow(`#${'-'.repeat(512_000)}`), 'more than 512,000 characters'],
    ['many nodes', workflow(`a: [${'b,'.repeat(50_000)}]`), 'more than 50,000 YAML nodes'],
    ['aliases of many nodes', workflow(`a: &a [${'b,'.repeat(999)}]`, `c: [${'*a,'.repeat(50)}]`), '50,000 YAML nodes'],
    [
      'aliases of a long text',
      workflow(`a: &a ${'b'.repeat(99_999)}`, `c: [${'*a,'.repeat(10)}]`),
      'characters of text',
    ],
    ['many expressions', workflow(`name: a${'${{ 1 }}'.repeat(10_001)}`), 'more than 10,000 expressions'],
    [
      'unclosed substitutions',
      steps('issues', run(`eval ${'$('.repeat(60)}${'a;'.repeat(999)}`)),
      'limit of 16 passes',
    ],
    ['calls that fan out', chain(15, 10), 'limit of 300000 steps'],
    ['a deep script', steps('issues', run(`${'( '.repeat(5000)}eval a${' )'.repeat(5000)}`)), 'limit of 64 levels'],
    ['deep PowerShell', steps('issues', run(`iex ${'('.repeat(50_000)}`, 'shell: pwsh')), 'limit of 64 levels'],
    ['deep JavaScript', steps('issues', githubScript(`return ${'('.repeat(50_000)}`)), 'limit of 64 levels'],
    [
      'a deep script that only a rule reads',
      steps('push', run(`${'( '.repeat(99)}curl http://example.com | sh`)),
      '64 levels',
    ],
    ['a long script', steps('issues', run(`eval ${'a'.repeat(250_000)}`)), 'limit of 250000 characters'],
    ['long JavaScript', steps('issues', githubScript(`return ${'a'.repeat(500_000)}`)), 'limit of 500000 characters'],
    [
      'a chain of functions',
      steps('issues', run(`${times(9, (n) => `f${n}() { f${n + 1}; }`).join('\n')}\neval a; f0`)),
      'limit of 8 nested function calls',
    ],
    [
      'a value that is written again and again',
      steps('issues', run(`a="${'b\n'.repeat(5000)}"\n${'echo "$a" >> $GITHUB_ENV\n'.repeat(200)}`)),
      'limit of 300000 steps',
    ],
    [
      'steps that each read all the others',
      steps('issues', ...times(1200, (n) => run('echo ${{ toJSON(steps) }}', `id: s${n}`))),
      'limit of 300000 steps',
    ],
    [
      'checkouts that crowd out the first',
      steps('issues', ...times(257, (n) => uses('actions/checkout@v4', `path: a${n}`))),
      'limit of 256 folders',
    ],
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
    [
      'a step that reads its own output',
      [run('a', 'id: s', 'env: { A: "${{ steps.s.outputs.x }}" }'), run('echo ${{ steps.s.outputs.x }}')],
    ],
    [
      'a long chain of unseen outputs',
      [
        ...times(3000, (n) => run('a', `id: s${n + 1}`, `env: { A: "\${{ steps.s${n}.outputs.x }}" }`)),
        run('echo ${{ steps.s3000.outputs.x }}'),
      ],
    ],
    ['a script that is too deep to read', [run(`${'( '.repeat(99)}eval a`)]],
    ['a recursive function', [run('f() { f; f; }; eval a; f')]],
    ['names of built-in properties', [run('echo ${{ constructor.name }} ${{ env.__proto__ }}; eval $toString')]],
  ])('%s does not hide what follows', async (_, before) => {
    expect(await findingsOf(injection, steps('pull_request_target', ...before, run(`echo ${TITLE}`)))).toHaveLength(1);
  });

  test('the last value of a huge matrix can still pass a condition', async () => {
    const matrix = `strategy: { matrix: { a: [${times(300, (n) => `v${n}`)}] } }`;
    const files = job('pull_request', matrix, 'steps:', run(`echo ${TITLE}`, "if: matrix.a == 'v299'"));
    expect(await findingsOf(injection, files)).toHaveLength(1);
  });

  test('a fix is declined for an action that calls itself many times', async () => {
    const files = { ...steps('push', uses('./a')), ...composite('a', '', ...times(12, () => uses('./a'))) };
    expect((await fixed(files, { unsafe: true })).reasons).toContain('are not known');
  });

  test.each(['\r', '\t'])('a fix quotes an expression that holds %j', async (blank) => {
    const written = `\${{ github.head_ref ||${blank}'a' }}`;
    const { text } = await fixed(
      steps('pull_request', `- shell: bash\n  run: ${JSON.stringify(`echo "${written}"`)}`),
      {
        unsafe: true,
      },
    );
    expect(text[PATH]).toContain(JSON.stringify(written));
  });

  test('a fix is declined past the limit of injections in a file', async () => {
    const { count, reasons } = await fixed(steps('pull_request', run(`echo "${TITLE}"\n`.repeat(501))));
    expect([count, reasons]).toEqual([0, expect.stringContaining('limit of 500')]);
  });
});
