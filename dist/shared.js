import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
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
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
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
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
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
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 42613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 20181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 35317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 76982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 24434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 79896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 58611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 65692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 69278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 34589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 16698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 31421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 37540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 77598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 53053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 78474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 73024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 51455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 32467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 77030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 48161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 76760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 41792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 80481:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");

/***/ }),

/***/ 57075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 38321:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");

/***/ }),

/***/ 58500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 7066:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tty");

/***/ }),

/***/ 73136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 57975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 73429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 78877:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ 75919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 70857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 16928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 13193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 64756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 39023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 43106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ }),

/***/ 79047:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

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
    if (!map.has(key)) map.set(key, create());
    return map.get(key);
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
    return JSON.parse(JSON.stringify(data));
}


/***/ }),

/***/ 49226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   PV: () => (/* binding */ DEFAULT_CONFIG),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   i$: () => (/* binding */ MIN_FILE_BYTES),
/* harmony export */   mN: () => (/* binding */ AUDITORS)
/* harmony export */ });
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

/***/ 17539:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   LA: () => (/* binding */ ORGANISATION_FORMAT),
/* harmony export */   jb: () => (/* binding */ excerptKey),
/* harmony export */   t3: () => (/* binding */ REPORT_FORMAT),
/* harmony export */   t_: () => (/* binding */ listOmissions),
/* harmony export */   xv: () => (/* binding */ VERSION),
/* harmony export */   zl: () => (/* binding */ organisationReport)
/* harmony export */ });
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(96763);

/** Kept equal to package.json by a test; the bundle cannot read that file from a bare `dist/`. */ const VERSION = '0.1.0';
/** Rises only when a reader of the last format could not read the new one. */ const REPORT_FORMAT = 1;
function excerptKey({ file, line, column }) {
    return `${file}:${line}:${column}`;
}
const ORGANISATION_FORMAT = 1;
function organisationReport(parts, repositories) {
    const summary = (0,_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .countBySeverity */ .Ot)(repositories.flatMap(({ report })=>report?.findings ?? []));
    return {
        version: VERSION,
        formatVersion: ORGANISATION_FORMAT,
        ...parts,
        summary,
        repositories
    };
}
/** Why the report cannot be trusted to be whole, a sentence for each cause. */ function listOmissions({ missing, repositories }) {
    return [
        ...missing.map((part)=>`${part} is missing.`),
        ...repositories.flatMap(({ name, error })=>error ? `${name} was not audited: ${error}` : [])
    ];
}


/***/ }),

/***/ 96763:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E7: () => (/* binding */ quotable),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   bH: () => (/* binding */ joinSome),
/* harmony export */   jh: () => (/* binding */ mebibytes),
/* harmony export */   xv: () => (/* binding */ truncate),
/* harmony export */   yZ: () => (/* binding */ joinWords)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(21916);

function plural(count, one, many = `${one}s`) {
    // Grouped by hand: the first use of Intl costs more than scanning a small repository.
    const digits = String(count).replace(/\B(?=(?:\d{3}){1,5}$)/g, ',');
    return `${digits} ${count === 1 ? one : many}`;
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
/** Repository text for a message: all of it or none, since redaction comes later and cannot know part of a secret. */ const quotable = (text)=>text.length > MAX_QUOTED ? '…' : text;
const TOKEN_CHARACTER = /[\w+=-]/;
const KEPT_OF_CUT_WORD = 12;
/** For text that is already redacted. Stored fingerprints rest on where it cuts, so that may not change. */ function truncate(text, length) {
    if (text.length <= length) return text;
    let wordStart = length - 1;
    while(wordStart > 0 && TOKEN_CHARACTER.test(text.charAt(wordStart - 1)))wordStart--;
    const end = TOKEN_CHARACTER.test(text.charAt(length - 1)) ? Math.min(length - 1, wordStart + KEPT_OF_CUT_WORD) : length - 1;
    return `${text.slice(0, end).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** `Did you mean "…"?` with the nearest valid name, if one is near enough to be a slip. */ function didYouMean(typed, names) {
    const wanted = typed.toLowerCase().slice(0, 200);
    let best;
    for (const name of names){
        const candidate = name.toLowerCase();
        const isPart = candidate.endsWith(`/${wanted}`) || wanted.length > 2 && candidate.startsWith(wanted);
        const edits = isPart ? 1 : (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(wanted, candidate);
        if (!best || edits < best.edits) best = {
            name,
            edits
        };
    }
    return best && best.edits <= Math.max(2, wanted.length / 3) ? `Did you mean "${best.name}"?` : undefined;
}


/***/ }),

/***/ 8724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ toAnnotation),
/* harmony export */   Ae: () => (/* binding */ findingsToAnnotate),
/* harmony export */   Z8: () => (/* binding */ suggestionsFor),
/* harmony export */   nT: () => (/* binding */ formatGitHub)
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

/***/ 46245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   GW: () => (/* binding */ proseTable),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   Po: () => (/* binding */ countsTable),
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
function countsTable(title, tallies) {
    const rows = tallies.map(({ name, error, warn, info })=>[
            code(name),
            ...[
                error,
                warn,
                info
            ].map(String)
        ]);
    return table([
        title,
        'Errors',
        'Warnings',
        'Notes'
    ], rows);
}
const joinBlocks = (blocks)=>`${blocks.join('\n\n')}\n`;
function folded(title, blocks) {
    return [
        '<details>',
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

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
/** Repository text as part of one log line. The runner obeys `##[…]` anywhere in a line, and `::…` at its start. */ function logSafe(text) {
    return visible(text).replaceAll('##[', '##\\[').replace(/^(\s*)::/, '$1\\::');
}
const logLines = (lines)=>`${lines.map(logSafe).join('\n')}\n`;
/** JSON that parses to the same value but is harmless in a log. */ function safeJson(value) {
    const asEscapes = (found)=>found.split('').map((unit)=>`\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join('');
    const json = JSON.stringify(value, undefined, 2).replace(UNPRINTABLE, (found)=>found === '\n' ? found : asEscapes(found));
    return `${json.replaceAll('##[', '#\\u0023[')}\n`;
}
/** The report as it is stored. It never holds source text. */ function formatJson({ excerpts, fixes, ...report }) {
    return safeJson(report);
}


/***/ }),

/***/ 97715:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ formatSarif)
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
 */ function toDescriptor(findings, rule) {
    const [{ ruleId: id, severity: found }] = findings;
    const { summary, why, remedy, severity, auditor, tags } = rule;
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
            markdown: `${why}\n\n**Remedy.** ${remedy}`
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
                ].map((findings)=>toDescriptor(findings, (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .findRuleDescription */ .iN)(report, findings[0])))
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Jp: () => (/* binding */ baselineHint),
/* harmony export */   YO: () => (/* binding */ BASELINE_HINT),
/* harmony export */   kq: () => (/* binding */ formatSummary)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(79047);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(26182);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(96763);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(60258);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(46245);
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(11801);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(59405);
// The report as Markdown, for a job summary or a pull request comment.








const MAX_SUMMARY_BYTES = 1_000_000;
const MAX_OPEN_TABLE_ROWS = 20;
const MAX_ROWS = 4096;
const BASELINE_HINT = 'To accept what is here today and fail only on what comes next, run `ci-guard baseline`.';
const ICONS = {
    error: '❌',
    warn: '⚠️',
    info: 'ℹ️'
};
const RELATED_PER_ROW = 6;
const DIFF_LINES = 40;
const DIFF_WIDTH = 300;
const DIAGRAMS_PER_RULE = 5;
const ROWS_PER_DIAGRAM = 4;
const MAX_HOPS = 4;
const MAX_LABEL = 70;
const MANDATORY = new Set([
    'scan/incomplete',
    'scan/skipped-file'
]);
/** Everything but plain words becomes one of Mermaid's numeric entities, so that no text can end its node. */ function mermaidText(text) {
    return (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)(text.replaceAll('`', '')), MAX_LABEL).replace(/[^\p{L}\p{N} .,/-]/gu, (character)=>`#${character.codePointAt(0) ?? 0};`);
}
const nodeText = (label, { file, line })=>`${mermaidText(label)}<br/>${mermaidText(`${(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(file)}:${line}`)}`;
/** The path from a value's source to the finding, as a Mermaid flowchart. A long one loses its middle. */ function flowDiagram(finding) {
    const hops = finding.related.map((at)=>nodeText(at.label, at));
    const shown = hops.length > MAX_HOPS ? [
        ...hops.slice(0, 1),
        `${hops.length - 3} more steps`,
        ...hops.slice(-2)
    ] : hops;
    const nodes = [
        ...shown,
        nodeText(finding.ruleId, finding)
    ].map((text, index)=>`n${index}["${text}"]`);
    const sinkStyle = `style n${shown.length} stroke:#cf222e,stroke-width:2px`;
    return [
        '```mermaid',
        'flowchart LR',
        `  ${nodes.join(' --> ')}`,
        `  ${sinkStyle}`,
        '```'
    ].join('\n');
}
function linkTo(at, links, commit) {
    return `[${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPlace */ .dE)({
        ...at,
        file: (0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryPath */ .SH)(at.file, links)
    }))}](${(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .toUrl */ .bb)(at, links, commit)})`;
}
function whereCell(finding, links) {
    const link = linkTo(finding, links, finding.commit);
    return finding.commit ? `${link} in ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .shortCommit */ .Ax)(finding.commit))}` : link;
}
function limitedTable(columns, items, rows, toCells) {
    const rest = items.length - rows;
    const note = `… and ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(rest, 'more', 'more')}. The JSON report lists them all.`;
    return [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(columns, items.slice(0, rows).map(toCells)),
        ...rest > 0 ? [
            note
        ] : []
    ];
}
function whatCell(finding, rule, links) {
    const { message, suggestion, related, flow } = finding;
    const link = (at)=>{
        const commit = (0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .relatedCommit */ .Nu)(at, finding);
        return at.file === finding.file ? `[line ${at.line}](${(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .toUrl */ .bb)(at, links, commit)})` : linkTo(at, links, commit);
    };
    const places = [
        ...related.slice(0, RELATED_PER_ROW).map((at)=>`${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)((0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .describeRelated */ .pN)(at))} (${link(at)})`),
        ...(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .morePlaces */ .S2)(related.length - RELATED_PER_ROW)
    ];
    return [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(message),
        ...places.length > 0 ? [
            `${flow ? 'Path' : 'See'}: ${places.join(flow ? ' → ' : '; ')}`
        ] : [],
        ...suggestion === rule.remedy ? [] : [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(suggestion)
        ]
    ].join('<br>');
}
const takesComments = ({ file, commit })=>!commit && !/\.(?:json|lock|ipynb)$/.test(file);
function howToAccept(findings, { locked }, { scope }) {
    const [{ ruleId }] = findings;
    if (MANDATORY.has(ruleId)) return 'This rule cannot be waived.';
    if (locked) return "Your organisation's policy locks this rule: only its `accept` list can waive a finding.";
    const byConfig = `list its fingerprint under \`accept\` in \`.ciguardrc.json\`${scope.mode === 'new' ? ', and merge that first' : ''}`;
    const lines = findings.some((one)=>(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .otherInstances */ .r0)(one).length > 0) ? 'each of its lines' : 'its line';
    const byComment = `put the comment \`ci-guard:ignore ${ruleId} -- reason\` on or above ${lines}`;
    return `To accept one, ${findings.some(takesComments) ? `${byComment}, or ` : ''}${byConfig}.`;
}
function fixBlock({ title, unsafe, file, diff }) {
    const lines = diff.slice(0, DIFF_LINES).map((line)=>(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .logSafe */ .sN)(line), DIFF_WIDTH));
    const command = `ci-guard fix${unsafe ? ' --unsafe' : ''}`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(title)}, in ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} (${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(command)})`, [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(lines.join('\n'), 'diff')
    ]);
}
function ruleSection(findings, report, { links, rows }) {
    const [first] = findings;
    const rule = (0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .findRuleDescription */ .iN)(report, first);
    const isMixed = findings.some(({ severity })=>severity !== first.severity);
    const toCells = (finding)=>[
            `${isMixed ? `${ICONS[finding.severity]} ` : ''}${whereCell(finding, links)}`,
            whatCell(finding, rule, links),
            `<sub>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(finding.fingerprint)}</sub>`
        ];
    const own = new Set(findings.map(({ fingerprint })=>fingerprint));
    const fixes = (report.fixes ?? []).filter(({ fingerprints })=>fingerprints.some((one)=>own.has(one)));
    const traced = findings.filter(({ flow, severity })=>flow && severity === 'error');
    const diagrams = traced.slice(0, Math.min(DIAGRAMS_PER_RULE, Math.floor(rows / ROWS_PER_DIAGRAM)));
    return [
        `### ${ICONS[first.severity]} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(rule.summary)} (${findings.length})`,
        `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(first.ruleId)} · ${rule.why}`,
        `**Fix:** ${rule.remedy}`,
        ...limitedTable([
            'Where',
            'What',
            'Fingerprint'
        ], findings, rows, toCells),
        ...diagrams.map(flowDiagram),
        ...fixes.slice(0, Math.floor(rows / ROWS_PER_DIAGRAM)).map(fixBlock),
        howToAccept(findings, rule, report)
    ].join('\n\n');
}
/** One section for each rule: the worst first, then by id. */ function ruleSections(findings, report, layout) {
    return [
        ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)((0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .worstFirst */ .md)(findings), ({ ruleId })=>ruleId).values()
    ].sort(([a], [b])=>(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_6__/* .compareSeverity */ .zK)(a.severity, b.severity) || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_7__/* .compareText */ .n6)(a.ruleId, b.ruleId)).map((group)=>ruleSection(group, report, layout));
}
/** A plain list, for findings that do not count. */ function briefTable(findings, { links, rows }) {
    const describe = (finding)=>'waiver' in finding ? `${finding.waiver.by}: ${finding.waiver.reason ?? 'no reason given'}` : finding.message;
    const isWaived = findings.some((finding)=>'waiver' in finding);
    return limitedTable([
        'Rule',
        'Where',
        isWaived ? 'Waived by' : 'What'
    ], (0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .worstFirst */ .md)(findings), rows, (finding)=>[
            `${ICONS[finding.severity]} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(finding.ruleId)}`,
            [
                whereCell(finding, links),
                ...(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .morePlaces */ .S2)((0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .otherInstances */ .r0)(finding).length)
            ].join(' '),
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(describe(finding))
        ]);
}
/** Only for a full scan: a baseline cannot hold findings from history, and a comparison with a base needs no baseline. */ function baselineHint({ scope, findings }) {
    const helps = findings.some(({ commit, severity })=>!commit && severity !== 'info');
    return scope.mode === 'all' && helps ? [
        BASELINE_HINT
    ] : [];
}
function headline(report, { failOn = 'error', pathPrefix, remarks = [] }) {
    const { summary, scope, existing, fixed, ignored } = report;
    const fails = (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_6__/* .reachesThreshold */ .Lu)(summary, failOn);
    const isNew = scope.mode === 'new' ? 'new ' : '';
    const counts = [
        (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(summary.error, `${isNew}error`),
        (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(summary.warn, `${isNew}warning`)
    ];
    const isClean = summary.error + summary.warn === 0;
    const icon = fails ? ICONS.error : isClean ? '✅' : ICONS.warn;
    const asides = Object.entries({
        existing,
        fixed,
        ignored
    }).flatMap(([name, { length }])=>length > 0 ? (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(length, name, name) : []);
    const sentences = [
        `Audited ${(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .describeCoverage */ .KZ)(report)}${pathPrefix ? ` in ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(pathPrefix)}` : ''}, with \`fail-on: ${failOn}\`.`,
        ...asides.length > 0 ? [
            `Not counted: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joinWords */ .yZ)(asides, 'and')}.`
        ] : [],
        ...[
            ...report.remarks ?? [],
            ...remarks
        ].map(_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS),
        ...fails ? baselineHint(report) : []
    ];
    return [
        `## ${icon} ci-guard ${fails ? 'failed' : 'passed'}: ${isClean ? `no ${isNew}errors or warnings` : counts.join(', ')}`,
        sentences.join(' '),
        ...[
            ...scope.notes,
            ...(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .listUnanswered */ .FU)(report)
        ].map((note)=>`> ${ICONS.warn} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(note)}`)
    ];
}
function forReviewers({ findings }, { links, rows }) {
    const all = findings.filter(_view_js__WEBPACK_IMPORTED_MODULE_4__/* .needsReview */ .mF);
    const items = all.slice(0, rows).map((finding)=>`- ${linkTo(finding, links)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(finding.message)}`);
    if (all.length > rows) items.push(`- … and ${all.length - rows} more`);
    if (all.some(({ ruleId })=>ruleId === 'scan/policy-change')) {
        items.push('', 'If this change depends on an edit to the policy, merge that edit first.');
    }
    return all.length > 0 ? [
        [
            '**This change touches what ci-guard waives:**',
            '',
            ...items
        ].join('\n')
    ] : [];
}
function countsByAuditor(report) {
    const byAuditor = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(report.findings, (finding)=>(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .findRuleDescription */ .iN)(report, finding).auditor);
    const names = [
        ...new Set([
            ...report.auditors,
            ...byAuditor.keys()
        ])
    ];
    const tallies = names.map((name)=>({
            name,
            ...(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_6__/* .countBySeverity */ .Ot)(byAuditor.get(name) ?? [])
        }));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .countsTable */ .Po)('Auditor', tallies);
}
function notScanned({ notScanned: groups }, { rows }) {
    const total = groups.reduce((sum, { count })=>sum + count, 0);
    const cells = groups.map(({ reason, count, files })=>{
        const named = files.slice(0, rows).map(_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY);
        return [
            _view_js__WEBPACK_IMPORTED_MODULE_4__/* .SKIP_REASONS */ .eI[reason],
            String(count),
            [
                ...named,
                ...count > named.length ? [
                    '…'
                ] : []
            ].join(', ')
        ];
    });
    return total > 0 ? [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`Not scanned: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(total, 'file')}`, [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)([
                'Why',
                'Files',
                'Which'
            ], cells)
        ])
    ] : [];
}
/** A long table shows its first rows, and folds the rest away. */ function reportTable({ title, columns, rows: all }, { rows }) {
    const open = all.slice(0, Math.min(rows, MAX_OPEN_TABLE_ROWS));
    const rest = all.slice(open.length, rows);
    const left = all.length - open.length - rest.length;
    return [
        `### ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(title)}\n\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .proseTable */ .GW)(columns, open)}`,
        ...rest.length > 0 ? [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(rest.length, 'more row'), [
                (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .proseTable */ .GW)(columns, rest)
            ])
        ] : [],
        ...left > 0 ? [
            `The JSON report has ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(left, 'more row')}.`
        ] : []
    ];
}
function buildBlocks(report, options, rows) {
    const { findings, existing, fixed, ignored, scope } = report;
    const layout = {
        links: options,
        rows
    };
    // Findings that do not fail the run get an eighth of the rows, so they are cut first.
    const minorLayout = {
        links: options,
        rows: Math.ceil(rows / 8)
    };
    const problems = findings.filter(({ severity })=>severity !== 'info');
    const advice = findings.filter((finding)=>finding.severity === 'info' && !(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .needsReview */ .mF)(finding));
    const inBase = {
        ...minorLayout,
        links: {
            ...options,
            commit: scope.base
        }
    };
    const fold = (title, list, blocks)=>list.length > 0 ? [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`${title} (${list.length})`, blocks())
        ] : [];
    return [
        ...headline(report, options),
        ...forReviewers(report, layout),
        countsByAuditor(report),
        ...ruleSections(problems, report, layout),
        ...report.tables.flatMap((one)=>reportTable(one, layout)),
        ...fold('Notes', advice, ()=>ruleSections(advice, report, minorLayout)),
        ...fold('Existing', existing, ()=>briefTable(existing, minorLayout)),
        ...fold('Fixed', fixed, ()=>briefTable(fixed, inBase)),
        ...fold('Ignored', ignored, ()=>briefTable(ignored, minorLayout)),
        ...notScanned(report, layout)
    ];
}
/** The report as GitHub-flavoured Markdown. To fit, it lists fewer findings of each rule, and then fewer rules. */ function formatSummary(given, options = {}) {
    const report = (0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .withDefaults */ .rO)(given);
    const { maxBytes = MAX_SUMMARY_BYTES } = options;
    const fits = (blocks)=>Buffer.byteLength((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)(blocks)) <= maxBytes;
    let blocks = [];
    for(let rows = MAX_ROWS; rows >= 1; rows /= 2){
        blocks = buildBlocks(report, options, rows);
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ formatSection),
/* harmony export */   s5: () => (/* binding */ createPalette),
/* harmony export */   zD: () => (/* binding */ formatTotals),
/* harmony export */   zS: () => (/* binding */ formatConsole)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(79047);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(14486);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(60258);
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(11801);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(59405);
// The report as text for a terminal or a log, and the colours that other text outputs share.





const MAX_TABLE_ROWS = 20;
const MAX_RELATED = 6;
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
const toDisplayText = (text)=>(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(text.replaceAll('\t', '  '));
/** A source line, and under it a row of marks below the place, followed by `label`. */ function formatCodeFrame(at, excerpt, label, style) {
    const { palette, gutter, mark, paint } = style;
    const start = at.column - excerpt.column;
    const end = at.endLine === at.line ? at.endColumn - excerpt.column : excerpt.text.trimEnd().length;
    const cut = excerpt.column > 1 ? '…' : '';
    const indent = ' '.repeat(cut.length + toDisplayText(excerpt.text.slice(0, start)).length);
    const marks = mark.repeat(Math.max(1, toDisplayText(excerpt.text.slice(start, end)).length));
    return [
        `${palette.dim(`${String(at.line).padStart(gutter)} |`)} ${cut}${toDisplayText(excerpt.text)}`,
        `${palette.dim(`${' '.repeat(gutter)} |`)} ${indent}${paint(`${marks} ${label}`.trimEnd())}`
    ];
}
function formatPlaces(finding, report, palette, { detail }) {
    const { flow, severity, file } = finding;
    const related = flow || detail === 'verbose' ? finding.related : finding.related.slice(0, MAX_RELATED);
    const gutter = String(related.reduce((last, { line })=>Math.max(last, line), finding.line)).length + 4;
    const margin = ' '.repeat(gutter);
    const style = {
        palette,
        gutter,
        mark: '-',
        paint: palette.info
    };
    const excerptAt = (at)=>at && report.excerpts?.[(0,_core_report_js__WEBPACK_IMPORTED_MODULE_3__/* .excerptKey */ .jb)(at)];
    const others = related.flatMap((at, hop)=>{
        const label = `${flow ? `${hop + 1}. ` : ''}${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)((0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRelated */ .pN)(at))}`;
        const [excerpt, previous] = [
            excerptAt(at),
            related[hop - 1]
        ];
        if (!excerpt) return `${margin} = ${label} (${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)((0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPlace */ .dE)(at))})`;
        const [source, marks] = formatCodeFrame(at, excerpt, label, style);
        if (previous && (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPlace */ .dE)(previous) === (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPlace */ .dE)(at) && excerptAt(previous)?.column === excerpt.column) return marks;
        const staysInFile = at.file === file && (previous ?? at).file === file;
        return [
            ...staysInFile ? [] : [
                palette.dim(`${margin} > ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(at.file)}`)
            ],
            source,
            marks
        ];
    });
    const excerpt = excerptAt(finding);
    const own = excerpt ? formatCodeFrame(finding, excerpt, '', {
        ...style,
        mark: '^',
        paint: palette[severity]
    }) : [];
    const separator = own.length > 0 && others.length > 0 ? [
        palette.dim(`${margin} :${flow ? ' how it gets there' : ''}`)
    ] : [];
    const rest = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .morePlaces */ .S2)(finding.related.length - related.length).map((more)=>`${margin} = ${more}, shown with --verbose`);
    return [
        ...own,
        ...separator,
        ...others,
        ...rest
    ];
}
function formatFinding(finding, report, palette, { detail }) {
    const { severity, ruleId, column, commit } = finding;
    const where = `${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)((0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPlace */ .dE)(finding))}:${column}${commit ? ` in commit ${(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .shortCommit */ .Ax)(commit)}` : ''}`;
    return [
        `  ${palette[severity](`${LABELS[severity]}[${ruleId}]`)} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(finding.message)}`,
        `    ${palette.dim('at')} ${where}`,
        ...formatPlaces(finding, report, palette, {
            detail
        }),
        `    ${palette.dim('fix:')} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(finding.suggestion.replaceAll('\n', ' '))}`,
        ...detail === 'verbose' ? [
            `    ${palette.dim('fingerprint:')} ${finding.fingerprint}`
        ] : [],
        ''
    ];
}
/** A bold title over indented lines, then a blank line. Empty if there are no lines. */ function formatSection(title, lines, palette) {
    return lines.length > 0 ? [
        palette.bold(title),
        ...lines.map((line)=>`  ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(line)}`),
        ''
    ] : [];
}
function formatFoldedNotes(advice, palette) {
    const counts = [
        ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(advice, ({ ruleId })=>ruleId)
    ].map(([id, { length }])=>`${id} (${length})`);
    return formatSection('Notes, shown with --verbose', counts.sort(), palette);
}
function formatUncounted({ existing, fixed, ignored, notScanned }, palette) {
    const brief = (finding)=>[
            `${(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPlace */ .dE)(finding)}  ${finding.ruleId}`,
            ...(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .morePlaces */ .S2)((0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .otherInstances */ .r0)(finding).length)
        ].join(', ');
    const waived = ignored.map((one)=>[
            brief(one),
            one.waiver.by,
            one.waiver.reason ?? ''
        ].join('  ').trimEnd());
    const skipped = notScanned.map(({ reason, count, files })=>{
        return `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, 'file')}, ${_view_js__WEBPACK_IMPORTED_MODULE_2__/* .SKIP_REASONS */ .eI[reason]}: ${files.join(', ')}${count > files.length ? ', …' : ''}`;
    });
    return [
        ...formatSection('Existing', existing.map(brief), palette),
        ...formatSection('Fixed', fixed.map(brief), palette),
        ...formatSection('Ignored', waived, palette),
        ...formatSection('Not scanned', skipped, palette)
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
    return `${paint(findings.length > 0 ? (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .countsInWords */ .Pe)(summary) : 'No findings')} in ${(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .describeCoverage */ .KZ)(report)}${aside}`;
}
function formatTable({ title, columns, rows }, palette, most) {
    const shown = [
        columns,
        ...rows.slice(0, most)
    ].map((cells)=>cells.map(_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN));
    const widths = columns.map((_, at)=>shown.reduce((widest, cells)=>Math.max(widest, cells[at]?.length ?? 0), 0));
    const [head = '', ...lines] = shown.map((cells)=>`  ${cells.map((cell, at)=>cell.padEnd(widths[at] ?? 0)).join('  ')}`.trimEnd());
    const rest = rows.length > most ? [
        `  … and ${rows.length - most} more, shown with --verbose`
    ] : [];
    return [
        palette.bold((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(title)),
        palette.dim(head),
        ...lines,
        ...rest,
        ''
    ];
}
/** The report for a terminal or a log. It has code frames if the scan was asked for `excerpts`. */ function formatConsole(given, options = {}) {
    const report = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .withDefaults */ .rO)(given);
    const { color = false, detail = 'normal' } = options;
    const palette = createPalette(color);
    const isFolded = (finding)=>detail !== 'verbose' && finding.severity === 'info' && !(0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .needsReview */ .mF)(finding);
    const shown = report.findings.filter((finding)=>!isFolded(finding));
    const body = ()=>[
            ...[
                ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(shown, ({ file })=>file)
            ].flatMap(([file, findings])=>[
                    palette.bold((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(file)),
                    ...findings.flatMap((finding)=>formatFinding(finding, report, palette, options))
                ]),
            ...formatFoldedNotes(report.findings.filter(isFolded), palette),
            ...report.tables.flatMap((table)=>formatTable(table, palette, detail === 'verbose' ? Infinity : MAX_TABLE_ROWS)),
            ...detail === 'verbose' ? formatUncounted(report, palette) : [],
            ...(report.remarks ?? []).map((remark)=>palette.dim((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(remark)))
        ];
    const notes = report.scope.notes.map((note)=>`${palette.warn('!')} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(note)}`);
    return `${[
        ...detail === 'quiet' ? [] : body(),
        ...notes,
        formatTotals(report, palette)
    ].join('\n')}\n`;
}


/***/ }),

/***/ 59405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   FU: () => (/* binding */ listUnanswered),
/* harmony export */   KZ: () => (/* binding */ describeCoverage),
/* harmony export */   Nu: () => (/* binding */ relatedCommit),
/* harmony export */   Pe: () => (/* binding */ countsInWords),
/* harmony export */   S2: () => (/* binding */ morePlaces),
/* harmony export */   SH: () => (/* binding */ repositoryPath),
/* harmony export */   bb: () => (/* binding */ toUrl),
/* harmony export */   dE: () => (/* binding */ formatPlace),
/* harmony export */   eI: () => (/* binding */ SKIP_REASONS),
/* harmony export */   iJ: () => (/* binding */ toUri),
/* harmony export */   iN: () => (/* binding */ findRuleDescription),
/* harmony export */   mF: () => (/* binding */ needsReview),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   pN: () => (/* binding */ describeRelated),
/* harmony export */   qB: () => (/* binding */ auditorChoice),
/* harmony export */   r0: () => (/* binding */ otherInstances),
/* harmony export */   rO: () => (/* binding */ withDefaults)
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
/** Names the auditors that ran, unless all did. Steps that run different ones must not replace each other's results. */ function auditorChoice({ auditors }) {
    const ran = _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.filter((name)=>auditors.includes(name));
    return ran.length < _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.length ? ran.join('+') : '';
}
/** Changes to suppressions and policy are only notes, but are never folded away: a reviewer must see them. */ const needsReview = ({ ruleId })=>ruleId === 'scan/new-ignore' || ruleId === 'scan/policy-change';
/** What GitHub or an OSV export left unanswered. It qualifies the verdict, so it is shown next to it. */ function listUnanswered({ findings }) {
    return findings.filter(({ ruleId })=>ruleId === 'scan/not-checked').map(({ message })=>message);
}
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
/** The address of a place. `commit` is given for one in another commit than that audited. */ function toUrl({ file, line, endLine }, options, commit = options.commit) {
    const lines = endLine > line ? `#L${line}-L${endLine}` : `#L${line}`;
    const path = toUri(repositoryPath(file, options));
    if (!options.repositoryUrl) return path + lines;
    if ((0,_core_location_js__WEBPACK_IMPORTED_MODULE_4__/* .isMessageFile */ .U8)(file) && commit) return `${options.repositoryUrl}/commit/${commit}`;
    // GitHub renders these as documents, which have no lines to point at.
    const asSource = /\.(?:md|mdx|markdown|rst|adoc|ipynb|csv|tsv)$/i.test(file) ? '?plain=1' : '';
    return `${options.repositoryUrl}/blob/${commit ?? 'HEAD'}/${path}${asSource}${lines}`;
}


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		8792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  mN: () => (/* reexport */ config/* AUDITORS */.mN),
  PV: () => (/* reexport */ config/* DEFAULT_CONFIG */.PV),
  pZ: () => (/* reexport */ auditAgentConfig),
  ep: () => (/* reexport */ auditEnvDrift),
  ws: () => (/* reexport */ auditLockfiles),
  IU: () => (/* reexport */ auditMcpDesign),
  nT: () => (/* reexport */ auditMcpSource),
  hS: () => (/* reexport */ auditSecrets),
  AA: () => (/* reexport */ auditWorkflows),
  zS: () => (/* reexport */ formatters_text/* formatConsole */.zS),
  Ge: () => (/* reexport */ annotations/* formatGitHub */.nT),
  zK: () => (/* reexport */ sarif/* formatSarif */.z),
  kq: () => (/* reexport */ summary/* formatSummary */.kq),
  Z9: () => (/* reexport */ loadConfig),
  bS: () => (/* binding */ loaders),
  SQ: () => (/* reexport */ scan)
});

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
const loadEngine = ()=>Promise.all(/* import() */[__nccwpck_require__.e(298), __nccwpck_require__.e(948), __nccwpck_require__.e(4150), __nccwpck_require__.e(5334), __nccwpck_require__.e(2496), __nccwpck_require__.e(1679), __nccwpck_require__.e(4435)]).then(__nccwpck_require__.bind(__nccwpck_require__, 51679));
/** Audits a folder. Rejects, with a message that names the cause, when the audit cannot be done. */ async function scan({ root, auditors, config, staged, base, advisories, excerpts } = {}) {
    return (await loadEngine()).scanFolder({
        root,
        auditors,
        config,
        staged,
        base,
        advisories,
        excerpts,
        includeUntracked: true
    });
}
/** The config that a scan of `root` would use, with every key filled in and `overrides` laid over it. */ async function loadConfig(root, overrides) {
    return (await loadEngine()).resolveConfig(root, overrides);
}
async function auditFiles(auditor, { files, config }) {
    const { findings } = await (await loadEngine()).scanFiles({
        files,
        config,
        auditors: [
            auditor
        ]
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
    action: ()=>Promise.all(/* import() */[__nccwpck_require__.e(298), __nccwpck_require__.e(948), __nccwpck_require__.e(4150), __nccwpck_require__.e(5334), __nccwpck_require__.e(2496), __nccwpck_require__.e(1679), __nccwpck_require__.e(9953), __nccwpck_require__.e(7685)]).then(__nccwpck_require__.bind(__nccwpck_require__, 37685)),
    cli: ()=>__nccwpck_require__.e(/* import() */ 5472).then(__nccwpck_require__.bind(__nccwpck_require__, 75472))
};

var __webpack_exports__AUDITORS = __webpack_exports__.mN;
var __webpack_exports__DEFAULT_CONFIG = __webpack_exports__.PV;
var __webpack_exports__auditAgentConfig = __webpack_exports__.pZ;
var __webpack_exports__auditEnvDrift = __webpack_exports__.ep;
var __webpack_exports__auditLockfiles = __webpack_exports__.ws;
var __webpack_exports__auditMcpDesign = __webpack_exports__.IU;
var __webpack_exports__auditMcpSource = __webpack_exports__.nT;
var __webpack_exports__auditSecrets = __webpack_exports__.hS;
var __webpack_exports__auditWorkflows = __webpack_exports__.AA;
var __webpack_exports__formatConsole = __webpack_exports__.zS;
var __webpack_exports__formatGitHub = __webpack_exports__.Ge;
var __webpack_exports__formatSarif = __webpack_exports__.zK;
var __webpack_exports__formatSummary = __webpack_exports__.kq;
var __webpack_exports__loadConfig = __webpack_exports__.Z9;
var __webpack_exports__loaders = __webpack_exports__.bS;
var __webpack_exports__scan = __webpack_exports__.SQ;
export { __webpack_exports__AUDITORS as AUDITORS, __webpack_exports__DEFAULT_CONFIG as DEFAULT_CONFIG, __webpack_exports__auditAgentConfig as auditAgentConfig, __webpack_exports__auditEnvDrift as auditEnvDrift, __webpack_exports__auditLockfiles as auditLockfiles, __webpack_exports__auditMcpDesign as auditMcpDesign, __webpack_exports__auditMcpSource as auditMcpSource, __webpack_exports__auditSecrets as auditSecrets, __webpack_exports__auditWorkflows as auditWorkflows, __webpack_exports__formatConsole as formatConsole, __webpack_exports__formatGitHub as formatGitHub, __webpack_exports__formatSarif as formatSarif, __webpack_exports__formatSummary as formatSummary, __webpack_exports__loadConfig as loadConfig, __webpack_exports__loaders as loaders, __webpack_exports__scan as scan };
