import { describe, expect, test } from '@jest/globals';
import { namedPolicy } from '../../../src/config/user-files.js';
import { makeBaseline, scanFolder } from '../../../src/engine/index.js';
import { formatSarif } from '../../../src/formatters/sarif.js';
import { compileFormat } from '../../../src/knowledge/credentials/custom-patterns.js';
import { runCli } from '../../support/cli.js';
import { scanInMemory } from '../../support/rule-tester.js';
import { scratchFolder, scratchRepository } from '../../support/scratch.js';
import { githubToken, randomText } from '../../support/tokens.js';
import { reported } from './support.js';

const RULE = 'secret/custom-acme';
const ACME = { id: 'acme', pattern: 'acme_[a-zA-Z0-9]{24}', description: 'Acme API token' };
const token = (seed = 0) => `acme_${randomText('alnum', 24, seed)}`;
const code = `connect("${token()}");\n`;
const rc = (...secretPatterns) => JSON.stringify({ secretPatterns }, null, 2);
const policyOf = (keys) => namedPolicy(JSON.stringify(keys), '.');
const withPatterns = (...secretPatterns) => ({ config: { secretPatterns } });
const scanWith = (entry, files) => scanInMemory(files, { auditors: ['secrets'], ...withPatterns(entry) });

describe('a match', () => {
  test.each([
    ['as it is', (text) => text],
    ['with a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('has the span of its group, %s', async (_, save) => {
    const entry = { id: 'acme', pattern: '^é pin (.+)$', description: 'An Acme PIN.' };
    const { findings } = await scanWith(entry, { 'src/a.js': save('// ü\né pin 73914\né pin 50277\n') });
    expect(findings).toMatchObject([2, 3].map((line) => ({ ruleId: RULE, line, column: 7, endColumn: 12 })));
    expect(findings[0].message).toMatch(/^An Acme PIN is written here\. It fits a pattern in secretPatterns\./);
  });

  test.each([
    ['the first group that holds text', { pattern: '(x)?id=(\\w+)' }, ['4-9']],
    ['the group that is named', { pattern: '(id)=(\\w+)', secretGroup: 2 }, ['4-9']],
    ['the whole match for group 0', { pattern: '(id)=(\\w+)', secretGroup: 0 }, ['1-9']],
    ['nothing if that group took no part', { pattern: 'id(x)?', secretGroup: 1 }, []],
    ['a file with a keyword', { pattern: '7\\d+', keywords: ['(', 'ID='] }, ['4-9']],
    ['no file without one', { pattern: '7\\d+', keywords: ['i.='] }, []],
    ['a path that fits', { pattern: '7\\d+', pathPattern: '\\.js$' }, ['4-9']],
    ['no other path', { pattern: '7\\d+', pathPattern: '\\.tf$' }, []],
    ['no value below the entropy', { pattern: '7\\d+', minEntropy: 3 }, []],
  ])('takes %s', async (_, keys, spans) => {
    const { findings } = await scanWith({ id: 'acme', ...keys }, { 'a.js': 'id=73914\n' });
    expect(findings.map(({ column, endColumn }) => `${column}-${endColumn}`)).toEqual(spans);
  });

  test('is found once wherever a window of the search ends, and no anchor holds at one', async () => {
    const tokens = Array.from({ length: 1000 }, (_, seed) => token(seed));
    const entry = { id: 'acme', pattern: `\\b${ACME.pattern}\\b|^x|y$` };
    const { findings } = await scanWith(entry, { 'a.js': `${tokens.join(' ')} ${'x'.repeat(2e4)}${'y'.repeat(2e4)}.` });
    expect(findings.map(({ column }) => column)).toEqual(tokens.map((_, index) => index * 30 + 1));
  });

  test('has a severity from its value and its place', async () => {
    const pin = { id: 'acme', pattern: 'pin (\\d+)' };
    const places = ['README.md', 'src/a.js', 'tests/a.js'];
    const spread = (text) => Object.fromEntries(places.map((path, index) => [path, text(index)]));
    expect(await reported(spread(token), withPatterns(ACME))).toEqual(places.map(() => `${RULE}:1`));
    const pins = spread((index) => `pin 7391${index}`);
    expect(await reported(pins, withPatterns(pin))).toEqual([`${RULE}:1 info`, `${RULE}:1`, `${RULE}:1 warn`]);
    expect(await reported({ 'a.js': `acme_${'x'.repeat(24)}` }, withPatterns(ACME))).toEqual([`${RULE}:1 info`]);
  });

  test('stops at a limit, and says so, for a pattern that would backtrack or match everywhere', async () => {
    const files = { 'a.js': `${'a'.repeat(20_000)}!` };
    expect(await reported(files, withPatterns({ id: 'acme', pattern: '(a+)+$' }))).toEqual([]);
    const everywhere = { id: 'acme', pattern: 'a', minEntropy: 1 };
    expect(await reported(files, withPatterns(everywhere))).toEqual(['scan/skipped-file:1 warn']);
  });

  test("is not the pattern's own entry, but may be elsewhere in its config", async () => {
    const config = rc({ id: 'acme', pattern: 'acme.{4}', keywords: ['acme'], description: 'An acme token' });
    expect(await reported({ '.ciguardrc.json': `${config}\n// acme7391\n` })).toEqual([expect.stringMatching(/:13/)]);
  });

  test('is in no output, even when the secrets auditor does not run', async () => {
    const entry = { id: 'acme', pattern: 'open (sesame-\\w+)' };
    const run = 'echo "${{ github.event.issue.title }}" open sesame-barley';
    const workflow = `on: issues\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - run: ${run}\n`;
    const options = { auditors: ['workflows'], excerpts: true, ...withPatterns(entry) };
    const report = JSON.stringify(await scanInMemory({ '.github/workflows/a.yml': workflow }, options));
    expect(report).toContain('open *****');
    expect(report).not.toContain('barley');
  });
});

describe('its rule', () => {
  test('takes levels, comments and SARIF as any other does', async () => {
    const config = (keys) => ({ config: { secretPatterns: [ACME], ...keys } });
    expect(await reported({ 'a.js': code }, config({ rules: { [RULE]: 'warn' } }))).toEqual([`${RULE}:1 warn`]);
    expect(await reported({ 'a.js': code }, config({ disabledRules: ['secret/custom-*'] }))).toEqual([]);
    expect(await reported({ 'a.js': `// ci-guard:ignore ${RULE} -- revoked\n${code}` }, config())).toEqual([]);
    const sarif = formatSarif(await scanWith(ACME, { 'a.js': code }));
    expect(JSON.parse(sarif).runs[0].tool.driver.rules).toMatchObject([{ id: RULE }]);
    expect(sarif).not.toContain(token().slice(5));
  });

  test('gets a note when the config names it and nothing defines it', async () => {
    const { scope } = await scanInMemory({ 'a.js': code }, { config: { disabledRules: [RULE] } });
    expect(scope.notes).toEqual([`The config names ${RULE}, which no entry of secretPatterns defines.`]);
  });

  test('is listed and explained', async () => {
    const cwd = scratchFolder({ '.ciguardrc.json': rc(ACME) });
    expect((await runCli(['rules'], { cwd })).stdout).toContain(RULE);
    expect((await runCli(['explain', RULE], { cwd })).stdout).toContain('Secret in the format acme');
  });

  test('replaces a built-in one, whose baseline still covers the value', async () => {
    const repository = scratchRepository({ 'src/a.js': `const secret = "${token()}";\n` });
    const request = { root: repository.root, auditors: ['secrets'] };
    repository.commit({ '.ciguard-baseline.json': (await makeBaseline(request)).text, '.ciguardrc.json': rc(ACME) });
    expect(await scanFolder(request)).toMatchObject({ findings: [], existing: [{ ruleId: RULE }] });
  });

  test('is applied to history, and to a change from its base', async () => {
    const repository = scratchRepository({ '.ciguardrc.json': rc(ACME) });
    const commit = repository.commit({ 'a.js': code });
    repository.commit({ 'a.js': null });
    const request = { root: repository.root, auditors: ['secrets'] };
    expect((await scanFolder({ ...request, history: true })).findings).toMatchObject([{ ruleId: RULE, commit }]);
    repository.commit({ '.ciguardrc.json': rc(), 'b.js': code });
    const { findings } = await scanFolder({ ...request, base: 'HEAD~1' });
    expect(findings.map(({ ruleId }) => ruleId)).toEqual(['scan/policy-change', RULE]);
  });
});

describe('under a policy', () => {
  const policy = policyOf({ secretPatterns: [ACME] });

  test.each([
    ['an empty list', rc()],
    ['the same id', rc({ id: 'acme', pattern: 'never-\\d' })],
  ])('a config cannot drop a pattern with %s', async (_, config) => {
    expect(await reported({ '.ciguardrc.json': config, 'a.js': code }, { policy })).toEqual([`${RULE}:1`]);
  });

  test('a locked pattern cannot be turned off', async () => {
    const files = { '.ciguardrc.json': JSON.stringify({ disabledRules: [RULE], ignore: ['a.js'] }), 'a.js': code };
    const locked = policyOf({ secretPatterns: [ACME], locked: [RULE] });
    expect(await reported(files, { policy: locked })).toEqual([`${RULE}:1`]);
  });

  test("a config's pattern runs beside locked rules, and cannot hide one", async () => {
    const all = policyOf({ locked: ['secret/*'] });
    expect(await reported({ '.ciguardrc.json': rc(ACME), 'a.js': code }, { policy: all })).toEqual([`${RULE}:1`]);
    const shadow = rc({ id: 'acme', pattern: 'gh._\\w+' });
    const files = { '.ciguardrc.json': shadow, 'a.js': `f("${githubToken()}") // ci-guard:ignore ${RULE} -- no\n` };
    expect(await reported(files, { policy: policyOf({ locked: ['secret/github'] }) })).toEqual(['secret/github:1']);
  });
});

test.each([
  [[{ id: 'a', pattern: '(a' }], '5:7: secretPatterns[0].pattern is not valid RE2: missing closing )'],
  [[{ id: 'a', pattern: 'a(?=b)' }], 'RE2 has no lookahead'],
  [[{ id: 'a', pattern: 'a*' }], '5:7: secretPatterns[0].pattern matches the empty string'],
  [[{ id: 'a', pattern: 'a|\\b' }], 'matches the empty string'],
  [[{ id: 'a', pattern: 'a{1000}'.repeat(6) }], 'limit of 5,000 instructions'],
  [[{ id: 'a', pattern: 'a'.repeat(4097) }], 'must have at most 4,096 characters'],
  [[{ id: 'a', pattern: 'a', pathPattern: '*' }], '6:7: secretPatterns[0].pathPattern is not valid RE2'],
  [[{ id: 'a', pattern: '(a)', secretGroup: 2 }], 'it has 1 group'],
  [[{ id: 'A b', pattern: 'a' }], '4:7: secretPatterns[0].id must be lower-case'],
  [[ACME, ACME], '9:7: secretPatterns[1].id repeats that of secretPatterns[0]'],
  [Array.from({ length: 501 }, (_, id) => ({ id: `a${id}`, pattern: 'a' })), 'must have at most 500 items'],
])('a bad pattern is refused with its place (%#)', async (patterns, message) => {
  await expect(scanInMemory({ '.ciguardrc.json': rc(...patterns) })).rejects.toThrow(message);
});

describe('the work of patterns', () => {
  const NEARLY_SPENT = 139_000_000;
  const costly = { id: 'costly', pattern: 'x[xy]{990}[^xy]' };
  const twoLetters = randomText('hex', 3000).replace(/[0-7]/g, 'x').replace(/[^x]/g, 'y');
  const countSteps = (pattern, text) => {
    const budget = { steps: 0 };
    compileFormat({ id: 'a', pattern }).search(text, 'a.js', budget);
    return budget.steps;
  };

  test('is counted within one search, which keeps what it found', () => {
    const format = compileFormat({ ...costly, pattern: `pin\\d+|${costly.pattern}` });
    const text = `pin7${' '.repeat(20_000)}${twoLetters}`;
    const found = format.search(text, 'a.js', { steps: NEARLY_SPENT });
    expect(found).toEqual({ ranges: [{ start: 0, end: 4 }], cutAt: 4, isOutOfSteps: true });
    expect(format.search('pin7', 'a.js', { steps: 0 })).toEqual({ ranges: [{ start: 0, end: 4 }] });
  });

  test('is counted in the search for positions too', () => {
    expect(countSteps('x[xy]*[xy]{300}z|x', twoLetters.slice(0, 300))).toBeGreaterThan(1_000_000);
  });

  test('is small where the literals of a pattern are absent, in any letter case', () => {
    const text = 'const name = load(key);\n'.repeat(1000);
    expect(countSteps('(?i)\\b(?:acme|zenith)_\\w{24}', text)).toBeLessThan(text.length / 4);
    const format = compileFormat({ id: 'a', pattern: '(?i)(?:acme|key)_\\d+' });
    expect(format.search('ACME_1', '', { steps: 0 }).ranges).toHaveLength(1);
    expect(format.search('\u212aey_1', '', { steps: 0 }).ranges).toHaveLength(1);
  });

  test('has one limit for a file, which the report names', async () => {
    const keywords = Array.from({ length: 100 }, (_, index) => (index === 0 ? 'connect' : `k${index}`));
    const entries = Array.from({ length: 70 }, (_, index) => ({ id: `p${index}`, pattern: 'zzz', keywords }));
    const files = { 'a.js': code + ' '.repeat(1_000_000) };
    const { findings } = await scanInMemory(files, { auditors: ['secrets'], ...withPatterns(ACME, ...entries) });
    expect(findings.map(({ ruleId }) => ruleId)).toEqual(['scan/skipped-file', RULE]);
    expect(findings[0].message).toMatch(/limit of steps in "p4\d"/);
  });

  test('leaves secrets unwaived once secretAllow has spent its own', async () => {
    const secretAllow = [{ reason: 'Revoked.', linePatterns: ['^use'] }];
    const others = Array.from({ length: 4999 }, () => ({ reason: 'None.', rules: [RULE], commits: ['a'.repeat(40)] }));
    const files = { 'a.js': Array.from({ length: 150 }, (_, seed) => `use("${githubToken(seed)}");\n`).join('') };
    const report = await scanInMemory(files, {
      auditors: ['secrets'],
      config: { secretAllow: [...secretAllow, ...others] },
    });
    expect(report.ignored.length).toBeGreaterThan(130);
    expect(report.findings.at(-1)).toMatchObject({ line: 150 });
  });

  test('is refused if they compile to too much in all', async () => {
    const entries = Array.from({ length: 51 }, (_, index) => ({ id: `p${index}`, pattern: 'x{990}'.repeat(5) }));
    await expect(scanInMemory({ '.ciguardrc.json': rc(...entries) })).rejects.toThrow('250,000 instructions in all');
  });
});
