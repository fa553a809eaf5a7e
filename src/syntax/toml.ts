import { parse, TomlError } from 'smol-toml';
import { type AST, parseTOML } from 'toml-eslint-parser';
import { getOrCreate } from '../core/collections.js';
import { checkCount, LimitError } from '../core/errors.js';
import type { SourceFile, Span } from '../core/source-file.js';
import { checkBulk, type ParsedDocument, type ParseError } from './document.js';
import { createLazyTree, type Outline } from './lazy-tree.js';

const MAX_DEPTH = 100;
/** Lower than for other formats, since the parser that finds places takes over a kilobyte for each value. */
const MAX_VALUES = 200_000;
/** In a key, each dot opens a table. */
const MAX_DOTS = 100_000;

class TomlOutline implements Outline {
  readonly children = new Map<string, TomlOutline>();
  readonly key: Span;
  value: Span;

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

/** Positions come from a second, slower parser. */
function outlineFile(file: SourceFile): Outline {
  const toSpan = ({ range }: AST.TOMLNode) => file.span(...range);

  function addValue(outline: TomlOutline, value: AST.TOMLContentNode): void {
    outline.value = toSpan(value);
    if (value.type === 'TOMLInlineTable') for (const pair of value.body) addPair(outline, pair);
    if (value.type !== 'TOMLArray') return;
    for (const [index, item] of value.elements.entries()) addValue(outline.open(index, toSpan(item)), item);
  }

  function addPair(table: TomlOutline, { key, value }: AST.TOMLKeyValue): void {
    const open = (parent: TomlOutline, part: AST.TOMLBare | AST.TOMLQuoted) =>
      parent.open(part.type === 'TOMLBare' ? part.name : part.value, toSpan(part));
    addValue(key.keys.reduce(open, table), value);
  }

  const root = new TomlOutline(file.span(0));
  for (const statement of parseStatements(file)) {
    if (statement.type === 'TOMLKeyValue') addPair(root, statement);
    else {
      const table = statement.resolvedKey.reduce((parent, name) => parent.open(name, toSpan(statement.key)), root);
      for (const pair of statement.body) addPair(table, pair);
    }
  }
  return root;
}

function parseStatements(file: SourceFile): (AST.TOMLKeyValue | AST.TOMLTable)[] {
  try {
    return parseTOML(file.text, { tomlVersion: '1.1' }).body[0].body;
  } catch {
    // Where the two parsers disagree the values still stand, and are reported at the start of the file.
    return [];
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
    return { root: createLazyTree(file, value, () => outlineFile(file)), error: undefined };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return { root: undefined, error: toParseError(file, error) };
  }
}
