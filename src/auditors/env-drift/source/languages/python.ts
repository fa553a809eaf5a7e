import { type Accessor, INDEX, type Language } from '../language.js';
import type { Lexed, Region } from '../lexer.js';
import { DOUBLE_QUOTED_LINE, ESCAPE, HASH_COMMENT, interpolation, SINGLE_QUOTED_LINE } from '../regions.js';

const PLAIN_STRINGS: readonly Region[] = [
  { kind: 'string', open: /"""/, close: /"""/, skip: ESCAPE },
  { kind: 'string', open: /'''/, close: /'''/, skip: ESCAPE },
  DOUBLE_QUOTED_LINE,
  SINGLE_QUOTED_LINE,
];

// A field holds no comment: the `#` of `{n:#x}` is a format.
const FIELD = interpolation(/\{/, () => STRINGS);

const STRINGS: readonly Region[] = [
  ...PLAIN_STRINGS.map((string) => ({
    ...string,
    open: new RegExp(String.raw`\b(?:[fFt][rR]?|[rR][fFt])${string.open.source}`),
    skip: /\\[^{]|\{\{/,
    inner: () => [FIELD],
  })),
  ...PLAIN_STRINGS,
];

const ENVIRON: Accessor = {
  pattern: /\b_?os\.environ\b/g,
  lookups: [INDEX, { opens: /\s*\.get\(\s*(?:key\s*=\s*)?/y, form: 'call', takesDefault: true }],
};
const GETENV: Accessor = {
  pattern: /\b_?os\.getenv\b/g,
  lookups: [{ opens: /\s*\(\s*(?:key\s*=\s*)?/y, form: 'call', takesDefault: true }],
};
const IN_OS = new Map([
  ['environ', ENVIRON],
  ['getenv', GETENV],
]);

function* aliases({ code }: Lexed): Generator<[string, Accessor]> {
  for (const [, list = ''] of code.matchAll(/\bfrom +os +import\b( *\([^()]*|(?:.*\\\n){0,100}.*)/g)) {
    if (list.includes('*')) yield* IN_OS;
    for (const [, name = '', local = name] of list.matchAll(/\b(\w+)(?: +as +(\w+))?/g)) {
      const accessor = IN_OS.get(name);
      if (accessor) yield [local, accessor];
    }
  }
}

export const PYTHON: Language = {
  keywords: ['environ', 'getenv'],
  syntax: { kind: 'code', inner: () => [HASH_COMMENT, ...STRINGS] },
  accessors: [ENVIRON, GETENV],
  fallback: /\s*or\b/y,
  bindings: /^(\w+) *(?::[\w .[\]]{1,60})?= */gm,
  parameters: /\bdef +\w+ *\(([^()]*)/g,
  aliases,
};
