import { describe, expect, test } from '@jest/globals';
import { runAction } from '../../../support/action.js';
import { runCli } from '../../../support/cli.js';
import { scratchRepository } from '../../../support/scratch.js';
import { composite, indent, job, PATH, run, steps, uses, workflow } from '../support.js';
import { ATTACKS, id, scanOnline, startGitHub, TOOL } from './stand-in.js';

const TARGET = 'pull_request_target';
const TITLE = '${{ github.event.pull_request.title }}';
const HEAD = '${{ github.event.pull_request.head.sha }}';
const INJECTION = ['script-injection error'];
const PWN = ['pwn-request error'];
const AT_V2 = `@${id('three').slice(0, 12)}`;

const action = (name, ...list) => composite(name, 'inputs: { text: {} }', ...list);
const giving = (name, value, ...list) =>
  composite(name, `inputs: { text: {} }\noutputs: { out: { value: "${value}" } }`, ...list);
const reusable = (name, ...lines) => ({
  [`.github/workflows/${name}.yml`]: [
    'on: { workflow_call: { inputs: { text: { type: string } }, outputs: { out: { value: "${{ jobs.b.outputs.out }}" } } } }',
    'jobs:\n  b:',
    indent(lines.join('\n'), 4),
  ].join('\n'),
});
const PASTE = '- run: echo "${{ inputs.text }}"';
const checkOut = (ref) => uses('actions/checkout@v4.2.2', `ref: ${ref}`);
const use = (name, text = TITLE, ref = 'v2') => uses(`acme/tool/${name}@${ref}`, `text: ${text}`);
const call = (name, text = TITLE) => `uses: acme/tool/.github/workflows/${name}.yml@v2\nwith:\n  text: ${text}`;
const pasteOutputOf = (step) => [`${step}\n  id: s`, '- run: echo "${{ steps.s.outputs.out }}"'];

const FILES = {
  ...action('paste', PASTE),
  ...action('twice', PASTE, '- run: echo "${{ github.head_ref }}"'),
  ...action('event', `- run: echo "${TITLE}"`),
  ...action('variable', run('eval "$TEXT"')),
  ...action('script', uses('actions/github-script@v8', 'script: return "${{ inputs.text }}"')),
  ...action('nested', use('paste', '${{ inputs.text }}')),
  ...action('sibling', uses('$/paste', 'text: ${{ inputs.text }}')),
  ...action('workspace', uses('./paste', 'text: ${{ inputs.text }}')),
  ...action('loop', use('loop', '${{ inputs.text }}')),
  ...action('fetch', checkOut('${{ inputs.text }}')),
  ...action('build', '- run: npm ci'),
  ...action('own-script', run('cd "$RUNNER_TEMP"\nbash ${{ github.action_path }}/label.sh')),
  ...giving('echo', '${{ inputs.text }}', '- run: "true"'),
  ...giving(
    'unread',
    '${{ steps.s.outputs.out }}',
    run('node ${{ github.action_path }}/main.js', 'id: s', 'env:\n  TEXT: ${{ inputs.text }}'),
  ),
  ...giving('branch', '${{ github.head_ref }}', '- run: "true"'),
  ...giving('count', '${{ github.run_id }}', run('echo "$TEXT"', 'env:\n  TEXT: ${{ inputs.text }}')),
  'node/action.yml': 'runs: { using: node24, main: index.js }',
  ...reusable('paste', 'steps:', PASTE),
  ...reusable('build', 'steps:', checkOut('${{ inputs.text }}'), '- run: npm ci'),
  ...reusable('gated', 'environment: review', 'steps:', checkOut('${{ inputs.text }}'), '- run: npm ci'),
  ...reusable('nested', 'uses: ./.github/workflows/paste.yml', 'with:', '  text: ${{ inputs.text }}'),
  ...reusable('echo', 'outputs:', '  out: ${{ inputs.text }}', 'steps:', '- run: "true"'),
  ...reusable(
    'untidy',
    'runs-on: self-hosted',
    'steps:',
    '- uses: other/thing@main',
    '- run: echo "${{ github.event.comment.body }} ${{ github.ref }}"',
    '- run: npm publish',
    '  env:\n    NODE_AUTH_TOKEN: ${{ secrets.NPM }}',
  ),
};

const lockAt = (commit, ...paths) => ({
  '.github/workflows/actions.lock': JSON.stringify({
    version: 'v0.0.2',
    workflows: Object.fromEntries(paths.map((path) => [path, ['acme/tool@v2']])),
    dependencies: { 'acme/tool@v2': { ref: 'v2', commit: `sha1-${id(commit)}`, owner_id: 1, repo_id: 1 } },
  }),
});

const REVIEWERS = { type: 'required_reviewers', reviewers: [{ type: 'Team', reviewer: { id: 1 } }] };
const ENVIRONMENTS = {
  review: [REVIEWERS],
  'eu/west 1': [],
  open: [],
  slow: [{ type: 'wait_timer', wait_timer: 5 }],
  main: [{ type: 'branch_policy' }],
  app: [{ type: 'custom' }],
};

const toWorld = ({ tool, environments = ENVIRONMENTS, ...rest } = {}) => ({
  rules: ATTACKS,
  repositories: { 'acme/tool': { ...TOOL, files: FILES, ...tool }, 'acme/shop': { ...TOOL, environments } },
  ...rest,
});
const scan = (files, world, options) => scanOnline(files, toWorld(world), options);
const scanChange = (base, files, world) => scan(files, { scope: 'change', ...world }, { base });
const listPaths = (requests, part) => requests.map(({ url }) => url.pathname).filter((path) => path.includes(part));
const replacing = (part, reply) => ({ alter: (path) => (path.includes(part) ? reply : undefined) });

describe('a remote definition', () => {
  const afterEcho = ['  c:', '    needs: a', '    steps:', '    - run: echo "${{ needs.a.outputs.out }}"'];

  test.each([
    ['pastes an input', steps(TARGET, use('paste')), INJECTION],
    ['pastes it under pull_request', steps('pull_request', use('paste')), INJECTION],
    ['pastes it into github-script', steps(TARGET, use('script')), INJECTION],
    ['is pinned', steps(TARGET, use('paste', TITLE, id('three'))), INJECTION],
    ['has two sinks', steps(TARGET, use('twice')), [...INJECTION, ...INJECTION]],
    ['is called twice', steps(TARGET, use('paste'), use('paste', 'safe'), use('paste')), [...INJECTION, ...INJECTION]],
    ['reads the event itself', steps(TARGET, use('event', 'safe')), INJECTION],
    ['runs a variable', job('pull_request', `env:\n  TEXT: ${TITLE}`, 'steps:', use('variable', 'safe')), INJECTION],
    ['passes it to another', steps(TARGET, use('nested')), INJECTION],
    ['passes it to one of its own commit', steps(TARGET, use('sibling')), INJECTION],
    ['passes it to the workspace', steps(TARGET, use('workspace')), []],
    ['hands it back', steps(TARGET, ...pasteOutputOf(use('echo'))), INJECTION],
    ['hands back the branch', steps('pull_request', ...pasteOutputOf(use('branch', 'safe'))), INJECTION],
    ['hands back nothing of it', steps(TARGET, ...pasteOutputOf(use('count'))), []],
    ['gives it to a script of its own', steps(TARGET, ...pasteOutputOf(use('unread'))), ['script-injection warn']],
    ['checks out a fork', steps(TARGET, use('fetch', HEAD), '- run: make'), PWN],
    ['builds a fork', steps(TARGET, checkOut(HEAD), use('build', 'safe')), PWN],
    [
      'runs its own script beside a fork',
      steps(TARGET, checkOut(HEAD), use('own-script', 'safe')),
      ['pwn-request warn'],
    ],
    ['is a workflow that pastes', job(TARGET, call('paste')), INJECTION],
    ['is a workflow that builds a fork', job(TARGET, call('build', HEAD)), PWN],
    ['is a workflow behind reviewers', job(TARGET, call('gated', HEAD)), []],
    ['is a workflow that calls its neighbour', job(TARGET, call('nested')), INJECTION],
    [
      'is a workflow that hands it back',
      workflow(`on: ${TARGET}`, 'jobs:', '  a:', indent(call('echo'), 4), ...afterEcho),
      INJECTION,
    ],
    [
      'is behind a local action',
      { ...steps(TARGET, uses('./own', `text: ${TITLE}`)), ...action('own', use('paste', '${{ inputs.text }}')) },
      INJECTION,
    ],
  ])('that %s', async (_, files, expected) => {
    const { found, findings, unanswered } = await scan(files);
    expect([found, unanswered]).toEqual([expected, []]);
    const places = findings.flatMap((finding) => [finding, ...(finding.related ?? [])]);
    for (const { file } of places) expect(Object.keys(files)).toContain(file);
    const describe = ({ line, message, label }) => `${line}: ${message ?? label}`;
    const wording = places.map(describe);
    if (wording.length > 0) expect(wording).toMatchSnapshot();
  });

  test('is reported at the call, with its own file and line, and no fix', async () => {
    const { findings } = await scan(steps(TARGET, use('paste')), {}, { fixes: true });
    const message = expect.stringContaining(`acme/tool/paste/action.yml${AT_V2}, line 5.`);
    expect(findings).toEqual([expect.objectContaining({ file: PATH, line: 5, message })]);
    expect(findings[0].fix).toBeUndefined();
  });

  test('has its other flaws left out', async () => {
    const files = job(TARGET, call('untidy'));
    const [read, unread] = [await scan(files), await scan(files, { tool: { files: {} } })];
    const list = ({ report }) =>
      report.findings.map(({ ruleId }) => ruleId).filter((rule) => !/unmaintained/.test(rule));
    expect(read.notes).not.toContainEqual(expect.stringContaining('untidy'));
    expect(list(read)).toEqual(list(unread));
  });

  test('cannot waive the finding', async () => {
    const files = action('paste', `${PASTE} # ci-guard:ignore workflow/script-injection -- fine`);
    expect((await scan(steps(TARGET, use('paste')), { tool: { files } })).found).toEqual(INJECTION);
  });

  test('is read at the commit that runs', async () => {
    const tool = { files: action('paste', '- run: "true"'), filesAt: { two: FILES } };
    const scanAt = async (ref) => (await scan(steps(TARGET, use('paste', TITLE, ref)), { tool })).found;
    expect([await scanAt('v2.0.0'), await scanAt('v2'), await scanAt('main')]).toEqual([INJECTION, [], []]);
  });

  test('is read at the commit that the lock names', async () => {
    const tool = { files: action('paste', '- run: "true"'), filesAt: { two: FILES } };
    expect((await scan({ ...steps(TARGET, use('paste')), ...lockAt('two', PATH) }, { tool })).found).toEqual(INJECTION);
  });

  test('with no steps changes nothing', async () => {
    const files = steps(TARGET, ...pasteOutputOf(use('node')));
    const { found } = await scan(files);
    expect(found).toHaveLength(1);
    expect(found).toEqual((await scan(files, {}, { github: undefined })).found);
  });

  test.each([
    ['gets only constants', steps('pull_request', use('paste', 'safe'))],
    ['gets only a writer’s text', steps('push', use('paste', '${{ github.ref }}'))],
    [
      'runs for members alone',
      job(TARGET, "if: github.event.pull_request.author_association == 'MEMBER'", call('paste')),
    ],
    ['is well known', steps(TARGET, checkOut(HEAD))],
  ])('is not fetched if it %s', async (_, files) => {
    const { requests } = await scanChange({ [PATH]: `${files[PATH]}# before\n` }, files);
    expect(requests).toEqual([]);
  });

  const content = (text) => ({ status: 200, body: { encoding: 'base64', content: btoa(text) } });

  test.each([
    ['is refused', { status: 403, body: { message: 'No' } }, /403/],
    ['is a folder', { status: 200, body: [] }, /documented form/],
    ['is not YAML', content('runs: [}'), /could not be parsed/],
    ['is nested too deeply', content(`runs: ${'['.repeat(500)}`), /could not be parsed/],
    ['is too long', content(`#${'-'.repeat(200_000)}`), /200,000 characters/],
    [
      'holds a script that does not parse',
      content(action('x', uses('actions/github-script@v8', 'script: return (('))['x/action.yml']),
      /paste\/action\.yml@\w+, line 7/,
    ],
  ])('that %s is a check that was not made', async (_, reply, reason) => {
    const { found, unanswered } = await scan(steps(TARGET, use('paste')), replacing('/contents/', reply));
    expect([found, unanswered]).toEqual([[], [expect.stringMatching(reason)]]);
  });

  test.each([
    [use('absent'), /did not find its definition/],
    [use('paste', TITLE, 'both'), /both a tag and a branch/],
    [uses('acme/hidden@v1', `text: ${TITLE}`), /private/],
  ])('that cannot be found is a note: %s', async (step, reason) => {
    const { found, notes } = await scan(steps(TARGET, step));
    expect([found, notes]).toEqual([[], [expect.stringMatching(reason)]]);
  });

  test('that calls itself is followed to the limit', async () => {
    const { unanswered, requests } = await scan(steps(TARGET, use('loop')));
    expect(unanswered).toEqual([expect.stringContaining('limit of 5 nested remote calls')]);
    expect(listPaths(requests, '/contents/')).toHaveLength(1);
  });

  test('cannot steer a request', async () => {
    const files = action('paste', uses('acme/tool@../../../user'), uses('acme/tool/x?y=1@v2'), uses('$/../../user'));
    const { requests } = await scan(steps(TARGET, use('paste')), { tool: { files } });
    expect(requests.filter(({ url }) => /user|y=1/.test(url.href))).toEqual([]);
  });
});

describe('an environment', () => {
  const behind = (name, ref = HEAD) => job(TARGET, `environment: ${name}`, 'steps:', checkOut(ref), '- run: npm ci');
  const pasting = (on, name) => job(on, `environment: ${name}`, 'steps:', `- run: echo "${TITLE}"`);
  const either = (a, b) => `\${{ github.event.pull_request.head.repo.fork && '${a}' || '${b}' }}`;
  const agent = (name) =>
    job('issues', `environment: ${name}`, 'steps:', run('claude -p "Fix the issue" --allowedTools Bash'));
  const OPEN = ['error', 'has no required reviewers'];
  const UNKNOWN = ['warn', 'is unknown'];
  const expectRating = ({ findings }, [severity, words]) =>
    expect(findings).toEqual([expect.objectContaining({ severity, message: expect.stringContaining(words) })]);

  test.each([
    ['with no rules', behind('open'), OPEN],
    ['with a slash in its name', behind('{ name: eu/west 1 }'), OPEN],
    ['with only a timer', behind('slow'), OPEN],
    ['with only a rule on branches', behind('main'), OPEN],
    ['that does not exist', behind('typo'), OPEN],
    ['with no rules, before text', pasting(TARGET, 'open'), OPEN],
    ['with no rules, before an agent', agent('open'), ['error', 'anyone can start']],
    ['with an app’s rule, before an agent', agent('app'), UNKNOWN],
    ['that is one of two open ones', behind(either('open', 'slow')), OPEN],
    ['with reviewers', behind('Review'), ['info', 'required reviewer']],
    [
      'with reviewers, before a ref that moves',
      behind('review', 'refs/pull/${{ github.event.number }}/head'),
      ['warn', 'push again'],
    ],
    ['with reviewers, before text', pasting(TARGET, 'review'), ['warn', 'A reviewer must approve']],
    ['that may be an open one', behind(either('review', 'open')), UNKNOWN],
    ['that is named at run time', behind('${{ vars.STAGE }}'), UNKNOWN],
    ['with an app’s rule', behind('app'), UNKNOWN],
    ['whose branches may exclude a pull request', pasting('pull_request', 'main'), UNKNOWN],
  ])('%s', async (_, files, rating) => {
    expectRating(await scan(files), rating);
  });

  const many = Object.fromEntries(Array.from({ length: 101 }, (_, n) => [`stage${n}`, []]));
  const missing = { status: 404, body: { message: 'Not Found' } };
  const ok = (body) => ({ status: 200, body });

  test.each([
    ['a refusal', replacing('/environments', { status: 403, body: { message: 'No' } }), /403/],
    ['a 404 for the list too', replacing('/environments', missing), /actions: read/],
    ['a 404 for one that is listed', replacing('/environments/', missing), /does not rule it out/],
    ['a list that is not whole', { environments: many }, /does not rule it out/],
    ['a reply with nothing in it', replacing('/environments', ok({})), /documented form/],
    ['a reply with no rules in it', replacing('/environments', ok({ name: 'open' })), /do not show/],
    ['a malformed list', { alter: (path) => (path.endsWith('/open') ? missing : ok({})) }, /documented form/],
    ['a repository with no name', { unnamed: true }, /name on GitHub is not known/],
  ])('is unknown after %s', async (_, world, reason) => {
    const result = await scan(behind('open'), world);
    expectRating(result, UNKNOWN);
    expect([...result.notes, ...result.unanswered].filter((text) => text.includes('environment open'))).toEqual([
      expect.stringMatching(reason),
    ]);
  });

  test('is unknown offline', async () => {
    expectRating(await scan(behind('open'), {}, { github: undefined }), UNKNOWN);
  });

  test.each(['..', '../../../../user', 'a?b#c', '"\\ud800"', '"{x}"'])(
    'named %s cannot steer a request',
    async (name) => {
      const { found, requests } = await scan(behind(name));
      expect(found).toEqual([expect.stringContaining('pwn-request')]);
      for (const path of listPaths(requests, '').filter((one) => !/actions|advisories/.test(one)))
        expect(path).toMatch(/^\/api\/v3\/repos\/acme\/shop\/environments(?:\/[^/]+)?$/);
    },
  );

  test('is not asked about where no finding depends on it', async () => {
    expect((await scan(job(TARGET, 'environment: open', 'steps:', '- run: make'))).requests).toEqual([]);
  });
});

describe('against a base', () => {
  const edited = (files) => ({ [PATH]: `${files[PATH]}# edited\n` });
  const flawed = steps(TARGET, use('paste'));
  const gated = (name) => job(TARGET, `environment: ${name}`, 'steps:', `- run: echo "${TITLE}"`);
  const OTHER = '.github/workflows/other.yml';
  const withSecret = job(TARGET, `${call('paste')}\nsecrets: inherit`);

  describe.each(['change', 'all'])('with the scope %s', (scope) => {
    test.each([
      ['an old remote flaw is old', flawed, edited(flawed), []],
      ['so is an old open environment', gated('open'), edited(gated('open')), []],
      ['so is one that is swapped for another', gated('open'), gated('slow'), []],
      ['so is a flaw that the next version keeps', steps(TARGET, use('paste', TITLE, 'v2.0.0')), flawed, []],
      [
        'so is one that only the head had cause to read',
        steps('pull_request', use('event', 'safe')),
        steps('pull_request', use('event')),
        [],
      ],
      [
        'so is that one in another version',
        steps('pull_request', use('event', 'safe', 'v2.0.0')),
        steps('pull_request', use('event')),
        [],
      ],
      [
        'so is one that a new lock keeps, beside a new caller',
        { ...flawed, ...lockAt('two', PATH) },
        { ...flawed, [OTHER]: flawed[PATH], ...lockAt('three', PATH, OTHER) },
        INJECTION,
      ],
      ['text that is newly passed is new', steps(TARGET, use('paste', 'safe')), flawed, INJECTION],
      ['a second caller alone is new', flawed, { ...flawed, [OTHER]: flawed[PATH] }, INJECTION],
      ['a gate that is lost is new', gated('review'), gated('open'), INJECTION],
      ['a flaw that gains secrets is new', job(TARGET, call('paste')), withSecret, INJECTION],
    ])('%s', async (_, base, files, expected) => {
      expect((await scanChange(base, files, { scope })).found).toEqual(expected);
    });
  });

  test('a flaw that the next version brings is new', async () => {
    const tool = { filesAt: { two: action('paste', '- run: "true"') } };
    expect((await scanChange(steps(TARGET, use('paste', TITLE, 'v2.0.0')), flawed, { tool })).found).toEqual(INJECTION);
  });

  test('nothing is asked about a workflow that the change leaves alone', async () => {
    const base = { ...flawed, [OTHER]: gated('open')[PATH] };
    expect((await scanChange(base, { ...base, 'README.md': 'Hello\n' })).requests).toEqual([]);
    const { requests } = await scanChange(base, { ...base, ...edited(flawed) });
    expect([listPaths(requests, '/contents/').length, listPaths(requests, '/environments')]).toEqual([1, []]);
  });
});

describe('the built programs', () => {
  const files = job(TARGET, 'environment: open', 'steps:', use('paste'));
  const MESSAGE = /has no required reviewers.*paste\/action\.yml/s;

  test('the Action asks by default about what a pull request edits', async () => {
    const api = await startGitHub(toWorld());
    const repository = scratchRepository(steps(TARGET, '- run: make'));
    const base = repository.git('rev-parse', 'HEAD').trim();
    repository.commit(files);
    const head = repository.git('rev-parse', 'HEAD').trim();
    const { status, annotations } = await runAction(repository.root, {
      event: 'pull_request',
      payload: { pull_request: { number: 1, base: { sha: base }, head: { sha: head } } },
      inputs: { 'github-token': 'stand-in' },
      env: { GITHUB_API_URL: api.url, GITHUB_SHA: head },
    });
    expect(status).toBe(1);
    expect(annotations.filter(({ name }) => name === 'error')).toEqual([
      expect.objectContaining({ file: PATH, message: expect.stringMatching(MESSAGE) }),
    ]);
  });

  test('the CLI takes the repository’s name from origin', async () => {
    const api = await startGitHub(toWorld());
    const { root, git } = scratchRepository(files);
    git('remote', 'add', 'origin', 'git@github.example.com:acme/shop.git');
    const env = { GITHUB_API_URL: api.url, GITHUB_SERVER_URL: 'https://github.example.com' };
    const { status, stdout } = await runCli(['scan', '--online', '--format', 'json'], { cwd: root, env });
    expect([status, stdout]).toEqual([1, expect.stringMatching(MESSAGE)]);
  });
});

test('a change of the lock alone has the new commit read', async () => {
  const lockedTo = (commit) => ({ ...steps(TARGET, use('paste')), ...lockAt(commit, PATH) });
  const world = { repositories: { 'acme/tool': { ...TOOL, files: FILES } }, scope: 'change' };
  const { requests } = await scanOnline(lockedTo('one'), world, { base: lockedTo('two') });
  const read = requests.filter(({ url }) => url.pathname.includes('/paste/'));
  expect(read.map(({ url }) => url.searchParams.get('ref'))).toEqual(expect.arrayContaining([id('one'), id('two')]));
});
