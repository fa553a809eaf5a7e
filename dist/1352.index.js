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

41352:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  command: () => (baseline_command)
});

var external_node_path_ = __webpack_require__(76760);
var waiver_files = __webpack_require__(10769);
var wording = __webpack_require__(60258);
var config = __webpack_require__(49226);
var errors = __webpack_require__(62807);
var baseline_entries = __webpack_require__(32693);
var instance = __webpack_require__(80972);
var scan = __webpack_require__(94197);
var scan_rules = __webpack_require__(82388);
;// CONCATENATED MODULE: ./build/engine/baseline.js








function makeBaseline(request) {
    return (0,scan.withOutcome)({ ...request, ignoreBaseline: true }, ({ counted }, { policy }) => {
        const failure = counted.find(({ rule }) => rule === scan_rules/* incomplete */.$x);
        if (failure)
            throw new errors/* UsageError */.eb(`A baseline needs a complete audit. ${failure.at.file}: ${failure.message}`);
        const own = counted.filter(({ rule }) => !scan_rules/* SCAN_RULES */.wF.includes(rule));
        const held = own.filter(({ rule }) => !rule.alwaysNew && !policy.regimeOf(rule.id).isLocked);
        const text = (0,waiver_files/* baselineText */.BW)((0,baseline_entries/* entriesOf */.M)(held));
        if (Buffer.byteLength(text) > config/* MAX_FILE_BYTES */.gZ) {
            throw new errors/* UsageError */.eb(`The baseline would be over the limit of ${(0,wording/* mebibytes */.jh)(config/* MAX_FILE_BYTES */.gZ)}.`, {
                hint: 'Add the files with most findings to `ignore`, or turn off the rules with most.',
            });
        }
        return {
            text,
            held: held.length,
            secrets: held.filter((one) => (0,instance/* isCredential */.uo)(one) && one.severity !== 'info').length,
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


})

};
