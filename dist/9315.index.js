export const id = 9315;
export const ids = [9315,481];
export const modules = {

33956:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  main: () => (main)
});

var core = __webpack_require__(26784);
var severity = __webpack_require__(96763);
var wording = __webpack_require__(60258);
var build_report = __webpack_require__(55550);
var failure = __webpack_require__(10481);
var policy_origin = __webpack_require__(84968);
var scan = __webpack_require__(94197);
var runtime = __webpack_require__(28909);
var standard_streams = __webpack_require__(19448);
var write_file = __webpack_require__(59529);
var json = __webpack_require__(9665);
var markdown_summary = __webpack_require__(62275);
var safe_text = __webpack_require__(88672);
var report_sarif = __webpack_require__(35150);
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
function pushChange({ payload: { before, after, repository }, ref }) {
    const defaultBranch = repository?.default_branch;
    const other = ref === `refs/heads/${defaultBranch ?? ''}` ? undefined : branch(defaultBranch);
    const bringsCommits = before !== undefined && (after === undefined || !NO_COMMIT.test(after));
    return {
        bases: present(NO_COMMIT.test(before ?? '') ? undefined : before, other),
        whyNoBase: 'this is the first push.',
        push: bringsCommits ? { tip: after } : undefined,
    };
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
function changeOf(run, { scope, token, auditors }, policy, { isForeign }) {
    const { eventName, serverUrl, repository } = run;
    const isProposal = eventName.startsWith('pull_request') || eventName === 'merge_group';
    const compares = scope === 'new' || (scope === 'auto' && isProposal);
    const needsBasePolicy = isProposal && policy?.pathInRepository !== undefined;
    const change = changeOfEvent(run);
    const searchesCommits = !isForeign && (auditors?.includes('secrets') ?? true);
    const push = isProposal && !compares && change.bases.length > 0 ? { tip: change.pullRequest?.head } : change.push;
    return {
        ...change,
        push: searchesCommits ? push : undefined,
        wholeTree: !compares,
        asItStands: !compares && !needsBasePolicy && eventName !== 'pull_request_target',
        access: { serverUrl, token, repository: isForeign ? undefined : repository },
    };
}

var engine_workspace = __webpack_require__(76954);
var remote = __webpack_require__(85390);
;// CONCATENATED MODULE: ./build/action/checkout.js


async function describeCheckout(folder, { repository, serverUrl, payload }) {
    const { git } = (0,engine_workspace/* openWorkspace */.OH)(folder);
    const [commit, refs, origin] = git
        ? await Promise.all([git.commitOf('HEAD'), (0,remote/* refsOfHead */.G)(git), (0,remote/* webAddressOf */.cg)(git)])
        : [];
    const isOrigin = (name) => name && origin?.toLowerCase().endsWith(`/${name.toLowerCase()}`);
    const isForeign = Boolean(origin && repository) && ![repository, payload.pull_request?.head?.repo?.full_name].some(isOrigin);
    return {
        commit,
        branch: refs?.branch,
        onServer: refs?.onServer ?? [],
        isForeign,
        repositoryUrl: isForeign ? origin : repository && `${serverUrl}/${repository}`,
    };
}
function revisionOf(checkout, { scope }, run) {
    const { branch, onServer } = checkout;
    const commit = scope.head ?? checkout.commit ?? run.sha;
    if (checkout.isForeign)
        return { commit, ref: undefined };
    if (run.pullRequestNumber && commit === run.payload.pull_request?.head?.sha) {
        return { commit, ref: `refs/pull/${run.pullRequestNumber}/head` };
    }
    if (commit === run.sha)
        return { commit, ref: run.ref };
    const ref = onServer.find((name) => name === branch) ?? onServer[0];
    return !ref && branch === run.ref ? { commit: run.sha, ref: run.ref } : { commit, ref };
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
    const eventName = variable('EVENT_NAME') ?? '';
    const fromFork = isFromFork(payload, variable('REPOSITORY'));
    return {
        eventName,
        payload,
        repository: variable('REPOSITORY'),
        serverUrl: variable('SERVER_URL')?.replace(/\/$/, '') ?? 'https://github.com',
        sha: variable('SHA'),
        ref: variable('REF'),
        pullRequestNumber: payload.pull_request && (payload.pull_request.number ?? payload.number),
        isFromFork: fromFork,
        isUnprivileged: fromFork && eventName !== 'pull_request_target',
    };
}

var external_node_path_ = __webpack_require__(76760);
var native_paths = __webpack_require__(3458);
var paths = __webpack_require__(26182);
;// CONCATENATED MODULE: ./build/action/folder.js








function topOf(workspace, folder) {
    const above = [...(0,paths/* foldersUpFrom */.tD)((0,native_paths/* slashedPath */.c)(workspace, folder))].map((path) => (0,external_node_path_.join)(workspace, path));
    const holds = (name) => (path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, name));
    return above.find(holds('.git')) ?? above.findLast(holds('.github'));
}
function checkoutsIn(folder, isAlone = true) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')) || (isAlone && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.github'))))
        return [folder];
    let entries;
    try {
        entries = (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
    return entries
        .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
        .flatMap(({ name }) => checkoutsIn((0,external_node_path_.join)(folder, name), isAlone && entries.length === 1));
}
async function checkoutBelow(workspace, folder, run) {
    const paths = checkoutsIn(folder).sort();
    if (paths.length < 2)
        return paths[0];
    const all = await Promise.all(paths.map(async (path) => ({ path, ...(await describeCheckout(path, run)) })));
    const own = all.filter(({ isForeign }) => !isForeign);
    const at = (sha) => (sha ? own.find(({ commit }) => commit === sha) : undefined);
    const chosen = own.length === 1 ? own[0] : (at(run.sha) ?? at(run.payload.pull_request?.head?.sha));
    if (chosen)
        return chosen.path;
    const names = paths.map((path) => `"${(0,native_paths/* slashedPath */.c)(workspace, path)}"`);
    throw new errors/* UsageError */.eb(`The workspace holds the checkouts ${(0,wording/* listOf */.c3)(names, 'and')}, and none is of this run's commit.`, {
        hint: 'Name one in the input path.',
    });
}
async function enterWorkspace(path, run) {
    const workspace = (0,engine_workspace/* realFolder */.PX)(process.env.GITHUB_WORKSPACE || '.');
    process.chdir(workspace);
    if ((0,external_node_fs_.readdirSync)(workspace).every((name) => name === '.git')) {
        throw new errors/* UsageError */.eb('The workspace is empty.', { hint: 'Add an actions/checkout step before this one.' });
    }
    if (!(0,external_node_fs_.existsSync)(path))
        throw new errors/* UsageError */.eb(`The input path, "${path}", does not exist in the workspace.`);
    const named = (0,engine_workspace/* realFolder */.PX)(path);
    if (!(0,native_paths/* isInside */.F)(workspace, named)) {
        throw new errors/* UsageError */.eb(`The input path, "${path}", leads outside the workspace.`);
    }
    const top = topOf(workspace, named);
    const below = top === undefined ? await checkoutBelow(workspace, named, run) : undefined;
    const root = below ?? named;
    const inWorkspace = (0,native_paths/* slashedPath */.c)(workspace, root);
    return {
        root,
        inWorkspace,
        inRepository: (0,native_paths/* slashedPath */.c)(top ?? below ?? workspace, root),
        remarks: below
            ? [`The repository is checked out in \`${inWorkspace}\`, and nothing outside that was audited.`]
            : [],
    };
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

var report_annotations = __webpack_require__(46241);
var markdown_escape = __webpack_require__(57914);
var report_view = __webpack_require__(21974);
;// CONCATENATED MODULE: ./build/report/suggestions.js


function suggestionsFor({ fixes = [], findings }, options) {
    const copies = new Map();
    return fixes.flatMap(({ title, unsafe, fingerprints, file, replacement }) => {
        const finding = findings.find(({ fingerprint }) => fingerprints.includes(fingerprint));
        if (unsafe || !replacement || !finding)
            return [];
        const path = (0,report_view/* repositoryPath */.SH)(file, options);
        const body = `${(0,markdown_escape/* code */.aY)(finding.ruleId)}: ${(0,markdown_escape/* prose */.CS)(finding.message)}\n\n${(0,markdown_escape/* prose */.CS)(title)}:\n\n${(0,markdown_escape/* fenced */.OF)(replacement.after.join('\n'), 'suggestion')}`;
        const edit = JSON.stringify([path, replacement.before, replacement.after]);
        const copy = (copies.get(edit) ?? 0) + 1;
        copies.set(edit, copy);
        return {
            key: `${edit}${copy}`,
            path,
            line: replacement.line,
            lines: replacement.before,
            body,
        };
    });
}

;// CONCATENATED MODULE: ./build/action/placement.js



const rangeOf = ({ file, line, column, endLine, endColumn }) => ({ file, line, column, endLine, endColumn });
async function onTouchedLine(finding, lines) {
    const others = (0,report_view/* otherInstances */.r0)(finding).filter(({ commit }) => !commit);
    if (others.length === 0 || (await lines.isTouched(finding)))
        return finding;
    for (const other of others) {
        if (!(await lines.isTouched(other)))
            continue;
        const related = [{ ...other, ...rangeOf(finding) }, ...finding.related.filter((at) => at !== other)];
        return { ...finding, ...rangeOf(other), related };
    }
    return finding;
}
async function inHead(at, lines) {
    const start = await lines.inTip(at);
    return start && { ...at, ...start, endLine: start.line + at.endLine - at.line };
}
async function annotationInHead(audited, lines, options) {
    if (audited.commit)
        return (0,report_annotations/* annotationOf */.lW)(audited, options);
    const finding = await onTouchedLine(audited, lines);
    const related = [];
    for (const at of finding.related)
        related.push(at.commit ? at : ((await inHead(at, lines)) ?? at));
    const moved = await inHead(finding, lines);
    return (0,report_annotations/* annotationOf */.lW)({ ...(moved ?? finding), related }, options, moved !== undefined);
}
async function fixesInHead(fixes, lines) {
    const moved = [];
    for (const { replacement, ...fix } of fixes) {
        const start = replacement && (await lines.inTip({ file: fix.file, line: replacement.line }));
        if (start)
            moved.push({ ...fix, file: start.file, replacement: { ...replacement, line: start.line } });
    }
    return moved;
}
async function place(report, lines, options) {
    const annotations = [];
    for (const finding of (0,report_annotations/* findingsToAnnotate */.Ae)(report)) {
        annotations.push(lines ? await annotationInHead(finding, lines, options) : (0,report_annotations/* annotationOf */.lW)(finding, options));
    }
    const fixes = (options.suggests && report.fixes) || [];
    const suggestions = suggestionsFor({ ...report, fixes: lines ? await fixesInHead(fixes, lines) : fixes }, options);
    return { annotations, suggestions };
}

var report_text = __webpack_require__(11842);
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
    const summary = (0,markdown_summary/* formatSummary */.kq)(report, view);
    writing('the job summary', () => {
        (0,external_node_fs_.appendFileSync)(file, summary);
    });
}
function writeLog(report) {
    const worst = new Set((0,report_view/* worstFirst */.md)(report.findings).slice(0, FINDINGS_IN_LOG));
    const findings = report.findings.filter((finding) => worst.has(finding));
    core.info((0,report_text/* formatConsole */.z)({ ...report, findings }).trimEnd());
}
function writeAnnotations(report, shown) {
    const more = report.findings.length - shown.length;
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
;// CONCATENATED MODULE: ./build/action/publish.js







const PATIENCE_MS = 45_000;
const LACKS_PERMISSION = /not accessible by/i;
const SCANNING_IS_OFF = /must be enabled|not enabled/i;
function notify(text) {
    core.notice((0,safe_text/* logSafe */.sN)((0,redactor/* redactMessage */.b6)(text)), { title: 'ci-guard' });
}
const COMMENT = {
    task: 'comment on the pull request',
    permission: 'pull-requests: write',
    async perform(client, repository, { report, run, view, checkout }) {
        const { keepComment, MAX_COMMENT_BYTES } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(79)]).then(__webpack_require__.bind(__webpack_require__, 30079));
        const distinctions = [(0,report_view/* auditorChoice */.qB)(report), checkout.isForeign && checkout.repositoryUrl].filter(Boolean);
        await keepComment(client, { ...repository, number: run.pullRequestNumber ?? 0 }, {
            key: [view.pathPrefix, ...distinctions].join('\0'),
            body: (0,markdown_summary/* formatSummary */.kq)(report, { ...view, maxBytes: MAX_COMMENT_BYTES }),
            isWorthStarting: report.findings.some((finding) => finding.severity !== 'info' || (0,report_view/* needsReview */.mF)(finding)),
        });
    },
};
const SUGGEST = {
    task: 'suggest fixes',
    permission: 'pull-requests: write',
    async perform(client, repository, { run, suggestions }) {
        const { postSuggestions } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(9083)]).then(__webpack_require__.bind(__webpack_require__, 9083));
        const address = { ...repository, number: run.pullRequestNumber ?? 0 };
        await postSuggestions(client, address, run.payload.pull_request?.head?.sha ?? '', suggestions);
    },
};
const UPLOAD = {
    task: 'upload the SARIF to code scanning',
    permission: 'security-events: write',
    async perform(client, repository, { report, view, ref, checkout }) {
        if (checkout.isForeign)
            throw new errors/* UsageError */.eb('the checkout is of another repository');
        if (!ref)
            throw new errors/* UsageError */.eb('the commit that was checked out is not the tip of a branch, tag or pull request');
        const { uploadSarif } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(3869)]).then(__webpack_require__.bind(__webpack_require__, 23869));
        const sarif = (0,report_sarif/* formatSarif */.z)(report, { ...view, includeExisting: true });
        const remark = await uploadSarif(client, { ...repository, commit: view.commit ?? '', ref, sarif });
        if (remark)
            notify(remark);
    },
};
async function explainRefusal(error, errand, run) {
    const { describeApiError, isRateLimit, statusOf } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(4463)]).then(__webpack_require__.bind(__webpack_require__, 44463));
    const cause = `${describeApiError(error)}.`;
    const message = (0,errors/* describeError */.Uc)(error);
    if (isRateLimit(error))
        return `${cause} The token's rate limit was reached; run the job again later.`;
    if (statusOf(error) !== 403)
        return cause;
    if (errand === UPLOAD && SCANNING_IS_OFF.test(message))
        return `${cause} Turn code scanning on in the repository's settings.`;
    if (!LACKS_PERMISSION.test(message))
        return cause;
    return `${cause} ${run.isUnprivileged ? "A fork's run cannot write." : `The token needs \`${errand.permission}\`.`}`;
}
async function publish(audited) {
    const { inputs, run } = audited;
    const errands = [
        ...(inputs.comment && run.pullRequestNumber ? [COMMENT] : []),
        ...(inputs.suggest && run.pullRequestNumber ? [SUGGEST] : []),
        ...(inputs.uploadSarif ? [UPLOAD] : []),
    ];
    if (errands.length === 0)
        return;
    const { createClient } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(4463)]).then(__webpack_require__.bind(__webpack_require__, 44463));
    const [owner = '', repo = ''] = run.repository?.split('/') ?? [];
    const client = inputs.token ? createClient({ token: inputs.token, patienceMs: PATIENCE_MS }) : undefined;
    for (const errand of errands) {
        try {
            if (!client)
                throw new errors/* UsageError */.eb('the input github-token is empty');
            await errand.perform(client, { owner, repo }, audited);
        }
        catch (error) {
            notify(`Could not ${errand.task}: ${await explainRefusal(error, errand, run)}`);
        }
    }
}

;// CONCATENATED MODULE: ./build/action/main.js






















async function audit(folder, checkout, inputs, run) {
    const { root } = folder;
    const { auditors, identifiers, privacy } = inputs;
    const policy = inputs.policy === undefined ? undefined : (0,policy_origin/* policyOrigin */.V)(inputs.policy, root);
    const change = changeOf(run, inputs, policy, checkout);
    const online = inputs.online ? await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(1845), __webpack_require__.e(3570)]).then(__webpack_require__.bind(__webpack_require__, 53570)) : undefined;
    const request = {
        github: online?.createGitHubFacts({ token: inputs.token || undefined }),
        root,
        auditors,
        identifiers,
        config: privacy === undefined ? undefined : { privacy },
        policy,
        change,
        fromFork: run.isFromFork && !change.wholeTree,
        excerpts: true,
        fixes: true,
    };
    const pathPrefix = checkout.isForeign ? folder.inWorkspace : folder.inRepository;
    return (0,scan.withOutcome)(request, async (outcome, plan) => {
        const report = await (0,build_report/* buildReport */.F)(outcome, plan);
        return { report, ...(await place(report, plan.lines, { pathPrefix, suggests: inputs.suggest })) };
    });
}
function identifierRemarks({ identifiers, privacy }, run) {
    const loaded = `${(0,wording/* plural */.LS)(identifiers.length, 'owner identifier')} loaded`;
    if (identifiers.length === 0 && run.isUnprivileged)
        return [`${loaded}: a fork's run gets no secrets.`];
    return identifiers.length > 0 || privacy === true ? [`${loaded}.`] : [];
}
function failureMessage(report, { failOn }) {
    const { summary } = report;
    const counts = `${(0,wording/* plural */.LS)(summary.error, 'error')} and ${(0,wording/* plural */.LS)(summary.warn, 'warning')}`;
    const message = `ci-guard found ${counts}, and fail-on is ${failOn}. The job summary has the details.`;
    return [message, ...(0,markdown_summary/* baselineHint */.Jp)(report)].join(' ');
}
async function auditAndReport() {
    const inputs = readInputs();
    const run = readRun();
    const folder = await enterWorkspace(inputs.path, run);
    const checkout = await describeCheckout(folder.root, run);
    const { report, annotations, suggestions } = await audit(folder, checkout, inputs, run);
    const { commit, ref } = revisionOf(checkout, report, run);
    const view = {
        failOn: inputs.failOn,
        pathPrefix: folder.inRepository,
        repositoryUrl: checkout.repositoryUrl,
        commit,
        remarks: [...folder.remarks, ...identifierRemarks(inputs, run)],
    };
    const inWorkspace = { confinedTo: process.cwd() };
    if (inputs.reportFile)
        (0,write_file/* writeFile */._)(inputs.reportFile, (0,json/* formatJson */.I)(report), inWorkspace);
    if (inputs.sarifFile)
        (0,write_file/* writeFile */._)(inputs.sarifFile, (0,report_sarif/* formatSarif */.z)(report, view), inWorkspace);
    writeSummary(report, view);
    writeOutputs(report);
    writeLog(report);
    writeAnnotations(report, annotations);
    await publish({ report, run, inputs, view, suggestions, ref, checkout });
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
    const cause = (0,_redactor_js__WEBPACK_IMPORTED_MODULE_2__/* .redactMessage */ .b6)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeError */ .Uc)(error));
    return error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb ? cause : `Unexpected failure: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(cause, MAX_UNEXPECTED)}`;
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
