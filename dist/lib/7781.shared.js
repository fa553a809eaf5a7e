"use strict";
exports.id = 7781;
exports.ids = [7781];
exports.modules = {

/***/ 43955:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ coveredByBaseline),
/* harmony export */   v: () => (/* binding */ toBaselineEntries)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79047);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17539);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96763);
/* harmony import */ var _check_hit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5817);
/* harmony import */ var _result_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42496);





/**
 * A 12-bit checksum of a guessable value. It notices 4,095 of 4,096 changes, and too many guesses fit it to confirm
 * one. It is unsalted on purpose: each differently salted checksum of a value would reveal 12 more bits of it.
 */ const shortCheck = (text)=>(0,_check_hit_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)([
        'check',
        text
    ]).slice(0, 3);
const entryKey = (parts)=>(0,_check_hit_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(parts).slice(0, 16);
function pathlessKey({ rule, identity, privateIdentity, secret }) {
    return privateIdentity === undefined ? entryKey([
        rule.id,
        ...identity
    ]) : shortCheck(secret ?? privateIdentity);
}
/** The job's digest is cut to a short checksum too, since the job may hold a password. */ function renamedJobKey({ rule, identity, identityIfRenamed, privateIdentity }) {
    if (!identityIfRenamed || privateIdentity !== undefined) return undefined;
    return entryKey([
        rule.id,
        ...identityIfRenamed().map((part)=>identity.includes(part) ? part : shortCheck(part))
    ]);
}
/** Records every hit, not every finding, so that one more under a "once per file" rule is still new. */ function toBaselineEntries(hits) {
    // The checks of a password and of the job that holds it would together be long enough to confirm a guess.
    const withPasswords = new Set(hits.filter((hit)=>hit.secret && hit.privateIdentity).map(({ at })=>at.file));
    const entries = hits.map((hit)=>({
            file: (0,_result_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redactCredentials */ .UY)(hit.at.file),
            ruleId: hit.rule.id,
            severity: hit.severity,
            count: 1,
            fingerprint: (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_0__/* .hitFingerprint */ .Of)(hit),
            fault: pathlessKey(hit),
            job: withPasswords.has(hit.at.file) ? undefined : renamedJobKey(hit)
        }));
    const copies = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(entries, ({ file, ruleId, fingerprint, severity, fault, job })=>[
            file,
            ruleId,
            fingerprint,
            severity,
            fault,
            job
        ].join('\0'));
    return [
        ...copies
    ].sort(([a], [b])=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a, b)).map(([, list])=>({
            ...list[0],
            count: list.length
        }));
}
const basePath = ({ formerPath, at })=>formerPath ?? at.file;
const baseFingerprint = (hit)=>(0,_check_hit_js__WEBPACK_IMPORTED_MODULE_0__/* .hitFingerprint */ .Of)(hit, hit.formerPath);
const isNoWorseThanBase = ({ severity, inBase })=>!inBase || (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .isNoWorse */ .wA)(severity, inBase.severity);
/** Most exact first, so that an entry follows a renamed file or job only if no hit in its own place needs it. */ function listMatches(entries, all, hasFile) {
    const present = new Set(all.map(baseFingerprint));
    const knownFiles = new Set(entries.map(({ file })=>file));
    const isGone = ({ file })=>file !== undefined && hasFile?.(file) === false;
    const isInNewFile = ({ at })=>!knownFiles.has(at.file);
    return [
        {
            entryParts: ({ fingerprint, fault })=>[
                    fingerprint,
                    fault
                ],
            hitParts: (hit)=>[
                    baseFingerprint(hit),
                    pathlessKey(hit)
                ]
        },
        {
            // A guessable value's fingerprint changes with its order in the file.
            entryParts: ({ file, ruleId, fault })=>[
                    file,
                    ruleId,
                    fault
                ],
            hitParts: (hit)=>[
                    basePath(hit),
                    hit.rule.id,
                    pathlessKey(hit)
                ]
        },
        {
            entryParts: ({ file, job, fingerprint })=>[
                    file,
                    job,
                    !present.has(fingerprint)
                ],
            hitParts: (hit)=>[
                    basePath(hit),
                    renamedJobKey(hit),
                    true
                ]
        },
        {
            entryParts: (entry)=>[
                    entry.ruleId,
                    entry.fault,
                    isGone(entry)
                ],
            hitParts: (hit)=>[
                    hit.rule.id,
                    pathlessKey(hit),
                    isInNewFile(hit)
                ]
        },
        {
            entryParts: (entry)=>[
                    entry.job,
                    isGone(entry)
                ],
            hitParts: (hit)=>[
                    renamedJobKey(hit),
                    isInNewFile(hit)
                ]
        }
    ];
}
/** Version 1 baselines graded secrets on another scale, so a secret's stored severity is not compared. */ const VERSION_1_MATCHES = [
    {
        entryParts: ({ fingerprint })=>[
                fingerprint
            ],
        hitParts: (hit)=>[
                baseFingerprint(hit)
            ]
    },
    {
        entryParts: ({ fingerprint })=>[
                fingerprint,
                true
            ],
        hitParts: (hit)=>[
                baseFingerprint(hit),
                (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredential */ .uo)(hit) && isNoWorseThanBase(hit)
            ],
        atAnySeverity: true
    }
];
const joinParts = (parts)=>parts.every(Boolean) ? parts.join('\0') : undefined;
/**
 * The `candidates` that the baseline covers. Each uses up one of its entry's `count`, so that a further copy is
 * new. `all` includes the waived hits.
 */ function coveredByBaseline(entries, candidates, all, hasFile) {
    const covered = new Set();
    if (entries.length === 0) return covered;
    const unused = entries.map((entry)=>({
            ...entry
        })).sort((a, b)=>(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .compareSeverity */ .zK)(b.severity, a.severity));
    const matches = entries[0]?.fault === undefined ? VERSION_1_MATCHES : listMatches(entries, all, hasFile);
    for (const { entryParts, hitParts, atAnySeverity } of matches){
        const available = unused.filter(({ count })=>count > 0);
        const byKey = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(available, (entry)=>joinParts(entryParts(entry)));
        byKey.delete(undefined);
        // When severities are not compared, the mildest hits are covered first, so that the worst is left to count.
        const order = (a, b)=>Number(!a.inBase) - Number(!b.inBase) || (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .compareSeverity */ .zK)(a.severity, b.severity) * (atAnySeverity ? -1 : 1) || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareLocations */ .Qr)(a.at, b.at);
        for (const hit of byKey.size > 0 ? candidates.filter((hit)=>!covered.has(hit)).sort(order) : []){
            for (const variant of (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_0__/* .withDuplicate */ .E4)(hit)){
                const list = byKey.get(joinParts(hitParts(variant))) ?? [];
                // Another rule graded the entry of a former hit, so the two severities do not compare.
                const isAnySeverity = atAnySeverity ?? (variant.isFormer && isNoWorseThanBase(hit));
                const index = list.findIndex(({ severity })=>isAnySeverity === true || (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .isNoWorse */ .wA)(hit.severity, severity));
                const entry = list[index];
                if (!entry) continue;
                if (--entry.count === 0) list.splice(index, 1);
                covered.add(hit);
                break;
            }
        }
    }
    return covered;
}


/***/ }),

/***/ 47781:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  makeBaseline: () => (/* binding */ makeBaseline),
  resolveConfig: () => (/* binding */ resolveConfig),
  scanFiles: () => (/* binding */ scanFiles),
  scanFolder: () => (/* binding */ scanFolder),
  takeInventory: () => (/* binding */ takeInventory),
  withScan: () => (/* binding */ withScan)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/config/resolve.js
var resolve = __webpack_require__(22635);
// EXTERNAL MODULE: ./build/config/user-files.js
var user_files = __webpack_require__(25334);
// EXTERNAL MODULE: ./build/config/waiver-files.js
var waiver_files = __webpack_require__(10769);
// EXTERNAL MODULE: ./build/core/config.js
var config = __webpack_require__(49226);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/core/severity.js
var severity = __webpack_require__(96763);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/sources/working-tree.js
var working_tree = __webpack_require__(34707);
// EXTERNAL MODULE: ./build/engine/check/hit.js
var hit = __webpack_require__(5817);
// EXTERNAL MODULE: ./build/engine/filter/baseline.js
var baseline = __webpack_require__(43955);
// EXTERNAL MODULE: ./build/engine/pipeline.js + 8 modules
var pipeline = __webpack_require__(67253);
// EXTERNAL MODULE: ./build/engine/plan.js
var engine_plan = __webpack_require__(95652);
// EXTERNAL MODULE: ./build/engine/registry.js
var registry = __webpack_require__(57248);
// EXTERNAL MODULE: ./build/engine/request.js
var engine_request = __webpack_require__(38262);
// EXTERNAL MODULE: ./build/engine/result/build.js
var build = __webpack_require__(67705);
// EXTERNAL MODULE: ./build/sources/git/commits.js
var git_commits = __webpack_require__(7500);
;// CONCATENATED MODULE: ./build/sources/base.js


async function hasAncestor({ git }, descendant, name) {
    const ancestor = await git.resolveCommit(name);
    return ancestor !== undefined && await git.tryLines([
        'merge-base',
        '--is-ancestor',
        ancestor,
        descendant
    ]) !== undefined;
}
async function findHead(store, checkedOut, { pullRequest }) {
    const asCheckedOut = {
        commit: checkedOut,
        isCheckedOut: true
    };
    if (!pullRequest || pullRequest.head === checkedOut) return {
        ...asCheckedOut,
        tip: checkedOut
    };
    const { head, headRef, testMerge, commits } = pullRequest;
    const isOnTestMerge = testMerge !== undefined && await hasAncestor(store, checkedOut, testMerge);
    const [first, second] = (await (0,git_commits/* readCommit */.kN)(store.git, isOnTestMerge ? testMerge : checkedOut)).parents;
    if (second && (isOnTestMerge || second === head)) return {
        ...asCheckedOut,
        tip: second,
        mergedInto: first
    };
    if (await hasAncestor(store, checkedOut, head)) return {
        ...asCheckedOut,
        tip: head
    };
    if (isOnTestMerge) return {
        ...asCheckedOut,
        tip: checkedOut
    };
    // A server may refuse to send a bare id, so the ref is fetched next. Only the id is trusted: in another
    // repository the same ref names another pull request.
    const byId = await store.find(head, commits + 1);
    const fetched = byId ?? (await store.find(headRef, commits + 1) && await store.git.resolveCommit(head));
    if (fetched) return {
        commit: fetched,
        isCheckedOut: false,
        tip: fetched
    };
    if (testMerge !== undefined) return {
        ...asCheckedOut,
        tip: checkedOut,
        isUnrelated: true
    };
    throw new errors/* UsageError */.eb(`The checkout is not the pull request, whose commits cannot be fetched: ${store.failure ?? ''}`);
}
async function firstFound(store, names) {
    for (const name of names){
        const commit = await store.find(name);
        if (commit) return commit;
    }
    return undefined;
}
function toCommitsToSearch({ commits, cutOff }, store) {
    const failure = store.failure ?? 'its history is too long';
    return {
        commits: commits.filter((commit)=>!cutOff.includes(commit)),
        notes: cutOff.length > 0 ? [
            `Not every commit of the change was searched for secrets: ${failure}`
        ] : []
    };
}
/** If no base can be had, as on a first push, all the tip's history counts as pushed. */ async function findPushed(store, tipName, baseNames) {
    const tip = await store.find(tipName);
    const found = [];
    for (const name of baseNames)found.push(await store.find(name));
    const bases = found.filter((base)=>base !== undefined);
    const list = tip && await store.commitsSince(bases, tip);
    const isReadable = list && await store.fetchFiles([
        tip
    ], list.commits.length + 1);
    return toCommitsToSearch(isReadable ? list : {
        commits: [],
        cutOff: [
            tipName
        ]
    }, store);
}
/** Undefined when no base can be had. */ async function findComparison(store, head, request) {
    if (head.isUnrelated || request.bases.length === 0 && !head.mergedInto) return undefined;
    const tip = await store.find(head.tip, (request.pullRequest?.commits ?? 0) + 1);
    const target = await firstFound(store, head.mergedInto ? [
        head.mergedInto
    ] : request.bases);
    if (!target) return undefined;
    const list = tip ? await store.commitsSince([
        target
    ], tip) : {
        commits: [],
        cutOff: [
            head.tip
        ]
    };
    const mergeBase = head.mergedInto ?? (await store.git.tryLines([
        'merge-base',
        target,
        tip ?? head.commit
    ]))?.[0];
    await store.fetchFiles([
        target,
        mergeBase ?? target,
        head.tip
    ], list.commits.length + 1);
    return {
        base: mergeBase ?? target,
        target,
        ...toCommitsToSearch(list, store)
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/sources/git/listings.js
var listings = __webpack_require__(11049);
// EXTERNAL MODULE: ./build/sources/git/process.js
var process = __webpack_require__(57619);
;// CONCATENATED MODULE: ./build/sources/git/changes.js





const RAW_DIFF = [
    '-z',
    '--raw',
    '--no-abbrev',
    '--find-renames',
    '--no-ext-diff',
    '--no-textconv'
];
const ABSENT = /^0+$/;
/** Reads git's raw diff format, which may arrive in pieces. A merge's record has one colon for each parent. */ class RawDiffParser {
    #prefix;
    #fields = [];
    #commit;
    constructor({ prefix }){
        this.#prefix = (0,paths/* folderPrefix */.Z4)(prefix);
    }
    take(fields) {
        return fields.flatMap((field)=>{
            if (this.#fields.length === 0 && !field.startsWith(':')) this.#commit = field.trim();
            else this.#fields.push(field);
            return this.#finishedChange() ?? [];
        });
    }
    #finishedChange() {
        const [record = '', ...paths] = this.#fields;
        const parents = record.lastIndexOf(':') + 1;
        const words = record.slice(parents).split(' ');
        const isRename = parents === 1 && /^[RC]/.test(words.at(-1) ?? '');
        if (paths.length < (isRename ? 2 : 1)) return undefined;
        this.#fields = [];
        const blobs = words.slice(parents + 1, -1);
        const blob = blobs.pop() ?? '0';
        const path = this.#underRoot(paths.at(-1));
        if (path === undefined || ABSENT.test(blob)) return undefined;
        return {
            entry: (0,listings/* trackedEntry */.nU)(path, words[parents] ?? '', blob),
            parentBlobs: blobs.filter((id)=>!ABSENT.test(id)),
            renamedFrom: isRename ? this.#underRoot(paths[0]) : undefined,
            commit: this.#commit
        };
    }
    #underRoot(path) {
        return path?.startsWith(this.#prefix) ? path.slice(this.#prefix.length) : undefined;
    }
}
async function emptyTree(git) {
    return (await git.run([
        'hash-object',
        '-t',
        'tree',
        '--stdin'
    ])).toString().trim();
}
/** What the index holds that `commit` does not; HEAD by default, or nothing before the first commit. */ async function indexChanges(git, commit) {
    const from = commit ?? await git.resolveCommit('HEAD') ?? await emptyTree(git);
    return new RawDiffParser(git).take((0,listings/* splitOnNul */.Bq)(await git.run([
        'diff-index',
        '--cached',
        ...RAW_DIFF,
        from,
        '--'
    ])));
}
async function changesBetween(git, from, to) {
    return new RawDiffParser(git).take((0,listings/* splitOnNul */.Bq)(await git.run([
        'diff-tree',
        '-r',
        ...RAW_DIFF,
        from,
        to,
        '--'
    ])));
}
/** Each commit's changes, in batches. For a merge they are the files that differ from every parent. */ async function* commitChanges(git, commits) {
    const child = git.start([
        'diff-tree',
        '--stdin',
        '-r',
        '--root',
        '-c',
        ...RAW_DIFF
    ]);
    const exit = (0,process/* waitForExit */.zE)(child, 'diff-tree');
    // A failure is thrown below, once the output is read. Until then it must not count as unhandled.
    exit.catch(()=>undefined);
    child.stdin.end(commits.map((commit)=>`${commit}\n`).join(''));
    const parser = new RawDiffParser(git);
    let rest = Buffer.alloc(0);
    for await (const chunk of child.stdout){
        const output = Buffer.concat([
            rest,
            chunk
        ]);
        const whole = output.lastIndexOf(0) + 1;
        rest = output.subarray(whole);
        yield parser.take((0,listings/* splitOnNul */.Bq)(output.subarray(0, whole)));
    }
    await exit;
}
const PATCH = [
    '-r',
    '--patch',
    '--unified=0',
    '--text',
    '--find-renames',
    '--no-ext-diff',
    '--no-textconv'
];
const HUNK_HEADER = /\n@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g;
function parseHunks(patch) {
    return Array.from(patch.matchAll(HUNK_HEADER), ([, removed = '1', start, added = '1'])=>({
            // A hunk that only removes is numbered by the line above it.
            start: Number(start) + Number(added === '0'),
            added: Number(added),
            removed: Number(removed)
        }));
}
/** Traces lines of the audited commit back to the change's other commits. Git is asked only about the files named. */ class ChangeLines {
    #store;
    #commits;
    #changes = new Map();
    #hunks = new Map();
    constructor(store, commits){
        this.#store = store;
        this.#commits = commits;
    }
    /** Where a line stands in the author's last commit. Undefined if only the test merge has it. */ inTip(at) {
        return this.#traceTo(this.#commits.tip, at);
    }
    /** Whether the change added or altered a line. */ async isTouched(at) {
        const { base } = this.#commits;
        return base !== undefined && await this.#traceTo(base, at) === undefined;
    }
    async #traceTo(commit, { file, line }) {
        const change = (await (0,collections/* getOrCreate */.Ic)(this.#changes, commit, ()=>this.#changesSince(commit))).get(file);
        if (!change) return {
            file,
            line
        };
        if (change.parentBlobs.length === 0) return undefined;
        const hunks = await (0,collections/* getOrCreate */.Ic)(this.#hunks, change, ()=>this.#hunksSince(commit, change));
        const above = hunks.filter(({ start })=>start <= line);
        if (above.some(({ start, added })=>line < start + added)) return undefined;
        const shift = above.reduce((sum, { added, removed })=>sum + removed - added, 0);
        return {
            file: change.renamedFrom ?? file,
            line: line + shift
        };
    }
    /** A commit that cannot be had leaves every line where it is. */ async #changesSince(commit) {
        const { audited } = this.#commits;
        const isThere = commit !== audited && await this.#store.find(commit) && await this.#store.fetchFiles([
            commit
        ], 1);
        const changes = isThere ? await changesBetween(this.#store.git, commit, audited) : [];
        return new Map(changes.map((change)=>[
                change.entry.path,
                change
            ]));
    }
    async #hunksSince(commit, { entry, renamedFrom = entry.path }) {
        const { git } = this.#store;
        const paths = [
            renamedFrom,
            entry.path
        ].map((path)=>(0,external_node_path_.join)(git.root, path));
        const patch = await git.run([
            'diff-tree',
            ...PATCH,
            commit,
            this.#commits.audited,
            '--',
            ...paths
        ]);
        return parseHunks(patch.toString('latin1'));
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/sources/git/blobs.js
var blobs = __webpack_require__(12026);
// EXTERNAL MODULE: ./build/sources/git/git.js
var git = __webpack_require__(54294);
// EXTERNAL MODULE: ./build/sources/git/remote.js
var git_remote = __webpack_require__(85390);
;// CONCATENATED MODULE: ./build/sources/git/commit-store.js









const FETCH_FLAGS = [
    '--quiet',
    '--no-tags',
    '--no-recurse-submodules',
    '--no-auto-gc'
];
/**
 * A temporary repository for what a checkout lacks. Fetching into the checkout would move its refs, could make a full
 * clone shallow, and would run the programs that its config names.
 */ class ScratchRepository {
    /** The checkout, with the fetched objects in view. */ view;
    #folder;
    #remote;
    constructor(folder, checkout, remote){
        this.#folder = folder;
        this.#remote = remote;
        this.view = new git/* Git */.T(checkout.top, checkout.root, {
            GIT_ALTERNATE_OBJECT_DIRECTORIES: (0,external_node_path_.join)(folder, 'objects'),
            GIT_SHALLOW_FILE: (0,external_node_path_.join)(folder, 'shallow')
        });
    }
    static async open(checkout, head, remote) {
        const scratch = new ScratchRepository(await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'ci-guard-')), checkout, remote);
        const format = (0,blobs/* hashAlgorithm */.iF)(head) === 'sha256' ? [
            '--object-format=sha256'
        ] : [];
        await scratch.#git([
            'init',
            '--bare',
            '--quiet',
            '--template=',
            ...format
        ]);
        const shallow = await (0,git_commits/* shallowCommits */.H)(checkout);
        if (shallow.length > 0) await (0,promises_.writeFile)((0,external_node_path_.join)(scratch.#folder, 'shallow'), `${shallow.join('\n')}\n`);
        // A partial clone cannot claim to have a commit: the server would leave out the files that it never sent.
        if (!await checkout.isPartial()) await scratch.#share(checkout, head);
        return scratch;
    }
    /** Fetches commits, by id or ref name, and gives their ids. With no `depth`, all their history. */ async fetch(names, depth) {
        const localRef = (index)=>`refs/fetched/${index}`;
        const refspecs = names.map((name, index)=>`+${name}:${localRef(index)}`);
        const limit = depth ? [
            `--depth=${depth}`
        ] : [];
        await this.#git([
            'fetch',
            ...FETCH_FLAGS,
            ...limit,
            '--',
            this.#remote.url,
            ...refspecs
        ]);
        const ids = await this.#git([
            'rev-parse',
            ...names.map((_, index)=>`${localRef(index)}^{commit}`)
        ]);
        return ids.toString().trim().split('\n');
    }
    async close() {
        await this.view.close();
        await (0,promises_.rm)(this.#folder, {
            recursive: true,
            force: true,
            maxRetries: 3
        });
    }
    /** Lets the server send only what the checkout does not have. */ async #share(checkout, head) {
        const objects = (await checkout.run([
            'rev-parse',
            '--git-path',
            'objects'
        ])).toString().trim();
        await (0,promises_.writeFile)((0,external_node_path_.join)(this.#folder, 'objects/info/alternates'), `${(0,external_node_path_.resolve)(checkout.root, objects)}\n`);
        await this.#git([
            'update-ref',
            'refs/heads/checkout',
            head
        ]);
    }
    #git(args) {
        const env = {
            ...this.#remote.env,
            GIT_DIR: this.#folder
        };
        return (0,process/* runGit */.EO)(args, {
            cwd: this.#folder,
            env
        });
    }
}
const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
/** What can be asked of a server: an id or a plain ref name, with nothing that a refspec would read as syntax. */ const FETCHABLE = /^\w[^\s:*?[\\^~]*$/;
const FIRST_DEEPENING = 32;
const DEEPENING_FACTOR = 4;
const MAX_DEPTH = 1_000_000;
/** The commits of a checkout and, on demand, of its `origin`. The checkout itself is never changed. */ class CommitStore {
    /** Why the last fetch failed. */ failure;
    #checkout;
    #head;
    #access;
    #filled = new Map();
    #scratch;
    constructor(checkout, head, access){
        this.#checkout = checkout;
        this.#head = head;
        this.#access = access;
    }
    get git() {
        return this.#scratch?.view ?? this.#checkout;
    }
    /** The id of a commit, fetched with `depth` commits of history if it is not here. */ async find(name, depth = 1) {
        const local = await this.git.resolveCommit(name);
        if (local) return local;
        const onServer = name.replace(/^(?:refs\/remotes\/)?origin\//, 'refs/heads/');
        return FETCHABLE.test(onServer) ? (await this.#fetch([
            onServer
        ], depth))?.[0] : undefined;
    }
    /** The commits that `tip` has and no base has. A shallow history is deepened until they meet. */ async commitsSince(bases, tip) {
        const range = {
            include: [
                tip
            ],
            exclude: bases
        };
        for(let depth = FIRST_DEEPENING;; depth *= DEEPENING_FACTOR){
            const list = await (0,git_commits/* listCommits */.VE)(this.git, range);
            depth = Math.max(depth, 2 * list.commits.length);
            const isSettled = list.cutOff.length === 0 && !await this.#mayShareRoot(bases, tip);
            if (isSettled || depth > MAX_DEPTH || !await this.#fetch([
                ...bases,
                tip
            ], depth)) return list;
        }
    }
    /**
   * A partial clone has commits without their files. This fetches the files, to `depth` commits below each id, and says
   * whether they are here.
   */ async fetchFiles(ids, depth) {
        const wanted = ids.filter((id)=>COMMIT_ID.test(id) && (this.#filled.get(id) ?? 0) < depth);
        if (wanted.length === 0 || !await this.#checkout.isPartial()) return true;
        if (!await this.#fetch(wanted, depth)) return false;
        for (const id of wanted)this.#filled.set(id, depth);
        return true;
    }
    /** Fetches the files that a sparse checkout left out, if the clone is partial too. Says whether they are here. */ async fetchCheckoutFiles() {
        if (!await this.#checkout.isPartial()) return true;
        const [isSparse] = await this.#checkout.tryLines([
            'config',
            '--type=bool',
            '--get',
            'core.sparseCheckout'
        ]) ?? [];
        return isSparse !== 'true' || this.fetchFiles([
            this.#head
        ], 1);
    }
    async close() {
        await this.#scratch?.close();
    }
    /** A range that runs to the first commit has most likely passed the fork point, which a shallow base hides. */ async #mayShareRoot(bases, tip) {
        if (bases.length === 0) return false;
        const roots = await this.git.tryLines([
            'rev-list',
            '--max-parents=0',
            tip,
            '--not',
            ...bases
        ]);
        return Boolean(roots?.length) && (await (0,git_commits/* listCommits */.VE)(this.git, {
            include: bases,
            exclude: []
        })).cutOff.length > 0;
    }
    async #openScratch() {
        const remote = await (0,git_remote/* findOrigin */.Ub)(this.#checkout, this.#access);
        if (!remote) throw new Error('the checkout has no remote named origin');
        this.#scratch = await ScratchRepository.open(this.#checkout, this.#head, remote);
        // A partial clone shares no objects with it, and git cannot deepen from a commit that it lacks.
        const boundary = await this.#checkout.isPartial() ? await (0,git_commits/* shallowCommits */.H)(this.#checkout) : [];
        if (boundary.length > 0) await this.#scratch.fetch(boundary, 1);
        return this.#scratch;
    }
    async #fetch(names, depth) {
        try {
            const scratch = this.#scratch ?? await this.#openScratch();
            const hasAllHistory = (await (0,git_commits/* shallowCommits */.H)(this.git)).length === 0 && !await this.#checkout.isPartial();
            return await scratch.fetch(names, hasAllHistory ? undefined : depth);
        } catch (error) {
            // A remote's address may hold a password.
            this.failure = (0,errors/* describeError */.Uc)(error).replace(/\/\/[^/\s@]*@/g, '//');
            return undefined;
        }
    }
}

// EXTERNAL MODULE: ./build/sources/revision.js
var revision = __webpack_require__(72376);
// EXTERNAL MODULE: ./build/sources/memory.js
var memory = __webpack_require__(49078);
;// CONCATENATED MODULE: ./build/engine/target/target.js








function commitHistory(git, commits) {
    return {
        git,
        commits,
        changes: ()=>commitChanges(git, commits)
    };
}
function memoryTarget(files, baseFiles) {
    const head = (0,memory/* memorySource */.Pq)(files);
    if (!baseFiles) return {
        scope: {
            mode: 'all',
            notes: []
        },
        head
    };
    const source = (0,memory/* memorySource */.Pq)(baseFiles);
    return {
        scope: {
            mode: 'new',
            notes: []
        },
        head,
        base: {
            source,
            renames: new Map()
        },
        policySource: {
            from: 'base',
            head: head.policy,
            base: source.policy,
            mergeBase: source.policy
        }
    };
}
async function workingTreeTarget(workspace, request) {
    const { auditors, includeUntracked = false, includeIgnored = false } = request;
    const listUntracked = includeUntracked || includeIgnored || !auditors?.every((name)=>name === 'secrets');
    const head = await (0,working_tree/* workingTree */.cn)(workspace.root, workspace.git, {
        listUntracked,
        includeIgnored
    }).catch((error)=>{
        if (!(error instanceof errors/* UsageError */.eb) || !workspace.git) throw error;
        throw new errors/* UsageError */.eb(error.message, {
            hint: '(--no-git audits the folder without git.)'
        });
    });
    return {
        scope: {
            mode: 'all',
            notes: workspace.notes
        },
        head
    };
}
async function headCommitTarget(workspace, request) {
    const git = workspace.requireGit('A scan of a commit');
    const head = await git.resolveCommit('HEAD');
    if (!head) return {
        scope: {
            mode: 'all',
            notes: [
                'The repository has no commits.'
            ]
        },
        head: (0,revision/* storedSource */.HK)(git, [])
    };
    const tree = {
        scope: {
            mode: 'all',
            head,
            notes: []
        },
        head: await (0,revision/* revisionSource */.V0)(git, head)
    };
    if (!request.withHistory) return tree;
    const { scope, history } = await commitsTarget(workspace, request);
    return {
        ...tree,
        scope: {
            ...scope,
            ...tree.scope
        },
        ...history && {
            history
        }
    };
}
async function stagedTarget(workspace, { addedOnly }) {
    const git = workspace.requireGit('A staged scan');
    const scope = {
        mode: 'staged',
        notes: []
    };
    const changes = await indexChanges(git);
    // The whole of each staged file is read from the index, so that an unstaged edit can hide nothing.
    const indexed = (0,revision/* storedSource */.HK)(git, addedOnly ? [] : changes.map(({ entry })=>entry));
    // This file lists private strings, so its owner may well keep it out of git.
    const read = async (path)=>await indexed.policy.read(path) ?? ((0,paths/* baseName */.Fl)(path) === waiver_files/* SANITY_FILE */.Ct ? (0,working_tree/* diskPolicy */.uX)(workspace.root, git).read(path) : undefined);
    const head = {
        ...indexed,
        policy: {
            ...indexed.policy,
            read
        }
    };
    return {
        scope,
        head,
        history: {
            git,
            commits: [],
            changes: ()=>[
                    changes
                ],
            namesOnly: !addedOnly
        }
    };
}
async function resolveRange(git, range) {
    if (range === undefined) return {
        include: [
            '--all'
        ],
        exclude: [],
        tags: await (0,git_commits/* listTags */.cB)(git)
    };
    return typeof range === 'string' ? (0,git_commits/* parseRange */.RC)(git, range) : range;
}
async function commitsTarget(workspace, { range }) {
    const git = workspace.requireGit('A scan of commits');
    const wanted = await resolveRange(git, range);
    const { commits, cutOff } = await (0,git_commits/* listCommits */.VE)(git, wanted);
    const withoutParents = [];
    for (const commit of cutOff)if ((await (0,git_commits/* readCommit */.kN)(git, commit)).parents.length > 0) withoutParents.push(commit);
    // The pre-push hook passes a resolved range. A push publishes only what this clone has, so nothing is missed.
    if (withoutParents.length > 0 && typeof range !== 'object') {
        throw new errors/* UsageError */.eb(`This is a shallow clone, which lacks part of the ${range ? 'range' : 'history'}.`, {
            hint: 'Run `git fetch --unshallow`, or set `fetch-depth: 0` for actions/checkout.'
        });
    }
    const note = 'This is a shallow clone, so all that its oldest commit holds counts as added by that commit.';
    return {
        scope: {
            mode: range ? 'range' : 'history',
            commits: commits.length,
            notes: withoutParents.length ? [
                note
            ] : []
        },
        head: {
            ...(0,revision/* storedSource */.HK)(git, []),
            policy: (0,working_tree/* diskPolicy */.uX)(workspace.root, git)
        },
        history: {
            ...commitHistory(git, commits),
            tags: wanted.tags,
            isWhole: !range
        }
    };
}
/** The target of a scan that has no base. */ function plainTarget(mode, workspace, request) {
    if (request.committed) return headCommitTarget(workspace, request);
    const create = {
        tree: workingTreeTarget,
        staged: stagedTarget,
        range: commitsTarget,
        history: commitsTarget
    }[mode];
    return create(workspace, request);
}

;// CONCATENATED MODULE: ./build/engine/target/change.js









function withNotes(target, notes) {
    return {
        ...target,
        scope: {
            ...target.scope,
            notes: [
                ...target.scope.notes,
                ...notes
            ]
        }
    };
}
/** The change's own config is ignored, so that it cannot suppress its findings. */ function withoutBase(target, cause) {
    const note = `There is no base to compare with, so every finding counts, and the repository's config does not apply: ${cause}`;
    return {
        ...withNotes(target, [
            note
        ]),
        policySource: {
            from: 'defaults'
        }
    };
}
/** The tree's own config applies, but an organisation's policy in the repository is still read from `base`. */ function withOwnConfig(target, base) {
    return {
        ...target,
        policySource: {
            from: 'head',
            head: target.head.policy,
            base
        }
    };
}
/** Adds the pushed commits, since a secret that a push adds and then removes is published all the same. */ async function withPushedCommits(target, store, { push, bases }) {
    if (!push) return target;
    const { commits, notes } = await findPushed(store, push.tip ?? 'HEAD', bases);
    const scope = {
        ...target.scope,
        commits: commits.length
    };
    return withNotes({
        ...target,
        scope,
        history: commitHistory(store.git, commits)
    }, notes);
}
/** Fetches the files that a sparse checkout left out. */ async function completeCheckout(workspace, store, { change }) {
    if (!await store.fetchCheckoutFiles() && change) {
        throw new errors/* UsageError */.eb(`The checkout is sparse, and what it leaves out cannot be fetched: ${store.failure ?? ''}`);
    }
    return {
        ...workspace,
        git: store.git
    };
}
/** CI audits the commit. A user who names a base wants their uncommitted edits audited too. */ async function headTarget(change, touched) {
    const { workspace, request, git, head, lines } = change;
    const scope = {
        mode: 'all',
        head: head.commit,
        notes: []
    };
    if (!head.isCheckedOut) return {
        scope,
        lines,
        head: await (0,revision/* revisionSource */.V0)(git, head.commit)
    };
    const { head: checkout } = await workingTreeTarget(workspace, request);
    const isTouched = (path)=>touched?.has(path) ?? true;
    return {
        scope,
        lines,
        head: request.change ? (0,working_tree/* asCommitted */.Hl)(checkout, git, isTouched) : checkout
    };
}
async function comparedTarget(change, { base, target, commits, notes }) {
    const { git, head } = change;
    const [source, changes] = await Promise.all([
        (0,revision/* revisionSource */.V0)(git, base),
        head.isCheckedOut ? indexChanges(git, base) : changesBetween(git, base, head.commit)
    ]);
    const renames = new Map();
    for (const { entry, renamedFrom } of changes)if (renamedFrom) renames.set(entry.path, renamedFrom);
    const audited = await headTarget(change, new Set(changes.map(({ entry })=>entry.path)));
    return {
        ...audited,
        scope: {
            ...audited.scope,
            mode: 'new',
            base,
            commits: commits.length,
            notes
        },
        base: {
            source,
            renames
        },
        history: commitHistory(git, commits),
        policySource: {
            from: 'base',
            head: audited.head.policy,
            base: (0,revision/* storedPolicy */.Sw)(git, target),
            mergeBase: source.policy
        }
    };
}
/** For a checkout with no git repository, or with no commit. */ async function targetWithoutHistory(workspace, request) {
    const { change } = request;
    if (!change) throw new errors/* UsageError */.eb('A comparison with a base needs a commit, and this repository has none.');
    if (change.auditsCheckout) {
        const note = 'The pushed commits were not searched for secrets: the checkout has no git history.';
        return withNotes(await workingTreeTarget(workspace, request), change.push ? [
            note
        ] : []);
    }
    if (change.pullRequest && !change.pullRequest.testMerge) {
        throw new errors/* UsageError */.eb('The checkout is not the pull request, and it has no git repository to fetch that with.');
    }
    // With no git to say what is tracked, the change's own .gitignore would decide what is audited.
    const target = await workingTreeTarget(workspace, {
        ...request,
        includeIgnored: !change.wholeTree
    });
    return change.wholeTree ? withOwnConfig(target, resolve/* NO_FILES */.E) : withoutBase(target, 'the checkout has no git history.');
}
/**
 * The target of a pull request, a push or `--base`. A base that the user typed must exist. When CI's base is
 * unavailable the audit goes on, and every finding counts.
 */ async function changeTarget(workspace, request) {
    const change = request.change ?? {
        bases: [
            request.base ?? ''
        ]
    };
    const checkout = request.change ? workspace.git : workspace.requireGit('A comparison with a base');
    const checkedOut = await checkout?.resolveCommit('HEAD');
    if (!checkout || !checkedOut) return targetWithoutHistory(workspace, request);
    const store = new CommitStore(checkout, checkedOut, change.access);
    workspace.onClose(()=>store.close());
    if (change.auditsCheckout) {
        const target = await workingTreeTarget(await completeCheckout(workspace, store, request), request);
        const tip = change.pullRequest?.head;
        const isTestMerge = tip !== undefined && (await (0,git_commits/* readCommit */.kN)(store.git, checkedOut)).parents[1] === tip;
        const lines = isTestMerge && new ChangeLines(store, {
            audited: checkedOut,
            tip,
            base: undefined
        });
        return withPushedCommits({
            ...target,
            ...lines && {
                lines
            }
        }, store, change);
    }
    const head = await findHead(store, checkedOut, change);
    const needsBase = !change.wholeTree || request.policy?.pathInRepository !== undefined;
    const comparison = needsBase ? await findComparison(store, head, change) : undefined;
    const complete = head.isCheckedOut ? await completeCheckout(workspace, store, request) : workspace;
    const lines = new ChangeLines(store, {
        audited: head.commit,
        tip: head.tip,
        base: comparison?.base
    });
    const resolved = {
        workspace: complete,
        request,
        git: store.git,
        head,
        lines
    };
    if (change.wholeTree) {
        const basePolicy = comparison ? (0,revision/* storedPolicy */.Sw)(store.git, comparison.target) : resolve/* NO_FILES */.E;
        return withOwnConfig(await withPushedCommits(await headTarget(resolved), store, change), basePolicy);
    }
    if (comparison) return comparedTarget(resolved, comparison);
    if (!request.change) {
        const problem = `The base "${request.base ?? ''}" is not a commit here, and origin did not supply it.`;
        throw new errors/* UsageError */.eb(problem, {
            hint: 'Check its spelling.'
        });
    }
    const cause = head.isUnrelated ? 'the checkout does not hold the pull request.' : store.failure ?? change.whyNoBase;
    const target = await withPushedCommits(await headTarget(resolved), store, change);
    return withoutBase(target, cause ?? 'the event names none.');
}

// EXTERNAL MODULE: ./build/engine/target/workspace.js
var target_workspace = __webpack_require__(68516);
;// CONCATENATED MODULE: ./build/engine/index.js
/**
 * The engine's entry points. A request passes once through `target/` (what to audit), `plan` (under which config),
 * `read/`, `check/` and `filter/` (which `pipeline` runs in turn), and `result/`.
 */ 



















/** Audits a folder and hands the result to `finish` while its files can still be read. */ async function withScan(request, finish) {
    const mode = (0,engine_request/* selectMode */.wC)(request);
    const auditors = (0,engine_request/* selectAuditors */.I6)(mode, request.auditors);
    const workspace = (0,target_workspace/* openWorkspace */.OH)(request.root, {
        noGit: request.noGit === true
    });
    try {
        const owner = auditors.includes('secrets') ? await (0,user_files/* loadOwnerIdentifiers */.Yn)() : undefined;
        const identifiers = [
            ...request.identifiers ?? [],
            ...owner?.identifiers ?? []
        ];
        const identifierFile = owner && (0,paths/* slashedPath */.cR)(workspace.root, external_node_fs_.realpathSync.native(owner.path));
        // The auditors load while git lists the files, or fetches a base.
        const [target] = await Promise.all([
            mode === 'base' ? changeTarget(workspace, request) : plainTarget(mode, workspace, request),
            (0,registry/* loadAuditors */.Au)(auditors)
        ]);
        const plan = await (0,engine_plan/* createPlan */.qT)(target, auditors, {
            ...request,
            identifiers,
            identifierFile
        });
        return await finish(await (0,pipeline/* runScan */.H)(plan), plan);
    } finally{
        await workspace.close();
    }
}
function scanFolder(request) {
    return withScan(request, build/* buildReport */.FK);
}
/** Audits files held in memory. It touches neither the disk nor git. */ async function scanFiles(request) {
    const target = memoryTarget(request.files, request.baseFiles);
    const plan = await (0,engine_plan/* createPlan */.qT)(target, (0,engine_request/* selectAuditors */.I6)('tree', request.auditors), request);
    return (0,build/* buildReport */.FK)(await (0,pipeline/* runScan */.H)(plan), plan);
}
/** The config that a scan of `root` would use, with every key filled in. */ async function resolveConfig(root, request) {
    const workspace = (0,target_workspace/* openWorkspace */.OH)(root);
    const head = (0,working_tree/* diskPolicy */.uX)(workspace.root, workspace.git);
    const { policy } = await (0,resolve/* resolvePolicy */.n)({
        from: 'head',
        head
    }, request, registry/* loadCatalog */.ak);
    return policy.unlocked.values;
}
/** No rule runs, and the repository's config is not read: what it ignores is still in use. */ async function takeInventory(request) {
    const configFile = (0,user_files/* configInMemory */.lZ)('');
    const config = {
        disabledRules: [
            '*'
        ]
    };
    const { inventory } = await scanFolder({
        ...request,
        auditors: registry/* INVENTORY_AUDITORS */.nW,
        configFile,
        config,
        ignoreBaseline: true,
        inventory: true
    });
    return inventory;
}
function makeBaseline(request) {
    return withScan({
        ...request,
        ignoreBaseline: true
    }, ({ counted }, { policy })=>{
        const failure = counted.find(({ rule })=>rule === registry/* incomplete */.$x);
        if (failure) throw new errors/* UsageError */.eb(`A baseline needs a complete audit. ${failure.at.file}: ${failure.message}`);
        const isHeld = ({ rule })=>!registry/* SCAN_RULES */.wF.includes(rule) && !rule.alwaysNew && !policy.configFor(rule.id).isLocked;
        const held = counted.filter(isHeld);
        const text = (0,waiver_files/* formatBaseline */.J2)((0,baseline/* toBaselineEntries */.v)(held));
        if (Buffer.byteLength(text) > config/* MAX_FILE_BYTES */.gZ) {
            throw new errors/* UsageError */.eb(`The baseline would be over the limit of ${(0,wording/* mebibytes */.jh)(config/* MAX_FILE_BYTES */.gZ)}.`, {
                hint: 'Add the files with most findings to `ignore`, or turn off the rules with most.'
            });
        }
        const findings = (0,build/* groupHits */.c)(counted).map(({ lead })=>lead);
        return {
            text,
            summary: (0,severity/* countBySeverity */.Ot)(findings),
            refused: findings.filter((lead)=>!isHeld(lead)).length,
            secrets: findings.filter((lead)=>isHeld(lead) && (0,hit/* isCredential */.uo)(lead) && lead.severity !== 'info').length
        };
    });
}


/***/ }),

/***/ 67253:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ runScan)
});

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/config.js
var config = __webpack_require__(49226);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/core/containers.js
var containers = __webpack_require__(17180);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/knowledge/credentials/model.js
var model = __webpack_require__(96883);
// EXTERNAL MODULE: ./build/knowledge/path-roles.js
var path_roles = __webpack_require__(6024);
// EXTERNAL MODULE: ./build/sources/memory.js
var memory = __webpack_require__(49078);
// EXTERNAL MODULE: ./build/core/encoding.js
var encoding = __webpack_require__(3125);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/source-file.js
var source_file = __webpack_require__(63076);
// EXTERNAL MODULE: ./build/sources/git/blobs.js
var blobs = __webpack_require__(12026);
// EXTERNAL MODULE: ./build/sources/source.js
var source = __webpack_require__(82364);
// EXTERNAL MODULE: ./build/engine/check/hit.js
var check_hit = __webpack_require__(5817);
// EXTERNAL MODULE: ./build/engine/registry.js
var registry = __webpack_require__(57248);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
;// CONCATENATED MODULE: ./build/engine/read/links.js



/** Where the paths of a tree lead. Only a listed entry is ever reached, so no link can lead a read elsewhere. */ class LinkResolver {
    #sorted;
    #entries;
    #targets;
    #ends = new Map();
    /** When the scan root is a folder such as `.github/workflows`, that name acts as a link to the root. */ #rootName;
    constructor(source, entries, targets){
        this.#sorted = source.entries;
        this.#entries = entries;
        this.#targets = targets;
        const name = source.rootName;
        this.#rootName = name === undefined || entries.has(name) || this.#isFolder(name) ? undefined : name;
    }
    static async create(source, entries) {
        const links = source.entries.filter(({ kind })=>kind === 'link');
        const targets = await Promise.all(links.map(async (link)=>[
                link.path,
                await source.readLink(link)
            ]));
        return new LinkResolver(source, entries, new Map(targets.filter(([, target])=>target)));
    }
    /** The file at a path, or the link or submodule that hides it. Undefined for a folder, and where there is nothing. */ find(path) {
        const entry = this.#entries.get(path);
        if (entry && entry.kind !== 'link') return entry;
        const isUnderRootName = this.#rootName !== undefined && (0,paths/* isWithin */.UO)(this.#rootName, path);
        const { end, links } = this.#follow(isUnderRootName ? path.slice(this.#rootName.length) : path);
        if (typeof end === 'string') return undefined;
        return end ?? links.find((link)=>this.#resolveLink(link) === link);
    }
    /** Whether a link leads to a file or folder of the tree. */ leadsInside(link) {
        const end = this.#resolveLink(link);
        return typeof end === 'string' || !end.kind;
    }
    /** Every path that goes through one of these links, or through the root's name. */ *aliases(links) {
        if (this.#rootName !== undefined) yield* this.#expandFolder({
            path: this.#rootName,
            tracked: true,
            rest: ''
        }, '', []);
        for (const link of links)yield* this.#expandEntry({
            path: link.path,
            tracked: link.tracked,
            rest: ''
        }, link, []);
    }
    *#expandEntry(alias, entry, followed) {
        const end = entry.kind === 'link' ? this.#resolveLink(entry) : entry;
        if (typeof end !== 'string') {
            yield {
                ...alias,
                tracked: alias.tracked && end.tracked,
                target: end
            };
            return;
        }
        // Links to their own ancestors would give endless paths, so a path follows at most one of them.
        const isEndless = followed.includes(entry) || this.#leadsUp(entry) && followed.some((link)=>this.#leadsUp(link));
        if (!isEndless) yield* this.#expandFolder(alias, end, [
            ...followed,
            entry
        ]);
    }
    *#expandFolder(alias, folder, followed) {
        const prefix = (0,paths/* folderPrefix */.Z4)(folder);
        for(let index = this.#lowerBound(prefix);; index++){
            const entry = this.#sorted[index];
            if (!entry?.path.startsWith(prefix)) return;
            const name = entry.path.slice(prefix.length);
            const next = {
                path: `${alias.path}/${name}`,
                tracked: alias.tracked,
                rest: (0,paths/* folderPrefix */.Z4)(alias.rest) + name
            };
            yield* this.#expandEntry(next, entry, followed);
        }
    }
    #leadsUp(link) {
        const end = this.#resolveLink(link);
        return typeof end === 'string' && (0,paths/* isWithin */.UO)(end, link.path);
    }
    /** A folder's path, another entry, or the link itself if it leads to neither. */ #resolveLink(link) {
        return (0,collections/* getOrCreate */.Ic)(this.#ends, link.path, ()=>this.#follow(link.path).end ?? link);
    }
    #follow(path) {
        const links = [];
        const steps = (0,source/* resolveSteps */.EE)(path);
        let step = steps.next();
        for(; !step.done; step = steps.next(this.#targets.get(step.value))){
            const entry = this.#entries.get(step.value);
            if (entry?.kind === 'submodule') return {
                end: entry,
                links
            };
            if (entry?.kind === 'link') links.push(entry);
        }
        const real = step.value;
        const end = real === undefined ? undefined : this.#entries.get(real) ?? (this.#isFolder(real) ? real : undefined);
        return {
            end,
            links
        };
    }
    #isFolder(path) {
        const prefix = (0,paths/* folderPrefix */.Z4)(path);
        return this.#sorted[this.#lowerBound(prefix)]?.path.startsWith(prefix) ?? false;
    }
    #lowerBound(path) {
        return (0,collections/* countBefore */.t3)(this.#sorted, (entry)=>entry.path < path);
    }
}

;// CONCATENATED MODULE: ./build/engine/read/file-set.js












const SKIP_MESSAGES = {
    link: 'This link leads to no file of the audited folder',
    submodule: 'This is a submodule or a nested repository',
    binary: 'This file is not text',
    special: 'This is not a regular file',
    missing: 'This file is not on disk'
};
const UNFETCHED = {
    message: 'This sparse, partial clone never fetched this file.',
    suggestion: 'Run `git sparse-checkout disable`, scan only a folder that is checked out, or add the rest to `ignore`.',
    identity: [
        'unfetched'
    ],
    group: {
        key: [
            'unfetched'
        ],
        message: (count)=>`This sparse, partial clone never fetched ${(0,wording/* plural */.LS)(count, 'file')}; this is the first.`
    }
};
const problemKey = ({ at, message })=>`${at.file}\0${message}`;
/** An env file is often a link out of the repository, a binary `.ts` file is a video, and `.env.gz` is no env file. */ function isExpectedSkip(path, reason) {
    if (reason === 'binary') return /\.m?ts$/i.test(path) || encoding/* ARCHIVE_NAME */.rX.test(path);
    return reason === 'link' && (0,path_roles/* pathRole */.m9)(path).kind === 'env-file';
}
/** Reads the text files of a source, and records each file that it skips or cannot read. */ class FileSet {
    source;
    maxBytes;
    scanned = new Set();
    skipped = new Map();
    /** The text files that hold a NUL. */ withNuls = new Set();
    /** The binary files that may hold a secret. One that has been searched is in `scanned` as well as in `skipped`. */ containers = new Map();
    /** The real path of each file that was read through a link, by the path that was asked for. */ linkTargets = new Map();
    #entries;
    #problems = new Map();
    #contentIds;
    #links;
    /** `identifyContent` hashes what is read, since a working tree may differ from its index. */ constructor(source, { maxBytes, identifyContent = false }){
        this.source = source;
        this.#entries = new Map(source.entries.map((entry)=>[
                entry.path,
                entry
            ]));
        this.maxBytes = maxBytes;
        this.#contentIds = identifyContent && !source.isAsIndexed ? new Map() : undefined;
    }
    /** `scan/incomplete` and `scan/skipped-file`. */ get problems() {
        return [
            ...this.#problems.values()
        ];
    }
    /** Whether each file is hashed as it is read, to compare it with the index or with a base. */ get isCompared() {
        return this.#contentIds !== undefined || this.source.isAsIndexed === true;
    }
    hasProblem(like) {
        return this.#problems.has(problemKey(like));
    }
    entry(path) {
        return this.#entries.get(path);
    }
    /** Git's id for a file's content, as far as it is known. */ contentId(path) {
        return this.#contentIds?.get(path) ?? this.entry(path)?.blob;
    }
    /** After this call, `find` and `read` follow links. */ async followLinks() {
        return this.#links ??= await LinkResolver.create(this.source, this.#entries);
    }
    /** The entry that a path leads to. It is a link or a submodule if that hides what the path names. */ find(path) {
        return this.#links ? this.#links.find(path) : this.entry(path);
    }
    /** A file's own content. A link has none. */ open(entry) {
        if (entry.kind === 'link' && this.#links?.leadsInside(entry)) return undefined;
        const content = entry.kind ? {
            kind: 'skipped',
            reason: entry.kind
        } : this.source.read(entry, this.maxBytes);
        return 'kind' in content ? this.#record(entry, content) : content.then((read)=>this.#record(entry, read));
    }
    /** What a tool that opens this path would get. */ async read(path) {
        const entry = this.find(path);
        const file = entry && (await this.open(entry) ?? await this.#openIfRelinked(entry));
        if (!file || file.path === path) return file;
        this.linkTargets.set(path, file.path);
        return new source_file/* SourceFile */.sC(path, file.bytes);
    }
    /** Sorted, since files are read in no fixed order. */ listArchives() {
        return [
            ...this.containers
        ].flatMap(([path, kind])=>(0,containers/* isArchive */.tc)(kind) ? path : []).sort(core_location/* compareText */.n6);
    }
    /** The bytes of one of `containers`, or its size if that is over `maxBytes`. Any other failure is recorded. */ async readBinary(entry, maxBytes) {
        const content = await this.source.read(entry, maxBytes, true);
        if (content.kind === 'text') this.#identify(entry, content.bytes);
        if (content.kind === 'text' || content.kind === 'too-large') return content;
        this.#record(entry, content);
        return undefined;
    }
    /** Reports what keeps a wanted path from being read, unless reading it has already done so. */ reportUnread(path) {
        const entry = this.find(path);
        const reason = entry && (entry.kind ?? this.skipped.get(entry.path));
        const cause = reason && SKIP_MESSAGES[reason];
        if (!cause || isExpectedSkip(path, reason)) return;
        const { path: file } = entry;
        const message = `${cause}, so ${path === file ? 'it' : path} was not audited.`;
        const others = (count)=>`${message} Nor ${count > 2 ? 'were' : 'was'} ${(0,wording/* plural */.LS)(count - 1, 'other file')}.`;
        const group = {
            key: [
                file
            ],
            message: others
        };
        this.report((0,check_hit/* locateHit */.S2)(registry/* skippedFile */.VY, {
            at: (0,core_location/* startOfFile */.Si)(file),
            message,
            identity: [],
            group
        }));
    }
    reportLimit(at, message, quotesNothing = false) {
        this.report({
            ...(0,check_hit/* locateHit */.S2)(registry/* skippedFile */.VY, {
                at,
                message,
                identity: []
            }),
            quotesNothing
        });
    }
    /** `doing` completes "\u2026 failed while", as in "the lockfile auditor read this file". */ reportFailure(path, doing, error) {
        if (error instanceof errors/* LimitError */.oC) this.reportLimit((0,core_location/* startOfFile */.Si)(path), error.message);
        else this.#reportIncomplete(path, `Something failed while ${doing}: ${(0,errors/* describeError */.Uc)(error)}`, doing);
    }
    /** Git's index still lists as a file one that has since been replaced by a link. */ async #openIfRelinked({ path, kind }) {
        if (kind || !this.#links || this.skipped.get(path) !== 'link') return undefined;
        const real = await (0,source/* realPath */.Ye)(path, (step)=>this.source.readLink({
                path: step,
                tracked: false
            }));
        const target = this.entry(real ?? '');
        return target && this.open(target);
    }
    #reportIncomplete(path, message, identity) {
        this.report((0,check_hit/* locateHit */.S2)(registry/* incomplete */.$x, {
            at: (0,core_location/* startOfFile */.Si)(path),
            message,
            identity: [
                identity
            ]
        }));
    }
    report(problem) {
        const { at } = problem;
        const placed = {
            ...problem,
            at: {
                ...at,
                file: this.linkTargets.get(at.file) ?? at.file
            }
        };
        this.#problems.set(problemKey(placed), placed);
    }
    #identify({ path, blob }, bytes) {
        if (this.#contentIds?.has(path) === false) this.#contentIds.set(path, (0,blobs/* hashBlob */.Qm)(bytes, blob));
    }
    #record(entry, content) {
        const { path } = entry;
        if (content.kind === 'text') {
            this.scanned.add(path);
            if (content.bytes.includes(0)) this.withNuls.add(path);
            this.#identify(entry, content.bytes);
            return new source_file/* SourceFile */.sC(path, content.bytes);
        }
        if (content.kind === 'skipped') {
            this.skipped.set(path, content.reason);
            if (content.container) this.containers.set(path, content.container);
        } else if (content.kind === 'unreadable') {
            this.#reportIncomplete(path, `This could not be read: ${content.cause.replace(/\.$/, '')}.`, 'unreadable');
        } else if (content.kind === 'unfetched') {
            this.report((0,check_hit/* locateHit */.S2)(registry/* incomplete */.$x, {
                ...UNFETCHED,
                at: (0,core_location/* startOfFile */.Si)(path)
            }));
        } else {
            const sizes = `${(0,wording/* plural */.LS)(content.size, 'byte')}; maxFileBytes is ${(0,wording/* plural */.LS)(this.maxBytes, 'byte')}`;
            this.reportLimit((0,core_location/* startOfFile */.Si)(path), `This file was not audited. It has ${sizes}.`);
        }
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/engine/filter/suppressions.js
var suppressions = __webpack_require__(69768);
// EXTERNAL MODULE: ./build/engine/read/facts.js
var read_facts = __webpack_require__(819);
// EXTERNAL MODULE: ./build/core/severity.js
var core_severity = __webpack_require__(96763);
// EXTERNAL MODULE: ./build/knowledge/redact.js
var redact = __webpack_require__(31778);
;// CONCATENATED MODULE: ./build/engine/check/run-rules.js









/** Gives each hit the severity that its rule has in its file, and drops those that are off there. */ function applyLevels(hits, policy) {
    return hits.flatMap((hit)=>{
        const { rule, at } = hit;
        const severity = policy.configFor(rule.id).finalLevel(rule, at.file, hit.severity);
        return severity === 'off' ? [] : {
            ...hit,
            severity,
            ratedSeverity: hit.severity
        };
    });
}
/** A fix is never written through a link, but to the file that the link leads to. */ function onRealFile(fix, linkTargets) {
    const linked = fix.edits[0]?.at.source;
    const path = linked && linkTargets.get(linked.path);
    if (!path) return fix;
    const source = new source_file/* SourceFile */.sC(path, linked.bytes);
    return {
        ...fix,
        edits: fix.edits.map((edit)=>({
                ...edit,
                at: {
                    ...edit.at,
                    source
                }
            }))
    };
}
/**
 * A link has no lines of its own, so its hits move to its target. If two hits then coincide, the worse one stays, or
 * else the target's own, whose fingerprint users may have stored.
 */ function moveToLinkTargets(hits, { linkTargets }) {
    if (linkTargets.size === 0) return hits;
    const moved = (at)=>({
            ...at,
            file: linkTargets.get(at.file) ?? at.file
        });
    const fixes = new Map();
    const movedFix = (fix)=>'edits' in fix ? (0,collections/* getOrCreate */.Ic)(fixes, fix, ()=>onRealFile(fix, linkTargets)) : fix;
    const isMoved = ({ at })=>Number(linkTargets.has(at.file));
    const bestFirst = hits.toSorted((a, b)=>(0,core_severity/* compareSeverity */.zK)(a.severity, b.severity) || isMoved(a) - isMoved(b)).map(({ at, related, fix, ...rest })=>({
            ...rest,
            at: moved(at),
            related: related.map(moved),
            fix: fix && (()=>movedFix(fix()))
        }));
    const byPlace = (0,collections/* groupBy */.$z)(bestFirst, ({ rule, at, identity })=>JSON.stringify([
            rule.id,
            at,
            identity
        ]));
    return Array.from(byPlace.values(), ([best])=>best);
}
const compareStarts = (a, b)=>(0,core_location/* compareLocations */.Qr)(a.at, b.at);
/** One value may contain the other, as a header does a token. A hit with no `secret` matches any in its span. */ function isSameValue({ secret: a }, { secret: b }) {
    const holds = (whole, part)=>(0,redact/* listEncodedForms */.mW)(part).some((form)=>whole.includes(form));
    return a === undefined || b === undefined || holds(a, b) || holds(b, a);
}
/** Pairs each hit that `yields` with the hit on the same value in its span that `wins`. */ function* findDuplicateSecrets(hits, yields, wins) {
    const secrets = hits.filter(wins).sort(compareStarts);
    const others = secrets.length > 0 ? hits.filter(yields).sort(compareStarts) : [];
    let first = 0;
    for (const other of others){
        const end = {
            ...other.at,
            line: other.at.endLine,
            column: other.at.endColumn
        };
        while(first < secrets.length && compareStarts(secrets[first], other) < 0)first++;
        for(let next = first, secret; (secret = secrets[next]) && (0,core_location/* compareLocations */.Qr)(secret.at, end) < 0; next++){
            if (!isSameValue(other, secret)) continue;
            yield {
                other,
                secret
            };
            break;
        }
    }
}
/** Keeps the worse of two hits on one value. A locked rule's hit stays if the other may be waived. */ function dropDuplicates(hits, policy, yields, wins) {
    const duplicates = new Map();
    const dropped = new Set();
    for (const { other, secret } of findDuplicateSecrets(hits, yields, wins)){
        const [kept, duplicate] = (0,core_severity/* isNoWorse */.wA)(other.severity, secret.severity) ? [
            secret,
            other
        ] : [
            other,
            secret
        ];
        const isLocked = ({ rule })=>policy.configFor(rule.id).isLocked;
        if (isLocked(duplicate) && !((0,check_hit/* isCredential */.uo)(other) && isLocked(kept))) continue;
        duplicates.set(kept, duplicate);
        dropped.add(duplicate);
    }
    return hits.flatMap((hit)=>{
        const duplicate = duplicates.get(hit);
        return dropped.has(hit) ? [] : duplicate ? {
            ...hit,
            duplicate
        } : hit;
    });
}
/** On a tie, a user's own pattern names a value before a built-in rule does, and either before another auditor. */ function dropDuplicateSecrets(hits, policy) {
    const isCustom = ({ rule })=>(0,config/* isCustomRule */.c5)(rule.id);
    const distinct = dropDuplicates(hits, policy, (hit)=>(0,check_hit/* isCredential */.uo)(hit) && !isCustom(hit), isCustom);
    return dropDuplicates(distinct, policy, ({ rule })=>rule.yieldsToSecrets === true, check_hit/* isCredential */.uo);
}
/** Drops each hit on a line that the rule it `yieldsTo` reports too. A locked rule's hit stays, as above. */ function dropYielding(hits, policy) {
    const preferred = new Set(hits.flatMap(({ rule })=>rule.yieldsTo ?? []));
    if (preferred.size === 0) return hits;
    const lineKey = (id, { file, line })=>`${id} ${line} ${file}`;
    const taken = new Set(hits.flatMap(({ rule, at })=>preferred.has(rule.id) ? lineKey(rule.id, at) : []));
    return hits.filter(({ rule, at })=>!rule.yieldsTo || !taken.has(lineKey(rule.yieldsTo, at)) || policy.configFor(rule.id).isLocked);
}
function reportAuditorFailure(store, active, doing, error) {
    store.files.reportFailure(store.factsFor(active).keys().next().value ?? '.', doing, error);
}
function* checkRules(store, active, { model, rules }, pass) {
    for (const rule of rules.filter(active.runs)){
        const context = {
            settings: pass.settings,
            options: pass.policy.configFor(rule.id).ruleOptions(rule)
        };
        try {
            for (const hit of rule.check(model, context))yield (0,check_hit/* locateHit */.S2)(rule, hit);
        } catch (error) {
            reportAuditorFailure(store, active, `${rule.id} ran`, error);
        }
    }
}
/** Counts findings, not hits: a group's members cost little, and a real lockfile can have very many. */ function* withinLimit(hits, files) {
    const tallies = new Map();
    for (const hit of hits){
        const { rule, severity, at, group } = hit;
        const tally = (0,collections/* getOrCreate */.Ic)(tallies, `${rule.id} ${severity} ${at.file}`, ()=>({
                findings: new Set(),
                isCut: false
            }));
        const finding = group ? group.key.join('\0') : hit;
        if (tally.findings.size < check_hit/* MAX_FINDINGS */.Mt) tally.findings.add(finding);
        if (tally.findings.has(finding)) yield hit;
        else if (!tally.isCut) {
            tally.isCut = true;
            files.reportLimit(at, `${rule.id} stopped at the limit of ${(0,wording/* plural */.LS)(check_hit/* MAX_FINDINGS */.Mt, 'finding')} in one file.`);
        }
    }
}
/** Builds each auditor's model, and replaces those in `base` that it revises. Whatever throws is reported. */ async function buildModels(store, pass, base) {
    const models = new Map();
    for (const active of pass.auditors){
        const { name, auditor } = active;
        try {
            const borrowed = auditor.buildsOn && models.get(auditor.buildsOn)?.model;
            const repository = store.repositoryFor(active, {
                base: base?.get(name)?.model,
                borrowed
            });
            const model = await auditor.model(store.factsFor(active), repository);
            const isEmpty = 'load' in auditor.rules && !auditor.rules.areNeededFor(model);
            const rules = isEmpty ? [] : await (0,registry/* loadRules */.A7)(auditor, pass.policy.unlocked.values.secretPatterns);
            const hits = [];
            models.set(name, {
                model,
                rules,
                ...auditor.checkParts && {
                    hits
                }
            });
            await auditor.checkParts?.(model, (part)=>{
                for (const hit of withinLimit(checkRules(store, active, {
                    model: part,
                    rules
                }, pass), store.files))hits.push(hit);
            });
            const revised = auditor.reviseBase?.(model);
            if (revised) base?.set(name, {
                model: revised,
                rules
            });
        } catch (error) {
            reportAuditorFailure(store, active, `the ${name} auditor ran`, error);
        }
    }
    return models;
}
/** Runs each auditor's rules on its model. Whatever throws is reported, and the rest goes on. */ function runRules(store, pass, models) {
    const { files } = store;
    const found = [];
    for (const active of pass.auditors){
        const { name, auditor } = active;
        const built = models.get(name);
        if (!built || active.onlyLends) continue;
        const { model, hits = withinLimit(checkRules(store, active, built, pass), files) } = built;
        try {
            for (const hit of hits)found.push(hit);
            for (const { at, message, quotesNothing } of auditor.limitHits?.(model) ?? [])files.reportLimit(at, message, quotesNothing);
        } catch (error) {
            reportAuditorFailure(store, active, `the ${name} auditor ran`, error);
        }
    }
    const reported = applyLevels(dropYielding(found, pass.policy).filter(({ at })=>!pass.ignores(at.file)), pass.policy);
    const secrets = found.flatMap(({ secret })=>secret ?? []);
    return {
        hits: dropDuplicateSecrets(moveToLinkTargets(reported, files), pass.policy),
        secrets
    };
}

;// CONCATENATED MODULE: ./build/engine/check/secret-search.js







/** The pass with the secrets auditor alone, or no auditor if that is not among its own. */ function secretsPass(pass) {
    return {
        ...pass,
        auditors: pass.auditors.filter(({ name })=>name === 'secrets')
    };
}
async function searchFiles(files, pass) {
    const facts = await read_facts/* FactStore */.g7.collect(files, pass);
    const found = runRules(facts, pass, await buildModels(facts, pass));
    await (0,suppressions/* attachContext */.lV)(files, found.hits, pass);
    return found;
}
/** Runs the secret rules on a text that is not a file of a tree, such as a commit message. */ async function searchText(path, bytes, pass) {
    const files = new FileSet((0,memory/* bufferSource */.kq)(path, bytes), {
        maxBytes: pass.maxBytes
    });
    const { hits, secrets } = await searchFiles(files, secretsPass(pass));
    return {
        hits,
        secrets,
        problems: files.problems
    };
}
const keyInFile = (hit)=>`${hit.at.file}\0${(0,check_hit/* comparisonKey */.tH)(hit)}`;
const placeKey = ({ rule, at })=>`${at.file}\0${rule.id}:${at.line}:${at.column}`;
/**
 * Adds the secrets that appear only once these files' NUL bytes are dropped. PowerShell's `>>` appends UTF-16 to a
 * UTF-8 file. No decoder reads that mixture, but a token is ASCII in both parts. A shell ignores NULs too.
 */ async function withSecretsBetweenNuls(found, files, paths, pass) {
    const searched = secretsPass(pass).auditors.length > 0 ? [
        ...paths
    ] : [];
    if (searched.length === 0) return found;
    const [hits, secrets] = [
        [
            ...found.hits
        ],
        [
            ...found.secrets
        ]
    ];
    const known = new Set(hits.flatMap(check_hit/* withDuplicate */.E4).flatMap((hit)=>[
            keyInFile(hit),
            placeKey(hit)
        ]));
    for (const path of searched){
        const entry = files.entry(path);
        const isSearched = entry && !entry.kind && (entry.tracked || pass.includeUntracked);
        const content = isSearched ? await files.source.read(entry, files.maxBytes) : undefined;
        if (content?.kind !== 'text') continue;
        const search = await searchText(path, (0,encoding/* withoutNuls */.T0)(content.bytes), pass);
        for (const hit of search.hits)if (!known.has(keyInFile(hit)) && !known.has(placeKey(hit))) hits.push(hit);
        for (const secret of search.secrets)secrets.push(secret);
        for (const { at, message } of search.problems)files.reportLimit(at, message);
    }
    return {
        ...found,
        hits,
        secrets
    };
}

;// CONCATENATED MODULE: ./build/engine/check/archives.js
/**
 * Searches archives for secrets. An archive is audited as a small tree whose paths follow its own, so that both decide a
 * member's role. Its hits are then moved to the archive, which is the only one of the two that git and GitHub know.
 */ 









const ADVICE = 'Nothing needs doing if it holds no secret. Otherwise commit its files unpacked, or keep it out of the repository. To silence this, add it to `ignore`.';
const OUT_OF_WORK = {
    member: '',
    cause: 'took the search to its limit of work'
};
/**
 * No change turns red for this. Test data is broken on purpose and data sets are large, and whoever wants to hide a
 * secret has binary formats that are not opened at all.
 */ function reportGaps(path, [{ member, cause }, ...others]) {
    const more = others.length > 0 ? ` ${(0,wording/* plural */.LS)(others.length, 'more member')} went unread too.` : '';
    const message = member ? `The member "${member}" ${cause}, so it was not searched for secrets.${more}` : `This archive ${cause}, so not all of it was searched for secrets.${more}`;
    const matters = [
        {
            member
        },
        ...others
    ].some((gap)=>(0,path_roles/* isLive */.DG)((0,path_roles/* pathRole */.m9)(`${path}/${gap.member}`)));
    const hit = (0,check_hit/* locateHit */.S2)(registry/* skippedFile */.VY, {
        at: (0,core_location/* startOfFile */.Si)(path),
        message,
        suggestion: ADVICE,
        identity: [],
        severity: matters ? 'warn' : 'info',
        subject: {
            key: `unread archive ${cause}`,
            label: 'not searched, for the same cause'
        }
    });
    return {
        ...hit,
        keepsSeverity: true
    };
}
function moveToArchive(path, hit) {
    const { at, identity, privateIdentity, related, subject, comment, duplicate } = hit;
    const memberAt = (file)=>file.slice(path.length + 1);
    const member = memberAt(at.file);
    const start = (0,core_location/* startOfFile */.Si)(path);
    const isWholeFile = at.endLine === 1 && at.endColumn === 1;
    return {
        ...hit,
        at: start,
        message: `In the member "${member}"${isWholeFile ? '' : `, line ${at.line}`}: ${hit.message}`,
        // A value's hash outlives a new version's folder names. A guessable value has only its name and order in a file.
        identity: privateIdentity === undefined ? identity : [
            ...identity,
            member
        ],
        properties: {
            ...hit.properties,
            member,
            memberLine: String(at.line)
        },
        related: related.map(({ file, line, label })=>({
                ...start,
                label: `${label}, in ${memberAt(file)}:${line}`
            })),
        subject: subject && {
            ...subject,
            label: `${subject.label}, in ${member}:${at.line}`
        },
        ...comment && {
            comment: {
                ...comment,
                at: start
            }
        },
        ...duplicate && {
            duplicate: moveToArchive(path, duplicate)
        }
    };
}
/** An archive may hold two members of one name, and the later must not hide the earlier. */ function nameMembers(path, members) {
    const taken = new Set();
    return members.map(({ name, bytes }, index)=>{
        let unique = name;
        while(taken.has(unique))unique = `(${index + 1})/${unique}`;
        taken.add(unique);
        return {
            path: `${path}/${unique}`,
            tracked: true,
            bytes
        };
    });
}
async function searchArchive(path, bytes, pass) {
    const { unpack } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(9834)]).then(__webpack_require__.bind(__webpack_require__, 39834));
    const { members, gaps } = await unpack(path, bytes, pass.maxBytes);
    const files = new FileSet((0,memory/* createMemorySource */.hx)(nameMembers(path, members)), {
        maxBytes: pass.maxBytes
    });
    const sharedBudget = {
        work: 0,
        steps: 0
    };
    // Packaged libraries and documents name their authors, and nobody can edit that out. Owner identifiers still count.
    const inside = {
        ...pass,
        settings: {
            ...pass.settings,
            privacy: false,
            sharedBudget
        }
    };
    const { hits, secrets } = await withSecretsBetweenNuls(await searchFiles(files, inside), files, files.withNuls, inside);
    const unread = gaps.filter(({ member })=>!member || !pass.ignores(`${path}/${member}`));
    const [gap, ...others] = sharedBudget.work > model/* MAX_WORK */.vi ? [
        OUT_OF_WORK,
        ...unread
    ] : unread;
    const limits = files.problems.map((problem)=>({
            ...moveToArchive(path, problem),
            keepsSeverity: true
        }));
    return {
        hits: hits.map((hit)=>moveToArchive(path, hit)),
        secrets,
        problems: gap ? [
            reportGaps(path, [
                gap,
                ...others
            ]),
            ...limits
        ] : limits,
        isWhole: !gap
    };
}
/** Searches the archives of a tree, or of a head and then its base, one at a time. */ class ArchiveSearcher {
    #pass;
    /** The first tree, and what was found in each of its archives. */ #head;
    constructor(pass){
        this.#pass = secretsPass(pass);
    }
    /** Adds the hits of a tree's archives to those of its other files. What was left unread is reported to `files`. */ async complete(results, files) {
        const found = new Map();
        // The base does not read a binary file that the head shares with it, so it learns of that archive from the head.
        for (const path of new Set([
            ...files.listArchives(),
            ...this.#head?.found.keys() ?? []
        ])){
            const search = await this.#search(path, files);
            if (!search) continue;
            found.set(path, search);
            if (search.isWhole) files.scanned.add(path);
            for (const problem of search.problems)files.report(problem);
        }
        this.#head ??= {
            files,
            found
        };
        const searches = [
            ...found.values()
        ];
        return {
            // Copies, since pairing the head with the base writes to them.
            hits: [
                ...results.hits,
                ...searches.flatMap(({ hits })=>hits.map((hit)=>({
                            ...hit
                        })))
            ],
            secrets: [
                ...results.secrets,
                ...searches.flatMap(({ secrets })=>secrets)
            ]
        };
    }
    async #search(path, files) {
        const pass = this.#pass;
        const entry = files.entry(path);
        const isWanted = pass.auditors.some(({ auditor })=>auditor.wantsArchive?.(path, pass.settings));
        if (!entry || entry.kind || !isWanted || !(entry.tracked || pass.includeUntracked)) return undefined;
        const head = this.#head;
        const shared = head?.found.get(path);
        if (shared && entry.blob && entry.blob === head?.files.contentId(path)) return shared;
        const content = await files.readBinary(entry, containers/* MAX_ARCHIVE_BYTES */.Ip);
        if (content?.kind === 'too-large') {
            const gap = {
                member: '',
                cause: `is larger than the limit of ${(0,wording/* mebibytes */.jh)(containers/* MAX_ARCHIVE_BYTES */.Ip)}`
            };
            return {
                hits: [],
                secrets: [],
                problems: [
                    reportGaps(path, [
                        gap
                    ])
                ],
                isWhole: false
            };
        }
        if (content && (0,containers/* isArchive */.tc)((0,containers/* detectContainer */.t)(content.bytes))) return searchArchive(path, content.bytes, pass);
        // Under Git LFS the checkout has the archive, and the base only a pointer to it, which the index shares.
        return entry.blob && entry.blob === head?.files.entry(path)?.blob ? shared : undefined;
    }
}

// EXTERNAL MODULE: ./build/config/waiver-files.js
var waiver_files = __webpack_require__(10769);
// EXTERNAL MODULE: ./build/sources/git/commits.js
var commits = __webpack_require__(7500);
// EXTERNAL MODULE: ./build/sources/revision.js
var revision = __webpack_require__(72376);
;// CONCATENATED MODULE: ./build/engine/filter/compare-base.js





/** Past this many pairs, copies are matched in order, without a look at their surroundings. */ const MAX_SCORED_PAIRS = 10_000;
function similarity(a, b) {
    const alike = (a.surroundings ?? []).filter((line, index)=>line === b.surroundings?.[index]);
    return alike.length + (a.severity === b.severity ? 10 : 0);
}
function pairCopies(now, before) {
    const candidates = now.length * before.length > MAX_SCORED_PAIRS ? now.slice(0, before.length).map((current, index)=>({
            current,
            old: before[index],
            score: 0
        })) : now.flatMap((current)=>before.map((old)=>({
                current,
                old,
                score: similarity(current, old)
            })));
    const taken = new Set();
    for (const { current, old } of candidates.sort((a, b)=>b.score - a.score)){
        if (current.inBase || taken.has(old)) continue;
        current.inBase = old;
        taken.add(old);
    }
}
function pairBy(getKey, now, before) {
    const keyInFile = (hit)=>`${hit.formerPath ?? hit.at.file}\0${getKey(hit)}`;
    const byPlace = (a, b)=>(0,core_location/* compareLocations */.Qr)(a.at, b.at);
    const old = (0,collections/* groupBy */.$z)(before.toSorted(byPlace), keyInFile);
    for (const [key, copies] of (0,collections/* groupBy */.$z)(now.toSorted(byPlace), keyInFile))pairCopies(copies, old.get(key) ?? []);
}
/**
 * Sets `inBase` on each hit that the base had too, counting repeats and following renamed jobs and `renames`
 * (new path to old). Returns the hits that only the base has.
 */ function pairWithBase(now, before, renames) {
    for (const hit of now)hit.formerPath = renames.get(hit.at.file);
    const unpaired = ()=>{
        const kept = new Set(now.map((hit)=>hit.inBase));
        return before.filter((hit)=>!kept.has(hit));
    };
    pairBy(check_hit/* comparisonKey */.tH, now, before);
    const renamedJobKey = ({ rule, identityIfRenamed })=>JSON.stringify([
            rule.id,
            identityIfRenamed?.()
        ]);
    const inJobs = (hits)=>hits.filter((hit)=>hit.identityIfRenamed && !hit.inBase);
    pairBy(renamedJobKey, inJobs(now), inJobs(unpaired()));
    // A value changes its rule when its provider's name is written beside it, or removed.
    const formerKey = (hit)=>(0,check_hit/* comparisonKey */.tH)((0,check_hit/* toFormerHit */.o4)(hit) ?? hit);
    pairBy(formerKey, now.filter(({ inBase })=>!inBase), unpaired());
    const isGuessable = ({ privateIdentity })=>privateIdentity !== undefined;
    const guessable = new Set(before.flatMap(check_hit/* withFormer */.Mh).filter(isGuessable).map((hit)=>(0,check_hit/* hitFingerprint */.Of)(hit)));
    for (const hit of now.filter(({ inBase })=>!inBase)){
        const numbered = (0,check_hit/* withFormer */.Mh)(hit).find(isGuessable);
        if (numbered) hit.reusesFingerprint = guessable.has((0,check_hit/* hitFingerprint */.Of)(numbered, hit.formerPath));
    }
    return unpaired();
}
/** Whether the hit puts something at risk, such as another secret, that its match in the base did not. */ function isMoreExposed({ inBase, exposure = [] }) {
    const had = new Set(inBase?.exposure);
    return inBase !== undefined && exposure.some((item)=>!had.has(item));
}
/** A hit that became worse is new, and so is one whose ignore comment the change removes. */ function wasInBase({ inBase, severity }, context) {
    return inBase !== undefined && (0,core_severity/* isNoWorse */.wA)(severity, inBase.severity) && !(0,suppressions/* commentApplies */.I0)(inBase, context);
}

;// CONCATENATED MODULE: ./build/engine/check/history.js
/** Searches for secrets in commits: in their files, file names, messages and tags. */ 













const BLOBS_IN_FLIGHT = 16;
const NOTHING = {
    hits: [],
    secrets: [],
    problems: []
};
const isWorse = (severity, other)=>!other || (0,core_severity/* compareSeverity */.zK)(severity, other) < 0;
/** Maps items in order, with a few results in flight, so that git is never left waiting for a request. */ async function* mapAhead(items, map) {
    const pending = [];
    for (const item of items){
        if (pending.push(map(item)) >= BLOBS_IN_FLIGHT) yield await pending.shift();
    }
    for (const result of pending)yield await result;
}
/** Searches single versions of files, and caches the results. */ class BlobSearch {
    scanned = 0;
    #git;
    #pass;
    #found = new Map();
    #lastArchive = Promise.resolve();
    constructor(git, pass){
        this.#git = git;
        this.#pass = pass;
    }
    /** The path is part of the key because it decides which rules apply. */ async search(entry) {
        const key = `${entry.blob ?? ''}${entry.path}`;
        const found = this.#found.get(key) ?? this.#audit(entry);
        this.#found.set(key, found);
        this.#found.set(key, await found);
        return found;
    }
    /** Several files are in flight, and each archive may take hundreds of megabytes, so archives wait their turn. */ #searchArchive(found, files) {
        const search = this.#lastArchive.then(()=>new ArchiveSearcher(this.#pass).complete(found, files));
        this.#lastArchive = search;
        return search;
    }
    async #audit(entry) {
        const pass = this.#pass;
        const files = new FileSet((0,revision/* storedSource */.HK)(this.#git, [
            entry
        ]), {
            maxBytes: pass.maxBytes
        });
        const found = await searchFiles(files, pass);
        const inText = await withSecretsBetweenNuls(found, files, files.withNuls, pass);
        const { hits, secrets } = files.listArchives().length > 0 ? await this.#searchArchive(inText, files) : inText;
        this.scanned += files.scanned.size;
        const { problems } = files;
        return hits.length + secrets.length + problems.length > 0 ? {
            hits,
            secrets,
            problems
        } : NOTHING;
    }
}
function inCommit({ hits, secrets, problems }, commit) {
    const stamped = (hit)=>({
            ...hit,
            commit
        });
    return {
        hits: hits.map(stamped),
        secrets,
        problems: problems.map(stamped)
    };
}
/** The secrets that a commit adds to a file: those that no parent has there, or has only at a lower severity. */ async function searchChange(change, versions) {
    const { entry, parentBlobs, renamedFrom, commit } = change;
    const found = inCommit(await versions.search(entry), commit);
    const path = renamedFrom ?? entry.path;
    let added = found.hits;
    for (const blob of added.length > 0 ? parentBlobs : []){
        const copies = added.map((hit)=>({
                ...hit
            }));
        pairWithBase(copies, (await versions.search({
            ...entry,
            path,
            blob
        })).hits, new Map([
            [
                entry.path,
                path
            ]
        ]));
        added = added.filter(({ severity }, index)=>isWorse(severity, copies[index]?.inBase?.severity));
    }
    return {
        ...found,
        hits: added
    };
}
/** Turns off the privacy rules, since a commit's sign-off is meant to hold an email address. */ function credentialsPass(pass) {
    return {
        ...pass,
        settings: {
            ...pass.settings,
            privacy: false,
            identifiers: []
        }
    };
}
async function searchFileName(change, pass) {
    const { path } = change.entry;
    if (change.parentBlobs.length > 0 && change.renamedFrom === undefined) return NOTHING;
    const found = inCommit(await searchText(path, Buffer.from(path), credentialsPass(pass)), change.commit);
    const hits = found.hits.filter(({ secret })=>!secret || !change.renamedFrom?.includes(secret)).map((hit)=>({
            ...hit,
            at: (0,core_location/* startOfFile */.Si)(path),
            message: `In the file's name: ${hit.message}`
        }));
    return {
        ...found,
        hits
    };
}
function searchMessage(path, message, pass) {
    // A config's `ignore` and `secretIgnore` are about files, so they do not apply to a message.
    const settings = {
        ...pass.settings,
        secretIgnore: config/* DEFAULT_CONFIG */.PV.secretIgnore
    };
    return searchText(path, message, credentialsPass({
        ...pass,
        settings,
        ignores: ()=>false
    }));
}
async function searchCommitMessage(git, commit, pass) {
    const { message } = await (0,commits/* readCommit */.kN)(git, commit);
    return inCommit(await searchMessage(core_location/* MESSAGE_FILE */.J7, message, pass), commit);
}
async function* searchTag(git, id, pass) {
    for (const { name, message, commit } of (await (0,commits/* readTags */.g$)(git, id))){
        const found = inCommit(await searchMessage(core_location/* TAG_MESSAGE_FILE */.mV, message, pass), commit);
        const named = (hit)=>({
                ...hit,
                message: `In the tag "${(0,wording/* quotable */.E7)(name)}": ${hit.message}`
            });
        yield {
            ...found,
            hits: found.hits.map(named)
        };
    }
}
async function* searchEverything(history, versions, pass, onProgress) {
    const { git, commits, tags = [], namesOnly } = history;
    const order = new Map(commits.map((commit, index)=>[
            commit,
            index + 1
        ]));
    for await (const changes of history.changes()){
        if (!namesOnly) yield* mapAhead(changes, (change)=>searchChange(change, versions));
        yield* mapAhead(changes, (change)=>searchFileName(change, pass));
        const done = order.get(changes.at(-1)?.commit ?? '');
        if (done) onProgress?.({
            done,
            total: order.size,
            unit: 'commit'
        });
    }
    yield* mapAhead(commits, (commit)=>searchCommitMessage(git, commit, pass));
    for (const tag of tags)yield* searchTag(git, tag, pass);
}
/** Finds the secrets that each commit added. One that a later commit removed is published all the same. */ async function searchHistory(history, pass, onProgress) {
    const own = secretsPass(pass);
    const versions = new BlobSearch(history.git, own);
    const worst = new Map();
    const [hits, problems, secrets] = [
        [],
        [],
        new Set()
    ];
    for await (const found of own.auditors.length > 0 ? searchEverything(history, versions, own, onProgress) : []){
        for (const hit of found.hits){
            // A cherry-pick or a revert adds the same secret again, which is no second leak.
            const key = keyInFile(hit);
            if (isWorse(hit.severity, worst.get(key)?.severity)) worst.set(key, hit);
            if (worst.get(key)?.commit === hit.commit) hits.push(hit);
        }
        for (const problem of found.problems)problems.push(problem);
        for (const secret of found.secrets)secrets.add(secret);
    }
    return {
        hits,
        problems,
        secrets: [
            ...secrets
        ],
        versionsScanned: versions.scanned
    };
}
/**
 * Drops each hit from history whose secret the head or the base also has, at the same severity or a worse one.
 * A commit's file is searched without the rest of its tree, which can lower a severity. So that like is compared with
 * like, a milder copy in a tree is searched again alone.
 */ async function keepOnlyInHistory(past, trees, pass) {
    const pastByKey = (0,collections/* groupBy */.$z)(past, check_hit/* comparisonKey */.tH);
    const worst = new Map();
    const record = (hit)=>{
        if (isWorse(hit.severity, worst.get((0,check_hit/* comparisonKey */.tH)(hit)))) worst.set((0,check_hit/* comparisonKey */.tH)(hit), hit.severity);
    };
    const isUncovered = (hit)=>isWorse(hit.severity, worst.get((0,check_hit/* comparisonKey */.tH)(hit)));
    // A comment or an `accept` entry waives the value in history too. An allowed path waives only the copy in it.
    const isInAllowedFile = (hit)=>{
        const by = (0,suppressions/* findWaiver */.Gl)(hit, {
            policy: pass.policy,
            hasBase: false,
            fromFork: false
        })?.by;
        return by === 'secretAllow' || by === waiver_files/* SANITY_FILE */.Ct && !hit.isOnAllowedLine;
    };
    for (const { files, hits } of trees){
        const copies = hits.flatMap(check_hit/* withDuplicate */.E4).filter((hit)=>pastByKey.has((0,check_hit/* comparisonKey */.tH)(hit)) && !isInAllowedFile(hit));
        copies.forEach(record);
        const milder = copies.filter((hit)=>pastByKey.get((0,check_hit/* comparisonKey */.tH)(hit))?.some(isUncovered));
        for (const path of new Set(milder.map(({ at })=>at.file))){
            const entry = files.entry(path);
            const content = entry && await files.source.read(entry, config/* MAX_FILE_BYTES */.gZ, true);
            if (content?.kind === 'text') (await searchText(path, content.bytes, pass)).hits.forEach(record);
        }
    }
    return past.filter(isUncovered);
}

// EXTERNAL MODULE: ./build/engine/filter/baseline.js
var baseline = __webpack_require__(43955);
// EXTERNAL MODULE: ./build/config/policy.js
var policy = __webpack_require__(98389);
// EXTERNAL MODULE: ./build/core/rule.js
var core_rule = __webpack_require__(96406);
// EXTERNAL MODULE: ./build/syntax/ignore-comments.js
var ignore_comments = __webpack_require__(76709);
// EXTERNAL MODULE: ./build/engine/read/selection.js
var selection = __webpack_require__(22446);
;// CONCATENATED MODULE: ./build/engine/filter/suppression-review.js
/** Reports on suppressions themselves: those that waive nothing, and those that a change adds. */ 










/** An ignore comment in documentation is an example. */ const MARKDOWN = /\.mdx?$/i;
/** A string, on one line. An apostrophe within a word opens none. */ const STRING = /(?<!\w)(["'`])(?:\\.|(?!\1)[^\\])*\1/g;
const STRING_REACH = 500;
/** A marker in a string is data, as in a test of a linter. In YAML, a string may be a script with comments. */ function isInString({ at: { source, start } }) {
    if (source_file/* YAML_FILE */.$l.test(source.path)) return false;
    const line = source.lineSpan(source.position(start).line);
    const from = Math.max(line.start, start - STRING_REACH);
    const strings = source.text.slice(from, Math.min(line.end, start + STRING_REACH)).matchAll(STRING);
    return [
        ...strings
    ].some(({ 0: text, index })=>from + index < start && start < from + index + text.length);
}
const ACCEPTED = /"fingerprint"\s*:\s*"([^"]*)/g;
async function hasRun(name, { auditors, policy }) {
    for (const { auditor, runs } of auditors){
        const rules = await (0,registry/* loadRules */.A7)(auditor, policy.unlocked.values.secretPatterns);
        if (rules.some((rule)=>(0,core_rule/* matchesRule */.Ib)(name, rule.id) && runs(rule))) return true;
    }
    return false;
}
/** A suggestion compares a name with every rule's, so only a file's first findings have one. */ const MAX_SUGGESTIONS = 100;
/** The message for a rule name in a comment that covers no hit. Undefined if the rule exists but did not run. */ async function explainUnusedName(name, passes, suggests) {
    for (const pass of passes){
        if (await hasRun(name, pass)) return `There is no ${name} finding here for this comment to waive.`;
    }
    // It may be a pattern of a policy that this scan was not given.
    if ((0,config/* isCustomRule */.c5)(name)) return undefined;
    const ids = (await (0,registry/* loadCatalog */.ak)()).map(({ id })=>id);
    if (ids.some((id)=>(0,core_rule/* matchesRule */.Ib)(name, id))) return undefined;
    return `This comment names "${name}", which is not a rule. ${(suggests ? (0,wording/* didYouMean */.au)(name, ids) : undefined) ?? ''}`.trim();
}
async function findUnusedInFile(file, hits, passes) {
    const coveredBy = (0,suppressions/* indexByComment */.VJ)(hits);
    const unused = [];
    for (const comment of (0,ignore_comments/* ignoreComments */.J)(file).filter((one)=>one.dialect === 'ci-guard' && !isInString(one))){
        const report = (message, name)=>message && unused.push((0,check_hit/* locateHit */.S2)(registry/* unusedIgnore */.B0, {
                at: comment.at,
                message,
                identity: [
                    name
                ]
            }));
        const waived = coveredBy(comment).flatMap(check_hit/* withDuplicate */.E4);
        const covered = [
            ...new Set(waived.map(({ rule })=>rule.id))
        ];
        if (comment.names.length === 0) report('This comment names no rule, so it waives nothing.', '');
        for (const name of comment.names){
            if (!covered.some((id)=>(0,core_rule/* matchesRule */.Ib)(name, id))) report(await explainUnusedName(name, passes, unused.length < MAX_SUGGESTIONS), name);
        }
        if (unused.length >= check_hit/* MAX_FINDINGS */.Mt) break;
    }
    return unused;
}
async function findUnusedComments(files, paths, hits, passes) {
    const byFile = (0,collections/* groupBy */.$z)(hits, ({ at })=>at.file);
    const unused = [];
    for (const path of paths){
        const entry = files.entry(path);
        // A build copies the comments of its source, and they cannot be removed there.
        const file = MARKDOWN.test(path) || entry && await (0,selection/* isGenerated */.U)(entry, files) ? undefined : await files.read(path);
        if (file) unused.push(await findUnusedInFile(file, byFile.get(path) ?? [], passes));
    }
    return unused.flat();
}
/** Call it only after a full scan: a fingerprint does not tell which auditor or file it belongs to. */ function findUnusedAcceptances(file, hits, policy) {
    const { accept } = policy.unlocked.values;
    const named = hits.flatMap(({ acceptances = [], expiredAcceptances = [] })=>[
            ...acceptances,
            ...expiredAcceptances
        ]);
    const used = new Set(named.map(({ fingerprint })=>fingerprint));
    const unused = new Set(accept.map(({ fingerprint })=>fingerprint).filter((fingerprint)=>!used.has(fingerprint)));
    return Array.from(file.text.matchAll(ACCEPTED)).flatMap(({ 0: whole, 1: fingerprint = '', index })=>{
        if (!unused.has(fingerprint)) return [];
        const at = file.span(index + whole.length - fingerprint.length, index + whole.length);
        return (0,check_hit/* locateHit */.S2)(registry/* unusedIgnore */.B0, {
            at,
            message: 'No finding has this fingerprint.',
            identity: [
                fingerprint
            ]
        });
    });
}
function explainRefusal({ isLocked, values }) {
    if (isLocked) return 'the policy locks that rule';
    return values.inlineIgnores === 'never' ? 'inlineIgnores is "never"' : 'a fork cannot waive its own error';
}
function describeNewComment(directive, covered, context) {
    const ids = (hits)=>(0,wording/* joinWords */.yZ)([
            ...new Set(hits.map(({ rule })=>rule.id))
        ], 'and');
    const waived = covered.filter((hit)=>(0,suppressions/* commentApplies */.I0)(hit, context));
    const refused = covered.filter((hit)=>!(0,suppressions/* commentApplies */.I0)(hit, context));
    const effect = waived.length > 0 ? `"${directive}" newly waives ${ids(waived)}.` : `The change adds "${directive}".`;
    const config = refused[0] && context.policy.configFor(refused[0].rule.id);
    return config ? `${effect} It does not apply to ${ids(refused)}: ${explainRefusal(config)}.` : effect;
}
function addedComments(file, before) {
    const commentKey = ({ directive, at, lastLine })=>`${directive}\0${at.source.line(lastLine).trim()}`;
    const now = (0,ignore_comments/* ignoreComments */.J)(file);
    const old = before && now.length > 0 ? (0,ignore_comments/* ignoreComments */.J)(before) : [];
    const oldCounts = (0,collections/* groupBy */.$z)(old, ({ directive })=>directive);
    const unmoved = new Set(old.map(commentKey));
    return [
        ...(0,collections/* groupBy */.$z)(now, ({ directive })=>directive)
    ].flatMap(([directive, comments])=>comments.sort((a, b)=>Number(unmoved.has(commentKey(b))) - Number(unmoved.has(commentKey(a)))).slice(oldCounts.get(directive)?.length ?? 0));
}
/** The comments that a change adds, and the old ones that it makes cover something new. */ async function findNewComments(trees, hits, context) {
    const { head, base, renames } = trees;
    const comments = new Map();
    const note = (at, directive)=>(0,collections/* getOrCreate */.Ic)(comments, `${at.file}:${at.line}:${at.column}`, ()=>({
                at,
                directive,
                covered: []
            }));
    for (const path of head.scanned){
        const formerPath = renames.get(path) ?? path;
        const id = head.contentId(path);
        const file = id && id === base.contentId(formerPath) || MARKDOWN.test(path) ? undefined : await head.read(path);
        if (!file || (0,ignore_comments/* ignoreComments */.J)(file).length === 0) continue;
        for (const { at, directive } of addedComments(file, await base.read(formerPath)))note((0,source_file/* locate */.x5)(at), directive);
    }
    for (const hit of hits){
        const { comment, inBase, rule } = hit;
        const isOld = inBase?.comment && inBase.severity === hit.severity;
        if (comment && !isOld && (0,registry/* findAuditor */._m)(rule.id)) note(comment.at, comment.directive).covered.push(hit);
    }
    return [
        ...comments.values()
    ].map(({ at, directive, covered })=>{
        const message = describeNewComment(directive, covered, context);
        return {
            ...(0,check_hit/* locateHit */.S2)(registry/* newIgnore */.D, {
                at,
                message,
                identity: [
                    directive
                ]
            }),
            commit: covered[0]?.commit
        };
    });
}

// EXTERNAL MODULE: ./build/engine/plan.js
var engine_plan = __webpack_require__(95652);
;// CONCATENATED MODULE: ./build/engine/pipeline.js
















const raise = (problem)=>problem.keepsSeverity ? problem : {
        ...problem,
        severity: 'error'
    };
/** A change could hide by pushing a file or its analysis past a limit, so that is an error unless the base met it too. */ function gradeAgainstBase(problem, head, base) {
    if (problem.rule !== registry/* skippedFile */.VY) return problem;
    const id = head.contentId(problem.at.file);
    const isUntouched = !problem.commit && id !== undefined && id === base.contentId(problem.at.file);
    return isUntouched && base.hasProblem(problem) ? {
        ...problem,
        inBase: problem
    } : raise(problem);
}
/** The auditors that report, each with its model. */ function listModelled({ auditors }, models) {
    return auditors.flatMap(({ name, auditor, onlyLends })=>{
        const built = models?.get(name);
        return built && !onlyLends ? {
            auditor,
            ...built
        } : [];
    });
}
/** A gap that the base had too is still stated, but as a note, so that it does not fail every later change. */ function findGaps(pass, models, baseModels) {
    const list = (built)=>listModelled(pass, built).flatMap(({ auditor, model })=>(auditor.gaps?.(model) ?? []).map((hit)=>(0,check_hit/* locateHit */.S2)(registry/* notChecked */.lb, hit)));
    const old = new Map(list(baseModels).map((hit)=>[
            (0,check_hit/* comparisonKey */.tH)(hit),
            hit
        ]));
    return list(models).map((hit)=>{
        const inBase = old.get((0,check_hit/* comparisonKey */.tH)(hit));
        return inBase && !isMoreExposed({
            ...hit,
            inBase
        }) ? {
            ...hit,
            severity: 'info'
        } : hit;
    });
}
/** Reads and checks the head, the base and the commits, and pairs the head's hits with the base's. */ async function runPass(pass, plan) {
    const { maxBytes } = pass;
    const { onProgress, threads, base, scope } = plan;
    const files = new FileSet(plan.head, {
        maxBytes,
        identifyContent: base !== undefined
    });
    const baseFiles = base && new FileSet(base.source, {
        maxBytes
    });
    const facts = await read_facts/* FactStore */.g7.collect(files, pass, {
        onProgress,
        threads
    });
    const baseFacts = baseFiles && await read_facts/* FactStore */.g7.collect(baseFiles, (0,engine_plan/* withoutChangeLookups */.s4)(pass), {
        peer: facts
    });
    const baseModels = baseFacts && await buildModels(baseFacts, pass);
    if (base) pass.github?.releaseReserve();
    const models = await buildModels(facts, pass, baseModels);
    const baseResults = baseModels && runRules(baseFacts, pass, baseModels);
    const headResults = runRules(facts, pass, models);
    // The base does not read a file that the head shares with it, so it learns of that file's NULs from the head.
    const withNuls = new Set([
        ...files.withNuls,
        ...baseFiles?.withNuls ?? []
    ]);
    const archives = new ArchiveSearcher(pass);
    const complete = async (results, tree)=>{
        await (0,suppressions/* attachContext */.lV)(tree, results.hits, pass);
        const inText = await withSecretsBetweenNuls(results, tree, withNuls, pass);
        return {
            ...await archives.complete(inText, tree),
            files: tree
        };
    };
    const now = await complete(headResults, files);
    const before = baseResults && await complete(baseResults, baseFiles);
    const removed = base && before ? pairWithBase(now.hits, before.hits, base.renames) : [];
    const history = plan.history && await searchHistory(plan.history, pass, onProgress);
    const onlyInHistory = history ? await keepOnlyInHistory(history.hits, before ? [
        now,
        before
    ] : [
        now
    ], pass) : [];
    const grade = (problem, isAdded)=>{
        if (baseFiles) return gradeAgainstBase(problem, files, baseFiles);
        return isAdded ? raise(problem) : problem;
    };
    const problems = [
        ...files.problems.map((problem)=>grade(problem, scope.mode === 'staged')),
        ...(history?.problems ?? []).map((problem)=>grade(problem, plan.history?.isWhole !== true))
    ];
    const modelled = listModelled(pass, models);
    const ownOf = (rules, findings)=>findings.filter(({ ruleId })=>rules.some(({ id, yieldsTo })=>id === ruleId || yieldsTo === ruleId));
    const unread = new Set(files.problems.map(({ at })=>at.file));
    return {
        files,
        baseFiles,
        pathsWithIgnores: facts.pathsWithIgnores,
        hits: [
            ...now.hits,
            ...onlyInHistory
        ],
        fixed: removed.filter(({ at })=>!unread.has(at.file) && files.skipped.get(at.file) !== 'missing'),
        problems: problems.filter(({ at })=>!pass.ignores(at.file)),
        secrets: [
            now,
            before,
            history
        ].flatMap((results)=>results?.secrets ?? []),
        filesScanned: plan.head.entries.length > 0 ? files.scanned.size : history?.versionsScanned ?? 0,
        inventory: pass.inventory ? await (await __webpack_require__.e(/* import() */ 9869).then(__webpack_require__.bind(__webpack_require__, 69869))).collectInventory(facts, pass, models) : undefined,
        remarks: modelled.flatMap(({ auditor, model })=>auditor.remarks?.(model) ?? []),
        tables: (findings)=>modelled.flatMap(({ auditor, model, rules })=>auditor.tables?.(model, ownOf(rules, findings)) ?? []),
        mcpServers: (findings)=>modelled.flatMap(({ auditor, model, rules })=>auditor.mcpServers?.(model, ownOf(rules, findings)) ?? []),
        gaps: findGaps(pass, models, baseModels)
    };
}
/** Each problem once, at its own severity or a worse one that the config gives its rule. */ function mergeProblems(results, { policy }) {
    const all = results.flatMap(({ problems })=>problems);
    return [
        ...(0,collections/* groupBy */.$z)(all, problemKey).values()
    ].map((copies)=>{
        const problem = copies.find(({ severity })=>severity === 'error') ?? copies[0];
        const isRaised = policy.configFor(problem.rule.id).configuredLevel(problem.rule, problem.at.file) === 'error';
        return isRaised ? {
            ...problem,
            severity: 'error'
        } : problem;
    });
}
/** One hit for all the questions that GitHub or an OSV export left unanswered. */ function reportUnanswered({ github, advisorySources }) {
    const sentences = [
        ...advisorySources,
        github
    ].flatMap((source)=>source?.listUnanswered() ?? []);
    if (sentences.length === 0) return [];
    return [
        (0,check_hit/* locateHit */.S2)(registry/* notChecked */.lb, {
            at: (0,core_location/* startOfFile */.Si)('.'),
            message: sentences.join(' '),
            identity: []
        })
    ];
}
/** Two auditors or two passes may name one gap. */ function mergeGaps(results) {
    const all = results.flatMap(({ gaps })=>gaps);
    return Array.from((0,collections/* groupBy */.$z)(all, check_hit/* comparisonKey */.tH).values(), ([gap])=>gap);
}
function joinMcpServers(parts) {
    const byServer = (0,collections/* groupBy */.$z)(parts, ({ project, language, design })=>JSON.stringify([
            project,
            language ?? design?.snapshot
        ]));
    return Array.from(byServer.values(), (own)=>own.reduce((whole, part)=>({
                ...part,
                ...whole,
                tools: Math.max(whole.tools, part.tools)
            })));
}
/** The `scan/unused-ignore` and `scan/new-ignore` hits. */ async function reviewSuppressions({ files, baseFiles, pathsWithIgnores }, hits, { plan, passes, context }) {
    const { base, policy, scope } = plan;
    const unused = await findUnusedComments(files, pathsWithIgnores, hits, passes);
    if (base && baseFiles) {
        const isUntouched = ({ at })=>files.contentId(at.file) === baseFiles.contentId(at.file);
        const added = await findNewComments({
            head: files,
            base: baseFiles,
            renames: base.renames
        }, hits, context);
        return [
            ...unused.map((hit)=>isUntouched(hit) ? {
                    ...hit,
                    inBase: hit
                } : hit),
            ...added
        ];
    }
    const { configFile } = policy;
    const sawEverything = scope.mode === 'all' && plan.auditors.length === config/* AUDITORS */.mN.length;
    const isConfigInScan = configFile && plan.head.policy.prefix === '' && files.entry(configFile.path);
    return sawEverything && isConfigInScan ? [
        ...unused,
        ...findUnusedAcceptances(configFile, hits, policy)
    ] : unused;
}
/** Applies the waivers first, then the baseline and the base. */ function filterHits(hits, context) {
    const { policy, hasFile } = context;
    const ignored = new Map();
    for (const hit of hits){
        const waiver = (0,suppressions/* findWaiver */.Gl)(hit, context);
        if (waiver) ignored.set(hit, waiver);
    }
    const unwaived = hits.filter((hit)=>!ignored.has(hit));
    const mayBeOld = unwaived.filter((hit)=>!hit.rule.alwaysNew && !isMoreExposed(hit));
    const mayBeInBaseline = mayBeOld.filter((hit)=>!hit.reusesFingerprint && !policy.configFor(hit.rule.id).isLocked);
    const inBaseline = (0,baseline/* coveredByBaseline */.D)(policy.unlocked.waivers.baseline, mayBeInBaseline, hits, hasFile);
    const existing = new Set(mayBeOld.filter((hit)=>inBaseline.has(hit) || wasInBase(hit, context)));
    return {
        counted: unwaived.filter((hit)=>!existing.has(hit)),
        existing: [
            ...existing
        ],
        ignored
    };
}
/** Runs `read`, `check` and `filter` for a plan. */ async function runScan(plan) {
    const { policy, fromFork } = plan;
    const passes = await (0,engine_plan/* planPasses */.j4)(plan);
    const results = [];
    for (const pass of passes)results.push(await runPass(pass, plan));
    const main = results[0];
    const hasBase = plan.base !== undefined;
    const hasFile = (path)=>main.files.entry(path) !== undefined;
    const context = {
        policy,
        fromFork,
        hasBase,
        ...plan.scope.mode === 'all' && !hasBase && {
            hasFile
        }
    };
    const hits = results.flatMap((result)=>result.hits).filter(({ at, rule })=>!(at.file === plan.identifierFile && rule.id.startsWith('privacy/')));
    const fixed = results.flatMap((result)=>result.fixed);
    (0,suppressions/* markAccepted */.t0)(hits, plan);
    (0,suppressions/* markAccepted */.t0)(fixed, plan);
    const reviewed = await reviewSuppressions(main, hits, {
        plan,
        passes,
        context
    });
    const ownHits = [
        ...reviewed,
        ...plan.policyChanges,
        ...reportUnanswered(plan),
        ...mergeGaps(results)
    ];
    const scanHits = [
        ...applyLevels(ownHits, policy),
        ...plan.policyFaults,
        ...mergeProblems(results, plan)
    ];
    (0,suppressions/* markAccepted */.t0)(scanHits, plan);
    return {
        ...filterHits([
            ...hits,
            ...scanHits
        ], context),
        fixed: fixed.filter((hit)=>!(0,suppressions/* findWaiver */.Gl)(hit, {
                policy,
                fromFork: false,
                hasBase: false
            })),
        files: main.files,
        inventory: main.inventory,
        secrets: results.flatMap(({ secrets })=>secrets),
        filesScanned: Math.max(...results.map(({ filesScanned })=>filesScanned)),
        remarks: [
            ...new Set(results.flatMap(({ remarks })=>remarks))
        ],
        mcpServers: (findings)=>joinMcpServers(results.flatMap(({ mcpServers })=>mcpServers(findings))),
        // An auditor that runs in both passes gives its tables twice.
        tables: (findings)=>Array.from((0,collections/* groupBy */.$z)(results.flatMap(({ tables })=>tables(findings)), ({ title })=>title).values(), ([table])=>table)
    };
}


/***/ }),

/***/ 38262:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I6: () => (/* binding */ selectAuditors),
/* harmony export */   uA: () => (/* binding */ checkAuditors),
/* harmony export */   wC: () => (/* binding */ selectMode)
/* harmony export */ });
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60258);



function selectMode(request) {
    const asked = [
        'base',
        'staged',
        'range',
        'history'
    ].filter((mode)=>request[mode] !== undefined && request[mode] !== false);
    if (asked.length > 1) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`--${asked.slice(0, 2).join(' and --')} cannot be used together.`);
    return request.change ? 'base' : asked[0] ?? 'tree';
}
/** The named auditors in their fixed order, each once. */ function checkAuditors(names) {
    if (!Array.isArray(names) || names.length === 0) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('auditors must list at least one auditor.');
    const known = _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN;
    const unknown = names.find((name)=>!known.includes(name));
    if (unknown === undefined) return _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.filter((name)=>names.includes(name));
    const name = typeof unknown === 'string' ? unknown : JSON.stringify(unknown);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Unknown auditor "${name}".`, {
        hint: (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(name, _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN) ?? `Use ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .joinWords */ .yZ)(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN, 'or')}.`
    });
}
/** A scan of staged files or commits runs the secrets auditor alone. */ function selectAuditors(mode, names) {
    const seesWholeTree = mode === 'tree' || mode === 'base';
    if (names === undefined) return seesWholeTree ? _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN : [
        'secrets'
    ];
    const auditors = checkAuditors(names);
    const other = auditors.find((name)=>name !== 'secrets');
    if (seesWholeTree || !other) return auditors;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`--${mode} searches for secrets only; the ${other} auditor needs the whole tree.`);
}


/***/ }),

/***/ 67705:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ buildReport),
/* harmony export */   N6: () => (/* binding */ toFinding),
/* harmony export */   c: () => (/* binding */ groupHits),
/* harmony export */   h9: () => (/* binding */ ENV_FILE),
/* harmony export */   ix: () => (/* binding */ findingFingerprint)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17539);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14486);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96406);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96763);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _check_hit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5817);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57248);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42496);










const MAX_MESSAGE = 1000;
const MAX_EXPIRED_NAMED = 10;
function compareHits(a, b) {
    return (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a.at.file, b.at.file) || a.at.line - b.at.line || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a.rule.id, b.rule.id) || a.at.column - b.at.column || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a.message, b.message);
}
function groupKey(hit) {
    const { rule, group, subject } = hit;
    return subject?.key ?? (group ? JSON.stringify([
        rule.id,
        ...group.key
    ]) : hit);
}
/** In report order. */ function groupHits(hits) {
    return [
        ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(hits, groupKey).values()
    ].map((members)=>{
        const [lead, ...others] = members.sort((a, b)=>(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_7__/* .compareSeverity */ .zK)(a.severity, b.severity) || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareLocations */ .Qr)(a.at, b.at));
        return {
            lead,
            others
        };
    }).sort((a, b)=>compareHits(a.lead, b.lead));
}
/** An `accept` entry with this fingerprint waives every hit of the finding, but no later hit that is worse. */ function findingFingerprint({ lead, others }) {
    const own = (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_2__/* .reportedFingerprint */ .ab)(lead);
    return lead.subject && others.some((other)=>(0,_check_hit_js__WEBPACK_IMPORTED_MODULE_2__/* .reportedFingerprint */ .ab)(other) !== own) ? (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectFingerprint */ .BG)(lead) : own;
}
function toFinding(members, redactor) {
    const { lead, others } = members;
    const count = others.length + 1;
    const place = (at)=>({
            ...(0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .pickLocation */ .hz)(at),
            file: redactor.path(at.file)
        });
    // Cutting comes second, since half a secret would no longer be recognised.
    const redactAndCut = (text)=>(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(redactor.text(text), MAX_MESSAGE);
    const otherPlaces = others.flatMap(({ at, subject, commit })=>subject ? {
            ...place(at),
            label: redactAndCut(subject.label),
            instance: true,
            ...commit && {
                commit
            }
        } : []);
    const properties = Object.entries(lead.properties ?? {}).map(([name, value])=>[
            name,
            redactAndCut(value)
        ]);
    if (lead.masked !== undefined) properties.push([
        'masked',
        lead.masked
    ]);
    const expired = lead.acceptances?.length ? undefined : lead.expiredAcceptances?.[0];
    return {
        ruleId: lead.rule.id,
        severity: lead.severity,
        ...place(lead.at),
        message: redactAndCut(count > 1 && lead.group?.message ? lead.group.message(count) : lead.message),
        suggestion: lead.suggestion === undefined ? lead.rule.remedy : redactAndCut(lead.suggestion),
        fingerprint: findingFingerprint(members),
        related: [
            ...lead.related.map((related)=>({
                    ...place(related),
                    label: redactAndCut(related.label)
                })),
            ...otherPlaces
        ],
        ...lead.flow && lead.related.length > 0 && {
            flow: true
        },
        ...count > 1 && {
            instances: count
        },
        ...lead.commit && {
            commit: lead.commit
        },
        ...properties.length > 0 && {
            properties: Object.fromEntries(properties)
        },
        ...expired?.expires && {
            expiredWaiver: {
                reason: redactAndCut(expired.reason),
                expires: expired.expires
            }
        }
    };
}
const EXCERPT_WIDTH = 140;
const LEAD_IN = 40;
/** Any line of an env file may hold a value that no pattern would recognise. */ const ENV_FILE = /(?:^|\/)(?:\.env(?:[._-][^/]*)?|env[._-](?:example|sample|template|tpl|dist|defaults))$|\.env$/;
function cutExcerpt(line, { column }) {
    const start = line.length <= EXCERPT_WIDTH ? 0 : Math.max(0, column - 1 - LEAD_IN);
    return {
        text: (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .detach */ .Yo)(line.slice(start, start + EXCERPT_WIDTH)),
        column: start + 1
    };
}
/** The lines for the code frames of `shown`, apart from those that a confidential hit in `all` touches. */ async function collectExcerpts(shown, all, files, redactor) {
    const confidential = all.filter(({ rule, commit })=>rule.confidential && !commit);
    const hiddenByFile = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(confidential, ({ at })=>at.file);
    const places = shown.filter(({ rule, commit })=>!rule.confidential && !commit).flatMap(({ at, related })=>[
            at,
            ...related
        ]);
    const excerpts = {};
    for (const [path, inFile] of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(places, ({ file })=>file)){
        const file = ENV_FILE.test(path) ? undefined : await files.read(path);
        const lines = file ? redactor.lines(file) : [];
        const hidden = (hiddenByFile.get(path) ?? []).map(({ at })=>at);
        for (const at of inFile){
            const line = lines[at.line - 1];
            const isConfidential = hidden.some((secret)=>secret.line <= at.line && at.line <= secret.endLine);
            if (line && !isConfidential) excerpts[(0,_core_report_js__WEBPACK_IMPORTED_MODULE_8__/* .excerptKey */ .jb)({
                ...at,
                file: redactor.path(path)
            })] = cutExcerpt(line, at);
        }
    }
    return excerpts;
}
const NAMED_PER_REASON = 20;
function listNotScanned({ skipped, scanned }, redactor) {
    const unread = [
        ...skipped
    ].filter(([path, reason])=>reason !== 'binary' || !scanned.has(path));
    const byReason = [
        ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(unread, ([, reason])=>reason)
    ].sort(([a], [b])=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a, b));
    return byReason.map(([reason, entries])=>{
        const paths = entries.map(([path])=>path).sort(_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6);
        return {
            reason,
            count: paths.length,
            files: paths.slice(0, NAMED_PER_REASON).map((path)=>redactor.path(path))
        };
    });
}
function redactServer(server, redactor) {
    const { project, notAnalysed, design, changes } = server;
    return {
        ...server,
        project: redactor.path(project),
        ...notAnalysed && {
            notAnalysed: redactor.text(notAnalysed)
        },
        ...design?.snapshot && {
            design: {
                ...design,
                snapshot: redactor.path(design.snapshot)
            }
        },
        ...changes && {
            changes: changes.map(({ tool, change, fields, at })=>({
                    tool: redactor.text(tool),
                    change,
                    ...fields && {
                        fields: fields.map((field)=>redactor.text(field))
                    },
                    ...at && {
                        at: {
                            ...at,
                            file: redactor.path(at.file)
                        }
                    }
                }))
        }
    };
}
function describeRules(hits, { policy }) {
    const rules = [
        ...new Set(hits.map(({ rule })=>rule))
    ].sort((a, b)=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a.id, b.id));
    const described = {};
    for (const { id, severity, summary, why, remedy, tags = [] } of rules){
        const { isLocked } = policy.configFor(id);
        described[id] = {
            auditor: (0,_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .ruleOwner */ .Ox)(id),
            severity,
            summary,
            why,
            remedy,
            tags,
            ...isLocked && {
                locked: true
            }
        };
    }
    return described;
}
function describeOverruledSettings({ policy }) {
    return _registry_js__WEBPACK_IMPORTED_MODULE_3__/* .MANDATORY_RULES */ .oZ.filter((rule)=>!policy.unlocked.runs(rule)).map(({ id })=>`The config turns off ${id}, which cannot be turned off.`);
}
/** A warning until the repository has a config, which `init` may have made from those very files. */ function describeOtherSettings({ otherSettings, policy }) {
    const unread = `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joinWords */ .yZ)(otherSettings, 'and')} ${otherSettings.length > 1 ? 'are' : 'is'} not read`;
    if (otherSettings.length === 0) return {
        notes: [],
        remarks: []
    };
    return policy.configFile ? {
        notes: [],
        remarks: [
            `${unread}; \`ci-guard init --dry-run\` shows what carries over.`
        ]
    } : {
        notes: [
            `${unread}. \`ci-guard init\` carries over what it can, and says what may then be deleted.`
        ],
        remarks: []
    };
}
function describeExpiredWaivers(findings) {
    const sentences = findings.flatMap(({ expiredWaiver, ruleId, file, line })=>expiredWaiver ? `The accept entry for ${ruleId} at ${file}:${line} expired on ${expiredWaiver.expires}.` : []);
    const rest = sentences.splice(MAX_EXPIRED_NAMED).length;
    return rest > 0 ? [
        ...sentences,
        `So did the entries of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(rest, 'more finding')}.`
    ] : sentences;
}
function findFirstExpiry(hits) {
    return hits.flatMap(({ acceptances = [] })=>acceptances.flatMap(({ expires })=>expires ?? [])).sort()[0];
}
/** Not an error, since a config may name a pattern of a policy that this scan was not given. */ function describeUnknownPatterns({ policy }) {
    const { disabledRules, rules, overrides, secretPatterns } = policy.unlocked.values;
    const names = [
        ...disabledRules,
        ...[
            {
                rules
            },
            ...overrides
        ].flatMap((one)=>Object.keys(one.rules))
    ];
    return [
        ...new Set(names)
    ].filter((name)=>(0,_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .isCustomRule */ .c5)(name) && !secretPatterns.some(({ id })=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .matchesRule */ .Ib)(name, (0,_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .customRuleId */ .vh)(id)))).map((name)=>`The config names ${name}, which no entry of secretPatterns defines.`);
}
/** Groups, redacts and sorts. Nothing from the repository reaches a report any other way. */ async function buildReport(result, plan, isShown = ()=>true) {
    const { counted, ignored, files } = result;
    const redactor = await (0,_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .createRedactor */ .lY)(result, plan);
    const toFindings = (hits)=>groupHits([
            ...hits
        ].filter(isShown)).map((members)=>toFinding(members, redactor));
    const all = (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_2__/* .listAllHits */ .Qg)(result);
    const findings = toFindings(counted);
    const existing = toFindings(result.existing);
    const text = (cell)=>redactor.text(cell);
    const otherSettings = describeOtherSettings(plan);
    const remarks = [
        ...result.remarks,
        ...otherSettings.remarks
    ];
    const validThrough = findFirstExpiry(all);
    const mcpServers = result.mcpServers([
        ...findings,
        ...existing
    ]).map((server)=>redactServer(server, redactor));
    const leads = ()=>groupHits(counted).map(({ lead })=>lead);
    return {
        version: _core_report_js__WEBPACK_IMPORTED_MODULE_8__/* .VERSION */ .xv,
        formatVersion: _core_report_js__WEBPACK_IMPORTED_MODULE_8__/* .REPORT_FORMAT */ .t3,
        auditors: plan.auditors,
        scope: {
            ...plan.scope,
            ...validThrough && {
                validThrough
            },
            notes: [
                ...plan.scope.notes,
                ...describeOverruledSettings(plan),
                ...otherSettings.notes,
                ...describeExpiredWaivers([
                    ...findings,
                    ...existing
                ]),
                ...describeUnknownPatterns(plan),
                ...plan.github?.notes() ?? []
            ].map(text)
        },
        filesScanned: result.filesScanned,
        summary: (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_7__/* .countBySeverity */ .Ot)(findings),
        findings,
        existing,
        fixed: toFindings(result.fixed),
        ignored: groupHits([
            ...ignored.keys()
        ].filter(isShown)).map((members)=>{
            const { reason, ...waiver } = ignored.get(members.lead);
            return {
                ...toFinding(members, redactor),
                waiver: {
                    ...waiver,
                    ...reason && {
                        reason: text(reason)
                    }
                }
            };
        }),
        notScanned: listNotScanned(files, redactor),
        tables: result.tables([
            ...findings,
            ...existing
        ]).map((table)=>({
                ...table,
                title: text(table.title),
                rows: table.rows.map((row)=>row.map(text))
            })),
        ...mcpServers.length > 0 && {
            mcpServers
        },
        ...remarks.length > 0 && {
            remarks
        },
        rules: describeRules([
            ...all,
            ...result.fixed
        ], plan),
        ...plan.fixes && counted.some(({ fix })=>fix) && {
            fixes: await (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(9718)]).then(__webpack_require__.bind(__webpack_require__, 59718))).previewFixes(result, plan, redactor)
        },
        ...result.inventory && {
            inventory: (await __webpack_require__.e(/* import() */ 9225).then(__webpack_require__.bind(__webpack_require__, 9225))).storeInventory(result.inventory, redactor)
        },
        ...plan.excerpts && {
            excerpts: await collectExcerpts(leads(), all, files, redactor)
        },
        ...plan.excerpts && counted.some(({ severity })=>severity !== 'info') && {
            offers: await (await __webpack_require__.e(/* import() */ 6245).then(__webpack_require__.bind(__webpack_require__, 96245))).offerWaivers(groupHits(counted), files, plan, redactor)
        }
    };
}


/***/ }),

/***/ 7500:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ shallowCommits),
/* harmony export */   RC: () => (/* binding */ parseRange),
/* harmony export */   Rf: () => (/* binding */ outgoingCommits),
/* harmony export */   VE: () => (/* binding */ listCommits),
/* harmony export */   cB: () => (/* binding */ listTags),
/* harmony export */   g$: () => (/* binding */ readTags),
/* harmony export */   kN: () => (/* binding */ readCommit),
/* harmony export */   tV: () => (/* binding */ hooksFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);



const MAX_OBJECT_BYTES = 256 * 1024 * 1024;
async function readObject(git, type, id) {
    const content = await git.blobs.read(id, undefined, MAX_OBJECT_BYTES);
    if (content.kind !== 'text') throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot read ${type} ${id}.`);
    const object = content.bytes;
    const end = object.includes('\n\n') ? object.indexOf('\n\n') : object.length;
    return {
        header: object.toString('utf8', 0, end),
        message: object.subarray(end + 2)
    };
}
/** Read from the object itself, since a shallow clone hides a commit's parents from every other command. */ async function readCommit(git, commit) {
    const { header, message } = await readObject(git, 'commit', commit);
    return {
        parents: Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id = ''])=>id),
        message
    };
}
/** An annotated tag, and the tags that it names in turn, which are published with it. */ async function readTags(git, id) {
    const { header, message } = await readObject(git, 'tag', id);
    const [, target = '', type, name = ''] = /^object (\w+)\ntype (\w+)\ntag (.*)/.exec(header) ?? [];
    const inner = type === 'tag' ? await readTags(git, target) : [];
    return [
        {
            name,
            message,
            commit: type === 'commit' ? target : inner[0]?.commit
        },
        ...inner
    ];
}
/** The ids of the annotated tags that some ref names. */ async function listTags(git) {
    const output = await git.run([
        'for-each-ref',
        '--format=%(objecttype) %(objectname)'
    ]);
    return Array.from(output.toString().matchAll(/^tag (\w+)$/gm), ([, id = ''])=>id);
}
async function resolveRangeEnd(git, ref) {
    const commit = await git.resolveCommit(ref);
    if (commit) return commit;
    const hint = 'Check its spelling, or fetch it first.';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The range end "${ref}" is not a commit in this repository.`, {
        hint
    });
}
/** `A..B` or `A...B`, where an empty side means HEAD; a lone revision means all that it reaches. */ async function parseRange(git, range) {
    const sides = range.split(/\.{2,3}/);
    if (sides.length > 2 || range === '') throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The range "${range}" is not of the form A..B.`);
    const ids = await Promise.all(sides.map((side)=>resolveRangeEnd(git, side || 'HEAD')));
    if (!range.includes('...')) return {
        include: ids.slice(-1),
        exclude: ids.slice(0, -1)
    };
    return {
        include: ids,
        exclude: await git.tryLines([
            'merge-base',
            '--all',
            ...ids
        ]) ?? []
    };
}
/** The commits whose parents are missing from a shallow clone. */ async function shallowCommits(git) {
    const path = git.shallowFile ?? (await git.tryLines([
        'rev-parse',
        '--git-path',
        'shallow'
    ]))?.[0] ?? '';
    const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(git.root, path), 'utf8').catch(()=>'');
    return text.split('\n').filter(Boolean);
}
async function listCommits(git, { include, exclude }) {
    const output = await git.run([
        'rev-list',
        '--topo-order',
        '--reverse',
        ...include,
        '--not',
        ...exclude,
        '--'
    ]);
    const commits = output.toString().split('\n').filter(Boolean);
    const shallow = new Set(await shallowCommits(git));
    return {
        commits,
        cutOff: commits.filter((commit)=>shallow.has(commit))
    };
}
/** Where git looks for this repository's hooks. */ async function hooksFolder(git) {
    const settings = await git.tryLines([
        'config',
        '--show-scope',
        '--type=path',
        '--get-all',
        'core.hooksPath'
    ]) ?? [];
    // The last setting is the one that disables hooks for our own calls.
    const configured = settings.at(-2)?.replace(/^\w+\t/, '');
    if (configured) return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(git.top, configured);
    const common = (await git.run([
        'rev-parse',
        '--git-common-dir'
    ])).toString().trim();
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(git.root, common, 'hooks');
}
/**
 * The commits and tags that a push would publish, from the lines that git gives a pre-push hook. A deleted branch has
 * no local commit; a new one has no remote commit; and after someone else's push the remote's may be unknown here.
 */ async function outgoingCommits(git, remote, updates) {
    const include = [];
    const tags = [];
    const exclude = [
        `--remotes=${remote}`
    ];
    for (const line of updates.split('\n').filter(Boolean)){
        // The local side may be written with spaces, as in `HEAD@{1 day ago}`, so the fields are counted from the end.
        const [local = '', , remoteCommit = ''] = line.trim().split(' ').slice(-3);
        const [ours, theirs] = await Promise.all([
            git.resolveCommit(local),
            git.resolveCommit(remoteCommit)
        ]);
        if (ours) include.push(ours);
        // The only other thing that leads to a commit is an annotated tag.
        if (ours && ours !== local) tags.push(local);
        if (theirs) exclude.push(theirs);
    }
    return {
        include,
        exclude,
        tags
    };
}


/***/ }),

/***/ 11049:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ splitOnNul),
/* harmony export */   E$: () => (/* binding */ listCommit),
/* harmony export */   ls: () => (/* binding */ unfetchedObjects),
/* harmony export */   nU: () => (/* binding */ trackedEntry),
/* harmony export */   sJ: () => (/* binding */ listWorkingTree)
/* harmony export */ });
/* unused harmony export unlistedFolders */
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26182);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57619);





/** Decodes a name whose bytes were read as Latin-1, which keeps each of them. */ const decodeLatin1Name = (bytes)=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeFileName */ .qL)(Buffer.from(bytes, 'latin1'));
/** Splits the output of a git command run with `-z`. */ function splitOnNul(output) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(output)) return output.toString().split('\0').slice(0, -1);
    return output.toString('latin1').split('\0').slice(0, -1).map(decodeLatin1Name);
}
/** A forged index or tree can hold a path that leaves the root. */ const LEAVES_ROOT = process.platform === 'win32' ? /^[/\\]|(?:^|[/\\])\.\.(?:[/\\]|$)/ : /^\/|(?:^|\/)\.\.(?:\/|$)/;
/** Git cuts a long warning short, and the cause goes with the end of the path. */ const UNLISTED_FOLDER = /^warning: could not open directory '(.+?)(?:\/': ([^/'\n]+))?$/gm;
function trackedEntry(path, mode, blob) {
    if (mode === '120000') return {
        path,
        tracked: true,
        blob,
        kind: 'link'
    };
    if (mode === '160000') return {
        path,
        tracked: true,
        blob,
        kind: 'submodule'
    };
    return {
        path,
        tracked: true,
        blob
    };
}
/** Git lists as deleted any file that it cannot reach, such as one in a folder that may not be entered. */ function isDeleted({ root }, path) {
    try {
        return !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(`${root}/${path}`), {
            throwIfNoEntry: false
        });
    } catch (error) {
        return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .CA)(error) === 'ENOTDIR';
    }
}
function isLink({ root }, path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(`${root}/${path}`)).isSymbolicLink();
    } catch  {
        // Reading it will give the cause.
        return false;
    }
}
/** Git passes over a folder that it cannot list with only a warning. */ function unlistedFolders(warnings, prefix) {
    const unlisted = new Map();
    const root = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderPrefix */ .Z4)(prefix);
    for (const [, bytes = '', cause = 'the name is too long'] of warnings.toString('latin1').matchAll(UNLISTED_FOLDER)){
        const path = decodeLatin1Name(bytes).replace(/\/$/, '');
        if (path.startsWith(root)) unlisted.set(path.slice(root.length), cause.toLowerCase());
    }
    return unlisted;
}
/** Tracked files that are still on disk, and untracked ones. `sparse` holds those that a sparse checkout left out. */ async function listWorkingTree(git, { listUntracked, includeIgnored }) {
    const filters = includeIgnored ? [] : [
        '--exclude-standard',
        '--exclude=node_modules/'
    ];
    const others = listUntracked ? [
        '--others',
        ...filters
    ] : [];
    const entries = new Map();
    const sparse = new Set();
    const child = git.start([
        'ls-files',
        '-z',
        '-t',
        '--stage',
        '--deleted',
        ...others
    ]);
    const warnings = [];
    child.stderr.on('data', (chunk)=>warnings.push(chunk));
    for (const record of splitOnNul(await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .collectOutput */ .Up)(child, 'ls-files'))){
        if (record.startsWith('? ')) {
            const isRepository = record.endsWith('/');
            const path = record.slice(2, isRepository ? -1 : undefined);
            const kind = isRepository ? 'submodule' : isLink(git, path) ? 'link' : undefined;
            entries.set(path, {
                path,
                tracked: false,
                ...kind && {
                    kind
                }
            });
            continue;
        }
        // "TAG MODE BLOB STAGE", where only the blob's length varies. There is one for each file, so it is not split.
        const tab = record.indexOf('\t');
        const [tag, mode, blob, path] = [
            record[0],
            record.slice(2, 8),
            record.slice(9, tab - 2),
            record.slice(tab + 1)
        ];
        if (tag === 'S') sparse.add(path);
        if (LEAVES_ROOT.test(path) || tag === 'R' && isDeleted(git, path)) entries.delete(path);
        else entries.set(path, trackedEntry(path, mode, blob));
    }
    const unlisted = unlistedFolders(Buffer.concat(warnings), git.prefix);
    for (const path of unlisted.keys())if (!entries.has(path)) entries.set(path, {
        path,
        tracked: false
    });
    return {
        entries: [
            ...entries.values()
        ],
        unlisted,
        sparse
    };
}
async function listCommit(git, commit) {
    return splitOnNul(await git.run([
        'ls-tree',
        '-r',
        '-z',
        commit
    ])).flatMap((record)=>{
        const tab = record.indexOf('\t');
        const [mode = '', , blob = ''] = record.slice(0, tab).split(' ');
        const path = record.slice(tab + 1);
        return LEAVES_ROOT.test(path) ? [] : trackedEntry(path, mode, blob);
    });
}
/** The objects of HEAD that a partial clone was never sent. Asking git for each would end it each time. */ async function unfetchedObjects(git) {
    const list = [
        'rev-list',
        '--objects',
        '--no-object-names',
        '--missing=print',
        '--no-walk',
        'HEAD',
        '--'
    ];
    const lines = await git.isPartial() ? await git.tryLines(list) : undefined;
    return new Set(lines?.filter((line)=>line.startsWith('?')).map((line)=>line.slice(1)));
}


/***/ }),

/***/ 49078:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pq: () => (/* binding */ memorySource),
/* harmony export */   hx: () => (/* binding */ createMemorySource),
/* harmony export */   kq: () => (/* binding */ bufferSource)
/* harmony export */ });
/* harmony import */ var _core_encoding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3125);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63076);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82364);






function checkFile(file, index) {
    const { path, content, tracked } = file ?? {};
    const inside = typeof path === 'string' ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)('', path.replaceAll('\\', '/')) : undefined;
    if (!inside) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`files[${index}].path must be a relative path inside the repository.`);
    if (typeof content !== 'string' && !ArrayBuffer.isView(content)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`files[${index}].content must be a string or bytes.`);
    }
    return {
        path: inside,
        tracked: tracked !== false,
        bytes: Buffer.from(content)
    };
}
function createMemorySource(files) {
    const byPath = new Map(files.map((file)=>[
            file.path,
            file
        ]));
    return {
        entries: [
            ...byPath.values()
        ].sort((a, b)=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.path, b.path)),
        policy: {
            prefix: '',
            read (path) {
                const file = byPath.get(path);
                return Promise.resolve(file && new _core_source_file_js__WEBPACK_IMPORTED_MODULE_4__/* .SourceFile */ .sC(path, file.bytes));
            }
        },
        read ({ path }, maxBytes, raw) {
            const bytes = byPath.get(path)?.bytes;
            if (!bytes) return (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .skipped */ .hT)('missing');
            if (!raw && (0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_5__/* .isBinary */ .Go)(path, bytes)) return (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .binary */ .aw)(bytes);
            return bytes.length > maxBytes ? {
                kind: 'too-large',
                size: bytes.length
            } : {
                kind: 'text',
                bytes
            };
        },
        readLink: ()=>Promise.resolve(undefined)
    };
}
/** The files that an SDK caller gives. They are checked first, since a caller may pass anything. */ function memorySource(files) {
    if (!Array.isArray(files)) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('files must be a list of { path, content }.');
    return createMemorySource(files.map(checkFile));
}
function bufferSource(path, bytes) {
    return createMemorySource([
        {
            path,
            tracked: true,
            bytes
        }
    ]);
}


/***/ }),

/***/ 72376:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ storedSource),
/* harmony export */   Sw: () => (/* binding */ storedPolicy),
/* harmony export */   V0: () => (/* binding */ revisionSource),
/* harmony export */   js: () => (/* binding */ storedLinkTarget)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49226);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63076);
/* harmony import */ var _git_blobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12026);
/* harmony import */ var _git_listings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11049);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82364);








async function isStoredLink(git, revision, path) {
    const list = revision ? [
        'ls-tree',
        revision
    ] : [
        'ls-files',
        '--stage'
    ];
    const [record] = await git.tryLines([
        ...list,
        '--',
        (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(git.top, path)
    ]) ?? [];
    return record?.startsWith('120000') ?? false;
}
/** `name` is an object id or `REVISION:PATH`. */ async function storedLinkTarget(git, name) {
    const content = await git.blobs.read(name, '', _source_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_LINK_BYTES */ .ko);
    return content.kind === 'text' ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeFileName */ .qL)(content.bytes) : undefined;
}
/** `revision` is a commit id. Without one, the index is read. */ function storedPolicy(git, revision = '') {
    const objectAt = (path)=>`${revision || ':0'}:${path}`;
    async function read(path) {
        const content = await git.blobs.read(objectAt(path), path, _core_config_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ);
        if (content.kind === 'unreadable' && content.cause === _git_blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .ABSENT_OBJECT */ .A2) return (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .hT)('missing');
        // A link's blob is one line, so git is asked about the mode of no other file.
        const isLink = content.kind === 'text' && !content.bytes.includes(0x0a) && await isStoredLink(git, revision, path);
        return isLink ? (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .hT)('link') : content;
    }
    async function readLink(path) {
        const target = await storedLinkTarget(git, objectAt(path));
        return target !== undefined && await isStoredLink(git, revision, path) ? target : undefined;
    }
    return {
        prefix: git.prefix,
        read: (path)=>(0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .readPolicy */ .T4)({
                read,
                readLink
            }, path),
        async readAt (commit, path) {
            const content = await git.blobs.read(`${commit}:${path}`, path, _core_config_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ);
            return content.kind === 'text' ? new _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .SourceFile */ .sC(path, content.bytes) : undefined;
        }
    };
}
/** Files read from git's object store. */ function storedSource(git, entries, revision) {
    return {
        entries: entries.toSorted((a, b)=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_7__/* .compareText */ .n6)(a.path, b.path)),
        policy: storedPolicy(git, revision),
        rootName: (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .findRootName */ .Z_)(git.prefix),
        read: ({ blob, path }, maxBytes, raw)=>blob ? git.blobs.read(blob, raw ? undefined : path, maxBytes) : (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .hT)('missing'),
        readLink: ({ blob = '' })=>storedLinkTarget(git, blob)
    };
}
async function revisionSource(git, commit) {
    return storedSource(git, await (0,_git_listings_js__WEBPACK_IMPORTED_MODULE_4__/* .listCommit */ .E$)(git, commit), commit);
}


/***/ }),

/***/ 34707:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hl: () => (/* binding */ asCommitted),
/* harmony export */   cn: () => (/* binding */ workingTree),
/* harmony export */   uX: () => (/* binding */ diskPolicy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49226);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26182);
/* harmony import */ var _syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32104);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87204);
/* harmony import */ var _git_blobs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12026);
/* harmony import */ var _git_listings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11049);
/* harmony import */ var _revision_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72376);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(82364);












/** Lists a folder with no help from git. With nothing to say what is tracked, every file counts as tracked. */ function walk(root, disk, { includeIgnored }) {
    const entries = [];
    const unlisted = new Map();
    const rules = new _syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_5__/* .GitignoreRules */ .is();
    const folders = [
        ''
    ];
    for(let folder = folders.pop(); folder !== undefined; folder = folders.pop()){
        const prefix = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderPrefix */ .Z4)(folder);
        try {
            const children = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .encodeFileName */ .a5)(`${root}/${folder}`), {
                withFileTypes: true,
                encoding: 'latin1'
            });
            if (!includeIgnored && children.some((child)=>child.name === '.gitignore' && !child.isDirectory())) {
                // Git follows no link here either.
                const path = `${prefix}.gitignore`;
                rules.add(folder, (0,_source_js__WEBPACK_IMPORTED_MODULE_10__/* .policyFile */ .Xd)(path, disk.read(path, _core_config_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ))?.text ?? '');
            }
            for (const child of children){
                const path = prefix + (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeFileName */ .qL)(Buffer.from(child.name, 'latin1'));
                if (child.name === '.git' || rules.excludes(path, child.isDirectory())) continue;
                if (child.isDirectory()) folders.push(path);
                else entries.push({
                    path,
                    tracked: true,
                    ...child.isSymbolicLink() && {
                        kind: 'link'
                    }
                });
            }
        } catch (error) {
            if (folder === '') throw error;
            unlisted.set(folder, (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .describeError */ .Uc)(error));
            entries.push({
                path: folder,
                tracked: true
            });
        }
    }
    return {
        entries,
        unlisted
    };
}
function diskPolicy(root, git) {
    const disk = new _disk_js__WEBPACK_IMPORTED_MODULE_6__/* .Disk */ .m(git?.top ?? root);
    const store = {
        read: (path)=>disk.read(path, _core_config_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ),
        readLink: (path)=>disk.readLink(path)
    };
    return {
        prefix: '',
        ...git && (0,_revision_js__WEBPACK_IMPORTED_MODULE_9__/* .storedPolicy */ .Sw)(git),
        read: (path)=>(0,_source_js__WEBPACK_IMPORTED_MODULE_10__/* .readPolicy */ .T4)(store, path)
    };
}
/** A sparse checkout may leave out the config too, and it still applies, so it is read from the index. */ function sparsePolicy(git, sparse) {
    const [onDisk, inIndex] = [
        diskPolicy(git.root, git),
        (0,_revision_js__WEBPACK_IMPORTED_MODULE_9__/* .storedPolicy */ .Sw)(git)
    ];
    const lead = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderPrefix */ .Z4)(git.prefix);
    const isLeftOut = (path)=>path.startsWith(lead) && sparse.has(path.slice(lead.length));
    return {
        ...inIndex,
        read: async (path)=>await onDisk.read(path) ?? (isLeftOut(path) ? inIndex.read(path) : undefined)
    };
}
/** The files on disk under `root`, a real path. Git says which of them count, when there is a repository. */ async function workingTree(root, git, options) {
    const disk = new _disk_js__WEBPACK_IMPORTED_MODULE_6__/* .Disk */ .m(root);
    const listing = git && await (0,_git_listings_js__WEBPACK_IMPORTED_MODULE_8__/* .listWorkingTree */ .sJ)(git, options);
    // A folder that its enclosing repository tracks nothing of, such as an unpacked archive, is not part of it.
    const belongsToGit = listing && (git.prefix === '' || listing.entries.some(({ tracked })=>tracked));
    const { entries, unlisted } = belongsToGit ? listing : walk(root, disk, options);
    const sparse = listing && listing.sparse.size > 0 ? listing.sparse : undefined;
    const unfetched = git && sparse && await (0,_git_listings_js__WEBPACK_IMPORTED_MODULE_8__/* .unfetchedObjects */ .ls)(git);
    return {
        entries: entries.sort((a, b)=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_11__/* .compareText */ .n6)(a.path, b.path)),
        policy: git && sparse ? sparsePolicy(git, sparse) : diskPolicy(root, git),
        folder: root,
        rootName: (0,_source_js__WEBPACK_IMPORTED_MODULE_10__/* .findRootName */ .Z_)(git ? git.prefix : root.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/')),
        read (entry, maxBytes, raw) {
            const cause = unlisted.get(entry.path);
            if (cause) return {
                kind: 'unreadable',
                cause
            };
            const content = disk.read(entry.path, maxBytes, raw);
            const isSparse = content.kind === 'skipped' && content.reason === 'missing' && sparse?.has(entry.path);
            if (!git || !isSparse || !entry.blob) return content;
            return unfetched?.has(entry.blob) ? {
                kind: 'unfetched'
            } : git.blobs.read(entry.blob, raw ? undefined : entry.path, maxBytes);
        },
        // Where links cannot be made, git checks one out as a plain file.
        readLink: async ({ path, blob })=>disk.readLink(path) ?? (git && blob && (0,_revision_js__WEBPACK_IMPORTED_MODULE_9__/* .storedLinkTarget */ .js)(git, blob))
    };
}
/**
 * A checkout, with each tracked file as it was committed. A change can make the two differ, as with a
 * `working-tree-encoding` attribute or names that collide on disk, and it is the committed file that gets merged.
 * The disk is still tried first, because hashing a file costs less than asking git for it.
 */ function asCommitted(checkout, git, isTouched) {
    return {
        ...checkout,
        read (entry, maxBytes, raw) {
            const { blob, path } = entry;
            const onDisk = checkout.read(entry, maxBytes, raw);
            if (!blob || !('kind' in onDisk)) return onDisk;
            if (onDisk.kind === 'text' && (0,_git_blobs_js__WEBPACK_IMPORTED_MODULE_7__/* .hashBlob */ .Qm)(onDisk.bytes, blob) === blob) return onDisk;
            if (onDisk.kind === 'skipped' && onDisk.reason === 'binary' && !isTouched(path)) return onDisk;
            return git.blobs.read(blob, raw ? undefined : path, maxBytes);
        },
        isAsIndexed: true
    };
}


/***/ })

};
;