/** `yarn.lock` has two formats: the syntax of Yarn 1 ("classic"), and from Yarn 2 ("Berry") YAML. */
import { getOrCreate, groupBy } from '../../../core/collections.js';
import { parentFolder, resolveFrom } from '../../../core/paths.js';
import type { SourceFile, Span } from '../../../core/source-file.js';
import {
  type DocumentNode,
  entriesAt,
  type LocatedText,
  type MapEntry,
  PositionedMap,
  type ScalarNode,
  textAt,
  withText,
} from '../../../syntax/document.js';
import {
  listRequestedNames,
  listRootRequests,
  type PackageNode,
  type RootRequest,
  walkPackages,
} from '../languages/javascript-graph.js';
import {
  isGitRequest,
  isRemoteRequest,
  JAVASCRIPT_PACKAGES,
  listDownloadHashes,
  listRequests,
  NPMRC,
  PACKAGE_JSON,
  readCatalogs,
  splitDescriptor,
  toRegistryRequest,
  toScope,
} from '../languages/javascript.js';
import {
  filledAt,
  InvalidFile,
  rateHash,
  readDependencies,
  requireField,
  requireValid,
  toRegistries,
  yamlReader,
} from '../readers.js';
import type {
  Dependency,
  DependencyGraph,
  Ecosystem,
  FileHash,
  HashStrength,
  LockEntry,
  LockfileContents,
  ManifestContents,
  PackageProject,
  PackageRequest,
  ReaderLoader,
} from '../types.js';
import { percentDecoded } from '../urls.js';

interface YarnPackage extends PackageNode {
  readonly fields: DocumentNode;
}

/** A block of either format, with the requests that its key lists. */
interface Block {
  readonly requests: readonly PackageRequest[];
  /** A workspace member's block has only undefined. */
  readonly packages: readonly (YarnPackage | undefined)[];
}

const REQUEST_SECTIONS = ['dependencies', 'optionalDependencies'];

const BERRY_HEADER = /^(?:\{\s*| {2})?["']?__metadata["']?:/m;
/** Bun can print its own lockfile in the classic format, for other tools to read. */
const BUN_HEADER = /^(?:(?:#.*)?\n){0,5}# bun/;

const WORD = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[^\s",:#][^\s,:]*`;
const VALUE = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[^\s"#]\S*(?!\S)`;
/** Indent, keys, then a value, or a colon alone that opens a block. */
const LINE = new RegExp(
  String.raw`( *)(?! )(?:((?:${WORD})(?:, *(?:${WORD}))*)(?:(:? +)(${VALUE})|:))?[ \t]*(?:#[^\n]*)?(?:\n|$)`,
  'y',
);
const WORDS = new RegExp(WORD, 'g');

function unquote(word: string): string {
  if (!word.startsWith('"')) return word;
  if (!word.includes('\\')) return word.slice(1, -1);
  try {
    return JSON.parse(word) as string;
  } catch {
    return word.slice(1, -1);
  }
}

/** The top-level blocks of a classic file. The name of each is its comma-joined keys, quotes included. */
function parseClassicSyntax(source: SourceFile): MapEntry[] {
  const { text } = source;
  const blocks: MapEntry[] = [];
  // The entries of each block that is still open, outermost first.
  const open = [blocks];
  const scalar = (start: number, written: string, content: string): ScalarNode => {
    return { kind: 'scalar', source, start, end: start + written.length, style: 'double', text: content };
  };
  for (let at = 0; at < text.length; at = LINE.lastIndex) {
    LINE.lastIndex = at;
    const match = LINE.exec(text);
    const [, indent = '', keys, separator = '', value] = match ?? [];
    if (match && keys === undefined) continue;
    const depth = indent.length / 2;
    const siblings = open[depth];
    if (keys === undefined || !siblings) {
      throw new InvalidFile(
        source.lineSpan(source.position(at).line),
        match ? 'the indentation is wrong' : 'unexpected text',
      );
    }
    open.length = depth + 1;
    const key = scalar(at + indent.length, keys, depth === 0 ? keys : unquote(keys));
    if (value === undefined) {
      const entries: MapEntry[] = [];
      open.push(entries);
      siblings.push({ name: key.text, key, value: new PositionedMap(source, key.start, key.end, entries) });
    } else siblings.push({ name: key.text, key, value: scalar(key.end + separator.length, value, unquote(value)) });
  }
  return blocks;
}

/** Both generations accept a repeated key, and use its last block. */
function withoutRepeats(blocks: readonly MapEntry[]): MapEntry[] {
  return [...new Map(blocks.map((block) => [block.name, block])).values()];
}

const withoutProtocol = (specifier: string) =>
  specifier.startsWith('npm:') ? specifier.slice('npm:'.length) : specifier;

/** A patch names what it patches, encoded, before the `#`. */
function unpatched(locator: PackageRequest): PackageRequest {
  if (!locator.specifier.startsWith('patch:')) return locator;
  const [patched = ''] = locator.specifier.slice('patch:'.length).split('#', 1);
  return splitDescriptor(percentDecoded(patched));
}

/** A key differs from the request that it serves by the default protocol, and by parameters after `::`. */
function toDescriptor({ name, specifier }: PackageRequest): string {
  return `${name}@${withoutProtocol(specifier).split('::', 1)[0] ?? ''}`;
}

function toBlock(
  { key, value: fields }: MapEntry,
  requests: readonly PackageRequest[],
  entries: readonly LockEntry[],
): Block {
  const name = requests[0]?.name ?? '';
  return {
    requests,
    packages: (entries.length > 0 ? entries : [undefined]).map((entry) => ({ name, key, entry, fields })),
  };
}

const listEntries = (blocks: readonly Block[]) =>
  blocks.flatMap(({ packages }) => packages.flatMap((one) => one?.entry ?? []));

/** Yarn records requests as their authors wrote them, so the project's settings have to be applied to them again. */
function buildGraph(blocks: readonly Block[], roots: readonly RootRequest[], projects: readonly PackageProject[]) {
  const keys = blocks.flatMap((block) => block.requests.map((request) => ({ request, block })));
  const byDescriptor = groupBy(keys, ({ request }) => toDescriptor(request));
  const byName = groupBy(keys, ({ request }) => request.name);
  const settings = projects[0]?.settings ?? [];
  const overrides = groupBy(
    settings.flatMap((file) => file.overrides ?? []),
    ({ name }) => name,
  );
  const catalog = groupBy(
    settings.flatMap((file) => file.catalog ?? []),
    ({ name }) => name,
  );
  const extensions = groupBy(
    settings.flatMap((file) => file.extensions ?? []),
    ({ section }) => section,
  );

  /** It yields for each miss too, so that all of its work counts towards the graph's limit. */
  function* resolve(request: PackageRequest): Generator<YarnPackage | undefined> {
    const { name } = request;
    let isListed = false;
    for (const written of [request, ...(overrides.get(name) ?? [])]) {
      for (const candidate of written.specifier.startsWith('catalog:') ? (catalog.get(name) ?? [written]) : [written]) {
        const serving = byDescriptor.get(toDescriptor(unpatched(candidate)));
        if (serving) isListed = true;
        else yield undefined;
        for (const { block } of serving ?? []) yield* block.packages;
      }
    }
    // A plugin can rewrite a request in any way, so one that no key lists may be served by any block of its name.
    if (!isListed) for (const { block } of byName.get(name) ?? []) yield* block.packages;
  }

  const installed = roots.filter(({ request }) => request.section !== 'peerDependencies');
  return walkPackages(installed, {
    resolveRoot: ({ request }) => resolve(request),
    *listNext({ name, fields }) {
      for (const request of [...readDependencies(fields, REQUEST_SECTIONS), ...(extensions.get(name) ?? [])])
        yield* resolve(request);
    },
  });
}

/** Yarn 1 locks an override even if nothing asks for the package, and records none of the projects' requests. */
function buildClassicGraph(
  blocks: readonly Block[],
  file: SourceFile,
  projects: readonly PackageProject[],
): DependencyGraph {
  const roots = listRootRequests(file, projects);
  const requested = new Set([
    ...roots.flatMap(({ request }) => (request.section === 'peerDependencies' ? [] : request.name)),
    ...blocks.flatMap(({ packages }) => listRequestedNames(packages[0]?.fields, REQUEST_SECTIONS)),
  ]);
  const unused = projects
    .flatMap(({ manifest }) => manifest.overrides ?? [])
    .flatMap((request) => (requested.has(request.name) ? [] : { request, folder: '' }));
  const hasRoot = projects.some(({ manifest }) => manifest.folder === parentFolder(file.path));
  return { ...buildGraph(blocks, [...roots, ...unused], projects), isComplete: hasRoot };
}

/** Without `integrity`, Yarn 1 checks the SHA-1 that ends the URL. */
function listClassicHashes(fields: DocumentNode): FileHash[] {
  const [source, integrity] = [filledAt(fields, 'resolved'), filledAt(fields, 'integrity')];
  const digest = /\.tgz#([\da-f]{40})$/.exec(source?.text ?? '')?.[1];
  if (!integrity && source && digest !== undefined) return [{ algorithm: 'sha1', digest, at: source }];
  return listDownloadHashes(source, integrity);
}

function rateClassicHash(fields: DocumentNode): HashStrength {
  const strength = rateHash(textAt(fields, 'integrity'));
  return strength === 'missing' && /#[\da-f]{40}$/.test(textAt(fields, 'resolved') ?? '') ? 'weak' : strength;
}

/** A block serves every request in its key, so it is an entry for each package that they name. */
function readClassicEntries({ key, value: fields }: MapEntry, requests: readonly PackageRequest[]): LockEntry[] {
  const version = textAt(requireField(fields, 'version', key).value);
  const source = filledAt(fields, 'resolved');
  if (source && /^(?:file|link|workspace):/.test(source.text)) return [];
  const names = new Set<string>();
  let address: PackageRequest | undefined;
  for (const request of requests) {
    const name = toRegistryRequest(request)?.name;
    if (name !== undefined) names.add(name);
    else if (isRemoteRequest(request.specifier)) address = request;
    else if (!source) return [];
    // Yarn 1 downloads `resolved` even for a protocol that it does not know, such as `workspace:`.
    else if (/^https?:/i.test(source.text)) names.add(request.name);
  }
  const common = { version, key, source, listHashes: () => listClassicHashes(fields) };
  if (address && names.size === 0) return [{ ...common, name: address.name, origin: 'direct', hash: undefined }];
  return [...names].map((name) => ({ ...common, name, origin: 'registry', hash: rateClassicHash(fields) }));
}

function readClassic(file: SourceFile): LockfileContents {
  const blocks = withoutRepeats(parseClassicSyntax(file));
  const byName = new Map<string, Map<string, DocumentNode>>();
  const specifiers = new Map<string, string[]>();
  const read: Block[] = [];
  for (const block of blocks) {
    const requests = (block.name.match(WORDS) ?? []).map((word) => splitDescriptor(unquote(word)));
    read.push(toBlock(block, requests, readClassicEntries(block, requests)));
    for (const { name, specifier } of requests) getOrCreate(byName, name, () => new Map()).set(specifier, block.value);
  }
  return {
    entries: listEntries(read),
    buildGraph: (projects) => buildClassicGraph(read, file, projects),
    omitsMembers: true,
    printedFrom: BUN_HEADER.test(file.text) ? ['bun.lock', 'bun.lockb'] : [],
    describeMismatch: (major) => (major > 1 ? 'a yarn.lock of Yarn 1' : undefined),
    requests: (wanted) =>
      listRequests(
        blocks.map(({ value }) => value),
        REQUEST_SECTIONS,
        wanted,
      ),
    find({ name, specifier }) {
      const locked = byName.get(name);
      if (!locked) return specifier.startsWith('link:') ? {} : undefined;
      const fields = locked.get(specifier);
      return fields
        ? { specifiers: [specifier], reference: textAt(fields, 'resolved') }
        : { specifiers: getOrCreate(specifiers, name, () => [...locked.keys()]) };
    },
  };
}

const splitKeys = ({ name }: MapEntry) => name.split(/, */);

/** The package that a key asks a registry for. Here `npm:word` is a dist-tag, not an alias. */
function registryName(key: string): string | undefined {
  const { name, specifier } = splitDescriptor(key);
  return toRegistryRequest({ name, specifier: specifier.includes('@') ? specifier : withoutProtocol(specifier) })?.name;
}

/**
 * The checksum is that of Yarn's own archive of the package, which differs with the cache key. The key stands before
 * the checksum, or else once in the file's header.
 */
function listBerryHashes(fields: DocumentNode, cacheKey: string): FileHash[] {
  const at = filledAt(fields, 'checksum');
  if (!at) return [];
  const slash = at.text.indexOf('/');
  return [
    { algorithm: `yarn-${slash < 0 ? cacheKey : at.text.slice(0, slash)}`, digest: at.text.slice(slash + 1), at },
  ];
}

function readBerryEntries(block: MapEntry, resolution: Span, locator: PackageRequest, cacheKey: string): LockEntry[] {
  const { key, value: fields } = block;
  const version = textAt(fields, 'version');
  const names = [...new Set(splitKeys(block).map(registryName))].filter((name) => name !== undefined);
  const target = names.length > 0 ? unpatched(locator) : locator;
  // The archive of a patched package or of a git repository is built where it is installed.
  const listHashes = () =>
    target === locator && !isGitRequest(target.specifier) ? listBerryHashes(fields, cacheKey) : [];

  if (isRemoteRequest(target.specifier)) {
    const remote = { version, key, source: withText(resolution, target.specifier), hash: undefined, listHashes };
    if (names.length === 0) return [{ ...remote, name: target.name, origin: 'direct' }];
    return names.map((name) => ({ ...remote, name, origin: 'registry' }));
  }
  if (!target.specifier.startsWith('npm:')) return [];
  const [fetched, parameters] = withoutProtocol(target.specifier).split('::', 2);
  const archive = parameters && new URLSearchParams(parameters).get('__archiveUrl');
  const source = archive ? withText(resolution, archive) : undefined;
  const fetches = { name: target.name, version: fetched, at: resolution };
  // A package for one platform has no checksum, so that every platform writes the same file.
  const hash = textAt(fields, 'checksum') ? 'strong' : textAt(fields, 'conditions') ? undefined : 'missing';
  return (names.length > 0 ? names : [target.name]).map((name) => {
    return { name, version, key, origin: 'registry', source, fetches, hash, listHashes };
  });
}

function readBerry(roots: readonly DocumentNode[], file: SourceFile): LockfileContents {
  const packages: DocumentNode[] = [];
  const read: Block[] = [];
  const cacheKey = textAt(roots[0], '__metadata', 'cacheKey') ?? '';
  const projects = new Map<string, Dependency[]>();
  const references = new Map<string, string>();
  const workspaces = new Map<string, DocumentNode>();
  for (const block of withoutRepeats(roots.flatMap((root) => entriesAt(root)))) {
    if (block.name === '__metadata') continue;
    const resolution = requireField(block.value, 'resolution', block.key).value;
    const locator = splitDescriptor(textAt(resolution) ?? '');
    const requests = splitKeys(block).map(splitDescriptor);
    if (locator.specifier.startsWith('workspace:')) {
      read.push({ requests, packages: [undefined] });
      const folder = resolveFrom('', locator.specifier.slice('workspace:'.length)) ?? locator.specifier;
      workspaces.set(folder, block.value);
      projects.set(folder, readDependencies(block.value, ['dependencies']));
      continue;
    }
    if (!locator.specifier.startsWith('npm:'))
      for (const key of splitKeys(block)) references.set(key, locator.specifier);
    read.push(toBlock(block, requests, readBerryEntries(block, resolution, locator, cacheKey)));
    packages.push(block.value);
  }
  return {
    entries: listEntries(read),
    projects,
    buildGraph: (own) => buildGraph(read, listRootRequests(file, own, projects), own),
    describeMismatch: (major) => (major <= 1 ? 'a yarn.lock of Yarn 2 or later' : undefined),
    requests: (wanted) => listRequests(packages, ['dependencies'], wanted),
    find({ name, specifier }, folder) {
      const recorded = textAt(workspaces.get(folder), 'dependencies', name);
      if (recorded === undefined) return undefined;
      // From version 8 the protocol is written out, whether or not the manifest has it.
      const isSame = withoutProtocol(recorded) === withoutProtocol(specifier) || specifier === '';
      const shown = recorded.includes('@') ? recorded : withoutProtocol(recorded);
      return { specifiers: [isSame ? specifier : shown], reference: references.get(`${name}@${recorded}`) };
    },
  };
}

const loadLockfileReader: ReaderLoader<LockfileContents> = async () => {
  const { parseYaml } = await import('../../../syntax/yaml/parse.js');
  return (file) => {
    // Yarn asks for an empty file to mark a folder as a project of its own. It locks nothing.
    if (!/\S/.test(file.text)) return { entries: [] };
    if (!BERRY_HEADER.test(file.text)) return readClassic(file);
    // Yarn parses with js-yaml's failsafe schema, in which `<<` is a key like any other.
    return readBerry(requireValid(parseYaml(file, { lockfile: true, merge: false })).roots, file);
  };
};

/** Of `${VARIABLE:-fallback}` only the fallback can be known. */
function readRegistryServer(settings: DocumentNode | undefined): LocatedText | undefined {
  const server = filledAt(settings, 'npmRegistryServer');
  const fallback = /^\$\{\w+:?-([^}]*)\}$/.exec(server?.text ?? '')?.[1];
  return server && fallback !== undefined ? withText(server, fallback) : server;
}

function readYarnrcYml(root: DocumentNode | undefined): ManifestContents {
  return {
    catalog: readCatalogs(root),
    extensions: entriesAt(root, 'packageExtensions').flatMap(({ name, value }) =>
      readDependencies(value, ['dependencies']).map((added) => ({ ...added, section: splitDescriptor(name).name })),
    ),
    registries: [
      ...toRegistries('default', [readRegistryServer(root)]),
      ...entriesAt(root, 'npmScopes').flatMap(({ name, value }) =>
        toRegistries(toScope(name), [readRegistryServer(value)]),
      ),
    ],
  };
}

export const yarn: Ecosystem = {
  manager: 'yarn',
  language: JAVASCRIPT_PACKAGES,
  lockfiles: [{ fileName: 'yarn.lock', manifest: 'package.json', refresh: 'yarn install', load: loadLockfileReader }],
  manifests: [
    PACKAGE_JSON,
    NPMRC,
    { ...NPMRC, fileName: '.yarnrc' },
    { fileName: '.yarnrc.yml', load: yamlReader(readYarnrcYml) },
  ],
  workspaceFile: 'package.json',
  namesHosts: true,
};
