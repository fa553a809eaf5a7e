import { expect, test } from '@jest/globals';
import { invalidCompose } from '../../../../src/auditors/env-drift/rules/invalid-compose.js';
import { missingEnvFile } from '../../../../src/auditors/env-drift/rules/missing-env-file.js';
import { findingsOf, scanInMemory, testRule } from '../../../support/rule-tester.js';

const web = (...lines) => `services:\n  web:\n${lines.map((line) => `    ${line}\n`).join('')}`;
const compose = (...lines) => ({ 'compose.yml': web(...lines) });

testRule(invalidCompose, [
  ['reports bad YAML', compose('image: ⟦"shop⟧', 'init: true'), { message: 'a quote is not closed' }],
  ['warns in documentation', { 'docs/compose.yml': '⟦services⟧\n' }, { severity: 'warn' }],
  ['reports a repeated key', compose('image: a', '⟦image⟧: b')],
  ['reports an alias with no anchor', compose('environment: ⟦*shared⟧')],
  ['reports a list at the top', { 'docker-compose.yml': '⟦[web, db]⟧\n' }, { message: 'not a mapping' }],
  ['reports text at the top', { 'docker-compose.yml': '⟦services⟧\n' }],
  ['accepts anchors, merges and extensions', { 'compose.yml': `x-a: &a\n  image: a\n${web('<<: *a', 'image: b')}` }],
  ["accepts Compose's tags", compose('build: !reset null', 'ports: !override ["80:80"]')],
  ['accepts an empty file', { 'compose.yml': '', 'compose.dev.yml': '---\n# nothing yet\n' }],
  ['accepts several documents', { 'compose.yml': `${web('image: a')}---\n${web('init: true')}` }],
  ['leaves a file that is rendered first', compose('{% if db %}', 'image: {{ image }}', '{% endif %}')],
  ['is not put off by braces in a command', compose('command: docker ps --format {{.ID}}', '⟦command⟧: b')],
  [
    'leaves Ansible lists',
    { 'roles/a/tasks/compose.yml': '- name: Install\n', 'docker-compose.yml': '- hosts: all\n' },
  ],
  ['leaves workflows', { '.github/workflows/compose.yml': '[' }],
]);

testRule(missingEnvFile, [
  ["accepts Portainer's own file", compose('env_file: stack.env')],
  ['reports a string', compose('env_file: ⟦web.env⟧')],
  [
    'reports list items and long forms',
    compose('env_file:', '  - ⟦a.env⟧', '  - path: ⟦b.env⟧', '  - { path: ⟦c.env⟧, required: true }'),
  ],
  [
    'reports a shared anchor once',
    { 'compose.yml': 'x-a: &a\n  env_file: ⟦a.env⟧\nservices:\n  a: *a\n  b:\n    <<: *a\n' },
  ],
  [
    'resolves from the Compose file',
    { 'deploy/compose.yml': web('env_file: [⟦a.env⟧, ../a.env, ./b.env]'), 'a.env': '', 'deploy/b.env': '' },
  ],
  ['accepts a git-ignored file', { ...compose('env_file: config/web.env'), '.gitignore': '*.env' }],
  [
    'accepts a file with a template',
    { ...compose('env_file: [.env, web.env]'), 'env.sample': '', 'web.example.env': '' },
  ],
  ["does not take another file's template", { ...compose('env_file: [⟦db.env⟧, ⟦api/.env⟧]'), '.env.example': '' }],
  ['accepts an optional file', compose('env_file:', '  - path: a.env', '    required: false')],
  ['accepts paths that it cannot check', compose('env_file: ["${STAGE}.env", /etc/a.env, ../a.env, ~/a.env]')],
]);

test('a Compose file past a limit is reported, and the other files are still audited', async () => {
  const files = { 'compose.yml': `a: ${'['.repeat(5000)}`, 'b/compose.yml': web('env_file: a.env') };
  const { findings } = await scanInMemory(files, { auditors: ['env-drift'] });
  expect(findings.map(({ ruleId, file }) => `${ruleId} ${file}`)).toEqual([
    'env/missing-env-file b/compose.yml',
    'scan/skipped-file compose.yml',
  ]);
});

test('a Compose file saved with carriage returns alone is read', async () => {
  const files = { 'compose.yml': `# Shop\n${web('env_file: a.env')}`.replaceAll('\n', '\r') };
  expect(await findingsOf(missingEnvFile, files)).toMatchObject([{ line: 4 }]);
});
