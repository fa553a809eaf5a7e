"use strict";
exports.id = 7096;
exports.ids = [7096];
exports.modules = {

/***/ 57096:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MAX_PATTERN_LENGTH: () => (/* binding */ MAX_PATTERN_LENGTH),
/* harmony export */   MAX_SECRET_PATTERNS: () => (/* binding */ MAX_SECRET_PATTERNS),
/* harmony export */   baselineHeadSchema: () => (/* binding */ baselineHeadSchema),
/* harmony export */   baselineSchemas: () => (/* binding */ baselineSchemas),
/* harmony export */   configSchema: () => (/* binding */ configSchema),
/* harmony export */   identifiersSchema: () => (/* binding */ identifiersSchema),
/* harmony export */   parseSettings: () => (/* binding */ parseSettings),
/* harmony export */   policySchema: () => (/* binding */ policySchema),
/* harmony export */   sanitySchema: () => (/* binding */ sanitySchema),
/* harmony export */   secretPattern: () => (/* binding */ secretPattern)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96406);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60258);
/* harmony import */ var _syntax_long_list_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55411);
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
/** Each pattern becomes a regular expression, and V8 rejects a very long one only at its first use. */ const MAX_PATTERN_LENGTH = 4096;
const MAX_SECRET_PATTERNS = 500;
const secretPattern = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().max(64).refine((id)=>/^[a-z\d]+(?:[_-][a-z\d]+)*$/.test(id), 'be lower-case letters and digits, joined by "-" or "_"').describe('Its findings have the rule "secret/custom-" and this.'),
    pattern: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1).max(MAX_PATTERN_LENGTH).describe('A regular expression in RE2 syntax.'),
    description: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().min(1).max(200).describe('What it finds, such as "Acme API token".').optional(),
    secretGroup: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(0).describe('The group that holds the secret. By default the first that holds text, or else the whole match.').optional(),
    keywords: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1).max(200)).max(100).describe('Only a file that holds one of these, in any letter case, is searched.').optional(),
    pathPattern: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1).max(MAX_PATTERN_LENGTH).describe('Only a file whose path holds a match of this, in RE2 syntax, is searched.').optional(),
    minEntropy: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().min(0).max(8).describe('The least Shannon entropy of a secret, in bits a character.').optional()
});
const ALLOWANCE_PATTERNS = [
    'pathPatterns',
    'valuePatterns',
    'linePatterns'
];
const MAX_ALLOWANCE_PATTERNS = 5000;
const expressions = (subject)=>zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1).max(MAX_PATTERN_LENGTH)).min(1).describe(`One of these, in RE2 syntax, is found in ${subject}.`).optional();
const secretAllowance = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().min(1).describe('Why these secrets are acceptable.'),
    rules: strings('The secret rules that it covers: ids, or prefixes that end in "*". All by default.').min(1).optional(),
    pathPatterns: expressions('the path, from the top of the repository'),
    valuePatterns: expressions('the secret'),
    linePatterns: expressions('the line on which the secret starts'),
    commits: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().refine((id)=>/^(?:[\da-f]{40}|[\da-f]{64})$/.test(id), 'be a whole commit id, in lower case')).min(1).describe('The secret was found in history, in one of these commits.').optional()
}).refine((entry)=>entry.commits !== undefined || ALLOWANCE_PATTERNS.some((key)=>entry[key]), 'have pathPatterns, valuePatterns, linePatterns or commits');
const configSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    $schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe('Where editors find this schema.'),
    ignore: strings('Files that no auditor reads, in gitignore syntax.'),
    secretIgnore: strings('Files on which every secret and privacy rule is silent, in gitignore syntax. The default list silences nothing.').meta({
        default: _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.secretIgnore
    }),
    secretPatterns: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(secretPattern).max(MAX_SECRET_PATTERNS).describe("Formats of your own for the secrets auditor. They add to a policy's."),
    secretAllow: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(secretAllowance).describe('Secrets to waive. An entry covers those that fit all of its lists.'),
    allowActions: strings('Actions that need no commit pin, as globs such as "actions/*". A later "!" pattern takes some back.'),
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
        reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().min(1).describe('Why it is acceptable.'),
        expires: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().refine(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .isDay */ .N, 'be a date, as YYYY-MM-DD').meta({
            description: 'The last day, in UTC, on which it holds.',
            format: 'date'
        }).optional()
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
        findings: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_5__/* .longList */ .j)(entryV1)
    }),
    2: zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
        findings: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_5__/* .longList */ .j)(entryV2)
    })
};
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
/** Compiling takes time and memory for each instruction. A usual pattern has some hundreds. */ const MAX_INSTRUCTIONS_IN_ALL = 250_000;
function checkInstructions(document, key, count) {
    if (count <= MAX_INSTRUCTIONS_IN_ALL) return;
    const limit = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(MAX_INSTRUCTIONS_IN_ALL, 'instruction');
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${document.formatPlace([
        key
    ])}: ${key} compiles to more than the limit of ${limit} in all.`);
}
async function checkSecretPatterns(document, { secretPatterns = [] }) {
    if (secretPatterns.length === 0) return;
    const { countInstructions, findPatternFault } = await Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(4951)]).then(__webpack_require__.bind(__webpack_require__, 44951));
    let instructions = 0;
    for (const [index, entry] of secretPatterns.entries()){
        const first = secretPatterns.findIndex(({ id })=>id === entry.id);
        const fault = first < index ? {
            key: 'id',
            problem: `repeats that of secretPatterns[${first}]`
        } : findPatternFault(entry);
        if (fault) {
            const place = document.formatPlace([
                'secretPatterns',
                index,
                fault.key
            ]);
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${place}: secretPatterns[${index}].${fault.key} ${fault.problem}.`);
        }
        instructions += countInstructions(entry.pattern) + countInstructions(entry.pathPattern ?? '');
        checkInstructions(document, 'secretPatterns', instructions);
    }
}
async function checkAllowances(document, { secretAllow = [] }) {
    const patterns = secretAllow.flatMap((entry, index)=>ALLOWANCE_PATTERNS.flatMap((key)=>(entry[key] ?? []).map((pattern, at)=>({
                    pattern,
                    path: [
                        'secretAllow',
                        index,
                        key,
                        at
                    ]
                }))));
    if (patterns.length === 0) return;
    if (patterns.length > MAX_ALLOWANCE_PATTERNS) {
        const limit = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(MAX_ALLOWANCE_PATTERNS, 'pattern');
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${document.formatPlace([
            'secretAllow'
        ])}: secretAllow is over the limit of ${limit}.`);
    }
    const { countInstructions, findExpressionFault } = await Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(4951)]).then(__webpack_require__.bind(__webpack_require__, 44951));
    let instructions = 0;
    for (const { pattern, path } of patterns){
        const problem = findExpressionFault(pattern);
        if (problem) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${document.formatPlace(path)}: this pattern ${problem}.`);
        checkInstructions(document, 'secretAllow', instructions += countInstructions(pattern));
    }
}
function listRuleNames({ disabledRules = [], locked = [], rules = {}, overrides = [], secretAllow = [] }) {
    const named = (name, ...path)=>({
            name,
            path
        });
    return [
        ...disabledRules.map((name, index)=>named(name, 'disabledRules', index)),
        ...locked.map((name, index)=>named(name, 'locked', index)),
        ...Object.keys(rules).map((name)=>named(name, 'rules', name)),
        ...secretAllow.flatMap((entry, index)=>(entry.rules ?? []).map((name, at)=>named(name, 'secretAllow', index, 'rules', at))),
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
        const choices = known[name]?.choices;
        if (choices && [
            value
        ].flat().some((one)=>!choices.includes(one))) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${place}: "${name}" takes only ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .joinWords */ .yZ)(choices.map((one)=>`"${one}"`), 'and')}.`);
        }
        if (type === 'number' && !(Number(value) > 0)) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${place}: "${name}" must be a number above zero, in quotes.`);
        }
    }
}
async function checkRules(document, written, loadCatalog) {
    // A config may name a pattern of a policy that this scan was not given.
    const names = listRuleNames(written).filter(({ name })=>!(0,_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .isCustomRule */ .c5)(name));
    if (names.length === 0) return;
    const catalog = await loadCatalog({
        names: names.map(({ name })=>name)
    });
    const known = [
        ...catalog.map(({ id })=>id),
        (0,_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .customRuleId */ .vh)('')
    ];
    for (const { name, path } of names){
        if (known.some((id)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .matchesRule */ .Ib)(name, id))) continue;
        const ids = (await loadCatalog()).map(({ id })=>id);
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
    await checkSecretPatterns(document, written);
    await checkAllowances(document, written);
    await checkRules(document, written, loadCatalog);
    return written;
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