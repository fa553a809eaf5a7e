// Replaces secrets with asterisks, in messages and in the lines of files that a report quotes.

import { wordSet } from '../core/collections.js';
import type { CustomFormat, Settings } from '../core/config.js';
import type { SourceFile } from '../core/source-file.js';
import { findCredentials } from './credentials/find.js';
import { classifyName } from './credentials/names.js';
import { ARGUMENT, PASSWORD_FLAGS, PIPED_PASSWORD } from './credentials/password-flags.js';
import { looksRandom, STRICTNESS } from './credentials/randomness.js';
import { STOCK_PASSWORDS } from './credentials/values.js';
import { findPersonalData, type Privacy } from './personal-data.js';

/** Offsets in a string. */
type Range = readonly [start: number, end: number];

/** What is hidden besides the built-in kinds of credential. */
export type Hidden = Privacy & Partial<Pick<Settings, 'customFormats'>>;

/** A shorter value is not sought at all. */
const MIN_LENGTH = 4;
/** A shorter value is sought only as a whole word, since it may be part of any other. */
const MIN_INSIDE_WORD = 8;
/** A longer value is sought piece by piece, which bounds the work at each offset however alike the values are. */
const MAX_PIECE = 31;
/** Only a whole key store is longer, which is hidden in any file that holds it by being found there. */
const MAX_SOUGHT = 256 * 1024;

/** ASCII only, so that no offset moves. */
const lowerCase = (text: string): string => text.replace(/[ -~]{1,4096}/g, (run) => run.toLowerCase());

const isInWord = (character: string): boolean => /[a-z\d]/.test(character);

/** A small integer for the first `MIN_LENGTH` characters at an offset. */
function hashHead(text: string, at: number): number {
  let head = 0;
  for (let offset = 0; offset < MIN_LENGTH; offset++) head = (head << 7) | (text.charCodeAt(at + offset) & 0x7f);
  return head;
}

/** How a value may be written in a file: as it is, in a URL, in a JSON string and in base64. */
export function listEncodedForms(value: string): string[] {
  const bytes = Buffer.from(value);
  const forms = [encodeURIComponent(bytes.toString()), JSON.stringify(value).slice(1, -1)];
  return [...new Set([value, ...forms, bytes.toString('base64').replace(/={1,2}$/, '')])];
}

/** Finds other occurrences of known values, in any letter case, in time linear in the text and the values. */
export class KnownSecrets {
  readonly #pieces = new Set<string>();
  /** One bit for each length of a piece that starts this way. */
  readonly #lengthsByHead = new Map<number, number>();

  constructor(values: Iterable<string>) {
    for (const whole of new Set(values)) {
      if (whole.length < MIN_LENGTH) continue;
      const value = whole.slice(0, MAX_SOUGHT);
      // The lines of a key are indented or joined anew wherever it is pasted.
      const lines = value.split('\n').filter(({ length }) => length >= MAX_PIECE);
      for (const form of new Set([...listEncodedForms(value), ...lines])) this.#add(lowerCase(form.trim()));
    }
  }

  findRanges(text: string): Range[] {
    const ranges: Range[] = [];
    const lower = this.#pieces.size > 0 ? lowerCase(text) : '';
    for (let start = 0; start + MIN_LENGTH <= lower.length; start++) {
      const end = this.#endOfLongest(lower, start);
      if (end !== undefined) ranges.push([start, end]);
    }
    return ranges;
  }

  #endOfLongest(text: string, start: number): number | undefined {
    for (let lengths = this.#lengthsByHead.get(hashHead(text, start)) ?? 0; lengths !== 0;) {
      const length = 32 - Math.clz32(lengths);
      lengths ^= 1 << (length - 1);
      const end = start + length;
      if (end > text.length || !this.#pieces.has(text.slice(start, end))) continue;
      if (length >= MIN_INSIDE_WORD || !(isInWord(text.charAt(start - 1)) || isInWord(text.charAt(end)))) return end;
    }
    return undefined;
  }

  #add(form: string): void {
    const length = Math.min(form.length, MAX_PIECE);
    for (let next = 0; length >= MIN_LENGTH && next < form.length; next += length) {
      const start = Math.min(next, form.length - length);
      const head = hashHead(form, start);
      this.#pieces.add(form.slice(start, start + length));
      this.#lengthsByHead.set(head, (this.#lengthsByHead.get(head) ?? 0) | (1 << (length - 1)));
    }
  }
}

// Hiding too much does no harm, so these patterns take any value that is where a password would be.

/** A password may hold any sign, `@` too. What looks like one may be a port, or an image's tag before its digest. */
const URL_PASSWORD =
  /:\/\/[^\s:/"'`]{0,256}:(?!\d{1,5}\/)(?<value>(?:(?!:\/\/)[^\s"`]){1,512})(?=@(?!sha\d{3}:)[\w$%{[])/g;
const LONG_FLAG = new RegExp(
  String.raw`(?:-(?<![\w-]-)-?[a-z-]{0,24}(?:pass(?:w(?:or)?d|phrase)?|token|secret|api-?key)(?:=| {1,8}(?!-))|pass:(?<=\spass:))${ARGUMENT}`,
  'g',
);
const CONTINUATION = /[\\`]\n/g;

const NAME = String.raw`(?:pass(?:w(?:or)?d|phrase)?|pwd|token|secret|key)(?=["' =:])(?<=(?<name>[\w.-]{1,80}))`;
const ASSIGNMENTS = [
  String.raw`${NAME}["']? {0,8}[=:] {0,8}(?<value>"[^"\n]{1,256}"|'[^'\n]{1,256}')`,
  // Without quotes, only a shell's form and a setting that ends its line are sure to be no expression.
  String.raw`${NAME}=(?<value>[^\s"'\x60=(][^\s"'\x60(]{0,255})(?![^\s"'\x60])(?<![,)])`,
  String.raw`${NAME}(?:: | =) {0,8}(?<value>[^\s"'\x60(][^\s(]{0,255})(?<![,;{[])(?= {0,80}$| {1,80}#)`,
].map((pattern) => new RegExp(pattern, 'gim'));

/** A variable, an expression, a hint, or the start of a block. */
const NOT_A_LITERAL = /^(?:[$#][{(]|\$[a-zA-Z_][\w:]*$|\{\{|%\w+%$|<.*>$|[|>][+-]?$|…$|(?:true|false|null|none)$)/i;

/** Whether a value is unlike plain words and code, so that hiding it everywhere spoils nothing else. */
const isDistinctive = (value: string): boolean =>
  /[a-z]/i.test(value) && /[\d!#$%&*+?@^~]/.test(value) && !/[[\]{}()"'`\\]|^\$/.test(value);

const WORD = /[\w+/-]{16,4096}/g;
/** A commit id, a checksum or an advisory's id, which the reader needs. */
const PUBLIC_ID = /[\da-f]{40}|^sha\d{1,3}-|GHSA-/i;
const MIN_RANDOM = 16;

/** Words that reports use themselves. */
const REPORT_WORDS = wordSet('docker github registry testing true false');

function toValueRange(match: RegExpExecArray, offset = 0): Range[] {
  const value = match.groups?.value ?? '';
  const end = offset + match.index + match[0].length;
  const quotes = /^["']/.test(value) ? 1 : 0;
  const isLiteral = !NOT_A_LITERAL.test(value.slice(quotes, value.length - quotes));
  return isLiteral ? [[end - value.length + quotes, end - quotes]] : [];
}

function assignsSecret({ groups: { name = '', value = '' } = {} }: RegExpExecArray): boolean {
  const kind = classifyName(name);
  return kind === 'password' || (kind === 'secret' && isDistinctive(value.replace(/^["']|["']$/g, '')));
}

const ANY_COMMAND = new RegExp(
  String.raw`\b(?:${PASSWORD_FLAGS.flatMap(({ commands }) => commands)
    .join('|')
    .replaceAll('*', '[a-z]{0,12}')})\b`,
  'g',
);

function* findShortFlagValues(written: string): Generator<Range> {
  const text = written.replace(CONTINUATION, '  ');
  for (let end = 0; ;) {
    ANY_COMMAND.lastIndex = end;
    const found = ANY_COMMAND.exec(text);
    if (!found) return;
    const offset = text.lastIndexOf('\n', found.index) + 1;
    end = text.indexOf('\n', found.index) + 1 || text.length + 1;
    const line = text.slice(offset, end - 1);
    for (const { command, argument } of line.includes(' ') ? PASSWORD_FLAGS : []) {
      const start = line.search(command);
      if (start < 0) continue;
      for (const match of line.slice(start).matchAll(argument)) yield* toValueRange(match, offset + start);
    }
  }
}

function* findLikelyPasswords(text: string): Generator<Range> {
  for (const pattern of [URL_PASSWORD, LONG_FLAG, PIPED_PASSWORD])
    for (const match of text.matchAll(pattern)) yield* toValueRange(match);
  for (const pattern of ASSIGNMENTS) {
    for (const match of text.matchAll(pattern)) if (assignsSecret(match)) yield* toValueRange(match);
  }
  yield* findShortFlagValues(text);
}

const isRandom = (word: string): boolean =>
  word.length >= MIN_RANDOM && /[A-Z\d]/.test(word) && looksRandom(word, STRICTNESS.highest);

/** Any random word may be a secret that is named in a file which this run did not read. */
function* findRandomWords(text: string): Generator<Range> {
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (text.endsWith('h1:', index) || PUBLIC_ID.test(word)) continue;
    if (isRandom(word)) yield [index, index + word.length];
    else if (word.includes('/')) {
      for (const { 0: part, index: at } of word.matchAll(/[^/]+/g)) {
        if (isRandom(part)) yield [index + at, index + at + part.length];
      }
    }
  }
}

function blank(text: string): string {
  return text.replace(/[^\n]{1,4096}/g, (run) => '*'.repeat(run.length));
}

/** `slice` gives the text between two offsets, which count bytes or characters as the ranges do. */
function blankRanges(ranges: Range[], slice: (from: number, to?: number) => string): string {
  let text = '';
  let done = 0;
  for (const [start, end] of ranges.sort(([a], [b]) => a - b)) {
    if (end <= done) continue;
    const from = Math.max(start, done);
    text += slice(done, from) + blank(slice(from, end));
    done = end;
  }
  return text + slice(done);
}

/** Whether to hide a known value wherever it occurs. Blanking a common word in every message would reveal it. */
export function isWorthHiding(value: string): boolean {
  return ![STOCK_PASSWORDS, REPORT_WORDS].some((words) => words.has(value.toLowerCase()));
}

function findCustomSecrets(text: string, path: string, formats: readonly CustomFormat[] = []): Range[] {
  const budget = { steps: 0 };
  return formats
    .flatMap((format) => {
      const { ranges, cutAt = text.length } = format.search(text, path, budget);
      // What was not searched may hold more.
      return [...ranges.map(({ start, end }): Range => [start, end]), [cutAt, text.length] as const];
    })
    .filter(([start, end]) => start < end);
}

/** Every range is found in the original text, since blanking one could break the pattern that finds another. */
function hide(text: string, path: string, privacy: Hidden, more: Iterable<Range>): string {
  const bytes = Buffer.from(text);
  const { credentials, isCut } = findCredentials(bytes, path);
  if (isCut) return blank(text);
  const found = [...credentials, ...findPersonalData(bytes, privacy)];
  const extents = found.map(({ start, end }): Range => [start, end]);
  const blanked = extents.length > 0 ? blankRanges(extents, (from, to) => bytes.toString('utf8', from, to)) : text;
  // A value that is known by its name in one place is the same secret where it stands alone.
  const repeats = new KnownSecrets(credentials.map(({ value }) => value).filter(isWorthHiding)).findRanges(text);
  return blankRanges([...repeats, ...findCustomSecrets(text, path, privacy.customFormats), ...more], (from, to) =>
    blanked.slice(from, to),
  );
}

/** Blanks what the rules would report: secrets, and personal data when those rules are on. */
export function redact(text: string, privacy: Hidden, known?: KnownSecrets): string {
  return hide(text, '', privacy, known?.findRanges(text) ?? []);
}

function* findPossibleSecrets(text: string, known: KnownSecrets | undefined): Generator<Range> {
  yield* findLikelyPasswords(text);
  yield* findRandomWords(text);
  yield* known?.findRanges(text) ?? [];
}

/** Like `redact`, but also hides whatever only may be a secret. */
export function redactEagerly(text: string, privacy: Hidden, known?: KnownSecrets): string {
  return hide(text, '', privacy, findPossibleSecrets(text, known));
}

/** A file's `text`, redacted eagerly, with every line and column in its place. */
export function blankSecrets({ text, path }: SourceFile, privacy: Hidden, known?: KnownSecrets): string {
  return hide(text, path, privacy, findPossibleSecrets(text, known));
}

/** Each costs a few entries in `KnownSecrets`. Later ones are still hidden wherever they stand in a password's place. */
const MAX_GUESSES = 20_000;

/** The first `MAX_GUESSES` distinct values that `read` gives. */
function listGuesses<Item>(items: Iterable<Item>, read: (item: Item) => string | undefined): string[] {
  const values = new Set<string>();
  for (const item of items) {
    const value = read(item);
    if (value !== undefined && values.add(value).size === MAX_GUESSES) break;
  }
  return [...values];
}

/** A URL's parser stops at `?`, `#` or `/`, and so takes the start of a password that holds one for the host. */
function findFalseHosts(text: string): string[] {
  return listGuesses(text.matchAll(URL_PASSWORD), ([login]) => {
    const [authority = '', rest] = login.slice('://'.length).split(/[?#/]/, 2);
    return rest === undefined ? undefined : authority.slice(authority.lastIndexOf('@') + 1);
  });
}

/** The values of a file that are to be hidden elsewhere too. */
export function listSecrets({ text, bytes, path }: SourceFile, formats: readonly CustomFormat[] = []): string[] {
  const likely = listGuesses(findLikelyPasswords(text), ([start, end]) => {
    const value = text.slice(start, end);
    return isDistinctive(value) ? value : undefined;
  });
  const credentials = findCredentials(bytes, path).credentials.map(({ value }) => value);
  const budget = { steps: 0 };
  const custom = formats.flatMap((format) =>
    format.search(text, path, budget).ranges.map(({ start, end }) => text.slice(start, end)),
  );
  // A value cut from the file's text would keep all of that text in memory; a clone shares nothing with it.
  return structuredClone([...credentials, ...custom, ...likely, ...findFalseHosts(text)]);
}
