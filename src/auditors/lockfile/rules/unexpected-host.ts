import { getOrCreate, groupBy, memoize } from '../../../core/collections.js';
import type { Hit } from '../../../core/rule.js';
import type { Severity } from '../../../core/severity.js';
import type { Span } from '../../../core/source-file.js';
import { quotable } from '../../../core/wording.js';
import { countedGroup, defineLockfileRule, examplePackageLock, exampleTarball, quoteRequest } from '../define-rule.js';
import { roleByFolder } from '../model/build.js';
import {
  addressHost,
  findStrays,
  isAllowed,
  listDownloads,
  mapConfiguredAddresses,
  type StrayDownload,
  toComparedAddress,
  type TrustedSources,
} from '../model/downloads.js';
import { DEFAULT_REGISTRY, listConfiguredRegistries } from '../model/registries.js';
import type {
  BaseModel,
  FileIndex,
  HostUse,
  Installation,
  LockEntry,
  Lockfile,
  LockfileModel,
  Manifest,
  PackageLanguage,
} from '../types.js';
import { parseHost } from '../urls.js';

interface BaseUse extends Readonly<HostUse> {
  /** The base's entries for the same release, in this install root. */
  readonly listEntries: (release: LockEntry) => readonly LockEntry[];
}

const NOT_USUAL = "which is neither a configured registry nor this lockfile's usual one";
const NOT_IN_BASE = 'which the base branch neither uses nor configures';

function releaseKey(entry: LockEntry): string {
  const { name, version = '' } = entry.fetches ?? entry;
  return `${name} ${version}`;
}

function findBaseUse(
  { hostsInUse, installations, findRole }: BaseModel,
  language: PackageLanguage,
): BaseUse | undefined {
  const use = hostsInUse.get(language);
  const own = installations.filter(({ lockfile }) => findRole(lockfile.path) === 'own');
  let byRelease: Map<string, LockEntry[]> | undefined;
  const indexReleases = () =>
    groupBy(
      own.flatMap(({ registryEntries }) => registryEntries),
      releaseKey,
    );
  return use && { ...use, listEntries: (release) => (byRelease ??= indexReleases()).get(releaseKey(release)) ?? [] };
}

/** Returns a test of whether an entry accepts only content that the base's entries for that release accepted. */
function createHashComparer({ listEntries }: BaseUse): (entry: LockEntry) => boolean {
  const listHashes = (entry: LockEntry) =>
    entry.hash === 'strong'
      ? (entry.listHashes?.() ?? []).map(({ algorithm, digest }) => `${algorithm} ${digest}`)
      : [];
  const known = new Map<string, ReadonlySet<string>>();
  return (entry) => {
    const before = getOrCreate(known, releaseKey(entry), () => new Set(listEntries(entry).flatMap(listHashes)));
    const hashes = listHashes(entry);
    return hashes.length > 0 && hashes.every((hash) => before.has(hash));
  };
}

/**
 * Returns a test of whether a package may simply be on its author's host: its archive and its repository are in one
 * domain, or the project adds a registry, which may list any host.
 */
function createAuthorHostTest(lockfile: Lockfile, index: FileIndex): (entry: LockEntry) => boolean {
  if (!lockfile.ecosystem.hasAuthorHosts) return () => false;
  if (listConfiguredRegistries(lockfile, index).length > 0) return () => true;
  const toDomain = (url: string) => parseHost(url)?.split('.').slice(-2).join('.') ?? [];
  return ({ source, files = [] }) => new Set([source, ...files].flatMap((url) => toDomain(url?.text ?? ''))).size <= 1;
}

/** A path can hold a token, so it is shown only where the host alone would not tell the index from another in use. */
function createAddressNamer(others: Iterable<string>): (address: string) => string {
  const byHost = groupBy(new Set(others), addressHost);
  return (address) => {
    const host = addressHost(address);
    return byHost.get(host)?.some((other) => other !== address) ? address : host;
  };
}

const describeAllowing = (shown: string) => `To accept it, add "${shown}" to \`allowedHosts\`.`;

const strayIdentity = ({ address, entry }: StrayDownload) => [addressHost(address), entry.name];

function toHit(stray: StrayDownload, shown: string, severity: Severity, explanation: string): Hit {
  const name = quoteRequest(stray.entry.name);
  const where = `${shown}, ${explanation} ${describeAllowing(shown)}`;
  return {
    at: stray.url,
    severity,
    message: `${name} comes from ${where}`,
    identity: strayIdentity(stray),
    group: countedGroup([stray.url.source.path, shown], '', `packages, starting with ${name}, come from ${where}`),
  };
}

/** Reports downloads that stand out within their own lockfile. */
function reportStrays(strays: readonly StrayDownload[], installation: Installation, index: FileIndex): Hit[] {
  if (strays.length === 0) return [];
  const { lockfile } = installation;
  const used = listDownloads(installation).map(({ address }) => address);
  const show = createAddressNamer([...used, ...mapConfiguredAddresses(lockfile, index).keys()]);
  const isOnAuthorHost = createAuthorHostTest(lockfile, index);
  return strays.map((stray) =>
    toHit(stray, show(stray.address), isOnAuthorHost(stray.entry) ? 'info' : 'warn', `${NOT_USUAL}.`),
  );
}

/** Reports downloads from an address that the base lacks. */
function reportNewAddresses(installation: Installation, use: BaseUse, trusted: TrustedSources, isNewFile: boolean) {
  const added = findStrays(installation, { ...trusted, known: use.addresses });
  if (added.length === 0) return [];
  const { lockfile } = installation;
  const show = createAddressNamer([...use.addresses, ...mapConfiguredAddresses(lockfile, trusted.index).keys()]);
  const keepsHash = createHashComparer(use);
  const isOnAuthorHost = createAuthorHostTest(lockfile, trusted.index);
  const unusual = new Set(findStrays(installation, trusted));

  /** Whether an honest change could bring this address with no way for the base to have named it. */
  function mayBeHonest(stray: StrayDownload): boolean {
    const { entry, listedBy } = stray;
    if (lockfile.ecosystem.hasAuthorHosts) return isOnAuthorHost(entry) && use.listEntries(entry).length === 0;
    const isFromNewIndex = listedBy !== undefined && !use.indexesWithFiles.has(listedBy);
    return !unusual.has(stray) && (isFromNewIndex || (isNewFile && !use.namesUsualRegistry));
  }

  return added.map((stray) =>
    keepsHash(stray.entry)
      ? toHit(stray, show(stray.address), 'info', `${NOT_IN_BASE}. The base's hash still fixes the content.`)
      : toHit(stray, show(stray.address), mayBeHonest(stray) ? 'warn' : 'error', `${NOT_IN_BASE}.`),
  );
}

function toIndexHit(at: Span, host: string): Hit {
  return {
    at,
    message: `Packages can come from ${host}, ${NOT_IN_BASE}. ${describeAllowing(host)}`,
    identity: [host, ''],
  };
}

/** A requirements file sets its own indexes, in lines that a reviewer reads, so a new one is only a warning. */
function* reportNewIndexes(lockfile: Lockfile, use: BaseUse, { index, allowedHosts }: TrustedSources): Generator<Hit> {
  const { registries = [] } = lockfile.contents ?? {};
  if (registries.length === 0) return;
  const configured = mapConfiguredAddresses(lockfile, index);
  for (const [host, settings] of groupBy(registries, ({ url }) => toComparedAddress(url.text, lockfile))) {
    if (host === DEFAULT_REGISTRY || use.addresses.has(host) || configured.has(host)) continue;
    const setting = settings.find(({ url }) => !isAllowed(url.text, allowedHosts));
    if (setting) yield toIndexHit(setting.url, host);
  }
}

/** Where most packages lie on one code host, the host says little, and the repository's owner takes its place. */
function* reportNewOwners(
  { registryEntries }: Installation,
  before: Installation,
  { addresses }: BaseUse,
  allowedHosts: readonly string[],
): Generator<Hit> {
  const toOwner = (repository: string) => repository.split('/', 2).join('/');
  const earlier = new Map(before.registryEntries.map((entry) => [entry.name, entry]));
  for (const { name, version, source, repository } of registryEntries) {
    const old = earlier.get(name);
    if (!source || !repository || !old?.repository || toOwner(repository) === toOwner(old.repository)) continue;
    // A new host has a finding of its own.
    if (!addresses.has(parseHost(source.text) ?? '')) continue;
    if (isAllowed(source.text, allowedHosts) || isAllowed(`https://${repository}`, allowedHosts)) continue;
    const [from, to] = [old.repository, repository].map(quotable);
    const message = `${quoteRequest(name)} moves from ${from} to ${to}, which has another owner${version === old.version ? ', at the same version' : ''}.`;
    const suggestion = `Check that ${from} redirects there. If it does not, restore the base's entry.`;
    yield { at: source, message, suggestion, identity: [toOwner(repository), name] };
  }
}

const listFeedHosts = memoize((manifests: readonly Manifest[]) => {
  const files = manifests.filter(({ format, path }) => format.choosesHosts && roleByFolder(path) === 'own');
  return new Set(files.flatMap(({ registries = [] }) => registries).map(({ url }) => parseHost(url.text)));
});

/** NuGet's lockfile names no host, so a new feed shows only in the settings. A reviewer reads those, so it is a warning. */
function* reportNewFeeds({ manifests, base }: LockfileModel, allowedHosts: readonly string[]): Generator<Hit> {
  for (const { format, registries = [] } of manifests) {
    if (!base || !format.choosesHosts) continue;
    const hosts = listFeedHosts(base.index.manifests);
    const feeds = registries.filter(({ url, serves }) => serves !== 'default' && !isAllowed(url.text, allowedHosts));
    for (const [host, [{ url }]] of groupBy(feeds, (feed) => parseHost(feed.url.text))) {
      if (host !== undefined && !hosts.has(host)) yield toIndexHit(url, host);
    }
  }
}

/** The base's own strays are reported again while they remain, or the comparison would call them fixed. */
function findRemainingStrays(installation: Installation, before: Installation, trusted: TrustedSources) {
  const toKey = ({ address, entry }: StrayDownload) => `${address} ${entry.name}`;
  const old = groupBy(findStrays(before, trusted), toKey);
  if (old.size === 0) return [];
  return findStrays(installation, { ...trusted, known: new Set() }).filter((stray) => old.get(toKey(stray))?.pop());
}

function* checkModel(model: LockfileModel, allowedHosts: readonly string[]): Generator<Hit> {
  const { installations, index, base, findRole } = model;
  const byPath = new Map(base?.installations.map((before) => [before.lockfile.path, before]));

  yield* reportNewFeeds(model, allowedHosts);
  for (const installation of installations) {
    const { lockfile } = installation;
    const use = base && findRole(lockfile.path) === 'own' ? findBaseUse(base, lockfile.language) : undefined;
    const trusted = { index: base?.index ?? index, allowedHosts };
    if (use) yield* reportNewIndexes(lockfile, use, trusted);
    // A language's first lockfile has nothing to be compared with.
    if (use?.hasEntries) {
      const before = byPath.get(lockfile.path);
      yield* reportNewAddresses(installation, use, trusted, before === undefined);
      if (before && lockfile.ecosystem.hasAuthorHosts) yield* reportNewOwners(installation, before, use, allowedHosts);
      if (before) yield* reportStrays(findRemainingStrays(installation, before, trusted), installation, trusted.index);
    } else {
      yield* reportStrays(findStrays(installation, { index, allowedHosts }), installation, index);
    }
  }
}

export const unexpectedHost = defineLockfileRule({
  id: 'lockfile/unexpected-host',
  severity: 'warn',
  summary: 'Unexpected registry host',
  why: "Whoever edits an entry's URL can edit its hash too, so a foreign host can serve any code. More often, one developer's mirror has leaked into the file and every install now depends on it.",
  remedy: 'Resolve the package again from your own registry. If the host is right, list it in `allowedHosts`.',
  details:
    'A host is expected if `allowedHosts` lists it, if a registry setting at or above the lockfile names it (a ' +
    "scope's registry covers only that scope), or if it is the commonest in the lockfile. Against a base, the " +
    'commonest host no longer counts: the hosts and settings of the base do, and **a new host is an error**. It is ' +
    "info if the entry keeps the base's strong hash. It is a warning where the base could not have named the host, " +
    "as for a new Composer package on its author's forge, and for an index that a requirements file or `nuget.config` adds. " +
    "Every address that is downloaded counts, wheels included, and for Cargo and Bundler the index's path too. " +
    "A Composer package that moves to another owner's repository is a warning. " +
    'Reported once for each host in a file. Packages requested by URL are not reported.',
  tags: ['CWE-829'],
  examples: {
    bad: {
      'package-lock.json': examplePackageLock({
        kleur: {},
        mitt: {},
        ms: { resolved: exampleTarball('ms', '2.1.3', 'https://mirror.example.org') },
      }),
    },
    good: { 'package-lock.json': examplePackageLock({ kleur: {}, mitt: {}, ms: {} }) },
  },
  check: (model, { settings }) => checkModel(model, settings.allowedHosts),
});
