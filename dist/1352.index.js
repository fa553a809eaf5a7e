export const id = 1352;
export const ids = [1352];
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
    'include-ignored': { description: 'Also audit untracked files and those that .gitignore lists' },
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
        includeIgnored: values['include-ignored'],
    };
}


}),

41352:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  command: () => (baseline_command)
});

var external_node_path_ = __webpack_require__(76760);
var waiver_files = __webpack_require__(10769);
var wording = __webpack_require__(60258);
var collections = __webpack_require__(79047);
var config = __webpack_require__(49226);
var errors = __webpack_require__(62807);
var core_location = __webpack_require__(17539);
var engine_instance = __webpack_require__(80972);
var redactor = __webpack_require__(84807);
var scan = __webpack_require__(96018);
var scan_rules = __webpack_require__(82388);
;// CONCATENATED MODULE: ./build/engine/baseline.js










function entriesOf(instances) {
    const copies = (0,collections/* groupBy */.$)(instances, (instance) => `${(0,engine_instance/* fingerprintOf */.ax)(instance)} ${instance.severity}`);
    return [...copies]
        .map(([key, [first, ...others]]) => ({
        key: `${first.at.file}\0${first.rule.id}\0${key}`,
        file: (0,redactor/* redactCredentials */.U)(first.at.file),
        ruleId: first.rule.id,
        severity: first.severity,
        count: others.length + 1,
        fingerprint: (0,engine_instance/* fingerprintOf */.ax)(first),
    }))
        .sort((a, b) => (0,core_location/* compareText */.n6)(a.key, b.key));
}
function makeBaseline(request) {
    return (0,scan.withOutcome)({ ...request, ignoreBaseline: true }, ({ counted }, { policy }) => {
        const failure = counted.find(({ rule }) => rule === scan_rules/* incomplete */.$x);
        if (failure)
            throw new errors/* UsageError */.eb(`A baseline needs a complete audit. ${failure.at.file}: ${failure.message}`);
        const own = counted.filter(({ rule }) => !scan_rules/* SCAN_RULES */.wF.includes(rule));
        const held = own.filter(({ rule }) => !rule.alwaysNew && !policy.regimeOf(rule.id).isLocked);
        const text = (0,waiver_files/* baselineText */.BW)(entriesOf(held));
        if (Buffer.byteLength(text) > config/* MAX_FILE_BYTES */.gZ) {
            throw new errors/* UsageError */.eb(`The baseline would be over the limit of ${(0,wording/* mebibytes */.jh)(config/* MAX_FILE_BYTES */.gZ)}.`, {
                hint: 'Add the files with most findings to `ignore`, or turn off the rules with most.',
            });
        }
        return {
            text,
            held: held.length,
            secrets: held.filter(({ rule, severity }) => rule.id.startsWith('secret/') && severity !== 'info').length,
            refused: own.length - held.length,
        };
    });
}

var write_file = __webpack_require__(59529);
var safe_text = __webpack_require__(88672);
var audit_flags = __webpack_require__(87368);
var command = __webpack_require__(33192);
var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/commands/baseline.js









const { auditor, ...flags } = audit_flags/* AUDIT_FLAGS */.O;
const baseline_command = (0,command/* defineCommand */.N)({
    usage: 'baseline [PATH] [flags]',
    description: `Writes today's findings to ${waiver_files/* BASELINE_FILE */.tu}. Later scans list them as existing and do not count them.`,
    maxOperands: 1,
    flags,
    async run(values, [path]) {
        const request = (0,audit_flags/* auditRequest */.z)(values, path);
        const { text, held, secrets, refused } = await (0,terminal/* withProgress */.E0)((onProgress) => makeBaseline({ ...request, onProgress }));
        const file = (0,external_node_path_.join)(request.root, waiver_files/* BASELINE_FILE */.tu);
        (0,write_file/* writeFile */._)(file, text);
        const lines = [
            `Wrote ${(0,wording/* plural */.LS)(held, 'finding')} to ${(0,safe_text/* logSafe */.sN)(file)}. Commit it; a pull request's audit reads it from the base.`,
            ...(secrets > 0
                ? [`It covers ${(0,wording/* plural */.LS)(secrets, 'secret')}. A baseline hides a leak but does not end it: revoke each.`]
                : []),
            ...(refused > 0
                ? [`${(0,wording/* plural */.LS)(refused, 'finding')} of locked rules or compromised actions will still count.`]
                : []),
        ];
        await (0,terminal/* print */.yy)(`${lines.join('\n')}\n`);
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


})

};
