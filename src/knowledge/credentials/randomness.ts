// Tells random values from words. A value's cost in bits as a random draw is compared with its cost as words and
// numbers, which a table of letter pairs gives. Shannon entropy cannot do this: short keys and long names score alike.

import { LETTER_PAIRS } from './letter-pairs.js';

/** Only this many characters are scored: more would not change the result, and a value may be megabytes long. */
const SAMPLE = 256;
const MAX_ABBREVIATION = 6;

const PIECE = /[A-Z]?[a-z]+|[A-Z]{1,256}(?![a-z])|\d+|[^]/g;
/** As licence keys and app passwords are written. */
const EVEN_GROUPS = /^(?:(?:\w{4}-){3,16}\w{4}|(?:\w{5}-){3,16}\w{5}|(?:\w{6}-){2,16}\w{6})$/;
const HEX = /^(?:[\da-f_.-]+|[\dA-F_.-]+)$/;

/** What each piece of an identifier costs in bits, besides its letters. */
const BITS = { stockWord: 6, word: 1, number: 3, digit: 4, separator: 2, symbol: 8.5, abbreviated: 5.5 };

/** Placeholders use these words far more often than their letter pairs suggest, so each has a low fixed cost. */
const STOCK_WORDS =
  'password secret token key access api your here goes change replace insert with this super secure admin test fake dummy sample example placeholder';
const STOCK_WORD = new RegExp(
  [STOCK_WORDS, STOCK_WORDS.toUpperCase(), STOCK_WORDS.replace(/\b\w/g, (initial) => initial.toUpperCase())]
    .join(' ')
    .replaceAll(' ', '|'),
);

function bitsAsWord(word: string): number {
  let halfBits = 0;
  let previous = 0;
  for (let at = 0; at <= word.length; at++) {
    const letter = at < word.length ? word.charCodeAt(at) & 0x1f : 0;
    halfBits += parseInt(LETTER_PAIRS[previous]?.[letter] ?? 'z', 36);
    previous = letter;
  }
  return halfBits / 2;
}

function bitsAsPiece(piece: string): number {
  if (/[a-z]/i.test(piece)) return BITS.word + bitsAsWord(piece);
  return /\d/.test(piece) ? BITS.number + BITS.digit * piece.length : BITS.symbol;
}

function bitsAsSegment(segment: string, mayAbbreviate: boolean): number {
  const between = segment.split(STOCK_WORD);
  const pieces = between.flatMap((part) => part.match(PIECE) ?? []);
  const bits = pieces.reduce((sum, piece) => sum + bitsAsPiece(piece), BITS.stockWord * (between.length - 1));
  return mayAbbreviate && segment.length <= MAX_ABBREVIATION ? Math.min(bits, BITS.abbreviated * segment.length) : bits;
}

function bitsAsLanguage(value: string): number {
  const segments = value.split(/[-_./: ]/);
  // Names in one case are often strings of abbreviations, which no table of letter pairs predicts: `mkv-vp9-ac3`.
  const mayAbbreviate = /^(?:[a-z\d_./: -]+|[A-Z\d_./: -]+)$/.test(value);
  const separators = BITS.separator * (segments.length - 1);
  return segments.reduce((sum, segment) => sum + bitsAsSegment(segment, mayAbbreviate), separators);
}

/** The size of the smallest usual alphabet that the value could have been drawn from. */
function alphabetSize(value: string): number {
  const size = (/[a-z]/.test(value) ? 26 : 0) + (/[A-Z]/.test(value) ? 26 : 0) + (/\d/.test(value) ? 10 : 0);
  if (/[^\w+/=.-]/.test(value)) return Math.max(size + 24, 60);
  // Generators do not draw from capitals alone, nor mix separators into letters of one case.
  if (/^[A-Z]+$/.test(value)) return 32;
  return /[^a-z\d]/i.test(value) ? 64 : size;
}

/**
 * How many bits likelier the value is as a uniform draw than as words and numbers. Being a likelihood ratio, it falls
 * below -n for a true draw about once in 2^n at most, whatever the length or alphabet. Hex spells no words.
 */
function scoreRandomness(written: string): number {
  if (HEX.test(written)) return /[a-f]/i.test(written) ? Infinity : -Infinity;
  const value = (EVEN_GROUPS.test(written) ? written.replaceAll('-', '') : written).replace(/(.)\1{3,}/g, '$1');
  return bitsAsLanguage(value) - value.length * Math.log2(alphabetSize(value));
}

/** The share of characters in runs (`xxxx`, `abc`, `4321`, `a1b2c3d4`) or in a repeat of something earlier. */
function fillerShare(value: string): number {
  const filler = new Uint8Array(value.length);
  const folded = value.toLowerCase();
  const step = (at: number, stride: number) => folded.charCodeAt(at) - folded.charCodeAt(at - stride);
  const continuesRun = (at: number, stride: number) =>
    Math.abs(step(at, stride)) <= 1 && step(at, stride) === step(at - stride, stride);
  for (let at = 2; at < value.length; at++) {
    if (continuesRun(at, 1)) filler.fill(1, at - 2, at + 1);
    else if (continuesRun(at, 2) && continuesRun(at - 1, 2)) filler.fill(1, at - 5, at + 1);
    else if (at > 4 && value.indexOf(value.slice(at - 4, at + 1)) < at - 4) filler.fill(1, at - 4, at + 1);
  }
  return filler.reduce((sum, flag) => sum + flag, 0) / value.length;
}

/** Vendors mark their documented keys with the word; people blank part of a real one with x's or dots. */
const EXAMPLE_MARK = /EXAMPLE|x{8}|X{8}|\*{4}|\.{3}/;

export function isFiller(value: string): boolean {
  const sample = value.slice(0, SAMPLE);
  return EXAMPLE_MARK.test(value) || fillerShare(sample) > 0.55;
}

const COUNTING = /01234\d|12345\d|23456\d|34567\d|45678\d|987654|abcdefg|a1b2c3/i;
const TELLING_WORD =
  /[Pp][a@4][s$5]{2}[Ww][o0]rd|[Ee]xample|[Dd]ummy|[Ss]ample|DUMMY|SAMPLE|(?<![a-zA-Z])(?:[Ff]ake|FAKE|[Mm]ock|MOCK)/;
const MIN_ALTERNATING = 24;

/** Whoever makes up a token switches between capitals, small letters and digits far more often than chance does. */
function alternates(run: string): boolean {
  if (run.length < MIN_ALTERNATING) return false;
  const repeats = run.length - (run.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0);
  return repeats < run.length / 13;
}

/** Whether a random-looking value shows signs of being typed by hand. Fewer than 1 random value in 1,000 does. */
export function looksHandmade(value: string): boolean {
  const sample = value.slice(0, SAMPLE);
  return COUNTING.test(sample) || TELLING_WORD.test(sample) || sample.split(/[^a-z\d]/i).some(alternates);
}

/** The score, in bits, that a value needs to look random. A context that suggests a secret needs less. */
export const STRICTNESS = {
  /** After a provider's own prefix, only plain words are dismissed. */
  low: -9,
  medium: -3,
  high: 3,
  highest: 10,
} as const;

export function looksRandom(value: string, strictness: number): boolean {
  return scoreRandomness(value.slice(0, SAMPLE)) >= strictness && !isFiller(value);
}

/** Each is passed by 9 in 10 of pwgen's passwords, and by at most 1 in 10 names in code. */
const SYLLABLES = { letters: 16, bitsPerLetter: 4.6, vowelShare: 0.45, vowelPairShare: 0.15 };

/** Generators such as pwgen string syllables together. Those are too regular to be a uniform draw, and spell no words. */
export function looksLikeSyllables(value: string): boolean {
  const letters = value.slice(0, SAMPLE).replace(/[^a-z]/gi, '');
  if (letters.length < SYLLABLES.letters || /[-_./: ]|[b-df-hj-np-tv-z]{4}/i.test(value) || isFiller(value))
    return false;
  const share = (pattern: RegExp) => (letters.match(pattern)?.length ?? 0) / letters.length;
  return (
    share(/[aeiou]/gi) >= SYLLABLES.vowelShare &&
    share(/[aeiou](?:[aeiou]|h(?![aeiou]))/gi) >= SYLLABLES.vowelPairShare &&
    bitsAsWord(letters) >= SYLLABLES.bitsPerLetter * letters.length
  );
}

/** Shannon entropy, in bits a character. */
export function shannonEntropy(value: string): number {
  const counts = new Map<string, number>();
  for (const character of value) counts.set(character, (counts.get(character) ?? 0) + 1);
  let bits = 0;
  for (const count of counts.values()) bits -= (count / value.length) * Math.log2(count / value.length);
  return bits;
}
