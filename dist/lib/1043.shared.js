"use strict";
exports.id = 1043;
exports.ids = [1043,7583];
exports.modules = {

/***/ 98274:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditAndReport: () => (/* binding */ auditAndReport)
});

// EXTERNAL MODULE: ./build/node_modules/@actions/core/lib/core.js + 3 modules
var core = __webpack_require__(6805);
// EXTERNAL MODULE: ./build/config/user-files.js
var user_files = __webpack_require__(25334);
// EXTERNAL MODULE: ./build/core/severity.js
var severity = __webpack_require__(96763);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/engine/index.js + 5 modules
var engine = __webpack_require__(47781);
// EXTERNAL MODULE: ./build/engine/result/build.js
var build = __webpack_require__(67705);
// EXTERNAL MODULE: ./build/formatters/safe-text.js
var safe_text = __webpack_require__(11801);
// EXTERNAL MODULE: ./build/formatters/sarif.js
var formatters_sarif = __webpack_require__(97715);
// EXTERNAL MODULE: ./build/formatters/verdict.js
var verdict = __webpack_require__(72039);
// EXTERNAL MODULE: ./build/io/clock.js
var clock = __webpack_require__(13211);
// EXTERNAL MODULE: ./build/io/process.js
var io_process = __webpack_require__(68324);
// EXTERNAL MODULE: ./build/io/write-file.js
var write_file = __webpack_require__(59529);
// EXTERNAL MODULE: ./build/sources/provenance.js
var provenance = __webpack_require__(65470);
// EXTERNAL MODULE: ./build/action/checkout.js
var action_checkout = __webpack_require__(23003);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/formatters/annotations.js
var formatters_annotations = __webpack_require__(8724);
// EXTERNAL MODULE: ./build/formatters/summary.js
var formatters_summary = __webpack_require__(7674);
// EXTERNAL MODULE: ./build/formatters/text.js
var formatters_text = __webpack_require__(33127);
// EXTERNAL MODULE: ./build/formatters/view.js
var formatters_view = __webpack_require__(59405);
;// CONCATENATED MODULE: ./build/action/output.js
// What a step shows without calling the API: annotations, the job summary, the log and the outputs.










/** Named one by one, since `core[level]` would make the bundler keep all of the package, and undici with it. */ const ANNOTATORS = {
    error: core/* error */.z3,
    warning: core/* warning */.$e,
    notice: core/* notice */.lm
};
/** A finding with many places, moved to one that a reviewer sees in the diff. */ async function moveToTouchedLine(finding, lines) {
    const others = (0,formatters_view/* otherInstances */.r0)(finding).filter(({ commit })=>!commit);
    if (others.length === 0 || await lines.isTouched(finding)) return finding;
    for (const other of others){
        if (!await lines.isTouched(other)) continue;
        const related = [
            {
                ...other,
                ...(0,core_location/* pickLocation */.hz)(finding)
            },
            ...finding.related.filter((at)=>at !== other)
        ];
        return {
            ...finding,
            ...(0,core_location/* pickLocation */.hz)(other),
            related
        };
    }
    return finding;
}
async function mapToHead(at, lines) {
    const start = await lines.inTip(at);
    return start && {
        ...at,
        ...start,
        endLine: start.line + at.endLine - at.line
    };
}
async function annotateInHead(audited, lines, options) {
    if (audited.commit) return (0,formatters_annotations.toAnnotation)(audited, options);
    const finding = await moveToTouchedLine(audited, lines);
    const related = [];
    for (const at of finding.related)related.push(at.commit ? at : await mapToHead(at, lines) ?? at);
    const moved = await mapToHead(finding, lines);
    return (0,formatters_annotations.toAnnotation)({
        ...moved ?? finding,
        related
    }, options, moved !== undefined);
}
async function mapFixesToHead(fixes, lines) {
    const moved = [];
    for (const { replacement, ...fix } of fixes){
        const start = replacement && await lines.inTip({
            file: fix.file,
            line: replacement.line
        });
        if (start) moved.push({
            ...fix,
            file: start.file,
            replacement: {
                ...replacement,
                line: start.line
            }
        });
    }
    return moved;
}
async function placeFindings(report, lines, options) {
    const annotations = [];
    for (const finding of (0,formatters_annotations.findingsToAnnotate)(report)){
        annotations.push(lines ? await annotateInHead(finding, lines, options) : (0,formatters_annotations.toAnnotation)(finding, options));
    }
    const fixes = options.suggests && report.fixes || [];
    const suggestions = (0,formatters_annotations.suggestionsFor)({
        ...report,
        fixes: lines ? await mapFixesToHead(fixes, lines) : fixes
    }, options);
    return {
        annotations,
        suggestions
    };
}
function writeOrFail(what, write) {
    try {
        write();
    } catch (error) {
        throw new errors/* UsageError */.eb(`Cannot write ${what}: ${(0,errors/* describeError */.Uc)(error)}.`);
    }
}
function writeSummary(report, view) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (!file) return;
    const summary = (0,formatters_summary.formatSummary)(report, view);
    writeOrFail('the job summary', ()=>{
        (0,external_node_fs_.appendFileSync)(file, summary);
    });
}
function writeLog(report, view) {
    core/* info */.pq((0,formatters_text/* formatConsole */.zS)(report, view).trimEnd());
}
function writeAnnotations(report, shown) {
    const more = report.findings.length - shown.length;
    for (const { level, message, properties } of shown)ANNOTATORS[level](message, properties);
    // GitHub shows only ten notices for a step, so one notice holds every note.
    const lines = report.scope.notes.map(safe_text/* logSafe */.sN);
    const subject = (0,wording/* plural */.LS)(more, 'more finding is', 'more findings are');
    if (more > 0) lines.push(`${subject} in the job summary; GitHub limits annotations.`);
    if (lines.length > 0) core/* notice */.lm(lines.join('\n'), {
        title: 'ci-guard'
    });
}
function writeOutputs({ summary, findings, existing }) {
    writeOrFail("the step's outputs", ()=>{
        core/* setOutput */.uH('errors', summary.error);
        core/* setOutput */.uH('warnings', summary.warn);
        core/* setOutput */.uH('findings', findings.length);
        core/* setOutput */.uH('existing', existing.length);
    });
}

// EXTERNAL MODULE: ./build/engine/result/redact.js
var redact = __webpack_require__(42496);
;// CONCATENATED MODULE: ./build/action/publish.js







/** A pull request's check should not hang on a rate limit for the sake of a comment. */ const MAX_WAIT_MS = 45_000;
const LACKS_PERMISSION = /not accessible by/i;
const SCANNING_IS_OFF = /must be enabled|not enabled/i;
function notify(text) {
    core/* notice */.lm((0,safe_text/* logSafe */.sN)((0,redact/* redactMessage */.b6)(text)), {
        title: 'ci-guard'
    });
}
const COMMENT = {
    task: 'comment on the pull request',
    permission: 'pull-requests: write',
    async publish (client, repository, { report, run, view, checkout }) {
        const { upsertComment, MAX_COMMENT_BYTES } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(7433)]).then(__webpack_require__.bind(__webpack_require__, 7433));
        const distinctions = [
            (0,formatters_view/* auditorChoice */.qB)(report),
            checkout.isForeign && checkout.repositoryUrl
        ].filter(Boolean);
        const address = {
            ...repository,
            number: run.pullRequestNumber ?? 0
        };
        await upsertComment(client, address, {
            key: [
                view.pathPrefix,
                ...distinctions
            ].join('\0'),
            body: (0,formatters_summary.formatSummary)(report, {
                ...view,
                maxBytes: MAX_COMMENT_BYTES
            }),
            isWorthStarting: report.findings.some((finding)=>finding.severity !== 'info' || (0,formatters_view/* needsReview */.mF)(finding))
        });
    }
};
const SUGGEST = {
    task: 'suggest fixes',
    permission: 'pull-requests: write',
    async publish (client, repository, { run, suggestions }) {
        const { postSuggestions } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(7433)]).then(__webpack_require__.bind(__webpack_require__, 7433));
        const address = {
            ...repository,
            number: run.pullRequestNumber ?? 0
        };
        await postSuggestions(client, address, run.payload.pull_request?.head?.sha ?? '', suggestions);
    }
};
const UPLOAD = {
    task: 'upload the SARIF to code scanning',
    permission: 'security-events: write',
    async publish (client, repository, { report, view, ref, checkout }) {
        // Uploading under the event's ref would open and close that ref's alerts according to other code.
        if (checkout.isForeign) throw new errors/* UsageError */.eb('the checkout is of another repository');
        if (!ref) throw new errors/* UsageError */.eb('the commit that was checked out is not the tip of a branch, tag or pull request');
        const { uploadSarif } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(7433)]).then(__webpack_require__.bind(__webpack_require__, 7433));
        const sarif = (0,formatters_sarif.formatSarif)(report, {
            ...view,
            includeExisting: true
        });
        const remark = await uploadSarif(client, {
            ...repository,
            commit: view.commit ?? '',
            ref,
            sarif
        });
        if (remark) notify(remark);
    }
};
/** GitHub answers 403 for many causes, and only its message tells them apart. */ async function explainApiError(error, publisher, run) {
    const { describeApiError, isRateLimit, responseStatus } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(4463)]).then(__webpack_require__.bind(__webpack_require__, 44463));
    const cause = `${describeApiError(error)}.`;
    const message = (0,errors/* describeError */.Uc)(error);
    if (isRateLimit(error)) return `${cause} The token's rate limit was reached; run the job again later.`;
    if (responseStatus(error) !== 403) return cause;
    if (publisher === UPLOAD && SCANNING_IS_OFF.test(message)) {
        return `${cause} Turn code scanning on in the repository's settings.`;
    }
    if (!LACKS_PERMISSION.test(message)) return cause;
    return `${cause} ${run.isUnprivileged ? "A fork's run cannot write." : `The token needs \`${publisher.permission}\`.`}`;
}
/** Everything that goes through the API. It is all optional: a failure is a notice, and never changes the exit code. */ async function publish(result) {
    const { inputs, run } = result;
    const publishers = [
        ...inputs.comment && run.pullRequestNumber ? [
            COMMENT
        ] : [],
        ...inputs.suggest && run.pullRequestNumber ? [
            SUGGEST
        ] : [],
        ...inputs.uploadSarif ? [
            UPLOAD
        ] : []
    ];
    if (publishers.length === 0) return;
    const { createClient } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(4463)]).then(__webpack_require__.bind(__webpack_require__, 44463));
    const [owner = '', repo = ''] = run.repository?.split('/') ?? [];
    const client = inputs.token ? createClient({
        token: inputs.token,
        maxWaitMs: MAX_WAIT_MS
    }) : undefined;
    for (const publisher of publishers){
        try {
            if (!client) throw new errors/* UsageError */.eb('the input github-token is empty');
            await publisher.publish(client, {
                owner,
                repo
            }, result);
        } catch (error) {
            notify(`Could not ${publisher.task}: ${await explainApiError(error, publisher, run)}`);
        }
    }
}

;// CONCATENATED MODULE: ./build/action/audit.js
// Turns the inputs and the event into a scan, and hands its report to every output.
















const NO_COMMIT = /^0*$/;
const listDefined = (...names)=>names.filter((name)=>name !== undefined);
const remoteBranch = (name)=>name && `refs/remotes/origin/${name}`;
function toPullRequestChange({ eventName, payload, sha, pullRequestNumber }) {
    const { head, base, commits = 1 } = payload.pull_request ?? {};
    const headRef = `refs/pull/${pullRequestNumber ?? 0}/head`;
    // Under pull_request_target the run's commit is the default branch's, whatever parents it has.
    const testMerge = eventName === 'pull_request_target' ? undefined : sha ?? 'HEAD';
    return {
        bases: listDefined(base?.sha, remoteBranch(base?.ref)),
        pullRequest: {
            head: head?.sha ?? headRef,
            headRef,
            testMerge,
            commits
        }
    };
}
/** A new branch has no earlier tip, and a force push may have left none to fetch. The default branch is the fallback. */ function toPushChange({ payload: { before, after, repository }, ref }) {
    const defaultBranch = repository?.default_branch;
    const other = ref === `refs/heads/${defaultBranch ?? ''}` ? undefined : remoteBranch(defaultBranch);
    const bringsCommits = before !== undefined && (after === undefined || !NO_COMMIT.test(after));
    return {
        bases: listDefined(NO_COMMIT.test(before ?? '') ? undefined : before, other),
        whyNoBase: 'this is the first push.',
        push: bringsCommits ? {
            tip: after
        } : undefined
    };
}
function toEventChange(run) {
    const { eventName, payload } = run;
    if (payload.pull_request) return toPullRequestChange(run);
    if (eventName === 'merge_group') return {
        bases: listDefined(payload.merge_group?.base_sha)
    };
    if (eventName === 'push') return toPushChange(run);
    return {
        bases: [],
        whyNoBase: `this ${eventName || 'run'} event names none.`
    };
}
/** Decides what to compare and which commits to search, from the event and the `scope` input. */ function toChangeRequest(run, { scope, token, auditors }, policy, { isForeign }) {
    const { eventName, serverUrl, repository } = run;
    const isBeforeMerge = eventName.startsWith('pull_request') || eventName === 'merge_group';
    const compares = scope === 'new' || scope === 'auto' && isBeforeMerge;
    const needsBasePolicy = isBeforeMerge && policy?.pathInRepository !== undefined;
    const change = toEventChange(run);
    const searchesCommits = !isForeign && (auditors?.includes('secrets') ?? true);
    // A comparison already searches the pull request's commits for secrets. Without one, they are searched as a push.
    const push = isBeforeMerge && !compares && change.bases.length > 0 ? {
        tip: change.pullRequest?.head
    } : change.push;
    return {
        ...change,
        push: searchesCommits ? push : undefined,
        wholeTree: !compares,
        auditsCheckout: !compares && !needsBasePolicy && eventName !== 'pull_request_target',
        // Only a checkout of this repository may be fetched from this repository's address.
        access: {
            serverUrl,
            token,
            repository: isForeign ? undefined : repository
        }
    };
}
async function connectToGitHub({ online, token }, change, repository) {
    const checksChange = online === 'auto' && token !== '' && !change.wholeTree;
    if (online !== 'true' && !checksChange) return undefined;
    const { createGitHubFacts } = await __webpack_require__.e(/* import() */ 9953).then(__webpack_require__.bind(__webpack_require__, 49953));
    return createGitHubFacts({
        token: token || undefined,
        repository,
        ...checksChange && {
            scope: 'change'
        }
    });
}
async function audit(folder, checkout, inputs, run) {
    const { root } = folder;
    const { auditors, identifiers, privacy } = inputs;
    const policy = inputs.policy === undefined ? undefined : (0,user_files/* namedPolicy */.W0)(inputs.policy, root);
    const change = toChangeRequest(run, inputs, policy, checkout);
    // The workflows of another checkout, or of a folder in this one, do not run in this repository's environments.
    const runsHere = !checkout.isForeign && folder.inRepository === '';
    const request = {
        github: await connectToGitHub(inputs, change, runsHere ? run.repository : undefined),
        advisories: inputs.advisories,
        root,
        auditors,
        identifiers,
        config: privacy === undefined ? undefined : {
            privacy
        },
        policy,
        change,
        // An audit of the whole tree uses the tree's own config, so it honours the tree's suppression comments too.
        fromFork: run.isFromFork && !change.wholeTree,
        today: (0,clock/* readToday */.A)(),
        threads: (0,io_process/* readThreads */._f)(),
        excerpts: true,
        fixes: true
    };
    // For another repository, paths start from the workspace, or its annotations would land on this one's files.
    const pathPrefix = checkout.isForeign ? folder.inWorkspace : folder.inRepository;
    return (0,engine.withScan)(request, async (result, plan)=>{
        const report = await (0,build/* buildReport */.FK)(result, plan);
        return {
            report,
            ...await placeFindings(report, plan.lines, {
                pathPrefix,
                suggests: inputs.suggest
            })
        };
    });
}
function describeIdentifiers({ identifiers, privacy }, run) {
    const loaded = `${(0,wording/* plural */.LS)(identifiers.length, 'owner identifier')} loaded`;
    if (identifiers.length === 0 && run.isUnprivileged) return [
        `${loaded}: a fork's run gets no secrets.`
    ];
    return identifiers.length > 0 || privacy === true ? [
        `${loaded}.`
    ] : [];
}
function describeFailure(report, { failOn }) {
    const { summary } = report;
    const counts = `${(0,wording/* plural */.LS)(summary.error, 'error')} and ${(0,wording/* plural */.LS)(summary.warn, 'warning')}`;
    const message = `ci-guard found ${counts}, and fail-on is ${failOn}. The job summary has the details.`;
    return [
        message,
        ...(0,verdict/* baselineHint */.Jp)(report)
    ].join(' ');
}
async function auditAndReport(folder, checkout, inputs, run) {
    const { report, annotations, suggestions } = await audit(folder, checkout, inputs, run);
    const { commit, ref } = await (0,action_checkout/* findRevision */.pV)(checkout, report, run);
    const view = {
        failOn: inputs.failOn,
        pathPrefix: folder.inRepository,
        repositoryUrl: checkout.repositoryUrl,
        commit,
        rulesUrl: await (0,provenance/* findRulesUrl */.AS)(run.action),
        remarks: [
            ...folder.remarks,
            ...describeIdentifiers(inputs, run)
        ]
    };
    const inWorkspace = {
        confinedTo: process.cwd()
    };
    // The files are written before the outputs, so that a failed write leaves no counts for later steps to trust.
    if (inputs.reportFile) (0,write_file/* writeFile */._)(inputs.reportFile, (0,safe_text/* formatJson */.IB)(report), inWorkspace);
    if (inputs.sarifFile) (0,write_file/* writeFile */._)(inputs.sarifFile, (0,formatters_sarif.formatSarif)(report, view), inWorkspace);
    writeSummary(report, view);
    writeOutputs(report);
    writeLog(report, view);
    writeAnnotations(report, annotations);
    await publish({
        report,
        run,
        inputs,
        view,
        suggestions,
        ref,
        checkout
    });
    if ((0,severity/* reachesThreshold */.Lu)(report.summary, inputs.failOn)) core/* setFailed */.C1(describeFailure(report, inputs));
}


/***/ }),

/***/ 98389:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PE: () => (/* binding */ Policy),
/* harmony export */   nU: () => (/* binding */ settingLevel)
/* harmony export */ });
/* unused harmony export EffectiveConfig */
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96406);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96763);
/* harmony import */ var _syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32104);
/* harmony import */ var _waiver_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10769);






/** A caller may pass back a config that it was given, so an entry that two layers share is kept once. */ function joinPatterns(below, layer = []) {
    return [
        ...new Map([
            ...below,
            ...layer
        ].map((entry)=>[
                JSON.stringify(entry),
                entry
            ])).values()
    ];
}
/** Lays configs over the defaults, weakest first. Lists replace, but `secretPatterns` add up; `rules` merges by name. */ function mergeConfigs(...layers) {
    return layers.reduce((below, layer)=>({
            ...below,
            ...layer,
            rules: {
                ...below.rules,
                ...layer.rules
            },
            secretPatterns: joinPatterns(below.secretPatterns, layer.secretPatterns)
        }), _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV);
}
/** An id wins over a pattern, and a longer pattern over a shorter. Only its id turns on an opt-in rule. */ function findSetting(rule, settings) {
    if (rule.optIn || Object.hasOwn(settings, rule.id)) return settings[rule.id];
    const patterns = Object.keys(settings).filter((pattern)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesRule */ .Ib)(pattern, rule.id));
    return settings[patterns.sort((a, b)=>b.length - a.length)[0] ?? ''];
}
const settingLevel = (setting)=>typeof setting === 'object' ? setting[0] : setting;
/** A merged config and its waiver files, which decide whether a rule runs and at what severity. */ class EffectiveConfig {
    values;
    waivers;
    /** This is the organisation's config for its locked rules, which no ignore comment can waive. */ isLocked;
    // Each hit asks for these, and a config may have thousands of entries.
    #findOverrides;
    #overridesByPath = new Map();
    #levelsOf = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((rule)=>({
            general: this.#generalLevel(rule),
            byPath: new Map()
        }));
    constructor(config, waivers, { isLocked = false } = {}){
        this.values = config;
        this.waivers = waivers;
        this.isLocked = isLocked;
        this.#findOverrides = (0,_syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__/* .indexByPaths */ .wu)(config.overrides);
    }
    /** Whether the rule is on for any file. */ runs(rule) {
        if (this.#generalLevel(rule) !== 'off') return true;
        return this.values.overrides.some(({ rules })=>(findSetting(rule, rules) ?? 'off') !== 'off');
    }
    ruleOptions(rule) {
        const setting = this.values.rules[rule.id];
        return typeof setting === 'object' ? setting[1] : {};
    }
    /** The level that the config sets for a rule in one file, if it sets any. */ configuredLevel(rule, path) {
        const { general, byPath } = this.#levelsOf(rule);
        if (this.values.overrides.length === 0) return general;
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrCreate */ .Ic)(byPath, path, ()=>{
            const overrides = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrCreate */ .Ic)(this.#overridesByPath, path, ()=>this.#findOverrides(path));
            return overrides.map(({ rules })=>findSetting(rule, rules)).findLast(Boolean) ?? general;
        });
    }
    /** A configured level replaces the rule's default. It does not raise a hit that the rule put below its default. */ finalLevel(rule, path, hitSeverity) {
        const level = this.configuredLevel(rule, path);
        if (level === undefined || level === 'off' || rule.levelCoversAll) return level ?? hitSeverity;
        const isMilder = (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .compareSeverity */ .zK)(hitSeverity, rule.severity) > 0 && (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .compareSeverity */ .zK)(hitSeverity, level) > 0;
        return isMilder ? hitSeverity : level;
    }
    #generalLevel(rule) {
        if (this.values.disabledRules.some((pattern)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesRule */ .Ib)(pattern, rule.id))) return 'off';
        return settingLevel(findSetting(rule, this.values.rules)) ?? (rule.optIn ? 'off' : undefined);
    }
}
/** The config for each rule: all layers merged or, for a rule that the organisation locks, the organisation's alone. */ class Policy {
    unlocked;
    locked;
    configFile;
    /** What the repository's own config sets. */ repositoryKeys;
    #lockedPatterns;
    constructor({ organisation: { locked = [], ...organisation }, repository, caller }){
        const { config, waivers } = repository;
        const implied = waivers.sanity ? {
            privacy: true
        } : {};
        this.unlocked = new EffectiveConfig(mergeConfigs(organisation, implied, config?.keys ?? {}, caller), waivers);
        this.configFile = config?.file;
        this.repositoryKeys = config?.keys ?? {};
        this.#lockedPatterns = locked;
        // Turning on more rules cannot evade a lock, so any layer may add patterns or the privacy rules to both configs.
        const privacy = organisation.privacy === true || this.unlocked.values.privacy;
        const lockedConfig = mergeConfigs(organisation, {
            privacy,
            secretPatterns: this.unlocked.values.secretPatterns
        });
        this.locked = locked.length > 0 ? new EffectiveConfig(lockedConfig, _waiver_files_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_WAIVERS */ .q2, {
            isLocked: true
        }) : undefined;
    }
    /** The ids and patterns that could turn a rule off for every file, or lock it. */ get namedRules() {
        const { disabledRules, rules } = this.unlocked.values;
        return [
            ...disabledRules,
            ...Object.keys(rules),
            ...this.#lockedPatterns
        ];
    }
    configFor(ruleId) {
        return this.locked && this.#lockedPatterns.some((pattern)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesRule */ .Ib)(pattern, ruleId)) ? this.locked : this.unlocked;
    }
}


/***/ }),

/***/ 96406:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ decline),
/* harmony export */   Ib: () => (/* binding */ matchesRule),
/* harmony export */   mD: () => (/* binding */ ruleDefiner),
/* harmony export */   v_: () => (/* binding */ groupWhenMany)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);

const decline = (reason)=>({
        declined: reason
    });
/** Each auditor binds this to its model once: `export const defineRule = ruleDefiner<Model>()`. */ function ruleDefiner() {
    return (rule)=>rule;
}
/** Whether a rule id fits a pattern: an id, or a prefix followed by `*`, as in `secret/*`. */ function matchesRule(pattern, id) {
    return pattern.endsWith('*') ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}
/** A few findings are easier to read apart, each with its own message. */ const MAX_APART = 3;
/** Makes one finding of the hits that share a cause, where there are many. A cause is compared across rules. */ function groupWhenMany(hits, findCause, label) {
    return [
        ...(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(hits, findCause)
    ].flatMap(([key, group])=>key === undefined || group.length <= MAX_APART ? group : group.map((hit)=>({
                ...hit,
                subject: {
                    key,
                    label
                }
            })));
}


/***/ }),

/***/ 57248:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ incomplete),
/* harmony export */   A7: () => (/* binding */ loadRules),
/* harmony export */   Au: () => (/* binding */ loadAuditors),
/* harmony export */   B0: () => (/* binding */ unusedIgnore),
/* harmony export */   D: () => (/* binding */ newIgnore),
/* harmony export */   Hi: () => (/* binding */ policyChange),
/* harmony export */   Ox: () => (/* binding */ ruleOwner),
/* harmony export */   Uw: () => (/* binding */ mayNameRuleOf),
/* harmony export */   VY: () => (/* binding */ skippedFile),
/* harmony export */   _m: () => (/* binding */ findAuditor),
/* harmony export */   ak: () => (/* binding */ loadCatalog),
/* harmony export */   h6: () => (/* binding */ loadAuditor),
/* harmony export */   lb: () => (/* binding */ notChecked),
/* harmony export */   nW: () => (/* binding */ INVENTORY_AUDITORS),
/* harmony export */   oZ: () => (/* binding */ MANDATORY_RULES),
/* harmony export */   qh: () => (/* binding */ invalidConfig),
/* harmony export */   wF: () => (/* binding */ SCAN_RULES)
/* harmony export */ });
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96406);
/** The auditors, the engine's own `scan/*` rules, and the catalogue of all rules. */ 

const REGISTRY = {
    workflows: {
        families: [
            'workflow'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(5588), __webpack_require__.e(803), __webpack_require__.e(1301), __webpack_require__.e(569)]).then(__webpack_require__.bind(__webpack_require__, 20569))
    },
    secrets: {
        families: [
            'secret',
            'privacy'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(1306)]).then(__webpack_require__.bind(__webpack_require__, 11306))
    },
    'env-drift': {
        families: [
            'env'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(4814)]).then(__webpack_require__.bind(__webpack_require__, 54814))
    },
    lockfile: {
        families: [
            'lockfile'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(4523), __webpack_require__.e(7804)]).then(__webpack_require__.bind(__webpack_require__, 37804))
    },
    'agent-config': {
        families: [
            'agent'
        ],
        load: ()=>__webpack_require__.e(/* import() */ 2593).then(__webpack_require__.bind(__webpack_require__, 2593))
    },
    'mcp-source': {
        families: [
            'mcp-source'
        ],
        load: ()=>__webpack_require__.e(/* import() */ 4088).then(__webpack_require__.bind(__webpack_require__, 14088))
    },
    'mcp-design': {
        families: [
            'mcp-design'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(5340), __webpack_require__.e(8361), __webpack_require__.e(1788)]).then(__webpack_require__.bind(__webpack_require__, 1788))
    }
};
/** Those that have an `inventory`. */ const INVENTORY_AUDITORS = [
    'workflows',
    'lockfile',
    'agent-config'
];
async function loadAuditor(name) {
    return (await REGISTRY[name].load()).auditor;
}
/** One at a time: they share modules, and Jest's loader can start one of those before it has linked it. */ async function loadAuditors(names) {
    const loaded = [];
    for (const name of names)loaded.push({
        name,
        auditor: await loadAuditor(name)
    });
    return loaded;
}
async function loadRules(auditor, patterns) {
    const { rules } = auditor;
    return [
        ...'load' in rules ? await rules.load() : rules,
        ...auditor.customRules?.(patterns) ?? []
    ];
}
/** Whether any of these ids or patterns could match a rule of the auditor. It needs no auditor to be loaded. */ function mayNameRuleOf(name, patterns) {
    const prefixes = REGISTRY[name].families.map((family)=>`${family}/`);
    return patterns.some((pattern)=>prefixes.some((prefix)=>pattern.startsWith(prefix) || (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesRule */ .Ib)(pattern, prefix)));
}
function findAuditor(id) {
    return _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.find((name)=>REGISTRY[name].families.some((family)=>id.startsWith(`${family}/`)));
}
const incomplete = {
    id: 'scan/incomplete',
    severity: 'error',
    summary: 'Incomplete audit',
    why: 'A file that could not be read, or a rule that failed, may hide anything. A clean result would be untrue.',
    remedy: 'Make the file readable, or add it to `ignore`. If a rule failed, report that as a bug in ci-guard.',
    details: 'This rule cannot be turned off, lowered or waived.',
    alwaysNew: true,
    confidential: true
};
const skippedFile = {
    id: 'scan/skipped-file',
    severity: 'warn',
    summary: 'Skipped file',
    why: 'What was not read was not audited. Padding a file, or moving it behind a link or into a submodule, is an easy way to hide something.',
    remedy: 'Split or simplify the file, raise `maxFileBytes` if that is the limit, or commit the file itself in place of a link or submodule. If it is audited elsewhere, add it to `ignore`.',
    details: 'Reported for a file past a size or analysis limit, and for a file that an auditor wants but that is not text, lies in a submodule, or is behind a link that leads to no file of the audited folder. It is an error when the change under audit, the staged files or a range of commits touched the file, or took it past the limit. An archive that is encrypted, damaged or past a limit is a warning even then, and a note among tests, samples, data and copied code. It cannot be turned off, lowered or waived.',
    confidential: true
};
const invalidConfig = {
    id: 'scan/invalid-config',
    severity: 'error',
    summary: 'Invalid config or waiver file',
    why: 'Every audit that the repository runs for itself ends with exit 2 until the file is repaired.',
    remedy: 'Correct the file. `ci-guard scan` in the repository shows whether it is valid.',
    details: "Only `ci-guard org` reports it. It audits the repository under the organisation's policy and the defaults, so that a typo hides nothing. It cannot be turned off, lowered or waived.",
    alwaysNew: true,
    confidential: true
};
const notChecked = {
    id: 'scan/not-checked',
    severity: 'warn',
    summary: 'Not checked',
    why: 'A package or an action that could not be looked up may be malicious or vulnerable, and an MCP server that was not analysed may have any flaw.',
    remedy: 'Run the audit again once the cause is gone. With no network, use an OSV export, or set `online: false`.',
    details: 'One finding names all that was not looked up: after an outage, a rate limit, a refusal or a malformed reply from GitHub, or for a malformed OSV record. A server that has no advisories at all, or an action that the token may not see, is a note instead. An MCP server has a finding of its own if its language is not analysed, if its tools are only made at run time, or if their handlers could not be followed. That one is a note when the base had the same gap.',
    alwaysNew: true,
    confidential: true
};
const unusedIgnore = {
    id: 'scan/unused-ignore',
    severity: 'info',
    summary: 'Unused ignore comment or `accept` entry',
    why: 'A waiver that has outlived its finding will hide the next one in the same place.',
    remedy: 'Remove it, or correct the rule that it names.',
    details: "Only ci-guard's own comments are checked, outside Markdown, and only for rules that ran.",
    confidential: true
};
const newIgnore = {
    id: 'scan/new-ignore',
    severity: 'info',
    summary: 'New ignore comment',
    why: 'The author of a change has waived one of its findings, and a reviewer should agree.',
    remedy: 'Check that the reason holds before you merge.',
    details: "Reported when a change is compared with its base, for ci-guard's comments and other scanners' alike, and " + 'also when an old comment now covers a new finding.',
    confidential: true
};
const policyChange = {
    id: 'scan/policy-change',
    severity: 'info',
    summary: 'Changed config or waiver file',
    why: 'Config, baseline and ignore files are read from the base, so that a change cannot suppress its own findings.',
    remedy: 'If this change depends on the edit, merge the edit first, in a pull request of its own.',
    details: 'The proposed file is still validated: one that would break every later audit ends this one with exit 2.',
    alwaysNew: true,
    confidential: true
};
const SCAN_RULES = [
    incomplete,
    skippedFile,
    invalidConfig,
    notChecked,
    unusedIgnore,
    newIgnore,
    policyChange
];
/** These report what the audit did not see, so no config or waiver can silence them. */ const MANDATORY_RULES = [
    incomplete,
    skippedFile,
    invalidConfig
];
/** The rules, by auditor. */ async function loadCatalog({ names = [
    '*'
], secretPatterns = [] } = {}) {
    const auditors = await loadAuditors(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.filter((name)=>mayNameRuleOf(name, names)));
    const rules = [];
    for (const { auditor } of auditors)rules.push(...await loadRules(auditor, secretPatterns));
    return [
        ...rules,
        ...SCAN_RULES
    ];
}
/** The auditor's name, or `scan` for the engine's own rules. */ function ruleOwner(id) {
    return findAuditor(id) ?? 'scan';
}


/***/ }),

/***/ 59529:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ writeFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26182);




const DEVICE = /^\/(?:dev|proc)\//;
function escapes(root, target) {
    let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target);
    while(!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, target) && !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder));
}
function withOpenFile(path, flags, mode, use) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags, mode);
    try {
        return use(file);
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
function writeContent(file, content) {
    const pieces = typeof content === 'string' || ArrayBuffer.isView(content) ? [
        content
    ] : content;
    for (const piece of pieces)(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, piece);
}
/** Returns false if the owner cannot be set: only root may change a file's owner. */ function trySetOwner(file, { uid, gid }) {
    const now = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file);
    try {
        if (now.uid !== uid || now.gid !== gid) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchownSync)(file, uid, gid);
        return true;
    } catch  {
        return false;
    }
}
function replaceFile(target, content, { mode, isEdit }) {
    const { O_CREAT, O_EXCL, O_NOFOLLOW, O_TRUNC, O_WRONLY } = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants;
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target), {
        throwIfNoEntry: false
    });
    const existing = stats?.isFile() ? stats : undefined;
    const wantedMode = mode ?? existing?.mode ?? 0o666;
    // The target's own name may already be as long as a name can be.
    const draft = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), `.ci-guard.${process.pid}.tmp`));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target)), {
        recursive: true
    });
    try {
        const keepsOwner = withOpenFile(draft, O_WRONLY | O_CREAT | O_EXCL, wantedMode, (file)=>{
            writeContent(file, content);
            if (!existing) return true;
            const hasOwner = trySetOwner(file, existing);
            // The umask has cleared some bits, and a change of owner clears set-user-ID.
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file).mode !== wantedMode) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchmodSync)(file, wantedMode);
            return hasOwner;
        });
        if (keepsOwner || !isEdit) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target));
            return;
        }
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, {
            force: true
        });
    }
    // Writing in place is not atomic, but the draft has just shown that the disk has room.
    withOpenFile((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target), O_WRONLY | O_TRUNC | O_NOFOLLOW, wantedMode, (file)=>{
        writeContent(file, content);
    });
}
/**
 * Writes a file whole or not at all, making its folder if need be and keeping an old file's mode. A link at `path` is
 * replaced and not followed, since the repository under audit may have planted it.
 */ function writeFile(path, content, options = {}) {
    const { confinedTo } = options;
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
    try {
        if (confinedTo && escapes(confinedTo, target)) throw new Error('a link leads it outside the workspace');
        if (DEVICE.test(target)) {
            withOpenFile(target, 'w', 0o666, (file)=>{
                writeContent(file, content);
            });
        } else replaceFile(target, content, options);
    } catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)}.`);
    }
}


/***/ }),

/***/ 65470:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ findRulesUrl),
/* harmony export */   p8: () => (/* binding */ findProvenance),
/* harmony export */   s3: () => (/* binding */ entryPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54294);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57619);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85390);
// Where this copy of ci-guard came from, which `init` pins the Action to and reports link to.





const entryPath = ()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? '');
function readManifestProvenance(folder) {
    try {
        const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'package.json'), 'utf8');
        const { repository, gitHead } = JSON.parse(text);
        const name = /github\.com[/:]([\w.-]+\/[\w.-]+)$/.exec(repository?.url?.replace(/\.git$|\/$/, '') ?? '')?.[1];
        return {
            url: name && `https://github.com/${name}`,
            revision: gitHead
        };
    } catch  {
        return {};
    }
}
/** Read from its git clone or, for a release, from its package.json. */ async function findProvenance() {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(entryPath()));
    if ((0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findRepositoryTop */ .N)(folder) !== folder || !(0,_git_process_js__WEBPACK_IMPORTED_MODULE_3__/* .findGitProgram */ .Ao)()) return readManifestProvenance(folder);
    const git = new _git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T(folder, folder);
    const [url, revision] = await Promise.all([
        (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_4__/* .toWebUrl */ .tT)(git),
        git.resolveCommit('HEAD')
    ]);
    return {
        url,
        revision
    };
}
/** The folder of the rules' pages, as they were in this build. A copy of unknown origin has none to link to. */ async function findRulesUrl(known) {
    const { url, revision = 'HEAD' } = known ?? await findProvenance();
    return url && `${url}/blob/${encodeURI(revision)}/docs/rules`;
}


/***/ })

};
;