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
function replaceFile(target, content, mode) {
    const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(target), { throwIfNoEntry: false });
    const draft = (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), `.ci-guard.${process.pid}.tmp`));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target)), { recursive: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content, { flag: 'wx', mode: mode ?? (existing?.isFile() ? existing.mode : 0o666) });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(target));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
    }
}
function writeFile(path, content, { mode, confinedTo } = {}) {
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
    try {
        if (confinedTo && escapes(confinedTo, target))
            throw new Error('a link leads it outside the workspace');
        if (DEVICE.test(target))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(target, content);
        else
            replaceFile(target, content, mode);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)}.`);
    }
}


}),

85390:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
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


})

};
