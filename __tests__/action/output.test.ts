import { expect, test } from '@jest/globals';
import { placeFindings } from '../../src/action/output.js';
import { ChangeLines } from '../../src/sources/git/changes.js';
import { CommitStore } from '../../src/sources/git/commit-store.js';
import { Git } from '../../src/sources/git/git.js';
import { auditPullRequest, pullRequest } from '../support/pull-request.js';
import { reportWith } from '../support/reports.js';
import { CI, HARMLESS, INJECTION, UNPINNED, workflow } from '../support/samples.js';
import { scratchRepository } from '../support/scratch.js';

const steps = Array.from({ length: 12 }, (_, index) => `${HARMLESS} ${index}`);
const injected = (meanwhile) =>
  pullRequest({ [CI]: workflow(steps) }, { [CI]: workflow([...steps, INJECTION]) }, { meanwhile });
const RENAMED = '.github/workflows/build.yml';

test.each([
  ['added lines', 'auto', { [CI]: `# One.\n# Two.\n${workflow(steps)}` }],
  ['removed lines', 'all', { [CI]: workflow(steps.slice(3)) }],
  ['renamed the file', 'auto', { [CI]: null, [RENAMED]: `# One.\n${workflow(steps)}` }],
])("an annotation is on the head's line when the base has %s, with scope %s", async (_kind, scope, meanwhile) => {
  const { annotations } = await auditPullRequest(injected(meanwhile), { inputs: { scope } });
  expect(annotations).toMatchObject([{ file: CI, line: '20', endLine: '20' }]);
});

test('a line that the head does not have is annotated by its file alone', async () => {
  const meanwhile = { [CI]: workflow([...steps, INJECTION], 'push') };
  const pull = pullRequest({ [CI]: workflow(steps, 'push') }, { [CI]: workflow(steps, 'issues') }, { meanwhile });
  const [annotation] = (await auditPullRequest(pull)).annotations;
  expect([annotation.line, annotation.message]).toEqual([undefined, expect.stringContaining('test merge, on line 20')]);
});

test('new uses of an action that the base uses too are one annotation, on the first of them', async () => {
  const pull = pullRequest(
    { [CI]: workflow([UNPINNED, ...steps]) },
    { [CI]: workflow([UNPINNED, ...steps, ...Array(9).fill(UNPINNED)]) },
    { meanwhile: { [CI]: `# One.\n${workflow([UNPINNED, ...steps])}` } },
  );
  expect((await auditPullRequest(pull)).annotations).toMatchObject([
    { line: '21', message: expect.stringMatching(/ci\.yml:22\)\n.*- and 2 more places/s) },
  ]);
});

test('a finding with many places is annotated at one that the change touched', async () => {
  const { root, commit } = scratchRepository();
  const base = commit({ 'a.txt': 'key\n', 'b.txt': 'key\n' });
  const audited = commit({ 'b.txt': 'key\nkey\n' });
  const at = (file, line) => ({ file, line, column: 1, endLine: line, endColumn: 4 });
  const related = [1, 2].map((line) => ({ ...at('b.txt', line), label: 'the same value', instance: true }));
  const report = await reportWith([{ ...at('a.txt', 1), related, instances: 3 }]);
  const store = new CommitStore(new Git(root, root), audited, undefined);
  const { annotations } = await placeFindings(report, new ChangeLines(store, { audited, tip: audited, base }), {});
  expect(annotations).toMatchObject([
    { properties: { file: 'b.txt', startLine: 2 }, message: expect.stringMatching(/\(a\.txt:1\)\n.*\(b\.txt:1\)\n/) },
  ]);
});

test('a finding with many places stays at its first if the change touched none', async () => {
  const { root, commit } = scratchRepository();
  const base = commit({ 'a.txt': 'key\n', 'b.txt': 'key\n' });
  const audited = commit({ 'c.txt': 'other\n' });
  const at = (file) => ({ file, line: 1, column: 1, endLine: 1, endColumn: 4 });
  const related = [{ ...at('b.txt'), label: 'the same value', instance: true }];
  const report = await reportWith([{ ...at('a.txt'), related, instances: 2 }]);
  const store = new CommitStore(new Git(root, root), audited, undefined);
  const { annotations } = await placeFindings(report, new ChangeLines(store, { audited, tip: audited, base }), {});
  expect(annotations).toMatchObject([{ properties: { file: 'a.txt' } }]);
});
