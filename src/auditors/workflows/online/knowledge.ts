import type { LiveAdvisory } from '../../../core/github-facts.js';
import type { RemoteUses } from '../model/uses.js';

/** What GitHub said about one `uses:`. A field is unset when it does not apply, or when there was no answer. */
export interface Knowledge {
  ownerIsGone?: boolean;
  /** The owner to whom GitHub redirects the repository's name. */
  movedTo?: string;
  archived?: boolean;
  unverified?: boolean;
  /** The commit that runs. */
  commit?: string;
  /** The ref is both a tag and a branch. */
  ambiguous?: boolean;
  /** Tags of `commit`. */
  tags?: readonly string[];
  /** Every tag was seen, and none names the pinned commit. */
  untagged?: boolean;
  /** The tag that the comment beside a pin names. */
  commented?: { readonly tag: string; readonly commit: string };
  /** Asked only about a pin with no tag. Either answer shows that the commit exists. */
  onDefaultBranch?: boolean | undefined;
  /** Every branch and tag was ruled out as holding the pinned commit. */
  impostor?: boolean;
  /** What the action itself uses by a name that can be moved. */
  movable?: readonly string[];
}

export interface OnlineFacts {
  readonly references: ReadonlyMap<RemoteUses, Readonly<Knowledge>>;
  readonly advisories: readonly LiveAdvisory[];
}
