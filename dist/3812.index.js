export const id = 3812;
export const ids = [3812,5874,7096];
export const modules = {

85874:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  generatedDocument: () => (generatedDocument),
  jsonDocument: () => (jsonDocument),
  manifestDocument: () => (manifestDocument),
  objectDocument: () => (objectDocument),
  validate: () => (validate)
});
var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60258);
var _syntax_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89526);




const MAX_PLACED_BYTES = 1024 * 1024;
const MAX_DEPTH = 64;
function objectDocument(name, value) {
    return { value, placeOf: () => name };
}
function placeIn(file, offset) {
    const { line, column } = file.position(offset);
    return `${file.path}:${line}:${column}`;
}
function checkShape(file, node, depth = 0) {
    if (depth > MAX_DEPTH) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read ${file.path}: it is nested past the limit of ${MAX_DEPTH} levels.`);
    }
    const seen = new Set();
    for (const { name, key, value } of (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonMembers */ .U2)(node)) {
        if (seen.has(name))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${placeIn(file, key.offset)}: "${name}" is set twice.`);
        seen.add(name);
        checkShape(file, value, depth + 1);
    }
    for (const item of (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonItems */ .vV)(node))
        checkShape(file, item, depth + 1);
}
function parsePlaced(file) {
    if (file.bytes.length > MAX_PLACED_BYTES) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read ${file.path}: it is over the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .mebibytes */ .jh)(MAX_PLACED_BYTES)}.`);
    }
    try {
        return (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(file, 'jsonc');
    }
    catch (error) {
        throw error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC ? new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read ${file.path}.`, { hint: error.message }) : error;
    }
}
function nodeDocument(file, root) {
    checkShape(file, root);
    return {
        value: (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonValue */ .IL)(root),
        placeOf(path) {
            let node;
            for (let depth = path.length; !node && depth > 0; depth--)
                node = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(root, path.slice(0, depth));
            return placeIn(file, (node?.parent?.type === 'property' ? node.parent : (node ?? root)).offset);
        },
    };
}
function jsonDocument(file) {
    const { root, error } = parsePlaced(file);
    if (!root && (!error || error.at.start >= file.text.length))
        return objectDocument(file.path, {});
    if (root && !error)
        return nodeDocument(file, root);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${placeIn(file, error?.at.start ?? 0)}: this is not valid JSON: ${error?.message ?? ''}.`);
}
function manifestDocument(file) {
    const { root, error } = parsePlaced(file);
    const node = error ? undefined : (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonAt */ .og)(root, 'ciguard');
    return node && nodeDocument(file, node);
}
function generatedDocument(file) {
    if (file.bytes.length <= MAX_PLACED_BYTES)
        return jsonDocument(file);
    try {
        return objectDocument(file.path, JSON.parse(file.text));
    }
    catch {
        const hint = `A file over ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .mebibytes */ .jh)(MAX_PLACED_BYTES)} may hold no comments.`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read ${file.path}: it is not valid JSON.`, { hint });
    }
}
const TYPE_NAMES = {
    array: 'a list',
    boolean: 'true or false',
    int: 'a whole number',
    number: 'a number',
    object: 'an object',
    record: 'an object',
    string: 'a string',
    tuple: 'a list of two items',
};
const nameOfPath = (path) => path.map((part, depth) => (typeof part === 'number' ? `[${part}]` : depth === 0 ? part : `.${part}`)).join('');
function nearestBranch({ errors, path, input }) {
    const [issue] = (Array.isArray(input) ? errors.at(-1) : errors[0]) ?? [];
    return issue && { ...issue, path: [...path, ...issue.path] };
}
function explain(issue, document, knownKeys) {
    const path = issue.path.filter((part) => typeof part !== 'symbol');
    const must = (demand, hint) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${document.placeOf(path)}: ${nameOfPath(path) || 'the top level'} must ${demand}.`, { hint });
    switch (issue.code) {
        case 'unrecognized_keys': {
            const [key = ''] = issue.keys;
            const hint = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(key, knownKeys) ?? 'docs/config.md lists the keys.';
            return new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${document.placeOf([...path, key])}: unknown key "${key}".`, { hint });
        }
        case 'invalid_union': {
            const branch = nearestBranch(issue);
            return branch ? explain(branch, document, knownKeys) : must('have another form');
        }
        case 'invalid_value': {
            const choices = issue.values.map((value) => JSON.stringify(value));
            const hint = typeof issue.input === 'string' ? (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(issue.input, issue.values.map(String)) : undefined;
            return must(`be ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(choices, 'or')}`, hint);
        }
        case 'invalid_type':
            return must(`be ${TYPE_NAMES[issue.expected] ?? issue.expected}`);
        case 'too_small':
            if (issue.origin === 'string')
                return must('not be empty');
            return must(issue.origin === 'array' ? `have ${issue.minimum} items` : `be at least ${issue.minimum}`);
        case 'too_big':
            return must(issue.origin === 'array' ? `have ${issue.maximum} items` : `be at most ${issue.maximum}`);
        default:
            return must('have another form');
    }
}
function validate(document, schema) {
    const { data, error } = schema.safeParse(document.value, { reportInput: true });
    const issue = error?.issues.find(({ code }) => code === 'unrecognized_keys') ?? error?.issues[0];
    if (!issue)
        return data;
    const keys = issue.path.length === 0 ? Object.keys(schema.shape) : ['paths', 'rules', 'fingerprint', 'reason'];
    throw explain(issue, document, keys);
}


}),

95918:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  j: () => (longList)
});
var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

function longList(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY().check(({ value, issues }) => {
        if (!Array.isArray(value)) {
            issues.push({ code: 'invalid_type', expected: 'array', input: value });
            return;
        }
        const index = value.findIndex((one) => !item.safeParse(one).success);
        const [issue] = index < 0 ? [] : (item.safeParse(value[index], { reportInput: true }).error?.issues ?? []);
        if (issue)
            issues.push({ ...issue, path: [index, ...issue.path] });
    });
}


}),

63812:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  jsonDocument: () => (/* reexport safe */ _document_js__WEBPACK_IMPORTED_MODULE_2__.jsonDocument),
  manifestDocument: () => (/* reexport safe */ _document_js__WEBPACK_IMPORTED_MODULE_2__.manifestDocument),
  objectDocument: () => (/* reexport safe */ _document_js__WEBPACK_IMPORTED_MODULE_2__.objectDocument),
  parseSettings: () => (parseSettings)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _core_rule_patterns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97080);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85874);
var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57096);





const MAX_PATTERN_LENGTH = 4096;
function checkPatterns(document, written) {
    const check = (patterns = [], ...path) => {
        const index = patterns.findIndex(({ length }) => length > MAX_PATTERN_LENGTH);
        if (index < 0)
            return;
        const limit = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_PATTERN_LENGTH, 'character');
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${document.placeOf([...path, index])}: this pattern is over the limit of ${limit}.`);
    };
    for (const key of ['ignore', 'secretIgnore', 'allowActions'])
        check(written[key], key);
    for (const [index, { paths }] of (written.overrides ?? []).entries())
        check(paths, 'overrides', index, 'paths');
}
function ruleMentions({ disabledRules = [], locked = [], rules = {}, overrides = [] }) {
    const mention = (name, ...path) => ({ name, path });
    return [
        ...disabledRules.map((name, index) => mention(name, 'disabledRules', index)),
        ...locked.map((name, index) => mention(name, 'locked', index)),
        ...Object.keys(rules).map((name) => mention(name, 'rules', name)),
        ...overrides.flatMap((override, index) => Object.keys(override.rules).map((name) => mention(name, 'overrides', index, 'rules', name))),
    ];
}
function checkOptions(document, id, options, known = {}) {
    for (const [name, value] of Object.entries(options)) {
        const place = document.placeOf(['rules', id, 1, name]);
        const type = Object.hasOwn(known, name) ? known[name]?.type : undefined;
        if (!type) {
            const hint = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(name, Object.keys(known)) ?? `Run \`ci-guard explain ${id}\` to see its options.`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${place}: ${id} has no option "${name}".`, { hint });
        }
        if ((type === 'string') !== (typeof value === 'string')) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${place}: "${name}" must be ${type === 'string' ? 'a string' : 'a list of strings'}.`);
        }
    }
}
async function checkRules(document, written, loadCatalog) {
    const mentions = ruleMentions(written);
    if (mentions.length === 0)
        return;
    const catalog = await loadCatalog();
    const ids = catalog.map(({ id }) => id);
    for (const { name, path } of mentions) {
        if (ids.some((id) => (0,_core_rule_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesRule */ .I)(name, id)))
            continue;
        const families = ids.map((id) => `${id.split('/')[0] ?? ''}/*`);
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${document.placeOf(path)}: unknown rule "${name}" in ${String(path[0])}.`, {
            hint: (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(name, [...families, ...ids]) ?? 'Run `ci-guard rules` to list the rule ids.',
        });
    }
    for (const [name, setting] of Object.entries(written.rules ?? {})) {
        if (typeof setting === 'string')
            continue;
        checkOptions(document, name, setting[1], catalog.find(({ id }) => id === name)?.options);
    }
}
async function parseSettings(document, kind, loadCatalog) {
    const valid = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__.validate)(document, kind === 'policy' ? _schema_js__WEBPACK_IMPORTED_MODULE_3__.policySchema : _schema_js__WEBPACK_IMPORTED_MODULE_3__.configSchema);
    const entries = Object.entries(valid).filter(([key, value]) => key !== '$schema' && value !== undefined);
    const written = Object.fromEntries(entries);
    checkPatterns(document, written);
    await checkRules(document, written, loadCatalog);
    return written;
}



}),

57096:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  baselineHeadSchema: () => (baselineHeadSchema),
  baselineSchemas: () => (baselineSchemas),
  configSchema: () => (configSchema),
  identifiersSchema: () => (identifiersSchema),
  policySchema: () => (policySchema),
  sanitySchema: () => (sanitySchema)
});
var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
var _long_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95918);



const strings = (description) => zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1)).describe(description);
const level = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['off', 'info', 'warn', 'error']);
const options = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())]));
const configSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    $schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Where editors find this schema.'),
    ignore: strings('Files that no auditor reads, in gitignore syntax.'),
    secretIgnore: strings('Files on which every secret and privacy rule is silent, in gitignore syntax. The default list silences nothing.').meta({
        default: _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.secretIgnore,
    }),
    allowActions: strings('Actions that need no commit pin, as globs such as "actions/*".'),
    ignoreEnv: strings('Variables that need no entry in a template. A name may end in "*".').meta({
        default: _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.ignoreEnv,
    }),
    disabledRules: strings('Rules to turn off: ids, or prefixes that end in "*".'),
    rules: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([level, zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([level, options])]))
        .describe('The severity, and options, of each rule. Naming an opt-in rule turns it on.'),
    overrides: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        paths: strings('Files to which this applies, in gitignore syntax.'),
        rules: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), level).describe('The severity of each rule in those files.'),
    }))
        .describe('Other severities for some files. A later entry wins.'),
    allowedHosts: strings('Hosts from which a lockfile may download: exact, or "*.example.com".'),
    privacy: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('Report email addresses, private IP addresses, home paths and MAC addresses.'),
    accept: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        fingerprint: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).describe("The finding's fingerprint, from a report."),
        reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1).describe('Why it is acceptable.'),
    }))
        .describe('Findings to waive, for files that take no comment.'),
    inlineIgnores: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['trusted', 'always', 'never'])
        .describe('When ignore comments apply. "trusted": always, except a new one on an error from a fork.')
        .meta({ default: _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.inlineIgnores }),
    maxFileBytes: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()
        .min(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .MIN_FILE_BYTES */ .i$)
        .max(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ)
        .describe('A larger text file is reported and not read.')
        .meta({ default: _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.maxFileBytes }),
})
    .partial();
const policySchema = configSchema.extend({
    locked: strings('Rules for which only this policy counts: ids, or prefixes that end in "*".').optional(),
});
const sanitySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ identifiers: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), allow: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), allowFiles: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) })
    .partial();
const identifiersSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ identifiers: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) });
const baselineHeadSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ formatVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1) });
const firstEntry = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['error', 'warn', 'info']),
    count: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1),
});
const secondEntry = firstEntry.extend({
    file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    ruleId: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    fault: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    job: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
const baselineSchemas = {
    1: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ findings: (0,_long_list_js__WEBPACK_IMPORTED_MODULE_2__/* .longList */ .j)(firstEntry) }),
    2: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ findings: (0,_long_list_js__WEBPACK_IMPORTED_MODULE_2__/* .longList */ .j)(secondEntry) }),
};


}),

89526:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  IL: () => (jsonValue),
  Tm: () => (jsonSpan),
  U2: () => (jsonMembers),
  Zs: () => (checkJson),
  og: () => (jsonAt),
  qF: () => (parseJson),
  vV: () => (jsonItems)
});
var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);


const PROBLEMS = {
    CloseBraceExpected: 'expected "}"',
    CloseBracketExpected: 'expected "]"',
    ColonExpected: 'expected ":"',
    CommaExpected: 'expected ","',
    EndOfFileExpected: 'expected the end of the file',
    InvalidCommentToken: 'comments are not allowed',
    InvalidEscapeCharacter: 'a backslash must be doubled',
    PropertyNameExpected: 'expected a name in double quotes',
    UnexpectedEndOfComment: 'a comment is not closed',
    UnexpectedEndOfString: 'a string is not closed',
    ValueExpected: 'expected a value',
};
const MAX_DEPTH = 1000;
const MAX_TREE_VALUES = 1_000_000;
function optionsFor(dialect) {
    return { disallowComments: dialect === 'json', allowTrailingComma: dialect === 'jsonc' };
}
function checkJson(file, dialect) {
    let error;
    let [depth, values] = [0, 0];
    const count = () => {
        values++;
    };
    const enter = () => {
        count();
        if (++depth > MAX_DEPTH)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON is nested more than ${MAX_DEPTH} levels deep.`);
    };
    const leave = () => {
        depth--;
    };
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(file.text, {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty: count,
        onLiteralValue: count,
        onError(code, offset, length) {
            count();
            error ??= {
                at: file.span(offset, Math.min(offset + length, file.text.length)),
                message: PROBLEMS[(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(code)] ?? 'unexpected text',
            };
        },
    }, optionsFor(dialect));
    return { error, values };
}
function parseJson(file, dialect) {
    const { error, values } = checkJson(file, dialect);
    if (values > MAX_TREE_VALUES)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON has more than the limit of ${MAX_TREE_VALUES} values.`);
    return { root: (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(file.text, [], optionsFor(dialect)), error };
}
function jsonMembers(node) {
    if (node?.type !== 'object')
        return [];
    return (node.children ?? []).flatMap(({ children: [key, value] = [] }) => key && value ? [{ name: String(key.value), key, value }] : []);
}
function jsonAt(node, ...names) {
    return names.reduce((parent, name) => jsonMembers(parent).findLast((member) => member.name === name)?.value, node);
}
function jsonItems(node) {
    return node?.type === 'array' ? (node.children ?? []) : [];
}
function jsonSpan(file, node) {
    return file.span(node.offset, node.offset + node.length);
}
function jsonValue(node) {
    if (node.type === 'array')
        return jsonItems(node).map(jsonValue);
    if (node.type !== 'object')
        return node.value;
    return Object.fromEntries(jsonMembers(node).map(({ name, value }) => [name, jsonValue(value)]));
}


})

};
