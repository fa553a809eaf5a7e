export const id = 7772;
export const ids = [7772];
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

67772:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  command: () => (scan_command)
});

var errors = __webpack_require__(62807);
var severity = __webpack_require__(96763);
var workspace = __webpack_require__(76954);
var scan = __webpack_require__(94197);
var annotations = __webpack_require__(46241);
var page = __webpack_require__(5163);
var json = __webpack_require__(9665);
var summary = __webpack_require__(62275);
var sarif = __webpack_require__(35150);
var report_text = __webpack_require__(11842);
var audit_flags = __webpack_require__(87368);
var command = __webpack_require__(33192);
var remote = __webpack_require__(85390);
;// CONCATENATED MODULE: ./build/cli/links.js


async function linksFor(root) {
    const { git } = (0,workspace/* openWorkspace */.OH)(root);
    const repositoryUrl = git && (await (0,remote/* webAddressOf */.cg)(git));
    return { pathPrefix: (0,workspace/* pathInRepository */.zB)(root), repositoryUrl, commit: repositoryUrl && (await git.commitOf('HEAD')) };
}

var online = __webpack_require__(17986);
var cli_output = __webpack_require__(38288);
var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/commands/scan.js
















const FORMATS = {
    text: report_text/* formatConsole */.z,
    json: json/* formatJson */.I,
    sarif: sarif/* formatSarif */.z,
    github: annotations/* formatGitHub */.nT,
    markdown: summary/* formatSummary */.kq,
    html: page/* formatHtml */.d,
};
const scan_command = (0,command/* defineCommand */.N)({
    usage: 'scan [PATH] [flags]',
    description: 'Audits PATH, or the current folder.',
    maxOperands: 1,
    flags: {
        format: { choices: Object.keys(FORMATS), short: 'f', description: 'How to report' },
        ...cli_output/* OUTPUT_FLAGS */.Q,
        ...audit_flags/* AUDIT_FLAGS */.O,
        base: { value: 'REF', description: 'Count only what REF does not have, under the config of REF' },
        staged: { description: 'Search the staged files for secrets' },
        range: { value: 'A..B', description: 'Search every commit in the range for secrets' },
        history: { description: 'Search every commit of every branch and tag for secrets' },
        online: online/* ONLINE_FLAG */.fL,
        verbose: { description: 'Also show notes, and what was waived, old or not scanned' },
        quiet: { short: 'q', description: 'Show only the totals' },
        'no-color': { description: 'Never use colour; so does NO_COLOR' },
    },
    async run(values, [path]) {
        const { format = 'text', 'fail-on': failOn = 'error', output, base, staged, range, history } = values;
        if (values.quiet && values.verbose)
            throw new errors/* UsageError */.eb('--quiet and --verbose cannot be used together.');
        const detail = values.quiet ? 'quiet' : values.verbose ? 'verbose' : 'normal';
        const request = {
            ...(0,audit_flags/* auditRequest */.z)(values, path),
            base,
            staged,
            range,
            history,
            github: await (0,online/* gitHubFactsIf */.u$)(values.online),
        };
        const excerpts = format === 'text' && detail !== 'quiet';
        const report = await (0,terminal/* withProgress */.E0)((onProgress) => (0,scan.scanFolder)({ ...request, excerpts, fixes: format === 'markdown', onProgress }));
        const color = output === undefined && (0,terminal/* wantsColor */.zK)(values['no-color']);
        const hasLinks = (format === 'markdown' || format === 'html') && !request.noGit;
        const links = hasLinks ? await linksFor(request.root) : { pathPrefix: (0,workspace/* pathInRepository */.zB)(request.root) };
        const formatter = FORMATS[format];
        const fails = (0,severity/* reachesThreshold */.Lu)(report.summary, failOn);
        const hint = excerpts && fails && report.scope.mode === 'all' ? `${summary/* BASELINE_HINT */.YO}\n` : '';
        await (0,cli_output/* deliver */.c)(formatter(report, { color, detail, failOn, ...links }) + hint, output, (0,report_text/* totalsOf */.v)(report));
        return fails ? 1 : 0;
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

9665:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  I: () => (formatJson)
});
var _safe_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88672);

function formatJson({ excerpts, fixes, ...report }) {
    return (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .safeJson */ .oi)(report);
}


})

};
