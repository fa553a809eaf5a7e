/** What npm, pnpm, Yarn and Bun share: the syntax of a request, `package.json`, `.npmrc`, and aliases. */
import { groupBy } from '../../../core/collections.js';
import { foldersUpFrom, resolveFrom } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import { type DocumentNode, entriesAt, type LocatedText, nodeAt, textAt, valuesAt } from '../../../syntax/document.js';
import { workspacePatterns } from '../../../syntax/workspaces.js';
import {
  checkNesting,
  filledAt,
  jsonReader,
  locateInLine,
  parseIntegrity,
  readDependencies,
  splitLines,
  textReader,
} from '../readers.js';
import type {
  Dependency,
  FileHash,
  FileIndex,
  Installation,
  LinkedGroup,
  LockEntry,
  Lockfile,
  ManifestContents,
  ManifestFormat,
  PackageLanguage,
  PackageProject,
  PackageRequest,
  SpecifierTest,
} from '../types.js';
import { isGitUrl, parseTarballUrl, withoutFragment } from '../urls.js';

/** A request to a registry. An alias is one under another name. */
interface RegistryRequest {
  readonly name: string;
  /** A semver range, or a dist-tag. */
  readonly selector: string;
}

/** All the aliases and addresses by which one name is requested. */
interface Redirections {
  readonly realNames: ReadonlySet<string | undefined>;
  readonly addresses: ReadonlySet<string>;
  readonly isGit: boolean;
}

export const INSTALLED_SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies'];
export const ALL_SECTIONS = [...INSTALLED_SECTIONS, 'peerDependencies'];

const MAX_OVERRIDE_DEPTH = 32;
/** `@scope:registry=URL` in `.npmrc`, and `"@scope:registry" "URL"` or `--registry URL` in `.yarnrc`. */
const REGISTRY = /^\s*["']?(?:--(?:\w+\.)?|(@[^\s:]+):)?registry["']?[\s=:]+["']?([^\s"'=:][^\s"';]*)/;
const RANGE = /^\s*(?:$|[\d^~<>=*]|v\d|x(?:$|\.))/i;
const NOT_A_SELECTOR = /[:/\\{%]|^\.|^\$|\.(?:tgz|tar|tar\.gz)$/;
const FORGE_SHORTHAND = /^\w[\w.-]*\/[\w.-]+(?<!\.tgz|\.tar|\.tar\.gz)(?:#|$)/;
const FORGE_PAGE = /^https?:\/\/(?:[^/@]+@)?(?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/[^/#]+\/?(?:#|$)/;

export function isRange(selector: string): boolean {
  return RANGE.test(selector) && !NOT_A_SELECTOR.test(selector);
}

/** Splits `name@rest`, where the name may start with a scope. */
export function splitDescriptor(descriptor: string): PackageRequest {
  const at = descriptor.indexOf('@', 1);
  return at < 0
    ? { name: descriptor, specifier: '' }
    : { name: descriptor.slice(0, at), specifier: descriptor.slice(at + 1) };
}

/** Undefined for git, a URL, a path, or a protocol such as `workspace:`. */
export function toRegistryRequest({ name, specifier }: PackageRequest): RegistryRequest | undefined {
  if (!specifier.startsWith('npm:')) return NOT_A_SELECTOR.test(specifier) ? undefined : { name, selector: specifier };
  const target = specifier.slice('npm:'.length);
  // Yarn also writes the protocol before a bare range.
  if (isRange(target) && !target.includes('@')) return { name, selector: target };
  const real = splitDescriptor(target);
  return { name: real.name, selector: real.specifier };
}

export function isGitRequest(specifier: string): boolean {
  if (/^(?:file|link|portal|patch|workspace):|^[./~]/.test(specifier)) return false;
  return isGitUrl(specifier) || FORGE_SHORTHAND.test(specifier) || FORGE_PAGE.test(specifier);
}

export function isRemoteRequest(specifier: string): boolean {
  return /^https?:/i.test(specifier) || isGitRequest(specifier);
}

export function packageScope(name: string): string | undefined {
  return name.startsWith('@') ? name.split('/', 1)[0] : undefined;
}

/** `acme` and `@acme` name the same scope. */
export function toScope(name: string): string {
  return name.startsWith('@') ? name : `@${name}`;
}

/** The last package in a path of them: `@scope/b` in `a/@scope/b`. */
export function lastPackageName(path: string): string {
  const parts = path.split('/');
  return parts.slice(parts.at(-2)?.startsWith('@') ? -2 : -1).join('/');
}

/** What the entries of a lockfile ask for in the given sections, where `wanted` accepts the specifier. */
export function listRequests(
  packages: readonly DocumentNode[],
  sections: readonly string[],
  wanted: SpecifierTest,
): PackageRequest[] {
  const requests: PackageRequest[] = [];
  for (const node of packages) {
    for (const section of sections) {
      for (const { name, value } of entriesAt(node, section)) {
        const specifier = textAt(value) ?? '';
        if (wanted(specifier)) requests.push({ name, specifier });
      }
    }
  }
  return requests;
}

/** A git dependency is packed where it is installed, so its hash differs from one machine to the next. */
export function listDownloadHashes(source: LocatedText | undefined, integrity: LocatedText | undefined): FileHash[] {
  return source && isGitRequest(source.text) ? [] : parseIntegrity(integrity);
}

/** The package that a selector replaces: the last in pnpm's `a@1>b@2` or in Yarn's `a/@scope/b@2`. */
function overriddenName(selector: string): string {
  return splitDescriptor(lastPackageName(selector.split(/(?<![ |@])>/).at(-1) ?? '')).name;
}

/** npm nests overrides, and `.` stands for the package that holds them. */
function flattenOverrides(table: DocumentNode | undefined, holder = '', depth = 0): Dependency[] {
  checkNesting(depth, MAX_OVERRIDE_DEPTH, 'Its overrides are');
  return entriesAt(table).flatMap(({ name: selector, key, value }) => {
    const specifier = textAt(value);
    if (specifier === undefined) return flattenOverrides(value, selector, depth + 1);
    return { name: overriddenName(selector === '.' ? holder : selector), specifier, section: 'overrides', key, value };
  });
}

/** `extensions` is pnpm's `packageExtensions`, which can add dependencies to a project. */
export function readOverrides(
  tables: readonly (DocumentNode | undefined)[],
  extensions: DocumentNode | undefined,
): ManifestContents {
  const overrides = tables.flatMap((table) => flattenOverrides(table));
  const added = valuesAt(extensions).flatMap((extension) => readDependencies(extension, ALL_SECTIONS));
  return { overrides, exempt: [...overrides, ...added].map(({ name }) => name) };
}

export function readCatalogs(holder: DocumentNode | undefined): Dependency[] {
  const named = nodeAt(holder, 'catalogs');
  return [
    ...readDependencies(holder, ['catalog']).map((entry) => ({ ...entry, section: 'default' })),
    ...readDependencies(named, [...new Set(entriesAt(named).map(({ name }) => name))]),
  ];
}

function readPackageJson(root: DocumentNode | undefined): ManifestContents {
  const overrides = [nodeAt(root, 'overrides'), nodeAt(root, 'resolutions'), nodeAt(root, 'pnpm', 'overrides')];
  return {
    name: textAt(root, 'name'),
    // `//` is the customary key for a comment.
    dependencies: readDependencies(root, ALL_SECTIONS).filter(({ name }) => !name.startsWith('//')),
    members: workspacePatterns('package.json', root),
    ...readOverrides(overrides, nodeAt(root, 'pnpm', 'packageExtensions')),
    catalog: [root, nodeAt(root, 'workspaces')].flatMap(readCatalogs),
    packageManager: filledAt(root, 'packageManager'),
  };
}

function readRcFile(file: SourceFile): ManifestContents {
  return {
    registries: splitLines(file).flatMap((line) => {
      const [, scope = 'default', url] = REGISTRY.exec(line.text) ?? [];
      return url === undefined ? [] : { url: locateInLine(line, url), serves: scope };
    }),
    separateLockfiles: /^shared-workspace-lockfile[ \t]*=[ \t]*false/m.test(file.text),
  };
}

export const PACKAGE_JSON: ManifestFormat = { fileName: 'package.json', load: jsonReader(readPackageJson) };
export const NPMRC: ManifestFormat = { fileName: '.npmrc', load: textReader(readRcFile) };

/** Every dependency that a `package.json` installs, with its project. Peers are left out. */
export function* listInstalledDependencies(
  projects: readonly PackageProject[],
): Generator<[Dependency, PackageProject]> {
  for (const project of projects.filter(({ manifest }) => manifest.format === PACKAGE_JSON)) {
    for (const dependency of project.dependencies) {
      if (dependency.section !== 'peerDependencies') yield [dependency, project];
    }
  }
}

/** With no workspace to rely on, Lerna links the packages below it, and can hoist their dependencies to its root. */
function findLinkedGroup(packageFolder: string, index: FileIndex): LinkedGroup | undefined {
  const folder = [...foldersUpFrom(packageFolder)].find(
    (above) =>
      index.has(above, 'lerna.json') &&
      !index.manifestsIn(above, JAVASCRIPT_PACKAGES).some(({ members }) => members?.length),
  );
  return folder === undefined
    ? undefined
    : { folder, lockfiles: index.lockfilesIn(folder, JAVASCRIPT_PACKAGES), settings: [] };
}

/** What the manifests that are installed from a lockfile ask for, overrides and catalogs included. */
function listProjectRequests(
  { folder, contents }: Lockfile,
  projects: readonly PackageProject[],
  index: FileIndex,
): PackageRequest[] {
  const files = new Set([
    ...index.manifestsIn(folder, JAVASCRIPT_PACKAGES),
    ...projects.map(({ manifest }) => manifest),
  ]);
  const declared = [...files].flatMap(({ dependencies = [], overrides = [], catalog = [] }) => {
    return [...dependencies, ...overrides, ...catalog];
  });
  // Whoever edits an entry can edit the lockfile's copy of a manifest, so the copy counts only where the manifest is silent.
  const manifestsByFolder = new Map(projects.map(({ manifest }) => [manifest.folder, manifest]));
  const recorded = [...(contents?.projects ?? [])].flatMap(([relative, dependencies]) => {
    const manifest = manifestsByFolder.get(resolveFrom(folder, relative) ?? '..');
    const names = new Set(manifest?.dependencies?.map(({ name }) => name));
    return dependencies.filter(({ name }) => !names.has(name));
  });
  return [...declared, ...recorded];
}

/** npm records a registry's own archive under https, whichever scheme the request had. */
const comparable = (address: string) => withoutFragment(address).replace(/^https?:/, '');

/** Whether a specifier can be an alias or an address. Most are plain ranges, which this rules out cheaply. */
const mayRedirect = (specifier: string) => specifier.includes('/') || /:(?![\d^~<>=*])|:[^@]{1,300}@/.test(specifier);

function summariseRedirections(requests: readonly PackageRequest[]): Redirections {
  const addresses = requests.map(({ specifier }) => specifier).filter(isRemoteRequest);
  return {
    realNames: new Set(requests.map((request) => toRegistryRequest(request)?.name)),
    addresses: new Set(addresses.map(comparable)),
    isGit: addresses.some(isGitRequest),
  };
}

/** An entry looks the same whether it was requested by its address or tampered with, so the requests must tell. */
function classifyEntries(
  lockfile: Lockfile,
  projects: readonly PackageProject[],
  index: FileIndex,
): Omit<Installation, 'projects'> {
  /** Summarises the requests for each name on first use, and only once, since many entries may have that name. */
  function summariseByName<Summary>(
    wanted: SpecifierTest,
    summarise: (requests: readonly PackageRequest[]) => Summary,
  ) {
    let summaries: Map<string, Summary> | undefined;
    const build = () => {
      const fromProjects = listProjectRequests(lockfile, projects, index).filter(({ specifier }) => wanted(specifier));
      const byName = groupBy([...fromProjects, ...(lockfile.contents?.requests?.(wanted) ?? [])], ({ name }) => name);
      return new Map(Array.from(byName, ([name, requests]) => [name, summarise(requests)]));
    };
    return (name: string) => (summaries ??= build()).get(name);
  }
  const redirections = summariseByName(mayRedirect, summariseRedirections);
  const isAskedOfRegistry = summariseByName(
    () => true,
    (requests) => requests.some(toRegistryRequest),
  );

  /** Whether an entry is there because something asked for it by its address. */
  function isDirect({ name, source }: LockEntry): boolean {
    if (!source) return false;
    const url = source.text;
    const { addresses, isGit = false } = redirections(name) ?? {};
    // Each tool respells a git address in its own way. An entry that nothing asks a registry for replaces nothing.
    if (isGitUrl(url)) return Boolean(addresses?.size) || !isAskedOfRegistry(name);
    return addresses?.has(comparable(url)) === true || (isGit && !parseTarballUrl(url));
  }

  return {
    lockfile,
    registryEntries:
      lockfile.contents?.entries.filter((entry) => entry.origin === 'registry' && !isDirect(entry)) ?? [],
    isAlias: (name, realName) => redirections(name)?.realNames.has(realName) ?? false,
    isLockedToGit: ({ source }) => source !== undefined && isGitUrl(source.text),
  };
}

export const JAVASCRIPT_PACKAGES: PackageLanguage = {
  name: 'JavaScript',
  registry: 'npm',
  alwaysReadsManifests: true,
  findLinkedGroup,
  classifyEntries,
};
