import { parse, TomlError } from 'smol-toml';
import { type AST, parseTOML } from 'toml-eslint-parser';
import { getOrCreate } from '../../core/collections.js';
import { checkCount, LimitError } from '../../core/errors.js';
import type { SourceFile, Span } from '../../core/source-file.js';
import { checkBulk } from './bulk.js';
import type { DataDocument, SyntaxFault } from './node.js';
import { type Outline, PlainNode } from './plain-node.js';

const MAX_DEPTH = 100;
/** Lower than for other formats, since the parser that finds places takes over a kilobyte for each value. */
const MAX_VALUES = 200_000;
/** In a key, each dot opens a table. */
const MAX_DOTS = 1_000_000;

class Branch implements Outline {
  readonly children = new Map<string, Branch>();
  readonly key: Span;
  value: Span;

  constructor(key: Span) {
    this.key = this.value = key;
  }

  child(name: string): Outline | undefined {
    return this.children.get(name);
  }

  /** A table lies where it is first named, whether by a header or by a dotted key. */
  open(name: string | number, key: Span): Branch {
    return getOrCreate(this.children, String(name), () => new Branch(key));
  }
}

function outlineOf(file: SourceFile): Outline {
  const spanOf = ({ range }: AST.TOMLNode) => file.span(...range);

  function addValue(branch: Branch, value: AST.TOMLContentNode): void {
    branch.value = spanOf(value);
    if (value.type === 'TOMLInlineTable') for (const pair of value.body) addPair(branch, pair);
    if (value.type !== 'TOMLArray') return;
    for (const [index, item] of value.elements.entries()) addValue(branch.open(index, spanOf(item)), item);
  }

  function addPair(table: Branch, { key, value }: AST.TOMLKeyValue): void {
    const open = (parent: Branch, part: AST.TOMLBare | AST.TOMLQuoted) =>
      parent.open(part.type === 'TOMLBare' ? part.name : part.value, spanOf(part));
    addValue(key.keys.reduce(open, table), value);
  }

  const root = new Branch(file.span(0));
  for (const statement of statementsOf(file)) {
    if (statement.type === 'TOMLKeyValue') addPair(root, statement);
    else {
      const table = statement.resolvedKey.reduce((parent, name) => parent.open(name, spanOf(statement.key)), root);
      for (const pair of statement.body) addPair(table, pair);
    }
  }
  return root;
}

function statementsOf(file: SourceFile): (AST.TOMLKeyValue | AST.TOMLTable)[] {
  try {
    return parseTOML(file.text, { tomlVersion: '1.1' }).body[0].body;
  } catch {
    // Where the two parsers disagree the values still stand, and are reported at the start of the file.
    return [];
  }
}

function faultOf(file: SourceFile, { line, column, message }: TomlError): SyntaxFault {
  // The rest of the library's message is an excerpt of the file.
  const [problem = ''] = message.replace('Invalid TOML document: ', '').split('\n', 1);
  if (problem.includes('excessively nested'))
    throw new LimitError(`Its TOML is nested more than ${MAX_DEPTH} levels deep.`);
  const { start, end } = file.lineSpan(line);
  return { at: file.span(Math.min(start + column - 1, end), end), message: problem };
}

function checkDots({ text }: SourceFile): void {
  if (text.length <= MAX_DOTS) return;
  let dots = 0;
  for (let at = text.indexOf('.'); at >= 0; at = text.indexOf('.', at + 1)) checkCount(++dots, MAX_DOTS, 'dot');
}

/** Reads TOML 1.1, finding places only on request. Throws `LimitError` for a file that is very deep or very large. */
export function parseTomlData(file: SourceFile): DataDocument {
  checkBulk(file, MAX_VALUES);
  checkDots(file);
  const outline = () => outlineOf(file);
  try {
    const value = parse(file.text, { maxDepth: MAX_DEPTH, integersAsBigInt: 'asNeeded' });
    return { root: new PlainNode(value, outline), error: undefined };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return { root: new PlainNode(undefined, outline), error: faultOf(file, error) };
  }
}
