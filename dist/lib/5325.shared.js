"use strict";
exports.id = 5325;
exports.ids = [5325,9964,7583];
exports.modules = {

/***/ 35235:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ parseCallerConfig),
/* harmony export */   e6: () => (/* binding */ parseOrganisationPolicy),
/* harmony export */   g2: () => (/* binding */ CONFIG_FILE),
/* harmony export */   jr: () => (/* binding */ loadValidator),
/* harmony export */   me: () => (/* binding */ parseConfigFile),
/* harmony export */   u0: () => (/* binding */ findConfig)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
/* harmony import */ var _syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32104);



const CONFIG_FILE = '.ciguardrc.json';
/** zod is the heaviest part of start-up, and most repositories have no file to validate. */ async function loadValidator() {
    return {
        ...await Promise.all(/* import() */[__webpack_require__.e(9370), __webpack_require__.e(5874)]).then(__webpack_require__.bind(__webpack_require__, 85874)),
        ...await Promise.all(/* import() */[__webpack_require__.e(9370), __webpack_require__.e(8343), __webpack_require__.e(5874), __webpack_require__.e(7096)]).then(__webpack_require__.bind(__webpack_require__, 57096))
    };
}
async function parseConfigFile(file, loadCatalog) {
    const isManifest = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(file.path) === 'package.json';
    if (isManifest && !file.bytes.includes('"ciguard"')) return undefined;
    const { jsonDocument, manifestDocument, parseSettings } = await loadValidator();
    const document = isManifest ? manifestDocument(file) : jsonDocument(file);
    return document && {
        file,
        keys: await parseSettings(document, 'config', loadCatalog)
    };
}
async function parseOrganisationPolicy(file, loadCatalog) {
    const { jsonDocument, parseSettings } = await loadValidator();
    return parseSettings(jsonDocument(file), 'policy', loadCatalog);
}
async function parseCallerConfig(config, loadCatalog) {
    if (config === undefined) return {};
    const { objectDocument, parseSettings } = await loadValidator();
    return parseSettings(objectDocument('config', config), 'config', loadCatalog);
}
/** Patterns are written relative to the config's folder, but are matched from the scan root, `subfolder` below it. */ function rebaseConfig(keys, subfolder) {
    const { ignore, secretIgnore, overrides } = keys;
    return {
        ...keys,
        ...ignore && {
            ignore: (0,_syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__/* .rebasePatterns */ .w_)(ignore, subfolder)
        },
        ...secretIgnore && {
            secretIgnore: (0,_syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__/* .rebasePatterns */ .w_)(secretIgnore, subfolder)
        },
        ...overrides && {
            overrides: overrides.map((one)=>({
                    ...one,
                    paths: (0,_syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__/* .rebasePatterns */ .w_)(one.paths, subfolder)
                }))
        }
    };
}
/** The config in the scan root, or in the nearest folder above it in the repository. */ async function findConfig(files, loadCatalog) {
    for (const folder of (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD)(files.prefix)){
        const prefix = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderPrefix */ .Z4)(folder);
        for (const name of [
            CONFIG_FILE,
            'package.json'
        ]){
            const file = await files.read(prefix + name);
            const found = file && await parseConfigFile(file, loadCatalog);
            if (found) return {
                file,
                keys: rebaseConfig(found.keys, files.prefix.slice(prefix.length))
            };
        }
    }
    return undefined;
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

/***/ 10769:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ SANITY_FILE),
/* harmony export */   D$: () => (/* binding */ WAIVER_FILES),
/* harmony export */   J2: () => (/* binding */ formatBaseline),
/* harmony export */   K0: () => (/* binding */ parseIdentifiers),
/* harmony export */   Sr: () => (/* binding */ readWaivers),
/* harmony export */   q2: () => (/* binding */ NO_WAIVERS),
/* harmony export */   tu: () => (/* binding */ BASELINE_FILE)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35235);



const BASELINE_FILE = '.ciguard-baseline.json';
const SANITY_FILE = '.sanity-patterns.json';
const LINE_WAIVER_FILES = [
    '.gitleaksignore',
    '.betterleaksignore'
];
/** The files in the scan root, other than the config, that change what is reported. */ const WAIVER_FILES = [
    BASELINE_FILE,
    SANITY_FILE,
    ...LINE_WAIVER_FILES
];
const BASELINE_FORMAT = 2;
/** The text of a baseline. Each finding takes one line, so that a diff or a merge of it stays readable. */ function formatBaseline(findings) {
    const lines = findings.map((entry)=>`\n    ${JSON.stringify(entry)}`);
    return `{\n  "formatVersion": ${BASELINE_FORMAT},\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}
const NO_WAIVERS = {
    baseline: [],
    sanity: undefined,
    lines: new Map()
};
/** An empty string is in every line and path, so it would match everything. */ const withoutBlanks = (list = [])=>list.filter((item)=>item.trim() !== '');
async function parseIdentifiers(file) {
    const { validate, jsonDocument, identifiersSchema } = await (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadValidator */ .jr)();
    return withoutBlanks(validate(jsonDocument(file), identifiersSchema).identifiers);
}
async function parseSanity(file) {
    const { validate, jsonDocument, sanitySchema } = await (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadValidator */ .jr)();
    const { identifiers, allow, allowFiles } = validate(jsonDocument(file), sanitySchema);
    return {
        identifiers: withoutBlanks(identifiers),
        allow: withoutBlanks(allow),
        allowFiles: withoutBlanks(allowFiles)
    };
}
async function parseBaseline(file) {
    const { validate, generatedDocument, baselineHeadSchema, baselineSchemas } = await (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadValidator */ .jr)();
    const document = generatedDocument(file);
    const { formatVersion } = validate(document, baselineHeadSchema);
    if (formatVersion === BASELINE_FORMAT) return validate(document, baselineSchemas[2]).findings;
    if (formatVersion === 1) {
        const { findings } = validate(document, baselineSchemas[1]);
        return findings.map(({ fingerprint, severity, count })=>({
                fingerprint,
                severity,
                count
            }));
    }
    const problem = `this baseline has format version ${formatVersion}, and this ci-guard reads up to ${BASELINE_FORMAT}.`;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${document.formatPlace([
        'formatVersion'
    ])}: ${problem}`, {
        hint: 'Upgrade ci-guard, or run `ci-guard baseline` to write the file again.'
    });
}
/** Entries are `[commit:]path:rule:line`. The rule is ignored, since each scanner has its own names. */ function* parseLineWaivers(file, prefix) {
    for (const written of file.text.split('\n')){
        const entry = written.trim();
        const lineAt = entry.lastIndexOf(':');
        const ruleAt = entry.lastIndexOf(':', lineAt - 1);
        if (ruleAt <= 0) continue;
        const head = entry.slice(0, ruleAt);
        const commit = /^[0-9a-f]{7,64}(?=:)/i.exec(head)?.[0];
        const path = (commit ? head.slice(commit.length + 1) : head).replaceAll('\\', '/').replace(/^\.\//, '');
        const isEntry = !path.startsWith('#') && path !== '' && path.startsWith(prefix);
        if (isEntry) yield {
            place: path.slice(prefix.length) + entry.slice(lineAt),
            commit
        };
    }
}
async function readWaivers(files) {
    const root = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderPrefix */ .Z4)(files.prefix);
    const lines = new Map();
    for (const name of LINE_WAIVER_FILES){
        // A scan of one folder also honours the repository's file, whose paths start at the top.
        for (const folder of new Set([
            root,
            ''
        ])){
            const file = await files.read(folder + name);
            for (const { place, commit } of file ? parseLineWaivers(file, root.slice(folder.length)) : []){
                // An array that starts empty takes room for 16 items at its first.
                const waiver = {
                    by: name,
                    commit
                };
                if (!lines.get(place)?.push(waiver)) lines.set(place, [
                    waiver
                ]);
            }
        }
    }
    const baseline = await files.read(root + BASELINE_FILE);
    const sanity = await files.read(root + SANITY_FILE);
    return {
        baseline: baseline ? await parseBaseline(baseline) : [],
        sanity: sanity && await parseSanity(sanity),
        lines
    };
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

/***/ 97980:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BATCH: () => (/* binding */ BATCH),
/* harmony export */   SLOT: () => (/* binding */ SLOT),
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75919);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63076);
/* harmony import */ var _sources_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87204);
/* harmony import */ var _sources_git_blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12026);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95652);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57248);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(819);
// A worker thread of `threads.ts`. It reads only the plain case, an ordinary text file. Whatever else it meets it leaves
// to the main thread, which alone decides what is skipped and what is reported.







const BATCH = 16;
/** In `progress`: the index that the main thread has come to, and the lowest that a worker has taken. */ const SLOT = {
    reached: 0,
    takenFrom: 1
};
async function createReader({ folder, files, maxBytes, ...job }) {
    const disk = new _sources_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .Disk */ .m(folder);
    const settings = {
        ...job.settings,
        customFormats: await (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .compileFormats */ .MK)(job.secretPatterns)
    };
    const auditors = new Map();
    for (const name of new Set(files.flatMap((file)=>file?.readers ?? [])))auditors.set(name, await (0,_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .loadAuditor */ .h6)(name));
    return ({ path, readers, blob })=>{
        const content = disk.read(path, maxBytes);
        if (content.kind !== 'text' || content.bytes.includes(0)) return undefined;
        if (blob !== undefined && (0,_sources_git_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .hashBlob */ .Qm)(content.bytes, blob) !== blob) return undefined;
        const file = new _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .SourceFile */ .sC(path, content.bytes);
        if ((0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .mayHoldIgnore */ .F8)(file) || (0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .isLfsPointer */ .NS)(file)) return undefined;
        const reading = [];
        try {
            for (const name of readers){
                const auditor = auditors.get(name);
                const facts = auditor.read(file, settings);
                if (facts !== undefined && !auditor.isPlainData?.(facts)) return undefined;
                reading.push(facts);
            }
        } catch  {
            // The main thread will meet the same error, and report it.
            return undefined;
        }
        return reading;
    };
}
async function main() {
    const { firstEnd, progress, port, ...job } = node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.workerData;
    const read = await createReader(job);
    const reached = ()=>Atomics.load(progress, SLOT.reached);
    for(let end = firstEnd; end > reached(); end = Atomics.sub(progress, SLOT.takenFrom, BATCH)){
        const readings = new Map();
        for(let index = Math.max(reached(), end - BATCH); index < end; index++){
            const file = job.files[index];
            const reading = file && read(file);
            if (reading) readings.set(index, reading);
        }
        port.postMessage(readings);
    }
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

/***/ 6024:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   Dw: () => (/* binding */ isOutsideProduct),
/* harmony export */   Jy: () => (/* binding */ PUBLIC_PREFIX),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   Rh: () => (/* binding */ classifyCopyOrTest),
/* harmony export */   Yr: () => (/* binding */ isComposeName),
/* harmony export */   Yy: () => (/* binding */ isCopiedPath),
/* harmony export */   ZP: () => (/* binding */ isClientCode),
/* harmony export */   _p: () => (/* binding */ namesDevelopmentStage),
/* harmony export */   br: () => (/* binding */ isInDeploymentFolder),
/* harmony export */   cO: () => (/* binding */ isTestName),
/* harmony export */   iS: () => (/* binding */ namesProduction),
/* harmony export */   kO: () => (/* binding */ isSettingsFile),
/* harmony export */   m9: () => (/* binding */ pathRole),
/* harmony export */   pZ: () => (/* binding */ isDockerfile),
/* harmony export */   qK: () => (/* binding */ classifyPath),
/* harmony export */   qY: () => (/* binding */ placeRole),
/* harmony export */   tQ: () => (/* binding */ isDeploymentPath)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
// What a file is for, by its path: a test, a sample, a deployment's settings, copied code and so on.


/** Each kind of place: its role, and the words that complete "It is \u2026" in a message. */ const PLACES = {
    copied: [
        'copied',
        'in code that was copied from another project'
    ],
    fixture: [
        'test',
        'among test data'
    ],
    test: [
        'test',
        'in a test'
    ],
    'test-support': [
        'test',
        'in a place that is named for tests'
    ],
    development: [
        'test',
        'in settings for development'
    ],
    'test-job': [
        'test',
        'in a CI job that only builds or tests'
    ],
    template: [
        'sample',
        'in a template'
    ],
    'env-template': [
        'sample',
        'in an env template'
    ],
    example: [
        'sample',
        'in an example'
    ],
    documentation: [
        'sample',
        'in documentation'
    ],
    comment: [
        'sample',
        'in a comment'
    ],
    'commit-message': [
        'sample',
        'in the message of a commit or a tag'
    ],
    translation: [
        'sample',
        'among translations'
    ],
    data: [
        'data',
        'in a file of data'
    ],
    'saved-login': [
        'deployment',
        'in a file where a tool saves its logins'
    ],
    'env-file': [
        'deployment',
        'in an env file'
    ],
    deployment: [
        'deployment',
        'in settings that are deployed'
    ],
    pipeline: [
        'deployment',
        'in a CI job'
    ],
    client: [
        'client',
        'in code that ships to every user'
    ],
    source: [
        'server',
        "in the project's own code or settings"
    ]
};
function placeRole(kind) {
    const [role, where] = PLACES[kind];
    return {
        role,
        kind,
        where
    };
}
const alternatives = (words)=>`(?:${words.trim().split(/\s+/).join('|')})`;
/** In a folder with one of these names, at any depth. */ const folder = (names, flags = '')=>({
        folder: new RegExp(`/${alternatives(names)}/`, flags)
    });
/** The file has one of these names. */ const file = (names, flags = '')=>({
        name: new RegExp(`^${alternatives(names)}$`, flags)
    });
/** The file's name ends in one of these. */ const ending = (ends, flags = '')=>({
        name: new RegExp(`${alternatives(ends)}$`, flags)
    });
/** In an archive of one of these kinds, which stands in a member's path as a folder does. */ const archive = (extensions, stem = '[^/]{1,255}')=>folder(String.raw`${stem}\.${alternatives(extensions)}`, 'i');
const anywhere = (pattern)=>[
        {
            folder: pattern
        },
        {
            name: pattern
        }
    ];
const word = (words)=>new RegExp(`(?:^|[/_. -])${alternatives(words)}(?:[/_. -]|$)`, 'i');
const SETTINGS = String.raw`\.(?:ya?ml|json5?|toml|ini|conf|cfg|config|properties|env|tfvars)`;
const COMPOSE = /^(?:docker-)?compose(?:[._-][\w.-]{1,80})?\.ya?ml$/;
const TEMPLATE_WORD = alternatives('examples? samples? template tpl tmpl dist defaults? schema');
const PRODUCTION = word('prod production staging');
const DEPLOYMENT_FOLDER = alternatives(`
  deploy(?:ments?)? k8s kubernetes helm charts kustomize overlays manifests terraform infra(?:structure)? ansible
  environments? envs stages clusters inventory inventories group_vars host_vars`);
/** Folders of settings that a running program reads. Unlike in a deployment folder, `test/` here holds tests. */ const OPERATIONS_FOLDER = String.raw`config conf etc ops monitoring playbooks roles ecs \.ebextensions supervisor systemd cron nginx`;
/** The first row that fits a path gives its kind. */ const PATH_PATTERNS = [
    [
        'copied',
        folder(String.raw`node_modules bower_components jspm_packages site-packages \.?venv \.yarn Pods Carthage`),
        folder('vendor(?:ed)? _vendor third[_-]?party 3rd[_-]?party', 'i'),
        folder('(?:public|static|assets|www|wwwroot)/(?:[^]{0,200}/)?vendors')
    ],
    [
        'fixture',
        folder(String.raw`[\w.-]{0,40}fixtures?(?:__)? _{0,2}test[_-]?data_{0,2}`, 'i'),
        folder('__snapshots__ __recordings__ (?:vcr_)?cassettes', 'i')
    ],
    [
        'test',
        folder(String.raw`[tT]ests? __tests__ __mocks__ spec e2e [\w.]{1,80}\.\w{0,20}Tests?`),
        ending(String.raw`[._](?:test|spec)\.(?:[cm]?[jt]sx?|go|py|rb|exs|dart|rs|cc|cpp)`),
        file(String.raw`test_\w{1,100}\.py conftest\.py`)
    ],
    [
        'test-support',
        ...anywhere(word('tests? testing unittests? specs? e2e mocks? mocked stubs? fakes? fixtures? cypress benchmarks?')),
        {
            name: /^(?:stress|load[_-]?test)/i
        },
        ...anywhere(/[a-z](?:Tests?|Testing|Spec)[/.]|(?:^|\/)(?:[tT]est|[mM]ock|[fF]ake)[A-Z]/),
        ...anywhere(/[a-z](?<!la|con|at|pro|grea|fas|shor|smar)tests?[/.]/),
        ...anywhere(/(?:^|[/_.-])test(?:cert|key|util|helper|case|suite|lib|kit|bench|file|env|server|app|ssl)/i),
        folder('(?:dummy|fake|mock)[_-]?(?:server|api|certs?|keys?|data)?'),
        {
            folder: /^\/integration\//
        },
        folder('t unit suites evals? ci[-_]?config bench(?:es)? fuzz'),
        file(String.raw`phpunit\.xml(?:\.dist)? pytest\.ini tox\.ini \.env\.ci`),
        file(String.raw`(?:jest|vitest|playwright)\.(?:config|setup)\.\w{2,3}`),
        {
            ...folder('settings'),
            ...file(String.raw`ci\.py`)
        }
    ],
    [
        'env-template',
        ending(String.raw`env[._-](?:[^/]{0,80}[._-])?${TEMPLATE_WORD}(?:[._-]\w{1,40})?`, 'i'),
        ending(String.raw`(?:^|[._-])${TEMPLATE_WORD}\.env`, 'i')
    ],
    [
        'template',
        ending(String.raw`[._-](?:examples?|samples?|template|dist)(?:${SETTINGS}|\.(?:xml|php|py|[jt]s))?`, 'i'),
        ending(String.raw`\.(?:default|tmpl|tpl)`)
    ],
    [
        'example',
        {
            folder: /[/_.-](?:example|sample|demo|tutorial|quickstart)s?(?:[_-](?:app|code|config|project|setup)s?)?\//i
        },
        {
            name: word('examples? samples? demos?')
        },
        {
            name: /^(?:Sample|Demo|Example)Data/
        },
        archive('zip [jwe]ar tar tgz gz', '(?:[^/]{0,80}[_.-])?(?:example|sample|demo)s?(?:[_.-][^/]{0,80})?'),
        ending(String.raw`\.stories\.\w{2,6}`)
    ],
    [
        'documentation',
        ending(String.raw`\.(?:mdx?|markdown|rst|adoc|asciidoc|rdoc|pod|texi|apib|http|rest) [a-z]\.[1-8]`, 'i'),
        file(String.raw`(?:readme|manual|rfc\d{3,5}|changelog|changes|llms(?:-full)?)(?:\.(?:txt|html?))?`, 'i'),
        archive('docx pptx od[tp] epub'),
        // A manual's site has code and an env file of its own, and those hold real keys.
        {
            folder: /[/_-](?:docs?|documentation|guides?|apidocs?)\//i,
            name: /\.(?:html?|txt|xml|ya?ml|json|sql)$/i
        },
        {
            folder: /openapi|swagger|postman/i,
            name: /\.(?:json|ya?ml)$/i
        },
        ending(String.raw`(?:openapi|swagger|postman).{0,80}\.(?:json|ya?ml)`, 'i')
    ],
    [
        'commit-message',
        file(`${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .MESSAGE_FILE */ .J7} ${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .TAG_MESSAGE_FILE */ .mV}`)
    ],
    [
        'translation',
        folder('i18n l10n locales? translations? langs?', 'i'),
        file(String.raw`\w{0,40}(?:[mM]essages|[lL]abels|[sS]trings)(?:_\w{2,12})?\.properties`)
    ],
    [
        'development',
        folder(String.raw`\.ddev \.devcontainer (?:local|dev)[_-]?(?:dev|env|environment|setup|stack)`),
        file(String.raw`(?:docker-)?compose(?=.{0,40}[._-](?:dev|develop|development|local|override|ci)[._-]).{0,80}\.ya?ml`),
        file(String.raw`(?:insecure|dummy|snakeoil)[\w.-]{0,40}(?:key|rsa|\.pem|\.ppk)`),
        ending(String.raw`(?:^|\.)localhost[\w.+-]{0,16}\.(?:pem|key)`)
    ],
    [
        'saved-login',
        file(String.raw`\.pgpass pgpass\.conf \.my\.cnf [._]netrc \.git-credentials \.[em]smtprc \.s3cfg \.htpasswd`),
        // Editors' upload plugins, and clients for FTP and databases.
        file(String.raw`sftp(?:-config(?:-alt\d?)?)?\.json ftp-sync\.json \.ftpconfig \.remote-sync\.json deployment-config\.json`),
        file(String.raw`(?:filezilla|sitemanager|recentservers|webServers)\.xml WinSCP\.ini robo(?:mongo|3t)\.json`, 'i')
    ],
    [
        'env-file',
        file(String.raw`\.env(?:[._-].{0,80})? \.envrc \.dev\.vars`),
        ending(String.raw`\.env`)
    ],
    [
        'pipeline',
        folder(String.raw`\.github/workflows \.circleci \.buildkite`),
        file(String.raw`\.gitlab-ci\.yml \.travis\.yml Jenkinsfile (?:azure|bitbucket)-pipelines\.ya?ml \.drone\.yml`)
    ],
    [
        'deployment',
        ending(String.raw`\.(?:tf|tfvars|tfvars\.json|tfstate|tfstate\.backup|hcl|nomad|bicep|bicepparam|service)`),
        {
            ...folder(DEPLOYMENT_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:sh|ps1|j2)`)
        },
        file(String.raw`(?:deploy|release|publish|provision|entrypoint|user[_-]?data)[\w.-]{0,40}\.(?:sh|ps1)`),
        file(String.raw`(?:docker-)?stack[\w.-]{0,40}\.ya?ml (?:cloud-(?:init|config)|cloudbuild|buildspec)[\w.-]{0,40} Procfile`),
        {
            ...folder(OPERATIONS_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:cron|cnf|j2)`)
        },
        {
            folder: PRODUCTION,
            ...ending(String.raw`${SETTINGS} \.exs \.py`)
        },
        ending(String.raw`(?:^|[_.-])(?:prod|production|staging)(?:[_.-].{0,80})?(?:${SETTINGS}|\.exs|\.py)`, 'i'),
        {
            name: COMPOSE
        },
        {
            name: /kubeconfig/
        },
        file(String.raw`Dockerfile[\w.-]{0,40} (?:[\w.-]{1,60}[._-])?values[\w.-]{0,40}\.ya?ml \.npmrc \.pypirc`),
        // The files from which a framework or a host reads its settings.
        file(String.raw`(?:application|bootstrap)(?:-[\w-]{1,40})?\.(?:ya?ml|properties) appsettings[\w.]{0,40}\.json`),
        file(String.raw`(?:[wW]eb|[aA]pp)[\w.]{0,40}\.config wp-config\.php settings\.py (?:secrets?|credentials)(?:${SETTINGS})?`),
        file(String.raw`(?:serverless|app|render)\.ya?ml (?:fly|wrangler|netlify)\.toml vercel\.json ecosystem\.config\.c?js`),
        {
            ...folder('src/main/resources'),
            name: /\.(?:ya?ml|properties)$/
        }
    ],
    [
        'data',
        ending(String.raw`\.(?:sql|csv|tsv|jsonl|ndjson|har|log|dump|snap)`),
        archive('xls[xm] ods'),
        {
            ...folder('data datasets? results reports? logs? cache'),
            name: /\.(?:json|xml|txt|html?)$/
        }
    ],
    [
        'client',
        ending(String.raw`\.(?:swift|dart|vue|svelte|[jt]sx|(?:cs)?html?|plist|xcconfig|min\.js|js\.map)`),
        folder(String.raw`android ios androidMain iosMain src/\w{1,40}/res frontend wwwroot src/environments`),
        {
            ...folder('public static assets www client'),
            name: /\.m?[jt]s$/
        },
        archive('apk aab ipa xpi vsix'),
        file(String.raw`AndroidManifest\.xml app\.json`)
    ]
];
/** A `vendor/` folder among routes or models is the application's own code about vendors, not copied code. */ const OWN_VENDOR_FOLDER = /(?:^|\/)(?:apps?|pages|routes|controllers|components|views|models|modules|api|features|screens|services)\/(?:(?!(?:assets|static|public|wwwroot|js|javascripts?|libs?)\/)[^/]{1,80}\/){0,3}vendor\//i;
/** No vendoring tool writes into a JVM package or a Rust crate's modules. */ const VENDOR_MODULE = /(?:^|\/)src\/(?:main\/(?:java|kotlin)\/[^]{0,400}\/vendor\/|vendor\/\w{1,80}\.rs$)/;
const MONOREPO_VENDOR_FOLDER = /^(?:apps|services|modules)\/[^/]{1,80}\/vendor\//;
/** Project generators put real applications in `com.example.demo`. */ const JAVA_PACKAGE = /\/(?:com|org|net)\/example\/(?:demo\/)?/;
/** A stage may be called `test`, and is deployed all the same. */ const TEST_STAGE = new RegExp(String.raw`test(?<=(?:(?:^|/)${DEPLOYMENT_FOLDER}/(?:[^/]{0,80}[_.-])?|(?:^|/)values[._-])test)(?:ing)?(?=(?:[/_.-][^]{0,200})?(?:${SETTINGS}|\.tf)$)|test(?:ing)?(?=\.(?:auto\.)?tfvars$)`, 'g');
/** Spring packs the settings of every profile into the application. */ const TEST_PROFILE = /test(?=\.)(?<=src\/main\/resources\/[^]{0,80}-test)/;
const DEVELOPMENT_STAGE = [
    /(?:^|[/_.-])(?:dev|develop|development)(?:[_.-][^/]{0,80})?$/i,
    new RegExp(String.raw`(?:^|[/_.-])local(?:[_.-][^/]{0,80})?${SETTINGS}$`, 'i'),
    // In Java and Kotlin, `dev/` is the start of a package's name.
    /(?<!\/(?:java|kotlin|scala))(?:^|\/)(?:dev|develop|development|hack)\/|^local\//
];
const DEPLOYED_STAGE = new RegExp(String.raw`(?:^|/)${DEPLOYMENT_FOLDER}/|\.tfvars$`);
/** Rewrites the parts of a path that would give it a wrong kind, such as `com/example/` or a stage named `test`. */ function removeMisleadingWords(path) {
    if (!/vendor|example|test/i.test(path)) return path;
    const isOwnVendor = VENDOR_MODULE.test(path) || OWN_VENDOR_FOLDER.test(path) && !MONOREPO_VENDOR_FOLDER.test(path);
    return (isOwnVendor ? path.replace(/\/vendor\//gi, '/') : path).replace(JAVA_PACKAGE, '/').replace(TEST_STAGE, 'staging').replace(TEST_PROFILE, 'dev');
}
const ALL_PATTERNS = PATH_PATTERNS.flatMap(([kind, ...patterns])=>patterns.map(({ folder, name })=>({
            kind,
            folder,
            name
        })));
function createClassifier(patterns) {
    // The patterns that fit the last folder seen. Files arrive folder by folder, so this saves most of the matching.
    let recent = {
        folder: '',
        patterns
    };
    return (path, except)=>{
        const cleaned = removeMisleadingWords(path);
        const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(cleaned);
        const within = `/${cleaned.slice(0, cleaned.length - name.length)}`;
        if (within !== recent.folder) {
            recent = {
                folder: within,
                patterns: patterns.filter((pattern)=>pattern.folder?.test(within) ?? true)
            };
        }
        const found = recent.patterns.find((pattern)=>!except?.has(pattern.kind) && (pattern.name?.test(name) ?? true));
        return found?.kind ?? 'source';
    };
}
/** The first kind whose pattern fits a path, skipping the kinds in `except`. */ const classifyPath = createClassifier(ALL_PATTERNS);
/** `copied`, `fixture` or `test` where `classifyPath` says so, and else `source`. Their rows come first, so no other is tried. */ const classifyCopyOrTest = createClassifier(ALL_PATTERNS.filter(({ kind })=>[
        'copied',
        'fixture',
        'test'
    ].includes(kind)));
const isCopiedPath = (path)=>classifyCopyOrTest(path) === 'copied';
/** For a question that is asked of every file. Most fit no pattern of these kinds, and are spared all the others. */ function createKindTest(isWanted) {
    const classifyAmongWanted = createClassifier(ALL_PATTERNS.filter(({ kind })=>isWanted(placeRole(kind))));
    return (path)=>classifyAmongWanted(path) !== 'source' && isWanted(pathRole(path));
}
const isDeploymentPath = createKindTest(({ role })=>role === 'deployment');
/** Whether a file's name alone makes it a test. */ const isTestName = createKindTest(({ kind })=>kind === 'test');
const isDockerfile = (name)=>/^(?:Dockerfile|Containerfile)(?:[.-]|$)|\.[Dd]ockerfile$/.test(name);
const SETTINGS_FILE = new RegExp(String.raw`(?:${SETTINGS}|\.xml)$`);
const isSettingsFile = (path)=>SETTINGS_FILE.test(path);
const isComposeName = (name)=>COMPOSE.test(name);
const namesProduction = (path)=>PRODUCTION.test(path);
const isInDeploymentFolder = (path)=>DEPLOYED_STAGE.test(path);
/** Whether a path is for a developer's own machine, as `.env.development` is. `k8s/dev/` is deployed, so it is not. */ function namesDevelopmentStage(path) {
    const cleaned = removeMisleadingWords(path);
    return DEVELOPMENT_STAGE.some((pattern)=>pattern.test(cleaned)) && !isInDeploymentFolder(path);
}
/** Bundlers write a variable with one of these prefixes into the code that they ship. */ const PUBLIC_PREFIX = /\b(?:NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC|GATSBY|VUE_APP)_/;
const TEST_HELPER = /^test[-_]?(?:utils?|helpers?|setup)\./i;
const AROUND_CLIENT_CODE = new Set([
    'copied',
    'fixture',
    'test',
    'test-support',
    'example',
    'documentation',
    'data'
]);
/** Whether the place is a sample, a test or another project's code. */ const isOutsideProduct = ({ role })=>[
        'sample',
        'test',
        'copied'
    ].includes(role);
/** Whether the role is that of code or settings that the product runs on. */ const isLive = (place)=>place.role !== 'data' && !isOutsideProduct(place);
/** What a file is for, by its path. */ function pathRole(path) {
    return placeRole(classifyPath(path));
}
/** Whether a file is surely a test, or a test's data or helper. A word such as `mock` in its path is not enough. */ function isTestPath(path) {
    return [
        'test',
        'fixture'
    ].includes(classifyCopyOrTest(path)) || TEST_HELPER.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(path));
}
/** Whether a file is a page, a recording of one or part of an app, even if it lies among tests or samples. */ function isClientCode(path) {
    return /\.har$|^app\/src\/main\//.test(path) || classifyPath(path, AROUND_CLIENT_CODE) === 'client';
}


/***/ }),

/***/ 32104:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   is: () => (/* binding */ GitignoreRules),
/* harmony export */   kZ: () => (/* binding */ pathMatcher),
/* harmony export */   w_: () => (/* binding */ rebasePatterns),
/* harmony export */   wu: () => (/* binding */ indexByPaths)
/* harmony export */ });
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70298);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79047);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _pattern_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50333);




/** Each `**` multiplies the time that a failing match can take. No real pattern has more. */ const MAX_GLOBSTARS = 4;
/** The library turns a pattern into a regular expression, and V8 refuses to compile a very long one. */ const MAX_LENGTH = 4096;
/** That time is the path's depth to the power of their number, so a deeper path meets only patterns with one. */ const MAX_DEPTH = 32;
const countGlobstars = (pattern)=>pattern.includes('**') ? pattern.split('**').length - 1 : 0;
const isDeep = (path)=>path.length > 2 * MAX_DEPTH && path.split('/').length > MAX_DEPTH;
const isTractable = (pattern)=>pattern.length <= MAX_LENGTH && countGlobstars(pattern) <= MAX_GLOBSTARS;
// `allowRelativePaths` stops the library from throwing on names such as `...`, which are legal files.
const compile = (patterns)=>ignore__WEBPACK_IMPORTED_MODULE_0__({
        ignorecase: false,
        allowRelativePaths: true
    }).add(patterns);
const NO_PATTERNS = compile([]);
const MERGED_AT_ONCE = 50;
/** Joins compiled patterns in order. The library copies all that it has for each one that is added. */ function merge(parts) {
    if (parts.length <= MERGED_AT_ONCE) return compile(parts);
    return compile([
        merge(parts.slice(0, parts.length >> 1)),
        merge(parts.slice(parts.length >> 1))
    ]);
}
const MAX_TRIED = 2000;
/** Where a range ends is hard to tell, so all from the first `[` to the last `]` is taken for one. */ const WILDCARD = /\\.?|[*?]|\[[^\]]*(?:\][^\]]*(?=\]))*\]?/s;
/** Texts that are in every path which the pattern matches. A slash beside a wildcard may stand for nothing. */ function listLiterals(pattern) {
    const body = pattern.trim().replace(/^!/, '');
    const runs = WILDCARD.test(body) ? body.split(WILDCARD) : [
        body
    ];
    return runs.map((run)=>run.slice(Number(run.startsWith('/')), run.endsWith('/') ? -1 : undefined));
}
/** For each path, a matcher of only those patterns that could match it. No other could change the answer. */ function compileIndexed(lines) {
    const findCandidates = (0,_pattern_index_js__WEBPACK_IMPORTED_MODULE_2__/* .indexPatterns */ .cf)(lines, listLiterals);
    const compiled = new Map();
    // Neighbouring paths often have the same candidates, and a matcher remembers its answers for their folders.
    let last = {
        tried: [],
        matcher: NO_PATTERNS
    };
    return (path)=>{
        const tried = findCandidates(path);
        (0,_pattern_index_js__WEBPACK_IMPORTED_MODULE_2__/* .checkTried */ .VA)(tried, MAX_TRIED);
        if (tried.length !== last.tried.length || tried.some((line, index)=>line !== last.tried[index])) {
            last = {
                tried,
                matcher: merge(tried.map((line)=>(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrCreate */ .Ic)(compiled, line, ()=>compile([
                            line
                        ]))))
            };
        }
        return last.matcher;
    };
}
function compileLines(lines) {
    if (lines.length >= _pattern_index_js__WEBPACK_IMPORTED_MODULE_2__/* .MIN_INDEXED */ .V) return compileIndexed(lines.filter((line)=>line !== '' && !line.startsWith('#')));
    // A config may have thousands of short lists, of which few concern any path.
    const literals = lines.map(listLiterals);
    let matcher;
    return (path)=>literals.some((texts)=>texts.every((text)=>path.includes(text))) ? matcher ??= compile(lines) : NO_PATTERNS;
}
/** Takes a list, or the text of a file. A pattern that is past a limit matches nothing. */ function compilePatterns(patterns) {
    const lines = (typeof patterns === 'string' ? patterns.split(/\r?\n/) : patterns).filter(isTractable);
    let [usual, deep] = [];
    return (path)=>{
        if (!isDeep(path)) return (usual ??= compileLines(lines))(path);
        // A last `**` takes the rest of the path at once.
        return (deep ??= compileLines(lines.filter((line)=>countGlobstars(line.replace(/\*\*$/, '')) <= 1)))(path);
    };
}
/** Matches repository paths against patterns in gitignore syntax. A folder's path must end in `/`. */ function pathMatcher(patterns) {
    if (patterns.length === 0) return ()=>false;
    const matcherFor = compilePatterns(patterns);
    return (path)=>matcherFor(path).ignores(path);
}
/** For a path, the items whose `paths` match it, in order. */ function indexByPaths(items) {
    const patterns = items.flatMap((item)=>item.paths.map((pattern)=>({
                pattern,
                item
            })));
    const findCandidates = (0,_pattern_index_js__WEBPACK_IMPORTED_MODULE_2__/* .indexPatterns */ .cf)(patterns, ({ pattern })=>listLiterals(pattern));
    const matcherOf = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)(({ paths })=>pathMatcher(paths));
    return (path)=>{
        const tried = new Map(findCandidates(path).map(({ pattern, item })=>[
                item,
                pattern
            ]));
        (0,_pattern_index_js__WEBPACK_IMPORTED_MODULE_2__/* .checkTried */ .VA)([
            ...tried.values()
        ], MAX_TRIED);
        return [
            ...tried.keys()
        ].filter((item)=>matcherOf(item)(path));
    };
}
/** Rewrites patterns that were written for one folder so that they say the same from `subfolder` of it. */ function rebasePatterns(patterns, subfolder) {
    if (subfolder === '') return patterns;
    return patterns.flatMap((pattern)=>{
        const negation = pattern.startsWith('!') ? '!' : '';
        const body = pattern.slice(negation.length);
        if (!body.slice(0, -1).includes('/')) return pattern;
        const parts = body.replace(/^\//, '').split('/');
        for (const name of subfolder.split('/')){
            if (parts[0] === '**') break;
            if (!pathMatcher(parts.splice(0, 1))(name)) return [];
        }
        const rest = parts.join('/');
        return rest === '' ? [] : `${negation}/${rest}`;
    });
}
/** The `.gitignore` files of a tree, where the nearest one with a pattern for a path decides. */ class GitignoreRules {
    #byFolder = new Map();
    add(folder, text) {
        this.#byFolder.set(folder, compilePatterns(text));
    }
    excludes(path, isFolder) {
        if (this.#byFolder.size === 0) return false;
        for (const folder of (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(path))){
            const below = path.slice(folder === '' ? 0 : folder.length + 1);
            const match = this.#byFolder.get(folder)?.(below).test(isFolder ? `${below}/` : below);
            if (match?.ignored || match?.unignored) return match.ignored;
        }
        return false;
    }
}


/***/ }),

/***/ 50333:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ countExpansions),
/* harmony export */   V: () => (/* binding */ MIN_INDEXED),
/* harmony export */   VA: () => (/* binding */ checkTried),
/* harmony export */   cf: () => (/* binding */ indexPatterns)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
// Picks from a long list of patterns the few that could match a text, by the literal text that each of them needs,
// and measures what trying them would cost.



/** Below this, trying every pattern on every text is cheaper than an index. */ const MIN_INDEXED = 200;
/**
 * Files each pattern's position under a key: the start or end of one of its literals, whichever has the fewest so far.
 * A key's length is a power of two, so that a text is searched for few lengths.
 */ function fileByKey(patterns, listLiterals) {
    const byKey = new Map();
    patterns.forEach((pattern, index)=>{
        let [best, fewest] = [
            '',
            Infinity
        ];
        for (const literal of listLiterals(pattern).filter(Boolean)){
            const length = 2 ** (31 - Math.clz32(literal.length));
            for (const key of [
                literal.slice(0, length),
                literal.slice(-length)
            ]){
                const count = byKey.get(key)?.length ?? 0;
                if (count < fewest || count === fewest && length > best.length) [best, fewest] = [
                    key,
                    count
                ];
            }
        }
        (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .getOrCreate */ .Ic)(byKey, best, ()=>[]).push(index);
    });
    return byKey;
}
/**
 * For a text, the patterns that could match it, in the list's order. `listLiterals` gives texts that are in all that a
 * pattern matches. Of a pattern that is repeated only the last is sure to be given.
 */ function indexPatterns(patterns, listLiterals) {
    if (patterns.length < MIN_INDEXED) return ()=>patterns;
    const byKey = fileByKey(patterns, listLiterals);
    const lengths = new Set(Array.from(byKey.keys(), ({ length })=>length));
    const dropRepeats = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((indexes)=>[
            ...new Map(indexes.map((at)=>[
                    patterns[at],
                    at
                ])).values()
        ]);
    return (text)=>{
        const found = new Set();
        for (const length of lengths){
            for(let at = 0; at + length <= text.length; at++){
                const indexes = byKey.get(text.slice(at, at + length));
                if (indexes) found.add(indexes);
            }
        }
        const indexes = [
            ...found
        ].flatMap(dropRepeats).sort((a, b)=>a - b);
        return indexes.map((index)=>patterns[index]);
    };
}
/** Patterns that only their wildcards tell apart must each be tried, on every text that holds their literals. */ function checkTried(tried, limit) {
    const surplus = tried[limit];
    if (surplus === undefined) return;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`A list has more than the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(limit, 'pattern')} that differ only in their wildcards, such as "${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(surplus, 80)}".`);
}
/** How many choices the text from one `{` to the next offers. For nested braces the product is an upper bound. */ function countChoices(group) {
    const [, from, to] = /^\{(-?\d+)\.\.(-?\d+)/.exec(group) ?? [];
    return from === undefined ? group.split(',').length : Math.abs(Number(to) - Number(from)) + 1;
}
/** How many patterns a glob's braces make of it. */ const countExpansions = (glob)=>(glob.match(/\{[^{]*/g) ?? []).reduce((product, group)=>product * countChoices(group), 1);


/***/ })

};
;