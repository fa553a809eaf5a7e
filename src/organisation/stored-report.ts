import * as z from 'zod';
import { UsageError } from '../core/errors.js';
import { ORGANISATION_FORMAT, type OrganisationReport, organisationReport } from '../core/organisation.js';
import { nameOf } from '../core/paths.js';
import { type Report, REPORT_FORMAT } from '../core/report.js';
import { SEVERITIES } from '../core/severity.js';
import type { SourceFile } from '../core/source-file.js';

const MAX_SHARDS = 10_000;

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
  related: z.array(z.looseObject({ ...place, label: z.string() })),
});
const report = z.looseObject({
  formatVersion: z.literal(REPORT_FORMAT),
  scope: z.looseObject({ notes: z.array(z.string()) }),
  filesScanned: z.int(),
  summary: z.record(severity, z.int()),
  findings: z.array(finding),
  rules: z.record(z.string(), z.looseObject({ summary: z.string(), remedy: z.string() })),
});
const organisation = z.looseObject({
  formatVersion: z.literal(ORGANISATION_FORMAT),
  organisation: z.string(),
  shard: z.object({ index: z.int().min(1), count: z.int().min(1).max(MAX_SHARDS) }).optional(),
  listed: z.array(z.string()),
  repositories: z.array(
    z.looseObject({
      name: z.string(),
      url: z.string().optional(),
      report: report.optional(),
      error: z.string().optional(),
    }),
  ),
});

function parsed(file: SourceFile): unknown {
  try {
    return JSON.parse(file.text);
  } catch {
    throw new UsageError(`${file.path} is not a ci-guard report: it is not valid JSON, and may be cut short.`);
  }
}

/** Reads what `org` or `merge` wrote. A report of one repository is taken too, under its file's name. */
export function readStoredReport(file: SourceFile): OrganisationReport {
  const value = parsed(file);
  const isOfOne = typeof value === 'object' && value !== null && 'findings' in value;
  const [issue] = (isOfOne ? report : organisation).safeParse(value).error?.issues ?? [];
  if (issue) {
    const hint = issue.path.at(-1) === 'formatVersion' ? 'A newer release may have written it.' : undefined;
    throw new UsageError(
      `${file.path} is not a ci-guard report: ${issue.path.join('.') || 'its top level'} is wrong.`,
      { hint },
    );
  }
  if (!isOfOne) return value as OrganisationReport;
  const name = nameOf(file.path.replaceAll('\\', '/')).replace(/\.json$/, '');
  return organisationReport({ organisation: '', listed: [name], missing: [] }, [{ name, report: value as Report }]);
}
