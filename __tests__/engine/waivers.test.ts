import { describe, expect, test } from '@jest/globals';
import { scanFolder } from '../../src/engine/index.js';
import { brief } from '../support/cli.js';
import { scanInMemory } from '../support/rule-tester.js';
import { CI, HARMLESS, INJECTION, UNPINNED, workflow } from '../support/samples.js';
import { scratchRepository } from '../support/scratch.js';
import { genericSecret, githubToken } from '../support/tokens.js';

const OURS = `ci-guard${':'}ignore`;
const ZIZMOR = `zizmor${':'} ignore`;
const leak = (seed = 0) => `token = "${githubToken(seed)}"`;
const TITLE = '${{ github.event.issue.title }}';
const linesLeft = async (files, options) => (await scanInMemory(files, options)).findings.map(({ line }) => line);

describe('a comment in a workflow', () => {
  const script = ['name: Log', '  run: |', `    echo "${TITLE}"`, `    echo "${TITLE}" again`];

  test.each([
    ['covers its own line only', [`${INJECTION} # ${OURS} workflow/script-injection -- staff`, INJECTION], [9]],
    [
      'covers the next step whole when it stands alone',
      [`# ${OURS} workflow/*`, '# More words.', ...script, INJECTION],
      [14],
    ],
    [
      'covers a script from its key',
      [`run: | # ${OURS} workflow/script-injection`, ...script.slice(2), INJECTION],
      [11],
    ],
    [
      'covers one line from inside a script',
      [...script.slice(0, 2), `    # ${OURS} workflow/*`, ...script.slice(2)],
      [12],
    ],
    [
      'names several rules',
      [
        `# ${OURS} workflow/unpinned-action, workflow/script-injection -- both`,
        'uses: actions/github-script@v8',
        `  with: { script: "${TITLE}" }`,
      ],
      [],
    ],
    [
      "of zizmor's covers its step, for the audits that it names",
      [`name: Log # ${ZIZMOR}[artipacked,template-injection]`, ...script.slice(1), UNPINNED],
      [12],
    ],
    ["of zizmor's for another audit covers nothing", [`${INJECTION} # ${ZIZMOR}[unpinned-uses]`], [8]],
    ['is none inside a string', [`run: echo "${TITLE} ${OURS} workflow/*"`], [8]],
  ])('%s', async (_behaviour, steps, lines) => {
    expect(await linesLeft({ [CI]: workflow(steps) })).toEqual(lines);
  });
});

describe('a comment in code', () => {
  test.each([
    [`${leak()} // ${OURS} secret/github -- revoked in May`, 'revoked in May'],
    [`/* ${OURS} secret/* -- revoked */\n\n${leak()}`, 'revoked'],
    [`<!-- ${OURS} secret/github -- a sample -->\n${leak()}`, 'a sample'],
    ...['gitleaks:', 'betterleaks:'].map((tool) => [`${leak()} # ${tool}allow`, undefined]),
    [`${leak()} # trufflehog${':'}ignore`, undefined],
    [`${leak()} # pragma${':'} allowlist secret`, undefined],
  ])('waives, and its reason is kept (%#)', async (text, reason) => {
    const { findings, ignored } = await scanInMemory({ 'a.txt': text });
    expect(findings).toEqual([]);
    expect(ignored.map(({ waiver }) => waiver)).toEqual([{ by: 'comment', reason }]);
  });

  test('waives nothing under inlineIgnores: never', async () => {
    expect(await linesLeft({ 'a.py': `${leak()} # ${OURS} secret/*` }, { config: { inlineIgnores: 'never' } })).toEqual(
      [1],
    );
  });

  test('cannot repeat in its reason the value that it waives', async () => {
    const report = await scanInMemory({
      'a.py': `password = "${genericSecret()}" # ${OURS} secret/* -- ${genericSecret()} is rotated`,
    });
    expect(report.ignored[0].waiver.reason).toMatch(/^\*+ is rotated$/);
  });

  test('cannot carry a secret out in its reason', async () => {
    const report = await scanInMemory({ 'a.py': `${leak()} # ${OURS} secret/* -- replaced by ${githubToken(1)}` });
    expect(JSON.stringify(report)).not.toContain(githubToken(1));
  });
});

describe('scan/unused-ignore', () => {
  const messagesFor = async (comment, options) =>
    (await scanInMemory({ [CI]: workflow([`${HARMLESS} # ${OURS}${comment}`]) }, options)).findings.map(
      ({ message }) => message,
    );

  test.each([
    [' workflow/script-injection -- gone', 'no workflow/script-injection finding'],
    [' workflow/script-injction', 'Did you mean "workflow/script-injection"?'],
    [' -- no rule', 'names no rule'],
  ])('reports%s', async (comment, message) => {
    expect(await messagesFor(comment)).toEqual([expect.stringContaining(message)]);
  });

  test('is quiet about a rule that did not run, and about Markdown', async () => {
    expect(await messagesFor(' secret/github', { auditors: ['workflows'] })).toEqual([]);
    expect(await linesLeft({ 'a.md': `# ${OURS} secret/github\n` })).toEqual([]);
  });

  test("is quiet about a marker in a string, and about a build's copy of a comment", async () => {
    const comment = `// ${OURS} secret/github`;
    const files = {
      'a.js': `f('${comment}');\nf(\`a ${comment}\`);\nf('a'); ${comment} -- 'b'\n/* It's */ ${comment} -- it's old\n`,
      'src/b.ts': `${comment}\n`,
      'dist/b.js': `${comment}\n`,
    };
    const places = brief((await scanInMemory(files)).findings);
    expect(places).toEqual(['a.js:3', 'a.js:4', 'src/b.ts:1'].map((place) => `scan/unused-ignore ${place}`));
  });

  test('reports an accept entry that matches nothing', async () => {
    const files = { '.ciguardrc.json': '{ "accept": [\n{ "fingerprint": "0123abcd", "reason": "old" }] }' };
    expect(brief((await scanInMemory(files)).findings)).toEqual(['scan/unused-ignore .ciguardrc.json:2']);
  });
});

describe('waiver files', () => {
  test('accept takes the fingerprint that a report shows, for a whole group too', async () => {
    const files = { '.env.example': '', 'a.js': 'process.env.SHOP_URL;\n', 'b.js': 'process.env.SHOP_URL;\n' };
    const [{ fingerprint, instances }] = (await scanInMemory(files)).findings;
    const { findings, ignored } = await scanInMemory(files, {
      config: { accept: [{ fingerprint, reason: 'set by the host' }] },
    });
    expect({ instances, findings }).toEqual({ instances: 2, findings: [] });
    expect(ignored).toMatchObject([{ waiver: { by: 'accept', reason: 'set by the host' } }]);
  });

  test.each(['.gitleaksignore', '.betterleaksignore'])(
    '%s matches on path and line, with either slash',
    async (name) => {
      const entries = `# src/a.py:rule:3\r\n${'c'.repeat(40)}:src/a.py:any-rule:1\r\nsrc\\a.py:other:2\r\n`;
      expect(await linesLeft({ [name]: entries, 'src/a.py': [1, 2, 3].map(leak).join('\n') })).toEqual([3]);
    },
  );

  test('.sanity-patterns.json waives lines and paths, and a blank entry waives nothing', async () => {
    const patterns = JSON.stringify({ allow: ['SAMPLE', ''], allowFiles: ['docs/', ''] });
    expect(
      await linesLeft({
        '.sanity-patterns.json': patterns,
        'a.py': `${leak(1)} # SAMPLE\n${leak(2)}`,
        'docs/a.py': leak(3),
      }),
    ).toEqual([2]);
  });
});

describe('against a base', () => {
  const comment = `# ${OURS} workflow/unpinned-action -- ours`;

  test('an unused comment is old in a file that the change leaves alone', async () => {
    const { root, commit } = scratchRepository({ [CI]: workflow([`${HARMLESS} ${comment}`]) });
    commit({ 'a.txt': 'new' });
    const { findings, existing } = await scanFolder({ root, base: 'HEAD~1' });
    expect([brief(findings), brief(existing)]).toEqual([[], [`scan/unused-ignore ${CI}:8`]]);
  });

  test('a copy of a comment is new, and not the one that it repeats', async () => {
    const old = `${UNPINNED} ${comment}`;
    const files = { [CI]: workflow([`uses: acme/new@v1 ${comment}`, old]) };
    const { findings } = await scanInMemory(files, { base: { [CI]: workflow([old]) } });
    expect(brief(findings)).toEqual([`scan/new-ignore ${CI}:8`]);
  });

  test('one more of very many identical findings is new', async () => {
    const copies = (count) => ({ 'a.py': `${leak()}\n`.repeat(count) });
    const { findings, existing } = await scanInMemory(copies(102), { base: copies(101) });
    expect([brief(findings), existing[0].instances]).toEqual([['secret/github a.py:102'], 101]);
  });
});
