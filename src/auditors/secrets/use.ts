// Recognises code that uses a credential, from the text just before the value or before a variable that holds it.

import type { Location } from '../../core/location.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import { isRemoteHost } from '../../knowledge/hosts.js';
import { findMentions } from './mentions.js';

/** A place where the repository's own code sends a value, signs with it or passes it on. */
export interface CredentialUse {
  /** Completes "it is …": "sent as the X-Api-Key header". */
  readonly how: string;
  readonly at: Location;
}

/** What to search for, to find a value's use. */
export interface UseQuery {
  /** The constant or field that holds it. */
  readonly holder: string | undefined;
  /** Whether handing it to a client library is a use. In code that ships to users it is not: such keys are public. */
  readonly countsLibraryUse: boolean;
}

const REACH = 240;
/** The first few mentions of a constant tell what it is for. */
const MAX_MENTIONS = 50;

/** Between a header's name and its value: the end of a key, the start of a string, a scheme, an interpolation. */
const TO_VALUE = String.raw`["'\x60\])]{0,3}[ \t]{0,8}(?:[:,=]|=>|={2,3}|!==?|to )\s{0,80}[^\n,;]{0,60}$`;
const HEADER = new RegExp(
  String.raw`(?:["'\x60 {.]((?:Proxy-)?Authorization)|(?:-H|--header) ["']([\w-]{1,40})|["'\x60]((?:[a-z]{1,24}-){1,5}(?:key|token|auth|secret|apikey))|headers\W[^]{0,160}?\b(api_?key|token))${TO_VALUE}`,
  'i',
);
const SCHEME =
  /["'`](?:Bearer|Token|Bot) (?:(?:\{\}|%s)["'], ?)?[^\n,;]{0,24}$|["']Bearer["'], ?["']?$|(?:bearer|basic)_?auth\w{0,16}[(,][^()]{0,80}$|\bauth=\([^()]{0,80}$/i;
const QUERY = /[?&][\w-]{0,24}(?:key|token|appid|auth)=[^\n&,;]{0,24}$/i;
const QUERY_FIELD =
  /(?:params|query)\w{0,12}\W[^]{0,160}?\b(?:api_?key|key|\w{0,12}token|appid)["'\]]{0,2} ?(?:[:,=]|=>) ?[^\n,;]{0,24}$/i;
const IN_URL = /https?:\/\/([\w.-]{4,255})[:/?][^\s]{0,200}(?:["'] ?[+.] ?)?$/;
const SIGNS =
  /(?:\b(?:sign|verify)|jwt\.(?:en|de)code|hmac\w{0,12}(?:\.new)?|SecretKeySpec|Fernet|cipheriv)\([^\n]{0,120}$/i;
/** The innermost call whose arguments are still open. A lookbehind is tried once, from the end, and not at every letter. */
const OPEN_CALL = /$(?<=(\w{2,60})(?:\([^()]{0,80}\))?\((?:[^()]|\([^()]{0,80}\)){0,200})/;
/** A default only passes its value on: `getenv("NAME", "…")`, `env.NAME ?? "…"`. */
const AS_DEFAULT = /$(?<=((?:[\w.]{1,60}\(\s{0,80}["'][\w.-]{1,80}["'],|[\w.$]{1,80} (?:\?\?|\|\|))\s{0,80}["']))/;
/** An address that a page shows is given to everyone. */
const IN_LINK = /\bhref=["'][^"']{0,240}$/;
/** Calls that show, test or convert a value, and statements that only look like calls. */
const KEEPS_VALUE =
  /^(?:if|for|while|switch|return|function|func|len|str|byte|from|format|warn|info|debug|assert\w{0,16})$|^(?:print|write|log|is(?:null|valid|empty|blank))(?!in)|(?:error|exception|equals?|string|printf)$/i;
/** A message or a help text that shows how to make the call. */
const IN_MESSAGE = /["'`][\w ]{0,80}\w [a-z]{2,20} [a-z]{2,20}[^"'`\n]{0,120}\([^()\n]{0,80}$/;
/** Other ways to give a library or a program its key. */
const PASSED_TO_LIBRARY = [
  /(?<![\w.$])(?!this\.|self\.|exports\.|module\.)[\w.]{1,60}[.:]{1,2}\w{0,24}(?:key|token) ?= ?["']?$/i, // openai.api_key = …
  /\b[A-Z]\w{2,60}(?:\(\))?\s{0,40}\{[^{}()]{0,200}(?:[kK]ey|[tT]oken) ?[:=] {0,24}["']?$/, // Options{Token: …}
  /(?:\.new|\bconfig) [^;=(){}]{0,200}(?:key|token): ["']?$/, // a call with no brackets, in Ruby or Elixir
  /\s--[\w-]{0,24}(?:key|token)[ =]["']?(?:\$\{?)?$/, // a program's flag
  /(?:\bexport |\$env:|\bprocess\.env\.|\benviron\[["']|\bENV\[["'])\w{1,80}["'\]]{0,2} ?= ?["']?$/, // its environment
];
const COMPARED = /[!=]==? ?["']?$/;
/** A format string that is a URL, and then its arguments. */
const URL_FORMAT = /https?:\/\/([\w.-]{4,255})[:/?][^\s"']{0,200}(?:%s|\{\d?\})[^\s"']{0,200}["'][,.][^\n;]{0,80}$/;
const OWNER = /\b([a-z_]\w{2,80})(?:: \w{1,40})? ?:?= ?[[{][^[\]{}]{0,200}$/i;
const HOLDER =
  /(?<![\w?&-])([a-z_][\w-]{2,80})["'\]]{0,2}(?:[?!]?: ?[\w&.<>[\]? ]{1,40}?| string)? {0,24}(?:[:?]=|=>|[=:,]| (?=["']$))\s{0,80}(?:[\w.$]{1,40}(?:[[(][^\n]{1,80})? ?(?:\?\?|\|\||or|,) ?|[\w.:[\]]{1,24}\()?[a-z@]?["'`]?$/i;

/** The name that the value which follows `before` is assigned to. */
export const findHolder = (before: string): string | undefined => HOLDER.exec(before.slice(-200))?.[1];

/** The variable that holds the object of which the value is a field. */
export const findOwner = (before: string): string | undefined => OWNER.exec(before)?.[1];

/** How the text just before a value, or before a mention of its holder, uses it. */
function describeUse(before: string, { countsLibraryUse }: UseQuery): string | undefined {
  if (IN_LINK.test(before)) return undefined;
  const header = HEADER.exec(before)?.slice(1).find(Boolean);
  if (header) return `used as the ${header} header`;
  if (SCHEME.test(before)) return 'sent to authorise a request';
  const host = (IN_URL.exec(before) ?? URL_FORMAT.exec(before))?.[1];
  if (host) return isRemoteHost(host) ? 'sent in a URL' : undefined;
  if (QUERY.test(before) || QUERY_FIELD.test(before)) return 'sent in a URL';
  if (SIGNS.test(before)) return 'used to sign or encrypt';
  if (!countsLibraryUse) return undefined;
  if (COMPARED.test(before)) return 'compared with what a caller presents';
  const receiver = before.slice(0, before.length - (AS_DEFAULT.exec(before)?.[1]?.length ?? 0));
  const callee = IN_MESSAGE.test(before) ? undefined : OPEN_CALL.exec(receiver)?.[1];
  const isPassedOn =
    PASSED_TO_LIBRARY.some((sign) => sign.test(receiver)) || (callee !== undefined && !KEEPS_VALUE.test(callee));
  return isPassedOn ? 'handed to a library or a program' : undefined;
}

/** Keys that only look something up are passed to calls too. */
export function isServiceKeyName(name: string): boolean {
  return /(?:api|access|auth|app|subscription|client|account|admin|service|role)[_-]?key|token/i.test(name);
}

/** The use of a value at the place where it is written. */
export function findDirectUse(file: SourceFile, at: Location, query: UseQuery): CredentialUse | undefined {
  const start = file.lineSpan(at.line).start + at.column - 1;
  const how = describeUse(file.text.slice(Math.max(0, start - REACH), start), query);
  return how === undefined ? undefined : { how, at };
}

/** The first use of a value's holder in a file. */
export function findHolderUse(file: SourceFile, query: UseQuery): CredentialUse | undefined {
  const { holder } = query;
  if (!holder) return undefined;
  const { text } = file;
  for (const start of findMentions(file, holder, MAX_MENTIONS)) {
    const end = start + holder.length;
    // A name that is being given a value is not being read, nor is a word in a path.
    if (text[start - 1] === '/' || /^(?:["'],|["']? ?(?:=(?!=)|:(?!:)))/.test(text.slice(end, end + 4))) continue;
    const before = text
      .slice(Math.max(0, start - REACH), start)
      .replace(/(?:[\w$]{1,40}(?:\.|->|::|\[["'])){1,4}$/, '');
    const isComment = /(?:^|\n)[ \t]{0,80}(?:#|\/\/|\*)[^\n]{0,240}$/.test(before);
    const how = isComment ? undefined : describeUse(before, query);
    if (how) return { how, at: locate(file.span(start, end)) };
  }
  return undefined;
}
