export const id = 6884;
export const ids = [6884];
export const modules = {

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
