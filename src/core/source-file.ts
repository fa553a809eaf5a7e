import { countBefore } from './collections.js';
import { toUtf8 } from './encoding.js';
import type { Location } from './location.js';

/** Offsets into a text. `end` is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Offsets into a file's `text`. A span keeps its whole file in memory; `locate` gives a form that does not. */
export interface Span extends Range {
  readonly source: SourceFile;
}

export const YAML_FILE = /\.ya?ml$/i;

/** To the programs that read these, a lone CR ends a line, so one could hide code behind what looks like a comment. */
const CR_ENDS_LINE =
  /\.(?:ya?ml|pyi?|[cm]?[jt]sx?|cs|java|kts?|php|npmrc|yarnrc|env)$|(?:^|\/)(?:yarn\.lock|\.env\.[^/]+)$/i;

export type Place = Span | Location;

/** One text file, the same however it was saved. Decoding and line counting wait until they are needed. */
export class SourceFile {
  /** Relative to the scan root, with `/` between folders. */
  readonly path: string;
  /** UTF-8 with no byte-order mark. Lines end in LF or CRLF. */
  readonly bytes: Buffer;
  #text: string | undefined;
  #lineStarts: number[] | undefined;

  constructor(path: string, content: Buffer | string) {
    this.path = path;
    this.bytes = toUtf8(typeof content === 'string' ? Buffer.from(content) : content);
  }

  /** The content with CRLF turned into LF, which moves no line or column. */
  get text(): string {
    return (this.#text ??= this.bytes.toString().replace(CR_ENDS_LINE.test(this.path) ? /\r\n?/g : /\r\n/g, '\n'));
  }

  get lineCount(): number {
    return this.#starts().length;
  }

  span(start: number, end: number = start): Span {
    return { source: this, start, end };
  }

  /** A line's text without its line end; empty past the end of the file. */
  line(number: number): string {
    const { start, end } = this.lineSpan(number);
    return this.text.slice(start, end);
  }

  lineSpan(number: number): Span {
    const starts = this.#starts();
    const next = starts[number];
    return this.span(starts[number - 1] ?? this.text.length, next === undefined ? this.text.length : next - 1);
  }

  position(offset: number): { line: number; column: number } {
    const starts = this.#starts();
    const inside = Math.max(0, Math.min(offset, this.text.length));
    const line = countBefore(starts, (start) => start <= inside);
    return { line, column: inside - (starts[line - 1] ?? 0) + 1 };
  }

  #starts(): number[] {
    if (!this.#lineStarts) {
      const { text } = this;
      this.#lineStarts = [0];
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.#lineStarts.push(at + 1);
    }
    return this.#lineStarts;
  }
}

export function locate(place: Place): Location {
  if (!('source' in place)) return place;
  const { source, start, end } = place;
  const from = source.position(start);
  const to = source.position(Math.max(start, end));
  return { file: source.path, ...from, endLine: to.line, endColumn: to.column };
}
