export const id = 4639;
export const ids = [4639];
export const modules = {

82638:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Wl: () => (auditorOfRule),
  h6: () => (loadAuditor),
  mN: () => (/* reexport safe */ _core_auditor_names_js__WEBPACK_IMPORTED_MODULE_0__.m)
});
var _core_auditor_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67733);

const REGISTRY = {
    workflows: { families: ['workflow'], load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8919), __webpack_require__.e(100), __webpack_require__.e(7085), __webpack_require__.e(5589), __webpack_require__.e(4582), __webpack_require__.e(3908)]).then(__webpack_require__.bind(__webpack_require__, 93908)) },
    secrets: { families: ['secret', 'privacy'], load: () => Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(6517), __webpack_require__.e(4146), __webpack_require__.e(3045)]).then(__webpack_require__.bind(__webpack_require__, 23045)) },
    'env-drift': { families: ['env'], load: () => Promise.all(/* import() */[__webpack_require__.e(4146), __webpack_require__.e(2102)]).then(__webpack_require__.bind(__webpack_require__, 42102)) },
    lockfile: { families: ['lockfile'], load: () => Promise.all(/* import() */[__webpack_require__.e(4523), __webpack_require__.e(4146), __webpack_require__.e(6520)]).then(__webpack_require__.bind(__webpack_require__, 76520)) },
    'agent-config': { families: ['agent'], load: () => __webpack_require__.e(/* import() */ 5371).then(__webpack_require__.bind(__webpack_require__, 35371)) },
    'mcp-source': { families: ['mcp-source'], load: () => Promise.all(/* import() */[__webpack_require__.e(4146), __webpack_require__.e(5267)]).then(__webpack_require__.bind(__webpack_require__, 35267)) },
    'mcp-design': { families: ['mcp-design'], load: () => Promise.all(/* import() */[__webpack_require__.e(3878), __webpack_require__.e(1788)]).then(__webpack_require__.bind(__webpack_require__, 1788)) },
};

async function loadAuditor(name) {
    return (await REGISTRY[name].load()).auditor;
}
function auditorOfRule(id) {
    return _core_auditor_names_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .m.find((name) => REGISTRY[name].families.some((family) => id.startsWith(`${family}/`)));
}


}),

74639:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  command: () => (command)
});
var _engine_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44792);
var _report_safe_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88672);
var _command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33192);
var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38565);




const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_2__/* .defineCommand */ .N)({
    usage: 'rules [flags]',
    description: 'Lists the rules, with the default severity of each.',
    maxOperands: 0,
    flags: {
        auditor: { value: 'NAME', repeatable: true, description: "Only this auditor's rules; may be repeated" },
        format: { choices: ['text', 'json'], description: 'How to list them' },
    },
    async run({ auditor, format }) {
        const wanted = auditor && (0,_engine_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .checkAuditors */ .uA)(auditor);
        const rules = (await (0,_engine_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .loadCatalog */ .ak)())
            .map(({ id, severity, summary, optIn = false }) => ({ id, auditor: (0,_engine_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerOfRule */ .H0)(id), severity, optIn, summary }))
            .filter((rule) => wanted?.includes(rule.auditor) ?? true);
        const rows = rules.map(({ id, severity, optIn, summary }) => {
            return [id, `${severity.padEnd(5)}  ${summary}${optIn ? ' (opt-in)' : ''}`];
        });
        await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .print */ .yy)(format === 'json' ? (0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .safeJson */ .oi)(rules) : `${(0,_command_js__WEBPACK_IMPORTED_MODULE_2__/* .alignedRows */ .w)(rows)}\n`);
        return 0;
    },
});


}),

44792:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  H0: () => (ownerOfRule),
  ak: () => (loadCatalog),
  uA: () => (checkAuditors)
});
var _auditors_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82638);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60258);
var _scan_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82388);




async function loadCatalog() {
    const auditors = await Promise.all(_auditors_index_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.map(_auditors_index_js__WEBPACK_IMPORTED_MODULE_0__/* .loadAuditor */ .h6));
    return [...auditors.flatMap(({ rules }) => rules), ..._scan_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .SCAN_RULES */ .wF];
}
function ownerOfRule(id) {
    return (0,_auditors_index_js__WEBPACK_IMPORTED_MODULE_0__/* .auditorOfRule */ .Wl)(id) ?? 'scan';
}
function checkAuditors(names) {
    if (!Array.isArray(names) || names.length === 0)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('auditors must list at least one auditor.');
    const known = _auditors_index_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN;
    const unknown = names.find((name) => !known.includes(name));
    if (unknown === undefined)
        return _auditors_index_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN.filter((name) => names.includes(name));
    const name = typeof unknown === 'string' ? unknown : JSON.stringify(unknown);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Unknown auditor "${name}".`, {
        hint: (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(name, _auditors_index_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN) ?? `Use ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_auditors_index_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .mN, 'or')}.`,
    });
}


}),

82388:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  $x: () => (incomplete),
  B0: () => (unusedIgnore),
  D: () => (newIgnore),
  Hi: () => (policyChange),
  VY: () => (skippedFile),
  oZ: () => (MANDATORY_RULES),
  wF: () => (SCAN_RULES)
});
const incomplete = {
    id: 'scan/incomplete',
    severity: 'error',
    summary: 'Part of the audit could not be done',
    why: 'A file that could not be read, or a rule that failed, may hide anything. A clean result would be untrue.',
    remedy: 'Make the file readable, or add it to `ignore`. If a rule failed, report that as a bug in ci-guard.',
    details: 'This rule cannot be turned off, lowered or waived.',
    alwaysNew: true,
    confidential: true,
};
const skippedFile = {
    id: 'scan/skipped-file',
    severity: 'warn',
    summary: 'A file is past a limit, or hidden from the audit',
    why: 'What was not read was not audited. Padding a file, or moving it behind a link or into a submodule, is an easy way to hide something.',
    remedy: 'Split or simplify the file, raise `maxFileBytes` if that is the limit, or commit the file itself in place of a link or submodule. If it is audited elsewhere, add it to `ignore`.',
    details: 'Reported for a file past a size or analysis limit, and for a file that an auditor wants but that is not text, lies in a submodule, or is behind a link that leads to no file of the audited folder. It is an error when the change under audit, the staged files or a range of commits touched the file, or took it past the limit. It cannot be turned off, lowered or waived.',
    confidential: true,
};
const unusedIgnore = {
    id: 'scan/unused-ignore',
    severity: 'info',
    summary: 'An ignore comment or an `accept` entry waives nothing',
    why: 'A waiver that has outlived its finding will hide the next one in the same place.',
    remedy: 'Remove it, or correct the rule that it names.',
    details: "Only ci-guard's own comments are checked, outside Markdown, and only for rules that ran.",
    confidential: true,
};
const newIgnore = {
    id: 'scan/new-ignore',
    severity: 'info',
    summary: 'The change adds an ignore comment',
    why: 'The author of a change has excused part of it, and a reviewer should agree.',
    remedy: 'Check that the reason holds before you merge.',
    details: "Reported when a change is compared with its base, for ci-guard's comments and other scanners' alike, and " +
        'also when an old comment now covers a new finding.',
    confidential: true,
};
const policyChange = {
    id: 'scan/policy-change',
    severity: 'info',
    summary: 'The change edits the rules by which it is judged',
    why: 'Config, baseline and ignore files are read from the base, so that a change cannot excuse itself.',
    remedy: 'If this change depends on the edit, merge the edit first, in a pull request of its own.',
    details: 'The proposed file is still validated: one that would break every later audit ends this one with exit 2.',
    alwaysNew: true,
    confidential: true,
};
const SCAN_RULES = [incomplete, skippedFile, unusedIgnore, newIgnore, policyChange];
const MANDATORY_RULES = [incomplete, skippedFile];


})

};
