export const id = 504;
export const ids = [504];
export const modules = {

87368:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  O: () => (AUDIT_FLAGS),
  z: () => (auditRequest)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _engine_policy_origin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84968);


const AUDIT_FLAGS = {
    root: { value: 'PATH', description: 'The folder to audit; the same as giving PATH alone' },
    auditor: { value: 'NAME', repeatable: true, description: 'Run only this auditor; may be repeated' },
    config: { value: 'FILE', description: "Use this config in place of the repository's" },
    policy: { value: 'FILE', description: "An organisation's policy: defaults, and locked rules" },
    privacy: { description: 'Also report personal data' },
    'no-git': { description: 'List files without git, following .gitignore' },
    'include-ignored': { description: 'Also audit the untracked files that .gitignore lists' },
};
function auditRequest(values, path) {
    if (path !== undefined && values.root !== undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('Give the folder as PATH or as --root, not both.');
    const root = path ?? values.root ?? '.';
    return {
        root,
        auditors: values.auditor?.flatMap((names) => names.split(',')),
        configFile: values.config === undefined ? undefined : (0,_engine_policy_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .fileOrigin */ .D)(values.config, root, 'the config'),
        policy: values.policy === undefined ? undefined : (0,_engine_policy_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .policyOrigin */ .V)(values.policy, root),
        config: values.privacy && { privacy: true },
        noGit: values['no-git'],
        includeUntracked: true,
        includeIgnored: values['include-ignored'],
    };
}


}),

60631:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  command: () => (command)
});
var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
var _engine_workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76954);
var _io_write_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59529);
var _report_safe_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88672);
var _sources_git_hooks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53978);
var _audit_flags_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87368);
var _command_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33192);
var _installation_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(42165);
var _terminal_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(38565);












const SEAL = '# Written by `ci-guard hook install`, which replaces this file until it is edited. ';
const quoted = (path) => `'${path.replaceAll('\\', '/').replaceAll("'", "'\\''")}'`;
function sealed(body) {
    return `#!/bin/sh\n${SEAL}${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(body).digest('hex').slice(0, 12)}\n${body}`;
}
function scriptFor(args) {
    return sealed(`node=${quoted(process.execPath)}
cli=${quoted((0,_installation_js__WEBPACK_IMPORTED_MODULE_10__/* .cliPath */ .c)())}
[ -x "$node" ] || node=node
if [ -f "$cli" ]; then exec "$node" "$cli" ${args}; fi
exec ci-guard ${args}
`);
}
function isFreeOrOurs(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false });
    if (!stats?.isFile())
        return !stats;
    const script = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, 'utf8');
    return script === sealed(script.split('\n').slice(2).join('\n'));
}
const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_9__/* .defineCommand */ .N)({
    usage: 'hook install [PATH] [flags]',
    description: 'Installs git hooks that stop a commit or a push which holds a secret. It never overwrites your own hook.',
    maxOperands: 1,
    flags: { privacy: _audit_flags_js__WEBPACK_IMPORTED_MODULE_8__/* .AUDIT_FLAGS */ .O.privacy },
    async run({ privacy }, [path]) {
        const folder = await (0,_sources_git_hooks_js__WEBPACK_IMPORTED_MODULE_7__/* .hooksFolder */ .t)((0,_engine_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .openWorkspace */ .OH)(path).requireGit('Installing hooks'));
        const flag = privacy ? ' --privacy' : '';
        const hooks = { 'pre-commit': `scan --staged${flag}`, 'pre-push': `hook pre-push${flag} "$@"` };
        const taken = [];
        for (const [name, args] of Object.entries(hooks)) {
            const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name);
            const shown = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)('.', file);
            if (isFreeOrOurs(file)) {
                (0,_io_write_file_js__WEBPACK_IMPORTED_MODULE_5__/* .writeFile */ ._)(file, scriptFor(args), { mode: 0o755 });
                await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)(`Installed ${(0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_6__/* .logSafe */ .sN)(shown)}\n`);
            }
            else
                taken.push(`${shown} already exists, and was left as it is. Add this line to it: ci-guard ${args} || exit 1`);
        }
        if (taken.length > 0)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(taken.join(' ; '));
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

25334:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  A: () => (ownerIdentifiers),
  E: () => (readUserFile)
});
var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
var _core_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49226);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62807);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63076);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60258);
var _waiver_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10769);








const CHUNK_BYTES = 64 * 1024;
function readAtMost(path, maxBytes) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        const { size } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor);
        const chunks = [];
        for (let total = 0; Math.max(size, total) <= maxBytes;) {
            const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
            const count = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, chunk);
            if (count === 0)
                return Buffer.concat(chunks);
            chunks.push(chunk.subarray(0, count));
            total += count;
        }
        throw new Error(`it is over the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .mebibytes */ .jh)(maxBytes)}`);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
function readUserFile(path, role, maxBytes = _core_config_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .gZ) {
    try {
        return new _core_source_file_js__WEBPACK_IMPORTED_MODULE_7__/* .SourceFile */ .sC(path, readAtMost(path, maxBytes));
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Cannot read ${role} "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .describeError */ .Uc)(error)}.`);
    }
}
async function ownerIdentifiers() {
    const named = process.env.MCP_SANITY_IDENTIFIERS;
    const path = named || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.config', 'mcp-sanity', 'identifiers.json');
    if (!named && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return undefined;
    return { path, identifiers: await (0,_waiver_files_js__WEBPACK_IMPORTED_MODULE_6__/* .parseIdentifiers */ .K0)(readUserFile(path, 'the list of identifiers')) };
}


}),

10769:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  BW: () => (baselineText),
  Ct: () => (SANITY_FILE),
  D$: () => (WAIVER_FILES),
  K0: () => (parseIdentifiers),
  Sr: () => (readWaivers),
  q2: () => (NO_WAIVERS),
  tu: () => (BASELINE_FILE)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79047);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);



const BASELINE_FILE = '.ciguard-baseline.json';
const SANITY_FILE = '.sanity-patterns.json';
const LINE_WAIVER_FILES = ['.gitleaksignore', '.betterleaksignore'];
const WAIVER_FILES = [BASELINE_FILE, SANITY_FILE, ...LINE_WAIVER_FILES];
const BASELINE_FORMAT = 2;
function baselineText(findings) {
    const lines = findings.map((entry) => `\n    ${JSON.stringify(entry)}`);
    return `{\n  "formatVersion": ${BASELINE_FORMAT},\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}
const NO_WAIVERS = { baseline: [], sanity: undefined, lines: new Map() };
async function loadValidator() {
    const [document, schemas] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(5874)]).then(__webpack_require__.bind(__webpack_require__, 85874)), Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(7096)]).then(__webpack_require__.bind(__webpack_require__, 57096))]);
    return { ...document, ...schemas };
}
const withoutBlanks = (list = []) => list.filter((item) => item.trim() !== '');
async function parseIdentifiers(file) {
    const { validate, jsonDocument, identifiersSchema } = await loadValidator();
    return withoutBlanks(validate(jsonDocument(file), identifiersSchema).identifiers);
}
async function parseSanity(file) {
    const { validate, jsonDocument, sanitySchema } = await loadValidator();
    const { identifiers, allow, allowFiles } = validate(jsonDocument(file), sanitySchema);
    return {
        identifiers: withoutBlanks(identifiers),
        allow: withoutBlanks(allow),
        allowFiles: withoutBlanks(allowFiles),
    };
}
async function parseBaseline(file) {
    const { validate, generatedDocument, baselineHeadSchema, baselineSchemas } = await loadValidator();
    const document = generatedDocument(file);
    const { formatVersion } = validate(document, baselineHeadSchema);
    if (formatVersion === BASELINE_FORMAT)
        return validate(document, baselineSchemas[2]).findings;
    if (formatVersion === 1) {
        const { findings } = validate(document, baselineSchemas[1]);
        return findings.map(({ fingerprint, severity, count }) => ({ fingerprint, severity, count }));
    }
    const problem = `this baseline has format version ${formatVersion}, and this ci-guard reads up to ${BASELINE_FORMAT}.`;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${document.placeOf(['formatVersion'])}: ${problem}`, {
        hint: 'Upgrade ci-guard, or run `ci-guard baseline` to write the file again.',
    });
}
function waivedLines(file, prefix) {
    return file.text.split('\n').flatMap((written) => {
        const parts = written.trim().split(':');
        const commit = parts.length > 3 && /^[0-9a-f]{7,64}$/i.test(parts[0] ?? '') ? parts.shift() : undefined;
        const path = parts.slice(0, -2).join(':').replaceAll('\\', '/').replace(/^\.\//, '');
        const isEntry = !path.startsWith('#') && path !== '' && path.startsWith(prefix);
        return isEntry ? { place: `${path.slice(prefix.length)}:${parts.at(-1) ?? ''}`, commit } : [];
    });
}
async function readWaivers(files) {
    const root = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .prefixOf */ .MT)(files.prefix);
    const lines = new Map();
    for (const name of LINE_WAIVER_FILES) {
        for (const folder of new Set([root, ''])) {
            const file = await files.read(folder + name);
            for (const { place, commit } of file ? waivedLines(file, root.slice(folder.length)) : []) {
                (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .getOrCreate */ .I)(lines, place, () => []).push({ by: name, commit });
            }
        }
    }
    const baseline = await files.read(root + BASELINE_FILE);
    const sanity = await files.read(root + SANITY_FILE);
    return {
        baseline: baseline ? await parseBaseline(baseline) : [],
        sanity: sanity && (await parseSanity(sanity)),
        lines,
    };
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

53978:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  R: () => (outgoingCommits),
  t: () => (hooksFolder)
});
var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

async function hooksFolder(git) {
    const settings = (await git.ask(['config', '--show-scope', '--type=path', '--get-all', 'core.hooksPath'])) ?? [];
    const configured = settings.at(-2)?.replace(/^\w+\t/, '');
    if (configured)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(git.top, configured);
    const common = (await git.run(['rev-parse', '--git-common-dir'])).toString().trim();
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(git.root, common, 'hooks');
}
async function outgoingCommits(git, remote, updates) {
    const include = [];
    const tags = [];
    const exclude = [`--remotes=${remote}`];
    for (const line of updates.split('\n').filter(Boolean)) {
        const [local = '', , remoteCommit = ''] = line.trim().split(' ').slice(-3);
        const [ours, theirs] = await Promise.all([git.commitOf(local), git.commitOf(remoteCommit)]);
        if (ours)
            include.push(ours);
        if (ours && ours !== local)
            tags.push(local);
        if (theirs)
            exclude.push(theirs);
    }
    return { include, exclude, tags };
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


})

};
