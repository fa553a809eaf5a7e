"use strict";
exports.id = 7583;
exports.ids = [7583];
exports.modules = {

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


/***/ })

};
;