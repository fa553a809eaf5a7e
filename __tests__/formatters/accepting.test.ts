import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { configInMemory } from '../../src/config/user-files.js';
import { formatSummary } from '../../src/formatters/summary.js';
import { formatConsole } from '../../src/formatters/text.js';
import { runCli } from '../support/cli.js';
import { scanInMemory } from '../support/rule-tester.js';
import { CI, INJECTION, notAdvice, UNPINNED, workflow } from '../support/samples.js';
import { scratchRepository } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

const TOKEN = githubToken();
const TITLE = '${{ github.event.issue.title }}';

/** What a reader would copy from the summary. */
function readOffers(summary) {
  const [, path, line, text] = /Put this above \[.*?\]\((\S+)#L(\d+)\).*\n\n```text\n(.*)\n/.exec(summary) ?? [];
  const fenced = (language) => new RegExp(`\`\`\`${language}\n(.*)\n`).exec(summary)?.[1];
  return { comment: text && { path, line: Number(line), text }, json: fenced('json'), command: fenced('sh') };
}

async function offersFor(files, options) {
  const report = await scanInMemory(files, { excerpts: true, ...options });
  expect(notAdvice(report.findings)).toHaveLength(1);
  return { summary: formatSummary(report), text: formatConsole(report), ...readOffers(formatSummary(report)) };
}

function paste(files, { path, line, text }) {
  return {
    ...files,
    [path]: files[path]
      .split('\n')
      .toSpliced(line - 1, 0, text)
      .join('\n'),
  };
}

async function expectSilenced(files, options) {
  const { findings, ignored } = await scanInMemory(files, options);
  expect(notAdvice(findings)).toEqual([]);
  expect(ignored).toMatchObject([{ waiver: { reason: 'why this is safe' } }]);
}

describe('the comment that is offered', () => {
  test.each([
    ['a step', [INJECTION]],
    ['a warning', [UNPINNED]],
    ['a line of a script', ['run: |', '    echo one \\', `      "${TITLE}"`]],
    [
      'a script in another language',
      ['uses: actions/github-script@v7', '  with:', '    script: >-', `      log("${TITLE}")`],
    ],
  ])('silences %s, and leaves the workflow as it was', async (_name, steps) => {
    const files = { [CI]: workflow(steps) };
    const edited = paste(files, (await offersFor(files)).comment);
    await expectSilenced(edited);
    expect(parse(edited[CI])).toEqual(parse(files[CI]));
  });

  test.each([
    ['app.py', `def f():\r\n\treturn "${TOKEN}"\r\n`, '\t# '],
    ['app.go', `package a\nvar t = "${TOKEN}"\n`, '// '],
    ['config.toml', `token = "${TOKEN}"\n`, '# '],
  ])('is one of the language of %s, and the terminal gives the same', async (path, content, start) => {
    const { comment, text, summary } = await offersFor({ [path]: content });
    expect(comment.text.startsWith(start)).toBe(true);
    expect(text).toContain(`above line ${comment.line}, put  ${comment.text.trim()}`);
    expect(summary + text).not.toContain(TOKEN);
    await expectSilenced(paste({ [path]: content }, comment));
  });
});

test.each([
  ['JSON', { 'a.json': `{ "token": "${TOKEN}" }` }],
  ['a file of no known language', { 'notes.txt': TOKEN }],
  ['a member of an archive', { 'settings.py.gz': gzipSync(`a = "${TOKEN}"`) }],
  ['a long string', { 'a.py': `x = """\n${TOKEN}\n"""` }],
  ['a template string', { 'a.js': `x = \`\n${TOKEN}\n\`` }],
  ['a here-document', { 'a.sh': `cat <<'END'\n${TOKEN}\nEND` }],
  ['a continued line', { 'a.sh': `login \\\n  ${TOKEN}` }],
  ['a plain YAML scalar of several lines', { [CI]: workflow(['name: a', '  run: echo', `    "${TITLE}"`]) }],
  ['a finding with two places', { 'a.py': `a = "${TOKEN}"`, 'b.py': `b = "${TOKEN}"` }],
  ['a config that allows no comments', { 'a.py': `a = "${TOKEN}"` }, { config: { inlineIgnores: 'never' } }],
])('for %s there is only an entry, which silences it', async (_name, files, options = {}) => {
  const { comment, json } = await offersFor(files, options);
  expect(comment).toBeUndefined();
  await expectSilenced({ ...files, '.ciguardrc.json': json }, options);
});

test('the entry goes where the config is', async () => {
  const files = { 'a.json': `"${TOKEN}"`, 'package.json': '{ "ciguard": {} }' };
  const { summary, json } = await offersFor(files);
  expect(summary).toContain('Add this to <code>package.json</code>');
  await expectSilenced({ ...files, 'package.json': json });
});

test('a locked rule gets only its fingerprint, which works in the policy', async () => {
  const files = { [CI]: workflow([INJECTION]) };
  const withPolicy = (keys) => ({ policy: configInMemory(JSON.stringify({ locked: ['workflow/*'], ...keys })) });
  const { summary, text, ...offers } = await offersFor(files, withPolicy());
  expect(offers).toEqual({});
  const [, fingerprint] = /locks this rule.*?(\w{32})/.exec(summary);
  expect(text).toContain(fingerprint);
  await expectSilenced(files, withPolicy({ accept: [{ fingerprint, reason: 'why this is safe' }] }));
});

describe('in a pull request', () => {
  const files = { [CI]: workflow([INJECTION]) };

  test('a comment counts at once, and an entry only from the base, as the summary says', async () => {
    const { comment, json, summary, text } = await offersFor(files, { base: {} });
    expect(summary).toContain('merge the entry first');
    expect(text).toContain('only once it is merged');
    await expectSilenced(paste(files, comment), { base: {} });
    const config = { '.ciguardrc.json': json };
    await expectSilenced({ ...files, ...config }, { base: config });
  });

  test("a fork's error gets no comment", async () => {
    expect(await offersFor(files, { base: {}, fromFork: true })).toMatchObject({
      comment: undefined,
      json: expect.any(String),
    });
  });

  test('a password that replaced another gets no entry, since none would cover it', async () => {
    const settings = (password) => ({ 'settings.py': `URL = "postgres://shop:${password}@db.shop.io/shop"` });
    const { comment, json } = await offersFor(settings('Winter2024'), { base: settings('Summer2023') });
    expect(json).toBeUndefined();
    await expectSilenced(paste(settings('Winter2024'), comment), { base: settings('Summer2023') });
  });
});

test('the command accepts a secret that only an earlier commit of the change has, in a subfolder', async () => {
  const { root: cwd, git } = scratchRepository({ 'my api/a.py': '' });
  for (const content of [`a = "${TOKEN}"`, 'a = 1']) {
    writeFileSync(join(cwd, 'my api/a.py'), content);
    git('commit', '-qam', 'Edit');
  }
  const { stdout } = await runCli(['scan', 'my api', '--base', 'HEAD~2', '-f', 'markdown'], { cwd });
  const { comment, command } = readOffers(stdout);
  expect(comment).toBeUndefined();
  const words = Array.from(command.matchAll(/'(.*?)'|"(.*?)"|\S+/g), ([bare, a, b]) => a ?? b ?? bare);
  expect(await runCli(words.slice(1), { cwd })).toMatchObject({ status: 0 });
  expect(await runCli(['scan', 'my api', '--history'], { cwd })).toMatchObject({ status: 0 });
});
