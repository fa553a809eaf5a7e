"use strict";
exports.id = 1788;
exports.ids = [1788];
exports.modules = {

/***/ 1788:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditor: () => (/* binding */ auditor)
});

// EXTERNAL MODULE: ./build/mcp/catalog/catalog.js
var catalog = __webpack_require__(75064);
// EXTERNAL MODULE: ./build/mcp/catalog/source-server.js
var source_server = __webpack_require__(85076);
// EXTERNAL MODULE: ./build/auditors/mcp-design/model.js
var model = __webpack_require__(33327);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/mcp/catalog/grades.js
var grades = __webpack_require__(10095);
;// CONCATENATED MODULE: ./build/auditors/mcp-design/scorecard.js
// What the report says of each catalog besides its findings: its grades, and how its tools differ from the base's.





/** A finding that a rule left to `mcp-source` names no server, so it goes by the files that hold the server's texts. */ function listOwnFindings({ snapshot, server }, findings) {
    if (snapshot) return findings.filter(({ file })=>file === snapshot.path);
    const literals = [
        server.instructions,
        ...server.tools.flatMap(({ texts })=>[
                ...texts.values()
            ])
    ].flat();
    const files = new Set(literals.map(({ at })=>at?.source.path));
    const key = (0,model/* serverKey */.Pd)(server);
    return findings.filter(({ file, properties })=>properties?.server ? properties.server === key : files.has(file));
}
/** The grades that definitions alone establish. Probes can only lower them. */ function score(subject, findings, allRules) {
    const own = listOwnFindings(subject, findings);
    const dimensions = grades/* DIMENSIONS */.Yf.map(({ name, codes, probes })=>{
        const rules = allRules.filter(({ code })=>codes.test(code));
        const broken = own.flatMap(({ ruleId, instances = 1 })=>{
            const rule = rules.find(({ id, yieldsTo })=>id === ruleId || yieldsTo === ruleId);
            return rule ? {
                level: rule.level,
                instances
            } : [];
        });
        return {
            name,
            status: probes.length > 0 ? `incomplete without ${(0,wording/* joinWords */.yZ)(probes, 'and')}` : 'complete',
            grade: rules.some(({ checkCatalog })=>checkCatalog) ? (0,grades/* toGrade */.lj)(broken.map(({ level })=>level)) : undefined,
            count: broken.reduce((sum, { instances })=>sum + instances, 0)
        };
    });
    const partlyKnown = subject.catalog.tools.filter(({ known })=>!known.description || !known.inputs || !known.hints).length;
    return {
        dimensions,
        partlyKnown,
        grade: (0,grades/* worstGrade */.V7)(dimensions.flatMap(({ grade })=>grade ?? []))
    };
}
const nameSubject = ({ snapshot, server })=>snapshot ? snapshot.path : `the ${server.language} source${server.project === '' ? '' : ` in ${server.project}`}`;
function buildScorecard(subject, findings, rules) {
    const { tools } = subject.catalog;
    const { dimensions, partlyKnown, grade: known } = score(subject, findings, rules);
    const notEnglish = tools.filter(({ isEnglish })=>!isEnglish).length;
    const unread = [
        ...notEnglish > 0 ? [
            `${(0,wording/* plural */.LS)(notEnglish, 'description')} not in English`
        ] : [],
        ...partlyKnown > 0 ? [
            `parts of ${(0,wording/* plural */.LS)(partlyKnown, 'definition')} that are made at run time`
        ] : []
    ];
    const aside = unread.length > 0 ? `; not assessed: ${(0,wording/* joinWords */.yZ)(unread, 'and')}` : '';
    return {
        title: `MCP design of ${nameSubject(subject)}: at best ${known} (${(0,wording/* plural */.LS)(tools.length, 'tool')}${aside})`,
        columns: [
            'Dimension',
            'Grade',
            'Findings',
            'Status'
        ],
        rows: dimensions.map(({ name, grade = 'not tested', count, status })=>[
                name,
                grade,
                String(count),
                status
            ]),
        field: 'mcpServers'
    };
}
function buildTables({ subjects }, findings, rules) {
    const scorecards = subjects.map((subject)=>buildScorecard(subject, findings, rules));
    const rows = subjects.flatMap((subject)=>subject.changes.map(({ tool, change, fields, at })=>[
                tool,
                fields ? `${change}: ${fields.join(', ')}` : change,
                at ? `${at.file}:${at.line}` : nameSubject(subject)
            ]));
    const changes = {
        title: 'MCP tools changed',
        columns: [
            'Tool',
            'Change',
            'Where'
        ],
        rows,
        field: 'mcpServers'
    };
    return rows.length > 0 ? [
        changes,
        ...scorecards
    ] : scorecards;
}
function describeServers({ subjects, unlisted }, findings, rules) {
    const reviewed = subjects.map((subject)=>{
        const { snapshot, server, catalog, changes } = subject;
        const { dimensions, partlyKnown, grade } = score(subject, findings, rules);
        return {
            ...server ? (0,source_server/* describeServer */.X8)(server, undefined) : {
                project: (0,paths/* parentFolder */.he)(snapshot?.path ?? '') || '.'
            },
            tools: catalog.tools.length,
            design: {
                grade,
                ...snapshot && {
                    snapshot: snapshot.path
                },
                dimensions: dimensions.map((one)=>({
                        name: one.name,
                        ...one.grade && {
                            grade: one.grade
                        },
                        findings: one.count
                    })),
                ...partlyKnown > 0 && {
                    partlyKnown
                }
            },
            ...changes.length > 0 && {
                changes
            }
        };
    });
    return [
        ...reviewed,
        ...unlisted.map((server)=>(0,source_server/* describeServer */.X8)(server, server.gap))
    ];
}

;// CONCATENATED MODULE: ./build/auditors/mcp-design/index.js




const loadRules = async ()=>(await __webpack_require__.e(/* import() */ 8443).then(__webpack_require__.bind(__webpack_require__, 78443))).DESIGN_RULES;
async function mcp_design_model(sources, { borrowed, base }) {
    const inSource = borrowed;
    const rules = sources.size > 0 || inSource?.servers.length ? await loadRules() : [];
    const reader = sources.size > 0 ? await Promise.all(/* import() */[__webpack_require__.e(9370), __webpack_require__.e(3755)]).then(__webpack_require__.bind(__webpack_require__, 73755)) : undefined;
    const results = [
        ...sources.values()
    ].flatMap((source)=>reader?.readCatalogFile(source, rules) ?? []);
    const snapshots = results.flatMap(({ file })=>file ?? []);
    const errors = results.flatMap((result)=>result.errors);
    return {
        ...(0,model/* buildModel */.yK)(snapshots, errors, inSource, base),
        rules
    };
}
const auditor = {
    rules: {
        load: loadRules,
        areNeededFor: ({ rules })=>rules.length > 0
    },
    reads: 'project',
    buildsOn: 'mcp-source',
    wants: (path)=>path === catalog/* CATALOG_FILE */.l9 || path.endsWith(`/${catalog/* CATALOG_FILE */.l9}`),
    read: (file)=>file,
    model: mcp_design_model,
    limitHits: ({ limitHits })=>limitHits,
    gaps: ({ unlisted })=>(0,source_server/* reportGaps */.O5)(unlisted),
    tables: (built, findings)=>buildTables(built, findings, built.rules),
    mcpServers: (built, findings)=>describeServers(built, findings, built.rules)
};


/***/ })

};
;