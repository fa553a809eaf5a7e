import { isUtf8 } from 'node:buffer';
import { EventEmitter } from 'node:events';
import { PassThrough } from 'node:stream';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { resolvePolicy } from '../../src/config/resolve.js';
import { readWaivers } from '../../src/config/waiver-files.js';
import { UsageError } from '../../src/core/errors.js';
import { decodeFileName, encodeFileName, resolveFrom } from '../../src/core/paths.js';
import { locate, SourceFile } from '../../src/core/source-file.js';
import { applyEdits } from '../../src/engine/fix/draft.js';
import { loadCatalog } from '../../src/engine/registry.js';
import { formatOrganisationHtml } from '../../src/formatters/html.js';
import { formatOrganisationSummary, formatOrganisationText } from '../../src/formatters/organisation.js';
import { logSafe, safeJson } from '../../src/formatters/safe-text.js';
import { FrameSplitter } from '../../src/mcp/server/stdio.js';
import { mergeReports } from '../../src/organisation/merge.js';
import { visitStoredReport } from '../../src/organisation/stored-report.js';
import { BlobReader } from '../../src/sources/git/blobs.js';
import { RawDiffParser } from '../../src/sources/git/changes.js';
import { splitOnNul, unlistedFolders } from '../../src/sources/git/listings.js';
import { memorySource } from '../../src/sources/memory.js';
import { ignoreComments } from '../../src/syntax/ignore-comments.js';
import { commandsIn } from '../support/action.js';
import { holds } from '../support/mutations.js';
import { sampleReport } from '../support/reports.js';

const forAll = (...args) => holds(fc.asyncProperty(...args), 100);
const bytes = (constraints = {}) => fc.uint8Array(constraints).map((array) => Buffer.from(array));
/** Text that is mostly a format's own words, since random characters seldom get past a parser's first test. */
const textFrom = (...words) =>
  fc.string({
    unit: fc.oneof({ arbitrary: fc.constantFrom(...words), weight: 6 }, fc.string({ unit: 'binary', maxLength: 2 })),
    size: 'medium',
  });
const cuts = fc.array(fc.nat(200));
const toPolicy = (path, content) => memorySource([{ path, content }]).policy;

/** `whole` in pieces of the given lengths, and then the rest. */
function splitByLengths(whole, lengths) {
  let at = 0;
  return [...lengths.map((length) => whole.slice(at, (at += length))), whole.slice(at)];
}

function expectInside(file, { line, column }) {
  expect(line >= 1 && line <= file.lineCount && column >= 1 && column <= file.line(line).length + 1).toBe(true);
}

describe('text', () => {
  const marks = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]);
  const lines = fc.array(fc.stringMatching(/^[a-zé€😀 ]{1,8}$/u), { minLength: 2 });
  const forms = fc.constantFrom(
    (text) => Buffer.from(text),
    (text) => Buffer.from(text.replaceAll('\n', '\r')),
    (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le').swap16(),
  );

  test('any bytes decode, and any offset has a position in them that leads back to it', () =>
    forAll(
      marks,
      fc.oneof(
        bytes(),
        textFrom('\r', '\n', 'a').map((text) => Buffer.from(text)),
      ),
      fc.constantFrom('a.yml', 'a.py'),
      fc.integer({ min: -5, max: 60 }),
      async (mark, rest, path, offset) => {
        const file = new SourceFile(path, Buffer.concat([Buffer.from(mark), rest]));
        const position = file.position(offset);
        expectInside(file, position);
        expect(file.lineSpan(position.line).start + position.column - 1).toBe(
          Math.max(0, Math.min(offset, file.text.length)),
        );
      },
    ));

  test('reads the same however it was saved, and an edit changes nothing else', () =>
    forAll(lines, forms, fc.nat(), async (list, save, pick) => {
      const saved = save(list.join('\n'));
      const file = new SourceFile('a.yml', saved);
      expect(file.text).toBe(list.join('\n'));
      const index = pick % list.length;
      const edited = applyEdits('a.yml', saved, [{ at: file.lineSpan(index + 1), text: 'x\ny' }]);
      expect(edited).toEqual(save(list.with(index, 'x\ny').join('\n')));
    }));

  test('is never a command in a log, as a line or as JSON', () =>
    forAll(textFrom('::', 'error', '#', '##[', ' ', '\n', '\r', '\x1b'), async (text) => {
      expect(commandsIn(`${logSafe(text)}\n${safeJson([text])}`)).toEqual([]);
      expect(JSON.parse(safeJson([text]))).toEqual([text]);
    }));
});

describe('paths', () => {
  test("any name's bytes come back from git's output as they were", () =>
    forAll(
      fc.array(
        fc.oneof(
          bytes({ min: 1 }),
          textFrom('é', '😀').map((text) => Buffer.from(text.replaceAll('\0', ''))),
        ),
      ),
      async (names) => {
        const read = splitOnNul(Buffer.concat(names.flatMap((name) => [name, Buffer.of(0)])));
        expect(read).toEqual(names.map(decodeFileName));
        expect(read.map((name) => Buffer.from(encodeFileName(name)))).toEqual(names);
        expect(read.map((name) => name.isWellFormed())).toEqual(names.map((name) => isUtf8(name)));
      },
    ));

  test('none resolves to a place above the root', () =>
    forAll(textFrom('..', '.', '/', 'a'), async (path) => {
      expect(resolveFrom('a/b', path) ?? '').not.toMatch(/^\/|(?:^|\/)\.\.?(?:\/|$)/);
    }));
});

describe('waivers', () => {
  test('an ignore comment and its reach lie in the file', () => {
    const markers = ['# ci-guard:ignore ', '# zizmor: ignore[', 'gitleaks:allow', '<!--', '-->', '//'];
    const text = textFrom(...markers, 'secret/*', ',', ']', ' -- ', '\n', '\r', '  ', '- ', 'run: |');
    return forAll(text, fc.constantFrom('a.yml', 'a.js'), async (content, path) => {
      const file = new SourceFile(path, content);
      for (const { at, directive, firstLine, lastLine } of ignoreComments(file)) {
        const { line, endLine, endColumn } = locate(at);
        expectInside(file, { line: endLine, column: endColumn });
        expect(file.text.slice(at.start, at.end)).toBe(directive);
        // A comment on the last line reaches for the one that would follow it.
        expect(firstLine >= 1 && firstLine <= line && lastLine >= firstLine && lastLine <= file.lineCount + 1).toBe(
          true,
        );
      }
    });
  });

  test('an entry of .gitleaksignore is read whatever stands around it', () => {
    const noise = textFrom(':', '#', '\n', '\\', './', 'abcdef1', '12');
    return forAll(noise, noise, fc.constantFrom('', 'abcdef1:'), async (before, after, commit) => {
      const { lines } = await readWaivers(
        toPolicy('.gitleaksignore', `\n${before}\n${commit}./src/a.py:rule:7\n${after}`),
      );
      expect(lines.get('src/a.py:7')).toMatchObject([{ by: '.gitleaksignore' }]);
    });
  });

  test.each(['.ciguardrc.json', '.ciguard-baseline.json', '.sanity-patterns.json'])(
    '%s is accepted, or refused at a place in it',
    (path) => {
      const words =
        'ignore rules overrides paths accept secret/* off findings formatVersion count allow __proto__'.split(' ');
      const { value } = fc.letrec((tie) => ({
        value: fc.oneof(
          { maxDepth: 4 },
          fc.constantFrom(1, null, true, '', ...words),
          fc.array(tie('value'), { maxLength: 2 }),
          fc.dictionary(fc.constantFrom(...words), tie('value'), { maxKeys: 2 }),
        ),
      }));
      const broken = textFrom(...'{}[]:,"\n', '/*', '//', '"rules"');
      return forAll(
        fc.oneof(
          broken,
          value.map((one) => JSON.stringify(one, undefined, 1)),
        ),
        async (content) => {
          const outcome = await resolvePolicy({ from: 'head', head: toPolicy(path, content) }, {}, loadCatalog).catch(
            (error) => error,
          );
          if (outcome.policy) return;
          expect(outcome).toBeInstanceOf(UsageError);
          const [, line = 1, column = 1] = /^[^:]+(?::(\d+):(\d+))?: /.exec(outcome.message);
          expectInside(new SourceFile(path, content), { line: Number(line), column: Number(column) });
        },
      );
    },
  );
});

describe("git's output", () => {
  const name = textFrom(':', ' ', '\n', 'R100', 'a').map((text) => `${text.replaceAll('\0', '')}.py`);
  const [OLD, NEW, COMMIT] = ['1', '2', '3'].map((digit) => digit.repeat(40));

  test('a raw diff gives its changes, whatever the names and however it arrives', () =>
    forAll(
      fc.array(fc.tuple(fc.constantFrom('M', 'R090', 'MM'), name, name)),
      fc.array(fc.nat(4)),
      async (changes, lengths) => {
        const fields = changes.flatMap(([status, path, from]) =>
          status === 'MM'
            ? [`::100644 100644 100644 ${OLD} ${OLD} ${NEW} MM`, path]
            : [`:100644 100644 ${OLD} ${NEW} ${status}`, ...(status === 'M' ? [] : [from]), path],
        );
        const parser = new RawDiffParser({ prefix: '' });
        expect(splitByLengths([COMMIT, ...fields], lengths).flatMap((piece) => parser.take(piece))).toEqual(
          changes.map(([status, path, from]) => ({
            entry: { path, tracked: true, blob: NEW },
            parentBlobs: status === 'MM' ? [OLD, OLD] : [OLD],
            renamedFrom: status === 'R090' ? from : undefined,
            commit: COMMIT,
          })),
        );
      },
    ));

  test('a batch of objects gives each to its own request, however it arrives', () =>
    forAll(
      fc.array(fc.option(bytes({ maxLength: 40, size: 'max' })), { minLength: 1 }),
      cuts,
      async (blobs, lengths) => {
        const streams = { stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() };
        const reader = new BlobReader(() => Object.assign(new EventEmitter(), streams));
        const contents = Promise.all(blobs.map(() => reader.read(NEW, 'a.py', 30)));
        const output = blobs.flatMap((blob) =>
          blob ? [`${NEW} blob ${blob.length}\n`, blob, '\n'] : [`${NEW} missing\n`],
        );
        for (const piece of splitByLengths(Buffer.concat(output.map((part) => Buffer.from(part))), lengths))
          streams.stdout.write(piece);
        expect(await contents).toMatchObject(
          blobs.map((blob) =>
            blob ? (blob.length > 30 ? { kind: 'too-large' } : { bytes: blob }) : { kind: 'unreadable' },
          ),
        );
      },
    ));

  test('a warning about a folder gives that folder, whatever its name', () =>
    forAll(textFrom("'", ': ', "/': ", 'a'), async (text) => {
      const folder = `${text.replace(/\p{Cc}/gu, '?')}.d`;
      const warnings = `warning: other\nwarning: could not open directory 'api/${folder}/': Permission denied\n`;
      expect([...unlistedFolders(Buffer.from(warnings), 'api')]).toEqual([[folder, 'permission denied']]);
    }));
});

test('MCP frames are the lines of the stream, however it arrives', () =>
  forAll(textFrom('\n', '{', 'é'), cuts, async (text, lengths) => {
    const frames = [];
    const splitter = new FrameSplitter({
      accept: (frame) => frames.push(frame.toString()),
      refuse: () => frames.push(null),
    });
    for (const piece of splitByLengths(Buffer.from(text), lengths)) splitter.push(piece);
    splitter.endFrame();
    expect(frames).toEqual(text.split('\n').filter(Boolean));
  }));

test('a stored report with any one field changed is refused, or can be shown in every format', async () => {
  const report = await sampleReport();
  const finding = { ...report.findings.find(({ related }) => related.length > 0), commit: 'a'.repeat(40) };
  const rules = { [finding.ruleId]: { summary: 'a', why: 'c', remedy: 'b' } };
  const marked = { ...finding, exploitable: true, new: true, owners: ['@a'], credential: 'c', members: ['m'] };
  const totals = { audited: 1, unaudited: 0, exploitable: 1, error: 1, warn: 0, info: 0 };
  const whole = {
    version: '1',
    date: '2026-01-12',
    settings: [{ policy: { locked: ['secret/*'] }, auditors: ['secrets'], flags: ['--history'] }],
    previous: { trend: [{ date: '2026-01-05', ...totals }], removed: [{ name: 'b', exploitable: 1 }] },
    formatVersion: 1,
    organisation: 'acme',
    listed: ['a'],
    repositories: [
      {
        name: 'a',
        url: 'https://github.example.com/a',
        visibility: 'public',
        owners: ['@a'],
        optOuts: [{ key: 'overrides', values: ['env/*'], level: 'off', paths: ['docs/'] }],
        inputs: { settings: 's', credentialKey: 'k', lookups: [{ repository: 'acme/ci', answer: null }] },
        changes: { commit: 'a', fixed: [finding], silenced: [], rules },
        report: {
          ...report,
          findings: [marked],
          ignored: [{ ...finding, waiver: { by: 'accept', reason: 'r', expires: '2026-02-01' } }],
          rules,
          scope: { ...report.scope, head: 'b' },
        },
      },
    ],
  };
  let fields = 0;
  JSON.stringify(whole, (_, value) => ++fields && value);
  const badValues = fc.constantFrom(undefined, null, -1, 'constructor', '\ud800', [], [null], {}, { toString: 1 });
  holds(
    fc.property(fc.noBias(fc.integer({ min: 2, max: fields })), badValues, (chosen, badValue) => {
      let field = 0;
      const text = JSON.stringify(whole, (_, value) => (++field === chosen ? badValue : value));
      try {
        const repositories = [];
        const heading = visitStoredReport('a.json', (result) => repositories.push(result), [text]);
        const merged = mergeReports([{ ...heading, repositories }]);
        for (const format of [safeJson, formatOrganisationText, formatOrganisationSummary]) {
          expect(format(merged)).toMatch(/\n$/);
        }
        expect([...formatOrganisationHtml(merged)].at(-1)).toMatch(/<\/html>\n$/);
      } catch (error) {
        expect(error).toBeInstanceOf(UsageError);
      }
    }),
    300,
  );
});
