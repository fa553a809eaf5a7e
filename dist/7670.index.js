export const id = 7670;
export const ids = [7670];
export const modules = {

/***/ 3125:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ detectUtf16),
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   Pq: () => (/* binding */ toUtf8),
/* harmony export */   T0: () => (/* binding */ withoutNuls),
/* harmony export */   dD: () => (/* binding */ SNIFF_BYTES)
/* harmony export */ });
/** How much of a file decides whether it is text; git looks at the same amount. */ const SNIFF_BYTES = 8000;
const SOURCE_OR_CONFIG = /(?:\.(?:[cm]?[jt]sx?|vue|svelte|astro|py|go|rs|rb|erb|java|kts?|cs|php|sh|bash|ps1|ya?ml|jsonc?|toml|ini|properties|xml|md|mdc|lock|env|tf|npmrc)|(?:^|\/)(?:\.env\.[^/]+|Dockerfile|\.cursorrules|\.windsurfrules|\.clinerules))$/i;
/** MPEG transport streams share TypeScript's extension. Their 188-byte packets each start with "G". */ function isTransportStream(path, head) {
    const packets = Math.floor(Math.min(head.length, SNIFF_BYTES) / 188);
    const isPacket = (_, index)=>head[188 * index] === 0x47;
    return /\.m?ts$/i.test(path) && packets > 20 && Array.from({
        length: packets
    }).every(isPacket);
}
function detectUtf16(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'little-endian';
    if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'big-endian';
    if (bytes.length < 16 || bytes[0] === 0 === (bytes[1] === 0)) return undefined;
    // With no mark, UTF-16 shows as printable ASCII with a zero beside every character.
    const textAt = bytes[0] === 0 ? 1 : 0;
    for(let pair = 0; pair + 1 < Math.min(bytes.length, 32); pair += 2){
        const character = bytes[pair + textAt] ?? 0;
        const printable = character >= 0x20 && character < 0x7f || [
            0x09,
            0x0a,
            0x0d
        ].includes(character);
        if (!printable || bytes[pair + 1 - textAt] !== 0) return undefined;
    }
    return textAt === 0 ? 'little-endian' : 'big-endian';
}
/** Compressed data is a tenth control codes, and other binary data has more of those, or is mostly NULs. */ function isTextBesideNuls(head) {
    let [nuls, controls] = [
        0,
        0
    ];
    for (const byte of head){
        if (byte === 0) nuls++;
        else if ((byte < 0x09 || byte > 0x0d && byte < 0x20) && ++controls > head.length / 100) return false;
    }
    return nuls <= head.length * 0.6;
}
/** A NUL does not make text binary: one planted byte would hide a file from every rule. */ function isBinary(path, bytes) {
    const head = bytes.length > SNIFF_BYTES ? bytes.subarray(0, SNIFF_BYTES) : bytes;
    if (!head.includes(0) || detectUtf16(head)) return false;
    if (SOURCE_OR_CONFIG.test(path)) return isTransportStream(path, head);
    return head.toString('latin1', 0, 2) !== '#!' && !isTextBesideNuls(head);
}
/** The ASCII of any mixture of UTF-8 and UTF-16, in one piece. */ function withoutNuls(raw) {
    return Buffer.from(raw.toString('latin1').replace(/\xff\xfe|\xfe\xff|\0/g, ''), 'latin1');
}
/** Older Mac programs end lines with CR alone. */ function withLineFeeds(bytes) {
    if (bytes.includes(0x0a) || !bytes.includes(0x0d)) return bytes;
    return Buffer.from(bytes.toString('latin1').replaceAll('\r', '\n'), 'latin1');
}
/** The same text as UTF-8 with no byte-order mark, and with a line feed at the end of each line. */ function toUtf8(raw) {
    const utf16 = detectUtf16(raw);
    let bytes = raw;
    if (utf16) {
        const pairs = raw.subarray(0, raw.length & ~1);
        bytes = Buffer.from((utf16 === 'big-endian' ? Buffer.from(pairs).swap16() : pairs).toString('utf16le'));
    }
    return withLineFeeds(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes);
}


/***/ }),

/***/ 96406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ decline),
/* harmony export */   Ib: () => (/* binding */ matchesRule),
/* harmony export */   mD: () => (/* binding */ ruleDefiner),
/* harmony export */   v_: () => (/* binding */ groupWhenMany)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);

const decline = (reason)=>({
        declined: reason
    });
/** Each auditor binds this to its model once: `export const defineRule = ruleDefiner<Model>()`. */ function ruleDefiner() {
    return (rule)=>rule;
}
/** Whether a rule id fits a pattern: an id, or a prefix followed by `*`, as in `secret/*`. */ function matchesRule(pattern, id) {
    return pattern.endsWith('*') ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}
/** A few findings are easier to read apart, each with its own message. */ const MAX_APART = 3;
/** Makes one finding of the hits that share a cause, where there are many. A cause is compared across rules. */ function groupWhenMany(hits, findCause, label) {
    return [
        ...(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(hits, findCause)
    ].flatMap(([key, group])=>key === undefined || group.length <= MAX_APART ? group : group.map((hit)=>({
                ...hit,
                subject: {
                    key,
                    label
                }
            })));
}


/***/ }),

/***/ 63076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ YAML_FILE),
/* harmony export */   sC: () => (/* binding */ SourceFile),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79047);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3125);


const YAML_FILE = /\.ya?ml$/i;
/** To the programs that read these, a lone CR ends a line, so one could hide code behind what looks like a comment. */ const CR_ENDS_LINE = /\.(?:ya?ml|pyi?|[cm]?[jt]sx?|cs|java|kts?|php|npmrc|yarnrc|env)$|(?:^|\/)(?:yarn\.lock|\.env\.[^/]+)$/i;
/** One text file, the same however it was saved. Decoding and line counting wait until they are needed. */ class SourceFile {
    /** Relative to the scan root, with `/` between folders. */ path;
    /** UTF-8 with no byte-order mark. Lines end in LF or CRLF. */ bytes;
    #text;
    #lineStarts;
    constructor(path, content){
        this.path = path;
        this.bytes = (0,_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .toUtf8 */ .Pq)(typeof content === 'string' ? Buffer.from(content) : content);
    }
    /** The content with CRLF turned into LF, which moves no line or column. */ get text() {
        return this.#text ??= this.bytes.toString().replace(CR_ENDS_LINE.test(this.path) ? /\r\n?/g : /\r\n/g, '\n');
    }
    get lineCount() {
        return this.#starts().length;
    }
    span(start, end = start) {
        return {
            source: this,
            start,
            end
        };
    }
    /** A line's text without its line end; empty past the end of the file. */ line(number) {
        const { start, end } = this.lineSpan(number);
        return this.text.slice(start, end);
    }
    lineSpan(number) {
        const starts = this.#starts();
        const next = starts[number];
        return this.span(starts[number - 1] ?? this.text.length, next === undefined ? this.text.length : next - 1);
    }
    position(offset) {
        const starts = this.#starts();
        const inside = Math.max(0, Math.min(offset, this.text.length));
        const line = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .countBefore */ .t3)(starts, (start)=>start <= inside);
        return {
            line,
            column: inside - (starts[line - 1] ?? 0) + 1
        };
    }
    #starts() {
        if (!this.#lineStarts) {
            const { text } = this;
            this.#lineStarts = [
                0
            ];
            for(let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))this.#lineStarts.push(at + 1);
        }
        return this.#lineStarts;
    }
}
function locate(place) {
    if (!('source' in place)) return place;
    const { source, start, end } = place;
    const from = source.position(start);
    const to = source.position(Math.max(start, end));
    return {
        file: source.path,
        ...from,
        endLine: to.line,
        endColumn: to.column
    };
}


/***/ }),

/***/ 27349:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ findOpenInterpreter),
/* harmony export */   Kn: () => (/* binding */ findInlineCode),
/* harmony export */   Kz: () => (/* binding */ hasOption),
/* harmony export */   Mf: () => (/* binding */ splitCommandPrefix),
/* harmony export */   Pp: () => (/* binding */ POSIX_SHELL),
/* harmony export */   Sl: () => (/* binding */ EVALUATOR),
/* harmony export */   XO: () => (/* binding */ STANDARD_INPUT),
/* harmony export */   __: () => (/* binding */ findDownloadTargets),
/* harmony export */   ib: () => (/* binding */ optionValues),
/* harmony export */   op: () => (/* binding */ POWERSHELL),
/* harmony export */   tr: () => (/* binding */ listOperands),
/* harmony export */   wG: () => (/* binding */ parseInvocation),
/* harmony export */   y1: () => (/* binding */ DOWNLOADER)
/* harmony export */ });
/** Reads a command line: the program that it runs, its options, and where an interpreter gets its code. */ /** A word as written, or as an analysis has resolved it. */ /** Programs that run the rest of their line, each with its options that take a value. */ const WRAPPERS = new Map([
    [
        'sudo',
        [
            '-u',
            '-g'
        ]
    ],
    [
        'env',
        [
            '-u',
            '-C'
        ]
    ],
    [
        'xargs',
        [
            '-I',
            '-n',
            '-P',
            '-d',
            '-L'
        ]
    ],
    [
        'timeout',
        [
            '-k',
            '-s'
        ]
    ],
    [
        'nice',
        [
            '-n'
        ]
    ],
    [
        'time',
        []
    ],
    [
        'exec',
        []
    ],
    [
        'nohup',
        []
    ],
    [
        'xvfb-run',
        []
    ]
]);
const POSIX_SHELL = /^(?:ba|z|da|k|a|fi)?sh$/;
const POWERSHELL = /^(?:powershell|pwsh)$/;
/** They run their arguments, or their input, as code of the shell itself. */ const EVALUATOR = /^(?:eval|iex|invoke-expression)$/;
const DOWNLOADER = /^(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)$/;
const STANDARD_INPUT = /^(?:-|\/dev\/stdin)$/;
const INTERPRETERS = [
    {
        program: POSIX_SHELL,
        text: /^-[a-z]{0,4}c[a-z]{0,4}$/,
        valued: /^-[a-z]{0,4}[oO]$/
    },
    {
        program: POWERSHELL,
        text: /^-c(?:ommand)?$/i,
        valued: /^-(?:ep|executionpolicy)$/i
    },
    {
        program: /^python[\d.]*$/,
        text: /^-[a-z]{0,3}c$/i,
        module: /^-m$/,
        valued: /^-[WX]$/
    },
    {
        program: /^(?:node|bun)$/,
        text: /^-(?:p?e|p|-eval|-print)$/
    },
    {
        program: /^(?:ruby|perl)$/,
        text: /^-[alnpw]{0,4}[eE]$/
    },
    {
        program: /^php$/,
        text: /^-r$/
    },
    {
        program: /^(?:java|tsx|source|\.)$/
    }
];
function programName({ text }) {
    return text.slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\')) + 1).trim().toLowerCase().replace(/\.(?:exe|cmd|bat)$/, '');
}
/** The program that a command runs in the end, past `sudo`, `env` and the like. */ function parseInvocation(words) {
    let valued;
    for(let index = 0, name = words[0]; name; name = words[++index]){
        if (valued?.includes(name.text)) index++;
        else if (!valued || !/^(?:-|\w+=|\d+[smh]?$)/.test(name.text)) {
            const program = programName(name);
            valued = WRAPPERS.get(program);
            if (!valued) return {
                program,
                name,
                args: words.slice(index + 1)
            };
        }
    }
    return undefined;
}
/** The arguments that are neither options nor the values of the options in `valued`. */ function listOperands(args, valued = []) {
    return args.filter(({ text }, index)=>!text.startsWith('-') && !valued.includes(args[index - 1]?.text ?? ''));
}
/** What follows each of the named options, as the next word or after `=`. */ function optionValues(args, ...names) {
    return args.flatMap((word, index)=>{
        if (names.includes(word.text)) return args[index + 1] ?? [];
        const name = names.find((candidate)=>word.text.startsWith(`${candidate}=`));
        return name ? {
            ...word,
            text: word.text.slice(name.length + 1)
        } : [];
    });
}
/** A one-letter option is also found in a cluster such as `-cd`. */ function hasOption(args, ...names) {
    return args.some(({ text })=>names.some((name)=>name.length === 2 && /^-[a-z]+$/i.test(text) ? text.includes(name.charAt(1)) : text === name || text.startsWith(`${name}=`)));
}
const isOption = (word)=>word !== undefined && /^-./.test(word.text);
/** Undefined for a program that is no interpreter. */ function findInlineCode({ program, args }) {
    const interpreter = INTERPRETERS.find((candidate)=>candidate.program.test(program));
    if (!interpreter) return undefined;
    const { text, module, valued } = interpreter;
    let script;
    for (const [index, word] of args.entries()){
        const [previous, next] = [
            args[index - 1],
            args[index + 1]
        ];
        const from = text?.test(word.text) ? 'text' : module?.test(word.text) ? 'module' : undefined;
        if (from) {
            if (!next) return {
                from: 'nowhere'
            };
            return STANDARD_INPUT.test(next.text) ? {
                from: 'input'
            } : {
                from,
                word: next,
                option: word.text
            };
        }
        if (!script && POSIX_SHELL.test(program) && hasOption([
            word
        ], '-s')) return {
            from: 'input'
        };
        if (isOption(word) || valued?.test(previous?.text ?? '')) continue;
        if (!script && STANDARD_INPUT.test(word.text)) return {
            from: 'input'
        };
        script ??= word;
        // Options after the script are its own. A word after an option may only be that option's value.
        if (!isOption(previous)) break;
    }
    if (script) return {
        from: 'file',
        word: script
    };
    return {
        from: args.some((word)=>/^--?(?:version|help|check)$/.test(word.text)) ? 'nowhere' : 'input'
    };
}
/** The files that a downloader's options tell it to write. `-` is its output. */ function findDownloadTargets({ program, args }) {
    const cluster = program === 'wget' ? /^-[a-z]{0,9}O$/ : /^-[a-zA-Z]{0,9}o$/;
    return [
        ...args.filter((_, index)=>cluster.test(args[index - 1]?.text ?? '')),
        ...optionValues(args, '--output', '--output-document', '-OutFile')
    ];
}
const RUNS_ANYTHING = /^(?:(?:ba|z|da|k|fi)?sh|pwsh|powershell|cmd|eval|sudo|python[\d.]{0,5}|py|node|deno|ruby|perl|php|osascript)$/;
/** Options after which the wildcard still stands for the code to run. */ const LEAVES_CODE_OPEN = /^(?:-[a-z]?[cer]|-[mp]?|--eval|-command|-noprofile|\/{1,2}c|eval|["']|)$/i;
/** The words before the wildcard in a pattern of allowed commands, such as `python -c:*`, without a leading `sudo`. */ function splitCommandPrefix(pattern) {
    const words = pattern.replace(/[:*]{1,3}$/, '').trim().split(/\s+/);
    return words[0] === 'sudo' && words.length > 1 ? words.slice(1) : words;
}
/** What the commands that start with these words amount to, if that is any code: `every` command, or an interpreter's name. */ function findOpenInterpreter([path = '', ...options]) {
    if (path === '') return 'every';
    const program = (path.split(/[/\\]/).at(-1) ?? '').replace(/\.exe"?$/, '');
    return RUNS_ANYTHING.test(program) && options.every((option)=>LEAVES_CODE_OPEN.test(option)) ? program : undefined;
}


/***/ }),

/***/ 71502:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ parsePackageLaunch),
/* harmony export */   o: () => (/* binding */ LAUNCHERS)
/* harmony export */ });
// Package launchers, such as `npx` and `uvx`: commands that download a package and run it in one step.
const NPM = {
    ecosystem: 'npm',
    packageOptions: [
        '-p',
        '--package'
    ],
    valuedOptions: `-c --call --registry --cache --userconfig --prefix -w --workspace --node-options --loglevel --omit
    --allow-build --filter -C --dir`.split(/\s+/)
};
const PYPI = {
    ecosystem: 'pypi',
    packageOptions: [
        '--from',
        '--spec'
    ],
    valuedOptions: `-p --python -w --with --with-editable --with-requirements -c --constraints --overrides --env-file -i
    --index --index-url --default-index --extra-index-url --index-strategy -f --find-links --directory --project
    --cache-dir --config-file --prerelease --resolution --exclude-newer --refresh-package --reinstall-package -P
    --upgrade-package --python-preference --link-mode --color --allow-insecure-host --pip-args`.split(/\s+/)
};
const LAUNCHERS = [
    {
        ...NPM,
        commands: [
            'npx',
            'bunx',
            'bun x'
        ],
        prefersInstalled: true
    },
    // To npm itself, `-p` is short for `--parseable`.
    {
        ...NPM,
        commands: [
            'npm exec',
            'npm x'
        ],
        prefersInstalled: true,
        packageOptions: [
            '--package'
        ]
    },
    {
        ...NPM,
        commands: [
            'pnpm dlx',
            'pnpx',
            'pnx',
            'yarn dlx'
        ],
        prefersInstalled: false
    },
    {
        ...PYPI,
        commands: [
            'uvx',
            'uv tool run',
            'pipx run'
        ],
        prefersInstalled: false
    }
];
const OFFLINE = /^--(?:no|no-install|offline)$/;
const CALLS = LAUNCHERS.flatMap((launcher)=>launcher.commands.map((command)=>{
        const [program, ...subcommands] = command.split(' ');
        return {
            launcher,
            program,
            subcommands
        };
    }));
/** Options may come before, between or after the subcommands. Those after the first operand are the package's own. */ function parseArguments(launcher, subcommands, args) {
    const packages = [];
    let [index, matched, isOffline] = [
        0,
        0,
        false
    ];
    for(let word = args[0]; word; word = args[++index]){
        const { text } = word;
        if (!text.startsWith('-')) {
            if (text !== subcommands[matched]) break;
            matched++;
            continue;
        }
        const [option = ''] = text.split('=', 1);
        const namesPackage = launcher.packageOptions.includes(option);
        const takesNext = option === text && (namesPackage || launcher.valuedOptions.includes(option));
        const value = takesNext ? args[++index] : undefined;
        if (namesPackage) packages.push({
            word: value ?? word,
            spec: value?.text ?? text.slice(option.length + 1)
        });
        isOffline ||= OFFLINE.test(text);
    }
    if (matched < subcommands.length) return undefined;
    const command = args.slice(index);
    if (packages.length === 0 && command[0]) packages.push({
        word: command[0],
        spec: command[0].text
    });
    return {
        launcher,
        packages,
        command,
        isOffline
    };
}
/** Undefined for a command that is no launcher. */ function parsePackageLaunch(command) {
    return CALLS.filter(({ program })=>program === command.program).map(({ launcher, subcommands })=>parseArguments(launcher, subcommands, command.args)).find(Boolean);
}


/***/ }),

/***/ 65581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   C_: () => (/* binding */ scalarAt),
/* harmony export */   Ct: () => (/* binding */ itemsAt),
/* harmony export */   I0: () => (/* binding */ valuesAt),
/* harmony export */   Nf: () => (/* binding */ checkBulk),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   dB: () => (/* binding */ itemTextsAt),
/* harmony export */   ij: () => (/* binding */ withText),
/* harmony export */   oB: () => (/* binding */ nodeAt),
/* harmony export */   tf: () => (/* binding */ PositionedMap),
/* harmony export */   ws: () => (/* binding */ entriesAt),
/* harmony export */   xj: () => (/* binding */ scalarsAt)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/**
 * The one tree for JSON, TOML and YAML, and the functions that read it.
 *
 * Each function takes a node and a path of keys, which may be empty: `textAt(root, 'tool', 'name')`. A missing node or
 * one of another kind gives undefined or an empty list, so callers need no checks on the way down.
 */ 
const NULLS = new Set([
    '',
    '~',
    'null',
    'Null',
    'NULL'
]);
function entryAt(node, name) {
    return node?.kind === 'map' ? node.find(name) : undefined;
}
const child = (node, name)=>node?.kind === 'map' ? node.get(name) : undefined;
function follow(node, path) {
    return path.reduce(child, node);
}
function toScalar(node) {
    return node?.kind === 'scalar' && !(node.style === 'plain' && NULLS.has(node.text)) ? node : undefined;
}
function nodeAt(node, ...path) {
    return follow(node, path);
}
function entriesAt(node, ...path) {
    const found = follow(node, path);
    return found?.kind === 'map' ? found.entries : [];
}
/** A map's values, without their keys. */ function valuesAt(node, ...path) {
    return entriesAt(node, ...path).map(({ value })=>value);
}
function itemsAt(node, ...path) {
    const found = follow(node, path);
    return found?.kind === 'list' ? found.items : [];
}
/** Null counts as missing. */ function scalarAt(node, ...path) {
    return toScalar(follow(node, path));
}
/** For a key that takes one value or a list of them. */ function scalarsAt(node, ...path) {
    const found = follow(node, path);
    return (found?.kind === 'list' ? found.items : [
        found
    ]).flatMap((item)=>scalarAt(item) ?? []);
}
function textAt(node, ...path) {
    return toScalar(follow(node, path))?.text;
}
/** The texts of a list's scalars. */ function itemTextsAt(node, ...path) {
    return itemsAt(node, ...path).flatMap((item)=>textAt(item) ?? []);
}
/** Text that is derived from a value and reported at it. The place is not looked up until it is read. */ function withText(at, text) {
    return {
        text,
        source: at.source,
        get start () {
            return at.start;
        },
        get end () {
            return at.end;
        }
    };
}
/** A real lockfile of 16 MiB has about half as many. */ const MAX_VALUES = 1_000_000;
const BEFORE_VALUE = /[,[{]\n?|\n/g;
/**
 * Throws `LimitError` for a file that would not fit in memory once parsed, where a value of two bytes takes hundreds.
 * In every data format a value follows a comma, a bracket or a line end, so no parser is needed to bound their number.
 */ function checkBulk({ text }, limit = MAX_VALUES) {
    if (text.length <= limit) return;
    BEFORE_VALUE.lastIndex = 0;
    for(let count = 1; BEFORE_VALUE.test(text); count++)(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(count, limit, 'line or value', 'lines or values');
}
/** Most maps are smaller, and for them a search costs less than an index. */ const MAX_UNINDEXED = 12;
/** A map for a parser that knows each position as it goes. Add no entry once `find` has been called. */ class PositionedMap {
    kind = 'map';
    source;
    start;
    end;
    entries;
    #index;
    constructor(source, start, end, entries){
        this.source = source;
        this.start = start;
        this.end = end;
        this.entries = entries;
    }
    find(name) {
        const { entries } = this;
        if (entries.length <= MAX_UNINDEXED) return entries.findLast((entry)=>entry.name === name);
        return (this.#index ??= new Map(entries.map((entry)=>[
                entry.name,
                entry
            ]))).get(name);
    }
    get(name) {
        return this.find(name)?.value;
    }
}


/***/ })

};
