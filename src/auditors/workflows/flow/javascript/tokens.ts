import { memoize } from '../../../../core/collections.js';
import { LimitError } from '../../../../core/errors.js';
import { findInterpolations, type Interpolation } from '../../../../syntax/expression.js';
import type { YamlScalar } from '../../../../syntax/yaml/tree.js';

/** JavaScript as nested brackets of tokens. That is enough to follow values, and it never fails to parse. */
export type Token = { readonly start: number; readonly end: number; readonly startsLine: boolean } & Content;

type Content =
  | { readonly kind: 'word' | 'mark' | 'pattern'; readonly text: string }
  /** A `${{ }}`, by its index. */
  | { readonly kind: 'hole'; readonly index: number }
  | { readonly kind: 'string'; readonly pieces: readonly (string | Token)[] }
  | { readonly kind: 'group'; readonly text: string; readonly tokens: readonly Token[] };

const MAX_DEPTH = 64;
const MAX_LENGTH = 500_000;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const BLANKS = /(?:\s|\/\/.*|\/\*[^]*?(?:\*\/|$))*/y;
const WORD = /[\w$]+/y;
const MARK = /\.\.\.|[!=]==?|=>|&&|\|\||\?\?|\?\.|[-+<>]=|[^]/y;
const PATTERN = /\/(?:\\.|\[(?:\\.|[^\\\]\n]){0,200}\]|[^\\/[\n]){1,500}\/[a-z]*/y;

class Tokenizer {
  readonly #text: string;
  readonly #holes: ReadonlyMap<number, { index: number; end: number }>;
  #at = 0;

  constructor(text: string, holes: readonly Interpolation[]) {
    this.#text = text;
    this.#holes = new Map(holes.map(({ start, end }, index) => [start, { index, end }]));
  }

  tokens(closer: string, depth: number): Token[] {
    if (depth > MAX_DEPTH) throw new LimitError(`A script in it is nested past the limit of ${MAX_DEPTH} levels.`);
    const tokens: Token[] = [];
    for (;;) {
      const startsLine = this.#take(BLANKS)?.includes('\n') ?? false;
      const start = this.#at;
      if (start >= this.#text.length || this.#skip(closer)) return tokens;
      tokens.push({ ...this.#content(tokens.at(-1), depth), start, end: this.#at, startsLine });
    }
  }

  #take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const [text] = pattern.exec(this.#text) ?? [];
    this.#at += text?.length ?? 0;
    return text;
  }

  #skip(text: string): boolean {
    const isNext = text !== '' && this.#text.startsWith(text, this.#at);
    if (isNext) this.#at += text.length;
    return isNext;
  }

  #hole(): Content | undefined {
    const hole = this.#holes.get(this.#at);
    if (hole) this.#at = hole.end;
    return hole && { kind: 'hole', index: hole.index };
  }

  #content(previous: Token | undefined, depth: number): Content {
    const hole = this.#hole();
    if (hole) return hole;
    const word = this.#take(WORD);
    if (word) return { kind: 'word', text: word };
    // After a value a slash divides.
    const pattern = !previous || previous.kind === 'mark' ? this.#take(PATTERN) : undefined;
    if (pattern) return { kind: 'pattern', text: pattern };
    const text = this.#take(MARK) ?? '';
    const closer = CLOSERS[text];
    if (closer) return { kind: 'group', text, tokens: this.tokens(closer, depth + 1) };
    return '\'"`'.includes(text) ? this.#string(text, depth) : { kind: 'mark', text };
  }

  #string(quote: string, depth: number): Content {
    const pieces: (string | Token)[] = [];
    let text = '';
    while (this.#at < this.#text.length && !this.#skip(quote)) {
      const start = this.#at;
      const inner: Content | undefined =
        this.#hole() ??
        (quote === '`' && this.#skip('${')
          ? { kind: 'group', text: '(', tokens: this.tokens('}', depth + 1) }
          : undefined);
      if (inner) {
        pieces.push(text, { ...inner, start, end: this.#at, startsLine: false });
        text = '';
      } else if (this.#skip('\\n')) text += '\n';
      else {
        this.#skip('\\');
        if (this.#at < this.#text.length) text += this.#text.charAt(this.#at++);
      }
    }
    return { kind: 'string', pieces: [...pieces, text] };
  }
}

/** Throws `LimitError` for a very long or very deep script. */
export const tokensOf = memoize((code: YamlScalar): Token[] => {
  if (code.text.length > MAX_LENGTH)
    throw new LimitError(`A script in it is longer than the limit of ${MAX_LENGTH} characters.`);
  return new Tokenizer(code.text, findInterpolations(code)).tokens('', 0);
});

/** For what runs after the analysis, where one script must not stop a whole rule. Past a limit there are none. */
export function readableTokensOf(code: YamlScalar): readonly Token[] {
  try {
    return tokensOf(code);
  } catch (error) {
    if (error instanceof LimitError) return [];
    throw error;
  }
}

/** A word's or a mark's text, or the bracket that opens a group. */
export function spelling(token: Token | undefined): string {
  return token && 'text' in token ? token.text : '';
}

export function inside(token: Token | undefined): readonly Token[] {
  return token?.kind === 'group' ? token.tokens : [];
}

export function splitAt(tokens: readonly Token[], ...marks: string[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind === 'mark' && marks.includes(token.text)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** Splits at each `;`, and at each line end that no operator continues. */
export function statementsOf(tokens: readonly Token[]): Token[][] {
  const statements: Token[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    const isContinued = token.kind === 'mark' || tokens[index - 1]?.kind === 'mark';
    if (spelling(token) === ';' || (token.startsLine && !isContinued)) statements.push([]);
    if (spelling(token) !== ';') statements.at(-1)?.push(token);
  }
  return statements;
}

function holesIn(tokens: readonly Token[]): number[] {
  return tokens.flatMap((token) => (token.kind === 'hole' ? token.index : holesIn(inside(token))));
}

/** The index of each `${{ }}` that stands where a value does, rather than in a string or a comment. */
export const findBareHoles = memoize((code: YamlScalar) => new Set(holesIn(readableTokensOf(code))));
