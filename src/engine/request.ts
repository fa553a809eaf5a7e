import type { NamedFile } from '../config/user-files.js';
import type { ScanOptions } from '../core/config.js';
import type { GitHubFacts } from '../core/github-facts.js';
import type { ChangeRequest } from '../sources/base.js';
import type { CommitRange } from '../sources/git/commits.js';
import type { OnProgress } from './read/facts.js';

/** What ci-guard's own front ends can ask for beyond the SDK. */
export interface ScanRequest extends ScanOptions {
  /** `A..B`, or commits already resolved: search each for secrets. */
  readonly range?: string | CommitRange | undefined;
  readonly history?: boolean | undefined;
  /** With `staged`: leave out what HEAD already holds. */
  readonly addedOnly?: boolean | undefined;
  /** In place of `base`, for a change that CI describes. */
  readonly change?: ChangeRequest | undefined;
  /** Audit HEAD's objects, for a clone that has no working tree. */
  readonly committed?: boolean | undefined;
  readonly fromFork?: boolean | undefined;
  readonly noGit?: boolean | undefined;
  /** Search untracked files for secrets too. */
  readonly includeUntracked?: boolean | undefined;
  /** Audit what `.gitignore` lists too. Implies `includeUntracked`. */
  readonly includeIgnored?: boolean | undefined;
  /** In place of the repository's own config. */
  readonly configFile?: NamedFile | undefined;
  readonly policy?: NamedFile | undefined;
  /** Turns on the online rules. */
  readonly github?: GitHubFacts | undefined;
  readonly identifiers?: readonly string[] | undefined;
  /** Add a preview of each finding's fix. */
  readonly fixes?: boolean | undefined;
  /** See `Settings`. */
  readonly leakSearch?: boolean | undefined;
  readonly ignoreBaseline?: boolean | undefined;
  readonly onProgress?: OnProgress | undefined;
}
