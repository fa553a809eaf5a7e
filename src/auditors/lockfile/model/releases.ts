/**
 * Which of a lockfile's entries are published packages, that an advisory can be about. The names of the public ones are
 * sent to GitHub, so any doubt makes an entry private. It is still listed, since a setting or an address that a change
 * brings must not hide a hijacked release.
 */
import type { Registry, Release } from '../../../core/advisories.js';
import { getOrCreate, groupBy, memoize } from '../../../core/collections.js';
import { foldersUpFrom } from '../../../core/paths.js';
import { packageScope } from '../languages/javascript.js';
import type { FileIndex, Installation, LockEntry, Manifest, RegistrySetting, RootModel } from '../types.js';
import { parseAddress, parseHost } from '../urls.js';
import { roleByFolder } from './build.js';
import { DEFAULT_REGISTRY, findCommonest, listConfiguredRegistries } from './registries.js';

export interface LockedRelease extends Release {
  readonly entry: LockEntry;
  /** It may be a private package: its name must not be sent, and an advisory for that name may be about another. */
  readonly isPrivate?: true;
}

type EntryTest = (entry: LockEntry) => boolean;

/** No private index holds a project's indirect dependencies too, so one that serves this much is a mirror. */
const MIN_MIRRORED_PACKAGES = 10;
const MIN_MIRRORED_SHARE = 0.9;

/** PyPI files a download under its BLAKE2 digest. Mirrors keep that path, and private indexes have layouts of their own. */
const PUBLIC_PYTHON_FILE = /\/packages\/[\da-f]{2}\/[\da-f]{2}\/[\da-f]{60}\//;

const realName = (entry: LockEntry) => entry.fetches?.name ?? entry.name;

/** What the packages of one owner have in common: npm's scope, or the start of a Go module's path. */
function findOwner(registry: Registry, name: string): string | undefined {
  if (registry === 'npm') return packageScope(name);
  if (registry !== 'go') return undefined;
  // On a forge the owner follows the host. A shorter path is on the owner's own host.
  const segments = name.replace(/\/v\d+$/, '').split('/');
  return segments.slice(0, segments.length > 2 ? 2 : 1).join('/');
}

/** The names of the repository's own packages, and of their owners. */
const listOwnNames = memoize((manifests: readonly Manifest[]) => {
  const own = new Map<Registry, Set<string>>();
  for (const { name, path, language } of manifests) {
    if (name === undefined || !language.registry || roleByFolder(path) !== 'own') continue;
    getOrCreate(own, language.registry, () => new Set())
      .add(name)
      .add(findOwner(language.registry, name) ?? name);
  }
  return own;
});

function isOwnName(registry: Registry, name: string, own: ReadonlySet<string> | undefined): boolean {
  const host = registry === 'go' ? name.split('/', 1)[0] : undefined;
  return [name, findOwner(registry, name), host].some((part) => part !== undefined && own?.has(part));
}

/** npm can send only a scope to another registry, so whatever serves an unscoped package is somebody's default. */
function createNpmTest(entries: readonly LockEntry[], settings: readonly RegistrySetting[]): EntryTest {
  const configuredScopes = new Set(settings.map(({ serves }) => serves));
  function toRegistryUrl(entry: LockEntry): string {
    if (!entry.source) return DEFAULT_REGISTRY;
    const url = entry.source.text;
    const end = url.indexOf(`/${realName(entry)}/-/`);
    return end < 0 ? (parseHost(url) ?? DEFAULT_REGISTRY) : url.slice(url.indexOf('//') + 2, end);
  }
  const unscoped = entries.filter((entry) => !packageScope(realName(entry)));
  const defaults =
    unscoped.length > 0
      ? new Set(unscoped.map(toRegistryUrl))
      : findCommonest(entries.map((entry) => ({ entry, address: toRegistryUrl(entry) })));
  defaults.add(DEFAULT_REGISTRY);
  return (entry) => {
    if (entry.registry !== undefined) return false;
    const scope = packageScope(realName(entry));
    return scope === undefined || (!configuredScopes.has(scope) && defaults.has(toRegistryUrl(entry)));
  };
}

/** For entries that each name the index that they come from. */
function createIndexTest(entries: readonly LockEntry[], settings: readonly RegistrySetting[]): EntryTest {
  const addresses = new Map<string, string>();
  const toAddress = (url: string) => getOrCreate(addresses, url, () => parseAddress(url) ?? url);
  const toIndex = ({ registry, source }: LockEntry) => toAddress(registry ?? source?.text ?? DEFAULT_REGISTRY);
  const listServing = (kind: string) =>
    new Set(settings.filter(({ serves }) => serves === kind).map(({ url }) => toAddress(url.text)));
  const [defaults, named] = [listServing('default'), listServing('named')];

  const byIndex = groupBy(entries, toIndex);
  const least = Math.max(MIN_MIRRORED_PACKAGES, entries.length * MIN_MIRRORED_SHARE);
  for (const [address, served] of byIndex) if (address !== '' && served.length >= least) defaults.add(address);
  const isImplied = (entry: LockEntry) => entry.registry === undefined && !entry.source;
  // The default registry need not be configured. Then it is the commonest of those that are not.
  if (!entries.some((entry) => isImplied(entry) || defaults.has(toIndex(entry)))) {
    const uses = entries.map((entry) => ({ entry, address: toIndex(entry) }));
    // Composer records an address below the one that is configured.
    const isNamed = (address: string) => [...foldersUpFrom(address)].some((above) => named.has(above));
    const [commonest, tied] = findCommonest(uses.filter(({ address }) => address !== '' && !isNamed(address)));
    if (commonest !== undefined && tied === undefined) defaults.add(commonest);
  }
  return (entry) => isImplied(entry) || defaults.has(toIndex(entry));
}

function createPublicTest({ lockfile, registryEntries }: Installation, index: FileIndex): EntryTest {
  const { folder, language, ecosystem } = lockfile;
  const settings = listConfiguredRegistries(lockfile, index);
  if (language.registry === 'npm') return createNpmTest(registryEntries, settings);
  // Requirements files include each other, and an index that one of them adds serves them all.
  const adjacent = index.lockfilesIn(folder, language).flatMap(({ contents }) => contents?.registries ?? []);
  const hasSecondRegistry = [...settings, ...adjacent].some(({ serves }) => serves === 'named');
  const isFromDefault = ecosystem.namesHosts ? createIndexTest(registryEntries, settings) : () => !hasSecondRegistry;
  if (language.registry !== 'pip') return isFromDefault;
  return (entry) => {
    // PyPI refuses a local version, such as `2.1.0+cpu`.
    if (entry.version?.includes('+')) return false;
    if (entry.files?.some(({ text }) => PUBLIC_PYTHON_FILE.test(text))) return true;
    // A `pylock.toml` need not say which index a file came from.
    return isFromDefault(entry) && !(hasSecondRegistry && entry.files?.length && !entry.source);
  };
}

/** The entries that come from a registry, under their real names. Git, paths and workspace members are left out. */
export function listPublicReleases(installation: Installation, { index }: Pick<RootModel, 'index'>): LockedRelease[] {
  const { lockfile, registryEntries, installedEntries, isLockedToGit } = installation;
  const { registry } = lockfile.language;
  if (!registry) return [];
  const isPublic = createPublicTest(installation, index);
  const own = listOwnNames(index.manifests).get(registry);
  return registryEntries.flatMap((entry) => {
    const { name, version } = entry.fetches ?? entry;
    if (version === undefined || isLockedToGit?.(entry) || installedEntries?.has(entry) === false) return [];
    const release = { registry, name, version, entry };
    return isPublic(entry) && !isOwnName(registry, name, own) ? release : { ...release, isPrivate: true };
  });
}
