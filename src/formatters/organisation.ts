import { groupBy } from '../core/collections.js';
import { compareText } from '../core/location.js';
import { type Finding, listOmissions, type OrganisationReport } from '../core/report.js';
import { countBySeverity, type Counts } from '../core/severity.js';
import { plural, truncate } from '../core/wording.js';
import { code, prose, table } from './markdown/escape.js';
import { logSafe } from './safe-text.js';
import { countsInWords } from './view.js';

export interface Tally extends Counts {
  readonly name: string;
}

const MOST_ROWS = 300;

export function worstTalliesFirst(groups: Iterable<readonly [string, readonly Finding[]]>): Tally[] {
  return [...groups]
    .filter(([, findings]) => findings.length > 0)
    .map(([name, findings]) => ({ name, ...countBySeverity(findings) }))
    .sort((a, b) => b.error - a.error || b.warn - a.warn || b.info - a.info || compareText(a.name, b.name));
}

function talliesOf({ repositories }: OrganisationReport): { Repository: Tally[]; Rule: Tally[] } {
  const byRepository = repositories.map(({ name, report }) => [name, report?.findings ?? []] as const);
  const byRule = groupBy(
    byRepository.flatMap(([, findings]) => findings),
    ({ ruleId }) => ruleId,
  );
  return { Repository: worstTalliesFirst(byRepository), Rule: worstTalliesFirst(byRule) };
}

export function organisationTotals({ summary, repositories }: OrganisationReport): string {
  const audited = repositories.filter(({ report }) => report).length;
  return `${countsInWords(summary)} in ${plural(audited, 'repository', 'repositories')}`;
}

export function formatOrganisationText(report: OrganisationReport): string {
  const sections = Object.entries(talliesOf(report)).flatMap(([title, tallies]) => {
    const row = (cells: readonly (string | number)[]) => cells.map((cell) => String(cell).padStart(8)).join('  ');
    const rows = tallies.map(({ name, error, warn, info }) => `${row([error, warn, info])}  ${logSafe(name)}`);
    return rows.length > 0 ? [`${row(['Errors', 'Warnings', 'Notes'])}  ${title}`, ...rows, ''] : [];
  });
  return `${[...sections, ...listOmissions(report).map((gap) => `! ${logSafe(gap)}`), organisationTotals(report)].join('\n')}\n`;
}

/** An overview for a job summary. The findings themselves are in the HTML and JSON forms. */
export function formatOrganisationSummary(report: OrganisationReport): string {
  const rest = (count: number) => (count > MOST_ROWS ? [`… and ${count - MOST_ROWS} more.`] : []);
  const gaps = listOmissions(report);
  const gapList = gaps.slice(0, MOST_ROWS).map((gap) => `- ⚠️ ${prose(truncate(gap, 300))}`);
  const tables = Object.entries(talliesOf(report)).flatMap(([title, tallies]) => {
    const rows = tallies
      .slice(0, MOST_ROWS)
      .map(({ name, error, warn, info }) => [code(name), ...[error, warn, info].map(String)]);
    return rows.length > 0 ? [table([title, 'Errors', 'Warnings', 'Notes'], rows), ...rest(tallies.length)] : [];
  });
  const incomplete =
    gaps.length > 0 ? ['**This audit is not complete.**', gapList.join('\n'), ...rest(gaps.length)] : [];
  return `${[`## ci-guard: ${organisationTotals(report)}`, ...incomplete, ...tables].join('\n\n')}\n`;
}
