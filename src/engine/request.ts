import type { PolicyRequest } from '../config/resolve.js';
import type { AdvisorySource } from '../core/advisories.js';
import { type AuditorName, AUDITORS, type ScanOptions } from '../core/config.js';
import { UsageError } from '../core/errors.js';
import type { GitHubFacts } from '../core/github-facts.js';
import { didYouMean, joinWords } from '../core/wording.js';
import type { ChangeRequest } from '../sources/base.js';
import type { CommitRange } from '../sources/git/commits.js';

export type OnProgress = (progress: { done: number; total: number; unit: 'file' | 'commit' }) => void;

/** How many threads read files. `auto` uses the machine's cores when a scan is long enough to gain by them. */
export type Threads = number | 'auto';

/** What ci-guard's own front ends can ask for beyond the SDK. */
export interface ScanRequest extends Omit<ScanOptions, 'advisories'>, Omit<PolicyRequest, 'config'> {
  /** The engine never reads the clock, so that a tree and a day always give the same report. */
  readonly today: string;
  /** An OSV export: its path, or one that is already open, so that several scans share its index. */
  readonly advisories?: string | AdvisorySource | undefined;
  /** `A..B`, or commits already resolved: search each for secrets. */
  readonly range?: string | CommitRange | undefined;
  readonly history?: boolean | undefined;
  /** With `staged`: leave out what HEAD already holds. */
  readonly addedOnly?: boolean | undefined;
  /** In place of `base`, for a change that CI describes. */
  readonly change?: ChangeRequest | undefined;
  /** Audit HEAD's objects, for a clone that has no working tree. */
  readonly committed?: boolean | undefined;
  /** With `committed`: also search every commit of every branch and tag for secrets. */
  readonly withHistory?: boolean | undefined;
  readonly fromFork?: boolean | undefined;
  readonly noGit?: boolean | undefined;
  /** Search untracked files for secrets too. */
  readonly includeUntracked?: boolean | undefined;
  /** Audit what `.gitignore` lists too. Implies `includeUntracked`. */
  readonly includeIgnored?: boolean | undefined;
  /** Turns on the online rules. */
  readonly github?: GitHubFacts | undefined;
  readonly identifiers?: readonly string[] | undefined;
  /** Add a preview of each finding's fix. */
  readonly fixes?: boolean | undefined;
  /** Add what the tree uses to the report, for `ci-guard inventory`. */
  readonly inventory?: boolean | undefined;
  /** See `Settings`. */
  readonly leakSearch?: boolean | undefined;
  /** One by default, since only the bundle's own entry files can count on its worker's. */
  readonly threads?: Threads | undefined;
  readonly onProgress?: OnProgress | undefined;
}

export type Mode = 'tree' | 'base' | 'staged' | 'range' | 'history';

export function selectMode(request: ScanRequest): Mode {
  const asked = (['base', 'staged', 'range', 'history'] as const).filter(
    (mode) => request[mode] !== undefined && request[mode] !== false,
  );
  if (asked.length > 1) throw new UsageError(`--${asked.slice(0, 2).join(' and --')} cannot be used together.`);
  return request.change ? 'base' : (asked[0] ?? 'tree');
}

/** The named auditors in their fixed order, each once. */
export function checkAuditors(names: readonly string[]): AuditorName[] {
  if (!Array.isArray(names) || names.length === 0) throw new UsageError('auditors must list at least one auditor.');
  const known: readonly unknown[] = AUDITORS;
  const unknown: unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return AUDITORS.filter((name) => names.includes(name));
  const name = typeof unknown === 'string' ? unknown : JSON.stringify(unknown);
  throw new UsageError(`Unknown auditor "${name}".`, {
    hint: didYouMean(name, AUDITORS) ?? `Use ${joinWords(AUDITORS, 'or')}.`,
  });
}

/** A scan of staged files or commits runs the secrets auditor alone. */
export function selectAuditors(mode: Mode, names: readonly string[] | undefined): readonly AuditorName[] {
  const seesWholeTree = mode === 'tree' || mode === 'base';
  if (names === undefined) return seesWholeTree ? AUDITORS : ['secrets'];
  const auditors = checkAuditors(names);
  const other = auditors.find((name) => name !== 'secrets');
  if (seesWholeTree || !other) return auditors;
  throw new UsageError(`--${mode} searches for secrets only; the ${other} auditor needs the whole tree.`);
}
