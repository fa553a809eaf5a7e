// The report of an organisation, as it is stored. A field is optional if a report of format 1 may lack it.

import { type Finding, type IgnoredFinding, type Report, VERSION } from './report.js';
import { countBySeverity, type Counts } from './severity.js';

export const ORGANISATION_FORMAT = 1;

export interface Shard {
  /** Counts from 1. */
  readonly index: number;
  readonly count: number;
}

/** What an organisation's report adds to a finding. */
export interface FindingMarks {
  /** Its rule found evidence that it can be attacked as it stands. No configured level changes this. */
  readonly exploitable?: true;
  /** Whom CODEOWNERS names for its file. */
  readonly owners?: readonly string[];
  /** Equal for the findings about one credential, in any repository. It is keyed, and the key is not stored. */
  readonly credential?: string;
  /** The fingerprints that its places would have apart, by which it is known again when some of them come or go. */
  readonly members?: readonly string[];
  /** The previous report did not have it, or did not have it as exploitable. */
  readonly new?: true;
}

export type MarkedFinding = Finding & FindingMarks;

export interface RepositoryReport extends Report {
  readonly findings: readonly MarkedFinding[];
  readonly existing: readonly MarkedFinding[];
  readonly ignored: readonly (IgnoredFinding & FindingMarks)[];
}

/** A setting of a repository's own that keeps findings out of its report. */
export interface OptOut {
  /** A key of the config, such as `ignore` or `rules`, or an option of `rule`, such as `allow`. */
  readonly key: string;
  /** Its patterns or names. For `rules` and `overrides`, the rules that are turned off or down. */
  readonly values: readonly string[];
  readonly rule?: string;
  /** For `rules` and `overrides`. */
  readonly level?: string;
  /** For `overrides`. */
  readonly paths?: readonly string[];
}

/** A question about another of the organisation's repositories, asked to follow a call into it. */
export interface Lookup {
  readonly repository: string;
  /** Without one, the question is whether the repository exists. */
  readonly ref?: { readonly kind: 'tag' | 'branch'; readonly name: string };
  /** The ref's commit, or the repository's owner. Null if there is no such thing. */
  readonly answer: string | null;
}

/** All that a result depends on besides its commit. It is reused only while none of this changes. */
export interface ResultInputs {
  /** A digest of the build, the policy, the options and the advisories. */
  readonly settings: string;
  /** With `--history`: a digest of every branch and tag. */
  readonly refs?: string | undefined;
  /** Names the key under which its credentials were identified, if it has any. */
  readonly credentialKey?: string;
  readonly lookups: readonly Lookup[];
  /** A look-up or a rule failed, so another audit may find more. */
  readonly unsettled?: true;
}

/** The findings of the previous report that are gone. Their places are in `commit`. */
interface RepositoryChanges {
  readonly commit?: string | undefined;
  readonly fixed: readonly MarkedFinding[];
  /** Gone with no sign of a fix: waived, put in a baseline, turned off, or in a file that was not read. */
  readonly silenced: readonly MarkedFinding[];
  /** The rules of those findings. */
  readonly rules?: Report['rules'];
  /** The earlier result came from another build, policy, flags or advisories. */
  readonly otherSettings?: true;
}

/** It has a `report` or, if it could not be audited, an `error`. */
export interface RepositoryResult {
  /** `owner/name`. */
  readonly name: string;
  readonly url?: string;
  /** `public`, `private` or `internal`. */
  readonly visibility?: string;
  /** Whom CODEOWNERS names for every file that no other line covers. */
  readonly owners?: readonly string[];
  readonly report?: RepositoryReport;
  readonly error?: string;
  /** With `error`: its last report, so that the next audit is compared with that. */
  readonly lastReport?: RepositoryReport;
  readonly optOuts?: readonly OptOut[];
  readonly inputs?: ResultInputs;
  /** It was taken from the previous report. */
  readonly reused?: true;
  /** Present if it was compared with the previous report. */
  readonly changes?: RepositoryChanges;
}

/** What every repository was audited with. */
export interface AuditSettings {
  /** As it was written, without comments. */
  readonly policy?: Readonly<Record<string, unknown>>;
  readonly auditors: readonly string[];
  /** The flags that widen the audit, such as `--history`. */
  readonly flags: readonly string[];
}

/** The totals of one report. */
export interface TrendPoint extends Counts {
  readonly date?: string;
  readonly audited: number;
  /** The repositories that failed or were missing, whose findings the counts lack. */
  readonly unaudited: number;
  /** Those in a baseline too. */
  readonly exploitable: number;
}

export interface Comparison {
  /** The earlier reports, oldest first. The last is the one that this was compared with. */
  readonly trend: readonly TrendPoint[];
  /** The repositories that have left the list, and how many exploitable findings each had. */
  readonly removed: readonly { readonly name: string; readonly exploitable: number }[];
}

export interface OrganisationReport {
  readonly version: string;
  readonly formatVersion: typeof ORGANISATION_FORMAT;
  readonly organisation: string;
  /** The day of the audit in UTC, as `YYYY-MM-DD`. */
  readonly date?: string | undefined;
  /** Absent once shards are merged. */
  readonly shard?: Shard | undefined;
  /** More than one only if the shards were run with different ones. */
  readonly settings?: readonly AuditSettings[] | undefined;
  /** Every repository that some shard should audit. */
  readonly listed: readonly string[];
  /** The shards and repositories that a merge expected and was not given. */
  readonly missing: readonly string[];
  readonly previous?: Comparison | undefined;
  readonly summary: Counts;
  readonly repositories: readonly RepositoryResult[];
}

/** A report without its repositories, and without what follows from them. */
export type ReportHeading = Omit<OrganisationReport, 'version' | 'formatVersion' | 'summary' | 'repositories'>;

export function organisationReport(
  heading: ReportHeading,
  repositories: readonly RepositoryResult[],
): OrganisationReport {
  const summary = countBySeverity(repositories.flatMap(({ report }) => report?.findings ?? []));
  return { version: VERSION, formatVersion: ORGANISATION_FORMAT, ...heading, summary, repositories };
}

/** Why the report cannot be trusted to be whole, a sentence for each cause. */
export function listOmissions({ missing, repositories }: OrganisationReport): string[] {
  return [
    ...missing.map((part) => `${part} is missing.`),
    ...repositories.flatMap(({ name, error }) => (error ? `${name} was not audited: ${error}` : [])),
  ];
}

/** A baseline puts a finding off, and does not say that it is harmless, so those in one count too. */
export function listExploitable(report: RepositoryReport | undefined): MarkedFinding[] {
  return report ? [...report.findings, ...report.existing].filter(({ exploitable }) => exploitable) : [];
}

export const NO_TOTALS: TrendPoint = { audited: 0, unaudited: 0, exploitable: 0, error: 0, warn: 0, info: 0 };

export function addToTotals(totals: TrendPoint, { report }: RepositoryResult): TrendPoint {
  if (!report) return { ...totals, unaudited: totals.unaudited + 1 };
  const { error, warn, info } = countBySeverity(report.findings);
  return {
    ...totals,
    audited: totals.audited + 1,
    exploitable: totals.exploitable + listExploitable(report).length,
    error: totals.error + error,
    warn: totals.warn + warn,
    info: totals.info + info,
  };
}

/** Adds what the heading knows to the totals of a report's repositories. */
export function toTrendPoint({ date, listed, missing }: ReportHeading, totals: TrendPoint): TrendPoint {
  const names = new Set(listed);
  const absent = missing.filter((part) => names.has(part)).length;
  return { ...(date && { date }), ...totals, unaudited: totals.unaudited + absent };
}
