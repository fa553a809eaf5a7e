"use strict";
exports.id = 9718;
exports.ids = [9718];
exports.modules = {

/***/ 40936:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ dropOverlapping),
/* harmony export */   KO: () => (/* binding */ Draft),
/* harmony export */   M4: () => (/* binding */ fixedPath),
/* harmony export */   ct: () => (/* binding */ applyEdits),
/* harmony export */   dW: () => (/* binding */ hitKey),
/* harmony export */   od: () => (/* binding */ collectFixes),
/* harmony export */   rH: () => (/* binding */ computeFix)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79047);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_encoding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3125);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(17539);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63076);
/* harmony import */ var _check_hit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5817);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67253);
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
        folder: undefined,
        read (entry, maxBytes, raw) {
            const bytes = edited.get(entry.path);
            return bytes ? {
                kind: 'text',
                bytes
            } : source.read(entry, maxBytes, raw);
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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diffFiles: () => (/* binding */ diffFiles),
/* harmony export */   previewFixes: () => (/* binding */ previewFixes)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76563);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63076);
/* harmony import */ var _check_hit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5817);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57248);
/* harmony import */ var _result_build_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67705);
/* harmony import */ var _draft_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40936);







const listLines = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)(({ text })=>text.split('\n'));
/** How many lines at the start, and how many others at the end, the two lists share. */ function sharedEnds(a, b) {
    const most = Math.min(a.length, b.length);
    let first = 0;
    let last = 0;
    while(first < most && a[first] === b[first])first++;
    while(first + last < most && a[a.length - 1 - last] === b[b.length - 1 - last])last++;
    return [
        first,
        last
    ];
}
/** `known` are the hits in the file as it was; no line that a confidential one is on is shown. */ function diffFiles(old, edited, known, redactor, wantedContext) {
    const { path } = old;
    const context = _result_build_js__WEBPACK_IMPORTED_MODULE_2__/* .ENV_FILE */ .h9.test(path) ? 0 : wantedContext;
    const confidential = known.filter(({ rule, at })=>rule.confidential && at.file === path && !rule.id.startsWith('scan/'));
    const hiddenLines = new Set(confidential.map(({ at })=>old.line(at.line)));
    // A file may have a hundred fixes of a line each, so only the stretch that changes is searched and compared.
    const [oldLines, editedLines] = [
        listLines(old),
        listLines(edited)
    ];
    const [first, last] = sharedEnds(oldLines, editedLines);
    const [head, tail] = [
        Math.max(0, first - context),
        Math.max(0, last - context - 1)
    ];
    const changedPart = (lines)=>lines.slice(head, lines.length - tail);
    const oldBlanked = redactor.lines(old);
    const holdsSecret = oldBlanked.some((line, index)=>line !== oldLines[index]);
    const editedBlanked = holdsSecret ? changedPart(redactor.lines(edited)) : redactor.lines(new _core_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SourceFile */ .sC(path, changedPart(editedLines).join('\n')));
    const shown = (blanked, lines)=>blanked.map((line, index)=>hiddenLines.has(lines[head + index] ?? '') ? line.replace(/\S/g, '*') : line).join('\n');
    const [before, after] = [
        shown(changedPart(oldBlanked), oldLines),
        shown(editedBlanked, editedLines)
    ];
    const { hunks } = (0,diff__WEBPACK_IMPORTED_MODULE_6__/* .structuredPatch */ .YB)(path, path, before, after, '', '', {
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
    const lineAt = (offset)=>old.position(Math.min(offset, old.text.length - Number(old.text.endsWith('\n')))).line;
    const first = lineAt(Math.min(...fix.edits.map(({ at })=>at.start)));
    const last = lineAt(Math.max(...fix.edits.map(({ at })=>at.end)));
    const [oldLines, editedLines] = [
        listLines(old),
        listLines(edited)
    ];
    return {
        line: first,
        before: oldLines.slice(first - 1, last),
        after: editedLines.slice(first - 1, last + editedLines.length - oldLines.length)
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
    const known = (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_0__/* .listAllHits */ .Qg)(filtered);
    const counted = new Map((0,_result_build_js__WEBPACK_IMPORTED_MODULE_2__/* .groupHits */ .c)(filtered.counted).flatMap((members)=>{
        const fingerprint = (0,_result_build_js__WEBPACK_IMPORTED_MODULE_2__/* .findingFingerprint */ .ix)(members);
        return [
            members.lead,
            ...members.others
        ].map((hit)=>[
                hit,
                fingerprint
            ]);
    }));
    const candidates = (0,_draft_js__WEBPACK_IMPORTED_MODULE_3__/* .collectFixes */ .od)([
        ...filtered.counted,
        ...filtered.existing
    ]).filter(({ hits })=>hits.some((hit)=>counted.has(hit)));
    const toVerify = (0,_draft_js__WEBPACK_IMPORTED_MODULE_3__/* .dropOverlapping */ .H0)(candidates.filter(({ fix })=>!fix.unsafe).slice(0, MAX_PREVIEWS));
    // A fix edits only its own auditor's files, so the others need not run again.
    const fixing = new Set(toVerify.flatMap(({ hits })=>hits.map(({ rule })=>(0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .findAuditor */ ._m)(rule.id))));
    const draft = new _draft_js__WEBPACK_IMPORTED_MODULE_3__/* .Draft */ .KO({
        ...plan,
        auditors: plan.auditors.filter((name)=>fixing.has(name))
    }, filtered);
    const safe = await draft.applyVerified(toVerify);
    const shown = [
        ...safe?.kept ?? [],
        ...candidates.filter(({ fix })=>fix.unsafe)
    ].slice(0, MAX_PREVIEWS);
    const previews = [];
    const originals = new Map();
    const oldFiles = new Map();
    let room = MAX_PREVIEWED_BYTES;
    for (const { fix, hits } of shown){
        const path = (0,_draft_js__WEBPACK_IMPORTED_MODULE_3__/* .fixedPath */ .M4)(fix);
        const bytes = await (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrCreate */ .Ic)(originals, path, ()=>draft.readOriginal(path));
        if (!bytes || bytes.length > room) continue;
        room -= bytes.length;
        const after = (0,_draft_js__WEBPACK_IMPORTED_MODULE_3__/* .applyEdits */ .ct)(path, bytes, fix.edits);
        if (!after) continue;
        const old = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrCreate */ .Ic)(oldFiles, path, ()=>new _core_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SourceFile */ .sC(path, bytes));
        const fingerprints = [
            ...new Set(hits.flatMap((hit)=>counted.get(hit) ?? []))
        ];
        previews.push({
            ...previewFix(fix, old, new _core_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SourceFile */ .sC(path, after), known, redactor),
            fingerprints
        });
    }
    return previews;
}


/***/ })

};
;