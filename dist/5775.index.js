export const id = 5775;
export const ids = [5775,6884];
export const modules = {

28156:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  e: () => (CATALOG_FORMAT),
  readCatalogFile: () => (readCatalogFile)
});
var _core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23291);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60258);
var _syntax_data_bulk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89731);
var _syntax_data_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96884);
var _catalog_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95121);
var _json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69226);
var _rules_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33878);
var _size_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41613);









const CATALOG_FORMAT = 1;
const MAX_WAIVERS = 5000;
const OWN_KEYS = new Set(['schema_version', 'instructions', 'waivers', 'tools', 'nextCursor']);
const OTHER_SCHEMA_KEYS = ['input_schema', 'parameters', 'function'];
function isToolsResult(body, tools) {
    if (!Array.isArray(tools))
        return false;
    const someHave = (key) => tools.some((tool) => (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(tool, key) !== undefined);
    if (someHave('inputSchema'))
        return true;
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(body) || OTHER_SCHEMA_KEYS.some(someHave))
        return false;
    return tools.length === 0 || Object.keys(body).every((key) => OWN_KEYS.has(key));
}
function waiverProblem(entry) {
    const missing = ['rule', 'tool', 'reason'].find((key) => (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(entry, key)).trim() === '');
    if (missing)
        return `This waiver has no "${missing}", so it waives nothing.`;
    const rule = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(entry, 'rule'));
    const names = _rules_index_js__WEBPACK_IMPORTED_MODULE_6__/* .RULES */ .y.flatMap(({ id, code }) => [id, code]);
    return names.includes(rule) ? undefined : `This waiver names no design rule. ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(rule, names) ?? ''}`.trim();
}
function readWaivers(list, placeOf) {
    const waivers = [];
    const faults = [];
    if (list !== undefined && !Array.isArray(list)) {
        faults.push({ kind: 'invalid', at: placeOf(0), message: '"waivers" must be a list.' });
    }
    for (const [index, entry] of (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .itemsOf */ .S3)(list).entries()) {
        const at = placeOf(index);
        const message = waiverProblem(entry);
        const { rule, tool, reason } = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(entry);
        if (message)
            faults.push({ kind: 'invalid', at, message });
        else
            waivers.push({ at, rule: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(rule), tool: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(tool), reason: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(reason) });
    }
    return { waivers, faults };
}
function read(source) {
    const start = source.span(0);
    const refuse = (kind, message, at = start) => ({ faults: [{ kind, message, at }] });
    (0,_syntax_data_bulk_js__WEBPACK_IMPORTED_MODULE_3__/* .checkBulk */ .N)(source);
    const { root, error } = (0,_syntax_data_json_js__WEBPACK_IMPORTED_MODULE_4__.parseJsonData)(source);
    if (error)
        return refuse('invalid', `This is not valid JSON: ${error.message}.`, error.at);
    const value = JSON.parse(source.text);
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .nestsTooDeeply */ .Ff)(value))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON is nested over ${_json_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_DEPTH */ .lr} levels deep.`);
    const body = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(value, 'tools') === undefined ? ((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(value, 'result') ?? value) : value;
    const bodyNode = body === value ? root : root.get('result');
    const tools = Array.isArray(body) ? body : (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(body, 'tools');
    const version = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(body, 'schema_version');
    if (!isToolsResult(body, tools)) {
        return refuse('foreign', 'This file is not the result of an MCP `tools/list` request, so it was not reviewed.');
    }
    if (typeof version === 'number' && version > CATALOG_FORMAT) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its schema_version is ${version}, which takes a later release of ci-guard.`);
    }
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .itemsOf */ .S3)(tools).length > _catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_TOOLS */ .Bk)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`It has over ${_catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_TOOLS */ .Bk} tools, so none was reviewed.`);
    if ((0,_size_js__WEBPACK_IMPORTED_MODULE_8__/* .bytesOf */ .$$)(body) > _catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_CATALOG_BYTES */ .d8)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`It takes over ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_CATALOG_BYTES */ .d8, 'byte')} as compact JSON, so no tool was reviewed.`);
    const toolNodes = (Array.isArray(body) ? bodyNode : bodyNode.get('tools')).items();
    const waiverNodes = bodyNode.get('waivers').items();
    (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(waiverNodes.length, MAX_WAIVERS, 'waiver');
    const { waivers, faults } = readWaivers((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(body, 'waivers'), (index) => waiverNodes[index]?.span ?? start);
    const file = {
        path: source.path,
        catalog: (0,_catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .catalogOf */ .Hh)({ tools: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .itemsOf */ .S3)(tools), instructions: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(body, 'instructions')) }),
        coversInstructions: version !== undefined,
        waivers,
        placeOf: (tool) => (tool && toolNodes[tool.index]?.get('name').span) ?? start,
    };
    return { file, faults };
}
function readCatalogFile(source) {
    try {
        return read(source);
    }
    catch (error) {
        if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC))
            throw error;
        return { faults: [{ kind: 'limit', at: source.span(0), message: error.message }] };
    }
}


}),

95121:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Bk: () => (MAX_TOOLS),
  Hh: () => (catalogOf),
  d8: () => (MAX_CATALOG_BYTES)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
var _detect_hidden_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23630);
var _detect_instructions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8765);
var _json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69226);
var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69819);
var _verbs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90656);
var _words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67227);








const MAX_TOOLS = 2000;
const MAX_CATALOG_BYTES = 8_000_000;
const MAX_VALUES = 250_000;
const MAX_INPUTS_IN_ALL = 30_000;
function labelOf(name, index) {
    const isFit = name !== '' &&
        name.length <= _words_js__WEBPACK_IMPORTED_MODULE_6__/* .LONGEST_NAME */ .B6 &&
        (0,_detect_hidden_text_js__WEBPACK_IMPORTED_MODULE_2__/* .findHiddenText */ .F)(name, { terminalEscapes: true }).length + (0,_detect_instructions_js__WEBPACK_IMPORTED_MODULE_3__/* .findInstructions */ .p)(name).length === 0;
    return isFit ? name : `tool ${index + 1}`;
}
function catalogOf({ tools, instructions = '' }) {
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .countValues */ .I6)(tools) > MAX_VALUES)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`The definitions hold over ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_VALUES, 'value')}, so no tool was reviewed.`);
    const definitions = tools.map(_json_js__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy);
    const names = definitions.map(({ name }) => (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(name));
    const known = new Set(names);
    const words = names.map((name) => (0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .wordsOf */ .Z9)(name.slice(0, _words_js__WEBPACK_IMPORTED_MODULE_6__/* .LONGEST_NAME */ .B6)));
    const prefix = (0,_verbs_js__WEBPACK_IMPORTED_MODULE_5__/* .sharedPrefixLength */ .U5)(words);
    const catalog = {
        names: known,
        instructions,
        tools: definitions.map((definition, index) => {
            const name = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(definition.name);
            const description = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(definition.description);
            return {
                index,
                name,
                label: labelOf(name, index),
                definition,
                description,
                isEnglish: (0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .isEnglish */ .L6)(description),
                hints: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(definition.annotations),
                inputFields: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .propertyNames */ .Cc)(definition.inputSchema).map((field) => ({ key: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(field) })),
                outputFields: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .propertyNames */ .Cc)(definition.outputSchema),
                mentions: new Set([...(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .namesIn */ .wX)(description)].filter((word) => word !== name && known.has(word))),
                ...(0,_verbs_js__WEBPACK_IMPORTED_MODULE_5__/* .readName */ .MQ)(words[index]?.slice(prefix) ?? [], description),
                ...(0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .inputsOf */ .Vc)(definition.inputSchema),
            };
        }),
    };
    const inputCount = catalog.tools.reduce((sum, tool) => sum + tool.inputs.length + tool.undefinedInputs.length, 0);
    if (inputCount <= MAX_INPUTS_IN_ALL)
        return catalog;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`The tools have over ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_INPUTS_IN_ALL, 'input')} in all, so none was reviewed.`);
}


}),

23291:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  w: () => (checkCount)
});
var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);


function checkCount(count, limit, one, many) {
    if (count > limit)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`It has more than ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(limit, one, many)}, so it was not audited.`);
}


}),

89731:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  N: () => (checkBulk)
});
var _core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23291);

const MAX_VALUES = 1_000_000;
const BEFORE_VALUE = /[,[{]\n?|\n/g;
function checkBulk({ text }, limit = MAX_VALUES) {
    if (text.length <= limit)
        return;
    BEFORE_VALUE.lastIndex = 0;
    for (let count = 1; BEFORE_VALUE.test(text); count++)
        (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(count, limit, 'line or value', 'lines or values');
}


}),

96884:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  parseJsonData: () => (parseJsonData)
});

var json = __webpack_require__(89526);
;// CONCATENATED MODULE: ./build/syntax/data/json-outline.js
const SPACE_OR_SEPARATOR = /[\s,:]*/y;
const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,\]}]+/y;
const UP_TO_BRACKET = /[^"{}[\]]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"{}[\]]*){0,1000}/y;
function skip(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : text.length;
}
function endOfValue(text, start) {
    if (text[start] !== '{' && text[start] !== '[')
        return skip(SCALAR, text, start);
    let depth = 0;
    for (let at = start; at < text.length; at = skip(UP_TO_BRACKET, text, at)) {
        if (text[at] === '"')
            continue;
        depth += text[at] === '{' || text[at] === '[' ? 1 : -1;
        at++;
        if (depth === 0)
            return at;
    }
    return text.length;
}
function childrenAt(text, open) {
    const children = new Map();
    const isList = text[open] === '[';
    if (!isList && text[open] !== '{')
        return children;
    let at = skip(SPACE_OR_SEPARATOR, text, open + 1);
    while (at < text.length && text[at] !== '}' && text[at] !== ']') {
        const keyEnd = endOfValue(text, at);
        const start = isList ? at : skip(SPACE_OR_SEPARATOR, text, keyEnd);
        const end = isList ? keyEnd : endOfValue(text, start);
        children.set(isList ? String(children.size) : JSON.parse(text.slice(at, keyEnd)), [
            at,
            keyEnd,
            start,
            end,
        ]);
        at = skip(SPACE_OR_SEPARATOR, text, end);
    }
    return children;
}
function jsonOutline(file, text) {
    function outlineAt([keyStart, keyEnd, start, end]) {
        let children;
        return {
            key: file.span(keyStart, keyEnd),
            value: file.span(start, end),
            child(name) {
                const child = (children ??= childrenAt(text, start)).get(name);
                return child && outlineAt(child);
            },
        };
    }
    const start = skip(SPACE_OR_SEPARATOR, text, 0);
    return outlineAt([start, start, start, text.trimEnd().length]);
}

var plain_node = __webpack_require__(20472);
;// CONCATENATED MODULE: ./build/syntax/data/json.js



const TRAILING_COMMA = /,(?=\n[ \t]*[}\]])/g;
const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/[^\n\r]*|\/\*[^]*?(?:\*\/|$)/g;
const STRING_OR_TRAILING_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[}\]])/g;
function withoutComments(text) {
    return text.replace(STRING_OR_COMMENT, (token) => (token.startsWith('"') ? token : ' '.repeat(token.length)));
}
function parseJsonData(file, dialect = 'json') {
    const { text } = file;
    try {
        const value = JSON.parse(dialect === 'jsonc' ? text.replace(TRAILING_COMMA, '') : text);
        return { root: new plain_node/* PlainNode */.p(value, () => jsonOutline(file, text)), error: undefined };
    }
    catch {
        const { error } = (0,json/* checkJson */.Zs)(file, dialect);
        const bare = error ? '' : withoutComments(text);
        const value = error ? undefined : JSON.parse(bare.replace(STRING_OR_TRAILING_COMMA, '$1'));
        return { root: new plain_node/* PlainNode */.p(value, () => jsonOutline(file, bare)), error };
    }
}


}),

20472:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  p: () => (PlainNode)
});
class PlainNode {
    name;
    #value;
    #origin;
    #outline;
    constructor(value, origin, name = '') {
        this.name = name;
        this.#value = value;
        this.#origin = origin;
    }
    get kind() {
        const value = this.#value;
        if (value === undefined)
            return 'absent';
        if (Array.isArray(value))
            return 'list';
        return isTable(value) ? 'table' : 'scalar';
    }
    get text() {
        const value = this.#value;
        if (typeof value === 'string')
            return value;
        return typeof value === 'number' || typeof value === 'boolean' || typeof value === 'bigint'
            ? String(value)
            : undefined;
    }
    get span() {
        return this.#place().value;
    }
    get key() {
        return new KeyOf(this);
    }
    get keySpan() {
        return this.#place().key;
    }
    get(name) {
        const value = this.#value;
        return new PlainNode(isTable(value) && Object.hasOwn(value, name) ? value[name] : undefined, this, name);
    }
    members() {
        const value = this.#value;
        return isTable(value) ? Object.keys(value).map((name) => new PlainNode(value[name], this, name)) : [];
    }
    items() {
        const value = this.#value;
        return Array.isArray(value) ? value.map((item, index) => new PlainNode(item, this, String(index))) : [];
    }
    #place() {
        const origin = this.#origin;
        if (typeof origin === 'function')
            return (this.#outline ??= origin());
        const parent = origin.#place();
        return (this.#outline ??= parent.child(this.name) ?? parent);
    }
}
class KeyOf {
    #node;
    constructor(node) {
        this.#node = node;
    }
    get span() {
        return this.#node.keySpan;
    }
}
function isTable(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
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
