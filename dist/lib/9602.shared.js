"use strict";
exports.id = 9602;
exports.ids = [9602];
exports.modules = {

/***/ 75128:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ MAX_TREE_DEPTH),
/* harmony export */   o: () => (/* binding */ SyntaxNode)
/* harmony export */ });
/** Trees are cut at this depth, so that code which walks one recursively cannot overflow the stack. */ const MAX_TREE_DEPTH = 250;
/** Most nodes have no children or no tokens, and share this. */ const NONE = [];
/** A named node of a tree-sitter grammar. Offsets are string indices. Comments are left out. */ class SyntaxNode {
    constructor(type, start, end, source, children = NONE, tokens = NONE){
        this.type = type;
        this.start = start;
        this.end = end;
        this.source = source;
        this.children = children;
        this.tokens = tokens;
        this.role = null;
    }
    get text() {
        return this.source.slice(this.start, this.end);
    }
    /** Makes it a field of its parent. */ as(role) {
        this.role = role;
        return this;
    }
    field(name) {
        for (const child of this.children)if (child.role === name) return child;
        return undefined;
    }
    fields(name) {
        return this.children.filter((child)=>child.role === name);
    }
    /** Empty when the field is missing. */ fieldText(name) {
        return this.field(name)?.text ?? '';
    }
    fieldChildren(name) {
        return this.field(name)?.children ?? NONE;
    }
    /** The children that the grammar gives no field name. */ unlabelled() {
        return this.children.filter((child)=>child.role === null);
    }
    child(...types) {
        return this.children.find(({ type })=>types.includes(type));
    }
    all(...types) {
        return this.children.filter(({ type })=>types.includes(type));
    }
}


/***/ }),

/***/ 89602:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadGrammar: () => (/* binding */ loadGrammar)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75128);





/** The parser reports its progress at a fixed count of operations. Recovery from errors can take far more than valid code. */ const MAX_REPORTS_PER_CHARACTER = 0.2;
const MIN_REPORTS = 1000;
const HERE = __dirname;
/** Generated code joins hundreds of literals, and each `+` is a level. Dropping them loses no code. */ function isJoinedStrings(text) {
    return text.split('\n').every((line)=>/^\s{0,80}"[^"]{0,4096}"\s?\+?$/.test(line.replace(/\\./g, '')));
}
function copyTree(wasm, tree, grammar, source) {
    const { 0: address } = tree;
    let cutAt;
    const copy = (type, depth)=>{
        const start = wasm._ts_tree_cursor_start_index_wasm(address);
        const end = wasm._ts_tree_cursor_end_index_wasm(address);
        const role = grammar.fields[wasm._ts_tree_cursor_current_field_id_wasm(address)] ?? null;
        if (!wasm._ts_tree_cursor_goto_first_child_wasm(address)) return new _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .SyntaxNode */ .o(type, start, end, source).as(role);
        const children = [];
        const tokens = [];
        const node = new _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .SyntaxNode */ .o(type, start, end, source, children, tokens).as(role);
        if (depth >= _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_TREE_DEPTH */ .i) {
            if (cutAt === undefined && !isJoinedStrings(node.text)) cutAt = node.start;
        } else {
            do {
                const id = wasm._ts_tree_cursor_current_node_type_id_wasm(address);
                const inner = grammar.types[id] ?? 'ERROR';
                if (grammar.isNamed[id] === false) tokens.push(inner);
                else if (inner !== 'comment' && inner !== 'line_continuation') children.push(copy(inner, depth + 1));
            }while (wasm._ts_tree_cursor_goto_next_sibling_wasm(address))
        }
        wasm._ts_tree_cursor_goto_parent_wasm(address);
        return node;
    };
    const { type } = tree.rootNode;
    wasm._ts_tree_root_node_wasm(address);
    wasm._ts_tree_cursor_new_wasm(address);
    try {
        return {
            root: copy(type, 0),
            cutAt
        };
    } finally{
        wasm._ts_tree_cursor_delete_wasm(address);
    }
}
/** The bundle keeps these files in a folder beside it. Run from source, they come from node_modules. */ function locateAsset(bundledName, installed) {
    const bundled = [
        HERE,
        'tree-sitter',
        bundledName
    ].join('/');
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(bundled) ? bundled : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(HERE, ...`../../node_modules/${installed}`.split('/'));
}
function readWasm(installedIn, name) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(locateAsset(`${name}.wasm`, `${installedIn}/${name}.wasm`));
}
async function startRuntime() {
    const url = (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(locateAsset('web-tree-sitter.mjs', 'web-tree-sitter/web-tree-sitter.js')).href;
    // The runtime calls `createRequire`, which does not survive being bundled.
    const runtime = await import(/* webpackIgnore: true */ url);
    // Emscripten adds the module's exports to the object that it is given.
    const wasm = {
        wasmBinary: readWasm('web-tree-sitter', 'web-tree-sitter')
    };
    await runtime.Parser.init(wasm);
    return {
        runtime,
        wasm: wasm
    };
}
let started;
async function createParser(name) {
    const { runtime, wasm } = await (started ??= startRuntime());
    const language = await runtime.Language.load(readWasm('@vscode/tree-sitter-wasm/wasm', `tree-sitter-${name}`));
    const { types, fields } = language;
    const grammar = {
        types,
        fields,
        isNamed: Array.from(types, (_, id)=>language.nodeTypeIsNamed(id))
    };
    const parser = new runtime.Parser().setLanguage(language);
    return (text)=>{
        let reportsLeft = MIN_REPORTS + text.length * MAX_REPORTS_PER_CHARACTER;
        const tree = parser.parse(text, null, {
            progressCallback: ()=>--reportsLeft < 0
        });
        if (!tree) {
            // Otherwise the next call would resume this text.
            parser.reset();
            return undefined;
        }
        try {
            return copyTree(wasm, tree, grammar, text);
        } finally{
            tree.delete();
        }
    };
}
const parsers = new Map();
/** `grammar` is what follows `tree-sitter-` in the name of its `.wasm` file, such as `c-sharp`. */ function loadGrammar(grammar) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrCreate */ .Ic)(parsers, grammar, ()=>createParser(grammar));
}


/***/ })

};
;