/** The entry point for YAML. The quick reader takes nearly every file, and the `yaml` package reads the rest. */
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
import type { DocumentNode, MapEntry, ParsedDocument, ScalarStyle } from '../document.js';
import {
  MAX_DEPTH,
  MAX_LENGTH,
  nestedTooDeeply,
  TreeBuilder,
  type YamlOptions,
  type YamlProblem,
  type YamlStream,
} from './builder.js';
import { parseQuickly } from './quick.js';

/** `root` is the first document, and a repeated key does not count as its `error`. */
export interface YamlDocument extends ParsedDocument, Pick<YamlStream, 'hasAliases'> {
  /** Only a lockfile has more than one. */
  readonly roots: readonly DocumentNode[];
  /** In file order, and at most 100. Only the first syntax error is given, since the others follow from it. */
  readonly problems: readonly YamlProblem[];
}

const MAX_PROBLEMS = 100;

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

function* tokenize(text: string, lexer: Lexer): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of lexer.lex(text)) {
    if (++count > MAX_TOKENS) {
      throw new LimitError(
        `Its YAML is invalid or uses rare syntax, and is past the limit of ${MAX_TOKENS} tokens for such a file.`,
      );
    }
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

/** The library makes an `Error` for each problem, and a broken file can have one on every line. */
function withoutStackTraces<Result>(run: () => Result): Result {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return run();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function compose(text: string, lexer: Lexer): Document.Parsed[] {
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
  return withoutStackTraces(() => [...composer.compose(tokenize(text, lexer))]);
}

function findSyntaxError(
  file: SourceFile,
  documents: readonly Document.Parsed[],
  { lockfile }: YamlOptions,
): YamlProblem | undefined {
  const counts = ({ code }: YAMLError) =>
    code !== 'TAG_RESOLVE_FAILED' && !(lockfile && code === 'KEY_OVER_1024_CHARS');
  for (const document of lockfile ? documents : documents.slice(0, 1)) {
    const error = document.errors.find(counts);
    if (error) return syntaxProblem(file, document, error);
  }
  return undefined;
}

/** See `YamlOptions.lockfile`. */
function refuseAmbiguousNodes(document: Document.Parsed): void {
  visit(document, {
    Node(role, node) {
      if (node.tag === undefined && (role !== 'key' || isScalar(node))) return;
      throw new LimitError('It uses a YAML tag, or a key that is not text, which no package manager writes.');
    },
  });
}

function convert(node: ParsedNode, builder: TreeBuilder): DocumentNode {
  if (isAlias(node)) return builder.alias(node.source, node.range[0], node.range[1]);
  return node.anchor
    ? builder.anchored(node.anchor, () => convertContent(node, builder))
    : convertContent(node, builder);
}

const isAbsent = (node: ParsedNode) => node.range[0] === node.range[1];

/** The library's range of a block takes in the blank lines and comments after it. */
function findEnd(node: ParsedNode): number {
  const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  if (!last) return node.range[1];
  if (!isPair(last)) return findEnd(last);
  return findEnd(last.value && !isAbsent(last.value) ? last.value : last.key);
}

function convertContent(node: Exclude<ParsedNode, Alias.Parsed>, builder: TreeBuilder): DocumentNode {
  const [start] = node.range;
  const end = findEnd(node);
  if (isScalar(node)) return builder.scalar(STYLES[node.type ?? ''] ?? 'plain', node.source, start, end);
  builder.enter();
  const converted = isMap(node)
    ? builder.map(
        node.items.flatMap((pair) => convertPair(pair, builder)),
        start,
        end,
      )
    : builder.list(
        node.items.map((item) => convert(item, builder)),
        start,
        end,
      );
  builder.leave();
  return converted;
}

function convertPair(pair: Pair<ParsedNode, ParsedNode | null>, builder: TreeBuilder): MapEntry[] {
  const key = convert(pair.key, builder);
  const value =
    pair.value && (pair.value.anchor ?? !isAbsent(pair.value))
      ? convert(pair.value, builder)
      : builder.scalar('plain', '', key.end, key.end);
  return key.kind === 'scalar' ? [{ name: key.text, key, value }] : [];
}

/** Reads any YAML with the `yaml` package. */
export function parseWithLibrary(file: SourceFile, options: YamlOptions): YamlStream {
  const text = options.unicodeBreaks ? file.text.replace(/[\u0085\u2028\u2029]/g, '\n') : file.text;
  let documents = compose(text, new Lexer());
  let error = findSyntaxError(file, documents, options);
  if (error) {
    // If both fail the strict reading stands: it stops an unclosed quote at its own line.
    const lenient = compose(text, lenientLexer());
    if (!findSyntaxError(file, lenient, options)) [documents, error] = [lenient, undefined];
  }
  if (options.lockfile && !error) documents.forEach(refuseAmbiguousNodes);
  const problems = error ? [error] : [];
  const unread = options.lockfile ? [] : documents.splice(1);
  const extra = unread.find(({ contents }) => contents && !isAbsent(contents));
  if (extra)
    problems.push({ kind: 'extra-document', at: file.span(extra.range[0]), message: 'a second document starts' });
  const builder = new TreeBuilder(file, options);
  const roots = documents.flatMap(({ contents }) =>
    contents && !isAbsent(contents) ? convert(contents, builder) : [],
  );
  return { roots, problems: [...problems, ...builder.problems], hasAliases: builder.hasAliases };
}

/** Tags are accepted and ignored. Throws `LimitError` for an alias bomb, very deep nesting or a huge file. */
export function parseYaml(file: SourceFile, options: YamlOptions = {}): YamlDocument {
  if (file.text.length > MAX_LENGTH && !options.lockfile) {
    throw new LimitError(`Its YAML is longer than the limit of ${MAX_LENGTH} characters.`);
  }
  const { roots, problems, hasAliases } = parseQuickly(file, options) ?? parseWithLibrary(file, options);
  return {
    root: roots[0],
    roots,
    hasAliases,
    error: problems.find(({ kind }) => kind !== 'duplicate-key'),
    // A syntax error is listed first, so it is never among those that are dropped.
    problems: problems.slice(0, MAX_PROBLEMS).sort((a, b) => a.at.start - b.at.start),
  };
}
