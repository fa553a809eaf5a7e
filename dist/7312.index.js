export const id = 7312;
export const ids = [7312,5232,481];
export const modules = {

43367:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  main: () => (main)
});

var core = __webpack_require__(26784);
var severity = __webpack_require__(96763);
var wording = __webpack_require__(60258);
var failure = __webpack_require__(10481);
var policy_origin = __webpack_require__(84968);
var scan = __webpack_require__(96018);
var runtime = __webpack_require__(28909);
var standard_streams = __webpack_require__(19448);
var write_file = __webpack_require__(59529);
var json = __webpack_require__(9665);
var markdown_summary = __webpack_require__(62275);
var safe_text = __webpack_require__(88672);
var sarif = __webpack_require__(35150);
;// CONCATENATED MODULE: ./build/action/change.js
const NO_COMMIT = /^0*$/;
const present = (...names) => names.filter((name) => name !== undefined);
const branch = (name) => name && `refs/remotes/origin/${name}`;
function pullRequestChange({ eventName, payload, sha, pullRequestNumber }) {
    const { head, base, commits = 1 } = payload.pull_request ?? {};
    const headRef = `refs/pull/${pullRequestNumber ?? 0}/head`;
    const testMerge = eventName === 'pull_request_target' ? undefined : (sha ?? 'HEAD');
    return {
        bases: present(base?.sha, branch(base?.ref)),
        pullRequest: { head: head?.sha ?? headRef, headRef, testMerge, commits },
    };
}
function pushChange({ payload: { before = '', repository }, ref }) {
    const defaultBranch = repository?.default_branch;
    const other = ref === `refs/heads/${defaultBranch ?? ''}` ? undefined : branch(defaultBranch);
    return { bases: present(NO_COMMIT.test(before) ? undefined : before, other), whyNoBase: 'this is the first push.' };
}
function changeOfEvent(run) {
    const { eventName, payload } = run;
    if (payload.pull_request)
        return pullRequestChange(run);
    if (eventName === 'merge_group')
        return { bases: present(payload.merge_group?.base_sha) };
    if (eventName === 'push')
        return pushChange(run);
    return { bases: [], whyNoBase: `this ${eventName || 'run'} event names none.` };
}
function changeOf(run, { scope, token }, policy) {
    const { eventName, serverUrl, repository } = run;
    const isProposal = eventName.startsWith('pull_request') || eventName === 'merge_group';
    const compares = scope === 'new' || (scope === 'auto' && isProposal);
    const needsBasePolicy = isProposal && policy?.pathInRepository !== undefined;
    if (!compares && !needsBasePolicy && eventName !== 'pull_request_target')
        return undefined;
    return { ...changeOfEvent(run), wholeTree: !compares, access: { serverUrl, token, repository } };
}

var external_node_fs_ = __webpack_require__(73024);
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/action/event.js


function readPayload(path) {
    try {
        return (path && (0,external_node_fs_.existsSync)(path) && JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8') || '{}')) || {};
    }
    catch (error) {
        const cause = error instanceof SyntaxError ? 'it is not valid JSON' : (0,errors/* describeError */.Uc)(error);
        throw new errors/* UsageError */.eb(`Cannot read the event that started this run: ${cause}.`);
    }
}
function isFromFork({ pull_request: pullRequest }, repository) {
    const head = pullRequest?.head?.repo;
    if (!head)
        return head === null;
    const home = pullRequest.base?.repo?.full_name ?? repository;
    return head.full_name && home ? head.full_name.toLowerCase() !== home.toLowerCase() : head.fork === true;
}
function readRun() {
    const variable = (name) => process.env[`GITHUB_${name}`] || undefined;
    const payload = readPayload(variable('EVENT_PATH'));
    return {
        eventName: variable('EVENT_NAME') ?? '',
        payload,
        repository: variable('REPOSITORY'),
        serverUrl: variable('SERVER_URL')?.replace(/\/$/, '') ?? 'https://github.com',
        sha: variable('SHA'),
        ref: variable('REF'),
        pullRequestNumber: payload.pull_request && (payload.pull_request.number ?? payload.number),
        isFromFork: isFromFork(payload, variable('REPOSITORY')),
    };
}

var native_paths = __webpack_require__(3458);
var engine_workspace = __webpack_require__(76954);
;// CONCATENATED MODULE: ./build/action/folder.js




function enterWorkspace(path) {
    const workspace = (0,engine_workspace/* realFolder */.PX)(process.env.GITHUB_WORKSPACE || '.');
    process.chdir(workspace);
    if ((0,external_node_fs_.readdirSync)(workspace).every((name) => name === '.git')) {
        throw new errors/* UsageError */.eb('The workspace is empty.', { hint: 'Add an actions/checkout step before this one.' });
    }
    if (!(0,external_node_fs_.existsSync)(path))
        throw new errors/* UsageError */.eb(`The input path, "${path}", does not exist in the workspace.`);
    const root = (0,engine_workspace/* realFolder */.PX)(path);
    const inWorkspace = (0,native_paths/* slashedPath */.c)(workspace, root);
    if (!(0,native_paths/* isInside */.F)(workspace, root)) {
        throw new errors/* UsageError */.eb(`The input path, "${path}", leads outside the workspace.`);
    }
    const fromTop = (0,engine_workspace/* pathInRepository */.zB)(root) ?? inWorkspace;
    return { root, inWorkspace, inRepository: fromTop.length < inWorkspace.length ? fromTop : inWorkspace };
}

;// CONCATENATED MODULE: ./build/action/inputs.js




const inputs_text = (name) => core.getInput(name) || undefined;
function choice(name, choices) {
    const value = inputs_text(name);
    const chosen = choices.find((candidate) => candidate === value?.toLowerCase());
    if (chosen !== undefined || value === undefined)
        return chosen;
    throw new errors/* UsageError */.eb(`The input ${name} must be ${(0,wording/* listOf */.c3)(choices, 'or')}, not "${value}".`);
}
function flag(name) {
    const value = choice(name, ['true', 'false']);
    return value && value === 'true';
}
function list(name, separator) {
    return (inputs_text(name) ?? '')
        .split(separator)
        .map((item) => item.trim())
        .filter(Boolean);
}
function readInputs() {
    const auditors = list('auditors', /[\s,]/);
    return {
        path: inputs_text('path') ?? '.',
        failOn: choice('fail-on', severity/* THRESHOLDS */.Rm) ?? 'error',
        auditors: auditors.length === 0 || auditors.join() === 'all' ? undefined : auditors,
        scope: choice('scope', ['auto', 'new', 'all']) ?? 'auto',
        policy: inputs_text('policy'),
        privacy: flag('privacy'),
        identifiers: list('identifiers', /\n/),
        comment: flag('comment') ?? false,
        suggest: flag('suggest') ?? false,
        sarifFile: inputs_text('sarif-file'),
        reportFile: inputs_text('report-file'),
        uploadSarif: flag('upload-sarif') ?? false,
        online: flag('online') ?? false,
        token: inputs_text('github-token') ?? '',
    };
}

var annotations = __webpack_require__(46241);
var report_text = __webpack_require__(11842);
var report_view = __webpack_require__(21974);
;// CONCATENATED MODULE: ./build/action/present.js









const FINDINGS_IN_LOG = 200;
function writing(what, write) {
    try {
        write();
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`Cannot write ${what}: ${(0,errors/* describeError */.Uc)(error)}.`);
    }
}
function writeSummary(report, view) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (!file)
        return;
    const summary = (0,markdown_summary/* formatSummary */.k)(report, view);
    writing('the job summary', () => {
        (0,external_node_fs_.appendFileSync)(file, summary);
    });
}
function writeLog(report) {
    const worst = new Set((0,report_view/* worstFirst */.md)(report.findings).slice(0, FINDINGS_IN_LOG));
    const findings = report.findings.filter((finding) => worst.has(finding));
    core.info((0,report_text/* formatConsole */.z)({ ...report, findings }).trimEnd());
}
function writeAnnotations(report, pathPrefix) {
    const { shown, more } = (0,annotations/* annotationsFor */.g)(report, { pathPrefix });
    for (const { level, message, properties } of shown)
        core[level](message, properties);
    const lines = report.scope.notes.map(safe_text/* logSafe */.sN);
    if (more > 0)
        lines.push(`${(0,wording/* plural */.LS)(more, 'more finding is', 'more findings are')} in the job summary; GitHub limits annotations.`);
    if (lines.length > 0)
        core.notice(lines.join('\n'), { title: 'ci-guard' });
}
function writeOutputs({ summary, findings, existing }) {
    writing("the step's outputs", () => {
        core.setOutput('errors', summary.error);
        core.setOutput('warnings', summary.warn);
        core.setOutput('findings', findings.length);
        core.setOutput('existing', existing.length);
    });
}

var redactor = __webpack_require__(84807);
var markdown_escape = __webpack_require__(57914);
;// CONCATENATED MODULE: ./build/report/suggestions.js


function suggestionsFor({ fixes = [], findings }, options) {
    return fixes.flatMap(({ title, unsafe, fingerprints, file, replacement }) => {
        const finding = findings.find(({ fingerprint }) => fingerprints.includes(fingerprint));
        if (unsafe || !replacement || !finding)
            return [];
        const path = (0,report_view/* repositoryPath */.SH)(file, options);
        const body = `${(0,markdown_escape/* code */.aY)(finding.ruleId)}: ${(0,markdown_escape/* prose */.CS)(finding.message)}\n\n${(0,markdown_escape/* prose */.CS)(title)}:\n\n${(0,markdown_escape/* fenced */.OF)(replacement.after.join('\n'), 'suggestion')}`;
        return {
            key: JSON.stringify([path, finding.fingerprint, replacement.before]),
            path,
            line: replacement.line,
            lines: replacement.before,
            body,
        };
    });
}

;// CONCATENATED MODULE: ./build/action/publish.js







const PATIENCE_MS = 45_000;
const COMMENT = {
    task: 'comment on the pull request',
    permission: 'pull-requests: write',
    async perform(client, repository, { report, run, view }) {
        const { keepComment, MAX_COMMENT_BYTES } = await __webpack_require__.e(/* import() */ 79).then(__webpack_require__.bind(__webpack_require__, 30079));
        await keepComment(client, { ...repository, number: run.pullRequestNumber ?? 0 }, {
            key: view.pathPrefix ?? '',
            body: (0,markdown_summary/* formatSummary */.k)(report, { ...view, maxBytes: MAX_COMMENT_BYTES }),
            isWorthStarting: report.findings.some((finding) => finding.severity !== 'info' || (0,report_view/* needsReview */.mF)(finding)),
        });
    },
};
const SUGGEST = {
    task: 'suggest fixes',
    permission: 'pull-requests: write',
    async perform(client, repository, { report, run, view }) {
        const { postSuggestions } = await __webpack_require__.e(/* import() */ 9083).then(__webpack_require__.bind(__webpack_require__, 9083));
        const address = { ...repository, number: run.pullRequestNumber ?? 0 };
        await postSuggestions(client, address, run.payload.pull_request?.head?.sha ?? '', suggestionsFor(report, view));
    },
};
const UPLOAD = {
    task: 'upload the SARIF to code scanning',
    permission: 'security-events: write',
    async perform(client, repository, { report, run, view }) {
        const { uploadSarif } = await __webpack_require__.e(/* import() */ 3869).then(__webpack_require__.bind(__webpack_require__, 23869));
        const commit = view.commit ?? '';
        const isPullRequestHead = commit === run.payload.pull_request?.head?.sha;
        const ref = isPullRequestHead ? `refs/pull/${run.pullRequestNumber ?? 0}/head` : (run.ref ?? '');
        await uploadSarif(client, {
            ...repository,
            commit,
            ref,
            sarif: (0,sarif/* formatSarif */.z)(report, { ...view, includeExisting: true }),
        });
    },
};
async function publish(audited) {
    const { inputs, run } = audited;
    const errands = [
        ...(inputs.comment && run.pullRequestNumber ? [COMMENT] : []),
        ...(inputs.suggest && run.pullRequestNumber ? [SUGGEST] : []),
        ...(inputs.uploadSarif ? [UPLOAD] : []),
    ];
    if (errands.length === 0)
        return;
    const { createClient, describeApiError, statusOf } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(4463)]).then(__webpack_require__.bind(__webpack_require__, 44463));
    const [owner = '', repo = ''] = run.repository?.split('/') ?? [];
    const client = inputs.token ? createClient({ token: inputs.token, patienceMs: PATIENCE_MS }) : undefined;
    for (const errand of errands) {
        const notice = (cause) => {
            core.notice((0,safe_text/* logSafe */.sN)((0,redactor/* redactCredentials */.U)(`Could not ${errand.task}: ${cause}`)), { title: 'ci-guard' });
        };
        if (!client)
            notice('the input github-token is empty.');
        await (client && errand.perform(client, { owner, repo }, audited))?.catch((error) => {
            const advice = run.isFromFork ? "A fork's run cannot write." : `The job needs \`${errand.permission}\`.`;
            notice(`${describeApiError(error)}.${statusOf(error) === 403 ? ` ${advice}` : ''}`);
        });
    }
}

;// CONCATENATED MODULE: ./build/action/main.js



















async function audit({ root }, inputs, run) {
    const { auditors, identifiers, privacy } = inputs;
    const policy = inputs.policy === undefined ? undefined : (0,policy_origin/* policyOrigin */.V)(inputs.policy, root);
    const change = changeOf(run, inputs, policy);
    const online = inputs.online ? await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(1845), __webpack_require__.e(3570)]).then(__webpack_require__.bind(__webpack_require__, 53570)) : undefined;
    return (0,scan.scanFolder)({
        github: online?.createGitHubFacts({ token: inputs.token || undefined }),
        root,
        auditors,
        identifiers,
        config: privacy === undefined ? undefined : { privacy },
        policy,
        change,
        fromFork: run.isFromFork && change?.wholeTree === false,
        excerpts: true,
        fixes: true,
    });
}
function viewOf(report, folder, { failOn, identifiers, privacy }, run) {
    const loaded = `${(0,wording/* plural */.LS)(identifiers.length, 'owner identifier')} loaded`;
    const lacksSecrets = identifiers.length === 0 && run.isFromFork;
    const mentionsIdentifiers = identifiers.length > 0 || privacy === true || lacksSecrets;
    return {
        failOn,
        pathPrefix: folder.inRepository,
        repositoryUrl: run.repository && `${run.serverUrl}/${run.repository}`,
        commit: report.scope.head ?? run.sha,
        remarks: mentionsIdentifiers ? [lacksSecrets ? `${loaded}: a fork's run gets no secrets.` : `${loaded}.`] : [],
    };
}
function failureMessage({ summary, scope }, { failOn }) {
    const counts = `${(0,wording/* plural */.LS)(summary.error, 'error')} and ${(0,wording/* plural */.LS)(summary.warn, 'warning')}`;
    const message = `ci-guard found ${counts}, and fail-on is ${failOn}. The job summary has the details.`;
    return scope.mode === 'all' ? `${message} ${markdown_summary/* BASELINE_HINT */.Y}` : message;
}
async function auditAndReport() {
    const inputs = readInputs();
    const run = readRun();
    const folder = enterWorkspace(inputs.path);
    const report = await audit(folder, inputs, run);
    const view = viewOf(report, folder, inputs, run);
    const inWorkspace = { confinedTo: process.cwd() };
    if (inputs.reportFile)
        (0,write_file/* writeFile */._)(inputs.reportFile, (0,json/* formatJson */.I)(report), inWorkspace);
    if (inputs.sarifFile)
        (0,write_file/* writeFile */._)(inputs.sarifFile, (0,sarif/* formatSarif */.z)(report, view), inWorkspace);
    writeSummary(report, view);
    writeOutputs(report);
    writeLog(report);
    writeAnnotations(report, folder.inWorkspace);
    await publish({ report, run, inputs, view });
    if ((0,severity/* reachesThreshold */.Lu)(report.summary, inputs.failOn))
        core.setFailed(failureMessage(report, inputs));
}
async function main() {
    (0,runtime/* tuneForShortRun */.D)();
    (0,standard_streams/* failOnLostOutput */.rg)();
    try {
        await auditAndReport();
    }
    catch (error) {
        core.error((0,safe_text/* logSafe */.sN)((0,failure.explainFailure)(error)), { title: 'ci-guard could not run' });
        process.exitCode = 2;
    }
}


}),

62807:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  CA: () => (errorCode),
  Uc: () => (describeError),
  eb: () => (UsageError),
  oC: () => (LimitError)
});
class UsageError extends Error {
    name = 'UsageError';
    constructor(problem, { hint } = {}) {
        super(hint ? `${problem} ${hint}` : problem);
    }
}
class LimitError extends Error {
    name = 'LimitError';
}
const SYSTEM_CAUSES = {
    EACCES: 'permission denied',
    EBADF: 'it is not open for that',
    EDQUOT: 'the disk quota is used up',
    EFBIG: 'the file would be too large',
    EIO: 'the device failed',
    EISDIR: 'it is a folder',
    ELOOP: 'it is a link',
    EMFILE: 'too many files are open',
    ENAMETOOLONG: 'the name is too long',
    ENOENT: 'no such file or folder',
    ENOSPC: 'the disk is full',
    ENOTDIR: 'part of the path is not a folder',
    EPERM: 'the operation is not permitted',
    EROFS: 'the file system is read-only',
};
function propertyOf(error, name) {
    const value = error?.[name];
    return typeof value === 'string' ? value : undefined;
}
function errorCode(error) {
    return propertyOf(error, 'code');
}
function describeError(error) {
    const code = errorCode(error);
    if (code && propertyOf(error, 'syscall'))
        return SYSTEM_CAUSES[code] ?? code;
    return propertyOf(error, 'message') ?? String(error);
}


}),

18614:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  x: () => (VERSION)
});
const VERSION = '0.1.0';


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

10481:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  explainFailure: () => (explainFailure)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
var _redactor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84807);



const MAX_UNEXPECTED = 500;
function explainFailure(error) {
    const cause = (0,_redactor_js__WEBPACK_IMPORTED_MODULE_2__/* .redactCredentials */ .U)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeError */ .Uc)(error));
    return error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb ? cause : `Unexpected failure: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(cause, MAX_UNEXPECTED)}`;
}


}),

84968:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  D: () => (fileOrigin),
  V: () => (policyOrigin)
});
var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
var _config_user_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25334);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
var _core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3458);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63076);
var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67760);







function topOf(root) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(root))
        return undefined;
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root);
    return (0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_5__/* .findRepositoryTop */ .N)(folder) ?? folder;
}
function pathFromTop(path, top) {
    let below;
    for (let above = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path); above !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(above); above = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(above)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(above) && node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(above) === top)
            below = (0,_core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .slashedPath */ .c)(above, path);
    }
    return below;
}
function checkPlanted(path, top, role) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return;
    const refusal = (cause) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot read ${role} "${path}": ${cause}.`);
    if (!(0,_core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(top, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path)))
        throw refusal('a link leads it outside the repository');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFIFO())
        throw refusal('it is not a regular file');
}
function fileOrigin(path, root, role) {
    const top = topOf(root);
    const pathInRepository = top && pathFromTop((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path), top);
    return {
        pathInRepository,
        read() {
            if (top && pathInRepository)
                checkPlanted(path, top, role);
            return (0,_config_user_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readUserFile */ .E)(path, role);
        },
    };
}
function policyOrigin(given, root) {
    if (/^\s*(?:\{|\/[/*]\s)/.test(given))
        return { read: () => new _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .SourceFile */ .sC('policy', given) };
    return fileOrigin(given, root, 'the policy');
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


}),

28909:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  D: () => (tuneForShortRun)
});
var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);

const LATER_OPTIMISATION = {
    11: '--interrupt-budget=1500000',
    13: '--invocation-count-for-turbofan=30000',
};
function tuneForShortRun() {
    const flag = LATER_OPTIMISATION[process.versions.v8.split('.')[0] ?? ''];
    if (flag)
        (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)(flag);
}


}),

19448:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  jt: () => (printToStderr),
  rg: () => (failOnLostOutput),
  sm: () => (outputFailure),
  xS: () => (STDERR)
});
var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);


const STDERR = 2;
function printToStderr(text) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeSync)(STDERR, text);
    }
    catch {
    }
}
function outputFailure(error) {
    if (!error || ['EPIPE', 'ERR_STREAM_DESTROYED'].includes((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorCode */ .CA)(error) ?? ''))
        return undefined;
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot write to standard output: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .describeError */ .Uc)(error)}.`);
}
function failOnLostOutput() {
    let failure;
    process.stdout.on('error', (error) => (failure ??= outputFailure(error)));
    process.once('exit', () => {
        if (!failure)
            return;
        printToStderr(`ci-guard: ${failure.message}\n`);
        process.exitCode = 2;
    });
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
function replaceFile(target, content, mode) {
    const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(target), { throwIfNoEntry: false });
    const draft = (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), `.ci-guard.${process.pid}.tmp`));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target)), { recursive: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content, { flag: 'wx', mode: mode ?? (existing?.isFile() ? existing.mode : 0o666) });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(target));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
    }
}
function writeFile(path, content, { mode, confinedTo } = {}) {
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
    try {
        if (confinedTo && escapes(confinedTo, target))
            throw new Error('a link leads it outside the workspace');
        if (DEVICE.test(target))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(target, content);
        else
            replaceFile(target, content, mode);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)}.`);
    }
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
