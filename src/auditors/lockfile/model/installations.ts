import { groupBy } from '../../../core/collections.js';
import { resolveFrom } from '../../../core/paths.js';
import type { Entry, Request, SpecifierTest } from '../contents.js';
import { isGitRequest, isRemoteRequest, registryRequest } from '../specifier.js';
import { tarballId } from '../tarball.js';
import { isGitUrl, withoutFragment } from '../urls.js';
import type { Tree } from './tree.js';
import type { Installation, Lockfile, Project } from './types.js';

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

/** All the aliases and addresses by which one name is requested. */
interface Redirections {
  readonly realNames: ReadonlySet<string | undefined>;
  readonly addresses: ReadonlySet<string>;
  readonly isGit: boolean;
}

function redirectionsOf(requests: readonly Request[]): Redirections {
  const addresses = requests.map(({ specifier }) => specifier).filter(isRemoteRequest);
  return {
    realNames: new Set(requests.map((request) => registryRequest(request)?.name)),
    addresses: new Set(addresses.map(comparable)),
    isGit: addresses.some(isGitRequest),
  };
}

export function installationOf(lockfile: Lockfile, governed: readonly Project[], tree: Tree): Installation {
  /** Sums up the requests for each name once, since many entries may have that name. */
  function index<Summary>(wanted: SpecifierTest, summarise: (requests: readonly Request[]) => Summary) {
    let summaries: Map<string, Summary> | undefined;
    const build = () =>
      new Map(Array.from(requestsOf(lockfile, governed, tree, wanted), ([name, all]) => [name, summarise(all)]));
    return (name: string) => (summaries ??= build()).get(name);
  }
  const redirections = index(isElaborate, redirectionsOf);
  const isAskedOfRegistry = index(
    () => true,
    (requests) => requests.some(registryRequest),
  );

  /** Whether an entry is there because something asked for it by its address. */
  function isDirect({ name, source }: Entry): boolean {
    if (!source) return false;
    const url = source.text;
    const { addresses, isGit = false } = redirections(name) ?? {};
    // Each tool respells a git address in its own way. An entry that nothing asks a registry for replaces nothing.
    if (isGitUrl(url)) return Boolean(addresses?.size) || !isAskedOfRegistry(name);
    return addresses?.has(comparable(url)) === true || (isGit && !tarballId(url));
  }

  const candidates = lockfile.contents?.entries.filter(({ origin }) => origin === 'registry') ?? [];
  return {
    lockfile,
    registryEntries:
      lockfile.format.ecosystem === 'JavaScript' ? candidates.filter((entry) => !isDirect(entry)) : candidates,
    isAlias: (name, realName) => redirections(name)?.realNames.has(realName) ?? false,
  };
}
