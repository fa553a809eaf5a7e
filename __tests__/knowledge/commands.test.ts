import { expect, test } from '@jest/globals';
import { findDownloadTargets, findInlineCode, parseInvocation } from '../../src/knowledge/commands.js';

const command = (line) => parseInvocation(line.split(' ').map((text) => ({ text })));

test.each([
  ['bash -euo pipefail -c a', 'text', 'a'],
  ['node --require b -e a', 'text', 'a'],
  ['C:\\bin\\pwsh.exe -NoProfile -COMMAND a', 'text', 'a'],
  ['python3.12 -m a', 'module', 'a'],
  ['node a -p b', 'file', 'a'],
  ['bash -e a', 'file', 'a'],
  ['pwsh -ExecutionPolicy Bypass -File a', 'file', 'a'],
  ['sudo sh -s -- -c a', 'input', undefined],
  ['python3 - a', 'input', undefined],
  ['pwsh -Command -', 'input', undefined],
  ['bash -o pipefail', 'input', undefined],
  ['ruby --version', 'nowhere', undefined],
  ['grep -e a', undefined, undefined],
])('%s takes its code from %s', (line, from, word) => {
  const code = findInlineCode(command(line));
  expect([code?.from, code?.word?.text]).toEqual([from, word]);
});

test.each([
  ['curl -fsSLo a b', ['a']],
  ['curl -O b', []],
  ['wget -o log -qO a b', ['a']],
  ['wget --output-document=a b', ['a']],
])('%s is told to write %j', (line, files) => {
  expect(findDownloadTargets(command(line)).map(({ text }) => text)).toEqual(files);
});
