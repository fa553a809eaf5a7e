export const id = 5554;
export const ids = [5554];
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

45554:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  command: () => (command)
});
var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
var _core_severity_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96763);
var _engine_scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94197);
var _engine_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76954);
var _report_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11842);
var _sources_git_hooks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53978);
var _audit_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87368);
var _command_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33192);
var _terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38565);









const REWRITE_HINT = 'The push was stopped. A later commit does not take a secret back: rewrite the commit that added it.\n';
const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_6__/* .defineCommand */ .N)({
    usage: 'hook pre-push [flags] REMOTE [URL]',
    description: "Searches the commits of a push for secrets. It takes the arguments and input of git's pre-push hook.",
    maxOperands: 2,
    flags: { privacy: _audit_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .AUDIT_FLAGS */ .O.privacy },
    async run({ privacy }, [remote = 'origin']) {
        const git = (0,_engine_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .openWorkspace */ .OH)().requireGit('The pre-push hook');
        const range = await (0,_sources_git_hooks_js__WEBPACK_IMPORTED_MODULE_4__/* .outgoingCommits */ .R)(git, remote, await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(process.stdin));
        if (range.include.length === 0)
            return 0;
        const report = await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .withProgress */ .E0)((onProgress) => (0,_engine_scan_js__WEBPACK_IMPORTED_MODULE_1__.scanFolder)({ range, config: privacy && { privacy }, onProgress }));
        const fails = (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_8__/* .reachesThreshold */ .Lu)(report.summary, 'error');
        await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)((0,_report_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatConsole */ .z)(report, { color: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .wantsColor */ .zK)(false) }) + (fails ? REWRITE_HINT : ''));
        return fails ? 1 : 0;
    },
});


}),

53978:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  R: () => (outgoingCommits),
  t: () => (hooksFolder)
});
var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

async function hooksFolder(git) {
    const settings = (await git.ask(['config', '--show-scope', '--type=path', '--get-all', 'core.hooksPath'])) ?? [];
    const configured = settings.at(-2)?.replace(/^\w+\t/, '');
    if (configured)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(git.top, configured);
    const common = (await git.run(['rev-parse', '--git-common-dir'])).toString().trim();
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(git.root, common, 'hooks');
}
async function outgoingCommits(git, remote, updates) {
    const include = [];
    const tags = [];
    const exclude = [`--remotes=${remote}`];
    for (const line of updates.split('\n').filter(Boolean)) {
        const [local = '', , remoteCommit = ''] = line.trim().split(' ').slice(-3);
        const [ours, theirs] = await Promise.all([git.commitOf(local), git.commitOf(remoteCommit)]);
        if (ours)
            include.push(ours);
        if (ours && ours !== local)
            tags.push(local);
        if (theirs)
            exclude.push(theirs);
    }
    return { include, exclude, tags };
}


})

};
