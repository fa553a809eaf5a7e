export const id = 2449;
export const ids = [2449];
export const modules = {

22449:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  withSession: () => (withSession)
});

var wording = __webpack_require__(60258);
var review_limits = __webpack_require__(52545);
var stop = __webpack_require__(87925);
var external_node_util_ = __webpack_require__(57975);
var src_CwK0oHtt = __webpack_require__(73750);
var public_CN4qhfnu = __webpack_require__(77562);
var schemas = __webpack_require__(88343);
var catalog = __webpack_require__(95121);
var json = __webpack_require__(69226);
var size = __webpack_require__(41613);
var errors = __webpack_require__(62807);
var version = __webpack_require__(18614);
var reply = __webpack_require__(95961);
var dist = __webpack_require__(93638);
;// CONCATENATED MODULE: ./build/review/connection/wire.js


function tooLarge(maxBytes) {
    return new stop/* Stop */.V(`The server sent over ${(0,wording/* plural */.LS)(maxBytes, 'byte')} in answer to one request.`, {
        errorClass: 'too_large',
    });
}
async function waitAtMost(milliseconds, work) {
    let timer;
    await Promise.race([
        work.catch(() => undefined),
        new Promise((resolve) => (timer = setTimeout(resolve, milliseconds))),
    ]);
    clearTimeout(timer);
}

;// CONCATENATED MODULE: ./build/review/connection/http.js


const FAREWELL_MS = 1000;
class HttpWire {
    transport;
    noise = 0;
    fault;
    #maxBytes;
    constructor({ url, headers }, maxBytes) {
        this.#maxBytes = maxBytes;
        this.transport = new dist/* StreamableHTTPClientTransport */.jS(url, {
            requestInit: { headers },
            fetch: async (address, init) => this.#limited(await fetch(address, init)),
        });
    }
    async end() {
        await waitAtMost(FAREWELL_MS, this.transport.terminateSession());
        await this.transport.close();
    }
    #limited(response) {
        if (!response.body)
            return response;
        let received = 0;
        const counter = new TransformStream({
            transform: (chunk, controller) => {
                received += chunk.length;
                if (received <= this.#maxBytes) {
                    controller.enqueue(chunk);
                    return;
                }
                this.fault ??= tooLarge(this.#maxBytes);
                controller.error(this.fault);
                void this.transport.close();
            },
        });
        return new Response(response.body.pipeThrough(counter), response);
    }
}

var stdio = __webpack_require__(42494);
var external_node_child_process_ = __webpack_require__(31421);
var external_node_events_ = __webpack_require__(78474);
var target = __webpack_require__(28761);
;// CONCATENATED MODULE: ./build/review/connection/stdio.js








const GRACE_MS = 500;
const KEPT_STDERR = 4000;
const IS_WINDOWS = process.platform === 'win32';
function signalTree(pid, signal) {
    try {
        if (IS_WINDOWS)
            (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
        else
            process.kill(-pid, signal);
    }
    catch {
    }
}
function messageIn(line) {
    try {
        return line.startsWith('{') ? (0,src_CwK0oHtt.d)(line) : undefined;
    }
    catch {
        return undefined;
    }
}
class StdioWire {
    transport = this;
    fault;
    noise = 0;
    onclose;
    onmessage;
    #target;
    #maxBytes;
    #child;
    #ending;
    #partialLine = '';
    #bytesSinceSend = 0;
    #stderr = '';
    constructor(target, maxBytes) {
        this.#target = target;
        this.#maxBytes = maxBytes;
    }
    async start() {
        const { command, args, variables } = this.#target;
        try {
            const child = (0,external_node_child_process_.spawn)(command, args, {
                env: { ...(0,stdio/* getDefaultEnvironment */.fL)(), ...variables },
                detached: !IS_WINDOWS,
                windowsHide: true,
            });
            await (0,external_node_events_.once)(child, 'spawn');
            this.#watch(child);
        }
        catch (error) {
            this.fault = new stop/* Stop */.V(`Cannot start "${(0,target/* placeOf */.$)(this.#target)}": ${(0,errors/* describeError */.Uc)(error)}.`);
            throw this.fault;
        }
    }
    send(message) {
        this.#bytesSinceSend = 0;
        this.#child?.stdin.write((0,src_CwK0oHtt.f)(message));
        return Promise.resolve();
    }
    close() {
        return this.end();
    }
    end() {
        return (this.#ending ??= this.#endChild());
    }
    #watch(child) {
        this.#child = child;
        child.stdin.on('error', () => undefined);
        child.stdout.setEncoding('utf8').on('data', (text) => {
            this.#receive(text);
        });
        child.stderr.setEncoding('utf8').on('data', (text) => {
            this.#stderr = (this.#stderr + text).slice(-KEPT_STDERR);
        });
        const drained = new Promise((resolve) => child.once('close', resolve));
        child.once('exit', (code, signal) => {
            if (this.#ending)
                return;
            void waitAtMost(GRACE_MS, drained).then(() => {
                const how = signal ? `was ended by ${signal}` : `exited with code ${String(code)}`;
                const aside = this.#stderr.length < KEPT_STDERR ? this.#stderr : this.#stderr.replace(/^.*/, '');
                this.#fail(new stop/* Stop */.V(`The server ${how}.`, { aside }));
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
        const lines = [this.#partialLine + rest, ...later];
        this.#partialLine = lines.pop() ?? '';
        for (const line of lines.map((one) => one.trim()).filter((one) => one !== '')) {
            const message = messageIn(line);
            if (message)
                this.onmessage?.(message);
            else
                this.noise++;
        }
    }
    #fail(fault) {
        this.fault ??= fault;
        void this.end();
    }
    async #endChild() {
        const child = this.#child;
        if (child?.pid !== undefined) {
            const hasExited = () => child.exitCode !== null || child.signalCode !== null;
            const exit = hasExited() ? Promise.resolve() : (0,external_node_events_.once)(child, 'exit');
            child.stdin.end();
            await waitAtMost(GRACE_MS, exit);
            for (const signal of ['SIGTERM', 'SIGKILL']) {
                if (!IS_WINDOWS || !hasExited())
                    signalTree(child.pid, signal);
                await waitAtMost(GRACE_MS, exit);
            }
            for (const stream of [child.stdin, child.stdout, child.stderr])
                stream.destroy();
        }
        this.onclose?.();
    }
}

;// CONCATENATED MODULE: ./build/review/connection/connection.js














const MAX_PAGES = 100;
const INVALID_PARAMS = -32602;
const DENIED = [401, 403];
const PAGE = schemas/* object */.Ikc({ tools: schemas/* array */.YOg(schemas/* unknown */.L5J()), nextCursor: schemas/* string */.YjP().nullish() });
const namesOf = (tools) => tools.map((tool) => tool?.name).sort();
function refusesHandshake(error) {
    if (error instanceof src_CwK0oHtt.Jt)
        return error.status >= 400 && error.status < 500 && !DENIED.includes(error.status);
    return error instanceof src_CwK0oHtt.ct;
}
class Connection {
    #target;
    #limits;
    #signal;
    #wire;
    #client;
    constructor(target, limits, signal) {
        this.#target = target;
        this.#limits = limits;
        this.#signal = signal;
    }
    get serverName() {
        return this.#client?.getServerVersion()?.name;
    }
    get noise() {
        return this.#wire?.noise ?? 0;
    }
    async listTools() {
        const client = await this.#connected();
        const tools = [];
        const listing = { tools, instructions: client.getInstructions() };
        try {
            for await (const page of this.#pages(client)) {
                if (tools.length + page.length > catalog/* MAX_TOOLS */.Bk)
                    throw new stop/* Stop */.V(`The server lists over ${(0,wording/* plural */.LS)(catalog/* MAX_TOOLS */.Bk, 'tool')}.`);
                tools.push(...page);
            }
        }
        catch (error) {
            return { ...listing, cut: this.#explain(error, 'the request for its tools') };
        }
        return tools.length > 0 ? listing : { ...listing, cut: new stop/* Stop */.V('The server lists no tools.') };
    }
    async callTool({ name, definition }, values) {
        const client = await this.#connected();
        const toolDefinition = { name, inputSchema: definition.inputSchema };
        try {
            return (0,reply/* replyOf */.Me)(await client.callTool({ name, arguments: values }, { ...this.#options(), toolDefinition }));
        }
        catch (error) {
            if (error instanceof src_CwK0oHtt.ct)
                return (0,reply/* errorReply */.fs)(error.message, { code: error.code, data: error.data });
            if (error instanceof src_CwK0oHtt.Jt && !this.#wire?.fault)
                return (0,reply/* errorReply */.fs)((0,json/* textOf */.b6)(error.data.text), { code: error.status });
            throw this.#explain(error, 'a call');
        }
    }
    async close() {
        await this.#wire?.end();
    }
    async #connected() {
        try {
            return (this.#client ??= await this.#connect('legacy').catch(async (error) => {
                if (!refusesHandshake(error))
                    throw error;
                await this.close();
                return this.#connect('auto');
            }));
        }
        catch (error) {
            throw this.#explain(error, 'the opening request');
        }
    }
    async #connect(mode) {
        const maxBytes = Math.max(catalog/* MAX_CATALOG_BYTES */.d8, 2 * this.#limits['max-response-kb'] * review_limits/* BYTES_PER_KB */.qy);
        const target = this.#target;
        this.#wire = 'url' in target ? new HttpWire(target, maxBytes) : new StdioWire(target, maxBytes);
        const options = { versionNegotiation: { mode }, inputRequired: { autoFulfill: false } };
        const client = new public_CN4qhfnu.t({ name: 'ci-guard', version: version/* VERSION */.x }, options);
        await client.connect(this.#wire.transport, this.#options());
        return client;
    }
    async *#pages(client) {
        const cursors = new Set();
        let bytes = 0;
        let firstNames;
        for (let params = {};;) {
            const mayBePastEnd = params.cursor === '';
            const page = await client
                .request({ method: 'tools/list', params }, PAGE, this.#options())
                .catch((error) => {
                if (mayBePastEnd && error instanceof src_CwK0oHtt.ct && error.code === INVALID_PARAMS)
                    return undefined;
                throw error;
            });
            if (!page)
                return;
            const { tools, nextCursor } = page;
            if ((0,json/* nestsTooDeeply */.Ff)({ tools }))
                throw new stop/* Stop */.V(`A definition is nested over ${json/* MAX_DEPTH */.lr} levels deep.`);
            if (mayBePastEnd && (0,external_node_util_.isDeepStrictEqual)(namesOf(tools), firstNames))
                return;
            firstNames ??= namesOf(tools);
            bytes += (0,size/* bytesOf */.$$)(tools);
            if (bytes > catalog/* MAX_CATALOG_BYTES */.d8)
                throw new stop/* Stop */.V(`The definitions take over ${(0,wording/* plural */.LS)(catalog/* MAX_CATALOG_BYTES */.d8, 'byte')}.`);
            yield tools;
            if (typeof nextCursor !== 'string')
                return;
            if (cursors.has(nextCursor))
                throw new stop/* Stop */.V('The list of tools never ends: the server repeats a cursor.');
            if (cursors.add(nextCursor).size >= MAX_PAGES)
                throw new stop/* Stop */.V(`The list of tools has over ${MAX_PAGES} pages.`);
            params = { cursor: nextCursor };
        }
    }
    #options() {
        return { signal: this.#signal, timeout: (0,review_limits/* millisecondsOf */.W$)(this.#limits['max-call-seconds']) };
    }
    #explain(error, request) {
        const known = [error, this.#signal.reason, this.#wire?.fault].find((cause) => cause instanceof stop/* Stop */.V);
        if (known instanceof stop/* Stop */.V)
            return known;
        if (error instanceof src_CwK0oHtt.Kt && error.code === src_CwK0oHtt.qt.RequestTimeout) {
            const waited = (0,wording/* plural */.LS)(this.#limits['max-call-seconds'], 'second');
            return new stop/* Stop */.V(`The server did not answer ${request} within ${waited} (--max-call-seconds).`, {
                errorClass: 'timeout',
            });
        }
        if (error instanceof src_CwK0oHtt.Jt) {
            const hint = DENIED.includes(error.status) ? ' It wants a valid credential: see --identity-a.' : '';
            return new stop/* Stop */.V(`The server answered ${request} with HTTP ${error.status}.${hint}`);
        }
        const aside = (0,errors/* describeError */.Uc)(error);
        if (error instanceof src_CwK0oHtt.ct)
            return new stop/* Stop */.V(`The server refused ${request} with error ${error.code}.`, { aside });
        const { cause } = error;
        if (error instanceof TypeError && cause) {
            return new stop/* Stop */.V(`The connection failed during ${request}: ${(0,errors/* errorCode */.CA)(cause) ?? (0,errors/* describeError */.Uc)(cause)}.`);
        }
        return new stop/* Stop */.V(`The answer to ${request} was missing, or not one that a review can use.`, {
            errorClass: 'protocol',
            aside,
        });
    }
}

;// CONCATENATED MODULE: ./build/review/connection/session.js




const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
async function withSession(targets, limits, work) {
    const controller = new AbortController();
    const { signal } = controller;
    const stopper = (reason) => () => {
        controller.abort(new stop/* Stop */.V(reason, { errorClass: 'cancelled' }));
    };
    const minutes = limits['max-minutes'];
    const outOfTime = stopper(`The budget of ${(0,wording/* plural */.LS)(minutes, 'minute')} is spent (--max-minutes).`);
    const timer = setTimeout(outOfTime, (0,review_limits/* millisecondsOf */.W$)(minutes * 60));
    const interrupt = stopper('The review was interrupted.');
    for (const name of INTERRUPTIONS)
        process.on(name, interrupt);
    const A = new Connection(targets.A, limits, signal);
    const B = targets.B && new Connection(targets.B, limits, signal);
    try {
        return await work({ A, B, signal });
    }
    finally {
        clearTimeout(timer);
        await Promise.all([A.close(), B?.close()]);
        for (const name of INTERRUPTIONS)
            process.off(name, interrupt);
    }
}


}),

28761:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  $: () => (placeOf)
});
var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

function placeOf(target) {
    return 'url' in target ? target.url.hostname : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(target.command);
}


}),

95961:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Me: () => (replyOf),
  WN: () => (hasFailed),
  ax: () => (errorClassOf),
  fs: () => (errorReply)
});
var _auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69226);
var _auditors_mcp_design_size_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41613);
var _auditors_mcp_design_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67227);
var _stop_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87925);




function parsed(text) {
    try {
        const value = JSON.parse(text);
        return (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .nestsTooDeeply */ .Ff)(value) ? undefined : value;
    }
    catch {
        return undefined;
    }
}
function dataOf(texts, structured) {
    const values = texts.map(parsed);
    if (values.length === 0 || values.includes(undefined))
        return structured;
    return values.length === 1 ? values[0] : values;
}
function unwrapped(data) {
    const [only, ...others] = Object.values((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(data));
    return (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(only) && others.length === 0 ? only : data;
}
function listIn(data) {
    if (!(0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(data))
        return Array.isArray(data) ? data : undefined;
    const names = Object.keys(data).filter((name) => !/^(?:page|request)/i.test(name));
    if (names.some((name) => (0,_auditors_mcp_design_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isIdField */ .Ok)(name) || (0,_auditors_mcp_design_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isLabelField */ .Nb)(name)))
        return undefined;
    const values = Object.values(data);
    const [longest] = values.filter(Array.isArray).sort((a, b) => b.length - a.length);
    return longest ?? (values.length > 1 && values.every(_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv) ? values : undefined);
}
function readablePart(block) {
    const { type, data, resource, ...rest } = (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(block);
    const { blob, ...described } = (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(resource);
    return { ...rest, ...(resource !== undefined && { resource: described }) };
}
function replyOf(result) {
    if ((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .nestsTooDeeply */ .Ff)(result))
        throw new _stop_js__WEBPACK_IMPORTED_MODULE_1__/* .Stop */ .V(`A result is nested over ${_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr} levels deep.`, { errorClass: 'protocol' });
    const blocks = (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(result.content);
    const texts = blocks
        .filter((block) => (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(block, 'type') === 'text')
        .map((block) => (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(block, 'text')));
    const data = dataOf(texts, result.structuredContent);
    const body = unwrapped(data);
    const list = listIn(body);
    const { structuredContent } = result;
    return {
        isError: result.isError === true,
        bytes: (0,_auditors_mcp_design_size_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOf */ .$$)(result),
        text: texts.length === 0 && blocks.length > 0 ? '[media]' : texts.join('\n'),
        data,
        strings: [...(0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)(data), ...(0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)({ content: blocks.map(readablePart), structuredContent })],
        list,
        records: (list ?? [body]).filter(_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv),
    };
}
function errorReply(text, { code, data }) {
    return { ...replyOf({ isError: true, content: [{ type: 'text', text }], structuredContent: data }), code };
}
const ERROR_CLASSES = [
    ['permission', [401, 403], /\b(?:40[13]|unauthori[sz]ed|forbidden|denied|not (?:allowed|permitted))\b/i],
    ['not_found', [404], /\b(?:404|not found|no such|does not exist)\b/i],
    ['internal', [-32603, 500, 502, 503, 504], /\b(?:50[0234]|internal|traceback|TypeError)\b/i],
    ['validation', [-32602, 400, 422], /\b(?:400|422|invalid|validation|required|missing|must|expected)\b/i],
];
function errorClassOf({ code = 0, text }) {
    const byText = ERROR_CLASSES.find(([, , pattern]) => pattern.test(text));
    return (byText ?? ERROR_CLASSES.find(([, codes]) => codes.includes(code)))?.[0] ?? 'unknown';
}
function hasFailed({ isError, data }) {
    const isRecord = Object.keys((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(data)).some(_auditors_mcp_design_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isIdField */ .Ok);
    return isError || (!isRecord && Boolean((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(data, 'error')));
}


})

};
