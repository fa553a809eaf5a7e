import { groupBy } from '../../../core/collections.js';
import { resolveFrom } from '../../../core/paths.js';
import type { Entry, Request, SpecifierTest } from '../contents.js';
import { isGitRequest, isRemoteRequest, registryRequest } from '../specifier.js';
import { tarballId } from '../tarball.js';
import { isGitUrl, withoutFragment } from '../urls.js';
import type { Tree } from './tree.js';
import type { Installation, Lockfile, Project } from './types.js';

const NONE: readonly Request[] = [];

/** What asks for the packages of a lockfile, by name. */
function requestsOf({ folder, contents }: Lockfile, governed: readonly Project[], tree: Tree, wanted: SpecifierTest) {
  const files = new Set([...tree.manifestsIn(folder, 'JavaScript'), ...governed.map(({ manifest }) => manifest)]);
  const declared = [...files].flatMap(({ dependencies = [], overrides = [], catalog = [] }) => {
    return [...dependencies, ...overrides, ...catalog];
  });
  // Whoever edits an entry can edit the lockfile's copy of a manifest, so the copy counts only where the manifest is silent.
  const manifestsByFolder = new Map(governed.map(({ manifest }) => [manifest.folder, manifest]));
  const recorded = [...(contents?.projects ?? [])].flatMap(([relative, dependencies]) => {
    const manifest = manifestsByFolder.get(resolveFrom(folder, relative) ?? '..');
    const names = new Set(manifest?.dependencies?.map(({ name }) => name));
    return dependencies.filter(({ name }) => !names.has(name));
  });
  const ofProjects: Request[] = [...declared, ...recorded].filter(({ specifier }) => wanted(specifier));
  return groupBy([...ofProjects, ...(contents?.requests?.(wanted) ?? [])], ({ name }) => name);
}

/** npm records a registry's own archive under https, whichever scheme the request had. */
const comparable = (address: string) => withoutFragment(address).replace(/^https?:/, '');

/** Only these can be an alias or an address. Plain ranges are far more, and seldom matter. */
const isElaborate = (specifier: string) => specifier.includes('/') || /:(?![\d^~<>=*])|:[^@]{1,300}@/.test(specifier);

export function installationOf(lockfile: Lockfile, governed: readonly Project[], tree: Tree): Installation {
  const index = (wanted: SpecifierTest) => {
    let requests: Map<string, Request[]> | undefined;
    return (name: string) => (requests ??= requestsOf(lockfile, governed, tree, wanted)).get(name) ?? NONE;
  };
  const [elaborateRequests, allRequests] = [index(isElaborate), index(() => true)];

  /** Whether an entry is there because something asked for it by its address. */
  function isDirect({ name, source }: Entry): boolean {
    if (!source) return false;
    const url = source.text;
    const addresses = elaborateRequests(name).filter(({ specifier }) => isRemoteRequest(specifier));
    // Each tool respells a git address in its own way. An entry that nothing asks a registry for replaces nothing.
    if (isGitUrl(url)) return addresses.length > 0 || !allRequests(name).some(registryRequest);
    return addresses.some(
      ({ specifier }) => comparable(specifier) === comparable(url) || (isGitRequest(specifier) && !tarballId(url)),
    );
  }

  const candidates = lockfile.contents?.entries.filter(({ origin }) => origin === 'registry') ?? [];
  return {
    lockfile,
    registryEntries:
      lockfile.format.ecosystem === 'JavaScript' ? candidates.filter((entry) => !isDirect(entry)) : candidates,
    isAlias: (name, realName) => elaborateRequests(name).some((request) => registryRequest(request)?.name === realName),
  };
}
