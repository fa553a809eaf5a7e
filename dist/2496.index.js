export const id = 2496;
export const ids = [2496];
export const modules = {

/***/ 98389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Policy)
/* harmony export */ });
/* unused harmony export EffectiveConfig */
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96406);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96763);
/* harmony import */ var _syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32104);
/* harmony import */ var _waiver_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10769);





/** Lays configs over the defaults, weakest first. Lists replace; `rules` merges by name. */ function mergeConfigs(...layers) {
    return layers.reduce((below, layer)=>({
            ...below,
            ...layer,
            rules: {
                ...below.rules,
                ...layer.rules
            }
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
    #overrides;
    constructor(config, waivers, { isLocked = false } = {}){
        this.values = config;
        this.waivers = waivers;
        this.isLocked = isLocked;
        this.#overrides = config.overrides.map(({ paths, rules })=>({
                matches: (0,_syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_1__/* .pathMatcher */ .kZ)(paths),
                rules
            }));
    }
    /** Whether the rule is on for any file. */ runs(rule) {
        const inOverrides = this.#overrides.map(({ rules })=>findSetting(rule, rules) ?? 'off');
        return [
            this.#generalLevel(rule),
            ...inOverrides
        ].some((level)=>level !== 'off');
    }
    ruleOptions(rule) {
        const setting = this.values.rules[rule.id];
        return typeof setting === 'object' ? setting[1] : {};
    }
    /** The level that the config sets for a rule in one file, if it sets any. */ configuredLevel(rule, path) {
        const override = this.#overrides.findLast(({ rules, matches })=>findSetting(rule, rules) && matches(path));
        return override ? findSetting(rule, override.rules) : this.#generalLevel(rule);
    }
    /** A configured level replaces the rule's default. It does not raise a hit that the rule put below its default. */ finalLevel(rule, path, hitSeverity) {
        const level = this.configuredLevel(rule, path);
        if (level === undefined || level === 'off' || rule.levelCoversAll) return level ?? hitSeverity;
        const isMilder = (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .compareSeverity */ .zK)(hitSeverity, rule.severity) > 0 && (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .compareSeverity */ .zK)(hitSeverity, level) > 0;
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
    #lockedPatterns;
    constructor({ organisation: { locked = [], ...organisation }, repository, caller }){
        const { config, waivers } = repository;
        const implied = waivers.sanity ? {
            privacy: true
        } : {};
        this.unlocked = new EffectiveConfig(mergeConfigs(organisation, implied, config?.keys ?? {}, caller), waivers);
        this.configFile = config?.file;
        this.#lockedPatterns = locked;
        // Turning on more rules cannot evade a lock, so any layer may turn on the privacy rules for both configs.
        const privacy = organisation.privacy === true || this.unlocked.values.privacy;
        const lockedConfig = mergeConfigs(organisation, {
            privacy
        });
        this.locked = locked.length > 0 ? new EffectiveConfig(lockedConfig, _waiver_files_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_WAIVERS */ .q2, {
            isLocked: true
        }) : undefined;
    }
    configFor(ruleId) {
        return this.locked && this.#lockedPatterns.some((pattern)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesRule */ .Ib)(pattern, ruleId)) ? this.locked : this.unlocked;
    }
}


/***/ }),

/***/ 22635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ NO_FILES),
/* harmony export */   n: () => (/* binding */ resolvePolicy)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35235);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98389);
/* harmony import */ var _waiver_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10769);






const NO_FILES = {
    prefix: '',
    read: ()=>Promise.resolve(undefined)
};
/** `stored` is an earlier commit's version of the config that the user named. */ async function readRepositoryPolicy(files, inputs, stored) {
    const { loadCatalog } = inputs;
    const configFile = stored ?? inputs.configFile?.read();
    const config = await (configFile ? (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .parseConfigFile */ .me)(configFile, loadCatalog) : (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .findConfig */ .u0)(files, loadCatalog));
    return {
        config,
        waivers: await (0,_waiver_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readWaivers */ .Sr)(files)
    };
}
function withoutBaseline(files) {
    return {
        ...files,
        read: async (path)=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path) === _waiver_files_js__WEBPACK_IMPORTED_MODULE_4__/* .BASELINE_FILE */ .tu ? undefined : files.read(path)
    };
}
/** An invalid file in an earlier commit must not stop the change that repairs it. */ function keepUsageError(error) {
    if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb) return error;
    throw error;
}
/** A config that the user named is taken from the earlier commit too, if it is there. */ async function readEarlierPolicy(files, inputs) {
    const path = inputs.configFile?.pathInRepository;
    return readRepositoryPolicy(files, inputs, path === undefined ? undefined : await files.read(path));
}
/** The config and waiver files that the change edits, by their paths from the top of the repository. */ async function listEditedFiles(head, mergeBase, inputs) {
    const proposed = (await readRepositoryPolicy(head, inputs)).config;
    const waiverFiles = _waiver_files_js__WEBPACK_IMPORTED_MODULE_4__/* .WAIVER_FILES */ .D$.map((name)=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderPrefix */ .Z4)(head.prefix) + name);
    const organisationPath = inputs.policy?.pathInRepository;
    const edited = [];
    for (const path of organisationPath === undefined ? waiverFiles : [
        ...waiverFiles,
        organisationPath
    ]){
        const before = await mergeBase.read(path).catch(keepUsageError);
        if (before instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb || (await head.read(path))?.text !== before?.text) edited.push(path);
    }
    const earlier = await readEarlierPolicy(mergeBase, inputs).catch(keepUsageError);
    const inherited = earlier instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb ? undefined : earlier.config;
    const configFile = proposed?.file ?? inherited?.file;
    if (configFile && JSON.stringify(proposed?.keys) !== JSON.stringify(inherited?.keys)) edited.push(configFile.path);
    return edited;
}
async function resolveRepositoryPolicy(source, inputs) {
    if (source.from !== 'base') {
        const files = source.from === 'head' ? source.head : NO_FILES;
        const repository = await readRepositoryPolicy(inputs.ignoreBaseline ? withoutBaseline(files) : files, inputs);
        return {
            repository,
            editedFiles: [],
            notes: []
        };
    }
    const editedFiles = await listEditedFiles(source.head, source.mergeBase, inputs);
    const repository = await readEarlierPolicy(source.base, inputs).catch(keepUsageError);
    if (!(repository instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb)) return {
        repository,
        editedFiles,
        notes: []
    };
    const note = `The base's config is not valid, so the defaults apply. ${repository.message}`;
    return {
        repository: {
            config: undefined,
            waivers: _waiver_files_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_WAIVERS */ .q2
        },
        editedFiles,
        notes: [
            note
        ]
    };
}
async function readOrganisationFile(source, policy) {
    const base = source.from === 'defaults' ? NO_FILES : source.base;
    const path = policy.pathInRepository;
    if (path === undefined || !base) return policy.read();
    const file = await base.read(path);
    if (file) return file;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The policy "${path}" is in the repository, so it must come from the base, and is not there.`, {
        hint: 'Merge the policy first, or keep it outside the repository.'
    });
}
async function resolvePolicy(source, request, loadCatalog) {
    const { repository, editedFiles, notes } = await resolveRepositoryPolicy(source, {
        ...request,
        loadCatalog
    });
    const organisationFile = request.policy && await readOrganisationFile(source, request.policy);
    const organisation = organisationFile ? await (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOrganisationPolicy */ .e6)(organisationFile, loadCatalog) : {};
    const caller = await (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCallerConfig */ .Fk)(request.config, loadCatalog);
    return {
        policy: new _policy_js__WEBPACK_IMPORTED_MODULE_3__/* .Policy */ .P({
            organisation,
            repository,
            caller
        }),
        editedFiles,
        notes
    };
}


/***/ }),

/***/ 96406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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

/***/ 5817:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ subjectFingerprint),
/* harmony export */   E4: () => (/* binding */ withDuplicate),
/* harmony export */   Mt: () => (/* binding */ MAX_FINDINGS),
/* harmony export */   Of: () => (/* binding */ hitFingerprint),
/* harmony export */   Qg: () => (/* binding */ listAllHits),
/* harmony export */   S2: () => (/* binding */ locateHit),
/* harmony export */   ab: () => (/* binding */ reportedFingerprint),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   tH: () => (/* binding */ comparisonKey),
/* harmony export */   uo: () => (/* binding */ isCredential)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63076);


/** For each rule and severity in one file. A generated or hostile file can hold more than would fit in memory. */ const MAX_FINDINGS = 10_000;
function locateHit(rule, { waiver, ...hit }) {
    return {
        ...hit,
        rule,
        at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(hit.at),
        related: (hit.related ?? []).map(({ at, label })=>({
                ...(0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(at),
                label
            })),
        severity: hit.severity ?? rule.severity,
        ...waiver && {
            comment: {
                ...waiver,
                at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(waiver.at)
            }
        }
    };
}
/** Every hit of the audited tree, whatever became of it. */ function listAllHits({ counted, existing, ignored }) {
    return [
        ...counted,
        ...existing,
        ...ignored.keys()
    ];
}
const isCredential = ({ rule })=>rule.id.startsWith('secret/');
/** The hit and the duplicate that it replaced. A waiver of either covers it. */ function withDuplicate(hit) {
    const { duplicate, inBase, formerPath, severity } = hit;
    return duplicate ? [
        hit,
        {
            ...duplicate,
            formerPath,
            severity,
            ...inBase && {
                inBase
            }
        }
    ] : [
        hit
    ];
}
/** Users store these digests, so neither the hash nor its input may ever change. */ function digest(parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}
// Line numbers and commit ids are left out on purpose: an edit higher in the file or a
// squash merge would otherwise bring an accepted finding back as new.
function hitFingerprint({ rule, identity, at }, path = at.file) {
    return digest([
        rule.id,
        path,
        ...identity
    ]);
}
/** The fingerprint that a report shows. A group has its own, which outlives any one of its members. */ function reportedFingerprint(hit) {
    return hit.group ? digest([
        hit.rule.id,
        '',
        ...hit.group.key
    ]) : hitFingerprint(hit);
}
/** The fingerprint of a finding that joins several hits on one subject, with this hit first. */ function subjectFingerprint(hit, path = hit.at.file) {
    return digest([
        hit.rule.id,
        '',
        'every place',
        hitFingerprint(hit, path)
    ]);
}
/** Equal for two hits with one rule and identity, in any file. It may hold a secret, so it is never written out. */ function comparisonKey({ rule, identity, privateIdentity }) {
    return JSON.stringify([
        rule.id,
        privateIdentity ?? identity
    ]);
}


/***/ }),

/***/ 69768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gl: () => (/* binding */ findWaiver),
/* harmony export */   I0: () => (/* binding */ commentApplies),
/* harmony export */   VJ: () => (/* binding */ indexByComment),
/* harmony export */   lV: () => (/* binding */ attachContext),
/* harmony export */   rQ: () => (/* binding */ isAboutSecrets),
/* harmony export */   t0: () => (/* binding */ markAccepted)
/* harmony export */ });
/* harmony import */ var _config_waiver_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10769);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79047);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96406);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96763);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63076);
/* harmony import */ var _knowledge_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31778);
/* harmony import */ var _syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76709);
/* harmony import */ var _check_hit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5817);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57248);
/** Finds what waives a hit: an ignore comment, an `accept` entry, or another scanner's ignore file. */ 









const SURROUNDING_LINES = [
    0,
    -1,
    1,
    -2,
    2,
    -3,
    3
];
const SURROUNDING_WIDTH = 200;
const isAboutSecrets = (hit)=>(0,_check_hit_js__WEBPACK_IMPORTED_MODULE_4__/* .withDuplicate */ .E4)(hit).some(({ rule })=>(0,_registry_js__WEBPACK_IMPORTED_MODULE_5__/* .findAuditor */ ._m)(rule.id) === 'secrets');
function covers(comment, hit) {
    const { rule, at } = hit;
    const isOnCoveredLine = at.line >= comment.firstLine && at.line <= comment.lastLine;
    const ruleIds = (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_4__/* .withDuplicate */ .E4)(hit).map(({ rule })=>rule.id);
    switch(comment.dialect){
        case 'ci-guard':
            return isOnCoveredLine && comment.names.some((name)=>ruleIds.some((id)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .matchesRule */ .Ib)(name, id)));
        case 'secret-scanner':
            return isOnCoveredLine && isAboutSecrets(hit);
        case 'zizmor':
            // zizmor may report the same finding at one of our related places. The steps of a data flow do not count.
            return (isOnCoveredLine || !hit.flow) && comment.names.some((name)=>rule.zizmor?.includes(name));
    }
}
/** Indexes one file's hits by line, and returns a function that gives those that a comment covers. */ function indexByComment(hits) {
    const byLine = new Map();
    for (const hit of hits){
        for (const { file, line } of [
            hit.at,
            ...hit.related
        ]){
            if (file === hit.at.file) (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .getOrCreate */ .Ic)(byLine, line, ()=>new Set()).add(hit);
        }
    }
    return (comment)=>{
        const covered = [];
        for(let line = comment.firstLine; line <= comment.lastLine; line++){
            for (const hit of byLine.get(line) ?? [])if (covers(comment, hit)) covered.push(hit);
        }
        return covered;
    };
}
/** A reason may quote the secret that it waives. Only the whole file shows that, so reasons come from a redacted copy. */ function commentsWithSafeReasons(file, { settings }) {
    const comments = (0,_syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreComments */ .J)(file);
    if (!comments.some(({ reason })=>reason)) return comments;
    const blanked = (0,_syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreComments */ .J)(new _core_source_file_js__WEBPACK_IMPORTED_MODULE_8__/* .SourceFile */ .sC(file.path, (0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .blankSecrets */ .Gr)(file, settings)));
    const reasons = new Map(blanked.map(({ at, reason })=>[
            at.start,
            reason
        ]));
    return comments.map((comment)=>({
            ...comment,
            reason: reasons.get(comment.at.start)
        }));
}
function attachFileContext(file, hits, pass) {
    const { policy } = pass;
    const comments = commentsWithSafeReasons(file, pass);
    const coveredBy = indexByComment(comments.length > 0 ? hits : []);
    // Last to first, so that of several comments on one hit the first is kept.
    for (const comment of comments.reverse()){
        const found = {
            at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_8__/* .locate */ .x5)(comment.at),
            directive: comment.directive,
            reason: comment.reason
        };
        for (const hit of coveredBy(comment))hit.comment = found;
    }
    const allowed = policy.unlocked.waivers.sanity?.allow ?? [];
    const allowedLines = new Map();
    for (const hit of hits){
        const { line } = hit.at;
        if (allowed.length > 0 && isAboutSecrets(hit)) {
            hit.isOnAllowedLine = allowedLines.get(line) ?? allowed.some((text)=>file.line(line).includes(text));
            allowedLines.set(line, hit.isOnAllowedLine);
        }
        hit.surroundings = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .detach */ .Yo)(SURROUNDING_LINES.map((shift)=>file.line(line + shift).slice(0, SURROUNDING_WIDTH)));
    }
}
/** Whether a hit's text starts on the same line of an earlier version of its file, and is the whole value there. */ function wasOnSameLine(earlier, file, { at }) {
    const toOffset = (line, column)=>file.lineSpan(line).start + column - 1;
    const [from, to] = [
        toOffset(at.line, at.column),
        toOffset(at.endLine, at.endColumn)
    ];
    const isInWord = (text, offset)=>/\w/.test(text.charAt(offset));
    const { start, end } = earlier.lineSpan(at.line);
    const slice = earlier.text.slice(start, end + to - from + 1);
    const found = slice.indexOf(file.text.slice(from, to));
    return found >= 0 && found < end - start && isInWord(slice, found + to - from) === isInWord(file.text, to);
}
/** Applies `.gitleaksignore` entries. One that names a readable commit waives only the value that was there then. */ async function markWaivedLines(file, hits, files, { policy }) {
    const reader = files.source.policy;
    const versions = new Map();
    for (const hit of hits.filter(isAboutSecrets)){
        for (const { by, commit } of policy.unlocked.waivers.lines.get(`${file.path}:${hit.at.line}`) ?? []){
            const path = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderPrefix */ .Z4)(reader.prefix) + file.path;
            const earlier = commit && await (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .getOrCreate */ .Ic)(versions, commit, ()=>reader.readAt?.(commit, path));
            if (!earlier || wasOnSameLine(earlier, file, hit)) hit.lineWaivedBy ??= by;
        }
    }
}
/** Reads each hit's file again, to attach the ignore comment and the lines around the hit. */ async function attachContext(files, hits, pass) {
    for (const [path, inFile] of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(hits, ({ at })=>at.file)){
        const file = await files.read(path);
        if (!file) continue;
        attachFileContext(file, inFile, pass);
        await markWaivedLines(file, inFile, files, pass);
    }
}
function commentApplies(hit, { policy, fromFork }) {
    const { values, isLocked } = policy.configFor(hit.rule.id);
    if (!hit.comment || isLocked || values.inlineIgnores === 'never') return false;
    if (values.inlineIgnores === 'always' || !fromFork || hit.severity !== 'error') return true;
    return hit.inBase?.comment !== undefined && hit.inBase.severity === 'error';
}
function listFingerprints(hit) {
    return [
        (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_4__/* .reportedFingerprint */ .ab)(hit),
        (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_4__/* .hitFingerprint */ .Of)(hit),
        (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_4__/* .hitFingerprint */ .Of)(hit, hit.formerPath)
    ];
}
/** Sets `acceptances` on each hit that an `accept` entry covers. */ function markAccepted(hits, policy) {
    for (const [{ values }, ruleHits] of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(hits, ({ rule })=>policy.configFor(rule.id))){
        if (values.accept.length === 0) continue;
        const entries = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(values.accept, ({ fingerprint })=>fingerprint);
        const entriesFor = (names)=>[
                ...new Set(names)
            ].flatMap((name)=>entries.get(name)?.[0] ?? []);
        const named = ruleHits.filter(({ reusesFingerprint })=>!reusesFingerprint);
        const subjects = new Map();
        for (const hit of named.toSorted((a, b)=>(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_9__/* .compareSeverity */ .zK)(b.severity, a.severity))){
            const { subject, severity, formerPath } = hit;
            const acceptances = subject ? entriesFor([
                (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectFingerprint */ .BG)(hit),
                (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectFingerprint */ .BG)(hit, formerPath)
            ]) : [];
            if (subject && acceptances.length > 0) subjects.set(subject.key, {
                severity,
                acceptances
            });
            hit.acceptances = [
                ...entriesFor((0,_check_hit_js__WEBPACK_IMPORTED_MODULE_4__/* .withDuplicate */ .E4)(hit).flatMap(listFingerprints)),
                ...acceptances
            ];
        }
        for (const hit of ruleHits){
            const accepted = subjects.get(hit.subject?.key);
            if (!accepted || !(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_9__/* .isNoWorse */ .wA)(hit.severity, accepted.severity)) continue;
            hit.acceptances = [
                ...hit.acceptances ?? [],
                ...accepted.acceptances
            ];
        }
    }
}
function findWaiver(hit, context) {
    if (_registry_js__WEBPACK_IMPORTED_MODULE_5__/* .MANDATORY_RULES */ .oZ.includes(hit.rule)) return undefined;
    if (commentApplies(hit, context)) {
        const reason = hit.comment?.reason;
        return {
            by: 'comment',
            ...reason && {
                reason
            }
        };
    }
    const [acceptance] = hit.acceptances ?? [];
    if (acceptance) return {
        by: 'accept',
        reason: acceptance.reason
    };
    if (!isAboutSecrets(hit)) return undefined;
    const { waivers, isLocked } = context.policy.configFor(hit.rule.id);
    const isInAllowedFile = waivers.sanity?.allowFiles.some((part)=>hit.at.file.includes(part));
    if (waivers.sanity && (hit.isOnAllowedLine || isInAllowedFile)) return {
        by: _config_waiver_files_js__WEBPACK_IMPORTED_MODULE_0__/* .SANITY_FILE */ .Ct
    };
    // A waiver by path and line covers what the base had there, not what a change puts in its place.
    const by = (context.hasBase ? hit.inBase : hit)?.lineWaivedBy;
    return by && !isLocked ? {
        by
    } : undefined;
}


/***/ }),

/***/ 95652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j4: () => (/* binding */ planPasses),
/* harmony export */   ms: () => (/* binding */ auditorSettings),
/* harmony export */   qT: () => (/* binding */ createPlan),
/* harmony export */   s4: () => (/* binding */ withoutChangeLookups)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22635);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17539);
/* harmony import */ var _syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32104);
/* harmony import */ var _check_hit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5817);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57248);






function reportPolicyChange(path, scanRoot) {
    const at = (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .startOfFile */ .Si)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${scanRoot}`, `/${path}`));
    const message = `The change edits ${path}. The edit applies only once it is merged.`;
    return (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_3__/* .locateHit */ .S2)(_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .policyChange */ .Hi, {
        at,
        message,
        identity: []
    });
}
async function openAdvisorySources({ github, advisories }) {
    const osv = typeof advisories === 'string' ? await (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(663), __webpack_require__.e(5817)]).then(__webpack_require__.bind(__webpack_require__, 28198))).openOsvExport(advisories) : advisories;
    return [
        github?.packages,
        osv
    ].filter((source)=>source !== undefined);
}
/** For a tree that is not the change under audit, such as its base. */ function withoutChangeLookups(options) {
    const { github, advisorySources } = options;
    return {
        ...options,
        github: github?.scope === 'all' ? github : undefined,
        advisorySources: advisorySources.filter(({ scope })=>scope === 'all')
    };
}
async function createPlan(target, auditors, request) {
    const { head, scope, policySource = {
        from: 'head',
        head: head.policy
    } } = target;
    const { policy, editedFiles, notes } = await (0,_config_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePolicy */ .n)(policySource, request, _registry_js__WEBPACK_IMPORTED_MODULE_4__/* .loadCatalog */ .ak);
    return {
        ...target,
        scope: {
            ...scope,
            notes: [
                ...scope.notes,
                ...notes
            ]
        },
        auditors,
        policy,
        policyChanges: editedFiles.map((path)=>reportPolicyChange(path, head.policy.prefix)),
        identifiers: request.identifiers ?? [],
        identifierFile: request.identifierFile,
        includeUntracked: request.includeUntracked === true || request.includeIgnored === true,
        github: request.github,
        advisorySources: await openAdvisorySources(request),
        fromFork: request.fromFork === true,
        excerpts: request.excerpts === true,
        fixes: request.fixes === true,
        leakSearch: request.leakSearch === true,
        onProgress: request.onProgress
    };
}
function auditorSettings({ values }, { policy, identifiers, leakSearch }) {
    const { secretIgnore, allowActions, ignoreEnv, allowedHosts, privacy } = values;
    const listed = new Set([
        ...identifiers,
        ...policy.unlocked.waivers.sanity?.identifiers ?? []
    ]);
    return {
        secretIgnore,
        allowActions,
        ignoreEnv,
        allowedHosts,
        privacy,
        leakSearch,
        identifiers: [
            ...listed
        ]
    };
}
/** Usually one pass. Locked rules get a second when the repository's config would hide files or change their settings. */ async function planPasses(plan) {
    const { policy, includeUntracked, github, advisorySources } = plan;
    const { locked, unlocked } = policy;
    const loaded = await Promise.all(plan.auditors.map(async (name)=>({
            name,
            auditor: await (0,_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .loadAuditor */ .h6)(name)
        })));
    const inputs = (config)=>JSON.stringify([
            auditorSettings(config, plan),
            config.values.ignore,
            config.values.maxFileBytes
        ]);
    const configs = locked && inputs(locked) !== inputs(unlocked) ? [
        unlocked,
        locked
    ] : [
        unlocked
    ];
    return configs.map((config)=>{
        const runsHere = (rule)=>{
            const own = policy.configFor(rule.id);
            return (configs.length === 1 || own === config) && own.runs(rule) && (!rule.online || github !== undefined);
        };
        return {
            policy,
            settings: auditorSettings(config, plan),
            ignores: (0,_syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_2__/* .pathMatcher */ .kZ)(config.values.ignore),
            maxBytes: config.values.maxFileBytes,
            includeUntracked,
            github,
            advisorySources,
            auditors: loaded.map((one)=>({
                    ...one,
                    rules: one.auditor.rules.filter(runsHere)
                })).filter(({ rules })=>rules.length > 0)
        };
    });
}


/***/ }),

/***/ 57248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ incomplete),
/* harmony export */   B0: () => (/* binding */ unusedIgnore),
/* harmony export */   D: () => (/* binding */ newIgnore),
/* harmony export */   Hi: () => (/* binding */ policyChange),
/* harmony export */   Ox: () => (/* binding */ ruleOwner),
/* harmony export */   VY: () => (/* binding */ skippedFile),
/* harmony export */   _m: () => (/* binding */ findAuditor),
/* harmony export */   ak: () => (/* binding */ loadCatalog),
/* harmony export */   h6: () => (/* binding */ loadAuditor),
/* harmony export */   lb: () => (/* binding */ notChecked),
/* harmony export */   oZ: () => (/* binding */ MANDATORY_RULES),
/* harmony export */   wF: () => (/* binding */ SCAN_RULES)
/* harmony export */ });
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/** The auditors, the engine's own `scan/*` rules, and the catalogue of all rules. */ 
const REGISTRY = {
    workflows: {
        families: [
            'workflow'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8919), __webpack_require__.e(100), __webpack_require__.e(8397), __webpack_require__.e(803), __webpack_require__.e(2729), __webpack_require__.e(7670), __webpack_require__.e(213)]).then(__webpack_require__.bind(__webpack_require__, 10213))
    },
    secrets: {
        families: [
            'secret',
            'privacy'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(948), __webpack_require__.e(4150), __webpack_require__.e(7483)]).then(__webpack_require__.bind(__webpack_require__, 77483))
    },
    'env-drift': {
        families: [
            'env'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(948), __webpack_require__.e(4814)]).then(__webpack_require__.bind(__webpack_require__, 54814))
    },
    lockfile: {
        families: [
            'lockfile'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(4523), __webpack_require__.e(6773)]).then(__webpack_require__.bind(__webpack_require__, 66773))
    },
    'agent-config': {
        families: [
            'agent'
        ],
        load: ()=>Promise.all(/* import() */[__webpack_require__.e(948), __webpack_require__.e(7670), __webpack_require__.e(7073)]).then(__webpack_require__.bind(__webpack_require__, 77073))
    },
    'mcp-source': {
        families: [
            'mcp-source'
        ],
        load: ()=>__webpack_require__.e(/* import() */ 366).then(__webpack_require__.bind(__webpack_require__, 60366))
    },
    'mcp-design': {
        families: [
            'mcp-design'
        ],
        load: ()=>__webpack_require__.e(/* import() */ 1922).then(__webpack_require__.bind(__webpack_require__, 91922))
    }
};
async function loadAuditor(name) {
    return (await REGISTRY[name].load()).auditor;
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
    details: 'Reported for a file past a size or analysis limit, and for a file that an auditor wants but that is not text, lies in a submodule, or is behind a link that leads to no file of the audited folder. It is an error when the change under audit, the staged files or a range of commits touched the file, or took it past the limit. It cannot be turned off, lowered or waived.',
    confidential: true
};
const notChecked = {
    id: 'scan/not-checked',
    severity: 'warn',
    summary: 'Unanswered look-up',
    why: 'A package or an action that could not be looked up may be malicious or vulnerable.',
    remedy: 'Run the audit again once the cause is gone. With no network, use an OSV export, or set `online: false`.',
    details: 'One finding names all that was not checked: after an outage, a rate limit, a refusal or a malformed reply from GitHub, or for a malformed OSV record. A server that has no advisories at all, or an action that the token may not see, is a note instead.',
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
    notChecked,
    unusedIgnore,
    newIgnore,
    policyChange
];
/** These report what the audit did not see, so no config or waiver can silence them. */ const MANDATORY_RULES = [
    incomplete,
    skippedFile
];
/** Every rule, by auditor. This loads every auditor, which a scan avoids when it can. */ async function loadCatalog() {
    const auditors = await Promise.all(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.map(loadAuditor));
    return [
        ...auditors.flatMap(({ rules })=>rules),
        ...SCAN_RULES
    ];
}
/** The auditor's name, or `scan` for the engine's own rules. */ function ruleOwner(id) {
    return findAuditor(id) ?? 'scan';
}


/***/ }),

/***/ 42496:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UY: () => (/* binding */ redactCredentials),
/* harmony export */   b6: () => (/* binding */ redactMessage),
/* harmony export */   explainFailure: () => (/* binding */ explainFailure),
/* harmony export */   lY: () => (/* binding */ createRedactor)
/* harmony export */ });
/* unused harmony export Redactor */
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63076);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _knowledge_credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31192);
/* harmony import */ var _knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6024);
/* harmony import */ var _knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31778);
/* harmony import */ var _check_hit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5817);
/* harmony import */ var _filter_suppressions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69768);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95652);










const CREDENTIALS_ONLY = {
    privacy: false,
    identifiers: []
};
/** A shorter value may be a file's name by chance. */ const MIN_IN_PATH = 12;
/** For a path that is written outside a report. */ function redactCredentials(path) {
    return (0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .redact */ .E$)(path, CREDENTIALS_ONLY);
}
/** For an error message, which is written with no knowledge of what a run found. */ function redactMessage(text) {
    return (0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .redactEagerly */ .lD)(text, CREDENTIALS_ONLY);
}
/** Every string that comes from a repository leaves the engine through here. */ class Redactor {
    #privacy;
    #known;
    #knownInPaths;
    #texts = new Map();
    #paths = new Map();
    #lines = new WeakMap();
    /** Each of `secrets` is hidden wherever it appears. */ constructor(privacy, secrets){
        const values = [
            ...new Set(secrets)
        ].filter(_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .isWorthHiding */ .QD);
        this.#privacy = privacy;
        this.#known = new _knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .KnownSecrets */ .R(values);
        this.#knownInPaths = new _knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .KnownSecrets */ .R(values.filter((value)=>value.length >= MIN_IN_PATH && (0,_knowledge_credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__/* .looksRandom */ .EZ)(value, _knowledge_credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__/* .STRICTNESS */ .th.high)));
    }
    text(text) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .getOrCreate */ .Ic)(this.#texts, text, ()=>(0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .redactEagerly */ .lD)(text, this.#privacy, this.#known));
    }
    /** Hides only what is surely a credential, since the reader needs the path to find the file. */ path(path) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .getOrCreate */ .Ic)(this.#paths, path, ()=>(0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .redact */ .E$)(path, CREDENTIALS_ONLY, this.#knownInPaths));
    }
    /** A file's lines, with every column still in its place. */ lines(file) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .getOrCreate */ .Ic)(this.#lines, file, ()=>(0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .blankSecrets */ .Gr)(file, this.#privacy, this.#known).split('\n'));
    }
}
/**
 * The secrets of each file that these hits may quote, and of each file that holds a deployment's settings. It reads the
 * source, not the `FileSet`, since an unreadable file is not a finding here.
 */ async function readQuotableSecrets(source, hits, maxBytes) {
    const places = hits.filter((hit)=>!(0,_filter_suppressions_js__WEBPACK_IMPORTED_MODULE_6__/* .isAboutSecrets */ .rQ)(hit)).flatMap(({ at, related })=>[
            at,
            ...related
        ]);
    const quoted = new Set(places.map(({ file })=>file));
    if (quoted.size === 0) return [];
    const secrets = [];
    for (const entry of source.entries){
        if (entry.kind || !(quoted.has(entry.path) || (0,_knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .pathRole */ .m9)(entry.path).role === 'deployment')) continue;
        const content = await source.read(entry, maxBytes);
        if (content.kind === 'text') secrets.push((0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .listSecrets */ .AQ)(new _core_source_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SourceFile */ .sC(entry.path, content.bytes)));
    }
    return secrets.flat();
}
/** The secret rules may be off, or kept from a file, so the redactor learns more values than the scan found. */ async function createRedactor(result, plan) {
    const { unlocked } = plan.policy;
    const { maxFileBytes } = unlocked.values;
    const inHead = await readQuotableSecrets(plan.head, (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .listAllHits */ .Qg)(result), maxFileBytes);
    const inBase = plan.base ? await readQuotableSecrets(plan.base.source, result.fixed, maxFileBytes) : [];
    return new Redactor((0,_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .auditorSettings */ .ms)(unlocked, plan), [
        ...result.secrets,
        ...inHead,
        ...inBase
    ]);
}
/** A library's message may quote the whole of its input. */ const MAX_UNEXPECTED = 500;
/** The one sentence that a front end shows when it could not do its work. */ function explainFailure(error) {
    const cause = redactMessage((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeError */ .Uc)(error));
    return error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb ? cause : `Unexpected failure: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(cause, MAX_UNEXPECTED)}`;
}


/***/ }),

/***/ 6024:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   Dw: () => (/* binding */ isOutsideProduct),
/* harmony export */   Jy: () => (/* binding */ PUBLIC_PREFIX),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   Yr: () => (/* binding */ isComposeName),
/* harmony export */   ZP: () => (/* binding */ isClientCode),
/* harmony export */   _p: () => (/* binding */ namesDevelopmentStage),
/* harmony export */   m9: () => (/* binding */ pathRole),
/* harmony export */   qK: () => (/* binding */ classifyPath),
/* harmony export */   qY: () => (/* binding */ placeRole)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
// What a file is for, by its path: a test, a sample, a deployment's settings, copied code and so on.


/** Each kind of place: its role, and the words that complete "It is …" in a message. */ const PLACES = {
    copied: [
        'copied',
        'in code that was copied from another project'
    ],
    fixture: [
        'test',
        'among test data'
    ],
    test: [
        'test',
        'in a test'
    ],
    'test-support': [
        'test',
        'in a place that is named for tests'
    ],
    development: [
        'test',
        'in settings for development'
    ],
    'test-job': [
        'test',
        'in a CI job that only builds or tests'
    ],
    template: [
        'sample',
        'in a template'
    ],
    'env-template': [
        'sample',
        'in an env template'
    ],
    example: [
        'sample',
        'in an example'
    ],
    documentation: [
        'sample',
        'in documentation'
    ],
    comment: [
        'sample',
        'in a comment'
    ],
    'commit-message': [
        'sample',
        'in the message of a commit or a tag'
    ],
    translation: [
        'sample',
        'among translations'
    ],
    data: [
        'data',
        'in a file of data'
    ],
    'env-file': [
        'deployment',
        'in an env file'
    ],
    deployment: [
        'deployment',
        'in settings that are deployed'
    ],
    pipeline: [
        'deployment',
        'in a CI job'
    ],
    client: [
        'client',
        'in code that ships to every user'
    ],
    source: [
        'server',
        "in the project's own code or settings"
    ]
};
function placeRole(kind) {
    const [role, where] = PLACES[kind];
    return {
        role,
        kind,
        where
    };
}
const alternatives = (words)=>`(?:${words.trim().split(/\s+/).join('|')})`;
/** In a folder with one of these names, at any depth. */ const folder = (names, flags = '')=>({
        folder: new RegExp(`/${alternatives(names)}/`, flags)
    });
/** The file has one of these names. */ const file = (names, flags = '')=>({
        name: new RegExp(`^${alternatives(names)}$`, flags)
    });
/** The file's name ends in one of these. */ const ending = (ends, flags = '')=>({
        name: new RegExp(`${alternatives(ends)}$`, flags)
    });
const anywhere = (pattern)=>[
        {
            folder: pattern
        },
        {
            name: pattern
        }
    ];
const word = (words)=>new RegExp(`(?:^|[/_. -])${alternatives(words)}(?:[/_. -]|$)`, 'i');
const SETTINGS = String.raw`\.(?:ya?ml|json5?|toml|ini|conf|cfg|config|properties|env|tfvars)`;
const COMPOSE = /^(?:docker-)?compose(?:[._-][\w.-]{1,80})?\.ya?ml$/;
const TEMPLATE_WORD = alternatives('examples? samples? template tpl tmpl dist defaults? schema');
const PRODUCTION = word('prod production staging');
const DEPLOYMENT_FOLDER = alternatives(`
  deploy(?:ments?)? k8s kubernetes helm charts kustomize overlays manifests terraform infra(?:structure)? ansible
  environments? envs stages clusters inventory inventories group_vars host_vars`);
/** Folders of settings that a running program reads. Unlike in a deployment folder, `test/` here holds tests. */ const OPERATIONS_FOLDER = String.raw`config conf etc ops monitoring playbooks roles ecs \.ebextensions supervisor systemd cron nginx`;
/** The first row that fits a path gives its kind. */ const PATH_PATTERNS = [
    [
        'copied',
        folder(String.raw`node_modules bower_components jspm_packages site-packages \.?venv \.yarn Pods Carthage`),
        folder('vendor(?:ed)? _vendor third[_-]?party 3rd[_-]?party', 'i'),
        folder('(?:public|static|assets|www|wwwroot)/(?:[^]{0,200}/)?vendors')
    ],
    [
        'fixture',
        folder(String.raw`[\w.-]{0,40}fixtures?(?:__)? _{0,2}test[_-]?data_{0,2}`, 'i'),
        folder('__snapshots__ __recordings__ (?:vcr_)?cassettes', 'i')
    ],
    [
        'test',
        folder(String.raw`[tT]ests? __tests__ __mocks__ spec e2e [\w.]{1,80}\.\w{0,20}Tests?`),
        ending(String.raw`[._](?:test|spec)\.(?:[cm]?[jt]sx?|go|py|rb|exs|dart|rs|cc|cpp)`),
        file(String.raw`test_\w{1,100}\.py conftest\.py`)
    ],
    [
        'test-support',
        ...anywhere(word('tests? testing unittests? specs? e2e mocks? mocked stubs? fakes? fixtures? cypress benchmarks?')),
        ...anywhere(/[a-z](?:Tests?|Testing|Spec)[/.]|(?:^|\/)(?:[tT]est|[mM]ock|[fF]ake)[A-Z]/),
        ...anywhere(/[a-z](?<!la|con|at|pro|grea|fas|shor|smar)tests?[/.]/),
        ...anywhere(/(?:^|[/_.-])test(?:cert|key|util|helper|case|suite|lib|kit|bench|file|env|server|app|ssl)/i),
        folder('(?:dummy|fake|mock)[_-]?(?:server|api|certs?|keys?|data)?'),
        folder('t unit suites evals? ci[-_]?config bench(?:es)? fuzz'),
        file(String.raw`phpunit\.xml(?:\.dist)? pytest\.ini tox\.ini \.env\.ci`),
        file(String.raw`(?:jest|vitest|playwright)\.(?:config|setup)\.\w{2,3}`),
        {
            ...folder('settings'),
            ...file(String.raw`ci\.py`)
        }
    ],
    [
        'env-template',
        ending(String.raw`env[._-](?:[^/]{0,80}[._-])?${TEMPLATE_WORD}(?:[._-]\w{1,40})?`, 'i'),
        ending(String.raw`(?:^|[._-])${TEMPLATE_WORD}\.env`, 'i')
    ],
    [
        'template',
        ending(String.raw`[._-](?:examples?|samples?|template|dist)(?:${SETTINGS}|\.(?:xml|php|py|[jt]s))?`, 'i'),
        ending(String.raw`\.(?:default|tmpl|tpl)`)
    ],
    [
        'example',
        {
            folder: /[/_.-](?:example|sample|demo|tutorial|quickstart)s?(?:[_-](?:app|code|config|project|setup)s?)?\//i
        },
        {
            name: word('examples? samples? demos?')
        },
        ending(String.raw`\.stories\.\w{2,6}`)
    ],
    [
        'documentation',
        ending(String.raw`\.(?:mdx?|markdown|rst|adoc|asciidoc|rdoc|pod|texi|apib|http|rest) [a-z]\.[1-8]`, 'i'),
        file(String.raw`(?:readme|manual|changelog|changes|llms(?:-full)?)(?:\.(?:txt|html?))?`, 'i'),
        // A manual's site has code and an env file of its own, and those hold real keys.
        {
            folder: /[/_-](?:docs?|documentation|guides?|apidocs?)\//i,
            name: /\.(?:html?|txt|xml|ya?ml|json|sql)$/i
        },
        {
            folder: /openapi|swagger|postman/i,
            name: /\.(?:json|ya?ml)$/i
        },
        ending(String.raw`(?:openapi|swagger|postman).{0,80}\.(?:json|ya?ml)`, 'i')
    ],
    [
        'commit-message',
        file(`${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .MESSAGE_FILE */ .J7} ${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .TAG_MESSAGE_FILE */ .mV}`)
    ],
    [
        'translation',
        folder('i18n l10n locales? translations? langs?', 'i')
    ],
    [
        'development',
        folder(String.raw`\.ddev \.devcontainer (?:local|dev)[_-]?(?:dev|env|environment|setup|stack)`),
        file(String.raw`(?:docker-)?compose(?=.{0,40}[._-](?:dev|develop|development|local|override|ci)[._-]).{0,80}\.ya?ml`),
        ending(String.raw`(?:^|\.)localhost[\w.+-]{0,16}\.(?:pem|key)`)
    ],
    [
        'env-file',
        file(String.raw`\.env(?:[._-].{0,80})? \.envrc \.dev\.vars`),
        ending(String.raw`\.env`)
    ],
    [
        'pipeline',
        folder(String.raw`\.github/workflows \.circleci \.buildkite`),
        file(String.raw`\.gitlab-ci\.yml \.travis\.yml Jenkinsfile (?:azure|bitbucket)-pipelines\.ya?ml \.drone\.yml`)
    ],
    [
        'deployment',
        ending(String.raw`\.(?:tf|tfvars|tfvars\.json|tfstate|tfstate\.backup|hcl|nomad|bicep|bicepparam|service)`),
        {
            ...folder(DEPLOYMENT_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:sh|ps1|j2)`)
        },
        file(String.raw`(?:deploy|release|publish|provision|entrypoint|user[_-]?data)[\w.-]{0,40}\.(?:sh|ps1)`),
        file(String.raw`(?:docker-)?stack[\w.-]{0,40}\.ya?ml (?:cloud-(?:init|config)|cloudbuild|buildspec)[\w.-]{0,40} Procfile`),
        {
            ...folder(OPERATIONS_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:cron|cnf|j2)`)
        },
        {
            folder: PRODUCTION,
            ...ending(String.raw`${SETTINGS} \.exs \.py`)
        },
        ending(String.raw`(?:^|[_.-])(?:prod|production|staging)(?:[_.-].{0,80})?(?:${SETTINGS}|\.exs|\.py)`, 'i'),
        {
            name: COMPOSE
        },
        {
            name: /kubeconfig/
        },
        file(String.raw`Dockerfile[\w.-]{0,40} values[\w.-]{0,40}\.ya?ml \.npmrc \.pypirc \.netrc`),
        // The files from which a framework or a host reads its settings.
        file(String.raw`(?:application|bootstrap)(?:-[\w-]{1,40})?\.(?:ya?ml|properties) appsettings[\w.]{0,40}\.json`),
        file(String.raw`(?:[wW]eb|[aA]pp)[\w.]{0,40}\.config wp-config\.php settings\.py (?:secrets?|credentials)(?:${SETTINGS})?`),
        file(String.raw`(?:serverless|app|render)\.ya?ml (?:fly|wrangler|netlify)\.toml vercel\.json ecosystem\.config\.c?js`),
        {
            ...folder('src/main/resources'),
            name: /\.(?:ya?ml|properties)$/
        }
    ],
    [
        'data',
        ending(String.raw`\.(?:sql|csv|tsv|jsonl|ndjson|har|log|dump|snap)`),
        {
            ...folder('data datasets? results reports? logs? cache'),
            name: /\.(?:json|xml|txt|html?)$/
        }
    ],
    [
        'client',
        ending(String.raw`\.(?:swift|dart|vue|svelte|[jt]sx|(?:cs)?html?|plist|xcconfig|min\.js|js\.map)`),
        folder(String.raw`android ios androidMain iosMain src/\w{1,40}/res frontend wwwroot src/environments`),
        {
            ...folder('public static assets www client'),
            name: /\.m?[jt]s$/
        },
        file(String.raw`AndroidManifest\.xml app\.json`)
    ]
];
/** A `vendor/` folder among routes or models is the application's own code about vendors, not copied code. */ const OWN_VENDOR_FOLDER = /(?:^|\/)(?:apps?|pages|routes|controllers|components|views|models|modules|api|features|screens|services)\/(?:(?!(?:assets|static|public|wwwroot|js|javascripts?|libs?)\/)[^/]{1,80}\/){0,3}vendor\//i;
/** No vendoring tool writes into a JVM package or a Rust crate's modules. */ const VENDOR_MODULE = /(?:^|\/)src\/(?:main\/(?:java|kotlin)\/[^]{0,400}\/vendor\/|vendor\/\w{1,80}\.rs$)/;
const MONOREPO_VENDOR_FOLDER = /^(?:apps|services|modules)\/[^/]{1,80}\/vendor\//;
/** Project generators put real applications in `com.example.demo`. */ const JAVA_PACKAGE = /\/(?:com|org|net)\/example\/(?:demo\/)?/;
/** A stage may be called `test`, and is deployed all the same. */ const TEST_STAGE = new RegExp(String.raw`test(?<=(?:(?:^|/)${DEPLOYMENT_FOLDER}/(?:[^/]{0,80}[_.-])?|(?:^|/)values[._-])test)(?:ing)?(?=(?:[/_.-][^]{0,200})?(?:${SETTINGS}|\.tf)$)|test(?:ing)?(?=\.(?:auto\.)?tfvars$)`, 'g');
/** Spring packs the settings of every profile into the application. */ const TEST_PROFILE = /test(?=\.)(?<=src\/main\/resources\/[^]{0,80}-test)/;
const DEVELOPMENT_STAGE = [
    /(?:^|[/_.-])(?:dev|develop|development)(?:[_.-][^/]{0,80})?$/i,
    new RegExp(String.raw`(?:^|[/_.-])local(?:[_.-][^/]{0,80})?${SETTINGS}$`, 'i'),
    // In Java and Kotlin, `dev/` is the start of a package's name.
    /(?<!\/(?:java|kotlin|scala))(?:^|\/)(?:dev|develop|development|hack)\/|^local\//
];
const DEPLOYED_STAGE = new RegExp(String.raw`(?:^|/)${DEPLOYMENT_FOLDER}/|\.tfvars$`);
/** Rewrites the parts of a path that would give it a wrong kind, such as `com/example/` or a stage named `test`. */ function removeMisleadingWords(path) {
    if (!/vendor|example|test/i.test(path)) return path;
    const isOwnVendor = VENDOR_MODULE.test(path) || OWN_VENDOR_FOLDER.test(path) && !MONOREPO_VENDOR_FOLDER.test(path);
    return (isOwnVendor ? path.replace(/\/vendor\//gi, '/') : path).replace(JAVA_PACKAGE, '/').replace(TEST_STAGE, 'staging').replace(TEST_PROFILE, 'dev');
}
const ALL_PATTERNS = PATH_PATTERNS.flatMap(([kind, ...patterns])=>patterns.map(({ folder, name })=>({
            kind,
            folder,
            name
        })));
/** The patterns that fit the last folder seen. Files arrive folder by folder, so this saves most of the matching. */ let recent = {
    folder: '',
    patterns: ALL_PATTERNS
};
/** The first kind whose pattern fits a path, skipping the kinds in `except`. */ function classifyPath(path, except) {
    const cleaned = removeMisleadingWords(path);
    const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(cleaned);
    const within = `/${cleaned.slice(0, cleaned.length - name.length)}`;
    if (within !== recent.folder) {
        recent = {
            folder: within,
            patterns: ALL_PATTERNS.filter((pattern)=>pattern.folder?.test(within) ?? true)
        };
    }
    const found = recent.patterns.find((pattern)=>!except?.has(pattern.kind) && (pattern.name?.test(name) ?? true));
    return found?.kind ?? 'source';
}
const isComposeName = (name)=>COMPOSE.test(name);
/** Whether a path is for a developer's own machine, as `.env.development` is. `k8s/dev/` is deployed, so it is not. */ function namesDevelopmentStage(path) {
    const cleaned = removeMisleadingWords(path);
    return DEVELOPMENT_STAGE.some((pattern)=>pattern.test(cleaned)) && !DEPLOYED_STAGE.test(path);
}
/** Bundlers write a variable with one of these prefixes into the code that they ship. */ const PUBLIC_PREFIX = /\b(?:NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC|GATSBY|VUE_APP)_/;
const TEST_HELPER = /^test[-_]?(?:utils?|helpers?|setup)\./i;
const AROUND_CLIENT_CODE = new Set([
    'copied',
    'fixture',
    'test',
    'test-support',
    'example',
    'documentation',
    'data'
]);
/** Whether the place is a sample, a test or another project's code. */ const isOutsideProduct = ({ role })=>[
        'sample',
        'test',
        'copied'
    ].includes(role);
/** Whether the role is that of code or settings that the product runs on. */ const isLive = (place)=>place.role !== 'data' && !isOutsideProduct(place);
/** What a file is for, by its path. */ function pathRole(path) {
    return placeRole(classifyPath(path));
}
/** Whether a file is surely a test, or a test's data or helper. A word such as `mock` in its path is not enough. */ function isTestPath(path) {
    return [
        'test',
        'fixture'
    ].includes(classifyPath(path)) || TEST_HELPER.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(path));
}
/** Whether a file is a page, a recording of one or part of an app, even if it lies among tests or samples. */ function isClientCode(path) {
    return /\.har$|^app\/src\/main\//.test(path) || classifyPath(path, AROUND_CLIENT_CODE) === 'client';
}


/***/ }),

/***/ 31778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ listSecrets),
/* harmony export */   E$: () => (/* binding */ redact),
/* harmony export */   Gr: () => (/* binding */ blankSecrets),
/* harmony export */   QD: () => (/* binding */ isWorthHiding),
/* harmony export */   R: () => (/* binding */ KnownSecrets),
/* harmony export */   lD: () => (/* binding */ redactEagerly),
/* harmony export */   mW: () => (/* binding */ listEncodedForms)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
/* harmony import */ var _credentials_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31843);
/* harmony import */ var _credentials_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26670);
/* harmony import */ var _credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31192);
/* harmony import */ var _credentials_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84374);
/* harmony import */ var _personal_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66680);
// Replaces secrets with asterisks, in messages and in the lines of files that a report quotes.






/** A shorter value is not sought at all. */ const MIN_LENGTH = 4;
/** A shorter value is sought only as a whole word, since it may be part of any other. */ const MIN_INSIDE_WORD = 8;
/** A longer value is sought piece by piece, which bounds the work at each offset however alike the values are. */ const MAX_PIECE = 31;
/** ASCII only, so that no offset moves. */ const lowerCase = (text)=>text.replace(/[A-Z]{1,256}/g, (capitals)=>capitals.toLowerCase());
const isInWord = (character)=>/[a-z\d]/.test(character);
/** A small integer for the first `MIN_LENGTH` characters at an offset. */ function hashHead(text, at) {
    let head = 0;
    for(let offset = 0; offset < MIN_LENGTH; offset++)head = head << 7 | text.charCodeAt(at + offset) & 0x7f;
    return head;
}
/** How a value may be written in a file: as it is, in a URL, in a JSON string and in base64. */ function listEncodedForms(value) {
    const bytes = Buffer.from(value);
    const forms = [
        encodeURIComponent(bytes.toString()),
        JSON.stringify(value).slice(1, -1)
    ];
    return [
        ...new Set([
            value,
            ...forms,
            bytes.toString('base64').replace(/={1,2}$/, '')
        ])
    ];
}
/** Finds other occurrences of known values, in any letter case, in time linear in the text and the values. */ class KnownSecrets {
    #pieces = new Set();
    /** One bit for each length of a piece that starts this way. */ #lengthsByHead = new Map();
    constructor(values){
        for (const value of new Set(values)){
            if (value.length < MIN_LENGTH) continue;
            // The lines of a key are indented or joined anew wherever it is pasted.
            const lines = value.split('\n').filter(({ length })=>length >= MAX_PIECE);
            for (const form of new Set([
                ...listEncodedForms(value),
                ...lines
            ]))this.#add(lowerCase(form.trim()));
        }
    }
    findRanges(text) {
        const ranges = [];
        const lower = this.#pieces.size > 0 ? lowerCase(text) : '';
        for(let start = 0; start + MIN_LENGTH <= lower.length; start++){
            const end = this.#endOfLongest(lower, start);
            if (end !== undefined) ranges.push([
                start,
                end
            ]);
        }
        return ranges;
    }
    #endOfLongest(text, start) {
        for(let lengths = this.#lengthsByHead.get(hashHead(text, start)) ?? 0; lengths !== 0;){
            const length = 32 - Math.clz32(lengths);
            lengths ^= 1 << length - 1;
            const end = start + length;
            if (end > text.length || !this.#pieces.has(text.slice(start, end))) continue;
            if (length >= MIN_INSIDE_WORD || !(isInWord(text.charAt(start - 1)) || isInWord(text.charAt(end)))) return end;
        }
        return undefined;
    }
    #add(form) {
        const length = Math.min(form.length, MAX_PIECE);
        for(let next = 0; length >= MIN_LENGTH && next < form.length; next += length){
            const start = Math.min(next, form.length - length);
            const head = hashHead(form, start);
            this.#pieces.add(form.slice(start, start + length));
            this.#lengthsByHead.set(head, (this.#lengthsByHead.get(head) ?? 0) | 1 << length - 1);
        }
    }
}
// Hiding too much does no harm, so these patterns take any value that is where a password would be.
/** One argument of a command, or one value. Every pattern below ends with its value, as the group `value`. */ const ARGUMENT = String.raw`(?<value>"[^"\n]{1,256}"|'[^'\n]{1,256}'|[^\s"'\x60]{1,256})`;
/** A password may hold any sign, `@` too. What looks like one may be a port, or an image's tag before its digest. */ const URL_PASSWORD = /:\/\/[^\s:/"'`]{0,256}:(?!\d{1,5}\/)(?<value>(?:(?!:\/\/)[^\s"`]){1,512})(?=@(?!sha\d{3}:)[\w$%{[])/g;
const LONG_FLAG = new RegExp(String.raw`(?:-(?<![\w-]-)-?[a-z-]{0,24}(?:pass(?:w(?:or)?d|phrase)?|token|secret|api-?key)(?:=| {1,8}(?!-))|pass:(?<=\spass:))${ARGUMENT}`, 'g');
const PIPED_PASSWORD = new RegExp(String.raw`\b(?:echo|printf) (?:-n )?${ARGUMENT}(?= {0,8}\|[^|\n]{0,200}(?:--password-stdin|--with-token|sudo -S))`, 'g');
const flag = (lead)=>new RegExp(String.raw`(?<=\s)(?:${lead})${ARGUMENT}`, 'g');
const spaced = (letters)=>flag(`-[${letters}](?:=| {0,8})(?!-)`);
/** Short flags, which mean a password only to these commands. */ const SHORT_FLAGS = [
    [
        /\b(?:mysql[a-z]{0,12}|mariadb|7z[ar]?|(?:un)?rar)\b/,
        flag('-p')
    ],
    [
        /\b(?:login|sshpass|mongo[a-z]{0,8}|twine|cypher-shell|cqlsh|signtool|[a-z]{1,8}-keychain)\b/,
        spaced('p')
    ],
    [
        /\b(?:sqlcmd|bcp|(?:un)?zip|mosquitto_[ps]ub|security import)\b/,
        spaced('P')
    ],
    [
        /\b(?:redis|valkey)-cli\b/,
        spaced('a')
    ],
    [
        /\bldap[a-z]{3,8}\b/,
        spaced('w')
    ],
    [
        /\bopenssl\b/,
        spaced('kK')
    ],
    [
        /\b(?:curl|lftp)\b/,
        flag(String.raw`(?:-[a-zA-Z]{0,8}[uU] {0,8}|--(?:proxy-)?user[ =])["']?[^\s:,"']{0,128}[:,]`)
    ]
];
const CONTINUATION = /[\\`]\n/g;
const NAME = String.raw`(?:pass(?:w(?:or)?d|phrase)?|pwd|token|secret|key)(?=["' =:])(?<=(?<name>[\w.-]{1,80}))`;
const ASSIGNMENTS = [
    String.raw`${NAME}["']? {0,8}[=:] {0,8}(?<value>"[^"\n]{1,256}"|'[^'\n]{1,256}')`,
    // Without quotes, only a shell's form and a setting that ends its line are sure to be no expression.
    String.raw`${NAME}=(?<value>[^\s"'\x60=(][^\s"'\x60(]{0,255})(?![^\s"'\x60])(?<![,)])`,
    String.raw`${NAME}(?:: | =) {0,8}(?<value>[^\s"'\x60(][^\s(]{0,255})(?<![,;{[])(?= {0,80}$| {1,80}#)`
].map((pattern)=>new RegExp(pattern, 'gim'));
/** A variable, an expression, a hint, or the start of a block. */ const NOT_A_LITERAL = /^(?:[$#][{(]|\$[a-zA-Z_][\w:]*$|\{\{|%\w+%$|<.*>$|[|>][+-]?$|…$|(?:true|false|null|none)$)/i;
/** Whether a value is unlike plain words and code, so that hiding it everywhere spoils nothing else. */ const isDistinctive = (value)=>/[a-z]/i.test(value) && /[\d!#$%&*+?@^~]/.test(value) && !/[[\]{}()"'`\\]|^\$/.test(value);
const WORD = /[\w+/-]{16,4096}/g;
/** A commit id, a checksum or an advisory's id, which the reader needs. */ const PUBLIC_ID = /[\da-f]{40}|^sha\d{1,3}-|GHSA-/i;
const MIN_RANDOM = 16;
/** Words that reports use themselves. */ const REPORT_WORDS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .wordSet */ .dD)('docker github registry testing true false');
function toValueRange(match, offset = 0) {
    const value = match.groups?.value ?? '';
    const end = offset + match.index + match[0].length;
    const quotes = /^["']/.test(value) ? 1 : 0;
    const isLiteral = !NOT_A_LITERAL.test(value.slice(quotes, value.length - quotes));
    return isLiteral ? [
        [
            end - value.length + quotes,
            end - quotes
        ]
    ] : [];
}
function assignsSecret({ groups: { name = '', value = '' } = {} }) {
    const kind = (0,_credentials_names_js__WEBPACK_IMPORTED_MODULE_1__/* .classifyName */ .Ce)(name);
    return kind === 'password' || kind === 'secret' && isDistinctive(value.replace(/^["']|["']$/g, ''));
}
function* findShortFlagValues(text) {
    let offset = 0;
    for (const line of text.replace(CONTINUATION, '  ').split('\n')){
        for (const [command, pattern] of / -[\w-]/.test(line) ? SHORT_FLAGS : []){
            const start = line.search(command);
            if (start < 0) continue;
            for (const match of line.slice(start).matchAll(pattern))yield* toValueRange(match, offset + start);
        }
        offset += line.length + 1;
    }
}
function* findLikelyPasswords(text) {
    for (const pattern of [
        URL_PASSWORD,
        LONG_FLAG,
        PIPED_PASSWORD
    ])for (const match of text.matchAll(pattern))yield* toValueRange(match);
    for (const pattern of ASSIGNMENTS){
        for (const match of text.matchAll(pattern))if (assignsSecret(match)) yield* toValueRange(match);
    }
    yield* findShortFlagValues(text);
}
const isRandom = (word)=>word.length >= MIN_RANDOM && /[A-Z\d]/.test(word) && (0,_credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__/* .looksRandom */ .EZ)(word, _credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__/* .STRICTNESS */ .th.highest);
/** Any random word may be a secret that is named in a file which this run did not read. */ function* findRandomWords(text) {
    for (const { 0: word, index } of text.matchAll(WORD)){
        if (text.endsWith('h1:', index) || PUBLIC_ID.test(word)) continue;
        if (isRandom(word)) yield [
            index,
            index + word.length
        ];
        else if (word.includes('/')) {
            for (const { 0: part, index: at } of word.matchAll(/[^/]+/g)){
                if (isRandom(part)) yield [
                    index + at,
                    index + at + part.length
                ];
            }
        }
    }
}
function blank(text) {
    return text.replace(/[^\n]{1,4096}/g, (run)=>'*'.repeat(run.length));
}
/** `slice` gives the text between two offsets, which count bytes or characters as the ranges do. */ function blankRanges(ranges, slice) {
    let text = '';
    let done = 0;
    for (const [start, end] of ranges.sort(([a], [b])=>a - b)){
        if (end <= done) continue;
        const from = Math.max(start, done);
        text += slice(done, from) + blank(slice(from, end));
        done = end;
    }
    return text + slice(done);
}
/** Whether to hide a known value wherever it occurs. Blanking a common word in every message would reveal it. */ function isWorthHiding(value) {
    return ![
        _credentials_values_js__WEBPACK_IMPORTED_MODULE_3__/* .STOCK_PASSWORDS */ ._s,
        REPORT_WORDS
    ].some((words)=>words.has(value.toLowerCase()));
}
/** Every range is found in the original text, since blanking one could break the pattern that finds another. */ function hide(text, path, privacy, more) {
    const bytes = Buffer.from(text);
    const credentials = (0,_credentials_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, path);
    const found = [
        ...credentials,
        ...(0,_personal_data_js__WEBPACK_IMPORTED_MODULE_4__/* .findPersonalData */ .y)(bytes, privacy)
    ];
    const extents = found.map(({ start, end })=>[
            start,
            end
        ]);
    const blanked = extents.length > 0 ? blankRanges(extents, (from, to)=>bytes.toString('utf8', from, to)) : text;
    // A value that is known by its name in one place is the same secret where it stands alone.
    const repeats = new KnownSecrets(credentials.map(({ value })=>value).filter(isWorthHiding)).findRanges(text);
    return blankRanges([
        ...repeats,
        ...more
    ], (from, to)=>blanked.slice(from, to));
}
/** Blanks what the rules would report: secrets, and personal data when those rules are on. */ function redact(text, privacy, known) {
    return hide(text, '', privacy, known?.findRanges(text) ?? []);
}
function* findPossibleSecrets(text, known) {
    yield* findLikelyPasswords(text);
    yield* findRandomWords(text);
    yield* known?.findRanges(text) ?? [];
}
/** Like `redact`, but also hides whatever only may be a secret. */ function redactEagerly(text, privacy, known) {
    return hide(text, '', privacy, findPossibleSecrets(text, known));
}
/** A file's `text`, redacted eagerly, with every line and column in its place. */ function blankSecrets({ text, path }, privacy, known) {
    return hide(text, path, privacy, findPossibleSecrets(text, known));
}
/** A URL's parser stops at `?`, `#` or `/`, and so takes the start of a password that holds one for the host. */ function findFalseHosts(text) {
    return Array.from(text.matchAll(URL_PASSWORD)).flatMap(([login])=>{
        const [authority = '', rest] = login.slice('://'.length).split(/[?#/]/, 2);
        return rest === undefined ? [] : authority.slice(authority.lastIndexOf('@') + 1);
    });
}
/** The values of a file that are to be hidden elsewhere too. */ function listSecrets({ text, bytes, path }) {
    const likely = Array.from(findLikelyPasswords(text), ([start, end])=>text.slice(start, end));
    const credentials = (0,_credentials_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, path).map(({ value })=>value);
    // A value cut from the file's text would keep all of that text in memory; a clone shares nothing with it.
    return structuredClone([
        ...credentials,
        ...likely.filter(isDistinctive),
        ...findFalseHosts(text)
    ]);
}


/***/ }),

/***/ 76709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ ignoreComments),
/* harmony export */   Y: () => (/* binding */ OWN_MARKER)
/* harmony export */ });
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63076);

const OWN_MARKER = 'ci-guard:ignore';
const SECRET_MARKERS = [
    'gitleaks:allow',
    'betterleaks:allow',
    'trufflehog:ignore',
    'pragma: allowlist secret'
];
const MARKER = new RegExp([
    OWN_MARKER,
    'zizmor: ignore\\[',
    ...SECRET_MARKERS
].join('|'), 'g');
/** No comment is longer; the bound keeps a huge line full of markers linear. */ const MAX_COMMENT = 500;
/** How many lines a comment can cover, and how many blank or comment lines may lie between it and its code. */ const MAX_BLOCK_LINES = 1000;
const MAX_GAP_LINES = 50;
const OPENERS = [
    '<!--',
    '{/*',
    '/**',
    '/*',
    '//',
    '--',
    '#',
    ';',
    '*',
    '%',
    'rem',
    'REM'
];
const RULE_NAMES = /^[ \t]+([\w*/-]+(?:[ \t]*,[ \t]*[\w*/-]+)*)/;
/** Only the start of a line, because thousands of comments can cover the same huge line. */ const lineHead = (file, number)=>file.line(number).slice(0, MAX_COMMENT);
const indentWidth = (line)=>line.length - line.trimStart().length;
const isBlankOrComment = (line)=>/^\s*(?:#|\/\/|$)/.test(line);
const startsItem = (line)=>/^\s*-(?:\s|$)/.test(line);
const opensBlockScalar = (line)=>/:[ \t]+[|>][\d+-]{0,2}[ \t]*(?:#|$)/.test(line);
/** The last line of the YAML node that starts on `first` and whose content is indented past `indent`. */ function endOfBlock(file, first, indent = indentWidth(lineHead(file, first))) {
    let last = first;
    for(let number = first + 1; number <= Math.min(file.lineCount, first + MAX_BLOCK_LINES); number++){
        const line = lineHead(file, number);
        if (indentWidth(line) > indent && line.trim() !== '') last = number;
        else if (!isBlankOrComment(line)) break;
    }
    return last;
}
function nextCodeLine(file, after) {
    let number = after + 1;
    while(number < Math.min(file.lineCount, after + MAX_GAP_LINES) && isBlankOrComment(lineHead(file, number)))number++;
    return number;
}
/** The first line of the list item that holds `line`, such as a workflow's step. */ function enclosingItem(file, line) {
    let indent = Infinity;
    for(let number = line; number >= Math.max(1, line - MAX_BLOCK_LINES) && indent > 0; number--){
        const text = lineHead(file, number);
        if (isBlankOrComment(text) || indentWidth(text) >= indent) continue;
        if (startsItem(text)) return number;
        indent = indentWidth(text);
    }
    return undefined;
}
function ownRange(file, line, standsAlone) {
    const target = standsAlone ? nextCodeLine(file, line) : line;
    if (!_core_source_file_js__WEBPACK_IMPORTED_MODULE_0__/* .YAML_FILE */ .$l.test(file.path)) return [
        line,
        target
    ];
    const text = lineHead(file, target);
    if (standsAlone && startsItem(text)) return [
        line,
        endOfBlock(file, target)
    ];
    const keyIndent = /^[\s-]*/.exec(text)?.[0].length;
    return [
        line,
        opensBlockScalar(text) ? endOfBlock(file, target, keyIndent) : target
    ];
}
/** zizmor honours its comment anywhere in the node that a finding is about, most often a whole step. */ function zizmorRange(file, line, standsAlone) {
    const target = standsAlone ? nextCodeLine(file, line) : line;
    const first = enclosingItem(file, target) ?? target;
    return [
        Math.min(first, line),
        Math.max(line, endOfBlock(file, first))
    ];
}
function parseReason(rest) {
    const text = rest.split(/-->|\*\//)[0] ?? '';
    return text.replace(/^\s*(?:--|—)?/, '').trim() || undefined;
}
function parseComment(file, start, marker) {
    const { line, column } = file.position(start);
    const end = start + marker.length;
    const found = (dialect, length, names, lines, rest = '')=>({
            dialect,
            at: file.span(start, end + length),
            directive: file.text.slice(start, end + length),
            names,
            reason: parseReason(rest),
            firstLine: lines[0],
            lastLine: lines[1]
        });
    if (SECRET_MARKERS.includes(marker)) return found('secret-scanner', 0, [], [
        line,
        line
    ]);
    const before = file.text.slice(start - Math.min(column - 1, MAX_COMMENT), start).trim();
    const [head = ''] = file.text.slice(end, end + MAX_COMMENT).split('\n');
    // A word that the cut splits could be most of a secret, which redaction would no longer recognise.
    const after = head.length < MAX_COMMENT ? head : head.replace(/ \S*$/, '');
    if (!OPENERS.some((opener)=>before.endsWith(opener))) return undefined;
    const standsAlone = OPENERS.includes(before) || /^[#/;-]+$/.test(before);
    const split = (list)=>list.split(',').map((name)=>name.trim());
    if (marker === OWN_MARKER) {
        const [written = '', list = '--'] = RULE_NAMES.exec(after) ?? [];
        const names = list === '--' ? [] : split(list);
        return found('ci-guard', written.length, names, ownRange(file, line, standsAlone), after.slice(written.length));
    }
    const close = after.indexOf(']');
    if (close < 0 || !_core_source_file_js__WEBPACK_IMPORTED_MODULE_0__/* .YAML_FILE */ .$l.test(file.path)) return undefined;
    const lines = zizmorRange(file, line, standsAlone);
    return found('zizmor', close + 1, split(after.slice(0, close)), lines, after.slice(close + 1));
}
/** Finding the lines that a comment covers can walk the file, so their number is bounded. Later ones suppress nothing. */ const MAX_COMMENTS = 5000;
/** Every comment, ours or another scanner's, that suppresses findings, with the lines that it covers. */ function ignoreComments(file) {
    const comments = [];
    for (const match of file.text.matchAll(MARKER)){
        const comment = parseComment(file, match.index, match[0]);
        if (comment && comments.push(comment) === MAX_COMMENTS) break;
    }
    return comments;
}


/***/ })

};
