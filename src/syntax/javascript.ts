import type * as Acorn from 'acorn';
import type { Range } from '../core/source-file.js';

/** The token that holds a hole, which is a range that gets replaced before the script is parsed. */
export interface HoleToken extends Range {
  /** `code` is the place of a name or a value. The range of a `string` includes its quotes. */
  readonly kind: 'code' | 'string' | 'template';
  /** It stands where an object's key could: after `{` or `,`, and before `:`. */
  readonly mayBeKey: boolean;
  /** It starts a line after a complete expression, where a `(` would be read as a call. */
  readonly followsExpression: boolean;
}

type ParsedJavaScript =
  | {
      readonly program: Acorn.Program;
      /** By the index of each hole. One in a comment or a regular expression has none. */
      readonly holes: ReadonlyMap<number, HoleToken>;
    }
  /** `problem` completes "The script …". */
  | { readonly problem: string };

const MAX_LENGTH = 500_000;
const MAX_DEPTH = 64;

// A hole is masked by two rare letters around its index, so that it parses as a name and as text in any literal.
const MARK = '\u01c1';
const PADDING = '\u01c2';
const RADIX = 36;
const MASKED_HOLE = /\u01c1([\da-z]+)\u01c2*/;

const HOLE_KINDS: Readonly<Record<string, HoleToken['kind']>> = {
  name: 'code',
  string: 'string',
  template: 'template',
};
const DEPTH_CHANGES: Readonly<Record<string, number>> = { '(': 1, '[': 1, '{': 1, '${': 1, ')': -1, ']': -1, '}': -1 };

/** acorn compares each declared name with all the others in its scope. Past this many, a repeated one is no error. */
const MAX_CHECKED_NAMES = 5000;

type ParserInternals = new (...args: never[]) => { declareName(...args: unknown[]): void };

function checkFewerNames(Base: typeof Acorn.Parser): typeof Acorn.Parser {
  return class extends (Base as unknown as ParserInternals) {
    #declared = 0;

    override declareName(...args: unknown[]): void {
      if (++this.#declared <= MAX_CHECKED_NAMES) super.declareName(...args);
    }
  } as unknown as typeof Acorn.Parser;
}

let parser: typeof Acorn.Parser | undefined;

/** Must finish before `parseJavaScript` is called. Most runs parse no JavaScript, and so never load the parser. */
export async function loadJavaScriptParser(): Promise<void> {
  parser ??= (await import('acorn')).Parser.extend(checkFewerNames);
}

function maskHoles(text: string, holes: readonly Range[]): string {
  const plain = text.replaceAll(MARK, PADDING);
  let masked = '';
  for (const [index, { start, end }] of holes.entries())
    masked += plain.slice(masked.length, start) + (MARK + index.toString(RADIX)).padEnd(end - start, PADDING);
  return masked + plain.slice(masked.length);
}

/** A name or the text of a literal from the tree, as pieces of text and the indexes of the holes between them. */
export function splitAtHoles(text: string): (string | number)[] {
  return text.split(MASKED_HOLE).map((piece, position) => (position % 2 === 0 ? piece : parseInt(piece, RADIX)));
}

function findHoleTokens(masked: string, tokens: readonly Acorn.Token[]): Map<number, HoleToken> {
  const holes = new Map<number, HoleToken>();
  const spell = (token: Acorn.Token | undefined) => (token ? masked.slice(token.start, token.end) : '');
  for (const [position, token] of tokens.entries()) {
    const kind = HOLE_KINDS[token.type.label];
    if (!kind || !spell(token).includes(MARK)) continue;
    const { start, end } = token;
    const before = tokens[position - 1];
    const followsExpression =
      before !== undefined &&
      masked.slice(before.end, start).includes('\n') &&
      /[\w$'"`/)\]}]$|\+\+|--|\u01c2/.test(spell(before));
    const mayBeKey = ['{', ','].includes(spell(before)) && spell(tokens[position + 1]) === ':';
    const hole = { kind, start, end, mayBeKey, followsExpression };
    for (const piece of splitAtHoles(spell(token))) if (typeof piece === 'number') holes.set(piece, hole);
  }
  return holes;
}

/** Parses the body of an async function. `holes` are in order, and the tree's offsets are those of `text`. */
export function parseJavaScript(text: string, holes: readonly Range[]): ParsedJavaScript {
  if (!parser) throw new Error('The JavaScript parser has not been loaded.');
  if (text.length > MAX_LENGTH) return { problem: `is longer than the limit of ${MAX_LENGTH} characters` };
  const masked = maskHoles(text, holes);
  const tokens: Acorn.Token[] = [];
  let depth = 0;
  try {
    const program = parser.parse(masked, {
      ecmaVersion: 'latest',
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
      onToken(token) {
        depth += DEPTH_CHANGES[token.type.label] ?? 0;
        if (depth > MAX_DEPTH) throw new RangeError('The brackets are nested too deeply.');
        if (holes.length > 0) tokens.push(token);
      },
    });
    return { program, holes: findHoleTokens(masked, tokens) };
  } catch (error) {
    if (depth > MAX_DEPTH) return { problem: `is nested past the limit of ${MAX_DEPTH} levels` };
    // acorn also reports a stack overflow as a syntax error. Its message may quote the script, so only the line is used.
    const { loc } = error as { loc?: Acorn.Position };
    if (!loc) throw error;
    return { problem: `could not be parsed as JavaScript at its line ${loc.line}` };
  }
}
