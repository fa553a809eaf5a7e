import type { Registry } from '../../core/advisories.js';
import type { Repository } from '../../core/auditor.js';
import { type Component, componentAt, type Inventory, type InventoryGap } from '../../core/inventory.js';
import { baseName } from '../../core/paths.js';
import { otherLockfiles } from './ecosystems/others.js';
import { type DependencyFiles, roleByFolder } from './model/build.js';
import type { Dependency, Installation, PackageLanguage, RootModel } from './types.js';
import { parseHost } from './urls.js';

const PURL_TYPES: Readonly<Record<Registry, string>> = {
  npm: 'npm',
  pip: 'pypi',
  rubygems: 'gem',
  composer: 'composer',
  go: 'golang',
  rust: 'cargo',
  maven: 'maven',
  nuget: 'nuget',
};

/** Anything else is an address or a path, and may hold a login. */
const VERSION_OR_RANGE = /^[\w\s.*^~<>=!|,+()[\]-]{0,100}$/;
const IN_REPOSITORY = /^(?:workspace|file|link|portal):|^\.{1,2}\//;
const NPM_ALIAS = /^npm:(@?[^@]+)(?:@(.*))?$/;
const GRADLE_SCRIPT = /^build\.gradle/;

function describeSource(address: string): string {
  const host = parseHost(address);
  return host ? `from ${host}` : '';
}

function listLocked({ lockfile, installedEntries }: Installation, ecosystem: string): Component[] {
  const entries = (lockfile.contents?.entries ?? []).filter((entry) => installedEntries?.has(entry) ?? true);
  return entries.map((entry) => {
    const { name, version = '' } = entry.fetches ?? entry;
    const address = entry.origin === 'direct' ? entry.source?.text : undefined;
    return componentAt(entry.key, 'package', {
      ecosystem,
      name,
      version: VERSION_OR_RANGE.test(version) ? version : '',
      alias: name === entry.name ? '' : entry.name,
      note: address && describeSource(address),
    });
  });
}

function describeUnlocked({ name, specifier, key }: Pick<Dependency, 'name' | 'specifier' | 'key'>, ecosystem: string) {
  const [, realName = name, range = ''] = NPM_ALIAS.exec(specifier) ?? [specifier, name, specifier];
  return componentAt(key, 'package', {
    ecosystem,
    name: realName,
    alias: realName === name ? '' : name,
    ...(VERSION_OR_RANGE.test(range) ? { range: range.trim() || '*' } : { range: '*', note: describeSource(range) }),
  });
}

/** What a root's lockfiles hold, and what its manifests ask for beyond that. */
function listRoot({ installations, manifests, projects }: RootModel, { registry }: PackageLanguage): Component[] {
  if (!registry) return [];
  const ecosystem = PURL_TYPES[registry];
  const locked = installations.flatMap((installation) => listLocked(installation, ecosystem));
  const known = new Set([...locked.flatMap(({ name, alias }) => [name, alias]), ...manifests.map(({ name }) => name)]);
  const resolved = new Map(projects.map(({ manifest, dependencies }) => [manifest, dependencies]));
  const declared = manifests
    .flatMap((manifest) => resolved.get(manifest) ?? manifest.dependencies ?? [])
    .filter(
      ({ name, specifier }) => !known.has(NPM_ALIAS.exec(specifier)?.[1] ?? name) && !IN_REPOSITORY.test(specifier),
    );
  const unpinned = installations.flatMap(({ lockfile }) => lockfile.contents?.listUnpinned?.() ?? []);
  return [...locked, ...[...declared, ...unpinned].map((request) => describeUnlocked(request, ecosystem))];
}

function listGaps({ lockfiles, manifests }: RootModel): InventoryGap[] {
  const unread = [...lockfiles.filter(({ contents }) => !contents), ...manifests.filter(({ isUnread }) => isUnread)];
  const unsupported = [
    ...lockfiles.filter(({ ecosystem }) => ecosystem === otherLockfiles),
    ...(lockfiles.length > 0 ? [] : manifests.filter(({ path }) => GRADLE_SCRIPT.test(baseName(path)))),
  ];
  return [
    ...unread.map(({ path }) => ({ file: path, reason: 'unreadable' as const })),
    ...unsupported.map(({ path }) => ({ file: path, reason: 'unsupported' as const })),
  ];
}

export async function listPackages(files: DependencyFiles, repository: Repository): Promise<Inventory> {
  const parts: Inventory[] = [];
  for (const root of files.roots) {
    const model = await files.readRoot(root);
    parts.push({ components: listRoot(model, root.language), gaps: listGaps(model) });
  }
  const maven = repository.files.filter(({ path }) => baseName(path) === 'pom.xml' && roleByFolder(path) !== 'copied');
  return {
    components: parts.flatMap(({ components }) => components),
    gaps: [
      ...parts.flatMap(({ gaps }) => gaps),
      ...maven.map(({ path }) => ({ file: path, reason: 'unsupported' as const })),
    ],
  };
}
