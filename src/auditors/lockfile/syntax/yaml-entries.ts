import type { SourceFile } from '../../../core/source-file.js';
import { PlacedNode } from '../../../syntax/data/placed-node.js';

const QUOTED = String.raw`'[^'\n]*'|"[^"\\\n]*"`;
const KEY = String.raw`[\w/][^\s:]*|${QUOTED}`;
const SCALAR = String.raw`[\w^~<=./][^\s:]*(?:(?::(?=\S)| (?=[^\s#:]))[^\s:]*)*|${QUOTED}`;
const FLOW_SCALAR = String.raw`[\w^~<=./][^\s:,[\]{}]*(?:(?::| (?!#))[^\s:,[\]{}]+)*|${QUOTED}`;
const FLOW_PAIR = String.raw`\w+: (?:${FLOW_SCALAR})`;
const FLOW = String.raw`\{${FLOW_PAIR}(?:, ${FLOW_PAIR})*\}|\[(?:${FLOW_SCALAR})(?:, (?:${FLOW_SCALAR}))*\]`;
// These bound the search for a repeated key, which is quadratic.
const MAX_FIELDS = 15;
const MAX_LINES = 64;
/** A field is parsed each time that it is asked for, so it must be small. */
const MAX_LENGTH = 8192;

/** A key and the two levels below it, laid out as package managers write them, valid, and with no key repeated. */
function entryPattern(indent: number): RegExp {
  const [field, child] = [' '.repeat(indent + 2), ' '.repeat(indent + 4)];
  const isUnique = (margin: string, lines: number, group: number) =>
    `(?!.*\\n(?:${margin}.*\\n){0,${lines}}?${margin}\\${group}:)`;
  const pairs = String.raw`(?:${child}(${KEY}):${isUnique(child, MAX_LINES, 3)} (?:${SCALAR})\n){1,${MAX_LINES}}`;
  const items = String.raw`(?:${child}- (?:${SCALAR})\n){1,${MAX_LINES}}`;
  const fields = String.raw`(?:${field}(\w+):${isUnique(field, MAX_FIELDS * MAX_LINES, 2)}(?: (?:${SCALAR}|${FLOW})\n|\n(?:${pairs}|${items}))){1,${MAX_FIELDS}}`;
  const nextKey = String.raw`\n*(?: {0,${indent}}(?=[^\s#])|$)`;
  return new RegExp(String.raw`(${KEY}):(?: \{\}\n|\n${fields})(?=${nextKey})`, 'y');
}

const PATTERNS = new Map([0, 2].map((indent) => [indent, entryPattern(indent)]));

/** Parses the pair that starts at an offset and a column. */
type PairReader = (at: number, indent: number) => PlacedNode;

/** A table whose text is known to be well formed, and of which only the fields that are asked for get parsed. */
class DeferredTable extends PlacedNode {
  readonly #body: string;
  readonly #margin: string;
  readonly #readPair: PairReader;

  constructor(file: SourceFile, match: RegExpExecArray, indent: number, readPair: PairReader) {
    const [body, key = ''] = match;
    super(file, /^['"]/.test(key) ? key.slice(1, -1) : key, match.index, match.index + key.length);
    this.kind = 'table';
    this.#body = body;
    this.#margin = indent === 0 ? '\n  ' : '\n    ';
    this.#readPair = readPair;
  }

  override get(name: string): PlacedNode {
    const at = this.#body.indexOf(`${this.#margin}${name}:`);
    return at < 0 ? super.get(name) : this.#fieldAt(at);
  }

  override members(): PlacedNode[] {
    return [...this.#body.matchAll(new RegExp(`${this.#margin}\\w`, 'g'))].map(({ index }) => this.#fieldAt(index));
  }

  #fieldAt(at: number): PlacedNode {
    return this.#readPair(this.start + at + this.#margin.length, this.#margin.length - 1);
  }
}

/**
 * The entry that starts at `at`, with the offset of the line after it, if it has the usual layout. Nearly all do, and
 * one pattern checks an entry in less time than the scanner spends on one of its lines.
 */
export function usualEntryAt(
  file: SourceFile,
  at: number,
  indent: number,
  readPair: PairReader,
): { entry: PlacedNode; next: number } | undefined {
  const pattern = PATTERNS.get(indent);
  if (!pattern) return undefined;
  pattern.lastIndex = at;
  const match = pattern.exec(file.text);
  return match && match[0].length <= MAX_LENGTH
    ? { entry: new DeferredTable(file, match, indent, readPair), next: pattern.lastIndex }
    : undefined;
}
