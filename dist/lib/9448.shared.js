exports.id = 9448;
exports.ids = [9448,6365,729];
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

/***/ 68236:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readComposeFiles: () => (/* binding */ readComposeFiles)
/* harmony export */ });
/* unused harmony export readCompose */
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63076);
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65581);
/* harmony import */ var _syntax_yaml_offsets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74432);
/* harmony import */ var _syntax_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60803);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36051);







const MAX_ENV_FILES = 1000;
const EMPTY = {
    problems: [],
    reads: [],
    settings: [],
    envFiles: []
};
/** Jinja, ERB or Go template tags in place of a key or a value: the file is YAML only once it has been rendered. */ const GENERATOR_TAG = /^[ \t]*(?:- +)?(?:[\w.-]+: +)?(?:\{[{%#]|<%)/m;
const ANSIBLE_FOLDER = /(?:^|\/)(?:tasks|handlers|playbooks?|ansible)\//;
const INTERPOLATION = /\$\$|\$([A-Za-z_]\w*)|\$\{([A-Za-z_]\w*)(:?[-+])?|\}/g;
/** A path that is interpolated, in a home folder or on a drive depends on the machine that runs Compose. */ const NOT_A_REPOSITORY_PATH = /\$|\{\{|^~|^[a-z]:/i;
/** Portainer writes this file from the variables that are typed into it. */ const SUPPLIED_BY_HOST = 'stack.env';
/** An Ansible file that installs Compose is often named `docker-compose.yml` too. Its top level is a list. */ function isAnsible(file, root) {
    if (root?.kind !== 'list') return false;
    return ANSIBLE_FOLDER.test(file.path) || root.items.some((play)=>(0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(play, 'hosts'));
}
function findProblems({ root, problems }) {
    // Compose merges the documents of one file.
    const errors = problems.filter(({ kind })=>kind !== 'extra-document');
    if (errors.length > 0) return errors.map(({ at, message })=>({
            at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .locate */ .x5)(at),
            message
        }));
    const isWrongShape = root && (root.kind === 'list' || (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .scalarAt */ .C_)(root));
    return isWrongShape ? [
        {
            at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .locate */ .x5)(root),
            message: 'its top level is not a mapping'
        }
    ] : [];
}
/** Every value once, however many aliases lead to it. */ function listScalars(root) {
    const nodes = new Set(root && [
        root
    ]);
    for (const node of nodes){
        for (const item of (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsAt */ .Ct)(node))nodes.add(item);
        for (const { value } of (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesAt */ .ws)(node))nodes.add(value);
    }
    return [
        ...nodes
    ].filter((node)=>node.kind === 'scalar');
}
/** The variables that a value needs. `${A:-$B}` needs neither: A has a default, and B is only that default. */ function* findInterpolations({ source, start, end, text }) {
    if (!text.includes('$')) return;
    let defaultDepth = 0;
    const written = source.text.slice(start, end);
    for (const { 0: token, 1: bare, 2: braced, 3: operator, index } of written.matchAll(INTERPOLATION)){
        const name = bare ?? braced;
        if (token === '}') defaultDepth = Math.max(0, defaultDepth - 1);
        else if (braced && (operator || defaultDepth > 0)) defaultDepth++;
        else if (name && defaultDepth === 0) {
            const nameEnd = start + index + token.length;
            yield {
                name,
                at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .locate */ .x5)(source.span(nameEnd - name.length, nameEnd)),
                hasFallback: false
            };
        }
    }
}
function readEnvironment(environment) {
    const names = environment?.kind === 'map' ? environment.entries.map(({ key })=>key) : (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .scalarsAt */ .xj)(environment);
    return names.map((scalar)=>{
        const [name = ''] = scalar.text.split('=', 1);
        return {
            name,
            at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .locate */ .x5)((0,_syntax_yaml_offsets_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarSpan */ .L)(scalar, 0, name.length))
        };
    });
}
function listRequiredEnvFiles(envFile) {
    return (envFile?.kind === 'list' ? envFile.items : [
        envFile
    ]).flatMap((item)=>{
        if (item?.kind !== 'map') return (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .scalarsAt */ .xj)(item);
        const isRequired = /^(?:true|yes|y|on)$/i.test((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(item, 'required') ?? 'true');
        return isRequired ? (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .scalarsAt */ .xj)(item, 'path') : [];
    });
}
function toCompose(file, document) {
    const { root } = document;
    const problems = findProblems(document);
    if (problems.length > 0 && (isAnsible(file, root) || GENERATOR_TAG.test(file.text))) return EMPTY;
    const services = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesAt */ .ws)(root, 'services').map(({ value })=>value);
    const envFiles = new Set(services.flatMap((service)=>listRequiredEnvFiles((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(service, 'env_file'))));
    const environments = new Set(services.map((service)=>(0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(service, 'environment')));
    return {
        problems,
        reads: listScalars(root).flatMap((value)=>[
                ...findInterpolations(value)
            ]),
        settings: [
            ...environments
        ].flatMap(readEnvironment),
        envFiles: Array.from(envFiles, (scalar)=>({
                path: scalar.text,
                at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .locate */ .x5)(scalar)
            }))
    };
}
function readCompose(file) {
    (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .checkSettingsSize */ .bS)(file);
    const compose = toCompose(file, (0,_syntax_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__.parseYaml)(file, {
        merge: true,
        unicodeBreaks: true
    }));
    const { problems, reads, settings, envFiles } = compose;
    (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .checkVariableCount */ .II)(problems.length + reads.length + settings.length);
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(envFiles.length, MAX_ENV_FILES, 'env file');
    return compose;
}
function findTemplatedFiles({ files }) {
    return new Set(files.flatMap(({ path })=>(0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .listTemplatedStems */ .B2)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path)).map((stem)=>`${(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(path)}/${stem}`)));
}
/** An absent file is not missing if it is git-ignored or has a template, since each user is meant to create it. */ async function findMissingEnvFiles(references, repository) {
    const missing = [];
    let templated;
    for (const reference of references){
        if (NOT_A_REPOSITORY_PATH.test(reference.path) || (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(reference.path) === SUPPLIED_BY_HOST) continue;
        const path = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(reference.at.file), reference.path.replaceAll('\\', '/'));
        if (!path || repository.has(path) || await repository.isGitIgnored(path)) continue;
        templated ??= findTemplatedFiles(repository);
        if (!templated.has(`${(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(path)}/${(0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .toStem */ .vt)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path))}`)) missing.push(reference);
    }
    return missing;
}
async function readComposeFiles(paths, repository) {
    const files = [];
    for (const path of paths){
        const compose = await repository.derive(path, 'compose', readCompose);
        if (!compose) continue;
        const { reads, settings } = compose;
        files.push({
            ...compose,
            reads: (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .mayHoldReads */ .g7)(path) ? reads : [],
            settings: (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFixture */ .AQ)(path) ? [] : settings
        });
    }
    const envFiles = files.flatMap((file)=>file.envFiles);
    return {
        problems: files.flatMap((file)=>file.problems),
        reads: files.flatMap((file)=>file.reads),
        settings: files.flatMap((file)=>file.settings),
        missingEnvFiles: await findMissingEnvFiles(envFiles, repository)
    };
}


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


/***/ }),

/***/ 74432:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ scalarSpan)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);
/** Maps offsets in a YAML scalar's text back to the file, through quotes, escapes, indentation and folding. */ 
const BLANKS = ' \t\n\r\u0085\u2028\u2029';
const HEADER = /[^\n\u0085\u2028\u2029]*[^]/y;
const HEX_DIGITS = {
    x: 2,
    u: 4,
    U: 8
};
/** The character or escape at `at`: its length in the file, and how many units other than blanks it produces. */ function spellingAt({ source: { text }, style }, at) {
    const first = text.charAt(at);
    if (style === 'single' && first === "'") return {
        width: 2,
        units: 1
    };
    if (style !== 'double' || first !== '\\') return {
        width: 1,
        units: BLANKS.includes(first) ? 0 : 1
    };
    const letter = text.charAt(at + 1);
    const digits = HEX_DIGITS[letter];
    if (!digits) return {
        width: 2,
        units: `${BLANKS}ntrNLP`.includes(letter) ? 0 : 1
    };
    const code = Number.parseInt(text.slice(at + 2, at + 2 + digits), 16);
    return {
        width: 2 + digits,
        units: code > 0xffff ? 2 : BLANKS.includes(String.fromCharCode(code)) ? 0 : 1
    };
}
function contentStart({ source, style, start, end }) {
    if (style === 'plain') return start;
    if (style === 'single' || style === 'double') return start + 1;
    HEADER.lastIndex = start;
    return HEADER.test(source.text) ? Math.min(HEADER.lastIndex, end) : end;
}
/**
 * For each UTF-16 unit of a scalar's text, where the characters that produce it start and end in the file. Folding and
 * indentation only ever add or drop blanks, so all other characters pair up in order.
 */ const align = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((scalar)=>{
    const { text } = scalar;
    const starts = new Int32Array(text.length);
    const ends = new Int32Array(text.length);
    let at = contentStart(scalar);
    for(let index = 0; index < text.length;){
        const isBlank = BLANKS.includes(text.charAt(index));
        let spelling = spellingAt(scalar, at);
        while(!isBlank && spelling.units === 0 && at < scalar.end)spelling = spellingAt(scalar, at += spelling.width);
        const next = isBlank && spelling.units > 0 ? at : Math.min(at + spelling.width, scalar.end);
        const units = isBlank ? 1 : Math.max(1, spelling.units);
        starts.fill(at, index, index + units);
        ends.fill(next, index, index + units);
        index += units;
        at = next;
    }
    return {
        starts,
        ends
    };
});
/**
 * Where `scalar.text.slice(start, end)` is written in the file, whatever the style. It is exact at every character
 * but a blank, which maps to some place in the same run of blanks.
 */ function scalarSpan(scalar, start, end = start) {
    const { source, text } = scalar;
    const first = contentStart(scalar);
    const isEscaped = scalar.style === 'double' ? text.includes('\\') : scalar.style === 'single' && text.includes("'");
    if (!isEscaped && source.text.startsWith(text, first)) return source.span(first + start, first + end);
    const { starts, ends } = align(scalar);
    const from = starts[start] ?? ends.at(-1) ?? first;
    return source.span(from, end > start ? ends[Math.min(end, text.length) - 1] ?? from : from);
}


/***/ })

};
;