"use strict";
exports.id = 5817;
exports.ids = [5817];
exports.modules = {

/***/ 90031:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MO: () => (/* binding */ packageKey),
/* harmony export */   Th: () => (/* binding */ meetsBound),
/* harmony export */   hi: () => (/* binding */ parseBounds)
/* harmony export */ });
/** The public registries that advisories cover, by GitHub's names for them. */ /** Equal for all the spellings that a registry takes for one package. */ function packageKey({ registry, name }) {
    // Go's module paths, Maven's coordinates, gems and npm's oldest packages are case-sensitive.
    if (registry === 'go' || registry === 'maven' || registry === 'rubygems' || registry === 'npm') {
        return `${registry}:${name}`;
    }
    const lower = name.toLowerCase();
    return `${registry}:${registry === 'pip' ? lower.replace(/[-_.]+/g, '-') : lower}`;
}
/** Reads a range as GitHub writes it, such as `>= 4.0.0, < 4.1.3`. */ function parseBounds(range) {
    const bounds = [];
    for (const condition of range.split(',')){
        const [, operator, version] = /^([<>]=?|=) ?([^\s<>=]+)$/.exec(condition.trim()) ?? [];
        if (!operator || !version) return undefined;
        bounds.push({
            operator: operator,
            version
        });
    }
    return bounds;
}
/** `order` compares a version with the bound's, as a sort function does. */ const meetsBound = (order, { operator })=>operator.includes('<=>'.charAt(Math.sign(order) + 1));


/***/ }),

/***/ 81418:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h$: () => (/* binding */ isInRange),
/* harmony export */   xm: () => (/* binding */ loadVersionOrder),
/* harmony export */   ze: () => (/* binding */ MAX_VERSION_LENGTH)
/* harmony export */ });
/* harmony import */ var _core_advisories_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90031);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17539);
/** How each registry orders its versions. */ 

/** No registry accepts a longer version, and some libraries' patterns are slow on one. */ const MAX_VERSION_LENGTH = 256;
function byParsing(parse, compare) {
    return (a, b)=>{
        const [left, right] = [
            a,
            b
        ].map((text)=>text.length > MAX_VERSION_LENGTH ? undefined : parse(text));
        return left && right ? compare(left, right) : undefined;
    };
}
function compareLists(a, b, compare) {
    for(let index = 0; index < Math.max(a.length, b.length); index++){
        const order = compare(a[index], b[index]);
        if (order !== 0) return order;
    }
    return 0;
}
const compareNumbers = (a, b)=>compareLists(a, b, (left = 0, right = 0)=>left - right);
const toNumbers = (dotted)=>dotted.split('.').map(Number);
/** npm, Cargo and Go. An advisory may shorten a bound to `1.2`. */ async function loadSemver() {
    const { default: semver } = await Promise.all(/* import() */[__webpack_require__.e(4523), __webpack_require__.e(2088)]).then(__webpack_require__.t.bind(__webpack_require__, 62088, 19));
    const parse = (text)=>/^v?\d+(?:\.\d+)?$/.test(text) ? semver.coerce(text) : semver.parse(text, true);
    return byParsing(parse, (a, b)=>a.compare(b));
}
async function loadPep440() {
    const { compare, valid } = (await __webpack_require__.e(/* import() */ 8898).then(__webpack_require__.t.bind(__webpack_require__, 68898, 19))).default;
    return byParsing(valid, compare);
}
async function loadRubyGems() {
    const { gt, lt, valid } = (await __webpack_require__.e(/* import() */ 4382).then(__webpack_require__.t.bind(__webpack_require__, 84382, 19))).default;
    return byParsing(valid, (a, b)=>Number(gt(a, b)) - Number(lt(a, b)));
}
/** Semantic versions with up to four numbers, and with labels that ignore case. */ async function loadNuGet() {
    const { default: semver } = await Promise.all(/* import() */[__webpack_require__.e(4523), __webpack_require__.e(2088)]).then(__webpack_require__.t.bind(__webpack_require__, 62088, 19));
    function parse(text) {
        const [, numbers, suffix = ''] = /^(\d+(?:\.\d+){0,3})([-+].+)?$/.exec(text.toLowerCase()) ?? [];
        const label = semver.parse(`0.0.0${suffix}`, true);
        return numbers && label ? {
            numbers: toNumbers(numbers),
            label
        } : undefined;
    }
    return byParsing(parse, (a, b)=>compareNumbers(a.numbers, b.numbers) || a.label.compare(b.label));
}
const COMPOSER_VERSION = /^v?(\d+(?:\.\d+){0,3})(?:[._-]?([a-z]+)[.-]?(\d+(?:[.-]\d+){0,3})?)?(?:\+.+)?$/;
const COMPOSER_STABILITIES = [
    [
        'dev'
    ],
    [
        'alpha',
        'a'
    ],
    [
        'beta',
        'b'
    ],
    [
        'rc'
    ],
    [
        'stable'
    ],
    [
        'patch',
        'pl',
        'p'
    ]
];
/** A branch, such as `dev-main` or `2.x-dev`, has no place in the order. */ function parseComposer(text) {
    const [, numbers, stability = 'stable', release = '0'] = COMPOSER_VERSION.exec(text.toLowerCase()) ?? [];
    const rank = COMPOSER_STABILITIES.findIndex((names)=>names.includes(stability));
    return numbers && rank >= 0 ? [
        toNumbers(numbers),
        [
            rank,
            ...release.split(/[.-]/).map(Number)
        ]
    ] : undefined;
}
const compareComposer = byParsing(parseComposer, (a, b)=>compareLists(a, b, (left = [], right = [])=>compareNumbers(left, right)));
/** In order. The empty one is a release, and any other qualifier sorts after these, as text. */ const MAVEN_QUALIFIERS = [
    'alpha',
    'beta',
    'milestone',
    'rc',
    'snapshot',
    '',
    'sp'
];
const MAVEN_SYNONYMS = new Map(Object.entries({
    ga: '',
    final: '',
    release: '',
    cr: 'rc'
}));
const MAVEN_INITIALS = new Map(Object.entries({
    a: 'alpha',
    b: 'beta',
    m: 'milestone'
}));
function parseMaven(text) {
    const spelled = text.toLowerCase().replace(/(?<![a-z])[abm](?=\d)/g, (initial)=>MAVEN_INITIALS.get(initial) ?? '');
    // Maven reads `1.0.rc1` as `1.0-rc-1`.
    const sections = spelled.replace(/\.(?=[a-z])/g, '-').split(/-|(?<=\d)(?=[^\d.-])|(?<=[^\d.-])(?=\d)/);
    return sections.reduceRight((nested, section)=>{
        const items = section.split('.').map((part)=>/^\d*$/.test(part) ? Number(part) : MAVEN_SYNONYMS.get(part) ?? part);
        while(items.at(-1) === 0 || items.at(-1) === '')items.pop();
        return nested.length > 0 ? [
            ...items,
            nested
        ] : items;
    }, []);
}
function rankQualifier(qualifier) {
    const rank = MAVEN_QUALIFIERS.indexOf(qualifier);
    return rank < 0 ? `${MAVEN_QUALIFIERS.length}${qualifier}` : String(rank);
}
/** Items of different kinds order as qualifier, list, number. A missing item counts as the other kind's empty one. */ function compareMavenItems(a, b) {
    const empty = (like)=>Array.isArray(like) ? [] : typeof like === 'string' ? '' : 0;
    const [left, right] = [
        a ?? empty(b),
        b ?? empty(a)
    ];
    if (typeof left === 'number' && typeof right === 'number') return left - right;
    if (typeof left === 'string' && typeof right === 'string') return (0,_core_location_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(rankQualifier(left), rankQualifier(right));
    if (Array.isArray(left) && Array.isArray(right)) return compareLists(left, right, compareMavenItems);
    const kinds = [
        'string',
        'object',
        'number'
    ];
    return kinds.indexOf(typeof left) - kinds.indexOf(typeof right);
}
const ORDERS = {
    npm: loadSemver,
    rust: loadSemver,
    go: loadSemver,
    pip: loadPep440,
    rubygems: loadRubyGems,
    nuget: loadNuGet,
    composer: ()=>compareComposer,
    maven: ()=>byParsing(parseMaven, compareMavenItems)
};
/** Loads only the library that this registry needs. */ const loadVersionOrder = async (registry)=>ORDERS[registry]();
/** Undefined if the range or the version cannot be read. */ function isInRange(version, { bounds }, compare) {
    const results = bounds?.map((bound)=>{
        // Advisories write `>= 0` for "from the start", which includes pre-releases of 0.0.0 such as Go's pseudo-versions.
        if (bound.operator === '>=' && bound.version === '0') return true;
        const order = version === bound.version ? 0 : compare(version, bound.version);
        if (order === undefined) return bound.operator === '=' ? false : undefined;
        return (0,_core_advisories_js__WEBPACK_IMPORTED_MODULE_1__/* .meetsBound */ .Th)(order, bound);
    });
    if (results?.includes(false)) return false;
    return results?.every(Boolean) || undefined;
}


/***/ }),

/***/ 28198:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openOsvExport: () => (/* binding */ openOsvExport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38522);
/* harmony import */ var yauzl__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20663);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _core_advisories_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(90031);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(79047);
/* harmony import */ var _core_encoding_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3125);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62807);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(17539);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60258);
/* harmony import */ var _knowledge_versions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81418);
/* harmony import */ var _syntax_long_list_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55411);
/**
 * Reads a folder or zip of OSV records (https://ossf.github.io/osv-schema/). npm's export has over 200,000, so they are
 * streamed once to note which package each is about, and read again only when that package is asked for.
 */ 












const MAX_RECORD_BYTES = 32 * 1024 * 1024;
/** Of packages in the registries that are checked. Each is parsed, sorted and compared with every locked version. */ const MAX_RECORD_VERSIONS = 50_000;
const MAX_NAMED_RECORDS = 3;
const ZIP_STORED = 0;
/** By OSV's name for the ecosystem, up to any dot: Rust's is named for its site. */ const REGISTRIES = new Map([
    [
        'npm',
        'npm'
    ],
    [
        'PyPI',
        'pip'
    ],
    [
        'RubyGems',
        'rubygems'
    ],
    [
        'Packagist',
        'composer'
    ],
    [
        'Go',
        'go'
    ],
    [
        'crates',
        'rust'
    ],
    [
        'Maven',
        'maven'
    ],
    [
        'NuGet',
        'nuget'
    ]
]);
/** GitHub's records carry these labels. Other databases give only a CVSS vector, or nothing. */ const SEVERITIES = new Map([
    [
        'LOW',
        'low'
    ],
    [
        'MODERATE',
        'medium'
    ],
    [
        'MEDIUM',
        'medium'
    ],
    [
        'HIGH',
        'high'
    ],
    [
        'CRITICAL',
        'critical'
    ]
]);
const EVENT = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    introduced: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    fixed: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    last_affected: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    limit: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
}).partial();
const AFFECTED = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    package: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        ecosystem: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        name: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
    }).nullish(),
    ranges: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_8__/* .longList */ .j)(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        events: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_8__/* .longList */ .j)(EVENT)
    })).nullish(),
    versions: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_8__/* .longList */ .j)(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).nullish(),
    database_specific: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        last_known_affected_version_range: zod__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J().optional()
    }).nullish()
});
const RECORD = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    aliases: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_8__/* .longList */ .j)(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).nullish(),
    summary: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().nullish(),
    withdrawn: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().nullish(),
    affected: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_8__/* .longList */ .j)(AFFECTED).nullish(),
    database_specific: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        severity: zod__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J().optional()
    }).nullish()
});
const isRecordFile = (name)=>/(?:^|\/)[^./][^/]*\.json$/i.test(name);
function readRange(path, position, length) {
    const bytes = Buffer.alloc(length);
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        return bytes.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, bytes, 0, length, position));
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** The library's own reader sends each of its small reads through the thread pool, which takes several times as long. */ class SynchronousReader extends yauzl__WEBPACK_IMPORTED_MODULE_3__.RandomAccessReader {
    #descriptor;
    constructor(descriptor){
        super();
        this.#descriptor = descriptor;
    }
    read(target, offset, length, position, done) {
        try {
            process.nextTick(done, null, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(this.#descriptor, target, offset, length, position));
        } catch (error) {
            process.nextTick(done, error);
        }
    }
}
function zippedFile(zipPath, name, start, entry) {
    const { compressedSize, uncompressedSize, compressionMethod } = entry;
    function read() {
        const stored = readRange(zipPath, start, compressedSize);
        return compressionMethod === ZIP_STORED ? stored : (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.inflateRawSync)(stored, {
            maxOutputLength: MAX_RECORD_BYTES
        });
    }
    return {
        name,
        size: Math.max(compressedSize, uncompressedSize),
        read
    };
}
async function* listZip(path, prefix) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        const zip = await yauzl__WEBPACK_IMPORTED_MODULE_3__.fromRandomAccessReaderPromise(new SynchronousReader(descriptor), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size);
        for await (const entry of zip.eachEntry()){
            if (!isRecordFile(entry.fileName)) continue;
            const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, {
                minimal: true
            });
            yield zippedFile(path, prefix + entry.fileName, fileDataStart, entry);
        }
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** A folder may hold zips too, since OSV publishes one for each ecosystem. */ async function* listFolder(folder, prefix) {
    for (const child of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, {
        withFileTypes: true
    }).sort((a, b)=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_9__/* .compareText */ .n6)(a.name, b.name))){
        const [path, name] = [
            (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, child.name),
            prefix + child.name
        ];
        if (child.name.startsWith('.')) continue;
        if (child.isDirectory()) yield* listFolder(path, `${name}/`);
        else if (/\.zip$/i.test(name)) yield* listZip(path, `${name}/`);
        else if (isRecordFile(name)) yield {
            name,
            size: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size,
            read: ()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)
        };
    }
}
const listRecordFiles = (path)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory() ? listFolder(path, '') : listZip(path, '');
function countVersions(record) {
    const lists = listAffected(record).flatMap(({ versions, ranges })=>[
            versions,
            ...(ranges ?? []).map(({ events })=>events)
        ]);
    return lists.reduce((sum, list)=>sum + (list?.length ?? 0), 0);
}
/** The record, or why it is not one. The reason quotes none of the file. */ function parseRecord(file) {
    if (file.size > MAX_RECORD_BYTES) return `it is over the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .mebibytes */ .jh)(MAX_RECORD_BYTES)}`;
    try {
        const { data, error } = RECORD.safeParse(JSON.parse((0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_10__/* .toUtf8 */ .Pq)(file.read()).toString()));
        if (!data) return `its ${error.issues[0]?.path.join('.') || 'top level'} does not follow the OSV schema`;
        const isTooLong = countVersions(data) > MAX_RECORD_VERSIONS;
        return isTooLong ? `it names more than the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(MAX_RECORD_VERSIONS, 'version')}` : data;
    } catch (error) {
        return error.name === 'SyntaxError' ? 'it is not valid JSON' : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .describeError */ .Uc)(error);
    }
}
/** Turns a timeline of events, which need not be sorted, into intervals. */ function toIntervals(events, compare) {
    const eventVersion = (event)=>event.introduced ?? event.fixed ?? event.last_affected ?? '';
    const timeline = events.filter(({ limit })=>limit === undefined);
    if (timeline.some((event)=>compare(eventVersion(event), eventVersion(event)) === undefined)) return [
        {
            bounds: undefined
        }
    ];
    // At one version, a fix ends the last interval before the next starts, and `last_affected` ends the one that starts.
    const rank = ({ fixed, introduced })=>fixed ? 0 : introduced ? 1 : 2;
    const isStart = ({ introduced })=>Number(introduced === '0');
    timeline.sort((a, b)=>isStart(b) - isStart(a) || compare(eventVersion(a), eventVersion(b)) || rank(a) - rank(b));
    const intervals = [];
    let open;
    for (const event of timeline){
        if (event.introduced === undefined) {
            open?.bounds.push({
                operator: event.fixed ? '<' : '<=',
                version: eventVersion(event)
            });
            if (open) open.fixed = event.fixed;
            open = undefined;
        } else if (!open) intervals.push(open = {
            bounds: [
                {
                    operator: '>=',
                    version: event.introduced
                }
            ]
        });
    }
    const limits = events.flatMap(({ limit })=>limit ?? []);
    if (limits.length === 0 || limits.some((limit)=>limit.includes('*'))) return intervals;
    // A version is affected if it is below any limit.
    const version = limits.reduce((highest, limit)=>(compare(highest, limit) ?? 0) < 0 ? limit : highest);
    return intervals.map(({ bounds, fixed })=>({
            bounds: [
                ...bounds,
                {
                    operator: '<',
                    version
                }
            ],
            fixed
        }));
}
async function toRanges(affected, registry) {
    const compare = await (0,_knowledge_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .loadVersionOrder */ .xm)(registry);
    // GitHub's export puts here an upper bound that no release has fixed.
    const lastKnown = affected.database_specific?.last_known_affected_version_range;
    const ceiling = typeof lastKnown === 'string' && (0,_core_advisories_js__WEBPACK_IMPORTED_MODULE_11__/* .parseBounds */ .hi)(lastKnown) || [];
    const intervals = (affected.ranges ?? []).filter(({ type })=>type !== 'GIT').flatMap(({ events })=>toIntervals(events, compare)).map(({ bounds, fixed })=>({
            bounds: bounds && (fixed ? bounds : [
                ...bounds,
                ...ceiling
            ]),
            fixed
        }));
    const listed = (affected.versions ?? []).map((version)=>({
            bounds: [
                {
                    operator: '=',
                    version
                }
            ]
        }));
    // A list of versions says all that an unreadable range would.
    if (listed.length > 0) return [
        ...intervals.filter(({ bounds })=>bounds),
        ...listed
    ];
    return intervals.length > 0 ? intervals : [
        {
            bounds: undefined
        }
    ];
}
/** The packages of a record that come from a registry which ci-guard knows. */ function listAffected({ withdrawn, affected }) {
    return (withdrawn ? [] : affected ?? []).flatMap((one)=>{
        const registry = REGISTRIES.get(one.package?.ecosystem.split('.')[0] ?? '');
        return registry && one.package ? {
            ...one,
            registry,
            name: one.package.name
        } : [];
    });
}
async function toAdvisories(record, keys) {
    const { id } = record;
    const aliases = record.aliases ?? [];
    const common = {
        id,
        aliases,
        summary: record.summary ?? '',
        isMalware: [
            id,
            ...aliases
        ].some((one)=>one.startsWith('MAL-')),
        severity: SEVERITIES.get(record.database_specific?.severity)
    };
    const advisories = [];
    for (const affected of listAffected(record).filter((one)=>keys.has((0,_core_advisories_js__WEBPACK_IMPORTED_MODULE_11__/* .packageKey */ .MO)(one)))){
        const { registry, name } = affected;
        advisories.push({
            ...common,
            registry,
            name,
            ranges: await toRanges(affected, registry)
        });
    }
    return advisories;
}
class OsvExport {
    scope = 'all';
    #path;
    /** The cause, by the name of the record. */ #unreadable = new Map();
    #index;
    #failure;
    constructor(path){
        this.#path = path;
    }
    async findAdvisories(releases) {
        const index = await (this.#index ??= this.#buildIndex());
        const keys = new Set(releases.map(_core_advisories_js__WEBPACK_IMPORTED_MODULE_11__/* .packageKey */ .MO));
        // One record may name thousands of these packages, and is read once for all.
        const byFile = new Map();
        for (const file of new Set([
            ...keys
        ].flatMap((key)=>index.get(key) ?? []))){
            const record = this.#read(file);
            if (record) byFile.set(file, (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_12__/* .groupBy */ .$z)(await toAdvisories(record, keys), _core_advisories_js__WEBPACK_IMPORTED_MODULE_11__/* .packageKey */ .MO));
        }
        return [
            ...keys
        ].flatMap((key)=>(index.get(key) ?? []).flatMap((file)=>byFile.get(file)?.get(key) ?? []));
    }
    listUnanswered() {
        const failure = this.#failure === undefined ? [] : [
            `The OSV export was not read to its end: ${this.#failure}.`
        ];
        if (this.#unreadable.size === 0) return failure;
        const named = [
            ...this.#unreadable
        ].slice(0, MAX_NAMED_RECORDS).map(([name, cause])=>`${name} (${cause})`);
        const count = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(this.#unreadable.size, 'OSV record');
        const lead = this.#unreadable.size > named.length ? ', such as' : ':';
        return [
            ...failure,
            `${count} could not be read${lead} ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .joinWords */ .yZ)(named, 'and')}.`
        ];
    }
    #read(file) {
        const record = parseRecord(file);
        if (typeof record !== 'string') return record;
        this.#unreadable.set(file.name, record);
        return undefined;
    }
    async #buildIndex() {
        const index = new Map();
        try {
            for await (const file of listRecordFiles(this.#path)){
                const record = this.#read(file);
                for (const key of new Set(record && listAffected(record).map(_core_advisories_js__WEBPACK_IMPORTED_MODULE_11__/* .packageKey */ .MO))){
                    (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_12__/* .getOrCreate */ .Ic)(index, key, ()=>[]).push(file);
                }
            }
        } catch (error) {
            this.#failure = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .describeError */ .Uc)(error);
        }
        return index;
    }
}
/** Fails at once for a path that holds no record, which would otherwise pass every package. */ async function openOsvExport(path) {
    const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
    try {
        for await (const file of listRecordFiles(absolute)){
            if (typeof parseRecord(file) !== 'string') return new OsvExport(absolute);
        }
        throw new Error('it holds no OSV record in JSON');
    } catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Cannot read the advisories "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .describeError */ .Uc)(error).replace(/\.$/, '')}.`, {
            hint: 'Give a zip or a folder of OSV records.'
        });
    }
}


/***/ }),

/***/ 55411:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ longList)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

/** Like `z.array`, but it stops at the first bad item: an issue for each of millions would exhaust the memory. */ function longList(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY().check(({ value, issues })=>{
        if (!Array.isArray(value)) {
            issues.push({
                code: 'invalid_type',
                expected: 'array',
                input: value
            });
            return;
        }
        const index = value.findIndex((one)=>!item.safeParse(one).success);
        const [issue] = index < 0 ? [] : item.safeParse(value[index], {
            reportInput: true
        }).error?.issues ?? [];
        if (issue) issues.push({
            ...issue,
            path: [
                index,
                ...issue.path
            ]
        });
    });
}


/***/ })

};
;