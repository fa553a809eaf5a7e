export const id = 7073;
export const ids = [7073];
export const modules = {

33192:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  N: () => (defineCommand),
  w: () => (alignedRows)
});
var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60258);



const takesValue = ({ value, choices }) => value !== undefined || choices !== undefined;
function alignedRows(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}
function helpOf({ usage, description, flags }) {
    const rows = Object.entries(flags).map(([name, flag]) => {
        const { short, value, choices } = flag;
        const written = `${short ? `-${short}, ` : ''}--${name}${takesValue(flag) ? ` ${value ?? 'NAME'}` : ''}`;
        return [written, choices ? `${flag.description}: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(choices, 'or')}` : flag.description];
    });
    return `Usage: ci-guard ${usage}\n\n${description}\n\nFlags:\n${alignedRows([...rows, ['-h, --help', 'Show this text']])}\n`;
}
function checkedValue(flag, token) {
    const { rawName, value, inlineValue } = token;
    if (!takesValue(flag)) {
        if (value === undefined)
            return true;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${rawName} takes no value.`);
    }
    if (!value || (!inlineValue && value.startsWith('--')))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${rawName} needs a value.`);
    if (!flag.choices || flag.choices.includes(value))
        return value;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${rawName} must be ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(flag.choices, 'or')}, not "${value}".`);
}
function parse(spec, args) {
    const flags = new Map(Object.entries(spec.flags));
    const options = Object.fromEntries([...flags].map(([name, flag]) => {
        return [
            name,
            { type: takesValue(flag) ? 'string' : 'boolean', ...(flag.short && { short: flag.short }) },
        ];
    }));
    const { tokens, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args: [...args], options, strict: false, tokens: true });
    const values = {};
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        const flag = flags.get(token.name);
        if (!flag) {
            const hint = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(token.rawName, [...flags.keys()].map((name) => `--${name}`));
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Unknown flag ${token.rawName}.`, { hint: hint ?? 'Add --help to list the flags.' });
        }
        const value = checkedValue(flag, token);
        values[token.name] = flag.repeatable ? [...(values[token.name] ?? []), value] : value;
    }
    const extra = positionals[spec.maxOperands];
    if (extra !== undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Unexpected argument "${extra}".`, { hint: `Usage: ci-guard ${spec.usage}` });
    return { values: values, operands: positionals };
}
function defineCommand(spec) {
    const general = spec;
    return {
        help: helpOf(general),
        run(args) {
            const { values, operands } = parse(general, args);
            return general.run(values, operands);
        },
    };
}


}),

27073:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  main: () => (main)
});

var errors = __webpack_require__(62807);
var version = __webpack_require__(18614);
var wording = __webpack_require__(60258);
var runtime = __webpack_require__(28909);
var standard_streams = __webpack_require__(19448);
var safe_text = __webpack_require__(88672);
var command = __webpack_require__(33192);
;// CONCATENATED MODULE: ./build/cli/commands/index.js
const COMMANDS = [
    { name: 'scan', summary: 'Audit a folder, the staged files or commits', load: () => Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(6517), __webpack_require__.e(4146), __webpack_require__.e(4807), __webpack_require__.e(4197), __webpack_require__.e(8423), __webpack_require__.e(5748), __webpack_require__.e(7772)]).then(__webpack_require__.bind(__webpack_require__, 67772)) },
    { name: 'leaks', summary: 'Search for secrets and personal data only', load: () => Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(6517), __webpack_require__.e(4146), __webpack_require__.e(4807), __webpack_require__.e(4197), __webpack_require__.e(8487)]).then(__webpack_require__.bind(__webpack_require__, 57848)) },
    { name: 'fix', summary: 'Make the fixes that are safe', load: () => Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(6563), __webpack_require__.e(6517), __webpack_require__.e(4146), __webpack_require__.e(4807), __webpack_require__.e(4197), __webpack_require__.e(8423), __webpack_require__.e(1017)]).then(__webpack_require__.bind(__webpack_require__, 71017)) },
    {
        name: 'baseline',
        summary: "Accept today's findings, so that only new ones count",
        load: () => Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(6517), __webpack_require__.e(4146), __webpack_require__.e(4807), __webpack_require__.e(4197), __webpack_require__.e(8423), __webpack_require__.e(1352)]).then(__webpack_require__.bind(__webpack_require__, 41352)),
    },
    { name: 'init', summary: 'Write a workflow that runs the audit', load: () => __webpack_require__.e(/* import() */ 2584).then(__webpack_require__.bind(__webpack_require__, 2584)) },
    { name: 'hook install', summary: 'Install pre-commit and pre-push hooks', load: () => Promise.all(/* import() */[__webpack_require__.e(8423), __webpack_require__.e(504)]).then(__webpack_require__.bind(__webpack_require__, 60631)) },
    { name: 'hook pre-push', summary: 'What the pre-push hook runs', load: () => Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(6517), __webpack_require__.e(4146), __webpack_require__.e(4807), __webpack_require__.e(4197), __webpack_require__.e(8423), __webpack_require__.e(5554)]).then(__webpack_require__.bind(__webpack_require__, 45554)) },
    { name: 'org', summary: "Audit an organisation's repositories", load: () => Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(1845), __webpack_require__.e(6517), __webpack_require__.e(4146), __webpack_require__.e(4807), __webpack_require__.e(4197), __webpack_require__.e(8423), __webpack_require__.e(5748), __webpack_require__.e(6109)]).then(__webpack_require__.bind(__webpack_require__, 66109)) },
    { name: 'merge', summary: 'Join the reports of several shards', load: () => Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(5748), __webpack_require__.e(4789)]).then(__webpack_require__.bind(__webpack_require__, 57468)) },
    { name: 'rules', summary: 'List the rules', load: () => __webpack_require__.e(/* import() */ 4639).then(__webpack_require__.bind(__webpack_require__, 74639)) },
    { name: 'explain', summary: "Show one rule's reason, remedy and examples", load: () => __webpack_require__.e(/* import() */ 6467).then(__webpack_require__.bind(__webpack_require__, 86467)) },
    { name: 'mcp review', summary: "Grade a running MCP server's tool design", load: () => Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8343), __webpack_require__.e(8815), __webpack_require__.e(6517), __webpack_require__.e(5589), __webpack_require__.e(3878), __webpack_require__.e(8711), __webpack_require__.e(4767), __webpack_require__.e(5323)]).then(__webpack_require__.bind(__webpack_require__, 45323)) },
    { name: 'mcp snapshot', summary: "Save an MCP server's tools to a file", load: () => Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(6517), __webpack_require__.e(3878), __webpack_require__.e(8711), __webpack_require__.e(4767), __webpack_require__.e(505)]).then(__webpack_require__.bind(__webpack_require__, 20505)) },
    { name: 'mcp compare', summary: 'Say whether two reviews agree', load: () => Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6517), __webpack_require__.e(3878), __webpack_require__.e(8711), __webpack_require__.e(333)]).then(__webpack_require__.bind(__webpack_require__, 30333)) },
    { name: '--mcp', summary: 'Serve the audits over MCP, on stdio', load: () => Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(6517), __webpack_require__.e(4146), __webpack_require__.e(4807), __webpack_require__.e(9147)]).then(__webpack_require__.bind(__webpack_require__, 89147)) },
];

var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/main.js









const asksForHelp = (arg) => arg === '--help' || arg === '-h';
async function overview() {
    const { command: scan } = await Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(6517), __webpack_require__.e(4146), __webpack_require__.e(4807), __webpack_require__.e(4197), __webpack_require__.e(8423), __webpack_require__.e(5748), __webpack_require__.e(7772)]).then(__webpack_require__.bind(__webpack_require__, 67772));
    return [
        `ci-guard ${version/* VERSION */.x} audits a repository before a merge.`,
        `Commands:\n${(0,command/* alignedRows */.w)(COMMANDS.map(({ name, summary }) => [name, summary]))}`,
        'Run `ci-guard COMMAND --help` for the flags of a command, and `ci-guard --version` for the version.',
        'Exit codes: 0 below the threshold, 1 at or above it, 2 when the audit could not be done.',
        scan.help,
    ].join('\n\n');
}
function unknownCommand(args) {
    const [first] = args;
    const seeHelp = 'Run `ci-guard --help` to list the commands.';
    if (first === undefined)
        return new errors/* UsageError */.eb('Name a command, as in `ci-guard scan .`.', { hint: seeHelp });
    const names = COMMANDS.map(({ name }) => name);
    const typed = names.some((name) => name.startsWith(`${first} `)) ? args.slice(0, 2).join(' ') : first;
    return new errors/* UsageError */.eb(`Unknown command "${typed}".`, { hint: (0,wording/* didYouMean */.au)(typed, names) ?? seeHelp });
}
async function dispatch(args) {
    const [first = '', ...rest] = args;
    if (first === 'help' && rest.length > 0)
        return dispatch([...rest, '--help']);
    if (first.startsWith('--root') && rest.includes('--mcp')) {
        return dispatch(['--mcp', ...args.filter((arg) => arg !== '--mcp')]);
    }
    const entry = COMMANDS.find(({ name }) => name.split(' ').every((word, index) => args[index] === word));
    if (entry) {
        const { command } = await entry.load();
        (0,runtime/* tuneForShortRun */.D)();
        const own = args.slice(entry.name.split(' ').length);
        const beforeDashes = own.includes('--') ? own.slice(0, own.indexOf('--')) : own;
        if (!beforeDashes.some(asksForHelp))
            return command.run(own);
        await (0,terminal/* print */.yy)(command.help);
    }
    else if (first === '--version' || first === '-v')
        await (0,terminal/* print */.yy)(`${version/* VERSION */.x}\n`);
    else if (first === 'help' || args.some(asksForHelp))
        await (0,terminal/* print */.yy)(await overview());
    else
        throw unknownCommand(args);
    return 0;
}
async function main() {
    try {
        process.exitCode = await dispatch(process.argv.slice(2));
    }
    catch (error) {
        const { explainFailure } = await Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(6517), __webpack_require__.e(4146), __webpack_require__.e(4807), __webpack_require__.e(481)]).then(__webpack_require__.bind(__webpack_require__, 10481));
        (0,standard_streams/* printToStderr */.jt)(`ci-guard: ${(0,safe_text/* logSafe */.sN)(explainFailure(error))}\n`);
        process.exitCode = 2;
    }
}


}),

38565:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  E0: () => (withProgress),
  yy: () => (print),
  zK: () => (wantsColor)
});
var node_tty__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7066);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
var _io_standard_streams_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19448);



const STDOUT = 1;
const PROGRESS_AFTER_MS = 500;
const PROGRESS_EVERY_MS = 100;
function print(text) {
    return new Promise((resolve, reject) => {
        process.stdout.once('error', () => undefined);
        process.stdout.write(text, (error) => {
            const failure = (0,_io_standard_streams_js__WEBPACK_IMPORTED_MODULE_2__/* .outputFailure */ .sm)(error);
            if (failure)
                reject(failure);
            else
                resolve();
        });
    });
}
function wantsColor(noColorFlag) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (noColorFlag || NO_COLOR)
        return false;
    return FORCE_COLOR ? FORCE_COLOR !== '0' : (0,node_tty__WEBPACK_IMPORTED_MODULE_0__.isatty)(STDOUT) && TERM !== 'dumb';
}
async function withProgress(work) {
    if (!(0,node_tty__WEBPACK_IMPORTED_MODULE_0__.isatty)(_io_standard_streams_js__WEBPACK_IMPORTED_MODULE_2__/* .STDERR */ .xS) || process.env.TERM === 'dumb')
        return work();
    const firstDue = Date.now() + PROGRESS_AFTER_MS;
    let due = firstDue;
    try {
        return await work(({ done, total, unit }) => {
            if (Date.now() < due)
                return;
            due = Date.now() + PROGRESS_EVERY_MS;
            (0,_io_standard_streams_js__WEBPACK_IMPORTED_MODULE_2__/* .printToStderr */ .jt)(`\r\x1b[KAuditing: ${Math.floor((100 * done) / total)}% of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(total, unit)}`);
        });
    }
    finally {
        if (due !== firstDue)
            (0,_io_standard_streams_js__WEBPACK_IMPORTED_MODULE_2__/* .printToStderr */ .jt)('\r\x1b[K');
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


})

};
