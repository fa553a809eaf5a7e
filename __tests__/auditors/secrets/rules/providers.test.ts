import { expect, test } from '@jest/globals';
import { awsKeyId, githubToken, jwt, npmToken, providerToken, randomText, stripeKey } from '../../../support/tokens.js';
import { login, reported, testDetection } from '../support.js';

const token = githubToken();
const forged = (valid) => valid.slice(0, -1) + (valid.endsWith('A') ? 'B' : 'A');

testDetection('secret/github', [
  ['counts columns in characters', { 'a.md': `# é\n😀 né ⟦${token}⟧, ⟦${githubToken(1)}⟧.\n` }],
  ['starts after an escape', { 'a.json': `"a\\n⟦${token}⟧ b%3D⟦${token}⟧ \\u0022⟦${token}⟧ \\u001b[32m⟦${token}⟧"` }],
  ['does not start inside a word', { 'a.txt': `x${token}` }],
  ['is reported in tests and vendored code', { 'tests/a.js': `⟦${token}⟧`, 'vendor/b.go': `⟦${token}⟧` }],
  ['notes a wrong checksum', { 'a.sh': `TOKEN=⟦${forged(token)}⟧` }, { severity: 'info', message: 'checksum' }],
  ['takes a longer body for a newer format', { 'a.sh': `⟦${token}${randomText('alnum', 10)}⟧` }],
  ['names the kind of token', { 'a.sh': `⟦${token}⟧` }, { message: 'A GitHub personal access token is written here.' }],
]);

testDetection('secret/npm', [
  ['notes a wrong checksum', { '.npmrc': `_authToken=⟦${forged(npmToken())}⟧` }, { severity: 'info' }],
  ['accepts a variable', { 'a.js': 'process.env.npm_package_config_releaseChannelOverrideForBeta' }],
]);

const id = awsKeyId();
const secretKey = randomText('b64', 40);
const blob = (length, seed) => randomText('b64', length, seed);

testDetection('secret/aws', [
  ['finds a secret key beside its id', { 'keys.csv': `ci,⟦${id}⟧,⟦${secretKey}⟧\n` }],
  ['finds a secret key before its id', { 'a.py': `connect(\n  "⟦${secretKey}⟧",\n  "⟦${id}⟧")` }],
  [
    'finds a secret key by its name, in tests too',
    { 'tests/a.js': `secretAccessKey: '⟦${secretKey}⟧'` },
    { severity: 'warn' },
  ],
  [
    'takes no commit id or path for the secret key',
    { 'a.txt': `⟦${id}⟧ ${randomText('hex', 40)} src/main/java/com/example/StorageClients` },
  ],
  ['wants exactly 16 characters', { 'a.txt': `${id}A ${id.slice(0, -1)}` }],
  ['accepts words', { 'a.txt': 'ASIA' + 'PACIFICNORTHEAST ' + 'AKIA' + 'YOURACCESSKEYXXX' }],
  ['accepts a presigned link', { 'a.md': `?X-Amz-Credential=${id}%2F20260101%2Fs3 ?AWSAccessKeyId=${id}&Expires=1` }],
  ['accepts a chance match in base64', { 'a.css': `url(data:font/woff;base64,${blob(300, 1)}+${id}/${blob(300, 2)})` }],
  ['accepts one that opens a wrapped line', { 'a.eml': `\n${blob(60, 1)}\n${id}/${blob(39, 2)}\n${blob(60, 3)}\n` }],
  ['accepts one in an integrity hash', { 'a.html': `integrity="sha256-${blob(10, 1)}/${id}+${blob(11, 2)}="` }],
]);

const googleKey = providerToken('google');

testDetection('secret/google', [
  [
    'finds a key at the end of a path',
    { 'a.txt': `https://maps.example.com/maps/api/staticmap/render/viewport/⟦${googleKey}⟧` },
  ],
  ['accepts Firebase client config', { 'a.js': `{ apiKey: '${googleKey}',\n authDomain: 'a.example.com' }` }],
  ["accepts Firebase's own files", { 'app/google-services.json': googleKey, 'GoogleService-Info.plist': googleKey }],
  ["finds another service's key beside it", { '.env': `AUTH_DOMAIN=a.example.com\nGEMINI_API_KEY=⟦${googleKey}⟧` }],
]);

testDetection('secret/openai', [
  ['takes any other random sk- key', { 'a.txt': `⟦sk-${randomText('alnum', 32)}⟧` }],
  [
    'accepts class names and key types',
    { 'a.txt': 'sk-fading-circle-container-large sk-ecdsa-sha2-nistp256-cert-v01' },
  ],
  [
    "accepts scikit-learn's element ids",
    { 'a.html': `<div id="sk-${[8, 4, 4, 4, 12].map((n, at) => randomText('hex', n, at)).join('-')}">` },
  ],
]);

const botToken = `${randomText('digits', 10)}:${randomText('url', 35)}`;

testDetection('secret/telegram', [
  ['finds a token near a bot', { 'a.py': `bot = Client("⟦${botToken}⟧")`, 'b.py': `T = "⟦${botToken}⟧"\n\nBot(T)` }],
  ['needs the word', { 'a.py': `bottom = "${botToken}"` }],
  ['needs it nearby', { 'a.py': `import telegram${'\n'.repeat(600)}x = "${botToken}"` }],
]);

test.each([
  ['a token under a credential name', `api_key = "${stripeKey()}"`, ['secret/stripe:1']],
  ["a token as a URL's password", login('https', 'git', token, 'git.example.com'), ['secret/github:1']],
  ['a service-role JWT', `key = "${jwt({ role: 'service_role' })}"`, ['secret/supabase:1']],
  ['a forged token under a credential name', `token = "${forged(token)}"`, ['secret/github:1 info']],
  ['a Firebase key under a credential name', `apiKey: "${googleKey}", authDomain: ""`, []],
  ['an anon JWT under a credential name', `SUPABASE_KEY=${jwt({ role: 'anon' })}`, []],
  [
    'a list of tokens',
    [1, 2, 3].map((seed) => providerToken('artifactory', seed)).join('\n'),
    [1, 2, 3].map((line) => `secret/artifactory:${line}`),
  ],
])('one value gives at most one finding: %s', async (_, text, expected) => {
  expect(await reported({ 'settings.conf': text })).toEqual(expected);
});
