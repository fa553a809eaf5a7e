"use strict";
exports.id = 1667;
exports.ids = [1667];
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


/***/ })

};
;