// Detects files that are themselves a credential, or a table of them. Such a file gives its values no name.

import { baseName } from '../../../core/paths.js';
import { addPassword, readHost } from '../logins.js';
import { RANK, type Subject } from '../model.js';
import { classifyName, namesPublicPart } from '../names.js';
import { looksRandom, STRICTNESS } from '../randomness.js';
import { MIN_SECRET } from '../values.js';
import { addMarkedValue } from './named-values.js';
import { detectKeypairFile } from './wallets.js';

const MAX_LONE_VALUE_BYTES = 1024;
const LONE_VALUE = /^\s{0,8}(\S{1,1024})\s{0,8}$/d;
/** Rails' keys, Erlang's cookie, and the files that Docker and Kustomize make secrets from. */
const KEY_FILE = /\.(?:key|secret)$|\.erlang\.cookie$|(?:^|\/)\.?secrets\/[^/]{1,80}$/;

function detectLoneValue(subject: Subject): void {
  const [start, end] = LONE_VALUE.exec(subject.text)?.indices?.[1] ?? [];
  if (start === undefined || end === undefined || /^[\w-]{1,80}=[^=]/.test(subject.text)) return;
  const name = baseName(subject.path).replace(/^\.|\.txt$/g, '');
  const kind = classifyName(name);
  if ((kind === undefined && !KEY_FILE.test(subject.path)) || namesPublicPart(name.replace(/\.key$/, ''))) return;
  if (kind === 'password')
    addPassword(subject, { start, end }, () => ({ what: 'password file', isMarkedSecret: true }));
  else addMarkedValue(subject, { start, end }, { mark: 'it is all that a key file holds' });
}

const MAX_KEYFILE_BYTES = 2048;

/** MongoDB's members share a key of up to 1,024 characters of base64, on as many lines as `openssl rand` wrote. */
function detectWrappedKey(subject: Subject): void {
  const text = subject.text.trimEnd();
  if (/[^a-z\d+/=\r\n]/i.test(text) || text.length < MIN_SECRET || !looksRandom(text.slice(0, 64), STRICTNESS.high))
    return;
  const value = text.replace(/\s/g, '');
  const credential = { kind: 'high-entropy', what: 'shared key', value, mark: 'it is all that a key file holds' };
  subject.candidates.push({ start: 0, end: text.length, rank: RANK.context, credential });
}

/** `host:port:database:user:password` */
const PGPASS_LINE = /^([^\s:#]{1,255}):[\d*]{1,5}:[^\s:]{1,128}:([^\s:]{1,128}):(\S{1,256})/dgm;

function detectPgpass(subject: Subject): void {
  for (const { 1: host = '', 2: user, indices } of subject.text.matchAll(PGPASS_LINE)) {
    const [start = 0, end = 0] = indices?.[3] ?? [];
    addPassword(subject, { start, end }, () => ({
      what: 'PostgreSQL password',
      host: readHost(host),
      user,
      isMarkedSecret: true,
    }));
  }
}

const ACCOUNT_LINE = /^[\w.@-]{1,64}:(\$\w{1,8}\$[\w./$=,+]{20,256}|\{SHA\}[\w+/]{27}=)/dgm;

/** Hashes elsewhere are sample data as a rule. In these files a server checks logins against them. */
function detectAccountHashes(subject: Subject): void {
  for (const { 1: value = '', indices } of subject.text.matchAll(ACCOUNT_LINE)) {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    const weakness = 'the password must first be guessed from it';
    const credential = { kind: 'password', what: "hash of an account's password", value, weakness };
    subject.candidates.push({ start, end, rank: RANK.context, credential });
  }
}

const TABLE_FILE = /(?:^|[/.])(?:(pgpass(?:\.conf)?)|[a-z]{0,12}passwd|g?shadow-?)$/;

export function detectCredentialFile(subject: Subject): void {
  const table = TABLE_FILE.exec(subject.path);
  if (table?.[1]) detectPgpass(subject);
  else if (table) detectAccountHashes(subject);
  else if (subject.bytes.length <= MAX_KEYFILE_BYTES && /key[_-]?file(?:\.\w{1,8})?$/i.test(subject.path))
    detectWrappedKey(subject);
  else if (subject.bytes.length <= MAX_LONE_VALUE_BYTES) {
    detectLoneValue(subject);
    detectKeypairFile(subject);
  }
}
