// Builds archives and key stores at run time.
import { deflateRawSync } from 'node:zlib';
import { packTar } from 'modern-tar';

const toEntries = (files) => (Array.isArray(files) ? files : Object.entries(files));

/** A zip with no checksums, from content by name or a list of such pairs. `size` replaces the size that each states. */
export function zip(files, { flags = 0, method = 8, size } = {}) {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const [local, central] = [[], []];
  let offset = 0;
  for (const [path, content] of toEntries(files)) {
    const [name, data] = [Buffer.from(path), method === 8 ? deflateRawSync(content) : Buffer.from(content)];
    const shared = Buffer.concat([
      Buffer.of(20, 0, flags, 0, method, 0),
      words(0, 0, data.length, size ?? Buffer.byteLength(content), name.length),
    ]);
    central.push(words(0x02014b50), Buffer.of(20, 0), shared, Buffer.alloc(10), words(offset), name);
    local.push(words(0x04034b50), shared, name, data);
    offset += 30 + name.length + data.length;
  }
  const directory = Buffer.concat(central);
  const end = words(0x06054b50, 0, toEntries(files).length * 0x10001, directory.length, offset);
  return Buffer.concat([...local, directory, end, Buffer.alloc(2)]);
}

export async function tar(files) {
  const entries = toEntries(files).map(([name, content]) => {
    const body = Uint8Array.from(Buffer.from(content));
    return { header: { name, size: body.length }, body };
  });
  return Buffer.from(await packTar(entries));
}

function number(value, width) {
  const bytes = Buffer.alloc(width);
  bytes.writeUIntBE(value, 0, width);
  return bytes;
}

const sized = (content, width) => Buffer.concat([number(Buffer.byteLength(content), width), Buffer.from(content)]);

/** Each entry has an `alias`, and a `key`, a `secret` or neither, which makes it a trusted certificate. */
export function javaKeyStore(entries, magic = 'feedfeed') {
  const certificate = [sized('X.509', 2), sized('a certificate', 4)];
  const parts = entries.flatMap(({ alias, key, secret }) => [
    number(key ? 1 : secret ? 3 : 2, 4),
    sized(alias, 2),
    Buffer.alloc(8),
    ...(key ? [sized(key, 4), number(1, 4), ...certificate] : secret ? [Buffer.from(secret)] : certificate),
  ]);
  return Buffer.concat([
    Buffer.from(magic, 'hex'),
    number(2, 4),
    number(entries.length, 4),
    ...parts,
    Buffer.alloc(20),
  ]);
}

function der(tag, ...parts) {
  const body = Buffer.concat(parts);
  const length = body.length < 128 ? Buffer.of(body.length) : Buffer.concat([Buffer.of(0x82), number(body.length, 2)]);
  return Buffer.concat([Buffer.of(tag), length, body]);
}

const pkcs = (arcs) => der(0x06, Buffer.from(`2a864886f70d01${arcs}`, 'hex'));
const BAG_TYPES = { plainKey: '01', key: '02', certificate: '03', secret: '05' };

/** A PKCS #12 store of one bag. */
export function pkcs12(type, content, alias = 'server') {
  const data = (inner) => der(0x30, pkcs('0701'), der(0xa0, der(0x04, der(0x30, inner))));
  const name = der(0x30, pkcs('0914'), der(0x31, der(0x1e, Buffer.from(alias, 'utf16le').swap16())));
  const bag = der(0x30, pkcs(`0c0a01${BAG_TYPES[type]}`), der(0xa0, Buffer.from(content)), der(0x31, name));
  return der(0x30, der(0x02, Buffer.of(3)), data(data(bag)));
}
