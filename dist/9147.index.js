export const id = 9147;
export const ids = [9147,481];
export const modules = {

89147:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  command: () => (mcp_serve_command)
});

var failure = __webpack_require__(10481);
var standard_streams = __webpack_require__(19448);
var external_node_fs_ = __webpack_require__(73024);
var external_node_path_ = __webpack_require__(76760);
var native_paths = __webpack_require__(3458);
var workspace = __webpack_require__(76954);
var git = __webpack_require__(67760);
;// CONCATENATED MODULE: ./build/mcp/root.js





const MAX_POINTER_BYTES = 4096;
const GIT_STORES = ['index', 'objects', 'objects/pack'];
function realPathOf(path) {
    try {
        return external_node_fs_.realpathSync.native(path);
    }
    catch {
        return undefined;
    }
}
function pointerIn(file) {
    const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_POINTER_BYTES)
        return undefined;
    return realPathOf((0,external_node_path_.resolve)((0,external_node_path_.dirname)(file), (0,external_node_fs_.readFileSync)(file, 'utf8')
        .trim()
        .replace(/^gitdir: /, '')));
}
class Root {
    #real;
    #given;
    constructor(path) {
        this.#real = (0,workspace/* realFolder */.PX)(path, 'serve');
        this.#given = (0,external_node_path_.resolve)(path);
    }
    get spellings() {
        return [this.#real, this.#given].filter((path) => (0,external_node_path_.dirname)(path) !== path).sort((a, b) => b.length - a.length);
    }
    resolve(path) {
        const written = (0,external_node_path_.resolve)(this.#real, path);
        const real = (0,native_paths/* isInside */.F)(this.#real, written) || (0,native_paths/* isInside */.F)(this.#given, written) ? realPathOf(written) : undefined;
        if (real === undefined || !(0,native_paths/* isInside */.F)(this.#real, real))
            return undefined;
        const isFolder = (0,external_node_fs_.statSync)(real).isDirectory();
        const folder = isFolder ? real : this.#projectOf(real);
        const top = (0,git/* findRepositoryTop */.N)(folder);
        return {
            folder,
            label: (0,native_paths/* slashedPath */.c)(this.#real, folder) || '.',
            file: isFolder ? undefined : (0,native_paths/* slashedPath */.c)(folder, real),
            hasOutsideGit: top !== undefined && !this.#holdsRepository(top),
        };
    }
    #projectOf(file) {
        const top = (0,git/* findRepositoryTop */.N)((0,external_node_path_.dirname)(file));
        return top !== undefined && (0,native_paths/* isInside */.F)(this.#real, top) ? top : this.#real;
    }
    #holdsRepository(top) {
        if (!(0,native_paths/* isInside */.F)(this.#real, top))
            return false;
        const dotGit = (0,external_node_path_.join)(top, '.git');
        const gitFolder = pointerIn(dotGit) ?? realPathOf(dotGit);
        if (gitFolder === undefined || !(0,external_node_fs_.statSync)(gitFolder).isDirectory())
            return false;
        if (!(0,native_paths/* isInside */.F)(this.#real, gitFolder))
            return pointerIn((0,external_node_path_.join)(gitFolder, 'gitdir')) === dotGit;
        const commonFile = (0,external_node_path_.join)(gitFolder, 'commondir');
        const common = (0,external_node_fs_.existsSync)(commonFile) ? pointerIn(commonFile) : gitFolder;
        if (common === undefined || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(common, 'objects/info/alternates')))
            return false;
        const stores = [gitFolder, common].flatMap((base) => GIT_STORES.map((store) => realPathOf((0,external_node_path_.join)(base, store)) ?? base));
        return stores.every((store) => (0,native_paths/* isInside */.F)(this.#real, store));
    }
}

var safe_text = __webpack_require__(88672);
var command = __webpack_require__(33192);
;// CONCATENATED MODULE: ./build/cli/commands/mcp-serve.js





const mcp_serve_command = (0,command/* defineCommand */.N)({
    usage: '--mcp [--root DIR]',
    description: 'Serves the audits to a coding agent over the Model Context Protocol, on standard input and output.',
    maxOperands: 0,
    flags: {
        root: { value: 'DIR', description: 'The folder that the tools may read (default: the current one)' },
    },
    async run({ root = '.' }) {
        const served = new Root(root);
        const { serveOverStdio } = await Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(8343), __webpack_require__.e(3889), __webpack_require__.e(1403), __webpack_require__.e(6018), __webpack_require__.e(3875)]).then(__webpack_require__.bind(__webpack_require__, 33875));
        (0,standard_streams/* failOnLostOutput */.rg)();
        serveOverStdio(served, (error) => {
            (0,standard_streams/* printToStderr */.jt)(`ci-guard: ${(0,safe_text/* logSafe */.sN)((0,failure.explainFailure)(error))}\n`);
        });
        return 0;
    },
});


}),

62157:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  E: () => (redact),
  G: () => (blankSecrets)
});
var _credentials_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48703);
var _personal_data_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26452);


const MAX_ECHOED_VALUES = 100;
const MIN_ECHOED_LENGTH = 8;
function blank(text) {
    return text.replace(/[^\n]+/g, (line) => '*'.repeat(line.length));
}
function blankExtents(bytes, extents) {
    let text = '';
    let done = 0;
    for (const { start, end } of extents.sort((a, b) => a.start - b.start)) {
        if (end <= done)
            continue;
        const from = Math.max(start, done);
        text += bytes.toString('utf8', done, from) + blank(bytes.toString('utf8', from, end));
        done = end;
    }
    return text + bytes.toString('utf8', done);
}
function hide(text, path, privacy) {
    const bytes = Buffer.from(text);
    const credentials = (0,_credentials_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, path);
    const extents = [...credentials, ...(0,_personal_data_index_js__WEBPACK_IMPORTED_MODULE_1__/* .findPersonalData */ .y)(bytes, privacy)];
    if (extents.length === 0)
        return text;
    const values = new Set(credentials.map(({ value }) => value).filter(({ length }) => length >= MIN_ECHOED_LENGTH));
    return [...values]
        .slice(0, MAX_ECHOED_VALUES)
        .reduce((rest, value) => rest.replaceAll(value, blank), blankExtents(bytes, extents));
}
function redact(text, privacy) {
    return hide(text, '', privacy);
}
function blankSecrets(file, privacy) {
    return hide(file.text, file.path, privacy);
}


}),

10481:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  explainFailure: () => (explainFailure)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
var _redactor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84807);



const MAX_UNEXPECTED = 500;
function explainFailure(error) {
    const cause = (0,_redactor_js__WEBPACK_IMPORTED_MODULE_2__/* .redactCredentials */ .U)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeError */ .Uc)(error));
    return error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb ? cause : `Unexpected failure: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(cause, MAX_UNEXPECTED)}`;
}


}),

84807:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  U: () => (redactCredentials),
  p: () => (Redactor)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79047);
var _detect_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62157);


const CREDENTIALS_ONLY = { privacy: false, identifiers: [] };
function redactCredentials(text) {
    return (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(text, CREDENTIALS_ONLY);
}
class Redactor {
    #privacy;
    #texts = new Map();
    #paths = new Map();
    #lines = new WeakMap();
    constructor(privacy) {
        this.#privacy = privacy;
    }
    text(text) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .I)(this.#texts, text, () => (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(text, this.#privacy));
    }
    path(path) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .I)(this.#paths, path, () => redactCredentials(path));
    }
    lines(file) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .I)(this.#lines, file, () => (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .blankSecrets */ .G)(file, this.#privacy).split('\n'));
    }
}


})

};
