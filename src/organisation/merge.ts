import { groupBy } from '../core/collections.js';
import { UsageError } from '../core/errors.js';
import { compareText } from '../core/location.js';
import { type OrganisationReport, organisationReport } from '../core/report.js';
import { joinWords } from '../core/wording.js';

function missingShards(parts: readonly OrganisationReport[]): string[] {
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
  const absentShards = missingShards(parts);
  const byName = groupBy(
    parts.flatMap(({ repositories }) => repositories),
    ({ name }) => name,
  );
  for (const [name, { length }] of byName) {
    if (length > 1)
      throw new UsageError(`${name} is in more than one of the reports.`, { hint: 'Give each shard once.' });
  }
  const listed = [...new Set(parts.flatMap((part) => part.listed))].sort(compareText);
  const missing = [...absentShards, ...listed.filter((name) => !byName.has(name))];
  const repositories = [...byName.values()].flat().sort((a, b) => compareText(a.name, b.name));
  return organisationReport({ organisation: organisations[0] ?? '', listed, missing }, repositories);
}
