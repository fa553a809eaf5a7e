export const id = 2857;
export const ids = [2857,9718];
export const modules = {

/***/ 2857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fixCommand: () => (/* binding */ fixCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/config.js
var config = __webpack_require__(49226);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/severity.js
var severity = __webpack_require__(96763);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/core/source-file.js
var source_file = __webpack_require__(63076);
// EXTERNAL MODULE: ./build/engine/check/hit.js
var hit = __webpack_require__(5817);
// EXTERNAL MODULE: ./build/engine/index.js + 6 modules
var engine = __webpack_require__(51679);
// EXTERNAL MODULE: ./build/engine/pipeline.js + 8 modules
var pipeline = __webpack_require__(35062);
// EXTERNAL MODULE: ./build/engine/result/build.js
var build = __webpack_require__(67705);
// EXTERNAL MODULE: ./build/engine/result/redact.js
var redact = __webpack_require__(42496);
// EXTERNAL MODULE: ./build/engine/fix/draft.js
var fix_draft = __webpack_require__(40936);
// EXTERNAL MODULE: ./build/engine/fix/previews.js
var previews = __webpack_require__(59718);
;// CONCATENATED MODULE: ./build/engine/fix/repair.js








const DIFF_CONTEXT = 3;
/** Each round makes at least one fix, and a later one is needed only for fixes that touched the same text. */ async function fixAll(start, unsafe) {
    const made = [];
    for(let draft = start;;){
        const wanted = (0,fix_draft/* collectFixes */.od)(draft.unwaived).filter(({ fix })=>unsafe || !fix.unsafe);
        const round = await draft.applyVerified((0,fix_draft/* dropOverlapping */.H0)(wanted));
        if (!round) return {
            draft,
            made
        };
        made.push(...round.kept);
        draft = round.draft;
    }
}
function reasonLeft(hit, unsafe) {
    const result = (0,fix_draft/* computeFix */.rH)(hit);
    if (result && 'edits' in result && result.unsafe && !unsafe) return `${result.title}: this can change behaviour, so it needs --unsafe.`;
    if (hit.severity === 'info') return undefined;
    if (!result) return 'It has no automatic fix.';
    if ('declined' in result) return result.declined;
    return 'Its fix was dropped: the file is a link or not valid text, or the fix would uncover another finding.';
}
async function computeRepairs(original, plan, unsafe) {
    const redactor = await (0,redact/* createRedactor */.lY)(original, plan);
    const { draft, made } = await fixAll(new fix_draft/* Draft */.KO(plan, original), unsafe);
    const repaired = draft.edited.size > 0 ? await (0,pipeline/* runScan */.H)({
        ...plan,
        head: draft.source
    }) : original;
    const known = (0,hit/* listAllHits */.Qg)(original);
    const files = [];
    for (const [path, after] of draft.edited){
        const before = await draft.readOriginal(path) ?? after;
        const diff = ()=>(0,previews.diffFiles)(new source_file/* SourceFile */.sC(path, before), new source_file/* SourceFile */.sC(path, after), known, redactor, DIFF_CONTEXT);
        files.push({
            path,
            before,
            after,
            diff
        });
    }
    return {
        files,
        fixed: made.map(({ fix, hits })=>({
                finding: (0,build/* toFinding */.N6)({
                    lead: hits[0],
                    others: []
                }, redactor),
                title: redactor.text(fix.title)
            })),
        left: (0,build/* groupHits */.c)(repaired.counted).flatMap((members)=>{
            const reason = reasonLeft(members.lead, unsafe);
            return reason ? {
                finding: (0,build/* toFinding */.N6)(members, redactor),
                reason: redactor.text(reason)
            } : [];
        }),
        report: await (0,build/* buildReport */.FK)(repaired, plan)
    };
}
/** Works out every fix in memory. It writes nothing. */ function planRepairs(request, { unsafe }) {
    return (0,engine.withScan)(request, (result, plan)=>computeRepairs(result, plan, unsafe));
}

// EXTERNAL MODULE: ./build/formatters/safe-text.js
var safe_text = __webpack_require__(11801);
// EXTERNAL MODULE: ./build/formatters/view.js
var view = __webpack_require__(59405);
// EXTERNAL MODULE: ./build/io/write-file.js
var write_file = __webpack_require__(59529);
// EXTERNAL MODULE: ./build/sources/disk.js
var sources_disk = __webpack_require__(87204);
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(33192);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/cli/terminal.js
var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/commands/fix.js













/** Checks every file before it writes any, so that an edit made during the audit is not overwritten. */ function save({ files }, root) {
    const disk = new sources_disk/* Disk */.m(root);
    for (const { path, before } of files){
        const now = disk.read(path, config/* MAX_FILE_BYTES */.gZ);
        if (now.kind === 'text' && now.bytes.equals(before)) continue;
        const isAbsent = now.kind === 'skipped' && now.reason === 'missing';
        const cause = isAbsent ? 'is not on disk, as in a sparse checkout' : 'changed while it was being fixed';
        throw new errors/* UsageError */.eb(`${path} ${cause}, so nothing was written.`);
    }
    for (const [written, { path, after }] of files.entries()){
        try {
            (0,write_file/* writeFile */._)((0,external_node_path_.join)(root, path), after, {
                isEdit: true
            });
        } catch (error) {
            const hint = `Fixed ${written} of ${(0,wording/* plural */.LS)(files.length, 'file')}, and left the rest as they were.`;
            throw new errors/* UsageError */.eb((0,errors/* describeError */.Uc)(error), {
                hint
            });
        }
    }
}
function formatDiff({ files }) {
    const keepingTabs = (line)=>line.split('\t').map(safe_text/* logSafe */.sN).join('\t');
    return files.map(({ diff })=>diff()).flatMap(({ file, lines })=>[
            (0,safe_text/* logSafe */.sN)(`--- a/${file}`),
            (0,safe_text/* logSafe */.sN)(`+++ b/${file}`),
            ...lines.map(keepingTabs)
        ]);
}
function formatResults({ fixed, left, report }, isDryRun) {
    const row = (finding, text)=>{
        const where = [
            (0,view/* formatPlace */.dE)(finding),
            ...(0,view/* morePlaces */.S2)((0,view/* otherInstances */.r0)(finding).length)
        ].join(' ');
        return (0,safe_text/* logSafe */.sN)(`  ${where}  ${finding.ruleId}: ${text}`);
    };
    return [
        fixed.length > 0 ? `${isDryRun ? 'Would make' : 'Made'} ${(0,wording/* plural */.LS)(fixed.length, 'fix', 'fixes')}:` : 'Nothing to fix.',
        ...fixed.map(({ finding, title })=>row(finding, title)),
        ...left.length > 0 ? [
            '',
            `${(0,wording/* plural */.LS)(left.length, 'finding needs', 'findings need')} a person:`
        ] : [],
        ...left.map(({ finding, reason })=>row(finding, reason)),
        ...report.scope.notes.map((note)=>`! ${(0,safe_text/* logSafe */.sN)(note)}`)
    ];
}
const fixCommand = (0,command/* defineCommand */.N)({
    usage: 'fix [PATH] [flags]',
    description: 'Makes the fixes that change no behaviour, and lists what needs a person. Exits 1 if an error is left.',
    maxOperands: 1,
    flags: {
        'dry-run': {
            description: 'Print a diff, and write nothing'
        },
        unsafe: {
            description: 'Also make the fixes that can change behaviour'
        },
        online: {
            description: 'Ask GitHub for the commits to pin actions to, with GITHUB_TOKEN if it is set'
        },
        'fail-on': flags/* OUTPUT_FLAGS */.Qf['fail-on'],
        ...flags/* AUDIT_FLAGS */.O6
    },
    async run (values, [path]) {
        const { 'dry-run': isDryRun = false, unsafe = false, 'fail-on': failOn = 'error' } = values;
        const scan = (0,flags/* toScanRequest */.ks)(values, path);
        const request = {
            ...scan,
            github: await (0,flags/* loadGitHubFacts */.nl)(values.online, scan.root)
        };
        const repairs = await planRepairs(request, {
            unsafe
        });
        if (!isDryRun) save(repairs, request.root);
        const diff = isDryRun && repairs.files.length > 0 ? [
            ...formatDiff(repairs),
            ''
        ] : [];
        await (0,terminal/* print */.yy)(`${[
            ...diff,
            ...formatResults(repairs, isDryRun)
        ].join('\n')}\n`);
        return (0,severity/* reachesThreshold */.Lu)(repairs.report.summary, failOn) ? 1 : 0;
    }
});


/***/ }),

/***/ 6222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ readToken),
/* harmony export */   O6: () => (/* binding */ AUDIT_FLAGS),
/* harmony export */   Qf: () => (/* binding */ OUTPUT_FLAGS),
/* harmony export */   fL: () => (/* binding */ ONLINE_FLAG),
/* harmony export */   ks: () => (/* binding */ toScanRequest),
/* harmony export */   nl: () => (/* binding */ loadGitHubFacts),
/* harmony export */   u5: () => (/* binding */ writeReport)
/* harmony export */ });
/* harmony import */ var _config_user_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25334);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96763);
/* harmony import */ var _engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68516);
/* harmony import */ var _io_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68324);
/* harmony import */ var _io_write_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59529);
/* harmony import */ var _sources_git_remote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85390);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38565);
// The flags that several commands share, and what each group of them does.








/** The flags of every command that audits a folder. */ const AUDIT_FLAGS = {
    root: {
        value: 'PATH',
        description: 'The folder to audit; the same as giving PATH alone'
    },
    auditor: {
        value: 'NAME',
        repeatable: true,
        description: 'Run only this auditor; may be repeated'
    },
    config: {
        value: 'FILE',
        description: "Use this config in place of the repository's"
    },
    policy: {
        value: 'FILE',
        description: "An organisation's policy: defaults, and locked rules"
    },
    advisories: {
        value: 'PATH',
        description: 'Check locked packages against this zip or folder of OSV records'
    },
    privacy: {
        description: 'Also report personal data'
    },
    'no-git': {
        description: 'List files without git, following .gitignore'
    },
    'include-ignored': {
        description: 'Also audit the untracked files that .gitignore lists'
    }
};
const ONLINE_FLAG = {
    description: 'Also ask GitHub about actions and packages, with GITHUB_TOKEN if it is set'
};
const OUTPUT_FLAGS = {
    output: {
        value: 'FILE',
        short: 'o',
        description: 'Write the report there, and only the totals here'
    },
    'fail-on': {
        choices: _core_severity_js__WEBPACK_IMPORTED_MODULE_7__/* .THRESHOLDS */ .Rm,
        value: 'LEVEL',
        description: 'Exit 1 on a finding this bad (default error)'
    }
};
function toScanRequest(values, path) {
    if (path !== undefined && values.root !== undefined) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('Give the folder as PATH or as --root, not both.');
    }
    const root = path ?? values.root ?? '.';
    return {
        root,
        auditors: values.auditor?.flatMap((names)=>names.split(',')),
        configFile: values.config === undefined ? undefined : (0,_config_user_files_js__WEBPACK_IMPORTED_MODULE_0__/* .namedFile */ .eI)(values.config, root, 'the config'),
        policy: values.policy === undefined ? undefined : (0,_config_user_files_js__WEBPACK_IMPORTED_MODULE_0__/* .namedPolicy */ .W0)(values.policy, root),
        advisories: values.advisories,
        config: values.privacy && {
            privacy: true
        },
        noGit: values['no-git'],
        includeUntracked: true,
        includeIgnored: values['include-ignored']
    };
}
const readToken = ()=>process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
async function loadGitHubFacts(online, root) {
    if (!online) return undefined;
    const { git } = (0,_engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .openWorkspace */ .OH)(root);
    // GitHub runs only the workflows at the top of a repository, so those in a folder have none of its environments.
    const page = git?.prefix === '' ? await (0,_sources_git_remote_js__WEBPACK_IMPORTED_MODULE_5__/* .toWebUrl */ .tT)(git) : undefined;
    const repository = page && new URL(page).pathname.slice(1);
    return (await __webpack_require__.e(/* import() */ 9953).then(__webpack_require__.bind(__webpack_require__, 49953))).createGitHubFacts({
        token: readToken(),
        repository
    });
}
/** Prints the report or, with `--output`, saves it and prints only the totals. */ async function writeReport(text, file, totals) {
    if (file === undefined) return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)(text);
    (0,_io_write_file_js__WEBPACK_IMPORTED_MODULE_4__/* .writeFile */ ._)(file, text);
    if (totals) (0,_io_process_js__WEBPACK_IMPORTED_MODULE_3__/* .printToStderr */ .jt)(`${totals}\n`);
}


/***/ }),

/***/ 40936:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ dropOverlapping),
/* harmony export */   KO: () => (/* binding */ Draft),
/* harmony export */   M4: () => (/* binding */ fixedPath),
/* harmony export */   ct: () => (/* binding */ applyEdits),
/* harmony export */   od: () => (/* binding */ collectFixes),
/* harmony export */   rH: () => (/* binding */ computeFix)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79047);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_encoding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3125);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(17539);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63076);
/* harmony import */ var _check_hit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5817);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35062);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95652);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57248);









function detectCodec(bytes) {
    const encoding = (0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_5__/* .detectUtf16 */ .Al)(bytes);
    if (!encoding) return {
        decode: ()=>bytes.toString(),
        encode: (text)=>Buffer.from(text)
    };
    const ordered = (pairs)=>encoding === 'big-endian' && pairs.length % 2 === 0 ? pairs.swap16() : pairs;
    return {
        decode: ()=>ordered(Buffer.from(bytes)).toString('utf16le'),
        encode: (text)=>ordered(Buffer.from(text, 'utf16le'))
    };
}
/**
 * A file's bytes after edits whose offsets are in its `SourceFile.text`. The encoding, the byte-order mark and every
 * byte outside the edits stay as they were. Undefined if the bytes are not valid text, and could not be written back.
 */ function applyEdits(path, bytes, edits) {
    const { decode, encode } = detectCodec(bytes);
    const saved = decode();
    if (!encode(saved).equals(bytes)) return undefined;
    const { text } = new _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .SourceFile */ .sC(path, bytes);
    const lineEnd = /\r\n?|\n/.exec(saved)?.[0] ?? '\n';
    let [inText, inSaved] = [
        0,
        saved.startsWith('\ufeff') ? 1 : 0
    ];
    const advanceTo = (offset)=>{
        if (saved.length === text.length) return offset;
        for(; inText < offset; inText++)inSaved += text[inText] === '\n' && saved.startsWith('\r\n', inSaved) ? 2 : 1;
        return inSaved;
    };
    let [result, copied] = [
        '',
        0
    ];
    for (const { at, text: replacement } of edits.toSorted((a, b)=>a.at.start - b.at.start || a.at.end - b.at.end)){
        result += saved.slice(copied, advanceTo(at.start)) + replacement.replaceAll('\n', lineEnd);
        copied = advanceTo(at.end);
    }
    return encode(result + saved.slice(copied));
}
const fixedPath = ({ edits })=>edits[0]?.at.source.path ?? '';
const computeFix = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoize */ .Bj)((hit)=>hit.fix?.());
/** The hits' fixes in file order, each once. */ function collectFixes(hits) {
    const byFix = new Map();
    for (const hit of hits.toSorted((a, b)=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_8__/* .compareLocations */ .Qr)(a.at, b.at))){
        const result = computeFix(hit);
        if (result && 'edits' in result) (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .getOrCreate */ .Ic)(byFix, result, ()=>[]).push(hit);
    }
    return Array.from(byFix, ([fix, fixed])=>({
            fix,
            hits: fixed
        }));
}
/**
 * Leaves out each fix that touches the text of an earlier one. It gets its turn after the next audit. Two insertions at
 * one place do not overlap: they go in one after the other.
 */ function dropOverlapping(candidates) {
    const byFile = new Map();
    return candidates.filter(({ fix })=>{
        const made = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .getOrCreate */ .Ic)(byFile, fixedPath(fix), ()=>({
                edits: [],
                end: 0
            }));
        // Fixes come in file order, so most lie past all that were made, and need no search.
        const clashes = ({ at })=>at.start < made.end && made.edits.some((other)=>other.at.start < at.end && at.start < other.at.end);
        if (fix.edits.some(clashes)) return false;
        for (const edit of fix.edits){
            made.edits.push(edit);
            made.end = Math.max(made.end, edit.at.end);
        }
        return true;
    });
}
/** The auditors whose rules have fixes. No other reads anything that those fixes change. */ const FIXING_AUDITORS = [
    'workflows',
    'env-drift'
];
const hitKey = (hit)=>`${hit.at.file}\0${hit.severity}\0${(0,_check_hit_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonKey */ .tH)(hit)}`;
function withEdits(source, edited) {
    return {
        ...source,
        read (entry, maxBytes) {
            const bytes = edited.get(entry.path);
            return bytes ? {
                kind: 'text',
                bytes
            } : source.read(entry, maxBytes);
        }
    };
}
/** The tree with some files edited in memory, and what an audit of it finds. */ class Draft {
    edited;
    /** The hits that no comment or config waives. */ unwaived;
    #all;
    #plan;
    /** `result` is the audit of `plan`'s tree with `edited` laid over it. */ constructor(plan, result, edited = new Map()){
        this.#plan = plan;
        this.edited = edited;
        this.unwaived = [
            ...result.counted,
            ...result.existing
        ];
        this.#all = (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_1__/* .listAllHits */ .Qg)(result);
    }
    get source() {
        return withEdits(this.#plan.head, this.edited);
    }
    /** A file's bytes before any fix. Undefined for a link, which is never written through. */ async readOriginal(path) {
        const entry = this.#plan.head.entries.find((candidate)=>candidate.path === path && !candidate.kind);
        const content = entry && await this.#plan.head.read(entry, _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ);
        return content?.kind === 'text' ? content.bytes : undefined;
    }
    /** The draft with these fixes made, if every hit that they name is gone and none has appeared. */ async applyAll(candidates) {
        const edited = new Map(this.edited);
        for (const [path, inFile] of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(candidates, ({ fix })=>fixedPath(fix))){
            const before = this.edited.get(path) ?? await this.readOriginal(path);
            const edits = inFile.flatMap(({ fix })=>fix.edits);
            const after = before && applyEdits(path, before, edits);
            if (!after) return undefined;
            edited.set(path, after);
        }
        const { base, history, onProgress, ...plan } = (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutChangeLookups */ .s4)(this.#plan);
        const auditors = plan.auditors.filter((name)=>FIXING_AUDITORS.includes(name));
        const audit = await (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_2__/* .runScan */ .H)({
            ...plan,
            auditors,
            policyChanges: [],
            head: withEdits(plan.head, edited)
        });
        const next = new Draft(this.#plan, audit, edited);
        const had = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(this.#all, hitKey);
        const fixedHits = candidates.flatMap(({ hits })=>hits);
        const fixed = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(fixedHits, hitKey);
        // Pinning gives the online rules a new commit to check. What they say of it was not caused by the fix.
        const now = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(next.#all.filter(({ rule })=>!rule.online && !rule.lastResort && rule !== _registry_js__WEBPACK_IMPORTED_MODULE_4__/* .notChecked */ .lb), hitKey);
        const isVerified = [
            ...now
        ].every(([key, { length }])=>length <= (had.get(key)?.length ?? 0) - (fixed.get(key)?.length ?? 0));
        return isVerified ? next : undefined;
    }
    /** Applies as many of the fixes as pass the audit together. Bisection finds a bad one in a few audits. */ async applyVerified(candidates, kept = []) {
        const draft = candidates.length > 0 ? await this.applyAll([
            ...kept,
            ...candidates
        ]) : undefined;
        if (draft) return {
            draft,
            kept: [
                ...kept,
                ...candidates
            ]
        };
        if (candidates.length <= 1) return undefined;
        const half = candidates.length >> 1;
        const first = await this.applyVerified(candidates.slice(0, half), kept);
        return await this.applyVerified(candidates.slice(half), first?.kept ?? kept) ?? first;
    }
}


/***/ }),

/***/ 59718:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diffFiles: () => (/* binding */ diffFiles),
/* harmony export */   previewFixes: () => (/* binding */ previewFixes)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76563);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63076);
/* harmony import */ var _check_hit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5817);
/* harmony import */ var _result_build_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67705);
/* harmony import */ var _draft_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40936);






/** How many lines at the start, and how many others at the end, the two lists share. */ function sharedEnds(a, b) {
    const most = Math.min(a.length, b.length);
    let [first, last] = [
        0,
        0
    ];
    while(first < most && a[first] === b[first])first++;
    while(first + last < most && a.at(-1 - last) === b.at(-1 - last))last++;
    return [
        first,
        last
    ];
}
/** `known` are the hits in the file as it was; no line that a confidential one is on is shown. */ function diffFiles(old, edited, known, redactor, wantedContext) {
    const { path } = old;
    const context = _result_build_js__WEBPACK_IMPORTED_MODULE_1__/* .ENV_FILE */ .h9.test(path) ? 0 : wantedContext;
    const confidential = known.filter(({ rule, at })=>rule.confidential && at.file === path && !rule.id.startsWith('scan/'));
    const hiddenLines = new Set(confidential.map(({ at })=>old.line(at.line)));
    // A file may have a hundred fixes of a line each, so only the stretch that changes is searched and compared.
    const [oldLines, editedLines] = [
        old.text.split('\n'),
        edited.text.split('\n')
    ];
    const [first, last] = sharedEnds(oldLines, editedLines);
    const [head, tail] = [
        Math.max(0, first - context),
        Math.max(0, last - context - 1)
    ];
    const changedPart = (lines)=>lines.slice(head, lines.length - tail);
    const oldBlanked = redactor.lines(old);
    const holdsSecret = oldBlanked.some((line, index)=>line !== oldLines[index]);
    const editedBlanked = holdsSecret ? changedPart(redactor.lines(edited)) : redactor.lines(new _core_source_file_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceFile */ .sC(path, changedPart(editedLines).join('\n')));
    const shown = (blanked, lines)=>blanked.map((line, index)=>hiddenLines.has(lines[head + index] ?? '') ? line.replace(/\S/g, '*') : line).join('\n');
    const [before, after] = [
        shown(changedPart(oldBlanked), oldLines),
        shown(editedBlanked, editedLines)
    ];
    const { hunks } = (0,diff__WEBPACK_IMPORTED_MODULE_4__/* .structuredPatch */ .YB)(path, path, before, after, '', '', {
        context
    });
    const range = (start, count)=>`${head + (count === 0 ? start - 1 : start)},${count}`;
    return {
        file: redactor.path(path),
        lines: hunks.flatMap((hunk)=>[
                `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
                ...hunk.lines
            ])
    };
}
const MAX_PREVIEWS = 100;
/** Each preview makes an edited copy of its file. */ const MAX_PREVIEWED_BYTES = 8 * 1024 * 1024;
/** The whole lines that a fix spans, as they are and as they would be. */ function toReplacement(fix, old, edited) {
    const lineAt = (offset)=>old.position(Math.min(offset, old.text.replace(/\n$/, '').length)).line;
    const first = lineAt(Math.min(...fix.edits.map(({ at })=>at.start)));
    const last = lineAt(Math.max(...fix.edits.map(({ at })=>at.end)));
    const spannedLines = ({ text }, end)=>text.split('\n').slice(first - 1, end);
    return {
        line: first,
        before: spannedLines(old, last),
        after: spannedLines(edited, last + edited.lineCount - old.lineCount)
    };
}
function previewFix(fix, old, edited, known, redactor) {
    const replacement = toReplacement(fix, old, edited);
    const { line, before, after } = replacement;
    const isWithin = ({ at })=>at.file === old.path && at.endLine >= line && at.line < line + before.length;
    const blanked = redactor.lines(old).slice(line - 1, line - 1 + before.length);
    // A suggestion repeats its lines exactly, so there is none for lines that must not be shown.
    const isShowable = blanked.join('\n') === before.join('\n') && redactor.text(after.join('\n')) === after.join('\n') && !known.some((hit)=>hit.rule.confidential && isWithin(hit));
    const { file, lines: diff } = diffFiles(old, edited, known, redactor, 0);
    const title = redactor.text(fix.title);
    return {
        title,
        unsafe: fix.unsafe === true,
        file,
        diff,
        ...isShowable && {
            replacement
        }
    };
}
/** The fixes for the hits that count. The safe ones have been made in memory and audited, as `fix` would. */ async function previewFixes(filtered, plan, redactor) {
    const draft = new _draft_js__WEBPACK_IMPORTED_MODULE_2__/* .Draft */ .KO(plan, filtered);
    const known = (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_0__/* .listAllHits */ .Qg)(filtered);
    const counted = new Map((0,_result_build_js__WEBPACK_IMPORTED_MODULE_1__/* .groupHits */ .c)(filtered.counted).flatMap((members)=>{
        const fingerprint = (0,_result_build_js__WEBPACK_IMPORTED_MODULE_1__/* .findingFingerprint */ .ix)(members);
        return [
            members.lead,
            ...members.others
        ].map((hit)=>[
                hit,
                fingerprint
            ]);
    }));
    const candidates = (0,_draft_js__WEBPACK_IMPORTED_MODULE_2__/* .collectFixes */ .od)(draft.unwaived).filter(({ hits })=>hits.some((hit)=>counted.has(hit)));
    const safe = await draft.applyVerified((0,_draft_js__WEBPACK_IMPORTED_MODULE_2__/* .dropOverlapping */ .H0)(candidates.filter(({ fix })=>!fix.unsafe).slice(0, MAX_PREVIEWS)));
    const shown = [
        ...safe?.kept ?? [],
        ...candidates.filter(({ fix })=>fix.unsafe)
    ].slice(0, MAX_PREVIEWS);
    const previews = [];
    const originals = new Map();
    let room = MAX_PREVIEWED_BYTES;
    for (const { fix, hits } of shown){
        const path = (0,_draft_js__WEBPACK_IMPORTED_MODULE_2__/* .fixedPath */ .M4)(fix);
        const bytes = await draft.readOriginal(path);
        if (!bytes || bytes.length > room) continue;
        room -= bytes.length;
        const after = (0,_draft_js__WEBPACK_IMPORTED_MODULE_2__/* .applyEdits */ .ct)(path, bytes, fix.edits);
        if (!after) continue;
        const old = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrCreate */ .Ic)(originals, path, ()=>new _core_source_file_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceFile */ .sC(path, bytes));
        const fingerprints = [
            ...new Set(hits.flatMap((hit)=>counted.get(hit) ?? []))
        ];
        previews.push({
            ...previewFix(fix, old, new _core_source_file_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceFile */ .sC(path, after), known, redactor),
            fingerprints
        });
    }
    return previews;
}


/***/ }),

/***/ 68516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OH: () => (/* binding */ openWorkspace),
/* harmony export */   PX: () => (/* binding */ realFolder),
/* harmony export */   zB: () => (/* binding */ pathInRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
/* harmony import */ var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54294);
/* harmony import */ var _sources_git_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57619);





/** The real path of a folder that can be listed. */ function realFolder(path, purpose = 'audit') {
    if (typeof path !== 'string') throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('root must be the path of a folder.');
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory()) throw new Error('it is not a folder');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    } catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot ${purpose} "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .describeError */ .Uc)(error)}.`);
    }
}
function openWorkspace(path = '.', { noGit = false } = {}) {
    const root = realFolder(path);
    const top = noGit ? undefined : (0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .findRepositoryTop */ .N)(root);
    const git = top !== undefined && (0,_sources_git_process_js__WEBPACK_IMPORTED_MODULE_4__/* .findGitProgram */ .Ao)() ? new _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .T(top, root) : undefined;
    const lacksProgram = top !== undefined && !git;
    const releases = git ? [
        ()=>git.close()
    ] : [];
    return {
        onClose: (release)=>void releases.push(release),
        async close () {
            for (const release of releases)await release();
        },
        root,
        git,
        notes: lacksProgram ? [
            'git is not on PATH, so tracked files that .gitignore lists were not audited.'
        ] : [],
        requireGit (feature) {
            if (git) return git;
            if (noGit) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${feature} needs git, so it cannot be used with --no-git.`);
            const cause = lacksProgram ? 'git is not on PATH' : `"${path}" is not in a git repository with a working tree`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${feature} needs git, and ${cause}.`);
        }
    };
}
/** A folder's path from the top of its repository, which is where GitHub's paths start. Undefined outside one. */ function pathInRepository(folder) {
    const root = realFolder(folder);
    const top = (0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .findRepositoryTop */ .N)(root);
    return top === undefined ? undefined : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .slashedPath */ .cR)(top, root);
}


/***/ }),

/***/ 59529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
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
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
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
        if (DEVICE.test(target)) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(target, content);
        else replaceFile(target, content, options);
    } catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)}.`);
    }
}


/***/ }),

/***/ 85390:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ub: () => (/* binding */ findOrigin),
/* harmony export */   eT: () => (/* binding */ remoteAt),
/* harmony export */   g9: () => (/* binding */ withShallowClone),
/* harmony export */   tT: () => (/* binding */ toWebUrl),
/* harmony export */   tf: () => (/* binding */ tokenHeader),
/* harmony export */   x2: () => (/* binding */ listHeadRefs)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57619);




const isHttp = (url)=>/^https?:\/\//i.test(url) && URL.canParse(url);
const isSsh = (url)=>/^ssh:\/\/|^[\w.-]+@[\w.-]+:/.test(url);
async function originUrl(git) {
    return (await git.tryLines([
        'config',
        '--get',
        'remote.origin.url'
    ]))?.[0] ?? '';
}
function tokenHeader(token) {
    return `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
}
function remoteAt(url, header) {
    const settings = [
        // A stalled transfer must end, as git has no timeout of its own.
        [
            'http.lowSpeedLimit',
            '1'
        ],
        [
            'http.lowSpeedTime',
            '60'
        ]
    ];
    if (header && isHttp(url)) {
        const key = `http.${new URL(url).origin}/.extraheader`;
        // The empty value drops a header that the user's own config sets: GitHub refuses a request with two.
        settings.push([
            key,
            ''
        ], [
            key,
            header
        ]);
    }
    const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const variables = settings.flatMap(([key, value], index)=>[
            [
                `GIT_CONFIG_KEY_${inherited + index}`,
                key
            ],
            [
                `GIT_CONFIG_VALUE_${inherited + index}`,
                value
            ]
        ]);
    const count = String(inherited + settings.length);
    // Other transports, such as `ext::`, run a command that the URL names.
    return {
        url,
        env: {
            ...Object.fromEntries(variables),
            GIT_CONFIG_COUNT: count,
            GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file'
        }
    };
}
/** The repository's `origin`, with the credentials that the checkout kept or else the token. Nothing else is taken. */ async function findOrigin(git, access) {
    const written = await originUrl(git);
    if (!written) return undefined;
    const url = access?.repository && isSsh(written) ? `${access.serverUrl}/${access.repository}.git` : written;
    if (!isHttp(url)) return remoteAt(url.startsWith('.') ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(git.top, url) : url, undefined);
    const [persisted] = await git.tryLines([
        'config',
        '--get-urlmatch',
        'http.extraheader',
        url
    ]) ?? [];
    const isOurServer = access?.token && isHttp(access.serverUrl) && new URL(url).origin === new URL(access.serverUrl).origin;
    return remoteAt(url, persisted || (isOurServer ? tokenHeader(access.token) : undefined));
}
/** The page of the repository's `origin`, if that is on GitHub or on the server that runs this job. */ async function toWebUrl(git) {
    const origin = await originUrl(git);
    const url = origin.replace(/^([\w.-]+@[\w.-]+):/, 'ssh://$1/').replace(/\.git$|\/$/, '');
    if (!URL.canParse(url)) return undefined;
    const { hostname, pathname } = new URL(url);
    const servers = [
        'https://github.com',
        process.env.GITHUB_SERVER_URL ?? ''
    ].filter(isHttp).map((one)=>new URL(one));
    const server = servers.find((one)=>one.hostname === hostname);
    return server && /^(?:\/[\w.-]+){2}$/.test(pathname) ? server.origin + pathname : undefined;
}
/** The branch that is checked out, and the server's names for the refs that were fetched at the same commit. */ async function listHeadRefs(git) {
    const [branch] = await git.tryLines([
        'symbolic-ref',
        '--quiet',
        'HEAD'
    ]) ?? [];
    const kinds = [
        'refs/remotes/origin',
        'refs/remotes/pull',
        'refs/tags'
    ];
    const fetched = await git.tryLines([
        'for-each-ref',
        '--points-at=HEAD',
        '--format=%(refname)',
        ...kinds
    ]) ?? [];
    const onServer = fetched.filter((ref)=>ref !== 'refs/remotes/origin/HEAD').map((ref)=>ref.replace(/^refs\/remotes\/origin\//, 'refs/heads/').replace(/^refs\/remotes\//, 'refs/'));
    return {
        branch,
        onServer
    };
}
/** Calls `use` with a temporary clone of the default branch's tip. Nothing is checked out, so no filter or hook runs. */ async function withShallowClone(remote, use) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'ci-guard-'));
    try {
        const flags = [
            '--quiet',
            '--depth=1',
            '--no-checkout',
            '--no-tags',
            '--no-local',
            '--template='
        ];
        await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)([
            'clone',
            ...flags,
            '--',
            remote.url,
            '.'
        ], {
            cwd: folder,
            env: remote.env
        });
        return await use(folder);
    } finally{
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, {
            recursive: true,
            force: true,
            maxRetries: 3
        });
    }
}


/***/ })

};
