export const id = 7444;
export const ids = [7444];
export const modules = {

/***/ 35235:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ parseCallerConfig),
/* harmony export */   e6: () => (/* binding */ parseOrganisationPolicy),
/* harmony export */   jr: () => (/* binding */ loadValidator),
/* harmony export */   me: () => (/* binding */ parseConfigFile),
/* harmony export */   u0: () => (/* binding */ findConfig)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
/* harmony import */ var _syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32104);



const CONFIG_FILE = '.ciguardrc.json';
/** zod is the heaviest part of start-up, and most repositories have no file to validate. */ async function loadValidator() {
    return {
        ...await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8343), __webpack_require__.e(5874)]).then(__webpack_require__.bind(__webpack_require__, 85874)),
        ...await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8343), __webpack_require__.e(5874), __webpack_require__.e(7096)]).then(__webpack_require__.bind(__webpack_require__, 57096))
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

/***/ 10769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ SANITY_FILE),
/* harmony export */   D$: () => (/* binding */ WAIVER_FILES),
/* harmony export */   J2: () => (/* binding */ formatBaseline),
/* harmony export */   K0: () => (/* binding */ parseIdentifiers),
/* harmony export */   Sr: () => (/* binding */ readWaivers),
/* harmony export */   q2: () => (/* binding */ NO_WAIVERS),
/* harmony export */   tu: () => (/* binding */ BASELINE_FILE)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79047);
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
/** Entries are `[commit:]path:rule:line`. The rule is ignored, since each scanner has its own names. */ function parseLineWaivers(file, prefix) {
    return file.text.split('\n').flatMap((written)=>{
        const parts = written.trim().split(':');
        const commit = parts.length > 3 && /^[0-9a-f]{7,64}$/i.test(parts[0] ?? '') ? parts.shift() : undefined;
        const path = parts.slice(0, -2).join(':').replaceAll('\\', '/').replace(/^\.\//, '');
        const isEntry = !path.startsWith('#') && path !== '' && path.startsWith(prefix);
        return isEntry ? {
            place: `${path.slice(prefix.length)}:${parts.at(-1) ?? ''}`,
            commit
        } : [];
    });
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
                (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrCreate */ .Ic)(lines, place, ()=>[]).push({
                    by: name,
                    commit
                });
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

/***/ 3125:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ detectUtf16),
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   Pq: () => (/* binding */ toUtf8),
/* harmony export */   T0: () => (/* binding */ withoutNuls),
/* harmony export */   dD: () => (/* binding */ SNIFF_BYTES)
/* harmony export */ });
/** How much of a file decides whether it is text; git looks at the same amount. */ const SNIFF_BYTES = 8000;
const SOURCE_OR_CONFIG = /(?:\.(?:[cm]?[jt]sx?|vue|svelte|astro|py|go|rs|rb|erb|java|kts?|cs|php|sh|bash|ps1|ya?ml|jsonc?|toml|ini|properties|xml|md|mdc|lock|env|tf|npmrc)|(?:^|\/)(?:\.env\.[^/]+|Dockerfile|\.cursorrules|\.windsurfrules|\.clinerules))$/i;
/** MPEG transport streams share TypeScript's extension. Their 188-byte packets each start with "G". */ function isTransportStream(path, head) {
    const packets = Math.floor(Math.min(head.length, SNIFF_BYTES) / 188);
    const isPacket = (_, index)=>head[188 * index] === 0x47;
    return /\.m?ts$/i.test(path) && packets > 20 && Array.from({
        length: packets
    }).every(isPacket);
}
function detectUtf16(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'little-endian';
    if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'big-endian';
    if (bytes.length < 16 || bytes[0] === 0 === (bytes[1] === 0)) return undefined;
    // With no mark, UTF-16 shows as printable ASCII with a zero beside every character.
    const textAt = bytes[0] === 0 ? 1 : 0;
    for(let pair = 0; pair + 1 < Math.min(bytes.length, 32); pair += 2){
        const character = bytes[pair + textAt] ?? 0;
        const printable = character >= 0x20 && character < 0x7f || [
            0x09,
            0x0a,
            0x0d
        ].includes(character);
        if (!printable || bytes[pair + 1 - textAt] !== 0) return undefined;
    }
    return textAt === 0 ? 'little-endian' : 'big-endian';
}
/** Compressed data is a tenth control codes, and other binary data has more of those, or is mostly NULs. */ function isTextBesideNuls(head) {
    let [nuls, controls] = [
        0,
        0
    ];
    for (const byte of head){
        if (byte === 0) nuls++;
        else if ((byte < 0x09 || byte > 0x0d && byte < 0x20) && ++controls > head.length / 100) return false;
    }
    return nuls <= head.length * 0.6;
}
/** A NUL does not make text binary: one planted byte would hide a file from every rule. */ function isBinary(path, bytes) {
    const head = bytes.length > SNIFF_BYTES ? bytes.subarray(0, SNIFF_BYTES) : bytes;
    if (!head.includes(0) || detectUtf16(head)) return false;
    if (SOURCE_OR_CONFIG.test(path)) return isTransportStream(path, head);
    return head.toString('latin1', 0, 2) !== '#!' && !isTextBesideNuls(head);
}
/** The ASCII of any mixture of UTF-8 and UTF-16, in one piece. */ function withoutNuls(raw) {
    return Buffer.from(raw.toString('latin1').replace(/\xff\xfe|\xfe\xff|\0/g, ''), 'latin1');
}
/** Older Mac programs end lines with CR alone. */ function withLineFeeds(bytes) {
    if (bytes.includes(0x0a) || !bytes.includes(0x0d)) return bytes;
    return Buffer.from(bytes.toString('latin1').replaceAll('\r', '\n'), 'latin1');
}
/** The same text as UTF-8 with no byte-order mark, and with a line feed at the end of each line. */ function toUtf8(raw) {
    const utf16 = detectUtf16(raw);
    let bytes = raw;
    if (utf16) {
        const pairs = raw.subarray(0, raw.length & ~1);
        bytes = Buffer.from((utf16 === 'big-endian' ? Buffer.from(pairs).swap16() : pairs).toString('utf16le'));
    }
    return withLineFeeds(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes);
}


/***/ }),

/***/ 63076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ YAML_FILE),
/* harmony export */   sC: () => (/* binding */ SourceFile),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79047);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3125);


const YAML_FILE = /\.ya?ml$/i;
/** To the programs that read these, a lone CR ends a line, so one could hide code behind what looks like a comment. */ const CR_ENDS_LINE = /\.(?:ya?ml|pyi?|[cm]?[jt]sx?|cs|java|kts?|php|npmrc|yarnrc|env)$|(?:^|\/)(?:yarn\.lock|\.env\.[^/]+)$/i;
/** One text file, the same however it was saved. Decoding and line counting wait until they are needed. */ class SourceFile {
    /** Relative to the scan root, with `/` between folders. */ path;
    /** UTF-8 with no byte-order mark. Lines end in LF or CRLF. */ bytes;
    #text;
    #lineStarts;
    constructor(path, content){
        this.path = path;
        this.bytes = (0,_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .toUtf8 */ .Pq)(typeof content === 'string' ? Buffer.from(content) : content);
    }
    /** The content with CRLF turned into LF, which moves no line or column. */ get text() {
        return this.#text ??= this.bytes.toString().replace(CR_ENDS_LINE.test(this.path) ? /\r\n?/g : /\r\n/g, '\n');
    }
    get lineCount() {
        return this.#starts().length;
    }
    span(start, end = start) {
        return {
            source: this,
            start,
            end
        };
    }
    /** A line's text without its line end; empty past the end of the file. */ line(number) {
        const { start, end } = this.lineSpan(number);
        return this.text.slice(start, end);
    }
    lineSpan(number) {
        const starts = this.#starts();
        const next = starts[number];
        return this.span(starts[number - 1] ?? this.text.length, next === undefined ? this.text.length : next - 1);
    }
    position(offset) {
        const starts = this.#starts();
        const inside = Math.max(0, Math.min(offset, this.text.length));
        const line = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .countBefore */ .t3)(starts, (start)=>start <= inside);
        return {
            line,
            column: inside - (starts[line - 1] ?? 0) + 1
        };
    }
    #starts() {
        if (!this.#lineStarts) {
            const { text } = this;
            this.#lineStarts = [
                0
            ];
            for(let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))this.#lineStarts.push(at + 1);
        }
        return this.#lineStarts;
    }
}
function locate(place) {
    if (!('source' in place)) return place;
    const { source, start, end } = place;
    const from = source.position(start);
    const to = source.position(Math.max(start, end));
    return {
        file: source.path,
        ...from,
        endLine: to.line,
        endColumn: to.column
    };
}


/***/ }),

/***/ 32104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   is: () => (/* binding */ GitignoreRules),
/* harmony export */   kZ: () => (/* binding */ pathMatcher),
/* harmony export */   w_: () => (/* binding */ rebasePatterns)
/* harmony export */ });
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70298);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);


/** Each `**` multiplies the time that a failing match can take. No real pattern has more. */ const MAX_GLOBSTARS = 4;
/** The library turns a pattern into a regular expression, and V8 refuses to compile a very long one. */ const MAX_LENGTH = 4096;
const isTractable = (pattern)=>pattern.length <= MAX_LENGTH && pattern.split('**').length - 1 <= MAX_GLOBSTARS;
/** Takes a list, or the text of a file. A pattern that is past a limit matches nothing. */ function compilePatterns(patterns) {
    const lines = typeof patterns === 'string' ? patterns.split(/\r?\n/) : patterns;
    // `allowRelativePaths` stops the library from throwing on names such as `...`, which are legal files.
    return ignore__WEBPACK_IMPORTED_MODULE_0__({
        ignorecase: false,
        allowRelativePaths: true
    }).add(lines.filter(isTractable));
}
/** Matches repository paths against patterns in gitignore syntax. A folder's path must end in `/`. */ function pathMatcher(patterns) {
    if (patterns.length === 0) return ()=>false;
    const matcher = compilePatterns(patterns);
    return (path)=>matcher.ignores(path);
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
            const match = this.#byFolder.get(folder)?.test(isFolder ? `${below}/` : below);
            if (match?.ignored || match?.unignored) return match.ignored;
        }
        return false;
    }
}


/***/ })

};
