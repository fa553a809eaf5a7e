import { expect, test } from '@jest/globals';
import { repeated, testLimits } from '../../support/limits.js';
import { scanInMemory } from '../../support/rule-tester.js';

const MEBIBYTE = 'a'.repeat(2 ** 20);

testLimits('env-drift', [
  ['a huge template', '.env.example', () => `${MEBIBYTE}=`, '1,048,576 bytes'],
  ['a huge Dockerfile', 'Dockerfile', () => `ENV A=${MEBIBYTE}`, '1,048,576 bytes'],
  ['a huge Compose file', 'compose.yml', () => `a: ${MEBIBYTE}`, '1,048,576 bytes'],
  ['a flood of keys', '.env.example', () => 'A=\n'.repeat(10_001), '10,000 mentions'],
  ['a flood of faulty lines', '.env.example', () => '?\n'.repeat(10_001), '10,000 mentions'],
  ['a flood of settings', 'Dockerfile', () => `ENV ${'A= '.repeat(10_001)}`, '10,000 mentions'],
  ['a flood of interpolations', 'compose.yml', () => `a: ${'$A '.repeat(10_001)}`, '10,000 mentions'],
  [
    'a flood of env files',
    'compose.yml',
    () => `services: { a: { env_file: [${'a,'.repeat(1001)}] } }`,
    '1,000 env files',
  ],
  ['a flood of reads', 'a.js', () => 'process.env.A\n'.repeat(10_001), '10,000 mentions'],
  ['a flood of comments', 'a.py', () => `os.environ\n${'#\n'.repeat(500_001)}`, '500,000 strings and comments'],
  [
    'a flood of brackets',
    'a.ts',
    () => `({ A } = process.env);\n${`${'()'.repeat(100)}\n`.repeat(10_001)}`,
    '2,000,000 brackets',
  ],
  ['a flood of lines', 'a.js', () => `process.env.A${'\n'.repeat(1_000_000)}`, '1,000,000 lines'],
]);

test('finds the dead key among very many, and takes no line of encoded data for one', async () => {
  const files = {
    '.env.example': `${repeated(1000, (n) => `KEY_${n}=\n`)}${'A'.repeat(300)}=\n`,
    'run.sh': repeated(999, (n) => `$KEY_${n}\n`),
  };
  const { findings } = await scanInMemory(files, { auditors: ['env-drift'] });
  expect(findings).toMatchObject([{ ruleId: 'env/dead-template', line: 1000 }]);
});
