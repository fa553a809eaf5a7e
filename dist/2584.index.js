export const id = 2584;
export const ids = [2584];
export const modules = {

2584:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  command: () => (command)
});
var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
var _core_version_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(18614);
var _engine_workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76954);
var _io_write_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59529);
var _report_safe_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88672);
var _command_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33192);
var _installation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42165);
var _terminal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38565);










const WORKFLOW = '.github/workflows/ci-guard.yml';
const UNKNOWN = { repository: 'OWNER/ci-guard', commit: '0'.repeat(40) };
function workflowUsing(action) {
    return `name: ci-guard

on:
  # These two count only what the change adds.
  pull_request:
  merge_group:
  # These two audit everything, which catches what a newer rule finds in old files.
  schedule:
    - cron: '23 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ${action}
`;
}
async function ownReference() {
    const { repository, commit } = await (0,_installation_js__WEBPACK_IMPORTED_MODULE_7__/* .provenance */ .a)();
    const action = `${repository ?? UNKNOWN.repository}@${commit ?? UNKNOWN.commit} # v${_core_version_js__WEBPACK_IMPORTED_MODULE_9__/* .VERSION */ .x}`;
    return { action, isComplete: repository !== undefined && commit !== undefined };
}
const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_6__/* .defineCommand */ .N)({
    usage: 'init [PATH] [flags]',
    description: `Writes ${WORKFLOW}, which audits pull requests, the merge queue and, each week, everything.`,
    maxOperands: 1,
    flags: {
        action: { value: 'OWNER/REPO@COMMIT', description: 'Where the Action is; by default, where this copy came from' },
    },
    async run({ action: named }, [path]) {
        if (named !== undefined && !/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(named)) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`--action must have the form OWNER/REPO@COMMIT, not "${named}".`);
        }
        const { root, git } = (0,_engine_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .openWorkspace */ .OH)(path);
        const top = git?.top ?? root;
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, WORKFLOW);
        const existing = [file, file.replace(/yml$/, 'yaml')].find((one) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(one, { throwIfNoEntry: false }));
        if (existing)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', existing)} already exists, and was left as it is.`);
        const { action, isComplete } = named === undefined ? await ownReference() : { action: named, isComplete: true };
        (0,_io_write_file_js__WEBPACK_IMPORTED_MODULE_4__/* .writeFile */ ._)(file, workflowUsing(action), { confinedTo: top });
        const next = isComplete
            ? 'Commit it to start auditing.'
            : 'This copy of ci-guard does not know where it is hosted: put its repository and commit on the last line.';
        await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)(`Wrote ${(0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .logSafe */ .sN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', file))}. ${next}\n`);
        return 0;
    },
});


}),

42165:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  a: () => (provenance),
  c: () => (cliPath)
});
var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67760);
var _sources_git_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57619);
var _sources_git_remote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85390);





const cliPath = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? '');
const repositoryIn = (url) => /github\.com[/:]([\w.-]+\/[\w.-]+)$/.exec(url?.replace(/\.git$|\/$/, '') ?? '')?.[1];
function fromManifest(folder) {
    try {
        const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'package.json'), 'utf8');
        const { repository, gitHead } = JSON.parse(text);
        return { repository: repositoryIn(repository?.url), commit: gitHead };
    }
    catch {
        return { repository: undefined, commit: undefined };
    }
}
async function provenance() {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(cliPath()));
    if ((0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findRepositoryTop */ .N)(folder) !== folder || !(0,_sources_git_process_js__WEBPACK_IMPORTED_MODULE_3__/* .findGitProgram */ .Ao)())
        return fromManifest(folder);
    const git = new _sources_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T(folder, folder);
    return { repository: repositoryIn(await (0,_sources_git_remote_js__WEBPACK_IMPORTED_MODULE_4__/* .webAddressOf */ .cg)(git)), commit: await git.commitOf('HEAD') };
}


}),

3125:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Go: () => (isBinary),
  P$: () => (encodingOf),
  Pq: () => (toUtf8),
  T0: () => (withoutNuls),
  dD: () => (SNIFF_BYTES)
});
const SNIFF_BYTES = 8000;
const SOURCE_OR_CONFIG = /(?:\.(?:[cm]?[jt]sx?|vue|svelte|astro|py|go|rs|rb|erb|java|kts?|cs|php|sh|bash|ps1|ya?ml|jsonc?|toml|ini|properties|xml|md|mdc|lock|env|tf|npmrc)|(?:^|\/)(?:\.env\.[^/]+|Dockerfile|\.cursorrules|\.windsurfrules|\.clinerules))$/i;
function isTransportStream(path, head) {
    const packets = Math.floor(Math.min(head.length, SNIFF_BYTES) / 188);
    const isPacket = (_, index) => head[188 * index] === 0x47;
    return /\.m?ts$/i.test(path) && packets > 20 && Array.from({ length: packets }).every(isPacket);
}
function utf16Of(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return 'little-endian';
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return 'big-endian';
    if (bytes.length < 16 || (bytes[0] === 0) === (bytes[1] === 0))
        return undefined;
    const textAt = bytes[0] === 0 ? 1 : 0;
    for (let pair = 0; pair + 1 < Math.min(bytes.length, 32); pair += 2) {
        const character = bytes[pair + textAt] ?? 0;
        const printable = (character >= 0x20 && character < 0x7f) || [0x09, 0x0a, 0x0d].includes(character);
        if (!printable || bytes[pair + 1 - textAt] !== 0)
            return undefined;
    }
    return textAt === 0 ? 'little-endian' : 'big-endian';
}
const encodingOf = (bytes) => utf16Of(bytes) ?? 'utf-8';
function isTextBesideNuls(head) {
    let [nuls, controls] = [0, 0];
    for (const byte of head) {
        if (byte === 0)
            nuls++;
        else if ((byte < 0x09 || (byte > 0x0d && byte < 0x20)) && ++controls > head.length / 100)
            return false;
    }
    return nuls <= head.length * 0.6;
}
function isBinary(path, bytes) {
    const head = bytes.length > SNIFF_BYTES ? bytes.subarray(0, SNIFF_BYTES) : bytes;
    if (!head.includes(0) || utf16Of(head))
        return false;
    if (SOURCE_OR_CONFIG.test(path))
        return isTransportStream(path, head);
    return head.toString('latin1', 0, 2) !== '#!' && !isTextBesideNuls(head);
}
function withoutNuls(raw) {
    return Buffer.from(raw.toString('latin1').replace(/\xff\xfe|\xfe\xff|\0/g, ''), 'latin1');
}
function withLineFeeds(bytes) {
    if (bytes.includes(0x0a) || !bytes.includes(0x0d))
        return bytes;
    return Buffer.from(bytes.toString('latin1').replaceAll('\r', '\n'), 'latin1');
}
function toUtf8(raw) {
    const utf16 = utf16Of(raw);
    let bytes = raw;
    if (utf16) {
        const pairs = raw.subarray(0, raw.length & ~1);
        bytes = Buffer.from((utf16 === 'big-endian' ? Buffer.from(pairs).swap16() : pairs).toString('utf16le'));
    }
    return withLineFeeds(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes);
}


}),

1079:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  q: () => (bytesOfName),
  u: () => (nameOfBytes)
});
var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /[\udc80-\udcff]/u;
function nameOfBytes(bytes) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString();
    return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : ESCAPE_BASE + byte)).join('');
}
function bytesOfName(name) {
    if (!ESCAPED_BYTE.test(name))
        return name;
    return Buffer.concat(Array.from(name, (character) => ESCAPED_BYTE.test(character) ? Buffer.of(character.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(character)));
}


}),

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

63076:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  $l: () => (YAML_FILE),
  sC: () => (SourceFile),
  x5: () => (locate)
});
var _encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3125);

const YAML_FILE = /\.ya?ml$/i;
const CR_ENDS_LINE = /\.(?:ya?ml|pyi?|[cm]?[jt]sx?|cs|java|kts?|php|npmrc|yarnrc|env)$|(?:^|\/)(?:yarn\.lock|\.env\.[^/]+)$/i;
class SourceFile {
    path;
    bytes;
    #text;
    #lineStarts;
    constructor(path, content) {
        this.path = path;
        this.bytes = (0,_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .toUtf8 */ .Pq)(typeof content === 'string' ? Buffer.from(content) : content);
    }
    get text() {
        return (this.#text ??= this.bytes.toString().replace(CR_ENDS_LINE.test(this.path) ? /\r\n?/g : /\r\n/g, '\n'));
    }
    get lineCount() {
        return this.#starts().length;
    }
    span(start, end = start) {
        return { source: this, start, end };
    }
    line(number) {
        const { start, end } = this.lineSpan(number);
        return this.text.slice(start, end);
    }
    lineSpan(number) {
        const starts = this.#starts();
        const next = starts[number];
        return this.span(starts[number - 1] ?? this.text.length, next === undefined ? this.text.length : next - 1);
    }
    position(offset) {
        const starts = this.#starts();
        const inside = Math.max(0, Math.min(offset, this.text.length));
        let low = 0;
        let high = starts.length - 1;
        while (low < high) {
            const middle = (low + high + 1) >> 1;
            if ((starts[middle] ?? 0) <= inside)
                low = middle;
            else
                high = middle - 1;
        }
        return { line: low + 1, column: inside - (starts[low] ?? 0) + 1 };
    }
    #starts() {
        if (!this.#lineStarts) {
            const { text } = this;
            this.#lineStarts = [0];
            for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
                this.#lineStarts.push(at + 1);
        }
        return this.#lineStarts;
    }
}
function locate(place) {
    if (!('source' in place))
        return place;
    const { source, start, end } = place;
    const from = source.position(start);
    const to = source.position(Math.max(start, end));
    return { file: source.path, ...from, endLine: to.line, endColumn: to.column };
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

59529:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  _: () => (writeFile)
});
var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
var _core_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1079);
var _core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3458);





const DEVICE = /^\/(?:dev|proc)\//;
function escapes(root, target) {
    let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target);
    while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))
        folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    return (0,_core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(root, target) && !(0,_core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder));
}
function withOpenFile(path, flags, mode, use) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags, mode);
    try {
        return use(file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
function giveOwner(file, { uid, gid }) {
    const now = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file);
    try {
        if (now.uid !== uid || now.gid !== gid)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchownSync)(file, uid, gid);
        return true;
    }
    catch {
        return false;
    }
}
function replaceFile(target, content, { mode, isEdit }) {
    const { O_CREAT, O_EXCL, O_NOFOLLOW, O_TRUNC, O_WRONLY } = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants;
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(target), { throwIfNoEntry: false });
    const existing = stats?.isFile() ? stats : undefined;
    const wantedMode = mode ?? existing?.mode ?? 0o666;
    const draft = (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), `.ci-guard.${process.pid}.tmp`));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target)), { recursive: true });
    try {
        const keepsOwner = withOpenFile(draft, O_WRONLY | O_CREAT | O_EXCL, wantedMode, (file) => {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
            if (!existing)
                return true;
            const hasOwner = giveOwner(file, existing);
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file).mode !== wantedMode)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchmodSync)(file, wantedMode);
            return hasOwner;
        });
        if (keepsOwner || !isEdit) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(target));
            return;
        }
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
    }
    withOpenFile((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(target), O_WRONLY | O_TRUNC | O_NOFOLLOW, wantedMode, (file) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
    });
}
function writeFile(path, content, options = {}) {
    const { confinedTo } = options;
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
    try {
        if (confinedTo && escapes(confinedTo, target))
            throw new Error('a link leads it outside the workspace');
        if (DEVICE.test(target))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(target, content);
        else
            replaceFile(target, content, options);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)}.`);
    }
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

85390:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  G: () => (refsOfHead),
  cg: () => (webAddressOf),
  eT: () => (remoteAt),
  tf: () => (tokenHeader),
  yv: () => (originOf)
});
var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const isHttp = (url) => /^https?:\/\//i.test(url) && URL.canParse(url);
const isSsh = (url) => /^ssh:\/\/|^[\w.-]+@[\w.-]+:/.test(url);
async function originUrl(git) {
    return (await git.ask(['config', '--get', 'remote.origin.url']))?.[0] ?? '';
}
function tokenHeader(token) {
    return `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
}
function remoteAt(url, header) {
    const headerKey = isHttp(url) && header ? `http.${new URL(url).origin}/.extraheader` : undefined;
    const settings = [
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', '60'],
        ...(headerKey
            ? [
                [headerKey, ''],
                [headerKey, header],
            ]
            : []),
    ];
    const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const variables = settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${inherited + index}`, key],
        [`GIT_CONFIG_VALUE_${inherited + index}`, value],
    ]);
    const count = String(inherited + settings.length);
    return {
        url,
        env: { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: count, GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file' },
    };
}
async function originOf(git, access) {
    const written = await originUrl(git);
    if (!written)
        return undefined;
    const url = access?.repository && isSsh(written) ? `${access.serverUrl}/${access.repository}.git` : written;
    if (!isHttp(url))
        return remoteAt(url.startsWith('.') ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(git.top, url) : url, undefined);
    const [persisted] = (await git.ask(['config', '--get-urlmatch', 'http.extraheader', url])) ?? [];
    const isOurServer = access?.token && isHttp(access.serverUrl) && new URL(url).origin === new URL(access.serverUrl).origin;
    return remoteAt(url, persisted || (isOurServer ? tokenHeader(access.token) : undefined));
}
async function webAddressOf(git) {
    const origin = await originUrl(git);
    const url = origin.replace(/^([\w.-]+@[\w.-]+):/, 'ssh://$1/').replace(/\.git$|\/$/, '');
    if (!URL.canParse(url))
        return undefined;
    const { hostname, pathname } = new URL(url);
    const servers = ['https://github.com', process.env.GITHUB_SERVER_URL ?? ''].filter(isHttp).map((one) => new URL(one));
    const server = servers.find((one) => one.hostname === hostname);
    return server && /^(?:\/[\w.-]+){2}$/.test(pathname) ? server.origin + pathname : undefined;
}
async function refsOfHead(git) {
    const [branch] = (await git.ask(['symbolic-ref', '--quiet', 'HEAD'])) ?? [];
    const kinds = ['refs/remotes/origin', 'refs/remotes/pull', 'refs/tags'];
    const fetched = (await git.ask(['for-each-ref', '--points-at=HEAD', '--format=%(refname)', ...kinds])) ?? [];
    const onServer = fetched
        .filter((ref) => ref !== 'refs/remotes/origin/HEAD')
        .map((ref) => ref.replace(/^refs\/remotes\/origin\//, 'refs/heads/').replace(/^refs\/remotes\//, 'refs/'));
    return { branch, onServer };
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
