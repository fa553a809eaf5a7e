// Detects PEM, OpenSSH and PGP private keys, also where they are quoted, escaped or split over several strings.

import { type Detector, RANK, type Subject } from '../model.js';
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

function readMaterial(subject: Subject, from: number): { material: string; end: number; abridged: boolean } {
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

export const privateKeyDetector: Detector = {
  keywords: [' KEY-', ' KEY -', ' KEY BLOCK-'],
  detect(subject, at) {
    const header = subject.match(HEADER, at);
    if (!header) return at;
    const [rest, opening = ''] = header;
    const { material, end, abridged } = readMaterial(subject, at + rest.length);
    const value = material.replaceAll('\\', '');
    if (value.length < (abridged ? MIN_ABRIDGED_MATERIAL : MIN_MATERIAL)) return end;
    // OpenSSH keys open with a fixed preamble and repeat their public part, so one random stretch is enough.
    const stretches = value.slice(0, 1024).match(/.{40}/g) ?? [];
    if (!stretches.some((stretch) => looksRandom(stretch, STRICTNESS.medium))) return end;
    const isEncrypted = (opening + subject.after(at, 80)).includes('ENCRYPTED') || value.startsWith(ENCRYPTED_OPENSSH);
    const weakness = abridged
      ? 'part of it is left out'
      : isEncrypted
        ? 'it is encrypted with a passphrase'
        : undefined;
    const credential = { kind: 'private-key', what: 'private key', value, weakness };
    subject.candidates.push({ start: at - opening.length, end, rank: RANK.privateKey, credential });
    return end;
  },
};
