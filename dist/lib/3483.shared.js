"use strict";
exports.id = 3483;
exports.ids = [3483];
exports.modules = {

/***/ 23003:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: () => (/* binding */ enterWorkspace),
/* harmony export */   i2: () => (/* binding */ describeCheckout),
/* harmony export */   pV: () => (/* binding */ findRevision)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26182);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60258);
/* harmony import */ var _engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68516);
/* harmony import */ var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54294);
/* harmony import */ var _sources_git_remote_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85390);
// Finds the folder to audit in the workspace, and works out which repository and commit are checked out there.








async function describeCheckout(folder, { repository, serverUrl, payload }) {
    const { git } = (0,_engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .openWorkspace */ .OH)(folder);
    const [commit, origin] = git ? await Promise.all([
        git.resolveCommit('HEAD'),
        (0,_sources_git_remote_js__WEBPACK_IMPORTED_MODULE_7__/* .toWebUrl */ .tT)(git)
    ]) : [];
    const isOrigin = (name)=>name && origin?.toLowerCase().endsWith(`/${name.toLowerCase()}`);
    const isForeign = Boolean(origin && repository) && ![
        repository,
        payload.pull_request?.head?.repo?.full_name
    ].some(isOrigin);
    return {
        git,
        commit,
        isForeign,
        repositoryUrl: isForeign ? origin : repository && `${serverUrl}/${repository}`
    };
}
/** The commit that a report is about, and this repository's ref for it, if it has one. */ async function findRevision(checkout, { scope }, run) {
    const commit = scope.head ?? checkout.commit ?? run.sha;
    if (checkout.isForeign) return {
        commit,
        ref: undefined
    };
    if (run.pullRequestNumber && commit === run.payload.pull_request?.head?.sha) {
        return {
            commit,
            ref: `refs/pull/${run.pullRequestNumber}/head`
        };
    }
    if (commit === run.sha) return {
        commit,
        ref: run.ref
    };
    const { branch, onServer = [] } = checkout.git ? await (0,_sources_git_remote_js__WEBPACK_IMPORTED_MODULE_7__/* .listHeadRefs */ .x2)(checkout.git) : {};
    const ref = onServer.find((name)=>name === branch) ?? onServer[0];
    // An earlier step has committed on the event's branch, and GitHub does not have that commit.
    return !ref && branch === run.ref ? {
        commit: run.sha,
        ref: run.ref
    } : {
        commit,
        ref
    };
}
/** The top of the checkout that holds a folder. On a runner without git, only `.github` marks it. */ function findCheckoutTop(workspace, folder) {
    const above = [
        ...(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .slashedPath */ .cR)(workspace, folder))
    ].map((path)=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, path));
    const holds = (name)=>(path)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name));
    return above.find(holds('.git')) ?? above.findLast(holds('.github'));
}
/**
 * A folder with `.github` but no `.git` counts as a checkout only if it `isAlone`, with no siblings on the way down to
 * it. Otherwise it may be a copy of another repository inside this one.
 */ function listCheckouts(folder, isAlone = true) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')) || isAlone && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.github'))) return [
        folder
    ];
    let entries;
    try {
        entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, {
            withFileTypes: true
        });
    } catch  {
        // An unreadable folder could not be audited anyway.
        return [];
    }
    return entries.filter((entry)=>entry.isDirectory() && entry.name !== 'node_modules').flatMap(({ name })=>listCheckouts((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), isAlone && entries.length === 1));
}
/** The checkout of this run's repository, for a folder that is in none. */ async function findCheckoutBelow(workspace, folder, run) {
    const paths = listCheckouts(folder).sort();
    if (paths.length < 2) return paths[0];
    const all = await Promise.all(paths.map(async (path)=>({
            path,
            ...await describeCheckout(path, run)
        })));
    const own = all.filter(({ isForeign })=>!isForeign);
    const at = (sha)=>sha ? own.find(({ commit })=>commit === sha) : undefined;
    const chosen = own.length === 1 ? own[0] : at(run.sha) ?? at(run.payload.pull_request?.head?.sha);
    if (chosen) return chosen.path;
    const names = paths.map((path)=>`"${(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .slashedPath */ .cR)(workspace, path)}"`);
    const message = `The workspace holds the checkouts ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .joinWords */ .yZ)(names, 'and')}, and none is of this run's commit.`;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(message, {
        hint: 'Name one in the input path.'
    });
}
/** Makes the workspace the current folder, which inputs' paths start from, and finds the folder to audit in it. */ async function enterWorkspace(path, run) {
    const workspace = (0,_engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .realFolder */ .PX)(process.env.GITHUB_WORKSPACE || '.');
    process.chdir(workspace);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(workspace).every((name)=>name === '.git')) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('The workspace is empty.', {
            hint: 'Add an actions/checkout step before this one.'
        });
    }
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The input path, "${path}", does not exist in the workspace.`);
    const named = (0,_engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .realFolder */ .PX)(path);
    // A change can turn the folder into a link to anywhere on the runner.
    if (!(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(workspace, named)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The input path, "${path}", leads outside the workspace.`);
    }
    const top = findCheckoutTop(workspace, named);
    const below = top === undefined ? await findCheckoutBelow(workspace, named, run) : undefined;
    const root = below ?? named;
    const inWorkspace = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .slashedPath */ .cR)(workspace, root);
    return {
        root,
        inWorkspace,
        inRepository: (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .slashedPath */ .cR)(top ?? below ?? workspace, root),
        remarks: below ? [
            `The repository is checked out in \`${inWorkspace}\`, and nothing outside that was audited.`
        ] : []
    };
}


/***/ }),

/***/ 33483:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./build/node_modules/@actions/core/lib/core.js + 3 modules
var core = __webpack_require__(6805);
// EXTERNAL MODULE: ./build/formatters/safe-text.js
var safe_text = __webpack_require__(11801);
// EXTERNAL MODULE: ./build/io/process.js
var io_process = __webpack_require__(68324);
// EXTERNAL MODULE: ./build/action/checkout.js
var action_checkout = __webpack_require__(23003);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/severity.js
var severity = __webpack_require__(96763);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
;// CONCATENATED MODULE: ./build/action/context.js
// What the runner gives the Action: the step's inputs, and the event that started the run.





/** An expression that yields nothing leaves an input empty, which must mean the same as leaving it out. */ const readText = (name)=>core/* getInput */.V4(name) || undefined;
function readChoice(name, choices) {
    const value = readText(name);
    const chosen = choices.find((candidate)=>candidate === value?.toLowerCase());
    if (chosen !== undefined || value === undefined) return chosen;
    throw new errors/* UsageError */.eb(`The input ${name} must be ${(0,wording/* joinWords */.yZ)(choices, 'or')}, not "${value}".`);
}
function readFlag(name) {
    const value = readChoice(name, [
        'true',
        'false'
    ]);
    return value && value === 'true';
}
function readList(name, separator) {
    return (readText(name) ?? '').split(separator).map((item)=>item.trim()).filter(Boolean);
}
function readInputs() {
    const auditors = readList('auditors', /[\s,]/);
    return {
        path: readText('path') ?? '.',
        failOn: readChoice('fail-on', severity/* THRESHOLDS */.Rm) ?? 'error',
        auditors: auditors.length === 0 || auditors.join() === 'all' ? undefined : auditors,
        scope: readChoice('scope', [
            'auto',
            'new',
            'all'
        ]) ?? 'auto',
        policy: readText('policy'),
        privacy: readFlag('privacy'),
        identifiers: readList('identifiers', /\n/),
        comment: readFlag('comment') ?? false,
        suggest: readFlag('suggest') ?? false,
        sarifFile: readText('sarif-file'),
        reportFile: readText('report-file'),
        uploadSarif: readFlag('upload-sarif') ?? false,
        online: readChoice('online', [
            'auto',
            'true',
            'false'
        ]) ?? 'auto',
        advisories: readText('advisories'),
        token: readText('github-token') ?? ''
    };
}
function readPayload(path) {
    try {
        return path && (0,external_node_fs_.existsSync)(path) && JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8') || '{}') || {};
    } catch (error) {
        const cause = error instanceof SyntaxError ? 'it is not valid JSON' : (0,errors/* describeError */.Uc)(error);
        throw new errors/* UsageError */.eb(`Cannot read the event that started this run: ${cause}.`);
    }
}
/** `repo.fork` alone would mislead: it is true for a branch of a repository that is itself a fork. */ function isFromFork({ pull_request: pullRequest }, repository) {
    const head = pullRequest?.head?.repo;
    if (!head) return head === null;
    const base = pullRequest.base?.repo?.full_name ?? repository;
    return head.full_name && base ? head.full_name.toLowerCase() !== base.toLowerCase() : head.fork === true;
}
function readRun() {
    const variable = (name)=>process.env[`GITHUB_${name}`] || undefined;
    const payload = readPayload(variable('EVENT_PATH'));
    const eventName = variable('EVENT_NAME') ?? '';
    const fromFork = isFromFork(payload, variable('REPOSITORY'));
    const serverUrl = variable('SERVER_URL')?.replace(/\/$/, '') ?? 'https://github.com';
    const action = variable('ACTION_REPOSITORY');
    return {
        eventName,
        payload,
        repository: variable('REPOSITORY'),
        serverUrl,
        action: action ? {
            url: `${serverUrl}/${action}`,
            revision: variable('ACTION_REF')
        } : undefined,
        sha: variable('SHA'),
        ref: variable('REF'),
        pullRequestNumber: payload.pull_request && (payload.pull_request.number ?? payload.number),
        isFromFork: fromFork,
        isUnprivileged: fromFork && eventName !== 'pull_request_target'
    };
}

;// CONCATENATED MODULE: ./build/action/main.js





async function main() {
    (0,io_process/* tuneForShortRun */.DJ)();
    (0,io_process/* failOnLostOutput */.rg)();
    try {
        const inputs = readInputs();
        const run = readRun();
        const folder = await (0,action_checkout/* enterWorkspace */.Aq)(inputs.path, run);
        // The engine loads after V8 is tuned, and while git answers.
        const [checkout, { auditAndReport }] = await Promise.all([
            (0,action_checkout/* describeCheckout */.i2)(folder.root, run),
            Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(6264), __webpack_require__.e(2496), __webpack_require__.e(5334), __webpack_require__.e(5654), __webpack_require__.e(7781), __webpack_require__.e(1043)]).then(__webpack_require__.bind(__webpack_require__, 98274))
        ]);
        await auditAndReport(folder, checkout, inputs, run);
    } catch (error) {
        const { explainFailure } = await Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(6264), __webpack_require__.e(2496), __webpack_require__.e(9964)]).then(__webpack_require__.bind(__webpack_require__, 42496));
        core/* error */.z3((0,safe_text/* logSafe */.sN)(explainFailure(error)), {
            title: 'ci-guard could not run'
        });
        process.exitCode = 2;
    }
}


/***/ }),

/***/ 68516:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OH: () => (/* binding */ openWorkspace),
/* harmony export */   PX: () => (/* binding */ realFolder),
/* harmony export */   zB: () => (/* binding */ pathInRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
/* harmony import */ var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54294);
/* harmony import */ var _sources_git_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57619);





/** The real path of a folder that can be listed. */ function realFolder(path, purpose = 'audit') {
    if (typeof path !== 'string') throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('root must be the path of a folder.');
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory()) throw new Error('it is not a folder');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    } catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot ${purpose} "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .describeError */ .Uc)(error)}.`);
    }
}
function openWorkspace(path = '.', { noGit = false } = {}) {
    const root = realFolder(path);
    const top = noGit ? undefined : (0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .findRepositoryTop */ .N)(root);
    const git = top !== undefined && (0,_sources_git_process_js__WEBPACK_IMPORTED_MODULE_4__/* .findGitProgram */ .Ao)() ? new _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .T(top, root) : undefined;
    const lacksProgram = top !== undefined && !git;
    const releases = git ? [
        ()=>git.close()
    ] : [];
    return {
        onClose: (release)=>void releases.push(release),
        async close () {
            for (const release of releases)await release();
        },
        root,
        git,
        notes: lacksProgram ? [
            'git is not on PATH, so tracked files that .gitignore lists were not audited.'
        ] : [],
        requireGit (feature) {
            if (git) return git;
            if (noGit) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${feature} needs git, so it cannot be used with --no-git.`);
            const cause = lacksProgram ? 'git is not on PATH' : `"${path}" is not in a git repository with a working tree`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${feature} needs git, and ${cause}.`);
        }
    };
}
/** A folder's path from the top of its repository, which is where GitHub's paths start. Undefined outside one. */ function pathInRepository(folder) {
    const root = realFolder(folder);
    const top = (0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .findRepositoryTop */ .N)(root);
    return top === undefined ? undefined : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .slashedPath */ .cR)(top, root);
}


/***/ }),

/***/ 68324:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DJ: () => (/* binding */ tuneForShortRun),
/* harmony export */   _f: () => (/* binding */ readThreads),
/* harmony export */   jt: () => (/* binding */ printToStderr),
/* harmony export */   lk: () => (/* binding */ toOutputError),
/* harmony export */   rg: () => (/* binding */ failOnLostOutput),
/* harmony export */   xS: () => (/* binding */ STDERR)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78877);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
// The standard streams, threads and V8 flags of a process that ci-guard owns: the CLI's or the Action's.



const STDERR = 2;
/** By V8's major version, since an unknown flag is reported on stderr. Node 20 has 11, and Node 24 has 13. */ const LATER_OPTIMISATION = {
    11: [
        '--interrupt-budget=600000',
        '--max-inlined-bytecode-size-cumulative=200'
    ],
    13: [
        '--invocation-count-for-turbofan=30000',
        '--invocation-count-for-maglev=2000'
    ]
};
function printToStderr(text) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeSync)(STDERR, text);
    } catch  {
    // A failed write to stderr cannot be reported. The exit code still shows the result.
    }
}
/** The error for a failed write to standard output. A closed pipe, as after `| head`, is not one. */ function toOutputError(error) {
    if (!error || [
        'EPIPE',
        'ERR_STREAM_DESTROYED'
    ].includes((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .CA)(error) ?? '')) return undefined;
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write to standard output: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)}.`);
}
/** Exits 2 if a write to standard output failed. For libraries, such as @actions/core, that do not check their writes. */ function failOnLostOutput() {
    let failure;
    process.stdout.on('error', (error)=>failure ??= toOutputError(error));
    // Set on exit, so that the audit's own exit code cannot overwrite it.
    process.once('exit', ()=>{
        if (!failure) return;
        printToStderr(`ci-guard: ${failure.message}\n`);
        process.exitCode = 2;
    });
}
const MAX_THREADS = 16;
/** The number of threads that the user asks for. */ function readThreads() {
    const value = process.env.CI_GUARD_THREADS || 'auto';
    if (value === 'auto') return value;
    if (/^[1-9]\d?$/.test(value) && Number(value) <= MAX_THREADS) return Number(value);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`CI_GUARD_THREADS must be "auto" or a number from 1 to ${MAX_THREADS}.`);
}
/**
 * A scan ends within seconds, and by default V8 spends up to half of its CPU time optimising code that will hardly run
 * again. The SDK must not call it, since the flag is global. Call it after Node's own modules are loaded: a changed
 * flag voids their cached bytecode.
 */ function tuneForShortRun() {
    // Most files then share a block of memory with others, where each would be allocated and collected by itself.
    Buffer.poolSize = 64 * 1024;
    const flags = LATER_OPTIMISATION[process.versions.v8.split('.')[0] ?? ''];
    if (!flags) return;
    for (const flag of flags)(0,node_v8__WEBPACK_IMPORTED_MODULE_1__.setFlagsFromString)(flag);
    // Optimising the parsers' WebAssembly costs more than it saves, unless a server has megabytes of source.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_1__.setFlagsFromString)('--wasm-tiering-budget=2000000000');
    // By default V8 lets the heap grow to four times what is in use before it frees a large file that has been checked.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_1__.setFlagsFromString)('--heap-growing-percent=50');
    // What loading allocates stays in use, and the young generation would copy it at each of its doublings from 1 MB.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_1__.setFlagsFromString)('--semi-space-growth-factor=16');
    // By default a regular expression is compiled twice: to bytecode for its first match, then to machine code.
    // `--no-regexp-tier-up` is no way to avoid that: V8 crashes on a pattern that had run before the flag was set.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_1__.setFlagsFromString)('--regexp-tier-up-ticks=0');
}


/***/ }),

/***/ 6805:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z3: () => (/* binding */ error),
  V4: () => (/* binding */ getInput),
  pq: () => (/* binding */ info),
  lm: () => (/* binding */ notice),
  C1: () => (/* binding */ setFailed),
  uH: () => (/* binding */ setOutput),
  $e: () => (/* binding */ warning)
});

// UNUSED EXPORTS: ExitCode, addPath, debug, endGroup, exportVariable, getBooleanInput, getIDToken, getMultilineInput, getState, group, isDebug, markdownSummary, platform, saveState, setCommandEcho, setSecret, startGroup, summary, toPlatformPath, toPosixPath, toWin32Path

// EXTERNAL MODULE: external "os"
var external_os_ = __webpack_require__(70857);
;// CONCATENATED MODULE: ./build/node_modules/@actions/core/lib/utils.js
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */
/**
 * Sanitizes an input into a string so it can be passed into issueCommand safely
 * @param input input to sanitize into a string
 */
function utils_toCommandValue(input) {
    if (input === null || input === undefined) {
        return '';
    }
    else if (typeof input === 'string' || input instanceof String) {
        return input;
    }
    return JSON.stringify(input);
}
/**
 *
 * @param annotationProperties
 * @returns The command properties to send with the actual annotation command
 * See IssueCommandProperties: https://github.com/actions/runner/blob/main/src/Runner.Worker/ActionCommandManager.cs#L646
 */
function toCommandProperties(annotationProperties) {
    if (!Object.keys(annotationProperties).length) {
        return {};
    }
    return {
        title: annotationProperties.title,
        file: annotationProperties.file,
        line: annotationProperties.startLine,
        endLine: annotationProperties.endLine,
        col: annotationProperties.startColumn,
        endColumn: annotationProperties.endColumn
    };
}
//# sourceMappingURL=utils.js.map
;// CONCATENATED MODULE: ./build/node_modules/@actions/core/lib/command.js


/**
 * Issues a command to the GitHub Actions runner
 *
 * @param command - The command name to issue
 * @param properties - Additional properties for the command (key-value pairs)
 * @param message - The message to include with the command
 * @remarks
 * This function outputs a specially formatted string to stdout that the Actions
 * runner interprets as a command. These commands can control workflow behavior,
 * set outputs, create annotations, mask values, and more.
 *
 * Command Format:
 *   ::name key=value,key=value::message
 *
 * @example
 * ```typescript
 * // Issue a warning annotation
 * issueCommand('warning', {}, 'This is a warning message');
 * // Output: ::warning::This is a warning message
 *
 * // Set an environment variable
 * issueCommand('set-env', { name: 'MY_VAR' }, 'some value');
 * // Output: ::set-env name=MY_VAR::some value
 *
 * // Add a secret mask
 * issueCommand('add-mask', {}, 'secretValue123');
 * // Output: ::add-mask::secretValue123
 * ```
 *
 * @internal
 * This is an internal utility function that powers the public API functions
 * such as setSecret, warning, error, and exportVariable.
 */
function command_issueCommand(command, properties, message) {
    const cmd = new Command(command, properties, message);
    process.stdout.write(cmd.toString() + external_os_.EOL);
}
function command_issue(name, message = '') {
    command_issueCommand(name, {}, message);
}
const CMD_STRING = '::';
class Command {
    constructor(command, properties, message) {
        if (!command) {
            command = 'missing.command';
        }
        this.command = command;
        this.properties = properties;
        this.message = message;
    }
    toString() {
        let cmdStr = CMD_STRING + this.command;
        if (this.properties && Object.keys(this.properties).length > 0) {
            cmdStr += ' ';
            let first = true;
            for (const key in this.properties) {
                if (this.properties.hasOwnProperty(key)) {
                    const val = this.properties[key];
                    if (val) {
                        if (first) {
                            first = false;
                        }
                        else {
                            cmdStr += ',';
                        }
                        cmdStr += `${key}=${escapeProperty(val)}`;
                    }
                }
            }
        }
        cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
        return cmdStr;
    }
}
function escapeData(s) {
    return utils_toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A');
}
function escapeProperty(s) {
    return utils_toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A')
        .replace(/:/g, '%3A')
        .replace(/,/g, '%2C');
}
//# sourceMappingURL=command.js.map
// EXTERNAL MODULE: external "crypto"
var external_crypto_ = __webpack_require__(76982);
// EXTERNAL MODULE: external "fs"
var external_fs_ = __webpack_require__(79896);
;// CONCATENATED MODULE: ./build/node_modules/@actions/core/lib/file-command.js
// For internal use, subject to change.
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */




function file_command_issueFileCommand(command, message) {
    const filePath = process.env[`GITHUB_${command}`];
    if (!filePath) {
        throw new Error(`Unable to find environment variable for file command ${command}`);
    }
    if (!external_fs_.existsSync(filePath)) {
        throw new Error(`Missing file at path: ${filePath}`);
    }
    external_fs_.appendFileSync(filePath, `${utils_toCommandValue(message)}${external_os_.EOL}`, {
        encoding: 'utf8'
    });
}
function file_command_prepareKeyValueMessage(key, value) {
    const delimiter = `ghadelimiter_${external_crypto_.randomUUID()}`;
    const convertedValue = utils_toCommandValue(value);
    // These should realistically never happen, but just in case someone finds a
    // way to exploit uuid generation let's not allow keys or values that contain
    // the delimiter.
    if (key.includes(delimiter)) {
        throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
    }
    if (convertedValue.includes(delimiter)) {
        throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
    }
    return `${key}<<${delimiter}${external_os_.EOL}${convertedValue}${external_os_.EOL}${delimiter}`;
}
//# sourceMappingURL=file-command.js.map
// EXTERNAL MODULE: external "path"
var external_path_ = __webpack_require__(16928);
;// CONCATENATED MODULE: ./build/node_modules/@actions/core/lib/core.js
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};






/**
 * The code to exit an action
 */
var ExitCode;
(function (ExitCode) {
    /**
     * A code indicating that the action was successful
     */
    ExitCode[ExitCode["Success"] = 0] = "Success";
    /**
     * A code indicating that the action was a failure
     */
    ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
//-----------------------------------------------------------------------
// Variables
//-----------------------------------------------------------------------
/**
 * Sets env variable for this action and future actions in the job
 * @param name the name of the variable to set
 * @param val the value of the variable. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function exportVariable(name, val) {
    const convertedVal = toCommandValue(val);
    process.env[name] = convertedVal;
    const filePath = process.env['GITHUB_ENV'] || '';
    if (filePath) {
        return issueFileCommand('ENV', prepareKeyValueMessage(name, val));
    }
    issueCommand('set-env', { name }, convertedVal);
}
/**
 * Registers a secret which will get masked from logs
 *
 * @param secret - Value of the secret to be masked
 * @remarks
 * This function instructs the Actions runner to mask the specified value in any
 * logs produced during the workflow run. Once registered, the secret value will
 * be replaced with asterisks (***) whenever it appears in console output, logs,
 * or error messages.
 *
 * This is useful for protecting sensitive information such as:
 * - API keys
 * - Access tokens
 * - Authentication credentials
 * - URL parameters containing signatures (SAS tokens)
 *
 * Note that masking only affects future logs; any previous appearances of the
 * secret in logs before calling this function will remain unmasked.
 *
 * @example
 * ```typescript
 * // Register an API token as a secret
 * const apiToken = "abc123xyz456";
 * setSecret(apiToken);
 *
 * // Now any logs containing this value will show *** instead
 * console.log(`Using token: ${apiToken}`); // Outputs: "Using token: ***"
 * ```
 */
function setSecret(secret) {
    issueCommand('add-mask', {}, secret);
}
/**
 * Prepends inputPath to the PATH (for this action and future actions)
 * @param inputPath
 */
function addPath(inputPath) {
    const filePath = process.env['GITHUB_PATH'] || '';
    if (filePath) {
        issueFileCommand('PATH', inputPath);
    }
    else {
        issueCommand('add-path', {}, inputPath);
    }
    process.env['PATH'] = `${inputPath}${path.delimiter}${process.env['PATH']}`;
}
/**
 * Gets the value of an input.
 * Unless trimWhitespace is set to false in InputOptions, the value is also trimmed.
 * Returns an empty string if the value is not defined.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string
 */
function getInput(name, options) {
    const val = process.env[`INPUT_${name.replace(/ /g, '_').toUpperCase()}`] || '';
    if (options && options.required && !val) {
        throw new Error(`Input required and not supplied: ${name}`);
    }
    if (options && options.trimWhitespace === false) {
        return val;
    }
    return val.trim();
}
/**
 * Gets the values of an multiline input.  Each value is also trimmed.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string[]
 *
 */
function getMultilineInput(name, options) {
    const inputs = getInput(name, options)
        .split('\n')
        .filter(x => x !== '');
    if (options && options.trimWhitespace === false) {
        return inputs;
    }
    return inputs.map(input => input.trim());
}
/**
 * Gets the input value of the boolean type in the YAML 1.2 "core schema" specification.
 * Support boolean input list: `true | True | TRUE | false | False | FALSE` .
 * The return value is also in boolean type.
 * ref: https://yaml.org/spec/1.2/spec.html#id2804923
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   boolean
 */
function getBooleanInput(name, options) {
    const trueValue = ['true', 'True', 'TRUE'];
    const falseValue = ['false', 'False', 'FALSE'];
    const val = getInput(name, options);
    if (trueValue.includes(val))
        return true;
    if (falseValue.includes(val))
        return false;
    throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${name}\n` +
        `Support boolean input list: \`true | True | TRUE | false | False | FALSE\``);
}
/**
 * Sets the value of an output.
 *
 * @param     name     name of the output to set
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function setOutput(name, value) {
    const filePath = process.env['GITHUB_OUTPUT'] || '';
    if (filePath) {
        return file_command_issueFileCommand('OUTPUT', file_command_prepareKeyValueMessage(name, value));
    }
    process.stdout.write(external_os_.EOL);
    command_issueCommand('set-output', { name }, utils_toCommandValue(value));
}
/**
 * Enables or disables the echoing of commands into stdout for the rest of the step.
 * Echoing is disabled by default if ACTIONS_STEP_DEBUG is not set.
 *
 */
function setCommandEcho(enabled) {
    issue('echo', enabled ? 'on' : 'off');
}
//-----------------------------------------------------------------------
// Results
//-----------------------------------------------------------------------
/**
 * Sets the action status to failed.
 * When the action exits it will be with an exit code of 1
 * @param message add error issue message
 */
function setFailed(message) {
    process.exitCode = ExitCode.Failure;
    error(message);
}
//-----------------------------------------------------------------------
// Logging Commands
//-----------------------------------------------------------------------
/**
 * Gets whether Actions Step Debug is on or not
 */
function isDebug() {
    return process.env['RUNNER_DEBUG'] === '1';
}
/**
 * Writes debug message to user log
 * @param message debug message
 */
function debug(message) {
    issueCommand('debug', {}, message);
}
/**
 * Adds an error issue
 * @param message error issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function error(message, properties = {}) {
    command_issueCommand('error', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a warning issue
 * @param message warning issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function warning(message, properties = {}) {
    command_issueCommand('warning', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a notice issue
 * @param message notice issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function notice(message, properties = {}) {
    command_issueCommand('notice', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Writes info to log with console.log.
 * @param message info message
 */
function info(message) {
    process.stdout.write(message + external_os_.EOL);
}
/**
 * Begin an output group.
 *
 * Output until the next `groupEnd` will be foldable in this group
 *
 * @param name The name of the output group
 */
function startGroup(name) {
    issue('group', name);
}
/**
 * End an output group.
 */
function endGroup() {
    issue('endgroup');
}
/**
 * Wrap an asynchronous function call in a group.
 *
 * Returns the same type as the function itself.
 *
 * @param name The name of the group
 * @param fn The function to wrap in the group
 */
function group(name, fn) {
    return __awaiter(this, void 0, void 0, function* () {
        startGroup(name);
        let result;
        try {
            result = yield fn();
        }
        finally {
            endGroup();
        }
        return result;
    });
}
//-----------------------------------------------------------------------
// Wrapper action state
//-----------------------------------------------------------------------
/**
 * Saves state for current action, the state can only be retrieved by this action's post job execution.
 *
 * @param     name     name of the state to store
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function saveState(name, value) {
    const filePath = process.env['GITHUB_STATE'] || '';
    if (filePath) {
        return issueFileCommand('STATE', prepareKeyValueMessage(name, value));
    }
    issueCommand('save-state', { name }, toCommandValue(value));
}
/**
 * Gets the value of an state set by this action's main execution.
 *
 * @param     name     name of the state to get
 * @returns   string
 */
function getState(name) {
    return process.env[`STATE_${name}`] || '';
}
function getIDToken(aud) {
    return __awaiter(this, void 0, void 0, function* () {
        return yield OidcClient.getIDToken(aud);
    });
}
/**
 * Summary exports
 */

/**
 * @deprecated use core.summary
 */

/**
 * Path exports
 */

/**
 * Platform utilities exports
 */

//# sourceMappingURL=core.js.map

/***/ }),

/***/ 54294:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ findRepositoryTop),
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12026);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57619);





/** The nearest folder at or above `folder` that holds a `.git`. */ function findRepositoryTop(folder) {
    for(let current = folder;; current = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current)){
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(current, '.git'))) return current;
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current) === current) return undefined;
    }
}
/** Reads one repository with plumbing commands that neither run its programs, nor write to it, nor use the network. */ class Git {
    top;
    /** The scan root's path from `top`; empty when they are the same. */ prefix;
    blobs;
    #call;
    #isPartial;
    constructor(top, root, extraEnvironment = {}){
        this.top = top;
        this.prefix = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .slashedPath */ .cR)(top, root);
        const hookIndex = findRepositoryTop(process.cwd()) === top ? process.env.GIT_INDEX_FILE : undefined;
        this.#call = {
            cwd: root,
            env: {
                // Naming both keeps `core.worktree` and a bare repository in a subfolder from redirecting git. It also
                // lifts the owner check, which exists to protect against the programs that are disabled here.
                GIT_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, '.git'),
                GIT_WORK_TREE: top,
                // `git commit -a` and `git commit PATH` give their hooks a temporary index.
                GIT_INDEX_FILE: hookIndex && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top, hookIndex),
                // Git before 2.45 ignores GIT_NO_LAZY_FETCH, and a partial clone's fetch can run programs.
                GIT_ALLOW_PROTOCOL: 'none',
                ...extraEnvironment
            }
        };
        this.blobs = new _blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .BlobReader */ .nZ((isAwaited)=>this.start([
                'cat-file',
                '--batch'
            ], isAwaited));
    }
    get root() {
        return this.#call.cwd;
    }
    /** Set when this view has its own list of shallow commits. */ get shallowFile() {
        return this.#call.env.GIT_SHALLOW_FILE;
    }
    /** `isAwaited` is for a command that stays open between requests, and is rightly silent then. */ start(args, isAwaited) {
        const child = (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .startGit */ .BE)(args, this.#call);
        (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .endIfStalled */ .iq)(child, this.top, isAwaited);
        return child;
    }
    async run(args) {
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .collectOutput */ .Up)(this.start(args), args[0]);
    }
    /** The lines that a command prints, or undefined if it fails. */ async tryLines(args) {
        const output = await this.run(args).catch((error)=>{
            if (error instanceof _process_js__WEBPACK_IMPORTED_MODULE_4__/* .GitStalled */ .YS) throw error;
            return undefined;
        });
        return output?.toString().split('\n').slice(0, -1);
    }
    /** A commit's id. Only such ids go on to other commands, since a ref that starts with `-` would be an option. */ async resolveCommit(ref) {
        return (await this.tryLines([
            'rev-parse',
            '--verify',
            '--quiet',
            '--end-of-options',
            `${ref}^{commit}`
        ]))?.[0];
    }
    /** Whether this is a partial clone, which lacks the content of files that it has not needed yet. */ isPartial() {
        const keys = '^(extensions\\.partialclone|remote\\..*\\.promisor)$';
        return this.#isPartial ??= this.tryLines([
            'config',
            '--get-regexp',
            keys
        ]).then(Boolean);
    }
    close() {
        return this.blobs.close();
    }
}


/***/ }),

/***/ 85390:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ listRemoteRefs),
/* harmony export */   Ub: () => (/* binding */ findOrigin),
/* harmony export */   eT: () => (/* binding */ remoteAt),
/* harmony export */   oA: () => (/* binding */ withClone),
/* harmony export */   tT: () => (/* binding */ toWebUrl),
/* harmony export */   tf: () => (/* binding */ tokenHeader),
/* harmony export */   x2: () => (/* binding */ listHeadRefs)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57619);




const isHttp = (url)=>/^https?:\/\//i.test(url) && URL.canParse(url);
const isSsh = (url)=>/^ssh:\/\/|^[\w.-]+@[\w.-]+:/.test(url);
async function originUrl(git) {
    return (await git.tryLines([
        'config',
        '--get',
        'remote.origin.url'
    ]))?.[0] ?? '';
}
function tokenHeader(token) {
    return `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
}
function remoteAt(url, header) {
    const settings = [
        // A stalled transfer must end, as git has no timeout of its own.
        [
            'http.lowSpeedLimit',
            '1'
        ],
        [
            'http.lowSpeedTime',
            '60'
        ]
    ];
    if (header && isHttp(url)) {
        const key = `http.${new URL(url).origin}/.extraheader`;
        // The empty value drops a header that the user's own config sets: GitHub refuses a request with two.
        settings.push([
            key,
            ''
        ], [
            key,
            header
        ]);
    }
    const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const variables = settings.flatMap(([key, value], index)=>[
            [
                `GIT_CONFIG_KEY_${inherited + index}`,
                key
            ],
            [
                `GIT_CONFIG_VALUE_${inherited + index}`,
                value
            ]
        ]);
    const count = String(inherited + settings.length);
    // Other transports, such as `ext::`, run a command that the URL names.
    return {
        url,
        env: {
            ...Object.fromEntries(variables),
            GIT_CONFIG_COUNT: count,
            GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file'
        }
    };
}
/** The repository's `origin`, with the credentials that the checkout kept or else the token. Nothing else is taken. */ async function findOrigin(git, access) {
    const written = await originUrl(git);
    if (!written) return undefined;
    const url = access?.repository && isSsh(written) ? `${access.serverUrl}/${access.repository}.git` : written;
    if (!isHttp(url)) return remoteAt(url.startsWith('.') ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(git.top, url) : url, undefined);
    const [persisted] = await git.tryLines([
        'config',
        '--get-urlmatch',
        'http.extraheader',
        url
    ]) ?? [];
    const isOurServer = access?.token && isHttp(access.serverUrl) && new URL(url).origin === new URL(access.serverUrl).origin;
    return remoteAt(url, persisted || (isOurServer ? tokenHeader(access.token) : undefined));
}
/** The page of the repository's `origin`, if that is on GitHub or on the server that runs this job. */ async function toWebUrl(git) {
    const origin = await originUrl(git);
    const url = origin.replace(/^([\w.-]+@[\w.-]+):/, 'ssh://$1/').replace(/\.git$|\/$/, '');
    if (!URL.canParse(url)) return undefined;
    const { hostname, pathname } = new URL(url);
    const servers = [
        'https://github.com',
        process.env.GITHUB_SERVER_URL ?? ''
    ].filter(isHttp).map((one)=>new URL(one));
    const server = servers.find((one)=>one.hostname === hostname);
    return server && /^(?:\/[\w.-]+){2}$/.test(pathname) ? server.origin + pathname : undefined;
}
/** The branch that is checked out, and the server's names for the refs that were fetched at the same commit. */ async function listHeadRefs(git) {
    const kinds = [
        'refs/remotes/origin',
        'refs/remotes/pull',
        'refs/tags'
    ];
    const [[branch] = [], fetched = []] = await Promise.all([
        git.tryLines([
            'symbolic-ref',
            '--quiet',
            'HEAD'
        ]),
        git.tryLines([
            'for-each-ref',
            '--points-at=HEAD',
            '--format=%(refname)',
            ...kinds
        ])
    ]);
    const onServer = fetched.filter((ref)=>ref !== 'refs/remotes/origin/HEAD').map((ref)=>ref.replace(/^refs\/remotes\/origin\//, 'refs/heads/').replace(/^refs\/remotes\//, 'refs/'));
    return {
        branch,
        onServer
    };
}
/** The object that each of a remote's refs names, by the ref's full name. A pattern matches the end of a name. */ async function listRemoteRefs(remote, patterns) {
    const output = await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)([
        'ls-remote',
        '--',
        remote.url,
        ...patterns
    ], {
        cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),
        env: remote.env
    });
    return new Map(Array.from(output.toString().matchAll(/^(\w+)\t(.+)$/gm), ([, id = '', name = ''])=>[
            name,
            id
        ]));
}
/**
 * Calls `use` with a temporary clone, of the default branch's tip or of every branch and tag. Nothing is checked out,
 * so no filter or hook runs.
 */ async function withClone(remote, extent, use) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'ci-guard-'));
    try {
        const limits = extent === 'tip' ? [
            '--depth=1',
            '--no-tags'
        ] : [];
        const flags = [
            '--quiet',
            ...limits,
            '--no-checkout',
            '--no-local',
            '--template='
        ];
        await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)([
            'clone',
            ...flags,
            '--',
            remote.url,
            '.'
        ], {
            cwd: folder,
            env: remote.env
        });
        return await use(folder);
    } finally{
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, {
            recursive: true,
            force: true,
            maxRetries: 3
        });
    }
}


/***/ })

};
;