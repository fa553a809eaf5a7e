import { LimitError } from '../../../core/errors.js';
import type { SourceFile } from '../../../core/source-file.js';
import { InvalidFile } from '../fault.js';

const SIMPLY_QUOTED = /'[^'\n]*'(?!')|"[^"\\\n]*"/y;
const SINGLE_QUOTED = /'[^']*(?:''[^']*)*'/y;
const DOUBLE_QUOTED = /"[^"\\]*(?:\\[^][^"\\]*)*"/y;
const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|\n[ \t]*|[^])|\n\s*/g;
const ESCAPED = new Map(Object.entries({ n: '\n', t: '\t', r: '\r' }));

function unescape(sequence: string): string {
  if (sequence.startsWith('\n')) return ' ';
  const letter = sequence.charAt(1);
  if (letter === '\n') return '';
  return sequence.length > 2 ? String.fromCodePoint(parseInt(sequence.slice(2), 16)) : (ESCAPED.get(letter) ?? letter);
}

/** A position in YAML text, and the reading of single tokens there. */
export class YamlCursor {
  readonly file: SourceFile;
  readonly text: string;
  at = 0;

  constructor(file: SourceFile) {
    this.file = file;
    this.text = file.text;
  }

  get next(): string {
    return this.text.charAt(this.at);
  }

  /** Moves past a sticky pattern, if it matches here. */
  skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  /** A quoted scalar, or a plain one that `plain` matches. */
  scalar(plain: RegExp): string {
    const { at: start, text } = this;
    if (this.skip(plain)) return text.slice(start, this.at);
    if (this.skip(SIMPLY_QUOTED)) return text.slice(start + 1, this.at - 1);
    const { next } = this;
    if (next === "'" || next === '"') {
      if (!this.skip(next === '"' ? DOUBLE_QUOTED : SINGLE_QUOTED)) this.fail('a string is not closed');
      const inside = text.slice(start + 1, this.at - 1);
      return next === '"' ? inside.replace(ESCAPE, unescape) : inside.replace(/''|\n\s*/g, unquote);
    }
    if (/[&*!]/.test(next)) throw new LimitError('It uses YAML anchors or tags, which no package manager writes.');
    return this.fail(next === '' ? 'the file ends too early' : 'unexpected text');
  }

  fail(problem: string, at = this.at): never {
    const inside = Math.min(at, this.text.trimEnd().length);
    throw new InvalidFile(this.file.span(inside, this.file.lineSpan(this.file.position(inside).line).end), problem);
  }
}

function unquote(sequence: string): string {
  return sequence === "''" ? "'" : ' ';
}
