// One descriptor for each language, and the list that maps file names to them. To add a language, write its descriptor
// and add a line to `LANGUAGES`.

import { baseName } from '../../../core/paths.js';
import {
  type Accessor,
  BLOCK_COMMENT,
  CALL,
  CALL_WITH_DEFAULT,
  CHARACTER,
  codeWith,
  DOUBLE_QUOTED,
  DOUBLE_QUOTED_LINE,
  ESCAPE,
  HASH_COMMENT,
  INDEX,
  interpolation,
  NESTING_COMMENT,
  SINGLE_QUOTED,
  SINGLE_QUOTED_LINE,
  SLASH_COMMENT,
  type SourceLanguage,
  textWith,
} from './descriptor.js';
import { ASTRO, JAVASCRIPT, SVELTE, TYPESCRIPT, VUE } from './javascript.js';
import type { Lexed, SyntaxRegion } from './lexer.js';

// Python

const PYTHON_PLAIN_STRINGS: readonly SyntaxRegion[] = [
  { kind: 'string', open: /"""/, close: /"""/, skip: ESCAPE },
  { kind: 'string', open: /'''/, close: /'''/, skip: ESCAPE },
  DOUBLE_QUOTED_LINE,
  SINGLE_QUOTED_LINE,
];

// A field holds no comment: the `#` of `{n:#x}` is a format.
const F_STRING_FIELD = interpolation(/\{/, () => PYTHON_STRINGS);

const PYTHON_STRINGS: readonly SyntaxRegion[] = [
  ...PYTHON_PLAIN_STRINGS.map((string) => ({
    ...string,
    open: new RegExp(String.raw`\b(?:[fFt][rR]?|[rR][fFt])${string.open.source}`),
    skip: /\\[^{]|\{\{/,
    inner: () => [F_STRING_FIELD],
  })),
  ...PYTHON_PLAIN_STRINGS,
];

const OS_ENVIRON: Accessor = {
  pattern: /\b_?os\.environ\b/g,
  lookups: [INDEX, { opens: /\s*\.get\(\s*(?:key\s*=\s*)?/y, form: 'call', takesDefault: true }],
};
const OS_GETENV: Accessor = {
  pattern: /\b_?os\.getenv\b/g,
  lookups: [{ opens: /\s*\(\s*(?:key\s*=\s*)?/y, form: 'call', takesDefault: true }],
};
const OS_MEMBERS = new Map([
  ['environ', OS_ENVIRON],
  ['getenv', OS_GETENV],
]);

function* findOsImports({ code }: Lexed): Generator<[string, Accessor]> {
  for (const [, list = ''] of code.matchAll(/\bfrom +os +import\b( *\([^()]*|(?:.*\\\n){0,100}.*)/g)) {
    if (list.includes('*')) yield* OS_MEMBERS;
    for (const [, name = '', local = name] of list.matchAll(/\b(\w+)(?: +as +(\w+))?/g)) {
      const accessor = OS_MEMBERS.get(name);
      if (accessor) yield [local, accessor];
    }
  }
}

const PYTHON: SourceLanguage = {
  keywords: ['environ', 'getenv'],
  syntax: codeWith(HASH_COMMENT, ...PYTHON_STRINGS),
  accessors: [OS_ENVIRON, OS_GETENV],
  fallback: /\s*or\b/y,
  bindings: /^(\w+) *(?::[\w .[\]]{1,60})?= */gm,
  parameters: /\bdef +\w+ *\(([^()]*)/g,
  aliases: findOsImports,
};

// Go

const GO_RAW_STRING: SyntaxRegion = { kind: 'string', open: /`/, close: /`/ };

const GO: SourceLanguage = {
  keywords: ['Getenv', 'LookupEnv'],
  syntax: codeWith(SLASH_COMMENT, BLOCK_COMMENT, CHARACTER, DOUBLE_QUOTED_LINE, GO_RAW_STRING),
  accessors: [{ pattern: /\bos\.(?:Getenv|LookupEnv)\b/g, lookups: [CALL] }],
  bindings: /\b(\w+)[ \t]*(?::=|(?:\bstring[ \t]*)?=(?!=)[ \t]*)/g,
  parameters: /\bfunc\b(?: *\([^()]*\) *\w+| +\w+)? *\(([^()]*)/g,
};

// Rust

const RUST_RAW_STRINGS: readonly SyntaxRegion[] = [
  { kind: 'string', open: /\b[bc]?r"/, close: /"/ },
  { kind: 'string', open: /\b[bc]?r#+"/, close: /"#+/, tag: /#+/ },
];

/** A build script sets a variable for the compiler by printing an instruction. */
function* findRustcEnv({ literals }: Lexed, path: string): Generator<string> {
  if (baseName(path) !== 'build.rs') return;
  for (const { content } of literals.values()) yield* /^cargo::?rustc-env=(\w+)=/.exec(content)?.slice(1) ?? [];
}

const RUST: SourceLanguage = {
  keywords: ['env', 'option_env', 'dotenvy', 'dotenv'],
  syntax: codeWith(SLASH_COMMENT, NESTING_COMMENT, CHARACTER, ...RUST_RAW_STRINGS, DOUBLE_QUOTED),
  accessors: [{ pattern: /\b(?:(?:env|dotenvy?)::var(?:_os)?\b|(?:option_)?env!)/g, lookups: [CALL] }],
  fallback: /\s*\.(?:ok\(\)\s*\.)?(?:unwrap_or|map_or|or_else)/y,
  supplied: findRustcEnv,
};

// Ruby and ERB

const RUBY_SUBSTITUTION = interpolation(/#\{/, () => RUBY_CODE);
const substitutions = () => [RUBY_SUBSTITUTION];

const PERCENT_DELIMITERS = [
  [/\(/, /\)/],
  [/\[/, /\]/],
  [/\{/, /\}/],
  [/</, />/],
  [/\|/, /\|/],
  [/!/, /!/],
  [/\//, /\//],
] as const;

/** `%w[…]` and the other percent literals, in which brackets nest. `start` is what stands before the delimiter. */
function percentLiterals(start: RegExp, inner: () => readonly SyntaxRegion[]): SyntaxRegion[] {
  return PERCENT_DELIMITERS.map(([open, close]) => {
    const nested: SyntaxRegion = { kind: 'text', open, close, skip: ESCAPE, inner: () => [...inner(), nested] };
    return { ...nested, open: new RegExp(start.source + open.source) };
  });
}

const RUBY_RAW_HEREDOC: SyntaxRegion = {
  kind: 'text',
  open: /<<[~-]?'\w+'/,
  close: /^[ \t]*\w+$/,
  tag: /\w+/,
  startsOnNextLine: true,
};

const RUBY_LITERALS: readonly SyntaxRegion[] = [
  // `$'` is a global and `?"` a character; neither opens a string.
  { kind: 'text', open: /\$['"`/]|\?(?<=[\s(,=[]\?)['"`#/](?=[\s),\]])/ },
  SINGLE_QUOTED,
  { ...DOUBLE_QUOTED, inner: substitutions },
  { kind: 'text', open: /`/, close: /`/, skip: ESCAPE, inner: substitutions },
  RUBY_RAW_HEREDOC,
  { ...RUBY_RAW_HEREDOC, open: /<<(?:[~-]?"\w+"|[~-]\w+|(?<=[\s(,=]<<)[A-Z_]\w*)/, skip: /\\./, inner: substitutions },
  ...percentLiterals(/%(?<![\w)\]]%)[qwis]/, () => []),
  ...percentLiterals(/%(?<![\w)\]]%)[QWIrx]?/, substitutions),
  {
    kind: 'text',
    // After a word, `split /,/` starts a pattern and `total / 2` divides.
    open: /\/(?<=(?:[=(,~!&|?{[;]|=>|\w: |^)[ \t]*\/)|\/(?<=\w \/)(?![\s=])(?=.{1,200}\/)/,
    close: /\//,
    skip: ESCAPE,
    inner: substitutions,
  },
];

const RUBY_CODE: readonly SyntaxRegion[] = [
  HASH_COMMENT,
  { kind: 'text', open: /^=begin\b/, close: /^=end\b/ },
  { kind: 'text', open: /^__END__$[^]*/ },
  ...RUBY_LITERALS,
];

const ERB_COMMENT: SyntaxRegion = { kind: 'text', open: /#/, close: /$|(?=%>)/ };
const ERB_TAG: SyntaxRegion = {
  kind: 'code',
  open: /<%(?![%#])/,
  close: /%>/,
  inner: () => [ERB_COMMENT, ...RUBY_LITERALS],
};

const RUBY: SourceLanguage = {
  keywords: ['ENV'],
  syntax: codeWith(...RUBY_CODE),
  accessors: [
    {
      pattern: /\bENV\b(?<!\w::ENV|[.@$]ENV)/g,
      lookups: [
        INDEX,
        { opens: /\s*\.fetch\(\s*/y, form: 'call', takesDefault: true },
        { opens: /\.fetch +/y, closes: /(,)|(?= *(?:$|[)}]|%>|do\b))/my, form: 'call', takesDefault: true },
      ],
    },
  ],
  fallback: /(?:\.presence)?[ \t]*(?:\|\||\{|do\b)(?!\s*(?:raise|abort)\b)/y,
};

const ERB: SourceLanguage = { ...RUBY, syntax: textWith(ERB_TAG) };

/** Rails runs its YAML through ERB. A tag in a YAML comment is evaluated too, but its value goes nowhere. */
const ERB_IN_YAML: SourceLanguage = {
  ...RUBY,
  syntax: { kind: 'text', skip: /#(?<=(?:^|[ \t])#).*/, inner: () => [ERB_TAG] },
};

// Java and Kotlin

const JAVA_TEXT_BLOCK: SyntaxRegion = { kind: 'string', open: /"""/, close: /"""/, skip: ESCAPE };

const JAVA: SourceLanguage = {
  keywords: ['getenv'],
  syntax: codeWith(SLASH_COMMENT, BLOCK_COMMENT, CHARACTER, JAVA_TEXT_BLOCK, DOUBLE_QUOTED_LINE),
  accessors: [
    {
      pattern: /\bSystem\s*\.getenv\b/g,
      lookups: [
        CALL,
        { opens: /\(\)\s*\.get(?:OrDefault)?\(\s*/y, form: 'call', takesDefault: true },
        { opens: /\(\)\[\s*/y, form: 'index' },
      ],
    },
  ],
};

const KOTLIN_TEMPLATE = interpolation(/\$\{/, () => KOTLIN_CODE);

const KOTLIN_CODE: readonly SyntaxRegion[] = [
  SLASH_COMMENT,
  NESTING_COMMENT,
  CHARACTER,
  { kind: 'string', open: /"""/, close: /"{3,}/, inner: () => [KOTLIN_TEMPLATE] },
  { ...DOUBLE_QUOTED_LINE, inner: () => [KOTLIN_TEMPLATE] },
];

const KOTLIN: SourceLanguage = {
  ...JAVA,
  syntax: codeWith(...KOTLIN_CODE),
  fallback: /\s*\?:(?!\s*(?:throw|error)\b)/y,
};

// C#

const CSHARP_HOLE = interpolation(/\{/, () => CSHARP_CODE);
/** With two dollar signs, a raw string's single braces are text. */
const CSHARP_DOUBLE_HOLE = interpolation(/\{\{(?!\{)/, () => CSHARP_CODE);

const CSHARP_RAW: SyntaxRegion = { kind: 'string', open: /"{3,}/, close: /"{3,}/, tag: /"+/ };
const CSHARP_VERBATIM: SyntaxRegion = { kind: 'string', open: /@"/, close: /"(?!")/, skip: /""/ };

const CSHARP_CODE: readonly SyntaxRegion[] = [
  SLASH_COMMENT,
  BLOCK_COMMENT,
  CHARACTER,
  { ...CSHARP_RAW, open: /\$\$"{3,}/, inner: () => [CSHARP_DOUBLE_HOLE] },
  { ...CSHARP_RAW, open: /\$"{3,}/, inner: () => [CSHARP_HOLE] },
  CSHARP_RAW,
  { ...CSHARP_VERBATIM, open: /\$@"|@\$"/, skip: /""|\{\{/, inner: () => [CSHARP_HOLE] },
  CSHARP_VERBATIM,
  { ...DOUBLE_QUOTED_LINE, open: /\$"/, skip: /\\.|\{\{/, inner: () => [CSHARP_HOLE] },
  DOUBLE_QUOTED_LINE,
];

const CSHARP: SourceLanguage = {
  keywords: ['GetEnvironmentVariable'],
  syntax: codeWith(...CSHARP_CODE),
  accessors: [{ pattern: /\bEnvironment\s*\.GetEnvironmentVariable\b/g, lookups: [CALL] }],
  fallback: /\s*\?\?(?!\s*throw\b)/y,
};

// PHP and Blade

const PHP_VARIABLE = interpolation(/\{(?=\$)/, () => PHP_CODE);

const PHP_NOWDOC: SyntaxRegion = { kind: 'text', open: /<<< *'\w+'/, close: /^[ \t]*\w+/, tag: /\w+/ };

const PHP_CODE: readonly SyntaxRegion[] = [
  // `#[` starts an attribute, and a closing tag ends even a comment.
  { kind: 'text', open: /\/\/|#(?!\[)/, close: /$|(?=\?>)/ },
  BLOCK_COMMENT,
  SINGLE_QUOTED,
  { ...DOUBLE_QUOTED, inner: () => [PHP_VARIABLE] },
  PHP_NOWDOC,
  { ...PHP_NOWDOC, open: /<<< *(?:\w+|"\w+")/, inner: () => [PHP_VARIABLE] },
];

const PHP_TAG: SyntaxRegion = { kind: 'code', open: /<\?(?:php\b|=|(?=\s))/, close: /\?>/, inner: () => PHP_CODE };

const PHP: SourceLanguage = {
  keywords: ['env', 'getenv', '_ENV'],
  syntax: textWith(PHP_TAG),
  accessors: [
    { pattern: /\bgetenv\b(?<!(?:->|::|\$)getenv)/g, lookups: [CALL] },
    { pattern: /\benv\b(?<!(?:->|::|\$)env)/g, lookups: [CALL_WITH_DEFAULT] },
    { pattern: /\$_ENV\b/g, lookups: [INDEX] },
  ],
  fallback: /\s*\?[?:](?!\s*(?:throw|die|exit)\b)/y,
};

const BLADE_REGIONS: readonly SyntaxRegion[] = [
  PHP_TAG,
  { kind: 'text', open: /\{\{--/, close: /--\}\}/ },
  { kind: 'code', open: /\{\{(?<!@\{\{)|\{!!/, close: /\}\}|!!\}/, inner: () => PHP_CODE },
];

const BLADE: SourceLanguage = { ...PHP, syntax: textWith(...BLADE_REGIONS) };

// The list

/** Each language with the endings, or whole names, of its files. */
const LANGUAGES: readonly (readonly [SourceLanguage, ...string[]])[] = [
  [JAVASCRIPT, '.js', '.mjs', '.cjs', '.jsx', '.tsx'],
  [TYPESCRIPT, '.ts', '.mts', '.cts'],
  [VUE, '.vue'],
  [SVELTE, '.svelte'],
  [ASTRO, '.astro'],
  [PYTHON, '.py'],
  [GO, '.go'],
  [RUST, '.rs'],
  [RUBY, '.rb', '.rake', '.ru', '.gemspec', '.jbuilder', 'Gemfile', 'Rakefile'],
  [ERB, '.erb'],
  [ERB_IN_YAML, '.yml', '.yaml', '.yml.erb', '.yaml.erb'],
  [JAVA, '.java'],
  [KOTLIN, '.kt', '.kts'],
  [CSHARP, '.cs'],
  [PHP, '.php'],
  [BLADE, '.blade.php'],
];

const BY_ENDING = new Map(LANGUAGES.flatMap(([language, ...endings]) => endings.map((ending) => [ending, language])));

/** The longest ending decides. */
export function findSourceLanguage(fileName: string): SourceLanguage | undefined {
  let language = BY_ENDING.get(fileName);
  for (let dot = fileName.indexOf('.'); !language && dot >= 0; dot = fileName.indexOf('.', dot + 1)) {
    language = BY_ENDING.get(fileName.slice(dot));
  }
  return language;
}
