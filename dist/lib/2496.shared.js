"use strict";
exports.id = 2496;
exports.ids = [2496];
exports.modules = {

/***/ 69768:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gl: () => (/* binding */ findWaiver),
/* harmony export */   I0: () => (/* binding */ commentApplies),
/* harmony export */   VJ: () => (/* binding */ indexByComment),
/* harmony export */   lV: () => (/* binding */ attachContext),
/* harmony export */   rQ: () => (/* binding */ isAboutSecrets),
/* harmony export */   t0: () => (/* binding */ markAccepted),
/* harmony export */   y4: () => (/* binding */ listAcceptableFingerprints)
/* harmony export */ });
/* harmony import */ var _config_waiver_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10769);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79047);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96406);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(96763);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63076);
/* harmony import */ var _knowledge_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31778);
/* harmony import */ var _syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76709);
/* harmony import */ var _syntax_pattern_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50333);
/* harmony import */ var _check_hit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5817);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57248);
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
const isAboutSecrets = (hit)=>(0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .withDuplicate */ .E4)(hit).some(({ rule })=>(0,_registry_js__WEBPACK_IMPORTED_MODULE_6__/* .findAuditor */ ._m)(rule.id) === 'secrets');
function covers(comment, hit) {
    const { rule, at } = hit;
    const isOnCoveredLine = at.line >= comment.firstLine && at.line <= comment.lastLine;
    switch(comment.dialect){
        case 'ci-guard':
            return isOnCoveredLine && (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .withDuplicate */ .E4)(hit).some((one)=>comment.names.some((name)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .matchesRule */ .Ib)(name, one.rule.id)));
        case 'secret-scanner':
            return isOnCoveredLine && isAboutSecrets(hit);
        case 'zizmor':
            // zizmor may report the same finding at one of our related places. The steps of a data flow do not count.
            return (isOnCoveredLine || !hit.flow) && (rule.zizmor?.some((name)=>comment.names.includes(name)) ?? false);
    }
}
/** Indexes one file's hits by line, and returns a function that gives those that a comment covers. */ function indexByComment(hits) {
    const byLine = new Map();
    for (const hit of hits){
        for (const { file, line } of [
            hit.at,
            ...hit.related
        ]){
            if (file === hit.at.file) (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .getOrCreate */ .Ic)(byLine, line, ()=>new Set()).add(hit);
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
/** A reason may quote the secret that it waives. Only the whole file shows that, so reasons come from a redacted copy. */ function withSafeReasons(comments, file, { settings }) {
    if (!comments.some(({ reason })=>reason)) return comments;
    const blanked = (0,_syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreComments */ .J)(new _core_source_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SourceFile */ .sC(file.path, (0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .blankSecrets */ .Gr)(file, settings)));
    const reasons = new Map(blanked.map(({ at, reason })=>[
            at.start,
            reason
        ]));
    return comments.map((comment)=>({
            ...comment,
            reason: reasons.get(comment.at.start)
        }));
}
/** A test of whether a text holds one of these. */ const compileParts = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)((parts)=>{
    const findCandidates = (0,_syntax_pattern_index_js__WEBPACK_IMPORTED_MODULE_4__/* .indexPatterns */ .cf)(parts, (part)=>[
            part
        ]);
    return (text)=>findCandidates(text).some((part)=>text.includes(part));
});
function attachFileContext(file, hits, pass) {
    const { policy } = pass;
    const written = (0,_syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreComments */ .J)(file);
    const coveredBy = indexByComment(written.length > 0 ? hits : []);
    const inUse = written.filter((comment)=>coveredBy(comment).length > 0);
    // Last to first, so that of several comments on one hit the first is kept.
    for (const comment of withSafeReasons(inUse, file, pass).reverse()){
        const found = {
            at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_9__/* .locate */ .x5)(comment.at),
            directive: comment.directive,
            reason: comment.reason
        };
        for (const hit of coveredBy(comment))hit.comment = found;
    }
    const allowed = policy.unlocked.waivers.sanity?.allow ?? [];
    const surroundings = new Map();
    const allowedLines = new Map();
    for (const hit of hits){
        const { line } = hit.at;
        if (allowed.length > 0 && isAboutSecrets(hit)) {
            hit.isOnAllowedLine = allowedLines.get(line) ?? compileParts(allowed)(file.line(line));
            allowedLines.set(line, hit.isOnAllowedLine);
        }
        hit.surroundings = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .getOrCreate */ .Ic)(surroundings, line, ()=>SURROUNDING_LINES.map((shift)=>(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .detach */ .Yo)(file.line(line + shift).slice(0, SURROUNDING_WIDTH))));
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
            const earlier = commit && await (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .getOrCreate */ .Ic)(versions, commit, ()=>reader.readAt?.(commit, path));
            if (!earlier || wasOnSameLine(earlier, file, hit)) hit.lineWaivedBy ??= by;
        }
    }
}
/** Reads each hit's file again, to attach the ignore comment and the lines around the hit. */ async function attachContext(files, hits, pass) {
    for (const [path, inFile] of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(hits, ({ at })=>at.file)){
        const file = await files.read(path);
        if (!file) continue;
        attachFileContext(file, inFile, pass);
        await markWaivedLines(file, inFile, files, pass);
        if (!inFile.some(({ rule })=>pass.policy.configFor(rule.id).values.secretAllow.length > 0)) continue;
        const fromTop = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderPrefix */ .Z4)(pass.prefix) + path;
        (await Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(2236)]).then(__webpack_require__.bind(__webpack_require__, 92236))).markAllowed(file, fromTop, inFile, pass.policy);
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
        (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .reportedFingerprint */ .ab)(hit),
        (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .hitFingerprint */ .Of)(hit),
        (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .hitFingerprint */ .Of)(hit, hit.formerPath)
    ];
}
/** Every fingerprint by which an `accept` entry can name a hit. */ function listAcceptableFingerprints(hit) {
    return [
        ...(0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .withDuplicate */ .E4)(hit).flatMap(listFingerprints),
        ...hit.subject ? [
            (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectFingerprint */ .BG)(hit)
        ] : []
    ];
}
function matchAcceptances(hits, accept) {
    const matched = new Map();
    if (accept.length === 0) return matched;
    const entries = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(accept, ({ fingerprint })=>fingerprint);
    const entriesFor = (names)=>[
            ...new Set(names)
        ].flatMap((name)=>entries.get(name)?.[0] ?? []);
    const named = hits.filter(({ reusesFingerprint })=>!reusesFingerprint);
    const subjects = new Map();
    for (const hit of named.toSorted((a, b)=>(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_10__/* .compareSeverity */ .zK)(b.severity, a.severity))){
        const { subject, severity, formerPath } = hit;
        const acceptances = subject ? entriesFor((0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .withFormer */ .Mh)(hit).flatMap((one)=>[
                (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectFingerprint */ .BG)(one),
                (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectFingerprint */ .BG)(one, formerPath)
            ])) : [];
        if (subject && acceptances.length > 0) subjects.set(subject.key, {
            severity,
            acceptances
        });
        matched.set(hit, [
            ...entriesFor((0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .withDuplicate */ .E4)(hit).flatMap(listFingerprints)),
            ...acceptances
        ]);
    }
    for (const hit of hits){
        const accepted = subjects.get(hit.subject?.key);
        if (!accepted || !(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_10__/* .isNoWorse */ .wA)(hit.severity, accepted.severity)) continue;
        matched.set(hit, [
            ...matched.get(hit) ?? [],
            ...accepted.acceptances
        ]);
    }
    return matched;
}
/** Sets `acceptances` and `expiredAcceptances` on each hit that an `accept` entry names. */ function markAccepted(hits, { policy, today }) {
    const holds = ({ expires })=>expires === undefined || today <= expires;
    for (const [{ values }, ruleHits] of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(hits, ({ rule })=>policy.configFor(rule.id))){
        const expired = values.accept.filter((entry)=>!holds(entry));
        for (const [hit, entries] of matchAcceptances(ruleHits, values.accept.filter(holds)))hit.acceptances = entries;
        for (const [hit, entries] of matchAcceptances(ruleHits, expired))hit.expiredAcceptances = entries;
    }
}
function findWaiver(hit, context) {
    if (_registry_js__WEBPACK_IMPORTED_MODULE_6__/* .MANDATORY_RULES */ .oZ.includes(hit.rule)) return undefined;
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
    if (acceptance) {
        const { reason, expires } = acceptance;
        return {
            by: 'accept',
            reason,
            ...expires && {
                expires
            }
        };
    }
    const allowance = hit.allowances?.find(({ commits })=>commits?.includes(hit.commit ?? '') ?? true);
    if (allowance) return {
        by: 'secretAllow',
        reason: allowance.reason
    };
    if (!isAboutSecrets(hit)) return undefined;
    const { waivers, isLocked } = context.policy.configFor(hit.rule.id);
    const isInAllowedFile = waivers.sanity && compileParts(waivers.sanity.allowFiles)(hit.at.file);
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

/***/ 42496:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UY: () => (/* binding */ redactCredentials),
/* harmony export */   b6: () => (/* binding */ redactMessage),
/* harmony export */   explainFailure: () => (/* binding */ explainFailure),
/* harmony export */   lY: () => (/* binding */ createRedactor),
/* harmony export */   pO: () => (/* binding */ Redactor)
/* harmony export */ });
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
    #values;
    #knownInPaths;
    #texts = new Map();
    #paths = new Map();
    #lines = new WeakMap();
    /** Each of `secrets` is hidden wherever it appears. */ constructor(privacy, secrets){
        this.#values = [
            ...new Set(secrets)
        ].filter(_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .isWorthHiding */ .QD);
        this.#privacy = privacy;
        this.#known = new _knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .KnownSecrets */ .R(this.#values);
    }
    text(text) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .getOrCreate */ .Ic)(this.#texts, text, ()=>(0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .redactEagerly */ .lD)(text, this.#privacy, this.#known));
    }
    /** Hides only what is surely a credential, since the reader needs the path to find the file. */ path(path) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .getOrCreate */ .Ic)(this.#paths, path, ()=>(0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .redact */ .E$)(path, CREDENTIALS_ONLY, this.#findKnownInPath(path)));
    }
    /** Judging every value is costly, and few paths hold one. */ #findKnownInPath(path) {
        if (this.#known.findRanges(path).length === 0) return undefined;
        return this.#knownInPaths ??= new _knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .KnownSecrets */ .R(this.#values.filter((value)=>value.length >= MIN_IN_PATH && (0,_knowledge_credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__/* .looksRandom */ .EZ)(value, _knowledge_credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__/* .STRICTNESS */ .th.high)));
    }
    /** A file's lines, with every column still in its place. */ lines(file) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .getOrCreate */ .Ic)(this.#lines, file, ()=>(0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .blankSecrets */ .Gr)(file, this.#privacy, this.#known).split('\n'));
    }
}
/**
 * The secrets of each file that these hits may quote, and of each file that holds a deployment's settings. It reads the
 * source, not the `FileSet`, since an unreadable file is not a finding here.
 */ async function readQuotableSecrets(source, hits, { policy, customFormats }) {
    const places = hits.filter((hit)=>!hit.quotesNothing && !(0,_filter_suppressions_js__WEBPACK_IMPORTED_MODULE_6__/* .isAboutSecrets */ .rQ)(hit)).flatMap(({ at, related })=>[
            at,
            ...related
        ]);
    const quoted = new Set(places.map(({ file })=>file));
    if (quoted.size === 0) return [];
    const secrets = [];
    for (const entry of source.entries){
        if (entry.kind || !(quoted.has(entry.path) || (0,_knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .isDeploymentPath */ .tQ)(entry.path))) continue;
        const content = await source.read(entry, policy.unlocked.values.maxFileBytes);
        if (content.kind === 'text') secrets.push((0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .listSecrets */ .AQ)(new _core_source_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SourceFile */ .sC(entry.path, content.bytes), customFormats));
    }
    return secrets.flat();
}
/** The secret rules may be off, or kept from a file, so the redactor learns more values than the scan found. */ async function createRedactor(result, plan) {
    const { unlocked } = plan.policy;
    const inHead = await readQuotableSecrets(plan.head, (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_5__/* .listAllHits */ .Qg)(result), plan);
    const inBase = plan.base ? await readQuotableSecrets(plan.base.source, result.fixed, plan) : [];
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

/***/ 31778:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ listSecrets),
/* harmony export */   E$: () => (/* binding */ redact),
/* harmony export */   Gr: () => (/* binding */ blankSecrets),
/* harmony export */   QD: () => (/* binding */ isWorthHiding),
/* harmony export */   R: () => (/* binding */ KnownSecrets),
/* harmony export */   lD: () => (/* binding */ redactEagerly),
/* harmony export */   mW: () => (/* binding */ listEncodedForms)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
/* harmony import */ var _credentials_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41901);
/* harmony import */ var _credentials_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26670);
/* harmony import */ var _credentials_password_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37871);
/* harmony import */ var _credentials_randomness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31192);
/* harmony import */ var _credentials_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84374);
/* harmony import */ var _personal_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66680);
// Replaces secrets with asterisks, in messages and in the lines of files that a report quotes.







/** A shorter value is not sought at all. */ const MIN_LENGTH = 4;
/** A shorter value is sought only as a whole word, since it may be part of any other. */ const MIN_INSIDE_WORD = 8;
/** A longer value is sought piece by piece, which bounds the work at each offset however alike the values are. */ const MAX_PIECE = 31;
/** Only a whole key store is longer, which is hidden in any file that holds it by being found there. */ const MAX_SOUGHT = 256 * 1024;
/** ASCII only, so that no offset moves. */ const lowerCase = (text)=>text.replace(/[ -~]{1,4096}/g, (run)=>run.toLowerCase());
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
        for (const whole of new Set(values)){
            if (whole.length < MIN_LENGTH) continue;
            const value = whole.slice(0, MAX_SOUGHT);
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
/** A password may hold any sign, `@` too. What looks like one may be a port, or an image's tag before its digest. */ const URL_PASSWORD = /:\/\/[^\s:/"'`]{0,256}:(?!\d{1,5}\/)(?<value>(?:(?!:\/\/)[^\s"`]){1,512})(?=@(?!sha\d{3}:)[\w$%{[])/g;
const LONG_FLAG = new RegExp(String.raw`(?:-(?<![\w-]-)-?[a-z-]{0,24}(?:pass(?:w(?:or)?d|phrase)?|token|secret|api-?key)(?:=| {1,8}(?!-))|pass:(?<=\spass:))${_credentials_password_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .ARGUMENT */ .EE}`, 'g');
const CONTINUATION = /[\\`]\n/g;
const NAME = String.raw`(?:pass(?:w(?:or)?d|phrase)?|pwd|token|secret|key)(?=["' =:])(?<=(?<name>[\w.-]{1,80}))`;
const ASSIGNMENTS = [
    String.raw`${NAME}["']? {0,8}[=:] {0,8}(?<value>"[^"\n]{1,256}"|'[^'\n]{1,256}')`,
    // Without quotes, only a shell's form and a setting that ends its line are sure to be no expression.
    String.raw`${NAME}=(?<value>[^\s"'\x60=(][^\s"'\x60(]{0,255})(?![^\s"'\x60])(?<![,)])`,
    String.raw`${NAME}(?:: | =) {0,8}(?<value>[^\s"'\x60(][^\s(]{0,255})(?<![,;{[])(?= {0,80}$| {1,80}#)`
].map((pattern)=>new RegExp(pattern, 'gim'));
/** A variable, an expression, a hint, or the start of a block. */ const NOT_A_LITERAL = /^(?:[$#][{(]|\$[a-zA-Z_][\w:]*$|\{\{|%\w+%$|<.*>$|[|>][+-]?$|\u2026$|(?:true|false|null|none)$)/i;
/** Whether a value is unlike plain words and code, so that hiding it everywhere spoils nothing else. */ const isDistinctive = (value)=>/[a-z]/i.test(value) && /[\d!#$%&*+?@^~]/.test(value) && !/[[\]{}()"'`\\]|^\$/.test(value);
const WORD = /[\w+/-]{16,4096}/g;
/** A commit id, a checksum or an advisory's id, which the reader needs. */ const PUBLIC_ID = /[\da-f]{40}|^sha\d{1,3}-|GHSA-/i;
const MIN_RANDOM = 16;
/** Words that reports use themselves. */ const REPORT_WORDS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .wordSet */ .dD)('docker github registry testing true false');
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
const ANY_COMMAND = new RegExp(String.raw`\b(?:${_credentials_password_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .PASSWORD_FLAGS */ .q2.flatMap(({ commands })=>commands).join('|').replaceAll('*', '[a-z]{0,12}')})\b`, 'g');
function* findShortFlagValues(written) {
    const text = written.replace(CONTINUATION, '  ');
    for(let end = 0;;){
        ANY_COMMAND.lastIndex = end;
        const found = ANY_COMMAND.exec(text);
        if (!found) return;
        const offset = text.lastIndexOf('\n', found.index) + 1;
        end = text.indexOf('\n', found.index) + 1 || text.length + 1;
        const line = text.slice(offset, end - 1);
        for (const { command, argument } of line.includes(' ') ? _credentials_password_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .PASSWORD_FLAGS */ .q2 : []){
            const start = line.search(command);
            if (start < 0) continue;
            for (const match of line.slice(start).matchAll(argument))yield* toValueRange(match, offset + start);
        }
    }
}
function* findLikelyPasswords(text) {
    for (const pattern of [
        URL_PASSWORD,
        LONG_FLAG,
        _credentials_password_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .PIPED_PASSWORD */ .vv
    ])for (const match of text.matchAll(pattern))yield* toValueRange(match);
    for (const pattern of ASSIGNMENTS){
        for (const match of text.matchAll(pattern))if (assignsSecret(match)) yield* toValueRange(match);
    }
    yield* findShortFlagValues(text);
}
const isRandom = (word)=>word.length >= MIN_RANDOM && /[A-Z\d]/.test(word) && (0,_credentials_randomness_js__WEBPACK_IMPORTED_MODULE_3__/* .looksRandom */ .EZ)(word, _credentials_randomness_js__WEBPACK_IMPORTED_MODULE_3__/* .STRICTNESS */ .th.highest);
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
        _credentials_values_js__WEBPACK_IMPORTED_MODULE_4__/* .STOCK_PASSWORDS */ ._s,
        REPORT_WORDS
    ].some((words)=>words.has(value.toLowerCase()));
}
function findCustomSecrets(text, path, formats = []) {
    const budget = {
        steps: 0
    };
    return formats.flatMap((format)=>{
        const { ranges, cutAt = text.length } = format.search(text, path, budget);
        // What was not searched may hold more.
        return [
            ...ranges.map(({ start, end })=>[
                    start,
                    end
                ]),
            [
                cutAt,
                text.length
            ]
        ];
    }).filter(([start, end])=>start < end);
}
/** Every range is found in the original text, since blanking one could break the pattern that finds another. */ function hide(text, path, privacy, more) {
    const bytes = Buffer.from(text);
    const { credentials, isCut } = (0,_credentials_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, path);
    if (isCut) return blank(text);
    const found = [
        ...credentials,
        ...(0,_personal_data_js__WEBPACK_IMPORTED_MODULE_5__/* .findPersonalData */ .y)(bytes, privacy)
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
        ...findCustomSecrets(text, path, privacy.customFormats),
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
/** Each costs a few entries in `KnownSecrets`. Later ones are still hidden wherever they stand in a password's place. */ const MAX_GUESSES = 20_000;
/** The first `MAX_GUESSES` distinct values that `read` gives. */ function listGuesses(items, read) {
    const values = new Set();
    for (const item of items){
        const value = read(item);
        if (value !== undefined && values.add(value).size === MAX_GUESSES) break;
    }
    return [
        ...values
    ];
}
/** A URL's parser stops at `?`, `#` or `/`, and so takes the start of a password that holds one for the host. */ function findFalseHosts(text) {
    return listGuesses(text.matchAll(URL_PASSWORD), ([login])=>{
        const [authority = '', rest] = login.slice('://'.length).split(/[?#/]/, 2);
        return rest === undefined ? undefined : authority.slice(authority.lastIndexOf('@') + 1);
    });
}
/** The values of a file that are to be hidden elsewhere too. */ function listSecrets({ text, bytes, path }, formats = []) {
    const likely = listGuesses(findLikelyPasswords(text), ([start, end])=>{
        const value = text.slice(start, end);
        return isDistinctive(value) ? value : undefined;
    });
    const credentials = (0,_credentials_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, path).credentials.map(({ value })=>value);
    const budget = {
        steps: 0
    };
    const custom = formats.flatMap((format)=>format.search(text, path, budget).ranges.map(({ start, end })=>text.slice(start, end)));
    // A value cut from the file's text would keep all of that text in memory; a clone shares nothing with it.
    return structuredClone([
        ...credentials,
        ...custom,
        ...likely,
        ...findFalseHosts(text)
    ]);
}


/***/ })

};
;