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

const hex = (length, seed) => randomText('hex', length, seed);
const alnum = (length, seed) => randomText('alnum', length, seed);
const signature = `${alnum(20)}%2B${alnum(22, 1)}%3D`;
const signedUrl = (query) => `URL = "https://files.example.com/backups?sv=2024-11-04&${query}&sig=${signature}"`;

test.each([
  ['that writes for years', signedUrl('sr=c&sp=racwdl&se=2036-01-01T00%3A00%3A00Z'), ['secret/azure:1']],
  ['that reads a whole account', signedUrl('ss=b&srt=sco&sp=rl&se=2036-01-01'), ['secret/azure:1']],
  ['that comes first', `URL = "?sig=${signature}&amp;sv=2024-11-04&amp;sp=w&amp;se=2036-01-01"`, ['secret/azure:1']],
  ['that lasts a day', signedUrl('sr=b&sp=cw&st=2026-03-01&se=2026-03-02'), ['secret/azure:1 warn']],
  ['that has expired', signedUrl('sr=b&sp=cw&se=2021-03-02'), ['secret/azure:1 info']],
  ['that only reads one file', signedUrl('sr=b&sp=r&se=2036-01-01'), []],
  ["that is another service's", `URL = "https://example.com/a?sp=w&sig=${signature}"`, []],
])('a shared access signature %s', async (_, text, expected) => {
  expect(await reported({ 'upload.py': text })).toEqual(expected);
});

testDetection('secret/azure', [
  ['accepts a marker inside base64', { 'a.txt': `${blob(200, 1)}/${alnum(42)}+ACRB${alnum(5)}/${blob(200, 2)}` }],
]);

const sid = `AC${hex(32, 'sid')}`;

testDetection('secret/twilio', [
  ['finds the token after its SID', { 'a.py': `from twilio.rest import Client\nClient("${sid}", "⟦${hex(32)}⟧")` }],
  [
    'takes the pair for an error, in tests too',
    { 'tests/a.py': `account_sid = "${sid}"\nauth_token = "⟦${hex(32)}⟧"` },
    { severity: 'error' },
  ],
  ['finds the secret after its key', { 'a.js': `twilio('⟦SK${hex(32)}⟧', '⟦${alnum(32)}⟧')` }],
  ['accepts a SID, and a hash beside it', { 'a.json': `{"account_sid": "${sid}", "etag": "${hex(32)}"}` }],
]);

testDetection('secret/tencent', [
  ['finds a secret key beside its id', { 'tests/a.py': `Credential("⟦AKID${alnum(32)}⟧", "⟦${alnum(32, 1)}⟧")` }],
]);

testDetection('secret/cohere', [["finds the client's argument", { 'a.py': `co = cohere.Client('⟦${alnum(40)}⟧')` }]]);

test.each([
  ['in the name, however it is split', 'a.js', `const dataDogApiKey = '${hex(32)}';`, ['secret/datadog:1']],
  ['on the parent key', 'config/a.yml', `datadog:\n  api_key: ${hex(32)}`, ['secret/datadog:2']],
  ['in the call', 'a.js', `new Mistral({ apiKey: '${alnum(32)}' })`, ['secret/mistral:1']],
  ['in a test is no error', 'tests/a.py', `DD_API_KEY = "${hex(32)}"`, ['secret/datadog:1 warn']],
  ['on another setting', '.env', `DATADOG_SITE=eu\nAPI_KEY=${hex(32)}`, ['secret/high-entropy:2']],
  ['inside another word', '.env', `COHERENCE_API_KEY=${alnum(40)}`, ['secret/high-entropy:1']],
  ['with another shape', '.env', `MISTRAL_API_KEY=${alnum(36)}`, ['secret/high-entropy:1']],
  ['on an id or a hash', '.env', `DATADOG_APPLICATION_ID=${hex(32)}\nDATADOG_SHA=${hex(40)}`, []],
])("a provider's name %s", async (_, path, text, expected) => {
  expect(await reported({ [path]: text })).toEqual(expected);
});

test("providers' public keys and ids are not reported", async () => {
  const values = [
    `datadog clientToken: "pub${hex(32)}"`,
    `newrelic NRJS-${hex(19)}`,
    `launchdarkly ${providerToken('launchdarkly').replace(/.*api-/, 'mob-')}`,
    `${alnum(11)}:APA91b${randomText('url', 134)}`,
    `pk.eyJ${alnum(60)}.${alnum(22)}`,
    `Mid-client-${alnum(16)}`,
    `sq0idp-${alnum(22)}`,
    `https://akab-${randomText('lower', 16)}-${randomText('lower', 16, 1)}.luna.example.com`,
  ];
  expect(await reported({ 'src/page.txt': values.join(`${'\n'.repeat(600)}`) })).toEqual([]);
});
