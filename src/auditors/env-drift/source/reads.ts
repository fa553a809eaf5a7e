// Finds the environment variables that a source file reads, in any language that has a descriptor.

import { detach, getOrCreate } from '../../../core/collections.js';
import { checkCount } from '../../../core/errors.js';
import type { Location } from '../../../core/location.js';
import { locate, type SourceFile } from '../../../core/source-file.js';
import { checkVariableCount } from '../files.js';
import { holdsWord } from '../mentions.js';
import { type Accessor, type Lookup, matchAt, matchEnd, type NameUse, type SourceLanguage } from './descriptor.js';
import { lex, type Lexed } from './lexer.js';

export interface EnvRead {
  readonly name: string;
  readonly at: Location;
  readonly hasFallback: boolean;
}

export interface SourceFacts {
  readonly kind: 'source';
  /** In file order. */
  readonly reads: readonly EnvRead[];
  readonly supplied: readonly string[];
}

/** `after` is where the whole read ends. */
type LookedUp = NameUse & { readonly after: number };

const MAX_ENCLOSING_LINES = 100;
const END_OF_VALUE = /(?:\s+as\s+const)?[ \t]*(?:[;,)}]|$(?!\s*[+.%]))/my;
const PARAMETER = /(?:^|[,{])\s*([A-Za-z_$][\w$]*)(?=\s*(?:[,:=}]|\?:|$)| \w)/g;

const MINIFIED = { length: 10_000, meanLineLength: 300 };
const MAX_LINES = 1_000_000;
const VARIABLE_NAME = /^[A-Za-z_][\w.-]{0,199}$/;
const IDENTIFIER = /[A-Za-z_$][\w$]*/y;
/** Not a member of something else, though it may follow a spread. */
const FREE_IDENTIFIER = /(?<![\w$]|[^.]\.)[A-Za-z_$][\w$]*/g;
const END_OF_ARGUMENT = /\s*(?:(?:,\s*)?[)\]]|(,))/y;
const ASSIGNMENT = /\s*(?:\?\?|\|\||&&)?=(?![=>~])/y;
const METHOD_CALL = /[ \t]*(?:\?\.)?\(/y;
const AFTER_REMOVAL = /(?<=\b(?:delete|del|unset)[ (]{1,3})/y;

/** The read is itself the fallback, as the second name in `A || B` is. */
const AFTER_ALTERNATIVE = /(?<=(?:\|\||\?\?|\bor)\s{1,40})/y;
/** A condition with no negation, as in `if (X)`, means that the code also runs without the variable. */
const AFTER_IF = /(?<=\b(?:el)?if[ (]{1,3})/y;
const BEFORE_CHOICE = /\s{0,40}(?:\?\s|&&(?!\s{0,40}!))/y;
const BEFORE_COMPARISON = /\s{0,40}[=!]==?\s{0,9}/y;
const BEFORE_TEST_OF_ABSENCE =
  /\s{0,40}(?:===?\s{0,9}(?:undefined|null|nil|None|""|'')|is None|\.(?:nil|blank|empty)\?)/y;
const AFTER_NEGATION = /(?<=(?:!|\bnot )\(?)/y;

/** What a file's own identifiers stand for. Most files never ask, so each table is built on first use. */
class LocalNames {
  readonly #file: SourceFile;
  readonly #lexed: Lexed;
  readonly #language: SourceLanguage;
  #constants: Map<string, string | undefined> | undefined;
  #parameters: Map<string, Set<number>> | undefined;
  #parents: number[] | undefined;

  constructor(file: SourceFile, lexed: Lexed, language: SourceLanguage) {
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
      const literal = this.#lexed.literals.get(matchEnd(binding));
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

/** Finds each accessor in lexed code, then the name that follows it. */
class ReadFinder {
  readonly #lexed: Lexed;
  readonly #language: SourceLanguage;
  readonly #names: LocalNames;
  /** The names that the file tests, so that each of their reads is optional. Complete once `findReads` has run. */
  readonly tested = new Set<string>();

  constructor(file: SourceFile, lexed: Lexed, language: SourceLanguage) {
    this.#lexed = lexed;
    this.#language = language;
    this.#names = new LocalNames(file, lexed, language);
  }

  *findReads(): Generator<NameUse> {
    for (const { accessor, start, end } of this.#findAccessors()) {
      if (this.#at(AFTER_REMOVAL, start)) continue;
      const lookedUp = accessor.lookups.flatMap((lookup) => this.#lookUp(lookup, start, end) ?? []);
      const uses = lookedUp.length > 0 ? lookedUp : (this.#language.unpacked?.(this.#lexed, start, end) ?? []);
      yield* uses.filter(({ name }) => !accessor.builtIns?.includes(name));
    }
    yield* this.#language.imported?.(this.#lexed) ?? [];
  }

  *#findAccessors(): Generator<{ accessor: Accessor; start: number; end: number }> {
    const { code } = this.#lexed;
    for (const accessor of this.#language.accessors) {
      for (const match of code.matchAll(accessor.pattern)) yield { accessor, start: match.index, end: matchEnd(match) };
    }
    const aliases = new Map(this.#language.aliases?.(this.#lexed));
    if (aliases.size === 0) return;
    for (const match of code.matchAll(FREE_IDENTIFIER)) {
      const accessor = aliases.get(match[0]);
      if (accessor && !this.#names.isParameter(match[0], match.index)) {
        yield { accessor, start: match.index, end: matchEnd(match) };
      }
    }
  }

  #lookUp(lookup: Lookup, start: number, offset: number): NameUse | undefined {
    const opening = this.#at(lookup.opens, offset);
    if (!opening) return undefined;
    const found =
      lookup.form === 'property'
        ? this.#readProperty(matchEnd(opening))
        : this.#readArgument(lookup, matchEnd(opening));
    if (!found) return undefined;
    const { after, ...use } = found;
    if (this.#isTested(start, after)) this.tested.add(use.name);
    const isOptional = this.#at(AFTER_ALTERNATIVE, start) !== null;
    return isOptional && !this.#at(BEFORE_TEST_OF_ABSENCE, after) ? { ...use, hasFallback: true } : use;
  }

  /** Whether the read is only a condition, as in `if (X)` or `X === "on"`. A test for its absence does not count. */
  #isTested(start: number, after: number): boolean {
    if (this.#at(AFTER_NEGATION, start) || this.#at(BEFORE_TEST_OF_ABSENCE, after)) return false;
    return Boolean(this.#at(AFTER_IF, start) ?? this.#at(BEFORE_CHOICE, after) ?? this.#at(BEFORE_COMPARISON, after));
  }

  #readProperty(start: number): LookedUp | undefined {
    const name = this.#at(IDENTIFIER, start)?.[0];
    if (name === undefined || name in Object.prototype) return undefined;
    const end = start + name.length;
    if (this.#at(ASSIGNMENT, end) || this.#at(METHOD_CALL, end)) return undefined;
    return { name, start, end, after: end, hasFallback: this.#hasFallback(end) };
  }

  #readArgument({ form, closes = END_OF_ARGUMENT, takesDefault }: Lookup, offset: number): LookedUp | undefined {
    const literal = this.#lexed.literals.get(offset);
    const spelling = literal?.content ?? this.#at(IDENTIFIER, offset)?.[0] ?? '';
    const start = literal?.contentStart ?? offset;
    const end = start + spelling.length;
    const closing = this.#at(closes, literal?.end ?? end);
    if (!closing || (form === 'index' && this.#at(ASSIGNMENT, matchEnd(closing)))) return undefined;
    const name = literal ? spelling : this.#names.constant(spelling, offset);
    const hasFallback = closing[1] ? takesDefault === true : this.#hasFallback(matchEnd(closing));
    return name === undefined ? undefined : { name, start, end, after: matchEnd(closing), hasFallback };
  }

  #hasFallback(offset: number): boolean {
    const { fallback } = this.#language;
    return fallback !== undefined && this.#at(fallback, offset) !== null;
  }

  #at(pattern: RegExp, offset: number): RegExpExecArray | null {
    return matchAt(pattern, this.#lexed.code, offset);
  }
}

/** Bundles are committed under any name; only their long lines give them away. */
function isMinified({ text, lineCount }: SourceFile): boolean {
  return text.length > MINIFIED.length && text.length / lineCount > MINIFIED.meanLineLength;
}

/** A file with a keyword gets facts even if it has no reads, so that the search for mentions opens it early. */
export function readSource(file: SourceFile, language: SourceLanguage): SourceFacts | undefined {
  if (!language.keywords.some((keyword) => holdsWord(file.bytes, keyword)) || isMinified(file)) return undefined;
  checkCount(file.lineCount, MAX_LINES, 'line');
  const lexed = lex(file.text, language.syntax);
  const uses: NameUse[] = [];
  const finder = new ReadFinder(file, lexed, language);
  for (const use of finder.findReads()) {
    if (VARIABLE_NAME.test(use.name)) checkVariableCount(uses.push(use));
  }
  const reads = uses
    .sort((a, b) => a.start - b.start)
    .map(({ name, start, end, hasFallback }) => ({
      name: detach(name),
      at: locate(file.span(start, end)),
      hasFallback: hasFallback || finder.tested.has(name),
    }));
  const supplied = Array.from(language.supplied?.(lexed, file.path) ?? [], detach);
  checkVariableCount(supplied.length);
  return { kind: 'source', reads, supplied };
}
