import type { Advisory, AdvisorySource, LookupScope } from './advisories.js';

export interface RemoteRepository {
  /** The owner's login today, in lower case. It is not the one asked about after a rename or a transfer. */
  readonly owner: string;
  readonly ownedByPerson: boolean;
  readonly archived: boolean;
  readonly isPrivate: boolean;
  readonly defaultBranch: string;
}

export type RefKind = 'tag' | 'branch';

export interface Ref {
  readonly name: string;
  /** For an annotated tag, the commit that it leads to. */
  readonly commit: string;
}

/** What holds a job back: required reviewers, else a rule on the branches that may use the environment, else nothing. */
export type EnvironmentProtection = 'reviewers' | 'branches' | 'none';

export interface Page<Item> {
  readonly items: readonly Item[];
  readonly isLast: boolean;
}

/**
 * What the online rules may ask of GitHub. A repository is named `owner/name`. No question fails, and none is sent
 * twice: null means that GitHub has no such thing, and undefined that there is no answer, which `listUnanswered` explains.
 */
export interface GitHubFacts {
  readonly scope: LookupScope;
  /** It serves only to follow calls into other repositories, so no online rule runs. */
  readonly followsOnly?: true;
  readonly packages: AdvisorySource;
  /** Null is also the answer for one that the token may not see. */
  repository(repository: string): Promise<RemoteRepository | null | undefined>;
  /** True only if the server's word that the repository's owner has no account can be trusted. */
  ownerIsGone(repository: string): Promise<boolean>;
  /** Whether the organisation that owns the repository has verified a domain. */
  isVerified(organisation: string, repository: string): Promise<boolean | undefined>;
  /** Pages count from 1. */
  refs(repository: string, kind: RefKind, page: number): Promise<Page<Ref> | undefined>;
  commitOf(repository: string, kind: RefKind, name: string): Promise<string | null | undefined>;
  /** What an annotated tag's id leads to. Any other id leads to itself. */
  peel(repository: string, id: string): Promise<string | undefined>;
  /** Whether `commit` is `tip` or one of its ancestors. */
  contains(repository: string, tip: string, commit: string): Promise<boolean | undefined>;
  /** Some of the ancestors of `tip`, newest first. */
  history(repository: string, tip: string, page: number): Promise<Page<string> | undefined>;
  file(repository: string, commit: string, path: string): Promise<string | null | undefined>;
  /** Of the audited repository. One that is shown not to exist has `none`, since its first use creates it so. */
  environment(name: string): Promise<EnvironmentProtection | undefined>;
  advisories(actions: readonly string[]): Promise<Advisory[]>;
  /** Allows the requests that are kept back so that a base cannot use up those that its change needs. */
  releaseReserve(): void;
  /** Records a check that was given up. `reason` is a sentence. */
  skip(action: string, reason: string): void;
  /** Records a check that a limit or an unreadable answer cut short. It counts as unanswered. */
  giveUp(subject: string, reason: string): void;
  /** The checks that GitHub's answers ruled out, such as of a private action, as sentences for the report. */
  notes(): string[];
  /** The questions about actions that got no answer, and why, as sentences. */
  listUnanswered(): string[];
}
