export const id = 9816;
export const ids = [9816];
export const modules = {

57848:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  command: () => (leaks_command)
});

var errors = __webpack_require__(62807);
var scan = __webpack_require__(96018);
var scan_rules = __webpack_require__(82388);
var standard_streams = __webpack_require__(19448);
var wording = __webpack_require__(60258);
var report_palette = __webpack_require__(67048);
var safe_text = __webpack_require__(88672);
var view = __webpack_require__(21974);
;// CONCATENATED MODULE: ./build/report/leaks.js




function hitOf({ file, line, ruleId, properties, commit }) {
    const kind = ruleId === 'privacy/owner-identifier' ? 'identifier' : ruleId.startsWith('privacy/') ? 'pii' : 'secret';
    return {
        file,
        line,
        class: kind,
        pattern: ruleId,
        masked: properties?.masked ?? '********',
        ...(commit && { commit }),
    };
}
function leakReportOf({ findings, filesScanned, scope }) {
    const hits = findings.filter(({ ruleId, severity }) => !ruleId.startsWith('scan/') && severity !== 'info').map(hitOf);
    return {
        ok: hits.length === 0,
        filesScanned,
        hitCount: hits.length,
        mode: scope.mode === 'all' ? 'full' : scope.mode,
        hits,
    };
}
function formatLeaks(leaks, { json = false, quiet = false, color = false }) {
    if (json)
        return (0,safe_text/* safeJson */.oi)(leaks);
    const palette = (0,report_palette/* paletteFor */.D)(color);
    const files = (0,wording/* plural */.LS)(leaks.filesScanned, 'file');
    if (leaks.ok)
        return `${palette.good('✓')} ci-guard leaks: clean (${files} scanned)\n`;
    const rows = leaks.hits.map((hit) => {
        const place = `${hit.file}:${hit.line}${hit.commit ? ` in ${(0,view/* shortCommit */.Ax)(hit.commit)}` : ''}`;
        return `  ${palette.warn(hit.class.toUpperCase().padEnd(10))} ${(0,safe_text/* logSafe */.sN)(`${place}  ${hit.pattern}  -> ${hit.masked}`)}`;
    });
    return [
        `${palette.error('✗')} ci-guard leaks: ${(0,wording/* plural */.LS)(leaks.hitCount, 'possible leak')}`,
        ...(quiet ? [] : rows),
        `BLOCKED: ${(0,wording/* plural */.LS)(leaks.hitCount, 'hit')} in ${files}. Revoke each credential first, then take the values out.\n`,
    ].join('\n');
}

var command = __webpack_require__(33192);
var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/commands/leaks.js








const leaks_command = (0,command/* defineCommand */.N)({
    usage: 'leaks [flags]',
    description: 'Searches for secrets, personal data and owner identifiers, in tests too. Exits 1 if it finds any.',
    maxOperands: 0,
    flags: {
        path: { value: 'DIR', description: 'The folder to search; the current one by default' },
        staged: { description: 'Search only what the index adds' },
        range: { value: 'A..B', description: 'Search only what the commits in the range add' },
        json: { description: 'Report as JSON' },
        quiet: { description: 'Leave out the list of hits' },
        'no-color': { description: 'Never use colour; so does NO_COLOR' },
    },
    async run({ path: root, staged, range, json, quiet, 'no-color': noColor }) {
        const request = { root, staged, range, auditors: ['secrets'], addedOnly: true, masks: true };
        const config = { privacy: true, secretIgnore: [] };
        const report = await (0,terminal/* withProgress */.E0)((onProgress) => (0,scan.scanFolder)({ ...request, config, onProgress }));
        const leaks = leakReportOf(report);
        const gaps = report.findings.filter(({ ruleId }) => ruleId === scan_rules/* incomplete */.$x.id || ruleId === scan_rules/* skippedFile */.VY.id);
        const failure = gaps.find(({ ruleId }) => ruleId === scan_rules/* incomplete */.$x.id);
        if (failure && leaks.ok)
            throw new errors/* UsageError */.eb(`${failure.file}: ${failure.message}`);
        for (const note of [...report.scope.notes, ...gaps.map(({ file, message }) => `${file}: ${message}`)]) {
            (0,standard_streams/* printToStderr */.jt)(`ci-guard: ${(0,safe_text/* logSafe */.sN)(note)}\n`);
        }
        await (0,terminal/* print */.yy)(formatLeaks(leaks, { json, quiet, color: (0,terminal/* wantsColor */.zK)(noColor) }));
        return leaks.ok ? 0 : 1;
    },
});


}),

62157:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  E: () => (redact),
  G: () => (blankSecrets)
});
var _credentials_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48703);
var _personal_data_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26452);


const MAX_ECHOED_VALUES = 100;
const MIN_ECHOED_LENGTH = 8;
function blank(text) {
    return text.replace(/[^\n]+/g, (line) => '*'.repeat(line.length));
}
function blankExtents(bytes, extents) {
    let text = '';
    let done = 0;
    for (const { start, end } of extents.sort((a, b) => a.start - b.start)) {
        if (end <= done)
            continue;
        const from = Math.max(start, done);
        text += bytes.toString('utf8', done, from) + blank(bytes.toString('utf8', from, end));
        done = end;
    }
    return text + bytes.toString('utf8', done);
}
function hide(text, path, privacy) {
    const bytes = Buffer.from(text);
    const credentials = (0,_credentials_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, path);
    const extents = [...credentials, ...(0,_personal_data_index_js__WEBPACK_IMPORTED_MODULE_1__/* .findPersonalData */ .y)(bytes, privacy)];
    if (extents.length === 0)
        return text;
    const values = new Set(credentials.map(({ value }) => value).filter(({ length }) => length >= MIN_ECHOED_LENGTH));
    return [...values]
        .slice(0, MAX_ECHOED_VALUES)
        .reduce((rest, value) => rest.replaceAll(value, blank), blankExtents(bytes, extents));
}
function redact(text, privacy) {
    return hide(text, '', privacy);
}
function blankSecrets(file, privacy) {
    return hide(file.text, file.path, privacy);
}


}),

84807:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  U: () => (redactCredentials),
  p: () => (Redactor)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79047);
var _detect_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62157);


const CREDENTIALS_ONLY = { privacy: false, identifiers: [] };
function redactCredentials(text) {
    return (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(text, CREDENTIALS_ONLY);
}
class Redactor {
    #privacy;
    #texts = new Map();
    #paths = new Map();
    #lines = new WeakMap();
    constructor(privacy) {
        this.#privacy = privacy;
    }
    text(text) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .I)(this.#texts, text, () => (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(text, this.#privacy));
    }
    path(path) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .I)(this.#paths, path, () => redactCredentials(path));
    }
    lines(file) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .I)(this.#lines, file, () => (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .blankSecrets */ .G)(file, this.#privacy).split('\n'));
    }
}


})

};
