import { groupBy } from '../../../core/collections.js';
import { resolveFrom } from '../../../core/paths.js';
import type { Entry, Request } from '../contents.js';
import { isGitRequest, isRemoteRequest, registryRequest } from '../specifier.js';
import { tarballId } from '../tarball.js';
import { isGitUrl, withoutFragment } from '../urls.js';
import type { Tree } from './tree.js';
import type { Installation, Lockfile, Project } from './types.js';

/** Everything that asks for a package of this lockfile. */
function requestsOf({ folder, contents }: Lockfile, governed: readonly Project[], tree: Tree): Request[] {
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
  return [...declared, ...recorded, ...(contents?.requests?.() ?? [])];
}

/** Whether an entry is there because something asked for it by its address. */
function isDirect(entry: Entry, requestsFor: (name: string) => readonly Request[]): boolean {
  const url = entry.source?.text;
  if (url === undefined) return false;
  const requests = requestsFor(entry.name);
  const addresses = requests
    .map(({ specifier }) => specifier)
    .filter((text) => text.includes('/') && isRemoteRequest(text));
  if (addresses.some((address) => isSameAddress(address, url))) return true;
  // Each tool respells a git address in its own way. An entry that nothing asks a registry for replaces nothing.
  if (isGitUrl(url)) return addresses.length > 0 || !requests.some(registryRequest);
  return addresses.some(isGitRequest) && !tarballId(url);
}

function isSameAddress(specifier: string, url: string): boolean {
  // npm records a registry's own archive under https, whichever scheme the request had.
  const rest = (address: string) => withoutFragment(address).replace(/^https?:/, '');
  return rest(specifier) === rest(url);
}

export function installationOf(lockfile: Lockfile, governed: readonly Project[], tree: Tree): Installation {
  let requests: Map<string, Request[]> | undefined;
  const requestsFor = (name: string) =>
    (requests ??= groupBy(requestsOf(lockfile, governed, tree), (request) => request.name)).get(name) ?? [];
  const candidates = lockfile.contents?.entries.filter(({ origin }) => origin === 'registry') ?? [];
  const isJavaScript = lockfile.format.ecosystem === 'JavaScript';
  return {
    lockfile,
    registryEntries: isJavaScript ? candidates.filter((entry) => !isDirect(entry, requestsFor)) : candidates,
    isAlias: (name, realName) => requestsFor(name).some((request) => registryRequest(request)?.name === realName),
  };
}
