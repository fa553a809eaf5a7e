import { parse, TomlError } from 'smol-toml';
import { getOrCreate } from '../core/collections.js';
import { checkCount, LimitError } from '../core/errors.js';
import type { SourceFile, Span } from '../core/source-file.js';
import { checkBulk, type ParsedDocument, type ParseError } from './document.js';
import { createLazyTree, type Outline } from './lazy-tree.js';

const MAX_DEPTH = 100;
const MAX_VALUES = 200_000;
/** In a key, each dot opens a table. */
const MAX_DOTS = 100_000;

class TomlOutline implements Outline {
  readonly children = new Map<string, TomlOutline>();
  key: Span;
  value: Span;
  /** How many tables the headers have added so far, if it is an array of them. */
  tables = 0;

  constructor(key: Span) {
    this.key = this.value = key;
  }

  child(name: string): Outline | undefined {
    return this.children.get(name);
  }

  /** A table lies where it is first named, whether by a header or by a dotted key. */
  open(name: string | number, key: Span): TomlOutline {
    return getOrCreate(this.children, String(name), () => new TomlOutline(key));
  }
}

const BLANKS = /\s*/y;
const QUOTE = /"""|'''|["']/y;
const BARE_KEY = /[^\s.=\]]*/y;
/** A space may part a date from its time. */
const BARE_VALUE = /[^\s,\]}#]*(?: \d[^\s,\]}#]*)?/y;

/**
 * Finds the places in a file that is known to be valid, so it checks nothing. A full parser that keeps positions takes
 * ten times as long as the one that gives the values.
 */
class Outliner {
  readonly #file: SourceFile;
  #at = 0;

  constructor(file: SourceFile) {
    this.#file = file;
  }

  outline(): Outline {
    const root = new TomlOutline(this.#file.span(0));
    let table = root;
    while (this.#skipBlanks() < this.#file.text.length) {
      if (this.#take('[')) table = this.#readHeader(root);
      else this.#readPair(table);
    }
    return root;
  }

  #readHeader(root: TomlOutline): TomlOutline {
    const addsTable = this.#take('[');
    const start = this.#skipBlanks();
    const parts = this.#readKey();
    const key = this.#file.span(start, parts.at(-1)?.at.end);
    if (this.#take(']') && addsTable) this.#take(']');
    return parts.reduce((parent, { name }, index) => {
      const table = parent.open(name, key);
      if (addsTable && index === parts.length - 1) table.tables++;
      return table.tables > 0 ? table.open(table.tables - 1, key) : table;
    }, root);
  }

  #readPair(table: TomlOutline): void {
    const outline = this.#readKey().reduce((parent, { name, at }) => parent.open(name, at), table);
    this.#take('=');
    outline.value = this.#readValue(outline);
  }

  #readKey(): { name: string; at: Span }[] {
    const parts = [];
    do {
      const at = this.#readWord(BARE_KEY);
      const written = this.#file.text.slice(at.start, at.end);
      const [name = ''] = /^["']/.test(written) ? Object.keys(parse(`${written} = 0`)) : [written];
      parts.push({ name, at });
    } while (this.#take('.'));
    return parts;
  }

  #readValue(outline: TomlOutline): Span {
    const start = this.#skipBlanks();
    const closer = this.#take('[') ? ']' : this.#take('{') ? '}' : undefined;
    if (!closer) return this.#readWord(BARE_VALUE);
    for (let index = 0; !this.#take(closer) && this.#at < this.#file.text.length; index++) {
      if (closer === '}') this.#readPair(outline);
      else {
        const item = outline.open(index, outline.key);
        item.key = item.value = this.#readValue(item);
      }
      this.#take(',');
    }
    return this.#file.span(start, this.#at);
  }

  /** A string or a bare word. It always moves on, so that no text can make the outline endless. */
  #readWord(bare: RegExp): Span {
    const start = this.#skipBlanks();
    const quote = this.#match(QUOTE);
    this.#at = quote ? skipText(this.#file.text, quote, start + quote.length) : start + (this.#match(bare).length || 1);
    return this.#file.span(start, this.#at);
  }

  #take(mark: string): boolean {
    const isThere = this.#file.text[this.#skipBlanks()] === mark;
    if (isThere) this.#at++;
    return isThere;
  }

  /** Passes comments too, and returns the offset after them. */
  #skipBlanks(): number {
    const { text } = this.#file;
    while (text[(this.#at += this.#match(BLANKS).length)] === '#') this.#at = skipText(text, '#', this.#at);
    return this.#at;
  }

  #match(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#file.text)?.[0] ?? '';
  }
}

function toParseError(file: SourceFile, { line, column, message }: TomlError): ParseError {
  // The rest of the library's message is an excerpt of the file.
  const [problem = ''] = message.replace('Invalid TOML document: ', '').split('\n', 1);
  if (problem.includes('excessively nested'))
    throw new LimitError(`Its TOML is nested more than ${MAX_DEPTH} levels deep.`);
  const { start, end } = file.lineSpan(line);
  return { at: file.span(Math.min(start + column - 1, end), end), message: problem };
}

/** The offset after the string or comment that `opener` starts, given the offset after `opener`. */
function skipText(text: string, opener: string, from: number): number {
  const closer = opener === '#' ? '\n' : opener;
  for (let at = text.indexOf(closer, from); at >= 0; at = text.indexOf(closer, at + 1)) {
    let backslashes = 0;
    while (opener.startsWith('"') && text[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 1) continue;
    // A multi-line string may end in quotes of its own.
    while (closer.length > 1 && text.startsWith(closer, at + 1)) at++;
    return at + closer.length;
  }
  return text.length;
}

function checkDots({ text }: SourceFile): void {
  if (text.length <= MAX_DOTS) return;
  const mark = /"""|'''|["'#.]/g;
  for (let dots = 0, match; (match = mark.exec(text));) {
    if (match[0] === '.') checkCount(++dots, MAX_DOTS, 'dot outside strings', 'dots outside strings');
    else mark.lastIndex = skipText(text, match[0], mark.lastIndex);
  }
}

/** Reads TOML 1.1, finding places only on request. Throws `LimitError` for a file that is very deep or very large. */
export function parseToml(file: SourceFile): ParsedDocument {
  checkBulk(file, MAX_VALUES);
  checkDots(file);
  try {
    const value = parse(file.text, { maxDepth: MAX_DEPTH, integersAsBigInt: 'asNeeded' });
    return { root: createLazyTree(file, value, () => new Outliner(file).outline()), error: undefined };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return { root: undefined, error: toParseError(file, error) };
  }
}
