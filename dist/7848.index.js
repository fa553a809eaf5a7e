export const id = 7848;
export const ids = [7848,5467];
export const modules = {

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


/***/ }),

/***/ 97848:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseToml: () => (/* binding */ parseToml)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9605);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65581);
/* harmony import */ var _lazy_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26799);






const MAX_DEPTH = 100;
/** Lower than for other formats, since the parser that finds places takes over a kilobyte for each value. */ const MAX_VALUES = 200_000;
/** In a key, each dot opens a table. */ const MAX_DOTS = 100_000;
class TomlOutline {
    children = new Map();
    key;
    value;
    constructor(key){
        this.key = this.value = key;
    }
    child(name) {
        return this.children.get(name);
    }
    /** A table lies where it is first named, whether by a header or by a dotted key. */ open(name, key) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrCreate */ .Ic)(this.children, String(name), ()=>new TomlOutline(key));
    }
}
/** Positions come from a second, slower parser. */ function outlineFile(file) {
    const toSpan = ({ range })=>file.span(...range);
    function addValue(outline, value) {
        outline.value = toSpan(value);
        if (value.type === 'TOMLInlineTable') for (const pair of value.body)addPair(outline, pair);
        if (value.type !== 'TOMLArray') return;
        for (const [index, item] of value.elements.entries())addValue(outline.open(index, toSpan(item)), item);
    }
    function addPair(table, { key, value }) {
        const open = (parent, part)=>parent.open(part.type === 'TOMLBare' ? part.name : part.value, toSpan(part));
        addValue(key.keys.reduce(open, table), value);
    }
    const root = new TomlOutline(file.span(0));
    for (const statement of parseStatements(file)){
        if (statement.type === 'TOMLKeyValue') addPair(root, statement);
        else {
            const table = statement.resolvedKey.reduce((parent, name)=>parent.open(name, toSpan(statement.key)), root);
            for (const pair of statement.body)addPair(table, pair);
        }
    }
    return root;
}
function parseStatements(file) {
    try {
        return (0,toml_eslint_parser__WEBPACK_IMPORTED_MODULE_1__/* .parseTOML */ .MD)(file.text, {
            tomlVersion: '1.1'
        }).body[0].body;
    } catch  {
        // Where the two parsers disagree the values still stand, and are reported at the start of the file.
        return [];
    }
}
function toParseError(file, { line, column, message }) {
    // The rest of the library's message is an excerpt of the file.
    const [problem = ''] = message.replace('Invalid TOML document: ', '').split('\n', 1);
    if (problem.includes('excessively nested')) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitError */ .oC(`Its TOML is nested more than ${MAX_DEPTH} levels deep.`);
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
        if (match[0] === '.') (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .checkCount */ .wE)(++dots, MAX_DOTS, 'dot outside strings', 'dots outside strings');
        else mark.lastIndex = skipText(text, match[0], mark.lastIndex);
    }
}
/** Reads TOML 1.1, finding places only on request. Throws `LimitError` for a file that is very deep or very large. */ function parseToml(file) {
    (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .checkBulk */ .Nf)(file, MAX_VALUES);
    checkDots(file);
    try {
        const value = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(file.text, {
            maxDepth: MAX_DEPTH,
            integersAsBigInt: 'asNeeded'
        });
        return {
            root: (0,_lazy_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .createLazyTree */ .z)(file, value, ()=>outlineFile(file)),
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
