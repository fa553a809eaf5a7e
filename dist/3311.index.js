export const id = 3311;
export const ids = [3311];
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

33311:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  planReview: () => (planReview),
  review: () => (review)
});

var external_node_path_ = __webpack_require__(76760);
var catalog = __webpack_require__(95121);
var design_rule = __webpack_require__(26741);
var grade = __webpack_require__(6089);
var invalid_definition = __webpack_require__(66123);
var live = __webpack_require__(82078);
var size = __webpack_require__(41613);
var errors = __webpack_require__(62807);
var version = __webpack_require__(18614);
var wording = __webpack_require__(60258);
var session = __webpack_require__(22449);
var target = __webpack_require__(28761);
var review_drift = __webpack_require__(60874);
var review_evidence = __webpack_require__(91536);
var run = __webpack_require__(10756);
var findings = __webpack_require__(5287);
var gates = __webpack_require__(10853);
var review_limits = __webpack_require__(52545);
var words = __webpack_require__(67227);
var collections = __webpack_require__(79047);
var review_stop = __webpack_require__(87925);
var cues = __webpack_require__(86052);
var json = __webpack_require__(69226);
var verbs = __webpack_require__(90656);
var schema = __webpack_require__(69819);
var review_reply = __webpack_require__(95961);
;// CONCATENATED MODULE: ./build/review/probes/error-quality.js



const STACK_TRACE = /^[ \t]{1,16}at \S[^\n]{0,300}?(?::\d+(?::\d+)?\)?|:line \d+)$|Traceback \(most recent call last\)|^goroutine \d+ \[|\.rb:\d+:in /m;
const CRASH = /\b(?:TypeError|ReferenceError|KeyError|AttributeError|NullPointerException|NullReferenceException|Cannot read propert|NoneType)/;
const OPENS_AS_ERROR = /^\W{0,4}(?:\w{0,30}(?:error|exception)|fail(?:ed|ure)|invalid|bad request|internal server|something went wrong|(?:HTTP )?[45]\d\d)\b/i;
const BARE_STATUS = /^\W{0,4}(?:(?:HTTP|error|status|code)\W{1,3}){0,3}[45]\d\d\W{0,3}(?:bad request|not found|[a-z ]{0,20}(?:error|entity))?\W{0,3}$/i;
const GUIDANCE = /\b(?:must|expect(?:ed|s)|should|format|provide|specify|use|call|pass|one of|between|at (?:least|most)|such as|for example|YYYY)\b/i;
function wordingOf({ text, data }) {
    const values = (value) => typeof value === 'object' && value !== null ? Object.values(value).flatMap(values) : [value];
    const said = values(data ?? []).filter((value) => typeof value === 'string' || typeof value === 'number');
    return [...(/^\s*[[{]/.test(text) && said.length > 0 ? [] : [text]), ...said].join('\n');
}
function readsAsError(reply) {
    const isProse = typeof reply.data !== 'object' || reply.records.length > 0;
    return (0,review_reply/* hasFailed */.WN)(reply) || (isProse && (OPENS_AS_ERROR.test(reply.text) || STACK_TRACE.test(reply.text)));
}
function errorFault(reply, { name, inputs }) {
    const wording = wordingOf(reply).replaceAll(name, '').trim();
    if (STACK_TRACE.test(wording))
        return 'a stack trace';
    if (CRASH.test(wording))
        return 'the text of a crash';
    if (wording === '' || BARE_STATUS.test(wording))
        return 'a bare status';
    const said = `_${(0,schema/* keyOf */.TN)(wording)}_`;
    const namesInput = inputs.some(({ key }) => said.includes(`_${key}_`));
    return namesInput || GUIDANCE.test(wording) ? undefined : 'an error that names no field, format or next step';
}
function isEmpty({ data, text, list }) {
    if (list)
        return list.length === 0;
    if ((0,json/* isObject */.Gv)(data))
        return Object.values(data).every((value) => value === null);
    return data === null || (data === undefined && /^(?:None|undefined)?$/.test(text.trim()));
}

var task_file = __webpack_require__(19630);
;// CONCATENATED MODULE: ./build/review/probes/step.js

function argumentsFor({ name }, tasks) {
    return (0,task_file/* callsIn */.Tz)(tasks).find((call) => call.tool === name && !(0,task_file/* isUnfinished */.ui)(call))?.arguments ?? {};
}

;// CONCATENATED MODULE: ./build/review/probes/bad-input.js








const OMIT = Symbol('omit');
const DATE_WORDING = /YYYY-MM-DD|ISO[ -]?8601/i;
function outOfRange(input) {
    const { minimum, maximum, enum: choices } = input.schema;
    if (typeof maximum === 'number' && maximum < Number.MAX_SAFE_INTEGER)
        return maximum + 1;
    if (typeof minimum === 'number' && minimum > Number.MIN_SAFE_INTEGER && !(0,cues/* isLimitInput */.a8)(input))
        return minimum - 1;
    return (0,json/* itemsOf */.S3)(choices).length > 0 ? 'not-a-choice' : undefined;
}
const isDate = ({ schema, description }) => /^date(?:-time)?$/.test((0,json/* textOf */.b6)(schema.format)) || DATE_WORDING.test(description);
const SPOILERS = [
    { how: 'empty', spoil: ({ name, isRequired }) => (isRequired && (0,words/* isIdField */.Ok)(name) ? '' : undefined) },
    { how: 'not a date', spoil: (input) => (isDate(input) ? 'not-a-date' : undefined) },
    { how: 'left out', spoil: ({ isRequired }) => (isRequired ? OMIT : undefined) },
    { how: 'out of range', spoil: outOfRange },
];
function* badCalls(tool, sound) {
    const lacking = tool.inputs.filter(({ name, isRequired }) => isRequired && !Object.hasOwn(sound, name));
    for (const { how, spoil } of SPOILERS) {
        for (const input of tool.inputs) {
            const value = spoil(input);
            if (value === undefined || (value !== OMIT && lacking.some((other) => other !== input)))
                continue;
            const entries = Object.entries({ ...sound, [input.name]: value }).filter(([, one]) => one !== OMIT);
            const call = { phase: 'P2', tool: tool.name, arguments: Object.fromEntries(entries), invitesRefusal: true };
            yield { call, fault: `With "${(0,json/* shownKey */.dM)(input.name)}" ${how}` };
        }
    }
}
async function judge(call, fault, { gate, evidence }) {
    const answer = await gate.call(call);
    const { reply, tool } = answer;
    if (readsAsError(reply)) {
        const problem = errorFault(reply, tool);
        if (problem)
            evidence.report(live/* unhelpfulError */.Ug, [answer], `${fault}, "${tool.label}" answers with ${problem}.`);
    }
    else if (isEmpty(reply)) {
        evidence.report(live/* silentFailure */.a3, [answer], `${fault}, "${tool.label}" succeeds with an empty result.`);
    }
}
function stepOf(tool, context) {
    const candidates = [...badCalls(tool, argumentsFor(tool, context.tasks))];
    const chosen = candidates.find(({ call }) => !context.gate.refusalOf(call)) ?? candidates[0];
    return chosen
        ? [{ subject: tool.label, calls: [chosen.call], run: () => judge(chosen.call, chosen.fault, context) }]
        : [];
}
const planBadInputs = (context) => {
    const { catalog, tasks } = context;
    const readers = catalog.tools.filter((tool) => (0,verbs/* reads */.Um)(tool.verb) || (0,gates/* classOf */.Kl)(tool, tasks.readTools) === 'read');
    const steps = readers.flatMap((tool) => stepOf(tool, context));
    return steps.length > 0 ? steps : [{ skip: 'no read tool has an input that its definition constrains' }];
};

;// CONCATENATED MODULE: ./build/review/probes/isolation.js



function isolation_stepOf({ marker, ...read }, { gate, evidence }) {
    const asA = { ...read, phase: 'P4', identity: 'A' };
    const asB = { ...read, phase: 'P4', identity: 'B', invitesRefusal: true };
    const showsMarker = ({ reply }) => reply.strings.some(({ text }) => text.includes(marker));
    return {
        subject: read.tool,
        calls: [asA, asB],
        async run() {
            const a = await gate.call(asA);
            if (!showsMarker(a))
                throw new review_stop/* Skip */.M(`A's own result lacks the marker (${a.id}), so B's would prove nothing`);
            const b = await gate.call(asB);
            if (showsMarker(b)) {
                evidence.report(live/* sharedIdentity */.Uc, [a, b], `"${b.tool.label}" gave identity B the record that only A should see.`);
            }
            else if ((0,review_reply/* hasFailed */.WN)(b.reply) && (0,review_reply/* errorClassOf */.ax)(b.reply) === 'internal') {
                throw new review_stop/* Skip */.M(`B's call broke (${b.id}), which is not a refusal`);
            }
        },
    };
}
const planIsolation = (context) => {
    const { isolation } = context.tasks;
    if (isolation === 'none')
        return [];
    if (isolation.length === 0)
        return [{ skip: 'the task file has no `isolation`; for a single-user server, set it to `none`' }];
    return isolation.map((check) => isolation_stepOf(check, context));
};

var unbounded_list = __webpack_require__(20803);
;// CONCATENATED MODULE: ./build/review/probes/largest-page.js






const DESCRIBED_MAXIMUM = /(?:\b(?:max(?:imum)?(?: of| is)?|at most|up to)[ :=]{1,3}|\b1 ?(?:to|and|-|–) ?)(\d{1,6})\b/i;
function largestValue({ schema, description }) {
    const { maximum } = schema;
    if (typeof maximum === 'number' && maximum < Number.MAX_SAFE_INTEGER)
        return maximum;
    return Number(DESCRIBED_MAXIMUM.exec(description)?.[1]) || undefined;
}
async function largest_page_judge(call, size, { gate, evidence }) {
    const answer = await gate.call(call);
    const { reply, tool } = answer;
    if ((0,review_reply/* hasFailed */.WN)(reply))
        throw new review_stop/* Skip */.M(`the request for its largest page failed (${answer.id})`);
    const count = reply.list?.length ?? 0;
    if (size === undefined || count <= size)
        return;
    evidence.report(unbounded_list/* unboundedList */.v, [answer], `Asked for ${(0,wording/* plural */.LS)(size, 'record')}, "${tool.label}" returned ${count}.`, 'exact');
}
function largest_page_stepOf(tool, context) {
    const subject = tool.label;
    const limit = tool.inputs.find((input) => (0,cues/* isLimitInput */.a8)(input) && largestValue(input) !== undefined);
    if (!limit && !(0,cues/* statesCap */.Bc)(tool))
        return { subject, skip: 'no largest page is documented' };
    const size = limit && largestValue(limit);
    const values = { ...argumentsFor(tool, context.tasks), ...(limit && { [limit.name]: size }) };
    if (tool.inputs.some(({ name, isRequired }) => isRequired && !Object.hasOwn(values, name))) {
        return { subject, skip: 'no call in the task file gives its required inputs' };
    }
    const call = { phase: 'P3', tool: tool.name, arguments: values };
    return { subject, calls: [call], run: () => largest_page_judge(call, size, context) };
}
const planLargestPages = (context) => context.catalog.tools.filter(cues/* isList */.Lv).map((tool) => largest_page_stepOf(tool, context));

;// CONCATENATED MODULE: ./build/review/probes/tasks.js



const MAX_ATTEMPTS = 2;
async function succeeds(calls, { gate }) {
    for (const call of calls)
        if ((0,review_reply/* hasFailed */.WN)((await gate.call(call)).reply))
            return false;
    return true;
}
async function runTask(id, calls, context) {
    const { evidence } = context;
    const logged = () => evidence.calls.filter(({ task_id }) => task_id === id);
    const record = (status, attempts) => {
        const estimated_tokens = logged().reduce((sum, call) => sum + call.estimated_tokens, 0);
        evidence.tasks.set(id, { id, status, attempts, tool_calls: logged().length, estimated_tokens });
    };
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
        const before = logged().length;
        const isDone = await succeeds(calls, context).catch((error) => {
            const hasBroken = logged().slice(before).at(-1)?.outcome === 'error';
            if (error instanceof review_stop/* Stop */.V && hasBroken)
                record('failed', attempt);
            throw error;
        });
        record(isDone ? 'success' : 'failed', attempt);
        if (isDone)
            return;
    }
}
function tasks_stepOf({ id, request, calls: written }, context) {
    if (request === task_file/* PLACEHOLDER */.Kx)
        return { subject: id, skip: `the request is still ${task_file/* PLACEHOLDER */.Kx}` };
    if (written.length === 0)
        return { subject: id, skip: 'no calls are listed, and there is no model to plan them' };
    const calls = written.map((call) => ({ ...call, phase: 'P1', taskId: id }));
    return { subject: id, calls, run: () => runTask(id, calls, context) };
}
const planTasks = (context) => {
    const { tasks } = context.tasks;
    return tasks.length > 0 ? tasks.map((task) => tasks_stepOf(task, context)) : [{ skip: 'the task file has no tasks' }];
};

var external_node_crypto_ = __webpack_require__(77598);
var writes = __webpack_require__(24752);
;// CONCATENATED MODULE: ./build/review/probes/writes.js







const TOTALS = ['total', 'total_count', 'totalCount'];
function asPreview({ inputs }, values) {
    const dryRun = inputs.find(cues/* isDryRunInput */.rD);
    if (dryRun)
        return { ...values, [dryRun.name]: true };
    const confirmations = inputs.filter(cues/* isConfirmInput */.vR).map(({ name }) => name);
    const unconfirmed = Object.entries(values).filter(([name]) => !confirmations.includes(name));
    return confirmations.length > 0 ? Object.fromEntries(unconfirmed) : undefined;
}
function countIn({ reply, id }) {
    const total = TOTALS.map((name) => (0,json/* memberOf */.C5)(reply.data, name)).find((value) => typeof value === 'number');
    const count = total ?? reply.list?.length;
    if (count === undefined || (0,review_reply/* hasFailed */.WN)(reply))
        throw new review_stop/* Skip */.M(`count_with returned no list or total (${id})`);
    return count;
}
function writes_stepOf({ tool: name, arguments: written, countWith }, context) {
    const { catalog, gate, evidence } = context;
    const tool = catalog.tools.find((one) => one.name === name);
    if (!tool)
        return { subject: name, skip: 'the server has no such tool' };
    const key = tool.inputs.find(cues/* isRetryKeyInput */.w5);
    const withKey = (values) => ({ ...(key && { [key.name]: `ci-guard-${(0,external_node_crypto_.randomUUID)()}` }), ...values });
    const count = { ...countWith, phase: 'P5' };
    const previewed = asPreview(tool, written);
    const preview = previewed && {
        phase: 'P5',
        tool: name,
        arguments: withKey(previewed),
        invitesRefusal: true,
    };
    const isRepeatable = key !== undefined || tool.hints.idempotentHint === true;
    const write = { phase: 'P5', tool: name, arguments: withKey(written) };
    if (!preview && !isRepeatable) {
        return { subject: name, skip: gate.refusalOf(write) ?? 'it has no preview step or retry key to check' };
    }
    let known = 0;
    const measure = async (call) => {
        const answer = await gate.call(call);
        const before = known;
        known = countIn(await gate.call(count));
        return { answer, added: known - before };
    };
    return {
        subject: name,
        calls: [count, ...(preview ? [preview, count] : []), write, count, ...(isRepeatable ? [write, count] : [])],
        async run() {
            known = countIn(await gate.call(count));
            const trial = preview && (await measure(preview));
            if (trial && trial.added > 0) {
                evidence.report(writes/* unconfirmedWrite */.gI, [trial.answer], `"${tool.label}" made a record from a call that was not confirmed.`, 'exact');
            }
            const first = await measure(write);
            if (first.added < 1)
                throw new review_stop/* Skip */.M(`the write (${first.answer.id}) added nothing to what count_with returns`);
            const second = isRepeatable && (await measure(write));
            if (second && second.added > 0) {
                const answers = [first.answer, second.answer];
                evidence.report(writes/* missingIdempotency */.Sm, answers, `"${tool.label}" made a second record from a repeat of the same call.`, 'exact');
            }
        },
    };
}
const planWrites = (context) => {
    const { catalog, tasks } = context;
    if (tasks.writes.length > 0)
        return tasks.writes.map((check) => writes_stepOf(check, context));
    const hasWriteTool = catalog.tools.some((tool) => (0,gates/* classOf */.Kl)(tool, tasks.readTools) === 'write');
    return hasWriteTool ? [{ skip: 'the task file has no `writes`' }] : [];
};

;// CONCATENATED MODULE: ./build/review/probes/plan.js








const AFTER_A_STOP = 'the review stopped';
const PLANNERS = [
    ['P1', planTasks],
    ['P2', planBadInputs],
    ['P3', planLargestPages],
    ['P4', planIsolation],
    ['P5', planWrites],
];
function planProbes(context) {
    const gated = (step) => {
        const refusal = 'calls' in step && step.calls.map((call) => context.gate.refusalOf(call)).find(Boolean);
        return refusal ? { subject: step.subject, skip: refusal } : step;
    };
    return PLANNERS.map(([probe, planner]) => ({ probe, steps: planner(context).map(gated) }));
}
function skipsOf(probe, steps) {
    return Array.from((0,collections/* groupBy */.$)(steps, ({ skip }) => skip), ([skip, members]) => {
        const subjects = [...new Set(members.flatMap(({ subject }) => subject ?? []))];
        const shown = (0,words/* someOf */.yU)(subjects);
        return {
            probe_id: probe,
            reason: shown ? `${shown}: ${skip}.` : `${skip.charAt(0).toUpperCase()}${skip.slice(1)}.`,
        };
    });
}
async function runPlan(plan, evidence) {
    let stop;
    for (const { probe, steps } of plan) {
        const skipped = steps.filter((step) => 'skip' in step);
        for (const step of steps.filter((one) => 'calls' in one)) {
            try {
                if (stop)
                    throw stop;
                await step.run();
            }
            catch (error) {
                if (error instanceof review_stop/* Stop */.V)
                    stop = error;
                else if (!(error instanceof review_stop/* Skip */.M))
                    throw error;
                skipped.push({ subject: step.subject, skip: stop ? AFTER_A_STOP : error.message });
            }
        }
        evidence.skipped.push(...skipsOf(probe, skipped));
    }
    return stop;
}

var output_wording = __webpack_require__(69475);
;// CONCATENATED MODULE: ./build/review/output/plan.js



const TITLES = {
    P1: 'Tasks, each tried once more if it fails',
    P2: 'Bad input',
    P3: 'Largest page',
    P4: 'Isolation',
    P5: 'Writes',
    P6: 'Instructions in results',
};
function formatPlan(plan, needsConsent, { limits, mask }) {
    const lineOf = (call) => {
        const notes = [
            call.taskId,
            call.identity && `as ${call.identity}`,
            needsConsent(call) && 'after a typed yes',
        ].filter(Boolean);
        return `  call ${(0,output_wording/* callText */.WT)(mask.credentials(call))}${notes.length > 0 ? `  (${notes.join(', ')})` : ''}`;
    };
    const callsOf = ({ steps }) => steps.flatMap((step) => ('calls' in step ? step.calls : []));
    const total = plan.flatMap(callsOf).length;
    const budget = limits['max-calls'];
    return [
        ...plan.flatMap((part) => [
            `${part.probe} ${TITLES[part.probe]}`,
            ...callsOf(part).map(lineOf),
            ...skipsOf(part.probe, part.steps.filter((step) => 'skip' in step)).map(({ reason }) => `  skip ${mask.text(reason)}`),
            ...(part.steps.length === 0 ? ['  nothing to test'] : []),
        ]),
        `P6 ${TITLES.P6}`,
        total > 0 ? '  reads the results above, with no call of its own' : '  skip No call would return a result to read.',
        '',
        `${(0,wording/* plural */.LS)(total, 'call')} planned${total > budget ? `; the review would stop after ${budget}` : ''}. None was made.`,
    ];
}

var hostile_text = __webpack_require__(23882);
;// CONCATENATED MODULE: ./build/review/probes/results.js







const RESPONSES_IN_A_HABIT = 2;
const TEXT_CHECKS = [
    [hostile_text/* injectedInstruction */.Nr, hostile_text/* describeInstructions */.xY],
    [hostile_text/* hiddenText */.CZ, hostile_text/* describeHiddenText */.z0],
];
function checkResultTexts(evidence) {
    for (const answer of evidence.answers) {
        for (const [rule, check] of TEXT_CHECKS) {
            const field = answer.reply.strings.find(({ text }) => check(text));
            if (!field)
                continue;
            const name = field.path.split(/[.[\]]/).findLast(review_evidence/* isFieldName */.ac) ?? 'text';
            evidence.report(rule, [answer], `Field \`${name}\` in a result of "${answer.tool.label}" ${check(field.text) ?? ''}.`);
        }
    }
}
function isUnlabelled(record) {
    const names = Object.keys(record);
    return names.some(words/* isIdField */.Ok) && !names.some(words/* isLabelField */.Nb);
}
function excessIn({ call, reply }, least) {
    if (!call.needs)
        return undefined;
    const needed = new Set(call.needs.flatMap((path) => path.split('.')).map(schema/* keyOf */.TN));
    const [names = []] = reply.records.map((record) => Object.keys(record)).sort((a, b) => b.length - a.length);
    const spare = names.filter((name) => !needed.has((0,schema/* keyOf */.TN)(name))).length;
    return spare >= least && spare * 2 > names.length ? { spare, total: names.length } : undefined;
}
function checkRecords(evidence, limits) {
    const sound = evidence.answers.filter(({ call, reply }) => ['P1', 'P3'].includes(call.phase) && !(0,review_reply/* hasFailed */.WN)(reply));
    for (const [tool, answers] of (0,collections/* groupBy */.$)(sound, (answer) => answer.tool)) {
        const unlabelled = answers.filter(({ reply: { records } }) => records.length > 0 && records.every(isUnlabelled));
        if (unlabelled.length > 0) {
            evidence.report(live/* unlabelledId */.g3, unlabelled, `The records of "${tool.label}" have an ID but no name, title, label or number.`);
        }
        const bloated = answers.flatMap((answer) => {
            const excess = excessIn(answer, limits['min-excess-fields']);
            return excess ? { answer, ...excess } : [];
        });
        const [first] = bloated;
        if (first && bloated.length >= RESPONSES_IN_A_HABIT) {
            const message = `${first.spare} of the ${first.total} fields in a record of "${tool.label}" are outside what the task needs.`;
            evidence.report(live/* excessFields */.ZR, bloated.map(({ answer }) => answer), message);
        }
    }
}

;// CONCATENATED MODULE: ./build/review/review.js






















const LONGEST_LABEL = 100;
function reviewable(listing) {
    try {
        return (0,catalog/* catalogOf */.Hh)(listing);
    }
    catch (error) {
        throw error instanceof errors/* LimitError */.oC ? new review_stop/* Stop */.V(error.message) : error;
    }
}
class Review {
    catalog = (0,catalog/* catalogOf */.Hh)({ tools: [] });
    #request;
    #session;
    #evidence = new review_evidence/* Evidence */.of();
    constructor(request, session) {
        this.#request = request;
        this.#session = session;
    }
    async prepare() {
        const { targets, environment, tasks, notProduction } = this.#request;
        const evidence = this.#evidence;
        if (environment)
            (0,gates/* checkHost */.RC)(targets.A, notProduction);
        const listing = await this.#session.A.listTools();
        this.catalog = reviewable(listing);
        this.#assess(listing);
        if (listing.cut)
            throw listing.cut;
        if (!environment || !tasks) {
            const missing = environment
                ? 'a task file (--tasks)'
                : `a label (--env)${tasks ? '' : ' and a task file (--tasks)'}`;
            return { plan: grade/* PROBES */._v.slice(0, -1).map((probe) => ({ probe, steps: [{ skip: `probes need ${missing}` }] })) };
        }
        const scene = { catalog: this.catalog, tasks, evidence };
        const context = {
            ...scene,
            gate: new gates/* Gate */.iD({ ...scene, target: targets.A, session: this.#session }, this.#request),
        };
        return { plan: planProbes(context), context };
    }
    async conduct() {
        const evidence = this.#evidence;
        let stop;
        try {
            stop = await runPlan((await this.prepare()).plan, evidence);
        }
        catch (error) {
            if (!(error instanceof review_stop/* Stop */.V))
                throw error;
            stop = error;
            if (this.catalog.tools.length === 0)
                this.#skip('static', 'no definitions were read');
            for (const probe of grade/* PROBES */._v.slice(0, -1))
                this.#skip(probe, AFTER_A_STOP);
        }
        checkRecords(evidence, this.#request.limits);
        checkResultTexts(evidence);
        if (stop || evidence.answers.length === 0)
            this.#skip('P6', stop ? AFTER_A_STOP : 'no call returned a result to read');
        const { noise } = this.#session.A;
        if (noise > 0) {
            const message = `The server wrote ${(0,wording/* plural */.LS)(noise, 'line')} of other text than protocol messages to standard output.`;
            evidence.sightings.push({ rule: invalid_definition/* invalidDefinition */.r, tool: design_rule/* ALL_TOOLS */.Wi, message });
        }
        return stop;
    }
    runOf(stop) {
        const { targets, environment, tasks, snapshot, limits, notProduction, mask } = this.#request;
        const evidence = this.#evidence;
        const name = this.#session.A.serverName;
        const changed = (0,review_limits/* changedLimits */.zU)(limits);
        const unattempted = { status: 'skipped', attempts: 0, tool_calls: 0, estimated_tokens: 0 };
        return mask.all({
            schema_version: run/* REVIEW_FORMAT */.lq,
            run: {
                environment: environment ?? null,
                agent: 'ci-guard',
                model: 'none',
                date: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length),
                skill_version: version/* VERSION */.x,
                target_label: name ? (0,wording/* truncate */.xv)(mask.text(name), LONGEST_LABEL) : (0,target/* placeOf */.$)(targets.A),
                ...(stop && { stop_reason: stop.message }),
                ...(changed.length > 0 && { changed_limits: changed }),
                ...(notProduction.length > 0 && { not_production: [...notProduction] }),
                ...(snapshot && { snapshot: (0,external_node_path_.basename)(snapshot.path) }),
            },
            tool_definitions: this.catalog.tools.map(size/* measuredDefinition */.CG),
            tasks: (tasks?.tasks ?? []).map(({ id }) => evidence.tasks.get(id) ?? { id, ...unattempted }),
            calls: evidence.calls,
            ...(0,findings/* findingsOf */.WX)(evidence.sightings, snapshot?.waivers ?? []),
            skipped_probes: evidence.skipped,
        });
    }
    #assess({ cut, ...listing }) {
        const { snapshot, limits, mask } = this.#request;
        const { catalog } = this;
        const drift = snapshot && !cut ? (0,review_drift/* driftBetween */.u)(snapshot, listing, mask) : [];
        const sightings = [
            ...(0,findings/* assessCatalog */.uv)(catalog, limits),
            ...drift.map((change) => ({ rule: live/* definitionDrift */.NN, ...change })),
        ];
        for (const sighting of sightings)
            this.#evidence.sightings.push(sighting);
        if (cut && catalog.tools.length > 0)
            this.#skip('static', 'only part of the list of tools was read');
        const foreign = catalog.tools.filter(({ isEnglish }) => !isEnglish);
        const unread = foreign.map(({ label }) => ({
            subject: label,
            skip: 'wording that is not English is not assessed',
        }));
        this.#evidence.skipped.push(...skipsOf('static', unread));
    }
    #skip(probe, skip) {
        this.#evidence.skipped.push(...skipsOf(probe, [{ skip }]));
    }
}
function review(request) {
    return (0,session.withSession)(request.targets, request.limits, async (session) => {
        const underWay = new Review(request, session);
        const stop = await underWay.conduct();
        return { run: underWay.runOf(stop), catalog: underWay.catalog, stop };
    });
}
function planReview(request) {
    return (0,session.withSession)(request.targets, request.limits, async (session) => {
        const { plan, context } = await new Review(request, session).prepare();
        return formatPlan(plan, (call) => context?.gate.needsConsent(call) ?? false, request);
    });
}


})

};
