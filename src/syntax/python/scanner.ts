import { SyntaxNode } from '../syntax-node.js';

/** Thrown at a syntax error, and at valid code that the quick parser leaves to tree-sitter. */
export class NotPlain extends Error {}

const spellings = (words: string) => new Map(words.split(' ').map((word) => [word, word]));

/** A token is the one copy of its spelling that these hold, so comparing two takes no time. */
const KEYWORDS = spellings(
  'False None True and as assert async await break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield',
);
const LONGEST_KEYWORD = 8;
const OPERATOR = /\.\.\.|->|(?:\*\*|\/\/|<<|>>|[-+*/%@&|^<>=!:])=?|[~;]/y;
const PUNCTUATION = '()[]{},';
const NUMBER = /0[box][\da-f_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[-+]?\d+)?j?/iy;
const STRING_PREFIX = /^(?:[bfru]|[bf]r|r[bf])$/i;
const TAB_WIDTH = 8;

const [TAB, LINE_FEED, SPACE, DOUBLE_QUOTE, HASH, QUOTE, DOT, BACKSLASH] = Array.from('\t\n "#\'.\\', (character) =>
  character.charCodeAt(0),
);

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isLetter = (code: number): boolean => (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95;
const isQuote = (code: number): boolean => code === QUOTE || code === DOUBLE_QUOTE;

/** Reads Python one token at a time. */
export class Scanner {
  readonly text: string;
  /** A keyword or an operator as it is spelled, or `identifier`, `number`, `string`, `newline` or `end`. */
  token = 'newline';
  start = 0;
  /** Of a `string`, only the prefix has been read. Whoever reads the rest moves this. */
  end = 0;
  /** Where the last token that was no line end stopped. */
  lastEnd = 0;
  /** The indentation of the latest line. */
  indent = 0;
  /** The brackets that are open. Inside one, a line end is a blank. */
  brackets = 0;
  /** The expressions and blocks that are being read within each other. */
  nesting = 0;

  constructor(text: string) {
    this.text = text;
    this.next();
  }

  is(token: string): boolean {
    return this.token === token;
  }

  /** Moves past the token, if it is this one. */
  accept(token: string): boolean {
    if (this.token !== token) return false;
    this.next();
    return true;
  }

  expect(token: string): void {
    if (!this.accept(token)) throw new NotPlain();
  }

  /** A node that ends with the last token. */
  node(type: string, start: number, children?: readonly SyntaxNode[], tokens?: readonly string[]): SyntaxNode {
    return new SyntaxNode(type, start, this.lastEnd, this.text, children, tokens);
  }

  /** Makes a node of the present token, and moves past it. */
  leaf(type: string): SyntaxNode {
    const { start } = this;
    this.next();
    return this.node(type, start);
  }

  identifier(): SyntaxNode {
    if (this.token !== 'identifier') throw new NotPlain();
    return this.leaf('identifier');
  }

  next(): void {
    const { text } = this;
    const isLineStart = this.token === 'newline';
    if (!isLineStart) this.lastEnd = this.end;
    let at = this.end;
    let indent = 0;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === SPACE) indent++;
      else if (code === TAB) indent += TAB_WIDTH;
      else if (code === LINE_FEED && (isLineStart || this.brackets > 0)) indent = 0;
      else if (code === HASH) at = (text.indexOf('\n', at) + 1 || text.length + 1) - 2;
      else if (code === BACKSLASH && !isLineStart && text[at + 1] === '\n') at++;
      else break;
    }
    if (isLineStart) this.indent = indent;
    this.start = this.end = at;
    if (at < text.length) this.token = this.#read(text.charCodeAt(at));
    else this.token = isLineStart || this.token === 'end' ? 'end' : 'newline';
  }

  #read(code: number): string {
    const { text, start } = this;
    if (isLetter(code)) return this.#readWord();
    if (isQuote(code)) return 'string';
    const character = text.charAt(this.end++);
    if (code === LINE_FEED) return 'newline';
    const place = PUNCTUATION.indexOf(character);
    if (place >= 0 && character !== ',') this.brackets += place % 2 === 0 ? 1 : -1;
    if (place >= 0 || (code === DOT && isLetter(text.charCodeAt(start + 1)))) return character;
    const isNumber = isDigit(code) || (code === DOT && isDigit(text.charCodeAt(start + 1)));
    const pattern = isNumber ? NUMBER : OPERATOR;
    pattern.lastIndex = start;
    if (pattern.test(text)) this.end = pattern.lastIndex;
    else if (code !== DOT) throw new NotPlain();
    return isNumber ? 'number' : text.slice(start, this.end);
  }

  #readWord(): string {
    const { text, start } = this;
    let end = start;
    let code = 0;
    while (++end < text.length && (isLetter((code = text.charCodeAt(end))) || isDigit(code)));
    this.end = end;
    if (end - start > LONGEST_KEYWORD) return 'identifier';
    const word = text.slice(start, end);
    return KEYWORDS.get(word) ?? (isQuote(code) && STRING_PREFIX.test(word) ? 'string' : 'identifier');
  }
}
