export const id = 7985;
export const ids = [7985,9526];
export const modules = {

/***/ 27985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readSettings: () => (/* binding */ readSettings)
});

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/syntax/document.js
var syntax_document = __webpack_require__(65581);
// EXTERNAL MODULE: ./build/syntax/json.js
var json = __webpack_require__(89526);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/knowledge/commands.js
var commands = __webpack_require__(27349);
// EXTERNAL MODULE: ./build/syntax/shell/parse.js + 3 modules
var parse = __webpack_require__(22729);
// EXTERNAL MODULE: ./build/knowledge/hosts.js
var hosts = __webpack_require__(82148);
// EXTERNAL MODULE: ./build/auditors/agent-config/values.js
var values = __webpack_require__(51303);
;// CONCATENATED MODULE: ./build/auditors/agent-config/taint.js
// Taint analysis of one shell command. Downloads and decoded text are sources whose sink is an interpreter; the environment
// and key files are sources whose sink is a request to another machine.



const SOCKET = /^(?:nc|ncat|netcat|socat)$/;
const FILE_READER = /^(?:cat|base64|tar|gzip|zip|xxd|get-content)$/;
/** Sanitisers: these print one value or a digest of their input, not the input itself. */ const SANITISER = /^(?:cut|awk|sed|wc|jq|(?:sha\d*|md5)sum|shasum)$/;
const VERIFIER = /^(?:sha\d+sum|shasum|gpg|cosign|minisign)$/;
const KEY_FILE = /(?:^|[/\\])(?:id_(?:rsa|dsa|ecdsa|ed25519)|\.ssh(?:\/\*?)?|\.aws(?:\/credentials)?|\.kube\/config|\.(?:netrc|npmrc|pypirc|git-credentials|credentials\.json)|\.env(?:\.(?!example|sample|template)\w+)?)$/;
const CREDENTIAL_FLAGS = [
    '-H',
    '--header',
    '-u',
    '--user'
];
const isCode = (taint)=>taint === 'download' || taint === 'decoded';
const isPrivate = (taint)=>!isCode(taint);
const distinct = (taints)=>[
        ...new Set(taints)
    ];
function staysOnMachine({ args }) {
    return (0,values/* areAllLocal */.X2)(args) ?? (0,commands/* listOperands */.tr)(args).some(({ text })=>(0,hosts/* isThisMachine */.YY)(text.split(/[/\\?#]/, 1).join()));
}
function decodes({ program, args }) {
    if (program === 'xxd') return (0,commands/* hasOption */.Kz)(args, '-r');
    return /^(?:base(?:32|64)|openssl)$/.test(program) && (0,commands/* hasOption */.Kz)(args, '-d', '-D', '--decode');
}
/** The files that a request sends: `-d @file`, `-F name=@file`, `-T file` and wget's forms. */ function listUploads({ args }) {
    const marked = args.flatMap(({ text })=>/^(?:-[a-z]|[\w-]{1,80}=)?[@<](?<file>[^;]+)/i.exec(text)?.groups?.file ?? []);
    const named = (0,commands/* optionValues */.ib)(args, '-T', '--upload-file', '--post-file', '--body-file', '-InFile');
    return [
        ...marked,
        ...named.map(({ text })=>text)
    ];
}
/** Follows tainted data through the pipes, substitutions, variables and files of one script. */ class TaintTracer {
    flows = new Set();
    #variables = new Map();
    #files = new Map();
    run(nodes, input) {
        return distinct(nodes.flatMap((node)=>this.#node(node, input)));
    }
    #node(node, input) {
        switch(node.kind){
            case 'command':
                return this.#command(node, input);
            case 'pipeline':
                return node.stages.reduce((piped, stage)=>this.#node(stage, piped), input);
            case 'choice':
                return this.run(node.branches.flat(), input);
            default:
                return this.run(node.body, input);
        }
    }
    #word({ parts }) {
        return distinct(parts.flatMap((part)=>{
            if (part.kind === 'output') return this.run(part.body, []);
            return part.kind === 'variable' ? this.#variables.get(part.name) ?? [] : [];
        }));
    }
    #file(path) {
        return KEY_FILE.test(path) ? [
            'key-file'
        ] : this.#files.get(path.replace(/^\.\//, '')) ?? [];
    }
    #save(path, taints) {
        this.#files.set(path.replace(/^\.\//, ''), taints);
    }
    #report(taints) {
        for (const taint of taints)this.flows.add(taint);
    }
    #command({ assignments, words, redirects }, piped) {
        for (const { name, values } of assignments){
            this.#variables.set(name, distinct(values.flatMap((word)=>this.#word(word))));
        }
        const wordTaints = new Map(words.map((word)=>[
                word,
                this.#word(word)
            ]));
        const source = redirects.findLast(({ kind })=>kind === 'read' || kind === 'text')?.word;
        const input = source ? [
            ...this.#word(source),
            ...this.#file(source.text)
        ] : piped;
        const call = (0,commands/* parseInvocation */.wG)(words);
        const [name] = words;
        if (name?.text.includes('/')) this.#report(this.#file(name.text).filter(isCode));
        // With no program to run, `env` prints the environment.
        const bare = name?.text === 'env' ? [
            'environment'
        ] : [];
        const output = call ? distinct(this.#call(call, input, (word)=>wordTaints.get(word) ?? [])) : bare;
        const target = redirects.findLast(({ kind })=>kind === 'write' || kind === 'append');
        if (target) this.#save(target.word.text, output);
        return target ? [] : output;
    }
    #call(call, input, readTaints) {
        const { program, args } = call;
        if (commands/* DOWNLOADER */.y1.test(program) || SOCKET.test(program)) return this.#request(call, input, readTaints);
        if (commands/* EVALUATOR */.Sl.test(program)) {
            this.#report([
                ...input,
                ...args.flatMap(readTaints)
            ].filter(isCode));
            return [];
        }
        const code = (0,commands/* findInlineCode */.Kn)(call);
        if (code) {
            if (code.word) this.#report([
                ...readTaints(code.word),
                ...this.#file(code.word.text)
            ].filter(isCode));
            else if (code.from === 'input') this.#report(input.filter(isCode));
            return [];
        }
        if (VERIFIER.test(program)) this.#files.clear();
        if (decodes(call)) return [
            'decoded'
        ];
        if (/^(?:printenv|set)$/.test(program) && args.length === 0) return [
            'environment'
        ];
        if (SANITISER.test(program)) return program === 'sed' ? input.filter(isCode) : [];
        const read = FILE_READER.test(program) ? args.flatMap(({ text })=>this.#file(text)) : [];
        return [
            ...input,
            ...read,
            .../^(?:echo|printf)$/.test(program) ? args.flatMap(readTaints) : []
        ];
    }
    #request(call, input, readTaints) {
        if (staysOnMachine(call)) return [];
        const { program, args } = call;
        const logins = new Set((0,commands/* optionValues */.ib)(args, ...CREDENTIAL_FLAGS));
        const sent = [
            ...args.filter((word)=>!logins.has(word)).flatMap(readTaints),
            ...listUploads(call).flatMap((file)=>commands/* STANDARD_INPUT */.XO.test(file) ? input : this.#file(file)),
            ...SOCKET.test(program) ? input : []
        ];
        this.#report(sent.filter(isPrivate));
        const saved = (0,commands/* findDownloadTargets */.__)(call)[0]?.text;
        if (saved === undefined || saved === '-') return [
            'download'
        ];
        this.#save(saved, [
            'download'
        ]);
        return [];
    }
}
/** The kinds of tainted data that a script runs as code or sends to another machine. */ function traceTaint({ body }) {
    const tracer = new TaintTracer();
    tracer.run(body, []);
    return tracer.flows;
}

;// CONCATENATED MODULE: ./build/auditors/agent-config/command-line.js
// Reads the command of a server or a hook: the programs that it launches, and the values and URLs that it passes them.
// It looks through `sh -c`, `cmd /c` and similar wrappers.






const CONTAINER_ENGINES = new Set([
    'docker',
    'podman',
    'nerdctl'
]);
/** The options of `run` that take no value. They are far fewer than those that do. */ const CONTAINER_SWITCH = /^(?:-[ditPq]+|--(?:rm|init|interactive|tty|detach|privileged|read-only|publish-all|quiet|no-healthcheck|oom-kill-disable|sig-proxy|use-api-socket|replace))$/;
const MAX_NESTING = 8;
const FLAG = /^--?(?<name>[a-z][\w.-]{0,80})(?:=(?<value>[^]*))?$/i;
const ASSIGNMENT = /^(?:--env=)?(?<name>[a-z_]\w{0,80})=(?<value>[^]*)$/i;
const HEADER = /^(?:--header=)?(?<name>[a-z][\w-]{0,80}):(?!\/\/)(?<value>[^]*)$/i;
const HEADER_FLAG = /^(?:-H|--headers?)$/;
/** Programs that prepare an environment and then run what follows `--`. */ const ENVIRONMENT_LOADERS = new Set([
    'op',
    'doppler',
    'infisical',
    'dotenv',
    'dotenvx',
    'mise',
    'aws-vault',
    'wsl'
]);
function parseContainer({ program, args }) {
    const runAt = args.findIndex(({ text })=>text === 'run');
    const isOtherCommand = args.slice(0, runAt).some(({ text })=>/^(?:compose|exec|mcp|model)$/.test(text));
    if (!CONTAINER_ENGINES.has(program) || runAt < 0 || isOtherCommand) return undefined;
    let index = runAt + 1;
    for(let word = args[index]; word?.text.startsWith('-'); word = args[index]){
        index += /^--?[a-z][a-z-]*$/i.test(word.text) && !CONTAINER_SWITCH.test(word.text) && !/^-\w{2}/.test(word.text) ? 2 : 1;
    }
    return {
        options: args.slice(runAt + 1, index),
        image: args[index]
    };
}
function parseSetting(word, previous = '', next) {
    const isHeader = HEADER_FLAG.test(previous) || word.text.startsWith('--header=');
    const forms = [
        ...isHeader ? [
            [
                'header',
                HEADER
            ]
        ] : [],
        [
            'variable',
            ASSIGNMENT
        ],
        [
            'flag',
            FLAG
        ]
    ];
    for (const [kind, form] of forms){
        const { name, value } = form.exec(word.text)?.groups ?? {};
        if (name === undefined) continue;
        if (value !== undefined) return {
            kind,
            name,
            value: (0,syntax_document/* withText */.ij)(word, value)
        };
        return next && !next.text.startsWith('-') ? {
            kind,
            name,
            value: next
        } : undefined;
    }
    return undefined;
}
/** The words that a shell is given to run, and the language that they are in. */ function findInlineScript(launch) {
    const { program, args } = launch;
    if (program === 'cmd') {
        const flag = args.findIndex(({ text })=>/^\/{1,2}[ck]$/i.test(text));
        // The pipes, `&&` and double quotes of cmd read well enough as bash.
        return flag < 0 ? undefined : {
            words: args.slice(flag + 1),
            dialect: 'bash'
        };
    }
    const code = (0,commands/* findInlineCode */.Kn)(launch);
    if (code?.from !== 'text') return undefined;
    if (commands/* POWERSHELL */.op.test(program)) return {
        words: args.slice(args.indexOf(code.word)),
        dialect: 'powershell'
    };
    return commands/* POSIX_SHELL */.Pp.test(program) ? {
        words: [
            code.word
        ],
        dialect: 'bash'
    } : undefined;
}
class CommandLineReader {
    launches = [];
    settings = [];
    urls = [];
    flows = [];
    readArgv(words, depth) {
        if (depth > MAX_NESTING) throw new errors/* LimitError */.oC(`A command nests more than ${MAX_NESTING} shells.`);
        const call = (0,commands/* parseInvocation */.wG)(words);
        const inline = call && findInlineScript(call);
        const [first, ...rest] = inline?.words ?? [];
        const ownWords = first ? words.slice(0, words.indexOf(first)) : words;
        this.#readValues(ownWords);
        if (!call) return;
        if (!inline || !first) {
            this.#addLaunch(call);
            const wrapped = call.args.slice(call.args.findIndex(({ text })=>text === '--') + 1);
            const inner = ENVIRONMENT_LOADERS.has(call.program) && (0,commands/* parseInvocation */.wG)(wrapped);
            if (inner) this.#addLaunch(inner);
        } else if (/\s/.test(first.text) || rest.some(({ text })=>text === '|' || text === '&&')) {
            this.readScript((0,syntax_document/* withText */.ij)(first, inline.words.map(({ text })=>text).join(' ')), inline.dialect, depth + 1);
        } else this.readArgv(inline.words, depth + 1);
    }
    readScript(source, dialect, depth) {
        const script = (0,parse/* parseShell */.a)(source.text, dialect, []);
        if (script.pastLimit) throw new errors/* LimitError */.oC(`A command is ${script.pastLimit}.`);
        for (const taint of traceTaint(script))this.flows.push({
            taint,
            at: source
        });
        for (const { assignments, words } of script.commands){
            for (const { name, values } of assignments){
                this.settings.push({
                    kind: 'variable',
                    name,
                    value: (0,syntax_document/* withText */.ij)(source, values[0]?.text ?? '')
                });
            }
            this.readArgv(words.map(({ text })=>(0,syntax_document/* withText */.ij)(source, text)), depth);
        }
    }
    #addLaunch(launch) {
        this.launches.push({
            ...launch,
            container: parseContainer(launch)
        });
    }
    #readValues(words) {
        for (const [index, word] of words.entries()){
            const setting = parseSetting(word, words[index - 1]?.text, words[index + 1]);
            if (setting) this.settings.push(setting);
            const inline = setting && setting.value !== words[index + 1] ? setting.value : word;
            if ((0,values/* parseAddress */.or)(inline.text)) this.urls.push(inline);
        }
    }
}
/** A line that a shell runs. May throw `LimitError`. */ function readScript(source) {
    const reader = new CommandLineReader();
    reader.readScript(source, 'bash', 0);
    return reader;
}
/** A program and its arguments. Some clients also take a whole line in place of the program. */ function readArgv(words) {
    const [program, ...args] = words;
    const isLine = program !== undefined && /^[\w.-]+\s+\S/.test(program.text);
    if (isLine && args.length === 0) return readScript(program);
    const reader = new CommandLineReader();
    reader.readArgv(isLine ? [
        ...program.text.split(/\s+/).map((text)=>(0,syntax_document/* withText */.ij)(program, text)),
        ...args
    ] : words, 0);
    return reader;
}

;// CONCATENATED MODULE: ./build/auditors/agent-config/settings.js
// Parses a client's settings file into the servers, hooks and variables that it defines.






const MANIFEST_SECTIONS = [
    'dependencies',
    'devDependencies',
    'optionalDependencies',
    'bin'
];
/** Packages whose program has another name than the package. */ const PROGRAMS = new Map([
    [
        '@angular/cli',
        'ng'
    ],
    [
        '@biomejs/biome',
        'biome'
    ],
    [
        '@dotenvx/dotenvx',
        'dotenvx'
    ],
    [
        '@playwright/test',
        'playwright'
    ],
    [
        'dotenv-cli',
        'dotenv'
    ],
    [
        'firebase-tools',
        'firebase'
    ]
]);
const SERVER_TABLES = [
    'mcpServers',
    'servers',
    'mcp_servers'
];
const URL_KEYS = [
    'url',
    'httpUrl',
    'serverUrl'
];
/** Claude Code runs each of these through a shell, as it does a hook. */ const HELPERS = [
    'apiKeyHelper',
    'awsAuthRefresh',
    'awsCredentialExport',
    'otelHeadersHelper'
];
function listManifestNames(manifest) {
    const { root } = (0,json.parseJson)(manifest);
    const names = MANIFEST_SECTIONS.flatMap((section)=>(0,syntax_document/* entriesAt */.ws)(root, section)).map(({ name })=>name);
    const ownProgram = (0,syntax_document/* nodeAt */.oB)(root, 'bin') && (0,syntax_document/* textAt */.$6)(root, 'name');
    return [
        ...names,
        ...names.flatMap((name)=>PROGRAMS.get(name) ?? []),
        ...ownProgram ? [
            ownProgram
        ] : []
    ];
}
/** What the manifests at and above a settings file install. */ async function findInstalled(path, repository) {
    const installed = new Set();
    for (const folder of (0,paths/* foldersUpFrom */.tD)((0,paths/* parentFolder */.he)(path))){
        const manifest = folder === '' ? 'package.json' : `${folder}/package.json`;
        for (const name of await repository.derive(manifest, 'agent-installed', listManifestNames) ?? []){
            installed.add(name);
        }
    }
    return installed;
}
const keepScalars = (nodes)=>nodes.flatMap((node)=>(0,syntax_document/* scalarAt */.C_)(node) ?? []);
function readTable(table, kind) {
    return (0,syntax_document/* entriesAt */.ws)(table).flatMap((entry)=>keepScalars([
            entry.value
        ]).map((value)=>({
                kind,
                name: entry.name,
                value
            })));
}
function readTexts(node, keys) {
    return keepScalars(keys.map((key)=>(0,syntax_document/* nodeAt */.oB)(node, key))).filter(({ text })=>text.trim() !== '');
}
function readCommand(node) {
    // The command is a string, or a list of words.
    const program = [
        ...readTexts(node, [
            'command'
        ]),
        ...keepScalars((0,syntax_document/* itemsAt */.Ct)(node, 'command'))
    ];
    return program.length === 0 ? [] : [
        ...program,
        ...keepScalars((0,syntax_document/* itemsAt */.Ct)(node, 'args'))
    ];
}
function readServer({ name, key, value: node }, installed) {
    const [argv, urls] = [
        readCommand(node),
        readTexts(node, URL_KEYS)
    ];
    const line = readArgv(argv);
    return {
        ...line,
        key,
        node,
        installed,
        name,
        label: (0,values/* describeNamed */.Zw)('server', name),
        hasCommandOrUrl: argv.length + urls.length > 0,
        urls: [
            ...urls,
            ...line.urls
        ],
        settings: [
            ...readTable((0,syntax_document/* nodeAt */.oB)(node, 'env'), 'variable'),
            ...readTable((0,syntax_document/* nodeAt */.oB)(node, 'headers'), 'header'),
            ...readTable((0,syntax_document/* nodeAt */.oB)(node, 'http_headers'), 'header'),
            ...line.settings
        ],
        flows: [
            ...line.flows,
            ...readTexts(node, [
                'headersHelper'
            ]).flatMap((helper)=>readScript(helper).flows)
        ]
    };
}
function findServerEntries(root, path) {
    const tables = SERVER_TABLES.flatMap((key)=>(0,syntax_document/* nodeAt */.oB)(root, key) ?? []);
    if (tables.length > 0 || !path.endsWith('.mcp.json')) {
        // JSON has no comments, so people write a note as a string among the servers.
        return tables.flatMap((table)=>(0,syntax_document/* entriesAt */.ws)(table)).filter(({ name, value })=>value.kind === 'map' || /^[a-z]/i.test(name));
    }
    // A plugin may list its servers at the top level.
    return (0,syntax_document/* entriesAt */.ws)(root).filter(({ value })=>readTexts(value, [
            'command',
            ...URL_KEYS
        ]).length > 0);
}
/** Every definition of a name but its first. TOML refuses these as it parses. */ function findRepeatedServers(file) {
    const { root } = (0,json.parseJsonWithRepeats)(file, 'jsonc');
    return SERVER_TABLES.flatMap((table)=>{
        const servers = (0,syntax_document/* entriesAt */.ws)(root, table).filter(({ value })=>value.kind === 'map');
        return [
            ...(0,collections/* groupBy */.$z)(servers, ({ name })=>name).values()
        ].flatMap((definitions)=>definitions.slice(1)).map(({ name, key })=>({
                name,
                at: key
            }));
    });
}
function readHooks(root) {
    const readHook = (node, key, name, noun)=>readTexts(node, [
            key
        ]).map((script)=>({
                ...(0,syntax_document/* nodeAt */.oB)(node, 'args')?.kind === 'list' ? readArgv(readCommand(node)) : readScript(script),
                name,
                label: (0,values/* describeNamed */.Zw)(noun, name)
            }));
    const readEvent = (event)=>(0,syntax_document/* itemsAt */.Ct)(event.value).flatMap((group)=>[
                group,
                ...(0,syntax_document/* itemsAt */.Ct)(group, 'hooks')
            ]).flatMap((hook)=>readHook(hook, 'command', event.name, 'hook'));
    return [
        ...(0,syntax_document/* entriesAt */.ws)(root, 'hooks').flatMap(readEvent),
        ...HELPERS.flatMap((key)=>readHook(root, key, key, 'command')),
        ...readHook((0,syntax_document/* nodeAt */.oB)(root, 'statusLine'), 'command', 'statusLine', 'command')
    ];
}
function isAllComments(file) {
    return file.text.trim() !== '' && file.path.endsWith('.json') && (0,json.isBlankJson)(file);
}
/** May throw `LimitError`. */ async function readSettings(file, client, repository) {
    const { path } = file;
    const { root, error } = client === 'codex' ? (await Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(5467)]).then(__webpack_require__.bind(__webpack_require__, 97848))).parseToml(file) : (0,json.parseJson)(file, 'jsonc');
    const entries = client === 'editor' ? [] : findServerEntries(root, path);
    const installed = entries.length > 0 ? await findInstalled(path, repository) : new Set();
    const env = readTable((0,syntax_document/* nodeAt */.oB)(root, 'env'), 'variable');
    return {
        client,
        root,
        error: error && !isAllComments(file) ? error : undefined,
        isShared: !path.endsWith('.local.json') || repository.files.some((entry)=>entry.path === path && entry.tracked),
        servers: entries.map((entry)=>readServer(entry, installed)),
        repeatedServers: client === 'codex' || entries.length === 0 ? [] : findRepeatedServers(file),
        hooks: readHooks(root),
        session: {
            name: '',
            label: 'agent',
            settings: env,
            urls: [],
            launches: [],
            flows: []
        }
    };
}


/***/ }),

/***/ 89526:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isBlankJson: () => (/* binding */ isBlankJson),
/* harmony export */   parseJson: () => (/* binding */ parseJson),
/* harmony export */   parseJsonWithRepeats: () => (/* binding */ parseJsonWithRepeats)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65581);
/* harmony import */ var _lazy_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26799);




const PROBLEMS = {
    CloseBraceExpected: 'expected "}"',
    CloseBracketExpected: 'expected "]"',
    ColonExpected: 'expected ":"',
    CommaExpected: 'expected ","',
    EndOfFileExpected: 'expected the end of the file',
    InvalidCommentToken: 'comments are not allowed',
    InvalidEscapeCharacter: 'a backslash must be doubled',
    PropertyNameExpected: 'expected a name in double quotes',
    UnexpectedEndOfComment: 'a comment is not closed',
    UnexpectedEndOfString: 'a string is not closed',
    ValueExpected: 'expected a value'
};
/** The library's parser recurses, and so does whatever walks its tree. */ const MAX_DEPTH = 1000;
const MAX_TREE_VALUES = 1_000_000;
/** A comma that ends its line, before a closing bracket. No string spans lines, so it cannot lie in one. */ const TRAILING_COMMA = /,(?=\n[ \t]*[}\]])/g;
const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/[^\n\r]*|\/\*[^]*?(?:\*\/|$)/g;
const STRING_OR_TRAILING_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[}\]])/g;
const SPACE_OR_SEPARATOR = /[\s,:]*/y;
const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,\]}]+/y;
const UP_TO_BRACKET = /[^"{}[\]]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"{}[\]]*){0,1000}/y;
function skip(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : text.length;
}
function skipValue(text, start) {
    if (text[start] !== '{' && text[start] !== '[') return skip(SCALAR, text, start);
    let depth = 0;
    for(let at = start; at < text.length; at = skip(UP_TO_BRACKET, text, at)){
        if (text[at] === '"') continue;
        depth += text[at] === '{' || text[at] === '[' ? 1 : -1;
        at++;
        if (depth === 0) return at;
    }
    return text.length;
}
/**
 * The places in JSON that is known to be valid. Only the levels on the way to a value are indexed, because a full
 * syntax tree of a large lockfile takes longer to build than the rest of its audit.
 */ class JsonOutline {
    key;
    value;
    /** The file's text, with its comments blanked. */ #text;
    #children;
    constructor(text, key, value){
        this.#text = text;
        this.key = key;
        this.value = value;
    }
    child(name) {
        return (this.#children ??= this.#indexChildren()).get(name);
    }
    #indexChildren() {
        const text = this.#text;
        const { source, start: open } = this.value;
        const isList = text[open] === '[';
        const children = new Map();
        let at = skip(SPACE_OR_SEPARATOR, text, open + 1);
        while(at < text.length && text[at] !== '}' && text[at] !== ']'){
            const key = source.span(at, skipValue(text, at));
            const start = skip(SPACE_OR_SEPARATOR, text, key.end);
            const value = isList ? key : source.span(start, skipValue(text, start));
            const name = isList ? String(children.size) : JSON.parse(text.slice(at, key.end));
            children.set(name, new JsonOutline(text, key, value));
            at = skip(SPACE_OR_SEPARATOR, text, value.end);
        }
        return children;
    }
}
function toDocument(file, value, text) {
    const root = (0,_lazy_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .createLazyTree */ .z)(file, value, ()=>{
        const start = skip(SPACE_OR_SEPARATOR, text, 0);
        return new JsonOutline(text, file.span(start), file.span(start, text.trimEnd().length));
    });
    return {
        root,
        value,
        error: undefined
    };
}
function blankComments(text) {
    return text.replace(STRING_OR_COMMENT, (token)=>token.startsWith('"') ? token : ' '.repeat(token.length));
}
/** Finds the first syntax error and counts the values, but builds nothing. Throws `LimitError` for very deep nesting. */ function checkJson(file, dialect) {
    let error;
    let [depth, values] = [
        0,
        0
    ];
    const count = ()=>{
        values++;
    };
    const enter = ()=>{
        count();
        if (++depth > MAX_DEPTH) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON is nested more than ${MAX_DEPTH} levels deep.`);
    };
    const leave = ()=>{
        depth--;
    };
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(file.text, {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty: count,
        onLiteralValue: count,
        onError (code, offset, length) {
            error ??= {
                at: file.span(offset, Math.min(offset + length, file.text.length)),
                message: PROBLEMS[(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(code)] ?? 'unexpected text'
            };
        }
    }, {
        disallowComments: dialect === 'json',
        allowTrailingComma: dialect === 'jsonc'
    });
    return {
        error,
        values
    };
}
/** Reads at the speed of `JSON.parse`. Of repeated names only the last is kept. May throw `LimitError`. */ function parseJson(file, dialect = 'json') {
    const { text } = file;
    try {
        return toDocument(file, JSON.parse(dialect === 'jsonc' ? text.replace(TRAILING_COMMA, '') : text), text);
    } catch  {
        const { error } = checkJson(file, dialect);
        if (error) return {
            root: undefined,
            value: undefined,
            error
        };
        const bare = blankComments(text);
        return toDocument(file, JSON.parse(bare.replace(STRING_OR_TRAILING_COMMA, '$1')), bare);
    }
}
function convertScalar(source, { type, value, offset, length }) {
    const style = type === 'string' ? 'double' : 'plain';
    return {
        kind: 'scalar',
        source,
        start: offset,
        end: offset + length,
        style,
        text: String(value)
    };
}
function convertNode(source, node) {
    const { type, offset: start, children = [] } = node;
    const end = start + node.length;
    if (type === 'array') return {
        kind: 'list',
        source,
        start,
        end,
        items: children.map((item)=>convertNode(source, item))
    };
    if (type !== 'object') return convertScalar(source, node);
    const entries = children.flatMap(({ children: [key, value] = [] })=>key && value ? {
            name: String(key.value),
            key: convertScalar(source, key),
            value: convertNode(source, value)
        } : []);
    return new _document_js__WEBPACK_IMPORTED_MODULE_2__/* .PositionedMap */ .tf(source, start, end, entries);
}
/** Like `parseJson`, but much slower, and each map lists its repeated names too. */ function parseJsonWithRepeats(file, dialect) {
    if (checkJson(file, dialect).values > MAX_TREE_VALUES) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON has more than the limit of ${MAX_TREE_VALUES} values.`);
    }
    const document = parseJson(file, dialect);
    const tree = document.root && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(file.text, [], {
        allowTrailingComma: true
    });
    return {
        ...document,
        root: tree && convertNode(file, tree)
    };
}
/** Whether a file holds nothing but comments and white space. */ function isBlankJson(file) {
    // A comment that is not closed is an error, and would take the rest of the file with it.
    return blankComments(`${file.text}\n0`).trim() === '0';
}


/***/ }),

/***/ 26799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ createLazyTree)
/* harmony export */ });
/**
 * A document tree over the plain values that a fast parser returns, such as `JSON.parse`. Finding positions takes
 * several times as long as parsing, so it waits until one is asked for, which in most files never happens.
 */ function classify(value) {
    if (typeof value !== 'object' || value === null || value instanceof Date) return 'scalar';
    return Array.isArray(value) ? 'list' : 'map';
}
/** One class serves every kind of node, so `kind` says which of its getters apply. */ class LazyNode {
    kind;
    source;
    #value;
    #parent;
    #name;
    #part;
    #outline;
    constructor(source, value, parent, name, part){
        this.kind = classify(value);
        this.source = source;
        this.#value = value;
        this.#parent = parent;
        this.#name = name;
        this.#part = part;
    }
    get start() {
        return this.#locate()[this.#part].start;
    }
    get end() {
        return this.#locate()[this.#part].end;
    }
    get style() {
        return typeof this.#value === 'string' ? 'double' : 'plain';
    }
    get text() {
        return typeof this.#value === 'string' ? this.#value : String(this.#value);
    }
    get items() {
        return this.#value.map((item, index)=>new LazyNode(this.source, item, this, String(index), 'value'));
    }
    get entries() {
        return Object.keys(this.#value).map((name)=>new LazyEntry(this, name, this.#child(name)));
    }
    find(name) {
        const value = this.get(name);
        return value && new LazyEntry(this, name, value);
    }
    get(name) {
        return Object.hasOwn(this.#value, name) ? this.#child(name) : undefined;
    }
    #child(name) {
        return new LazyNode(this.source, this.#value[name], this, name, 'value');
    }
    /** A value that the outline lacks takes its parent's place. */ #locate() {
        if (typeof this.#parent === 'function') return this.#outline ??= this.#parent();
        const parent = this.#parent.#locate();
        return this.#outline ??= parent.child(this.#name) ?? parent;
    }
}
/** Most callers want only the name and the value, so the key's node is made on request. */ class LazyEntry {
    name;
    value;
    #map;
    constructor(map, name, value){
        this.#map = map;
        this.name = name;
        this.value = value;
    }
    get key() {
        return new LazyNode(this.#map.source, this.name, this.#map, this.name, 'key');
    }
}
function createLazyTree(file, value, outlineFile) {
    return new LazyNode(file, value, outlineFile, '', 'value');
}


/***/ })

};
