// Detects private keys in text: PEM, OpenSSH, PGP, PuTTY and JSON Web Keys, also where they are quoted, escaped, split
// over several strings, logged line by line or stripped of their header.

import { findBlock, listEntries, readScalar } from '../blocks.js';
import { type ByteRange, type Detector, RANK, type Subject, WORK } from '../model.js';
import { looksRandom, STRICTNESS } from '../randomness.js';

const MIN_MATERIAL = 40;
/** A key that is cut off with dots before this length shows little more than its fixed preamble. */
const MIN_ABRIDGED_MATERIAL = 200;
/** Four times an 8,192-bit RSA key. */
const MAX_LINES = 400;

const HEADER = /(?<=(-{4,5} ?BEGIN [A-Z\d ]{0,24}PRIVATE)) KEY(?: BLOCK)? ?-{4,5}/y;
/** What stands between two lines of a key in a file, a string, a concatenation, a list or a comment. */
const LINE_BREAK =
  /(?:[\s"'`,.;#*>|&]|\\{1,4}[rnt]|\\|\+(?=[\s"'])|\/\/ |\b[bu](?=["'])|(?<=&)#\w{2,3};|<br ?\/?>){0,120}/y;
const ARMOUR_FIELD = /(?:Proc-Type|DEK-Info|Version|Comment|Charset|Hash): [^\r\n\\]{0,120}/y;
const MATERIAL = /[a-zA-Z\d+/=]{1,65536}(?:\\\/[a-zA-Z\d+/=]{0,65536}){0,64}/y;
const FOOTER = /-{4,5} ?END [A-Z\d ]{1,48}-{4,5}/y;

/** The format's mark and then the name of an AES cipher, where a key with no passphrase has "none". */
const ENCRYPTED_OPENSSH = Buffer.from('openssh-key-v1\0\0\0\0\naes').toString('base64').slice(0, 28);

/** Shorter lines are words, unless they close the key. */
const MIN_LINE = 16;

interface Material {
  readonly material: string;
  readonly end: number;
  readonly abridged: boolean;
}

function readMaterial(subject: Subject, from: number): Material {
  let material = '';
  let end = from;
  let tail = '';
  for (let at = from, lines = 0; lines < MAX_LINES; lines++) {
    const gap = subject.match(LINE_BREAK, at)?.[0] ?? '';
    if (gap.includes('...')) return { material, end, abridged: true };
    at += gap.length;
    const footer = subject.match(FOOTER, at)?.[0];
    if (footer) return { material: material + tail, end: at + footer.length, abridged: false };
    const field = material === '' ? subject.match(ARMOUR_FIELD, at)?.[0] : undefined;
    const line = field ?? subject.match(MATERIAL, at)?.[0];
    if (!line) break;
    at += line.length;
    if (field) continue;
    if (line.length >= MIN_LINE && tail === '') {
      material += line;
      end = at;
    } else tail += line;
    if (tail.length > 2 * MIN_LINE) break;
  }
  return { material, end, abridged: false };
}

const MAX_LOGGED = 32 * 1024;
const MAX_LOG_LINE = 400;
const LOGGED_MATERIAL = /(?<![a-zA-Z\d+/])[a-zA-Z\d+/]{64}(?:[a-zA-Z\d+/]{6}|[a-zA-Z\d+/]{12})?(?![a-zA-Z\d+/])/g;

/** A logger puts its time and level before each line. Only full lines are told from those by their width. */
function readLoggedMaterial(subject: Subject, from: number): Material | undefined {
  const text = subject.after(from, MAX_LOGGED);
  const length = text.indexOf('-----');
  const footer = length >= 0 ? subject.match(FOOTER, from + length)?.[0] : undefined;
  if (footer === undefined) return undefined;
  const lines = text.slice(0, length).match(LOGGED_MATERIAL) ?? [];
  // Code that names a header and a footer has more than a log's prefixes between them.
  const isLog = length <= (lines.length + 1) * MAX_LOG_LINE;
  return isLog ? { material: lines.join(''), end: from + length + footer.length, abridged: false } : undefined;
}

/** OpenSSH keys open with a fixed preamble and repeat their public part, so one random stretch is enough. */
function holdsRandomStretch(material: string): boolean {
  return (material.slice(0, 1024).match(/.{40}/g) ?? []).some((stretch) => looksRandom(stretch, STRICTNESS.medium));
}

const ENCRYPTED = 'it is encrypted with a passphrase';

const armouredKeyDetector: Detector = {
  keywords: [' KEY-', ' KEY -', ' KEY BLOCK-'],
  detect(subject, at) {
    const header = subject.match(HEADER, at);
    if (!header) return at;
    const [rest, opening = ''] = header;
    const plain = readMaterial(subject, at + rest.length);
    const logged = plain.material === '' ? readLoggedMaterial(subject, at + rest.length) : undefined;
    const { material, end, abridged } = logged ?? plain;
    const value = material.replaceAll('\\', '');
    if (value.length < (abridged ? MIN_ABRIDGED_MATERIAL : MIN_MATERIAL)) return end;
    subject.spend(WORK.value);
    if (!holdsRandomStretch(value)) return end;
    const isEncrypted = (opening + subject.after(at, 80)).includes('ENCRYPTED') || value.startsWith(ENCRYPTED_OPENSSH);
    const weakness = abridged ? 'part of it is left out' : isEncrypted ? ENCRYPTED : undefined;
    const credential = { kind: 'private-key', what: 'private key', value, weakness };
    subject.candidates.push({ start: at - opening.length, end, rank: RANK.privateKey, credential });
    return end;
  },
};

function addKey(subject: Subject, { start, end }: ByteRange, what: string, value: string, isEncrypted = false): void {
  const credential = { kind: 'private-key', what, value, weakness: isEncrypted ? ENCRYPTED : undefined };
  subject.candidates.push({ start, end, rank: RANK.context, credential });
}

const OPENSSH_MARK = Buffer.from('openssh-key-v1').toString('base64').slice(0, 16);
/** A sequence that opens with the version 0 or 1, and goes on with a modulus, an algorithm or a curve's scalar. */
const DER_KEY = /^30(?:[0-7].|81..|82....)0201(?:0002|0030|0130|0104)/;
const STARTS_RUN = /(?<![a-zA-Z\d+/])|(?<=\\n)/y;

/** The length in bytes that a DER value gives for itself. */
function measureDer(der: Buffer): number {
  const first = der.readUInt8(1);
  return first < 0x80 ? 2 + first : 2 + (first - 0x80) + der.readUIntBE(2, first - 0x80);
}

/** Java's and many vendors' settings take a key's base64 alone. */
const headerlessKeyDetector: Detector = {
  // How the usual sizes of RSA, EC and Ed25519 keys start.
  keywords: [
    'MIIB',
    'MIIC',
    'MIIE',
    'MIIG',
    'MIIJ',
    'MIGHAg',
    'MIGTAg',
    'MIGEAg',
    'MIGkAg',
    'MIG2Ag',
    'MIHcAg',
    'MIHuAg',
    'MHcCAQ',
    'MHQCAQ',
    'MEECAQ',
    'MC4CAQ',
    OPENSSH_MARK,
  ],
  detect(subject, at, keyword) {
    if (!subject.has(keyword, at) || !subject.matches(STARTS_RUN, at)) return at;
    const head = Buffer.from(subject.after(at, 16), 'base64');
    if (keyword !== OPENSSH_MARK && !DER_KEY.test(head.toString('hex'))) return at;
    const { material, end } = readMaterial(subject, at);
    const value = material.replaceAll('\\', '');
    // The last line may be too short to be told from a word.
    const least = keyword === OPENSSH_MARK ? MIN_ABRIDGED_MATERIAL : (measureDer(head) * 4) / 3 - MIN_LINE;
    if (value.length >= least && holdsRandomStretch(value.slice(-MIN_ABRIDGED_MATERIAL)))
      addKey(subject, { start: at, end }, 'private key with no header', value, value.startsWith(ENCRYPTED_OPENSSH));
    return end;
  },
};

const PUTTY_LINES = /Private-Lines: \d{1,3}/y;
/** Room for the public half of the largest key. */
const PUTTY_HEAD = 4096;

const puttyKeyDetector: Detector = {
  keywords: ['Private-Lines: '],
  detect(subject, at) {
    if (!subject.matches(PUTTY_LINES, at)) return at;
    const { material, end } = readMaterial(subject, PUTTY_LINES.lastIndex);
    if (!holdsRandomStretch(material)) return end;
    const head = subject.before(at, PUTTY_HEAD);
    const isEncrypted = head.startsWith('aes', head.lastIndexOf('Encryption: ') + 'Encryption: '.length);
    addKey(subject, { start: at, end }, 'PuTTY private key', material, isEncrypted);
    return end;
  },
};

const KEY_TYPE = /(?<!\w)kty["']? ?[:=] ?["']?(RSA|EC|OKP|oct)\b/y;
/** The members of a 4,096-bit RSA key. */
const JWK_REACH = 4096;
const MIN_JWK_MEMBER = 22;

/** RFC 7518: `d` is the private part of a key pair, and `k` a shared key. The other members of a private key go with `d`. */
const webKeyDetector: Detector = {
  keywords: ['kty'],
  detect(subject, at) {
    const type = subject.match(KEY_TYPE, at)?.[1];
    if (type === undefined) return at;
    const { start } = findBlock(subject, at, JWK_REACH);
    const entries = listEntries(subject, start, at - start + JWK_REACH);
    const member = entries.find(({ name }) => name === (type === 'oct' ? 'k' : 'd'));
    const range = member && readScalar(subject, member);
    const value = range ? subject.text.slice(range.start, range.end) : '';
    if (
      range &&
      value.length >= MIN_JWK_MEMBER &&
      /^[\w-]+={0,2}$/.test(value) &&
      looksRandom(value, STRICTNESS.medium)
    )
      addKey(subject, range, 'private JSON Web Key', value);
    return entries.at(-1)?.end ?? at + JWK_REACH;
  },
};

export const PRIVATE_KEY_DETECTORS: readonly Detector[] = [
  armouredKeyDetector,
  headerlessKeyDetector,
  puttyKeyDetector,
  webKeyDetector,
];
