"use strict";
exports.id = 1529;
exports.ids = [1529,9526,9602];
exports.modules = {

/***/ 61529:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  analyse: () => (/* binding */ analyse)
});

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/core/paths.js
var core_paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/core/source-file.js
var source_file = __webpack_require__(63076);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/syntax/json.js
var json = __webpack_require__(89526);
// EXTERNAL MODULE: ./build/syntax/syntax-node.js
var syntax_node = __webpack_require__(75128);
// EXTERNAL MODULE: ./build/syntax/tree-sitter.js
var tree_sitter = __webpack_require__(89602);
// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/values.js
var domain_values = __webpack_require__(65998);
// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/execute.js
var execute = __webpack_require__(17782);
// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/expressions.js
var expressions = __webpack_require__(80238);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/evaluate/program.js
// The modules of one language: how names resolve between them, and when each is parsed and run.





const declaresClass = (declaration)=>declaration.value.kind === 'class';
const declaresImport = ({ value })=>value.kind === 'import';
const indexDeclarations = (0,collections/* memoize */.Bj)(({ declarations })=>(0,collections/* groupBy */.$z)(declarations, ({ name })=>name));
const findDeclarations = ({ module }, name)=>indexDeclarations(module).get(name) ?? [];
/** Whether the text holds the name as a whole word, at a place where the sticky pattern `at` matches. */ function holdsName(text, name, at = /(?<!\w)/y) {
    if (name === '') return false;
    for(let index = text.indexOf(name); index >= 0; index = text.indexOf(name, index + name.length)){
        at.lastIndex = index;
        if (!/\w/.test(text.charAt(index + name.length)) && at.test(text)) return true;
    }
    return false;
}
/** The modules of one language. Each is parsed, and its top level run, when it is first needed. */ class Program {
    language;
    maxSteps = domain_values/* LIMITS */.b1.stepsAtFirst;
    #modules;
    #resolver;
    /** The server's own files. Only these are searched for a class by the name of a method. */ #home;
    #scopes = new Map();
    #resolved = new Map();
    #started = new Set();
    #classes = new Map();
    #peerCells = new Map();
    #builtInMethods = new Map();
    #definers = new Map();
    #withClasses;
    constructor(language, modules, resolver, home){
        this.language = language;
        this.#modules = modules;
        this.#resolver = resolver;
        this.#home = home;
    }
    /** A file's top-level scope, once its top-level code has run. */ load(evaluator, path) {
        const scope = this.#declare(evaluator, path);
        if (scope && !this.#started.has(scope)) {
            this.#started.add(scope);
            evaluator.isolate(scope.source.span(0), ()=>(0,execute/* execute */.g)(evaluator, scope, scope.module.body));
        }
        return scope;
    }
    #resolve(specifier, from) {
        return (0,collections/* getOrCreate */.Ic)(this.#resolved, `${specifier}\n${from}`, ()=>this.#resolver.resolve(specifier, from));
    }
    import(specifier, from) {
        const paths = this.#resolve(specifier, from);
        return paths ? {
            kind: 'module',
            specifier,
            from,
            paths
        } : (0,domain_values/* external */.qn)(specifier.replace(/^node:/, ''));
    }
    /** A method of a text, a list or the like, such as `<list>.append`. One copy of its path is quicker to look up. */ builtInMethod(kind, name) {
        const methods = (0,collections/* getOrCreate */.Ic)(this.#builtInMethods, kind, ()=>new Map());
        return (0,collections/* getOrCreate */.Ic)(methods, name, ()=>(0,domain_values/* externalMember */.my)((0,domain_values/* external */.qn)(`<${kind}>`), name));
    }
    submodule({ specifier, from }, name) {
        const inner = this.#resolver.submodule?.(specifier, name);
        return inner !== undefined && this.#resolve(inner, from) ? this.import(inner, from) : undefined;
    }
    /** False if the text of a module that has not run yet shows that it cannot give the name. */ mayExport(module, name) {
        const mayHold = (path)=>{
            const text = this.#modules.get(path)?.source.text ?? '';
            return this.#scopes.has(path) || holdsName(text, name) || this.language.starImport?.test(text) !== false;
        };
        return module.paths.some(mayHold) || this.submodule(module, name) !== undefined;
    }
    /** Finds a top-level name in one of the files. In C# and Go, a file's imports are private and are skipped. */ topLevel(evaluator, paths, name) {
        for (const path of paths){
            const known = this.#scopes.get(path);
            const mayHold = known ? known.cells.has(name) : this.#modules.get(path)?.source.text.includes(name);
            if (paths.length > 1 && !mayHold) continue;
            const scope = this.load(evaluator, path);
            const cell = scope?.cells.get(name);
            if (scope && cell && !(this.#resolver.peers && findDeclarations(scope, name).some(declaresImport))) return cell;
        }
        return undefined;
    }
    /** A name that another file declares and this one sees without an import. */ fromPeers(evaluator, scope, name) {
        const { path } = scope.source;
        if (!this.#resolver.peers) return undefined;
        const homeFirst = (a, b)=>Number(this.#home.has(b)) - Number(this.#home.has(a));
        return (0,collections/* getOrCreate */.Ic)(this.#peerCells, `${(0,core_paths/* parentFolder */.he)(path)}\n${name}`, ()=>this.topLevel(evaluator, this.#resolver.peers?.(path, name).toSorted(homeFirst) ?? [], name));
    }
    /** The classes that define a method of this name. */ classesWith(evaluator, method) {
        return (0,collections/* getOrCreate */.Ic)(this.#definers, method, ()=>this.#findClassesWith(evaluator, method));
    }
    #findClassesWith(evaluator, method) {
        const defines = (ir)=>ir.methods.some(({ name, body })=>name === method && body);
        // Most files that mention a method only call it, and parsing is the larger part of the whole analysis.
        const { classKeyword, methodHeads, atMethodName } = this.language;
        this.#withClasses ??= [
            ...this.#modules
        ].flatMap(([path, module])=>{
            const text = this.#home.has(path) ? module.source.text : '';
            if (!classKeyword.test(text)) return [];
            return {
                path,
                module,
                searched: methodHeads ? (text.match(methodHeads) ?? []).join() : text
            };
        });
        const candidates = this.#withClasses.filter(({ searched })=>holdsName(searched, method, atMethodName));
        return candidates.flatMap(({ path, module })=>{
            const { body, declarations } = module.ir();
            const assigned = body.flatMap((each)=>each.kind === 'assign' ? each.value : []);
            return [
                ...declarations.map(({ value })=>value),
                ...assigned
            ].flatMap((value)=>value.kind === 'class' && defines(value) ? value.name : []).flatMap((name)=>this.topLevel(evaluator, [
                    path
                ], name) ?? []).map(domain_values/* force */.s$).filter((value)=>value.kind === 'class');
        });
    }
    #declare(evaluator, path) {
        const module = this.#modules.get(path);
        if (!module || this.#scopes.has(path)) return this.#scopes.get(path);
        const scope = new domain_values/* Scope */.HG(module.source, module.ir());
        this.#scopes.set(path, scope);
        this.maxSteps = Math.min(domain_values/* LIMITS */.b1.stepsInAll, this.maxSteps + domain_values/* LIMITS */.b1.stepsPerFile);
        for (const declaration of scope.module.declarations){
            const { name, value, variable = false } = declaration;
            const pending = declaresClass(declaration) ? ()=>this.#wholeClass(evaluator, scope, declaration.value) : ()=>evaluator.isolate(scope.span(value), ()=>(0,expressions/* evaluate */._3)(evaluator, scope, value));
            scope.cells.set(name, (0,domain_values/* makeCell */.Rf)(domain_values/* UNKNOWN */.HV, true, variable, pending));
        }
        return scope;
    }
    #wholeClass(evaluator, scope, ir) {
        const known = this.#classes.get(ir);
        if (known) return known;
        const { path } = scope.source;
        const parts = [
            ...new Set([
                path,
                ...this.#resolver.classFiles?.(path, ir.name) ?? []
            ])
        ].flatMap((each)=>this.#declare(evaluator, each) ?? []).flatMap((home)=>findDeclarations(home, ir.name).filter(declaresClass).map(({ value })=>({
                    ir: value,
                    scope: home
                })));
        const whole = {
            kind: 'class',
            name: ir.name,
            parts
        };
        for (const part of parts)this.#classes.set(part.ir, whole);
        return whole;
    }
}

// EXTERNAL MODULE: ./build/auditors/mcp-source/model.js
var mcp_source_model = __webpack_require__(23008);
// EXTERNAL MODULE: ./build/knowledge/versions.js
var versions = __webpack_require__(81418);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/sdk-defaults.js


const GO_SDK = 'github.com/modelcontextprotocol/go-sdk';
/** Each is from the SDK's source at its release tags. TypeScript's transports do not check in any release. */ const SDK_DEFAULTS = {
    mcp: {
        registry: 'pip',
        name: 'mcp',
        since: '1.23.0'
    },
    fastmcp: {
        registry: 'pip',
        name: 'fastmcp',
        since: '3.4.3',
        until: '3.4.4'
    },
    'go-sdk': {
        registry: 'go',
        name: GO_SDK,
        since: 'v1.4.0'
    },
    'go-sdk sse': {
        registry: 'go',
        name: GO_SDK,
        since: 'v1.6.0'
    },
    'mcp-go': {
        registry: 'go',
        name: 'github.com/mark3labs/mcp-go',
        since: 'v0.56.0'
    }
};
const VERSION = String.raw`(\d[\w.+-]{0,80})`;
/** The files that may fix a package's version, each with the pattern that finds it. A lockfile comes first. */ function listVersionSources({ registry, name }) {
    if (registry === 'go') return [
        [
            'go.mod',
            new RegExp(`${name.replaceAll('.', '\\.')}[ \\t]{1,40}(v\\d\\S{0,80})`)
        ]
    ];
    const locked = new RegExp(`^name = "${name}"\\r?\\nversion = "${VERSION}"`, 'm');
    // A range with no upper end installs the newest release.
    const capped = new RegExp(`(?:^|["'])${name}(?:\\[[\\w, -]{0,80}\\])? ?(?:>=?[\\d. ]{1,20}, ?)?(==|<=?|~=(?= ?\\d+\\.\\d+\\.)) ?${VERSION}`, 'm');
    return [
        ...[
            'uv.lock',
            'poetry.lock',
            'pdm.lock'
        ].map((file)=>[
                file,
                locked
            ]),
        ...[
            'requirements.txt',
            'pyproject.toml',
            'setup.py'
        ].map((file)=>[
                file,
                capped
            ])
    ];
}
async function findRelease(sdk, from, repository) {
    for (const folder of (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* parentFolder */.he)(from))){
        for (const [file, pattern] of listVersionSources(sdk)){
            const source = await repository.read((0,core_paths/* folderPrefix */.Z4)(folder) + file);
            const match = source && pattern.exec(source.text);
            if (match) return {
                version: match.at(-1) ?? '',
                isBelow: match[1] === '<'
            };
        }
    }
    return undefined;
}
async function allowsEveryHost(from, repository) {
    for (const folder of (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* parentFolder */.he)(from))){
        const source = await repository.read(`${(0,core_paths/* folderPrefix */.Z4)(folder)}appsettings.json`);
        if (source) return !/"AllowedHosts"\s{0,40}:\s{0,40}"(?![*"])/i.test(source.text);
    }
    return true;
}
/** Why the SDK does not check for this server. Undefined if it does. */ async function explainDefault(id, from, repository) {
    if (id === 'aspnet') return await allowsEveryHost(from, repository) ? '"AllowedHosts" names no hosts' : undefined;
    const sdk = SDK_DEFAULTS[id];
    const { name, since, until } = sdk;
    const release = await findRelease(sdk, from, repository);
    const compare = await (0,versions/* loadVersionOrder */.xm)(sdk.registry);
    const isBefore = (bound)=>release !== undefined && (compare(release.version, bound) ?? 1) < Number(release.isBelow);
    if (until !== undefined) return isBefore(until) && !isBefore(since) ? undefined : `${name} checks only if it is told to`;
    const used = `${release?.isBelow ? 'a release before ' : ''}${release?.version ?? ''}`;
    return isBefore(since) ? `the project uses ${used} of ${name}, which checks by default only from ${since}` : undefined;
}
/** Drops each listener that its SDK protects by default, and says of the others why it does not. */ async function applySdkDefaults(detections, repository) {
    const kept = [];
    for (const detection of detections){
        const isLeftToSdk = detection.kind === 'rebinding' && detection.variant === 'default';
        const why = isLeftToSdk && await explainDefault(detection.detail, detection.at.source.path, repository);
        if (why !== undefined) kept.push(why ? {
            ...detection,
            detail: why
        } : detection);
    }
    return kept;
}

// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/facts.js
var facts = __webpack_require__(92025);
// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/calls.js
var calls = __webpack_require__(93576);
// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/classes.js
var evaluate_classes = __webpack_require__(31057);
// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/evaluator.js
var evaluate_evaluator = __webpack_require__(41876);
// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/choice.js
var choice = __webpack_require__(42603);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/control.js
var control = __webpack_require__(53852);
// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/text.js
var domain_text = __webpack_require__(54775);
// EXTERNAL MODULE: ./build/auditors/mcp-source/ir/nodes.js
var nodes = __webpack_require__(96664);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/collections.js
var library_collections = __webpack_require__(69104);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/paths.js
var paths = __webpack_require__(63193);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/strings.js
var strings = __webpack_require__(82959);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/library/methods.js
// The methods that strings, collections and patterns have in every language, and the operations that lowering emits.






/** Names are matched whatever their case or underscores, which lets one table serve every language. */ function byName(rows) {
    return new Map(rows.flatMap(([names, operation])=>names.split(' ').map((name)=>[
                name,
                operation
            ])));
}
const stringify = ({ evaluator, subject, site })=>{
    if (subject.kind === 'list') return (0,domain_text/* concatenate */.u1)(subject.items, site.at);
    return (0,domain_text/* asPrinted */.Dz)(subject, evaluator.semantics, site.at);
};
/** These are recognised even when nothing is known of the receiver. */ const ON_ANYTHING = byName([
    [
        'map foreach',
        library_collections/* map */.Tj
    ],
    [
        'flatmap selectmany',
        library_collections/* flatMap */.qI
    ],
    [
        'some any',
        library_collections/* some */.zN
    ],
    [
        'find',
        (call)=>call.operands[1]?.kind === 'closure' ? library_collections/* find */.I6(call) : undefined
    ],
    [
        'every',
        library_collections/* every */.Si
    ],
    [
        'includes contains has containskey',
        strings/* includes */.mK
    ],
    [
        'joinpath',
        paths/* join */.fj
    ],
    [
        'then',
        control/* then */.k8
    ],
    [
        'catch',
        control/* recover */.lj
    ],
    [
        'configureawait',
        strings/* identity */.D_
    ],
    [
        'bind',
        control/* bindFunction */.yn
    ],
    [
        'format',
        strings/* format */.GP
    ]
]);
const ON_COLLECTIONS = byName([
    [
        'push append writestring',
        library_collections/* push */.VC
    ],
    [
        'appendformat',
        library_collections/* pushFormatted */.dT
    ],
    [
        'add',
        (call)=>library_collections/* set */.hZ(call) ?? library_collections/* push */.VC(call)
    ],
    [
        'appendline',
        library_collections/* pushLine */.n
    ],
    [
        'extend addrange',
        library_collections/* pushAll */.iI
    ],
    [
        'unshift insert',
        library_collections/* pushFront */.es
    ],
    [
        'select',
        library_collections/* map */.Tj
    ],
    [
        'all',
        library_collections/* every */.Si
    ],
    [
        'find first firstordefault single findlast',
        library_collections/* find */.I6
    ],
    [
        'filter where',
        library_collections/* filter */.pb
    ],
    [
        'reduce',
        library_collections/* reduce */.TS
    ],
    [
        'flat',
        library_collections/* flatten */.Bq
    ],
    [
        'shift',
        library_collections/* anyItem */.Ym
    ],
    [
        'pop at last',
        library_collections/* last */.HV
    ],
    [
        'keys',
        library_collections/* keys */.HP
    ],
    [
        'values',
        library_collections/* values */.zu
    ],
    [
        'items entries',
        library_collections/* entries */.jO
    ],
    [
        'get getvalueordefault getproperty',
        library_collections/* get */.Jt
    ],
    [
        'set setdefault tryadd store',
        library_collections/* set */.hZ
    ],
    [
        'update',
        library_collections/* merge */.h1
    ],
    [
        'concat',
        library_collections/* concat */.xW
    ],
    [
        'slice substring substr skip',
        strings/* slice */.di
    ],
    [
        'join',
        strings/* join */.fj
    ],
    [
        'indexof',
        strings/* indexOf */.qh
    ],
    [
        'tostring string',
        stringify
    ],
    [
        'sort reverse copy tolist toarray distinct take orderby finally modeldump dict',
        strings/* identity */.D_
    ]
]);
const ON_TEXT = byName([
    [
        'startswith',
        strings/* startsWith */.w1
    ],
    [
        'endswith exists isfile isdir',
        strings/* someTest */.tm
    ],
    [
        'isalnum isdigit isnumeric isdecimal isidentifier isalpha',
        strings/* isNumber */.Et
    ],
    [
        'lower upper tolower toupper tolowercase touppercase tolowerinvariant',
        strings/* changeCase */.rV
    ],
    [
        'lstrip strip trimstart',
        strings/* stripStart */.fM
    ],
    [
        'issymlink',
        paths/* inspectLink */.hN
    ],
    [
        'indexofany',
        strings/* includesAny */.qJ
    ],
    [
        'equals',
        strings/* isEqual */.n4
    ],
    [
        'match',
        strings/* matches */.cK('none')
    ],
    [
        'replace replaceall',
        strings/* replace */.HC({
            isPattern: false
        })
    ],
    [
        'split rsplit splitlines partition',
        strings/* split */.lD
    ],
    [
        'count charcodeat localecompare tofixed getint32 getboolean',
        strings/* toNumber */.Ro
    ],
    [
        'resolve',
        paths/* resolveLinks */.Ap
    ],
    [
        'isrelativeto',
        paths/* isWithin */.UO
    ],
    [
        'relativeto',
        paths/* relativeOrThrow */.kl
    ],
    [
        'isabsolute',
        paths/* isAbsolute */.oP
    ],
    [
        'hostname',
        paths/* host */.Hc
    ],
    [
        'json',
        strings/* deserialise */.Bc
    ]
]);
const ON_PATTERNS = byName([
    [
        'test exec search ismatch matchstring findstringsubmatch',
        strings/* matches */.cK('none')
    ],
    [
        'match',
        (call)=>strings/* matches */.cK(call.site.name === 'match' ? 'start' : 'none')(call)
    ],
    [
        'fullmatch',
        strings/* matches */.cK('both')
    ],
    [
        'replace replaceallstring',
        control/* swapped */.RX(strings/* replace */.HC({
            isPattern: true
        }))
    ],
    [
        'sub',
        strings/* substitute */.V2
    ]
]);
const toMethodKey = (spelling)=>spelling.replaceAll('_', '').toLowerCase();
/** `name` comes from `toMethodKey`. */ function findMethodOperation(receiver, name) {
    if (receiver.kind === 'pattern') return ON_PATTERNS.get(name);
    if (receiver.kind === 'external') return receiver.path.startsWith('zod') ? undefined : ON_ANYTHING.get(name);
    if (receiver.kind === 'closure' && name === 'call') return (call)=>control/* apply */.Bb({
            ...call,
            operands: call.operands.slice(1)
        });
    if (receiver.kind === 'closure' && name === 'invoke') return control/* apply */.Bb;
    const isText = receiver.kind === 'taint' || receiver.kind === 'text' || receiver.kind === 'constant';
    return (isText ? ON_TEXT.get(name) : undefined) ?? ON_COLLECTIONS.get(name) ?? ON_ANYTHING.get(name);
}
const INTRINSICS = new Map([
    [
        nodes/* INTRINSIC */.M.caught,
        control/* caught */.Vq
    ],
    [
        nodes/* INTRINSIC */.M.entries,
        library_collections/* entries */.jO
    ],
    [
        nodes/* INTRINSIC */.M.keys,
        library_collections/* keys */.HP
    ],
    [
        nodes/* INTRINSIC */.M.map,
        library_collections/* map */.Tj
    ],
    [
        nodes/* INTRINSIC */.M.filter,
        library_collections/* filter */.pb
    ],
    [
        nodes/* INTRINSIC */.M.slice,
        strings/* slice */.di
    ],
    [
        nodes/* INTRINSIC */.M.isNumber,
        strings/* isNumber */.Et
    ],
    [
        nodes/* INTRINSIC */.M.isString,
        strings/* isString */.Kg
    ]
]);

// EXTERNAL MODULE: ./build/auditors/mcp-source/library/schema.js
var library_schema = __webpack_require__(66166);
// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/conditions.js
var conditions = __webpack_require__(79775);
// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/hosts.js
var hosts = __webpack_require__(82858);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/library/unknown.js









// Guesses from its name what a call does when there is neither a body to read nor a model of it.
const VALIDATOR = /(?<!in)valid|saniti[sz]|(?<!un)(?:escape|safe|quote)|secure|allowed|^(?:assert|ensure|check|verify)(?!_?(?:Dir|File|out|call|point))/i;
const IS_QUESTION = /^(?:[iI]s|[hH]as|[cC]an)(?:[A-Z_]|$)|^is[a-z]+$/;
const KEEPS_TEXT = /^(?:trim|[lr]?strip|absolute|expanduser|encode)/i;
const ADDRESS_CHECK = /private|loopback|internal|ssrf|getaddrinfo|gethostby|lookup|ip_?address|ParseIP|GetHostAddresses|^resolve[46]?$/i;
const MAY_TEST_HOST = /match|test|allow|block|deny|(?:white|black)list|check|contain|domain|dns|\b(?:is|has)|\bip|addr/i;
const TRANSFORMER = /^(?:normali[sz]e|expand|resolve|trim|strip|format$|join|decode|clean|replace|merge|clone|pick|omit|to(?:[A-Z_]))/i;
/** Too many classes define these for the name to say which one is meant. */ const COMMON_METHOD = /^(?:get|set|add|put|post|delete|remove|update|create|list|find|read|write|open|close|send|call|run|start|stop|init|parse|load|save|log|info|debug|warn|warning|error|push|append|pop|join|split|map|filter|format|keys|values|items|has|on|emit|next|string|tostring|constructor|\w{0,2})$/i;
const CONTAINER = /context|container|resolve|Service|\.Value\(/i;
/** A method of the repository, when the receiver's class was lost on the way: in a container, a context or a cache. */ function callByMethodName(evaluator, { receiver, args, site }) {
    if (!receiver || !evaluator.run.inTool) return undefined;
    const isLost = receiver.kind === 'external' && ((0,domain_values/* isUnknown */.t8)(receiver) || CONTAINER.test(receiver.path));
    if (!isLost && !evaluator.semantics.hasImplicitSelf || COMMON_METHOD.test(site.name)) return undefined;
    if (!(0,choice/* collectTaints */.UR)([
        receiver,
        ...(0,domain_values/* allArguments */.ol)(args)
    ], {
        limit: 100
    }).some(domain_values/* isInput */.Xy)) return undefined;
    // A method that calls its own name on another object is a wrapper, not a recursion.
    const methods = (0,evaluate_classes/* findImplementations */.LP)(evaluator, undefined, args, site).filter(({ ir })=>!evaluator.run.stack.some(({ closure })=>closure.ir === ir));
    const extensions = methods.filter(({ ir })=>ir.role === 'extension');
    if (extensions.length > 0) return (0,calls/* invokeAny */.F4)(evaluator, extensions, {
        ...args,
        values: [
            receiver,
            ...args.values
        ]
    }, site);
    const fitting = methods.filter(({ ir: { parameters } })=>parameters.length >= args.values.length || parameters.some(({ rest })=>rest));
    return isLost && fitting.length > 0 ? (0,calls/* invokeAny */.F4)(evaluator, fitting, args, site) : undefined;
}
/** With no body to read, a name such as `validate` or `escape` is trusted. */ function callByValidatorName(evaluator, { args, site }) {
    const checked = (0,domain_values/* allArguments */.ol)(args).filter(choice/* hasInput */.bZ);
    const subject = checked[0];
    if (!subject) return undefined;
    if (ADDRESS_CHECK.test(site.name)) (0,hosts/* guardHosts */.ZG)(evaluator, checked.flatMap(conditions/* inputOrigins */.Qs));
    if (!VALIDATOR.test(site.name)) return undefined;
    // A well-formed URL may still name any host.
    const guards = /valid_?ur[li]$/i.test(site.name) ? facts/* GUARD */.Gh.everySink & ~facts/* GUARD */.Gh.host : facts/* GUARD */.Gh.everySink;
    for (const origin of (0,conditions/* inputOrigins */.Qs)(subject))origin.seen.add('parsed');
    if (IS_QUESTION.test(site.name)) return (0,conditions/* testInput */.BH)(evaluator, subject, {
        yes: guards
    });
    if (!/saniti[sz]|escape|quote/i.test(site.name)) evaluator.addGuards((0,conditions/* inputOrigins */.Qs)(subject), guards);
    return (0,domain_text/* keepTaints */.Tv)(subject, (taint)=>(0,domain_values/* guardTaint */.oo)(taint, guards));
}
/** A library may call any function that it is given, or that is in an options object. */ function runCallbacks(evaluator, { args, site }) {
    const { run } = evaluator;
    const given = (0,choice/* allAlternatives */.Yt)((0,domain_values/* allArguments */.ol)(args));
    const closures = given.filter((value)=>value.kind === 'closure');
    for (const options of run.inTool ? [] : given){
        if (options.kind === 'table' && !options.type) {
            for (const value of (0,choice/* tableValues */.JY)(options))if (value.kind === 'closure') closures.push(value);
        }
    }
    return closures.map((closure)=>{
        const { facts } = run;
        const result = (0,calls/* invoke */.lA)(evaluator, closure, domain_values/* UNKNOWN_ARGUMENTS */.CZ, site);
        run.resume(facts);
        return result;
    });
}
/** What the call does with its arguments. Undefined if that says nothing of its result. */ function useArguments(evaluator, call) {
    const { callee, args, site } = call;
    const checked = callByValidatorName(evaluator, call);
    if (checked) return checked;
    if (args.values.some(choice/* hasInput */.bZ) && MAY_TEST_HOST.test(`${callee.parent?.name ?? ''} ${site.name}`)) for (const value of args.values){
        (0,hosts/* noteUrlCheck */.Iy)(evaluator, value);
        (0,hosts/* guardHosts */.ZG)(evaluator, (0,domain_values/* toOrigins */.p5)((0,hosts/* listHosts */._2)(value)));
    }
    // A schema's checks are run where the schema is applied.
    const results = callee.path.startsWith('zod') ? [] : runCallbacks(evaluator, call);
    const tainted = results.filter((result)=>(0,choice/* collectTaints */.UR)([
            result
        ], {
            limit: 50
        }).length > 0);
    return tainted.length > 0 ? (0,choice/* union */.KC)(tainted) : undefined;
}
function callUnknown(evaluator, call) {
    const { callee, receiver, args, site } = call;
    const given = (0,domain_values/* allArguments */.ol)(args);
    const isPlain = given.every(domain_values/* isInert */.ND);
    if (isPlain && (!receiver || receiver.kind === 'external')) return (0,domain_values/* callResult */._o)(callee, args, site.at);
    const known = callByMethodName(evaluator, call) ?? (isPlain ? undefined : useArguments(evaluator, call));
    if (known) return known;
    if (receiver?.kind === 'constant') return KEEPS_TEXT.test(site.name) ? receiver : domain_values/* UNKNOWN */.HV;
    if (receiver?.kind === 'taint' || receiver?.kind === 'text') {
        const isOpaque = receiver.kind === 'taint' && (receiver.shape === 'request' || receiver.origin.source === 'exception');
        return isOpaque || IS_QUESTION.test(site.name) ? domain_values/* UNKNOWN */.HV : receiver;
    }
    const passed = given.filter((value)=>(0,choice/* hasTaint */.Lp)(value));
    const isFunction = !receiver || receiver.kind === 'external' && !receiver.path.includes('(') && !(0,domain_values/* isUnknown */.t8)(receiver);
    return passed.length > 0 && isFunction && TRANSFORMER.test(site.name) ? (0,choice/* union */.KC)(passed) : (0,domain_values/* callResult */._o)(callee, args, site.at);
}

// EXTERNAL MODULE: ./build/auditors/mcp-source/languages/language.js
var language = __webpack_require__(64563);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/recorder.js




/** Names come from the repository, so only what a name can be made of is shown. */ const cleanName = (name)=>name.replace(/[^\w.$:/-]+/g, '_');
const detectionKey = ({ kind, variant, at, tool, detail, isLookedUp })=>[
        kind,
        variant,
        (0,mcp_source_model/* spanKey */.yi)(at),
        tool,
        detail,
        isLookedUp
    ].join('\n');
const wasLookedUp = (input)=>input && (0,facts/* holds */.v9)(input.guards, facts/* GUARD */.Gh.lookedUp);
/** Where a handler is shown: at its first parameter, or else its first line. */ function signatureSpan({ scope, ir }) {
    const [first] = ir.parameters;
    if (first) return scope.span(first);
    const { source } = scope;
    return source.span(ir.start, Math.min(ir.end, source.lineSpan(source.position(ir.start).line).end));
}
/** Collects the detections and the limits reached in one language, without repeats. */ class Recorder {
    evaluator;
    library;
    detections = new Map();
    limitHits = new Map();
    #active;
    constructor(evaluator, library){
        this.evaluator = evaluator;
        this.library = library;
    }
    /** Undefined in start-up code, which a handler may set off by using a module for the first time. */ get active() {
        return this.evaluator.run.inTool ? this.#active : undefined;
    }
    set active(active) {
        this.#active = active;
    }
    get tool() {
        const { active } = this;
        return active && (this.evaluator.run.facts.tool ?? active.tool ?? '');
    }
    get within() {
        return this.evaluator.run.stack.findLast(({ closure })=>closure.ir.name !== '')?.closure.ir.name ?? '';
    }
    createDetection(kind, variant, { at, callee = '', input, detail }) {
        const parameter = input && cleanName(input.origin.fields.join('.'));
        const isHeader = input && [
            ...input.origin.lineage()
        ].some(({ name })=>name === facts/* HEADERS */.d0);
        const { tool, within } = this;
        const path = this.#path(at, input);
        return {
            kind,
            variant,
            at,
            callee: cleanName(callee),
            within,
            tool,
            role: this.active?.role,
            parameter,
            isHeader,
            isLookedUp: wasLookedUp(input),
            detail,
            path
        };
    }
    record(kind, variant, evidence) {
        const { at, detail, input } = evidence;
        if (!this.detections.has(detectionKey({
            kind,
            variant,
            tool: this.tool,
            at,
            detail,
            isLookedUp: wasLookedUp(input)
        }))) this.add(this.createDetection(kind, variant, evidence));
    }
    add(detection) {
        const key = detectionKey(detection);
        if (!this.detections.has(key)) this.detections.set(key, detection);
    }
    #path(end, input) {
        const { active, tool } = this;
        if (!active) return [];
        const { role = 'tool' } = active;
        const declared = input && [
            ...input.origin.lineage()
        ].findLast(({ parent })=>parent)?.at;
        const handler = {
            at: declared ?? signatureSpan(active.handler),
            label: tool ? `handler of the ${role} "${cleanName(tool)}"` : `${role} handler`
        };
        const isCall = ({ site })=>site.node !== undefined && site.name !== '' && (0,mcp_source_model/* spanKey */.yi)(site.at) !== (0,mcp_source_model/* spanKey */.yi)(end);
        const calls = this.evaluator.run.stack.slice(1).filter(isCall);
        return [
            handler,
            ...calls.map(({ site })=>({
                    at: site.at,
                    label: `calls ${cleanName(site.name)}`
                }))
        ];
    }
}
function toSinkCall(recorder, sink, call) {
    const targets = [];
    const { facts } = recorder.evaluator.run;
    for (const position of sink.at ?? [
        0
    ]){
        const value = position === language/* RECEIVER */.i ? call.receiver : call.args.values[position];
        if (value) targets.push((0,choice/* applyFacts */.yL)(value, facts));
    }
    const option = sink.named && (0,choice/* findOption */.$K)(call.args, sink.named);
    if (option) targets.push((0,choice/* applyFacts */.yL)(option, facts));
    const { callee, receiver, args, site } = call;
    return {
        callee,
        receiver,
        args,
        site,
        recorder,
        sink,
        targets,
        evidence: {
            at: site.at,
            callee: callee.name
        }
    };
}
/** The last name that leads to an input, such as `command` in `options.command`. */ const parameterName = ({ origin })=>origin.fields.at(-1) ?? '';
/** The first input in the values that lacks the guard. */ function findUnguarded(values, guard) {
    return values.flatMap(choice/* listInputs */.SS).find(({ guards })=>!(0,facts/* holds */.v9)(guards, guard));
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/queries.js




const MAX_QUERY = 2000;
const LANGUAGES = [
    {
        name: 'Cypher',
        client: /neo4j|memgraph|falkordb|kuzu|cypher/i,
        text: /\b(?:MATCH|MERGE|CREATE)\s{0,9}(?:\w{1,40} ?= ?)?\(\w{0,40}\s?[:){]|\bCALL (?:db|apoc|gds)\./,
        writes: true
    },
    {
        name: 'Gremlin',
        text: /^\s{0,200}g\.(?:V|E|add[VE])\(/,
        writes: true
    },
    {
        name: 'Kusto',
        client: /kusto|\bkql\b/i,
        text: /\|\s{0,40}(?:where|take|project|summarize|extend|getschema|sample|top \S{1,20} by)\b|^\s{0,200}\.show\s/
    },
    {
        name: 'Flux',
        text: /\bfrom\(bucket:|\|>\s{0,9}(?:range|filter)\(/
    },
    {
        name: 'SPARQL',
        client: /sparql/i,
        text: /\bWHERE\s{0,9}\{[^}]{0,400}\?\w/
    },
    {
        name: 'GraphQL',
        text: /^\s{0,200}(?:query|mutation)\b[\w\s]{0,80}[({]/
    },
    {
        name: 'JQL',
        client: /(?:^|[._])jql$/i,
        text: /\b(?:project|assignee|issuetype|issuekey) ?(?:=|~|in) ?["(\ufffc]/
    },
    {
        name: 'CQL',
        client: /(?:^|[._])cql$/i,
        text: /\b(?:siteSearch|text|title) ?~ ?"/
    },
    {
        name: 'OData',
        client: /^\$filter$/,
        text: /\b\w{1,80} (?:eq|ne) '\ufffc|\b(?:startswith|contains)\([\w/]{1,80}, ?'\ufffc/
    },
    {
        name: 'XPath',
        text: /^\.?\/\/[\w*:-]{1,80}\[[^\]]{0,200}['"]\ufffc/
    },
    {
        name: 'LDAP',
        text: /\((?:cn|uid|mail|sAMAccountName|member|objectClass)=[^()]{0,80}\ufffc/
    },
    {
        name: 'Splunk',
        text: /^\s{0,200}search\s[^|]{0,200}\bindex=/
    }
];
/** A tool that takes a query is meant to run it. */ const QUERY_PARAMETER = /query|statement|filter|where|clause|condition|expression|^(?:[a-z]ql|cypher|q)$/i;
const QUERY_FIELD = /^(?:query\w*|q|[a-z]ql|cypher|statement|csl|search\w*|\$?filter)$/i;
const NOT_A_CLIENT = /^(?:re|regex|subprocess|asyncio|Task)\./;
const QUOTED = [
    facts/* GUARD */.Gh.sql,
    facts/* GUARD */.Gh.fts,
    facts/* GUARD */.Gh.noBreak,
    facts/* GUARD */.Gh.noBacktick
];
/** These languages escape in several ways, so any handling of a quote counts. */ const isOpen = (part)=>(0,domain_values/* isInput */.Xy)(part) && part.shape !== 'json' && !QUOTED.some((guard)=>(0,facts/* holds */.v9)(part.guards, guard));
function checkText({ recorder, evidence, callee }, query, field) {
    const inputs = (0,choice/* textParts */.KO)(query).filter(isOpen);
    if (inputs.length === 0) return;
    const text = (0,choice/* outline */.rj)(query).slice(0, MAX_QUERY);
    const language = LANGUAGES.find(({ client })=>client?.test(field) ?? false) ?? LANGUAGES.find(({ client })=>client?.test(callee.path) ?? false) ?? LANGUAGES.find((each)=>each.text.test(text));
    if (!language) return;
    const { name: detail, writes } = language;
    const isQuoted = (input)=>/['"`]%?$/.test((0,choice/* outline */.rj)((0,choice/* textParts */.KO)(query)[(0,choice/* textParts */.KO)(query).indexOf(input) - 1] ?? domain_values/* UNKNOWN */.HV));
    const built = query.kind === 'text' && inputs.find((input)=>isQuoted(input) || !QUERY_PARAMETER.test(parameterName(input)));
    if (built) {
        const isCertain = writes === true && language.text.test(text);
        recorder.record('query', isCertain ? 'writable' : 'read-only', {
            ...evidence,
            input: built,
            detail
        });
    } else if (writes && QUERY_PARAMETER.test(parameterName(inputs[0])) && !/read/i.test((0,domain_values/* spanText */.Cp)(evidence.at))) {
        recorder.record('query', 'whole', {
            ...evidence,
            input: inputs[0],
            detail
        });
    }
}
/** The fields with such a name, in options or in a request's parameters or body. */ function listFields(args, wanted) {
    const walk = {
        limit: 40,
        skipsConstants: true
    };
    const contents = (0,choice/* collectContents */.dx)((0,domain_values/* allArguments */.ol)(args), walk);
    const bodies = contents.flatMap((value)=>value.kind === 'text' ? value.serialised ?? [] : []);
    const tables = [
        ...contents,
        ...(0,choice/* collectContents */.dx)(bodies, walk)
    ].filter((value)=>value.kind === 'table');
    const fields = tables.flatMap(({ fields, type })=>type ? [] : [
            ...fields
        ].filter(([name])=>wanted.test(name)).map(([name, cell])=>[
                name,
                (0,domain_values/* force */.s$)(cell)
            ]));
    return [
        ...[
            ...args.named
        ].filter(([name])=>wanted.test(name)),
        ...fields
    ];
}
function checkQuery(call) {
    const { recorder, receiver, sink, targets } = call;
    if (receiver && receiver.kind !== 'external' && receiver.kind !== 'table' || NOT_A_CLIENT.test(call.callee.path)) return;
    const positional = sink.kind === 'query' ? targets.map((target)=>[
            '',
            target
        ]) : [];
    for (const [field, value] of [
        ...positional,
        ...listFields(call.args, QUERY_FIELD)
    ]){
        for (const query of (0,choice/* alternatives */.Vo)((0,choice/* applyFacts */.yL)(value, recorder.evaluator.run.facts)))checkText(call, query, field);
    }
}

// EXTERNAL MODULE: ./build/mcp/catalog/source-server.js
var source_server = __webpack_require__(85076);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/files.js
// File sinks: path traversal, and writes that count as side effects.




const SCRATCH_NAME = /(?:^| )(?:te?mp(?:dir|file)?|mkd?temp|mkstemp|gettempdir|logs?|logger|logging|lock|telemetry|audit)(?: |$)/;
const HOUSEKEEPING_NAME = /(?:^| )(?:cached?|init|initiali[sz]e|ensure|setup|migrate)(?: |$)/;
const RECORD_NAME = /(?:^| )(?:cache|traces?|sessions?|metrics|diagnostics?|debug|usage|analytics|tokens?)(?: |$)/;
const REMOVES = /^rm|remove|unlink|delete|empty/i;
const LISTS_FOLDER = /dir|walk|Enumerate|^Get/i;
const FILE_SCHEME = /^file:\/\/$/;
const IN_MEMORY = /^io\.(?:Bytes|String)IO\b/;
const WRITE_FLAG = /O_(?:WRONLY|RDWR|CREATE?|TRUNC|APPEND)|FileMode\.(?:Create|Append|Truncate|OpenOrCreate)|FileAccess\.(?:Read)?Write/;
function classifyPath(path, input) {
    const { guards, origin } = input;
    if ((0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.path) || (0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.noDotDot | facts/* GUARD */.Gh.notAbsolute)) return undefined;
    if ((0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.contained)) return origin.was('links resolved') ? undefined : 'links';
    if ((0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.ownRoot)) return 'own root';
    if ((0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.prefixed)) return 'prefix test';
    const first = (0,choice/* textParts */.KO)(path).find((part)=>!FILE_SCHEME.test((0,choice/* outline */.rj)(part)));
    if (first && (0,domain_values/* isInput */.Xy)(first) && !(0,facts/* holds */.v9)(first.guards, facts/* GUARD */.Gh.ownRoot)) return (0,facts/* holds */.v9)(first.guards, facts/* GUARD */.Gh.absolute) && !(0,facts/* holds */.v9)(first.guards, facts/* GUARD */.Gh.notAbsolute) ? 'absolute' : 'unconfined';
    if (!(0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.noDotDot) || input.restarts) return origin.was('tested for containment') ? 'tested' : 'joined';
    // With no `..` it stays below whatever stands before it, unless that is the root.
    if (domain_text/* FROM_ROOT */.gm.test((0,choice/* outline */.rj)(path)) && (0,choice/* textParts */.KO)(path).find(({ kind })=>kind !== 'constant') === input) return 'unconfined';
    return (0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.noDot) ? undefined : 'dots refused';
}
function checkPath(call) {
    for (const target of call.targets){
        const problems = (0,choice/* alternatives */.Vo)(target).flatMap((path)=>(0,choice/* textParts */.KO)(path).filter(domain_values/* isInput */.Xy).flatMap((input)=>[
                    classifyPath(path, input) ?? []
                ].flat().map((variant)=>({
                        variant,
                        input
                    }))));
        // Code that also takes the input as a whole path never meant to keep it within a folder.
        const whole = problems.find(({ variant })=>variant === 'unconfined' || variant === 'absolute');
        for (const { variant, input } of whole ? [
            whole
        ] : problems)call.recorder.record('path', variant, {
            ...call.evidence,
            input
        });
    }
}
function isWrite({ sink, args, site }) {
    if (sink.kind !== 'open') return sink.kind === 'write';
    const modes = [
        ...args.values.slice(sink.at ? 0 : 1, 2),
        args.named.get('mode')
    ].flatMap(choice/* knownStrings */.Q_);
    return modes.some((mode)=>/^[rbt]*[wax+][bt+x]*$/.test(mode)) || WRITE_FLAG.test((0,domain_values/* spanText */.Cp)(site.at));
}
const toWords = (name)=>name.replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z]+/g, ' ').toLowerCase();
/** Whether the handler got here through code that is named for a log, a cache or first-time setup. */ function isHousekeeping({ evaluator }) {
    const names = evaluator.run.stack.slice(1).map(({ closure })=>toWords(`${closure.owner?.name ?? ''} ${closure.ir.name}`));
    return names.some((name)=>SCRATCH_NAME.test(name) || HOUSEKEEPING_NAME.test(name));
}
/**
 * Whether the name suggests a log, cache or session. Filling one is routine for a read-only tool, but emptying a cache
 * is not.
 */ function namesOwnStore(text, removes) {
    return SCRATCH_NAME.test(toWords(text)) || !removes && RECORD_NAME.test(toWords(text));
}
/** Logs, caches and temporary files are known by a word in the path, or in the name of the variable that holds it. */ function isOwnFile({ recorder, site, targets, callee }) {
    const parts = targets.flatMap(choice/* alternatives */.Vo).flatMap(choice/* textParts */.KO).map((part)=>part.kind === 'external' ? part.path : (0,choice/* outline */.rj)(part));
    const written = site.node?.args[0]?.value;
    const variable = written?.kind === 'literal' ? '' : (0,domain_values/* spanText */.Cp)(written ? site.scope.span(written) : site.at).slice(0, 200);
    return isHousekeeping(recorder) || [
        ...parts,
        variable
    ].some((text)=>namesOwnStore(text, REMOVES.test(callee.name)));
}
function classifyWrite(call) {
    // Making a folder or setting a mode destroys nothing, and is how a server prepares its own storage.
    if (isOwnFile(call) || /chmod|mkdir|makedirs|ensureDir|CreateDirectory/i.test(call.callee.name)) return 'own';
    return call.targets.some((target)=>(0,choice/* listInputs */.SS)(target).length > 0) ? 'named' : 'file';
}
/** Python's libraries save to a buffer with the call that saves to a path. */ const isBuffer = (target)=>(0,choice/* alternatives */.Vo)(target).every((one)=>one.kind === 'external' && IN_MEMORY.test(one.path));
const checkFile = (call)=>{
    const { recorder, evidence, callee, targets } = call;
    if (targets.some(isBuffer)) return undefined;
    // Records are saved too, so on an object of no known class only a path counts.
    if (callee.name === 'save' && !/^(?:openpyxl|docx|pptx|PIL|numpy)/.test(callee.path) && !targets.flatMap(choice/* listInputs */.SS).some(({ shape })=>shape === 'path')) return undefined;
    checkPath(call);
    if (isWrite(call)) recorder.record('effect', classifyWrite(call), evidence);
    else if (call.sink.kind !== 'load' && !LISTS_FOLDER.test(callee.name)) return (0,domain_values/* makeTaint */.Xt)(new facts/* Origin */.$e('file', evidence.at));
    return undefined;
};

;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/sql.js








// SQL sinks: injection into a statement or a full-text match, and statements that change data.
const MAX_STATEMENT = 4000;
/** Methods such as `query` and `exec` have many meanings, so the text must read as SQL or the receiver as a database. */ const STATEMENT = /^[\s(]{0,200}(?:select\s|insert\s+(?:or|into|ignore)\b|update\s+\S+\s+set\b|delete\s+from\b|(?:create|drop|alter|truncate)\s+(?:table|index|unique|view|database|schema|virtual|or|user|role|extension)\b|(?:replace|merge)\s+into\b|show\s+(?:tables|columns|create|index|full)\b|with\s+\S+\s+as\b|with recursive\b|pragma\s|(?:DESCRIBE|DESC|SHOW|EXPLAIN|USE|SET|CALL|GRANT|ANALYZE|VACUUM|COPY|ATTACH|EXEC|DECLARE|FROM|SUMMARIZE|TRUNCATE|explain|describe)\s)/i;
const DATABASE = /sql|^pg\b|postgres|psycopg|asyncpg|pgx|maria|oracle|duckdb|clickhouse|snowflake|knex|prisma|sequelize|gorm|dapper|odbc|(?:^\?|\.)_?(?:db|database|conn|connection|cur|cursor|pool|tx)(?:\(\))?\.\w+$|CommandText$/i;
/** A name that is looked up here is being checked against the tables that exist. */ const CATALOGUE = /\b(?:sqlite_master|sqlite_schema|information_schema|pg_catalog|pg_tables)\b/i;
/** `${query} LIMIT 10`, `EXPLAIN ${query}` and `SELECT * FROM (${query})` run whatever they are given by design. */ const WHOLE_STATEMENT = [
    /^\ufffc/,
    /\bexplain\b[^'";]{0,200}\ufffc[;\s]{0,9}$/i,
    /^select [^\ufffc]{1,40} from \(\s?\ufffc/i
];
/** Web APIs such as Google Ads take a read-only query of this form: only fields by their full names, and one resource. */ const API_QUERY = /^\s{0,200}select\s{1,200}(?:\w{1,80}(?:\.\w{1,80}){1,6}[\s,]{1,200}){1,100}from\s{1,200}\w{1,80}\s{0,200}(?:$|\ufffc|\s(?:where|order|limit)\b)/i;
/** Services whose queries look like SQL, but can only read what the caller's account may. */ const QUERY_API = /salesforce|jsforce|cosmos|quickbooks|intuit|google.?ads|newrelic|zoho|wiql|\bwmi\b|influx/i;
const API_OBJECT = /\b\w{1,80}__[cr]\b|\bfrom\s{1,40}(?:c\s|workitems\b)/i;
/** For a call that is not known to take SQL, the text must leave no doubt. */ const PLAIN_STATEMENT = /^[\s(]{0,200}(?:select\s[^]*\sfrom\s|insert\s+into\s|update\s+\S+\s+set\s|delete\s+from\s|(?:create|drop|alter|truncate)\s+table\s|with\s+\S+\s+as\s*\()/i;
const RUNS_SQL = /^(?:exec(?:ute)?|run|raw|do|send|submit)_?\w{0,20}(?:sql|query|statement)|^(?:sql|query)_?(?:query|raw|unsafe|exec\w*)/i;
const SENDS = /^(?:post|put|request|send|rpc|invoke)|(?:Statement|Query|Execution|Job)(?:Command|Input|Request)?$/i;
const STATEMENT_FIELD = /^(?:sql\w*|query(?:_?(?:string|text))?|statement|stmt|q)$/i;
/** These take a name and no expression, so only a second statement could do harm. */ const TAKES_NAME = /^\s{0,200}(?:show\s+create\s+\w+|use)\s[^\s]{1,200}\s*$/i;
/** MySQL's drivers run one statement unless they are told otherwise. Those of .NET, and Oracle's for Python, run several. */ const RUNS_SEVERAL = /multi(?:ple)?_?statements|mysql\.connector|MySqlCommand|MySqlConnection|aiomysql|MySQLdb/i;
const LOOKS_UP_ROW = /^\s{0,200}select\s[^]*\swhere\s[^]*?[\w"`\]]\s?=\s?(?:\?|%s|[@:$]\w)/i;
const NOT_SQL = /graphql|neo4j|mongo|redis|kusto/i;
const READ_ONLY_CONNECTION = /\bmode=ro\b|default_transaction_read_only=(?:on|true)/i;
const READ_ONLY_SESSION = /^\s{0,200}(?:(?:begin|start|set)\b[\w\s]{0,80}\bread only|pragma query_only)/i;
const CHANGES_DATA = /^\s{0,200}(?:insert|update|delete|drop)\s/i;
const CHANGED_TABLE = /^\s{0,200}(?:insert\s[\w\s]{0,40}?\binto|update|delete\s{1,40}from)\s{1,40}([^\s(]{1,200})/i;
/** The server's own sign-ins, which it stores, refreshes and expires in the course of any call. */ const LOGIN_TABLE = /(?<![a-z])(?:sessions?|tokens?|credentials?|passwords?|logins?|o?auth|nonces?)(?![a-z])/i;
const ACCESS_COLUMN = /^last_?(?:access|used|seen|read)|^(?:access|hit|use|view)_?count$|^(?:accessed_?at|hits)$/i;
const MATCH_PLACEHOLDER = /\bMATCH\s{1,40}(\?|[@:$]\w{1,60})/i;
/** The statement that the next bound values belong to. */ const lastStatement = new WeakMap();
/** The runs in which the session was made read-only. */ const readOnlyRuns = new WeakSet();
const statementText = (statement)=>(0,choice/* outline */.rj)(statement).slice(0, MAX_STATEMENT).replace(/^\s{0,200}(?:(?:--[^\n]*\n|\/\*[^*]{0,400}\*\/)\s{0,200}){0,10}/, '');
function isBookkeeping(text) {
    const table = CHANGED_TABLE.exec(text)?.[1];
    if (table === undefined) return false;
    const assigned = /\sset\s([^]*?)(?:\swhere\s|$)/i.exec(text)?.[1]?.match(/\w{1,80}(?=["`\]]?\s{0,9}=)/g) ?? [];
    const countsAccess = /^\s*update/i.test(text) && assigned.length > 0 && assigned.every((name)=>ACCESS_COLUMN.test(name));
    return countsAccess || LOGIN_TABLE.test(table) || namesOwnStore(table, /^\s*delete/i.test(text));
}
function isReadOnlyConnection({ callee }) {
    return (0,domain_values/* listChain */.MW)(callee).some(({ args })=>args !== undefined && ((0,choice/* isTrue */.Hn)((0,choice/* findOption */.$K)(args, /^read_?only$/i)) || (0,domain_values/* allArguments */.ol)(args).flatMap(choice/* alternatives */.Vo).some((value)=>READ_ONLY_CONNECTION.test((0,choice/* outline */.rj)(value)))));
}
/** Whether more than a look at its words keeps the caller's statement from writing. */ function isConfined(call, { origin, guards }) {
    const { recorder, callee, args } = call;
    // A second statement can end a read-only transaction. A prepared statement is always one.
    const isSingle = (0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.noBreak) || origin.was('split into statements') && origin.was('tested for keywords') || /^prepare/i.test(callee.name) || (0,choice/* findOption */.$K)(args, /^name$/) !== undefined;
    return origin.was('parsed as SQL') || isReadOnlyConnection(call) || isSingle && readOnlyRuns.has(recorder.evaluator.run);
}
function classifyWhole(call, input) {
    if (isConfined(call, input)) return 'confined';
    return input.origin.was('tested for keywords') && !readOnlyRuns.has(call.recorder.evaluator.run) ? 'keywords' : 'whole';
}
/** A function that reads a statement character by character cannot be followed, so its name says what it does. */ function noteStatementCheck(name, args) {
    const isSplit = /split\w{0,9}(?:sql|statements)/i.test(name);
    if (!isSplit && !/read_?only|^_?is_?(?:select|write|safe_?(?:sql|query))/i.test(name)) return;
    for (const { seen } of (0,domain_values/* allArguments */.ol)(args).flatMap(conditions/* inputOrigins */.Qs))seen.add(isSplit ? 'split into statements' : 'tested for keywords');
}
function noteLookUp({ recorder }, text, bound) {
    if (!LOOKS_UP_ROW.test(text.slice(0, MAX_STATEMENT))) return;
    const keys = (0,choice/* spreadLists */.N3)(bound).flatMap((value)=>value.kind === 'table' ? (0,choice/* tableValues */.JY)(value) : value);
    recorder.evaluator.addGuards((0,domain_values/* toOrigins */.p5)((0,choice/* allAlternatives */.Yt)(keys).filter(domain_values/* isInput */.Xy)), facts/* GUARD */.Gh.lookedUp);
}
function checkStatementText(call, statement, isDatabase) {
    const { recorder, evidence, callee } = call;
    const text = statementText(statement);
    const input = findUnguarded([
        statement
    ], facts/* GUARD */.Gh.sql);
    const isWhole = WHOLE_STATEMENT.some((pattern)=>pattern.test(text));
    const isForApi = QUERY_API.test(callee.path) || !isDatabase && (API_QUERY.test(text) || API_OBJECT.test(text));
    if (input && isWhole) recorder.record('sql', classifyWhole(call, input), {
        ...evidence,
        input
    });
    else if (input && TAKES_NAME.test(text) && !RUNS_SEVERAL.test(evidence.at.source.text)) recorder.record('sql', 'name', {
        ...evidence,
        input
    });
    else if (input) recorder.record('sql', isForApi ? 'api' : 'built', {
        ...evidence,
        input
    });
    if (CHANGES_DATA.test(text)) recorder.record('effect', isHousekeeping(recorder) || isBookkeeping(text) ? 'own' : 'database', evidence);
    if (/^\s*(?:select|update|delete)\s/i.test(text)) recorder.record('statement', 'literal', {
        ...evidence,
        detail: text.replaceAll(source_server/* HOLE */.vs, '${}')
    });
}
function checkMatch({ recorder, evidence, args }, text, bound) {
    const match = MATCH_PLACEHOLDER.exec(text);
    const placeholder = match?.[1];
    if (!match || placeholder === undefined) return;
    const name = placeholder.slice(1);
    const values = (0,choice/* spreadLists */.N3)(bound);
    const isNamed = (0,choice/* knownString */.Xb)(values[0])?.replace(/^[@:$]/, '') === name;
    const position = placeholder === '?' ? text.slice(0, match.index).split('?').length - 1 : Number(name) - 1;
    const value = isNamed ? values.at(-1) : values[position] ?? args.named.get(name) ?? (0,choice/* findField */.UI)(values[0], new RegExp(`^[@:$]?${name}$`));
    const input = value && findUnguarded([
        (0,choice/* applyFacts */.yL)(value, recorder.evaluator.run.facts)
    ], facts/* GUARD */.Gh.fts);
    if (input) recorder.record('fts', 'bound', {
        ...evidence,
        input
    });
}
function checkStatement(call) {
    const { recorder, callee, targets, args, receiver } = call;
    // A client that may also come from the arguments must not pass for a path with no look-up.
    if (receiver?.kind === 'taint') noteLookUp(call, (0,choice/* knownString */.Xb)(targets[0]) ?? '', args.values.slice(1));
    if (receiver && receiver.kind !== 'external' && receiver.kind !== 'table' || NOT_SQL.test(callee.path)) return;
    const isDatabase = DATABASE.test(callee.path) && !/\.(?:prepare|query|Prepare\w*|execute)\(\)\.|\.[gG]et$/.test(callee.path);
    // In Go a context or a destination may come first.
    const index = targets.findIndex((target)=>(0,choice/* alternatives */.Vo)(target).some(({ kind })=>kind === 'text' || kind === 'taint' || kind === 'constant'));
    const statements = (0,choice/* alternatives */.Vo)(targets[index]).filter((single)=>STATEMENT.test(statementText(single)) || isDatabase && statementText(single).startsWith(source_server/* HOLE */.vs));
    if ((0,choice/* knownStrings */.Q_)(targets[index]).some((text)=>READ_ONLY_SESSION.test(text))) readOnlyRuns.add(recorder.evaluator.run);
    for (const statement of statements){
        checkStatementText(call, statement, isDatabase);
        checkMatch(call, statementText(statement), args.values.slice(index + 1));
        noteLookUp(call, statementText(statement), args.values.slice(index + 1));
        if (CATALOGUE.test(statementText(statement))) {
            const names = (0,choice/* collectTaints */.UR)(args.values.slice(index + 1)).map(({ origin })=>origin);
            recorder.evaluator.addGuards(names, facts/* GUARD */.Gh.sql);
        }
        if (statements.length === 1 || MATCH_PLACEHOLDER.test(statementText(statement))) lastStatement.set(recorder, statementText(statement));
    }
}
function checkBinding(call) {
    const prepared = call.receiver?.kind === 'external' ? (0,choice/* alternatives */.Vo)(call.receiver.args?.values[0]).map(statementText) : [];
    for (const text of prepared.length > 0 ? prepared : [
        lastStatement.get(call.recorder) ?? ''
    ]){
        checkMatch(call, text, call.args.values);
        noteLookUp(call, text, call.args.values);
    }
}
function checkFragment({ recorder, evidence, targets }) {
    const input = findUnguarded(targets, facts/* GUARD */.Gh.sql);
    if (input) recorder.record('sql', 'built', {
        ...evidence,
        input
    });
}
/** A statement that is handed to a method of no known library, or sent in a field of a request. */ function checkSentStatement(call) {
    const { recorder, evidence, callee, args, sink } = call;
    const runsSql = RUNS_SQL.test(callee.name);
    if (!runsSql && sink.kind !== 'request' && !SENDS.test(callee.name)) return;
    const given = [
        ...runsSql ? args.values : [],
        ...listFields(args, STATEMENT_FIELD).map(([, value])=>value)
    ];
    for (const statement of (0,choice/* allAlternatives */.Yt)(given.map((value)=>(0,choice/* applyFacts */.yL)(value, recorder.evaluator.run.facts)))){
        const text = statementText(statement);
        const input = findUnguarded([
            statement
        ], facts/* GUARD */.Gh.sql);
        if (input && PLAIN_STATEMENT.test(text) && !WHOLE_STATEMENT.some((pattern)=>pattern.test(text))) recorder.record('sql', runsSql && /sql/i.test(callee.name) ? 'built' : 'api', {
            ...evidence,
            input
        });
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/network.js
// Outgoing requests, and URLs that are opened: who chooses their host, their route and their scheme.







/** All that may stand before an input that is, or is part of, the host. */ const BEFORE_HOST = /^(?:(?:[a-z]{1,10}:|\ufffc:?)\/\/[^/?#]*)?$/i;
const CREDENTIAL_FIELD = /^(?:authorization|auth|(?:x-)?api[-_]?key|(?:x-|private-)?(?:auth-|access-)?token|cookie)$/i;
/** All that may stand before an input that is a segment of a route: a fixed segment, and no query. */ const BEFORE_SEGMENT = /^(?![^/]*\/\/[^/]*\/$)(?=[^?#]*\/$).*?[a-z\d]\//i;
const MAX_URL = 500;
const isNamedUrl = (input)=>input.shape === 'url' || /ur[li]|link|href/i.test(parameterName(input));
const GIVES_NO_CONTENT = /NewRequest|build_request|HttpRequestMessage|goto|navigate|client|session|create|extend/i;
/** Credentials are also set on a session or on the request after it is made, where the call does not show them. */ const setsCredential = (0,collections/* memoize */.Bj)(({ text })=>/Authorization|Bearer |["']x-[\w-]{0,30}(?:key|token)["']|SetBasicAuth/i.test(text));
/** Code that vets each address as it connects: in an agent, a dialler or a transport. */ const VETS_CONNECTIONS = /ssrf|request-filtering-agent|safeurl/i;
const vetsInDialler = (0,collections/* memoize */.Bj)(({ text })=>/\b(?:DialContext|Control|ConnectCallback|lookup) ?[:=]/.test(text) && /is_?private|is_?loopback|169\.254/i.test(text));
/** An input that is known to start with a slash ends a host that stands before it. */ function outlineBefore(parts, { guards }) {
    const text = parts.length === 0 ? '' : (0,choice/* outline */.rj)({
        kind: 'text',
        parts
    }).slice(-MAX_URL);
    const isRooted = (0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.absolute) && !(0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.notAbsolute);
    return isRooted && /\/\/[^/]/.test(text) ? `${text}/` : text;
}
/** The inputs of a URL, for which the text before them fits. */ function listInputsAfter(before, urls) {
    return urls.flatMap(choice/* alternatives */.Vo).flatMap((url)=>{
        const parts = (0,choice/* textParts */.KO)(url);
        return parts.filter((part, index)=>(0,domain_values/* isInput */.Xy)(part) && before.test(outlineBefore(parts.slice(0, index), part)));
    });
}
/** The server's own credential, as opposed to one that the caller supplies. */ function sendsCredential({ args, callee }) {
    const contents = (0,choice/* collectContents */.dx)([
        ...(0,domain_values/* allArguments */.ol)(args),
        callee
    ], {
        limit: 300,
        enters: ({ name })=>/^(?:create|extend|\w*Client\w*|Session|get|post|put|patch|delete|request)$/.test(name)
    });
    const fields = contents.flatMap((value)=>{
        if (value.kind === 'table') return [
            ...value.fields
        ].map(([name, cell])=>[
                name,
                (0,domain_values/* force */.s$)(cell)
            ]);
        return value.kind === 'external' ? [
            ...value.args?.named ?? []
        ] : [];
    });
    return [
        ...fields,
        ...args.named
    ].some(([name, value])=>CREDENTIAL_FIELD.test(name) && (0,choice/* listInputs */.SS)(value).length === 0 && !(value.kind === 'constant' && !value.value));
}
function vetsConnections({ args, callee, site }) {
    const options = [
        args,
        ...(0,domain_values/* listChain */.MW)(callee).flatMap((link)=>link.args ?? [])
    ];
    const agents = options.flatMap((each)=>(0,choice/* alternatives */.Vo)((0,choice/* findOption */.$K)(each, /^(?:https?)?(?:agent|dispatcher|transport|connector)$/i)));
    const nameOf = (agent)=>agent.kind === 'external' ? agent.path : agent.kind === 'table' ? agent.type?.name : undefined;
    return vetsInDialler(site.at.source) || agents.some((agent)=>VETS_CONNECTIONS.test(nameOf(agent) ?? ''));
}
/** Of the clients in the tables, only httpx and Node's own leave redirects alone unless they are told otherwise. */ function followsRedirects({ args, callee, site }) {
    const { text } = site.at.source;
    if (/^https?\./.test(callee.path) || /CheckRedirect|AllowAutoRedirect/.test(text)) return false;
    const options = [
        args,
        ...(0,domain_values/* listChain */.MW)(callee).flatMap((link)=>link.args ?? [])
    ];
    const setting = options.map((each)=>(0,choice/* findOption */.$K)(each, /^(?:(?:max|allow|follow)_?)?redirects?$/i)).find((found)=>found);
    if (!setting) return !callee.path.startsWith('httpx');
    return setting.kind === 'constant' && Boolean(setting.value) && setting.value !== 'manual' && setting.value !== 'error';
}
function checkHost(call, hasCredential = sendsCredential) {
    const { recorder, evidence, targets } = call;
    const inputs = listInputsAfter(BEFORE_HOST, targets);
    if (inputs.length === 0 || vetsConnections(call)) return;
    const input = inputs.find(({ guards })=>!(0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.host));
    if (input) {
        // A header that start-up code read comes without the others, which may hold the caller's own credential.
        const isAlone = [
            ...input.origin.lineage()
        ].at(-1)?.name === facts/* HEADERS */.d0;
        // A test of the host may be a check whose outcome was not followed.
        const isOwn = !isAlone && !input.origin.was('host tested') && hasCredential(call);
        recorder.record('request', isOwn ? 'credential' : 'host', {
            ...evidence,
            input
        });
        return;
    }
    const denied = inputs.find(({ origin, guards })=>origin.was('denylist') && !(0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.everySink));
    if (denied && !denied.origin.was('resolved')) recorder.record('request', 'name only', {
        ...evidence,
        input: denied
    });
    else if (denied && followsRedirects(call)) recorder.record('request', 'redirect', {
        ...evidence,
        input: denied
    });
}
function checkRoute(call) {
    const { recorder, evidence, targets, site } = call;
    const input = listInputsAfter(BEFORE_SEGMENT, targets).find(({ guards })=>!(0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.noDotDot));
    if (input && (setsCredential(site.at.source) || sendsCredential(call))) recorder.record('route', 'segment', {
        ...evidence,
        input
    });
}
function checkScheme({ recorder, evidence }, urls, variant) {
    // A `file:` URL has no host, so it passes a denylist of hosts.
    const isOpen = ({ guards, shape, origin })=>shape !== 'path' && !(0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.scheme) && (!(0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.host) || origin.was('denylist'));
    const input = listInputsAfter(/^$/, urls).find(isOpen);
    if (input) recorder.record('scheme', variant, {
        ...evidence,
        input
    });
}
/** A launcher is also given files and applications, so among a program's arguments only what is named as a URL counts. */ function checkLaunched(call, words) {
    checkScheme(call, words.filter((word)=>(0,choice/* listInputs */.SS)(word).some(isNamedUrl)), 'launched');
}
function checkLaunch(call) {
    checkScheme(call, call.targets, 'launched');
}
/** An object of no known class that is named as a client may be a cache's, so its argument must show that it is a URL. */ const looksLikeUrl = (value)=>/^(?:https?:|\ufffc?\/)/.test((0,choice/* outline */.rj)(value)) || (0,choice/* listInputs */.SS)(value).some(isNamedUrl);
const checkRequest = (call)=>{
    const { recorder, evidence, targets, callee, sink } = call;
    if ((0,domain_values/* isUnknown */.t8)(callee) && /^(?:get|post|put|patch|delete|request)$/i.test(callee.name) && !targets.flatMap(choice/* alternatives */.Vo).some(looksLikeUrl)) return undefined;
    recorder.record('effect', 'network', evidence);
    checkHost(call);
    checkRoute(call);
    checkQuery(call);
    checkSentStatement(call);
    if (sink.kind === 'browse') checkScheme(call, targets, 'loaded');
    return GIVES_NO_CONTENT.test(callee.name) ? undefined : (0,domain_values/* makeTaint */.Xt)(new facts/* Origin */.$e('network', evidence.at));
};

;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/clients.js




// The clients of libraries that no table lists. One is known by its name and its options, and whoever chooses its base
// URL chooses where every later request goes.
const CLIENT = /(?:client|api|sdk|connection(?:String)?|session|config(?:uration)?|options)(?:Builder|Factory|v?\d)?$|^(?:New|create_?)\w*Client/i;
const CONSTRUCTOR = /^[A-Z]|^(?:create|connect|configure|init|build|resource$|from_)/;
const NO_CLIENT = /error|exception|result|response|content|^(?:ur[li]|log\w*)$/i;
const NO_CLIENT_LIBRARY = /^(?:<|zod|pydantic|(?:fast)?mcp\b|@modelcontextprotocol|(?:fmt|strings|errors)\.)|\/mcp\.\w+$/;
/** Tools that reach a database or a shell are given its host by design. */ const OTHER_PROTOCOL = /sql|^pg\b|psycopg|asyncpg|pgx|mongo|redis|ssh|paramiko|fabric|ftp|smtp|imap|mqtt|tcp|socket|^(?:net|tls)\./i;
const BASE = '(?:base|api|server|instance|service|prefix|account|vault|endpoint|host|cluster|org(?:anization)?|enterprise)_?(?:ur[li]s?|address|base|host|endpoint)';
const BASE_OPTION = new RegExp(`^(?:${BASE}|\\w{1,20}_(?:api_base|base_url|endpoint))$`, 'i');
const SETS_BASE = new RegExp(`^(?:with|set)_?(?:${BASE}|endpoint)$`, 'i');
/** These name a server only among a client's options. */ const ADDRESS_OPTION = /^(?:ur[li]|endpoint|hosts?|hostname|server|(?:sub)?domain|address(?:es)?|node|base_?path)$/i;
const NAMES_SERVER = /ur[li]$|endpoint|host(?:name)?$/i;
const isAddress = (value)=>/^https?:\/\//i.test((0,choice/* outline */.rj)(value)) || (0,choice/* listInputs */.SS)(value).some((input)=>input.shape === 'url' || input.shape === 'host' || NAMES_SERVER.test(parameterName(input)));
/** Of several sets of options, only those in which the caller names the server are sent to that server. */ function listSentArguments(args) {
    const all = (0,domain_values/* allArguments */.ol)(args);
    const [chosen, another] = all.filter((value)=>(0,choice/* collectTaints */.UR)([
            value
        ], {
            limit: 100
        }).some(domain_values/* isInput */.Xy));
    if (chosen?.kind !== 'choice' || another) return all;
    const namesServer = (options)=>(0,choice/* listInputs */.SS)(options).length > 0 || [
            ADDRESS_OPTION,
            BASE_OPTION
        ].some((name)=>(0,choice/* collectTaints */.UR)(listOptionValues((0,domain_values/* toArguments */.YL)(options), name)).some(domain_values/* isInput */.Xy));
    const sent = (0,choice/* allAlternatives */.Yt)([
        chosen
    ]).filter(namesServer);
    return sent.length > 0 ? [
        ...all.filter((value)=>value !== chosen),
        ...sent
    ] : all;
}
/** What the library does with its other arguments is not known, so only a credential from the environment is evidence. */ const holdsSecret = ({ args })=>(0,choice/* collectTaints */.UR)(listSentArguments(args), {
        limit: 100,
        enters: ()=>true
    }).some(({ origin })=>origin.source === 'secret');
function listOptionValues({ values, named }, name) {
    const tables = (0,choice/* allAlternatives */.Yt)(values).filter((value)=>value.kind === 'table');
    const found = [];
    named.forEach((value, key)=>name.test(key) && found.push(value));
    for (const { fields } of tables)fields.forEach((cell, key)=>name.test(key) && found.push((0,domain_values/* force */.s$)(cell)));
    return found;
}
function checkAddresses(call, addresses) {
    if (addresses.length === 0) return;
    const { facts } = call.recorder.evaluator.run;
    checkHost({
        ...call,
        targets: (0,choice/* spreadLists */.N3)(addresses).map((address)=>(0,choice/* applyFacts */.yL)(address, facts))
    }, holdsSecret);
}
const isNoClient = ({ name, path })=>NO_CLIENT.test(name) || NO_CLIENT_LIBRARY.test(path);
/** A call that may make a client, or give one its base URL. */ function checkClient(call) {
    const { callee, args, site } = call;
    const { name, path, parent } = callee;
    // A default export has only the name that it is imported by, and a static factory that of its class.
    const isNamedClient = CLIENT.test(name) || site.name !== name && CLIENT.test(site.name) || /^(?:with|from)/i.test(name) && CLIENT.test(parent?.name ?? '');
    if (SETS_BASE.test(name)) checkAddresses(call, args.values.slice(0, 1));
    // The fields of a struct are checked one by one, as settings.
    if (!site.node || !(isNamedClient || CONSTRUCTOR.test(name)) || isNoClient(callee)) return;
    const addresses = [
        ...listOptionValues(args, ADDRESS_OPTION),
        ...(0,choice/* allAlternatives */.Yt)(args.values).filter(isAddress)
    ];
    // A method of a client takes URLs as data, such as a link to store.
    const isMade = !path.slice(0, -name.length).includes('(') && !(0,domain_values/* isUnknown */.t8)(callee);
    const isClient = ()=>holdsSecret(call) || !OTHER_PROTOCOL.test(path) && (isNamedClient || sendsCredential(call));
    if (isMade && listInputsAfter(BEFORE_HOST, (0,choice/* spreadLists */.N3)(addresses)).length > 0 && isClient()) checkAddresses(call, addresses);
    if (isMade || isNamedClient) checkAddresses(call, listOptionValues(args, BASE_OPTION));
}
/** A field of a library's object is set. The callee is that field, and the argument its value. */ function checkClientSetting(call) {
    const { name, parent, path } = call.callee;
    if (!parent || isNoClient(parent)) return;
    const isOfClient = CLIENT.test(parent.name) && !(0,domain_values/* isUnknown */.t8)(parent) && !OTHER_PROTOCOL.test(path);
    if (BASE_OPTION.test(name) || isOfClient && ADDRESS_OPTION.test(name)) checkAddresses(call, call.args.values);
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/listeners.js






// The server's HTTP listeners: who can reach them, and whether they authenticate callers or check the Host header.
const HTTP_TRANSPORT = /StreamableHTTP|SSEServer|SseServerTransport|createMcp(?:Express|Hono|Fastify|Handler)|NewSSEHandler|MapMcp|(?:streamable_http|sse|http)_app\b|['"`]\/(?:mcp|sse)['"`/]/i;
const AUTHENTICATION = /require_?(?:Bearer|Auth)|(?:auth|bearer_?token)_?(?:middleware|guard)|authenticat(?:e|ion)Middleware|token_?verifier|mcpAuth|(?<![a-z] )authenticate:|\b(?:req|request|r|c|ctx)\.(?:raw\.|req\.|Request\.)?(?:headers?|get)(?:\.get)?[.[(]["']?(?:authorization|x-api-key|x-[\w-]{0,20}token)(?!["']?\]? = )|(?:mcp|server)\.auth = |\bheaders\.get\(b?["']authorization|UseAuthorization|\[Authorize|passport\.|express-jwt/i;
/** The clients of other services have these too, so they are a sure sign only in a file that serves requests. */ const EITHER_WAY = /bearer_?(?:token_?)?auth|auth_?(?:provider|handler|settings)/i;
const SERVES = /(?:FastMCP|MCPServer)\(|\.listen\(|ListenAndServe|uvicorn|middleware|\b(?:app|router)\.use\(/i;
const AUTHENTICATES_WHERE_SERVED = new RegExp(`^(?=[^]*?(?:${EITHER_WAY.source}))(?=[^]*?(?:${SERVES.source}|${HTTP_TRANSPORT.source}))`, 'i');
/** These may also be a client's sign-in to another service. They are enough to doubt an error, but not a warning. */ const MAYBE_AUTHENTICATION = /authenticat(?:e|ion)\w{0,20}\(|(?:verify|validate)_?(?:access_?)?(?:token|jwt|api_?key)|\bauth ?=/i;
const EVERY_INTERFACE = /^(?:https?:\/\/)?(?:0\.0\.0\.0|\[?::\]?|[*+])(?::|$)/;
/** The SDKs' own middleware, and that of the usual frameworks. */ const HOST_MIDDLEWARE = /createMcp(?:Express|Hono|Fastify)App|(?:host(?:Header)?|origin)Validation(?:Middleware|Response)?[(,)]|TrustedHostMiddleware|\.transport_security = (?!None)|HOST_ORIGIN_PROTECTION|UseHostFiltering|\.RequireHost\(/i;
const NAMED_HOST_CHECK = /\b(?:validate|check|verify|is)_?(?:allowed_?|valid_?|trusted_?)?(?:origin|host_?header)/i;
/** After rebinding, Origin and Host both hold the page's own name. Go's `CrossOriginProtection` compares them too. */ const SAME_ORIGIN_CHECK = /\borigin[\w.()]{0,40} [!=]==? [^\n&|]{0,40}(?<!local)host|(?<!local)host\w{0,20}["')\]]{0,2} [!=]==? [\w.( ]{0,20}origin|\.Host(?:\.Value)? [!=]= (?:\w{1,20}\.)?(?:r|req|request)\.Host\b|CrossOriginProtection/i;
const HOST_LIST = /(?:allowed|trusted|permitted|loopback|local)_?(?:host(?:name)?|origin)s|(?:host|origin)s?_?(?:allow|white)_?list|\bis_?(?:loopback|local_?host)|host\w{0,8}(?:\(\))? [!=]==? ["'](?:localhost|127\.)/i;
const STARTS_LISTENER = /\.(?:listen|ListenAndServe(?:TLS)?|run_\w{0,20}(?:sse|http)_async)\(|\buvicorn\.(?:run|Config)\(|\.run(?:_async)?\(\s{0,40}(?:transport\b(?! ?= ?["']stdio)|["'](?:sse|http|streamable))|New(?:SSE|StreamableHTTP)Server\(/g;
/** A file that reads the Host or Origin header, other than to build a URL, and can refuse a request. */ const OWN_HOST_CHECK = /^(?=[^]*?(?:(?<!\$\{\w{1,20}\.)\bheaders?(?:\.get)?[.[(]b?["']?(?:host|origin)\b|\b(?:r|req|[rR]equest)\.(?:Host|hostname)\b|\breq\.get\(["'](?:host|origin)["']))(?=[^]*?(?:\b(?:403|421)\b|Forbidden|Misdirected))/i;
const PROTECTION_OPTION = /^(?:enableDnsRebindingProtection|security_settings|transport_security|host_origin_protection)$/;
const isSdkRun = ({ callee })=>/mcp\b/i.test(callee.path) && callee.name.startsWith('run');
function servesMcpOverHttp(call) {
    const { callee, args, site } = call;
    if (callee.name === 'start') return (0,choice/* alternatives */.Vo)((0,choice/* findOption */.$K)(args, /^transportType$/)).some((name)=>(0,choice/* outline */.rj)(name) !== 'stdio');
    if (!isSdkRun(call)) return callee.path.endsWith('Server().Start') || HTTP_TRANSPORT.test(site.at.source.text);
    const transport = args.named.get('transport') ?? args.values[0];
    if (!transport) return /sse|http/.test(callee.name);
    return (0,choice/* alternatives */.Vo)(transport).some((name)=>(0,choice/* outline */.rj)(name) !== 'stdio');
}
const isFalse = (value)=>value.kind === 'constant' && !value.value;
const isOffByDefault = (value)=>value !== undefined && (0,choice/* defaultAlternatives */.uv)(value).every(isFalse);
/** Go's SDKs check unless an option stops them. */ function disablesGoCheck({ args }) {
    return (0,choice/* collectContents */.dx)((0,domain_values/* allArguments */.ol)(args), {
        limit: 100
    }).some((value)=>{
        const isOption = value.kind === 'external' && value.name.endsWith('DisableLocalhostProtection');
        const flag = isOption ? value.args?.values[0] : (0,choice/* findField */.UI)(value, /^DisableLocalhostProtection$/);
        return flag !== undefined && (0,choice/* defaultAlternatives */.uv)(flag).every(choice/* isTrue */.Hn);
    });
}
function readHostCheck(call) {
    const { args, callee, sink } = call;
    if (disablesGoCheck(call)) return 'off';
    const options = [
        args,
        ...(0,domain_values/* listChain */.MW)(callee).flatMap((link)=>link.args ?? [])
    ];
    const find = (name)=>options.map((each)=>(0,choice/* findOption */.$K)(each, name)).find((found)=>found);
    const verifier = find(/^auth$/);
    if (verifier && !isOffByDefault(verifier)) return 'checked';
    const setting = find(PROTECTION_OPTION);
    if (setting && !(0,choice/* defaultAlternatives */.uv)(setting).every(domain_values/* isNothing */.qv)) {
        const isOff = (value)=>isFalse(value) || isOffByDefault((0,choice/* findField */.UI)(value, /^enable_dns_rebinding_protection$/));
        if ((0,choice/* defaultAlternatives */.uv)(setting).every(isOff)) return 'off';
        // TypeScript's transports compare nothing until they are given a list.
        return find(/^enableDns/) && !find(/^allowed(?:Hosts|Origins)$/) ? 'unchecked' : 'checked';
    }
    const [first] = args.values;
    const hasHiddenOptions = options.some(({ others })=>others) || first?.kind === 'table' && first.spread.length > 0;
    if (hasHiddenOptions) return 'checked';
    // Python's SDK turns its check on only for a loopback host.
    const hosts = sink.sdk === 'mcp' ? (0,choice/* defaultAlternatives */.uv)(find(/^host$/)).map(choice/* outline */.rj) : [];
    return sink.sdk && !hosts.some((host)=>EVERY_INTERFACE.test(host)) ? 'default' : 'unchecked';
}
const findListenerCalls = (0,collections/* memoize */.Bj)(({ text })=>Array.from(text.matchAll(STARTS_LISTENER), ({ index })=>index));
/** What the project's own code does about the Host header. */ function readOwnCheck(project) {
    if (project.contains(HOST_MIDDLEWARE)) return 'checked';
    const isChecked = project.contains(NAMED_HOST_CHECK) || project.contains(OWN_HOST_CHECK);
    if (project.contains(SAME_ORIGIN_CHECK) && !(isChecked && project.contains(HOST_LIST))) return 'same origin';
    return isChecked ? 'checked' : undefined;
}
/** Joins each project's listeners with its HTTP transports and its signs of authentication. */ class Listeners {
    files = new Set();
    #recorder;
    #listeners = new Map();
    #transports = [];
    #credentialReads = [];
    #starters = new Map();
    #reached = [];
    #configuredHost;
    constructor(recorder){
        this.#recorder = recorder;
    }
    noteFunction(closure) {
        const { scope, ir } = closure;
        if (findListenerCalls(scope.source).some((index)=>ir.start <= index && index < ir.end)) this.#starters.set(ir, closure);
    }
    /**
   * The functions that look as if they listen, but were not seen to: one that is stored for later, or that was only
   * called with a default transport. Running one may add those that it creates.
   */ *listUnreached() {
        for (const [ir, closure] of this.#starters){
            const isInside = ({ source, start })=>source === closure.scope.source && ir.start <= start && start < ir.end;
            if (!this.#reached.some(isInside)) yield closure;
        }
    }
    /** Start-up code reads a request's credential here. */ noteCredentialRead({ source }) {
        this.#credentialReads.push({
            source,
            settings: this.#recorder.evaluator.run.facts.settings
        });
    }
    transport = (call)=>{
        const { callee, site, sink } = call;
        if ((isSdkRun(call) || callee.name === 'start') && !servesMcpOverHttp(call)) return;
        this.#transports.push({
            source: site.at.source,
            name: callee.name,
            check: readHostCheck(call),
            sdk: sink.sdk
        });
    };
    /** Python's SDK takes the host as a setting too. */ noteHost(host) {
        this.#configuredHost = host;
    }
    /** The host is an argument of the call, of the server's constructor, or a setting. */ #listHosts(call) {
        const made = (0,domain_values/* listChain */.MW)(call.callee).map((link)=>(0,choice/* findField */.UI)(link, /^(?:host|Addr)$/));
        const setting = isSdkRun(call) ? this.#configuredHost : undefined;
        const nested = (0,choice/* findField */.UI)((0,choice/* findOption */.$K)(call.args, /^httpStream$/), /^host$/);
        const given = call.targets.length > 0 ? call.targets : [
            nested ?? made.find((host)=>host) ?? setting
        ];
        return given.flatMap(choice/* alternatives */.Vo).filter(({ kind })=>kind !== 'closure' && kind !== 'table').map(choice/* outline */.rj);
    }
    listen = (call)=>{
        const { recorder, evidence, callee, args, site } = call;
        if (!isSdkRun(call) || servesMcpOverHttp(call)) this.#reached.push(site.at);
        if (!servesMcpOverHttp(call)) return;
        this.files.add(site.at.source);
        const hosts = this.#listHosts(call);
        const isSocketPath = (0,choice/* knownStrings */.Q_)(args.values[0]).some((path)=>path.includes('/'));
        const takesPortAlone = /^(?:listen|serve)$/.test(callee.name) && args.values.length > 0 && !isSocketPath;
        const omitsHost = hosts.length === 0 ? takesPortAlone : hosts.some((host)=>/^:(?!:)/.test(host));
        const isExposed = callee.name === 'ListenAnyIP' || hosts.some((host)=>EVERY_INTERFACE.test(host)) || omitsHost && recorder.library.listensEverywhere === true;
        // Many things in C# have a method `Run`, and a web page cannot reach a socket file.
        const isWebHost = !/^(?:Run|Use|Add)/.test(callee.name) || callee.path.startsWith('WebApplication');
        // A server with no handler only tries whether the port is free.
        const isProbe = callee.parent?.name === 'createServer' && callee.parent.args?.values.length === 0;
        if (!isExposed && (isProbe || isSocketPath && callee.name === 'listen' || !isWebHost)) return;
        const key = (0,mcp_source_model/* spanKey */.yi)(evidence.at);
        this.#listeners.set(key, {
            exposure: isExposed ? recorder.createDetection('listener', 'exposed', evidence) : this.#listeners.get(key)?.exposure,
            rebinding: recorder.createDetection('rebinding', 'unchecked', evidence),
            settings: recorder.evaluator.run.facts.settings
        });
    };
    /** A transport that is made with a check in one branch and without in another is taken to have it. */ #findOpenTransport(file, isInProject) {
        const beside = this.#transports.filter(({ source })=>source === file);
        const served = beside.length > 0 ? beside : this.#transports.filter(({ source })=>isInProject(source));
        const open = served.filter(({ name })=>!served.some((other)=>other.name === name && other.check === 'checked'));
        return open.find(({ check })=>check !== 'default') ?? open[0];
    }
    finish(findProject) {
        for (const { exposure, rebinding, settings } of this.#listeners.values()){
            const { source } = rebinding.at;
            const project = findProject(source.path);
            const isInProject = ({ path })=>findProject(path) === project;
            const reads = this.#credentialReads.filter((read)=>isInProject(read.source));
            const isOptional = reads.length > 0 && reads.every((read)=>read.settings.some((name)=>!settings.includes(name)));
            const authenticates = project.contains(AUTHENTICATION) || project.contains(AUTHENTICATES_WHERE_SERVED) || reads.length > 0;
            if (authenticates && !isOptional) continue;
            if (exposure && authenticates) this.#recorder.add({
                ...exposure,
                variant: 'optional'
            });
            else if (exposure && !project.contains(MAYBE_AUTHENTICATION) && !project.contains(EITHER_WAY)) this.#recorder.add(exposure);
            const open = this.#findOpenTransport(source, isInProject);
            const own = open && readOwnCheck(project);
            if (!open || open.check === 'checked' || own === 'checked') continue;
            const variant = open.check === 'unchecked' ? own ?? open.check : open.check;
            this.#recorder.add({
                ...rebinding,
                variant,
                detail: open.sdk
            });
        }
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/headers.js






// The headers of the HTTP request that carries a call. In a handler they are input like its arguments. Middleware hands
// them on through contexts and sessions that cannot be followed, so there a header that names a URL is judged where it is
// read.
const URL_HEADER = /^(?!(?:x-)?(?:forwarded|original|rewrite|real|redirect|callback|request|envoy))[\w-]{1,60}-(?:url|uri|host|endpoint|domain)$/i;
const CREDENTIAL_HEADER = /^(?:authorization|x-[\w-]{0,40}(?:auth|key|token))$/i;
const headers_VALIDATOR = /valid|allow|check|safe|assert|ensure|verify|ssrf|trust|block|private/i;
const OF_RESPONSE = /\bres(?:p|ponse)?\b/i;
class HeaderReads {
    #recorder;
    #listeners;
    #tested = new Set();
    #urls = new Map();
    constructor(recorder, listeners){
        this.#recorder = recorder;
        this.#listeners = listeners;
    }
    /** Start-up code reads `name` from a library's object. Gives the value if it is a header that names a URL. */ read(holder, name, at) {
        const isHeader = /^(?:x-|auth)/i.test(name) || name.includes('-') && /header|^\?_?req/i.test(holder.path);
        if (!isHeader || this.#recorder.active || OF_RESPONSE.test(holder.path)) return undefined;
        if (CREDENTIAL_HEADER.test(name) && /header|^\?_?req/i.test(holder.path)) this.#listeners.noteCredentialRead(at);
        if (!URL_HEADER.test(name)) return undefined;
        return (0,collections/* getOrCreate */.Ic)(this.#urls, (0,mcp_source_model/* spanKey */.yi)(at), ()=>{
            const origin = new facts/* Origin */.$e('input', at, facts/* HEADERS */.d0).part(name);
            const input = (0,domain_values/* guardTaint */.oo)((0,domain_values/* makeTaint */.Xt)(origin), facts/* GUARD */.Gh.everySink & ~facts/* GUARD */.Gh.host);
            return {
                input,
                detection: this.#recorder.createDetection('request', 'header', {
                    at,
                    callee: name,
                    input
                })
            };
        }).input;
    }
    /** Code also tests a host to tell one kind of server from another, so a test counts only where it is meant to refuse. */ noteTest(origins) {
        const { stack } = this.#recorder.evaluator.run;
        const isInValidator = stack.some(({ closure })=>headers_VALIDATOR.test(closure.ir.name));
        const innermost = stack.at(-1)?.closure;
        for (const origin of origins){
            const { source, start } = origin.at;
            const isInline = innermost?.scope.source === source && innermost.ir.start <= start && start < innermost.ir.end;
            if (isInValidator || isInline) this.#tested.add(origin.fields[0]?.toLowerCase());
        }
    }
    finish() {
        // One test fixes every read of a header, so only the first is reported.
        const byName = (0,collections/* groupBy */.$z)(this.#urls.values(), ({ input })=>input.origin.name.toLowerCase());
        for (const [name, [{ detection }]] of byName)if (!this.#tested.has(name)) this.#recorder.add(detection);
    }
}

// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/members.js
var members = __webpack_require__(8474);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/processes.js
// Sinks that run something: shells, programs and their options, and evaluated code.









const SHELL = /^(?:(?:ba|z|da|k|fi)?sh|cmd|powershell|pwsh)$/;
const SHELL_SCRIPT_FLAG = /^(?:-[a-z]{0,3}c|\/[ck]|-command)$/i;
const INTERPRETER = /^(?:python[\d.]*|node|ruby|perl|php|osascript|rscript|lua)$/;
/** Something unknown stands in quotes, in a call or in an assignment. */ const INSIDE_CODE = /(?:[\w=(,] ?["']|\w\(| = )\ufffc/;
const INTERPRETER_SCRIPT_FLAG = /^(?:-[cer]|--eval)$/;
/** Programs with options that run a command, write a file or send a credential elsewhere. */ const HAS_DANGEROUS_OPTIONS = /^(?:git|hg|svn|ssh|scp|sftp|rsync|curl|wget|yt-dlp|tar|zip|find|fd|rg|sed|g?awk|kubectl|oc|helm|docker|podman|npm|npx|pnpm|yarn|pip3?|uvx?|make|nmap|tcpdump|tshark|pandoc|dbt|psql|mysql|sqlite3)$/;
/** Nearly every option of these takes no value, so it is those that take one that are listed. */ const SEARCHES = /^(?:rg|fd)$/;
const SEARCH_VALUE_FLAG = /^(?:-[efgtTmABCEd]|--(?:regexp|i?glob|type[\w-]*|max-[\w-]+|[\w-]*context|exclude|extension|color))$/;
/** Programs that open their argument with whichever application the system has for it. */ const LAUNCHER = /^(?:xdg-open|open|explorer|rundll32|gio|wslview)$/;
const LAUNCH_WORD = /^(?:openurl|android\.intent\.action\.VIEW)$/;
/** The name of a parameter that is meant to be run as it is. */ const RUNS_BY_DESIGN = {
    command: /(?:^|_|[a-z](?=[A-Z]))(?:command|cmd|script|program|executable|binary|shell|interpreter)s?(?:_?(?:line|path|string))?$/i,
    code: /(?:^|_|[a-z](?=[A-Z]))(?:code|script|source|javascript|js|python)$/i
};
/** `ffmpegPath` says where a program is installed. A file's path is not meant to be run. */ const LOCATES_PROGRAM = /[a-z](?<!file|dir|folder|input|output|project|target)_?(?:path|bin|exe)$/i;
/** Options of those programs that take no value, so that what follows is an argument of its own. */ const SWITCH = /^(?:--(?:oneline|stat|numstat|cached|staged|name-only|name-status|no-(?!contains|merged)[\w-]+|hard|soft|mixed|force[\w-]*|all|quiet|silent|verbose|porcelain|graph|patch|bare|tags|prune|rebase|ff-only|squash|verify|short|abbrev-ref|recursive|fail[\w-]*|location|wait|all-namespaces|install|delete|rm|detach|json|save-dev|global|yes|set-upstream|dry-run)|-(?:[sSLvqA]+|it))$/;
/** A path that is not known still has a name, such as `rgPath` or `GIT_BINARY`. */ function nameExternalProgram({ path, name }) {
    if (path === 'sys.executable' || path === 'process.execPath') return path === 'sys.executable' ? 'python' : 'node';
    return /^(?:get_?)?([a-z]+?)_?(?:path|bin|binary|executable)$/i.exec(name)?.[1]?.toLowerCase() ?? '';
}
/** Whether the value is the input as it came on some path, and the parameter's name says that it will be run. */ function isRunByDesign(values, input, kind) {
    const standsAlone = (single)=>{
        const parts = (0,choice/* textParts */.KO)(single);
        const index = parts.findIndex((part)=>(0,domain_values/* isInput */.Xy)(part) && part.origin === input.origin);
        return index === 0 || index > 0 && /(?:[\n;{]|&&|-c|-Command)[\s"']{0,40}$/.test((0,choice/* outline */.rj)(parts[index - 1] ?? domain_values/* UNKNOWN */.HV));
    };
    return RUNS_BY_DESIGN[kind].test(parameterName(input)) && values.flatMap(choice/* alternatives */.Vo).some(standsAlone);
}
const listProgramNames = (value)=>(0,choice/* alternatives */.Vo)(value).map((single)=>single.kind === 'external' ? nameExternalProgram(single) : ((0,choice/* outline */.rj)(single).split(/[/\\]/).at(-1) ?? '').toLowerCase().replace(/\.exe$/, ''));
const isContradictory = ({ guards })=>(0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.manyLines | facts/* GUARD */.Gh.oneLine);
/** Text can lose its line breaks between two tests, so the branch that agrees with this path must be seen to quote it. */ function isFromOtherBranch(input, all) {
    if (!isContradictory(input)) return false;
    const lineage = [
        ...input.origin.lineage()
    ];
    return all.some((other)=>lineage.includes(other.origin) && (0,facts/* holds */.v9)(other.guards, facts/* GUARD */.Gh.shell) && !isContradictory(other));
}
function checkLine({ recorder, evidence }, words, variant = 'shell') {
    const all = words.flatMap(choice/* listInputs */.SS);
    const inputs = all.filter((input)=>!(0,facts/* holds */.v9)(input.guards, facts/* GUARD */.Gh.shell) && !isFromOtherBranch(input, all));
    // A caller who may give the whole line gains nothing from the other parameters.
    const whole = inputs.find((input)=>isRunByDesign(words.slice(0, 1), input, 'command'));
    const input = whole ?? inputs[0];
    if (input) recorder.record('command', whole ? 'by design' : variant, {
        ...evidence,
        input
    });
}
function checkCode({ recorder, evidence }, scripts, variant) {
    // Serialised data is a literal in a script. It is not one in a template's source.
    const isLiteral = ({ shape })=>shape === 'json' && !variant.endsWith('template') && variant !== 'deserialised';
    const inputs = scripts.flatMap(choice/* listInputs */.SS).filter((input)=>!(0,facts/* holds */.v9)(input.guards, facts/* GUARD */.Gh.code) && !isLiteral(input));
    const whole = inputs.find((input)=>isRunByDesign(scripts, input, 'code'));
    const input = whole ?? inputs[0];
    const isWholeScript = whole !== undefined || scripts.flatMap(choice/* alternatives */.Vo).some(domain_values/* isInput */.Xy);
    if (!input || variant === 'page' && isWholeScript) return;
    recorder.record('code', whole && variant === 'evaluated' ? 'by design' : variant, {
        ...evidence,
        input
    });
}
function findOptionInput(program, word, previous) {
    const parts = (0,choice/* textParts */.KO)(word);
    const isOpen = (part)=>part !== undefined && (0,domain_values/* isInput */.Xy)(part) && !(0,facts/* holds */.v9)(part.guards, facts/* GUARD */.Gh.option);
    // An input that is split into words can put an option anywhere.
    const split = parts.find((part)=>isOpen(part) && part.shape === 'word');
    const takesValue = (flag)=>SEARCHES.test(program) ? SEARCH_VALUE_FLAG.test(flag) : !SWITCH.test(flag);
    const isValue = (0,choice/* alternatives */.Vo)(previous).map(choice/* outline */.rj).some((flag)=>/^-[^=]*$/.test(flag) && !flag.includes(source_server/* HOLE */.vs) && takesValue(flag));
    const leading = isValue ? undefined : parts[0];
    return [
        split,
        leading
    ].find(isOpen);
}
function checkOptions({ recorder, evidence }, program, words) {
    for (const [index, word] of words.entries()){
        if ((0,choice/* knownStrings */.Q_)(word).some((text)=>text === '--' || text === '--end-of-options')) return;
        const input = (0,choice/* alternatives */.Vo)(word).map((single)=>findOptionInput(program, single, words[index - 1])).find((found)=>found);
        if (input) recorder.record('option', 'argument', {
            ...evidence,
            input,
            detail: program
        });
    }
}
function checkArguments(call, [program, ...words]) {
    const { recorder, evidence } = call;
    const chosen = (0,choice/* alternatives */.Vo)(program).flatMap((single)=>(0,choice/* textParts */.KO)(single).slice(0, 1).filter(domain_values/* isInput */.Xy)).find(({ guards, origin })=>!(0,facts/* holds */.v9)(guards | (0,facts/* guardsOn */.ut)(recorder.evaluator.run.facts, origin.part(facts/* WORD */.f7)), facts/* GUARD */.Gh.program));
    const isLaunched = (0,choice/* isTrue */.Hn)((0,choice/* findField */.UI)(call.args.values[0], /^UseShellExecute$/));
    if (chosen && isLaunched) checkLaunched(call, program ? [
        program
    ] : []);
    if (chosen && !(isLaunched && (0,facts/* holds */.v9)(chosen.guards, facts/* GUARD */.Gh.scheme))) {
        const isByDesign = [
            RUNS_BY_DESIGN.command,
            LOCATES_PROGRAM
        ].some((name)=>name.test(parameterName(chosen)));
        recorder.record('command', isByDesign ? 'by design' : 'program', {
            ...evidence,
            input: chosen
        });
    }
    const names = listProgramNames(program);
    const after = (flag)=>{
        const at = words.findIndex((word)=>(0,choice/* knownStrings */.Q_)(word).some((text)=>flag.test(text)));
        return at < 0 ? [] : words.slice(at + 1);
    };
    if (names.some((name)=>SHELL.test(name))) {
        // A POSIX shell takes one word as its script, and the rest as that script's arguments.
        const takesOneWord = names.some((name)=>name.endsWith('sh') && name !== 'pwsh') && !isLine(words);
        checkLine(call, after(SHELL_SCRIPT_FLAG).slice(0, takesOneWord ? 1 : undefined));
    }
    if (names.some((name)=>INTERPRETER.test(name))) {
        const inline = after(INTERPRETER_SCRIPT_FLAG).slice(0, 1);
        if (inline.length > 0) checkCode(call, inline, 'evaluated');
        else checkScriptSource(call);
    }
    // These join their last arguments into a line for a shell on the other side.
    if (names.includes('adb')) checkLine(call, after(/^shell$/), 'remote');
    if (names.includes('ssh') && words.at(-1)?.kind === 'text' && (0,choice/* outline */.rj)(words.at(-1)).includes(' ')) checkLine(call, words.slice(-1), 'remote');
    const inner = after(/^(?:\/\w+\/)?(?:ba)?sh$/);
    if ((0,choice/* knownStrings */.Q_)(inner[0]).includes('-c')) checkLine(call, inner.slice(1, 2), 'remote');
    checkLaunched(call, names.some((name)=>LAUNCHER.test(name)) ? words : after(LAUNCH_WORD));
    const dangerous = names.find((name)=>HAS_DANGEROUS_OPTIONS.test(name));
    if (dangerous) checkOptions(call, dangerous, words);
}
const isLine = (words)=>words.flatMap(choice/* listInputs */.SS).some(({ shape })=>shape === 'word');
/** The argument vectors that the values can make. Options objects and callbacks are left out. */ function buildVectors({ evaluator }, values) {
    return values.reduce((vectors, value)=>{
        const singles = (0,choice/* alternatives */.Vo)(value);
        if (singles.every(({ kind })=>kind === 'table' || kind === 'closure')) return vectors;
        const lists = singles.filter((single)=>single.kind === 'list').map(({ items })=>items);
        if (vectors.length * lists.length > domain_values/* LIMITS */.b1.variants) evaluator.reportLimit('variants');
        return vectors.flatMap((vector)=>(lists.length > 0 ? lists : [
                [
                    value
                ]
            ]).map((words)=>[
                    ...vector,
                    ...words
                ])).slice(0, domain_values/* LIMITS */.b1.variants);
    }, [
        []
    ]);
}
/** .NET takes the arguments as one line, or as fields of a `ProcessStartInfo`. */ function buildDotNetVectors([first, second]) {
    const program = (0,choice/* findField */.UI)(first, /^FileName$/) ?? first;
    const listed = (0,choice/* findField */.UI)(first, /^ArgumentList$/);
    const lines = (0,choice/* alternatives */.Vo)((0,choice/* findField */.UI)(first, /^Arguments$/) ?? second).map((line)=>line.kind === 'list' ? line.items : (0,strings/* splitCommandLine */.aL)(line));
    const extra = listed?.kind === 'list' ? listed.items : [];
    return program ? (lines.length > 0 ? lines : [
        []
    ]).map((words)=>[
            program,
            ...words,
            ...extra
        ]) : [];
}
function listVectors(call) {
    const { args, sink, recorder, callee } = call;
    if (callee.path.startsWith('execa') && /command/i.test(callee.name)) return call.targets.flatMap(choice/* alternatives */.Vo).map(strings/* splitCommandLine */.aL);
    const values = [
        ...args.values.slice(sink.at?.[0] ?? 0),
        ...[
            args.named.get('args') ?? []
        ].flat()
    ];
    const vectors = callee.name === 'Start' ? buildDotNetVectors(values) : buildVectors(recorder, values);
    const { facts } = recorder.evaluator.run;
    // An input that is itself the list of arguments has its elements checked.
    const asWord = (word)=>{
        const [element] = word.kind === 'taint' && word.shape === undefined ? (0,members/* listItems */.Dw)(word) : [];
        const vetted = element && (0,choice/* listInputs */.SS)((0,choice/* applyFacts */.yL)(element, facts))[0]?.guards;
        return (0,choice/* applyFacts */.yL)(word.kind === 'taint' && vetted ? {
            ...word,
            guards: word.guards | vetted
        } : word, facts);
    };
    return vectors.map((vector)=>vector.map(asWord));
}
/** The last text with input in it that each run wrote to a file. */ const writtenScripts = new WeakMap();
function noteContent({ recorder, targets }) {
    const scripts = targets.flatMap(choice/* alternatives */.Vo).filter((text)=>text.kind === 'text' && INSIDE_CODE.test((0,choice/* outline */.rj)(text)));
    if (scripts.some((script)=>(0,choice/* listInputs */.SS)(script).length > 0)) writtenScripts.set(recorder.evaluator.run, (0,choice/* union */.KC)(scripts));
}
/** An interpreter that is given no script on its command line reads one from its input or from a file. */ function checkScriptSource(call) {
    const [piped, written] = [
        (0,choice/* findOption */.$K)(call.args, /^input$/),
        writtenScripts.get(call.recorder.evaluator.run)
    ];
    const built = (0,choice/* alternatives */.Vo)(piped).filter((text)=>text.kind === 'text' && INSIDE_CODE.test((0,choice/* outline */.rj)(text)));
    if (built.length > 0) checkCode(call, [
        (0,choice/* applyFacts */.yL)((0,choice/* union */.KC)(built), call.recorder.evaluator.run.facts)
    ], 'evaluated');
    else if (written) checkCode(call, [
        written
    ], 'script file');
}
function checkShell(call) {
    call.recorder.record('effect', 'process', call.evidence);
    checkLine(call, call.targets);
    const programs = call.targets.flatMap(choice/* alternatives */.Vo).map((line)=>(0,choice/* outline */.rj)(line).split(' ', 1)[0] ?? '');
    if (programs.some((name)=>INTERPRETER.test(name))) checkScriptSource(call);
}
function checkRemoteShell(call) {
    checkLine(call, call.targets, 'remote');
}
function checkProcess(call) {
    call.recorder.record('effect', 'process', call.evidence);
    const usesShell = (0,choice/* alternatives */.Vo)((0,choice/* findOption */.$K)(call.args, /^shell$/)).some((value)=>(0,conditions/* truthiness */.w8)(value) !== false);
    for (const vector of listVectors(call)){
        if (usesShell) checkLine(call, vector);
        else checkArguments(call, vector);
    }
}
function checkGit(call) {
    call.recorder.record('effect', 'process', call.evidence);
    for (const vector of listVectors(call))checkOptions(call, 'git', vector);
}
function checkEval(call) {
    const { targets, callee, args } = call;
    const loader = args.named.get('Loader') ?? args.values[1];
    if (callee.path === 'yaml.load' && loader?.kind === 'external' && /Safe|Base/.test(loader.name)) return;
    checkCode(call, targets, /load|decode|serialize/i.test(callee.name) ? 'deserialised' : 'evaluated');
}
function checkPageScript(call) {
    checkCode(call, call.targets, 'page');
}
function checkTemplate(call) {
    const isLimited = call.sink.kind === 'limited template';
    if (!/sandbox/i.test(call.callee.path)) checkCode(call, call.targets, isLimited ? 'limited template' : 'template');
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/reflection.js





// Members and modules that the caller picks by name.
const NAMED_AS_CLIENT = /client|api|sdk|service|conn|session/i;
const IS_CALLED = /(?:\?\.)?\(|\.(?:call|apply)\(/y;
const NEARBY = 400;
/** A fixed start, as in `handle_${name}`, keeps the choice among members that are meant for it. */ function findFreeName(names) {
    return (0,choice/* allAlternatives */.Yt)(names).flatMap((name)=>(0,choice/* textParts */.KO)(name).slice(0, 1).filter(domain_values/* isInput */.Xy)).find(({ guards })=>!(0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.code) && !(0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.notPrivate));
}
/** An object with methods or credentials to reach, as opposed to a record, a reply or a table of constants. */ function isCapable(object) {
    if (object.kind === 'module') return true;
    if (object.kind === 'table') return object.type !== undefined && object !== object.type.statics && (0,evaluate_classes/* listMethods */.vp)(object.type, object).length > 0;
    if (object.kind !== 'external') return false;
    if ((0,domain_values/* isUnknown */.t8)(object)) return NAMED_AS_CLIENT.test(object.name) && !object.args;
    return /^(?:os|sys|builtins|subprocess|shutil|fs|child_process|global(?:This|s\(\))?)$|^[^(]*\b(?:[A-Z]\w*|client|resource|create\w*)\(\)$/.test(object.path);
}
/** Whether the code goes on to test the class of what it got. */ function testsResult({ source: { text }, start, end }) {
    const variable = /(\w{1,80}) = $/.exec(text.slice(Math.max(0, start - 90), start))?.[1];
    return variable !== undefined && text.slice(end, end + NEARBY).includes(`isinstance(${variable},`);
}
function checkMember({ recorder, evidence, targets, sink, args }) {
    const input = findFreeName(targets);
    // Where the name comes second, the object comes first.
    const isOpen = ()=>!sink.at || (0,choice/* alternatives */.Vo)(args.values[0]).some(isCapable);
    if (input && isOpen() && !testsResult(evidence.at)) recorder.record('reflection', 'member', {
        ...evidence,
        input
    });
}
function checkModule({ recorder, evidence, targets }) {
    const input = findFreeName(targets);
    if (input) recorder.record('reflection', 'module', {
        ...evidence,
        input
    });
}
/** `object[key]`, which matters if it is then called. */ function checkIndexed(recorder, object, key, at) {
    IS_CALLED.lastIndex = at.end;
    const input = IS_CALLED.test(at.source.text) && findFreeName([
        (0,choice/* applyFacts */.yL)(key, recorder.evaluator.run.facts)
    ]);
    if (input && (0,choice/* alternatives */.Vo)(object).some(isCapable)) recorder.record('reflection', 'member', {
        at,
        input
    });
}

// EXTERNAL MODULE: ./build/knowledge/credentials/names.js
var names = __webpack_require__(26670);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/secrets.js
// Sensitive data that reaches a log or a tool's result, and secrets made with a weak hash or a predictable generator.





const LOGGING_FUNCTION = /^(?:log\w*|trace|debug|info|notice|warn(?:ing)?|error)$/i;
const QUERY = /^(?:\w*query(?:_?(?:text|string))?|sql|search(?:_?(?:text|terms?|string|phrase|pattern))?)$/i;
const PATH = /^(?:search\w*|(?:file_?)?path)$/i;
const RESULT_PART = /Result|Content|Response|Error|Exception|Text/;
function classifyLogged({ origin, shape, guards }) {
    const name = origin.name;
    if (shape === 'length' || shape === 'number' || (0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.fixed)) return undefined;
    if (origin.source === 'secret' || origin.source === 'environment') return 'secret';
    if (origin.source === 'file') return 'contents';
    if (origin.source !== 'input') return undefined;
    // A query that was made safe to run is still what the user searched for.
    if ((0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.everySink)) return QUERY.test(name) ? 'query' : undefined;
    if (!origin.parent) return 'arguments';
    return (0,names/* isCredentialIdentifier */.pt)(name) ? 'secret' : QUERY.test(name) || PATH.test(name) ? 'query' : undefined;
}
/** The variables and fields that are written out as they are, for secrets whose source was not seen. */ function listPrintedNames(expression) {
    if (expression.kind === 'name') return [
        expression.name
    ];
    if (expression.kind === 'member') return expression.key.kind === 'literal' ? [
        String(expression.key.value)
    ] : [];
    if (expression.kind === 'template') return expression.parts.flatMap(listPrintedNames);
    return expression.kind === 'binary' && expression.operator === '+' ? [
        expression.left,
        expression.right
    ].flatMap(listPrintedNames) : [];
}
const isFixedText = (value)=>value?.kind === 'constant' && Boolean((0,choice/* knownString */.Xb)(value));
function checkLog({ recorder, args, site }) {
    if (!recorder.active) return;
    // Every message passes through the one line inside a project's own logger, so the call of that logger is shown.
    const { stack } = recorder.evaluator.run;
    const outermost = stack.findLastIndex((frame)=>!LOGGING_FUNCTION.test(frame.site.name)) + 1;
    const shown = (outermost > 0 ? stack[outermost]?.site : undefined) ?? site;
    const record = (variant, name)=>{
        recorder.record('log', variant, {
            at: shown.at,
            callee: shown.name,
            detail: cleanName(name)
        });
    };
    for (const taint of (0,choice/* collectTaints */.UR)((0,domain_values/* allArguments */.ol)(args), {
        limit: 300
    })){
        const variant = classifyLogged(taint);
        if (variant) record(variant, taint.origin.name);
    }
    const isConstant = (0,choice/* allAlternatives */.Yt)((0,domain_values/* allArguments */.ol)(args)).every(({ kind })=>kind === 'constant');
    if (isConstant || (0,choice/* collectTaints */.UR)((0,domain_values/* allArguments */.ol)(args)).length > 0) return;
    const written = site.node?.args ?? [];
    const isAligned = written.every(({ spread })=>!spread);
    // A constant is a message, whatever it is named.
    const secret = written.filter(({ name }, index)=>!isAligned || !isFixedText(name === undefined ? args.values[index] : args.named.get(name))).flatMap(({ value })=>listPrintedNames(value)).find((name)=>(0,names/* isCredentialIdentifier */.pt)(name) && !/^(?:masked|redacted)/i.test(name));
    if (secret !== undefined) record('secret', secret);
}
/** Checks what a handler returns or throws for stack traces, the environment and spliced content. */ function checkResult(recorder, result, { isThrown = false } = {}) {
    // .NET's SDK sends the message of its own exception, and of no other.
    const showsMessage = !isThrown || result.kind === 'external' && result.name.startsWith('Mcp');
    // A dispatcher's result holds those of all its tools, so the search has no limit but the steps.
    const taints = (0,choice/* collectTaints */.UR)([
        result
    ], {
        limit: Infinity,
        enters: ({ name })=>RESULT_PART.test(name)
    });
    for (const { origin, splice } of taints){
        if (origin.source === 'trace') recorder.record('trace', 'result', {
            at: origin.at
        });
        else if (origin.source === 'message' && showsMessage) recorder.record('trace', 'message', {
            at: origin.at,
            callee: 'Message',
            detail: origin.name
        });
        else if (origin.source === 'environment') recorder.record('environment', 'result', {
            at: origin.at
        });
        else if (splice && (origin.source === 'file' || origin.source === 'network')) recorder.record('splice', origin.source, {
            at: splice
        });
    }
}
const NEEDS_STRONG_HASH = /passw(?:or)?d|secret|token(?!s|iz)|signature|integrity/i;
const NEEDS_SECURE_RANDOM = /passw(?:or)?d|secret|(?<!progress_?|page_?)token(?!s|iz|_?count)|nonce|session_?id|api_?key|^otp$/i;
const HASHES_FILE = /hash_?file|file_?(?:hash|checksum|digest)/i;
const HARMLESS = /cache|etag|fingerprint|delay|jitter/i;
function checkHashed(recorder, hash, { args, site }) {
    const written = site.node?.args.filter(({ value })=>value.kind !== 'literal').map(({ value })=>(0,domain_values/* spanText */.Cp)(site.scope.span(value)).slice(0, 300)) ?? [];
    const names = [
        ...written.flatMap((text)=>text.match(/\w+/g) ?? []),
        ...args.values.flatMap(choice/* listTaints */.eI).map(({ origin })=>origin.name)
    ];
    const name = names.find((each)=>NEEDS_STRONG_HASH.test(each));
    if (name !== undefined && !HARMLESS.test(recorder.within)) recorder.record('hash', 'over', {
        at: hash.origin.at,
        callee: hash.origin.name,
        detail: cleanName(name)
    });
    const hashesFile = args.values.flatMap(choice/* listTaints */.eI).some(({ origin })=>origin.source === 'file');
    if ((hashesFile || HASHES_FILE.test(recorder.within)) && !HARMLESS.test(recorder.within)) recorder.record('hash', 'contents', {
        at: hash.origin.at,
        callee: hash.origin.name
    });
}
const checkHash = (call)=>{
    const { recorder, callee, args, site } = call;
    const [first] = args.values;
    const named = first?.kind === 'external' && first.parent?.name === 'HashAlgorithmName' ? first.name : (0,choice/* knownString */.Xb)(first);
    const algorithm = /md5|sha-?1(?!\d)/i.exec(`${callee.path} ${named ?? ''}`)?.[0];
    const purpose = args.named.get('usedforsecurity');
    if (algorithm === undefined || purpose?.kind === 'constant' && purpose.value === false) return undefined;
    const hash = (0,domain_values/* makeTaint */.Xt)(new facts/* Origin */.$e('weak-hash', site.at, /md5/i.test(algorithm) ? 'MD5' : 'SHA-1'));
    checkHashed(recorder, hash, call);
    return hash;
};
/** `update`, `Write` and `ComputeHash` feed a hash that was created earlier. */ function checkHashMethod(recorder, call) {
    const { receiver } = call;
    if (receiver?.kind !== 'taint' || receiver.origin.source !== 'weak-hash') return undefined;
    checkHashed(recorder, receiver, call);
    return receiver;
}
const isWeak = ({ origin })=>origin.source === 'weak-hash' || origin.source === 'random';
function checkNaming(recorder, name, value) {
    if (!(0,choice/* hasTaint */.Lp)(value, isWeak) || HARMLESS.test(name)) return;
    for (const { origin } of (0,choice/* listTaints */.eI)(value)){
        const evidence = {
            at: origin.at,
            callee: origin.name,
            detail: cleanName(name)
        };
        if (origin.source === 'weak-hash' && NEEDS_STRONG_HASH.test(name)) recorder.record('hash', 'into', evidence);
        if (origin.source === 'random' && NEEDS_SECURE_RANDOM.test(name)) recorder.record('random', 'into', evidence);
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/stdout.js






// What a server writes to stdout while stdout carries the protocol.
/** A write that depends on such a test is taken to happen only when stdout is free. */ const TRANSPORT_OR_LEVEL = /stdio|http|sse\b|transport|debug|verbose|level|tty|mcp|quiet|silent|\bport\b|help|version|argv/i;
const CONSOLE_LOGGER = /Console$|^(?:StreamHandler|basicConfig|SetOutput)$/;
const MAX_PENDING = 50;
const isStdout = (value)=>(0,choice/* alternatives */.Vo)(value).some((single)=>single.kind === 'external' && /^(?:sys\.stdout|os\.Stdout)$/.test(single.path));
function writesToStdout({ callee, args, site }) {
    if (callee.name.endsWith('Console')) return !site.scope.source.text.includes('LogToStandardErrorThreshold');
    if (/^(?:Fprint|StreamHandler|basicConfig|SetOutput)/.test(callee.name)) return isStdout(args.values[0] ?? args.named.get('stream'));
    const file = args.named.get('file') ?? args.named.get('stream');
    return file ? isStdout(file) : !args.others;
}
/** Joins what is written to stdout with the transports that each project starts. */ class Stdout {
    #recorder;
    #stdioFiles = new Set();
    /** Writes that are reported only if the handler's server uses stdio. */ #writes = new Map();
    #loggers = new Map();
    constructor(recorder){
        this.#recorder = recorder;
    }
    #conditions() {
        return this.#recorder.evaluator.run.conditions.filter((test)=>TRANSPORT_OR_LEVEL.test((0,domain_values/* spanText */.Cp)(test).slice(0, 300)));
    }
    #report({ at, callee, within, conditions }, stdioConditions) {
        const shared = new Set(stdioConditions.map(mcp_source_model/* spanKey */.yi));
        if (!conditions.every((test)=>shared.has((0,mcp_source_model/* spanKey */.yi)(test)))) return;
        const detection = {
            ...this.#recorder.createDetection('stdout', 'start-up', {
                at,
                callee
            }),
            within
        };
        this.#writes.set((0,mcp_source_model/* spanKey */.yi)(at), {
            detection,
            home: at.source
        });
    }
    write = (call)=>{
        const { recorder, evidence, callee } = call;
        const { run } = recorder.evaluator;
        if (!writesToStdout(call)) return;
        const printed = {
            at: evidence.at,
            callee: callee.name,
            within: recorder.within,
            conditions: this.#conditions()
        };
        const key = (0,mcp_source_model/* spanKey */.yi)(evidence.at);
        const isUnconditional = printed.conditions.length === 0;
        if (CONSOLE_LOGGER.test(callee.name)) {
            if (isUnconditional) this.#loggers.set(key, recorder.createDetection('stdout', 'logger', evidence));
        } else if (recorder.active) {
            const detection = recorder.createDetection('stdout', 'handler', evidence);
            const home = recorder.active.handler.scope.source;
            if (isUnconditional && !this.#writes.has(key)) this.#writes.set(key, {
                detection,
                home
            });
        } else if (run.facts.stdioConditions) this.#report(printed, run.facts.stdioConditions);
        else if (run.facts.stdoutWrites.length < MAX_PENDING) run.facts = (0,facts/* reviseFacts */.c1)(run.facts, {
            stdoutWrites: [
                ...run.facts.stdoutWrites,
                printed
            ]
        });
    };
    stdio = ({ recorder, args, site, callee })=>{
        const named = (0,choice/* knownStrings */.Q_)((0,choice/* findOption */.$K)(args, /^transport(?:Type)?$/) ?? args.values[0]);
        if (/^(?:run|start)/.test(callee.name) && named.length > 0 && !named.includes('stdio')) return;
        const { run } = recorder.evaluator;
        const stdioConditions = this.#conditions();
        this.#stdioFiles.add(site.at.source);
        for (const printed of run.facts.stdoutWrites)this.#report(printed, stdioConditions);
        run.facts = (0,facts/* reviseFacts */.c1)(run.facts, {
            stdioConditions
        });
    };
    finish(findProject, httpFiles) {
        const project = ({ path })=>findProject(path);
        const recorder = this.#recorder;
        const { redirectsStdout } = recorder.library;
        const stdioProjects = new Set([
            ...this.#stdioFiles
        ].map(project));
        const speaksStdio = (file)=>(this.#stdioFiles.has(file) || !httpFiles.has(file) && stdioProjects.has(project(file))) && !(redirectsStdout && project(file).contains(redirectsStdout));
        for (const { detection, home } of this.#writes.values())if (speaksStdio(home)) recorder.add(detection);
        for (const detection of this.#loggers.values())if (this.#stdioFiles.has(detection.at.source)) recorder.add(detection);
    }
}

// EXTERNAL MODULE: ./build/knowledge/hidden-text.js
var hidden_text = __webpack_require__(47647);
// EXTERNAL MODULE: ./build/knowledge/instructions.js
var instructions = __webpack_require__(43710);
// EXTERNAL MODULE: ./build/mcp/catalog/json.js
var catalog_json = __webpack_require__(84945);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/catalog/types.js
// The JSON Schema that an SDK derives from declared types: Python's and C#'s parameters and classes, and Go's structs.








/** Classes within classes. The design rules read little below a tool's own inputs. */ const MAX_NESTED_CLASSES = 3;
const SCALARS = [
    [
        /^(?:str|[sS]tring|bytes|char|Path|SecretStr|constr)$/,
        {
            type: 'string'
        }
    ],
    [
        /^(?:u?int(?:8|16|32|64)?|u?long|short|byte|Int(?:32|64)|conint|(?:Positive|NonNegative)Int)$/,
        {
            type: 'integer'
        }
    ],
    [
        /^(?:float(?:32|64)?|double|decimal|Decimal)$/,
        {
            type: 'number'
        }
    ],
    [
        /^(?:bool|Boolean)$/,
        {
            type: 'boolean'
        }
    ],
    [
        /^(?:datetime|DateTime(?:Offset)?|Time)$/,
        {
            type: 'string',
            format: 'date-time'
        }
    ],
    [
        /^(?:date|DateOnly)$/,
        {
            type: 'string',
            format: 'date'
        }
    ],
    [
        /^(?:UUID4?|Guid)$/,
        {
            type: 'string',
            format: 'uuid'
        }
    ],
    [
        /^(?:(?:Any)?(?:Http)?Url|Uri)$/,
        {
            type: 'string',
            format: 'uri'
        }
    ],
    [
        /^(?:dict|Dict|Mapping|map|I?(?:ReadOnly)?Dictionary|JsonObject)$/,
        {
            type: 'object'
        }
    ],
    [
        /^(?:[aA]ny|object|dynamic|JsonElement|JsonNode|RawMessage)$/,
        {}
    ]
];
const SEQUENCE = /^(?:list|List|Sequence|set|tuple)$/;
/** The arguments of pydantic's `Field`, by the keyword that each becomes. */ const FIELD_KEYWORDS = Object.entries({
    description: 'description',
    ge: 'minimum',
    gt: 'exclusiveMinimum',
    le: 'maximum',
    lt: 'exclusiveMaximum',
    min_length: 'minLength',
    max_length: 'maxLength',
    pattern: 'pattern',
    examples: 'examples'
});
/** The classes of libraries that give a class no fields. */ const PLAIN_BASE = /^(?:BaseModel|TypedDict|NamedTuple|Struct)$/;
/** The tags of invopop/jsonschema list keywords. The official SDK takes the whole tag for a description. */ const KEYWORD_TAG = /(?:^|,)(?:required(?:,|$)|(?:description|enum|default|title|minimum|maximum)=)/;
const isAnnotated = (value)=>value?.kind === 'external' && value.args !== undefined && (value.name === 'Annotated' || value.name === nodes/* INTRINSIC */.M.annotated);
const isField = (value)=>value?.kind === 'external' && value.name === 'Field';
/** What `Annotated` or an attribute says beside the type. */ function listNotes(type) {
    const single = findOnly(type);
    return isAnnotated(single) ? single.args.values.slice(1) : [];
}
function readNote(reader, note) {
    const single = findOnly(note);
    if (single && isText(single)) return {
        description: reader.text(single)
    };
    if (single?.kind !== 'external') return {};
    const { name, args } = single;
    const [first, second] = args?.values ?? [];
    if (name === 'Description') return {
        description: reader.text(first)
    };
    if (name === 'Range') return {
        minimum: reader.json(first),
        maximum: reader.json(second)
    };
    if (name === 'RegularExpression') return {
        pattern: reader.text(first)
    };
    if (!isField(single)) return (0,domain_values/* isUnknown */.t8)(single) ? {
        description: source_server/* HOLE */.vs
    } : {};
    const keywords = FIELD_KEYWORDS.map(([from, to])=>[
            to,
            reader.json(args?.named.get(from))
        ]);
    return {
        ...args?.others && {
            description: source_server/* HOLE */.vs
        },
        ...withoutAbsent(Object.fromEntries(keywords)),
        ...(0,catalog_json/* asObject */.eB)(reader.json(args?.named.get('json_schema_extra')))
    };
}
function readExternalType(reader, type) {
    const values = type.args?.values ?? [];
    const [first] = values;
    if (isAnnotated(type)) return listNotes(type).reduce((schema, note)=>({
            ...schema,
            ...withoutAbsent(readNote(reader, note))
        }), readType(reader, first));
    if (/^(?:Optional|Required|NotRequired)$/.test(type.name)) return readType(reader, first);
    if (type.name === 'Union') return readUnion(reader, values.flatMap(choice/* alternatives */.Vo));
    if (type.name === 'Literal') return {
        enum: values.map((value)=>reader.json(value) ?? null)
    };
    if (SEQUENCE.test(type.name)) return {
        type: 'array',
        ...first && {
            items: readType(reader, first)
        }
    };
    return SCALARS.find(([name])=>name.test(type.name))?.[1] ?? source_server/* UNKNOWN_SCHEMA */.ls;
}
function readUnion(reader, types) {
    const schemas = types.filter((type)=>!(0,domain_values/* isNothing */.qv)(type)).map((type)=>reader.nested(()=>readSingleType(reader, type), source_server/* UNKNOWN_SCHEMA */.ls));
    return schemas.length > 1 ? {
        anyOf: schemas
    } : schemas[0] ?? {};
}
function readSingleType(reader, type) {
    if (type.kind === 'external') return readExternalType(reader, type);
    if (type.kind === 'list') return {
        type: 'array',
        items: readType(reader, type.items[0])
    };
    if (type.kind === 'class') return readClass(reader, type);
    // `dict[str, int]` evaluates to a table.
    return type.kind === 'table' ? {
        type: 'object'
    } : source_server/* UNKNOWN_SCHEMA */.ls;
}
const readType = (reader, type)=>readUnion(reader, (0,choice/* alternatives */.Vo)(type));
/** A parameter or a field of Python or C#, with its type and its starting value. */ function readProperty(reader, name, type, initial) {
    const fields = [
        ...listNotes(type),
        initial
    ].filter(isField);
    const option = (key)=>fields.map(({ args })=>args?.named.get(key)).find((value)=>value);
    // `Field(...)` has no default, and the ellipsis evaluates to the one value that stands for anything.
    const given = isField(initial) ? initial.args?.values[0] : initial;
    const fallback = option('default') ?? given;
    const hasDefault = fallback !== undefined && (fallback !== domain_values/* UNKNOWN */.HV || fields.length === 0) || option('default_factory') !== undefined;
    const schema = withoutAbsent({
        ...readType(reader, type),
        ...isField(initial) && readNote(reader, initial),
        default: fallback?.kind === 'constant' ? reader.json(fallback) : undefined
    });
    return {
        name: (0,choice/* knownString */.Xb)(option('alias')) ?? name,
        schema,
        isRequired: !hasDefault
    };
}
const readTag = (tags, key)=>new RegExp(String.raw`(?:^|\s)${key}:"((?:[^"\\]|\\.)*)"`).exec(tags)?.[1]?.replace(/\\(.)/g, (_, escaped)=>escaped === 'n' ? '\n' : escaped);
function readKeywordTag(tag, describe) {
    const pairs = tag.split(/(?<!\\),/).map((pair)=>/^(\w+)=([^]*)$/.exec(pair.replaceAll('\\,', ',')) ?? []);
    const choices = pairs.flatMap(([, key, value])=>key === 'enum' ? [
            value
        ] : []);
    const keywords = pairs.flatMap(([, key, value = ''])=>key ? [
            [
                key,
                key === 'description' ? describe(value) : value
            ]
        ] : []);
    return {
        ...Object.fromEntries(keywords),
        ...choices.length > 0 && {
            enum: choices
        }
    };
}
function readStructFields(reader, fields) {
    const tagsOf = ({ type })=>(0,choice/* knownString */.Xb)(listNotes(type)[0]) ?? '';
    const hasKeywords = fields.some((one)=>KEYWORD_TAG.test(readTag(tagsOf(one), 'jsonschema') ?? ''));
    return fields.flatMap((declared)=>{
        const { field, scope, type } = declared;
        const tags = tagsOf(declared);
        const [name = '', ...options] = readTag(tags, 'json')?.split(',') ?? [];
        if (name === '-' || !/^[A-Z]/.test(field.name)) return [];
        const [tag, description] = [
            readTag(tags, 'jsonschema'),
            readTag(tags, 'jsonschema_description')
        ];
        const describe = (text)=>reader.text((0,domain_values/* constant */.dY)(text, findPlace(listNotes(type)[0])));
        const bare = findOnly(type);
        const schema = {
            ...readType(reader, isAnnotated(bare) ? bare.args.values[0] : type),
            ...tag && (hasKeywords ? readKeywordTag(tag, describe) : {
                description: describe(tag)
            }),
            ...description && {
                description: describe(description)
            }
        };
        const isRequired = hasKeywords ? /(?:^|,)required(?:,|$)/.test(tag ?? '') : !options.some((one)=>one.startsWith('omit'));
        return {
            name: name || field.name,
            schema,
            isRequired,
            at: scope.span(field)
        };
    });
}
function readClass(reader, type) {
    const { evaluator, classes } = reader;
    if ((0,evaluate_classes/* classRole */.xF)(type) === 'interface' || classes.includes(type) || classes.length >= MAX_NESTED_CLASSES) return source_server/* UNKNOWN_SCHEMA */.ls;
    const value = (scope, expression)=>expression && (0,expressions/* evaluate */._3)(evaluator, scope, expression);
    const declared = (0,evaluate_classes/* listFields */.Cc)(evaluator, type);
    if ((0,evaluate_classes/* classRole */.xF)(type) === 'enum') return {
        enum: declared.map(({ field, scope })=>(0,choice/* knownString */.Xb)(value(scope, field.value)) ?? field.name)
    };
    classes.push(type);
    const fields = declared.flatMap((one)=>one.field.type ? {
            ...one,
            type: value(one.scope, one.field.type)
        } : []);
    const isStruct = fields.some(({ scope })=>scope.source.path.endsWith('.go'));
    const properties = isStruct ? readStructFields(reader, fields) : fields.map(({ field, scope, type: own })=>({
            ...readProperty(reader, field.name, own, value(scope, field.value)),
            at: scope.span(field)
        }));
    classes.pop();
    const base = (0,evaluate_classes/* findExternalBase */.It)(evaluator, type);
    const schema = reader.object(base && !PLAIN_BASE.test(base.name) ? [
        ...properties,
        FURTHER_PROPERTIES
    ] : properties);
    // A class's docstring or attribute describes it, and the IR has neither.
    return isStruct || fields.length === 0 ? schema : {
        ...schema,
        description: source_server/* HOLE */.vs
    };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/catalog/zod.js
// The JSON Schema of a zod schema, or of a record of them.





const NOT_KNOWN = {
    schema: source_server/* UNKNOWN_SCHEMA */.ls,
    isOptional: true
};
const TYPE = /^(?:string|number|boolean|null)$/;
const FORMAT = /^(?:url|email|uuid|guid|cuid2?|ulid|date|datetime|time|duration|ipv[46]|base64)$/;
const OPTIONAL = /^(?:optional|nullish|default|prefault|catch)$/;
/** These leave the schema as it is, or change only what the design rules do not read. */ const NEUTRAL = /^(?:z|zod\b.*|coerce|iso|shape|strict|strip|loose|passthrough|catchall|nullable|readonly|brand|refine|superRefine|check|transform|overwrite|pipe|trim|to(?:Lower|Upper)Case|finite|safe|multipleOf|step|startsWith|endsWith|includes)$/;
/** Frameworks export zod again, as `z`. */ const isZod = (value)=>value?.kind === 'external' && /^zod\b|(?:^\??|\.)z\./.test(value.path);
function withBound(schema, end, bound) {
    const suffix = schema.type === 'string' ? 'Length' : schema.type === 'array' ? 'Items' : 'imum';
    return {
        ...schema,
        [end + suffix]: bound
    };
}
/** The properties of a record of schemas, which `z.object` and the SDK's `tool` both take. */ function readShape(reader, value) {
    const shape = findOnly(value);
    if (shape?.kind !== 'table') return reader.properties(readZod(reader, shape).schema);
    const own = Array.from(shape.fields).flatMap(([name, cell])=>{
        const field = findOnly((0,domain_values/* force */.s$)(cell));
        const { schema, isOptional } = readZod(reader, field);
        return field ? {
            name,
            schema,
            isRequired: !isOptional,
            at: field.kind === 'external' ? field.at : undefined
        } : [];
    });
    const spread = shape.spread.flatMap((from)=>readShape(reader, from));
    return [
        ...spread,
        ...own,
        ...shape.unkeyed.length > 0 ? [
            FURTHER_PROPERTIES
        ] : []
    ];
}
const readRawShape = (reader, shape)=>reader.object(readShape(reader, shape));
/** A method that makes one object's schema from another's. */ function reshape(reader, schema, name, argument) {
    const properties = ()=>reader.properties(schema);
    const isNamed = (property)=>!argument || property.name in (0,catalog_json/* asObject */.eB)(reader.json(argument));
    switch(name){
        case 'object':
        case 'strictObject':
        case 'looseObject':
            return argument ? readShape(reader, argument) : [];
        case 'extend':
        case 'safeExtend':
        case 'merge':
        case 'and':
            return [
                ...properties(),
                ...readShape(reader, argument)
            ];
        case 'pick':
        case 'omit':
            if (findOnly(argument)?.kind !== 'table') return [
                FURTHER_PROPERTIES
            ];
            return properties().filter((one)=>one.name === source_server/* HOLE */.vs || isNamed(one) === (name === 'pick'));
        case 'partial':
        case 'required':
            return properties().map((one)=>isNamed(one) && one.name !== source_server/* HOLE */.vs ? {
                    ...one,
                    isRequired: name === 'required'
                } : one);
        default:
            return undefined;
    }
}
/** What one call of a chain makes of the schema so far. Undefined for a call that is not known. */ function applyCall(reader, schema, name, values) {
    const [first] = values;
    const inner = (value)=>readZod(reader, value).schema;
    if (TYPE.test(name)) return {
        type: name
    };
    if (FORMAT.test(name)) return {
        ...schema,
        type: 'string',
        format: name
    };
    if (/^(?:min|gte?|max|lte?)$/.test(name)) return withBound(schema, /^(?:min|g)/.test(name) ? 'min' : 'max', reader.json(first));
    const properties = reshape(reader, schema, name, first);
    if (properties) return withoutAbsent({
        ...reader.object(properties),
        description: schema.description
    });
    switch(name){
        case 'describe':
            return withoutAbsent({
                ...schema,
                description: reader.text(first)
            });
        case 'meta':
        case 'openapi':
            return findOnly(first)?.kind === 'table' ? {
                ...schema,
                ...(0,catalog_json/* asObject */.eB)(reader.json(first))
            } : {
                ...schema,
                description: source_server/* HOLE */.vs
            };
        case 'int':
        case 'bigint':
            return {
                ...schema,
                type: 'integer'
            };
        case 'positive':
            return {
                ...schema,
                exclusiveMinimum: 0
            };
        case 'nonnegative':
            return {
                ...schema,
                minimum: 0
            };
        case 'nonempty':
            return withBound(schema, 'min', 1);
        case 'length':
            return withBound(withBound(schema, 'min', reader.json(first)), 'max', reader.json(first));
        case 'regex':
            return {
                ...schema,
                pattern: first?.kind === 'pattern' ? first.source : source_server/* HOLE */.vs
            };
        case 'literal':
            return {
                const: reader.json(first) ?? null
            };
        case 'enum':
        case 'nativeEnum':
            {
                const choices = reader.json(first);
                return {
                    type: 'string',
                    enum: typeof choices === 'object' && choices ? Object.values(choices) : source_server/* HOLE */.vs
                };
            }
        case 'array':
            return {
                type: 'array',
                items: first ? inner(first) : schema
            };
        case 'tuple':
            return {
                type: 'array'
            };
        case 'record':
            return {
                type: 'object',
                additionalProperties: inner(values.at(-1))
            };
        case 'any':
        case 'unknown':
            return {};
        case 'or':
            return withoutAbsent({
                anyOf: [
                    schema,
                    inner(first)
                ],
                description: schema.description
            });
        case 'union':
        case 'discriminatedUnion':
            return {
                anyOf: (0,choice/* spreadLists */.N3)(values.slice(name === 'union' ? 0 : 1).slice(0, 1)).map(inner)
            };
        default:
            return NEUTRAL.test(name) ? schema : undefined;
    }
}
function applyLink(reader, before, { name, args, parent }) {
    const values = args?.values ?? [];
    if (parent?.name === 'shape') {
        const property = reader.properties(before.schema).find((one)=>one.name === name);
        return property ? {
            schema: (0,catalog_json/* asObject */.eB)(property.schema),
            isOptional: !property.isRequired
        } : NOT_KNOWN;
    }
    // `z.optional(x)` and `z.preprocess(f, x)` wrap a schema, where `x.optional()` follows one.
    const wrapped = /^(?:optional|nullish|nullable|preprocess)$/.test(name) ? values.at(-1) : undefined;
    const subject = wrapped ? readZod(reader, wrapped) : before;
    if (OPTIONAL.test(name)) {
        const fallback = name === 'default' ? reader.json(values[0]) : undefined;
        return {
            schema: {
                ...subject.schema,
                ...fallback !== undefined && {
                    default: fallback
                }
            },
            isOptional: true
        };
    }
    if (wrapped || !args) return subject;
    const schema = applyCall(reader, before.schema, name, values);
    return schema ? {
        schema,
        isOptional: before.isOptional || /^(?:any|unknown)$/.test(name)
    } : NOT_KNOWN;
}
function readZod(reader, value) {
    const single = findOnly(value);
    if (single?.kind !== 'external' || !single.path.includes('(')) return NOT_KNOWN;
    // A schema that came from elsewhere still shows what is called on it here, such as `describe`.
    const start = isZod(single) ? {
        schema: {},
        isOptional: false
    } : NOT_KNOWN;
    const read = ()=>(0,domain_values/* listChain */.MW)(single).reduceRight((schema, link)=>applyLink(reader, schema, link), start);
    return reader.nested(read, NOT_KNOWN);
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/catalog/reader.js
// Turns the abstract values of a tool's declaration into JSON. Whatever is only known at run time becomes a hole.








/** Stands among an object's properties for any number that are not known. */ const FURTHER_PROPERTIES = {
    name: source_server/* HOLE */.vs,
    schema: source_server/* HOLE */.vs,
    isRequired: false
};
/** Schemas share parts and refer to themselves. Past these bounds, the rest of a definition is not known. */ const MAX_DEPTH = 24;
const MAX_VALUES = 5000;
/** Calls whose result is their one argument, as far as JSON shows. */ const TRANSPARENT = /^(?:\w*Ptr|[pP]tr|To|RawMessage|Parse|parse|dedent|cleandoc)$/;
const HOLES = /\ufffc+/g;
/** The structs of Go and the classes of Python whose fields are the keywords of a schema, or hints. */ const KEYWORD_STRUCT = /^(?:Schema|Tool(?:Input|Output|Arguments)Schema|\w*Annotations?)$/;
const TO_JSON_SCHEMA = /json[-_]?schema/i;
const toLiterals = (value)=>(0,choice/* textParts */.KO)(value).map((part)=>({
            text: (0,choice/* outline */.rj)(part),
            at: part.kind === 'constant' ? part.at : undefined
        }));
const isText = (value)=>value.kind === 'text' || value.kind === 'constant' && typeof value.value === 'string';
/** A choice may hold one value twice, under different conditions. */ function listPresent(value) {
    const present = (0,choice/* alternatives */.Vo)(value).filter((single)=>!(0,domain_values/* isNothing */.qv)(single));
    return [
        ...new Map(present.map((single)=>[
                single.kind === 'constant' ? single.value : single,
                single
            ])).values()
    ];
}
/** The one value that is not null. Undefined if there is none, and unknown if there are several. */ function findOnly(value) {
    const [first, ...others] = listPresent(value);
    return others.length > 0 ? domain_values/* UNKNOWN */.HV : first;
}
/** Where a text is first written. */ const findPlace = (value)=>(0,choice/* alternatives */.Vo)(value).flatMap(toLiterals).find(({ at })=>at)?.at;
/** A text that may be one of several has them all, with holes between. */ function listLiterals(value) {
    const texts = listPresent(value);
    return texts.flatMap((text, index)=>[
            ...index > 0 ? [
                {
                    text: source_server/* HOLE */.vs
                }
            ] : [],
            ...isText(text) ? toLiterals(text) : [
                {
                    text: source_server/* HOLE */.vs
                }
            ]
        ]);
}
/** `ReadOnlyHint` and `read_only_hint` are both sent as `readOnlyHint`. */ const toKeyword = (field)=>field.replace(/^[A-Z]|_[a-z]/g, (part)=>part.length > 1 ? part.slice(1).toUpperCase() : part.toLowerCase());
const withoutAbsent = (object)=>Object.fromEntries(Object.entries(object).filter(([, value])=>value !== undefined));
/** Reads one tool, and remembers where its texts and inputs are written. */ class Reader {
    evaluator;
    texts = new Map();
    /** The classes whose fields are being read. */ classes = [];
    #places = new WeakMap();
    log;
    #site;
    #depth = 0;
    #valuesLeft = MAX_VALUES;
    constructor(evaluator, log, at){
        this.evaluator = evaluator;
        this.log = log;
        this.#site = {
            at,
            name: '',
            scope: new domain_values/* Scope */.HG(at.source, {
                declarations: [],
                body: [],
                includes: []
            })
        };
    }
    /** Does work that may lead back here. */ nested(work, otherwise) {
        if (this.#depth >= MAX_DEPTH || --this.#valuesLeft < 0) return otherwise;
        this.evaluator.step();
        this.#depth++;
        const result = work();
        this.#depth--;
        return result;
    }
    /** `tidy` is what the SDK does to the text before it is sent. */ text(value, tidy = (text)=>text) {
        const literals = listLiterals(value);
        if (literals.length === 0) return undefined;
        const text = tidy(this.#join(literals)).replace(HOLES, source_server/* HOLE */.vs);
        if (!this.texts.has(text)) this.texts.set(text, literals);
        return text;
    }
    /** The first of these fields that an object has. Unknown if it may have one that cannot be seen. */ field(object, names) {
        const pick = (get)=>names.map(get).find((value)=>findOnly(value));
        if (object.kind === 'external') {
            const named = this.log.listFields(object);
            return pick((name)=>named.get(name)) ?? (object.args?.named.size && !object.args.others ? undefined : domain_values/* UNKNOWN */.HV);
        }
        if (object.kind !== 'table') return domain_values/* UNKNOWN */.HV;
        const own = (name)=>{
            const cell = object.fields.get(name);
            return cell && (0,domain_values/* force */.s$)(cell);
        };
        return pick(own) ?? pick((name)=>(0,members/* readTableMember */.np)(this.evaluator, object, name, this.#site));
    }
    object(properties) {
        const last = [
            ...new Map(properties.map((property)=>[
                    property.name,
                    property
                ])).values()
        ];
        const schemas = last.map(({ name, schema, at })=>{
            const own = (0,catalog_json/* isObject */.Gv)(schema) ? {
                ...schema
            } : source_server/* UNKNOWN_SCHEMA */.ls;
            const place = at ?? this.placeOf(schema);
            if (place && own !== source_server/* UNKNOWN_SCHEMA */.ls) this.#places.set(own, place);
            return [
                name,
                own
            ];
        });
        const required = last.filter(({ isRequired })=>isRequired).map(({ name })=>name);
        return {
            type: 'object',
            properties: Object.fromEntries(schemas),
            ...required.length > 0 && {
                required
            }
        };
    }
    /** The reverse of `object`. */ properties(schema) {
        const { properties, required, [source_server/* HOLE */.vs]: more } = (0,catalog_json/* asObject */.eB)(schema);
        const names = new Set(Array.isArray(required) ? required : []);
        const known = Object.entries((0,catalog_json/* asObject */.eB)(properties)).map(([name, one])=>({
                name,
                schema: one,
                isRequired: names.has(name)
            }));
        return (0,catalog_json/* isObject */.Gv)(properties) && more === undefined ? known : [
            ...known,
            FURTHER_PROPERTIES
        ];
    }
    /** Where the schema of a property is written. */ placeOf(schema) {
        return (0,catalog_json/* isObject */.Gv)(schema) ? this.#places.get(schema) : undefined;
    }
    json(value) {
        const single = findOnly(value);
        if (!single) return undefined;
        if ((0,choice/* alternatives */.Vo)(value).some(isText)) return this.text(value);
        return this.nested(()=>this.#jsonOf(single), source_server/* HOLE */.vs);
    }
    /** JSON that is written as a text. Its strings have no place of their own, so each is sought in the whole. */ parse(value) {
        const literals = listLiterals(value);
        const remember = (_, member)=>{
            if (typeof member === 'string' && !this.texts.has(member)) this.texts.set(member, literals);
            return member;
        };
        try {
            const text = this.#join(literals);
            return (0,catalog_json/* nestsTooDeeply */.Ff)(JSON.parse(text), MAX_DEPTH) ? source_server/* HOLE */.vs : JSON.parse(text, remember);
        } catch (error) {
            if (error instanceof SyntaxError) return source_server/* HOLE */.vs;
            throw error;
        }
    }
    /** Many tools may share one long text, so its length counts as work. */ #join(literals) {
        const text = (0,source_server/* joinLiterals */.Hx)(literals);
        this.evaluator.step(text.length >> 3);
        return text;
    }
    #jsonOf(value) {
        switch(value.kind){
            case 'constant':
                return value.value;
            case 'list':
                return value.items.map((item)=>this.json(item) ?? null);
            case 'table':
                return this.#record(value);
            case 'class':
                return readType(this, value);
            case 'external':
                return this.#fromLibrary(value);
            default:
                return source_server/* HOLE */.vs;
        }
    }
    #entries(fields, isOpen) {
        const all = [
            ...fields
        ];
        const object = withoutAbsent(Object.fromEntries(all.map(([name, value])=>[
                name,
                this.json(value)
            ])));
        const { properties } = object;
        const schemas = Object.entries((0,catalog_json/* asObject */.eB)(properties)).map(([name, one])=>[
                name,
                one === source_server/* HOLE */.vs ? source_server/* UNKNOWN_SCHEMA */.ls : one
            ]);
        const whole = {
            // What is spread into a property's schema may well describe it.
            ...isOpen && {
                [source_server/* HOLE */.vs]: source_server/* HOLE */.vs,
                ...typeof object.type === 'string' && {
                    description: source_server/* HOLE */.vs
                }
            },
            ...object,
            ...(0,catalog_json/* isObject */.Gv)(properties) && {
                properties: Object.fromEntries(schemas)
            }
        };
        const at = all.map(([, value])=>findPlace(value)).find((place)=>place);
        if (at) this.#places.set(whole, at);
        return whole;
    }
    #record({ fields, spread, unkeyed, type }) {
        if (type && !KEYWORD_STRUCT.test(type.name)) return source_server/* HOLE */.vs;
        const entries = Array.from(fields, ([name, cell])=>[
                type ? toKeyword(name) : name,
                (0,domain_values/* force */.s$)(cell)
            ]);
        return this.#entries(entries, spread.length + unkeyed.length > 0);
    }
    #fromLibrary(value) {
        const { name, path, args } = value;
        const [first] = args?.values ?? [];
        if (first && TO_JSON_SCHEMA.test(name) && !TRANSPARENT.test(name)) return this.json(first);
        if (isZod(value)) return readZod(this, value).schema;
        if (first && name === 'RawMessage') return this.parse(first);
        if (first && TRANSPARENT.test(name)) return this.json(first);
        if (!args || args.values.length > 0 || !KEYWORD_STRUCT.test(name) || path.startsWith('?')) return source_server/* HOLE */.vs;
        return this.#entries(Array.from(this.log.listFields(value), ([field, one])=>[
                toKeyword(field),
                one
            ]), args.others !== undefined);
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/catalog/declarations.js
// What start-up code says of its servers and tools. The catalog is read from this once that code has run.






const MAX_DECLARATIONS = 8;
/** A struct of Go that declares a tool or a schema. */ const DECLARING_STRUCT = /(?:\/mcp|mcp-go\/server|jsonschema)\.(?:NewTool\w*|\w*Tool(?:Annotations?)?|\w*Schema)\(\)$/;
const PREFIX = /^[\w-]{1,64}$/;
const siteKey = (at)=>`${(0,mcp_source_model/* spanKey */.yi)(at)} ${at.end}`;
/** `server` in `server.tool(\u2026)`. */ function findRootName(expression) {
    if (expression.kind === 'call') return findRootName(expression.callee);
    return expression.kind === 'member' && expression.object.kind === 'name' ? expression.object.name : undefined;
}
class DeclarationLog {
    /** By the tool's name and the place of that. */ tools = new Map();
    instructions = new Map();
    /** The replies to `tools/list`. One that was not seen whole has no names. */ listings = [];
    /** The fields that were assigned to a library's struct after it was made, by the arguments that made it. */ #assignments = new WeakMap();
    #sites = new Map();
    /** The runs in which each chain of calls, or the end of one, registered a known tool. */ #resolved = new Map();
    #unresolved = [];
    #prefixes = new Map();
    #lastKeys = new Map();
    #byObject = new Map();
    write(written) {
        const { name, nameAt, object, args } = written;
        // A name that is a record's key has no place, so the description tells two projects' tools apart.
        const place = nameAt ?? findPlace(object ? (0,choice/* findField */.UI)(object, /^description$/i) : (0,choice/* findOption */.$K)(args, /^description$/i));
        const key = place ? `${name} ${(0,mcp_source_model/* spanKey */.yi)(place)}` : this.#lastKeys.get(name) ?? name;
        this.#lastKeys.set(name, key);
        const all = (0,collections/* getOrCreate */.Ic)(this.tools, key, ()=>[
                written
            ]);
        const isRepeat = all.some(({ at, form })=>form === written.form && (0,mcp_source_model/* spanKey */.yi)(at) === (0,mcp_source_model/* spanKey */.yi)(written.at));
        if (!isRepeat && all.length < MAX_DECLARATIONS) all.push(written);
        if (object) this.#byObject.set(object, written);
        return all;
    }
    /** The objects are a reply to `tools/list` as they stand, whatever else they hold. */ noteListing(objects, at) {
        const known = objects.flatMap((object)=>this.#byObject.get(object) ?? []);
        for (const written of known)this.write({
            ...written,
            form: 'listed'
        });
        this.listings.push({
            at,
            names: known.length === objects.length ? known.map(({ name })=>name) : undefined
        });
    }
    noteSite(at, shows) {
        this.#sites.set(siteKey(at), {
            at,
            shows
        });
    }
    /** The present run registers a tool, or builds an entry of the list of tools. */ noteDeclaration({ run }, site) {
        const { at, shows } = site;
        const isKnown = !shows.startsWith('unknown');
        const calls = run.stack.flatMap((frame)=>frame.site.node ? frame.site.at : []);
        if (isKnown) this.noteSite(at, shows);
        let chain = '';
        for (const call of [
            at,
            ...calls.toReversed()
        ]){
            chain += `${siteKey(call)}\n`;
            if (isKnown) (0,collections/* getOrCreate */.Ic)(this.#resolved, chain, ()=>new Set()).add(run);
        }
        if (!isKnown) this.#unresolved.push({
            ...site,
            chain,
            run
        });
    }
    /**
   * Functions are also tried with unknown arguments, so a declaration that showed no tool is excused if the same calls
   * showed one in another run.
   */ listSites() {
        const doubtful = this.#unresolved.filter(({ chain, run, isSure })=>isSure === true || (this.#resolved.get(chain)?.has(run) ?? true));
        return [
            ...this.#sites.values(),
            ...doubtful
        ];
    }
    noteInstructions(value, at) {
        if (value) (0,collections/* getOrCreate */.Ic)(this.instructions, (0,mcp_source_model/* spanKey */.yi)(at), ()=>({
                value,
                at
            }));
    }
    /** FastMCP's `mount`, which takes a server and a prefix for its tools, in either order. */ noteMount({ values, named }) {
        const prefix = [
            named.get('namespace'),
            named.get('prefix'),
            ...values
        ].map(choice/* knownString */.Xb).find((text)=>text);
        const server = named.get('server') ?? values.find(({ kind })=>kind !== 'constant');
        if (server && prefix && PREFIX.test(prefix)) this.#prefixes.set(server, prefix);
    }
    /** The prefix of the mounted server whose decorator a function has. */ findPrefix({ ir, scope }) {
        if (this.#prefixes.size === 0) return undefined;
        const cells = (ir.decorators ?? []).flatMap((decorator)=>scope.find(findRootName(decorator) ?? '') ?? []);
        return cells.map((cell)=>this.#prefixes.get((0,domain_values/* force */.s$)(cell))).find((prefix)=>prefix);
    }
    noteAssignment(owner, name, value) {
        const chain = (0,domain_values/* listChain */.MW)(owner);
        const depth = chain.findIndex(({ args })=>args);
        const { args, path = '' } = chain[depth] ?? {};
        // A change deeper within a field makes all of that field unknown.
        const [field, assigned] = depth > 0 ? [
            chain[depth - 1]?.name ?? '',
            domain_values/* UNKNOWN */.HV
        ] : [
            name,
            value
        ];
        if (args && DECLARING_STRUCT.test(path)) (0,collections/* getOrCreate */.Ic)(this.#assignments, args, ()=>new Map()).set(field, assigned);
    }
    /** The fields of a library's struct or the named arguments of its constructor, with what was assigned later. */ listFields({ args }) {
        return new Map([
            ...args?.named ?? [],
            ...(args && this.#assignments.get(args)) ?? []
        ]);
    }
    /** A field of a struct that declares a tool or a schema, so that code which adds to one can be followed. */ readField({ name, parent }) {
        if (!parent?.args || !DECLARING_STRUCT.test(parent.path)) return undefined;
        return name === 'Name' && parent.name.startsWith('NewTool') ? parent.args.values[0] : this.listFields(parent).get(name);
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/tools/registry.js













const NAME_FIELD = /^(?:name|Name|toolName)$/;
const INNER_FIELD = /^(?:Tool|tool|schema|definition|metadata)$/;
const TOOL_NAME = /^[\w.:/-]{1,128}$/;
const REQUEST_TYPE = /^CallTool(?:Request|Params\w*)$/;
const MIN_DESCRIPTION = 2;
/** How far into a function its name is sought. */ const MAX_HEAD = 8000;
const SCHEMA = /^(?:input_?schema|parameters|schema|paramsSchema|args|argsShape)$/i;
const HANDLER_NAMES = 'handler Handler execute run handle logic callback cb call invoke fn func'.split(' ');
const FUNCTION_FIELD = /^(?:fn|func|function|handler|callback)$/i;
/** A resource is declared much as a tool is. */ const RESOURCE_FIELD = /^uri(?:_?template)?$/i;
const mentions = (type, name)=>type?.kind === 'name' ? name.test(type.name) : type?.kind === 'member' && type.key.kind === 'literal' && name.test(String(type.key.value));
/** `setRequestHandler` also takes the handlers that list tools, prompts and resources. */ function registersOtherRequest({ callee, args }) {
    const [method] = args.values;
    const isToolCall = method?.kind === 'external' ? method.name === 'CallToolRequestSchema' : (0,choice/* knownString */.Xb)(method) === 'tools/call';
    return callee.name === 'setRequestHandler' && !isToolCall;
}
const listClosures = (value)=>(0,choice/* alternatives */.Vo)(value).filter((single)=>single.kind === 'closure');
/** Only a package from outside Go's standard library has a dot in its first segment. */ const isFromOtherLibrary = (value)=>value.kind === 'external' && /^[\w-]{1,60}\.[\w.-]{1,60}\/(?!mark3labs\/mcp-go\/)/.test(value.path);
const MAX_WRAPPERS = 4;
/** The functions in a handler's place. One that a library wraps, as in `traced(name, fn)`, is taken to get the input. */ function listWrapped(value, depth = 0) {
    return (0,choice/* alternatives */.Vo)(value).flatMap((single)=>{
        if (single.kind === 'closure') return single;
        const args = single.kind === 'external' ? single.args : undefined;
        if (!args || isZod(single) || depth >= MAX_WRAPPERS) return [];
        const wrapped = (0,domain_values/* allArguments */.ol)(args).map((each)=>listWrapped(each, depth + 1));
        return wrapped.findLast(({ length })=>length > 0) ?? [];
    });
}
/** The server itself holds the declarations of all its tools, so a walk over one declaration stays out of it. */ const isBuilder = ({ path })=>!/(?:Server|FastMCP)\(\)$/.test(path);
function isReadOnly(declaration) {
    return (0,choice/* collectContents */.dx)(declaration, {
        enters: isBuilder,
        limit: 400
    }).some((value)=>{
        if (value.kind === 'external' && value.name === 'WithReadOnlyHintAnnotation') return (0,choice/* isTrue */.Hn)(value.args?.values[0]);
        const hint = (0,choice/* findField */.UI)(value, /^read_?only(?:_?hint)?$/i);
        const flag = hint?.kind === 'external' ? hint.args?.values[0] : hint;
        return flag?.kind === 'constant' && flag.value === true;
    });
}
/** The name is an argument, a field of one, or what `NewTool` was given. Go's `AddTool` takes the server first. */ function findToolName(args) {
    const leading = [
        ...args.values.slice(0, 2),
        args.named.get('Tool')
    ].flatMap(choice/* alternatives */.Vo);
    const built = leading.map((value)=>value.kind === 'external' && value.name.startsWith('NewTool') ? value.args?.values[0] : undefined);
    const [first, second] = args.values;
    const followsServer = first?.kind === 'external' && first.path.endsWith('Server()');
    const named = [
        args.named.get('name'),
        args.named.get('Name')
    ];
    const candidates = [
        ...named,
        followsServer ? second : first,
        ...built,
        (0,choice/* findOption */.$K)(args, NAME_FIELD)
    ];
    return candidates.flatMap(choice/* alternatives */.Vo).find((name)=>TOOL_NAME.test((0,choice/* knownString */.Xb)(name) ?? ''));
}
/** Where a function's name is written. Its span may start with attributes. */ function locateName({ ir, scope }) {
    const start = scope.source.text.slice(ir.start, Math.min(ir.end, ir.start + MAX_HEAD)).indexOf(` ${ir.name}(`) + 1 + ir.start;
    return scope.span({
        start,
        end: start + ir.name.length
    });
}
/** Collects the tools that start-up code registers or defines. */ class ToolRegistry {
    handlers = new Map();
    declared = new Map();
    /** The handlers that were run to their end, with no limit reached. */ finished = new Set();
    /** Some registration did not show its tools or handlers, so objects that look like tools are counted too. */ isIncomplete = false;
    /** Functions that make tools, as in `defineTool(() => ({ \u2026 }))`. The code that calls them may not be followed. */ factories = [];
    log = new DeclarationLog();
    #findProject;
    #hasBuiltTools = false;
    #weighed = new Set();
    #registered = new Set();
    #checkedTexts = new Set();
    #recorder;
    constructor(recorder, findProject){
        this.#findProject = findProject;
        this.#recorder = recorder;
    }
    isHandler(ir) {
        return this.#registered.has(ir);
    }
    register({ kind }, { callee, args, site }) {
        // `@server.tool(name=\u2026)` is called twice: with the settings, then with the function.
        const all = {
            values: [
                ...callee.args?.values ?? [],
                ...args.values
            ],
            named: new Map([
                ...callee.args?.named ?? [],
                ...args.named
            ]),
            others: callee.args?.others ?? args.others
        };
        if (kind === 'server') {
            const option = all.values.find((value)=>value.kind === 'external' && value.name === 'WithInstructions');
            if (!(0,domain_values/* isUnknown */.t8)(callee)) this.log.noteSite(site.at, 'server');
            this.log.noteInstructions(option?.kind === 'external' ? option.args?.values[0] : (0,choice/* findOption */.$K)(all, /^instructions$/i), site.at);
            this.checkDescriptions((0,domain_values/* allArguments */.ol)(all), undefined);
            if (all.named.has('on_call_tool')) this.#addDispatcher(all.named.get('on_call_tool'), site);
            const given = (0,choice/* alternatives */.Vo)(all.named.get('tools')).filter((value)=>value.kind === 'list');
            for (const item of given.flatMap(({ items })=>items))this.#addTool((0,domain_values/* toArguments */.YL)(item), site, 'tool', true);
        } else if (kind === 'list') {
            if (args.values.flatMap(choice/* alternatives */.Vo).some(isFromOtherLibrary)) this.log.noteSite(site.at, 'unknown tools');
        } else if (kind === 'mount') this.log.noteMount(args);
        else if (kind === 'dispatcher') this.#addDispatcher(all.values.at(-1), site);
        else if (callee.name === 'addTools') for (const item of all.values.flatMap(members/* listItems */.Dw))this.#addTool((0,domain_values/* toArguments */.YL)(item), site, 'tool');
        else this.#addTool(all, site, 'tool', callee.name === 'add_tool' || callee.name === 'tool' && (callee.args !== undefined || args.values[0]?.kind === 'external'));
    }
    /** Start-up code gives a value a name, or assigns it to a field of `owner`. */ noteSetting(name, value, site, owner) {
        if (name === 'CallToolHandler' && !(0,domain_values/* isNothing */.qv)(value)) this.#addDispatcher(value, site);
        if (name === 'ServerInstructions') {
            this.log.noteInstructions(value, site.at);
            this.checkDescriptions([
                value
            ], undefined);
        }
        if (owner?.kind === 'external') this.log.noteAssignment(owner, name, value);
    }
    #addDispatcher(handler, { at }) {
        this.isIncomplete = true;
        this.log.noteSite(at, 'dispatcher');
        for (const closure of listWrapped(handler))this.#add({
            kind: 'dispatcher',
            closure,
            at
        });
    }
    /** A call of one of the project's own functions that looks like `defineTool(name, \u2026, handler)`, or is given a factory. */ noteCall({ ir }, args, site) {
        const given = args.values.find((value)=>value.kind === 'closure');
        if (!given || !/tool/i.test(ir.name)) return;
        if (args.values.length > 1) this.#addTool(args, site, 'definition');
        else if (given.ir.name === '') this.#noteFactory(given, /\bdescription\b/);
    }
    /** Such as `context.accountTool(name, { description }, handler)`, on an object whose making was not followed. */ noteUnknownCall({ args, site }) {
        const isRegistration = args.values.at(-1)?.kind === 'closure' && (0,choice/* findOption */.$K)(args, /^description$/) !== undefined;
        if (!isRegistration || !site.name.endsWith('Tool') || !findToolName(args)) return;
        this.isIncomplete = true;
        this.#addTool(args, site, 'definition');
    }
    /** One file may declare hundreds of tools, each through a costly wrapper, so a new tool renews the run's steps. */ #write(written) {
        const all = this.log.write(written);
        if (all[0] === written) this.#recorder.evaluator.run.stepsLeft = domain_values/* LIMITS */.b1.stepsPerRun;
        return all;
    }
    #noteFactory(closure, sign) {
        const { ir, scope } = closure;
        if (this.#weighed.has(ir)) return;
        this.#weighed.add(ir);
        if (sign.test((0,domain_values/* spanText */.Cp)(scope.span(ir)))) this.factories.push(closure);
    }
    noteFunction(closure, at) {
        const takesRequest = closure.ir.parameters.some(({ type })=>mentions(type, REQUEST_TYPE));
        if (takesRequest && this.#recorder.library.passes === 'types') this.#add({
            kind: 'definition',
            closure,
            at
        });
    }
    /** An object with a name, a description and a schema declares a tool, and defines one if it has a handler too. */ noteObject(object, at) {
        const isRecord = object.kind === 'table' && !object.type;
        // A record of tools names each by its key.
        for (const [key, { value }] of isRecord ? object.fields : []){
            if (value.kind === 'closure') this.#noteFactory(value, /\.(?:tool|registerTool|addTool)\(/);
            const isList = key === 'tools' && (0,choice/* alternatives */.Vo)(value).some(({ kind })=>kind === 'list');
            if (isList && object.kind === 'table' && object.fields.size === 1) this.log.noteListing((0,members/* listItems */.Dw)(value).flatMap(choice/* alternatives */.Vo), at);
            for (const tool of (0,choice/* alternatives */.Vo)(value).filter((single)=>single.kind === 'table')){
                const isNameless = tool.fields.has('description') && !(0,choice/* findField */.UI)(tool, NAME_FIELD) && !INNER_FIELD.test(key);
                if (isNameless && this.#findHandlers(tool).length > 0) this.#noteTool(tool, tool, (0,domain_values/* constant */.dY)(key), at);
            }
        }
        if (isRecord && object.fields.size < 2) return;
        if (object.kind === 'table' && this.#recorder.library.passes === 'parameters') this.#noteFunctionTool(object, at);
        const inner = this.#field(object, INNER_FIELD);
        const about = this.#field(object, NAME_FIELD) || !inner ? object : inner;
        // A constructor may be given the name that the class holds as `toolName`.
        const names = [
            NAME_FIELD,
            /^toolName$/
        ].flatMap((field)=>this.#field(about, field) ?? []);
        const name = names.find((each)=>(0,choice/* knownString */.Xb)(each) !== undefined) ?? names[0];
        if (name) this.#noteTool(object, about, name, at);
    }
    /** Such as `ToolDefinition(fn=build, description=\u2026)`. The function gives the schema, and by default the name. */ #noteFunctionTool(object, at) {
        const [closure] = listWrapped((0,choice/* findField */.UI)(object, FUNCTION_FIELD));
        const description = (0,choice/* findField */.UI)(object, /^description$/i);
        if (!closure || !description || !/tool/i.test(object.type?.name ?? '') || (0,choice/* findField */.UI)(object, SCHEMA)) return;
        const { ir, scope } = closure.wraps ?? closure;
        const given = (0,choice/* findField */.UI)(object, NAME_FIELD);
        const name = given && !(0,domain_values/* isNothing */.qv)(given) ? given : (0,domain_values/* constant */.dY)(ir.name, locateName(closure.wraps ?? closure));
        const named = new Map(Object.entries({
            name,
            description,
            annotations: (0,choice/* findField */.UI)(object, /^annotations$/) ?? domain_values/* NOTHING */.K$
        }));
        this.#addTool({
            values: [
                closure
            ],
            named
        }, {
            at,
            scope,
            name: 'add_tool'
        }, 'definition');
    }
    #noteTool(object, about, given, at) {
        const { evaluator } = this.#recorder;
        const name = (0,choice/* knownString */.Xb)(given);
        const isListing = this.#field(about, /^input_?schema$/i) !== undefined;
        // A schema that describes a tool has the same fields.
        if (name === undefined && isListing && !isZod(given) && this.#field(about, /^description$/i)) this.log.noteDeclaration(evaluator, {
            at,
            shows: 'unknown entry',
            isSure: given.kind === 'text'
        });
        if (name === undefined || !TOOL_NAME.test(name) || this.#field(about, RESOURCE_FIELD)) return;
        const [description, schema] = [
            this.#field(about, /^description$/i),
            this.#field(about, SCHEMA)
        ];
        if (!description || !(schema ?? (object.kind === 'external' && object.name === 'Tool' ? object : undefined))) return;
        const parts = [
            description,
            schema,
            this.#field(about, /^annotations$/i)
        ].filter((part)=>part !== undefined);
        const closures = this.#findHandlers(object);
        if (closures.length === 0 && !isListing) return;
        this.log.noteDeclaration(evaluator, {
            at,
            shows: 'entry'
        });
        const declared = {
            name,
            at,
            schema,
            readOnly: isReadOnly(parts)
        };
        const form = closures.length === 0 || about.kind === 'external' ? 'listed' : 'defined';
        const written = this.#write({
            ...declared,
            form,
            nameAt: findPlace(given),
            callee: '',
            args: (0,domain_values/* toArguments */.YL)(),
            object: findOnly(about)
        });
        if (!this.declared.has(name)) this.declared.set(name, declared);
        this.checkDescriptions(parts, name);
        for (const closure of closures)this.#add({
            ...declared,
            written,
            kind: 'definition',
            closure
        });
    }
    #field(value, name) {
        const found = (0,choice/* findField */.UI)(value, name);
        if (found || value.kind !== 'table' || !value.type) return found;
        const { evaluator } = this.#recorder;
        const property = (0,evaluate_classes/* findProperty */.bs)(evaluator, value.type, name);
        const member = property === undefined ? undefined : (0,evaluate_classes/* readClassMember */.jf)(evaluator, value.type, property, value);
        if (member?.kind !== 'closure' || member.ir.role !== 'getter') return member;
        const site = {
            at: member.scope.span(member.ir),
            scope: member.scope,
            name: member.ir.name
        };
        return evaluator.isolate(site.at, ()=>(0,calls/* invoke */.lA)(evaluator, member, (0,domain_values/* toArguments */.YL)(), site));
    }
    #findHandlers(value) {
        const methodNamed = (name)=>{
            if (value.kind !== 'table') return value.kind === 'external' ? value.args?.named.get(name) : undefined;
            const cell = value.fields.get(name);
            return cell ? (0,domain_values/* force */.s$)(cell) : value.type && (0,evaluate_classes/* readClassMember */.jf)(this.#recorder.evaluator, value.type, name, value);
        };
        const closures = HANDLER_NAMES.map((name)=>listWrapped(methodNamed(name))).find(({ length })=>length > 0) ?? [];
        return closures.map((closure)=>({
                ...closure,
                self: closure.self ?? value
            }));
    }
    /** In Python, a call that `takesFunction` ends a registration, where another may only set up a decorator. */ #addTool(args, site, kind, takesFunction = false) {
        const values = (0,domain_values/* allArguments */.ol)(args);
        const settings = values.filter((value)=>listClosures(value).length === 0);
        const direct = values.map(listClosures).findLast(({ length })=>length > 0);
        const held = direct ?? values.flatMap(choice/* alternatives */.Vo).flatMap((value)=>this.#findHandlers(value));
        const last = args.named.get('fn') ?? args.named.get('Handler') ?? args.values.at(-1);
        const closures = held.length > 0 ? held : listWrapped(last);
        const given = findToolName(args);
        const name = (0,choice/* knownString */.Xb)(given);
        const { passes } = this.#recorder.library;
        const isDecoratorSetUp = passes === 'parameters' && closures.length === 0;
        const isUnclear = closures.length === 0 || name === undefined && passes !== 'parameters';
        if (kind === 'tool' && !isDecoratorSetUp && isUnclear) this.isIncomplete = true;
        if (kind === 'definition' && name === undefined) return;
        const isWrapper = ({ wraps, ir })=>!wraps && ir.parameters.length > 0 && ir.parameters.every(({ rest })=>rest);
        const isNamedLater = name === undefined && (findOnly(args.named.get('name') ?? args.named.get('Name')) !== undefined || closures.some(isWrapper));
        // `add_tool(tool.fn, \u2026)` hands on what `Tool.from_function` was seen to make.
        this.#hasBuiltTools ||= site.name === 'from_function';
        const isBuilt = this.#hasBuiltTools && (0,choice/* alternatives */.Vo)(values[0]).some((value)=>value.kind === 'external' && value.name === 'fn');
        if (kind === 'tool' && (!isDecoratorSetUp || takesFunction && !isBuilt)) {
            const isKnown = name !== undefined || !isUnclear && !isNamedLater;
            this.isIncomplete ||= !isKnown;
            this.log.noteDeclaration(this.#recorder.evaluator, {
                at: site.at,
                shows: isKnown ? 'tools' : 'unknown tools',
                isSure: (args.named.get('name') ?? args.values[0])?.kind === 'text'
            });
        }
        const shape = args.values.find((value)=>value.kind === 'table' && [
                ...value.fields.values()
            ].some((cell)=>cell.value.kind === 'external'));
        const schema = (0,choice/* findOption */.$K)(args, site.name === 'tool' ? /^inputSchema$/ : SCHEMA) ?? shape ?? args.values.find((value)=>value.kind === 'external' && value.path.startsWith('zod'));
        const readOnly = isReadOnly(settings) || (0,choice/* isTrue */.Hn)(args.named.get('ReadOnly'));
        const declared = {
            name,
            at: site.at,
            schema,
            readOnly
        };
        if (name !== undefined && kind === 'tool' && !isDecoratorSetUp && !this.declared.has(name)) this.declared.set(name, declared);
        const form = kind === 'tool' ? 'registered' : 'defined';
        const write = (own, nameAt, closure)=>this.#write({
                form,
                name: own,
                nameAt,
                at: site.at,
                readOnly,
                callee: site.name,
                args,
                closure
            });
        if (closures.length === 0) this.checkDescriptions(settings, name);
        if (closures.length === 0 && name !== undefined && (!isDecoratorSetUp || takesFunction)) write(name, findPlace(given));
        for (const found of closures){
            const closure = found.wraps ?? found;
            const { ir, scope } = closure;
            // `add_tool(Tool.from_function(f, name=\u2026))` registers `f` once, under the name given first.
            if (name === undefined && passes === 'parameters' && this.#registered.has(ir)) continue;
            const own = name ?? (passes === 'parameters' ? ir.name : undefined);
            const signature = passes === 'object' ? [] : ir.parameters.flatMap(({ type, fallback })=>[
                    type,
                    fallback
                ]);
            const texts = [
                ir.doc,
                ...signature
            ].flatMap((each)=>each ? (0,expressions/* evaluate */._3)(this.#recorder.evaluator, scope, each) : []);
            this.checkDescriptions([
                ...settings,
                ...texts
            ], own);
            const written = own === undefined || isNamedLater ? undefined : write(own, given ? findPlace(given) : locateName(closure), closure);
            this.#add({
                ...declared,
                written,
                name: own,
                kind,
                closure
            });
        }
    }
    #add(handler) {
        const { closure, name = '', kind } = handler;
        // A function of a shared package is a handler of its own for each project that builds a server with it.
        const home = handler.written?.[0].nameAt ?? (kind === 'dispatcher' ? this.#recorder.evaluator.run.at : undefined);
        const project = home ? this.#findProject(home.source.path).folder : '';
        const key = `${kind} ${name} ${(0,mcp_source_model/* spanKey */.yi)(closure.scope.span(closure.ir))} ${project}`;
        if (kind !== 'definition') this.#registered.add(closure.ir);
        if (!this.handlers.has(key)) this.handlers.set(key, handler);
    }
    /** Checks each text in a declaration once for hostile orders and hidden characters. The model is shown all of them. */ checkDescriptions(declaration, tool) {
        const contents = (0,choice/* collectContents */.dx)(declaration, {
            enters: isBuilder
        });
        const inTexts = new Set(contents.flatMap((value)=>value.kind === 'text' ? value.parts : []));
        for (const value of contents){
            if (value.kind === 'text' || value.kind === 'constant' && !inTexts.has(value)) this.#checkText(value, tool);
        }
    }
    #checkText(value, tool) {
        const text = (0,choice/* outline */.rj)(value);
        const first = (0,choice/* textParts */.KO)(value).find((part)=>part.kind === 'constant')?.at;
        const key = first && `${(0,mcp_source_model/* spanKey */.yi)(first)} ${text.length}`;
        if (text.length < MIN_DESCRIPTION || key === undefined || this.#checkedTexts.has(key)) return;
        this.#checkedTexts.add(key);
        const hidden = (0,hidden_text/* findHiddenText */.F)(text, {
            terminalEscapes: true
        });
        const report = (variant, range, detail)=>{
            const at = (0,source_server/* locateInText */.Xm)(toLiterals(value), range);
            if (at) this.#recorder.add({
                kind: 'description',
                variant,
                at,
                callee: '',
                within: '',
                tool,
                detail,
                path: []
            });
        };
        for (const order of (0,instructions/* findInstructions */.pT)(text))report('instruction', order, instructions/* INSTRUCTION_EFFECTS */.mb[order.class]);
        if (hidden[0]) report('hidden', hidden[0], `${hidden[0].kind} (${(0,hidden_text/* listCodePoints */.R)(hidden)})`);
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/tools/resources.js









const METHOD_ROLES = new Map([
    [
        'ReadResourceRequestSchema',
        'resource'
    ],
    [
        'resources/read',
        'resource'
    ],
    [
        'GetPromptRequestSchema',
        'prompt'
    ],
    [
        'prompts/get',
        'prompt'
    ]
]);
const OPTION_ROLES = new Map([
    [
        'on_read_resource',
        'resource'
    ],
    [
        'on_get_prompt',
        'prompt'
    ]
]);
const NAME = /^[\w.:/-]{1,128}$/;
/** `{+path}`, `{#path}` and `{path*}` match a `/` too. */ const SPANS_SEGMENTS = /\{[+#]|\*\}/;
/** These SDKs decode a variable, or may be any of them. */ const DECODES = /^(?:fastmcp|McpServer|\?)/;
const REQUEST = /(?:ReadResource|GetPrompt)(?:Request|Params)\w*$/;
const CONTEXT = /^(?:ctx|context|self)$/;
const resources_listClosures = (value)=>(0,choice/* alternatives */.Vo)(value).filter((single)=>single.kind === 'closure');
/** The fields of a request, as each language spells them. */ function makeRequest(input) {
    const fields = {
        uri: (0,domain_values/* makeTaint */.Xt)(input.part('uri'), 'url'),
        name: (0,domain_values/* makeTaint */.Xt)(input.part('name')),
        arguments: (0,domain_values/* makeTaint */.Xt)(input)
    };
    const spelled = {
        ...fields,
        URI: fields.uri,
        Uri: fields.uri,
        Name: fields.name,
        Arguments: fields.arguments
    };
    const params = (0,domain_values/* makeTable */.d)(Object.entries(spelled), true);
    return (0,domain_values/* makeTable */.d)(Object.entries({
        ...spelled,
        params,
        Params: params
    }), true);
}
class ResourceRegistry {
    #recorder;
    #handlers = new Map();
    constructor(recorder){
        this.#recorder = recorder;
    }
    register({ role, isRaw = false }, { callee, args, site }) {
        // A decorator is called twice: with the settings, then with the function.
        const values = [
            callee.args,
            args
        ].flatMap((each)=>each ? (0,domain_values/* allArguments */.ol)(each) : []);
        const raw = {
            isRaw: true,
            name: undefined,
            schema: undefined,
            takesSegments: false,
            at: site.at
        };
        if (callee.name === 'setRequestHandler' || callee.name === 'Server') {
            const [method] = values;
            const byMethod = METHOD_ROLES.get(method?.kind === 'external' ? method.name : (0,choice/* knownString */.Xb)(method) ?? '');
            if (byMethod) this.#add(values.at(-1), {
                ...raw,
                role: byMethod
            });
            for (const [option, byOption] of OPTION_ROLES)this.#add(args.named.get(option), {
                ...raw,
                role: byOption
            });
            return;
        }
        const handler = values.findLast((value)=>resources_listClosures(value).length > 0) ?? (0,choice/* findOption */.$K)(args, /^load$/);
        const settings = values.filter((value)=>value !== handler);
        const texts = (0,choice/* collectContents */.dx)(settings, {
            limit: 60,
            enters: ({ name })=>/Template|Prompt/.test(name)
        }).flatMap(choice/* knownStrings */.Q_);
        const uri = texts.find((text)=>/^[\w+.-]{1,40}:\S*$/.test(text));
        // The handler of a fixed URI is called with that URI alone.
        if (role === 'resource' && !isRaw && uri !== undefined && !uri.includes('{')) return;
        const isTemplate = role === 'resource' && !isRaw;
        this.#add(handler, {
            role,
            isRaw,
            name: isRaw ? undefined : [
                (0,choice/* knownString */.Xb)((0,choice/* findOption */.$K)(callee.args ?? args, /^name$/i)),
                (0,choice/* knownString */.Xb)(values[0])
            ].find((text)=>NAME.test(text ?? '')),
            schema: role === 'prompt' ? (0,choice/* findOption */.$K)(args, /^argsSchema$/) ?? settings.find(({ kind })=>kind === 'table') : undefined,
            takesSegments: isTemplate && !DECODES.test(callee.path) && !SPANS_SEGMENTS.test(uri ?? ''),
            at: site.at
        });
    }
    #add(value, handler) {
        for (const found of resources_listClosures(value)){
            const closure = found.wraps ?? found;
            if (!this.#handlers.has(closure.ir)) this.#handlers.set(closure.ir, {
                ...handler,
                closure
            });
        }
    }
    #arguments({ role, isRaw, closure, schema, takesSegments }, input, site) {
        const { evaluator, library } = this.#recorder;
        const { parameters } = closure.ir;
        const variable = (origin)=>takesSegments ? {
                ...(0,domain_values/* makeTaint */.Xt)(origin),
                guards: facts/* GUARD */.Gh.path,
                isEncoded: true
            } : (0,domain_values/* makeTaint */.Xt)(origin);
        const uri = {
            ...variable(input.part('uri')),
            shape: 'url'
        };
        const request = makeRequest(input);
        if (library.passes === 'types') return (0,domain_values/* toArguments */.YL)(...parameters.map(({ type })=>mentions(type, REQUEST) ? request : domain_values/* UNKNOWN */.HV));
        if (isRaw) {
            // Python's SDK passes the URI, or the name and the arguments, or else a context and the request's parameters.
            if (!library.validatesDeclaredSchemas) return (0,domain_values/* toArguments */.YL)(request);
            if (CONTEXT.test(parameters[0]?.name ?? '')) return (0,domain_values/* toArguments */.YL)(domain_values/* UNKNOWN */.HV, request);
            return role === 'resource' ? (0,domain_values/* toArguments */.YL)(uri) : (0,domain_values/* toArguments */.YL)((0,domain_values/* makeTaint */.Xt)(input.part('name')), (0,domain_values/* makeTaint */.Xt)(input));
        }
        if (library.passes === 'object') {
            (0,library_schema/* enforce */.FE)(evaluator, input, (0,library_schema/* readSchema */.G7)(evaluator, schema), site);
            const takesUri = role === 'resource' && closure.ir.name !== 'load';
            return takesUri ? (0,domain_values/* toArguments */.YL)(uri, variable(input)) : (0,domain_values/* toArguments */.YL)(variable(input));
        }
        const named = parameters.map((parameter)=>{
            const { name, type } = parameter;
            const declared = (0,library_schema/* readSchema */.G7)(evaluator, type && (0,expressions/* evaluate */._3)(evaluator, closure.scope, type));
            if (declared.kind === 'service' || CONTEXT.test(name) || mentions(type, library_schema/* INJECTED_TYPE */.yd)) return [
                name,
                domain_values/* UNKNOWN */.HV
            ];
            const origin = input.part(name, closure.scope.span(parameter));
            (0,library_schema/* enforce */.FE)(evaluator, origin, declared, site);
            return [
                name,
                variable(origin)
            ];
        });
        return {
            values: [],
            named: new Map(named)
        };
    }
    /** Calls each handler with arguments that its caller chooses. */ follow() {
        const recorder = this.#recorder;
        const { evaluator } = recorder;
        for (const handler of this.#handlers.values()){
            const { role, closure, at } = handler;
            const input = new facts/* Origin */.$e('input', signatureSpan(closure));
            const site = {
                at,
                scope: closure.scope,
                name: ''
            };
            const tool = handler.name ?? (handler.isRaw ? '' : closure.ir.name);
            recorder.active = {
                tool,
                role,
                handler: closure,
                input,
                raw: false
            };
            const run = ()=>{
                const args = {
                    ...this.#arguments(handler, input, site),
                    further: domain_values/* UNKNOWN */.HV
                };
                checkResult(recorder, (0,calls/* invoke */.lA)(evaluator, closure, args, site));
            };
            evaluator.isolate(input.at, run, {
                inTool: true
            });
        }
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/hooks.js
// Decides what a call into a library does. In order, it may register a tool, be a sink, have a model in the language's
// table, be a well-known method, or be unknown and classified by its name.

























/** Start-up code is followed this many calls into files that do not mention tools. */ const MAX_UNRELATED_DEPTH = 3;
/** A call at start-up that finds nothing in this many steps goes no deeper. Its callees are run separately later. */ const MAX_FRUITLESS_STEPS = 10_000;
const READS_HEADER = /^(?:[gG]et|header|getHeader)$/;
const SDK_OR_UNKNOWN = /mcp|modelcontextprotocol|^\?/i;
const CHECKED_AT_START_UP = new Set([
    'stdout',
    'weak hash',
    'stdio transport',
    'http transport',
    'listener'
]);
/** Stands for the row of a call that no table lists. */ const UNLISTED = {
    kind: 'query',
    callee: /^/,
    at: []
};
/** The path of a function that is imported by a relative path, from a file that is not there. */ const IN_MISSING_FILE = /^(?:\?\.{1,2}\/|\.)[^(]*$/;
const NOT_FOLLOWED = "A tool's input was not followed into this call, whose file is not among those that were scanned.";
const STOPPED = 'The MCP analysis of this code stopped early';
const LIMIT_MESSAGES = {
    callDepth: `A tool's input was not followed into this call, which is more than ${domain_values/* LIMITS */.b1.callDepth} calls from the handler.`,
    candidates: `A tool's input was not followed into this call: the class of its object is not known, and more than ${domain_values/* LIMITS */.b1.candidates} define the method.`,
    nesting: `${STOPPED}: with what it calls, it nests more than ${domain_values/* LIMITS */.b1.nesting} levels deep.`,
    stepsPerRun: `${STOPPED}: it needs more than ${(0,wording/* plural */.LS)(domain_values/* LIMITS */.b1.stepsPerRun, 'step')}.`,
    stepsInAll: `${STOPPED}: the servers in its language need more than ${(0,wording/* plural */.LS)(domain_values/* LIMITS */.b1.stepsAtFirst, 'step')} and ${(0,wording/* plural */.LS)(domain_values/* LIMITS */.b1.stepsPerFile, 'step')} for each file, or ${(0,wording/* plural */.LS)(domain_values/* LIMITS */.b1.stepsInAll, 'step')} in all.`,
    values: `The MCP analysis lost part of this code's data: a list, a text or a choice has more than ${(0,wording/* plural */.LS)(domain_values/* LIMITS */.b1.values, 'value')} to follow.`,
    variants: `The MCP analysis followed only ${domain_values/* LIMITS */.b1.variants} of this code's base classes, implementations of one method or forms of one command.`
};
const findOperation = (table, path)=>table.find(([pattern])=>pattern.test(path))?.[1];
/** Gives each library call a result, sends sinks to their checks, and sends registrations to the registry. */ class AnalysisHooks {
    recorder;
    registry;
    resources;
    dispatched = new Set();
    /** Casts of the present handler's raw arguments. */ casts = [];
    #stdout;
    #listeners;
    #headers;
    #evaluator;
    #startUpFiles;
    #checks;
    #entries = new Map();
    #seeksListeners = false;
    #lastFind = {
        count: 0,
        at: 0
    };
    #schemas = new Map();
    #constants = new Map();
    constructor(evaluator, library, startUpFiles, findProject){
        this.#evaluator = evaluator;
        this.#startUpFiles = startUpFiles;
        this.recorder = new Recorder(evaluator, library);
        this.registry = new ToolRegistry(this.recorder, findProject);
        this.resources = new ResourceRegistry(this.recorder);
        this.#stdout = new Stdout(this.recorder);
        this.#listeners = new Listeners(this.recorder);
        this.#headers = new HeaderReads(this.recorder, this.#listeners);
        this.#checks = {
            read: checkFile,
            write: checkFile,
            open: checkFile,
            load: checkFile,
            content: noteContent,
            shell: checkShell,
            'remote shell': checkRemoteShell,
            process: checkProcess,
            git: checkGit,
            sql: checkStatement,
            'sql fragment': checkFragment,
            bind: checkBinding,
            query: checkQuery,
            request: checkRequest,
            browse: checkRequest,
            launch: checkLaunch,
            eval: checkEval,
            'page script': checkPageScript,
            template: checkTemplate,
            'limited template': checkTemplate,
            member: checkMember,
            module: checkModule,
            log: checkLog,
            'weak hash': checkHash,
            stdout: this.#stdout.write,
            'stdio transport': this.#stdout.stdio,
            'http transport': this.#listeners.transport,
            listener: this.#listeners.listen
        };
    }
    get progress() {
        return this.recorder.detections.size + this.registry.handlers.size + this.registry.declared.size;
    }
    get input() {
        return this.recorder.active?.input;
    }
    /** Adds the detections that depend on the whole of a project. */ finish(findProject) {
        this.#stdout.finish(findProject, this.#listeners.files);
        this.#seekListeners();
        this.#listeners.finish(findProject);
        this.#headers.finish();
    }
    #seekListeners() {
        const evaluator = this.#evaluator;
        this.#seeksListeners = true;
        for (const closure of this.#listeners.listUnreached()){
            const { ir, scope } = closure;
            const site = {
                at: scope.span(ir),
                scope,
                name: ir.name
            };
            evaluator.isolate(site.at, ()=>(0,calls/* invoke */.lA)(evaluator, closure, domain_values/* UNKNOWN_ARGUMENTS */.CZ, site));
        }
    }
    /** Whether this is start-up code whose tools count. Code that is run again for its listener would repeat them. */ get #findsTools() {
        return !this.#evaluator.run.inTool && !this.#seeksListeners;
    }
    /** A call that no table models may still make a client or run a statement. */ #callUnknown(call, { sinks }) {
        if (this.recorder.active && !(0,domain_values/* allArguments */.ol)(call.args).every(domain_values/* isInert */.ND)) {
            const unlisted = toSinkCall(this.recorder, UNLISTED, call);
            if (!sinks.some(({ kind })=>kind === 'request' || kind === 'browse')) checkClient(unlisted);
            checkSentStatement(unlisted);
        }
        return callUnknown(this.#evaluator, call);
    }
    #lookUp(path) {
        return this.#entries.get(path) ?? this.#addEntry(path);
    }
    #addEntry(path) {
        const { registrations, resources, sinks, functions } = this.recorder.library;
        const entry = {
            registration: SDK_OR_UNKNOWN.test(path) ? registrations.find(({ callee })=>callee.test(path)) : undefined,
            resource: SDK_OR_UNKNOWN.test(path) ? resources.find(({ callee })=>callee.test(path)) : undefined,
            sinks: sinks.filter(({ callee })=>callee.test(path)),
            operation: INTRINSICS.get(path) ?? findOperation(functions, path),
            method: toMethodKey(path.slice(path.lastIndexOf('.') + 1)),
            isInMissingFile: IN_MISSING_FILE.test(path)
        };
        this.#entries.set(path, entry);
        return entry;
    }
    #checkSinks(call, { sinks }) {
        let first;
        for (const sink of sinks){
            if (!this.recorder.active && !CHECKED_AT_START_UP.has(sink.kind)) continue;
            const result = this.#checks[sink.kind](toSinkCall(this.recorder, sink, call));
            first ??= result;
        }
        return first;
    }
    #operate(operation, call, operands) {
        const { callee, receiver, args, site } = call;
        const subject = operands[0] ?? domain_values/* UNKNOWN */.HV;
        return operation?.({
            callee,
            receiver,
            args,
            site,
            evaluator: this.#evaluator,
            operands,
            subject
        });
    }
    /** Gives a dispatcher a step budget for each tool, and applies that tool's schema if the SDK enforces it. */ #noteDispatch() {
        const evaluator = this.#evaluator;
        const { tool } = evaluator.run.facts;
        const { active } = this.recorder;
        if (active) evaluator.run.chargePresentTool();
        if (tool === undefined || !active) return;
        this.dispatched.add(tool);
        const declared = this.recorder.library.validatesDeclaredSchemas && this.registry.declared.get(tool)?.schema;
        if (!declared) return;
        if (!this.#schemas.has(tool)) {
            // Reading a class evaluates calls, which lead back here.
            this.#schemas.set(tool, (0,library_schema/* readSchema */.G7)(evaluator, undefined));
            this.#schemas.set(tool, (0,library_schema/* readSchema */.G7)(evaluator, declared));
        }
        (0,library_schema/* enforce */.FE)(evaluator, active.input, this.#schemas.get(tool));
    }
    call(call) {
        const { callee, receiver, args, site } = call;
        const evaluator = this.#evaluator;
        const entry = this.#lookUp(callee.path);
        const { registration, resource, operation } = entry;
        this.#noteDispatch();
        if (resource && this.#findsTools) this.resources.register(resource, call);
        if (registration && !evaluator.run.inTool && !registersOtherRequest(call)) {
            if (this.#findsTools) this.registry.register(registration, call);
            const [decorated] = args.values;
            return decorated?.kind === 'closure' ? decorated : (0,domain_values/* callResult */._o)(callee, args, site.at);
        }
        if (this.#findsTools && (0,domain_values/* isUnknown */.t8)(callee)) this.registry.noteUnknownCall(call);
        if (entry.isInMissingFile && evaluator.run.inTool && (0,choice/* containsInput */.o5)((0,domain_values/* allArguments */.ol)(args))) this.recorder.limitHits.set(`${site.at.source.path} missing`, {
            at: site.at,
            message: NOT_FOLLOWED
        });
        const isSetting = receiver?.kind === 'taint' && receiver.origin.source === 'environment' && site.name === 'get';
        const key = !evaluator.run.inTool && receiver?.kind === 'external' && READS_HEADER.test(site.name) && (0,choice/* knownString */.Xb)(args.values[0]);
        const method = receiver && findMethodOperation(receiver, entry.method);
        const result = (key ? this.#headers.read(callee, key, site.at) : undefined) ?? this.#checkSinks(call, entry) ?? checkHashMethod(this.recorder, call) ?? this.#operate(isSetting ? control/* environmentVariable */.mT : operation, call, args.values) ?? (method && this.#operate(method, call, [
            receiver,
            ...args.values
        ])) ?? this.#callUnknown(call, entry);
        if (result.kind === 'external' && callee.name === 'Tool') this.onCreated(result, site.at);
        return result;
    }
    read(value, site) {
        const { path, name, parent } = value;
        // A schema's fields, as in `schema.shape.id`.
        if (name === 'shape' && parent?.path.startsWith('zod') && parent.name === 'object') return parent.args?.values[0] ?? value;
        const header = parent && this.#headers.read(parent, name, site.at);
        if (header) return header;
        const field = this.registry.log.readField(value);
        if (field) return field;
        const operation = (0,collections/* getOrCreate */.Ic)(this.#constants, path, ()=>findOperation(this.recorder.library.constants, path));
        if (!operation) return value;
        return this.#operate(operation, {
            callee: value,
            receiver: undefined,
            args: (0,domain_values/* toArguments */.YL)(),
            site
        }, []) ?? value;
    }
    conform(data, type) {
        (0,library_schema/* conform */.fj)(this.#evaluator, data, (0,library_schema/* readSchema */.G7)(this.#evaluator, type));
    }
    onNamed(name, value, site, owner) {
        checkNaming(this.recorder, name, value);
        if (this.#findsTools) this.registry.noteSetting(name, value, site, owner);
        if (!owner) return;
        for (const object of (0,choice/* alternatives */.Vo)(owner).filter((single)=>single.kind === 'external')){
            if (name === 'host' && object.name === 'settings') this.#listeners.noteHost(value);
            const setting = {
                callee: (0,domain_values/* externalMember */.my)(object, name),
                receiver: object,
                args: (0,domain_values/* toArguments */.YL)(value),
                site
            };
            if (name === 'CommandText') this.#checkSinks(setting, this.#lookUp(setting.callee.path));
            else if (this.recorder.active) checkClientSetting(toSinkCall(this.recorder, UNLISTED, setting));
        }
    }
    onCast(value, type, at) {
        const { active } = this.recorder;
        const input = (0,choice/* listInputs */.SS)(value).find(({ origin, shape })=>origin === active?.input && shape === undefined);
        const claimsFields = type.kind !== 'external' || !/^(?:any|unknown|Record|object)$/.test(type.path);
        if (active?.raw && input && claimsFields && !input.origin.seen.has('parsed')) this.casts.push(this.recorder.createDetection('unvalidated', 'cast', {
            at
        }));
    }
    onCreated(value, at) {
        if (value.kind === 'closure' && !this.#evaluator.run.inTool) this.#listeners.noteFunction(value);
        if (!this.#findsTools) return;
        if (value.kind === 'closure') this.registry.noteFunction(value, at);
        else this.registry.noteObject(value, at);
    }
    onHostTested(origins) {
        this.#headers.noteTest(origins);
    }
    onIndexed(object, key, at) {
        if (this.recorder.active) checkIndexed(this.recorder, object, key, at);
    }
    onThrown(value) {
        // The SDK sends the caller only the message of what a handler throws.
        const messages = (0,choice/* alternatives */.Vo)(value).map((error)=>error.kind === 'table' ? (0,choice/* findField */.UI)(error, /^message$/) : error);
        if (this.recorder.active) for (const message of messages)checkResult(this.recorder, message ?? domain_values/* UNKNOWN */.HV, {
            isThrown: true
        });
    }
    shouldEnter(closure, args, site) {
        const { run } = this.#evaluator;
        this.#noteDispatch();
        if (run.inTool) {
            noteStatementCheck(closure.ir.name, args);
            if (/valid|parse|check|assert|^is[A-Z]/i.test(closure.ir.name)) for (const { origin } of (0,domain_values/* allArguments */.ol)(args).flatMap(choice/* listInputs */.SS))origin.seen.add('parsed');
            return true;
        }
        if (this.#findsTools) this.registry.noteCall(closure, args, site);
        if (args.values.some(choice/* hasInput */.bZ)) return true;
        if (this.progress !== this.#lastFind.count || run.stack.length <= 1) this.#lastFind = {
            count: this.progress,
            at: this.#evaluator.steps
        };
        const isWrapper = args.values.some(({ kind })=>kind === 'closure');
        if (!isWrapper && this.#evaluator.steps - this.#lastFind.at > MAX_FRUITLESS_STEPS) return false;
        const isAside = ({ scope })=>!this.#startUpFiles.has(scope.source);
        return !isAside(closure) || run.stack.filter((frame)=>isAside(frame.closure)).length < MAX_UNRELATED_DEPTH;
    }
    onLimit(at, limit) {
        const key = limit === 'callDepth' || limit === 'candidates' ? (0,mcp_source_model/* spanKey */.yi)(at) : at.source.path;
        this.recorder.limitHits.set(key, {
            at: at.source.span(at.start),
            message: LIMIT_MESSAGES[limit]
        });
    }
}

// EXTERNAL MODULE: ./build/mcp/catalog/names.js
var catalog_names = __webpack_require__(75451);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/catalog/definition.js
// Reads a tool's definition, as `tools/list` would give it, from the ways in which start-up code declared it.












const PARTS = [
    'title',
    'description',
    'inputSchema',
    'outputSchema',
    'annotations'
];
const NOTHING_KNOWN = {
    description: source_server/* HOLE */.vs,
    inputSchema: source_server/* HOLE */.vs,
    outputSchema: source_server/* HOLE */.vs,
    annotations: source_server/* HOLE */.vs
};
/** The names that SDKs and projects give each part, likeliest first. */ const FIELDS = {
    title: [
        'title',
        'Title'
    ],
    description: [
        'description',
        'Description'
    ],
    inputSchema: 'inputSchema InputSchema input_schema RawInputSchema parameters schema paramsSchema argsShape args'.split(' '),
    outputSchema: [
        'outputSchema',
        'OutputSchema',
        'output_schema',
        'RawOutputSchema'
    ],
    annotations: [
        'annotations',
        'Annotations'
    ]
};
const HINTS = [
    'ReadOnly',
    'Destructive',
    'Idempotent',
    'OpenWorld'
];
const toHintName = (hint)=>`${hint.charAt(0).toLowerCase()}${hint.slice(1)}Hint`;
/** What mcp-go's `NewTool` starts from. */ const BUILDER_HINTS = {
    readOnlyHint: false,
    destructiveHint: true,
    idempotentHint: false,
    openWorldHint: true
};
const BUILDER_INPUT = /^With(String|Number|Integer|Boolean|Array|Object|Any)$/;
const BUILDER_KEYWORDS = new Map(Object.entries({
    Description: 'description',
    Min: 'minimum',
    Max: 'maximum',
    MinLength: 'minLength',
    MaxLength: 'maxLength',
    Pattern: 'pattern',
    Items: 'items',
    Properties: 'properties'
}));
/** As Python's `inspect.cleandoc`. */ function cleanDocstring(text) {
    const [first = '', ...rest] = text.split(/\r?\n/);
    const indent = rest.reduce((least, line)=>line.trim() === '' ? least : Math.min(least, line.search(/\S/)), Infinity);
    return [
        first,
        ...rest.map((line)=>line.slice(indent))
    ].join('\n').trim();
}
/** JSON Schema, a schema of a library, a class, or a record of zod schemas. */ function readObjectSchema(reader, value) {
    const single = findOnly(value);
    if (!single) return undefined;
    if (isText(single)) return reader.parse(single);
    const isSchema = (name)=>{
        const cell = single.kind === 'table' ? single.fields.get(name) : undefined;
        return cell !== undefined && (0,domain_values/* force */.s$)(cell).kind === (name === 'type' ? 'constant' : 'table');
    };
    const isShape = single.kind === 'table' && !single.type && !isSchema('type') && !isSchema('properties');
    const schema = isShape ? readRawShape(reader, single) : reader.json(single);
    if (!(0,catalog_json/* isObject */.Gv)(schema)) return source_server/* HOLE */.vs;
    // An object's own description tells the rules nothing, so one that is not known is no reason to doubt the rest.
    return withoutAbsent({
        ...schema,
        description: schema.description === source_server/* HOLE */.vs ? undefined : schema.description
    });
}
function readAnnotations(reader, value) {
    const hints = reader.json(value);
    return hints === undefined || (0,catalog_json/* isObject */.Gv)(hints) ? hints : source_server/* HOLE */.vs;
}
/** An object with the parts as its fields. */ function readFields(reader, object) {
    const field = (part)=>reader.field(object, FIELDS[part]);
    const title = reader.text(field('title'));
    const annotations = readAnnotations(reader, field('annotations'));
    // Go leaves out a flag that is false, and the SDK sends it.
    const isStruct = (0,catalog_json/* isObject */.Gv)(annotations) && object.kind === 'external' && object.path.includes('go-sdk');
    return {
        title: title === source_server/* HOLE */.vs ? undefined : title,
        description: reader.text(field('description')),
        inputSchema: readObjectSchema(reader, field('inputSchema')),
        outputSchema: readObjectSchema(reader, field('outputSchema')),
        annotations: isStruct ? {
            readOnlyHint: false,
            ...annotations
        } : annotations
    };
}
/** The calls of mcp-go among some arguments. Any other argument could set anything, and is undefined. */ function listOptions(values) {
    return (0,choice/* spreadLists */.N3)(values).map((value)=>{
        const option = findOnly(value);
        return option?.kind === 'external' && option.path.includes('mcp-go/') && option.args ? option : undefined;
    });
}
/** Such as `WithString("path", Required(), Description("\u2026"))`. */ function readBuilderInput(reader, type, { args, at }) {
    const [first, ...rest] = args?.values ?? [];
    const name = findOnly(first)?.kind === 'external' ? undefined : (0,choice/* knownString */.Xb)(first);
    if (name === undefined) return FURTHER_PROPERTIES;
    const options = listOptions(rest);
    const keywords = options.flatMap((option)=>{
        const values = option?.args?.values ?? [];
        if (option?.name === 'Enum') return [
            [
                'enum',
                values.map((value)=>reader.json(value) ?? null)
            ]
        ];
        const keyword = option?.name.startsWith('Default') ? 'default' : BUILDER_KEYWORDS.get(option?.name ?? '');
        return keyword ? [
            [
                keyword,
                reader.json(values[0])
            ]
        ] : [];
    });
    const schema = {
        ...type !== 'Any' && {
            type: type.toLowerCase()
        },
        ...options.includes(undefined) && {
            description: source_server/* HOLE */.vs
        },
        ...Object.fromEntries(keywords)
    };
    return {
        name,
        schema,
        at,
        isRequired: options.some((option)=>option?.name === 'Required')
    };
}
/** The options of mcp-go's `NewTool`. `hints` are those that it starts with. */ function readBuilderOptions(reader, values, hints) {
    const parts = {
        annotations: hints
    };
    const properties = [];
    for (const option of listOptions(values)){
        const [first] = option?.args?.values ?? [];
        const name = option?.name ?? '';
        const type = BUILDER_INPUT.exec(name)?.[1];
        const hint = /^With(\w+?)(?:Hint)?Annotation$/.exec(name)?.[1] ?? '';
        if (!option) properties.push(FURTHER_PROPERTIES);
        else if (type) properties.push(readBuilderInput(reader, type, option));
        else if (name === 'WithDescription') parts.description = reader.text(first);
        else if (name.endsWith('InputSchema')) parts.inputSchema = readObjectSchema(reader, first) ?? source_server/* HOLE */.vs;
        else if (name.endsWith('OutputSchema')) parts.outputSchema = readObjectSchema(reader, first) ?? source_server/* HOLE */.vs;
        else if (name === 'WithToolAnnotation') parts.annotations = readAnnotations(reader, first);
        else if (hint !== '') parts.annotations = {
            ...(0,catalog_json/* asObject */.eB)(parts.annotations),
            [hint === 'Title' ? 'title' : toHintName(hint)]: reader.json(first)
        };
    }
    const isOpen = listOptions(values).includes(undefined);
    return {
        ...isOpen && {
            description: source_server/* HOLE */.vs
        },
        inputSchema: reader.object(properties),
        ...parts,
        ...isOpen && parts.annotations === hints && {
            annotations: source_server/* HOLE */.vs
        }
    };
}
/** A tool as a value: an object, or the result of one of mcp-go's builders. */ function readToolValue(reader, tool) {
    if (tool.kind !== 'external' || !tool.name.startsWith('NewTool')) return readFields(reader, tool);
    const [, ...rest] = tool.args?.values ?? [];
    const built = tool.name === 'NewTool' ? readBuilderOptions(reader, rest, BUILDER_HINTS) : {
        description: reader.text(rest[0]),
        inputSchema: readObjectSchema(reader, rest[1])
    };
    return {
        ...built,
        ...withoutAbsent(readFields(reader, (0,domain_values/* makeTable */.d)(reader.log.listFields(tool))))
    };
}
/** TypeScript's `tool(name, description?, schema?, annotations?, handler)`, or `registerTool(name, settings, handler)`. */ function readPositional(reader, values, callee) {
    const given = values.map((value)=>findOnly(value) ?? (0,domain_values/* makeTable */.d)());
    const hasField = (value, names)=>value.kind === 'table' && (value.type !== undefined || [
            ...value.fields
        ].some(([name, cell])=>names.test(name) && !isZod(cell.value)));
    const settings = given.find((value)=>hasField(value, /^(?:description|inputSchema|annotations|parameters)$/));
    if (settings) return readFields(reader, settings);
    if (callee.startsWith('register')) return given.at(-2)?.kind === 'table' ? readFields(reader, given.at(-2) ?? domain_values/* UNKNOWN */.HV) : NOTHING_KNOWN;
    const parts = {};
    for (const [index, value] of given.slice(1, -1).entries()){
        const isOpaque = value.kind !== 'table' && !isZod(value);
        if (index === 0 && isOpaque) parts.description = reader.text(values[1]);
        else if (hasField(value, /Hint$|^title$/)) parts.annotations = readAnnotations(reader, value);
        else if (parts.inputSchema === undefined) parts.inputSchema = readObjectSchema(reader, value);
        else if (isOpaque) parts.annotations = source_server/* HOLE */.vs;
    }
    // A lone argument that is not known may as well be the schema.
    return given.length === 3 && parts.description === source_server/* HOLE */.vs ? NOTHING_KNOWN : parts;
}
const evaluateIn = ({ evaluator }, { scope }, expression)=>expression && (0,expressions/* evaluate */._3)(evaluator, scope, expression);
/** An SDK makes an output schema of a result's class. */ function readResult(reader, closure) {
    const type = findOnly(evaluateIn(reader, closure, closure.ir.returns));
    if (type?.kind === 'class') return readObjectSchema(reader, type);
    return type?.kind === 'external' && type.path.startsWith('?') ? source_server/* HOLE */.vs : undefined;
}
/** Go's official SDK derives the schemas that a tool leaves out from the types of its handler. */ function readHandlerTypes(reader, closure) {
    const last = closure?.ir.parameters.at(-1)?.type;
    if (!closure || mentions(last, REQUEST_TYPE)) return {};
    const type = evaluateIn(reader, closure, last);
    const isArguments = type?.kind === 'class' && (0,library_schema/* readSchema */.G7)(reader.evaluator, type).kind !== 'service';
    return {
        inputSchema: isArguments ? readObjectSchema(reader, type) : source_server/* HOLE */.vs,
        outputSchema: readResult(reader, closure)
    };
}
function readGoTool(reader, { args, closure, form }) {
    const values = [
        args.named.get('Tool'),
        ...args.values
    ].flatMap((value)=>findOnly(value) ?? []);
    const tool = values.find((value)=>value.kind === 'external' && /^(?:Tool$|NewTool)/.test(value.name));
    const typed = readHandlerTypes(reader, closure);
    if (tool) return {
        inputSchema: source_server/* HOLE */.vs,
        ...typed,
        ...withoutAbsent(readToolValue(reader, tool))
    };
    if (form === 'registered') return NOTHING_KNOWN;
    const { annotations } = readBuilderOptions(reader, values.filter(({ kind })=>kind === 'external'));
    return {
        ...typed,
        description: values[1] && isText(values[1]) ? reader.text(values[1]) : undefined,
        annotations
    };
}
function readParameters(reader, closure, excluded) {
    const { evaluator } = reader;
    const properties = closure.ir.parameters.flatMap((parameter)=>{
        const { name, rest } = parameter;
        const [type, initial] = [
            evaluateIn(reader, closure, parameter.type),
            evaluateIn(reader, closure, parameter.fallback)
        ];
        if (rest) return [
            FURTHER_PROPERTIES
        ];
        if (excluded.includes(name) || (0,library_schema/* isInjectedParameter */.oZ)(evaluator, name, type, initial)) return [];
        const property = {
            ...readProperty(reader, name, type, initial),
            at: closure.scope.span(parameter)
        };
        // Only C#'s container knows whether a class is a service, and only a decorator whether it fills a parameter.
        const mayBeService = evaluator.semantics.hasImplicitSelf ? (0,catalog_json/* asObject */.eB)(property.schema).description === source_server/* HOLE */.vs : !type && (closure.ir.decorators?.length ?? 0) > 1;
        return [
            mayBeService ? {
                name,
                schema: source_server/* UNKNOWN_SCHEMA */.ls,
                isRequired: false
            } : property
        ];
    });
    return reader.object(properties);
}
function readPythonTool(reader, { values, named, others }, closure) {
    // Only the name has the same position in every version of the SDKs.
    const [name, ...further] = values.filter((value)=>findOnly(value)?.kind !== 'closure');
    const settings = {
        ...(0,domain_values/* makeTable */.d)(named),
        spread: further.length > 0 ? [
            domain_values/* UNKNOWN */.HV
        ] : others ? [
            others
        ] : []
    };
    const { title, description, annotations, outputSchema } = readFields(reader, settings);
    const doc = evaluateIn(reader, closure, closure.ir.doc);
    const excluded = reader.json(named.get('exclude_args'));
    return {
        name: values[0] === name ? undefined : (0,choice/* knownString */.Xb)(name),
        title,
        // A wrapper that may pass a description of its own most often passes none.
        description: description === source_server/* HOLE */.vs ? reader.text(doc, (text)=>cleanDocstring(text) + source_server/* HOLE */.vs) ?? source_server/* HOLE */.vs : description ?? reader.text(doc, cleanDocstring),
        inputSchema: readParameters(reader, closure, Array.isArray(excluded) ? excluded : []),
        outputSchema: outputSchema ?? readResult(reader, closure),
        annotations
    };
}
function readCSharpTool(reader, { values, named }, closure) {
    const options = values.flatMap(choice/* alternatives */.Vo).find(({ kind })=>kind !== 'closure') ?? (0,domain_values/* makeTable */.d)(named);
    const option = (name)=>reader.field(options, [
            name
        ]);
    const { ir, scope } = closure;
    const attribute = evaluateIn(reader, closure, ir.doc);
    const described = option('Description') ?? (attribute?.kind === 'external' ? attribute.args?.values[0] : undefined);
    const title = reader.text(option('Title'));
    const hints = withoutAbsent({
        title,
        ...Object.fromEntries(HINTS.map((hint)=>[
                toHintName(hint),
                reader.json(option(hint))
            ]))
    });
    const signature = scope.source.text.slice(ir.start, ir.parameters[0]?.start ?? ir.end);
    const inputSchema = readParameters(reader, closure, []);
    // The SDK's source generator describes a partial method and its parameters from their XML comments.
    const isGenerated = /\bpartial\b/.test(signature) && !described;
    const withHole = (property)=>({
            ...property,
            schema: {
                description: source_server/* HOLE */.vs,
                ...(0,catalog_json/* asObject */.eB)(property.schema)
            }
        });
    const method = /\b(?:Task|ValueTask|IAsyncEnumerable)\b/.test(signature) ? ir.name.replace(/(?<=.)Async$/, '') : ir.name;
    return {
        name: findOnly(option('Name')) ? undefined : (0,catalog_names/* splitWords */.yM)(method).join('_'),
        title,
        description: isGenerated ? source_server/* HOLE */.vs : reader.text(described),
        inputSchema: isGenerated ? reader.object(reader.properties(inputSchema).map(withHole)) : inputSchema,
        outputSchema: (0,choice/* isTrue */.Hn)(option('UseStructuredContent')) ? source_server/* HOLE */.vs : undefined,
        annotations: Object.keys(hints).length > 0 ? hints : undefined
    };
}
function readWritten(reader, { library }, written) {
    const { args, object, closure, callee, form } = written;
    if (object) return readToolValue(reader, object);
    if (library.passes === 'types') return readGoTool(reader, written);
    if (library.passes === 'object') return readPositional(reader, args.values, form === 'registered' ? callee : '');
    if (!closure || form !== 'registered') return {};
    return (reader.evaluator.semantics.hasImplicitSelf ? readCSharpTool : readPythonTool)(reader, args, closure);
}
/** Lower is better: a part with no hole, then one with some, then a hole. */ function rank(part) {
    if (part === source_server/* HOLE */.vs) return 2;
    return (0,catalog_json/* listStrings */.Zg)(part).some(({ text })=>text.includes(source_server/* HOLE */.vs)) ? 1 : 0;
}
/**
 * A project may define a tool in a form of its own and then hand it to the SDK, which loses some of it on the way here.
 * Each part comes from the declaration that shows most of it. Only a form of the SDK shows that a part is absent.
 */ function merge(readings) {
    const ordered = [
        ...readings.filter(({ form })=>form === 'registered'),
        ...readings.filter(({ form })=>form === 'listed').reverse(),
        ...readings.filter(({ form })=>form === 'defined')
    ];
    const absent = ordered[0]?.form === 'defined' ? NOTHING_KNOWN : {
        inputSchema: {
            type: 'object'
        }
    };
    const best = PARTS.map((name)=>{
        const present = ordered.map(({ parts })=>parts[name]).filter((part)=>part !== undefined);
        return [
            name,
            present.sort((a, b)=>rank(a) - rank(b))[0] ?? absent[name]
        ];
    });
    return {
        name: ordered[0]?.parts.name,
        ...Object.fromEntries(best)
    };
}
const NEAR_LINES = 8;
/** A tool is shown at its name, unless that is a constant far from the rest of its definition. */ function isNear(a, b) {
    if (!a || a.source !== b?.source) return false;
    return Math.abs(a.source.position(a.start).line - a.source.position(b.start).line) <= NEAR_LINES;
}
/** `all` are the declarations of one tool. */ function readTool(recorder, log, all) {
    const [{ name, nameAt, at: declared, closure }] = all;
    const prefix = closure && log.findPrefix(closure);
    const reader = new Reader(recorder.evaluator, log, declared);
    let parts = NOTHING_KNOWN;
    recorder.evaluator.isolate(declared, ()=>{
        parts = merge(all.map((written)=>({
                form: written.form,
                parts: readWritten(reader, recorder, written)
            })));
    });
    const described = reader.texts.get(parts.description)?.find(({ at })=>at)?.at;
    const isFunctionName = nameAt !== undefined && closure?.ir.name === (0,domain_values/* spanText */.Cp)(nameAt);
    const { source, start, end } = isNear(nameAt, described) || isFunctionName ? nameAt ?? declared : described ?? nameAt ?? declared;
    const inputs = Object.entries((0,catalog_json/* asObject */.eB)((0,catalog_json/* asObject */.eB)(parts.inputSchema).properties)).flatMap(([input, schema])=>{
        const at = reader.placeOf(schema);
        return at ? [
            [
                input,
                at
            ]
        ] : [];
    });
    return {
        definition: withoutAbsent({
            ...parts,
            name: parts.name ?? (prefix ? `${prefix}_${name}` : name)
        }),
        at: source.span(start, Math.min(end, source.lineSpan(source.position(start).line).end)),
        inputs: new Map(inputs),
        texts: reader.texts
    };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/tools/servers.js
// Sorts the tools that were found into servers, and says where the analysis of a server is not whole.






const NAMES_IN_MESSAGE = 3;
/** Of two tools with one name, the first in this order is kept. */ const FORMS = [
    'registered',
    'listed',
    'defined'
];
const OFFERS_OTHER_THINGS = /\.(?:register|[aA]dd_?|read_|get_)?(?:[rR]esource|[pP]rompt)(?:Template)?\(|(?:ReadResource|GetPrompt)Request/;
const MENTIONS_TOOLS = /tool/i;
const ADDS_TOOLS = /(?:register|add|with)_?\w{0,20}tools?\w{0,20}[(<]/i;
class ServerFinder {
    #hooks;
    #language;
    #findProject;
    #definitions = new Map();
    constructor(hooks, language, findProject){
        this.#hooks = hooks;
        this.#language = language;
        this.#findProject = findProject;
    }
    #folderOf({ source }) {
        return this.#findProject(source.path).folder;
    }
    /** Call it before the handlers are followed, since they may use up the steps that reading a type takes. */ readDefinitions() {
        const { registry, recorder } = this.#hooks;
        for (const all of [
            ...registry.log.tools.values()
        ]){
            if (!this.#definitions.has(all)) this.#definitions.set(all, readTool(recorder, registry.log, all));
        }
    }
    listTools(followed) {
        const { registry, dispatched, recorder } = this.#hooks;
        this.readDefinitions();
        const handlers = (0,collections/* groupBy */.$z)(followed, ({ written })=>written);
        const followedNames = new Set(followed.map(({ name })=>name));
        // In Go, every function that takes a request is followed, whether or not its tool is known.
        const hasNameless = recorder.library.passes === 'types' && followedNames.has(undefined);
        const stopped = followed.filter((handler)=>!registry.finished.has(handler));
        const stoppedNames = new Set(stopped.map(({ name })=>name));
        const stoppedProjects = new Set(stopped.flatMap(({ kind, at })=>kind === 'dispatcher' ? this.#folderOf(at) : []));
        const tools = [
            ...this.#definitions
        ].flatMap(([all, tool])=>{
            const [{ name }] = all;
            const isListed = all.some(({ form, object })=>form === 'registered' || object && registry.isIncomplete);
            if (!handlers.has(all) && !isListed) return [];
            return {
                ...tool,
                name,
                project: this.#folderOf(tool.at),
                isFollowed: followedNames.has(name) || dispatched.has(name) || hasNameless,
                isStopped: followedNames.has(name) ? stoppedNames.has(name) : stoppedProjects.has(this.#folderOf(tool.at)),
                isRegistered: all.every(({ form })=>form === 'registered'),
                isGuessed: all.some(({ form })=>form === 'defined') && all.every(({ form })=>form !== 'registered'),
                readOnly: handlers.get(all)?.[0].readOnly ?? all.some(({ readOnly })=>readOnly),
                rank: Math.min(...all.map(({ form })=>FORMS.indexOf(form)))
            };
        });
        const listings = (0,collections/* groupBy */.$z)(registry.log.listings, ({ at })=>this.#folderOf(at));
        // A definition that the server neither handles nor lists is a leftover.
        const isLeftOver = ({ name, project, isFollowed, rank })=>!isFollowed && rank > 0 && listings.get(project)?.every(({ names })=>names?.includes(name) === false) === true;
        const byName = (0,collections/* groupBy */.$z)(tools.filter((tool)=>!isLeftOver(tool)), ({ project, definition })=>`${project}\n${(0,catalog_json/* asString */.oJ)(definition.name)}`);
        return Array.from(byName.values(), (copies)=>copies.sort((a, b)=>a.rank - b.rank)[0]);
    }
    /** `generators` are the places where a library that is not modelled makes tools. */ listServers(tools, generators) {
        const { log } = this.#hooks.registry;
        const byProject = (0,collections/* groupBy */.$z)(tools, ({ project })=>project);
        const sitesByProject = (0,collections/* groupBy */.$z)(log.listSites(), ({ at })=>this.#folderOf(at));
        const generated = (0,collections/* groupBy */.$z)(generators, (at)=>this.#folderOf(at));
        const texts = (0,collections/* groupBy */.$z)(log.instructions.values(), ({ at })=>this.#folderOf(at));
        // One package often builds the server while another holds its tools.
        const elsewhere = tools.filter(({ project: folder })=>!sitesByProject.get(folder)?.some(({ shows })=>shows === 'server' || shows === 'dispatcher'));
        const findGap = (folder, own)=>{
            const [generator] = generated.get(folder) ?? [];
            if (generator) return {
                kind: 'tools',
                at: generator,
                reason: 'has tools that a library makes for it, which were not analysed'
            };
            const all = sitesByProject.get(folder) ?? [];
            const find = (kind)=>all.find(({ shows })=>shows === kind)?.at;
            const server = find('dispatcher') ?? find('server');
            const open = find('unknown tools') ?? (find('dispatcher') && find('unknown entry'));
            const dispatcher = find('dispatcher');
            const reachable = [
                ...own,
                ...elsewhere
            ];
            const isBlind = reachable.every(({ name, isRegistered })=>isRegistered && !this.#hooks.dispatched.has(name));
            if (dispatcher && reachable.length > 0 && isBlind) return {
                kind: 'tools',
                at: dispatcher,
                reason: 'hands calls to tools that were not found, so it was analysed in part at most'
            };
            if (own.length === 0) {
                if (!server || elsewhere.length > 0) return undefined;
                const project = this.#findProject(server.source.path);
                const hasTools = open ?? dispatcher ?? project.contains(project.contains(OFFERS_OTHER_THINGS) ? ADDS_TOOLS : MENTIONS_TOOLS);
                const reason = 'has tools that are only known at run time, so it was analysed in part at most';
                return hasTools ? {
                    kind: 'tools',
                    at: open ?? server,
                    reason
                } : undefined;
            }
            const hasGuesses = own.some(({ isGuessed })=>isGuessed);
            if (open && !hasGuesses) return {
                kind: 'tools',
                at: open,
                reason: 'has further tools that are only known at run time, so it was analysed in part'
            };
            const lost = own.filter(({ isFollowed })=>!isFollowed);
            const names = lost.map(({ definition })=>cleanName((0,catalog_json/* asString */.oJ)(definition.name)));
            const reason = `has ${(0,wording/* plural */.LS)(lost.length, 'tool')} whose code was not found, and so not analysed: ${(0,wording/* joinSome */.bH)(names, NAMES_IN_MESSAGE)}`;
            if (lost[0]) return {
                kind: 'handlers',
                at: lost[0].at,
                reason,
                tools: names
            };
            // The registration is as a rule the loop over the tools that were recognised by their look, but nothing shows it.
            return open && {
                kind: 'tools',
                at: open,
                reason: 'registers tools here that could not be traced, so only those that look like tools were analysed'
            };
        };
        return [
            ...new Set([
                ...byProject.keys(),
                ...sitesByProject.keys(),
                ...generated.keys()
            ])
        ].flatMap((project)=>{
            const found = byProject.get(project) ?? [];
            // The dispatcher of a server with one tool need not look at the name.
            const isSole = found.length === 1 && sitesByProject.get(project)?.some(({ shows })=>shows === 'dispatcher');
            const own = isSole ? found.map((tool)=>({
                    ...tool,
                    isFollowed: true
                })) : found;
            const gap = findGap(project, own);
            if (own.length === 0 && !gap) return [];
            return {
                project,
                language: this.#language.title,
                tools: own.map(({ definition, at, inputs, texts: strings })=>({
                        definition,
                        at,
                        inputs,
                        texts: strings
                    })),
                followed: own.filter(({ isFollowed, isStopped })=>isFollowed && !isStopped).length,
                instructions: (texts.get(project) ?? []).flatMap(({ value })=>[
                        ...listLiterals(value),
                        {
                            text: '\n'
                        }
                    ]),
                gap
            };
        });
    }
}
/** Where each file first matches. */ function findMatches(files, pattern) {
    return files.flatMap((file)=>{
        const match = pattern?.exec(file.text);
        return match ? file.span(match.index, match.index + match[0].length) : [];
    });
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/tools/handlers.js
// Runs a server's start-up code to find its tools, then calls each handler with tainted arguments.













const INPUT_NAME = /^_?(?:args|arguments|params|parameters|input|req|request|\w*(?:Args|Params|Input))$/;
const INJECTED_NAME = /^_?(?:ctx|context|extra|deps|server|session|\w*[cC]lient|\w*[sS]ervice)$/;
const SIZE = /^(?:limit|offset|depth|max_?(?:results|depth|count|items)|page_?size)$/i;
/** One call of a handler with arguments that its caller chooses. */ class Invocation {
    #evaluator;
    #library;
    #handler;
    #site;
    input;
    /** The parameters that the schemas describe. */ parameters = [];
    constructor({ evaluator, library }, handler){
        this.#evaluator = evaluator;
        this.#library = library;
        this.#handler = handler;
        this.#site = {
            at: handler.at,
            scope: handler.closure.scope,
            name: ''
        };
        this.input = new facts/* Origin */.$e('input', signatureSpan(handler.closure));
    }
    #evaluate(expression) {
        return expression && (0,expressions/* evaluate */._3)(this.#evaluator, this.#handler.closure.scope, expression);
    }
    #whole(schema) {
        (0,library_schema/* enforce */.FE)(this.#evaluator, this.input, schema, this.#site);
        for (const [name, part] of schema.parts)this.parameters.push({
            origin: this.input.part(name),
            schema: part
        });
        return (0,domain_values/* makeTaint */.Xt)(this.input);
    }
    /** The SDK decodes input into an object of the declared class, whose methods the handler may call. */ #withMethods(input, type) {
        if (type?.kind !== 'class' || (0,evaluate_classes/* classRole */.xF)(type)) return input;
        const { text } = this.#handler.closure.scope.source;
        if (!(0,evaluate_classes/* listMethods */.vp)(type, input).some(({ ir })=>text.includes(`.${ir.name}(`))) return input;
        return {
            ...(0,domain_values/* makeTable */.d)([], false, type),
            spread: [
                input
            ]
        };
    }
    /** It is the last parameter, unless a wrapper adds some of a library's types after it, such as `io.Writer`. */ #findInputPosition(parameters) {
        const isAdded = ({ type })=>type?.kind === 'member' && this.#evaluate(type)?.kind === 'external';
        const position = parameters.findLastIndex((each)=>mentions(each.type, REQUEST_TYPE) || !isAdded(each));
        const isStruct = this.#evaluate(parameters[position]?.type)?.kind === 'class';
        return isStruct ? position : parameters.length - 1;
    }
    #byName(parameter) {
        const { scope } = this.#handler.closure;
        const type = this.#evaluate(parameter.type);
        const initial = parameter.fallback?.kind === 'call' ? this.#evaluate(parameter.fallback) : undefined;
        if ((0,library_schema/* isInjectedParameter */.oZ)(this.#evaluator, parameter.name, type, initial)) return domain_values/* UNKNOWN */.HV;
        const declared = (0,library_schema/* readSchema */.G7)(this.#evaluator, type);
        const schemas = [
            declared,
            (0,library_schema/* readSchema */.G7)(this.#evaluator, initial)
        ];
        const origin = this.input.part(parameter.name, scope.span(parameter));
        for (const schema of schemas)(0,library_schema/* enforce */.FE)(this.#evaluator, origin, schema, this.#site);
        this.parameters.push({
            origin,
            schema: {
                ...declared,
                at: origin.at
            }
        });
        return this.#withMethods((0,domain_values/* makeTaint */.Xt)(origin, declared.kind === 'number' ? 'number' : undefined), type);
    }
    #byType({ type, name }, isInput) {
        if (mentions(type, REQUEST_TYPE)) return (0,domain_values/* makeTaint */.Xt)(this.input, 'request');
        if (!isInput || mentions(type, /Context$/) || INJECTED_NAME.test(name)) return domain_values/* UNKNOWN */.HV;
        const declared = this.#evaluate(type);
        const schema = (0,library_schema/* readSchema */.G7)(this.#evaluator, declared);
        // A struct that embeds a context carries the request and the server's own services, not the arguments.
        return schema.kind === 'service' ? (0,domain_values/* makeTaint */.Xt)(this.input, 'request') : this.#withMethods(this.#whole(schema), declared);
    }
    #dispatcherArguments(parameters) {
        const request = (0,domain_values/* makeTaint */.Xt)(this.input, 'request');
        const [first, second] = parameters;
        if (!second || !this.#library.validatesDeclaredSchemas) return [
            request
        ];
        // Python's SDK passes the name and the arguments, or a context and the request's parameters.
        return /ctx|context/i.test(first?.name ?? '') ? [
            domain_values/* UNKNOWN */.HV,
            request
        ] : [
            (0,domain_values/* makeTaint */.Xt)(new facts/* Origin */.$e('name', this.input.at)),
            (0,domain_values/* makeTaint */.Xt)(this.input)
        ];
    }
    #arguments() {
        const { kind, closure, schema } = this.#handler;
        const { parameters } = closure.ir;
        const { passes } = this.#library;
        if (kind === 'dispatcher') return (0,domain_values/* toArguments */.YL)(...this.#dispatcherArguments(parameters));
        if (passes === 'types') {
            const position = this.#findInputPosition(parameters);
            return (0,domain_values/* toArguments */.YL)(...parameters.map((each, index)=>this.#byType(each, index === position)));
        }
        if (passes === 'parameters' && !(kind === 'definition' && parameters.some(({ name })=>INPUT_NAME.test(name)))) {
            const named = new Map(parameters.filter(({ rest })=>!rest).map((each)=>[
                    each.name,
                    this.#byName(each)
                ]));
            return {
                values: [],
                named,
                others: (0,domain_values/* makeTaint */.Xt)(this.input)
            };
        }
        const byName = parameters.findIndex(({ name })=>INPUT_NAME.test(name));
        const position = kind === 'tool' ? 0 : byName >= 0 ? byName : parameters.findIndex(({ name })=>!INJECTED_NAME.test(name));
        const input = this.#whole((0,library_schema/* readSchema */.G7)(this.#evaluator, schema));
        return (0,domain_values/* toArguments */.YL)(...Array.from({
            length: Math.max(0, position)
        }, ()=>domain_values/* UNKNOWN */.HV), input);
    }
    run() {
        const { closure } = this.#handler;
        return (0,calls/* invoke */.lA)(this.#evaluator, closure, {
            ...this.#arguments(),
            further: domain_values/* UNKNOWN */.HV
        }, this.#site);
    }
}
function followHandler({ recorder, casts, registry }, handler) {
    const invocation = new Invocation(recorder, handler);
    const { input, parameters } = invocation;
    recorder.active = {
        tool: handler.name,
        handler: handler.closure,
        input,
        raw: handler.kind === 'dispatcher'
    };
    const follow = ()=>{
        checkResult(recorder, invocation.run());
        registry.finished.add(handler);
        for (const { origin, schema } of parameters){
            const evidence = {
                at: schema.at ?? input.at,
                detail: cleanName(origin.name)
            };
            if (schema.kind === 'anything' && recorder.library.passes !== 'types' && !origin.seen.has('parsed')) recorder.record('unvalidated', 'untyped', evidence);
            if (schema.kind === 'number' && SIZE.test(origin.name) && !origin.seen.has('bounded')) recorder.record('unvalidated', 'unbounded', evidence);
        }
    };
    recorder.evaluator.isolate(input.at, follow, {
        inTool: true
    });
    for (const cast of casts.splice(0))if (!input.seen.has('parsed')) recorder.add(cast);
}
const isImport = (value)=>value.kind === 'import' || value.kind === 'member' && value.object.kind === 'import';
/** The functions and methods that a file defines. Gathering them evaluates its declarations and their attributes. */ function listFunctions(evaluator, scope) {
    const imported = new Set(scope.module.declarations.filter(({ value })=>isImport(value)).map(({ name })=>name));
    const values = [
        ...scope.cells
    ].filter(([name])=>!imported.has(name)).map(([, cell])=>(0,domain_values/* force */.s$)(cell));
    return [
        ...new Set(values)
    ].flatMap((value)=>{
        if (value.kind === 'closure') return value.scope === scope ? value : [];
        if (value.kind !== 'class' || (0,evaluate_classes/* classRole */.xF)(value) || !value.parts.some((part)=>part.scope === scope)) return [];
        const methods = (0,evaluate_classes/* listMethods */.vp)(value, (0,evaluate_classes/* getSample */.bL)(evaluator, value)).filter((method)=>method.scope === scope);
        return methods.map((method)=>(0,expressions/* decorate */.Yi)(evaluator, method));
    });
}
/** Runs each file's top level, then, with unknown arguments, each function that nothing has called. */ function runStartUp(evaluator, { registry }, files) {
    const functions = [];
    for (const scope of files.flatMap(({ path })=>evaluator.program.load(evaluator, path) ?? [])){
        evaluator.isolate(scope.source.span(0), ()=>{
            for (const closure of listFunctions(evaluator, scope))functions.push(closure);
        });
    }
    const isMain = ({ ir })=>/^main$/i.test(ir.name);
    for (const closure of [
        ...functions.filter(isMain),
        ...functions.filter((each)=>!isMain(each)),
        ...registry.factories
    ]){
        const { ir, scope } = closure;
        if (evaluator.entered.has(ir) || registry.isHandler(ir)) continue;
        const site = {
            at: scope.span(ir),
            scope,
            name: ir.name
        };
        evaluator.isolate(site.at, ()=>(0,calls/* invoke */.lA)(evaluator, closure, domain_values/* UNKNOWN_ARGUMENTS */.CZ, site));
    }
}
/** Follows the registered handlers, then each function that only looks like a tool and that none of them reached. */ function followHandlers(evaluator, hooks) {
    const { registry } = hooks;
    const all = [
        ...registry.handlers.values()
    ];
    const isNamed = ({ name, kind })=>name !== undefined || kind === 'dispatcher';
    const isRegistered = (handler)=>handler.kind !== 'definition' && isNamed(handler);
    const followed = all.filter(isRegistered);
    const names = new Set(followed.map(({ name })=>name));
    evaluator.entered.clear();
    for (const handler of followed)followHandler(hooks, handler);
    const reached = new Set(evaluator.entered);
    const trustsDefinitions = registry.isIncomplete || hooks.recorder.library.passes === 'types';
    const later = all.filter((handler)=>!isRegistered(handler) && (trustsDefinitions || handler.kind !== 'definition'));
    for (const handler of [
        ...later.filter(isNamed),
        ...later.filter((each)=>!isNamed(each))
    ]){
        const { name, closure } = handler;
        const isKnown = name === undefined || hooks.dispatched.has(name) || names.has(name);
        if (isKnown && (name === undefined ? evaluator.entered : reached).has(closure.ir)) continue;
        followHandler(hooks, handler);
        followed.push(handler);
        names.add(name);
    }
    return followed;
}
/** Finds the tools and follows each handler. `startUp` are the files that may register a tool or start the server. */ function analyseProgram(program, language, startUp, findProject) {
    const evaluator = new evaluate_evaluator/* Evaluator */.o(program, (created)=>new AnalysisHooks(created, language, new Set(startUp), findProject));
    const { hooks } = evaluator;
    const { recorder } = hooks;
    const finder = new ServerFinder(hooks, language, findProject);
    runStartUp(evaluator, hooks, startUp);
    finder.readDefinitions();
    const followed = followHandlers(evaluator, hooks);
    hooks.resources.follow();
    hooks.finish(findProject);
    const tools = finder.listTools(followed);
    const byName = (0,collections/* groupBy */.$z)(tools, ({ name })=>name);
    const detections = [
        ...recorder.detections.values()
    ].map((detection)=>{
        const handler = detection.path[0]?.at;
        const project = handler && 'source' in handler ? findProject(handler.source.path).folder : '';
        const named = byName.get(detection.tool ?? '') ?? [];
        // The handler may lie in a shared package.
        const tool = named.length === 1 ? named[0] : named.find((one)=>one.project === project);
        return {
            ...detection,
            readOnly: !detection.role && tool?.readOnly
        };
    });
    const servers = finder.listServers(tools, findMatches(startUp, language.generatesTools));
    return {
        servers,
        detections,
        limitHits: [
            ...recorder.limitHits.values()
        ]
    };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/tools/shared-packages.js
// Finds the files that import no SDK, but build a server through another project of the repository that does.

/** The code of a function or class, or the value of a variable, that makes a server or gives it tools. */ const BUILDS_SERVER = /\b(?:Mcp|MCP|New)?(?:MCP)?Server\(|\bFastMCP\b|\.(?:setRequestHandler|tool|registerTool|[aA]dd_?[tT]ool)\b/;
const listWords = (text)=>new Set(text.match(/\w+/g));
/** The top-level names of these files that build a server, directly or through one another. */ function findBuilders(modules) {
    const builders = new Set();
    const callers = new Map();
    for (const { source, ir } of modules){
        const { declarations, body } = ir();
        const assigned = body.flatMap((each)=>each.kind === 'assign' && each.target.kind === 'name' ? {
                name: each.target.name,
                value: each.value
            } : []);
        for (const { name, value } of [
            ...declarations,
            ...assigned
        ]){
            const code = source.text.slice(value.start, value.end);
            if (BUILDS_SERVER.test(code)) builders.add(name);
            else if (value.kind === 'function' || value.kind === 'class') for (const word of listWords(code))(0,collections/* getOrCreate */.Ic)(callers, word, ()=>[]).push(name);
        }
    }
    for (const name of builders)for (const caller of callers.get(name) ?? [])builders.add(caller);
    return builders;
}
/** `servers` are the files that import an SDK, and `others` the rest. */ function findUsers(others, servers, { imports }, resolver, findProject) {
    if (!imports) return [];
    const byProject = (0,collections/* groupBy */.$z)(servers, ({ source })=>findProject(source.path));
    const builders = new Map();
    const listBuilders = (project)=>(0,collections/* getOrCreate */.Ic)(builders, project, ()=>findBuilders(byProject.get(project) ?? []));
    return others.filter(({ path, text })=>{
        const own = findProject(path);
        if (byProject.size === 1 && byProject.has(own) || !/tool/i.test(text)) return false;
        const projects = new Set();
        for (const match of text.matchAll(imports)){
            const file = resolver.resolve(match[1] ?? '', path)?.[0];
            if (file !== undefined) projects.add(findProject(file));
        }
        const shared = [
            ...projects
        ].filter((project)=>project !== own && byProject.has(project)).map(listBuilders);
        return shared.length > 0 && [
            ...listWords(text)
        ].some((word)=>shared.some((names)=>names.has(word)));
    });
}

// EXTERNAL MODULE: ./build/auditors/mcp-source/server-signs.js
var server_signs = __webpack_require__(90749);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/tools/unmodelled.js
// Finds the servers in an analysed language that use none of the SDKs which are modelled.



/** A client imports these too, and a server that is made with one of them is analysed. */ const MODELLED = /^(?:@modelcontextprotocol\/|(?:fast)?mcp(?:\.|$))|\/(?:mark3labs\/mcp-go|modelcontextprotocol\/go-sdk)\//;
/** An inspector's views branch on the methods of the messages that they show. */ const USER_INTERFACE = /\.[jt]sx$/;
const USING = /^using ([\w.]{1,200});/gm;
function usesMcpLibrary({ path, text }, { imports = USING }, resolver) {
    return Array.from(text.matchAll(imports), ([, specifier = ''])=>specifier).some((specifier)=>/mcp/i.test(specifier) && !MODELLED.test(specifier) && !resolver.resolve(specifier, path));
}
/** `suspects` are the files with some sign of a server, and `files` all that are no tests. */ function findUnmodelledServers(suspects, files, language, resolver, findProject) {
    const byProject = (0,collections/* groupBy */.$z)(files, ({ path })=>findProject(path));
    function findGap(project, candidates) {
        for (const file of candidates){
            const made = usesMcpLibrary(file, language, resolver) ? (0,server_signs/* findInCode */.YN)(file, server_signs/* MAKES_SERVER */.Sz) : undefined;
            // A client has classes of its own for the servers that it connects to.
            const isOwn = made && project.contains(new RegExp(`\\b(?:class|record|def|func(?:tion)?|const) ${(0,domain_values/* spanText */.Cp)(made)}\\b`));
            const at = made && !isOwn ? made : (0,server_signs/* findInCode */.YN)(file, server_signs/* SERVES_MCP */.YY);
            if (at) return {
                kind: 'tools',
                at,
                reason: 'is built with a library that is not analysed'
            };
        }
        for (const file of project.contains(server_signs/* INTRODUCES_ITSELF */.nW) ? byProject.get(project) ?? [] : []){
            const at = !USER_INTERFACE.test(file.path) && server_signs/* ANSWERS_JSON_RPC */.fg.test(file.text) && (0,server_signs/* findDispatch */.ch)(file);
            if (at) return {
                kind: 'tools',
                at,
                reason: 'implements the protocol without an SDK, so its tools were not analysed'
            };
        }
        return undefined;
    }
    return [
        ...(0,collections/* groupBy */.$z)(suspects, ({ path })=>findProject(path))
    ].flatMap(([project, candidates])=>{
        const gap = findGap(project, candidates);
        return gap ? {
            project: project.folder,
            language: language.title,
            tools: [],
            followed: 0,
            instructions: [],
            gap
        } : [];
    });
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/analyse.js
// Runs the analysis for each language that has a server: reads its files, lowers them to the IR within the size limits,
// and hands them to `tools/handlers.ts`. This module is loaded only when a server is found.















const MAX_FILE_BYTES = 1024 * 1024;
const TOO_LARGE = `It is larger than ${(0,wording/* plural */.LS)(MAX_FILE_BYTES, 'byte')}.`;
/** Time and memory grow with tokens, and dense code has five times as many tokens per byte as ordinary code. */ const MAX_TOKENS = {
    inFile: 400_000,
    inAll: 4_000_000
};
const TOO_MANY_IN_ALL = `The servers in its language reach more than ${(0,wording/* plural */.LS)(MAX_TOKENS.inAll, 'token')} of code.`;
const MANIFEST = /^(?:package\.json|deno\.json|pyproject\.toml|setup\.py|requirements\.txt|go\.mod)$|\.csproj$/;
function toLimitHit({ path }, why) {
    return {
        at: (0,core_location/* startOfFile */.Si)(path),
        message: `The MCP analysis skipped this file. ${why}`
    };
}
function skipFile(source, why) {
    return {
        ir: {
            declarations: [],
            body: [],
            includes: []
        },
        limitHit: toLimitHit(source, why)
    };
}
/** By byte: 0 for a blank or the rest of a character, 1 for a part of a word, and 2 for a sign. */ const BYTE_KINDS = Uint8Array.from({
    length: 256
}, (_, byte)=>{
    const character = String.fromCharCode(byte);
    return /[\s\x80-\xbf]/.test(character) ? 0 : /\w/.test(character) ? 1 : 2;
});
/** Counts words and signs. */ function countTokens({ bytes }) {
    let count = 0;
    for(let index = 0, last = 0; index < bytes.length; index++){
        const kind = BYTE_KINDS[bytes[index]];
        if (kind === 2 || kind === 1 && last !== 1) count++;
        last = kind;
    }
    return count;
}
/** A grammar sometimes fails on a line or two of valid code, so only errors over most of a file are reported. */ function findLargeParseError(root) {
    const errors = root.type === 'ERROR' ? [
        root
    ] : root.all('ERROR');
    return errors.reduce((sum, { start, end })=>sum + end - start, 0) > root.end / 2 ? errors[0] : undefined;
}
function lowerFile(source, language, parse) {
    const text = language.withLineFeeds?.(source.text) ?? source.text;
    const tree = language.parseQuickly?.(text) ?? parse(text);
    if (!tree) return skipFile(source, 'Its syntax errors take too much work to recover from.');
    const ir = language.lower(tree.root);
    if (tree.cutAt !== undefined) {
        const message = `The MCP analysis skipped code here that is nested more than ${syntax_node/* MAX_TREE_DEPTH */.i} levels deep.`;
        return {
            ir,
            limitHit: {
                at: source.span(tree.cutAt),
                message
            }
        };
    }
    const parseError = findLargeParseError(tree.root);
    const message = 'The MCP analysis could not parse most of this file, and read only pieces of it.';
    return {
        ir,
        limitHit: parseError && {
            at: source.span(parseError.start),
            message
        }
    };
}
/** Each file is read now and parsed when the analysis first needs it, which may add to `limitHits`. */ async function readModules(language, extension, repository, limitHits) {
    let tokensInAll = 0;
    function lowerWithinLimits(cached, parse) {
        const { source } = cached;
        if (source.bytes.length > MAX_FILE_BYTES) return skipFile(source, TOO_LARGE);
        const tokens = countTokens(source);
        if (tokens > MAX_TOKENS.inFile) return skipFile(source, `It has more than ${(0,wording/* plural */.LS)(MAX_TOKENS.inFile, 'token')}.`);
        if (tokensInAll + tokens > MAX_TOKENS.inAll) return skipFile(source, TOO_MANY_IN_ALL);
        tokensInAll += tokens;
        try {
            return cached.lowered ??= lowerFile(source, language, parse);
        } catch (error) {
            if (!(error instanceof errors/* LimitError */.oC)) throw error;
            return skipFile(source, error.message);
        }
    }
    const modules = new Map();
    for (const { path } of repository.importable().filter((file)=>extension.test(file.path))){
        const parse = await (0,tree_sitter.loadGrammar)(language.grammar(path));
        const cached = await repository.derive(path, 'module', (source)=>({
                source
            }));
        if (!cached) continue;
        let lowered;
        const ir = ()=>{
            if (!lowered) {
                lowered = lowerWithinLimits(cached, parse);
                if (lowered.limitHit) limitHits.push(lowered.limitHit);
            }
            return lowered.ir;
        };
        modules.set(path, {
            source: cached.source,
            ir
        });
    }
    return modules;
}
/** Reads the files that configure imports, such as `tsconfig.json`. */ async function readSettings({ settingsFile }, repository, limitHits) {
    const settings = [];
    for (const { path } of repository.files.filter((file)=>settingsFile?.test(file.path))){
        const file = await repository.read(path);
        if (!file) continue;
        try {
            if (file.bytes.length > MAX_FILE_BYTES) throw new errors/* LimitError */.oC(TOO_LARGE);
            if (path.endsWith('.json')) (0,json.parseJson)(file, 'jsonc');
            settings.push(file);
        } catch (error) {
            if (!(error instanceof errors/* LimitError */.oC)) throw error;
            limitHits.push(toLimitHit(file, error.message));
        }
    }
    return settings;
}
/** Gives the project that each file belongs to. */ function createProjectFinder(paths, sources) {
    const roots = new Set(paths.filter((path)=>MANIFEST.test((0,core_paths/* baseName */.Fl)(path))).map(core_paths/* parentFolder */.he));
    const projects = new Map();
    const create = (folder)=>{
        const answers = new Map();
        const search = (pattern)=>sources.some(({ path, text })=>(0,core_paths/* isWithin */.UO)(folder, path) && pattern.test(text));
        return {
            folder,
            contains: (pattern)=>(0,collections/* getOrCreate */.Ic)(answers, pattern, ()=>search(pattern))
        };
    };
    const find = (folder)=>(0,collections/* getOrCreate */.Ic)(projects, folder, ()=>folder === '' || roots.has(folder) ? create(folder) : find((0,core_paths/* parentFolder */.he)(folder)));
    return (path)=>find((0,core_paths/* parentFolder */.he)(path));
}
/** Code in a project that has no server of its own may be that of any server. */ function markSkipped(servers, limitHits, findProject) {
    const skipped = new Set(limitHits.map(({ at })=>findProject((0,source_file/* locate */.x5)(at).file).folder));
    const isShared = [
        ...skipped
    ].some((folder)=>servers.every(({ project })=>project !== folder));
    return servers.map((server)=>isShared || skipped.has(server.project) ? {
            ...server,
            hasSkippedCode: true
        } : server);
}
async function analyseLanguage(entry, found, repository) {
    const servers = new Set([
        ...found
    ].flatMap(([path, { importsSdk }])=>importsSdk ? path : []));
    const language = await entry.load();
    const limitHits = [];
    const modules = await readModules(language, entry.extension, repository, limitHits);
    const paths = repository.files.map(({ path })=>path);
    const settings = await readSettings(language, repository, limitHits);
    const sources = new Map([
        ...modules
    ].map(([path, { source }])=>[
            path,
            source
        ]));
    const resolver = language.createResolver(sources, settings);
    const isOwn = (path)=>sources.has(path) && (0,mcp_source_model/* mayBeServer */.GC)(path) && !(0,mcp_source_model/* isTestCode */.MH)(path);
    const own = new Set(paths.filter((path)=>isOwn(path) && (servers.has(path) || !path.endsWith('.min.js'))));
    /** `entries` are the files that import an SDK. A file outside `home` is read only where an import names it. */ function analyseServers(entries, home) {
        const files = [
            ...sources.values()
        ].filter(({ path })=>home.has(path));
        const findProject = createProjectFinder(paths, files);
        const builders = entries.flatMap((path)=>modules.get(path) ?? []);
        const users = findUsers(files.filter(({ path })=>!servers.has(path)), builders, language, resolver, findProject);
        const folders = new Set([
            ...entries,
            ...users.map(({ path })=>path)
        ].map((path)=>findProject(path).folder));
        const others = files.filter((file)=>servers.has(file.path) || folders.has(findProject(file.path).folder) && language.mayDeclareTools(file.text) && !language.testImport?.test(file.text));
        // Those that use a shared package come first, so that its functions are run with their arguments.
        const startUp = [
            ...new Set([
                ...users,
                ...others
            ])
        ];
        const result = analyseProgram(new Program(language, modules, resolver, home), language, startUp, findProject);
        const analysed = new Set(result.servers.map(({ project })=>project));
        const suspects = files.filter(({ path })=>found.has(path) && !analysed.has(findProject(path).folder));
        const unmodelled = findUnmodelledServers(suspects, files, language, resolver, findProject);
        return {
            ...result,
            servers: [
                ...result.servers,
                ...unmodelled
            ]
        };
    }
    const ownServers = [
        ...servers
    ].filter((path)=>own.has(path));
    const model = analyseServers(ownServers, own);
    // Taken now, so that a limit which only a server among the tests reaches is not reported.
    const allLimitHits = [
        ...limitHits,
        ...model.limitHits
    ];
    // Servers among the tests run apart, so that a fixture cannot stand in for a real tool or class of the same name.
    const inTests = [
        ...servers
    ].filter(mcp_source_model/* isTestCode */.MH);
    const notes = inTests.length > 0 ? analyseServers(inTests, new Set(inTests)).detections : [];
    return {
        servers: markSkipped(model.servers, allLimitHits, createProjectFinder(paths, [])),
        detections: [
            ...model.detections,
            ...notes.map((detection)=>({
                    ...detection,
                    isAmongTests: true
                }))
        ],
        limitHits: allLimitHits
    };
}
async function analyse(servers, repository) {
    const models = [];
    for (const [entry, files] of (0,collections/* groupBy */.$z)(servers, ([, { language }])=>language)){
        models.push(await analyseLanguage(entry, new Map(files), repository));
    }
    return {
        servers: models.flatMap((model)=>model.servers),
        detections: await applySdkDefaults(models.flatMap(({ detections })=>detections), repository),
        limitHits: models.flatMap(({ limitHits })=>limitHits)
    };
}


/***/ }),

/***/ 64563:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ RECEIVER)
/* harmony export */ });
/** Stands for the receiver, `x` in `x.f()`, among the positions of a sink's arguments. */ const RECEIVER = -1;


/***/ }),

/***/ 66166:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FE: () => (/* binding */ enforce),
/* harmony export */   G7: () => (/* binding */ readSchema),
/* harmony export */   Qs: () => (/* binding */ isInstance),
/* harmony export */   fj: () => (/* binding */ conform),
/* harmony export */   oZ: () => (/* binding */ isInjectedParameter),
/* harmony export */   qg: () => (/* binding */ parse),
/* harmony export */   tf: () => (/* binding */ validate),
/* harmony export */   x6: () => (/* binding */ tryParse),
/* harmony export */   yd: () => (/* binding */ INJECTED_TYPE),
/* harmony export */   zT: () => (/* binding */ decodeInto)
/* harmony export */ });
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65998);
/* harmony import */ var _evaluate_calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93576);
/* harmony import */ var _evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31057);
/* harmony import */ var _evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79775);
/* harmony import */ var _evaluate_expressions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80238);
/* harmony import */ var _evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8474);
/* harmony import */ var _ir_nodes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96664);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26978);
// Reads declared types and validation schemas (zod, pydantic, JSON Schema), and turns them into guards on the input.










const MAX_DEPTH = 8;
const NO_PARTS = new Map();
function makeSchema(fields) {
    const { kind = 'plain', guards = _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.none, parts = NO_PARTS, hasMaximum = false, refinements = [], at } = fields;
    return {
        kind,
        guards,
        parts,
        hasMaximum,
        refinements,
        at
    };
}
const PLAIN = makeSchema({});
const FIXED = makeSchema({
    guards: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink
});
const number = (hasMaximum)=>makeSchema({
        kind: 'number',
        guards: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink,
        hasMaximum
    });
const NUMBER_TYPE = /^(?:number|bigint|integer|u?int(?:8|16|32|64)?|float(?:32|64)?|u?long|short|double|decimal|conint|(?:Positive|NonNegative)(?:Int|Float)|WithNumber|Int32)$/;
const FIXED_TYPE = /^(?:bool|boolean|enum|nativeEnum|literal|Literal|picklist|uuid|cuid2?|ulid|date|datetime|ipv4|UUID4?|Guid|DateTime(?:Offset)?|TimeSpan|Duration|Time|Decimal)$/;
const ANYTHING_TYPE = /^(?:any|dynamic|object)$/;
const SERVICE_TYPE = /^(?:I[A-Z]\w+|\w*Context|CancellationToken|\w*Server|HttpClient|FromServices|FromKeyedServices|Depends|ClaimsPrincipal|Current\w+)$/;
/** In C#, the name of a class that is injected. */ const INJECTED_TYPE = /(?:Service|Client|Manager|Provider|Factory|Repository|Store|Context|Options|Settings|Connection)$/;
const WRAPPER = /^(?:optional|nullable|nullish|preprocess|lazy|pipe|Optional|Union|union|discriminatedUnion|or)$/;
const SEQUENCE = /^(?:array|list|List|Sequence|set|tuple)$/;
const MAXIMUM = /^(?:max|lte?|le|maximum|Max|Range)$/;
/** What holds for a value of either schema. */ function either(schemas) {
    const first = schemas[0] ?? PLAIN;
    if (schemas.length <= 1) return first;
    const parts = new Map(schemas.flatMap((schema)=>[
            ...schema.parts
        ]));
    const guards = schemas.reduce((common, schema)=>common & schema.guards, first.guards);
    return makeSchema({
        kind: schemas.every(({ kind })=>kind === first.kind) ? first.kind : 'plain',
        guards,
        parts
    });
}
function both(a, b, at = b.at) {
    return {
        kind: b.kind === 'plain' ? a.kind : b.kind,
        guards: a.guards | b.guards,
        parts: a.parts.size === 0 ? b.parts : b.parts.size === 0 ? a.parts : new Map([
            ...a.parts,
            ...b.parts
        ]),
        hasMaximum: a.hasMaximum || b.hasMaximum,
        refinements: b.refinements.length === 0 ? a.refinements : a.refinements.concat(b.refinements),
        at: at ?? a.at
    };
}
function patternSchema(pattern) {
    const source = pattern?.kind === 'pattern' ? pattern.source : (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(pattern);
    return source === undefined ? PLAIN : makeSchema({
        guards: (0,_patterns_js__WEBPACK_IMPORTED_MODULE_9__/* .analysePattern */ .I)(source).matched
    });
}
const sequenceOf = (element)=>makeSchema({
        parts: new Map([
            [
                _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .ELEMENT */ .P6,
                element
            ]
        ])
    });
function readSingle(evaluator, value, depth) {
    const read = (inner)=>readSchema(evaluator, inner, depth + 1);
    if (value.kind === 'class') return readClass(evaluator, value, read);
    if (value.kind === 'list') return sequenceOf(read(value.items[0]));
    if (value.kind === 'table') return readTable(value, read);
    if (value.kind !== 'external') return PLAIN;
    return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listChain */ .MW)(value).reduceRight((schema, link)=>readLink(schema, link, read), PLAIN);
}
/** A JSON Schema, or a table of fields. */ function readTable(table, read) {
    const type = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(table, /^type$/));
    if (type === undefined && !table.fields.has('properties')) {
        const parts = [
            ...table.fields
        ].map(([name, cell])=>[
                name,
                read((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .force */ .s$)(cell))
            ]);
        const own = makeSchema({
            parts: new Map(parts)
        });
        return table.spread.reduce((schema, spread)=>both(read(spread), schema), own);
    }
    if (table.fields.has('enum') || type === 'boolean') return FIXED;
    if (NUMBER_TYPE.test(type ?? '')) return number(table.fields.has('maximum'));
    if (type === 'array') return sequenceOf(read((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(table, /^items$/)));
    return both(patternSchema((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(table, /^pattern$/)), read((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(table, /^properties$/)));
}
function readClass(evaluator, type, read) {
    if ((0,_evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .classRole */ .xF)(type) === 'enum') return FIXED;
    if ((0,_evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .classRole */ .xF)(type) === 'interface' || /Context$/.test((0,_evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .findExternalBase */ .It)(evaluator, type)?.name ?? '')) return makeSchema({
        kind: 'service'
    });
    const parts = (0,_evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .listFields */ .Cc)(evaluator, type).map(({ field, scope })=>{
        const declared = read(field.type && (0,_evaluate_expressions_js__WEBPACK_IMPORTED_MODULE_6__/* .evaluate */ ._3)(evaluator, scope, field.type));
        const initial = read(field.value?.kind === 'call' ? (0,_evaluate_expressions_js__WEBPACK_IMPORTED_MODULE_6__/* .evaluate */ ._3)(evaluator, scope, field.value) : undefined);
        return [
            field.name,
            both(declared, initial, scope.span(field))
        ];
    });
    return makeSchema({
        parts: new Map(parts)
    });
}
/** One step of a builder chain such as `z.string().regex(\u2026)`, or a type's name. */ function readLink(schema, { name, args, at }, read) {
    const values = args?.values ?? [];
    const first = values[0];
    const also = (more)=>both(schema, more, schema.at ?? at);
    if (name === 'Annotated' || name === _ir_nodes_js__WEBPACK_IMPORTED_MODULE_8__/* .INTRINSIC */ .M.annotated) return values.reduce((all, value)=>both(all, read(value)), schema);
    if (/^(?:object|strictObject|looseObject|extend|merge|and)$/.test(name) && first) return also(read(first));
    if (NUMBER_TYPE.test(name)) return also(number(args !== undefined && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findOption */ .$K)(args, MAXIMUM) !== undefined));
    if (FIXED_TYPE.test(name)) return also(FIXED);
    if (/^(?:(?:Any)?HttpUrl|httpUrl)$/.test(name)) return also(makeSchema({
        guards: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.scheme | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option
    }));
    if (name === 'url') return also(makeSchema({
        guards: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option | ((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(first, /^protocol$/) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.scheme : 0)
    }));
    if (name === 'startsWith' && /^https?:/.test((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(first) ?? '')) return also(makeSchema({
        guards: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.scheme
    }));
    if (ANYTHING_TYPE.test(name)) return also(makeSchema({
        kind: 'anything'
    }));
    if (SERVICE_TYPE.test(name)) return also(makeSchema({
        kind: 'service'
    }));
    if (SEQUENCE.test(name)) return first ? also(sequenceOf(read(first))) : sequenceOf(schema);
    if (WRAPPER.test(name) && first) {
        const members = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .spreadLists */ .N3)(values.filter(({ kind })=>kind !== 'closure' && kind !== 'constant'));
        return either([
            ...name === 'or' ? [
                schema
            ] : [],
            ...members.map(read)
        ]);
    }
    if (/^(?:regex|RegularExpression|Pattern)$/.test(name)) return also(patternSchema(first));
    if (name === 'refine' && first) return also(makeSchema({
        refinements: [
            first
        ]
    }));
    if (MAXIMUM.test(name)) return also(makeSchema({
        hasMaximum: true
    }));
    if (!args) return schema;
    const { guards } = patternSchema(args.named.get('pattern') ?? args.named.get('regex'));
    return also(makeSchema({
        guards,
        hasMaximum: (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findOption */ .$K)(args, MAXIMUM) !== undefined
    }));
}
function readSchema(evaluator, value, depth = 0) {
    if (depth >= MAX_DEPTH) return PLAIN;
    evaluator.step();
    if (!value || value.kind === 'constant') return PLAIN;
    if (value.kind !== 'choice') return readSingle(evaluator, value, depth);
    const present = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).filter((single)=>!(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isNothing */ .qv)(single));
    return either(present.map((single)=>readSingle(evaluator, single, depth)));
}
/** Whether the SDK fills a handler's parameter itself, in Python or C#. `initial` is its default. */ function isInjectedParameter(evaluator, name, type, initial) {
    const isServiceType = (each)=>(each.kind === 'class' || each.kind === 'external') && INJECTED_TYPE.test(each.name);
    const isInjected = type ? evaluator.semantics.hasImplicitSelf === true && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(type).some(isServiceType) : /^(?:ctx|context|self)$/.test(name);
    return isInjected || [
        type,
        initial
    ].some((each)=>readSchema(evaluator, each).kind === 'service');
}
/** Records what the schema promises as facts about the input. Refinements are run only where there is a `site`. */ function enforce(evaluator, origin, schema, site) {
    evaluator.addGuards([
        origin
    ], schema.guards);
    if (schema.hasMaximum) origin.seen.add('bounded');
    for (const [name, part] of schema.parts)enforce(evaluator, origin.part(name), part, site);
    if (!site) return;
    for (const refinement of schema.refinements){
        const { facts } = evaluator.run;
        const result = (0,_evaluate_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .invoke */ .lA)(evaluator, refinement, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toArguments */ .YL)((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeTaint */ .Xt)(origin)), site);
        evaluator.run.exit = undefined;
        evaluator.run.facts = (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .splitOnTruth */ .JB)(evaluator, result).yes ?? facts;
    }
}
function conform(evaluator, data, schema, site) {
    for (const single of (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(data)){
        if (single.kind === 'taint' && single.origin.source === 'input') {
            single.origin.seen.add('parsed');
            enforce(evaluator, single.origin, schema, site);
        } else if (single.kind === 'table') {
            for (const [name, part] of schema.parts){
                const cell = single.fields.get(name);
                if (cell) conform(evaluator, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .force */ .s$)(cell), part, site);
            }
            for (const spread of single.spread)conform(evaluator, spread, schema, site);
        }
    }
}
/** A schema's method that gives the data back, or throws. */ const parse = ({ evaluator, receiver, subject, site })=>{
    conform(evaluator, subject, readSchema(evaluator, receiver?.kind === 'table' ? receiver.type : receiver), site);
    return subject;
};
const tryParse = (call)=>{
    const { run } = call.evaluator;
    const before = run.facts;
    const data = parse(call) ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    const success = {
        value: (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeTable */ .d)(Object.entries({
            success: _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .TRUE */ .rT,
            data
        })),
        facts: run.facts
    };
    const failure = {
        value: (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeTable */ .d)(Object.entries({
            success: _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .FALSE */ .W8,
            error: _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV
        })),
        facts: before
    };
    run.facts = before;
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)([
        success,
        failure
    ]);
};
/** Takes encoded data, then the struct or map to fill. */ const decodeInto = ({ evaluator, subject, operands: [, target] })=>{
    const inputs = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(subject).map((taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .reviseTaint */ .ZL)(taint, {
            shape: undefined
        }));
    for (const table of (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(target).filter((single)=>single.kind === 'table')){
        (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .append */ .BC)(evaluator, table.spread, inputs);
        for (const input of inputs)conform(evaluator, input, readSchema(evaluator, table.type));
    }
    return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
};
/** Input comes from JSON, so it is never an instance of a class that a library imports. */ const isInstance = ({ subject, operands: [, type] })=>{
    const isData = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(subject).every((value)=>value.kind === 'text' || (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy)(value) && value.shape !== 'path');
    const isLibraryClass = type?.kind === 'external' && /^(?!typing|collections|pydantic|pathlib)\w+\./.test(type.path);
    return isData && isLibraryClass ? _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .FALSE */ .W8 : _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
};
/** Takes the data and its JSON Schema. One that cannot be read leaves the call to be judged by its name. */ const validate = ({ evaluator, subject, operands: [, schema] })=>{
    if (schema?.kind !== 'table') return undefined;
    conform(evaluator, subject, readSchema(evaluator, schema));
    return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
};


/***/ }),

/***/ 90031:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MO: () => (/* binding */ packageKey),
/* harmony export */   Th: () => (/* binding */ meetsBound),
/* harmony export */   hi: () => (/* binding */ parseBounds)
/* harmony export */ });
/** The public registries that advisories cover, by GitHub's names for them. */ /** Equal for all the spellings that a registry takes for one package. */ function packageKey({ registry, name }) {
    // Go's module paths, Maven's coordinates, gems and npm's oldest packages are case-sensitive.
    if (registry === 'go' || registry === 'maven' || registry === 'rubygems' || registry === 'npm') {
        return `${registry}:${name}`;
    }
    const lower = name.toLowerCase();
    return `${registry}:${registry === 'pip' ? lower.replace(/[-_.]+/g, '-') : lower}`;
}
/** Reads a range as GitHub writes it, such as `>= 4.0.0, < 4.1.3`. */ function parseBounds(range) {
    const bounds = [];
    for (const condition of range.split(',')){
        const [, operator, version] = /^([<>]=?|=) ?([^\s<>=]+)$/.exec(condition.trim()) ?? [];
        if (!operator || !version) return undefined;
        bounds.push({
            operator: operator,
            version
        });
    }
    return bounds;
}
/** `order` compares a version with the bound's, as a sort function does. */ const meetsBound = (order, { operator })=>operator.includes('<=>'.charAt(Math.sign(order) + 1));


/***/ }),

/***/ 81418:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h$: () => (/* binding */ isInRange),
/* harmony export */   xm: () => (/* binding */ loadVersionOrder),
/* harmony export */   ze: () => (/* binding */ MAX_VERSION_LENGTH)
/* harmony export */ });
/* harmony import */ var _core_advisories_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90031);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17539);
/** How each registry orders its versions. */ 

/** No registry accepts a longer version, and some libraries' patterns are slow on one. */ const MAX_VERSION_LENGTH = 256;
function byParsing(parse, compare) {
    return (a, b)=>{
        const [left, right] = [
            a,
            b
        ].map((text)=>text.length > MAX_VERSION_LENGTH ? undefined : parse(text));
        return left && right ? compare(left, right) : undefined;
    };
}
function compareLists(a, b, compare) {
    for(let index = 0; index < Math.max(a.length, b.length); index++){
        const order = compare(a[index], b[index]);
        if (order !== 0) return order;
    }
    return 0;
}
const compareNumbers = (a, b)=>compareLists(a, b, (left = 0, right = 0)=>left - right);
const toNumbers = (dotted)=>dotted.split('.').map(Number);
/** npm, Cargo and Go. An advisory may shorten a bound to `1.2`. */ async function loadSemver() {
    const { default: semver } = await Promise.all(/* import() */[__webpack_require__.e(4523), __webpack_require__.e(2088)]).then(__webpack_require__.t.bind(__webpack_require__, 62088, 19));
    const parse = (text)=>/^v?\d+(?:\.\d+)?$/.test(text) ? semver.coerce(text) : semver.parse(text, true);
    return byParsing(parse, (a, b)=>a.compare(b));
}
async function loadPep440() {
    const { compare, valid } = (await __webpack_require__.e(/* import() */ 8898).then(__webpack_require__.t.bind(__webpack_require__, 68898, 19))).default;
    return byParsing(valid, compare);
}
async function loadRubyGems() {
    const { gt, lt, valid } = (await __webpack_require__.e(/* import() */ 4382).then(__webpack_require__.t.bind(__webpack_require__, 84382, 19))).default;
    return byParsing(valid, (a, b)=>Number(gt(a, b)) - Number(lt(a, b)));
}
/** Semantic versions with up to four numbers, and with labels that ignore case. */ async function loadNuGet() {
    const { default: semver } = await Promise.all(/* import() */[__webpack_require__.e(4523), __webpack_require__.e(2088)]).then(__webpack_require__.t.bind(__webpack_require__, 62088, 19));
    function parse(text) {
        const [, numbers, suffix = ''] = /^(\d+(?:\.\d+){0,3})([-+].+)?$/.exec(text.toLowerCase()) ?? [];
        const label = semver.parse(`0.0.0${suffix}`, true);
        return numbers && label ? {
            numbers: toNumbers(numbers),
            label
        } : undefined;
    }
    return byParsing(parse, (a, b)=>compareNumbers(a.numbers, b.numbers) || a.label.compare(b.label));
}
const COMPOSER_VERSION = /^v?(\d+(?:\.\d+){0,3})(?:[._-]?([a-z]+)[.-]?(\d+(?:[.-]\d+){0,3})?)?(?:\+.+)?$/;
const COMPOSER_STABILITIES = [
    [
        'dev'
    ],
    [
        'alpha',
        'a'
    ],
    [
        'beta',
        'b'
    ],
    [
        'rc'
    ],
    [
        'stable'
    ],
    [
        'patch',
        'pl',
        'p'
    ]
];
/** A branch, such as `dev-main` or `2.x-dev`, has no place in the order. */ function parseComposer(text) {
    const [, numbers, stability = 'stable', release = '0'] = COMPOSER_VERSION.exec(text.toLowerCase()) ?? [];
    const rank = COMPOSER_STABILITIES.findIndex((names)=>names.includes(stability));
    return numbers && rank >= 0 ? [
        toNumbers(numbers),
        [
            rank,
            ...release.split(/[.-]/).map(Number)
        ]
    ] : undefined;
}
const compareComposer = byParsing(parseComposer, (a, b)=>compareLists(a, b, (left = [], right = [])=>compareNumbers(left, right)));
/** In order. The empty one is a release, and any other qualifier sorts after these, as text. */ const MAVEN_QUALIFIERS = [
    'alpha',
    'beta',
    'milestone',
    'rc',
    'snapshot',
    '',
    'sp'
];
const MAVEN_SYNONYMS = new Map(Object.entries({
    ga: '',
    final: '',
    release: '',
    cr: 'rc'
}));
const MAVEN_INITIALS = new Map(Object.entries({
    a: 'alpha',
    b: 'beta',
    m: 'milestone'
}));
function parseMaven(text) {
    const spelled = text.toLowerCase().replace(/(?<![a-z])[abm](?=\d)/g, (initial)=>MAVEN_INITIALS.get(initial) ?? '');
    // Maven reads `1.0.rc1` as `1.0-rc-1`.
    const sections = spelled.replace(/\.(?=[a-z])/g, '-').split(/-|(?<=\d)(?=[^\d.-])|(?<=[^\d.-])(?=\d)/);
    return sections.reduceRight((nested, section)=>{
        const items = section.split('.').map((part)=>/^\d*$/.test(part) ? Number(part) : MAVEN_SYNONYMS.get(part) ?? part);
        while(items.at(-1) === 0 || items.at(-1) === '')items.pop();
        return nested.length > 0 ? [
            ...items,
            nested
        ] : items;
    }, []);
}
function rankQualifier(qualifier) {
    const rank = MAVEN_QUALIFIERS.indexOf(qualifier);
    return rank < 0 ? `${MAVEN_QUALIFIERS.length}${qualifier}` : String(rank);
}
/** Items of different kinds order as qualifier, list, number. A missing item counts as the other kind's empty one. */ function compareMavenItems(a, b) {
    const empty = (like)=>Array.isArray(like) ? [] : typeof like === 'string' ? '' : 0;
    const [left, right] = [
        a ?? empty(b),
        b ?? empty(a)
    ];
    if (typeof left === 'number' && typeof right === 'number') return left - right;
    if (typeof left === 'string' && typeof right === 'string') return (0,_core_location_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(rankQualifier(left), rankQualifier(right));
    if (Array.isArray(left) && Array.isArray(right)) return compareLists(left, right, compareMavenItems);
    const kinds = [
        'string',
        'object',
        'number'
    ];
    return kinds.indexOf(typeof left) - kinds.indexOf(typeof right);
}
const ORDERS = {
    npm: loadSemver,
    rust: loadSemver,
    go: loadSemver,
    pip: loadPep440,
    rubygems: loadRubyGems,
    nuget: loadNuGet,
    composer: ()=>compareComposer,
    maven: ()=>byParsing(parseMaven, compareMavenItems)
};
/** Loads only the library that this registry needs. */ const loadVersionOrder = async (registry)=>ORDERS[registry]();
/** Undefined if the range or the version cannot be read. */ function isInRange(version, { bounds }, compare) {
    const results = bounds?.map((bound)=>{
        // Advisories write `>= 0` for "from the start", which includes pre-releases of 0.0.0 such as Go's pseudo-versions.
        if (bound.operator === '>=' && bound.version === '0') return true;
        const order = version === bound.version ? 0 : compare(version, bound.version);
        if (order === undefined) return bound.operator === '=' ? false : undefined;
        return (0,_core_advisories_js__WEBPACK_IMPORTED_MODULE_1__/* .meetsBound */ .Th)(order, bound);
    });
    if (results?.includes(false)) return false;
    return results?.every(Boolean) || undefined;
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


/***/ }),

/***/ 89526:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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


/***/ }),

/***/ 75128:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ MAX_TREE_DEPTH),
/* harmony export */   o: () => (/* binding */ SyntaxNode)
/* harmony export */ });
/** Trees are cut at this depth, so that code which walks one recursively cannot overflow the stack. */ const MAX_TREE_DEPTH = 250;
/** Most nodes have no children or no tokens, and share this. */ const NONE = [];
/** A named node of a tree-sitter grammar. Offsets are string indices. Comments are left out. */ class SyntaxNode {
    constructor(type, start, end, source, children = NONE, tokens = NONE){
        this.type = type;
        this.start = start;
        this.end = end;
        this.source = source;
        this.children = children;
        this.tokens = tokens;
        this.role = null;
    }
    get text() {
        return this.source.slice(this.start, this.end);
    }
    /** Makes it a field of its parent. */ as(role) {
        this.role = role;
        return this;
    }
    field(name) {
        for (const child of this.children)if (child.role === name) return child;
        return undefined;
    }
    fields(name) {
        return this.children.filter((child)=>child.role === name);
    }
    /** Empty when the field is missing. */ fieldText(name) {
        return this.field(name)?.text ?? '';
    }
    fieldChildren(name) {
        return this.field(name)?.children ?? NONE;
    }
    /** The children that the grammar gives no field name. */ unlabelled() {
        return this.children.filter((child)=>child.role === null);
    }
    child(...types) {
        return this.children.find(({ type })=>types.includes(type));
    }
    all(...types) {
        return this.children.filter(({ type })=>types.includes(type));
    }
}


/***/ }),

/***/ 89602:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadGrammar: () => (/* binding */ loadGrammar)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75128);





/** The parser reports its progress at a fixed count of operations. Recovery from errors can take far more than valid code. */ const MAX_REPORTS_PER_CHARACTER = 0.2;
const MIN_REPORTS = 1000;
const HERE = __dirname;
/** Generated code joins hundreds of literals, and each `+` is a level. Dropping them loses no code. */ function isJoinedStrings(text) {
    return text.split('\n').every((line)=>/^\s{0,80}"[^"]{0,4096}"\s?\+?$/.test(line.replace(/\\./g, '')));
}
function copyTree(wasm, tree, grammar, source) {
    const { 0: address } = tree;
    let cutAt;
    const copy = (type, depth)=>{
        const start = wasm._ts_tree_cursor_start_index_wasm(address);
        const end = wasm._ts_tree_cursor_end_index_wasm(address);
        const role = grammar.fields[wasm._ts_tree_cursor_current_field_id_wasm(address)] ?? null;
        if (!wasm._ts_tree_cursor_goto_first_child_wasm(address)) return new _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .SyntaxNode */ .o(type, start, end, source).as(role);
        const children = [];
        const tokens = [];
        const node = new _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .SyntaxNode */ .o(type, start, end, source, children, tokens).as(role);
        if (depth >= _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_TREE_DEPTH */ .i) {
            if (cutAt === undefined && !isJoinedStrings(node.text)) cutAt = node.start;
        } else {
            do {
                const id = wasm._ts_tree_cursor_current_node_type_id_wasm(address);
                const inner = grammar.types[id] ?? 'ERROR';
                if (grammar.isNamed[id] === false) tokens.push(inner);
                else if (inner !== 'comment' && inner !== 'line_continuation') children.push(copy(inner, depth + 1));
            }while (wasm._ts_tree_cursor_goto_next_sibling_wasm(address))
        }
        wasm._ts_tree_cursor_goto_parent_wasm(address);
        return node;
    };
    const { type } = tree.rootNode;
    wasm._ts_tree_root_node_wasm(address);
    wasm._ts_tree_cursor_new_wasm(address);
    try {
        return {
            root: copy(type, 0),
            cutAt
        };
    } finally{
        wasm._ts_tree_cursor_delete_wasm(address);
    }
}
/** The bundle keeps these files in a folder beside it. Run from source, they come from node_modules. */ function locateAsset(bundledName, installed) {
    const bundled = [
        HERE,
        'tree-sitter',
        bundledName
    ].join('/');
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(bundled) ? bundled : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(HERE, ...`../../node_modules/${installed}`.split('/'));
}
function readWasm(installedIn, name) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(locateAsset(`${name}.wasm`, `${installedIn}/${name}.wasm`));
}
async function startRuntime() {
    const url = (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(locateAsset('web-tree-sitter.mjs', 'web-tree-sitter/web-tree-sitter.js')).href;
    // The runtime calls `createRequire`, which does not survive being bundled.
    const runtime = await import(/* webpackIgnore: true */ url);
    // Emscripten adds the module's exports to the object that it is given.
    const wasm = {
        wasmBinary: readWasm('web-tree-sitter', 'web-tree-sitter')
    };
    await runtime.Parser.init(wasm);
    return {
        runtime,
        wasm: wasm
    };
}
let started;
async function createParser(name) {
    const { runtime, wasm } = await (started ??= startRuntime());
    const language = await runtime.Language.load(readWasm('@vscode/tree-sitter-wasm/wasm', `tree-sitter-${name}`));
    const { types, fields } = language;
    const grammar = {
        types,
        fields,
        isNamed: Array.from(types, (_, id)=>language.nodeTypeIsNamed(id))
    };
    const parser = new runtime.Parser().setLanguage(language);
    return (text)=>{
        let reportsLeft = MIN_REPORTS + text.length * MAX_REPORTS_PER_CHARACTER;
        const tree = parser.parse(text, null, {
            progressCallback: ()=>--reportsLeft < 0
        });
        if (!tree) {
            // Otherwise the next call would resume this text.
            parser.reset();
            return undefined;
        }
        try {
            return copyTree(wasm, tree, grammar, text);
        } finally{
            tree.delete();
        }
    };
}
const parsers = new Map();
/** `grammar` is what follows `tree-sitter-` in the name of its `.wasm` file, such as `c-sharp`. */ function loadGrammar(grammar) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrCreate */ .Ic)(parsers, grammar, ()=>createParser(grammar));
}


/***/ })

};
;