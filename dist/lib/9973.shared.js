"use strict";
exports.id = 9973;
exports.ids = [9973,2624,7583];
exports.modules = {

/***/ 32753:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explainCommand: () => (/* binding */ explainCommand),
  rulesCommand: () => (/* binding */ rulesCommand)
});

// EXTERNAL MODULE: ./build/core/config.js
var config = __webpack_require__(49226);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/engine/index.js + 5 modules
var engine = __webpack_require__(47781);
// EXTERNAL MODULE: ./build/engine/registry.js
var registry = __webpack_require__(57248);
// EXTERNAL MODULE: ./build/engine/request.js
var request = __webpack_require__(38262);
// EXTERNAL MODULE: ./build/formatters/markdown.js
var markdown = __webpack_require__(46245);
;// CONCATENATED MODULE: ./build/formatters/rule-page.js

const LANGUAGES = {
    yml: 'yaml',
    py: 'python',
    rs: 'rust',
    rb: 'ruby',
    cs: 'csharp'
};
function fileBlocks(files) {
    return Object.entries(files).flatMap(([path, text])=>{
        const extension = /\.(ya?ml|[jt]s|json|toml|py|go|rs|rb|cs|md|sh)$/.exec(path)?.[1] ?? 'text';
        return [
            `\`${path}\`:`,
            (0,markdown/* fenced */.OF)(text.trimEnd(), LANGUAGES[extension] ?? extension)
        ];
    });
}
function exampleBlocks({ bad, good, base, config }) {
    const changed = Object.fromEntries(Object.entries(good).filter(([path, text])=>bad[path] !== text));
    const removed = Object.keys(bad).filter((path)=>!(path in good));
    return [
        ...base ? [
            '## Before the change',
            ...fileBlocks(base)
        ] : [],
        '## Reported',
        ...config ? fileBlocks({
            '.ciguardrc.json': JSON.stringify(config, undefined, 2)
        }) : [],
        ...fileBlocks(bad),
        '## Not reported',
        ...removed.length > 0 ? [
            `Without ${removed.map((path)=>`\`${path}\``).join(' or ')}.`
        ] : [],
        ...fileBlocks(changed)
    ];
}
/** A rule's page in Markdown, for `ci-guard explain` and docs/rules/. */ function rulePage(rule, auditor) {
    const { id, severity, summary, why, remedy, details, examples, optIn, options = {}, zizmor = [], tags = [] } = rule;
    const facts = [
        `- Severity: ${severity}${optIn ? ', once `rules` in the config turns it on' : ''}`,
        `- Auditor: ${auditor}${rule.online ? ', with `online` or `--online`' : ''}`,
        ...tags.length > 0 ? [
            `- Categories: ${tags.join(', ')}`
        ] : [],
        ...zizmor.length > 0 ? [
            `- Also waived by: \`zizmor: ignore[${zizmor.join(',')}]\``
        ] : []
    ];
    const optionLines = Object.entries(options).map(([name, { type, description }])=>`- \`${name}\` (${type === 'strings' ? 'list' : 'string'}): ${description}`);
    return (0,markdown/* joinBlocks */.x9)([
        `# ${id}`,
        `${summary}.`,
        facts.join('\n'),
        ...[
            '## Why it matters',
            why,
            '## Remedy',
            remedy
        ],
        ...rule.fixes ? [
            rule.fixes
        ] : [],
        ...details ? [
            '## Details',
            details
        ] : [],
        ...optionLines.length > 0 ? [
            '## Options',
            optionLines.join('\n')
        ] : [],
        ...examples ? exampleBlocks(examples) : []
    ]);
}

// EXTERNAL MODULE: ./build/formatters/safe-text.js
var safe_text = __webpack_require__(11801);
// EXTERNAL MODULE: ./build/formatters/view.js
var view = __webpack_require__(59405);
// EXTERNAL MODULE: ./build/sources/provenance.js
var provenance = __webpack_require__(65470);
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(33192);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/cli/terminal.js
var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/commands/rules.js













const LIST_RULES_HINT = 'Run `ci-guard rules` to list the rule ids.';
const CONFIG_FLAGS = {
    config: flags/* AUDIT_FLAGS */.O6.config,
    policy: flags/* AUDIT_FLAGS */.O6.policy
};
/** The built-in rules, and those that `secretPatterns` defines for the current folder. */ async function loadLocalCatalog(values) {
    const { root, configFile, policy } = (0,flags/* toScanRequest */.ks)(values, undefined);
    const { secretPatterns } = await (0,engine.resolveConfig)(root, {
        configFile,
        policy
    });
    return (0,registry/* loadCatalog */.ak)({
        secretPatterns
    });
}
const rulesCommand = (0,command/* defineCommand */.N)({
    usage: 'rules [flags]',
    description: 'Lists the rules, with the default severity of each.',
    maxOperands: 0,
    flags: {
        auditor: {
            value: 'NAME',
            repeatable: true,
            description: "Only this auditor's rules; may be repeated"
        },
        format: {
            choices: [
                'text',
                'json'
            ],
            description: 'How to list them'
        },
        ...CONFIG_FLAGS
    },
    async run ({ auditor, format, ...values }) {
        const wanted = auditor && (0,request/* checkAuditors */.uA)(auditor);
        const rules = (await loadLocalCatalog(values)).map(({ id, severity, summary, optIn = false })=>({
                id,
                auditor: (0,registry/* ruleOwner */.Ox)(id),
                severity,
                optIn,
                summary
            })).filter((rule)=>wanted?.includes(rule.auditor) ?? true);
        const rows = rules.map(({ id, severity, optIn, summary })=>{
            return [
                id,
                `${severity.padEnd(5)}  ${summary}${optIn ? ' (opt-in)' : ''}`
            ];
        });
        await (0,terminal/* print */.yy)(format === 'json' ? (0,safe_text/* safeJson */.oi)(rules) : `${(0,command/* alignRows */.P)(rows)}\n`);
        return 0;
    }
});
const explainCommand = (0,command/* defineCommand */.N)({
    usage: 'explain RULE [flags]',
    description: 'Shows why a rule matters, how to put its findings right, and examples.',
    maxOperands: 1,
    flags: CONFIG_FLAGS,
    async run (values, [id]) {
        if (id === undefined) throw new errors/* UsageError */.eb('Name a rule to explain.', {
            hint: LIST_RULES_HINT
        });
        const catalog = await ((0,config/* isCustomRule */.c5)(id) ? loadLocalCatalog(values) : (0,registry/* loadCatalog */.ak)());
        const rule = catalog.find((candidate)=>candidate.id === id);
        if (!rule) {
            const ids = catalog.map((candidate)=>candidate.id);
            throw new errors/* UsageError */.eb(`Unknown rule "${id}".`, {
                hint: (0,wording/* didYouMean */.au)(id, ids) ?? LIST_RULES_HINT
            });
        }
        const url = (0,view/* toRuleUrl */.z4)(id, {
            rulesUrl: await (0,provenance/* findRulesUrl */.AS)()
        });
        await (0,terminal/* print */.yy)(`${rulePage(rule, (0,registry/* ruleOwner */.Ox)(id))}${url ? `\nThis page is at ${url}\n` : ''}`);
        return 0;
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


/***/ })

};
;