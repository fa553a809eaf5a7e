"use strict";
exports.id = 9036;
exports.ids = [9036];
exports.modules = {

/***/ 49036:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runGitHubScript: () => (/* binding */ runGitHubScript)
});

// EXTERNAL MODULE: ./build/auditors/workflows/model/scripts.js
var scripts = __webpack_require__(32805);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/value.js
var flow_value = __webpack_require__(2165);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/syntax/expression.js
var expression = __webpack_require__(69698);
// EXTERNAL MODULE: ./build/syntax/javascript.js
var javascript = __webpack_require__(7455);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/taint.js
var flow_taint = __webpack_require__(14372);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/captures.js
var flow_captures = __webpack_require__(92521);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/command-files.js
var command_files = __webpack_require__(17511);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/contexts.js
var contexts = __webpack_require__(21750);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/step-run.js
var step_run = __webpack_require__(35364);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/workspace.js
var workspace = __webpack_require__(46241);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/budget.js
var budget = __webpack_require__(19647);
;// CONCATENATED MODULE: ./build/auditors/workflows/flow/javascript/memory.js
/**
 * The state of a running script. Variables and the fields of objects are cells, and every write to a cell is journalled,
 * so that a branch can be run, undone and joined with the others at the cost of what it wrote.
 */ 




/** Calls that fan out are exponential, so a script is given a number of steps that is linear in its length. */ const BASE_STEPS = 20_000;
const STEPS_PER_CHARACTER = 20;
const BUDGET_UNITS_PER_STEP = 0.2;
const MAX_NESTING = 500;
const MAX_SNAPSHOT_DEPTH = 16;
const MAX_PATH_LENGTH = 100;
const fromData = (data)=>({
        data,
        references: []
    });
const fromReference = (reference)=>({
        data: flow_value/* SAFE */.A9,
        references: [
            reference
        ]
    });
/** Any value with no taint in it, such as a number or `undefined`. */ const CLEAN = fromData(flow_value/* SAFE */.A9);
function listReferences({ references }, kind) {
    return references.filter((reference)=>reference.kind === kind);
}
/** Texts that differ become unknown text rather than a list of options, so that a loop soon stops adding to them. */ function joinValues(values) {
    const [first = CLEAN] = values;
    if (values.every((value)=>value === first)) return first;
    const data = (0,flow_value/* union */.KC)([
        ...new Set(values.map((value)=>value.data))
    ]);
    return {
        data: data.options ? {
            ...data,
            options: undefined,
            whenTrue: undefined
        } : data,
        references: [
            ...new Set(values.flatMap(({ references })=>references))
        ]
    };
}
function readData(data, key) {
    // A list from outside the script has one element that stands for all.
    const member = (0,flow_value/* readMember */.hd)(data, /^\d+$/.test(key) ? expression/* ANY_KEY */.Vu : key.toLowerCase());
    return member === flow_value/* NULL */.Cq || member === flow_value/* SAFE */.A9 ? CLEAN : fromData(member);
}
const listCells = ({ fields, others, keys, spread })=>[
        ...fields.values(),
        others,
        keys,
        spread
    ];
/** Ends the analysis of one script, where a `LimitError` ends that of a workflow. Its message completes "The script \u2026". */ class ScriptLimitError extends Error {
}
class LexicalScope {
    variables = new Map();
    /** Where `return`, `break`, `continue` and their forms with a label lead. */ jumps = new Map();
    parent;
    /** The scope of the function that it lies in, which holds its `var`s, and what that function returns. */ frame;
    constructor(parent, isFunction = false){
        this.parent = parent;
        this.frame = parent && !isFunction ? parent.frame : {
            scope: this,
            results: []
        };
    }
    findVariable(name) {
        return this.variables.get(name) ?? this.parent?.findVariable(name);
    }
    /** The variable that a test is about, if its subject is one. */ findTested(subject) {
        const cell = subject?.type === 'Identifier' ? this.findVariable(subject.name) : undefined;
        return cell ? [
            [
                cell,
                cell.value
            ]
        ] : [];
    }
    findJump(name) {
        return this.jumps.get(name) ?? this.parent?.findJump(name);
    }
}
class ScriptMemory {
    /** False after `return`, `break` or `throw`, until another path is taken up. */ isReachable = true;
    #budget;
    #maxSteps;
    /** The writes on the current path, each with the value that it replaced. */ #journal = [];
    /** The writes on all paths, each with the value that it stored. */ #history = [];
    #round = 0;
    #steps = 0;
    #nesting = 0;
    constructor(budget, scriptLength){
        this.#budget = budget;
        this.#maxSteps = BASE_STEPS + STEPS_PER_CHARACTER * scriptLength;
    }
    spend(steps) {
        this.#budget.spend(steps * BUDGET_UNITS_PER_STEP);
        this.#steps += steps;
        if (this.#steps > this.#maxSteps) throw new ScriptLimitError(`takes more than the limit of ${this.#maxSteps} steps`);
    }
    /** Runs a statement or an expression, and stops before the analysis overflows its own stack. */ nested(run) {
        this.spend(1);
        if (++this.#nesting > MAX_NESTING) throw new ScriptLimitError(`is past the limit of ${MAX_NESTING} nested operations`);
        const result = run();
        this.#nesting--;
        return result;
    }
    declare(scope, name, value) {
        scope.variables.set(name, this.newCell(value));
    }
    newCell(value) {
        return {
            value,
            round: this.#round
        };
    }
    write(cell, value) {
        this.spend(1 + value.references.length);
        this.#journal.push([
            cell,
            cell.value
        ]);
        this.#history.push([
            cell,
            value
        ]);
        cell.value = value;
    }
    /** A write after which the cell may also hold what it held before. */ add(cell, value) {
        this.write(cell, joinValues([
            cell.value,
            value
        ]));
    }
    fork() {
        const { isReachable } = this;
        const start = this.#journal.length;
        const endValues = new Map();
        let arrivals = 0;
        const rewind = ()=>{
            for (const [cell, value] of this.#journal.splice(start).reverse())cell.value = value;
            this.isReachable = isReachable;
        };
        const arrive = ()=>{
            if (!this.isReachable) return;
            arrivals++;
            this.spend((this.#journal.length - start) / 2);
            for (const cell of new Set(this.#journal.slice(start).map(([written])=>written)))(0,collections/* getOrCreate */.Ic)(endValues, cell, ()=>[]).push(cell.value);
        };
        const join = ()=>{
            rewind();
            this.isReachable = arrivals > 0;
            const earlier = new Map([
                ...endValues.keys()
            ].map((cell)=>[
                    cell,
                    cell.value
                ]));
            for (const [cell, values] of endValues)this.write(cell, joinValues(values.length < arrivals ? [
                cell.value,
                ...values
            ] : values));
            endValues.clear();
            arrivals = 0;
            return earlier;
        };
        return {
            arrive,
            rewind,
            join
        };
    }
    /** Runs each branch from the same state, and joins the states and the results of those that go on. */ branch(branches) {
        const end = this.fork();
        const results = branches.flatMap((branch)=>{
            end.rewind();
            const result = branch();
            end.arrive();
            return this.isReachable ? [
                result
            ] : [];
        });
        end.join();
        return joinValues(results);
    }
    /** Makes the variables harmless, unless they have changed since their test. */ assume(validated = []) {
        for (const [cell, tested] of validated)if (cell.value === tested) this.write(cell, fromData((0,flow_value/* sanitise */.tB)(tested.data)));
    }
    /** Runs both outcomes of a test. */ choose(test, run) {
        const outcome = (isTrue)=>()=>{
                this.assume(isTrue ? test.validIfTrue : test.validIfFalse);
                return run(isTrue);
            };
        return this.branch([
            outcome(true),
            outcome(false)
        ]);
    }
    /** Runs the body of a loop until a round brings nothing new to the variables and objects outside it. */ repeat(body) {
        for(let hasGrown = true; hasGrown;){
            const round = ++this.#round;
            const head = this.fork();
            head.arrive();
            body();
            head.arrive();
            hasGrown = [
                ...head.join()
            ].some(([cell, earlier])=>cell.round < round && this.#holdsMore(cell.value, earlier));
        }
    }
    /** Starts a `try`. The function that it returns gives each cell any of the values that it has held since. */ watchWrites() {
        const start = this.#history.length;
        return ()=>{
            this.spend((this.#history.length - start) / 2);
            for (const [cell, writes] of (0,collections/* groupBy */.$z)(this.#history.slice(start), ([written])=>written))this.add(cell, joinValues(writes.map(([, value])=>value)));
        };
    }
    newObject(isArray = false, others = CLEAN) {
        const [keys, spread] = [
            this.newCell(CLEAN),
            this.newCell(CLEAN)
        ];
        return {
            kind: 'object',
            isArray,
            fields: new Map(),
            others: this.newCell(others),
            keys,
            spread
        };
    }
    /** An array that starts with `items` and goes on with any number of `others`. */ newArray(items, others = CLEAN) {
        const array = this.newObject(true, others);
        for (const [index, item] of items.entries())array.fields.set(String(index), this.newCell(item));
        return fromReference(array);
    }
    /** Any element of a list, or any field of an object. */ readElement(holder) {
        return this.readField(holder, expression/* ANY_KEY */.Vu);
    }
    /** `key` is `ANY_KEY` when it is not known. */ readField(holder, key) {
        this.spend(holder.references.length);
        const values = holder.references.flatMap((reference)=>{
            if (reference.kind === 'library' && reference.path.length < MAX_PATH_LENGTH) return [
                fromReference({
                    kind: 'library',
                    path: `${reference.path}.${key}`
                })
            ];
            if (reference.kind !== 'object') return [];
            const { isArray, fields, others, spread } = reference;
            const cells = key === expression/* ANY_KEY */.Vu ? [
                ...fields.values()
            ] : [
                fields.get(key) ?? []
            ].flat();
            this.spend(cells.length);
            const unset = key === expression/* ANY_KEY */.Vu || cells.length === 0 ? [
                readData(spread.value.data, key)
            ] : [];
            const mayBeOther = others.value !== CLEAN && (!isArray || /^[\d*]/.test(key));
            return [
                ...cells.map(({ value })=>value),
                ...unset,
                ...mayBeOther ? [
                    others.value
                ] : []
            ];
        });
        return joinValues(values.length > 0 && holder.data === flow_value/* SAFE */.A9 ? values : [
            readData(holder.data, key),
            ...values
        ]);
    }
    /** What a rest element at `start` is given. */ sliceArray(array, start) {
        const later = listReferences(array, 'object').flatMap(({ fields })=>[
                ...fields.keys()
            ].filter((key)=>Number(key) > start));
        return this.newArray([], joinValues([
            String(start),
            ...later
        ].map((key)=>this.readField(array, key))));
    }
    /** Any of an object's keys. */ readKeys(holder) {
        return joinValues([
            fromData((0,flow_value/* tainted */.aZ)(holder.data.origins)),
            ...listReferences(holder, 'object').map(({ keys })=>keys.value)
        ]);
    }
    /** The items of an array in order, then one that stands for those whose places are not known. */ listItems(array) {
        return listReferences(array, 'object').flatMap(({ fields, others })=>[
                ...fields.values(),
                others
            ].map(({ value })=>value));
    }
    /** The old value is replaced only when it is certain which field of which object is meant. */ writeField(holder, key, value) {
        const objects = listReferences(holder, 'object');
        for (const { fields, others, keys, spread } of objects){
            if ((0,flow_value/* isConstant */.VO)(key.data)) {
                const name = (0,flow_value/* knownText */.bG)(key.data);
                const cell = (0,collections/* getOrCreate */.Ic)(fields, name, ()=>({
                        value: readData(spread.value.data, name),
                        round: keys.round
                    }));
                this.write(cell, objects.length === 1 ? value : joinValues([
                    cell.value,
                    value
                ]));
            } else {
                this.add(others, value);
                this.add(keys, key);
            }
        }
    }
    /** `{ ...target, ...source }`, in place. */ copyFields(target, source) {
        const sources = listReferences(source, 'object');
        const data = joinValues([
            fromData(source.data),
            ...sources.map(({ spread })=>spread.value)
        ]);
        for (const { fields, others, keys, spread } of listReferences(target, 'object')){
            for (const [name, cell] of fields)this.add(cell, readData(data.data, name));
            this.add(spread, data);
            for (const object of sources){
                this.add(others, object.others.value);
                this.add(keys, object.keys.value);
            }
        }
        for (const name of new Set(sources.flatMap(({ fields })=>[
                ...fields.keys()
            ]))){
            const value = joinValues([
                this.readField(target, name),
                this.readField(source, name)
            ]);
            this.writeField(target, fromData((0,flow_value/* constant */.dY)(name)), value);
        }
    }
    /** The taint of a value and of everything that can be reached from it. */ collectOrigins(value) {
        const reached = new Set([
            value
        ]);
        for (const next of reached){
            const cells = listReferences(next, 'object').flatMap(listCells);
            this.spend(cells.length / 4);
            for (const cell of cells)reached.add(cell.value);
        }
        return (0,flow_taint/* mergeOrigins */.Ai)([
            ...reached
        ].map(({ data })=>(0,flow_value/* allOrigins */.zQ)(data)));
    }
    /** The value as it is now, in the form that the rest of the analysis uses. */ snapshot(value, parents = []) {
        const objects = listReferences(value, 'object').map((object)=>{
            const origins = this.collectOrigins(fromReference(object));
            if (origins.length === 0 || parents.length >= MAX_SNAPSHOT_DEPTH || parents.includes(object)) return (0,flow_value/* tainted */.aZ)(origins);
            const copy = (cell)=>this.snapshot(cell.value, [
                    ...parents,
                    object
                ]);
            const own = (0,flow_value/* objectValue */.ZH)([
                ...object.fields
            ].map(([name, cell])=>[
                    name.toLowerCase(),
                    copy(cell)
                ]));
            const [others, spread] = [
                copy(object.others),
                object.spread.value.data
            ];
            const member = (key)=>{
                const found = (0,flow_value/* readMember */.hd)(own, key);
                return (0,flow_value/* union */.KC)([
                    found === flow_value/* NULL */.Cq || key === expression/* ANY_KEY */.Vu ? (0,flow_value/* union */.KC)([
                        found,
                        (0,flow_value/* readMember */.hd)(spread, key)
                    ]) : found,
                    others
                ]);
            };
            return {
                ...flow_value/* SAFE */.A9,
                structure: new flow_value/* Structure */.oE(member, ()=>origins, (0,flow_value/* depthOver */.uo)([
                    own,
                    others,
                    spread
                ]))
            };
        });
        return (0,flow_value/* union */.KC)([
            value.data,
            ...objects
        ]);
    }
    #holdsMore(value, earlier) {
        if (value.data.known !== earlier.data.known) return true;
        if (value.references.length > 0 && earlier.references.length === 0) return true;
        const origins = this.collectOrigins(earlier);
        return (0,flow_taint/* mergeOrigins */.Ai)([
            origins,
            this.collectOrigins(value)
        ]).length > origins.length;
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/javascript/library.js
/** What a script can use without defining it: the arguments of actions/github-script, Node's modules and the built-ins. */ 








const GIVES_NO_TEXT = (0,collections/* wordSet */.dD)(`parseInt parseFloat Number Boolean encodeURIComponent isNaN isArray isInteger includes
  startsWith endsWith test has indexOf lastIndexOf search localeCompare digest existsSync toFixed getTime`);
const MATCHES = (0,collections/* wordSet */.dD)('match matchAll exec');
const RUNS_TEXT = /^(?:eval|Function|child_process\.exec|[\w.]*execSync)$/;
/** The toolkit's `exec` starts no shell, so its text is arguments rather than code. */ const RUNS_PROGRAM = /^exec\.(?:exec|getExecOutput)$/;
const KNOWN_MODULE = /^(?:node:|@actions\/)?(child_process|core|exec)$/;
const REPLIES = [
    [
        /\.pulls\.get$/,
        'pull_request',
        false
    ],
    [
        /\.(?:pulls\.list|listPullRequestsAssociatedWithCommit)$/,
        'pull_request',
        true
    ],
    [
        /\.issues\.get$/,
        'issue',
        false
    ],
    [
        /\.issues\.listForRepo$/,
        'issue',
        true
    ],
    [
        /\.issues\.getComment$/,
        'comment',
        false
    ],
    [
        /\.(?:issues\.listComments|pulls\.listReviews|pulls\.listReviewComments)$/,
        'comment',
        true
    ]
];
const libraryValue = (path)=>fromReference({
        kind: 'library',
        path
    });
const lastSegment = (path)=>path.slice(path.lastIndexOf('.') + 1);
/** Whether the value is a regular expression, and every one that it may be passes the test. */ function isRegExp(value, test) {
    const { references } = value;
    return references.length > 0 && references.every((one)=>one.kind === 'regexp' && test(one.pattern, one.flags));
}
/** With the `m` flag the anchors match at every line. */ const isValidator = (value)=>isRegExp(value, (pattern, flags)=>!flags.includes('m') && (0,flow_taint/* isValidatingPattern */.W$)(pattern));
/** The `data` of the reply to a method of Octokit, or to the `route` that `request` or `paginate` is given. */ function replyData(path, route, site) {
    const [, kind, many] = REPLIES.find(([method])=>method.test(path)) ?? [];
    const item = kind && (0,contexts/* fetchedObject */.nn)(kind, path.split('.').slice(-2).join('.'));
    const reply = item ? many ? (0,flow_value/* arrayValue */.zk)([
        item
    ]) : item : (0,contexts/* findRestReply */.w9)(route, 'the API');
    return reply ? (0,flow_value/* mapOrigins */._s)(reply, (origin)=>(0,flow_taint/* readAt */.m6)(origin, site)) : flow_value/* SAFE */.A9;
}
const toResponse = (data)=>fromData((0,flow_value/* objectValue */.ZH)([
        [
            'data',
            data
        ]
    ]));
class ScriptLibrary {
    #step;
    #memory;
    constructor(step, memory){
        this.#step = step;
        this.#memory = memory;
    }
    /** The value of a name that the script does not declare. */ global(name, site) {
        const step = this.#step;
        if (name === 'context') {
            const find = (key)=>step.field(site, 'github', key === 'payload' ? 'event' : key);
            return fromData((0,flow_value/* lazyObject */.Ax)(()=>[
                    'payload'
                ], find));
        }
        if (name !== 'process') return name === 'undefined' ? CLEAN : libraryValue(name);
        const find = (key)=>step.processVariable(key.toUpperCase(), site);
        const env = (0,flow_value/* lazyObject */.Ax)(()=>step.ownEnvironment.names(), find);
        // Data only: joined with a library reference, a variable such as `GITHUB_OUTPUT` would lose its known text.
        return fromData((0,flow_value/* objectValue */.ZH)([
            [
                'env',
                env
            ]
        ]));
    }
    /** The value as a string. An array gives its elements, and any other object none of its content. */ toText(value) {
        const arrays = listReferences(value, 'object').filter(({ isArray })=>isArray);
        return arrays.length > 0 ? (0,flow_value/* tainted */.aZ)(this.#memory.collectOrigins(value)) : value.data;
    }
    /** Sets the output `result` to what the script returns. */ setResult(value, site) {
        const isString = (0,flow_value/* knownText */.bG)(this.#step.input('result-encoding')) === 'string' || (0,flow_value/* isConstant */.VO)(value.data);
        const result = isString ? (0,flow_value/* tainted */.aZ)(this.toText(value).origins) : (0,flow_value/* serialise */.GY)(this.#memory.snapshot(value));
        this.#step.setOutput('result', result, site);
    }
    call(given) {
        const read = (index)=>this.#memory.readField(given.args, index);
        const call = {
            ...given,
            first: read('0'),
            second: read('1')
        };
        return this.#callRunner(call) ?? this.#callGlobal(call) ?? this.#callMethod(call) ?? this.#callRegExp(call) ?? this.#callUnknown(call);
    }
    /** Which operand of a method is harmless if the call gives a truthy result, as in `/^\d+$/.test(text)`. */ findValidated(method, receiver, args) {
        if (method === 'match') return isValidator(this.#memory.readField(args, '0')) ? 'receiver' : undefined;
        if (method === 'test') return isValidator(receiver) ? 'argument' : undefined;
        const isLookUp = (method === 'includes' || method === 'has') && listReferences(receiver, 'object').length > 0;
        return isLookUp && this.#memory.collectOrigins(receiver).length === 0 ? 'argument' : undefined;
    }
    /** Calls a callback any number of times. `args` is asked again in each round. */ #callBack(callback, args) {
        const memory = this.#memory;
        const results = memory.newCell(CLEAN);
        for (const target of listReferences(callback, 'function')){
            memory.repeat(()=>{
                memory.add(results, target.call(memory.newArray(args(results.value)), CLEAN));
            });
        }
        // A function of the library, as in `map(String)`, may return what it is given.
        const isLibrary = listReferences(callback, 'library').some(({ path })=>!GIVES_NO_TEXT.has(lastSegment(path)));
        return isLibrary ? joinValues([
            results.value,
            ...args(CLEAN).slice(0, 1)
        ]) : results.value;
    }
    /** As the toolkit writes a value: text as it is, and anything else as JSON. */ #toCommandValue(value) {
        const data = this.#memory.snapshot(value);
        const isObject = listReferences(value, 'object').length > 0 || data.structure && data.origins.length === 0;
        return isObject && value.data.origins.length === 0 ? {
            ...(0,flow_value/* serialise */.GY)(data),
            field: data.field
        } : {
            ...data,
            origins: (0,flow_taint/* mergeOrigins */.Ai)([
                data.origins,
                this.toText(value).origins
            ])
        };
    }
    #callOctokit({ path, site, args, first }) {
        if (path.endsWith('.downloadArtifact')) this.#step.downloadArtifact(undefined, site, 'downloadArtifact');
        if (!path.includes('.paginate')) return toResponse(replyData(path, first.data, site));
        const [method] = listReferences(first, 'library');
        const page = replyData(method?.path ?? '', first.data, site);
        if (path.endsWith('.iterator')) return this.#memory.newArray([], toResponse(page));
        const mapper = {
            data: flow_value/* SAFE */.A9,
            references: listReferences(this.#memory.readElement(args), 'function')
        };
        return mapper.references.length > 0 ? this.#callBack(mapper, ()=>[
                toResponse(page)
            ]) : fromData(page);
    }
    /** The functions that reach outside the script. */ #callRunner(call) {
        const { path, written, site, args, second } = call;
        if (/^(?:github|octokit)\./.test(path)) return this.#callOctokit(call);
        const step = this.#step;
        const method = lastSegment(path);
        const first = call.first.data;
        const file = ()=>(0,workspace/* inWorkspace */.ve)(first);
        if (method === 'readFileSync' || method === 'readFile') {
            const content = fromData(step.readFile(file(), site));
            this.#callBack(this.#memory.readElement(args), ()=>[
                    CLEAN,
                    content
                ]);
            return content;
        }
        if (path === 'require' || path === 'import') {
            if (/^[./]/.test((0,flow_value/* knownText */.bG)(first))) step.useFiles({
                runs: [
                    file()
                ],
                mayRun: []
            }, site, path);
            const name = KNOWN_MODULE.exec((0,flow_value/* knownText */.bG)(first))?.[1];
            return libraryValue(name ?? 'module');
        }
        if (path === 'core.setOutput') step.setOutput((0,flow_value/* isConstant */.VO)(first) ? (0,flow_value/* knownText */.bG)(first) : undefined, this.#toCommandValue(second), site);
        else if (path === 'core.exportVariable') step.exportVariable(first, this.#toCommandValue(second), site, true);
        else if (path === 'core.addPath') step.addToPath(first, site);
        else if (written === 'process.exit') this.#memory.isReachable = false;
        else if (/^(?:append|write)File(?:Sync)?$/.test(method)) {
            if ((0,command_files/* isCommandFile */.Y$)(file())) (0,command_files/* applyCommandFile */.W$)(step, file(), [
                {
                    value: second.data,
                    site
                }
            ]);
            else if ((0,flow_value/* isConstant */.VO)(first)) step.workspace.write(file(), second.data, method.startsWith('append'));
        } else if (RUNS_TEXT.test(path) || RUNS_PROGRAM.test(path)) {
            // The body of a `Function` is its last argument.
            const code = path === 'Function' ? this.#memory.readElement(args).data : first;
            if (RUNS_TEXT.test(path)) step.runAsCode(code, site, written);
            if (!/^(?:git|gh)\b/.test((0,flow_value/* knownText */.bG)(first))) step.useFiles({
                runs: [],
                mayRun: [
                    workspace/* RUNNER_PATHS */.kT.workspace
                ]
            }, site, written);
        } else return undefined;
        return CLEAN;
    }
    /** The built-in functions that keep the shape of their argument. A promise is taken for the value that it gives. */ #callGlobal({ path, args, first, second }) {
        const memory = this.#memory;
        switch(path){
            case 'JSON.stringify':
                return fromData((0,flow_value/* serialise */.GY)(memory.snapshot(first)));
            case 'JSON.parse':
                return fromData((0,flow_value/* isConstant */.VO)(first.data) ? flow_value/* SAFE */.A9 : (0,flow_value/* deserialise */.Bc)(first.data));
            case 'RegExp':
                {
                    const flags = second === CLEAN ? (0,flow_value/* constant */.dY)('') : second.data;
                    if (!(0,flow_value/* isConstant */.VO)(first.data) || !(0,flow_value/* isConstant */.VO)(flags)) return undefined;
                    return fromReference({
                        kind: 'regexp',
                        pattern: (0,flow_value/* knownText */.bG)(first.data),
                        flags: (0,flow_value/* knownText */.bG)(flags)
                    });
                }
            case 'Promise.resolve':
            case 'Promise.all':
            case 'Object.freeze':
            case 'structuredClone':
            case 'module.promisify':
                return first;
            case 'Promise':
                {
                    const result = memory.newCell(CLEAN);
                    const resolve = (values)=>{
                        memory.add(result, memory.readElement(values));
                        return CLEAN;
                    };
                    this.#callBack(first, ()=>[
                            fromReference({
                                kind: 'function',
                                call: resolve
                            })
                        ]);
                    return result.value;
                }
            case 'Array.from':
                {
                    const item = ()=>memory.readElement(first);
                    return memory.newArray([], second.references.length === 0 ? item() : this.#callBack(second, ()=>[
                            item()
                        ]));
                }
            case 'Set':
            case 'Map':
            case 'Object.values':
                return memory.newArray([], memory.readElement(first));
            case 'Object.keys':
                return memory.newArray([], memory.readKeys(first));
            case 'Object.entries':
                return memory.newArray([], memory.newArray([
                    memory.readKeys(first),
                    memory.readElement(first)
                ]));
            case 'Object.fromEntries':
                {
                    const object = fromReference(memory.newObject());
                    const entry = memory.readElement(first);
                    memory.writeField(object, joinValues([
                        CLEAN,
                        memory.readField(entry, '0')
                    ]), memory.readField(entry, '1'));
                    return object;
                }
            case 'Object.assign':
                for (const source of memory.listItems(args).slice(1))memory.copyFields(first, source);
                return first;
            default:
                return undefined;
        }
    }
    /** The methods of arrays, sets, maps and promises. A set is an array, and a map an array of pairs. */ #callMethod({ path, receiver, args, first, second }) {
        const memory = this.#memory;
        const element = ()=>memory.readElement(receiver);
        const visit = ()=>this.#callBack(first, ()=>[
                    element(),
                    CLEAN,
                    receiver
                ]);
        const store = (item)=>{
            for (const { others } of listReferences(receiver, 'object'))memory.add(others, item);
        };
        // A string has `slice` and `concat` too. Its taint stays, but its text is no longer known.
        const reshaped = (items)=>({
                ...memory.newArray([], items),
                data: (0,flow_value/* tainted */.aZ)(receiver.data.origins)
            });
        switch(path){
            case '.forEach':
            case '.some':
            case '.every':
            case '.findIndex':
                visit();
                return CLEAN;
            case '.map':
                return memory.newArray([], visit());
            case '.flatMap':
            case '.flat':
                {
                    const items = path === '.flat' ? element() : visit();
                    return memory.newArray([], joinValues([
                        items,
                        memory.readElement(items)
                    ]));
                }
            case '.find':
            case '.findLast':
            case '.at':
            case '.pop':
                visit();
                return element();
            case '.filter':
            case '.slice':
            case '.toSorted':
            case '.toReversed':
                visit();
                return reshaped(element());
            case '.concat':
                {
                    const given = memory.readElement(args);
                    const items = joinValues([
                        element(),
                        given,
                        memory.readElement(given)
                    ]);
                    return {
                        ...reshaped(items),
                        data: (0,flow_value/* derivedFrom */.kQ)([
                            receiver.data,
                            given.data
                        ])
                    };
                }
            case '.reduce':
            case '.reduceRight':
                return joinValues([
                    second,
                    this.#callBack(first, (results)=>[
                            joinValues([
                                second,
                                results
                            ]),
                            element()
                        ])
                ]);
            case '.push':
            case '.add':
                store(memory.readElement(args));
                return path === '.add' ? receiver : CLEAN;
            // These move the elements, so that any index may hold any of them.
            case '.unshift':
            case '.splice':
            case '.shift':
            case '.sort':
            case '.reverse':
                store(joinValues([
                    element(),
                    path === '.sort' ? CLEAN : memory.readElement(args)
                ]));
                return path === '.shift' ? element() : receiver;
            case '.set':
                store(memory.newArray([
                    first,
                    second
                ]));
                return receiver;
            case '.get':
                return memory.readField(element(), '1');
            case '.join':
                return fromData((0,flow_value/* derivedFrom */.kQ)([
                    receiver.data,
                    this.toText(element()),
                    first.data
                ]));
            case '.then':
                this.#callBack(second, ()=>[]);
                return this.#callBack(first, ()=>[
                        receiver
                    ]);
            case '.catch':
            case '.finally':
                return joinValues([
                    receiver,
                    this.#callBack(first, ()=>[])
                ]);
            case '.trim':
            case '.toString':
            case '.bind':
                return (0,flow_value/* isConstant */.VO)(receiver.data) ? CLEAN : receiver;
            default:
                return undefined;
        }
    }
    /** The methods that apply a regular expression, when it is known which ones that may be. */ #callRegExp({ path, receiver, first, second }) {
        const method = lastSegment(path);
        const [given, subject] = method === 'exec' ? [
            receiver,
            first
        ] : [
            first,
            receiver
        ];
        const isReplacement = method.startsWith('replace') && second.references.length === 0;
        if (!(isReplacement || MATCHES.has(method)) || !isRegExp(given, ()=>true)) return undefined;
        const text = (0,flow_value/* derivedFrom */.kQ)([
            this.toText(subject)
        ]);
        return joinValues(listReferences(given, 'regexp').map((regexp)=>isReplacement ? fromData((0,flow_captures/* replaceMatches */.Q)(text, regexp, second.data)) : this.#match(method, text, regexp)));
    }
    #match(method, text, { pattern, flags }) {
        const memory = this.#memory;
        memory.spend(pattern.length / 20);
        const captures = (0,flow_captures/* listCaptures */.w)(text, pattern);
        if (!captures) return fromData(text);
        const items = captures.map(({ value })=>fromData(value));
        // With the `g` flag, `match` lists whole matches and no groups.
        if (method === 'match' && flags.includes('g')) return memory.newArray([], items[0]);
        const named = captures.flatMap(({ name, value })=>name ? [
                [
                    name.toLowerCase(),
                    value
                ]
            ] : []);
        const match = memory.newArray(items);
        memory.writeField(match, fromData((0,flow_value/* constant */.dY)('groups')), fromData((0,flow_value/* objectValue */.ZH)(named)));
        return method === 'matchAll' ? memory.newArray([], match) : match;
    }
    /** Any other function may return any text that it was given, and may pass that to any function that it was given. */ #callUnknown({ path, receiver, args, first, second }) {
        const method = lastSegment(path);
        const inputs = [
            receiver,
            ...this.#memory.listItems(args)
        ];
        // Which field of an object the function reads cannot be told, so taint in a field is only a possibility.
        const held = this.#memory.collectOrigins(args).find(flow_taint/* isOutsider */.wy);
        const texts = (0,flow_value/* derivedFrom */.kQ)(inputs.map((input)=>this.toText(input))).origins;
        const given = (0,flow_value/* tainted */.aZ)(held && !texts.some(flow_taint/* isOutsider */.wy) ? [
            ...texts,
            {
                ...held,
                kind: 'unknown'
            }
        ] : texts);
        const callbacks = {
            data: flow_value/* SAFE */.A9,
            references: inputs.flatMap((input)=>listReferences(input, 'function'))
        };
        const results = this.#callBack(callbacks, ()=>[
                fromData(given),
                fromData(given)
            ]);
        // A callback of `replace` is given each match, and what it returns is among the results.
        const isSanitiser = method.startsWith('replace') && second.data.origins.length === 0 && isRegExp(first, (text, flags)=>flags.includes('g') && (0,flow_taint/* isSanitisingPattern */.Qw)(text));
        return joinValues([
            fromData(GIVES_NO_TEXT.has(method) || isSanitiser ? (0,flow_value/* sanitise */.tB)(given) : given),
            results
        ]);
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/javascript/evaluator.js
/** Evaluates the expressions of a script: operators, calls, objects, functions and the patterns that values are bound to. */ 






/** How often a function may be on the stack. A deeper call is taken to return the taint of its arguments. */ const MAX_RECURSION = 2;
const ADDS_ELEMENTS = new Set([
    'push',
    'unshift',
    'splice',
    'add',
    'set'
]);
/** A node has one site for all visits, by which rules tell that they reached the same sink. */ const sites = new WeakMap();
const fromText = (text)=>fromData((0,flow_value/* constant */.dY)(text));
const toKey = ({ data })=>(0,flow_value/* isConstant */.VO)(data) ? (0,flow_value/* knownText */.bG)(data) : expression/* ANY_KEY */.Vu;
const negate = ({ validIfTrue, validIfFalse })=>({
        ...CLEAN,
        validIfTrue: validIfFalse,
        validIfFalse: validIfTrue
    });
/** A callee as written, such as `cp.execSync`, or the end of it that consists of names. */ function describeCallee(node) {
    const names = [];
    let next = node;
    for(; next.type === 'MemberExpression' && next.property.type === 'Identifier'; next = next.object)names.push(next.property.name);
    return [
        ...next.type === 'Identifier' ? [
            next.name
        ] : [],
        ...names.reverse()
    ].join('.');
}
class ScriptEvaluator {
    #memory;
    #library;
    #script;
    #callStack = [];
    /** The functions that have been defined. One that has also been called maps to undefined. */ #uncalled = new Map();
    constructor(memory, library, script){
        this.#memory = memory;
        this.#library = library;
        this.#script = script;
    }
    site(node) {
        return (0,collections/* getOrCreate */.Ic)(sites, node, ()=>({
                scalar: this.#script.code,
                start: node.start,
                end: node.end
            }));
    }
    /** Code that is not followed may call the functions that the script was not seen to call. */ callUncalledFunctions() {
        for (const target of this.#uncalled.values()){
            this.#memory.isReachable = true;
            target?.call(CLEAN, CLEAN);
        }
    }
    bind(target, value, binding) {
        const memory = this.#memory;
        const { mode, scope } = binding;
        if (target?.type === 'Identifier') {
            const { name } = target;
            const site = this.site(binding.at);
            const named = {
                ...value,
                data: (0,flow_value/* addHop */.$o)(value.data, site, name)
            };
            const owner = mode === 'var' ? scope.frame.scope : this.#script.globals;
            const create = ()=>memory.newCell(mode === 'var' ? CLEAN : this.#library.global(name, site));
            const visible = mode === 'assign' ? scope.findVariable(name) : undefined;
            if (mode === 'declare') memory.declare(scope, name, named);
            else memory.write(visible ?? (0,collections/* getOrCreate */.Ic)(owner.variables, name, create), named);
        } else if (target?.type === 'MemberExpression') {
            const holder = this.#toMutable(target.object, this.evaluate(target.object, scope), scope);
            memory.writeField(holder, this.#evaluateKey(target.property, target.computed, scope), value);
        } else if (target?.type === 'AssignmentPattern') {
            this.bind(target.left, memory.branch([
                ()=>value,
                ()=>this.evaluate(target.right, scope)
            ]), binding);
        } else if (target?.type === 'ArrayPattern') this.#bindElements(target.elements, value, binding);
        else if (target?.type === 'ObjectPattern') this.#bindProperties(target, value, binding);
    }
    #bindElements(targets, array, binding) {
        const memory = this.#memory;
        for (const [index, target] of targets.entries()){
            if (target?.type === 'RestElement') this.bind(target.argument, memory.sliceArray(array, index), binding);
            else this.bind(target, memory.readField(array, String(index)), binding);
        }
    }
    #bindProperties({ properties }, object, binding) {
        const memory = this.#memory;
        const taken = [];
        for (const property of properties){
            if (property.type === 'RestElement') {
                const rest = fromReference(memory.newObject());
                memory.copyFields(rest, object);
                for (const key of taken)memory.writeField(rest, key, CLEAN);
                this.bind(property.argument, rest, binding);
            } else {
                const key = this.#evaluateKey(property.key, property.computed, binding.scope);
                taken.push(key);
                this.bind(property.value, memory.readField(object, toKey(key)), binding);
            }
        }
    }
    /** Data from outside the script cannot be changed, so the variable or field that holds it gets an object for the changes. */ #toMutable(node, value, scope, isArray = false) {
        if (listReferences(value, 'object').length > 0) return value;
        const mutable = {
            ...value,
            references: [
                ...value.references,
                this.#memory.newObject(isArray)
            ]
        };
        this.bind(node, mutable, {
            mode: 'assign',
            scope,
            at: node
        });
        return mutable;
    }
    defineFunction(node, outer) {
        const memory = this.#memory;
        const call = (args, self)=>{
            if (this.#callStack.filter((caller)=>caller === node).length >= MAX_RECURSION) return fromData((0,flow_value/* tainted */.aZ)(memory.collectOrigins(args)));
            this.#uncalled.set(node, undefined);
            this.#callStack.push(node);
            const scope = new LexicalScope(outer, true);
            const implicit = node.type === 'ArrowFunctionExpression' ? {} : {
                this: self,
                arguments: args
            };
            for (const [name, value] of Object.entries(implicit))memory.declare(scope, name, value);
            if (node.type === 'FunctionExpression' && node.id) memory.declare(scope, node.id.name, fromReference(target));
            this.#bindElements(node.params, args, {
                mode: 'declare',
                scope,
                at: node.params[0] ?? node
            });
            if (node.body.type === 'BlockStatement') this.#script.runBody(node.body.body, scope);
            else scope.frame.results.push(this.evaluate(node.body, scope));
            this.#callStack.pop();
            const result = joinValues(scope.frame.results);
            return node.generator ? memory.newArray([], result) : result;
        };
        const target = {
            kind: 'function',
            call
        };
        if (!this.#uncalled.has(node)) this.#uncalled.set(node, target);
        return fromReference(target);
    }
    /** A class is an object with its methods and fields, static or not. `new` copies it. */ defineClass({ superClass, body }, outer) {
        const scope = new LexicalScope(outer);
        const parent = this.evaluate(superClass, outer);
        this.#memory.declare(scope, 'super', parent);
        const object = fromReference(this.#memory.newObject());
        this.#memory.copyFields(object, parent);
        return this.#defineMembers(object, body.body, scope);
    }
    #defineMembers(object, members, scope) {
        const memory = this.#memory;
        for (const member of members){
            if (member.type === 'SpreadElement') memory.copyFields(object, this.evaluate(member.argument, scope));
            else if (member.type === 'StaticBlock') this.#script.runBody(member.body, new LexicalScope(scope, true));
            else {
                const key = this.#evaluateKey(member.key, member.computed, scope);
                const value = this.evaluate(member.value, scope);
                const [getter] = 'kind' in member && member.kind === 'get' ? listReferences(value, 'function') : [];
                memory.writeField(object, key, getter ? memory.branch([
                    ()=>getter.call(CLEAN, object),
                    ()=>CLEAN
                ]) : value);
            }
        }
        return object;
    }
    evaluate(node, scope) {
        return node ? this.#memory.nested(()=>this.#evaluateExpression(node, scope)) : CLEAN;
    }
    #evaluateExpression(node, scope) {
        const memory = this.#memory;
        switch(node.type){
            case 'Identifier':
                {
                    const holes = (0,javascript/* splitAtHoles */.vh)(node.name).filter((piece)=>typeof piece === 'number');
                    // JSON that is pasted in as code is a literal.
                    if (holes.length > 0) return joinValues(holes.map((index)=>fromData((0,flow_value/* deserialise */.Bc)(this.#script.pasted[index] ?? flow_value/* SAFE */.A9))));
                    return scope.findVariable(node.name)?.value ?? this.#library.global(node.name, this.site(node));
                }
            case 'ThisExpression':
            case 'Super':
                return scope.findVariable(node.type === 'Super' ? 'super' : 'this')?.value ?? CLEAN;
            case 'Literal':
                if (node.regex) return fromReference({
                    kind: 'regexp',
                    ...node.regex
                });
                return typeof node.value === 'string' ? this.#concat(this.#fillHoles(node.value), node) : CLEAN;
            case 'TemplateLiteral':
                {
                    const pieces = node.quasis.flatMap(({ value, tail }, index)=>[
                            ...this.#fillHoles(value.cooked ?? value.raw),
                            ...tail ? [] : [
                                this.evaluate(node.expressions[index], scope)
                            ]
                        ]);
                    return this.#concat(pieces, node);
                }
            case 'ArrayExpression':
                return this.#evaluateList(node.elements, scope);
            case 'ObjectExpression':
                return this.#defineMembers(fromReference(memory.newObject()), node.properties, scope);
            case 'FunctionExpression':
            case 'ArrowFunctionExpression':
                return this.defineFunction(node, scope);
            case 'ClassExpression':
                return this.defineClass(node, scope);
            case 'MemberExpression':
                {
                    const holder = this.evaluate(node.object, scope);
                    const key = toKey(this.#evaluateKey(node.property, node.computed, scope));
                    return key === 'length' ? CLEAN : memory.readField(holder, key);
                }
            case 'CallExpression':
            case 'NewExpression':
                return this.#evaluateCall(node, node.callee, node.arguments, scope);
            case 'TaggedTemplateExpression':
                return this.#evaluateCall(node, node.tag, [
                    node.quasi,
                    ...node.quasi.expressions
                ], scope);
            case 'ImportExpression':
                {
                    const args = this.#evaluateList([
                        node.source
                    ], scope);
                    return this.#library.call({
                        path: 'import',
                        written: 'import',
                        receiver: CLEAN,
                        args,
                        site: this.site(node)
                    });
                }
            case 'AssignmentExpression':
                {
                    const { left, right, operator } = node;
                    const value = operator === '=' ? this.evaluate(right, scope) : this.#operate(node, operator.slice(0, -1), scope);
                    this.bind(left, value, {
                        mode: 'assign',
                        scope,
                        at: node
                    });
                    return value;
                }
            case 'UpdateExpression':
                this.bind(node.argument, CLEAN, {
                    mode: 'assign',
                    scope,
                    at: node
                });
                return CLEAN;
            case 'BinaryExpression':
            case 'LogicalExpression':
                return this.#operate(node, node.operator, scope);
            case 'UnaryExpression':
                {
                    const operand = this.evaluate(node.argument, scope);
                    if (node.operator === 'delete') this.bind(node.argument, CLEAN, {
                        mode: 'assign',
                        scope,
                        at: node
                    });
                    return node.operator === '!' ? negate(operand) : CLEAN;
                }
            case 'ConditionalExpression':
                return this.#memory.choose(this.evaluate(node.test, scope), (isTrue)=>this.evaluate(isTrue ? node.consequent : node.alternate, scope));
            case 'SequenceExpression':
                return node.expressions.map((part)=>this.evaluate(part, scope)).at(-1) ?? CLEAN;
            case 'AwaitExpression':
                return this.evaluate(node.argument, scope);
            case 'ChainExpression':
                return this.evaluate(node.expression, scope);
            case 'YieldExpression':
                {
                    const value = this.evaluate(node.argument, scope);
                    scope.frame.results.push(node.delegate ? memory.readElement(value) : value);
                    return CLEAN;
                }
            default:
                return CLEAN;
        }
    }
    #fillHoles(text) {
        return (0,javascript/* splitAtHoles */.vh)(text).map((piece)=>typeof piece === 'string' ? fromText(piece) : fromData(this.#script.pasted[piece] ?? flow_value/* SAFE */.A9));
    }
    #concat(pieces, node) {
        const texts = pieces.map((piece)=>this.#library.toText(piece));
        const text = (0,flow_value/* concat */.xW)(texts, this.site(node));
        this.#memory.spend((0,flow_value/* knownText */.bG)(text).length / 200);
        return fromData(text);
    }
    #evaluateKey(key, isComputed, scope) {
        if (key.type === 'Literal' && typeof key.value === 'number') return fromText(String(key.value));
        return !isComputed && 'name' in key && typeof key.name === 'string' ? fromText(key.name) : this.evaluate(key, scope);
    }
    /** The elements of an array or the arguments of a call. From the first spread on, their places are not known. */ #evaluateList(nodes, scope) {
        const items = nodes.map((node)=>node?.type === 'SpreadElement' ? this.#memory.readElement(this.evaluate(node.argument, scope)) : this.evaluate(node, scope));
        const spreadAt = nodes.findIndex((node)=>node?.type === 'SpreadElement');
        const unplaced = spreadAt < 0 ? [] : items.splice(spreadAt);
        return this.#memory.newArray(items, joinValues(unplaced));
    }
    #operate(node, operator, scope) {
        if (operator === '+') {
            // A long sum is a deep tree, so it is read in a loop.
            const terms = [
                node.right
            ];
            let first = node.left;
            for(; first.type === 'BinaryExpression' && first.operator === '+'; first = first.left)terms.push(first.right);
            const pieces = [
                first,
                ...terms.reverse()
            ].map((term)=>this.evaluate(term, scope));
            return this.#concat(pieces, node);
        }
        const left = this.evaluate(node.left, scope);
        if (operator === '&&' || operator === '||' || operator === '??') return this.#shortCircuit(left, operator, ()=>this.evaluate(node.right, scope));
        const right = this.evaluate(node.right, scope);
        if (!/^[!=]==?$/.test(operator)) return CLEAN;
        const subject = (0,flow_value/* isConstant */.VO)(right.data) ? node.left : (0,flow_value/* isConstant */.VO)(left.data) ? node.right : undefined;
        const isEqual = {
            ...CLEAN,
            validIfTrue: scope.findTested(subject)
        };
        return operator.startsWith('!') ? negate(isEqual) : isEqual;
    }
    #shortCircuit(left, operator, evaluateRight) {
        const test = operator === '??' ? CLEAN : operator === '&&' ? left : negate(left);
        const side = operator === '&&' ? 'validIfTrue' : 'validIfFalse';
        let validated = [];
        const { data, references } = this.#memory.choose(test, (goesOn)=>{
            // `a && b` gives `a` only when that is falsy, which is harmless.
            if (!goesOn) return operator === '&&' ? CLEAN : left;
            const right = evaluateRight();
            validated = [
                ...(test.validIfTrue ?? []).filter(([cell])=>!this.#memory.collectOrigins(cell.value).some(flow_taint/* isText */.KH)),
                ...(right[side] ?? []).filter(([cell, tested])=>operator !== '??' && cell.value === tested)
            ];
            return right;
        });
        // Joining the two outcomes has given the tested variables new values, and the result must name those.
        return {
            data,
            references,
            [side]: validated.map(([cell])=>[
                    cell,
                    cell.value
                ])
        };
    }
    #evaluateCall(node, callee, given, scope) {
        const memory = this.#memory;
        const member = callee.type === 'MemberExpression' ? callee : undefined;
        let receiver = this.evaluate(member?.object, scope);
        const method = member ? toKey(this.#evaluateKey(member.property, member.computed, scope)) : '';
        if (member && ADDS_ELEMENTS.has(method)) receiver = this.#toMutable(member.object, receiver, scope, true);
        let target = member ? memory.readField(receiver, method) : this.evaluate(callee, scope);
        const args = this.#evaluateList(given, scope);
        const isSuper = (member?.object ?? callee).type === 'Super';
        let self = isSuper ? scope.findVariable('this')?.value ?? CLEAN : receiver;
        const isConstruction = node.type === 'NewExpression' && target.references.some(({ kind })=>kind !== 'library');
        if (isConstruction) memory.copyFields(self = fromReference(memory.newObject()), target);
        if (isConstruction || callee.type === 'Super') target = joinValues([
            target,
            memory.readField(target, 'constructor')
        ]);
        const calls = listReferences(target, 'function').map((one)=>()=>one.call(args, self));
        const paths = listReferences(target, 'library').map(({ path })=>path);
        const call = {
            written: describeCallee(callee),
            receiver,
            args,
            site: this.site(node)
        };
        const holdsData = receiver.data.origins.length > 0 || listReferences(receiver, 'object').length > 0;
        if (calls.length === 0 && (paths.length === 0 || holdsData)) paths.push(`.${method}`);
        for (const path of paths)calls.push(()=>this.#library.call({
                path,
                ...call
            }));
        const result = memory.branch(calls);
        if (isConstruction) return joinValues([
            self,
            result
        ]);
        const validated = this.#library.findValidated(method, receiver, args);
        return validated ? {
            ...result,
            validIfTrue: scope.findTested(validated === 'argument' ? given[0] : member?.object)
        } : result;
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/javascript/interpreter.js
/**
 * Runs the script of actions/github-script on taint instead of values. It takes every branch and joins what they leave,
 * repeats a loop until it adds nothing, and runs a function's body at each call.
 */ 




/** A script with none of these can only come by taint that is pasted in, or that the job's files or trigger bring. */ const SOURCES = /\b(?:payload|env|ref|pulls|issues)\b|listPullRequests|exportVariable/;
/** With no privileged trigger, no unsafe files and no id for its outputs, a script matters only if it has one of these. */ const SINKS = /exportVariable|eval|Function|child_process|execSync|(?:write|append)File/;
class Interpreter {
    #memory;
    #library;
    #evaluator;
    #globals = new LexicalScope();
    /** What has been thrown and not yet caught. */ #thrown = CLEAN;
    constructor(step, code, pasted){
        this.#memory = new ScriptMemory(step.budget, code.text.length);
        this.#library = new ScriptLibrary(step, this.#memory);
        const runBody = this.#runBody.bind(this);
        this.#evaluator = new ScriptEvaluator(this.#memory, this.#library, {
            code,
            pasted,
            globals: this.#globals,
            runBody
        });
    }
    run({ body }) {
        this.#runBody(body, this.#globals);
        this.#evaluator.callUncalledFunctions();
    }
    #runBody(body, scope) {
        const end = this.#memory.fork();
        scope.jumps.set('return', end);
        this.#runBlock(body, scope);
        if (this.#memory.isReachable) scope.frame.results.push(CLEAN);
        end.arrive();
        end.join();
    }
    #runBlock(body, scope) {
        this.#memory.spend(body.length / 4);
        for (const node of body){
            if (node.type === 'FunctionDeclaration' && node.id) this.#memory.declare(scope, node.id.name, this.#evaluator.defineFunction(node, scope));
        }
        for (const node of body)this.#execute(node, scope);
    }
    /** A statement has no value. `CLEAN` is returned so that it can serve as a branch. */ #execute(node, scope, labels = []) {
        if (node && this.#memory.isReachable) this.#memory.nested(()=>{
            this.#executeStatement(node, scope, labels);
        });
        return CLEAN;
    }
    #executeStatement(node, scope, labels) {
        switch(node.type){
            case 'ExpressionStatement':
                this.#evaluator.evaluate(node.expression, scope);
                break;
            case 'VariableDeclaration':
                for (const declarator of node.declarations){
                    const { id, init } = declarator;
                    const binding = {
                        mode: node.kind === 'var' ? 'var' : 'declare',
                        scope,
                        at: declarator
                    };
                    const isRepeated = node.kind === 'var' && id.type === 'Identifier' && scope.frame.scope.variables.has(id.name);
                    if (init ?? !isRepeated) this.#evaluator.bind(id, this.#evaluator.evaluate(init, scope), binding);
                }
                break;
            case 'ClassDeclaration':
                if (node.id) this.#memory.declare(scope, node.id.name, this.#evaluator.defineClass(node, scope));
                break;
            case 'BlockStatement':
                this.#runBlock(node.body, new LexicalScope(scope));
                break;
            case 'IfStatement':
                this.#memory.choose(this.#evaluator.evaluate(node.test, scope), (isTrue)=>this.#execute(isTrue ? node.consequent : node.alternate, scope));
                break;
            case 'ForStatement':
            case 'ForInStatement':
            case 'ForOfStatement':
            case 'WhileStatement':
            case 'DoWhileStatement':
                this.#leaveBy([
                    'break'
                ], scope, (inner)=>{
                    this.#runLoop(node, inner, labels);
                });
                break;
            case 'SwitchStatement':
                this.#leaveBy([
                    'break'
                ], scope, (inner)=>{
                    this.#runSwitch(node, inner);
                });
                break;
            case 'LabeledStatement':
                this.#leaveBy([
                    `break ${node.label.name}`
                ], scope, (inner)=>this.#execute(node.body, inner, [
                        ...labels,
                        node.label.name
                    ]));
                break;
            case 'TryStatement':
                this.#runTry(node, scope);
                break;
            case 'WithStatement':
                throw new ScriptLimitError('has a `with` statement, whose names cannot be resolved');
            case 'ReturnStatement':
                {
                    const value = this.#evaluator.evaluate(node.argument, scope);
                    if (scope.frame === this.#globals.frame) this.#library.setResult(value, this.#evaluator.site(node));
                    else scope.frame.results.push(value);
                    this.#jump('return', scope);
                    break;
                }
            case 'BreakStatement':
            case 'ContinueStatement':
                this.#jump(`${node.type === 'BreakStatement' ? 'break' : 'continue'} ${node.label?.name ?? ''}`.trim(), scope);
                break;
            case 'ThrowStatement':
                this.#thrown = joinValues([
                    this.#evaluator.evaluate(node.argument, scope),
                    this.#thrown
                ]);
                this.#memory.isReachable = false;
                break;
            default:
        }
    }
    #jump(name, scope) {
        scope.findJump(name)?.arrive();
        this.#memory.isReachable = false;
    }
    /** Runs code in a new scope, in which the named jumps lead to its end. */ #leaveBy(jumps, outer, run) {
        const scope = new LexicalScope(outer);
        const end = this.#memory.fork();
        for (const name of jumps)scope.jumps.set(name, end);
        run(scope);
        end.arrive();
        end.join();
    }
    #runLoop(node, scope, labels) {
        const memory = this.#memory;
        const continues = [
            'continue',
            ...labels.map((label)=>`continue ${label}`)
        ];
        const list = 'right' in node ? this.#evaluator.evaluate(node.right, scope) : CLEAN;
        if (node.type === 'ForStatement' && node.init) {
            if (node.init.type === 'VariableDeclaration') this.#execute(node.init, scope);
            else this.#evaluator.evaluate(node.init, scope);
        }
        memory.repeat(()=>{
            if (node.type === 'ForStatement' || node.type === 'WhileStatement') this.#evaluator.evaluate(node.test, scope);
            this.#leaveBy(continues, scope, (inner)=>{
                if ('left' in node) {
                    const { left } = node;
                    const item = node.type === 'ForOfStatement' ? memory.readElement(list) : memory.readKeys(list);
                    const mode = left.type !== 'VariableDeclaration' ? 'assign' : left.kind === 'var' ? 'var' : 'declare';
                    const target = left.type === 'VariableDeclaration' ? left.declarations[0]?.id : left;
                    this.#evaluator.bind(target, item, {
                        mode,
                        scope: inner,
                        at: left
                    });
                }
                this.#execute(node.body, inner);
            });
            if (node.type === 'ForStatement') this.#evaluator.evaluate(node.update, scope);
            if (node.type === 'DoWhileStatement') this.#evaluator.evaluate(node.test, scope);
        });
    }
    #runSwitch({ discriminant, cases }, scope) {
        const memory = this.#memory;
        this.#evaluator.evaluate(discriminant, scope);
        const validIfTrue = scope.findTested(discriminant);
        const start = memory.fork();
        if (cases.every(({ test })=>test)) scope.findJump('break')?.arrive();
        memory.isReachable = false;
        for (const { test, consequent } of cases){
            // A case is reached by falling through from the one above, or from the start.
            start.arrive();
            start.rewind();
            const isHarmless = test && (0,flow_value/* isConstant */.VO)(this.#evaluator.evaluate(test, scope).data);
            memory.assume(isHarmless ? validIfTrue : []);
            start.arrive();
            start.join();
            this.#runBlock(consequent, scope);
        }
    }
    #runTry({ block, handler, finalizer }, scope) {
        const memory = this.#memory;
        const stopAnywhere = memory.watchWrites();
        const thrownEarlier = this.#thrown;
        this.#thrown = CLEAN;
        const runHandler = ({ param, body })=>{
            stopAnywhere();
            const inner = new LexicalScope(scope);
            this.#evaluator.bind(param, this.#thrown, {
                mode: 'declare',
                scope: inner,
                at: param ?? body
            });
            this.#thrown = CLEAN;
            return this.#execute(body, inner);
        };
        memory.branch([
            ()=>this.#execute(block, scope),
            ...handler ? [
                ()=>runHandler(handler)
            ] : []
        ]);
        this.#thrown = joinValues([
            thrownEarlier,
            this.#thrown
        ]);
        if (!finalizer) return;
        const goesOn = memory.isReachable;
        memory.isReachable = true;
        stopAnywhere();
        this.#execute(finalizer, scope);
        memory.isReachable &&= goesOn;
    }
}
/** Returns false if the script could not be followed to its end, which it has then reported. */ function runGitHubScript(step, code, pasted) {
    const isExposed = step.activation.privileged || step.workspace.holdsUnsafeFiles;
    const isGiven = ()=>SOURCES.test(code.text) || pasted.some((value)=>(0,flow_value/* allOrigins */.zQ)(value).length > 0);
    if (!(0,scripts/* hasScriptEffects */.SB)(code) || !(isExposed || isGiven())) return true;
    const script = (0,scripts/* parseGitHubScript */.Ws)(code);
    try {
        if ('problem' in script) throw new ScriptLimitError(script.problem);
        if (isExposed || step.step.id !== undefined || SINKS.test(code.text)) new Interpreter(step, code, pasted).run(script.program);
        return true;
    } catch (error) {
        if (!(error instanceof ScriptLimitError)) throw error;
        step.reportLimit(code, `This script ${error.message}, so the text that passes through it was not followed.`);
        return false;
    }
}


/***/ })

};
;