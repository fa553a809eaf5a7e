// Detects random values by the name that they are given: in assignments, settings, flags and `Authorization` headers.

import { findBlock, listEntries, readScalar } from '../blocks.js';
import { decodeBase64Text } from '../encodings.js';
import { addPassword, findLoginBeside } from '../logins.js';
import { type ByteRange, type Credential, type Detector, RANK, type Subject, WORK } from '../model.js';
import { classifyName, type NameKind, namesPublicPart } from '../names.js';
import { PROVIDER_FORMATS } from '../providers/index.js';
import { looksRandom, STRICTNESS } from '../randomness.js';
import { isSecretValue, MIN_CHOSEN_PASSWORD, MIN_PASSWORD, MIN_SECRET } from '../values.js';
import { describeToken } from './tokens.js';

const sticky = (source: string, flags = '') => new RegExp(source, `${flags}y`);
const anyOf = (...sources: string[]) => `(?:${sources.join('|')})`;

// Every repeat in these patterns is bounded, so each match takes constant time. Each starts where the name ends.
const QUOTE = String.raw`\\{0,3}["'\x60]`;
/** With the two bytes of a no-break space, which text pasted from a web page brings along. */
const GAP = String.raw`[ \t\xc2\xa0]{0,48}`;
const BREAK = String.raw`[\s\xc2]{0,64}`;
const TYPE = String.raw`(?:[?!]?: ?[\w&'.<>[\]|? ]{1,40}?| (?:string|As String|\{[a-z; ]{4,24}\})|\[\d{0,4}\])`;
const OPERATOR = String.raw`(?:=>|<-|(?::|\?{1,2}|\|\|)?=|:)`;
const ENV_READ = String.raw`[\w.:$]{0,32}(?:env|ENV|Env|getProperty|config)[\w.:]{0,64}`;
const OR_ELSE = String.raw`${BREAK}(?:\?\?|\|\||\?:|or\b|\.unwrap_or(?:_else)?\((?:\|_\|)?|\.orElse\(|\{)${BREAK}`;
const NEXT_ARGUMENT = String.raw`,${BREAK}(?:default(?:Value)?${GAP}[=:]${GAP})?`;
const FALLBACK = anyOf(
  String.raw`${ENV_READ}(?:[[(]${QUOTE}[\w.]{1,64}${QUOTE}[\])])?${OR_ELSE}`,
  String.raw`${ENV_READ}\(${QUOTE}[\w.]{1,64}${QUOTE}${NEXT_ARGUMENT}`,
);
const WRAPPER = String.raw`(?:\(${BREAK}|(?:\[\]byte|String::from|Buffer\.from|SecretStr)\()`;
const IS_PAIR_NAME = String.raw`(?<=(?:[kK]ey|[nN]ame)[^\w\n]{1,8}[\w.:-]{1,80})`;

const TO_QUOTED = anyOf(
  String.raw`(?:${QUOTE})?\]?${TYPE}?${GAP}${OPERATOR}${BREAK}(?:${FALLBACK}|${WRAPPER})?`, // name: Type = "…"
  String.raw`(?:${QUOTE}[\])])?${OR_ELSE}`, // env.NAME ?? "…"
  String.raw`${QUOTE}(?<=\(${BREAK}${QUOTE}[\w.:-]{1,80}${QUOTE})${NEXT_ARGUMENT}`, // getenv("NAME", "…")
  String.raw`${IS_PAIR_NAME}(?:${QUOTE})?,?${BREAK}(?:${QUOTE}|android:)?(?:Parameter)?[vV]alue(?:${QUOTE})?${GAP}[=:]${GAP}`, // name="NAME" value="…"
  String.raw`\((?<=\b(?:set|with|Set|With)[A-Z]\w{1,40}\()`, // setName("…")
  String.raw`" \{[^{}]{0,200}?\bdefault${GAP}=${GAP}`, // variable "name" { default = "…" }
  String.raw`": ?\{${BREAK}"value": ?`, // "name": { "value": "…" }
  String.raw`[ \t]{1,48}(?!\x60)`, // #define NAME "…"
);
/** A string's prefix, then its text up to the quote that matches the first. */
const QUOTED = sticky(
  String.raw`${TO_QUOTED}(?:[bruLf@]|u8|r#|""|'')?(${QUOTE})((?:(?!\1)[ -[\]-~]|(?!\1)\\\S){${MIN_CHOSEN_PASSWORD},4096})\1`,
);

const TEXT = String.raw`([^\s<"]{${MIN_CHOSEN_PASSWORD},1024}?)`;
const IN_XML = sticky(
  anyOf(
    String.raw`"?(?: [\w:]{1,24}="[^"<>]{0,120}"){0,2}>(?<=<[^<>/][^<>]{0,300}>)${BREAK}(?:<value>|<!\[CDATA\[)?${TEXT}(?:\]\]>)?${BREAK}<\/`,
    String.raw`<\/key>${BREAK}<string>${TEXT}<`, // a property list
    String.raw`"(?<=value="${TEXT}" (?:key|name)="[\w.:-]{1,80}")`, // the value comes first
  ),
  'd',
);

const TO_BARE = sticky(
  anyOf(
    String.raw`(?<=\$\{[\w.-]{1,80}):[-=]?`, // ${NAME:-…}
    String.raw`${GAP}(?:[:?]?=|:)${GAP}(?:\$\{[\w.-]{1,80}:[-=]?|&\w{1,40} |[>|]-?\r?\n {1,48})?`,
    String.raw`\r?\n {1,48}(?:value|ParameterValue): |,ParameterValue=`, // a Kubernetes variable, a CloudFormation parameter
    String.raw` (?<=(?:\brequirepass|\bmasterauth|_set_header [\w-]{1,80}) )`, // Redis and nginx
    String.raw` (?<=(?:ENV |--|login \S{1,80}\s{1,16})[\w-]{1,80} )`, // a Dockerfile, a flag or .netrc
  ),
);
/**
 * It stops before the next pair of a query or list, an escaped line end, and markup. A process that has compiled many
 * patterns stops optimising them, and an open repeat over megabytes would then overflow the pattern engine's stack.
 */
const BARE =
  /[^\s"'`]{1,65535}?(?=[\s"'`]|$|[?&;,](?:amp;)?[\w.-]{2,40}=|\\[nr"]|<\/[a-z]{1,12}>|<w?br\/?>)|[^\s"'`]{65536}/y;
const QUERY_VALUE = /[\w%.~+/=-]{1,65536}/y;
const IN_QUERY = /(?<=[?&;][\w.-]{1,80}=)(?<=[?&][\w.;-]{1,84}=)/y;
/** Badges, previews and signed links carry a `token`, and invitations a password, that opens that one link. They are made to be shared. */
const IN_SHARED_LINK =
  /(?<=(?:[?&;]|session|security-)token=|\/(?:j|meeting|join|wc)\/[\w/-]{1,80}\?(?:pwd|password)=)/iy;
/** `NAME=…` and `--name=…`; or `name=…` and `"X-Name: …` when what follows can be no expression. */
const IN_COMMAND =
  /(?<=(?:["'`\s][A-Z][A-Z\d_]{1,80}|[\s"']--[\w-]{1,80})=)|(?<=["'`\s][\w.-]{1,80}=|["']\w{1,24}-[\w-]{1,56}: )[\w+/=-]{20,256}(?![^\s"'`\\])/y;
const IN_DEFAULT = /(?<=\$\{[\w.-]{1,80}:[-=]?)/y;
/** `${NAME:?…}` holds the error to give when the variable is unset. */
const IN_ERROR_MESSAGE = /(?<=\$\{\w{1,80}:)\?/y;
/** Spring's `@Value("${name:…}")`. In a JavaScript template the same marks hold code. */
const IN_QUOTED_DEFAULT = /(?<="\\?\$\{[\w.-]{1,80}:)/y;
const NAME_AS_VALUE = /^[A-Z][A-Z\d]{0,40}_[A-Z\d_]{1,80}$/;
const PROSE_FILE = /\.(?:mdx?|rst|adoc)$/i;
const CODE_FILE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|rb|go|rs|java|kts?|scala|groovy|cs|fs|vb|php|swift|dart|[ch](?:pp)?|cc|mm?|lua|exs?|erl|hs|pl|pm|r|s?css|map)$/i;
/** A call, a subscript or a chain of members. */
const EXPRESSION =
  /^[$@&*!]?[a-z_]\w*(?:(?:\.|::|->)[a-z_]\w*)*(?:\([\w$.]*\)?|\[[\w$.]*\]?|<\w+>)(?:\.\w+(?:\(\))?)*$/i;

interface ValueRange extends ByteRange {
  /** How far a bare value was read. Names inside it are not looked at again. */
  readonly resume?: number;
}

function readBareValue(subject: Subject, start: number): ValueRange | undefined {
  const inQuery = subject.matches(IN_QUERY, start);
  if (inQuery && subject.matches(IN_SHARED_LINK, start)) return undefined;
  // In code a bare word is a name, and in prose it is sample output, unless it is part of a URL or a command.
  const takesBareValues = !CODE_FILE.test(subject.path) && !PROSE_FILE.test(subject.path);
  if (!takesBareValues && !inQuery && !subject.matches(IN_COMMAND, start) && !subject.matches(IN_QUOTED_DEFAULT, start))
    return undefined;
  if (subject.matches(IN_ERROR_MESSAGE, start)) return undefined;
  const text = subject.match(inQuery ? QUERY_VALUE : BARE, start)?.[0];
  if (!text) return undefined;
  const closing = subject.matches(IN_DEFAULT, start) ? text.lastIndexOf('}') : -1;
  const value = closing >= 0 ? text.slice(0, closing) : text.replace(/[,;.)\\]$/, '');
  const isCode = /^\$\w+$/.test(value) || (text.length < 256 && EXPRESSION.test(value));
  // A short one may itself be a credential's name, as in `key: API_TOKEN`.
  const resume = NAME_AS_VALUE.test(text) ? start : start + text.length;
  return { start, end: isCode ? start : start + value.length, resume };
}

/** The range of the value that is assigned to the name which ends at `at`. */
function findValueAfterName(subject: Subject, at: number): ValueRange | undefined {
  const quoted = subject.match(QUOTED, at);
  if (quoted) {
    const [whole, quote = '', value = ''] = quoted;
    const end = at + whole.length - quote.length;
    const fallback = /^\$\{[\w.-]{1,80}:[-=]?(?=.+\}$)/.exec(value)?.[0];
    return fallback
      ? { start: end - value.length + fallback.length, end: end - 1 }
      : { start: end - value.length, end };
  }
  const groups = subject.match(IN_XML, at)?.indices;
  const text = groups?.[1] ?? groups?.[2] ?? groups?.[3];
  if (text) return { start: text[0], end: text[1] };
  const lead = subject.match(TO_BARE, at)?.[0];
  return lead === undefined ? undefined : readBareValue(subject, at + lead.length);
}

/** Shorter than any tool's output, which holds a nonce and a tag besides the value. */
const MIN_SEALED = 100;
const SEALED_REACH = 16 * 1024;

/** Whether the value lies under a SealedSecret's `encryptedData`. */
function isSealed(subject: Subject, { start, end }: ByteRange): boolean {
  if (end - start < MIN_SEALED) return false;
  const before = subject.before(start, SEALED_REACH);
  const section = before.lastIndexOf('encryptedData');
  return section >= 0 && !/\n---|\btemplate:/.test(before.slice(section));
}

const SEARCH_WIDGET = /algolia|docsearch|index_?name/i;
const SEARCH_KEY = /^(?:[\w-]{0,24}(?:algolia|search)[_-]?)?(?:api[_-]?)?key$/i;
/** What an app sends its events or crashes under. It can read nothing, and is in every copy of the app. */
const TELEMETRY =
  /posthog|amplitude|mixpanel|bugsnag|io\.fabric|crashlytics|telemetry|app_?insights|\baikey|facebook\W{0,3}_?client/i;
const PRIVILEGED = /secret|private|password|personal|admin|server|service/i;

/** Whether the name, and the settings round it, show a value to be one that is published. */
function isPublicByName(subject: Subject, { start, end }: ByteRange, name: string): boolean {
  // Git's setting names the key that signs, by the fingerprint of its public half.
  if (name.endsWith('signingkey') && /^[\dA-F]{40}!?$/.test(subject.text.slice(start, end))) return true;
  if (PRIVILEGED.test(name)) return false;
  if (TELEMETRY.test(name) || TELEMETRY.test(subject.lineBefore(start, 80))) return true;
  // Algolia's search-only key is in the page of every site that uses it. Its other keys say what they are for.
  const isSearchKey = end - start === 32 && SEARCH_KEY.test(name);
  return isSearchKey && SEARCH_WIDGET.test(subject.around({ start, end }));
}

/** API manuals show sample ids under names such as `token`, and the usual id generators give 21 or 22 characters. */
const MIN_SECRET_IN_PROSE = 24;
/** In a lock file, hex is a checksum whatever its name. */
const HEX = /^[\da-f]+$/;

const NAMED_FORMATS = PROVIDER_FORMATS.flatMap(({ provider, format }) =>
  'name' in format ? [{ provider, format }] : [],
);

/** Messages quote the name, so one that looks like a secret itself is dropped. */
function toPrintableName(name: string): string | undefined {
  return name.length >= MIN_SECRET && looksRandom(name, STRICTNESS.medium) ? undefined : name;
}

/** Tells whether the value of a credential's name is random, and adds a candidate for it unless it is public. */
export function addNamedValue(subject: Subject, range: ByteRange, kind: NameKind, name: string): boolean {
  const value = subject.text.slice(range.start, range.end).replaceAll('\\/', '/');
  subject.spend(WORK.value);
  if (!isSecretValue(value, kind)) return false;
  if (!isPublicByName(subject, range, name) && !isSealed(subject, range))
    addRandomValue(subject, range, value, kind, name);
  return true;
}

function addRandomValue(subject: Subject, range: ByteRange, value: string, kind: NameKind, name: string): void {
  const known = NAMED_FORMATS.find(({ format }) => format.name.test(name) && format.value.test(value));
  const { start, end } = range;
  if (known) {
    const credential = { ...describeToken(known.provider, known.format), value };
    subject.candidates.push({ start, end, rank: RANK.looseProvider, credential });
    return;
  }
  if (subject.path.endsWith('.lock') && HEX.test(value)) return;
  const isPassword = kind === 'password' || kind === 'login';
  if (!isPassword && value.length < MIN_SECRET_IN_PROSE && PROSE_FILE.test(subject.path)) return;
  const credential = {
    kind: 'high-entropy',
    what: isPassword ? 'password' : 'random-looking value',
    value,
    name: toPrintableName(name),
    isGuessable: isPassword || value.length < MIN_SECRET,
    ...(kind === 'password' && { host: findLoginBeside(subject, range, name).host ?? '' }),
  };
  subject.candidates.push({ start, end, rank: RANK.assignment, credential });
}

/** Adds a candidate for a random value whose place, and not its own name, makes it a secret. */
export function addMarkedValue(subject: Subject, range: ByteRange, place: Pick<Credential, 'name' | 'mark'>): void {
  const { start, end } = range;
  const value = subject.text.slice(start, end);
  subject.spend(WORK.value);
  const decoded = decodeBase64Text(value) ?? value;
  // A whole document is decoded and searched by itself.
  if (value.length < MIN_SECRET || /^eyJ|^[{<]|[\n"]/.test(decoded) || !isSecretValue(value, 'secret')) return;
  if (isPublicByName(subject, range, place.name ?? '') || isSealed(subject, range)) return;
  const name = place.name && toPrintableName(place.name);
  const isGuessable = decoded.length < MIN_SECRET;
  const credential = { kind: 'high-entropy', what: 'random-looking value', value, ...place, name, isGuessable };
  subject.candidates.push({
    start,
    end,
    rank: RANK.context,
    credential: { ...credential, series: `marked ${name ?? ''}` },
  });
}

const NESTED_REACH = 600;
/** Under these a bare `key` is a secret, and not a map's. */
const PARENT_WORD =
  /jwt|signing|encryption|crypto?|cipher|secrets?|hmac|session|cookies?|master|auth(?:entication)?|tokens?|api|security/i;
const PARENT_OF_KEY = new RegExp(
  `(?:${PARENT_WORD.source})(?:[_-]?(?:settings?|options|config(?:uration)?|bearer))?$`,
  'i',
);

/** `Jwt: { Key: … }` */
function addKeyOfParent(subject: Subject, range: ByteRange, at: number, name: string): void {
  // Data is full of keys, and this is far cheaper than finding each one's parent.
  if (!PARENT_WORD.test(subject.text.slice(Math.max(0, at - NESTED_REACH), at))) return;
  const parent = findBlock(subject, at).name;
  const fullName = `${parent}.${name}`;
  if (PARENT_OF_KEY.test(parent) && !namesPublicPart(fullName)) addMarkedValue(subject, range, { name: fullName });
}

const OPENS_BLOCK = /["']?[ \t]{0,24}(?:[:=]\s{0,80}(?=[[{])|:[ \t]{0,24}\r?\n[ \t]{0,80}(?=[\w"'-]))/y;
const HOLDS_VALUE = /^(?:value|default|defaultValue|current|prod|production|staging)$/i;

/** A name whose value is a block. Under a plural, every entry is a secret; else only the one that holds the value. */
function addNestedValues(subject: Subject, nameEnd: number, isPlural: boolean): void {
  if (!subject.matches(OPENS_BLOCK, nameEnd)) return;
  const start = OPENS_BLOCK.lastIndex;
  const name = readNameBefore(subject, nameEnd);
  const kind = classifyName(isPlural ? name.slice(0, -1) : name);
  if (kind === undefined || kind === 'key' || kind === 'login') return;
  const isOpenedOnLine = !subject.text.slice(nameEnd, start).includes('\n') || /[[{]/.test(subject.text.charAt(start));
  const depth = (at: number) => subject.lineBefore(at, 200).length;
  // Otherwise the name has no value, and the next line is its neighbour's.
  if (!isOpenedOnLine && depth(start) <= depth(nameEnd - name.length) && !subject.has('- ', start)) return;
  for (const entry of listEntries(subject, start, NESTED_REACH)) {
    const isWanted = isPlural ? !namesPublicPart(entry.name) : HOLDS_VALUE.test(entry.name);
    const range = isWanted ? readScalar(subject, entry) : undefined;
    if (!range || (range.isBare && CODE_FILE.test(subject.path))) continue;
    if (kind === 'password') addPassword(subject, range, () => ({ what: 'password', name }));
    else addMarkedValue(subject, range, { name });
  }
}

const NEXT_ITEM = /(?<=--[\w-]{1,80})["']?(?:,\s{0,80}["']|\r?\n {0,80}- ["']?)(?!-)([^\s"']{6,1024})/y;

/** A flag in a list of arguments, whose value is the next item. */
function addNextItem(subject: Subject, nameEnd: number): void {
  const [whole, value = ''] = subject.match(NEXT_ITEM, nameEnd) ?? [];
  if (whole === undefined) return;
  const range = { start: nameEnd + whole.length - value.length, end: nameEnd + whole.length };
  const name = readNameBefore(subject, nameEnd);
  const kind = classifyName(name);
  if (kind === 'password') addPassword(subject, range, () => ({ what: 'password', name }));
  else if (kind === 'secret') addMarkedValue(subject, range, { name });
}

/** `tokens` alone are also a lexer's, a model's and a currency's. */
const PLURAL = /(?:(?:api|access|secret|private|signing|auth|bot|bearer)[_-]?(?:key|token)|secret|password)s$/i;

export const pluralNameDetector: Detector = {
  keywords: ['keys', 'tokens', 'secrets', 'passwords'],
  detect(subject, at, keyword) {
    const nameEnd = at + keyword.length;
    if (subject.matches(OPENS_BLOCK, nameEnd) && PLURAL.test(subject.before(nameEnd, 24)))
      addNestedValues(subject, nameEnd, true);
    return at;
  },
};

/**
 * The rest of a name after its keyword, if a value could follow. Nearly every occurrence of "key" or "token" ends
 * here: the lookahead wants a sign of assignment or a quote soon after.
 */
const NAME_END =
  /(?:word|wd|phrase|(?<=credential)s|[_-]?base)?(?:[_-]?(?:v?\d{1,4}|prod|production|live|staging|dev))?(?![\w-])(?=[ \t]{0,48}[=:?|!>"'`\\[\]<\r\n]|,Par| [\w+/{]|\(["'])/iy;
const NAME_START = /(?<=([\w.-]{1,80}))/y;
/** A manifest maps paths to their hashes, and a path may end in any word. */
const AFTER_FOLDER = /(?<=\w\/)/y;

/** `secret:` is also a part of a resource's name, and the label of Codecov's ciphertext. */
const IN_LABEL = /(?<=(?:\barn:\S{1,120}:|["'])secret):\S/y;

function readNameBefore(subject: Subject, end: number): string {
  const name = subject.match(NAME_START, end)?.[1] ?? '';
  const followsEscape = subject.text[end - name.length - 1] === '\\' && /^[nrt]/.test(name);
  return (followsEscape ? name.slice(1) : name).replace(/^[.-]+/, '');
}

/** As in the message `PASS: All 3 checks ran`. */
const STARTS_SENTENCE = /(?<=: )[^\s"'`]{1,80} [a-zA-Z]/y;

function addAssignedValue(subject: Subject, range: ByteRange, nameEnd: number): void {
  const name = readNameBefore(subject, nameEnd);
  const length = range.end - range.start;
  const isBareKey = name.toLowerCase() === 'key';
  if (isBareKey && length >= MIN_SECRET) addKeyOfParent(subject, range, nameEnd - name.length, name);
  // By far the commonest name, and no credential's by itself.
  const kind = isBareKey ? undefined : classifyName(name);
  if (!kind || subject.matches(AFTER_FOLDER, nameEnd - name.length)) return;
  const value = subject.text.slice(range.start, range.end);
  if (length >= MIN_PASSWORD && addNamedValue(subject, range, kind, name)) return;
  const isPassword = kind === 'login' ? decodeBase64Text(value)?.includes(':') : kind === 'password';
  if (isPassword && !subject.matches(STARTS_SENTENCE, range.start))
    addPassword(subject, range, () => ({
      what: 'password',
      name: toPrintableName(name),
      ...findLoginBeside(subject, range, name),
    }));
}

export const assignmentDetector: Detector = {
  keywords: ['key', 'token', 'secret', 'pass', 'pwd', 'credential', 'auth'],
  detect(subject, at, keyword) {
    if (!subject.matches(NAME_END, at + keyword.length)) return at;
    const nameEnd = NAME_END.lastIndex;
    if (subject.matches(IN_LABEL, nameEnd)) return at;
    const range = findValueAfterName(subject, nameEnd);
    const length = range ? range.end - range.start : 0;
    if (!range || length < MIN_CHOSEN_PASSWORD) {
      addNestedValues(subject, nameEnd, false);
      addNextItem(subject, nameEnd);
      return range?.resume ?? at;
    }
    if (length >= MIN_PASSWORD || keyword.startsWith('p')) addAssignedValue(subject, range, nameEnd);
    return range.resume ?? at;
  },
};

const SCHEME_VALUE =
  /(?<![a-z]{2})(?:Bearer|Basic|(?<=authorization\W{1,8})(?:Token|ApiKey)) {1,4}([\w.~+/-]{12,4096}={0,2})/iy;

/** The value of an `Authorization` header. */
export const authorizationDetector: Detector = {
  keywords: ['bearer ', 'basic ', 'token ', 'apikey '],
  detect(subject, at, keyword) {
    const match = subject.match(SCHEME_VALUE, at);
    if (!match) return at;
    const [whole, value = ''] = match;
    const end = at + whole.length;
    const range = { start: end - value.length, end: value.endsWith('.') && !value.endsWith('..') ? end - 1 : end };
    addNamedValue(subject, range, keyword === 'basic ' ? 'login' : 'secret', subject.after(at, keyword.length - 1));
    return end;
  },
};
