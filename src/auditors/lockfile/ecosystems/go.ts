/**
 * Go has no lockfile as such. `go.mod` selects the versions, and `go.sum` holds up to two hashes for every version
 * that took part in the selection: one of its `go.mod`, and one of its files if they are needed.
 */
import { groupBy, memoize } from '../../../core/collections.js';
import { foldersUpFrom } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import type { LocatedText } from '../../../syntax/document.js';
import { InvalidFile, locateInLine, splitLines, textReader } from '../readers.js';
import type {
  Dependency,
  Ecosystem,
  FileHash,
  FileIndex,
  LinkedGroup,
  LockedDependency,
  LockEntry,
  Lockfile,
  LockfileContents,
  Manifest,
  ManifestContents,
  PackageLanguage,
  PackageProject,
} from '../types.js';

/** A line that is neither blank nor `module version algorithm:hash`. */
const MALFORMED = /^(?![ \t]*(?:\S+[ \t]+\S+[ \t]+\w+:\S+[ \t]*)?$).+/m;
const INDIRECT = 'indirect';
/** From this release on, `go.mod` lists every module that the build takes a package from. */
const LISTS_ALL_SINCE = 17;

const isManifestSum = ({ text }: LocatedText) => /\/go\.mod[ \t]+\S+$/.test(text);

/** Advisories leave the `v` out. */
const toVersion = (written: string) => written.replace(/^v/, '');
const toId = (name: string, version = '') => `${name} ${toVersion(version)}`;

function toHash(line: LocatedText): FileHash {
  const at = locateInLine(line, line.text.trim().split(/\s+/).at(-1) ?? '');
  const [algorithm = '', digest = ''] = at.text.split(':');
  return { algorithm, digest, file: isManifestSum(line) ? 'go.mod' : undefined, at };
}

function readSums(file: SourceFile): LockfileContents {
  const malformed = MALFORMED.exec(file.text);
  if (malformed) {
    const at = file.span(malformed.index, malformed.index + malformed[0].length);
    throw new InvalidFile(at, 'expected a module, a version and a hash');
  }
  const sums = groupBy(splitLines(file), ({ text }) => {
    const [, name = '', version] = /^\s*(\S+)\s+([^\s/]+)/.exec(text) ?? [];
    return toId(name, version);
  });
  const entries = new Map<string, LockEntry>();
  for (const [id, lines] of sums) {
    const [name = '', version] = id.split(' ');
    const hash = lines.every(isManifestSum) ? undefined : 'strong';
    const listHashes = () => lines.map(toHash);
    entries.set(id, { name, version, key: lines[0], origin: 'registry', source: undefined, hash, listHashes });
  }

  function find({ name, specifier, section }: Dependency): LockedDependency | undefined {
    const lines = sums.get(toId(name, specifier));
    if (!lines) return undefined;
    if (!lines.some(isManifestSum)) return { lacks: 'the hash of its go.mod' };
    return section !== INDIRECT && lines.every(isManifestSum) ? { lacks: 'the hash of its files' } : {};
  }

  return {
    entries: [...entries.values()],
    find,
    // With one of its two hashes, a module fails only the builds that import it.
    tolerates: ({ name, specifier }) => sums.has(toId(name, specifier)),
    buildGraph: (projects) => ({
      roots: projects
        .flatMap(({ dependencies }) => dependencies.filter(({ section }) => section !== INDIRECT))
        .flatMap(({ name, specifier }) => entries.get(toId(name, specifier)) ?? [])
        .map((entry) => ({ entry, isDev: false })),
      listDependencies: () => [],
      isComplete: false,
    }),
  };
}

/**
 * Reads `go.mod` or `go.work`, where a directive stands on one line or heads a block in parentheses. An override's
 * name is `MODULE` or `MODULE VERSION`, and its specifier is `MODULE VERSION` or else empty, for a folder.
 */
function readDirectives(file: SourceFile): ManifestContents {
  let name: string | undefined;
  let listsIndirect = false;
  const dependencies: Dependency[] = [];
  const overrides: Dependency[] = [];
  const excluded = new Set<string>();
  let block: string | undefined;
  for (const line of splitLines(file)) {
    const [code = '', comment = ''] = line.text.split('//', 2);
    const words = code.match(/[^\s"`()]+/g) ?? [];
    const [directive, module, ...rest] = block === undefined ? words : [block, ...words];
    if (code.includes(')')) block = undefined;
    else if (code.includes('(')) block = directive;
    if (module === undefined) continue;
    const [version] = rest;
    const locate = (word: string) => locateInLine({ ...line, text: code }, word);
    if (directive === 'module') name = module;
    else if (directive === 'go') listsIndirect = parseInt(module.slice('1.'.length)) >= LISTS_ALL_SINCE;
    else if (directive === 'exclude') excluded.add(toId(module, version));
    else if (directive === 'replace') {
      const arrow = rest.indexOf('=>');
      const target = rest.slice(arrow + 1);
      const specifier = /^v\d/.test(target[1] ?? '') ? target.join(' ') : '';
      const replaced = arrow > 0 ? toId(module, version) : module;
      overrides.push({ name: replaced, specifier, section: directive, key: line, value: line });
    } else if (directive === 'require' && version !== undefined) {
      const section = /^\s*indirect\b/.test(comment) ? INDIRECT : directive;
      dependencies.push({ name: module, specifier: version, section, key: locate(module), value: locate(version) });
    }
  }
  // Go moves on from an excluded version to one that only the sums show.
  const exempt = dependencies.filter((one) => excluded.has(toId(one.name, one.specifier))).map((one) => one.name);
  // A workspace records the sums of its own replacements by itself.
  if (file.path.endsWith('go.work')) for (const { specifier } of overrides) exempt.push(specifier.replace(/ .*/, ''));
  return { name, dependencies, overrides, exempt, listsIndirect };
}

const indexReplacements = memoize(({ overrides }: Manifest) => new Map(overrides?.map((one) => [one.name, one])));

/** The modules that are downloaded, with `replace` applied. A `go.work` has the last word. */
function resolveDependencies({ dependencies = [] }: Manifest, settings: readonly Manifest[]): Dependency[] {
  const tables = settings.map(indexReplacements).reverse();
  return dependencies.flatMap((dependency) => {
    const id = toId(dependency.name, dependency.specifier);
    const [replacement] = tables.flatMap((table) => table.get(id) ?? table.get(dependency.name) ?? []);
    if (!replacement) return dependency;
    const [name = '', specifier] = replacement.specifier.split(' ');
    return specifier === undefined ? [] : { ...dependency, name, specifier };
  });
}

function listInstalled({ contents, format }: Lockfile, [project]: readonly PackageProject[]): LockEntry[] {
  if (format.isSupplement) return [];
  const entries = contents?.entries ?? [];
  const required = new Set(project?.dependencies.map(({ name, specifier }) => toId(name, specifier)));
  const listed = entries.filter(({ name, version }) => required.has(toId(name, version)));
  if (project?.manifest.listsIndirect) return listed;
  // Of another module the newest version is selected, and Go sorts the sums by version.
  const names = new Set([...(project?.manifest.dependencies ?? []), ...listed].map(({ name }) => name));
  const others = entries.filter(({ name }) => !names.has(name));
  const newest = new Map(others.map((entry) => [entry.name, entry]));
  return [...listed, ...[...newest.values()].filter(({ hash }) => hash !== undefined)];
}

/** A `go.work` links the modules below it, and a sum in any of their files serves them all. */
function findLinkedGroup(moduleFolder: string, index: FileIndex): LinkedGroup | undefined {
  const folder = [...foldersUpFrom(moduleFolder)].find((above) => index.has(above, 'go.work'));
  if (folder === undefined) return undefined;
  const settings = index.manifestsIn(folder, GO).filter(({ format }) => format.fileName === 'go.work');
  return { folder, lockfiles: index.lockfilesWithin(folder, GO), settings };
}

const GO: PackageLanguage = {
  name: 'Go',
  registry: 'go',
  findLinkedGroup,
  resolveDependencies,
  classifyEntries: (lockfile, projects) => ({
    lockfile,
    registryEntries: lockfile.contents?.entries ?? [],
    installedEntries: new Set(listInstalled(lockfile, projects)),
  }),
};

export const goModules: Ecosystem = {
  manager: 'go',
  language: GO,
  lockfiles: [
    { fileName: 'go.sum', manifest: 'go.mod', refresh: 'go mod tidy', load: textReader(readSums) },
    {
      fileName: 'go.work.sum',
      manifest: 'go.work',
      refresh: 'go work sync',
      load: textReader(readSums),
      isSupplement: true,
    },
  ],
  manifests: ['go.mod', 'go.work'].map((fileName) => ({ fileName, load: textReader(readDirectives) })),
};
