import { groupBy } from '../../../core/collections.js';
import type { LocatedText } from '../../../syntax/data/node.js';
import type { Entry } from '../contents.js';
import { scopeOf } from '../specifier.js';
import { hostOf, isGitUrl } from '../urls.js';
import type { Tree } from './tree.js';
import type { Installation, Lockfile, Model } from './types.js';

/** Stands for the host of an entry with no URL. */
const DEFAULT_REGISTRY = '';

export interface Stray {
  readonly entry: Entry;
  readonly source: LocatedText;
  readonly host: string;
}

interface Hosted {
  readonly entry: Entry;
  readonly host: string;
}

/** An entry that was locked to git is left to `lockfile/tarball-mismatch`. */
function hostedEntries({ lockfile, registryEntries }: Installation): Hosted[] {
  if (!lockfile.format.namesHosts) return [];
  const isJavaScript = lockfile.format.ecosystem === 'JavaScript';
  return registryEntries
    .filter(({ source }) => !(isJavaScript && source && isGitUrl(source.text)))
    .map((entry) => ({ entry, host: (entry.source && hostOf(entry.source.text)) ?? DEFAULT_REGISTRY }));
}

function isAllowed(host: string, allowedHosts: readonly string[]): boolean {
  return allowedHosts.some((allowed) => {
    const pattern = allowed.toLowerCase();
    return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : host === pattern;
  });
}

/** What the registries that are configured at or above a lockfile serve, by host. */
function configuredHosts({ folder, format }: Lockfile, tree: Tree): Map<string | undefined, ReadonlySet<string>> {
  const registries = tree.manifestsAbove(folder, format.ecosystem).flatMap(({ registries = [] }) => registries);
  const byHost = groupBy(registries, ({ url }) => hostOf(url.text));
  return new Map([...byHost].map(([host, list]) => [host, new Set(list.map(({ serves }) => serves))]));
}

function commonestHosts(voters: readonly Hosted[]): Set<string> {
  // An entry that lost both its URL and its hash says nothing about where the others should come from.
  const intact = voters.filter(({ entry }) => entry.source !== undefined || entry.hash !== 'missing');
  const tallies = [...groupBy(intact, ({ host }) => host)];
  const most = tallies.reduce((count, [, entries]) => Math.max(count, entries.length), 0);
  return new Set(tallies.filter(([, entries]) => entries.length === most).map(([host]) => host));
}

/**
 * The registry entries on a host that nothing explains. `known` hosts take the place of the commonest one, and `tree`
 * holds the settings that are trusted.
 */
export function straysOf(
  installation: Installation,
  { tree, allowedHosts, known }: { tree: Tree; allowedHosts: readonly string[]; known?: ReadonlySet<string> },
): Stray[] {
  if (installation.registryEntries.every(({ source }) => !source)) return [];
  const configured = configuredHosts(installation.lockfile, tree);
  const unassigned = hostedEntries(installation).filter(({ entry, host }) => {
    const serves = configured.get(host);
    return !serves?.has('named') && !serves?.has(scopeOf(entry.fetches?.name ?? entry.name) ?? '');
  });
  const usual = known ?? commonestHosts(unassigned);
  return unassigned.flatMap(({ entry, host }) => {
    const isExpected =
      usual.has(host) || configured.get(host)?.has('default') === true || isAllowed(host, allowedHosts);
    return entry.source && host !== DEFAULT_REGISTRY && !isExpected ? { entry, source: entry.source, host } : [];
  });
}

/** The hosts that a tree's registry entries use, and the ecosystems that have such entries. Test data vouches for none. */
export function hostsInUse({ installations, standingOf }: Model): { hosts: Set<string>; ecosystems: Set<string> } {
  const hosts = new Set<string>();
  const ecosystems = new Set<string>();
  for (const installation of installations.filter(({ lockfile }) => standingOf(lockfile.path) === 'own')) {
    for (const { host } of hostedEntries(installation)) {
      hosts.add(host);
      ecosystems.add(installation.lockfile.format.ecosystem);
    }
  }
  return { hosts, ecosystems };
}
