exports.id = 729;
exports.ids = [729,6365];
exports.modules = {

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

/***/ 65581:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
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


/***/ })

};
;