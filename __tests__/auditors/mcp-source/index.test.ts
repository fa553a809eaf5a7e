import { describe, expect, test } from '@jest/globals';
import { auditor } from '../../../src/auditors/mcp-source/index.js';
import { DEFAULT_CONFIG } from '../../../src/core/config.js';
import { SourceFile } from '../../../src/core/source-file.js';
import { testExamples } from '../../support/rule-tester.js';
import { go, py, scan, ts } from './servers.js';

testExamples(auditor.rules);

test.each([
  ['a client', 'a.ts', "import { Client } from '@modelcontextprotocol/sdk/client/index.js';"],
  ['a mention', 'a.ts', "const sdk = '@modelcontextprotocol/server';"],
  ['a Python client', 'a.py', 'from mcp import ClientSession'],
])('%s does not start the analysis', (_, path, text) => {
  expect(auditor.read(new SourceFile(path, text), DEFAULT_CONFIG)).toBeUndefined();
});

test('counts the tools that it examined', async () => {
  const { tables } = await scan({ ...go(''), ...py('pass') });
  expect(tables[0].rows).toEqual([
    ['.', 'Go', '1', '1'],
    ['.', 'Python', '1', '1'],
  ]);
});

test('counts a function once when it is wrapped and then added', async () => {
  const around =
    'from fastmcp.tools import Tool\ndef run_async(text): pass\nmcp.add_tool(Tool.from_function(run_async, name="run"))';
  const { tables } = await scan(py('pass', { around }));
  expect(tables[0].rows).toEqual([['.', 'Python', '2', '2']]);
});

describe('bounds', () => {
  const messagesOf = async (files) => (await scan(files)).findings.map(({ ruleId, message }) => `${ruleId} ${message}`);
  const chain = (length, body) =>
    Array.from({ length }, (_, n) => `function f${n}(a) { ${body(`f${n + 1}`)} }`).join('\n');

  test('recursion ends, and the flaw in it is found', async () => {
    const around = 'function a(x) { b(x + x); }\nfunction b(x) { a(x); exec(x); }';
    expect(await messagesOf(ts('a(value);', { around }))).toEqual([expect.stringMatching('command-injection')]);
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
      ts(`const a = '${'x '.repeat(50_000)}';${"a.split(' ');".repeat(9)}`),
      '400,000 steps',
    ],
    [
      'a long text that is read many times',
      ts(`const a = '${'x'.repeat(640_000)}';${'a;'.repeat(41)}`),
      '400,000 steps',
    ],
    [
      'a chain of partial functions',
      py('f(value)', { around: `import functools\nf = print\n${'f = functools.partial(f, a=1)\n'.repeat(600)}` }),
      'more than 500 levels',
    ],
  ])('%s is reported as cut short', async (_, files, message) => {
    expect(await messagesOf(files)).toContainEqual(expect.stringMatching(`scan/skipped-file .*${message}`));
  });

  test('hundreds of joined strings are no gap, unless code stands among them', async () => {
    const joining = (first) => go('', { around: `var raw = ${first} +\n${'\t"a\\"\\x01" +\n'.repeat(400)}\t"z"` });
    const gapsIn = async (files) => (await messagesOf(files)).filter((message) => message.includes('levels deep'));
    expect(await gapsIn(joining('""'))).toEqual([]);
    expect(await gapsIn(joining('prefix()'))).toHaveLength(1);
  });

  test.each([
    ['a text that doubles', `let a = value;\n${'a = a + a;\n'.repeat(200)}exec(a);`],
    ['a list that doubles', `let a = [value];\n${'a = a.concat(a);\n'.repeat(60)}exec(a.join(' '));`],
    ['an object that holds itself', 'const a = { value };\na.self = a;\nexec(JSON.stringify(a));'],
    ['a pattern that would backtrack', 'if (/^(.*a+)+$/.test(value)) exec(value);'],
  ])('%s is followed to its end', async (_, body) => {
    expect(await messagesOf(ts(body))).toEqual([expect.stringMatching('command-injection')]);
  });
});
