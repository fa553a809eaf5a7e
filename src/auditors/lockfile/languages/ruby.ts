/**
 * Reads a Gemfile. It is a Ruby program, so only its plain statements count: a gem that is added under a condition or
 * by other code is never compared with the lockfile, and no text makes the file invalid.
 */
import type { SourceFile } from '../../../core/source-file.js';
import type { LocatedText } from '../../../syntax/document.js';
import { splitLines } from '../readers.js';
import type { Dependency, ManifestContents, RegistrySetting } from '../types.js';

/** A longer statement is not read, which bounds the time that the patterns take. */
const MAX_STATEMENT_LENGTH = 1000;

const STRING_OR_COMMENT = /'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|#.*/g;
/** A string with no interpolation, to which no more code is joined. */
const LITERAL = /^(?:'([^'\\]*)'|"([^"\\#]*)")(?= *(?:[,)]|$|(?:do|if|unless)\b))/;
/** The groups are the literal requirements that follow the name, and the rest. */
const GEM_CALL = /^gem[ (] *['"][\w.-]+['"]((?: *, *(?:'[^']*'|"[^"#]*")(?! *=>|:))*)(.*)$/;
const CONTINUES = /[,([\\]$|(?:&&|\|\||\band|\bor)$/;
const OPENS_BLOCK = /(?:^|= *)(?:if|unless|case|while|until|for|begin|def|class|module)\b|(?:\bdo|\{)(?: *\|[^|]*\|)?$/;
const CLOSES_BLOCK = /^(?:end\b|\})/;
/** The blocks whose body always runs, and whose gems are always locked. */
const PLAIN_BLOCK = /^(?:group|source|git|github|path|install_if)[ (]/;
/** What is known to add no gem by itself. */
const ADDS_NO_GEM = /^(?:end$|(?:source|ruby|git_source|group|platforms?|git|github|path|install_if)[ (])/;
/** These can skip, or change the meaning of, statements that look plain. */
const CHANGES_FLOW =
  /\b(?:return|next|break|exit|alias|alias_method|dependencies)\b|<<[~-]?[A-Z']|^def (?:self\.)?gem\b/;
const RUNS_OTHER_CODE = /eval|\b(?:require_relative|load|plugin|send)\b|^require\b/;

interface Statement {
  /** Without comments. */
  readonly lines: readonly LocatedText[];
  readonly text: string;
  /** The same with every string emptied. */
  readonly code: string;
}

interface Scope {
  /** Whatever stands in it is locked. */
  readonly isPlain: boolean;
  /** Whether its groups are all for development. Undefined outside any group. */
  readonly isDev: boolean | undefined;
}

const TOP_LEVEL: Scope = { isPlain: true, isDev: undefined };

const emptyStrings = (text: string) => text.replace(STRING_OR_COMMENT, "''");

function splitStatements(file: SourceFile): Statement[] {
  const statements: LocatedText[][] = [];
  let [isInComment, isContinued] = [false, false];
  for (const line of splitLines(file)) {
    if (line.text === '__END__') break;
    if (isInComment || line.text.startsWith('=begin')) {
      isInComment = !line.text.startsWith('=end');
      continue;
    }
    const text = line.text.replace(STRING_OR_COMMENT, (token) => (token.startsWith('#') ? '' : token)).trimEnd();
    if (text === '') continue;
    if (!isContinued) statements.push([]);
    statements.at(-1)?.push({ ...line, text });
    isContinued = CONTINUES.test(text);
  }
  return statements.map((lines) => {
    const text = lines.map((line) => line.text.trim()).join(' ');
    return { lines, text, code: emptyStrings(text) };
  });
}

const opensBlock = ({ code }: Statement) => OPENS_BLOCK.test(code) && !/\bend$/.test(code);

/** The literal that follows `before`. */
function findLiteral({ text, lines }: Statement, before: RegExp): LocatedText | undefined {
  const match = before.exec(text);
  const [quoted, single, double] = (match && LITERAL.exec(text.slice(match.index + match[0].length))) ?? [];
  const line = quoted && lines.find((one) => one.text.includes(quoted));
  if (!line) return undefined;
  const start = line.start + line.text.indexOf(quoted) + 1;
  const literal = single ?? double ?? '';
  return { text: literal, source: line.source, start, end: start + literal.length };
}

/** `groups` is the list that a `group` block or option gives, if there is one. */
function isForDevelopment(groups: string | undefined, { isDev }: Scope): boolean | undefined {
  if (groups === undefined) return isDev;
  const names = groups.replace(/^%[iw]/, '').match(/\w+/g) ?? [];
  return isDev !== false && names.length > 0 && names.every((name) => name === 'development' || name === 'test');
}

/** The scope of each statement. Undefined if the blocks cannot be followed. */
function findScopes(statements: readonly Statement[]): Scope[] | undefined {
  const open: Scope[] = [];
  const scopes: Scope[] = [];
  for (const statement of statements) {
    const { text, code } = statement;
    if (CHANGES_FLOW.test(code) || (CLOSES_BLOCK.test(code) && !open.pop())) return undefined;
    const scope = open.at(-1) ?? TOP_LEVEL;
    scopes.push(scope);
    if (!opensBlock(statement)) continue;
    const groups = /^group[ (](.*?)(?:,[ :]*optional.*)?\bdo$/.exec(text)?.[1];
    open.push({ isPlain: scope.isPlain && PLAIN_BLOCK.test(text), isDev: isForDevelopment(groups, scope) });
  }
  // A block can end in a condition, as in `end if ENV['CI']`.
  return open.length > 0 || statements.some(({ code }) => /^end (?:if|unless)\b/.test(code)) ? undefined : scopes;
}

/** `isCertain` says that the lockfile must hold it. One for another platform, for example, may be left out. */
function readGem(statement: Statement, scope: Scope | undefined): { gem: Dependency; isCertain: boolean } | undefined {
  const [call, requirements = '', options = ''] = GEM_CALL.exec(statement.text) ?? [];
  const key = call && findLiteral(statement, /^gem[ (] */);
  if (!key) return undefined;
  const groups = /\bgroups?(?::| *=>) *((?:%[iw])?\[[^\]]*|[^,]*)/.exec(options)?.[1];
  const section = scope && isForDevelopment(groups, scope) ? 'development' : 'default';
  const specifier = requirements.replace(/['"]/g, '').replace(/^ *, */, '');
  const hasCondition = /\b(?:if|unless|rescue|platforms?)\b|^ *[^ ,)]/.test(emptyStrings(options));
  const isCertain = scope !== undefined && scope.isPlain && !hasCondition;
  return { gem: { name: key.text, specifier, section, key, value: key }, isCertain };
}

function readSource(statement: Statement): RegistrySetting | undefined {
  const url = findLiteral(statement, /^source[ (] *|(?:\bsource:|:source *=>) */);
  const isGlobal = statement.text.startsWith('source') && !opensBlock(statement);
  return url && { url, serves: isGlobal ? 'default' : 'named' };
}

function readGitSource(statement: Statement): Dependency | undefined {
  const value = findLiteral(statement, /^git[ (] *|(?:\bgit:|:git *=>) */);
  const key = findLiteral(statement, /^gem[ (] */) ?? value;
  return key && value && { name: key.text, specifier: value.text, section: 'git', key, value };
}

const mayHideGem = (statement: Statement) =>
  /.\bgem\b/.test(statement.code) || !(ADDS_NO_GEM.test(statement.code) || readGem(statement, undefined));

const mayHideSource = (statement: Statement) =>
  RUNS_OTHER_CODE.test(statement.code) || (/\bsource\b/.test(statement.code) && !readSource(statement));

export function readGemfile(file: SourceFile): ManifestContents {
  const all = splitStatements(file);
  const statements = all.filter(({ text }) => text.length <= MAX_STATEMENT_LENGTH);
  const isWhole = statements.length === all.length;
  const scopes = isWhole ? findScopes(statements) : undefined;
  const gems = statements.flatMap((statement, index) => readGem(statement, scopes?.[index]) ?? []);
  const registries = statements.flatMap((statement) => readSource(statement) ?? []);
  return {
    dependencies: gems.map(({ gem }) => gem),
    overrides: statements.flatMap((statement) => readGitSource(statement) ?? []),
    exempt: gems.filter(({ isCertain }) => !isCertain).map(({ gem }) => gem.name),
    registries,
    isPartial: !isWhole || statements.some(mayHideGem),
    listsAllRegistries: isWhole && registries.length > 0 && !statements.some(mayHideSource),
  };
}
