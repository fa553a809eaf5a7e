"use strict";
exports.id = 181;
exports.ids = [181,2624,7583,6350];
exports.modules = {

/***/ 10181:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeCommand: () => (/* binding */ mergeCommand),
  orgCommand: () => (/* binding */ orgCommand)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/organisation-report.js
var organisation_report = __webpack_require__(71929);
// EXTERNAL MODULE: ./build/core/severity.js
var severity = __webpack_require__(96763);
// EXTERNAL MODULE: ./build/formatters/html.js + 6 modules
var html = __webpack_require__(24811);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/formatters/markdown.js
var markdown = __webpack_require__(46245);
// EXTERNAL MODULE: ./build/formatters/organisation-view.js
var organisation_view = __webpack_require__(73594);
// EXTERNAL MODULE: ./build/formatters/safe-text.js
var safe_text = __webpack_require__(11801);
// EXTERNAL MODULE: ./build/formatters/view.js
var formatters_view = __webpack_require__(59405);
;// CONCATENATED MODULE: ./build/formatters/organisation.js
// The text, Markdown and JSON forms of an organisation's report. The first two render the same sections.






const MAX_ROWS = 300;
/** For lists whose head is what matters. */ const FEW_ROWS = 25;
const RISKS_PER_RULE = 3;
const REMEDIES_PER_RULE = 10;
const TREND_ROWS = 12;
const MAX_CELL = 600;
const MAX_COLUMN_WIDTH = 60;
/** GitHub refuses a job summary over 1 MiB, and there are at most 16 lists. */ const MAX_LIST_BYTES = 60_000;
const LEVELS = {
    error: 'error',
    warn: 'warning',
    info: 'note'
};
function listRows(items, toRow, most = MAX_ROWS) {
    return {
        rows: items.slice(0, most).map(toRow),
        count: items.length
    };
}
/** Each item alone, but from the `most`-th of a kind on all of that kind together, so that no kind buries the others. */ function bundleAlike(items, getKind, most) {
    const overflows = [
        ...(0,collections/* groupBy */.$z)(items, getKind).values()
    ].map((alike)=>alike.slice(most - 1));
    const leads = new Map(overflows.flatMap((overflow)=>overflow.map((item)=>[
                item,
                overflow[0]
            ])));
    return [
        ...(0,collections/* groupBy */.$z)(items, (item)=>leads.get(item) ?? item).values()
    ];
}
const nameRepository = ({ name, isPublic })=>isPublic ? `${name} (public)` : name;
const linkRepository = (repository)=>({
        name: nameRepository(repository),
        url: repository.links.repositoryUrl
    });
function linkPlace({ finding, links }) {
    const name = (0,formatters_view/* formatPlace */.dE)(finding) + (finding.commit ? ` in commit ${(0,formatters_view/* shortCommit */.Ax)(finding.commit)}` : '');
    return {
        name,
        url: links.repositoryUrl && (0,formatters_view/* toUrl */.bb)(finding, links, finding.commit)
    };
}
const FINDING_COLUMNS = [
    'Repository',
    'Place',
    'Owners',
    'Finding'
];
function toFindingRow(entry, marks, details = []) {
    const { repository, finding, rule } = entry;
    const shown = marks.filter(Boolean).join(', ');
    const title = shown ? `${rule.summary} (${shown})` : rule.summary;
    return {
        cells: [
            linkRepository(repository),
            linkPlace(entry),
            (0,wording/* joinSome */.bH)(finding.owners ?? [], 3),
            title
        ],
        details
    };
}
function toRiskRow(risk) {
    const [lead] = risk;
    const { finding, repository } = lead;
    const others = risk.filter((entry)=>entry.repository !== repository).map((entry)=>`${nameRepository(entry.repository)} ${(0,formatters_view/* formatPlace */.dE)(entry.finding)}`);
    const marks = [
        risk.some((entry)=>entry.finding.new) && 'new',
        others.length > 0 && `in ${(0,organisation_view/* listRepositories */.xW)(risk).length} repositories`,
        lead.inBaseline && 'in a baseline',
        finding.exploitable && finding.severity !== 'error' && `lowered to a ${LEVELS[finding.severity]}`,
        finding.expiredWaiver && `waived until ${finding.expiredWaiver.expires}`
    ];
    return toFindingRow(lead, marks, [
        finding.message,
        ...others.length > 0 ? [
            `The same value is in ${(0,wording/* joinSome */.bH)(others, 5)}.`
        ] : []
    ]);
}
const toChangeRow = (entry)=>toFindingRow(entry, [
        entry.finding.exploitable ? 'exploitable' : LEVELS[entry.finding.severity]
    ]);
function listChangeSections(changes) {
    const { removed, notCompared } = changes;
    const toSection = (title, entries, remark)=>{
        const most = Math.min(MAX_ROWS, Math.max(FEW_ROWS, entries.filter(({ finding })=>finding.exploitable).length));
        return {
            title,
            remark,
            columns: FINDING_COLUMNS,
            ...listRows(entries, toChangeRow, most)
        };
    };
    const hasCredential = changes.fixed.some(({ finding })=>finding.ruleId.startsWith('secret/'));
    const unknown = [
        ...removed.map(({ name, exploitable })=>[
                {
                    name
                },
                `It has left the list, with ${(0,wording/* plural */.LS)(exploitable, 'exploitable finding')}.`
            ]),
        ...notCompared.map((one)=>[
                linkRepository(one),
                one.result.report ? 'It has no earlier result.' : 'It failed.'
            ])
    ];
    return [
        toSection('New', changes.new),
        toSection('Fixed', changes.fixed, hasCredential ? 'A credential that was removed works until it is revoked.' : undefined),
        toSection('Gone without a fix', changes.silenced, 'These were waived, put in a baseline, turned off or not looked for.'),
        {
            title: 'Not compared',
            columns: [
                'Repository',
                'Why'
            ],
            ...listRows(unknown, (cells)=>({
                    cells
                }))
        }
    ];
}
function trendSection(trend) {
    const toRow = ({ date = 'earlier', exploitable, error, warn, info, audited, unaudited })=>({
            cells: [
                date,
                exploitable,
                error,
                warn,
                info,
                audited,
                unaudited
            ]
        });
    const columns = [
        'Date',
        'Exploitable',
        'Errors',
        'Warnings',
        'Notes',
        'Audited',
        'Not audited'
    ];
    return {
        title: 'Trend',
        columns,
        ...listRows(trend.slice(-TREND_ROWS), toRow),
        isCounted: false
    };
}
function remedySection({ remedies }) {
    const toRow = ([first, ...alike])=>{
        const { severity, title, extent, ruleId, remedy, isNamedByRemedy } = first;
        const entries = [
            first,
            ...alike
        ].flatMap((group)=>group.entries);
        const names = (0,organisation_view/* listRepositories */.xW)(entries).map(({ name })=>name.slice(name.indexOf('/') + 1));
        const places = alike.reduce((sum, group)=>sum + group.places, first.places);
        const what = alike.length > 0 ? `${alike.length + 1} more like these: ${(0,wording/* plural */.LS)(places, 'use')}` : `${title}: ${extent}`;
        const details = isNamedByRemedy || severity === 'info' ? [] : [
            remedy
        ];
        return {
            cells: [
                LEVELS[severity],
                {
                    name: ruleId
                },
                `${what} (${(0,wording/* joinSome */.bH)(names, 3)})`
            ],
            details
        };
    };
    const bundles = bundleAlike(remedies, ({ ruleId, severity })=>`${ruleId} ${severity}`, REMEDIES_PER_RULE);
    return {
        title: 'Hygiene, by remedy',
        columns: [
            'Level',
            'Rule',
            'Remedy'
        ],
        ...listRows(bundles, toRow),
        isCounted: false
    };
}
function exploitableSection({ exploitable }) {
    const toKind = (risk)=>{
        const [{ repository, finding }] = risk;
        return risk.length > 1 ? risk : `${repository.name} ${finding.ruleId} ${String(finding.new)}`;
    };
    const toRow = ([first, ...alike])=>{
        const row = toRiskRow(first);
        const places = (0,wording/* joinSome */.bH)(alike.map(([{ finding }])=>(0,formatters_view/* formatPlace */.dE)(finding)), 5);
        return alike.length > 0 ? {
            ...row,
            details: [
                ...row.details ?? [],
                `${alike.length} more like it: ${places}.`
            ]
        } : row;
    };
    const bundles = bundleAlike(exploitable, toKind, RISKS_PER_RULE);
    return {
        title: 'Exploitable now',
        columns: FINDING_COLUMNS,
        ...listRows(bundles, toRow),
        isCounted: false
    };
}
function toRepositoryRow(repository) {
    const { exploitable, error, warn, info, links, owners, result } = repository;
    const { repositoryUrl, commit } = links;
    const audited = commit ? {
        name: (0,formatters_view/* shortCommit */.Ax)(commit),
        url: repositoryUrl && `${repositoryUrl}/tree/${commit}`
    } : '';
    const counts = result.report ? [
        exploitable,
        error,
        warn,
        info
    ] : [
        '',
        '',
        '',
        ''
    ];
    return {
        cells: [
            ...counts,
            linkRepository(repository),
            result.report ? audited : 'failed',
            (0,wording/* joinSome */.bH)(owners, 3)
        ]
    };
}
function listReferenceSections(view) {
    const { repositories, scopeNotes, waivers, baselines, optOuts } = view;
    const counts = [
        'Exploitable',
        'Errors',
        'Warnings',
        'Notes'
    ];
    return [
        {
            title: 'Repositories',
            columns: [
                ...counts,
                'Repository',
                'Commit',
                'Owners'
            ],
            ...listRows(repositories, toRepositoryRow)
        },
        {
            title: 'Notes on the audits',
            columns: [
                'Repository',
                'Note'
            ],
            ...listRows(scopeNotes, ({ repository, note })=>({
                    cells: [
                        linkRepository(repository),
                        note
                    ]
                }))
        },
        {
            title: 'Waivers',
            columns: FINDING_COLUMNS,
            ...listRows(waivers, (entry)=>{
                const { exploitable, waiver } = entry.finding;
                const marks = [
                    exploitable && 'exploitable',
                    `by ${waiver.by}`,
                    waiver.expires && `until ${waiver.expires}`
                ];
                return toFindingRow(entry, marks, [
                    waiver.reason ?? 'No reason is given.'
                ]);
            })
        },
        {
            title: 'Baselines',
            columns: [
                ...counts,
                'Repository'
            ],
            ...listRows(baselines, ({ exploitable, error, warn, info, repository })=>({
                    cells: [
                        exploitable,
                        error,
                        warn,
                        info,
                        linkRepository(repository)
                    ]
                }))
        },
        {
            title: 'Opt-outs',
            remark: 'From the repositories\u2019 own configs. None applies to a rule that the policy locks.',
            columns: [
                'Repository',
                'Setting'
            ],
            ...listRows(optOuts.flatMap(({ repository, descriptions })=>descriptions.map((name)=>[
                        linkRepository(repository),
                        {
                            name
                        }
                    ])), (cells)=>({
                    cells
                }))
        }
    ].map((section)=>({
            ...section,
            isReference: true
        }));
}
function listSections(view) {
    const { sharedCredentials, changes, trend, gaps } = view;
    const otherCredentials = sharedCredentials.filter(([{ finding }])=>!finding.exploitable);
    const sections = [
        exploitableSection(view),
        {
            title: 'Possible credentials in several repositories',
            columns: FINDING_COLUMNS,
            ...listRows(otherCredentials, toRiskRow, FEW_ROWS)
        },
        ...changes ? [
            ...listChangeSections(changes),
            trendSection(trend)
        ] : [],
        {
            title: 'Not audited in full',
            columns: FINDING_COLUMNS,
            ...listRows(gaps, (entry)=>toFindingRow(entry, [], [
                    entry.finding.message
                ]), FEW_ROWS)
        },
        remedySection(view),
        ...listReferenceSections(view)
    ];
    return sections.filter(({ rows })=>rows.length > 0).map(withoutEmptyColumns);
}
/** Many organisations have no CODEOWNERS. */ function withoutEmptyColumns(section) {
    const isUsed = section.columns.map((_, index)=>section.rows.some(({ cells })=>cells[index] !== ''));
    const keep = (items)=>items.filter((_, index)=>isUsed[index]);
    const rows = section.rows.map((row)=>({
            ...row,
            cells: keep(row.cells)
        }));
    return {
        ...section,
        columns: keep(section.columns),
        rows
    };
}
const titleOf = ({ title, count, isCounted })=>isCounted === false ? title : `${title} (${count})`;
const describeRest = (count)=>count > 0 ? [
        `\u2026 and ${count} more, which the HTML and JSON forms hold.`
    ] : [];
function describeRun(view) {
    const { totals, changes, version } = view;
    const { date, files, reused } = totals;
    const unchanged = reused > 0 ? `; ${(0,wording/* plural */.LS)(reused, 'repository was', 'repositories were')} unchanged` : '';
    const audit = `${(0,formatters_view/* countsInWords */.Pe)(totals)} in ${(0,wording/* plural */.LS)(files, 'file')}, by ci-guard ${version}${date ? ` on ${date}` : ''}${unchanged}.`;
    if (!changes) return [
        audit,
        ...(0,organisation_view/* describeUncounted */.B5)(view)
    ];
    const count = (entries, what)=>{
        const { length } = entries.filter(({ finding })=>finding.exploitable);
        return `${entries.length} ${what}${length > 0 ? ` (${length} exploitable)` : ''}`;
    };
    const counts = [
        count(changes.new, 'new'),
        count(changes.fixed, 'fixed'),
        count(changes.silenced, 'gone without a fix')
    ];
    return [
        audit,
        ...(0,organisation_view/* describeUncounted */.B5)(view),
        `Since ${changes.since ?? 'the previous report'}: ${counts.join(', ')}.`
    ];
}
function organisationTotals({ summary, repositories }) {
    const audited = repositories.filter(({ report })=>report).length;
    return `${(0,formatters_view/* countsInWords */.Pe)(summary)} in ${(0,wording/* plural */.LS)(audited, 'repository', 'repositories')}`;
}
function toText(cell) {
    return (0,safe_text/* visible */.RK)((0,wording/* truncate */.xv)(typeof cell === 'object' ? cell.name : String(cell), MAX_CELL));
}
function formatTextSection(section) {
    const { remark, columns, rows, count } = section;
    const texts = [
        columns,
        ...rows.map(({ cells })=>cells.map(toText))
    ];
    const pads = columns.map((_, index)=>{
        const width = Math.min(MAX_COLUMN_WIDTH, Math.max(...texts.map((cells)=>cells[index]?.length ?? 0)));
        const isNumber = rows.some(({ cells })=>typeof cells[index] === 'number');
        return (text)=>isNumber ? text.padStart(width) : text.padEnd(width);
    });
    const lines = texts.flatMap((cells, index)=>[
            cells.map((text, column)=>pads[column]?.(text)).join('  ').trimEnd(),
            ...(rows[index - 1]?.details ?? []).map((detail)=>`    ${toText(detail)}`)
        ]);
    const body = [
        ...remark ? [
            remark
        ] : [],
        ...lines,
        ...describeRest(count - rows.length)
    ];
    return [
        titleOf(section),
        ...body.map((line)=>`  ${line}`),
        ''
    ];
}
function formatOrganisationText(report) {
    const view = (0,organisation_view/* viewOrganisation */.cI)(report);
    const policy = view.settings.flatMap((one)=>[
            'Policy in force',
            ...(0,organisation_view/* describeSettings */.TR)(one).map((line)=>`  ${line}`),
            ''
        ]);
    return (0,safe_text/* logLines */.OG)([
        `${view.organisation ? `${view.organisation}: ` : ''}${(0,organisation_view/* describeExposure */.BQ)(view)}`,
        ...describeRun(view),
        ...[
            ...view.omissions,
            ...view.notes
        ].map((sentence)=>`! ${sentence}`),
        '',
        ...listSections(view).flatMap(formatTextSection),
        ...policy,
        organisationTotals(report)
    ]);
}
function toMarkdown(cell) {
    if (typeof cell !== 'object') return (0,markdown/* prose */.CS)((0,wording/* truncate */.xv)(String(cell), MAX_CELL));
    const name = (0,markdown/* code */.aY)((0,wording/* truncate */.xv)(cell.name, MAX_CELL));
    // A stored report could hold any address, and these characters would end the link or the cell.
    return cell.url && /^[\w:/.~%?=#@+-]+$/.test(cell.url) ? `[${name}](${cell.url})` : name;
}
function takeWhatFits(items) {
    let bytes = 0;
    return items.filter((item)=>(bytes += Buffer.byteLength([
            item
        ].flat().join(' | ')) + 5) <= MAX_LIST_BYTES);
}
function formatMarkdownSection(section) {
    const { remark, columns, count, isReference } = section;
    const rows = takeWhatFits(section.rows.map(({ cells, details = [] })=>[
            ...cells.slice(0, -1).map(toMarkdown),
            [
                ...cells.slice(-1),
                ...details
            ].map(toMarkdown).join('<br>')
        ]));
    const blocks = [
        ...remark ? [
            remark
        ] : [],
        (0,markdown/* table */.tp)(columns, rows),
        ...describeRest(count - rows.length)
    ];
    return isReference ? [
        (0,markdown/* folded */.TM)(titleOf(section), blocks)
    ] : [
        `### ${titleOf(section)}`,
        ...blocks
    ];
}
function formatList(items, toItem) {
    const shown = takeWhatFits(items.slice(0, MAX_ROWS).map((item)=>`- ${toItem(item)}`));
    return shown.length > 0 ? [
        shown.join('\n'),
        ...describeRest(items.length - shown.length)
    ] : [];
}
/** For a job summary. */ function formatOrganisationSummary(report) {
    const view = (0,organisation_view/* viewOrganisation */.cI)(report);
    const policy = formatList(view.settings.flatMap(organisation_view/* describeSettings */.TR), (name)=>toMarkdown({
            name
        }));
    return (0,markdown/* joinBlocks */.x9)([
        `## ci-guard: ${(0,organisation_view/* describeExposure */.BQ)(view)}`,
        describeRun(view).map(toMarkdown).join(' '),
        ...view.omissions.length > 0 ? [
            '**This audit is not complete.**'
        ] : [],
        ...formatList([
            ...view.omissions,
            ...view.notes
        ], (sentence)=>`\u26a0\ufe0f ${toMarkdown(sentence)}`),
        ...listSections(view).flatMap(formatMarkdownSection),
        ...policy.length > 0 ? [
            (0,markdown/* folded */.TM)('Policy in force', policy)
        ] : []
    ]);
}
/** In pieces, since the whole may be too long for a string. Each repository takes one line. */ function* formatOrganisationJson({ repositories, ...heading }) {
    yield `${(0,safe_text/* safeJson */.oi)(heading).slice(0, -'\n}\n'.length)},\n  "repositories": [`;
    for (const [index, result] of repositories.entries()){
        yield `${index > 0 ? ',' : ''}\n    ${(0,safe_text/* safeJson */.oi)(result, {
            indent: 0
        }).trimEnd()}`;
    }
    yield '\n  ]\n}\n';
}

// EXTERNAL MODULE: ./build/io/process.js
var io_process = __webpack_require__(68324);
// EXTERNAL MODULE: ./build/organisation/compare.js
var compare = __webpack_require__(57556);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
;// CONCATENATED MODULE: ./build/organisation/merge.js
// Joins the reports of shards, or of single repositories, into one.





function listMissingShards(parts) {
    const shards = parts.flatMap(({ shard })=>shard ?? []);
    const counts = [
        ...new Set(shards.map(({ count })=>count))
    ];
    if (counts.length > 1) {
        throw new errors/* UsageError */.eb(`The reports come from runs of ${(0,wording/* joinWords */.yZ)(counts.map(String), 'and')} shards, and cannot be joined.`);
    }
    const indexes = Array.from({
        length: counts[0] ?? 0
    }, (_, offset)=>offset + 1);
    return indexes.flatMap((index)=>shards.some((shard)=>shard.index === index) ? [] : `Shard ${index}/${indexes.length}`);
}
/** Each shard that was compared with a previous report carries the whole of its trend. */ function findComparison(parts) {
    const comparisons = parts.flatMap(({ previous })=>previous ?? []);
    if (new Set(comparisons.map(({ trend })=>JSON.stringify(trend))).size > 1) {
        throw new errors/* UsageError */.eb('The reports were compared with different previous reports.', {
            hint: 'Give `merge` one with --previous.'
        });
    }
    const removed = (0,collections/* groupBy */.$z)(comparisons.flatMap((one)=>one.removed), ({ name })=>name);
    return comparisons[0] && {
        ...comparisons[0],
        removed: Array.from(removed.values(), ([first])=>first)
    };
}
/** Joins reports. The result is the same however the repositories were spread over them. */ function mergeReports(parts) {
    const organisations = [
        ...new Set(parts.map(({ organisation })=>organisation).filter(Boolean))
    ];
    if (organisations.length > 1) {
        throw new errors/* UsageError */.eb(`The reports are of ${(0,wording/* joinWords */.yZ)(organisations, 'and')}; join one organisation at a time.`);
    }
    const absentShards = listMissingShards(parts);
    const repositories = parts.flatMap((part)=>part.repositories);
    const byName = (0,collections/* groupBy */.$z)(repositories, ({ name })=>name);
    for (const [name, { length }] of byName){
        if (length > 1) {
            throw new errors/* UsageError */.eb(`${name} is in more than one of the reports.`, {
                hint: 'Give each shard once.'
            });
        }
    }
    const listed = [
        ...new Set(parts.flatMap((part)=>part.listed))
    ].sort(core_location/* compareText */.n6);
    const missing = [
        ...absentShards,
        ...listed.filter((name)=>!byName.has(name))
    ];
    repositories.sort((a, b)=>(0,core_location/* compareText */.n6)(a.name, b.name));
    const date = parts.flatMap((part)=>part.date ?? []).sort().at(-1);
    const byText = (0,collections/* groupBy */.$z)(parts.flatMap((part)=>part.settings ?? []), (one)=>JSON.stringify(one));
    const settings = [
        ...byText
    ].sort(([a], [b])=>(0,core_location/* compareText */.n6)(a, b)).map(([, [first]])=>first);
    const previous = findComparison(parts);
    const heading = {
        organisation: organisations[0] ?? '',
        date,
        ...settings.length > 0 && {
            settings
        },
        listed,
        missing
    };
    return (0,organisation_report/* organisationReport */.zl)({
        ...heading,
        previous
    }, repositories);
}

// EXTERNAL MODULE: ./build/organisation/stored-report.js + 1 modules
var stored_report = __webpack_require__(96350);
// EXTERNAL MODULE: ./build/sources/provenance.js
var provenance = __webpack_require__(65470);
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(33192);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
;// CONCATENATED MODULE: ./build/cli/commands/org.js
// `org` and `merge`, which both write the report of an organisation.














const FORMATS = {
    json: formatOrganisationJson,
    text: formatOrganisationText,
    markdown: formatOrganisationSummary,
    html: html.formatOrganisationHtml
};
const MAX_OMISSIONS_SHOWN = 20;
const MIN_KEY_LENGTH = 32;
const ORGANISATION_FLAGS = {
    format: {
        choices: Object.keys(FORMATS),
        short: 'f',
        description: 'How to report (default json)'
    },
    previous: {
        value: 'REPORT',
        description: 'Show what is new and fixed since this earlier JSON report'
    },
    ...flags/* OUTPUT_FLAGS */.Qf
};
/** Writes the report even if shards or repositories are missing from it, and only then fails for them. */ async function writeOrganisationReport(report, values) {
    const { format = 'json' } = values;
    const omissions = (0,organisation_report/* listOmissions */.t_)(report);
    await (0,flags/* writeReport */.u5)(FORMATS[format](report, {
        rulesUrl: format === 'html' ? await (0,provenance/* findRulesUrl */.AS)() : undefined
    }), values.output, omissions.length > 0 ? undefined : organisationTotals(report));
    if (omissions.length === 0) return (0,severity/* reachesThreshold */.Lu)(report.summary, values['fail-on'] ?? 'error') ? 1 : 0;
    const rest = omissions.length > MAX_OMISSIONS_SHOWN ? [
        `The report names ${omissions.length - MAX_OMISSIONS_SHOWN} more.`
    ] : [];
    throw new errors/* UsageError */.eb([
        'The audit is not complete.',
        ...omissions.slice(0, MAX_OMISSIONS_SHOWN),
        ...rest
    ].join(' '));
}
function parseShard(text) {
    const [, index = 0, count = 0] = (/^(\d{1,4})\/(\d{1,4})$/.exec(text) ?? []).map(Number);
    if (index >= 1 && index <= count) return {
        index,
        count
    };
    throw new errors/* UsageError */.eb(`--shard must be I/N, with I from 1 to N, not "${text}".`);
}
function logResult({ name, report, reused, error = '' }, done, total) {
    const outcome = report ? `${(0,formatters_view/* countsInWords */.Pe)(report.summary)}${reused ? ' (unchanged)' : ''}` : `failed: ${error}`;
    (0,io_process/* printToStderr */.jt)(`${(0,safe_text/* logSafe */.sN)(`${done}/${total} ${name}: ${outcome}`)}\n`);
}
/** The token will do as long as the shards share one, since it is secret and cannot be guessed. */ function readKey(token) {
    const key = process.env.CI_GUARD_ORG_KEY;
    if (!key) return token;
    if (key.length >= MIN_KEY_LENGTH) return key;
    throw new errors/* UsageError */.eb(`CI_GUARD_ORG_KEY must be ${MIN_KEY_LENGTH} or more random characters.`);
}
const orgCommand = (0,command/* defineCommand */.N)({
    usage: 'org NAME [flags]',
    description: "Audits the default branch of each of an organisation's repositories. The token comes from GITHUB_TOKEN or\n" + 'GH_TOKEN, and the address of the API from GITHUB_API_URL.',
    maxOperands: 1,
    flags: {
        shard: {
            value: 'I/N',
            description: 'Audit only the I-th of N parts, for `ci-guard merge` to join'
        },
        'include-archived': {
            description: 'Also audit archived repositories'
        },
        'include-forks': {
            description: 'Also audit forks'
        },
        history: {
            description: 'Also search every commit of every branch and tag for secrets'
        },
        auditor: flags/* AUDIT_FLAGS */.O6.auditor,
        policy: flags/* AUDIT_FLAGS */.O6.policy,
        advisories: flags/* AUDIT_FLAGS */.O6.advisories,
        privacy: flags/* AUDIT_FLAGS */.O6.privacy,
        today: flags/* AUDIT_FLAGS */.O6.today,
        ...ORGANISATION_FLAGS,
        previous: {
            value: 'REPORT',
            description: 'Show what is new and fixed since this JSON report, and reuse its results that still hold'
        }
    },
    async run (values, [organisation]) {
        if (!organisation || !/^\w[\w.-]*$/.test(organisation)) {
            throw new errors/* UsageError */.eb('Name an organisation, as in `ci-guard org acme`.');
        }
        const shard = parseShard(values.shard ?? '1/1');
        const token = (0,flags/* readToken */.AI)();
        if (!token) throw new errors/* UsageError */.eb('Set GITHUB_TOKEN to a token that can read the repositories.');
        const { auditors, config, policy, today } = (0,flags/* toScanRequest */.ks)(values, undefined);
        // Loaded here, so that `merge` does not load Octokit.
        const { auditOrganisation } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(663), __webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(6264), __webpack_require__.e(2496), __webpack_require__.e(5654), __webpack_require__.e(7781), __webpack_require__.e(9953), __webpack_require__.e(6459)]).then(__webpack_require__.bind(__webpack_require__, 46459));
        const report = await auditOrganisation({
            organisation,
            token,
            key: readKey(token),
            shard,
            includeArchived: values['include-archived'] ?? false,
            includeForks: values['include-forks'] ?? false,
            previous: values.previous,
            advisories: values.advisories,
            scan: {
                auditors,
                config,
                policy,
                today,
                withHistory: values.history
            },
            onAudited: logResult
        });
        return writeOrganisationReport(report, values);
    }
});
const mergeCommand = (0,command/* defineCommand */.N)({
    usage: 'merge FILE... [flags]',
    description: 'Joins the JSON reports of `ci-guard org` or `ci-guard scan`. A missing shard or repository is exit 2.',
    maxOperands: Infinity,
    flags: ORGANISATION_FLAGS,
    run (values, files) {
        if (files.length === 0) throw new errors/* UsageError */.eb('Name the reports to join.');
        const share = (0,stored_report/* createSharer */.I)();
        const parts = files.map((file)=>(0,stored_report/* readStoredReport */.k)(file, share));
        if (values.previous === undefined) return writeOrganisationReport(mergeReports(parts), values);
        const joined = mergeReports(parts.map((part)=>({
                ...part,
                previous: undefined
            })));
        return writeOrganisationReport((0,compare/* compareWithPrevious */.RK)(joined, values.previous), values);
    }
});


/***/ }),

/***/ 6222:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ readToken),
/* harmony export */   O6: () => (/* binding */ AUDIT_FLAGS),
/* harmony export */   Qf: () => (/* binding */ OUTPUT_FLAGS),
/* harmony export */   fL: () => (/* binding */ ONLINE_FLAG),
/* harmony export */   ks: () => (/* binding */ toScanRequest),
/* harmony export */   nl: () => (/* binding */ loadGitHubFacts),
/* harmony export */   nq: () => (/* binding */ SCOPE_FLAGS),
/* harmony export */   u5: () => (/* binding */ writeReport)
/* harmony export */ });
/* harmony import */ var _config_user_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25334);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96763);
/* harmony import */ var _engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68516);
/* harmony import */ var _io_clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13211);
/* harmony import */ var _io_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68324);
/* harmony import */ var _io_write_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59529);
/* harmony import */ var _sources_git_remote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85390);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38565);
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
    },
    today: {
        value: 'DATE',
        description: 'Let `accept` entries expire as on this day, and not by the clock'
    }
};
/** The flags that audit something other than the whole of the working tree. */ const SCOPE_FLAGS = {
    base: {
        value: 'REF',
        description: 'Count only what REF does not have, under the config of REF'
    },
    staged: {
        description: 'Search the staged files for secrets'
    },
    range: {
        value: 'A..B',
        description: 'Search every commit in the range for secrets'
    },
    history: {
        description: 'Search every commit of every branch and tag for secrets'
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
        choices: _core_severity_js__WEBPACK_IMPORTED_MODULE_8__/* .THRESHOLDS */ .Rm,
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
        includeIgnored: values['include-ignored'],
        today: (0,_io_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .readToday */ .A)(values.today),
        threads: (0,_io_process_js__WEBPACK_IMPORTED_MODULE_4__/* .readThreads */ ._f)()
    };
}
const readToken = ()=>process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
async function loadGitHubFacts(online, root) {
    if (!online) return undefined;
    const { git } = (0,_engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .openWorkspace */ .OH)(root);
    // GitHub runs only the workflows at the top of a repository, so those in a folder have none of its environments.
    const page = git?.prefix === '' ? await (0,_sources_git_remote_js__WEBPACK_IMPORTED_MODULE_6__/* .toWebUrl */ .tT)(git) : undefined;
    const repository = page && new URL(page).pathname.slice(1);
    return (await __webpack_require__.e(/* import() */ 9953).then(__webpack_require__.bind(__webpack_require__, 49953))).createGitHubFacts({
        token: readToken(),
        repository
    });
}
/** Prints the report or, with `--output`, saves it and prints only the totals. */ async function writeReport(text, file, totals) {
    if (file === undefined) {
        for (const piece of typeof text === 'string' ? [
            text
        ] : text)await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(piece);
        return;
    }
    (0,_io_write_file_js__WEBPACK_IMPORTED_MODULE_5__/* .writeFile */ ._)(file, text);
    if (totals) (0,_io_process_js__WEBPACK_IMPORTED_MODULE_4__/* .printToStderr */ .jt)(`${totals}\n`);
}


/***/ }),

/***/ 98389:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PE: () => (/* binding */ Policy),
/* harmony export */   nU: () => (/* binding */ settingLevel)
/* harmony export */ });
/* unused harmony export EffectiveConfig */
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96406);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96763);
/* harmony import */ var _syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32104);
/* harmony import */ var _waiver_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10769);






/** A caller may pass back a config that it was given, so an entry that two layers share is kept once. */ function joinPatterns(below, layer = []) {
    return [
        ...new Map([
            ...below,
            ...layer
        ].map((entry)=>[
                JSON.stringify(entry),
                entry
            ])).values()
    ];
}
/** Lays configs over the defaults, weakest first. Lists replace, but `secretPatterns` add up; `rules` merges by name. */ function mergeConfigs(...layers) {
    return layers.reduce((below, layer)=>({
            ...below,
            ...layer,
            rules: {
                ...below.rules,
                ...layer.rules
            },
            secretPatterns: joinPatterns(below.secretPatterns, layer.secretPatterns)
        }), _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV);
}
/** An id wins over a pattern, and a longer pattern over a shorter. Only its id turns on an opt-in rule. */ function findSetting(rule, settings) {
    if (rule.optIn || Object.hasOwn(settings, rule.id)) return settings[rule.id];
    const patterns = Object.keys(settings).filter((pattern)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesRule */ .Ib)(pattern, rule.id));
    return settings[patterns.sort((a, b)=>b.length - a.length)[0] ?? ''];
}
const settingLevel = (setting)=>typeof setting === 'object' ? setting[0] : setting;
/** A merged config and its waiver files, which decide whether a rule runs and at what severity. */ class EffectiveConfig {
    values;
    waivers;
    /** This is the organisation's config for its locked rules, which no ignore comment can waive. */ isLocked;
    // Each hit asks for these, and a config may have thousands of entries.
    #findOverrides;
    #overridesByPath = new Map();
    #levelsOf = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((rule)=>({
            general: this.#generalLevel(rule),
            byPath: new Map()
        }));
    constructor(config, waivers, { isLocked = false } = {}){
        this.values = config;
        this.waivers = waivers;
        this.isLocked = isLocked;
        this.#findOverrides = (0,_syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__/* .indexByPaths */ .wu)(config.overrides);
    }
    /** Whether the rule is on for any file. */ runs(rule) {
        if (this.#generalLevel(rule) !== 'off') return true;
        return this.values.overrides.some(({ rules })=>(findSetting(rule, rules) ?? 'off') !== 'off');
    }
    ruleOptions(rule) {
        const setting = this.values.rules[rule.id];
        return typeof setting === 'object' ? setting[1] : {};
    }
    /** The level that the config sets for a rule in one file, if it sets any. */ configuredLevel(rule, path) {
        const { general, byPath } = this.#levelsOf(rule);
        if (this.values.overrides.length === 0) return general;
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrCreate */ .Ic)(byPath, path, ()=>{
            const overrides = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrCreate */ .Ic)(this.#overridesByPath, path, ()=>this.#findOverrides(path));
            return overrides.map(({ rules })=>findSetting(rule, rules)).findLast(Boolean) ?? general;
        });
    }
    /** A configured level replaces the rule's default. It does not raise a hit that the rule put below its default. */ finalLevel(rule, path, hitSeverity) {
        const level = this.configuredLevel(rule, path);
        if (level === undefined || level === 'off' || rule.levelCoversAll) return level ?? hitSeverity;
        const isMilder = (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .compareSeverity */ .zK)(hitSeverity, rule.severity) > 0 && (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .compareSeverity */ .zK)(hitSeverity, level) > 0;
        return isMilder ? hitSeverity : level;
    }
    #generalLevel(rule) {
        if (this.values.disabledRules.some((pattern)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesRule */ .Ib)(pattern, rule.id))) return 'off';
        return settingLevel(findSetting(rule, this.values.rules)) ?? (rule.optIn ? 'off' : undefined);
    }
}
/** The config for each rule: all layers merged or, for a rule that the organisation locks, the organisation's alone. */ class Policy {
    unlocked;
    locked;
    configFile;
    /** What the repository's own config sets. */ repositoryKeys;
    #lockedPatterns;
    constructor({ organisation: { locked = [], ...organisation }, repository, caller }){
        const { config, waivers } = repository;
        const implied = waivers.sanity ? {
            privacy: true
        } : {};
        this.unlocked = new EffectiveConfig(mergeConfigs(organisation, implied, config?.keys ?? {}, caller), waivers);
        this.configFile = config?.file;
        this.repositoryKeys = config?.keys ?? {};
        this.#lockedPatterns = locked;
        // Turning on more rules cannot evade a lock, so any layer may add patterns or the privacy rules to both configs.
        const privacy = organisation.privacy === true || this.unlocked.values.privacy;
        const lockedConfig = mergeConfigs(organisation, {
            privacy,
            secretPatterns: this.unlocked.values.secretPatterns
        });
        this.locked = locked.length > 0 ? new EffectiveConfig(lockedConfig, _waiver_files_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_WAIVERS */ .q2, {
            isLocked: true
        }) : undefined;
    }
    /** The ids and patterns that could turn a rule off for every file, or lock it. */ get namedRules() {
        const { disabledRules, rules } = this.unlocked.values;
        return [
            ...disabledRules,
            ...Object.keys(rules),
            ...this.#lockedPatterns
        ];
    }
    configFor(ruleId) {
        return this.locked && this.#lockedPatterns.some((pattern)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesRule */ .Ib)(pattern, ruleId)) ? this.locked : this.unlocked;
    }
}


/***/ }),

/***/ 96406:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ decline),
/* harmony export */   Ib: () => (/* binding */ matchesRule),
/* harmony export */   mD: () => (/* binding */ ruleDefiner),
/* harmony export */   v_: () => (/* binding */ groupWhenMany)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);

const decline = (reason)=>({
        declined: reason
    });
/** Each auditor binds this to its model once: `export const defineRule = ruleDefiner<Model>()`. */ function ruleDefiner() {
    return (rule)=>rule;
}
/** Whether a rule id fits a pattern: an id, or a prefix followed by `*`, as in `secret/*`. */ function matchesRule(pattern, id) {
    return pattern.endsWith('*') ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}
/** A few findings are easier to read apart, each with its own message. */ const MAX_APART = 3;
/** Makes one finding of the hits that share a cause, where there are many. A cause is compared across rules. */ function groupWhenMany(hits, findCause, label) {
    return [
        ...(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(hits, findCause)
    ].flatMap(([key, group])=>key === undefined || group.length <= MAX_APART ? group : group.map((hit)=>({
                ...hit,
                subject: {
                    key,
                    label
                }
            })));
}


/***/ }),

/***/ 57248:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ incomplete),
/* harmony export */   A7: () => (/* binding */ loadRules),
/* harmony export */   Au: () => (/* binding */ loadAuditors),
/* harmony export */   B0: () => (/* binding */ unusedIgnore),
/* harmony export */   D: () => (/* binding */ newIgnore),
/* harmony export */   Hi: () => (/* binding */ policyChange),
/* harmony export */   Ox: () => (/* binding */ ruleOwner),
/* harmony export */   Uw: () => (/* binding */ mayNameRuleOf),
/* harmony export */   VY: () => (/* binding */ skippedFile),
/* harmony export */   _m: () => (/* binding */ findAuditor),
/* harmony export */   ak: () => (/* binding */ loadCatalog),
/* harmony export */   h6: () => (/* binding */ loadAuditor),
/* harmony export */   lb: () => (/* binding */ notChecked),
/* harmony export */   nW: () => (/* binding */ INVENTORY_AUDITORS),
/* harmony export */   oZ: () => (/* binding */ MANDATORY_RULES),
/* harmony export */   qh: () => (/* binding */ invalidConfig),
/* harmony export */   wF: () => (/* binding */ SCAN_RULES)
/* harmony export */ });
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96406);
/** The auditors, the engine's own `scan/*` rules, and the catalogue of all rules. */ 

const REGISTRY = {
    workflows: {
        families: [
            'workflow'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(5588), __webpack_require__.e(803), __webpack_require__.e(1301), __webpack_require__.e(569)]).then(__webpack_require__.bind(__webpack_require__, 20569))
    },
    secrets: {
        families: [
            'secret',
            'privacy'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(1306)]).then(__webpack_require__.bind(__webpack_require__, 11306))
    },
    'env-drift': {
        families: [
            'env'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(4814)]).then(__webpack_require__.bind(__webpack_require__, 54814))
    },
    lockfile: {
        families: [
            'lockfile'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(4523), __webpack_require__.e(7804)]).then(__webpack_require__.bind(__webpack_require__, 37804))
    },
    'agent-config': {
        families: [
            'agent'
        ],
        load: ()=>__webpack_require__.e(/* import() */ 2593).then(__webpack_require__.bind(__webpack_require__, 2593))
    },
    'mcp-source': {
        families: [
            'mcp-source'
        ],
        load: ()=>__webpack_require__.e(/* import() */ 4088).then(__webpack_require__.bind(__webpack_require__, 14088))
    },
    'mcp-design': {
        families: [
            'mcp-design'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(5340), __webpack_require__.e(8361), __webpack_require__.e(1788)]).then(__webpack_require__.bind(__webpack_require__, 1788))
    }
};
/** Those that have an `inventory`. */ const INVENTORY_AUDITORS = [
    'workflows',
    'lockfile',
    'agent-config'
];
async function loadAuditor(name) {
    return (await REGISTRY[name].load()).auditor;
}
/** One at a time: they share modules, and Jest's loader can start one of those before it has linked it. */ async function loadAuditors(names) {
    const loaded = [];
    for (const name of names)loaded.push({
        name,
        auditor: await loadAuditor(name)
    });
    return loaded;
}
async function loadRules(auditor, patterns) {
    const { rules } = auditor;
    return [
        ...'load' in rules ? await rules.load() : rules,
        ...auditor.customRules?.(patterns) ?? []
    ];
}
/** Whether any of these ids or patterns could match a rule of the auditor. It needs no auditor to be loaded. */ function mayNameRuleOf(name, patterns) {
    const prefixes = REGISTRY[name].families.map((family)=>`${family}/`);
    return patterns.some((pattern)=>prefixes.some((prefix)=>pattern.startsWith(prefix) || (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesRule */ .Ib)(pattern, prefix)));
}
function findAuditor(id) {
    return _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.find((name)=>REGISTRY[name].families.some((family)=>id.startsWith(`${family}/`)));
}
const incomplete = {
    id: 'scan/incomplete',
    severity: 'error',
    summary: 'Incomplete audit',
    why: 'A file that could not be read, or a rule that failed, may hide anything. A clean result would be untrue.',
    remedy: 'Make the file readable, or add it to `ignore`. If a rule failed, report that as a bug in ci-guard.',
    details: 'This rule cannot be turned off, lowered or waived.',
    alwaysNew: true,
    confidential: true
};
const skippedFile = {
    id: 'scan/skipped-file',
    severity: 'warn',
    summary: 'Skipped file',
    why: 'What was not read was not audited. Padding a file, or moving it behind a link or into a submodule, is an easy way to hide something.',
    remedy: 'Split or simplify the file, raise `maxFileBytes` if that is the limit, or commit the file itself in place of a link or submodule. If it is audited elsewhere, add it to `ignore`.',
    details: 'Reported for a file past a size or analysis limit, and for a file that an auditor wants but that is not text, lies in a submodule, or is behind a link that leads to no file of the audited folder. It is an error when the change under audit, the staged files or a range of commits touched the file, or took it past the limit. An archive that is encrypted, damaged or past a limit is a warning even then, and a note among tests, samples, data and copied code. It cannot be turned off, lowered or waived.',
    confidential: true
};
const invalidConfig = {
    id: 'scan/invalid-config',
    severity: 'error',
    summary: 'Invalid config or waiver file',
    why: 'Every audit that the repository runs for itself ends with exit 2 until the file is repaired.',
    remedy: 'Correct the file. `ci-guard scan` in the repository shows whether it is valid.',
    details: "Only `ci-guard org` reports it. It audits the repository under the organisation's policy and the defaults, so that a typo hides nothing. It cannot be turned off, lowered or waived.",
    alwaysNew: true,
    confidential: true
};
const notChecked = {
    id: 'scan/not-checked',
    severity: 'warn',
    summary: 'Not checked',
    why: 'A package or an action that could not be looked up may be malicious or vulnerable, and an MCP server that was not analysed may have any flaw.',
    remedy: 'Run the audit again once the cause is gone. With no network, use an OSV export, or set `online: false`.',
    details: 'One finding names all that was not looked up: after an outage, a rate limit, a refusal or a malformed reply from GitHub, or for a malformed OSV record. A server that has no advisories at all, or an action that the token may not see, is a note instead. An MCP server has a finding of its own if its language is not analysed, if its tools are only made at run time, or if their handlers could not be followed. That one is a note when the base had the same gap.',
    alwaysNew: true,
    confidential: true
};
const unusedIgnore = {
    id: 'scan/unused-ignore',
    severity: 'info',
    summary: 'Unused ignore comment or `accept` entry',
    why: 'A waiver that has outlived its finding will hide the next one in the same place.',
    remedy: 'Remove it, or correct the rule that it names.',
    details: "Only ci-guard's own comments are checked, outside Markdown, and only for rules that ran.",
    confidential: true
};
const newIgnore = {
    id: 'scan/new-ignore',
    severity: 'info',
    summary: 'New ignore comment',
    why: 'The author of a change has waived one of its findings, and a reviewer should agree.',
    remedy: 'Check that the reason holds before you merge.',
    details: "Reported when a change is compared with its base, for ci-guard's comments and other scanners' alike, and " + 'also when an old comment now covers a new finding.',
    confidential: true
};
const policyChange = {
    id: 'scan/policy-change',
    severity: 'info',
    summary: 'Changed config or waiver file',
    why: 'Config, baseline and ignore files are read from the base, so that a change cannot suppress its own findings.',
    remedy: 'If this change depends on the edit, merge the edit first, in a pull request of its own.',
    details: 'The proposed file is still validated: one that would break every later audit ends this one with exit 2.',
    alwaysNew: true,
    confidential: true
};
const SCAN_RULES = [
    incomplete,
    skippedFile,
    invalidConfig,
    notChecked,
    unusedIgnore,
    newIgnore,
    policyChange
];
/** These report what the audit did not see, so no config or waiver can silence them. */ const MANDATORY_RULES = [
    incomplete,
    skippedFile,
    invalidConfig
];
/** The rules, by auditor. */ async function loadCatalog({ names = [
    '*'
], secretPatterns = [] } = {}) {
    const auditors = await loadAuditors(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.filter((name)=>mayNameRuleOf(name, names)));
    const rules = [];
    for (const { auditor } of auditors)rules.push(...await loadRules(auditor, secretPatterns));
    return [
        ...rules,
        ...SCAN_RULES
    ];
}
/** The auditor's name, or `scan` for the engine's own rules. */ function ruleOwner(id) {
    return findAuditor(id) ?? 'scan';
}


/***/ }),

/***/ 68516:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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

/***/ 59529:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
function writeContent(file, content) {
    const pieces = typeof content === 'string' || ArrayBuffer.isView(content) ? [
        content
    ] : content;
    for (const piece of pieces)(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, piece);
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
            writeContent(file, content);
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
        writeContent(file, content);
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
        if (DEVICE.test(target)) {
            withOpenFile(target, 'w', 0o666, (file)=>{
                writeContent(file, content);
            });
        } else replaceFile(target, content, options);
    } catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)}.`);
    }
}


/***/ }),

/***/ 57556:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ withoutComparison),
/* harmony export */   O4: () => (/* binding */ compareRepository),
/* harmony export */   RK: () => (/* binding */ compareWithPrevious),
/* harmony export */   g: () => (/* binding */ PreviousReport)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_organisation_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71929);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96406);
/* harmony import */ var _engine_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57248);
/* harmony import */ var _opt_outs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92762);
/* harmony import */ var _stored_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96350);
// Compares a report with the previous one: what is new, what was fixed, and what only went quiet.







/** Two years of weekly reports. */ const MAX_TREND = 104;
/** The findings that are not waived. */ const listOpen = (report)=>report ? [
        ...report.findings,
        ...report.existing
    ] : [];
/** The keys by which each finding is known. Findings that share a fingerprint are numbered, so that one more is new. */ function listKeys(findings) {
    const seen = new Map();
    const numbered = (fingerprint)=>{
        seen.set(fingerprint, (seen.get(fingerprint) ?? 0) + 1);
        return `${fingerprint} ${seen.get(fingerprint) ?? 0}`;
    };
    return new Map(findings.map((finding)=>{
        const { fingerprint, members = [], credential } = finding;
        const own = members.includes(fingerprint) ? members : [
            fingerprint,
            ...members
        ];
        return [
            finding,
            [
                ...own.map(numbered),
                ...credential ? [
                    credential
                ] : []
            ]
        ];
    }));
}
/** Makes tests of whether a finding of `sought` is the same as any of `among` that `counts`. */ function createMatcher(sought, among) {
    const [soughtKeys, amongKeys] = [
        listKeys(sought),
        [
            ...listKeys(among)
        ]
    ];
    return (counts = ()=>true)=>{
        const keys = new Set(amongKeys.flatMap(([finding, own])=>counts(finding) ? own : []));
        return (finding)=>soughtKeys.get(finding)?.some((key)=>keys.has(key)) ?? false;
    };
}
/** A fingerprint holds the path, so a renamed file's findings are paired by all else. Messages do not tell secrets apart. */ function findMoved(added, gone) {
    const describe = ({ ruleId, line, column, message, exploitable })=>JSON.stringify([
            ruleId,
            line,
            column,
            message,
            exploitable
        ]);
    const candidates = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(gone.filter(({ ruleId, credential })=>!credential && (0,_engine_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .findAuditor */ ._m)(ruleId) !== 'secrets'), describe);
    return new Set(added.flatMap((finding)=>{
        const earlier = candidates.get(describe(finding))?.pop();
        return earlier ? [
            finding,
            earlier
        ] : [];
    }));
}
const NEEDS_FLAG = [
    [
        '--history',
        ({ commit })=>commit !== undefined
    ],
    [
        '--advisories',
        ({ ruleId, properties })=>ruleId.startsWith('lockfile/') && properties?.advisories !== undefined
    ]
];
/** Whether the present audit could not have reported an earlier finding, even if it were still there. */ function createBlindTest(now, report, settings) {
    const policies = settings.map(({ policy = {} })=>policy);
    const byPolicy = (0,_opt_outs_js__WEBPACK_IMPORTED_MODULE_3__/* .createOptOutTest */ .C)(policies.flatMap(_opt_outs_js__WEBPACK_IMPORTED_MODULE_3__/* .listOptOuts */ .h));
    const byRepository = (0,_opt_outs_js__WEBPACK_IMPORTED_MODULE_3__/* .createOptOutTest */ .C)(now.optOuts ?? []);
    const isLocked = (id)=>policies.some(({ locked })=>locked?.some((pattern)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .matchesRule */ .Ib)(pattern, id)));
    const gaps = report.findings.filter(({ ruleId })=>ruleId === _engine_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .skippedFile */ .VY.id || ruleId === _engine_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .notChecked */ .lb.id);
    const unread = new Set(gaps.map(({ file })=>file).filter((file)=>file !== '.'));
    const isUnsettled = now.inputs?.unsettled ?? report.findings.some(({ ruleId })=>ruleId === _engine_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .incomplete */ .$x.id);
    const lookups = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(now.inputs?.lookups ?? [], ({ repository, ref })=>`${repository} ${ref?.name ?? ''}`);
    const notFound = [
        ...lookups.values()
    ].filter((asked)=>asked.every(({ answer })=>answer === null));
    const absent = NEEDS_FLAG.filter(([flag])=>settings.some(({ flags })=>!flags.includes(flag)));
    return (finding)=>{
        const auditor = (0,_engine_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .findAuditor */ ._m)(finding.ruleId);
        return isUnsettled || unread.has(finding.file) || notFound.some(([{ repository }])=>finding.message.includes(` ${repository}/`)) || auditor !== undefined && !report.auditors.includes(auditor) || absent.some(([, needsIt])=>needsIt(finding)) || byPolicy(finding) || !isLocked(finding.ruleId) && byRepository(finding);
    };
}
/** If neither the repository nor anything that it calls has changed, nobody can have fixed anything. */ function isUntouched(now, before, earlier) {
    const describe = ({ inputs })=>JSON.stringify([
            inputs?.refs,
            inputs?.lookups
        ]);
    const hasSameCommit = earlier.scope.head !== undefined && earlier.scope.head === now.report?.scope.head;
    return hasSameCommit && (!before.inputs || describe(now) === describe(before));
}
function withNewMarks(report, isNew) {
    const mark = (finding)=>{
        if (isNew(finding)) return {
            ...finding,
            new: true
        };
        if (!finding.new) return finding;
        const { new: _, ...rest } = finding;
        return rest;
    };
    return {
        ...report,
        findings: report.findings.map(mark),
        existing: report.existing.map(mark)
    };
}
/** The result as it was before any comparison. */ function withoutComparison({ changes, lastReport, ...result }) {
    return result.report ? {
        ...result,
        report: withNewMarks(result.report, ()=>false)
    } : result;
}
/** `now` has not been compared yet. */ function compareRepository(now, before, settings) {
    const { report } = now;
    const earlier = before.report ?? before.lastReport;
    if (!earlier) return now;
    if (!report) return {
        ...now,
        lastReport: withNewMarks(earlier, ()=>false)
    };
    const old = listOpen(withNewMarks(earlier, ()=>false));
    const present = listOpen(report);
    const [inOld, inPresent] = [
        createMatcher(present, old),
        createMatcher(old, [
            ...present,
            ...report.ignored
        ])
    ];
    const [wasThere, wasExploitable, isThere] = [
        inOld(),
        inOld(({ exploitable })=>exploitable === true),
        inPresent()
    ];
    const moved = findMoved(present.filter((one)=>!wasThere(one)), old.filter((one)=>!isThere(one)));
    const isNew = (finding)=>!moved.has(finding) && !(finding.exploitable ? wasExploitable : wasThere)(finding);
    const [counted, waived] = [
        new Set(report.findings),
        new Set(report.ignored)
    ];
    const [isCounted, isOpen] = [
        inPresent((one)=>counted.has(one)),
        inPresent((one)=>!waived.has(one))
    ];
    const isBlindTo = createBlindTest(now, report, settings);
    const mayBeFixed = !isUntouched(now, before, earlier);
    const fates = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(old.entries(), ([index, finding])=>{
        if (moved.has(finding)) return 'open';
        if (!isThere(finding)) return mayBeFixed && !isBlindTo(finding) ? 'fixed' : 'silenced';
        const wasCounted = index < earlier.findings.length;
        return (wasCounted ? isCounted : isOpen)(finding) ? 'open' : 'silenced';
    });
    const listFate = (fate)=>fates.get(fate)?.map(([, finding])=>finding) ?? [];
    const [fixed, silenced] = [
        listFate('fixed'),
        listFate('silenced')
    ];
    const ruleIds = new Set([
        ...fixed,
        ...silenced
    ].map(({ ruleId })=>ruleId));
    const rules = Object.fromEntries(Object.entries(earlier.rules).filter(([id])=>ruleIds.has(id)));
    const otherSettings = before.report && before.inputs?.settings !== now.inputs?.settings;
    return {
        ...now,
        report: withNewMarks(report, isNew),
        changes: {
            commit: earlier.scope.head,
            fixed,
            silenced,
            rules,
            ...otherSettings && {
                otherSettings
            }
        }
    };
}
/** What is kept of the previous report once its repositories have been visited. */ class PreviousReport {
    heading;
    #listed;
    #exploitable = new Map();
    #totals = _core_organisation_report_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TOTALS */ .wv;
    constructor(path, organisation, visit){
        this.heading = (0,_stored_report_js__WEBPACK_IMPORTED_MODULE_4__.visitStoredReport)(path, (result)=>{
            this.#totals = (0,_core_organisation_report_js__WEBPACK_IMPORTED_MODULE_1__/* .addToTotals */ .uJ)(this.#totals, result);
            this.#exploitable.set(result.name, (0,_core_organisation_report_js__WEBPACK_IMPORTED_MODULE_1__/* .listExploitable */ .oN)(result.report ?? result.lastReport).length);
            visit(result);
        });
        this.#listed = new Set(this.heading.listed);
        const other = this.heading.organisation;
        if (other && organisation && other.toLowerCase() !== organisation.toLowerCase()) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The previous report "${path}" is of ${other}, not of ${organisation}.`);
        }
    }
    /** All that a repository has is new if it was not listed then. */ markIfAdded(result) {
        if (!result.report || result.changes || this.#listed.has(result.name)) return result;
        return {
            ...result,
            report: withNewMarks(result.report, ()=>true),
            changes: {
                fixed: [],
                silenced: []
            }
        };
    }
    /** `listed` is the list of today. */ toComparison(listed) {
        const { heading } = this;
        const present = new Set(listed);
        // It may be the report of one shard, which does not call the other shards' repositories missing.
        const missing = heading.listed.filter((name)=>!this.#exploitable.has(name));
        return {
            trend: [
                ...heading.previous?.trend ?? [],
                (0,_core_organisation_report_js__WEBPACK_IMPORTED_MODULE_1__/* .toTrendPoint */ .zm)({
                    ...heading,
                    missing
                }, this.#totals)
            ].slice(-MAX_TREND),
            removed: heading.listed.filter((name)=>!present.has(name)).map((name)=>({
                    name,
                    exploitable: this.#exploitable.get(name) ?? 0
                }))
        };
    }
}
/** Compares a whole report with a stored one, of which only one repository is in memory at a time. */ function compareWithPrevious(report, path) {
    const { version, formatVersion, summary, repositories, ...heading } = report;
    const results = new Map(repositories.map((result)=>[
            result.name,
            withoutComparison(result)
        ]));
    const previous = new PreviousReport(path, heading.organisation, (before)=>{
        const now = results.get(before.name);
        if (now) results.set(now.name, compareRepository(now, before, heading.settings ?? []));
    });
    const compared = Array.from(results.values(), (result)=>previous.markIfAdded(result));
    return (0,_core_organisation_report_js__WEBPACK_IMPORTED_MODULE_1__/* .organisationReport */ .zl)({
        ...heading,
        previous: previous.toComparison(heading.listed)
    }, compared);
}


/***/ }),

/***/ 22448:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ isExploitable)
/* harmony export */ });
/* unused harmony export EXPLOITABLE_RULES */
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);

/**
 * Besides the `secret/` rules, those whose error means that someone can attack the repository or its users today, or
 * has. Any other rule's error means that something is broken, or is a weakness that needs a second step.
 */ const EXPLOITABLE_RULES = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  workflow/script-injection workflow/pwn-request workflow/agent-injection workflow/env-injection
  workflow/artifact-poisoning workflow/spoofable-actor workflow/compromised-action workflow/hardcoded-credentials
  lockfile/malicious-package lockfile/tarball-mismatch
  agent/plaintext-credential agent/risky-hook agent/risky-script agent/hidden-unicode agent/injected-instruction
  mcp-source/path-traversal mcp-source/command-injection mcp-source/sql-injection mcp-source/code-eval mcp-source/ssrf
  mcp-source/query-injection mcp-source/unauthenticated-transport mcp-source/poisoned-description
  mcp-design/injected-instruction mcp-design/hidden-text mcp-design/tool-shadowing
  workflow/impostor-commit workflow/repo-jacking
`);
/** `rated` is the severity that the rule gave, so that a config can neither raise hygiene to this nor lower an attack. */ function isExploitable(ruleId, rated) {
    return rated === 'error' && (ruleId.startsWith('secret/') || EXPLOITABLE_RULES.has(ruleId));
}


/***/ }),

/***/ 92762:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ createOptOutTest),
/* harmony export */   h: () => (/* binding */ listOptOuts)
/* harmony export */ });
/* harmony import */ var _config_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98389);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79047);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49226);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96406);
/* harmony import */ var _syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32104);
// The settings that keep findings out of a report, and which findings each of them would keep out.





const LISTS = [
    'ignore',
    'secretIgnore',
    'disabledRules',
    'allowActions',
    'ignoreEnv',
    'allowedHosts'
];
/** These lists hold names, which a finding of those rules quotes in its message. */ const RULES_BY_NAME_LIST = new Map([
    [
        'allowActions',
        'workflow/unpinned-action'
    ],
    [
        'ignoreEnv',
        'env/*'
    ],
    [
        'allowedHosts',
        'lockfile/*'
    ]
]);
function listLevels(key, rules) {
    const byLevel = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(Object.entries(rules), ([, setting])=>(0,_config_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .settingLevel */ .nU)(setting));
    return [
        'off',
        'info',
        'warn'
    ].flatMap((level)=>{
        const values = byLevel.get(level)?.map(([name])=>name);
        return values ? {
            key,
            values,
            level
        } : [];
    });
}
/** The options of rules that list exceptions. */ const EXCEPTIONS = [
    'allow',
    'sharedTables'
];
function listExceptions(rules) {
    return Object.entries(rules).flatMap(([rule, setting])=>{
        const options = typeof setting === 'object' ? setting[1] : {};
        return EXCEPTIONS.flatMap((key)=>{
            const values = [
                options[key] ?? []
            ].flat();
            return values.length > 0 ? {
                key,
                values,
                rule
            } : [];
        });
    });
}
/** Every level below `error` is listed, since any of them may lower some finding. */ function listOptOuts(keys) {
    const { rules = {}, overrides = [], maxFileBytes = _core_config_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV.maxFileBytes } = keys;
    const lists = LISTS.flatMap((key)=>{
        const values = keys[key] ?? [];
        return values.length > 0 && values.join() !== _core_config_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV[key].join() ? {
            key,
            values
        } : [];
    });
    return [
        ...lists,
        ...listLevels('rules', rules),
        ...listExceptions(rules),
        ...overrides.flatMap((one)=>listLevels('overrides', one.rules).map((optOut)=>({
                    ...optOut,
                    paths: one.paths
                }))),
        ...maxFileBytes < _core_config_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV.maxFileBytes ? [
            {
                key: 'maxFileBytes',
                values: [
                    String(maxFileBytes)
                ]
            }
        ] : []
    ];
}
const listWords = (message)=>message.match(/\w[\w./-]*\w/g) ?? [];
function compile({ key, values, level = 'off', paths, rule }) {
    if (rule !== undefined) {
        // An exception is an advisory, a name or a path. `workflow/forbidden-action` has globs, in any letter case.
        const matches = (0,_syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_2__/* .pathMatcher */ .kZ)(values.map((value)=>value.toLowerCase()));
        return ({ ruleId, file, message })=>ruleId === rule && [
                file,
                ...listWords(message)
            ].some((text)=>matches(text.toLowerCase()));
    }
    const matches = (0,_syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_2__/* .pathMatcher */ .kZ)(paths ?? values);
    const namingRules = RULES_BY_NAME_LIST.get(key);
    if (namingRules) {
        return ({ ruleId, message })=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesRule */ .Ib)(namingRules, ruleId) && listWords(message).some(matches);
    }
    if (key === 'ignore') return ({ file })=>matches(file);
    if (key === 'secretIgnore') return ({ ruleId, file })=>/^(?:secret|privacy)\//.test(ruleId) && matches(file);
    return ({ ruleId, file })=>level === 'off' && values.some((pattern)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesRule */ .Ib)(pattern, ruleId)) && (!paths || matches(file));
}
/** Whether one of these settings would keep a finding out of a report. */ function createOptOutTest(optOuts) {
    const inOverrides = optOuts.filter(({ paths })=>paths).map(compile);
    const others = optOuts.filter(({ paths })=>!paths).map(compile);
    // A config may have thousands of overrides, which say the same of all of a rule's findings in a file.
    const overridden = new Map();
    return (finding)=>others.some((test)=>test(finding)) || (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrCreate */ .Ic)(overridden, `${finding.ruleId} ${finding.file}`, ()=>inOverrides.some((test)=>test(finding)));
}


/***/ }),

/***/ 96350:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ createSharer),
  k: () => (/* binding */ readStoredReport),
  visitStoredReport: () => (/* binding */ visitStoredReport)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/encoding.js
var encoding = __webpack_require__(3125);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/organisation-report.js
var organisation_report = __webpack_require__(71929);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/core/report.js
var report = __webpack_require__(14486);
// EXTERNAL MODULE: ./build/core/severity.js
var severity = __webpack_require__(96763);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
;// CONCATENATED MODULE: ./build/syntax/json-stream.js
// Reads JSON that is too long for one string. It only finds where the items of one list start and end, and leaves the
// rest to `JSON.parse`: a streaming parser written in JavaScript takes five times as long.


/** Half of the longest string that V8 can hold. */ const MAX_PIECE = 256 * 1024 * 1024;
/** Whatever writes the value out again recurses on it. */ const MAX_DEPTH = 64;
const ITEM_DEPTH = 3;
const MAX_ITEMS = 500_000;
/** How far before its list a key is sought. */ const KEY_REACH = 100;
const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');
/**
 * Parses a document, and hands each object in its top-level list `key` to `visit`. In the result, each of those is
 * replaced by `null`. Throws `SyntaxError` or `LimitError`.
 */ function parseJsonStream(chunks, key, visit) {
    const opensList = new RegExp(`"${key}"\\s*:\\s*$`);
    let [outline, item, tail, items] = [
        '',
        '',
        '',
        0
    ];
    let [depth, inString, isEscaped, inList] = [
        0,
        false,
        false,
        false
    ];
    const textBefore = (chunk, at)=>at < KEY_REACH ? (tail + chunk.slice(0, at)).slice(-KEY_REACH) : chunk.slice(at - KEY_REACH, at);
    for (const chunk of chunks){
        let start = 0;
        for(let at = 0; at < chunk.length; at++){
            const code = chunk.charCodeAt(at);
            if (inString) {
                inString = isEscaped || code !== QUOTE;
                isEscaped = !isEscaped && code === BACKSLASH;
            } else if (code === QUOTE) inString = true;
            else if (code === OPEN_LIST || code === OPEN_OBJECT) {
                if (++depth > MAX_DEPTH) throw new errors/* LimitError */.oC(`it is nested past the limit of ${MAX_DEPTH} levels`);
                if (depth === ITEM_DEPTH - 1) inList = code === OPEN_LIST && opensList.test(textBefore(chunk, at));
                if (depth !== ITEM_DEPTH || !inList) continue;
                outline += `${chunk.slice(start, at)}null`;
                start = at;
            } else if ((code === CLOSE_LIST || code === CLOSE_OBJECT) && depth-- === ITEM_DEPTH && inList) {
                if (++items > MAX_ITEMS) throw new errors/* LimitError */.oC(`it has more than the limit of ${(0,wording/* plural */.LS)(MAX_ITEMS, key, key)}`);
                visit(JSON.parse(item + chunk.slice(start, at + 1)));
                [item, start] = [
                    '',
                    at + 1
                ];
            }
        }
        tail = textBefore(chunk, chunk.length);
        if (inList && depth >= ITEM_DEPTH) item += chunk.slice(start);
        else outline += chunk.slice(start);
        if (Math.max(item.length, outline.length) > MAX_PIECE) {
            throw new errors/* LimitError */.oC(`one part of it is over the limit of ${(0,wording/* mebibytes */.jh)(MAX_PIECE)}`);
        }
    }
    return JSON.parse(outline);
}

// EXTERNAL MODULE: ./build/syntax/long-list.js
var long_list = __webpack_require__(55411);
// EXTERNAL MODULE: ./build/organisation/exploitable.js
var exploitable = __webpack_require__(22448);
;// CONCATENATED MODULE: ./build/organisation/stored-report.js
// Reads the reports that `org`, `merge` and `scan` saved, a repository at a time.













const MAX_REPORT_BYTES = 2 ** 31;
const CHUNK_BYTES = 64 * 1024;
const MAX_SHARDS = 10_000;
// Only what the formats and the comparison read is checked. The value is kept as it was, with any field that a later
// release adds.
const stored_report_text = schemas/* string */.YjP();
const texts = (0,long_list/* longList */.j)(stored_report_text);
const mark = schemas/* literal */.euz(true).optional();
const stored_report_severity = schemas/* enum */.k5n(severity/* SEVERITIES */.oC);
const place = {
    file: stored_report_text,
    line: schemas/* int */.Whr(),
    column: schemas/* int */.Whr(),
    endLine: schemas/* int */.Whr(),
    endColumn: schemas/* int */.Whr()
};
const finding = schemas/* object */.Ikc({
    ...place,
    ruleId: stored_report_text,
    severity: stored_report_severity,
    message: stored_report_text,
    suggestion: stored_report_text,
    fingerprint: stored_report_text,
    commit: stored_report_text.optional(),
    related: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
        ...place,
        label: stored_report_text,
        commit: stored_report_text.optional()
    })),
    instances: schemas/* int */.Whr().optional(),
    expiredWaiver: schemas/* object */.Ikc({
        reason: stored_report_text,
        expires: stored_report_text
    }).optional(),
    exploitable: mark,
    new: mark,
    owners: texts.optional(),
    credential: stored_report_text.optional(),
    members: texts.optional()
});
const waiver = schemas/* object */.Ikc({
    by: stored_report_text,
    reason: stored_report_text.optional(),
    expires: stored_report_text.optional()
});
const rules = schemas/* record */.g1P(stored_report_text, schemas/* object */.Ikc({
    summary: stored_report_text,
    why: stored_report_text,
    remedy: stored_report_text
}));
const stored_report_report = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(report/* REPORT_FORMAT */.t3),
    auditors: texts.optional(),
    scope: schemas/* object */.Ikc({
        head: stored_report_text.optional(),
        commits: schemas/* int */.Whr().optional(),
        validThrough: stored_report_text.optional(),
        notes: texts
    }),
    filesScanned: schemas/* int */.Whr(),
    summary: schemas/* record */.g1P(stored_report_severity, schemas/* int */.Whr()),
    findings: (0,long_list/* longList */.j)(finding),
    existing: (0,long_list/* longList */.j)(finding).optional(),
    ignored: (0,long_list/* longList */.j)(finding.extend({
        waiver
    })).optional(),
    rules
});
const ref = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n([
        'tag',
        'branch'
    ]),
    name: stored_report_text
});
const repository = schemas/* object */.Ikc({
    name: stored_report_text,
    url: stored_report_text.optional(),
    visibility: stored_report_text.optional(),
    owners: texts.optional(),
    report: stored_report_report.optional(),
    error: stored_report_text.optional(),
    lastReport: stored_report_report.optional(),
    optOuts: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
        key: stored_report_text,
        values: texts,
        rule: stored_report_text.optional(),
        level: stored_report_text.optional(),
        paths: texts.optional()
    })).optional(),
    inputs: schemas/* object */.Ikc({
        settings: stored_report_text,
        lookups: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
            repository: stored_report_text,
            ref: ref.optional(),
            answer: stored_report_text.nullable()
        }))
    }).optional(),
    changes: schemas/* object */.Ikc({
        commit: stored_report_text.optional(),
        fixed: (0,long_list/* longList */.j)(finding),
        silenced: (0,long_list/* longList */.j)(finding),
        rules: rules.optional()
    }).optional()
});
const count = schemas/* int */.Whr().min(0);
const counts = {
    audited: count,
    unaudited: count,
    exploitable: count,
    error: count,
    warn: count,
    info: count
};
const policy = schemas/* object */.Ikc({
    ...{
        ignore: texts,
        secretIgnore: texts,
        allowActions: texts,
        ignoreEnv: texts,
        allowedHosts: texts
    },
    ...{
        disabledRules: texts,
        locked: texts,
        rules: schemas/* record */.g1P(stored_report_text, schemas/* unknown */.L5J())
    },
    overrides: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
        paths: texts,
        rules: schemas/* record */.g1P(stored_report_text, stored_report_text)
    }))
}).partial();
const format = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(organisation_report/* ORGANISATION_FORMAT */.LA)
});
const heading = format.extend({
    organisation: stored_report_text,
    date: stored_report_text.optional(),
    shard: schemas/* object */.Ikc({
        index: schemas/* int */.Whr().min(1),
        count: schemas/* int */.Whr().min(1).max(MAX_SHARDS)
    }).optional(),
    settings: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
        policy: policy.optional(),
        auditors: texts,
        flags: texts
    })).optional(),
    listed: texts,
    previous: schemas/* object */.Ikc({
        trend: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
            date: stored_report_text.optional(),
            ...counts
        })),
        removed: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
            name: stored_report_text,
            exploitable: count
        }))
    }).optional(),
    repositories: (0,long_list/* longList */.j)(schemas/* null */.chJ())
});
function notAReport(path, cause, hint) {
    return new errors/* UsageError */.eb(`${path} is not a ci-guard report: ${cause}.`, {
        hint
    });
}
function findFault(path, schema, value, ...above) {
    const [issue] = schema.safeParse(value).error?.issues ?? [];
    if (!issue) return undefined;
    const hint = issue.path.at(-1) === 'formatVersion' ? 'A newer release may have written it.' : undefined;
    return notAReport(path, `${[
        ...above,
        ...issue.path
    ].join('.') || 'its top level'} is wrong`, hint);
}
/** Reads in chunks, since a pipe has no size and a device may never end. */ function* readChunks(path) {
    let file;
    try {
        file = (0,external_node_fs_.openSync)(path, 'r');
        const { size } = (0,external_node_fs_.fstatSync)(file);
        const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
        let decoder;
        for(let total = 0; Math.max(size, total) <= MAX_REPORT_BYTES;){
            const bytes = buffer.subarray(0, (0,external_node_fs_.readSync)(file, buffer));
            if (bytes.length === 0) return;
            total += bytes.length;
            decoder ??= new TextDecoder({
                'little-endian': 'utf-16le',
                'big-endian': 'utf-16be',
                none: 'utf-8'
            }[(0,encoding/* detectUtf16 */.Al)(bytes) ?? 'none']);
            yield decoder.decode(bytes, {
                stream: true
            });
        }
        throw new Error(`it is over the limit of ${(0,wording/* mebibytes */.jh)(MAX_REPORT_BYTES)}`);
    } catch (error) {
        throw new errors/* UsageError */.eb(`Cannot read the report "${path}": ${(0,errors/* describeError */.Uc)(error)}.`);
    } finally{
        if (file !== undefined) (0,external_node_fs_.closeSync)(file);
    }
}
/** `scan` and the first release do not mark what is exploitable, and do not say which errors a config raised. */ function withInferredMarks(stored) {
    const infer = (one)=>(0,exploitable/* isExploitable */.s)(one.ruleId, one.severity) && stored.rules[one.ruleId]?.severity === 'error' ? {
            ...one,
            exploitable: true
        } : one;
    const { findings, existing, ignored } = stored;
    return {
        ...stored,
        findings: findings.map(infer),
        existing: existing.map(infer),
        ignored: ignored.map(infer)
    };
}
/** A program may have built a report itself, without the lists that it had nothing for. */ function withLists(stored) {
    const { auditors = [], existing = [], ignored = [] } = stored;
    return {
        ...stored,
        auditors,
        existing,
        ignored
    };
}
function upgrade(result) {
    const { report: stored, lastReport, inputs } = result;
    return {
        ...result,
        ...stored && {
            report: inputs ? withLists(stored) : withInferredMarks(withLists(stored))
        },
        ...lastReport && {
            lastReport: withLists(lastReport)
        }
    };
}
function parseReport(path, chunks, visit) {
    try {
        return parseJsonStream(chunks, 'repositories', visit);
    } catch (error) {
        if (error instanceof errors/* LimitError */.oC) throw notAReport(path, error.message);
        if (error.name === 'SyntaxError') throw notAReport(path, 'it is not valid JSON, and may be cut short');
        throw error;
    }
}
/**
 * Hands each repository of a report to `visit`, and returns the rest. A report of one repository is taken too, under
 * its file's name. What `visit` was given counts only if this returns.
 */ function visitStoredReport(path, visit, chunks = readChunks(path)) {
    let visited = 0;
    let fault;
    const outline = parseReport(path, chunks, (item)=>{
        fault ??= findFault(path, repository, item, 'repositories', visited++);
        if (!fault) visit(upgrade(item));
    });
    const isSingleRepository = typeof outline === 'object' && outline !== null && 'findings' in outline;
    fault = findFault(path, isSingleRepository ? stored_report_report : heading, outline) ?? fault;
    if (fault) throw fault;
    if (isSingleRepository) {
        const name = (0,paths/* baseName */.Fl)(path.replaceAll('\\', '/')).replace(/\.json$/, '');
        visit(upgrade({
            name,
            report: outline
        }));
        return {
            organisation: '',
            listed: [
                name
            ],
            missing: []
        };
    }
    const { organisation, date, shard, settings, listed, missing, previous, repositories } = outline;
    if (repositories.length !== visited) throw notAReport(path, 'repositories is wrong');
    return {
        organisation,
        date,
        shard,
        settings,
        listed,
        missing: texts.safeParse(missing).data ?? [],
        previous
    };
}
/** Thousands of repositories repeat the same rules, advice and paths, which would otherwise take half of the memory. */ function createSharer() {
    const [strings, objects] = [
        new Map(),
        new Map()
    ];
    const share = (value)=>(0,collections/* getOrCreate */.Ic)(strings, value, ()=>value);
    const shareObject = (value)=>(0,collections/* getOrCreate */.Ic)(objects, JSON.stringify(value), ()=>value);
    return (result)=>{
        const { findings = [], existing = [], rules: described = {} } = result.report ?? {};
        for (const one of [
            ...findings,
            ...existing
        ]){
            Object.assign(one, {
                ruleId: share(one.ruleId),
                file: share(one.file),
                suggestion: share(one.suggestion)
            });
            if (one.owners) Object.assign(one, {
                owners: shareObject(one.owners)
            });
            for (const at of one.related)Object.assign(at, {
                file: share(at.file),
                label: share(at.label)
            });
        }
        for (const [id, rule] of Object.entries(described))Object.assign(described, {
            [id]: shareObject(rule)
        });
        return result;
    };
}
/** The whole of a stored report. Give several reports one `share`, so that they hold what they have in common once. */ function readStoredReport(path, share = createSharer()) {
    const repositories = [];
    const stored = visitStoredReport(path, (result)=>repositories.push(share(result)));
    return (0,organisation_report/* organisationReport */.zl)(stored, repositories);
}


/***/ }),

/***/ 54294:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ findRepositoryTop),
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12026);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57619);





/** The nearest folder at or above `folder` that holds a `.git`. */ function findRepositoryTop(folder) {
    for(let current = folder;; current = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current)){
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(current, '.git'))) return current;
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current) === current) return undefined;
    }
}
/** Reads one repository with plumbing commands that neither run its programs, nor write to it, nor use the network. */ class Git {
    top;
    /** The scan root's path from `top`; empty when they are the same. */ prefix;
    blobs;
    #call;
    #isPartial;
    constructor(top, root, extraEnvironment = {}){
        this.top = top;
        this.prefix = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .slashedPath */ .cR)(top, root);
        const hookIndex = findRepositoryTop(process.cwd()) === top ? process.env.GIT_INDEX_FILE : undefined;
        this.#call = {
            cwd: root,
            env: {
                // Naming both keeps `core.worktree` and a bare repository in a subfolder from redirecting git. It also
                // lifts the owner check, which exists to protect against the programs that are disabled here.
                GIT_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, '.git'),
                GIT_WORK_TREE: top,
                // `git commit -a` and `git commit PATH` give their hooks a temporary index.
                GIT_INDEX_FILE: hookIndex && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top, hookIndex),
                // Git before 2.45 ignores GIT_NO_LAZY_FETCH, and a partial clone's fetch can run programs.
                GIT_ALLOW_PROTOCOL: 'none',
                ...extraEnvironment
            }
        };
        this.blobs = new _blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .BlobReader */ .nZ((isAwaited)=>this.start([
                'cat-file',
                '--batch'
            ], isAwaited));
    }
    get root() {
        return this.#call.cwd;
    }
    /** Set when this view has its own list of shallow commits. */ get shallowFile() {
        return this.#call.env.GIT_SHALLOW_FILE;
    }
    /** `isAwaited` is for a command that stays open between requests, and is rightly silent then. */ start(args, isAwaited) {
        const child = (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .startGit */ .BE)(args, this.#call);
        (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .endIfStalled */ .iq)(child, this.top, isAwaited);
        return child;
    }
    async run(args) {
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .collectOutput */ .Up)(this.start(args), args[0]);
    }
    /** The lines that a command prints, or undefined if it fails. */ async tryLines(args) {
        const output = await this.run(args).catch((error)=>{
            if (error instanceof _process_js__WEBPACK_IMPORTED_MODULE_4__/* .GitStalled */ .YS) throw error;
            return undefined;
        });
        return output?.toString().split('\n').slice(0, -1);
    }
    /** A commit's id. Only such ids go on to other commands, since a ref that starts with `-` would be an option. */ async resolveCommit(ref) {
        return (await this.tryLines([
            'rev-parse',
            '--verify',
            '--quiet',
            '--end-of-options',
            `${ref}^{commit}`
        ]))?.[0];
    }
    /** Whether this is a partial clone, which lacks the content of files that it has not needed yet. */ isPartial() {
        const keys = '^(extensions\\.partialclone|remote\\..*\\.promisor)$';
        return this.#isPartial ??= this.tryLines([
            'config',
            '--get-regexp',
            keys
        ]).then(Boolean);
    }
    close() {
        return this.blobs.close();
    }
}


/***/ }),

/***/ 85390:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ listRemoteRefs),
/* harmony export */   Ub: () => (/* binding */ findOrigin),
/* harmony export */   eT: () => (/* binding */ remoteAt),
/* harmony export */   oA: () => (/* binding */ withClone),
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
    const kinds = [
        'refs/remotes/origin',
        'refs/remotes/pull',
        'refs/tags'
    ];
    const [[branch] = [], fetched = []] = await Promise.all([
        git.tryLines([
            'symbolic-ref',
            '--quiet',
            'HEAD'
        ]),
        git.tryLines([
            'for-each-ref',
            '--points-at=HEAD',
            '--format=%(refname)',
            ...kinds
        ])
    ]);
    const onServer = fetched.filter((ref)=>ref !== 'refs/remotes/origin/HEAD').map((ref)=>ref.replace(/^refs\/remotes\/origin\//, 'refs/heads/').replace(/^refs\/remotes\//, 'refs/'));
    return {
        branch,
        onServer
    };
}
/** The object that each of a remote's refs names, by the ref's full name. A pattern matches the end of a name. */ async function listRemoteRefs(remote, patterns) {
    const output = await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)([
        'ls-remote',
        '--',
        remote.url,
        ...patterns
    ], {
        cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),
        env: remote.env
    });
    return new Map(Array.from(output.toString().matchAll(/^(\w+)\t(.+)$/gm), ([, id = '', name = ''])=>[
            name,
            id
        ]));
}
/**
 * Calls `use` with a temporary clone, of the default branch's tip or of every branch and tag. Nothing is checked out,
 * so no filter or hook runs.
 */ async function withClone(remote, extent, use) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'ci-guard-'));
    try {
        const limits = extent === 'tip' ? [
            '--depth=1',
            '--no-tags'
        ] : [];
        const flags = [
            '--quiet',
            ...limits,
            '--no-checkout',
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


/***/ }),

/***/ 65470:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ findRulesUrl),
/* harmony export */   p8: () => (/* binding */ findProvenance),
/* harmony export */   s3: () => (/* binding */ entryPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54294);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57619);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85390);
// Where this copy of ci-guard came from, which `init` pins the Action to and reports link to.





const entryPath = ()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? '');
function readManifestProvenance(folder) {
    try {
        const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'package.json'), 'utf8');
        const { repository, gitHead } = JSON.parse(text);
        const name = /github\.com[/:]([\w.-]+\/[\w.-]+)$/.exec(repository?.url?.replace(/\.git$|\/$/, '') ?? '')?.[1];
        return {
            url: name && `https://github.com/${name}`,
            revision: gitHead
        };
    } catch  {
        return {};
    }
}
/** Read from its git clone or, for a release, from its package.json. */ async function findProvenance() {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(entryPath()));
    if ((0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findRepositoryTop */ .N)(folder) !== folder || !(0,_git_process_js__WEBPACK_IMPORTED_MODULE_3__/* .findGitProgram */ .Ao)()) return readManifestProvenance(folder);
    const git = new _git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T(folder, folder);
    const [url, revision] = await Promise.all([
        (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_4__/* .toWebUrl */ .tT)(git),
        git.resolveCommit('HEAD')
    ]);
    return {
        url,
        revision
    };
}
/** The folder of the rules' pages, as they were in this build. A copy of unknown origin has none to link to. */ async function findRulesUrl(known) {
    const { url, revision = 'HEAD' } = known ?? await findProvenance();
    return url && `${url}/blob/${encodeURI(revision)}/docs/rules`;
}


/***/ }),

/***/ 55411:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ longList)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

/** Like `z.array`, but it stops at the first bad item: an issue for each of millions would exhaust the memory. */ function longList(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY().check(({ value, issues })=>{
        if (!Array.isArray(value)) {
            issues.push({
                code: 'invalid_type',
                expected: 'array',
                input: value
            });
            return;
        }
        const index = value.findIndex((one)=>!item.safeParse(one).success);
        const [issue] = index < 0 ? [] : item.safeParse(value[index], {
            reportInput: true
        }).error?.issues ?? [];
        if (issue) issues.push({
            ...issue,
            path: [
                index,
                ...issue.path
            ]
        });
    });
}


/***/ })

};
;