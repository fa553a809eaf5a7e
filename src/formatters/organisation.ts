import { groupBy } from '../core/collections.js';
import { compareText } from '../core/location.js';
import { listOmissions, type OrganisationReport } from '../core/organisation-report.js';
import type { Finding } from '../core/report.js';
import { countBySeverity, type Counts } from '../core/severity.js';
import { plural, truncate } from '../core/wording.js';
import { countsTable, joinBlocks, prose } from './markdown.js';
import { logSafe } from './safe-text.js';
import { countsInWords } from './view.js';

export interface Tally extends Counts {
  readonly name: string;
}

const MAX_ROWS = 300;

export function tallyWorstFirst(groups: Iterable<readonly [string, readonly Finding[]]>): Tally[] {
  return [...groups]
    .filter(([, findings]) => findings.length > 0)
    .map(([name, findings]) => ({ name, ...countBySeverity(findings) }))
    .sort((a, b) => b.error - a.error || b.warn - a.warn || b.info - a.info || compareText(a.name, b.name));
}

function tallyOrganisation({ repositories }: OrganisationReport): { Repository: Tally[]; Rule: Tally[] } {
  const byRepository = repositories.map(({ name, report }) => [name, report?.findings ?? []] as const);
  const all = byRepository.flatMap(([, findings]) => findings);
  return { Repository: tallyWorstFirst(byRepository), Rule: tallyWorstFirst(groupBy(all, ({ ruleId }) => ruleId)) };
}

export function organisationTotals({ summary, repositories }: OrganisationReport): string {
  const audited = repositories.filter(({ report }) => report).length;
  return `${countsInWords(summary)} in ${plural(audited, 'repository', 'repositories')}`;
}

export function formatOrganisationText(report: OrganisationReport): string {
  const sections = Object.entries(tallyOrganisation(report)).flatMap(([title, tallies]) => {
    const row = (cells: readonly (string | number)[]) => cells.map((cell) => String(cell).padStart(8)).join('  ');
    const rows = tallies.map(({ name, error, warn, info }) => `${row([error, warn, info])}  ${logSafe(name)}`);
    return rows.length > 0 ? [`${row(['Errors', 'Warnings', 'Notes'])}  ${title}`, ...rows, ''] : [];
  });
  return `${[...sections, ...listOmissions(report).map((omission) => `! ${logSafe(omission)}`), organisationTotals(report)].join('\n')}\n`;
}

/** An overview for a job summary. The findings themselves are in the HTML and JSON forms. */
export function formatOrganisationSummary(report: OrganisationReport): string {
  const rest = (count: number) => (count > MAX_ROWS ? [`… and ${count - MAX_ROWS} more.`] : []);
  const omissions = listOmissions(report);
  const omissionList = omissions.slice(0, MAX_ROWS).map((omission) => `- ⚠️ ${prose(truncate(omission, 300))}`);
  const tables = Object.entries(tallyOrganisation(report)).flatMap(([title, tallies]) =>
    tallies.length > 0 ? [countsTable(title, tallies.slice(0, MAX_ROWS)), ...rest(tallies.length)] : [],
  );
  const incomplete =
    omissions.length > 0 ? ['**This audit is not complete.**', omissionList.join('\n'), ...rest(omissions.length)] : [];
  return joinBlocks([`## ci-guard: ${organisationTotals(report)}`, ...incomplete, ...tables]);
}
