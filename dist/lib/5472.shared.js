"use strict";
exports.id = 5472;
exports.ids = [5472];
exports.modules = {

/***/ 33192:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand),
/* harmony export */   P: () => (/* binding */ alignRows)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60258);
// Defines a command from a table of flags, which gives its help text, its parser and the types of its values.



const takesValue = ({ value, choices })=>value !== undefined || choices !== undefined;
function alignRows(rows) {
    const width = Math.max(...rows.map(([left])=>left.length));
    return rows.map(([left, right])=>`  ${left.padEnd(width)}  ${right}`).join('\n');
}
function formatHelp({ usage, description, flags }) {
    const rows = Object.entries(flags).map(([name, flag])=>{
        const { short, value, choices } = flag;
        const written = `${short ? `-${short}, ` : ''}--${name}${takesValue(flag) ? ` ${value ?? 'NAME'}` : ''}`;
        return [
            written,
            choices ? `${flag.description}: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .joinWords */ .yZ)(choices, 'or')}` : flag.description
        ];
    });
    return `Usage: ci-guard ${usage}\n\n${description}\n\nFlags:\n${alignRows([
        ...rows,
        [
            '-h, --help',
            'Show this text'
        ]
    ])}\n`;
}
function readFlagValue(flag, token) {
    const { rawName, value, inlineValue } = token;
    if (!takesValue(flag)) {
        if (value === undefined) return true;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${rawName} takes no value.`);
    }
    if (!value || !inlineValue && value.startsWith('--')) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${rawName} needs a value.`);
    if (!flag.choices || flag.choices.includes(value)) return value;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${rawName} must be ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .joinWords */ .yZ)(flag.choices, 'or')}, not "${value}".`);
}
function parseFlags(spec, args) {
    const flags = new Map(Object.entries(spec.flags));
    const options = Object.fromEntries([
        ...flags
    ].map(([name, flag])=>{
        const type = takesValue(flag) ? 'string' : 'boolean';
        return [
            name,
            {
                type,
                ...flag.short && {
                    short: flag.short
                }
            }
        ];
    }));
    // Strict parsing would throw Node's own messages, which suggest no correction.
    const { tokens, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({
        args: [
            ...args
        ],
        options,
        strict: false,
        tokens: true
    });
    const values = {};
    for (const token of tokens){
        if (token.kind !== 'option') continue;
        const flag = flags.get(token.name);
        if (!flag) {
            const known = [
                ...flags.keys()
            ].map((name)=>`--${name}`);
            const hint = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(token.rawName, known);
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Unknown flag ${token.rawName}.`, {
                hint: hint ?? 'Add --help to list the flags.'
            });
        }
        const value = readFlagValue(flag, token);
        values[token.name] = flag.repeatable ? [
            ...values[token.name] ?? [],
            value
        ] : value;
    }
    const extra = positionals[spec.maxOperands];
    if (extra !== undefined) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Unexpected argument "${extra}".`, {
            hint: `Usage: ci-guard ${spec.usage}`
        });
    }
    return {
        values: values,
        operands: positionals
    };
}
function defineCommand(spec) {
    const general = spec;
    return {
        help: formatHelp(general),
        run (args) {
            const { values, operands } = parseFlags(general, args);
            return general.run(values, operands);
        }
    };
}


/***/ }),

/***/ 75472:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14486);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11801);
/* harmony import */ var _io_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68324);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33192);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38565);







// A run loads only the module of its own command.
const scan = ()=>Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(6264), __webpack_require__.e(2026), __webpack_require__.e(2496), __webpack_require__.e(5334), __webpack_require__.e(5654), __webpack_require__.e(7781), __webpack_require__.e(6578)]).then(__webpack_require__.bind(__webpack_require__, 7247));
const leaks = ()=>Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(6264), __webpack_require__.e(2026), __webpack_require__.e(2496), __webpack_require__.e(5334), __webpack_require__.e(5654), __webpack_require__.e(7781), __webpack_require__.e(8038)]).then(__webpack_require__.bind(__webpack_require__, 56604));
const fix = ()=>Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(6563), __webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(6264), __webpack_require__.e(2026), __webpack_require__.e(2496), __webpack_require__.e(5334), __webpack_require__.e(5654), __webpack_require__.e(7781), __webpack_require__.e(345), __webpack_require__.e(7591)]).then(__webpack_require__.bind(__webpack_require__, 77591));
const accept = ()=>Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(9370), __webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(6264), __webpack_require__.e(2026), __webpack_require__.e(2496), __webpack_require__.e(5334), __webpack_require__.e(5654), __webpack_require__.e(7781), __webpack_require__.e(3013)]).then(__webpack_require__.bind(__webpack_require__, 10593));
const init = ()=>Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(9370), __webpack_require__.e(8343), __webpack_require__.e(100), __webpack_require__.e(2856), __webpack_require__.e(3292), __webpack_require__.e(6563), __webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(6264), __webpack_require__.e(2026), __webpack_require__.e(2496), __webpack_require__.e(5334), __webpack_require__.e(5654), __webpack_require__.e(7781), __webpack_require__.e(803), __webpack_require__.e(1301), __webpack_require__.e(5874), __webpack_require__.e(345), __webpack_require__.e(4381)]).then(__webpack_require__.bind(__webpack_require__, 18839));
const hooks = ()=>Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(2026), __webpack_require__.e(5334), __webpack_require__.e(631)]).then(__webpack_require__.bind(__webpack_require__, 60631));
const inventory = ()=>Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(100), __webpack_require__.e(2026), __webpack_require__.e(5334), __webpack_require__.e(8838)]).then(__webpack_require__.bind(__webpack_require__, 28838));
const org = ()=>Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(8343), __webpack_require__.e(2026), __webpack_require__.e(5334), __webpack_require__.e(4811), __webpack_require__.e(181)]).then(__webpack_require__.bind(__webpack_require__, 10181));
const rules = ()=>Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(6264), __webpack_require__.e(2026), __webpack_require__.e(2496), __webpack_require__.e(5334), __webpack_require__.e(5654), __webpack_require__.e(7781), __webpack_require__.e(9973)]).then(__webpack_require__.bind(__webpack_require__, 32753));
const mcp = ()=>Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(9370), __webpack_require__.e(8343), __webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(2026), __webpack_require__.e(5334), __webpack_require__.e(803), __webpack_require__.e(5874), __webpack_require__.e(5340), __webpack_require__.e(8443), __webpack_require__.e(8361), __webpack_require__.e(5100)]).then(__webpack_require__.bind(__webpack_require__, 70422));
const serve = ()=>__webpack_require__.e(/* import() */ 9774).then(__webpack_require__.bind(__webpack_require__, 19774));
const COMMANDS = [
    [
        'scan',
        'Audit a folder, the staged files or commits',
        async ()=>(await scan()).scanCommand
    ],
    [
        'leaks',
        'Search for secrets and personal data only',
        async ()=>(await leaks()).leaksCommand
    ],
    [
        'fix',
        'Make the fixes that are safe',
        async ()=>(await fix()).fixCommand
    ],
    [
        'baseline',
        "Accept today's findings, so that only new ones count",
        async ()=>(await scan()).baselineCommand
    ],
    [
        'accept',
        'Waive one finding, with a reason',
        async ()=>(await accept()).acceptCommand
    ],
    [
        'init',
        "Write the workflow, take over other tools' settings, and scan",
        async ()=>(await init()).initCommand
    ],
    [
        'hook install',
        'Install pre-commit and pre-push hooks',
        async ()=>(await hooks()).hookInstallCommand
    ],
    [
        'hook pre-push',
        'What the pre-push hook runs',
        async ()=>(await leaks()).hookPrePushCommand
    ],
    [
        'org',
        "Audit an organisation's repositories",
        async ()=>(await org()).orgCommand
    ],
    [
        'merge',
        'Join the reports of several shards',
        async ()=>(await org()).mergeCommand
    ],
    [
        'inventory',
        'List the actions, images, packages and MCP servers in use',
        async ()=>(await inventory()).inventoryCommand
    ],
    [
        'rules',
        'List the rules',
        async ()=>(await rules()).rulesCommand
    ],
    [
        'explain',
        "Show one rule's reason, remedy and examples",
        async ()=>(await rules()).explainCommand
    ],
    [
        'mcp review',
        "Grade a running MCP server's tool design",
        async ()=>(await mcp()).reviewCommand
    ],
    [
        'mcp snapshot',
        "Save an MCP server's tools to a file",
        async ()=>(await mcp()).snapshotCommand
    ],
    [
        'mcp compare',
        'Say whether two reviews agree',
        async ()=>(await mcp()).compareCommand
    ],
    [
        '--mcp',
        'Serve the audits over MCP, on stdio',
        async ()=>(await serve()).serveCommand
    ]
];
const asksForHelp = (arg)=>arg === '--help' || arg === '-h';
async function formatOverview() {
    const { scanCommand } = await scan();
    return [
        `ci-guard ${_core_report_js__WEBPACK_IMPORTED_MODULE_6__/* .VERSION */ .xv} audits a repository before a merge.`,
        `Commands:\n${(0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .alignRows */ .P)(COMMANDS.map(([name, summary])=>[
                name,
                summary
            ]))}`,
        'Run `ci-guard COMMAND --help` for the flags of a command, and `ci-guard --version` for the version.',
        'Exit codes: 0 below the threshold, 1 at or above it, 2 when the audit could not be done.',
        scanCommand.help
    ].join('\n\n');
}
function unknownCommand(args) {
    const [first] = args;
    const seeHelp = 'Run `ci-guard --help` to list the commands.';
    if (first === undefined) return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('Name a command, as in `ci-guard scan .`.', {
        hint: seeHelp
    });
    const names = COMMANDS.map(([name])=>name);
    const typed = names.some((name)=>name.startsWith(`${first} `)) ? args.slice(0, 2).join(' ') : first;
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`Unknown command "${typed}".`, {
        hint: (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(typed, names) ?? seeHelp
    });
}
async function dispatch(args) {
    const [first = '', ...rest] = args;
    if (first === 'help' && rest.length > 0) return dispatch([
        ...rest,
        '--help'
    ]);
    // `--mcp` looks like a flag, so it may also follow `--root`.
    if (first.startsWith('--root') && rest.includes('--mcp')) {
        return dispatch([
            '--mcp',
            ...args.filter((arg)=>arg !== '--mcp')
        ]);
    }
    const entry = COMMANDS.find(([name])=>name.split(' ').every((word, index)=>args[index] === word));
    if (entry) {
        const [name, , load] = entry;
        const command = await load();
        (0,_io_process_js__WEBPACK_IMPORTED_MODULE_3__/* .tuneForShortRun */ .DJ)();
        const own = args.slice(name.split(' ').length);
        const beforeDashes = own.includes('--') ? own.slice(0, own.indexOf('--')) : own;
        if (!beforeDashes.some(asksForHelp)) return command.run(own);
        await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)(command.help);
    } else if (first === '--version' || first === '-v') await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)(`${_core_report_js__WEBPACK_IMPORTED_MODULE_6__/* .VERSION */ .xv}\n`);
    else if (first === 'help' || args.some(asksForHelp)) await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)(await formatOverview());
    else throw unknownCommand(args);
    return 0;
}
async function main() {
    try {
        process.exitCode = await dispatch(process.argv.slice(2));
    } catch (error) {
        const { explainFailure } = await Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(6264), __webpack_require__.e(2496), __webpack_require__.e(2779)]).then(__webpack_require__.bind(__webpack_require__, 42496));
        (0,_io_process_js__WEBPACK_IMPORTED_MODULE_3__/* .printToStderr */ .jt)(`ci-guard: ${(0,_formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(explainFailure(error))}\n`);
        process.exitCode = 2;
    }
}


/***/ }),

/***/ 38565:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ withProgress),
/* harmony export */   yy: () => (/* binding */ print),
/* harmony export */   zK: () => (/* binding */ wantsColor)
/* harmony export */ });
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7066);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _io_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68324);



const STDOUT = 1;
const PROGRESS_AFTER_MS = 500;
const PROGRESS_EVERY_MS = 100;
/** The callback of the write gets the error too. With no listener it would end the process. */ const ignoreError = ()=>undefined;
/** Resolves once the text is written. */ function print(text) {
    return new Promise((resolve, reject)=>{
        if (!process.stdout.listeners('error').includes(ignoreError)) process.stdout.on('error', ignoreError);
        process.stdout.write(text, (error)=>{
            const failure = (0,_io_process_js__WEBPACK_IMPORTED_MODULE_2__/* .toOutputError */ .lk)(error);
            if (failure) reject(failure);
            else resolve();
        });
    });
}
function wantsColor(noColorFlag) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (noColorFlag || NO_COLOR) return false;
    return FORCE_COLOR ? FORCE_COLOR !== '0' : (0,node_tty__WEBPACK_IMPORTED_MODULE_0__.isatty)(STDOUT) && TERM !== 'dumb';
}
/** Runs `work` with a progress line on stderr, if that is a terminal and the work turns out to be long. */ async function withProgress(work) {
    if (!(0,node_tty__WEBPACK_IMPORTED_MODULE_0__.isatty)(_io_process_js__WEBPACK_IMPORTED_MODULE_2__/* .STDERR */ .xS) || process.env.TERM === 'dumb') return work();
    const firstDue = Date.now() + PROGRESS_AFTER_MS;
    let due = firstDue;
    try {
        return await work(({ done, total, unit })=>{
            if (Date.now() < due) return;
            due = Date.now() + PROGRESS_EVERY_MS;
            (0,_io_process_js__WEBPACK_IMPORTED_MODULE_2__/* .printToStderr */ .jt)(`\r\x1b[KAuditing: ${Math.floor(100 * done / total)}% of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(total, unit)}`);
        });
    } finally{
        if (due !== firstDue) (0,_io_process_js__WEBPACK_IMPORTED_MODULE_2__/* .printToStderr */ .jt)('\r\x1b[K');
    }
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


/***/ })

};
;