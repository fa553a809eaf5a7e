export const id = 9710;
export const ids = [9710];
export const modules = {

/***/ 59710:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeCommand: () => (/* binding */ mergeCommand),
  orgCommand: () => (/* binding */ orgCommand)
});

// EXTERNAL MODULE: ./build/config/user-files.js
var user_files = __webpack_require__(25334);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/report.js
var core_report = __webpack_require__(14486);
// EXTERNAL MODULE: ./build/core/severity.js
var severity = __webpack_require__(96763);
// EXTERNAL MODULE: ./build/formatters/html.js
var html = __webpack_require__(25717);
// EXTERNAL MODULE: ./build/formatters/organisation.js
var organisation = __webpack_require__(98454);
// EXTERNAL MODULE: ./build/formatters/safe-text.js
var safe_text = __webpack_require__(11801);
// EXTERNAL MODULE: ./build/formatters/view.js
var view = __webpack_require__(59405);
// EXTERNAL MODULE: ./build/io/process.js
var process = __webpack_require__(68324);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/config/document.js
var config_document = __webpack_require__(85874);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
;// CONCATENATED MODULE: ./build/organisation/merge.js
// Reads the reports that `org`, `merge` and `scan` saved, and joins them into one.









/** Half of the longest string that V8 can hold, so that the joined report can still be written. */ const MAX_REPORT_BYTES = 256 * 1024 * 1024;
const MAX_SHARDS = 10_000;
const MAX_DEPTH = 64;
// Loose, so that fields which a later release adds pass through whole.
const merge_severity = schemas/* enum */.k5n(severity/* SEVERITIES */.oC);
const place = {
    file: schemas/* string */.YjP(),
    line: schemas/* int */.Whr(),
    column: schemas/* int */.Whr(),
    endLine: schemas/* int */.Whr(),
    endColumn: schemas/* int */.Whr()
};
const finding = schemas/* looseObject */._H3({
    ...place,
    ruleId: schemas/* string */.YjP(),
    severity: merge_severity,
    message: schemas/* string */.YjP(),
    suggestion: schemas/* string */.YjP(),
    fingerprint: schemas/* string */.YjP(),
    commit: schemas/* string */.YjP().optional(),
    related: (0,config_document.longList)(schemas/* looseObject */._H3({
        ...place,
        label: schemas/* string */.YjP(),
        commit: schemas/* string */.YjP().optional()
    }))
});
const report = schemas/* looseObject */._H3({
    formatVersion: schemas/* literal */.euz(core_report/* REPORT_FORMAT */.t3),
    scope: schemas/* looseObject */._H3({
        head: schemas/* string */.YjP().optional(),
        notes: (0,config_document.longList)(schemas/* string */.YjP())
    }),
    filesScanned: schemas/* int */.Whr(),
    summary: schemas/* record */.g1P(merge_severity, schemas/* int */.Whr()),
    findings: (0,config_document.longList)(finding),
    rules: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* looseObject */._H3({
        summary: schemas/* string */.YjP(),
        remedy: schemas/* string */.YjP()
    }))
});
const merge_organisation = schemas/* looseObject */._H3({
    formatVersion: schemas/* literal */.euz(core_report/* ORGANISATION_FORMAT */.LA),
    organisation: schemas/* string */.YjP(),
    shard: schemas/* object */.Ikc({
        index: schemas/* int */.Whr().min(1),
        count: schemas/* int */.Whr().min(1).max(MAX_SHARDS)
    }).optional(),
    listed: (0,config_document.longList)(schemas/* string */.YjP()),
    repositories: (0,config_document.longList)(schemas/* looseObject */._H3({
        name: schemas/* string */.YjP(),
        url: schemas/* string */.YjP().optional(),
        report: report.optional(),
        error: schemas/* string */.YjP().optional()
    }))
});
/** An unknown field passes through, and writing it out again would recurse on it. */ function nestsTooDeeply(value, depth = 0) {
    if (typeof value !== 'object' || value === null) return false;
    return depth === MAX_DEPTH || Object.values(value).some((member)=>nestsTooDeeply(member, depth + 1));
}
function notAReport({ path }, cause, hint) {
    return new errors/* UsageError */.eb(`${path} is not a ci-guard report: ${cause}.`, {
        hint
    });
}
function parseReportJson(file) {
    try {
        return JSON.parse(file.text);
    } catch  {
        throw notAReport(file, 'it is not valid JSON, and may be cut short');
    }
}
/** Reads what `org` or `merge` wrote. A report of one repository is taken too, under its file's name. */ function readStoredReport(file) {
    const value = parseReportJson(file);
    const isSingleRepository = typeof value === 'object' && value !== null && 'findings' in value;
    const [issue] = (isSingleRepository ? report : merge_organisation).safeParse(value).error?.issues ?? [];
    if (issue) {
        const hint = issue.path.at(-1) === 'formatVersion' ? 'A newer release may have written it.' : undefined;
        throw notAReport(file, `${issue.path.join('.') || 'its top level'} is wrong`, hint);
    }
    if (nestsTooDeeply(value)) throw notAReport(file, `it is nested past the limit of ${MAX_DEPTH} levels`);
    if (!isSingleRepository) return value;
    const name = (0,paths/* baseName */.Fl)(file.path.replaceAll('\\', '/')).replace(/\.json$/, '');
    return (0,core_report/* organisationReport */.zl)({
        organisation: '',
        listed: [
            name
        ],
        missing: []
    }, [
        {
            name,
            report: value
        }
    ]);
}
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
    return (0,core_report/* organisationReport */.zl)({
        organisation: organisations[0] ?? '',
        listed,
        missing
    }, repositories);
}

// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(33192);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
;// CONCATENATED MODULE: ./build/cli/commands/org.js
// `org` and `merge`, which both write the report of an organisation.












const FORMATS = {
    json: safe_text/* safeJson */.oi,
    text: organisation/* formatOrganisationText */.th,
    markdown: organisation/* formatOrganisationSummary */.Wq,
    html: html/* formatOrganisationHtml */.N
};
const MAX_OMISSIONS_SHOWN = 20;
const ORGANISATION_FLAGS = {
    format: {
        choices: Object.keys(FORMATS),
        short: 'f',
        description: 'How to report (default json)'
    },
    ...flags/* OUTPUT_FLAGS */.Qf
};
/** Writes the report even if shards or repositories are missing from it, and only then fails for them. */ async function writeOrganisationReport(report, values) {
    const omissions = (0,core_report/* listOmissions */.t_)(report);
    await (0,flags/* writeReport */.u5)(FORMATS[values.format ?? 'json'](report), values.output, omissions.length > 0 ? undefined : (0,organisation/* organisationTotals */.Ql)(report));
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
function logResult({ name, report, error = '' }, done, total) {
    (0,process/* printToStderr */.jt)(`${(0,safe_text/* logSafe */.sN)(`${done}/${total} ${name}: ${report ? (0,view/* countsInWords */.Pe)(report.summary) : `failed: ${error}`}`)}\n`);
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
        auditor: flags/* AUDIT_FLAGS */.O6.auditor,
        policy: flags/* AUDIT_FLAGS */.O6.policy,
        advisories: flags/* AUDIT_FLAGS */.O6.advisories,
        privacy: flags/* AUDIT_FLAGS */.O6.privacy,
        ...ORGANISATION_FLAGS
    },
    async run (values, [organisation]) {
        if (!organisation || !/^\w[\w.-]*$/.test(organisation)) {
            throw new errors/* UsageError */.eb('Name an organisation, as in `ci-guard org acme`.');
        }
        const shard = parseShard(values.shard ?? '1/1');
        const token = (0,flags/* readToken */.AI)();
        if (!token) throw new errors/* UsageError */.eb('Set GITHUB_TOKEN to a token that can read the repositories.');
        const { auditors, config, policy } = (0,flags/* toScanRequest */.ks)(values, undefined);
        // Loaded here, so that `merge` does not load Octokit.
        const { auditOrganisation } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(948), __webpack_require__.e(4150), __webpack_require__.e(2496), __webpack_require__.e(1679), __webpack_require__.e(2212)]).then(__webpack_require__.bind(__webpack_require__, 72212));
        const advisories = values.advisories && await (await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(5817)]).then(__webpack_require__.bind(__webpack_require__, 28198))).openOsvExport(values.advisories);
        const report = await auditOrganisation({
            organisation,
            token,
            shard,
            includeArchived: values['include-archived'] ?? false,
            includeForks: values['include-forks'] ?? false,
            scan: {
                auditors,
                config,
                policy,
                advisories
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
        const reports = files.map((file)=>readStoredReport((0,user_files/* readUserFile */.E1)(file, 'the report', MAX_REPORT_BYTES)));
        return writeOrganisationReport(mergeReports(reports), values);
    }
});


/***/ })

};
