// Detects a PKCS #12 or Java key store in base64, as a Kubernetes Secret or a CI variable holds one.

import { decodeBase64At } from '../encodings.js';
import { readKeyFile } from '../key-files.js';
import { type Detector, RANK } from '../model.js';

/** The base64 of each format's fixed bytes, and how many digits come before it. */
const OFFSETS: Readonly<Record<string, number>> = {
  '/u3+7QAAAA': 0, // JKS
  zs7OzgAAAA: 0, // JCEKS
  IBAzCC: 6, // PKCS #12, after its length
  MIACAQMwgA: 0, // The same in BER
};

export const keyStoreDetector: Detector = {
  keywords: Object.keys(OFFSETS),
  detect(subject, at, keyword) {
    const start = at - (OFFSETS[keyword] ?? 0);
    if (start < 0 || !subject.has(keyword, at)) return at;
    const { bytes, end } = decodeBase64At(subject, start);
    const credential = readKeyFile(bytes)?.credential;
    if (credential) {
      subject.candidates.push({ start, end, rank: RANK.privateKey, credential: { ...credential, encoding: 'base64' } });
    }
    return end;
  },
};
