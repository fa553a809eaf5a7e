"use strict";
exports.id = 4811;
exports.ids = [4811];
exports.modules = {

/***/ 71929:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LA: () => (/* binding */ ORGANISATION_FORMAT),
/* harmony export */   oN: () => (/* binding */ listExploitable),
/* harmony export */   t_: () => (/* binding */ listOmissions),
/* harmony export */   uJ: () => (/* binding */ addToTotals),
/* harmony export */   wv: () => (/* binding */ NO_TOTALS),
/* harmony export */   zl: () => (/* binding */ organisationReport),
/* harmony export */   zm: () => (/* binding */ toTrendPoint)
/* harmony export */ });
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14486);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96763);
// The report of an organisation, as it is stored. A field is optional if a report of format 1 may lack it.


const ORGANISATION_FORMAT = 1;
function organisationReport(heading, repositories) {
    const summary = (0,_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .countBySeverity */ .Ot)(repositories.flatMap(({ report })=>report?.findings ?? []));
    return {
        version: _report_js__WEBPACK_IMPORTED_MODULE_1__/* .VERSION */ .xv,
        formatVersion: ORGANISATION_FORMAT,
        ...heading,
        summary,
        repositories
    };
}
/** Why the report cannot be trusted to be whole, a sentence for each cause. */ function listOmissions({ missing, repositories }) {
    return [
        ...missing.map((part)=>`${part} is missing.`),
        ...repositories.flatMap(({ name, error })=>error ? `${name} was not audited: ${error}` : [])
    ];
}
/** A baseline puts a finding off, and does not say that it is harmless, so those in one count too. */ function listExploitable(report) {
    return report ? [
        ...report.findings,
        ...report.existing
    ].filter(({ exploitable })=>exploitable) : [];
}
const NO_TOTALS = {
    audited: 0,
    unaudited: 0,
    exploitable: 0,
    error: 0,
    warn: 0,
    info: 0
};
function addToTotals(totals, { report }) {
    if (!report) return {
        ...totals,
        unaudited: totals.unaudited + 1
    };
    const { error, warn, info } = (0,_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .countBySeverity */ .Ot)(report.findings);
    return {
        ...totals,
        audited: totals.audited + 1,
        exploitable: totals.exploitable + listExploitable(report).length,
        error: totals.error + error,
        warn: totals.warn + warn,
        info: totals.info + info
    };
}
/** Adds what the heading knows to the totals of a report's repositories. */ function toTrendPoint({ date, listed, missing }, totals) {
    const names = new Set(listed);
    const absent = missing.filter((part)=>names.has(part)).length;
    return {
        ...date && {
            date
        },
        ...totals,
        unaudited: totals.unaudited + absent
    };
}


/***/ }),

/***/ 24811:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  formatHtml: () => (/* binding */ formatHtml),
  formatOrganisationHtml: () => (/* binding */ formatOrganisationHtml)
});

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/core/severity.js
var severity = __webpack_require__(96763);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/formatters/organisation-view.js
var organisation_view = __webpack_require__(73594);
// EXTERNAL MODULE: ./build/formatters/safe-text.js
var safe_text = __webpack_require__(11801);
;// CONCATENATED MODULE: ./build/formatters/page/markup.js
// HTML templates in which repository text is always text.

/** HTML that is known to be safe. Anything else that goes into a template is escaped. */ class Markup {
    text;
    constructor(text){
        this.text = text;
    }
}
function toHtml(content) {
    if (content instanceof Markup) return content.text;
    if (content === false || content === undefined) return '';
    if (typeof content === 'object') return content.map(toHtml).join('');
    // `#` too, because the page may be printed into a log, where `##[` is a command.
    return (0,safe_text/* visible */.RK)(String(content)).replace(/[&<>"']|#(?=#)/g, (character)=>`&#${character.charCodeAt(0)};`);
}
function markup(strings, ...contents) {
    return new Markup(strings.reduce((text, string, index)=>text + toHtml(contents[index - 1]) + string));
}
/** Prose in which a pair of backticks marks code. */ function withCode(text) {
    const parts = text.replaceAll('\n', ' ').split(/`([^`]+)`/);
    return markup`${parts.map((part, index)=>index % 2 === 1 ? markup`<code>${part}</code>` : part)}`;
}
const badge = (text, tone = '')=>markup` <span class="badge ${tone}">${text}</span>`;
function htmlTable(name, columns, rows) {
    const head = columns.map((column)=>markup`<th>${column}</th>`);
    const body = rows.map((cells)=>markup`<tr>${cells.map((cell)=>markup`<td>${cell}</td>`)}</tr>`);
    return markup`<div class="table" tabindex="0" role="group" aria-label="${name}"><table><tr>${head}</tr>${body}</table></div>`;
}

;// CONCATENATED MODULE: ./build/formatters/page/charts.js
// The figures at the top of a page and in its sections: tiles, bars and a trend.


const MAX_BARS = 12;
/** The width that one report has in a trend, in the picture's units. */ const SLOT = 20;
const SERIES = [
    [
        'exploitable',
        'Exploitable'
    ],
    [
        'error',
        'Errors'
    ],
    [
        'warn',
        'Warnings'
    ]
];
function renderTiles(tiles) {
    const links = tiles.map(({ count, label, tone, note, section })=>{
        return markup`<a href="#${section}"><b class="${count > 0 && tone}">${(0,wording/* groupDigits */.K9)(count)}</b> ${label} <small>${note}</small></a>`;
    });
    return markup`<div class="tiles">${links}</div>\n`;
}
/** The first few, as buttons that set a filter. */ function renderBars(filter, all) {
    const bars = all.slice(0, MAX_BARS);
    const sum = ({ counts })=>counts.error + counts.warn + counts.info;
    const scale = Math.max(1, ...bars.map(sum));
    const buttons = bars.map((bar)=>{
        let end = 0;
        const segments = Object.entries(bar.counts).map(([level, count])=>{
            end += count;
            return markup`<rect class="${level}" x="${end - count}" width="${count}" height="1"/>`;
        });
        const picture = markup`<svg viewBox="0 0 ${scale} 1" preserveAspectRatio="none" aria-hidden="true">${segments}</svg>`;
        return markup`<button class="bar" data-filter="${filter}" value="${bar.value}" aria-pressed="false"><span>${bar.label}</span>${picture}<span>${(0,wording/* groupDigits */.K9)(sum(bar))}</span></button>\n`;
    });
    const rest = all.length - bars.length;
    return markup`<div class="bars">${buttons}${rest > 0 && markup`<span class="bar soft">and ${(0,wording/* groupDigits */.K9)(rest)} more</span>`}</div>\n`;
}
const nameDate = (point)=>point?.date ?? 'undated';
/** One chart for each count, each from zero and on its own scale, and the same figures as a table. */ function renderTrend(trend) {
    // A few columns would otherwise be very wide.
    const gap = Math.max(2, SLOT / 2 - trend.length);
    const figures = SERIES.map(([key, name])=>{
        const counts = trend.map((point)=>point[key]);
        const most = counts.reduce((highest, count)=>Math.max(highest, count), 1);
        const columns = trend.map((point, index)=>{
            return markup`<rect x="${index * SLOT + gap}" y="${most - point[key]}" width="${SLOT - 2 * gap}" height="${point[key]}"><title>${nameDate(point)}: ${point[key]}</title></rect>`;
        });
        return markup`<figure><figcaption><b>${name}</b> <span class="soft">from ${(0,wording/* groupDigits */.K9)(counts[0] ?? 0)} to ${(0,wording/* groupDigits */.K9)(counts.at(-1) ?? 0)}</span></figcaption>
<svg class="${key}" viewBox="0 0 ${trend.length * SLOT} ${most}" preserveAspectRatio="none" aria-hidden="true">${columns}</svg>
<p class="soft"><span>${nameDate(trend[0])}</span> <span>${nameDate(trend.at(-1))}</span></p></figure>\n`;
    });
    const columns = [
        'Report',
        ...SERIES.map(([, name])=>name),
        'Audited',
        'Not audited'
    ];
    const rows = trend.map((point)=>{
        return [
            nameDate(point),
            ...[
                ...SERIES.map(([key])=>point[key]),
                point.audited,
                point.unaudited
            ].map(wording/* groupDigits */.K9)
        ];
    });
    return markup`<div class="charts">${figures}</div>
<details><summary>The trend as a table</summary>${htmlTable('Trend', columns, rows)}</details>\n`;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/formatters/view.js
var view = __webpack_require__(59405);
;// CONCATENATED MODULE: ./build/formatters/page/controls.js
// What a page does in the browser: it connects the filters and buttons to the lists.
/** Its source text goes into the page, so it may use nothing from outside itself but types. */ function connectControls(body, createLists) {
    const form = body.querySelector('form');
    let lists;
    // The first rows are in the page already, so the data can wait until it is needed.
    const loadLists = ()=>lists ??= createLists(JSON.parse(body.querySelector('#data').dataset.json ?? ''));
    const readFilters = ()=>Object.fromEntries(Array.from(form.querySelectorAll('select, [type=search], input:checked'), ({ name, value })=>[
                name,
                value
            ]));
    function applyFilters() {
        const filters = readFilters();
        const matches = loadLists().filter(filters);
        for (const list of body.querySelectorAll('[data-list]'))list.innerHTML = loadLists().draw(Number(list.dataset.list));
        for (const count of body.querySelectorAll('[data-count]'))count.textContent = loadLists().count(Number(count.dataset.count));
        for (const button of body.querySelectorAll('[data-filter]')){
            button.setAttribute('aria-pressed', String(filters[button.dataset.filter] === button.value));
        }
        const status = `${matches.toLocaleString('en')} ${matches === 1 ? 'finding matches' : 'findings match'}`;
        form.querySelector('output').value = Object.values(filters).some(Boolean) ? status : '';
    }
    function showMore(button) {
        const item = button.parentElement;
        const last = item.previousElementSibling;
        item.outerHTML = loadLists().draw(...JSON.parse(button.dataset.more ?? ''));
        // The button is gone, so the keyboard goes on from the first new row.
        last.nextElementSibling.tabIndex = -1;
        last.nextElementSibling.focus();
    }
    function toggleFilter(button) {
        const field = form.querySelector(`[name=${button.dataset.filter ?? ''}]`);
        field.value = field.value === button.value ? '' : button.value;
        // Filtering draws the lists anew, and a button in one of them with it.
        if (button.closest('[data-list]')) {
            field.focus();
            form.scrollIntoView();
        }
        applyFilters();
    }
    body.addEventListener('click', ({ target })=>{
        const [more, filter] = [
            target.closest('[data-more]'),
            target.closest('[data-filter]')
        ];
        if (more) showMore(more);
        if (filter) toggleFilter(filter);
    });
    form.addEventListener('input', applyFilters);
    // The event comes before the fields are cleared.
    form.addEventListener('reset', ()=>setTimeout(applyFilters));
    form.addEventListener('submit', (event)=>{
        event.preventDefault();
    });
    // The form can be used while the rest of a large page is still loading.
    if (Object.values(readFilters()).some(Boolean)) applyFilters();
}

;// CONCATENATED MODULE: ./build/formatters/page/lists.js
// Filters and draws a page's lists. It runs twice: here for the first rows, and in the browser for all others.
/** An index into `PageData.fragments`. */ /** Its source text goes into the page, so it may use nothing from outside itself but types. */ function createLists({ fragments, levels, parts, rules, findings, lists }) {
    const [FIRST_MEMBERS, MORE] = [
        5,
        100
    ];
    const html = (fragment)=>fragments[fragment ?? -1] ?? '';
    const digits = (count)=>count.toLocaleString('en');
    let plainTexts;
    let matching;
    let showsPlainRow = ()=>true;
    function toPlainText(fragment) {
        const decode = (_, code)=>String.fromCharCode(Number(code));
        return fragment.replace(/<[^<>]*>/g, '').replace(/&#(\d+);/g, decode).toLowerCase();
    }
    /** Every word must be in one of a row's fragments. Those hold no line numbers, so `a.yml:7` stands for its file. */ function createSearch(text) {
        const words = text.toLowerCase().split(/(?::\d+)?(?:\s|$)/).filter(Boolean);
        if (words.length === 0) return ()=>true;
        const texts = plainTexts ??= fragments.map(toPlainText);
        const holders = words.map((word)=>texts.map((plain)=>plain.includes(word)));
        return (list)=>{
            const own = list();
            return holders.every((holds)=>own.some((fragment)=>holds[fragment ?? -1]));
        };
    }
    function listSearchable(finding) {
        const [part, rule, , , owners, marks, message, , fingerprint, own, related] = finding;
        const files = [
            own,
            ...related
        ].map(([, file])=>file);
        return [
            parts[part]?.name,
            rules[rule]?.id,
            rules[rule]?.summary,
            marks,
            message,
            fingerprint,
            ...owners,
            ...files
        ];
    }
    function filter(filters) {
        const { text = '', level, rule, part, owner } = filters;
        const search = createSearch(text);
        const fitsPart = (index)=>(!part || index === Number(part)) && (!filters.public || parts[index]?.isPublic === true);
        const fitsOwners = (owners)=>!owner || (owner === 'none' ? owners.length === 0 : owners.includes(Number(owner)));
        const partsWithMatch = new Set();
        matching = findings.map((finding)=>{
            const [ownPart, ownRule, ownLevel, isNew, owners] = finding;
            const fitsKind = (!level || level === ownLevel) && (!rule || Number(rule) === ownRule) && (!filters.new || isNew === 1);
            const fits = fitsKind && fitsPart(ownPart) && fitsOwners(owners) && search(()=>listSearchable(finding));
            if (fits) partsWithMatch.add(ownPart);
            return fits;
        });
        const asksForFindings = [
            level,
            rule,
            filters.new
        ].some(Boolean);
        showsPlainRow = ({ part: index, content })=>{
            if (partsWithMatch.has(index)) return true;
            const fits = !asksForFindings && fitsPart(index ?? -1) && fitsOwners(parts[index ?? -1]?.owners ?? []);
            return fits && search(()=>[
                    content
                ]);
        };
        return matching.filter(Boolean).length;
    }
    function isShown(row) {
        if (typeof row === 'number') return matching?.[row] ?? true;
        return 'members' in row ? row.members.some(isShown) : showsPlainRow(row);
    }
    const drawLevel = (level)=>`<span class="level ${level}">${levels[level]}</span>`;
    const drawLink = ([, file, line, ...address])=>`<a class="place" href="${address.map(html).join('')}">${html(file)}:${line}</a>`;
    function drawFinding(finding) {
        const [part, ruleIndex, level, , owners, marks, message, suggestion, fingerprint, own, related] = finding;
        const rule = rules[ruleIndex];
        const places = related.map((place)=>`<li>${html(place[0])} ${drawLink(place)}</li>`).join('');
        const ownedBy = owners.length > 0 ? ` <span class="soft">${owners.map(html).join(' ')}</span>` : '';
        return `<li class="finding">${drawLevel(level)}<div>
<p><b>${html(rule?.summary)}</b>${html(parts[part]?.label)}${html(marks)}${ownedBy}</p>
<p>${drawLink(own)}${html(own[0])} ${html(message)}</p>
<details><summary>Fix and details</summary><p><b>Fix:</b> ${html(suggestion)}</p><p>${html(rule?.why)}</p>${places && `<ol>${places}</ol>`}
<p class="soft"><code>${html(rule?.id)}</code>, fingerprint <code>${html(fingerprint)}</code></p></details></div></li>`;
    }
    function drawGroup({ level, title, extent, introduction, members }, drawnMembers) {
        const { length } = members.filter(isShown);
        const share = length < members.length ? `; ${digits(length)} of its ${digits(members.length)} findings match` : '';
        return `<li class="group"><details><summary>${drawLevel(level)}<span>${html(title)} <span class="soft">${html(extent)}${share}</span></span></summary>
<div class="members">${html(introduction)}<ul class="rows">${drawnMembers}</ul></div></details></li>`;
    }
    function draw(list, start = 0, group) {
        const { rows = [], first = 0, whenEmpty } = lists[list] ?? {};
        const parent = rows[group ?? -1];
        const all = typeof parent === 'object' && 'members' in parent ? parent.members : rows;
        const shown = all.map((_, index)=>index).filter((index)=>isShown(all[index] ?? -1));
        if (shown.length === 0) return `<li class="soft">${all.length > 0 ? 'Nothing here matches.' : html(whenEmpty)}</li>`;
        const end = start > 0 ? start + MORE : group === undefined ? first : FIRST_MEMBERS;
        const items = shown.slice(start, end).map((index)=>{
            const row = all[index] ?? -1;
            if (typeof row === 'number') return findings[row] ? drawFinding(findings[row]) : '';
            return 'members' in row ? drawGroup(row, draw(list, 0, index)) : `<li class="plain">${html(row.content)}</li>`;
        });
        const address = JSON.stringify(group === undefined ? [
            list,
            end
        ] : [
            list,
            end,
            group
        ]);
        const more = `<li class="more"><button type="button" data-more="${address}">Show more (${digits(shown.length - end)} left)</button></li>`;
        return items.join('\n') + (shown.length > end ? more : '');
    }
    function count(list) {
        const { rows = [] } = lists[list] ?? {};
        const { length } = rows.filter(isShown);
        return length < rows.length ? `${digits(length)} of ${digits(rows.length)}` : digits(length);
    }
    return {
        filter,
        count,
        draw
    };
}

;// CONCATENATED MODULE: ./build/formatters/page/style.js
const STYLE = `
:root { color-scheme: light dark; --text: #1f2328; --soft: #59636e; --line: #d1d9e0; --page: #fff; --panel: #f6f8fa;
  --link: #0860ca; --error: #c21f2c; --warn: #8a5c00; --info: #59636e; --good: #1a7f37; }
@media (prefers-color-scheme: dark) {
  :root { --text: #f0f6fc; --soft: #9ea7b3; --line: #3d444d; --page: #0d1117; --panel: #151b23;
    --link: #58a6ff; --error: #ff7b72; --warn: #d29922; --info: #9ea7b3; --good: #3fb950; }
}
* { box-sizing: border-box; }
body { max-width: 72rem; margin: 0 auto; padding: 1.5rem clamp(0.75rem, 3vw, 1.5rem) 4rem; background: var(--page);
  color: var(--text); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0.1rem 0; font-size: clamp(1.3rem, 4vw, 1.75rem); line-height: 1.25; }
h2 { margin: 2.25rem 0 0.4rem; font-size: 1.2rem; }
h3 { margin: 1.1rem 0 0.3rem; font-size: 1rem; }
p { margin: 0.2rem 0; }
a { color: var(--link); }
code, .place { font: 0.87em ui-monospace, monospace; }
summary, button { cursor: pointer; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px; }
.soft, [data-count] { color: var(--soft); font-weight: normal; }
.exploitable, .error { color: var(--error); } .warn { color: var(--warn); } .info { color: var(--info); } .good { color: var(--good); }
.badge { padding: 0 0.45rem; border: 1px solid; border-radius: 1rem; font-size: 0.8rem; font-weight: 600; white-space: nowrap; }

.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)); gap: 0.6rem; margin: 1rem 0; }
.tiles > * { padding: 0.5rem 0.8rem; border: 1px solid var(--line); border-radius: 6px; color: inherit; text-decoration: none; }
.tiles a:hover { background: var(--panel); }
.tiles b { display: block; font-size: 1.6rem; line-height: 1.2; }
.tiles small { display: block; color: var(--soft); }
.caveats { margin: 0.75rem 0; padding: 0.4rem 0.8rem; border-left: 4px solid var(--warn); background: var(--panel); list-style: none; }
nav { display: flex; flex-wrap: wrap; gap: 0.1rem 1.1rem; margin: 0.75rem 0; }
nav a { padding: 0.15rem 0; }
form { display: flex; flex-wrap: wrap; gap: 0.4rem 0.5rem; align-items: center; padding: 0.6rem; border-radius: 6px; background: var(--panel); }
select, [type=search], form button, .more button { min-width: 0; padding: 0.35rem 0.6rem; border: 1px solid var(--line);
  border-radius: 6px; background: var(--page); color: inherit; font: inherit; }
select { flex: 1 1 9.5rem; width: 9.5rem; }
[type=search] { flex: 3 1 9rem; width: 9rem; }
label { padding: 0.3rem; white-space: nowrap; }

.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 0 2rem; align-content: start; }
.bars { display: grid; margin: 0.4rem 0 0.7rem; }
.bar { display: grid; grid-template-columns: minmax(0, 3fr) 1fr 2.5rem; gap: 0.6rem; align-items: center; padding: 0.2rem 0.3rem;
  border: 0; background: none; color: inherit; font: inherit; text-align: left; }
.bar:hover, .bar[aria-pressed='true'] { background: var(--panel); }
.bar[aria-pressed='true'] { font-weight: 600; }
.bar > span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.bar > span:last-child { text-align: right; }
svg { display: block; width: 100%; height: 0.7rem; fill: currentColor; }
figure { margin: 0.5rem 0; }
figure svg { height: 3.5rem; margin-top: 0.3rem; border-bottom: 1px solid var(--line); }
figure rect:not(:last-child) { opacity: 0.45; }
figure p { display: flex; justify-content: space-between; font-size: 0.8rem; }

.rows { margin: 0; padding: 0; list-style: none; }
.rows > li { padding: 0.45rem 0; border-top: 1px solid var(--line); }
.finding, .group > details > summary { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); align-items: baseline; }
.level { justify-self: start; font-size: 0.87rem; font-weight: 600; }
.level.exploitable { padding: 0 0.4rem; border-radius: 4px; background: var(--error); color: var(--page); font-size: 0.8rem; }
#fixed .level { padding: 0; background: none; color: var(--soft); text-decoration: line-through; }
.finding summary { padding: 0.1rem 0; color: var(--soft); font-size: 0.87rem; }
.finding details > :not(summary) { margin-left: 1rem; }
.finding ol li { padding: 0.2rem 0; }
.group > details > summary > :last-child::before { content: '\u25b8 ' / ''; }
.group > details[open] > summary > :last-child::before { content: '\u25be ' / ''; }
.members { margin: 0.4rem 0 0 0.3rem; padding-left: 0.9rem; border-left: 3px solid var(--line); }
.plain { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1.4fr); gap: 0 1rem; }
.plain > :only-child { grid-column: 1 / -1; }
.plain button { padding: 0.1rem 0; border: 0; background: none; color: var(--link); font: inherit; font-weight: 600; text-align: left; }
.table { max-height: 32rem; overflow: auto; overflow-wrap: normal; }
table { min-width: 100%; border-collapse: collapse; }
th, td { padding: 0.3rem 1rem 0.3rem 0; border-top: 1px solid var(--line); text-align: left; }
@media (scripting: none) { form, .more { display: none; } }
@media (max-width: 40rem) {
  .finding, .plain, .group > details > summary { grid-template-columns: minmax(0, 1fr); }
}
`;

;// CONCATENATED MODULE: ./build/formatters/page/page.js
// One self-contained page, which loads nothing. Its findings are data that the lists draw a few at a time.








const LEVEL_NAMES = {
    exploitable: 'Exploitable',
    error: 'Error',
    warn: 'Warning',
    info: 'Note'
};
const ITEMS_PER_PIECE = 5000;
const SCRIPT = `(${connectControls.toString()})(document.body, ${createLists.toString()});`;
const hashSource = (text)=>`'sha256-${(0,external_node_crypto_.createHash)('sha256').update(text).digest('base64')}'`;
/** For an attribute in single quotes, which nothing in it can end. */ function toAttributeJson(value) {
    return JSON.stringify(value).replace(/[&'<]/g, (found)=>`\\u00${found.charCodeAt(0).toString(16)}`);
}
/** In pieces, so that a large organisation's data is never in memory twice. */ function* writeData({ fragments, findings, ...rest }) {
    yield toAttributeJson(rest).slice(0, -1);
    for (const [name, items] of Object.entries({
        fragments,
        findings
    })){
        yield `,"${name}":[`;
        for(let start = 0; start < items.length; start += ITEMS_PER_PIECE){
            yield (start > 0 ? ',' : '') + toAttributeJson(items.slice(start, start + ITEMS_PER_PIECE)).slice(1, -1);
        }
        yield ']';
    }
    yield '}';
}
const levelOf = ({ exploitable, severity })=>exploitable ? 'exploitable' : severity;
function describeMarks({ finding, inBaseline = false }) {
    const isLowered = finding.exploitable && finding.severity !== 'error';
    return [
        finding.new && badge('new', 'warn'),
        inBaseline && badge('in a baseline', 'info'),
        isLowered && badge(`set to ${LEVEL_NAMES[finding.severity].toLowerCase()}`, 'info')
    ];
}
function renderSelect(name, label, choices) {
    const options = choices.map(([value, text])=>markup`<option value="${value}">${text}</option>`);
    return markup`<select name="${name}" aria-label="Filter by ${label}"><option value="">Any ${label}</option>${options}</select>\n`;
}
/** Collects a page's rows, each piece of text once, and then writes the page. */ class PageBuilder {
    #fragments = [];
    /** The fragments by what they were made from, so that nothing is escaped twice. */ #known = {
        text: new Map(),
        prose: new Map(),
        html: new Map()
    };
    #parts = [];
    #partIndexes = new Map();
    #rules = [];
    #ruleIndexes = new Map();
    #findings = [];
    #findingIndexes = new Map();
    #lists = [];
    #links;
    constructor(links){
        this.#links = links;
    }
    #add(content) {
        return this.#fragments.push(toHtml(content)) - 1;
    }
    #pack(content) {
        if (typeof content === 'string') return (0,collections/* getOrCreate */.Ic)(this.#known.text, content, ()=>this.#add(content));
        return (0,collections/* getOrCreate */.Ic)(this.#known.html, toHtml(content), ()=>this.#add(content));
    }
    #packProse(text) {
        return (0,collections/* getOrCreate */.Ic)(this.#known.prose, text, ()=>this.#add(withCode(text)));
    }
    #packPlace(label, at, links, commit) {
        const [, start = '', path = '', anchor = ''] = /^(.*?\/blob\/\w+\/)?([^#]*)(.*)/s.exec((0,view/* toUrl */.bb)(at, links, commit)) ?? [];
        return [
            label,
            this.#pack(at.file),
            at.line,
            this.#pack(start),
            this.#pack(path),
            this.#pack(anchor)
        ];
    }
    #packFinding(entry, part) {
        const { finding, rule, links } = entry;
        const { commit, related } = finding;
        const origin = [
            ...commit ? [
                `in commit ${(0,view/* shortCommit */.Ax)(commit)}`
            ] : [],
            ...(0,view/* morePlaces */.S2)((0,view/* otherInstances */.r0)(finding).length)
        ];
        const waiver = 'waiver' in finding && markup`<br><b>Waived by</b> ${(0,view/* describeWaiver */.kr)(finding)}`;
        return [
            part,
            this.rule(finding.ruleId, rule),
            levelOf(finding),
            finding.new ? 1 : 0,
            (finding.owners ?? []).map((owner)=>this.#pack(owner)),
            this.#pack(describeMarks(entry)),
            waiver ? this.#add([
                withCode(finding.message),
                waiver
            ]) : this.#packProse(finding.message),
            this.#packProse(finding.suggestion),
            this.#add(finding.fingerprint),
            this.#packPlace(this.#pack(`${origin.map((words)=>` ${words}`).join('')}:`), finding, links, commit),
            related.map((at)=>this.#packPlace(this.#packProse((0,view/* describeRelated */.pN)(at)), at, links, (0,view/* relatedCommit */.Nu)(at, finding)))
        ];
    }
    /** Its value in the filter of parts. */ part({ name, label, isPublic = false, owners = [] }) {
        return (0,collections/* getOrCreate */.Ic)(this.#partIndexes, name, ()=>{
            const packed = {
                name: this.#pack(name),
                label: this.#pack(label),
                owners: owners.map((one)=>this.#pack(one))
            };
            return this.#parts.push({
                ...packed,
                isPublic
            }) - 1;
        });
    }
    /** Its value in the filter of rules. */ rule(id, { summary, why }) {
        return (0,collections/* getOrCreate */.Ic)(this.#ruleIndexes, id, ()=>{
            const url = (0,view/* toRuleUrl */.z4)(id, this.#links);
            const reason = [
                withCode(why),
                url && markup` <a href="${url}">Details and examples</a>`
            ];
            const rule = {
                id: this.#pack(id),
                summary: this.#packProse(summary),
                why: this.#pack(reason)
            };
            return this.#rules.push(rule) - 1;
        });
    }
    /** A finding that is in several lists is stored, and counted, once. */ finding(entry, part) {
        const known = (0,collections/* getOrCreate */.Ic)(this.#findingIndexes, part.name, ()=>new Map());
        return (0,collections/* getOrCreate */.Ic)(known, entry.finding, ()=>this.#findings.push(this.#packFinding(entry, this.part(part))) - 1);
    }
    group(heading, members) {
        const { level, title, extent, introduction } = heading;
        return {
            level,
            title: this.#pack(title),
            extent: this.#pack(extent),
            introduction: this.#pack(introduction),
            members
        };
    }
    /** A row of one or two cells that is not a finding. */ row(part, ...cells) {
        return {
            part: part ? this.part(part) : null,
            content: this.#pack(cells.map((cell)=>markup`<div>${cell} </div>`))
        };
    }
    /** Returns the list's number, and its place in the page. The rows are drawn once all are known. */ list(rows, { first, whenEmpty }) {
        const index = this.#lists.push({
            rows,
            first,
            whenEmpty: this.#pack(whenEmpty)
        }) - 1;
        return {
            counts: index,
            content: markup`<ul class="rows" data-list="${index}"></ul>\n`
        };
    }
    #renderFilters({ fragments, parts, rules, findings }, partName) {
        const byName = (choices)=>choices.map(([value, name])=>[
                    value,
                    new Markup(fragments[name] ?? '')
                ]).sort(([, a], [, b])=>(0,core_location/* compareText */.n6)(a.text, b.text));
        const levels = new Set(findings.map(([, , level])=>level));
        const owners = new Set([
            ...parts.flatMap((part)=>part.owners),
            ...findings.flatMap(([, , , , own])=>own)
        ]);
        const checkbox = (name, label)=>markup`<label><input type="checkbox" name="${name}"> ${label}</label>\n`;
        return markup`<form role="search" autocomplete="off"><input name="text" type="search" placeholder="Search" aria-label="Search the page">\n${[
            renderSelect('level', 'level', Object.entries(LEVEL_NAMES).filter(([level])=>levels.has(level))),
            renderSelect('rule', 'rule', byName(rules.map(({ id }, index)=>[
                    index,
                    id
                ]))),
            renderSelect('part', partName, byName(parts.map(({ name }, index)=>[
                    index,
                    name
                ]))),
            owners.size > 0 && renderSelect('owner', 'owner', [
                [
                    'none',
                    'No owner'
                ],
                ...byName([
                    ...owners
                ].map((one)=>[
                        one,
                        one
                    ]))
            ]),
            parts.some(({ isPublic })=>isPublic) && checkbox('public', 'Public'),
            findings.some(([, , , isNew])=>isNew) && checkbox('new', 'New')
        ]}<button type="reset">Clear</button><output class="soft"></output></form>`;
    }
    *write({ title, header, partName, sections }) {
        const data = {
            fragments: this.#fragments,
            levels: LEVEL_NAMES,
            parts: this.#parts,
            rules: this.#rules,
            findings: this.#findings,
            lists: this.#lists
        };
        const lists = createLists(data);
        const links = sections.map(({ id, title: name })=>markup`<a href="#${id}">${name}</a>`);
        const body = sections.map(({ id, title: name, counts, content })=>{
            return markup`<section id="${id}"><h2>${name}${renderCount(counts)}</h2>\n${content}</section>\n`;
        });
        // Repository text cannot pass for one of these places, since its quotes and brackets are escaped.
        const drawn = toHtml(body).replace(/data-(list|count)="(\d+)">/g, (opening, kind, index)=>{
            return opening + (kind === 'list' ? lists.draw(Number(index)) : lists.count(Number(index)));
        });
        // A second line of defence: even unescaped repository text could neither run a script nor load anything.
        const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${hashSource(STYLE)}; script-src ${hashSource(SCRIPT)}`;
        yield markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header>${header}
<nav aria-label="Sections">${links}</nav></header>
<main>${this.#renderFilters(data, partName)}
<noscript><p class="caveats">Scripts are off, so each list shows only its first rows.</p></noscript>
${new Markup(drawn)}</main>
<div id="data" hidden data-json='`.text;
        yield* writeData(data);
        yield `'></div>\n<script>${SCRIPT}</script>\n</body>\n</html>\n`;
    }
}
/** The number of a list's rows, which follows the filters. */ const renderCount = (list)=>list !== undefined && markup` <span data-count="${list}"></span>`;

// EXTERNAL MODULE: ./build/formatters/verdict.js
var verdict = __webpack_require__(72039);
;// CONCATENATED MODULE: ./build/formatters/html.js
// What the two HTML pages hold, and in what order: a repository's, and an organisation's.










/** How many rows a list shows at first. */ const ROWS = {
    minor: 5,
    major: 15,
    findings: 200
};
const MAX_CAVEATS = 3;
const MAX_NAMED = 4;
/** Of one repository's exploitable findings. */ const MAX_UNFOLDED = 2;
function renderCaveats(caveats) {
    return caveats.length > 0 && markup`<ul class="caveats">${caveats.map((caveat)=>markup`<li>${caveat}</li>`)}</ul>`;
}
function toSubsection(page, title, rows, whenEmpty = 'None.') {
    const { counts, content } = page.list(rows, {
        first: ROWS.minor,
        whenEmpty
    });
    return markup`<h3>${title}${renderCount(counts)}</h3>\n${content}`;
}
function toBars(findings, getName, getValue) {
    return Array.from((0,collections/* groupBy */.$z)(findings, getName), ([label, group])=>{
        return {
            label,
            value: getValue(group[0]),
            counts: (0,severity/* countBySeverity */.Ot)(group)
        };
    }).sort(({ counts: a, label: x }, { counts: b, label: y })=>b.error - a.error || b.warn - a.warn || b.info - a.info || (0,core_location/* compareText */.n6)(x, y));
}
function listRepositorySections(page, report, links) {
    const { findings, existing, fixed, ignored, notScanned, scope, tables } = report;
    const toRows = (list, ownLinks = links)=>(0,view/* worstFirst */.md)(list).map((finding)=>{
            return page.finding({
                finding,
                rule: (0,view/* findRuleDescription */.iN)(report, finding),
                links: ownLinks
            }, {
                name: finding.file
            });
        });
    const list = page.list(toRows(findings), {
        first: ROWS.findings,
        whenEmpty: 'No findings.'
    });
    const byRule = toBars(findings, ({ ruleId })=>ruleId, (one)=>page.rule(one.ruleId, (0,view/* findRuleDescription */.iN)(report, one)));
    const byFile = toBars(findings, ({ file })=>file, ({ file })=>page.part({
            name: file
        }));
    const charts = markup`<div class="charts"><div><h3>By rule</h3>${renderBars('rule', byRule)}</div><div><h3>By file</h3>${renderBars('part', byFile)}</div></div>`;
    const unread = [
        ...(0,verdict/* listIdleAuditors */.iK)(report).map((name)=>page.row(undefined, `The ${name} auditor did not run.`)),
        ...notScanned.map(({ reason, count, files })=>page.row(undefined, `${(0,wording/* plural */.LS)(count, 'file')}: ${view/* SKIP_REASONS */.eI[reason]}`, `${files.join(', ')}${count > files.length ? ', \u2026' : ''}`))
    ];
    const minor = (id, title, rows)=>rows.length > 0 ? [
            {
                id,
                title,
                ...page.list(rows, {
                    first: ROWS.major,
                    whenEmpty: ''
                })
            }
        ] : [];
    return [
        {
            id: 'findings',
            title: 'Findings',
            counts: list.counts,
            content: [
                findings.length > 0 && charts,
                list.content
            ]
        },
        ...minor('unread', 'Not checked', unread),
        ...minor('fixed', 'Fixed', toRows(fixed, {
            ...links,
            commit: scope.base
        })),
        ...minor('existing', 'Existing', toRows(existing)),
        ...minor('ignored', 'Ignored', toRows(ignored)),
        ...tables.map(({ title, columns, rows }, index)=>({
                id: `table-${index}`,
                title,
                content: htmlTable(title, columns, rows)
            }))
    ];
}
/** One self-contained page for a repository. */ function formatHtml(report, links = {}) {
    const { findings, scope, version, remarks = [] } = report;
    const page = new PageBuilder(links);
    const { error, warn, info } = (0,severity/* countBySeverity */.Ot)(findings);
    const tiles = renderTiles([
        {
            count: error,
            label: 'Errors',
            tone: 'error',
            section: 'findings'
        },
        {
            count: warn,
            label: 'Warnings',
            tone: 'warn',
            section: 'findings'
        },
        {
            count: info,
            label: 'Notes',
            section: 'findings'
        }
    ]);
    const header = markup`<h1>Repository audit</h1>
<p class="soft">${[
        `ci-guard ${version} audited ${(0,view/* describeCoverage */.KZ)(report)}.`,
        ...remarks
    ].join(' ')}</p>
${renderCaveats([
        ...scope.notes,
        ...(0,view/* listUnanswered */.FU)(report)
    ].map(withCode))}${tiles}`;
    const frame = {
        title: 'Repository audit',
        header,
        partName: 'file',
        sections: listRepositorySections(page, report, links)
    };
    return [
        ...page.write(frame)
    ].join('');
}
const publicBadge = (isPublic)=>isPublic && badge('public', 'error');
const countRepositories = (count)=>(0,wording/* plural */.LS)(count, 'repository', 'repositories');
const toPart = (0,collections/* memoize */.Bj)(({ name, isPublic, owners })=>({
        name,
        isPublic,
        owners,
        label: markup` in <b>${name}</b>${publicBadge(isPublic)}`
    }));
const toFindingRows = (page, entries)=>entries.map((entry)=>page.finding(entry, toPart(entry.repository)));
/** A row whose name is a button that narrows the page to that repository. */ function toRepositoryRow(page, repository, detail) {
    const { name, isPublic, owners } = repository;
    const part = toPart(repository);
    const button = markup`<button data-filter="part" value="${page.part(part)}">${name}</button>`;
    return page.row(part, markup`${button}${publicBadge(isPublic)} <span class="soft">${owners.join(' ')}</span>`, detail);
}
const newBadge = (entries)=>entries.some(({ finding })=>finding.new) && badge('new', 'warn');
function describeOwners(entries) {
    const owners = new Set(entries.flatMap(({ finding })=>finding.owners ?? []));
    return owners.size > 0 && `; ${(0,wording/* joinSome */.bH)([
        ...owners
    ], MAX_NAMED)}`;
}
function toRiskRow(page, risk) {
    const [{ finding, rule }] = risk;
    const members = toFindingRows(page, risk);
    if (members.length === 1) return members[0] ?? -1;
    const repositories = (0,organisation_view/* listRepositories */.xW)(risk);
    const marks = [
        publicBadge(repositories.some(({ isPublic })=>isPublic)),
        newBadge(risk)
    ];
    const names = (0,wording/* joinSome */.bH)(repositories.map(({ name })=>name), MAX_NAMED);
    const heading = {
        level: levelOf(finding),
        title: markup`<b>${rule.summary}</b>: one value in <b>${countRepositories(repositories.length)}</b>${marks}`,
        extent: [
            names,
            describeOwners(risk)
        ],
        introduction: markup`<p><b>Fix:</b> ${withCode(finding.suggestion)}</p>`
    };
    return page.group(heading, members);
}
function toRemedyRow(page, { severity, title, extent, remedy, entries }) {
    const introduction = markup`<p><b>Fix:</b> ${withCode(remedy)}</p>`;
    return page.group({
        level: severity,
        title: markup`<b>${withCode(title)}</b>`,
        extent,
        introduction
    }, toFindingRows(page, entries));
}
/** The many findings of one repository as one row, so that they do not push the next repository out of sight. */ function toCrowdRow(page, entries) {
    const [{ repository }] = entries;
    const kinds = [
        ...(0,collections/* groupBy */.$z)(entries, ({ rule })=>rule.summary)
    ].map(([name, { length }])=>`${name} (${length})`);
    const heading = {
        level: 'exploitable',
        title: markup`<b>${(0,wording/* plural */.LS)(entries.length, 'finding')}</b>${toPart(repository).label}${newBadge(entries)}`,
        extent: [
            (0,wording/* joinSome */.bH)(kinds, MAX_NAMED),
            describeOwners(entries)
        ],
        introduction: undefined
    };
    return page.group(heading, toFindingRows(page, entries));
}
function exploitableSection(page, { exploitable }) {
    const byRepository = (0,collections/* groupBy */.$z)(exploitable, (risk)=>risk.length > 1 ? risk : risk[0].repository);
    const rows = [
        ...byRepository.values()
    ].flatMap(([first, ...others])=>others.length < MAX_UNFOLDED ? [
            first,
            ...others
        ].map((risk)=>toRiskRow(page, risk)) : toCrowdRow(page, [
            ...first,
            ...others.flat()
        ]));
    const { content } = page.list(rows, {
        first: ROWS.major,
        whenEmpty: 'None in what was read.'
    });
    return {
        id: 'exploitable',
        title: 'Exploitable now',
        content
    };
}
function changesSection(page, changes, { trend }) {
    const removed = changes.removed.map(({ name, exploitable })=>page.row(undefined, name, `Left the list, with ${(0,wording/* plural */.LS)(exploitable, 'exploitable finding')}.`));
    const notCompared = changes.notCompared.map((repository)=>toRepositoryRow(page, repository, repository.result.report ? 'It has no earlier result.' : 'It was not audited.'));
    const optional = Object.entries({
        'Gone without a fix: waived, turned off or not read': toFindingRows(page, changes.silenced),
        'Not compared': [
            ...removed,
            ...notCompared
        ]
    });
    const hasCredential = changes.fixed.some(({ finding })=>finding.ruleId.startsWith('secret/'));
    const toRevoke = hasCredential ? [
        'A credential that was removed works until it is revoked.'
    ] : [];
    const content = [
        renderTrend(trend),
        toSubsection(page, 'New', toFindingRows(page, changes.new)),
        markup`<div id="fixed">${toSubsection(page, 'Fixed', toFindingRows(page, changes.fixed))}${renderCaveats(toRevoke)}</div>`,
        optional.map(([title, rows])=>rows.length > 0 && toSubsection(page, title, rows))
    ];
    return {
        id: 'changes',
        title: `Since ${changes.since ?? 'the last report'}`,
        content
    };
}
function unreadSection(page, { repositories, gaps, scopeNotes }, missing) {
    const rows = [
        ...missing.map((part)=>page.row(undefined, markup`<b>${part}</b>`, 'Missing from the merged reports.')),
        ...repositories.flatMap((repository)=>{
            const { error } = repository.result;
            return error ? toRepositoryRow(page, repository, [
                'Not audited: ',
                withCode(error)
            ]) : [];
        }),
        ...toFindingRows(page, gaps),
        ...scopeNotes.map(({ repository, note })=>toRepositoryRow(page, repository, withCode(note)))
    ];
    return {
        id: 'unread',
        title: 'Not read',
        ...page.list(rows, {
            first: ROWS.major,
            whenEmpty: 'Every repository was audited, and none reported a gap.'
        })
    };
}
const exploitableBadge = (count)=>count > 0 && [
        badge(`${(0,wording/* groupDigits */.K9)(count)} exploitable`, 'error'),
        ' '
    ];
function exceptionsSection(page, { waivers, baselines, optOuts, settings }) {
    const held = baselines.map((one)=>toRepositoryRow(page, one.repository, [
            exploitableBadge(one.exploitable),
            (0,view/* countsInWords */.Pe)(one)
        ]));
    const turnedOff = optOuts.map(({ repository, descriptions })=>toRepositoryRow(page, repository, descriptions.map((text)=>markup`<p><code>${text}</code></p>`)));
    const content = [
        toSubsection(page, 'Waivers', toFindingRows(page, waivers)),
        toSubsection(page, 'Baselines', held),
        toSubsection(page, 'Opt-outs', turnedOff, settings.length > 0 ? 'None.' : 'This report does not record them.')
    ];
    return {
        id: 'exceptions',
        title: 'Waivers and opt-outs',
        content
    };
}
function policySection({ settings }) {
    const lists = settings.map((one)=>markup`<ul>${(0,organisation_view/* describeSettings */.TR)(one).map((line)=>markup`<li><code>${line}</code></li>`)}</ul>`);
    return {
        id: 'policy',
        title: 'Policy',
        content: lists.length > 0 ? lists : markup`<p class="soft">This report does not record it.</p>`
    };
}
function describeRepository(repository) {
    const { report, reused } = repository.result;
    const { repositoryUrl, commit } = repository.links;
    if (!report) return badge('not audited', 'warn');
    const short = commit && (0,view/* shortCommit */.Ax)(commit);
    const name = repositoryUrl ? markup`<a class="place" href="${repositoryUrl}/commit/${commit}" title="${commit}">${short}</a>` : markup`<code title="${commit}">${short}</code>`;
    return [
        exploitableBadge(repository.exploitable),
        (0,view/* countsInWords */.Pe)(repository),
        commit && [
            ' at ',
            name
        ],
        reused && badge('reused', 'info')
    ];
}
function listTiles({ totals, trend, changes, remedies }) {
    const step = totals.exploitable - (trend.at(-2) ?? totals).exploitable;
    const movement = step === 0 ? 'as before' : `${(0,wording/* groupDigits */.K9)(Math.abs(step))} ${step > 0 ? 'more' : 'fewer'} than before`;
    const changed = (label, tone, entries)=>{
        const note = `${(0,wording/* groupDigits */.K9)(entries.filter(({ finding })=>finding.exploitable).length)} exploitable`;
        return {
            count: entries.length,
            label,
            tone,
            note,
            section: tone === 'good' ? 'fixed' : 'changes'
        };
    };
    const hygiene = (0,wording/* plural */.LS)(remedies.reduce((sum, { entries })=>sum + entries.length, 0), 'finding');
    return [
        {
            count: totals.exploitable,
            label: 'Exploitable',
            tone: 'error',
            note: changes && movement,
            section: 'exploitable'
        },
        ...changes ? [
            changed('New', 'warn', changes.new),
            changed('Fixed', 'good', changes.fixed)
        ] : [],
        {
            count: totals.unaudited,
            label: 'Not audited',
            tone: 'warn',
            note: `of ${countRepositories(totals.audited + totals.unaudited)}`,
            section: 'unread'
        },
        {
            count: remedies.length,
            label: 'Hygiene tasks',
            note: `for ${hygiene}`,
            section: 'hygiene'
        }
    ];
}
function renderOrganisationHeader(view, title) {
    const { totals, version, omissions, notes } = view;
    const reused = totals.reused > 0 ? `, ${(0,wording/* groupDigits */.K9)(totals.reused)} of them unchanged since the last audit` : '';
    const incomplete = markup`<b>This audit is not complete.</b> <a href="#unread">See the ${(0,wording/* plural */.LS)(omissions.length, 'shard or repository', 'shards or repositories')} that it lacks.</a>`;
    const rest = notes.slice(MAX_CAVEATS);
    const caveats = [
        ...omissions.length > 0 ? [
            incomplete
        ] : [],
        ...notes.slice(0, MAX_CAVEATS),
        ...rest.length > 0 ? [
            markup`<details><summary>${(0,wording/* plural */.LS)(rest.length, 'more note')}</summary>${rest.map((note)=>markup`<p>${note}</p>`)}</details>`
        ] : []
    ];
    return markup`<p class="soft">${title}</p>
<h1>${(0,organisation_view/* describeExposure */.BQ)(view)}</h1>
<p class="soft">ci-guard ${version} audited ${(0,wording/* plural */.LS)(totals.files, 'file')} in ${countRepositories(totals.audited)}${reused}. ${(0,organisation_view/* describeUncounted */.B5)(view)}</p>
${renderCaveats(caveats)}${renderTiles(listTiles(view))}`;
}
/** One self-contained page for an organisation, in pieces. */ function formatOrganisationHtml(report, links = {}) {
    const view = (0,organisation_view/* viewOrganisation */.cI)(report);
    const { organisation, totals, changes, sharedCredentials, remedies, repositories } = view;
    const page = new PageBuilder(links);
    const toSection = (id, title, first, rows)=>{
        return {
            id,
            title,
            ...page.list(rows, {
                first,
                whenEmpty: 'None.'
            })
        };
    };
    const sections = [
        exploitableSection(page, view),
        ...changes ? [
            changesSection(page, changes, view)
        ] : [],
        toSection('shared', 'Shared credentials', ROWS.minor, sharedCredentials.map((risk)=>toRiskRow(page, risk))),
        unreadSection(page, view, report.missing),
        toSection('hygiene', 'Hygiene, by remedy', ROWS.major, remedies.map((group)=>toRemedyRow(page, group))),
        exceptionsSection(page, view),
        policySection(view),
        toSection('repositories', 'Repositories', ROWS.major, repositories.map((one)=>toRepositoryRow(page, one, describeRepository(one))))
    ];
    const title = `Audit of ${organisation || 'repositories'}${totals.date ? `, ${totals.date}` : ''}`;
    return page.write({
        title,
        header: renderOrganisationHeader(view, title),
        partName: 'repository',
        sections
    });
}


/***/ }),

/***/ 73594:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B5: () => (/* binding */ describeUncounted),
/* harmony export */   BQ: () => (/* binding */ describeExposure),
/* harmony export */   TR: () => (/* binding */ describeSettings),
/* harmony export */   cI: () => (/* binding */ viewOrganisation),
/* harmony export */   xW: () => (/* binding */ listRepositories)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17539);
/* harmony import */ var _core_organisation_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71929);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96763);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59405);
// What every form of an organisation's report shows, and in what order. All text in it is still the repositories' own.






const GAP_RULES = new Set([
    'scan/incomplete',
    'scan/invalid-config',
    'scan/skipped-file',
    'scan/not-checked'
]);
/** The rules whose remedy is done once for each action, image or package. A stored finding names it only in its message. */ const REMEDY_BY_SUBJECT = new Map([
    [
        'workflow/unpinned-action',
        {
            verb: 'Pin',
            subject: /^([^\s@]+)(?:@\S*)? is not pinned/
        }
    ],
    [
        'workflow/unpinned-image',
        {
            verb: 'Pin the image',
            subject: /^The image (\S+) is /
        }
    ],
    [
        'workflow/vulnerable-action',
        {
            verb: 'Update',
            subject: /^(\S+) \S+ is known for/
        }
    ],
    [
        'workflow/forbidden-action',
        {
            verb: 'Replace',
            subject: /^([^\s@]+)(?:@\S*)? is (?:not )?on the list/
        }
    ],
    [
        'lockfile/vulnerable-package',
        {
            verb: 'Update',
            subject: /^"?(@?[^\s@"]+)@/
        }
    ]
]);
const countRepositories = (count)=>(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, 'repository', 'repositories');
function toRepositoryView(result) {
    const { name, url, visibility, owners = [], report, changes } = result;
    return {
        name,
        result,
        isPublic: visibility === 'public',
        owners,
        // A stored report could name any scheme, `javascript:` too.
        links: {
            repositoryUrl: url && /^https?:\/\//.test(url) ? url : undefined,
            commit: report?.scope.head
        },
        ...(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .countBySeverity */ .Ot)(report?.findings ?? []),
        exploitable: (0,_core_organisation_report_js__WEBPACK_IMPORTED_MODULE_0__/* .listExploitable */ .oN)(report).length,
        new: report ? [
            ...report.findings,
            ...report.existing
        ].filter((finding)=>finding.new).length : 0,
        fixed: changes?.fixed.length ?? 0
    };
}
function compareRepositories(a, b) {
    const tier = ({ result, exploitable, isPublic })=>{
        if (exploitable > 0) return isPublic ? 0 : 1;
        return result.report ? 2 : 3;
    };
    const byCounts = b.exploitable - a.exploitable || b.error - a.error || b.warn - a.warn || b.info - a.info;
    return tier(a) - tier(b) || byCounts || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_4__/* .compareText */ .n6)(a.name, b.name);
}
function listEntries(repositories, pick, { inBaseline = false, isGone = false } = {}) {
    return repositories.flatMap((repository)=>{
        const { report, changes } = repository.result;
        if (!report) return [];
        const links = isGone ? {
            ...repository.links,
            commit: changes?.commit
        } : repository.links;
        const described = isGone ? {
            ...report,
            rules: {
                ...report.rules,
                ...changes?.rules
            }
        } : report;
        const toEntry = (finding)=>({
                repository,
                finding,
                rule: (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .findRuleDescription */ .iN)(described, finding),
                links,
                inBaseline
            });
        return (pick(repository.result) ?? []).map(toEntry);
    });
}
function exploitableFirst(entries) {
    return entries.toSorted(({ finding: a }, { finding: b })=>Number(!a.exploitable) - Number(!b.exploitable) || (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSeverity */ .zK)(a.severity, b.severity));
}
/** The repositories of some entries, each once. */ function listRepositories(entries) {
    return [
        ...new Set(entries.map(({ repository })=>repository))
    ];
}
function findRemedyTitle({ finding: { ruleId, message } }) {
    const row = REMEDY_BY_SUBJECT.get(ruleId);
    const subject = row?.subject.exec(message)?.[1];
    return subject && `${row.verb} ${subject}`;
}
function groupByRemedy(entries) {
    const byRemedy = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(entries, (entry)=>`${entry.finding.ruleId} ${findRemedyTitle(entry)?.toLowerCase() ?? ''}`);
    const groups = Array.from(byRemedy.values(), (members)=>{
        const repositories = listRepositories(members);
        const [worst] = members.sort((a, b)=>(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSeverity */ .zK)(a.finding.severity, b.finding.severity));
        const title = findRemedyTitle(worst);
        const places = members.reduce((sum, { finding })=>sum + (finding.instances ?? 1), 0);
        return {
            title: title ?? worst.rule.summary,
            isNamedByRemedy: title !== undefined,
            extent: `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(places, title ? 'use' : 'place')} in ${countRepositories(repositories.length)}`,
            ruleId: worst.finding.ruleId,
            remedy: worst.rule.remedy,
            severity: worst.finding.severity,
            places,
            repositories,
            entries: members
        };
    });
    return groups.sort((a, b)=>(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSeverity */ .zK)(a.severity, b.severity) || b.repositories.length - a.repositories.length || b.places - a.places || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_4__/* .compareText */ .n6)(a.title, b.title));
}
function describeOptOut({ key, values, rule, level, paths }) {
    const listed = values.join(', ') || 'an empty list';
    return `${key}${rule ? ` of ${rule}` : ''}: ${listed}${level ? ` set to ${level}` : ''}${paths ? ` in ${paths.join(', ')}` : ''}`;
}
function listNotes({ settings = [], repositories }) {
    const keys = new Set(repositories.flatMap(({ inputs })=>inputs?.credentialKey ?? []));
    const stale = repositories.flatMap(({ name, lastReport })=>{
        const { length } = (0,_core_organisation_report_js__WEBPACK_IMPORTED_MODULE_0__/* .listExploitable */ .oN)(lastReport);
        return length > 0 ? `${name} had ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(length, 'exploitable finding')} when it was last audited.` : [];
    });
    return [
        ...stale,
        ...repositories.some(({ changes })=>changes?.otherSettings) ? [
            'The build, policy, flags or advisories have changed since the previous report, which may explain some of what is new or gone.'
        ] : [],
        ...settings.length > 1 ? [
            'The shards were run with different policies or flags.'
        ] : [],
        ...keys.size > 1 ? [
            'The shards had different keys, so a credential that two of them found is not shown as one. Set CI_GUARD_ORG_KEY.'
        ] : []
    ];
}
function listChanges(previous, repositories, open) {
    const listGone = (kind)=>exploitableFirst(listEntries(repositories, ({ changes })=>changes?.[kind], {
            isGone: true
        }));
    return {
        since: previous.trend.at(-1)?.date,
        new: exploitableFirst(open.filter(({ finding })=>finding.new)),
        fixed: listGone('fixed'),
        silenced: listGone('silenced'),
        removed: previous.removed,
        notCompared: repositories.filter(({ result })=>!result.changes)
    };
}
function listRisks(repositories, open) {
    const ranks = new Map(repositories.map((repository, rank)=>[
            repository,
            rank
        ]));
    const byRank = (a, b)=>(ranks.get(a.repository) ?? 0) - (ranks.get(b.repository) ?? 0);
    const candidates = open.filter(({ finding })=>finding.exploitable ?? finding.credential).sort(byRank);
    const byCredential = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(exploitableFirst(candidates), (entry)=>entry.finding.credential ?? entry);
    const risks = [
        ...byCredential.values()
    ];
    return {
        exploitable: risks.filter(([{ finding }])=>finding.exploitable).sort(([a], [b])=>byRank(a, b)),
        sharedCredentials: risks.filter((risk)=>listRepositories(risk).length > 1)
    };
}
function viewOrganisation(whole) {
    const { organisation, version, previous, settings = [] } = whole;
    const repositories = whole.repositories.map(toRepositoryView).sort(compareRepositories);
    const counted = listEntries(repositories, ({ report })=>report?.findings);
    const open = [
        ...counted,
        ...listEntries(repositories, ({ report })=>report?.existing, {
            inBaseline: true
        })
    ];
    const risks = listRisks(repositories, open);
    const exploitable = new Set(risks.exploitable.flat());
    const isGap = ({ finding })=>GAP_RULES.has(finding.ruleId);
    const point = (0,_core_organisation_report_js__WEBPACK_IMPORTED_MODULE_0__/* .toTrendPoint */ .zm)(whole, whole.repositories.reduce(_core_organisation_report_js__WEBPACK_IMPORTED_MODULE_0__/* .addToTotals */ .uJ, _core_organisation_report_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_TOTALS */ .wv));
    return {
        organisation,
        version,
        totals: {
            ...point,
            files: whole.repositories.reduce((sum, { report })=>sum + (report?.filesScanned ?? 0), 0),
            reused: whole.repositories.filter(({ reused })=>reused).length
        },
        omissions: (0,_core_organisation_report_js__WEBPACK_IMPORTED_MODULE_0__/* .listOmissions */ .t_)(whole),
        notes: listNotes(whole),
        repositories,
        ...risks,
        gaps: exploitableFirst(counted.filter(isGap)),
        scopeNotes: repositories.flatMap((repository)=>(repository.result.report?.scope.notes ?? []).map((note)=>({
                    repository,
                    note
                }))),
        remedies: groupByRemedy(counted.filter((entry)=>!exploitable.has(entry) && !isGap(entry))),
        changes: previous && listChanges(previous, repositories, open),
        trend: [
            ...previous?.trend ?? [],
            point
        ],
        waivers: exploitableFirst(listEntries(repositories, ({ report })=>report?.ignored)),
        baselines: repositories.flatMap((repository)=>{
            const held = repository.result.report?.existing ?? [];
            const exploitable = held.filter((finding)=>finding.exploitable).length;
            return held.length > 0 ? {
                repository,
                ...(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .countBySeverity */ .Ot)(held),
                exploitable
            } : [];
        }),
        optOuts: repositories.flatMap((repository)=>{
            const descriptions = (repository.result.optOuts ?? []).map(describeOptOut);
            return descriptions.length > 0 ? {
                repository,
                descriptions
            } : [];
        }),
        settings
    };
}
/** The verdict, as in "3 exploitable findings in 2 of 20 repositories, 1 of them public". */ function describeExposure({ totals, repositories }) {
    const exposed = repositories.filter(({ exploitable })=>exploitable > 0);
    const audited = countRepositories(totals.audited);
    if (exposed.length === 0) return `Nothing exploitable found in ${audited}`;
    const { length } = exposed.filter(({ isPublic })=>isPublic);
    const where = `${exposed.length} of ${audited}${length > 0 ? `, ${length} of them public` : ''}`;
    return `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(totals.exploitable, 'exploitable finding')} in ${where}`;
}
/** What the counts leave out, as a sentence. Empty if they leave out nothing. */ function describeUncounted({ waivers, baselines, optOuts }) {
    const exploitable = waivers.filter(({ finding })=>finding.exploitable).length;
    const held = baselines.reduce((sum, { error, warn, info })=>sum + error + warn + info, 0);
    const parts = [
        waivers.length > 0 && `${waivers.length} waived${exploitable > 0 ? ` (${exploitable} exploitable)` : ''}`,
        held > 0 && `${held} in baselines`,
        optOuts.length > 0 && `what the opt-outs of ${countRepositories(optOuts.length)} hide`
    ].filter((part)=>part !== false);
    return parts.length > 0 ? [
        `Not counted: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joinWords */ .yZ)(parts, 'and')}.`
    ] : [];
}
/** The settings as lines of `name: value`, with the policy's keys first. */ function describeSettings({ policy, auditors, flags }) {
    const keys = Object.entries(policy ?? {}).map(([key, value])=>`${key}: ${JSON.stringify(value)}`);
    return [
        ...keys.length > 0 ? keys : [
            'No policy: each repository\u2019s own config decides.'
        ],
        `Auditors: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joinWords */ .yZ)(auditors, 'and')}.`,
        ...flags.length > 0 ? [
            `Flags: ${flags.join(' ')}`
        ] : []
    ];
}


/***/ })

};
;