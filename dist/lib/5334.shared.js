"use strict";
exports.id = 5334;
exports.ids = [5334];
exports.modules = {

/***/ 35235:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ parseCallerConfig),
/* harmony export */   e6: () => (/* binding */ parseOrganisationPolicy),
/* harmony export */   g2: () => (/* binding */ CONFIG_FILE),
/* harmony export */   jr: () => (/* binding */ loadValidator),
/* harmony export */   me: () => (/* binding */ parseConfigFile),
/* harmony export */   u0: () => (/* binding */ findConfig)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
/* harmony import */ var _syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32104);



const CONFIG_FILE = '.ciguardrc.json';
/** zod is the heaviest part of start-up, and most repositories have no file to validate. */ async function loadValidator() {
    return {
        ...await Promise.all(/* import() */[__webpack_require__.e(9370), __webpack_require__.e(5874)]).then(__webpack_require__.bind(__webpack_require__, 85874)),
        ...await Promise.all(/* import() */[__webpack_require__.e(9370), __webpack_require__.e(8343), __webpack_require__.e(5874), __webpack_require__.e(7096)]).then(__webpack_require__.bind(__webpack_require__, 57096))
    };
}
async function parseConfigFile(file, loadCatalog) {
    const isManifest = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(file.path) === 'package.json';
    if (isManifest && !file.bytes.includes('"ciguard"')) return undefined;
    const { jsonDocument, manifestDocument, parseSettings } = await loadValidator();
    const document = isManifest ? manifestDocument(file) : jsonDocument(file);
    return document && {
        file,
        keys: await parseSettings(document, 'config', loadCatalog)
    };
}
async function parseOrganisationPolicy(file, loadCatalog) {
    const { jsonDocument, parseSettings } = await loadValidator();
    return parseSettings(jsonDocument(file), 'policy', loadCatalog);
}
async function parseCallerConfig(config, loadCatalog) {
    if (config === undefined) return {};
    const { objectDocument, parseSettings } = await loadValidator();
    return parseSettings(objectDocument('config', config), 'config', loadCatalog);
}
/** Patterns are written relative to the config's folder, but are matched from the scan root, `subfolder` below it. */ function rebaseConfig(keys, subfolder) {
    const { ignore, secretIgnore, overrides } = keys;
    return {
        ...keys,
        ...ignore && {
            ignore: (0,_syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__/* .rebasePatterns */ .w_)(ignore, subfolder)
        },
        ...secretIgnore && {
            secretIgnore: (0,_syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__/* .rebasePatterns */ .w_)(secretIgnore, subfolder)
        },
        ...overrides && {
            overrides: overrides.map((one)=>({
                    ...one,
                    paths: (0,_syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__/* .rebasePatterns */ .w_)(one.paths, subfolder)
                }))
        }
    };
}
/** The config in the scan root, or in the nearest folder above it in the repository. */ async function findConfig(files, loadCatalog) {
    for (const folder of (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD)(files.prefix)){
        const prefix = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderPrefix */ .Z4)(folder);
        for (const name of [
            CONFIG_FILE,
            'package.json'
        ]){
            const file = await files.read(prefix + name);
            const found = file && await parseConfigFile(file, loadCatalog);
            if (found) return {
                file,
                keys: rebaseConfig(found.keys, files.prefix.slice(prefix.length))
            };
        }
    }
    return undefined;
}


/***/ }),

/***/ 25334:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ readUserFile),
/* harmony export */   W0: () => (/* binding */ namedPolicy),
/* harmony export */   Yn: () => (/* binding */ loadOwnerIdentifiers),
/* harmony export */   eI: () => (/* binding */ namedFile),
/* harmony export */   lZ: () => (/* binding */ configInMemory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49226);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26182);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(63076);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60258);
/* harmony import */ var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54294);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35235);
/* harmony import */ var _waiver_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(10769);











const CHUNK_BYTES = 64 * 1024;
/** Reads in chunks, since a pipe such as `<(command)` has no size and a device may never end. */ function readAtMost(path, maxBytes) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        const { size } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor);
        const chunks = [];
        for(let total = 0; Math.max(size, total) <= maxBytes;){
            const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
            const count = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, chunk);
            if (count === 0) return Buffer.concat(chunks);
            chunks.push(chunk.subarray(0, count));
            total += count;
        }
        throw new Error(`it is over the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .mebibytes */ .jh)(maxBytes)}`);
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** Reads a file that the user named, wherever it is. Messages call it by the name that they gave. */ function readUserFile(path, role, maxBytes = _core_config_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .gZ) {
    try {
        return new _core_source_file_js__WEBPACK_IMPORTED_MODULE_10__/* .SourceFile */ .sC(path, readAtMost(path, maxBytes));
    } catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Cannot read ${role} "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .describeError */ .Uc)(error)}.`);
    }
}
/** The user's private list of owner identifiers, if this machine has one. */ async function loadOwnerIdentifiers() {
    const named = process.env.MCP_SANITY_IDENTIFIERS;
    const path = named || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.config', 'mcp-sanity', 'identifiers.json');
    if (!named && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)) return undefined;
    return {
        path,
        identifiers: await (0,_waiver_files_js__WEBPACK_IMPORTED_MODULE_9__/* .parseIdentifiers */ .K0)(readUserFile(path, 'the list of identifiers'))
    };
}
/** A config that is not on disk. */ const configInMemory = (text)=>({
        read: ()=>new _core_source_file_js__WEBPACK_IMPORTED_MODULE_10__/* .SourceFile */ .sC(_load_js__WEBPACK_IMPORTED_MODULE_8__/* .CONFIG_FILE */ .g2, text)
    });
function findAuditedTop(root) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(root)) return undefined;
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root);
    return (0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_7__/* .findRepositoryTop */ .N)(folder) ?? folder;
}
/** Links are resolved only as far as the repository's top. One below it may be a change's, and lead outside. */ function pathFromTop(path, top) {
    let below;
    for(let above = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path); above !== (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(above); above = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(above)){
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(above) && node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(above) === top) below = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .slashedPath */ .cR)(above, path);
    }
    return below;
}
/** The user chose the path, but the repository decides what is there, which may be a link or a FIFO. */ function checkRepositoryFile(path, top, role) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)) return;
    const refusal = (cause)=>new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Cannot read ${role} "${path}": ${cause}.`);
    if (!(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(top, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path))) throw refusal('a link leads it outside the repository');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFIFO()) throw refusal('it is not a regular file');
}
function namedFile(path, root, role) {
    const top = findAuditedTop(root);
    const pathInRepository = top && pathFromTop((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path), top);
    return {
        pathInRepository,
        read () {
            if (top && pathInRepository) checkRepositoryFile(path, top, role);
            return readUserFile(path, role);
        }
    };
}
/** `given` is the policy itself, as JSON, or the path of a file that holds it. */ function namedPolicy(given, root) {
    if (/^\s*(?:\{|\/[/*]\s)/.test(given)) return {
        read: ()=>new _core_source_file_js__WEBPACK_IMPORTED_MODULE_10__/* .SourceFile */ .sC('policy', given)
    };
    return namedFile(given, root, 'the policy');
}


/***/ }),

/***/ 10769:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ SANITY_FILE),
/* harmony export */   D$: () => (/* binding */ WAIVER_FILES),
/* harmony export */   J2: () => (/* binding */ formatBaseline),
/* harmony export */   K0: () => (/* binding */ parseIdentifiers),
/* harmony export */   Sr: () => (/* binding */ readWaivers),
/* harmony export */   q2: () => (/* binding */ NO_WAIVERS),
/* harmony export */   tu: () => (/* binding */ BASELINE_FILE)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35235);



const BASELINE_FILE = '.ciguard-baseline.json';
const SANITY_FILE = '.sanity-patterns.json';
const LINE_WAIVER_FILES = [
    '.gitleaksignore',
    '.betterleaksignore'
];
/** The files in the scan root, other than the config, that change what is reported. */ const WAIVER_FILES = [
    BASELINE_FILE,
    SANITY_FILE,
    ...LINE_WAIVER_FILES
];
const BASELINE_FORMAT = 2;
/** The text of a baseline. Each finding takes one line, so that a diff or a merge of it stays readable. */ function formatBaseline(findings) {
    const lines = findings.map((entry)=>`\n    ${JSON.stringify(entry)}`);
    return `{\n  "formatVersion": ${BASELINE_FORMAT},\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}
const NO_WAIVERS = {
    baseline: [],
    sanity: undefined,
    lines: new Map()
};
/** An empty string is in every line and path, so it would match everything. */ const withoutBlanks = (list = [])=>list.filter((item)=>item.trim() !== '');
async function parseIdentifiers(file) {
    const { validate, jsonDocument, identifiersSchema } = await (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadValidator */ .jr)();
    return withoutBlanks(validate(jsonDocument(file), identifiersSchema).identifiers);
}
async function parseSanity(file) {
    const { validate, jsonDocument, sanitySchema } = await (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadValidator */ .jr)();
    const { identifiers, allow, allowFiles } = validate(jsonDocument(file), sanitySchema);
    return {
        identifiers: withoutBlanks(identifiers),
        allow: withoutBlanks(allow),
        allowFiles: withoutBlanks(allowFiles)
    };
}
async function parseBaseline(file) {
    const { validate, generatedDocument, baselineHeadSchema, baselineSchemas } = await (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadValidator */ .jr)();
    const document = generatedDocument(file);
    const { formatVersion } = validate(document, baselineHeadSchema);
    if (formatVersion === BASELINE_FORMAT) return validate(document, baselineSchemas[2]).findings;
    if (formatVersion === 1) {
        const { findings } = validate(document, baselineSchemas[1]);
        return findings.map(({ fingerprint, severity, count })=>({
                fingerprint,
                severity,
                count
            }));
    }
    const problem = `this baseline has format version ${formatVersion}, and this ci-guard reads up to ${BASELINE_FORMAT}.`;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${document.formatPlace([
        'formatVersion'
    ])}: ${problem}`, {
        hint: 'Upgrade ci-guard, or run `ci-guard baseline` to write the file again.'
    });
}
/** Entries are `[commit:]path:rule:line`. The rule is ignored, since each scanner has its own names. */ function* parseLineWaivers(file, prefix) {
    for (const written of file.text.split('\n')){
        const entry = written.trim();
        const lineAt = entry.lastIndexOf(':');
        const ruleAt = entry.lastIndexOf(':', lineAt - 1);
        if (ruleAt <= 0) continue;
        const head = entry.slice(0, ruleAt);
        const commit = /^[0-9a-f]{7,64}(?=:)/i.exec(head)?.[0];
        const path = (commit ? head.slice(commit.length + 1) : head).replaceAll('\\', '/').replace(/^\.\//, '');
        const isEntry = !path.startsWith('#') && path !== '' && path.startsWith(prefix);
        if (isEntry) yield {
            place: path.slice(prefix.length) + entry.slice(lineAt),
            commit
        };
    }
}
async function readWaivers(files) {
    const root = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderPrefix */ .Z4)(files.prefix);
    const lines = new Map();
    for (const name of LINE_WAIVER_FILES){
        // A scan of one folder also honours the repository's file, whose paths start at the top.
        for (const folder of new Set([
            root,
            ''
        ])){
            const file = await files.read(folder + name);
            for (const { place, commit } of file ? parseLineWaivers(file, root.slice(folder.length)) : []){
                // An array that starts empty takes room for 16 items at its first.
                const waiver = {
                    by: name,
                    commit
                };
                if (!lines.get(place)?.push(waiver)) lines.set(place, [
                    waiver
                ]);
            }
        }
    }
    const baseline = await files.read(root + BASELINE_FILE);
    const sanity = await files.read(root + SANITY_FILE);
    return {
        baseline: baseline ? await parseBaseline(baseline) : [],
        sanity: sanity && await parseSanity(sanity),
        lines
    };
}


/***/ }),

/***/ 32104:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   is: () => (/* binding */ GitignoreRules),
/* harmony export */   kZ: () => (/* binding */ pathMatcher),
/* harmony export */   w_: () => (/* binding */ rebasePatterns),
/* harmony export */   wu: () => (/* binding */ indexByPaths)
/* harmony export */ });
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70298);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79047);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _pattern_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50333);




/** Each `**` multiplies the time that a failing match can take. No real pattern has more. */ const MAX_GLOBSTARS = 4;
/** The library turns a pattern into a regular expression, and V8 refuses to compile a very long one. */ const MAX_LENGTH = 4096;
/** That time is the path's depth to the power of their number, so a deeper path meets only patterns with one. */ const MAX_DEPTH = 32;
const countGlobstars = (pattern)=>pattern.includes('**') ? pattern.split('**').length - 1 : 0;
const isDeep = (path)=>path.length > 2 * MAX_DEPTH && path.split('/').length > MAX_DEPTH;
const isTractable = (pattern)=>pattern.length <= MAX_LENGTH && countGlobstars(pattern) <= MAX_GLOBSTARS;
// `allowRelativePaths` stops the library from throwing on names such as `...`, which are legal files.
const compile = (patterns)=>ignore__WEBPACK_IMPORTED_MODULE_0__({
        ignorecase: false,
        allowRelativePaths: true
    }).add(patterns);
const NO_PATTERNS = compile([]);
const MERGED_AT_ONCE = 50;
/** Joins compiled patterns in order. The library copies all that it has for each one that is added. */ function merge(parts) {
    if (parts.length <= MERGED_AT_ONCE) return compile(parts);
    return compile([
        merge(parts.slice(0, parts.length >> 1)),
        merge(parts.slice(parts.length >> 1))
    ]);
}
const MAX_TRIED = 2000;
/** Where a range ends is hard to tell, so all from the first `[` to the last `]` is taken for one. */ const WILDCARD = /\\.?|[*?]|\[[^\]]*(?:\][^\]]*(?=\]))*\]?/s;
/** Texts that are in every path which the pattern matches. A slash beside a wildcard may stand for nothing. */ function listLiterals(pattern) {
    const body = pattern.trim().replace(/^!/, '');
    const runs = WILDCARD.test(body) ? body.split(WILDCARD) : [
        body
    ];
    return runs.map((run)=>run.slice(Number(run.startsWith('/')), run.endsWith('/') ? -1 : undefined));
}
/** For each path, a matcher of only those patterns that could match it. No other could change the answer. */ function compileIndexed(lines) {
    const findCandidates = (0,_pattern_index_js__WEBPACK_IMPORTED_MODULE_2__/* .indexPatterns */ .cf)(lines, listLiterals);
    const compiled = new Map();
    // Neighbouring paths often have the same candidates, and a matcher remembers its answers for their folders.
    let last = {
        tried: [],
        matcher: NO_PATTERNS
    };
    return (path)=>{
        const tried = findCandidates(path);
        (0,_pattern_index_js__WEBPACK_IMPORTED_MODULE_2__/* .checkTried */ .VA)(tried, MAX_TRIED);
        if (tried.length !== last.tried.length || tried.some((line, index)=>line !== last.tried[index])) {
            last = {
                tried,
                matcher: merge(tried.map((line)=>(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrCreate */ .Ic)(compiled, line, ()=>compile([
                            line
                        ]))))
            };
        }
        return last.matcher;
    };
}
function compileLines(lines) {
    if (lines.length >= _pattern_index_js__WEBPACK_IMPORTED_MODULE_2__/* .MIN_INDEXED */ .V) return compileIndexed(lines.filter((line)=>line !== '' && !line.startsWith('#')));
    // A config may have thousands of short lists, of which few concern any path.
    const literals = lines.map(listLiterals);
    let matcher;
    return (path)=>literals.some((texts)=>texts.every((text)=>path.includes(text))) ? matcher ??= compile(lines) : NO_PATTERNS;
}
/** Takes a list, or the text of a file. A pattern that is past a limit matches nothing. */ function compilePatterns(patterns) {
    const lines = (typeof patterns === 'string' ? patterns.split(/\r?\n/) : patterns).filter(isTractable);
    let [usual, deep] = [];
    return (path)=>{
        if (!isDeep(path)) return (usual ??= compileLines(lines))(path);
        // A last `**` takes the rest of the path at once.
        return (deep ??= compileLines(lines.filter((line)=>countGlobstars(line.replace(/\*\*$/, '')) <= 1)))(path);
    };
}
/** Matches repository paths against patterns in gitignore syntax. A folder's path must end in `/`. */ function pathMatcher(patterns) {
    if (patterns.length === 0) return ()=>false;
    const matcherFor = compilePatterns(patterns);
    return (path)=>matcherFor(path).ignores(path);
}
/** For a path, the items whose `paths` match it, in order. */ function indexByPaths(items) {
    const patterns = items.flatMap((item)=>item.paths.map((pattern)=>({
                pattern,
                item
            })));
    const findCandidates = (0,_pattern_index_js__WEBPACK_IMPORTED_MODULE_2__/* .indexPatterns */ .cf)(patterns, ({ pattern })=>listLiterals(pattern));
    const matcherOf = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)(({ paths })=>pathMatcher(paths));
    return (path)=>{
        const tried = new Map(findCandidates(path).map(({ pattern, item })=>[
                item,
                pattern
            ]));
        (0,_pattern_index_js__WEBPACK_IMPORTED_MODULE_2__/* .checkTried */ .VA)([
            ...tried.values()
        ], MAX_TRIED);
        return [
            ...tried.keys()
        ].filter((item)=>matcherOf(item)(path));
    };
}
/** Rewrites patterns that were written for one folder so that they say the same from `subfolder` of it. */ function rebasePatterns(patterns, subfolder) {
    if (subfolder === '') return patterns;
    return patterns.flatMap((pattern)=>{
        const negation = pattern.startsWith('!') ? '!' : '';
        const body = pattern.slice(negation.length);
        if (!body.slice(0, -1).includes('/')) return pattern;
        const parts = body.replace(/^\//, '').split('/');
        for (const name of subfolder.split('/')){
            if (parts[0] === '**') break;
            if (!pathMatcher(parts.splice(0, 1))(name)) return [];
        }
        const rest = parts.join('/');
        return rest === '' ? [] : `${negation}/${rest}`;
    });
}
/** The `.gitignore` files of a tree, where the nearest one with a pattern for a path decides. */ class GitignoreRules {
    #byFolder = new Map();
    add(folder, text) {
        this.#byFolder.set(folder, compilePatterns(text));
    }
    excludes(path, isFolder) {
        if (this.#byFolder.size === 0) return false;
        for (const folder of (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(path))){
            const below = path.slice(folder === '' ? 0 : folder.length + 1);
            const match = this.#byFolder.get(folder)?.(below).test(isFolder ? `${below}/` : below);
            if (match?.ignored || match?.unignored) return match.ignored;
        }
        return false;
    }
}


/***/ }),

/***/ 50333:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ countExpansions),
/* harmony export */   V: () => (/* binding */ MIN_INDEXED),
/* harmony export */   VA: () => (/* binding */ checkTried),
/* harmony export */   cf: () => (/* binding */ indexPatterns)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
// Picks from a long list of patterns the few that could match a text, by the literal text that each of them needs,
// and measures what trying them would cost.



/** Below this, trying every pattern on every text is cheaper than an index. */ const MIN_INDEXED = 200;
/**
 * Files each pattern's position under a key: the start or end of one of its literals, whichever has the fewest so far.
 * A key's length is a power of two, so that a text is searched for few lengths.
 */ function fileByKey(patterns, listLiterals) {
    const byKey = new Map();
    patterns.forEach((pattern, index)=>{
        let [best, fewest] = [
            '',
            Infinity
        ];
        for (const literal of listLiterals(pattern).filter(Boolean)){
            const length = 2 ** (31 - Math.clz32(literal.length));
            for (const key of [
                literal.slice(0, length),
                literal.slice(-length)
            ]){
                const count = byKey.get(key)?.length ?? 0;
                if (count < fewest || count === fewest && length > best.length) [best, fewest] = [
                    key,
                    count
                ];
            }
        }
        (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .getOrCreate */ .Ic)(byKey, best, ()=>[]).push(index);
    });
    return byKey;
}
/**
 * For a text, the patterns that could match it, in the list's order. `listLiterals` gives texts that are in all that a
 * pattern matches. Of a pattern that is repeated only the last is sure to be given.
 */ function indexPatterns(patterns, listLiterals) {
    if (patterns.length < MIN_INDEXED) return ()=>patterns;
    const byKey = fileByKey(patterns, listLiterals);
    const lengths = new Set(Array.from(byKey.keys(), ({ length })=>length));
    const dropRepeats = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((indexes)=>[
            ...new Map(indexes.map((at)=>[
                    patterns[at],
                    at
                ])).values()
        ]);
    return (text)=>{
        const found = new Set();
        for (const length of lengths){
            for(let at = 0; at + length <= text.length; at++){
                const indexes = byKey.get(text.slice(at, at + length));
                if (indexes) found.add(indexes);
            }
        }
        const indexes = [
            ...found
        ].flatMap(dropRepeats).sort((a, b)=>a - b);
        return indexes.map((index)=>patterns[index]);
    };
}
/** Patterns that only their wildcards tell apart must each be tried, on every text that holds their literals. */ function checkTried(tried, limit) {
    const surplus = tried[limit];
    if (surplus === undefined) return;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`A list has more than the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(limit, 'pattern')} that differ only in their wildcards, such as "${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(surplus, 80)}".`);
}
/** How many choices the text from one `{` to the next offers. For nested braces the product is an upper bound. */ function countChoices(group) {
    const [, from, to] = /^\{(-?\d+)\.\.(-?\d+)/.exec(group) ?? [];
    return from === undefined ? group.split(',').length : Math.abs(Number(to) - Number(from)) + 1;
}
/** How many patterns a glob's braces make of it. */ const countExpansions = (glob)=>(glob.match(/\{[^{]*/g) ?? []).reduce((product, group)=>product * countChoices(group), 1);


/***/ })

};
;