import { expect, test } from '@jest/globals';
import { testRule } from '../../../support/rule-tester.js';
import { changedPackages, rule } from '../support.js';

const filesSum = (id, hash = 'h1:AA=') => `example.com/${id} ${hash}\n`;
const manifestSum = (id, hash) => filesSum(`${id}/go.mod`, hash);
const sums = (...ids) => ids.map((id) => filesSum(id) + manifestSum(id)).join('');
const project = (directives, sum, go = '1.22') => ({
  'go.mod': `module app\ngo ${go}\n${directives}\n`,
  'go.sum': sum,
});

const REQUIRE = 'require example.com/a v1.0.0';
const MARKED = 'require ⟦example.com/a⟧ v1.0.0';
const FORK = 'replace example.com/a => example.com/fork v1.1.0';

testRule(rule('out-of-sync'), [
  ['warns of a module with no hash of its files', project(MARKED, manifestSum('a v1.0.0')), { severity: 'warn' }],
  ['warns of a module with no hash of its go.mod', project(MARKED, filesSum('a v1.0.0')), { severity: 'warn' }],
  ['accepts an indirect module whose files are not needed', project(`${REQUIRE} // indirect`, manifestSum('a v1.0.0'))],
  ['needs the sums of a replacement', project(`${MARKED}\n${FORK}`, sums('a v1.0.0'))],
  ['accepts them in place of the original', project(`${REQUIRE}\n${FORK}`, sums('fork v1.1.0'))],
  ['ignores a replacement for another version', project(`${MARKED}\nreplace example.com/a v0.9.0 => ./a`, '')],
  ['accepts an excluded version', project(`${REQUIRE}\nexclude example.com/a v1.0.0`, '')],
  ["accepts a workspace's replacement", { ...project(REQUIRE, ''), 'go.work': `use .\n${FORK}\n` }],
]);

const base = project(REQUIRE, sums('a v1.0.0'));

testRule(rule('changed-hash'), [
  [
    'reports the hash of the files',
    project(REQUIRE, filesSum('a v1.0.0', '⟦h1:BB=⟧') + manifestSum('a v1.0.0')),
    { base },
  ],
  [
    'reports the hash of go.mod',
    project(REQUIRE, filesSum('a v1.0.0') + manifestSum('a v1.0.0', '⟦h1:BB=⟧')),
    { base },
  ],
  [
    'accepts the second hash of a version',
    project(REQUIRE, filesSum('a v1.0.0', 'h1:BB=') + manifestSum('a v1.0.0')),
    { base: project(REQUIRE, manifestSum('a v1.0.0')) },
  ],
]);

const TRIVY = 'github.com/aquasecurity/trivy';
const trivy = (version) => `${TRIVY} ${version} h1:AA=`;

testRule(rule('malicious-package'), [
  ['reports the selected version', project(`require ${TRIVY} v0.69.4`, `⟦${trivy('v0.69.4')}⟧\n`)],
  [
    'accepts one that only go.sum has',
    project(`require ${TRIVY} v0.70.0`, `${trivy('v0.69.4')}\n${trivy('v0.70.0')}\n`),
  ],
]);

test('the installed versions are those of go.mod, with replacements', async () => {
  const directives = `${REQUIRE}\nrequire example.com/b v1.2.0 // indirect\n${FORK}`;
  const files = project(directives, sums('a v1.0.0', 'b v1.1.0', 'b v1.2.0', 'c v1.0.0', 'fork v1.1.0'));
  expect(await changedPackages(files, {})).toEqual(['example.com/fork >1.1.0 direct', 'example.com/b >1.2.0']);
});

test('before Go 1.17 the newest version in go.sum stands in for a module that go.mod omits', async () => {
  const files = project(REQUIRE, sums('a v1.0.0', 'b v1.1.0', 'b v1.2.0') + manifestSum('c v1.0.0'), '1.16');
  expect(await changedPackages(files, {})).toEqual(['example.com/a >1.0.0 direct', 'example.com/b >1.2.0']);
});
