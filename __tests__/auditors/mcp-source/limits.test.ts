import { describe, expect, test } from '@jest/globals';
import { commandInjection } from '../../../src/auditors/mcp-source/rules/command-injection.js';
import { findingsOf, testRule } from '../../support/rule-tester.js';
import { cs, go, py, scan, ts } from './servers.js';

const times = (count, each, between = ', ') => Array.from({ length: count }, (_, index) => each(index)).join(between);
const WORDS = times(1100, (index) => `'w${index}'`);
const RUNNER = "import { exec } from 'node:child_process';\nexport const run = (a) => ⟦exec(a)⟧;\n";

testRule(commandInjection, [
  [
    'follows an input that is added to a full list',
    ts(`const all = [${WORDS}];\nall.push(value);\n⟦exec(all.join(' '))⟧;`),
  ],
  ['follows an input at the end of joined lists', py(`⟦os.system(" ".join([${WORDS}] + [${WORDS}] + [value]))⟧`)],
  ['follows an input in a long list that becomes text', ts(`⟦exec(\`ls \${[${WORDS}, value]}\`)⟧;`)],
  [
    'follows a function that is stored late under an unknown key',
    ts(
      `const all = {};\n${times(13, () => 'all[key()] = () => 1;', '\n')}\nall[key()] = (a) => ⟦exec(a)⟧;\nall[key()](value);`,
    ),
  ],
  [
    'follows each input of a text with hundreds of them',
    ts(`⟦exec(\`${times(150, (n) => `\${Number(value.n${n})}`, ' ')} \${value.line} -l\`)⟧;`),
  ],
  ['follows an input at the end of a long loop', ts(`for (const each of [${WORDS}, \`ls \${value}\`]) ⟦exec(each)⟧;`)],
  [
    'keeps the check of a costly function whose result is reused',
    ts('if (busy()) isWord(value);\nif (isWord(value)) exec(value);\nelse ⟦exec(value)⟧;', {
      around: `function isWord(a) { ${'log(1); '.repeat(200)}return /^\\w+$/.test(a); }`,
    }),
  ],
  [
    'stays within the steps when a costly function is called hundreds of times',
    ts(`${'work(value); '.repeat(500)}⟦exec(value)⟧;`, { around: `function work(a) { ${'log(1); '.repeat(300)}}` }),
  ],
  [
    'follows a recursion that moves the input to another parameter',
    ts("turn(value, 'ls', 'ls', 'ls');", { around: 'function turn(a, b, c, d) { ⟦exec(d)⟧; turn(d, a, b, c); }' }),
  ],
  [
    'follows an input that lies behind thousands of objects, many calls deep',
    ts(`f0({ rows: [${times(2100, () => '[]')}], job: { line: value } });`, {
      around: `${times(10, (n) => `function f${n}(a) { f${n + 1}(a); }`, '\n')}\nfunction f10(a) { ⟦exec(a.job.line)⟧; }`,
    }),
  ],
  ...Object.entries({
    constructor: [
      'new Job(value);\nconst job = new Job(value);',
      'class Job { constructor(a) { COSTLY this.line = a; } }',
    ],
    function: ['const job = {};\nfill({}, value);\nfill(job, value);', 'function fill(a, b) { COSTLY a.line = b; }'],
  }).map(([kind, [body, around]]) => [
    `follows an input that a costly ${kind} stores in a second object`,
    ts(`${body}\n⟦exec(job.line)⟧;`, { around: around.replace('COSTLY', 'log(1); '.repeat(200)) }),
  ]),
  [
    'follows a costly method that a second class inherits',
    ts('new A().run(value);\nnew B().run(value);', {
      around: `class A { run(a) { ${'log(1); '.repeat(200)}this.act(a); } act() {} }
class B extends A { act(a) { ⟦exec(a)⟧; } }`,
    }),
  ],
  ...['run.min', 'run.test'].map((name) => [
    `follows an import of ${name}.js`,
    { ...ts('run(value);', { around: `import { run } from './${name}.js';` }), [`src/${name}.js`]: RUNNER },
  ]),
  [
    'reads a minified server',
    {
      'a.min.js':
        'import{McpServer as M}from"@modelcontextprotocol/server";import{exec as e}from"child_process";import{z}from"zod";new M({}).registerTool("a",{inputSchema:{v:z.string()}},({v})=>⟦e(v)⟧);',
    },
  ],
  ['ends a JavaScript comment at U+2028', ts('// later\u2028⟦exec(value)⟧;')],
  ['follows a Python operand on a continued line', py('⟦os.system("ls " + \\\n    value)⟧')],
  [
    'follows a continued line in a file with a match',
    py('match 1:\n    case 1:\n        ⟦os.system("ls " + \\\n value)⟧'),
  ],
  ['reads the else of a while', py('while busy():\n    pass\nelse:\n    ⟦os.system(value)⟧')],
  ['ends a Python comment at a lone CR', py('pass  # later\r⟦os.system(value)⟧')],
  ['ends a C# comment at U+0085', cs('// later\u0085⟦Process.Start(value)⟧;')],
]);

describe('a limit that loses code is reported', () => {
  test.each([
    ['functions in a list', ts(`const all = [];\nall.push(${times(2100, () => '() => 1')});`), 'values to follow'],
    ['a chain of comparisons', py(`${times(17, String, ' < ')} < os.system(value)`), 'chains more than 16'],
    [
      'base classes',
      py('C70().go(value)', { around: times(71, (n) => `class C${n}(${n ? `C${n - 1}` : ''}): pass`, '\n') }),
      'base classes',
    ],
    [
      'functions in a choice',
      ts(`const all = { ${times(1100, (n) => `f${n}() {}`)} };\nall[key()]();`),
      'values to follow',
    ],
    ['placeholders', py(`"${'{0}'.repeat(1100)}".format(value)`), 'values to follow'],
    ['forms of a command', ts(`spawn('ls', ${times(7, () => "on() ? ['a'] : ['b']")});`), 'forms of one command'],
    [
      'implementations of a method',
      py('Deps().base.launch(value)', {
        around: `class Base: pass\nclass Deps:\n    base: Base\n${times(61, (n) => `class C${n}(Base):\n    def launch(self, a): return a`, '\n')}`,
      }),
      'implementations of one method',
    ],
    ['a tsconfig.json', { ...ts(''), 'tsconfig.json': '['.repeat(1100) }, 'nested more than'],
  ])('%s', async (_, files, message) => {
    const { findings } = await scan(files);
    expect(findings).toContainEqual(
      expect.objectContaining({ ruleId: 'scan/skipped-file', message: expect.stringContaining(message) }),
    );
  });
});

describe('a method that seven classes define', () => {
  const around = `${times(7, (n) => `class C${n} { launch(a) {} }`, '\n')}\nlet job;`;
  test.each([
    ['is reported when it takes an input', "container.get('job').launch(value);", 1],
    ['is not when it takes none', "container.get('job').launch('ls');", 0],
    ['is not on a class that lacks it', 'class Idle { stop() {} }\nnew Idle().launch(value);', 0],
    ['is not when its object is made on first use', 'if (!job) job = new C0();\njob.launch(value);', 0],
  ])('%s', async (_, body, count) => {
    const { findings } = await scan(ts(body, { around }));
    expect(findings.map(({ message }) => message)).toEqual(Array(count).fill(expect.stringContaining('more than 6')));
  });
});

test('a new tool that reaches an old sink counts, and a removed one does not', async () => {
  const around = 'def run(a):\n    os.system(a)';
  const one = py('run(value)', { around });
  const two = py('run(value)', { around, after: '@mcp.tool()\ndef other(b: str):\n    run(b)' });
  expect(await findingsOf(commandInjection, two, { base: one })).toHaveLength(1);
  expect(await findingsOf(commandInjection, one, { base: two })).toEqual([]);
});

test('many places that one parameter reaches are one finding', async () => {
  const reaching = (count) => findingsOf(commandInjection, ts(times(count, () => 'exec(value);', '\n')));
  expect(await reaching(3)).toHaveLength(3);
  expect(await reaching(4)).toMatchObject([{ instances: 4 }]);
});

describe('limits on work and size', () => {
  const listMessages = async (files) =>
    (await scan(files)).findings.map(({ ruleId, message }) => `${ruleId} ${message}`);
  const chain = (length, body) =>
    Array.from({ length }, (_, n) => `function f${n}(a) { ${body(`f${n + 1}`)} }`).join('\n');

  test('recursion ends, and the flaw in it is found', async () => {
    const around = 'function a(x) { b(x + x); }\nfunction b(x) { a(x); exec(x); }';
    expect(await listMessages(ts('a(value);', { around }))).toEqual([expect.stringMatching('command-injection')]);
  });

  test.each([
    ['a chain of calls', ts('f0(value);', { around: chain(40, (next) => `${next}(a);`) }), 'more than 32 calls'],
    [
      'calls that multiply',
      ts('f0(() => value);', { around: chain(20, (next) => `${next}(a); `.repeat(4)) }),
      'stopped early',
    ],
    ['a chain of callbacks', ts(`${'later(() => '.repeat(40)}exec(value)${')'.repeat(40)};`), 'more than 32 calls'],
    ['deep nesting', ts(`${'['.repeat(3000)}value${']'.repeat(3000)};`), 'levels deep'],
    ['a huge file', ts('', { around: '// padding\n'.repeat(100_000) }), 'larger than'],
    ['a huge tsconfig.json', { ...ts(''), 'tsconfig.json': `{}${' '.repeat(1_100_000)}` }, 'larger than'],
    ['dense code', ts('a;'.repeat(200_001)), 'more than 400,000 tokens'],
    ['a file that mostly does not parse', ts('({[<'.repeat(500)), 'could not parse most'],
    [
      'a long text that is split many times',
      ts(`const a = '${'x '.repeat(50_000)}';${"a.split(' ');".repeat(15)}`),
      '700,000 steps',
    ],
    [
      'a long text that is read many times',
      ts(`const a = '${'x'.repeat(640_000)}';${'a;'.repeat(71)}`),
      '700,000 steps',
    ],
    [
      'a chain of partial functions',
      py('f(value)', { around: `import functools\nf = print\n${'f = functools.partial(f, a=1)\n'.repeat(600)}` }),
      'more than 500 levels',
    ],
  ])('%s is reported as cut short', async (_, files, message) => {
    expect(await listMessages(files)).toContainEqual(expect.stringMatching(`scan/skipped-file .*${message}`));
  });

  test('hundreds of joined strings are not reported, unless code stands among them', async () => {
    const joining = (first) => go('', { around: `var raw = ${first} +\n${'\t"a\\"\\x01" +\n'.repeat(400)}\t"z"` });
    const listCuts = async (files) => (await listMessages(files)).filter((message) => message.includes('levels deep'));
    expect(await listCuts(joining('""'))).toEqual([]);
    expect(await listCuts(joining('prefix()'))).toHaveLength(1);
  });

  test.each([
    ['a text that doubles', `let a = value;\n${'a = a + a;\n'.repeat(200)}exec(a);`],
    ['a list that doubles', `let a = [value];\n${'a = a.concat(a);\n'.repeat(60)}exec(a.join(' '));`],
    ['an object that holds itself', 'const a = { value };\na.self = a;\nexec(JSON.stringify(a));'],
    ['a pattern that would backtrack', 'if (/^(.*a+)+$/.test(value)) exec(value);'],
  ])('%s is followed to its end', async (_, body) => {
    expect(await listMessages(ts(body))).toEqual([expect.stringMatching('command-injection')]);
  });
});
