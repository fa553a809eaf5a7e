// The descriptors of JavaScript, TypeScript, and the markup formats that embed them.

import { memoize } from '../../../core/collections.js';
import { checkCount } from '../../../core/errors.js';
import { baseName } from '../../../core/paths.js';
import {
  type Accessor,
  BLOCK_COMMENT,
  codeWith,
  DOUBLE_QUOTED_LINE,
  ESCAPE,
  interpolation,
  type Lookup,
  matchAt,
  matchEnd,
  type NameUse,
  SINGLE_QUOTED_LINE,
  SLASH_COMMENT,
  type SourceLanguage,
  textWith,
} from './descriptor.js';
import type { Lexed, SyntaxRegion } from './lexer.js';

// Syntax

const CHARACTER_CLASS: SyntaxRegion = { kind: 'text', open: /\[/, close: /\]|$/, skip: ESCAPE };

/** A slash starts a pattern where no value has just ended; elsewhere it divides. */
const REGEX: SyntaxRegion = {
  kind: 'text',
  open: /\/(?<=(?:[=(,:;&|?{[]|=>|[\s(!]!|\b(?:return|typeof|case|else|yield|await))\s*\/)|\/(?<=^[ \t]*\/)(?![ =])/,
  close: /\/|$/,
  skip: ESCAPE,
  inner: () => [CHARACTER_CLASS],
};

/** Code with no elements in it, where `<` may start a type assertion. */
const PLAIN = codeRegions(() => PLAIN);
const WITH_ELEMENTS: readonly SyntaxRegion[] = [
  ...codeRegions(() => WITH_ELEMENTS),
  // Type parameters, as in `<T,>(x) =>` and `: <T>(x: T) => T`, also stand where a value could start.
  element(
    /<(?<=(?:[=(,:&|?{[]|=>|\breturn|^)\s*<)(?=>|[A-Za-z][\w.:-]*(?:\/?>(?!\()|<|\s+(?!extends\b|=)\S))(?!const\b)/,
  ),
];

function codeRegions(code: () => readonly SyntaxRegion[]): readonly SyntaxRegion[] {
  const substitution = interpolation(/\$\{/, code);
  const template: SyntaxRegion = { kind: 'string', open: /`/, close: /`/, skip: ESCAPE, inner: () => [substitution] };
  return [SLASH_COMMENT, BLOCK_COMMENT, DOUBLE_QUOTED_LINE, SINGLE_QUOTED_LINE, template, REGEX];
}

/** A JSX element with its children. The quotes and slashes in its text open nothing. */
function element(open: RegExp): SyntaxRegion {
  const child: SyntaxRegion = {
    kind: 'text',
    // What follows a name at once is a type argument: `<Select<Option> …/>`.
    open: /<(?=[A-Za-z>])(?<!<[A-Z][\w.]{0,80}<)/,
    close: /\/>|<\/[\w.:-]*\s*>/,
    skip: /="[^"]*"|='[^']*'|\/\/(?<=^[ \t]*\/\/).*/,
    inner: () => [expression, child],
  };
  const expression = interpolation(/\{/, () => WITH_ELEMENTS);
  return { ...child, open };
}

const MARKUP: readonly SyntaxRegion[] = [
  { kind: 'text', open: /<!--/, close: /-->/ },
  { kind: 'text', open: /<style(?=[\s>])(?![^<>]*\/>)/, close: /<\/style/ },
  { kind: 'code', open: /<script(?:\s[^<>]*)?(?<!\/)>|<script\s(?=[^<>]*<)/, close: /<\/script/, inner: () => PLAIN },
];

const VUE_EXPRESSIONS: readonly SyntaxRegion[] = [
  { kind: 'code', open: /\{\{/, close: /\}\}/, inner: () => PLAIN },
  { kind: 'code', open: /"(?<=\s(?:[:@#]|v-)[\w.:[\]-]{1,80}=")/, close: /"/, inner: () => PLAIN },
];

const ASTRO_FRONT_MATTER: SyntaxRegion = { kind: 'code', open: /^---(?<!\S\s*---)/, close: /^---/, inner: () => PLAIN };

const SVELTE_EXPRESSION = interpolation(/\{(?!\/\w)/, () => PLAIN);
const ASTRO_EXPRESSION = interpolation(/\{/, () => WITH_ELEMENTS);

// Destructuring and import lists

/** One entry of an object literal, a destructuring pattern or an import list. */
interface Member extends NameUse {
  /** The name that a pattern or an import binds it to. */
  readonly local: string;
}

const MAX_BRACKETS = 2_000_000;
const BLANKS = /\s*/y;
const KEY = /[A-Za-z_$][\w$]*/y;
const AFTER_KEY = /(?:(?:\s*:\s*|\s+as\s+)([A-Za-z_$][\w$]*))?\s*(=)?/y;

/** From each bracket of a file to its partner, both ways. */
const pairBrackets = memoize(({ code }: Lexed) => {
  const partners = new Map<number, number>();
  const open: number[] = [];
  for (const { index, 0: bracket } of code.matchAll(/[()[\]{}]/g)) {
    checkCount(partners.size + open.length, MAX_BRACKETS, 'bracket');
    if ('([{'.includes(bracket)) open.push(index);
    else {
      const partner = open.pop();
      if (partner !== undefined) partners.set(partner, index).set(index, partner);
    }
  }
  return partners;
});

function readMember({ code, literals }: Lexed, offset: number): Member | undefined {
  const blanks = matchAt(BLANKS, code, offset);
  const keyStart = blanks ? matchEnd(blanks) : offset;
  const literal = literals.get(keyStart);
  const name = literal?.content ?? matchAt(KEY, code, keyStart)?.[0];
  if (name === undefined) return undefined;
  const start = literal?.contentStart ?? keyStart;
  const end = start + name.length;
  const [, local = name, equals] = matchAt(AFTER_KEY, code, literal?.end ?? end) ?? [];
  return { name, start, end, local, hasFallback: equals !== undefined };
}

/** The named members between the brace at this offset and its partner. Spreads and computed keys are left out. */
function listMembers(lexed: Lexed, brace: number): Member[] {
  const partners = pairBrackets(lexed);
  const partner = partners.get(brace) ?? brace;
  const first = Math.min(brace, partner);
  const starts = [first + 1];
  for (let at = first + 1; at < Math.max(brace, partner); at = (partners.get(at) ?? at) + 1) {
    if (lexed.code[at] === ',') starts.push(at + 1);
  }
  return starts.flatMap((start) => readMember(lexed, start) ?? []);
}

// Accessors

const MEMBERS: readonly Lookup[] = [
  { opens: /(?: as \w+\)|!)?\s*\??\.\s*/y, form: 'property' },
  { opens: /(?: as \w+\)|!)?\s*(?:\?\.)?\[\s*/y, form: 'index' },
];

const PROCESS_ENV: Accessor = { pattern: /(?<![\w$])(?:process|Bun)\s*\??\.\s*env\b/g, lookups: MEMBERS };
const IMPORT_META_ENV: Accessor = {
  pattern: /\bimport\.meta(?: as \w+\))?\s*\??\.\s*env\b/g,
  lookups: MEMBERS,
  builtIns: ['MODE', 'DEV', 'PROD', 'SSR', 'BASE_URL', 'SITE', 'ASSETS_PREFIX'],
};
const DENO_ENV: Accessor = {
  pattern: /(?<![\w$])Deno\s*\.\s*env\b/g,
  lookups: [{ opens: /\s*\.\s*get\s*\(\s*/y, form: 'call' }],
};
const ACCESSORS = [PROCESS_ENV, IMPORT_META_ENV, DENO_ENV];

const EXPORTS_ENV = /^(?:(?:node:)?process|\$env\/dynamic\/\w+)$/;
const IMPORT_LIST = /\bimport\s*(?:[\w$]+\s*,\s*)?\{[^{}]*\}\s*from\s*/g;
const UNPACKED_FROM_PROCESS = /\}\s*=\s*(?:process\b(?!\s*[.?[])|require\(\s*)/g;
const USED_WHOLE = /(?!\s*(?:\??\.|[[(]))/y;
const AFTER_CONST = /(?<=\bconst\s+([\w$]+)\s*(?::[^=;\n]{1,120})?=\s*)/y;
const AFTER_PATTERN = /(?<=(\}\s*(?::[^=;\n{}]{1,120})?=\s*\(?))/y;
const BEFORE_COLON = /\s*(?:\]\s*)?:/y;
const DEFINED_NAME = /^(?:process|import\.meta)\.env\.(\w+)$/;

/** The named imports from modules whose specifier matches `module`. */
function* findImports(lexed: Lexed, module: RegExp): Generator<Member> {
  for (const list of lexed.code.matchAll(IMPORT_LIST)) {
    const specifier = lexed.literals.get(matchEnd(list));
    if (specifier && module.test(specifier.content)) yield* listMembers(lexed, list.index + list[0].indexOf('{'));
  }
}

function* findProcessMembers(lexed: Lexed): Generator<Member> {
  yield* findImports(lexed, EXPORTS_ENV);
  for (const match of lexed.code.matchAll(UNPACKED_FROM_PROCESS)) {
    const module = match[0].endsWith('process') ? 'process' : lexed.literals.get(matchEnd(match))?.content;
    if (EXPORTS_ENV.test(module ?? '')) yield* listMembers(lexed, match.index);
  }
}

function* findAliases(lexed: Lexed): Generator<[string, Accessor]> {
  const { code } = lexed;
  for (const { name, local } of findProcessMembers(lexed)) {
    if (name === 'env') yield [local, PROCESS_ENV];
  }
  for (const accessor of ACCESSORS) {
    for (const match of code.matchAll(accessor.pattern)) {
      const name = matchAt(USED_WHOLE, code, matchEnd(match)) && matchAt(AFTER_CONST, code, match.index)?.[1];
      if (name) yield [name, accessor];
    }
  }
}

function findDestructured(lexed: Lexed, start: number, end: number): NameUse[] {
  const sinceBrace = matchAt(USED_WHOLE, lexed.code, end) && matchAt(AFTER_PATTERN, lexed.code, start)?.[1];
  return sinceBrace ? listMembers(lexed, start - sinceBrace.length) : [];
}

/** Bundlers replace `'process.env.X'` keys with their values, and Next.js does so for the keys of its `env` option. */
function* findBuildVariables(lexed: Lexed, path: string): Generator<string> {
  const fileName = baseName(path);
  if (!fileName.includes('.config.')) return;
  for (const { content, end } of lexed.literals.values()) {
    const name = DEFINED_NAME.exec(content)?.[1];
    if (name && matchAt(BEFORE_COLON, lexed.code, end)) yield name;
  }
  if (!fileName.startsWith('next.config.')) return;
  for (const option of lexed.code.matchAll(/\benv\s*[:=]\s*(?=\{)/g)) {
    yield* listMembers(lexed, matchEnd(option)).map(({ name }) => name);
  }
}

export const JAVASCRIPT: SourceLanguage = {
  keywords: ['env'],
  syntax: codeWith(...WITH_ELEMENTS),
  accessors: ACCESSORS,
  fallback: /!?\s*(?:\|\||\?\?)(?!\s*!)/y,
  bindings: /\b(?:const\s+([\w$]+)(?:\s*(?::\s*string\s*)?=\s*)?|(?:let|var)\s+([\w$]+))/g,
  parameters:
    /\((?<!\b(?:if|for|while|switch)\s*\()([^()]*)\)\s*(?::[^=;{}()\n]{1,120})?(?:=>|\{)|=>(?<=([\w$]+)\s*=>)/g,
  aliases: findAliases,
  unpacked: findDestructured,
  imported: (lexed) => findImports(lexed, /^\$env\/static\//),
  supplied: findBuildVariables,
};

export const TYPESCRIPT: SourceLanguage = { ...JAVASCRIPT, syntax: codeWith(...PLAIN) };
export const VUE: SourceLanguage = { ...JAVASCRIPT, syntax: textWith(...MARKUP, ...VUE_EXPRESSIONS) };
export const SVELTE: SourceLanguage = { ...JAVASCRIPT, syntax: textWith(...MARKUP, SVELTE_EXPRESSION) };
export const ASTRO: SourceLanguage = {
  ...JAVASCRIPT,
  syntax: textWith(ASTRO_FRONT_MATTER, ...MARKUP, ASTRO_EXPRESSION),
};
