import { expect, test } from '@jest/globals';
import { scanInMemory } from '../../support/rule-tester.js';
import { CI, workflow } from '../../support/samples.js';

const USES = ['Acme/Lint/sub@v1', 'acme/build@v2', 'acme/ship@v3', 'other/tool@v4', 'docker://acme/image:5'];
const list = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function reported(allowActions) {
  const files = { [CI]: workflow(USES.map((uses) => `uses: ${uses}`)) };
  const { findings } = await scanInMemory(files, { auditors: ['workflows'], config: { allowActions } });
  return findings.filter(({ ruleId }) => /unpinned-action|^scan\//.test(ruleId)).map(({ message }) => message);
}

test('a long list of actions, which is indexed, allows what a short one does', async () => {
  const patterns = ['acme/lint@v1', 'acme/{build,ship}/.', '!*/ship', 'docker://**'];
  const expected = [expect.stringContaining('acme/ship'), expect.stringContaining('other/tool')];
  expect(await reported(patterns)).toEqual(expected);
  expect(await reported([...list(300, (index) => `acme/tool-${index}@*`), ...patterns])).toEqual(expected);
});

test.each([
  ['wildcards', list(201, (index) => `*/[q${index}]`), 'limit of 200 patterns'],
  ['braces', [`a/${'{a,b}'.repeat(9)}`], 'limit of 500 patterns'],
])('a list of actions with too many %s is refused', async (_, patterns, limit) => {
  expect(await reported(patterns)).toEqual([expect.stringContaining(limit)]);
});
