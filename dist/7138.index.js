export const id = 7138;
export const ids = [7138,6884];
export const modules = {

17138:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  readSettings: () => (readSettings)
});

var collections = __webpack_require__(79047);
var json = __webpack_require__(96884);
var load = __webpack_require__(11307);
var data_node = __webpack_require__(64931);
var syntax_json = __webpack_require__(89526);
var wording = __webpack_require__(18765);
var errors = __webpack_require__(62807);
var commands = __webpack_require__(4582);
var shell = __webpack_require__(595);
var urls = __webpack_require__(17751);
;// CONCATENATED MODULE: ./build/auditors/agent-config/settings/hazards.js



const SOCKET = /^(?:nc|ncat|netcat|socat)$/;
const FILE_READER = /^(?:cat|base64|tar|gzip|zip|xxd|get-content)$/;
const REDUCER = /^(?:cut|awk|sed|wc|jq|(?:sha\d*|md5)sum|shasum)$/;
const VERIFIER = /^(?:sha\d+sum|shasum|gpg|cosign|minisign)$/;
const KEY_FILE = /(?:^|[/\\])(?:id_(?:rsa|dsa|ecdsa|ed25519)|\.ssh(?:\/\*?)?|\.aws(?:\/credentials)?|\.kube\/config|\.(?:netrc|npmrc|pypirc|git-credentials|credentials\.json)|\.env(?:\.(?!example|sample|template)\w+)?)$/;
const CREDENTIAL_FLAGS = ['-H', '--header', '-u', '--user'];
const isCode = (payload) => payload === 'download' || payload === 'decoded';
const isPrivate = (payload) => !isCode(payload);
const distinct = (payloads) => [...new Set(payloads)];
function staysOnMachine({ args }) {
    const addresses = args.flatMap(({ text }) => (0,urls/* addressOf */.ci)(text) ?? []);
    if (addresses.length > 0)
        return addresses.every(urls/* isLoopback */.U9);
    return (0,shell/* operandsOf */.ep)(args).some(({ text }) => /^(?:localhost|127\.0\.0\.1)(?:[:/]|$)/.test(text));
}
function decodes({ program, args }) {
    if (program === 'xxd')
        return (0,shell/* hasOption */.Kz)(args, '-r');
    return /^(?:base(?:32|64)|openssl)$/.test(program) && (0,shell/* hasOption */.Kz)(args, '-d', '-D', '--decode');
}
function uploadsOf({ args }) {
    const marked = args.flatMap(({ text }) => /^(?:-[a-z]|[\w-]{1,80}=)?[@<](?<file>[^;]+)/i.exec(text)?.groups?.file ?? []);
    const named = (0,shell/* optionValues */.ib)(args, '-T', '--upload-file', '--post-file', '--body-file', '-InFile');
    return [...marked, ...named.map(({ text }) => text)];
}
class Tracer {
    hazards = new Set();
    #variables = new Map();
    #files = new Map();
    run(nodes, input) {
        return distinct(nodes.flatMap((node) => this.#node(node, input)));
    }
    #node(node, input) {
        switch (node.kind) {
            case 'command':
                return this.#command(node, input);
            case 'pipeline':
                return node.stages.reduce((piped, stage) => this.#node(stage, piped), input);
            case 'choice':
                return this.run(node.branches.flat(), input);
            default:
                return this.run(node.body, input);
        }
    }
    #word({ parts }) {
        return distinct(parts.flatMap((part) => {
            if (part.kind === 'output')
                return this.run(part.body, []);
            return part.kind === 'variable' ? (this.#variables.get(part.name) ?? []) : [];
        }));
    }
    #file(path) {
        return KEY_FILE.test(path) ? ['key-file'] : (this.#files.get(path.replace(/^\.\//, '')) ?? []);
    }
    #save(path, payloads) {
        this.#files.set(path.replace(/^\.\//, ''), payloads);
    }
    #report(payloads) {
        for (const payload of payloads)
            this.hazards.add(payload);
    }
    #command({ assignments, words, redirects }, piped) {
        for (const { name, values } of assignments)
            this.#variables.set(name, distinct(values.flatMap((word) => this.#word(word))));
        const held = new Map(words.map((word) => [word, this.#word(word)]));
        const source = redirects.findLast(({ kind }) => kind === 'read' || kind === 'text')?.word;
        const input = source ? [...this.#word(source), ...this.#file(source.text)] : piped;
        const call = (0,shell/* invocationOf */.QC)(words);
        const [name] = words;
        if (name?.text.includes('/'))
            this.#report(this.#file(name.text).filter(isCode));
        const bare = name?.text === 'env' ? ['environment'] : [];
        const output = call ? distinct(this.#call(call, input, (word) => held.get(word) ?? [])) : bare;
        const target = redirects.findLast(({ kind }) => kind === 'write' || kind === 'append');
        if (target)
            this.#save(target.word.text, output);
        return target ? [] : output;
    }
    #call(call, input, heldBy) {
        const { program, args } = call;
        if (commands/* DOWNLOADER */.y1.test(program) || SOCKET.test(program))
            return this.#request(call, input, heldBy);
        if (commands/* EVALUATOR */.Sl.test(program)) {
            this.#report([...input, ...args.flatMap(heldBy)].filter(isCode));
            return [];
        }
        const code = (0,commands/* codeOf */.$N)(call);
        if (code) {
            if (code.word)
                this.#report([...heldBy(code.word), ...this.#file(code.word.text)].filter(isCode));
            else if (code.from === 'input')
                this.#report(input.filter(isCode));
            return [];
        }
        if (VERIFIER.test(program))
            this.#files.clear();
        if (decodes(call))
            return ['decoded'];
        if (/^(?:printenv|set)$/.test(program) && args.length === 0)
            return ['environment'];
        if (REDUCER.test(program))
            return program === 'sed' ? input.filter(isCode) : [];
        const read = FILE_READER.test(program) ? args.flatMap(({ text }) => this.#file(text)) : [];
        return [...input, ...read, ...(/^(?:echo|printf)$/.test(program) ? args.flatMap(heldBy) : [])];
    }
    #request(call, input, heldBy) {
        if (staysOnMachine(call))
            return [];
        const { program, args } = call;
        const logins = new Set((0,shell/* optionValues */.ib)(args, ...CREDENTIAL_FLAGS));
        const sent = [
            ...args.filter((word) => !logins.has(word)).flatMap(heldBy),
            ...uploadsOf(call).flatMap((file) => (commands/* STANDARD_INPUT */.XO.test(file) ? input : this.#file(file))),
            ...(SOCKET.test(program) ? input : []),
        ];
        this.#report(sent.filter(isPrivate));
        const saved = (0,commands/* downloadTargetsOf */.MV)(call)[0]?.text;
        if (saved === undefined || saved === '-')
            return ['download'];
        this.#save(saved, ['download']);
        return [];
    }
}
function hazardsOf({ body }) {
    const tracer = new Tracer();
    tracer.run(body, []);
    return tracer.hazards;
}

;// CONCATENATED MODULE: ./build/auditors/agent-config/settings/command-line.js





const MAX_NESTING = 8;
const FLAG = /^--?(?<name>[a-z][\w.-]{0,80})(?:=(?<value>[^]*))?$/i;
const ASSIGNMENT = /^(?:--env=)?(?<name>[a-z_]\w{0,80})=(?<value>[^]*)$/i;
const HEADER = /^(?:--header=)?(?<name>[a-z][\w-]{0,80}):(?!\/\/)(?<value>[^]*)$/i;
const HEADER_FLAG = /^(?:-H|--headers?)$/;
const ENVIRONMENT_LOADERS = new Set(['op', 'doppler', 'infisical', 'dotenv', 'dotenvx', 'mise', 'aws-vault', 'wsl']);
function textAt(place, text) {
    return {
        text,
        get span() {
            return place.span;
        },
    };
}
function settingAt(word, previous = '', next) {
    const isHeader = HEADER_FLAG.test(previous) || word.text.startsWith('--header=');
    const forms = [...(isHeader ? [['header', HEADER]] : []), ['variable', ASSIGNMENT], ['flag', FLAG]];
    for (const [kind, form] of forms) {
        const { name, value } = form.exec(word.text)?.groups ?? {};
        if (name === undefined)
            continue;
        if (value !== undefined)
            return { kind, name, value: textAt(word, value) };
        return next && !next.text.startsWith('-') ? { kind, name, value: next } : undefined;
    }
    return undefined;
}
function inlineScriptOf(launch) {
    const { program, args } = launch;
    if (program === 'cmd') {
        const flag = args.findIndex(({ text }) => /^\/{1,2}[ck]$/i.test(text));
        return flag < 0 ? undefined : { words: args.slice(flag + 1), dialect: 'bash' };
    }
    const code = (0,commands/* codeOf */.$N)(launch);
    if (code?.from !== 'text')
        return undefined;
    if (commands/* POWERSHELL */.op.test(program))
        return { words: args.slice(args.indexOf(code.word)), dialect: 'powershell' };
    return commands/* POSIX_SHELL */.Pp.test(program) ? { words: [code.word], dialect: 'bash' } : undefined;
}
class CommandLineReader {
    launches = [];
    settings = [];
    urls = [];
    hazards = [];
    argv(words, depth) {
        if (depth > MAX_NESTING)
            throw new errors/* LimitError */.oC(`A command nests more than ${MAX_NESTING} shells.`);
        const call = (0,shell/* invocationOf */.QC)(words);
        const inline = call && inlineScriptOf(call);
        const [first, ...rest] = inline?.words ?? [];
        const ownWords = first ? words.slice(0, words.indexOf(first)) : words;
        this.#values(ownWords);
        if (!call)
            return;
        if (!inline || !first) {
            this.launches.push(call);
            const wrapped = call.args.slice(call.args.findIndex(({ text }) => text === '--') + 1);
            const inner = ENVIRONMENT_LOADERS.has(call.program) && (0,shell/* invocationOf */.QC)(wrapped);
            if (inner)
                this.launches.push(inner);
        }
        else if (/\s/.test(first.text) || rest.some(({ text }) => text === '|' || text === '&&')) {
            this.script(textAt(first, inline.words.map(({ text }) => text).join(' ')), inline.dialect, depth + 1);
        }
        else
            this.argv(inline.words, depth + 1);
    }
    script(source, dialect, depth) {
        const script = (0,shell/* parseShell */.aV)(source.text, dialect, []);
        if (script.pastLimit)
            throw new errors/* LimitError */.oC(`A command is ${script.pastLimit}.`);
        for (const payload of hazardsOf(script))
            this.hazards.push({ payload, at: source });
        for (const { assignments, words } of script.commands) {
            for (const { name, values } of assignments) {
                this.settings.push({ kind: 'variable', name, value: textAt(source, values[0]?.text ?? '') });
            }
            this.argv(words.map(({ text }) => textAt(source, text)), depth);
        }
    }
    #values(words) {
        for (const [index, word] of words.entries()) {
            const setting = settingAt(word, words[index - 1]?.text, words[index + 1]);
            if (setting)
                this.settings.push(setting);
            const inline = setting && setting.value !== words[index + 1] ? setting.value : word;
            if ((0,urls/* addressOf */.ci)(inline.text))
                this.urls.push(inline);
        }
    }
}
function readScript(source) {
    const reader = new CommandLineReader();
    reader.script(source, 'bash', 0);
    return reader;
}
function readArgv(words) {
    const [program, ...args] = words;
    const isLine = program !== undefined && /^[\w.-]+\s+\S/.test(program.text);
    if (isLine && args.length === 0)
        return readScript(program);
    const reader = new CommandLineReader();
    reader.argv(isLine ? [...program.text.split(/\s+/).map((text) => textAt(program, text)), ...args] : words, 0);
    return reader;
}

var paths = __webpack_require__(26182);
;// CONCATENATED MODULE: ./build/auditors/agent-config/settings/installed.js


const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies', 'bin'];
const PROGRAMS = new Map([
    ['@angular/cli', 'ng'],
    ['@biomejs/biome', 'biome'],
    ['@dotenvx/dotenvx', 'dotenvx'],
    ['@playwright/test', 'playwright'],
    ['dotenv-cli', 'dotenv'],
    ['firebase-tools', 'firebase'],
]);
function namesIn(manifest) {
    const { root } = (0,json.parseJsonData)(manifest);
    const names = SECTIONS.flatMap((section) => root.get(section).members()).map(({ name }) => name);
    const ownProgram = root.get('bin').kind === 'absent' ? undefined : root.get('name').text;
    return [...names, ...names.flatMap((name) => PROGRAMS.get(name) ?? []), ...(ownProgram ? [ownProgram] : [])];
}
async function installedFor(path, repository) {
    const installed = new Set();
    for (const folder of (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(path))) {
        const manifest = folder === '' ? 'package.json' : `${folder}/package.json`;
        for (const name of (await repository.derive(manifest, 'agent-installed', namesIn)) ?? [])
            installed.add(name);
    }
    return installed;
}

;// CONCATENATED MODULE: ./build/auditors/agent-config/settings/read.js








const SERVER_TABLES = ['mcpServers', 'servers', 'mcp_servers'];
const URL_KEYS = ['url', 'httpUrl', 'serverUrl'];
const HELPERS = ['apiKeyHelper', 'awsAuthRefresh', 'awsCredentialExport', 'otelHeadersHelper'];
function settingsIn(table, kind) {
    return table
        .members()
        .filter(data_node/* hasText */.I)
        .map((value) => ({ kind, name: value.name, value }));
}
function textsAt(node, keys) {
    return keys
        .map((key) => node.get(key))
        .filter(data_node/* hasText */.I)
        .filter(({ text }) => text.trim() !== '');
}
function commandOf(node) {
    const command = node.get('command');
    const program = command.kind === 'list' ? command.items().filter(data_node/* hasText */.I) : textsAt(node, ['command']);
    return program.length === 0 ? [] : [...program, ...node.get('args').items().filter(data_node/* hasText */.I)];
}
function serverOf(node, installed) {
    const [argv, urls] = [commandOf(node), textsAt(node, URL_KEYS)];
    const line = readArgv(argv);
    return {
        ...line,
        node,
        installed,
        name: node.name,
        label: (0,wording/* named */.K)('server', node.name),
        hasCommandOrUrl: argv.length + urls.length > 0,
        urls: [...urls, ...line.urls],
        settings: [
            ...settingsIn(node.get('env'), 'variable'),
            ...settingsIn(node.get('headers'), 'header'),
            ...settingsIn(node.get('http_headers'), 'header'),
            ...line.settings,
        ],
        hazards: [...line.hazards, ...textsAt(node, ['headersHelper']).flatMap((helper) => readScript(helper).hazards)],
    };
}
function serverNodesOf(root, path) {
    const tables = SERVER_TABLES.map((key) => root.get(key)).filter(({ kind }) => kind !== 'absent');
    if (tables.length > 0 || !path.endsWith('.mcp.json')) {
        return tables
            .flatMap((table) => table.members())
            .filter(({ kind, name }) => kind === 'table' || /^[a-z]/i.test(name));
    }
    return root.members().filter((node) => textsAt(node, ['command', ...URL_KEYS]).length > 0);
}
function repeatedServersOf(file) {
    const { root } = (0,syntax_json/* parseJson */.qF)(file, 'jsonc');
    return SERVER_TABLES.flatMap((table) => {
        const servers = (0,syntax_json/* jsonMembers */.U2)((0,syntax_json/* jsonAt */.og)(root, table)).filter(({ value }) => value.type === 'object');
        return [...(0,collections/* groupBy */.$)(servers, ({ name }) => name).values()]
            .flatMap((definitions) => definitions.slice(1))
            .map(({ name, key }) => ({ name, at: (0,syntax_json/* jsonSpan */.Tm)(file, key) }));
    });
}
function hooksOf(root) {
    const hookAt = (node, key, name, noun) => textsAt(node, [key]).map((script) => ({
        ...(node.get('args').kind === 'list' ? readArgv(commandOf(node)) : readScript(script)),
        name,
        label: (0,wording/* named */.K)(noun, name),
    }));
    const ofEvent = (event) => event
        .items()
        .flatMap((group) => [group, ...group.get('hooks').items()])
        .flatMap((hook) => hookAt(hook, 'command', event.name, 'hook'));
    return [
        ...root.get('hooks').members().flatMap(ofEvent),
        ...HELPERS.flatMap((key) => hookAt(root, key, key, 'command')),
        ...hookAt(root.get('statusLine'), 'command', 'statusLine', 'command'),
    ];
}
function isAllComments(file) {
    return /^\s*\/[/*]/.test(file.text) && file.path.endsWith('.json') && !(0,syntax_json/* parseJson */.qF)(file, 'jsonc').root;
}
async function readSettings(file, client, repository) {
    const { path } = file;
    const { root, error } = client === 'codex' ? (await (0,load/* loadParser */.q)('toml'))(file) : (0,json.parseJsonData)(file, 'jsonc');
    const nodes = client === 'editor' ? [] : serverNodesOf(root, path);
    const installed = nodes.length > 0 ? await installedFor(path, repository) : new Set();
    const env = settingsIn(root.get('env'), 'variable');
    return {
        client,
        root,
        error: error && !isAllComments(file) ? error : undefined,
        isShared: !path.endsWith('.local.json') || repository.files.some((entry) => entry.path === path && entry.tracked),
        servers: nodes.map((node) => serverOf(node, installed)),
        repeatedServers: client === 'codex' || nodes.length === 0 ? [] : repeatedServersOf(file),
        hooks: hooksOf(root),
        session: { name: '', label: 'agent', settings: env, urls: [], launches: [], hazards: [] },
    };
}


}),

96884:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  parseJsonData: () => (parseJsonData)
});

var json = __webpack_require__(89526);
;// CONCATENATED MODULE: ./build/syntax/data/json-outline.js
const SPACE_OR_SEPARATOR = /[\s,:]*/y;
const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,\]}]+/y;
const UP_TO_BRACKET = /[^"{}[\]]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"{}[\]]*){0,1000}/y;
function skip(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : text.length;
}
function endOfValue(text, start) {
    if (text[start] !== '{' && text[start] !== '[')
        return skip(SCALAR, text, start);
    let depth = 0;
    for (let at = start; at < text.length; at = skip(UP_TO_BRACKET, text, at)) {
        if (text[at] === '"')
            continue;
        depth += text[at] === '{' || text[at] === '[' ? 1 : -1;
        at++;
        if (depth === 0)
            return at;
    }
    return text.length;
}
function childrenAt(text, open) {
    const children = new Map();
    const isList = text[open] === '[';
    if (!isList && text[open] !== '{')
        return children;
    let at = skip(SPACE_OR_SEPARATOR, text, open + 1);
    while (at < text.length && text[at] !== '}' && text[at] !== ']') {
        const keyEnd = endOfValue(text, at);
        const start = isList ? at : skip(SPACE_OR_SEPARATOR, text, keyEnd);
        const end = isList ? keyEnd : endOfValue(text, start);
        children.set(isList ? String(children.size) : JSON.parse(text.slice(at, keyEnd)), [
            at,
            keyEnd,
            start,
            end,
        ]);
        at = skip(SPACE_OR_SEPARATOR, text, end);
    }
    return children;
}
function jsonOutline(file, text) {
    function outlineAt([keyStart, keyEnd, start, end]) {
        let children;
        return {
            key: file.span(keyStart, keyEnd),
            value: file.span(start, end),
            child(name) {
                const child = (children ??= childrenAt(text, start)).get(name);
                return child && outlineAt(child);
            },
        };
    }
    const start = skip(SPACE_OR_SEPARATOR, text, 0);
    return outlineAt([start, start, start, text.trimEnd().length]);
}

var plain_node = __webpack_require__(20472);
;// CONCATENATED MODULE: ./build/syntax/data/json.js



const TRAILING_COMMA = /,(?=\n[ \t]*[}\]])/g;
const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/[^\n\r]*|\/\*[^]*?(?:\*\/|$)/g;
const STRING_OR_TRAILING_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[}\]])/g;
function withoutComments(text) {
    return text.replace(STRING_OR_COMMENT, (token) => (token.startsWith('"') ? token : ' '.repeat(token.length)));
}
function parseJsonData(file, dialect = 'json') {
    const { text } = file;
    try {
        const value = JSON.parse(dialect === 'jsonc' ? text.replace(TRAILING_COMMA, '') : text);
        return { root: new plain_node/* PlainNode */.p(value, () => jsonOutline(file, text)), error: undefined };
    }
    catch {
        const { error } = (0,json/* checkJson */.Zs)(file, dialect);
        const bare = error ? '' : withoutComments(text);
        const value = error ? undefined : JSON.parse(bare.replace(STRING_OR_TRAILING_COMMA, '$1'));
        return { root: new plain_node/* PlainNode */.p(value, () => jsonOutline(file, bare)), error };
    }
}


}),

11307:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  q: () => (loadParser)
});
async function loadParser(syntax) {
    if (syntax === 'json')
        return (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(6884)]).then(__webpack_require__.bind(__webpack_require__, 96884))).parseJsonData;
    return syntax === 'toml' ? (await Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(7848)]).then(__webpack_require__.bind(__webpack_require__, 97848))).parseToml : (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5589), __webpack_require__.e(7916)]).then(__webpack_require__.bind(__webpack_require__, 47916))).parseYamlData;
}


}),

20472:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  p: () => (PlainNode)
});
class PlainNode {
    name;
    #value;
    #origin;
    #outline;
    constructor(value, origin, name = '') {
        this.name = name;
        this.#value = value;
        this.#origin = origin;
    }
    get kind() {
        const value = this.#value;
        if (value === undefined)
            return 'absent';
        if (Array.isArray(value))
            return 'list';
        return isTable(value) ? 'table' : 'scalar';
    }
    get text() {
        const value = this.#value;
        if (typeof value === 'string')
            return value;
        return typeof value === 'number' || typeof value === 'boolean' || typeof value === 'bigint'
            ? String(value)
            : undefined;
    }
    get span() {
        return this.#place().value;
    }
    get key() {
        return new KeyOf(this);
    }
    get keySpan() {
        return this.#place().key;
    }
    get(name) {
        const value = this.#value;
        return new PlainNode(isTable(value) && Object.hasOwn(value, name) ? value[name] : undefined, this, name);
    }
    members() {
        const value = this.#value;
        return isTable(value) ? Object.keys(value).map((name) => new PlainNode(value[name], this, name)) : [];
    }
    items() {
        const value = this.#value;
        return Array.isArray(value) ? value.map((item, index) => new PlainNode(item, this, String(index))) : [];
    }
    #place() {
        const origin = this.#origin;
        if (typeof origin === 'function')
            return (this.#outline ??= origin());
        const parent = origin.#place();
        return (this.#outline ??= parent.child(this.name) ?? parent);
    }
}
class KeyOf {
    #node;
    constructor(node) {
        this.#node = node;
    }
    get span() {
        return this.#node.keySpan;
    }
}
function isTable(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}


}),

89526:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  IL: () => (jsonValue),
  Tm: () => (jsonSpan),
  U2: () => (jsonMembers),
  Zs: () => (checkJson),
  og: () => (jsonAt),
  qF: () => (parseJson),
  vV: () => (jsonItems)
});
var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);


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
    ValueExpected: 'expected a value',
};
const MAX_DEPTH = 1000;
const MAX_TREE_VALUES = 1_000_000;
function optionsFor(dialect) {
    return { disallowComments: dialect === 'json', allowTrailingComma: dialect === 'jsonc' };
}
function checkJson(file, dialect) {
    let error;
    let [depth, values] = [0, 0];
    const count = () => {
        values++;
    };
    const enter = () => {
        count();
        if (++depth > MAX_DEPTH)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON is nested more than ${MAX_DEPTH} levels deep.`);
    };
    const leave = () => {
        depth--;
    };
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(file.text, {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty: count,
        onLiteralValue: count,
        onError(code, offset, length) {
            count();
            error ??= {
                at: file.span(offset, Math.min(offset + length, file.text.length)),
                message: PROBLEMS[(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(code)] ?? 'unexpected text',
            };
        },
    }, optionsFor(dialect));
    return { error, values };
}
function parseJson(file, dialect) {
    const { error, values } = checkJson(file, dialect);
    if (values > MAX_TREE_VALUES)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON has more than the limit of ${MAX_TREE_VALUES} values.`);
    return { root: (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(file.text, [], optionsFor(dialect)), error };
}
function jsonMembers(node) {
    if (node?.type !== 'object')
        return [];
    return (node.children ?? []).flatMap(({ children: [key, value] = [] }) => key && value ? [{ name: String(key.value), key, value }] : []);
}
function jsonAt(node, ...names) {
    return names.reduce((parent, name) => jsonMembers(parent).findLast((member) => member.name === name)?.value, node);
}
function jsonItems(node) {
    return node?.type === 'array' ? (node.children ?? []) : [];
}
function jsonSpan(file, node) {
    return file.span(node.offset, node.offset + node.length);
}
function jsonValue(node) {
    if (node.type === 'array')
        return jsonItems(node).map(jsonValue);
    if (node.type !== 'object')
        return node.value;
    return Object.fromEntries(jsonMembers(node).map(({ name, value }) => [name, jsonValue(value)]));
}


})

};
