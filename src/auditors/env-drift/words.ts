import { KeywordMatcher } from '../../knowledge/keywords.js';

function isWordByte(byte = 0): boolean {
  const letter = byte | 0x20;
  return (letter >= 0x61 && letter <= 0x7a) || (byte >= 0x30 && byte <= 0x39) || byte === 0x5f;
}

/** Whether no letter, digit or underscore touches these bytes. */
function standsAlone(bytes: Buffer, start: number, length: number): boolean {
  return !isWordByte(bytes[start - 1]) && !isWordByte(bytes[start + length]);
}

export function holdsWord(bytes: Buffer, word: string): boolean {
  for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at + word.length)) {
    if (standsAlone(bytes, at, word.length)) return true;
  }
  return false;
}

/** Gives those of its words that a file holds, whole and in any case. */
export type WordFinder = (bytes: Buffer) => string[];

/** The matcher tries every word that starts alike at each place, which is quicker only while they are few. */
const MAX_MATCHED_WORDS = 300;
const PIECE = /\w+|\W/y;

function byMatching(words: readonly string[]): WordFinder {
  const matcher = new KeywordMatcher(words, { ignoreCase: true });
  return (bytes) => {
    const found = new Set<string>();
    matcher.scan(bytes, (index, start) => {
      const word = words[index];
      if (word && standsAlone(bytes, start, word.length)) found.add(word);
    });
    return [...found];
  };
}

/** The text from `start` to the end of each run of word characters, and to each other character. */
function* stretchesFrom(text: string, start: number): Generator<string> {
  for (let end = start; end < text.length;) {
    PIECE.lastIndex = end;
    PIECE.test(text);
    end = PIECE.lastIndex;
    yield text.slice(start, end);
  }
}

function byLookingUp(words: readonly string[]): WordFinder {
  const wholes = new Map(words.map((word) => [word, word]));
  const beginnings = new Set(words.flatMap((word) => [...stretchesFrom(word, 0)]));
  return (bytes) => {
    const found = new Set<string>();
    const text = bytes.toString('latin1').toLowerCase();
    for (const { 0: run, index } of text.matchAll(/\w+/g)) {
      if (!beginnings.has(run)) continue;
      for (const stretch of stretchesFrom(text, index)) {
        if (!beginnings.has(stretch)) break;
        const word = wholes.get(stretch);
        if (word && standsAlone(bytes, index, word.length)) found.add(word);
      }
    }
    return [...found];
  };
}

/** The words are lower-case ASCII, and start with a letter, a digit or an underscore. */
export function wordFinder(words: readonly string[]): WordFinder {
  return words.length <= MAX_MATCHED_WORDS ? byMatching(words) : byLookingUp(words);
}
