import { expect, test } from '@jest/globals';
import { looksHandmade } from '../../../src/knowledge/credentials/randomness.js';
import { awsKeyId, genericSecret, randomText } from '../../support/tokens.js';
import { base64, reported } from './support.js';

const secret = genericSecret();
const uuid = [8, 4, 4, 4, 12].map((length, at) => randomText('hex', length, at)).join('-');
const b64 = (length, seed = 0) => randomText('b64', length, seed);

test.each([
  ['a call in an f-string', 'a.py', "scan_token = f'sec_{str(uuid.uuid4())}'\nrun_token = f'r-{uuid4().hex[:12]}'"],
  ['markup after a label', 'a.html', '<a>parts(fromKey:<wbr>value:<wbr>)</a>'],
  ['a short password before a closing tag', 'Login.cshtml', '<p>Log in with password: Pass123$</p>'],
  ["a password manager's id", 'a.ts', `enum Maker { OnePassword = "${uuid}" }`],
  ['tokens of a search form', 'a.json', `"/find?searchToken=${secret}&SYNCHRONIZER_TOKEN=${uuid}"`],
  [
    "the key id in a link from Amazon's product API",
    'a.html',
    `"/dp/B0?psc=1&amp;SubscriptionId=${awsKeyId()}&amp;tag=a"`,
  ],
  ["the test key in Stripe's manual", '.env', `KEY=${['sk', 'test', `BQokikJO${randomText('alnum', 16)}`].join('_')}`],
  ['checksums in a lock file', 'i18n.lock', `label_password: ${randomText('hex', 32)}`],
  ["a captcha's key for the website", 'a.php', `'website_key' => '${secret}'`],
  ["Mixpanel's project token", 'a.py', `mixpanel_project_token = "${randomText('hex', 32)}"`],
  ["Segment's write key", 'a.rs', `const SEGMENT_API_KEY: &str = "${secret}";`],
  ["a signing key's fingerprint", '.gitconfig', `signingkey = ${randomText('hex', 40).toUpperCase()}`],
  ["an extension's telemetry key", 'package.json', `"aiKey": "${uuid}"`],
  ["an analytics project's token", 'a.js', `const token = env.POSTHOG_TOKEN || '${secret}';`],
  ["Fabric's key", 'a.xml', `<meta-data name="io.fabric.ApiKey"\n  value="${randomText('hex', 40)}"/>`],
  ["Meta's client token", 'a.xml', `<string name="facebook_client_token">${randomText('hex', 32)}</string>`],
])('%s is no finding', async (_, path, text) => {
  expect(await reported({ [path]: text })).toEqual([]);
});

test.each([
  ["ejson's envelope", `EJ[1:${b64(43)}=:${b64(32, 1)}:${b64(48, 2)}]`],
  ["an unknown tool's envelope", `SEAL(${b64(60)})`],
  ['a label', `encrypted:B${b64(147)}`],
  ["Vault's transit engine", `vault:v1:${b64(60)}`],
  ["Spring's mark", `{cipher}${randomText('hex', 64)}`],
  ["OpenSSL's salt", base64('Salted__').slice(0, 10) + b64(54)],
  ['Fernet', `gAAAAA${randomText('url', 94)}`],
  [
    'a JWE',
    [
      base64('{"alg":"dir","enc":"A256GCM"}').replace('=', ''),
      '',
      ...[16, 60, 22].map((n) => randomText('url', n)),
    ].join('.'),
  ],
  ['a minisign public key', `RWS${b64(53)}`],
  ['a point on a curve', `03${randomText('hex', 64)}`],
  ['a prefix that says public', `acme_public_${secret}`],
  ["a browser's monitoring token", `pub${randomText('hex', 32)}`],
  ["a store's SDK key", `goog_${randomText('letters', 27)}`],
])('%s is no secret, even in a deployment', async (_, value) => {
  expect(await reported({ '.env.production': `APP_SECRET="${value}"` })).toEqual([]);
});

test('a plain value among encrypted ones is an error', async () => {
  const text = `{\n"_public_key": "${randomText('hex', 64)}",\n"a_password": "EJ[1:${b64(90)}]",\n"b_password": "${secret}"\n}`;
  expect(await reported({ 'deploy/live.ejson': text })).toEqual(['secret/high-entropy:4']);
});

test("an analytics service's secret is no public key", async () => {
  expect(await reported({ '.env': `AMPLITUDE_SECRET_KEY=${secret}` })).toEqual(['secret/high-entropy:1']);
});

test.each([
  ['alnum', 25],
  ['alnum', 40],
  ['hex', 64],
  ['url', 95],
])('fewer than 1 in 1,000 draws from %s, of length %d, look typed by hand', (alphabet, length) => {
  const draws = Array.from({ length: 10_000 }, (_, seed) => randomText(alphabet, length, seed));
  expect(draws.filter(looksHandmade).length).toBeLessThan(10);
});
