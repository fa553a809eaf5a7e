// The text, Markdown and JSON forms of an organisation's report. The first two render the same sections.

import { groupBy } from '../core/collections.js';
import type { OrganisationReport, TrendPoint } from '../core/organisation-report.js';
import { joinSome, plural, truncate } from '../core/wording.js';
import { code, folded, joinBlocks, prose, table } from './markdown.js';
import {
  type Changes,
  describeExposure,
  describeSettings,
  describeUncounted,
  type Entry,
  listRepositories,
  type OrganisationView,
  type RemedyGroup,
  type RepositoryView,
  type Risk,
  viewOrganisation,
} from './organisation-view.js';
import { logLines, safeJson, visible } from './safe-text.js';
import { countsInWords, formatPlace, shortCommit, toUrl } from './view.js';

/** A number is aligned to the right. An object is a name or a place, which may have an address. */
type Cell = string | number | { readonly name: string; readonly url?: string | undefined };

interface Row {
  readonly cells: readonly Cell[];
  /** Sentences that are too long for a column. */
  readonly details?: readonly string[];
}

interface Section {
  readonly title: string;
  readonly remark?: string | undefined;
  readonly columns: readonly string[];
  /** The first few of `count`. */
  readonly rows: readonly Row[];
  readonly count: number;
  /** False where the number of rows means nothing, and so is not in the title. */
  readonly isCounted?: false;
  /** For look-up, and so folded where that is possible. */
  readonly isReference?: boolean;
}

const MAX_ROWS = 300;
/** For lists whose head is what matters. */
const FEW_ROWS = 25;
const RISKS_PER_RULE = 3;
const REMEDIES_PER_RULE = 10;
const TREND_ROWS = 12;
const MAX_CELL = 600;
const MAX_COLUMN_WIDTH = 60;
/** GitHub refuses a job summary over 1 MiB, and there are at most 16 lists. */
const MAX_LIST_BYTES = 60_000;
const LEVELS = { error: 'error', warn: 'warning', info: 'note' };

function listRows<Item>(items: readonly Item[], toRow: (item: Item) => Row, most = MAX_ROWS) {
  return { rows: items.slice(0, most).map(toRow), count: items.length };
}

/** Each item alone, but from the `most`-th of a kind on all of that kind together, so that no kind buries the others. */
function bundleAlike<Item>(
  items: readonly Item[],
  getKind: (item: Item) => unknown,
  most: number,
): [Item, ...Item[]][] {
  const overflows = [...groupBy(items, getKind).values()].map((alike) => alike.slice(most - 1));
  const leads = new Map(overflows.flatMap((overflow) => overflow.map((item) => [item, overflow[0]])));
  return [...groupBy(items, (item) => leads.get(item) ?? item).values()];
}

const nameRepository = ({ name, isPublic }: RepositoryView): string => (isPublic ? `${name} (public)` : name);

const linkRepository = (repository: RepositoryView): Cell => ({
  name: nameRepository(repository),
  url: repository.links.repositoryUrl,
});

function linkPlace({ finding, links }: Entry): Cell {
  const name = formatPlace(finding) + (finding.commit ? ` in commit ${shortCommit(finding.commit)}` : '');
  return { name, url: links.repositoryUrl && toUrl(finding, links, finding.commit) };
}

const FINDING_COLUMNS = ['Repository', 'Place', 'Owners', 'Finding'];

function toFindingRow(
  entry: Entry,
  marks: readonly (string | false | undefined)[],
  details: readonly string[] = [],
): Row {
  const { repository, finding, rule } = entry;
  const shown = marks.filter(Boolean).join(', ');
  const title = shown ? `${rule.summary} (${shown})` : rule.summary;
  return { cells: [linkRepository(repository), linkPlace(entry), joinSome(finding.owners ?? [], 3), title], details };
}

function toRiskRow(risk: Risk): Row {
  const [lead] = risk;
  const { finding, repository } = lead;
  const others = risk
    .filter((entry) => entry.repository !== repository)
    .map((entry) => `${nameRepository(entry.repository)} ${formatPlace(entry.finding)}`);
  const marks = [
    risk.some((entry) => entry.finding.new) && 'new',
    others.length > 0 && `in ${listRepositories(risk).length} repositories`,
    lead.inBaseline && 'in a baseline',
    finding.exploitable && finding.severity !== 'error' && `lowered to a ${LEVELS[finding.severity]}`,
    finding.expiredWaiver && `waived until ${finding.expiredWaiver.expires}`,
  ];
  return toFindingRow(lead, marks, [
    finding.message,
    ...(others.length > 0 ? [`The same value is in ${joinSome(others, 5)}.`] : []),
  ]);
}

const toChangeRow = (entry: Entry): Row =>
  toFindingRow(entry, [entry.finding.exploitable ? 'exploitable' : LEVELS[entry.finding.severity]]);

function listChangeSections(changes: Changes): Section[] {
  const { removed, notCompared } = changes;
  const toSection = (title: string, entries: readonly Entry[], remark?: string) => {
    const most = Math.min(MAX_ROWS, Math.max(FEW_ROWS, entries.filter(({ finding }) => finding.exploitable).length));
    return { title, remark, columns: FINDING_COLUMNS, ...listRows(entries, toChangeRow, most) };
  };
  const hasCredential = changes.fixed.some(({ finding }) => finding.ruleId.startsWith('secret/'));
  const unknown = [
    ...removed.map(({ name, exploitable }) => [
      { name },
      `It has left the list, with ${plural(exploitable, 'exploitable finding')}.`,
    ]),
    ...notCompared.map((one) => [linkRepository(one), one.result.report ? 'It has no earlier result.' : 'It failed.']),
  ];
  return [
    toSection('New', changes.new),
    toSection(
      'Fixed',
      changes.fixed,
      hasCredential ? 'A credential that was removed works until it is revoked.' : undefined,
    ),
    toSection(
      'Gone without a fix',
      changes.silenced,
      'These were waived, put in a baseline, turned off or not looked for.',
    ),
    { title: 'Not compared', columns: ['Repository', 'Why'], ...listRows(unknown, (cells) => ({ cells })) },
  ];
}

function trendSection(trend: readonly TrendPoint[]): Section {
  const toRow = ({ date = 'earlier', exploitable, error, warn, info, audited, unaudited }: TrendPoint) => ({
    cells: [date, exploitable, error, warn, info, audited, unaudited],
  });
  const columns = ['Date', 'Exploitable', 'Errors', 'Warnings', 'Notes', 'Audited', 'Not audited'];
  return { title: 'Trend', columns, ...listRows(trend.slice(-TREND_ROWS), toRow), isCounted: false };
}

function remedySection({ remedies }: OrganisationView): Section {
  const toRow = ([first, ...alike]: readonly [RemedyGroup, ...RemedyGroup[]]): Row => {
    const { severity, title, extent, ruleId, remedy, isNamedByRemedy } = first;
    const entries = [first, ...alike].flatMap((group) => group.entries);
    const names = listRepositories(entries).map(({ name }) => name.slice(name.indexOf('/') + 1));
    const places = alike.reduce((sum, group) => sum + group.places, first.places);
    const what =
      alike.length > 0 ? `${alike.length + 1} more like these: ${plural(places, 'use')}` : `${title}: ${extent}`;
    const details = isNamedByRemedy || severity === 'info' ? [] : [remedy];
    return { cells: [LEVELS[severity], { name: ruleId }, `${what} (${joinSome(names, 3)})`], details };
  };
  const bundles = bundleAlike(remedies, ({ ruleId, severity }) => `${ruleId} ${severity}`, REMEDIES_PER_RULE);
  return {
    title: 'Hygiene, by remedy',
    columns: ['Level', 'Rule', 'Remedy'],
    ...listRows(bundles, toRow),
    isCounted: false,
  };
}

function exploitableSection({ exploitable }: OrganisationView): Section {
  const toKind = (risk: Risk) => {
    const [{ repository, finding }] = risk;
    return risk.length > 1 ? risk : `${repository.name} ${finding.ruleId} ${String(finding.new)}`;
  };
  const toRow = ([first, ...alike]: readonly [Risk, ...Risk[]]): Row => {
    const row = toRiskRow(first);
    const places = joinSome(
      alike.map(([{ finding }]) => formatPlace(finding)),
      5,
    );
    return alike.length > 0
      ? { ...row, details: [...(row.details ?? []), `${alike.length} more like it: ${places}.`] }
      : row;
  };
  const bundles = bundleAlike(exploitable, toKind, RISKS_PER_RULE);
  return { title: 'Exploitable now', columns: FINDING_COLUMNS, ...listRows(bundles, toRow), isCounted: false };
}

function toRepositoryRow(repository: RepositoryView): Row {
  const { exploitable, error, warn, info, links, owners, result } = repository;
  const { repositoryUrl, commit } = links;
  const audited = commit ? { name: shortCommit(commit), url: repositoryUrl && `${repositoryUrl}/tree/${commit}` } : '';
  const counts = result.report ? [exploitable, error, warn, info] : ['', '', '', ''];
  return { cells: [...counts, linkRepository(repository), result.report ? audited : 'failed', joinSome(owners, 3)] };
}

function listReferenceSections(view: OrganisationView): Section[] {
  const { repositories, scopeNotes, waivers, baselines, optOuts } = view;
  const counts = ['Exploitable', 'Errors', 'Warnings', 'Notes'];
  return [
    {
      title: 'Repositories',
      columns: [...counts, 'Repository', 'Commit', 'Owners'],
      ...listRows(repositories, toRepositoryRow),
    },
    {
      title: 'Notes on the audits',
      columns: ['Repository', 'Note'],
      ...listRows(scopeNotes, ({ repository, note }) => ({ cells: [linkRepository(repository), note] })),
    },
    {
      title: 'Waivers',
      columns: FINDING_COLUMNS,
      ...listRows(waivers, (entry) => {
        const { exploitable, waiver } = entry.finding;
        const marks = [exploitable && 'exploitable', `by ${waiver.by}`, waiver.expires && `until ${waiver.expires}`];
        return toFindingRow(entry, marks, [waiver.reason ?? 'No reason is given.']);
      }),
    },
    {
      title: 'Baselines',
      columns: [...counts, 'Repository'],
      ...listRows(baselines, ({ exploitable, error, warn, info, repository }) => ({
        cells: [exploitable, error, warn, info, linkRepository(repository)],
      })),
    },
    {
      title: 'Opt-outs',
      remark: 'From the repositories’ own configs. None applies to a rule that the policy locks.',
      columns: ['Repository', 'Setting'],
      ...listRows(
        optOuts.flatMap(({ repository, descriptions }) =>
          descriptions.map((name) => [linkRepository(repository), { name }]),
        ),
        (cells) => ({ cells }),
      ),
    },
  ].map((section) => ({ ...section, isReference: true }));
}

function listSections(view: OrganisationView): Section[] {
  const { sharedCredentials, changes, trend, gaps } = view;
  const otherCredentials = sharedCredentials.filter(([{ finding }]) => !finding.exploitable);
  const sections: Section[] = [
    exploitableSection(view),
    {
      title: 'Possible credentials in several repositories',
      columns: FINDING_COLUMNS,
      ...listRows(otherCredentials, toRiskRow, FEW_ROWS),
    },
    ...(changes ? [...listChangeSections(changes), trendSection(trend)] : []),
    {
      title: 'Not audited in full',
      columns: FINDING_COLUMNS,
      ...listRows(gaps, (entry) => toFindingRow(entry, [], [entry.finding.message]), FEW_ROWS),
    },
    remedySection(view),
    ...listReferenceSections(view),
  ];
  return sections.filter(({ rows }) => rows.length > 0).map(withoutEmptyColumns);
}

/** Many organisations have no CODEOWNERS. */
function withoutEmptyColumns(section: Section): Section {
  const isUsed = section.columns.map((_, index) => section.rows.some(({ cells }) => cells[index] !== ''));
  const keep = <Item>(items: readonly Item[]) => items.filter((_, index) => isUsed[index]);
  const rows = section.rows.map((row) => ({ ...row, cells: keep(row.cells) }));
  return { ...section, columns: keep(section.columns), rows };
}

const titleOf = ({ title, count, isCounted }: Section): string => (isCounted === false ? title : `${title} (${count})`);

const describeRest = (count: number): string[] =>
  count > 0 ? [`… and ${count} more, which the HTML and JSON forms hold.`] : [];

function describeRun(view: OrganisationView): string[] {
  const { totals, changes, version } = view;
  const { date, files, reused } = totals;
  const unchanged = reused > 0 ? `; ${plural(reused, 'repository was', 'repositories were')} unchanged` : '';
  const audit = `${countsInWords(totals)} in ${plural(files, 'file')}, by ci-guard ${version}${date ? ` on ${date}` : ''}${unchanged}.`;
  if (!changes) return [audit, ...describeUncounted(view)];
  const count = (entries: readonly Entry[], what: string) => {
    const { length } = entries.filter(({ finding }) => finding.exploitable);
    return `${entries.length} ${what}${length > 0 ? ` (${length} exploitable)` : ''}`;
  };
  const counts = [
    count(changes.new, 'new'),
    count(changes.fixed, 'fixed'),
    count(changes.silenced, 'gone without a fix'),
  ];
  return [audit, ...describeUncounted(view), `Since ${changes.since ?? 'the previous report'}: ${counts.join(', ')}.`];
}

export function organisationTotals({ summary, repositories }: OrganisationReport): string {
  const audited = repositories.filter(({ report }) => report).length;
  return `${countsInWords(summary)} in ${plural(audited, 'repository', 'repositories')}`;
}

function toText(cell: Cell): string {
  return visible(truncate(typeof cell === 'object' ? cell.name : String(cell), MAX_CELL));
}

function formatTextSection(section: Section): string[] {
  const { remark, columns, rows, count } = section;
  const texts = [columns, ...rows.map(({ cells }) => cells.map(toText))];
  const pads = columns.map((_, index) => {
    const width = Math.min(MAX_COLUMN_WIDTH, Math.max(...texts.map((cells) => cells[index]?.length ?? 0)));
    const isNumber = rows.some(({ cells }) => typeof cells[index] === 'number');
    return (text: string) => (isNumber ? text.padStart(width) : text.padEnd(width));
  });
  const lines = texts.flatMap((cells, index) => [
    cells
      .map((text, column) => pads[column]?.(text))
      .join('  ')
      .trimEnd(),
    ...(rows[index - 1]?.details ?? []).map((detail) => `    ${toText(detail)}`),
  ]);
  const body = [...(remark ? [remark] : []), ...lines, ...describeRest(count - rows.length)];
  return [titleOf(section), ...body.map((line) => `  ${line}`), ''];
}

export function formatOrganisationText(report: OrganisationReport): string {
  const view = viewOrganisation(report);
  const policy = view.settings.flatMap((one) => [
    'Policy in force',
    ...describeSettings(one).map((line) => `  ${line}`),
    '',
  ]);
  return logLines([
    `${view.organisation ? `${view.organisation}: ` : ''}${describeExposure(view)}`,
    ...describeRun(view),
    ...[...view.omissions, ...view.notes].map((sentence) => `! ${sentence}`),
    '',
    ...listSections(view).flatMap(formatTextSection),
    ...policy,
    organisationTotals(report),
  ]);
}

function toMarkdown(cell: Cell): string {
  if (typeof cell !== 'object') return prose(truncate(String(cell), MAX_CELL));
  const name = code(truncate(cell.name, MAX_CELL));
  // A stored report could hold any address, and these characters would end the link or the cell.
  return cell.url && /^[\w:/.~%?=#@+-]+$/.test(cell.url) ? `[${name}](${cell.url})` : name;
}

function takeWhatFits<Item extends string | readonly string[]>(items: readonly Item[]): Item[] {
  let bytes = 0;
  return items.filter((item) => (bytes += Buffer.byteLength([item].flat().join(' | ')) + 5) <= MAX_LIST_BYTES);
}

function formatMarkdownSection(section: Section): string[] {
  const { remark, columns, count, isReference } = section;
  const rows = takeWhatFits(
    section.rows.map(({ cells, details = [] }) => [
      ...cells.slice(0, -1).map(toMarkdown),
      [...cells.slice(-1), ...details].map(toMarkdown).join('<br>'),
    ]),
  );
  const blocks = [...(remark ? [remark] : []), table(columns, rows), ...describeRest(count - rows.length)];
  return isReference ? [folded(titleOf(section), blocks)] : [`### ${titleOf(section)}`, ...blocks];
}

function formatList(items: readonly string[], toItem: (item: string) => string): string[] {
  const shown = takeWhatFits(items.slice(0, MAX_ROWS).map((item) => `- ${toItem(item)}`));
  return shown.length > 0 ? [shown.join('\n'), ...describeRest(items.length - shown.length)] : [];
}

/** For a job summary. */
export function formatOrganisationSummary(report: OrganisationReport): string {
  const view = viewOrganisation(report);
  const policy = formatList(view.settings.flatMap(describeSettings), (name) => toMarkdown({ name }));
  return joinBlocks([
    `## ci-guard: ${describeExposure(view)}`,
    describeRun(view).map(toMarkdown).join(' '),
    ...(view.omissions.length > 0 ? ['**This audit is not complete.**'] : []),
    ...formatList([...view.omissions, ...view.notes], (sentence) => `⚠️ ${toMarkdown(sentence)}`),
    ...listSections(view).flatMap(formatMarkdownSection),
    ...(policy.length > 0 ? [folded('Policy in force', policy)] : []),
  ]);
}

/** In pieces, since the whole may be too long for a string. Each repository takes one line. */
export function* formatOrganisationJson({ repositories, ...heading }: OrganisationReport): Generator<string> {
  yield `${safeJson(heading).slice(0, -'\n}\n'.length)},\n  "repositories": [`;
  for (const [index, result] of repositories.entries()) {
    yield `${index > 0 ? ',' : ''}\n    ${safeJson(result, { indent: 0 }).trimEnd()}`;
  }
  yield '\n  ]\n}\n';
}
