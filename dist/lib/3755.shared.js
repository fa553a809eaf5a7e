"use strict";
exports.id = 3755;
exports.ids = [3755,9526];
exports.modules = {

/***/ 73755:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CATALOG_FORMAT: () => (/* binding */ CATALOG_FORMAT),
/* harmony export */   readCatalogFile: () => (/* binding */ readCatalogFile)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65581);
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89526);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75064);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84945);
// Reads `mcp-tools.json`. A malformed definition or waiver becomes a finding, so the rest of the file is still reviewed.






/** Rises only when a reader of the last format would misread the new one. A file without it is of version 1. */ const CATALOG_FORMAT = 1;
const MAX_WAIVERS = 5000;
const OWN_KEYS = new Set([
    'schema_version',
    'instructions',
    'waivers',
    'tools',
    'nextCursor'
]);
/** Where the tool lists of model APIs keep the schema. */ const OTHER_SCHEMA_KEYS = [
    'input_schema',
    'parameters',
    'function'
];
/** Some projects keep a tool list of their own format under this file name. Such a file is not reviewed. */ function isToolsResult(body, tools) {
    const someHave = (key)=>tools.some((tool)=>(0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(tool, key) !== undefined);
    if (someHave('inputSchema')) return true;
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(body) || OTHER_SCHEMA_KEYS.some(someHave)) return false;
    return tools.length === 0 || Object.keys(body).every((key)=>OWN_KEYS.has(key));
}
function findWaiverError(entry, rules) {
    const missing = [
        'rule',
        'tool',
        'reason'
    ].find((key)=>(0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asString */ .oJ)((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(entry, key)).trim() === '');
    if (missing) return `This waiver has no "${missing}", so it waives nothing.`;
    const rule = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asString */ .oJ)((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(entry, 'rule'));
    const names = rules.flatMap(({ id, code })=>[
            id,
            code
        ]);
    return names.includes(rule) ? undefined : `This waiver names no design rule. ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(rule, names) ?? ''}`.trim();
}
function readWaivers(list, rules, locate) {
    const waivers = [];
    const errors = [];
    if (list !== undefined && !Array.isArray(list)) {
        errors.push({
            kind: 'invalid',
            at: locate(0),
            message: '"waivers" must be a list.'
        });
    }
    for (const [index, entry] of (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asArray */ ._j)(list).entries()){
        const at = locate(index);
        const message = findWaiverError(entry, rules);
        const { rule, tool, reason } = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asObject */ .eB)(entry);
        if (message) errors.push({
            kind: 'invalid',
            at,
            message
        });
        else waivers.push({
            at,
            rule: (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asString */ .oJ)(rule),
            tool: (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asString */ .oJ)(tool),
            reason: (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asString */ .oJ)(reason)
        });
    }
    return {
        waivers,
        errors
    };
}
function parseCatalogFile(source, rules) {
    const start = source.span(0);
    const refuse = (kind, message, at = start)=>({
            errors: [
                {
                    kind,
                    message,
                    at
                }
            ]
        });
    (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .checkBulk */ .Nf)(source);
    const { root, value, error } = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__.parseJson)(source);
    if (error) return refuse('invalid', `This is not valid JSON: ${error.message}.`, error.at);
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .nestsTooDeeply */ .Ff)(value)) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`Its JSON is nested over ${_json_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_JSON_DEPTH */ .KX} levels deep.`);
    const body = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(value, 'tools') === undefined ? (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(value, 'result') ?? value : value;
    const bodyNode = body === value ? root : (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(root, 'result');
    const tools = Array.isArray(body) ? body : (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(body, 'tools');
    const version = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(body, 'schema_version');
    if (!Array.isArray(tools) || !isToolsResult(body, tools)) {
        return refuse('foreign', 'This file is not the result of an MCP `tools/list` request, so it was not reviewed.');
    }
    if (typeof version === 'number' && version > CATALOG_FORMAT) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`Its schema_version is ${version}, which takes a later release of ci-guard.`);
    }
    (0,_catalog_js__WEBPACK_IMPORTED_MODULE_4__/* .checkCatalogSize */ .Vh)(tools, body);
    const toolNodes = Array.isArray(body) ? (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsAt */ .Ct)(bodyNode) : (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsAt */ .Ct)(bodyNode, 'tools');
    const waiverNodes = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsAt */ .Ct)(bodyNode, 'waivers');
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(waiverNodes.length, MAX_WAIVERS, 'waiver');
    const { waivers, errors } = readWaivers((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(body, 'waivers'), rules, (index)=>waiverNodes[index] ?? start);
    const file = {
        path: source.path,
        catalog: (0,_catalog_js__WEBPACK_IMPORTED_MODULE_4__/* .buildCatalog */ .oY)({
            tools,
            instructions: (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asString */ .oJ)((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(body, 'instructions'))
        }),
        coversInstructions: version !== undefined,
        waivers,
        locate: (tool)=>(tool && ((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(toolNodes[tool.index], 'name') ?? toolNodes[tool.index])) ?? start,
        findWaiver: ({ id, code }, tool, basis)=>basis === 'exact' ? undefined : waivers.find((waiver)=>waiver.tool === tool && [
                    id,
                    code
                ].includes(waiver.rule))
    };
    return {
        file,
        errors
    };
}
/** Reads a snapshot, a plain `tools/list` result, the JSON-RPC response around one, or its bare array. Waivers may name `rules`. */ function readCatalogFile(source, rules) {
    try {
        return parseCatalogFile(source, rules);
    } catch (error) {
        if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC)) throw error;
        return {
            errors: [
                {
                    kind: 'limit',
                    at: source.span(0),
                    message: error.message
                }
            ]
        };
    }
}


/***/ }),

/***/ 65581:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   C_: () => (/* binding */ scalarAt),
/* harmony export */   Ct: () => (/* binding */ itemsAt),
/* harmony export */   I0: () => (/* binding */ valuesAt),
/* harmony export */   Nf: () => (/* binding */ checkBulk),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   dB: () => (/* binding */ itemTextsAt),
/* harmony export */   ij: () => (/* binding */ withText),
/* harmony export */   oB: () => (/* binding */ nodeAt),
/* harmony export */   tf: () => (/* binding */ PositionedMap),
/* harmony export */   ws: () => (/* binding */ entriesAt),
/* harmony export */   xj: () => (/* binding */ scalarsAt)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/**
 * The one tree for JSON, TOML and YAML, and the functions that read it.
 *
 * Each function takes a node and a path of keys, which may be empty: `textAt(root, 'tool', 'name')`. A missing node or
 * one of another kind gives undefined or an empty list, so callers need no checks on the way down.
 */ 
const NULLS = new Set([
    '',
    '~',
    'null',
    'Null',
    'NULL'
]);
function entryAt(node, name) {
    return node?.kind === 'map' ? node.find(name) : undefined;
}
const child = (node, name)=>node?.kind === 'map' ? node.get(name) : undefined;
function follow(node, path) {
    return path.reduce(child, node);
}
function toScalar(node) {
    return node?.kind === 'scalar' && !(node.style === 'plain' && NULLS.has(node.text)) ? node : undefined;
}
function nodeAt(node, ...path) {
    return follow(node, path);
}
function entriesAt(node, ...path) {
    const found = follow(node, path);
    return found?.kind === 'map' ? found.entries : [];
}
/** A map's values, without their keys. */ function valuesAt(node, ...path) {
    return entriesAt(node, ...path).map(({ value })=>value);
}
function itemsAt(node, ...path) {
    const found = follow(node, path);
    return found?.kind === 'list' ? found.items : [];
}
/** Null counts as missing. */ function scalarAt(node, ...path) {
    return toScalar(follow(node, path));
}
/** For a key that takes one value or a list of them. */ function scalarsAt(node, ...path) {
    const found = follow(node, path);
    return (found?.kind === 'list' ? found.items : [
        found
    ]).flatMap((item)=>scalarAt(item) ?? []);
}
function textAt(node, ...path) {
    return toScalar(follow(node, path))?.text;
}
/** The texts of a list's scalars. */ function itemTextsAt(node, ...path) {
    return itemsAt(node, ...path).flatMap((item)=>textAt(item) ?? []);
}
/** Text that is derived from a value and reported at it. The place is not looked up until it is read. */ function withText(at, text) {
    return {
        text,
        source: at.source,
        get start () {
            return at.start;
        },
        get end () {
            return at.end;
        }
    };
}
/** A real lockfile of 16 MiB has about half as many. */ const MAX_VALUES = 1_000_000;
const BEFORE_VALUE = /[,[{]\n?|\n/g;
/**
 * Throws `LimitError` for a file that would not fit in memory once parsed, where a value of two bytes takes hundreds.
 * In every data format a value follows a comma, a bracket or a line end, so no parser is needed to bound their number.
 */ function checkBulk({ text }, limit = MAX_VALUES) {
    if (text.length <= limit) return;
    BEFORE_VALUE.lastIndex = 0;
    for(let count = 1; BEFORE_VALUE.test(text); count++)(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(count, limit, 'line or value', 'lines or values');
}
/** Most maps are smaller, and for them a search costs less than an index. */ const MAX_UNINDEXED = 12;
/** A map for a parser that knows each position as it goes. Add no entry once `find` has been called. */ class PositionedMap {
    kind = 'map';
    source;
    start;
    end;
    entries;
    #index;
    constructor(source, start, end, entries){
        this.source = source;
        this.start = start;
        this.end = end;
        this.entries = entries;
    }
    find(name) {
        const { entries } = this;
        if (entries.length <= MAX_UNINDEXED) return entries.findLast((entry)=>entry.name === name);
        return (this.#index ??= new Map(entries.map((entry)=>[
                entry.name,
                entry
            ]))).get(name);
    }
    get(name) {
        return this.find(name)?.value;
    }
}


/***/ }),

/***/ 89526:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isBlankJson: () => (/* binding */ isBlankJson),
/* harmony export */   parseJson: () => (/* binding */ parseJson),
/* harmony export */   parseJsonWithRepeats: () => (/* binding */ parseJsonWithRepeats)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49370);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65581);
/* harmony import */ var _lazy_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26799);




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
    ValueExpected: 'expected a value'
};
/** The library's parser recurses, and so does whatever walks its tree. */ const MAX_DEPTH = 1000;
const MAX_TREE_VALUES = 1_000_000;
/** A comma that ends its line, before a closing bracket. No string spans lines, so it cannot lie in one. */ const TRAILING_COMMA = /,(?=\n[ \t]*[}\]])/g;
const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/[^\n\r]*|\/\*[^]*?(?:\*\/|$)/g;
const STRING_OR_TRAILING_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[}\]])/g;
const SPACE_OR_SEPARATOR = /[\s,:]*/y;
const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,\]}]+/y;
const UP_TO_BRACKET = /[^"{}[\]]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"{}[\]]*){0,1000}/y;
function skip(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : text.length;
}
function skipValue(text, start) {
    if (text[start] !== '{' && text[start] !== '[') return skip(SCALAR, text, start);
    let depth = 0;
    for(let at = start; at < text.length; at = skip(UP_TO_BRACKET, text, at)){
        if (text[at] === '"') continue;
        depth += text[at] === '{' || text[at] === '[' ? 1 : -1;
        at++;
        if (depth === 0) return at;
    }
    return text.length;
}
/**
 * The places in JSON that is known to be valid. Only the levels on the way to a value are indexed, because a full
 * syntax tree of a large lockfile takes longer to build than the rest of its audit.
 */ class JsonOutline {
    key;
    value;
    /** The file's text, with its comments blanked. */ #text;
    #children;
    constructor(text, key, value){
        this.#text = text;
        this.key = key;
        this.value = value;
    }
    child(name) {
        return (this.#children ??= this.#indexChildren()).get(name);
    }
    #indexChildren() {
        const text = this.#text;
        const { source, start: open } = this.value;
        const isList = text[open] === '[';
        const children = new Map();
        let at = skip(SPACE_OR_SEPARATOR, text, open + 1);
        while(at < text.length && text[at] !== '}' && text[at] !== ']'){
            const key = source.span(at, skipValue(text, at));
            const start = skip(SPACE_OR_SEPARATOR, text, key.end);
            const value = isList ? key : source.span(start, skipValue(text, start));
            const name = isList ? String(children.size) : JSON.parse(text.slice(at, key.end));
            children.set(name, new JsonOutline(text, key, value));
            at = skip(SPACE_OR_SEPARATOR, text, value.end);
        }
        return children;
    }
}
function toDocument(file, value, text) {
    const root = (0,_lazy_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .createLazyTree */ .z)(file, value, ()=>{
        const start = skip(SPACE_OR_SEPARATOR, text, 0);
        return new JsonOutline(text, file.span(start), file.span(start, text.trimEnd().length));
    });
    return {
        root,
        value,
        error: undefined
    };
}
function blankComments(text) {
    return text.replace(STRING_OR_COMMENT, (token)=>token.startsWith('"') ? token : ' '.repeat(token.length));
}
/** Finds the first syntax error and counts the values, but builds nothing. Throws `LimitError` for very deep nesting. */ function checkJson(file, dialect) {
    let error;
    let [depth, values] = [
        0,
        0
    ];
    const count = ()=>{
        values++;
    };
    const enter = ()=>{
        count();
        if (++depth > MAX_DEPTH) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON is nested more than ${MAX_DEPTH} levels deep.`);
    };
    const leave = ()=>{
        depth--;
    };
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(file.text, {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty: count,
        onLiteralValue: count,
        onError (code, offset, length) {
            error ??= {
                at: file.span(offset, Math.min(offset + length, file.text.length)),
                message: PROBLEMS[(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .printParseErrorCode */ ._n)(code)] ?? 'unexpected text'
            };
        }
    }, {
        disallowComments: dialect === 'json',
        allowTrailingComma: dialect === 'jsonc'
    });
    return {
        error,
        values
    };
}
/** Reads at the speed of `JSON.parse`. Of repeated names only the last is kept. May throw `LimitError`. */ function parseJson(file, dialect = 'json') {
    const { text } = file;
    try {
        return toDocument(file, JSON.parse(dialect === 'jsonc' ? text.replace(TRAILING_COMMA, '') : text), text);
    } catch  {
        const { error } = checkJson(file, dialect);
        if (error) return {
            root: undefined,
            value: undefined,
            error
        };
        const bare = blankComments(text);
        return toDocument(file, JSON.parse(bare.replace(STRING_OR_TRAILING_COMMA, '$1')), bare);
    }
}
function convertScalar(source, { type, value, offset, length }) {
    const style = type === 'string' ? 'double' : 'plain';
    return {
        kind: 'scalar',
        source,
        start: offset,
        end: offset + length,
        style,
        text: String(value)
    };
}
function convertNode(source, node) {
    const { type, offset: start, children = [] } = node;
    const end = start + node.length;
    if (type === 'array') return {
        kind: 'list',
        source,
        start,
        end,
        items: children.map((item)=>convertNode(source, item))
    };
    if (type !== 'object') return convertScalar(source, node);
    const entries = children.flatMap(({ children: [key, value] = [] })=>key && value ? {
            name: String(key.value),
            key: convertScalar(source, key),
            value: convertNode(source, value)
        } : []);
    return new _document_js__WEBPACK_IMPORTED_MODULE_2__/* .PositionedMap */ .tf(source, start, end, entries);
}
/** Like `parseJson`, but much slower, and each map lists its repeated names too. */ function parseJsonWithRepeats(file, dialect) {
    if (checkJson(file, dialect).values > MAX_TREE_VALUES) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON has more than the limit of ${MAX_TREE_VALUES} values.`);
    }
    const document = parseJson(file, dialect);
    const tree = document.root && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .parseTree */ .cZ)(file.text, [], {
        allowTrailingComma: true
    });
    return {
        ...document,
        root: tree && convertNode(file, tree)
    };
}
/** Whether a file holds nothing but comments and white space. */ function isBlankJson(file) {
    // A comment that is not closed is an error, and would take the rest of the file with it.
    return blankComments(`${file.text}\n0`).trim() === '0';
}


/***/ }),

/***/ 26799:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ createLazyTree)
/* harmony export */ });
/**
 * A document tree over the plain values that a fast parser returns, such as `JSON.parse`. Finding positions takes
 * several times as long as parsing, so it waits until one is asked for, which in most files never happens.
 */ function classify(value) {
    if (typeof value !== 'object' || value === null || value instanceof Date) return 'scalar';
    return Array.isArray(value) ? 'list' : 'map';
}
/** One class serves every kind of node, so `kind` says which of its getters apply. */ class LazyNode {
    kind;
    source;
    #value;
    #parent;
    #name;
    #part;
    #outline;
    constructor(source, value, parent, name, part){
        this.kind = classify(value);
        this.source = source;
        this.#value = value;
        this.#parent = parent;
        this.#name = name;
        this.#part = part;
    }
    get start() {
        return this.#locate()[this.#part].start;
    }
    get end() {
        return this.#locate()[this.#part].end;
    }
    get style() {
        return typeof this.#value === 'string' ? 'double' : 'plain';
    }
    get text() {
        return typeof this.#value === 'string' ? this.#value : String(this.#value);
    }
    get items() {
        return this.#value.map((item, index)=>new LazyNode(this.source, item, this, String(index), 'value'));
    }
    get entries() {
        return Object.keys(this.#value).map((name)=>new LazyEntry(this, name, this.#child(name)));
    }
    find(name) {
        const value = this.get(name);
        return value && new LazyEntry(this, name, value);
    }
    get(name) {
        return Object.hasOwn(this.#value, name) ? this.#child(name) : undefined;
    }
    #child(name) {
        return new LazyNode(this.source, this.#value[name], this, name, 'value');
    }
    /** A value that the outline lacks takes its parent's place. */ #locate() {
        if (typeof this.#parent === 'function') return this.#outline ??= this.#parent();
        const parent = this.#parent.#locate();
        return this.#outline ??= parent.child(this.#name) ?? parent;
    }
}
/** Most callers want only the name and the value, so the key's node is made on request. */ class LazyEntry {
    name;
    value;
    #map;
    constructor(map, name, value){
        this.#map = map;
        this.name = name;
        this.value = value;
    }
    get key() {
        return new LazyNode(this.#map.source, this.name, this.#map, this.name, 'key');
    }
}
function createLazyTree(file, value, outlineFile) {
    return new LazyNode(file, value, outlineFile, '', 'value');
}


/***/ })

};
;