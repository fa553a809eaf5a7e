export const id = 5748;
export const ids = [5748];
export const modules = {

38288:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Q: () => (OUTPUT_FLAGS),
  c: () => (deliver)
});
var _core_severity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96763);
var _io_standard_streams_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19448);
var _io_write_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59529);
var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38565);




const OUTPUT_FLAGS = {
    output: { value: 'FILE', short: 'o', description: 'Write the report there, and only the totals here' },
    'fail-on': { choices: _core_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .THRESHOLDS */ .Rm, value: 'LEVEL', description: 'Exit 1 on a finding this bad (default error)' },
};
async function deliver(text, file, totals) {
    if (file === undefined)
        return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(text);
    (0,_io_write_file_js__WEBPACK_IMPORTED_MODULE_1__/* .writeFile */ ._)(file, text);
    if (totals)
        (0,_io_standard_streams_js__WEBPACK_IMPORTED_MODULE_0__/* .printToStderr */ .jt)(`${totals}\n`);
}


}),

8810:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  LA: () => (ORGANISATION_FORMAT),
  vY: () => (gapsIn),
  zl: () => (organisationReport)
});
var _severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96763);
var _version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18614);


const ORGANISATION_FORMAT = 1;
function organisationReport(parts, repositories) {
    const summary = (0,_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .countBySeverity */ .Ot)(repositories.flatMap(({ report }) => report?.findings ?? []));
    return { version: _version_js__WEBPACK_IMPORTED_MODULE_1__/* .VERSION */ .x, formatVersion: ORGANISATION_FORMAT, ...parts, summary, repositories };
}
function gapsIn({ missing, repositories }) {
    return [
        ...missing.map((part) => `${part} is missing.`),
        ...repositories.flatMap(({ name, error }) => (error ? `${name} was not audited: ${error}` : [])),
    ];
}


}),

59529:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  _: () => (writeFile)
});
var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
var _core_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1079);
var _core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3458);





const DEVICE = /^\/(?:dev|proc)\//;
function escapes(root, target) {
    let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target);
    while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))
        folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    return (0,_core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(root, target) && !(0,_core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder));
}
function withOpenFile(path, flags, mode, use) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags, mode);
    try {
        return use(file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
function giveOwner(file, { uid, gid }) {
    const now = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file);
    try {
        if (now.uid !== uid || now.gid !== gid)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchownSync)(file, uid, gid);
        return true;
    }
    catch {
        return false;
    }
}
function replaceFile(target, content, { mode, isEdit }) {
    const { O_CREAT, O_EXCL, O_NOFOLLOW, O_TRUNC, O_WRONLY } = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants;
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(target), { throwIfNoEntry: false });
    const existing = stats?.isFile() ? stats : undefined;
    const wantedMode = mode ?? existing?.mode ?? 0o666;
    const draft = (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), `.ci-guard.${process.pid}.tmp`));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target)), { recursive: true });
    try {
        const keepsOwner = withOpenFile(draft, O_WRONLY | O_CREAT | O_EXCL, wantedMode, (file) => {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
            if (!existing)
                return true;
            const hasOwner = giveOwner(file, existing);
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file).mode !== wantedMode)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchmodSync)(file, wantedMode);
            return hasOwner;
        });
        if (keepsOwner || !isEdit) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(target));
            return;
        }
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
    }
    withOpenFile((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(target), O_WRONLY | O_TRUNC | O_NOFOLLOW, wantedMode, (file) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
    });
}
function writeFile(path, content, options = {}) {
    const { confinedTo } = options;
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
    try {
        if (confinedTo && escapes(confinedTo, target))
            throw new Error('a link leads it outside the workspace');
        if (DEVICE.test(target))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(target, content);
        else
            replaceFile(target, content, options);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)}.`);
    }
}


}),

5163:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  d: () => (formatHtml),
  N: () => (formatOrganisationHtml)
});

var external_node_crypto_ = __webpack_require__(77598);
var collections = __webpack_require__(79047);
var core_location = __webpack_require__(17539);
var core_organisation = __webpack_require__(8810);
var severity = __webpack_require__(96763);
var wording = __webpack_require__(60258);
var organisation = __webpack_require__(59041);
var urls = __webpack_require__(32765);
var view = __webpack_require__(21974);
var safe_text = __webpack_require__(88672);
;// CONCATENATED MODULE: ./build/report/html/markup.js

class Markup {
    text;
    constructor(text) {
        this.text = text;
    }
}
function rendered(part) {
    if (part instanceof Markup)
        return part.text;
    if (part === false || part === undefined)
        return '';
    if (typeof part === 'object')
        return part.map(rendered).join('');
    return (0,safe_text/* visible */.RK)(String(part)).replace(/[&<>"']|#(?=#)/g, (character) => `&#${character.charCodeAt(0)};`);
}
function markup(strings, ...parts) {
    return new Markup(strings.reduce((text, string, index) => text + rendered(parts[index - 1]) + string));
}
function withCode(text) {
    const parts = text.replaceAll('\n', ' ').split(/`([^`]+)`/);
    return markup `${parts.map((part, index) => (index % 2 === 1 ? markup `<code>${part}</code>` : part))}`;
}

;// CONCATENATED MODULE: ./build/report/html/script.js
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

;// CONCATENATED MODULE: ./build/report/html/style.js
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
`;

;// CONCATENATED MODULE: ./build/report/html/page.js












const LABELS = { error: 'Error', warn: 'Warning', info: 'Note' };
function chart(title, filter, tallies) {
    const totalOf = ({ error, warn, info }) => error + warn + info;
    const scale = tallies.reduce((most, tally) => Math.max(most, totalOf(tally)), 1);
    const bars = tallies.map((tally) => {
        const starts = { error: 0, warn: tally.error, info: tally.error + tally.warn };
        const segments = severity/* SEVERITIES */.oC.map((one) => markup `<rect class="${one}" x="${starts[one]}" width="${tally[one]}" height="1"/>`);
        return markup `<button class="bar" name="${filter}" value="${tally.name}" title="${tally.name}: ${(0,view/* countsInWords */.Pe)(tally)}"><span>${tally.name}</span><svg viewBox="0 0 ${scale} 1" preserveAspectRatio="none" aria-hidden="true">${segments}</svg><span>${totalOf(tally)}</span></button>\n`;
    });
    return markup `<section><h2>${title}</h2><div class="chart">${bars}</div></section>\n`;
}
function page_select(name, label, choices) {
    const options = choices.map(([value, text]) => markup `<option value="${value}">${text}</option>`);
    return markup `<select name="${name}" aria-label="Filter by ${label}"><option value="">Any ${label}</option>${options}</select>\n`;
}
function item({ finding, report, part, links }, { partName }) {
    const { ruleId, severity, commit, related } = finding;
    const link = (at, inCommit) => markup `<a class="place" href="${(0,urls/* urlOf */.r)(at, links, inCommit)}">${(0,view/* placeOf */.$t)(at)}</a>`;
    const places = related.map((at) => markup `<li>${withCode((0,view/* labelOf */.Wy)(at))} ${link(at, (0,view/* commitAt */.du)(at, finding))}</li>`);
    const more = (0,view/* morePlaces */.S2)((0,view/* otherInstances */.r0)(finding).length).map((words) => ` ${words}`);
    return markup `<li data-severity="${severity}" data-rule="${ruleId}" data-part="${part}"><b class="${severity}">${LABELS[severity]}</b><div>
<p>${partName === 'repository' && markup `<b>${part}</b> `}${link(finding, commit)}${commit && ` in commit ${(0,view/* shortCommit */.Ax)(commit)}`}${more.join('')} <code class="soft">${ruleId}</code></p>
<p>${withCode(finding.message)}</p>
<details><summary>${(0,view/* ruleOf */.Y)(report, finding).summary}</summary>${places.length > 0 && markup `<ol>${places}</ol>`}<p><b>Fix:</b> ${withCode(finding.suggestion)}</p><p class="soft">Fingerprint <code>${finding.fingerprint}</code></p></details>
</div></li>\n`;
}
function findingsOf(page) {
    const { rows, partName } = page;
    const talliesBy = (keyOf) => (0,organisation/* worstTalliesFirst */.Wc)([...(0,collections/* groupBy */.$)(rows, keyOf)].map(([name, group]) => [name, group.map(({ finding }) => finding)]));
    const [byRule, byPart] = [talliesBy(({ finding }) => finding.ruleId), talliesBy(({ part }) => part)];
    const choices = (tallies) => tallies
        .map(({ name }) => name)
        .sort(core_location/* compareText */.n6)
        .map((name) => [name, name]);
    const sorted = rows.toSorted((a, b) => (0,severity/* compareSeverity */.zK)(a.finding.severity, b.finding.severity));
    return markup `<div class="charts">${chart('By rule', 'rule', byRule)}${chart(`By ${partName}`, 'part', byPart)}</div>
<h2>Findings</h2>
<form hidden>${page_select('severity', 'severity', Object.entries(LABELS))}${page_select('rule', 'rule', choices(byRule))}${page_select('part', partName, choices(byPart))}<input name="text" type="search" placeholder="Search" aria-label="Search the findings"><button type="reset">Clear</button><output class="soft"></output></form>
<ul id="findings">\n${sorted.map((row) => item(row, page))}</ul>
<button id="more" hidden>Show more</button>
<script>${new Markup(SCRIPT)}</script>`;
}
function render(page) {
    const { title, coverage, gaps, rows } = page;
    const counts = (0,severity/* countBySeverity */.Ot)(rows.map(({ finding }) => finding));
    const totals = severity/* SEVERITIES */.oC.map((one) => markup `<div><b class="${one}">${counts[one]}</b> ${LABELS[one]}${counts[one] !== 1 && 's'}</div>`);
    const only = (text) => `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(text).digest('base64')}'`;
    const policy = `default-src 'none'; base-uri 'none'; style-src ${only(STYLE)}; script-src ${only(SCRIPT)}`;
    return markup `<!doctype html>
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
${gaps.length > 0 && markup `<ul class="gaps">${gaps.map((gap) => markup `<li>${withCode(gap)}</li>`)}</ul>`}
<div class="totals">${totals}</div>
${rows.length > 0 ? findingsOf(page) : markup `<p>No findings.</p>`}
</body>
</html>
`.text;
}
function formatHtml(report, links = {}) {
    const { findings, existing, ignored, notScanned, scope, version } = report;
    const sentences = [
        `ci-guard ${version} audited ${(0,view/* coverageOf */._5)(report)}.`,
        ...(existing.length + ignored.length > 0
            ? [`Not counted: ${existing.length} existing, ${ignored.length} ignored.`]
            : []),
        ...notScanned.map(({ reason, count }) => `Not scanned: ${(0,wording/* plural */.LS)(count, 'file')} (${view/* SKIP_REASONS */.eI[reason]}).`),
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
function formatOrganisationHtml(whole) {
    const { organisation, repositories, version } = whole;
    const audited = repositories.flatMap(({ name, url, report }) => (report ? { name, url, report } : []));
    const rows = audited.flatMap(({ name, url, report }) => {
        const links = { repositoryUrl: url && /^https?:\/\//.test(url) ? url : undefined, commit: report.scope.head };
        return report.findings.map((finding) => ({ finding, report, part: name, links }));
    });
    const files = (0,wording/* plural */.LS)(audited.reduce((sum, { report }) => sum + report.filesScanned, 0), 'file');
    return render({
        title: `Audit of ${organisation || 'repositories'}`,
        coverage: `ci-guard ${version} audited ${files} in ${(0,wording/* plural */.LS)(audited.length, 'repository', 'repositories')}.`,
        partName: 'repository',
        gaps: (0,core_organisation/* gapsIn */.vY)(whole),
        rows,
    });
}


}),

59041:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Ql: () => (organisationTotals),
  Wc: () => (worstTalliesFirst),
  Wq: () => (formatOrganisationSummary),
  th: () => (formatOrganisationText)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
var _core_location_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17539);
var _core_organisation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8810);
var _core_severity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96763);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60258);
var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57914);
var _safe_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88672);
var _view_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21974);








const MOST_ROWS = 300;
function worstTalliesFirst(groups) {
    return [...groups]
        .filter(([, findings]) => findings.length > 0)
        .map(([name, findings]) => ({ name, ...(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .countBySeverity */ .Ot)(findings) }))
        .sort((a, b) => b.error - a.error || b.warn - a.warn || b.info - a.info || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a.name, b.name));
}
function talliesOf({ repositories }) {
    const byRepository = repositories.map(({ name, report }) => [name, report?.findings ?? []]);
    const byRule = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(byRepository.flatMap(([, findings]) => findings), ({ ruleId }) => ruleId);
    return { Repository: worstTalliesFirst(byRepository), Rule: worstTalliesFirst(byRule) };
}
function organisationTotals({ summary, repositories }) {
    const audited = repositories.filter(({ report }) => report).length;
    return `${(0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .countsInWords */ .Pe)(summary)} in ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(audited, 'repository', 'repositories')}`;
}
function formatOrganisationText(report) {
    const sections = Object.entries(talliesOf(report)).flatMap(([title, tallies]) => {
        const row = (cells) => cells.map((cell) => String(cell).padStart(8)).join('  ');
        const rows = tallies.map(({ name, error, warn, info }) => `${row([error, warn, info])}  ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(name)}`);
        return rows.length > 0 ? [`${row(['Errors', 'Warnings', 'Notes'])}  ${title}`, ...rows, ''] : [];
    });
    return `${[...sections, ...(0,_core_organisation_js__WEBPACK_IMPORTED_MODULE_7__/* .gapsIn */ .vY)(report).map((gap) => `! ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(gap)}`), organisationTotals(report)].join('\n')}\n`;
}
function formatOrganisationSummary(report) {
    const rest = (count) => (count > MOST_ROWS ? [`… and ${count - MOST_ROWS} more.`] : []);
    const gaps = (0,_core_organisation_js__WEBPACK_IMPORTED_MODULE_7__/* .gapsIn */ .vY)(report);
    const gapList = gaps.slice(0, MOST_ROWS).map((gap) => `- ⚠️ ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(gap, 300))}`);
    const tables = Object.entries(talliesOf(report)).flatMap(([title, tallies]) => {
        const rows = tallies
            .slice(0, MOST_ROWS)
            .map(({ name, error, warn, info }) => [(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name), ...[error, warn, info].map(String)]);
        return rows.length > 0 ? [(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)([title, 'Errors', 'Warnings', 'Notes'], rows), ...rest(tallies.length)] : [];
    });
    const incomplete = gaps.length > 0 ? ['**This audit is not complete.**', gapList.join('\n'), ...rest(gaps.length)] : [];
    return `${[`## ci-guard: ${organisationTotals(report)}`, ...incomplete, ...tables].join('\n\n')}\n`;
}


})

};
