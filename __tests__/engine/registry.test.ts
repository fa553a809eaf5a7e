import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { AUDITORS } from '../../src/core/config.js';
import { loadCatalog, ruleOwner } from '../../src/engine/registry.js';
import { PROJECT } from '../support/cli.js';

const catalog = await loadCatalog();
const rulesFolder = (auditor) => join(PROJECT, 'src/auditors', auditor, 'rules');
const fileName = ({ id }) => `${id.split('/')[1]}.ts`;

// The secrets auditor makes most of its rules from tables, and a rule with no examples needs a live server.
test.each(AUDITORS.filter((name) => name !== 'secrets'))('each rule of %s has a file of its name', (auditor) => {
  const own = catalog.filter(({ id }) => ruleOwner(id) === auditor);
  const hasFile = (rule) => existsSync(join(rulesFolder(auditor), fileName(rule)));
  expect(own.filter((rule) => rule.examples && !hasFile(rule)).map(({ id }) => id)).toEqual([]);
  expect(own.map(fileName)).toEqual(expect.arrayContaining(readdirSync(rulesFolder(auditor))));
});

test('each title is a short phrase of its own', () => {
  const titles = catalog.map(({ summary }) => summary);
  expect(titles.filter((title) => title.split(' ').length > 8 || /^(?:An?|The) |\.$/.test(title))).toEqual([]);
  expect(titles.filter((title, index) => titles.indexOf(title) !== index)).toEqual([]);
});

// A scan relies on this to decide that an auditor runs without loading its rules.
test.each(AUDITORS)('%s has a rule that runs by default and offline', (auditor) => {
  expect(catalog.some(({ id, optIn, online }) => ruleOwner(id) === auditor && !optIn && !online)).toBe(true);
});

test.each([
  ['agent/risky-hook', ['agent-config']],
  ['privacy/*', ['secrets']],
  ['mcp-*', ['mcp-source', 'mcp-design']],
  ['scan/new-ignore', []],
  ['*', AUDITORS],
])('the catalogue for %s has the rules of the auditors that it could name', async (name, auditors) => {
  const owners = (await loadCatalog({ names: [name] })).map(({ id }) => ruleOwner(id));
  expect([...new Set(owners)]).toEqual([...auditors, 'scan']);
});
