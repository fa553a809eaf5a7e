// Tars, zips, archives within archives, and key files.
import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { javaKeyStore, pkcs12, tar, zip } from '../../__tests__/support/binary-files.js';
import { genericSecret, githubToken } from '../../__tests__/support/tokens.js';
import { fill, MIB, object, repeat, times } from './text.js';

const LEAK = /secret\/github/;
const KEY = /secret\/private-key/;
const WORK = /secret/;
const STORED = { method: 0 };
const leaks = (count) => repeat(count, (index) => `use("${githubToken(index)}");\n`);
const members = (count, make) => times(count, (index) => [`src/f${index}.js`, make(index)]);
const tarball = async (count, make) => ({ 'a.tgz': gzipSync(await tar(members(count, make)), { level: 1 }) });
const code = (size) => fill(size, (index) => `const item${index} = await load(${(index * 7919) % 10_007});\n`);
const nest = (depth, inner) => (depth === 1 ? zip(inner) : zip({ 'a.zip': nest(depth - 1, inner) }, STORED));
/** Repeats `part` after `head`, up to the most that a key file may hold. */
const padded = (head, part) => Buffer.concat([head, Buffer.alloc(16 * MIB - head.length, part, 'hex')]);
const privateKey = () =>
  generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'pkcs8', format: 'pem' });

export const PROBES = [
  { name: 'tar of 49,000 members', files: () => tarball(49_000, (index) => `a("${genericSecret(index)}");\n`) },
  { name: 'tar past 50,000 members', files: () => tarball(50_001, genericSecret), limit: /50,000/ },
  { name: 'tar past 100 times its size', files: () => tarball(9, () => 'a\n'.repeat(7 * MIB)), limit: /100 times/ },
  {
    name: 'tar of 120 MiB of near misses',
    files: () => {
      const text = fill(MIB, (index) => `password: a${index}\n`);
      return tarball(120, () => text);
    },
    limit: WORK,
  },
  {
    name: 'tar of 120 MiB of tokens',
    files: () => {
      const text = leaks(9000);
      return tarball(280, () => text);
    },
    limit: WORK,
  },
  {
    name: 'tar past 128 MiB',
    files: async () => ({ 'a.tar': await tar({ a: Buffer.alloc(128 * MIB) }) }),
    limit: /128 MiB/,
  },
  {
    name: 'zip of 49,000 members',
    files: () => ({ 'a.zip': zip([...members(49_000, (index) => `a(${index});\n`), ['z.js', leaks(1)]]) }),
    reports: LEAK,
  },
  {
    name: 'zip past 50,000 members',
    files: () => ({ 'a.zip': zip(members(50_001, String), STORED) }),
    limit: /50,000/,
  },
  {
    name: 'zip of 49,000 members of one name',
    files: () => ({ 'a.zip': zip([...times(49_000, () => ['a.js', 'a']), ['a.js', leaks(1)]], STORED) }),
    reports: LEAK,
  },
  {
    name: 'zip of long, deep names',
    files: () => ({
      'a.zip': zip(
        [...times(49_000, (index) => [`${index}/${'a/'.repeat(500)}a.js`, 'a']), ['z.js', leaks(1)]],
        STORED,
      ),
    }),
    reports: LEAK,
  },
  {
    name: 'zip of 49,000 damaged members',
    files: () => ({
      'a.zip': zip(
        members(49_000, () => 'a'.repeat(99)),
        { size: 1 },
      ),
    }),
    limit: /damaged/,
  },
  {
    name: 'zip of 120 MiB of code',
    files: () => {
      const text = code(15 * MIB);
      return { 'a.zip': zip([...members(8, () => text), ['z.js', leaks(1)]], STORED) };
    },
    reports: LEAK,
  },
  {
    name: 'zip past 100 times its size',
    files: () => ({ 'a.zip': zip(members(9, () => 'a\n'.repeat(7 * MIB))) }),
    limit: /100 times/,
  },
  {
    name: 'zip that unpacks past 128 MiB',
    files: () => ({ 'a.zip': zip([['a.png', randomBytes(2 * MIB)], ...members(9, () => 'a\n'.repeat(8 * MIB))]) }),
    limit: /128 MiB/,
  },
  {
    name: 'zip with a member past 16 MiB',
    files: () => ({
      'a.zip': zip(
        members(1, () => code(17 * MIB)),
        STORED,
      ),
    }),
    limit: /maxFileBytes/,
  },
  { name: 'nested 4 deep', files: () => ({ 'a.zip': nest(4, { 'a.js': code(15 * MIB) + leaks(1) }) }), reports: LEAK },
  { name: 'nested past 4 deep', files: () => ({ 'a.zip': nest(5, { 'a.js': leaks(1) }) }), limit: /4 archives/ },
  ...Object.entries({ zip: (text) => zip({ 'a.js': text }), gz: gzipSync, tar: (text) => tar({ 'a.js': text }) }).map(
    ([type, pack]) => ({
      name: `nested, 24,000 of ${type}`,
      files: async () => {
        const inner = await pack('a(b);\n');
        return { 'a.zip': zip([...times(24_000, (index) => [`${index}.${type}`, inner]), ['z.js', leaks(1)]], STORED) };
      },
      reports: LEAK,
    }),
  ),
  {
    name: 'Java key store of 16 MiB',
    files: () => ({ 'a.jks': javaKeyStore(times(300_000, (index) => ({ alias: `k${index}`, key: 'a' }))) }),
    reports: KEY,
  },
  {
    name: 'PKCS #12 store of 16 MiB of names',
    files: () => ({ 'a.p12': padded(pkcs12('key', 'a'), '2a864886f70d01091431001e0161') }),
    reports: KEY,
  },
  {
    name: 'PKCS #12 store of 16 MiB of keys',
    files: () => ({ 'a.p12': padded(pkcs12('key', 'a'), '060b2a864886f70d010c0a0102') }),
    reports: KEY,
  },
  {
    name: 'zip of 20,000 key files',
    files: () => ({
      'a.zip': zip(
        times(20_000, (index) => [`${index}.p12`, pkcs12('key', genericSecret(index))]),
        STORED,
      ),
    }),
    limit: WORK,
  },
  {
    name: 'key files of 120 MiB in a zip',
    files: () => ({
      'a.zip': zip(
        times(7, (index) => [`${index}.p12`, padded(pkcs12('key', String(index)), '2a864886f70d01091431001e0161')]),
        STORED,
      ),
    }),
    reports: KEY,
  },
  {
    name: '100 keys beside 16 files of certificates',
    files: () => ({
      ...object(110, (index) => [`k${index}.key`, privateKey()]),
      ...object(17, (index) => [`c${index}.crt`, fill(MIB, () => `-----BEGIN CERTIFICATE-----\n${'A'.repeat(64)}\n`)]),
    }),
    reports: KEY,
  },
];
