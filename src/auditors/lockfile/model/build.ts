/** Finds a repository's lockfiles and manifests, sorts them into install roots, and builds the model of one root. */
import type { LimitHit, Repository } from '../../../core/auditor.js';
import { getOrCreate, groupBy, memoize } from '../../../core/collections.js';
import { checkCount, LimitError } from '../../../core/errors.js';
import { startOfFile } from '../../../core/location.js';
import { baseName, folderPrefix, isWithin, parentFolder } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import { classifyCopyOrTest } from '../../../knowledge/path-roles.js';
import { checkBulk, type ParseError } from '../../../syntax/document.js';
import { PACKAGE_JSON } from '../languages/javascript.js';
import { InvalidFile } from '../readers.js';
import type {
  DependencyFileRole,
  Ecosystem,
  FileError,
  FileIndex,
  Installation,
  InstallRoot,
  Lockfile,
  LockfileContents,
  Manifest,
  ManifestContents,
  PackageLanguage,
  PackageProject,
  PlacedProject,
  RootModel,
} from '../types.js';
import { buildProject, findWorkspaceRoots, placeProjects } from './projects.js';

export interface DependencyFileFacts {
  readonly bytes: number;
  readonly mentionsPlainHttp: boolean;
}

export interface DependencyFiles {
  readonly roots: readonly InstallRoot[];
  readonly skipped: readonly LimitHit[];
  /** `known` is another tree's `identify`. A file that it holds with the same content is not parsed again. */
  readRoot(root: InstallRoot, known?: ReadonlyMap<string, Lockfile>): Promise<RootModel>;
  /** Indexes lockfiles of this tree by their path and content. */
  identify(lockfiles: readonly Lockfile[]): Promise<Map<string, Lockfile>>;
  /** The same, and the manifests that no rule needs. */
  withEveryManifest(): Promise<DependencyFiles>;
}

type FactsByPath = ReadonlyMap<string, DependencyFileFacts>;

/** What is known of a file from its path alone. */
type LockfilePath = Omit<Lockfile, 'contents' | 'error'>;
type ManifestPath = Pick<Manifest, 'path' | 'folder' | 'language' | 'format'>;

/** Tells from its path which ecosystem's file something is. */
interface FormatTable {
  findLockfile(path: string): LockfilePath | undefined;
  findManifest(path: string): ManifestPath | undefined;
  /** The `fileName` of each manifest that has a lockfile, as opposed to a settings file. */
  readonly lockedManifests: ReadonlySet<string>;
}

// Each of these can be a finding. The lockfile of a large monorepo has some thousands of packages.
const MAX_PACKAGES = 25_000;
const MAX_RECORDS = 100_000;
const MAX_DECLARATIONS = 20_000;
const MAX_RANGE_LENGTH = 1000;
const MAX_RANGES_LENGTH = 500_000;

/** Lockfiles stay parsed up to this total, which few repositories reach. A parsed file takes about ten times its size. */
const MAX_KEPT_BYTES = 8 * 2 ** 20;

const CONFLICT_MARKER = '<<<<<<< ';
const SCAFFOLDING = /\{\{|<%/;

function toPattern(glob: string): string {
  const escaped = glob.replaceAll('.', '\\.').replaceAll('*', '[^/]*');
  return escaped.replaceAll('{', '(?:').replaceAll(',', '|').replaceAll('}', ')');
}

/** Looks up a path among formats. Every file of a repository is looked up, so most must cost only one test. */
function createLookup<Known extends { format: { fileName: string } }>(formats: readonly Known[]) {
  const compiled = formats.map((known) => ({
    known,
    pattern: new RegExp(`(?<=^|/)${toPattern(known.format.fileName)}$`),
  }));
  const anyName = new RegExp(`^(?:${formats.map(({ format }) => toPattern(baseName(format.fileName))).join('|')})$`);
  return (path: string) => {
    const match = anyName.test(baseName(path)) ? compiled.find(({ pattern }) => pattern.test(path)) : undefined;
    return match && { ...match.known, path, folder: parentFolder(path.slice(0, path.search(match.pattern))) };
  };
}

export function createFormatTable(ecosystems: readonly Ecosystem[]): FormatTable {
  const lockfiles = ecosystems.flatMap((ecosystem) =>
    ecosystem.lockfiles.map((format) => ({ ecosystem, language: ecosystem.language, format })),
  );
  const manifests = ecosystems.flatMap(({ language, manifests }) => manifests.map((format) => ({ language, format })));
  return {
    findLockfile: createLookup(lockfiles),
    findManifest: createLookup(manifests),
    lockedManifests: new Set(lockfiles.flatMap(({ format }) => format.manifest ?? [])),
  };
}

/**
 * The role that its folder gives a dependency file. One that lies directly in `e2e` or `vendor` installs that folder's
 * packages, so it is the project's own.
 */
export function roleByFolder(path: string): DependencyFileRole {
  const folder = parentFolder(path);
  const kind = classifyCopyOrTest(folderPrefix(folder));
  if (kind !== 'test' && kind !== 'copied') return kind === 'fixture' ? kind : 'own';
  return classifyCopyOrTest(folderPrefix(baseName(folder))) === kind ? 'own' : kind;
}

const isCopied = ({ path }: { path: string }): boolean => roleByFolder(path) === 'copied';

const countAll = (lists: readonly (readonly unknown[] | undefined)[]): number =>
  lists.reduce((sum, list) => sum + (list?.length ?? 0), 0);

/** Runs a reader, and returns the `InvalidFile` that it throws. */
function tryReading<Contents>(file: SourceFile, read: (file: SourceFile) => Contents): Contents | InvalidFile {
  checkBulk(file);
  try {
    return read(file);
  } catch (error) {
    if (error instanceof InvalidFile) return error;
    // A pattern that repeats a group some millions of times runs out of stack, as a recursive parser does.
    throw error instanceof RangeError ? new LimitError('It has a value too long or too deeply nested to read.') : error;
  }
}

const toFileError = ({ at, message }: ParseError): FileError => ({ kind: 'invalid', at, message });

function findConflictMarker(file: SourceFile): FileError | undefined {
  const { text } = file;
  const start = text.startsWith(CONFLICT_MARKER) ? 0 : text.indexOf(`\n${CONFLICT_MARKER}`) + 1;
  if (!text.startsWith(CONFLICT_MARKER, start)) return undefined;
  return { kind: 'merge-conflict', at: file.lineSpan(file.position(start).line), message: 'a merge is unfinished' };
}

function parseLockfile(
  file: SourceFile,
  read: (file: SourceFile) => LockfileContents,
): Pick<Lockfile, 'contents' | 'error'> {
  const conflict = findConflictMarker(file);
  if (conflict) return { error: conflict };
  const contents = tryReading(file, read);
  if (contents instanceof InvalidFile) return { error: toFileError(contents) };
  const { entries, sources, projects, error } = contents;
  checkCount(entries.length, MAX_PACKAGES, 'package');
  const records = countAll([sources, ...entries.map(({ files }) => files), ...(projects?.values() ?? [])]);
  checkCount(records, MAX_RECORDS, 'download or direct dependency', 'downloads and direct dependencies');
  return { contents, error: error && toFileError(error) };
}

function parseManifest(
  file: SourceFile,
  read: (file: SourceFile) => ManifestContents,
): Omit<Manifest, keyof ManifestPath> {
  const contents = tryReading(file, read);
  if (contents instanceof InvalidFile) {
    return SCAFFOLDING.test(file.text) ? { isUnread: true } : { isUnread: true, error: toFileError(contents) };
  }
  const { dependencies, overrides, catalog, registries } = contents;
  const count = countAll([dependencies, overrides, catalog, registries]);
  checkCount(count, MAX_DECLARATIONS, 'dependency or registry', 'dependencies and registries');
  if (dependencies?.some(({ specifier }) => specifier.length > MAX_RANGE_LENGTH && !specifier.includes('://'))) {
    throw new LimitError(`One of its version ranges is longer than ${MAX_RANGE_LENGTH} characters.`);
  }
  const length = (dependencies ?? []).reduce(
    (sum, { specifier }) => sum + Math.min(specifier.length, MAX_RANGE_LENGTH),
    0,
  );
  checkCount(length, MAX_RANGES_LENGTH, 'character of version ranges', 'characters of version ranges');
  return contents;
}

async function findLauncher({ folder, format }: LockfilePath, repository: Repository): Promise<Lockfile['launcher']> {
  if (format.launcher === undefined) return undefined;
  const path = folderPrefix(folder) + format.launcher;
  const contentId = await repository.contentId(path);
  return contentId === undefined ? undefined : { path, contentId };
}

/** A lockfile that is not kept is parsed again each time, and is freed with the model of its root. */
async function readLockfile(found: LockfilePath, repository: Repository, isKept: boolean): Promise<Lockfile> {
  const { path, format } = found;
  const read = await format.load?.();
  if (!read) return found;
  const parse = (file: SourceFile) => parseLockfile(file, read);
  const parsed = await (isKept ? repository.derive(path, 'lockfile', parse) : repository.deriveOnce(path, parse));
  return { ...found, ...parsed, launcher: await findLauncher(found, repository) };
}

/** Empty if all fit in memory together. A lockfile that other install roots consult is always kept. */
function selectDeferred(lockfiles: readonly Lockfile[], facts: FactsByPath, index: FileIndex): Set<Lockfile> {
  const bytes = lockfiles.reduce((sum, { path }) => sum + (facts.get(path)?.bytes ?? 0), 0);
  if (bytes <= MAX_KEPT_BYTES) return new Set();
  const groups = index.manifests.flatMap(({ folder, language }) => language.findLinkedGroup?.(folder, index) ?? []);
  const linked = new Set([...groupBy(groups, (group) => group.lockfiles).keys()].flat());
  return new Set(lockfiles.filter((lockfile) => !linked.has(lockfile)));
}

async function readManifests(found: readonly ManifestPath[], repository: Repository): Promise<Manifest[]> {
  const manifests: Manifest[] = [];
  for (const manifest of found) {
    const read = await manifest.format.load();
    const parsed = await repository.derive(manifest.path, 'manifest', (file) => parseManifest(file, read));
    manifests.push({ ...manifest, ...(parsed ?? { isUnread: true }) });
  }
  return manifests;
}

/** Returns a function that gives the index. In it, the lockfiles of the root that is passed replace those of its folder. */
function indexFiles(lockfiles: readonly Lockfile[], manifests: readonly Manifest[], repository: Repository) {
  const lockfilesByFolder = groupBy(lockfiles, ({ folder }) => folder);
  const manifestsByFolder = groupBy(manifests, ({ folder }) => folder);
  // Every module of a Go workspace asks for the same list.
  const within = new Map<string, Lockfile[]>();
  const has = (folder: string, fileName: string) => repository.has(folderPrefix(folder) + fileName);

  return (root?: InstallRoot): FileIndex => {
    function lockfilesIn(folder: string, language: PackageLanguage): Lockfile[] {
      const inFolder =
        root?.folder === folder && root.language === language ? root.lockfiles : lockfilesByFolder.get(folder);
      const all = (inFolder ?? []).filter((lockfile) => lockfile.language === language);
      const isRedundant = ({ format, contents }: Lockfile) =>
        all.some((other) => other.format.fileName === format.textForm?.fileName) ||
        contents?.printedFrom?.some((name) => has(folder, name));
      return all.filter((lockfile) => !isRedundant(lockfile));
    }

    return {
      manifests,
      has,
      lockfilesIn,
      lockfilesWithin: (folder, language) =>
        getOrCreate(within, `${language.name}:${folder}`, () =>
          lockfiles.filter((lockfile) => lockfile.language === language && isWithin(folder, lockfile.path)),
        ),
      competingLockfilesIn(folder, language) {
        const competing = lockfilesIn(folder, language).filter(({ format }) => !format.isSupplement);
        return competing.length > 1 ? competing : [];
      },
      manifestsIn: (folder, language) =>
        (manifestsByFolder.get(folder) ?? []).filter((manifest) => manifest.language === language),
    };
  };
}

function listInstallRoots(
  lockfiles: readonly Lockfile[],
  manifests: readonly Manifest[],
  projects: readonly PlacedProject[],
): InstallRoot[] {
  const roots = new Map<
    string,
    InstallRoot & { lockfiles: Lockfile[]; manifests: Manifest[]; projects: PlacedProject[] }
  >();
  const findRoot = (folder: string, language: PackageLanguage) =>
    getOrCreate(roots, `${language.name}:${folder}`, () => ({
      folder,
      language,
      lockfiles: [],
      manifests: [],
      projects: [],
    }));
  const placed = new Map(projects.map((project) => [project.manifest, project]));
  for (const lockfile of lockfiles) findRoot(lockfile.folder, lockfile.language).lockfiles.push(lockfile);
  for (const manifest of manifests) {
    const project = placed.get(manifest);
    const root = findRoot(project?.root ?? manifest.folder, manifest.language);
    root.manifests.push(manifest);
    if (project) root.projects.push(project);
  }
  return [...roots.values()];
}

function listInstallations(
  lockfiles: readonly Lockfile[],
  projects: readonly PackageProject[],
  index: FileIndex,
): Installation[] {
  const installedFrom = new Map<Lockfile, PackageProject[]>();
  for (const project of projects) {
    for (const lock of project.locks) {
      if (lock !== 'unknown') getOrCreate(installedFrom, lock.lockfile, () => []).push(project);
    }
  }
  return lockfiles.map((lockfile) => {
    const installed = installedFrom.get(lockfile) ?? [];
    const classified = lockfile.language.classifyEntries?.(lockfile, installed, index) ?? {
      lockfile,
      registryEntries: lockfile.contents?.entries.filter(({ origin }) => origin === 'registry') ?? [],
    };
    return { ...classified, projects: installed };
  });
}

function* listSkipped(
  manifests: readonly Manifest[],
  lockfiles: readonly Lockfile[],
  index: FileIndex,
): Generator<LimitHit> {
  for (const { format, error } of manifests) {
    // A broken `package.json` is reported by `lockfile/invalid-package`.
    if (!error || format === PACKAGE_JSON) continue;
    const message = `Its dependencies and registries were not checked, as it does not parse: ${error.message}.`;
    yield { at: error.at, message };
  }
  for (const lockfile of lockfiles) {
    const { path, folder, language, format } = lockfile;
    if (!format.textForm || !index.lockfilesIn(folder, language).includes(lockfile)) continue;
    const message = `It is binary, so its packages were not checked. \`${format.textForm.command}\` writes one that can be.`;
    yield { at: startOfFile(path), message };
  }
}

/** Reads the manifests, and the lockfiles that are kept. The others wait for `readRoot`. */
export async function readDependencyFiles(
  formats: FormatTable,
  facts: FactsByPath,
  repository: Repository,
  everyManifest = false,
): Promise<DependencyFiles> {
  const found = repository.files
    .flatMap(({ path }) => formats.findLockfile(path) ?? [])
    .filter((one) => !isCopied(one));
  const locked = new Set(found.map(({ language }) => language));
  // With no lockfile to compare it with, most manifests can give only `lockfile/insecure-http`, so no parser loads.
  const manifestPaths = [...facts].flatMap(([path, { mentionsPlainHttp }]) => {
    const known = formats.findManifest(path);
    return known &&
      (everyManifest || known.language.alwaysReadsManifests || locked.has(known.language) || mentionsPlainHttp)
      ? known
      : [];
  });
  const notCopied = await readManifests(
    manifestPaths.filter((one) => !isCopied(one)),
    repository,
  );

  const unread = selectDeferred(found, facts, indexFiles(found, notCopied, repository)());
  const lockfiles: Lockfile[] = [];
  for (const one of found) lockfiles.push(unread.has(one) ? one : await readLockfile(one, repository, true));

  const createIndex = indexFiles(lockfiles, notCopied, repository);
  const index = createIndex();
  const workspaces = await findWorkspaceRoots(
    notCopied,
    manifestPaths.map(({ path }) => path),
    index,
  );
  // A workspace installs its members wherever they lie, so a member is read, and has its workspace's role.
  const copiedMembers = manifestPaths.filter((one) => workspaces.has(one.path) && isCopied(one));
  const manifests = [...notCopied, ...(await readManifests(copiedMembers, repository))];
  const roles = new Map<string, DependencyFileRole>();
  const findRole = (path: string) =>
    getOrCreate(roles, path, () => {
      const root = workspaces.get(path)?.at(-1);
      return roleByFolder(root === undefined ? path : folderPrefix(root) + baseName(path));
    });
  const isProject = ({ format, isUnread }: Manifest) => formats.lockedManifests.has(format.fileName) && !isUnread;
  const isOwn = ({ path }: Manifest | Lockfile) => findRole(path) === 'own';
  const toContentKey = async ({ path }: Lockfile) => `${(await repository.contentId(path)) ?? ''} ${path}`;

  const buildRoot = memoize((root: InstallRoot): RootModel => {
    const own = createIndex(root);
    const projects = root.projects.map((project) => buildProject(project, own));
    const installations = listInstallations(root.lockfiles, projects, own);
    return { lockfiles: root.lockfiles, manifests: root.manifests, index: own, projects, installations, findRole };
  });
  return {
    roots: listInstallRoots(lockfiles, manifests, placeProjects(manifests.filter(isProject), workspaces, index)),
    skipped: [...listSkipped(manifests.filter(isOwn), lockfiles.filter(isOwn), index)],
    withEveryManifest: () => readDependencyFiles(formats, facts, repository, true),
    identify: async (read) =>
      new Map(await Promise.all(read.map(async (one) => [await toContentKey(one), one] as const))),
    async readRoot(root, known) {
      if (!root.lockfiles.some((one) => unread.has(one))) return buildRoot(root);
      const read: Lockfile[] = [];
      for (const one of root.lockfiles) {
        const same = unread.has(one) ? known?.get(await toContentKey(one)) : undefined;
        if (same) read.push({ ...same, launcher: await findLauncher(one, repository) });
        else read.push(unread.has(one) ? await readLockfile(one, repository, false) : one);
      }
      return buildRoot({ ...root, lockfiles: read });
    },
  };
}
