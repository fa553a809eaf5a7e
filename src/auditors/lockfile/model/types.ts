import type { LimitHit } from '../../../core/auditor.js';
import type { Span } from '../../../core/source-file.js';
import type { Contents, Dependency, Ecosystem, Entry, Locked } from '../contents.js';
import type { Format } from '../formats/index.js';
import type { Declarations } from '../manifests/declarations.js';
import type { Standing } from './places.js';
import type { Tree } from './tree.js';

export interface Fault {
  readonly kind: 'merge-conflict' | 'invalid';
  readonly at: Span;
  readonly message: string;
}

export interface Lockfile {
  readonly path: string;
  readonly folder: string;
  readonly format: Format;
  /** Undefined when it is binary, does not parse or is past a limit. */
  readonly contents?: Contents;
  readonly fault?: Fault | undefined;
  /** A `yarn.lock` that Bun wrote beside its own file, for other tools to read. */
  readonly isBunCopy?: boolean;
}

/** A manifest or a package manager's settings file. */
export interface Manifest extends Declarations {
  readonly path: string;
  /** The folder that it applies to. */
  readonly folder: string;
  readonly fileName: string;
  readonly ecosystem: Ecosystem;
  /** It could not be read, so it declares nothing here. */
  readonly isUnread?: true;
  /** Why not; undefined for scaffolding, which is not meant to parse. */
  readonly fault?: Fault;
}

/** A manifest, joined to its workspace and to the lockfile that governs it. */
export interface Project {
  readonly manifest: Manifest;
  /** As the lockfile would name them. */
  readonly dependencies: readonly Dependency[];
  /** The names of the packages in its workspace. */
  readonly siblings: ReadonlySet<string>;
  /** Whether the lockfile may rightly differ from the manifest on this name. */
  readonly isExempt: (name: string) => boolean;
  /** More than one where lockfiles compete. `unknown` stands for one that is broken or binary. */
  readonly locks: readonly (Lock | 'unknown')[];
}

export interface Lock {
  readonly lockfile: Lockfile;
  /** The project's direct dependencies as the lockfile records them. */
  readonly recorded: readonly Dependency[];
  /** The manifest passed through a script before it was locked. */
  readonly isHooked: boolean;
  find(dependency: Dependency): Locked | undefined;
  /** Whether a frozen install can pass even if the lockfile disagrees with this dependency. */
  tolerates(dependency: Dependency): boolean;
}

/** A lockfile's entries, in the light of what the repository asks for. */
export interface Installation {
  readonly lockfile: Lockfile;
  /** The entries that should come from a registry. */
  readonly registryEntries: readonly Entry[];
  /** Whether anything asks for `name` as an alias of `realName`. */
  isAlias(name: string, realName: string): boolean;
}

export interface Model {
  readonly lockfiles: readonly Lockfile[];
  readonly manifests: readonly Manifest[];
  readonly tree: Tree;
  readonly projects: readonly Project[];
  readonly installations: readonly Installation[];
  readonly standingOf: (path: string) => Standing;
  readonly gaps: readonly LimitHit[];
  readonly base: Model | undefined;
}
