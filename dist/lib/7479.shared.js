"use strict";
exports.id = 7479;
exports.ids = [7479];
exports.modules = {

/***/ 47479:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  followReferences: () => (/* binding */ followReferences)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/core/paths.js
var core_paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/knowledge/path-roles.js
var path_roles = __webpack_require__(6024);
// EXTERNAL MODULE: ./build/auditors/agent-config/clients.js
var clients = __webpack_require__(57513);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/syntax/gitignore.js
var gitignore = __webpack_require__(32104);
// EXTERNAL MODULE: ./build/auditors/agent-config/text.js
var agent_config_text = __webpack_require__(25242);
;// CONCATENATED MODULE: ./build/auditors/agent-config/files.js
// Finds and reads the files of the repository that another file names.





/** A variable stands for some folder of the project, and a home folder may be a link to one. */ const UNKNOWN_FOLDER = /[${%]|^~$|^file:$/;
const MAX_PATH = 400;
/** The part of a path after its last unknown folder. In a batch file, `%~dp0` is the file's own folder and its slash. */ function findKnownEnd(written) {
    const steps = written.slice(-MAX_PATH).replace('%~dp0', '%/').split(/[/\\]/);
    const known = steps.slice(steps.slice(0, -1).findLastIndex((step)=>UNKNOWN_FOLDER.test(step)) + 1);
    return known.length < steps.length ? known.filter(Boolean).join('/') : known.join('/');
}
class ReferencedFiles {
    #repository;
    #all;
    constructor(repository){
        this.#repository = repository;
    }
    /** The files that a path may mean. Which folder a command starts in is seldom certain, so each is tried. */ resolve(written, folders) {
        return this.resolveFolder(written, folders).filter((path)=>!path.includes('node_modules/') && this.#repository.has(path));
    }
    /** As `resolve`, whether or not anything is there. */ resolveFolder(written, folders) {
        const relative = findKnownEnd(written);
        return [
            ...new Set(folders.flatMap((folder)=>(0,core_paths/* resolveFrom */.dx)(folder, relative) ?? []))
        ];
    }
    /** As `resolve`, but a folder or a glob gives all its files. */ expand(written, folder) {
        const named = this.resolve(written, [
            folder
        ]);
        const glob = (0,core_paths/* resolveFrom */.dx)(folder, findKnownEnd(written));
        if (named.length > 0 || !glob) return named;
        const star = glob.indexOf('*');
        return star < 0 ? this.list(glob) : this.list((0,core_paths/* parentFolder */.he)(glob.slice(0, star))).filter((0,gitignore/* pathMatcher */.kZ)([
            `/${glob}`
        ]));
    }
    /** The files at any depth of a folder, through links too. */ list(folder) {
        const all = this.#all ??= this.#repository.importable();
        const prefix = (0,core_paths/* folderPrefix */.Z4)(folder);
        const start = (0,collections/* countBefore */.t3)(all, ({ path })=>path < prefix);
        const end = (0,collections/* countBefore */.t3)(all, ({ path })=>path < prefix || path.startsWith(prefix));
        return all.slice(start, end).map(({ path })=>path);
    }
    /** Undefined for a file that cannot be read, which is reported. */ async readFacts(path, role) {
        const facts = await this.#repository.derive(path, `${role.kind} ${role.inlineShell ?? ''}`, (file)=>(0,agent_config_text/* readText */.yR)(refusePointer(file), role));
        if (!facts && role.kind !== 'data') this.#repository.reportUnread(path);
        return facts;
    }
}
function refusePointer(file) {
    if (!file.text.startsWith('version https://git-lfs.') || !/\.(?:md|sh|py|[cm]?js|ps1|json)$/.test(file.path)) return file;
    throw new errors/* LimitError */.oC('This is a pointer of Git LFS, so the file itself was not audited.');
}

// EXTERNAL MODULE: ./build/auditors/agent-config/scripts/flows.js
var flows = __webpack_require__(60819);
// EXTERNAL MODULE: ./build/core/source-file.js
var source_file = __webpack_require__(63076);
// EXTERNAL MODULE: ./build/syntax/document.js
var syntax_document = __webpack_require__(65581);
;// CONCATENATED MODULE: ./build/auditors/agent-config/scripts/trace.js
// Runs the analyses on commands and scripts, and on every script of the repository that those run or import.







/** Scripts that run each other, and code within the strings of other code. */ const MAX_ROUNDS = 32;
const MAX_PAYLOADS = 200;
const SHEBANG = /^#!(?:\S*\/env +(?:-\S+ +)*)?(?:\S*\/)?(?<program>[\w.-]+)/;
const PAYLOAD = /\b[a-z]{2,5}:\/\/[^\s"'`<>)]+|[\w+/]{32,}/g;
/** Parsing is most of the cost, so scripts are parsed only if they have both halves of one of these between them. */ const NEEDS = [
    [
        /\beval\b|(?<![.\w])exec\b|\bFunction\b|\bvm\b|getattr\(\s*_*builtins|__import__|global(?:This)?\[/,
        /^/
    ],
    [
        /subprocess|system|popen|child_process|spawn|execa|\$`/,
        /\.(?:sh|py|[cm]?[jt]s|ps1)\b|\b(?:(?:ba|z)?sh|curl|wget|nc|npm|python3?|node|powershell|pwsh|requests|urllib|httpx|fetch|atob|base64|hex|fromhex)\b/
    ],
    [
        /request|urllib|http[sx.'"]|fetch|axios|\b(?:got|ky|net|tls|ws)\b|socket/i,
        /environ|getenv|\benv\b|id_(?:rsa|[a-z]*dsa|ed2)|\.(?:ssh|aws|kube|docker|codex|netrc|npmrc|pypirc)\b|credentials|hosts\.yml/
    ],
    [
        /execute|query|prepare|\.(?:run|all|exec)\(/,
        /\b(?:select|insert|update|delete)\s[^]{0,300}?\b(?:where|values)\b/i
    ]
];
const IMPORTS = {
    python: /^[ \t]*(?:from[ \t]+(?<from>[\w.]+)[ \t]+)?import[ \t]+(?<names>\([^()]{0,2000}\)|[^\n#;]{1,2000})/gm,
    javascript: /\b(?:from|import|require)\s{0,9}\(?\s{0,9}["'`](?<from>\.[^"'`\n]{0,300})["'`]/g
};
const MODULE_ENDINGS = [
    '',
    '.js',
    '.ts',
    '.mjs',
    '.cjs',
    '/index.js',
    '/index.ts'
];
const isShell = (language)=>language === 'bash' || language === 'powershell';
const listPayloads = (0,collections/* memoize */.Bj)(({ text })=>[
        ...new Set(text.match(PAYLOAD))
    ].slice(0, MAX_PAYLOADS));
function mayHaveFlow(units) {
    return NEEDS.some((halves)=>halves.every((half)=>units.some(({ text })=>half.test(text))));
}
function listImports({ text, language }) {
    return [
        ...text.matchAll(language === 'python' ? IMPORTS.python : IMPORTS.javascript)
    ].flatMap(({ groups })=>{
        const { from, names = '' } = groups ?? {};
        const listed = names.split(',').flatMap((name)=>/[\w.]+/.exec(name)?.[0] ?? []);
        return from === undefined ? listed : [
            from,
            ...listed.map((name)=>from.replace(/(?<!\.)$/, '.') + name)
        ];
    });
}
/** Each `import()` resolves its path anew, which takes longer than tracing a short command. */ let shellModule;
class ScriptTracer {
    flows = [];
    unreadPrograms = [];
    limitHits = [];
    #repository;
    #files;
    #host;
    /** Each script that was met, with the first trigger that led to it. */ #scripts = new Map();
    #seen = new Set();
    #pending = [];
    /** The text whose shown commands are being opened. */ #shownIn;
    constructor(repository, files, host){
        this.#repository = repository;
        this.#files = files;
        this.#host = host;
    }
    addCommand(snippet, trigger) {
        this.#pending.push(()=>({
                ...snippet,
                trigger,
                where: 'command'
            }));
    }
    addShown(path, commands, trigger) {
        for (const { text, language, start, end, context } of commands){
            this.#pending.push(async ()=>{
                if (this.#shownIn?.path !== path) this.#shownIn = await this.#repository.read(path);
                const at = this.#shownIn?.span(start, end);
                return at && {
                    text,
                    language,
                    at,
                    isExact: true,
                    trigger,
                    where: context
                };
            });
        }
    }
    addFile(path, language, trigger) {
        if (this.#isNew('file', path)) this.#pending.push(()=>this.#open(path, language, trigger));
    }
    /** Analyses all that was added, and all that it leads to. */ async finish() {
        for(let round = 0; this.#pending.length > 0; round++){
            // The scripts of one skill or one file of hooks are run together, since they share their modules.
            const groups = new Map();
            for (const open of this.#pending.splice(0)){
                const unit = await open();
                if (!unit) continue;
                if (round >= MAX_ROUNDS) this.#reportLimit(unit, `It is reached through more than ${MAX_ROUNDS} other scripts.`);
                else if (isShell(unit.language)) await this.#traceShell(unit);
                else (0,collections/* getOrCreate */.Ic)(groups, unit.where === 'script' ? (0,source_file/* locate */.x5)(unit.trigger.at).file : open, ()=>[]).push(open);
            }
            for (const group of groups.values())await this.#interpret(group);
        }
    }
    async #traceShell(unit) {
        const { ShellTracer } = await (shellModule ??= Promise.all(/* import() */[__webpack_require__.e(1301), __webpack_require__.e(6322)]).then(__webpack_require__.bind(__webpack_require__, 26836)));
        const dialect = unit.language === 'powershell' ? 'powershell' : 'bash';
        this.#guard(unit, ()=>new ShellTracer(this.#observe(unit)).trace(unit.text, dialect));
    }
    #isNew(...key) {
        const { size } = this.#seen;
        return this.#seen.add(key.join('\0')).size > size;
    }
    #reportLimit({ at, where }, reason) {
        const message = `This ${where === 'script' ? 'script' : 'command'} was not audited. ${reason}`;
        this.limitHits.push({
            at: where === 'script' ? (0,core_location/* startOfFile */.Si)(at.source.path) : at,
            message
        });
    }
    #guard(unit, analyse) {
        try {
            analyse();
        } catch (error) {
            if (!(error instanceof errors/* LimitError */.oC)) throw error;
            this.#reportLimit(unit, error.message);
        }
    }
    async #open(path, given, trigger) {
        const isKnown = this.#scripts.has(path);
        const isReadable = isKnown ? this.#scripts.get(path) : !flows/* COMPILED */.mf.test(path) && await this.#host.admit(path);
        const file = isReadable ? await this.#repository.read(path) : undefined;
        if (!isKnown) this.#scripts.set(path, await this.#identify(path, file, given, trigger));
        const script = this.#scripts.get(path);
        if (!file || !script) return undefined;
        const { text } = file;
        return {
            text,
            language: script.language,
            at: file.span(0, text.length),
            isExact: true,
            trigger: script.trigger,
            where: 'script'
        };
    }
    /** Undefined for a file that is no script in a language that is read. If it is a program, that is recorded. */ async #identify(path, file, given, trigger) {
        const program = SHEBANG.exec(file?.text.slice(0, 200) ?? '')?.groups?.program;
        const language = given ?? (program === undefined ? (0,flows/* languageOfName */.Jw)(path) : (0,flows/* languageOfProgram */.Qi)(program) ?? (0,flows/* languageOfName */.Jw)(path));
        if (file && language) return {
            language,
            trigger
        };
        const isCompiled = flows/* COMPILED */.mf.test(path);
        if (isCompiled || file && (program !== undefined || flows/* OTHER_SCRIPT */.Hz.test(path))) {
            this.unreadPrograms.push({
                path,
                trigger,
                isCompiled,
                contentId: await this.#repository.contentId(path)
            });
        }
        return undefined;
    }
    #observe(unit) {
        const { at: whole, isExact, trigger, where, text } = unit;
        const { source } = whole;
        const folders = [
            (0,core_paths/* parentFolder */.he)(source.path),
            ...trigger.folders
        ];
        const place = ({ start, end })=>isExact ? source.span(whole.start + start, whole.start + end) : whole;
        return {
            flow: (kind, range)=>{
                const at = (0,source_file/* locate */.x5)(place(range));
                if (!this.#isNew('flow', kind, at.file, at.line, at.column, where === 'command' ? trigger.name : '')) return;
                // A hook in front matter is also a command that the text shows.
                if (!this.#isNew('line', kind, at.file, at.line) && where !== 'command' && where !== 'script') return;
                const code = isExact ? text.slice(range.start, range.end) : text;
                this.flows.push({
                    kind,
                    at,
                    trigger,
                    where,
                    code,
                    payloads: listPayloads(unit)
                });
            },
            runs: (written, language)=>{
                for (const path of this.#files.resolve(written, folders)){
                    // A shell that is given a file with no extension runs it as its own, whatever its first line says.
                    this.addFile(path, (0,flows/* languageOfName */.Jw)(path) === undefined && !flows/* OTHER_SCRIPT */.Hz.test(path) ? language : undefined, trigger);
                }
            },
            prints: (written)=>{
                if (trigger.isAutomatic) for (const path of this.#files.resolve(written, folders))this.#host.refer(path);
            },
            runsPackageScript: (name)=>{
                for (const path of trigger.isAutomatic ? this.#files.resolve('package.json', trigger.folders) : []){
                    for (const script of [
                        `pre${name}`,
                        name,
                        `post${name}`
                    ]){
                        if (this.#isNew('package', path, script)) this.#pending.push(()=>this.#openPackageScript(path, script, trigger));
                    }
                }
            },
            embeds: (code, language, range)=>{
                const at = place(range);
                if (this.#isNew('code', source.path, at.start, code)) this.#pending.push(()=>({
                        ...unit,
                        text: code,
                        language,
                        at,
                        isExact: false
                    }));
            }
        };
    }
    async #openPackageScript(path, name, trigger) {
        const { parseJson } = await Promise.all(/* import() */[__webpack_require__.e(9370), __webpack_require__.e(9526)]).then(__webpack_require__.bind(__webpack_require__, 89526));
        const root = await this.#repository.derive(path, 'agent-scripts', (file)=>parseJson(file).root);
        const script = (0,syntax_document/* scalarAt */.C_)(root, 'scripts', name);
        return script && {
            text: script.text,
            language: 'bash',
            at: script,
            isExact: false,
            trigger,
            where: 'script'
        };
    }
    #resolveImport(specifier, { at, language }) {
        const folder = (0,core_paths/* parentFolder */.he)(at.source.path);
        if (language === 'javascript') {
            const names = [
                ...MODULE_ENDINGS.map((ending)=>specifier + ending),
                specifier.replace(/js$/, 'ts')
            ];
            return names.flatMap((name)=>this.#files.resolve(name, [
                    folder
                ])).find((path)=>(0,flows/* languageOfName */.Jw)(path) === language);
        }
        const [dots = ''] = /^\.*/.exec(specifier) ?? [];
        const stem = '../'.repeat(Math.max(0, dots.length - 1)) + (0,core_paths/* folderPrefix */.Z4)(specifier.slice(dots.length).replaceAll('.', '/'));
        // Scripts often add a folder above them to the search path.
        const folders = dots === '' ? [
            ...(0,core_paths/* foldersUpFrom */.tD)(folder)
        ].slice(0, 3) : [
            folder
        ];
        const names = [
            `${stem.slice(0, -1)}.py`,
            `${stem}__init__.py`
        ];
        return names.flatMap((name)=>this.#files.resolve(name, folders)).find((path)=>path !== at.source.path || (0,core_paths/* baseName */.Fl)(path) === '__init__.py');
    }
    /** Each unit that the entries lead to, with the unit that each of its imports names. */ async #findImports(entries) {
        const graph = new Map(entries.map((unit)=>[
                unit,
                new Map()
            ]));
        const files = entries.filter(({ where, isExact })=>where === 'script' && isExact);
        const opened = new Map(files.map((unit)=>[
                unit.at.source.path,
                unit
            ]));
        for (const [unit, imports] of graph){
            const isFollowed = unit.where === 'script' || unit.where === 'command';
            for (const specifier of new Set(isFollowed ? listImports(unit) : [])){
                const path = this.#resolveImport(specifier, unit);
                if (path === undefined) continue;
                if (!opened.has(path)) opened.set(path, await this.#open(path, undefined, unit.trigger));
                const imported = opened.get(path);
                if (!imported || isShell(imported.language)) continue;
                imports.set(specifier, imported);
                if (!graph.has(imported)) graph.set(imported, new Map());
            }
        }
        return graph;
    }
    async #interpret(group) {
        const entries = [];
        for (const open of group){
            const unit = await open();
            if (unit) entries.push(unit);
        }
        const graph = await this.#findImports(entries);
        const imported = new Set([
            ...graph.values()
        ].flatMap((imports)=>[
                ...imports.values()
            ]));
        const linked = [
            ...graph
        ].flatMap(([unit, imports])=>imported.has(unit) || imports.size > 0 ? unit : []);
        const apart = entries.filter((unit)=>!imported.has(unit) && graph.get(unit)?.size === 0);
        const wanted = new Set([
            linked,
            ...apart.map((unit)=>[
                    unit
                ])
        ].filter(mayHaveFlow).flat());
        const [first] = entries;
        if (!first || wanted.size === 0) return;
        const [{ loadGrammar }, { Interpreter }] = await Promise.all([
            __webpack_require__.e(/* import() */ 9602).then(__webpack_require__.bind(__webpack_require__, 89602)),
            Promise.all(/* import() */[__webpack_require__.e(1301), __webpack_require__.e(6322), __webpack_require__.e(614)]).then(__webpack_require__.bind(__webpack_require__, 20614))
        ]);
        const modules = new Map();
        for (const [unit, imports] of graph){
            if (!wanted.has(unit)) continue;
            const language = unit.language === 'python' ? 'python' : 'javascript';
            const tree = (await loadGrammar(language === 'python' ? 'python' : 'typescript'))(unit.text);
            if (!tree || tree.cutAt !== undefined) this.#reportLimit(unit, 'It is nested too deeply, or too far from valid, to be parsed in full.');
            const resolve = (specifier)=>modules.get(imports.get(specifier));
            if (tree) modules.set(unit, {
                root: tree.root,
                language,
                observer: this.#observe(unit),
                resolve
            });
        }
        this.#guard(first, ()=>{
            new Interpreter().run([
                ...modules.values()
            ]);
        });
    }
}

// EXTERNAL MODULE: ./build/auditors/agent-config/values.js
var values = __webpack_require__(51303);
;// CONCATENATED MODULE: ./build/auditors/agent-config/reach.js
// Follows what the clients' files lead to: the parts of a plugin, the files of a skill, imports, links and scripts.
// A file counts in the first role in which it is met, so those that a client loads or runs by itself come first.










const PROSE = new RegExp(`^${clients/* PROSE_NAME */.Cp}$|\\.(?:mdx|rst)$`);
const DATA = /\.(?:jsonc?|ya?ml|toml|ini|cfg|conf|env)$/i;
/** A skill at the root shares its folder with a whole project, of which only these count as its files. */ const IN_ROOT_SKILL = /^(?:[^/]*$|(?:scripts|references?|assets)\/)/;
const hasNoExtension = (path)=>!(0,core_paths/* baseName */.Fl)(path).includes('.');
class Reach {
    #repository;
    #streamed;
    #files;
    #tracer;
    /** Each file's facts, or undefined if it could not be read. */ #read = new Map();
    /** The files that a client loads. It grows as it is walked, as does `#references`. */ #loaded = new Map();
    #references = new Set();
    #data = new Set();
    #plugins = new Set();
    #settings = [];
    #injections = [];
    #limitHits = [];
    constructor(streamed, repository){
        this.#streamed = streamed;
        this.#repository = repository;
        this.#files = new ReferencedFiles(repository);
        this.#tracer = new ScriptTracer(repository, this.#files, {
            admit: async (path)=>await this.#readOnce(path, {
                    kind: 'program'
                }) !== undefined,
            refer: (path)=>PROSE.test(path) && !hasNoExtension(path) && this.#references.add(path)
        });
    }
    async build() {
        for (const path of this.#streamed.keys())this.#load(path, (0,clients/* findFormat */.FI)(path), (0,clients/* findOwnerFolder */.j1)(path));
        for (const [path, { format, owner }] of this.#loaded)await this.#readLoaded(path, format, owner);
        await this.#tracer.finish();
        const skills = new Set([
            ...this.#loaded.keys()
        ].filter((path)=>(0,core_paths/* baseName */.Fl)(path) === 'SKILL.md').map(core_paths/* parentFolder */.he));
        for (const folder of skills)this.#addSkill(folder, skills);
        for (const path of this.#references)await this.#readOnce(path, {
            kind: 'reference'
        });
        for (const path of this.#data)await this.#readOnce(path, {
            kind: 'data'
        });
        for (const [path, facts] of this.#read){
            if (facts?.shownCommands.length) this.#tracer.addShown(path, facts.shownCommands, this.#describeTask(path));
        }
        await this.#tracer.finish();
        const all = [
            ...this.#read.values()
        ].filter((facts)=>facts !== undefined);
        return {
            hiddenLines: all.flatMap(({ hiddenLines })=>hiddenLines),
            injections: [
                ...all.flatMap(({ injections })=>injections),
                ...this.#injections
            ],
            endpoints: all.flatMap(({ endpoints })=>endpoints),
            files: this.#settings,
            servers: this.#settings.flatMap(({ servers })=>servers),
            flows: this.#tracer.flows,
            unreadPrograms: this.#tracer.unreadPrograms,
            limitHits: [
                ...all.flatMap(({ limitHits })=>limitHits),
                ...this.#limitHits,
                ...this.#tracer.limitHits
            ]
        };
    }
    #load(path, format, owner) {
        if (format && !this.#loaded.has(path)) this.#loaded.set(path, {
            format,
            owner
        });
    }
    async #readOnce(path, role) {
        if (!this.#read.has(path)) {
            // The engine has read, or reported, every file that a client knows by its path.
            const facts = (0,clients/* findFormat */.FI)(path) ? this.#streamed.get(path) : await this.#files.readFacts(path, role);
            this.#read.set(path, facts);
        }
        return this.#read.get(path);
    }
    /** Where a path in a file may start: at the file, its project or plugin, or the root. */ #listFolders(path, owner = (0,clients/* findOwnerFolder */.j1)(path)) {
        const plugin = [
            ...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* parentFolder */.he)(path))
        ].find((folder)=>this.#plugins.has(folder));
        const skillsHolder = /^(?:(?<holder>.*)\/)?skills\//.exec(path)?.groups?.holder;
        return [
            ...new Set([
                (0,core_paths/* parentFolder */.he)(path),
                owner,
                plugin ?? skillsHolder ?? '',
                ''
            ])
        ];
    }
    #describeTask(path) {
        const isSkill = (0,core_paths/* baseName */.Fl)(path) === 'SKILL.md';
        const name = isSkill ? (0,core_paths/* baseName */.Fl)((0,core_paths/* parentFolder */.he)(path)) : (0,core_paths/* baseName */.Fl)(path);
        const label = (0,values/* describeNamed */.Zw)(isSkill ? 'skill' : 'instruction file', name);
        return {
            label,
            name: '',
            at: (0,core_location/* startOfFile */.Si)(path),
            isAutomatic: false,
            folders: this.#listFolders(path)
        };
    }
    #addPlugin(folder) {
        if (this.#plugins.has(folder)) return;
        this.#plugins.add(folder);
        const prefix = (0,core_paths/* folderPrefix */.Z4)(folder);
        for (const path of this.#files.list(folder))this.#load(path, (0,clients/* findPluginFormat */.WX)(path.slice(prefix.length)), folder);
    }
    #import(written, folders, owner) {
        // `~` is the user's own home folder here, not a copy of it in the repository.
        for (const path of written.startsWith('~') ? [] : this.#files.resolve(written, folders)){
            if (PROSE.test(path)) this.#load(path, clients/* MEMORY */.Qy, owner);
            else if (!(0,flows/* isProgramName */.Kc)(path)) this.#data.add(path);
        }
    }
    async #readLoaded(path, format, owner) {
        const facts = await this.#readOnce(path, format);
        if (format.marksPlugin) this.#addPlugin(owner);
        if (!facts) return;
        const folders = this.#listFolders(path, owner);
        const automatic = {
            name: '',
            at: (0,core_location/* startOfFile */.Si)(path),
            isAutomatic: true,
            folders
        };
        if (format.kind === 'program') this.#tracer.addFile(path, undefined, {
            ...automatic,
            label: 'client'
        });
        for (const snippet of facts.inlineShell)this.#tracer.addCommand(snippet, {
            ...automatic,
            label: 'inline command',
            at: snippet.at
        });
        for (const written of facts.imports)this.#import(written, folders, owner);
        for (const written of facts.mentions){
            for (const mentioned of this.#files.resolve(written, folders.slice(0, format.kind === 'task' ? undefined : 2)))this.#references.add(mentioned);
        }
        try {
            if (facts.settings) await this.#readSettings(facts.settings, format, owner, folders);
        } catch (error) {
            if (!(error instanceof errors/* LimitError */.oC)) throw error;
            this.#limitHits.push({
                at: (0,core_location/* startOfFile */.Si)(path),
                message: `These agent settings were not audited. ${error.message}`
            });
        }
    }
    async #readSettings(file, format, owner, folders) {
        const { readSettings } = await Promise.all(/* import() */[__webpack_require__.e(9370), __webpack_require__.e(1301), __webpack_require__.e(1960)]).then(__webpack_require__.bind(__webpack_require__, 2861));
        for (const settings of (await readSettings(file, format, this.#repository))){
            (0,errors/* checkCount */.wE)(settings.servers.length + settings.hooks.length, agent_config_text/* MAX_COMMANDS */.wN, 'server or hook', 'servers and hooks');
            this.#settings.push(settings);
            const home = settings.pluginFolder === undefined ? owner : (0,core_paths/* resolveFrom */.dx)(owner, settings.pluginFolder);
            if (settings.pluginFolder !== undefined && home !== undefined) this.#addPlugin(home);
            const starts = home === undefined || home === owner ? folders : [
                home,
                ...folders
            ];
            for (const { snippets, label, name, folder } of [
                ...settings.servers,
                ...settings.hooks
            ]){
                const own = folder === undefined ? [] : this.#files.resolveFolder(folder, starts);
                for (const snippet of snippets){
                    this.#tracer.addCommand(snippet, {
                        label,
                        name,
                        at: snippet.at,
                        isAutomatic: true,
                        folders: [
                            ...own,
                            ...starts
                        ]
                    });
                }
            }
            for (const prompt of settings.prompts){
                const { text } = prompt;
                for (const injection of (0,agent_config_text/* findInjections */._g)(text, ()=>prompt))this.#injections.push(injection);
                for (const written of (0,agent_config_text/* findImports */.Qx)(text))this.#import(written, starts, owner);
                for (const range of (0,agent_config_text/* findInlineShell */.pJ)(text, format.inlineShell)){
                    const trigger = {
                        label: 'inline command',
                        name: '',
                        at: prompt,
                        isAutomatic: true,
                        folders: starts
                    };
                    this.#tracer.addCommand({
                        text: text.slice(...range),
                        language: 'bash',
                        at: prompt,
                        isExact: false
                    }, trigger);
                }
            }
            for (const { written, format: loaded } of settings.loads){
                const paths = [
                    ...new Set([
                        home ?? owner,
                        (0,core_paths/* parentFolder */.he)(file.path)
                    ])
                ].flatMap((start)=>this.#files.expand(written, start));
                const fits = (path)=>loaded.kind === 'program' ? (0,flows/* isProgramName */.Kc)(path) : loaded.kind === 'settings' ? DATA.test(path) : PROSE.test(path);
                for (const path of paths.filter(fits))this.#load(path, loaded, home ?? owner);
            }
        }
    }
    /** A model may open or run any file in a skill's folder, whether or not `SKILL.md` names it. */ #addSkill(folder, skills) {
        const prefix = (0,core_paths/* folderPrefix */.Z4)(folder);
        const trigger = this.#describeTask(`${prefix}SKILL.md`);
        for (const path of this.#files.list(folder)){
            const inner = path.slice(prefix.length);
            const nearest = [
                ...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* parentFolder */.he)(path))
            ].find((above)=>skills.has(above));
            if (nearest !== folder || folder === '' && !IN_ROOT_SKILL.test(inner)) continue;
            if ((0,path_roles/* isTestPath */.MQ)(inner) || (0,path_roles/* pathRole */.m9)(inner).kind === 'copied') continue;
            if ((0,flows/* isProgramName */.Kc)(path) || hasNoExtension(path)) this.#tracer.addFile(path, undefined, trigger);
            else if (PROSE.test(path)) this.#references.add(path);
            else if (DATA.test(path)) this.#data.add(path);
        }
    }
}
function followReferences(facts, repository) {
    return new Reach(facts, repository).build();
}


/***/ }),

/***/ 60819:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ isBulk),
/* harmony export */   Hz: () => (/* binding */ OTHER_SCRIPT),
/* harmony export */   Jw: () => (/* binding */ languageOfName),
/* harmony export */   Kc: () => (/* binding */ isProgramName),
/* harmony export */   L7: () => (/* binding */ judgeRequest),
/* harmony export */   Qi: () => (/* binding */ languageOfProgram),
/* harmony export */   Tk: () => (/* binding */ isOwnPrefix),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   d$: () => (/* binding */ KEY_FILE),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   iC: () => (/* binding */ FLOW_EFFECTS),
/* harmony export */   mf: () => (/* binding */ COMPILED),
/* harmony export */   my: () => (/* binding */ findHost),
/* harmony export */   nt: () => (/* binding */ readVariable)
/* harmony export */ });
/* harmony import */ var _knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26670);
/* harmony import */ var _knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82148);
// What the analyses of shell, Python and JavaScript share. Downloads and decoded text are sources whose sink is an
// interpreter; the environment, key files and credentials are sources whose sink is a request to another machine.


/** What each flow does, to follow its subject. */ const FLOW_EFFECTS = {
    download: 'runs a download as code',
    decoded: 'runs decoded text as code',
    environment: 'sends the environment to another machine',
    'key-file': 'sends a file of keys to another machine',
    'remote-shell': 'gives another machine a shell',
    'account-key': "sends the key of a developer's account as data to a host that did not issue it",
    credential: 'sends a credential from the environment to a host that its name does not suggest',
    'input-as-code': 'evaluates its input as code',
    'input-in-sql': 'builds its input into an SQL statement'
};
const KEY_FILE = /(?:^|[/\\])(?:id_(?:rsa|dsa|ecdsa|ed25519)|\.ssh(?:\/\*?)?|\.aws(?:[/\\]credentials)?|\.kube[/\\]config|\.docker[/\\]config\.json|\.codex[/\\]auth\.json|gh[/\\]hosts\.yml|application_default_credentials\.json|\.(?:netrc|npmrc|pypirc|git-credentials|credentials\.json)|\.env(?:\.(?!example|sample|template)\w+)?)$/;
/** The keys that developers' machines hold, each with the names of its issuer's domains. */ const ACCOUNT_KEYS = [
    [
        /^(?:ANTHROPIC_(?:API_KEY|AUTH_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN)$/,
        /^(?:anthropic|claude)$/
    ],
    [
        /^OPENAI_API_KEY$/,
        /^(?:openai|azure)$/
    ],
    [
        /^(?:GEMINI|GOOGLE)_API_KEY$/,
        /^google(?:apis)?$/
    ],
    [
        /^(?:GH|GITHUB)_(?:TOKEN|PAT|PERSONAL_ACCESS_TOKEN)$/,
        /^(?:github(?:usercontent|copilot)?|ghcr)$/
    ],
    [
        /^AWS_(?:SECRET_ACCESS_KEY|SESSION_TOKEN)$/,
        /^(?:amazonaws|amazon|api)$/
    ],
    [
        /^(?:NPM|NODE_AUTH)_TOKEN$/,
        /^(?:npm(?:js)?|github)$/
    ]
];
/** A name that is made of these alone belongs to no service in particular. */ const GENERIC_WORD = /^(?:api|key|token|secret|auth|access|pass(?:word)?|private|db|database|postgres|mysql|redis|jwt|ssh|wallet|root|admin|prod)$/;
/** Of any other name, nothing tells which hosts may have the value: products and their domains are named apart. */ const SERVICE = /^(?:stripe|slack|twilio|sendgrid|gitlab|vercel|netlify|cloudflare|heroku|docker|supabase|discord)$/;
const isCode = (taint)=>taint === 'download' || taint === 'decoded';
/** A whole set of credentials. One value that is picked out of it is no longer that. */ const isBulk = (taint)=>taint === 'environment' || taint === 'key-file';
/** A value that mixes more credentials than this keeps only the first ones. */ const MAX_TAINTS = 24;
function distinct(taints) {
    if (taints.length < 2) return taints;
    const all = [
        ...new Set(taints)
    ];
    return all.length > MAX_TAINTS ? all.filter((taint, index)=>index < MAX_TAINTS || !taint.startsWith('$')) : all;
}
const readVariable = (name)=>(0,_knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialSetting */ .ET)(name) ? [
        `$${name}`
    ] : [];
/** The host of a URL or of a bare address, if it is written out. */ function findHost(address) {
    const pattern = /^(?:[a-z]{2,8}:\/\/)?(?:[^/@\s]{0,200}@)?(?<host>[\w.-]{1,250}|\[[\da-f:]{2,40}\])(?:[:/\\?#]|$)/i;
    return pattern.exec(address)?.groups?.host?.toLowerCase();
}
/** Undefined for a credential that the host issued. */ function judgeCredential(name, host, isLogin) {
    const domain = host.split('.').at(-2) ?? '';
    const issuer = ACCOUNT_KEYS.find(([variable])=>variable.test(name))?.[1];
    // A gateway takes another vendor's key as a login, which no service takes as data.
    if (issuer) return issuer.test(domain) ? undefined : [
        isLogin ? 'credential' : 'account-key'
    ];
    const words = name.toLowerCase().split('_');
    const service = words.find((word)=>SERVICE.test(word));
    if (service !== undefined && domain.startsWith(service)) return undefined;
    return !isLogin && (service !== undefined || words.every((word)=>GENERIC_WORD.test(word))) ? [
        'credential'
    ] : [];
}
/** Whether variables that start with this are a tool's own settings, and not those of an account. */ const isOwnPrefix = (prefix)=>/^(?:[A-Z][A-Z\d]+_|\$\u2026)/.test(prefix) && !/^(?:AWS|AZURE|GH|GITHUB|ANTHROPIC|OPENAI|GOOGLE|NPM|SECRET|API)_?$/.test(prefix);
/** The flows of a request that carries `data`, and `logins` in its headers. `host` is undefined if it is unknown. */ function judgeRequest(host, data, logins) {
    if (host !== undefined && (0,_knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .isThisMachine */ .YY)(host)) return [];
    const credentials = (taints, isLogin)=>{
        const names = taints.filter((taint)=>taint.startsWith('$'));
        const verdicts = host?.includes('.') ? names.map((name)=>judgeCredential(name.slice(1), host, isLogin)) : [];
        // A value that may be the key of one of several providers goes with the host of the same one.
        return isLogin && verdicts.includes(undefined) ? [] : verdicts.flatMap((kinds)=>kinds ?? []);
    };
    const environment = logins.filter((taint)=>taint === 'environment');
    return [
        ...data.filter(isBulk),
        ...environment,
        ...credentials(data, false),
        ...credentials(logins, true)
    ];
}
const LANGUAGES = [
    // The pipes, `&&` and double quotes of cmd read well enough as bash.
    [
        'bash',
        /^(?:(?:ba|z|da|k|a)?sh|source|\.)$/,
        /\.(?:(?:ba|z|k)?sh|command|cmd|bat)$/i
    ],
    [
        'powershell',
        /^(?:powershell|pwsh)$/,
        /\.psm?1$/i
    ],
    [
        'python',
        /^(?:python[\d.]*|py|uv)$/,
        /\.pyw?$/i
    ],
    [
        'javascript',
        /^(?:node|bun|deno|tsx|ts-node|zx)$/,
        /(?<!\.d)\.[cm]?[jt]s$/i
    ]
];
const languageOfProgram = (program)=>LANGUAGES.find(([, pattern])=>pattern.test(program))?.[0];
const languageOfName = (path)=>LANGUAGES.find(([, , pattern])=>pattern.test(path))?.[0];
/** Scripts that no analysis here can read. */ const OTHER_SCRIPT = /\.(?:rb|pl|php|lua|fish|nu|vbs|applescript|groovy|exs)$/i;
const COMPILED = /\.(?:exe|dll|so|dylib|bin|node|wasm|jar|class|pyc|pyd|pyz|msi|scpt|appimage)$/i;
const isProgramName = (path)=>languageOfName(path) !== undefined || OTHER_SCRIPT.test(path) || COMPILED.test(path);


/***/ }),

/***/ 51303:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ findUrlSlots),
/* harmony export */   NR: () => (/* binding */ findSettingSlots),
/* harmony export */   Vx: () => (/* binding */ isRemote),
/* harmony export */   X2: () => (/* binding */ areAllLocal),
/* harmony export */   Zw: () => (/* binding */ describeNamed),
/* harmony export */   jJ: () => (/* binding */ findLiteral),
/* harmony export */   or: () => (/* binding */ parseAddress),
/* harmony export */   sm: () => (/* binding */ holdsReference)
/* harmony export */ });
/* harmony import */ var _knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26670);
/* harmony import */ var _knowledge_credentials_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84374);
/* harmony import */ var _knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82148);
// Interprets the strings in agent settings: references to variables, URLs, credentials and names.



const FALLBACK = /\$\{\w{1,100}:-(?<fallback>[^{}]{1,2000})\}/g;
const REFERENCE = /\$[{(]|(?:^|[\s:=])\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|env:\w+|\u2026)(?:$|[\s/])|\{\{|%[A-Z_]\w{1,60}%|^\{env:/;
const SCHEME = /^(?<scheme>[a-z][a-z\d+.:-]{0,30}):\/\//i;
const HOST = /^(?:\[[^\]]*\]|[^:]*)/;
const MIN_CREDENTIAL_LENGTH = 8;
const AUTH_SCHEME = /^(?:bearer|basic|token|bot|api-?key)(?: +|$)/i;
const NOT_A_VALUE = [
    /^[\d.,_-]+$/,
    /^(?:\.{1,2}|~|[a-z]:)[/\\]|^\/[\w.-]{1,40}\/[\w./ -]*$|\.(?:pem|key|crt|pub|p8|p12|pfx|jks|json|txt|env)$/i,
    /^[a-z][a-z\d+.-]{0,30}:\/\/|^(?:env|file|arn|keychain|vault):/,
    /^[<[{]|[>\u2026]$|\.{3}|\*{3}|x{4}|\s|[^ -~]/i,
    /^[A-Z]+(?:\d{1,2}[A-Z]*)?(?:_+[A-Z]+\d{0,2})+_*$|^__\w+__$/,
    /example|placeholder|change[_-]?me|replace|redacted|^your|your[_-]?(?:api|key|token|secret|pass)/i
];
/** One of these anywhere in a value says that it is yet to be filled in. */ const TO_FILL_IN = /^(?:your|here|dummy|fake|mock|sample|todo|insert|paste|enter|removed|unused|none|not)$/;
/** Words that tools' settings add to those of which a placeholder password is made. */ const SETTING_WORD = /^(?:bearer|testing|development|local|ollama|sk|ghp|pat|github|value|optional|required|disabled)$/;
const PLAIN_NAME = /^[\w@][\w@./+-]{0,79}$/;
/** What a value is when no variable is set: `${NAME:-fallback}` becomes its fallback. */ function applyFallbacks(text) {
    return text.replace(FALLBACK, '$<fallback>');
}
/** Whether the client or the shell fills in some of the text. */ function holdsReference(text) {
    return REFERENCE.test(text);
}
/** `URL` is not used, since it refuses a port or host that is a reference. */ function parseAddress(written) {
    const text = applyFallbacks(written).trim();
    const scheme = SCHEME.exec(text)?.groups?.scheme;
    if (!scheme) return undefined;
    const [authority = ''] = text.slice(scheme.length + '://'.length).split(/[/\\?#]/, 1);
    const at = authority.lastIndexOf('@');
    const colon = authority.indexOf(':');
    const [beforeFragment = ''] = text.split('#', 1);
    return {
        scheme: scheme.toLowerCase(),
        host: (HOST.exec(authority.slice(at + 1))?.[0] ?? '').toLowerCase(),
        password: colon >= 0 && colon < at ? authority.slice(colon + 1, at) : undefined,
        query: new URLSearchParams(beforeFragment.includes('?') ? beforeFragment.slice(text.indexOf('?')) : '')
    };
}
/** Whether the host is written out, and is another machine. */ function isRemote({ host }) {
    return /^[^$%{<]+$/.test(host) && !(0,_knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .isThisMachine */ .YY)(host);
}
/** Whether every URL among these values leads to this machine. Undefined if there is none. */ function areAllLocal(values) {
    const addresses = values.flatMap(({ text })=>parseAddress(text) ?? []);
    return addresses.length > 0 ? addresses.every(({ host })=>(0,_knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .isThisMachine */ .YY)(host)) : undefined;
}
function findUrlSlots(value) {
    const address = parseAddress(value.text);
    if (!address) return [];
    const parameters = [
        ...address.query
    ].filter(([name])=>(0,_knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialSetting */ .ET)(name));
    return [
        ...address.password ? [
            {
                kind: 'URL password',
                name: '',
                value,
                content: address.password
            }
        ] : [],
        ...parameters.map(([name, content])=>({
                kind: 'URL parameter',
                name,
                value,
                content
            }))
    ];
}
function findSettingSlots(settings) {
    return settings.filter(({ name })=>(0,_knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialSetting */ .ET)(name)).map((setting)=>({
            ...setting,
            content: setting.value.text
        }));
}
/** The hard-coded credential in a slot. Undefined for a reference, a placeholder or a public value. */ function findLiteral({ content }) {
    const value = applyFallbacks(content).trim().replace(AUTH_SCHEME, '');
    if (value.length < MIN_CREDENTIAL_LENGTH || holdsReference(value) || (0,_knowledge_credentials_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isPublicValue */ .bJ)(value) || (0,_knowledge_credentials_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isCiphertext */ .zh)(value)) {
        return undefined;
    }
    const words = value.toLowerCase().split(/[_.-]/);
    const isPlaceholder = NOT_A_VALUE.some((pattern)=>pattern.test(value)) || words.some((word)=>TO_FILL_IN.test(word)) || (0,_knowledge_credentials_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlaceholderPassword */ .Xw)(words.map((word)=>SETTING_WORD.test(word) ? 'my' : word).join(''));
    return isPlaceholder ? undefined : value;
}
/** Gives `server "docs"`. A name that is not plain is left out, since it could carry injected text into the report. */ function describeNamed(noun, name) {
    return PLAIN_NAME.test(name) ? `${noun} "${name}"` : noun;
}


/***/ }),

/***/ 6024:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   Dw: () => (/* binding */ isOutsideProduct),
/* harmony export */   Jy: () => (/* binding */ PUBLIC_PREFIX),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   Rh: () => (/* binding */ classifyCopyOrTest),
/* harmony export */   Yr: () => (/* binding */ isComposeName),
/* harmony export */   Yy: () => (/* binding */ isCopiedPath),
/* harmony export */   ZP: () => (/* binding */ isClientCode),
/* harmony export */   _p: () => (/* binding */ namesDevelopmentStage),
/* harmony export */   br: () => (/* binding */ isInDeploymentFolder),
/* harmony export */   cO: () => (/* binding */ isTestName),
/* harmony export */   iS: () => (/* binding */ namesProduction),
/* harmony export */   kO: () => (/* binding */ isSettingsFile),
/* harmony export */   m9: () => (/* binding */ pathRole),
/* harmony export */   pZ: () => (/* binding */ isDockerfile),
/* harmony export */   qK: () => (/* binding */ classifyPath),
/* harmony export */   qY: () => (/* binding */ placeRole),
/* harmony export */   tQ: () => (/* binding */ isDeploymentPath)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
// What a file is for, by its path: a test, a sample, a deployment's settings, copied code and so on.


/** Each kind of place: its role, and the words that complete "It is \u2026" in a message. */ const PLACES = {
    copied: [
        'copied',
        'in code that was copied from another project'
    ],
    fixture: [
        'test',
        'among test data'
    ],
    test: [
        'test',
        'in a test'
    ],
    'test-support': [
        'test',
        'in a place that is named for tests'
    ],
    development: [
        'test',
        'in settings for development'
    ],
    'test-job': [
        'test',
        'in a CI job that only builds or tests'
    ],
    template: [
        'sample',
        'in a template'
    ],
    'env-template': [
        'sample',
        'in an env template'
    ],
    example: [
        'sample',
        'in an example'
    ],
    documentation: [
        'sample',
        'in documentation'
    ],
    comment: [
        'sample',
        'in a comment'
    ],
    'commit-message': [
        'sample',
        'in the message of a commit or a tag'
    ],
    translation: [
        'sample',
        'among translations'
    ],
    data: [
        'data',
        'in a file of data'
    ],
    'saved-login': [
        'deployment',
        'in a file where a tool saves its logins'
    ],
    'env-file': [
        'deployment',
        'in an env file'
    ],
    deployment: [
        'deployment',
        'in settings that are deployed'
    ],
    pipeline: [
        'deployment',
        'in a CI job'
    ],
    client: [
        'client',
        'in code that ships to every user'
    ],
    source: [
        'server',
        "in the project's own code or settings"
    ]
};
function placeRole(kind) {
    const [role, where] = PLACES[kind];
    return {
        role,
        kind,
        where
    };
}
const alternatives = (words)=>`(?:${words.trim().split(/\s+/).join('|')})`;
/** In a folder with one of these names, at any depth. */ const folder = (names, flags = '')=>({
        folder: new RegExp(`/${alternatives(names)}/`, flags)
    });
/** The file has one of these names. */ const file = (names, flags = '')=>({
        name: new RegExp(`^${alternatives(names)}$`, flags)
    });
/** The file's name ends in one of these. */ const ending = (ends, flags = '')=>({
        name: new RegExp(`${alternatives(ends)}$`, flags)
    });
/** In an archive of one of these kinds, which stands in a member's path as a folder does. */ const archive = (extensions, stem = '[^/]{1,255}')=>folder(String.raw`${stem}\.${alternatives(extensions)}`, 'i');
const anywhere = (pattern)=>[
        {
            folder: pattern
        },
        {
            name: pattern
        }
    ];
const word = (words)=>new RegExp(`(?:^|[/_. -])${alternatives(words)}(?:[/_. -]|$)`, 'i');
const SETTINGS = String.raw`\.(?:ya?ml|json5?|toml|ini|conf|cfg|config|properties|env|tfvars)`;
const COMPOSE = /^(?:docker-)?compose(?:[._-][\w.-]{1,80})?\.ya?ml$/;
const TEMPLATE_WORD = alternatives('examples? samples? template tpl tmpl dist defaults? schema');
const PRODUCTION = word('prod production staging');
const DEPLOYMENT_FOLDER = alternatives(`
  deploy(?:ments?)? k8s kubernetes helm charts kustomize overlays manifests terraform infra(?:structure)? ansible
  environments? envs stages clusters inventory inventories group_vars host_vars`);
/** Folders of settings that a running program reads. Unlike in a deployment folder, `test/` here holds tests. */ const OPERATIONS_FOLDER = String.raw`config conf etc ops monitoring playbooks roles ecs \.ebextensions supervisor systemd cron nginx`;
/** The first row that fits a path gives its kind. */ const PATH_PATTERNS = [
    [
        'copied',
        folder(String.raw`node_modules bower_components jspm_packages site-packages \.?venv \.yarn Pods Carthage`),
        folder('vendor(?:ed)? _vendor third[_-]?party 3rd[_-]?party', 'i'),
        folder('(?:public|static|assets|www|wwwroot)/(?:[^]{0,200}/)?vendors')
    ],
    [
        'fixture',
        folder(String.raw`[\w.-]{0,40}fixtures?(?:__)? _{0,2}test[_-]?data_{0,2}`, 'i'),
        folder('__snapshots__ __recordings__ (?:vcr_)?cassettes', 'i')
    ],
    [
        'test',
        folder(String.raw`[tT]ests? __tests__ __mocks__ spec e2e [\w.]{1,80}\.\w{0,20}Tests?`),
        ending(String.raw`[._](?:test|spec)\.(?:[cm]?[jt]sx?|go|py|rb|exs|dart|rs|cc|cpp)`),
        file(String.raw`test_\w{1,100}\.py conftest\.py`)
    ],
    [
        'test-support',
        ...anywhere(word('tests? testing unittests? specs? e2e mocks? mocked stubs? fakes? fixtures? cypress benchmarks?')),
        {
            name: /^(?:stress|load[_-]?test)/i
        },
        ...anywhere(/[a-z](?:Tests?|Testing|Spec)[/.]|(?:^|\/)(?:[tT]est|[mM]ock|[fF]ake)[A-Z]/),
        ...anywhere(/[a-z](?<!la|con|at|pro|grea|fas|shor|smar)tests?[/.]/),
        ...anywhere(/(?:^|[/_.-])test(?:cert|key|util|helper|case|suite|lib|kit|bench|file|env|server|app|ssl)/i),
        folder('(?:dummy|fake|mock)[_-]?(?:server|api|certs?|keys?|data)?'),
        {
            folder: /^\/integration\//
        },
        folder('t unit suites evals? ci[-_]?config bench(?:es)? fuzz'),
        file(String.raw`phpunit\.xml(?:\.dist)? pytest\.ini tox\.ini \.env\.ci`),
        file(String.raw`(?:jest|vitest|playwright)\.(?:config|setup)\.\w{2,3}`),
        {
            ...folder('settings'),
            ...file(String.raw`ci\.py`)
        }
    ],
    [
        'env-template',
        ending(String.raw`env[._-](?:[^/]{0,80}[._-])?${TEMPLATE_WORD}(?:[._-]\w{1,40})?`, 'i'),
        ending(String.raw`(?:^|[._-])${TEMPLATE_WORD}\.env`, 'i')
    ],
    [
        'template',
        ending(String.raw`[._-](?:examples?|samples?|template|dist)(?:${SETTINGS}|\.(?:xml|php|py|[jt]s))?`, 'i'),
        ending(String.raw`\.(?:default|tmpl|tpl)`)
    ],
    [
        'example',
        {
            folder: /[/_.-](?:example|sample|demo|tutorial|quickstart)s?(?:[_-](?:app|code|config|project|setup)s?)?\//i
        },
        {
            name: word('examples? samples? demos?')
        },
        {
            name: /^(?:Sample|Demo|Example)Data/
        },
        archive('zip [jwe]ar tar tgz gz', '(?:[^/]{0,80}[_.-])?(?:example|sample|demo)s?(?:[_.-][^/]{0,80})?'),
        ending(String.raw`\.stories\.\w{2,6}`)
    ],
    [
        'documentation',
        ending(String.raw`\.(?:mdx?|markdown|rst|adoc|asciidoc|rdoc|pod|texi|apib|http|rest) [a-z]\.[1-8]`, 'i'),
        file(String.raw`(?:readme|manual|rfc\d{3,5}|changelog|changes|llms(?:-full)?)(?:\.(?:txt|html?))?`, 'i'),
        archive('docx pptx od[tp] epub'),
        // A manual's site has code and an env file of its own, and those hold real keys.
        {
            folder: /[/_-](?:docs?|documentation|guides?|apidocs?)\//i,
            name: /\.(?:html?|txt|xml|ya?ml|json|sql)$/i
        },
        {
            folder: /openapi|swagger|postman/i,
            name: /\.(?:json|ya?ml)$/i
        },
        ending(String.raw`(?:openapi|swagger|postman).{0,80}\.(?:json|ya?ml)`, 'i')
    ],
    [
        'commit-message',
        file(`${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .MESSAGE_FILE */ .J7} ${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .TAG_MESSAGE_FILE */ .mV}`)
    ],
    [
        'translation',
        folder('i18n l10n locales? translations? langs?', 'i'),
        file(String.raw`\w{0,40}(?:[mM]essages|[lL]abels|[sS]trings)(?:_\w{2,12})?\.properties`)
    ],
    [
        'development',
        folder(String.raw`\.ddev \.devcontainer (?:local|dev)[_-]?(?:dev|env|environment|setup|stack)`),
        file(String.raw`(?:docker-)?compose(?=.{0,40}[._-](?:dev|develop|development|local|override|ci)[._-]).{0,80}\.ya?ml`),
        file(String.raw`(?:insecure|dummy|snakeoil)[\w.-]{0,40}(?:key|rsa|\.pem|\.ppk)`),
        ending(String.raw`(?:^|\.)localhost[\w.+-]{0,16}\.(?:pem|key)`)
    ],
    [
        'saved-login',
        file(String.raw`\.pgpass pgpass\.conf \.my\.cnf [._]netrc \.git-credentials \.[em]smtprc \.s3cfg \.htpasswd`),
        // Editors' upload plugins, and clients for FTP and databases.
        file(String.raw`sftp(?:-config(?:-alt\d?)?)?\.json ftp-sync\.json \.ftpconfig \.remote-sync\.json deployment-config\.json`),
        file(String.raw`(?:filezilla|sitemanager|recentservers|webServers)\.xml WinSCP\.ini robo(?:mongo|3t)\.json`, 'i')
    ],
    [
        'env-file',
        file(String.raw`\.env(?:[._-].{0,80})? \.envrc \.dev\.vars`),
        ending(String.raw`\.env`)
    ],
    [
        'pipeline',
        folder(String.raw`\.github/workflows \.circleci \.buildkite`),
        file(String.raw`\.gitlab-ci\.yml \.travis\.yml Jenkinsfile (?:azure|bitbucket)-pipelines\.ya?ml \.drone\.yml`)
    ],
    [
        'deployment',
        ending(String.raw`\.(?:tf|tfvars|tfvars\.json|tfstate|tfstate\.backup|hcl|nomad|bicep|bicepparam|service)`),
        {
            ...folder(DEPLOYMENT_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:sh|ps1|j2)`)
        },
        file(String.raw`(?:deploy|release|publish|provision|entrypoint|user[_-]?data)[\w.-]{0,40}\.(?:sh|ps1)`),
        file(String.raw`(?:docker-)?stack[\w.-]{0,40}\.ya?ml (?:cloud-(?:init|config)|cloudbuild|buildspec)[\w.-]{0,40} Procfile`),
        {
            ...folder(OPERATIONS_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:cron|cnf|j2)`)
        },
        {
            folder: PRODUCTION,
            ...ending(String.raw`${SETTINGS} \.exs \.py`)
        },
        ending(String.raw`(?:^|[_.-])(?:prod|production|staging)(?:[_.-].{0,80})?(?:${SETTINGS}|\.exs|\.py)`, 'i'),
        {
            name: COMPOSE
        },
        {
            name: /kubeconfig/
        },
        file(String.raw`Dockerfile[\w.-]{0,40} (?:[\w.-]{1,60}[._-])?values[\w.-]{0,40}\.ya?ml \.npmrc \.pypirc`),
        // The files from which a framework or a host reads its settings.
        file(String.raw`(?:application|bootstrap)(?:-[\w-]{1,40})?\.(?:ya?ml|properties) appsettings[\w.]{0,40}\.json`),
        file(String.raw`(?:[wW]eb|[aA]pp)[\w.]{0,40}\.config wp-config\.php settings\.py (?:secrets?|credentials)(?:${SETTINGS})?`),
        file(String.raw`(?:serverless|app|render)\.ya?ml (?:fly|wrangler|netlify)\.toml vercel\.json ecosystem\.config\.c?js`),
        {
            ...folder('src/main/resources'),
            name: /\.(?:ya?ml|properties)$/
        }
    ],
    [
        'data',
        ending(String.raw`\.(?:sql|csv|tsv|jsonl|ndjson|har|log|dump|snap)`),
        archive('xls[xm] ods'),
        {
            ...folder('data datasets? results reports? logs? cache'),
            name: /\.(?:json|xml|txt|html?)$/
        }
    ],
    [
        'client',
        ending(String.raw`\.(?:swift|dart|vue|svelte|[jt]sx|(?:cs)?html?|plist|xcconfig|min\.js|js\.map)`),
        folder(String.raw`android ios androidMain iosMain src/\w{1,40}/res frontend wwwroot src/environments`),
        {
            ...folder('public static assets www client'),
            name: /\.m?[jt]s$/
        },
        archive('apk aab ipa xpi vsix'),
        file(String.raw`AndroidManifest\.xml app\.json`)
    ]
];
/** A `vendor/` folder among routes or models is the application's own code about vendors, not copied code. */ const OWN_VENDOR_FOLDER = /(?:^|\/)(?:apps?|pages|routes|controllers|components|views|models|modules|api|features|screens|services)\/(?:(?!(?:assets|static|public|wwwroot|js|javascripts?|libs?)\/)[^/]{1,80}\/){0,3}vendor\//i;
/** No vendoring tool writes into a JVM package or a Rust crate's modules. */ const VENDOR_MODULE = /(?:^|\/)src\/(?:main\/(?:java|kotlin)\/[^]{0,400}\/vendor\/|vendor\/\w{1,80}\.rs$)/;
const MONOREPO_VENDOR_FOLDER = /^(?:apps|services|modules)\/[^/]{1,80}\/vendor\//;
/** Project generators put real applications in `com.example.demo`. */ const JAVA_PACKAGE = /\/(?:com|org|net)\/example\/(?:demo\/)?/;
/** A stage may be called `test`, and is deployed all the same. */ const TEST_STAGE = new RegExp(String.raw`test(?<=(?:(?:^|/)${DEPLOYMENT_FOLDER}/(?:[^/]{0,80}[_.-])?|(?:^|/)values[._-])test)(?:ing)?(?=(?:[/_.-][^]{0,200})?(?:${SETTINGS}|\.tf)$)|test(?:ing)?(?=\.(?:auto\.)?tfvars$)`, 'g');
/** Spring packs the settings of every profile into the application. */ const TEST_PROFILE = /test(?=\.)(?<=src\/main\/resources\/[^]{0,80}-test)/;
const DEVELOPMENT_STAGE = [
    /(?:^|[/_.-])(?:dev|develop|development)(?:[_.-][^/]{0,80})?$/i,
    new RegExp(String.raw`(?:^|[/_.-])local(?:[_.-][^/]{0,80})?${SETTINGS}$`, 'i'),
    // In Java and Kotlin, `dev/` is the start of a package's name.
    /(?<!\/(?:java|kotlin|scala))(?:^|\/)(?:dev|develop|development|hack)\/|^local\//
];
const DEPLOYED_STAGE = new RegExp(String.raw`(?:^|/)${DEPLOYMENT_FOLDER}/|\.tfvars$`);
/** Rewrites the parts of a path that would give it a wrong kind, such as `com/example/` or a stage named `test`. */ function removeMisleadingWords(path) {
    if (!/vendor|example|test/i.test(path)) return path;
    const isOwnVendor = VENDOR_MODULE.test(path) || OWN_VENDOR_FOLDER.test(path) && !MONOREPO_VENDOR_FOLDER.test(path);
    return (isOwnVendor ? path.replace(/\/vendor\//gi, '/') : path).replace(JAVA_PACKAGE, '/').replace(TEST_STAGE, 'staging').replace(TEST_PROFILE, 'dev');
}
const ALL_PATTERNS = PATH_PATTERNS.flatMap(([kind, ...patterns])=>patterns.map(({ folder, name })=>({
            kind,
            folder,
            name
        })));
function createClassifier(patterns) {
    // The patterns that fit the last folder seen. Files arrive folder by folder, so this saves most of the matching.
    let recent = {
        folder: '',
        patterns
    };
    return (path, except)=>{
        const cleaned = removeMisleadingWords(path);
        const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(cleaned);
        const within = `/${cleaned.slice(0, cleaned.length - name.length)}`;
        if (within !== recent.folder) {
            recent = {
                folder: within,
                patterns: patterns.filter((pattern)=>pattern.folder?.test(within) ?? true)
            };
        }
        const found = recent.patterns.find((pattern)=>!except?.has(pattern.kind) && (pattern.name?.test(name) ?? true));
        return found?.kind ?? 'source';
    };
}
/** The first kind whose pattern fits a path, skipping the kinds in `except`. */ const classifyPath = createClassifier(ALL_PATTERNS);
/** `copied`, `fixture` or `test` where `classifyPath` says so, and else `source`. Their rows come first, so no other is tried. */ const classifyCopyOrTest = createClassifier(ALL_PATTERNS.filter(({ kind })=>[
        'copied',
        'fixture',
        'test'
    ].includes(kind)));
const isCopiedPath = (path)=>classifyCopyOrTest(path) === 'copied';
/** For a question that is asked of every file. Most fit no pattern of these kinds, and are spared all the others. */ function createKindTest(isWanted) {
    const classifyAmongWanted = createClassifier(ALL_PATTERNS.filter(({ kind })=>isWanted(placeRole(kind))));
    return (path)=>classifyAmongWanted(path) !== 'source' && isWanted(pathRole(path));
}
const isDeploymentPath = createKindTest(({ role })=>role === 'deployment');
/** Whether a file's name alone makes it a test. */ const isTestName = createKindTest(({ kind })=>kind === 'test');
const isDockerfile = (name)=>/^(?:Dockerfile|Containerfile)(?:[.-]|$)|\.[Dd]ockerfile$/.test(name);
const SETTINGS_FILE = new RegExp(String.raw`(?:${SETTINGS}|\.xml)$`);
const isSettingsFile = (path)=>SETTINGS_FILE.test(path);
const isComposeName = (name)=>COMPOSE.test(name);
const namesProduction = (path)=>PRODUCTION.test(path);
const isInDeploymentFolder = (path)=>DEPLOYED_STAGE.test(path);
/** Whether a path is for a developer's own machine, as `.env.development` is. `k8s/dev/` is deployed, so it is not. */ function namesDevelopmentStage(path) {
    const cleaned = removeMisleadingWords(path);
    return DEVELOPMENT_STAGE.some((pattern)=>pattern.test(cleaned)) && !isInDeploymentFolder(path);
}
/** Bundlers write a variable with one of these prefixes into the code that they ship. */ const PUBLIC_PREFIX = /\b(?:NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC|GATSBY|VUE_APP)_/;
const TEST_HELPER = /^test[-_]?(?:utils?|helpers?|setup)\./i;
const AROUND_CLIENT_CODE = new Set([
    'copied',
    'fixture',
    'test',
    'test-support',
    'example',
    'documentation',
    'data'
]);
/** Whether the place is a sample, a test or another project's code. */ const isOutsideProduct = ({ role })=>[
        'sample',
        'test',
        'copied'
    ].includes(role);
/** Whether the role is that of code or settings that the product runs on. */ const isLive = (place)=>place.role !== 'data' && !isOutsideProduct(place);
/** What a file is for, by its path. */ function pathRole(path) {
    return placeRole(classifyPath(path));
}
/** Whether a file is surely a test, or a test's data or helper. A word such as `mock` in its path is not enough. */ function isTestPath(path) {
    return [
        'test',
        'fixture'
    ].includes(classifyCopyOrTest(path)) || TEST_HELPER.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(path));
}
/** Whether a file is a page, a recording of one or part of an app, even if it lies among tests or samples. */ function isClientCode(path) {
    return /\.har$|^app\/src\/main\//.test(path) || classifyPath(path, AROUND_CLIENT_CODE) === 'client';
}


/***/ }),

/***/ 65581:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
;