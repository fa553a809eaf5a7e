/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 65336:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ distance)
/* harmony export */ });
/* unused harmony export closest */
const peq = new Uint32Array(0x10000);
const myers_32 = (a, b) => {
    const n = a.length;
    const m = b.length;
    const lst = 1 << (n - 1);
    let pv = -1;
    let mv = 0;
    let sc = n;
    let i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        let eq = peq[b.charCodeAt(i)];
        const xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
const myers_x = (b, a) => {
    const n = a.length;
    const m = b.length;
    const mhc = [];
    const phc = [];
    const hsize = Math.ceil(n / 32);
    const vsize = Math.ceil(m / 32);
    for (let i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    let j = 0;
    for (; j < vsize - 1; j++) {
        let mv = 0;
        let pv = -1;
        const start = j * 32;
        const vlen = Math.min(32, m) + start;
        for (let k = start; k < vlen; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (let i = 0; i < n; i++) {
            const eq = peq[a.charCodeAt(i)];
            const pb = (phc[(i / 32) | 0] >>> i) & 1;
            const mb = (mhc[(i / 32) | 0] >>> i) & 1;
            const xv = eq | mv;
            const xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
            let ph = mv | ~(xh | pv);
            let mh = pv & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv = mh | ~(xv | ph);
            mv = ph & xv;
        }
        for (let k = start; k < vlen; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    let mv = 0;
    let pv = -1;
    const start = j * 32;
    const vlen = Math.min(32, m - start) + start;
    for (let k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    let score = m;
    for (let i = 0; i < n; i++) {
        const eq = peq[a.charCodeAt(i)];
        const pb = (phc[(i / 32) | 0] >>> i) & 1;
        const mb = (mhc[(i / 32) | 0] >>> i) & 1;
        const xv = eq | mv;
        const xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        let ph = mv | ~(xh | pv);
        let mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (let k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
const distance = (a, b) => {
    if (a.length < b.length) {
        const tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
const closest = (str, arr) => {
    let min_distance = Infinity;
    let min_index = 0;
    for (let i = 0; i < arr.length; i++) {
        const dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};



/***/ }),

/***/ 42613:
/***/ (function (module) {

module.exports = require("assert");

/***/ }),

/***/ 35317:
/***/ (function (module) {

module.exports = require("child_process");

/***/ }),

/***/ 76982:
/***/ (function (module) {

module.exports = require("crypto");

/***/ }),

/***/ 24434:
/***/ (function (module) {

module.exports = require("events");

/***/ }),

/***/ 79896:
/***/ (function (module) {

module.exports = require("fs");

/***/ }),

/***/ 58611:
/***/ (function (module) {

module.exports = require("http");

/***/ }),

/***/ 65692:
/***/ (function (module) {

module.exports = require("https");

/***/ }),

/***/ 69278:
/***/ (function (module) {

module.exports = require("net");

/***/ }),

/***/ 34589:
/***/ (function (module) {

module.exports = require("node:assert");

/***/ }),

/***/ 16698:
/***/ (function (module) {

module.exports = require("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ (function (module) {

module.exports = require("node:buffer");

/***/ }),

/***/ 31421:
/***/ (function (module) {

module.exports = require("node:child_process");

/***/ }),

/***/ 37540:
/***/ (function (module) {

module.exports = require("node:console");

/***/ }),

/***/ 77598:
/***/ (function (module) {

module.exports = require("node:crypto");

/***/ }),

/***/ 53053:
/***/ (function (module) {

module.exports = require("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ (function (module) {

module.exports = require("node:dns");

/***/ }),

/***/ 78474:
/***/ (function (module) {

module.exports = require("node:events");

/***/ }),

/***/ 73024:
/***/ (function (module) {

module.exports = require("node:fs");

/***/ }),

/***/ 51455:
/***/ (function (module) {

module.exports = require("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ (function (module) {

module.exports = require("node:http");

/***/ }),

/***/ 32467:
/***/ (function (module) {

module.exports = require("node:http2");

/***/ }),

/***/ 77030:
/***/ (function (module) {

module.exports = require("node:net");

/***/ }),

/***/ 48161:
/***/ (function (module) {

module.exports = require("node:os");

/***/ }),

/***/ 76760:
/***/ (function (module) {

module.exports = require("node:path");

/***/ }),

/***/ 643:
/***/ (function (module) {

module.exports = require("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ (function (module) {

module.exports = require("node:process");

/***/ }),

/***/ 41792:
/***/ (function (module) {

module.exports = require("node:querystring");

/***/ }),

/***/ 80481:
/***/ (function (module) {

module.exports = require("node:readline");

/***/ }),

/***/ 57075:
/***/ (function (module) {

module.exports = require("node:stream");

/***/ }),

/***/ 38321:
/***/ (function (module) {

module.exports = require("node:stream/consumers");

/***/ }),

/***/ 58500:
/***/ (function (module) {

module.exports = require("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ (function (module) {

module.exports = require("node:tls");

/***/ }),

/***/ 7066:
/***/ (function (module) {

module.exports = require("node:tty");

/***/ }),

/***/ 73136:
/***/ (function (module) {

module.exports = require("node:url");

/***/ }),

/***/ 57975:
/***/ (function (module) {

module.exports = require("node:util");

/***/ }),

/***/ 73429:
/***/ (function (module) {

module.exports = require("node:util/types");

/***/ }),

/***/ 78877:
/***/ (function (module) {

module.exports = require("node:v8");

/***/ }),

/***/ 75919:
/***/ (function (module) {

module.exports = require("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ (function (module) {

module.exports = require("node:zlib");

/***/ }),

/***/ 70857:
/***/ (function (module) {

module.exports = require("os");

/***/ }),

/***/ 16928:
/***/ (function (module) {

module.exports = require("path");

/***/ }),

/***/ 2203:
/***/ (function (module) {

module.exports = require("stream");

/***/ }),

/***/ 13193:
/***/ (function (module) {

module.exports = require("string_decoder");

/***/ }),

/***/ 64756:
/***/ (function (module) {

module.exports = require("tls");

/***/ }),

/***/ 39023:
/***/ (function (module) {

module.exports = require("util");

/***/ }),

/***/ 43106:
/***/ (function (module) {

module.exports = require("zlib");

/***/ }),

/***/ 79047:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Bj: () => (/* binding */ memoize),
/* harmony export */   Ic: () => (/* binding */ getOrCreate),
/* harmony export */   Yo: () => (/* binding */ detach),
/* harmony export */   dD: () => (/* binding */ wordSet),
/* harmony export */   t3: () => (/* binding */ countBefore)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */ function groupBy(items, getKey) {
    const groups = new Map();
    for (const item of items){
        const key = getKey(item);
        const group = groups.get(key);
        if (group) group.push(item);
        else groups.set(key, [
            item
        ]);
    }
    return groups;
}
function getOrCreate(map, key, create) {
    let value = map.get(key);
    if (value === undefined && !map.has(key)) map.set(key, value = create());
    return value;
}
/** The number of items at the start of a sorted list that `isBefore` accepts, by binary search. */ function countBefore(sorted, isBefore) {
    let [low, high] = [
        0,
        sorted.length
    ];
    while(low < high){
        const middle = low + high >> 1;
        if (isBefore(sorted[middle])) low = middle + 1;
        else high = middle;
    }
    return low;
}
/** The words of a list that is written with blanks between them. */ function wordSet(words) {
    return new Set(words.trim().split(/\s+/));
}
/** `compute`, run once for each object. The answer lives as long as the object does. */ function memoize(compute) {
    const answers = new WeakMap();
    return (key)=>{
        let answer = answers.get(key);
        if (answer === undefined && !answers.has(key)) answers.set(key, answer = compute(key));
        return answer;
    };
}
/** A copy of plain data that shares no memory with it. In V8 a substring keeps the whole of its original alive. */ function detach(data) {
    // V8 copies a joined string when it is first cut, which is several times quicker than JSON.
    return typeof data === 'string' ? ` ${data}`.slice(1) : JSON.parse(JSON.stringify(data));
}


/***/ }),

/***/ 49226:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ isDay),
/* harmony export */   PV: () => (/* binding */ DEFAULT_CONFIG),
/* harmony export */   c5: () => (/* binding */ isCustomRule),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   i$: () => (/* binding */ MIN_FILE_BYTES),
/* harmony export */   mN: () => (/* binding */ AUDITORS),
/* harmony export */   vh: () => (/* binding */ customRuleId)
/* harmony export */ });
/** Whether the text is a day of the calendar, as `YYYY-MM-DD`. Such days sort as text does. */ function isDay(text) {
    const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
    return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}
/** The prefix keeps a user's id apart from those of providers, also of later releases. */ const customRuleId = (id)=>`secret/custom-${id}`;
const isCustomRule = (name)=>name.startsWith(customRuleId(''));
const MIN_FILE_BYTES = 1024;
const MAX_FILE_BYTES = 16 * 1024 * 1024;
const DEFAULT_CONFIG = Object.freeze({
    ignore: Object.freeze([]),
    // A start for a list of one's own. While the setting equals it, it silences nothing.
    secretIgnore: Object.freeze([
        'test/',
        'tests/',
        '__tests__/',
        'fixtures/',
        '__fixtures__/',
        'testdata/',
        '*.test.*',
        '*.spec.*',
        '*_test.go',
        'test_*.py',
        '*_spec.rb',
        '.env.example',
        '.env.template',
        '.env.sample',
        'vendor/',
        'third_party/',
        'node_modules/'
    ]),
    secretPatterns: Object.freeze([]),
    secretAllow: Object.freeze([]),
    allowActions: Object.freeze([]),
    ignoreEnv: Object.freeze([
        'NODE_ENV',
        'CI',
        'PATH',
        'HOME'
    ]),
    disabledRules: Object.freeze([]),
    rules: Object.freeze({}),
    overrides: Object.freeze([]),
    allowedHosts: Object.freeze([]),
    privacy: false,
    accept: Object.freeze([]),
    inlineIgnores: 'trusted',
    maxFileBytes: MAX_FILE_BYTES
});
const AUDITORS = Object.freeze([
    'workflows',
    'secrets',
    'env-drift',
    'lockfile',
    'agent-config',
    'mcp-source',
    'mcp-design'
]);


/***/ }),

/***/ 62807:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ errorCode),
/* harmony export */   Uc: () => (/* binding */ describeError),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   oC: () => (/* binding */ LimitError),
/* harmony export */   wE: () => (/* binding */ checkCount)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(60258);

/** A failure that the user can put right. Front ends print its message, with no stack trace, and exit 2. */ class UsageError extends Error {
    name = 'UsageError';
    constructor(problem, { hint } = {}){
        super(hint ? `${problem} ${hint}` : problem);
    }
}
/** Thrown while reading one file that is past a limit. The engine reports it as `scan/skipped-file`. */ class LimitError extends Error {
    name = 'LimitError';
}
const SYSTEM_CAUSES = {
    EACCES: 'permission denied',
    EBADF: 'it is not open for that',
    EDQUOT: 'the disk quota is used up',
    EFBIG: 'the file would be too large',
    EIO: 'the device failed',
    EISDIR: 'it is a folder',
    ELOOP: 'it is a link',
    EMFILE: 'too many files are open',
    ENAMETOOLONG: 'the name is too long',
    ENOENT: 'no such file or folder',
    ENOSPC: 'the disk is full',
    ENOTDIR: 'part of the path is not a folder',
    EPERM: 'the operation is not permitted',
    EROFS: 'the file system is read-only'
};
/** Duck-typed, because errors made by Node's own modules fail `instanceof` in another realm. */ function readProperty(error, name) {
    const value = error?.[name];
    return typeof value === 'string' ? value : undefined;
}
function errorCode(error) {
    return readProperty(error, 'code');
}
/** The cause in a few words. A system error's own message is not used, since it holds an absolute path. */ function describeError(error) {
    const code = errorCode(error);
    if (code && readProperty(error, 'syscall')) return SYSTEM_CAUSES[code] ?? code;
    return readProperty(error, 'message') ?? String(error);
}
/** Throws a `LimitError` that names the limit, when a file has more of something than that. */ function checkCount(count, limit, one, many) {
    if (count > limit) throw new LimitError(`It has more than ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(limit, one, many)}, so it was not audited.`);
}


/***/ }),

/***/ 17539:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   J7: () => (/* binding */ MESSAGE_FILE),
/* harmony export */   Qr: () => (/* binding */ compareLocations),
/* harmony export */   Si: () => (/* binding */ startOfFile),
/* harmony export */   U8: () => (/* binding */ isMessageFile),
/* harmony export */   hz: () => (/* binding */ pickLocation),
/* harmony export */   mV: () => (/* binding */ TAG_MESSAGE_FILE),
/* harmony export */   n6: () => (/* binding */ compareText)
/* harmony export */ });
/** A range in a file. Lines and columns count from 1, columns in UTF-16 units; `endColumn` is exclusive. */ /** Git's name for the file in which a commit's message is written. It is the path of a finding in one. */ const MESSAGE_FILE = 'COMMIT_EDITMSG';
/** The same for an annotated tag. */ const TAG_MESSAGE_FILE = 'TAG_EDITMSG';
const isMessageFile = (path)=>path === MESSAGE_FILE || path === TAG_MESSAGE_FILE;
/** For a finding about a file as a whole. */ function startOfFile(file) {
    return {
        file,
        line: 1,
        column: 1,
        endLine: 1,
        endColumn: 1
    };
}
/** The location alone, without the other fields of a finding or a related place. */ function pickLocation({ file, line, column, endLine, endColumn }) {
    return {
        file,
        line,
        column,
        endLine,
        endColumn
    };
}
/** Orders by code unit, so that no locale changes a report. */ function compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
function compareLocations(a, b) {
    return compareText(a.file, b.file) || a.line - b.line || a.column - b.column;
}


/***/ }),

/***/ 26182:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Fl: () => (/* binding */ baseName),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Z4: () => (/* binding */ folderPrefix),
/* harmony export */   a5: () => (/* binding */ encodeFileName),
/* harmony export */   cR: () => (/* binding */ slashedPath),
/* harmony export */   dx: () => (/* binding */ resolveFrom),
/* harmony export */   he: () => (/* binding */ parentFolder),
/* harmony export */   qL: () => (/* binding */ decodeFileName),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4573);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/** A repository path is relative to the scan root and joined by `/`, with `''` for the root itself. */ 

function baseName(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function parentFolder(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
/** A folder, then each one above it, ending with the root. */ function* foldersUpFrom(folder) {
    for(let current = folder; current !== ''; current = parentFolder(current))yield current;
    yield '';
}
/** What a path in `folder` starts with. */ const folderPrefix = (folder)=>folder === '' ? '' : `${folder}/`;
function isWithin(folder, path) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
/** Resolves `relative` against `folder`. Undefined when it is absolute or leaves the root. */ function resolveFrom(folder, relative) {
    if (relative.startsWith('/')) return undefined;
    const parts = folder === '' ? [] : folder.split('/');
    for (const part of relative.split('/')){
        if (part === '..') {
            if (parts.pop() === undefined) return undefined;
        } else if (part !== '' && part !== '.') parts.push(part);
    }
    return parts.join('/');
}
/** The relative path from one native path to another, with `/` between folders as in a repository. */ function slashedPath(from, to) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(from, to).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
/** Whether `path` is `folder` or lies below it, going by the names alone. */ function isInside(folder, path) {
    const route = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    // On Windows the relative path to another drive is absolute.
    return route !== '..' && !route.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(route);
}
/**
 * A file name need not be UTF-8. In such a name each high byte is held as a lone surrogate, U+DC80 to U+DCFF, so that
 * the file can still be opened.
 */ const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /[\udc80-\udcff]/u;
function decodeFileName(bytes) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes)) return bytes.toString();
    return Array.from(bytes, (byte)=>String.fromCharCode(byte < 0x80 ? byte : ESCAPE_BASE + byte)).join('');
}
function encodeFileName(name) {
    if (!ESCAPED_BYTE.test(name)) return name;
    return Buffer.concat(Array.from(name, (character)=>ESCAPED_BYTE.test(character) ? Buffer.of(character.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(character)));
}


/***/ }),

/***/ 14486:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   KC: () => (/* binding */ offerKey),
/* harmony export */   f: () => (/* binding */ REASON_PLACEHOLDER),
/* harmony export */   jb: () => (/* binding */ excerptKey),
/* harmony export */   t3: () => (/* binding */ REPORT_FORMAT),
/* harmony export */   xv: () => (/* binding */ VERSION)
/* harmony export */ });
/** Kept equal to package.json by a test; the bundle cannot read that file from a bare `dist/`. */ const VERSION = '0.1.0';
/** Rises only when a reader of the last format could not read the new one. */ const REPORT_FORMAT = 1;
function excerptKey({ file, line, column }) {
    return `${file}:${line}:${column}`;
}
const offerKey = (ruleId, at)=>`${ruleId} ${excerptKey(at)}`;
/** Stands in a suggested waiver where its reason belongs. */ const REASON_PLACEHOLDER = 'why this is safe';


/***/ }),

/***/ 96763:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ reachesThreshold),
/* harmony export */   Ot: () => (/* binding */ countBySeverity),
/* harmony export */   Rm: () => (/* binding */ THRESHOLDS),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   wA: () => (/* binding */ isNoWorse),
/* harmony export */   zK: () => (/* binding */ compareSeverity)
/* harmony export */ });
/** Worst first. */ const SEVERITIES = [
    'error',
    'warn',
    'info'
];
const THRESHOLDS = [
    'error',
    'warn',
    'never'
];
/** Orders the worse severity first. */ function compareSeverity(a, b) {
    return SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);
}
function countBySeverity(items) {
    const counts = {
        error: 0,
        warn: 0,
        info: 0
    };
    for (const { severity } of items)counts[severity]++;
    return counts;
}
function reachesThreshold(counts, threshold) {
    if (threshold === 'never') return false;
    return counts.error > 0 || threshold === 'warn' && counts.warn > 0;
}
const isNoWorse = (now, then)=>compareSeverity(now, then) >= 0;


/***/ }),

/***/ 60258:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E7: () => (/* binding */ quotable),
/* harmony export */   K9: () => (/* binding */ groupDigits),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   bH: () => (/* binding */ joinSome),
/* harmony export */   jh: () => (/* binding */ mebibytes),
/* harmony export */   xv: () => (/* binding */ truncate),
/* harmony export */   yZ: () => (/* binding */ joinWords)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(65336);

/** By hand: the first use of Intl costs more than scanning a small repository. */ const groupDigits = (count)=>String(count).replace(/\B(?=(?:\d{3}){1,5}$)/g, ',');
function plural(count, one, many = `${one}s`) {
    return `${groupDigits(count)} ${count === 1 ? one : many}`;
}
const mebibytes = (bytes)=>`${bytes / 2 ** 20} MiB`;
/** "a, b or c". */ function joinWords(words, conjunction) {
    return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1) ?? ''}`;
}
/** "a, b and c", with a count in place of the rest of a long list. */ function joinSome(names, most = 8) {
    return joinWords(names.length > most ? [
        ...names.slice(0, most),
        `${names.length - most} more`
    ] : names, 'and');
}
const MAX_QUOTED = 200;
/** Repository text for a message: all of it or none, since redaction comes later and cannot know part of a secret. */ const quotable = (text)=>text.length > MAX_QUOTED ? '\u2026' : text;
const TOKEN_CHARACTER = /[\w+=-]/;
const KEPT_OF_CUT_WORD = 12;
/** For text that is already redacted. Stored fingerprints rest on where it cuts, so that may not change. */ function truncate(text, length) {
    if (text.length <= length) return text;
    let wordStart = length - 1;
    while(wordStart > 0 && TOKEN_CHARACTER.test(text.charAt(wordStart - 1)))wordStart--;
    const end = TOKEN_CHARACTER.test(text.charAt(length - 1)) ? Math.min(length - 1, wordStart + KEPT_OF_CUT_WORD) : length - 1;
    return `${text.slice(0, end).replace(/[\ud800-\udbff]$/, '')}\u2026`;
}
/** `Did you mean "\u2026"?` with the nearest valid name, if one is near enough to be a slip. */ function didYouMean(typed, names) {
    const wanted = typed.toLowerCase().slice(0, 200);
    let best;
    for (const name of names){
        const candidate = name.toLowerCase();
        const isPart = candidate.endsWith(`/${wanted}`) || wanted.length > 2 && candidate.startsWith(wanted);
        const edits = isPart ? 1 : (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .I)(wanted, candidate);
        if (!best || edits < best.edits) best = {
            name,
            edits
        };
    }
    return best && best.edits <= Math.max(2, wanted.length / 3) ? `Did you mean "${best.name}"?` : undefined;
}


/***/ }),

/***/ 8724:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

__nccwpck_require__.r(__webpack_exports__);
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   findingsToAnnotate: () => (/* binding */ findingsToAnnotate),
/* harmony export */   formatGitHub: () => (/* binding */ formatGitHub),
/* harmony export */   suggestionsFor: () => (/* binding */ suggestionsFor),
/* harmony export */   toAnnotation: () => (/* binding */ toAnnotation)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(17539);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(46245);
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(11801);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(59405);
// What GitHub shows on the lines of a change: annotations, and review comments that suggest a fix.




const LEVELS = {
    error: 'error',
    warn: 'warning',
    info: 'notice'
};
/** The runner keeps ten of each kind from a step. What is left of each ten is for the Action's own messages. */ const MAX_PER_LEVEL = {
    error: 9,
    warn: 10,
    info: 6
};
/** The runner cuts a message at 4,096 characters. */ const MAX_RELATED = 6;
function toRange({ line, endLine, column, endColumn }) {
    const columns = line === endLine && {
        startColumn: column,
        endColumn
    };
    return {
        startLine: line,
        endLine,
        ...columns
    };
}
/** `hasLine` is false when the commit that GitHub annotates does not have the finding's line. */ function toAnnotation(finding, options, hasLine = !finding.commit) {
    const { ruleId, severity, message, commit, related } = finding;
    const isInMessage = commit !== undefined && (0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .isMessageFile */ .U8)(finding.file);
    const holder = finding.file === _core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .TAG_MESSAGE_FILE */ .mV ? 'A tag of commit' : 'Commit';
    const origin = commit ? `${holder} ${(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .shortCommit */ .Ax)(commit)} ${isInMessage ? 'has it in its message' : 'added it'},` : 'It is only in the test merge,';
    const places = related.slice(0, MAX_RELATED).map((at)=>{
        return `${(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRelated */ .pN)(at)} (${(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPlace */ .dE)({
            ...at,
            file: (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryPath */ .SH)(at.file, options)
        })})`.slice(0, 300);
    });
    const lines = [
        hasLine ? message : `${message} ${origin} on line ${finding.line}.`,
        ...[
            ...places,
            ...(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .morePlaces */ .S2)(related.length - MAX_RELATED)
        ].map((place)=>`- ${place}`),
        finding.suggestion.replaceAll('\n', ' ')
    ];
    // A command's properties carry line breaks safely, and the path must stay exact to find its file.
    const file = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryPath */ .SH)(finding.file, options).replace(/[^\r\n]+/g, _safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK);
    return {
        level: LEVELS[severity],
        message: lines.map(_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN).join('\n'),
        properties: {
            title: ruleId,
            ...!isInMessage && {
                file
            },
            ...hasLine && toRange(finding)
        }
    };
}
/** As many findings as GitHub will show annotations for, the worst first. */ function findingsToAnnotate({ findings }) {
    const room = {
        ...MAX_PER_LEVEL
    };
    return (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .worstFirst */ .md)(findings).filter(({ severity })=>room[severity]-- > 0);
}
const escapeData = (text)=>text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text)=>text.replace(/[%\r\n:,]/g, encodeURIComponent);
function formatCommand({ level, message, properties }) {
    const { title, file, startLine: line, endLine, startColumn: col, endColumn } = properties;
    const list = Object.entries({
        file,
        line,
        endLine,
        col,
        endColumn,
        title
    }).flatMap(([name, value])=>value === undefined ? [] : `${name}=${escapeProperty(String(value))}`).join(',');
    return `::${level} ${list}::${escapeData(message)}\n`;
}
/** One workflow command for each finding, the worst first. GitHub shows the first ten of a kind and logs them all. */ function formatGitHub(report, options = {}) {
    const { findings, scope } = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .withDefaults */ .rO)(report);
    const notes = scope.notes.map((note)=>`::notice title=ci-guard::${escapeData((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(note))}\n`);
    return [
        ...notes,
        ...(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .worstFirst */ .md)(findings).map((finding)=>formatCommand(toAnnotation(finding, options)))
    ].join('');
}
/** The safe fixes, as the bodies of review comments. */ function suggestionsFor({ fixes = [], findings }, options) {
    const copies = new Map();
    return fixes.flatMap(({ title, unsafe, fingerprints, file, replacement })=>{
        const finding = findings.find(({ fingerprint })=>fingerprints.includes(fingerprint));
        if (unsafe || !replacement || !finding) return [];
        const path = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryPath */ .SH)(file, options);
        const body = `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(finding.ruleId)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(finding.message)}\n\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(title)}:\n\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(replacement.after.join('\n'), 'suggestion')}`;
        // Not by fingerprint: one finding may have many places, and its fingerprint changes as they are fixed.
        const edit = JSON.stringify([
            path,
            replacement.before,
            replacement.after
        ]);
        const copy = (copies.get(edit) ?? 0) + 1;
        copies.set(edit, copy);
        return {
            key: `${edit}${copy}`,
            path,
            line: replacement.line,
            lines: replacement.before,
            body
        };
    });
}


/***/ }),

/***/ 44093:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ showEvidence)
/* harmony export */ });
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(14486);
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(11801);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(59405);
// A finding's source lines with marks under them, as a compiler shows them. The terminal and the summary share it.



const plain = (text)=>text;
const toDisplayText = (text)=>(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .sN)(text.replaceAll('\t', '  '));
function isSameLine(a, b) {
    return a.at.file === b?.at.file && a.at.line === b.at.line && a.excerpt.column === b.excerpt.column;
}
function underline({ at, excerpt }, character) {
    const start = at.column - excerpt.column;
    const end = at.endLine === at.line ? at.endColumn - excerpt.column : excerpt.text.trimEnd().length;
    return {
        indent: (excerpt.column > 1 ? 1 : 0) + toDisplayText(excerpt.text.slice(0, start)).length,
        marks: character.repeat(Math.max(1, toDisplayText(excerpt.text.slice(start, end)).length))
    };
}
function drawFrame(marks, file, options) {
    const { paint = {
        gutter: plain,
        own: plain,
        related: plain
    } } = options;
    const width = marks.reduce((widest, { at })=>Math.max(widest, String(at.line).length), 0);
    const gutter = (number)=>paint.gutter(`${String(number).padStart(width)} |`);
    const toText = ({ excerpt })=>`${excerpt.column > 1 ? '\u2026' : ''}${toDisplayText(excerpt.text)}`;
    const shared = marks.reduce((least, mark)=>Math.min(least, toText(mark).search(/[^ ]|$/)), Infinity);
    const leavesFile = marks.some(({ at })=>at.file !== file);
    return marks.flatMap((mark, index)=>{
        const { at, label } = mark;
        const previous = marks[index - 1];
        const { indent, marks: line } = underline(mark, label === undefined ? '^' : '-');
        const painted = label === undefined ? paint.own(line) : paint.related(`${line} ${label}`);
        const entersFile = leavesFile && at.file !== previous?.at.file;
        return [
            ...entersFile ? [
                paint.gutter(`${' '.repeat(width)} > ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .sN)((0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryPath */ .SH)(at.file, options))}`)
            ] : [],
            ...isSameLine(mark, previous) ? [] : [
                `${gutter(at.line)} ${toText(mark).slice(shared)}`
            ],
            ...label === '' ? [] : [
                `${gutter('')} ${' '.repeat(Math.max(0, indent - shared))}${painted}`
            ]
        ];
    });
}
/** A value's path is drawn from its source down to the finding. A step that the message names shows only its line. */ function showEvidence(finding, { excerpts = {} }, options) {
    const { flow, related, message } = finding;
    const isStep = ({ instance })=>flow === true && !instance;
    const others = related.filter((at)=>!isStep(at));
    const shown = [
        ...related.filter(isStep),
        ...others.slice(0, options.most)
    ];
    const toMark = (at, label)=>{
        const excerpt = excerpts[(0,_core_report_js__WEBPACK_IMPORTED_MODULE_2__/* .excerptKey */ .jb)(at)];
        return excerpt ? [
            {
                at,
                excerpt,
                label
            }
        ] : [];
    };
    const isFramed = (at)=>!at.instance && toMark(at).length > 0;
    const toLabel = (at)=>flow && message.includes(at.label) ? '' : (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .sN)((0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .describeRelated */ .pN)(at));
    const around = shown.filter(isFramed).flatMap((at)=>toMark(at, toLabel(at)));
    const marks = flow ? [
        ...around,
        ...toMark(finding)
    ] : [
        ...toMark(finding),
        ...around
    ];
    return {
        frame: drawFrame(marks, finding.file, options),
        places: shown.filter((at)=>!isFramed(at)),
        omitted: related.length - shown.length
    };
}


/***/ }),

/***/ 46245:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   GW: () => (/* binding */ proseTable),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(11801);
// Building blocks for GitHub's Markdown, in which repository text always renders as plain text.

/** Markup and HTML; `_` only where it could open or close emphasis; and what makes a bare address a link. */ const ACTIVE = /[&<>[\]*`~|\\$@#]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi;
/** GitHub turns these into mentions, references, links, emoji and formulas after it renders, except inside `<code>`. */ const ACTIVE_AFTER_RENDERING = /[@$]|#\d|GH-\d|:\/\/|www\.|:[\w+-]{1,40}:/i;
const toEntity = (character)=>`&#${character.charCodeAt(0)};`;
function escapeMarkup(text) {
    return text.replace(ACTIVE, toEntity);
}
/** Repository text as inline code. A backtick span would not do: it cannot hold every string inside a table. */ function code(text) {
    return `<code>${escapeMarkup((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text))}</code>`;
}
function escapeWords(text) {
    return (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text).replace(/\S+/g, (word)=>ACTIVE_AFTER_RENDERING.test(word) ? code(word) : escapeMarkup(word));
}
/** Repository text as inline prose that renders as itself. A pair of backticks becomes inline code. */ function prose(text) {
    return text.split(/`([^`]+)`/).map((part, index)=>index % 2 === 1 ? code(part) : escapeWords(part)).join('');
}
function table(columns, rows) {
    return [
        columns,
        columns.map(()=>'---'),
        ...rows
    ].map((cells)=>`| ${cells.join(' | ')} |`).join('\n');
}
/** A table in which every cell is plain text. */ function proseTable(columns, rows) {
    const cells = rows.map((row)=>row.map((cell)=>prose(String(cell))));
    return table(columns.map(prose), cells);
}
const joinBlocks = (blocks)=>`${blocks.join('\n\n')}\n`;
function folded(title, blocks, { open = false } = {}) {
    return [
        open ? '<details open>' : '<details>',
        `<summary>${title}</summary>`,
        '',
        blocks.join('\n\n'),
        '',
        '</details>'
    ].join('\n');
}
/** A code block whose fence is longer than any run of backticks in it. */ function fenced(text, language) {
    const longestRun = (text.match(/`+/g) ?? []).reduce((most, { length })=>Math.max(most, length), 2);
    const fence = '`'.repeat(longestRun + 1);
    return `${fence}${language}\n${text}\n${fence}`;
}


/***/ }),

/***/ 11801:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   IB: () => (/* binding */ formatJson),
/* harmony export */   OG: () => (/* binding */ logLines),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   oi: () => (/* binding */ safeJson),
/* harmony export */   sN: () => (/* binding */ logSafe)
/* harmony export */ });
/** Control characters, line breaks, direction overrides, invisible text, and the stand-ins for bytes of a bad name. */ const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\u200b\u2060-\u2064\ufeff\u{e0000}-\u{e007f}]/gu;
const SHORT_ESCAPES = {
    '\n': '\\n',
    '\r': '\\r',
    '\t': '\\t'
};
/** Shows every character that would act on a terminal, or hide from a reader, as an escape. */ function visible(text) {
    return text.replace(UNPRINTABLE, (found)=>SHORT_ESCAPES[found] ?? `\\u{${(found.codePointAt(0) ?? 0).toString(16)}}`);
}
/** Repository text as part of one log line. The runner obeys `##[\u2026]` anywhere in a line, and `::\u2026` at its start. */ function logSafe(text) {
    return visible(text).replaceAll('##[', '##\\[').replace(/^(\s*)::/, '$1\\::');
}
const logLines = (lines)=>`${lines.map(logSafe).join('\n')}\n`;
/** JSON that parses to the same value but is harmless in a log. */ function safeJson(value, { indent = 2 } = {}) {
    const asEscapes = (found)=>found.split('').map((unit)=>`\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join('');
    const json = JSON.stringify(value, undefined, indent).replace(UNPRINTABLE, (found)=>found === '\n' ? found : asEscapes(found));
    return `${json.replaceAll('##[', '#\\u0023[')}\n`;
}
/** The report as it is stored. It never holds source text. */ function formatJson({ excerpts, fixes, offers, ...report }) {
    return safeJson(report);
}


/***/ }),

/***/ 97715:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

__nccwpck_require__.r(__webpack_exports__);
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   formatSarif: () => (/* binding */ formatSarif)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(79047);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(60258);
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(11801);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(59405);




/** Past these, GitHub rejects the whole file. */ const MAX_RESULTS = 25_000;
const MAX_DESCRIPTION = 1024;
const MAX_TAGS = 10;
const MAX_RELATED = 99;
const MAX_LINKS = 10;
const LEVELS = {
    error: 'error',
    warn: 'warning',
    info: 'note'
};
const SECURITY_SEVERITY = {
    error: '8.0',
    warn: '5.0',
    info: '2.0'
};
/** In a message, `{0}` is a placeholder and `[text](target)` a link. */ function escapeMessage(text, isBesideLinks = text.includes('](')) {
    const plain = (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text).replace(/[{}]/g, '$&$&');
    return isBesideLinks ? plain.replace(/[\\[\]]/g, '\\$&') : plain;
}
const toMessage = (text)=>({
        text: escapeMessage(text)
    });
/** Code scanning shows a related location only if the message links to it. */ function resultMessage(finding, options) {
    const { message, commit, related } = finding;
    const text = commit ? `${message} Commit ${(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .shortCommit */ .Ax)(commit)} added it.` : message;
    const others = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .otherInstances */ .r0)(finding);
    if (others.length === 0) return toMessage(text);
    const links = related.slice(0, MAX_RELATED).flatMap((at, index)=>{
        if (!at.instance) return [];
        const place = escapeMessage((0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPlace */ .dE)({
            ...at,
            file: (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryPath */ .SH)(at.file, options)
        }), true);
        return at.commit ? `${place} in commit ${(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .shortCommit */ .Ax)(at.commit)}` : `[${place}](${index + 1})`;
    }).slice(0, MAX_LINKS);
    return {
        text: `${escapeMessage(text, true)} Also at ${[
            ...links,
            ...(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .morePlaces */ .S2)(others.length - links.length)
        ].join(', ')}.`
    };
}
/**
 * A security severity belongs to a rule, and code scanning shows it on every result of that rule in place of the result's
 * own level. So a rule has one only if all its results agree.
 */ function toDescriptor(findings, rule, options) {
    const [{ ruleId: id, severity: found }] = findings;
    const { summary, why, remedy, severity, auditor, tags } = rule;
    const helpUri = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .toRuleUrl */ .z4)(id, options);
    // Code scanning shows `help` beside each result, so the link goes there too.
    const link = helpUri ? `\n\n[Details and examples](${helpUri})` : '';
    return {
        id,
        shortDescription: {
            text: (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(summary, MAX_DESCRIPTION)
        },
        fullDescription: {
            text: (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(why, MAX_DESCRIPTION)
        },
        help: {
            text: `${why}\n\n${remedy}`,
            markdown: `${why}\n\n**Remedy.** ${remedy}${link}`
        },
        ...helpUri && {
            helpUri
        },
        defaultConfiguration: {
            level: LEVELS[severity]
        },
        properties: {
            tags: [
                ...new Set([
                    'security',
                    auditor,
                    ...tags
                ])
            ].slice(0, MAX_TAGS),
            ...findings.every((one)=>one.severity === found) && {
                'security-severity': SECURITY_SEVERITY[found]
            }
        }
    };
}
function toLocation(at, options, label) {
    const { line, column, endLine, endColumn } = at;
    return {
        physicalLocation: {
            artifactLocation: {
                uri: (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .toUri */ .iJ)((0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryPath */ .SH)(at.file, options)),
                uriBaseId: '%SRCROOT%'
            },
            region: {
                startLine: line,
                startColumn: column,
                endLine,
                endColumn
            }
        },
        ...label && {
            message: toMessage(label)
        }
    };
}
function toResult(finding, copy, ruleIndex, options) {
    const { ruleId, severity, message, fingerprint, flow, commit, properties } = finding;
    const related = finding.related.slice(0, MAX_RELATED).map((at)=>toLocation(at, options, (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRelated */ .pN)(at)));
    const steps = related.filter((_, index)=>!finding.related[index]?.instance);
    const path = [
        ...steps,
        toLocation(finding, options, message)
    ].map((location)=>({
            location
        }));
    return {
        ruleId,
        ruleIndex,
        level: LEVELS[severity],
        message: resultMessage(finding, options),
        locations: [
            toLocation(finding, options)
        ],
        // The only fingerprint that GitHub reads, whatever its name suggests.
        partialFingerprints: {
            primaryLocationLineHash: `${fingerprint}:${copy}`
        },
        ...related.length > 0 && {
            relatedLocations: related.map((location, index)=>({
                    id: index + 1,
                    ...location
                }))
        },
        ...flow && {
            codeFlows: [
                {
                    threadFlows: [
                        {
                            locations: path
                        }
                    ]
                }
            ]
        },
        ...(properties ?? commit) && {
            properties: {
                ...properties,
                ...commit && {
                    commit
                }
            }
        }
    };
}
/** An upload closes the alerts of its category that it leaves out. */ function uploadCategory(report, { pathPrefix }) {
    const choice = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .auditorChoice */ .qB)(report);
    return `ci-guard${choice && `:${choice}`}${pathPrefix ? `/${pathPrefix}` : ''}`;
}
function formatSarif(given, options = {}) {
    const report = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .withDefaults */ .rO)(given);
    const all = [
        ...report.findings,
        ...options.includeExisting ? report.existing : []
    ];
    const kept = all.length > MAX_RESULTS ? (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .worstFirst */ .md)(all).slice(0, MAX_RESULTS) : all;
    const byRule = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(kept, ({ ruleId })=>ruleId);
    const ruleIds = [
        ...byRule.keys()
    ];
    const copies = new Map();
    const results = kept.map((finding)=>{
        const copy = (copies.get(finding.fingerprint) ?? 0) + 1;
        copies.set(finding.fingerprint, copy);
        return toResult(finding, copy, ruleIds.indexOf(finding.ruleId), options);
    });
    const cutNote = `Only the worst ${MAX_RESULTS} of ${all.length} findings are listed.`;
    const notes = [
        ...report.scope.notes,
        ...kept.length < all.length ? [
            cutNote
        ] : []
    ];
    const run = {
        tool: {
            driver: {
                name: 'ci-guard',
                version: report.version,
                semanticVersion: report.version,
                rules: [
                    ...byRule.values()
                ].map((findings)=>toDescriptor(findings, (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .findRuleDescription */ .iN)(report, findings[0]), options))
            }
        },
        // The category ends at the last slash.
        automationDetails: {
            id: `${uploadCategory(report, options)}/`
        },
        columnKind: 'utf16CodeUnits',
        invocations: [
            {
                executionSuccessful: true,
                toolExecutionNotifications: notes.map((note)=>({
                        message: toMessage(note)
                    }))
            }
        ],
        results
    };
    return (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .safeJson */ .oi)({
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            run
        ]
    });
}


/***/ }),

/***/ 7674:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

__nccwpck_require__.r(__webpack_exports__);
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   formatSummary: () => (/* binding */ formatSummary)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(79047);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(60258);
/* harmony import */ var _code_frame_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(44093);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(46245);
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(11801);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(72039);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(59405);
// The report as Markdown, for a job summary or a pull request comment.







const MAX_SUMMARY_BYTES = 1_000_000;
const MAX_ROWS = 1024;
/** Past these, a list is folded, so that what follows it stays in sight. */ const OPEN_FINDINGS_PER_RULE = 3;
const OPEN_CAVEATS = 5;
const OPEN_LIST_ITEMS = 5;
const OPEN_TABLE_ROWS = 10;
const RELATED_PER_FINDING = 6;
const FIXES_PER_FINDING = 3;
const DIFF_LINES = 40;
const DIFF_WIDTH = 300;
const ICONS = {
    error: '\u274c',
    warn: '\u26a0\ufe0f',
    info: '\u2139\ufe0f'
};
function linkTo(at, links, commit) {
    return `[${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .formatPlace */ .dE)({
        ...at,
        file: (0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryPath */ .SH)(at.file, links)
    }))}](${(0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .toUrl */ .bb)(at, links, commit)})`;
}
function linkToFinding(finding, links) {
    const link = linkTo(finding, links, finding.commit);
    return finding.commit ? `${link} in commit ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .shortCommit */ .Ax)(finding.commit))}` : link;
}
const noteRest = (count)=>count > 0 ? [
        `\u2026 and ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, 'more', 'more')}. The JSON report lists them all.`
    ] : [];
/** The first few items, then the others folded, then the number of those that do not fit. */ function bulletList(items, rows, describe, open = OPEN_LIST_ITEMS) {
    const lines = items.slice(0, rows).map((item)=>`- ${describe(item)}`);
    const rest = lines.splice(open);
    return [
        ...lines.length > 0 ? [
            lines.join('\n')
        ] : [],
        ...rest.length > 0 ? [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`${rest.length} more`, [
                rest.join('\n')
            ])
        ] : [],
        ...noteRest(items.length - rows)
    ];
}
function describeBriefly(finding, links) {
    const where = [
        linkToFinding(finding, links),
        ...(0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .morePlaces */ .S2)((0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .otherInstances */ .r0)(finding).length)
    ].join(' ');
    return `${where}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(finding.message)}`;
}
function evidenceBlocks(finding, { report, links }) {
    const { frame, places, omitted } = (0,_code_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .showEvidence */ .F)(finding, report, {
        ...links,
        most: RELATED_PER_FINDING
    });
    const link = (at)=>{
        const commit = (0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .relatedCommit */ .Nu)(at, finding);
        return at.file === finding.file ? `[line ${at.line}](${(0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .toUrl */ .bb)(at, links, commit)})` : linkTo(at, links, commit);
    };
    const lines = [
        ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(places, _view_js__WEBPACK_IMPORTED_MODULE_5__/* .describeRelated */ .pN)
    ].map(([label, group])=>`- ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(label)}: ${group.map(link).join(', ')}`);
    const list = [
        ...lines,
        ...(0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .morePlaces */ .S2)(omitted).map((more)=>`- ${more}`)
    ];
    return [
        ...frame.length > 0 ? [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(frame.join('\n'), 'text')
        ] : [],
        ...list.length > 0 ? [
            list.join('\n')
        ] : []
    ];
}
function fixBlock({ title, unsafe, file, diff }, links) {
    const lines = diff.slice(0, DIFF_LINES).map((line)=>(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .logSafe */ .sN)(line), DIFF_WIDTH));
    const command = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`ci-guard fix${unsafe ? ' --unsafe' : ''}`);
    const where = `In ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryPath */ .SH)(file, links))}:`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(title)} (${command})`, [
        where,
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(lines.join('\n'), 'diff')
    ]);
}
function acceptBlock(finding, { why }, { report, links }) {
    const { refusal, comment, entry } = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .listWaysToAccept */ .g3)(finding, report, links);
    if (refusal) return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(refusal);
    const isChange = report.scope.mode === 'new';
    const byComment = comment && [
        `Put this above ${linkTo({
            ...finding,
            line: comment.line,
            endLine: comment.line
        }, links)}, with your reason.${isChange ? ' It counts at once, and reviewers are told of it.' : ''}`,
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(comment.text, 'text')
    ];
    const fromBase = ' The config is read from the base branch, so **merge the entry first**, in a pull request of its own.';
    const byEntry = entry && [
        `${comment ? 'Or add' : 'Add'} this to ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(entry.file)}, with your reason.${isChange ? fromBase : ''}`,
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .logSafe */ .sN)(entry.json), 'json'),
        `This command${isChange ? ', run with the change checked out,' : ''} makes that edit:`,
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .logSafe */ .sN)(entry.command), 'sh')
    ];
    const title = finding.ruleId.startsWith('secret/') ? 'Accept it, if it is revoked or not real' : 'Accept it instead';
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(title, indented([
        `**The risk:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(why)}`,
        ...byComment ?? [],
        ...byEntry ?? []
    ]));
}
/** One finding in full: its place, what is wrong, the evidence, the fix, and how to accept it. */ function findingBlocks(finding, { rule }, layout) {
    const { report, links } = layout;
    const { message, suggestion, fingerprint } = finding;
    const fixes = (report.fixes ?? []).filter(({ fingerprints })=>fingerprints.includes(fingerprint));
    return [
        `${finding.file === '.' ? '' : `${linkToFinding(finding, links)}: `}${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(message)}`,
        ...evidenceBlocks(finding, layout),
        `**Fix:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(suggestion.replaceAll('\n', ' ') || rule.remedy)}`,
        ...fixes.slice(0, FIXES_PER_FINDING).map((fix)=>fixBlock(fix, links)),
        acceptBlock(finding, rule, layout)
    ];
}
function linkToRule({ ruleId }, links) {
    const url = (0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .toRuleUrl */ .z4)(ruleId, links);
    // Markdown's own links do not work in the title of a fold.
    return url ? `<a href="${url}">${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(ruleId)}</a>` : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(ruleId);
}
function ruleTitle({ rule, findings }, links) {
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(rule.summary)}${findings.length > 1 ? ` (${findings.length})` : ''} ${linkToRule(findings[0], links)}`;
}
/** What a fold holds is set off, since it may hold headings and folds of its own. */ const indented = (blocks)=>[
        '<blockquote>',
        ...blocks,
        '</blockquote>'
    ];
function listInFull(findings, group, layout) {
    return findings.flatMap((finding, index)=>[
            ...index > 0 ? [
                '---'
            ] : [],
            ...findingBlocks(finding, group, layout)
        ]);
}
function leadingSection(group, layout) {
    const { findings } = group;
    const open = findings.slice(0, layout.rows);
    const rest = open.splice(OPEN_FINDINGS_PER_RULE);
    return [
        `### ${ICONS[findings[0].severity]} ${ruleTitle(group, layout.links)}`,
        ...listInFull(open, group, layout),
        ...rest.length > 0 ? [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`<b>${rest.length} more of this kind</b>`, indented(listInFull(rest, group, layout)))
        ] : [],
        ...noteRest(findings.length - layout.rows)
    ].join('\n\n');
}
/** For more blockers than one screen shows. */ function overview({ leading }, { links, rows }) {
    if (leading.length < 2 || (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .listFindings */ .F$)(leading).length < 3) return [];
    const cells = leading.slice(0, rows * OPEN_TABLE_ROWS).map((group)=>{
        const [first, ...others] = group.findings;
        const where = `${linkToFinding(first, links)}${others.length > 0 ? ` and ${others.length} more` : ''}`;
        return [
            `${ICONS[first.severity]} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(group.rule.summary)}`,
            where
        ];
    });
    return [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)([
            'What',
            'Where'
        ], cells)
    ];
}
function describeResult({ fails, leading, unread }, report) {
    if (fails) return `${ICONS.error} ci-guard failed: ${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .describeBlockers */ .db)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .listFindings */ .F$)(leading), report)}`;
    const problems = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .countProblems */ ._k)(report.findings, report);
    const hasGaps = unread.length > 0 || report.findings.some(_view_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnanswered */ .Ni);
    if (hasGaps && leading.length === 0) return `${ICONS.warn} ci-guard passed, but not everything was checked`;
    if (problems) return `${leading.length > 0 ? ICONS.warn : '\u2705'} ci-guard passed, with ${problems}`;
    return `\u2705 ci-guard passed: no ${report.scope.mode === 'new' ? 'new ' : ''}errors or warnings`;
}
function headline(verdict, { report, rows }, options) {
    const { failOn = 'error', pathPrefix, remarks = [] } = options;
    const { fails, caveats, unread } = verdict;
    const sentences = [
        `Audited ${(0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCoverage */ .KZ)(report)}${pathPrefix ? ` in ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(pathPrefix)}` : ''}, with \`fail-on: ${failOn}\`.`,
        ...remarks.map(_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS),
        ...fails && unread.length > 0 ? [
            `**${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(unread.length, 'file')} could not be checked**; see below.`
        ] : []
    ];
    const open = caveats.slice(0, OPEN_CAVEATS).map((caveat)=>`> ${ICONS.warn} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(caveat)}`);
    return [
        `## ${describeResult(verdict, report)}`,
        sentences.join(' '),
        ...open.length > 0 ? [
            open.join('\n>\n')
        ] : [],
        ...bulletList(caveats.slice(OPEN_CAVEATS), rows, _markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS, 0)
    ];
}
function waiverChanges({ toReview }, { links, rows }) {
    if (toReview.length === 0) return [];
    const editsPolicy = toReview.some(({ ruleId })=>ruleId === 'scan/policy-change');
    return [
        '**This change touches what ci-guard waives:**',
        ...bulletList(toReview, rows, (finding)=>describeBriefly(finding, links), Infinity),
        ...editsPolicy ? [
            'If this change depends on an edit to the policy, merge that edit first.'
        ] : []
    ];
}
function toolChanges({ report, links, rows }) {
    const changes = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .listToolChanges */ .Y7)(report);
    const list = bulletList(changes, rows, ({ tool, what, at })=>{
        return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(tool)} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(what)}${at ? ` (${linkTo(at, links)})` : ''}`;
    });
    return changes.length > 0 ? [
        `### MCP tools that this change touches (${changes.length})`,
        ...list
    ] : [];
}
function notChecked({ unread }, { report, links, rows }) {
    const idle = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .listIdleAuditors */ .iK)(report).map(_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY);
    const passedOver = report.notScanned.map(({ reason, count, files })=>{
        const named = files.slice(0, rows).map((file)=>(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryPath */ .SH)(file, links)));
        const list = [
            ...named,
            ...count > named.length ? [
                '\u2026'
            ] : []
        ].join(', ');
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, 'file')}: ${_view_js__WEBPACK_IMPORTED_MODULE_5__/* .SKIP_REASONS */ .eI[reason]}`, [
            list
        ]);
    });
    const blocks = [
        ...bulletList(unread, rows, (finding)=>`${ICONS.warn} ${describeBriefly(finding, links)}`),
        ...unread[0] ? [
            `**Fix:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(unread[0].suggestion)}`
        ] : [],
        ...idle.length > 0 ? [
            `Auditors that did not run: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinWords */ .yZ)(idle, 'and')}.`
        ] : [],
        ...passedOver
    ];
    return blocks.length > 0 ? [
        '### Not checked',
        ...blocks
    ] : [];
}
function foldedWarnings(group, layout) {
    const { findings } = group;
    const blocks = [
        ...listInFull(findings.slice(0, layout.rows), group, layout),
        ...noteRest(findings.length - layout.rows)
    ];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`${ICONS.warn} ${ruleTitle(group, layout.links)}`, indented(blocks));
}
function noteBlocks(group, { links, rows }) {
    const { rule, findings } = group;
    return [
        `${ICONS.info} ${ruleTitle(group, links)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(rule.remedy)}`,
        ...bulletList(findings, rows, (finding)=>describeBriefly(finding, links), Infinity)
    ];
}
/** A plain list, for findings that do not count. */ function briefTable(findings, { links, rows }) {
    const isWaived = findings.some((finding)=>'waiver' in finding);
    const cells = (0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .worstFirst */ .md)(findings).slice(0, rows).map((finding)=>[
            `${ICONS[finding.severity]} ${linkToRule(finding, links)}`,
            [
                linkToFinding(finding, links),
                ...(0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .morePlaces */ .S2)((0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .otherInstances */ .r0)(finding).length)
            ].join(' '),
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)('waiver' in finding ? (0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .describeWaiver */ .kr)(finding) : finding.message)
        ]);
    return [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)([
            'Rule',
            'Where',
            isWaived ? 'Waived by' : 'What'
        ], cells),
        ...noteRest(findings.length - rows)
    ];
}
function reportTable({ title, columns, rows: all }, { rows }, fails) {
    const blocks = [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .proseTable */ .GW)(columns, all.slice(0, rows)),
        ...noteRest(all.length - rows)
    ];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(title), blocks, {
        open: !fails && all.length <= OPEN_TABLE_ROWS
    });
}
function theRest({ warnings, notes, fails }, layout) {
    const { report, links } = layout;
    const { existing, fixed, ignored, scope } = report;
    // What does not fail the run gets an eighth of the rows, so it is cut first.
    const minor = {
        ...layout,
        rows: Math.ceil(layout.rows / 8)
    };
    const fold = (title, { length }, blocks)=>length > 0 ? [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`${title} (${length})`, blocks())
        ] : [];
    const blocks = [
        ...warnings.map((group)=>foldedWarnings(group, minor)),
        ...fold('Notes', (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .listFindings */ .F$)(notes), ()=>notes.flatMap((group)=>noteBlocks(group, minor))),
        ...fold('Fixed', fixed, ()=>briefTable(fixed, {
                ...minor,
                links: {
                    ...links,
                    commit: scope.base
                }
            })),
        ...fold('Existing', existing, ()=>briefTable(existing, minor)),
        ...fold('Ignored', ignored, ()=>briefTable(ignored, minor)),
        ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .listTables */ .WS)(report).map((one)=>reportTable(one, layout, fails))
    ];
    return blocks.length > 0 ? [
        '### Not blocking',
        ...blocks
    ] : [];
}
function buildBlocks(verdict, layout, options) {
    const { report } = layout;
    const remarks = (report.remarks ?? []).map(_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS).join(' ');
    return [
        ...headline(verdict, layout, options),
        ...overview(verdict, layout),
        ...waiverChanges(verdict, layout),
        ...verdict.leading.map((group)=>leadingSection(group, layout)),
        ...verdict.fails ? (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .baselineHint */ .Jp)(report) : [],
        ...notChecked(verdict, layout),
        ...toolChanges(layout),
        ...theRest(verdict, layout),
        ...remarks ? [
            `<i>${remarks}</i>`
        ] : []
    ];
}
/** The report as GitHub-flavoured Markdown. To fit, it lists fewer findings of each rule, and then fewer rules. */ function formatSummary(given, options = {}) {
    const report = (0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .withDefaults */ .rO)(given);
    const verdict = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .toVerdict */ .ds)(report, options);
    const { maxBytes = MAX_SUMMARY_BYTES } = options;
    const fits = (blocks)=>Buffer.byteLength((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)(blocks)) <= maxBytes;
    let blocks = [];
    for(let rows = MAX_ROWS; rows >= 1; rows /= 2){
        blocks = buildBlocks(verdict, {
            report,
            links: options,
            rows
        }, options);
        if (fits(blocks)) return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)(blocks);
    }
    const note = 'The rest did not fit. The JSON report lists everything.';
    while(blocks.length > 1 && !fits([
        ...blocks,
        note
    ]))blocks.pop();
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([
        ...blocks,
        note
    ]);
}


/***/ }),

/***/ 33127:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ formatSection),
/* harmony export */   s5: () => (/* binding */ createPalette),
/* harmony export */   zD: () => (/* binding */ formatTotals),
/* harmony export */   zS: () => (/* binding */ formatConsole)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(79047);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(60258);
/* harmony import */ var _code_frame_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(44093);
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(11801);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(72039);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(59405);
// The report as text for a terminal or a log, and the colours that other text outputs share.






/** Without `--verbose`. */ const MAX_IN_FULL = 200;
const MAX_RELATED = 6;
const MAX_ROWS = 20;
/** Few under blockers, which must stay on the screen. */ const WARNINGS_PER_RULE = {
    failed: 3,
    passed: 10
};
const LABELS = {
    error: 'error',
    warn: 'warning',
    info: 'note'
};
function createPalette(color) {
    const style = (code)=>(text)=>color ? `\x1b[${code}m${text}\x1b[0m` : text;
    return {
        error: style('1;31'),
        warn: style('1;33'),
        info: style('1;36'),
        good: style('1;32'),
        bold: style('1'),
        dim: style('2')
    };
}
/** A bold title over indented lines, then a blank line. Empty if there are no lines. */ function formatSection(title, lines, palette) {
    return lines.length > 0 ? [
        palette.bold(title),
        ...lines.map((line)=>`  ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(line)}`),
        ''
    ] : [];
}
/** The first `most` lines, and the number of the others. */ function limit(lines, most, { isVerbose }) {
    if (isVerbose || lines.length <= most) return lines;
    return [
        ...lines.slice(0, most),
        `\u2026 and ${lines.length - most} more, shown with --verbose`
    ];
}
const describeCommit = ({ commit })=>commit ? ` in commit ${(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .shortCommit */ .Ax)(commit)}` : '';
function describePlaces(finding) {
    return [
        (0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPlace */ .dE)(finding) + describeCommit(finding),
        ...(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .morePlaces */ .S2)((0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .otherInstances */ .r0)(finding).length)
    ].join(' ');
}
const describeBriefly = (finding)=>`${describePlaces(finding)}: ${finding.message}`;
function formatEvidence(finding, { report, palette, isVerbose }) {
    const paint = {
        gutter: palette.dim,
        own: palette[finding.severity],
        related: palette.info
    };
    const { frame, places, omitted } = (0,_code_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .showEvidence */ .F)(finding, report, {
        paint,
        most: isVerbose ? Infinity : MAX_RELATED
    });
    return [
        ...frame,
        ...[
            ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(places, _view_js__WEBPACK_IMPORTED_MODULE_4__/* .describeRelated */ .pN)
        ].map(([label, group])=>(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(`= ${label}: ${group.map(_view_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPlace */ .dE).join(', ')}`)),
        ...(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .morePlaces */ .S2)(omitted).map((more)=>`= ${more}, shown with --verbose`)
    ];
}
function formatWaysToAccept(finding, { report, palette }, options) {
    const { refusal, comment, entry } = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .listWaysToAccept */ .g3)(finding, report, options);
    const ways = [
        refusal,
        entry?.command,
        comment && `above line ${comment.line}, put  ${comment.text.trimStart()}`
    ];
    return ways.filter((way)=>way !== undefined).map((way, index)=>palette.dim(`${index === 0 ? 'accept:' : '    or:'} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(way)}`));
}
function formatFinding(finding, layout, options) {
    const { palette, isVerbose } = layout;
    const { severity, ruleId, column, file } = finding;
    const details = [
        ...file === '.' ? [] : [
            `${palette.dim('at')} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)((0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPlace */ .dE)(finding))}:${column}${describeCommit(finding)}`
        ],
        ...formatEvidence(finding, layout),
        `${palette.bold('fix:')} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(finding.suggestion.replaceAll('\n', ' '))}`,
        ...severity === 'info' ? [] : formatWaysToAccept(finding, layout, options),
        ...isVerbose && severity === 'info' ? [
            palette.dim(`fingerprint: ${finding.fingerprint}`)
        ] : []
    ];
    const title = `${palette[severity](`${LABELS[severity]}[${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(ruleId)}]`)} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(finding.message)}`;
    return [
        `  ${title}`,
        ...details.map((line)=>`    ${line}`),
        ''
    ];
}
function formatInFull(title, findings, layout, options) {
    if (findings.length === 0) return [];
    const shown = layout.isVerbose ? findings : findings.slice(0, MAX_IN_FULL);
    const rest = findings.length - shown.length;
    return [
        layout.palette.bold(title),
        '',
        ...shown.flatMap((finding)=>formatFinding(finding, layout, options)),
        ...rest > 0 ? [
            `  \u2026 and ${rest} more, shown with --verbose`,
            ''
        ] : []
    ];
}
function formatLeading({ leading, fails }, layout, options) {
    const { report, palette } = layout;
    const findings = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .listFindings */ .F$)(leading);
    const title = `${(fails ? _verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .describeBlockers */ .db : _verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .countProblems */ ._k)(findings, report)} (fail-on: ${options.failOn ?? 'error'})`;
    const fromBase = 'The config is read from the base, so an `accept` entry counts only once it is merged there.';
    const hints = fails ? [
        ...report.scope.mode === 'new' ? [
            fromBase
        ] : [],
        ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .baselineHint */ .Jp)(report)
    ] : [];
    return [
        ...formatInFull(title, findings, layout, options),
        ...hints.flatMap((hint)=>[
                palette.dim(`  ${hint}`),
                ''
            ])
    ];
}
function formatNotChecked({ unread }, layout) {
    const { report, palette, isVerbose } = layout;
    const idle = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .listIdleAuditors */ .iK)(report);
    const passedOver = report.notScanned.map(({ reason, count, files })=>{
        const names = isVerbose ? `: ${files.join(', ')}${count > files.length ? ', \u2026' : ''}` : '';
        return `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, 'file')}, ${_view_js__WEBPACK_IMPORTED_MODULE_4__/* .SKIP_REASONS */ .eI[reason]}${names}`;
    });
    const lines = [
        ...limit(unread.map((finding)=>`${describeBriefly(finding)} [${finding.ruleId}]`), MAX_ROWS, layout),
        ...unread[0] ? [
            `fix: ${unread[0].suggestion}`
        ] : [],
        ...idle.length > 0 ? [
            `Auditors that did not run: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinWords */ .yZ)(idle, 'and')}`
        ] : [],
        ...passedOver
    ];
    return formatSection('Not checked', lines, palette);
}
function formatFoldedWarnings({ warnings, fails }, layout) {
    const { palette } = layout;
    const formatRule = ({ rule, findings })=>[
            `  ${palette.warn(`warning[${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(findings[0].ruleId)}]`)} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(rule.summary)}`,
            ...limit(findings.map(describeBriefly), WARNINGS_PER_RULE[fails ? 'failed' : 'passed'], layout).map((line)=>`    ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(line)}`),
            ...fails ? [] : [
                `    ${palette.bold('fix:')} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(findings.length > 1 ? rule.remedy : findings[0].suggestion)}`
            ]
        ];
    const title = `${palette.bold('Not blocking')} ${palette.dim('(--verbose shows the code, and how to accept each)')}`;
    return warnings.length > 0 ? [
        title,
        ...warnings.flatMap(formatRule),
        ''
    ] : [];
}
function formatFolded(verdict, layout) {
    const counts = verdict.notes.map(({ findings })=>`${findings[0].ruleId} (${findings.length})`).sort();
    const notes = counts.length > 0 ? [
        counts.join(', ')
    ] : [];
    return [
        ...formatFoldedWarnings(verdict, layout),
        ...formatSection('Notes, shown with --verbose', notes, layout.palette)
    ];
}
function formatUnfolded({ warnings, notes }, layout, options) {
    const { existing, fixed, ignored } = layout.report;
    const brief = (finding)=>`${describePlaces(finding)}  ${finding.ruleId}`;
    const waived = ignored.map((finding)=>`${brief(finding)}  ${(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .describeWaiver */ .kr)(finding)}`);
    return [
        ...formatInFull('Not blocking', (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .listFindings */ .F$)([
            ...warnings,
            ...notes
        ]), layout, options),
        ...formatSection('Existing', existing.map(brief), layout.palette),
        ...formatSection('Fixed', fixed.map(brief), layout.palette),
        ...formatSection('Ignored', waived, layout.palette)
    ];
}
function formatTotals(report, palette = createPalette(false)) {
    const { summary, findings, existing, fixed, ignored, notScanned } = report;
    const paint = summary.error > 0 ? palette.error : summary.warn > 0 ? palette.warn : palette.good;
    const asides = Object.entries({
        existing: existing.length,
        fixed: fixed.length,
        ignored: ignored.length,
        'not scanned': notScanned.reduce((sum, { count })=>sum + count, 0)
    }).flatMap(([name, count])=>count > 0 ? (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, name, name) : []);
    const aside = asides.length > 0 ? palette.dim(` (${asides.join(', ')})`) : '';
    return `${paint(findings.length > 0 ? (0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .countsInWords */ .Pe)(summary) : 'No findings')} in ${(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .describeCoverage */ .KZ)(report)}${aside}`;
}
function formatTable({ title, columns, rows }, palette, most) {
    const shown = [
        columns,
        ...rows.slice(0, most)
    ].map((cells)=>cells.map(_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN));
    const widths = columns.map((_, at)=>shown.reduce((widest, cells)=>Math.max(widest, cells[at]?.length ?? 0), 0));
    const [head = '', ...lines] = shown.map((cells)=>`  ${cells.map((cell, at)=>cell.padEnd(widths[at] ?? 0)).join('  ')}`.trimEnd());
    const rest = rows.length > most ? [
        `  \u2026 and ${rows.length - most} more, shown with --verbose`
    ] : [];
    return [
        palette.bold((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(title)),
        palette.dim(head),
        ...lines,
        ...rest,
        ''
    ];
}
function formatBody(verdict, layout, options) {
    const { report, palette, isVerbose } = layout;
    const toReview = verdict.toReview.map((finding)=>`${describeBriefly(finding)} [${finding.ruleId}]`);
    const changes = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .listToolChanges */ .Y7)(report).map(({ tool, what, at })=>`${tool} ${what}${at ? ` (${(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPlace */ .dE)(at)})` : ''}`);
    return [
        ...formatLeading(verdict, layout, options),
        ...formatSection('This change touches what ci-guard waives', limit(toReview, MAX_IN_FULL, layout), palette),
        ...formatNotChecked(verdict, layout),
        ...formatSection('MCP tools that this change touches', limit(changes, MAX_ROWS, layout), palette),
        ...isVerbose ? formatUnfolded(verdict, layout, options) : formatFolded(verdict, layout),
        ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .listTables */ .WS)(report).flatMap((table)=>formatTable(table, palette, isVerbose ? Infinity : MAX_ROWS)),
        ...(report.remarks ?? []).map((remark)=>palette.dim((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(remark)))
    ];
}
/** The report for a terminal or a log. It has code frames if the scan was asked for `excerpts`. */ function formatConsole(given, options = {}) {
    const report = (0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .withDefaults */ .rO)(given);
    const { color = false, detail = 'normal' } = options;
    const palette = createPalette(color);
    const verdict = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .toVerdict */ .ds)(report, options);
    const caveats = verdict.caveats.map((caveat)=>`${palette.warn('!')} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(caveat)}`);
    const totals = formatTotals(report, palette);
    if (detail === 'quiet') return `${[
        ...caveats,
        totals
    ].join('\n')}\n`;
    // The eye lands on a terminal's last lines, so the verdict and what qualifies it stand there.
    const result = verdict.fails ? palette.error('Failed:') : palette.good('Passed:');
    const body = formatBody(verdict, {
        report,
        palette,
        isVerbose: detail === 'verbose'
    }, options);
    return `${[
        ...body,
        ...caveats,
        `${result} ${totals}`
    ].join('\n')}\n`;
}


/***/ }),

/***/ 72039:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F$: () => (/* binding */ listFindings),
/* harmony export */   Jp: () => (/* binding */ baselineHint),
/* harmony export */   WS: () => (/* binding */ listTables),
/* harmony export */   Y7: () => (/* binding */ listToolChanges),
/* harmony export */   _k: () => (/* binding */ countProblems),
/* harmony export */   db: () => (/* binding */ describeBlockers),
/* harmony export */   ds: () => (/* binding */ toVerdict),
/* harmony export */   g3: () => (/* binding */ listWaysToAccept),
/* harmony export */   iK: () => (/* binding */ listIdleAuditors)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(79047);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(49226);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(17539);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(14486);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(96763);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(60258);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(59405);
// What a run comes to, in the order in which a maintainer needs it. The summary and the terminal both show this.







/** The worst first. A rule that is an error by nature goes before one that a config raised. */ function groupByRule(findings, report) {
    return [
        ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)((0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .worstFirst */ .md)(findings), ({ ruleId })=>ruleId).values()
    ].map((group)=>({
            rule: (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .findRuleDescription */ .iN)(report, group[0]),
            findings: group
        })).sort(({ rule: a, findings: [x] }, { rule: b, findings: [y] })=>(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .compareSeverity */ .zK)(x.severity, y.severity) || (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .compareSeverity */ .zK)(a.severity, b.severity) || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(x.ruleId, y.ruleId));
}
/** Puts each finding in one place. */ function toVerdict(report, { failOn = 'error' }) {
    const parts = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(report.findings, (finding)=>{
        const { severity } = finding;
        if (severity === 'error' || severity === 'warn' && failOn === 'warn') return 'leading';
        if ((0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnanswered */ .Ni)(finding)) return 'unanswered';
        if ((0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .needsReview */ .mF)(finding)) return 'review';
        return (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnread */ .KJ)(finding) ? 'unread' : severity;
    });
    return {
        fails: (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .reachesThreshold */ .Lu)(report.summary, failOn),
        leading: groupByRule(parts.get('leading') ?? [], report),
        caveats: [
            ...report.scope.notes,
            ...(parts.get('unanswered') ?? []).map(({ message })=>message)
        ],
        toReview: parts.get('review') ?? [],
        unread: parts.get('unread') ?? [],
        warnings: groupByRule(parts.get('warn') ?? [], report),
        notes: groupByRule(parts.get('info') ?? [], report)
    };
}
const listFindings = (groups)=>groups.flatMap(({ findings })=>findings);
/** "2 new errors and 1 new warning", with no zeros. */ function countProblems(findings, { scope }) {
    const kinds = Object.entries({
        error: 'error',
        warn: 'warning'
    }).flatMap(([severity, name])=>{
        const { length } = findings.filter((finding)=>finding.severity === severity);
        return length > 0 ? (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(length, scope.mode === 'new' ? `new ${name}` : name) : [];
    });
    return (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joinWords */ .yZ)(kinds, 'and');
}
/** "2 new errors block the merge". */ function describeBlockers(findings, report) {
    const blocks = `${findings.length === 1 ? 'blocks' : 'block'} the merge`;
    return `${countProblems(findings, report)} ${report.scope.mode === 'new' ? blocks : 'to fix'}`;
}
/** Nothing for a search of commits, which only `secrets` can do, or for a report that does not say which ran. */ function listIdleAuditors({ auditors, scope }) {
    const isOfTree = scope.mode === 'all' || scope.mode === 'new';
    return isOfTree && auditors.length > 0 ? _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.filter((name)=>!auditors.includes(name)) : [];
}
/** Only for a full scan: a baseline cannot hold findings from history, and a comparison with a base needs no baseline. */ function baselineHint(report) {
    const canBeHeld = (finding)=>!finding.commit && !finding.ruleId.startsWith('scan/') && !(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .findRuleDescription */ .iN)(report, finding).locked;
    const helps = report.findings.some((finding)=>finding.severity !== 'info' && canBeHeld(finding));
    const hint = 'To accept what is here today and fail only on what comes next, run `ci-guard baseline`.';
    return report.scope.mode === 'all' && helps ? [
        hint
    ] : [];
}
const quoteForShell = (word)=>/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
/** The command scans first, so it needs the flags that make a scan find the same. */ function listScanFlags({ commit }, { scope }, { pathPrefix }) {
    const root = pathPrefix ? [
        `--root ${quoteForShell(pathPrefix)}`
    ] : [];
    if (scope.mode === 'staged') return [
        ...root,
        '--staged'
    ];
    if (scope.mode === 'new' && scope.base) return [
        ...root,
        `--base ${(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .shortCommit */ .Ax)(scope.base)}`
    ];
    return commit ? [
        ...root,
        '--history'
    ] : root;
}
function listWaysToAccept(finding, report, options) {
    const { fingerprint, ruleId } = finding;
    if ((0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnread */ .KJ)(finding)) return {
        refusal: 'A file that was not audited cannot be accepted.'
    };
    if ((0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .findRuleDescription */ .iN)(report, finding).locked) {
        const refusal = `Your organisation's policy locks this rule. Only its owners can accept a finding, by the fingerprint \`${fingerprint}\`.`;
        return {
            refusal
        };
    }
    const { configName: file = '.ciguardrc.json', online, byFinding } = report.offers ?? {};
    const { comment, noEntry } = byFinding?.[(0,_core_report_js__WEBPACK_IMPORTED_MODULE_6__/* .offerKey */ .KC)(ruleId, finding)] ?? {};
    if (noEntry) {
        return comment ? {
            comment
        } : {
            refusal: 'It replaces another value in the same place, so no `accept` entry covers it.'
        };
    }
    const keys = `{ "accept": [{ "fingerprint": "${fingerprint}", "reason": "${_core_report_js__WEBPACK_IMPORTED_MODULE_6__/* .REASON_PLACEHOLDER */ .f}" }] }`;
    const flags = [
        ...listScanFlags(finding, report, options),
        ...online ? [
            '--online'
        ] : [],
        ...ruleId.startsWith('privacy/') ? [
            '--privacy'
        ] : [],
        ...finding.expiredWaiver ? [
            '--expires YYYY-MM-DD'
        ] : []
    ];
    const command = [
        'ci-guard accept',
        fingerprint,
        ...flags,
        `--reason "${_core_report_js__WEBPACK_IMPORTED_MODULE_6__/* .REASON_PLACEHOLDER */ .f}"`
    ].join(' ');
    return {
        comment,
        entry: {
            file,
            json: file === 'package.json' ? `{ "ciguard": ${keys} }` : keys,
            command
        }
    };
}
function describeAnalysis({ tools, followed, notAnalysed }) {
    if (followed === undefined || followed === 0 && notAnalysed) return 'no';
    if (followed < tools) return `${followed} of ${tools}`;
    return notAnalysed ? 'in part' : 'all';
}
function describeDesign({ design }) {
    if (!design) return 'not graded';
    const weakest = design.dimensions.filter(({ grade, findings })=>grade === design.grade && findings > 0);
    const names = weakest.map(({ name })=>name.toLowerCase());
    return `${design.grade} at best${names.length > 0 ? ` (weakest: ${names.join(', ')})` : ''}`;
}
const nameServer = ({ project })=>project === '.' ? '(root)' : project;
/** The auditors' tables, with one row for each MCP server in place of the several that programs read. */ function listTables({ tables, mcpServers = [] }) {
    const rows = mcpServers.map((server)=>[
            nameServer(server),
            server.language ?? 'unknown',
            server.tools === 0 && server.notAnalysed ? 'unknown' : String(server.tools),
            describeAnalysis(server),
            describeDesign(server)
        ]);
    const columns = [
        'Server',
        'Language',
        'Tools',
        'Code analysed',
        'Design grade'
    ];
    const grades = [
        ...new Set(mcpServers.flatMap(({ design })=>design?.grade ?? []))
    ].sort();
    const title = `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(rows.length, 'MCP server')}${grades.length > 0 ? `, graded ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joinWords */ .yZ)(grades, 'and')} at best` : ''}`;
    const servers = rows.length > 0 ? [
        {
            title,
            columns,
            rows
        }
    ] : [];
    return [
        ...tables.filter(({ field })=>!field),
        ...servers
    ];
}
function listToolChanges({ mcpServers = [] }) {
    return mcpServers.flatMap((server)=>(server.changes ?? []).map((change)=>{
            const fields = change.fields?.length ? `: ${change.fields.join(', ')}` : '';
            const where = mcpServers.length > 1 ? ` in ${nameServer(server)}` : '';
            return {
                ...change,
                what: `${change.change}${where}${fields}`
            };
        }));
}


/***/ }),

/***/ 59405:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   FU: () => (/* binding */ listUnanswered),
/* harmony export */   KJ: () => (/* binding */ isUnread),
/* harmony export */   KZ: () => (/* binding */ describeCoverage),
/* harmony export */   Ni: () => (/* binding */ isUnanswered),
/* harmony export */   Nu: () => (/* binding */ relatedCommit),
/* harmony export */   Pe: () => (/* binding */ countsInWords),
/* harmony export */   S2: () => (/* binding */ morePlaces),
/* harmony export */   SH: () => (/* binding */ repositoryPath),
/* harmony export */   bb: () => (/* binding */ toUrl),
/* harmony export */   dE: () => (/* binding */ formatPlace),
/* harmony export */   eI: () => (/* binding */ SKIP_REASONS),
/* harmony export */   iJ: () => (/* binding */ toUri),
/* harmony export */   iN: () => (/* binding */ findRuleDescription),
/* harmony export */   kr: () => (/* binding */ describeWaiver),
/* harmony export */   mF: () => (/* binding */ needsReview),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   pN: () => (/* binding */ describeRelated),
/* harmony export */   qB: () => (/* binding */ auditorChoice),
/* harmony export */   r0: () => (/* binding */ otherInstances),
/* harmony export */   rO: () => (/* binding */ withDefaults),
/* harmony export */   z4: () => (/* binding */ toRuleUrl)
/* harmony export */ });
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(49226);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(26182);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(96763);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(60258);
// How every format shows the parts of a report: paths, links, counts and order.





const SKIP_REASONS = {
    binary: 'binary',
    link: 'link, not followed',
    submodule: 'submodule or nested repository',
    special: 'not a regular file',
    missing: 'not on disk',
    ignored: 'listed under ignore in the config',
    untracked: 'untracked, so not searched for secrets',
    generated: "a dependency or a build's output, audited only for secrets and where it is used"
};
function repositoryPath(file, { pathPrefix = '' }) {
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)(pathPrefix, file) || file;
}
const shortCommit = (commit)=>commit.slice(0, 7);
const formatPlace = ({ file, line })=>`${file}:${line}`;
/** The commit that holds a related place. Undefined for the audited commit. */ const relatedCommit = (at, { commit })=>at.instance ? at.commit : commit;
const describeRelated = ({ label, commit })=>commit ? `${label}, in commit ${shortCommit(commit)}` : label;
/** "and 3 more places", for the places that a list leaves out. Empty if it leaves out none. */ const morePlaces = (count)=>count > 0 ? [
        `and ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(count, 'more place')}`
    ] : [];
/** The other places of a finding that groups several, such as the second copy of a secret. */ const otherInstances = ({ related })=>related.filter(({ instance })=>instance);
function describeWaiver({ waiver: { by, reason = 'no reason given', expires } }) {
    return `${by}: ${reason}${expires ? ` (through ${expires})` : ''}`;
}
/** Names the auditors that ran, unless all did. Steps that run different ones must not replace each other's results. */ function auditorChoice({ auditors }) {
    const ran = _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.filter((name)=>auditors.includes(name));
    return ran.length < _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.length ? ran.join('+') : '';
}
/** Changes to suppressions and policy are only notes, but are never folded away: a reviewer must see them. */ const needsReview = ({ ruleId })=>ruleId === 'scan/new-ignore' || ruleId === 'scan/policy-change';
/** A look-up that got no answer, or a server that could not be analysed. It qualifies the verdict, so it stands next to it. */ const isUnanswered = ({ ruleId })=>ruleId === 'scan/not-checked';
const listUnanswered = ({ findings })=>findings.filter(isUnanswered).map(({ message })=>message);
/** It reports a file that the audit could not read. Nothing can waive that. */ const isUnread = ({ ruleId })=>[
        'scan/incomplete',
        'scan/skipped-file',
        'scan/invalid-config'
    ].includes(ruleId);
/** Keeps the report's order within each severity. */ function worstFirst(findings) {
    return findings.toSorted((a, b)=>(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSeverity */ .zK)(a.severity, b.severity));
}
function countsInWords({ error, warn, info }) {
    return [
        (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(error, 'error'),
        (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(warn, 'warning'),
        (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(info, 'note')
    ].join(', ');
}
/** A program may hand a formatter a report that it built itself, with only the required fields. */ function withDefaults(report) {
    const lists = {
        auditors: [],
        existing: [],
        fixed: [],
        ignored: [],
        notScanned: [],
        tables: []
    };
    const defaults = {
        ...lists,
        rules: {},
        scope: {
            mode: 'all',
            notes: []
        }
    };
    const withRelated = (finding)=>Object.hasOwn(finding, 'related') ? finding : {
            ...finding,
            related: []
        };
    return {
        ...defaults,
        ...report,
        findings: report.findings.map(withRelated)
    };
}
function findRuleDescription({ rules }, { ruleId, severity, suggestion }) {
    // A stored report can name any rule, `constructor` too.
    const described = Object.hasOwn(rules, ruleId) ? rules[ruleId] : undefined;
    return described ?? {
        auditor: 'scan',
        severity,
        summary: ruleId,
        why: ruleId,
        remedy: suggestion,
        tags: []
    };
}
/** What was looked at, as in "412 files" or "3 commits". */ function describeCoverage({ scope, filesScanned }) {
    const commits = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(scope.commits ?? 0, 'commit');
    if (scope.mode === 'range' || scope.mode === 'history') return commits;
    if (scope.mode === 'staged') return (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(filesScanned, 'staged file');
    const files = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(filesScanned, 'file');
    const read = scope.commits ? `${files} and ${commits}` : files;
    return scope.base ? `${read}, compared with ${shortCommit(scope.base)}` : read;
}
/** A path as a relative URI reference that is also safe inside Markdown's parentheses. */ function toUri(path) {
    // The round trip replaces lone surrogates, on which `encodeURIComponent` throws.
    const parts = Buffer.from(path).toString().split('/');
    const escape = (character)=>`%${character.charCodeAt(0).toString(16).toUpperCase()}`;
    return parts.map((part)=>encodeURIComponent(part).replace(/[!'()*]/g, escape)).join('/');
}
/** The address of a rule's page. A rule of the user's own has none, and a stored report can give any text as an id. */ function toRuleUrl(id, { rulesUrl }) {
    return rulesUrl && /^[a-z-]+\/[a-z\d-]+$/.test(id) && !(0,_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .isCustomRule */ .c5)(id) ? `${rulesUrl}/${id}.md` : undefined;
}
/** The address of a place. `commit` is given for one in another commit than that audited. */ function toUrl({ file, line, endLine }, options, commit = options.commit) {
    const lines = endLine > line ? `#L${line}-L${endLine}` : `#L${line}`;
    const path = toUri(repositoryPath(file, options));
    if (!options.repositoryUrl) return path + lines;
    if ((0,_core_location_js__WEBPACK_IMPORTED_MODULE_4__/* .isMessageFile */ .U8)(file) && commit) return `${options.repositoryUrl}/commit/${commit}`;
    // GitHub renders these as documents, which have no lines to point at.
    const asSource = /\.(?:md|mdx|markdown|rst|adoc|ipynb|csv|tsv)$/i.test(file) ? '?plain=1' : '';
    return `${options.repositoryUrl}/blob/${commit ?? 'HEAD'}/${path}${asSource}${lines}`;
}


/***/ }),

/***/ 13211:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readToday)
/* harmony export */ });
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(49226);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(62807);


/** The day by which waivers expire: the one given, or else the present one in UTC. A front end reads it once a run. */ function readToday(given) {
    if (given === undefined) return new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
    if ((0,_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .isDay */ .N)(given)) return given;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Today's date must be written as YYYY-MM-DD, not "${given}".`);
}


/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	(() => {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = (chunkId) => {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	(() => {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = (chunkId) => {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".shared.js";
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	(() => {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			8792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = (chunk) => {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = (chunkId, promises) => {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};
// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  AUDITORS: () => (/* reexport */ config/* AUDITORS */.mN),
  DEFAULT_CONFIG: () => (/* reexport */ config/* DEFAULT_CONFIG */.PV),
  auditAgentConfig: () => (/* reexport */ auditAgentConfig),
  auditEnvDrift: () => (/* reexport */ auditEnvDrift),
  auditLockfiles: () => (/* reexport */ auditLockfiles),
  auditMcpDesign: () => (/* reexport */ auditMcpDesign),
  auditMcpSource: () => (/* reexport */ auditMcpSource),
  auditSecrets: () => (/* reexport */ auditSecrets),
  auditWorkflows: () => (/* reexport */ auditWorkflows),
  formatConsole: () => (/* reexport */ formatters_text/* formatConsole */.zS),
  formatGitHub: () => (/* reexport */ annotations.formatGitHub),
  formatSarif: () => (/* reexport */ sarif.formatSarif),
  formatSummary: () => (/* reexport */ summary.formatSummary),
  loadConfig: () => (/* reexport */ loadConfig),
  loaders: () => (/* binding */ loaders),
  scan: () => (/* reexport */ scan)
});

// EXTERNAL MODULE: ./build/io/clock.js
var clock = __nccwpck_require__(13211);
// EXTERNAL MODULE: ./build/core/config.js
var config = __nccwpck_require__(49226);
// EXTERNAL MODULE: ./build/formatters/annotations.js
var annotations = __nccwpck_require__(8724);
// EXTERNAL MODULE: ./build/formatters/summary.js
var summary = __nccwpck_require__(7674);
// EXTERNAL MODULE: ./build/formatters/sarif.js
var sarif = __nccwpck_require__(97715);
// EXTERNAL MODULE: ./build/formatters/text.js
var formatters_text = __nccwpck_require__(33127);
;// CONCATENATED MODULE: ./build/index.js







// The CLI and the Action start from this module too, and `--version` should not pay for the engine.
const loadEngine = ()=>Promise.all(/* import() */[__nccwpck_require__.e(298), __nccwpck_require__.e(948), __nccwpck_require__.e(4550), __nccwpck_require__.e(1956), __nccwpck_require__.e(6264), __nccwpck_require__.e(2026), __nccwpck_require__.e(2496), __nccwpck_require__.e(5334), __nccwpck_require__.e(5654), __nccwpck_require__.e(7781), __nccwpck_require__.e(2624)]).then(__nccwpck_require__.bind(__nccwpck_require__, 47781));
/** Audits a folder. Rejects, with a message that names the cause, when the audit cannot be done. */ async function scan({ root, auditors, config, staged, base, advisories, excerpts, today } = {}) {
    return (await loadEngine()).scanFolder({
        root,
        auditors,
        config,
        staged,
        base,
        advisories,
        excerpts,
        today: (0,clock/* readToday */.A)(today),
        includeUntracked: true
    });
}
/** The config that a scan of `root` would use, with every key filled in and `overrides` laid over it. */ async function loadConfig(root, overrides) {
    return (await loadEngine()).resolveConfig(root, {
        config: overrides
    });
}
async function auditFiles(auditor, { files, config }) {
    const { findings } = await (await loadEngine()).scanFiles({
        files,
        config,
        auditors: [
            auditor
        ],
        today: (0,clock/* readToday */.A)()
    });
    return [
        ...findings
    ];
}
const auditWorkflows = (input)=>auditFiles('workflows', input);
const auditSecrets = (input)=>auditFiles('secrets', input);
const auditEnvDrift = (input)=>auditFiles('env-drift', input);
const auditLockfiles = (input)=>auditFiles('lockfile', input);
const auditAgentConfig = (input)=>auditFiles('agent-config', input);
const auditMcpSource = (input)=>auditFiles('mcp-source', input);
const auditMcpDesign = (input)=>auditFiles('mcp-design', input);

;// CONCATENATED MODULE: ./build/bundle.js

/** For the thin entry files in dist/, which share one build. No part of the SDK. */ const loaders = {
    action: ()=>Promise.all(/* import() */[__nccwpck_require__.e(2026), __nccwpck_require__.e(3483)]).then(__nccwpck_require__.bind(__nccwpck_require__, 33483)),
    cli: ()=>__nccwpck_require__.e(/* import() */ 5472).then(__nccwpck_require__.bind(__nccwpck_require__, 75472)),
    worker: ()=>Promise.all(/* import() */[__nccwpck_require__.e(298), __nccwpck_require__.e(6264), __nccwpck_require__.e(2026), __nccwpck_require__.e(5654), __nccwpck_require__.e(5325)]).then(__nccwpck_require__.bind(__nccwpck_require__, 97980))
};

module.exports = __webpack_exports__;
/******/ })()
;