import { expect, test } from '@jest/globals';
import { auditor } from '../../../src/auditors/mcp-source/index.js';
import { DEFAULT_CONFIG } from '../../../src/core/config.js';
import { SourceFile } from '../../../src/core/source-file.js';
import { testExamples } from '../../support/rule-tester.js';
import { go, py, scan } from './servers.js';

testExamples(await auditor.rules.load());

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
