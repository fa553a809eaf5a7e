export const id = 1017;
export const ids = [1017];
export const modules = {

87368:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  O: () => (AUDIT_FLAGS),
  z: () => (auditRequest)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _engine_policy_origin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84968);


const AUDIT_FLAGS = {
    root: { value: 'PATH', description: 'The folder to audit; the same as giving PATH alone' },
    auditor: { value: 'NAME', repeatable: true, description: 'Run only this auditor; may be repeated' },
    config: { value: 'FILE', description: "Use this config in place of the repository's" },
    policy: { value: 'FILE', description: "An organisation's policy: defaults, and locked rules" },
    privacy: { description: 'Also report personal data' },
    'no-git': { description: 'List files without git, following .gitignore' },
    'include-ignored': { description: 'Also audit the untracked files that .gitignore lists' },
};
function auditRequest(values, path) {
    if (path !== undefined && values.root !== undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('Give the folder as PATH or as --root, not both.');
    const root = path ?? values.root ?? '.';
    return {
        root,
        auditors: values.auditor?.flatMap((names) => names.split(',')),
        configFile: values.config === undefined ? undefined : (0,_engine_policy_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .fileOrigin */ .D)(values.config, root, 'the config'),
        policy: values.policy === undefined ? undefined : (0,_engine_policy_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .policyOrigin */ .V)(values.policy, root),
        config: values.privacy && { privacy: true },
        noGit: values['no-git'],
        includeUntracked: true,
        includeIgnored: values['include-ignored'],
    };
}


}),

71017:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  command: () => (fix_command)
});

var external_node_path_ = __webpack_require__(76760);
var config = __webpack_require__(49226);
var errors = __webpack_require__(62807);
var severity = __webpack_require__(96763);
var wording = __webpack_require__(60258);
var source_file = __webpack_require__(63076);
var build_report = __webpack_require__(55550);
var findings = __webpack_require__(81673);
var engine_redactor = __webpack_require__(84807);
var run = __webpack_require__(25633);
var scan = __webpack_require__(94197);
var candidates = __webpack_require__(70053);
var diff = __webpack_require__(51644);
var fix_draft = __webpack_require__(40936);
;// CONCATENATED MODULE: ./build/engine/fix/fix-folder.js









const DIFF_CONTEXT = 3;
async function fixAll(start, unsafe) {
    const made = [];
    for (let draft = start;;) {
        const wanted = (0,candidates/* candidatesOf */.kW)(draft.open).filter(({ fix }) => unsafe || !fix.unsafe);
        const round = await draft.withSoundOnes((0,candidates/* compatible */.l1)(wanted));
        if (!round)
            return { draft, made };
        made.push(...round.kept);
        draft = round.draft;
    }
}
function reasonLeft(instance, unsafe) {
    const outcome = (0,candidates/* outcomeOf */.sG)(instance);
    if (outcome && 'edits' in outcome && outcome.unsafe && !unsafe)
        return `${outcome.title}: this can change behaviour, so it needs --unsafe.`;
    if (instance.severity === 'info')
        return undefined;
    if (!outcome)
        return 'It has no automatic fix.';
    if ('declined' in outcome)
        return outcome.declined;
    return 'Its fix was dropped: the file is a link or not valid text, or the fix would uncover another finding.';
}
async function repairsOf(original, plan, unsafe) {
    const redactor = await (0,engine_redactor/* redactorFor */.sD)(original, plan);
    const { draft, made } = await fixAll(new fix_draft/* Draft */.K(plan, original), unsafe);
    const after = draft.edited.size > 0 ? await (0,run/* run */.e)({ ...plan, head: draft.source }) : original;
    const known = [...original.counted, ...original.existing, ...original.ignored.keys()];
    const files = [];
    for (const [path, edited] of draft.edited) {
        const before = (await draft.originalOf(path)) ?? edited;
        files.push({
            path,
            before,
            after: edited,
            diff: () => (0,diff/* diffOf */.n)(new source_file/* SourceFile */.sC(path, before), new source_file/* SourceFile */.sC(path, edited), known, redactor, DIFF_CONTEXT),
        });
    }
    return {
        files,
        fixed: made.map(({ fix, instances }) => ({
            finding: (0,findings/* findingOf */.hD)({ lead: instances[0], others: [] }, redactor),
            title: redactor.text(fix.title),
        })),
        left: (0,findings/* grouped */.zD)(after.counted).flatMap((members) => {
            const reason = reasonLeft(members.lead, unsafe);
            return reason ? { finding: (0,findings/* findingOf */.hD)(members, redactor), reason: redactor.text(reason) } : [];
        }),
        report: await (0,build_report/* buildReport */.F)(after, plan),
    };
}
function planRepairs(request, { unsafe }) {
    return (0,scan.withOutcome)(request, (outcome, plan) => repairsOf(outcome, plan, unsafe));
}

var write_file = __webpack_require__(59529);
var safe_text = __webpack_require__(88672);
var view = __webpack_require__(21974);
var sources_disk = __webpack_require__(87204);
var audit_flags = __webpack_require__(87368);
var command = __webpack_require__(33192);
var online = __webpack_require__(17986);
var output = __webpack_require__(38288);
var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/commands/fix.js















function save({ files }, root) {
    const disk = new sources_disk/* Disk */.m(root);
    for (const { path, before } of files) {
        const now = disk.read(path, config/* MAX_FILE_BYTES */.gZ);
        if (now.kind === 'text' && now.bytes.equals(before))
            continue;
        const isAbsent = now.kind === 'skipped' && now.reason === 'missing';
        const cause = isAbsent ? 'is not on disk, as in a sparse checkout' : 'changed while it was being fixed';
        throw new errors/* UsageError */.eb(`${path} ${cause}, so nothing was written.`);
    }
    for (const [written, { path, after }] of files.entries()) {
        try {
            (0,write_file/* writeFile */._)((0,external_node_path_.join)(root, path), after, { isEdit: true });
        }
        catch (error) {
            const hint = `Fixed ${written} of ${(0,wording/* plural */.LS)(files.length, 'file')}, and left the rest as they were.`;
            throw new errors/* UsageError */.eb((0,errors/* describeError */.Uc)(error), { hint });
        }
    }
}
function diffLines({ files }) {
    const keepingTabs = (line) => line.split('\t').map(safe_text/* logSafe */.sN).join('\t');
    return files
        .map(({ diff }) => diff())
        .flatMap(({ file, lines }) => [(0,safe_text/* logSafe */.sN)(`--- a/${file}`), (0,safe_text/* logSafe */.sN)(`+++ b/${file}`), ...lines.map(keepingTabs)]);
}
function listing({ fixed, left, report }, isDryRun) {
    const row = (finding, text) => {
        const where = [(0,view/* placeOf */.$t)(finding), ...(0,view/* morePlaces */.S2)((0,view/* otherInstances */.r0)(finding).length)].join(' ');
        return (0,safe_text/* logSafe */.sN)(`  ${where}  ${finding.ruleId}: ${text}`);
    };
    return [
        fixed.length > 0
            ? `${isDryRun ? 'Would make' : 'Made'} ${(0,wording/* plural */.LS)(fixed.length, 'fix', 'fixes')}:`
            : 'Nothing to fix.',
        ...fixed.map(({ finding, title }) => row(finding, title)),
        ...(left.length > 0 ? ['', `${(0,wording/* plural */.LS)(left.length, 'finding needs', 'findings need')} a person:`] : []),
        ...left.map(({ finding, reason }) => row(finding, reason)),
        ...report.scope.notes.map((note) => `! ${(0,safe_text/* logSafe */.sN)(note)}`),
    ];
}
const fix_command = (0,command/* defineCommand */.N)({
    usage: 'fix [PATH] [flags]',
    description: 'Makes the fixes that change no behaviour, and lists what needs a person. Exits 1 if an error is left.',
    maxOperands: 1,
    flags: {
        'dry-run': { description: 'Print a diff, and write nothing' },
        unsafe: { description: 'Also make the fixes that can change behaviour' },
        online: { description: 'Ask GitHub for the commits to pin actions to, with GITHUB_TOKEN if it is set' },
        'fail-on': output/* OUTPUT_FLAGS */.Q['fail-on'],
        ...audit_flags/* AUDIT_FLAGS */.O,
    },
    async run(values, [path]) {
        const { 'dry-run': isDryRun = false, unsafe = false, 'fail-on': failOn = 'error' } = values;
        const request = { ...(0,audit_flags/* auditRequest */.z)(values, path), github: await (0,online/* gitHubFactsIf */.u$)(values.online) };
        const repairs = await planRepairs(request, { unsafe });
        if (!isDryRun)
            save(repairs, request.root);
        const diff = isDryRun && repairs.files.length > 0 ? [...diffLines(repairs), ''] : [];
        await (0,terminal/* print */.yy)(`${[...diff, ...listing(repairs, isDryRun)].join('\n')}\n`);
        return (0,severity/* reachesThreshold */.Lu)(repairs.report.summary, failOn) ? 1 : 0;
    },
});


}),

17986:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  fL: () => (ONLINE_FLAG),
  ns: () => (tokenFromEnvironment),
  u$: () => (gitHubFactsIf)
});
const ONLINE_FLAG = {
    description: 'Also run the rules that ask GitHub, with GITHUB_TOKEN if it is set',
};
const tokenFromEnvironment = () => process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
async function gitHubFactsIf(online) {
    return online ? (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(1845), __webpack_require__.e(3570)]).then(__webpack_require__.bind(__webpack_require__, 53570))).createGitHubFacts({ token: tokenFromEnvironment() }) : undefined;
}


}),

38288:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Q: () => (OUTPUT_FLAGS),
  c: () => (deliver)
});
var _core_severity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96763);
var _io_standard_streams_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19448);
var _io_write_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59529);
var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38565);




const OUTPUT_FLAGS = {
    output: { value: 'FILE', short: 'o', description: 'Write the report there, and only the totals here' },
    'fail-on': { choices: _core_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .THRESHOLDS */ .Rm, value: 'LEVEL', description: 'Exit 1 on a finding this bad (default error)' },
};
async function deliver(text, file, totals) {
    if (file === undefined)
        return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(text);
    (0,_io_write_file_js__WEBPACK_IMPORTED_MODULE_1__/* .writeFile */ ._)(file, text);
    if (totals)
        (0,_io_standard_streams_js__WEBPACK_IMPORTED_MODULE_0__/* .printToStderr */ .jt)(`${totals}\n`);
}


}),

70053:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  W7: () => (fileOf),
  kW: () => (candidatesOf),
  l1: () => (compatible),
  sG: () => (outcomeOf)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79047);
var _core_location_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17539);
var _saved_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29914);



const fileOf = ({ edits }) => edits[0]?.at.source.path ?? '';
const outcomes = new WeakMap();
function outcomeOf(instance) {
    if (!outcomes.has(instance))
        outcomes.set(instance, instance.fix?.());
    return outcomes.get(instance);
}
function candidatesOf(instances) {
    const byFix = new Map();
    for (const instance of instances.toSorted((a, b) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_0__/* .compareLocations */ .Qr)(a.at, b.at))) {
        const outcome = outcomeOf(instance);
        if (outcome && 'edits' in outcome)
            (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .I)(byFix, outcome, () => []).push(instance);
    }
    return Array.from(byFix, ([fix, cured]) => ({ fix, instances: cured }));
}
function compatible(candidates) {
    const byFile = new Map();
    return candidates.filter(({ fix }) => {
        const made = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .I)(byFile, fileOf(fix), () => ({ edits: [], end: 0 }));
        const clashes = (edit) => edit.at.start < made.end && made.edits.some((one) => (0,_saved_text_js__WEBPACK_IMPORTED_MODULE_2__/* .overlap */ .E)(one, edit));
        if (fix.edits.some(clashes))
            return false;
        for (const edit of fix.edits) {
            made.edits.push(edit);
            made.end = Math.max(made.end, edit.at.end);
        }
        return true;
    });
}


}),

51644:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  n: () => (diffOf)
});
var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76563);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63076);
var _excerpts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81757);



function sharedEnds(a, b) {
    const most = Math.min(a.length, b.length);
    let [first, last] = [0, 0];
    while (first < most && a[first] === b[first])
        first++;
    while (first + last < most && a.at(-1 - last) === b.at(-1 - last))
        last++;
    return [first, last];
}
function diffOf(old, edited, known, redactor, wantedContext) {
    const { path } = old;
    const context = _excerpts_js__WEBPACK_IMPORTED_MODULE_0__/* .ENV_FILE */ .h.test(path) ? 0 : wantedContext;
    const confidential = known.filter(({ rule, at }) => rule.confidential && at.file === path && !rule.id.startsWith('scan/'));
    const guarded = new Set(confidential.map(({ at }) => old.line(at.line)));
    const [oldLines, editedLines] = [old.text.split('\n'), edited.text.split('\n')];
    const [first, last] = sharedEnds(oldLines, editedLines);
    const [head, tail] = [Math.max(0, first - context), Math.max(0, last - context - 1)];
    const stretchOf = (lines) => lines.slice(head, lines.length - tail);
    const oldBlanked = redactor.lines(old);
    const holdsSecret = oldBlanked.some((line, index) => line !== oldLines[index]);
    const editedBlanked = holdsSecret
        ? stretchOf(redactor.lines(edited))
        : redactor.lines(new _core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .SourceFile */ .sC(path, stretchOf(editedLines).join('\n')));
    const shown = (blanked, lines) => blanked.map((line, index) => (guarded.has(lines[head + index] ?? '') ? line.replace(/\S/g, '*') : line)).join('\n');
    const [before, after] = [shown(stretchOf(oldBlanked), oldLines), shown(editedBlanked, editedLines)];
    const { hunks } = (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .structuredPatch */ .YB)(path, path, before, after, '', '', { context });
    const range = (start, count) => `${head + (count === 0 ? start - 1 : start)},${count}`;
    return {
        file: redactor.path(path),
        lines: hunks.flatMap((hunk) => [
            `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
            ...hunk.lines,
        ]),
    };
}


}),

40936:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  K: () => (Draft)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
var _instance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80972);
var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25633);
var _candidates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70053);
var _saved_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29914);






const FIXING_AUDITORS = ['workflows', 'env-drift'];
const keyOf = (instance) => `${instance.at.file}\0${instance.severity}\0${(0,_instance_js__WEBPACK_IMPORTED_MODULE_1__/* .faultKeyOf */ .RN)(instance)}`;
function overlaid(source, edited) {
    return {
        ...source,
        read(entry, maxBytes) {
            const bytes = edited.get(entry.path);
            return bytes ? { kind: 'text', bytes } : source.read(entry, maxBytes);
        },
    };
}
class Draft {
    edited;
    open;
    #all;
    #plan;
    constructor(plan, { counted, existing, ignored }, edited = new Map()) {
        this.#plan = plan;
        this.edited = edited;
        this.open = [...counted, ...existing];
        this.#all = [...this.open, ...ignored.keys()];
    }
    get source() {
        return overlaid(this.#plan.head, this.edited);
    }
    async originalOf(path) {
        const entry = this.#plan.head.entries.find((candidate) => candidate.path === path && !candidate.kind);
        const content = entry && (await this.#plan.head.read(entry, _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ));
        return content?.kind === 'text' ? content.bytes : undefined;
    }
    async with(candidates) {
        const edited = new Map(this.edited);
        for (const [path, inFile] of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(candidates, ({ fix }) => (0,_candidates_js__WEBPACK_IMPORTED_MODULE_3__/* .fileOf */ .W7)(fix))) {
            const before = this.edited.get(path) ?? (await this.originalOf(path));
            const after = before &&
                (0,_saved_text_js__WEBPACK_IMPORTED_MODULE_5__/* .applyEdits */ .c)(path, before, inFile.flatMap(({ fix }) => fix.edits));
            if (!after)
                return undefined;
            edited.set(path, after);
        }
        const { base, history, onProgress, ...plan } = this.#plan;
        const auditors = plan.auditors.filter((name) => FIXING_AUDITORS.includes(name));
        const audit = await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .run */ .e)({ ...plan, auditors, findings: [], head: overlaid(plan.head, edited) });
        const next = new Draft(this.#plan, audit, edited);
        const had = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(this.#all, keyOf);
        const cured = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(candidates.flatMap(({ instances }) => instances), keyOf);
        const now = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(next.#all.filter(({ rule }) => !rule.online && !rule.lastResort), keyOf);
        const isSound = [...now].every(([key, { length }]) => length <= (had.get(key)?.length ?? 0) - (cured.get(key)?.length ?? 0));
        return isSound ? next : undefined;
    }
    async withSoundOnes(candidates, kept = []) {
        const draft = candidates.length > 0 ? await this.with([...kept, ...candidates]) : undefined;
        if (draft)
            return { draft, kept: [...kept, ...candidates] };
        if (candidates.length <= 1)
            return undefined;
        const half = candidates.length >> 1;
        const first = await this.withSoundOnes(candidates.slice(0, half), kept);
        return (await this.withSoundOnes(candidates.slice(half), first?.kept ?? kept)) ?? first;
    }
}


}),

29914:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  E: () => (overlap),
  c: () => (applyEdits)
});
var _core_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3125);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63076);


function codecOf(bytes) {
    const encoding = (0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .encodingOf */ .P$)(bytes);
    if (encoding === 'utf-8')
        return { decode: () => bytes.toString(), encode: (text) => Buffer.from(text) };
    const ordered = (pairs) => (encoding === 'big-endian' && pairs.length % 2 === 0 ? pairs.swap16() : pairs);
    return {
        decode: () => ordered(Buffer.from(bytes)).toString('utf16le'),
        encode: (text) => ordered(Buffer.from(text, 'utf16le')),
    };
}
function overlap({ at: a }, { at: b }) {
    return a.source.path === b.source.path && a.start < b.end && b.start < a.end;
}
function applyEdits(path, bytes, edits) {
    const { decode, encode } = codecOf(bytes);
    const saved = decode();
    if (!encode(saved).equals(bytes))
        return undefined;
    const { text } = new _core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .SourceFile */ .sC(path, bytes);
    const lineEnd = /\r\n?|\n/.exec(saved)?.[0] ?? '\n';
    let [inText, inSaved] = [0, saved.startsWith('\ufeff') ? 1 : 0];
    const advanceTo = (offset) => {
        if (saved.length === text.length)
            return offset;
        for (; inText < offset; inText++)
            inSaved += text[inText] === '\n' && saved.startsWith('\r\n', inSaved) ? 2 : 1;
        return inSaved;
    };
    let [result, copied] = ['', 0];
    for (const { at, text: replacement } of edits.toSorted((a, b) => a.at.start - b.at.start || a.at.end - b.at.end)) {
        result += saved.slice(copied, advanceTo(at.start)) + replacement.replaceAll('\n', lineEnd);
        copied = advanceTo(at.end);
    }
    return encode(result + saved.slice(copied));
}


}),

59529:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  _: () => (writeFile)
});
var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
var _core_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1079);
var _core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3458);





const DEVICE = /^\/(?:dev|proc)\//;
function escapes(root, target) {
    let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target);
    while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))
        folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    return (0,_core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(root, target) && !(0,_core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder));
}
function withOpenFile(path, flags, mode, use) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags, mode);
    try {
        return use(file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
function giveOwner(file, { uid, gid }) {
    const now = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file);
    try {
        if (now.uid !== uid || now.gid !== gid)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchownSync)(file, uid, gid);
        return true;
    }
    catch {
        return false;
    }
}
function replaceFile(target, content, { mode, isEdit }) {
    const { O_CREAT, O_EXCL, O_NOFOLLOW, O_TRUNC, O_WRONLY } = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants;
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(target), { throwIfNoEntry: false });
    const existing = stats?.isFile() ? stats : undefined;
    const wantedMode = mode ?? existing?.mode ?? 0o666;
    const draft = (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), `.ci-guard.${process.pid}.tmp`));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target)), { recursive: true });
    try {
        const keepsOwner = withOpenFile(draft, O_WRONLY | O_CREAT | O_EXCL, wantedMode, (file) => {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
            if (!existing)
                return true;
            const hasOwner = giveOwner(file, existing);
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file).mode !== wantedMode)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchmodSync)(file, wantedMode);
            return hasOwner;
        });
        if (keepsOwner || !isEdit) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(target));
            return;
        }
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
    }
    withOpenFile((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(target), O_WRONLY | O_TRUNC | O_NOFOLLOW, wantedMode, (file) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
    });
}
function writeFile(path, content, options = {}) {
    const { confinedTo } = options;
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
    try {
        if (confinedTo && escapes(confinedTo, target))
            throw new Error('a link leads it outside the workspace');
        if (DEVICE.test(target))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(target, content);
        else
            replaceFile(target, content, options);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)}.`);
    }
}


})

};
