import { getOrCreate, memoize } from '../core/collections.js';
import { type SourceFile, type Span, YAML_FILE } from '../core/source-file.js';

type IgnoreDialect = 'ci-guard' | 'zizmor' | 'secret-scanner';

export interface IgnoreComment {
  readonly dialect: IgnoreDialect;
  readonly at: Span;
  /** The marker and its names, without the reason. */
  readonly directive: string;
  /** Rule ids or patterns; zizmor's audit names; none for a secret scanner's comment. */
  readonly names: readonly string[];
  readonly reason: string | undefined;
  readonly firstLine: number;
  readonly lastLine: number;
}

export const OWN_MARKER = 'ci-guard:ignore';

const SECRET_MARKERS = ['gitleaks:allow', 'betterleaks:allow', 'trufflehog:ignore', 'pragma: allowlist secret'];
const MARKER = new RegExp([OWN_MARKER, 'zizmor: ignore\\[', ...SECRET_MARKERS].join('|'), 'g');

/** No comment is longer; the bound keeps a huge line full of markers linear. */
const MAX_COMMENT = 500;
/** How many lines a comment can cover, and how many blank or comment lines may lie between it and its code. */
const MAX_BLOCK_LINES = 1000;
const MAX_GAP_LINES = 50;
const OPENERS = ['<!--', '{/*', '/**', '/*', '//', '--', '#', ';', '*', '%', 'rem', 'REM'];
const RULE_NAMES = /^[ \t]+([\w*/-]+(?:[ \t]*,[ \t]*[\w*/-]+)*)/;

/** Only the start of a line, because thousands of comments can cover the same huge line. */
const lineHead = (file: SourceFile, number: number): string => file.line(number).slice(0, MAX_COMMENT);
const indentWidth = (line: string): number => line.length - line.trimStart().length;
const isBlankOrComment = (line: string): boolean => /^\s*(?:#|\/\/|$)/.test(line);
const startsItem = (line: string): boolean => /^\s*-(?:\s|$)/.test(line);
const opensBlockScalar = (line: string): boolean => /:[ \t]+[|>][\d+-]{0,2}[ \t]*(?:#|$)/.test(line);

const shapesOf = memoize<SourceFile, Map<number, { indent: number; isBlank: boolean; isCode: boolean }>>(
  () => new Map(),
);

/** Kept, since every comment in a block walks the same lines. */
function readShape(file: SourceFile, number: number) {
  return getOrCreate(shapesOf(file), number, () => {
    const line = lineHead(file, number);
    return { indent: indentWidth(line), isBlank: line.trim() === '', isCode: !isBlankOrComment(line) };
  });
}

/** The last line of the YAML node that starts on `first` and whose content is indented past `indent`. */
function endOfBlock(file: SourceFile, first: number, indent = indentWidth(lineHead(file, first))): number {
  let last = first;
  for (let number = first + 1; number <= Math.min(file.lineCount, first + MAX_BLOCK_LINES); number++) {
    const line = readShape(file, number);
    if (line.indent > indent && !line.isBlank) last = number;
    else if (line.isCode) break;
  }
  return last;
}

function nextCodeLine(file: SourceFile, after: number): number {
  let number = after + 1;
  while (number < Math.min(file.lineCount, after + MAX_GAP_LINES) && isBlankOrComment(lineHead(file, number))) number++;
  return number;
}

/** The first line of the list item that holds `line`, such as a workflow's step. */
function enclosingItem(file: SourceFile, line: number): number | undefined {
  let indent = Infinity;
  for (let number = line; number >= Math.max(1, line - MAX_BLOCK_LINES) && indent > 0; number--) {
    const shape = readShape(file, number);
    if (!shape.isCode || shape.indent >= indent) continue;
    if (startsItem(lineHead(file, number))) return number;
    indent = shape.indent;
  }
  return undefined;
}

function ownRange(file: SourceFile, line: number, standsAlone: boolean): [number, number] {
  const target = standsAlone ? nextCodeLine(file, line) : line;
  if (!YAML_FILE.test(file.path)) return [line, target];
  const text = lineHead(file, target);
  if (standsAlone && startsItem(text)) return [line, endOfBlock(file, target)];
  const keyIndent = /^[\s-]*/.exec(text)?.[0].length;
  return [line, opensBlockScalar(text) ? endOfBlock(file, target, keyIndent) : target];
}

/** zizmor honours its comment anywhere in the node that a finding is about, most often a whole step. */
function zizmorRange(file: SourceFile, line: number, standsAlone: boolean): [number, number] {
  const target = standsAlone ? nextCodeLine(file, line) : line;
  const first = enclosingItem(file, target) ?? target;
  return [Math.min(first, line), Math.max(line, endOfBlock(file, first))];
}

function parseReason(rest: string): string | undefined {
  const text = rest.split(/-->|\*\//)[0] ?? '';
  return text.replace(/^\s*(?:--|—)?/, '').trim() || undefined;
}

function parseComment(file: SourceFile, start: number, marker: string): IgnoreComment | undefined {
  const { line, column } = file.position(start);
  const end = start + marker.length;
  const found = (dialect: IgnoreDialect, length: number, names: string[], lines: [number, number], rest = '') => ({
    dialect,
    at: file.span(start, end + length),
    directive: file.text.slice(start, end + length),
    names,
    reason: parseReason(rest),
    firstLine: lines[0],
    lastLine: lines[1],
  });
  if (SECRET_MARKERS.includes(marker)) return found('secret-scanner', 0, [], [line, line]);

  const before = file.text.slice(start - Math.min(column - 1, MAX_COMMENT), start).trim();
  const [head = ''] = file.text.slice(end, end + MAX_COMMENT).split('\n');
  // A word that the cut splits could be most of a secret, which redaction would no longer recognise.
  const after = head.length < MAX_COMMENT ? head : head.replace(/ \S*$/, '');
  if (!OPENERS.some((opener) => before.endsWith(opener))) return undefined;
  const standsAlone = OPENERS.includes(before) || /^[#/;-]+$/.test(before);
  const split = (list: string) => list.split(',').map((name) => name.trim());

  if (marker === OWN_MARKER) {
    const [written = '', list = '--'] = RULE_NAMES.exec(after) ?? [];
    const names = list === '--' ? [] : split(list);
    return found('ci-guard', written.length, names, ownRange(file, line, standsAlone), after.slice(written.length));
  }
  const close = after.indexOf(']');
  if (close < 0 || !YAML_FILE.test(file.path)) return undefined;
  const lines = zizmorRange(file, line, standsAlone);
  return found('zizmor', close + 1, split(after.slice(0, close)), lines, after.slice(close + 1));
}

/** Finding the lines that a comment covers can walk the file, so their number is bounded. Later ones suppress nothing. */
const MAX_COMMENTS = 5000;

/** Every comment, ours or another scanner's, that suppresses findings, with the lines that it covers. */
export function ignoreComments(file: SourceFile): IgnoreComment[] {
  const comments: IgnoreComment[] = [];
  for (const match of file.text.matchAll(MARKER)) {
    const comment = parseComment(file, match.index, match[0]);
    if (comment && comments.push(comment) === MAX_COMMENTS) break;
  }
  return comments;
}
