// What a repository uses of other people's: the types of `ci-guard inventory`.

import { locate, type Place } from './source-file.js';

export const COMPONENT_KINDS = ['action', 'image', 'package', 'mcp-server'] as const;

/** One use of something. Each text is empty where it does not apply, or is not known. */
export interface Component {
  readonly kind: (typeof COMPONENT_KINDS)[number];
  /** A package URL's type, such as `npm`, `github` or `docker`; or `git`, `remote` or `local`. */
  readonly ecosystem: string;
  readonly name: string;
  /** A release, a tag or a branch. */
  readonly version: string;
  /** A commit or a digest. */
  readonly pin: string;
  /** What is asked for, where nothing locks the version. */
  readonly range: string;
  /** The repository's own name for it: a server's key, or the name under which a package is installed. */
  readonly alias: string;
  readonly note: string;
  readonly file: string;
  readonly line: number;
}

/** Why a file's components are not listed, as the end of "N files …". */
export const GAP_REASONS = {
  unreadable: 'could not be read in full',
  unsupported: 'of a format whose packages are not read',
  ignored: 'listed under ignore in the config',
  auditor: 'of an auditor that did not run',
} as const;

export interface InventoryGap {
  readonly file: string;
  readonly reason: keyof typeof GAP_REASONS;
}

export interface Inventory {
  readonly components: readonly Component[];
  readonly gaps: readonly InventoryGap[];
}

export interface RepositoryInventory extends Inventory {
  /** Empty for a folder. */
  readonly repository: string;
}

/** The answer to a query. */
export interface InventoryAnswer {
  /** The folder's name or the organisation's. */
  readonly subject: string;
  /** Those with a component that matches, or with a gap. */
  readonly repositories: readonly RepositoryInventory[];
  /** How many repositories were searched; undefined for a folder. */
  readonly searched: number | undefined;
  /** How many uses have a name that matches and a version that does not. */
  readonly otherVersions: number;
  /** The repositories and shards that could not be searched, a sentence for each. */
  readonly omissions: readonly string[];
}

type ComponentTexts = Exclude<keyof Component, 'kind' | 'file' | 'line'>;

export function componentAt(
  at: Place,
  kind: Component['kind'],
  texts: { readonly [Key in ComponentTexts]?: string | undefined },
): Component {
  const { ecosystem = '', name = '', version = '', pin = '', range = '', alias = '', note = '' } = texts;
  const { file, line } = locate(at);
  return { kind, ecosystem, name, version, pin, range, alias, note, file, line };
}
