import { expect, test } from '@jest/globals';
import { SourceFile } from '../../src/core/source-file.js';
import { findPersonalData } from '../../src/knowledge/personal-data.js';
import { blankSecrets, KnownSecrets, listSecrets, redact, redactEagerly } from '../../src/knowledge/redact.js';
import { genericSecret, githubToken, privateKey, randomText } from '../support/tokens.js';

const OFF = { privacy: false, identifiers: [] };
const stars = (text) => text.replace(/[^\n]/g, '*');
const token = githubToken();

test('hides a token and nothing else', () => {
  expect(redact(`Cannot fetch "${token}": né 404.`, OFF)).toBe(`Cannot fetch "${stars(token)}": né 404.`);
});

test.each([
  '',
  `Pin it to actions/checkout@${randomText('hex', 40)} # v4.2.2`,
  `The token was added in commit ${randomText('hex', 40)}.`,
  `integrity sha512-${randomText('b64', 86)}==`,
  'Set `token: ${{ secrets.GITHUB_TOKEN }}` and `persist-credentials: false`.',
  'STRIPE_SECRET_KEY is read here but is missing from .env.example.',
  'Ask a@heron.io about 192.168.14.27.',
  `uses: docker://alpine:3.20@sha256:${randomText('hex', 64)}`,
  'https://registry.example.com:8443/@shop/tool/-/tool-1.0.0.tgz',
  `example.com/tool v1.0.0 h1:${randomText('b64', 43)}=`,
  'See GHSA-mrrh-fwg8-r2c3.',
  'contents: read, id-token: write (job)',
  'id-token: write',
  `PGPASSWORD='#{ENV["DB_PASSWORD"]}' psql`,
  'password: ${{ secrets.REGISTRY }}',
  'docker login -u shop --password-stdin && mysql -p"$PASSWORD" shop',
  'mkdir -p build && docker run -p 8080:80 -u 1000:1000 shop',
  'connect(user, password=read_password(), token=settings.token)',
  'password: z.string(),',
])('leaves "%s" alone', (text) => {
  expect(redactEagerly(text, OFF)).toBe(text);
});

test.each([
  'mysql -u root -p⟦Word⟧ shop',
  "mysqldump --host db \\\n  -p'⟦two words⟧' shop",
  'docker login -u shop -p ⟦word⟧ registry.example.com',
  'sshpass -p "⟦word⟧" ssh shop',
  'echo ⟦word⟧ | docker login -u shop --password-stdin',
  'redis-cli -a ⟦word⟧ ping',
  'sqlcmd -U sa -P ⟦word⟧',
  'curl -su shop:⟦word⟧ https://example.com',
  'openssl pkcs12 -passin pass:⟦word⟧',
  'keytool -storepass ⟦word⟧ --key-password=⟦other⟧',
  'git clone https://shop:⟦a?b#c/d@e⟧@example.com/shop',
  'PGPASSWORD=⟦word⟧ psql',
  'DB_PASS: ⟦word⟧ # for now',
  '{ "password": "⟦two words⟧" }',
  'api_key = "⟦word-1⟧"',
])('hides whatever stands for a password in %s', (marked) => {
  const hidden = marked.replace(/⟦([^⟧]*)⟧/g, (_, value) => stars(value));
  expect(redactEagerly(marked.replace(/[⟦⟧]/g, ''), OFF)).toBe(hidden);
});

test('hides a known value in each of its forms, and a short one only as a whole word', () => {
  const value = 'plum/harbor&7';
  const forms = [value, value.toUpperCase(), encodeURIComponent(value), btoa(value).replaceAll('=', '')];
  expect(redact(`x${forms.join('x')} owl1 bowl1`, OFF, new KnownSecrets([value, 'owl1']))).toBe(
    `x${forms.map(stars).join('x')} **** bowl1`,
  );
});

test('hides every value of a file where it stands again, however many there are', () => {
  const values = Array.from({ length: 150 }, (_, seed) => genericSecret(seed));
  const text = values.map((value) => `API_KEY=${value}\ndeploy ${value}`).join('\n');
  const redacted = redact(text, OFF);
  expect(values.filter((value) => redacted.includes(value))).toEqual([]);
});

test('hides personal data when those rules are on, also where two kinds overlap', () => {
  expect(redact('Ask a@heron.io, Åsa.', { privacy: true, identifiers: ['heron.io, åsa'] })).toBe(
    'Ask ***************.',
  );
});

test('keeps every line and column of a file in place', () => {
  const key = privateKey();
  const file = new SourceFile('a.txt', `😀 ${token} é\n${key}\nend 😀`.replaceAll('\n', '\r\n'));
  expect(blankSecrets(file, { privacy: false, identifiers: ['end 😀'] })).toBe(
    `😀 ${stars(token)} é\n${stars(key)}\n******`,
  );
});

test('hides a named value where it stands again with no name', () => {
  const secret = genericSecret();
  const file = new SourceFile('a.sh', `API_KEY=${secret}\ndeploy ${secret}`);
  expect(blankSecrets(file, OFF)).toBe(`API_KEY=${stars(secret)}\ndeploy ${stars(secret)}`);
});

test('only so many likely passwords of a file are remembered', () => {
  const text = Array.from({ length: 20_010 }, (_, index) => `a --token x${index}\n`).join('');
  expect(listSecrets(new SourceFile('a.sh', text))).toHaveLength(20_000);
});

test('a long list of identifiers finds what a short one does', () => {
  const identifiers = ['Heron', 'heron-nas', 'nas-7', 'Zoë'];
  const padding = Array.from({ length: 200 }, (_, index) => `heron-unused-${index}`);
  const bytes = Buffer.from('HERON-NAS-7 hero heron-un ZOË heron');
  const find = (list) => findPersonalData(bytes, { ...OFF, identifiers: list }).sort((a, b) => a.start - b.start);
  expect(find(identifiers)).toHaveLength(4);
  expect(find([...padding, ...identifiers])).toEqual(find(identifiers));
});
