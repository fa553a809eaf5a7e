import {
  type Alias,
  Composer,
  type CST,
  type Document,
  type ErrorCode,
  isAlias,
  isCollection,
  isPair,
  isMap,
  isScalar,
  Lexer,
  type Pair,
  type ParsedNode,
  Parser,
  visit,
  type YAMLError,
} from 'yaml';
import { LimitError } from '../../core/errors.js';
import type { SourceFile } from '../../core/source-file.js';
import { MAX_DEPTH, nestedTooDeeply, TreeBuilder } from './builder.js';
import type { ScalarStyle, YamlDocument, YamlEntry, YamlNode, YamlOptions, YamlProblem } from './tree.js';

const STYLES: Readonly<Record<string, ScalarStyle>> = {
  QUOTE_SINGLE: 'single',
  QUOTE_DOUBLE: 'double',
  BLOCK_LITERAL: 'literal',
  BLOCK_FOLDED: 'folded',
};

/** The library's own messages can quote the file, which may hold a secret. */
const PROBLEMS: Readonly<Partial<Record<ErrorCode, string>>> = {
  BAD_DQ_ESCAPE: 'a backslash in double quotes starts no known escape',
  BAD_INDENT: 'the indentation is wrong, or a bracket is not closed',
  BAD_SCALAR_START: 'a value that starts with this character needs quotes',
  BLOCK_AS_IMPLICIT_KEY: 'a value that holds ": " needs quotes, or the indentation is wrong',
  BLOCK_IN_FLOW: 'a block cannot stand inside brackets',
  MISSING_CHAR: 'a quote, bracket, colon, comma or space is missing',
  MULTILINE_IMPLICIT_KEY: 'a key must fit on one line; a colon may be missing',
  TAB_AS_INDENT: 'a tab is used for indentation',
};

/** The library keeps about a kilobyte for each token. A megabyte of ordinary YAML has fewer. */
const MAX_TOKENS = 300_000;

type LexerStep = () => Generator<string, unknown>;
type LexerInternals = { indentNext: number } & Record<'parseQuotedScalar' | 'parseFlowCollection', LexerStep>;

/**
 * Strict YAML wants each line inside quotes or brackets indented past its key. GitHub's parser does not, so working
 * files break that rule. The library has no option for it; its lexer is told that no indentation is due there.
 */
function lenientLexer(): Lexer {
  const lexer = new Lexer();
  const internals = lexer as unknown as LexerInternals;
  for (const name of ['parseQuotedScalar', 'parseFlowCollection'] as const) {
    const strict = internals[name];
    internals[name] = function* () {
      const due = internals.indentNext;
      internals.indentNext = 0;
      const next = yield* strict.call(lexer);
      internals.indentNext = due;
      return next;
    };
  }
  return lexer;
}

function* tokensOf(text: string, lexer: Lexer): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of lexer.lex(text)) {
    if (++count > MAX_TOKENS) throw new LimitError(`Its YAML has more than the limit of ${MAX_TOKENS} tokens.`);
    yield* parser.next(lexeme);
    // The composer recurses, so the depth is checked before it starts. The stack also holds a document and a scalar.
    if (parser.stack.length > MAX_DEPTH + 2) throw nestedTooDeeply();
  }
  yield* parser.end();
}

function syntaxProblem(file: SourceFile, document: Document.Parsed, { code, pos, message }: YAMLError): YamlProblem {
  let problem = { at: file.span(pos[0], pos[1]), message: PROBLEMS[code] ?? 'unexpected text' };
  if (message.endsWith('quote')) {
    // The library names the place where it gave up, which can be the end of the file.
    visit(document, {
      Scalar(_, { range }) {
        if (range?.[1] === pos[0]) problem = { at: file.span(range[0], range[1]), message: 'a quote is not closed' };
      },
    });
  }
  const start = Math.min(problem.at.start, file.text.trimEnd().length);
  const end = Math.min(problem.at.end, file.lineSpan(file.position(start).line).end);
  return { kind: 'syntax', at: file.span(start, end), message: problem.message };
}

/** The library makes an `Error` for each fault, and a broken file can have one on every line. */
function withoutStackTraces<Result>(run: () => Result): Result {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return run();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function compose(
  file: SourceFile,
  text: string,
  lexer: Lexer,
): { contents: ParsedNode | null; problems: YamlProblem[] } {
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
  const [first, ...others] = withoutStackTraces(() => [...composer.compose(tokensOf(text, lexer))]);
  const problems: YamlProblem[] = [];
  const error = first?.errors.find(({ code }) => code !== 'TAG_RESOLVE_FAILED');
  if (first && error) problems.push(syntaxProblem(file, first, error));
  const extra = others.find(({ contents }) => contents && !isAbsent(contents));
  if (extra)
    problems.push({ kind: 'extra-document', at: file.span(extra.range[0]), message: 'a second document starts' });
  return { contents: first?.contents ?? null, problems };
}

function convert(node: ParsedNode, builder: TreeBuilder): YamlNode {
  if (isAlias(node)) return builder.alias(node.source, node.range[0], node.range[1]);
  return node.anchor
    ? builder.anchored(node.anchor, () => convertContent(node, builder))
    : convertContent(node, builder);
}

const isAbsent = (node: ParsedNode) => node.range[0] === node.range[1];

/** The library's range of a block takes in the blank lines and comments after it. */
function endOf(node: ParsedNode): number {
  const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  if (!last) return node.range[1];
  if (!isPair(last)) return endOf(last);
  return endOf(last.value && !isAbsent(last.value) ? last.value : last.key);
}

function convertContent(node: Exclude<ParsedNode, Alias.Parsed>, builder: TreeBuilder): YamlNode {
  const [start] = node.range;
  const end = endOf(node);
  if (isScalar(node)) return builder.scalar(STYLES[node.type ?? ''] ?? 'plain', node.source, start, end);
  builder.enter();
  const converted = isMap(node)
    ? builder.map(
        node.items.flatMap((pair) => convertPair(pair, builder)),
        start,
        end,
      )
    : builder.seq(
        node.items.map((item) => convert(item, builder)),
        start,
        end,
      );
  builder.leave();
  return converted;
}

function convertPair(pair: Pair<ParsedNode, ParsedNode | null>, builder: TreeBuilder): YamlEntry[] {
  const key = convert(pair.key, builder);
  const value =
    pair.value && (pair.value.anchor ?? !isAbsent(pair.value))
      ? convert(pair.value, builder)
      : builder.scalar('plain', '', key.end, key.end);
  return key.kind === 'scalar' ? [{ name: key.text, key, value }] : [];
}

export function parseWithLibrary(file: SourceFile, options: YamlOptions): YamlDocument {
  const hasSyntaxError = ({ problems }: ReturnType<typeof compose>) => problems.some(({ kind }) => kind === 'syntax');
  const text = options.unicodeBreaks ? file.text.replace(/[\u0085\u2028\u2029]/g, '\n') : file.text;
  let composed = compose(file, text, new Lexer());
  if (hasSyntaxError(composed)) {
    // If both fail the strict reading stands: it stops an unclosed quote at its own line.
    const lenient = compose(file, text, lenientLexer());
    if (!hasSyntaxError(lenient)) composed = lenient;
  }
  const { contents, problems } = composed;
  const builder = new TreeBuilder(file, options);
  const root = contents && !isAbsent(contents) ? convert(contents, builder) : undefined;
  return { root, problems: [...problems, ...builder.problems] };
}
