export const id = 7247;
export const ids = [7247];
export const modules = {

/***/ 7247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   baselineCommand: () => (/* binding */ baselineCommand),
/* harmony export */   scanCommand: () => (/* binding */ scanCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_waiver_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10769);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(96763);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60258);
/* harmony import */ var _engine_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51679);
/* harmony import */ var _engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68516);
/* harmony import */ var _formatters_annotations_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8724);
/* harmony import */ var _formatters_html_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25717);
/* harmony import */ var _formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11801);
/* harmony import */ var _formatters_sarif_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97715);
/* harmony import */ var _formatters_summary_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7674);
/* harmony import */ var _formatters_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(33127);
/* harmony import */ var _io_write_file_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(59529);
/* harmony import */ var _sources_git_remote_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(85390);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(33192);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(6222);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(38565);
// `scan`, and `baseline`, which accepts what a scan finds.


















const FORMATS = {
    text: _formatters_text_js__WEBPACK_IMPORTED_MODULE_11__/* .formatConsole */ .zS,
    json: _formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_8__/* .formatJson */ .IB,
    sarif: _formatters_sarif_js__WEBPACK_IMPORTED_MODULE_9__/* .formatSarif */ .z,
    github: _formatters_annotations_js__WEBPACK_IMPORTED_MODULE_6__/* .formatGitHub */ .nT,
    markdown: _formatters_summary_js__WEBPACK_IMPORTED_MODULE_10__/* .formatSummary */ .kq,
    html: _formatters_html_js__WEBPACK_IMPORTED_MODULE_7__/* .formatHtml */ .d
};
/** Links lead to the lines on GitHub if that is where the repository lives, and otherwise to relative paths. */ async function findLinkOptions(root) {
    const { git } = (0,_engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .openWorkspace */ .OH)(root);
    const repositoryUrl = git && await (0,_sources_git_remote_js__WEBPACK_IMPORTED_MODULE_13__/* .toWebUrl */ .tT)(git);
    return {
        pathPrefix: (0,_engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .pathInRepository */ .zB)(root),
        repositoryUrl,
        commit: repositoryUrl && await git.resolveCommit('HEAD')
    };
}
const scanCommand = (0,_command_js__WEBPACK_IMPORTED_MODULE_14__/* .defineCommand */ .N)({
    usage: 'scan [PATH] [flags]',
    description: 'Audits PATH, or the current folder.',
    maxOperands: 1,
    flags: {
        format: {
            choices: Object.keys(FORMATS),
            short: 'f',
            description: 'How to report'
        },
        ..._flags_js__WEBPACK_IMPORTED_MODULE_15__/* .OUTPUT_FLAGS */ .Qf,
        ..._flags_js__WEBPACK_IMPORTED_MODULE_15__/* .AUDIT_FLAGS */ .O6,
        base: {
            value: 'REF',
            description: 'Count only what REF does not have, under the config of REF'
        },
        staged: {
            description: 'Search the staged files for secrets'
        },
        range: {
            value: 'A..B',
            description: 'Search every commit in the range for secrets'
        },
        history: {
            description: 'Search every commit of every branch and tag for secrets'
        },
        online: _flags_js__WEBPACK_IMPORTED_MODULE_15__/* .ONLINE_FLAG */ .fL,
        verbose: {
            description: 'Also show notes, and what was waived, old or not scanned'
        },
        quiet: {
            short: 'q',
            description: 'Show only the totals'
        },
        'no-color': {
            description: 'Never use colour; so does NO_COLOR'
        }
    },
    async run (values, [path]) {
        const { format = 'text', 'fail-on': failOn = 'error', output, base, staged, range, history } = values;
        if (values.quiet && values.verbose) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('--quiet and --verbose cannot be used together.');
        const detail = values.quiet ? 'quiet' : values.verbose ? 'verbose' : 'normal';
        const request = {
            ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_15__/* .toScanRequest */ .ks)(values, path),
            base,
            staged,
            range,
            history
        };
        const github = await (0,_flags_js__WEBPACK_IMPORTED_MODULE_15__/* .loadGitHubFacts */ .nl)(values.online, request.root);
        const excerpts = format === 'text' && detail !== 'quiet';
        const report = await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_16__/* .withProgress */ .E0)((onProgress)=>(0,_engine_index_js__WEBPACK_IMPORTED_MODULE_4__.scanFolder)({
                ...request,
                github,
                excerpts,
                fixes: format === 'markdown',
                onProgress
            }));
        const color = output === undefined && (0,_terminal_js__WEBPACK_IMPORTED_MODULE_16__/* .wantsColor */ .zK)(values['no-color']);
        const hasLinks = (format === 'markdown' || format === 'html') && !request.noGit;
        const links = hasLinks ? await findLinkOptions(request.root) : {
            pathPrefix: (0,_engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .pathInRepository */ .zB)(request.root)
        };
        const formatter = FORMATS[format];
        const fails = (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_17__/* .reachesThreshold */ .Lu)(report.summary, failOn);
        const hint = excerpts && fails && report.scope.mode === 'all' ? `${_formatters_summary_js__WEBPACK_IMPORTED_MODULE_10__/* .BASELINE_HINT */ .YO}\n` : '';
        await (0,_flags_js__WEBPACK_IMPORTED_MODULE_15__/* .writeReport */ .u5)(formatter(report, {
            color,
            detail,
            failOn,
            ...links
        }) + hint, output, (0,_formatters_text_js__WEBPACK_IMPORTED_MODULE_11__/* .formatTotals */ .zD)(report));
        return fails ? 1 : 0;
    }
});
// A baseline of some auditors would replace, and so lose, the entries of the others.
const { auditor, ...BASELINE_FLAGS } = _flags_js__WEBPACK_IMPORTED_MODULE_15__/* .AUDIT_FLAGS */ .O6;
const baselineCommand = (0,_command_js__WEBPACK_IMPORTED_MODULE_14__/* .defineCommand */ .N)({
    usage: 'baseline [PATH] [flags]',
    description: `Writes today's findings to ${_config_waiver_files_js__WEBPACK_IMPORTED_MODULE_1__/* .BASELINE_FILE */ .tu}. Later scans list them as existing and do not count them.`,
    maxOperands: 1,
    flags: BASELINE_FLAGS,
    async run (values, [path]) {
        const request = (0,_flags_js__WEBPACK_IMPORTED_MODULE_15__/* .toScanRequest */ .ks)(values, path);
        const { text, held, secrets, refused } = await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_16__/* .withProgress */ .E0)((onProgress)=>(0,_engine_index_js__WEBPACK_IMPORTED_MODULE_4__.makeBaseline)({
                ...request,
                onProgress
            }));
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(request.root, _config_waiver_files_js__WEBPACK_IMPORTED_MODULE_1__/* .BASELINE_FILE */ .tu);
        (0,_io_write_file_js__WEBPACK_IMPORTED_MODULE_12__/* .writeFile */ ._)(file, text);
        const lines = [
            `Wrote ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(held, 'finding')} to ${(0,_formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_8__/* .logSafe */ .sN)(file)}. Commit it; a pull request's audit reads it from the base.`,
            secrets > 0 && `It covers ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(secrets, 'secret')}. A baseline hides a leak but does not end it: revoke each.`,
            refused > 0 && `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(refused, 'finding')} of locked rules or compromised actions will still count.`
        ].filter(Boolean);
        await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_16__/* .print */ .yy)(`${lines.join('\n')}\n`);
        return 0;
    }
});


/***/ })

};
