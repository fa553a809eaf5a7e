// Joins the reports of shards, or of single repositories, into one.

import { groupBy } from '../core/collections.js';
import { UsageError } from '../core/errors.js';
import { compareText } from '../core/location.js';
import { type Comparison, type OrganisationReport, organisationReport } from '../core/organisation-report.js';
import { joinWords } from '../core/wording.js';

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

/** Each shard that was compared with a previous report carries the whole of its trend. */
function findComparison(parts: readonly OrganisationReport[]): Comparison | undefined {
  const comparisons = parts.flatMap(({ previous }) => previous ?? []);
  if (new Set(comparisons.map(({ trend }) => JSON.stringify(trend))).size > 1) {
    throw new UsageError('The reports were compared with different previous reports.', {
      hint: 'Give `merge` one with --previous.',
    });
  }
  const removed = groupBy(
    comparisons.flatMap((one) => one.removed),
    ({ name }) => name,
  );
  return comparisons[0] && { ...comparisons[0], removed: Array.from(removed.values(), ([first]) => first) };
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
  const date = parts
    .flatMap((part) => part.date ?? [])
    .sort()
    .at(-1);
  const byText = groupBy(
    parts.flatMap((part) => part.settings ?? []),
    (one) => JSON.stringify(one),
  );
  const settings = [...byText].sort(([a], [b]) => compareText(a, b)).map(([, [first]]) => first);
  const previous = findComparison(parts);
  const heading = {
    organisation: organisations[0] ?? '',
    date,
    ...(settings.length > 0 && { settings }),
    listed,
    missing,
  };
  return organisationReport({ ...heading, previous }, repositories);
}
