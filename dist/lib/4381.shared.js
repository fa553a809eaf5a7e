exports.id = 4381;
exports.ids = [4381,6365,5467];
exports.modules = {

/***/ 69403:
/***/ (function (module) {

let loaded;
const load = () => (loaded ??= require('./unbash.js'));
module.exports = {
  get forEachChild() { return load().forEachChild; },
  get parse() { return load().parse; },
  get parseRegion() { return load().parseRegion; },
};


/***/ }),

/***/ 6365:
/***/ (function (module) {

let loaded;
const load = () => (loaded ??= require('./yaml.js'));
module.exports = {
  get Alias() { return load().Alias; },
  get CST() { return load().CST; },
  get Composer() { return load().Composer; },
  get Document() { return load().Document; },
  get Lexer() { return load().Lexer; },
  get LineCounter() { return load().LineCounter; },
  get Pair() { return load().Pair; },
  get Parser() { return load().Parser; },
  get Scalar() { return load().Scalar; },
  get Schema() { return load().Schema; },
  get YAMLError() { return load().YAMLError; },
  get YAMLMap() { return load().YAMLMap; },
  get YAMLParseError() { return load().YAMLParseError; },
  get YAMLSeq() { return load().YAMLSeq; },
  get YAMLWarning() { return load().YAMLWarning; },
  get isAlias() { return load().isAlias; },
  get isCollection() { return load().isCollection; },
  get isDocument() { return load().isDocument; },
  get isMap() { return load().isMap; },
  get isNode() { return load().isNode; },
  get isPair() { return load().isPair; },
  get isScalar() { return load().isScalar; },
  get isSeq() { return load().isSeq; },
  get parse() { return load().parse; },
  get parseAllDocuments() { return load().parseAllDocuments; },
  get parseDocument() { return load().parseDocument; },
  get stringify() { return load().stringify; },
  get visit() { return load().visit; },
  get visitAsync() { return load().visitAsync; },
};


/***/ }),

/***/ 18839:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  initCommand: () => (/* binding */ initCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/config/user-files.js
var user_files = __webpack_require__(25334);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/core/paths.js
var core_paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/engine/index.js + 5 modules
var engine = __webpack_require__(47781);
// EXTERNAL MODULE: ./build/engine/registry.js
var registry = __webpack_require__(57248);
// EXTERNAL MODULE: ./build/knowledge/other-tools.js
var other_tools = __webpack_require__(8615);
// EXTERNAL MODULE: ./build/knowledge/path-roles.js
var path_roles = __webpack_require__(6024);
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.min.js
var index_min = __webpack_require__(90100);
// EXTERNAL MODULE: ./build/syntax/yaml/parse.js + 2 modules
var parse = __webpack_require__(60803);
;// CONCATENATED MODULE: ./build/adoption/actionlint.js
// actionlint's config. Its ignores match the text of its own messages, so only one that matches them all can carry over.


/** The rules that check what GitHub refuses. actionlint's ignores never turn off a security rule. */ const VALIDITY_RULE = /^workflow\/(?:invalid-(?!lock)|unknown-key|missing-key|conflicting-keys|unavailable-context|undefined-property)/;
const EVERY_MESSAGE = /^\^?\.[*+]?\$?$/;
const UNCHECKED = /shellcheck|pyflakes|\bSC\d|label .* is unknown|too old|configuration variable/i;
function importPaths({ key, value }, migration) {
    const { survey, draft } = migration;
    const glob = new index_min.Minimatch(key.text, {
        dot: true,
        nonegate: true,
        nocomment: true,
        noext: true
    });
    const paths = survey.paths.filter((path)=>/^\.github\/workflows\/[^/]+\.ya?ml$/.test(path) && glob.match(path));
    const isReported = survey.hits.some(({ rule, at })=>VALIDITY_RULE.test(rule.id) && paths.includes(at.file));
    for (const pattern of migration.listTexts(migration.knownEntries(value, [
        'ignore'
    ])[0]?.value)){
        if (EVERY_MESSAGE.test(pattern.text) && paths.length > 0) {
            draft.turnOff(survey.rules.map(({ id })=>id).filter((id)=>VALIDITY_RULE.test(id)), paths);
            migration.record('carried', pattern, 'ignore');
        } else if (!isReported || UNCHECKED.test(pattern.text)) {
            migration.record('unneeded', pattern, 'ci-guard reports nothing of this kind in those files.');
        } else {
            migration.record('lost', pattern, "It matches a message of actionlint's. If ci-guard reports the same, waive that with `ci-guard accept`.");
        }
    }
}
async function importActionlint(migration) {
    const file = await migration.findSettings();
    const root = file && migration.parse(file, parse.parseYaml);
    for (const { name, key, value } of migration.knownEntries(root, [
        'self-hosted-runner',
        'config-variables',
        'paths'
    ])){
        if (name === 'paths') {
            for (const entry of migration.entries(value))importPaths(entry, migration);
        } else if (name === 'self-hosted-runner') migration.record('unneeded', key, "ci-guard does not check runners' labels.");
        else if (value.kind === 'list') migration.record('lost', key, 'ci-guard does not check the names in `vars`.');
    }
}

// EXTERNAL MODULE: ./build/syntax/document.js
var syntax_document = __webpack_require__(65581);
;// CONCATENATED MODULE: ./build/adoption/dependency-review.js
// The inputs of a dependency-review step, laid over its config file, as options of `lockfile/vulnerable-package`.




const RULE = 'lockfile/vulnerable-package';
const SEVERITIES = new Map([
    [
        'low',
        'low'
    ],
    [
        'moderate',
        'medium'
    ],
    [
        'high',
        'high'
    ],
    [
        'critical',
        'critical'
    ]
]);
const UNREAD_SETTINGS = 'the settings that were not read';
const CARRIED = [
    'fail-on-severity',
    'fail-on-scopes',
    'allow-ghsas',
    'warn-only',
    'vulnerability-check',
    'license-check'
];
/** Checks that fail a pull request there, and do not exist here. */ const MISSING_CHECKS = new Map([
    [
        'allow-licenses',
        'licences'
    ],
    [
        'deny-licenses',
        'licences'
    ],
    [
        'allow-dependencies-licenses',
        'licences'
    ],
    [
        'deny-packages',
        'denied packages'
    ],
    [
        'deny-groups',
        'denied packages'
    ]
]);
const ABOUT_ITSELF = /^(?:config-file|(?:external-)?repo-token|(?:base|head)-ref|retry-on-snapshot-warnings(?:-timeout)?|show-patched-versions)$/;
/** GitHub's dependency graph reads these, and ci-guard does not. */ const UNREAD_FILES = [
    'pom.xml',
    'pubspec.lock',
    'Package.resolved'
];
const listEntries = (entries)=>entries.filter(({ value })=>value.kind !== 'scalar' || (0,syntax_document/* textAt */.$6)(value)).map((entry)=>[
            entry.name.toLowerCase().replaceAll('_', '-'),
            entry
        ]);
/** A list, or text with commas. */ const listValues = (entry)=>(0,syntax_document/* scalarsAt */.xj)(entry?.value).flatMap(({ text })=>text.split(',').map((item)=>item.trim())).filter(Boolean);
function recordOther(name, entry, checksLicences, migration) {
    const { key } = entry;
    const check = MISSING_CHECKS.get(name);
    const isOff = /^(?:false|never)$/i.test((0,syntax_document/* textAt */.$6)(entry.value) ?? '') || listValues(entry).length === 0;
    if (ABOUT_ITSELF.test(name) || isOff || check === 'licences' && !checksLicences) {
        if (name !== 'config-file') migration.record('unneeded', key, 'It turns on nothing that ci-guard lacks.');
    } else if (check) {
        migration.record('lost', key, `${name}: ci-guard does not check ${check}.`);
        migration.stillNeededFor.push(check);
    } else if (name === 'comment-summary-in-pr') {
        migration.record('lost', key, `${name}: give the new step \`comment: true\`, and its job \`pull-requests: write\`.`);
    } else migration.record('lost', key, `${(0,wording/* quotable */.E7)(name)}: ci-guard has no such setting.`);
}
function importSettings(at, settings, migration) {
    const unread = [];
    /** Undefined unless every value is one that the setting takes, as an expression is not. */ const read = (name, valid)=>{
        const entry = settings.get(name);
        if (!entry) return undefined;
        const isValid = entry.value.kind !== 'map' && listValues(entry).every((value)=>valid.test(value));
        if (!isValid) migration.record('lost', entry.key, `${name}: its value is not known before a run, or is not valid.`);
        if (!isValid) unread.push(name);
        return isValid ? listValues(entry) : undefined;
    };
    const readSwitch = (name)=>read(name, /^(?:true|false)$/i)?.[0]?.toLowerCase();
    const checksLicences = readSwitch('license-check') !== 'false';
    for (const [name, entry] of settings)if (!CARRIED.includes(name)) recordOther(name, entry, checksLicences, migration);
    const warnsOnly = readSwitch('warn-only') === 'true';
    const [severity = 'low'] = read('fail-on-severity', /^(?:low|moderate|high|critical)$/) ?? [];
    // dependency-review takes a package of no known scope for a runtime one.
    const scopes = read('fail-on-scopes', /^(?:runtime|development|unknown)$/)?.filter((scope)=>scope !== 'unknown');
    const allow = read('allow-ghsas', /^GHSA(?:-\w{4}){3}$/) ?? [];
    const options = {
        minSeverity: warnsOnly ? 'low' : SEVERITIES.get(severity) ?? severity,
        ...scopes && scopes.join() !== 'runtime' && {
            scopes
        }
    };
    const level = readSwitch('vulnerability-check') === 'false' ? 'off' : warnsOnly ? 'warn' : 'error';
    // The default in place of a value that is not known could fail more pull requests than the step did.
    if (unread.length > 0) migration.stillNeededFor.push(UNREAD_SETTINGS);
    else {
        migration.draft.rules[RULE] = [
            level,
            options
        ];
        migration.record('carried', at, 'vulnerability threshold');
    }
    if (allow.length === 0) return;
    for (const id of [
        RULE,
        'workflow/vulnerable-action'
    ])migration.draft.allowAdvisories(id, 'warn', allow);
    migration.record('carried', at, 'allow list');
}
async function importDependencyReview(migration) {
    const [step, ...others] = migration.uses;
    // With no step, the file is read by a workflow in another repository, if at all.
    const file = step ? step.config && await migration.readNamed(step.config) : await migration.findSettings();
    const root = file && migration.parse(file, parse.parseYaml);
    const at = step?.at ?? root;
    if (!at) return;
    if (step?.config && migration.files.length === 0) {
        migration.record('lost', at, 'Its inputs are laid over a file that was not read, so none was carried over.');
        migration.stillNeededFor.push(UNREAD_SETTINGS);
        return;
    }
    importSettings(at, new Map(listEntries([
        ...migration.entries(root),
        ...(0,syntax_document/* entriesAt */.ws)(step?.inputs)
    ])), migration);
    const describe = (inputs)=>JSON.stringify(listEntries((0,syntax_document/* entriesAt */.ws)(inputs)).map(([name, entry])=>[
                name,
                listValues(entry)
            ]).sort());
    for (const other of others.filter(({ inputs })=>describe(inputs) !== describe(step?.inputs))){
        migration.record('lost', other.at, "This step has other inputs than the first, and only the first's were read.");
        migration.stillNeededFor.push(UNREAD_SETTINGS);
    }
    const names = new Set(migration.survey.paths.map(core_paths/* baseName */.Fl));
    migration.stillNeededFor.push(...UNREAD_FILES.filter((name)=>names.has(name)).map((name)=>`the packages of ${name}`));
}

// EXTERNAL MODULE: ./node_modules/re2js/build/index.js
var build = __webpack_require__(2856);
// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(35235);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(57096);
// EXTERNAL MODULE: ./build/core/config.js
var config = __webpack_require__(49226);
// EXTERNAL MODULE: ./build/core/source-file.js
var source_file = __webpack_require__(63076);
// EXTERNAL MODULE: ./build/knowledge/credentials/custom-patterns.js
var custom_patterns = __webpack_require__(44951);
// EXTERNAL MODULE: ./build/syntax/toml.js
var toml = __webpack_require__(97848);
;// CONCATENATED MODULE: ./build/adoption/gitleaks.js
// gitleaks 8's config: rules of one's own become `secretPatterns`, and allow lists `secretAllow`.










/** One of ci-guard's rules covers all the formats of a provider, so only these are the same rule in both tools. */ const SAME_RULES = new Map([
    [
        'generic-api-key',
        'secret/high-entropy'
    ],
    [
        'jwt',
        'secret/jwt'
    ],
    [
        'private-key',
        'secret/private-key'
    ]
]);
const NO_SAME_RULE = 'no rule of ci-guard has the same reach';
const TOP_KEYS = [
    'title',
    'description',
    'minversion',
    'extend',
    'rules',
    'allowlist',
    'allowlists'
];
const EXTEND_KEYS = [
    'path',
    'usedefault',
    'disabledrules'
];
const MATCH_KEYS = [
    'regex',
    'path',
    'secretgroup',
    'entropy',
    'keywords'
];
const RULE_KEYS = [
    ...MATCH_KEYS,
    'id',
    'description',
    'tags',
    'allowlist',
    'allowlists',
    'required',
    'skipreport'
];
const LIST_KEYS = [
    'description',
    'condition',
    'commits',
    'paths',
    'regextarget',
    'regexes',
    'stopwords',
    'targetrules'
];
/** How many files gitleaks follows through `extend.path`. */ const MAX_EXTENDS = 2;
const COMMIT = /^(?:[\da-f]{40}|[\da-f]{64})$/;
/** Where these hold in a match says nothing of where they hold in its secret. */ const ASSERTION = /(?<![[\\])\^|(?<!\\)\$|\\[AzbB]/;
const readTable = (node, keys, migration)=>new Map(migration.knownEntries(node, keys).map(({ name, value })=>[
            name.toLowerCase(),
            value
        ]));
const listTables = (node)=>node?.kind === 'list' ? node.items : node ? [
        node
    ] : [];
const listAllowLists = (table)=>[
        ...listTables(table.get('allowlists')),
        ...listTables(table.get('allowlist'))
    ];
async function readSettings(file, migration, depth = 0) {
    const root = migration.parse(file, toml.parseToml);
    if (!root) return undefined;
    const top = readTable(root, TOP_KEYS, migration);
    const extend = readTable(top.get('extend'), EXTEND_KEYS, migration);
    const named = depth < MAX_EXTENDS ? (0,syntax_document/* scalarAt */.C_)(extend.get('path')) : undefined;
    const baseFile = named && await migration.readNamed(named);
    const base = baseFile && await readSettings(baseFile, migration, depth + 1);
    const disabled = migration.listTexts(extend.get('disabledrules'));
    const inherited = new Map(base?.rules);
    const builtIn = disabled.filter(({ text })=>!inherited.has(text));
    for (const { text } of disabled)inherited.delete(text);
    const rules = new Map(inherited);
    for (const at of listTables(top.get('rules'))){
        const table = readTable(at, RULE_KEYS, migration);
        const id = (0,syntax_document/* textAt */.$6)(table.get('id'));
        const old = inherited.get(id ?? '');
        const keywords = [
            ...old?.keywords ?? [],
            ...migration.listTexts(table.get('keywords')).map(({ text })=>text)
        ];
        const lists = [
            ...old?.lists ?? [],
            ...listAllowLists(table)
        ];
        if (id) rules.set(id, {
            at,
            table: new Map([
                ...old?.table ?? [],
                ...table
            ]),
            keywords,
            lists
        });
        else migration.record('lost', at, 'This rule has no id, so gitleaks 8 refuses it too.');
    }
    const extendsDefault = /^true$/i.test((0,syntax_document/* textAt */.$6)(extend.get('usedefault')) ?? '') || base?.disabled !== undefined;
    return {
        rules,
        lists: [
            ...listAllowLists(top),
            ...base?.lists ?? []
        ],
        disabled: extendsDefault ? [
            ...builtIn,
            ...base?.disabled ?? []
        ] : undefined
    };
}
function toPattern(name, { table, keywords }, taken) {
    const slug = name.toLowerCase().match(/[a-z\d]+/g)?.join('-').slice(0, 56).replace(/-$/, '') ?? 'rule';
    const description = (0,syntax_document/* textAt */.$6)(table.get('description'))?.replace(/\s+/g, ' ').trim();
    return {
        id: taken.some(({ id })=>id === slug) ? `${slug}-${taken.length + 1}` : slug,
        description: description ? (0,wording/* truncate */.xv)(description, 200) : undefined,
        pattern: (0,syntax_document/* textAt */.$6)(table.get('regex')) ?? '',
        // To gitleaks, zero means that these two are not set.
        secretGroup: Number((0,syntax_document/* textAt */.$6)(table.get('secretgroup')) ?? 0) || undefined,
        minEntropy: Number((0,syntax_document/* textAt */.$6)(table.get('entropy')) ?? 0) || undefined,
        keywords: keywords.length > 0 ? keywords : undefined,
        pathPattern: (0,syntax_document/* textAt */.$6)(table.get('path')) || undefined
    };
}
/** Why a rule cannot become an entry of `secretPatterns`, as the end of a sentence. */ function findObstacle({ table }, pattern, { draft }) {
    if (table.has('required')) return 'needs another match nearby, and would report more without that condition';
    if ((0,syntax_document/* textAt */.$6)(table.get('skipreport')) === 'true') return 'is only a condition of other rules';
    if (!table.has('regex')) return 'has no regex of its own, and ci-guard does not report a file by its name';
    if (draft.secretPatterns.length === schema.MAX_SECRET_PATTERNS) return `is past the limit of ${schema.MAX_SECRET_PATTERNS} patterns`;
    const [key] = schema.secretPattern.safeParse(pattern).error?.issues[0]?.path ?? [];
    const fault = key ? {
        key,
        problem: 'is past a limit'
    } : (0,custom_patterns.findPatternFault)(pattern);
    return fault && `cannot be used: its ${String(fault.key)} ${fault.problem}`;
}
/** Returns the ids of the rules that stand for it in ci-guard. */ function importRule(id, rule, extendsDefault, migration) {
    const { at, table } = rule;
    const name = `The rule "${(0,wording/* quotable */.E7)(id)}"`;
    const same = SAME_RULES.get(id);
    if (same ?? (extendsDefault && !table.has('regex') && !table.has('path'))) {
        const changed = MATCH_KEYS.some((key)=>table.has(key));
        if (changed) migration.record('lost', at, `${name} changes how a built-in rule matches; ci-guard's own applies as it is.`);
        return same ? [
            same
        ] : [];
    }
    const pattern = toPattern(id, rule, migration.draft.secretPatterns);
    const obstacle = findObstacle(rule, pattern, migration);
    if (obstacle) {
        migration.record('lost', at, `${name} ${obstacle}.`);
        migration.stillNeededFor.push('the rules that did not carry over');
        return [];
    }
    migration.draft.secretPatterns.push(pattern);
    migration.record('carried', at, 'rule');
    return [
        (0,config/* customRuleId */.vh)(pattern.id)
    ];
}
/** A condition for each list that the table has. Its items that cannot be carried over are left out, and recorded. */ function readConditions(table, migration) {
    const keep = (key, findFault)=>{
        const items = migration.listTexts(table.get(key));
        const kept = items.flatMap((item)=>{
            const fault = findFault(item.text);
            if (fault) migration.record('lost', item, `This ${fault}.`);
            return fault ? [] : item.text;
        });
        return items.length > 0 ? kept : undefined;
    };
    const checkPattern = (text)=>{
        const fault = text === '' || text.length > schema.MAX_PATTERN_LENGTH ? 'is empty or too long' : (0,custom_patterns.findExpressionFault)(text);
        return fault && `pattern ${fault}`;
    };
    const target = (0,syntax_document/* textAt */.$6)(table.get('regextarget')) || 'secret';
    const checkRegex = (text)=>{
        if (![
            'secret',
            'match',
            'line'
        ].includes(target)) return 'pattern has an unknown regexTarget';
        const isAnchored = target === 'match' && ASSERTION.test(text);
        return isAnchored ? "pattern is anchored in the match of one of gitleaks' rules, which ci-guard does not have" : checkPattern(text);
    };
    const paths = keep('paths', checkPattern);
    const regexes = keep('regexes', checkRegex);
    const words = keep('stopwords', (word)=>word === '' || word.length > 200 ? 'stop word is empty or too long' : undefined);
    const commits = keep('commits', (id)=>COMMIT.test(id.trim().toLowerCase()) ? undefined : 'is not a whole commit id, so gitleaks ignores it too');
    if (target === 'match' && regexes?.length) {
        const text = 'These patterns are now sought in the secret alone, not in all that a rule matched. To search the line, rename valuePatterns to linePatterns.';
        migration.record('narrowed', table.get('regexes'), text);
    }
    return [
        paths && {
            pathPatterns: paths
        },
        regexes && (target === 'line' ? {
            linePatterns: regexes
        } : {
            valuePatterns: regexes
        }),
        words && {
            valuePatterns: words.map((word)=>`(?i)${build/* RE2JS */.L3.quote(word)}`)
        },
        commits && {
            commits: commits.map((id)=>id.trim().toLowerCase())
        }
    ].filter((condition)=>condition !== undefined);
}
const isEmpty = (condition)=>Object.values(condition).flat().length === 0;
/** `ids` are the rules of gitleaks that the list belongs to, if it is not global; `ours` maps each to ci-guard's. */ function importAllowList(at, ids, ours, migration) {
    const table = readTable(at, LIST_KEYS, migration);
    const targets = ids.length > 0 ? ids : migration.listTexts(table.get('targetrules')).map(({ text })=>text);
    const findRules = (id)=>ours.get(id) ?? [
            SAME_RULES.get(id) ?? []
        ].flat();
    const rules = [
        ...new Set(targets.flatMap(findRules))
    ];
    for (const id of targets.filter((one)=>findRules(one).length === 0)){
        migration.record('lost', at, `This allow list is for "${(0,wording/* quotable */.E7)(id)}", and ${NO_SAME_RULE}.`);
    }
    if (rules.length === 0 && (targets.length > 0 || table.get('targetrules')?.kind === 'scalar')) return;
    const conditions = readConditions(table, migration);
    const operator = (0,syntax_document/* textAt */.$6)(table.get('condition'))?.toUpperCase() ?? '';
    const needsAll = ![
        '',
        'OR',
        '||'
    ].includes(operator);
    const all = Object.assign({}, ...conditions);
    // Dropping one of several conditions that must all hold would waive more.
    const isWhole = [
        'AND',
        '&&'
    ].includes(operator) && !conditions.some(isEmpty) && Object.keys(all).length === conditions.length;
    const hasStrays = [
        'paths',
        'regexes',
        'stopwords',
        'commits'
    ].some((key)=>table.has(key) && table.get(key)?.kind !== 'list');
    if (needsAll && (!isWhole || hasStrays)) {
        migration.record('lost', at, 'Not every condition of this allow list can be kept, and the rest alone would waive more.');
        return;
    }
    const description = (0,syntax_document/* textAt */.$6)(table.get('description'))?.trim();
    const reason = description || `An allow list of ${at.source.path}.`;
    const entries = (needsAll ? [
        all
    ] : conditions).filter((condition)=>!isEmpty(condition));
    for (const entry of entries)migration.draft.secretAllow.push({
        reason,
        ...rules.length > 0 && {
            rules
        },
        ...entry
    });
    if (entries.length > 0) migration.record('carried', at, 'allow list');
}
/** gitleaks does not search its own config, in which a rule may match its own definition. */ function allowOwnDefinitions(file, { draft }) {
    const files = [
        file,
        new source_file/* SourceFile */.sC(load/* CONFIG_FILE */.g2, JSON.stringify(draft.toConfig(), undefined, 2))
    ];
    const formats = draft.secretPatterns.map(custom_patterns.compileFormat);
    const matching = formats.filter((format)=>files.some(({ text, path })=>format.search(text, path, {
                steps: 0
            }).ranges.length > 0));
    if (matching.length === 0) return;
    draft.secretAllow.push({
        reason: 'These rules are defined there.',
        rules: matching.map(({ id })=>(0,config/* customRuleId */.vh)(id)),
        pathPatterns: files.map(({ path })=>`^${build/* RE2JS */.L3.quote(path)}$`)
    });
}
async function importGitleaks(migration) {
    const file = await migration.findSettings();
    const settings = file && await readSettings(file, migration);
    if (!settings) return;
    const { rules, lists, disabled } = settings;
    if (!disabled) {
        const text = "It does not extend gitleaks' built-in rules, so those were off. ci-guard's own are on.";
        migration.record('lost', (0,core_location/* startOfFile */.Si)(file.path), text);
    }
    for (const id of disabled ?? []){
        const same = SAME_RULES.get(id.text);
        if (same) migration.draft.rules[same] = 'off';
        migration.record(same ? 'carried' : 'lost', id, same ? 'disabled rule' : `"${(0,wording/* quotable */.E7)(id.text)}" is disabled, and ${NO_SAME_RULE}.`);
    }
    const ours = new Map(Array.from(rules, ([id, rule])=>[
            id,
            importRule(id, rule, disabled !== undefined, migration)
        ]));
    for (const [id, rule] of rules)for (const list of rule.lists)importAllowList(list, [
        id
    ], ours, migration);
    for (const list of lists)importAllowList(list, [], ours, migration);
    allowOwnDefinitions(file, migration);
}

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/adoption/migration.js
// What the readers of each tool's settings share: the repository as they see it, and the config that they build.







/** How a step spells the top of the repository. */ const WORKSPACE = /^(?:\$\{\{ ?github\.workspace ?\}\}|\$GITHUB_WORKSPACE|\$\{GITHUB_WORKSPACE\})\//;
/** The keys of the new config. */ class ConfigDraft {
    allowActions = [];
    rules = {};
    overrides = [];
    secretPatterns = [];
    secretAllow = [];
    accept = [];
    turnOff(ids, paths) {
        const patterns = paths.map((path)=>`/${path.replace(/[*?[\]\\]/g, '\\$&')}`);
        const rules = Object.fromEntries(ids.map((id)=>[
                id,
                'off'
            ]));
        this.overrides.push({
            paths: patterns,
            rules
        });
    }
    /** Two tools can each allow advisories for one rule. */ allowAdvisories(id, level, advisories) {
        const old = this.rules[id] ?? level;
        const [kept, options] = typeof old === 'string' ? [
            old,
            {}
        ] : old;
        this.rules[id] = [
            kept,
            {
                ...options,
                allow: [
                    ...new Set([
                        options.allow ?? [],
                        advisories
                    ].flat())
                ]
            }
        ];
    }
    toConfig() {
        const { allowActions, rules, overrides, secretPatterns, secretAllow, accept } = this;
        const keys = Object.entries({
            allowActions,
            rules,
            overrides,
            secretPatterns,
            secretAllow,
            accept
        });
        return Object.fromEntries(keys.filter(([, value])=>Object.keys(value).length > 0));
    }
}
/** The move from one tool. Every setting gets an outcome, so that none is dropped in silence. */ class Migration {
    outcomes = [];
    /** The settings files that were read. */ files = [];
    /** What the tool checks here and ci-guard does not. While there is any, its steps should stay. */ stillNeededFor = [];
    tool;
    survey;
    draft;
    uses;
    constructor(tool, survey, draft){
        this.tool = tool;
        this.survey = survey;
        this.draft = draft;
        this.uses = survey.uses.filter((use)=>use.tool === tool);
    }
    record(fate, at, text) {
        this.outcomes.push({
            tool: this.tool,
            fate,
            at: (0,source_file/* locate */.x5)(at),
            text
        });
    }
    /** A map's entries. Anything else in its place is recorded. */ entries(node) {
        if (node && (node.kind === 'list' || (0,syntax_document/* scalarAt */.C_)(node))) this.record('lost', node, 'This should be a map of settings.');
        return (0,syntax_document/* entriesAt */.ws)(node);
    }
    /** The same, apart from those with an unknown name, which are recorded. */ knownEntries(node, names) {
        const isKnown = ({ name })=>names.includes(this.tool === 'gitleaks' ? name.toLowerCase() : name);
        for (const { key, name } of this.entries(node).filter((entry)=>!isKnown(entry))){
            this.record('lost', key, `"${(0,wording/* quotable */.E7)(name)}" is not a known setting.`);
        }
        return (0,syntax_document/* entriesAt */.ws)(node).filter(isKnown);
    }
    /** The texts of a list. Anything else in it, or in its place, is recorded. */ listTexts(node) {
        const items = node?.kind === 'list' ? node.items : [];
        const strays = node && node.kind !== 'list' && (node.kind === 'map' || (0,syntax_document/* scalarAt */.C_)(node)) ? [
            node
        ] : items.filter((item)=>!(0,syntax_document/* scalarAt */.C_)(item));
        for (const stray of strays)this.record('lost', stray, 'This should be a list of strings.');
        return items.flatMap((item)=>(0,syntax_document/* scalarAt */.C_)(item) ?? []);
    }
    /** Reads a file that a setting names. */ async readNamed(named) {
        const path = (0,core_paths/* resolveFrom */.dx)('', named.text.replace(WORKSPACE, ''));
        const file = path && !named.text.startsWith('/') ? await this.#read(path) : undefined;
        if (!file) this.record('lost', named, 'These settings are not in a file of the repository, so they were not read.');
        return file;
    }
    /** The file that the tool reads here: one that a step names, or else the first in its places. Each other is recorded. */ async findSettings() {
        const files = [];
        for (const { config } of this.uses)if (config) files.push(await this.readNamed(config));
        for (const path of other_tools/* OTHER_TOOLS */.z[this.tool].files)files.push(await this.#read(path));
        const [first, ...others] = new Map(files.flatMap((file)=>file ? [
                [
                    file.path,
                    file
                ]
            ] : [])).values();
        for (const { path } of others){
            this.record('lost', (0,core_location/* startOfFile */.Si)(path), `Only ${first?.path ?? ''} was read: one config cannot say what two do.`);
        }
        return first;
    }
    /** Undefined for an empty file, and for one that does not parse, of which nothing is taken. */ parse(file, parser) {
        try {
            const { root, error } = parser(file);
            if (error) this.record('lost', error.at, `Nothing in this file was read, as it does not parse: ${error.message}.`);
            else this.files.push(file.path);
            return error ? undefined : root;
        } catch (error) {
            if (!(error instanceof errors/* LimitError */.oC)) throw error;
            this.record('lost', (0,core_location/* startOfFile */.Si)(file.path), `Nothing in this file was read. ${error.message}`);
            return undefined;
        }
    }
    async #read(path) {
        try {
            return await this.survey.read(path);
        } catch (error) {
            if (!(error instanceof errors/* UsageError */.eb)) throw error;
            this.record('lost', (0,core_location/* startOfFile */.Si)(path), error.message);
            return undefined;
        }
    }
}

// EXTERNAL MODULE: ./build/knowledge/commands.js
var knowledge_commands = __webpack_require__(27349);
// EXTERNAL MODULE: ./build/syntax/shell/parse.js + 3 modules
var shell_parse = __webpack_require__(22729);
;// CONCATENATED MODULE: ./build/adoption/uses.js
// Finds the steps and pre-commit hooks that run the other tools, and the settings that those pass to them.






const SIGNS = {
    gitleaks: {
        action: /\/gitleaks(?:-action)?[@:]/i,
        config: [
            '--config',
            '-c',
            'GITLEAKS_CONFIG',
            'config-path',
            'config'
        ],
        settings: [
            '--baseline-path',
            '-b',
            '--enable-rule',
            '--max-target-megabytes',
            'GITLEAKS_CONFIG_TOML'
        ]
    },
    zizmor: {
        action: /\/zizmor(?:-action)?[@:]/i,
        config: [
            '--config',
            '-c',
            'ZIZMOR_CONFIG',
            'config'
        ],
        settings: [
            '--persona',
            '--pedantic',
            '--min-severity',
            '--min-confidence',
            'persona',
            'min-severity',
            'min-confidence'
        ]
    },
    actionlint: {
        action: /\/(?:action-)?actionlint(?:-action)?[@:]/i,
        config: [
            '-config-file',
            '--config-file'
        ],
        settings: [
            '-ignore',
            '--ignore',
            'actionlint_flags',
            'flags'
        ]
    },
    'dependency-review': {
        action: /^actions\/dependency-review-action@/i,
        config: [
            'config-file'
        ],
        settings: []
    }
};
const TOOLS = Object.keys(SIGNS);
const PROGRAM = /^(gitleaks|zizmor|actionlint)(?:$|[@:=])/;
/** These run a program that one of their arguments names. */ const RUNNERS = [
    'uvx',
    'uv',
    'pipx',
    'docker',
    'podman',
    'go',
    'mise',
    'pixi',
    'npx'
];
const NOT_A_RUN = [
    'install',
    'pull',
    'add',
    'use',
    'get',
    'build',
    'version',
    '--version',
    '-version'
];
const mayRunTools = (path)=>/^\.github\/workflows\/[^/]+\.ya?ml$|(?:^|\/)action\.ya?ml$|^\.pre-commit-config\.yaml$/.test(path);
/** `maps` hold inputs and variables, nearest first. */ function describeUse(tool, args, maps) {
    const { config, settings } = SIGNS[tool];
    const inMaps = (name)=>maps.flatMap((map)=>(0,syntax_document/* scalarAt */.C_)(map, name) ?? []);
    const isFlag = (name)=>args.some(({ text })=>text === name || text.startsWith(`${name}=`));
    const flags = config.filter((name)=>name.startsWith('-'));
    return {
        tool,
        config: [
            ...(0,knowledge_commands/* optionValues */.ib)(args, ...flags),
            ...config.flatMap(inMaps)
        ][0],
        settings: settings.filter((name)=>name.startsWith('-') ? isFlag(name) : inMaps(name).length > 0)
    };
}
function splitCommands(script) {
    const { source, start, end } = script;
    return (0,shell_parse/* parseShell */.a)(script.text, 'bash', []).commands.map(({ words })=>words.map(({ text })=>({
                text,
                source,
                start,
                end
            })));
}
function findInScript(step, script, env) {
    const commands = TOOLS.some((tool)=>script.text.includes(tool)) ? splitCommands(script) : [];
    return commands.flatMap((words)=>{
        const call = (0,knowledge_commands/* parseInvocation */.wG)(words);
        if (!call || call.args.some(({ text })=>NOT_A_RUN.includes(text))) return [];
        const candidates = RUNNERS.includes(call.program) ? call.args : [
            call.name
        ];
        // The program is named last, after any package or image of the same name.
        const program = candidates.findLast(({ text })=>PROGRAM.test((0,core_paths/* baseName */.Fl)(text)));
        const tool = TOOLS.find((name)=>program && PROGRAM.exec((0,core_paths/* baseName */.Fl)(program.text))?.[1] === name);
        if (!tool || !program) return [];
        const args = words.slice(words.indexOf(program) + 1);
        return {
            ...describeUse(tool, args, env),
            at: step,
            kind: commands.length > 1 ? 'script' : 'step',
            inputs: undefined
        };
    });
}
function findInSteps(steps, outerEnv) {
    return steps.flatMap((step)=>{
        const env = [
            (0,syntax_document/* nodeAt */.oB)(step, 'env'),
            ...outerEnv
        ];
        const script = (0,syntax_document/* scalarAt */.C_)(step, 'run');
        if (script) return findInScript(step, script, env).slice(0, 1);
        const tool = TOOLS.find((name)=>SIGNS[name].action.test((0,syntax_document/* textAt */.$6)(step, 'uses') ?? ''));
        const inputs = (0,syntax_document/* nodeAt */.oB)(step, 'with');
        const args = (0,syntax_document/* scalarsAt */.xj)(inputs, 'args').flatMap((line)=>splitCommands(line).flat());
        return tool ? {
            ...describeUse(tool, args, [
                inputs,
                ...env
            ]),
            at: step,
            kind: 'step',
            inputs
        } : [];
    });
}
function findInHook(hook) {
    const tool = TOOLS.find((name)=>(0,syntax_document/* textAt */.$6)(hook, 'id')?.split('-')[0] === name);
    const args = (0,syntax_document/* scalarsAt */.xj)(hook, 'args').map(({ text, source, start, end })=>({
            text,
            source,
            start,
            end
        }));
    return tool ? [
        {
            ...describeUse(tool, args, []),
            at: hook,
            kind: 'hook',
            inputs: undefined
        }
    ] : [];
}
function findToolUses(file) {
    if (!TOOLS.some((tool)=>file.text.includes(tool))) return [];
    try {
        const { root } = (0,parse.parseYaml)(file);
        return [
            ...(0,syntax_document/* valuesAt */.I0)(root, 'jobs').flatMap((job)=>findInSteps((0,syntax_document/* itemsAt */.Ct)(job, 'steps'), [
                    (0,syntax_document/* nodeAt */.oB)(job, 'env'),
                    (0,syntax_document/* nodeAt */.oB)(root, 'env')
                ])),
            ...findInSteps((0,syntax_document/* itemsAt */.Ct)(root, 'runs', 'steps'), []),
            ...(0,syntax_document/* itemsAt */.Ct)(root, 'repos').flatMap((repository)=>(0,syntax_document/* itemsAt */.Ct)(repository, 'hooks').flatMap(findInHook))
        ];
    } catch (error) {
        // The scan reports such a file.
        if (error instanceof errors/* LimitError */.oC) return [];
        throw error;
    }
}

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/engine/check/hit.js
var check_hit = __webpack_require__(5817);
;// CONCATENATED MODULE: ./build/adoption/zizmor.js
// zizmor's config: disabled audits, severities, ignores, the pinning policy and the other audits' options.






/** As zizmor grades them in SARIF. */ const LEVELS = new Map([
    [
        'informational',
        'info'
    ],
    [
        'low',
        'info'
    ],
    [
        'medium',
        'warn'
    ],
    [
        'high',
        'error'
    ]
]);
const IGNORE = /^(?<name>[^:]+\.ya?ml)(?::(?<line>\d+)(?::(?<column>\d+))?)?$/;
const REPOSITORY_PATTERN = /^(?<owner>[\w-]+)\/(?<repository>[\w.-]+|\*)(?:\/(?<folder>[\w./-]+|\*))?(?<ref>@[\w./+-]+)?$/;
const AUDITED_FILE = /^\.github\/(?:workflows\/[^/]+|dependabot\.ya?ml)$|(?:^|\/)(?:action\.ya?ml|\.pre-commit-config\.yaml)$/;
/** zizmor checks images under another audit, so its `*` leaves them out. */ const IMAGES = 'docker://**';
/** zizmor's place for an expression may start inside its `${{ `. */ const COLUMN_SLACK = 4;
/** A pattern of zizmor's as one of ci-guard's. Of those that fit an action, the one with the highest `rank` decides. */ function convertPattern(pattern, migration) {
    if (pattern.text === '*') return {
        glob: '*',
        rank: 0
    };
    const { owner, repository = '', folder, ref = '' } = REPOSITORY_PATTERN.exec(pattern.text)?.groups ?? {};
    const name = `${owner ?? ''}/${repository}`;
    if (owner && repository === '*' && !folder && !ref) return {
        glob: name,
        rank: 1
    };
    if (owner && repository !== '*' && folder === '*' && !ref) return {
        glob: name,
        rank: 2
    };
    if (owner && repository !== '*' && folder !== '*') return {
        glob: `${name}/${folder ?? '.'}${ref}`,
        rank: ref ? 4 : 3
    };
    migration.record('lost', pattern, "This is not one of zizmor's repository patterns.");
    return undefined;
}
function importPinning({ value: policies }, migration) {
    const rows = (0,syntax_document/* entriesAt */.ws)(policies).map(({ key, value })=>{
        const policy = (0,syntax_document/* textAt */.$6)(value) ?? '';
        if (![
            'hash-pin',
            'ref-pin',
            'any'
        ].includes(policy)) migration.record('lost', value, 'This is not a pinning policy.');
        return {
            isFree: policy === 'ref-pin' || policy === 'any',
            ...convertPattern(key, migration)
        };
    });
    // A strict pattern that is dropped would leave its actions to a laxer one.
    if (policies.kind !== 'map' || rows.some(({ glob, isFree })=>glob === undefined && !isFree)) {
        migration.record('lost', policies, 'The pinning policy could not be read in full.');
        return;
    }
    const ranked = rows.filter(({ glob })=>glob !== undefined).sort((a, b)=>(a.rank ?? 0) - (b.rank ?? 0));
    const firstFree = ranked.findIndex(({ isFree })=>isFree);
    const globs = firstFree < 0 ? [] : ranked.slice(firstFree).map(({ glob = '', isFree })=>isFree ? glob : `!${glob}`);
    const { draft } = migration;
    draft.allowActions.push(...globs, ...globs.includes('*') ? [
        `!${IMAGES}`
    ] : []);
    // The policy fails zizmor's run. Without a level, it would be a warning here, and a note for GitHub's own actions.
    if (!globs.includes('*') || ranked.some(({ isFree })=>!isFree)) draft.rules['workflow/unpinned-action'] ??= 'error';
    migration.record('carried', policies, 'pinning policy');
}
function importForbidden({ name, value }, migration) {
    const globs = migration.listTexts(value).flatMap((pattern)=>convertPattern(pattern, migration)?.glob ?? []);
    const images = name === 'allow' ? [
        IMAGES
    ] : globs.includes('*') ? [
        `!${IMAGES}`
    ] : [];
    const level = migration.draft.rules['workflow/forbidden-action'] ?? 'error';
    if (value.kind !== 'list' || typeof level !== 'string') return;
    migration.draft.rules['workflow/forbidden-action'] = [
        level,
        {
            [name]: [
                ...globs,
                ...images
            ]
        }
    ];
    migration.record('carried', value, `${name} list`);
}
function importCooldown({ value }, migration) {
    const { rules } = migration.draft;
    const [days = '', level = 'info'] = [
        (0,syntax_document/* textAt */.$6)(value),
        rules['workflow/dependabot-cooldown']
    ];
    const isValid = /^[1-9]\d*$/.test(days) && typeof level === 'string';
    if (isValid) rules['workflow/dependabot-cooldown'] = [
        level,
        {
            days
        }
    ];
    migration.record(isValid ? 'carried' : 'lost', value, isValid ? 'cooldown' : 'This is not a number of days.');
}
function importAdvisories({ value }, migration) {
    const ids = migration.listTexts(value).map(({ text })=>text);
    migration.draft.allowAdvisories('workflow/vulnerable-action', 'warn', ids);
    migration.record('carried', value, 'allow list');
}
/** By audit, and then by the option's name. */ const OPTIONS = new Map([
    [
        'unpinned-uses',
        {
            policies: importPinning
        }
    ],
    [
        'forbidden-uses',
        {
            allow: importForbidden,
            deny: importForbidden
        }
    ],
    [
        'dependabot-cooldown',
        {
            days: importCooldown
        }
    ],
    [
        'known-vulnerable-actions',
        {
            allow: importAdvisories
        }
    ]
]);
/**
 * The lines on which zizmor may place the same finding: the hit's own, and the first of its step and of the step's key
 * that holds it. Outside a step, those of the innermost two keys.
 */ function listLines({ at, related, flow }, root) {
    const starts = [];
    const holdsHit = ({ source, start, end })=>source.position(start).line <= at.line && at.line <= source.position(end - 1).line;
    let stepAt;
    for(let node = root; node;){
        const entry = (0,syntax_document/* entriesAt */.ws)(node).findLast(({ key })=>key.source.position(key.start).line <= at.line);
        const item = (0,syntax_document/* itemsAt */.Ct)(node).find(holdsHit);
        const start = entry?.key ?? item;
        if (start) starts.push(start.source.position(start.start).line);
        if (entry?.name === 'steps') stepAt ??= starts.length;
        node = entry?.value ?? item;
    }
    const others = flow ? [] : related.filter(({ file })=>file === at.file).map(({ line })=>line);
    return [
        at.line,
        ...others,
        ...starts.slice(stepAt ?? -2)
    ];
}
/** An ignore of one line becomes an `accept` entry, which stays with its finding when lines move. */ async function importLineIgnores(ignores, rules, migration) {
    const { survey, draft } = migration;
    const hits = survey.hits.filter(({ rule, at })=>rules.includes(rule) && ignores.some(({ name })=>name === (0,core_paths/* baseName */.Fl)(at.file)));
    const lines = new Map();
    for (const [path, inFile] of (0,collections/* groupBy */.$z)(hits, ({ at })=>at.file)){
        const file = await survey.read(path);
        const root = file && (0,parse.parseYaml)(file).root;
        for (const hit of inFile)lines.set(hit, listLines(hit, root));
    }
    const named = ignores.map(({ at, name, line, column })=>{
        const onLine = hits.filter((hit)=>(0,core_paths/* baseName */.Fl)(hit.at.file) === name && lines.get(hit)?.includes(line));
        const isInColumn = (hit)=>!column || hit.at.line !== line || Math.abs(hit.at.column - column) <= COLUMN_SLACK;
        return {
            at,
            covered: onLine.length > 1 ? onLine.filter(isInColumn) : onLine
        };
    });
    const waived = new Set(named.flatMap(({ covered })=>covered));
    const unnamed = new Set(hits.filter((hit)=>!waived.has(hit)).map((hit)=>(0,check_hit/* hitFingerprint */.Of)(hit)));
    for (const { at, covered } of named){
        const fingerprints = [
            ...new Set(covered.map((hit)=>(0,check_hit/* hitFingerprint */.Of)(hit)))
        ];
        if (fingerprints.some((fingerprint)=>unnamed.has(fingerprint))) {
            migration.record('lost', at, 'This finding shares its fingerprint with one that is not ignored. Waive it with a comment.');
        } else if (fingerprints.length > 0) {
            const fresh = fingerprints.filter((one)=>!draft.accept.some(({ fingerprint })=>fingerprint === one));
            draft.accept.push(...fresh.map((fingerprint)=>({
                    fingerprint,
                    reason: `${at.source.path} ignored ${at.text}.`
                })));
            migration.record('carried', at, 'ignore');
        } else if (rules.some(({ online })=>online)) {
            migration.record('lost', at, 'Only a scan with --online can find this. Waive it then, with `ci-guard accept`.');
        } else migration.record('unneeded', at, 'ci-guard reports nothing of this kind on that line.');
    }
}
function readAudit({ name, key, value: settings }, migration) {
    migration.knownEntries(settings, [
        'disable',
        'ignore',
        'config',
        'remap'
    ]);
    const [ignores, ignoredFiles] = [
        [],
        []
    ];
    for (const at of migration.listTexts((0,syntax_document/* nodeAt */.oB)(settings, 'ignore'))){
        const { name: file, line, column } = IGNORE.exec(at.text)?.groups ?? {};
        if (!file) migration.record('lost', at, 'This is not of the form FILE.yml[:LINE[:COLUMN]].');
        else if (line) ignores.push({
            at,
            name: file,
            line: Number(line),
            column: Number(column) || undefined
        });
        else ignoredFiles.push(at);
    }
    const severity = (0,syntax_document/* scalarAt */.C_)(migration.knownEntries((0,syntax_document/* nodeAt */.oB)(settings, 'remap'), [
        'severity'
    ])[0]?.value);
    if (severity && !LEVELS.has(severity.text)) migration.record('lost', severity, 'This is not a severity.');
    const disable = (0,syntax_document/* scalarAt */.C_)(settings, 'disable');
    if (disable && !/^(?:true|false)$/i.test(disable.text)) migration.record('lost', disable, 'This should be true or false.');
    const level = /^true$/i.test(disable?.text ?? '') ? 'off' : LEVELS.get(severity?.text ?? '');
    return {
        name,
        key,
        settings,
        ignores,
        ignoredFiles,
        level
    };
}
/** A rule may stand for several audits. It is turned off or down only where all of them are. */ function importLevels(audit, rules, audits, migration) {
    const { draft, survey } = migration;
    const carry = (at, what, isAlike)=>{
        const whole = rules.filter(({ zizmor = [] })=>zizmor.map((name)=>audits.get(name)).every((other)=>other && isAlike(other)));
        const [partial] = rules.filter((rule)=>!whole.includes(rule));
        if (!partial) migration.record('carried', at, what);
        else migration.record('lost', at, `${partial.id} also stands for other audits than ${audit.name}, so this would reach further.`);
        return whole.map(({ id })=>id);
    };
    const { level } = audit;
    if (level) {
        const ids = carry(audit.key, level === 'off' ? 'disabled audit' : 'severity', (other)=>other.level === level);
        for (const id of ids)draft.rules[id] ??= level;
    }
    const ignored = audit.ignoredFiles.flatMap((at)=>{
        const paths = survey.paths.filter((path)=>(0,core_paths/* baseName */.Fl)(path) === at.text && AUDITED_FILE.test(path));
        if (paths.length === 0) migration.record('unneeded', at, 'No workflow has this name.');
        const isAlike = (other)=>other.level === 'off' || other.ignoredFiles.some(({ text })=>text === at.text);
        return paths.length === 0 ? [] : {
            paths,
            ids: carry(at, 'ignore', isAlike)
        };
    });
    for (const group of (0,collections/* groupBy */.$z)(ignored.filter(({ ids })=>ids.length > 0), ({ ids })=>ids.join()).values()){
        draft.turnOff(group[0].ids, [
            ...new Set(group.flatMap(({ paths })=>paths))
        ]);
    }
}
async function importZizmor(migration) {
    const file = await migration.findSettings();
    const root = file && migration.parse(file, parse.parseYaml);
    const table = migration.knownEntries(root, [
        'rules'
    ])[0]?.value;
    const entries = migration.entries(table);
    const audits = new Map(entries.map((entry)=>[
            entry.name,
            readAudit(entry, migration)
        ]));
    for (const audit of audits.values()){
        const { name, key, settings } = audit;
        const rules = migration.survey.rules.filter(({ zizmor })=>zizmor?.includes(name));
        const options = OPTIONS.get(name) ?? {};
        if (rules.length === 0) migration.record('lost', key, `No rule stands for the audit "${(0,wording/* quotable */.E7)(name)}".`);
        else if (rules.every(({ optIn })=>optIn) && !(OPTIONS.has(name) && (0,syntax_document/* nodeAt */.oB)(settings, 'config'))) {
            const isRaised = audit.level !== undefined && audit.level !== 'off';
            migration.record(isRaised ? 'lost' : 'unneeded', key, `${name} is part of ${rules[0]?.id ?? ''}, which is off unless you turn it on.`);
        } else {
            importLevels(audit, rules, audits, migration);
            await importLineIgnores(audit.ignores, rules, migration);
            for (const entry of migration.knownEntries((0,syntax_document/* nodeAt */.oB)(settings, 'config'), Object.keys(options)))options[entry.name]?.(entry, migration);
        }
    }
}

;// CONCATENATED MODULE: ./build/adoption/index.js
/** Works out the config that says what a repository's settings for other tools said. It writes nothing. */ 













const IMPORTERS = {
    gitleaks: importGitleaks,
    zizmor: importZizmor,
    actionlint: importActionlint,
    'dependency-review': importDependencyReview
};
/** A tool that is run in a folder looks for its settings there. */ function recordNestedFiles(migration) {
    const [name] = other_tools/* OTHER_TOOLS */.z.gitleaks.files;
    const known = new Set(migration.outcomes.map(({ at })=>at.file));
    for (const path of migration.survey.paths){
        if ((0,core_paths/* baseName */.Fl)(path) !== name || known.has(path) || migration.files.includes(path) || (0,path_roles/* pathRole */.m9)(path).role === 'copied') continue;
        migration.record('lost', (0,core_location/* startOfFile */.Si)(path), 'It applies only when gitleaks is run in its folder, so it was not read.');
    }
}
async function migrate(survey) {
    const draft = new ConfigDraft();
    const migrations = [];
    for (const tool of Object.keys(IMPORTERS)){
        const migration = new Migration(tool, survey, draft);
        await IMPORTERS[tool](migration);
        if (tool === 'gitleaks') recordNestedFiles(migration);
        for (const { at, settings } of migration.uses){
            if (settings.length > 0) migration.record('lost', at, `${(0,wording/* joinWords */.yZ)(settings, 'and')}: ci-guard has no such setting.`);
        }
        if (migration.outcomes.length + migration.uses.length + migration.files.length > 0) migrations.push(migration);
    }
    return {
        config: draft.toConfig(),
        migrations
    };
}
/** `root` is the top of the repository. */ function planAdoption({ root, today }) {
    const request = {
        root,
        today,
        auditors: [
            'workflows'
        ],
        configFile: (0,user_files/* configInMemory */.lZ)(''),
        ignoreBaseline: true
    };
    return (0,engine.withScan)(request, async (result, { head })=>{
        const paths = head.entries.map(({ path })=>path).filter((path)=>result.files.skipped.get(path) !== 'generated');
        const uses = [];
        for (const path of paths.filter(mayRunTools)){
            const file = await result.files.read(path);
            if (file) uses.push(...findToolUses(file));
        }
        const rules = await (0,registry/* loadRules */.A7)(await (0,registry/* loadAuditor */.h6)('workflows'), []);
        return migrate({
            paths,
            uses,
            rules,
            hits: result.counted,
            read: (path)=>head.policy.read(path)
        });
    });
}

// EXTERNAL MODULE: ./build/engine/fix/repair.js
var repair = __webpack_require__(66766);
// EXTERNAL MODULE: ./build/engine/result/redact.js
var redact = __webpack_require__(42496);
// EXTERNAL MODULE: ./build/engine/target/workspace.js
var workspace = __webpack_require__(68516);
// EXTERNAL MODULE: ./build/formatters/safe-text.js
var safe_text = __webpack_require__(11801);
// EXTERNAL MODULE: ./build/formatters/text.js
var formatters_text = __webpack_require__(33127);
// EXTERNAL MODULE: ./build/formatters/view.js
var view = __webpack_require__(59405);
// EXTERNAL MODULE: ./build/io/write-file.js
var write_file = __webpack_require__(59529);
// EXTERNAL MODULE: ./build/sources/working-tree.js
var working_tree = __webpack_require__(34707);
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(33192);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/core/report.js
var report = __webpack_require__(14486);
// EXTERNAL MODULE: ./build/sources/provenance.js
var provenance = __webpack_require__(65470);
;// CONCATENATED MODULE: ./build/cli/own-workflow.js
// The workflow that `init` writes, pinned to where this copy of ci-guard came from.


const WORKFLOW = '.github/workflows/ci-guard.yml';
/** Placeholders for an unknown origin. Someone could register the name, but no repository can have this commit. */ const UNKNOWN = {
    repository: 'OWNER/ci-guard',
    commit: '0'.repeat(40)
};
function formatWorkflow(action) {
    return `name: ci-guard

on:
  # These two count only what the change adds.
  pull_request:
  merge_group:
  # These two audit everything, which catches what a newer rule finds in old files.
  schedule:
    - cron: '23 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ${action}
`;
}
async function findOwnReference() {
    const { url, revision: commit } = await (0,provenance/* findProvenance */.p8)();
    const repository = /^https:\/\/github\.com\/(.+)/.exec(url ?? '')?.[1];
    const action = `${repository ?? UNKNOWN.repository}@${commit ?? UNKNOWN.commit} # v${report/* VERSION */.xv}`;
    return {
        action,
        isComplete: repository !== undefined && commit !== undefined
    };
}

// EXTERNAL MODULE: ./build/cli/terminal.js
var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/commands/init.js























const MAX_ERRORS_SHOWN = 5;
const HEADINGS = {
    lost: 'Not carried over:',
    narrowed: 'Carried over, but waives less:',
    unneeded: 'Not needed:'
};
const KINDS = {
    step: 'step',
    script: 'command in the step',
    hook: 'pre-commit hook'
};
const UNKNOWN_ORIGIN = 'This copy of ci-guard does not know where it is hosted: put its repository and commit on the last line.';
const say = (lines)=>(0,terminal/* print */.yy)(lines.length > 0 ? (0,safe_text/* logLines */.OG)(lines) : '');
const exists = (path)=>(0,external_node_fs_.lstatSync)(path, {
        throwIfNoEntry: false
    }) !== undefined;
const section = (heading, rows)=>rows.length > 0 ? [
        '',
        heading,
        ...rows.map((row)=>`  ${row}`)
    ] : [];
/** The file that holds the repository's config, whether or not it is valid. */ async function findOwnConfig(top) {
    if (exists((0,external_node_path_.join)(top, load/* CONFIG_FILE */.g2))) return load/* CONFIG_FILE */.g2;
    const found = await (0,load/* findConfig */.u0)((0,working_tree/* diskPolicy */.uX)(top, undefined), registry/* loadCatalog */.ak).then((config)=>config !== undefined, ()=>true);
    return found ? 'package.json' : undefined;
}
function describeCarried({ tool, files, outcomes }) {
    const carried = (0,collections/* groupBy */.$z)(outcomes.filter(({ fate })=>fate === 'carried'), ({ text })=>text);
    const counts = Array.from(carried, ([noun, { length }])=>(0,wording/* plural */.LS)(length, noun, noun.replace(/y$/, 'ie') + 's'));
    const from = files.length > 0 ? ` (${files.join(', ')})` : '';
    return counts.length > 0 ? [
        `${tool}${from}: ${(0,wording/* joinWords */.yZ)(counts, 'and')}`
    ] : [];
}
function describeOutcomes({ migrations }) {
    const outcomes = migrations.flatMap((migration)=>migration.outcomes).sort((a, b)=>(0,core_location/* compareLocations */.Qr)(a.at, b.at));
    const listRows = (wanted)=>{
        const alike = (0,collections/* groupBy */.$z)(outcomes.filter(({ fate })=>fate === wanted), ({ at, text })=>`${at.file}\0${text}`);
        return Array.from(alike.values(), (group)=>{
            const [{ at, text }] = group;
            return `${at.file}:${[
                ...new Set(group.map((one)=>one.at.line))
            ].join(',')}  ${(0,redact/* redactMessage */.b6)(text)}`;
        });
    };
    return [
        ...section('Carried over:', migrations.flatMap(describeCarried)),
        ...Object.entries(HEADINGS).flatMap(([fate, heading])=>section(heading, listRows(fate)))
    ];
}
function describeScan({ before }) {
    const errors = before.findings.filter(({ severity })=>severity === 'error');
    const rows = errors.slice(0, MAX_ERRORS_SHOWN).map((finding)=>`${(0,view/* formatPlace */.dE)(finding)}  ${finding.ruleId}`);
    const rest = errors.length > rows.length ? [
        `and ${(0,wording/* plural */.LS)(errors.length - rows.length, 'more error')}`
    ] : [];
    const notes = before.scope.notes.filter((note)=>!note.includes('`ci-guard init`')).map((note)=>`! ${note}`);
    return [
        '',
        `Scan: ${(0,formatters_text/* formatTotals */.zD)(before)}`,
        ...[
            ...rows,
            ...rest,
            ...notes
        ].map((row)=>`  ${row}`)
    ];
}
/** `folder` is empty if the commands are run at the top of the repository. */ function describeNextCommands(repairs, folder) {
    const { total, fixed, online, unsafe } = (0,repair/* countRepairs */.O)(repairs);
    const { error, warn } = repairs.before.summary;
    const commands = [
        total > 0 && [
            'scan',
            `lists the ${(0,wording/* plural */.LS)(total, 'finding')}${total > error + warn ? '; the notes with --verbose' : ''}`
        ],
        fixed > 0 && [
            'fix',
            `fixes ${fixed}`
        ],
        online > 0 && [
            'fix --online',
            `fixes ${online} by pinning actions`
        ],
        unsafe > 0 && [
            'fix --unsafe',
            `fixes ${unsafe} in ways that can change behaviour`
        ],
        error + warn > 0 && [
            'baseline',
            'accepts the rest, so that the weekly audit fails only on new findings'
        ]
    ].filter((row)=>row !== false);
    const rows = commands.map(([command = '', effect = ''])=>[
            `ci-guard ${command} ${folder}`.trim(),
            effect
        ]);
    return rows.length > 0 ? [
        '',
        'Next:',
        ...(0,command/* alignRows */.P)(rows).split('\n')
    ] : [];
}
/** `isInForce`: the config that stands for the other tools' settings is the one that scans will use. */ function describeReplaced({ migrations }, isInForce) {
    const listUses = ({ tool, uses })=>uses.map(({ at, kind })=>`${(0,view/* formatPlace */.dE)((0,source_file/* locate */.x5)(at))}  the ${tool} ${KINDS[kind]}`);
    const replaced = migrations.filter(({ stillNeededFor })=>stillNeededFor.length === 0);
    const deletable = replaced.flatMap((migration)=>{
        const { tool, uses, files, outcomes } = migration;
        const caveat = (index)=>{
            if (tool === 'actionlint') return ", unless you rely on its shellcheck, pyflakes, runner-label or actions' inputs checks";
            return uses[index]?.kind === 'hook' ? tool === 'gitleaks' ? ', after `ci-guard hook install`' : ', if a check in CI is enough' : '';
        };
        const hasLosses = (path)=>outcomes.some(({ fate, at })=>fate === 'lost' && at.file === path);
        return [
            ...listUses(migration).map((row, index)=>row + caveat(index)),
            ...files.map((path)=>hasLosses(path) ? `${path}, once you have dealt with what did not carry over` : path)
        ];
    });
    const kept = migrations.filter((migration)=>!replaced.includes(migration)).flatMap((migration)=>listUses(migration).map((row)=>`${row}, for ${(0,wording/* joinWords */.yZ)([
                ...new Set(migration.stillNeededFor)
            ], 'and')}`));
    const when = isInForce ? 'the new workflow has run' : 'your config has these settings, and the new workflow has run';
    return [
        ...section(`Once ${when}, you can delete:`, deletable),
        ...section('Keep:', kept)
    ];
}
/** A config that scans would refuse is worse than none, so it is checked as they would check it. */ async function formatConfig({ config }) {
    if (Object.keys(config).length === 0) return undefined;
    const text = `${JSON.stringify(config, undefined, 2)}\n`;
    await (0,load/* parseConfigFile */.me)((0,user_files/* configInMemory */.lZ)(text).read(), registry/* loadCatalog */.ak);
    return text;
}
/** What was written is of use even if the scan cannot be done, as with an old config that is not valid. */ async function scanAndAdvise(request, folder) {
    try {
        const repairs = await (0,terminal/* withProgress */.E0)((onProgress)=>(0,repair/* planRepairs */.a)({
                ...request,
                onProgress
            }, {
                unsafe: false
            }));
        return [
            ...describeScan(repairs),
            ...describeNextCommands(repairs, folder)
        ];
    } catch (error) {
        if (!(error instanceof errors/* UsageError */.eb)) throw error;
        return [
            '',
            `! The scan could not be done: ${(0,redact.explainFailure)(error)}`
        ];
    }
}
const initCommand = (0,command/* defineCommand */.N)({
    usage: 'init [PATH] [flags]',
    description: `Writes ${WORKFLOW}, and turns the settings of gitleaks, zizmor, actionlint and\n` + `dependency-review into ${load/* CONFIG_FILE */.g2}. It then scans, and says what to do next. It never overwrites a file.`,
    maxOperands: 1,
    flags: {
        'dry-run': {
            description: 'Show all that it would do, and write nothing'
        },
        action: {
            value: 'OWNER/REPO@COMMIT',
            description: 'Where the Action is; by default, where this copy came from'
        }
    },
    async run ({ action: named, 'dry-run': isDryRun }, [path]) {
        if (named !== undefined && !/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(named)) {
            throw new errors/* UsageError */.eb(`--action must have the form OWNER/REPO@COMMIT, not "${named}".`);
        }
        const { root, git } = (0,workspace/* openWorkspace */.OH)(path);
        const top = git?.top ?? root;
        const request = (0,flags/* toScanRequest */.ks)({}, top);
        const folder = (0,external_node_path_.relative)('.', top);
        const write = async (file, text)=>{
            if (!isDryRun) (0,write_file/* writeFile */._)((0,external_node_path_.join)(top, file), text, {
                confinedTo: top
            });
            await say([
                `${isDryRun ? 'Would write' : 'Wrote'} ${(0,external_node_path_.join)(folder, file)}.`
            ]);
        };
        const oldWorkflow = [
            WORKFLOW,
            WORKFLOW.replace(/yml$/, 'yaml')
        ].find((file)=>exists((0,external_node_path_.join)(top, file)));
        if (oldWorkflow) await say([
            `${(0,external_node_path_.join)(folder, oldWorkflow)} already exists, and was left as it is.`
        ]);
        else {
            const { action, isComplete } = named === undefined ? await findOwnReference() : {
                action: named,
                isComplete: true
            };
            await write(WORKFLOW, formatWorkflow(action));
            if (!isComplete) await say([
                UNKNOWN_ORIGIN
            ]);
        }
        const adoption = await planAdoption(request);
        const text = await formatConfig(adoption);
        const oldConfig = text && await findOwnConfig(top);
        const isConfigNew = text !== undefined && !oldConfig;
        if (isConfigNew) await write(load/* CONFIG_FILE */.g2, text);
        if (oldConfig) await say([
            `${(0,external_node_path_.join)(folder, oldConfig)} holds a config, and was left as it is. Add what it lacks of this:`
        ]);
        if (text && (isDryRun || oldConfig)) await say([
            '',
            ...(0,redact/* redactCredentials */.UY)(text).trimEnd().split('\n').map((line)=>`  ${line}`)
        ]);
        await say(describeOutcomes(adoption));
        await say(await scanAndAdvise({
            ...request,
            configFile: isDryRun && isConfigNew ? (0,user_files/* configInMemory */.lZ)(text) : undefined
        }, folder));
        await say(describeReplaced(adoption, !oldConfig));
        if (isDryRun) return 0;
        if (oldWorkflow && !isConfigNew) throw new errors/* UsageError */.eb(`${(0,external_node_path_.join)(folder, oldWorkflow)} already exists, so nothing was written.`);
        await say([
            '',
            'Commit what was written to start auditing.'
        ]);
        return 0;
    }
});


/***/ }),

/***/ 57096:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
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

/***/ 31971:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO: () => (/* binding */ escapeLiteral),
/* harmony export */   N_: () => (/* binding */ CountedPattern),
/* harmony export */   YO: () => (/* binding */ spendSteps)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2856);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
// Runs a user's RE2 pattern and counts the work. RE2 is linear in the text, but a pattern that defeats its DFA pays for
// thousands of instructions at each character, and a config may hold hundreds of patterns.


/** A step is what the DFA takes for one character. These are a few seconds. */ const MAX_STEPS = 140_000_000;
const STEPS = {
    call: 50,
    literal: 1 / 16,
    instruction: 2,
    instructionOfNewState: 12
};
const MAX_LITERALS = 32;
const MAX_LITERAL_LENGTH = 16;
const escapeLiteral = (text)=>text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
const [EXACT, ALL] = [
    1,
    2
];
/** Literals of which every match holds one. */ function chooseLiterals({ type, str, subs }) {
    if (type === EXACT) return [
        Array.from(str).slice(0, MAX_LITERAL_LENGTH).join('')
    ];
    const choices = subs.map(chooseLiterals);
    if (type !== ALL) return choices.flat();
    const shortest = (literals)=>Math.min(...literals.map(({ length })=>length));
    return choices.reduce((best, choice)=>shortest(choice) > shortest(best) ? choice : best);
}
/** RE2 finds no literals in a pattern that ignores case, as most do. They are taken from the rest of it. */ function compileLiterals(compiled) {
    const folds = compiled.pattern().startsWith('(?i)');
    const exact = folds ? re2js__WEBPACK_IMPORTED_MODULE_1__/* .RE2JS */ .L3.compile(compiled.pattern().slice('(?i)'.length)) : compiled;
    const prefilter = exact.re2().prefilter;
    const literals = prefilter ? chooseLiterals(prefilter) : [];
    if (literals.length === 0 || literals.length > MAX_LITERALS) return undefined;
    return {
        any: new RegExp(literals.map(escapeLiteral).join('|'), folds ? 'iu' : ''),
        count: literals.length
    };
}
function spendSteps(budget, steps) {
    if ((budget.steps += steps) > MAX_STEPS) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC('The patterns reached their limit of steps.');
}
/** Its methods, and those of its matchers, throw `LimitError` once the budget is spent. */ class CountedPattern {
    #compiled;
    #literals;
    #budget = {
        steps: 0
    };
    constructor(pattern, flags = 0){
        this.#compiled = re2js__WEBPACK_IMPORTED_MODULE_1__/* .RE2JS */ .L3.compile(pattern, flags);
        this.#literals = compileLiterals(this.#compiled);
        // The library has no hook for this, but its engines fetch each instruction from the program: the NFA from `inst`,
        // and then copies every group; the DFA by `getInst`, as it builds a state.
        const program = this.#compiled.re2().prog;
        const { inst } = program;
        const nfaSteps = STEPS.instruction + this.#compiled.groupCount() / 4;
        const fetch = (steps)=>{
            spendSteps(this.#budget, steps);
            return inst;
        };
        // A prototype keeps the program's fields quick to read, which redefining one of them would not.
        this.#compiled.re2().prog = Object.create(program, {
            inst: {
                get: ()=>fetch(nfaSteps)
            },
            getInst: {
                value: (at)=>fetch(STEPS.instructionOfNewState)[at]
            }
        });
    }
    test(text, budget) {
        spendSteps(budget, STEPS.call + text.length * STEPS.literal * (this.#literals?.count ?? 0));
        if (this.#literals?.any.test(text) === false) return false;
        spendSteps(this.#budget = budget, text.length);
        return this.#compiled.test(text);
    }
    /** Undefined if there is no match. `test` runs on a DFA, and is many times quicker than a search for positions. */ matcher(text, budget) {
        return this.test(text, budget) ? this.#compiled.matcher(text) : undefined;
    }
}


/***/ }),

/***/ 44951:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileFormat: () => (/* binding */ compileFormat),
/* harmony export */   countInstructions: () => (/* binding */ countInstructions),
/* harmony export */   findExpressionFault: () => (/* binding */ findExpressionFault),
/* harmony export */   findPatternFault: () => (/* binding */ findPatternFault)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2856);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _counted_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31971);
/* harmony import */ var _randomness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31192);
// Compiles and runs the patterns that a user lists under `secretPatterns`. A repository's pattern is hostile input, so it
// runs on RE2, which never backtracks. Import this module dynamically: most scans have no pattern.





/** The time for each character grows with the size of the compiled pattern, in which `x{1000}` is 1,000 copies of `x`. */ const MAX_INSTRUCTIONS = 5000;
const MAX_MATCHES = 10_000;
/** For each character and keyword. */ const KEYWORD_STEPS = 1 / 32;
/**
 * One search is linear, but it may read to the end of the text for each of many short matches. So the text is searched
 * in windows, which overlap by the longest match that is sure to be found.
 */ const STRIDE = 8192;
const OVERLAP = 4096;
const compile = (pattern)=>re2js__WEBPACK_IMPORTED_MODULE_4__/* .RE2JS */ .L3.compile(pattern, re2js__WEBPACK_IMPORTED_MODULE_4__/* .RE2JS */ .L3.MULTILINE);
/** These hold every kind of place that `^`, `$`, `\b` and `\B` can tell apart, in characters that no format uses. */ const PROBES = [
    '',
    '\0_\0',
    '_',
    '__',
    '\0\0'
];
function matchesEmptyText(compiled) {
    return PROBES.some((probe)=>{
        const matcher = compiled.matcher(probe);
        while(matcher.find())if (matcher.start() === matcher.end()) return true;
        return false;
    });
}
/** The library's own message quotes the pattern, which may hold a secret. */ function describeSyntaxError(error, pattern) {
    const cause = error instanceof re2js__WEBPACK_IMPORTED_MODULE_4__/* .RE2JSSyntaxException */ .pB ? error.getDescription() : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeError */ .Uc)(error);
    const hint = /\(\?<?[=!]|\\[1-9]/.test(pattern) ? '. RE2 has no lookahead, lookbehind or backreference' : '';
    return `is not valid RE2: ${cause}${hint}`;
}
/** `pattern` must be valid. */ const countInstructions = (pattern)=>compile(pattern).programSize();
function findExpressionFault(pattern) {
    try {
        if (countInstructions(pattern) <= MAX_INSTRUCTIONS) return undefined;
        return `compiles to more than the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_INSTRUCTIONS, 'instruction')}. Lower its counts of repeats`;
    } catch (error) {
        return describeSyntaxError(error, pattern);
    }
}
/** What is wrong with an entry, if anything. `problem` continues a sentence that starts with the key. */ function findPatternFault(entry) {
    for (const key of [
        'pattern',
        'pathPattern'
    ]){
        const problem = findExpressionFault(entry[key] ?? '');
        if (problem) return {
            key,
            problem
        };
    }
    const compiled = compile(entry.pattern);
    if (matchesEmptyText(compiled)) return {
        key: 'pattern',
        problem: 'matches the empty string'
    };
    const groups = compiled.groupCount();
    if ((entry.secretGroup ?? 0) <= groups) return undefined;
    return {
        key: 'secretGroup',
        problem: `names a group that the pattern lacks: it has ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(groups, 'group')}`
    };
}
function chooseGroup(matcher) {
    for(let group = 1; group <= matcher.groupCount(); group++){
        if (matcher.end(group) > matcher.start(group)) return group;
    }
    return 0;
}
/** The range of the secret in each match. It is empty if its group took no part. */ function* listMatches(compiled, text, secretGroup, budget) {
    for(let from = 0; from < text.length;){
        // One character before the window lets `^` and `\b` see what precedes it.
        const offset = Math.max(0, from - 1);
        const window = text.slice(offset, from + STRIDE + OVERLAP);
        const stop = from + STRIDE + OVERLAP >= text.length ? text.length : from + STRIDE;
        const matcher = compiled.matcher(window, budget);
        let isFound = matcher?.find(from - offset);
        for(from = stop; matcher && isFound && offset + matcher.start() < stop; isFound = matcher.find()){
            // Such a match is longer than the overlap, and may rest on a `$` or `\b` that holds only where the window is cut.
            if (stop < text.length && matcher.end() === window.length) break;
            const group = secretGroup ?? chooseGroup(matcher);
            const [start, end] = [
                matcher.start(group),
                matcher.end(group)
            ];
            yield {
                start: offset + Math.max(0, start),
                end: offset + Math.max(0, end)
            };
            from = Math.max(stop, offset + matcher.end());
        }
    }
}
/** `entry` must have no fault. */ function compileFormat(entry) {
    const { id, description, secretGroup, keywords = [], pathPattern, minEntropy = 0 } = entry;
    const compiled = new _counted_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .CountedPattern */ .N_(entry.pattern, re2js__WEBPACK_IMPORTED_MODULE_4__/* .RE2JS */ .L3.MULTILINE);
    const paths = pathPattern === undefined ? undefined : new _counted_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .CountedPattern */ .N_(pathPattern, re2js__WEBPACK_IMPORTED_MODULE_4__/* .RE2JS */ .L3.MULTILINE);
    const keyword = new RegExp(keywords.map(_counted_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeLiteral */ .NO).join('|'), 'i');
    return {
        id,
        description,
        ownStrings: [
            id,
            entry.pattern,
            description ?? [],
            keywords
        ].flat().map((text)=>JSON.stringify(text)),
        search (text, path, budget) {
            const ranges = [];
            try {
                if (paths?.test(path, budget) === false) return {
                    ranges
                };
                (0,_counted_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .spendSteps */ .YO)(budget, text.length * keywords.length * KEYWORD_STEPS);
                if (!keyword.test(text)) return {
                    ranges
                };
                let count = 0;
                for (const range of listMatches(compiled, text, secretGroup, budget)){
                    if (++count > MAX_MATCHES) return {
                        ranges,
                        cutAt: range.start
                    };
                    const value = text.slice(range.start, range.end);
                    if (value !== '' && (0,_randomness_js__WEBPACK_IMPORTED_MODULE_3__/* .shannonEntropy */ .ly)(value) >= minEntropy) ranges.push(range);
                }
                return {
                    ranges
                };
            } catch (error) {
                if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC)) throw error;
                return {
                    ranges,
                    cutAt: ranges.at(-1)?.end ?? 0,
                    isOutOfSteps: true
                };
            }
        }
    };
}


/***/ }),

/***/ 65470:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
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


/***/ }),

/***/ 55411:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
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


/***/ }),

/***/ 97848:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseToml: () => (/* binding */ parseToml)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65581);
/* harmony import */ var _lazy_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26799);





const MAX_DEPTH = 100;
const MAX_VALUES = 200_000;
/** In a key, each dot opens a table. */ const MAX_DOTS = 100_000;
class TomlOutline {
    children = new Map();
    key;
    value;
    /** How many tables the headers have added so far, if it is an array of them. */ tables = 0;
    constructor(key){
        this.key = this.value = key;
    }
    child(name) {
        return this.children.get(name);
    }
    /** A table lies where it is first named, whether by a header or by a dotted key. */ open(name, key) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrCreate */ .Ic)(this.children, String(name), ()=>new TomlOutline(key));
    }
}
const BLANKS = /\s*/y;
const QUOTE = /"""|'''|["']/y;
const BARE_KEY = /[^\s.=\]]*/y;
/** A space may part a date from its time. */ const BARE_VALUE = /[^\s,\]}#]*(?: \d[^\s,\]}#]*)?/y;
/**
 * Finds the places in a file that is known to be valid, so it checks nothing. A full parser that keeps positions takes
 * ten times as long as the one that gives the values.
 */ class Outliner {
    #file;
    #at = 0;
    constructor(file){
        this.#file = file;
    }
    outline() {
        const root = new TomlOutline(this.#file.span(0));
        let table = root;
        while(this.#skipBlanks() < this.#file.text.length){
            if (this.#take('[')) table = this.#readHeader(root);
            else this.#readPair(table);
        }
        return root;
    }
    #readHeader(root) {
        const addsTable = this.#take('[');
        const start = this.#skipBlanks();
        const parts = this.#readKey();
        const key = this.#file.span(start, parts.at(-1)?.at.end);
        if (this.#take(']') && addsTable) this.#take(']');
        return parts.reduce((parent, { name }, index)=>{
            const table = parent.open(name, key);
            if (addsTable && index === parts.length - 1) table.tables++;
            return table.tables > 0 ? table.open(table.tables - 1, key) : table;
        }, root);
    }
    #readPair(table) {
        const outline = this.#readKey().reduce((parent, { name, at })=>parent.open(name, at), table);
        this.#take('=');
        outline.value = this.#readValue(outline);
    }
    #readKey() {
        const parts = [];
        do {
            const at = this.#readWord(BARE_KEY);
            const written = this.#file.text.slice(at.start, at.end);
            const [name = ''] = /^["']/.test(written) ? Object.keys((0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(`${written} = 0`)) : [
                written
            ];
            parts.push({
                name,
                at
            });
        }while (this.#take('.'))
        return parts;
    }
    #readValue(outline) {
        const start = this.#skipBlanks();
        const closer = this.#take('[') ? ']' : this.#take('{') ? '}' : undefined;
        if (!closer) return this.#readWord(BARE_VALUE);
        for(let index = 0; !this.#take(closer) && this.#at < this.#file.text.length; index++){
            if (closer === '}') this.#readPair(outline);
            else {
                const item = outline.open(index, outline.key);
                item.key = item.value = this.#readValue(item);
            }
            this.#take(',');
        }
        return this.#file.span(start, this.#at);
    }
    /** A string or a bare word. It always moves on, so that no text can make the outline endless. */ #readWord(bare) {
        const start = this.#skipBlanks();
        const quote = this.#match(QUOTE);
        this.#at = quote ? skipText(this.#file.text, quote, start + quote.length) : start + (this.#match(bare).length || 1);
        return this.#file.span(start, this.#at);
    }
    #take(mark) {
        const isThere = this.#file.text[this.#skipBlanks()] === mark;
        if (isThere) this.#at++;
        return isThere;
    }
    /** Passes comments too, and returns the offset after them. */ #skipBlanks() {
        const { text } = this.#file;
        while(text[this.#at += this.#match(BLANKS).length] === '#')this.#at = skipText(text, '#', this.#at);
        return this.#at;
    }
    #match(pattern) {
        pattern.lastIndex = this.#at;
        return pattern.exec(this.#file.text)?.[0] ?? '';
    }
}
function toParseError(file, { line, column, message }) {
    // The rest of the library's message is an excerpt of the file.
    const [problem = ''] = message.replace('Invalid TOML document: ', '').split('\n', 1);
    if (problem.includes('excessively nested')) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its TOML is nested more than ${MAX_DEPTH} levels deep.`);
    const { start, end } = file.lineSpan(line);
    return {
        at: file.span(Math.min(start + column - 1, end), end),
        message: problem
    };
}
/** The offset after the string or comment that `opener` starts, given the offset after `opener`. */ function skipText(text, opener, from) {
    const closer = opener === '#' ? '\n' : opener;
    for(let at = text.indexOf(closer, from); at >= 0; at = text.indexOf(closer, at + 1)){
        let backslashes = 0;
        while(opener.startsWith('"') && text[at - backslashes - 1] === '\\')backslashes++;
        if (backslashes % 2 === 1) continue;
        // A multi-line string may end in quotes of its own.
        while(closer.length > 1 && text.startsWith(closer, at + 1))at++;
        return at + closer.length;
    }
    return text.length;
}
function checkDots({ text }) {
    if (text.length <= MAX_DOTS) return;
    const mark = /"""|'''|["'#.]/g;
    for(let dots = 0, match; match = mark.exec(text);){
        if (match[0] === '.') (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .checkCount */ .wE)(++dots, MAX_DOTS, 'dot outside strings', 'dots outside strings');
        else mark.lastIndex = skipText(text, match[0], mark.lastIndex);
    }
}
/** Reads TOML 1.1, finding places only on request. Throws `LimitError` for a file that is very deep or very large. */ function parseToml(file) {
    (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .checkBulk */ .Nf)(file, MAX_VALUES);
    checkDots(file);
    try {
        const value = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(file.text, {
            maxDepth: MAX_DEPTH,
            integersAsBigInt: 'asNeeded'
        });
        return {
            root: (0,_lazy_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .createLazyTree */ .z)(file, value, ()=>new Outliner(file).outline()),
            error: undefined
        };
    } catch (error) {
        if (!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .TomlError */ .zx)) throw error;
        return {
            root: undefined,
            error: toParseError(file, error)
        };
    }
}


/***/ })

};
;