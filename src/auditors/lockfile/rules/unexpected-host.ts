import { groupBy } from '../../../core/collections.js';
import { foldersUpFrom } from '../../../core/paths.js';
import type { Hit } from '../../../core/rule.js';
import { plural } from '../../../core/wording.js';
import type { LocatedText } from '../../../syntax/document.js';
import { defineLockfileRule, examplePackageLock, exampleTarball, quoteRequest } from '../define-rule.js';
import { packageScope } from '../languages/javascript.js';
import type { FileIndex, Installation, LockEntry, Lockfile, LockfileModel, PackageLanguage } from '../types.js';
import { parseHost } from '../urls.js';

/** Stands for the host of an entry with no URL. */
const DEFAULT_REGISTRY = '';

interface HostedEntry {
  readonly entry: LockEntry;
  readonly host: string;
}

/** An entry on a host that nothing explains. */
interface Stray extends HostedEntry {
  readonly source: LocatedText;
}

function listHosted({ lockfile, registryEntries, isLockedToGit }: Installation): HostedEntry[] {
  if (!lockfile.ecosystem.namesHosts) return [];
  return registryEntries
    .filter((entry) => !isLockedToGit?.(entry))
    .map((entry) => ({ entry, host: (entry.source && parseHost(entry.source.text)) ?? DEFAULT_REGISTRY }));
}

function isAllowed(host: string, allowedHosts: readonly string[]): boolean {
  return allowedHosts.some((allowed) => {
    const pattern = allowed.toLowerCase();
    return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : host === pattern;
  });
}

/** What the registries that are configured at or above a lockfile serve, by host. */
function configuredHosts(
  { folder, language }: Lockfile,
  index: FileIndex,
): Map<string | undefined, ReadonlySet<string>> {
  const settings = [...foldersUpFrom(folder)].flatMap((above) => index.manifestsIn(above, language));
  const registries = settings.flatMap(({ registries = [] }) => registries);
  const byHost = groupBy(registries, ({ url }) => parseHost(url.text));
  return new Map([...byHost].map(([host, list]) => [host, new Set(list.map(({ serves }) => serves))]));
}

function commonestHosts(hosted: readonly HostedEntry[]): Set<string> {
  // An entry that lost both its URL and its hash says nothing about where the others should come from.
  const intact = hosted.filter(({ entry }) => entry.source !== undefined || entry.hash !== 'missing');
  const tallies = [...groupBy(intact, ({ host }) => host)];
  const most = tallies.reduce((count, [, entries]) => Math.max(count, entries.length), 0);
  return new Set(tallies.filter(([, entries]) => entries.length === most).map(([host]) => host));
}

/**
 * The registry entries on a host that nothing explains. `known` hosts take the place of the commonest one, and `index`
 * holds the settings that are trusted.
 */
function findStrays(
  installation: Installation,
  { index, allowedHosts, known }: { index: FileIndex; allowedHosts: readonly string[]; known?: ReadonlySet<string> },
): Stray[] {
  if (installation.registryEntries.every(({ source }) => !source)) return [];
  const configured = configuredHosts(installation.lockfile, index);
  const unassigned = listHosted(installation).filter(({ entry, host }) => {
    const serves = configured.get(host);
    return !serves?.has('named') && !serves?.has(packageScope(entry.fetches?.name ?? entry.name) ?? '');
  });
  const usual = known ?? commonestHosts(unassigned);
  return unassigned.flatMap(({ entry, host }) => {
    const isExpected =
      usual.has(host) || configured.get(host)?.has('default') === true || isAllowed(host, allowedHosts);
    return entry.source && host !== DEFAULT_REGISTRY && !isExpected ? { entry, source: entry.source, host } : [];
  });
}

/** The hosts that registry entries use, and the languages that have such entries. Test data does not count. */
function listHostsInUse({ installations, findRole }: LockfileModel): {
  hosts: Set<string>;
  languages: Set<PackageLanguage>;
} {
  const hosts = new Set<string>();
  const languages = new Set<PackageLanguage>();
  for (const installation of installations.filter(({ lockfile }) => findRole(lockfile.path) === 'own')) {
    for (const { host } of listHosted(installation)) {
      hosts.add(host);
      languages.add(installation.lockfile.language);
    }
  }
  return { hosts, languages };
}

const strayIdentity = ({ host, entry }: Stray) => [host, entry.name];

function toHit(stray: Stray, { lockfile }: Installation, isNew = false): Hit {
  const { entry, source, host } = stray;
  const where = isNew
    ? `${host}, which the base branch neither uses nor configures`
    : `${host}, which is neither a configured registry nor this lockfile's usual one`;
  return {
    at: source,
    severity: isNew ? 'error' : 'warn',
    message: `${quoteRequest(entry.name)} comes from ${where}.`,
    identity: strayIdentity(stray),
    group: {
      key: [lockfile.path, host],
      message: (count) => `${plural(count, 'package')}, starting with ${quoteRequest(entry.name)}, come from ${where}.`,
    },
  };
}

/** The base's own strays are reported again while they remain, or the comparison would call them fixed. */
function findRemainingStrays(
  installation: Installation,
  base: LockfileModel,
  allowedHosts: readonly string[],
): Stray[] {
  const before = base.installations.find(({ lockfile }) => lockfile.path === installation.lockfile.path);
  const trusted = { index: base.index, allowedHosts };
  const old = before ? findStrays(before, trusted).map((stray) => strayIdentity(stray).join(' ')) : [];
  if (old.length === 0) return [];
  const counts = new Map<string, number>();
  for (const identity of old) counts.set(identity, (counts.get(identity) ?? 0) + 1);
  return findStrays(installation, { ...trusted, known: new Set() }).filter((stray) => {
    const identity = strayIdentity(stray).join(' ');
    const left = counts.get(identity) ?? 0;
    counts.set(identity, left - 1);
    return left > 0;
  });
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
    'commonest host no longer counts: the hosts and settings of the base do, and **a new host is an error**. Covers ' +
    'JavaScript lockfiles, `Cargo.lock` and `uv.lock`, once for each host in a file. Packages requested by URL are ' +
    'not reported.',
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
  *check({ installations, index, base, findRole }, { settings: { allowedHosts } }) {
    const before = base && listHostsInUse(base);
    for (const installation of installations) {
      const { path, language } = installation.lockfile;
      // A language's first lockfile has nothing to be compared with.
      if (base && before?.languages.has(language) && findRole(path) === 'own') {
        const added = findStrays(installation, { index: base.index, allowedHosts, known: before.hosts });
        for (const stray of added) yield toHit(stray, installation, true);
        for (const stray of findRemainingStrays(installation, base, allowedHosts)) yield toHit(stray, installation);
      } else {
        for (const stray of findStrays(installation, { index, allowedHosts })) yield toHit(stray, installation);
      }
    }
  },
});
