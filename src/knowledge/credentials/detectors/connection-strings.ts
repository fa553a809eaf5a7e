// Detects passwords in URLs, `Server=…;Password=…` lists and the connection strings of particular drivers.

import { isRemoteHost, looksLikeHost } from '../../hosts.js';
import { type ByteRange, type Detector, RANK, type Subject, WORK } from '../model.js';
import { isChosenPassword, isReference, isShortRandom, isStandIn, MIN_SECRET } from '../values.js';

interface WholeLogin {
  readonly user: string;
  readonly password: string;
  readonly host: string;
}

const HOLDS_SLOT = /<[a-z]{3,24}[\w:-]{0,24}>/;

function percentDecode(text: string): string {
  return text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

function addLogin(subject: Subject, range: ByteRange, login: WholeLogin, series?: string): void {
  subject.spend(WORK.value);
  const password = percentDecode(login.password);
  if (isReference(login.password) || isReference(password) || HOLDS_SLOT.test(password)) return;
  const host = login.host.toLowerCase();
  const isRandom = isShortRandom(password);
  const isWeakButReal = isRemoteHost(host) && password !== login.user && !isStandIn(password);
  if (!isRandom && !isWeakButReal) return;
  const credential = {
    kind: 'connection-string',
    what: 'password in a connection string',
    value: password,
    host,
    isWeak: !isRandom,
    isGuessable: !isRandom || password.length < MIN_SECRET,
  };
  subject.candidates.push(
    series === undefined
      ? { ...range, rank: RANK.connection, credential }
      : { ...range, rank: RANK.context, credential: { ...credential, series } },
  );
}

/** A password may hold a bare `@`, so the last one ends it. Digits and then a slash are a port. */
const USER_INFO =
  /:\/\/([^\s:/?#"'`<>\\]{0,128}):(?!\d{1,5}[/?#,;)]|\/\/)([^\s"'`\\/]{1,256}|[\w+/=-]{16,256})@([\w.$%{<[-][\w.-]{0,255})/y;
const ORACLE_LOGIN = /:thin:(\w{1,128})\/([^\s"'@]{1,256})@(?:\/\/)?([\w.-]{0,255})/y;
const SENTRY_DSN = /^[\da-f]{32}:[\da-f]{32}$/;

export const urlLoginDetector: Detector = {
  keywords: ['://', ':thin:'],
  detect(subject, at, opening) {
    const match = subject.match(opening === '://' ? USER_INFO : ORACLE_LOGIN, at);
    if (!match) return at;
    const [, user = '', password = '', host = ''] = match;
    const start = at + opening.length + user.length + 1;
    const range = { start, end: start + password.length };
    if (!SENTRY_DSN.test(`${user}:${password}`))
      addLogin(subject, range, { user, password, host: host.replace(/\.$/, '') });
    return range.end;
  },
};

const PASSWORD_PAIR = /(?<=([,;?&"'`>=:\s]))(?:password|pwd) ?= ?([^\s;"'`<]{1,256})/iy;
const PAIR_REACH = 300;
const SERVER_PAIR =
  /(?:^|[\s;"'`>=])(?:server|host|data source|address|addr) ?= ?(?:tcp:)?([^\s;,:\\"']{1,255})[^;"']{0,64};/i;
const QUERY_HOST =
  /(?:jdbc:[\w:]{1,32}|\b(?!http)[a-z][\w+]{1,24}):\/\/(?:[^\s/@"']{1,128}@)?([^\s/:;?"']{1,255})[^\s"']{0,256}$/i;
/** StackExchange.Redis: `host:6380,password=…,ssl=True`. */
const COMMA_LIST_HOST = /["'=]([\w.-]{1,255}):\d{2,5},(?:\w{1,32}=\w{1,32},){0,8}$/;
const USER_PAIR = /[;?&"']\s?(?:user(?: ?id|name)?|uid) ?= ?([^\s;&"']{1,128})/i;

/** A long list is often written as several strings, with the server in an earlier one. */
function findHostInEarlierString(subject: Subject, at: number, list: string): string | undefined {
  return /(?:^|;)(?:database|uid|user id)=/i.test(list)
    ? SERVER_PAIR.exec(subject.before(at, PAIR_REACH))?.[1]
    : undefined;
}

const DRIVER_LOGIN = /(?<=(?:^|[\s"'`=])([\w.-]{1,64}):([^\s"'`]{1,256}))@tcp\(([\w.-]{0,255})/y;

/** Go's MySQL driver: `user:password@tcp(host)/name`. */
export const driverLoginDetector: Detector = {
  keywords: ['@tcp('],
  detect(subject, at) {
    const [, user = '', password, host = ''] = subject.match(DRIVER_LOGIN, at) ?? [];
    if (password) addLogin(subject, { start: at - password.length, end: at }, { user, password, host });
    return at;
  },
};

/** A port or a database's name after the host tells this from a mail address. */
const BARE_HOST = /@\(?([a-z\d][\w.-]{0,254})(?::\d{2,5}(?!\w)|\/[a-z])/iy;
const BARE_LOGIN = /(?<=(?:^|[\s"'`=(])([a-z][\w.-]{0,63}):(?!\/\/)([^\s"'`:]{6,256}))@/iy;
/** These schemes have no slashes, and a user's name follows them. */
const OPAQUE_SCHEME = /^(?:mailto|sips?|xmpp|acct|npm|git|github|ssh|scp)$/i;

/** `user:password@host:port/name`, as proxies and several drivers take it. Any keyword would be too short to search for. */
export function detectBareLogins(subject: Subject): void {
  const { bytes } = subject;
  for (let at = bytes.indexOf(0x40); at >= 0; at = bytes.indexOf(0x40, at + 1)) {
    // Nearly every `@` starts an annotation or a package's name, after a space or a quote.
    if ((bytes[at - 1] ?? 0) <= 0x20 || bytes[at - 1] === 0x22 || bytes[at - 1] === 0x27) continue;
    const host = subject.match(BARE_HOST, at)?.[1]?.toLowerCase();
    const [, user = '', password] = (host && looksLikeHost(host) && subject.match(BARE_LOGIN, at)) || [];
    if (host && password && !OPAQUE_SCHEME.test(user) && (isShortRandom(password) || isChosenPassword(password)))
      addLogin(subject, { start: at - password.length, end: at }, { user, password, host }, 'no scheme');
  }
}

const SPACED_HOST = /(?:^|[\s"'`])host=([\w.-]{1,255})/;
const SPACED_USER = /(?:^|[\s"'`])user=([\w.@-]{1,128})/;

/** PostgreSQL's own form: `host=… user=… password=…`. */
function addSpacedLogin(subject: Subject, start: number, password: string, line: string): void {
  const [host, user] = [SPACED_HOST.exec(line)?.[1], SPACED_USER.exec(line)?.[1]];
  if (host && user && !line.includes(', '))
    addLogin(subject, { start, end: start + password.length }, { user, password, host }, 'no scheme');
}

/** `Server=…;Password=…` and `jdbc:…?password=…`. */
export const pairLoginDetector: Detector = {
  keywords: ['password=', 'pwd=', 'password =', 'pwd ='],
  detect(subject, at) {
    const match = subject.match(PASSWORD_PAIR, at);
    if (!match) return at;
    const [whole, separator = '', braced = ''] = match;
    // ODBC quotes a value with braces. A short one is taken for a template's slot.
    const written = /^\{(.{16,})\}$/.exec(braced)?.[1] ?? braced;
    const start = at + whole.lastIndexOf(written);
    const before = subject.lineBefore(at, PAIR_REACH);
    const [after = ''] = subject.after(at + whole.length, PAIR_REACH).split(/[\r\n"'`]/, 1);
    if (separator === ',') {
      const [password = ''] = written.split(',', 1);
      const host = COMMA_LIST_HOST.exec(before)?.[1];
      if (host) addLogin(subject, { start, end: start + password.length }, { user: '', password, host });
      return start;
    }
    const isListed = /; ?$/.test(before) || after.startsWith(';');
    const list = `${before.split(/["'`]/).at(-1) ?? ''};${after};`;
    const listHost = isListed ? (SERVER_PAIR.exec(list)?.[1] ?? findHostInEarlierString(subject, at, list)) : undefined;
    const host = listHost ?? ('?&;'.includes(separator) ? QUERY_HOST.exec(before)?.[1] : undefined);
    if (host === undefined) {
      addSpacedLogin(subject, start, written, before + after);
      return start;
    }
    const password = (listHost !== undefined ? written : written.replace(/&.*/, '')).replace(/\\$/, '');
    const user = USER_PAIR.exec(`${before};${written}${after}`)?.[1] ?? '';
    addLogin(subject, { start, end: start + password.length }, { user, password, host });
    return start + password.length;
  },
};
