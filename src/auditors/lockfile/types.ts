/**
 * The auditor's types, in the order that data flows: what a reader returns for one file, how an ecosystem describes
 * itself, and the model that the rules read.
 */
import type { Registry } from '../../core/advisories.js';
import type { SourceFile, Span } from '../../core/source-file.js';
import type { LocatedText, ParseError } from '../../syntax/document.js';
import type { AdvisoryResults } from './model/advisories.js';

export type HashStrength = 'strong' | 'weak' | 'missing';

export interface PackageId {
  readonly name: string;
  readonly version: string | undefined;
}

/** The hash of one file that an entry downloads. A hash counts as changed if one of its kind goes and another comes. */
export interface FileHash {
  /** In lower case, such as `sha512`. Hashes are compared only if this and `file` are equal. */
  readonly algorithm: string;
  /** Spelled in one way for one value, whatever notation the lockfile uses. */
  readonly digest: string;
  /** Which of the entry's files it is for, where there can be several: a wheel's name, or a platform. */
  readonly file?: string | undefined;
  readonly at: Span;
}

/** One package that a lockfile downloads. Workspace members, links and bundled packages are not entries. */
export interface LockEntry extends PackageId {
  readonly key: Span;
  /**
   * `direct` is a git repository or an archive that was requested by its address. A format whose entry cannot prove
   * that says `registry`, and `PackageLanguage.classifyEntries` decides.
   */
  readonly origin: 'registry' | 'direct';
  /** Its archive, repository or index. Undefined for the default registry. */
  readonly source: LocatedText | undefined;
  /** The registry that resolved it, where `source` does not say: an address, or the name of one in the settings. */
  readonly registry?: string | undefined;
  /** For an ecosystem with `hasAuthorHosts`, where `source` lies, as `DOMAIN/OWNER/NAME` in lower case. */
  readonly repository?: string | undefined;
  /** Further download fields. */
  readonly files?: readonly LocatedText[] | undefined;
  /** The package to fetch, where a field other than the key and the URL names it. */
  readonly fetches?: (PackageId & { readonly at: Span }) | undefined;
  /** Undefined where none is to be expected. */
  readonly hash: HashStrength | undefined;
  /** Its package manager often records no hash and offers no stronger one, so only the loss of a hash is reported. */
  readonly isHashOptional?: boolean;
  /** Asked for only in a comparison with a base. */
  readonly listHashes?: (() => readonly FileHash[]) | undefined;
  /** Whether it runs a script when it is installed. Undefined if the format does not record that. */
  readonly hasInstallScript?: boolean | undefined;
}

/** Who asks for each entry of a lockfile. A local or bundled package on the way is a stand-in that `entries` lacks. */
export interface DependencyGraph {
  /** The entries that the repository's own projects ask for. */
  readonly roots: readonly { readonly entry: LockEntry; readonly isDev: boolean }[];
  listDependencies(entry: LockEntry): readonly LockEntry[];
  /** Every request is known, so an entry that no path reaches is one that nothing asks for. */
  readonly isComplete: boolean;
  /** It has too many edges to follow, and is left empty. */
  readonly isTooLarge?: boolean;
  /** `roots` holds the indirect entries too, as the format does not tell them from the direct ones. */
  readonly listsIndirectRoots?: boolean;
}

export interface PackageRequest {
  readonly name: string;
  readonly specifier: string;
}

export type SpecifierTest = (specifier: string) => boolean;

/** A request in a manifest, or in a lockfile's copy of one. */
export interface Dependency extends PackageRequest {
  readonly section: string;
  readonly key: Span;
  readonly value: Span;
  /** Only for development, in a format whose `section` does not tell. */
  readonly isDev?: boolean;
  /** It applies only in some environments, so a lockfile may rightly lack it. */
  readonly isConditional?: boolean;
  /** A file that is not read could change it. */
  readonly isUncertain?: boolean;
}

/** What a lockfile holds for one dependency. A reader sets only the fields that its package manager compares. */
export interface LockedDependency {
  /** Must lie in the requested range. */
  readonly version?: string | undefined;
  /** One must equal the request as text. */
  readonly specifiers?: readonly string[];
  /** They are recorded word for word, although the request has a protocol. */
  readonly isVerbatim?: boolean;
  /** The locked version, if it lies outside the requested range. For a reader that evaluates its own ranges. */
  readonly outOfRange?: string | undefined;
  /** What the lockfile lacks for it although it has an entry, as the object of "does not record". */
  readonly lacks?: string;
  /** Must be a section that declares the dependency. */
  readonly section?: string;
  /** What the request resolved to, in any notation; for git it holds the commit. */
  readonly reference?: string | undefined;
}

/** What a lockfile's reader returns. Folders are relative to the lockfile's. */
export interface LockfileContents {
  readonly entries: readonly LockEntry[];
  /** The requests that it holds beside its entries, as a requirements file may. Asked for only for an inventory. */
  readonly listUnpinned?: () => readonly Pick<Dependency, 'name' | 'specifier' | 'key'>[];
  /** Download addresses that belong to no single entry. */
  readonly sources?: readonly LocatedText[];
  /** The registries that it configures itself, as a requirements file does. */
  readonly registries?: readonly RegistrySetting[];
  /** Hosts whose certificates it tells the package manager not to check. */
  readonly unverifiedHosts?: readonly LocatedText[];
  /** Each project's direct dependencies as the lockfile records them, by folder. */
  readonly projects?: ReadonlyMap<string, readonly Dependency[]>;
  /** `projects` and `find` take a project's name in place of its folder. */
  readonly keysProjectsByName?: boolean;
  /** The catalog entries in use, as the lockfile records them. The section is the catalog's name. */
  readonly catalog?: readonly Dependency[];
  /** What the entries ask of each other, where `wanted` accepts the specifier. */
  readonly requests?: (wanted: SpecifierTest) => Iterable<PackageRequest>;
  /** Built on request, from the projects that are installed from this lockfile. */
  readonly buildGraph?: (projects: readonly PackageProject[]) => DependencyGraph;
  /** Looks up a manifest's dependency. Left out by a format that is not compared with its manifests. */
  readonly find?: (dependency: Dependency, folder: string) => LockedDependency | undefined;
  /** Whether a frozen install can pass even if the file disagrees with this dependency. */
  readonly tolerates?: (dependency: Dependency, folder: string) => boolean;
  /** It has no entries for the members of its own workspace. */
  readonly omitsMembers?: boolean;
  /** The manifests passed through a script before they were locked. */
  readonly isHooked?: boolean;
  /** Names of lockfiles that this one was printed from. Beside one of them, nothing installs from this one. */
  readonly printedFrom?: readonly string[];
  /** If this major version of the package manager would not install from the file, a description of the file. */
  readonly describeMismatch?: (major: number) => string | undefined;
  /** Why its package manager would refuse it, although its entries could be read. */
  readonly error?: ParseError | undefined;
}

export interface RegistrySetting {
  readonly url: LocatedText;
  /** `default` serves any package, `named` those that ask for it, and `@scope` that scope. */
  readonly serves: string;
}

/** What the reader of a manifest, or of a package manager's settings file, returns. */
export interface ManifestContents {
  readonly name?: string | undefined;
  readonly dependencies?: readonly Dependency[];
  /** Globs for the members of the workspace that it declares. */
  readonly members?: readonly string[];
  /** Requests that take the place of others for the same name. */
  readonly overrides?: readonly Dependency[];
  /** Requests that members inherit. The section is the catalog's name. */
  readonly catalog?: readonly Dependency[];
  /** Requests that it adds to other packages, and that the lockfile omits. The section is that package's name. */
  readonly extensions?: readonly Dependency[];
  /** Names on which the lockfile may rightly differ, such as those that an override mentions. */
  readonly exempt?: readonly string[];
  readonly registries?: readonly RegistrySetting[];
  /** Its lockfile can use no registry that `registries` lacks. */
  readonly listsAllRegistries?: boolean;
  /** Code or other files may add dependencies that `dependencies` lacks. */
  readonly isPartial?: boolean;
  /** `dependencies` holds the indirect ones too. */
  readonly listsIndirect?: boolean;
  readonly packageManager?: LocatedText | undefined;
  /** Each member of the workspace keeps a lockfile of its own. */
  readonly separateLockfiles?: boolean;
}

/** Loads a parser and returns the function that reads a file with it, which throws `InvalidFile` or `LimitError`. */
export type ReaderLoader<Contents> = () => Promise<(file: SourceFile) => Contents>;

interface LockfileFormat {
  /** Its path from the folder that it applies to, such as `Cargo.lock`. It may hold `*` and `{a,b}`, as a glob does. */
  readonly fileName: string;
  /** The `fileName` of the manifest that it is compared with, if any. */
  readonly manifest?: string;
  /** The command that brings it up to date. */
  readonly refresh: string;
  /** A binary format has none. */
  readonly load?: ReaderLoader<LockfileContents>;
  /** For a binary format: the text file that is used if both are there, and the command that writes it. */
  readonly textForm?: { readonly fileName: string; readonly command: string };
  /** It adds to the other lockfiles in its folder, and does not compete with them. */
  readonly isSupplement?: boolean;
  /** The name of a binary program beside it that performs the download. */
  readonly launcher?: string;
}

export interface ManifestFormat {
  /** As for a lockfile: `Cargo.toml`, or `.cargo/config.toml`. */
  readonly fileName: string;
  readonly load: ReaderLoader<ManifestContents>;
  /** The manifest that a member of its workspace has, if that is not this one. */
  readonly memberFile?: string;
  /** Its `registries` alone decide where packages come from, as the lockfile names no host. */
  readonly choosesHosts?: boolean;
}

/** One package manager. Each file in `ecosystems/` exports one, and `index.ts` lists them. */
export interface Ecosystem {
  readonly manager: string;
  readonly language: PackageLanguage;
  readonly lockfiles: readonly LockfileFormat[];
  /** Its manifests and settings files. Two ecosystems may list the same one. */
  readonly manifests: readonly ManifestFormat[];
  /** The file from which it takes a workspace's members. Left out if it has no workspaces. */
  readonly workspaceFile?: string;
  /** Its entries name their registry, so that `lockfile/unexpected-host` applies. */
  readonly namesHosts?: boolean;
  /** An entry's source is an index, and one host can serve many owners' indexes, so the path is compared too. */
  readonly comparesIndexPaths?: boolean;
  /** Its registry holds no archives: each package is downloaded from wherever its author keeps it. */
  readonly hasAuthorHosts?: boolean;
  /** People write its hashes, so an optional one that goes counts as removed even if the version changes. */
  readonly hasHandWrittenHashes?: boolean;
  /** A script beside the lockfile that can rewrite manifests before they are locked. */
  readonly hookFile?: string;
  /** It may lock a peer request in place of another request for the same package. */
  readonly locksPeers?: boolean;
  /** Where a manifest requests one package several times, the lockfile must satisfy every request. */
  readonly locksEachRequest?: boolean;
}

/** What ecosystems have in common when they install the same packages. Their lockfiles compete, and share settings. */
export interface PackageLanguage {
  readonly name: string;
  /** Left out if its entries are not to be matched with advisories. */
  readonly registry?: Registry;
  /** Some rules apply to its manifests alone, so they are read even in a repository with no lockfile. */
  readonly alwaysReadsManifests?: boolean;
  /** The group of packages that the one in `folder` is linked with, apart from any workspace. */
  findLinkedGroup?(folder: string, index: FileIndex): LinkedGroup | undefined;
  /** Needed only where a folder can hold several projects, each with a lockfile of its own. */
  isLockedBy?(manifest: Manifest, lockfile: Lockfile, index: FileIndex): boolean;
  /** A manifest's dependencies under the names that a lockfile uses, given the files that apply to it, nearest first. */
  resolveDependencies?(manifest: Manifest, settings: readonly Manifest[], index: FileIndex): readonly Dependency[];
  /** Needed only where a reader cannot tell the `origin` of an entry from the lockfile alone. */
  classifyEntries?(
    lockfile: Lockfile,
    projects: readonly PackageProject[],
    index: FileIndex,
  ): Omit<Installation, 'projects'>;
}

/** Packages that use each other's sources directly, each with a lockfile of its own. */
export interface LinkedGroup {
  readonly folder: string;
  /** An entry in any of these serves every package of the group. */
  readonly lockfiles: readonly Lockfile[];
  readonly settings: readonly Manifest[];
}

export interface FileError extends ParseError {
  readonly kind: 'merge-conflict' | 'invalid';
}

export interface Lockfile {
  readonly path: string;
  readonly folder: string;
  readonly ecosystem: Ecosystem;
  readonly language: PackageLanguage;
  readonly format: LockfileFormat;
  /** Undefined when it is binary, does not parse or is past a limit. */
  readonly contents?: LockfileContents;
  readonly error?: FileError | undefined;
  /** The format's `launcher`, if it is there. */
  readonly launcher?: { readonly path: string; readonly contentId: string } | undefined;
}

/** A manifest or a package manager's settings file. */
export interface Manifest extends ManifestContents {
  readonly path: string;
  /** The folder that it applies to. */
  readonly folder: string;
  readonly language: PackageLanguage;
  readonly format: ManifestFormat;
  /** It could not be read, so it declares nothing here. */
  readonly isUnread?: true;
  /** Why not; undefined for scaffolding, which is not meant to parse. */
  readonly error?: FileError;
}

/** Lockfiles and manifests by folder. A lockfile of another install root may lack its `contents`, unless it is linked. */
export interface FileIndex {
  readonly manifests: readonly Manifest[];
  /** One for each tool that would install here. */
  lockfilesIn(folder: string, language: PackageLanguage): Lockfile[];
  /** At or below the folder. */
  lockfilesWithin(folder: string, language: PackageLanguage): readonly Lockfile[];
  /** Empty unless the folder has two or more that compete. */
  competingLockfilesIn(folder: string, language: PackageLanguage): Lockfile[];
  manifestsIn(folder: string, language: PackageLanguage): Manifest[];
  /** Whether the folder has a file of this name, of whatever kind. */
  has(folder: string, fileName: string): boolean;
}

/** A manifest, joined to its workspace and to the lockfile that it is installed from. */
export interface PackageProject {
  readonly manifest: Manifest;
  /** As the lockfile would name them. */
  readonly dependencies: readonly Dependency[];
  /** Its own manifest, then the manifests and settings files at the root of its workspace. */
  readonly settings: readonly Manifest[];
  /** The names of the packages in its workspace. */
  readonly siblings: ReadonlySet<string>;
  /** Whether the lockfile may rightly differ from the manifest on this name. */
  readonly isExempt: (name: string) => boolean;
  /** More than one where lockfiles compete. `unknown` stands for one that is broken or binary. */
  readonly locks: readonly (ProjectLock | 'unknown')[];
}

/** A lockfile as one project sees it. */
export interface ProjectLock {
  readonly lockfile: Lockfile;
  /** The project's direct dependencies as the lockfile records them. */
  readonly recorded: readonly Dependency[];
  /** The manifest passed through a script before it was locked. */
  readonly isHooked: boolean;
  find(dependency: Dependency): LockedDependency | undefined;
  /** Whether a frozen install can pass even if the lockfile disagrees with this dependency. */
  tolerates(dependency: Dependency): boolean;
}

/** A lockfile's entries, compared with what the repository asks for. */
export interface Installation {
  readonly lockfile: Lockfile;
  /** The projects that are installed from it. */
  readonly projects: readonly PackageProject[];
  /** The entries that should come from a registry. */
  readonly registryEntries: readonly LockEntry[];
  /** The entries that are installed, where the lockfile also holds others. */
  readonly installedEntries?: ReadonlySet<LockEntry>;
  /** Whether anything asks for `name` as an alias of `realName`. */
  readonly isAlias?: (name: string, realName: string) => boolean;
  /** Whether one of `registryEntries` points at git. Only `lockfile/tarball-mismatch` reports such an entry. */
  readonly isLockedToGit?: (entry: LockEntry) => boolean;
}

/** `test` and `fixture` files may be wrong on purpose, and nobody installs from `copied` ones. */
export type DependencyFileRole = 'own' | 'test' | 'fixture' | 'copied';

/** A manifest that has a lockfile, placed in its workspace. */
export interface PlacedProject extends Pick<PackageProject, 'manifest' | 'settings' | 'siblings'> {
  readonly group: LinkedGroup | undefined;
  /** The folder of the lockfiles that it is installed from. */
  readonly root: string;
}

/** A folder's lockfiles for one language, which may not have been read yet, and the manifests that belong with them. */
export interface InstallRoot {
  readonly folder: string;
  readonly language: PackageLanguage;
  readonly lockfiles: readonly Lockfile[];
  readonly manifests: readonly Manifest[];
  readonly projects: readonly PlacedProject[];
}

/** One install root, with its lockfiles read. `index` and `findRole` cover the whole repository. */
export interface RootModel {
  readonly lockfiles: readonly Lockfile[];
  readonly manifests: readonly Manifest[];
  readonly index: FileIndex;
  readonly projects: readonly PackageProject[];
  readonly installations: readonly Installation[];
  readonly findRole: (path: string) => DependencyFileRole;
}

/** What all of a tree's lockfiles of one language download from. Test data does not count. */
export interface HostUse {
  readonly addresses: Set<string>;
  /** The indexes for which they also give the addresses of files. */
  readonly indexesWithFiles: Set<string>;
  /** Whether any of them has an entry that names its registry, or stands for the default one. */
  hasEntries: boolean;
  /** Whether any of them spells out its usual registry. Those of pnpm and Poetry leave it out. */
  namesUsualRegistry: boolean;
}

/** The base's lockfiles in the same folder or, if the change moves them, in the former one. It may have none. */
export interface BaseModel extends RootModel {
  readonly hostsInUse: ReadonlyMap<PackageLanguage, Readonly<HostUse>>;
}

/** What the rules read. They run once for each install root. */
export interface LockfileModel extends RootModel {
  readonly advisories: AdvisoryResults;
  readonly base: BaseModel | undefined;
}
