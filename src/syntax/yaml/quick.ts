import type { SourceFile } from '../../core/source-file.js';
import { TreeBuilder } from './builder.js';
import { continuePlain, scanBlock, scanInline, type ScannedScalar, skipSpaces } from './quick-scalars.js';
import type { YamlDocument, YamlEntry, YamlNode, YamlOptions, YamlScalar } from './tree.js';

/** Tabs, control characters, a byte-order mark, and every blank or line end but the space and the line feed. */
const UNCOMMON_CHARACTER = /[^\n -~\u00a1-\u167f\u1681-\u1fff\u200b-\u2027\u2060-\u2fff\u3001-\ufefe\uff00-\uffff]/;
const BLANKS_AND_COMMENTS = /(?:[ \n]|(?<![^ \n])#.*)*/y;
const MAX_KEY_LENGTH = 1000;
/** The patterns here keep a note for each character of a line, in case they must go back. */
const MAX_FILE_LENGTH = 1_000_000;

class Uncommon extends Error {}

/** Reads the plain block YAML that nearly every file is, and gives up at anything else, errors included. */
class QuickReader {
  readonly #text: string;
  readonly #builder: TreeBuilder;
  #at = 0;
  /** The column of `#at` when that starts a line's content; -1 at the end of the file. */
  #indent = -1;

  constructor(text: string, builder: TreeBuilder) {
    this.#text = text;
    this.#builder = builder;
  }

  document(): YamlNode {
    this.#toContent();
    if (this.#indent === 0 && this.#text.startsWith('---\n', this.#at)) this.#nextLine(this.#at + 3);
    const root = this.#indent === 0 ? this.#collection() : undefined;
    if (!root || this.#indent >= 0) throw new Uncommon();
    return root;
  }

  #skipBlanks(): void {
    BLANKS_AND_COMMENTS.lastIndex = this.#at;
    BLANKS_AND_COMMENTS.test(this.#text);
    this.#at = BLANKS_AND_COMMENTS.lastIndex;
  }

  #toContent(): void {
    this.#skipBlanks();
    this.#indent = this.#at < this.#text.length ? this.#at - this.#text.lastIndexOf('\n', this.#at) - 1 : -1;
  }

  /** Goes on from `end`, after which its line may hold only a comment. */
  #nextLine(end: number): void {
    this.#at = end;
    this.#toContent();
    if (this.#indent >= 0 && this.#at - this.#indent <= end) throw new Uncommon();
  }

  #isMark(mark: string, at: number): boolean {
    const next = this.#text[at + 1];
    return this.#text[at] === mark && (next === ' ' || next === '\n' || next === undefined);
  }

  #scalar(scanned: ScannedScalar | undefined): YamlScalar {
    if (!scanned) throw new Uncommon();
    return this.#builder.scalar(scanned.style, scanned.text, this.#at, scanned.end);
  }

  #key(): ScannedScalar | undefined {
    const isDocumentMark = this.#indent === 0 && /^(?:---|\.\.\.)/.test(this.#text.slice(this.#at, this.#at + 3));
    const key = isDocumentMark ? undefined : scanInline(this.#text, this.#at, false);
    return key && key.end - this.#at < MAX_KEY_LENGTH && this.#isMark(':', key.end) ? key : undefined;
  }

  #collection(): YamlNode | undefined {
    const isSeq = this.#isMark('-', this.#at);
    if (!isSeq && !this.#key()) return undefined;
    this.#builder.enter();
    const node = isSeq ? this.#seq(this.#indent) : this.#map(this.#indent);
    this.#builder.leave();
    return node;
  }

  #seq(indent: number): YamlNode {
    const start = this.#at;
    const items: YamlNode[] = [];
    while (this.#indent === indent && this.#isMark('-', this.#at)) {
      const dash = this.#at++;
      this.#skipBlanks();
      if (this.#text.lastIndexOf('\n', this.#at) > dash) this.#toContent();
      else this.#indent += this.#at - dash;
      if (this.#indent <= indent) throw new Uncommon();
      items.push(this.#collection() ?? this.#leaf(indent));
    }
    return this.#builder.seq(items, start, items.at(-1)?.end ?? start);
  }

  #map(indent: number): YamlNode {
    const start = this.#at;
    const entries: YamlEntry[] = [];
    while (this.#indent === indent) {
      const key = this.#scalar(this.#key());
      entries.push({ name: key.text, key, value: this.#valueOf(key, indent) });
    }
    if (this.#indent > indent) throw new Uncommon();
    return this.#builder.map(entries, start, entries.at(-1)?.value.end ?? start);
  }

  #valueOf(key: YamlScalar, indent: number): YamlNode {
    this.#at = skipSpaces(this.#text, key.end + 1);
    if (!'\n#'.includes(this.#text.charAt(this.#at))) return this.#leaf(indent);
    this.#toContent();
    const isNested = this.#indent > indent || (this.#indent === indent && this.#isMark('-', this.#at));
    return isNested ? (this.#collection() ?? this.#leaf(indent)) : this.#builder.scalar('plain', '', key.end, key.end);
  }

  #leaf(parentIndent: number): YamlNode {
    const text = this.#text;
    const first = text.charAt(this.#at);
    let node: YamlNode;
    if (first === '[' || first === '{') node = this.#inFlow();
    else if (first === '|' || first === '>') node = this.#scalar(scanBlock(text, this.#at, parentIndent));
    else {
      const scanned = scanInline(text, this.#at, false);
      node = this.#scalar(scanned?.style === 'plain' ? continuePlain(text, scanned, parentIndent) : scanned);
    }
    this.#nextLine(node.end);
    return node;
  }

  #inFlow(): YamlNode {
    const start = this.#at;
    const closer = this.#text[start] === '[' ? ']' : this.#text[start] === '{' ? '}' : undefined;
    if (!closer) return this.#scalar(scanInline(this.#text, start, true));
    const items: YamlNode[] = [];
    const entries: YamlEntry[] = [];
    this.#builder.enter();
    for (let next = this.#flowMarkAfter(start + 1); next !== closer;) {
      const item = this.#inFlow();
      let { end } = item;
      if (closer === ']') items.push(item);
      else {
        if (item.kind !== 'scalar' || !this.#isMark(':', end)) throw new Uncommon();
        this.#flowMarkAfter(end + 1);
        const value = this.#inFlow();
        entries.push({ name: item.text, key: item, value });
        ({ end } = value);
      }
      next = this.#flowMarkAfter(end);
      if (next === ',') next = this.#flowMarkAfter(this.#at + 1);
      else if (next !== closer) throw new Uncommon();
    }
    this.#builder.leave();
    return closer === ']'
      ? this.#builder.seq(items, start, this.#at + 1)
      : this.#builder.map(entries, start, this.#at + 1);
  }

  #flowMarkAfter(end: number): string {
    this.#at = end;
    this.#skipBlanks();
    const mark = this.#text.charAt(this.#at);
    if (this.#text[this.#at - 1] === '\n' && mark !== ']' && mark !== '}') throw new Uncommon();
    return mark;
  }
}

/** The same document as the library would give, or undefined. It takes about a tenth of the time. */
export function parseQuickly(file: SourceFile, options: YamlOptions): YamlDocument | undefined {
  const { text } = file;
  if (text.length > MAX_FILE_LENGTH || UNCOMMON_CHARACTER.test(text)) return undefined;
  const builder = new TreeBuilder(file, options);
  try {
    return { root: new QuickReader(text, builder).document(), problems: builder.problems };
  } catch (error) {
    if (error instanceof Uncommon) return undefined;
    throw error;
  }
}
