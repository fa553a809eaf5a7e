import { getOrCreate, groupBy } from '../../../core/collections.js';
import type { Hit } from '../../../core/rule.js';
import { countedGroup, defineLockfileRule, examplePackageLock, quotePackage, quoteRequest } from '../define-rule.js';
import { JAVASCRIPT_PACKAGES } from '../languages/javascript.js';
import { compareLockfiles, listLockEntries } from '../model/comparison.js';
import { addressHost } from '../model/downloads.js';
import type { FileHash, Installation, LockEntry } from '../types.js';
import { isUsualTarball, parseHost } from '../urls.js';

/** The base's digests for each download, by algorithm and file. */
type KnownDigests = Map<string, Map<string, Set<string>>>;

const hashKind = ({ algorithm, file = '' }: FileHash) => `${algorithm} ${file}`;

/** Each package manager hashes in its own way, so one's entries are never compared with another's. */
function downloadKey({ lockfile }: Installation, entry: LockEntry, address: string): string {
  const { name, version } = entry.fetches ?? entry;
  return JSON.stringify([lockfile.ecosystem.manager, name, version, address]);
}

/** The part of an entry's source that decides which content it gets. */
function toAddress(
  { source, repository, registry }: LockEntry,
  isPublished: boolean,
  { lockfile }: Installation,
): string {
  // The address of a repository's archive holds the commit, and a published package is the same under any owner.
  if (repository !== undefined) return isPublished ? addressHost(repository) : repository;
  const url = source?.text ?? registry ?? '';
  if (!isPublished) return url;
  // In JavaScript the source is the archive itself, which one registry serves under many paths.
  if (lockfile.language === JAVASCRIPT_PACKAGES) return parseHost(url) ?? url;
  return url.replace(/[?#][^]*/, '');
}

function indexDigests(before: readonly Installation[]): KnownDigests {
  const known: KnownDigests = new Map();
  for (const installation of before) {
    const published = new Set(installation.registryEntries);
    for (const entry of listLockEntries(installation)) {
      const address = toAddress(entry, published.has(entry), installation);
      // npm works the usual URL out if an entry has none, so dropping it leaves the source as it was.
      const addresses = isUsualTarball(entry.source?.text ?? '', entry.fetches ?? entry) ? [address, ''] : [address];
      const hashes = entry.listHashes?.() ?? [];
      for (const key of addresses.map((one) => downloadKey(installation, entry, one))) {
        const byKind = getOrCreate(known, key, () => new Map<string, Set<string>>());
        for (const hash of hashes) getOrCreate(byKind, hashKind(hash), () => new Set()).add(hash.digest);
      }
    }
  }
  return known;
}

/** Some formats list the hashes of all files without names. There a new hash is a new file, unless an old one went. */
function findReplacement(hashes: readonly FileHash[], known: ReadonlyMap<string, ReadonlySet<string>>) {
  for (const [kind, current] of groupBy(hashes, hashKind)) {
    const old = known.get(kind);
    const added = old && current.find(({ digest }) => !old.has(digest));
    if (added && new Set(current.map(({ digest }) => digest).filter((digest) => old.has(digest))).size < old.size) {
      return added;
    }
  }
  return undefined;
}

function* checkInstallation(installation: Installation, known: KnownDigests): Generator<Hit> {
  const published = new Set(installation.registryEntries);
  for (const entry of listLockEntries(installation)) {
    const isPublished = published.has(entry);
    const old = known.get(downloadKey(installation, entry, toAddress(entry, isPublished, installation)));
    const hash = old && findReplacement(entry.listHashes?.() ?? [], old);
    if (!hash) continue;
    const file = hash.file === undefined ? '' : ` (${quoteRequest(hash.file)})`;
    const message = `The ${hash.algorithm === 'commit' ? 'commit' : 'hash'} of ${quotePackage(entry)}${file} changes, although its ${isPublished ? 'version and source stay' : 'address stays'} the same.`;
    yield {
      at: hash.at,
      severity: isPublished ? 'error' : 'warn',
      message,
      identity: [entry.name, entry.version ?? '', hash.digest],
      group: countedGroup(
        [installation.lockfile.path, String(isPublished)],
        `${message} In all, `,
        'entries change in this way.',
      ),
    };
  }
}

export const changedHash = defineLockfileRule({
  id: 'lockfile/changed-hash',
  severity: 'error',
  summary: 'Changed hash at the same version',
  why: 'A published version never changes, so a new hash for it stands for other content. Either the lockfile was edited, or a registry, a mirror or a cache served something else.',
  remedy:
    'Restore the hash and install with an empty cache. If that fails, find out why the content changed before you accept it.',
  details:
    'Needs a base, and is reported once for each lockfile, with the count. Only hashes of the same algorithm and file ' +
    "are compared, so a stronger algorithm, an added wheel, a new cache key of Yarn's and a change of package manager " +
    'are not reported. An archive that is requested by its address may be replaced there, so that is a warning.',
  tags: ['CWE-494', 'CWE-829'],
  examples: {
    base: { 'package-lock.json': examplePackageLock({ ms: { integrity: 'sha512-b2xk…' } }) },
    bad: { 'package-lock.json': examplePackageLock({ ms: { integrity: 'sha512-bmV3…' } }) },
    good: { 'package-lock.json': examplePackageLock({ ms: { integrity: 'sha512-b2xk…' } }) },
  },
  *check(model) {
    for (const { before, after } of compareLockfiles(model)) {
      const known = indexDigests(before);
      for (const installation of after) yield* checkInstallation(installation, known);
    }
  },
});
