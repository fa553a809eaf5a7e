export const id = 6467;
export const ids = [6467];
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

86467:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  command: () => (explain_command)
});

var errors = __webpack_require__(62807);
var wording = __webpack_require__(60258);
var engine_catalog = __webpack_require__(44792);
var markdown_escape = __webpack_require__(57914);
;// CONCATENATED MODULE: ./build/report/rule-page.js

const LANGUAGES = { yml: 'yaml', py: 'python', rs: 'rust', rb: 'ruby', cs: 'csharp' };
function fileBlocks(files) {
    return Object.entries(files).flatMap(([path, text]) => {
        const extension = /\.(ya?ml|[jt]s|json|toml|py|go|rs|rb|cs|md|sh)$/.exec(path)?.[1] ?? 'text';
        return [`\`${path}\`:`, (0,markdown_escape/* fenced */.OF)(text.trimEnd(), LANGUAGES[extension] ?? extension)];
    });
}
function exampleBlocks({ bad, good, config }) {
    const changed = Object.fromEntries(Object.entries(good).filter(([path, text]) => bad[path] !== text));
    const removed = Object.keys(bad).filter((path) => !(path in good));
    return [
        '## Reported',
        ...(config ? fileBlocks({ '.ciguardrc.json': JSON.stringify(config, undefined, 2) }) : []),
        ...fileBlocks(bad),
        '## Not reported',
        ...(removed.length > 0 ? [`Without ${removed.map((path) => `\`${path}\``).join(' or ')}.`] : []),
        ...fileBlocks(changed),
    ];
}
function rulePage(rule, auditor) {
    const { id, severity, summary, why, remedy, details, examples, optIn, options = {}, zizmor = [], tags = [] } = rule;
    const facts = [
        `- Severity: ${severity}${optIn ? ', once `rules` in the config turns it on' : ''}`,
        `- Auditor: ${auditor}${rule.online ? ', with `online` or `--online`' : ''}`,
        ...(tags.length > 0 ? [`- Categories: ${tags.join(', ')}`] : []),
        ...(zizmor.length > 0 ? [`- Also waived by: \`zizmor: ignore[${zizmor.join(',')}]\``] : []),
    ];
    const optionLines = Object.entries(options).map(([name, { type, description }]) => `- \`${name}\` (${type === 'string' ? 'string' : 'list'}): ${description}`);
    const blocks = [
        `# ${id}`,
        `${summary}.`,
        facts.join('\n'),
        ...['## Why it matters', why, '## Remedy', remedy],
        ...(rule.fixes ? [rule.fixes] : []),
        ...(details ? ['## Details', details] : []),
        ...(optionLines.length > 0 ? ['## Options', optionLines.join('\n')] : []),
        ...(examples ? exampleBlocks(examples) : []),
    ];
    return `${blocks.join('\n\n')}\n`;
}

var command = __webpack_require__(33192);
var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/commands/explain.js






const LIST_THEM = 'Run `ci-guard rules` to list the rule ids.';
const explain_command = (0,command/* defineCommand */.N)({
    usage: 'explain RULE',
    description: 'Shows why a rule matters, how to put its findings right, and examples.',
    maxOperands: 1,
    flags: {},
    async run(_values, [id]) {
        if (id === undefined)
            throw new errors/* UsageError */.eb('Name a rule to explain.', { hint: LIST_THEM });
        const catalog = await (0,engine_catalog/* loadCatalog */.ak)();
        const rule = catalog.find((candidate) => candidate.id === id);
        if (!rule) {
            const hint = (0,wording/* didYouMean */.au)(id, catalog.map((candidate) => candidate.id));
            throw new errors/* UsageError */.eb(`Unknown rule "${id}".`, { hint: hint ?? LIST_THEM });
        }
        await (0,terminal/* print */.yy)(rulePage(rule, (0,engine_catalog/* ownerOfRule */.H0)(id)));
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
