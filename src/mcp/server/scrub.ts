import { truncate } from '../../core/wording.js';
import { visible } from '../../formatters/safe-text.js';
import { findInstructions } from '../../knowledge/instructions.js';

const OMITTED = '…';
const WITHHELD = '(withheld: it reads as an instruction)';
const MAX_TEXT_LENGTH = 600;
/** This many words in a row, shared by a message and its file, were quoted from the file. */
const PHRASE_WORDS = 4;

const QUOTATION = /"[^"]{0,2000}"/g;
const WORD = /\p{L}+/gu;
/** A word of prose, as opposed to a part of a name such as `github.event.issue`. */
const PROSE_WORD = /^\P{L}{0,3}\p{L}+(?:['’]\p{L}{1,2})?\P{L}{0,3}$/u;
const ESCAPE = /\\(?:u[\da-f]{4}|x[\da-f]{2}|[nrt])/gi;
const ABSOLUTE_PATH = /(?<=^|[\s"'`(=]|file:)(?:\/{1,3}[\w.~-]+\/|[A-Za-z]:[\\/]|\\\\\w)[^\s"'`)]*/g;

/** Each run of `PHRASE_WORDS` words of prose, with the indexes of the pieces that it spans. */
function phrasesIn(pieces: readonly string[]): { phrase: string; from: number; to: number }[] {
  const phrases = [];
  let run: { word: string; index: number }[] = [];
  for (const [index, piece] of pieces.entries()) {
    const words = piece.toLowerCase().match(WORD) ?? [];
    if (words.length > 0 && !PROSE_WORD.test(piece)) run = [];
    else {
      for (const word of words) {
        run = [...run.slice(1 - PHRASE_WORDS), { word, index }];
        if (run.length < PHRASE_WORDS) continue;
        phrases.push({ phrase: run.map((one) => one.word).join(' '), from: run[0]?.index ?? index, to: index });
      }
    }
  }
  return phrases;
}

/** The phrases of `texts` that stand in one of `sources` too, however it wraps or escapes them. */
export function sharedPhrases(texts: readonly string[], sources: Iterable<string>): Set<string> {
  const sought = new Set(texts.flatMap((text) => phrasesIn(text.split(/\s+/)).map(({ phrase }) => phrase)));
  const vocabulary = new Set([...sought].flatMap((phrase) => phrase.split(' ')));
  const shared = new Set<string>();
  for (const source of sources) {
    let run: string[] = [];
    for (const [word] of source.replace(ESCAPE, ' ').toLowerCase().matchAll(WORD)) {
      run = vocabulary.has(word) ? [...run.slice(1 - PHRASE_WORDS), word] : [];
      if (run.length === PHRASE_WORDS && sought.has(run.join(' '))) shared.add(run.join(' '));
    }
  }
  return shared;
}

function withoutPhrases(text: string, quoted: ReadonlySet<string>): string {
  const pieces = text.split(/\s+/);
  for (const { phrase, from, to } of phrasesIn(pieces)) if (quoted.has(phrase)) pieces.fill(OMITTED, from, to + 1);
  return pieces.filter((piece, index) => piece !== OMITTED || pieces[index - 1] !== OMITTED).join(' ');
}

/** A file name has to stay usable, so it is only made visible, unless it is itself an order. */
export function scrubName(name: string): string {
  return findInstructions(name.replace(/[_/-]/g, ' ')).length > 0 ? WITHHELD : visible(name);
}

/**
 * A message as a model may read it. Names stay; absolute paths and the repository's prose go. Messages put a
 * repository's text in double quotes, but that text can hold quotes of its own, so `quoted` phrases go too.
 */
export function scrubText(text: string, roots: readonly string[], quoted: ReadonlySet<string> = new Set()): string {
  // A root that holds a space would outlast the pattern for absolute paths.
  const rootless = roots.reduce((rest, root) => (root.includes(' ') ? rest.replaceAll(root, '.') : rest), text);
  const plain = withoutPhrases(rootless, quoted)
    .replace(QUOTATION, (quotation) => (quotation.includes(' ') ? `"${OMITTED}"` : quotation))
    .replace(ABSOLUTE_PATH, OMITTED);
  return scrubName(truncate(plain, MAX_TEXT_LENGTH));
}
