import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { parse } from 'yaml';
import { loadAuditor } from '../../../src/engine/registry.js';
import { runCli, runProgram } from '../../support/cli.js';
import { fixed } from '../../support/fixing.js';
import { CI, HARMLESS, INJECTION, UNPINNED, workflow } from '../../support/samples.js';
import { scratchFolder, scratchRepository } from '../../support/scratch.js';
import { githubToken } from '../../support/tokens.js';

const CHECKOUT = `uses: actions/checkout@${'a'.repeat(40)} # v7.0.1`;
const TITLE = '${{ github.event.issue.title }}';

test('fixing twice equals fixing once, and no byte outside the edits changes', async () => {
  const step = fc.constantFrom(
    [`${HARMLESS} # é😀 stays`],
    ['# A comment with ${{ text }}.'],
    [INJECTION],
    [`run: echo '😀 ${TITLE}'   # trailing`],
    ['run: |+', `    echo "${TITLE}"`, '   ', '    echo done'],
    ['name: "Ünï"', '  env:', '      A: b # odd indent', `  run: "echo \\"${TITLE}\\""`],
    ['run: |', "    cat <<'EOF'", `    ${TITLE}`, '    EOF'],
    [CHECKOUT],
    [CHECKOUT, '  with: { depth: 1 }'],
  );
  const encodings = {
    'utf-8': (text) => Buffer.from(text),
    'utf-16le': (text) => Buffer.from(text, 'utf16le'),
    'utf-16be': (text) => Buffer.from(text, 'utf16le').swap16(),
  };
  const saving = fc.record({
    encoding: fc.constantFrom(...Object.keys(encodings)),
    mark: fc.constantFrom('', '\ufeff'),
    lineEnd: fc.constantFrom('\n', '\r\n'),
    endsInNewline: fc.boolean(),
    unsafe: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 5 }), saving, async (steps, form) => {
    const plain = `name: Build on an issue\n${workflow([...steps.flat(), INJECTION])}`.slice(
      0,
      form.endsInNewline ? undefined : -1,
    );
    const save = (text) => encodings[form.encoding](form.mark + text.replaceAll('\n', form.lineEnd));
    const [clean, once] = [await fixed({ [CI]: plain }, form), await fixed({ [CI]: save(plain) }, form)];
    expect(once.bytes[CI]).toEqual(save(clean.text[CI]));
    expect(await fixed(once.bytes, form)).toMatchObject({ count: 0 });

    // Taking out exactly what the fixes write must give the original back.
    const undone = clean.text[CI].replaceAll(`'"\${ISSUE_TITLE}"`, `${TITLE}'`)
      .replaceAll('${ISSUE_TITLE}', () => TITLE)
      .replace(/- env:\n +ISSUE_TITLE: .*\n +/g, '- ')
      .replace(
        /\n {8}(?:env|with):\n {10}(?:ISSUE_TITLE|persist-credentials): .*|\n +ISSUE_TITLE: .*| persist-credentials: false,/g,
        '',
      );
    expect(undone).toBe(plain);
  });
  await fc.assert(property, { seed: 9, numRuns: 80 });
});

describe('an undocumented variable', () => {
  const source = 'process.env.SHOP_URL;\nprocess.env.SHOP_URL;\nprocess.env.RETRIES ?? 3;\n';

  test.each([
    ['A=1\n', 'A=1\nSHOP_URL=\n# RETRIES=\n'],
    ['export A=1\r\n# end', 'export A=1\r\n# end\r\nexport SHOP_URL=\r\n# export RETRIES=\r\n'.slice(0, -2)],
    ['', 'SHOP_URL=\n# RETRIES=\n'],
  ])('goes into the nearest template %j, with no value', async (before, after) => {
    const { text } = await fixed({ '.env.example': 'B=\n', 'api/.env.example': before, 'api/a.js': source });
    expect([text['.env.example'], text['api/.env.example']]).toEqual(['B=\n', after]);
  });

  test('is left when the template is not valid text, which could not be written back', async () => {
    const result = await fixed({ '.env.example': Buffer.from('# caf\xe9\n', 'latin1'), 'a.js': source });
    expect(result).toMatchObject({ count: 0, reasons: expect.stringContaining('not valid text') });
  });
});

describe('under --unsafe only', () => {
  const open = (steps) => ({ [CI]: workflow(steps, 'push').replace('permissions:\n  contents: read\n', '') });
  const jobAfter = async (steps) => parse((await fixed(open(steps), { unsafe: true })).text[CI]).jobs.build;

  test('without it, nothing is changed', async () => {
    expect(await fixed(open([CHECKOUT]))).toMatchObject({ count: 0, reasons: expect.stringContaining('--unsafe') });
  });

  test.each([
    [[HARMLESS], { contents: 'read' }],
    [[CHECKOUT, 'run: git commit -am Bump && git push origin'], { contents: 'write' }],
    [
      ['run: gh pr view 1 && gh pr comment 1 -b hi && gh issue list'],
      { contents: 'read', issues: 'read', 'pull-requests': 'write' },
    ],
    [['run: gh api repos/acme/shop'], undefined],
    [[`uses: acme/mystery@${'a'.repeat(40)}`], undefined],
    [['run: ./release.sh', '  env: { TOKEN: "${{ github.token }}" }'], undefined],
  ])('the steps %j get the permissions %j', async (steps, permissions) => {
    expect((await jobAfter(steps)).permissions).toEqual(permissions);
  });

  test('a checkout forgets its token, unless its job pushes', async () => {
    expect((await jobAfter([CHECKOUT, '  with:', '    fetch-depth: 0'])).steps[0].with).toEqual({
      'fetch-depth': 0,
      'persist-credentials': false,
    });
    expect((await jobAfter([CHECKOUT, 'run: git push'])).steps[0].with).toBeUndefined();
  });
});

test('a fix that brings a new finding is dropped, and the others are kept', async () => {
  const rule = (await loadAuditor('env-drift')).rules.find(({ id }) => id === 'env/undocumented');
  const { check } = rule;
  const spoilt = ({ edits: [edit], ...fix }) => ({ ...fix, edits: [{ ...edit, text: `${edit.text}A=2\n` }] });
  const spy = jest
    .spyOn(rule, 'check')
    .mockImplementation((...args) =>
      Array.from(check(...args), (hit) =>
        hit.identity[0] === 'SECOND' ? { ...hit, fix: () => spoilt(hit.fix()) } : hit,
      ),
    );
  const source = 'process.env.A;\nprocess.env.FIRST;\nprocess.env.SECOND;\nprocess.env.THIRD;\n';
  const { text, reasons } = await fixed({ '.env.example': 'A=1\n', 'a.js': source }).finally(() => spy.mockRestore());
  expect([text['.env.example'], reasons]).toEqual(['A=1\nFIRST=\nTHIRD=\n', expect.stringContaining('dropped')]);
});

test('the only injection under pull_request_target is fixed, although advice about the trigger takes its place', async () => {
  const files = { [CI]: workflow(['run: echo "${{ github.event.pull_request.title }}"'], 'pull_request_target') };
  expect((await fixed(files)).text[CI]).toContain('echo "${PR_TITLE}"');
});

describe('the command', () => {
  test('writes the file, keeps its mode, and lists what it did and what is left', async () => {
    const cwd = scratchFolder({ [CI]: workflow([INJECTION, UNPINNED]) });
    chmodSync(join(cwd, CI), 0o600);
    const { mode } = statSync(join(cwd, CI));
    const { status, stdout } = await runCli(['fix'], { cwd });
    expect(stdout).toMatch(
      /^Made 1 fix:\n.*:8 {2}workflow\/script-injection: Read ISSUE_TITLE.*\n\nFixable with --online:\n.*unpinned-action.*\n\n2 findings: 1 fixed, 1 fixable with --online\.\n$/,
    );
    expect([status, statSync(join(cwd, CI)).mode, readdirSync(join(cwd, '.github/workflows'))]).toEqual([
      0,
      mode,
      ['ci.yml'],
    ]);
    expect(await runCli(['scan'], { cwd })).toMatchObject({ status: 0 });
  });

  test('exits 1 when an error is left, and leaves a waived finding alone', async () => {
    const cwd = scratchFolder({
      [CI]: workflow([`run: eval "${TITLE}"`, `${INJECTION} # ci-guard${':'}ignore workflow/*`]),
    });
    expect(await runCli(['fix'], { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^Nothing to fix/),
    });
  });

  test('--dry-run writes nothing, and prints a diff that git can apply', async () => {
    const files = { [CI]: workflow([HARMLESS, INJECTION]) };
    const { root, git } = scratchRepository(files);
    const { stdout } = await runCli(['fix', '--dry-run'], { cwd: root });
    expect(git('status', '--porcelain')).toBe('');
    await runProgram('git', ['apply'], { cwd: root, input: stdout });
    expect(readFileSync(join(root, CI), 'utf8')).toBe((await fixed(files)).text[CI]);
  });

  test('--dry-run shows no secret, and no value of a template', async () => {
    const files = {
      [CI]: workflow([`${INJECTION} ${githubToken()}`]),
      '.env.example': 'PIN=4821\n',
      'a.js': 'process.env.SHOP_URL;\n',
    };
    const { stdout } = await runCli(['fix', '--dry-run'], { cwd: scratchFolder(files) });
    expect(stdout).toContain('+SHOP_URL=');
    expect(stdout).not.toMatch(new RegExp(`${githubToken()}|4821`));
  });
});
