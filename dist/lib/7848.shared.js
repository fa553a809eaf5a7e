"use strict";
exports.id = 7848;
exports.ids = [7848,5467];
exports.modules = {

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