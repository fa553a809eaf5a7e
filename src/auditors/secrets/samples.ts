import type { SourceFile } from '../../core/source-file.js';
import type { Credential } from '../../detect/credentials/subject.js';

/** How far back each sign is sought, in bytes. A file may hold thousands of values, so none looks at all of it. */
const REACH = { line: 400, settings: 600, docstring: 8192 };

const DOCUMENT = /\.(?:mdx?|markdown|rst|adoc|rdoc|pod)$/i;
/** A manual's site has code and an env file of its own, and those hold real keys. */
const IN_MANUAL = /(?:^|\/)(?:docs?|documentation|guides?)\/.*\.(?:html?|txt|xml|ya?ml|json|sql)$/i;
const API_DESCRIPTION = /(?:openapi|swagger)[\w.-]{0,24}\.(?:json|ya?ml)$/i;
const FORM_PLACEHOLDER = /placeholder["']? ?[=:] ?\{?["'`]$/i;
/** Chance gives this run once in a billion tries. */
const COUNTING = /123456789/;
/** Code that finds or redacts tokens keeps a specimen beside each of its patterns. */
const TOKEN_PATTERN = /\[[\w-]{3,24}\]\{\d\d/;
/** The word alone or in a name, but not in a host or a path. */
const CALLED_A_SAMPLE =
  /(?<![a-zA-Z./@-])(?:[Ee]xamples?|[Ss]amples?|[Ff]ake|[Dd]ummy|EXAMPLE|SAMPLE|FAKE|DUMMY|[Ff]or instance|[Ee]\.g\.)(?![a-z/-]|\.[a-z])/;
const INTRODUCES_A_SAMPLE = /\b(?:e\.g\.|for example|for instance|example:)\W{0,4}$/i;
const SAMPLE_FOLDER =
  /(?:^|[/_.-])(?:examples?|samples?|demos?|tutorials?)(?:[_-](?:apps?|code|configs?|projects?|setups?))?\//i;
/** Project generators put real applications in `com.example.demo`. */
const JAVA_PACKAGE = /\/(?:com|org|net)\/example\//;
const LOCAL_CERTIFICATE = /(?:^|[/.])localhost[\w.+-]{0,16}\.(?:pem|key)$/;
const LOCAL_SETUP = /(?:^|\/)\.(?:ddev|devcontainer)\//;
const COMMENT = /^\s{0,80}(?:#(?!define)|\/\/)/;
const TRANSLATIONS = /(?:^|\/)(?:i18n|l10n|locales?|translations?|langs?)\//i;
/** Javadoc and its kin, Rust, C#, a session in a Python or Elixir docstring. */
const DOC_COMMENT = /^\s{0,80}(?:\/?\*\*? |\/\/[/!] |>>> |iex> )/;
/** RDoc and Go's doc comments indent a code sample. */
const INDENTED_SAMPLE = [
  { path: /\.rb$/, line: /^\s{0,80}# {3}/ },
  { path: /\.go$/, line: /^\s{0,80}\/\/\t/ },
];
const DOCSTRING_OPENING = [
  { path: /\.exs?$/, before: /@(?:module|type)?doc (?:~[sS])?$/ },
  { path: /\.pyi?$/, before: /(?:^|(?:\)|-> .{1,200}|class \w{1,80}):\r?\n {1,80})r?$/ },
];
const TEST_ENVIRONMENT = /\b(?:APP|NODE|RAILS|RACK|MIX)_ENV\W{1,8}(?:value\W{1,8})?test(?:ing)?\b/;
const TOP_LEVEL_KEY = /\n([\w-]{1,40}):/g;

interface Surroundings {
  readonly path: string;
  readonly before: (reach: number) => string;
  /** What stands before the value on its line. */
  readonly line: string;
}

function isInCodeBlock({ before }: Surroundings): boolean {
  const text = before(REACH.settings);
  return text.lastIndexOf('<pre') > text.lastIndexOf('</pre');
}

function isInDocComment({ path, before, line }: Surroundings): boolean {
  if (DOC_COMMENT.test(line) || INDENTED_SAMPLE.some((kind) => kind.path.test(path) && kind.line.test(line))) {
    return true;
  }
  const opening = DOCSTRING_OPENING.find((kind) => kind.path.test(path));
  if (!opening) return false;
  const text = before(REACH.docstring);
  const quotes = text.lastIndexOf('"""');
  return quotes >= 0 && opening.before.test(text.slice(Math.max(0, quotes - REACH.line), quotes));
}

/** Rails keeps each environment's settings under its name. */
function isForTests({ path, before }: Surroundings): boolean {
  const text = before(REACH.settings);
  if (TEST_ENVIRONMENT.test(text) || LOCAL_CERTIFICATE.test(path) || LOCAL_SETUP.test(path)) return true;
  const section = /\.ya?ml$/.test(path) ? [...`\n${text}`.matchAll(TOP_LEVEL_KEY)].at(-1)?.[1] : undefined;
  return section === 'test' || section === 'development';
}

/**
 * Why a credential is likely to be made up, judged by what stands round it. People do paste real ones in each of these
 * places, so a sign makes the finding a warning and never hides it. A vendor's prefix outweighs most signs.
 */
export function signOfSample(
  { path, bytes }: SourceFile,
  credential: Credential,
  isTestCode: boolean,
): string | undefined {
  const before = (reach: number) => bytes.toString('latin1', Math.max(0, credential.start - reach), credential.start);
  const [line = '', above = ''] = before(REACH.line).split('\n').reverse();
  const surroundings = { path, before, line };
  if (FORM_PLACEHOLDER.test(line)) return "it is a form field's placeholder";
  if (COUNTING.test(credential.value)) return 'part of it counts from 1 to 9';
  if (TOKEN_PATTERN.test(before(REACH.line))) return 'it follows a pattern for such values';
  if (credential.marked) return undefined;
  if (isTestCode) return 'it is among tests, fixtures or vendored code';
  if (CALLED_A_SAMPLE.test(line.trim() || above) || INTRODUCES_A_SAMPLE.test(above))
    return 'the text before it says so';
  if (isForTests(surroundings)) return 'it is among settings for tests or development';
  const [outsidePackage = ''] = path.split(JAVA_PACKAGE);
  if (SAMPLE_FOLDER.test(outsidePackage)) return 'it is in a folder of examples';
  if (TRANSLATIONS.test(path)) return 'it is among translations';
  if (isInDocComment(surroundings) || isInCodeBlock(surroundings)) return 'it is in documentation';
  // A sample login has a made-up host or a stock password, and those are never reported.
  if (credential.kind === 'connection-string') return undefined;
  if ([DOCUMENT, IN_MANUAL, API_DESCRIPTION].some((kind) => kind.test(path))) return 'it is in documentation';
  return COMMENT.test(line) ? 'it is in a comment' : undefined;
}
