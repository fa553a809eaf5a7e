export const id = 5874;
export const ids = [5874];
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
