import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { scanFolder } from '../../../src/engine/index.js';
import { toAnnotation } from '../../../src/formatters/annotations.js';
import { formatSarif } from '../../../src/formatters/sarif.js';
import { tar, zip } from '../../support/binary-files.js';
import { auditPullRequest, pullRequest } from '../../support/pull-request.js';
import { scanInMemory } from '../../support/rule-tester.js';
import { scratchRepository } from '../../support/scratch.js';
import { genericSecret, githubToken } from '../../support/tokens.js';
import { reported } from './support.js';

const RULE = 'secret/github';
const leak = (seed = 0) => `\nconnect("${githubToken(seed)}");\n`;
const scan = (files, options) => scanInMemory(files, { auditors: ['secrets'], ...options });
const MEBIBYTE = 2 ** 20;
const nest = (depth, name, content) => (depth === 0 ? content : nest(depth - 1, 'in.zip', zip({ [name]: content })));

describe('a finding', () => {
  const files = { 'src/a.js': leak() };

  test.each([
    ['a zip', 'a.zip', () => zip(files), 'src/a.js'],
    ['a zip with no compression, under any name', 'a.bin', () => zip(files, { method: 0 }), 'src/a.js'],
    ['a tar', 'a.tar', () => tar(files), 'src/a.js'],
    ['a compressed tar', 'a.tgz', async () => gzipSync(await tar(files)), 'src/a.js'],
    ['a gzip file', 'old/.env.gz', () => gzipSync(leak()), '.env'],
    ['a jar in a war', 'a.war', () => zip({ 'lib/b.jar': zip(files) }), 'lib/b.jar/src/a.js'],
    ['a large member', 'a.zip', () => zip({ 'a.js': leak() + ' '.repeat(MEBIBYTE) }), 'a.js'],
    ['a member in UTF-16', 'a.zip', () => zip({ 'a.js': Buffer.from(`\ufeff${leak()}`, 'utf16le') }), 'a.js'],
    ['a member whose name leads outside', 'a.zip', () => zip({ '../..\\a.js': leak() }), 'a.js'],
    [
      'the first of two members of one name',
      'a.zip',
      () =>
        zip([
          ['a.js', leak()],
          ['a.js', 'f();'],
        ]),
      'a.js',
    ],
    ['the deepest archive that is read', 'a.zip', () => nest(4, 'a.js', leak()), 'in.zip/in.zip/in.zip/a.js'],
  ])('in %s names the member', async (_, file, build, member) => {
    const report = await scanInMemory({ [file]: await build() });
    expect(report).toMatchObject({ filesScanned: 1, notScanned: [] });
    expect(report.findings).toMatchObject([{ ruleId: RULE, file, line: 1, properties: { member, memberLine: '2' } }]);
    expect(report.findings[0].message).toContain(`In the member "${member}", line 2: A GitHub`);
  });

  test.each([
    ['backup.zip', '.env', ''],
    ['backup.zip', 'tests/a.js', ' info'],
    ['tests/backup.zip', '.env', ' info'],
    ['shop-example.zip', '.env', ' info'],
    ['guide.docx', 'word/document.xml', ' info'],
    ['prices.xlsx', 'xl/sharedStrings.xml', ' warn'],
  ])('in %s, at %s, takes its role from both paths', async (path, member, severity) => {
    const archive = zip({ [member]: `SESSION_SECRET="${genericSecret()}"\n` });
    expect(await reported({ [path]: archive })).toEqual([`secret/high-entropy:1${severity}`]);
  });

  test('stands at the archive in an annotation and in SARIF, with no value', async () => {
    const report = await scan({ 'a.zip': zip({ 'a.js': leak(), 'b.js': leak() }) });
    expect(toAnnotation(report.findings[0], {}).properties).toMatchObject({ file: 'a.zip', startLine: 1 });
    expect(report.findings[0].related).toMatchObject([{ file: 'a.zip', label: 'the same value, in b.js:2' }]);
    const sarif = formatSarif(report);
    expect(new Set(sarif.match(/"uri": ?"[^"]+"/g)).size).toBe(1);
    expect(sarif).not.toContain(githubToken());
  });

  test('keeps its fingerprint when the folders in the archive are renamed', async () => {
    const [{ fingerprint }] = (await scan({ 'a.zip': zip({ 'v1/a.js': leak() }) })).findings;
    const config = { accept: [{ fingerprint, reason: 'Revoked.' }] };
    expect(await reported({ 'a.zip': zip({ 'v2/a.js': leak() }) }, { config })).toEqual([]);
  });

  test.each([{ ignore: ['*.zip'] }, { ignore: ['a.zip/src/'] }, { secretIgnore: ['a.zip'] }])(
    'is silenced by %j',
    async (config) => expect(await reported({ 'a.zip': zip(files) }, { config })).toEqual([]),
  );

  test("may come from a user's pattern or an owner identifier, but not from other personal data", async () => {
    const config = { privacy: true, secretPatterns: [{ id: 'pin', pattern: 'pin \\d+' }] };
    const archive = zip({ 'a.js': `pin 73914\n${['ada', 'lovelace.org'].join('@')}\nquillhaven\n` });
    const found = await reported({ 'a.zip': archive }, { config, identifiers: ['quillhaven'] });
    expect(found).toEqual(['privacy/owner-identifier:1', 'secret/custom-pin:1']);
  });

  test("is not made of a hash in a wheel's list of files", async () => {
    const record = `a.py,sha256=o-${genericSecret(1).slice(0, 6)}-sk-${genericSecret(2).slice(0, 32)},23\n`;
    expect(await reported({ 'a.whl': zip({ 'a.dist-info/RECORD': record }) })).toEqual([]);
  });
});

describe('what is left unread', () => {
  const spaces = (count) => Buffer.alloc(count, ' ');
  const withCount = (archive, count) => {
    archive.writeUInt16LE(count, archive.length - 12);
    return archive;
  };

  test.each([
    ['"a.js" is encrypted', () => zip({ 'a.js': leak() }, { flags: 1 })],
    ['"a.js" is compressed with a method other than deflate', () => zip({ 'a.js': leak() }, { method: 12 })],
    ['archive is damaged', () => zip({ 'a.js': leak() }).subarray(0, -10)],
    ['archive is damaged', () => gzipSync(leak()).subarray(0, -10)],
    ['"a.js" is damaged', () => zip({ 'a.js': spaces(MEBIBYTE) }, { size: 10 })],
    ['limit of 100 times its size', () => zip({ 'a.js': spaces(5 * MEBIBYTE) })],
    ['limit of 100 times its size', () => gzipSync(spaces(5 * MEBIBYTE))],
    ['limit of 50,000 members', () => withCount(zip({ 'a.js': leak() }), 50_001)],
    ['is nested past the limit of 4 archives', () => nest(5, 'a.js', leak())],
  ])('is a warning, even in a change: %s', async (words, build) => {
    const report = await scan({ 'a.bin': build() }, { base: {} });
    const message = expect.stringContaining(words);
    expect(report.findings).toMatchObject([{ ruleId: 'scan/skipped-file', severity: 'warn', file: 'a.bin', message }]);
    expect(report.notScanned).toMatchObject([{ reason: 'binary', files: ['a.bin'] }]);
  });

  test('does not hide the rest', async () => {
    const large = zip({ 'a.txt': spaces(2000), 'b.js': leak() });
    const { findings } = await scan({ 'a.zip': large }, { config: { maxFileBytes: 1024 } });
    expect(findings).toMatchObject([
      { message: expect.stringContaining('larger than maxFileBytes') },
      { ruleId: RULE },
    ]);
    const cut = (await tar({ 'a.js': leak(), 'b.txt': spaces(2000) })).subarray(0, 2000);
    expect(await reported({ 'a.tar': cut })).toEqual(['scan/skipped-file:1 warn', `${RULE}:1`]);
  });

  test('is one note for many fixtures, and is raised only by the config', async () => {
    const broken = zip({ 'a.js': 'f();' }).subarray(0, 40);
    const files = { 'tests/a.zip': broken, 'tests/b.zip': broken };
    expect((await scan(files)).findings).toMatchObject([{ severity: 'info', instances: 2 }]);
    const config = { rules: { 'scan/skipped-file': 'error' } };
    expect(await reported(files, { config })).toEqual(['scan/skipped-file:1']);
  });

  test("is only counted for a package manager's cache, and is nothing for binary members", async () => {
    const jar = zip({ 'A.class': Buffer.alloc(9), 'model.bin': Buffer.alloc(20 * MEBIBYTE) });
    const report = await scan({ '.yarn/cache/a.zip': zip({ 'a.js': leak() }), 'gradle-wrapper.jar': jar });
    expect(report).toMatchObject({ findings: [], notScanned: [{ files: ['.yarn/cache/a.zip'] }] });
  });
});

test('every source is searched, and only what a change adds is new', async () => {
  const old = { 'a.js': leak() };
  const repository = scratchRepository({ 'a.zip': zip(old), 'broken.zip': zip(old).subarray(0, 40) });
  const members = async (request) => {
    const { findings } = await scanFolder({ root: repository.root, auditors: ['secrets'], ...request });
    return findings.map(({ properties, severity }) => properties?.member ?? severity);
  };
  expect(await members({ base: 'HEAD' })).toEqual([]);
  repository.write({ 'a.zip': zip({ ...old, 'b.js': leak(1) }) });
  expect(await members({ base: 'HEAD' })).toEqual(['b.js']);
  repository.git('add', 'a.zip');
  expect(await members({ staged: true })).toEqual(['a.js', 'b.js']);
  repository.commit();
  repository.git('mv', 'a.zip', 'moved.zip');
  expect(await members({ base: 'HEAD' })).toEqual([]);
  repository.commit({ 'moved.zip': null });
  expect(await members({ base: 'HEAD~2' })).toEqual(['b.js']);
  expect(await members({ history: true })).toEqual(['a.js', 'b.js', 'warn']);
});

test('the Action fails a pull request that adds one, at the archive', async () => {
  const archive = gzipSync(await tar({ 'a.jar': zip({ 'a.js': leak(1) }) }));
  const pull = pullRequest({ 'old.zip': zip({ 'a.js': leak() }) }, { 'new.tgz': archive });
  const { status, annotations, report } = await auditPullRequest(pull, { inputs: { online: 'false' } });
  expect(status).toBe(1);
  expect(report).toMatchObject({ findings: [{ file: 'new.tgz' }], existing: [{ file: 'old.zip' }] });
  expect(annotations).toMatchObject([{ file: 'new.tgz', message: expect.stringContaining('a.jar/a.js') }]);
});

test('the members of an archive share one limit of work', async () => {
  const logins = Array.from({ length: 1500 }, (_, index) => `password: summer${index}\n`).join('');
  const members = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`m${index + 10}.txt`, logins]));
  const { findings } = await scan({ 'a.zip': zip({ 'a.js': leak(1), ...members, 'z.js': leak(2) }) });
  expect(findings.filter(({ ruleId }) => ruleId === RULE)).toMatchObject([{ properties: { member: 'a.js' } }]);
  expect(findings.map(({ message }) => message)).toContain(
    'This archive took the search to its limit of work, so not all of it was searched for secrets.',
  );
});
