import { expect, test } from '@jest/globals';
import { linkProject, parseFile } from '../../../../src/auditors/workflows/model/project.js';
import { lookUpReferences } from '../../../../src/auditors/workflows/online.js';
import { pinToCommit } from '../../../../src/auditors/workflows/rules/unpinned-action.js';
import { SourceFile } from '../../../../src/core/source-file.js';
import { createGitHubFacts } from '../../../../src/github/facts.js';
import { PATH } from '../support.js';
import { id, startGitHub, TOOL } from './stand-in.js';

const HEAD = 'name: é😀\non: push\njobs:\n  a:\n    steps:\n    - ';
const THREE = id('three');

async function pinned(step, { world, offline } = {}) {
  await startGitHub(world);
  const file = new SourceFile(PATH, HEAD + step);
  const project = await linkProject(new Map([[PATH, parseFile(file)]]), {});
  const online = offline
    ? undefined
    : await lookUpReferences(project, undefined, createGitHubFacts({ token: undefined }));
  const { declined, edits } = pinToCommit(project.references[0].uses, online);
  const apply = (text, { at, text: added }) => text.slice(0, at.start) + added + text.slice(at.end);
  return declined ?? edits.reduceRight(apply, file.text).slice(HEAD.length);
}

test.each([
  ['uses: acme/tool@v2', `uses: acme/tool@${THREE} # v2.1.0`],
  ['uses: "Acme/tool/sub@v2"\n', `uses: "Acme/tool/sub@${THREE}" # v2.1.0\n`],
  ["uses: 'acme/tool@v2'  # why", `uses: 'acme/tool@${THREE}'  # v2.1.0 # why`],
  ['uses: acme/tool@v2 # v2.1.0', `uses: acme/tool@${THREE} # v2.1.0`],
  ['uses: &tool acme/tool@v2', `uses: &tool acme/tool@${THREE} # v2.1.0`],
  ['{ uses: acme/tool@v2 }', `{ uses: acme/tool@${THREE} } # v2.1.0`],
  ['uses: acme/tool@release/v1', `uses: acme/tool@${id('fixed')} # release/v1`],
  ['uses: acme/tool/.github/workflows/w.yml@v1.0.0', `uses: acme/tool/.github/workflows/w.yml@${id('one')} # v1.0.0`],
])('pins %j', async (before, after) => {
  expect(await pinned(before)).toBe(after);
});

test('names a release of the same line, from any page of tags', async () => {
  const filler = Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`v9.0.${n}`, 'tip']));
  const tags = { ...filler, 'v3.0.0': 'three', 'v2.1.0-rc.1': 'three', ...TOOL.tags };
  const world = { repositories: { 'acme/tool': { ...TOOL, tags } } };
  expect(await pinned('uses: acme/tool@v2', { world })).toBe(`uses: acme/tool@${THREE} # v2.1.0`);
});

test('pins a release of an action whose other refs select a tool', async () => {
  const world = { repositories: { 'taiki-e/install-action': TOOL } };
  expect(await pinned('uses: taiki-e/install-action@v2', { world })).toContain(THREE);
});

test.each([
  ['uses: acme/tool@v2', /--online/, { offline: true }],
  ['uses: acme/tool@both', /both a tag and a branch/, {}],
  ['uses: acme/tool@v7', /did not say/, {}],
  [`uses: acme/tool@${id('fork').slice(0, 8)}`, /did not say/, {}],
  ['uses: acme/hidden@v2', /did not say/, {}],
  ['uses: left/tool@v2', /no longer exists/, { world: { gone: ['left'] } }],
  ['{ uses: acme/tool@v2, name: "a # b" }', /no place/, {}],
  ['uses: >-\n        acme/tool@v2\n', /no place/, {}],
  ['uses: dtolnay/rust-toolchain@stable', /selects the toolchain/, {}],
  ['uses: taiki-e/install-action@nextest', /selects the tool/, {}],
  ['uses: slsa-framework/slsa-github-generator/.github/workflows/g.yml@v2.1.0', /by a tag/, {}],
])('declines %j', async (step, reason, options) => {
  expect(await pinned(step, options)).toMatch(reason);
});
