import { createPrivateKey, type KeyObject, X509Certificate } from 'node:crypto';
import type { Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import { parentFolder } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { isRemoteHost } from '../../knowledge/credentials/classes.js';
import type { CredentialLeak } from './model.js';

/** Past these, a key is judged without its certificate. */
const MAX = { keys: 100, files: 16, certificates: 16 };
const CERTIFICATE_FILE = /\.(?:crt|cert?|pem)$/;
const CERTIFICATE = /-----BEGIN CERTIFICATE-----([^-]{1,16384})/g;
const HOST = /(?:cn=|dns:|address:)(?:\*\.)?([^\n,]{1,255})/g;
/** The last is the organisation that OpenSSL fills in when none is given. */
const MADE_UP = /localhost|:127\.|\b(?:test|example|demo|internet widgits)\b/;

/** Node tells whether something parses only by throwing. */
function parsed<Result>(parse: () => Result): Result[] {
  try {
    return [parse()];
  } catch {
    return [];
  }
}

function keyOf(material: string): KeyObject | undefined {
  const key = Buffer.from(material, 'base64');
  const types = ['pkcs8', 'pkcs1', 'sec1'] as const;
  return types.flatMap((type) => parsed(() => createPrivateKey({ key, format: 'der', type })))[0];
}

function certificatesIn({ text }: SourceFile): X509Certificate[] {
  return Array.from(text.matchAll(CERTIFICATE), ([, body = '']) => body)
    .slice(0, MAX.certificates)
    .flatMap((body) => parsed(() => new X509Certificate(Buffer.from(body.replaceAll('\\n', ''), 'base64'))));
}

function isForMadeUpHost({ subject, subjectAltName = '' }: X509Certificate): boolean {
  const names = `${subject},${subjectAltName}`.toLowerCase();
  return MADE_UP.test(names) && !Array.from(names.matchAll(HOST), ([, host = '']) => host).some(isRemoteHost);
}

/** The private keys whose certificate, in the same file or folder, is for no host but a local or made-up one. */
export async function throwawayKeys(
  keys: readonly CredentialLeak[],
  repository: Repository,
): Promise<Set<CredentialLeak>> {
  const paths = repository.files.map(({ path }) => path).filter((path) => CERTIFICATE_FILE.test(path));
  const byFolder = groupBy(paths, parentFolder);
  const found = new Set<CredentialLeak>();
  for (const leak of keys.slice(0, MAX.keys)) {
    const key = keyOf(leak.secret ?? '');
    if (!key) continue;
    for (const path of [leak.at.file, ...(byFolder.get(parentFolder(leak.at.file)) ?? []).slice(0, MAX.files)]) {
      const certificates = (await repository.derive(path, 'certificates', certificatesIn)) ?? [];
      if (certificates.some((one) => one.checkPrivateKey(key) && isForMadeUpHost(one))) found.add(leak);
    }
  }
  return found;
}
