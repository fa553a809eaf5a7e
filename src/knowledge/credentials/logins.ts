// Passwords that no name and no randomness would give away. What shows one to be real is the login that it belongs to:
// the host and the user beside it, or the deployment that it sets up.

import { isRemoteHost, looksLikeHost } from '../hosts.js';
import { isSettingsFile, namesProduction, pathRole } from '../path-roles.js';
import { decodeBase64Text } from './encodings.js';
import { type ByteRange, RANK, type Subject, WORK } from './model.js';
import { countCharacterClasses, isChosenPassword, isGeneratedPassword, MIN_PASSWORD } from './values.js';

/** The rest of a login, as far as it is written out. */
export interface Login {
  /** In lower case. */
  readonly host?: string | undefined;
  readonly user?: string | undefined;
}

interface PasswordPlace extends Login {
  /** A noun phrase that is safe to print: "password for mysqldump". */
  readonly what: string;
  readonly name?: string | undefined;
  /** Its place is one that only a real secret is written in, such as a Kubernetes Secret, whatever the file's path. */
  readonly isMarkedSecret?: boolean;
}

const AUTHORITY =
  /^(?:[\w+:]{1,40}:\/\/|jdbc:[\w:]{1,32}@(?:\/\/)?|tcp:)?(?:[^\s@/]{1,128}\/?@)?([\w.-]{1,255})(?![\w.([-])/;

/** The host of an address, a URL or `user@host`, if it is one that is written out. */
export function readHost(address: string): string | undefined {
  const host = AUTHORITY.exec(address)?.[1]?.toLowerCase();
  return host !== undefined && looksLikeHost(host) ? host : undefined;
}

const REACH = { before: 500, after: 400 };
const OPERATOR = String.raw`(?:[ \t]{0,24}(?:=>|:=|:-|\|\||\?\?|[=:,>])[ \t]{0,24}|\s{1,40}value[=:] ?|\(| )`;
/** The value is only looked at, so that a setting inside it is read too: `host: ${DB_HOST:-…}`. */
const SETTING = new RegExp(
  String.raw`(?:(host(?:_?name)?|server(?:_?name)?|endpoint|addr(?:ess)?|ur[il]|machine|\B-h)|user(?:_?name)?|login|\B-u)["'\])]{0,2}${OPERATOR}(?=["']?([^\s"'<,;}]{1,255}))`,
  'gi',
);
const GROUP_BEFORE = /[\w.-]{0,60}$/;

/** What the names of one service's settings start with: `db` for `DB_HOST` and `databasePassword`. */
function toGroup(prefix: string): string {
  const plain = prefix.toLowerCase().replace(/^(?:process\.env|this|self)\.|[^a-z\d]/g, '');
  return plain
    .replace('database', 'db')
    .replace(/e?mail|smtp/, 'mail')
    .replace(/^set/, '');
}

/** Whether some text, which runs from one setting's line to another's, stays in one block or section. */
function staysInBlock(lines: string): boolean {
  const indents = lines.split('\n').flatMap((line) => (/^\s*(?:#|$)/.test(line) ? [] : line.search(/\S/)));
  const outer = Math.min(indents[0] ?? 0, indents.at(-1) ?? 0);
  return indents.every((indent) => indent >= outer) && !/\n(?:\[|---)|\}[,\s]{0,80}\{/.test(lines);
}

/** The host and the user that belong to a password's setting: their names start alike, or they share its block. */
export function findLoginBeside(subject: Subject, password: ByteRange, name: string): Login {
  subject.spend(WORK.login);
  const before = subject.before(password.start, REACH.before);
  const text = before + subject.after(password.end, REACH.after);
  const own = toGroup(name.replace(/(?:user_?)?(?:pass\w{0,6}|pwd)$/i, ''));
  const settings = Array.from(text.matchAll(SETTING), ({ 1: hostWord, 2: value = '', index }) => {
    const group = toGroup(GROUP_BEFORE.exec(text.slice(Math.max(0, index - 60), index))?.[0] ?? '');
    const [from, to] = index < before.length ? [index, before.length] : [before.length, index];
    const lines = text.slice(text.lastIndexOf('\n', from) + 1, to + 1);
    const isNamedAlike = own !== '' && group !== '' && (own.startsWith(group) || group.startsWith(own));
    // At the top of an env file, `HOST` has nothing to do with `DB_PASSWORD`.
    const isSibling = (own === '' || (group === '' && /^\s|^[^\n]*$/.test(lines))) && staysInBlock(lines);
    const distance = to - from + (group === own ? 0 : REACH.before);
    return isNamedAlike || isSibling ? [{ hostWord, value, distance }] : [];
  })
    .flat()
    .sort((a, b) => a.distance - b.distance);
  const user = settings.find(({ hostWord }) => hostWord === undefined)?.value;
  // Settings hold the addresses of many web pages, so one counts only as a service's, in a whole login.
  const isAddress = ({ hostWord, value }: (typeof settings)[number]) =>
    hostWord !== undefined && (!value.startsWith('http') || (user !== undefined && hostWord.toLowerCase() !== 'uri'));
  const addresses = settings.filter(isAddress);
  return { host: addresses.map(({ value }) => readHost(value)).find(Boolean), user };
}

/** Unlike a word, a name or a number, which settings are full of. */
const isDistinctive = (password: string): boolean => /[a-z]/i.test(password) && /[\d!#$%&*+?@^~]/.test(password);

/** Gradle's settings for the key that signs an Android app. */
const SIGNS_APP = /^(?:store|key)Password$/;

function belongsToLogin(
  subject: Subject,
  password: string,
  { host = '', user, name = '', isMarkedSecret }: PasswordPlace,
): boolean {
  if (password === user) return false;
  if (isRemoteHost(host)) return isDistinctive(password) || (user !== undefined && /^[a-z]+$|^\d+$/i.test(password));
  if (!isDistinctive(password)) return false;
  if (SIGNS_APP.test(name)) return true;
  const { role, kind } = pathRole(subject.path);
  // A CI job's own servers have passwords of this kind.
  const isDeployed = role === 'deployment' && kind !== 'pipeline';
  return (
    isMarkedSecret === true || isDeployed || (user !== undefined && role === 'server' && isSettingsFile(subject.path))
  );
}

/** Defaults are short, or end in a count. */
const isStrong = (password: string): boolean =>
  password.length >= MIN_PASSWORD && countCharacterClasses(password) >= 3 && !password.includes('123');

/** Adds a candidate for a value in a password's place, if it was generated or belongs to a login. */
export function addPassword(subject: Subject, range: ByteRange, describe: () => PasswordPlace): void {
  subject.spend(WORK.value);
  const written = subject.text.slice(range.start, range.end);
  // Docker's and npm's `auth` hold the user too.
  const decoded = decodeBase64Text(written)?.replace(/^[\w.@-]{1,64}:/, '');
  const value = decoded ?? written;
  const isWeak = !isGeneratedPassword(value);
  if (isWeak && !isChosenPassword(value)) return;
  const place = describe();
  if (isWeak && !belongsToLogin(subject, value, place)) return;
  const { what, name, host = '' } = place;
  const encoding = decoded === undefined ? {} : { encoding: 'base64' };
  const isLive = host === '' && isStrong(value) && namesProduction(subject.path);
  const mark = isLive ? "it is a strong one, in production's settings" : undefined;
  const credential = { kind: 'password', what, name, value, host, mark, isWeak, isGuessable: true, ...encoding };
  subject.candidates.push({ start: range.start, end: range.end, rank: RANK.context, credential });
}
