import { LimitError } from '../../../core/errors.js';
import type { SourceFile } from '../../../core/source-file.js';
import { PlacedNode } from '../../../syntax/data/placed-node.js';
import { InvalidFile } from '../fault.js';
import { checkDepth } from '../limits.js';
import { YamlCursor } from './yaml-cursor.js';
import { usualEntryAt } from './yaml-entries.js';

const MAX_DEPTH = 64;
const END = -1;
const FIRST_QUOTE = "'".charCodeAt(0);

// A plain scalar starts with no indicator, and ends at `: `, at ` #` or, in brackets, at a comma or a bracket. `\s`
// will not do here, since to YAML the other Unicode spaces are text.
const PLAIN_START = String.raw`(?:[^ \t\n\-?:,[\]{}#&*!|>'"%@\x60]|[-?:](?=[^ \t\n]))`;
function plainRest(stops: string): string {
  const [word, colon] = [String.raw`[^ \t\n:${stops}]`, String.raw`:(?=[^ \t\n${stops}])`];
  return String.raw`${word}*(?:(?:${colon}|[ \t]+(?!#)(?=${word}|${colon}))${word}*)*`;
}
const PLAIN = new RegExp(PLAIN_START + plainRest(''), 'y');
const PLAIN_IN_FLOW = new RegExp(PLAIN_START + plainRest(String.raw`,[\]{}`), 'y');
const FOLDED_LINE = new RegExp(plainRest(''), 'y');
const COLON = /[ \t]*:(?!\S)[ \t]*/y;
const FLOW_COLON = /\s*:\s*/y;
const FLOW_SPACE = /\s*(?:#[^\n]*\s*)*/y;
const LINE_END = /[ \t]*(?:#[^\n]*)?(?:\n|$)/y;
const BLANK_LINES = /(?:[ \t]*(?:#[^\n]*)?\n)*/y;
const INDENT = / */y;
const ITEM = /-(?!\S) */y;
const SIMPLE_KEY = /(?:\w[^\s:]*|'[^'\n]*'):\s/y;
const EXPLICIT_KEY = /\? +/y;
const BLOCK_HEADER = /[|>][-+\d]{0,2}(?: +#[^\n]*)?/y;
const REST_OF_LINE = /[^\n]*/y;
const DOCUMENT_MARK = /(?:---|\.\.\.)(?!\S)|%[^\n]*/y;

/**
 * Reads the YAML of a lockfile: block and flow collections and every style of scalar, so a reformatted file reads the
 * same. A general parser takes ten times as long, and lockfiles are the largest files that most scans read.
 */
class Scanner extends YamlCursor {
  /** The column of the token at the cursor, which starts its line; `END` at the end of a document. */
  #indent = 0;
  readonly #repeats: 'allow' | 'refuse';

  constructor(file: SourceFile, repeats: 'allow' | 'refuse') {
    super(file);
    this.#repeats = repeats;
  }

  documents(): PlacedNode[] {
    const roots: PlacedNode[] = [];
    this.#startLine();
    while (this.at < this.text.length) {
      if (this.skip(DOCUMENT_MARK)) this.#endLine();
      else {
        const root = new PlacedNode(this.file, '', this.at);
        this.#block(root, END, 0);
        if (this.#indent !== END) this.fail('the indentation is wrong');
        roots.push(root);
      }
    }
    return roots;
  }

  #startLine(): void {
    const { text } = this;
    let start = this.at;
    this.skip(INDENT);
    // Nearly every line starts with a word or a quote, which saves looking for anything else.
    if (text.charCodeAt(this.at) < FIRST_QUOTE) {
      this.at = start;
      this.skip(BLANK_LINES);
      start = this.at;
      this.skip(INDENT);
      if (this.next === '#') this.skip(REST_OF_LINE);
      else if (this.next === '\t') this.fail('a tab is used to indent');
    }
    const indent = this.at - start;
    this.#indent = this.at === text.length || (indent === 0 && this.sees(DOCUMENT_MARK)) ? END : indent;
  }

  #endLine(): void {
    if (this.text[this.at] === '\n') this.at++;
    else if (!this.skip(LINE_END)) this.fail('unexpected text');
    this.#startLine();
  }

  /** Whatever starts at the cursor, in the column `#indent`. */
  #block(node: PlacedNode, outer: number, depth: number): void {
    checkDepth(depth, MAX_DEPTH, 'Its YAML is');
    if (this.next === '-' && this.sees(ITEM)) this.#list(node, depth);
    else if (this.#startsPair()) this.#table(node, depth);
    else this.#inline(node, outer);
  }

  #startsPair(): boolean {
    if (this.sees(SIMPLE_KEY) || this.sees(EXPLICIT_KEY)) return true;
    const { at, next } = this;
    if ('{[|>'.includes(next)) return false;
    this.scalar(PLAIN);
    const isKey = this.sees(COLON);
    this.at = at;
    return isKey;
  }

  #table(node: PlacedNode, depth: number): void {
    const indent = this.#indent;
    node.kind = 'table';
    while (this.#indent === indent) {
      const usual = usualEntryAt(this.file, this.at, indent, this.#readPair);
      this.#add(node, usual?.entry ?? this.#pair(depth));
      if (!usual) continue;
      this.at = usual.next;
      this.#startLine();
    }
    if (this.#indent > indent) this.fail('the indentation is wrong');
  }

  /** Called only once the whole file has been scanned, so the cursor is free. */
  readonly #readPair = (at: number, indent: number): PlacedNode => {
    this.at = at;
    this.#indent = indent;
    return this.#pair(0);
  };

  #pair(depth: number): PlacedNode {
    const indent = this.#indent;
    // Yarn writes a key of more than 1,024 characters after `?`, with its colon on the next line.
    const isExplicit = this.next === '?' && this.skip(EXPLICIT_KEY);
    const member = this.#key(PLAIN);
    if (isExplicit) this.#endLine();
    const colon = this.at;
    if (!this.skip(COLON)) this.fail('expected ":"');
    if (this.skip(LINE_END)) {
      this.#startLine();
      const hasBlock = this.#indent > indent || (this.#indent === indent && this.sees(ITEM));
      if (hasBlock) this.#block(member, indent, depth + 1);
    } else if (isExplicit) {
      this.#indent += this.at - colon;
      this.#block(member, indent, depth + 1);
    } else this.#inline(member, indent);
    return member;
  }

  #key(plain: RegExp): PlacedNode {
    const start = this.at;
    const name = this.scalar(plain);
    if (name === '<<')
      throw new LimitError('It uses a YAML merge key, which pnpm obeys and no package manager writes.');
    return new PlacedNode(this.file, name, start, this.at);
  }

  #add(table: PlacedNode, member: PlacedNode): void {
    if (!table.add(member) && this.#repeats === 'refuse') throw new InvalidFile(member.key.span, 'a key is repeated');
  }

  #list(node: PlacedNode, depth: number): void {
    const indent = this.#indent;
    node.kind = 'list';
    for (let dash = this.at; this.#indent === indent && this.skip(ITEM); dash = this.at) {
      const item = new PlacedNode(this.file, String(node.items().length), dash, dash + 1);
      node.add(item);
      if (this.skip(LINE_END)) this.#startLine();
      else this.#indent += this.at - dash;
      if (this.#indent > indent) this.#block(item, indent, depth + 1);
    }
  }

  /** A value that is no block collection. Lines indented past `outer` continue it. */
  #inline(node: PlacedNode, outer: number): void {
    const { next } = this;
    node.start = this.at;
    if (next === '{' || next === '[') this.#flow(node, 0);
    else node.setText(next === '|' || next === '>' ? this.#blockScalar(outer) : this.scalar(PLAIN));
    node.end = this.at;
    this.#endLine();
    while (this.#indent > outer && node.text !== undefined && !`"'|>`.includes(next)) {
      const start = this.at;
      this.skip(FOLDED_LINE);
      node.text += ` ${this.text.slice(start, this.at)}`;
      node.end = this.at;
      if (!this.sees(LINE_END)) this.fail('the indentation is wrong', start);
      this.#endLine();
    }
  }

  /** Its lines are joined by spaces, whatever the style: no field that a rule reads can hold a line break. */
  #blockScalar(outer: number): string {
    this.skip(BLOCK_HEADER);
    const start = this.at;
    this.skip(new RegExp(String.raw`(?:\n(?: {${outer + 1}}[^\n]*| *(?=\n)))*`, 'y'));
    return this.text.slice(start, this.at).trim().replace(/\n\s*/g, ' ');
  }

  #flow(node: PlacedNode, depth: number): void {
    checkDepth(depth, MAX_DEPTH, 'Its YAML is');
    const { next } = this;
    node.start = this.at;
    if (next !== '{' && next !== '[') node.setText(this.scalar(PLAIN_IN_FLOW));
    else {
      const close = next === '{' ? '}' : ']';
      node.kind = next === '{' ? 'table' : 'list';
      this.at++;
      for (this.skip(FLOW_SPACE); this.next !== close; this.skip(FLOW_SPACE)) {
        this.#flowChild(node, depth);
        this.skip(FLOW_SPACE);
        if (this.next === ',') this.at++;
        else if (this.next !== close) this.fail(`a "${next}" is not closed`, node.start);
      }
      this.at++;
    }
    node.end = this.at;
  }

  #flowChild(parent: PlacedNode, depth: number): void {
    if (parent.kind === 'list') {
      const item = new PlacedNode(this.file, String(parent.items().length), this.at);
      parent.add(item);
      this.#flow(item, depth + 1);
    } else {
      const member = this.#key(PLAIN_IN_FLOW);
      this.#add(parent, member);
      if (this.skip(FLOW_COLON) && this.next !== ',' && this.next !== '}') this.#flow(member, depth + 1);
    }
  }
}

/** The root of each document. Throws `InvalidFile`, and `LimitError` for anchors, tags, merge keys or very deep nesting. */
export function scanYaml(file: SourceFile, repeats: 'allow' | 'refuse'): PlacedNode[] {
  return new Scanner(file, repeats).documents();
}
