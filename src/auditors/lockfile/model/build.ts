/** Finds and reads a repository's lockfiles and manifests, and builds the model from them. */
import type { LimitHit, Repository } from '../../../core/auditor.js';
import { getOrCreate, groupBy } from '../../../core/collections.js';
import { checkCount, LimitError } from '../../../core/errors.js';
import { startOfFile } from '../../../core/location.js';
import { baseName, folderPrefix, isWithin, parentFolder } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import { pathRole } from '../../../knowledge/path-roles.js';
import { checkBulk, type ParseError } from '../../../syntax/document.js';
import { PACKAGE_JSON } from '../languages/javascript.js';
import { InvalidFile } from '../readers.js';
import type {
  DependencyFileRole,
  Ecosystem,
  FileError,
  FileIndex,
  Installation,
  Lockfile,
  LockfileContents,
  LockfileModel,
  Manifest,
  ManifestContents,
  PackageLanguage,
  PackageProject,
} from '../types.js';
import { findAdvisories } from './advisories.js';
import { buildProjects, findWorkspaceRoots } from './projects.js';

export interface DependencyFileFacts {
  readonly mentionsPlainHttp: boolean;
}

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

// Each of these can be a finding. The first two are about twice what a real lockfile of 16 MiB holds.
const MAX_PACKAGES = 100_000;
const MAX_RECORDS = 250_000;
const MAX_DECLARATIONS = 20_000;
const MAX_RANGE_LENGTH = 1000;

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
  const { kind } = pathRole(folderPrefix(folder));
  if (kind !== 'test' && kind !== 'copied') return kind === 'fixture' ? kind : 'own';
  return pathRole(folderPrefix(baseName(folder))).kind === kind ? 'own' : kind;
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
  return contents;
}

async function findLauncher({ folder, format }: LockfilePath, repository: Repository): Promise<Lockfile['launcher']> {
  if (format.launcher === undefined) return undefined;
  const path = folderPrefix(folder) + format.launcher;
  const contentId = await repository.contentId(path);
  return contentId === undefined ? undefined : { path, contentId };
}

async function readLockfiles(found: readonly LockfilePath[], repository: Repository): Promise<Lockfile[]> {
  const lockfiles: Lockfile[] = [];
  for (const lockfile of found) {
    const read = await lockfile.format.load?.();
    const parsed = read && (await repository.derive(lockfile.path, 'lockfile', (file) => parseLockfile(file, read)));
    lockfiles.push({ ...lockfile, ...parsed, launcher: await findLauncher(lockfile, repository) });
  }
  return lockfiles;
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

function indexFiles(lockfiles: readonly Lockfile[], manifests: readonly Manifest[], repository: Repository): FileIndex {
  const lockfilesByFolder = groupBy(lockfiles, ({ folder }) => folder);
  const manifestsByFolder = groupBy(manifests, ({ folder }) => folder);
  // Every module of a Go workspace asks for the same list.
  const within = new Map<string, Lockfile[]>();
  const has = (folder: string, fileName: string) => repository.has(folderPrefix(folder) + fileName);

  function lockfilesIn(folder: string, language: PackageLanguage): Lockfile[] {
    const all = (lockfilesByFolder.get(folder) ?? []).filter((lockfile) => lockfile.language === language);
    const isRedundant = ({ format, contents }: Lockfile) =>
      all.some((other) => other.format.fileName === format.textForm?.fileName) ||
      contents?.printedFrom?.some((name) => has(folder, name));
    return all.filter((lockfile) => !isRedundant(lockfile));
  }

  return {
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

export async function buildLockfileModel(
  formats: FormatTable,
  facts: ReadonlyMap<string, DependencyFileFacts>,
  repository: Repository<LockfileModel>,
): Promise<LockfileModel> {
  const lockfilePaths = repository.files.flatMap(({ path }) => formats.findLockfile(path) ?? []);
  const lockfiles = await readLockfiles(
    lockfilePaths.filter((found) => !isCopied(found)),
    repository,
  );
  const locked = new Set(lockfiles.map(({ language }) => language));
  // With no lockfile to compare it with, most manifests can give only `lockfile/insecure-http`, so no parser loads.
  const manifestPaths = [...facts].flatMap(([path, { mentionsPlainHttp }]) => {
    const found = formats.findManifest(path);
    return found && (found.language.alwaysReadsManifests || locked.has(found.language) || mentionsPlainHttp)
      ? found
      : [];
  });

  const notCopied = await readManifests(
    manifestPaths.filter((found) => !isCopied(found)),
    repository,
  );
  const index = indexFiles(lockfiles, notCopied, repository);
  const roots = await findWorkspaceRoots(
    notCopied,
    manifestPaths.map(({ path }) => path),
    index,
  );
  // A workspace installs its members wherever they lie, so a member is read, and has its workspace's role.
  const copiedMembers = manifestPaths.filter((found) => roots.has(found.path) && isCopied(found));
  const manifests = [...notCopied, ...(await readManifests(copiedMembers, repository))];
  const roles = new Map<string, DependencyFileRole>();
  const findRole = (path: string) =>
    getOrCreate(roles, path, () => {
      const root = roots.get(path)?.at(-1);
      return roleByFolder(root === undefined ? path : folderPrefix(root) + baseName(path));
    });

  const projects = buildProjects(
    manifests.filter(({ format, isUnread }) => formats.lockedManifests.has(format.fileName) && !isUnread),
    roots,
    index,
  );
  const installations = listInstallations(lockfiles, projects, index);
  const isOwn = ({ path }: Manifest | Lockfile) => findRole(path) === 'own';
  const skipped = [...listSkipped(manifests.filter(isOwn), lockfiles.filter(isOwn), index)];
  const model = { lockfiles, manifests, index, projects, installations, findRole, skipped, base: repository.base };
  return { ...model, advisories: await findAdvisories(model, repository.advisorySources) };
}
