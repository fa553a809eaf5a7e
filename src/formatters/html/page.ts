import { createHash } from 'node:crypto';
import { groupBy } from '../../core/collections.js';
import { compareText, type Location } from '../../core/location.js';
import { type Finding, listOmissions, type OrganisationReport, type Report } from '../../core/report.js';
import { compareSeverity, countBySeverity, SEVERITIES } from '../../core/severity.js';
import { plural } from '../../core/wording.js';
import { type Tally, worstTalliesFirst } from '../organisation.js';
import { type LinkOptions, urlOf } from '../urls.js';
import {
  commitAt,
  countsInWords,
  coverageOf,
  formatPlace,
  labelOf,
  morePlaces,
  otherInstances,
  ruleOf,
  shortCommit,
  SKIP_REASONS,
} from '../view.js';
import { Markup, markup, withCode } from './markup.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';

interface Row {
  readonly finding: Finding;
  readonly report: Report;
  /** Its repository on an organisation's page, and its file on a repository's. */
  readonly part: string;
  readonly links: LinkOptions;
}

interface Page {
  readonly title: string;
  readonly coverage: string;
  readonly partName: 'repository' | 'file';
  readonly gaps: readonly string[];
  readonly rows: readonly Row[];
}

const LABELS = { error: 'Error', warn: 'Warning', info: 'Note' };

function chart(title: string, filter: string, tallies: readonly Tally[]): Markup {
  const totalOf = ({ error, warn, info }: Tally) => error + warn + info;
  const scale = tallies.reduce((most, tally) => Math.max(most, totalOf(tally)), 1);
  const bars = tallies.map((tally) => {
    const starts = { error: 0, warn: tally.error, info: tally.error + tally.warn };
    const segments = SEVERITIES.map(
      (one) => markup`<rect class="${one}" x="${starts[one]}" width="${tally[one]}" height="1"/>`,
    );
    return markup`<button class="bar" name="${filter}" value="${tally.name}" title="${tally.name}: ${countsInWords(tally)}"><span>${tally.name}</span><svg viewBox="0 0 ${scale} 1" preserveAspectRatio="none" aria-hidden="true">${segments}</svg><span>${totalOf(tally)}</span></button>\n`;
  });
  return markup`<section><h2>${title}</h2><div class="chart">${bars}</div></section>\n`;
}

function select(name: string, label: string, choices: readonly (readonly [value: string, text: string])[]): Markup {
  const options = choices.map(([value, text]) => markup`<option value="${value}">${text}</option>`);
  return markup`<select name="${name}" aria-label="Filter by ${label}"><option value="">Any ${label}</option>${options}</select>\n`;
}

function item({ finding, report, part, links }: Row, { partName }: Page): Markup {
  const { ruleId, severity, commit, related } = finding;
  const link = (at: Location, inCommit: string | undefined) =>
    markup`<a class="place" href="${urlOf(at, links, inCommit)}">${formatPlace(at)}</a>`;
  const places = related.map((at) => markup`<li>${withCode(labelOf(at))} ${link(at, commitAt(at, finding))}</li>`);
  const more = morePlaces(otherInstances(finding).length).map((words) => ` ${words}`);
  return markup`<li data-severity="${severity}" data-rule="${ruleId}" data-part="${part}"><b class="${severity}">${LABELS[severity]}</b><div>
<p>${partName === 'repository' && markup`<b>${part}</b> `}${link(finding, commit)}${commit && ` in commit ${shortCommit(commit)}`}${more.join('')} <code class="soft">${ruleId}</code></p>
<p>${withCode(finding.message)}</p>
<details><summary>${ruleOf(report, finding).summary}</summary>${places.length > 0 && markup`<ol>${places}</ol>`}<p><b>Fix:</b> ${withCode(finding.suggestion)}</p><p class="soft">Fingerprint <code>${finding.fingerprint}</code></p></details>
</div></li>\n`;
}

function findingsOf(page: Page): Markup {
  const { rows, partName } = page;
  const talliesBy = (keyOf: (row: Row) => string) =>
    worstTalliesFirst([...groupBy(rows, keyOf)].map(([name, group]) => [name, group.map(({ finding }) => finding)]));
  const [byRule, byPart] = [talliesBy(({ finding }) => finding.ruleId), talliesBy(({ part }) => part)];
  const choices = (tallies: readonly Tally[]) =>
    tallies
      .map(({ name }) => name)
      .sort(compareText)
      .map((name) => [name, name] as const);
  const sorted = rows.toSorted((a, b) => compareSeverity(a.finding.severity, b.finding.severity));
  return markup`<div class="charts">${chart('By rule', 'rule', byRule)}${chart(`By ${partName}`, 'part', byPart)}</div>
<h2>Findings</h2>
<form hidden>${select('severity', 'severity', Object.entries(LABELS))}${select('rule', 'rule', choices(byRule))}${select('part', partName, choices(byPart))}<input name="text" type="search" placeholder="Search" aria-label="Search the findings"><button type="reset">Clear</button><output class="soft"></output></form>
<ul id="findings">\n${sorted.map((row) => item(row, page))}</ul>
<button id="more" hidden>Show more</button>
<script>${new Markup(SCRIPT)}</script>`;
}

function render(page: Page): string {
  const { title, coverage, gaps, rows } = page;
  const counts = countBySeverity(rows.map(({ finding }) => finding));
  const totals = SEVERITIES.map(
    (one) => markup`<div><b class="${one}">${counts[one]}</b> ${LABELS[one]}${counts[one] !== 1 && 's'}</div>`,
  );
  // Should some repository text ever escape, it could still neither run nor load anything.
  const only = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const policy = `default-src 'none'; base-uri 'none'; style-src ${only(STYLE)}; script-src ${only(SCRIPT)}`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<h1>${title}</h1>
<p class="soft">${coverage}</p>
${gaps.length > 0 && markup`<ul class="gaps">${gaps.map((gap) => markup`<li>${withCode(gap)}</li>`)}</ul>`}
<div class="totals">${totals}</div>
${rows.length > 0 ? findingsOf(page) : markup`<p>No findings.</p>`}
</body>
</html>
`.text;
}

/** One self-contained page for a repository. */
export function formatHtml(report: Report, links: LinkOptions = {}): string {
  const { findings, existing, ignored, notScanned, scope, version } = report;
  const sentences = [
    `ci-guard ${version} audited ${coverageOf(report)}.`,
    ...(existing.length + ignored.length > 0
      ? [`Not counted: ${existing.length} existing, ${ignored.length} ignored.`]
      : []),
    ...notScanned.map(({ reason, count }) => `Not scanned: ${plural(count, 'file')} (${SKIP_REASONS[reason]}).`),
  ];
  const rows = findings.map((finding) => ({ finding, report, part: finding.file, links }));
  return render({
    title: 'Repository audit',
    coverage: sentences.join(' '),
    partName: 'file',
    gaps: scope.notes,
    rows,
  });
}

/** One self-contained page for an organisation. */
export function formatOrganisationHtml(whole: OrganisationReport): string {
  const { organisation, repositories, version } = whole;
  const audited = repositories.flatMap(({ name, url, report }) => (report ? { name, url, report } : []));
  const rows = audited.flatMap(({ name, url, report }) => {
    // A stored report could name any scheme, `javascript:` too.
    const links = { repositoryUrl: url && /^https?:\/\//.test(url) ? url : undefined, commit: report.scope.head };
    return report.findings.map((finding) => ({ finding, report, part: name, links }));
  });
  const files = plural(
    audited.reduce((sum, { report }) => sum + report.filesScanned, 0),
    'file',
  );
  return render({
    title: `Audit of ${organisation || 'repositories'}`,
    coverage: `ci-guard ${version} audited ${files} in ${plural(audited.length, 'repository', 'repositories')}.`,
    partName: 'repository',
    gaps: listOmissions(whole),
    rows,
  });
}
