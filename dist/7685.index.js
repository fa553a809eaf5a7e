export const id = 7685;
export const ids = [7685,4435];
export const modules = {

/***/ 37685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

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
    core_error(message);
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
function core_error(message, properties = {}) {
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
// EXTERNAL MODULE: ./build/config/user-files.js
var user_files = __webpack_require__(25334);
// EXTERNAL MODULE: ./build/core/severity.js
var severity = __webpack_require__(96763);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/engine/index.js + 6 modules
var engine = __webpack_require__(51679);
// EXTERNAL MODULE: ./build/engine/result/build.js
var build = __webpack_require__(67705);
// EXTERNAL MODULE: ./build/engine/result/redact.js
var redact = __webpack_require__(42496);
// EXTERNAL MODULE: ./build/formatters/safe-text.js
var safe_text = __webpack_require__(11801);
// EXTERNAL MODULE: ./build/formatters/sarif.js
var formatters_sarif = __webpack_require__(97715);
// EXTERNAL MODULE: ./build/formatters/summary.js
var formatters_summary = __webpack_require__(7674);
// EXTERNAL MODULE: ./build/github/facts.js + 2 modules
var facts = __webpack_require__(49953);
// EXTERNAL MODULE: ./build/io/process.js
var io_process = __webpack_require__(68324);
// EXTERNAL MODULE: ./build/io/write-file.js
var write_file = __webpack_require__(59529);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/paths.js
var core_paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/engine/target/workspace.js
var target_workspace = __webpack_require__(68516);
// EXTERNAL MODULE: ./build/sources/git/remote.js
var remote = __webpack_require__(85390);
;// CONCATENATED MODULE: ./build/action/checkout.js
// Finds the folder to audit in the workspace, and works out which repository and commit are checked out there.







async function describeCheckout(folder, { repository, serverUrl, payload }) {
    const { git } = (0,target_workspace/* openWorkspace */.OH)(folder);
    const [commit, refs, origin] = git ? await Promise.all([
        git.resolveCommit('HEAD'),
        (0,remote/* listHeadRefs */.x2)(git),
        (0,remote/* toWebUrl */.tT)(git)
    ]) : [];
    const isOrigin = (name)=>name && origin?.toLowerCase().endsWith(`/${name.toLowerCase()}`);
    const isForeign = Boolean(origin && repository) && ![
        repository,
        payload.pull_request?.head?.repo?.full_name
    ].some(isOrigin);
    return {
        commit,
        branch: refs?.branch,
        onServer: refs?.onServer ?? [],
        isForeign,
        repositoryUrl: isForeign ? origin : repository && `${serverUrl}/${repository}`
    };
}
/** The commit that a report is about, and this repository's ref for it, if it has one. */ function findRevision(checkout, { scope }, run) {
    const { branch, onServer } = checkout;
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
        ...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* slashedPath */.cR)(workspace, folder))
    ].map((path)=>(0,external_node_path_.join)(workspace, path));
    const holds = (name)=>(path)=>(0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, name));
    return above.find(holds('.git')) ?? above.findLast(holds('.github'));
}
/**
 * A folder with `.github` but no `.git` counts as a checkout only if it `isAlone`, with no siblings on the way down to
 * it. Otherwise it may be a copy of another repository inside this one.
 */ function listCheckouts(folder, isAlone = true) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')) || isAlone && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.github'))) return [
        folder
    ];
    let entries;
    try {
        entries = (0,external_node_fs_.readdirSync)(folder, {
            withFileTypes: true
        });
    } catch  {
        // An unreadable folder could not be audited anyway.
        return [];
    }
    return entries.filter((entry)=>entry.isDirectory() && entry.name !== 'node_modules').flatMap(({ name })=>listCheckouts((0,external_node_path_.join)(folder, name), isAlone && entries.length === 1));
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
    const names = paths.map((path)=>`"${(0,core_paths/* slashedPath */.cR)(workspace, path)}"`);
    const message = `The workspace holds the checkouts ${(0,wording/* joinWords */.yZ)(names, 'and')}, and none is of this run's commit.`;
    throw new errors/* UsageError */.eb(message, {
        hint: 'Name one in the input path.'
    });
}
/** Makes the workspace the current folder, which inputs' paths start from, and finds the folder to audit in it. */ async function enterWorkspace(path, run) {
    const workspace = (0,target_workspace/* realFolder */.PX)(process.env.GITHUB_WORKSPACE || '.');
    process.chdir(workspace);
    if ((0,external_node_fs_.readdirSync)(workspace).every((name)=>name === '.git')) {
        throw new errors/* UsageError */.eb('The workspace is empty.', {
            hint: 'Add an actions/checkout step before this one.'
        });
    }
    if (!(0,external_node_fs_.existsSync)(path)) throw new errors/* UsageError */.eb(`The input path, "${path}", does not exist in the workspace.`);
    const named = (0,target_workspace/* realFolder */.PX)(path);
    // A change can turn the folder into a link to anywhere on the runner.
    if (!(0,core_paths/* isInside */.FK)(workspace, named)) {
        throw new errors/* UsageError */.eb(`The input path, "${path}", leads outside the workspace.`);
    }
    const top = findCheckoutTop(workspace, named);
    const below = top === undefined ? await findCheckoutBelow(workspace, named, run) : undefined;
    const root = below ?? named;
    const inWorkspace = (0,core_paths/* slashedPath */.cR)(workspace, root);
    return {
        root,
        inWorkspace,
        inRepository: (0,core_paths/* slashedPath */.cR)(top ?? below ?? workspace, root),
        remarks: below ? [
            `The repository is checked out in \`${inWorkspace}\`, and nothing outside that was audited.`
        ] : []
    };
}

;// CONCATENATED MODULE: ./build/action/context.js
// What the runner gives the Action: the step's inputs, and the event that started the run.





/** An expression that yields nothing leaves an input empty, which must mean the same as leaving it out. */ const readText = (name)=>getInput(name) || undefined;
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
    return {
        eventName,
        payload,
        repository: variable('REPOSITORY'),
        serverUrl: variable('SERVER_URL')?.replace(/\/$/, '') ?? 'https://github.com',
        sha: variable('SHA'),
        ref: variable('REF'),
        pullRequestNumber: payload.pull_request && (payload.pull_request.number ?? payload.number),
        isFromFork: fromFork,
        isUnprivileged: fromFork && eventName !== 'pull_request_target'
    };
}

// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/formatters/annotations.js
var formatters_annotations = __webpack_require__(8724);
// EXTERNAL MODULE: ./build/formatters/text.js
var formatters_text = __webpack_require__(33127);
// EXTERNAL MODULE: ./build/formatters/view.js
var formatters_view = __webpack_require__(59405);
;// CONCATENATED MODULE: ./build/action/output.js
// What a step shows without calling the API: annotations, the job summary, the log and the outputs.










const FINDINGS_IN_LOG = 200;
/** Named one by one, since `core[level]` would make the bundler keep all of the package, and undici with it. */ const ANNOTATORS = {
    error: core_error,
    warning: warning,
    notice: notice
};
/** A finding with many places, moved to one that a reviewer sees in the diff. */ async function moveToTouchedLine(finding, lines) {
    const others = (0,formatters_view/* otherInstances */.r0)(finding).filter(({ commit })=>!commit);
    if (others.length === 0 || await lines.isTouched(finding)) return finding;
    for (const other of others){
        if (!await lines.isTouched(other)) continue;
        const related = [
            {
                ...other,
                ...(0,core_location/* pickLocation */.hz)(finding)
            },
            ...finding.related.filter((at)=>at !== other)
        ];
        return {
            ...finding,
            ...(0,core_location/* pickLocation */.hz)(other),
            related
        };
    }
    return finding;
}
async function mapToHead(at, lines) {
    const start = await lines.inTip(at);
    return start && {
        ...at,
        ...start,
        endLine: start.line + at.endLine - at.line
    };
}
async function annotateInHead(audited, lines, options) {
    if (audited.commit) return (0,formatters_annotations/* toAnnotation */.$v)(audited, options);
    const finding = await moveToTouchedLine(audited, lines);
    const related = [];
    for (const at of finding.related)related.push(at.commit ? at : await mapToHead(at, lines) ?? at);
    const moved = await mapToHead(finding, lines);
    return (0,formatters_annotations/* toAnnotation */.$v)({
        ...moved ?? finding,
        related
    }, options, moved !== undefined);
}
async function mapFixesToHead(fixes, lines) {
    const moved = [];
    for (const { replacement, ...fix } of fixes){
        const start = replacement && await lines.inTip({
            file: fix.file,
            line: replacement.line
        });
        if (start) moved.push({
            ...fix,
            file: start.file,
            replacement: {
                ...replacement,
                line: start.line
            }
        });
    }
    return moved;
}
async function placeFindings(report, lines, options) {
    const annotations = [];
    for (const finding of (0,formatters_annotations/* findingsToAnnotate */.Ae)(report)){
        annotations.push(lines ? await annotateInHead(finding, lines, options) : (0,formatters_annotations/* toAnnotation */.$v)(finding, options));
    }
    const fixes = options.suggests && report.fixes || [];
    const suggestions = (0,formatters_annotations/* suggestionsFor */.Z8)({
        ...report,
        fixes: lines ? await mapFixesToHead(fixes, lines) : fixes
    }, options);
    return {
        annotations,
        suggestions
    };
}
function writeOrFail(what, write) {
    try {
        write();
    } catch (error) {
        throw new errors/* UsageError */.eb(`Cannot write ${what}: ${(0,errors/* describeError */.Uc)(error)}.`);
    }
}
function writeSummary(report, view) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (!file) return;
    const summary = (0,formatters_summary/* formatSummary */.kq)(report, view);
    writeOrFail('the job summary', ()=>{
        (0,external_node_fs_.appendFileSync)(file, summary);
    });
}
function writeLog(report) {
    const worst = new Set((0,formatters_view/* worstFirst */.md)(report.findings).slice(0, FINDINGS_IN_LOG));
    const findings = report.findings.filter((finding)=>worst.has(finding));
    info((0,formatters_text/* formatConsole */.zS)({
        ...report,
        findings
    }).trimEnd());
}
function writeAnnotations(report, shown) {
    const more = report.findings.length - shown.length;
    for (const { level, message, properties } of shown)ANNOTATORS[level](message, properties);
    // GitHub shows only ten notices for a step, so one notice holds every note.
    const lines = report.scope.notes.map(safe_text/* logSafe */.sN);
    const subject = (0,wording/* plural */.LS)(more, 'more finding is', 'more findings are');
    if (more > 0) lines.push(`${subject} in the job summary; GitHub limits annotations.`);
    if (lines.length > 0) notice(lines.join('\n'), {
        title: 'ci-guard'
    });
}
function writeOutputs({ summary, findings, existing }) {
    writeOrFail("the step's outputs", ()=>{
        setOutput('errors', summary.error);
        setOutput('warnings', summary.warn);
        setOutput('findings', findings.length);
        setOutput('existing', existing.length);
    });
}

;// CONCATENATED MODULE: ./build/action/publish.js







/** A pull request's check should not hang on a rate limit for the sake of a comment. */ const MAX_WAIT_MS = 45_000;
const LACKS_PERMISSION = /not accessible by/i;
const SCANNING_IS_OFF = /must be enabled|not enabled/i;
function notify(text) {
    notice((0,safe_text/* logSafe */.sN)((0,redact/* redactMessage */.b6)(text)), {
        title: 'ci-guard'
    });
}
const COMMENT = {
    task: 'comment on the pull request',
    permission: 'pull-requests: write',
    async publish (client, repository, { report, run, view, checkout }) {
        const { upsertComment, MAX_COMMENT_BYTES } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(7433)]).then(__webpack_require__.bind(__webpack_require__, 7433));
        const distinctions = [
            (0,formatters_view/* auditorChoice */.qB)(report),
            checkout.isForeign && checkout.repositoryUrl
        ].filter(Boolean);
        const address = {
            ...repository,
            number: run.pullRequestNumber ?? 0
        };
        await upsertComment(client, address, {
            key: [
                view.pathPrefix,
                ...distinctions
            ].join('\0'),
            body: (0,formatters_summary/* formatSummary */.kq)(report, {
                ...view,
                maxBytes: MAX_COMMENT_BYTES
            }),
            isWorthStarting: report.findings.some((finding)=>finding.severity !== 'info' || (0,formatters_view/* needsReview */.mF)(finding))
        });
    }
};
const SUGGEST = {
    task: 'suggest fixes',
    permission: 'pull-requests: write',
    async publish (client, repository, { run, suggestions }) {
        const { postSuggestions } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(7433)]).then(__webpack_require__.bind(__webpack_require__, 7433));
        const address = {
            ...repository,
            number: run.pullRequestNumber ?? 0
        };
        await postSuggestions(client, address, run.payload.pull_request?.head?.sha ?? '', suggestions);
    }
};
const UPLOAD = {
    task: 'upload the SARIF to code scanning',
    permission: 'security-events: write',
    async publish (client, repository, { report, view, ref, checkout }) {
        // Uploading under the event's ref would open and close that ref's alerts according to other code.
        if (checkout.isForeign) throw new errors/* UsageError */.eb('the checkout is of another repository');
        if (!ref) throw new errors/* UsageError */.eb('the commit that was checked out is not the tip of a branch, tag or pull request');
        const { uploadSarif } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(7433)]).then(__webpack_require__.bind(__webpack_require__, 7433));
        const sarif = (0,formatters_sarif/* formatSarif */.z)(report, {
            ...view,
            includeExisting: true
        });
        const remark = await uploadSarif(client, {
            ...repository,
            commit: view.commit ?? '',
            ref,
            sarif
        });
        if (remark) notify(remark);
    }
};
/** GitHub answers 403 for many causes, and only its message tells them apart. */ async function explainApiError(error, publisher, run) {
    const { describeApiError, isRateLimit, responseStatus } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(4463)]).then(__webpack_require__.bind(__webpack_require__, 44463));
    const cause = `${describeApiError(error)}.`;
    const message = (0,errors/* describeError */.Uc)(error);
    if (isRateLimit(error)) return `${cause} The token's rate limit was reached; run the job again later.`;
    if (responseStatus(error) !== 403) return cause;
    if (publisher === UPLOAD && SCANNING_IS_OFF.test(message)) {
        return `${cause} Turn code scanning on in the repository's settings.`;
    }
    if (!LACKS_PERMISSION.test(message)) return cause;
    return `${cause} ${run.isUnprivileged ? "A fork's run cannot write." : `The token needs \`${publisher.permission}\`.`}`;
}
/** Everything that goes through the API. It is all optional: a failure is a notice, and never changes the exit code. */ async function publish(result) {
    const { inputs, run } = result;
    const publishers = [
        ...inputs.comment && run.pullRequestNumber ? [
            COMMENT
        ] : [],
        ...inputs.suggest && run.pullRequestNumber ? [
            SUGGEST
        ] : [],
        ...inputs.uploadSarif ? [
            UPLOAD
        ] : []
    ];
    if (publishers.length === 0) return;
    const { createClient } = await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(4463)]).then(__webpack_require__.bind(__webpack_require__, 44463));
    const [owner = '', repo = ''] = run.repository?.split('/') ?? [];
    const client = inputs.token ? createClient({
        token: inputs.token,
        maxWaitMs: MAX_WAIT_MS
    }) : undefined;
    for (const publisher of publishers){
        try {
            if (!client) throw new errors/* UsageError */.eb('the input github-token is empty');
            await publisher.publish(client, {
                owner,
                repo
            }, result);
        } catch (error) {
            notify(`Could not ${publisher.task}: ${await explainApiError(error, publisher, run)}`);
        }
    }
}

;// CONCATENATED MODULE: ./build/action/main.js

















const NO_COMMIT = /^0*$/;
const listDefined = (...names)=>names.filter((name)=>name !== undefined);
const remoteBranch = (name)=>name && `refs/remotes/origin/${name}`;
function toPullRequestChange({ eventName, payload, sha, pullRequestNumber }) {
    const { head, base, commits = 1 } = payload.pull_request ?? {};
    const headRef = `refs/pull/${pullRequestNumber ?? 0}/head`;
    // Under pull_request_target the run's commit is the default branch's, whatever parents it has.
    const testMerge = eventName === 'pull_request_target' ? undefined : sha ?? 'HEAD';
    return {
        bases: listDefined(base?.sha, remoteBranch(base?.ref)),
        pullRequest: {
            head: head?.sha ?? headRef,
            headRef,
            testMerge,
            commits
        }
    };
}
/** A new branch has no earlier tip, and a force push may have left none to fetch. The default branch is the fallback. */ function toPushChange({ payload: { before, after, repository }, ref }) {
    const defaultBranch = repository?.default_branch;
    const other = ref === `refs/heads/${defaultBranch ?? ''}` ? undefined : remoteBranch(defaultBranch);
    const bringsCommits = before !== undefined && (after === undefined || !NO_COMMIT.test(after));
    return {
        bases: listDefined(NO_COMMIT.test(before ?? '') ? undefined : before, other),
        whyNoBase: 'this is the first push.',
        push: bringsCommits ? {
            tip: after
        } : undefined
    };
}
function toEventChange(run) {
    const { eventName, payload } = run;
    if (payload.pull_request) return toPullRequestChange(run);
    if (eventName === 'merge_group') return {
        bases: listDefined(payload.merge_group?.base_sha)
    };
    if (eventName === 'push') return toPushChange(run);
    return {
        bases: [],
        whyNoBase: `this ${eventName || 'run'} event names none.`
    };
}
/** Decides what to compare and which commits to search, from the event and the `scope` input. */ function toChangeRequest(run, { scope, token, auditors }, policy, { isForeign }) {
    const { eventName, serverUrl, repository } = run;
    const isBeforeMerge = eventName.startsWith('pull_request') || eventName === 'merge_group';
    const compares = scope === 'new' || scope === 'auto' && isBeforeMerge;
    const needsBasePolicy = isBeforeMerge && policy?.pathInRepository !== undefined;
    const change = toEventChange(run);
    const searchesCommits = !isForeign && (auditors?.includes('secrets') ?? true);
    // A comparison already searches the pull request's commits for secrets. Without one, they are searched as a push.
    const push = isBeforeMerge && !compares && change.bases.length > 0 ? {
        tip: change.pullRequest?.head
    } : change.push;
    return {
        ...change,
        push: searchesCommits ? push : undefined,
        wholeTree: !compares,
        auditsCheckout: !compares && !needsBasePolicy && eventName !== 'pull_request_target',
        // Only a checkout of this repository may be fetched from this repository's address.
        access: {
            serverUrl,
            token,
            repository: isForeign ? undefined : repository
        }
    };
}
function connectToGitHub({ online, token }, change, repository) {
    if (online === 'true') return (0,facts.createGitHubFacts)({
        token: token || undefined,
        repository
    });
    return online === 'auto' && token && !change.wholeTree ? (0,facts.createGitHubFacts)({
        token,
        scope: 'change',
        repository
    }) : undefined;
}
async function audit(folder, checkout, inputs, run) {
    const { root } = folder;
    const { auditors, identifiers, privacy } = inputs;
    const policy = inputs.policy === undefined ? undefined : (0,user_files/* namedPolicy */.W0)(inputs.policy, root);
    const change = toChangeRequest(run, inputs, policy, checkout);
    // The workflows of another checkout, or of a folder in this one, do not run in this repository's environments.
    const runsHere = !checkout.isForeign && folder.inRepository === '';
    const request = {
        github: connectToGitHub(inputs, change, runsHere ? run.repository : undefined),
        advisories: inputs.advisories,
        root,
        auditors,
        identifiers,
        config: privacy === undefined ? undefined : {
            privacy
        },
        policy,
        change,
        // An audit of the whole tree uses the tree's own config, so it honours the tree's suppression comments too.
        fromFork: run.isFromFork && !change.wholeTree,
        excerpts: true,
        fixes: true
    };
    // For another repository, paths start from the workspace, or its annotations would land on this one's files.
    const pathPrefix = checkout.isForeign ? folder.inWorkspace : folder.inRepository;
    return (0,engine.withScan)(request, async (result, plan)=>{
        const report = await (0,build/* buildReport */.FK)(result, plan);
        return {
            report,
            ...await placeFindings(report, plan.lines, {
                pathPrefix,
                suggests: inputs.suggest
            })
        };
    });
}
function describeIdentifiers({ identifiers, privacy }, run) {
    const loaded = `${(0,wording/* plural */.LS)(identifiers.length, 'owner identifier')} loaded`;
    if (identifiers.length === 0 && run.isUnprivileged) return [
        `${loaded}: a fork's run gets no secrets.`
    ];
    return identifiers.length > 0 || privacy === true ? [
        `${loaded}.`
    ] : [];
}
function describeFailure(report, { failOn }) {
    const { summary } = report;
    const counts = `${(0,wording/* plural */.LS)(summary.error, 'error')} and ${(0,wording/* plural */.LS)(summary.warn, 'warning')}`;
    const message = `ci-guard found ${counts}, and fail-on is ${failOn}. The job summary has the details.`;
    return [
        message,
        ...(0,formatters_summary/* baselineHint */.Jp)(report)
    ].join(' ');
}
async function auditAndReport() {
    const inputs = readInputs();
    const run = readRun();
    const folder = await enterWorkspace(inputs.path, run);
    const checkout = await describeCheckout(folder.root, run);
    const { report, annotations, suggestions } = await audit(folder, checkout, inputs, run);
    const { commit, ref } = findRevision(checkout, report, run);
    const view = {
        failOn: inputs.failOn,
        pathPrefix: folder.inRepository,
        repositoryUrl: checkout.repositoryUrl,
        commit,
        remarks: [
            ...folder.remarks,
            ...describeIdentifiers(inputs, run)
        ]
    };
    const inWorkspace = {
        confinedTo: process.cwd()
    };
    // The files are written before the outputs, so that a failed write leaves no counts for later steps to trust.
    if (inputs.reportFile) (0,write_file/* writeFile */._)(inputs.reportFile, (0,safe_text/* formatJson */.IB)(report), inWorkspace);
    if (inputs.sarifFile) (0,write_file/* writeFile */._)(inputs.sarifFile, (0,formatters_sarif/* formatSarif */.z)(report, view), inWorkspace);
    writeSummary(report, view);
    writeOutputs(report);
    writeLog(report);
    writeAnnotations(report, annotations);
    await publish({
        report,
        run,
        inputs,
        view,
        suggestions,
        ref,
        checkout
    });
    if ((0,severity/* reachesThreshold */.Lu)(report.summary, inputs.failOn)) setFailed(describeFailure(report, inputs));
}
async function main() {
    (0,io_process/* tuneForShortRun */.DJ)();
    (0,io_process/* failOnLostOutput */.rg)();
    try {
        await auditAndReport();
    } catch (error) {
        core_error((0,safe_text/* logSafe */.sN)((0,redact.explainFailure)(error)), {
            title: 'ci-guard could not run'
        });
        process.exitCode = 2;
    }
}


/***/ }),

/***/ 62807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ errorCode),
/* harmony export */   Uc: () => (/* binding */ describeError),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   oC: () => (/* binding */ LimitError),
/* harmony export */   wE: () => (/* binding */ checkCount)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60258);

/** A failure that the user can put right. Front ends print its message, with no stack trace, and exit 2. */ class UsageError extends Error {
    name = 'UsageError';
    constructor(problem, { hint } = {}){
        super(hint ? `${problem} ${hint}` : problem);
    }
}
/** Thrown while reading one file that is past a limit. The engine reports it as `scan/skipped-file`. */ class LimitError extends Error {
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
    EROFS: 'the file system is read-only'
};
/** Duck-typed, because errors made by Node's own modules fail `instanceof` in another realm. */ function readProperty(error, name) {
    const value = error?.[name];
    return typeof value === 'string' ? value : undefined;
}
function errorCode(error) {
    return readProperty(error, 'code');
}
/** The cause in a few words. A system error's own message is not used, since it holds an absolute path. */ function describeError(error) {
    const code = errorCode(error);
    if (code && readProperty(error, 'syscall')) return SYSTEM_CAUSES[code] ?? code;
    return readProperty(error, 'message') ?? String(error);
}
/** Throws a `LimitError` that names the limit, when a file has more of something than that. */ function checkCount(count, limit, one, many) {
    if (count > limit) throw new LimitError(`It has more than ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(limit, one, many)}, so it was not audited.`);
}


/***/ }),

/***/ 68516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DJ: () => (/* binding */ tuneForShortRun),
/* harmony export */   jt: () => (/* binding */ printToStderr),
/* harmony export */   lk: () => (/* binding */ toOutputError),
/* harmony export */   rg: () => (/* binding */ failOnLostOutput),
/* harmony export */   xS: () => (/* binding */ STDERR)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78877);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
// The standard streams and V8 flags of a process that ci-guard owns: the CLI's or the Action's.



const STDERR = 2;
/** By V8's major version, since an unknown flag is reported on stderr. Node 20 has 11, and Node 24 has 13. */ const LATER_OPTIMISATION = {
    11: '--interrupt-budget=1500000',
    13: '--invocation-count-for-turbofan=30000'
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
/**
 * A scan ends within seconds, and by default V8 spends up to half of its CPU time optimising code that will hardly run
 * again. The SDK must not call it, since the flag is global. Call it after Node's own modules are loaded: a changed
 * flag voids their cached bytecode.
 */ function tuneForShortRun() {
    const flag = LATER_OPTIMISATION[process.versions.v8.split('.')[0] ?? ''];
    if (!flag) return;
    (0,node_v8__WEBPACK_IMPORTED_MODULE_1__.setFlagsFromString)(flag);
    // By default V8 lets the heap grow to four times what is in use before it frees a large file that has been checked.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_1__.setFlagsFromString)('--heap-growing-percent=50');
}


/***/ }),

/***/ 59529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ writeFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26182);




const DEVICE = /^\/(?:dev|proc)\//;
function escapes(root, target) {
    let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target);
    while(!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, target) && !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder));
}
function withOpenFile(path, flags, mode, use) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags, mode);
    try {
        return use(file);
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
/** Returns false if the owner cannot be set: only root may change a file's owner. */ function trySetOwner(file, { uid, gid }) {
    const now = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file);
    try {
        if (now.uid !== uid || now.gid !== gid) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchownSync)(file, uid, gid);
        return true;
    } catch  {
        return false;
    }
}
function replaceFile(target, content, { mode, isEdit }) {
    const { O_CREAT, O_EXCL, O_NOFOLLOW, O_TRUNC, O_WRONLY } = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants;
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target), {
        throwIfNoEntry: false
    });
    const existing = stats?.isFile() ? stats : undefined;
    const wantedMode = mode ?? existing?.mode ?? 0o666;
    // The target's own name may already be as long as a name can be.
    const draft = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), `.ci-guard.${process.pid}.tmp`));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target)), {
        recursive: true
    });
    try {
        const keepsOwner = withOpenFile(draft, O_WRONLY | O_CREAT | O_EXCL, wantedMode, (file)=>{
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
            if (!existing) return true;
            const hasOwner = trySetOwner(file, existing);
            // The umask has cleared some bits, and a change of owner clears set-user-ID.
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file).mode !== wantedMode) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchmodSync)(file, wantedMode);
            return hasOwner;
        });
        if (keepsOwner || !isEdit) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target));
            return;
        }
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, {
            force: true
        });
    }
    // Writing in place is not atomic, but the draft has just shown that the disk has room.
    withOpenFile((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target), O_WRONLY | O_TRUNC | O_NOFOLLOW, wantedMode, (file)=>{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
    });
}
/**
 * Writes a file whole or not at all, making its folder if need be and keeping an old file's mode. A link at `path` is
 * replaced and not followed, since the repository under audit may have planted it.
 */ function writeFile(path, content, options = {}) {
    const { confinedTo } = options;
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
    try {
        if (confinedTo && escapes(confinedTo, target)) throw new Error('a link leads it outside the workspace');
        if (DEVICE.test(target)) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(target, content);
        else replaceFile(target, content, options);
    } catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)}.`);
    }
}


/***/ }),

/***/ 85390:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ub: () => (/* binding */ findOrigin),
/* harmony export */   eT: () => (/* binding */ remoteAt),
/* harmony export */   g9: () => (/* binding */ withShallowClone),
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
    const [branch] = await git.tryLines([
        'symbolic-ref',
        '--quiet',
        'HEAD'
    ]) ?? [];
    const kinds = [
        'refs/remotes/origin',
        'refs/remotes/pull',
        'refs/tags'
    ];
    const fetched = await git.tryLines([
        'for-each-ref',
        '--points-at=HEAD',
        '--format=%(refname)',
        ...kinds
    ]) ?? [];
    const onServer = fetched.filter((ref)=>ref !== 'refs/remotes/origin/HEAD').map((ref)=>ref.replace(/^refs\/remotes\/origin\//, 'refs/heads/').replace(/^refs\/remotes\//, 'refs/'));
    return {
        branch,
        onServer
    };
}
/** Calls `use` with a temporary clone of the default branch's tip. Nothing is checked out, so no filter or hook runs. */ async function withShallowClone(remote, use) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'ci-guard-'));
    try {
        const flags = [
            '--quiet',
            '--depth=1',
            '--no-checkout',
            '--no-tags',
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
