// What the two HTML pages hold, and in what order: a repository's, and an organisation's.
import { groupBy, memoize } from '../core/collections.js';
import { compareText } from '../core/location.js';
import type { OrganisationReport } from '../core/organisation-report.js';
import type { Finding, Report } from '../core/report.js';
import { countBySeverity } from '../core/severity.js';
import { groupDigits, joinSome, plural } from '../core/wording.js';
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
import { type Bar, renderBars, renderTiles, renderTrend, type Tile } from './page/charts.js';
import type { Row } from './page/lists.js';
import { badge, type Content, htmlTable, type Markup, markup, withCode } from './page/markup.js';
import { levelOf, PageBuilder, type PagePart, renderCount, type Section } from './page/page.js';
import { listIdleAuditors } from './verdict.js';
import {
  countsInWords,
  describeCoverage,
  findRuleDescription,
  type LinkOptions,
  listUnanswered,
  type RuleLinkOptions,
  shortCommit,
  SKIP_REASONS,
  worstFirst,
} from './view.js';

/** How many rows a list shows at first. */
const ROWS = { minor: 5, major: 15, findings: 200 };
const MAX_CAVEATS = 3;
const MAX_NAMED = 4;
/** Of one repository's exploitable findings. */
const MAX_UNFOLDED = 2;

function renderCaveats(caveats: readonly Content[]): Content {
  return caveats.length > 0 && markup`<ul class="caveats">${caveats.map((caveat) => markup`<li>${caveat}</li>`)}</ul>`;
}

function toSubsection(page: PageBuilder, title: string, rows: readonly Row[], whenEmpty = 'None.'): Markup {
  const { counts, content } = page.list(rows, { first: ROWS.minor, whenEmpty });
  return markup`<h3>${title}${renderCount(counts)}</h3>\n${content}`;
}

function toBars(
  findings: readonly Finding[],
  getName: (finding: Finding) => string,
  getValue: (finding: Finding) => number,
): Bar[] {
  return Array.from(groupBy(findings, getName), ([label, group]) => {
    return { label, value: getValue(group[0]), counts: countBySeverity(group) };
  }).sort(
    ({ counts: a, label: x }, { counts: b, label: y }) =>
      b.error - a.error || b.warn - a.warn || b.info - a.info || compareText(x, y),
  );
}

function listRepositorySections(page: PageBuilder, report: Report, links: LinkOptions): Section[] {
  const { findings, existing, fixed, ignored, notScanned, scope, tables } = report;
  const toRows = (list: readonly Finding[], ownLinks = links) =>
    worstFirst(list).map((finding) => {
      return page.finding(
        { finding, rule: findRuleDescription(report, finding), links: ownLinks },
        { name: finding.file },
      );
    });
  const list = page.list(toRows(findings), { first: ROWS.findings, whenEmpty: 'No findings.' });
  const byRule = toBars(
    findings,
    ({ ruleId }) => ruleId,
    (one) => page.rule(one.ruleId, findRuleDescription(report, one)),
  );
  const byFile = toBars(
    findings,
    ({ file }) => file,
    ({ file }) => page.part({ name: file }),
  );
  const charts = markup`<div class="charts"><div><h3>By rule</h3>${renderBars('rule', byRule)}</div><div><h3>By file</h3>${renderBars('part', byFile)}</div></div>`;
  const unread = [
    ...listIdleAuditors(report).map((name) => page.row(undefined, `The ${name} auditor did not run.`)),
    ...notScanned.map(({ reason, count, files }) =>
      page.row(
        undefined,
        `${plural(count, 'file')}: ${SKIP_REASONS[reason]}`,
        `${files.join(', ')}${count > files.length ? ', …' : ''}`,
      ),
    ),
  ];
  const minor = (id: string, title: string, rows: readonly Row[]) =>
    rows.length > 0 ? [{ id, title, ...page.list(rows, { first: ROWS.major, whenEmpty: '' }) }] : [];
  return [
    { id: 'findings', title: 'Findings', counts: list.counts, content: [findings.length > 0 && charts, list.content] },
    ...minor('unread', 'Not checked', unread),
    ...minor('fixed', 'Fixed', toRows(fixed, { ...links, commit: scope.base })),
    ...minor('existing', 'Existing', toRows(existing)),
    ...minor('ignored', 'Ignored', toRows(ignored)),
    ...tables.map(({ title, columns, rows }, index) => ({
      id: `table-${index}`,
      title,
      content: htmlTable(title, columns, rows),
    })),
  ];
}

/** One self-contained page for a repository. */
export function formatHtml(report: Report, links: LinkOptions = {}): string {
  const { findings, scope, version, remarks = [] } = report;
  const page = new PageBuilder(links);
  const { error, warn, info } = countBySeverity(findings);
  const tiles = renderTiles([
    { count: error, label: 'Errors', tone: 'error', section: 'findings' },
    { count: warn, label: 'Warnings', tone: 'warn', section: 'findings' },
    { count: info, label: 'Notes', section: 'findings' },
  ]);
  const header = markup`<h1>Repository audit</h1>
<p class="soft">${[`ci-guard ${version} audited ${describeCoverage(report)}.`, ...remarks].join(' ')}</p>
${renderCaveats([...scope.notes, ...listUnanswered(report)].map(withCode))}${tiles}`;
  const frame = {
    title: 'Repository audit',
    header,
    partName: 'file',
    sections: listRepositorySections(page, report, links),
  } as const;
  return [...page.write(frame)].join('');
}

const publicBadge = (isPublic: boolean): Content => isPublic && badge('public', 'error');
const countRepositories = (count: number): string => plural(count, 'repository', 'repositories');

const toPart = memoize(({ name, isPublic, owners }: RepositoryView): PagePart => ({
  name,
  isPublic,
  owners,
  label: markup` in <b>${name}</b>${publicBadge(isPublic)}`,
}));

const toFindingRows = (page: PageBuilder, entries: readonly Entry[]): number[] =>
  entries.map((entry) => page.finding(entry, toPart(entry.repository)));

/** A row whose name is a button that narrows the page to that repository. */
function toRepositoryRow(page: PageBuilder, repository: RepositoryView, detail: Content): Row {
  const { name, isPublic, owners } = repository;
  const part = toPart(repository);
  const button = markup`<button data-filter="part" value="${page.part(part)}">${name}</button>`;
  return page.row(
    part,
    markup`${button}${publicBadge(isPublic)} <span class="soft">${owners.join(' ')}</span>`,
    detail,
  );
}

const newBadge = (entries: Risk): Content => entries.some(({ finding }) => finding.new) && badge('new', 'warn');

function describeOwners(entries: Risk): Content {
  const owners = new Set(entries.flatMap(({ finding }) => finding.owners ?? []));
  return owners.size > 0 && `; ${joinSome([...owners], MAX_NAMED)}`;
}

function toRiskRow(page: PageBuilder, risk: Risk): Row {
  const [{ finding, rule }] = risk;
  const members = toFindingRows(page, risk);
  if (members.length === 1) return members[0] ?? -1;
  const repositories = listRepositories(risk);
  const marks = [publicBadge(repositories.some(({ isPublic }) => isPublic)), newBadge(risk)];
  const names = joinSome(
    repositories.map(({ name }) => name),
    MAX_NAMED,
  );
  const heading = {
    level: levelOf(finding),
    title: markup`<b>${rule.summary}</b>: one value in <b>${countRepositories(repositories.length)}</b>${marks}`,
    extent: [names, describeOwners(risk)],
    introduction: markup`<p><b>Fix:</b> ${withCode(finding.suggestion)}</p>`,
  };
  return page.group(heading, members);
}

function toRemedyRow(page: PageBuilder, { severity, title, extent, remedy, entries }: RemedyGroup): Row {
  const introduction = markup`<p><b>Fix:</b> ${withCode(remedy)}</p>`;
  return page.group(
    { level: severity, title: markup`<b>${withCode(title)}</b>`, extent, introduction },
    toFindingRows(page, entries),
  );
}

/** The many findings of one repository as one row, so that they do not push the next repository out of sight. */
function toCrowdRow(page: PageBuilder, entries: Risk): Row {
  const [{ repository }] = entries;
  const kinds = [...groupBy(entries, ({ rule }) => rule.summary)].map(([name, { length }]) => `${name} (${length})`);
  const heading = {
    level: 'exploitable' as const,
    title: markup`<b>${plural(entries.length, 'finding')}</b>${toPart(repository).label}${newBadge(entries)}`,
    extent: [joinSome(kinds, MAX_NAMED), describeOwners(entries)],
    introduction: undefined,
  };
  return page.group(heading, toFindingRows(page, entries));
}

function exploitableSection(page: PageBuilder, { exploitable }: OrganisationView): Section {
  const byRepository = groupBy(exploitable, (risk) => (risk.length > 1 ? risk : risk[0].repository));
  const rows = [...byRepository.values()].flatMap(([first, ...others]) =>
    others.length < MAX_UNFOLDED
      ? [first, ...others].map((risk) => toRiskRow(page, risk))
      : toCrowdRow(page, [...first, ...others.flat()]),
  );
  const { content } = page.list(rows, { first: ROWS.major, whenEmpty: 'None in what was read.' });
  return { id: 'exploitable', title: 'Exploitable now', content };
}

function changesSection(page: PageBuilder, changes: Changes, { trend }: OrganisationView): Section {
  const removed = changes.removed.map(({ name, exploitable }) =>
    page.row(undefined, name, `Left the list, with ${plural(exploitable, 'exploitable finding')}.`),
  );
  const notCompared = changes.notCompared.map((repository) =>
    toRepositoryRow(page, repository, repository.result.report ? 'It has no earlier result.' : 'It was not audited.'),
  );
  const optional = Object.entries({
    'Gone without a fix: waived, turned off or not read': toFindingRows(page, changes.silenced),
    'Not compared': [...removed, ...notCompared],
  });
  const hasCredential = changes.fixed.some(({ finding }) => finding.ruleId.startsWith('secret/'));
  const toRevoke = hasCredential ? ['A credential that was removed works until it is revoked.'] : [];
  const content = [
    renderTrend(trend),
    toSubsection(page, 'New', toFindingRows(page, changes.new)),
    markup`<div id="fixed">${toSubsection(page, 'Fixed', toFindingRows(page, changes.fixed))}${renderCaveats(toRevoke)}</div>`,
    optional.map(([title, rows]) => rows.length > 0 && toSubsection(page, title, rows)),
  ];
  return { id: 'changes', title: `Since ${changes.since ?? 'the last report'}`, content };
}

function unreadSection(
  page: PageBuilder,
  { repositories, gaps, scopeNotes }: OrganisationView,
  missing: readonly string[],
): Section {
  const rows = [
    ...missing.map((part) => page.row(undefined, markup`<b>${part}</b>`, 'Missing from the merged reports.')),
    ...repositories.flatMap((repository) => {
      const { error } = repository.result;
      return error ? toRepositoryRow(page, repository, ['Not audited: ', withCode(error)]) : [];
    }),
    ...toFindingRows(page, gaps),
    ...scopeNotes.map(({ repository, note }) => toRepositoryRow(page, repository, withCode(note))),
  ];
  return {
    id: 'unread',
    title: 'Not read',
    ...page.list(rows, { first: ROWS.major, whenEmpty: 'Every repository was audited, and none reported a gap.' }),
  };
}

const exploitableBadge = (count: number): Content =>
  count > 0 && [badge(`${groupDigits(count)} exploitable`, 'error'), ' '];

function exceptionsSection(page: PageBuilder, { waivers, baselines, optOuts, settings }: OrganisationView): Section {
  const held = baselines.map((one) =>
    toRepositoryRow(page, one.repository, [exploitableBadge(one.exploitable), countsInWords(one)]),
  );
  const turnedOff = optOuts.map(({ repository, descriptions }) =>
    toRepositoryRow(
      page,
      repository,
      descriptions.map((text) => markup`<p><code>${text}</code></p>`),
    ),
  );
  const content = [
    toSubsection(page, 'Waivers', toFindingRows(page, waivers)),
    toSubsection(page, 'Baselines', held),
    toSubsection(page, 'Opt-outs', turnedOff, settings.length > 0 ? 'None.' : 'This report does not record them.'),
  ];
  return { id: 'exceptions', title: 'Waivers and opt-outs', content };
}

function policySection({ settings }: OrganisationView): Section {
  const lists = settings.map(
    (one) => markup`<ul>${describeSettings(one).map((line) => markup`<li><code>${line}</code></li>`)}</ul>`,
  );
  return {
    id: 'policy',
    title: 'Policy',
    content: lists.length > 0 ? lists : markup`<p class="soft">This report does not record it.</p>`,
  };
}

function describeRepository(repository: RepositoryView): Content {
  const { report, reused } = repository.result;
  const { repositoryUrl, commit } = repository.links;
  if (!report) return badge('not audited', 'warn');
  const short = commit && shortCommit(commit);
  const name = repositoryUrl
    ? markup`<a class="place" href="${repositoryUrl}/commit/${commit}" title="${commit}">${short}</a>`
    : markup`<code title="${commit}">${short}</code>`;
  return [
    exploitableBadge(repository.exploitable),
    countsInWords(repository),
    commit && [' at ', name],
    reused && badge('reused', 'info'),
  ];
}

function listTiles({ totals, trend, changes, remedies }: OrganisationView): Tile[] {
  const step = totals.exploitable - (trend.at(-2) ?? totals).exploitable;
  const movement =
    step === 0 ? 'as before' : `${groupDigits(Math.abs(step))} ${step > 0 ? 'more' : 'fewer'} than before`;
  const changed = (label: string, tone: 'warn' | 'good', entries: readonly Entry[]): Tile => {
    const note = `${groupDigits(entries.filter(({ finding }) => finding.exploitable).length)} exploitable`;
    return { count: entries.length, label, tone, note, section: tone === 'good' ? 'fixed' : 'changes' };
  };
  const hygiene = plural(
    remedies.reduce((sum, { entries }) => sum + entries.length, 0),
    'finding',
  );
  return [
    {
      count: totals.exploitable,
      label: 'Exploitable',
      tone: 'error',
      note: changes && movement,
      section: 'exploitable',
    },
    ...(changes ? [changed('New', 'warn', changes.new), changed('Fixed', 'good', changes.fixed)] : []),
    {
      count: totals.unaudited,
      label: 'Not audited',
      tone: 'warn',
      note: `of ${countRepositories(totals.audited + totals.unaudited)}`,
      section: 'unread',
    },
    { count: remedies.length, label: 'Hygiene tasks', note: `for ${hygiene}`, section: 'hygiene' },
  ];
}

function renderOrganisationHeader(view: OrganisationView, title: string): Markup {
  const { totals, version, omissions, notes } = view;
  const reused = totals.reused > 0 ? `, ${groupDigits(totals.reused)} of them unchanged since the last audit` : '';
  const incomplete = markup`<b>This audit is not complete.</b> <a href="#unread">See the ${plural(omissions.length, 'shard or repository', 'shards or repositories')} that it lacks.</a>`;
  const rest = notes.slice(MAX_CAVEATS);
  const caveats = [
    ...(omissions.length > 0 ? [incomplete] : []),
    ...notes.slice(0, MAX_CAVEATS),
    ...(rest.length > 0
      ? [
          markup`<details><summary>${plural(rest.length, 'more note')}</summary>${rest.map((note) => markup`<p>${note}</p>`)}</details>`,
        ]
      : []),
  ];
  return markup`<p class="soft">${title}</p>
<h1>${describeExposure(view)}</h1>
<p class="soft">ci-guard ${version} audited ${plural(totals.files, 'file')} in ${countRepositories(totals.audited)}${reused}. ${describeUncounted(view)}</p>
${renderCaveats(caveats)}${renderTiles(listTiles(view))}`;
}

/** One self-contained page for an organisation, in pieces. */
export function formatOrganisationHtml(report: OrganisationReport, links: RuleLinkOptions = {}): Generator<string> {
  const view = viewOrganisation(report);
  const { organisation, totals, changes, sharedCredentials, remedies, repositories } = view;
  const page = new PageBuilder(links);
  const toSection = (id: string, title: string, first: number, rows: readonly Row[]) => {
    return { id, title, ...page.list(rows, { first, whenEmpty: 'None.' }) };
  };
  const sections = [
    exploitableSection(page, view),
    ...(changes ? [changesSection(page, changes, view)] : []),
    toSection(
      'shared',
      'Shared credentials',
      ROWS.minor,
      sharedCredentials.map((risk) => toRiskRow(page, risk)),
    ),
    unreadSection(page, view, report.missing),
    toSection(
      'hygiene',
      'Hygiene, by remedy',
      ROWS.major,
      remedies.map((group) => toRemedyRow(page, group)),
    ),
    exceptionsSection(page, view),
    policySection(view),
    toSection(
      'repositories',
      'Repositories',
      ROWS.major,
      repositories.map((one) => toRepositoryRow(page, one, describeRepository(one))),
    ),
  ];
  const title = `Audit of ${organisation || 'repositories'}${totals.date ? `, ${totals.date}` : ''}`;
  return page.write({ title, header: renderOrganisationHeader(view, title), partName: 'repository', sections });
}
