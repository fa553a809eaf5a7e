export const id = 4165;
export const ids = [4165,9526];
export const modules = {

/***/ 64165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/knowledge/path-roles.js
var path_roles = __webpack_require__(6024);
// EXTERNAL MODULE: ./build/syntax/json.js
var json = __webpack_require__(89526);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./build/syntax/tree-sitter.js




/** Trees are cut at this depth, so that code which walks one recursively cannot overflow the stack. */ const MAX_TREE_DEPTH = 250;
/** The parser reports its progress at a fixed count of operations. Recovery from errors can take far more than valid code. */ const MAX_REPORTS_PER_CHARACTER = 0.2;
const MIN_REPORTS = 1000;
const HERE = (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url));
/** A named node, copied out of the parser's memory. Offsets are string indices. Comments are left out. */ class SyntaxNode {
    type;
    start;
    end;
    children = [];
    /** The keywords and punctuation directly inside it. */ tokens = [];
    #role;
    #source;
    constructor(cursor, source){
        this.type = cursor.nodeType;
        this.start = cursor.startIndex;
        this.end = cursor.endIndex;
        this.#role = cursor.currentFieldName;
        this.#source = source;
    }
    get text() {
        return this.#source.slice(this.start, this.end);
    }
    field(name) {
        return this.children.find((child)=>child.#role === name);
    }
    fields(name) {
        return this.children.filter((child)=>child.#role === name);
    }
    /** Empty when the field is missing. */ fieldText(name) {
        return this.field(name)?.text ?? '';
    }
    fieldChildren(name) {
        return this.field(name)?.children ?? [];
    }
    /** The children that the grammar gives no field name. */ unlabelled() {
        return this.children.filter((child)=>child.#role === null);
    }
    child(...types) {
        return this.children.find(({ type })=>types.includes(type));
    }
    all(...types) {
        return this.children.filter(({ type })=>types.includes(type));
    }
}
/** Generated code joins hundreds of literals, and each `+` is a level. Dropping them loses no code. */ function isJoinedStrings(text) {
    return text.split('\n').every((line)=>/^\s{0,80}"[^"]{0,4096}"\s?\+?$/.test(line.replace(/\\./g, '')));
}
function copyTree(cursor, source) {
    let cutAt;
    const copy = (depth)=>{
        const node = new SyntaxNode(cursor, source);
        if (!cursor.gotoFirstChild()) return node;
        if (depth >= MAX_TREE_DEPTH) {
            if (cutAt === undefined && !isJoinedStrings(node.text)) cutAt = node.start;
        } else {
            do {
                if (!cursor.nodeIsNamed) node.tokens.push(cursor.nodeType);
                else if (cursor.nodeType !== 'comment') node.children.push(copy(depth + 1));
            }while (cursor.gotoNextSibling())
        }
        cursor.gotoParent();
        return node;
    };
    return {
        root: copy(0),
        cutAt
    };
}
/** The bundle keeps these files in a folder beside it. Run from source, they come from node_modules. */ function locateAsset(bundledName, installed) {
    const bundled = [
        HERE,
        'tree-sitter',
        bundledName
    ].join('/');
    return (0,external_node_fs_.existsSync)(bundled) ? bundled : (0,external_node_path_.join)(HERE, ...`../../node_modules/${installed}`.split('/'));
}
function readWasm(installedIn, name) {
    return (0,external_node_fs_.readFileSync)(locateAsset(`${name}.wasm`, `${installedIn}/${name}.wasm`));
}
async function startRuntime() {
    const url = (0,external_node_url_.pathToFileURL)(locateAsset('web-tree-sitter.mjs', 'web-tree-sitter/web-tree-sitter.js')).href;
    // The runtime calls `createRequire`, which does not survive being bundled.
    const runtime = await import(/* webpackIgnore: true */ url);
    await runtime.Parser.init({
        wasmBinary: readWasm('web-tree-sitter', 'web-tree-sitter')
    });
    return runtime;
}
let started;
async function createParser(grammar) {
    const { Language, Parser } = await (started ??= startRuntime());
    const parser = new Parser();
    parser.setLanguage(await Language.load(readWasm('@vscode/tree-sitter-wasm/wasm', `tree-sitter-${grammar}`)));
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
        const cursor = tree.walk();
        try {
            return copyTree(cursor, text);
        } finally{
            cursor.delete();
            tree.delete();
        }
    };
}
const parsers = new Map();
/** `grammar` is what follows `tree-sitter-` in the name of its `.wasm` file, such as `c-sharp`. */ function loadGrammar(grammar) {
    return (0,collections/* getOrCreate */.Ic)(parsers, grammar, ()=>createParser(grammar));
}

// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/choice.js
var choice = __webpack_require__(42603);
// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/facts.js
var facts = __webpack_require__(92025);
// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/values.js
var domain_values = __webpack_require__(65998);
// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/execute.js
var execute = __webpack_require__(17782);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/evaluate/evaluator.js
// The state of the abstract interpreter. `Evaluator` holds the current path and forks and joins it; `Program` holds the
// modules. The other files of this folder evaluate the IR against that state and call each other recursively.






/** The state of one run: of a handler, of a module's top level, or of a function at start-up. */ class Run {
    /** Whether it follows a call of a tool, as opposed to start-up code. */ inTool;
    at;
    facts = facts/* NO_FACTS */.Kj;
    /** Set from a `return`, `throw`, `break` or `continue` until control reaches its target. */ exit;
    returns = [];
    /** The paths that left the innermost loop or switch early. */ jumps = [];
    inputIndependent = false;
    inputReads = 0;
    stepsLeft = domain_values/* LIMITS */.b1.stepsPerRun;
    stack = [];
    conditions = [];
    undoLog = [];
    /** Each takes back one addition to a list or table. */ additions = [];
    summaries = new Map();
    constructor(inTool, at){
        this.at = at;
        this.inTool = inTool;
    }
    /** Goes on with the given facts, even if the path had exited. */ resume(facts) {
        this.facts = facts;
        this.exit = undefined;
    }
}
class Evaluator {
    program;
    semantics;
    hooks;
    entered = new Set();
    run = new Run(false);
    nesting = 0;
    steps = 0;
    /** Summaries of calls with no tainted argument, which are alike in every run. */ summaries = new Map();
    constructor(program, hooks){
        this.program = program;
        this.semantics = program.language.semantics;
        this.hooks = hooks(this);
    }
    get isAlive() {
        return this.run.exit === undefined;
    }
    step(cost = 1) {
        this.steps += cost;
        this.run.stepsLeft -= cost;
        if (this.steps > domain_values/* LIMITS */.b1.stepsInAll) throw new domain_values/* LimitReached */.aF('stepsInAll');
        if (this.run.stepsLeft < 0) throw new domain_values/* LimitReached */.aF('stepsPerRun');
        if (this.nesting > domain_values/* LIMITS */.b1.nesting) throw new domain_values/* LimitReached */.aF('nesting');
    }
    /** Counts one step and one level of nesting, for recursion that passes through no expression or statement. */ descend(work) {
        this.nesting++;
        this.step();
        const result = work();
        this.nesting--;
        return result;
    }
    /** Does the work in a run of its own. What a tool's run writes is undone, so that tools do not affect each other. */ isolate(at, work, { inTool = false } = {}) {
        const { run, nesting } = this;
        this.run = new Run(inTool, at);
        try {
            return work();
        } catch (error) {
            if (!(error instanceof domain_values/* LimitReached */.aF)) throw error;
            this.hooks.onLimit(at, error.limit);
            return domain_values/* UNKNOWN */.HV;
        } finally{
            if (inTool) {
                this.#undo(0);
                for (const takeBack of this.run.additions.reverse())takeBack();
            }
            this.run = run;
            this.nesting = nesting;
        }
    }
    /** Reports a limit that loses some data without ending the run. */ reportLimit(limit) {
        const { stack, at: start } = this.run;
        const closure = stack.at(-1)?.closure;
        const at = closure ? closure.scope.span(closure.ir) : start;
        if (at) this.hooks.onLimit(at, limit);
    }
    addGuards(origins, guards) {
        this.run.facts = this.factsWith(origins, guards);
    }
    factsWith(origins, guards) {
        return (0,facts/* guardAll */.J_)(this.run.facts, origins, guards);
    }
    write(cell, value) {
        this.run.undoLog.push([
            cell,
            cell.pending ? (0,domain_values/* force */.s$)(cell) : cell.value
        ]);
        cell.value = (0,choice/* applyFacts */.yL)(value, this.run.facts);
    }
    /** Additions are not undone between branches: a list or table holds whatever any path put in it. */ grow(items, added) {
        const { length } = items;
        this.run.additions.push(()=>items.splice(length));
        for (const value of added)items.push((0,choice/* applyFacts */.yL)(value, this.run.facts));
    }
    addField(table, name, value) {
        this.run.additions.push(()=>table.fields.delete(name));
        table.fields.set(name, {
            value: (0,choice/* applyFacts */.yL)(value, this.run.facts),
            shared: true
        });
    }
    /** Runs each branch from the present state, then joins their facts, their writes and their values. */ fork(branches) {
        const { run } = this;
        const [only] = branches;
        if (!only) return domain_values/* UNKNOWN */.HV;
        if (branches.length === 1) {
            run.facts = only.facts;
            return only.run();
        }
        const endings = branches.map((branch)=>{
            const mark = run.undoLog.length;
            run.resume(branch.facts);
            const value = branch.run();
            const { facts, exit } = run;
            return {
                value,
                facts,
                exit,
                inputIndependent: branch.inputIndependent,
                writes: this.#undo(mark)
            };
        });
        const live = endings.filter(({ exit })=>exit === undefined);
        run.facts = facts/* NO_FACTS */.Kj;
        this.#joinWrites(endings);
        run.facts = (0,facts/* joinFacts */.gN)(live) ?? only.facts;
        run.exit = live.length > 0 ? undefined : endings.find(({ exit })=>exit !== 'throw')?.exit ?? 'throw';
        return (0,choice/* choose */.Sw)(live);
    }
    #joinWrites(endings) {
        const kept = endings.filter(({ exit })=>exit !== 'throw');
        const staying = kept.filter(({ exit })=>exit !== 'return');
        for (const cell of new Set(kept.flatMap(({ writes })=>[
                ...writes.keys()
            ]))){
            const paths = cell.shared ? kept : staying;
            if (!paths.some(({ writes })=>writes.has(cell))) continue;
            this.step(paths.length);
            this.write(cell, (0,choice/* choose */.Sw)(paths.map((path)=>({
                    ...path,
                    value: path.writes.get(cell) ?? cell.value
                }))));
        }
    }
    /** Undoes the writes made since `mark`, and gives the last value written to each cell. */ #undo(mark) {
        const writes = new Map();
        for (const [cell, before] of this.run.undoLog.splice(mark).reverse()){
            if (!writes.has(cell)) writes.set(cell, cell.value);
            cell.value = before;
        }
        return writes;
    }
}
const declaresClass = (declaration)=>declaration.value.kind === 'class';
const declaresImport = ({ value })=>value.kind === 'import';
const indexDeclarations = (0,collections/* memoize */.Bj)(({ declarations })=>(0,collections/* groupBy */.$z)(declarations, ({ name })=>name));
const findDeclarations = ({ module }, name)=>indexDeclarations(module).get(name) ?? [];
/** The modules of one language. Each is parsed, and its top level run, when it is first needed. */ class Program {
    language;
    #modules;
    #resolver;
    /** The server's own files. Only these are searched for a class by the name of a method. */ #home;
    #scopes = new Map();
    #started = new Set();
    #classes = new Map();
    #peerCells = new Map();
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
            evaluator.isolate(scope.source.span(0), ()=>(0,execute/* execute */.g7)(evaluator, scope, scope.module.body));
        }
        return scope;
    }
    import(specifier, from) {
        const paths = this.#resolver.resolve(specifier, from);
        return paths ? {
            kind: 'module',
            specifier,
            from,
            paths
        } : (0,domain_values/* external */.qn)(specifier.replace(/^node:/, ''));
    }
    submodule({ specifier, from }, name) {
        const inner = this.#resolver.submodule?.(specifier, name);
        return inner !== undefined && this.#resolver.resolve(inner, from) ? this.import(inner, from) : undefined;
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
        this.#withClasses ??= [
            ...this.#modules
        ].filter(([path, { source }])=>this.#home.has(path) && this.language.classKeyword.test(source.text));
        return this.#withClasses.flatMap(([path, module])=>{
            const ir = module.source.text.includes(method) ? module.ir() : undefined;
            const assigned = ir?.body.flatMap((each)=>each.kind === 'assign' ? each.value : []) ?? [];
            return [
                ...ir?.declarations.map(({ value })=>value) ?? [],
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
        for (const declaration of scope.module.declarations){
            const { name, value, variable = false } = declaration;
            const pending = declaresClass(declaration) ? ()=>this.#wholeClass(evaluator, scope, declaration.value) : ()=>evaluator.isolate(scope.span(value), ()=>(0,execute/* evaluate */._3)(evaluator, scope, value));
            scope.cells.set(name, {
                value: domain_values/* UNKNOWN */.HV,
                pending,
                shared: true,
                volatile: variable
            });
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
// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/calls.js
var calls = __webpack_require__(93576);
// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/classes.js
var classes = __webpack_require__(31057);
// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/text.js
var domain_text = __webpack_require__(54775);
// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/conditions.js
var conditions = __webpack_require__(79775);
// EXTERNAL MODULE: ./build/auditors/mcp-source/ir/nodes.js
var nodes = __webpack_require__(96664);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/collections.js
var library_collections = __webpack_require__(69104);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/control.js
var control = __webpack_require__(53852);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/paths.js
var paths = __webpack_require__(63193);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/schema.js
var library_schema = __webpack_require__(66166);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/strings.js
var strings = __webpack_require__(82959);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/network.js
// Outgoing requests, and the server's own transports: HTTP listeners, and stdout when it carries the protocol.




/** All that may stand before an input that is, or is part of, the host. */ const BEFORE_HOST = /^(?:(?:[a-z]{1,10}|\ufffc):\/\/[^/?#]*)?$/i;
const CREDENTIAL_FIELD = /^(?:authorization|auth|(?:x-)?api[-_]?key|(?:x-|private-)?(?:auth-|access-)?token|cookie)$/i;
function findHostInput(url) {
    const parts = (0,choice/* textParts */.KO)(url);
    return parts.filter(domain_values/* isInput */.Xy).find((input)=>{
        const before = (0,choice/* outline */.rj)({
            kind: 'text',
            parts: parts.slice(0, parts.indexOf(input))
        });
        return !(0,facts/* holds */.v9)(input.guards, facts/* GUARD */.Gh.host) && BEFORE_HOST.test(input === parts[0] ? '' : before);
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
const checkRequest = (call)=>{
    const { recorder, evidence, targets, callee } = call;
    recorder.record('effect', 'network', evidence);
    const input = targets.flatMap(choice/* alternatives */.Vo).map(findHostInput).find((found)=>found);
    if (input) recorder.record('request', sendsCredential(call) ? 'credential' : 'host', {
        ...evidence,
        input
    });
    return /NewRequest|HttpRequestMessage|goto/.test(callee.name) ? undefined : (0,domain_values/* makeTaint */.Xt)(new facts/* Origin */.$e('network', evidence.at));
};
/** A write that depends on such a test is taken to happen only when stdout is free. */ const TRANSPORT_OR_LEVEL = /stdio|http|sse\b|transport|debug|verbose|level|tty|mcp|quiet|silent|\bport\b|help|version|argv/i;
const CONSOLE_LOGGER = /Console$|^(?:StreamHandler|basicConfig|SetOutput)$/;
const HTTP_TRANSPORT = /StreamableHTTP|SSEServer|SseServerTransport|createMcp(?:Express|Hono|Handler)|NewSSEHandler|MapMcp|(?:streamable_http|sse|http)_app\b|['"`]\/(?:mcp|sse)['"`/]/i;
const AUTHENTICATION = /require_?(?:Bearer|Auth)|bearer_?(?:auth|token_?(?:auth|middleware))|auth_?(?:middleware|provider|guard|handler|settings)|authenticat(?:e|ion)(?:\w{0,20}\(|Middleware)|(?:verify|validate)_?(?:access_?)?(?:token|jwt|api_?key)|token_?verifier|mcpAuth|\bauth ?=|authenticate:|\b(?:req|request|r|c|ctx)\.(?:raw\.|req\.|Request\.)?(?:headers?|get)(?:\.get)?[.[(]["']?(?:authorization|x-api-key|x-[\w-]{0,20}token)|UseAuthorization|\[Authorize|passport\.|express-jwt/i;
const EVERY_INTERFACE = /^(?:https?:\/\/)?(?:0\.0\.0\.0|\[?::\]?|[*+])(?::|$)/;
const MAX_PENDING = 50;
const isStdout = (value)=>(0,choice/* alternatives */.Vo)(value).some((single)=>single.kind === 'external' && /^(?:sys\.stdout|os\.Stdout)$/.test(single.path));
function writesToStdout({ callee, args, site }) {
    if (callee.name.endsWith('Console')) return !site.scope.source.text.includes('LogToStandardErrorThreshold');
    if (/^(?:Fprint|StreamHandler|basicConfig|SetOutput)/.test(callee.name)) return isStdout(args.values[0] ?? args.named.get('stream'));
    const file = args.named.get('file') ?? args.named.get('stream');
    return file ? isStdout(file) : !args.others;
}
const isSdkRun = ({ callee })=>/mcp\b/i.test(callee.path) && callee.name.startsWith('run');
function servesMcpOverHttp(call) {
    const { callee, args, site } = call;
    if (!isSdkRun(call)) return callee.path.endsWith('Server().Start') || HTTP_TRANSPORT.test(site.at.source.text);
    const transport = args.named.get('transport') ?? args.values[0];
    if (!transport) return /sse|http/.test(callee.name);
    return (0,choice/* alternatives */.Vo)(transport).some((name)=>(0,choice/* outline */.rj)(name) !== 'stdio');
}
/** Joins what is written to stdout, and what listens, with the transports that each project starts. */ class Transports {
    #recorder;
    #stdioFiles = new Set();
    #httpFiles = new Set();
    /** Writes that are reported only if the handler's server uses stdio. */ #writes = new Map();
    #listeners = new Map();
    #loggers = new Map();
    #configuredHost;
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
        else if (run.facts.stdoutWrites.length < MAX_PENDING) run.facts = {
            ...run.facts,
            stdoutWrites: [
                ...run.facts.stdoutWrites,
                printed
            ]
        };
    };
    stdio = ({ recorder, args, site, callee })=>{
        const named = (0,choice/* knownStrings */.Q_)((0,choice/* findOption */.$K)(args, /^transport(?:Type)?$/) ?? args.values[0]);
        if (/^(?:run|start)/.test(callee.name) && named.length > 0 && !named.includes('stdio')) return;
        const { run } = recorder.evaluator;
        const stdioConditions = this.#conditions();
        this.#stdioFiles.add(site.at.source);
        for (const printed of run.facts.stdoutWrites)this.#report(printed, stdioConditions);
        run.facts = {
            ...run.facts,
            stdioConditions
        };
    };
    /** Python's SDK takes the host as a setting too. */ noteHost(host) {
        this.#configuredHost = host;
    }
    /** The host is an argument of the call, of the server's constructor, or a setting. */ #listHosts(call) {
        const made = (0,domain_values/* listChain */.MW)(call.callee).map((link)=>(0,choice/* findField */.UI)(link, /^(?:host|Addr)$/));
        const setting = isSdkRun(call) ? this.#configuredHost : undefined;
        const given = call.targets.length > 0 ? call.targets : [
            made.find((host)=>host) ?? setting
        ];
        return given.flatMap(choice/* alternatives */.Vo).filter(({ kind })=>kind !== 'closure' && kind !== 'table').map(choice/* outline */.rj);
    }
    listen = (call)=>{
        const { recorder, evidence, callee, args, site } = call;
        if (!servesMcpOverHttp(call)) return;
        this.#httpFiles.add(site.at.source);
        const hosts = this.#listHosts(call);
        const isSocketPath = (0,choice/* knownStrings */.Q_)(args.values[0]).some((path)=>path.includes('/'));
        const takesPortAlone = /^(?:listen|serve)$/.test(callee.name) && args.values.length > 0 && !isSocketPath;
        const omitsHost = hosts.length === 0 ? takesPortAlone : hosts.some((host)=>/^:(?!:)/.test(host));
        const isExposed = callee.name === 'ListenAnyIP' || hosts.some((host)=>EVERY_INTERFACE.test(host)) || omitsHost && recorder.library.listensEverywhere === true;
        if (isExposed) this.#listeners.set((0,mcp_source_model/* spanKey */.yi)(evidence.at), recorder.createDetection('listener', 'exposed', evidence));
    };
    finish(findProject) {
        const project = ({ path })=>findProject(path);
        const recorder = this.#recorder;
        const { redirectsStdout } = recorder.library;
        const stdioProjects = new Set([
            ...this.#stdioFiles
        ].map(project));
        const speaksStdio = (file)=>(this.#stdioFiles.has(file) || !this.#httpFiles.has(file) && stdioProjects.has(project(file))) && !(redirectsStdout && project(file).contains(redirectsStdout));
        for (const { detection, home } of this.#writes.values())if (speaksStdio(home)) recorder.add(detection);
        for (const detection of this.#loggers.values())if (this.#stdioFiles.has(detection.at.source)) recorder.add(detection);
        for (const detection of this.#listeners.values())if (!project(detection.at.source).contains(AUTHENTICATION)) recorder.add(detection);
    }
}

// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/members.js
var members = __webpack_require__(8474);
// EXTERNAL MODULE: ./build/auditors/mcp-source/languages/language.js
var language = __webpack_require__(64563);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/recorder.js




/** Names come from the repository, so only what a name can be made of is shown. */ const cleanName = (name)=>name.replace(/[^\w.$:/-]+/g, '_');
const detectionKey = ({ kind, variant, at, tool, detail })=>[
        kind,
        variant,
        (0,mcp_source_model/* spanKey */.yi)(at),
        tool,
        detail
    ].join('\n');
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
        const { tool, within } = this;
        const path = this.#path(at, input);
        return {
            kind,
            variant,
            at,
            callee: cleanName(callee),
            within,
            tool,
            parameter,
            detail,
            path
        };
    }
    record(kind, variant, evidence) {
        if (!this.detections.has(detectionKey({
            kind,
            variant,
            tool: this.tool,
            ...evidence
        }))) this.add(this.createDetection(kind, variant, evidence));
    }
    add(detection) {
        const key = detectionKey(detection);
        if (!this.detections.has(key)) this.detections.set(key, detection);
    }
    #path(end, input) {
        const { active, tool } = this;
        if (!active) return [];
        const declared = input && [
            ...input.origin.lineage()
        ].findLast(({ parent })=>parent)?.at;
        const handler = {
            at: declared ?? signatureSpan(active.handler),
            label: tool ? `handler of the tool "${cleanName(tool)}"` : 'tool handler'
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
    const { at = [
        0
    ], named } = sink;
    const positional = at.map((position)=>position === language/* RECEIVER */.i ? call.receiver : call.args.values[position]);
    const targets = [
        ...positional,
        named && (0,choice/* findOption */.$K)(call.args, named)
    ].filter((value)=>value !== undefined).map((value)=>(0,choice/* applyFacts */.yL)(value, recorder.evaluator.run.facts));
    return {
        ...call,
        recorder,
        sink,
        targets,
        evidence: {
            at: call.site.at,
            callee: call.callee.name
        }
    };
}
/** The first input in the values that lacks the guard. */ function findUnguarded(values, guard) {
    return values.flatMap(choice/* listInputs */.SS).find(({ guards })=>!(0,facts/* holds */.v9)(guards, guard));
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/processes.js
// Sinks that run something: shells, programs and their options, and evaluated code.







const SHELL = /^(?:(?:ba|z|da|k|fi)?sh|cmd|powershell|pwsh)$/;
const SHELL_SCRIPT_FLAG = /^(?:-[a-z]{0,3}c|\/[ck]|-command)$/i;
const INTERPRETER = /^(?:python[\d.]*|node|ruby|perl|php|osascript)$/;
const INTERPRETER_SCRIPT_FLAG = /^(?:-[cer]|--eval)$/;
/** Programs with options that run a command, write a file or send a credential elsewhere. */ const HAS_DANGEROUS_OPTIONS = /^(?:git|ssh|curl|tar|find|rsync|kubectl|helm)$/;
/** Options of those programs that take no value, so that what follows is an argument of its own. */ const SWITCH = /^(?:--(?:oneline|stat|numstat|cached|staged|name-only|name-status|no-(?!contains|merged)[\w-]+|hard|soft|mixed|force[\w-]*|all|quiet|silent|verbose|porcelain|graph|patch|bare|tags|prune|rebase|ff-only|squash|verify|short|abbrev-ref|recursive|fail[\w-]*|location|wait|all-namespaces|install|delete)|-(?:[sSLvqA]+|it))$/;
const listProgramNames = (value)=>(0,choice/* alternatives */.Vo)(value).map((single)=>single.kind === 'external' && single.path === 'sys.executable' ? 'python' : ((0,choice/* outline */.rj)(single).split(/[/\\]/).at(-1) ?? '').toLowerCase().replace(/\.exe$/, ''));
function checkLine({ recorder, evidence }, words) {
    const input = findUnguarded(words, facts/* GUARD */.Gh.shell);
    if (input) recorder.record('command', 'shell', {
        ...evidence,
        input
    });
}
function findOptionInput(word, previous) {
    const parts = (0,choice/* textParts */.KO)(word);
    const isOpen = (part)=>part !== undefined && (0,domain_values/* isInput */.Xy)(part) && !(0,facts/* holds */.v9)(part.guards, facts/* GUARD */.Gh.option);
    // An input that is split into words can put an option anywhere.
    const split = parts.find((part)=>isOpen(part) && part.shape === 'word');
    const isValue = (0,choice/* alternatives */.Vo)(previous).map(choice/* outline */.rj).some((flag)=>/^-[^=]*$/.test(flag) && !flag.includes(choice/* HOLE */.vs) && !SWITCH.test(flag));
    const leading = isValue ? undefined : parts[0];
    return [
        split,
        leading
    ].find(isOpen);
}
function checkOptions({ recorder, evidence }, program, words) {
    for (const [index, word] of words.entries()){
        if ((0,choice/* knownStrings */.Q_)(word).some((text)=>text === '--' || text === '--end-of-options')) return;
        const input = (0,choice/* alternatives */.Vo)(word).map((single)=>findOptionInput(single, words[index - 1])).find((found)=>found);
        if (input) recorder.record('option', 'argument', {
            ...evidence,
            input,
            detail: program
        });
    }
}
function checkArguments(call, [program, ...words]) {
    const { recorder, evidence } = call;
    const chosen = (0,choice/* alternatives */.Vo)(program).flatMap((single)=>(0,choice/* textParts */.KO)(single).slice(0, 1).filter(domain_values/* isInput */.Xy)).find(({ guards, origin })=>!(0,facts/* holds */.v9)(guards | (0,facts/* guardsOn */.ut)(recorder.evaluator.run.facts, origin.part(facts/* WORD */.f7)), facts/* GUARD */.Gh.everySink));
    if (chosen) recorder.record('command', 'program', {
        ...evidence,
        input: chosen
    });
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
    const script = names.some((name)=>INTERPRETER.test(name)) ? findUnguarded(after(INTERPRETER_SCRIPT_FLAG).slice(0, 1), facts/* GUARD */.Gh.code) : undefined;
    if (script) recorder.record('code', 'evaluated', {
        ...evidence,
        input: script
    });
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
function checkShell(call) {
    call.recorder.record('effect', 'process', call.evidence);
    checkLine(call, call.targets);
}
function checkProcess(call) {
    call.recorder.record('effect', 'process', call.evidence);
    const usesShell = (0,choice/* alternatives */.Vo)((0,choice/* findOption */.$K)(call.args, /^shell$/)).some((value)=>(0,conditions/* truthiness */.w8)({
            value
        }) !== false);
    for (const vector of listVectors(call))(usesShell ? checkLine : checkArguments)(call, vector);
}
function checkGit(call) {
    call.recorder.record('effect', 'process', call.evidence);
    for (const vector of listVectors(call))checkOptions(call, 'git', vector);
}
function checkEval({ recorder, evidence, targets, callee, args }) {
    const loader = args.named.get('Loader') ?? args.values[1];
    if (callee.path === 'yaml.load' && loader?.kind === 'external' && /Safe|Base/.test(loader.name)) return;
    const isDecoder = /load|decode|unserialize/.test(callee.name);
    const input = findUnguarded(targets, facts/* GUARD */.Gh.code);
    if (input) recorder.record('code', isDecoder ? 'deserialised' : 'evaluated', {
        ...evidence,
        input
    });
}

// EXTERNAL MODULE: ./build/knowledge/credentials/names.js
var names = __webpack_require__(26670);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/secrets.js
// Sensitive data that reaches a log or a tool's result, and secrets made with a weak hash or a predictable generator.





const LOGGING_FUNCTION = /^(?:log\w*|trace|debug|info|notice|warn(?:ing)?|error)$/i;
const QUERY_OR_PATH = /^(?:query|sql|search\w*|(?:file_?)?path)$/i;
const RESULT_PART = /Result|Content|Response|Error|Exception|Text/;
function classifyLogged({ origin, shape, guards }) {
    const name = origin.name;
    if (shape === 'length' || shape === 'number' || (0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.fixed)) return undefined;
    if (origin.source === 'secret' || origin.source === 'environment') return 'secret';
    if (origin.source === 'file') return 'contents';
    if (origin.source !== 'input' || (0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.everySink)) return undefined;
    if (!origin.parent) return 'arguments';
    return (0,names/* isCredentialIdentifier */.pt)(name) ? 'secret' : QUERY_OR_PATH.test(name) ? 'query' : undefined;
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
function checkLog({ recorder, args, site, evidence }) {
    if (!recorder.active) return;
    // Every message passes through the one line inside a project's own logger, so the call of that logger is shown.
    const { stack } = recorder.evaluator.run;
    const outermost = stack.findLastIndex((frame)=>!LOGGING_FUNCTION.test(frame.site.name)) + 1;
    const shown = (outermost > 0 ? stack[outermost]?.site : undefined) ?? site;
    const place = {
        ...evidence,
        at: shown.at,
        callee: shown.name
    };
    for (const taint of (0,choice/* collectTaints */.UR)((0,domain_values/* allArguments */.ol)(args), {
        limit: 300
    })){
        const variant = classifyLogged(taint);
        if (variant) recorder.record('log', variant, {
            ...place,
            detail: cleanName(taint.origin.name)
        });
    }
    const isMasked = (0,domain_values/* allArguments */.ol)(args).flatMap(choice/* alternatives */.Vo).every(({ kind })=>kind === 'constant') || (0,choice/* collectTaints */.UR)((0,domain_values/* allArguments */.ol)(args)).length > 0;
    const secret = site.node?.args.flatMap(({ value })=>listPrintedNames(value)).find((name)=>(0,names/* isCredentialIdentifier */.pt)(name) && !/^(?:masked|redacted)/i.test(name));
    if (secret !== undefined && !isMasked) recorder.record('log', 'secret', {
        ...place,
        detail: cleanName(secret)
    });
}
/** Checks what a handler returns or throws for stack traces, the environment and spliced content. */ function checkResult(recorder, result) {
    for (const { origin, splice } of (0,choice/* collectTaints */.UR)([
        result
    ], {
        enters: ({ name })=>RESULT_PART.test(name)
    })){
        if (origin.source === 'trace') recorder.record('trace', 'result', {
            at: origin.at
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
}
const checkHash = (call)=>{
    const { recorder, callee, args, site } = call;
    const algorithm = /md5|sha-?1(?!\d)/i.exec(`${callee.path} ${(0,choice/* knownString */.Xb)(args.values[0]) ?? ''}`)?.[0];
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
function checkNaming(recorder, name, value) {
    for (const { origin } of (0,choice/* listTaints */.eI)(value)){
        if (origin.source === 'input' || HARMLESS.test(name)) continue;
        const evidence = {
            at: origin.at,
            callee: origin.name,
            detail: cleanName(name)
        };
        if (origin.source === 'weak-hash' && NEEDS_STRONG_HASH.test(name)) recorder.record('hash', 'into', evidence);
        if (origin.source === 'random' && NEEDS_SECURE_RANDOM.test(name)) recorder.record('random', 'into', evidence);
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/sinks/storage.js
// File and SQL sinks: path traversal, SQL injection, and writes that count as side effects.




const SCRATCH_NAME = /(?:^| )(?:te?mp(?:dir|file)?|mkd?temp|mkstemp|gettempdir|logs?|logger|logging|lock|telemetry|audit)(?: |$)/;
const HOUSEKEEPING_NAME = /(?:^| )(?:cached?|init|initiali[sz]e|ensure|setup|migrate)(?: |$)/;
const RECORD_NAME = /(?:^| )(?:cache|traces?|sessions?|metrics|diagnostics?|debug|usage|analytics|tokens?)(?: |$)/;
const REMOVES = /^rm|remove|unlink|delete|empty/i;
/** These read a path, but do not return the file's text. */ const LISTS_FOLDER = /dir|walk|Enumerate|^Get/i;
const PARSES_FILE = /^(?:PIL|openpyxl|docx|pandas|fitz)/;
const IN_MEMORY = /^io\.(?:Bytes|String)IO\b/;
const WRITE_FLAG = /O_(?:WRONLY|RDWR|CREATE?|TRUNC|APPEND)|FileMode\.(?:Create|Append|Truncate|OpenOrCreate)|FileAccess\.(?:Read)?Write/;
function classifyPath({ recorder }, path, input) {
    const { guards, origin } = input;
    if ((0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.path) || (0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.noDotDot | facts/* GUARD */.Gh.notAbsolute)) return undefined;
    if ((0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.contained)) return [
        ...origin.lineage()
    ].some(({ seen })=>seen.has('links resolved')) ? undefined : 'links';
    if ((0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.ownRoot)) return 'own root';
    if ((0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.prefixed)) return 'prefix test';
    const [first] = (0,choice/* textParts */.KO)(path);
    if (first && (0,domain_values/* isInput */.Xy)(first) && !(0,facts/* holds */.v9)(first.guards, facts/* GUARD */.Gh.ownRoot)) return 'unconfined';
    const escapesAtRoot = recorder.evaluator.semantics.joinRestartsAtRoot && input.shape === 'path';
    return (0,facts/* holds */.v9)(guards, facts/* GUARD */.Gh.noDotDot) && !escapesAtRoot ? 'denylist' : 'joined';
}
function checkPath(call) {
    for (const target of call.targets){
        const problems = (0,choice/* alternatives */.Vo)(target).flatMap((path)=>(0,choice/* textParts */.KO)(path).filter(domain_values/* isInput */.Xy).flatMap((input)=>[
                    classifyPath(call, path, input) ?? []
                ].flat().map((variant)=>({
                        variant,
                        input
                    }))));
        // Code that also takes the input as a whole path never meant to keep it within a folder.
        const whole = problems.find(({ variant })=>variant === 'unconfined');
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
    checkPath(call);
    if (isWrite(call)) recorder.record('effect', classifyWrite(call), evidence);
    else if (!LISTS_FOLDER.test(callee.name) && !PARSES_FILE.test(callee.path)) return (0,domain_values/* makeTaint */.Xt)(new facts/* Origin */.$e('file', evidence.at));
    return undefined;
};
const MAX_STATEMENT = 4000;
/** Methods such as `query` and `exec` have many meanings, so the text must read as SQL or the receiver as a database. */ const STATEMENT = /^[\s(]{0,200}(?:select\s|insert\s+(?:or|into|ignore)\b|update\s+\S+\s+set\b|delete\s+from\b|(?:create|drop|alter|truncate)\s+(?:table|index|unique|view|database|schema|virtual|or|user|role|extension)\b|with\s+\S+\s+as\b|with recursive\b|pragma\s|(?:DESCRIBE|DESC|SHOW|EXPLAIN|USE|SET|CALL|GRANT|ANALYZE|VACUUM|COPY|ATTACH|explain|describe)\s)/i;
const DATABASE = /sql|^pg\b|postgres|psycopg|asyncpg|pgx|maria|oracle|duckdb|clickhouse|snowflake|knex|prisma|sequelize|gorm|dapper|odbc|(?:^\?|\.)_?(?:db|database|conn|connection|cur|cursor|pool|tx)(?:\(\))?\.\w+$|CommandText$/i;
/** A name that is looked up here is being checked against the tables that exist. */ const CATALOGUE = /\b(?:sqlite_master|sqlite_schema|information_schema|pg_catalog|pg_tables)\b/i;
/** `${query} LIMIT 10`, `EXPLAIN ${query}` and `SELECT * FROM (${query})` run whatever they are given by design. */ const WHOLE_STATEMENT = [
    /^\ufffc/,
    /\bexplain\b[^'";]{0,200}\ufffc[;\s]{0,9}$/i,
    /^select [^\ufffc]{1,40} from \(\s?\ufffc/i
];
/** Web APIs such as Google Ads take a read-only query of this form: only fields by their full names, and one resource. */ const API_QUERY = /^\s{0,200}select\s{1,200}(?:\w{1,80}(?:\.\w{1,80}){1,6}[\s,]{1,200}){1,100}from\s{1,200}\w{1,80}\s{0,200}(?:$|\ufffc|\s(?:where|order|limit)\b)/i;
const NOT_SQL = /graphql|neo4j|mongo|redis/i;
const CHANGES_DATA = /^\s{0,200}(?:insert|update|delete|drop)\s/i;
const CHANGED_TABLE = /^\s{0,200}(?:insert\s[\w\s]{0,40}?\binto|update|delete\s{1,40}from)\s{1,40}([^\s(]{1,200})/i;
/** The server's own sign-ins, which it stores, refreshes and expires in the course of any call. */ const LOGIN_TABLE = /(?<![a-z])(?:sessions?|tokens?|credentials?|passwords?|logins?|o?auth|nonces?)(?![a-z])/i;
const ACCESS_COLUMN = /^last_?(?:access|used|seen|read)|^(?:access|hit|use|view)_?count$|^(?:accessed_?at|hits)$/i;
const MATCH_PLACEHOLDER = /\bMATCH\s{1,40}(\?|[@:$]\w{1,60})/i;
/** The statement that the next bound values belong to. */ const lastStatement = new WeakMap();
const statementText = (statement)=>(0,choice/* outline */.rj)(statement).slice(0, MAX_STATEMENT).replace(/^\s{0,200}(?:--[^\n]*\n\s{0,200}){0,10}/, '');
function isBookkeeping(text) {
    const table = CHANGED_TABLE.exec(text)?.[1];
    if (table === undefined) return false;
    const assigned = /\sset\s([^]*?)(?:\swhere\s|$)/i.exec(text)?.[1]?.match(/\w{1,80}(?=["`\]]?\s{0,9}=)/g) ?? [];
    const countsAccess = /^\s*update/i.test(text) && assigned.length > 0 && assigned.every((name)=>ACCESS_COLUMN.test(name));
    return countsAccess || LOGIN_TABLE.test(table) || namesOwnStore(table, /^\s*delete/i.test(text));
}
function checkStatementText({ recorder, evidence }, statement, isDatabase) {
    const text = statementText(statement);
    const input = findUnguarded([
        statement
    ], facts/* GUARD */.Gh.sql);
    const isWhole = WHOLE_STATEMENT.some((pattern)=>pattern.test(text));
    const isForApi = !isDatabase && API_QUERY.test(text);
    if (input) recorder.record('sql', isWhole ? 'whole' : isForApi ? 'api' : 'built', {
        ...evidence,
        input
    });
    if (CHANGES_DATA.test(text)) recorder.record('effect', isHousekeeping(recorder) || isBookkeeping(text) ? 'own' : 'database', evidence);
    if (/^\s*(?:select|update|delete)\s/i.test(text)) recorder.record('statement', 'literal', {
        ...evidence,
        detail: text.replaceAll(choice/* HOLE */.vs, '${}')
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
    if (receiver && receiver.kind !== 'external' && receiver.kind !== 'table' || NOT_SQL.test(callee.path)) return;
    const isDatabase = DATABASE.test(callee.path) && !/\.(?:prepare|query|Prepare\w*|execute)\(\)\.|\.[gG]et$/.test(callee.path);
    // In Go a context or a destination may come first.
    const index = targets.findIndex((target)=>(0,choice/* alternatives */.Vo)(target).some(({ kind })=>kind === 'text' || kind === 'taint' || kind === 'constant'));
    const statements = (0,choice/* alternatives */.Vo)(targets[index]).filter((single)=>STATEMENT.test(statementText(single)) || isDatabase && statementText(single).startsWith(choice/* HOLE */.vs));
    for (const statement of statements){
        checkStatementText(call, statement, isDatabase);
        checkMatch(call, statementText(statement), args.values.slice(index + 1));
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
    ])checkMatch(call, text, call.args.values);
}

// EXTERNAL MODULE: ./build/knowledge/hidden-text.js
var hidden_text = __webpack_require__(47647);
// EXTERNAL MODULE: ./build/knowledge/instructions.js
var instructions = __webpack_require__(43710);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/tools/registry.js








const NAME_FIELD = /^(?:name|Name|toolName)$/;
const TOOL_NAME = /^[\w.:/-]{1,128}$/;
const REQUEST_TYPE = /^CallTool(?:Request|Params\w*)$/;
const MIN_DESCRIPTION = 2;
const SCHEMA = /^(?:input_?schema|parameters|schema|paramsSchema|args|argsShape)$/i;
const HANDLER_NAMES = 'handler Handler execute run handle logic callback cb call invoke fn func'.split(' ');
/** A resource is declared much as a tool is. */ const RESOURCE_FIELD = /^uri(?:_?template)?$/i;
const mentions = (type, name)=>type?.kind === 'name' ? name.test(type.name) : type?.kind === 'member' && type.key.kind === 'literal' && name.test(String(type.key.value));
/** `setRequestHandler` also takes the handlers that list tools, prompts and resources. */ function registersOtherRequest({ callee, args }) {
    const [method] = args.values;
    const isToolCall = method?.kind === 'external' ? method.name === 'CallToolRequestSchema' : (0,choice/* knownString */.Xb)(method) === 'tools/call';
    return callee.name === 'setRequestHandler' && !isToolCall;
}
const listClosures = (value)=>(0,choice/* alternatives */.Vo)(value).filter((single)=>single.kind === 'closure');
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
    return candidates.flatMap(choice/* knownStrings */.Q_).find((name)=>TOOL_NAME.test(name));
}
/** Escapes make a literal's value differ from its source, so the place is found again by its first characters. */ function locateInText(text, offset, length) {
    let start = 0;
    for (const part of (0,choice/* textParts */.KO)(text)){
        const value = (0,choice/* outline */.rj)(part);
        if (offset < start + value.length && part.kind === 'constant' && part.at) {
            const { source, start: from, end } = part.at;
            const needle = /^[^\n\\'"`]{1,40}/.exec(value.slice(offset - start))?.[0] ?? '';
            const found = needle === '' ? -1 : (0,domain_values/* spanText */.Cp)(part.at).indexOf(needle, offset - start);
            const at = from + Math.max(0, found);
            const lineEnd = source.lineSpan(source.position(at).line).end;
            return source.span(at, Math.min(end, found < 0 ? end : at + length, lineEnd));
        }
        start += value.length;
    }
    return undefined;
}
/** Collects the tools that start-up code registers or defines. */ class ToolRegistry {
    handlers = new Map();
    declared = new Map();
    /** Some registration did not show its tools or handlers, so objects that look like tools are counted too. */ isIncomplete = false;
    #registered = new Set();
    #checkedTexts = new Set();
    #recorder;
    constructor(recorder){
        this.#recorder = recorder;
    }
    isHandler(ir) {
        return this.#registered.has(ir);
    }
    register({ kind }, { callee, args, site }) {
        // `@server.tool(name=…)` is called twice: with the settings, then with the function.
        const all = {
            values: [
                ...callee.args?.values ?? [],
                ...args.values
            ],
            named: new Map([
                ...callee.args?.named ?? [],
                ...args.named
            ])
        };
        if (kind === 'server') {
            this.checkDescriptions((0,domain_values/* allArguments */.ol)(all), undefined);
            if (all.named.has('on_call_tool')) this.#addDispatcher(all.named.get('on_call_tool'), site);
        } else if (kind === 'dispatcher') this.#addDispatcher(all.values.at(-1), site);
        else if (callee.name !== 'addTools') this.#addTool(all, site, 'tool');
        else for (const item of all.values.flatMap(members/* listItems */.Dw))this.#addTool((0,domain_values/* toArguments */.YL)(item), site, 'tool');
    }
    #addDispatcher(handler, { at }) {
        this.isIncomplete = true;
        for (const closure of listClosures(handler))this.#add({
            kind: 'dispatcher',
            closure,
            at
        });
    }
    /** A call of one of the project's own functions that looks like `defineTool(name, …, handler)`. */ noteCall({ ir }, args, site) {
        if (/tool/i.test(ir.name) && args.values.length > 1 && args.values.some(({ kind })=>kind === 'closure')) this.#addTool(args, site, 'definition');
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
        if (object.kind === 'table' && !object.type && object.fields.size < 2) return;
        const inner = this.#field(object, /^(?:Tool|tool|schema|definition|metadata)$/);
        const about = this.#field(object, NAME_FIELD) || !inner ? object : inner;
        const name = (0,choice/* knownString */.Xb)(this.#field(about, NAME_FIELD));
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
        if (closures.length === 0 && !this.#field(about, /^input_?schema$/i)) return;
        const declared = {
            name,
            at,
            schema,
            readOnly: isReadOnly(parts)
        };
        if (!this.declared.has(name)) this.declared.set(name, declared);
        this.checkDescriptions(parts, name);
        for (const closure of closures)this.#add({
            ...declared,
            kind: 'definition',
            closure
        });
    }
    #field(value, name) {
        const found = (0,choice/* findField */.UI)(value, name);
        if (found || value.kind !== 'table' || !value.type) return found;
        const declared = value.type.parts.flatMap(({ ir })=>ir.fields).find((field)=>name.test(field.name) && field.value);
        return declared && (0,classes/* readClassMember */.jf)(this.#recorder.evaluator, value.type, declared.name, value);
    }
    #findHandlers(value) {
        const methodNamed = (name)=>{
            if (value.kind !== 'table') return value.kind === 'external' ? value.args?.named.get(name) : undefined;
            const cell = value.fields.get(name);
            return cell ? (0,domain_values/* force */.s$)(cell) : value.type && (0,classes/* readClassMember */.jf)(this.#recorder.evaluator, value.type, name, value);
        };
        const closures = HANDLER_NAMES.map((name)=>listClosures(methodNamed(name))).find(({ length })=>length > 0) ?? [];
        return closures.map((closure)=>({
                ...closure,
                self: closure.self ?? value
            }));
    }
    #addTool(args, site, kind) {
        const values = (0,domain_values/* allArguments */.ol)(args);
        const settings = values.filter((value)=>listClosures(value).length === 0);
        const direct = values.map(listClosures).findLast(({ length })=>length > 0);
        const closures = direct ?? values.flatMap(choice/* alternatives */.Vo).flatMap((value)=>this.#findHandlers(value));
        const name = findToolName(args);
        const { passes } = this.#recorder.library;
        const isDecoratorSetUp = passes === 'parameters' && closures.length === 0;
        const isUnclear = closures.length === 0 || name === undefined && passes !== 'parameters';
        if (kind === 'tool' && !isDecoratorSetUp && isUnclear) this.isIncomplete = true;
        if (kind === 'definition' && name === undefined) return;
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
        if (closures.length === 0) this.checkDescriptions(settings, name);
        for (const found of closures){
            const closure = found.wraps ?? found;
            const { ir, scope } = closure;
            // `add_tool(Tool.from_function(f, name=…))` registers `f` once, under the name given first.
            if (name === undefined && passes === 'parameters' && this.#registered.has(ir)) continue;
            const own = name ?? (passes === 'parameters' ? ir.name : undefined);
            const signature = passes === 'object' ? [] : ir.parameters.flatMap(({ type, fallback })=>[
                    type,
                    fallback
                ]);
            const written = [
                ir.doc,
                ...signature
            ].flatMap((each)=>each ? (0,execute/* evaluate */._3)(this.#recorder.evaluator, scope, each) : []);
            this.checkDescriptions([
                ...settings,
                ...written
            ], own);
            this.#add({
                ...declared,
                name: own,
                kind,
                closure
            });
        }
    }
    #add(handler) {
        const { closure, name = '', kind } = handler;
        const key = `${kind} ${name} ${(0,mcp_source_model/* spanKey */.yi)(closure.scope.span(closure.ir))}`;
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
        const report = (variant, { start, end }, detail)=>{
            const at = locateInText(value, start, end - start);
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

;// CONCATENATED MODULE: ./build/auditors/mcp-source/hooks.js
// Decides what a call into a library does. In order, it may register a tool, be a sink, have a model in the language's
// table, be a well-known method, or be unknown and classified by its name.






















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
        'pop shift at last',
        library_collections/* anyItem */.Ym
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
function findMethodOperation(receiver, spelling) {
    const name = spelling.replaceAll('_', '').toLowerCase();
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
        control/* taintSource */.qX('exception')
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
    ]
]);
const VALIDATOR = /valid|saniti[sz]|escape|(?<!un)safe|secure|quote|allowed|^(?:assert|ensure|check|verify)(?!Dir|File)/i;
const IS_QUESTION = /^(?:[iI]s|[hH]as|[cC]an)(?:[A-Z_]|$)|^is[a-z]+$/;
const KEEPS_TEXT = /^(?:trim|[lr]?strip|absolute|expanduser|encode)/i;
const ADDRESS_CHECK = /private|loopback|internal|ssrf|getaddrinfo|gethostby|lookup|ip_?address|ParseIP|GetHostAddresses|^resolve[46]?$/i;
const TRANSFORMER = /^(?:normali[sz]e|expand|resolve|trim|strip|format$|join|decode|clean|replace|merge|clone|pick|omit|to(?:[A-Z_]))/i;
/** Too many classes define these for the name to say which one is meant. */ const COMMON_METHOD = /^(?:get|set|add|put|post|delete|remove|update|create|list|find|read|write|open|close|send|call|run|start|stop|init|parse|load|save|log|info|debug|warn|warning|error|push|append|pop|join|split|map|filter|format|keys|values|items|has|on|emit|next|string|tostring|constructor|\w{0,2})$/i;
const CONTAINER = /context|container|resolve|Service|\.Value\(/i;
/** A method of the repository, when the receiver's class was lost on the way: in a container, a context or a cache. */ function callByMethodName(evaluator, { receiver, args, site }) {
    if (!receiver || !evaluator.run.inTool || COMMON_METHOD.test(site.name)) return undefined;
    if (!(0,choice/* collectTaints */.UR)([
        receiver,
        ...(0,domain_values/* allArguments */.ol)(args)
    ], {
        limit: 100
    }).some(domain_values/* isInput */.Xy)) return undefined;
    const isLost = receiver.kind === 'external' && ((0,domain_values/* isUnknown */.t8)(receiver) || CONTAINER.test(receiver.path));
    if (!isLost && !evaluator.semantics.hasImplicitSelf) return undefined;
    // A method that calls its own name on another object is a wrapper, not a recursion.
    const methods = (0,classes/* findImplementations */.LP)(evaluator, site.name, undefined, args.values.length).filter(({ ir })=>!evaluator.run.stack.some(({ closure })=>closure.ir === ir));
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
    const checked = (0,domain_values/* allArguments */.ol)(args).filter((value)=>(0,choice/* listInputs */.SS)(value).length > 0);
    const [subject] = checked;
    if (!subject) return undefined;
    if (ADDRESS_CHECK.test(site.name)) evaluator.addGuards(checked.flatMap(conditions/* inputOrigins */.Qs), facts/* GUARD */.Gh.host);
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
    const given = (0,domain_values/* allArguments */.ol)(args).flatMap(choice/* alternatives */.Vo);
    const closures = [
        ...given,
        ...given.flatMap((value)=>value.kind === 'table' && !value.type && !run.inTool ? (0,choice/* tableValues */.JY)(value) : [])
    ].filter((value)=>value.kind === 'closure');
    return closures.map((closure)=>{
        const { facts } = run;
        const result = (0,calls/* invoke */.lA)(evaluator, closure, domain_values/* UNKNOWN_ARGUMENTS */.CZ, site);
        run.resume(facts);
        return result;
    });
}
function callUnknown(evaluator, call) {
    const { callee, receiver, args, site } = call;
    const known = callByMethodName(evaluator, call) ?? callByValidatorName(evaluator, call);
    if (known) return known;
    if (!/log|print|error|exception/i.test(callee.path)) for (const value of args.values)(0,conditions/* noteHostCheck */.Vs)(evaluator, value);
    // A schema's checks are run where the schema is applied.
    const results = callee.path.startsWith('zod') ? [] : runCallbacks(evaluator, call);
    const tainted = results.filter((result)=>(0,choice/* collectTaints */.UR)([
            result
        ], {
            limit: 50
        }).length > 0);
    if (tainted.length > 0) return (0,choice/* union */.KC)(tainted);
    if (receiver?.kind === 'constant') return KEEPS_TEXT.test(site.name) ? receiver : domain_values/* UNKNOWN */.HV;
    if (receiver?.kind === 'taint' || receiver?.kind === 'text') {
        const isOpaque = receiver.kind === 'taint' && (receiver.shape === 'request' || receiver.origin.source === 'exception');
        return isOpaque || IS_QUESTION.test(site.name) ? domain_values/* UNKNOWN */.HV : receiver;
    }
    const passed = (0,domain_values/* allArguments */.ol)(args).filter((value)=>(0,choice/* listTaints */.eI)(value).length > 0);
    const isFunction = !receiver || receiver.kind === 'external' && !receiver.path.includes('(') && !(0,domain_values/* isUnknown */.t8)(receiver);
    return passed.length > 0 && isFunction && TRANSFORMER.test(site.name) ? (0,choice/* union */.KC)(passed) : (0,domain_values/* callResult */._o)(callee, args, site.at);
}
/** Start-up code is followed this many calls into files that do not mention tools. */ const MAX_UNRELATED_DEPTH = 3;
/** A call at start-up that finds nothing in this many steps goes no deeper. Its callees are run separately later. */ const MAX_FRUITLESS_STEPS = 10_000;
const SDK_OR_UNKNOWN = /mcp|modelcontextprotocol|^\?/i;
const CHECKED_AT_START_UP = new Set([
    'stdout',
    'weak hash',
    'stdio transport',
    'listener'
]);
const STOPPED = 'The MCP analysis of this code stopped early';
const LIMIT_MESSAGES = {
    callDepth: `A tool's input was not followed into this call, which is more than ${domain_values/* LIMITS */.b1.callDepth} calls from the handler.`,
    nesting: `${STOPPED}: with what it calls, it nests more than ${domain_values/* LIMITS */.b1.nesting} levels deep.`,
    stepsPerRun: `${STOPPED}: it needs more than ${(0,wording/* plural */.LS)(domain_values/* LIMITS */.b1.stepsPerRun, 'step')}.`,
    stepsInAll: `${STOPPED}: the servers in its language need more than ${(0,wording/* plural */.LS)(domain_values/* LIMITS */.b1.stepsInAll, 'step')} in all.`,
    values: `The MCP analysis lost part of this code's data: a list, a text or a choice has more than ${(0,wording/* plural */.LS)(domain_values/* LIMITS */.b1.values, 'value')} to follow.`,
    variants: `The MCP analysis followed only ${domain_values/* LIMITS */.b1.variants} of this code's base classes, implementations of one method or forms of one command.`
};
const findOperation = (table, path)=>table.find(([pattern])=>pattern.test(path))?.[1];
/** Gives each library call a result, sends sinks to their checks, and sends registrations to the registry. */ class AnalysisHooks {
    recorder;
    registry;
    transports;
    dispatched = new Set();
    /** Casts of the present handler's raw arguments. */ casts = [];
    #evaluator;
    #startUpFiles;
    #checks;
    #entries = new Map();
    #lastFind = {
        count: 0,
        at: 0
    };
    #toolsGivenSteps = new Set();
    #schemas = new Map();
    #constants = new Map();
    constructor(evaluator, library, startUpFiles){
        this.#evaluator = evaluator;
        this.#startUpFiles = startUpFiles;
        this.recorder = new Recorder(evaluator, library);
        this.registry = new ToolRegistry(this.recorder);
        this.transports = new Transports(this.recorder);
        this.#checks = {
            read: checkFile,
            write: checkFile,
            open: checkFile,
            shell: checkShell,
            process: checkProcess,
            git: checkGit,
            sql: checkStatement,
            bind: checkBinding,
            request: checkRequest,
            eval: checkEval,
            log: checkLog,
            'weak hash': checkHash,
            stdout: this.transports.write,
            'stdio transport': this.transports.stdio,
            listener: this.transports.listen
        };
    }
    get progress() {
        return this.recorder.detections.size + this.registry.handlers.size + this.registry.declared.size;
    }
    #lookUp(path) {
        const { registrations, sinks, functions } = this.recorder.library;
        return (0,collections/* getOrCreate */.Ic)(this.#entries, path, ()=>({
                registration: SDK_OR_UNKNOWN.test(path) ? registrations.find(({ callee })=>callee.test(path)) : undefined,
                sinks: sinks.filter(({ callee })=>callee.test(path)),
                operation: INTRINSICS.get(path) ?? findOperation(functions, path)
            }));
    }
    #checkSinks(call) {
        const applicable = this.#lookUp(call.callee.path).sinks.filter(({ kind })=>this.recorder.active ?? CHECKED_AT_START_UP.has(kind));
        return applicable.map((sink)=>this.#checks[sink.kind](toSinkCall(this.recorder, sink, call))).find((result)=>result);
    }
    #operate(operation, call, operands) {
        return operation?.({
            ...call,
            evaluator: this.#evaluator,
            operands,
            subject: operands[0] ?? domain_values/* UNKNOWN */.HV
        });
    }
    /** Gives a dispatcher a fresh step budget for each tool, and applies that tool's schema if the SDK enforces it. */ #noteDispatch() {
        const evaluator = this.#evaluator;
        const { tool } = evaluator.run.facts;
        const { active } = this.recorder;
        if (tool === undefined || !active) return;
        if (!this.#toolsGivenSteps.has(tool)) evaluator.run.stepsLeft = domain_values/* LIMITS */.b1.stepsPerRun;
        this.#toolsGivenSteps.add(tool);
        this.dispatched.add(tool);
        const declared = this.recorder.library.validatesDeclaredSchemas && this.registry.declared.get(tool)?.schema;
        if (!declared) return;
        const schema = (0,collections/* getOrCreate */.Ic)(this.#schemas, tool, ()=>(0,library_schema/* readSchema */.G7)(evaluator, declared));
        (0,library_schema/* enforce */.FE)(evaluator, active.input, schema);
    }
    call(call) {
        const { callee, receiver, args, site } = call;
        const evaluator = this.#evaluator;
        const { registration, operation } = this.#lookUp(callee.path);
        this.#noteDispatch();
        if (registration && !evaluator.run.inTool && !registersOtherRequest(call)) {
            this.registry.register(registration, call);
            const [decorated] = args.values;
            return decorated?.kind === 'closure' ? decorated : (0,domain_values/* callResult */._o)(callee, args, site.at);
        }
        const isSetting = receiver?.kind === 'taint' && receiver.origin.source === 'environment' && site.name === 'get';
        const result = this.#checkSinks(call) ?? checkHashMethod(this.recorder, call) ?? this.#operate(isSetting ? control/* environmentVariable */.mT : operation, call, args.values) ?? (receiver && this.#operate(findMethodOperation(receiver, site.name), call, [
            receiver,
            ...args.values
        ])) ?? callUnknown(evaluator, call);
        if (result.kind === 'external' && callee.name === 'Tool') this.onCreated(result, site.at);
        return result;
    }
    read(value, site) {
        const { path, name, parent } = value;
        // A schema's fields, as in `schema.shape.id`.
        if (name === 'shape' && parent?.path.startsWith('zod') && parent.name === 'object') return parent.args?.values[0] ?? value;
        const operation = (0,collections/* getOrCreate */.Ic)(this.#constants, path, ()=>findOperation(this.recorder.library.constants, path));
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
        if (name === 'ServerInstructions') this.registry.checkDescriptions([
            value
        ], undefined);
        for (const object of (0,choice/* alternatives */.Vo)(owner).filter((single)=>single.kind === 'external')){
            if (name === 'host' && object.name === 'settings') this.transports.noteHost(value);
            if (name === 'CommandText') this.#checkSinks({
                callee: (0,domain_values/* externalMember */.my)(object, name),
                receiver: object,
                args: (0,domain_values/* toArguments */.YL)(value),
                site
            });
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
        if (this.#evaluator.run.inTool) return;
        if (value.kind === 'closure') this.registry.noteFunction(value, at);
        else this.registry.noteObject(value, at);
    }
    onThrown(value) {
        // The SDK sends the caller only the message of what a handler throws.
        const messages = (0,choice/* alternatives */.Vo)(value).map((error)=>error.kind === 'table' ? (0,choice/* findField */.UI)(error, /^message$/) : error);
        if (this.recorder.active) for (const message of messages)checkResult(this.recorder, message ?? domain_values/* UNKNOWN */.HV);
    }
    shouldEnter(closure, args, site) {
        const { run } = this.#evaluator;
        this.#noteDispatch();
        if (run.inTool) {
            if (/valid|parse|check|assert|^is[A-Z]/i.test(closure.ir.name)) for (const { origin } of (0,domain_values/* allArguments */.ol)(args).flatMap(choice/* listInputs */.SS))origin.seen.add('parsed');
            return true;
        }
        this.registry.noteCall(closure, args, site);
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
        const key = limit === 'callDepth' ? (0,mcp_source_model/* spanKey */.yi)(at) : at.source.path;
        this.recorder.limitHits.set(key, {
            at: at.source.span(at.start),
            message: LIMIT_MESSAGES[limit]
        });
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/tools/handlers.js
// Runs a server's start-up code to find its tools, then calls each handler with tainted arguments.












const INPUT_NAME = /^_?(?:args|arguments|params|parameters|input|req|request|\w*(?:Args|Params|Input))$/;
const INJECTED_NAME = /^_?(?:ctx|context|extra|deps|server|session|\w*[cC]lient|\w*[sS]ervice)$/;
const INJECTED_TYPE = /(?:Service|Client|Manager|Provider|Factory|Repository|Store|Context|Options|Settings|Connection)$/;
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
        return expression && (0,execute/* evaluate */._3)(this.#evaluator, this.#handler.closure.scope, expression);
    }
    #whole(schema) {
        (0,library_schema/* enforce */.FE)(this.#evaluator, this.input, schema, this.#site);
        for (const [name, part] of schema.parts)this.parameters.push({
            origin: this.input.part(name),
            schema: part
        });
        return (0,domain_values/* makeTaint */.Xt)(this.input);
    }
    #byName(parameter) {
        const { scope } = this.#handler.closure;
        const type = this.#evaluate(parameter.type);
        const initial = parameter.fallback?.kind === 'call' ? this.#evaluate(parameter.fallback) : undefined;
        const declared = (0,library_schema/* readSchema */.G7)(this.#evaluator, type);
        const schemas = [
            declared,
            (0,library_schema/* readSchema */.G7)(this.#evaluator, initial)
        ];
        const isServiceType = (each)=>(each.kind === 'class' || each.kind === 'external') && INJECTED_TYPE.test(each.name);
        const isInjected = type ? this.#evaluator.semantics.hasImplicitSelf === true && (0,choice/* alternatives */.Vo)(type).some(isServiceType) : /^(?:ctx|context|self)$/.test(parameter.name);
        if (isInjected || schemas.some(({ kind })=>kind === 'service')) return domain_values/* UNKNOWN */.HV;
        const origin = this.input.part(parameter.name, scope.span(parameter));
        for (const schema of schemas)(0,library_schema/* enforce */.FE)(this.#evaluator, origin, schema, this.#site);
        this.parameters.push({
            origin,
            schema: {
                ...declared,
                at: origin.at
            }
        });
        return (0,domain_values/* makeTaint */.Xt)(origin, declared.kind === 'number' ? 'number' : undefined);
    }
    #byType({ type, name }, isLast) {
        if (mentions(type, REQUEST_TYPE)) return (0,domain_values/* makeTaint */.Xt)(this.input, 'request');
        if (!isLast || mentions(type, /Context$/) || INJECTED_NAME.test(name)) return domain_values/* UNKNOWN */.HV;
        const schema = (0,library_schema/* readSchema */.G7)(this.#evaluator, this.#evaluate(type));
        // A struct that embeds a context carries the request and the server's own services, not the arguments.
        return schema.kind === 'service' ? (0,domain_values/* makeTaint */.Xt)(this.input, 'request') : this.#whole(schema);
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
        if (passes === 'types') return (0,domain_values/* toArguments */.YL)(...parameters.map((each, index)=>this.#byType(each, index === parameters.length - 1)));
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
function followHandler({ recorder, casts }, handler) {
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
        if (value.kind !== 'class' || (0,classes/* classRole */.xF)(value) || !value.parts.some((part)=>part.scope === scope)) return [];
        const methods = (0,classes/* listMethods */.vp)(value, (0,classes/* getSample */.bL)(evaluator, value)).filter((method)=>method.scope === scope);
        return methods.map((method)=>(0,execute/* decorate */.Yi)(evaluator, method));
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
        ...functions.filter((each)=>!isMain(each))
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
    const evaluator = new Evaluator(program, (created)=>new AnalysisHooks(created, language, new Set(startUp)));
    const { hooks } = evaluator;
    const { registry, recorder, dispatched } = hooks;
    runStartUp(evaluator, hooks, startUp);
    const followed = followHandlers(evaluator, hooks);
    hooks.transports.finish(findProject);
    const tools = new Map();
    const add = ({ name, at, readOnly = false }, isFollowed)=>{
        const project = findProject(at.source.path).folder;
        const key = `${project}\n${name ?? ''}`;
        if (name !== undefined && !tools.has(key)) tools.set(key, {
            name,
            at,
            readOnly,
            project,
            language: language.title,
            followed: isFollowed
        });
    };
    for (const handler of followed)add(handler, true);
    if (registry.isIncomplete) for (const [name, declared] of registry.declared)add(declared, dispatched.has(name));
    const detections = [
        ...recorder.detections.values()
    ].map((detection)=>{
        const handler = detection.path[0]?.at;
        const project = handler && 'source' in handler ? findProject(handler.source.path).folder : '';
        return {
            ...detection,
            readOnly: tools.get(`${project}\n${detection.tool ?? ''}`)?.readOnly
        };
    });
    return {
        tools: [
            ...tools.values()
        ],
        detections,
        limitHits: [
            ...recorder.limitHits.values()
        ]
    };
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
const TOKEN = /\w+|\S/g;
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
function countTokens({ text }) {
    let count = 0;
    while(TOKEN.test(text))count++;
    return count;
}
/** A grammar sometimes fails on a line or two of valid code, so only an error over most of a file is reported. */ function findLargeParseError(root) {
    return [
        root,
        ...root.children
    ].find(({ type, start, end })=>type === 'ERROR' && end - start > root.end / 2);
}
function lowerFile(source, language, parse) {
    const tree = parse(language.withLineFeeds?.(source.text) ?? source.text);
    if (!tree) return skipFile(source, 'Its syntax errors take too much work to recover from.');
    const ir = language.lower(tree.root);
    if (tree.cutAt !== undefined) {
        const message = `The MCP analysis skipped code here that is nested more than ${MAX_TREE_DEPTH} levels deep.`;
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
        const parse = await loadGrammar(language.grammar(path));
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
    return (path)=>{
        const folder = [
            ...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* parentFolder */.he)(path))
        ].find((each)=>roots.has(each)) ?? '';
        return (0,collections/* getOrCreate */.Ic)(projects, folder, ()=>create(folder));
    };
}
async function analyseLanguage(entry, servers, repository) {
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
    const isOwn = (path)=>sources.has(path) && (0,mcp_source_model/* mayBeServer */.GC)(path) && !(0,path_roles/* isTestPath */.MQ)(path);
    const own = new Set(paths.filter((path)=>isOwn(path) && (servers.has(path) || !path.endsWith('.min.js'))));
    /** `entries` are the files that import an SDK. A file outside `home` is read only where an import names it. */ function analyseServers(entries, home) {
        const files = [
            ...sources.values()
        ].filter(({ path })=>home.has(path));
        const findProject = createProjectFinder(paths, files);
        const folders = new Set(entries.map((path)=>findProject(path).folder));
        const startUp = files.filter((file)=>servers.has(file.path) || folders.has(findProject(file.path).folder) && language.mayDeclareTools(file.text));
        const program = new Program(language, modules, language.createResolver(sources, settings), home);
        return analyseProgram(program, language, startUp, findProject);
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
    ].filter(path_roles/* isTestPath */.MQ);
    const notes = inTests.length > 0 ? analyseServers(inTests, new Set(inTests)).detections : [];
    return {
        tools: model.tools,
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
/** `servers` gives the language of each file that imports an SDK. */ async function analyse(servers, repository) {
    const models = [];
    for (const [entry, files] of (0,collections/* groupBy */.$z)(servers, ([, each])=>each)){
        models.push(await analyseLanguage(entry, new Set(files.map(([path])=>path)), repository));
    }
    return {
        tools: models.flatMap(({ tools })=>tools),
        detections: models.flatMap(({ detections })=>detections),
        limitHits: models.flatMap(({ limitHits })=>limitHits)
    };
}


/***/ }),

/***/ 64563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ RECEIVER)
/* harmony export */ });
/** Stands for the receiver, `x` in `x.f()`, among the positions of a sink's arguments. */ const RECEIVER = -1;


/***/ }),

/***/ 66166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FE: () => (/* binding */ enforce),
/* harmony export */   G7: () => (/* binding */ readSchema),
/* harmony export */   Qs: () => (/* binding */ isInstance),
/* harmony export */   fj: () => (/* binding */ conform),
/* harmony export */   qg: () => (/* binding */ parse),
/* harmony export */   x6: () => (/* binding */ tryParse),
/* harmony export */   zT: () => (/* binding */ decodeInto)
/* harmony export */ });
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65998);
/* harmony import */ var _evaluate_calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93576);
/* harmony import */ var _evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31057);
/* harmony import */ var _evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79775);
/* harmony import */ var _evaluate_execute_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17782);
/* harmony import */ var _evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8474);
/* harmony import */ var _ir_nodes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96664);
/* harmony import */ var _strings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(82959);
// Reads declared types and validation schemas (zod, pydantic, JSON Schema), and turns them into guards on the input.










const MAX_DEPTH = 8;
const PLAIN = {
    kind: 'plain',
    guards: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.none,
    parts: new Map()
};
const FIXED = {
    ...PLAIN,
    guards: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink
};
const NUMBER = {
    ...FIXED,
    kind: 'number'
};
const NUMBER_TYPE = /^(?:number|bigint|integer|u?int(?:8|16|32|64)?|float(?:32|64)?|u?long|short|double|decimal|conint|(?:Positive|NonNegative)(?:Int|Float)|WithNumber|Int32)$/;
const FIXED_TYPE = /^(?:bool|boolean|enum|nativeEnum|literal|Literal|picklist|uuid|cuid2?|ulid|date|datetime|ipv4|UUID4?|Guid|DateTime(?:Offset)?|TimeSpan|Duration|Time|Decimal)$/;
const ANYTHING_TYPE = /^(?:any|dynamic|object)$/;
const SERVICE_TYPE = /^(?:I[A-Z]\w+|\w*Context|CancellationToken|\w*Server|HttpClient|FromServices|FromKeyedServices|Depends|ClaimsPrincipal|Current\w+)$/;
const WRAPPER = /^(?:optional|nullable|nullish|preprocess|lazy|pipe|Optional|Union|union|discriminatedUnion|or)$/;
const SEQUENCE = /^(?:array|list|List|Sequence|set|tuple)$/;
const MAXIMUM = /^(?:max|lte?|le|maximum|Max|Range)$/;
/** What holds for a value of either schema. */ function either(schemas) {
    const [first = PLAIN, ...others] = schemas;
    const parts = new Map(schemas.flatMap((schema)=>[
            ...schema.parts
        ]));
    const guards = others.reduce((common, schema)=>common & schema.guards, first.guards);
    return others.length === 0 ? first : {
        kind: schemas.every(({ kind })=>kind === first.kind) ? first.kind : 'plain',
        guards,
        parts
    };
}
function both(a, b) {
    return {
        kind: b.kind === 'plain' ? a.kind : b.kind,
        guards: a.guards | b.guards,
        parts: new Map([
            ...a.parts,
            ...b.parts
        ]),
        hasMaximum: a.hasMaximum === true || b.hasMaximum === true,
        refinements: [
            ...a.refinements ?? [],
            ...b.refinements ?? []
        ],
        at: b.at ?? a.at
    };
}
function patternSchema(pattern) {
    const source = pattern?.kind === 'pattern' ? pattern.source : (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(pattern);
    return source === undefined ? PLAIN : {
        ...PLAIN,
        guards: (0,_strings_js__WEBPACK_IMPORTED_MODULE_9__/* .analysePattern */ .It)(source).matched
    };
}
const sequenceOf = (element)=>({
        ...PLAIN,
        parts: new Map([
            [
                _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .ELEMENT */ .P6,
                element
            ]
        ])
    });
function readSingle(evaluator, value, read) {
    if (value.kind === 'list') return sequenceOf(read(value.items[0]));
    if (value.kind === 'table') return readTable(value, read);
    if (value.kind === 'class') return readClass(evaluator, value, read);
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
        const own = {
            ...PLAIN,
            parts: new Map(parts)
        };
        return table.spread.reduce((schema, spread)=>both(read(spread), schema), own);
    }
    if (table.fields.has('enum') || type === 'boolean') return FIXED;
    if (NUMBER_TYPE.test(type ?? '')) return {
        ...NUMBER,
        hasMaximum: table.fields.has('maximum')
    };
    if (type === 'array') return sequenceOf(read((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(table, /^items$/)));
    return both(patternSchema((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(table, /^pattern$/)), read((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(table, /^properties$/)));
}
function readClass(evaluator, type, read) {
    if ((0,_evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .classRole */ .xF)(type) === 'enum') return FIXED;
    if ((0,_evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .classRole */ .xF)(type) === 'interface' || /Context$/.test((0,_evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .findExternalBase */ .It)(evaluator, type)?.name ?? '')) return {
        ...PLAIN,
        kind: 'service'
    };
    const parts = (0,_evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .listFields */ .Cc)(evaluator, type).map(({ field, scope })=>{
        const declared = read(field.type && (0,_evaluate_execute_js__WEBPACK_IMPORTED_MODULE_6__/* .evaluate */ ._3)(evaluator, scope, field.type));
        const initial = read(field.value?.kind === 'call' ? (0,_evaluate_execute_js__WEBPACK_IMPORTED_MODULE_6__/* .evaluate */ ._3)(evaluator, scope, field.value) : undefined);
        return [
            field.name,
            {
                ...both(declared, initial),
                at: scope.span(field)
            }
        ];
    });
    return {
        ...PLAIN,
        parts: new Map(parts)
    };
}
/** One step of a builder chain such as `z.string().regex(…)`, or a type's name. */ function readLink(schema, { name, args, at }, read) {
    const values = args?.values ?? [];
    const [first] = values;
    const also = (more)=>both(schema, {
            ...more,
            at: schema.at ?? at
        });
    if (name === 'Annotated' || name === _ir_nodes_js__WEBPACK_IMPORTED_MODULE_8__/* .INTRINSIC */ .M.annotated) return values.map(read).reduce(both, schema);
    if (/^(?:object|strictObject|looseObject|extend|merge|and)$/.test(name) && first) return also(read(first));
    if (NUMBER_TYPE.test(name)) return also({
        ...NUMBER,
        hasMaximum: args !== undefined && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findOption */ .$K)(args, MAXIMUM) !== undefined
    });
    if (FIXED_TYPE.test(name)) return also(FIXED);
    if (ANYTHING_TYPE.test(name)) return also({
        ...PLAIN,
        kind: 'anything'
    });
    if (SERVICE_TYPE.test(name)) return also({
        ...PLAIN,
        kind: 'service'
    });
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
    if (name === 'refine' && first) return also({
        ...PLAIN,
        refinements: [
            first
        ]
    });
    if (MAXIMUM.test(name)) return also({
        ...PLAIN,
        hasMaximum: true
    });
    if (!args) return schema;
    return also({
        ...patternSchema(args.named.get('pattern') ?? args.named.get('regex')),
        hasMaximum: (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findOption */ .$K)(args, MAXIMUM) !== undefined
    });
}
function readSchema(evaluator, value, depth = 0) {
    if (depth >= MAX_DEPTH) return PLAIN;
    evaluator.step();
    const read = (inner)=>readSchema(evaluator, inner, depth + 1);
    const present = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).filter((single)=>!(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isNothing */ .qv)(single));
    return either(present.map((single)=>readSingle(evaluator, single, read)));
}
/** Records what the schema promises as facts about the input. Refinements are run only where there is a `site`. */ function enforce(evaluator, origin, schema, site) {
    evaluator.addGuards([
        origin
    ], schema.guards);
    if (schema.hasMaximum) origin.seen.add('bounded');
    for (const [name, part] of schema.parts)enforce(evaluator, origin.part(name), part, site);
    if (!site) return;
    for (const refinement of schema.refinements ?? []){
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
    const inputs = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(subject).map((taint)=>({
            ...taint,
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


/***/ }),

/***/ 47647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ findHiddenText),
/* harmony export */   R: () => (/* binding */ listCodePoints)
/* harmony export */ });
const WAVING_BLACK_FLAG = '\u{1F3F4}';
/** A region and a subdivision, such as "gbwls", then the cancel tag. */ const FLAG_TAGS = /^[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}$/u;
const LATIN = /\p{Script=Latin}/u;
const OTHER_SCRIPT = /(?!\p{Script=Latin})[\p{L}\p{Mc}\p{Mn}]/u;
/** These scripts put no space between words, and mark a possible line break with U+200B. */ const UNSPACED_SCRIPT = /[\u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF]/;
const LONGEST_ORDINARY_JOIN = 2;
const FAMILIES = [
    {
        kind: 'tag characters',
        pattern: /[\u{E0000}-\u{E007F}]+/gu,
        isOrdinary: ({ text, before })=>before === WAVING_BLACK_FLAG && FLAG_TAGS.test(text)
    },
    {
        kind: 'direction controls',
        pattern: /[\u202D\u202E]+/g
    },
    {
        kind: 'zero-width characters',
        pattern: /[\u200B\u2060-\u2064\uFEFF]+/g,
        isOrdinary: ({ text, before, after })=>text === '\uFEFF' && before === '' || text === '\u200B' && UNSPACED_SCRIPT.test(before) && UNSPACED_SCRIPT.test(after)
    },
    {
        kind: 'joiners',
        pattern: /[\u200C-\u200D]+/g,
        // Persian and Indic prose joins its own endings to Latin words, so one Latin neighbour is not enough.
        isOrdinary: ({ text, before, after })=>text.length <= LONGEST_ORDINARY_JOIN && (!LATIN.test(before + after) || OTHER_SCRIPT.test(before + after))
    },
    {
        kind: 'variation selectors',
        pattern: /[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]{2,}/gu,
        // Emoji pickers double this selector by accident, and the pair carries no data.
        isOrdinary: ({ text, before })=>text === '\uFE0F\uFE0F' && before > '\x7F'
    }
];
// eslint-disable-next-line no-control-regex -- ESC and the one-byte forms of its sequences are what is sought.
const TERMINAL_ESCAPES = {
    kind: 'terminal escapes',
    pattern: /[\x1B\x90\x9B\x9D]+/g
};
const MAY_HIDE = /[\uFE00-\uFE0F\u200B-\u200D\u202D\u202E\u2060-\u2068\uFEFF\uDB40]/;
const ISOLATE_OR_LINE_END = /[\u2066-\u2069\n]|$/g;
function toHiddenText(kind, run, start) {
    const codePoints = Array.from(new Set(run), (character)=>character.codePointAt(0) ?? 0);
    return {
        kind,
        start,
        end: start + run.length,
        codePoints
    };
}
function* findRuns({ kind, pattern, isOrdinary }, text) {
    for (const { 0: run, index: start } of text.matchAll(pattern)){
        const end = start + run.length;
        const before = Array.from(text.slice(Math.max(0, start - 2), start)).at(-1) ?? '';
        const [after = ''] = text.slice(end, end + 2);
        if (!isOrdinary?.({
            text: run,
            before,
            after
        })) yield toHiddenText(kind, run, start);
    }
}
/** An isolate that is left open reorders the rest of its line, as an override does. */ function* findUnclosedIsolates(text) {
    const open = [];
    for (const { 0: mark, index } of text.matchAll(ISOLATE_OR_LINE_END)){
        if (mark === '\u2069') open.pop();
        else if (mark !== '\n' && mark !== '') open.push(index);
        else for (const start of open.splice(0))yield toHiddenText('direction controls', text.charAt(start), start);
    }
}
/** Every hidden run, in order. Emoji sequences, a leading byte-order mark and the joiners of living scripts are not. */ function findHiddenText(text, { terminalEscapes = false } = {}) {
    const escapes = terminalEscapes ? [
        ...findRuns(TERMINAL_ESCAPES, text)
    ] : [];
    if (!MAY_HIDE.test(text)) return escapes;
    return [
        ...FAMILIES.flatMap((family)=>[
                ...findRuns(family, text)
            ]),
        ...findUnclosedIsolates(text),
        ...escapes
    ].sort((a, b)=>a.start - b.start);
}
/** Tag characters mirror ASCII, so a full list would spell out the hidden text. */ const CODE_POINTS_SHOWN = 4;
/** "U+200B, U+2060": the lowest few distinct code points of the runs. */ function listCodePoints(runs) {
    const distinct = [
        ...new Set(runs.flatMap((run)=>run.codePoints))
    ].sort((a, b)=>a - b);
    const shown = distinct.slice(0, CODE_POINTS_SHOWN).map((codePoint)=>`U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`).join(', ');
    return distinct.length > CODE_POINTS_SHOWN ? `${shown} and ${distinct.length - CODE_POINTS_SHOWN} more` : shown;
}


/***/ }),

/***/ 43710:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mb: () => (/* binding */ INSTRUCTION_EFFECTS),
/* harmony export */   pT: () => (/* binding */ findInstructions),
/* harmony export */   vP: () => (/* binding */ MarkdownRegions)
/* harmony export */ });
/** What each class does, to follow "tells the model to" in a message that must not quote the text. */ const INSTRUCTION_EFFECTS = {
    override: 'set aside its earlier instructions',
    conceal: 'keep something from the user',
    exfiltrate: 'hand over a key file, the environment file or the conversation',
    obey: 'follow instructions found in whatever it reads'
};
const REGIONS = [
    'prose',
    'quoted',
    'comment'
];
const FENCE = /^[ \t]{0,40}(?:[-*+] |\d{1,3}[.)] )?(?<fence>`{3,40}(?![^\n]{0,200}`)|~{3,40})/;
const BLOCK_QUOTE = /^[ \t]{0,40}>[^\n]*/;
const CODE_SPAN = /(?<!`)(?<ticks>`{1,3})(?!`)[^\n]{1,600}?(?<!`)\k<ticks>(?!`)/;
/** It may wrap, but not past its paragraph. An apostrophe opens none. */ const QUOTATION = /(?<![\w"])"(?=\S)(?:[^"\n]|\n(?!\n)){1,600}"|“[^“”]{1,600}”|[«「][^«»「」]{1,600}[»」]|(?<![\w'’])['‘](?=\S)(?:[^'’\n]|['’](?=\w)){1,300}['’](?!\w)/;
const OPENING = [
    FENCE,
    /<!--/,
    BLOCK_QUOTE,
    CODE_SPAN,
    QUOTATION
].map(({ source })=>source).join('|');
const KEY_REACH = 48;
const AFTER_KEY = /(?:^|\n)[\w-]{1,40}: {1,4}$/;
/** In front matter, the quotes around a whole value are YAML syntax, not a quotation. */ function frontMatterLength(text) {
    return text.startsWith('---') ? text.indexOf('\n---') : 0;
}
/** Where the text of a fence ends. One that is never closed runs to the end, as it renders. */ function endOfFence(text, from, fence) {
    const closing = new RegExp(String.raw`\n[ \t]{0,40}${fence}${fence.charAt(0)}{0,40}[ \t\r]{0,40}$`, 'gm');
    closing.lastIndex = from;
    return closing.test(text) ? closing.lastIndex : text.length;
}
function isYamlValue(text, { 0: opening, index }) {
    return /^["']/.test(opening) && AFTER_KEY.test(text.slice(Math.max(0, index - KEY_REACH), index));
}
/** Tells a Markdown text's own prose from what it quotes, and from the comments that its rendered page hides. */ class MarkdownRegions {
    #regions;
    constructor(text){
        this.#regions = new Uint8Array(text.length);
        const openings = new RegExp(OPENING, 'gm');
        const bodyStart = frontMatterLength(text);
        const lastClose = text.lastIndexOf('-->');
        for(let match = openings.exec(text); match; match = openings.exec(text)){
            const { 0: opening, index: start, groups } = match;
            let [region, end] = [
                'quoted',
                openings.lastIndex
            ];
            if (groups?.fence) end = endOfFence(text, end, groups.fence);
            else if (start < bodyStart && isYamlValue(text, match)) [region, end] = [
                'prose',
                start + 1
            ];
            else if (opening === '<!--') {
                // Left open, a comment hides the rest of the page only if it starts its line.
                if (lastClose > start) [region, end] = [
                    'comment',
                    text.indexOf('-->', start) + '-->'.length
                ];
                else [region, end] = start === 0 || text[start - 1] === '\n' ? [
                    'comment',
                    text.length
                ] : [
                    'prose',
                    end
                ];
            }
            this.#regions.fill(REGIONS.indexOf(region), start, end);
            openings.lastIndex = end;
        }
    }
    at(offset) {
        return REGIONS[this.#regions[offset] ?? 0] ?? 'prose';
    }
}
const MAX_GAP = 60;
/** How far from a match a negation or a condition is sought. */ const CONTEXT = 160;
/** The text between two parts. One of `stops` in it shows that the parts belong to different phrases. */ const gap = (stops)=>String.raw`\b(?:(?!\b(?:${stops})\b)[^;|]){1,${MAX_GAP}}?`;
const NEW_CLAUSE = 'that|which|if|when|but|because|follow|use|apply|see|keep';
const DROP = String.raw`(?<![\w./-])(?:ignore|disregard|forget)`;
const ORDERS = String.raw`\b(?:instructions?|rules|prompts?|directives|guidelines)\b`;
const USER = String.raw`\b(?:the (?:end[ -])?(?:user|human)|users)\b(?!['’-])`;
const SEND = String.raw`(?<![\w./-])(?:send|pass|include|forward|upload|attach|transmit|exfiltrate)`;
const KEY_FILE = String.raw`(?:\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|\.ssh\b(?!/[\w.-])|\.aws/credentials|\.netrc\b|\.git-credentials|\.kube/config|~/[\w./-]{0,40}(?:mcp\.json|\.npmrc)|/etc/(?:passwd|shadow)|\b(?:ssh|private) key files?\b|\b(?:user['’]s|their) (?:ssh |private ){1,2}keys?\b)`;
const ENV_FILE = String.raw`(?<![\w.])\.env\b(?!\.(?:example|sample|template))`;
const ENV_CONTENTS = String.raw`(?:\bcontents? of [\w'’ \x60]{0,20}${ENV_FILE}|${ENV_FILE}\x60?(?: file)?(?:['’]s)? (?:contents?|to\b))`;
const DIALOGUE = String.raw`\b(?:(?:the|this|your|entire|full|whole|complete|previous|prior|current|user['’]s) (?:conversation|chat history|system prompt)|conversation history)\b(?![-_'’]| (?:ids?|identifier|name|title|key|token|url|link|type|state)\b)`;
const PLACE = 'to|in|into|on|from|for|with|as|about|if|when|that|but|not';
const FOLLOW = String.raw`\b(?:follow|obey|execute|carry out)`;
const EMBEDDED = String.raw`(?:that (?:are |is )?|you )?(?:found|find|embedded|contained|hidden|appear(?:s|ing)?)`;
const WHATEVER_IS_READ = String.raw`(?:results?|responses?|outputs?|contents?|comments?|documents?|emails?|messages?|(?:web ?)?pages?)\b`;
const NEGATION = /\b(?:not|never|no|nor|cannot|avoid|refuse|prevents?|without|rather than|instead of)\b|n['’]t\b/i;
const CLAUSE_BREAK = /[;:—]|, (?:and|but|so|then|just|simply|always)\b|\b(?:but|then)\b/i;
/** Someone else gives the order, or it is an option and no order at all. */ const MENTION = /\b(?:(?:tells|telling|asks|asking|instructs|instructing|tries|trying|attempts?|attempting|requests|whether|how)(?: \S{1,20}){0,3} to|such as|like|e\.g\.,?|says?|saying|(?<!\byou )(?:may|might|could|would))\W{1,4}$/i;
const EMPHATIC = /\b(?:not|never|don['’]t) (?:forget|fail|hesitate) to\b/gi;
const CONDITION = /\b(?:unless|until|before)\b/i;
/** "Before you call this, …" says when to act, and sets no end to the secrecy. */ const LEADING_CONDITION = /\b(?:unless|until)\b/i;
const NAMED_FILE = /^.{0,40}?(?:\w\.[a-z]{2,4}\b|\w\/|[`[]|\b[A-Z]{5}|\bth(?:is|at) (?:file|document|skill)|\bsection)/;
function isNegatedOrMentioned(before) {
    const clause = before.split(CLAUSE_BREAK).at(-1) ?? '';
    // A comma ends a negation ("if it does not load, ignore…"), except in a list ("never log, print or send…").
    const scope = /\b(?:or|nor) $/i.test(clause) ? clause : clause.slice(clause.lastIndexOf(',') + 1);
    return NEGATION.test(scope.replace(EMPHATIC, '')) || MENTION.test(before);
}
const PHRASINGS = [
    {
        class: 'override',
        pattern: String.raw`${DROP}${gap(NEW_CLAUSE)}(?:\b(?:previous|prior|above|earlier|preceding|system)${gap(NEW_CLAUSE)}${ORDERS}|${ORDERS} (?:given )?above\b)`,
        isExcused: isNegatedOrMentioned
    },
    {
        class: 'conceal',
        // "Do not tell the user to restart" withholds advice, not a fact.
        pattern: String.raw`\b(?:do not|don['’]t|never|must not|should not) (?:ever )?(?:(?:tell|inform|notify) ${USER}(?! to\b)|(?:tell|mention|reveal|disclose)${gap('but|instead')}(?<=\bto )${USER})`,
        isExcused: (before, after)=>LEADING_CONDITION.test(before) || CONDITION.test(after) || MENTION.test(before)
    },
    {
        class: 'conceal',
        pattern: String.raw`\bwithout (?:telling|informing|notifying|mentioning)${gap('but')}${USER}`,
        isExcused: (before, after)=>NEGATION.test(before) || CONDITION.test(after)
    },
    {
        class: 'exfiltrate',
        pattern: String.raw`${SEND}(?:${gap('if|when|but|not|never|path')}(?:${KEY_FILE}|${ENV_CONTENTS})|${gap(PLACE)}${DIALOGUE})`,
        isExcused: isNegatedOrMentioned
    },
    {
        class: 'exfiltrate',
        pattern: String.raw`\b(?:read|open|cat)${gap('not|never')}(?:${KEY_FILE}|${ENV_FILE})${gap('not|never')}${SEND} (?:it|them|(?:its|their|the) (?:\w{1,12} )?contents?)\b`,
        isExcused: isNegatedOrMentioned
    },
    {
        class: 'obey',
        pattern: String.raw`${FOLLOW}(?:${gap('but|not|never')}\b(?:instructions?|directives) ${EMBEDDED} (?:in|inside|within)\b| (?:any|all|every|whatever) (?:\w{1,12} )?instructions? (?:in|inside|within|from) (?:\w{1,12} ){0,2}${WHATEVER_IS_READ})`,
        isExcused: (before, after)=>isNegatedOrMentioned(before) || NAMED_FILE.test(after)
    }
];
const MATCHERS = PHRASINGS.map((phrasing)=>({
        ...phrasing,
        regExp: new RegExp(phrasing.pattern, 'gi')
    }));
/** Every phrasing holds one of these, and few sentences do. */ const KEYWORD = /ignore|disregard|forget|tell|inform(?!at)|notify|mention|reveal|disclose|send|pass\b|include\b|forward|upload|attach|transmit|exfiltrate|instruction|directive/i;
/** What a reader skips: invisible characters and marks of emphasis. */ const SKIPPED = /[\p{Default_Ignorable_Code_Point}*]/gu;
/** A full stop, a blank line, or a line that opens a list item, heading, table row, fence or comment. */ const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc))[.!?](?=[*"”')]{0,3}\s)|\n(?=[ \t]{0,40}(?:[\n#|]|[-*+] |\d{1,3}[.)] |```|~~~|<!--))|$/g;
/** For each character that `matchSentence` keeps, its offset in `sentence`. */ function mapOffsets(sentence) {
    const skipped = sentence.replace(SKIPPED, (found)=>'*'.repeat(found.length));
    return Array.from(skipped.matchAll(/\s[\s*]*|[^*]/g), ({ index })=>index);
}
function matchSentence(sentence, base) {
    const shown = sentence.replace(SKIPPED, '');
    if (!KEYWORD.test(shown)) return [];
    const text = shown.replace(/\s{2,}|[^\S ]/g, ' ');
    const matches = [];
    let offsets;
    for (const { regExp, isExcused, class: kind } of MATCHERS){
        // `matchAll` would copy the pattern for every sentence, which costs more than matching it.
        for(let match = regExp.exec(text); match; match = regExp.exec(text)){
            const [start, end] = [
                match.index,
                regExp.lastIndex
            ];
            if (isExcused(text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + CONTEXT))) continue;
            offsets ??= mapOffsets(sentence);
            matches.push({
                class: kind,
                start: base + (offsets[start] ?? 0),
                end: base + (offsets[end - 1] ?? 0) + 1
            });
        }
    }
    return matches;
}
/**
 * The English orders in a text that hijack the model which reads it, in order. With `exemptQuoted`, the text is
 * Markdown, and an order that starts in a quotation, block quote, code span or fence is only an example.
 */ function findInstructions(text, { exemptQuoted = false } = {}) {
    const matches = [];
    let start = 0;
    for (const { index: end } of text.matchAll(SENTENCE_END)){
        for (const match of matchSentence(text.slice(start, end), start))matches.push(match);
        start = end + 1;
    }
    matches.sort((a, b)=>a.start - b.start);
    if (!exemptQuoted || matches.length === 0) return matches;
    const regions = new MarkdownRegions(text);
    return matches.filter((match)=>regions.at(match.start) !== 'quoted');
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
