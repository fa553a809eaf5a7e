import { describe, expect, test } from '@jest/globals';
import { commandInjection } from '../../../src/auditors/mcp-source/rules/command-injection.js';
import { findingsOf, testRule } from '../../support/rule-tester.js';
import { cs, py, scan, ts } from './servers.js';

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
  ['ends a Python comment at a lone CR', py('pass  # later\r⟦os.system(value)⟧')],
  ['ends a C# comment at U+0085', cs('// later\u0085⟦Process.Start(value)⟧;')],
]);

describe('a bound that loses code is a gap', () => {
  test.each([
    ['functions in a list', ts(`const all = [];\nall.push(${times(2100, () => '() => 1')});`), 'values to follow'],
    ['a chain of comparisons', py(`${times(17, String, ' < ')} < os.system(value)`), 'chains more than 16'],
    [
      'base classes',
      py('C70().go(value)', { around: times(71, (n) => `class C${n}(${n ? `C${n - 1}` : ''}): pass`, '\n') }),
      'base classes',
    ],
    ['a tsconfig.json', { ...ts(''), 'tsconfig.json': '['.repeat(1100) }, 'nested more than'],
  ])('%s', async (_, files, message) => {
    const { findings } = await scan(files);
    expect(findings).toContainEqual(
      expect.objectContaining({ ruleId: 'scan/skipped-file', message: expect.stringContaining(message) }),
    );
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
