import { getOrCreate } from '../../../core/collections.js';
import type { SourceFile } from '../../../core/source-file.js';
import { endOf, type Language, matchAt } from './language.js';
import type { Lexed } from './lexer.js';

const MAX_ENCLOSING_LINES = 100;
const END_OF_VALUE = /(?:\s+as\s+const)?[ \t]*(?:[;,)}]|$(?!\s*[+.%]))/my;
const PARAMETER = /(?:^|[,{])\s*([A-Za-z_$][\w$]*)(?=\s*(?:[,:=}]|\?:|$)| \w)/g;

/** What a file's own identifiers stand for. Most files never ask, so each table is built on first use. */
export class LocalNames {
  readonly #file: SourceFile;
  readonly #lexed: Lexed;
  readonly #language: Language;
  #constants: Map<string, string | undefined> | undefined;
  #parameters: Map<string, Set<number>> | undefined;
  #parents: number[] | undefined;

  constructor(file: SourceFile, lexed: Lexed, language: Language) {
    this.#file = file;
    this.#lexed = lexed;
    this.#language = language;
  }

  /** The string that the identifier at this offset always holds. */
  constant(identifier: string, offset: number): string | undefined {
    const value = (this.#constants ??= this.#findConstants()).get(identifier);
    return value === undefined || this.isParameter(identifier, offset) ? undefined : value;
  }

  /** Whether a function around this offset takes a parameter of that name. Indentation tells what is around it. */
  isParameter(identifier: string, offset: number): boolean {
    const lines = (this.#parameters ??= this.#findParameters()).get(identifier);
    if (!lines) return false;
    const parents = (this.#parents ??= this.#findParents());
    let { line } = this.#file.position(offset);
    for (let level = 0; line > 0 && level < MAX_ENCLOSING_LINES; level++) {
      if (lines.has(line)) return true;
      line = parents[line] ?? 0;
    }
    return false;
  }

  #matches(pattern: RegExp | undefined): Iterable<RegExpExecArray> {
    return pattern ? this.#lexed.code.matchAll(pattern) : [];
  }

  #findConstants(): Map<string, string | undefined> {
    const constants = new Map<string, string | undefined>();
    for (const binding of this.#matches(this.#language.bindings)) {
      const name = binding.findLast(Boolean) ?? '';
      const literal = this.#lexed.literals.get(endOf(binding));
      const isConstant = literal && !constants.has(name) && matchAt(END_OF_VALUE, this.#lexed.code, literal.end);
      constants.set(name, isConstant ? literal.content : undefined);
    }
    return constants;
  }

  #findParameters(): Map<string, Set<number>> {
    const parameters = new Map<string, Set<number>>();
    for (const list of this.#matches(this.#language.parameters)) {
      const { line } = this.#file.position(list.index);
      for (const [, name = ''] of (list.findLast(Boolean) ?? '').matchAll(PARAMETER)) {
        getOrCreate(parameters, name, () => new Set()).add(line);
      }
    }
    return parameters;
  }

  /** For each line, the nearest one above it that is indented less. */
  #findParents(): number[] {
    const parents = [0];
    const open: { line: number; depth: number }[] = [];
    for (let line = 1; line <= this.#file.lineCount; line++) {
      const { start, end } = this.#file.lineSpan(line);
      const text = this.#lexed.code.slice(start, end);
      const indent = text.search(/[^\s"]/);
      // The line that closes a long parameter list still belongs to the line that opened it.
      const depth = indent < 0 ? Infinity : indent + (')}'.includes(text.charAt(indent)) ? 0.5 : 0);
      while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
      parents.push(open.at(-1)?.line ?? 0);
      open.push({ line, depth });
    }
    return parents;
  }
}
