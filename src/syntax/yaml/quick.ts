/**
 * Reads the YAML that nearly every file is written in, in about a tenth of the time that the `yaml` package takes and
 * with far less memory. It gives up at anything else, errors included, so it need not be complete. It must never
 * disagree with the package, which a property test checks.
 */
import type { SourceFile } from '../../core/source-file.js';
import type { DocumentNode, MapEntry, ScalarNode, ScalarStyle } from '../document.js';
import { TreeBuilder, type YamlOptions, type YamlStream } from './builder.js';

interface ScannedScalar {
  readonly style: ScalarStyle;
  readonly text: string;
  readonly end: number;
}

/** Tabs, control characters, a byte-order mark, and every line end but the line feed. */
const UNCOMMON_CHARACTER = /[^\n -~\u00a0-\u2027\u202a-\ufefe\uff00-\uffff]/;
const BLANKS = /[ \n]*/y;
const BLANKS_AND_COMMENTS = /[ \n]*(?:(?<![^ \n])#.*(?:\n[ \n]*|$))*/y;
const SINGLE_QUOTED = /'[^'\n]*(?:''[^'\n]*)*'/y;
const DOUBLE_QUOTED = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/y;
const PLAIN_START = String.raw`(?=[^ \n!"#%&'*,>?@[\]\x60{|}:-]|[-?:][^ \n,[\]{}])`;
const PLAIN_LINE = /[^\n :]*(?:(?::(?![ \n]|$)| +(?![ \n#]|:[ \n]|:$|$))[^\n :]*)*/y;
const PLAIN_IN_BLOCK = new RegExp(PLAIN_START + PLAIN_LINE.source, 'y');
const PLAIN_IN_FLOW = new RegExp(
  String.raw`${PLAIN_START}[^\n :,[\]{}]*(?:(?::(?![ \n,[\]{}])| +(?![ \n#:,[\]{}]))[^\n :,[\]{}]*)*`,
  'y',
);
const SPACES = / */y;
const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|.)/g;
/** The library has the rarer ones. */
const ESCAPED: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', _: '\u00a0', '"': '"', '\\': '\\' };
const BLOCK_HEADER = /[|>]([1-9]?)([-+]?)(?: +(?:#.*)?)?\n/y;
/** YAML allows 1,024 characters in a key with no `?`. The library decides on those that come near it. */
const MAX_KEY_LENGTH = 1000;

/** Thrown to leave the file to the library. */
class Uncommon extends Error {}

function giveUp(): never {
  throw new Uncommon();
}

/** Where a sticky pattern ends, or `at` if it does not match there. */
function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

const skipSpaces = (text: string, from: number): number => skip(SPACES, text, from);

function unescape(escape: string): string {
  if (escape.length > 2) return String.fromCodePoint(Number.parseInt(escape.slice(2), 16));
  return ESCAPED[escape.charAt(1)] ?? giveUp();
}

function scanQuoted(text: string, at: number, style: 'single' | 'double'): ScannedScalar | undefined {
  const end = skip(style === 'single' ? SINGLE_QUOTED : DOUBLE_QUOTED, text, at);
  if (end === at) return undefined;
  const inside = text.slice(at + 1, end - 1);
  if (style === 'single') return { style, text: inside.replaceAll("''", "'"), end };
  return { style, text: inside.replace(ESCAPE, unescape), end };
}

/** A quoted scalar that ends on this line, or as much of a plain one as stands on it. */
function scanInline(text: string, at: number, inFlow: boolean): ScannedScalar | undefined {
  const end = skip(inFlow ? PLAIN_IN_FLOW : PLAIN_IN_BLOCK, text, at);
  if (end > at) return { style: 'plain', text: text.slice(at, end), end };
  if (text[at] === "'") return scanQuoted(text, at, 'single');
  return text[at] === '"' ? scanQuoted(text, at, 'double') : undefined;
}

/** Adds the lines that continue a plain scalar: those that follow it at once, indented past `parentIndent`. */
function continuePlain(text: string, first: ScannedScalar, parentIndent: number): ScannedScalar {
  let { text: value, end } = first;
  for (let lineEnd = skipSpaces(text, end); text[lineEnd] === '\n'; lineEnd = skipSpaces(text, end)) {
    const start = skipSpaces(text, lineEnd + 1);
    const stop = start - lineEnd - 1 > parentIndent && text[start] !== '#' ? skip(PLAIN_LINE, text, start) : start;
    if (stop === start) break;
    value += ` ${text.slice(start, stop)}`;
    end = stop;
  }
  return { style: 'plain', text: value, end };
}

/** Two lines of text are joined by a space, or by the empty lines between them. Those that are indented keep their ends. */
function fold(lines: readonly string[]): string {
  let folded = '';
  let previous = '';
  let empty = 0;
  for (const line of lines) {
    if (line === '') empty++;
    else {
      const keepsEnd = previous !== '' && (previous.startsWith(' ') || line.startsWith(' '));
      const ends = '\n'.repeat(keepsEnd ? empty + 1 : empty);
      folded += (ends === '' && previous !== '' ? ' ' : ends) + line;
      previous = line;
      empty = 0;
    }
  }
  return folded;
}

/** A `|` or `>` scalar. */
function scanBlock(text: string, at: number, parentIndent: number): ScannedScalar | undefined {
  BLOCK_HEADER.lastIndex = at;
  const header = BLOCK_HEADER.exec(text);
  if (!header) return undefined;
  const { 1: digit, 2: chomping } = header;
  const start = BLOCK_HEADER.lastIndex;
  const firstContent = skip(BLANKS, text, start);
  const firstIndent = firstContent - text.lastIndexOf('\n', firstContent) - 1;
  const indent = digit ? parentIndent + Number(digit) : firstIndent;
  if (firstContent === text.length || indent <= parentIndent || firstIndent < indent) return undefined;
  const lines: string[] = [];
  let count = 0;
  let end = start;
  let nextLine = start;
  while (nextLine < text.length) {
    const content = skipSpaces(text, nextLine);
    const found = text.indexOf('\n', content);
    const lineEnd = found < 0 ? text.length : found;
    if (content < lineEnd && content - nextLine < indent) break;
    // An empty line at the start may not be longer than the indentation that the first text shows.
    if (count === 0 && !digit && content - nextLine > indent) return undefined;
    lines.push(text.slice(nextLine + indent, lineEnd));
    if (content < lineEnd) {
      end = lineEnd;
      count = lines.length;
    }
    nextLine = lineEnd + 1;
  }
  const after = text.slice(end, nextLine);
  // Whether spaces after the last line belong to the text depends on their number and on the header.
  if (after.includes(' '.repeat(chomping === '+' ? 1 : indent + 1))) return undefined;
  lines.length = count;
  const lastEnds = chomping === '-' ? '' : (chomping === '+' && after) || '\n';
  return text[at] === '|'
    ? { style: 'literal', text: lines.join('\n') + lastEnds, end }
    : { style: 'folded', text: fold(lines) + lastEnds, end };
}

class QuickReader {
  readonly #text: string;
  readonly #builder: TreeBuilder;
  readonly #isLockfile: boolean;
  #at = 0;
  /** The column of `#at` when that starts a line's content; -1 at the end of a document. */
  #indent = -1;

  constructor(text: string, builder: TreeBuilder, { lockfile = false }: YamlOptions) {
    this.#text = text;
    this.#builder = builder;
    this.#isLockfile = lockfile;
  }

  documents(): DocumentNode[] {
    const roots: DocumentNode[] = [];
    this.#toContent();
    do {
      if (this.#startsDocument()) this.#nextLine(this.#at + '---'.length);
      const root = this.#indent >= 0 ? this.#collection() : undefined;
      roots.push(root ?? giveUp());
    } while (this.#isLockfile && this.#startsDocument());
    if (this.#at < this.#text.length) giveUp();
    return roots;
  }

  #startsDocument(): boolean {
    return this.#text.startsWith('---\n', this.#at) && (this.#at === 0 || this.#text[this.#at - 1] === '\n');
  }

  #skipBlanks(): void {
    this.#at = skip(BLANKS_AND_COMMENTS, this.#text, this.#at);
  }

  #toContent(): void {
    const text = this.#text;
    const at = (this.#at = skip(BLANKS_AND_COMMENTS, text, this.#at));
    const column = at - text.lastIndexOf('\n', at) - 1;
    this.#indent = at === text.length || (column === 0 && this.#startsDocument()) ? -1 : column;
  }

  /** Goes on from `end`, after which its line may hold only a comment. */
  #nextLine(end: number): void {
    this.#at = end;
    this.#toContent();
    if (this.#indent >= 0 && this.#at - this.#indent <= end) giveUp();
  }

  #isMark(mark: string, at: number): boolean {
    if (this.#text[at] !== mark) return false;
    const next = this.#text[at + 1];
    return next === ' ' || next === '\n' || next === undefined;
  }

  #scalar(scanned: ScannedScalar | undefined): ScalarNode {
    if (!scanned) giveUp();
    return this.#builder.scalar(scanned.style, scanned.text, this.#at, scanned.end);
  }

  #key(): ScannedScalar | undefined {
    const isDocumentMark = this.#indent === 0 && /^(?:---|\.\.\.)/.test(this.#text.slice(this.#at, this.#at + 3));
    const key = isDocumentMark ? undefined : scanInline(this.#text, this.#at, false);
    if (!key || !this.#isMark(':', key.end)) return undefined;
    return this.#isLockfile || key.end - this.#at < MAX_KEY_LENGTH ? key : undefined;
  }

  #collection(): DocumentNode | undefined {
    const isList = this.#isMark('-', this.#at);
    const key = isList ? undefined : this.#key();
    if (!isList && !key && !this.#isMark('?', this.#at)) return undefined;
    this.#builder.enter();
    const node = isList ? this.#list(this.#indent) : this.#map(this.#indent, key);
    this.#builder.leave();
    return node;
  }

  /** The value after the `-` or `:` that starts a line. A collection may begin on that same line. */
  #afterMark(indent: number): DocumentNode {
    const mark = this.#at++;
    this.#skipBlanks();
    if (this.#text.lastIndexOf('\n', this.#at) > mark) this.#toContent();
    else this.#indent += this.#at - mark;
    if (this.#indent <= indent) giveUp();
    return this.#collection() ?? this.#leaf(indent);
  }

  #list(indent: number): DocumentNode {
    const start = this.#at;
    const items: DocumentNode[] = [];
    while (this.#indent === indent && this.#isMark('-', this.#at)) {
      items.push(this.#afterMark(indent));
    }
    return this.#builder.list(items, start, items.at(-1)?.end ?? start);
  }

  #map(indent: number, firstKey: ScannedScalar | undefined): DocumentNode {
    const start = this.#at;
    const entries: MapEntry[] = [];
    while (this.#indent === indent) {
      const key = entries.length === 0 ? firstKey : this.#key();
      entries.push(key ? this.#entry(this.#scalar(key), indent) : this.#explicitEntry(indent));
    }
    if (this.#indent > indent) giveUp();
    return this.#builder.map(entries, start, entries.at(-1)?.value.end ?? start);
  }

  #entry(key: ScalarNode, indent: number): MapEntry {
    return { name: key.text, key, value: this.#afterKey(key, indent) };
  }

  /** pnpm and Yarn write a very long key after `?`, with its colon at the start of the next line. */
  #explicitEntry(indent: number): MapEntry {
    if (!this.#isMark('?', this.#at)) giveUp();
    this.#at = skipSpaces(this.#text, this.#at + 1);
    const key = this.#scalar(scanInline(this.#text, this.#at, false));
    this.#nextLine(key.end);
    if (this.#indent !== indent || !this.#isMark(':', this.#at)) giveUp();
    return { name: key.text, key, value: this.#afterMark(indent) };
  }

  #afterKey(key: ScalarNode, indent: number): DocumentNode {
    this.#at = skipSpaces(this.#text, key.end + 1);
    if (!'\n#'.includes(this.#text.charAt(this.#at))) return this.#leaf(indent);
    this.#toContent();
    const isNested = this.#indent > indent || (this.#indent === indent && this.#isMark('-', this.#at));
    return isNested ? (this.#collection() ?? this.#leaf(indent)) : this.#builder.scalar('plain', '', key.end, key.end);
  }

  #leaf(parentIndent: number): DocumentNode {
    const text = this.#text;
    const first = text.charAt(this.#at);
    let node: DocumentNode;
    if (first === '[' || first === '{') node = this.#inFlow();
    else if (first === '|' || first === '>') node = this.#scalar(scanBlock(text, this.#at, parentIndent));
    else {
      const scanned = scanInline(text, this.#at, false);
      if (scanned?.style === 'plain') return this.#plain(scanned, parentIndent);
      node = this.#scalar(scanned);
    }
    this.#nextLine(node.end);
    return node;
  }

  #plain(firstLine: ScannedScalar, parentIndent: number): ScalarNode {
    const start = this.#at;
    this.#nextLine(firstLine.end);
    const { text, end } = this.#indent > parentIndent ? continuePlain(this.#text, firstLine, parentIndent) : firstLine;
    if (end > firstLine.end) this.#nextLine(end);
    return this.#builder.scalar('plain', text, start, end);
  }

  #inFlow(): DocumentNode {
    const start = this.#at;
    const closer = this.#text[start] === '[' ? ']' : this.#text[start] === '{' ? '}' : undefined;
    if (!closer) return this.#scalar(scanInline(this.#text, start, true));
    const items: DocumentNode[] = [];
    const entries: MapEntry[] = [];
    this.#builder.enter();
    for (let next = this.#flowMarkAfter(start + 1); next !== closer;) {
      const item = this.#inFlow();
      let { end } = item;
      if (closer === ']') items.push(item);
      else {
        if (item.kind !== 'scalar' || !this.#isMark(':', end)) giveUp();
        this.#flowMarkAfter(end + 1);
        const value = this.#inFlow();
        entries.push({ name: item.text, key: item, value });
        ({ end } = value);
      }
      next = this.#flowMarkAfter(end);
      if (next === ',') next = this.#flowMarkAfter(this.#at + 1);
      else if (next !== closer) giveUp();
    }
    this.#builder.leave();
    return closer === ']'
      ? this.#builder.list(items, start, this.#at + 1)
      : this.#builder.map(entries, start, this.#at + 1);
  }

  #flowMarkAfter(end: number): string {
    this.#at = end;
    this.#skipBlanks();
    const mark = this.#text.charAt(this.#at);
    if (this.#text[this.#at - 1] === '\n' && mark !== ']' && mark !== '}') giveUp();
    return mark;
  }
}

/** The same result as the library would give, or undefined. */
export function parseQuickly(file: SourceFile, options: YamlOptions): YamlStream | undefined {
  if (UNCOMMON_CHARACTER.test(file.text)) return undefined;
  const builder = new TreeBuilder(file, options);
  try {
    return {
      roots: new QuickReader(file.text, builder, options).documents(),
      problems: builder.problems,
      hasAliases: false,
    };
  } catch (error) {
    if (error instanceof Uncommon) return undefined;
    throw error;
  }
}
