// Detects a password or a key by its position in a well-known call.

import { splitBrackets } from '../blocks.js';
import { addPassword, readHost } from '../logins.js';
import type { ByteRange, Detector, Subject } from '../model.js';
import { addMarkedValue } from './named-values.js';
import { addWalletKey } from './wallets.js';

/**
 * - `password`: the user comes just before it, and the host may be any earlier argument.
 * - `token-key`: it signs tokens, so whoever guesses a weak one can log in as anybody.
 * - `key`: only a random one counts, since protocols put fixed labels in the same place.
 * - `wallet`: the private key of a blockchain account.
 */
type Argument = 'password' | 'token-key' | 'key' | 'wallet';

/** What the argument is, its position from 0, and the ends of the names of the functions that take it there. */
const CALLS: readonly (readonly [Argument, position: number, names: string])[] = [
  ['password', 2, 'getConnection mysqli_connect mysql_connect mysql_pconnect mysqli PDO DBI->connect Sequelize'],
  ['password', 2, 'pymysql.connect MySQLdb.connect smtp.PlainAuth ftp_login ldap_bind ssh2_auth_password imap_open'],
  ['password', 2, 'ClientSecretCredential SftpClient SshClient FtpClient'],
  ['password', 3, 'mysql_real_connect mysqli_real_connect'],
  [
    'password',
    1,
    '.login simple_bind_s oci_connect cx_Oracle.connect WiFi.begin NetworkCredential PasswordAuthentication',
  ],
  ['password', 1, 'UsernamePasswordCredentials UsernamePasswordCredentialsProvider PlainCredentials Credentials.basic'],
  ['password', 1, 'BasicAuth HTTPDigestAuth basic_auth auth.basic AuthTokens.basic auth='],
  ['token-key', 1, 'jwt.sign jwt.verify jwt.encode jwt.decode JWT::encode JWT::decode'],
  [
    'token-key',
    0,
    'Algorithm.HMAC256 Algorithm.HMAC512 SymmetricSecurityKey hmacShaKeyFor .SignedString .setSigningKey',
  ],
  ['token-key', 1, '.signWith'],
  ['token-key', 0, 'cookieParser NewCookieStore URLSafeTimedSerializer'],
  ['key', 0, 'hmac.new HMACSHA256 HMACSHA512 Fernet SecretKeySpec aes.NewCipher AES.new'],
  ['key', 1, 'createHmac createCipheriv createDecipheriv hmac.New AES.encrypt AES.decrypt HmacSHA256'],
  ['key', 2, 'hash_hmac openssl_encrypt openssl_decrypt'],
  ['wallet', 0, 'Wallet privateKeyToAccount from_key HDWalletProvider HexToECDSA wallet.add'],
];

const CALL_REACH = 800;
/** A string, which may be the fallback of an environment read, or be turned into bytes. */
const LITERAL =
  /^(?:[\w.$[\]'"]{1,80} (?:\|\||\?\?|or) |(?:\[\]byte|[\w.]{0,40}(?:GetBytes|Buffer\.from|\.encode))\()?[b@]?(["'`])([^"'`\\\n]{1,512})\1(?:\)|\.(?:getBytes|toCharArray|encode)\([\w."'-]{0,40}\))?$/d;

function findLiteral(subject: Subject, argument: ByteRange | undefined): ByteRange | undefined {
  const [from, to] = (argument && LITERAL.exec(subject.text.slice(argument.start, argument.end))?.indices?.[2]) ?? [];
  return argument && from !== undefined && to !== undefined
    ? { start: argument.start + from, end: argument.start + to }
    : undefined;
}

function addArgument(
  subject: Subject,
  kind: Argument,
  name: string,
  literals: readonly (ByteRange | undefined)[],
): void {
  const range = literals.at(-1);
  if (!range) return;
  if (kind === 'wallet') addWalletKey(subject, range);
  else if (kind === 'key') addMarkedValue(subject, range, { mark: `it is the key in a call of ${name}` });
  else if (kind === 'token-key')
    addPassword(subject, range, () => ({ what: `signing key for ${name}`, isMarkedSecret: true }));
  else {
    const earlier = literals.slice(0, -1).map((literal) => literal && subject.text.slice(literal.start, literal.end));
    const user = earlier.pop();
    // PDO writes `mysql:host=…;dbname=…`.
    const host = earlier
      .map((address = '') => readHost(address.replace(/^.{0,200}?(?:host|server)=/i, '')))
      .find(Boolean);
    addPassword(subject, range, () => ({ what: `password for ${name}`, host, user }));
  }
}

export const CALL_DETECTORS: readonly Detector[] = CALLS.map(([kind, position, names]) => ({
  keywords: names.split(' ').map((name) => `${name}(`),
  detect(subject, at, keyword) {
    const open = at + keyword.length - 1;
    const given = splitBrackets(subject, open, CALL_REACH);
    const literals = Array.from({ length: position + 1 }, (_, index) => findLiteral(subject, given[index]));
    addArgument(subject, kind, keyword.replace(/^\.|=?\($/g, ''), literals);
    return given.at(-1)?.end ?? open + CALL_REACH / 8;
  },
}));
