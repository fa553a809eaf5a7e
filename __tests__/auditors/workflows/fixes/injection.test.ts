import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { fixed } from '../../../support/fixing.js';
import { CI, workflow } from '../../../support/samples.js';
import { cleanEnvironment, scratchFolder } from '../../../support/scratch.js';

const TITLE = '${{ github.event.issue.title }}';
const withStep = (step, options) =>
  stringify({ on: 'issues', permissions: {}, jobs: { build: { 'runs-on': 'ubuntu-latest', steps: [step] } } }, options);
const stepIn = (text) => parse(text).jobs.build.steps[0];

/** Runs a step as the runner would: every expression is pasted in first, in the script and in `env`. */
function execute({ run, with: inputs, env = {} }, value, [program, ...flags], name) {
  const paste = (text) =>
    text.replace(/\$\{\{.*?\}\}/g, (expression) => (expression.includes('toJSON') ? JSON.stringify(value) : value));
  const cwd = scratchFolder({ [name]: paste(run ?? inputs.script) });
  const variables = Object.fromEntries(Object.entries(env).map(([key, text]) => [key, paste(text)]));
  const { stdout, status } = spawnSync(program, [...flags, name], {
    cwd,
    env: cleanEnvironment(variables),
    encoding: 'utf8',
  });
  return { stdout, status, wasExploited: existsSync(join(cwd, 'owned')) };
}

async function expectSameAndSafe(step, runner, name, { ordinary = ['Crash on start', 'v2.1'], hostile, style }) {
  const { text, count, reasons } = await fixed({ [CI]: withStep(step, style) });
  expect({ count, reasons }).toEqual({ count: 1, reasons: '' });
  const after = stepIn(text[CI]);
  for (const value of ordinary) {
    const before = execute(step, value, runner, name);
    expect(before).toMatchObject({ status: 0, stdout: expect.stringMatching(/\S/) });
    expect(execute(after, value, runner, name)).toEqual(before);
  }
  expect(hostile.some((value) => execute(step, value, runner, name).wasExploited)).toBe(true);
  for (const value of hostile) expect(execute(after, value, runner, name).wasExploited).toBe(false);
}

(process.platform === 'win32' ? describe.skip : describe)('in real bash', () => {
  const hostile = [
    '$(touch owned)',
    '`touch owned`',
    '"; touch owned; "',
    "'; touch owned; '",
    'a\nEOF\ntouch owned\n',
    'a[$(touch owned)]',
  ];
  const show = "printf '[%s]'";

  test.each([
    [`--title ${TITLE}`, '[--title][a --admin *]'],
    [`--title=${TITLE}`, '[--title=a --admin *]'],
  ])('the bare argument in %s becomes one word', async (words, expected) => {
    const { text } = await fixed({ [CI]: withStep({ run: `${show} ${words}` }) });
    expect(execute(stepIn(text[CI]), 'a --admin *', ['bash'], 'step.sh').stdout).toBe(expected);
  });

  test.each([
    ['double quotes', `${show} "a ${TITLE}b"`],
    ['single quotes, whole', `${show} '${TITLE}'`],
    ['single quotes, in part', `${show} '$HOME ${TITLE} \\n'`],
    ['single quotes, twice over', `${show} '${TITLE}${TITLE}' '${TITLE}''${TITLE}'`],
    ['JSON in single quotes', `${show} '\${{ toJSON(github.event.issue.title) }}'`],
    ['ANSI-C quotes', `${show} $'a\\t${TITLE}\\tb'`],
    ['an argument of echo', `echo ${TITLE}`],
    ['an assignment', `name="${TITLE}"\n${show} "$name"`],
    ['a default', `${show} "\${UNSET:-${TITLE}}"`],
    ['a substitution in double quotes', `${show} "$(echo '${TITLE}' | tr a-z A-Z)"`],
    ['a heredoc', `cat <<EOF\n'${TITLE}' "${TITLE}"\nEOF\n`],
    ['a here-string', `cat <<<"${TITLE}"`],
    ['a test', `if [[ "${TITLE}" == Crash* ]]; then echo yes; else echo no; fi`],
    ['a case', `case "${TITLE}" in v*) echo version ;; *) echo other ;; esac`],
    ['text after wide characters', `echo "é😀" # 日本語\n${show} "😀${TITLE}"\n`],
  ])('%s', async (_context, run) => {
    await expectSameAndSafe({ run }, ['bash', '-e'], 'step.sh', { hostile });
  });

  test('a bare branch name stays one argument, or none when it is empty', async () => {
    const step = { run: `${show} \${{ github.head_ref }} end` };
    const { text } = await fixed({ [CI]: withStep(step).replace('issues', 'pull_request') });
    for (const value of ['fix/crash', '']) {
      expect(execute(stepIn(text[CI]), value, ['bash'], 'a.sh')).toEqual(execute(step, value, ['bash'], 'a.sh'));
    }
    expect(execute(stepIn(text[CI]), '*', ['bash'], 'a.sh').stdout).toBe('[*][end]');
  });

  test.each(['QUOTE_DOUBLE', 'QUOTE_SINGLE', 'BLOCK_FOLDED', 'BLOCK_LITERAL'])(
    'a script that YAML holds as %s',
    async (defaultStringType) => {
      const style = { defaultStringType, defaultKeyType: 'PLAIN', lineWidth: 0 };
      await expectSameAndSafe({ run: `${show} 'a ${TITLE} b' "c\\\\ ${TITLE}"` }, ['bash', '-e'], 'step.sh', {
        hostile,
        style,
      });
    },
  );

  test('a workflow in flow style', async () => {
    await expectSameAndSafe({ run: `${show} "${TITLE}"` }, ['bash', '-e'], 'step.sh', {
      hostile,
      style: { collectionStyle: 'flow' },
    });
  });
});

describe('in github-script, run by Node', () => {
  const touch = "require('fs').writeFileSync('owned', '')";
  const hostile = [`' + ${touch} + '`, `" + ${touch} + "`, `\${${touch}}`];

  test.each([
    ['a whole string', `console.log('${TITLE}'.length)`],
    ['part of a string', `console.log("a ${TITLE} b ${TITLE}".toUpperCase())`],
    ['a string that touches a keyword', `console.log((() => { return"${TITLE}" })())`],
    ['a template', `console.log(\`\${1 + 1} ${TITLE}\`)`],
  ])('%s', async (_context, script) => {
    const step = { uses: `actions/github-script@${'a'.repeat(40)}`, with: { script } };
    await expectSameAndSafe(step, [process.execPath], 'step.cjs', { hostile });
  });
});

(spawnSync('pwsh', ['-Version']).status === 0 ? describe : describe.skip)('in real PowerShell', () => {
  const hostile = ['$(New-Item owned)', "'; New-Item owned; '"];

  test.each([
    ['double quotes', `Write-Output "a ${TITLE}: b"`],
    ['single quotes', `Write-Output 'a ${TITLE} b'`],
    ['a here-string', `Write-Output @"\n${TITLE}\n"@\n`],
  ])('%s', async (_context, run) => {
    await expectSameAndSafe({ shell: 'pwsh', run }, ['pwsh', '-NoProfile', '-File'], 'step.ps1', {
      hostile,
      ordinary: ['Crash on start'],
    });
  });
});

describe('declines, with the reason, and leaves the file alone', () => {
  test.each([
    ['a list', { run: `for word in ${TITLE}; do echo "$word"; done` }, /several words/],
    ['a bare value that was put together elsewhere', { env: { T: TITLE }, run: 'make ${{ env.T }}' }, /several words/],
    ['a quoted heredoc', { run: `cat <<'EOF'\n${TITLE}\nEOF\n` }, /quoted heredoc/],
    ['a comment', { run: `# ${TITLE}\nmake\n` }, /comment/],
    ['arithmetic', { run: `echo $((${TITLE} + 1))` }, /arithmetic/],
    ['a numeric test', { run: `[[ "${TITLE}" -eq 1 ]]` }, /as code/],
    ['the command itself', { run: `${TITLE} --help` }, /as code/],
    ['eval', { run: `eval "echo ${TITLE}"` }, /as code/],
    ['a variable that is evaluated later', { run: `X="${TITLE}"\neval "echo $X"\n` }, /as code/],
    ['a variable that is used as a number', { run: `n="${TITLE}"; [[ $n -gt 1 ]]` }, /as code/],
    ['a script that is written and then run', { run: `cat >a.sh <<EOF\necho "${TITLE}"\nEOF\nbash a.sh\n` }, /as code/],
    ['a pipe into a shell', { run: `echo "echo ${TITLE}" | bash` }, /as code/],
    ['a substitution that is sourced', { run: `source <(echo "echo ${TITLE}")` }, /as code/],
    ['a substitution inside code', { run: `bash -c "echo $(echo "${TITLE}")"` }, /as code/],
    ['code attached to its flag', { run: `python3 -c"print('${TITLE}')"` }, /as code/],
    ['code after a cluster of flags', { run: `bash -euxvc -- "echo ${TITLE}"` }, /as code/],
    [
      'a shell started from JavaScript',
      {
        uses: `actions/github-script@${'a'.repeat(40)}`,
        with: { script: `require('child_process').execSync("echo ${TITLE}")` },
      },
      /as code/,
    ],
    ['inline Python from PowerShell', { shell: 'pwsh', run: `python -c "print('${TITLE}')"` }, /as code/],
    [
      'a value that the script expands further',
      { env: { OUT: `$HOME/${TITLE}` }, run: 'mkdir "${{ env.OUT }}"' },
      /--unsafe/,
    ],
    [
      'a value that is JSON',
      { env: { T: '${{ toJSON(github.event.issue.title) }}' }, run: 'X=${{ env.T }}' },
      /--unsafe/,
    ],
    ['inline Python', { run: `python3 -c 'print("${TITLE}")'` }, /as code/],
    ['a shell in a container', { run: `docker run tool sh -c "echo ${TITLE}"` }, /as code/],
    ["sed's program", { run: `sed -i "s/a/${TITLE}/" notes` }, /as code/],
    ['JSON whose quotes the shell removes', { run: 'echo ${{ toJSON(github.event.issue.title) }}' }, /JSON/],
    [
      'an expression that writes quotes',
      { run: `tool \${{ format('--name "{0}"', github.event.issue.title) }}` },
      /syntax/,
    ],
    ['another language', { shell: 'python', run: `print("${TITLE}")` }, /shell/],
    ['an env that is an expression', { env: '${{ fromJSON(vars.ALL) }}', run: `echo "${TITLE}"` }, /`env`/],
    ['a PowerShell string with a dollar', { shell: 'pwsh', run: `echo '$5 ${TITLE}'` }, /double quotes/],
    ['a bare PowerShell argument', { shell: 'pwsh', run: `echo ${TITLE}` }, /--unsafe/],
    [
      'JavaScript code',
      { uses: `actions/github-script@${'a'.repeat(40)}`, with: { script: `run(${TITLE})` } },
      /as code/,
    ],
  ])('%s', async (_case, step, reason) => {
    expect(await fixed({ [CI]: withStep(step) })).toMatchObject({ count: 0, reasons: expect.stringMatching(reason) });
  });

  test('the script of another action', async () => {
    const step = { uses: `azure/cli@${'a'.repeat(40)}`, with: { inlineScript: `echo "${TITLE}"` } };
    const { count, reasons } = await fixed({ [CI]: withStep(step) });
    expect([count, reasons]).toEqual([0, expect.stringContaining('How this action passes variables')]);
  });

  test('a job that may run on Windows with no shell named', async () => {
    const job = 'runs-on: ${{ matrix.os }}\n    strategy: { matrix: { os: [ubuntu-latest, windows-latest] } }';
    const text = workflow([`run: echo "${TITLE}"`]).replace('runs-on: ubuntu-latest', job);
    expect(await fixed({ [CI]: text })).toMatchObject({ count: 0, reasons: expect.stringContaining('shell') });
    expect(await fixed({ [CI]: text.replace('windows', 'macos') })).toMatchObject({ count: 1 });
  });

  test('a script whose anchor has a comment after it', async () => {
    expect(await fixed({ [CI]: workflow(['run: &log # shared', `    echo "${TITLE}"`, 'run: *log']) })).toMatchObject({
      count: 0,
    });
  });

  test('a script that two steps share', async () => {
    expect(await fixed({ [CI]: workflow([`run: &log echo "${TITLE}"`, 'run: *log']) })).toMatchObject({
      count: 0,
      reasons: expect.stringContaining('anchor'),
    });
  });
});

test.each([
  { env: { TITLE }, run: 'gh pr create --title="${{ env.TITLE }}" --body "Thanks for ${{ env.TITLE }}"' },
  { run: `docker run -e "T=${TITLE}" ubuntu bash run.sh` },
  { run: `python3 report.py -p "${TITLE}" <<<"${TITLE}"` },
  { run: `jq --arg t "${TITLE}" . "${TITLE}.json"` },
  { shell: 'pwsh', run: `$cmd = "bash: ${TITLE}"` },
  { uses: `actions/github-script@${'a'.repeat(40)}`, with: { script: `return ok ? "PR: " + "${TITLE}" : "none"` } },
])('text that only looks like code is fixed: %j', async (step) => {
  expect(await fixed({ [CI]: withStep(step) })).toMatchObject({ count: 1, reasons: '' });
});

describe('the text of a fix', () => {
  test('turns a single-quoted PowerShell string into a double-quoted one', async () => {
    const { text } = await fixed({ [CI]: withStep({ shell: 'pwsh', run: `Write-Output 'a ${TITLE} b'` }) });
    expect(stepIn(text[CI])).toMatchObject({
      run: 'Write-Output "a ${env:ISSUE_TITLE} b"',
      env: { ISSUE_TITLE: TITLE },
    });
  });

  const stepsAfter = async (steps, options) =>
    (await fixed({ [CI]: workflow(steps, options?.on) }, options)).text[CI].split('steps:\n')[1].replace(/^ {6}/gm, '');

  test('keeps comments, and gives a step one env for all its expressions', async () => {
    const steps = [
      '# Greets.',
      'name: Greet # politely',
      '  run: |',
      `    echo "${TITLE}" # title`,
      '    echo "${{ github.event.issue.body }}"',
    ];
    expect(await stepsAfter(steps)).toBe(
      `# Greets.\n- name: Greet # politely\n  env:\n    ISSUE_TITLE: ${TITLE}\n    ISSUE_BODY: \${{ github.event.issue.body }}\n` +
        '  run: |\n    echo "${ISSUE_TITLE}" # title\n    echo "${ISSUE_BODY}"\n',
    );
  });

  test('reads a variable that already holds the value', async () => {
    const steps = [`run: echo "\${{ env.SUBJECT }} ${TITLE}"`, '  env:', `    SUBJECT: ${TITLE}`];
    expect(await stepsAfter(steps)).toBe(`- run: echo "\${SUBJECT} \${SUBJECT}"\n  env:\n    SUBJECT: ${TITLE}\n`);
  });

  test('reads a variable of the job directly, unless the script would stop when it is not set', async () => {
    const after = async (run) => (await fixed({ [CI]: `env: { SUBJECT: "${TITLE}" }\n${workflow([run])}` })).text[CI];
    expect(await after('run: echo "${{ env.SUBJECT }}"')).toMatch(/echo "\$\{SUBJECT\}"\n$/);
    expect(await after('run: set -eu; echo "${{ env.SUBJECT }}"')).toContain('ENV_SUBJECT: ${{ env.SUBJECT }}');
  });

  test('takes a name that nothing else uses', async () => {
    const steps = [`run: ISSUE_TITLE=mine; echo "$ISSUE_TITLE ${TITLE}"`, '  env: { A: b }'];
    expect(await stepsAfter(steps)).toContain(
      `"$ISSUE_TITLE \${ISSUE_TITLE_2}"\n  env: { ISSUE_TITLE_2: "${TITLE}", A: b }`,
    );
  });

  test("leaves a maintainer's text, which may be meant as code, to --unsafe", async () => {
    const [steps, on] = [
      ['run: tool "${{ inputs.path }}"'],
      '{ workflow_dispatch: { inputs: { path: { type: string } } } }',
    ];
    expect(await stepsAfter(steps, { on })).toContain('"${{ inputs.path }}"');
    expect(await stepsAfter(steps, { on, unsafe: true })).toContain('tool "${INPUTS_PATH}"');
  });
});
