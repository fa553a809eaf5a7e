// A file that is nested too deeply is reported once it is parsed, and a run that takes too many steps is reported too.
// So the findings show how much work was done.

import { describe, expect, test } from '@jest/globals';
import { py, scan, ts, TS_HEADER } from './servers.js';

const times = (count, each, between = '\n') => Array.from({ length: count }, (_, index) => each(index)).join(between);
const listFindings = async (files) => (await scan(files)).findings.map(({ ruleId, file }) => `${ruleId} ${file}`);

const TRIPWIRE = `\nx = ${'['.repeat(300)}${']'.repeat(300)}\n`;
const INJECTION = 'mcp-source/command-injection';

describe('a file is parsed only when it is needed', () => {
  const RUNNER = "import { exec } from 'node:child_process';\nexport const run = (a) => exec(a);";
  const barrel = (other) => ({
    ...ts('run(value);', { around: "import { run } from './lib/index.js';" }),
    'src/lib/index.ts': "export * from './other.js';\nexport * from './inner.js';",
    'src/lib/other.ts': other + TRIPWIRE,
    'src/lib/inner.ts': "export * from './run.js';",
    'src/lib/run.ts': RUNNER,
  });
  const lost = (other) => ({
    ...ts("container.get('jobs').launch(value);"),
    'src/jobs.ts': "import { exec } from 'node:child_process';\nexport class Jobs { async launch(a) { exec(a); } }",
    'src/other.ts': other + TRIPWIRE,
  });
  const beside = (other) => ({ ...ts(''), 'src/other.ts': `${other}\n// A tool's description.${TRIPWIRE}` });

  test.each([
    ['behind `export *`', barrel, 'export const rerun = 1;', '// run', [`${INJECTION} src/lib/run.ts`]],
    ['for a method', lost, 'class A { b() { c.launch(); } }', 'class A { launch() {} }', [`${INJECTION} src/jobs.ts`]],
    ['at start-up', beside, "import { it } from 'vitest';", "import { it } from 'words';", []],
  ])('%s', async (_, files, unneeded, needed, findings) => {
    expect(await listFindings(files(unneeded))).toEqual(findings);
    expect(await listFindings(files(needed))).toContainEqual(expect.stringMatching(/^scan\/skipped-file .*other/));
  });

  test('behind `import *`', async () => {
    const files = {
      ...py('run(value)', { around: 'from other import *\nfrom inner import *' }),
      'other.py': TRIPWIRE,
      'inner.py': 'from shell import *',
      'shell.py': 'import os\ndef run(a):\n    os.system(a)',
    };
    expect(await listFindings(files)).toEqual([`${INJECTION} shell.py`]);
  });
});

/** It costs some 80,000 steps each time, in reads of a long text. */
const BURN = `const long = '${'x'.repeat(640_000)}';\nconst burn = (f) => { ${'long; '.repeat(8)}};`;

const MORE_FILES = Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`src/t${n}.ts`, '// inputSchema']));

describe('the analysis ends within its steps', () => {
  test('when optional filters multiply the lists that a variable may hold', async () => {
    const filters = times(8, (n) => `if (on(${n})) jobs = jobs.filter((job) => job.kind${n} || keep(job));`);
    const body = `let jobs = [{ line: value }];\n${filters}\njobs.forEach((job) => { burn(() => 1); exec(job.line); });`;
    expect(await listFindings(ts(body, { around: BURN }))).toEqual([`${INJECTION} src/index.ts`]);
  });

  test('when a dispatcher calls its tools in two rounds, and they write to one cache', async () => {
    const tool = (n) =>
      `t${n}: { check() { log(); }, run(a) { burn(() => 1); last = { a }; ${n ? '' : 'exec(a.line);'} } },`;
    const server = `${TS_HEADER}${BURN}
let last;
const tools = { ${times(10, tool)} };
server.setRequestHandler('tools/call', ({ params }) => {
  const tool = tools[params.name];
  tool.check();
  return tool.run(params.arguments);
});`;
    expect(
      (await listFindings({ 'index.ts': server, ...MORE_FILES })).filter((each) => /skipped|injection/.test(each)),
    ).toEqual([`${INJECTION} index.ts`]);
  });

  test("lists of words stay apart, so that one list's `--` does not guard another", async () => {
    const lists = times(5, (n) => `if (on(${n})) words = ['log${n}', '--', value];`);
    const body = `let words;\n${lists}\nif (on()) words = ['log', value];\nspawn('git', words.filter((word) => word));`;
    expect(await listFindings(ts(body))).toEqual(['mcp-source/argument-injection src/index.ts']);
  });
});

describe('the steps that are counted', () => {
  const listLimits = async (files) =>
    (await scan(files)).findings.filter(({ ruleId }) => ruleId === 'scan/skipped-file').map(({ message }) => message);

  test('grow with the files of a language', async () => {
    const tools = times(12, (n) => `server.registerTool('t${n}', {}, () => burn(() => 1));`);
    const server = ts('', { around: `${BURN}\n${tools}` });
    expect(await listLimits(server)).toEqual([expect.stringContaining('for each file')]);
    expect(await listLimits({ ...server, ...MORE_FILES })).toEqual([]);
  });

  test('include the search of a large value', async () => {
    const around = `const row = [${times(1000, String, ',')}];`;
    const body = `const rows = [${times(100, () => '[...row]', ',')}];\n${'console.error(rows);\n'.repeat(40)}`;
    expect(await listLimits(ts(body, { around }))).toEqual([expect.stringContaining('700,000 steps')]);
  });
});

describe("a costly function's summary is not used for a call that differs", () => {
  const costly = 'log(1); '.repeat(700);
  const fields = times(100, (n) => `f${n}: ${n}`, ', ');
  const repeat = (quiet, last) => `${quiet};\n${quiet};\n${last};`;

  test.each([
    ['in a word', repeat("work('show', value)", "work('run', value)"), "if (a === 'run') exec(b);"],
    ['in a flag', repeat('work(false, value)', 'work(true, value)'), 'if (a) exec(b);'],
    ['in the place of the input', repeat('work(value, 1)', 'work(1, value)'), 'exec(b);'],
    ['in a late field', repeat(`work({ ${fields}, line: 'ls' })`, `work({ ${fields}, line: value })`), 'exec(a.line);'],
  ])('%s', async (_, body, sink) => {
    const around = `function work(a, b) { ${costly}${sink} }`;
    expect(await listFindings(ts(body, { around }))).toEqual([`${INJECTION} src/index.ts`]);
  });

  test('in being nearer to the handler', async () => {
    const chain = times(6, (n) => `function f${n}() { ${n < 5 ? `f${n + 1}` : 'work'}(); }`);
    const around = `${chain}\nfunction work() { ${costly}save(); }\nfunction save() { fs.writeFileSync('out.txt', ''); }`;
    const settings = 'annotations: { readOnlyHint: true }';
    expect(await listFindings(ts('f0();\nwork();', { around, settings }))).toEqual([
      'mcp-source/annotation-mismatch src/index.ts',
    ]);
  });
});

test.each([
  ['in a race with a timeout', 'exec(await Promise.race([(async () => value)(), timeout()]));', ''],
  ['after hundreds of unknown values', `exec(\`ls \${[${times(300, (n) => `u${n}()`, ', ')}, value]}\`);`, ''],
  [
    'in a late field of an object, many calls deep',
    'const job = new Job();\njob.line = value;\njob.f0();',
    `class Job { constructor() { ${times(100, (n) => `this.p${n} = ${n};`)} }
${times(12, (n) => `f${n}() { this.f${n + 1}(); }`)} f12() { exec(this.line); } }`,
  ],
])('an input is found %s', async (_, body, around) => {
  expect(await listFindings(ts(body, { around }))).toEqual([`${INJECTION} src/index.ts`]);
});
