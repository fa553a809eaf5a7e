// Detects the keys of blockchain accounts: in a network's list of accounts, as a recovery phrase, and in a key file.

import { createHash, createPrivateKey, createPublicKey } from 'node:crypto';
import { wordSet } from '../../../core/collections.js';
import { findBlock, listEntries, readScalar } from '../blocks.js';
import { type ByteRange, type Detector, RANK, type Subject } from '../model.js';
import { isFiller } from '../randomness.js';
import { isPublicValue } from '../values.js';

function addKey(subject: Subject, { start, end }: ByteRange, what: string, weakness?: string): void {
  const credential = { kind: 'private-key', what, value: subject.text.slice(start, end), weakness };
  subject.candidates.push({ start, end, rank: RANK.context, credential });
}

/** Adds a candidate for a value that stands where an account's key does, if it has the form of one. */
export function addWalletKey(subject: Subject, range: ByteRange): void {
  const value = subject.text.slice(range.start, range.end);
  if (/^(?:0x)?[\da-f]{64}$/i.test(value) && !isFiller(value) && !isPublicValue(value))
    addKey(subject, range, "wallet's private key");
}

const ACCOUNT_LIST = /accounts["']? ?: ?(?=\[\s{0,80}["'`](?:0x)?[\da-f]{64}["'`])/iy;
const LOCAL_NETWORK = /local|hardhat|ganache|anvil|^dev/i;

/** Hardhat's settings. Elsewhere such a list holds addresses, which on some chains are as long as keys. */
const accountsDetector: Detector = {
  keywords: ['accounts'],
  detect(subject, at) {
    if (!subject.matches(ACCOUNT_LIST, at)) return at;
    const entries = listEntries(subject, ACCOUNT_LIST.lastIndex);
    const { name, start } = findBlock(subject, at);
    const isNetwork = listEntries(subject, start).some((entry) => entry.name === 'url');
    for (const entry of isNetwork && !LOCAL_NETWORK.test(name) ? entries : []) {
      addWalletKey(subject, readScalar(subject, entry) ?? entry);
    }
    return entries.at(-1)?.end ?? at;
  },
};

/** BIP 39: 12 to 24 words, in steps of three, each of three to eight letters. */
const PHRASE =
  /\w{0,24}["']?(?:: ?\w{1,16})?[ \t]{0,24}[=:(]\s{0,80}(?:[\w.]{1,60} (?:\|\||\?\?)\s{1,80})?["'`]?([a-z]{3,8}(?: [a-z]{3,8}){11,23})(?=["'`\r\n]|$)/y;
/** None is on BIP 39's list, and hardly a sentence does without them. */
const PROSE_WORDS = wordSet('the and for your with are from not words mnemonic');
/** The phrases that Ganache, Truffle and Substrate come with. */
const STOCK_PHRASE = /^(?:myth like bonus|candy maple cake|bottom drive obey) /;
const MAX_REPEATS = 2;

const phraseDetector: Detector = {
  keywords: ['mnemonic', 'phrase'],
  detect(subject, at, keyword) {
    const [whole, phrase = ''] = subject.match(PHRASE, at + keyword.length) ?? [];
    if (whole === undefined) return at;
    const end = at + keyword.length + whole.length;
    const words = phrase.split(' ');
    const isNamed = keyword === 'mnemonic' || /(?:seed|recovery|secret|from)\W?_?$/i.test(subject.before(at, 12));
    const isDrawn = words.length % 3 === 0 && new Set(words).size >= words.length - MAX_REPEATS;
    if (isNamed && isDrawn && !words.some((word) => PROSE_WORDS.has(word)) && !STOCK_PHRASE.test(phrase))
      addKey(subject, { start: end - phrase.length, end }, "wallet's recovery phrase");
    return end;
  },
};

const EXTENDED_KEY = /(?<![a-zA-Z\d])[xyz]prv[1-9A-HJ-NP-Za-km-z]{107}(?![a-zA-Z\d])/y;
const BASE58 = '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz';
const sha256 = (bytes: Buffer): Buffer => createHash('sha256').update(bytes).digest();

/** BIP 32: 78 bytes, then the first four of their double SHA-256. */
function hasBase58Checksum(text: string): boolean {
  const number = Array.from(text).reduce((sum, digit) => sum * 58n + BigInt(BASE58.indexOf(digit)), 0n);
  const bytes = Buffer.from(number.toString(16).padStart(2 * 82, '0'), 'hex');
  return sha256(sha256(bytes.subarray(0, -4)))
    .subarray(0, 4)
    .equals(bytes.subarray(-4));
}

const extendedKeyDetector: Detector = {
  keywords: ['xprv', 'yprv', 'zprv'],
  detect(subject, at) {
    const [key] = subject.match(EXTENDED_KEY, at) ?? [];
    if (key && hasBase58Checksum(key))
      addKey(subject, { start: at, end: at + key.length }, "wallet's extended private key");
    return at;
  },
};

export const WALLET_DETECTORS: readonly Detector[] = [accountsDetector, phraseDetector, extendedKeyDetector];

const BYTE_LIST = /^\[\s{0,8}(?:\d{1,3},\s{0,8}){63}\d{1,3}\s{0,8}\]/;
/** What PKCS #8 puts before the 32 bytes of an Ed25519 key. */
const ED25519_HEADER = Buffer.from('302e020100300506032b657004220420', 'hex');

/** Solana's key file: 64 numbers, of which the second half is the public key of the first. */
export function detectKeypairFile(subject: Subject): void {
  const [list] = (subject.has('[', 0) && BYTE_LIST.exec(subject.text)) || [];
  if (list === undefined) return;
  const bytes = Buffer.from(list.slice(1, -1).split(',').map(Number));
  const key = Buffer.concat([ED25519_HEADER, bytes.subarray(0, 32)]);
  const publicKey = createPublicKey(createPrivateKey({ key, format: 'der', type: 'pkcs8' }));
  if (publicKey.export({ format: 'der', type: 'spki' }).subarray(-32).equals(bytes.subarray(32)))
    addKey(subject, { start: 0, end: list.length }, "wallet's key pair");
}
