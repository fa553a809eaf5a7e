// The HTML report: one page with its style and script inline, which loads nothing.
import { createHash } from 'node:crypto';
import { groupBy } from '../core/collections.js';
import { compareText, type Location } from '../core/location.js';
import { listOmissions, type OrganisationReport } from '../core/organisation-report.js';
import type { Finding, Report, ReportTable } from '../core/report.js';
import { compareSeverity, countBySeverity, SEVERITIES } from '../core/severity.js';
import { plural } from '../core/wording.js';
import { type Tally, tallyWorstFirst } from './organisation.js';
import { visible } from './safe-text.js';
import {
  countsInWords,
  describeCoverage,
  describeRelated,
  findRuleDescription,
  formatPlace,
  type LinkOptions,
  listUnanswered,
  morePlaces,
  otherInstances,
  relatedCommit,
  shortCommit,
  SKIP_REASONS,
  toUrl,
} from './view.js';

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
  readonly omissions: readonly string[];
  readonly rows: readonly Row[];
  readonly tables?: readonly ReportTable[];
}

const LABELS = { error: 'Error', warn: 'Warning', info: 'Note' };

const STYLE = `
:root { color-scheme: light dark; --text: #1f2328; --soft: #59636e; --line: #d1d9e0; --page: #fff; --panel: #f6f8fa;
  --link: #0969da; --error: #cf222e; --warn: #9a6700; --info: #6e7781; }
@media (prefers-color-scheme: dark) {
  :root { --text: #f0f6fc; --soft: #9198a1; --line: #3d444d; --page: #0d1117; --panel: #151b23;
    --link: #4493f8; --error: #f85149; --warn: #d29922; --info: #8b949e; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { max-width: 76rem; margin: 0 auto; padding: 1.5rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 1.5rem; }
h2 { margin: 1.5rem 0 0.5rem; font-size: 1.05rem; }
a { color: var(--link); }
code, .place { font: 0.87em ui-monospace, monospace; }
.soft, summary { color: var(--soft); }
.error { color: var(--error); } .warn { color: var(--warn); } .info { color: var(--info); }
.totals { display: flex; flex-wrap: wrap; gap: 0.75rem; margin: 1rem 0; }
.totals div { flex: 1 1 8rem; padding: 0.6rem 1rem; border: 1px solid var(--line); border-radius: 6px; }
.totals b { display: block; font-size: 1.7rem; line-height: 1.2; }
.gaps { padding: 0.5rem 1rem 0.5rem 2rem; border-left: 4px solid var(--warn); background: var(--panel); overflow-wrap: anywhere; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 0 2rem; }
.chart { max-height: 21rem; overflow-y: auto; }
.bar { display: grid; grid-template-columns: minmax(0, 1.1fr) 1fr 3rem; gap: 0.6rem; align-items: center; width: 100%;
  padding: 0.15rem 0.3rem; border: 0; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer; }
.bar:hover, .bar[aria-pressed='true'] { background: var(--panel); }
.bar[aria-pressed='true'] { font-weight: 600; }
.bar span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.bar span:last-child { text-align: right; }
.bar svg { width: 100%; height: 0.8rem; fill: currentColor; }
form { display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: center; margin-bottom: 0.75rem; }
select, input, form button, #more { max-width: 100%; padding: 0.35rem 0.6rem; border: 1px solid var(--line);
  border-radius: 6px; background: var(--panel); color: inherit; font: inherit; }
input { flex: 1 1 12rem; }
#findings { margin: 0 0 1rem; padding: 0; list-style: none; }
#findings > li { display: grid; grid-template-columns: 5rem minmax(0, 1fr); padding: 0.6rem 0;
  border-top: 1px solid var(--line); overflow-wrap: anywhere; content-visibility: auto; contain-intrinsic-size: auto 6rem; }
#findings p { margin: 0.1rem 0; }
summary { cursor: pointer; }
.table { max-height: 32rem; overflow: auto; }
table { min-width: 100%; border-collapse: collapse; }
th, td { padding: 0.3rem 1rem 0.3rem 0; border-top: 1px solid var(--line); text-align: left; }
`;

/** Adds the filters, and shows a long list 200 rows at a time. The page is readable without it. */
const SCRIPT = `
const PAGE = 200;
const form = document.querySelector('form');
const more = document.querySelector('#more');
const bars = [...document.querySelectorAll('.bar')];
const rows = [...document.querySelectorAll('#findings > li')];
const texts = rows.map((row) => row.textContent.toLowerCase());
let limit = PAGE;

function show() {
  const { text, ...chosen } = Object.fromEntries(new FormData(form));
  const filters = Object.entries(chosen).filter(([, value]) => value);
  const sought = text.trim().toLowerCase();
  let matches = 0;
  rows.forEach((row, index) => {
    const fits = filters.every(([name, value]) => row.dataset[name] === value) && texts[index].includes(sought);
    row.hidden = !fits || ++matches > limit;
  });
  for (const bar of bars) bar.setAttribute('aria-pressed', chosen[bar.name] === bar.value);
  more.hidden = matches <= limit;
  document.querySelector('output').value = matches + ' of ' + rows.length;
}

function refilter() {
  limit = PAGE;
  show();
}

for (const bar of bars) {
  bar.addEventListener('click', () => {
    const filter = form.elements[bar.name];
    filter.value = filter.value === bar.value ? '' : bar.value;
    refilter();
  });
}
form.addEventListener('input', refilter);
form.addEventListener('reset', () => setTimeout(refilter));
form.addEventListener('submit', (event) => event.preventDefault());
more.addEventListener('click', () => {
  limit += PAGE;
  show();
});
form.hidden = false;
show();
`;

/** HTML that is known to be safe. Anything else that goes into a template is escaped. */
class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function renderPart(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (part === false || part === undefined) return '';
  if (typeof part === 'object') return part.map(renderPart).join('');
  // `#` too, because the page may be printed into a log, where `##[` is a command.
  return visible(String(part)).replace(/[&<>"']|#(?=#)/g, (character) => `&#${character.charCodeAt(0)};`);
}

function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.reduce((text, string, index) => text + renderPart(parts[index - 1]) + string));
}

/** Prose in which a pair of backticks marks code. */
function withCode(text: string): Markup {
  const parts = text.replaceAll('\n', ' ').split(/`([^`]+)`/);
  return markup`${parts.map((part, index) => (index % 2 === 1 ? markup`<code>${part}</code>` : part))}`;
}

function renderChart(title: string, filter: string, tallies: readonly Tally[]): Markup {
  const sumCounts = ({ error, warn, info }: Tally) => error + warn + info;
  const scale = tallies.reduce((most, tally) => Math.max(most, sumCounts(tally)), 1);
  const bars = tallies.map((tally) => {
    const starts = { error: 0, warn: tally.error, info: tally.error + tally.warn };
    const segments = SEVERITIES.map(
      (one) => markup`<rect class="${one}" x="${starts[one]}" width="${tally[one]}" height="1"/>`,
    );
    return markup`<button class="bar" name="${filter}" value="${tally.name}" title="${tally.name}: ${countsInWords(tally)}"><span>${tally.name}</span><svg viewBox="0 0 ${scale} 1" preserveAspectRatio="none" aria-hidden="true">${segments}</svg><span>${sumCounts(tally)}</span></button>\n`;
  });
  return markup`<section><h2>${title}</h2><div class="chart">${bars}</div></section>\n`;
}

/** `choices` pairs each value with its text. */
function renderSelect(name: string, label: string, choices: readonly (readonly string[])[]): Markup {
  const options = choices.map(([value, text]) => markup`<option value="${value}">${text}</option>`);
  return markup`<select name="${name}" aria-label="Filter by ${label}"><option value="">Any ${label}</option>${options}</select>\n`;
}

function renderFinding({ finding, report, part, links }: Row, { partName }: Page): Markup {
  const { ruleId, severity, commit, related } = finding;
  const link = (at: Location, inCommit: string | undefined) =>
    markup`<a class="place" href="${toUrl(at, links, inCommit)}">${formatPlace(at)}</a>`;
  const places = related.map(
    (at) => markup`<li>${withCode(describeRelated(at))} ${link(at, relatedCommit(at, finding))}</li>`,
  );
  const more = morePlaces(otherInstances(finding).length).map((words) => ` ${words}`);
  return markup`<li data-severity="${severity}" data-rule="${ruleId}" data-part="${part}"><b class="${severity}">${LABELS[severity]}</b><div>
<p>${partName === 'repository' && markup`<b>${part}</b> `}${link(finding, commit)}${commit && ` in commit ${shortCommit(commit)}`}${more.join('')} <code class="soft">${ruleId}</code></p>
<p>${withCode(finding.message)}</p>
<details><summary>${findRuleDescription(report, finding).summary}</summary>${places.length > 0 && markup`<ol>${places}</ol>`}<p><b>Fix:</b> ${withCode(finding.suggestion)}</p><p class="soft">Fingerprint <code>${finding.fingerprint}</code></p></details>
</div></li>\n`;
}

function renderFindings(page: Page): Markup {
  const { rows, partName } = page;
  const talliesBy = (getName: (row: Row) => string) =>
    tallyWorstFirst([...groupBy(rows, getName)].map(([name, group]) => [name, group.map(({ finding }) => finding)]));
  const [byRule, byPart] = [talliesBy(({ finding }) => finding.ruleId), talliesBy(({ part }) => part)];
  const choices = (tallies: readonly Tally[]) =>
    tallies.toSorted((a, b) => compareText(a.name, b.name)).map(({ name }) => [name, name]);
  const sorted = rows.toSorted((a, b) => compareSeverity(a.finding.severity, b.finding.severity));
  return markup`<div class="charts">${renderChart('By rule', 'rule', byRule)}${renderChart(`By ${partName}`, 'part', byPart)}</div>
<h2>Findings</h2>
<form hidden>${renderSelect('severity', 'severity', Object.entries(LABELS))}${renderSelect('rule', 'rule', choices(byRule))}${renderSelect('part', partName, choices(byPart))}<input name="text" type="search" placeholder="Search" aria-label="Search the findings"><button type="reset">Clear</button><output class="soft"></output></form>
<ul id="findings">\n${sorted.map((row) => renderFinding(row, page))}</ul>
<button id="more" hidden>Show more</button>
<script>${new Markup(SCRIPT)}</script>`;
}

function renderTable({ title, columns, rows }: ReportTable): Markup {
  const body = rows.map((cells) => markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`);
  return markup`<h2>${title}</h2>
<div class="table"><table><tr>${columns.map((name) => markup`<th>${name}</th>`)}</tr>${body}</table></div>`;
}

function renderPage(page: Page): string {
  const { title, coverage, omissions, rows } = page;
  const counts = countBySeverity(rows.map(({ finding }) => finding));
  const totals = SEVERITIES.map(
    (one) => markup`<div><b class="${one}">${counts[one]}</b> ${LABELS[one]}${counts[one] !== 1 && 's'}</div>`,
  );
  // A second line of defence: even unescaped repository text could neither run a script nor load anything.
  const hashSource = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const policy = `default-src 'none'; base-uri 'none'; style-src ${hashSource(STYLE)}; script-src ${hashSource(SCRIPT)}`;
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
${omissions.length > 0 && markup`<ul class="gaps">${omissions.map((omission) => markup`<li>${withCode(omission)}</li>`)}</ul>`}
<div class="totals">${totals}</div>
${rows.length > 0 ? renderFindings(page) : markup`<p>No findings.</p>`}
${(page.tables ?? []).map(renderTable)}
</body>
</html>
`.text;
}

/** One self-contained page for a repository. */
export function formatHtml(report: Report, links: LinkOptions = {}): string {
  const { findings, existing, ignored, notScanned, scope, version } = report;
  const sentences = [
    `ci-guard ${version} audited ${describeCoverage(report)}.`,
    ...(report.remarks ?? []),
    ...(existing.length + ignored.length > 0
      ? [`Not counted: ${existing.length} existing, ${ignored.length} ignored.`]
      : []),
    ...notScanned.map(({ reason, count }) => `Not scanned: ${plural(count, 'file')} (${SKIP_REASONS[reason]}).`),
  ];
  const rows = findings.map((finding) => ({ finding, report, part: finding.file, links }));
  return renderPage({
    title: 'Repository audit',
    coverage: sentences.join(' '),
    partName: 'file',
    omissions: [...scope.notes, ...listUnanswered(report)],
    rows,
    tables: report.tables,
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
  const files = audited.reduce((sum, { report }) => sum + report.filesScanned, 0);
  return renderPage({
    title: `Audit of ${organisation || 'repositories'}`,
    coverage: `ci-guard ${version} audited ${plural(files, 'file')} in ${plural(audited.length, 'repository', 'repositories')}.`,
    partName: 'repository',
    omissions: listOmissions(whole),
    rows,
  });
}
