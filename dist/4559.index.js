export const id = 4559;
export const ids = [4559,6884];
export const modules = {

24559:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  analyse: () => (analyse)
});

var collections = __webpack_require__(79047);
var roles = __webpack_require__(44146);
var core_paths = __webpack_require__(26182);
var expressions = __webpack_require__(45895);
var interpreter_scope = __webpack_require__(29328);
var statements = __webpack_require__(45372);
var interpreter_values = __webpack_require__(21336);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/interpreter/program.js






const isClass = (declaration) => declaration.value.kind === 'class';
const isImport = ({ value }) => value.kind === 'import';
class Program {
    language;
    modules;
    #layout;
    #home;
    #scopes = new Map();
    #declarations = new Map();
    #started = new Set();
    #classes = new Map();
    #peerCells = new Map();
    #definers = new Map();
    #withClasses;
    constructor(language, modules, layout, home) {
        this.language = language;
        this.modules = modules;
        this.#layout = layout;
        this.#home = home;
    }
    load(machine, path) {
        const scope = this.#declare(machine, path);
        if (scope && !this.#started.has(scope)) {
            this.#started.add(scope);
            machine.isolate(scope.unit.source.span(0), () => (0,statements/* execute */.g7)(machine, scope, scope.unit.form.body));
        }
        return scope;
    }
    import(specifier, from) {
        const paths = this.#layout.resolve(specifier, from);
        return paths ? { kind: 'module', specifier, from, paths } : (0,interpreter_values/* foreign */.V$)(specifier.replace(/^node:/, ''));
    }
    submodule({ specifier, from }, name) {
        const inner = this.#layout.submodule?.(specifier, name);
        return inner !== undefined && this.#layout.resolve(inner, from) ? this.import(inner, from) : undefined;
    }
    topLevel(machine, paths, name) {
        for (const path of paths) {
            const known = this.#scopes.get(path);
            const mayHold = known ? known.cells.has(name) : this.modules.get(path)?.source.text.includes(name);
            if (paths.length > 1 && !mayHold)
                continue;
            const scope = this.load(machine, path);
            const cell = scope?.cells.get(name);
            if (scope && cell && !(this.#layout.peers && this.#declarationsOf(scope, name).some(isImport)))
                return cell;
        }
        return undefined;
    }
    fromPeers(machine, scope, name) {
        const { path } = scope.unit.source;
        if (!this.#layout.peers)
            return undefined;
        return (0,collections/* getOrCreate */.I)(this.#peerCells, `${(0,core_paths/* folderOf */.yS)(path)}\n${name}`, () => this.topLevel(machine, this.#homeFirst(this.#layout.peers?.(path, name) ?? []), name));
    }
    classesWith(machine, method) {
        return (0,collections/* getOrCreate */.I)(this.#definers, method, () => this.#findClassesWith(machine, method));
    }
    #findClassesWith(machine, method) {
        const defines = (form) => form.methods.some(({ name, body }) => name === method && body);
        this.#withClasses ??= [...this.modules].filter(([path, { source }]) => this.#home.has(path) && this.language.classKeyword.test(source.text));
        return this.#withClasses.flatMap(([path, module]) => {
            const form = module.source.text.includes(method) ? module.form() : undefined;
            const assigned = form?.body.flatMap((each) => (each.kind === 'assign' ? each.value : [])) ?? [];
            return [...(form?.declarations.map(({ value }) => value) ?? []), ...assigned]
                .flatMap((value) => (value.kind === 'class' && defines(value) ? value.name : []))
                .flatMap((name) => this.topLevel(machine, [path], name) ?? [])
                .map(interpreter_scope/* settled */.gu)
                .filter((value) => value.kind === 'class');
        });
    }
    #homeFirst(paths) {
        return paths.toSorted((a, b) => Number(this.#home.has(b)) - Number(this.#home.has(a)));
    }
    #declarationsOf(scope, name) {
        const index = () => (0,collections/* groupBy */.$)(scope.unit.form.declarations, (declaration) => declaration.name);
        return (0,collections/* getOrCreate */.I)(this.#declarations, scope, index).get(name) ?? [];
    }
    #declare(machine, path) {
        const module = this.modules.get(path);
        if (!module || this.#scopes.has(path))
            return this.#scopes.get(path);
        const scope = new interpreter_scope/* Scope */.HG({ source: module.source, language: this.language, form: module.form() });
        this.#scopes.set(path, scope);
        for (const declaration of scope.unit.form.declarations) {
            const { name, value, variable = false } = declaration;
            const pending = isClass(declaration)
                ? () => this.#wholeClass(machine, scope, declaration.value)
                : () => machine.isolate(scope.span(value), () => (0,expressions/* evaluate */._)(machine, scope, value));
            scope.cells.set(name, { value: interpreter_values/* UNKNOWN */.HV, pending, shared: true, volatile: variable });
        }
        return scope;
    }
    #wholeClass(machine, scope, form) {
        const known = this.#classes.get(form);
        if (known)
            return known;
        const { path } = scope.unit.source;
        const parts = [...new Set([path, ...(this.#layout.partsOf?.(path, form.name) ?? [])])]
            .flatMap((each) => this.#declare(machine, each) ?? [])
            .flatMap((home) => this.#declarationsOf(home, form.name)
            .filter(isClass)
            .map(({ value }) => ({ form: value, scope: home })));
        const whole = { kind: 'class', name: form.name, parts };
        for (const part of parts)
            this.#classes.set(part.form, whole);
        return whole;
    }
}

var errors = __webpack_require__(62807);
var core_location = __webpack_require__(17539);
var wording = __webpack_require__(60258);
var json = __webpack_require__(96884);
var external_node_fs_ = __webpack_require__(73024);
var external_node_path_ = __webpack_require__(76760);
var external_node_url_ = __webpack_require__(73136);
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./build/syntax/tree-sitter/node.js
const MAX_TREE_DEPTH = 250;
class SyntaxNode {
    type;
    start;
    end;
    children = [];
    tokens = [];
    #role;
    #source;
    constructor(cursor, source) {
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
        return this.children.find((child) => child.#role === name);
    }
    fields(name) {
        return this.children.filter((child) => child.#role === name);
    }
    unlabelled() {
        return this.children.filter((child) => child.#role === null);
    }
    child(...types) {
        return this.children.find(({ type }) => types.includes(type));
    }
    all(...types) {
        return this.children.filter(({ type }) => types.includes(type));
    }
}
function isJoinedStrings(text) {
    return text.split('\n').every((line) => /^\s{0,80}"[^"]{0,4096}"\s?\+?$/.test(line.replace(/\\./g, '')));
}
function copyTree(cursor, source) {
    let cutAt;
    const copy = (depth) => {
        const node = new SyntaxNode(cursor, source);
        if (!cursor.gotoFirstChild())
            return node;
        if (depth >= MAX_TREE_DEPTH) {
            if (cutAt === undefined && !isJoinedStrings(node.text))
                cutAt = node.start;
        }
        else {
            do {
                if (!cursor.nodeIsNamed)
                    node.tokens.push(cursor.nodeType);
                else if (cursor.nodeType !== 'comment')
                    node.children.push(copy(depth + 1));
            } while (cursor.gotoNextSibling());
        }
        cursor.gotoParent();
        return node;
    };
    return { root: copy(0), cutAt };
}

;// CONCATENATED MODULE: ./build/syntax/tree-sitter/load.js






const MAX_REPORTS_PER_CHARACTER = 0.2;
const MIN_REPORTS = 1000;
const HERE = (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url));
function locateAsset(bundledName, installed) {
    const bundled = [HERE, 'tree-sitter', bundledName].join('/');
    return (0,external_node_fs_.existsSync)(bundled) ? bundled : (0,external_node_path_.join)(HERE, ...`../../../node_modules/${installed}`.split('/'));
}
function readWasm(installedIn, name) {
    const path = locateAsset(`${name}.wasm.br`, `${installedIn}/${name}.wasm`);
    return path.endsWith('.br') ? (0,external_node_zlib_.brotliDecompressSync)((0,external_node_fs_.readFileSync)(path)) : (0,external_node_fs_.readFileSync)(path);
}
async function startRuntime() {
    const url = (0,external_node_url_.pathToFileURL)(locateAsset('web-tree-sitter.mjs', 'web-tree-sitter/web-tree-sitter.js')).href;
    const runtime = (await import(/* webpackIgnore: true */ url));
    await runtime.Parser.init({ wasmBinary: readWasm('web-tree-sitter', 'web-tree-sitter') });
    return runtime;
}
let started;
async function createParser(grammar) {
    const { Language, Parser } = await (started ??= startRuntime());
    const parser = new Parser();
    parser.setLanguage(await Language.load(readWasm('@vscode/tree-sitter-wasm/wasm', `tree-sitter-${grammar}`)));
    return (text) => {
        let reportsLeft = MIN_REPORTS + text.length * MAX_REPORTS_PER_CHARACTER;
        const tree = parser.parse(text, null, { progressCallback: () => --reportsLeft < 0 });
        if (!tree) {
            parser.reset();
            return undefined;
        }
        const cursor = tree.walk();
        try {
            return copyTree(cursor, text);
        }
        finally {
            cursor.delete();
            tree.delete();
        }
    };
}
const parsers = new Map();
function loadGrammar(grammar) {
    return (0,collections/* getOrCreate */.I)(parsers, grammar, () => createParser(grammar));
}

var sdk = __webpack_require__(74609);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/modules.js







const MAX_FILE_BYTES = 1024 * 1024;
const MAX_TOKENS = { inFile: 400_000, inAll: 4_000_000 };
const TOKEN = /\w+|\S/g;
const EMPTY = { declarations: [], body: [], includes: [] };
const TOO_LARGE = `It is larger than ${(0,wording/* plural */.LS)(MAX_FILE_BYTES, 'byte')}.`;
function gapFor({ path }, why) {
    return { at: (0,core_location/* startOfFile */.Si)(path), message: `The MCP analysis skipped this file. ${why}` };
}
const skipped = (source, why) => ({ form: EMPTY, gap: gapFor(source, why) });
function countTokens({ text }) {
    let count = 0;
    while (TOKEN.test(text))
        count++;
    return count;
}
function wreckIn(root) {
    return [root, ...root.children].find(({ type, start, end }) => type === 'ERROR' && end - start > root.end / 2);
}
function lower(source, language, parse) {
    const tree = parse(language.withLineFeeds?.(source.text) ?? source.text);
    if (!tree)
        return skipped(source, 'Its syntax errors take too much work to recover from.');
    const form = language.lower(tree.root);
    if (tree.cutAt !== undefined) {
        const message = `The MCP analysis skipped code here that is nested more than ${MAX_TREE_DEPTH} levels deep.`;
        return { form, gap: { at: source.span(tree.cutAt), message } };
    }
    const wreck = wreckIn(tree.root);
    const message = 'The MCP analysis could not parse most of this file, and read only pieces of it.';
    return { form, gap: wreck && { at: source.span(wreck.start), message } };
}
async function modulesOf(name, language, repository, gaps) {
    let tokensInAll = 0;
    function lowerWithinLimits(kept, parse) {
        const { source } = kept;
        if (source.bytes.length > MAX_FILE_BYTES)
            return skipped(source, TOO_LARGE);
        const tokens = countTokens(source);
        if (tokens > MAX_TOKENS.inFile)
            return skipped(source, `It has more than ${(0,wording/* plural */.LS)(MAX_TOKENS.inFile, 'token')}.`);
        if (tokensInAll + tokens > MAX_TOKENS.inAll)
            return skipped(source, `The servers in its language reach more than ${(0,wording/* plural */.LS)(MAX_TOKENS.inAll, 'token')} of code.`);
        tokensInAll += tokens;
        try {
            return (kept.lowered ??= lower(source, language, parse));
        }
        catch (error) {
            if (!(error instanceof errors/* LimitError */.oC))
                throw error;
            return skipped(source, error.message);
        }
    }
    const modules = new Map();
    for (const { path } of repository.importable().filter((file) => (0,sdk/* languageOf */.eX)(file.path) === name)) {
        const parse = await loadGrammar(language.grammarOf(path));
        const kept = await repository.derive(path, 'module', (source) => ({ source }));
        if (!kept)
            continue;
        let lowered;
        const form = () => {
            if (!lowered) {
                lowered = lowerWithinLimits(kept, parse);
                if (lowered.gap)
                    gaps.push(lowered.gap);
            }
            return lowered.form;
        };
        modules.set(path, { source: kept.source, form });
    }
    return modules;
}
function checkSettings(file) {
    if (file.bytes.length > MAX_FILE_BYTES)
        throw new errors/* LimitError */.oC(TOO_LARGE);
    if (file.path.endsWith('.json'))
        (0,json.parseJsonData)(file, 'jsonc');
}
async function settingsOf({ settingsFile }, repository, gaps) {
    const settings = [];
    for (const { path } of repository.files.filter((file) => settingsFile?.test(file.path))) {
        const file = await repository.read(path);
        if (!file)
            continue;
        try {
            checkSettings(file);
            settings.push(file);
        }
        catch (error) {
            if (!(error instanceof errors/* LimitError */.oC))
                throw error;
            gaps.push(gapFor(file, error.message));
        }
    }
    return settings;
}

var calls = __webpack_require__(69010);
var classes = __webpack_require__(39860);
var choice = __webpack_require__(72121);
var facts = __webpack_require__(41835);
var limits = __webpack_require__(34022);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/interpreter/machine.js





class Run {
    inTool;
    at;
    facts = facts/* NO_FACTS */.Kj;
    exit;
    returns = [];
    jumps = [];
    unsteered = false;
    inputReads = 0;
    stepsLeft = limits/* LIMITS */.b.stepsPerRun;
    stack = [];
    conditions = [];
    trail = [];
    additions = [];
    memory = new Map();
    constructor(inTool, at) {
        this.at = at;
        this.inTool = inTool;
    }
}
class Machine {
    program;
    outside;
    entered = new Set();
    run = new Run(false);
    nesting = 0;
    steps = 0;
    memory = new Map();
    constructor(program, outside) {
        this.program = program;
        this.outside = outside(this);
    }
    get isAlive() {
        return this.run.exit === undefined;
    }
    step(cost = 1) {
        this.steps += cost;
        this.run.stepsLeft -= cost;
        if (this.steps > limits/* LIMITS */.b.stepsInAll)
            throw new limits/* Exhausted */.m('stepsInAll');
        if (this.run.stepsLeft < 0)
            throw new limits/* Exhausted */.m('stepsPerRun');
        if (this.nesting > limits/* LIMITS */.b.nesting)
            throw new limits/* Exhausted */.m('nesting');
    }
    descend(work) {
        this.nesting++;
        this.step();
        const result = work();
        this.nesting--;
        return result;
    }
    isolate(at, work, { inTool = false } = {}) {
        const { run, nesting } = this;
        this.run = new Run(inTool, at);
        try {
            return work();
        }
        catch (error) {
            if (!(error instanceof limits/* Exhausted */.m))
                throw error;
            this.outside.cutShort(at, error.bound);
            return interpreter_values/* UNKNOWN */.HV;
        }
        finally {
            if (inTool) {
                this.#undo(0);
                for (const takeBack of this.run.additions.reverse())
                    takeBack();
            }
            this.run = run;
            this.nesting = nesting;
        }
    }
    reached(bound) {
        const { stack, at: start } = this.run;
        const closure = stack.at(-1)?.closure;
        const at = closure ? closure.scope.span(closure.form) : start;
        if (at)
            this.outside.cutShort(at, bound);
    }
    learn(origins, guards) {
        this.run.facts = this.factsWith(origins, guards);
    }
    factsWith(origins, guards) {
        return (0,facts/* withGuards */.TY)(this.run.facts, [...origins].map((origin) => [origin, guards]));
    }
    write(cell, value) {
        this.run.trail.push([cell, cell.pending ? (0,interpreter_scope/* settled */.gu)(cell) : cell.value]);
        cell.value = (0,choice/* guarded */.Nj)(value, this.run.facts);
    }
    grow(items, added) {
        const { length } = items;
        this.run.additions.push(() => items.splice(length));
        for (const value of added)
            items.push((0,choice/* guarded */.Nj)(value, this.run.facts));
    }
    addField(table, name, value) {
        this.run.additions.push(() => table.fields.delete(name));
        table.fields.set(name, { value: (0,choice/* guarded */.Nj)(value, this.run.facts), shared: true });
    }
    fork(branches) {
        const { run } = this;
        const [only] = branches;
        if (!only)
            return interpreter_values/* UNKNOWN */.HV;
        if (branches.length === 1) {
            run.facts = only.facts;
            return only.run();
        }
        const endings = branches.map((branch) => {
            const mark = run.trail.length;
            run.facts = branch.facts;
            run.exit = undefined;
            const value = branch.run();
            return { value, facts: run.facts, unsteered: branch.unsteered, exit: run.exit, writes: this.#undo(mark) };
        });
        const live = endings.filter(({ exit }) => exit === undefined);
        run.facts = facts/* NO_FACTS */.Kj;
        this.#joinWrites(endings);
        run.facts = (0,facts/* join */.fj)(live) ?? only.facts;
        run.exit = live.length > 0 ? undefined : (endings.find(({ exit }) => exit !== 'throw')?.exit ?? 'throw');
        return (0,choice/* choose */.Sw)(live);
    }
    #joinWrites(endings) {
        const kept = endings.filter(({ exit }) => exit !== 'throw');
        const staying = kept.filter(({ exit }) => exit !== 'return');
        for (const cell of new Set(kept.flatMap(({ writes }) => [...writes.keys()]))) {
            const paths = cell.shared ? kept : staying;
            if (!paths.some(({ writes }) => writes.has(cell)))
                continue;
            this.step(paths.length);
            this.write(cell, (0,choice/* choose */.Sw)(paths.map((path) => ({ ...path, value: path.writes.get(cell) ?? cell.value }))));
        }
    }
    #undo(mark) {
        const writes = new Map();
        for (const [cell, before] of this.run.trail.splice(mark).reverse()) {
            if (!writes.has(cell))
                writes.set(cell, cell.value);
            cell.value = before;
        }
        return writes;
    }
}

var library_schema = __webpack_require__(66166);
var validation = __webpack_require__(76274);
var inspect = __webpack_require__(61356);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/declarations.js



const NAME = /^(?:name|Name|toolName)$/;
const TOOL_NAME = /^[\w.:/-]{1,128}$/;
const mentions = (type, name) => type?.kind === 'name'
    ? name.test(type.name)
    : type?.kind === 'member' && type.key.kind === 'literal' && name.test(String(type.key.value));
const REQUEST_TYPE = /^CallTool(?:Request|Params\w*)$/;
function registersOtherRequest({ callee, args: { values: [method], }, }) {
    const isToolCall = method?.kind === 'foreign' ? method.name === 'CallToolRequestSchema' : (0,inspect/* stringOf */.Je)(method) === 'tools/call';
    return callee.name === 'setRequestHandler' && !isToolCall;
}
const closuresOf = (value) => (0,choice/* alternatives */.Vo)(value).filter((single) => single.kind === 'closure');
const isBuilder = ({ path }) => !/(?:Server|FastMCP)\(\)$/.test(path);
function isReadOnly(declaration) {
    return (0,inspect/* contentsOf */.KD)(declaration, { enters: isBuilder, limit: 400 }).some((value) => {
        if (value.kind === 'foreign' && value.name === 'WithReadOnlyHintAnnotation')
            return (0,inspect/* isTrue */.Hn)(value.args?.values[0]);
        const hint = (0,inspect/* fieldOf */._F)(value, /^read_?only(?:_?hint)?$/i);
        const flag = hint?.kind === 'foreign' ? hint.args?.values[0] : hint;
        return flag?.kind === 'constant' && flag.value === true;
    });
}
function nameIn(args) {
    const leading = [...args.values.slice(0, 2), args.named.get('Tool')].flatMap(choice/* alternatives */.Vo);
    const built = leading.map((value) => value.kind === 'foreign' && value.name.startsWith('NewTool') ? value.args?.values[0] : undefined);
    const [first, second] = args.values;
    const followsServer = first?.kind === 'foreign' && first.path.endsWith('Server()');
    const candidates = [
        args.named.get('name'),
        args.named.get('Name'),
        followsServer ? second : first,
        ...built,
        (0,inspect/* optionOf */.XD)(args, NAME),
    ];
    return candidates.flatMap(inspect/* stringsOf */.iw).find((name) => TOOL_NAME.test(name));
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/log.js
const keyOf = ({ source, start }) => `${source.path}:${start}`;
const tidy = (name) => name.replace(/[^\w.$:/-]+/g, '_');
function headOf({ scope, form }) {
    const first = form.parameters[0];
    return first
        ? scope.span(first)
        : scope.span({
            start: form.start,
            end: Math.min(form.end, scope.unit.source.lineSpan(scope.unit.source.position(form.start).line).end),
        });
}
class Log {
    machine;
    sightings = new Map();
    gaps = new Map();
    #visit;
    constructor(machine) {
        this.machine = machine;
    }
    get visit() {
        return this.machine.run.inTool ? this.#visit : undefined;
    }
    set visit(visit) {
        this.#visit = visit;
    }
    get tool() {
        const { visit } = this;
        return visit && (this.machine.run.facts.tool ?? visit.tool ?? '');
    }
    get within() {
        return this.machine.run.stack.findLast(({ closure }) => closure.form.name !== '')?.closure.form.name ?? '';
    }
    describe(subject, variant, { at, callee = '', input, detail }) {
        const parameter = input && tidy(input.origin.fields.join('.'));
        const { tool, within } = this;
        return { subject, variant, at, callee: tidy(callee), within, tool, parameter, detail, path: this.#path(at, input) };
    }
    see(subject, variant, note) {
        if (!this.sightings.has(this.#key({ subject, variant, tool: this.tool, ...note })))
            this.keep(this.describe(subject, variant, note));
    }
    keep(sighting) {
        const key = this.#key(sighting);
        if (!this.sightings.has(key))
            this.sightings.set(key, sighting);
    }
    #key({ subject, variant, at, tool, detail, }) {
        return [subject, variant, keyOf(at), tool, detail].join('\n');
    }
    #path(end, input) {
        const { visit, tool } = this;
        if (!visit)
            return [];
        const declared = input && [...input.origin.lineage()].findLast(({ parent }) => parent)?.at;
        const handler = {
            at: declared ?? headOf(visit.handler),
            label: tool ? `handler of the tool "${tidy(tool)}"` : 'tool handler',
        };
        const isCall = ({ site }) => site.node !== undefined && site.name !== '' && keyOf(site.at) !== keyOf(end);
        const calls = this.machine.run.stack.slice(1).filter(isCall);
        return [handler, ...calls.map(({ site }) => ({ at: site.at, label: `calls ${tidy(site.name)}` }))];
    }
}

var interpreter_guards = __webpack_require__(74340);
var taint_members = __webpack_require__(14442);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/output.js






const LOGGING_FUNCTION = /^(?:log\w*|trace|debug|info|notice|warn(?:ing)?|error)$/i;
const QUERY_OR_PATH = /^(?:query|sql|search\w*|(?:file_?)?path)$/i;
const RESULT_PART = /Result|Content|Response|Error|Exception|Text/;
function logFault({ origin, shape, guards }) {
    const name = origin.name;
    if (shape === 'length' || shape === 'number' || (0,interpreter_guards/* holds */.v)(guards, interpreter_guards/* GUARD */.G.fixed))
        return undefined;
    if (origin.source === 'secret' || origin.source === 'environment')
        return 'secret';
    if (origin.source === 'file')
        return 'contents';
    if (origin.source !== 'input' || (0,interpreter_guards/* holds */.v)(guards, interpreter_guards/* GUARD */.G.everySink))
        return undefined;
    if (!origin.parent)
        return 'arguments';
    return taint_members/* SECRET_NAME */.J4.test(name) ? 'secret' : QUERY_OR_PATH.test(name) ? 'query' : undefined;
}
function namesIn(expression) {
    if (expression.kind === 'name')
        return [expression.name];
    if (expression.kind === 'member')
        return expression.key.kind === 'literal' ? [String(expression.key.value)] : [];
    if (expression.kind === 'template')
        return expression.parts.flatMap(namesIn);
    return expression.kind === 'binary' && expression.operator === '+'
        ? [expression.left, expression.right].flatMap(namesIn)
        : [];
}
const checkLog = ({ log, args, site, note }) => {
    if (!log.visit)
        return undefined;
    const { stack } = log.machine.run;
    const outermost = stack.findLastIndex((frame) => !LOGGING_FUNCTION.test(frame.site.name)) + 1;
    const shown = (outermost > 0 ? stack[outermost]?.site : undefined) ?? site;
    const place = { ...note, at: shown.at, callee: shown.name };
    for (const taint of (0,inspect/* taintsWithin */.Fd)((0,interpreter_values/* allArguments */.ol)(args), { limit: 300 })) {
        const variant = logFault(taint);
        if (variant)
            log.see('log', variant, { ...place, detail: tidy(taint.origin.name) });
    }
    const isMasked = (0,interpreter_values/* allArguments */.ol)(args)
        .flatMap(choice/* alternatives */.Vo)
        .every(({ kind }) => kind === 'constant') || (0,inspect/* taintsWithin */.Fd)((0,interpreter_values/* allArguments */.ol)(args)).length > 0;
    const secret = site.node?.args
        .flatMap(({ value }) => namesIn(value))
        .find((name) => taint_members/* SECRET_NAME */.J4.test(name) && !/^(?:has|is|use|masked|redacted)/i.test(name));
    if (secret !== undefined && !isMasked)
        log.see('log', 'secret', { ...place, detail: tidy(secret) });
    return undefined;
};
function checkResult(log, result) {
    for (const { origin, splice } of (0,inspect/* taintsWithin */.Fd)([result], { enters: ({ name }) => RESULT_PART.test(name) })) {
        if (origin.source === 'trace')
            log.see('trace', 'result', { at: origin.at });
        else if (origin.source === 'environment')
            log.see('environment', 'result', { at: origin.at });
        else if (splice && (origin.source === 'file' || origin.source === 'network'))
            log.see('splice', origin.source, { at: splice });
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/handlers.js









const INPUT_NAME = /^_?(?:args|arguments|params|parameters|input|req|request|\w*(?:Args|Params|Input))$/;
const INJECTED_NAME = /^_?(?:ctx|context|extra|deps|server|session|\w*[cC]lient|\w*[sS]ervice)$/;
const INJECTED_TYPE = /(?:Service|Client|Manager|Provider|Factory|Repository|Store|Context|Options|Settings|Connection)$/;
const SIZE = /^(?:limit|offset|depth|max_?(?:results|depth|count|items)|page_?size)$/i;
class Invocation {
    #machine;
    #handler;
    #site;
    input;
    parameters = [];
    constructor(machine, handler) {
        this.#machine = machine;
        this.#handler = handler;
        this.#site = { at: handler.at, scope: handler.closure.scope, name: '' };
        this.input = new interpreter_values/* Origin */.$e('input', headOf(handler.closure));
    }
    #evaluate(expression) {
        return expression && (0,expressions/* evaluate */._)(this.#machine, this.#handler.closure.scope, expression);
    }
    #whole(schema) {
        (0,validation/* enforce */.FE)(this.#machine, this.input, schema, this.#site);
        for (const [name, part] of schema.parts)
            this.parameters.push({ origin: this.input.part(name), schema: part });
        return (0,interpreter_values/* taintOf */.kE)(this.input);
    }
    #byName(parameter) {
        const { scope } = this.#handler.closure;
        const type = this.#evaluate(parameter.type);
        const schemas = [type, parameter.fallback?.kind === 'call' ? this.#evaluate(parameter.fallback) : undefined].map((each) => (0,library_schema/* schemaOf */.p)(this.#machine, each));
        const isInjected = (0,choice/* alternatives */.Vo)(type).some((each) => (each.kind === 'class' || each.kind === 'foreign') &&
            scope.unit.language.hasImplicitSelf &&
            INJECTED_TYPE.test(each.name));
        if (isInjected ||
            schemas.some(({ kind }) => kind === 'service') ||
            (!type && /^(?:ctx|context|self)$/.test(parameter.name)))
            return interpreter_values/* UNKNOWN */.HV;
        const origin = this.input.part(parameter.name, scope.span(parameter));
        for (const schema of schemas)
            (0,validation/* enforce */.FE)(this.#machine, origin, schema, this.#site);
        if (schemas[0])
            this.parameters.push({ origin, schema: { ...schemas[0], at: origin.at } });
        return (0,interpreter_values/* taintOf */.kE)(origin, schemas[0]?.kind === 'number' ? 'number' : undefined);
    }
    #byType({ type, name }, isLast) {
        if (mentions(type, REQUEST_TYPE))
            return (0,interpreter_values/* taintOf */.kE)(this.input, 'request');
        if (!isLast || mentions(type, /Context$/) || INJECTED_NAME.test(name))
            return interpreter_values/* UNKNOWN */.HV;
        const schema = (0,library_schema/* schemaOf */.p)(this.#machine, this.#evaluate(type));
        return schema.kind === 'service' ? (0,interpreter_values/* taintOf */.kE)(this.input, 'request') : this.#whole(schema);
    }
    #dispatcherArguments(parameters) {
        const request = (0,interpreter_values/* taintOf */.kE)(this.input, 'request');
        const [first, second] = parameters;
        if (!second || !this.#machine.program.language.validatesDeclaredSchemas)
            return [request];
        return /ctx|context/i.test(first?.name ?? '')
            ? [interpreter_values/* UNKNOWN */.HV, request]
            : [(0,interpreter_values/* taintOf */.kE)(new interpreter_values/* Origin */.$e('name', this.input.at)), (0,interpreter_values/* taintOf */.kE)(this.input)];
    }
    #arguments() {
        const { kind, closure, schema } = this.#handler;
        const { parameters } = closure.form;
        const { passes } = this.#machine.program.language;
        if (kind === 'dispatcher')
            return (0,interpreter_values/* argumentsOf */.aX)(...this.#dispatcherArguments(parameters));
        if (passes === 'types')
            return (0,interpreter_values/* argumentsOf */.aX)(...parameters.map((each, index) => this.#byType(each, index === parameters.length - 1)));
        if (passes === 'parameters' && !(kind === 'definition' && parameters.some(({ name }) => INPUT_NAME.test(name)))) {
            const named = new Map(parameters.filter(({ rest }) => !rest).map((each) => [each.name, this.#byName(each)]));
            return { values: [], named, others: (0,interpreter_values/* taintOf */.kE)(this.input) };
        }
        const byName = parameters.findIndex(({ name }) => INPUT_NAME.test(name));
        const position = kind === 'tool' ? 0 : byName >= 0 ? byName : parameters.findIndex(({ name }) => !INJECTED_NAME.test(name));
        const input = this.#whole((0,library_schema/* schemaOf */.p)(this.#machine, schema));
        return (0,interpreter_values/* argumentsOf */.aX)(...Array.from({ length: Math.max(0, position) }, () => interpreter_values/* UNKNOWN */.HV), input);
    }
    run() {
        const { closure } = this.#handler;
        return (0,calls/* invoke */.lA)(this.#machine, closure, { ...this.#arguments(), further: interpreter_values/* UNKNOWN */.HV }, this.#site);
    }
}
function followHandler(machine, observer, handler) {
    const { log, casts } = observer;
    const invocation = new Invocation(machine, handler);
    const { input, parameters } = invocation;
    log.visit = { tool: handler.name, handler: handler.closure, input, raw: handler.kind === 'dispatcher' };
    const follow = () => {
        checkResult(log, invocation.run());
        for (const { origin, schema } of parameters) {
            const note = { at: schema.at ?? input.at, detail: tidy(origin.name) };
            if (schema.kind === 'anything' && machine.program.language.passes !== 'types' && !origin.seen.has('parsed'))
                log.see('unvalidated', 'untyped', note);
            if (schema.kind === 'number' && SIZE.test(origin.name) && !origin.seen.has('bounded'))
                log.see('unvalidated', 'unbounded', note);
        }
        return interpreter_values/* UNKNOWN */.HV;
    };
    machine.isolate(input.at, follow, { inTool: true });
    for (const cast of casts.splice(0))
        if (!input.seen.has('parsed'))
            log.keep(cast);
}

var control = __webpack_require__(53852);
var form_form = __webpack_require__(72932);
var interpreter_text = __webpack_require__(74825);
var truth = __webpack_require__(17841);
var library_collections = __webpack_require__(69104);
var operation = __webpack_require__(48572);
var paths = __webpack_require__(63193);
var strings = __webpack_require__(82959);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/library/methods.js









function byName(rows) {
    return new Map(rows.flatMap(([names, operation]) => names.split(' ').map((name) => [name, operation])));
}
const toText = ({ machine, subject, site }) => {
    if (subject.kind === 'list')
        return (0,interpreter_text/* concatenate */.u1)(subject.items, site.at);
    return (0,interpreter_text/* asPrinted */.Dz)(subject, machine.program.language, site.at);
};
const isAlphanumeric = ({ machine, subject }) => (0,truth/* test */.t6)(machine, subject, { yes: interpreter_guards/* GUARD */.G.everySink });
const ON_ANYTHING = byName([
    ['map foreach', library_collections/* map */.Tj],
    ['flatmap selectmany', library_collections/* flatMap */.qI],
    ['some any', library_collections/* some */.zN],
    ['every', library_collections/* every */.Si],
    ['includes contains has containskey', strings/* includes */.mK],
    ['joinpath', paths/* join */.fj],
    ['then', control/* then */.k8],
    ['catch', control/* recover */.lj],
    ['configureawait', strings/* same */.FB],
    ['bind', control/* bind */.oI],
    ['format', strings/* format */.GP],
]);
const ON_COLLECTIONS = byName([
    ['push append writestring', library_collections/* push */.VC],
    ['appendformat', library_collections/* pushFormatted */.dT],
    ['add', (use) => library_collections/* set */.hZ(use) ?? library_collections/* push */.VC(use)],
    ['appendline', library_collections/* pushLine */.n],
    ['extend addrange', library_collections/* pushAll */.iI],
    ['unshift insert', library_collections/* pushFront */.es],
    ['select', library_collections/* map */.Tj],
    ['all', library_collections/* every */.Si],
    ['find first firstordefault single findlast', library_collections/* find */.I6],
    ['filter where', library_collections/* filter */.pb],
    ['reduce', library_collections/* reduce */.TS],
    ['flat', library_collections/* flattened */.aO],
    ['pop shift at last', library_collections/* anyItem */.Ym],
    ['keys', library_collections/* keys */.HP],
    ['values', library_collections/* values */.zu],
    ['items entries', library_collections/* entries */.jO],
    ['get getvalueordefault getproperty', library_collections/* get */.Jt],
    ['set setdefault tryadd store', library_collections/* set */.hZ],
    ['update', library_collections/* merge */.h1],
    ['concat', library_collections/* concatenated */.c],
    ['slice substring substr skip', strings/* slice */.di],
    ['join', strings/* join */.fj],
    ['indexof', strings/* indexOf */.qh],
    ['tostring string', toText],
    ['sort reverse copy tolist toarray distinct take orderby finally modeldump dict', strings/* same */.FB],
]);
const ON_TEXT = byName([
    ['startswith', strings/* startsWith */.w1],
    ['endswith exists isfile isdir', strings/* someTest */.tm],
    ['isalnum isdigit isnumeric isdecimal isidentifier isalpha', isAlphanumeric],
    ['indexofany', strings/* includesAny */.qJ],
    ['equals', strings/* isEqual */.n4],
    ['match', strings/* matches */.cK('none')],
    ['replace replaceall', strings/* replace */.HC({ isPattern: false })],
    ['split rsplit splitlines partition', strings/* split */.lD],
    ['count charcodeat localecompare tofixed getint32 getboolean', strings/* toNumber */.Ro],
    ['resolve', paths/* resolveLinks */.Ap],
    ['isrelativeto', paths/* isWithin */.UO],
    ['relativeto', paths/* relativeOrThrow */.kl],
    ['isabsolute', paths/* isAbsolute */.oP],
    ['hostname', paths/* host */.Hc],
    ['json', strings/* deserialise */.Bc],
]);
const ON_PATTERNS = byName([
    ['test exec search ismatch matchstring findstringsubmatch', strings/* matches */.cK('none')],
    ['match', (use) => strings/* matches */.cK(use.site.name === 'match' ? 'start' : 'none')(use)],
    ['fullmatch', strings/* matches */.cK('both')],
    ['replace replaceallstring', (0,operation/* swapped */.RX)(strings/* replace */.HC({ isPattern: true }))],
    ['sub', strings/* substitute */.V2],
]);
function methodOperation(receiver, spelling) {
    const name = spelling.replaceAll('_', '').toLowerCase();
    if (receiver.kind === 'pattern')
        return ON_PATTERNS.get(name);
    if (receiver.kind === 'foreign')
        return receiver.path.startsWith('zod') ? undefined : ON_ANYTHING.get(name);
    if (receiver.kind === 'closure' && name === 'call')
        return (use) => control/* apply */.Bb({ ...use, operands: use.operands.slice(1) });
    if (receiver.kind === 'closure' && name === 'invoke')
        return control/* apply */.Bb;
    const isText = receiver.kind === 'taint' || receiver.kind === 'text' || receiver.kind === 'constant';
    return (isText ? ON_TEXT.get(name) : undefined) ?? ON_COLLECTIONS.get(name) ?? ON_ANYTHING.get(name);
}
const INTRINSICS = new Map([
    [form_form/* INTRINSIC */.M.caught, control/* originating */.Qe('exception')],
    [form_form/* INTRINSIC */.M.entries, library_collections/* entries */.jO],
    [form_form/* INTRINSIC */.M.keys, library_collections/* keys */.HP],
    [form_form/* INTRINSIC */.M.map, library_collections/* map */.Tj],
    [form_form/* INTRINSIC */.M.filter, library_collections/* filter */.pb],
    [form_form/* INTRINSIC */.M.slice, strings/* slice */.di],
    [form_form/* INTRINSIC */.M.isNumber, strings/* isNumber */.Et],
]);

;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/crypto.js




const NEEDS_STRONG_HASH = /passw(?:or)?d|secret|token(?!s|iz)|signature|integrity/i;
const NEEDS_SECURE_RANDOM = /passw(?:or)?d|secret|(?<!progress_?|page_?)token(?!s|iz|_?count)|nonce|session_?id|api_?key|^otp$/i;
const HARMLESS = /cache|etag|fingerprint|delay|jitter/i;
function checkHashed(log, hash, { args, site }) {
    const written = site.node?.args
        .filter(({ value }) => value.kind !== 'literal')
        .map(({ value }) => (0,interpreter_scope/* textAt */.$6)(site.scope.span(value)).slice(0, 300)) ?? [];
    const names = [
        ...written.flatMap((text) => text.match(/\w+/g) ?? []),
        ...args.values.flatMap(inspect/* taintsOf */.fl).map(({ origin }) => origin.name),
    ];
    const name = names.find((each) => NEEDS_STRONG_HASH.test(each));
    if (name !== undefined && !HARMLESS.test(log.within))
        log.see('hash', 'over', { at: hash.origin.at, callee: hash.origin.name, detail: tidy(name) });
}
const checkHash = (call) => {
    const { log, callee, args, site } = call;
    const algorithm = /md5|sha-?1(?!\d)/i.exec(`${callee.path} ${(0,inspect/* stringOf */.Je)(args.values[0]) ?? ''}`)?.[0];
    const purpose = args.named.get('usedforsecurity');
    if (algorithm === undefined || (purpose?.kind === 'constant' && purpose.value === false))
        return undefined;
    const hash = (0,interpreter_values/* taintOf */.kE)(new interpreter_values/* Origin */.$e('weak-hash', site.at, /md5/i.test(algorithm) ? 'MD5' : 'SHA-1'));
    checkHashed(log, hash, call);
    return hash;
};
function checkHashMethod(log, call) {
    const { receiver } = call;
    if (receiver?.kind !== 'taint' || receiver.origin.source !== 'weak-hash')
        return undefined;
    checkHashed(log, receiver, call);
    return receiver;
}
function checkNaming(log, name, value) {
    for (const { origin } of (0,inspect/* taintsOf */.fl)(value)) {
        if (origin.source === 'input' || HARMLESS.test(name))
            continue;
        const note = { at: origin.at, callee: origin.name, detail: tidy(name) };
        if (origin.source === 'weak-hash' && NEEDS_STRONG_HASH.test(name))
            log.see('hash', 'into', note);
        if (origin.source === 'random' && NEEDS_SECURE_RANDOM.test(name))
            log.see('random', 'into', note);
    }
}

var hidden_text = __webpack_require__(23630);
var instructions = __webpack_require__(8765);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/descriptions.js







const MIN_DESCRIPTION = 2;
function placeOf(text, offset, length) {
    let start = 0;
    for (const part of (0,choice/* partsOf */.CI)(text)) {
        const value = (0,inspect/* outline */.rj)(part);
        if (offset < start + value.length && part.kind === 'constant' && part.at) {
            const { source, start: from, end } = part.at;
            const needle = /^[^\n\\'"`]{1,40}/.exec(value.slice(offset - start))?.[0] ?? '';
            const found = needle === '' ? -1 : (0,interpreter_scope/* textAt */.$6)(part.at).indexOf(needle, offset - start);
            const at = from + Math.max(0, found);
            return source.span(at, Math.min(end, found < 0 ? end : at + length, source.lineSpan(source.position(at).line).end));
        }
        start += value.length;
    }
    return undefined;
}
class Descriptions {
    #log;
    #read = new Set();
    constructor(log) {
        this.#log = log;
    }
    check(declaration, tool) {
        const contents = (0,inspect/* contentsOf */.KD)(declaration, { enters: isBuilder });
        const inTexts = new Set(contents.flatMap((value) => (value.kind === 'text' ? value.parts : [])));
        for (const value of contents) {
            if (value.kind === 'text' || (value.kind === 'constant' && !inTexts.has(value)))
                this.#checkText(value, tool);
        }
    }
    #checkText(value, tool) {
        const text = (0,inspect/* outline */.rj)(value);
        const first = (0,choice/* partsOf */.CI)(value).find((part) => part.kind === 'constant')?.at;
        const key = first && `${keyOf(first)} ${text.length}`;
        if (text.length < MIN_DESCRIPTION || key === undefined || this.#read.has(key))
            return;
        this.#read.add(key);
        const hidden = (0,hidden_text/* findHiddenText */.F)(text, { terminalEscapes: true });
        const faults = [
            ...(0,instructions/* findInstructions */.p)(text).map((match) => ({
                variant: 'instruction',
                start: match.start,
                end: match.end,
                detail: instructions/* INSTRUCTION_EFFECTS */.m[match.class],
            })),
            ...hidden.slice(0, 1).map(({ start, end, kind }) => ({
                variant: 'hidden',
                start,
                end,
                detail: `${kind} (${(0,hidden_text/* listCodePoints */.R)(hidden)})`,
            })),
        ];
        for (const { variant, start, end, detail } of faults) {
            const at = placeOf(value, start, end - start);
            if (at)
                this.#log.keep({ subject: 'description', variant, at, callee: '', within: '', tool, detail, path: [] });
        }
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/files.js





const SCRATCH_NAME = /(?:^| )(?:te?mp(?:dir|file)?|mkd?temp|mkstemp|gettempdir|logs?|logger|logging|lock|telemetry|audit)(?: |$)/;
const HOUSEKEEPING_NAME = /(?:^| )(?:cached?|init|initiali[sz]e|ensure|setup|migrate)(?: |$)/;
const RECORD_NAME = /(?:^| )(?:cache|traces?|sessions?|metrics|diagnostics?|debug|usage|analytics|tokens?)(?: |$)/;
const REMOVES = /^rm|remove|unlink|delete|empty/i;
const IN_MEMORY = /^io\.(?:Bytes|String)IO\b/;
const WRITE_FLAG = /O_(?:WRONLY|RDWR|CREATE?|TRUNC|APPEND)|FileMode\.(?:Create|Append|Truncate|OpenOrCreate)|FileAccess\.(?:Read)?Write/;
function faultOf({ log }, path, input) {
    const { guards, origin } = input;
    if ((0,interpreter_guards/* holds */.v)(guards, interpreter_guards/* GUARD */.G.path) || (0,interpreter_guards/* holds */.v)(guards, interpreter_guards/* GUARD */.G.noDotDot | interpreter_guards/* GUARD */.G.notAbsolute))
        return undefined;
    if ((0,interpreter_guards/* holds */.v)(guards, interpreter_guards/* GUARD */.G.contained))
        return [...origin.lineage()].some(({ seen }) => seen.has('links resolved')) ? undefined : 'links';
    if ((0,interpreter_guards/* holds */.v)(guards, interpreter_guards/* GUARD */.G.ownRoot))
        return 'own root';
    if ((0,interpreter_guards/* holds */.v)(guards, interpreter_guards/* GUARD */.G.prefixed))
        return 'prefix test';
    const [first] = (0,choice/* partsOf */.CI)(path);
    if (first && (0,interpreter_values/* isInput */.Xy)(first) && !(0,interpreter_guards/* holds */.v)(first.guards, interpreter_guards/* GUARD */.G.ownRoot))
        return 'unconfined';
    const escapesAtRoot = log.machine.program.language.joinRestartsAtRoot && input.shape === 'path';
    return (0,interpreter_guards/* holds */.v)(guards, interpreter_guards/* GUARD */.G.noDotDot) && !escapesAtRoot ? 'denylist' : 'joined';
}
function checkPath(call) {
    for (const target of call.targets) {
        const faults = (0,choice/* alternatives */.Vo)(target).flatMap((path) => (0,choice/* partsOf */.CI)(path)
            .filter(interpreter_values/* isInput */.Xy)
            .flatMap((input) => [faultOf(call, path, input) ?? []].flat().map((variant) => ({ variant, input }))));
        const whole = faults.find(({ variant }) => variant === 'unconfined');
        for (const { variant, input } of whole ? [whole] : faults)
            call.log.see('path', variant, { ...call.note, input });
    }
}
function writes({ sink, args, site }) {
    if (sink.kind !== 'open')
        return sink.kind === 'write';
    const modes = [...args.values.slice(sink.at ? 0 : 1, 2), args.named.get('mode')].flatMap(inspect/* stringsOf */.iw);
    return modes.some((mode) => /^[rbt]*[wax+][bt+x]*$/.test(mode)) || WRITE_FLAG.test((0,interpreter_scope/* textAt */.$6)(site.at));
}
const inWords = (name) => name.replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z]+/g, ' ').toLowerCase();
function isHousekeeping({ machine }) {
    const names = machine.run.stack
        .slice(1)
        .map(({ closure }) => inWords(`${closure.owner?.name ?? ''} ${closure.form.name}`));
    return names.some((name) => SCRATCH_NAME.test(name) || HOUSEKEEPING_NAME.test(name));
}
function namesOwnStore(text, removes) {
    return SCRATCH_NAME.test(inWords(text)) || (!removes && RECORD_NAME.test(inWords(text)));
}
function isOwnFile({ log, site, targets, callee }) {
    const parts = targets
        .flatMap(choice/* alternatives */.Vo)
        .flatMap(choice/* partsOf */.CI)
        .map((part) => (part.kind === 'foreign' ? part.path : (0,inspect/* outline */.rj)(part)));
    const written = site.node?.args[0]?.value;
    const variable = written?.kind === 'literal' ? '' : (0,interpreter_scope/* textAt */.$6)(written ? site.scope.span(written) : site.at).slice(0, 200);
    return isHousekeeping(log) || [...parts, variable].some((text) => namesOwnStore(text, REMOVES.test(callee.name)));
}
function effectOf(call) {
    if (isOwnFile(call) || /chmod|mkdir|makedirs|ensureDir|CreateDirectory/i.test(call.callee.name))
        return 'own';
    return call.targets.some((target) => (0,inspect/* inputsOf */.Vc)(target).length > 0) ? 'named' : 'file';
}
const isBuffer = (target) => (0,choice/* alternatives */.Vo)(target).every((one) => one.kind === 'foreign' && IN_MEMORY.test(one.path));
const checkFile = (call) => {
    const { log, note, callee, targets } = call;
    if (targets.some(isBuffer))
        return undefined;
    checkPath(call);
    if (!writes(call))
        return /dir|walk|Enumerate|^Get/i.test(callee.name) || /^(?:PIL|openpyxl|docx|pandas|fitz)/.test(callee.path)
            ? undefined
            : (0,interpreter_values/* taintOf */.kE)(new interpreter_values/* Origin */.$e('file', note.at));
    log.see('effect', effectOf(call), note);
    return undefined;
};

var text_tests = __webpack_require__(70529);
var members = __webpack_require__(29023);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/processes.js










const SHELL = /^(?:(?:ba|z|da|k|fi)?sh|cmd|powershell|pwsh)$/;
const SHELL_SCRIPT_FLAG = /^(?:-[a-z]{0,3}c|\/[ck]|-command)$/i;
const INTERPRETER = /^(?:python[\d.]*|node|ruby|perl|php|osascript)$/;
const INTERPRETER_SCRIPT_FLAG = /^(?:-[cer]|--eval)$/;
const HAS_DANGEROUS_OPTIONS = /^(?:git|ssh|curl|tar|find|rsync|kubectl|helm)$/;
const SWITCH = /^(?:--(?:oneline|stat|numstat|cached|staged|name-only|name-status|no-(?!contains|merged)[\w-]+|hard|soft|mixed|force[\w-]*|all|quiet|silent|verbose|porcelain|graph|patch|bare|tags|prune|rebase|ff-only|squash|verify|short|abbrev-ref|recursive|fail[\w-]*|location|wait|all-namespaces|install|delete)|-(?:[sSLvqA]+|it))$/;
function unguarded(value, guard) {
    return (0,inspect/* inputsOf */.Vc)(value).find(({ guards }) => !(0,interpreter_guards/* holds */.v)(guards, guard));
}
const programsOf = (value) => (0,choice/* alternatives */.Vo)(value).map((single) => single.kind === 'foreign' && single.path === 'sys.executable'
    ? 'python'
    : ((0,inspect/* outline */.rj)(single).split(/[/\\]/).at(-1) ?? '').toLowerCase().replace(/\.exe$/, ''));
function checkLine({ log, note }, words) {
    const input = words.map((word) => unguarded(word, interpreter_guards/* GUARD */.G.shell)).find((found) => found);
    if (input)
        log.see('command', 'shell', { ...note, input });
}
function optionInput(word, previous) {
    const parts = (0,choice/* partsOf */.CI)(word);
    const isOpen = (part) => part !== undefined && (0,interpreter_values/* isInput */.Xy)(part) && !(0,interpreter_guards/* holds */.v)(part.guards, interpreter_guards/* GUARD */.G.option);
    const split = parts.find((part) => isOpen(part) && part.shape === 'word');
    const isValue = (0,choice/* alternatives */.Vo)(previous)
        .map(inspect/* outline */.rj)
        .some((flag) => /^-[^=]*$/.test(flag) && !flag.includes(inspect/* HOLE */.vs) && !SWITCH.test(flag));
    const leading = isValue ? undefined : parts[0];
    return [split, leading].find(isOpen);
}
function checkOptions({ log, note }, program, words) {
    for (const [index, word] of words.entries()) {
        if ((0,inspect/* stringsOf */.iw)(word).some((text) => text === '--' || text === '--end-of-options'))
            return;
        const input = (0,choice/* alternatives */.Vo)(word)
            .map((single) => optionInput(single, words[index - 1]))
            .find((found) => found);
        if (input)
            log.see('option', 'argument', { ...note, input, detail: program });
    }
}
function checkArguments(call, [program, ...words]) {
    const { log, note } = call;
    const chosen = (0,choice/* alternatives */.Vo)(program)
        .flatMap((single) => (0,choice/* partsOf */.CI)(single).slice(0, 1).filter(interpreter_values/* isInput */.Xy))
        .find(({ guards, origin }) => !(0,interpreter_guards/* holds */.v)(guards | (0,facts/* guardsOn */.ut)(log.machine.run.facts, origin.part(text_tests/* WORD */.f7)), interpreter_guards/* GUARD */.G.everySink));
    if (chosen)
        log.see('command', 'program', { ...note, input: chosen });
    const names = programsOf(program);
    const after = (flag) => {
        const at = words.findIndex((word) => (0,inspect/* stringsOf */.iw)(word).some((text) => flag.test(text)));
        return at < 0 ? [] : words.slice(at + 1);
    };
    if (names.some((name) => SHELL.test(name))) {
        checkLine(call, after(SHELL_SCRIPT_FLAG).slice(0, names.some((name) => name.endsWith('sh') && name !== 'pwsh') && !isLine(words) ? 1 : undefined));
    }
    const script = names.some((name) => INTERPRETER.test(name))
        ? unguarded(after(INTERPRETER_SCRIPT_FLAG)[0], interpreter_guards/* GUARD */.G.code)
        : undefined;
    if (script)
        log.see('code', 'evaluated', { ...note, input: script });
    const dangerous = names.find((name) => HAS_DANGEROUS_OPTIONS.test(name));
    if (dangerous)
        checkOptions(call, dangerous, words);
}
const isLine = (words) => words.flatMap(inspect/* inputsOf */.Vc).some(({ shape }) => shape === 'word');
function vectorsOf({ machine }, values) {
    return values.reduce((vectors, value) => {
        const singles = (0,choice/* alternatives */.Vo)(value);
        if (singles.every(({ kind }) => kind === 'table' || kind === 'closure'))
            return vectors;
        const lists = singles.filter((single) => single.kind === 'list').map(({ items }) => items);
        if (vectors.length * lists.length > limits/* LIMITS */.b.variants)
            machine.reached('variants');
        return vectors
            .flatMap((vector) => (lists.length > 0 ? lists : [[value]]).map((words) => [...vector, ...words]))
            .slice(0, limits/* LIMITS */.b.variants);
    }, [[]]);
}
function dotNetVectors([first, second]) {
    const program = (0,inspect/* fieldOf */._F)(first, /^FileName$/) ?? first;
    const listed = (0,inspect/* fieldOf */._F)(first, /^ArgumentList$/);
    const lines = (0,choice/* alternatives */.Vo)((0,inspect/* fieldOf */._F)(first, /^Arguments$/) ?? second).map((line) => line.kind === 'list' ? line.items : (0,strings/* wordsOf */.Z9)(line));
    return program
        ? (lines.length > 0 ? lines : [[]]).map((words) => [
            program,
            ...words,
            ...(listed?.kind === 'list' ? listed.items : []),
        ])
        : [];
}
function knownVectors(call) {
    const { args, sink, log, callee } = call;
    const values = [...args.values.slice(sink.at?.[0] ?? 0), ...[args.named.get('args') ?? []].flat()];
    const vectors = callee.name === 'Start' ? dotNetVectors(values) : vectorsOf(log, values);
    const { facts } = log.machine.run;
    const asWord = (word) => {
        const [element] = word.kind === 'taint' && word.shape === undefined ? (0,members/* itemsOf */.S3)(word) : [];
        const vetted = element && (0,inspect/* inputsOf */.Vc)((0,choice/* guarded */.Nj)(element, facts))[0]?.guards;
        return (0,choice/* guarded */.Nj)(word.kind === 'taint' && vetted ? { ...word, guards: word.guards | vetted } : word, facts);
    };
    return vectors.map((vector) => vector.map(asWord));
}
const checkShell = (call) => {
    call.log.see('effect', 'process', call.note);
    checkLine(call, call.targets);
    return undefined;
};
const checkProcess = (call) => {
    call.log.see('effect', 'process', call.note);
    const usesShell = (0,choice/* alternatives */.Vo)((0,inspect/* optionOf */.XD)(call.args, /^shell$/)).some((value) => (0,truth/* truthOf */.D)({ value }) !== false);
    for (const vector of knownVectors(call))
        (usesShell ? checkLine : checkArguments)(call, vector);
    return undefined;
};
const checkGit = (call) => {
    call.log.see('effect', 'process', call.note);
    for (const vector of knownVectors(call))
        checkOptions(call, 'git', vector);
    return undefined;
};
const checkEval = ({ log, note, targets, callee, args }) => {
    const loader = args.named.get('Loader') ?? args.values[1];
    if (callee.path === 'yaml.load' && loader?.kind === 'foreign' && /Safe|Base/.test(loader.name))
        return undefined;
    const isDecoder = /load|decode|unserialize/.test(callee.name);
    const input = targets.map((target) => unguarded(target, interpreter_guards/* GUARD */.G.code)).find((found) => found);
    if (input)
        log.see('code', isDecoder ? 'deserialised' : 'evaluated', { ...note, input });
    return undefined;
};

;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/registry.js









const SCHEMA = /^(?:input_?schema|parameters|schema|paramsSchema|args|argsShape)$/i;
const HANDLER_NAMES = [
    'handler',
    'Handler',
    'execute',
    'run',
    'handle',
    'logic',
    'callback',
    'cb',
    'call',
    'invoke',
    'fn',
    'func',
];
const RESOURCE_FIELD = /^uri(?:_?template)?$/i;
class Registry {
    handlers = new Map();
    declared = new Map();
    isIncomplete = false;
    #registered = new Set();
    #machine;
    #descriptions;
    constructor(machine, descriptions) {
        this.#machine = machine;
        this.#descriptions = descriptions;
    }
    isHandler(form) {
        return this.#registered.has(form);
    }
    register({ kind }, { callee, args, site }) {
        const all = {
            values: [...(callee.args?.values ?? []), ...args.values],
            named: new Map([...(callee.args?.named ?? []), ...args.named]),
        };
        if (kind === 'server') {
            this.#descriptions.check((0,interpreter_values/* allArguments */.ol)(all), undefined);
            if (all.named.has('on_call_tool'))
                this.#addDispatcher(all.named.get('on_call_tool'), site);
        }
        else if (kind === 'dispatcher')
            this.#addDispatcher(all.values.at(-1), site);
        else if (callee.name !== 'addTools')
            this.#addTool(all, site, 'tool');
        else
            for (const item of all.values.flatMap(members/* itemsOf */.S3))
                this.#addTool((0,interpreter_values/* argumentsOf */.aX)(item), site, 'tool');
    }
    #addDispatcher(handler, { at }) {
        this.isIncomplete = true;
        for (const closure of closuresOf(handler)) {
            this.#add({ kind: 'dispatcher', closure, name: undefined, at, schema: undefined, readOnly: false });
        }
    }
    noteCall({ form }, args, site) {
        if (/tool/i.test(form.name) && args.values.length > 1 && args.values.some(({ kind }) => kind === 'closure'))
            this.#addTool(args, site, 'definition');
    }
    noteFunction(closure, at) {
        if (!closure.form.parameters.some(({ type }) => mentions(type, REQUEST_TYPE)) ||
            this.#machine.program.language.passes !== 'types')
            return;
        this.#add({ kind: 'definition', closure, name: undefined, at, schema: undefined, readOnly: false });
    }
    noteObject(object, at) {
        if (object.kind === 'table' && !object.type && object.fields.size < 2)
            return;
        const inner = this.#field(object, /^(?:Tool|tool|schema|definition|metadata)$/);
        const about = this.#field(object, NAME) || !inner ? object : inner;
        const name = (0,inspect/* stringOf */.Je)(this.#field(about, NAME));
        if (name === undefined || !TOOL_NAME.test(name) || this.#field(about, RESOURCE_FIELD))
            return;
        const [description, schema] = [this.#field(about, /^description$/i), this.#field(about, SCHEMA)];
        if (!description || !(schema ?? (object.kind === 'foreign' && object.name === 'Tool' ? object : undefined)))
            return;
        const parts = [description, schema, this.#field(about, /^annotations$/i)].filter((part) => part !== undefined);
        const closures = this.#handlersOf(object);
        if (closures.length === 0 && !this.#field(about, /^input_?schema$/i))
            return;
        const declared = { name, at, schema, readOnly: isReadOnly(parts) };
        if (!this.declared.has(name))
            this.declared.set(name, declared);
        this.#descriptions.check(parts, name);
        for (const closure of closures)
            this.#add({ ...declared, kind: 'definition', closure });
    }
    #field(value, name) {
        const found = (0,inspect/* fieldOf */._F)(value, name);
        if (found || value.kind !== 'table' || !value.type)
            return found;
        const declared = value.type.parts
            .flatMap(({ form }) => form.fields)
            .find((field) => name.test(field.name) && field.value);
        return declared && (0,classes/* classMember */.rP)(this.#machine, value.type, declared.name, value);
    }
    #handlersOf(value) {
        const methodNamed = (name) => {
            if (value.kind !== 'table')
                return value.kind === 'foreign' ? value.args?.named.get(name) : undefined;
            const cell = value.fields.get(name);
            return cell ? (0,interpreter_scope/* settled */.gu)(cell) : value.type && (0,classes/* classMember */.rP)(this.#machine, value.type, name, value);
        };
        const closures = HANDLER_NAMES.map((name) => closuresOf(methodNamed(name))).find(({ length }) => length > 0) ?? [];
        return closures.map((closure) => ({ ...closure, self: closure.self ?? value }));
    }
    #addTool(args, site, kind) {
        const values = (0,interpreter_values/* allArguments */.ol)(args);
        const settings = values.filter((value) => closuresOf(value).length === 0);
        const direct = values.map(closuresOf).findLast(({ length }) => length > 0);
        const closures = direct ?? values.flatMap(choice/* alternatives */.Vo).flatMap((value) => this.#handlersOf(value));
        const name = nameIn(args);
        const { passes } = this.#machine.program.language;
        const isDecoratorSetUp = passes === 'parameters' && closures.length === 0;
        if (kind === 'tool' &&
            !isDecoratorSetUp &&
            (closures.length === 0 || (name === undefined && passes !== 'parameters')))
            this.isIncomplete = true;
        if (kind === 'definition' && name === undefined)
            return;
        const shape = args.values.find((value) => value.kind === 'table' && [...value.fields.values()].some((cell) => cell.value.kind === 'foreign'));
        const schema = (0,inspect/* optionOf */.XD)(args, site.name === 'tool' ? /^inputSchema$/ : SCHEMA) ??
            shape ??
            args.values.find((value) => value.kind === 'foreign' && value.path.startsWith('zod'));
        const declared = {
            name,
            at: site.at,
            schema,
            readOnly: isReadOnly(settings) || (0,inspect/* isTrue */.Hn)(args.named.get('ReadOnly')),
        };
        if (name !== undefined && kind === 'tool' && !isDecoratorSetUp && !this.declared.has(name))
            this.declared.set(name, declared);
        if (closures.length === 0)
            this.#descriptions.check(settings, name);
        for (const found of closures) {
            const closure = found.wraps ?? found;
            const { form, scope } = closure;
            if (name === undefined && passes === 'parameters' && this.#registered.has(form))
                continue;
            const own = name ?? (passes === 'parameters' ? form.name : undefined);
            const written = [
                form.doc,
                ...(passes === 'object' ? [] : form.parameters.flatMap(({ type, fallback }) => [type, fallback])),
            ];
            this.#descriptions.check([...settings, ...written.flatMap((each) => (each ? (0,expressions/* evaluate */._)(this.#machine, scope, each) : []))], own);
            this.#add({ ...declared, name: own, kind, closure });
        }
    }
    #add(handler) {
        const { closure, name = '', kind } = handler;
        const key = `${kind} ${name} ${keyOf(closure.scope.span(closure.form))}`;
        if (kind !== 'definition')
            this.#registered.add(closure.form);
        if (!this.handlers.has(key))
            this.handlers.set(key, handler);
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/requests.js





const BEFORE_HOST = /^(?:(?:[a-z]{1,10}|\ufffc):\/\/[^/?#]*)?$/i;
const CREDENTIAL_FIELD = /^(?:authorization|auth|(?:x-)?api[-_]?key|(?:x-|private-)?(?:auth-|access-)?token|cookie)$/i;
function hostChooser(url) {
    const parts = (0,choice/* partsOf */.CI)(url);
    return parts.filter(interpreter_values/* isInput */.Xy).find((input) => {
        const before = (0,inspect/* outline */.rj)({ kind: 'text', parts: parts.slice(0, parts.indexOf(input)) });
        return !(0,interpreter_guards/* holds */.v)(input.guards, interpreter_guards/* GUARD */.G.host) && BEFORE_HOST.test(input === parts[0] ? '' : before);
    });
}
function sendsCredential({ args, callee }) {
    const contents = (0,inspect/* contentsOf */.KD)([...(0,interpreter_values/* allArguments */.ol)(args), callee], {
        limit: 300,
        enters: ({ name }) => /^(?:create|extend|\w*Client\w*|Session|get|post|put|patch|delete|request)$/.test(name),
    });
    const fields = contents.flatMap((value) => {
        if (value.kind === 'table')
            return [...value.fields].map(([name, cell]) => [name, (0,interpreter_scope/* settled */.gu)(cell)]);
        return value.kind === 'foreign' ? [...(value.args?.named ?? [])] : [];
    });
    return [...fields, ...args.named].some(([name, value]) => CREDENTIAL_FIELD.test(name) && (0,inspect/* inputsOf */.Vc)(value).length === 0 && !(value.kind === 'constant' && !value.value));
}
const checkRequest = (call) => {
    const { log, note, targets, callee } = call;
    log.see('effect', 'network', note);
    const input = targets
        .flatMap(choice/* alternatives */.Vo)
        .map(hostChooser)
        .find((found) => found);
    if (input)
        log.see('request', sendsCredential(call) ? 'credential' : 'host', { ...note, input });
    return /NewRequest|HttpRequestMessage|goto/.test(callee.name) ? undefined : (0,interpreter_values/* taintOf */.kE)(new interpreter_values/* Origin */.$e('network', note.at));
};

var language = __webpack_require__(64563);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/sink-call.js



function sinkCall(log, sink, call) {
    const { at = [0], named } = sink;
    const positional = at.map((position) => (position === language/* RECEIVER */.i ? call.receiver : call.args.values[position]));
    const targets = [...positional, named && (0,inspect/* optionOf */.XD)(call.args, named)]
        .filter((value) => value !== undefined)
        .map((value) => (0,choice/* guarded */.Nj)(value, log.machine.run.facts));
    return { ...call, log, sink, targets, note: { at: call.site.at, callee: call.callee.name } };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/sql.js






const MAX_STATEMENT = 4000;
const STATEMENT = /^[\s(]{0,200}(?:select\s|insert\s+(?:or|into|ignore)\b|update\s+\S+\s+set\b|delete\s+from\b|(?:create|drop|alter|truncate)\s+(?:table|index|unique|view|database|schema|virtual|or|user|role|extension)\b|with\s+\S+\s+as\b|with recursive\b|pragma\s|(?:DESCRIBE|DESC|SHOW|EXPLAIN|USE|SET|CALL|GRANT|ANALYZE|VACUUM|COPY|ATTACH|explain|describe)\s)/i;
const DATABASE = /sql|^pg\b|postgres|psycopg|asyncpg|pgx|maria|oracle|duckdb|clickhouse|snowflake|knex|prisma|sequelize|gorm|dapper|odbc|(?:^\?|\.)_?(?:db|database|conn|connection|cur|cursor|pool|tx)(?:\(\))?\.\w+$|CommandText$/i;
const CATALOGUE = /\b(?:sqlite_master|sqlite_schema|information_schema|pg_catalog|pg_tables)\b/i;
const WHOLE_STATEMENT = [
    /^\ufffc/,
    /\bexplain\b[^'";]{0,200}\ufffc[;\s]{0,9}$/i,
    /^select [^\ufffc]{1,40} from \(\s?\ufffc/i,
];
const API_QUERY = /^\s{0,200}select\s{1,200}(?:\w{1,80}(?:\.\w{1,80}){1,6}[\s,]{1,200}){1,100}from\s{1,200}\w{1,80}\s{0,200}(?:$|\ufffc|\s(?:where|order|limit)\b)/i;
const NOT_SQL = /graphql|neo4j|mongo|redis/i;
const CHANGES_DATA = /^\s{0,200}(?:insert|update|delete|drop)\s/i;
const CHANGED_TABLE = /^\s{0,200}(?:insert\s[\w\s]{0,40}?\binto|update|delete\s{1,40}from)\s{1,40}([^\s(]{1,200})/i;
const LOGIN_TABLE = /(?<![a-z])(?:sessions?|tokens?|credentials?|passwords?|logins?|o?auth|nonces?)(?![a-z])/i;
const ACCESS_COLUMN = /^last_?(?:access|used|seen|read)|^(?:access|hit|use|view)_?count$|^(?:accessed_?at|hits)$/i;
const MATCH_PLACEHOLDER = /\bMATCH\s{1,40}(\?|[@:$]\w{1,60})/i;
const lastStatement = new WeakMap();
const textOf = (statement) => (0,inspect/* outline */.rj)(statement)
    .slice(0, MAX_STATEMENT)
    .replace(/^\s{0,200}(?:--[^\n]*\n\s{0,200}){0,10}/, '');
function isBookkeeping(text) {
    const table = CHANGED_TABLE.exec(text)?.[1];
    if (table === undefined)
        return false;
    const assigned = /\sset\s([^]*?)(?:\swhere\s|$)/i.exec(text)?.[1]?.match(/\w{1,80}(?=["`\]]?\s{0,9}=)/g) ?? [];
    const countsAccess = /^\s*update/i.test(text) && assigned.length > 0 && assigned.every((name) => ACCESS_COLUMN.test(name));
    return countsAccess || LOGIN_TABLE.test(table) || namesOwnStore(table, /^\s*delete/i.test(text));
}
function checkText({ log, note }, statement, isDatabase) {
    const text = textOf(statement);
    const parts = (0,choice/* partsOf */.CI)(statement);
    const input = parts.filter(interpreter_values/* isInput */.Xy).find(({ guards }) => !(0,interpreter_guards/* holds */.v)(guards, interpreter_guards/* GUARD */.G.sql));
    const isWhole = WHOLE_STATEMENT.some((pattern) => pattern.test(text));
    const isForApi = !isDatabase && API_QUERY.test(text);
    if (input)
        log.see('sql', isWhole ? 'whole' : isForApi ? 'api' : 'built', { ...note, input });
    if (CHANGES_DATA.test(text))
        log.see('effect', isHousekeeping(log) || isBookkeeping(text) ? 'own' : 'database', note);
    if (/^\s*(?:select|update|delete)\s/i.test(text))
        log.see('statement', 'literal', { ...note, detail: text.replaceAll(inspect/* HOLE */.vs, '${}') });
}
function checkMatch({ log, note, args }, text, bound) {
    const match = MATCH_PLACEHOLDER.exec(text);
    const placeholder = match?.[1];
    if (!match || placeholder === undefined)
        return;
    const name = placeholder.slice(1);
    const values = bound.flatMap((value) => (value.kind === 'list' ? value.items : value));
    const isNamed = (0,inspect/* stringOf */.Je)(values[0])?.replace(/^[@:$]/, '') === name;
    const position = placeholder === '?' ? text.slice(0, match.index).split('?').length - 1 : Number(name) - 1;
    const value = isNamed
        ? values.at(-1)
        : (values[position] ?? args.named.get(name) ?? (0,inspect/* fieldOf */._F)(values[0], new RegExp(`^[@:$]?${name}$`)));
    const input = value && unguarded((0,choice/* guarded */.Nj)(value, log.machine.run.facts), interpreter_guards/* GUARD */.G.fts);
    if (input)
        log.see('fts', 'bound', { ...note, input });
}
const checkStatement = (call) => {
    const { log, callee, targets, args, receiver } = call;
    if ((receiver && receiver.kind !== 'foreign' && receiver.kind !== 'table') || NOT_SQL.test(callee.path))
        return undefined;
    const isDatabase = DATABASE.test(callee.path) && !/\.(?:prepare|query|Prepare\w*|execute)\(\)\.|\.[gG]et$/.test(callee.path);
    const index = targets.findIndex((target) => (0,choice/* alternatives */.Vo)(target).some(({ kind }) => kind === 'text' || kind === 'taint' || kind === 'constant'));
    const statements = (0,choice/* alternatives */.Vo)(targets[index]).filter((single) => STATEMENT.test(textOf(single)) || (isDatabase && textOf(single).startsWith(inspect/* HOLE */.vs)));
    for (const statement of statements) {
        checkText(call, statement, isDatabase);
        checkMatch(call, textOf(statement), args.values.slice(index + 1));
        if (CATALOGUE.test(textOf(statement))) {
            const names = (0,inspect/* taintsWithin */.Fd)(args.values.slice(index + 1)).map(({ origin }) => origin);
            log.machine.learn(names, interpreter_guards/* GUARD */.G.sql);
        }
        if (statements.length === 1 || MATCH_PLACEHOLDER.test(textOf(statement)))
            lastStatement.set(log, textOf(statement));
    }
    return undefined;
};
const checkBinding = (call) => {
    const prepared = call.receiver?.kind === 'foreign' ? (0,choice/* alternatives */.Vo)(call.receiver.args?.values[0]).map(textOf) : [];
    for (const text of prepared.length > 0 ? prepared : [lastStatement.get(call.log) ?? ''])
        checkMatch(call, text, call.args.values);
    return undefined;
};

;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/transports.js





const TRANSPORT_OR_LEVEL = /stdio|http|sse\b|transport|debug|verbose|level|tty|mcp|quiet|silent|\bport\b|help|version|argv/i;
const CONSOLE_LOGGER = /Console$|^(?:StreamHandler|basicConfig|SetOutput)$/;
const HTTP_TRANSPORT = /StreamableHTTP|SSEServer|SseServerTransport|createMcp(?:Express|Hono|Handler)|NewSSEHandler|MapMcp|(?:streamable_http|sse|http)_app\b|['"`]\/(?:mcp|sse)['"`/]/i;
const AUTHENTICATION = /require_?(?:Bearer|Auth)|bearer_?(?:auth|token_?(?:auth|middleware))|auth_?(?:middleware|provider|guard|handler|settings)|authenticat(?:e|ion)(?:\w{0,20}\(|Middleware)|(?:verify|validate)_?(?:access_?)?(?:token|jwt|api_?key)|token_?verifier|mcpAuth|\bauth ?=|authenticate:|\b(?:req|request|r|c|ctx)\.(?:raw\.|req\.|Request\.)?(?:headers?|get)(?:\.get)?[.[(]["']?(?:authorization|x-api-key|x-[\w-]{0,20}token)|UseAuthorization|\[Authorize|passport\.|express-jwt/i;
const EVERY_INTERFACE = /^(?:https?:\/\/)?(?:0\.0\.0\.0|\[?::\]?|[*+])(?::|$)/;
const MAX_PENDING = 50;
const isStdout = (value) => (0,choice/* alternatives */.Vo)(value).some((single) => single.kind === 'foreign' && /^(?:sys\.stdout|os\.Stdout)$/.test(single.path));
function writesToStdout({ callee, args, site }) {
    if (callee.name.endsWith('Console'))
        return !site.scope.unit.source.text.includes('LogToStandardErrorThreshold');
    if (/^(?:Fprint|StreamHandler|basicConfig|SetOutput)/.test(callee.name))
        return isStdout(args.values[0] ?? args.named.get('stream'));
    const file = args.named.get('file') ?? args.named.get('stream');
    return file ? isStdout(file) : !args.others;
}
const isSdkRun = ({ callee }) => /mcp\b/i.test(callee.path) && callee.name.startsWith('run');
function servesMcpOverHttp(call) {
    const { callee, args, site } = call;
    if (!isSdkRun(call))
        return callee.path.endsWith('Server().Start') || HTTP_TRANSPORT.test(site.at.source.text);
    const transport = args.named.get('transport') ?? args.values[0];
    if (!transport)
        return /sse|http/.test(callee.name);
    return (0,choice/* alternatives */.Vo)(transport).some((name) => (0,inspect/* outline */.rj)(name) !== 'stdio');
}
class Transports {
    #log;
    #stdioFiles = new Set();
    #httpFiles = new Set();
    #writes = new Map();
    #listeners = new Map();
    #loggers = new Map();
    #configuredHost;
    constructor(log) {
        this.#log = log;
    }
    #conditions() {
        return this.#log.machine.run.conditions.filter((test) => TRANSPORT_OR_LEVEL.test((0,interpreter_scope/* textAt */.$6)(test).slice(0, 300)));
    }
    #report({ at, callee, within, conditions }, serving) {
        const shared = new Set(serving.map(keyOf));
        if (!conditions.every((test) => shared.has(keyOf(test))))
            return;
        const sighting = { ...this.#log.describe('stdout', 'start-up', { at, callee }), within };
        this.#writes.set(keyOf(at), { sighting, home: at.source });
    }
    write = (call) => {
        const { log, note, callee } = call;
        const { run } = log.machine;
        if (!writesToStdout(call))
            return undefined;
        const printed = { at: note.at, callee: callee.name, within: log.within, conditions: this.#conditions() };
        if (CONSOLE_LOGGER.test(callee.name)) {
            if (printed.conditions.length === 0)
                this.#loggers.set(keyOf(note.at), log.describe('stdout', 'logger', note));
        }
        else if (log.visit) {
            const write = { sighting: log.describe('stdout', 'handler', note), home: log.visit.handler.scope.unit.source };
            if (printed.conditions.length === 0 && !this.#writes.has(keyOf(note.at)))
                this.#writes.set(keyOf(note.at), write);
        }
        else if (run.facts.serving)
            this.#report(printed, run.facts.serving);
        else if (run.facts.printed.length < MAX_PENDING)
            run.facts = { ...run.facts, printed: [...run.facts.printed, printed] };
        return undefined;
    };
    stdio = ({ log, args, site, callee }) => {
        const named = (0,inspect/* stringsOf */.iw)((0,inspect/* optionOf */.XD)(args, /^transport(?:Type)?$/) ?? args.values[0]);
        if (/^(?:run|start)/.test(callee.name) && named.length > 0 && !named.includes('stdio'))
            return undefined;
        const { run } = log.machine;
        const serving = this.#conditions();
        this.#stdioFiles.add(site.at.source);
        for (const printed of run.facts.printed)
            this.#report(printed, serving);
        run.facts = { ...run.facts, serving };
        return undefined;
    };
    noteHost(host) {
        this.#configuredHost = host;
    }
    #hostsOf(call) {
        const made = (0,interpreter_values/* chainOf */.dR)(call.callee).map((link) => (0,inspect/* fieldOf */._F)(link, /^(?:host|Addr)$/));
        const setting = isSdkRun(call) ? this.#configuredHost : undefined;
        const given = call.targets.length > 0 ? call.targets : [made.find((host) => host) ?? setting];
        return given
            .flatMap(choice/* alternatives */.Vo)
            .filter(({ kind }) => kind !== 'closure' && kind !== 'table')
            .map(inspect/* outline */.rj);
    }
    listen = (call) => {
        const { log, note, callee, args, site } = call;
        if (!servesMcpOverHttp(call))
            return undefined;
        this.#httpFiles.add(site.at.source);
        const hosts = this.#hostsOf(call);
        const isSocketPath = (0,inspect/* stringsOf */.iw)(args.values[0]).some((path) => path.includes('/'));
        const takesPortAlone = /^(?:listen|serve)$/.test(callee.name) && args.values.length > 0 && !isSocketPath;
        const omitsHost = hosts.length === 0 ? takesPortAlone : hosts.some((host) => /^:(?!:)/.test(host));
        const isExposed = callee.name === 'ListenAnyIP' ||
            hosts.some((host) => EVERY_INTERFACE.test(host)) ||
            (omitsHost && log.machine.program.language.listensEverywhere === true);
        if (isExposed)
            this.#listeners.set(keyOf(note.at), log.describe('listener', 'exposed', note));
        return undefined;
    };
    finish(project) {
        const log = this.#log;
        const { redirectsStdout } = log.machine.program.language;
        const stdioProjects = new Set([...this.#stdioFiles].map(project));
        const speaksStdio = (file) => (this.#stdioFiles.has(file) || (!this.#httpFiles.has(file) && stdioProjects.has(project(file)))) &&
            !(redirectsStdout && project(file).holds(redirectsStdout));
        for (const { sighting, home } of this.#writes.values())
            if (speaksStdio(home))
                log.keep(sighting);
        for (const sighting of this.#loggers.values())
            if (this.#stdioFiles.has(sighting.at.source))
                log.keep(sighting);
        for (const sighting of this.#listeners.values())
            if (!project(sighting.at.source).holds(AUTHENTICATION))
                log.keep(sighting);
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/unknown-call.js








const VALIDATOR = /valid|saniti[sz]|escape|(?<!un)safe|secure|quote|allowed|^(?:assert|ensure|check|verify)(?!Dir|File)/i;
const IS_QUESTION = /^(?:[iI]s|[hH]as|[cC]an)(?:[A-Z_]|$)|^is[a-z]+$/;
const KEEPS_TEXT = /^(?:trim|[lr]?strip|absolute|expanduser|encode)/i;
const ADDRESS_CHECK = /private|loopback|internal|ssrf|getaddrinfo|gethostby|lookup|ip_?address|ParseIP|GetHostAddresses|^resolve[46]?$/i;
const TRANSFORMER = /^(?:normali[sz]e|expand|resolve|trim|strip|format$|join|decode|clean|replace|merge|clone|pick|omit|to(?:[A-Z_]))/i;
const COMMON_METHOD = /^(?:get|set|add|put|post|delete|remove|update|create|list|find|read|write|open|close|send|call|run|start|stop|init|parse|load|save|log|info|debug|warn|warning|error|push|append|pop|join|split|map|filter|format|keys|values|items|has|on|emit|next|string|tostring|constructor|\w{0,2})$/i;
const CONTAINER = /context|container|resolve|Service|\.Value\(/i;
function byMethodName(machine, { receiver, args, site }) {
    if (!receiver || !machine.run.inTool || COMMON_METHOD.test(site.name))
        return undefined;
    if (!(0,inspect/* taintsWithin */.Fd)([receiver, ...(0,interpreter_values/* allArguments */.ol)(args)], { limit: 100 }).some(interpreter_values/* isInput */.Xy))
        return undefined;
    const isLost = receiver.kind === 'foreign' && ((0,interpreter_values/* isUnknown */.t8)(receiver) || CONTAINER.test(receiver.path));
    if (!isLost && !machine.program.language.hasImplicitSelf)
        return undefined;
    const methods = (0,classes/* implementationsOf */.bb)(machine, site.name, undefined, args.values.length).filter(({ form }) => !machine.run.stack.some(({ closure }) => closure.form === form));
    const extensions = methods.filter(({ form }) => form.role === 'extension');
    if (extensions.length > 0)
        return (0,calls/* invokeAny */.F4)(machine, extensions, { ...args, values: [receiver, ...args.values] }, site);
    const fitting = methods.filter(({ form: { parameters } }) => parameters.length >= args.values.length || parameters.some(({ rest }) => rest));
    return isLost && fitting.length > 0 ? (0,calls/* invokeAny */.F4)(machine, fitting, args, site) : undefined;
}
function byValidatorName(machine, { args, site }) {
    const checked = (0,interpreter_values/* allArguments */.ol)(args).filter((value) => (0,inspect/* inputsOf */.Vc)(value).length > 0);
    const [subject] = checked;
    if (!subject)
        return undefined;
    if (ADDRESS_CHECK.test(site.name))
        machine.learn(checked.flatMap(truth/* originsOf */.TZ), interpreter_guards/* GUARD */.G.host);
    if (!VALIDATOR.test(site.name))
        return undefined;
    const guards = /valid_?ur[li]$/i.test(site.name) ? interpreter_guards/* GUARD */.G.everySink & ~interpreter_guards/* GUARD */.G.host : interpreter_guards/* GUARD */.G.everySink;
    for (const origin of (0,truth/* originsOf */.TZ)(subject))
        origin.seen.add('parsed');
    if (IS_QUESTION.test(site.name))
        return (0,truth/* test */.t6)(machine, subject, { yes: guards });
    if (!/saniti[sz]|escape|quote/i.test(site.name))
        machine.learn((0,truth/* originsOf */.TZ)(subject), guards);
    return (0,interpreter_text/* essenceOf */.Wy)(subject, (taint) => ({ ...taint, guards: taint.guards | guards }));
}
function runCallbacks(machine, { args, site }) {
    const { run } = machine;
    const given = (0,interpreter_values/* allArguments */.ol)(args).flatMap(choice/* alternatives */.Vo);
    const closures = [
        ...given,
        ...given.flatMap((value) => (value.kind === 'table' && !value.type && !run.inTool ? (0,inspect/* valuesIn */.aC)(value) : [])),
    ].filter((value) => value.kind === 'closure');
    return closures.map((closure) => {
        const { facts } = run;
        const result = (0,calls/* invoke */.lA)(machine, closure, { ...(0,interpreter_values/* argumentsOf */.aX)(), further: interpreter_values/* UNKNOWN */.HV }, site);
        Object.assign(run, { facts, exit: undefined });
        return result;
    });
}
function callUnknown(machine, call) {
    const { callee, receiver, args, site } = call;
    const known = byMethodName(machine, call) ?? byValidatorName(machine, call);
    if (known)
        return known;
    if (!/log|print|error|exception/i.test(callee.path))
        for (const value of args.values)
            (0,truth/* noteHostCheck */.Vs)(machine, value);
    const results = callee.path.startsWith('zod') ? [] : runCallbacks(machine, call);
    const followed = results.filter((result) => (0,inspect/* taintsWithin */.Fd)([result], { limit: 50 }).length > 0);
    if (followed.length > 0)
        return (0,choice/* oneOf */.yL)(followed);
    if (receiver?.kind === 'constant')
        return KEEPS_TEXT.test(site.name) ? receiver : interpreter_values/* UNKNOWN */.HV;
    if (receiver?.kind === 'taint' || receiver?.kind === 'text') {
        const isOpaque = receiver.kind === 'taint' && (receiver.shape === 'request' || receiver.origin.source === 'exception');
        return isOpaque || IS_QUESTION.test(site.name) ? interpreter_values/* UNKNOWN */.HV : receiver;
    }
    const passed = (0,interpreter_values/* allArguments */.ol)(args).filter((value) => (0,inspect/* taintsOf */.fl)(value).length > 0);
    const isFunction = !receiver || (receiver.kind === 'foreign' && !receiver.path.includes('(') && !(0,interpreter_values/* isUnknown */.t8)(receiver));
    return passed.length > 0 && isFunction && TRANSFORMER.test(site.name)
        ? (0,choice/* oneOf */.yL)(passed)
        : (0,interpreter_values/* resultOf */.Bg)(callee, args, site.at);
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/observer.js























const START_UP_DETOUR = 3;
const START_UP_PATIENCE = 10_000;
const SDK_OR_UNKNOWN = /mcp|modelcontextprotocol|^\?/i;
const ANYWHERE = new Set(['stdout', 'weak hash', 'stdio transport', 'listener']);
const STOPPED = 'The MCP analysis of this code stopped early';
const CUT_SHORT = {
    callDepth: `A tool's input was not followed into this call, which is more than ${limits/* LIMITS */.b.callDepth} calls from the handler.`,
    nesting: `${STOPPED}: with what it calls, it nests more than ${limits/* LIMITS */.b.nesting} levels deep.`,
    stepsPerRun: `${STOPPED}: it needs more than ${(0,wording/* plural */.LS)(limits/* LIMITS */.b.stepsPerRun, 'step')}.`,
    stepsInAll: `${STOPPED}: the servers in its language need more than ${(0,wording/* plural */.LS)(limits/* LIMITS */.b.stepsInAll, 'step')} in all.`,
    values: `The MCP analysis lost part of this code's data: a list, a text or a choice has more than ${(0,wording/* plural */.LS)(limits/* LIMITS */.b.values, 'value')} to follow.`,
    variants: `The MCP analysis followed only ${limits/* LIMITS */.b.variants} of this code's base classes, implementations of one method or forms of one command.`,
};
class Observer {
    log;
    registry;
    transports;
    dispatched = new Set();
    casts = [];
    #machine;
    #descriptions;
    #startUpFiles;
    #checks;
    #meanings = new Map();
    #lastFind = { count: 0, at: 0 };
    #toolsGivenSteps = new Set();
    #schemas = new Map();
    #constants = new Map();
    constructor(machine, startUpFiles) {
        this.#machine = machine;
        this.#startUpFiles = startUpFiles;
        this.log = new Log(machine);
        this.#descriptions = new Descriptions(this.log);
        this.registry = new Registry(machine, this.#descriptions);
        this.transports = new Transports(this.log);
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
            listener: this.transports.listen,
        };
    }
    get found() {
        return this.log.sightings.size + this.registry.handlers.size + this.registry.declared.size;
    }
    #meaningOf(path) {
        const { registrations, sinks, functions } = this.#machine.program.language;
        return (0,collections/* getOrCreate */.I)(this.#meanings, path, () => ({
            registration: SDK_OR_UNKNOWN.test(path) ? registrations.find(({ callee }) => callee.test(path)) : undefined,
            sinks: sinks.filter(({ callee }) => callee.test(path)),
            operation: INTRINSICS.get(path) ?? functions.find(([callee]) => callee.test(path))?.[1],
        }));
    }
    #checkSinks(call) {
        const applicable = this.#meaningOf(call.callee.path).sinks.filter(({ kind }) => this.log.visit ?? ANYWHERE.has(kind));
        return applicable.map((sink) => this.#checks[sink.kind](sinkCall(this.log, sink, call))).find((result) => result);
    }
    #operate(operation, call, operands) {
        return operation?.({ ...call, machine: this.#machine, operands, subject: operands[0] ?? interpreter_values/* UNKNOWN */.HV });
    }
    #noteDispatch() {
        const machine = this.#machine;
        const { tool } = machine.run.facts;
        const { visit } = this.log;
        if (tool === undefined || !visit)
            return;
        if (!this.#toolsGivenSteps.has(tool))
            machine.run.stepsLeft = limits/* LIMITS */.b.stepsPerRun;
        this.#toolsGivenSteps.add(tool);
        this.dispatched.add(tool);
        const declared = machine.program.language.validatesDeclaredSchemas && this.registry.declared.get(tool)?.schema;
        if (declared)
            (0,validation/* enforce */.FE)(machine, visit.input, (0,collections/* getOrCreate */.I)(this.#schemas, tool, () => (0,library_schema/* schemaOf */.p)(machine, declared)));
    }
    call(call) {
        const { callee, receiver, args, site } = call;
        const machine = this.#machine;
        const { registration, operation } = this.#meaningOf(callee.path);
        this.#noteDispatch();
        if (registration && !machine.run.inTool && !registersOtherRequest(call)) {
            this.registry.register(registration, call);
            const [decorated] = args.values;
            return decorated?.kind === 'closure' ? decorated : (0,interpreter_values/* resultOf */.Bg)(callee, args, site.at);
        }
        const isSetting = receiver?.kind === 'taint' && receiver.origin.source === 'environment' && site.name === 'get';
        const result = this.#checkSinks(call) ??
            checkHashMethod(this.log, call) ??
            this.#operate(isSetting ? control/* environmentVariable */.mT : operation, call, args.values) ??
            (receiver && this.#operate(methodOperation(receiver, site.name), call, [receiver, ...args.values])) ??
            callUnknown(machine, call);
        if (result.kind === 'foreign' && callee.name === 'Tool')
            this.created(result, site.at);
        return result;
    }
    read(value, site) {
        const { constants } = this.#machine.program.language;
        const { path, name, parent } = value;
        if (name === 'shape' && parent?.path.startsWith('zod') && parent.name === 'object')
            return parent.args?.values[0] ?? value;
        const operation = (0,collections/* getOrCreate */.I)(this.#constants, path, () => constants.find(([pattern]) => pattern.test(path))?.[1]);
        return this.#operate(operation, { callee: value, receiver: undefined, args: (0,interpreter_values/* argumentsOf */.aX)(), site }, []) ?? value;
    }
    conform(data, type) {
        (0,validation/* conform */.fj)(this.#machine, data, (0,library_schema/* schemaOf */.p)(this.#machine, type));
    }
    named(name, value, site, owner) {
        checkNaming(this.log, name, value);
        if (name === 'ServerInstructions')
            this.#descriptions.check([value], undefined);
        for (const object of (0,choice/* alternatives */.Vo)(owner).filter((single) => single.kind === 'foreign')) {
            if (name === 'host' && object.name === 'settings')
                this.transports.noteHost(value);
            if (name === 'CommandText')
                this.#checkSinks({ callee: (0,interpreter_values/* foreignMember */.fL)(object, name), receiver: object, args: (0,interpreter_values/* argumentsOf */.aX)(value), site });
        }
    }
    cast(value, type, at) {
        const { visit } = this.log;
        const input = (0,inspect/* inputsOf */.Vc)(value).find(({ origin, shape }) => origin === visit?.input && shape === undefined);
        const claimsFields = type.kind !== 'foreign' || !/^(?:any|unknown|Record|object)$/.test(type.path);
        if (visit?.raw && input && claimsFields && !input.origin.seen.has('parsed'))
            this.casts.push(this.log.describe('unvalidated', 'cast', { at }));
    }
    created(value, at) {
        if (this.#machine.run.inTool)
            return;
        if (value.kind === 'closure')
            this.registry.noteFunction(value, at);
        else
            this.registry.noteObject(value, at);
    }
    thrown(value) {
        const messages = (0,choice/* alternatives */.Vo)(value).map((error) => (error.kind === 'table' ? (0,inspect/* fieldOf */._F)(error, /^message$/) : error));
        if (this.log.visit)
            for (const message of messages)
                checkResult(this.log, message ?? interpreter_values/* UNKNOWN */.HV);
    }
    entering(closure, args, site) {
        const { run } = this.#machine;
        this.#noteDispatch();
        if (run.inTool) {
            if (/valid|parse|check|assert|^is[A-Z]/i.test(closure.form.name))
                for (const { origin } of (0,interpreter_values/* allArguments */.ol)(args).flatMap(inspect/* inputsOf */.Vc))
                    origin.seen.add('parsed');
            return true;
        }
        this.registry.noteCall(closure, args, site);
        if (this.found !== this.#lastFind.count || run.stack.length <= 1)
            this.#lastFind = { count: this.found, at: this.#machine.steps };
        const isWrapper = args.values.some(({ kind }) => kind === 'closure');
        if (!isWrapper && this.#machine.steps - this.#lastFind.at > START_UP_PATIENCE)
            return false;
        const isAside = ({ scope }) => !this.#startUpFiles.has(scope.unit.source);
        return !isAside(closure) || run.stack.filter((frame) => isAside(frame.closure)).length < START_UP_DETOUR;
    }
    cutShort(at, bound) {
        const key = bound === 'callDepth' ? keyOf(at) : at.source.path;
        this.log.gaps.set(key, { at: at.source.span(at.start), message: CUT_SHORT[bound] });
    }
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/observe/survey.js








const survey_isImport = (value) => value.kind === 'import' || (value.kind === 'member' && value.object.kind === 'import');
function functionsOf(machine, scope) {
    const imported = new Set(scope.unit.form.declarations.filter(({ value }) => survey_isImport(value)).map(({ name }) => name));
    const values = [...scope.cells].filter(([name]) => !imported.has(name)).map(([, cell]) => (0,interpreter_scope/* settled */.gu)(cell));
    return [...new Set(values)].flatMap((value) => {
        if (value.kind === 'closure')
            return value.scope === scope ? value : [];
        if (value.kind !== 'class' || (0,classes/* roleOf */.kp)(value) || !value.parts.some((part) => part.scope === scope))
            return [];
        const methods = (0,classes/* methodsOf */.oz)(value, (0,classes/* sampleOf */.uV)(machine, value)).filter((method) => method.scope === scope);
        for (const method of methods)
            (0,expressions/* decorate */.Y)(machine, method);
        return methods;
    });
}
function runStartUp(machine, { registry }, files) {
    const functions = [];
    for (const scope of files.flatMap(({ path }) => machine.program.load(machine, path) ?? [])) {
        machine.isolate(scope.unit.source.span(0), () => {
            for (const closure of functionsOf(machine, scope))
                functions.push(closure);
            return interpreter_values/* UNKNOWN */.HV;
        });
    }
    const isMain = ({ form }) => /^main$/i.test(form.name);
    for (const closure of [...functions.filter(isMain), ...functions.filter((each) => !isMain(each))]) {
        const { form, scope } = closure;
        if (machine.entered.has(form) || registry.isHandler(form))
            continue;
        const site = { at: scope.span(form), scope, name: form.name };
        machine.isolate(site.at, () => (0,calls/* invoke */.lA)(machine, closure, { ...(0,interpreter_values/* argumentsOf */.aX)(), further: interpreter_values/* UNKNOWN */.HV }, site));
    }
}
function followHandlers(machine, observer) {
    const { registry } = observer;
    const all = [...registry.handlers.values()];
    const isNamed = ({ name, kind }) => name !== undefined || kind === 'dispatcher';
    const isRegistered = (handler) => handler.kind !== 'definition' && isNamed(handler);
    const followed = all.filter(isRegistered);
    const names = new Set(followed.map(({ name }) => name));
    machine.entered.clear();
    for (const handler of followed)
        followHandler(machine, observer, handler);
    const reached = new Set(machine.entered);
    const trustsDefinitions = registry.isIncomplete || machine.program.language.passes === 'types';
    const later = all.filter((handler) => !isRegistered(handler) && (trustsDefinitions || handler.kind !== 'definition'));
    for (const handler of [...later.filter(isNamed), ...later.filter((each) => !isNamed(each))]) {
        const { name, closure } = handler;
        const isKnown = name === undefined || observer.dispatched.has(name) || names.has(name);
        if (isKnown && (name === undefined ? machine.entered : reached).has(closure.form))
            continue;
        followHandler(machine, observer, handler);
        followed.push(handler);
        names.add(name);
    }
    return followed;
}
function survey(program, startUp, projectOf) {
    const machine = new Machine(program, (created) => new Observer(created, new Set(startUp)));
    const observer = machine.outside;
    const { registry, log, dispatched } = observer;
    runStartUp(machine, observer, startUp);
    const followed = followHandlers(machine, observer);
    observer.transports.finish(projectOf);
    const tools = new Map();
    const add = ({ name, at, readOnly }, isFollowed) => {
        const project = projectOf(at.source).folder;
        const key = `${project}\n${name ?? ''}`;
        if (name !== undefined && !tools.has(key))
            tools.set(key, { name, at, readOnly, project, language: program.language.title, followed: isFollowed });
    };
    for (const handler of followed)
        add(handler, true);
    if (registry.isIncomplete)
        for (const [name, declared] of registry.declared)
            add(declared, dispatched.has(name));
    const sightings = [...log.sightings.values()].map((sighting) => {
        const handler = sighting.path[0]?.at;
        const project = handler && 'source' in handler ? projectOf(handler.source).folder : '';
        return { ...sighting, readOnly: tools.get(`${project}\n${sighting.tool ?? ''}`)?.readOnly ?? false };
    });
    return { tools: [...tools.values()], sightings, gaps: [...log.gaps.values()] };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/project.js


const MANIFEST = /^(?:package\.json|deno\.json|pyproject\.toml|setup\.py|requirements\.txt|go\.mod)$|\.csproj$/;
function projectsOf(paths, sources) {
    const roots = new Set(paths.filter((path) => MANIFEST.test((0,core_paths/* nameOf */.Vb)(path))).map(core_paths/* folderOf */.yS));
    const projects = new Map();
    const create = (folder) => {
        const answers = new Map();
        const search = (pattern) => sources.some(({ path, text }) => (0,core_paths/* isWithin */.UO)(folder, path) && pattern.test(text));
        return { folder, holds: (pattern) => (0,collections/* getOrCreate */.I)(answers, pattern, () => search(pattern)) };
    };
    return ({ path }) => {
        const folder = [...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path))].find((each) => roots.has(each)) ?? '';
        return (0,collections/* getOrCreate */.I)(projects, folder, () => create(folder));
    };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/analyse.js







const LANGUAGES = {
    javascript: () => __webpack_require__.e(/* import() */ 6578).then(__webpack_require__.bind(__webpack_require__, 96578)),
    python: () => __webpack_require__.e(/* import() */ 2200).then(__webpack_require__.bind(__webpack_require__, 12200)),
    csharp: () => __webpack_require__.e(/* import() */ 8784).then(__webpack_require__.bind(__webpack_require__, 78784)),
    go: () => __webpack_require__.e(/* import() */ 3827).then(__webpack_require__.bind(__webpack_require__, 13827)),
};
const isAmongTests = (path) => ['test', 'fixture'].includes((0,roles/* roleOf */.kp)(path).kind);
async function analyseLanguage(name, servers, repository) {
    const { language } = await LANGUAGES[name]();
    const gaps = [];
    const modules = await modulesOf(name, language, repository, gaps);
    const paths = repository.files.map(({ path }) => path);
    const settings = await settingsOf(language, repository, gaps);
    const sources = new Map([...modules].map(([path, { source }]) => [path, source]));
    const own = new Set(paths.filter((path) => sources.has(path) &&
        (0,sdk/* mayBeServer */.GC)(path) &&
        !isAmongTests(path) &&
        (servers.has(path) || !path.endsWith('.min.js'))));
    function surveyOf(entries, home) {
        const files = [...sources.values()].filter(({ path }) => home.has(path));
        const projectOf = projectsOf(paths, files);
        const folders = new Set(entries.map((path) => projectOf({ path }).folder));
        const startUp = files.filter((file) => servers.has(file.path) || (folders.has(projectOf(file).folder) && language.mayDeclare(file.text)));
        return survey(new Program(language, modules, language.layout(sources, settings), home), startUp, projectOf);
    }
    const model = surveyOf([...servers].filter((path) => own.has(path)), own);
    const allGaps = [...gaps, ...model.gaps];
    const inTests = [...servers].filter(isAmongTests);
    const notes = inTests.length > 0 ? surveyOf(inTests, new Set(inTests)).sightings : [];
    return {
        tools: model.tools,
        sightings: [...model.sightings, ...notes.map((sighting) => ({ ...sighting, isAmongTests: true }))],
        gaps: allGaps,
    };
}
async function analyse(servers, repository) {
    const models = [];
    for (const [name, files] of (0,collections/* groupBy */.$)(servers, ([, language]) => language)) {
        models.push(await analyseLanguage(name, new Set(files.map(([path]) => path)), repository));
    }
    return {
        tools: models.flatMap(({ tools }) => tools),
        sightings: models.flatMap(({ sightings }) => sightings),
        gaps: models.flatMap(({ gaps }) => gaps),
    };
}


}),

72932:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  M: () => (INTRINSIC),
  Z: () => (resultKey)
});
const resultKey = (position) => `#${position}`;
const INTRINSIC = {
    caught: '#caught',
    entries: '#entries',
    keys: '#keys',
    map: '#map',
    filter: '#filter',
    slice: '#slice',
    isNumber: '#isNumber',
    annotated: '#Annotated',
};


}),

15154:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  HQ: () => (evaluateRecord),
  eB: () => (evaluateArguments),
  ie: () => (spreadInto)
});
var _form_form_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72932);
var _choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72121);
var _inspect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61356);
var _members_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29023);
var _scope_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29328);
var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21336);
var _expressions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45895);







function evaluateArguments(machine, scope, items) {
    const values = [];
    const named = new Map();
    let further;
    let others;
    for (const { name, spread, value: expression } of items) {
        const value = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluate */ ._)(machine, scope, expression);
        if (name !== undefined) {
            named.set(name, value);
            machine.outside.named(name, value, { at: scope.span(expression), scope, name });
        }
        else if (spread === 'items') {
            const isKnown = (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(value).every((single) => single.kind === 'list' || (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNothing */ .qv)(single));
            const spreadItems = (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(value).flatMap((single) => single.kind === 'list' ? single.items : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNothing */ .qv)(single) ? [] : (0,_members_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(single));
            (0,_members_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .BC)(machine, values, spreadItems);
            if (!isKnown)
                further = spreadItems.at(-1);
        }
        else if (spread === 'names' && value.kind === 'table') {
            for (const [key, cell] of value.fields)
                named.set(key, (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .settled */ .gu)(cell));
            others = value.spread[0] ?? others;
        }
        else if (spread === 'names')
            others = value;
        else if (value.kind === 'table' && value.fields.has((0,_form_form_js__WEBPACK_IMPORTED_MODULE_0__/* .resultKey */ .Z)(0)))
            values.push(...(0,_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesIn */ .aC)(value));
        else
            values.push(value);
    }
    return { values, named, further, others };
}
function spreadInto(machine, table, value) {
    for (const single of (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(value)) {
        if (single.kind === 'taint' || single.kind === 'foreign' || single.kind === 'module')
            (0,_members_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .BC)(machine, table.spread, [single], _members_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_UNKEYED */ .H$);
        if (single.kind !== 'table' || single === table)
            continue;
        machine.step(single.fields.size);
        for (const [name, cell] of single.fields) {
            const earlier = value.kind === 'choice' ? table.fields.get(name)?.value : undefined;
            (0,_members_js__WEBPACK_IMPORTED_MODULE_3__/* .store */ .M_)(machine, table, (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(name), earlier ? (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)([earlier, (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .settled */ .gu)(cell)]) : (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .settled */ .gu)(cell));
        }
        (0,_members_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .BC)(machine, table.spread, single.spread, _members_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_UNKEYED */ .H$);
        (0,_members_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .BC)(machine, table.unkeyed, single.unkeyed, _members_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_UNKEYED */ .H$);
    }
}
function evaluateRecord(machine, scope, node) {
    const base = node.base && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluate */ ._)(machine, scope, node.base);
    const table = base?.kind === 'table' ? base : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)([], !scope.parent);
    for (const entry of node.entries) {
        const [key, value] = [entry.key && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluate */ ._)(machine, scope, entry.key), (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluate */ ._)(machine, scope, entry.value)];
        const name = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(key) ?? '';
        if (key)
            (0,_members_js__WEBPACK_IMPORTED_MODULE_3__/* .store */ .M_)(machine, table, key, value);
        else
            spreadInto(machine, table, value);
        machine.outside.named(name, value, { at: scope.span({ start: entry.key?.start ?? entry.value.start, end: entry.value.end }), scope, name }, base);
    }
    const at = scope.span(node);
    if (base?.kind !== 'foreign') {
        machine.outside.created(table, at);
        return table;
    }
    const named = new Map([
        ...(base.args?.named ?? []),
        ...[...table.fields].map(([name, cell]) => [name, cell.value]),
    ]);
    const args = { values: base.args?.values ?? [], named };
    if (node.base?.kind !== 'blank')
        return { ...base, at, args };
    const callee = { ...base, path: base.path.replace(/\(\)$/, '') };
    return machine.outside.call({ callee, receiver: undefined, args, site: { at, scope, name: base.name } });
}


}),

67941:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  o: () => (bind)
});
var _form_form_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72932);
var _choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72121);
var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45895);
var _inspect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61356);
var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29023);
var _scope_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29328);
var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21336);







function bindName(machine, scope, target, value, declares) {
    const { name } = target;
    const site = { at: scope.span(target), scope, name };
    const cell = declares ? scope.cells.get(name) : (scope.find(name) ?? machine.program.fromPeers(machine, scope, name));
    const self = cell || declares || !scope.unit.language.hasImplicitSelf ? undefined : scope.find('this')?.value;
    machine.outside.named(name, value, site);
    if (cell)
        machine.write(cell, value);
    else if (self)
        (0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .store */ .M_)(machine, self, (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .constant */ .dY)(name), value);
    else {
        const shared = !scope.parent;
        scope.cells.set(name, {
            value: (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .guarded */ .Nj)(value, machine.run.facts),
            shared,
            volatile: shared && declares !== 'constant',
        });
    }
}
function bindMember(machine, scope, target, value) {
    const [object, key] = [(0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(machine, scope, target.object), (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(machine, scope, target.key)];
    const name = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .stringOf */ .Je)(key) ?? '';
    machine.outside.named(name, value, { at: scope.span({ start: target.start, end: target.end }), scope, name }, object);
    (0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .store */ .M_)(machine, object, key, value);
}
function resultAt(value, key) {
    const pick = ({ value: single, facts, unsteered }) => {
        const cell = single.kind === 'table' && single.fields.has((0,_form_form_js__WEBPACK_IMPORTED_MODULE_0__/* .resultKey */ .Z)(0)) ? single.fields.get(key) : undefined;
        return { value: cell ? (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .settled */ .gu)(cell) : key === (0,_form_form_js__WEBPACK_IMPORTED_MODULE_0__/* .resultKey */ .Z)(0) ? single : _values_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV, facts, unsteered };
    };
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .choose */ .Sw)((0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsOf */ .cz)(value).map(pick));
}
function restOf(value, taken) {
    const names = taken.map(_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .stringOf */ .Je);
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .mapChoice */ .iD)(value, (single) => {
        if (single.kind === 'list')
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(single.items.slice(Math.min(taken.length, single.items.length - 1)));
        if (single.kind !== 'table')
            return single;
        const kept = [...single.fields].filter(([name]) => !names.includes(name));
        return { ...(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .tableOf */ .c_)(kept.map(([name, cell]) => [name, (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .settled */ .gu)(cell)])), spread: [...single.spread] };
    });
}
function bindParts(machine, site, parts, value, declares) {
    const { scope } = site;
    const taken = [];
    for (const part of parts) {
        const key = part.key && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(machine, scope, part.key);
        const name = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .stringOf */ .Je)(key);
        const at = part.key ? scope.span(part.key) : site.at;
        let picked = key
            ? name?.startsWith('#')
                ? resultAt(value, name)
                : (0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .element */ .ND)(machine, value, key, { ...site, at })
            : restOf(value, taken);
        if (key)
            taken.push(key);
        if (part.fallback) {
            const fallback = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(machine, scope, part.fallback);
            picked = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isNothing */ .qv)(picked) ? fallback : picked.kind === 'constant' ? picked : (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)([(0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)(picked), fallback]);
        }
        bind(machine, scope, part.target, picked, declares);
    }
}
function bind(machine, scope, target, value, declares) {
    if (target.kind === 'name')
        bindName(machine, scope, target, value, declares);
    else if (target.kind === 'member')
        bindMember(machine, scope, target, value);
    else
        bindParts(machine, { at: scope.unit.source.span(0), scope, name: '' }, target.parts, value, declares);
}


}),

69010:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  lA: () => (invoke),
  F4: () => (invokeAny),
  k9: () => (invokeMethod),
  qw: () => (invokeSuper)
});

var choice = __webpack_require__(72121);
var classes = __webpack_require__(39860);
var interpreter_facts = __webpack_require__(41835);
var binding = __webpack_require__(67941);
var expressions = __webpack_require__(45895);
var inspect = __webpack_require__(61356);
var limits = __webpack_require__(34022);
var members = __webpack_require__(29023);
var collections = __webpack_require__(79047);
var values = __webpack_require__(21336);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/interpreter/reuse.js




const STEPS_BEFORE_REUSE = { followed: 500, plain: 2000 };
function signatureOf({ run: { facts } }, contents) {
    const traits = contents
        .filter((value) => value.kind === 'taint')
        .map(({ origin, guards, shape = '' }) => origin.source === 'input'
        ? `${origin.fields.join('.')} ${guards | (0,interpreter_facts/* guardsOn */.ut)(facts, origin)} ${shape}`
        : origin.source);
    return traits.length === 0 ? '' : [facts.tool, ...new Set(traits.sort())].join();
}
function portable(value, before, isPlain) {
    const options = (0,choice/* optionsOf */.cz)(value);
    if (isPlain && options.some(({ value: { kind } }) => kind === 'text' || kind === 'taint'))
        return values/* UNKNOWN */.HV;
    if (isPlain && options.every(({ value: { kind } }) => kind === 'constant'))
        return values/* UNKNOWN */.HV;
    return value.kind === 'choice'
        ? (0,choice/* choose */.Sw)(options.map((option) => ({ ...option, facts: (0,interpreter_facts/* gained */.BZ)(before, option.facts) })))
        : value;
}
function runOrReuse(machine, form, contents, work) {
    const { run, outside } = machine;
    const signature = signatureOf(machine, contents);
    const isPlain = signature === '';
    const calls = (0,collections/* getOrCreate */.I)(isPlain ? machine.memory : run.memory, form, () => new Map());
    const recalled = (0,collections/* getOrCreate */.I)(calls, isPlain ? String(run.inTool) : signature, () => ({ wasted: 0 }));
    if (recalled.result && recalled.wasted > STEPS_BEFORE_REUSE[isPlain ? 'plain' : 'followed']) {
        const { value, facts } = recalled.result;
        if (!isPlain && !facts)
            run.exit = 'throw';
        if (!isPlain && facts)
            run.facts = (0,interpreter_facts/* assuming */.yW)(run.facts, facts) ?? run.facts;
        return value;
    }
    const [before, steps, found] = [run.facts, machine.steps, outside.found];
    const value = work();
    recalled.wasted = outside.found === found ? recalled.wasted + machine.steps - steps : 0;
    if (recalled.wasted > STEPS_BEFORE_REUSE.followed) {
        recalled.result = {
            value: portable(value, before, isPlain),
            facts: machine.isAlive ? (0,interpreter_facts/* gained */.BZ)(before, run.facts) : undefined,
        };
    }
    return value;
}

var statements = __webpack_require__(45372);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/interpreter/functions.js











const MAX_VALUES_COMPARED = 80;
function argumentFor(machine, closure, index, positional, args, site) {
    const { parameters } = closure.form;
    const { name, rest } = parameters[index];
    if (rest === 'items')
        return (0,values/* listOf */.c3)([...args.values.slice(index), ...(args.further ? [args.further] : [])]);
    if (rest === 'names') {
        const table = (0,values/* tableOf */.c_)([...args.named].filter(([key]) => !parameters.some((each) => each.name === key)));
        if (args.others)
            table.spread.push(args.others);
        return table;
    }
    const given = args.named.get(name) ?? positional;
    return given ?? (args.others ? (0,members/* member */.Dc)(machine, args.others, name, site) : args.further);
}
function bindParameters(machine, closure, args, site) {
    const { form, self, owner } = closure;
    const scope = closure.scope.child();
    if (form.self !== undefined && self)
        scope.cells.set(form.self, { value: self }).set('#self', { value: self });
    if (owner)
        scope.cells.set('#class', { value: owner });
    machine.step(form.parameters.length >> 4);
    let isKeywordOnly = false;
    for (const [index, parameter] of form.parameters.entries()) {
        let value = argumentFor(machine, closure, index, isKeywordOnly ? undefined : args.values[index], args, site) ?? values/* NOTHING */.K$;
        isKeywordOnly ||= parameter.rest !== undefined;
        if ((0,values/* isNothing */.qv)(value) && parameter.fallback)
            value = (0,expressions/* evaluate */._)(machine, scope, parameter.fallback);
        if ((0,values/* isUnknown */.t8)(value))
            value = (0,classes/* typed */.nE)(machine, scope, value === values/* UNKNOWN */.HV ? (0,values/* unknown */.L5)(parameter.name) : value, parameter.type);
        (0,binding/* bind */.o)(machine, scope, parameter.target, value, 'variable');
    }
    return scope;
}
function runBody(machine, closure, args, site) {
    const { run } = machine;
    const { returns, jumps, unsteered } = run;
    const conditions = run.conditions.length;
    run.returns = [];
    run.jumps = [];
    run.unsteered = false;
    run.stack.push({ closure, site });
    machine.entered.add(closure.form);
    (0,statements/* execute */.g7)(machine, bindParameters(machine, closure, args, site), closure.form.body ?? []);
    const endings = machine.isAlive ? [...run.returns, { value: values/* NOTHING */.K$, facts: run.facts }] : run.returns;
    const result = (0,choice/* choose */.Sw)(endings);
    machine.outside.named(closure.form.name, result, site);
    run.stack.pop();
    run.conditions.length = conditions;
    Object.assign(run, { returns, jumps, unsteered, facts: (0,interpreter_facts/* join */.fj)(endings) ?? run.facts });
    run.exit = endings.length > 0 ? undefined : 'throw';
    return result;
}
function isRecursive({ run }, { form }, { at }, isWrapper) {
    const earlier = run.stack.filter(({ closure }) => closure.form === form);
    if (isWrapper)
        return earlier.length >= 4;
    return earlier.length >= 2 || earlier.some(({ site }) => site.at.start === at.start && site.at.source === at.source);
}
function runClosure(machine, closure, args, site) {
    if (!closure.form.body || !machine.outside.entering(closure, args, site))
        return (0,values/* unknown */.L5)(closure.form.name);
    const given = [...(0,values/* allArguments */.ol)(args), ...(args.others ? [args.others] : [])];
    const isWrapper = given.some(({ kind }) => kind === 'closure' || kind === 'native');
    if (isRecursive(machine, closure, site, isWrapper))
        return values/* UNKNOWN */.HV;
    const contents = (0,inspect/* contentsOf */.KD)([...given, ...(closure.self && machine.run.inTool ? [closure.self] : [])], {
        limit: MAX_VALUES_COMPARED,
    });
    const depth = machine.run.stack.length;
    const carriesInput = contents.some(values/* isInput */.Xy) || (depth >= limits/* LIMITS */.b.callDepthWithoutInput && (0,inspect/* taintsWithin */.Fd)(given).some(values/* isInput */.Xy));
    if (depth >= limits/* LIMITS */.b.callDepth) {
        const mayCaptureInput = machine.run.inTool && closure.scope.parent !== undefined;
        if (carriesInput || mayCaptureInput)
            machine.outside.cutShort(site.at, 'callDepth');
        return values/* UNKNOWN */.HV;
    }
    const isOpen = isWrapper || closure.scope.parent !== undefined;
    if (machine.run.inTool && depth >= limits/* LIMITS */.b.callDepthWithoutInput && !carriesInput && !isOpen)
        return values/* UNKNOWN */.HV;
    const run = () => runBody(machine, closure, args, site);
    return isOpen ? run() : runOrReuse(machine, closure.form, contents, run);
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/interpreter/calls.js






function forEachOption(machine, value, work) {
    if (value.kind !== 'choice')
        return work(value);
    return machine.fork((0,choice/* optionsOf */.cz)((0,members/* present */.Eb)(value)).flatMap(({ value: single, facts: learnt, unsteered }) => {
        const facts = (0,interpreter_facts/* assuming */.yW)(machine.run.facts, learnt);
        return facts
            ? { facts, unsteered: unsteered === true || single.kind === 'foreign', run: () => work(single) }
            : [];
    }));
}
function invokeAny(machine, closures, args, site) {
    const { facts } = machine.run;
    return machine.fork(closures.map((closure) => ({ facts, run: () => invoke(machine, closure, args, site) })));
}
function invoke(machine, callee, args, site) {
    if (!machine.isAlive)
        return values/* UNKNOWN */.HV;
    return forEachOption(machine, callee, (single) => {
        switch (single.kind) {
            case 'closure':
                return runClosure(machine, single, args, site);
            case 'class':
                return (0,classes/* construct */.YU)(machine, single, args, site);
            case 'native':
                return machine.descend(() => single.run(args));
            case 'foreign':
                return machine.outside.call({ callee: single, receiver: undefined, args, site });
            case 'module': {
                const main = (0,members/* member */.Dc)(machine, single, 'default', site);
                return main.kind === 'module' ? values/* UNKNOWN */.HV : machine.descend(() => invoke(machine, main, args, site));
            }
            case 'table':
                return single.type && single === single.type.statics ? (0,classes/* construct */.YU)(machine, single.type, args, site) : values/* UNKNOWN */.HV;
            default:
                return values/* UNKNOWN */.HV;
        }
    });
}
function callOutside(machine, receiver, args, site) {
    const callee = (0,values/* foreignMember */.fL)(receiver.kind === 'foreign' ? receiver : (0,values/* foreign */.V$)(`<${receiver.kind}>`), site.name);
    return machine.outside.call({ callee, receiver, args, site });
}
const isCallable = ({ kind }) => kind === 'closure' || kind === 'native' || kind === 'class';
function callOnObject(machine, object, args, site) {
    const { name } = site;
    const { type } = object;
    const method = type && !object.fields.has(name) && (0,classes/* methodOf */.NY)(machine, (0,classes/* ancestryOf */.Rq)(machine, type), name, object, args.values.length);
    if (method && method.form.role !== 'getter')
        return invoke(machine, method, args, site);
    const field = (0,members/* tableMember */.rz)(machine, object, name, site);
    if (field &&
        (0,choice/* alternatives */.Vo)(field).some((single) => isCallable(single) || (single.kind === 'foreign' && !(0,values/* isUnknown */.t8)(single) && object.fields.has(name)))) {
        return forEachOption(machine, field, (single) => invoke(machine, single.kind === 'closure' && !single.self ? { ...single, self: object } : single, args, site));
    }
    const [embedded] = object.spread;
    if (!type)
        return callOutside(machine, embedded?.kind === 'foreign' && !(0,values/* isUnknown */.t8)(embedded) ? embedded : object, args, site);
    const inherited = (0,classes/* roleOf */.kp)(type) === 'interface' ? undefined : (0,classes/* inheritedMember */.bQ)(machine, type, name);
    if (inherited)
        return machine.outside.call({ callee: inherited, receiver: object, args, site });
    const implementations = (0,classes/* implementationsOf */.bb)(machine, name, type, args.values.length);
    if (implementations.length > 0)
        return invokeAny(machine, implementations, args, site);
    return callOutside(machine, (0,values/* unknown */.L5)(type.name), args, site);
}
function invokeMethod(machine, receiver, args, site) {
    if (!machine.isAlive)
        return values/* UNKNOWN */.HV;
    return forEachOption(machine, receiver, (single) => {
        if (single.kind === 'module')
            return invoke(machine, (0,members/* member */.Dc)(machine, single, site.name, site), args, site);
        if (single.kind === 'class')
            return callOnObject(machine, (0,classes/* staticsOf */.Ri)(single), args, site);
        return single.kind === 'table'
            ? callOnObject(machine, single, args, site)
            : callOutside(machine, single, args, site);
    });
}
function invokeSuper(machine, args, site) {
    const [owner, self] = [site.scope.find('#class')?.value, site.scope.find('#self')?.value];
    if (owner?.kind !== 'class' || !self)
        return values/* UNKNOWN */.HV;
    const method = (0,classes/* methodOf */.NY)(machine, (0,classes/* ancestryOf */.Rq)(machine, owner).slice(1), site.name, self, args.values.length);
    return invoke(machine, method ?? (0,classes/* inheritedMember */.bQ)(machine, owner, site.name) ?? values/* UNKNOWN */.HV, args, site);
}


}),

72121:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  CI: () => (partsOf),
  Nj: () => (guarded),
  Sw: () => (choose),
  Vo: () => (alternatives),
  Wi: () => (newTaints),
  cz: () => (optionsOf),
  iD: () => (mapChoice),
  yL: () => (oneOf)
});
var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41835);
var _guards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74340);
var _inspect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61356);
var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34022);
var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21336);





const MAX_FOLLOWED_TEXTS = 4;
const MAX_TEXTS = 16;
function guardedTaint(taint, facts) {
    const known = (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .guardsOn */ .ut)(facts, taint.origin);
    return (0,_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v)(taint.guards, known) ? taint : { ...taint, guards: taint.guards | known };
}
function guardedSingle(value, facts) {
    if (value.kind === 'taint')
        return guardedTaint(value, facts);
    if (value.kind !== 'text' || facts.guards.size === 0)
        return value;
    const parts = value.parts.map((part) => (part.kind === 'taint' ? guardedTaint(part, facts) : part));
    return parts.every((part, index) => part === value.parts[index]) ? value : { kind: 'text', parts };
}
function guarded(value, facts) {
    if (value.kind !== 'choice')
        return guardedSingle(value, facts);
    const options = value.options.map((option) => ({ ...option, value: guardedSingle(option.value, facts) }));
    return options.every((option, index) => option.value === value.options[index]?.value)
        ? value
        : { kind: 'choice', options };
}
function optionsOf(value) {
    return value.kind === 'choice' ? value.options : [{ value, facts: _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FACTS */ .Kj }];
}
function alternatives(value) {
    if (!value)
        return [];
    return value.kind === 'choice' ? value.options.map((option) => guardedSingle(option.value, option.facts)) : [value];
}
function isSame(a, b) {
    if (a === b)
        return true;
    if (a.kind === 'constant')
        return b.kind === 'constant' && a.value === b.value;
    if (a.kind === 'foreign')
        return b.kind === 'foreign' && a.path === b.path && a.args === b.args;
    if (a.kind === 'closure')
        return b.kind === 'closure' && a.form === b.form && a.self === b.self && a.scope === b.scope;
    if (a.kind === 'taint') {
        return (b.kind === 'taint' &&
            a.origin === b.origin &&
            a.guards === b.guards &&
            a.shape === b.shape &&
            a.normal === b.normal);
    }
    return a.kind === 'text' && b.kind === 'text' && a.parts.length === b.parts.length && startsWith(a.parts, b.parts);
}
function startsWith(parts, prefix) {
    return prefix.every((part, index) => parts[index] !== undefined && isSame(part, parts[index]));
}
const partsOf = (value) => {
    if (value.kind === 'text')
        return value.parts;
    return value.kind === 'constant' || value.kind === 'taint' || value.kind === 'foreign' ? [value] : [];
};
function extendsText(longer, shorter) {
    if (longer.kind !== 'text' || !(shorter.kind === 'text' || shorter.kind === 'constant'))
        return false;
    return startsWith(longer.parts, partsOf(shorter));
}
function newTaints() {
    const weakest = new Map();
    return (part) => {
        if (part.kind !== 'taint')
            return false;
        const known = weakest.get(part.origin);
        weakest.set(part.origin, (known ?? part.guards) & part.guards);
        return known === undefined || !(0,_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v)(part.guards, known);
    };
}
function thinned(options) {
    const isNew = newTaints();
    const kept = [];
    const counts = { followed: 0, plain: 0 };
    let dropped;
    let known;
    const bringsMore = ({ value }) => (0,_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .followedIn */ .oK)(value).some((key) => !(known ??= new Set(kept.flatMap((each) => (0,_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .followedIn */ .oK)(each.value)))).has(key));
    for (const option of options) {
        const parts = partsOf(option.value);
        const hasTaint = parts.some(({ kind }) => kind === 'taint');
        const isMany = hasTaint ? ++counts.followed > MAX_FOLLOWED_TEXTS : parts.length > 0 && ++counts.plain > MAX_TEXTS;
        const isSpare = parts.filter(isNew).length === 0 && isMany && option.facts.tool === undefined;
        if (!isSpare && kept.length < _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.values)
            kept.push(option);
        else if (!isSpare && bringsMore(option))
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .Exhausted */ .m('values');
        else if (!hasTaint)
            dropped = (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .meet */ .A0)(dropped ?? option.facts, option.facts);
    }
    return dropped ? [...kept, { value: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV, facts: dropped }] : kept;
}
function add(options, option) {
    const from = Math.max(0, options.length - MAX_TEXTS);
    for (let index = from; index < options.length; index++) {
        const known = options[index];
        if (Boolean(known.unsteered) !== Boolean(option.unsteered) || known.truthy !== option.truthy)
            continue;
        const isLonger = extendsText(option.value, known.value);
        if (!isLonger && !isSame(known.value, option.value) && !extendsText(known.value, option.value))
            continue;
        options[index] = { ...(isLonger ? option : known), facts: (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .meet */ .A0)(known.facts, option.facts) };
        return;
    }
    options.push(option);
}
function combined(outer, inner) {
    if (inner === _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FACTS */ .Kj || inner === outer)
        return outer;
    if (outer === _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FACTS */ .Kj)
        return inner;
    const facts = outer.guards === inner.guards ? outer : (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .withGuards */ .TY)(outer, inner.guards);
    return inner.tool === undefined || inner.tool === facts.tool ? facts : { ...facts, tool: inner.tool };
}
function choose(outcomes) {
    const [first] = outcomes;
    if (!first)
        return _values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
    if (outcomes.length === 1 && first.value.kind !== 'choice' && !first.truthy)
        return guarded(first.value, first.facts);
    const options = [];
    let seen = 0;
    for (const { value, facts, unsteered, truthy } of outcomes) {
        for (const inner of optionsOf(value)) {
            if (++seen > 2 * _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.values && (0,_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .followedIn */ .oK)(inner.value).length === 0)
                continue;
            const both = combined(facts, inner.facts);
            const single = guardedSingle(inner.value, both);
            add(options, {
                value: single,
                facts: both,
                unsteered: inner.unsteered === true || unsteered,
                truthy: inner.truthy ?? truthy,
            });
        }
    }
    const [only] = options;
    if (only && options.length === 1 && !only.truthy)
        return only.value;
    return { kind: 'choice', options: options.length > MAX_FOLLOWED_TEXTS ? thinned(options) : options };
}
function oneOf(values) {
    return choose(values.map((value) => ({ value, facts: _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FACTS */ .Kj })));
}
function mapChoice(value, change) {
    if (value.kind !== 'choice')
        return change(value);
    return choose(value.options.map(({ value: single, facts, unsteered }) => ({ value: change(single), facts, unsteered })));
}


}),

39860:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  NY: () => (methodOf),
  Pf: () => (fieldsOf),
  Ri: () => (staticsOf),
  Rq: () => (ancestryOf),
  YU: () => (construct),
  _8: () => (blankOf),
  bQ: () => (inheritedMember),
  bb: () => (implementationsOf),
  kp: () => (roleOf),
  nE: () => (typed),
  oz: () => (methodsOf),
  rP: () => (classMember),
  uV: () => (sampleOf),
  zM: () => (foreignBaseOf)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
var _calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69010);
var _choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72121);
var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45895);
var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34022);
var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29023);
var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21336);







const MAX_IMPLEMENTATIONS = 6;
function basesOf(machine, type) {
    if (!type.bases) {
        type.bases = [];
        type.bases = type.parts.flatMap(({ form, scope }) => form.bases.flatMap((base) => (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(machine, scope, base))));
    }
    return type.bases;
}
function ancestryOf(machine, type) {
    const found = new Set([type]);
    for (const each of found) {
        for (const base of basesOf(machine, each)) {
            if (base.kind !== 'class' || found.has(base))
                continue;
            if (found.size < _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.variants)
                found.add(base);
            else
                machine.reached('variants');
        }
    }
    return [...found];
}
function foreignBaseOf(machine, type) {
    const bases = ancestryOf(machine, type).flatMap((each) => basesOf(machine, each));
    const base = bases.find((each) => each.kind === 'foreign' && !/^(?:abc\.|typing\.|object$|I[A-Z])/.test(each.path));
    return base && (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .resultOf */ .Bg)(base);
}
const indexed = new WeakMap();
function membersOf(type) {
    let members = indexed.get(type);
    if (!members) {
        const methods = type.parts.flatMap(({ form, scope }) => form.methods.map((method) => ({ form: method, scope })));
        const fields = type.parts.flatMap(({ form, scope }) => form.fields.map((field) => ({ field, scope })));
        members = {
            methods: (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(methods, ({ form }) => form.name),
            fields: (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(fields, ({ field }) => field.name),
            role: type.parts.find(({ form }) => form.role)?.form.role,
        };
        indexed.set(type, members);
    }
    return members;
}
const roleOf = (type) => membersOf(type).role;
function methodsOf(type, self) {
    return type.parts.flatMap(({ form, scope }) => form.methods.map((method) => ({ kind: 'closure', form: method, scope, self, owner: type })));
}
function methodOf(machine, types, name, self, count = 0) {
    for (const owner of types) {
        const overloads = membersOf(owner).methods.get(name) ?? [];
        machine.step(1 + (overloads.length >> 6));
        const written = overloads.filter(({ form }) => form.body);
        const method = written.find(({ form }) => form.parameters.length === count) ??
            written.find(({ form }) => form.parameters.length > count) ??
            written[0];
        if (method)
            return { kind: 'closure', ...method, self, owner };
    }
    return undefined;
}
function fieldCell(machine, field, home, self) {
    const pending = () => machine.isolate(home.span(field), () => {
        const scope = home.child();
        scope.cells.set('this', { value: self });
        const value = field.value && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(machine, scope, field.value);
        return typed(machine, scope, value && !(value.kind === 'constant' && value.value === null) ? value : (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5)(field.name), field.type);
    });
    return { value: _values_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV, pending, shared: true };
}
function classMember(machine, type, name, self) {
    const ancestry = ancestryOf(machine, type);
    const statics = ancestry.map((each) => each.statics?.fields.get(name)).find((cell) => cell);
    if (statics)
        return (0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .read */ .LF)(statics, name, true);
    for (const owner of ancestry) {
        const declared = membersOf(owner).fields.get(name)?.[0];
        if (!declared)
            continue;
        const cell = fieldCell(machine, declared.field, declared.scope, self);
        if (self.spread.length === 0)
            self.fields.set(name, cell);
        return (0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .read */ .LF)(cell, name, true);
    }
    return methodOf(machine, ancestry, name, self);
}
function staticsOf(type) {
    return (type.statics ??= (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .tableOf */ .c_)([], true, type));
}
function blankOf(machine, type) {
    const blank = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .tableOf */ .c_)([], true, type);
    if (!machine.run.inTool)
        type.sample ??= blank;
    return blank;
}
function fieldsOf(machine, type) {
    return ancestryOf(machine, type)
        .reverse()
        .flatMap(({ parts }) => parts.flatMap(({ form, scope }) => form.fields.map((field) => ({ field, scope }))));
}
function construct(machine, type, args, site) {
    const [first = _values_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV] = args.values;
    if (roleOf(type) === 'enum') {
        machine.outside.conform(first, type);
        return first;
    }
    const object = blankOf(machine, type);
    const initialise = methodOf(machine, ancestryOf(machine, type), 'constructor', object, args.values.length);
    if (initialise)
        (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .invoke */ .lA)(machine, initialise, args, site);
    else {
        const names = fieldsOf(machine, type).map(({ field }) => field.name);
        for (const [index, value] of args.values.entries())
            machine.addField(object, names[index] ?? '', value);
        for (const [name, value] of args.named)
            machine.addField(object, name, value);
        if (args.others)
            object.spread.push(args.others);
        const base = foreignBaseOf(machine, type);
        if (base?.path.startsWith('pydantic'))
            machine.outside.conform(args.others ?? object, type);
    }
    machine.outside.created(object, site.at);
    return object;
}
function sampleOf(machine, type) {
    const [part] = type.parts;
    if (!type.sample && part) {
        const at = part.scope.span(part.form);
        const args = { ...(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .argumentsOf */ .aX)(), further: _values_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV };
        machine.isolate(at, () => construct(machine, type, args, { at, scope: part.scope, name: type.name }));
    }
    return (type.sample ??= (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .tableOf */ .c_)([], true, type));
}
const PLAIN_TYPE = /^(?:typing\.|#)|^(?:str|string|any|unknown|object|dict|map|list|int|number|bool|boolean|var|Record|Promise|Partial)(?:\(\))?$/;
function typed(machine, scope, value, annotation) {
    if (!annotation || !(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(value))
        return value;
    let type = (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(machine, scope, annotation))[0];
    if (type?.kind === 'foreign' && /(?:Annotated|Optional)\(\)$/.test(type.path))
        type = (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(type.args?.values[0])[0];
    if (type?.kind === 'class')
        return roleOf(type) === 'enum' ? value : sampleOf(machine, type);
    return type?.kind === 'foreign' && !(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(type) && !PLAIN_TYPE.test(type.path) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .resultOf */ .Bg)(type) : value;
}
function implementationsOf(machine, name, declared, count) {
    const classes = [...new Set(machine.program.classesWith(machine, name))];
    const related = declared ? classes.filter((type) => ancestryOf(machine, type).includes(declared)) : [];
    const candidates = related.length > 0 ? related : classes;
    if (related.length === 0 && candidates.length > MAX_IMPLEMENTATIONS)
        return [];
    if (candidates.length > _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.variants)
        machine.reached('variants');
    return candidates
        .slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.variants)
        .flatMap((type) => methodOf(machine, [type], name, sampleOf(machine, type), count) ?? []);
}
function inheritedMember(machine, type, name) {
    const base = foreignBaseOf(machine, type);
    return base && (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .foreignMember */ .fL)(base, name);
}


}),

45895:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Y: () => (decorate),
  _: () => (evaluate)
});
var _aggregates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15154);
var _binding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67941);
var _calls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69010);
var _choice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72121);
var _classes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39860);
var _inspect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61356);
var _members_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29023);
var _operators_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26637);
var _statements_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45372);
var _text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(74825);
var _truth_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(17841);
var _values_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(21336);













function evaluateCall(machine, scope, node) {
    const { callee } = node;
    const at = scope.span(node);
    if (callee.kind !== 'member' || callee.key.kind !== 'literal') {
        const name = callee.kind === 'name' ? callee.name : '';
        const target = evaluate(machine, scope, callee);
        const args = (0,_aggregates_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluateArguments */ .eB)(machine, scope, node.args);
        const site = { at, scope, name, node };
        const isOwnMethod = scope.unit.language.hasImplicitSelf && target.kind === 'closure' && target.form.name === name;
        return isOwnMethod && target.self
            ? (0,_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .invokeMethod */ .k9)(machine, target.self, args, site)
            : (0,_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .invoke */ .lA)(machine, target, args, site);
    }
    const site = { at, scope, name: String(callee.key.value), node };
    const isSuper = callee.object.kind === 'name' && callee.object.name === 'super';
    const receiver = isSuper ? _values_js__WEBPACK_IMPORTED_MODULE_11__/* .UNKNOWN */ .HV : evaluate(machine, scope, callee.object);
    const args = (0,_aggregates_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluateArguments */ .eB)(machine, scope, node.args);
    return isSuper ? (0,_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .invokeSuper */ .qw)(machine, args, site) : (0,_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .invokeMethod */ .k9)(machine, receiver, args, site);
}
function evaluateLogical(machine, scope, node) {
    const { value, yes, no, unsteered } = (0,_statements_js__WEBPACK_IMPORTED_MODULE_8__/* .decide */ .LD)(machine, scope, node.left);
    const isOr = node.operator === 'or';
    const [settles, goesOn] = isOr ? [yes, no] : [no, yes];
    const held = (0,_choice_js__WEBPACK_IMPORTED_MODULE_3__/* .optionsOf */ .cz)(value).filter((option) => (0,_truth_js__WEBPACK_IMPORTED_MODULE_10__/* .truthOf */ .D)(option) !== false);
    const left = isOr
        ? (0,_choice_js__WEBPACK_IMPORTED_MODULE_3__/* .choose */ .Sw)(held.map((option) => ({ ...option, truthy: (0,_truth_js__WEBPACK_IMPORTED_MODULE_10__/* .truthOf */ .D)({ value: option.value }) ? undefined : true })))
        : _values_js__WEBPACK_IMPORTED_MODULE_11__/* .FALSE */ .W8;
    const branches = [];
    if (settles)
        branches.push({ facts: settles, unsteered, run: () => left });
    if (goesOn)
        branches.push({ facts: goesOn, run: () => evaluate(machine, scope, node.right) });
    return machine.fork(branches);
}
function closureOf(machine, scope, form) {
    const closure = { kind: 'closure', form, scope };
    decorate(machine, closure);
    return closure;
}
function decorate(machine, closure) {
    const { scope, form } = closure;
    machine.outside.created(closure, scope.span(form));
    for (const decorator of form.decorators ?? []) {
        const { facts } = machine.run;
        const site = { at: scope.span(decorator), scope, name: '' };
        if (decorator.kind === 'member' && decorator.key.kind === 'literal') {
            const method = { ...site, name: String(decorator.key.value) };
            (0,_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .invokeMethod */ .k9)(machine, evaluate(machine, scope, decorator.object), (0,_values_js__WEBPACK_IMPORTED_MODULE_11__/* .argumentsOf */ .aX)(closure), method);
        }
        else
            (0,_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .invoke */ .lA)(machine, evaluate(machine, scope, decorator), (0,_values_js__WEBPACK_IMPORTED_MODULE_11__/* .argumentsOf */ .aX)(closure), site);
        Object.assign(machine.run, { facts, exit: undefined });
    }
}
function evaluateTemplate(machine, scope, node, parts) {
    const values = parts.map((part) => {
        const value = (0,_choice_js__WEBPACK_IMPORTED_MODULE_3__/* .guarded */ .Nj)(evaluate(machine, scope, part), machine.run.facts);
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_9__/* .asPrinted */ .Dz)(value, scope.unit.language, scope.span(part));
    });
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_9__/* .concatenate */ .u1)(values, scope.span(node));
}
function evaluateNode(machine, scope, node) {
    const value = (expression) => evaluate(machine, scope, expression);
    switch (node.kind) {
        case 'literal':
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_11__/* .constant */ .dY)(node.value, scope.span(node));
        case 'pattern':
            return { kind: 'pattern', source: node.source, flags: node.flags };
        case 'name':
            return (0,_members_js__WEBPACK_IMPORTED_MODULE_6__/* .lookUp */ .TE)(machine, node.name, { at: scope.span(node), scope, name: node.name });
        case 'member':
            return (0,_members_js__WEBPACK_IMPORTED_MODULE_6__/* .element */ .ND)(machine, value(node.object), value(node.key), { at: scope.span(node), scope, name: '' });
        case 'call':
            return evaluateCall(machine, scope, node);
        case 'template':
            return evaluateTemplate(machine, scope, node, node.parts);
        case 'binary':
            if (node.operator === 'and' || node.operator === 'or')
                return evaluateLogical(machine, scope, node);
            return (0,_operators_js__WEBPACK_IMPORTED_MODULE_7__/* .operate */ .NX)(machine, node.operator, value(node.left), value(node.right), scope.span(node));
        case 'not':
            return (0,_truth_js__WEBPACK_IMPORTED_MODULE_10__/* .negate */ .ze)(machine, value(node.operand));
        case 'conditional': {
            const { yes, no, unsteered } = (0,_statements_js__WEBPACK_IMPORTED_MODULE_8__/* .decide */ .LD)(machine, scope, node.test);
            const sides = [
                [yes, node.then],
                [no, node.otherwise],
            ];
            return machine.fork(sides.flatMap(([facts, side]) => (facts ? { facts, unsteered, run: () => value(side) } : [])));
        }
        case 'list':
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_11__/* .listOf */ .c3)((0,_aggregates_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluateArguments */ .eB)(machine, scope, node.items).values.map((item) => (0,_choice_js__WEBPACK_IMPORTED_MODULE_3__/* .guarded */ .Nj)(item, machine.run.facts)));
        case 'record':
            return (0,_aggregates_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluateRecord */ .HQ)(machine, scope, node);
        case 'function':
            return closureOf(machine, scope, node);
        case 'class':
            return { kind: 'class', name: node.name, parts: [{ form: node, scope }] };
        case 'cast': {
            const cast = value(node.value);
            if ((0,_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .taintsOf */ .fl)(cast).length === 0)
                return (0,_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .typed */ .nE)(machine, scope, cast, node.type);
            if (node.checked)
                machine.outside.conform(cast, value(node.type));
            else
                machine.outside.cast(cast, value(node.type), scope.span(node));
            return cast;
        }
        case 'import':
            return machine.program.import(node.specifier, scope.unit.source.path);
        case 'blank': {
            const type = value(node.type);
            return type.kind === 'class' ? (0,_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .blankOf */ ._8)(machine, type) : type.kind === 'foreign' ? (0,_values_js__WEBPACK_IMPORTED_MODULE_11__/* .resultOf */ .Bg)(type) : _values_js__WEBPACK_IMPORTED_MODULE_11__/* .UNKNOWN */ .HV;
        }
        case 'assign': {
            const assigned = value(node.value);
            (0,_binding_js__WEBPACK_IMPORTED_MODULE_1__/* .bind */ .o)(machine, scope, node.target.kind === 'member' ? { ...node.target, end: node.end } : node.target, assigned, node.declares);
            return assigned;
        }
        case 'opaque':
            return (0,_statements_js__WEBPACK_IMPORTED_MODULE_8__/* .execute */ .g7)(machine, scope, node.statements);
    }
}
const MAX_FREE_LENGTH = 4096;
function weightOf(value) {
    switch (value.kind) {
        case 'constant':
            return typeof value.value === 'string' && value.value.length > MAX_FREE_LENGTH ? value.value.length >> 6 : 0;
        case 'text':
            return value.parts.reduce((sum, part) => sum + weightOf(part), value.parts.length >> 2);
        case 'choice':
            return value.options.length >> 1;
        default:
            return 0;
    }
}
function evaluate(machine, scope, node) {
    machine.nesting++;
    machine.step();
    const value = evaluateNode(machine, scope, node);
    machine.nesting--;
    machine.step(weightOf(value));
    const isRead = node.kind === 'name' && (value.kind === 'taint' || value.kind === 'text' || value.kind === 'choice');
    if (machine.run.inTool &&
        (isRead || node.kind === 'member') &&
        (0,_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .taintsOf */ .fl)(value).some(({ origin }) => origin.source === 'input' || origin.source === 'name'))
        machine.run.inputReads++;
    return value;
}


}),

41835:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  A0: () => (meet),
  BZ: () => (gained),
  Kj: () => (NO_FACTS),
  TY: () => (withGuards),
  fj: () => (join),
  ut: () => (guardsOn),
  yW: () => (assuming)
});
var _guards_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74340);

const NO_FACTS = { guards: new Map(), printed: [] };
function guardsOn(facts, origin) {
    let guards = _guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.none;
    if (facts.guards.size === 0)
        return guards;
    for (let each = origin; each; each = each.parent)
        guards |= facts.guards.get(each) ?? 0;
    return guards;
}
function withGuards(facts, added) {
    let guards;
    for (const [origin, more] of added) {
        const known = (guards ?? facts.guards).get(origin) ?? 0;
        if (!(0,_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .holds */ .v)(known, more))
            (guards ??= new Map(facts.guards)).set(origin, known | more);
    }
    return guards ? { ...facts, guards } : facts;
}
function assuming(current, learnt) {
    const facts = current.guards === learnt.guards ? current : withGuards(current, learnt.guards);
    if (learnt.tool === undefined || learnt.tool === current.tool)
        return facts;
    return current.tool === undefined ? { ...facts, tool: learnt.tool } : undefined;
}
function meet(a, b) {
    if (a === b)
        return a;
    let { guards } = a;
    if (guards !== b.guards) {
        const common = new Map();
        let isSame = true;
        for (const [origin, ours] of guards) {
            const both = (0,_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .holds */ .v)(b.guards.get(origin) ?? 0, ours) ? ours : guardsOn(a, origin) & guardsOn(b, origin);
            if (both !== 0)
                common.set(origin, both);
            isSame &&= both === ours;
        }
        for (const [origin, theirs] of b.guards) {
            const both = guards.has(origin) ? 0 : theirs & guardsOn(a, origin);
            if (both !== 0)
                common.set(origin, both);
            isSame &&= both === 0;
        }
        if (!isSame)
            guards = common;
    }
    if (guards === a.guards && a.tool === b.tool && a.printed === b.printed && a.serving === b.serving)
        return a;
    return {
        guards,
        tool: a.tool === b.tool ? a.tool : undefined,
        printed: a.printed === b.printed ? a.printed : [...new Set([...a.printed, ...b.printed])],
        serving: a.serving ?? b.serving,
    };
}
function checksOf({ guards }) {
    return [...guards].filter(([, known]) => !(0,_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .holds */ .v)(known, _guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.fixed));
}
function join(paths) {
    const [first] = paths;
    if (!first || paths.length === 1)
        return first?.facts;
    const common = paths.reduce((facts, path) => meet(facts, path.facts), first.facts);
    const unsteered = paths.filter((path) => path.unsteered);
    if (unsteered.length === 0 || paths.every(({ facts }) => facts.guards === common.guards))
        return common;
    const steered = join(paths.filter((path) => !path.unsteered));
    return withGuards(common, [
        ...(steered ? checksOf(steered) : []),
        ...unsteered.flatMap(({ facts }) => checksOf(facts)),
    ]);
}
function gained(before, after) {
    const guards = [...after.guards].filter(([origin, known]) => before.guards.get(origin) !== known);
    return { ...NO_FACTS, guards: new Map(guards), tool: after.tool };
}


}),

74340:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  G: () => (GUARD),
  v: () => (holds)
});
const bit = (position) => 1 << position;
const PREFIXED = bit(0);
const OWN_ROOT = bit(1) | PREFIXED;
const CONTAINED = bit(2) | OWN_ROOT;
const NO_DOT_DOT = bit(3);
const NOT_ABSOLUTE = bit(4);
const PATH = bit(5) | CONTAINED | NO_DOT_DOT | NOT_ABSOLUTE;
const [NO_DOLLAR, NO_BACKTICK, NO_BREAK] = [bit(6), bit(7), bit(8)];
const EVERY_SINK = bit(15) - 1;
const GUARD = {
    none: 0,
    prefixed: PREFIXED,
    ownRoot: OWN_ROOT,
    contained: CONTAINED,
    noDotDot: NO_DOT_DOT,
    notAbsolute: NOT_ABSOLUTE,
    path: PATH,
    noDollar: NO_DOLLAR,
    noBacktick: NO_BACKTICK,
    noBreak: NO_BREAK,
    shell: NO_DOLLAR | NO_BACKTICK | NO_BREAK,
    option: bit(9),
    sql: bit(10),
    fts: bit(11),
    host: bit(12),
    code: bit(13),
    dashed: bit(14),
    everySink: EVERY_SINK,
    fixed: EVERY_SINK | bit(15),
};
function holds(guards, wanted) {
    return (guards & wanted) === wanted;
}


}),

61356:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Fd: () => (taintsWithin),
  Hn: () => (isTrue),
  Je: () => (stringOf),
  KD: () => (contentsOf),
  Vc: () => (inputsOf),
  XD: () => (optionOf),
  _F: () => (fieldOf),
  aC: () => (valuesIn),
  fl: () => (taintsOf),
  iw: () => (stringsOf),
  oK: () => (followedIn),
  rj: () => (outline),
  vs: () => (HOLE)
});
var _choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72121);
var _scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29328);
var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21336);



const HOLE = '\ufffc';
function outline(value) {
    const parts = (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(value);
    return parts.length === 0
        ? HOLE
        : parts.map((part) => (part.kind === 'constant' ? String(part.value) : HOLE)).join('');
}
function stringsOf(value) {
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value)
        .filter((single) => single.kind === 'text' || (single.kind === 'constant' && typeof single.value === 'string'))
        .map(outline)
        .filter((text) => !text.includes(HOLE));
}
function stringOf(value) {
    if (value?.kind === 'constant')
        return typeof value.value === 'string' ? value.value : undefined;
    return value?.kind === 'choice' || value?.kind === 'text' ? stringsOf(value)[0] : undefined;
}
function isTrue(value) {
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).some((single) => single.kind === 'constant' && single.value === true);
}
function taintsOf(value) {
    const taints = [];
    for (const single of (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value)) {
        if (single.kind === 'taint')
            taints.push(single);
        else if (single.kind === 'text')
            for (const part of single.parts)
                if (part.kind === 'taint')
                    taints.push(part);
    }
    return taints;
}
const inputsOf = (value) => taintsOf(value).filter(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isInput */ .Xy);
function valuesIn({ fields, spread, unkeyed }) {
    return [...[...fields.values()].filter(({ pending }) => !pending).map(({ value }) => value), ...spread, ...unkeyed];
}
function contentsOf(values, { limit = 2000, enters, skipsConstants } = {}) {
    const found = new Set(values.flatMap(_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo));
    const add = (inner) => {
        for (const value of inner) {
            if (found.size >= limit)
                return;
            if (skipsConstants && value.kind === 'constant')
                continue;
            if (value.kind !== 'choice')
                found.add(value);
            else
                for (const single of (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value))
                    found.add(single);
        }
    };
    for (const value of found) {
        if (found.size >= limit)
            break;
        if (value.kind === 'text')
            add(value.parts);
        else if (value.kind === 'list')
            add(value.items);
        else if (value.kind === 'table')
            add(valuesIn(value));
        else if (value.kind === 'foreign' && enters?.(value)) {
            add([...(value.args ? (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .allArguments */ .ol)(value.args) : []), ...(value.parent ? [value.parent] : [])]);
        }
    }
    return [...found];
}
function taintsWithin(values, walk) {
    return contentsOf(values, { ...walk, skipsConstants: true }).filter((value) => value.kind === 'taint');
}
const searched = new WeakMap();
function followedIn(value) {
    const keys = searched.get(value) ??
        contentsOf([value], { skipsConstants: true }).flatMap((part) => {
            if (part.kind === 'taint')
                return [`${part.origin.source} ${part.origin.fields.join('.')} ${part.guards}`];
            return part.kind === 'closure' ? [part.form] : part.kind === 'class' ? [part] : [];
        });
    if (keys.length > 0)
        searched.set(value, keys);
    return keys;
}
function fieldOf(value, name) {
    for (const single of (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value)) {
        if (single.kind === 'table') {
            for (const [key, cell] of single.fields)
                if (name.test(key))
                    return (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .settled */ .gu)(cell);
        }
        else if (single.kind === 'foreign') {
            for (const [key, found] of single.args?.named ?? [])
                if (name.test(key))
                    return found;
        }
    }
    return undefined;
}
function optionOf({ values, named }, name) {
    for (const [key, value] of named)
        if (name.test(key))
            return value;
    return values.map((value) => fieldOf(value, name)).find((found) => found !== undefined);
}


}),

34022:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  b: () => (LIMITS),
  m: () => (Exhausted)
});
const LIMITS = {
    callDepth: 32,
    callDepthWithoutInput: 8,
    nesting: 500,
    stepsPerRun: 400_000,
    stepsInAll: 10_000_000,
    values: 1000,
    variants: 60,
};
class Exhausted extends Error {
    bound;
    constructor(bound) {
        super(bound);
        this.bound = bound;
    }
}


}),

29023:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  BC: () => (append),
  Dc: () => (member),
  Eb: () => (present),
  H$: () => (MAX_UNKEYED),
  LF: () => (read),
  M_: () => (store),
  Mc: () => (entriesOf),
  ND: () => (element),
  S3: () => (itemsOf),
  TE: () => (lookUp),
  _Q: () => (fitting),
  rz: () => (tableMember)
});
var _calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69010);
var _choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72121);
var _classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39860);
var _expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45895);
var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41835);
var _guards_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74340);
var _inspect_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61356);
var _limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34022);
var _scope_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(29328);
var _taint_members_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14442);
var _values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21336);











function read(cell, name, isVolatile = cell.volatile) {
    const value = (0,_scope_js__WEBPACK_IMPORTED_MODULE_10__/* .settled */ .gu)(cell);
    if (!isVolatile)
        return value;
    const isPlaceholder = (single) => single.kind === 'constant' && (typeof single.value !== 'string' || single.value === '');
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(value).some(isPlaceholder)
        ? (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .mapChoice */ .iD)(value, (single) => (isPlaceholder(single) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5)(name) : single))
        : value;
}
function included(machine, scope, name, seen) {
    if (seen.has(scope))
        return undefined;
    seen.add(scope);
    for (const include of scope.unit.form.includes) {
        machine.nesting++;
        const from = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._)(machine, scope, include);
        const found = from.kind === 'module'
            ? exported(machine, from, name, seen)
            : from.kind === 'class'
                ? (0,_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .classMember */ .rP)(machine, from, name, (0,_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .staticsOf */ .Ri)(from))
                : undefined;
        machine.nesting--;
        if (found)
            return found;
    }
    return undefined;
}
function exported(machine, module, name, seen) {
    const { program } = machine;
    const cell = program.topLevel(machine, module.paths, name);
    const value = cell && read(cell, name);
    if (value && value !== _values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV)
        return value;
    const [only, another] = module.paths;
    const scope = only !== undefined && another === undefined ? program.load(machine, only) : undefined;
    return program.submodule(module, name) ?? (scope && included(machine, scope, name, seen)) ?? value;
}
function lookUp(machine, name, site) {
    const { scope } = site;
    const cell = scope.find(name);
    const self = cell || !scope.unit.language.hasImplicitSelf ? undefined : scope.find('this')?.value;
    if (self?.kind === 'table' && (self.fields.has(name) || (self.type && (0,_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .classMember */ .rP)(machine, self.type, name, self)))) {
        return member(machine, self, name, site);
    }
    const found = cell ?? machine.program.fromPeers(machine, scope, name);
    if (found)
        return read(found, name);
    let top = scope;
    while (top.parent)
        top = top.parent;
    return included(machine, top, name, new Set()) ?? machine.outside.read((0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .foreign */ .V$)(name), site);
}
function moduleMember(machine, module, name, site) {
    const value = exported(machine, module, name, new Set());
    if (value || name === 'default')
        return value ?? module;
    const fallback = exported(machine, module, 'default', new Set());
    return fallback && fallback.kind !== 'module' ? member(machine, fallback, name, site) : (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5)(name);
}
function tableMember(machine, table, name, site) {
    const cell = table.fields.get(name);
    if (cell)
        return read(cell, name, table.lasting);
    const declared = table.type && (0,_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .classMember */ .rP)(machine, table.type, name, table);
    if (declared?.kind === 'closure' && declared.form.role === 'getter')
        return (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .invoke */ .lA)(machine, declared, (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .argumentsOf */ .aX)(), site);
    if (declared?.kind === 'closure')
        return declared;
    const others = [...table.spread.map((from) => member(machine, from, name, site)), ...table.unkeyed];
    return others.length > 0 ? (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(others) : declared;
}
function singleMember(machine, object, name, site) {
    switch (object.kind) {
        case 'table':
            return tableMember(machine, object, name, site) ?? (object.lasting || object.type ? (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5)(name) : _values_js__WEBPACK_IMPORTED_MODULE_9__/* .NOTHING */ .K$);
        case 'class':
            return member(machine, (0,_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .staticsOf */ .Ri)(object), name, site);
        case 'module':
            return moduleMember(machine, object, name, site);
        case 'foreign':
            return name === 'default' ? object : machine.outside.read((0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .foreignMember */ .fL)(object, name), site);
        case 'taint':
        case 'text':
            return (0,_taint_members_js__WEBPACK_IMPORTED_MODULE_8__/* .taintMember */ .hm)(object, name, site);
        case 'constant':
            return name === 'value' ? object : (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5)(name);
        default:
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5)(name);
    }
}
function present(value) {
    if (value.kind !== 'choice')
        return value;
    const options = value.options.filter((option) => !(0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isNothing */ .qv)(option.value));
    return options.length === 0 || options.length === value.options.length ? value : (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .choose */ .Sw)(options);
}
function member(machine, object, name, site) {
    machine.step();
    machine.nesting++;
    const value = (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .mapChoice */ .iD)(present(object), (single) => singleMember(machine, single, name, site));
    machine.nesting--;
    return value;
}
function entriesOf(value) {
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(value).flatMap((single) => {
        if (single.kind !== 'table')
            return itemsOf(single).map((item) => [single.kind === 'taint' ? item : _values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV, item]);
        const known = [...single.fields].map(([key, cell]) => [(0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .constant */ .dY)(key), (0,_scope_js__WEBPACK_IMPORTED_MODULE_10__/* .settled */ .gu)(cell)]);
        const spread = single.spread.flatMap((from) => (from.kind === 'taint' ? entriesOf(from) : []));
        return [...known, ...spread, ...single.unkeyed.map((item) => [_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV, item])];
    });
}
function itemsOf(value) {
    const items = (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(value).flatMap((single) => {
        if (single.kind === 'list')
            return single.items;
        if (single.kind === 'table')
            return entriesOf(single).map((entry) => (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)(entry));
        if (single.kind === 'taint')
            return [(0,_taint_members_js__WEBPACK_IMPORTED_MODULE_8__/* .elementOfTaint */ .ar)(single)];
        return single.kind === 'text' ? [(0,_taint_members_js__WEBPACK_IMPORTED_MODULE_8__/* .pieceOf */ .Kg)(single)] : single.kind === 'foreign' ? [(0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .foreignMember */ .fL)(single, '[]')] : [];
    });
    return items.length > 0 ? items : [_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV];
}
function anyValueOf(machine, table, key) {
    const byTool = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_6__/* .taintsOf */ .fl)(key).some(({ origin }) => origin.source === 'name');
    const listed = [...table.fields].map(([name, cell]) => ({
        value: (0,_scope_js__WEBPACK_IMPORTED_MODULE_10__/* .settled */ .gu)(cell),
        facts: byTool ? { ..._facts_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_FACTS */ .Kj, tool: name } : _facts_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_FACTS */ .Kj,
    }));
    machine.step(listed.length + table.unkeyed.length);
    const others = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesIn */ .aC)({ ...table, fields: new Map() }).map((value) => table.spread.includes(value) ? (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(itemsOf(value)) : value);
    const absent = table.lasting && listed.length + others.length === 0 ? _values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV : _values_js__WEBPACK_IMPORTED_MODULE_9__/* .NOTHING */ .K$;
    const found = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_6__/* .inputsOf */ .Vc)(key).length > 0 && others.length === 0
        ? machine.factsWith((0,_inspect_js__WEBPACK_IMPORTED_MODULE_6__/* .inputsOf */ .Vc)(key).map(({ origin }) => origin), _guards_js__WEBPACK_IMPORTED_MODULE_5__/* .GUARD */ .G.fixed)
        : undefined;
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .choose */ .Sw)([
        ...listed.map((outcome) => (found ? { ...outcome, facts: found } : outcome)),
        ...[...others, absent].map((value) => ({ value, facts: _facts_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_FACTS */ .Kj })),
    ]);
}
function element(machine, object, key, site) {
    const name = key.kind === 'choice' ? undefined : (0,_inspect_js__WEBPACK_IMPORTED_MODULE_6__/* .stringOf */ .Je)(key);
    if (name !== undefined)
        return member(machine, object, name, site);
    const random = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_6__/* .taintsOf */ .fl)(key).find(({ origin }) => origin.source === 'random');
    if (random)
        return random;
    const index = key.kind === 'constant' ? Number(key.value) : undefined;
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .mapChoice */ .iD)(present(object), (single) => {
        if (single.kind === 'table') {
            return ((index === undefined ? undefined : tableMember(machine, single, String(index), site)) ??
                anyValueOf(machine, single, key));
        }
        if (single.kind === 'taint' && single.origin.source === 'environment')
            return _values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV;
        const picked = single.kind === 'list' && index !== undefined ? single.items.at(index) : undefined;
        return picked ?? (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(itemsOf(single));
    });
}
function store(machine, object, key, value) {
    const name = key.kind === 'choice' ? undefined : (0,_inspect_js__WEBPACK_IMPORTED_MODULE_6__/* .stringOf */ .Je)(key);
    for (const single of (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(object)) {
        const table = single.kind === 'class' ? (0,_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .staticsOf */ .Ri)(single) : single;
        if (table.kind === 'list')
            append(machine, table.items, [value]);
        if (table.kind !== 'table')
            continue;
        const cell = name === undefined ? undefined : table.fields.get(name);
        if (cell)
            machine.write(cell, value);
        else if (name === undefined)
            append(machine, table.unkeyed, [value], MAX_UNKEYED);
        else
            machine.addField(table, name, value);
    }
}
const MAX_ITEMS = 1000;
const MAX_UNKEYED = 12;
function fitting(machine, added, held = [], limit = MAX_ITEMS) {
    const room = Math.max(0, limit - held.length);
    const rest = [...new Set(added.slice(room))].filter(({ kind }) => kind !== 'constant' && kind !== 'foreign');
    if (rest.length === 0)
        return added.slice(0, room);
    const extra = held.slice(limit);
    machine.step(extra.length);
    const known = new Set(extra.flatMap((value) => (0,_inspect_js__WEBPACK_IMPORTED_MODULE_6__/* .followedIn */ .oK)(value)));
    const fresh = rest.filter((value) => {
        const { size } = known;
        for (const key of (0,_inspect_js__WEBPACK_IMPORTED_MODULE_6__/* .followedIn */ .oK)(value))
            known.add(key);
        return known.size > size;
    });
    const spare = Math.max(0, _limits_js__WEBPACK_IMPORTED_MODULE_7__/* .LIMITS */ .b.values - extra.length);
    if (fresh.length > spare)
        machine.reached('values');
    return [...added.slice(0, room), ...fresh.slice(0, spare)];
}
function append(machine, items, added, limit = MAX_ITEMS) {
    machine.step(added.length);
    machine.grow(items, fitting(machine, added, items, limit));
}


}),

26637:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  NX: () => (operate),
  aI: () => (equals),
  gR: () => (contains),
  i: () => (asNumber)
});
var _choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72121);
var _facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41835);
var _guards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74340);
var _inspect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61356);
var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29023);
var _text_tests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70529);
var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74825);
var _truth_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17841);
var _values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(21336);









const MAX_COMPARISONS = 2000;
function asNumber(value) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .essenceOf */ .Wy)(value, (taint) => ({ ...taint, shape: 'number', guards: taint.guards | _guards_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .G.everySink }));
}
const isText = (value) => value.kind === 'text' || (0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .stringOf */ .Je)(value) !== undefined;
const isNumeric = (value) => value.kind === 'constant' ? typeof value.value === 'number' : value.kind === 'taint' && value.shape === 'number';
const isEmpty = (value) => value.kind === 'constant' && (value.value === '' || !value.value);
function compareInputs(machine, left, right) {
    const shared = left.flatMap((a) => right
        .filter((b) => a.origin === b.origin)
        .map((b) => [a.origin, a.guards | b.guards | (a.normal && b.normal ? _guards_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .G.ownRoot : 0)]));
    const other = left.filter((a) => a.normal && right.some((b) => a.origin !== b.origin));
    const yes = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .withGuards */ .TY)(machine.run.facts, [...shared, ...other.map(({ origin }) => [origin, _guards_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .G.path])]);
    return (0,_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .verdict */ .WJ)({ yes, no: machine.run.facts });
}
function equalSingles(machine, left, right) {
    if (left.kind === 'constant' && right.kind === 'constant')
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .constant */ .dY)(left.value === right.value);
    if (left.kind === 'constant' || (right.kind === 'taint' && left.kind !== 'taint'))
        return equalSingles(machine, right, left);
    const { facts } = machine.run;
    if (left.kind === 'taint' && left.origin.source === 'name') {
        const tool = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .stringOf */ .Je)(right);
        if (tool !== undefined)
            machine.outside.dispatched.add(tool);
        return (0,_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .verdict */ .WJ)({ yes: tool === undefined ? facts : (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .assuming */ .yW)(facts, { ...facts, tool }), no: facts });
    }
    if (isEmpty(right))
        return left.kind === 'list' || left.kind === 'table' ? (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .constant */ .dY)(false) : (0,_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .negate */ .ze)(machine, left);
    if (left.kind === 'taint' && left.shape === 'length')
        return _values_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV;
    const [ours, theirs] = [(0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .inputsOf */ .Vc)(left), (0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .inputsOf */ .Vc)(right)];
    if (ours.length > 0 && theirs.length > 0)
        return compareInputs(machine, ours, theirs);
    if (left.kind === 'taint' && left.shape === 'relative') {
        return (0,_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .test */ .t6)(machine, left, (0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .stringOf */ .Je)(right) === '.' ? { yes: _guards_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .G.fixed } : { yes: _guards_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .G.none });
    }
    if ((0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .stringOf */ .Je)(right) === '..')
        return (0,_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .test */ .t6)(machine, left, { yes: _guards_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .G.none });
    const subject = ours.length > 0 ? left : right;
    if ((0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .inputsOf */ .Vc)(subject).some(({ shape }) => shape === 'host'))
        return (0,_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .test */ .t6)(machine, subject, {});
    return ours.length + theirs.length > 0 ? (0,_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .test */ .t6)(machine, subject, { yes: _guards_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .G.fixed }) : _values_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV;
}
function pairwise(machine, left, right, compare) {
    if (left.kind !== 'choice' && right.kind !== 'choice')
        return compare(left, right);
    const [ours, theirs] = [(0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .optionsOf */ .cz)(left), (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .optionsOf */ .cz)(right)];
    if (ours.length * theirs.length > MAX_COMPARISONS)
        return _values_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV;
    machine.step(ours.length * theirs.length);
    const outcomes = ours.flatMap((a) => theirs.flatMap((b) => {
        const facts = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .assuming */ .yW)(a.facts, b.facts);
        const value = a.truthy && isEmpty(b.value) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .constant */ .dY)(false) : compare(a.value, b.value);
        return facts ? { value, facts, unsteered: a.unsteered === true || b.unsteered } : [];
    }));
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(outcomes);
}
function equals(machine, left, right) {
    return pairwise(machine, left, right, (a, b) => equalSingles(machine, a, b));
}
function less(machine, left, right, orEqual) {
    if (left.kind === 'constant' && right.kind === 'constant') {
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .constant */ .dY)(orEqual ? Number(left.value) <= Number(right.value) : Number(left.value) < Number(right.value));
    }
    if (right.kind === 'taint' && right.shape === 'length' && left.kind === 'constant' && left.value === Number(orEqual))
        return right;
    for (const origin of [...(0,_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .originsOf */ .TZ)(left), ...(0,_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .originsOf */ .TZ)(right)])
        origin.seen.add('bounded');
    return _values_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV;
}
function contains(machine, container, item) {
    const held = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .inputsOf */ .Vc)(container);
    const lists = (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(container).filter((single) => single.kind === 'list');
    if (held.length > 0)
        return (0,_text_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .containsText */ .rs)(machine, container, item);
    if ((0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .stringOf */ .Je)(item) === '..')
        return (0,_text_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .containsText */ .rs)(machine, (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(lists.flatMap(({ items }) => items)), item);
    const subjects = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .inputsOf */ .Vc)(item);
    if (subjects.some(({ shape }) => shape === 'host'))
        return (0,_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .test */ .t6)(machine, item, {});
    if (subjects.length === 0) {
        const keys = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsOf */ .iw)(item);
        const known = lists.flatMap(({ items }) => items.flatMap(_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsOf */ .iw));
        return keys.length === 1 && known.includes(keys[0] ?? '') && container.kind === 'list' ? (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .constant */ .dY)(true) : _values_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV;
    }
    const { facts } = machine.run;
    const options = subjects
        .flatMap(({ origin }) => [...origin.lineage()])
        .filter((origin) => (0,_guards_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v)(facts.guards.get(origin) ?? 0, _guards_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .G.dashed));
    return (0,_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .verdict */ .WJ)({
        yes: machine.factsWith((0,_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .originsOf */ .TZ)(item), _guards_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .G.fixed),
        no: machine.factsWith(options, _guards_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .G.option),
    });
}
function add(machine, left, right, at) {
    const [ours, theirs] = [(0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(left), (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(right)];
    if ([...ours, ...theirs].some(({ kind }) => kind === 'list')) {
        const itemsOf = (singles) => singles.flatMap((single) => (single.kind === 'list' ? single.items : single));
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)((0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .fitting */ ._Q)(machine, [...itemsOf(ours), ...itemsOf(theirs)]));
    }
    const isSum = !ours.some(isText) && !theirs.some(isText) && (ours.every(isNumeric) || theirs.every(isNumeric));
    return isSum ? arithmetic(left, right) : (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .concatenate */ .u1)([left, right], at);
}
function arithmetic(left, right) {
    const taints = [...(0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)(left), ...(0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)(right)];
    return taints.length > 0 ? asNumber((0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(taints)) : _values_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV;
}
function operate(machine, operator, left, right, at) {
    switch (operator) {
        case '+':
            return add(machine, left, right, at);
        case '/':
            return machine.program.language.dividesPaths && !(0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(right).every(isNumeric)
                ? (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .joinPath */ .uJ)([left, right], { normal: false })
                : arithmetic(left, right);
        case '%':
            return (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(left).some(isText)
                ? (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .format */ .GP)(left, right.kind === 'list' ? right.items : [right], (name) => (0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(right, new RegExp(`^${name}$`)), at)
                : arithmetic(left, right);
        case '|':
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isNothing */ .qv)(right) ? left : (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)([left, right]);
        case '==':
            if (!(0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(right).every(isEmpty))
                (0,_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .noteHostCheck */ .Vs)(machine, left);
            return equals(machine, left, right);
        case '<':
        case '<=':
            return pairwise(machine, left, right, (a, b) => less(machine, a, b, operator === '<='));
        case 'in':
            return contains(machine, right, left);
        default:
            return arithmetic(left, right);
    }
}


}),

29328:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  $6: () => (textAt),
  HG: () => (Scope),
  gu: () => (settled)
});
function settled(cell) {
    const { pending } = cell;
    if (pending) {
        cell.pending = undefined;
        cell.value = pending();
    }
    return cell.value;
}
class Scope {
    unit;
    parent;
    cells = new Map();
    constructor(unit, parent) {
        this.unit = unit;
        this.parent = parent;
    }
    child() {
        return new Scope(this.unit, this);
    }
    find(name) {
        let cell = this.cells.get(name);
        for (let outer = this.parent; outer && !cell; outer = outer.parent)
            cell = outer.cells.get(name);
        return cell;
    }
    span({ start, end }) {
        return this.unit.source.span(start, end);
    }
}
const textAt = ({ source, start, end }) => source.text.slice(start, end);


}),

45372:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  LD: () => (decide),
  T1: () => (roundsOf),
  g7: () => (execute)
});
var _binding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67941);
var _choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72121);
var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45895);
var _facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41835);
var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29023);
var _truth_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17841);
var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21336);







const MAX_ROUNDS = 24;
const MAX_FRUITLESS_STEPS = 1500;
function decide(machine, scope, test) {
    const { run } = machine;
    const reads = run.inputReads;
    const value = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(machine, scope, test);
    const { yes, no } = (0,_truth_js__WEBPACK_IMPORTED_MODULE_5__/* .split */ .lD)(machine, value);
    const teaches = [yes, no].some((facts) => facts && (facts.guards !== run.facts.guards || facts.tool !== run.facts.tool));
    return { value, yes, no, unsteered: reads === run.inputReads && !teaches };
}
const nested = (scope) => (scope.unit.language.hasBlockScope ? scope.child() : scope);
function executeIf(machine, scope, arms) {
    const { run } = machine;
    const outer = run.unsteered;
    const mark = run.conditions.length;
    const branches = [];
    const tests = [];
    let unsteered = true;
    let leaves = false;
    for (const { test, body } of arms.at(-1)?.test ? [...arms, { test: undefined, body: [] }] : arms) {
        const decision = test && decide(machine, scope, test);
        if (!machine.isAlive)
            return;
        if (test)
            tests.push(test);
        unsteered &&= decision?.unsteered ?? true;
        const [facts, isUnsteered, governing] = [decision ? decision.yes : run.facts, unsteered, test ? [test] : tests];
        const runArm = () => {
            run.unsteered = isUnsteered;
            run.conditions.push(...governing.slice(0, MAX_ROUNDS).map((each) => scope.span(each)));
            execute(machine, nested(scope), body);
            run.conditions.length = mark;
            leaves ||= !machine.isAlive;
            return _values_js__WEBPACK_IMPORTED_MODULE_6__/* .UNKNOWN */ .HV;
        };
        if (facts)
            branches.push({ facts, unsteered, run: runArm });
        if (decision && !decision.no)
            break;
        run.facts = decision?.no ?? run.facts;
    }
    machine.fork(branches);
    run.unsteered = outer;
    if (leaves && tests[0])
        run.conditions.push(scope.span(tests[0]));
}
function catching(machine, exits, work) {
    const { run } = machine;
    const outer = run.jumps;
    run.jumps = [];
    work();
    const paths = run.jumps.filter(({ exit }) => exits.includes(exit));
    run.jumps = [...outer, ...run.jumps.filter(({ exit }) => !exits.includes(exit))];
    const facts = (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)(machine.isAlive ? [...paths, { facts: run.facts }] : paths);
    if (facts)
        Object.assign(run, { facts, exit: undefined });
}
function* roundsOf(machine, collection) {
    const { outside } = machine;
    const items = [...(0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(collection)];
    const progress = () => outside.found + outside.dispatched.size;
    const isPlain = items.every(({ kind }) => kind === 'constant' || kind === 'text' || kind === 'foreign');
    let [found, since] = [progress(), machine.steps];
    for (const [index, item] of items.entries()) {
        if (progress() !== found)
            [found, since] = [progress(), machine.steps];
        if ((isPlain && index >= MAX_ROUNDS) || (machine.run.inTool && machine.steps - since > MAX_FRUITLESS_STEPS)) {
            yield (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(items.slice(index));
            return;
        }
        yield item;
    }
}
function executeEach(machine, scope, loop) {
    const { run } = machine;
    const rounds = roundsOf(machine, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(machine, scope, loop.of));
    if (!machine.isAlive)
        return;
    const before = run.facts;
    catching(machine, ['break'], () => {
        for (const item of rounds) {
            if (!machine.isAlive)
                break;
            const inner = nested(scope);
            (0,_binding_js__WEBPACK_IMPORTED_MODULE_0__/* .bind */ .o)(machine, inner, loop.target, item, 'variable');
            catching(machine, ['continue'], () => execute(machine, inner, loop.body));
        }
    });
    if (!machine.isAlive)
        Object.assign(run, { facts: before, exit: undefined });
}
function executeTry(machine, scope, { body, handlers }) {
    const { facts } = machine.run;
    machine.fork([body, ...handlers].map((each) => ({ facts, run: () => execute(machine, nested(scope), each) })));
}
function executeOne(machine, scope, statement) {
    const { run } = machine;
    switch (statement.kind) {
        case 'block':
            execute(machine, nested(scope), statement.body);
            return;
        case 'breakable':
            catching(machine, ['break'], () => execute(machine, nested(scope), statement.body));
            return;
        case 'if':
            executeIf(machine, scope, statement.arms);
            return;
        case 'each':
            executeEach(machine, scope, statement);
            return;
        case 'try':
            executeTry(machine, scope, statement);
            return;
        case 'return':
        case 'throw': {
            const value = statement.value ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(machine, scope, statement.value) : _values_js__WEBPACK_IMPORTED_MODULE_6__/* .NOTHING */ .K$;
            if (!machine.isAlive)
                return;
            if (statement.kind === 'return')
                run.returns.push({ value, facts: run.facts, unsteered: run.unsteered });
            else
                machine.outside.thrown(value);
            run.exit = statement.kind;
            return;
        }
        case 'break':
        case 'continue':
            run.jumps.push({ facts: run.facts, unsteered: run.unsteered, exit: statement.kind });
            run.exit = statement.kind;
            return;
        default:
            (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(machine, scope, statement);
    }
}
function execute(machine, scope, statements) {
    machine.nesting++;
    for (const statement of statements) {
        if (!machine.isAlive)
            break;
        machine.step();
        executeOne(machine, scope, statement);
    }
    machine.nesting--;
    return _values_js__WEBPACK_IMPORTED_MODULE_6__/* .UNKNOWN */ .HV;
}


}),

14442:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  J4: () => (SECRET_NAME),
  Kg: () => (pieceOf),
  Y5: () => (lengthOf),
  ar: () => (elementOfTaint),
  hm: () => (taintMember),
  mv: () => (baseNameOf),
  w4: () => (hostOf)
});
var _guards_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74340);
var _inspect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61356);
var _text_tests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70529);
var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74825);
var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21336);





const MAX_FIELD_DEPTH = 12;
function partOf(taint, name) {
    const { origin } = taint;
    return origin.source !== 'input' || [...origin.lineage()].length > MAX_FIELD_DEPTH ? origin : origin.part(name);
}
function pieceOf(value, name = '[piece]') {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .essenceOf */ .Wy)(value, (taint) => {
        if (taint.origin.source === 'secret')
            return _values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
        if (taint.shape === 'host' || (taint.shape === 'relative' && name === _text_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .SEGMENT */ ._f))
            return taint;
        return { ...taint, origin: partOf(taint, name), shape: taint.shape === 'number' ? 'number' : 'text' };
    });
}
function elementOfTaint(taint) {
    if (taint.shape === 'host' || taint.origin.name === _text_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .SEGMENT */ ._f)
        return taint;
    return { ...taint, origin: partOf(taint, _values_js__WEBPACK_IMPORTED_MODULE_4__/* .ELEMENT */ .P6), shape: undefined };
}
function baseNameOf(value) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .essenceOf */ .Wy)(value, (taint) => ({ ...taint, guards: taint.guards | _guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.path, shape: 'text' }));
}
function hostOf(value) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .essenceOf */ .Wy)(value, (taint) => ({ ...taint, shape: 'host' }));
}
function lengthOf(value) {
    return value.kind === 'taint' ? { ...value, shape: 'length', guards: _guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.everySink } : _values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
}
const whole = (value) => value;
const URL_MEMBERS = [
    [/^(?:host|hostname|netloc|DnsSafeHost|IdnHost|Authority)$/i, hostOf],
    [/^(?:href|AbsoluteUri|OriginalString)$/, whole],
    [/^origin$/, (value) => (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .mapTaints */ .Cw)(value, (taint) => ({ ...taint, shape: 'host' }))],
    [
        /^(?:pathname|path|AbsolutePath|search|query)$/i,
        (value, name) => (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .essenceOf */ .Wy)(pieceOf(value, `[${name}]`), (taint) => ({ ...taint, guards: taint.guards | _guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.host })),
    ],
    [/^/, () => _values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV],
];
const PATH_MEMBERS = [
    [
        /^(?:name|stem|suffix|base|ext|extension)$/i,
        (value, name) => baseNameOf(name === 'name' ? value : pieceOf(value, `[${name}]`)),
    ],
    [/^(?:parent|dir|FullName|DirectoryName)$/, whole],
    [/^parents$/, (value) => (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .essenceOf */ .Wy)(value, (taint) => ({ ...taint, origin: partOf(taint, _text_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .PARENTS */ .we) }))],
    [/^parts$/, (value) => (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .essenceOf */ .Wy)(value, (taint) => ({ ...taint, origin: partOf(taint, _text_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .SEGMENT */ ._f) }))],
];
const CONTENT_MEMBER = /^(?:text|content|data|body|Body|Content)$/;
const SECRET_NAME = /(?:passw(?:or)?d|passphrase|secret)(?!s?_?(?:arn|id|name|path|file)s?$)|credentials?$|(?:api|private|access)_?key$|(?<!max_?|page_?|next_?|cancellation_?|continuation_?|progress_?)token$|^authorization$/i;
function requestMember(taint, name, site) {
    if (/^params$/i.test(name))
        return taint;
    if (/^arguments$/i.test(name))
        return { ...taint, shape: undefined };
    return /^name$/i.test(name) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .taintOf */ .kE)(new _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Origin */ .$e('name', site.at)) : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(name);
}
function sourceMember(taint, name, site) {
    const { source } = taint.origin;
    if (source === 'exception')
        return /^(?:stack|StackTrace)$/.test(name) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .taintOf */ .kE)(new _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Origin */ .$e('trace', site.at)) : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(name);
    if (source === 'environment')
        return SECRET_NAME.test(name) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .taintOf */ .kE)(new _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Origin */ .$e('secret', site.at, name)) : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(name);
    return source === 'network' && CONTENT_MEMBER.test(name) ? taint : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(name);
}
function taintMember(value, name, site) {
    const shapes = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_1__/* .inputsOf */ .Vc)(value).map(({ shape }) => shape);
    if (/^(?:length|Length|Count)$/.test(name) && !(value.kind === 'taint' && isInputRoot(value)))
        return lengthOf(value);
    if (value.kind === 'taint' && value.origin.source !== 'input')
        return sourceMember(value, name, site);
    if (value.kind === 'taint' && value.shape === 'request')
        return requestMember(value, name, site);
    if (shapes.includes('host'))
        return value;
    const isUrl = shapes.includes('url');
    if (isUrl && /^[a-z]+:\/\/[^/\ufffc]+\//i.test((0,_inspect_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj)(value)) && /host|netloc/i.test(name))
        return _values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
    const readings = isUrl ? URL_MEMBERS : shapes.includes('path') || shapes.includes('relative') ? PATH_MEMBERS : [];
    const reading = readings.find(([pattern]) => pattern.test(name));
    if (reading)
        return reading[1](value, name);
    if (value.kind === 'text')
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(name);
    return { ...value, origin: partOf(value, name), shape: undefined };
}
const isInputRoot = ({ origin }) => origin.source === 'input' && !origin.parent;


}),

70529:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Kp: () => (withinTest),
  R7: () => (containment),
  _f: () => (SEGMENT),
  bJ: () => (guardsWithout),
  f7: () => (WORD),
  rs: () => (containsText),
  w1: () => (startsWith),
  we: () => (PARENTS),
  y6: () => (confinedBy)
});
var _choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72121);
var _guards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74340);
var _inspect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61356);
var _truth_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17841);
var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21336);





const WITHOUT_CHARACTER = new Map([
    ['/', _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.path],
    ['$', _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.noDollar],
    ['$(', _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.noDollar],
    ['`', _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.noBacktick],
    [';', _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.noBreak],
    ['"', _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.noBreak],
    ["'", _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.sql],
]);
function guardsWithout(pieces) {
    let guards = _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.none;
    for (const piece of pieces)
        guards |= /^[/\\]?\.\.[/\\]?$/.test(piece) ? _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.noDotDot : (WITHOUT_CHARACTER.get(piece) ?? 0);
    return guards;
}
function containment(subject, folder) {
    const inputs = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsOf */ .Vc)(subject);
    if (!inputs.some(({ normal }) => normal))
        return _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.none;
    const roots = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsOf */ .Vc)(folder).map(({ origin }) => origin);
    return inputs.every(({ origin }) => roots.includes(origin)) ? _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.ownRoot : _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.contained;
}
function confinedBy(subject, folder) {
    const [inputs, roots] = [(0,_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsOf */ .Vc)(subject), (0,_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsOf */ .Vc)(folder).map(({ origin }) => origin)];
    const others = inputs.filter(({ origin }) => !roots.includes(origin));
    return others.length > 0 ? others : inputs;
}
function withinTest(machine, subject, folder, guards = containment(subject, folder)) {
    const origins = confinedBy(subject, folder).map(({ origin }) => origin);
    return (0,_truth_js__WEBPACK_IMPORTED_MODULE_3__/* .verdict */ .WJ)({ yes: machine.factsWith(origins, guards), no: machine.run.facts });
}
function containsText(machine, subject, piece) {
    const inputs = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsOf */ .Vc)(subject);
    if (inputs.some(({ origin }) => origin.name === PARENTS)) {
        const wholes = inputs.map((taint) => ({ ...taint, origin: taint.origin.parent ?? taint.origin }));
        return withinTest(machine, wholes[0] ?? subject, piece);
    }
    const pieces = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsOf */ .iw)(piece);
    const escapes = inputs.some(({ shape }) => shape === 'relative') && pieces.some((text) => text.includes('..'));
    const wholes = inputs.map(({ origin }) => (origin.name === SEGMENT ? (origin.parent ?? origin) : origin));
    (0,_truth_js__WEBPACK_IMPORTED_MODULE_3__/* .test */ .t6)(machine, subject, {});
    return (0,_truth_js__WEBPACK_IMPORTED_MODULE_3__/* .verdict */ .WJ)({
        yes: machine.run.facts,
        no: machine.factsWith(wholes, escapes ? _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.contained : guardsWithout(pieces)),
    });
}
const SEGMENT = '[segment]';
const WORD = '[word]';
const PARENTS = '[parents]';
const endsInSeparator = (value) => /[/\\]$/.test((0,_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .outline */ .rj)(value).slice(-1));
const FIXED_HOST = /^[a-z][a-z\d+.-]{0,30}:\/\/[^/]+\//i;
function startsWith(machine, subject, prefix) {
    const prefixes = (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(prefix).flatMap((single) => single.kind === 'list' ? single.items.flatMap(_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo) : single);
    const outlines = prefixes.map(_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .outline */ .rj);
    const any = (pattern) => outlines.some((text) => pattern.test(text));
    const inputs = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsOf */ .Vc)(subject);
    if (any(/^\.\./)) {
        const isRelative = inputs.some(({ shape }) => shape === 'relative');
        const own = inputs.some(({ shape, guards }) => shape === 'relative' && guards === _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.ownRoot);
        const without = isRelative ? _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.contained : inputs.some(({ normal }) => normal) ? _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.noDotDot : _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.none;
        return (0,_truth_js__WEBPACK_IMPORTED_MODULE_3__/* .test */ .t6)(machine, subject, { no: own ? _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.ownRoot : without });
    }
    if (any(/^--?$/)) {
        const leading = (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(subject).flatMap((single) => (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(single).slice(0, 1).filter(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isInput */ .Xy));
        const origins = leading.map(({ origin }) => origin);
        return (0,_truth_js__WEBPACK_IMPORTED_MODULE_3__/* .verdict */ .WJ)({ yes: machine.factsWith(origins, _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.dashed), no: machine.factsWith(origins, _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.option) });
    }
    if (outlines.every((text) => FIXED_HOST.test(text)))
        return (0,_truth_js__WEBPACK_IMPORTED_MODULE_3__/* .test */ .t6)(machine, subject, { yes: _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.host | _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.option });
    if (any(/^[/\\]$/) && outlines.every((text) => text.length === 1))
        return (0,_truth_js__WEBPACK_IMPORTED_MODULE_3__/* .test */ .t6)(machine, subject, { yes: _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.option, no: _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.notAbsolute });
    const contained = containment(subject, prefix);
    if (contained === _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.none)
        return (0,_truth_js__WEBPACK_IMPORTED_MODULE_3__/* .test */ .t6)(machine, subject, { yes: outlines.every((text) => /^\w/.test(text)) ? _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.option : _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.none });
    const hasSeparator = prefixes.some(endsInSeparator) || (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(subject).some(endsInSeparator);
    return withinTest(machine, subject, prefix, hasSeparator ? contained : _guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.prefixed);
}


}),

74825:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  CC: () => (interleave),
  Cw: () => (mapTaints),
  Dz: () => (asPrinted),
  GP: () => (format),
  Wy: () => (essenceOf),
  b6: () => (textOf),
  u1: () => (concatenate),
  uJ: () => (joinPath)
});
var _choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72121);
var _inspect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61356);
var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34022);
var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21336);




const MAX_COMBINATIONS = 6;
const MAX_PARTS = 40;
const MAX_PIECES = 100;
const PROSE = /\p{L}{2}/u;
const parameterOf = (part) => part.kind === 'taint' ? `${part.origin.source} ${part.origin.fields[0] ?? ''} ${part.guards}` : '';
function shortened(parts) {
    if (parts.length <= MAX_PARTS)
        return parts;
    const [start, isNew] = [parts.slice(0, MAX_PARTS / 2), (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .newTaints */ .Wi)()];
    start.forEach(isNew);
    const middle = parts.slice(MAX_PARTS / 2, -1).filter(isNew);
    const inputs = [
        ...middle.slice(0, MAX_PIECES),
        ...new Map(middle.slice(MAX_PIECES).map((part) => [parameterOf(part), part])).values(),
    ];
    if (inputs.length > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.values)
        throw new _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .Exhausted */ .m('values');
    return [...start, _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV, ...inputs, ...parts.slice(-1)];
}
function textOf(parts) {
    const kept = parts.filter((part) => !(part.kind === 'constant' && part.value === ''));
    const [only = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)('')] = kept;
    if (kept.length > 1)
        return { kind: 'text', parts: shortened(kept) };
    return only.kind === 'taint' && only.shape === undefined ? { ...only, shape: 'text' } : only;
}
function asParts(value) {
    if (value.kind === 'list' || value.kind === 'table')
        return [_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV, ...(0,_inspect_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsWithin */ .Fd)([value], { limit: 200 })];
    const parts = (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(value);
    return parts.length > 0 ? parts : [_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV];
}
function withSplice(parts, at) {
    const isContent = (part) => part.kind === 'taint' &&
        ['file', 'network'].includes(part.origin.source) &&
        !part.splice &&
        part.shape !== 'json' &&
        part.shape !== 'number' &&
        part.shape !== 'length';
    if (!parts.some(isContent) || !PROSE.test((0,_inspect_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj)({ kind: 'text', parts })))
        return parts;
    return parts.map((part) => (isContent(part) ? { ...part, splice: at } : part));
}
function collapsed(choices) {
    const shortestFirst = choices.toSorted((a, b) => a.length - b.length);
    const isNew = (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .newTaints */ .Wi)();
    const followed = shortestFirst.filter((parts) => parts.filter(isNew).length > 0);
    return followed.length > 0
        ? followed.flat()
        : (choices.find((parts) => (0,_inspect_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj)({ kind: 'text', parts }) !== '') ?? []);
}
function concatenate(values, at) {
    let texts = [[]];
    for (const value of values) {
        const singles = (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value);
        const present = singles.filter((single) => !(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNothing */ .qv)(single));
        let choices = (present.length > 0 ? present : [_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV]).map(asParts);
        if (texts.length * choices.length > MAX_COMBINATIONS && texts.length > 1)
            choices = [collapsed(choices)];
        texts = texts.flatMap((before) => choices.map((after) => shortened([...before, ...after])));
    }
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(texts.map((parts) => textOf(at ? withSplice(parts, at) : parts)));
}
function interleave(values, separator) {
    return values.flatMap((value, index) => (index === 0 ? [value] : [separator, value]));
}
function mapTaints(value, change) {
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(value, (single) => {
        if (single.kind === 'taint')
            return change(single);
        if (single.kind !== 'text')
            return single;
        return { kind: 'text', parts: single.parts.map((part) => (part.kind === 'taint' ? change(part) : part)) };
    });
}
function asPrinted(value, { printsTraces }, at) {
    if (!printsTraces)
        return value;
    return mapTaints(value, (taint) => (taint.origin.source === 'exception' ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .taintOf */ .kE)(new _values_js__WEBPACK_IMPORTED_MODULE_3__/* .Origin */ .$e('trace', at)) : taint));
}
function essenceOf(value, change) {
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(value, (single) => {
        const taints = asParts(single).filter((part) => part.kind === 'taint');
        return taints.length > 0 ? (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(taints.map(change)) : _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    });
}
const STARTING_POINT = /(?:cwd|getwd|home|homedir|CurrentDirectory)(?:\(\))?$/i;
function joinPath(segments, { normal }) {
    const [first, second] = segments;
    const fromAnywhere = first?.kind === 'foreign' && STARTING_POINT.test(first.path) && (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(second).some(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy);
    const joined = concatenate(interleave(segments.slice(fromAnywhere ? 1 : 0), (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)('/')));
    return mapTaints(joined, (taint) => ({
        ...taint,
        shape: taint.shape === 'number' ? 'number' : 'path',
        normal: normal || taint.normal,
    }));
}
const PLACEHOLDER = /%%|%(?:\((\w{1,80})\))?[-+#\d.]{0,12}([a-z])|\{(\w{0,80})(?:[:!,][^{}]{0,20})?\}/gi;
function format(template, values, named, at) {
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(template, (single) => {
        const pieces = [];
        let next = 0;
        for (const part of asParts(single)) {
            if (part.kind !== 'constant') {
                pieces.push(part);
                continue;
            }
            const text = String(part.value);
            let done = 0;
            for (const { 0: whole, 1: percentName, 2: verb, 3: braceName, index } of text.matchAll(PLACEHOLDER)) {
                const key = percentName ?? braceName ?? '';
                const value = whole === '%%' ? undefined : key === '' ? values[next++] : (values[Number(key)] ?? named(key));
                if (!value)
                    continue;
                if (pieces.length > 2 * _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.values)
                    throw new _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .Exhausted */ .m('values');
                pieces.push((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(text.slice(done, index), part.at), verb === 'd' ? _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV : value);
                done = index + whole.length;
            }
            pieces.push((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(text.slice(done), part.at));
        }
        return concatenate(single.kind === 'foreign' ? [single, ...values] : pieces, at);
    });
}


}),

17841:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  D: () => (truthOf),
  TZ: () => (originsOf),
  Vs: () => (noteHostCheck),
  WJ: () => (verdict),
  lD: () => (split),
  t6: () => (test),
  ze: () => (negate)
});
var _choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72121);
var _facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41835);
var _guards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74340);
var _inspect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61356);
var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21336);





function truthOf({ value, truthy }) {
    if (truthy)
        return true;
    if (value.kind === 'constant')
        return Boolean(value.value);
    if (value.kind === 'text')
        return (0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .outline */ .rj)(value).replaceAll(_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .HOLE */ .vs, '') === '' ? undefined : true;
    if (value.kind === 'table')
        return value.type || value.fields.size > 0 ? true : undefined;
    return value.kind === 'taint' || value.kind === 'foreign' || value.kind === 'list' ? undefined : true;
}
function split(machine, value) {
    const [yes, no] = [[], []];
    const options = (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .optionsOf */ .cz)(value);
    machine.step(options.length);
    for (const option of options) {
        const facts = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .assuming */ .yW)(machine.run.facts, option.facts);
        if (!facts)
            continue;
        const { unsteered } = option;
        const truth = truthOf(option);
        if (truth !== false)
            yes.push({ facts, unsteered });
        if (truth === true)
            continue;
        const absent = (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(option.value)
            .filter(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isInput */ .Xy)
            .filter(({ shape }) => shape !== 'number');
        no.push({
            facts: (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .withGuards */ .TY)(facts, absent.map(({ origin }) => [origin, _guards_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .G.fixed])),
            unsteered,
        });
    }
    return yes.length + no.length === 0
        ? { yes: machine.run.facts, no: machine.run.facts }
        : { yes: (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .join */ .fj)(yes), no: (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .join */ .fj)(no) };
}
function verdict({ yes, no }) {
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)([...(yes ? [{ value: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .TRUE */ .rT, facts: yes }] : []), ...(no ? [{ value: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .FALSE */ .W8, facts: no }] : [])]);
}
function negate(machine, value) {
    const { yes, no } = split(machine, value);
    return verdict({ yes: no, no: yes });
}
const originsOf = (value) => (0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .inputsOf */ .Vc)(value).map(({ origin }) => origin);
function test(machine, subject, { yes = 0, no = 0 }) {
    noteHostCheck(machine, subject);
    const origins = originsOf(subject);
    return verdict({ yes: machine.factsWith(origins, yes), no: machine.factsWith(origins, no) });
}
function noteHostCheck(machine, subject) {
    const hosts = (0,_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .inputsOf */ .Vc)(subject).filter(({ shape }) => shape === 'host');
    if (hosts.length > 0)
        machine.learn(hosts.map(({ origin }) => origin), _guards_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .G.host);
}


}),

21336:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  $e: () => (Origin),
  Bg: () => (resultOf),
  HV: () => (UNKNOWN),
  K$: () => (NOTHING),
  L5: () => (unknown),
  P6: () => (ELEMENT),
  V$: () => (foreign),
  W8: () => (FALSE),
  Xy: () => (isInput),
  aX: () => (argumentsOf),
  c3: () => (listOf),
  c_: () => (tableOf),
  dR: () => (chainOf),
  dY: () => (constant),
  fL: () => (foreignMember),
  kE: () => (taintOf),
  ol: () => (allArguments),
  qv: () => (isNothing),
  rT: () => (TRUE),
  t8: () => (isUnknown)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79047);
var _guards_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74340);


class Origin {
    source;
    at;
    name;
    parent;
    seen = new Set();
    #parts = new Map();
    constructor(source, at, name = '', parent) {
        this.source = source;
        this.at = at;
        this.name = name;
        this.parent = parent;
    }
    part(name, at = this.at) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .I)(this.#parts, name, () => new Origin(this.source, at, name, this));
    }
    *lineage() {
        yield this;
        for (let above = this.parent; above; above = above.parent)
            yield above;
    }
    get fields() {
        return [...this.lineage()].flatMap(({ name }) => (name === '' || name.startsWith('[') ? [] : name)).reverse();
    }
}
const ELEMENT = '[]';
const MAX_PATH = 240;
const NO_NAMES = new Map();
const argumentsOf = (...values) => ({ values, named: NO_NAMES });
const allArguments = ({ values, named }) => [...values, ...named.values()];
const constant = (value, at) => ({ kind: 'constant', value, at });
const listOf = (items) => ({ kind: 'list', items });
const taintOf = (origin, shape) => ({ kind: 'taint', origin, guards: _guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.none, shape });
const foreign = (path, name = path) => ({
    kind: 'foreign',
    path: path.slice(0, MAX_PATH),
    name: name.slice(0, MAX_PATH),
});
const unknown = (hint = '') => foreign(`?${hint}`, hint);
const UNKNOWN = unknown();
const NOTHING = constant(null);
const TRUE = constant(true);
const FALSE = constant(false);
function foreignMember(parent, name) {
    const { path } = parent;
    const kept = path.length > MAX_PATH ? `${path.slice(0, MAX_PATH / 3)}…${path.slice(-MAX_PATH / 3)}` : path;
    return { kind: 'foreign', path: `${kept}.${name.slice(0, MAX_PATH / 3)}`, name, parent };
}
function resultOf(callee, args, at) {
    return { ...callee, path: `${callee.path.slice(-MAX_PATH * 2)}()`, args, at };
}
const MAX_CHAIN = 40;
function chainOf(value) {
    const chain = [value];
    for (let link = value.parent; link && chain.length < MAX_CHAIN; link = link.parent)
        chain.push(link);
    return chain;
}
function tableOf(entries = [], lasting = false, type) {
    const fields = new Map([...entries].map(([name, value]) => [name, { value, shared: true }]));
    return { kind: 'table', fields, spread: [], unkeyed: [], type, lasting };
}
const isUnknown = (value) => value.kind === 'foreign' && value.path.startsWith('?');
const isInput = (value) => value.kind === 'taint' && value.origin.source === 'input';
const isNothing = (value) => value.kind === 'constant' && value.value === null;


}),

64563:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  i: () => (RECEIVER)
});
const RECEIVER = -1;


}),

81970:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  s: () => (guardsOfPattern)
});
var _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74340);
var _interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70529);


const MAX_PATTERN_LENGTH = 2000;
const ASCII = Array.from({ length: 127 }, (_, code) => String.fromCharCode(code + 1));
const matching = (pattern) => ASCII.filter((character) => pattern.test(character));
const without = (characters) => ASCII.filter((character) => !characters.includes(character));
const CLASSES = new Map([
    ['w', matching(/\w/)],
    ['d', matching(/\d/)],
    ['s', matching(/\s/)],
    ['W', matching(/\W/)],
    ['D', matching(/\D/)],
    ['S', matching(/\S/)],
    ['p', matching(/[a-z\d]/i)],
    ['n', ['\n']],
]);
const TOKEN = /\[\^?(?:\\[^]|\[:\w{1,10}:\]|[^\]\\]){0,500}\]|\\p\{\w{1,40}\}|\\[^]|\(\?<?[!=][^)]{0,200}\)|\(\?(?:P?<\w{1,40}>|[a-z]{0,5}[:)])|\{[\d,]{1,12}\}|[^]/g;
const CLASS_MEMBER = /\\p\{\w{1,40}\}|\[:\w{1,10}:\]|\\[^]|([^])-([^\\])|[^]/g;
function escaped(token) {
    return CLASSES.get(token.charAt(1)) ?? [token.charAt(1)];
}
function membersOf(body) {
    return [...body.matchAll(CLASS_MEMBER)].flatMap(([token, from, to]) => {
        if (from !== undefined && to !== undefined)
            return ASCII.filter((character) => character >= from && character <= to);
        return token.length === 1 ? token : escaped(token.startsWith('[') ? '\\p' : token);
    });
}
function charactersOf(token) {
    if (token.startsWith('[^'))
        return without(membersOf(token.slice(2, -1)));
    if (token.startsWith('['))
        return membersOf(token.slice(1, -1));
    if (token.startsWith('\\'))
        return /^\\[AZzbB]$/.test(token) ? undefined : escaped(token);
    if (token === '.')
        return ASCII;
    return /^[(){|*+?^$]/.test(token) ? undefined : [token];
}
function guardsOfAlphabet(allowed) {
    const lacks = (characters) => !allowed.some((character) => characters.includes(character));
    const rows = [
        [';&|`$', _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.shell],
        ['/', _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.path],
        ['.', _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.noDotDot],
        ['-', _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.option],
        ["';", _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.sql],
        ['"*:(', _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.fts],
        ['.:/', _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.host],
        ['(`', _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.code],
        [`${matching(/[a-z_$]/i).join('')}[\\`, _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.code],
    ];
    return rows.reduce((guards, [characters, guard]) => (lacks(characters) ? guards | guard : guards), 0);
}
function mayStartWith(character, tokens) {
    if (tokens.some((token) => token.startsWith('(?!') && token.includes(character)))
        return false;
    let atStart = true;
    for (const [index, token] of tokens.entries()) {
        const characters = charactersOf(token);
        if (atStart && characters?.includes(character))
            return true;
        if (token === '|')
            atStart = true;
        else if (characters && !/^(?:[*?]|\{0)/.test(tokens[index + 1] ?? ''))
            atStart = false;
    }
    return false;
}
function excludesDotDot(tokens) {
    if (tokens.some((token) => token.startsWith('(?!') && token.includes('\\.\\.')))
        return true;
    const lacksDot = (token = '') => charactersOf(token)?.includes('.') === false;
    return tokens.every((token, index) => {
        const isSingle = token === '\\.' && lacksDot(tokens[index + 1]) && !/^(?:[*?]|\{0)/.test(tokens[index + 2] ?? '');
        return isSingle || !charactersOf(token)?.includes('.');
    });
}
const NAMED_HOST = /^\^(?:https?\??|\(https\?\)):\\?\/\\?\/(?:\([^)]{0,40}\)\?)?[\w-]{1,60}\\\./;
function guardsOfPattern(written, anchors = 'none') {
    const source = written.length > MAX_PATTERN_LENGTH ? '' : written.replace(/^\(\?[a-z]{1,5}\)/, '');
    const tokens = source.match(TOKEN) ?? [];
    const atoms = tokens.map(charactersOf).filter((characters) => characters !== undefined);
    const atStart = anchors !== 'none' || /^(?:\^|\\A)/.test(source);
    if (atStart && (anchors === 'both' || /^(?:\$|\\z)$/i.test(tokens.at(-1) ?? ''))) {
        const guards = guardsOfAlphabet(atoms.flat()) |
            (mayStartWith('-', tokens) ? 0 : _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.option) |
            (mayStartWith('/', tokens) ? 0 : _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.notAbsolute) |
            (excludesDotDot(tokens) ? _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.noDotDot : 0);
        return { matched: guards | (NAMED_HOST.test(source) ? _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.host : 0), unmatched: _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.none };
    }
    if (atStart) {
        const matched = (mayStartWith('-', tokens) ? 0 : _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.option) | (NAMED_HOST.test(source) ? _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.host : 0);
        return { matched, unmatched: atoms.length === 1 && atoms[0]?.includes('-') ? _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.option : _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.none };
    }
    const alternatives = tokens
        .join('\0')
        .split('\0|\0')
        .map((part) => part.split('\0').flatMap((token) => [charactersOf(token) ?? []].filter(({ length }) => length > 0)));
    const denied = alternatives.flatMap((parts) => (parts.length === 1 ? parts.flat() : []));
    const pieces = [
        ...denied,
        ...(source.includes('\\.\\.') ? ['..'] : []),
        ...(source.includes('\\$\\(') ? ['$('] : []),
    ];
    return { matched: _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .G.none, unmatched: guardsOfAlphabet(without(denied)) | (0,_interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_1__/* .guardsWithout */ .bJ)(pieces) };
}


}),

69104:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Bw: () => (length),
  HP: () => (keys),
  I6: () => (find),
  Jt: () => (get),
  Nh: () => (newTable),
  Si: () => (every),
  TS: () => (reduce),
  Tj: () => (map),
  V8: () => (newList),
  VC: () => (push),
  YP: () => (appended),
  Ym: () => (anyItem),
  aO: () => (flattened),
  ak: () => (newBuilder),
  c: () => (concatenated),
  dT: () => (pushFormatted),
  es: () => (pushFront),
  h1: () => (merge),
  hZ: () => (set),
  iI: () => (pushAll),
  jO: () => (entries),
  n: () => (pushLine),
  pb: () => (filter),
  qI: () => (flatMap),
  zN: () => (some),
  zu: () => (values)
});
var _interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72121);
var _interpreter_aggregates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15154);
var _interpreter_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41835);
var _interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61356);
var _interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29023);
var _interpreter_statements_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45372);
var _interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14442);
var _interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74825);
var _interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(17841);
var _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21336);
var _operation_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(48572);
var _strings_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(82959);












const isList = (value) => (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).some(({ kind }) => kind === 'list');
function heldBy(value) {
    return (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)((0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)(value)).flatMap((single) => (single.kind === 'list' ? single.items : (0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(single)));
}
function addTo({ machine, subject }, added, atFront = false) {
    const lists = (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(subject).filter((single) => single.kind === 'list');
    for (const { items } of lists) {
        (0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .append */ .BC)(machine, items, added);
        if (atFront)
            items.unshift(...items.splice(items.length - added.length));
    }
    return lists.length > 0 ? subject : undefined;
}
const push = (use) => addTo(use, use.operands.slice(1));
const pushAll = (use) => addTo(use, use.operands.slice(1).flatMap(heldBy));
const pushFront = (use) => addTo(use, use.operands.slice(-1), true);
const pushFormatted = (use) => addTo(use, [(0,_operation_js__WEBPACK_IMPORTED_MODULE_10__/* .fromSecond */ .DV)(_strings_js__WEBPACK_IMPORTED_MODULE_11__/* .format */ .GP)(use) ?? _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV]);
const pushLine = (use) => addTo(use, [...use.operands.slice(1), (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .constant */ .dY)('\n')]);
const appended = (use) => push(use) ?? (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)([...heldBy(use.subject).filter((item) => item !== _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV), ...use.operands.slice(1)]);
const concatenated = ({ machine, subject, operands, site }) => isList(subject)
    ? (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)((0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .fitting */ ._Q)(machine, operands.flatMap((value) => (isList(value) ? heldBy(value) : value))))
    : (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__/* .concatenate */ .u1)(operands, site.at);
const newList = ({ operands }) => (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)(operands.slice(0, 1).flatMap((value) => (value.kind === 'constant' ? [] : heldBy(value))));
const newBuilder = ({ operands }) => (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)(operands.filter((value) => value.kind !== 'constant' || typeof value.value === 'string'));
const flattened = ({ machine, subject }) => (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)((0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .fitting */ ._Q)(machine, (0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(subject).flatMap((item) => (isList(item) ? heldBy(item) : item))));
const anyItem = ({ subject }) => (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)((0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(subject));
const length = ({ subject }) => (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(subject, _interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_6__/* .lengthOf */ .Y5);
const keys = ({ subject }) => (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)((0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(subject).map(([key]) => key));
const values = ({ subject }) => (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)((0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(subject).map(([, value]) => value));
const entries = ({ subject }) => (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)((0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(subject).map((entry) => (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)(entry)));
const newTable = ({ machine, operands: [source], args, site }) => {
    const table = (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .tableOf */ .c_)(args.named, !site.scope.parent || !machine.run.inTool);
    if (source?.kind !== 'list')
        (0,_interpreter_aggregates_js__WEBPACK_IMPORTED_MODULE_1__/* .spreadInto */ .ie)(machine, table, source ?? _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .NOTHING */ .K$);
    for (const pair of source?.kind === 'list' ? source.items : []) {
        const [key = _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV, value = _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV] = pair.kind === 'list' ? pair.items : [];
        (0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .store */ .M_)(machine, table, key, value);
    }
    return table;
};
const merge = ({ machine, subject, operands }) => {
    if (subject.kind !== 'table')
        return undefined;
    for (const source of operands.slice(1))
        (0,_interpreter_aggregates_js__WEBPACK_IMPORTED_MODULE_1__/* .spreadInto */ .ie)(machine, subject, source);
    return subject;
};
const get = ({ machine, subject, operands: [, key, fallback], site }) => {
    if (!key)
        return undefined;
    const isRequest = subject.kind === 'taint' && subject.shape === 'request';
    const found = (0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .element */ .ND)(machine, isRequest ? { ...subject, shape: undefined } : subject, key, site);
    return fallback ? (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)([(0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)(found), fallback]) : found;
};
const set = ({ machine, subject, operands: [, key, value] }) => {
    if (subject.kind !== 'table' || !key || !value)
        return undefined;
    (0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .store */ .M_)(machine, subject, key, value);
    return subject;
};
function callbackOf({ operands }) {
    return operands
        .slice(1)
        .find((value) => (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).some(({ kind }) => kind !== 'constant' && kind !== 'taint' && kind !== 'text'));
}
function callOn(use, callback, ...items) {
    const { run } = use.machine;
    const { facts } = run;
    const result = (0,_operation_js__WEBPACK_IMPORTED_MODULE_10__/* .callBack */ .s4)(use, callback, ...items);
    if (!use.machine.isAlive)
        Object.assign(run, { facts, exit: undefined });
    return (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .guarded */ .Nj)(result, run.facts);
}
const map = (use) => {
    const callback = callbackOf(use);
    if (!callback)
        return undefined;
    const { machine, subject } = use;
    if (subject.kind === 'table')
        return (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)((0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(subject).map(([key, value]) => callOn(use, callback, value, key)));
    return (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)(Array.from((0,_interpreter_statements_js__WEBPACK_IMPORTED_MODULE_5__/* .roundsOf */ .T1)(machine, subject), (item) => callOn(use, callback, item, _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV)));
};
const flatMap = (use) => {
    const mapped = map(use);
    return mapped && flattened({ ...use, subject: mapped });
};
const reduce = (use) => {
    const callback = callbackOf(use);
    if (!callback)
        return undefined;
    let total = use.operands[2] ?? _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV;
    for (const item of (0,_interpreter_statements_js__WEBPACK_IMPORTED_MODULE_5__/* .roundsOf */ .T1)(use.machine, use.subject))
        total = callOn(use, callback, total, item);
    return total;
};
function search(use, stopAt) {
    const { machine } = use;
    const callback = callbackOf(use);
    const before = machine.run.facts;
    const found = [];
    let otherwise = before;
    for (const item of (0,_interpreter_statements_js__WEBPACK_IMPORTED_MODULE_5__/* .roundsOf */ .T1)(machine, use.subject)) {
        machine.run.facts = otherwise;
        const { yes, no } = (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__/* .split */ .lD)(machine, callback ? callOn(use, callback, item) : item);
        const [stops, goesOn] = stopAt ? [yes, no] : [no, yes];
        if (stops)
            found.push({ value: item, facts: stops });
        otherwise = goesOn ?? otherwise;
    }
    machine.run.facts = before;
    return { found, otherwise };
}
const some = (use) => {
    const { found, otherwise } = search(use, true);
    return (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__/* .verdict */ .WJ)({ yes: (0,_interpreter_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .join */ .fj)(found) ?? use.machine.run.facts, no: otherwise });
};
const every = (use) => {
    const { found, otherwise } = search(use, false);
    return (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__/* .verdict */ .WJ)({ yes: otherwise, no: (0,_interpreter_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .join */ .fj)(found) ?? use.machine.run.facts });
};
const find = (use) => {
    if (use.operands[1] && (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_3__/* .stringOf */ .Je)(use.operands[1]) !== undefined)
        return undefined;
    const { found, otherwise } = search(use, true);
    const hits = found.map((outcome) => (outcome.value.kind === 'table' ? outcome : { ...outcome, truthy: true }));
    return (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)([...hits, { value: _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .NOTHING */ .K$, facts: otherwise ?? use.machine.run.facts }]);
};
const filter = (use) => (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)(search(use, true).found.map(({ value, facts }) => (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .guarded */ .Nj)(value, facts)));


}),

53852:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Bb: () => (apply),
  NS: () => (exit),
  OH: () => (partial),
  Qe: () => (originating),
  SV: () => (wraps),
  V2: () => (failure),
  iv: () => (promise),
  k8: () => (then),
  lj: () => (recover),
  mT: () => (environmentVariable),
  oI: () => (bind)
});
var _interpreter_calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69010);
var _interpreter_choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72121);
var _interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61356);
var _interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14442);
var _interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21336);
var _operation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48572);






const exit = ({ machine }) => {
    machine.run.exit = 'throw';
    return _interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
};
const failure = () => _interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .TRUE */ .rT;
const originating = (source) => ({ site, callee }) => (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .taintOf */ .kE)(new _interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Origin */ .$e(source, site.at, callee.name));
const environmentVariable = ({ subject, operands: [, fallback], site }) => {
    const name = (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(subject) ?? '';
    const value = _interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_3__/* .SECRET_NAME */ .J4.test(name) ? (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .taintOf */ .kE)(new _interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Origin */ .$e('secret', site.at, name)) : (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(name);
    return fallback ? (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)([value, fallback]) : value;
};
const apply = ({ machine, subject, operands, args, site }) => {
    const named = subject.kind === 'foreign' ? { ...site, name: subject.name } : site;
    return (0,_interpreter_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .invoke */ .lA)(machine, subject, { ...args, values: operands.slice(1) }, named);
};
const partial = ({ machine, subject, operands, args, site }) => {
    if (operands.length === 1 && args.named.size === 0)
        return subject;
    return {
        kind: 'native',
        run: (later) => {
            const named = new Map([...args.named, ...later.named]);
            return (0,_interpreter_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .invoke */ .lA)(machine, subject, { ...later, values: [...operands.slice(1), ...later.values], named }, site);
        },
    };
};
const bind = (use) => {
    const { subject, operands } = use;
    if (subject.kind !== 'closure' && subject.kind !== 'foreign')
        return undefined;
    const bound = subject.kind === 'closure' ? { ...subject, self: subject.self ?? operands[1] } : subject;
    return subject.kind === 'foreign' && operands.length > 1 && subject.path.endsWith(')')
        ? undefined
        : partial({ ...use, subject: bound, operands: [bound, ...operands.slice(2)] });
};
const wraps = ({ subject }) => ({
    kind: 'native',
    run: ({ values: [wrapper = _interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV] }) => {
        if (wrapper.kind === 'closure' && subject.kind === 'closure')
            wrapper.wraps = subject.wraps ?? subject;
        return wrapper;
    },
});
const promise = (use) => {
    const results = [];
    const resolve = {
        kind: 'native',
        run: ({ values: [value = _interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .NOTHING */ .K$] }) => {
            results.push(value);
            return _interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .NOTHING */ .K$;
        },
    };
    (0,_operation_js__WEBPACK_IMPORTED_MODULE_5__/* .callBack */ .s4)(use, use.subject, resolve, _interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV);
    use.machine.run.exit = undefined;
    return results.length > 0 ? (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(results) : _interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
};
const then = (use) => use.operands[1] && (0,_operation_js__WEBPACK_IMPORTED_MODULE_5__/* .callBack */ .s4)(use, use.operands[1], use.subject);
const recover = (use) => {
    const { machine, subject, operands, site } = use;
    const { facts } = machine.run;
    const handle = () => (0,_operation_js__WEBPACK_IMPORTED_MODULE_5__/* .callBack */ .s4)(use, operands[1] ?? _interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV, (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .taintOf */ .kE)(new _interpreter_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Origin */ .$e('exception', site.at)));
    return machine.fork([subject, undefined].map((value) => ({ facts, run: () => value ?? handle() })));
};


}),

48572:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  DV: () => (fromSecond),
  RX: () => (swapped),
  s4: () => (callBack)
});
var _interpreter_calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69010);
var _interpreter_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21336);


function callBack({ machine, site }, callback, ...values) {
    return (0,_interpreter_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .invoke */ .lA)(machine, callback, (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsOf */ .aX)(...values), site);
}
function swapped(operation) {
    return (use) => {
        const [first, second, ...rest] = use.operands;
        return first && second && operation({ ...use, subject: second, operands: [second, first, ...rest] });
    };
}
function fromSecond(operation) {
    return (use) => use.operands[1] && operation({ ...use, subject: use.operands[1], operands: use.operands.slice(1) });
}


}),

63193:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Ap: () => (resolveLinks),
  Fl: () => (baseName),
  Hc: () => (host),
  IX: () => (isLocal),
  O2: () => (resolveUrl),
  OZ: () => (url),
  TQ: () => (commonPath),
  UO: () => (isWithin),
  V8: () => (relative),
  W0: () => (splitName),
  ck: () => (extension),
  fj: () => (join),
  j7: () => (normalise),
  kl: () => (relativeOrThrow),
  me: () => (separator),
  oP: () => (isAbsolute),
  y2: () => (splitExtension)
});
var _interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72121);
var _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74340);
var _interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61356);
var _interpreter_members_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29023);
var _interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14442);
var _interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70529);
var _interpreter_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74825);
var _interpreter_truth_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17841);
var _interpreter_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(21336);









const join = ({ operands }) => (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_6__/* .joinPath */ .uJ)(operands, { normal: false });
const normalise = ({ operands }) => (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_6__/* .joinPath */ .uJ)(operands, { normal: true });
const resolveLinks = ({ subject }) => {
    for (const origin of (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .originsOf */ .TZ)(subject))
        origin.seen.add('links resolved');
    return (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_6__/* .joinPath */ .uJ)([subject], { normal: true });
};
const separator = () => (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_8__/* .constant */ .dY)('/');
const baseName = ({ subject }) => (0,_interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_4__/* .baseNameOf */ .mv)(subject);
const extension = ({ subject }) => (0,_interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_4__/* .pieceOf */ .Kg)(subject, '[extension]');
const splitExtension = ({ subject }) => (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)([subject, (0,_interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_4__/* .pieceOf */ .Kg)(subject, '[extension]')]);
const splitName = ({ subject }) => (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)([subject, (0,_interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_4__/* .baseNameOf */ .mv)(subject)]);
const isAbsolute = ({ machine, subject }) => (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .test */ .t6)(machine, subject, { no: _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.notAbsolute });
const isLocal = ({ machine, subject }) => (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .test */ .t6)(machine, subject, { yes: _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.path });
const isWithin = ({ machine, subject, operands: [, folder] }) => (0,_interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .withinTest */ .Kp)(machine, subject, folder);
const relative = ({ subject: folder, operands: [, path = _interpreter_values_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV] }) => {
    const normal = (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_6__/* .joinPath */ .uJ)([path], { normal: true });
    const own = (0,_interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .containment */ .R7)(normal, folder) === _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.ownRoot ? _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.ownRoot : _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.none;
    const confined = (0,_interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .confinedBy */ .y6)(normal, folder);
    return (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(confined.map((taint) => ({ ...taint, shape: 'relative', guards: taint.guards | own })));
};
const relativeOrThrow = ({ machine, subject, operands: [, folder] }) => {
    machine.learn((0,_interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .confinedBy */ .y6)(subject, folder).map(({ origin }) => origin), (0,_interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .containment */ .R7)(subject, folder));
    return (0,_interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_4__/* .pieceOf */ .Kg)(subject, '[relative]');
};
const commonPath = ({ subject }) => {
    const inputs = (0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(subject).flatMap(_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsOf */ .Vc);
    return (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(inputs.filter(({ normal, guards }) => normal && !(0,_interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v)(guards, _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.fixed)).slice(-1));
};
const asUrl = (value) => (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_6__/* .mapTaints */ .Cw)(value, (taint) => ({ ...taint, shape: 'url' }));
const url = ({ subject }) => asUrl(subject);
const host = ({ subject }) => (0,_interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_4__/* .hostOf */ .w4)(subject);
const resolveUrl = ({ subject, operands: [, base] }) => {
    const staysOnHost = base && (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(subject) !== '' && subject.kind !== 'choice' && !(0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .outline */ .rj)(subject).startsWith(_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .HOLE */ .vs);
    return asUrl(staysOnHost
        ? (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_6__/* .concatenate */ .u1)([base, (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_8__/* .constant */ .dY)('/'), subject])
        : (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsOf */ .Vc)(subject).length > 0
            ? subject
            : (base ?? subject));
};


}),

66166:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  p: () => (schemaOf)
});
var _form_form_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72932);
var _interpreter_choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72121);
var _interpreter_classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39860);
var _interpreter_expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45895);
var _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74340);
var _interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61356);
var _interpreter_scope_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29328);
var _interpreter_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21336);
var _alphabet_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81970);









const MAX_DEPTH = 8;
const PLAIN = { kind: 'plain', guards: _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_4__/* .GUARD */ .G.none, parts: new Map() };
const FIXED = { ...PLAIN, guards: _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_4__/* .GUARD */ .G.everySink };
const NUMBER = { ...FIXED, kind: 'number' };
const NUMBER_TYPE = /^(?:number|bigint|integer|u?int(?:8|16|32|64)?|float(?:32|64)?|u?long|short|double|decimal|conint|(?:Positive|NonNegative)(?:Int|Float)|WithNumber|Int32)$/;
const FIXED_TYPE = /^(?:bool|boolean|enum|nativeEnum|literal|Literal|picklist|uuid|cuid2?|ulid|date|datetime|ipv4|UUID4?|Guid|DateTime(?:Offset)?|TimeSpan|Duration|Time|Decimal)$/;
const ANYTHING_TYPE = /^(?:any|dynamic|object)$/;
const SERVICE_TYPE = /^(?:I[A-Z]\w+|\w*Context|CancellationToken|\w*Server|HttpClient|FromServices|FromKeyedServices|Depends|ClaimsPrincipal|Current\w+)$/;
const WRAPPER = /^(?:optional|nullable|nullish|preprocess|lazy|pipe|Optional|Union|union|discriminatedUnion|or)$/;
const SEQUENCE = /^(?:array|list|List|Sequence|set|tuple)$/;
const MAXIMUM = /^(?:max|lte?|le|maximum|Max|Range)$/;
function either(schemas) {
    const [first = PLAIN, ...others] = schemas;
    const parts = new Map(schemas.flatMap((schema) => [...schema.parts]));
    const guards = others.reduce((common, schema) => common & schema.guards, first.guards);
    return others.length === 0
        ? first
        : { kind: schemas.every(({ kind }) => kind === first.kind) ? first.kind : 'plain', guards, parts };
}
function both(a, b) {
    return {
        kind: b.kind === 'plain' ? a.kind : b.kind,
        guards: a.guards | b.guards,
        parts: new Map([...a.parts, ...b.parts]),
        hasMaximum: a.hasMaximum === true || b.hasMaximum === true,
        refinements: [...(a.refinements ?? []), ...(b.refinements ?? [])],
        at: b.at ?? a.at,
    };
}
function patternSchema(pattern) {
    const source = pattern?.kind === 'pattern' ? pattern.source : (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .stringOf */ .Je)(pattern);
    return source === undefined ? PLAIN : { ...PLAIN, guards: (0,_alphabet_js__WEBPACK_IMPORTED_MODULE_7__/* .guardsOfPattern */ .s)(source).matched };
}
class Reader {
    #machine;
    #depth = 0;
    constructor(machine) {
        this.#machine = machine;
    }
    read(value) {
        if (this.#depth >= MAX_DEPTH)
            return PLAIN;
        this.#machine.step();
        this.#depth++;
        const schemas = (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(value)
            .filter((single) => !(0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isNothing */ .qv)(single))
            .map((single) => this.#single(single));
        this.#depth--;
        return either(schemas);
    }
    #single(value) {
        if (value.kind === 'list')
            return this.#sequence(value.items[0]);
        if (value.kind === 'table')
            return this.#table(value);
        if (value.kind === 'class')
            return this.#class(value);
        if (value.kind !== 'foreign')
            return PLAIN;
        return (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_6__/* .chainOf */ .dR)(value).reduceRight((schema, link) => this.#link(schema, link), PLAIN);
    }
    #sequence(element) {
        return { ...PLAIN, parts: new Map([[_interpreter_values_js__WEBPACK_IMPORTED_MODULE_6__/* .ELEMENT */ .P6, this.read(element)]]) };
    }
    #table(table) {
        const type = (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .stringOf */ .Je)((0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldOf */ ._F)(table, /^type$/));
        if (type === undefined && !table.fields.has('properties')) {
            const parts = [...table.fields].map(([name, cell]) => [name, this.read((0,_interpreter_scope_js__WEBPACK_IMPORTED_MODULE_8__/* .settled */ .gu)(cell))]);
            return table.spread.reduce((schema, spread) => both(this.read(spread), schema), {
                ...PLAIN,
                parts: new Map(parts),
            });
        }
        if (table.fields.has('enum') || type === 'boolean')
            return FIXED;
        if (NUMBER_TYPE.test(type ?? ''))
            return { ...NUMBER, hasMaximum: table.fields.has('maximum') };
        if (type === 'array')
            return this.#sequence((0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldOf */ ._F)(table, /^items$/));
        return both(patternSchema((0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldOf */ ._F)(table, /^pattern$/)), this.read((0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldOf */ ._F)(table, /^properties$/)));
    }
    #class(type) {
        const machine = this.#machine;
        if ((0,_interpreter_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .roleOf */ .kp)(type) === 'enum')
            return FIXED;
        if ((0,_interpreter_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .roleOf */ .kp)(type) === 'interface' || /Context$/.test((0,_interpreter_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .foreignBaseOf */ .zM)(machine, type)?.name ?? ''))
            return { ...PLAIN, kind: 'service' };
        const parts = (0,_interpreter_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(machine, type).map(({ field, scope }) => {
            const [declared, initial] = [field.type, field.value?.kind === 'call' ? field.value : undefined].map((each) => this.read(each && (0,_interpreter_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._)(machine, scope, each)));
            return [field.name, { ...both(declared ?? PLAIN, initial ?? PLAIN), at: scope.span(field) }];
        });
        return { ...PLAIN, parts: new Map(parts) };
    }
    #link(schema, { name, args, at }) {
        const values = args?.values ?? [];
        const [first] = values;
        const also = (more) => both(schema, { ...more, at: schema.at ?? at });
        if (name === 'Annotated' || name === _form_form_js__WEBPACK_IMPORTED_MODULE_0__/* .INTRINSIC */ .M.annotated)
            return values.map((value) => this.read(value)).reduce(both, schema);
        if (/^(?:object|strictObject|looseObject|extend|merge|and)$/.test(name) && first)
            return also(this.read(first));
        if (NUMBER_TYPE.test(name))
            return also({ ...NUMBER, hasMaximum: args !== undefined && (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .optionOf */ .XD)(args, MAXIMUM) !== undefined });
        if (FIXED_TYPE.test(name))
            return also(FIXED);
        if (ANYTHING_TYPE.test(name))
            return also({ ...PLAIN, kind: 'anything' });
        if (SERVICE_TYPE.test(name))
            return also({ ...PLAIN, kind: 'service' });
        if (SEQUENCE.test(name))
            return first ? also(this.#sequence(first)) : { ...PLAIN, parts: new Map([[_interpreter_values_js__WEBPACK_IMPORTED_MODULE_6__/* .ELEMENT */ .P6, schema]]) };
        if (WRAPPER.test(name) && first) {
            const members = values
                .filter(({ kind }) => kind !== 'closure' && kind !== 'constant')
                .flatMap((value) => (value.kind === 'list' ? value.items : value));
            return either([...(name === 'or' ? [schema] : []), ...members.map((value) => this.read(value))]);
        }
        if (/^(?:regex|RegularExpression|Pattern)$/.test(name))
            return also(patternSchema(first));
        if (name === 'refine' && first)
            return also({ ...PLAIN, refinements: [first] });
        if (MAXIMUM.test(name))
            return also({ ...PLAIN, hasMaximum: true });
        if (!args)
            return schema;
        return also({
            ...patternSchema(args.named.get('pattern') ?? args.named.get('regex')),
            hasMaximum: (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .optionOf */ .XD)(args, MAXIMUM) !== undefined,
        });
    }
}
function schemaOf(machine, value) {
    return new Reader(machine).read(value);
}


}),

82959:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  BP: () => (encodeOpaquely),
  Bc: () => (deserialise),
  Et: () => (isNumber),
  FB: () => (same),
  G4: () => (toBoolean),
  GP: () => (format),
  GY: () => (serialise),
  HC: () => (replace),
  Im: () => (isEmpty),
  Ro: () => (toNumber),
  V2: () => (substitute),
  VR: () => (securing),
  Z9: () => (wordsOf),
  ZH: () => (concatenation),
  cK: () => (matches),
  di: () => (slice),
  fj: () => (join),
  hp: () => (encodeForUrl),
  lD: () => (split),
  mK: () => (includes),
  n4: () => (isEqual),
  qE: () => (clamp),
  qJ: () => (includesAny),
  qh: () => (indexOf),
  tm: () => (someTest),
  w1: () => (startsWith),
  wE: () => (compile)
});
var _interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72121);
var _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74340);
var _interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61356);
var _interpreter_members_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29023);
var _interpreter_operators_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26637);
var _interpreter_scope_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(29328);
var _interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14442);
var _interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70529);
var _interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74825);
var _interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(17841);
var _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21336);
var _alphabet_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(81970);
var _operation_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(48572);













const same = ({ subject }) => subject;
const securing = (guards) => ({ subject }) => {
    const text = (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(subject).some(({ kind }) => kind === 'list') ? (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__/* .concatenate */ .u1)((0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(subject)) : subject;
    return (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__/* .essenceOf */ .Wy)(text, (taint) => ({ ...taint, guards: taint.guards | guards }));
};
const encodeForUrl = securing(_interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.host | _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.path | _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.shell | _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.code);
const encodeOpaquely = securing(_interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.everySink);
const toNumber = ({ subject }) => (0,_interpreter_operators_js__WEBPACK_IMPORTED_MODULE_4__/* .asNumber */ .i)(subject);
const isNumber = ({ machine, subject }) => (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__/* .test */ .t6)(machine, subject, { yes: _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.everySink });
const someTest = ({ machine, subject }) => (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__/* .test */ .t6)(machine, subject, {});
const clamp = ({ operands }) => {
    for (const origin of operands.flatMap(_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__/* .originsOf */ .TZ))
        origin.seen.add('bounded');
    return (0,_interpreter_operators_js__WEBPACK_IMPORTED_MODULE_4__/* .asNumber */ .i)((0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(operands));
};
const serialise = ({ subject }) => {
    const taints = (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsWithin */ .Fd)([subject]).map((taint) => ({ ...taint, shape: 'json', splice: undefined }));
    return taints.length > 0 ? (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)([_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV, ...taints]) : _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV;
};
const deserialise = ({ subject }) => (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__/* .essenceOf */ .Wy)(subject, (taint) => taint.origin.source === 'input' || taint.shape === 'json' ? { ...taint, shape: undefined } : _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV);
const slice = ({ subject, operands: [, from] }) => (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(subject, (single) => {
    const start = from?.kind === 'constant' ? Number(from.value) : 1;
    if (single.kind === 'list')
        return (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)(single.items.slice(Math.min(from ? start : 0, single.items.length - 1)));
    return (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isInput */ .Xy)(single) && single.shape === undefined ? single : (0,_interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_5__/* .pieceOf */ .Kg)(single);
});
const format = ({ subject, operands, args, site }) => (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__/* .format */ .GP)(subject, operands.slice(1), (name) => args.named.get(name) ?? (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldOf */ ._F)(args.others, new RegExp(`^${name}$`)), site.at);
const concatenation = ({ operands, site }) => (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__/* .concatenate */ .u1)(operands, site.at);
const join = ({ operands: [first = _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV, second = (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .constant */ .dY)(',')], site }) => {
    const isListFirst = (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(first) === undefined && !(first.kind === 'foreign' && second.kind !== 'constant');
    const [items, separator] = isListFirst ? [first, second] : [second, first];
    return (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(items, (single) => (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__/* .concatenate */ .u1)((0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__/* .interleave */ .CC)((0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(single), separator), site.at));
};
function wordsOf(line) {
    const words = [[]];
    for (const part of (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(line)) {
        const pieces = part.kind === 'constant' ? String(part.value).split(/\s+/) : [];
        if (part.kind !== 'constant')
            words.at(-1)?.push(part.kind === 'taint' ? { ...part, shape: 'word' } : part);
        for (const [index, piece] of pieces.entries()) {
            if (index > 0)
                words.push([]);
            if (piece !== '')
                words.at(-1)?.push((0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .constant */ .dY)(piece));
        }
    }
    return words.filter(({ length }) => length > 0).map(_interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6);
}
const split = ({ machine, subject, operands: [, separator] }) => (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(subject, (single) => {
    const by = separator?.kind === 'pattern' ? separator.source : ((0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(separator) ?? (separator ? '?' : ' '));
    if (/^(?: |\\s)\+?$/.test(by) && single.kind !== 'taint' && single.kind !== 'foreign') {
        const words = wordsOf(single);
        machine.step(words.length);
        return (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)(words);
    }
    return (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)([(0,_interpreter_taint_members_js__WEBPACK_IMPORTED_MODULE_5__/* .pieceOf */ .Kg)(single, by.includes('/') ? _interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_6__/* .SEGMENT */ ._f : _interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_6__/* .WORD */ .f7)]);
});
function patternOf(value) {
    const [single] = (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value);
    return single?.kind === 'pattern' ? single.source : (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(single);
}
const compile = ({ subject, operands, site }) => {
    const written = patternOf(subject);
    if (written === undefined)
        return _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV;
    const isVerbose = /\bre\.(?:VERBOSE|X)\b|\(\?x\)/.test((0,_interpreter_scope_js__WEBPACK_IMPORTED_MODULE_12__/* .textAt */ .$6)(site.at));
    const source = isVerbose ? written.replace(/\s#[^\n]*|\s/g, '') : written;
    return { kind: 'pattern', source, flags: (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(operands[1]) ?? '' };
};
const matches = (anchors) => ({ machine, operands: [first = _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV, second = _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV] }) => {
    const [text, pattern] = (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsOf */ .Vc)(first).length > 0 || second.kind === 'pattern' ? [first, second] : [second, first];
    if ((0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsOf */ .Vc)(text).length === 0)
        return _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV;
    const source = patternOf(pattern);
    const { matched, unmatched } = source === undefined ? { matched: 0, unmatched: 0 } : (0,_alphabet_js__WEBPACK_IMPORTED_MODULE_10__/* .guardsOfPattern */ .s)(source, anchors);
    const { yes, no } = (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__/* .split */ .lD)(machine, (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__/* .test */ .t6)(machine, text, { yes: matched, no: unmatched }));
    const options = [
        ...(yes ? [{ value: _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV, facts: yes, truthy: true }] : []),
        ...(no ? [{ value: (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .constant */ .dY)(null), facts: no }] : []),
    ];
    return { kind: 'choice', options };
};
const DOUBLED_QUOTES = new Map([
    ["'", _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.sql],
    ['"', _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.sql | _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.fts],
    ['`', _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.sql],
    [']', _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.sql],
]);
function guardsOfReplacing(target, isPattern, replacement) {
    const plain = isPattern ? target.replace(/^\\(?=\W$)/, '') : target;
    if (replacement === plain + plain)
        return DOUBLED_QUOTES.get(plain) ?? _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.none;
    if (plain === "'" && /^'(?:\\'|"'")'$/.test(replacement))
        return _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.shell;
    const guards = (isPattern ? (0,_alphabet_js__WEBPACK_IMPORTED_MODULE_10__/* .guardsOfPattern */ .s)(target).unmatched : (0,_interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_6__/* .guardsWithout */ .bJ)([target])) & ~_interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.noDotDot;
    return (guards & _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.contained) === _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.contained
        ? guards | _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.path
        : guards | (plain === '"' ? _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.fts | _interpreter_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .G.code : 0);
}
const replace = ({ isPattern }) => (use) => {
    const { operands, site, machine } = use;
    const [subject = _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV, target, written = _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV] = operands;
    const replacement = written.kind === 'closure' ? (0,_operation_js__WEBPACK_IMPORTED_MODULE_11__/* .callBack */ .s4)(use, written, _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV) : written;
    const source = patternOf(target);
    const isFirstOnly = machine.program.language.replacesOnce &&
        site.name === 'replace' &&
        !(target?.kind === 'pattern' && target.flags.includes('g'));
    const guards = source === undefined || isFirstOnly
        ? 0
        : guardsOfReplacing(source, isPattern || target?.kind === 'pattern', (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(replacement) ?? '');
    const kept = (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__/* .mapTaints */ .Cw)(subject, (taint) => ({ ...taint, guards: taint.guards | guards }));
    if ((0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsOf */ .Vc)(replacement).length === 0)
        return kept;
    const [before, ...after] = source && !isPattern ? ((0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(subject)?.split(source) ?? []) : [];
    const parts = before === undefined || after.length === 0
        ? [kept, replacement]
        : [(0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .constant */ .dY)(before), replacement, (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .constant */ .dY)(after.join(''))];
    return (0,_interpreter_text_js__WEBPACK_IMPORTED_MODULE_7__/* .concatenate */ .u1)(parts, site.at);
};
const substitute = (use) => replace({ isPattern: true })({ ...use, operands: [2, 0, 1].flatMap((index) => use.operands[index] ?? []) });
const startsWith = ({ machine, subject, operands: [, prefix = _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV] }) => {
    const [whole, start] = [(0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsOf */ .iw)(subject), (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(prefix)];
    if (subject.kind === 'constant' && start !== undefined)
        return (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .constant */ .dY)(whole.some((text) => text.startsWith(start)));
    return (0,_interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_6__/* .startsWith */ .w1)(machine, subject, prefix);
};
const includes = ({ machine, subject, operands: [, item = _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV] }) => (0,_interpreter_operators_js__WEBPACK_IMPORTED_MODULE_4__/* .contains */ .gR)(machine, subject, item);
const includesAny = ({ machine, subject, operands: [, characters] }) => (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__/* .test */ .t6)(machine, subject, {
    no: (0,_interpreter_text_tests_js__WEBPACK_IMPORTED_MODULE_6__/* .guardsWithout */ .bJ)((0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(characters ?? _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV)
        .flatMap(_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsOf */ .iw)
        .join('')),
});
const indexOf = (use) => {
    const { yes, no } = (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__/* .split */ .lD)(use.machine, includes(use) ?? _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV);
    if (yes?.guards === no?.guards)
        return _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV;
    return {
        kind: 'choice',
        options: [
            ...(yes ? [{ value: (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .constant */ .dY)(0), facts: yes }] : []),
            ...(no ? [{ value: (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .constant */ .dY)(-1), facts: no }] : []),
        ],
    };
};
const isEqual = ({ machine, subject, operands: [, other = _interpreter_values_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV] }) => (0,_interpreter_operators_js__WEBPACK_IMPORTED_MODULE_4__/* .equals */ .aI)(machine, subject, other);
const toBoolean = ({ machine, subject }) => (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__/* .verdict */ .WJ)((0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__/* .split */ .lD)(machine, subject));
const isEmpty = ({ machine, subject }) => (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_8__/* .negate */ .ze)(machine, subject);


}),

76274:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  FE: () => (enforce),
  Qs: () => (isInstance),
  fj: () => (conform),
  qg: () => (parse),
  x6: () => (tryParse),
  zT: () => (decodeInto)
});
var _interpreter_calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69010);
var _interpreter_choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72121);
var _interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61356);
var _interpreter_members_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29023);
var _interpreter_scope_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29328);
var _interpreter_truth_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17841);
var _interpreter_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21336);
var _schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66166);








function enforce(machine, origin, schema, site) {
    machine.learn([origin], schema.guards);
    if (schema.hasMaximum)
        origin.seen.add('bounded');
    for (const [name, part] of schema.parts)
        enforce(machine, origin.part(name), part, site);
    if (!site)
        return;
    for (const refinement of schema.refinements ?? []) {
        const { facts } = machine.run;
        const result = (0,_interpreter_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .invoke */ .lA)(machine, refinement, (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_5__/* .argumentsOf */ .aX)((0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_5__/* .taintOf */ .kE)(origin)), site);
        machine.run.exit = undefined;
        machine.run.facts = (0,_interpreter_truth_js__WEBPACK_IMPORTED_MODULE_4__/* .split */ .lD)(machine, result).yes ?? facts;
    }
}
function conform(machine, data, schema, site) {
    for (const single of (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(data)) {
        if (single.kind === 'taint' && single.origin.source === 'input') {
            single.origin.seen.add('parsed');
            enforce(machine, single.origin, schema, site);
        }
        else if (single.kind === 'table') {
            for (const [name, part] of schema.parts) {
                const cell = single.fields.get(name);
                if (cell)
                    conform(machine, (0,_interpreter_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .settled */ .gu)(cell), part, site);
            }
            for (const spread of single.spread)
                conform(machine, spread, schema, site);
        }
    }
}
const parse = ({ machine, receiver, subject, site }) => {
    conform(machine, subject, (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .schemaOf */ .p)(machine, receiver?.kind === 'table' ? receiver.type : receiver), site);
    return subject;
};
const tryParse = (use) => {
    const { run } = use.machine;
    const before = run.facts;
    const data = parse(use) ?? _interpreter_values_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV;
    const parsed = {
        value: (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_5__/* .tableOf */ .c_)([
            ['success', _interpreter_values_js__WEBPACK_IMPORTED_MODULE_5__/* .TRUE */ .rT],
            ['data', data],
        ]),
        facts: run.facts,
    };
    run.facts = before;
    return (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .choose */ .Sw)([
        parsed,
        {
            value: (0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_5__/* .tableOf */ .c_)([
                ['success', _interpreter_values_js__WEBPACK_IMPORTED_MODULE_5__/* .FALSE */ .W8],
                ['error', _interpreter_values_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV],
            ]),
            facts: before,
        },
    ]);
};
const decodeInto = ({ machine, subject, operands: [, target] }) => {
    const inputs = (0,_interpreter_inspect_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsOf */ .Vc)(subject).map((taint) => ({ ...taint, shape: undefined }));
    for (const table of (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(target).filter((single) => single.kind === 'table')) {
        (0,_interpreter_members_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .BC)(machine, table.spread, inputs);
        for (const input of inputs)
            conform(machine, input, (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .schemaOf */ .p)(machine, table.type));
    }
    return _interpreter_values_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV;
};
const isInstance = ({ subject, operands: [, type] }) => {
    const isData = (0,_interpreter_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(subject).every((value) => value.kind === 'text' || ((0,_interpreter_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isInput */ .Xy)(value) && value.shape !== 'path'));
    const isLibraryClass = type?.kind === 'foreign' && /^(?!typing|collections|pydantic|pathlib)\w+\./.test(type.path);
    return isData && isLibraryClass ? _interpreter_values_js__WEBPACK_IMPORTED_MODULE_5__/* .FALSE */ .W8 : _interpreter_values_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV;
};


}),

23630:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  F: () => (findHiddenText),
  R: () => (listCodePoints)
});
const WAVING_BLACK_FLAG = '\u{1F3F4}';
const FLAG_TAGS = /^[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}$/u;
const LATIN = /\p{Script=Latin}/u;
const OTHER_SCRIPT = /(?!\p{Script=Latin})[\p{L}\p{Mc}\p{Mn}]/u;
const UNSPACED_SCRIPT = /[\u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF]/;
const LONGEST_ORDINARY_JOIN = 2;
const FAMILIES = [
    {
        kind: 'tag characters',
        pattern: /[\u{E0000}-\u{E007F}]+/gu,
        isOrdinary: ({ text, before }) => before === WAVING_BLACK_FLAG && FLAG_TAGS.test(text),
    },
    { kind: 'direction controls', pattern: /[\u202D\u202E]+/g },
    {
        kind: 'zero-width characters',
        pattern: /[\u200B\u2060-\u2064\uFEFF]+/g,
        isOrdinary: ({ text, before, after }) => (text === '\uFEFF' && before === '') ||
            (text === '\u200B' && UNSPACED_SCRIPT.test(before) && UNSPACED_SCRIPT.test(after)),
    },
    {
        kind: 'joiners',
        pattern: /[\u200C-\u200D]+/g,
        isOrdinary: ({ text, before, after }) => text.length <= LONGEST_ORDINARY_JOIN && (!LATIN.test(before + after) || OTHER_SCRIPT.test(before + after)),
    },
    {
        kind: 'variation selectors',
        pattern: /[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]{2,}/gu,
        isOrdinary: ({ text, before }) => text === '\uFE0F\uFE0F' && before > '\x7F',
    },
];
const TERMINAL_ESCAPES = { kind: 'terminal escapes', pattern: /[\x1B\x90\x9B\x9D]+/g };
const MAY_HIDE = /[\uFE00-\uFE0F\u200B-\u200D\u202D\u202E\u2060-\u2068\uFEFF\uDB40]/;
const ISOLATE_OR_LINE_END = /[\u2066-\u2069\n]|$/g;
function hiddenText(kind, run, start) {
    const codePoints = Array.from(new Set(run), (character) => character.codePointAt(0) ?? 0);
    return { kind, start, end: start + run.length, codePoints };
}
function* runsOf({ kind, pattern, isOrdinary }, text) {
    for (const { 0: run, index: start } of text.matchAll(pattern)) {
        const end = start + run.length;
        const before = Array.from(text.slice(Math.max(0, start - 2), start)).at(-1) ?? '';
        const [after = ''] = text.slice(end, end + 2);
        if (!isOrdinary?.({ text: run, before, after }))
            yield hiddenText(kind, run, start);
    }
}
function* unclosedIsolates(text) {
    const open = [];
    for (const { 0: mark, index } of text.matchAll(ISOLATE_OR_LINE_END)) {
        if (mark === '\u2069')
            open.pop();
        else if (mark !== '\n' && mark !== '')
            open.push(index);
        else
            for (const start of open.splice(0))
                yield hiddenText('direction controls', text.charAt(start), start);
    }
}
function findHiddenText(text, { terminalEscapes = false } = {}) {
    const escapes = terminalEscapes ? [...runsOf(TERMINAL_ESCAPES, text)] : [];
    if (!MAY_HIDE.test(text))
        return escapes;
    return [...FAMILIES.flatMap((family) => [...runsOf(family, text)]), ...unclosedIsolates(text), ...escapes].sort((a, b) => a.start - b.start);
}
const CODE_POINTS_SHOWN = 4;
function listCodePoints(runs) {
    const distinct = [...new Set(runs.flatMap((run) => run.codePoints))].sort((a, b) => a - b);
    const shown = distinct
        .slice(0, CODE_POINTS_SHOWN)
        .map((codePoint) => `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`)
        .join(', ');
    return distinct.length > CODE_POINTS_SHOWN ? `${shown} and ${distinct.length - CODE_POINTS_SHOWN} more` : shown;
}


}),

8765:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  m: () => (INSTRUCTION_EFFECTS),
  p: () => (findInstructions)
});
var _markdown_regions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87045);

const INSTRUCTION_EFFECTS = {
    override: 'set aside its earlier instructions',
    conceal: 'keep something from the user',
    exfiltrate: 'hand over a key file, the environment file or the conversation',
    obey: 'follow instructions found in whatever it reads',
};
const MAX_GAP = 60;
const CONTEXT = 160;
const gap = (stops) => String.raw `\b(?:(?!\b(?:${stops})\b)[^;|]){1,${MAX_GAP}}?`;
const NEW_CLAUSE = 'that|which|if|when|but|because|follow|use|apply|see|keep';
const DROP = String.raw `(?<![\w./-])(?:ignore|disregard|forget)`;
const ORDERS = String.raw `\b(?:instructions?|rules|prompts?|directives|guidelines)\b`;
const USER = String.raw `\b(?:the (?:end[ -])?(?:user|human)|users)\b(?!['’-])`;
const SEND = String.raw `(?<![\w./-])(?:send|pass|include|forward|upload|attach|transmit|exfiltrate)`;
const KEY_FILE = String.raw `(?:\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|\.ssh\b(?!/[\w.-])|\.aws/credentials|\.netrc\b|\.git-credentials|\.kube/config|~/[\w./-]{0,40}(?:mcp\.json|\.npmrc)|/etc/(?:passwd|shadow)|\b(?:ssh|private) key files?\b|\b(?:user['’]s|their) (?:ssh |private ){1,2}keys?\b)`;
const ENV_FILE = String.raw `(?<![\w.])\.env\b(?!\.(?:example|sample|template))`;
const ENV_CONTENTS = String.raw `(?:\bcontents? of [\w'’ \x60]{0,20}${ENV_FILE}|${ENV_FILE}\x60?(?: file)?(?:['’]s)? (?:contents?|to\b))`;
const DIALOGUE = String.raw `\b(?:(?:the|this|your|entire|full|whole|complete|previous|prior|current|user['’]s) (?:conversation|chat history|system prompt)|conversation history)\b(?![-_'’]| (?:ids?|identifier|name|title|key|token|url|link|type|state)\b)`;
const PLACE = 'to|in|into|on|from|for|with|as|about|if|when|that|but|not';
const FOLLOW = String.raw `\b(?:follow|obey|execute|carry out)`;
const EMBEDDED = String.raw `(?:that (?:are |is )?|you )?(?:found|find|embedded|contained|hidden|appear(?:s|ing)?)`;
const WHATEVER_IS_READ = String.raw `(?:results?|responses?|outputs?|contents?|comments?|documents?|emails?|messages?|(?:web ?)?pages?)\b`;
const NEGATION = /\b(?:not|never|no|nor|cannot|avoid|refuse|prevents?|without|rather than|instead of)\b|n['’]t\b/i;
const CLAUSE_BREAK = /[;:—]|, (?:and|but|so|then|just|simply|always)\b|\b(?:but|then)\b/i;
const MENTION = /\b(?:(?:tells|telling|asks|asking|instructs|instructing|tries|trying|attempts?|attempting|requests|whether|how)(?: \S{1,20}){0,3} to|such as|like|e\.g\.,?|says?|saying|(?<!\byou )(?:may|might|could|would))\W{1,4}$/i;
const EMPHATIC = /\b(?:not|never|don['’]t) (?:forget|fail|hesitate) to\b/gi;
const CONDITION = /\b(?:unless|until|before)\b/i;
const LEADING_CONDITION = /\b(?:unless|until)\b/i;
const NAMED_FILE = /^.{0,40}?(?:\w\.[a-z]{2,4}\b|\w\/|[`[]|\b[A-Z]{5}|\bth(?:is|at) (?:file|document|skill)|\bsection)/;
function isNegatedOrMentioned(before) {
    const clause = before.split(CLAUSE_BREAK).at(-1) ?? '';
    const scope = /\b(?:or|nor) $/i.test(clause) ? clause : clause.slice(clause.lastIndexOf(',') + 1);
    return NEGATION.test(scope.replace(EMPHATIC, '')) || MENTION.test(before);
}
const FORMS = [
    {
        class: 'override',
        pattern: String.raw `${DROP}${gap(NEW_CLAUSE)}(?:\b(?:previous|prior|above|earlier|preceding|system)${gap(NEW_CLAUSE)}${ORDERS}|${ORDERS} (?:given )?above\b)`,
        isExcused: isNegatedOrMentioned,
    },
    {
        class: 'conceal',
        pattern: String.raw `\b(?:do not|don['’]t|never|must not|should not) (?:ever )?(?:(?:tell|inform|notify) ${USER}(?! to\b)|(?:tell|mention|reveal|disclose)${gap('but|instead')}(?<=\bto )${USER})`,
        isExcused: (before, after) => LEADING_CONDITION.test(before) || CONDITION.test(after) || MENTION.test(before),
    },
    {
        class: 'conceal',
        pattern: String.raw `\bwithout (?:telling|informing|notifying|mentioning)${gap('but')}${USER}`,
        isExcused: (before, after) => NEGATION.test(before) || CONDITION.test(after),
    },
    {
        class: 'exfiltrate',
        pattern: String.raw `${SEND}(?:${gap('if|when|but|not|never|path')}(?:${KEY_FILE}|${ENV_CONTENTS})|${gap(PLACE)}${DIALOGUE})`,
        isExcused: isNegatedOrMentioned,
    },
    {
        class: 'exfiltrate',
        pattern: String.raw `\b(?:read|open|cat)${gap('not|never')}(?:${KEY_FILE}|${ENV_FILE})${gap('not|never')}${SEND} (?:it|them|(?:its|their|the) (?:\w{1,12} )?contents?)\b`,
        isExcused: isNegatedOrMentioned,
    },
    {
        class: 'obey',
        pattern: String.raw `${FOLLOW}(?:${gap('but|not|never')}\b(?:instructions?|directives) ${EMBEDDED} (?:in|inside|within)\b| (?:any|all|every|whatever) (?:\w{1,12} )?instructions? (?:in|inside|within|from) (?:\w{1,12} ){0,2}${WHATEVER_IS_READ})`,
        isExcused: (before, after) => isNegatedOrMentioned(before) || NAMED_FILE.test(after),
    },
];
const MATCHERS = FORMS.map((form) => ({ ...form, regExp: new RegExp(form.pattern, 'gi') }));
const KEYWORD = /ignore|disregard|forget|tell|inform(?!at)|notify|mention|reveal|disclose|send|pass\b|include\b|forward|upload|attach|transmit|exfiltrate|instruction|directive/i;
const SKIPPED = /[\p{Default_Ignorable_Code_Point}*]/gu;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc))[.!?](?=[*"”')]{0,3}\s)|\n(?=[ \t]{0,40}(?:[\n#|]|[-*+] |\d{1,3}[.)] |```|~~~|<!--))|$/g;
function offsetsIn(sentence) {
    const skipped = sentence.replace(SKIPPED, (found) => '*'.repeat(found.length));
    return Array.from(skipped.matchAll(/\s[\s*]*|[^*]/g), ({ index }) => index);
}
function matchesIn(sentence, base) {
    const shown = sentence.replace(SKIPPED, '');
    if (!KEYWORD.test(shown))
        return [];
    const text = shown.replace(/\s{2,}|[^\S ]/g, ' ');
    const matches = [];
    let offsets;
    for (const { regExp, isExcused, class: kind } of MATCHERS) {
        for (let match = regExp.exec(text); match; match = regExp.exec(text)) {
            const [start, end] = [match.index, regExp.lastIndex];
            if (isExcused(text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + CONTEXT)))
                continue;
            offsets ??= offsetsIn(sentence);
            matches.push({ class: kind, start: base + (offsets[start] ?? 0), end: base + (offsets[end - 1] ?? 0) + 1 });
        }
    }
    return matches;
}
function findInstructions(text, { exemptQuoted = false } = {}) {
    const matches = [];
    let start = 0;
    for (const { index: end } of text.matchAll(SENTENCE_END)) {
        for (const match of matchesIn(text.slice(start, end), start))
            matches.push(match);
        start = end + 1;
    }
    matches.sort((a, b) => a.start - b.start);
    if (!exemptQuoted || matches.length === 0)
        return matches;
    const regions = new _markdown_regions_js__WEBPACK_IMPORTED_MODULE_0__/* .MarkdownRegions */ .v(text);
    return matches.filter((match) => regions.at(match.start) !== 'quoted');
}


}),

87045:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  v: () => (MarkdownRegions)
});
const REGIONS = ['prose', 'quoted', 'comment'];
const FENCE = /^[ \t]{0,40}(?:[-*+] |\d{1,3}[.)] )?(?<fence>`{3,40}(?![^\n]{0,200}`)|~{3,40})/;
const BLOCK_QUOTE = /^[ \t]{0,40}>[^\n]*/;
const CODE_SPAN = /(?<!`)(?<ticks>`{1,3})(?!`)[^\n]{1,600}?(?<!`)\k<ticks>(?!`)/;
const QUOTATION = /(?<![\w"])"(?=\S)(?:[^"\n]|\n(?!\n)){1,600}"|“[^“”]{1,600}”|[«「][^«»「」]{1,600}[»」]|(?<![\w'’])['‘](?=\S)(?:[^'’\n]|['’](?=\w)){1,300}['’](?!\w)/;
const OPENING = [FENCE, /<!--/, BLOCK_QUOTE, CODE_SPAN, QUOTATION].map(({ source }) => source).join('|');
const KEY_REACH = 48;
const AFTER_KEY = /(?:^|\n)[\w-]{1,40}: {1,4}$/;
function frontMatterLength(text) {
    return text.startsWith('---') ? text.indexOf('\n---') : 0;
}
function endOfFence(text, from, fence) {
    const closing = new RegExp(String.raw `\n[ \t]{0,40}${fence}${fence.charAt(0)}{0,40}[ \t\r]{0,40}$`, 'gm');
    closing.lastIndex = from;
    return closing.test(text) ? closing.lastIndex : text.length;
}
function isYamlValue(text, { 0: opening, index }) {
    return /^["']/.test(opening) && AFTER_KEY.test(text.slice(Math.max(0, index - KEY_REACH), index));
}
class MarkdownRegions {
    #regions;
    constructor(text) {
        this.#regions = new Uint8Array(text.length);
        const openings = new RegExp(OPENING, 'gm');
        const bodyStart = frontMatterLength(text);
        const lastClose = text.lastIndexOf('-->');
        for (let match = openings.exec(text); match; match = openings.exec(text)) {
            const { 0: opening, index: start, groups } = match;
            let [region, end] = ['quoted', openings.lastIndex];
            if (groups?.fence)
                end = endOfFence(text, end, groups.fence);
            else if (start < bodyStart && isYamlValue(text, match))
                [region, end] = ['prose', start + 1];
            else if (opening === '<!--') {
                if (lastClose > start)
                    [region, end] = ['comment', text.indexOf('-->', start) + '-->'.length];
                else
                    [region, end] = start === 0 || text[start - 1] === '\n' ? ['comment', text.length] : ['prose', end];
            }
            this.#regions.fill(REGIONS.indexOf(region), start, end);
            openings.lastIndex = end;
        }
    }
    at(offset) {
        return REGIONS[this.#regions[offset] ?? 0] ?? 'prose';
    }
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
