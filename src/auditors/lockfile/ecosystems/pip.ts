import { groupBy } from '../../../core/collections.js';
import { checkCount } from '../../../core/errors.js';
import { baseName } from '../../../core/paths.js';
import { SourceFile } from '../../../core/source-file.js';
import { type LocatedText, withText } from '../../../syntax/document.js';
import { archiveName } from '../languages/python-locks.js';
import { parseRequirement, PYTHON_PACKAGES, pythonName } from '../languages/python.js';
import { MAX_LINES, parseHexHash, rateFileHashes, textReader, toRegistries } from '../readers.js';
import type { DependencyGraph, Ecosystem, LockEntry, LockfileContents } from '../types.js';

/**
 * pip's requirements and constraints files. They are written by hand as often as by a tool, so only what is pinned is an
 * entry, and a line that pip would refuse is passed over: Conda and plain notes use these names too.
 */

/** A line with its continuations joined. */
interface LogicalLine {
  readonly words: readonly LocatedText[];
  readonly comment: string;
}

interface Option {
  readonly name: string;
  readonly value: LocatedText;
}

/** A requirement, and the comments on its line and below it. */
interface RequirementLine {
  readonly entry: LockEntry;
  readonly comments: string[];
}

/** The lines of Python's `splitlines`, with which pip reads the file. */
// eslint-disable-next-line no-control-regex -- Python ends a line at these control characters too.
const PHYSICAL_LINE = /([^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]*)(?:\r\n|[^]|$)/gy;
const OPTIONS_WITH_VALUE = [
  ...['index-url', 'pypi-url', 'extra-index-url', 'find-links', 'trusted-host'],
  ...['requirement', 'constraint', 'editable', 'hash'],
];
const SHORT_OPTIONS = new Map(
  Object.entries({ i: 'index-url', f: 'find-links', r: 'requirement', c: 'constraint', e: 'editable' }),
);
const REMOTE = /^(?!(?:\w+\+)?file:)[a-z][a-z+]*:\/\//i;
const PIN = /(?:^|,)===?v?(\d[\w.!+-]*)(?:,|$)/;
/** Two words in a row, which pip accepts only in a path. */
const PROSE = /^(?!.*(?:[/\\]|\.(?:whl|zip|t[a-z]{1,2}z?)\b))[\p{L}\d][\p{L}\d.,:'-]* [\p{L}\d]/u;
const DEVELOPMENT_FILE = /(?<![a-z])(?:dev|develop|development|tests?|testing|lint|docs?)(?![a-z])/i;

/** `pieces` are the physical lines without their backslashes. A word may go on from one to the next. */
function joinPieces(pieces: readonly LocatedText[], count: () => void): LogicalLine {
  const words: LocatedText[] = [];
  let isOpen = false;
  for (const { text, source, start } of pieces) {
    for (const { 0: word, index } of text.matchAll(/\S+/g)) {
      const before = isOpen && index === 0 ? words.pop() : undefined;
      if (!before && word.startsWith('#')) return { words, comment: text.slice(index + 1).trim() };
      const end = start + index + word.length;
      count();
      words.push({ text: (before?.text ?? '') + word, source, start: before?.start ?? start + index, end });
    }
    if (text !== '') isOpen = /\S/.test(text.slice(-1));
  }
  return { words, comment: '' };
}

function* splitLogicalLines(source: SourceFile): Generator<LogicalLine> {
  let pieces: LocatedText[] = [];
  let counted = 0;
  const count = () => {
    checkCount(++counted, MAX_LINES, 'line or word', 'lines and words');
  };
  for (const { 1: line = '', index } of source.text.matchAll(PHYSICAL_LINE)) {
    count();
    const isComment = line.trimStart().startsWith('#');
    const continues = line.endsWith('\\') && !isComment;
    if (isComment && pieces.length > 0) yield joinPieces(pieces.splice(0), count);
    const [, backslashes = ''] = (continues ? /^(\\*)/.exec(line) : undefined) ?? [];
    let end = line.length;
    while (continues && line[end - 1] === '\\') end--;
    const start = index + backslashes.length;
    pieces.push({ text: line.slice(backslashes.length, end), source, start, end: index + end });
    if (continues) continue;
    yield joinPieces(pieces, count);
    pieces = [];
  }
}

/** pip takes `--name value`, `--name=value`, `-nvalue`, and any start of a long name that fits only one. */
function parseOptions(words: readonly LocatedText[]): Option[] {
  // pip splits options as a shell does.
  const unquoted = words.map((word) => ({ ...word, text: word.text.replace(/["'\\]/g, '') }));
  return unquoted.flatMap((word, place) => {
    const [written, long, short = ''] = /^(?:--([\w-]+)(?:=|$)|-(\w))/.exec(word.text) ?? [];
    const name = long ? OPTIONS_WITH_VALUE.find((option) => option.startsWith(long)) : SHORT_OPTIONS.get(short);
    if (written === undefined || name === undefined) return [];
    const attached = { ...word, text: word.text.slice(written.length), start: word.start + written.length };
    const value = attached.text === '' ? unquoted[place + 1] : attached;
    return value ? { name, value } : [];
  });
}

const joinTexts = (words: readonly LocatedText[]) => words.map(({ text }) => text).join(' ');

const listValues = (options: readonly Option[], ...names: string[]) =>
  options.filter(({ name }) => names.includes(name)).map(({ value }) => value);

/** A bare address names its package in `#egg=`, or else at best in its last segment. */
function nameAddress(address: string): string {
  const egg = /[#&]egg=([\w.-]+)/.exec(address)?.[1];
  return pythonName(egg ?? archiveName(address).replace(/(?:-\d|\.git|@|\.zip|\.tar)[^]*/, ''));
}

/** Undefined for a path, and for a requirement that is not pinned. */
function readEntry(words: readonly LocatedText[], hashes: readonly LocatedText[]): LockEntry | undefined {
  const [key] = words;
  if (!key) return undefined;
  const requirement = parseRequirement(joinTexts(words));
  const listHashes = () => hashes.flatMap((hash) => parseHexHash(hash));
  const address = requirement ? requirement.address : key.text;
  if (address !== undefined) {
    if (!REMOTE.test(address)) return undefined;
    const source = withText(words.find(({ text }) => text.includes('://')) ?? key, address);
    const name = requirement?.name ?? nameAddress(address);
    return { name, version: undefined, key, origin: 'direct', source, hash: undefined, listHashes };
  }
  const version = PIN.exec(requirement?.range.replace(/\s/g, '') ?? '')?.[1];
  if (!requirement || version === undefined) return undefined;
  const hash = rateFileHashes(hashes.map(({ text }) => text));
  return { name: requirement.name, version, key, origin: 'registry', source: undefined, hash, listHashes };
}

/** What pip-compile's `# via` names: packages, and `-r FILE` or `PROJECT (FILE)` for a direct dependency. */
function listRequesters(comments: readonly string[]): string[] {
  const start = comments.findIndex((comment) => /^via\b/.test(comment));
  const [first = '', ...below] = start < 0 ? [] : comments.slice(start);
  return (first === 'via' ? below : first.slice('via'.length).split(','))
    .map((requester) => requester.trim())
    .filter((requester) => requester !== '' && !requester.startsWith('-c '))
    .map(pythonName);
}

/** Comments prove nothing, so the graph is never complete. */
function buildGraph(lines: readonly RequirementLine[], path: string): DependencyGraph {
  // A package can be pinned once for each environment. One of those pins stands for it in a chain.
  const byName = new Map(lines.map(({ entry }) => [entry.name, entry]));
  const requests = lines.flatMap(({ entry, comments }) => {
    const requesters = listRequesters(comments).map((name) => byName.get(name));
    return (requesters.length > 0 ? requesters : [undefined]).map((requester) => ({ requester, entry }));
  });
  const byRequester = groupBy(requests, ({ requester }) => requester);
  const listRequested = (requester?: LockEntry) => (byRequester.get(requester) ?? []).map(({ entry }) => entry);
  const isDev = DEVELOPMENT_FILE.test(baseName(path));
  return {
    roots: listRequested().map((entry) => ({ entry, isDev })),
    listDependencies: listRequested,
    isComplete: false,
  };
}

function listUnpinned(file: SourceFile) {
  return Array.from(splitLogicalLines(file)).flatMap(({ words }) => {
    const [key] = words;
    const split = words.findIndex(({ text }) => text.startsWith('-'));
    const request = split < 0 ? words : words.slice(0, split);
    const requirement = PROSE.test(joinTexts(words)) ? undefined : parseRequirement(joinTexts(request));
    const isUnpinned = key && requirement && requirement.address === undefined && !readEntry(request, []);
    return isUnpinned ? { name: requirement.name, specifier: requirement.range, key } : [];
  });
}

function readRequirementsFile(file: SourceFile): LockfileContents {
  const options: Option[] = [];
  const lines: RequirementLine[] = [];
  let comments: string[] = [];
  let proseLines = 0;
  for (const { words, comment } of splitLogicalLines(file)) {
    if (words.length === 0) {
      if (comment !== '') comments.push(comment);
      continue;
    }
    comments = [comment];
    if (PROSE.test(joinTexts(words))) proseLines++;
    const split = words.findIndex(({ text }) => text.startsWith('-'));
    const given = split < 0 ? [] : parseOptions(words.slice(split));
    const request = split === 0 ? listValues(given, 'editable') : words.slice(0, split < 0 ? undefined : split);
    const entry = readEntry(request, listValues(given, 'hash'));
    if (entry) lines.push({ entry, comments });
    // After a requirement, pip ignores the options that would apply to the whole file.
    else if (request.length === 0) for (const option of given) options.push(option);
  }
  const unpinned = { listUnpinned: () => listUnpinned(file) };
  // A note can hold a link, or quote a requirement.
  if (proseLines >= lines.length + options.length) return { entries: [], ...(proseLines === 0 && unpinned) };

  // One hash makes pip ask for a hash of every package. Without any, only their loss is worth a finding.
  const isHashed = lines.some(({ entry }) => entry.hash === 'strong' || entry.hash === 'weak');
  const read = isHashed
    ? lines
    : lines.map(({ entry, comments }) => ({ entry: { ...entry, isHashOptional: true }, comments }));
  return {
    entries: read.map(({ entry }) => entry),
    ...unpinned,
    sources: listValues(options, 'requirement', 'constraint').filter(({ text }) => REMOTE.test(text)),
    registries: [
      ...toRegistries('default', listValues(options, 'index-url', 'pypi-url')),
      ...toRegistries('named', listValues(options, 'extra-index-url', 'find-links')),
    ],
    unverifiedHosts: listValues(options, 'trusted-host'),
    buildGraph: () => buildGraph(read, file.path),
  };
}

export const pip: Ecosystem = {
  manager: 'pip',
  language: PYTHON_PACKAGES,
  lockfiles: ['requirements/*.txt', '*requirements*.txt', '*constraints*.txt'].map((fileName) => ({
    fileName,
    manifest: 'requirements.in',
    refresh: 'pip-compile',
    load: textReader(readRequirementsFile),
    isSupplement: true,
  })),
  manifests: [],
};
