import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { committedFile } from '../../../../src/auditors/env-drift/rules/committed-file.js';
import { findingsOf, testRule } from '../../../support/rule-tester.js';

const real = createHash('sha256').update('one').digest('hex').slice(0, 24);
const url = (password, host) => `postgres://app:${password}@${host}/shop`;
const env = (...lines) => ({ '.env': lines.join('\n') });
const secrets = (...values) => env(...values.map((value, index) => `SECRET_${index}=${value}`));

testRule(committedFile, [
  [
    'reports a file once, at the first key',
    env('A=1', `⟦API_KEY⟧=${real}`, `DB_PASSWORD="${real}"`),
    { message: '1 other such key' },
  ],
  ['reports each file', { '.env.production': `⟦TOKEN⟧=${real}`, 'api/.env': `⟦jwt_secret⟧=${real}` }],
  ['reports a file that .gitignore lists', { '.gitignore': '.env', ...env(`⟦TOKEN⟧=${real}`) }],
  ["reports a URL's password", env(`⟦DATABASE_URL⟧=${url(real, 'db.example.com:5432')}`)],
  ['reports base64 that starts with a slash', env(`⟦TOKEN⟧=/Q${real}/Z+`)],
  [
    'accepts URLs to this machine or network',
    secrets(...['localhost', '127.0.0.1:5432', '[::1]', 'db'].map((host) => url(real, host))),
  ],
  [
    'accepts URLs with no real password',
    secrets('https://auth.shop.test/token', url('short', 'a.test'), url('${DB_PASSWORD}', 'a.test')),
  ],
  [
    'accepts short values, numbers and paths',
    secrets('hunter2', '1234567890123', '/run/secrets/db', './certs/private', 'certs/server.pem'),
  ],
  [
    'accepts references and hints',
    secrets('${SHARED_SECRET}', '$SHARED_SECRET', '<ask the team lead>', 'op://vault/item/field'),
  ],
  ['accepts placeholders', secrets('ChangeThisValue', 'your-key-goes-here', 'xxxxxxxxxxxxxxxx', 'TODO_fill_this_in')],
  [
    'accepts values that describe themselves',
    secrets('shop_db_password', 'MySecretToken1!', '%kernel.project_dir%/jwt'),
  ],
  [
    'accepts facts about a credential',
    env('TOKEN_HEADER=Authorization', 'KEY=keys/signing/v2', 'TOKEN=vault:kv/Shop#t'),
  ],
  ['accepts ciphertext', secrets(`encrypted:${real}`, `ENC[AES256_GCM,data:${real}]`, `EJ[1:${real}]`)],
  ['wants a whole word in the key', env(`MONKEY=${real}`, `TOKENIZER=${real}`, `# TOKEN=${real}`)],
  ['accepts public keys', env(`VITE_MAPS_KEY=${real}`, `JWT_PUBLIC_KEY=${real}`)],
  [
    'notes test settings and examples',
    Object.fromEntries(
      ['.env.test', '.env.ci', '.env.test.local', 'e2e/.env', 'examples/a/.env'].map((path) => [
        path,
        `⟦TOKEN⟧=${real}`,
      ]),
    ),
    { severity: 'info' },
  ],
  ['leaves templates', { '.env.example': `TOKEN=${real}` }],
  ['accepts words that say development', secrets('dev_cookie_key', 'Local-Signing-Key-123', 'not safe for testing')],
  ['reports a random value after such a word', env(`⟦TOKEN⟧=dev_${real}`)],
  ['leaves untracked files', env(`TOKEN=${real}`), { untracked: ['.env'] }],
]);

test('a replaced value is a new finding, and no finding holds a value', async () => {
  const findings = await findingsOf(committedFile, env(`TOKEN=${real}b`), { base: env(`TOKEN=${real}a`) });
  expect(findings).toHaveLength(1);
  expect(JSON.stringify(findings)).not.toContain(real);
});
