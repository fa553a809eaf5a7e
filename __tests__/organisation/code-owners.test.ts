import { expect, test } from '@jest/globals';
import { parseCodeOwners, readCodeOwners } from '../../src/organisation/code-owners.js';
import { memorySource } from '../../src/sources/memory.js';

const owners = parseCodeOwners(`# Owners
*  @acme/all
*.js @ada dev@example.com # the front end
/docs/* @writer
build/ @builder
/apps/ @apps
/apps/free
my\\ notes/ @spaced
!keep.py @negated
[ab].py @ranged
bad.py nobody
`);

test.each([
  ['main.py', '@acme/all'],
  ['src/a.js', '@ada dev@example.com'],
  ['docs/a.js', '@writer'],
  ['docs/deep/a.md', '@acme/all'],
  ['src/build/x/y.c', '@builder'],
  ['src/apps/a.c', '@acme/all'],
  ['apps/free/a.c', ''],
  ['my notes/a.md', '@spaced'],
  ['keep.py', '@acme/all'],
  ['a.py', '@acme/all'],
  ['bad.py', '@acme/all'],
  ['.', '@acme/all'],
])('%s belongs to "%s"', (path, expected) => {
  expect(owners.find(path).join(' ')).toBe(expected);
});

test('reads only the first file that exists, however it was saved', async () => {
  const { policy } = memorySource([
    { path: 'docs/CODEOWNERS', content: '* @docs\n' },
    { path: 'CODEOWNERS', content: '\ufeff* @root\r\n' },
  ]);
  expect((await readCodeOwners(policy)).general).toEqual(['@root']);
});
