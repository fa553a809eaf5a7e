import { expect, test } from '@jest/globals';
import { fixed } from '../../../support/fixing.js';
import { testRule } from '../../../support/rule-tester.js';
import { COMMIT, composite, job, LOCK, lock, PATH, ruleNamed, steps, uses, WARN } from '../support.js';

const using = (...references) => steps('push', ...references.map((reference) => uses(reference)));
const LOCKED = lock({ 'a/b@v1': COMMIT });
const edited = (from, to) => ({ [LOCK]: LOCKED[LOCK].replace(from, to) });
const other = (reference) => ({ '.github/workflows/other.yml': using(reference)[PATH] });
const own = (reference) => composite('own', 'name: Own', uses(reference));

testRule(ruleNamed('unpinned-action'), [
  ['accepts a locked tag, in any folder of the action', { ...using('A/b@v1', 'a/b/c@v1'), ...LOCKED }],
  ['reports another ref', { ...using('⟦a/b@V1⟧'), ...LOCKED }],
  ['reports a workflow that is not listed', { ...using('a/b@v1'), ...other('⟦a/b@v1⟧'), ...LOCKED }],
  ['reports a key that is not listed for the workflow', { ...using('⟦a/b@v1⟧'), ...edited('[a/b@v1]', '[]') }],
  ['reports a reusable workflow', { ...job('push', 'uses: ⟦a/b/.github/workflows/c.yml@v1⟧'), ...LOCKED }],
  ['takes no pin from a malformed lock', { ...using('⟦a/b@v1⟧'), ...edited('sha1-', '') }],
  ['takes no pin from a lock with a repeated key', { ...using('⟦a/b@v1⟧'), ...edited(/$/, 'version: v0.0.3\n') }],
  ['follows $/ into an action', { ...using('$/own'), ...own('a/b@v1'), ...LOCKED }],
  ['does not follow ./', { ...using('./own'), ...own('⟦a/b@v1⟧'), ...LOCKED }],
  [
    'reports an action that an unlisted workflow runs too',
    { ...using('$/own'), ...other('$/own'), ...own('⟦a/b@v1⟧'), ...LOCKED },
  ],
  ['reports the action at the root', { ...using('$/'), 'action.yml': own('⟦a/b@v1⟧')['own/action.yml'], ...LOCKED }],
  [
    'reads the first version of the format',
    {
      ...using('a/b@v1'),
      [LOCK]: LOCKED[LOCK].replace('v0.0.3', 'v0.0.1').replace('ref:', 'tag:').replaceAll('@v1', `@v1:sha1-${COMMIT}`),
    },
  ],
]);

test('fix leaves the steps of a listed workflow to the lock’s own tool', async () => {
  const { reasons } = await fixed({ ...using('a/c@v1'), ...LOCKED });
  expect(reasons).toContain('run `gh actions-lock`');
});

testRule(ruleNamed('invalid-lock'), [
  [
    'reports actions that the lock lacks',
    { ...using('a/b@v1', '⟦a/b@v2⟧', `⟦a/c@${COMMIT}⟧`, 'docker://a'), ...LOCKED },
  ],
  ['reports one in an action of the repository', { ...using('$/own'), ...own('⟦a/c@v1⟧'), ...LOCKED }],
  [
    'accepts what the lock does not cover',
    { ...job('push', 'uses: a/c/.github/workflows/c.yml@v1'), ...other('a/c@v1'), ...LOCKED },
  ],
  ['accepts a host, and a workflow with no actions', edited(/\[a\/b@v1\]([^]*)/, '$1    hostname: github.com\n')],
  [
    'accepts a commit id in capitals',
    { ...using(`a/b@${COMMIT.toUpperCase()}`), ...lock({ [`a/b@${COMMIT}`]: COMMIT }) },
  ],
  ['warns of a later version', edited('v0.0.3', '⟦v0.1.0⟧'), WARN],
  ['reports an unknown version', edited('v0.0.3', '⟦3⟧')],
  ['reports no version', edited('version: v0.0.3\n', '⟦⟧')],
  ['reports an unknown key', edited('workflows:', '⟦workflow⟧:')],
  ['reports a list in place of a map', { [LOCK]: 'version: v0.0.2\nworkflows: ⟦[a]⟧\n' }],
  ['reports a text in place of a list', edited('[a/b@v1]', '⟦a/b@v1⟧')],
  ['reports a key with a folder', edited('[a/b@v1]', '[⟦a/b/c@v1⟧]')],
  ['reports a short commit', edited(/sha1-\w+/, '⟦sha1-ab12ab1⟧')],
  ['reports an id of zero', edited('repo_id: 2', 'repo_id: ⟦0⟧')],
  ['reports a missing field', edited('a/b@v1:\n    ref: v1', '⟦a/b@v1⟧:')],
  ['reports a ref that disagrees', edited('a/b@v1:\n    ref: v1', '⟦a/b@v1⟧:\n    ref: v2')],
  ['reports a commit that disagrees', edited('a/b@v1:', `⟦a/b@${'cd34'.repeat(10)}⟧:`)],
  [
    'reports two commits for one action',
    { [LOCK]: lock({ 'a/b@v1': COMMIT, 'A/b@v1': 'cd34'.repeat(10) })[LOCK].replace('A/b@v1:', '⟦A/b@v1⟧:') },
  ],
]);

testRule(ruleNamed('invalid-yaml'), [['reports a lock that is no map', { [LOCK]: '⟦locked⟧\n' }]]);

const TAKEN_OVER = 'tj-actions/changed-files@v45';
const ATTACKERS = '0e58ed8671d6b60d0890c21b07f8835ace038e67';
const BOTH = lock({ 'a/b@v1': COMMIT, [TAKEN_OVER]: ATTACKERS })[LOCK];

testRule(ruleNamed('compromised-action'), [
  ['reports a locked commit', { ...using(`⟦${TAKEN_OVER}⟧`), [LOCK]: BOTH }],
  [
    'reports one that another action uses',
    {
      ...using('a/b@v1'),
      [LOCK]: BOTH.replace('ref: v1', `$&\n    uses: [${TAKEN_OVER}]`).replace(`sha1-${ATTACKERS}`, '⟦$&⟧'),
    },
  ],
  ['accepts one that nothing uses', { ...using('a/b@v1'), [LOCK]: BOTH }],
  ['accepts a clean commit', { ...using(TAKEN_OVER), ...lock({ [TAKEN_OVER]: COMMIT }) }],
]);
