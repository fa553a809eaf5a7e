// Writes src/knowledge/credentials/letter-pairs.ts: how surprising each letter is after another, in words.
// The words are those of two pinned dependencies, so the table is the same wherever it is made: TypeScript's and Node's
// declarations give identifiers and English, and TypeScript's translated messages give other languages.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const CORPUS = [
  ['node_modules/typescript/lib', /\.d\.ts$|^(?:cs|de|es|fr|it|pl|pt-br|tr)[/\\].*\.json$/],
  ['node_modules/@types/node', /\.d\.ts$/],
];
const SYMBOLS = 27;
const EDGE = 0;

function countWords() {
  const counts = new Map();
  for (const [folder, wanted] of CORPUS) {
    const names = readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => wanted.test(name));
    for (const name of names.sort()) {
      const text = readFileSync(join(ROOT, folder, name), 'utf8');
      // Hashes and base64 in the documentation's samples are what the table must not learn.
      const plain = text.normalize('NFD').replace(/\p{M}|\b(?=[a-z]*\d)[a-z\d]{16,}/giu, '');
      for (const [word] of plain.matchAll(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)) {
        counts.set(word.toLowerCase(), (counts.get(word.toLowerCase()) ?? 0) + 1);
      }
    }
  }
  return counts;
}

const pairs = Array.from({ length: SYMBOLS }, () => Array(SYMBOLS).fill(1));
for (const [word, count] of countWords()) {
  const symbols = [EDGE, ...Array.from(word, (letter) => letter.charCodeAt(0) - 0x60), EDGE];
  // The square root keeps a few very common words from deciding the whole table.
  for (let at = 1; at < symbols.length; at++) pairs[symbols[at - 1]][symbols[at]] += Math.sqrt(count);
}

const rows = pairs.map((row, symbol) => {
  const total = row.reduce((sum, count) => sum + count);
  const halfBits = row.map((count) => Math.min(35, Math.round(-2 * Math.log2(count / total))).toString(36));
  return `  '${halfBits.join('')}', // ${symbol === EDGE ? 'start' : String.fromCharCode(0x60 + symbol)}`;
});

writeFileSync(
  join(ROOT, 'src/knowledge/credentials/letter-pairs.ts'),
  `// Written by scripts/train-letter-pairs.js.

/** A row for each letter; in it, the surprise of the word's end and then of a to z, as half bits in base 36. */
export const LETTER_PAIRS = [
${rows.join('\n')}
];
`,
);
