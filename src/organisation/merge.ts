// Reads the reports that `org`, `merge` and `scan` saved, and joins them into one.

import * as z from 'zod';
import { longList } from '../config/document.js';
import { groupBy } from '../core/collections.js';
import { UsageError } from '../core/errors.js';
import { compareText } from '../core/location.js';
import { ORGANISATION_FORMAT, type OrganisationReport, organisationReport } from '../core/organisation-report.js';
import { baseName } from '../core/paths.js';
import { type Report, REPORT_FORMAT } from '../core/report.js';
import { SEVERITIES } from '../core/severity.js';
import type { SourceFile } from '../core/source-file.js';
import { joinWords } from '../core/wording.js';

/** Half of the longest string that V8 can hold, so that the joined report can still be written. */
export const MAX_REPORT_BYTES = 256 * 1024 * 1024;
const MAX_SHARDS = 10_000;
const MAX_DEPTH = 64;

// Loose, so that fields which a later release adds pass through whole.
const severity = z.enum(SEVERITIES);
const place = { file: z.string(), line: z.int(), column: z.int(), endLine: z.int(), endColumn: z.int() };
const finding = z.looseObject({
  ...place,
  ruleId: z.string(),
  severity,
  message: z.string(),
  suggestion: z.string(),
  fingerprint: z.string(),
  commit: z.string().optional(),
  related: longList(z.looseObject({ ...place, label: z.string(), commit: z.string().optional() })),
});
const report = z.looseObject({
  formatVersion: z.literal(REPORT_FORMAT),
  scope: z.looseObject({ head: z.string().optional(), notes: longList(z.string()) }),
  filesScanned: z.int(),
  summary: z.record(severity, z.int()),
  findings: longList(finding),
  rules: z.record(z.string(), z.looseObject({ summary: z.string(), remedy: z.string() })),
});
const organisation = z.looseObject({
  formatVersion: z.literal(ORGANISATION_FORMAT),
  organisation: z.string(),
  shard: z.object({ index: z.int().min(1), count: z.int().min(1).max(MAX_SHARDS) }).optional(),
  listed: longList(z.string()),
  repositories: longList(
    z.looseObject({
      name: z.string(),
      url: z.string().optional(),
      report: report.optional(),
      error: z.string().optional(),
    }),
  ),
});

/** An unknown field passes through, and writing it out again would recurse on it. */
function nestsTooDeeply(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === MAX_DEPTH || Object.values(value).some((member) => nestsTooDeeply(member, depth + 1));
}

function notAReport({ path }: SourceFile, cause: string, hint?: string): UsageError {
  return new UsageError(`${path} is not a ci-guard report: ${cause}.`, { hint });
}

function parseReportJson(file: SourceFile): unknown {
  try {
    return JSON.parse(file.text);
  } catch {
    throw notAReport(file, 'it is not valid JSON, and may be cut short');
  }
}

/** Reads what `org` or `merge` wrote. A report of one repository is taken too, under its file's name. */
export function readStoredReport(file: SourceFile): OrganisationReport {
  const value = parseReportJson(file);
  const isSingleRepository = typeof value === 'object' && value !== null && 'findings' in value;
  const [issue] = (isSingleRepository ? report : organisation).safeParse(value).error?.issues ?? [];
  if (issue) {
    const hint = issue.path.at(-1) === 'formatVersion' ? 'A newer release may have written it.' : undefined;
    throw notAReport(file, `${issue.path.join('.') || 'its top level'} is wrong`, hint);
  }
  if (nestsTooDeeply(value)) throw notAReport(file, `it is nested past the limit of ${MAX_DEPTH} levels`);
  if (!isSingleRepository) return value as OrganisationReport;
  const name = baseName(file.path.replaceAll('\\', '/')).replace(/\.json$/, '');
  return organisationReport({ organisation: '', listed: [name], missing: [] }, [{ name, report: value as Report }]);
}

function listMissingShards(parts: readonly OrganisationReport[]): string[] {
  const shards = parts.flatMap(({ shard }) => shard ?? []);
  const counts = [...new Set(shards.map(({ count }) => count))];
  if (counts.length > 1) {
    throw new UsageError(
      `The reports come from runs of ${joinWords(counts.map(String), 'and')} shards, and cannot be joined.`,
    );
  }
  const indexes = Array.from({ length: counts[0] ?? 0 }, (_, offset) => offset + 1);
  return indexes.flatMap((index) =>
    shards.some((shard) => shard.index === index) ? [] : `Shard ${index}/${indexes.length}`,
  );
}

/** Joins reports. The result is the same however the repositories were spread over them. */
export function mergeReports(parts: readonly OrganisationReport[]): OrganisationReport {
  const organisations = [...new Set(parts.map(({ organisation }) => organisation).filter(Boolean))];
  if (organisations.length > 1) {
    throw new UsageError(`The reports are of ${joinWords(organisations, 'and')}; join one organisation at a time.`);
  }
  const absentShards = listMissingShards(parts);
  const repositories = parts.flatMap((part) => part.repositories);
  const byName = groupBy(repositories, ({ name }) => name);
  for (const [name, { length }] of byName) {
    if (length > 1) {
      throw new UsageError(`${name} is in more than one of the reports.`, { hint: 'Give each shard once.' });
    }
  }
  const listed = [...new Set(parts.flatMap((part) => part.listed))].sort(compareText);
  const missing = [...absentShards, ...listed.filter((name) => !byName.has(name))];
  repositories.sort((a, b) => compareText(a.name, b.name));
  return organisationReport({ organisation: organisations[0] ?? '', listed, missing }, repositories);
}
