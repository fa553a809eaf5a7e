export const id = 8423;
export const ids = [8423];
export const modules = {

3458:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  F: () => (isInside),
  c: () => (slashedPath)
});
var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

function slashedPath(from, to) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(from, to).split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).join('/');
}
function isInside(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return way !== '..' && !way.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_0__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(way);
}


}),

84968:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  D: () => (fileOrigin),
  V: () => (policyOrigin)
});
var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
var _config_user_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25334);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
var _core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3458);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63076);
var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67760);







function topOf(root) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(root))
        return undefined;
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root);
    return (0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_5__/* .findRepositoryTop */ .N)(folder) ?? folder;
}
function pathFromTop(path, top) {
    let below;
    for (let above = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path); above !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(above); above = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(above)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(above) && node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(above) === top)
            below = (0,_core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .slashedPath */ .c)(above, path);
    }
    return below;
}
function checkPlanted(path, top, role) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return;
    const refusal = (cause) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot read ${role} "${path}": ${cause}.`);
    if (!(0,_core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(top, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path)))
        throw refusal('a link leads it outside the repository');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFIFO())
        throw refusal('it is not a regular file');
}
function fileOrigin(path, root, role) {
    const top = topOf(root);
    const pathInRepository = top && pathFromTop((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path), top);
    return {
        pathInRepository,
        read() {
            if (top && pathInRepository)
                checkPlanted(path, top, role);
            return (0,_config_user_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readUserFile */ .E)(path, role);
        },
    };
}
function policyOrigin(given, root) {
    if (/^\s*(?:\{|\/[/*]\s)/.test(given))
        return { read: () => new _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .SourceFile */ .sC('policy', given) };
    return fileOrigin(given, root, 'the policy');
}


}),

76954:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  OH: () => (openWorkspace),
  PX: () => (realFolder),
  zB: () => (pathInRepository)
});
var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
var _core_native_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3458);
var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67760);
var _sources_git_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57619);





function realFolder(path, purpose = 'audit') {
    if (typeof path !== 'string')
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('root must be the path of a folder.');
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory())
            throw new Error('it is not a folder');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot ${purpose} "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .describeError */ .Uc)(error)}.`);
    }
}
function openWorkspace(path = '.', { noGit = false } = {}) {
    const root = realFolder(path);
    const top = noGit ? undefined : (0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .findRepositoryTop */ .N)(root);
    const git = top !== undefined && (0,_sources_git_process_js__WEBPACK_IMPORTED_MODULE_4__/* .findGitProgram */ .Ao)() ? new _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .T(top, root) : undefined;
    const lacksProgram = top !== undefined && !git;
    const releases = git ? [() => git.close()] : [];
    return {
        onClose: (release) => void releases.push(release),
        async close() {
            for (const release of releases)
                await release();
        },
        root,
        git,
        notes: lacksProgram ? ['git is not on PATH, so tracked files that .gitignore lists were not audited.'] : [],
        requireGit(feature) {
            if (git)
                return git;
            if (noGit)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${feature} needs git, so it cannot be used with --no-git.`);
            const cause = lacksProgram ? 'git is not on PATH' : `"${path}" is not in a git repository with a working tree`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${feature} needs git, and ${cause}.`);
        },
    };
}
function pathInRepository(folder) {
    const root = realFolder(folder);
    const top = (0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .findRepositoryTop */ .N)(root);
    return top === undefined ? undefined : (0,_core_native_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .slashedPath */ .c)(top, root);
}


}),

9327:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  A: () => (ABSENT_OBJECT),
  n: () => (BlobReader)
});
var _core_encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3125);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82364);
var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57619);




const HEADER = /^[0-9a-f]+ (\w+) (\d+)$/;
const MAX_COMMIT_BYTES = 256 * 1024 * 1024;
const NEWLINE = 0x0a;
const ABSENT_OBJECT = 'git does not have its content';
function contentOf({ isBlob, size, kept }, { path, maxBytes }) {
    if (path !== undefined && !isBlob)
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)('special');
    if (path !== undefined && (0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .isBinary */ .Go)(path, kept))
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)('binary');
    return size > maxBytes ? { kind: 'too-large', size } : { kind: 'text', bytes: kept };
}
class BlobReader {
    #start;
    #waiting = [];
    #process;
    #header = '';
    #reply;
    #isClosed = false;
    constructor(start) {
        this.#start = start;
    }
    read(name, path, maxBytes) {
        if (name.includes('\n'))
            return Promise.resolve({ kind: 'unreadable', cause: ABSENT_OBJECT });
        return new Promise((resolve) => {
            this.#send({ name, path, maxBytes, resolve });
        });
    }
    async readWhole(name) {
        const content = await new Promise((resolve) => {
            this.#send({ name, path: undefined, maxBytes: MAX_COMMIT_BYTES, resolve });
        });
        return content.kind === 'text' ? content.bytes : undefined;
    }
    async close() {
        this.#isClosed = true;
        this.#process?.child.stdin.end();
        await this.#process?.ended;
    }
    #send(request) {
        this.#waiting.push(request);
        this.#child().stdin.write(`${request.name}\n`);
    }
    #recover(cause) {
        this.#process = this.#reply = undefined;
        this.#header = '';
        for (const [index, request] of this.#waiting.splice(0).entries()) {
            if (index === 0 || this.#isClosed)
                request.resolve({ kind: 'unreadable', cause });
            else
                this.#send(request);
        }
    }
    #child() {
        if (!this.#process) {
            const child = this.#start(() => this.#waiting.length > 0);
            child.stdout.on('data', (chunk) => {
                this.#receive(chunk);
            });
            const ended = (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .exitOf */ .sX)(child, 'cat-file')
                .then(() => 'git stopped early', _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeError */ .Uc)
                .then((cause) => {
                this.#recover(cause);
            });
            this.#process = { child, ended };
        }
        return this.#process.child;
    }
    #receive(chunk) {
        for (let at = 0, request = this.#waiting[0]; request && at < chunk.length; request = this.#waiting[0]) {
            at = this.#reply ? this.#takeBody(chunk, at, this.#reply, request) : this.#takeHeader(chunk, at, request);
        }
    }
    #takeHeader(chunk, at, request) {
        const end = chunk.indexOf(NEWLINE, at);
        this.#header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
        if (end < 0)
            return chunk.length;
        const match = HEADER.exec(this.#header);
        this.#header = '';
        if (match) {
            const size = Number(match[2]);
            const kept = Buffer.allocUnsafe(size > request.maxBytes ? Math.min(size, _core_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .SNIFF_BYTES */ .dD) : size);
            this.#reply = { isBlob: match[1] === 'blob', size, kept, received: 0 };
        }
        else
            this.#waiting.shift()?.resolve({ kind: 'unreadable', cause: ABSENT_OBJECT });
        return end + 1;
    }
    #takeBody(chunk, at, reply, request) {
        const sizeWithNewline = reply.size + 1;
        const end = Math.min(chunk.length, at + sizeWithNewline - reply.received);
        if (reply.received < reply.kept.length)
            chunk.copy(reply.kept, reply.received, at, end);
        reply.received += end - at;
        if (reply.received === sizeWithNewline) {
            this.#reply = undefined;
            this.#waiting.shift()?.resolve(contentOf(reply, request));
        }
        return end;
    }
}


}),

67760:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  T: () => (Git),
  N: () => (findRepositoryTop)
});

var external_node_fs_ = __webpack_require__(73024);
var external_node_path_ = __webpack_require__(76760);
var native_paths = __webpack_require__(3458);
var blob_reader = __webpack_require__(9327);
var git_process = __webpack_require__(57619);
var errors = __webpack_require__(62807);
var wording = __webpack_require__(60258);
;// CONCATENATED MODULE: ./build/sources/git/watchdog.js




class GitStalled extends errors/* UsageError */.eb {
}
const DEFAULT_PATIENCE_SECONDS = 120;
const OPENED_BY_GIT = ['.gitignore', '.gitattributes', '.git/HEAD', '.git/config', '.git/index', '.git/info/exclude'];
function isFifo(path) {
    try {
        return (0,external_node_fs_.statSync)(path).isFIFO();
    }
    catch {
        return false;
    }
}
function causeOfStall(top, seconds) {
    const fifo = OPENED_BY_GIT.find((path) => isFifo((0,external_node_path_.join)(top, path)));
    if (fifo)
        return `${fifo} is a FIFO, on which git would wait for ever.`;
    if (seconds < (Number(process.env.CI_GUARD_GIT_SECONDS) || DEFAULT_PATIENCE_SECONDS))
        return undefined;
    return (`git gave no answer for ${(0,wording/* plural */.LS)(seconds, 'second')}. ` +
        'Look for a FIFO among the files that it reads, or raise CI_GUARD_GIT_SECONDS.');
}
function endIfStalled(child, top, isAwaited = () => true) {
    const output = child.stdout;
    let received = output.bytesRead;
    let silentTicks = 0;
    const timer = setInterval(() => {
        const isSilent = isAwaited() && output.bytesRead === received && output.readableLength === 0;
        received = output.bytesRead;
        silentTicks = isSilent ? silentTicks + 1 : 0;
        const cause = isSilent ? causeOfStall(top, silentTicks) : undefined;
        if (cause === undefined)
            return;
        child.emit('error', new GitStalled(cause));
        child.kill();
    }, 1000).unref();
    child.on('close', () => {
        clearInterval(timer);
    });
}

;// CONCATENATED MODULE: ./build/sources/git/git.js






function findRepositoryTop(folder) {
    for (let current = folder;; current = (0,external_node_path_.dirname)(current)) {
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(current, '.git')))
            return current;
        if ((0,external_node_path_.dirname)(current) === current)
            return undefined;
    }
}
class Git {
    top;
    prefix;
    blobs;
    #call;
    #isPartial;
    constructor(top, root, extraEnvironment = {}) {
        this.top = top;
        this.prefix = (0,native_paths/* slashedPath */.c)(top, root);
        const hookIndex = findRepositoryTop(process.cwd()) === top ? process.env.GIT_INDEX_FILE : undefined;
        this.#call = {
            cwd: root,
            env: {
                GIT_DIR: (0,external_node_path_.join)(top, '.git'),
                GIT_WORK_TREE: top,
                GIT_INDEX_FILE: hookIndex && (0,external_node_path_.resolve)(top, hookIndex),
                GIT_ALLOW_PROTOCOL: 'none',
                ...extraEnvironment,
            },
        };
        this.blobs = new blob_reader/* BlobReader */.n((isAwaited) => this.start(['cat-file', '--batch'], isAwaited));
    }
    get root() {
        return this.#call.cwd;
    }
    get shallowFile() {
        return this.#call.env.GIT_SHALLOW_FILE;
    }
    start(args, isAwaited) {
        const child = (0,git_process/* startGit */.BE)(args, this.#call);
        endIfStalled(child, this.top, isAwaited);
        return child;
    }
    async run(args) {
        return (0,git_process/* outputOf */.jH)(this.start(args), args[0]);
    }
    async ask(args) {
        const output = await this.run(args).catch((error) => {
            if (error instanceof GitStalled)
                throw error;
            return undefined;
        });
        return output?.toString().split('\n').slice(0, -1);
    }
    async commitOf(ref) {
        return (await this.ask(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]))?.[0];
    }
    isPartial() {
        const keys = '^(extensions\\.partialclone|remote\\..*\\.promisor)$';
        return (this.#isPartial ??= this.ask(['config', '--get-regexp', keys]).then(Boolean));
    }
    close() {
        return this.blobs.close();
    }
}


}),

57619:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Ao: () => (findGitProgram),
  BE: () => (startGit),
  EO: () => (runGit),
  jH: () => (outputOf),
  sX: () => (exitOf)
});
var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);




const DISARM = ['-c', 'core.fsmonitor=false', '-c', 'core.hooksPath=/dev/null', '--no-pager'];
const QUIET_AND_LITERAL = {
    GIT_LITERAL_PATHSPECS: '1',
    GIT_NO_LAZY_FETCH: '1',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C',
};
const INHERITED_LOCATION = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|PREFIX|SHALLOW_FILE)$/;
function findGitProgram() {
    const name = process.platform === 'win32' ? 'git.exe' : 'git';
    const candidates = (process.env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).filter(node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute);
    return candidates
        .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name))
        .find((path) => {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).isFile();
        }
        catch {
            return false;
        }
    });
}
function startGit(args, { cwd, env }) {
    const program = findGitProgram();
    if (!program)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb('This needs git, which is not on PATH.');
    const inherited = Object.entries(process.env).filter(([name]) => !INHERITED_LOCATION.test(name));
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, [...DISARM, ...args], {
        cwd,
        env: { ...Object.fromEntries(inherited), ...QUIET_AND_LITERAL, ...env },
        windowsHide: true,
    });
    child.stdin.on('error', () => undefined);
    return child;
}
function exitOf(child, command) {
    let errors = '';
    child.stderr.on('data', (chunk) => (errors = (errors + chunk.toString()).slice(-4000)));
    return new Promise((resolve, reject) => {
        child.on('error', (error) => {
            reject(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb ? error : new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot run git: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .describeError */ .Uc)(error)}.`));
        });
        child.on('close', (code, signal) => {
            const lines = errors.trim().split('\n');
            const reason = (lines.find((line) => line.startsWith('fatal: ')) ?? lines[0])?.replace(/^(?:fatal|error): /, '');
            if (code === 0)
                resolve();
            else
                reject(new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`git ${command} failed: ${reason || `it ended with ${signal ?? String(code)}`}`));
        });
    });
}
async function outputOf(child, command = '') {
    const chunks = [];
    child.stdout.on('data', (chunk) => chunks.push(chunk));
    child.stdin.end();
    await exitOf(child, command);
    return Buffer.concat(chunks);
}
async function runGit(args, call) {
    return outputOf(startGit(args, call), args[0]);
}


}),

39600:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  PM: () => (resolution),
  Ye: () => (realPath),
  ko: () => (MAX_LINK_BYTES)
});
var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);

const MAX_LINKS_IN_PATH = 40;
const MAX_LINK_BYTES = 4096;
function* resolution(path) {
    const ahead = path.split('/').reverse();
    let [reached, links] = ['', 0];
    for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
        if (name === '' || name === '.')
            continue;
        if (name === '.git' || (name === '..' && reached === ''))
            return undefined;
        const next = name === '..' ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(reached) : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .prefixOf */ .MT)(reached) + name;
        const target = name === '..' ? undefined : yield next;
        if (target === undefined)
            reached = next;
        else if (/^(?:\/|[a-z]:)/i.test(target) || ++links > MAX_LINKS_IN_PATH)
            return undefined;
        else
            ahead.push(...target.split('/').reverse());
    }
    return reached;
}
async function realPath(path, readLink) {
    const steps = resolution(path);
    let step = steps.next();
    while (!step.done)
        step = steps.next(await readLink(step.value));
    return step.value;
}


}),

82364:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  FP: () => (rootNameOf),
  T4: () => (readPolicy),
  Xd: () => (policyFile),
  hT: () => (skipped)
});
var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
var _core_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26182);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63076);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60258);
var _links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39600);






const skipped = (reason) => ({ kind: 'skipped', reason });
function policyFile(path, content) {
    const refusal = (cause) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read ${path}: ${cause.replace(/\.$/, '')}.`);
    if (content.kind === 'text')
        return new _core_source_file_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceFile */ .sC(path, content.bytes);
    if (content.kind === 'unreadable')
        throw refusal(content.cause);
    if (content.kind === 'unfetched')
        throw refusal('it was never fetched');
    if (content.kind === 'too-large')
        throw refusal(`it is over the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .mebibytes */ .jh)(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ)}`);
    if (content.reason === 'special')
        throw refusal('it is not a regular file');
    if (content.reason === 'binary')
        throw refusal('it is not text');
    return undefined;
}
async function readPolicy(store, path) {
    const content = await store.read(path);
    if (content.kind !== 'skipped' || content.reason !== 'link')
        return policyFile(path, content);
    const real = await (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(path, (step) => store.readLink(step));
    const file = real === undefined ? undefined : policyFile(path, await store.read(real));
    if (file || (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path) === 'package.json')
        return file;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read ${path}: it is a link that leads to no file of the repository.`);
}
const rootNameOf = (folder) => /(?:^|\/)(\.[^/]+(?:\/[^/.][^/]*){0,2})$/.exec(folder)?.[1];


})

};
