/** Where a lockfile's registry entries are downloaded from, and which of those places nothing explains. */
import { detach, getOrCreate, groupBy, memoize } from '../../../core/collections.js';
import type { LocatedText } from '../../../syntax/document.js';
import { packageScope } from '../languages/javascript.js';
import type { FileIndex, HostUse, Installation, LockEntry, Lockfile, PackageLanguage, RootModel } from '../types.js';
import { parseAddress, parseHost } from '../urls.js';
import { DEFAULT_REGISTRY, findCommonest, listConfiguredRegistries } from './registries.js';

/** One entry's use of one host. */
interface Download {
  readonly entry: LockEntry;
  readonly url: LocatedText | undefined;
  /** What is compared: the host, with the path too where the ecosystem compares index paths. */
  readonly address: string;
  /** For one of the entry's `files`, the address of the entry's source. */
  readonly listedBy?: string;
}

export interface StrayDownload extends Download {
  readonly url: LocatedText;
}

export interface TrustedSources {
  /** Holds the settings that count. */
  readonly index: FileIndex;
  readonly allowedHosts: readonly string[];
  /** Addresses that take the place of the lockfile's commonest. */
  readonly known?: ReadonlySet<string>;
}

export function toComparedAddress(url: string, { ecosystem }: Lockfile): string {
  return (ecosystem.comparesIndexPaths ? parseAddress(url) : parseHost(url)) ?? DEFAULT_REGISTRY;
}

export const addressHost = (address: string): string => address.split('/', 1)[0] ?? '';

/** An entry of `allowedHosts` is a host or `*.DOMAIN`, and may go on with a path that the URL must lie under. */
export function isAllowed(url: string, allowedHosts: readonly string[]): boolean {
  if (allowedHosts.length === 0) return false;
  const address = parseAddress(url) ?? '';
  const host = addressHost(address);
  return allowedHosts.some((allowed) => {
    const pattern = addressHost(allowed).toLowerCase();
    const path = allowed.slice(pattern.length).replace(/(?:\.git)?\/?$/, '/');
    const isHost = pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : host === pattern;
    return isHost && `${address.slice(host.length)}/`.startsWith(path);
  });
}

export const listDownloads = memoize(({ lockfile, registryEntries, isLockedToGit }: Installation): Download[] => {
  if (!lockfile.ecosystem.namesHosts) return [];
  const addresses = new Map<string, string>();
  const toAddress = ({ text }: LocatedText) =>
    lockfile.ecosystem.comparesIndexPaths
      ? getOrCreate(addresses, text, () => toComparedAddress(text, lockfile))
      : toComparedAddress(text, lockfile);
  return registryEntries.flatMap((entry) => {
    if (isLockedToGit?.(entry)) return [];
    const source = { entry, url: entry.source, address: entry.source ? toAddress(entry.source) : DEFAULT_REGISTRY };
    if (!entry.files) return source;
    const files = [...groupBy(entry.files, toAddress)].filter(([address]) => address !== DEFAULT_REGISTRY);
    return [source, ...files.map(([address, [url]]) => ({ entry, url, address, listedBy: source.address }))];
  });
});

function addCopies(kept: Set<string>, texts: readonly string[]): void {
  for (const text of texts) if (!kept.has(text)) kept.add(detach(text));
}

/** Adds what the lockfiles of one install root download from. */
export function addHostUse(uses: Map<PackageLanguage, HostUse>, { installations, findRole }: RootModel): void {
  for (const installation of installations.filter(({ lockfile }) => findRole(lockfile.path) === 'own')) {
    const { lockfile } = installation;
    const use = getOrCreate(uses, lockfile.language, () => ({
      addresses: new Set<string>(),
      indexesWithFiles: new Set<string>(),
      hasEntries: false,
      namesUsualRegistry: false,
    }));
    const downloads = listDownloads(installation);
    const configured = (lockfile.contents?.registries ?? []).map(({ url }) => toComparedAddress(url.text, lockfile));
    addCopies(use.addresses, [...downloads.map(({ address }) => address), ...configured]);
    addCopies(
      use.indexesWithFiles,
      downloads.flatMap(({ listedBy }) => listedBy ?? []),
    );
    use.hasEntries ||= downloads.length > 0;
    use.namesUsualRegistry ||= downloads.length > 0 && !findCommonest(downloads).has(DEFAULT_REGISTRY);
  }
}

/** What each configured registry serves, by its address. */
export function mapConfiguredAddresses(lockfile: Lockfile, index: FileIndex): Map<string, ReadonlySet<string>> {
  const registries = listConfiguredRegistries(lockfile, index);
  const byAddress = groupBy(registries, ({ url }) => toComparedAddress(url.text, lockfile));
  return new Map([...byAddress].map(([address, list]) => [address, new Set(list.map(({ serves }) => serves))]));
}

/** The commonest source, under `undefined`, and for each source the commonest host of the files that it lists. */
function findUsualAddresses(
  downloads: readonly Download[],
  { folder, language, format }: Lockfile,
  index: FileIndex,
): Map<string | undefined, ReadonlySet<string>> {
  const byLister = new Map<string | undefined, Download[]>(groupBy(downloads, ({ listedBy }) => listedBy));
  const manifest = index.manifestsIn(folder, language).find((file) => file.format.fileName === format.manifest);
  // Leaving out the index must not put a file in a group of its own.
  byLister.set(
    DEFAULT_REGISTRY,
    downloads.filter(({ listedBy }) => listedBy !== undefined),
  );
  if (manifest?.listsAllRegistries) byLister.delete(undefined);
  return new Map([...byLister].map(([lister, listed]) => [lister, findCommonest(listed)]));
}

/** The downloads from an address that is neither usual, nor configured, nor allowed. */
export function findStrays(
  installation: Installation,
  { index, allowedHosts, known }: TrustedSources,
): StrayDownload[] {
  const { lockfile, registryEntries } = installation;
  if (registryEntries.every(({ source, files }) => !source && !files)) return [];
  const configured = mapConfiguredAddresses(lockfile, index);
  const unassigned = listDownloads(installation).filter(({ entry, address, listedBy }) => {
    const serves = listedBy === undefined ? configured.get(address) : undefined;
    return !serves?.has('named') && !serves?.has(packageScope(entry.fetches?.name ?? entry.name) ?? '');
  });
  const usual = known ? undefined : findUsualAddresses(unassigned, lockfile, index);
  return unassigned.filter((download): download is StrayDownload => {
    const { url, address, listedBy } = download;
    // A file on its source's own host stands or falls with the source.
    if (!url || address === DEFAULT_REGISTRY || address === listedBy) return false;
    if ((known ?? usual?.get(listedBy))?.has(address)) return false;
    const serves = configured.get(address);
    return !serves?.has('default') && !serves?.has('named') && !isAllowed(url.text, allowedHosts);
  });
}
