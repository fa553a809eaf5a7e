"use strict";
exports.id = 7591;
exports.ids = [7591];
exports.modules = {

/***/ 77591:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fixCommand: () => (/* binding */ fixCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49226);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(96763);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60258);
/* harmony import */ var _engine_fix_repair_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66766);
/* harmony import */ var _formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11801);
/* harmony import */ var _formatters_view_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59405);
/* harmony import */ var _io_write_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59529);
/* harmony import */ var _sources_disk_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87204);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33192);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6222);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(38565);













/** Checks every file before it writes any, so that an edit made during the audit is not overwritten. */ function save({ files }, root) {
    const disk = new _sources_disk_js__WEBPACK_IMPORTED_MODULE_8__/* .Disk */ .m(root);
    for (const { path, before } of files){
        const now = disk.read(path, _core_config_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ);
        if (now.kind === 'text' && now.bytes.equals(before)) continue;
        const isAbsent = now.kind === 'skipped' && now.reason === 'missing';
        const cause = isAbsent ? 'is not on disk, as in a sparse checkout' : 'changed while it was being fixed';
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${path} ${cause}, so nothing was written.`);
    }
    for (const [written, { path, after }] of files.entries()){
        try {
            (0,_io_write_file_js__WEBPACK_IMPORTED_MODULE_7__/* .writeFile */ ._)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path), after, {
                isEdit: true
            });
        } catch (error) {
            const hint = `Fixed ${written} of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(files.length, 'file')}, and left the rest as they were.`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error), {
                hint
            });
        }
    }
}
function formatDiff({ files }) {
    const keepingTabs = (line)=>line.split('\t').map(_formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .logSafe */ .sN).join('\t');
    return files.map(({ diff })=>diff()).flatMap(({ file, lines })=>[
            (0,_formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .logSafe */ .sN)(`--- a/${file}`),
            (0,_formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .logSafe */ .sN)(`+++ b/${file}`),
            ...lines.map(keepingTabs)
        ]);
}
const HEADINGS = {
    online: 'Fixable with --online:',
    unsafe: 'Fixable with --unsafe:',
    person: 'To fix by hand:'
};
function formatTally(repairs, isDryRun) {
    const { total, fixed, online, unsafe, person, nothing } = (0,_engine_fix_repair_js__WEBPACK_IMPORTED_MODULE_4__/* .countRepairs */ .O)(repairs);
    const parts = [
        fixed > 0 && `${fixed} ${isDryRun ? 'fixable now' : 'fixed'}`,
        online > 0 && `${online} fixable with --online`,
        unsafe > 0 && `${unsafe} ${online > 0 ? '' : 'fixable '}with --unsafe`,
        person > 0 && `${person} by hand`,
        nothing > 0 && `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(nothing, 'note')} with no fix`
    ].filter(Boolean);
    return total > 0 ? `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(total, 'finding')}: ${parts.join(', ')}.` : 'No findings.';
}
function formatResults(repairs, isDryRun) {
    const { fixed, left, report } = repairs;
    const row = (finding, text)=>{
        const where = [
            (0,_formatters_view_js__WEBPACK_IMPORTED_MODULE_6__/* .formatPlace */ .dE)(finding),
            ...(0,_formatters_view_js__WEBPACK_IMPORTED_MODULE_6__/* .morePlaces */ .S2)((0,_formatters_view_js__WEBPACK_IMPORTED_MODULE_6__/* .otherInstances */ .r0)(finding).length)
        ].join(' ');
        return (0,_formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .logSafe */ .sN)(`  ${where}  ${finding.ruleId}: ${text}`);
    };
    const sections = Object.entries(HEADINGS).flatMap(([wanted, heading])=>{
        const rows = left.filter(({ need })=>need === wanted).map(({ finding, reason })=>row(finding, reason));
        return rows.length > 0 ? [
            '',
            heading,
            ...rows
        ] : [];
    });
    return [
        fixed.length > 0 ? `${isDryRun ? 'Would make' : 'Made'} ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(fixed.length, 'fix', 'fixes')}:` : 'Nothing to fix.',
        ...fixed.map(({ finding, title })=>row(finding, title)),
        ...sections,
        '',
        ...report.scope.notes.map((note)=>`! ${(0,_formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .logSafe */ .sN)(note)}`),
        formatTally(repairs, isDryRun)
    ];
}
const fixCommand = (0,_command_js__WEBPACK_IMPORTED_MODULE_9__/* .defineCommand */ .N)({
    usage: 'fix [PATH] [flags]',
    description: 'Makes the fixes that change no behaviour, and says what each other finding needs. Exits 1 if an error is left.',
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
        'fail-on': _flags_js__WEBPACK_IMPORTED_MODULE_10__/* .OUTPUT_FLAGS */ .Qf['fail-on'],
        ..._flags_js__WEBPACK_IMPORTED_MODULE_10__/* .AUDIT_FLAGS */ .O6
    },
    async run (values, [path]) {
        const { 'dry-run': isDryRun = false, unsafe = false, 'fail-on': failOn = 'error' } = values;
        const scan = (0,_flags_js__WEBPACK_IMPORTED_MODULE_10__/* .toScanRequest */ .ks)(values, path);
        const request = {
            ...scan,
            github: await (0,_flags_js__WEBPACK_IMPORTED_MODULE_10__/* .loadGitHubFacts */ .nl)(values.online, scan.root)
        };
        const repairs = await (0,_engine_fix_repair_js__WEBPACK_IMPORTED_MODULE_4__/* .planRepairs */ .a)(request, {
            unsafe
        });
        if (!isDryRun) save(repairs, request.root);
        const diff = isDryRun && repairs.files.length > 0 ? [
            ...formatDiff(repairs),
            ''
        ] : [];
        await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)(`${[
            ...diff,
            ...formatResults(repairs, isDryRun)
        ].join('\n')}\n`);
        return (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_12__/* .reachesThreshold */ .Lu)(repairs.report.summary, failOn) ? 1 : 0;
    }
});


/***/ })

};
;