import { describe, expect, test } from '@jest/globals';
import { scanInMemory } from '../../support/rule-tester.js';
import { workflow } from './support.js';

const added = async (base, files) =>
  (await scanInMemory(files, { auditors: ['workflows'], base })).findings.map(({ ruleId }) => ruleId.split('/')[1]);

const jobs = (...lines) => workflow('on: issues', 'permissions: {}', 'jobs:', ...lines.map((line) => `  ${line}`));
const GREET = `steps: [{ run: 'echo "\${{ github.event.issue.title }}"' }, { uses: a/b@v1 }]`;

describe('a renamed job', () => {
  const base = jobs(`a: { name: One, ${GREET} }`);

  test('keeps its findings old', async () => {
    expect(await added(base, jobs(`b: { name: Two, ${GREET} }`))).toEqual([]);
  });

  test('may need other renamed jobs', async () => {
    const chain = (first, second) =>
      jobs(
        `${first}: { outputs: { t: '\${{ github.event.issue.title }}' }, steps: [{ run: make }] }`,
        `${second}: { needs: ${first}, steps: [{ run: 'echo "\${{ needs.${first}.outputs.t }}"' }] }`,
      );
    expect(await added(jobs(), chain('a', 'b'))).toContain('script-injection');
    expect(await added(chain('a', 'b'), chain('c', 'd'))).toEqual([]);
    expect(await added(chain('a', 'b'), chain('c', 'b'))).toEqual([]);
  });

  test('is new once it is edited or copied', async () => {
    expect(await added(base, jobs(`b: { env: { A: b }, ${GREET} }`))).toContain('script-injection');
    expect(await added(base, jobs(`a: { ${GREET} }`, `b: { ${GREET} }`))).toContain('script-injection');
  });

  test('has a new finding for a changed password', async () => {
    const login = (id, word) => jobs(`${id}: { container: { image: 'a:1', credentials: { password: ${word} } } }`);
    expect(await added(login('a', 'walrus'), login('b', 'walrus'))).toEqual([]);
    expect(await added(login('a', 'walrus'), login('b', 'narwhal'))).toContain('hardcoded-credentials');
  });
});
