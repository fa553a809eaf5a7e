import { describe, expect, test } from '@jest/globals';
import { auditor } from '../../../src/auditors/secrets/index.js';
import { MAX_LEAKS_PER_FILE } from '../../../src/auditors/secrets/read.js';
import { DEFAULT_CONFIG } from '../../../src/core/config.js';
import { SourceFile } from '../../../src/core/source-file.js';
import { redact } from '../../../src/knowledge/redact.js';
import { scanInMemory } from '../../support/rule-tester.js';
import { genericSecret, githubToken, jwt, privateKey, randomText } from '../../support/tokens.js';
import { login, reported } from './support.js';

const token = githubToken();
const settings = { ...DEFAULT_CONFIG, identifiers: [], customFormats: [], leakSearch: true };
const read = (text) => auditor.read(new SourceFile('a.conf', text), settings);

describe('secretIgnore', () => {
  const database = login('redis', '', randomText('alnum', 24), 'cache');
  const text = [token, `secret = "${genericSecret()}"`, database, jwt(), privateKey()].join('\n');
  const generic = ['secret/high-entropy:2', 'secret/connection-string:3', 'secret/jwt:4', 'secret/private-key:5'];
  const notes = ['secret/github:1', ...generic.map((found) => `${found} info`)];
  const unlowered = ['secret/github:1', ...generic.map((found) => found.replace('jwt:4', 'jwt:4 warn'))];

  test.each(['tests/a.txt', 'src/a.spec.ts', 'a_test.go', 'web/vendor/a.php', 'e2e/a.txt', 'src/test_keys.rs'])(
    'by default silences nothing in %s',
    async (path) => {
      expect(await reported({ [path]: text })).toEqual(notes);
    },
  );

  test('the default list means the same when a program passes it on', async () => {
    expect(await reported({ 'tests/a.txt': text }, { config: { ...DEFAULT_CONFIG } })).toEqual(notes);
  });

  test("a user's list silences every rule on its paths", async () => {
    const options = { config: { secretIgnore: ['samples/'] }, identifiers: ['heron'] };
    expect(await reported({ 'samples/a.txt': `${text}\nheron` }, options)).toEqual([]);
  });

  test.each(['tests/a.txt', 'vendor/a.txt', 'e2e/a.txt'])("under a user's list, %s is not lowered", async (path) => {
    expect(await reported({ [path]: text }, { config: { secretIgnore: [] } })).toEqual(unlowered);
  });

  test('a search for leaks lists each place, and a sample too', async () => {
    const line = `secret = "${genericSecret()}"`;
    const options = { config: { secretIgnore: [] }, leakSearch: true };
    expect(await reported({ 'README.md': line, 'tests/a.py': `${line}\n${line}` }, options)).toEqual([
      'secret/high-entropy:1 warn',
      'secret/high-entropy:1',
      'secret/high-entropy:2',
    ]);
  });
});

describe('fingerprints', () => {
  const fingerprints = async (text) =>
    (await scanInMemory({ 'a.conf': text }, { auditors: ['secrets'] })).findings.map(({ fingerprint }) => fingerprint);
  const weak = (password) => login('mysql', 'shop', password, 'db.heron.internal');

  test('follow a random value through edits, and change with it', async () => {
    expect(await fingerprints(`# moved\nx = "${token}"`)).toEqual(await fingerprints(token));
    expect(await fingerprints(githubToken(1))).not.toEqual(await fingerprints(token));
  });

  test('say nothing of a guessable value, only its order', async () => {
    const [first, second] = await fingerprints(`${weak('heron1')}\n${weak('heron2')}`);
    expect(await fingerprints(weak('egret3'))).toEqual([first]);
    expect(second).not.toBe(first);
  });

  test("a guessable value that takes another's place is still new", async () => {
    const base = { 'a.conf': weak('heron1') };
    expect(await reported({ 'a.conf': weak('egret3') }, { base })).toEqual(['secret/connection-string:1']);
    expect(await reported({ 'a.conf': `\n${weak('heron1')}` }, { base })).toEqual([]);
  });
});

test('a mask shows four characters and two, and none of a short value', () => {
  const { leaks } = read(`${token}\n${login('redis', '', randomText('alnum', 15), 'cache')}`);
  expect(leaks.map(({ masked }) => masked)).toEqual([`ghp_********${token.slice(-2)}`, '********']);
});

test('counts lines as the rest of the scan does, where a lone CR ends one in YAML', async () => {
  expect(await reported({ 'a.yml': `a: 1\n# b\rc: ${token}\r\n` })).toEqual(['secret/github:3']);
});

test('a message does not repeat a name that is itself random', () => {
  const name = `${genericSecret(1)}_token`;
  expect(read(`${name} = "${genericSecret()}"`).leaks).toMatchObject([
    { message: 'A random-looking value is written here' },
  ]);
});

test('a file with no finding is never decoded', () => {
  const file = new SourceFile('a.js', 'const token = await fetch("https://example.com/key");');
  Object.defineProperty(file, 'text', { get: () => expect('text').toBe('unread') });
  expect(auditor.read(file, settings)).toBeUndefined();
});

test('says so when a file has more findings than it keeps', async () => {
  const facts = read(`${token}\n`.repeat(MAX_LEAKS_PER_FILE + 5));
  const model = await auditor.model(new Map([['a.conf', facts]]), { settings });
  expect(facts.leaks).toHaveLength(MAX_LEAKS_PER_FILE);
  expect([...auditor.limitHits(model)]).toMatchObject([{ at: { line: MAX_LEAKS_PER_FILE + 1 } }]);
});

test('a file of near misses stops at the limit of work, keeps what was found, and is never quoted', async () => {
  const text = `${githubToken()}\n${'- kind: Secret\n'.repeat(5000)}${githubToken(1)}\n`;
  expect(await reported({ 'a.yml': text })).toEqual(['scan/skipped-file:1 warn', 'secret/github:1']);
  expect(redact(text, {})).toMatch(/^[*\n]+$/);
});
