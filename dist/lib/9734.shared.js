"use strict";
exports.id = 9734;
exports.ids = [9734];
exports.modules = {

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

/***/ 89734:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ listedManifests),
/* harmony export */   Z: () => (/* binding */ workspacePatterns),
/* harmony export */   workspaceMembers: () => (/* binding */ workspaceMembers)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65581);
/* harmony import */ var _pattern_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50333);
/** Which folders the workspaces of npm, Yarn, Bun, pnpm, Cargo and uv list as their members. */ 




// Each parser loads only when a file needs it.
const readJson = async (file)=>(await Promise.all(/* import() */[__webpack_require__.e(9370), __webpack_require__.e(9526)]).then(__webpack_require__.bind(__webpack_require__, 89526))).parseJson(file);
const readToml = async (file)=>(await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(7848)]).then(__webpack_require__.bind(__webpack_require__, 97848))).parseToml(file);
const readYaml = async (file)=>(await Promise.all(/* import() */[__webpack_require__.e(803), __webpack_require__.e(6365)]).then(__webpack_require__.bind(__webpack_require__, 60803))).parseYaml(file, {
        merge: true
    });
/** What is excluded takes the folders below it along. */ function membersLessExcluded(table) {
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemTextsAt */ .dB)(table, 'members'),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemTextsAt */ .dB)(table, 'exclude').map((folder)=>`!${folder}/**`)
    ];
}
const FORMATS = {
    'package.json': {
        parse: readJson,
        manifest: 'package.json',
        keyword: '"workspaces"',
        patterns: (root)=>[
                ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemTextsAt */ .dB)(root, 'workspaces'),
                ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemTextsAt */ .dB)(root, 'workspaces', 'packages')
            ]
    },
    'pnpm-workspace.yaml': {
        parse: readYaml,
        manifest: 'package.json',
        keyword: 'packages',
        patterns: (root)=>(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemTextsAt */ .dB)(root, 'packages')
    },
    'Cargo.toml': {
        parse: readToml,
        manifest: 'Cargo.toml',
        keyword: 'members',
        patterns: (root)=>membersLessExcluded((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(root, 'workspace'))
    },
    'pyproject.toml': {
        parse: readToml,
        manifest: 'pyproject.toml',
        keyword: 'members',
        patterns: (root)=>membersLessExcluded((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(root, 'tool', 'uv', 'workspace'))
    }
};
const MAX_PATTERN_LENGTH = 512;
const MAX_BRACE_EXPANSIONS = 256;
const MAX_WILDCARDS = 5;
/** Each is tried on every manifest. A plain path is only looked up, so those have no limit. */ const MAX_GLOBS = 500;
const isGlob = (pattern)=>/[*?[{]/.test(pattern);
/** The member globs in a file that can declare a workspace. No real workspace comes near the limits. */ function workspacePatterns(name, root) {
    const patterns = FORMATS[name].patterns(root);
    const globs = patterns.filter(isGlob);
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(globs.length, MAX_GLOBS, 'workspace glob');
    for (const glob of globs){
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(glob.length, MAX_PATTERN_LENGTH, 'character in a workspace glob', 'characters in a workspace glob');
        // Each wildcard multiplies the time that a failing match can take.
        const wildcards = glob.match(/\*+/g) ?? [];
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(wildcards.length, MAX_WILDCARDS, 'wildcard in a workspace glob', 'wildcards in a workspace glob');
        const expansions = (0,_pattern_index_js__WEBPACK_IMPORTED_MODULE_3__/* .countExpansions */ .MQ)(glob);
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(expansions, MAX_BRACE_EXPANSIONS, 'expansion of a workspace glob', 'expansions of a workspace glob');
    }
    return patterns;
}
/** Those of `manifests`, which are paths, whose folder the patterns of the workspace at `root` list. */ async function listedManifests(root, patterns, manifests) {
    const candidates = manifests.filter((path)=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(root, path) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(path) !== root);
    if (patterns.length === 0 || candidates.length === 0) return [];
    const { Minimatch } = await __webpack_require__.e(/* import() */ 100).then(__webpack_require__.bind(__webpack_require__, 90100));
    const options = {
        noext: true,
        nocomment: true,
        nonegate: true,
        braceExpandMax: MAX_BRACE_EXPANSIONS
    };
    // Matching the manifest, as package managers do, lets `a/**` list `a` itself.
    const compile = (written)=>{
        const folders = written.flatMap((glob)=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)('', glob.replaceAll('\\', '/')) ?? []);
        const plain = new Set(folders);
        const globs = folders.filter(isGlob);
        const matchers = globs.map((glob)=>new Minimatch(`${glob}/*`, options));
        return (manifest)=>plain.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(manifest)) || matchers.some((glob)=>glob.match(manifest));
    };
    const isIncluded = compile(patterns.filter((glob)=>!glob.startsWith('!')));
    const isExcluded = compile(patterns.filter((glob)=>glob.startsWith('!')).map((glob)=>glob.slice(1)));
    return candidates.filter((path)=>{
        const relative = root === '' ? path : path.slice(root.length + 1);
        return isIncluded(relative) && !isExcluded(relative);
    });
}
async function readPatterns(file, format) {
    if (!file?.bytes.includes(format.keyword)) return [];
    try {
        const { root, error } = await format.parse(file);
        return error ? [] : format.patterns(root);
    } catch (error) {
        // The lockfile auditor reads the same files, and reports those that it cannot.
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC) return [];
        throw error;
    }
}
/** The folders that an npm, Yarn, Bun, pnpm, Cargo or uv workspace lists. Installed packages are never members. */ async function workspaceMembers(paths, read) {
    const relevant = paths.filter((path)=>Object.hasOwn(FORMATS, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path)) && !/(?:^|\/)node_modules\//.test(path));
    const byName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(relevant, _core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl);
    const members = new Set();
    for (const [name, format] of Object.entries(FORMATS)){
        const manifests = byName.get(format.manifest) ?? [];
        for (const path of byName.get(name) ?? []){
            const root = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(path);
            if (!manifests.some((manifest)=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(root, manifest) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(manifest) !== root)) continue;
            const patterns = await readPatterns(await read(path), format);
            for (const manifest of (await listedManifests(root, patterns, manifests)))members.add((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(manifest));
        }
    }
    return members;
}


/***/ })

};
;