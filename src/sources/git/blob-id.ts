import { hash } from 'node:crypto';

export const hashOfIds = (id: string | undefined): 'sha1' | 'sha256' => (id?.length === 64 ? 'sha256' : 'sha1');

/** One call on one buffer costs less than a `Hash` object for each file. */
const scratch = Buffer.allocUnsafeSlow(256 * 1024);

function hashed(bytes: Buffer, like: string | undefined): string {
  const header = `blob ${bytes.length}\0`;
  const size = header.length + bytes.length;
  const object = size <= scratch.length ? scratch.subarray(0, size) : Buffer.allocUnsafe(size);
  object.set(bytes, object.write(header, 'latin1'));
  return hash(hashOfIds(like), object, 'hex');
}

/** Git's id for a file on disk. It is `indexed` if the file differs from that blob only in the CRs of a checkout. */
export function hashBlob(bytes: Buffer, indexed: string | undefined): string {
  const id = hashed(bytes, indexed);
  if (id === indexed || !bytes.includes('\r\n')) return id;
  const withoutCr = Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return hashed(withoutCr, indexed) === indexed ? indexed : id;
}
