import type { Located, LocatedText, SyntaxFault } from '../../syntax/data/node.js';

export type Ecosystem = 'JavaScript' | 'Rust' | 'Python' | 'Ruby' | 'PHP' | 'Go';

export type HashStrength = 'strong' | 'weak' | 'missing';

export interface PackageId {
  readonly name: string;
  readonly version: string | undefined;
}

/** One package that a lockfile downloads. Workspace members, links and bundled packages are not entries. */
export interface Entry extends PackageId {
  readonly key: Located;
  /**
   * `direct` is a git repository or an archive that was requested by its address. A format whose entry cannot prove
   * that says `registry`, and the model settles it from the requests.
   */
  readonly origin: 'registry' | 'direct';
  /** Its archive, repository or index. Undefined for the default registry. */
  readonly source: LocatedText | undefined;
  /** Further download fields. */
  readonly files?: readonly LocatedText[] | undefined;
  /** The package to fetch, where a field other than the key and the URL names it. */
  readonly fetches?: (PackageId & { readonly at: Located }) | undefined;
  /** Undefined where none is to be expected. */
  readonly hash: HashStrength | undefined;
}

export interface Request {
  readonly name: string;
  readonly specifier: string;
}

export type SpecifierTest = (specifier: string) => boolean;

/** A request in a manifest, or in a lockfile's copy of one. */
export interface Dependency extends Request {
  readonly section: string;
  readonly key: Located;
  readonly value: Located;
}

/** What a lockfile holds for one dependency: those things that its package manager compares, and no others. */
export interface Locked {
  /** Must lie in the requested range. */
  readonly version?: string | undefined;
  /** One must equal the request as text. */
  readonly specifiers?: readonly string[];
  /** Must be a section that declares the dependency. */
  readonly section?: string;
  /** What the request resolved to, in any notation; for git it holds the commit. */
  readonly reference?: string | undefined;
}

/** What every format's reader gives. Folders are relative to the lockfile's. */
export interface Contents {
  readonly entries: readonly Entry[];
  /** Download addresses that belong to no single entry. */
  readonly sources?: readonly LocatedText[];
  /** Each project's direct dependencies as the lockfile records them, by folder. */
  readonly projects?: ReadonlyMap<string, readonly Dependency[]>;
  /** The catalog entries in use, as the lockfile records them. The section is the catalog's name. */
  readonly catalog?: readonly Dependency[];
  /** What the entries ask of each other, where `wanted` accepts the specifier. */
  readonly requests?: (wanted: SpecifierTest) => Iterable<Request>;
  /** Undefined for a file that says nothing about its manifests. */
  readonly find?: (dependency: Dependency, folder: string) => Locked | undefined;
  /** Whether a frozen install can pass even if the file disagrees with this dependency. */
  readonly tolerates?: (dependency: Dependency, folder: string) => boolean;
  /** Yarn's two generations share a file name, and each rewrites the other's file. */
  readonly generation?: 'classic' | 'berry';
  /** The manifests passed through a script before they were locked. */
  readonly hooked?: boolean;
  /** Why its package manager would refuse it, although its entries could be read. */
  readonly defect?: SyntaxFault | undefined;
}

/** The `find` of a format that is compared by name alone. */
export function findByName(names: Iterable<string>): (dependency: Request) => Locked | undefined {
  const known = new Set(names);
  return ({ name }) => (known.has(name) ? {} : undefined);
}
