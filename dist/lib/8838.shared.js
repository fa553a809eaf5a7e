"use strict";
exports.id = 8838;
exports.ids = [8838,9225];
exports.modules = {

/***/ 28838:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  inventoryCommand: () => (/* binding */ inventoryCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/inventory.js
var inventory = __webpack_require__(1590);
// EXTERNAL MODULE: ./build/core/organisation-report.js
var organisation_report = __webpack_require__(71929);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.min.js
var index_min = __webpack_require__(90100);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
;// CONCATENATED MODULE: ./build/engine/inventory/match.js
/** The patterns of `inventory --match`: a glob for the name, and after `@` or `==` one for the version. */ 

/** Names are not paths, so `*` must match a slash too. */ const flatten = (text)=>text.replaceAll('/', '\x1f');
function compile(glob) {
    const matcher = new index_min.Minimatch(flatten(glob), {
        nocase: true,
        dot: true,
        nonegate: true,
        nocomment: true,
        noext: true
    });
    // The same names come up in every repository.
    const answers = new Map();
    return (text)=>text !== '' && (0,collections/* getOrCreate */.Ic)(answers, text, ()=>matcher.match(flatten(text)));
}
/** Every name by which someone might ask for it. */ function listNames({ ecosystem, name, alias, version }) {
    switch(ecosystem){
        case 'github':
            return [
                name,
                name.split('/', 2).join('/')
            ];
        case 'docker':
            {
                const path = name.replace(/^[^/.:]*[.:][^/]*\//, '');
                const names = [
                    name,
                    path,
                    path.replace(/^library\//, '')
                ];
                return [
                    alias,
                    ...names,
                    ...version === '' ? [] : names.map((one)=>`${one}:${version}`)
                ];
            }
        case 'pypi':
            return [
                alias,
                name,
                ...[
                    '-',
                    '_',
                    '.'
                ].map((separator)=>name.replace(/[-_.]+/g, separator))
            ];
        default:
            return [
                alias,
                name
            ];
    }
}
const withoutV = (version)=>version.replace(/^v(?=\d)/i, '');
function compilePattern(pattern) {
    // The `@` of an npm scope comes first.
    const [name = '', version] = pattern.split(/(?<!^)@|==/);
    const fitsName = compile(name);
    const fitsVersion = compile(withoutV(version ?? '*'));
    const isCommit = /^[\da-f]{7,64}$/i.test(version ?? '');
    return (component)=>{
        if (!listNames(component).some(fitsName)) return 'none';
        const { pin, range } = component;
        const versions = [
            withoutV(component.version),
            pin,
            range.replace(/^==?/, '')
        ];
        if (version === undefined || versions.some(fitsVersion)) return 'match';
        return isCommit && pin.replace(/^sha\d+:/, '').startsWith(version.toLowerCase()) ? 'match' : 'name';
    };
}
/** With no pattern, everything matches. */ function createComponentMatcher(patterns) {
    const judges = patterns.flatMap((pattern)=>(0,index_min/* braceExpand */.KA)(pattern)).map(compilePattern);
    return (component)=>{
        const verdicts = judges.map((judge)=>judge(component));
        return judges.length === 0 || verdicts.includes('match') ? 'match' : verdicts.includes('name') ? 'name' : 'none';
    };
}

// EXTERNAL MODULE: ./build/engine/inventory/stored.js
var inventory_stored = __webpack_require__(9225);
// EXTERNAL MODULE: ./build/formatters/inventory.js
var formatters_inventory = __webpack_require__(42586);
// EXTERNAL MODULE: ./build/formatters/safe-text.js
var safe_text = __webpack_require__(11801);
// EXTERNAL MODULE: ./build/io/process.js
var process = __webpack_require__(68324);
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(33192);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/cli/terminal.js
var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/commands/inventory.js














const FORMATS = {
    text: formatters_inventory/* formatInventoryText */.Hn,
    json: formatters_inventory/* formatInventoryJson */.ay,
    csv: formatters_inventory/* formatInventoryCsv */.Qm,
    cyclonedx: async (answer)=>(await __webpack_require__.e(/* import() */ 4159).then(__webpack_require__.bind(__webpack_require__, 14159))).formatCycloneDx(answer)
};
/** The answer is sorted in memory, and written as one string. */ const MAX_USES = 500_000;
const MAX_OMISSIONS_SHOWN = 10;
const FLAGS = {
    match: {
        value: 'GLOB',
        repeatable: true,
        description: 'List only this NAME or NAME@VERSION; may be repeated'
    },
    kind: {
        value: 'KIND',
        choices: inventory/* COMPONENT_KINDS */.M7,
        repeatable: true,
        description: 'List only this kind'
    },
    format: {
        choices: Object.keys(FORMATS),
        short: 'f',
        description: 'How to report'
    },
    output: flags/* OUTPUT_FLAGS */.Qf.output,
    'no-git': flags/* AUDIT_FLAGS */.O6['no-git'],
    'include-ignored': flags/* AUDIT_FLAGS */.O6['include-ignored']
};
/** Keeps only what matches of each repository, so that an organisation's inventories are never all open at once. */ class Search {
    repositories = [];
    otherVersions = 0;
    #uses = 0;
    #isWanted;
    constructor({ match = [], kind: kinds }){
        const judge = createComponentMatcher(match);
        this.#isWanted = (component)=>{
            const verdict = kinds?.includes(component.kind) === false ? 'none' : judge(component);
            if (verdict === 'name') this.otherVersions++;
            return verdict === 'match';
        };
    }
    add(repository, { components: all, gaps }) {
        const components = all.filter(this.#isWanted);
        if (components.length + gaps.length > 0) this.repositories.push({
            repository,
            components,
            gaps
        });
        if ((this.#uses += components.length) <= MAX_USES) return;
        throw new errors/* UsageError */.eb(`The answer is over the limit of ${(0,wording/* plural */.LS)(MAX_USES, 'use')}.`, {
            hint: 'Narrow it with --match or --kind.'
        });
    }
}
async function searchFolder(root, values, search) {
    const { takeInventory } = await Promise.all(/* import() */[__webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(6264), __webpack_require__.e(2496), __webpack_require__.e(5654), __webpack_require__.e(7781), __webpack_require__.e(7583)]).then(__webpack_require__.bind(__webpack_require__, 47781));
    const request = (0,flags/* toScanRequest */.ks)(values, root);
    search.add('', (0,inventory_stored.openInventory)(await (0,terminal/* withProgress */.E0)((onProgress)=>takeInventory({
            ...request,
            onProgress
        })), root));
    return {
        subject: (0,external_node_path_.basename)((0,external_node_path_.resolve)(root)),
        searched: undefined,
        omissions: []
    };
}
async function searchReport(path, search) {
    const { visitStoredReport } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6350)]).then(__webpack_require__.bind(__webpack_require__, 96350));
    const lacking = [];
    const failed = [];
    let searched = 0;
    const stored = visitStoredReport(path, ({ name, report, error = 'the report does not say why.' })=>{
        if (report?.inventory) {
            search.add(name, (0,inventory_stored.openInventory)(report.inventory, name));
            searched++;
        } else if (report) lacking.push(name);
        else failed.push({
            name,
            error
        });
    });
    if (searched === 0 && lacking.length > 0) {
        throw new errors/* UsageError */.eb(`${path} holds no inventory, so it cannot say who uses what.`, {
            hint: 'Run `ci-guard org` again with this release, or `ci-guard scan --inventory --format json`, or give a folder.'
        });
    }
    const { shard, organisation } = stored;
    const omissions = [
        ...shard && shard.count > 1 ? [
            `This is only shard ${shard.index}/${shard.count}: join them all with \`ci-guard merge\`.`
        ] : [],
        ...(0,organisation_report/* listOmissions */.t_)((0,organisation_report/* organisationReport */.zl)(stored, failed)),
        ...lacking.map((name)=>`The report of ${name} holds no inventory.`)
    ];
    return {
        subject: organisation || (0,external_node_path_.basename)(path),
        searched,
        omissions
    };
}
const inventoryCommand = (0,command/* defineCommand */.N)({
    usage: 'inventory [PATH|REPORT] [flags]',
    description: 'Lists the actions, images, packages and MCP servers that a folder uses, or each repository in the JSON report\n' + 'of `ci-guard org`. Exits 2 if a repository could not be searched.',
    maxOperands: 1,
    flags: FLAGS,
    async run (values, [path = '.']) {
        const { format = 'text', output } = values;
        const search = new Search(values);
        const isReport = (0,external_node_fs_.statSync)(path, {
            throwIfNoEntry: false
        })?.isDirectory() === false;
        const coverage = await (isReport ? searchReport(path, search) : searchFolder(path, values, search));
        const answer = {
            ...coverage,
            repositories: search.repositories,
            otherVersions: search.otherVersions
        };
        await (0,flags/* writeReport */.u5)(await FORMATS[format](answer), output, undefined);
        // CSV has no place for what was left out.
        if (output !== undefined || format === 'csv') (0,process/* printToStderr */.jt)((0,safe_text/* logLines */.OG)((0,formatters_inventory/* summariseInventory */.J4)(answer)));
        const { omissions } = answer;
        if (omissions.length === 0) return 0;
        const rest = omissions.length > MAX_OMISSIONS_SHOWN ? [
            '--format json names the rest.'
        ] : [];
        throw new errors/* UsageError */.eb([
            'The answer is not complete.',
            ...omissions.slice(0, MAX_OMISSIONS_SHOWN),
            ...rest
        ].join(' '));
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

/***/ 1590:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M7: () => (/* binding */ COMPONENT_KINDS),
/* harmony export */   VG: () => (/* binding */ componentAt),
/* harmony export */   xi: () => (/* binding */ GAP_REASONS)
/* harmony export */ });
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63076);
// What a repository uses of other people's: the types of `ci-guard inventory`.

const COMPONENT_KINDS = [
    'action',
    'image',
    'package',
    'mcp-server'
];
/** Why a file's components are not listed, as the end of "N files \u2026". */ const GAP_REASONS = {
    unreadable: 'could not be read in full',
    unsupported: 'of a format whose packages are not read',
    ignored: 'listed under ignore in the config',
    auditor: 'of an auditor that did not run'
};
function componentAt(at, kind, texts) {
    const { ecosystem = '', name = '', version = '', pin = '', range = '', alias = '', note = '' } = texts;
    const { file, line } = (0,_source_file_js__WEBPACK_IMPORTED_MODULE_0__/* .locate */ .x5)(at);
    return {
        kind,
        ecosystem,
        name,
        version,
        pin,
        range,
        alias,
        note,
        file,
        line
    };
}


/***/ }),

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

/***/ 9225:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openInventory: () => (/* binding */ openInventory),
/* harmony export */   storeInventory: () => (/* binding */ storeInventory)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_inventory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1590);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17539);
/**
 * An inventory in a report. An organisation's holds millions of packages, so each repository's is one compressed
 * string, which a merge passes on without opening it.
 */ 




const FORMAT = 1;
const TEXT_COLUMNS = [
    'kind',
    'ecosystem',
    'name',
    'version',
    'pin',
    'range',
    'alias',
    'note',
    'file'
];
/** The best that is still quick: higher ones take twenty times as long. */ const QUALITY = 9;
const MAX_UNPACKED_BYTES = 256 * 2 ** 20;
function redactComponent(component, redactor) {
    // A package's name may look random, so only what is surely a credential is hidden in it.
    const hide = (text)=>text && (component.kind === 'package' ? redactor.path(text) : redactor.text(text));
    const { name, version, range, alias, note, file } = component;
    const texts = {
        name: hide(name),
        version: hide(version),
        range: hide(range),
        alias: hide(alias),
        note: hide(note)
    };
    return {
        ...component,
        ...texts,
        file: redactor.path(file)
    };
}
function storeInventory({ components, gaps }, redactor) {
    const distinct = new Map(components.map((one)=>[
            Object.values(one).join('\0'),
            one
        ]));
    const rows = Array.from(distinct.values(), (one)=>redactComponent(one, redactor)).sort((a, b)=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.file, b.file) || a.line - b.line);
    const columns = {
        ...Object.fromEntries(TEXT_COLUMNS.map((column)=>[
                column,
                rows.map((row)=>row[column])
            ])),
        lineSteps: rows.map(({ line }, index)=>line - (rows[index - 1]?.line ?? 0)),
        gaps: Array.from((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(gaps, ({ file })=>file), ([file, [{ reason }]])=>({
                file: redactor.path(file),
                reason
            }))
    };
    const packed = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliCompressSync)(JSON.stringify(columns), {
        params: {
            [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_QUALITY]: QUALITY
        }
    });
    return {
        formatVersion: FORMAT,
        count: rows.length,
        data: packed.toString('base64')
    };
}
function unpack({ data, count }) {
    try {
        const text = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliDecompressSync)(Buffer.from(data, 'base64'), {
            maxOutputLength: MAX_UNPACKED_BYTES
        }).toString();
        const columns = JSON.parse(text);
        const holds = (list, type)=>list.length === count && list.every((value)=>typeof value === type);
        const isValid = TEXT_COLUMNS.every((column)=>holds(columns[column], 'string')) && holds(columns.lineSteps, 'number') && columns.kind.every((kind)=>_core_inventory_js__WEBPACK_IMPORTED_MODULE_2__/* .COMPONENT_KINDS */ .M7.includes(kind)) && columns.gaps.every(({ file, reason })=>typeof file === 'string' && Object.hasOwn(_core_inventory_js__WEBPACK_IMPORTED_MODULE_2__/* .GAP_REASONS */ .xi, reason));
        return isValid ? columns : undefined;
    } catch  {
        return undefined;
    }
}
/** `owner` names the report or the repository, for an error. */ function openInventory(stored, owner) {
    const columns = stored.formatVersion === FORMAT ? unpack(stored) : undefined;
    if (!columns) {
        const cause = stored.formatVersion > FORMAT ? 'a newer release wrote it' : 'it is damaged';
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read the inventory of ${owner}: ${cause}.`);
    }
    const { kind, ecosystem, name, version, pin, range, alias, note, file, lineSteps, gaps } = columns;
    let line = 0;
    const components = lineSteps.map((step, at)=>({
            kind: kind[at],
            ecosystem: ecosystem[at],
            name: name[at],
            version: version[at],
            pin: pin[at],
            range: range[at],
            alias: alias[at],
            note: note[at],
            file: file[at],
            line: line += step
        }));
    return {
        components: components,
        gaps
    };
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

/***/ 42586:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ formatInventoryText),
/* harmony export */   J4: () => (/* binding */ summariseInventory),
/* harmony export */   Qm: () => (/* binding */ formatInventoryCsv),
/* harmony export */   ay: () => (/* binding */ formatInventoryJson),
/* harmony export */   bJ: () => (/* binding */ listUses)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _core_inventory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1590);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17539);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14486);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11801);
// The answer of `ci-guard inventory`, as text, JSON and CSV.






const INVENTORY_FORMAT = 1;
const CSV_COLUMNS = [
    'kind',
    'ecosystem',
    'name',
    'version',
    'pin',
    'range',
    'alias',
    'note',
    'repository',
    'file',
    'line'
];
/** One long name should not push every other row's columns off the screen. */ const MAX_PADDED = 50;
const PIN_DIGITS = 12;
const GAPS_NAMED = 3;
/** By component. The sort is stable, so each one's uses stay in the order of their places. */ function listUses({ repositories }) {
    const uses = repositories.flatMap(({ repository, components })=>components.map((one)=>({
                ...one,
                repository
            })));
    return uses.sort((a, b)=>_core_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPONENT_KINDS */ .M7.indexOf(a.kind) - _core_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPONENT_KINDS */ .M7.indexOf(b.kind) || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.ecosystem, b.ecosystem) || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.name, b.name) || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.version + a.range, b.version + b.range) || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.pin, b.pin));
}
const listGaps = ({ repositories })=>repositories.flatMap(({ repository, gaps })=>gaps.map((gap)=>({
                repository,
                ...gap
            })));
/** What the answer leaves out, and then its totals. */ function summariseInventory(answer) {
    const { repositories, searched, otherVersions } = answer;
    const gaps = Array.from((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(listGaps(answer), ({ reason })=>reason), ([reason, files])=>{
        const names = files.map(({ repository, file })=>repository ? `${repository}: ${file}` : file);
        return `! Not listed: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(files.length, 'file')} ${_core_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .GAP_REASONS */ .xi[reason]} (${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joinSome */ .bH)(names, GAPS_NAMED)}).`;
    });
    const users = repositories.filter(({ components })=>components.length > 0);
    const uses = users.reduce((sum, { components })=>sum + components.length, 0);
    const ofAll = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(searched ?? 0, 'repository', 'repositories');
    const where = searched === undefined ? '' : uses > 0 ? ` in ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(users.length, 'of', 'of')} ${ofAll}` : ` in ${ofAll}`;
    const others = otherVersions > 0 ? ` Also ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(otherVersions, 'use')} with another version, a moving tag or a range: leave out the version to list them.` : '';
    return [
        ...gaps,
        `${uses > 0 ? (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(uses, 'use') : 'No uses'}${where}.${others}`
    ];
}
function toCells({ kind, ecosystem, name, version, pin, range, alias, note, repository, file, line }) {
    const shortPin = pin.slice(0, pin.indexOf(':') + 1 + PIN_DIGITS);
    return [
        kind === 'package' || kind === 'mcp-server' ? `${kind} (${ecosystem})` : kind,
        name,
        [
            version || range,
            shortPin
        ].filter(Boolean).join(' '),
        repository,
        `${file}:${line}`,
        [
            alias && `as ${alias}`,
            range && 'not locked',
            note
        ].filter(Boolean).join(', ')
    ].map(_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN);
}
function formatInventoryText(answer) {
    const rows = listUses(answer).map(toCells);
    const columns = [
        'Kind',
        'Name',
        'Version',
        'Repository',
        'Place',
        'Note'
    ].flatMap((title, at)=>{
        const width = rows.reduce((widest, cells)=>Math.max(widest, cells[at]?.length ?? 0), 0);
        return width > 0 ? {
            title,
            at,
            width: Math.min(Math.max(width, title.length), MAX_PADDED)
        } : [];
    });
    const toLine = (cells)=>columns.map(({ title, at, width })=>(cells?.[at] ?? title).padEnd(width)).join('  ').trimEnd();
    const table = rows.length > 0 ? `${[
        toLine(),
        ...rows.map(toLine)
    ].join('\n')}\n\n` : '';
    return table + (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logLines */ .OG)(summariseInventory(answer));
}
function formatInventoryJson(answer) {
    const { searched, otherVersions, omissions } = answer;
    const withoutEmpty = (item)=>Object.fromEntries(Object.entries(item).filter(([, value])=>value !== ''));
    return (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .safeJson */ .oi)({
        version: _core_report_js__WEBPACK_IMPORTED_MODULE_5__/* .VERSION */ .xv,
        formatVersion: INVENTORY_FORMAT,
        repositoriesSearched: searched,
        uses: listUses(answer).map(withoutEmpty),
        otherVersions,
        notListed: listGaps(answer).map(withoutEmpty),
        omissions
    });
}
/** A spreadsheet runs a cell that starts with one of these as a formula, in quotes too, unless an apostrophe leads. */ const FORMULA = /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]/;
function toCsvCell(value) {
    const text = (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(String(value));
    // Where lists are separated by semicolons, a spreadsheet starts a new cell at each, whatever the quotes say.
    const inert = text.split(';').map((part)=>FORMULA.test(part.replaceAll('"', '')) ? `'${part}` : part).join(';');
    return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
function formatInventoryCsv(answer) {
    const rows = listUses(answer).map((use)=>CSV_COLUMNS.map((column)=>toCsvCell(use[column])));
    return [
        CSV_COLUMNS,
        ...rows
    ].map((cells)=>`${cells.join(',')}\r\n`).join('');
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


/***/ })

};
;