import * as __WEBPACK_EXTERNAL_MODULE__empty_cjs_c33295c5__ from "./empty.cjs";
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
var __webpack_modules__ = ({

21916:
((__unused_webpack_module, exports) => {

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


}),

36690:
((module) => {

module.exports = __WEBPACK_EXTERNAL_MODULE__empty_cjs_c33295c5__;

}),

42613:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

}),

20181:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

}),

35317:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

}),

76982:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

}),

24434:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

}),

79896:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

}),

58611:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

}),

65692:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

}),

69278:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

}),

34589:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

}),

16698:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

}),

4573:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

}),

31421:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

}),

37540:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

}),

77598:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

}),

53053:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

}),

40610:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

}),

78474:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

}),

73024:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

}),

51455:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

}),

37067:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

}),

32467:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

}),

77030:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

}),

48161:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

}),

76760:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

}),

643:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

}),

1708:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

}),

41792:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

}),

80481:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");

}),

57075:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

}),

38321:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");

}),

58500:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

}),

41692:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

}),

7066:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tty");

}),

73136:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

}),

57975:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

}),

73429:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

}),

78877:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

}),

75919:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

}),

38522:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

}),

70857:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

}),

16928:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

}),

932:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

}),

13193:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

}),

53557:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

}),

64756:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

}),

39023:
((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

}),

67733:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  m: () => (AUDITORS)
});
const AUDITORS = Object.freeze([
    'workflows',
    'secrets',
    'env-drift',
    'lockfile',
    'agent-config',
    'mcp-source',
    'mcp-design',
]);


}),

79047:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  $: () => (groupBy),
  I: () => (getOrCreate)
});
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function getOrCreate(map, key, create) {
    if (!map.has(key))
        map.set(key, create());
    return map.get(key);
}


}),

49226:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  PV: () => (DEFAULT_CONFIG),
  gZ: () => (MAX_FILE_BYTES),
  i$: () => (MIN_FILE_BYTES)
});
const MIN_FILE_BYTES = 1024;
const MAX_FILE_BYTES = 16 * 1024 * 1024;
const DEFAULT_CONFIG = Object.freeze({
    ignore: Object.freeze([]),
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
        'node_modules/',
    ]),
    allowActions: Object.freeze([]),
    ignoreEnv: Object.freeze(['NODE_ENV', 'CI', 'PATH', 'HOME']),
    disabledRules: Object.freeze([]),
    rules: Object.freeze({}),
    overrides: Object.freeze([]),
    allowedHosts: Object.freeze([]),
    privacy: false,
    accept: Object.freeze([]),
    inlineIgnores: 'trusted',
    maxFileBytes: MAX_FILE_BYTES,
});


}),

17539:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  J7: () => (MESSAGE_FILE),
  Qr: () => (compareLocations),
  Si: () => (startOfFile),
  U8: () => (isMessageFile),
  mV: () => (TAG_MESSAGE_FILE),
  n6: () => (compareText)
});
const MESSAGE_FILE = 'COMMIT_EDITMSG';
const TAG_MESSAGE_FILE = 'TAG_EDITMSG';
const isMessageFile = (path) => path === MESSAGE_FILE || path === TAG_MESSAGE_FILE;
function startOfFile(file) {
    return { file, line: 1, column: 1, endLine: 1, endColumn: 1 };
}
function compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
function compareLocations(a, b) {
    return compareText(a.file, b.file) || a.line - b.line || a.column - b.column;
}


}),

26182:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  MT: () => (prefixOf),
  UO: () => (isWithin),
  Vb: () => (nameOf),
  dx: () => (resolveFrom),
  tD: () => (foldersUpFrom),
  yS: () => (folderOf)
});
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function* foldersUpFrom(folder) {
    for (let current = folder; current !== ''; current = folderOf(current))
        yield current;
    yield '';
}
const prefixOf = (folder) => (folder === '' ? '' : `${folder}/`);
function isWithin(folder, path) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
function resolveFrom(folder, relative) {
    if (relative.startsWith('/'))
        return undefined;
    const parts = folder === '' ? [] : folder.split('/');
    for (const part of relative.split('/')) {
        if (part === '..') {
            if (parts.pop() === undefined)
                return undefined;
        }
        else if (part !== '' && part !== '.')
            parts.push(part);
    }
    return parts.join('/');
}


}),

14486:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  j: () => (excerptKey),
  t: () => (REPORT_FORMAT)
});
const REPORT_FORMAT = 1;
function excerptKey({ file, line, column }) {
    return `${file}:${line}:${column}`;
}


}),

96763:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  Lu: () => (reachesThreshold),
  Ot: () => (countBySeverity),
  Rm: () => (THRESHOLDS),
  oC: () => (SEVERITIES),
  wA: () => (isNoWorse),
  zK: () => (compareSeverity)
});
const SEVERITIES = ['error', 'warn', 'info'];
const THRESHOLDS = ['error', 'warn', 'never'];
function compareSeverity(a, b) {
    return SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);
}
function countBySeverity(items) {
    const counts = { error: 0, warn: 0, info: 0 };
    for (const { severity } of items)
        counts[severity]++;
    return counts;
}
function reachesThreshold(counts, threshold) {
    if (threshold === 'never')
        return false;
    return counts.error > 0 || (threshold === 'warn' && counts.warn > 0);
}
const isNoWorse = (now, then) => compareSeverity(now, then) >= 0;


}),

60258:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  E7: () => (quotable),
  LS: () => (plural),
  au: () => (didYouMean),
  c3: () => (listOf),
  jh: () => (mebibytes),
  xv: () => (truncate)
});
var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(21916);

function plural(count, one, many = `${one}s`) {
    const digits = String(count).replace(/\B(?=(?:\d{3}){1,5}$)/g, ',');
    return `${digits} ${count === 1 ? one : many}`;
}
const mebibytes = (bytes) => `${bytes / 2 ** 20} MiB`;
function listOf(words, conjunction) {
    return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1) ?? ''}`;
}
const MAX_QUOTED = 200;
const quotable = (text) => (text.length > MAX_QUOTED ? '…' : text);
const TOKEN_CHARACTER = /[\w+=-]/;
const KEPT_OF_CUT_WORD = 12;
function truncate(text, length) {
    if (text.length <= length)
        return text;
    let wordStart = length - 1;
    while (wordStart > 0 && TOKEN_CHARACTER.test(text.charAt(wordStart - 1)))
        wordStart--;
    const end = TOKEN_CHARACTER.test(text.charAt(length - 1))
        ? Math.min(length - 1, wordStart + KEPT_OF_CUT_WORD)
        : length - 1;
    return `${text.slice(0, end).replace(/[\ud800-\udbff]$/, '')}…`;
}
function didYouMean(typed, names) {
    const wanted = typed.toLowerCase().slice(0, 200);
    let best;
    for (const name of names) {
        const candidate = name.toLowerCase();
        const isPart = candidate.endsWith(`/${wanted}`) || (wanted.length > 2 && candidate.startsWith(wanted));
        const edits = isPart ? 1 : (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(wanted, candidate);
        if (!best || edits < best.edits)
            best = { name, edits };
    }
    return best && best.edits <= Math.max(2, wanted.length / 3) ? `Did you mean "${best.name}"?` : undefined;
}


}),

46241:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  Ae: () => (findingsToAnnotate),
  lW: () => (annotationOf),
  nT: () => (formatGitHub)
});
var _core_location_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(17539);
var _safe_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(88672);
var _view_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(21974);



const LEVELS = { error: 'error', warn: 'warning', info: 'notice' };
const ROOM = { error: 9, warn: 10, info: 6 };
const MAX_RELATED = 6;
function rangeOf({ line, endLine, column, endColumn }) {
    const columns = line === endLine && { startColumn: column, endColumn };
    return { startLine: line, endLine, ...columns };
}
function annotationOf(finding, options, hasLine = !finding.commit) {
    const { ruleId, severity, message, commit, related } = finding;
    const isInMessage = commit !== undefined && (0,_core_location_js__WEBPACK_IMPORTED_MODULE_2__/* .isMessageFile */ .U8)(finding.file);
    const holder = finding.file === _core_location_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG_MESSAGE_FILE */ .mV ? 'A tag of commit' : 'Commit';
    const origin = commit
        ? `${holder} ${(0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommit */ .Ax)(commit)} ${isInMessage ? 'has it in its message' : 'added it'},`
        : 'It is only in the test merge,';
    const places = related.slice(0, MAX_RELATED).map((at) => {
        return `${(0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(at)} (${(0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)({ ...at, file: (0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryPath */ .SH)(at.file, options) })})`.slice(0, 300);
    });
    const lines = [
        hasLine ? message : `${message} ${origin} on line ${finding.line}.`,
        ...[...places, ...(0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .morePlaces */ .S2)(related.length - MAX_RELATED)].map((place) => `- ${place}`),
        finding.suggestion.replaceAll('\n', ' '),
    ];
    const file = (0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryPath */ .SH)(finding.file, options).replace(/[^\r\n]+/g, _safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK);
    return {
        level: LEVELS[severity],
        message: lines.map(_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .sN).join('\n'),
        properties: { title: ruleId, ...(!isInMessage && { file }), ...(hasLine && rangeOf(finding)) },
    };
}
function findingsToAnnotate({ findings }) {
    const room = { ...ROOM };
    return (0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .worstFirst */ .md)(findings).filter(({ severity }) => room[severity]-- > 0);
}
const escapeData = (text) => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text) => text.replace(/[%\r\n:,]/g, encodeURIComponent);
function commandOf({ level, message, properties }) {
    const { title, file, startLine: line, endLine, startColumn: col, endColumn } = properties;
    const list = Object.entries({ file, line, endLine, col, endColumn, title })
        .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${escapeProperty(String(value))}`))
        .join(',');
    return `::${level} ${list}::${escapeData(message)}\n`;
}
function formatGitHub(report, options = {}) {
    const { findings, scope } = (0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .completed */ .so)(report);
    const notes = scope.notes.map((note) => `::notice title=ci-guard::${escapeData((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .sN)(note))}\n`);
    return [...notes, ...(0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .worstFirst */ .md)(findings).map((finding) => commandOf(annotationOf(finding, options)))].join('');
}


}),

57914:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  CS: () => (prose),
  OF: () => (fenced),
  TM: () => (folded),
  aY: () => (code),
  tp: () => (table)
});
var _safe_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(88672);

const ACTIVE = /[&<>[\]*`~|\\$@#]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi;
const ACTIVE_AFTER_RENDERING = /[@$]|#\d|GH-\d|:\/\/|www\.|:[\w+-]{1,40}:/i;
const entityOf = (character) => `&#${character.charCodeAt(0)};`;
function escaped(text) {
    return text.replace(ACTIVE, entityOf);
}
function code(text) {
    return `<code>${escaped((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text))}</code>`;
}
function words(text) {
    return (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text).replace(/\S+/g, (word) => (ACTIVE_AFTER_RENDERING.test(word) ? code(word) : escaped(word)));
}
function prose(text) {
    return text
        .split(/`([^`]+)`/)
        .map((part, index) => (index % 2 === 1 ? code(part) : words(part)))
        .join('');
}
function table(columns, rows) {
    return [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function folded(title, blocks) {
    return ['<details>', `<summary>${title}</summary>`, '', blocks.join('\n\n'), '', '</details>'].join('\n');
}
function fenced(text, language) {
    const longestRun = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
    const fence = '`'.repeat(longestRun + 1);
    return `${fence}${language}\n${text}\n${fence}`;
}


}),

62275:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


__nccwpck_require__.d(__webpack_exports__, {
  YO: () => (BASELINE_HINT),
  Jp: () => (baselineHint),
  kq: () => (formatSummary)
});

var severity = __nccwpck_require__(96763);
var wording = __nccwpck_require__(60258);
var view = __nccwpck_require__(21974);
var markdown_escape = __nccwpck_require__(57914);
var collections = __nccwpck_require__(79047);
var safe_text = __nccwpck_require__(88672);
var urls = __nccwpck_require__(32765);
var paths = __nccwpck_require__(26182);
;// CONCATENATED MODULE: ./build/report/markdown/flow-diagram.js



const MAX_HOPS = 4;
const MAX_LABEL = 70;
function mermaidText(text) {
    return (0,wording/* truncate */.xv)((0,safe_text/* visible */.RK)(text.replaceAll('`', '')), MAX_LABEL).replace(/[^\p{L}\p{N} .,/-]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);
}
const nodeText = (label, { file, line }) => `${mermaidText(label)}<br/>${mermaidText(`${(0,paths/* nameOf */.Vb)(file)}:${line}`)}`;
function flowDiagram(finding) {
    const hops = finding.related.map((at) => nodeText(at.label, at));
    const shown = hops.length > MAX_HOPS ? [...hops.slice(0, 1), `${hops.length - 3} more steps`, ...hops.slice(-2)] : hops;
    const nodes = [...shown, nodeText(finding.ruleId, finding)].map((text, index) => `n${index}["${text}"]`);
    const sinkStyle = `style n${shown.length} stroke:#cf222e,stroke-width:2px`;
    return ['```mermaid', 'flowchart LR', `  ${nodes.join(' --> ')}`, `  ${sinkStyle}`, '```'].join('\n');
}

;// CONCATENATED MODULE: ./build/report/markdown/findings.js







const ICONS = { error: '❌', warn: '⚠️', info: 'ℹ️' };
const RELATED_PER_ROW = 6;
const DIFF_LINES = 40;
const DIFF_WIDTH = 300;
const DIAGRAMS_PER_RULE = 5;
const ROWS_PER_DIAGRAM = 4;
function linkTo(at, links, commit) {
    return `[${(0,markdown_escape/* code */.aY)((0,view/* placeOf */.$t)({ ...at, file: (0,view/* repositoryPath */.SH)(at.file, links) }))}](${(0,urls/* urlOf */.r)(at, links, commit)})`;
}
function whereCell(finding, links) {
    const link = linkTo(finding, links, finding.commit);
    return finding.commit ? `${link} in ${(0,markdown_escape/* code */.aY)((0,view/* shortCommit */.Ax)(finding.commit))}` : link;
}
function limitedTable(columns, items, rows, cellsOf) {
    const rest = items.length - rows;
    const note = `… and ${(0,wording/* plural */.LS)(rest, 'more', 'more')}. The JSON report lists them all.`;
    return [(0,markdown_escape/* table */.tp)(columns, items.slice(0, rows).map(cellsOf)), ...(rest > 0 ? [note] : [])];
}
function whatCell(finding, rule, links) {
    const { message, suggestion, related, flow } = finding;
    const link = (at) => {
        const commit = (0,view/* commitAt */.du)(at, finding);
        return at.file === finding.file ? `[line ${at.line}](${(0,urls/* urlOf */.r)(at, links, commit)})` : linkTo(at, links, commit);
    };
    const places = [
        ...related.slice(0, RELATED_PER_ROW).map((at) => `${(0,markdown_escape/* prose */.CS)((0,view/* labelOf */.Wy)(at))} (${link(at)})`),
        ...(0,view/* morePlaces */.S2)(related.length - RELATED_PER_ROW),
    ];
    return [
        (0,markdown_escape/* prose */.CS)(message),
        ...(places.length > 0 ? [`${flow ? 'Path' : 'See'}: ${places.join(flow ? ' → ' : '; ')}`] : []),
        ...(suggestion === rule.remedy ? [] : [(0,markdown_escape/* prose */.CS)(suggestion)]),
    ].join('<br>');
}
const MANDATORY = new Set(['scan/incomplete', 'scan/skipped-file']);
const takesComments = ({ file, commit }) => !commit && !/\.(?:json|lock|ipynb)$/.test(file);
function howToAccept(findings, { locked }, { scope }) {
    const [{ ruleId }] = findings;
    if (MANDATORY.has(ruleId))
        return 'This rule cannot be waived.';
    if (locked)
        return "Your organisation's policy locks this rule: only its `accept` list can waive a finding.";
    const byConfig = `list its fingerprint under \`accept\` in \`.ciguardrc.json\`${scope.mode === 'new' ? ', and merge that first' : ''}`;
    const lines = findings.some((one) => (0,view/* otherInstances */.r0)(one).length > 0) ? 'each of its lines' : 'its line';
    const byComment = `put the comment \`ci-guard:ignore ${ruleId} -- reason\` on or above ${lines}`;
    return `To accept one, ${findings.some(takesComments) ? `${byComment}, or ` : ''}${byConfig}.`;
}
function fixBlock({ title, unsafe, file, diff }) {
    const lines = diff.slice(0, DIFF_LINES).map((line) => (0,wording/* truncate */.xv)((0,safe_text/* logSafe */.sN)(line), DIFF_WIDTH));
    const command = `ci-guard fix${unsafe ? ' --unsafe' : ''}`;
    return (0,markdown_escape/* folded */.TM)(`${(0,markdown_escape/* prose */.CS)(title)}, in ${(0,markdown_escape/* code */.aY)(file)} (${(0,markdown_escape/* code */.aY)(command)})`, [(0,markdown_escape/* fenced */.OF)(lines.join('\n'), 'diff')]);
}
function ruleSection(findings, report, { links, rows }) {
    const [first] = findings;
    const rule = (0,view/* ruleOf */.Y)(report, first);
    const isMixed = findings.some(({ severity }) => severity !== first.severity);
    const cellsOf = (finding) => [
        `${isMixed ? `${ICONS[finding.severity]} ` : ''}${whereCell(finding, links)}`,
        whatCell(finding, rule, links),
        `<sub>${(0,markdown_escape/* code */.aY)(finding.fingerprint)}</sub>`,
    ];
    const own = new Set(findings.map(({ fingerprint }) => fingerprint));
    const fixes = (report.fixes ?? []).filter(({ fingerprints }) => fingerprints.some((one) => own.has(one)));
    const traced = findings.filter(({ flow, severity }) => flow && severity === 'error');
    const diagrams = traced.slice(0, Math.min(DIAGRAMS_PER_RULE, Math.floor(rows / ROWS_PER_DIAGRAM)));
    return [
        `### ${ICONS[first.severity]} ${(0,markdown_escape/* prose */.CS)(rule.summary)} (${findings.length})`,
        `${(0,markdown_escape/* code */.aY)(first.ruleId)} · ${rule.why}`,
        `**Fix:** ${rule.remedy}`,
        ...limitedTable(['Where', 'What', 'Fingerprint'], findings, rows, cellsOf),
        ...diagrams.map(flowDiagram),
        ...fixes.slice(0, Math.floor(rows / ROWS_PER_DIAGRAM)).map(fixBlock),
        howToAccept(findings, rule, report),
    ].join('\n\n');
}
function ruleSections(findings, report, layout) {
    return [...(0,collections/* groupBy */.$)((0,view/* worstFirst */.md)(findings), ({ ruleId }) => ruleId).values()]
        .sort(view/* compareRuleGroups */.Gf)
        .map((group) => ruleSection(group, report, layout));
}
function briefTable(findings, { links, rows }) {
    const detailOf = (finding) => 'waiver' in finding ? `${finding.waiver.by}: ${finding.waiver.reason ?? 'no reason given'}` : finding.message;
    const isWaived = findings.some((finding) => 'waiver' in finding);
    return limitedTable(['Rule', 'Where', isWaived ? 'Waived by' : 'What'], (0,view/* worstFirst */.md)(findings), rows, (finding) => [
        `${ICONS[finding.severity]} ${(0,markdown_escape/* code */.aY)(finding.ruleId)}`,
        [whereCell(finding, links), ...(0,view/* morePlaces */.S2)((0,view/* otherInstances */.r0)(finding).length)].join(' '),
        (0,markdown_escape/* prose */.CS)(detailOf(finding)),
    ]);
}

;// CONCATENATED MODULE: ./build/report/markdown/summary.js





const MAX_SUMMARY_BYTES = 1_000_000;
const MOST_ROWS = 4096;
const BASELINE_HINT = 'To accept what is here today and fail only on what comes next, run `ci-guard baseline`.';
function baselineHint({ scope, findings }) {
    const helps = findings.some(({ commit, severity }) => !commit && severity !== 'info');
    return scope.mode === 'all' && helps ? [BASELINE_HINT] : [];
}
function verdict(report, { failOn = 'error', pathPrefix, remarks = [] }) {
    const { summary, scope, existing, fixed, ignored } = report;
    const fails = (0,severity/* reachesThreshold */.Lu)(summary, failOn);
    const isNew = scope.mode === 'new' ? 'new ' : '';
    const counts = [(0,wording/* plural */.LS)(summary.error, `${isNew}error`), (0,wording/* plural */.LS)(summary.warn, `${isNew}warning`)];
    const isClean = summary.error + summary.warn === 0;
    const icon = fails ? ICONS.error : isClean ? '✅' : ICONS.warn;
    const asides = Object.entries({ existing, fixed, ignored }).flatMap(([name, { length }]) => length > 0 ? (0,wording/* plural */.LS)(length, name, name) : []);
    const sentences = [
        `Audited ${(0,view/* coverageOf */._5)(report)}${pathPrefix ? ` in ${(0,markdown_escape/* code */.aY)(pathPrefix)}` : ''}, with \`fail-on: ${failOn}\`.`,
        ...(asides.length > 0 ? [`Not counted: ${(0,wording/* listOf */.c3)(asides, 'and')}.`] : []),
        ...remarks.map(markdown_escape/* prose */.CS),
        ...(fails ? baselineHint(report) : []),
    ];
    return [
        `## ${icon} ci-guard ${fails ? 'failed' : 'passed'}: ${isClean ? `no ${isNew}errors or warnings` : counts.join(', ')}`,
        sentences.join(' '),
        ...scope.notes.map((note) => `> ${ICONS.warn} ${(0,markdown_escape/* prose */.CS)(note)}`),
    ];
}
function forReviewers({ findings }, { links, rows }) {
    const all = findings.filter(view/* needsReview */.mF);
    const items = all.slice(0, rows).map((finding) => `- ${linkTo(finding, links)}: ${(0,markdown_escape/* prose */.CS)(finding.message)}`);
    if (all.length > rows)
        items.push(`- … and ${all.length - rows} more`);
    if (all.some(({ ruleId }) => ruleId === 'scan/policy-change')) {
        items.push('', 'If this change depends on an edit to the policy, merge that edit first.');
    }
    return all.length > 0 ? [['**This change touches what ci-guard waives:**', '', ...items].join('\n')] : [];
}
function countsByAuditor(report) {
    const ownerOf = (finding) => (0,view/* ruleOf */.Y)(report, finding).auditor;
    const auditors = new Set([...report.auditors, ...report.findings.map(ownerOf)]);
    const rows = [...auditors].map((auditor) => {
        const { error, warn, info } = (0,severity/* countBySeverity */.Ot)(report.findings.filter((finding) => ownerOf(finding) === auditor));
        return [(0,markdown_escape/* code */.aY)(auditor), ...[error, warn, info].map(String)];
    });
    return (0,markdown_escape/* table */.tp)(['Auditor', 'Errors', 'Warnings', 'Notes'], rows);
}
function notScanned({ notScanned: groups }, { rows }) {
    const total = groups.reduce((sum, { count }) => sum + count, 0);
    const cells = groups.map(({ reason, count, files }) => {
        const named = files.slice(0, rows).map(markdown_escape/* code */.aY);
        return [view/* SKIP_REASONS */.eI[reason], String(count), [...named, ...(count > named.length ? ['…'] : [])].join(', ')];
    });
    return total > 0 ? [(0,markdown_escape/* folded */.TM)(`Not scanned: ${(0,wording/* plural */.LS)(total, 'file')}`, [(0,markdown_escape/* table */.tp)(['Why', 'Files', 'Which'], cells)])] : [];
}
function blocksOf(report, options, rows) {
    const { findings, existing, fixed, ignored, scope } = report;
    const layout = { links: options, rows };
    const lesser = { links: options, rows: Math.ceil(rows / 8) };
    const advice = findings.filter((finding) => finding.severity === 'info' && !(0,view/* needsReview */.mF)(finding));
    const inBase = { ...lesser, links: { ...options, commit: scope.base } };
    const fold = (title, list, blocks) => list.length > 0 ? [(0,markdown_escape/* folded */.TM)(`${title} (${list.length})`, blocks())] : [];
    return [
        ...verdict(report, options),
        ...forReviewers(report, layout),
        countsByAuditor(report),
        ...ruleSections(findings.filter(({ severity }) => severity !== 'info'), report, layout),
        ...report.tables.map(({ title, columns, rows: cells }) => {
            return `### ${(0,markdown_escape/* prose */.CS)(title)}\n\n${(0,markdown_escape/* table */.tp)(columns.map(markdown_escape/* prose */.CS), cells.map((row) => row.map(markdown_escape/* prose */.CS)))}`;
        }),
        ...fold('Notes', advice, () => ruleSections(advice, report, lesser)),
        ...fold('Existing', existing, () => briefTable(existing, lesser)),
        ...fold('Fixed', fixed, () => briefTable(fixed, inBase)),
        ...fold('Ignored', ignored, () => briefTable(ignored, lesser)),
        ...notScanned(report, layout),
    ];
}
const joined = (blocks) => `${blocks.join('\n\n')}\n`;
function formatSummary(given, options = {}) {
    const report = (0,view/* completed */.so)(given);
    const { maxBytes = MAX_SUMMARY_BYTES } = options;
    const fits = (blocks) => Buffer.byteLength(joined(blocks)) <= maxBytes;
    let blocks = [];
    for (let rows = MOST_ROWS; rows >= 1; rows /= 2) {
        blocks = blocksOf(report, options, rows);
        if (fits(blocks))
            return joined(blocks);
    }
    const note = 'The rest did not fit. The JSON report lists everything.';
    while (blocks.length > 1 && !fits([...blocks, note]))
        blocks.pop();
    return joined([...blocks, note]);
}


}),

67048:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  D: () => (paletteFor)
});
function paletteFor(color) {
    const style = (code) => (text) => (color ? `\x1b[${code}m${text}\x1b[0m` : text);
    return {
        error: style('1;31'),
        warn: style('1;33'),
        info: style('1;36'),
        good: style('1;32'),
        bold: style('1'),
        dim: style('2'),
    };
}


}),

88672:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  RK: () => (visible),
  oi: () => (safeJson),
  sN: () => (logSafe)
});
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\u200b\u2060-\u2064\ufeff\u{e0000}-\u{e007f}]/gu;
const SHORT_ESCAPES = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
function visible(text) {
    return text.replace(UNPRINTABLE, (found) => SHORT_ESCAPES[found] ?? `\\u{${(found.codePointAt(0) ?? 0).toString(16)}}`);
}
function logSafe(text) {
    return visible(text)
        .replaceAll('##[', '##\\[')
        .replace(/^(\s*)::/, '$1\\::');
}
function safeJson(value) {
    const asEscapes = (found) => found
        .split('')
        .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
        .join('');
    const json = JSON.stringify(value, undefined, 2).replace(UNPRINTABLE, (found) => found === '\n' ? found : asEscapes(found));
    return `${json.replaceAll('##[', '#\\u0023[')}\n`;
}


}),

35150:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  z: () => (formatSarif)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(79047);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(60258);
var _safe_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(88672);
var _urls_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(32765);
var _view_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(21974);





const MAX_RESULTS = 25_000;
const MAX_DESCRIPTION = 1024;
const MAX_TAGS = 10;
const MAX_RELATED = 99;
const MAX_LINKS = 10;
const LEVELS = { error: 'error', warn: 'warning', info: 'note' };
const SECURITY_SEVERITY = { error: '8.0', warn: '5.0', info: '2.0' };
function literal(text, isBesideLinks = text.includes('](')) {
    const plain = (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text).replace(/[{}]/g, '$&$&');
    return isBesideLinks ? plain.replace(/[\\[\]]/g, '\\$&') : plain;
}
const messageOf = (text) => ({ text: literal(text) });
function resultMessage(finding, options) {
    const { message, commit, related } = finding;
    const text = commit ? `${message} Commit ${(0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .shortCommit */ .Ax)(commit)} added it.` : message;
    const others = (0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .otherInstances */ .r0)(finding);
    if (others.length === 0)
        return messageOf(text);
    const links = related
        .slice(0, MAX_RELATED)
        .flatMap((at, index) => {
        if (!at.instance)
            return [];
        const place = literal((0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)({ ...at, file: (0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryPath */ .SH)(at.file, options) }), true);
        return at.commit ? `${place} in commit ${(0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .shortCommit */ .Ax)(at.commit)}` : `[${place}](${index + 1})`;
    })
        .slice(0, MAX_LINKS);
    return {
        text: `${literal(text, true)} Also at ${[...links, ...(0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .morePlaces */ .S2)(others.length - links.length)].join(', ')}.`,
    };
}
function descriptorOf(findings, rule) {
    const [{ ruleId: id, severity: found }] = findings;
    const { summary, why, remedy, severity, auditor, tags } = rule;
    return {
        id,
        shortDescription: { text: (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(summary, MAX_DESCRIPTION) },
        fullDescription: { text: (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(why, MAX_DESCRIPTION) },
        help: { text: `${why}\n\n${remedy}`, markdown: `${why}\n\n**Remedy.** ${remedy}` },
        defaultConfiguration: { level: LEVELS[severity] },
        properties: {
            tags: [...new Set(['security', auditor, ...tags])].slice(0, MAX_TAGS),
            ...(findings.every((one) => one.severity === found) && { 'security-severity': SECURITY_SEVERITY[found] }),
        },
    };
}
function locationOf(at, options, label) {
    const { line, column, endLine, endColumn } = at;
    return {
        physicalLocation: {
            artifactLocation: { uri: (0,_urls_js__WEBPACK_IMPORTED_MODULE_2__/* .uriOf */ .S)((0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryPath */ .SH)(at.file, options)), uriBaseId: '%SRCROOT%' },
            region: { startLine: line, startColumn: column, endLine, endColumn },
        },
        ...(label && { message: messageOf(label) }),
    };
}
function resultOf(finding, copy, ruleIndex, options) {
    const { ruleId, severity, message, fingerprint, flow, commit, properties } = finding;
    const related = finding.related.slice(0, MAX_RELATED).map((at) => locationOf(at, options, (0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(at)));
    const steps = related.filter((_, index) => !finding.related[index]?.instance);
    const path = [...steps, locationOf(finding, options, message)].map((location) => ({ location }));
    return {
        ruleId,
        ruleIndex,
        level: LEVELS[severity],
        message: resultMessage(finding, options),
        locations: [locationOf(finding, options)],
        partialFingerprints: { primaryLocationLineHash: `${fingerprint}:${copy}` },
        ...(related.length > 0 && { relatedLocations: related.map((location, index) => ({ id: index + 1, ...location })) }),
        ...(flow && { codeFlows: [{ threadFlows: [{ locations: path }] }] }),
        ...((properties ?? commit) && { properties: { ...properties, ...(commit && { commit }) } }),
    };
}
function categoryOf(report, { pathPrefix }) {
    const choice = (0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .auditorChoice */ .qB)(report);
    return `ci-guard${choice && `:${choice}`}${pathPrefix ? `/${pathPrefix}` : ''}`;
}
function formatSarif(given, options = {}) {
    const report = (0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .completed */ .so)(given);
    const all = [...report.findings, ...(options.includeExisting ? report.existing : [])];
    const kept = all.length > MAX_RESULTS ? (0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .worstFirst */ .md)(all).slice(0, MAX_RESULTS) : all;
    const byRule = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(kept, ({ ruleId }) => ruleId);
    const ruleIds = [...byRule.keys()];
    const copies = new Map();
    const results = kept.map((finding) => {
        const copy = (copies.get(finding.fingerprint) ?? 0) + 1;
        copies.set(finding.fingerprint, copy);
        return resultOf(finding, copy, ruleIds.indexOf(finding.ruleId), options);
    });
    const cutNote = `Only the worst ${MAX_RESULTS} of ${all.length} findings are listed.`;
    const notes = [...report.scope.notes, ...(kept.length < all.length ? [cutNote] : [])];
    const run = {
        tool: {
            driver: {
                name: 'ci-guard',
                version: report.version,
                semanticVersion: report.version,
                rules: [...byRule.values()].map((findings) => descriptorOf(findings, (0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .ruleOf */ .Y)(report, findings[0]))),
            },
        },
        automationDetails: { id: `${categoryOf(report, options)}/` },
        columnKind: 'utf16CodeUnits',
        invocations: [
            { executionSuccessful: true, toolExecutionNotifications: notes.map((note) => ({ message: messageOf(note) })) },
        ],
        results,
    };
    return (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .safeJson */ .oi)({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}


}),

11842:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


__nccwpck_require__.d(__webpack_exports__, {
  z: () => (formatConsole),
  v: () => (totalsOf)
});

var collections = __nccwpck_require__(79047);
var core_report = __nccwpck_require__(14486);
var wording = __nccwpck_require__(60258);
var safe_text = __nccwpck_require__(88672);
;// CONCATENATED MODULE: ./build/report/code-frame.js

const shown = (text) => (0,safe_text/* logSafe */.sN)(text.replaceAll('\t', '  '));
function codeFrame(at, excerpt, label, style) {
    const { palette, gutter, mark, paint } = style;
    const start = at.column - excerpt.column;
    const end = at.endLine === at.line ? at.endColumn - excerpt.column : excerpt.text.trimEnd().length;
    const cut = excerpt.column > 1 ? '…' : '';
    const indent = ' '.repeat(cut.length + shown(excerpt.text.slice(0, start)).length);
    const marks = mark.repeat(Math.max(1, shown(excerpt.text.slice(start, end)).length));
    return [
        `${palette.dim(`${String(at.line).padStart(gutter)} |`)} ${cut}${shown(excerpt.text)}`,
        `${palette.dim(`${' '.repeat(gutter)} |`)} ${indent}${paint(`${marks} ${label}`.trimEnd())}`,
    ];
}

var report_palette = __nccwpck_require__(67048);
var view = __nccwpck_require__(21974);
;// CONCATENATED MODULE: ./build/report/text.js







const MAX_RELATED = 6;
const LABELS = { error: 'error', warn: 'warning', info: 'note' };
function placesOf(finding, report, palette, { detail }) {
    const { flow, severity, file } = finding;
    const related = flow || detail === 'verbose' ? finding.related : finding.related.slice(0, MAX_RELATED);
    const gutter = String(related.reduce((last, { line }) => Math.max(last, line), finding.line)).length + 4;
    const margin = ' '.repeat(gutter);
    const style = { palette, gutter, mark: '-', paint: palette.info };
    const excerptAt = (at) => at && report.excerpts?.[(0,core_report/* excerptKey */.j)(at)];
    const others = related.flatMap((at, hop) => {
        const label = `${flow ? `${hop + 1}. ` : ''}${(0,safe_text/* logSafe */.sN)((0,view/* labelOf */.Wy)(at))}`;
        const [excerpt, previous] = [excerptAt(at), related[hop - 1]];
        if (!excerpt)
            return `${margin} = ${label} (${(0,safe_text/* logSafe */.sN)((0,view/* placeOf */.$t)(at))})`;
        const [source, marks] = codeFrame(at, excerpt, label, style);
        if (previous && (0,view/* placeOf */.$t)(previous) === (0,view/* placeOf */.$t)(at) && excerptAt(previous)?.column === excerpt.column)
            return marks;
        const staysInFile = at.file === file && (previous ?? at).file === file;
        return [...(staysInFile ? [] : [palette.dim(`${margin} > ${(0,safe_text/* logSafe */.sN)(at.file)}`)]), source, marks];
    });
    const excerpt = excerptAt(finding);
    const own = excerpt ? codeFrame(finding, excerpt, '', { ...style, mark: '^', paint: palette[severity] }) : [];
    const separator = own.length > 0 && others.length > 0 ? [palette.dim(`${margin} :${flow ? ' how it gets there' : ''}`)] : [];
    const rest = (0,view/* morePlaces */.S2)(finding.related.length - related.length).map((more) => `${margin} = ${more}, shown with --verbose`);
    return [...own, ...separator, ...others, ...rest];
}
function findingLines(finding, report, palette, { detail }) {
    const { severity, ruleId, column, commit } = finding;
    const where = `${(0,safe_text/* logSafe */.sN)((0,view/* placeOf */.$t)(finding))}:${column}${commit ? ` in commit ${(0,view/* shortCommit */.Ax)(commit)}` : ''}`;
    return [
        `  ${palette[severity](`${LABELS[severity]}[${ruleId}]`)} ${(0,safe_text/* logSafe */.sN)(finding.message)}`,
        `    ${palette.dim('at')} ${where}`,
        ...placesOf(finding, report, palette, { detail }),
        `    ${palette.dim('fix:')} ${(0,safe_text/* logSafe */.sN)(finding.suggestion.replaceAll('\n', ' '))}`,
        ...(detail === 'verbose' ? [`    ${palette.dim('fingerprint:')} ${finding.fingerprint}`] : []),
        '',
    ];
}
function section(title, lines, palette) {
    return lines.length > 0 ? [palette.bold(title), ...lines.map((line) => `  ${(0,safe_text/* logSafe */.sN)(line)}`), ''] : [];
}
function foldedAdvice(advice, palette) {
    const counts = [...(0,collections/* groupBy */.$)(advice, ({ ruleId }) => ruleId)].map(([id, { length }]) => `${id} (${length})`);
    return section('Notes, shown with --verbose', counts.sort(), palette);
}
function background({ existing, fixed, ignored, notScanned }, palette) {
    const brief = (finding) => [`${(0,view/* placeOf */.$t)(finding)}  ${finding.ruleId}`, ...(0,view/* morePlaces */.S2)((0,view/* otherInstances */.r0)(finding).length)].join(', ');
    const waived = ignored.map((one) => [brief(one), one.waiver.by, one.waiver.reason ?? ''].join('  ').trimEnd());
    const skipped = notScanned.map(({ reason, count, files }) => {
        return `${(0,wording/* plural */.LS)(count, 'file')}, ${view/* SKIP_REASONS */.eI[reason]}: ${files.join(', ')}${count > files.length ? ', …' : ''}`;
    });
    return [
        ...section('Existing', existing.map(brief), palette),
        ...section('Fixed', fixed.map(brief), palette),
        ...section('Ignored', waived, palette),
        ...section('Not scanned', skipped, palette),
    ];
}
function totalsOf(report, palette = (0,report_palette/* paletteFor */.D)(false)) {
    const { summary, findings, existing, fixed, ignored, notScanned } = report;
    const paint = summary.error > 0 ? palette.error : summary.warn > 0 ? palette.warn : palette.good;
    const asides = Object.entries({
        existing: existing.length,
        fixed: fixed.length,
        ignored: ignored.length,
        'not scanned': notScanned.reduce((sum, { count }) => sum + count, 0),
    }).flatMap(([name, count]) => (count > 0 ? (0,wording/* plural */.LS)(count, name, name) : []));
    const aside = asides.length > 0 ? palette.dim(` (${asides.join(', ')})`) : '';
    return `${paint(findings.length > 0 ? (0,view/* countsInWords */.Pe)(summary) : 'No findings')} in ${(0,view/* coverageOf */._5)(report)}${aside}`;
}
function formatConsole(given, options = {}) {
    const report = (0,view/* completed */.so)(given);
    const { color = false, detail = 'normal' } = options;
    const palette = (0,report_palette/* paletteFor */.D)(color);
    const isFolded = (finding) => detail !== 'verbose' && finding.severity === 'info' && !(0,view/* needsReview */.mF)(finding);
    const byFile = (0,collections/* groupBy */.$)(report.findings.filter((finding) => !isFolded(finding)), ({ file }) => file);
    const body = () => [
        ...[...byFile].flatMap(([file, findings]) => [
            palette.bold((0,safe_text/* logSafe */.sN)(file)),
            ...findings.flatMap((finding) => findingLines(finding, report, palette, options)),
        ]),
        ...foldedAdvice(report.findings.filter(isFolded), palette),
        ...report.tables.flatMap(({ title, columns, rows }) => section((0,safe_text/* logSafe */.sN)(title), rows.map((row) => row.map((cell, at) => `${columns[at] ?? ''}: ${cell}`).join(', ')), palette)),
        ...(detail === 'verbose' ? background(report, palette) : []),
    ];
    const notes = report.scope.notes.map((note) => `${palette.warn('!')} ${(0,safe_text/* logSafe */.sN)(note)}`);
    return `${[...(detail === 'quiet' ? [] : body()), ...notes, totalsOf(report, palette)].join('\n')}\n`;
}


}),

32765:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  S: () => (uriOf),
  r: () => (urlOf)
});
var _core_location_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(17539);
var _view_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(21974);


function uriOf(path) {
    const parts = Buffer.from(path).toString().split('/');
    const escape = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
    return parts.map((part) => encodeURIComponent(part).replace(/[!'()*]/g, escape)).join('/');
}
function urlOf({ file, line, endLine }, options, commit = options.commit) {
    const lines = endLine > line ? `#L${line}-L${endLine}` : `#L${line}`;
    const path = uriOf((0,_view_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryPath */ .SH)(file, options));
    if (!options.repositoryUrl)
        return path + lines;
    if ((0,_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .isMessageFile */ .U8)(file) && commit)
        return `${options.repositoryUrl}/commit/${commit}`;
    const asSource = /\.(?:md|mdx|markdown|rst|adoc|ipynb|csv|tsv)$/i.test(file) ? '?plain=1' : '';
    return `${options.repositoryUrl}/blob/${commit ?? 'HEAD'}/${path}${asSource}${lines}`;
}


}),

21974:
((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.d(__webpack_exports__, {
  $t: () => (placeOf),
  Ax: () => (shortCommit),
  Gf: () => (compareRuleGroups),
  Pe: () => (countsInWords),
  S2: () => (morePlaces),
  SH: () => (repositoryPath),
  Wy: () => (labelOf),
  Y: () => (ruleOf),
  _5: () => (coverageOf),
  du: () => (commitAt),
  eI: () => (SKIP_REASONS),
  mF: () => (needsReview),
  md: () => (worstFirst),
  qB: () => (auditorChoice),
  r0: () => (otherInstances),
  so: () => (completed)
});
var _core_auditor_names_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(67733);
var _core_location_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(17539);
var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(26182);
var _core_severity_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(96763);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(60258);





function repositoryPath(file, { pathPrefix = '' }) {
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveFrom */ .dx)(pathPrefix, file) || file;
}
const shortCommit = (commit) => commit.slice(0, 7);
const placeOf = ({ file, line }) => `${file}:${line}`;
const commitAt = (at, { commit }) => at.instance ? at.commit : commit;
const labelOf = ({ label, commit }) => commit ? `${label}, in commit ${shortCommit(commit)}` : label;
const morePlaces = (count) => (count > 0 ? [`and ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, 'more place')}`] : []);
const otherInstances = ({ related }) => related.filter(({ instance }) => instance);
function auditorChoice({ auditors }) {
    const ran = _core_auditor_names_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .m.filter((name) => auditors.includes(name));
    return ran.length < _core_auditor_names_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .m.length ? ran.join('+') : '';
}
const needsReview = ({ ruleId }) => ruleId === 'scan/new-ignore' || ruleId === 'scan/policy-change';
function worstFirst(findings) {
    return findings.toSorted((a, b) => (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSeverity */ .zK)(a.severity, b.severity));
}
function countsInWords({ error, warn, info }) {
    return [(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(error, 'error'), (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(warn, 'warning'), (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(info, 'note')].join(', ');
}
function completed(report) {
    const defaults = { auditors: [], existing: [], fixed: [], ignored: [], notScanned: [], tables: [], rules: {} };
    const withRelated = (finding) => (Object.hasOwn(finding, 'related') ? finding : { ...finding, related: [] });
    return {
        ...{ ...defaults, scope: { mode: 'all', notes: [] } },
        ...report,
        findings: report.findings.map(withRelated),
    };
}
function ruleOf({ rules }, { ruleId, severity, suggestion }) {
    const described = Object.hasOwn(rules, ruleId) ? rules[ruleId] : undefined;
    return described ?? { auditor: 'scan', severity, summary: ruleId, why: ruleId, remedy: suggestion, tags: [] };
}
function compareRuleGroups(a, b) {
    return (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSeverity */ .zK)(a[0].severity, b[0].severity) || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_4__/* .compareText */ .n6)(a[0].ruleId, b[0].ruleId);
}
function coverageOf({ scope, filesScanned }) {
    const commits = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(scope.commits ?? 0, 'commit');
    if (scope.mode === 'range' || scope.mode === 'history')
        return commits;
    if (scope.mode === 'staged')
        return (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(filesScanned, 'staged file');
    const files = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(filesScanned, 'file');
    const read = scope.commits ? `${files} and ${commits}` : files;
    return scope.base ? `${read}, compared with ${shortCommit(scope.base)}` : read;
}
const SKIP_REASONS = {
    binary: 'binary',
    link: 'link, not followed',
    submodule: 'submodule or nested repository',
    special: 'not a regular file',
    missing: 'not on disk',
    ignored: 'listed under ignore in the config',
    untracked: 'untracked, so not searched for secrets',
    generated: "a dependency or a build's output, audited only for secrets and where it is used",
};


})

});
// The module cache
var __webpack_module_cache__ = {};

// The require function
function __nccwpck_require__(moduleId) {
	// Check if module is in cache
	var cachedModule = __webpack_module_cache__[moduleId];
	if (cachedModule !== undefined) {
		return cachedModule.exports;
	}
	// Create a new module (and put it into the cache)
	var module = __webpack_module_cache__[moduleId] = {
		// no module.id needed
		// no module.loaded needed
		exports: {}
	};

	// Execute the module function
	var threw = true;
	try {
		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
		threw = false;
	} finally {
		if(threw) delete __webpack_module_cache__[moduleId];
	}

	// Return the exports of the module
	return module.exports;
}

// expose the modules object (__webpack_modules__)
__nccwpck_require__.m = __webpack_modules__;

/* webpack/runtime/asset-relocator-loader */
if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";

/* webpack/runtime/create fake namespace object */
(() => {
	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
	var leafPrototypes;
	// create a fake namespace object
	// mode & 1: value is a module id, require it
	// mode & 2: merge all properties of value into the ns
	// mode & 4: return value when already ns object
	// mode & 16: return value when it's Promise-like
	// mode & 8|1: behave like require
	__nccwpck_require__.t = function(value, mode) {
		if(mode & 1) value = this(value);
		if(mode & 8) return value;
		if(typeof value === 'object' && value) {
			if((mode & 4) && value.__esModule) return value;
			if((mode & 16) && typeof value.then === 'function') return value;
		}
		var ns = Object.create(null);
		__nccwpck_require__.r(ns);
		var def = {};
		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
		}
		def['default'] = () => (value);
		__nccwpck_require__.d(ns, def);
		return ns;
	};
})();

/* webpack/runtime/define property getters */
(() => {
	// define getter functions for harmony exports
	__nccwpck_require__.d = (exports, definition) => {
		for(var key in definition) {
			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
			}
		}
	};
})();

/* webpack/runtime/ensure chunk */
(() => {
	__nccwpck_require__.f = {};
	// This file contains only the entry chunk.
	// The chunk loading function for additional chunks
	__nccwpck_require__.e = (chunkId) => {
		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
			__nccwpck_require__.f[key](chunkId, promises);
			return promises;
		}, []));
	};
})();

/* webpack/runtime/get javascript chunk filename */
(() => {
	// This function allow to reference async chunks
	__nccwpck_require__.u = (chunkId) => {
		// return url for filenames based on template
		return "" + chunkId + ".index.js";
	};
})();

/* webpack/runtime/hasOwnProperty shorthand */
(() => {
	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
})();

/* webpack/runtime/make namespace object */
(() => {
	// define __esModule on exports
	__nccwpck_require__.r = (exports) => {
		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
		}
		Object.defineProperty(exports, '__esModule', { value: true });
	};
})();

/* webpack/runtime/import chunk loading */
(() => {
	// no baseURI
	
	// object to store loaded and loading chunks
	// undefined = chunk not loaded, null = chunk preloaded/prefetched
	// [resolve, Promise] = chunk loading, 0 = chunk loaded
	var installedChunks = {
		8792: 0
	};
	
	var installChunk = (data) => {
		var {ids, modules, runtime} = data;
		// add "modules" to the modules object,
		// then flag all "ids" as loaded and fire callback
		var moduleId, chunkId, i = 0;
		for(moduleId in modules) {
			if(__nccwpck_require__.o(modules, moduleId)) {
				__nccwpck_require__.m[moduleId] = modules[moduleId];
			}
		}
		if(runtime) runtime(__nccwpck_require__);
		for(;i < ids.length; i++) {
			chunkId = ids[i];
			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
				installedChunks[chunkId][0]();
			}
			installedChunks[ids[i]] = 0;
		}
	
	}
	
	__nccwpck_require__.f.j = (chunkId, promises) => {
			// import() chunk loading for javascript
			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
			if(installedChunkData !== 0) { // 0 means "already installed".
	
				// a Promise means "currently loading".
				if(installedChunkData) {
					promises.push(installedChunkData[1]);
				} else {
					if(true) { // all chunks have JS
						// setup Promise in chunk cache
						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
							throw e;
						});
						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
						promises.push(installedChunkData[1] = promise);
					}
				}
			}
	};
	
	// no prefetching
	
	// no preloaded
	
	// no external install chunk
	
	// no on chunks loaded
})();

var __webpack_exports__ = {};

__nccwpck_require__.d(__webpack_exports__, {
  mN: () => (auditor_names/* AUDITORS */.m),
  PV: () => (config/* DEFAULT_CONFIG */.PV),
  pZ: () => (auditAgentConfig),
  ep: () => (auditEnvDrift),
  ws: () => (auditLockfiles),
  IU: () => (auditMcpDesign),
  nT: () => (auditMcpSource),
  hS: () => (auditSecrets),
  AA: () => (auditWorkflows),
  zS: () => (report_text/* formatConsole */.z),
  Ge: () => (annotations/* formatGitHub */.nT),
  zK: () => (sarif/* formatSarif */.z),
  kq: () => (summary/* formatSummary */.kq),
  Z9: () => (loadConfig),
  bS: () => (loaders),
  SQ: () => (scan)
});

var auditor_names = __nccwpck_require__(67733);
var config = __nccwpck_require__(49226);
var annotations = __nccwpck_require__(46241);
var summary = __nccwpck_require__(62275);
var sarif = __nccwpck_require__(35150);
var report_text = __nccwpck_require__(11842);
;// CONCATENATED MODULE: ./build/index.js






const loadEngine = () => Promise.all(/* import() */[__nccwpck_require__.e(298), __nccwpck_require__.e(6517), __nccwpck_require__.e(4146), __nccwpck_require__.e(4807), __nccwpck_require__.e(4197), __nccwpck_require__.e(9229)]).then(__nccwpck_require__.bind(__nccwpck_require__, 94197));
async function scan({ root, auditors, config, staged, base, excerpts } = {}) {
    return (await loadEngine()).scanFolder({ root, auditors, config, staged, base, excerpts, includeUntracked: true });
}
async function loadConfig(root, overrides) {
    return (await loadEngine()).configOf(root, overrides);
}
async function auditFiles(auditor, { files, config }) {
    const { findings } = await (await loadEngine()).scanFiles({ files, config, auditors: [auditor] });
    return [...findings];
}
const auditWorkflows = (input) => auditFiles('workflows', input);
const auditSecrets = (input) => auditFiles('secrets', input);
const auditEnvDrift = (input) => auditFiles('env-drift', input);
const auditLockfiles = (input) => auditFiles('lockfile', input);
const auditAgentConfig = (input) => auditFiles('agent-config', input);
const auditMcpSource = (input) => auditFiles('mcp-source', input);
const auditMcpDesign = (input) => auditFiles('mcp-design', input);

;// CONCATENATED MODULE: ./build/bundle.js

const loaders = {
    action: () => Promise.all(/* import() */[__nccwpck_require__.e(298), __nccwpck_require__.e(6784), __nccwpck_require__.e(6517), __nccwpck_require__.e(4146), __nccwpck_require__.e(4807), __nccwpck_require__.e(4197), __nccwpck_require__.e(8423), __nccwpck_require__.e(9315)]).then(__nccwpck_require__.bind(__nccwpck_require__, 33956)),
    cli: () => __nccwpck_require__.e(/* import() */ 7073).then(__nccwpck_require__.bind(__nccwpck_require__, 27073)),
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
