"use strict";
exports.id = 2026;
exports.ids = [2026];
exports.modules = {

/***/ 17180:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ip: () => (/* binding */ MAX_ARCHIVE_BYTES),
/* harmony export */   t: () => (/* binding */ detectContainer),
/* harmony export */   tc: () => (/* binding */ isArchive)
/* harmony export */ });
// Tells, from a file's first bytes, the binary formats that can hold a secret.
/** For an archive, and for all that it unpacks to. */ const MAX_ARCHIVE_BYTES = 128 * 2 ** 20;
const TAR_MAGIC_AT = 257;
const startsWith = (head, text, at = 0)=>head[at] === text.charCodeAt(0) && head.toString('latin1', at, at + text.length) === text;
/** A key opens with a one-byte version, or else, if it is encrypted, with the id of one of RSA's PKCS schemes. */ const DER_KEY = // eslint-disable-next-line no-control-regex -- DER's tags are control codes
/^0(?:[\0-\x80]|\x81.|\x82..|\x83...)(?:\x02\x01[\0\x01\x03]|0\x81?.\x06.\*\x86H\x86\xf7\r\x01[\x05\f])/s;
const isArchive = (kind)=>kind !== undefined && kind !== 'key';
function detectContainer(head) {
    if (startsWith(head, 'ustar\0', TAR_MAGIC_AT) || startsWith(head, 'ustar  \0', TAR_MAGIC_AT)) return 'tar';
    if (startsWith(head, 'PK\x03\x04')) return 'zip';
    if (startsWith(head, '\x1f\x8b\x08')) return 'gzip';
    if (startsWith(head, '\xfe\xed\xfe\xed') || startsWith(head, '\xce\xce\xce\xce')) return 'key';
    return head[0] === 0x30 && DER_KEY.test(head.toString('latin1', 0, 24)) ? 'key' : undefined;
}


/***/ }),

/***/ 3125:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ detectUtf16),
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   Pq: () => (/* binding */ toUtf8),
/* harmony export */   T0: () => (/* binding */ withoutNuls),
/* harmony export */   dD: () => (/* binding */ SNIFF_BYTES),
/* harmony export */   rX: () => (/* binding */ ARCHIVE_NAME)
/* harmony export */ });
/* harmony import */ var _containers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17180);

/** How much of a file decides whether it is text; git looks at the same amount. */ const SNIFF_BYTES = 8000;
const SOURCE_OR_CONFIG = /(?:\.(?:[cm]?[jt]sx?|vue|svelte|astro|py|go|rs|rb|erb|java|kts?|cs|php|sh|bash|ps1|ya?ml|jsonc?|toml|ini|properties|xml|md|mdc|lock|env|tf|npmrc)|(?:^|\/)(?:\.env\.[^/]+|Dockerfile|\.cursorrules|\.windsurfrules|\.clinerules))$/i;
const ARCHIVE_NAME = /\.(?:zip|tar|t?gz)$/i;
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
/** What a program would run or load is text whatever it starts with. `.env.gz` is named like an env file, and is none. */ function isRunAsText(path, head) {
    return SOURCE_OR_CONFIG.test(path) && !ARCHIVE_NAME.test(path) || head.toString('latin1', 0, 2) === '#!';
}
/** A NUL does not make text binary: one planted byte would hide a file from every rule. */ function isBinary(path, bytes) {
    const head = bytes.length > SNIFF_BYTES ? bytes.subarray(0, SNIFF_BYTES) : bytes;
    // An archive of text, or a short key, may pass for text.
    if ((0,_containers_js__WEBPACK_IMPORTED_MODULE_0__/* .detectContainer */ .t)(head) && !isRunAsText(path, head)) return true;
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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
    if (path !== undefined && (0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_4__/* .isBinary */ .Go)(path, kept)) return (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .binary */ .aw)(kept);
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

/***/ 57619:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EE: () => (/* binding */ resolveSteps),
/* harmony export */   T4: () => (/* binding */ readPolicy),
/* harmony export */   Xd: () => (/* binding */ policyFile),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   Z_: () => (/* binding */ findRootName),
/* harmony export */   aw: () => (/* binding */ binary),
/* harmony export */   hT: () => (/* binding */ skipped),
/* harmony export */   ko: () => (/* binding */ MAX_LINK_BYTES)
/* harmony export */ });
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_containers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17180);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63076);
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
const binary = (head)=>({
        kind: 'skipped',
        reason: 'binary',
        container: (0,_core_containers_js__WEBPACK_IMPORTED_MODULE_4__/* .detectContainer */ .t)(head)
    });
/** A policy file that exists but cannot be read stops the scan, which would otherwise run under the wrong rules. */ function policyFile(path, content) {
    const refusal = (cause)=>new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read ${path}: ${cause.replace(/\.$/, '')}.`);
    if (content.kind === 'text') return new _core_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SourceFile */ .sC(path, content.bytes);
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


/***/ })

};
;