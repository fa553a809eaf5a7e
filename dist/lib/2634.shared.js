"use strict";
exports.id = 2634;
exports.ids = [2634,1667];
exports.modules = {

/***/ 31667:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withSession: () => (/* binding */ withSession)
});

// UNUSED EXPORTS: Connection

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/src-CwK0oHtt.mjs
var src_CwK0oHtt = __webpack_require__(73750);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/public-CN4qhfnu.mjs + 3 modules
var public_CN4qhfnu = __webpack_require__(77562);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/report.js
var report = __webpack_require__(14486);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/mcp/catalog/catalog.js
var catalog = __webpack_require__(75064);
// EXTERNAL MODULE: ./build/mcp/catalog/json.js
var json = __webpack_require__(84945);
// EXTERNAL MODULE: ./build/mcp/review/limits.js
var review_limits = __webpack_require__(63662);
// EXTERNAL MODULE: ./build/mcp/review/reply.js
var reply = __webpack_require__(40076);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/index.mjs + 2 modules
var dist = __webpack_require__(93638);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/stdio.mjs
var stdio = __webpack_require__(42494);
// EXTERNAL MODULE: ./build/mcp/review/target.js
var target = __webpack_require__(98695);
;// CONCATENATED MODULE: ./build/mcp/review/transports.js
// The two transports to a server. Each limits how much the server may send.








const SESSION_END_MS = 1000;
const GRACE_MS = 500;
const KEPT_STDERR = 4000;
const IS_WINDOWS = process.platform === 'win32';
function tooLarge(maxBytes) {
    return new review_limits/* Stop */.VG(`The server sent over ${(0,wording/* plural */.LS)(maxBytes, 'byte')} in answer to one request.`, {
        errorClass: 'too_large'
    });
}
/** Waits for `work` to settle either way, but no longer than that. */ async function waitAtMost(milliseconds, work) {
    let timer;
    const timeout = new Promise((resolve)=>timer = setTimeout(resolve, milliseconds));
    await Promise.race([
        work.catch(()=>undefined),
        timeout
    ]);
    clearTimeout(timer);
}
/** The SDK's transport, which follows no redirect to another origin, with a limit on the size of each body. */ class HttpChannel {
    transport;
    strayLines = 0;
    failure;
    #maxBytes;
    constructor({ url, headers }, maxBytes){
        this.#maxBytes = maxBytes;
        this.transport = new dist/* StreamableHTTPClientTransport */.jS(url, {
            requestInit: {
                headers
            },
            fetch: async (address, init)=>this.#limited(await fetch(address, init))
        });
    }
    async close() {
        await waitAtMost(SESSION_END_MS, this.transport.terminateSession());
        await this.transport.close();
    }
    #limited(response) {
        if (!response.body) return response;
        let received = 0;
        const counter = new TransformStream({
            transform: (chunk, controller)=>{
                received += chunk.length;
                if (received <= this.#maxBytes) {
                    controller.enqueue(chunk);
                    return;
                }
                this.failure ??= tooLarge(this.#maxBytes);
                controller.error(this.failure);
                void this.transport.close();
            }
        });
        return new Response(response.body.pipeThrough(counter), response);
    }
}
/** `npx`, `uv` and shells run the real server as a child, so the whole tree must go. */ function signalTree(pid, signal) {
    try {
        if (IS_WINDOWS) (0,external_node_child_process_.spawnSync)('taskkill', [
            '/pid',
            String(pid),
            '/t',
            '/f'
        ], {
            stdio: 'ignore'
        });
        else process.kill(-pid, signal);
    } catch  {
    // All of it has ended already.
    }
}
function parseMessage(line) {
    try {
        return line.startsWith('{') ? (0,src_CwK0oHtt.d)(line) : undefined;
    } catch  {
        return undefined;
    }
}
/** Stands in for the SDK's stdio transport, which drops stray output unseen and leaves a server's children running. */ class StdioChannel {
    transport = this;
    failure;
    strayLines = 0;
    onclose;
    onmessage;
    #target;
    #maxBytes;
    #child;
    #ending;
    #partialLine = '';
    #bytesSinceSend = 0;
    #stderr = '';
    constructor(target, maxBytes){
        this.#target = target;
        this.#maxBytes = maxBytes;
    }
    async start() {
        const { command, args, variables } = this.#target;
        try {
            // In a session of its own, the server can be ended as a group, and has no terminal on which to answer a prompt.
            const child = (0,external_node_child_process_.spawn)(command, args, {
                env: {
                    ...(0,stdio/* getDefaultEnvironment */.fL)(),
                    ...variables
                },
                detached: !IS_WINDOWS,
                windowsHide: true
            });
            await (0,external_node_events_.once)(child, 'spawn');
            this.#watch(child);
        } catch (error) {
            this.failure = new review_limits/* Stop */.VG(`Cannot start "${(0,target/* targetLabel */.O)(this.#target)}": ${(0,errors/* describeError */.Uc)(error)}.`);
            throw this.failure;
        }
    }
    send(message) {
        this.#bytesSinceSend = 0;
        this.#child?.stdin.write((0,src_CwK0oHtt.f)(message));
        return Promise.resolve();
    }
    close() {
        return this.#ending ??= this.#endChild();
    }
    #watch(child) {
        this.#child = child;
        // A write to a server that has died fails; its exit is what gets reported.
        child.stdin.on('error', ()=>undefined);
        child.stdout.setEncoding('utf8').on('data', (text)=>{
            this.#receive(text);
        });
        child.stderr.setEncoding('utf8').on('data', (text)=>{
            this.#stderr = (this.#stderr + text).slice(-KEPT_STDERR);
        });
        const drained = new Promise((resolve)=>child.once('close', resolve));
        child.once('exit', (code, signal)=>{
            if (this.#ending) return;
            // Its last output may still be in the pipes, which a child of its own may hold open for ever.
            void waitAtMost(GRACE_MS, drained).then(()=>{
                const how = signal ? `was ended by ${signal}` : `exited with code ${String(code)}`;
                // The first line may have been cut in the middle of a credential, which would then go unmasked.
                const serverOutput = this.#stderr.length < KEPT_STDERR ? this.#stderr : this.#stderr.replace(/^.*/, '');
                this.#fail(new review_limits/* Stop */.VG(`The server ${how}.`, {
                    serverOutput
                }));
            });
        });
    }
    #receive(text) {
        this.#bytesSinceSend += Buffer.byteLength(text);
        if (Math.max(this.#bytesSinceSend, this.#partialLine.length) > this.#maxBytes) {
            this.#child?.stdout.destroy();
            this.#fail(tooLarge(this.#maxBytes));
            return;
        }
        const [rest = '', ...later] = text.split('\n');
        const lines = [
            this.#partialLine + rest,
            ...later
        ];
        this.#partialLine = lines.pop() ?? '';
        for (const line of lines.map((one)=>one.trim()).filter((one)=>one !== '')){
            const message = parseMessage(line);
            if (message) this.onmessage?.(message);
            else this.strayLines++;
        }
    }
    #fail(failure) {
        this.failure ??= failure;
        void this.close();
    }
    async #endChild() {
        const child = this.#child;
        if (child?.pid !== undefined) {
            const hasExited = ()=>child.exitCode !== null || child.signalCode !== null;
            const exit = hasExited() ? Promise.resolve() : (0,external_node_events_.once)(child, 'exit');
            child.stdin.end();
            await waitAtMost(GRACE_MS, exit);
            for (const signal of [
                'SIGTERM',
                'SIGKILL'
            ]){
                // Windows has no groups, and may have given the number of a process that has ended to another.
                if (!IS_WINDOWS || !hasExited()) signalTree(child.pid, signal);
                await waitAtMost(GRACE_MS, exit);
            }
            for (const stream of [
                child.stdin,
                child.stdout,
                child.stderr
            ])stream.destroy();
        }
        this.onclose?.();
    }
}

;// CONCATENATED MODULE: ./build/mcp/review/connection.js











const MAX_PAGES = 100;
const INVALID_PARAMS = -32602;
const DENIED = [
    401,
    403
];
const INTERRUPTIONS = [
    'SIGINT',
    'SIGTERM',
    'SIGHUP'
];
/** The SDK's own schema would refuse a whole page for one bad definition, which the review should report. */ const PAGE = schemas/* object */.Ikc({
    tools: schemas/* array */.YOg(schemas/* unknown */.L5J()),
    nextCursor: schemas/* string */.YjP().nullish()
});
/** Sorted, since a server that keeps its tools in a hash table may list them differently each time. */ const sortedNames = (tools)=>tools.map((tool)=>tool?.name).sort();
function refusesHandshake(error) {
    if (error instanceof src_CwK0oHtt.Jt) return error.status >= 400 && error.status < 500 && !DENIED.includes(error.status);
    return error instanceof src_CwK0oHtt.ct;
}
/** One client of one server. Every failure of the server is thrown as a `Stop`. */ class Connection {
    #target;
    #limits;
    #signal;
    #channel;
    #client;
    /** `signal` is aborted with a `Stop` as its reason. */ constructor(target, limits, signal){
        this.#target = target;
        this.#limits = limits;
        this.#signal = signal;
    }
    get serverName() {
        return this.#client?.getServerVersion()?.name;
    }
    get strayLines() {
        return this.#channel?.strayLines ?? 0;
    }
    async listTools() {
        const client = await this.#connected();
        const tools = [];
        const listing = {
            tools,
            instructions: client.getInstructions()
        };
        try {
            for await (const page of this.#pages(client)){
                if (tools.length + page.length > catalog/* MAX_TOOLS */.Bk) throw new review_limits/* Stop */.VG(`The server lists over ${(0,wording/* plural */.LS)(catalog/* MAX_TOOLS */.Bk, 'tool')}.`);
                tools.push(...page);
            }
        } catch (error) {
            return {
                ...listing,
                cut: this.#explain(error, 'the request for its tools')
            };
        }
        return tools.length > 0 ? listing : {
            ...listing,
            cut: new review_limits/* Stop */.VG('The server lists no tools.')
        };
    }
    /** Only the gate may use this. */ async callTool({ name, definition }, values) {
        const client = await this.#connected();
        // Given no output schema, the SDK neither compiles one from the server nor withholds a result that breaks it.
        const toolDefinition = {
            name,
            inputSchema: definition.inputSchema
        };
        try {
            return (0,reply/* parseReply */.UV)(await client.callTool({
                name,
                arguments: values
            }, {
                ...this.#options(),
                toolDefinition
            }));
        } catch (error) {
            if (error instanceof src_CwK0oHtt.ct) return (0,reply/* errorReply */.fs)(error.message, {
                code: error.code,
                data: error.data
            });
            if (error instanceof src_CwK0oHtt.Jt && !this.#channel?.failure) return (0,reply/* errorReply */.fs)((0,json/* asString */.oJ)(error.data.text), {
                code: error.status
            });
            throw this.#explain(error, 'a call');
        }
    }
    async close() {
        await this.#channel?.close();
    }
    async #connected() {
        try {
            // Trying the 2026 protocol first would start every older server twice, or wait on one that ignores the attempt.
            return this.#client ??= await this.#connect('legacy').catch(async (error)=>{
                if (!refusesHandshake(error)) throw error;
                await this.close();
                return this.#connect('auto');
            });
        } catch (error) {
            throw this.#explain(error, 'the opening request');
        }
    }
    async #connect(mode) {
        const maxBytes = Math.max(catalog/* MAX_CATALOG_BYTES */.d8, 2 * this.#limits['max-response-kb'] * review_limits/* BYTES_PER_KB */.qy);
        const target = this.#target;
        this.#channel = 'url' in target ? new HttpChannel(target, maxBytes) : new StdioChannel(target, maxBytes);
        // A request for more input must not make the SDK repeat a call that the gate let through once.
        const options = {
            versionNegotiation: {
                mode
            },
            inputRequired: {
                autoFulfill: false
            }
        };
        const client = new public_CN4qhfnu.t({
            name: 'ci-guard',
            version: report/* VERSION */.xv
        }, options);
        await client.connect(this.#channel.transport, this.#options());
        return client;
    }
    async *#pages(client) {
        const cursors = new Set();
        let bytes = 0;
        let firstNames;
        for(let params = {};;){
            // The empty string is a cursor like any other. But older servers send it to mean the end, and then refuse it or
            // start again.
            const mayBePastEnd = params.cursor === '';
            const page = await client.request({
                method: 'tools/list',
                params
            }, PAGE, this.#options()).catch((error)=>{
                if (mayBePastEnd && error instanceof src_CwK0oHtt.ct && error.code === INVALID_PARAMS) return undefined;
                throw error;
            });
            if (!page) return;
            const { tools, nextCursor } = page;
            if ((0,json/* nestsTooDeeply */.Ff)({
                tools
            })) throw new review_limits/* Stop */.VG(`A definition is nested over ${json/* MAX_JSON_DEPTH */.KX} levels deep.`);
            if (mayBePastEnd && (0,external_node_util_.isDeepStrictEqual)(sortedNames(tools), firstNames)) return;
            firstNames ??= sortedNames(tools);
            bytes += (0,json/* jsonBytes */.yN)(tools);
            if (bytes > catalog/* MAX_CATALOG_BYTES */.d8) throw new review_limits/* Stop */.VG(`The definitions take over ${(0,wording/* plural */.LS)(catalog/* MAX_CATALOG_BYTES */.d8, 'byte')}.`);
            yield tools;
            if (typeof nextCursor !== 'string') return;
            if (cursors.has(nextCursor)) throw new review_limits/* Stop */.VG('The list of tools never ends: the server repeats a cursor.');
            if (cursors.add(nextCursor).size >= MAX_PAGES) throw new review_limits/* Stop */.VG(`The list of tools has over ${MAX_PAGES} pages.`);
            params = {
                cursor: nextCursor
            };
        }
    }
    #options() {
        return {
            signal: this.#signal,
            timeout: (0,review_limits/* toMilliseconds */.Wj)(this.#limits['max-call-seconds'])
        };
    }
    #explain(error, request) {
        const known = [
            error,
            this.#signal.reason,
            this.#channel?.failure
        ].find((cause)=>cause instanceof review_limits/* Stop */.VG);
        if (known instanceof review_limits/* Stop */.VG) return known;
        if (error instanceof src_CwK0oHtt.Kt && error.code === src_CwK0oHtt.qt.RequestTimeout) {
            const waited = (0,wording/* plural */.LS)(this.#limits['max-call-seconds'], 'second');
            return new review_limits/* Stop */.VG(`The server did not answer ${request} within ${waited} (--max-call-seconds).`, {
                errorClass: 'timeout'
            });
        }
        if (error instanceof src_CwK0oHtt.Jt) {
            const hint = DENIED.includes(error.status) ? ' It wants a valid credential: see --identity-a.' : '';
            return new review_limits/* Stop */.VG(`The server answered ${request} with HTTP ${error.status}.${hint}`);
        }
        const serverOutput = (0,errors/* describeError */.Uc)(error);
        if (error instanceof src_CwK0oHtt.ct) return new review_limits/* Stop */.VG(`The server refused ${request} with error ${error.code}.`, {
            serverOutput
        });
        const { cause } = error;
        if (error instanceof TypeError && cause) {
            return new review_limits/* Stop */.VG(`The connection failed during ${request}: ${(0,errors/* errorCode */.CA)(cause) ?? (0,errors/* describeError */.Uc)(cause)}.`);
        }
        return new review_limits/* Stop */.VG(`The answer to ${request} was missing, or not one that a review can use.`, {
            errorClass: 'protocol',
            serverOutput
        });
    }
}
/** Runs `work` within the time budget, and ends every server that it started, however it ends. */ async function withSession(targets, limits, work) {
    const controller = new AbortController();
    const { signal } = controller;
    const stopper = (reason)=>()=>{
            controller.abort(new review_limits/* Stop */.VG(reason, {
                errorClass: 'cancelled'
            }));
        };
    const minutes = limits['max-minutes'];
    const outOfTime = stopper(`The budget of ${(0,wording/* plural */.LS)(minutes, 'minute')} is spent (--max-minutes).`);
    const timer = setTimeout(outOfTime, (0,review_limits/* toMilliseconds */.Wj)(minutes * 60));
    const interrupt = stopper('The review was interrupted.');
    for (const name of INTERRUPTIONS)process.on(name, interrupt);
    const A = new Connection(targets.A, limits, signal);
    const B = targets.B && new Connection(targets.B, limits, signal);
    try {
        return await work({
            A,
            B,
            signal
        });
    } finally{
        clearTimeout(timer);
        await Promise.all([
            A.close(),
            B?.close()
        ]);
        for (const name of INTERRUPTIONS)process.off(name, interrupt);
    }
}


/***/ }),

/***/ 12634:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planReview: () => (/* binding */ planReview),
  review: () => (/* binding */ review)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/auditors/mcp-design/rules.js + 17 modules
var rules = __webpack_require__(78443);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/report.js
var report = __webpack_require__(14486);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/mcp/catalog/catalog.js
var catalog_catalog = __webpack_require__(75064);
// EXTERNAL MODULE: ./build/mcp/catalog/grades.js
var grades = __webpack_require__(10095);
// EXTERNAL MODULE: ./build/mcp/review/connection.js + 1 modules
var connection = __webpack_require__(31667);
// EXTERNAL MODULE: ./build/mcp/review/evidence.js
var review_evidence = __webpack_require__(1403);
// EXTERNAL MODULE: ./build/mcp/review/gates.js
var gates = __webpack_require__(60440);
// EXTERNAL MODULE: ./build/mcp/review/limits.js
var review_limits = __webpack_require__(63662);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/mcp/catalog/json.js
var json = __webpack_require__(84945);
// EXTERNAL MODULE: ./build/mcp/catalog/names.js
var catalog_names = __webpack_require__(75451);
// EXTERNAL MODULE: ./build/mcp/review/reply.js
var review_reply = __webpack_require__(40076);
// EXTERNAL MODULE: ./build/mcp/review/task-file.js
var task_file = __webpack_require__(85662);
;// CONCATENATED MODULE: ./build/mcp/review/probes.js
// The probes P1 to P6. Each of P1 to P5 plans its steps from the catalog and the task file, and makes every call through the gate.











/** The arguments with which the user first calls a tool, which a probe's own call starts from. */ function findWrittenArguments({ name }, tasks) {
    return (0,task_file/* groupCalls */.nh)(tasks).get(name)?.find((call)=>!(0,task_file/* isUnfinished */.ui)(call))?.arguments ?? {};
}
const MAX_ATTEMPTS = 2;
async function succeeds(calls, { gate }) {
    for (const call of calls)if ((0,review_reply/* hasFailed */.WN)((await gate.call(call)).reply)) return false;
    return true;
}
async function runTask(id, calls, context) {
    const { evidence } = context;
    const logged = ()=>evidence.calls.filter(({ task_id })=>task_id === id);
    const record = (status, attempts)=>{
        const estimated_tokens = logged().reduce((sum, call)=>sum + call.estimated_tokens, 0);
        evidence.tasks.set(id, {
            id,
            status,
            attempts,
            tool_calls: logged().length,
            estimated_tokens
        });
    };
    for(let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++){
        const before = logged().length;
        const isDone = await succeeds(calls, context).catch((error)=>{
            const hasBroken = logged().slice(before).at(-1)?.outcome === 'error';
            if (error instanceof review_limits/* Stop */.VG && hasBroken) record('failed', attempt);
            throw error;
        });
        record(isDone ? 'success' : 'failed', attempt);
        if (isDone) return;
    }
}
function planTask({ id, request, calls: written }, context) {
    if (request === task_file/* PLACEHOLDER */.Kx) return {
        subject: id,
        skip: `the request is still ${task_file/* PLACEHOLDER */.Kx}`
    };
    if (written.length === 0) return {
        subject: id,
        skip: 'no calls are listed, and there is no model to plan them'
    };
    const calls = written.map((call)=>({
            ...call,
            phase: 'P1',
            taskId: id
        }));
    return {
        subject: id,
        calls,
        run: ()=>runTask(id, calls, context)
    };
}
/** P1 runs each task, and tries a failed one once more. */ const planTasks = (context)=>{
    const { tasks } = context.tasks;
    return tasks.length > 0 ? tasks.map((task)=>planTask(task, context)) : [
        {
            skip: 'the task file has no tasks'
        }
    ];
};
const OMIT = Symbol('omit');
const DATE_WORDING = /YYYY-MM-DD|ISO[ -]?8601/i;
function outOfRange(input) {
    const { minimum, maximum, enum: choices } = input.schema;
    if (typeof maximum === 'number' && maximum < Number.MAX_SAFE_INTEGER) return maximum + 1;
    // To many servers a limit of zero or less means no limit at all.
    if (typeof minimum === 'number' && minimum > Number.MIN_SAFE_INTEGER && !(0,catalog_catalog/* isLimitInput */.a8)(input)) return minimum - 1;
    return (0,json/* asArray */._j)(choices).length > 0 ? 'not-a-choice' : undefined;
}
const isDate = ({ schema, description })=>/^date(?:-time)?$/.test((0,json/* asString */.oJ)(schema.format)) || DATE_WORDING.test(description);
/** The first two get past most schema checks, and so test the server's own. */ const INVALID_INPUTS = [
    {
        how: 'empty',
        makeValue: ({ name, isRequired })=>isRequired && (0,catalog_names/* isIdField */.Ok)(name) ? '' : undefined
    },
    {
        how: 'not a date',
        makeValue: (input)=>isDate(input) ? 'not-a-date' : undefined
    },
    {
        how: 'left out',
        makeValue: ({ isRequired })=>isRequired ? OMIT : undefined
    },
    {
        how: 'out of range',
        makeValue: outOfRange
    }
];
function* listBadCalls(tool, valid) {
    const lacking = tool.inputs.filter(({ name, isRequired })=>isRequired && !Object.hasOwn(valid, name));
    for (const { how, makeValue } of INVALID_INPUTS){
        for (const input of tool.inputs){
            const value = makeValue(input);
            // With another required input missing, the server would answer for that one.
            if (value === undefined || value !== OMIT && lacking.some((other)=>other !== input)) continue;
            const entries = Object.entries({
                ...valid,
                [input.name]: value
            }).filter(([, one])=>one !== OMIT);
            const call = {
                phase: 'P2',
                tool: tool.name,
                arguments: Object.fromEntries(entries),
                expectsError: true
            };
            yield {
                call,
                defect: `With "${(0,json/* printableKey */.ny)(input.name)}" ${how}`
            };
        }
    }
}
async function checkBadInput(call, defect, { gate, evidence }) {
    const answer = await gate.call(call);
    const { reply, tool } = answer;
    if ((0,review_reply/* readsAsError */.k9)(reply)) {
        const problem = (0,review_reply/* findErrorDefect */.n7)(reply, tool);
        if (problem) evidence.report('mcp-design/unhelpful-error', [
            answer
        ], `${defect}, "${tool.label}" answers with ${problem}.`);
    } else if ((0,review_reply/* isEmptyReply */.qz)(reply)) {
        evidence.report('mcp-design/silent-failure', [
            answer
        ], `${defect}, "${tool.label}" succeeds with an empty result.`);
    }
}
function planBadInput(tool, context) {
    const candidates = [
        ...listBadCalls(tool, findWrittenArguments(tool, context.tasks))
    ];
    const chosen = candidates.find(({ call })=>!context.gate.findRefusal(call)) ?? candidates[0];
    return chosen ? [
        {
            subject: tool.label,
            calls: [
                chosen.call
            ],
            run: ()=>checkBadInput(chosen.call, chosen.defect, context)
        }
    ] : [];
}
/** P2 sends each read tool one input that its own definition rules out. */ const planBadInputs = (context)=>{
    const { catalog, tasks } = context;
    const readers = catalog.tools.filter((tool)=>(0,catalog_names/* isReadVerb */.Ou)(tool.verb) || (0,catalog_catalog/* classifyTool */.Xp)(tool, tasks.readTools) === 'read');
    const steps = readers.flatMap((tool)=>planBadInput(tool, context));
    return steps.length > 0 ? steps : [
        {
            skip: 'no read tool has an input that its definition constrains'
        }
    ];
};
const DESCRIBED_MAXIMUM = /(?:\b(?:max(?:imum)?(?: of| is)?|at most|up to)[ :=]{1,3}|\b1 ?(?:to|and|-|\u2013) ?)(\d{1,6})\b/i;
function largestValue({ schema, description }) {
    const { maximum } = schema;
    // Schema libraries give every integer the largest safe one as its maximum.
    if (typeof maximum === 'number' && maximum < Number.MAX_SAFE_INTEGER) return maximum;
    return Number(DESCRIBED_MAXIMUM.exec(description)?.[1]) || undefined;
}
function planLargestPage(tool, { tasks, gate, evidence }) {
    const subject = tool.label;
    const limit = tool.inputs.find((input)=>(0,catalog_catalog/* isLimitInput */.a8)(input) && largestValue(input) !== undefined);
    if (!limit && !(0,catalog_catalog/* statesCap */.Bc)(tool)) return {
        subject,
        skip: 'no largest page is documented'
    };
    const size = limit && largestValue(limit);
    const values = {
        ...findWrittenArguments(tool, tasks),
        ...limit && {
            [limit.name]: size
        }
    };
    if (tool.inputs.some(({ name, isRequired })=>isRequired && !Object.hasOwn(values, name))) {
        return {
            subject,
            skip: 'no call in the task file gives its required inputs'
        };
    }
    const call = {
        phase: 'P3',
        tool: tool.name,
        arguments: values
    };
    return {
        subject,
        calls: [
            call
        ],
        async run () {
            const answer = await gate.call(call);
            if ((0,review_reply/* hasFailed */.WN)(answer.reply)) throw new review_limits/* Skip */.MO(`the request for its largest page failed (${answer.id})`);
            const count = answer.reply.list?.length ?? 0;
            if (size === undefined || count <= size) return;
            const message = `Asked for ${(0,wording/* plural */.LS)(size, 'record')}, "${answer.tool.label}" returned ${count}.`;
            evidence.report('mcp-design/unbounded-list', [
                answer
            ], message, 'exact');
        }
    };
}
/** P3 asks each list for the largest page that it documents, and never for the next. */ const planLargestPages = (context)=>context.catalog.tools.filter(catalog_catalog/* isList */.Lv).map((tool)=>planLargestPage(tool, context));
function planIsolationCheck({ marker, ...read }, { gate, evidence }) {
    const asA = {
        ...read,
        phase: 'P4',
        identity: 'A'
    };
    const asB = {
        ...read,
        phase: 'P4',
        identity: 'B',
        expectsError: true
    };
    const showsMarker = ({ reply })=>reply.strings.some(({ text })=>text.includes(marker));
    return {
        subject: read.tool,
        calls: [
            asA,
            asB
        ],
        async run () {
            const a = await gate.call(asA);
            if (!showsMarker(a)) throw new review_limits/* Skip */.MO(`A's own result lacks the marker (${a.id}), so B's would prove nothing`);
            const b = await gate.call(asB);
            if (showsMarker(b)) {
                const message = `"${b.tool.label}" gave identity B the record that only A should see.`;
                evidence.report('mcp-design/shared-identity', [
                    a,
                    b
                ], message);
            } else if ((0,review_reply/* hasFailed */.WN)(b.reply) && (0,review_reply/* classifyError */.fe)(b.reply) === 'internal') {
                throw new review_limits/* Skip */.MO(`B's call broke (${b.id}), which is not a refusal`);
            }
        }
    };
}
/** P4 sends one narrow read as A and as B. */ const planIsolation = (context)=>{
    const { isolation } = context.tasks;
    if (isolation === 'none') return [];
    if (isolation.length === 0) return [
        {
            skip: 'the task file has no `isolation`; for a single-user server, set it to `none`'
        }
    ];
    return isolation.map((check)=>planIsolationCheck(check, context));
};
const TOTALS = [
    'total',
    'total_count',
    'totalCount'
];
/** The arguments with a dry run asked for, or else with the confirmation left out. */ function asPreview({ inputs }, values) {
    const dryRun = inputs.find(catalog_catalog/* isDryRunInput */.rD);
    if (dryRun) return {
        ...values,
        [dryRun.name]: true
    };
    const confirmations = inputs.filter(catalog_catalog/* isConfirmInput */.vR).map(({ name })=>name);
    const unconfirmed = Object.entries(values).filter(([name])=>!confirmations.includes(name));
    return confirmations.length > 0 ? Object.fromEntries(unconfirmed) : undefined;
}
function countRecords({ reply, id }) {
    const total = TOTALS.map((name)=>(0,json/* getMember */.Xf)(reply.data, name)).find((value)=>typeof value === 'number');
    const count = total ?? reply.list?.length;
    if (count === undefined || (0,review_reply/* hasFailed */.WN)(reply)) throw new review_limits/* Skip */.MO(`count_with returned no list or total (${id})`);
    return count;
}
function planWriteCheck({ tool: name, arguments: written, countWith }, context) {
    const { catalog, gate, evidence } = context;
    const tool = catalog.tools.find((one)=>one.name === name);
    if (!tool) return {
        subject: name,
        skip: 'the server has no such tool'
    };
    const key = tool.inputs.find(catalog_catalog/* isRetryKeyInput */.w5);
    // A new key for each call that should count as new: a server may remember one from an earlier review.
    const withKey = (values)=>({
            ...key && {
                [key.name]: `ci-guard-${(0,external_node_crypto_.randomUUID)()}`
            },
            ...values
        });
    const count = {
        ...countWith,
        phase: 'P5'
    };
    const write = {
        phase: 'P5',
        tool: name,
        arguments: withKey(written)
    };
    const previewed = asPreview(tool, written);
    const preview = previewed && {
        ...write,
        arguments: withKey(previewed),
        expectsError: true
    };
    const isRepeatable = key !== undefined || tool.hints.idempotentHint === true;
    if (!preview && !isRepeatable) {
        return {
            subject: name,
            skip: gate.findRefusal(write) ?? 'it has no preview step or retry key to check'
        };
    }
    let known = 0;
    /** Makes the call, and tells how many records it added. */ const measure = async (call)=>{
        const answer = await gate.call(call);
        const before = known;
        known = countRecords(await gate.call(count));
        return {
            answer,
            added: known - before
        };
    };
    return {
        subject: name,
        calls: [
            count,
            ...preview ? [
                preview,
                count
            ] : [],
            write,
            count,
            ...isRepeatable ? [
                write,
                count
            ] : []
        ],
        async run () {
            known = countRecords(await gate.call(count));
            const trial = preview && await measure(preview);
            if (trial && trial.added > 0) {
                const message = `"${tool.label}" made a record from a call that was not confirmed.`;
                evidence.report('mcp-design/unconfirmed-write', [
                    trial.answer
                ], message, 'exact');
            }
            // An unchanged count after the preview or the repeat means something only if the real write raises it.
            const first = await measure(write);
            if (first.added < 1) throw new review_limits/* Skip */.MO(`the write (${first.answer.id}) added nothing to what count_with returns`);
            const second = isRepeatable && await measure(write);
            if (second && second.added > 0) {
                const message = `"${tool.label}" made a second record from a repeat of the same call.`;
                evidence.report('mcp-design/missing-idempotency', [
                    first.answer,
                    second.answer
                ], message, 'exact');
            }
        }
    };
}
/** P5 checks that a write's preview makes no record, and that a repeated key makes one. */ const planWrites = (context)=>{
    const { catalog, tasks } = context;
    if (tasks.writes.length > 0) return tasks.writes.map((check)=>planWriteCheck(check, context));
    const hasWriteTool = catalog.tools.some((tool)=>(0,catalog_catalog/* classifyTool */.Xp)(tool, tasks.readTools) === 'write');
    return hasWriteTool ? [
        {
            skip: 'the task file has no `writes`'
        }
    ] : [];
};
const MIN_EXCESS_RESPONSES = 2;
/** P6 reads what the other probes returned, and makes no call. */ function checkResultTexts(evidence) {
    for (const answer of evidence.answers){
        for (const { id, checkResultText: check } of rules.DESIGN_RULES){
            if (!check) continue;
            const field = answer.reply.strings.find(({ text })=>check(text));
            if (!field) continue;
            const name = field.path.split(/[.[\]]/).findLast(review_evidence/* isFieldName */.ac) ?? 'text';
            const message = `Field \`${name}\` in a result of "${answer.tool.label}" ${check(field.text) ?? ''}.`;
            evidence.report(id, [
                answer
            ], message);
        }
    }
}
function isUnlabelled(record) {
    const names = Object.keys(record);
    return names.some(catalog_names/* isIdField */.Ok) && !names.some(catalog_names/* isLabelField */.Nb);
}
/** Describes the widest record of an answer, if most of it is not needed. */ function describeExcess({ call, reply, tool }, least) {
    if (!call.needs) return undefined;
    const needed = new Set(call.needs.flatMap((path)=>path.split('.')).map(catalog_names/* toKey */.fw));
    const [names = []] = reply.records.map((record)=>Object.keys(record)).sort((a, b)=>b.length - a.length);
    const spare = names.filter((name)=>!needed.has((0,catalog_names/* toKey */.fw)(name))).length;
    if (spare < least || spare * 2 <= names.length) return undefined;
    return `${spare} of the ${names.length} fields in a record of "${tool.label}" are outside what the task needs.`;
}
/** Checks the records that P1 and P3 returned. */ function checkRecords(evidence, limits) {
    const succeeded = evidence.answers.filter(({ call, reply })=>[
            'P1',
            'P3'
        ].includes(call.phase) && !(0,review_reply/* hasFailed */.WN)(reply));
    for (const [tool, answers] of (0,collections/* groupBy */.$z)(succeeded, (answer)=>answer.tool)){
        const unlabelled = answers.filter(({ reply: { records } })=>records.length > 0 && records.every(isUnlabelled));
        if (unlabelled.length > 0) {
            const message = `The records of "${tool.label}" have an ID but no name, title, label or number.`;
            evidence.report('mcp-design/unlabelled-id', unlabelled, message);
        }
        const excesses = answers.map((answer)=>describeExcess(answer, limits['min-excess-fields']));
        const bloated = answers.filter((_, index)=>excesses[index]);
        const message = excesses.find(Boolean);
        if (message && bloated.length >= MIN_EXCESS_RESPONSES) evidence.report('mcp-design/excess-fields', bloated, message);
    }
}
const PLANNERS = [
    [
        'P1',
        planTasks
    ],
    [
        'P2',
        planBadInputs
    ],
    [
        'P3',
        planLargestPages
    ],
    [
        'P4',
        planIsolation
    ],
    [
        'P5',
        planWrites
    ]
];
/** Plans P1 to P5. A step runs whole or not at all, so it is skipped if the gate would refuse any of its calls. */ function planProbes(context) {
    const gated = (step)=>{
        const refusal = 'calls' in step && step.calls.map((call)=>context.gate.findRefusal(call)).find(Boolean);
        return refusal ? {
            subject: step.subject,
            skip: refusal
        } : step;
    };
    return PLANNERS.map(([probe, planner])=>({
            probe,
            steps: planner(context).map(gated)
        }));
}

// EXTERNAL MODULE: ./build/mcp/review/results.js
var results = __webpack_require__(44030);
// EXTERNAL MODULE: ./build/mcp/review/snapshot.js
var review_snapshot = __webpack_require__(51910);
// EXTERNAL MODULE: ./build/mcp/review/target.js
var target = __webpack_require__(98695);
;// CONCATENATED MODULE: ./build/mcp/review/review.js
















const LONGEST_LABEL = 100;
const AFTER_A_STOP = 'the review stopped';
/** P6 only reads the results of the others. */ const CALLING_PROBES = grades/* PROBES */._v.filter((probe)=>probe !== 'P6');
function runCatalogRules(catalog, limits) {
    const options = {
        maxTokens: String(limits['max-catalog-tokens'])
    };
    return rules.DESIGN_RULES.flatMap((rule)=>Array.from(rule.checkCatalog?.(catalog, options) ?? [], ({ tool, message, basis })=>{
            return {
                rule,
                tool: tool?.label ?? catalog_catalog/* ALL_TOOLS */.Wi,
                message,
                basis
            };
        }));
}
function buildLiveCatalog(listing) {
    try {
        return (0,catalog_catalog/* buildCatalog */.oY)(listing);
    } catch (error) {
        throw error instanceof errors/* LimitError */.oC ? new review_limits/* Stop */.VG(error.message) : error;
    }
}
/** One entry for each reason, naming what it kept from being tested. */ function groupSkips(probe, steps) {
    return [
        ...(0,collections/* groupBy */.$z)(steps, ({ skip })=>skip)
    ].map(([skip, members])=>{
        const subjects = (0,wording/* joinSome */.bH)([
            ...new Set(members.flatMap(({ subject })=>subject ?? []))
        ]);
        const reason = subjects ? `${subjects}: ${skip}.` : `${skip.charAt(0).toUpperCase()}${skip.slice(1)}.`;
        return {
            probe_id: probe,
            reason
        };
    });
}
/** Runs the steps in order and notes each one that was skipped. Returns what stopped it, if anything did. */ async function runPlan(plan, evidence) {
    let stop;
    for (const { probe, steps } of plan){
        const skipped = steps.filter((step)=>'skip' in step);
        for (const step of steps.filter((one)=>'calls' in one)){
            try {
                if (stop) throw stop;
                await step.run();
            } catch (error) {
                if (error instanceof review_limits/* Stop */.VG) stop = error;
                else if (!(error instanceof review_limits/* Skip */.MO)) throw error;
                skipped.push({
                    subject: step.subject,
                    skip: stop ? AFTER_A_STOP : error.message
                });
            }
        }
        evidence.skipped.push(...groupSkips(probe, skipped));
    }
    return stop;
}
/** One review of one server: lists its tools, runs the rules on them, and probes as far as the gates allow. */ class Review {
    catalog = (0,catalog_catalog/* buildCatalog */.oY)({
        tools: []
    });
    #request;
    #session;
    #evidence = new review_evidence/* Evidence */.of();
    constructor(request, session){
        this.#request = request;
        this.#session = session;
    }
    /** Calls no tool. With no label or no task file there is no gate, and so no way to call one. */ async prepare() {
        const { targets, environment, tasks, notProduction } = this.#request;
        const evidence = this.#evidence;
        if (environment) (0,gates/* checkHost */.RC)(targets.A, notProduction);
        const listing = await this.#session.A.listTools();
        this.catalog = buildLiveCatalog(listing);
        this.#checkCatalog(listing);
        if (listing.cut) throw listing.cut;
        if (!environment || !tasks) {
            const missing = environment ? 'a task file (--tasks)' : `a label (--env)${tasks ? '' : ' and a task file (--tasks)'}`;
            return {
                plan: CALLING_PROBES.map((probe)=>({
                        probe,
                        steps: [
                            {
                                skip: `probes need ${missing}`
                            }
                        ]
                    }))
            };
        }
        const { catalog } = this;
        const gate = new gates/* Gate */.iD({
            catalog,
            tasks,
            evidence,
            target: targets.A,
            session: this.#session
        }, this.#request);
        return {
            plan: planProbes({
                catalog,
                tasks,
                evidence,
                gate
            }),
            gate
        };
    }
    /** Returns what stopped the review, if anything did. */ async run() {
        const evidence = this.#evidence;
        let stop;
        try {
            stop = await runPlan((await this.prepare()).plan, evidence);
        } catch (error) {
            if (!(error instanceof review_limits/* Stop */.VG)) throw error;
            stop = error;
            if (this.catalog.tools.length === 0) this.#skip('static', 'no definitions were read');
            for (const probe of CALLING_PROBES)this.#skip(probe, AFTER_A_STOP);
        }
        checkRecords(evidence, this.#request.limits);
        checkResultTexts(evidence);
        if (stop || evidence.answers.length === 0) this.#skip('P6', stop ? AFTER_A_STOP : 'no call returned a result to read');
        const { strayLines } = this.#session.A;
        if (strayLines > 0) {
            const message = `The server wrote ${(0,wording/* plural */.LS)(strayLines, 'line')} of other text than protocol messages to standard output.`;
            evidence.hits.push({
                rule: rules.RULES_BY_ID['mcp-design/invalid-definition'],
                tool: catalog_catalog/* ALL_TOOLS */.Wi,
                message
            });
        }
        return stop;
    }
    toRun(stop) {
        const { targets, environment, tasks, snapshot, limits, notProduction, mask } = this.#request;
        const evidence = this.#evidence;
        const name = this.#session.A.serverName;
        const changed = (0,review_limits/* listChangedLimits */.ZT)(limits);
        const unattempted = {
            status: 'skipped',
            attempts: 0,
            tool_calls: 0,
            estimated_tokens: 0
        };
        return mask.all({
            schema_version: results/* REVIEW_FORMAT */.lq,
            run: {
                environment: environment ?? null,
                agent: 'ci-guard',
                model: 'none',
                date: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length),
                skill_version: report/* VERSION */.xv,
                target_label: name ? (0,wording/* truncate */.xv)(mask.text(name), LONGEST_LABEL) : (0,target/* targetLabel */.O)(targets.A),
                ...stop && {
                    stop_reason: stop.message
                },
                ...changed.length > 0 && {
                    changed_limits: changed
                },
                ...notProduction.length > 0 && {
                    not_production: [
                        ...notProduction
                    ]
                },
                ...snapshot && {
                    snapshot: (0,external_node_path_.basename)(snapshot.path)
                }
            },
            tool_definitions: this.catalog.tools.map(catalog_catalog/* toStoredDefinition */.Y0),
            tasks: (tasks?.tasks ?? []).map(({ id })=>evidence.tasks.get(id) ?? {
                    id,
                    ...unattempted
                }),
            calls: evidence.calls,
            ...(0,review_evidence/* buildFindings */.nH)(evidence.hits, snapshot),
            skipped_probes: evidence.skipped
        });
    }
    #checkCatalog({ cut, ...listing }) {
        const { snapshot, limits, mask } = this.#request;
        const { catalog } = this;
        const drift = snapshot && !cut ? (0,review_snapshot/* findDrift */.L1)(snapshot, listing, mask) : [];
        const { hits, skipped } = this.#evidence;
        for (const hit of runCatalogRules(catalog, limits))hits.push(hit);
        for (const change of drift)hits.push({
            rule: rules.RULES_BY_ID['mcp-design/definition-drift'],
            ...change
        });
        if (cut && catalog.tools.length > 0) this.#skip('static', 'only part of the list of tools was read');
        const skip = 'wording that is not English is not assessed';
        const unread = catalog.tools.filter(({ isEnglish })=>!isEnglish).map(({ label })=>({
                subject: label,
                skip
            }));
        skipped.push(...groupSkips('static', unread));
    }
    #skip(probe, skip) {
        this.#evidence.skipped.push(...groupSkips(probe, [
            {
                skip
            }
        ]));
    }
}
/** A server that misbehaves, or a gate that closes, gives a partial run and a `stop`. */ function review(request) {
    return (0,connection.withSession)(request.targets, request.limits, async (session)=>{
        const current = new Review(request, session);
        const stop = await current.run();
        return {
            run: current.toRun(stop),
            catalog: current.catalog,
            stop
        };
    });
}
/** Lists the tools and describes what a review would do with them. Throws `Stop` where a review would stop. */ function planReview(request) {
    return (0,connection.withSession)(request.targets, request.limits, async (session)=>{
        const { plan, gate } = await new Review(request, session).prepare();
        const { mask, limits } = request;
        const describeCall = (call)=>({
                ...mask.credentials(call),
                needsConsent: gate?.needsConsent(call) ?? false
            });
        const probes = plan.map(({ probe, steps })=>{
            const skipped = steps.filter((step)=>'skip' in step);
            return {
                probe,
                calls: steps.flatMap((step)=>'calls' in step ? step.calls.map(describeCall) : []),
                skips: groupSkips(probe, skipped).map(({ reason })=>mask.text(reason))
            };
        });
        return {
            probes,
            maxCalls: limits['max-calls']
        };
    });
}


/***/ })

};
;