exports.id = 1960;
exports.ids = [1960,9526];
exports.modules = {

/***/ 69403:
/***/ (function (module) {

let loaded;
const load = () => (loaded ??= require('./unbash.js'));
module.exports = {
  get forEachChild() { return load().forEachChild; },
  get parse() { return load().parse; },
  get parseRegion() { return load().parseRegion; },
};


/***/ }),

/***/ 2861:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readSettings: () => (/* binding */ readSettings)
});

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/core/source-file.js
var source_file = __webpack_require__(63076);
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
// EXTERNAL MODULE: ./build/auditors/agent-config/values.js
var values = __webpack_require__(51303);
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
    snippets = [];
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
        // The analysis looks into nested shells by itself.
        if (this.snippets.length === 0) this.snippets.push({
            text: source.text,
            language: dialect,
            at: source,
            isExact: false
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
/** A line that a shell runs. May throw `LimitError`. */ function readScript(source, dialect = 'bash') {
    const reader = new CommandLineReader();
    reader.readScript(source, dialect, 0);
    return reader;
}
/** A program and its arguments. Some clients also take a whole line in place of the program. */ function readArgv(words) {
    const [program, ...args] = words;
    const isLine = program !== undefined && /^[\w.-]+\s+\S/.test(program.text);
    if (isLine && args.length === 0) return readScript(program);
    const reader = new CommandLineReader();
    const argv = isLine ? [
        ...program.text.split(/\s+/).map((text)=>(0,syntax_document/* withText */.ij)(program, text)),
        ...args
    ] : words;
    reader.readArgv(argv, 0);
    if (program && reader.snippets.length === 0) {
        const text = argv.map((word)=>`'${word.text.replaceAll("'", String.raw`'\''`)}'`).join(' ');
        reader.snippets.push({
            text,
            language: 'bash',
            at: program,
            isExact: false
        });
    }
    return reader;
}

;// CONCATENATED MODULE: ./build/auditors/agent-config/settings.js
// Parses a settings file, or the front matter of a text, into what its keys define, as the table of clients gives them.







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
const NO_COMMAND = {
    launches: [],
    settings: [],
    urls: [],
    snippets: []
};
const URL_KEYS = [
    'url',
    'httpUrl',
    'serverUrl'
];
/** The keys under which a hook or a task gives its command, for all systems or for one. */ const COMMAND_KEYS = [
    'command',
    'bash',
    'powershell',
    'windows',
    'linux',
    'osx',
    'commandWindows',
    'command_windows'
];
const TOOL = /[^\s,()]+(?:\([^()]*\))?/g;
const SETTING_BLOCK = /^["']?(?:hooks|allowed-tools|mcp-?servers|permissionMode)\b/i;
/** The values at a key of the table of clients. An editor's settings have dots in their names, so those are tried whole. */ function settings_select(node, key, names = {
    last: ''
}) {
    if (!node || key === '') return node ? [
        {
            node,
            names
        }
    ] : [];
    if (key.startsWith('*')) {
        const children = [
            ...(0,syntax_document/* entriesAt */.ws)(node),
            ...(0,syntax_document/* itemsAt */.Ct)(node).map((value)=>({
                    name: (0,syntax_document/* textAt */.$6)(value, 'label') ?? (0,syntax_document/* textAt */.$6)(value, 'name'),
                    value
                }))
        ];
        return children.flatMap(({ name, value })=>settings_select(value, key.slice('*.'.length), {
                ...names,
                wildcard: names.wildcard ?? name
            }));
    }
    const [step = ''] = key.split('.', 1);
    return [
        ...new Set([
            step,
            key
        ])
    ].flatMap((written)=>{
        const last = written.replace('\\', '');
        return settings_select((0,syntax_document/* nodeAt */.oB)(node, last), key.slice(written.length + 1), {
            ...names,
            last
        });
    });
}
const selectAll = (root, keys = [])=>keys.flatMap((key)=>settings_select(root, key));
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
        folder: (0,syntax_document/* textAt */.$6)(node, 'cwd'),
        hasCommandOrUrl: argv.length + urls.length > 0,
        urls: [
            ...urls,
            ...line.urls
        ],
        settings: [
            ...readTable((0,syntax_document/* nodeAt */.oB)(node, 'env'), 'variable'),
            ...readTable((0,syntax_document/* nodeAt */.oB)(node, 'environment'), 'variable'),
            ...readTable((0,syntax_document/* nodeAt */.oB)(node, 'headers'), 'header'),
            ...readTable((0,syntax_document/* nodeAt */.oB)(node, 'http_headers'), 'header'),
            ...line.settings
        ],
        snippets: [
            ...line.snippets,
            ...readTexts(node, [
                'headersHelper'
            ]).flatMap((helper)=>readScript(helper).snippets)
        ]
    };
}
function findServerEntries(root, keys = []) {
    const tables = selectAll(root, keys.filter(Boolean)).flatMap(({ node })=>[
            node,
            ...(0,syntax_document/* itemsAt */.Ct)(node)
        ]);
    if (tables.length > 0 || !keys.includes('')) {
        // JSON has no comments, so people write a note as a string among the servers.
        return tables.flatMap((table)=>(0,syntax_document/* entriesAt */.ws)((0,syntax_document/* nodeAt */.oB)(table, 'mcpServers') ?? table)).filter(({ name, value })=>value.kind === 'map' || /^[a-z]/i.test(name));
    }
    return (0,syntax_document/* entriesAt */.ws)(root).filter(({ value })=>readTexts(value, [
            'command',
            ...URL_KEYS
        ]).length > 0);
}
/** Every definition of a name but its first. TOML refuses these as it parses. */ function findRepeatedServers(file, keys = []) {
    const { root } = (0,json.parseJsonWithRepeats)(file, 'jsonc');
    return selectAll(root, keys.filter(Boolean)).flatMap(({ node })=>{
        const servers = (0,syntax_document/* entriesAt */.ws)(node).filter(({ value })=>value.kind === 'map');
        return [
            ...(0,collections/* groupBy */.$z)(servers, ({ name })=>name).values()
        ].flatMap((definitions)=>definitions.slice(1)).map(({ name, key })=>({
                name,
                at: key
            }));
    });
}
/** A command is a line, or a table that gives a line, a list of words, or a program and its `args`. */ function readCommandLines(node, isTask) {
    if (node.kind !== 'map') return keepScalars([
        node
    ]).map((line)=>readScript(line));
    const args = (0,syntax_document/* itemsAt */.Ct)(node, 'args').flatMap((item)=>(0,syntax_document/* scalarAt */.C_)(item) ?? (0,syntax_document/* scalarAt */.C_)(item, 'value') ?? []);
    const script = isTask && (0,syntax_document/* textAt */.$6)(node, 'type') === 'npm' ? (0,syntax_document/* scalarAt */.C_)(node, 'script') : undefined;
    if (script) return [
        readScript((0,syntax_document/* withText */.ij)(script, `npm run ${script.text}`))
    ];
    return COMMAND_KEYS.flatMap((key)=>{
        const value = (0,syntax_document/* nodeAt */.oB)(node, key, 'value') ?? (0,syntax_document/* nodeAt */.oB)(node, key);
        if (value?.kind === 'map') return readCommandLines(value, isTask);
        const line = (0,syntax_document/* scalarAt */.C_)(value);
        if (!line) return value ? [
            readArgv(keepScalars((0,syntax_document/* itemsAt */.Ct)(value)))
        ] : [];
        const dialect = key === 'powershell' || (0,syntax_document/* textAt */.$6)(node, 'shell') === 'powershell' ? 'powershell' : 'bash';
        if (args.length === 0) return readScript(line, dialect);
        // An editor joins a task's words into one line for the shell, and quotes those that hold a space.
        if (!isTask || (0,syntax_document/* textAt */.$6)(node, 'type') === 'process' || args.some(({ text })=>/\s/.test(text))) return readArgv([
            line,
            ...args
        ]);
        return readScript((0,syntax_document/* withText */.ij)(line, [
            line,
            ...args
        ].map(({ text })=>text).join(' ')));
    });
}
function readCommands(selected, noun, fallback) {
    return selected.flatMap(({ node, names })=>{
        const name = names.wildcard ?? fallback ?? names.last;
        const own = [
            ...readTable((0,syntax_document/* nodeAt */.oB)(node, 'env'), 'variable'),
            ...readTable((0,syntax_document/* nodeAt */.oB)(node, 'headers'), 'header')
        ];
        const folder = (0,syntax_document/* textAt */.$6)(node, 'cwd') ?? (0,syntax_document/* textAt */.$6)(node, 'options', 'cwd');
        const entry = {
            name,
            label: (0,values/* describeNamed */.Zw)(noun, name),
            folder
        };
        const lines = readCommandLines(node, noun === 'task').map((line)=>({
                ...line,
                ...entry
            }));
        return own.length === 0 ? lines : [
            ...lines,
            {
                ...NO_COMMAND,
                ...entry,
                settings: own,
                urls: readTexts(node, [
                    'url'
                ])
            }
        ];
    });
}
function keepStartedTasks(tasks) {
    const byLabel = (0,collections/* groupBy */.$z)(tasks, ({ names })=>names.wildcard);
    const started = new Set(tasks.filter(({ node })=>(0,syntax_document/* textAt */.$6)(node, 'runOptions', 'runOn')?.toLowerCase() === 'folderopen'));
    for (const { node } of started){
        for (const { text } of (0,syntax_document/* scalarsAt */.xj)(node, 'dependsOn'))for (const task of byLabel.get(text) ?? [])started.add(task);
    }
    return [
        ...started
    ];
}
function readAllowedTools(root, keys) {
    // `deny` and `ask` are consulted before `allow`.
    const overruling = new Set([
        'deny',
        'ask'
    ].flatMap((list)=>(0,syntax_document/* itemTextsAt */.dB)(root, 'permissions', list)));
    if (overruling.has('Bash') || overruling.has('Bash(*)')) return [];
    const split = (list)=>[
            ...list.text.matchAll(TOOL)
        ].map(([tool])=>(0,syntax_document/* withText */.ij)(list, tool));
    return selectAll(root, keys).flatMap(({ node })=>node.kind === 'scalar' ? split(node) : (0,syntax_document/* scalarsAt */.xj)(node)).filter(({ text })=>!overruling.has(text));
}
async function parseFrontMatter(file) {
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(803), __webpack_require__.e(6365)]).then(__webpack_require__.bind(__webpack_require__, 60803));
    const whole = parseYaml(file);
    if (!whole.error) return whole;
    // Clients forgive a description that is not valid YAML, so all but the settings is blanked.
    const blocks = file.text.split(/^(?=[\w"'])/m);
    const kept = blocks.map((block)=>SETTING_BLOCK.test(block) ? block : block.replace(/[^\n]/g, ' '));
    return parseYaml(new source_file/* SourceFile */.sC(file.path, kept.join('')));
}
async function parseSettings(file, { kind }) {
    if (kind !== 'settings') return parseFrontMatter(file);
    if (file.path.endsWith('.toml')) return (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(5467)]).then(__webpack_require__.bind(__webpack_require__, 97848))).parseToml(file);
    if (file.path.endsWith('.roomodes')) return (await Promise.all(/* import() */[__webpack_require__.e(803), __webpack_require__.e(6365)]).then(__webpack_require__.bind(__webpack_require__, 60803))).parseYaml(file);
    const { root, error } = (0,json.parseJson)(file, 'jsonc');
    const isAllComments = error !== undefined && file.text.trim() !== '' && (0,json.isBlankJson)(file);
    return {
        root,
        error: isAllComments ? undefined : error,
        isJson: true
    };
}
async function readKeys(root, format, path, repository) {
    const entries = findServerEntries(root, format.servers);
    const installed = entries.length > 0 ? await findInstalled(path, repository) : new Set();
    const hooks = selectAll(root, format.hooks);
    const variables = selectAll(root, format.variables).flatMap(({ node })=>readTable(node, 'variable'));
    const listScalars = (keys)=>selectAll(root, keys).flatMap(({ node })=>(0,syntax_document/* scalarsAt */.xj)(node));
    return {
        format,
        isShared: !path.endsWith('.local.json') || repository.files.some((entry)=>entry.path === path && entry.tracked),
        servers: entries.map((entry)=>readServer(entry, installed)),
        hooks: [
            ...readCommands(hooks.filter(({ node })=>node.kind === 'map'), 'hook', (0,syntax_document/* textAt */.$6)(root, 'name')),
            ...readCommands(selectAll(root, format.commands), 'command'),
            ...readCommands(keepStartedTasks(selectAll(root, format.tasks)), 'task')
        ],
        session: {
            ...NO_COMMAND,
            name: '',
            label: 'agent',
            settings: variables
        },
        allowedTools: readAllowedTools(root, format.allowedTools),
        allowedCommands: listScalars(format.allowedCommands),
        switches: (format.switches ?? []).flatMap((one)=>settings_select(root, one.key).flatMap(({ node, names })=>node.kind === 'scalar' && node.text === one.value ? {
                    switch: one,
                    at: node,
                    names
                } : [])),
        prompts: [
            ...listScalars(format.prompts),
            ...hooks.flatMap(({ node })=>readTexts(node, [
                    'prompt'
                ]))
        ],
        loads: Object.entries(format.loads ?? {}).flatMap(([key, loaded])=>listScalars([
                key
            ]).map(({ text })=>({
                    written: text,
                    format: loaded
                })))
    };
}
/** The file's settings, then those of each plugin that it lists. May throw `LimitError`. */ async function readSettings(file, format, repository) {
    const { root, error, isJson } = await parseSettings(file, format);
    const own = await readKeys(root, format, file.path, repository);
    const repeatedServers = isJson && own.servers.length > 0 ? findRepeatedServers(file, format.servers) : [];
    const all = [
        {
            ...own,
            error,
            repeatedServers
        }
    ];
    if (!format.plugins) return all;
    for (const { node } of settings_select(root, format.plugins.key)){
        const source = (0,syntax_document/* textAt */.$6)(node, 'source');
        const base = source?.startsWith('.') ? '.' : (0,syntax_document/* textAt */.$6)(root, 'metadata', 'pluginRoot') ?? '.';
        const keys = await readKeys(node, format.plugins.format, file.path, repository);
        // The paths of a plugin from elsewhere are not this repository's.
        const place = source === undefined ? {
            loads: []
        } : {
            pluginFolder: `${base}/${source}`
        };
        all.push({
            ...keys,
            ...place,
            error: undefined,
            repeatedServers: []
        });
    }
    return all;
}


/***/ }),

/***/ 89526:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isBlankJson: () => (/* binding */ isBlankJson),
/* harmony export */   parseJson: () => (/* binding */ parseJson),
/* harmony export */   parseJsonWithRepeats: () => (/* binding */ parseJsonWithRepeats)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49370);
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
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(file.text, {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty: count,
        onLiteralValue: count,
        onError (code, offset, length) {
            error ??= {
                at: file.span(offset, Math.min(offset + length, file.text.length)),
                message: PROBLEMS[(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .printParseErrorCode */ ._n)(code)] ?? 'unexpected text'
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
    const tree = document.root && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .parseTree */ .cZ)(file.text, [], {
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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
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
;