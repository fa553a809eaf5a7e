import { INDEX, type Language } from '../language.js';
import type { Region } from '../lexer.js';
import { DOUBLE_QUOTED, ESCAPE, HASH_COMMENT, interpolation, SINGLE_QUOTED } from '../regions.js';

const SUBSTITUTION = interpolation(/#\{/, () => CODE);
const substitutions = () => [SUBSTITUTION];

const PERCENT_DELIMITERS = [
  [/\(/, /\)/],
  [/\[/, /\]/],
  [/\{/, /\}/],
  [/</, />/],
  [/\|/, /\|/],
  [/!/, /!/],
  [/\//, /\//],
] as const;

/** `%w[…]` and its kin, in which brackets nest. `start` is what stands before the delimiter. */
function percentLiterals(start: RegExp, inner: () => readonly Region[]): Region[] {
  return PERCENT_DELIMITERS.map(([open, close]) => {
    const nested: Region = { kind: 'text', open, close, skip: ESCAPE, inner: () => [...inner(), nested] };
    return { ...nested, open: new RegExp(start.source + open.source) };
  });
}

const RAW_HEREDOC: Region = {
  kind: 'text',
  open: /<<[~-]?'\w+'/,
  close: /^[ \t]*\w+$/,
  tag: /\w+/,
  startsOnNextLine: true,
};

const LITERALS: readonly Region[] = [
  // `$'` is a global and `?"` a character; neither opens a string.
  { kind: 'text', open: /\$['"`/]|\?(?<=[\s(,=[]\?)['"`#/](?=[\s),\]])/ },
  SINGLE_QUOTED,
  { ...DOUBLE_QUOTED, inner: substitutions },
  { kind: 'text', open: /`/, close: /`/, skip: ESCAPE, inner: substitutions },
  RAW_HEREDOC,
  { ...RAW_HEREDOC, open: /<<(?:[~-]?"\w+"|[~-]\w+|(?<=[\s(,=]<<)[A-Z_]\w*)/, skip: /\\./, inner: substitutions },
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

const CODE: readonly Region[] = [
  HASH_COMMENT,
  { kind: 'text', open: /^=begin\b/, close: /^=end\b/ },
  { kind: 'text', open: /^__END__$[^]*/ },
  ...LITERALS,
];

const COMMENT_IN_TAG: Region = { kind: 'text', open: /#/, close: /$|(?=%>)/ };
const TAG: Region = { kind: 'code', open: /<%(?![%#])/, close: /%>/, inner: () => [COMMENT_IN_TAG, ...LITERALS] };

export const RUBY: Language = {
  keywords: ['ENV'],
  syntax: { kind: 'code', inner: () => CODE },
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

export const ERB: Language = { ...RUBY, syntax: { kind: 'text', inner: () => [TAG] } };

/** Rails runs its YAML through ERB. A tag in a YAML comment is evaluated too, but its value goes nowhere. */
export const ERB_IN_YAML: Language = {
  ...RUBY,
  syntax: { kind: 'text', skip: /#(?<=(?:^|[ \t])#).*/, inner: () => [TAG] },
};
