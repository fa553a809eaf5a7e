export const id = 9932;
export const ids = [9932];
export const modules = {

/***/ 6222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ readToken),
/* harmony export */   O6: () => (/* binding */ AUDIT_FLAGS),
/* harmony export */   Qf: () => (/* binding */ OUTPUT_FLAGS),
/* harmony export */   fL: () => (/* binding */ ONLINE_FLAG),
/* harmony export */   ks: () => (/* binding */ toScanRequest),
/* harmony export */   nl: () => (/* binding */ loadGitHubFacts),
/* harmony export */   u5: () => (/* binding */ writeReport)
/* harmony export */ });
/* harmony import */ var _config_user_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25334);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96763);
/* harmony import */ var _engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68516);
/* harmony import */ var _io_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68324);
/* harmony import */ var _io_write_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59529);
/* harmony import */ var _sources_git_remote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85390);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38565);
// The flags that several commands share, and what each group of them does.








/** The flags of every command that audits a folder. */ const AUDIT_FLAGS = {
    root: {
        value: 'PATH',
        description: 'The folder to audit; the same as giving PATH alone'
    },
    auditor: {
        value: 'NAME',
        repeatable: true,
        description: 'Run only this auditor; may be repeated'
    },
    config: {
        value: 'FILE',
        description: "Use this config in place of the repository's"
    },
    policy: {
        value: 'FILE',
        description: "An organisation's policy: defaults, and locked rules"
    },
    advisories: {
        value: 'PATH',
        description: 'Check locked packages against this zip or folder of OSV records'
    },
    privacy: {
        description: 'Also report personal data'
    },
    'no-git': {
        description: 'List files without git, following .gitignore'
    },
    'include-ignored': {
        description: 'Also audit the untracked files that .gitignore lists'
    }
};
const ONLINE_FLAG = {
    description: 'Also ask GitHub about actions and packages, with GITHUB_TOKEN if it is set'
};
const OUTPUT_FLAGS = {
    output: {
        value: 'FILE',
        short: 'o',
        description: 'Write the report there, and only the totals here'
    },
    'fail-on': {
        choices: _core_severity_js__WEBPACK_IMPORTED_MODULE_7__/* .THRESHOLDS */ .Rm,
        value: 'LEVEL',
        description: 'Exit 1 on a finding this bad (default error)'
    }
};
function toScanRequest(values, path) {
    if (path !== undefined && values.root !== undefined) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('Give the folder as PATH or as --root, not both.');
    }
    const root = path ?? values.root ?? '.';
    return {
        root,
        auditors: values.auditor?.flatMap((names)=>names.split(',')),
        configFile: values.config === undefined ? undefined : (0,_config_user_files_js__WEBPACK_IMPORTED_MODULE_0__/* .namedFile */ .eI)(values.config, root, 'the config'),
        policy: values.policy === undefined ? undefined : (0,_config_user_files_js__WEBPACK_IMPORTED_MODULE_0__/* .namedPolicy */ .W0)(values.policy, root),
        advisories: values.advisories,
        config: values.privacy && {
            privacy: true
        },
        noGit: values['no-git'],
        includeUntracked: true,
        includeIgnored: values['include-ignored']
    };
}
const readToken = ()=>process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
async function loadGitHubFacts(online, root) {
    if (!online) return undefined;
    const { git } = (0,_engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .openWorkspace */ .OH)(root);
    // GitHub runs only the workflows at the top of a repository, so those in a folder have none of its environments.
    const page = git?.prefix === '' ? await (0,_sources_git_remote_js__WEBPACK_IMPORTED_MODULE_5__/* .toWebUrl */ .tT)(git) : undefined;
    const repository = page && new URL(page).pathname.slice(1);
    return (await __webpack_require__.e(/* import() */ 9953).then(__webpack_require__.bind(__webpack_require__, 49953))).createGitHubFacts({
        token: readToken(),
        repository
    });
}
/** Prints the report or, with `--output`, saves it and prints only the totals. */ async function writeReport(text, file, totals) {
    if (file === undefined) return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)(text);
    (0,_io_write_file_js__WEBPACK_IMPORTED_MODULE_4__/* .writeFile */ ._)(file, text);
    if (totals) (0,_io_process_js__WEBPACK_IMPORTED_MODULE_3__/* .printToStderr */ .jt)(`${totals}\n`);
}


/***/ }),

/***/ 68516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OH: () => (/* binding */ openWorkspace),
/* harmony export */   PX: () => (/* binding */ realFolder),
/* harmony export */   zB: () => (/* binding */ pathInRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
/* harmony import */ var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54294);
/* harmony import */ var _sources_git_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57619);





/** The real path of a folder that can be listed. */ function realFolder(path, purpose = 'audit') {
    if (typeof path !== 'string') throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('root must be the path of a folder.');
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory()) throw new Error('it is not a folder');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    } catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot ${purpose} "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .describeError */ .Uc)(error)}.`);
    }
}
function openWorkspace(path = '.', { noGit = false } = {}) {
    const root = realFolder(path);
    const top = noGit ? undefined : (0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .findRepositoryTop */ .N)(root);
    const git = top !== undefined && (0,_sources_git_process_js__WEBPACK_IMPORTED_MODULE_4__/* .findGitProgram */ .Ao)() ? new _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .T(top, root) : undefined;
    const lacksProgram = top !== undefined && !git;
    const releases = git ? [
        ()=>git.close()
    ] : [];
    return {
        onClose: (release)=>void releases.push(release),
        async close () {
            for (const release of releases)await release();
        },
        root,
        git,
        notes: lacksProgram ? [
            'git is not on PATH, so tracked files that .gitignore lists were not audited.'
        ] : [],
        requireGit (feature) {
            if (git) return git;
            if (noGit) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${feature} needs git, so it cannot be used with --no-git.`);
            const cause = lacksProgram ? 'git is not on PATH' : `"${path}" is not in a git repository with a working tree`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${feature} needs git, and ${cause}.`);
        }
    };
}
/** A folder's path from the top of its repository, which is where GitHub's paths start. Undefined outside one. */ function pathInRepository(folder) {
    const root = realFolder(folder);
    const top = (0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .findRepositoryTop */ .N)(root);
    return top === undefined ? undefined : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .slashedPath */ .cR)(top, root);
}


/***/ }),

/***/ 25717:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ formatOrganisationHtml),
/* harmony export */   d: () => (/* binding */ formatHtml)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17539);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14486);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96763);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _organisation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98454);
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11801);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59405);
// The HTML report: one page with its style and script inline, which loads nothing.









const LABELS = {
    error: 'Error',
    warn: 'Warning',
    info: 'Note'
};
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
/** Adds the filters, and shows a long list 200 rows at a time. The page is readable without it. */ const SCRIPT = `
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
/** HTML that is known to be safe. Anything else that goes into a template is escaped. */ class Markup {
    text;
    constructor(text){
        this.text = text;
    }
}
function renderPart(part) {
    if (part instanceof Markup) return part.text;
    if (part === false || part === undefined) return '';
    if (typeof part === 'object') return part.map(renderPart).join('');
    // `#` too, because the page may be printed into a log, where `##[` is a command.
    return (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)(String(part)).replace(/[&<>"']|#(?=#)/g, (character)=>`&#${character.charCodeAt(0)};`);
}
function markup(strings, ...parts) {
    return new Markup(strings.reduce((text, string, index)=>text + renderPart(parts[index - 1]) + string));
}
/** Prose in which a pair of backticks marks code. */ function withCode(text) {
    const parts = text.replaceAll('\n', ' ').split(/`([^`]+)`/);
    return markup`${parts.map((part, index)=>index % 2 === 1 ? markup`<code>${part}</code>` : part)}`;
}
function renderChart(title, filter, tallies) {
    const sumCounts = ({ error, warn, info })=>error + warn + info;
    const scale = tallies.reduce((most, tally)=>Math.max(most, sumCounts(tally)), 1);
    const bars = tallies.map((tally)=>{
        const starts = {
            error: 0,
            warn: tally.error,
            info: tally.error + tally.warn
        };
        const segments = _core_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC.map((one)=>markup`<rect class="${one}" x="${starts[one]}" width="${tally[one]}" height="1"/>`);
        return markup`<button class="bar" name="${filter}" value="${tally.name}" title="${tally.name}: ${(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .countsInWords */ .Pe)(tally)}"><span>${tally.name}</span><svg viewBox="0 0 ${scale} 1" preserveAspectRatio="none" aria-hidden="true">${segments}</svg><span>${sumCounts(tally)}</span></button>\n`;
    });
    return markup`<section><h2>${title}</h2><div class="chart">${bars}</div></section>\n`;
}
/** `choices` pairs each value with its text. */ function renderSelect(name, label, choices) {
    const options = choices.map(([value, text])=>markup`<option value="${value}">${text}</option>`);
    return markup`<select name="${name}" aria-label="Filter by ${label}"><option value="">Any ${label}</option>${options}</select>\n`;
}
function renderFinding({ finding, report, part, links }, { partName }) {
    const { ruleId, severity, commit, related } = finding;
    const link = (at, inCommit)=>markup`<a class="place" href="${(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .toUrl */ .bb)(at, links, inCommit)}">${(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPlace */ .dE)(at)}</a>`;
    const places = related.map((at)=>markup`<li>${withCode((0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .describeRelated */ .pN)(at))} ${link(at, (0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .relatedCommit */ .Nu)(at, finding))}</li>`);
    const more = (0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .morePlaces */ .S2)((0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .otherInstances */ .r0)(finding).length).map((words)=>` ${words}`);
    return markup`<li data-severity="${severity}" data-rule="${ruleId}" data-part="${part}"><b class="${severity}">${LABELS[severity]}</b><div>
<p>${partName === 'repository' && markup`<b>${part}</b> `}${link(finding, commit)}${commit && ` in commit ${(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .shortCommit */ .Ax)(commit)}`}${more.join('')} <code class="soft">${ruleId}</code></p>
<p>${withCode(finding.message)}</p>
<details><summary>${(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .findRuleDescription */ .iN)(report, finding).summary}</summary>${places.length > 0 && markup`<ol>${places}</ol>`}<p><b>Fix:</b> ${withCode(finding.suggestion)}</p><p class="soft">Fingerprint <code>${finding.fingerprint}</code></p></details>
</div></li>\n`;
}
function renderFindings(page) {
    const { rows, partName } = page;
    const talliesBy = (getName)=>(0,_organisation_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyWorstFirst */ .Mi)([
            ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(rows, getName)
        ].map(([name, group])=>[
                name,
                group.map(({ finding })=>finding)
            ]));
    const [byRule, byPart] = [
        talliesBy(({ finding })=>finding.ruleId),
        talliesBy(({ part })=>part)
    ];
    const choices = (tallies)=>tallies.toSorted((a, b)=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_7__/* .compareText */ .n6)(a.name, b.name)).map(({ name })=>[
                name,
                name
            ]);
    const sorted = rows.toSorted((a, b)=>(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .compareSeverity */ .zK)(a.finding.severity, b.finding.severity));
    return markup`<div class="charts">${renderChart('By rule', 'rule', byRule)}${renderChart(`By ${partName}`, 'part', byPart)}</div>
<h2>Findings</h2>
<form hidden>${renderSelect('severity', 'severity', Object.entries(LABELS))}${renderSelect('rule', 'rule', choices(byRule))}${renderSelect('part', partName, choices(byPart))}<input name="text" type="search" placeholder="Search" aria-label="Search the findings"><button type="reset">Clear</button><output class="soft"></output></form>
<ul id="findings">\n${sorted.map((row)=>renderFinding(row, page))}</ul>
<button id="more" hidden>Show more</button>
<script>${new Markup(SCRIPT)}</script>`;
}
function renderTable({ title, columns, rows }) {
    const body = rows.map((cells)=>markup`<tr>${cells.map((cell)=>markup`<td>${cell}</td>`)}</tr>`);
    return markup`<h2>${title}</h2>
<div class="table"><table><tr>${columns.map((name)=>markup`<th>${name}</th>`)}</tr>${body}</table></div>`;
}
function renderPage(page) {
    const { title, coverage, omissions, rows } = page;
    const counts = (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .countBySeverity */ .Ot)(rows.map(({ finding })=>finding));
    const totals = _core_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC.map((one)=>markup`<div><b class="${one}">${counts[one]}</b> ${LABELS[one]}${counts[one] !== 1 && 's'}</div>`);
    // A second line of defence: even unescaped repository text could neither run a script nor load anything.
    const hashSource = (text)=>`'sha256-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('base64')}'`;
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
${omissions.length > 0 && markup`<ul class="gaps">${omissions.map((omission)=>markup`<li>${withCode(omission)}</li>`)}</ul>`}
<div class="totals">${totals}</div>
${rows.length > 0 ? renderFindings(page) : markup`<p>No findings.</p>`}
${(page.tables ?? []).map(renderTable)}
</body>
</html>
`.text;
}
/** One self-contained page for a repository. */ function formatHtml(report, links = {}) {
    const { findings, existing, ignored, notScanned, scope, version } = report;
    const sentences = [
        `ci-guard ${version} audited ${(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .describeCoverage */ .KZ)(report)}.`,
        ...report.remarks ?? [],
        ...existing.length + ignored.length > 0 ? [
            `Not counted: ${existing.length} existing, ${ignored.length} ignored.`
        ] : [],
        ...notScanned.map(({ reason, count })=>`Not scanned: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, 'file')} (${_view_js__WEBPACK_IMPORTED_MODULE_4__/* .SKIP_REASONS */ .eI[reason]}).`)
    ];
    const rows = findings.map((finding)=>({
            finding,
            report,
            part: finding.file,
            links
        }));
    return renderPage({
        title: 'Repository audit',
        coverage: sentences.join(' '),
        partName: 'file',
        omissions: [
            ...scope.notes,
            ...(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .listUnanswered */ .FU)(report)
        ],
        rows,
        tables: report.tables
    });
}
/** One self-contained page for an organisation. */ function formatOrganisationHtml(whole) {
    const { organisation, repositories, version } = whole;
    const audited = repositories.flatMap(({ name, url, report })=>report ? {
            name,
            url,
            report
        } : []);
    const rows = audited.flatMap(({ name, url, report })=>{
        // A stored report could name any scheme, `javascript:` too.
        const links = {
            repositoryUrl: url && /^https?:\/\//.test(url) ? url : undefined,
            commit: report.scope.head
        };
        return report.findings.map((finding)=>({
                finding,
                report,
                part: name,
                links
            }));
    });
    const files = audited.reduce((sum, { report })=>sum + report.filesScanned, 0);
    return renderPage({
        title: `Audit of ${organisation || 'repositories'}`,
        coverage: `ci-guard ${version} audited ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(files, 'file')} in ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(audited.length, 'repository', 'repositories')}.`,
        partName: 'repository',
        omissions: (0,_core_report_js__WEBPACK_IMPORTED_MODULE_8__/* .listOmissions */ .t_)(whole),
        rows
    });
}


/***/ }),

/***/ 98454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mi: () => (/* binding */ tallyWorstFirst),
/* harmony export */   Ql: () => (/* binding */ organisationTotals),
/* harmony export */   Wq: () => (/* binding */ formatOrganisationSummary),
/* harmony export */   th: () => (/* binding */ formatOrganisationText)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17539);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14486);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96763);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60258);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46245);
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11801);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59405);








const MAX_ROWS = 300;
function tallyWorstFirst(groups) {
    return [
        ...groups
    ].filter(([, findings])=>findings.length > 0).map(([name, findings])=>({
            name,
            ...(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .countBySeverity */ .Ot)(findings)
        })).sort((a, b)=>b.error - a.error || b.warn - a.warn || b.info - a.info || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a.name, b.name));
}
function tallyOrganisation({ repositories }) {
    const byRepository = repositories.map(({ name, report })=>[
            name,
            report?.findings ?? []
        ]);
    const all = byRepository.flatMap(([, findings])=>findings);
    return {
        Repository: tallyWorstFirst(byRepository),
        Rule: tallyWorstFirst((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(all, ({ ruleId })=>ruleId))
    };
}
function organisationTotals({ summary, repositories }) {
    const audited = repositories.filter(({ report })=>report).length;
    return `${(0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .countsInWords */ .Pe)(summary)} in ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(audited, 'repository', 'repositories')}`;
}
function formatOrganisationText(report) {
    const sections = Object.entries(tallyOrganisation(report)).flatMap(([title, tallies])=>{
        const row = (cells)=>cells.map((cell)=>String(cell).padStart(8)).join('  ');
        const rows = tallies.map(({ name, error, warn, info })=>`${row([
                error,
                warn,
                info
            ])}  ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(name)}`);
        return rows.length > 0 ? [
            `${row([
                'Errors',
                'Warnings',
                'Notes'
            ])}  ${title}`,
            ...rows,
            ''
        ] : [];
    });
    return `${[
        ...sections,
        ...(0,_core_report_js__WEBPACK_IMPORTED_MODULE_7__/* .listOmissions */ .t_)(report).map((omission)=>`! ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(omission)}`),
        organisationTotals(report)
    ].join('\n')}\n`;
}
/** An overview for a job summary. The findings themselves are in the HTML and JSON forms. */ function formatOrganisationSummary(report) {
    const rest = (count)=>count > MAX_ROWS ? [
            `… and ${count - MAX_ROWS} more.`
        ] : [];
    const omissions = (0,_core_report_js__WEBPACK_IMPORTED_MODULE_7__/* .listOmissions */ .t_)(report);
    const omissionList = omissions.slice(0, MAX_ROWS).map((omission)=>`- ⚠️ ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(omission, 300))}`);
    const tables = Object.entries(tallyOrganisation(report)).flatMap(([title, tallies])=>tallies.length > 0 ? [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .countsTable */ .Po)(title, tallies.slice(0, MAX_ROWS)),
            ...rest(tallies.length)
        ] : []);
    const incomplete = omissions.length > 0 ? [
        '**This audit is not complete.**',
        omissionList.join('\n'),
        ...rest(omissions.length)
    ] : [];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .joinBlocks */ .x9)([
        `## ci-guard: ${organisationTotals(report)}`,
        ...incomplete,
        ...tables
    ]);
}


/***/ }),

/***/ 59529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ writeFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26182);




const DEVICE = /^\/(?:dev|proc)\//;
function escapes(root, target) {
    let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target);
    while(!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, target) && !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder));
}
function withOpenFile(path, flags, mode, use) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags, mode);
    try {
        return use(file);
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
/** Returns false if the owner cannot be set: only root may change a file's owner. */ function trySetOwner(file, { uid, gid }) {
    const now = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file);
    try {
        if (now.uid !== uid || now.gid !== gid) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchownSync)(file, uid, gid);
        return true;
    } catch  {
        return false;
    }
}
function replaceFile(target, content, { mode, isEdit }) {
    const { O_CREAT, O_EXCL, O_NOFOLLOW, O_TRUNC, O_WRONLY } = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants;
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target), {
        throwIfNoEntry: false
    });
    const existing = stats?.isFile() ? stats : undefined;
    const wantedMode = mode ?? existing?.mode ?? 0o666;
    // The target's own name may already be as long as a name can be.
    const draft = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), `.ci-guard.${process.pid}.tmp`));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target)), {
        recursive: true
    });
    try {
        const keepsOwner = withOpenFile(draft, O_WRONLY | O_CREAT | O_EXCL, wantedMode, (file)=>{
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
            if (!existing) return true;
            const hasOwner = trySetOwner(file, existing);
            // The umask has cleared some bits, and a change of owner clears set-user-ID.
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file).mode !== wantedMode) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchmodSync)(file, wantedMode);
            return hasOwner;
        });
        if (keepsOwner || !isEdit) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target));
            return;
        }
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, {
            force: true
        });
    }
    // Writing in place is not atomic, but the draft has just shown that the disk has room.
    withOpenFile((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target), O_WRONLY | O_TRUNC | O_NOFOLLOW, wantedMode, (file)=>{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
    });
}
/**
 * Writes a file whole or not at all, making its folder if need be and keeping an old file's mode. A link at `path` is
 * replaced and not followed, since the repository under audit may have planted it.
 */ function writeFile(path, content, options = {}) {
    const { confinedTo } = options;
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
    try {
        if (confinedTo && escapes(confinedTo, target)) throw new Error('a link leads it outside the workspace');
        if (DEVICE.test(target)) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(target, content);
        else replaceFile(target, content, options);
    } catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)}.`);
    }
}


/***/ }),

/***/ 85390:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ub: () => (/* binding */ findOrigin),
/* harmony export */   eT: () => (/* binding */ remoteAt),
/* harmony export */   g9: () => (/* binding */ withShallowClone),
/* harmony export */   tT: () => (/* binding */ toWebUrl),
/* harmony export */   tf: () => (/* binding */ tokenHeader),
/* harmony export */   x2: () => (/* binding */ listHeadRefs)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57619);




const isHttp = (url)=>/^https?:\/\//i.test(url) && URL.canParse(url);
const isSsh = (url)=>/^ssh:\/\/|^[\w.-]+@[\w.-]+:/.test(url);
async function originUrl(git) {
    return (await git.tryLines([
        'config',
        '--get',
        'remote.origin.url'
    ]))?.[0] ?? '';
}
function tokenHeader(token) {
    return `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
}
function remoteAt(url, header) {
    const settings = [
        // A stalled transfer must end, as git has no timeout of its own.
        [
            'http.lowSpeedLimit',
            '1'
        ],
        [
            'http.lowSpeedTime',
            '60'
        ]
    ];
    if (header && isHttp(url)) {
        const key = `http.${new URL(url).origin}/.extraheader`;
        // The empty value drops a header that the user's own config sets: GitHub refuses a request with two.
        settings.push([
            key,
            ''
        ], [
            key,
            header
        ]);
    }
    const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const variables = settings.flatMap(([key, value], index)=>[
            [
                `GIT_CONFIG_KEY_${inherited + index}`,
                key
            ],
            [
                `GIT_CONFIG_VALUE_${inherited + index}`,
                value
            ]
        ]);
    const count = String(inherited + settings.length);
    // Other transports, such as `ext::`, run a command that the URL names.
    return {
        url,
        env: {
            ...Object.fromEntries(variables),
            GIT_CONFIG_COUNT: count,
            GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file'
        }
    };
}
/** The repository's `origin`, with the credentials that the checkout kept or else the token. Nothing else is taken. */ async function findOrigin(git, access) {
    const written = await originUrl(git);
    if (!written) return undefined;
    const url = access?.repository && isSsh(written) ? `${access.serverUrl}/${access.repository}.git` : written;
    if (!isHttp(url)) return remoteAt(url.startsWith('.') ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(git.top, url) : url, undefined);
    const [persisted] = await git.tryLines([
        'config',
        '--get-urlmatch',
        'http.extraheader',
        url
    ]) ?? [];
    const isOurServer = access?.token && isHttp(access.serverUrl) && new URL(url).origin === new URL(access.serverUrl).origin;
    return remoteAt(url, persisted || (isOurServer ? tokenHeader(access.token) : undefined));
}
/** The page of the repository's `origin`, if that is on GitHub or on the server that runs this job. */ async function toWebUrl(git) {
    const origin = await originUrl(git);
    const url = origin.replace(/^([\w.-]+@[\w.-]+):/, 'ssh://$1/').replace(/\.git$|\/$/, '');
    if (!URL.canParse(url)) return undefined;
    const { hostname, pathname } = new URL(url);
    const servers = [
        'https://github.com',
        process.env.GITHUB_SERVER_URL ?? ''
    ].filter(isHttp).map((one)=>new URL(one));
    const server = servers.find((one)=>one.hostname === hostname);
    return server && /^(?:\/[\w.-]+){2}$/.test(pathname) ? server.origin + pathname : undefined;
}
/** The branch that is checked out, and the server's names for the refs that were fetched at the same commit. */ async function listHeadRefs(git) {
    const [branch] = await git.tryLines([
        'symbolic-ref',
        '--quiet',
        'HEAD'
    ]) ?? [];
    const kinds = [
        'refs/remotes/origin',
        'refs/remotes/pull',
        'refs/tags'
    ];
    const fetched = await git.tryLines([
        'for-each-ref',
        '--points-at=HEAD',
        '--format=%(refname)',
        ...kinds
    ]) ?? [];
    const onServer = fetched.filter((ref)=>ref !== 'refs/remotes/origin/HEAD').map((ref)=>ref.replace(/^refs\/remotes\/origin\//, 'refs/heads/').replace(/^refs\/remotes\//, 'refs/'));
    return {
        branch,
        onServer
    };
}
/** Calls `use` with a temporary clone of the default branch's tip. Nothing is checked out, so no filter or hook runs. */ async function withShallowClone(remote, use) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'ci-guard-'));
    try {
        const flags = [
            '--quiet',
            '--depth=1',
            '--no-checkout',
            '--no-tags',
            '--no-local',
            '--template='
        ];
        await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)([
            'clone',
            ...flags,
            '--',
            remote.url,
            '.'
        ], {
            cwd: folder,
            env: remote.env
        });
        return await use(folder);
    } finally{
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, {
            recursive: true,
            force: true,
            maxRetries: 3
        });
    }
}


/***/ })

};
