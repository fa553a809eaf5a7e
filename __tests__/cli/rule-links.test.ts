import { expect, test } from '@jest/globals';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { formatSarif } from '../../src/formatters/sarif.js';
import { runAction } from '../support/action.js';
import { PROJECT, runBundle } from '../support/cli.js';
import { reportWith } from '../support/reports.js';
import { CI, INJECTION, UNPINNED, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';

const FILES = { [CI]: workflow([INJECTION, UNPINNED]) };
const PAGE = 'docs/rules/workflow/script-injection.md';

test("a copy's reports and `explain` link to the rules' pages at its own commit, once it knows its origin", async () => {
  const [clone, cwd] = [scratchRepository({ 'package.json': '{ "type": "module" }' }), scratchFolder(FILES)];
  cpSync(join(PROJECT, 'dist'), join(clone.root, 'dist'), { recursive: true });
  const run = async (...args) => (await runBundle(join(clone.root, 'dist/cli.js'), args, { cwd })).stdout;
  expect(await run('scan', '-f', 'sarif')).not.toMatch(/helpUri|docs\/rules/);

  clone.git('remote', 'add', 'origin', 'git@github.com:acme/ci-guard.git');
  const url = `https://github.com/acme/ci-guard/blob/${clone.git('rev-parse', 'HEAD')}/${PAGE}`;
  expect(existsSync(join(PROJECT, PAGE))).toBe(true);
  expect(JSON.parse(await run('scan', '-f', 'sarif')).runs[0].tool.driver.rules).toContainEqual(
    expect.objectContaining({ id: 'workflow/script-injection', helpUri: url }),
  );
  expect(await run('scan', '-f', 'markdown')).toContain(`<a href="${url}">`);
  expect(await run('scan', '-f', 'html')).toContain(`<a href="${url}">`);
  expect(await run('explain', 'workflow/script-injection')).toContain(url);
  await run('scan', '-f', 'json', '-o', 'shop.json');
  expect(await run('merge', 'shop.json', '-f', 'html')).toContain(`<a href="${url}">`);
});

test('the Action links to the repository and ref that the workflow named', async () => {
  const env = { GITHUB_ACTION_REPOSITORY: 'acme/guard', GITHUB_ACTION_REF: 'v1' };
  const { summary } = await runAction(scratchRepository(FILES).root, { env });
  expect(summary).toContain(`<a href="https://github.example.com/acme/guard/blob/v1/${PAGE}">`);
  expect(summary).toMatch(/<summary>.*<a href="[^"]+\/workflow\/unpinned-action\.md">/);
});

test.each(['secret/custom-acme', '../../../other/repository'])('the rule %s has no page to link to', async (ruleId) => {
  const report = await reportWith([{ ruleId }]);
  const [rule] = JSON.parse(formatSarif(report, { rulesUrl: 'https://github.example.com/rules' })).runs[0].tool.driver
    .rules;
  expect(rule.id).toBe(ruleId);
  expect(rule).not.toHaveProperty('helpUri');
});
