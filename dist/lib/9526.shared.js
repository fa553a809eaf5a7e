"use strict";
exports.id = 9526;
exports.ids = [9526];
exports.modules = {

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