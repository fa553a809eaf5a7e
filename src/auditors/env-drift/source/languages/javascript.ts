import { baseName } from '../../../../core/paths.js';
import { type Accessor, endOf, type Language, type Lookup, matchAt, type NameUse } from '../language.js';
import type { Lexed } from '../lexer.js';
import { Braces, type Member } from './javascript-braces.js';
import { ASTRO_SYNTAX, JSX_SYNTAX, SVELTE_SYNTAX, TYPESCRIPT_SYNTAX, VUE_SYNTAX } from './javascript-syntax.js';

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
const AFTER_KEY = /\s*(?:\]\s*)?:/y;
const DEFINED_NAME = /^(?:process|import\.meta)\.env\.(\w+)$/;

/** What the file imports by name, from modules that pass the test. */
function* importsFrom(lexed: Lexed, module: RegExp): Generator<Member> {
  const braces = new Braces(lexed);
  for (const list of lexed.code.matchAll(IMPORT_LIST)) {
    const specifier = lexed.literals.get(endOf(list));
    if (specifier && module.test(specifier.content)) yield* braces.members(list.index + list[0].indexOf('{'));
  }
}

function* membersOfProcess(lexed: Lexed): Generator<Member> {
  yield* importsFrom(lexed, EXPORTS_ENV);
  const braces = new Braces(lexed);
  for (const match of lexed.code.matchAll(UNPACKED_FROM_PROCESS)) {
    const module = match[0].endsWith('process') ? 'process' : lexed.literals.get(endOf(match))?.content;
    if (EXPORTS_ENV.test(module ?? '')) yield* braces.members(match.index);
  }
}

function* aliases(lexed: Lexed): Generator<[string, Accessor]> {
  const { code } = lexed;
  for (const { name, local } of membersOfProcess(lexed)) {
    if (name === 'env') yield [local, PROCESS_ENV];
  }
  for (const accessor of ACCESSORS) {
    for (const match of code.matchAll(accessor.pattern)) {
      const name = matchAt(USED_WHOLE, code, endOf(match)) && matchAt(AFTER_CONST, code, match.index)?.[1];
      if (name) yield [name, accessor];
    }
  }
}

function unpacked(lexed: Lexed): (start: number, end: number) => NameUse[] {
  const braces = new Braces(lexed);
  return (start, end) => {
    const sinceBrace = matchAt(USED_WHOLE, lexed.code, end) && matchAt(AFTER_PATTERN, lexed.code, start)?.[1];
    return sinceBrace ? braces.members(start - sinceBrace.length) : [];
  };
}

/** Bundlers replace `'process.env.X'` keys with their values, and Next.js does so for the keys of its `env` option. */
function* supplied(lexed: Lexed, path: string): Generator<string> {
  const fileName = baseName(path);
  if (!fileName.includes('.config.')) return;
  for (const { content, end } of lexed.literals.values()) {
    const name = DEFINED_NAME.exec(content)?.[1];
    if (name && matchAt(AFTER_KEY, lexed.code, end)) yield name;
  }
  if (!fileName.startsWith('next.config.')) return;
  const braces = new Braces(lexed);
  for (const option of lexed.code.matchAll(/\benv\s*[:=]\s*(?=\{)/g)) {
    yield* braces.members(endOf(option)).map(({ name }) => name);
  }
}

export const JAVASCRIPT: Language = {
  keywords: ['env'],
  syntax: JSX_SYNTAX,
  accessors: ACCESSORS,
  fallback: /!?\s*(?:\|\||\?\?)(?!\s*!)/y,
  bindings: /\b(?:const\s+([\w$]+)(?:\s*(?::\s*string\s*)?=\s*)?|(?:let|var)\s+([\w$]+))/g,
  parameters:
    /\((?<!\b(?:if|for|while|switch)\s*\()([^()]*)\)\s*(?::[^=;{}()\n]{1,120})?(?:=>|\{)|=>(?<=([\w$]+)\s*=>)/g,
  aliases,
  unpacked,
  imported: (lexed) => importsFrom(lexed, /^\$env\/static\//),
  supplied,
};

export const TYPESCRIPT: Language = { ...JAVASCRIPT, syntax: TYPESCRIPT_SYNTAX };
export const VUE: Language = { ...JAVASCRIPT, syntax: VUE_SYNTAX };
export const SVELTE: Language = { ...JAVASCRIPT, syntax: SVELTE_SYNTAX };
export const ASTRO: Language = { ...JAVASCRIPT, syntax: ASTRO_SYNTAX };
