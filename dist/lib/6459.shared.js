"use strict";
exports.id = 6459;
exports.ids = [6459,4463];
exports.modules = {

/***/ 44463:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   apiUrl: () => (/* binding */ apiUrl),
/* harmony export */   collectPages: () => (/* binding */ collectPages),
/* harmony export */   createClient: () => (/* binding */ createClient),
/* harmony export */   describeApiError: () => (/* binding */ describeApiError),
/* harmony export */   fetchOwnLogin: () => (/* binding */ fetchOwnLogin),
/* harmony export */   isRateLimit: () => (/* binding */ isRateLimit),
/* harmony export */   responseStatus: () => (/* binding */ responseStatus)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61845);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14486);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60258);





const REQUEST_TIMEOUT_MS = 20_000;
const MAX_ATTEMPTS = 4;
const OUTAGE_DELAY_MS = 500;
const DEFAULT_RATE_LIMIT_DELAY_MS = 60_000;
/** How long GitHub's documented rules say to wait after an error; undefined if waiting will not help. */ function findRetryDelay({ status = 0, message = '', response }, attempt, method) {
    // A POST that failed half-way may have taken effect, and a second would post twice.
    if (status >= 500) return method !== 'POST' && attempt === 1 ? OUTAGE_DELAY_MS : undefined;
    if (status !== 403 && status !== 429) return undefined;
    const headers = response?.headers ?? {};
    if (headers['retry-after'] !== undefined) return Number(headers['retry-after']) * 1000;
    if (headers['x-ratelimit-remaining'] === '0') return Number(headers['x-ratelimit-reset']) * 1000 - Date.now() + 1000;
    return status === 429 || /rate limit/i.test(message) ? DEFAULT_RATE_LIMIT_DELAY_MS * 2 ** (attempt - 1) : undefined;
}
/** The status of a reply that GitHub really sent. Octokit calls a failed connection 500 too. */ function responseStatus(error) {
    const { status, response } = error ?? {};
    return response ? status : undefined;
}
function isRateLimit(error) {
    const status = responseStatus(error);
    return (status === 403 || status === 429) && findRetryDelay(error, 1, 'GET') !== undefined;
}
function apiUrl() {
    return (process.env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '');
}
function describeApiError(error) {
    if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb) return error.message;
    const status = responseStatus(error);
    const detail = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error).split(/ - https?:|\n/)[0]?.slice(0, 200) ?? '';
    return status ? `GitHub answered ${status} (${detail})` : `GitHub could not be reached (${detail})`;
}
/** The token's login. `type` is `User` or `Bot`: REST does not tell an App its login, so an App asks GraphQL. */ async function fetchOwnLogin(client, type) {
    try {
        if (type !== 'Bot') return (await client.rest.users.getAuthenticated()).data.login;
        return (await client.graphql('query { viewer { login } }')).viewer.login;
    } catch  {
        return undefined;
    }
}
/** Collects the pages of a list. The server decides whether there is a next page, so their number is limited. */ async function collectPages(pages, maxPages) {
    const items = [];
    const seen = new Set();
    for await (const { url, data } of pages){
        if (seen.has(url)) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('the pages of a list lead round in a circle');
        if (seen.add(url).size > maxPages) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`a list has more than ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(maxPages, 'page')}`);
        items.push(...data);
    }
    return items;
}
/** An Octokit for the API at `GITHUB_API_URL` that obeys rate limits and never waits for ever. */ function createClient({ token, maxWaitMs }) {
    const baseUrl = apiUrl();
    const settings = {
        baseUrl,
        userAgent: `ci-guard/${_core_report_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .xv}`
    };
    const client = new _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__/* .GitHub */ .gq(token ? (0,_actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__/* .getOctokitOptions */ .EG)(token, settings) : settings);
    let waitLeft = maxWaitMs;
    client.hook.wrap('request', async (request, options)=>{
        // Octokit follows a page's `Link` header wherever it leads, and would send the token there.
        if (new URL(options.url, baseUrl).origin !== new URL(baseUrl).origin) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('a reply led to another host');
        }
        for(let attempt = 1;; attempt++){
            try {
                options.request = {
                    ...options.request,
                    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS)
                };
                return await request(options);
            } catch (error) {
                const delay = findRetryDelay(error, attempt, options.method) ?? Infinity;
                if (attempt === MAX_ATTEMPTS || !(delay <= waitLeft)) throw error;
                waitLeft -= Math.max(0, delay);
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, delay));
            }
        }
    });
    return client;
}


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

/***/ 46459:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditOrganisation: () => (/* binding */ auditOrganisation)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(35235);
// EXTERNAL MODULE: ./build/config/user-files.js
var user_files = __webpack_require__(25334);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/core/organisation-report.js
var organisation_report = __webpack_require__(71929);
// EXTERNAL MODULE: ./build/engine/index.js + 5 modules
var engine = __webpack_require__(47781);
// EXTERNAL MODULE: ./build/engine/registry.js
var registry = __webpack_require__(57248);
// EXTERNAL MODULE: ./build/engine/result/redact.js
var result_redact = __webpack_require__(42496);
// EXTERNAL MODULE: ./build/github/client.js
var github_client = __webpack_require__(44463);
// EXTERNAL MODULE: ./build/sources/git/remote.js
var git_remote = __webpack_require__(85390);
// EXTERNAL MODULE: ./build/sources/osv.js
var osv = __webpack_require__(28198);
// EXTERNAL MODULE: ./build/organisation/compare.js
var compare = __webpack_require__(57556);
// EXTERNAL MODULE: ./build/github/facts.js + 2 modules
var facts = __webpack_require__(49953);
;// CONCATENATED MODULE: ./build/organisation/own-repositories.js
// Lets a repository's audit read the reusable workflows and actions that it calls in the organisation's other
// repositories. They come from the API, so it does not matter which shard audits those.


/** For one audit. It asks about no other owner's repositories, and notes what the result then depends on. */ class OwnRepositories extends facts.RestFacts {
    followsOnly = true;
    #access;
    #lookups = new Map();
    constructor(access){
        super({
            token: access.token
        });
        this.#access = access;
    }
    /** What a commit holds never changes, so these are only the questions about names. */ get lookups() {
        return [
            ...this.#lookups
        ].sort(([a], [b])=>(0,core_location/* compareText */.n6)(a, b)).map(([, lookup])=>lookup);
    }
    /** Whether GitHub answers as it did before. */ async confirms({ repository, ref, answer }) {
        if (!this.#isOwn(repository)) return false;
        if (ref) return await this.commitOf(repository, ref.kind, ref.name) === answer;
        const home = await this.repository(repository);
        return (home && home.owner) === answer;
    }
    async repository(repository) {
        if (!this.#isOwn(repository)) return undefined;
        const home = await this.#ask([
            repository
        ], ()=>super.repository(repository));
        if (home !== undefined) this.#lookups.set(repository, {
            repository,
            answer: home && home.owner
        });
        return home;
    }
    async commitOf(repository, kind, name) {
        const question = [
            repository,
            kind,
            name
        ];
        const answer = await this.#ask(question, ()=>super.commitOf(repository, kind, name));
        if (answer !== undefined) this.#lookups.set(question.join(' '), {
            repository,
            ref: {
                kind,
                name
            },
            answer
        });
        return answer;
    }
    peel(repository, id) {
        return this.#ask([
            repository,
            'peel',
            id
        ], ()=>super.peel(repository, id));
    }
    file(repository, commit, path) {
        return this.#ask([
            repository,
            'file',
            commit,
            path
        ], ()=>super.file(repository, commit, path));
    }
    /** With no list, a tag is asked for by name, so that a new release does not count as a change to every caller. */ refs() {
        return Promise.resolve(undefined);
    }
    /** A token that reads contents cannot see environments, so they stay unknown, as in an offline scan. */ environment() {
        return Promise.resolve(undefined);
    }
    #isOwn(repository) {
        return repository.toLowerCase().startsWith(`${this.#access.organisation.toLowerCase()}/`);
    }
    /** A question that got no answer is asked again for the next repository. */ async #ask(question, ask) {
        const { answers } = this.#access;
        const key = JSON.stringify(question);
        if (answers.get(key) === undefined) answers.set(key, await ask());
        return answers.get(key);
    }
}

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/engine/check/hit.js
var check_hit = __webpack_require__(5817);
// EXTERNAL MODULE: ./build/engine/plan.js
var engine_plan = __webpack_require__(95652);
// EXTERNAL MODULE: ./build/engine/result/build.js
var build = __webpack_require__(67705);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/syntax/gitignore.js
var gitignore = __webpack_require__(32104);
;// CONCATENATED MODULE: ./build/organisation/code-owners.js
// Who owns a file, by the rules with which GitHub reads CODEOWNERS.




/** GitHub reads the first of these that exists, and none that is larger. */ const PATHS = [
    '.github/CODEOWNERS',
    'CODEOWNERS',
    'docs/CODEOWNERS'
];
const MAX_BYTES = 3 * 1024 * 1024;
/** They are repeated on every finding. */ const MAX_OWNERS = 20;
const OWNER = /^[\w.+-]{0,64}@[\w./-]{1,150}$/;
const EVERYTHING = new Set([
    '*',
    '**',
    '/**',
    '**/*'
]);
/** GitHub skips a line with a negation, a range of characters or a malformed owner. */ function parseLine(text) {
    const words = text.trim().split(/(?<!\\)\s+/);
    const comment = words.findIndex((word)=>word.startsWith('#'));
    const [pattern, ...owners] = comment < 0 ? words : words.slice(0, comment);
    if (!pattern || /^!|^\\#|(?<!\\)\[/.test(pattern) || !owners.every((owner)=>OWNER.test(owner))) return [];
    const literal = pattern.split(/[*?/\\]/).reduce((longest, part)=>part.length > longest.length ? part : longest);
    return {
        pattern,
        literal,
        owners: owners.slice(0, MAX_OWNERS)
    };
}
/** Unlike in gitignore, `docs/*` does not reach into the folders of `docs`. */ function compile(pattern) {
    const matches = (0,gitignore/* pathMatcher */.kZ)([
        pattern
    ]);
    if (!pattern.endsWith('/*')) return matches;
    return (path)=>matches(path) && !(path.includes('/') && matches(`${(0,paths/* parentFolder */.he)(path)}/`));
}
function parseCodeOwners(text) {
    const lines = text.split('\n').flatMap(parseLine);
    const matchers = new Map();
    const found = new Map();
    const covers = ({ pattern, literal }, path)=>path.includes(literal) && (0,collections/* getOrCreate */.Ic)(matchers, pattern, ()=>compile(pattern))(path);
    const general = lines.findLast(({ pattern })=>EVERYTHING.has(pattern))?.owners ?? [];
    return {
        general,
        find: (path)=>path === '.' ? general : (0,collections/* getOrCreate */.Ic)(found, path, ()=>lines.findLast((line)=>covers(line, path))?.owners ?? [])
    };
}
async function readCodeOwners(files) {
    try {
        for (const path of PATHS){
            const file = await files.read(path);
            if (file) return parseCodeOwners(file.bytes.length > MAX_BYTES ? '' : file.text);
        }
    } catch (error) {
        // A file that is no text, or a link to nothing, names no owners on GitHub either.
        if (!(error instanceof errors/* UsageError */.eb)) throw error;
    }
    return parseCodeOwners('');
}

// EXTERNAL MODULE: ./build/organisation/exploitable.js
var exploitable = __webpack_require__(22448);
// EXTERNAL MODULE: ./build/organisation/opt-outs.js
var opt_outs = __webpack_require__(92762);
;// CONCATENATED MODULE: ./build/organisation/repository.js
// Audits one clone, and adds what only an organisation's report says about it.










/** Equal for equal texts. Without the key, which no report holds, a guess cannot be checked against it. */ function keyedDigest(key, purpose, text = '') {
    return (0,external_node_crypto_.createHmac)('sha256', key).update(`ci-guard ${purpose}\0${text}`).digest('hex').slice(0, 32);
}
const rate = ({ ratedSeverity, severity })=>ratedSeverity ?? severity;
/** `hits` are those of one finding, with its lead first. */ function markHits(hits, key) {
    // A sample value, which is only a note, is in many repositories by its nature.
    const secret = hits.find((hit)=>hit.secret && rate(hit) !== 'info')?.secret;
    // The hits of a "once per \u2026" rule share one fingerprint, and a lockfile may have thousands.
    const apart = (0,collections/* groupBy */.$z)(hits.flatMap(check_hit/* withDuplicate */.E4), (hit)=>hit.group ? JSON.stringify(hit.group.key) : hit);
    return {
        ...hits.some((hit)=>(0,exploitable/* isExploitable */.s)(hit.rule.id, rate(hit))) && {
            exploitable: true
        },
        ...secret && {
            credential: keyedDigest(key, 'credential', secret)
        },
        ...apart.size > 1 && {
            members: Array.from(apart.values(), ([hit])=>(0,check_hit/* reportedFingerprint */.ab)(hit))
        }
    };
}
function auditClone(request, key) {
    return (0,engine.withScan)({
        ...request,
        committed: true,
        skipInvalidFiles: true
    }, async (result, plan)=>{
        const report = await (0,build/* buildReport */.FK)(result, plan);
        const codeOwners = await readCodeOwners(plan.head.policy);
        const redactor = new result_redact/* Redactor */.pO((0,engine_plan/* auditorSettings */.ms)(plan.policy.unlocked, plan), result.secrets);
        const redact = (texts)=>texts.map((text)=>redactor.text(text));
        // The report's findings are the groups of these hits, in the same order.
        function mark(findings, hits) {
            const marks = (0,build/* groupHits */.c)(hits).map(({ lead, others })=>markHits([
                    lead,
                    ...others
                ], key));
            return findings.map((finding, index)=>{
                const owners = redact(codeOwners.find(finding.file));
                return {
                    ...finding,
                    ...marks[index],
                    ...owners.length > 0 && {
                        owners
                    }
                };
            });
        }
        const optOuts = (0,opt_outs/* listOptOuts */.h)(plan.policy.repositoryKeys).map(({ values, paths, ...optOut })=>({
                ...optOut,
                values: redact(values),
                ...paths && {
                    paths: redact(paths)
                }
            }));
        return {
            ...codeOwners.general.length > 0 && {
                owners: redact(codeOwners.general)
            },
            ...optOuts.length > 0 && {
                optOuts
            },
            report: {
                ...report,
                findings: mark(report.findings, result.counted),
                existing: mark(report.existing, result.existing),
                ignored: mark(report.ignored, result.ignored.keys())
            }
        };
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/organisation/reuse.js
// Decides whether a repository's earlier result is the one that an audit would give now.







/** The bundle's folder. Builds differ within one version, and so do the tables of advisories that they carry. */ const BUILD = __dirname;
async function addContent(hash, path) {
    const stats = await (0,promises_.stat)(path);
    if (stats.isFile()) {
        hash.update(`${stats.size}\0`);
        for await (const chunk of (0,external_node_fs_.createReadStream)(path))hash.update(chunk);
    }
    for (const name of stats.isDirectory() ? (await (0,promises_.readdir)(path)).sort(core_location/* compareText */.n6) : []){
        await addContent(hash.update(`${name}\0`), (0,external_node_path_.join)(path, name));
    }
}
/** A digest of this build, of the export of advisories, and of `options`. */ async function digestSettings(options, advisories) {
    const hash = (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(options));
    for (const path of advisories === undefined ? [
        BUILD
    ] : [
        BUILD,
        advisories
    ])await addContent(hash, path);
    return hash.digest('hex').slice(0, 32);
}
async function readRemoteState(remote, withHistory) {
    const refs = await (0,git_remote/* listRemoteRefs */.R8)(remote, withHistory ? [
        'HEAD',
        'refs/heads/*',
        'refs/tags/*'
    ] : [
        'HEAD'
    ]);
    return {
        head: refs.get('HEAD'),
        refs: withHistory ? (0,check_hit/* digest */.br)([
            ...refs
        ].flat()) : undefined
    };
}
/** The cheap checks come first, and a request is made only if they all hold. */ async function isCurrent({ report, inputs }, present) {
    const { settings, credentialKey, today, own } = present;
    if (!report || inputs?.settings !== settings || inputs.unsettled) return false;
    if ((inputs.credentialKey ?? credentialKey) !== credentialKey) return false;
    if (today > (report.scope.validThrough ?? today)) return false;
    const { head, refs } = await present.readState();
    if (head !== report.scope.head || refs !== inputs.refs) return false;
    for (const lookup of inputs.lookups)if (!await own.confirms(lookup)) return false;
    return true;
}

// EXTERNAL MODULE: ./build/organisation/stored-report.js + 1 modules
var stored_report = __webpack_require__(96350);
;// CONCATENATED MODULE: ./build/organisation/audit.js

















const MAX_PAGES = 1000;
async function fetchRepositories(client, owner) {
    // Sorted by name, so that a repository created during paging can only repeat an item, which is dropped later.
    const paging = {
        per_page: 100,
        sort: 'full_name'
    };
    try {
        const pages = client.paginate.iterator(client.rest.repos.listForOrg, {
            org: owner,
            ...paging
        });
        return await (0,github_client.collectPages)(pages, MAX_PAGES);
    } catch (error) {
        if ((0,github_client.responseStatus)(error) !== 404) throw error;
    }
    // A user's own list is the only one that holds their private repositories.
    const isOwn = (await (0,github_client.fetchOwnLogin)(client, 'User'))?.toLowerCase() === owner.toLowerCase();
    const pages = isOwn ? client.paginate.iterator(client.rest.repos.listForAuthenticatedUser, {
        affiliation: 'owner',
        ...paging
    }) : client.paginate.iterator(client.rest.repos.listForUser, {
        username: owner,
        ...paging
    });
    return (0,github_client.collectPages)(pages, MAX_PAGES);
}
/** Every repository of an organisation, or of a user, that the token can see; sorted by name. */ async function listRepositories(client, owner) {
    const fetched = await fetchRepositories(client, owner).catch((error)=>{
        throw new errors/* UsageError */.eb(`Cannot list the repositories of "${owner}": ${(0,github_client.describeApiError)(error)}.`);
    });
    const byName = new Map(fetched.map((repository)=>[
            repository.full_name,
            repository
        ]));
    return [
        ...byName.values()
    ].sort((a, b)=>(0,core_location/* compareText */.n6)(a.full_name, b.full_name));
}
/** Nobody waits on an organisation's audit, so it can wait for a rate limit to lift. */ const MAX_WAIT_MS = 20 * 60_000;
/** By name and not by position, so that shards agree even if a repository is made between their listings. */ function findShard(name, count) {
    return (0,external_node_crypto_.createHash)('sha256').update(name.toLowerCase()).digest().readUInt32BE() % count + 1;
}
async function startRun(request) {
    const { organisation, token, key, scan } = request;
    // Read once: it may be a pipe, and every repository must get the same one.
    const policyFile = scan.policy?.read();
    const policy = policyFile && {
        read: ()=>policyFile
    };
    const advisories = request.advisories === undefined ? undefined : await (0,osv.openOsvExport)(request.advisories);
    // An error in the policy or the flags should stop the run once, not fail every repository.
    const { auditors } = await (0,engine.scanFiles)({
        ...scan,
        policy,
        files: []
    });
    const written = policyFile && JSON.stringify(await (0,load/* parseOrganisationPolicy */.e6)(policyFile, registry/* loadCatalog */.ak));
    const flags = Object.entries({
        '--history': scan.withHistory,
        '--advisories': advisories,
        '--privacy': scan.config?.privacy
    }).flatMap(([flag, isSet])=>isSet ? flag : []);
    const identifiers = (await (0,user_files/* loadOwnerIdentifiers */.Yn)())?.identifiers;
    const shown = written && JSON.parse(written, redactPolicy);
    const settings = {
        ...shown && {
            policy: shown
        },
        auditors,
        flags
    };
    // What the report does not show may be guessable, so only a keyed digest of it is stored.
    const hidden = identifiers || shown && JSON.stringify(shown) !== written;
    const inputs = [
        settings,
        hidden && keyedDigest(key, 'settings', JSON.stringify([
            written,
            identifiers
        ]))
    ];
    return {
        organisation,
        token,
        key,
        answers: new Map(),
        scan: {
            ...scan,
            policy,
            advisories,
            inventory: true
        },
        settings,
        settingsDigest: await digestSettings(inputs, request.advisories)
    };
}
/** A pattern of `secretAllow` may spell out the very password that it allows, and a reason may quote one. */ function redactPolicy(key, value) {
    if (key === 'valuePatterns' || key === 'linePatterns') return Array.isArray(value) ? value.map(()=>'\u2026') : value;
    if (typeof value !== 'string') return value;
    return key === 'reason' ? (0,result_redact/* redactMessage */.b6)(value) : (0,result_redact/* redactCredentials */.UY)(value);
}
/** The result without the repository's name. It is `earlier` itself if nothing that it depends on has changed. */ async function auditOrReuse(remote, earlier, run) {
    const { scan, key, settingsDigest: settings } = run;
    const withHistory = scan.withHistory === true;
    const credentialKey = keyedDigest(key, 'key');
    // Read before the clone is made, so that a push between the two is audited the next time.
    const state = withHistory ? await readRemoteState(remote, true) : undefined;
    const readState = async ()=>state ?? readRemoteState(remote, false);
    const present = {
        settings,
        credentialKey,
        today: scan.today,
        own: new OwnRepositories(run),
        readState
    };
    if (earlier && await isCurrent(earlier, present)) {
        const { name, url, visibility, ...result } = (0,compare/* withoutComparison */.Ee)(earlier);
        return {
            ...result,
            reused: true
        };
    }
    const github = new OwnRepositories(run);
    const extent = withHistory ? 'history' : 'tip';
    const result = await (0,git_remote/* withClone */.oA)(remote, extent, (root)=>auditClone({
            ...scan,
            root,
            github
        }, key));
    const { findings, existing, ignored } = result.report;
    const isUnsettled = github.listUnanswered().length > 0 || findings.some(({ ruleId })=>ruleId === registry/* incomplete */.$x.id);
    const inputs = {
        settings,
        ...state && {
            refs: state.refs
        },
        ...[
            ...findings,
            ...existing,
            ...ignored
        ].some(({ credential })=>credential) && {
            credentialKey
        },
        lookups: github.lookups,
        ...isUnsettled && {
            unsettled: true
        }
    };
    return {
        ...result,
        inputs
    };
}
async function auditRepository(repository, earlier, run) {
    const { full_name: name, html_url: url, clone_url: cloneUrl = '', private: isPrivate } = repository;
    const visibility = repository.visibility ?? (isPrivate === undefined ? undefined : isPrivate ? 'private' : 'public');
    const heading = {
        name,
        ...url && {
            url
        },
        ...visibility && {
            visibility
        }
    };
    try {
        return {
            ...heading,
            ...await auditOrReuse((0,git_remote/* remoteAt */.eT)(cloneUrl, (0,git_remote/* tokenHeader */.tf)(run.token)), earlier, run)
        };
    } catch (error) {
        return {
            ...heading,
            error: (0,result_redact.explainFailure)(error)
        };
    }
}
/** Audits one shard of an organisation's repositories, one at a time. A failure is recorded, and the rest go on. */ async function auditOrganisation(request) {
    const { organisation, token, shard, includeArchived, includeForks } = request;
    const isInShard = (name)=>findShard(name, shard.count) === shard.index;
    const run = await startRun(request);
    const { today: date } = run.scan;
    const settings = [
        run.settings
    ];
    const share = (0,stored_report/* createSharer */.I)();
    const earlier = new Map();
    const keep = (result)=>isInShard(result.name) && earlier.set(result.name, share(result));
    const previous = request.previous === undefined ? undefined : new compare/* PreviousReport */.g(request.previous, organisation, keep);
    // A waiver that had expired by then may be in force on an earlier day.
    const mayReuse = (previous?.heading.date ?? date) <= date;
    const all = await listRepositories((0,github_client.createClient)({
        token,
        maxWaitMs: MAX_WAIT_MS
    }), organisation);
    const wanted = all.filter(({ archived, fork })=>(includeArchived || !archived) && (includeForks || !fork));
    const own = wanted.filter(({ full_name: name })=>isInShard(name));
    const results = [];
    for (const repository of own){
        const before = earlier.get(repository.full_name);
        earlier.delete(repository.full_name);
        const now = await auditRepository(repository, mayReuse ? before : undefined, run);
        const result = before ? (0,compare/* compareRepository */.O4)(now, before, settings) : previous?.markIfAdded(now) ?? now;
        request.onAudited(result, results.push(share(result)), own.length);
    }
    const listed = wanted.map(({ full_name: name })=>name);
    const heading = {
        organisation,
        date,
        shard,
        settings,
        listed,
        missing: []
    };
    return (0,organisation_report/* organisationReport */.zl)({
        ...heading,
        previous: previous?.toComparison(listed)
    }, results);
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


/***/ })

};
;