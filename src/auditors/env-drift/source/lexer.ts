// Blanks out the comments and strings of a source file, so that plain patterns can search its code. It runs on every source
// file that mentions the environment, for which tree-sitter, at about 1.4 MB a second, is too slow.

import { memoize } from '../../../core/collections.js';
import { checkCount, LimitError } from '../../../core/errors.js';

/** What a file, or a stretch of one, is made of. No pattern here may hold a capturing group. */
export interface Syntax {
  /** `text` is anything but code and strings: a comment, a regex literal, markup. */
  readonly kind: 'code' | 'string' | 'text';
  /** Steps over what would otherwise close this region or open another, such as an escape. */
  readonly skip?: RegExp;
  /** The regions that may open inside, first match first. A function, so that regions can hold each other. */
  readonly inner?: () => readonly SyntaxRegion[];
}

export interface SyntaxRegion extends Syntax {
  readonly open: RegExp;
  /** Absent when `open` matches the whole region. */
  readonly close?: RegExp;
  /** The part of the opening that the closing must repeat: a heredoc's word, a raw string's hashes. */
  readonly tag?: RegExp;
  /** A heredoc's body starts below the line that opens it. */
  readonly startsOnNextLine?: true;
}

/** A string with nothing interpolated. */
interface Literal {
  readonly content: string;
  readonly contentStart: number;
  /** Just past the closing quote. */
  readonly end: number;
}

export interface Lexed {
  /** The text at the same offsets with all but its code blanked. Every string keeps a `"` at each end. */
  readonly code: string;
  /** By the offset where each starts. */
  readonly literals: ReadonlyMap<number, Literal>;
}

interface Scanner {
  /** Group 1 closes, group 2 skips, and each later one opens the region of that position. */
  readonly pattern: RegExp;
  readonly regions: readonly SyntaxRegion[];
}

interface Frame {
  readonly region: Syntax & Partial<SyntaxRegion>;
  readonly start: number;
  readonly opening: string;
  /** What the closing must repeat. */
  readonly tag?: string | undefined;
  /** True until a region opens inside it. Only a plain string is a literal. */
  plain: boolean;
  /** For a heredoc, those whose bodies follow its own. */
  readonly followedBy?: Frame[];
}

const FIRST_OPENING_GROUP = 3;
const NEVER = '(?!)';
const MAX_HEREDOCS_A_LINE = 16;
/** A region takes far more memory than its text. Nested and consecutive ones count alike. */
const MAX_REGIONS = 500_000;

const compileScanner = memoize((region: Frame['region']): Scanner => {
  const regions = region.inner?.() ?? [];
  const parts = [region.close, region.skip, ...regions.map(({ open }) => open)];
  return { regions, pattern: new RegExp(parts.map((part) => `(${part?.source ?? NEVER})`).join('|'), 'gm') };
});

class Lexer {
  readonly #text: string;
  readonly #literals = new Map<number, Literal>();
  readonly #outer: Frame[] = [];
  #frame: Frame;
  #code = '';
  /** Heredocs whose bodies follow the current line. */
  #waiting: Frame[] = [];
  #lineEnd = 0;
  #opened = 0;

  constructor(text: string, syntax: Syntax) {
    this.#text = text;
    this.#frame = { region: syntax, start: 0, opening: '', plain: false };
  }

  run(): Lexed {
    for (let at = 0; at < this.#text.length;) at = this.#step(at);
    this.#emitTo(this.#text.length);
    return { code: this.#code, literals: this.#literals };
  }

  /** Handles the next token from `at`, and returns where to go on. */
  #step(at: number): number {
    const { pattern, regions } = compileScanner(this.#frame.region);
    pattern.lastIndex = at;
    const match = pattern.exec(this.#text);
    const start = match?.index ?? this.#text.length;
    const heredoc = start >= this.#lineEnd && this.#waiting.shift();
    if (heredoc) return this.#enter({ ...heredoc, followedBy: this.#waiting.splice(0) }, Math.max(at, this.#lineEnd));
    if (!match) return start;
    const end = start + match[0].length;
    if (match[1] !== undefined) return this.#close(start, end);
    const region = regions.find((_, index) => match[FIRST_OPENING_GROUP + index] !== undefined);
    if (!region) return end;
    checkCount(++this.#opened, MAX_REGIONS, 'string or comment', 'strings and comments');
    const [opening] = match;
    const frame = { region, start, opening, tag: region.tag?.exec(opening)?.[0], plain: !region.startsOnNextLine };
    if (region.startsOnNextLine) this.#defer(frame);
    else this.#enter(frame, start);
    if (!region.close) this.#close(end, end);
    return end;
  }

  #defer(heredoc: Frame): void {
    if (this.#waiting.length === 0) {
      const lineEnd = this.#text.indexOf('\n', heredoc.start);
      this.#lineEnd = lineEnd < 0 ? this.#text.length : lineEnd;
    }
    if (this.#waiting.push(heredoc) > MAX_HEREDOCS_A_LINE) {
      throw new LimitError(`One of its lines opens more than ${MAX_HEREDOCS_A_LINE} heredocs.`);
    }
  }

  #enter(frame: Frame, at: number): number {
    this.#emitTo(at);
    this.#frame.plain = false;
    this.#outer.push(this.#frame);
    this.#frame = frame;
    if (frame.region.kind === 'string') this.#code += '"';
    return at;
  }

  #close(start: number, end: number): number {
    const { region, opening, tag, plain, start: opened, followedBy } = this.#frame;
    if (tag !== region.tag?.exec(this.#text.slice(start, end))?.[0]) return end;
    if (region.kind === 'string' && end > start) {
      this.#emitTo(end - 1);
      this.#code += '"';
      const contentStart = opened + opening.length;
      if (plain) this.#literals.set(opened, { content: this.#text.slice(contentStart, start), contentStart, end });
    }
    this.#emitTo(end);
    if (followedBy) this.#waiting = followedBy;
    this.#frame = this.#outer.pop() ?? this.#frame;
    return end;
  }

  #emitTo(end: number): void {
    const start = this.#code.length;
    if (end <= start) return;
    this.#code += this.#frame.region.kind === 'code' ? this.#text.slice(start, end) : ' '.repeat(end - start);
  }
}

/** Tells code from comments and strings without parsing it. A region left open runs to the end of the text. */
export function lex(text: string, syntax: Syntax): Lexed {
  return new Lexer(text, syntax).run();
}
