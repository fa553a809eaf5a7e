import { createHash } from 'node:crypto';

export const hashOfIds = (id: string | undefined): 'sha1' | 'sha256' => (id?.length === 64 ? 'sha256' : 'sha1');

function hashed(bytes: Buffer, like: string | undefined): string {
  return createHash(hashOfIds(like)).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** Git's id for a file on disk. It is `indexed` if the file differs from that blob only in the CRs of a checkout. */
export function blobIdOf(bytes: Buffer, indexed: string | undefined): string {
  const id = hashed(bytes, indexed);
  if (id === indexed || !bytes.includes('\r\n')) return id;
  const withoutCr = Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return hashed(withoutCr, indexed) === indexed ? indexed : id;
}
