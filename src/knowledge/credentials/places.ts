import type { Extent, Subject } from './subject.js';
import { MIN_PASSWORD } from './values.js';

const sticky = (source: string, flags = '') => new RegExp(source, `${flags}y`);
const anyOf = (...sources: string[]) => `(?:${sources.join('|')})`;

// Every repeat in these patterns is bounded, so a place is read in constant time. Each starts where the name ends.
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
  String.raw`${IS_PAIR_NAME}(?:${QUOTE})?,?${BREAK}(?:${QUOTE}|android:)?[vV]alue(?:${QUOTE})?${GAP}[=:]${GAP}`, // name="NAME" value="…"
  String.raw`\((?<=\b(?:set|with|Set|With)[A-Z]\w{1,40}\()`, // setName("…")
  String.raw`" \{[^{}]{0,200}?\bdefault${GAP}=${GAP}`, // variable "name" { default = "…" }
  String.raw`": ?\{${BREAK}"value": ?`, // "name": { "value": "…" }
  String.raw`[ \t]{1,48}(?!\x60)`, // #define NAME "…"
);
/** A string's prefix, then its text up to the quote that matches the first. */
const QUOTED = sticky(
  String.raw`${TO_QUOTED}(?:[bruLf@]|u8|r#|""|'')?(${QUOTE})((?:(?!\1)[ -[\]-~]|(?!\1)\\\S){${MIN_PASSWORD},4096})\1`,
);

const TEXT = String.raw`([^\s<"]{${MIN_PASSWORD},1024}?)`;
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
    String.raw`\r?\n {1,48}value: `, // a Kubernetes variable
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
/** Badges, previews and signed links carry a `token` that opens that one link, and are made to be shared. */
const IN_SHARED_LINK = /(?<=(?:[?&;]|session|security-)token=)/iy;
/** `NAME=…` and `--name=…`; or `name=…` and `"X-Name: …` when what follows can be no expression. */
const IN_COMMAND =
  /(?<=(?:["'`\s][A-Z][A-Z\d_]{1,80}|[\s"']--[\w-]{1,80})=)|(?<=["'`\s][\w.-]{1,80}=|["']\w{1,24}-[\w-]{1,56}: )[\w+/=-]{20,256}(?![^\s"'`\\])/y;
const IN_DEFAULT = /(?<=\$\{[\w.-]{1,80}:[-=]?)/y;
/** Spring's `@Value("${name:…}")`. In a JavaScript template the same marks hold code. */
const IN_QUOTED_DEFAULT = /(?<="\\?\$\{[\w.-]{1,80}:)/y;
const NAME_AS_VALUE = /^[A-Z][A-Z\d]{0,40}_[A-Z\d_]{1,80}$/;
const PROSE_FILE = /\.(?:mdx?|rst|adoc)$/i;
const CODE_FILE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|rb|go|rs|java|kts?|scala|groovy|cs|fs|vb|php|swift|dart|[ch](?:pp)?|cc|mm?|lua|exs?|erl|hs|pl|pm|r|s?css|map)$/i;
/** A call, a subscript or a chain of members. */
const EXPRESSION =
  /^[$@&*!]?[a-z_]\w*(?:(?:\.|::|->)[a-z_]\w*)*(?:\([\w$.]*\)?|\[[\w$.]*\]?|<\w+>)(?:\.\w+(?:\(\))?)*$/i;

export interface PlacedValue extends Extent {
  /** How far a bare value was read. Names inside it are not looked at again. */
  readonly resume?: number;
}

export function isProse({ path }: Subject): boolean {
  return PROSE_FILE.test(path);
}

function bareValueAt(subject: Subject, start: number): PlacedValue | undefined {
  const inQuery = subject.matches(IN_QUERY, start);
  if (inQuery && subject.matches(IN_SHARED_LINK, start)) return undefined;
  // In code a bare word is a name, and in prose it is sample output, unless it is part of a URL or a command.
  const takesBareValues = !CODE_FILE.test(subject.path) && !isProse(subject);
  if (!takesBareValues && !inQuery && !subject.matches(IN_COMMAND, start) && !subject.matches(IN_QUOTED_DEFAULT, start))
    return undefined;
  const text = subject.match(inQuery ? QUERY_VALUE : BARE, start)?.[0];
  if (!text) return undefined;
  const closing = subject.matches(IN_DEFAULT, start) ? text.lastIndexOf('}') : -1;
  const value = closing >= 0 ? text.slice(0, closing) : text.replace(/[,;.)\\]$/, '');
  const isCode = /^\$\w+$/.test(value) || (text.length < 256 && EXPRESSION.test(value));
  // A short one may itself be a credential's name, as in `key: API_TOKEN`.
  const resume = NAME_AS_VALUE.test(text) ? start : start + text.length;
  return { start, end: isCode ? start : start + value.length, resume };
}

/** Where the value stands that belongs to the name which ends at `at`. */
export function valueAfterName(subject: Subject, at: number): PlacedValue | undefined {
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
  return lead === undefined ? undefined : bareValueAt(subject, at + lead.length);
}
