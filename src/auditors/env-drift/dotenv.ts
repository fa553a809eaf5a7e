import type { Location } from '../../core/location.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import { checkSettingsSize, checkVariableCount } from './files.js';

export interface DotenvEntry {
  readonly name: string;
  readonly at: Location;
  /** Without its quotes. Undefined for a bare key. */
  readonly value: string | undefined;
  /** The variables that its value refers to. */
  readonly expands: readonly string[];
}

export interface DotenvProblem {
  readonly kind: 'unclosed-quote' | 'conflict-marker' | 'not-a-key';
  readonly at: Location;
  /** The key whose value is malformed, or else the last key above the line. */
  readonly key: string | undefined;
}

export interface Dotenv {
  readonly entries: readonly DotenvEntry[];
  /** Keys that are commented out. */
  readonly optional: readonly string[];
  readonly problems: readonly DotenvProblem[];
  /** Whether a shell or a template engine decides which of its lines count. */
  readonly hasLogic: boolean;
}

const LINE = /[^\n\r]+/g;
// Node's and Ruby's dotenv, and Compose, all take `KEY: value` as well.
const KEY = /^((?:export\s+)?)(\w(?:[\w.[\]-]|:(?=\w))*)(?:\s*[?:+]?=\s*|(?<![a-z]):(?:\s+|$))/;
// A word in mixed case is more likely prose, or a value that lost its key.
const BARE_KEY = /^((?:export\s+)?)([A-Z_][A-Z\d_]*|[a-z][a-z_]*)(?:\s+#.*)?$/;
const OPTIONAL_KEY = /^(?:#[#\s]*|(?:;|\/\/)\s*)(?:export\s+)?(\w[\w.-]*)\s*=/;
const CONFLICT_MARKER = /^(?:<{7}|>{7}|\|{7})(?: |$)/;
/** Comments, section headings and ruled lines. None of them can be a mistyped key. */
const DECORATION = /^(?:#|;|\/\/|\[[^\]=]*\]$|[-=*_~]+$)/;
/** A template tag or a shell statement. */
const LOGIC =
  /^(?:\{[{%#]|<%|%\{|(?:if|elif|case|for) .*(?:\bthen|\bin|\bdo|\])$|(?:then|else|fi|esac|done)$|set [-+]\w|(?:source|\.|unset) \S+$)/;
const EXPANDED_NAME = /(?<=\$\{?)[A-Za-z_]\w*/g;
const QUOTE = /^(?:"""|'''|```|["'`])/;
const END_OF_LINE = /[ \t]*(?:$|(?<=[ \t])#)/my;

/** The offset of the first unescaped `quote` from `start`, or -1. */
function findClosingQuote(text: string, quote: string, start: number): number {
  let at = start;
  while (at < text.length && !text.startsWith(quote, at)) at += text[at] === '\\' ? 2 : 1;
  return at < text.length ? at : -1;
}

/** A quoted value, which may run past `lineEnd`. Undefined when its quote is never closed. */
function readQuotedValue(
  text: string,
  quote: string,
  start: number,
  lineEnd: number,
): [string, end: number] | undefined {
  const close = findClosingQuote(text, quote, start);
  // A quote on a later line with more text after it opens that line's own value.
  END_OF_LINE.lastIndex = close + quote.length;
  if (close >= 0 && (close < lineEnd || END_OF_LINE.test(text))) return [text.slice(start, close), close];
  // The last backslash of "C:\data\" escapes nothing.
  const onLine = text.slice(start, lineEnd).lastIndexOf(quote);
  return onLine < 0 ? undefined : [text.slice(start, start + onLine), lineEnd];
}

function readUnquotedValue(written: string): string {
  const comment = written.search(/(?:^|\s)#/);
  return (comment < 0 ? written : written.slice(0, comment)).trim();
}

/** Reads what the common dotenv loaders accept. A malformed line is recorded in `problems`, and skipped. */
export function parseDotenv(file: SourceFile): Dotenv {
  checkSettingsSize(file);
  const { text } = file;
  const entries: DotenvEntry[] = [];
  const optional: string[] = [];
  const problems: DotenvProblem[] = [];
  let hasLogic = false;
  let valueEnd = -1;
  let continues = false;

  for (const { 0: raw, index } of text.matchAll(LINE)) {
    const line = raw.trim();
    if (index <= valueEnd || line === '') continue;
    const start = index + raw.indexOf(line);
    const end = start + line.length;
    const report = (kind: DotenvProblem['kind'], from = start) =>
      problems.push({ kind, at: locate(file.span(from, end)), key: entries.at(-1)?.name });
    const isContinuation = continues;
    continues = line.endsWith('\\') && !line.startsWith('#');

    const assignment = KEY.exec(line);
    const key = assignment ?? (isContinuation ? null : BARE_KEY.exec(line));
    if (LOGIC.test(line)) hasLogic = true;
    else if (key) {
      const [head, prefix = '', name = ''] = key;
      const written = line.slice(head.length);
      const quote = QUOTE.exec(written)?.[0];
      const quoted = quote ? readQuotedValue(text, quote, start + head.length + quote.length, end) : undefined;
      const at = locate(file.span(start + prefix.length, start + prefix.length + name.length));
      const value = assignment ? (quoted?.[0] ?? readUnquotedValue(written)) : undefined;
      entries.push({ name, at, value, expands: value?.match(EXPANDED_NAME) ?? [] });
      if (quoted) valueEnd = quoted[1];
      else if (quote) report('unclosed-quote', start + head.length);
    } else if (CONFLICT_MARKER.test(line)) report('conflict-marker');
    else if (DECORATION.test(line)) optional.push(...(OPTIONAL_KEY.exec(line)?.slice(1) ?? []));
    else if (!isContinuation) report('not-a-key');
    checkVariableCount(entries.length + optional.length + problems.length);
  }
  return { entries, optional, problems, hasLogic };
}
