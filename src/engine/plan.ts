import type { Scope } from '../core/report.js';
import type { ChangeLines } from '../sources/git/change-lines.js';
import type { PolicyReader, Source } from '../sources/source.js';
import type { History } from './history.js';
import type { Instance } from './instance.js';
import type { PassOptions } from './passes.js';
import type { OnProgress } from './survey.js';

export interface Base {
  readonly source: Source;
  /** The policy that governs the change. It is the target branch's, which may have moved on from `source`. */
  readonly policy: PolicyReader;
  /** Each renamed file's path in the base, by its path now. */
  readonly renames: ReadonlyMap<string, string>;
}

/** What to audit. Full, staged, base and in-memory scans differ only in this. */
export interface Target {
  readonly scope: Scope;
  readonly head: Source;
  readonly base?: Base;
  readonly history?: History;
  /** Set for a change that CI describes. */
  readonly lines?: ChangeLines;
  /** Found while the target was made ready. */
  readonly findings?: readonly Instance[];
}

export interface Plan extends PassOptions, Target {
  readonly fromFork: boolean;
  /** The list of owner identifiers, if it lies in the tree; it is no leak of itself. */
  readonly identifierFile?: string | undefined;
  readonly excerpts: boolean;
  readonly fixes: boolean;
  readonly onProgress?: OnProgress | undefined;
}
