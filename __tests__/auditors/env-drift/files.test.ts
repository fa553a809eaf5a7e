import { expect, test } from '@jest/globals';
import { classifyDotenv, isCompose } from '../../../src/auditors/env-drift/files.js';
import { repeated, testLimits } from '../../support/limits.js';
import { scanInMemory } from '../../support/rule-tester.js';

const each = (names) => test.each(names.split(' '));

each(
  '.env.example env.sample example.env .env.local.example .env.example.complete .env_template .env-dist .env.tpl .env.examples',
)('%s is a template', (name) => expect(classifyDotenv(name)).toBe('template'));

each('.env .env.production .env.development.local')('%s is an env file', (name) =>
  expect(classifyDotenv(name)).toBe('env-file'),
);

each('.envrc .envrc.example env.schema.ts env.example.json env.js.template .env.d.ts environment.example env')(
  '%s is neither',
  (name) => expect(classifyDotenv(name)).toBeUndefined(),
);

each('compose.yml docker-compose.yaml a/compose.prod.yml docker-compose-dev.yml compose.prod.eu.yaml compose_ci.yml')(
  '%s is a Compose file',
  (path) => expect(isCompose(path)).toBe(true),
);

each('.github/workflows/compose.yml composer.yml decompose.yml compose.json')('%s is no Compose file', (path) =>
  expect(isCompose(path)).toBe(false),
);

const MEBIBYTE = 'a'.repeat(2 ** 20);

testLimits('env-drift', [
  ['a huge template', '.env.example', () => `${MEBIBYTE}=`, '1,048,576 bytes'],
  ['a huge Dockerfile', 'Dockerfile', () => `ENV A=${MEBIBYTE}`, '1,048,576 bytes'],
  ['a huge Compose file', 'compose.yml', () => `a: ${MEBIBYTE}`, '1,048,576 bytes'],
  ['too many keys', '.env.example', () => 'A=\n'.repeat(10_001), '10,000 mentions'],
  ['too many malformed lines', '.env.example', () => '?\n'.repeat(10_001), '10,000 mentions'],
  ['too many settings', 'Dockerfile', () => `ENV ${'A= '.repeat(10_001)}`, '10,000 mentions'],
  ['too many interpolations', 'compose.yml', () => `a: ${'$A '.repeat(10_001)}`, '10,000 mentions'],
  [
    'too many env files',
    'compose.yml',
    () => `services: { a: { env_file: [${'a,'.repeat(1001)}] } }`,
    '1,000 env files',
  ],
  ['too many reads', 'a.js', () => 'process.env.A\n'.repeat(10_001), '10,000 mentions'],
  ['too many comments', 'a.py', () => `os.environ\n${'#\n'.repeat(500_001)}`, '500,000 strings and comments'],
  [
    'too many brackets',
    'a.ts',
    () => `({ A } = process.env);\n${`${'()'.repeat(100)}\n`.repeat(10_001)}`,
    '2,000,000 brackets',
  ],
  ['too many lines', 'a.js', () => `process.env.A${'\n'.repeat(1_000_000)}`, '1,000,000 lines'],
]);

test('finds the dead key among very many, and takes no line of encoded data for one', async () => {
  const files = {
    '.env.example': `${repeated(1000, (n) => `KEY_${n}=\n`)}${'A'.repeat(300)}=\n`,
    'run.sh': repeated(999, (n) => `$KEY_${n}\n`),
  };
  const { findings } = await scanInMemory(files, { auditors: ['env-drift'] });
  expect(findings).toMatchObject([{ ruleId: 'env/dead-template', line: 1000 }]);
});
