"use strict";
exports.id = 6264;
exports.ids = [6264];
exports.modules = {

/***/ 22635:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ NO_FILES),
/* harmony export */   n: () => (/* binding */ resolvePolicy)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35235);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98389);
/* harmony import */ var _waiver_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10769);






const NO_FILES = {
    prefix: '',
    read: ()=>Promise.resolve(undefined)
};
/** `stored` is an earlier commit's version of the config that the user named. */ async function readRepositoryPolicy(files, inputs, stored) {
    const { loadCatalog } = inputs;
    const configFile = stored ?? inputs.configFile?.read();
    const config = await (configFile ? (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .parseConfigFile */ .me)(configFile, loadCatalog) : (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .findConfig */ .u0)(files, loadCatalog));
    return {
        config,
        waivers: await (0,_waiver_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readWaivers */ .Sr)(files)
    };
}
function withoutBaseline(files) {
    return {
        ...files,
        read: async (path)=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path) === _waiver_files_js__WEBPACK_IMPORTED_MODULE_4__/* .BASELINE_FILE */ .tu ? undefined : files.read(path)
    };
}
/** An invalid file in an earlier commit must not stop the change that repairs it. */ function keepUsageError(error) {
    if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb) return error;
    throw error;
}
/** A config that the user named is taken from the earlier commit too, if it is there. */ async function readEarlierPolicy(files, inputs) {
    const path = inputs.configFile?.pathInRepository;
    return readRepositoryPolicy(files, inputs, path === undefined ? undefined : await files.read(path));
}
/** The config and waiver files that the change edits, by their paths from the top of the repository. */ async function listEditedFiles(head, mergeBase, inputs) {
    const proposed = (await readRepositoryPolicy(head, inputs)).config;
    const waiverFiles = _waiver_files_js__WEBPACK_IMPORTED_MODULE_4__/* .WAIVER_FILES */ .D$.map((name)=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderPrefix */ .Z4)(head.prefix) + name);
    const organisationPath = inputs.policy?.pathInRepository;
    const edited = [];
    for (const path of organisationPath === undefined ? waiverFiles : [
        ...waiverFiles,
        organisationPath
    ]){
        const before = await mergeBase.read(path).catch(keepUsageError);
        if (before instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb || (await head.read(path))?.text !== before?.text) edited.push(path);
    }
    const earlier = await readEarlierPolicy(mergeBase, inputs).catch(keepUsageError);
    const inherited = earlier instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb ? undefined : earlier.config;
    const configFile = proposed?.file ?? inherited?.file;
    if (configFile && JSON.stringify(proposed?.keys) !== JSON.stringify(inherited?.keys)) edited.push(configFile.path);
    return edited;
}
async function readValidFiles(files, { loadCatalog }) {
    const config = await (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .findConfig */ .u0)(files, loadCatalog).catch(keepUsageError);
    const waivers = await (0,_waiver_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readWaivers */ .Sr)(files).catch(keepUsageError);
    const repository = {
        config: config instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb ? undefined : config,
        waivers: waivers instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb ? _waiver_files_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_WAIVERS */ .q2 : waivers
    };
    return {
        repository,
        faults: [
            config,
            waivers
        ].filter((read)=>read instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb)
    };
}
async function resolveRepositoryPolicy(source, inputs) {
    if (source.from === 'head' && inputs.skipInvalidFiles) {
        return {
            ...await readValidFiles(source.head, inputs),
            editedFiles: [],
            notes: []
        };
    }
    if (source.from !== 'base') {
        const files = source.from === 'head' ? source.head : NO_FILES;
        const repository = await readRepositoryPolicy(inputs.ignoreBaseline ? withoutBaseline(files) : files, inputs);
        return {
            repository,
            editedFiles: [],
            notes: []
        };
    }
    const editedFiles = await listEditedFiles(source.head, source.mergeBase, inputs);
    const repository = await readEarlierPolicy(source.base, inputs).catch(keepUsageError);
    if (!(repository instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb)) return {
        repository,
        editedFiles,
        notes: []
    };
    const note = `The base's config is not valid, so the defaults apply. ${repository.message}`;
    return {
        repository: {
            config: undefined,
            waivers: _waiver_files_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_WAIVERS */ .q2
        },
        editedFiles,
        notes: [
            note
        ]
    };
}
async function readOrganisationFile(source, policy) {
    const base = source.from === 'defaults' ? NO_FILES : source.base;
    const path = policy.pathInRepository;
    if (path === undefined || !base) return policy.read();
    const file = await base.read(path);
    if (file) return file;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The policy "${path}" is in the repository, so it must come from the base, and is not there.`, {
        hint: 'Merge the policy first, or keep it outside the repository.'
    });
}
async function resolvePolicy(source, request, loadCatalog) {
    const { repository, editedFiles, notes, faults = [] } = await resolveRepositoryPolicy(source, {
        ...request,
        loadCatalog
    });
    const organisationFile = request.policy && await readOrganisationFile(source, request.policy);
    const organisation = organisationFile ? await (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOrganisationPolicy */ .e6)(organisationFile, loadCatalog) : {};
    const caller = await (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCallerConfig */ .Fk)(request.config, loadCatalog);
    return {
        policy: new _policy_js__WEBPACK_IMPORTED_MODULE_3__/* .Policy */ .PE({
            organisation,
            repository,
            caller
        }),
        editedFiles,
        notes,
        faults
    };
}


/***/ }),

/***/ 5817:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ subjectFingerprint),
/* harmony export */   E4: () => (/* binding */ withDuplicate),
/* harmony export */   Mh: () => (/* binding */ withFormer),
/* harmony export */   Mt: () => (/* binding */ MAX_FINDINGS),
/* harmony export */   Of: () => (/* binding */ hitFingerprint),
/* harmony export */   Qg: () => (/* binding */ listAllHits),
/* harmony export */   S2: () => (/* binding */ locateHit),
/* harmony export */   ab: () => (/* binding */ reportedFingerprint),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   o4: () => (/* binding */ toFormerHit),
/* harmony export */   tH: () => (/* binding */ comparisonKey),
/* harmony export */   uo: () => (/* binding */ isCredential)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63076);


/** For each rule and severity in one file. A generated or hostile file can hold more than would fit in memory. */ const MAX_FINDINGS = 10_000;
function locateHit(rule, { waiver, ...hit }) {
    return {
        ...hit,
        rule,
        at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(hit.at),
        related: (hit.related ?? []).map(({ at, label })=>({
                ...(0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(at),
                label
            })),
        severity: hit.severity ?? rule.severity,
        ...waiver && {
            comment: {
                ...waiver,
                at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(waiver.at)
            }
        }
    };
}
/** Every hit of the audited tree, whatever became of it. */ function listAllHits({ counted, existing, ignored }) {
    return [
        ...counted,
        ...existing,
        ...ignored.keys()
    ];
}
const isCredential = ({ rule })=>rule.id.startsWith('secret/');
/** The hit as an earlier release reported it, if that was under another rule. */ function toFormerHit({ formerly, ...hit }) {
    if (!formerly) return undefined;
    const { ruleId, identity, privateIdentity, secret } = formerly;
    return {
        ...hit,
        rule: {
            ...hit.rule,
            id: ruleId
        },
        identity,
        privateIdentity,
        secret,
        isFormer: true
    };
}
function withFormer(hit) {
    const former = toFormerHit(hit);
    return former ? [
        hit,
        former
    ] : [
        hit
    ];
}
/** The hit and the duplicate that it replaced, each also as an earlier release had it. A waiver of any covers it. */ function withDuplicate(hit) {
    const { duplicate, inBase, formerPath, severity } = hit;
    const replaced = duplicate && {
        ...duplicate,
        formerPath,
        severity,
        ...inBase && {
            inBase
        }
    };
    return replaced ? [
        ...withFormer(hit),
        ...withFormer(replaced)
    ] : withFormer(hit);
}
/** Users store these digests, so neither the hash nor its input may ever change. */ function digest(parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}
// Line numbers and commit ids are left out on purpose: an edit higher in the file or a
// squash merge would otherwise bring an accepted finding back as new.
function hitFingerprint({ rule, identity, at }, path = at.file) {
    return digest([
        rule.id,
        path,
        ...identity
    ]);
}
/** The fingerprint that a report shows. A group has its own, which outlives any one of its members. */ function reportedFingerprint(hit) {
    return hit.group ? digest([
        hit.rule.id,
        '',
        ...hit.group.key
    ]) : hitFingerprint(hit);
}
/** The fingerprint of a finding that joins several hits on one subject, with this hit first. */ function subjectFingerprint(hit, path = hit.at.file) {
    return digest([
        hit.rule.id,
        '',
        'every place',
        hitFingerprint(hit, path)
    ]);
}
/** Equal for two hits with one rule and identity, in any file. It may hold a secret, so it is never written out. */ function comparisonKey({ rule, identity, privateIdentity }) {
    return JSON.stringify([
        rule.id,
        privateIdentity ?? identity
    ]);
}


/***/ }),

/***/ 95652:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MK: () => (/* binding */ compileFormats),
/* harmony export */   j4: () => (/* binding */ planPasses),
/* harmony export */   ms: () => (/* binding */ auditorSettings),
/* harmony export */   qT: () => (/* binding */ createPlan),
/* harmony export */   s4: () => (/* binding */ withoutChangeLookups)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22635);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17539);
/* harmony import */ var _knowledge_other_tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8615);
/* harmony import */ var _syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32104);
/* harmony import */ var _check_hit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5817);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57248);








function reportPolicyChange(path, scanRoot) {
    const at = (0,_core_location_js__WEBPACK_IMPORTED_MODULE_7__/* .startOfFile */ .Si)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${scanRoot}`, `/${path}`));
    const message = `The change edits ${path}. The edit applies only once it is merged.`;
    return (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .locateHit */ .S2)(_registry_js__WEBPACK_IMPORTED_MODULE_6__/* .policyChange */ .Hi, {
        at,
        message,
        identity: []
    });
}
/** The error of a config or a waiver file starts with its place, or says which file cannot be read. */ function reportPolicyFault({ message }) {
    const [, file = '.', line = 1, column = 1] = /^(?:Cannot read )?([\w.-]*\w)(?::(\d+):(\d+))?/.exec(message) ?? [];
    const at = {
        file,
        line: Number(line),
        column: Number(column),
        endLine: Number(line),
        endColumn: Number(column)
    };
    return (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .locateHit */ .S2)(_registry_js__WEBPACK_IMPORTED_MODULE_6__/* .invalidConfig */ .qh, {
        at,
        message: `${message} The audit ran without this file.`,
        identity: []
    });
}
async function openAdvisorySources({ github, advisories }) {
    const osv = typeof advisories === 'string' ? await (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(663), __webpack_require__.e(5817)]).then(__webpack_require__.bind(__webpack_require__, 28198))).openOsvExport(advisories) : advisories;
    return [
        github?.followsOnly ? undefined : github?.packages,
        osv
    ].filter((source)=>source !== undefined);
}
async function compileFormats(patterns) {
    if (patterns.length === 0) return [];
    return patterns.map((await Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(4951)]).then(__webpack_require__.bind(__webpack_require__, 44951))).compileFormat);
}
/** For a tree that is not the change under audit, such as its base. */ function withoutChangeLookups(options) {
    const { github, advisorySources } = options;
    return {
        ...options,
        github: github?.scope === 'all' ? github : undefined,
        advisorySources: advisorySources.filter(({ scope })=>scope === 'all')
    };
}
/** Names the settings files of the tools that these auditors stand in for. */ async function findOtherSettings(files, auditors) {
    const paths = Object.values(_knowledge_other_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .OTHER_TOOLS */ .z).flatMap((tool)=>auditors.includes(tool.auditor) ? tool.files : []);
    const found = [];
    for (const path of paths)if (await files.read(path).catch(()=>undefined)) found.push(path);
    return found;
}
async function createPlan(target, auditors, request) {
    const { head, scope, policySource = {
        from: 'head',
        head: head.policy
    } } = target;
    const { policy, editedFiles, notes, faults } = await (0,_config_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePolicy */ .n)(policySource, request, _registry_js__WEBPACK_IMPORTED_MODULE_6__/* .loadCatalog */ .ak);
    return {
        ...target,
        scope: {
            ...scope,
            notes: [
                ...scope.notes,
                ...notes
            ]
        },
        auditors,
        policy,
        policyChanges: editedFiles.map((path)=>reportPolicyChange(path, head.policy.prefix)),
        policyFaults: faults.map(reportPolicyFault),
        otherSettings: await findOtherSettings(head.policy, auditors),
        identifiers: request.identifiers ?? [],
        customFormats: await compileFormats(policy.unlocked.values.secretPatterns),
        identifierFile: request.identifierFile,
        includeUntracked: request.includeUntracked === true || request.includeIgnored === true,
        github: request.github,
        advisorySources: await openAdvisorySources(request),
        fromFork: request.fromFork === true,
        today: request.today,
        excerpts: request.excerpts === true,
        fixes: request.fixes === true,
        inventory: request.inventory === true,
        leakSearch: request.leakSearch === true,
        threads: request.threads ?? 1,
        onProgress: request.onProgress
    };
}
function auditorSettings({ values }, { policy, identifiers, customFormats, leakSearch }) {
    const { secretIgnore, allowActions, ignoreEnv, allowedHosts, privacy } = values;
    const listed = new Set([
        ...identifiers,
        ...policy.unlocked.waivers.sanity?.identifiers ?? []
    ]);
    return {
        secretIgnore,
        allowActions,
        ignoreEnv,
        allowedHosts,
        privacy,
        leakSearch,
        customFormats,
        identifiers: [
            ...listed
        ]
    };
}
/** Usually one pass. Locked rules get a second when the repository's config would hide files or change their settings. */ async function planPasses(plan) {
    const { policy, includeUntracked, github, advisorySources } = plan;
    const { locked, unlocked } = policy;
    const isOnline = github !== undefined && !github.followsOnly;
    const loaded = await (0,_registry_js__WEBPACK_IMPORTED_MODULE_6__/* .loadAuditors */ .Au)(plan.auditors);
    const lenders = await (0,_registry_js__WEBPACK_IMPORTED_MODULE_6__/* .loadAuditors */ .Au)(loaded.flatMap(({ auditor })=>auditor.buildsOn ?? []));
    const inputs = (config)=>JSON.stringify([
            auditorSettings(config, plan),
            config.values.ignore,
            config.values.maxFileBytes
        ]);
    const configs = locked && inputs(locked) !== inputs(unlocked) ? [
        unlocked,
        locked
    ] : [
        unlocked
    ];
    const planPass = async (config)=>{
        const runs = (rule)=>{
            const own = policy.configFor(rule.id);
            return (configs.length === 1 || own === config) && own.runs(rule) && (!rule.online || isOnline);
        };
        const inventory = plan.inventory && config === unlocked;
        const running = [];
        for (const { name, auditor } of loaded){
            // Every auditor has a rule that is on by default, so its rules are needed here only if the config names them.
            const hasRules = (0,_registry_js__WEBPACK_IMPORTED_MODULE_6__/* .mayNameRuleOf */ .Uw)(name, policy.namedRules) ? (await (0,_registry_js__WEBPACK_IMPORTED_MODULE_6__/* .loadRules */ .A7)(auditor, config.values.secretPatterns)).some(runs) : config === unlocked;
            if (hasRules || inventory && auditor.inventory) running.push({
                name,
                auditor,
                runs
            });
        }
        const withLender = (active)=>{
            const lender = lenders.find(({ name })=>name === active.auditor.buildsOn);
            if (!lender) return [
                active
            ];
            return [
                running.find(({ name })=>name === lender.name) ?? {
                    ...lender,
                    runs: ()=>false,
                    onlyLends: true
                },
                active
            ];
        };
        return {
            policy,
            inventory,
            settings: auditorSettings(config, plan),
            ignores: (0,_syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_4__/* .pathMatcher */ .kZ)(config.values.ignore),
            prefix: plan.head.policy.prefix,
            maxBytes: config.values.maxFileBytes,
            includeUntracked,
            github,
            advisorySources,
            auditors: [
                ...new Set(running.flatMap(withLender))
            ]
        };
    };
    const passes = [];
    for (const config of configs)passes.push(await planPass(config));
    return passes;
}


/***/ }),

/***/ 8615:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ OTHER_TOOLS)
/* harmony export */ });
// The tools whose work ci-guard takes over, and where a repository keeps their settings.
const OTHER_TOOLS = {
    gitleaks: {
        auditor: 'secrets',
        files: [
            '.gitleaks.toml',
            'gitleaks.toml',
            '.github/linters/.gitleaks.toml'
        ]
    },
    zizmor: {
        auditor: 'workflows',
        files: [
            '.github/zizmor.yml',
            '.github/zizmor.yaml',
            'zizmor.yml',
            'zizmor.yaml',
            '.github/linters/zizmor.yaml'
        ]
    },
    actionlint: {
        auditor: 'workflows',
        files: [
            '.github/actionlint.yaml',
            '.github/actionlint.yml',
            '.github/linters/actionlint.yml'
        ]
    },
    'dependency-review': {
        auditor: 'lockfile',
        files: [
            '.github/dependency-review-config.yml'
        ]
    }
};


/***/ }),

/***/ 76709:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ ignoreComments),
/* harmony export */   Y: () => (/* binding */ OWN_MARKER)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63076);


const OWN_MARKER = 'ci-guard:ignore';
const SECRET_MARKERS = [
    'gitleaks:allow',
    'betterleaks:allow',
    'trufflehog:ignore',
    'pragma: allowlist secret'
];
const MARKER = new RegExp([
    OWN_MARKER,
    'zizmor: ignore\\[',
    ...SECRET_MARKERS
].join('|'), 'g');
/** No comment is longer; the bound keeps a huge line full of markers linear. */ const MAX_COMMENT = 500;
/** How many lines a comment can cover, and how many blank or comment lines may lie between it and its code. */ const MAX_BLOCK_LINES = 1000;
const MAX_GAP_LINES = 50;
const OPENERS = [
    '<!--',
    '{/*',
    '/**',
    '/*',
    '//',
    '--',
    '#',
    ';',
    '*',
    '%',
    'rem',
    'REM'
];
const RULE_NAMES = /^[ \t]+([\w*/-]+(?:[ \t]*,[ \t]*[\w*/-]+)*)/;
/** Only the start of a line, because thousands of comments can cover the same huge line. */ const lineHead = (file, number)=>file.line(number).slice(0, MAX_COMMENT);
const indentWidth = (line)=>line.length - line.trimStart().length;
const isBlankOrComment = (line)=>/^\s*(?:#|\/\/|$)/.test(line);
const startsItem = (line)=>/^\s*-(?:\s|$)/.test(line);
const opensBlockScalar = (line)=>/:[ \t]+[|>][\d+-]{0,2}[ \t]*(?:#|$)/.test(line);
const shapesOf = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)(()=>new Map());
/** Kept, since every comment in a block walks the same lines. */ function readShape(file, number) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .getOrCreate */ .Ic)(shapesOf(file), number, ()=>{
        const line = lineHead(file, number);
        return {
            indent: indentWidth(line),
            isBlank: line.trim() === '',
            isCode: !isBlankOrComment(line)
        };
    });
}
/** The last line of the YAML node that starts on `first` and whose content is indented past `indent`. */ function endOfBlock(file, first, indent = indentWidth(lineHead(file, first))) {
    let last = first;
    for(let number = first + 1; number <= Math.min(file.lineCount, first + MAX_BLOCK_LINES); number++){
        const line = readShape(file, number);
        if (line.indent > indent && !line.isBlank) last = number;
        else if (line.isCode) break;
    }
    return last;
}
function nextCodeLine(file, after) {
    let number = after + 1;
    while(number < Math.min(file.lineCount, after + MAX_GAP_LINES) && isBlankOrComment(lineHead(file, number)))number++;
    return number;
}
/** The first line of the list item that holds `line`, such as a workflow's step. */ function enclosingItem(file, line) {
    let indent = Infinity;
    for(let number = line; number >= Math.max(1, line - MAX_BLOCK_LINES) && indent > 0; number--){
        const shape = readShape(file, number);
        if (!shape.isCode || shape.indent >= indent) continue;
        if (startsItem(lineHead(file, number))) return number;
        indent = shape.indent;
    }
    return undefined;
}
function ownRange(file, line, standsAlone) {
    const target = standsAlone ? nextCodeLine(file, line) : line;
    if (!_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .YAML_FILE */ .$l.test(file.path)) return [
        line,
        target
    ];
    const text = lineHead(file, target);
    if (standsAlone && startsItem(text)) return [
        line,
        endOfBlock(file, target)
    ];
    const keyIndent = /^[\s-]*/.exec(text)?.[0].length;
    return [
        line,
        opensBlockScalar(text) ? endOfBlock(file, target, keyIndent) : target
    ];
}
/** zizmor honours its comment anywhere in the node that a finding is about, most often a whole step. */ function zizmorRange(file, line, standsAlone) {
    const target = standsAlone ? nextCodeLine(file, line) : line;
    const first = enclosingItem(file, target) ?? target;
    return [
        Math.min(first, line),
        Math.max(line, endOfBlock(file, first))
    ];
}
function parseReason(rest) {
    const text = rest.split(/-->|\*\//)[0] ?? '';
    return text.replace(/^\s*(?:--|\u2014)?/, '').trim() || undefined;
}
function parseComment(file, start, marker) {
    const { line, column } = file.position(start);
    const end = start + marker.length;
    const found = (dialect, length, names, lines, rest = '')=>({
            dialect,
            at: file.span(start, end + length),
            directive: file.text.slice(start, end + length),
            names,
            reason: parseReason(rest),
            firstLine: lines[0],
            lastLine: lines[1]
        });
    if (SECRET_MARKERS.includes(marker)) return found('secret-scanner', 0, [], [
        line,
        line
    ]);
    const before = file.text.slice(start - Math.min(column - 1, MAX_COMMENT), start).trim();
    const [head = ''] = file.text.slice(end, end + MAX_COMMENT).split('\n');
    // A word that the cut splits could be most of a secret, which redaction would no longer recognise.
    const after = head.length < MAX_COMMENT ? head : head.replace(/ \S*$/, '');
    if (!OPENERS.some((opener)=>before.endsWith(opener))) return undefined;
    const standsAlone = OPENERS.includes(before) || /^[#/;-]+$/.test(before);
    const split = (list)=>list.split(',').map((name)=>name.trim());
    if (marker === OWN_MARKER) {
        const [written = '', list = '--'] = RULE_NAMES.exec(after) ?? [];
        const names = list === '--' ? [] : split(list);
        return found('ci-guard', written.length, names, ownRange(file, line, standsAlone), after.slice(written.length));
    }
    const close = after.indexOf(']');
    if (close < 0 || !_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .YAML_FILE */ .$l.test(file.path)) return undefined;
    const lines = zizmorRange(file, line, standsAlone);
    return found('zizmor', close + 1, split(after.slice(0, close)), lines, after.slice(close + 1));
}
/** Finding the lines that a comment covers can walk the file, so their number is bounded. Later ones suppress nothing. */ const MAX_COMMENTS = 5000;
/** Every comment, ours or another scanner's, that suppresses findings, with the lines that it covers. */ function ignoreComments(file) {
    const comments = [];
    for (const match of file.text.matchAll(MARKER)){
        const comment = parseComment(file, match.index, match[0]);
        if (comment && comments.push(comment) === MAX_COMMENTS) break;
    }
    return comments;
}


/***/ })

};
;