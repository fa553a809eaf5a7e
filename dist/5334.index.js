export const id = 5334;
export const ids = [5334,7444];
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

/***/ 25334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ readUserFile),
/* harmony export */   W0: () => (/* binding */ namedPolicy),
/* harmony export */   Yn: () => (/* binding */ loadOwnerIdentifiers),
/* harmony export */   eI: () => (/* binding */ namedFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49226);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26182);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63076);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60258);
/* harmony import */ var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54294);
/* harmony import */ var _waiver_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10769);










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
        return new _core_source_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SourceFile */ .sC(path, readAtMost(path, maxBytes));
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
        identifiers: await (0,_waiver_files_js__WEBPACK_IMPORTED_MODULE_8__/* .parseIdentifiers */ .K0)(readUserFile(path, 'the list of identifiers'))
    };
}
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
        read: ()=>new _core_source_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SourceFile */ .sC('policy', given)
    };
    return namedFile(given, root, 'the policy');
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

/***/ 12026:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A2: () => (/* binding */ ABSENT_OBJECT),
/* harmony export */   Qm: () => (/* binding */ hashBlob),
/* harmony export */   iF: () => (/* binding */ hashAlgorithm),
/* harmony export */   nZ: () => (/* binding */ BlobReader)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _core_encoding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3125);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82364);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57619);





const hashAlgorithm = (id)=>id?.length === 64 ? 'sha256' : 'sha1';
/** One call on one buffer costs less than a `Hash` object for each file. */ const scratch = Buffer.allocUnsafeSlow(256 * 1024);
function hashed(bytes, like) {
    const header = `blob ${bytes.length}\0`;
    const size = header.length + bytes.length;
    const object = size <= scratch.length ? scratch.subarray(0, size) : Buffer.allocUnsafe(size);
    object.set(bytes, object.write(header, 'latin1'));
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)(hashAlgorithm(like), object, 'hex');
}
/** Git's id for a file on disk. It is `indexed` if the file differs from that blob only in the CRs of a checkout. */ function hashBlob(bytes, indexed) {
    const id = hashed(bytes, indexed);
    if (id === indexed || !bytes.includes('\r\n')) return id;
    const withoutCr = Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
    return hashed(withoutCr, indexed) === indexed ? indexed : id;
}
const HEADER = /^[0-9a-f]+ (\w+) (\d+)$/;
const NEWLINE = 0x0a;
const ABSENT_OBJECT = 'git does not have its content';
function toContent({ isBlob, size, kept }, { path, maxBytes }) {
    if (path !== undefined && !isBlob) return (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .skipped */ .hT)('special');
    if (path !== undefined && (0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_4__/* .isBinary */ .Go)(path, kept)) return (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .skipped */ .hT)('binary');
    return size > maxBytes ? {
        kind: 'too-large',
        size
    } : {
        kind: 'text',
        bytes: kept
    };
}
/** Streams objects through one `git cat-file --batch`, started on first use. Requests may overlap. */ class BlobReader {
    #start;
    #waiting = [];
    #process;
    #header = '';
    #reply;
    #isClosed = false;
    constructor(start){
        this.#start = start;
    }
    /**
   * `name` is an object id or `REVISION:PATH`. `path` helps to tell text from binary; without it, an object of any type
   * is given, whatever it holds.
   */ read(name, path, maxBytes) {
        if (name.includes('\n')) return Promise.resolve({
            kind: 'unreadable',
            cause: ABSENT_OBJECT
        });
        return new Promise((resolve)=>{
            this.#send({
                name,
                path,
                maxBytes,
                resolve
            });
        });
    }
    async close() {
        this.#isClosed = true;
        this.#process?.child.stdin.end();
        await this.#process?.ended;
    }
    #send(request) {
        this.#waiting.push(request);
        this.#child().stdin.write(`${request.name}\n`);
    }
    /** One corrupt or unfetched object ends git. The requests behind it go to a new one. */ #recover(cause) {
        this.#process = this.#reply = undefined;
        this.#header = '';
        for (const [index, request] of this.#waiting.splice(0).entries()){
            if (index === 0 || this.#isClosed) request.resolve({
                kind: 'unreadable',
                cause
            });
            else this.#send(request);
        }
    }
    #child() {
        if (!this.#process) {
            const child = this.#start(()=>this.#waiting.length > 0);
            child.stdout.on('data', (chunk)=>{
                this.#receive(chunk);
            });
            const ended = (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .waitForExit */ .zE)(child, 'cat-file').then(()=>'git stopped early', _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .describeError */ .Uc).then((cause)=>{
                this.#recover(cause);
            });
            this.#process = {
                child,
                ended
            };
        }
        return this.#process.child;
    }
    #receive(chunk) {
        for(let at = 0, request = this.#waiting[0]; request && at < chunk.length; request = this.#waiting[0]){
            at = this.#reply ? this.#takeBody(chunk, at, this.#reply, request) : this.#takeHeader(chunk, at, request);
        }
    }
    #takeHeader(chunk, at, request) {
        const end = chunk.indexOf(NEWLINE, at);
        this.#header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
        if (end < 0) return chunk.length;
        const match = HEADER.exec(this.#header);
        this.#header = '';
        if (match) {
            const size = Number(match[2]);
            const kept = Buffer.allocUnsafe(size > request.maxBytes ? Math.min(size, _core_encoding_js__WEBPACK_IMPORTED_MODULE_4__/* .SNIFF_BYTES */ .dD) : size);
            this.#reply = {
                isBlob: match[1] === 'blob',
                size,
                kept,
                received: 0
            };
        } else this.#waiting.shift()?.resolve({
            kind: 'unreadable',
            cause: ABSENT_OBJECT
        });
        return end + 1;
    }
    #takeBody(chunk, at, reply, request) {
        const sizeWithNewline = reply.size + 1;
        const end = Math.min(chunk.length, at + sizeWithNewline - reply.received);
        if (reply.received < reply.kept.length) chunk.copy(reply.kept, reply.received, at, end);
        reply.received += end - at;
        if (reply.received === sizeWithNewline) {
            this.#reply = undefined;
            this.#waiting.shift()?.resolve(toContent(reply, request));
        }
        return end;
    }
}


/***/ }),

/***/ 54294:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ findRepositoryTop),
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12026);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57619);





/** The nearest folder at or above `folder` that holds a `.git`. */ function findRepositoryTop(folder) {
    for(let current = folder;; current = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current)){
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(current, '.git'))) return current;
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current) === current) return undefined;
    }
}
/** Reads one repository with plumbing commands that neither run its programs, nor write to it, nor use the network. */ class Git {
    top;
    /** The scan root's path from `top`; empty when they are the same. */ prefix;
    blobs;
    #call;
    #isPartial;
    constructor(top, root, extraEnvironment = {}){
        this.top = top;
        this.prefix = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .slashedPath */ .cR)(top, root);
        const hookIndex = findRepositoryTop(process.cwd()) === top ? process.env.GIT_INDEX_FILE : undefined;
        this.#call = {
            cwd: root,
            env: {
                // Naming both keeps `core.worktree` and a bare repository in a subfolder from redirecting git. It also
                // lifts the owner check, which exists to protect against the programs that are disabled here.
                GIT_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, '.git'),
                GIT_WORK_TREE: top,
                // `git commit -a` and `git commit PATH` give their hooks a temporary index.
                GIT_INDEX_FILE: hookIndex && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top, hookIndex),
                // Git before 2.45 ignores GIT_NO_LAZY_FETCH, and a partial clone's fetch can run programs.
                GIT_ALLOW_PROTOCOL: 'none',
                ...extraEnvironment
            }
        };
        this.blobs = new _blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .BlobReader */ .nZ((isAwaited)=>this.start([
                'cat-file',
                '--batch'
            ], isAwaited));
    }
    get root() {
        return this.#call.cwd;
    }
    /** Set when this view has its own list of shallow commits. */ get shallowFile() {
        return this.#call.env.GIT_SHALLOW_FILE;
    }
    /** `isAwaited` is for a command that stays open between requests, and is rightly silent then. */ start(args, isAwaited) {
        const child = (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .startGit */ .BE)(args, this.#call);
        (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .endIfStalled */ .iq)(child, this.top, isAwaited);
        return child;
    }
    async run(args) {
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .collectOutput */ .Up)(this.start(args), args[0]);
    }
    /** The lines that a command prints, or undefined if it fails. */ async tryLines(args) {
        const output = await this.run(args).catch((error)=>{
            if (error instanceof _process_js__WEBPACK_IMPORTED_MODULE_4__/* .GitStalled */ .YS) throw error;
            return undefined;
        });
        return output?.toString().split('\n').slice(0, -1);
    }
    /** A commit's id. Only such ids go on to other commands, since a ref that starts with `-` would be an option. */ async resolveCommit(ref) {
        return (await this.tryLines([
            'rev-parse',
            '--verify',
            '--quiet',
            '--end-of-options',
            `${ref}^{commit}`
        ]))?.[0];
    }
    /** Whether this is a partial clone, which lacks the content of files that it has not needed yet. */ isPartial() {
        const keys = '^(extensions\\.partialclone|remote\\..*\\.promisor)$';
        return this.#isPartial ??= this.tryLines([
            'config',
            '--get-regexp',
            keys
        ]).then(Boolean);
    }
    close() {
        return this.blobs.close();
    }
}


/***/ }),

/***/ 57619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ao: () => (/* binding */ findGitProgram),
/* harmony export */   BE: () => (/* binding */ startGit),
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   Up: () => (/* binding */ collectOutput),
/* harmony export */   YS: () => (/* binding */ GitStalled),
/* harmony export */   iq: () => (/* binding */ endIfStalled),
/* harmony export */   zE: () => (/* binding */ waitForExit)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60258);





/** A repository's own config can name a program for each of these, and git would run it. */ const DISABLE_PROGRAMS = [
    '-c',
    'core.fsmonitor=false',
    '-c',
    'core.hooksPath=/dev/null',
    '--no-pager'
];
const QUIET_AND_LITERAL = {
    GIT_LITERAL_PATHSPECS: '1',
    GIT_NO_LAZY_FETCH: '1',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C'
};
/** Git sets these for a hook; they describe that repository, which may not be the one under audit. */ const INHERITED_LOCATION = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|PREFIX|SHALLOW_FILE)$/;
function tryStat(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path);
    } catch  {
        return undefined;
    }
}
/** Searches only absolute entries: left to itself, Windows would first run a `git.exe` that the repository ships. */ function findGitProgram() {
    const name = process.platform === 'win32' ? 'git.exe' : 'git';
    const candidates = (process.env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).filter(node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute);
    return candidates.map((folder)=>(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)).find((path)=>tryStat(path)?.isFile());
}
function startGit(args, { cwd, env }) {
    const program = findGitProgram();
    if (!program) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb('This needs git, which is not on PATH.');
    const inherited = Object.entries(process.env).filter(([name])=>!INHERITED_LOCATION.test(name));
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, [
        ...DISABLE_PROGRAMS,
        ...args
    ], {
        cwd,
        env: {
            ...Object.fromEntries(inherited),
            ...QUIET_AND_LITERAL,
            ...env
        },
        windowsHide: true
    });
    // If git ends early, its exit code says why; the broken pipe adds nothing.
    child.stdin.on('error', ()=>undefined);
    return child;
}
/** Settles when git has ended; rejects with its own explanation if it failed. */ function waitForExit(child, command) {
    let errors = '';
    child.stderr.on('data', (chunk)=>errors = (errors + chunk.toString()).slice(-4000));
    return new Promise((resolve, reject)=>{
        child.on('error', (error)=>{
            reject(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb ? error : new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot run git: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .describeError */ .Uc)(error)}.`));
        });
        child.on('close', (code, signal)=>{
            const lines = errors.trim().split('\n');
            const reason = (lines.find((line)=>line.startsWith('fatal: ')) ?? lines[0])?.replace(/^(?:fatal|error): /, '');
            if (code === 0) resolve();
            else reject(new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`git ${command} failed: ${reason || `it ended with ${signal ?? String(code)}`}`));
        });
    });
}
/** Closes git's input, and gives all of its output. */ async function collectOutput(child, command = '') {
    const chunks = [];
    child.stdout.on('data', (chunk)=>chunks.push(chunk));
    child.stdin.end();
    await waitForExit(child, command);
    return Buffer.concat(chunks);
}
async function runGit(args, call) {
    return collectOutput(startGit(args, call), args[0]);
}
class GitStalled extends _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb {
}
const DEFAULT_TIMEOUT_SECONDS = 120;
/** Git opens these with no look at what they are, and opening a FIFO waits for a writer for ever. */ const OPENED_BY_GIT = [
    '.gitignore',
    '.gitattributes',
    '.git/HEAD',
    '.git/config',
    '.git/index',
    '.git/info/exclude'
];
function explainStall(top, seconds) {
    const fifo = OPENED_BY_GIT.find((path)=>tryStat((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, path))?.isFIFO());
    if (fifo) return `${fifo} is a FIFO, on which git would wait for ever.`;
    if (seconds < (Number(process.env.CI_GUARD_GIT_SECONDS) || DEFAULT_TIMEOUT_SECONDS)) return undefined;
    return `git gave no answer for ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(seconds, 'second')}. ` + 'Look for a FIFO among the files that it reads, or raise CI_GUARD_GIT_SECONDS.';
}
/** Ends a git that stays silent while `isAwaited`, and gives the reason as the child's `error`. */ function endIfStalled(child, top, isAwaited = ()=>true) {
    // A child's pipe is a socket, which counts its bytes. A listener for them would take them from a slow reader.
    const output = child.stdout;
    let received = output.bytesRead;
    // Ticks are counted and no clock is read, so that the time which this process spends busy is not held against git.
    let silentTicks = 0;
    const timer = setInterval(()=>{
        const isSilent = isAwaited() && output.bytesRead === received && output.readableLength === 0;
        received = output.bytesRead;
        silentTicks = isSilent ? silentTicks + 1 : 0;
        const cause = isSilent ? explainStall(top, silentTicks) : undefined;
        if (cause === undefined) return;
        child.emit('error', new GitStalled(cause));
        child.kill();
    }, 1000).unref();
    child.on('close', ()=>{
        clearInterval(timer);
    });
}


/***/ }),

/***/ 82364:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EE: () => (/* binding */ resolveSteps),
/* harmony export */   T4: () => (/* binding */ readPolicy),
/* harmony export */   Xd: () => (/* binding */ policyFile),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   Z_: () => (/* binding */ findRootName),
/* harmony export */   hT: () => (/* binding */ skipped),
/* harmony export */   ko: () => (/* binding */ MAX_LINK_BYTES)
/* harmony export */ });
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63076);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60258);





/** As many as Linux follows. */ const MAX_LINKS_IN_PATH = 40;
const MAX_LINK_BYTES = 4096;
/**
 * Resolves a path as a file system would, but by names alone, so that a folder, the index and a commit all agree and
 * nothing outside is touched. It yields each step, and is sent that step's target if it is a link. The result is
 * undefined for a path that loops or leaves the root.
 */ function* resolveSteps(path) {
    const ahead = path.split('/').reverse();
    let [reached, links] = [
        '',
        0
    ];
    for(let name = ahead.pop(); name !== undefined; name = ahead.pop()){
        if (name === '' || name === '.') continue;
        if (name === '.git' || name === '..' && reached === '') return undefined;
        const next = name === '..' ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentFolder */ .he)(reached) : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderPrefix */ .Z4)(reached) + name;
        const target = name === '..' ? undefined : yield next;
        if (target === undefined) reached = next;
        else if (/^(?:\/|[a-z]:)/i.test(target) || ++links > MAX_LINKS_IN_PATH) return undefined;
        else ahead.push(...target.split('/').reverse());
    }
    return reached;
}
/** The same, for links that must be read on the way. */ async function realPath(path, readLink) {
    const steps = resolveSteps(path);
    let step = steps.next();
    while(!step.done)step = steps.next(await readLink(step.value));
    return step.value;
}
const skipped = (reason)=>({
        kind: 'skipped',
        reason
    });
/** A policy file that exists but cannot be read stops the scan, which would otherwise run under the wrong rules. */ function policyFile(path, content) {
    const refusal = (cause)=>new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read ${path}: ${cause.replace(/\.$/, '')}.`);
    if (content.kind === 'text') return new _core_source_file_js__WEBPACK_IMPORTED_MODULE_4__/* .SourceFile */ .sC(path, content.bytes);
    if (content.kind === 'unreadable') throw refusal(content.cause);
    if (content.kind === 'unfetched') throw refusal('it was never fetched');
    if (content.kind === 'too-large') throw refusal(`it is over the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .mebibytes */ .jh)(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ)}`);
    if (content.reason === 'special') throw refusal('it is not a regular file');
    if (content.reason === 'binary') throw refusal('it is not text');
    return undefined;
}
async function readPolicy(store, path) {
    const content = await store.read(path);
    if (content.kind !== 'skipped' || content.reason !== 'link') return policyFile(path, content);
    const real = await realPath(path, (step)=>store.readLink(step));
    const file = real === undefined ? undefined : policyFile(path, await store.read(real));
    // Few manifests hold a config, and the lockfile auditor reports one that cannot be read.
    if (file || (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(path) === 'package.json') return file;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read ${path}: it is a link that leads to no file of the repository.`);
}
/** The end of a path, from a tool's dot-folder on: `.claude/commands` for `/home/me/.claude/commands`. */ const findRootName = (folder)=>/(?:^|\/)(\.[^/]+(?:\/[^/.][^/]*){0,2})$/.exec(folder)?.[1];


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
