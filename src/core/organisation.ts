import type { Report } from './report.js';
import { countBySeverity, type Counts } from './severity.js';
import { VERSION } from './version.js';

export const ORGANISATION_FORMAT = 1;

export interface Shard {
  /** Counts from 1. */
  readonly index: number;
  readonly count: number;
}

/** It has a `report` or, if it could not be audited, an `error`. */
export interface RepositoryResult {
  /** `owner/name`. */
  readonly name: string;
  readonly url?: string;
  readonly report?: Report;
  readonly error?: string;
}

export interface OrganisationReport {
  readonly version: string;
  readonly formatVersion: typeof ORGANISATION_FORMAT;
  readonly organisation: string;
  /** Absent once shards are merged. */
  readonly shard?: Shard;
  /** Every repository that some shard should audit. */
  readonly listed: readonly string[];
  /** The shards and repositories that a merge expected and was not given. */
  readonly missing: readonly string[];
  readonly summary: Counts;
  readonly repositories: readonly RepositoryResult[];
}

export function organisationReport(
  parts: Pick<OrganisationReport, 'organisation' | 'shard' | 'listed' | 'missing'>,
  repositories: readonly RepositoryResult[],
): OrganisationReport {
  const summary = countBySeverity(repositories.flatMap(({ report }) => report?.findings ?? []));
  return { version: VERSION, formatVersion: ORGANISATION_FORMAT, ...parts, summary, repositories };
}

/** Why the report cannot be trusted to be whole, a sentence for each cause. */
export function listOmissions({ missing, repositories }: OrganisationReport): string[] {
  return [
    ...missing.map((part) => `${part} is missing.`),
    ...repositories.flatMap(({ name, error }) => (error ? `${name} was not audited: ${error}` : [])),
  ];
}
