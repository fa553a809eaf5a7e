export const id = 2753;
export const ids = [2753];
export const modules = {

/***/ 32753:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explainCommand: () => (/* binding */ explainCommand),
  rulesCommand: () => (/* binding */ rulesCommand)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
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
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(33192);
// EXTERNAL MODULE: ./build/cli/terminal.js
var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/commands/rules.js








const LIST_RULES_HINT = 'Run `ci-guard rules` to list the rule ids.';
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
        }
    },
    async run ({ auditor, format }) {
        const wanted = auditor && (0,request/* checkAuditors */.uA)(auditor);
        const rules = (await (0,registry/* loadCatalog */.ak)()).map(({ id, severity, summary, optIn = false })=>({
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
    usage: 'explain RULE',
    description: 'Shows why a rule matters, how to put its findings right, and examples.',
    maxOperands: 1,
    flags: {},
    async run (_values, [id]) {
        if (id === undefined) throw new errors/* UsageError */.eb('Name a rule to explain.', {
            hint: LIST_RULES_HINT
        });
        const catalog = await (0,registry/* loadCatalog */.ak)();
        const rule = catalog.find((candidate)=>candidate.id === id);
        if (!rule) {
            const ids = catalog.map((candidate)=>candidate.id);
            throw new errors/* UsageError */.eb(`Unknown rule "${id}".`, {
                hint: (0,wording/* didYouMean */.au)(id, ids) ?? LIST_RULES_HINT
            });
        }
        await (0,terminal/* print */.yy)(rulePage(rule, (0,registry/* ruleOwner */.Ox)(id)));
        return 0;
    }
});


/***/ }),

/***/ 57248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ incomplete),
/* harmony export */   B0: () => (/* binding */ unusedIgnore),
/* harmony export */   D: () => (/* binding */ newIgnore),
/* harmony export */   Hi: () => (/* binding */ policyChange),
/* harmony export */   Ox: () => (/* binding */ ruleOwner),
/* harmony export */   VY: () => (/* binding */ skippedFile),
/* harmony export */   _m: () => (/* binding */ findAuditor),
/* harmony export */   ak: () => (/* binding */ loadCatalog),
/* harmony export */   h6: () => (/* binding */ loadAuditor),
/* harmony export */   lb: () => (/* binding */ notChecked),
/* harmony export */   oZ: () => (/* binding */ MANDATORY_RULES),
/* harmony export */   wF: () => (/* binding */ SCAN_RULES)
/* harmony export */ });
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/** The auditors, the engine's own `scan/*` rules, and the catalogue of all rules. */ 
const REGISTRY = {
    workflows: {
        families: [
            'workflow'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8919), __webpack_require__.e(100), __webpack_require__.e(8397), __webpack_require__.e(803), __webpack_require__.e(2729), __webpack_require__.e(7670), __webpack_require__.e(213)]).then(__webpack_require__.bind(__webpack_require__, 10213))
    },
    secrets: {
        families: [
            'secret',
            'privacy'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(948), __webpack_require__.e(4150), __webpack_require__.e(7483)]).then(__webpack_require__.bind(__webpack_require__, 77483))
    },
    'env-drift': {
        families: [
            'env'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(948), __webpack_require__.e(4814)]).then(__webpack_require__.bind(__webpack_require__, 54814))
    },
    lockfile: {
        families: [
            'lockfile'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(4523), __webpack_require__.e(6773)]).then(__webpack_require__.bind(__webpack_require__, 66773))
    },
    'agent-config': {
        families: [
            'agent'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(948), __webpack_require__.e(7670), __webpack_require__.e(7073)]).then(__webpack_require__.bind(__webpack_require__, 77073))
    },
    'mcp-source': {
        families: [
            'mcp-source'
        ],
        load: ()=>__webpack_require__.e(/* import() */ 366).then(__webpack_require__.bind(__webpack_require__, 60366))
    },
    'mcp-design': {
        families: [
            'mcp-design'
        ],
        load: ()=>__webpack_require__.e(/* import() */ 1922).then(__webpack_require__.bind(__webpack_require__, 91922))
    }
};
async function loadAuditor(name) {
    return (await REGISTRY[name].load()).auditor;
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
    details: 'Reported for a file past a size or analysis limit, and for a file that an auditor wants but that is not text, lies in a submodule, or is behind a link that leads to no file of the audited folder. It is an error when the change under audit, the staged files or a range of commits touched the file, or took it past the limit. It cannot be turned off, lowered or waived.',
    confidential: true
};
const notChecked = {
    id: 'scan/not-checked',
    severity: 'warn',
    summary: 'Unanswered look-up',
    why: 'A package or an action that could not be looked up may be malicious or vulnerable.',
    remedy: 'Run the audit again once the cause is gone. With no network, use an OSV export, or set `online: false`.',
    details: 'One finding names all that was not checked: after an outage, a rate limit, a refusal or a malformed reply from GitHub, or for a malformed OSV record. A server that has no advisories at all, or an action that the token may not see, is a note instead.',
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
    notChecked,
    unusedIgnore,
    newIgnore,
    policyChange
];
/** These report what the audit did not see, so no config or waiver can silence them. */ const MANDATORY_RULES = [
    incomplete,
    skippedFile
];
/** Every rule, by auditor. This loads every auditor, which a scan avoids when it can. */ async function loadCatalog() {
    const auditors = await Promise.all(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.map(loadAuditor));
    return [
        ...auditors.flatMap(({ rules })=>rules),
        ...SCAN_RULES
    ];
}
/** The auditor's name, or `scan` for the engine's own rules. */ function ruleOwner(id) {
    return findAuditor(id) ?? 'scan';
}


/***/ }),

/***/ 38262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I6: () => (/* binding */ selectAuditors),
/* harmony export */   uA: () => (/* binding */ checkAuditors),
/* harmony export */   wC: () => (/* binding */ selectMode)
/* harmony export */ });
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60258);



function selectMode(request) {
    const asked = [
        'base',
        'staged',
        'range',
        'history'
    ].filter((mode)=>request[mode] !== undefined && request[mode] !== false);
    if (asked.length > 1) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`--${asked.slice(0, 2).join(' and --')} cannot be used together.`);
    return request.change ? 'base' : asked[0] ?? 'tree';
}
/** The named auditors in their fixed order, each once. */ function checkAuditors(names) {
    if (!Array.isArray(names) || names.length === 0) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('auditors must list at least one auditor.');
    const known = _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN;
    const unknown = names.find((name)=>!known.includes(name));
    if (unknown === undefined) return _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.filter((name)=>names.includes(name));
    const name = typeof unknown === 'string' ? unknown : JSON.stringify(unknown);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Unknown auditor "${name}".`, {
        hint: (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(name, _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN) ?? `Use ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .joinWords */ .yZ)(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN, 'or')}.`
    });
}
/** A scan of staged files or commits runs the secrets auditor alone. */ function selectAuditors(mode, names) {
    const seesWholeTree = mode === 'tree' || mode === 'base';
    if (names === undefined) return seesWholeTree ? _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN : [
        'secrets'
    ];
    const auditors = checkAuditors(names);
    const other = auditors.find((name)=>name !== 'secrets');
    if (seesWholeTree || !other) return auditors;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`--${mode} searches for secrets only; the ${other} auditor needs the whole tree.`);
}


/***/ })

};
