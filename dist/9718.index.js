export const id = 9718;
export const ids = [9718];
export const modules = {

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

59718:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  previewFixes: () => (previewFixes)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63076);
var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81673);
var _candidates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70053);
var _diff_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51644);
var _draft_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40936);
var _saved_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29914);







const MAX_PREVIEWS = 100;
const MAX_PREVIEWED_BYTES = 8 * 1024 * 1024;
function replacementOf({ fix }, old, edited) {
    const lineAt = (offset) => old.position(Math.min(offset, old.text.replace(/\n$/, '').length)).line;
    const first = lineAt(Math.min(...fix.edits.map(({ at }) => at.start)));
    const last = lineAt(Math.max(...fix.edits.map(({ at }) => at.end)));
    const linesOf = ({ text }, end) => text.split('\n').slice(first - 1, end);
    return { line: first, before: linesOf(old, last), after: linesOf(edited, last + edited.lineCount - old.lineCount) };
}
function previewOf(candidate, bytes, old, known, redactor) {
    const { fix } = candidate;
    const path = (0,_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .fileOf */ .W7)(fix);
    const after = (0,_saved_text_js__WEBPACK_IMPORTED_MODULE_3__/* .applyEdits */ .c)(path, bytes, fix.edits);
    if (!after)
        return [];
    const edited = new _core_source_file_js__WEBPACK_IMPORTED_MODULE_4__/* .SourceFile */ .sC(path, after);
    const replacement = replacementOf(candidate, old, edited);
    const { line, before, after: written } = replacement;
    const isWithin = ({ at }) => at.file === path && at.endLine >= line && at.line < line + before.length;
    const isShowable = redactor
        .lines(old)
        .slice(line - 1, line - 1 + before.length)
        .join('\n') === before.join('\n') &&
        redactor.text(written.join('\n')) === written.join('\n') &&
        !known.some((one) => one.rule.confidential && isWithin(one));
    const { file, lines } = (0,_diff_js__WEBPACK_IMPORTED_MODULE_5__/* .diffOf */ .n)(old, edited, known, redactor, 0);
    return [
        {
            title: redactor.text(fix.title),
            unsafe: fix.unsafe === true,
            file,
            diff: lines,
            ...(isShowable && { replacement }),
        },
    ];
}
async function previewFixes(judgement, plan, redactor) {
    const draft = new _draft_js__WEBPACK_IMPORTED_MODULE_2__/* .Draft */ .K(plan, judgement);
    const known = [...draft.open, ...judgement.ignored.keys()];
    const counted = new Map((0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(judgement.counted).flatMap((members) => {
        const fingerprint = (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .findingFingerprint */ .ix)(members);
        return [members.lead, ...members.others].map((one) => [one, fingerprint]);
    }));
    const candidates = (0,_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .candidatesOf */ .kW)(draft.open).filter(({ instances }) => instances.some((one) => counted.has(one)));
    const safe = await draft.withSoundOnes((0,_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .compatible */ .l1)(candidates.filter(({ fix }) => !fix.unsafe).slice(0, MAX_PREVIEWS)));
    const shown = [...(safe?.kept ?? []), ...candidates.filter(({ fix }) => fix.unsafe)].slice(0, MAX_PREVIEWS);
    const previews = [];
    const originals = new Map();
    let room = MAX_PREVIEWED_BYTES;
    for (const candidate of shown) {
        const path = (0,_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .fileOf */ .W7)(candidate.fix);
        const bytes = await draft.originalOf(path);
        if (!bytes || bytes.length > room)
            continue;
        room -= bytes.length;
        const old = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .I)(originals, path, () => new _core_source_file_js__WEBPACK_IMPORTED_MODULE_4__/* .SourceFile */ .sC(path, bytes));
        const fingerprints = [...new Set(candidate.instances.flatMap((one) => counted.get(one) ?? []))];
        previews.push(...previewOf(candidate, bytes, old, known, redactor).map((one) => ({ ...one, fingerprints })));
    }
    return previews;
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


})

};
