export const id = 7096;
export const ids = [7096];
export const modules = {

/***/ 57096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   baselineHeadSchema: () => (/* binding */ baselineHeadSchema),
/* harmony export */   baselineSchemas: () => (/* binding */ baselineSchemas),
/* harmony export */   configSchema: () => (/* binding */ configSchema),
/* harmony export */   identifiersSchema: () => (/* binding */ identifiersSchema),
/* harmony export */   parseSettings: () => (/* binding */ parseSettings),
/* harmony export */   policySchema: () => (/* binding */ policySchema),
/* harmony export */   sanitySchema: () => (/* binding */ sanitySchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96406);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60258);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85874);






const strings = (description)=>zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1)).describe(description);
const level = zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
    'off',
    'info',
    'warn',
    'error'
]);
const options = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
]));
const configSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    $schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe('Where editors find this schema.'),
    ignore: strings('Files that no auditor reads, in gitignore syntax.'),
    secretIgnore: strings('Files on which every secret and privacy rule is silent, in gitignore syntax. The default list silences nothing.').meta({
        default: _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.secretIgnore
    }),
    allowActions: strings('Actions that need no commit pin, as globs such as "actions/*".'),
    ignoreEnv: strings('Variables that need no entry in a template. A name may end in "*".').meta({
        default: _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.ignoreEnv
    }),
    disabledRules: strings('Rules to turn off: ids, or prefixes that end in "*".'),
    rules: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
        level,
        zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([
            level,
            options
        ])
    ])).describe('The severity, and options, of each rule. Naming an opt-in rule turns it on.'),
    overrides: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        paths: strings('Files to which this applies, in gitignore syntax.'),
        rules: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), level).describe('The severity of each rule in those files.')
    })).describe('Other severities for some files. A later entry wins.'),
    allowedHosts: strings('Hosts from which a lockfile may download: exact, "*.example.com", or with a path, "example.com/acme/index".'),
    privacy: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().describe('Report email addresses, private IP addresses, home paths and MAC addresses.'),
    accept: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        fingerprint: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1).describe("The finding's fingerprint, from a report."),
        reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().min(1).describe('Why it is acceptable.')
    })).describe('Findings to waive, for files that take no comment.'),
    inlineIgnores: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'trusted',
        'always',
        'never'
    ]).describe('When ignore comments apply. "trusted": always, except a new one on an error from a fork.').meta({
        default: _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.inlineIgnores
    }),
    maxFileBytes: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .MIN_FILE_BYTES */ .i$).max(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ).describe('A larger text file is reported and not read.').meta({
        default: _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.maxFileBytes
    })
}).partial();
const policySchema = configSchema.extend({
    locked: strings('Rules for which only this policy counts: ids, or prefixes that end in "*".').optional()
});
const sanitySchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    identifiers: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    allow: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    allowFiles: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
}).partial();
const identifiersSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    identifiers: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
});
const baselineHeadSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    formatVersion: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(1)
});
const entryV1 = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    severity: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'error',
        'warn',
        'info'
    ]),
    count: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(1)
});
const entryV2 = entryV1.extend({
    file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    ruleId: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    fault: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    job: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional()
});
/** By format version. */ const baselineSchemas = {
    1: zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
        findings: (0,_document_js__WEBPACK_IMPORTED_MODULE_3__.longList)(entryV1)
    }),
    2: zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
        findings: (0,_document_js__WEBPACK_IMPORTED_MODULE_3__.longList)(entryV2)
    })
};
/** Each pattern becomes a regular expression, and V8 rejects a very long one only at its first use. */ const MAX_PATTERN_LENGTH = 4096;
function checkPatterns(document, written) {
    const check = (patterns = [], ...path)=>{
        const index = patterns.findIndex(({ length })=>length > MAX_PATTERN_LENGTH);
        if (index < 0) return;
        const limit = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(MAX_PATTERN_LENGTH, 'character');
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${document.formatPlace([
            ...path,
            index
        ])}: this pattern is over the limit of ${limit}.`);
    };
    for (const key of [
        'ignore',
        'secretIgnore',
        'allowActions'
    ])check(written[key], key);
    for (const [index, { paths }] of (written.overrides ?? []).entries())check(paths, 'overrides', index, 'paths');
}
function listRuleNames({ disabledRules = [], locked = [], rules = {}, overrides = [] }) {
    const named = (name, ...path)=>({
            name,
            path
        });
    return [
        ...disabledRules.map((name, index)=>named(name, 'disabledRules', index)),
        ...locked.map((name, index)=>named(name, 'locked', index)),
        ...Object.keys(rules).map((name)=>named(name, 'rules', name)),
        ...overrides.flatMap((override, index)=>Object.keys(override.rules).map((name)=>named(name, 'overrides', index, 'rules', name)))
    ];
}
function checkOptions(document, id, options, known = {}) {
    for (const [name, value] of Object.entries(options)){
        const place = document.formatPlace([
            'rules',
            id,
            1,
            name
        ]);
        const type = Object.hasOwn(known, name) ? known[name]?.type : undefined;
        if (!type) {
            const hint = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(name, Object.keys(known)) ?? `Run \`ci-guard explain ${id}\` to see its options.`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${place}: ${id} has no option "${name}".`, {
                hint
            });
        }
        if (type === 'strings' === (typeof value === 'string')) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${place}: "${name}" must be ${type === 'strings' ? 'a list of strings' : 'a string'}.`);
        }
        if (type === 'number' && !(Number(value) > 0)) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${place}: "${name}" must be a number above zero, in quotes.`);
        }
    }
}
async function checkRules(document, written, loadCatalog) {
    const names = listRuleNames(written);
    if (names.length === 0) return;
    const catalog = await loadCatalog();
    const ids = catalog.map(({ id })=>id);
    for (const { name, path } of names){
        if (ids.some((id)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesRule */ .Ib)(name, id))) continue;
        const families = ids.map((id)=>`${id.split('/')[0] ?? ''}/*`);
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${document.formatPlace(path)}: unknown rule "${name}" in ${String(path[0])}.`, {
            hint: (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(name, [
                ...families,
                ...ids
            ]) ?? 'Run `ci-guard rules` to list the rule ids.'
        });
    }
    for (const [name, setting] of Object.entries(written.rules ?? {})){
        if (typeof setting === 'string') continue;
        checkOptions(document, name, setting[1], catalog.find(({ id })=>id === name)?.options);
    }
}
async function parseSettings(document, kind, loadCatalog) {
    const valid = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__.validate)(document, kind === 'policy' ? policySchema : configSchema);
    const entries = Object.entries(valid).filter(([key, value])=>key !== '$schema' && value !== undefined);
    const written = Object.fromEntries(entries);
    checkPatterns(document, written);
    await checkRules(document, written, loadCatalog);
    return written;
}


/***/ }),

/***/ 96406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ })

};
