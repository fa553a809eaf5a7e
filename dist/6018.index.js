export const id = 6018;
export const ids = [6018];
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
    workflows: { families: ['workflow'], load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8919), __webpack_require__.e(100), __webpack_require__.e(7085), __webpack_require__.e(5589), __webpack_require__.e(4582), __webpack_require__.e(1859)]).then(__webpack_require__.bind(__webpack_require__, 61859)) },
    secrets: { families: ['secret', 'privacy'], load: () => Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(234), __webpack_require__.e(9012)]).then(__webpack_require__.bind(__webpack_require__, 19012)) },
    'env-drift': { families: ['env'], load: () => __webpack_require__.e(/* import() */ 2102).then(__webpack_require__.bind(__webpack_require__, 42102)) },
    lockfile: { families: ['lockfile'], load: () => Promise.all(/* import() */[__webpack_require__.e(4523), __webpack_require__.e(168)]).then(__webpack_require__.bind(__webpack_require__, 90168)) },
    'agent-config': { families: ['agent'], load: () => __webpack_require__.e(/* import() */ 5371).then(__webpack_require__.bind(__webpack_require__, 35371)) },
    'mcp-source': { families: ['mcp-source'], load: () => __webpack_require__.e(/* import() */ 5267).then(__webpack_require__.bind(__webpack_require__, 35267)) },
    'mcp-design': { families: ['mcp-design'], load: () => Promise.all(/* import() */[__webpack_require__.e(3878), __webpack_require__.e(1788)]).then(__webpack_require__.bind(__webpack_require__, 1788)) },
};

async function loadAuditor(name) {
    return (await REGISTRY[name].load()).auditor;
}
function auditorOfRule(id) {
    return _core_auditor_names_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .m.find((name) => REGISTRY[name].families.some((family) => id.startsWith(`${family}/`)));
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
var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);

const BASELINE_FILE = '.ciguard-baseline.json';
const SANITY_FILE = '.sanity-patterns.json';
const LINE_WAIVER_FILES = ['.gitleaksignore', '.betterleaksignore'];
const WAIVER_FILES = [BASELINE_FILE, SANITY_FILE, ...LINE_WAIVER_FILES];
function baselineText(findings) {
    const lines = findings.map(({ file, ruleId, severity, count, fingerprint }) => {
        return `\n    ${JSON.stringify({ file, ruleId, severity, count, fingerprint })}`;
    });
    return `{\n  "formatVersion": 1,\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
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
    const { validate, generatedDocument, baselineSchema } = await loadValidator();
    return validate(generatedDocument(file), baselineSchema).findings;
}
function waivedLines(file, prefix) {
    return file.text.split('\n').flatMap((written) => {
        const parts = written.trim().split(':');
        if (parts.length > 3 && /^[0-9a-f]{7,64}$/i.test(parts[0] ?? ''))
            parts.shift();
        const path = parts.slice(0, -2).join(':').replaceAll('\\', '/').replace(/^\.\//, '');
        const isEntry = !path.startsWith('#') && path !== '' && path.startsWith(prefix);
        return isEntry ? `${path.slice(prefix.length)}:${parts.at(-1) ?? ''}` : [];
    });
}
async function readWaivers(files) {
    const root = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .prefixOf */ .MT)(files.prefix);
    const lines = new Map();
    for (const name of LINE_WAIVER_FILES) {
        for (const folder of new Set([root, ''])) {
            const file = await files.read(folder + name);
            for (const place of file ? waivedLines(file, root.slice(folder.length)) : [])
                lines.set(place, name);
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

97080:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  I: () => (matchesRule)
});
function matchesRule(pattern, id) {
    return pattern.endsWith('*') ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}


}),

55550:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  F: () => (buildReport)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
var _core_location_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17539);
var _core_report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14486);
var _core_severity_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96763);
var _core_version_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18614);
var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44792);
var _excerpts_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(81757);
var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81673);
var _passes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87746);
var _redactor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84807);
var _scan_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82388);











const NAMED_PER_REASON = 20;
function notScannedIn({ skipped }, redactor) {
    return [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(skipped, ([, reason]) => reason)]
        .sort(([a], [b]) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_6__/* .compareText */ .n6)(a, b))
        .map(([reason, files]) => {
        const paths = files.map(([path]) => path).sort(_core_location_js__WEBPACK_IMPORTED_MODULE_6__/* .compareText */ .n6);
        return {
            reason,
            count: paths.length,
            files: paths.slice(0, NAMED_PER_REASON).map((path) => redactor.path(path)),
        };
    });
}
function describeRules(rules, { policy }) {
    const sorted = [...new Set(rules)].sort((a, b) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_6__/* .compareText */ .n6)(a.id, b.id));
    return Object.fromEntries(sorted.map(({ id, severity, summary, why, remedy, tags = [] }) => [
        id,
        {
            auditor: (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerOfRule */ .H0)(id),
            severity,
            summary,
            why,
            remedy,
            tags,
            ...(policy.regimeOf(id).isLocked && { locked: true }),
        },
    ]));
}
function overruledSettings({ policy }) {
    return _scan_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .MANDATORY_RULES */ .oZ.filter((rule) => !policy.open.runs(rule)).map(({ id }) => `The config turns off ${id}, which cannot be turned off.`);
}
async function buildReport(outcome, plan) {
    const { counted, ignored, tree } = outcome;
    const redactor = new _redactor_js__WEBPACK_IMPORTED_MODULE_3__/* .Redactor */ .p((0,_passes_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsOf */ .f)(plan.policy.open, plan));
    const findingsOf = (instances) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .z)(instances).map(({ lead, count }) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingOf */ .h)(lead, count, redactor, plan));
    const all = [...counted, ...outcome.existing, ...ignored.keys()];
    const findings = findingsOf(counted);
    const existing = findingsOf(outcome.existing);
    const text = (cell) => redactor.text(cell);
    const leads = () => (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .z)(counted).map(({ lead }) => lead);
    return {
        version: _core_version_js__WEBPACK_IMPORTED_MODULE_7__/* .VERSION */ .x,
        formatVersion: _core_report_js__WEBPACK_IMPORTED_MODULE_8__/* .REPORT_FORMAT */ .t,
        auditors: plan.auditors,
        scope: {
            ...plan.scope,
            notes: [...plan.scope.notes, ...overruledSettings(plan), ...(plan.github?.notes() ?? [])].map(text),
        },
        filesScanned: outcome.filesScanned,
        summary: (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_9__/* .countBySeverity */ .Ot)(findings),
        findings,
        existing,
        fixed: findingsOf(outcome.fixed),
        ignored: (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .z)(ignored.keys()).map(({ lead, count }) => {
            const { by, reason } = ignored.get(lead);
            return { ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingOf */ .h)(lead, count, redactor, plan), waiver: { by, ...(reason && { reason: text(reason) }) } };
        }),
        notScanned: notScannedIn(tree, redactor),
        tables: outcome
            .tables([...findings, ...existing])
            .map(({ title, columns, rows }) => ({ title: text(title), columns, rows: rows.map((row) => row.map(text)) })),
        rules: describeRules([...all, ...outcome.fixed].map(({ rule }) => rule), plan),
        ...(plan.fixes &&
            counted.some(({ fix }) => fix) && {
            fixes: await (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(9718)]).then(__webpack_require__.bind(__webpack_require__, 59718))).previewFixes(outcome, plan, redactor),
        }),
        ...(plan.excerpts && { excerpts: await (0,_excerpts_js__WEBPACK_IMPORTED_MODULE_10__/* .excerptsFor */ .Y)(leads(), all, tree, redactor) }),
    };
}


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

81757:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Y: () => (excerptsFor),
  h: () => (ENV_FILE)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);
var _core_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14486);


const WIDTH = 140;
const LEAD_IN = 40;
const ENV_FILE = /(?:^|\/)(?:\.env(?:[._-][^/]*)?|env[._-](?:example|sample|template|tpl|dist|defaults))$|\.env$/;
function excerptOf(line, { column }) {
    const start = line.length <= WIDTH ? 0 : Math.max(0, column - 1 - LEAD_IN);
    return { text: line.slice(start, start + WIDTH), column: start + 1 };
}
async function excerptsFor(shown, all, tree, redactor) {
    const guarded = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(all.filter(({ rule, commit }) => rule.confidential && !commit).map(({ at }) => at), ({ file }) => file);
    const places = shown
        .filter(({ rule, commit }) => !rule.confidential && !commit)
        .flatMap(({ at, related }) => [at, ...related]);
    const excerpts = {};
    for (const [path, inFile] of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(places, ({ file }) => file)) {
        const file = ENV_FILE.test(path) ? undefined : await tree.read(path);
        const lines = file ? redactor.lines(file) : [];
        for (const at of inFile) {
            const line = lines[at.line - 1];
            const isGuarded = guarded.get(path)?.some((secret) => secret.line <= at.line && at.line <= secret.endLine);
            if (line && !isGuarded)
                excerpts[(0,_core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .excerptKey */ .j)({ ...at, file: redactor.path(path) })] = excerptOf(line, at);
        }
    }
    return excerpts;
}


}),

81673:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  h: () => (findingOf),
  z: () => (grouped)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79047);
var _core_location_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17539);
var _core_severity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96763);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60258);
var _instance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80972);





const MAX_MESSAGE = 1000;
function compareInstances(a, b) {
    return ((0,_core_location_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.at.file, b.at.file) ||
        a.at.line - b.at.line ||
        (0,_core_location_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.rule.id, b.rule.id) ||
        a.at.column - b.at.column ||
        (0,_core_location_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.message, b.message));
}
function grouped(instances) {
    const groups = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(instances, (instance) => instance.group ? JSON.stringify([instance.rule.id, ...instance.group.key]) : instance);
    return [...groups.values()]
        .map((members) => {
        const [lead] = members.sort((a, b) => (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .compareSeverity */ .zK)(a.severity, b.severity) || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_2__/* .compareLocations */ .Qr)(a.at, b.at));
        return { lead, count: members.length };
    })
        .sort((a, b) => compareInstances(a.lead, b.lead));
}
function findingOf(lead, count, redactor, { masks }) {
    const place = ({ file, line, column, endLine, endColumn }) => {
        return { file: redactor.path(file), line, column, endLine, endColumn };
    };
    const prose = (text) => (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(redactor.text(text), MAX_MESSAGE);
    const properties = Object.entries(lead.properties ?? {}).map(([name, value]) => [name, prose(value)]);
    if (masks && lead.masked !== undefined)
        properties.push(['masked', lead.masked]);
    return {
        ruleId: lead.rule.id,
        severity: lead.severity,
        ...place(lead.at),
        message: prose(count > 1 && lead.group?.message ? lead.group.message(count) : lead.message),
        suggestion: lead.suggestion === undefined ? lead.rule.remedy : prose(lead.suggestion),
        fingerprint: (0,_instance_js__WEBPACK_IMPORTED_MODULE_1__/* .shownFingerprintOf */ .B3)(lead),
        related: lead.related.map((related) => ({ ...place(related), label: prose(related.label) })),
        ...(lead.flow && lead.related.length > 0 && { flow: true }),
        ...(count > 1 && { instances: count }),
        ...(lead.commit && { commit: lead.commit }),
        ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
    };
}


}),

80972:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  B3: () => (shownFingerprintOf),
  Mt: () => (MAX_FINDINGS),
  RN: () => (faultKeyOf),
  ax: () => (fingerprintOf),
  hR: () => (instanceOf)
});
var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63076);


const MAX_FINDINGS = 10_000;
function instanceOf(rule, { waiver, ...hit }) {
    return {
        ...hit,
        rule,
        at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(hit.at),
        related: (hit.related ?? []).map(({ at, label }) => ({ ...(0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(at), label })),
        severity: hit.severity ?? rule.severity,
        ...(waiver && { comment: { ...waiver, at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(waiver.at) } }),
    };
}
function digest(parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}
function fingerprintOf({ rule, identity, at }, path = at.file) {
    return digest([rule.id, path, ...identity]);
}
function shownFingerprintOf(instance) {
    return instance.group ? digest([instance.rule.id, '', ...instance.group.key]) : fingerprintOf(instance);
}
function faultKeyOf({ rule, identity, privateIdentity }) {
    return JSON.stringify([rule.id, privateIdentity ?? identity]);
}


}),

87746:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  f: () => (settingsOf),
  j: () => (planPasses)
});
var _auditors_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82638);
var _syntax_path_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86299);


function settingsOf({ config }, { policy, identifiers }) {
    const { secretIgnore, allowActions, ignoreEnv, allowedHosts, privacy } = config;
    const listed = [...identifiers, ...(policy.open.waivers.sanity?.identifiers ?? [])];
    return { secretIgnore, allowActions, ignoreEnv, allowedHosts, privacy, identifiers: [...new Set(listed)] };
}
async function planPasses(options) {
    const { policy, includeUntracked, github } = options;
    const loaded = await Promise.all(options.auditors.map(async (name) => ({ name, auditor: await (0,_auditors_index_js__WEBPACK_IMPORTED_MODULE_0__/* .loadAuditor */ .h6)(name) })));
    const viewOf = (regime) => JSON.stringify([settingsOf(regime, options), regime.config.ignore, regime.config.maxFileBytes]);
    const apart = policy.locked && viewOf(policy.locked) !== viewOf(policy.open) ? policy.locked : undefined;
    return [policy.open, ...(apart ? [apart] : [])].map((regime) => {
        const runsHere = (rule) => {
            const governing = policy.regimeOf(rule.id);
            return (!apart || governing === regime) && governing.runs(rule) && (!rule.online || github !== undefined);
        };
        return {
            policy,
            settings: settingsOf(regime, options),
            ignores: (0,_syntax_path_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .pathMatcher */ .kZ)(regime.config.ignore),
            maxBytes: regime.config.maxFileBytes,
            includeUntracked,
            github,
            auditors: loaded
                .map((one) => ({ ...one, rules: one.auditor.rules.filter(runsHere) }))
                .filter(({ rules }) => rules.length > 0),
        };
    });
}


}),

10063:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  e: () => (run)
});

var auditors = __webpack_require__(82638);
var collections = __webpack_require__(79047);
var rule_patterns = __webpack_require__(97080);
var source_file = __webpack_require__(63076);
var redact = __webpack_require__(62157);
;// CONCATENATED MODULE: ./build/syntax/ignore-comments.js

const OWN_MARKER = 'ci-guard:ignore';
const SECRET_MARKERS = ['gitleaks:allow', 'betterleaks:allow', 'trufflehog:ignore', 'pragma: allowlist secret'];
const MARKER = new RegExp([OWN_MARKER, 'zizmor: ignore\\[', ...SECRET_MARKERS].join('|'), 'g');
const MAX_COMMENT = 500;
const MAX_BLOCK_LINES = 1000;
const MAX_GAP_LINES = 50;
const OPENERS = ['<!--', '{/*', '/**', '/*', '//', '--', '#', ';', '*', '%', 'rem', 'REM'];
const RULE_NAMES = /^[ \t]+([\w*/-]+(?:[ \t]*,[ \t]*[\w*/-]+)*)/;
const headOf = (file, number) => file.line(number).slice(0, MAX_COMMENT);
const indentOf = (line) => line.length - line.trimStart().length;
const isBlankOrComment = (line) => /^\s*(?:#|\/\/|$)/.test(line);
const startsItem = (line) => /^\s*-(?:\s|$)/.test(line);
const opensBlockScalar = (line) => /:[ \t]+[|>][\d+-]{0,2}[ \t]*(?:#|$)/.test(line);
function endOfBlock(file, first, indent = indentOf(headOf(file, first))) {
    let last = first;
    for (let number = first + 1; number <= Math.min(file.lineCount, first + MAX_BLOCK_LINES); number++) {
        const line = headOf(file, number);
        if (indentOf(line) > indent && line.trim() !== '')
            last = number;
        else if (!isBlankOrComment(line))
            break;
    }
    return last;
}
function nextCodeLine(file, after) {
    let number = after + 1;
    while (number < Math.min(file.lineCount, after + MAX_GAP_LINES) && isBlankOrComment(headOf(file, number)))
        number++;
    return number;
}
function enclosingItem(file, line) {
    let indent = Infinity;
    for (let number = line; number >= Math.max(1, line - MAX_BLOCK_LINES) && indent > 0; number--) {
        const text = headOf(file, number);
        if (isBlankOrComment(text) || indentOf(text) >= indent)
            continue;
        if (startsItem(text))
            return number;
        indent = indentOf(text);
    }
    return undefined;
}
function ownReach(file, line, standsAlone) {
    const target = standsAlone ? nextCodeLine(file, line) : line;
    if (!source_file/* YAML_FILE */.$l.test(file.path))
        return [line, target];
    const text = headOf(file, target);
    if (standsAlone && startsItem(text))
        return [line, endOfBlock(file, target)];
    const keyIndent = /^[\s-]*/.exec(text)?.[0].length;
    return [line, opensBlockScalar(text) ? endOfBlock(file, target, keyIndent) : target];
}
function zizmorReach(file, line, standsAlone) {
    const target = standsAlone ? nextCodeLine(file, line) : line;
    const first = enclosingItem(file, target) ?? target;
    return [Math.min(first, line), Math.max(line, endOfBlock(file, first))];
}
function reasonIn(rest) {
    const text = rest.split(/-->|\*\//)[0] ?? '';
    return text.replace(/^\s*(?:--|—)?/, '').trim() || undefined;
}
function commentAt(file, start, marker) {
    const { line, column } = file.position(start);
    const end = start + marker.length;
    const found = (dialect, length, names, reach, rest = '') => ({
        dialect,
        at: file.span(start, end + length),
        directive: file.text.slice(start, end + length),
        names,
        reason: reasonIn(rest),
        firstLine: reach[0],
        lastLine: reach[1],
    });
    if (SECRET_MARKERS.includes(marker))
        return found('secret-scanner', 0, [], [line, line]);
    const before = file.text.slice(start - Math.min(column - 1, MAX_COMMENT), start).trim();
    const after = file.text.slice(end, end + MAX_COMMENT).split('\n')[0] ?? '';
    if (!OPENERS.some((opener) => before.endsWith(opener)))
        return undefined;
    const standsAlone = OPENERS.includes(before) || /^[#/;-]+$/.test(before);
    const split = (list) => list.split(',').map((name) => name.trim());
    if (marker === OWN_MARKER) {
        const [written = '', list = '--'] = RULE_NAMES.exec(after) ?? [];
        const names = list === '--' ? [] : split(list);
        return found('ci-guard', written.length, names, ownReach(file, line, standsAlone), after.slice(written.length));
    }
    const close = after.indexOf(']');
    if (close < 0 || !source_file/* YAML_FILE */.$l.test(file.path))
        return undefined;
    const reach = zizmorReach(file, line, standsAlone);
    return found('zizmor', close + 1, split(after.slice(0, close)), reach, after.slice(close + 1));
}
const MAX_COMMENTS = 5000;
function ignoreComments(file) {
    const comments = [];
    for (const match of file.text.matchAll(MARKER)) {
        const comment = commentAt(file, match.index, match[0]);
        if (comment && comments.push(comment) === MAX_COMMENTS)
            break;
    }
    return comments;
}

;// CONCATENATED MODULE: ./build/engine/annotate.js






const SURROUNDING_LINES = [0, -1, 1, -2, 2, -3, 3];
const SURROUNDING_WIDTH = 200;
const isAboutSecrets = ({ rule }) => (0,auditors/* auditorOfRule */.Wl)(rule.id) === 'secrets';
function covers(comment, instance) {
    const { rule, at } = instance;
    const isInReach = at.line >= comment.firstLine && at.line <= comment.lastLine;
    switch (comment.dialect) {
        case 'ci-guard':
            return isInReach && comment.names.some((name) => (0,rule_patterns/* matchesRule */.I)(name, rule.id));
        case 'secret-scanner':
            return isInReach && isAboutSecrets(instance);
        case 'zizmor':
            return (isInReach || !instance.flow) && comment.names.some((name) => rule.zizmor?.includes(name));
    }
}
function coverageIn(instances) {
    const byLine = new Map();
    for (const instance of instances) {
        for (const { file, line } of [instance.at, ...instance.related]) {
            if (file === instance.at.file)
                (0,collections/* getOrCreate */.I)(byLine, line, () => new Set()).add(instance);
        }
    }
    return (comment) => {
        const covered = [];
        for (let line = comment.firstLine; line <= comment.lastLine; line++) {
            for (const instance of byLine.get(line) ?? [])
                if (covers(comment, instance))
                    covered.push(instance);
        }
        return covered;
    };
}
function commentsWithSafeReasons(file, { settings }) {
    const comments = ignoreComments(file);
    if (!comments.some(({ reason }) => reason))
        return comments;
    const blanked = ignoreComments(new source_file/* SourceFile */.sC(file.path, (0,redact/* blankSecrets */.G)(file, settings)));
    const reasons = new Map(blanked.map(({ at, reason }) => [at.start, reason]));
    return comments.map((comment) => ({ ...comment, reason: reasons.get(comment.at.start) }));
}
function annotateFile(file, instances, pass) {
    const { policy } = pass;
    const comments = commentsWithSafeReasons(file, pass);
    const coveredBy = coverageIn(comments.length > 0 ? instances : []);
    for (const comment of comments.reverse()) {
        const found = { at: (0,source_file/* locate */.x5)(comment.at), directive: comment.directive, reason: comment.reason };
        for (const instance of coveredBy(comment))
            instance.comment = found;
    }
    const allowed = policy.open.waivers.sanity?.allow ?? [];
    const allowedLines = new Map();
    for (const instance of instances) {
        const { line } = instance.at;
        if (allowed.length > 0 && isAboutSecrets(instance)) {
            instance.isOnAllowedLine = allowedLines.get(line) ?? allowed.some((text) => file.line(line).includes(text));
            allowedLines.set(line, instance.isOnAllowedLine);
        }
        instance.surroundings = SURROUNDING_LINES.map((shift) => file.line(line + shift).slice(0, SURROUNDING_WIDTH));
    }
}
async function annotate(tree, instances, pass) {
    for (const [path, inFile] of (0,collections/* groupBy */.$)(instances, ({ at }) => at.file)) {
        const file = await tree.read(path);
        if (file)
            annotateFile(file, inFile, pass);
    }
}

var wording = __webpack_require__(60258);
var engine_instance = __webpack_require__(80972);
;// CONCATENATED MODULE: ./build/engine/audit.js



function applyLevels(instances, policy) {
    return instances.flatMap((instance) => {
        const { rule, at } = instance;
        const severity = policy.regimeOf(rule.id).severityOf(rule, at.file, instance.severity);
        return severity === 'off' ? [] : { ...instance, severity };
    });
}
function moveOffLinks(instances, { linkTargets }) {
    if (linkTargets.size === 0)
        return instances;
    const moved = (at) => ({ ...at, file: linkTargets.get(at.file) ?? at.file });
    const byPlace = instances
        .map((instance) => ({ ...instance, at: moved(instance.at), related: instance.related.map(moved) }))
        .map((instance) => [JSON.stringify([instance.rule.id, instance.at, instance.identity]), instance]);
    return [...new Map(byPlace).values()];
}
function dropEchoesOfSecrets(instances, policy) {
    const lineOf = ({ at }) => `${at.file}:${at.line}`;
    const secretLines = new Set(instances.filter(({ rule }) => rule.id.startsWith('secret/')).map(lineOf));
    const yields = ({ rule }) => rule.yieldsToSecrets && !policy.regimeOf(rule.id).isLocked;
    return instances.filter((instance) => !(yields(instance) && secretLines.has(lineOf(instance))));
}
function* checkRules({ rules }, model, pass, blame) {
    for (const rule of rules) {
        const context = { settings: pass.settings, options: pass.policy.regimeOf(rule.id).optionsOf(rule) };
        try {
            for (const hit of rule.check(model, context))
                yield (0,engine_instance/* instanceOf */.hR)(rule, hit);
        }
        catch (error) {
            blame(`${rule.id} ran`, error);
        }
    }
}
function* withinLimit(instances, tree) {
    const tallies = new Map();
    for (const instance of instances) {
        const { rule, severity, at, group } = instance;
        const tally = (0,collections/* getOrCreate */.I)(tallies, `${rule.id} ${severity} ${at.file}`, () => ({
            findings: new Set(),
            isCut: false,
        }));
        const finding = group ? group.key.join('\0') : instance;
        if (tally.findings.size < engine_instance/* MAX_FINDINGS */.Mt)
            tally.findings.add(finding);
        if (tally.findings.has(finding))
            yield instance;
        else if (!tally.isCut) {
            tally.isCut = true;
            tree.reportLimit(at, `${rule.id} stopped at the limit of ${(0,wording/* plural */.LS)(engine_instance/* MAX_FINDINGS */.Mt, 'finding')} in one file.`);
        }
    }
}
async function audit(survey, pass, base) {
    const { tree } = survey;
    const found = [];
    const models = new Map();
    for (const active of pass.auditors) {
        const { name, auditor } = active;
        const facts = survey.factsOf(active);
        const blame = (doing, error) => {
            tree.reportFailure(facts.keys().next().value ?? '.', doing, error);
        };
        try {
            const model = await auditor.model(facts, survey.repositoryFor(active, base?.models.get(name)));
            models.set(name, model);
            for (const instance of withinLimit(checkRules(active, model, pass, blame), tree))
                found.push(instance);
            for (const { at, message } of auditor.gaps?.(model) ?? [])
                tree.reportLimit(at, message);
        }
        catch (error) {
            blame(`the ${name} auditor ran`, error);
        }
    }
    const inReach = applyLevels(found.filter(({ at }) => !pass.ignores(at.file)), pass.policy);
    return { instances: dropEchoesOfSecrets(moveOffLinks(inReach, tree), pass.policy), models };
}

var revision = __webpack_require__(72376);
var core_location = __webpack_require__(17539);
;// CONCATENATED MODULE: ./build/engine/pairing.js



const MAX_PAIRS_WEIGHED = 10_000;
function likeness(a, b) {
    const alike = (a.surroundings ?? []).filter((line, index) => line === b.surroundings?.[index]);
    return alike.length + (a.severity === b.severity ? 10 : 0);
}
function pairCopies(now, before) {
    const candidates = now.length * before.length > MAX_PAIRS_WEIGHED
        ? now.slice(0, before.length).map((current, index) => ({ current, old: before[index], score: 0 }))
        : now.flatMap((current) => before.map((old) => ({ current, old, score: likeness(current, old) })));
    const taken = new Set();
    for (const { current, old } of candidates.sort((a, b) => b.score - a.score)) {
        if (current.before || taken.has(old))
            continue;
        current.before = old;
        taken.add(old);
    }
}
function pairWithBase(now, before, renames) {
    for (const instance of now)
        instance.formerPath = renames.get(instance.at.file);
    const byFault = (instances) => (0,collections/* groupBy */.$)(instances.toSorted((a, b) => (0,core_location/* compareLocations */.Qr)(a.at, b.at)), (instance) => `${instance.formerPath ?? instance.at.file}\0${(0,engine_instance/* faultKeyOf */.RN)(instance)}`);
    const old = byFault(before);
    for (const [key, copies] of byFault(now))
        pairCopies(copies, old.get(key) ?? []);
    const guessable = new Set(before.filter((one) => one.privateIdentity).map((one) => (0,engine_instance/* fingerprintOf */.ax)(one)));
    for (const one of now.filter(({ privateIdentity, before: match }) => privateIdentity && !match)) {
        one.takesOverFingerprint = guessable.has((0,engine_instance/* fingerprintOf */.ax)(one, one.formerPath));
    }
    const kept = new Set(now.map((instance) => instance.before));
    return before.filter((instance) => !kept.has(instance));
}

var paths = __webpack_require__(26182);
var gitignore = __webpack_require__(32104);
;// CONCATENATED MODULE: ./build/engine/reach.js

const GENERATED = new Set(['node_modules', 'vendor', 'dist', 'build', 'target', 'coverage', '.venv', '.cache']);
const IN_GENERATED_FOLDER = new RegExp(`(?:^|/)(?:${[...GENERATED].join('|').replaceAll('.', '\\.')})/`);
const MANIFESTS = new Set(['package.json', 'Cargo.toml', 'pyproject.toml']);
function isInMember(path, members) {
    for (const folder of (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(path))) {
        if (members.has(folder))
            return true;
        if (GENERATED.has((0,paths/* nameOf */.Vb)(folder)))
            return false;
    }
    return false;
}
async function projectFiles(entries, tree) {
    const generated = new Set(entries.filter(({ path }) => IN_GENERATED_FOLDER.test(path) && !path.startsWith('.github/')));
    if (generated.size === 0)
        return entries;
    const isOwn = ({ path }) => !path.includes('node_modules/');
    if ([...generated].some((entry) => MANIFESTS.has((0,paths/* nameOf */.Vb)(entry.path)) && isOwn(entry))) {
        const { workspaceMembers } = await __webpack_require__.e(/* import() */ 9734).then(__webpack_require__.bind(__webpack_require__, 89734));
        const paths = entries.filter(isOwn).map(({ path }) => path);
        const members = await workspaceMembers(paths, (path) => tree.read(path));
        for (const entry of generated)
            if (isInMember(entry.path, members))
                generated.delete(entry);
    }
    return entries.filter((entry) => !generated.has(entry));
}
async function reachOf(tree, { ignores, auditors, includeUntracked }) {
    const needs = (reach) => auditors.some(({ auditor }) => auditor.reach === reach);
    const kept = [];
    for (const entry of tree.source.entries) {
        if (ignores(entry.path))
            tree.skipped.set(entry.path, 'ignored');
        else
            kept.push(entry);
    }
    const committed = includeUntracked ? kept : kept.filter(({ tracked }) => tracked);
    if (needs('committed') && committed.length < kept.length) {
        for (const { path, tracked } of kept)
            if (!tracked)
                tree.skipped.set(path, 'untracked');
    }
    return { committed, project: needs('project') ? await projectFiles(kept, tree) : [] };
}

;// CONCATENATED MODULE: ./build/engine/survey.js





const READS_IN_FLIGHT = 32;
const MARKER_BYTES = Buffer.from(OWN_MARKER);
class Survey {
    tree;
    commented = [];
    #pass;
    #reach;
    #results = new Map();
    #peer;
    constructor(tree, pass, reach) {
        this.tree = tree;
        this.#pass = pass;
        this.#reach = reach;
    }
    static async of(tree, pass, options = {}) {
        const survey = new Survey(tree, pass, await reachOf(tree, pass));
        if (options.peer)
            [survey.#peer, options.peer.#peer] = [options.peer, survey];
        await survey.#readFiles(options.onProgress);
        return survey;
    }
    factsOf({ name, auditor }) {
        const results = this.#resultsOf(name);
        const facts = new Map();
        for (const { path } of this.#reach[auditor.reach]) {
            if (results.get(path) !== undefined)
                facts.set(path, results.get(path));
        }
        return facts;
    }
    repositoryFor({ name, auditor }, base) {
        const { tree } = this;
        const read = async (path) => (await tree.read(path)) ??
            (auditor.followsLinks && tree.skipped.get(path) === 'link' ? tree.readThroughLink(path) : undefined);
        return {
            settings: this.#pass.settings,
            files: this.#reach[auditor.reach],
            base,
            github: this.#pass.github,
            has: (path) => tree.entry(path) !== undefined,
            read,
            derive: async (path, key, reduce) => {
                const purpose = `${name}:${key}`;
                const results = this.#resultsOf(purpose);
                if (!results.has(path) && !this.#borrow(purpose, path)) {
                    const file = await read(path);
                    if (file)
                        this.#keep(purpose, file, name, reduce);
                }
                return results.get(path);
            },
            isGitIgnored: (path) => this.#isGitIgnored(path),
        };
    }
    #resultsOf(purpose) {
        return (0,collections/* getOrCreate */.I)(this.#results, purpose, () => new Map());
    }
    #borrow(purpose, path) {
        const peer = this.#peer;
        if (!peer || !peer.#resultsOf(purpose).has(path) || peer.tree.linkTargets.has(path))
            return false;
        const id = this.tree.contentId(path);
        if (id === undefined || id !== peer.tree.contentId(path))
            return false;
        this.#resultsOf(purpose).set(path, peer.#resultsOf(purpose).get(path));
        return true;
    }
    #isKnownBinary(path) {
        const other = this.#peer?.tree;
        return other?.skipped.get(path) === 'binary' && other.contentId(path) === this.tree.contentId(path);
    }
    #tasks() {
        const tasks = new Map();
        for (const active of this.#pass.auditors) {
            for (const entry of this.#reach[active.auditor.reach]) {
                const { path } = entry;
                if (!active.auditor.wants(path) || this.#borrow(active.name, path) || this.#isKnownBinary(path))
                    continue;
                (0,collections/* getOrCreate */.I)(tasks, entry, () => ({ entry, readers: [] })).readers.push(active);
            }
        }
        return [...tasks.values()];
    }
    async #readFiles(onProgress) {
        const tasks = this.#tasks();
        const inFlight = [];
        let done = 0;
        for (const task of tasks) {
            const pending = this.#perform(task);
            if (pending && inFlight.push(pending) >= READS_IN_FLIGHT)
                await inFlight.shift();
            onProgress?.({ done: ++done, total: tasks.length, unit: 'file' });
        }
        await Promise.all(inFlight);
    }
    #perform(task) {
        const file = this.tree.open(task.entry);
        return file instanceof Promise ? file.then((read) => this.#finish(task, read)) : this.#finish(task, file);
    }
    #finish({ entry: { path }, readers }, file) {
        if (file)
            this.#handOut(file, readers);
        if (file !== undefined || this.tree.skipped.get(path) !== 'link')
            return undefined;
        const followers = readers.filter(({ auditor }) => auditor.followsLinks);
        if (followers.length === 0)
            return undefined;
        return this.tree.readThroughLink(path).then((linked) => {
            if (linked)
                this.#handOut(linked, followers);
        });
    }
    #handOut(file, readers) {
        if (file.bytes.includes(MARKER_BYTES))
            this.commented.push(file.path);
        for (const { name, auditor } of readers)
            this.#keep(name, file, name, () => auditor.read(file, this.#pass.settings));
    }
    #keep(purpose, file, auditor, reduce) {
        try {
            this.#resultsOf(purpose).set(file.path, reduce(file));
        }
        catch (error) {
            this.tree.reportFailure(file.path, `the ${auditor} auditor read this file`, error);
        }
    }
    async #isGitIgnored(path) {
        const rules = new gitignore/* GitignoreRules */.i();
        for (const folder of (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(path))) {
            const file = await this.tree.read(`${(0,paths/* prefixOf */.MT)(folder)}.gitignore`);
            if (file)
                rules.add(folder, file.text);
        }
        return rules.excludes(path, false);
    }
}

var errors = __webpack_require__(62807);
var blob_id = __webpack_require__(10389);
var scan_rules = __webpack_require__(82388);
;// CONCATENATED MODULE: ./build/engine/tree.js







const MAX_LINK_HOPS = 8;
const problemKey = ({ at, message }) => `${at.file}\0${message}`;
class Tree {
    source;
    scanned = new Set();
    skipped = new Map();
    linkTargets = new Map();
    #entries;
    #maxBytes;
    #problems = new Map();
    #contentIds;
    constructor(source, { maxBytes, identifyContent = false }) {
        this.source = source;
        this.#entries = new Map(source.entries.map((entry) => [entry.path, entry]));
        this.#maxBytes = maxBytes;
        this.#contentIds = identifyContent && !source.isAsIndexed ? new Map() : undefined;
    }
    get problems() {
        return [...this.#problems.values()];
    }
    hasProblem(like) {
        return this.#problems.has(problemKey(like));
    }
    entry(path) {
        return this.#entries.get(path);
    }
    contentId(path) {
        return this.#contentIds?.get(path) ?? this.entry(path)?.blob;
    }
    open(entry) {
        const content = entry.kind
            ? { kind: 'skipped', reason: entry.kind }
            : this.source.read(entry, this.#maxBytes);
        return 'kind' in content ? this.#take(entry, content) : content.then((read) => this.#take(entry, read));
    }
    async read(path) {
        const entry = this.entry(path);
        return entry && this.open(entry);
    }
    async readThroughLink(path) {
        let entry = this.entry(path);
        for (let hops = 0; entry && hops < MAX_LINK_HOPS && (hops === 0 || entry.kind === 'link'); hops++) {
            entry = this.entry((await this.source.resolveLink(entry)) ?? '');
        }
        const target = entry && entry.path !== path ? await this.open(entry) : undefined;
        if (!target)
            return undefined;
        this.skipped.delete(path);
        this.linkTargets.set(path, target.path);
        return new source_file/* SourceFile */.sC(path, target.bytes);
    }
    reportLimit(at, message) {
        this.#report((0,engine_instance/* instanceOf */.hR)(scan_rules/* skippedFile */.VY, { at, message, identity: [] }));
    }
    reportFailure(path, doing, error) {
        if (error instanceof errors/* LimitError */.oC)
            this.reportLimit((0,core_location/* startOfFile */.Si)(path), error.message);
        else
            this.#reportIncomplete(path, `Something failed while ${doing}: ${(0,errors/* describeError */.Uc)(error)}`, doing);
    }
    #reportIncomplete(path, message, identity) {
        this.#report((0,engine_instance/* instanceOf */.hR)(scan_rules/* incomplete */.$x, { at: (0,core_location/* startOfFile */.Si)(path), message, identity: [identity] }));
    }
    #report(problem) {
        this.#problems.set(problemKey(problem), problem);
    }
    #take({ path, blob }, content) {
        if (content.kind === 'text') {
            this.scanned.add(path);
            if (this.#contentIds?.has(path) === false)
                this.#contentIds.set(path, (0,blob_id/* blobIdOf */.m)(content.bytes, blob));
            return new source_file/* SourceFile */.sC(path, content.bytes);
        }
        if (content.kind === 'skipped') {
            if (!this.linkTargets.has(path))
                this.skipped.set(path, content.reason);
        }
        else if (content.kind === 'unreadable') {
            this.#reportIncomplete(path, `This could not be read: ${content.cause.replace(/\.$/, '')}.`, 'unreadable');
        }
        else {
            const sizes = `${(0,wording/* plural */.LS)(content.size, 'byte')}; maxFileBytes is ${(0,wording/* plural */.LS)(this.#maxBytes, 'byte')}`;
            this.reportLimit((0,core_location/* startOfFile */.Si)(path), `This file was not audited. It has ${sizes}.`);
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/engine/history.js







const BLOBS_IN_FLIGHT = 16;
async function* mapAhead(items, map) {
    const pending = [];
    for (const item of items) {
        if (pending.push(map(item)) >= BLOBS_IN_FLIGHT)
            yield await pending.shift();
    }
    for (const result of pending)
        yield await result;
}
class Versions {
    problems = [];
    scanned = 0;
    #git;
    #pass;
    #found = new Map();
    constructor(git, pass) {
        this.#git = git;
        this.#pass = pass;
    }
    async instancesIn(entry, commit) {
        const key = `${entry.blob ?? ''}${entry.path}`;
        const found = this.#found.get(key) ?? this.#audit(entry, commit);
        this.#found.set(key, found);
        this.#found.set(key, await found);
        return found;
    }
    async #audit(entry, commit) {
        const pass = this.#pass;
        const tree = new Tree((0,revision/* storedSource */.HK)(this.#git, [entry], ''), { maxBytes: pass.maxBytes });
        const { instances } = await audit(await Survey.of(tree, pass), pass);
        await annotate(tree, instances, pass);
        this.scanned += tree.scanned.size;
        this.problems.push(...tree.problems.map((problem) => ({ ...problem, commit })));
        return instances;
    }
}
async function addedBy(change, versions) {
    const { entry, parentBlobs, commit } = change;
    const instances = (await versions.instancesIn(entry, commit)).map((instance) => ({ ...instance, commit }));
    for (const blob of instances.length > 0 ? parentBlobs : []) {
        pairWithBase(instances, await versions.instancesIn({ ...entry, blob }, commit), new Map());
    }
    return instances.filter(({ before }) => !before).map(({ takesOverFingerprint, ...added }) => added);
}
async function auditHistory(history, pass, onProgress) {
    const auditors = pass.auditors.filter(({ name }) => name === 'secrets');
    const versions = new Versions(history.git, { ...pass, auditors });
    const order = new Map(history.commits.map((commit, index) => [commit, index + 1]));
    const firstCommits = new Map();
    const instances = [];
    for await (const changes of auditors.length > 0 ? history.changes() : []) {
        for await (const added of mapAhead(changes, (change) => addedBy(change, versions))) {
            for (const instance of added) {
                const key = `${instance.at.file}\0${(0,engine_instance/* faultKeyOf */.RN)(instance)}`;
                if (!firstCommits.has(key))
                    firstCommits.set(key, instance.commit);
                if (firstCommits.get(key) === instance.commit)
                    instances.push(instance);
            }
        }
        const done = order.get(changes.at(-1)?.commit ?? '');
        if (done)
            onProgress?.({ done, total: order.size, unit: 'commit' });
    }
    return { instances, problems: versions.problems, versionsScanned: versions.scanned };
}

var catalog = __webpack_require__(44792);
var waiver_files = __webpack_require__(10769);
;// CONCATENATED MODULE: ./build/engine/waive.js




function commentApplies(instance, { policy, fromFork }) {
    const { config, isLocked } = policy.regimeOf(instance.rule.id);
    if (!instance.comment || isLocked || config.inlineIgnores === 'never')
        return false;
    if (config.inlineIgnores === 'always' || !fromFork || instance.severity !== 'error')
        return true;
    return instance.before?.comment !== undefined && instance.before.severity === 'error';
}
function acceptanceOf(instance, accept) {
    if (accept.length === 0 || instance.takesOverFingerprint)
        return undefined;
    const names = [(0,engine_instance/* shownFingerprintOf */.B3)(instance), (0,engine_instance/* fingerprintOf */.ax)(instance), (0,engine_instance/* fingerprintOf */.ax)(instance, instance.formerPath)];
    return accept.find(({ fingerprint }) => names.includes(fingerprint));
}
function secretWaiver(instance, { waivers }, hasBase) {
    const { sanity, lines } = waivers;
    if (sanity && (instance.isOnAllowedLine || sanity.allowFiles.some((part) => instance.at.file.includes(part)))) {
        return { by: waiver_files/* SANITY_FILE */.Ct };
    }
    const at = hasBase ? instance.before?.at : instance.at;
    const by = at && lines.get(`${at.file}:${at.line}`);
    return by ? { by } : undefined;
}
function waiverOf(instance, circumstances) {
    if (scan_rules/* MANDATORY_RULES */.oZ.includes(instance.rule))
        return undefined;
    if (commentApplies(instance, circumstances)) {
        const reason = instance.comment?.reason;
        return { by: 'comment', ...(reason && { reason }) };
    }
    const regime = circumstances.policy.regimeOf(instance.rule.id);
    const acceptance = acceptanceOf(instance, regime.config.accept);
    if (acceptance)
        return { by: 'accept', reason: acceptance.reason };
    return isAboutSecrets(instance) ? secretWaiver(instance, regime, circumstances.hasBase) : undefined;
}

;// CONCATENATED MODULE: ./build/engine/ignore-review.js











const MARKDOWN = /\.mdx?$/i;
async function idleness(name, ran) {
    if (ran.some((id) => (0,rule_patterns/* matchesRule */.I)(name, id)))
        return `There is no ${name} finding here for this comment to waive.`;
    const ids = (await (0,catalog/* loadCatalog */.ak)()).map(({ id }) => id);
    if (ids.some((id) => (0,rule_patterns/* matchesRule */.I)(name, id)))
        return undefined;
    return `This comment names "${name}", which is not a rule. ${(0,wording/* didYouMean */.au)(name, ids) ?? ''}`.trim();
}
async function unusedIn(file, instances, ran) {
    const coveredBy = coverageIn(instances);
    const unused = [];
    for (const comment of ignoreComments(file).filter(({ dialect }) => dialect === 'ci-guard')) {
        const report = (message, name) => message && unused.push((0,engine_instance/* instanceOf */.hR)(scan_rules/* unusedIgnore */.B0, { at: comment.at, message, identity: [name] }));
        const covered = [...new Set(coveredBy(comment).map(({ rule }) => rule.id))];
        if (comment.names.length === 0)
            report('This comment names no rule, so it waives nothing.', '');
        for (const name of comment.names) {
            if (!covered.some((id) => (0,rule_patterns/* matchesRule */.I)(name, id)))
                report(await idleness(name, ran), name);
        }
        if (unused.length >= engine_instance/* MAX_FINDINGS */.Mt)
            break;
    }
    return unused;
}
async function unusedComments(tree, paths, instances, passes) {
    const ran = passes.flatMap(({ auditors }) => auditors.flatMap(({ rules }) => rules.map(({ id }) => id)));
    const byFile = (0,collections/* groupBy */.$)(instances, ({ at }) => at.file);
    const unused = [];
    for (const path of paths) {
        const file = MARKDOWN.test(path) ? undefined : await tree.read(path);
        if (file)
            unused.push(await unusedIn(file, byFile.get(path) ?? [], ran));
    }
    return unused.flat();
}
function unusedAcceptances(file, instances, { policy }) {
    const { accept } = policy.open.config;
    const used = new Set(instances.map((instance) => acceptanceOf(instance, accept)));
    return accept.flatMap((acceptance) => {
        const { fingerprint } = acceptance;
        const start = file.text.indexOf(fingerprint);
        if (used.has(acceptance) || start < 0)
            return [];
        const at = file.span(start, start + fingerprint.length);
        return (0,engine_instance/* instanceOf */.hR)(scan_rules/* unusedIgnore */.B0, { at, message: 'No finding has this fingerprint.', identity: [fingerprint] });
    });
}
function describeNewComment(directive, covered, circumstances) {
    const ids = (instances) => (0,wording/* listOf */.c3)([...new Set(instances.map(({ rule }) => rule.id))], 'and');
    const waived = covered.filter((instance) => commentApplies(instance, circumstances));
    const refused = covered.filter((instance) => !commentApplies(instance, circumstances));
    const [first] = refused;
    const { policy } = circumstances;
    const regime = first && policy.regimeOf(first.rule.id);
    const because = regime?.isLocked
        ? 'the policy locks that rule'
        : regime?.config.inlineIgnores === 'never'
            ? 'inlineIgnores is "never"'
            : 'a fork cannot waive its own error';
    return [
        waived.length > 0 ? `"${directive}" newly waives ${ids(waived)}.` : `The change adds "${directive}".`,
        ...(first ? [`It does not apply to ${ids(refused)}: ${because}.`] : []),
    ].join(' ');
}
function addedComments(file, before) {
    const keyOf = ({ directive, at, lastLine }) => `${directive}\0${at.source.line(lastLine).trim()}`;
    const now = ignoreComments(file);
    const old = before && now.length > 0 ? ignoreComments(before) : [];
    const oldCounts = (0,collections/* groupBy */.$)(old, ({ directive }) => directive);
    const unmoved = new Set(old.map(keyOf));
    return [...(0,collections/* groupBy */.$)(now, ({ directive }) => directive)].flatMap(([directive, comments]) => comments
        .sort((a, b) => Number(unmoved.has(keyOf(b))) - Number(unmoved.has(keyOf(a))))
        .slice(oldCounts.get(directive)?.length ?? 0));
}
async function newComments(trees, instances, circumstances) {
    const { head, base, renames } = trees;
    const comments = new Map();
    const note = (at, directive) => (0,collections/* getOrCreate */.I)(comments, `${at.file}:${at.line}:${at.column}`, () => ({ at, directive, covered: [] }));
    for (const path of head.scanned) {
        const formerPath = renames.get(path) ?? path;
        const id = head.contentId(path);
        const file = (id && id === base.contentId(formerPath)) || MARKDOWN.test(path) ? undefined : await head.read(path);
        if (!file || ignoreComments(file).length === 0)
            continue;
        for (const { at, directive } of addedComments(file, await base.read(formerPath)))
            note((0,source_file/* locate */.x5)(at), directive);
    }
    for (const instance of instances) {
        const { comment, before, rule } = instance;
        const isOld = before?.comment && before.severity === instance.severity;
        if (comment && !isOld && (0,auditors/* auditorOfRule */.Wl)(rule.id))
            note(comment.at, comment.directive).covered.push(instance);
    }
    return [...comments.values()].map(({ at, directive, covered }) => {
        const message = describeNewComment(directive, covered, circumstances);
        return { ...(0,engine_instance/* instanceOf */.hR)(scan_rules/* newIgnore */.D, { at, message, identity: [directive] }), commit: covered[0]?.commit };
    });
}

var severity = __webpack_require__(96763);
;// CONCATENATED MODULE: ./build/engine/judge.js





const isNoWorse = (now, then) => (0,severity/* compareSeverity */.zK)(now, then) >= 0;
function wasInBase({ before, severity }, circumstances) {
    return before !== undefined && isNoWorse(severity, before.severity) && !commentApplies(before, circumstances);
}
function baselineClaims({ policy }) {
    const copies = policy.open.waivers.baseline.map((entry) => ({ ...entry }));
    const byFingerprint = (0,collections/* groupBy */.$)(copies, ({ fingerprint }) => fingerprint);
    return (instance) => {
        if (copies.length === 0 || instance.takesOverFingerprint || policy.regimeOf(instance.rule.id).isLocked)
            return false;
        const entry = byFingerprint
            .get((0,engine_instance/* fingerprintOf */.ax)(instance, instance.formerPath))
            ?.find(({ count, severity }) => count > 0 && isNoWorse(instance.severity, severity));
        if (entry)
            entry.count--;
        return entry !== undefined;
    };
}
function judge(instances, circumstances) {
    const counted = [];
    const existing = [];
    const ignored = new Map();
    const claimFromBaseline = baselineClaims(circumstances);
    const oldFirst = (a, b) => Number(!a.before) - Number(!b.before) || (0,core_location/* compareLocations */.Qr)(a.at, b.at);
    for (const instance of instances.toSorted(oldFirst)) {
        const waiver = waiverOf(instance, circumstances);
        if (waiver)
            ignored.set(instance, waiver);
        else if (instance.rule.alwaysNew)
            counted.push(instance);
        else
            (claimFromBaseline(instance) || wasInBase(instance, circumstances) ? existing : counted).push(instance);
    }
    return { counted, existing, ignored };
}

var engine_passes = __webpack_require__(87746);
;// CONCATENATED MODULE: ./build/engine/run.js













function weighAgainstBase(problem, head, base) {
    if (problem.rule !== scan_rules/* skippedFile */.VY)
        return problem;
    const id = head.contentId(problem.at.file);
    const isUntouched = !problem.commit && id !== undefined && id === base.contentId(problem.at.file);
    return isUntouched && base.hasProblem(problem) ? { ...problem, before: problem } : { ...problem, severity: 'error' };
}
async function runPass(pass, plan) {
    const { maxBytes } = pass;
    const { onProgress, base } = plan;
    const tree = new Tree(plan.head, { maxBytes, identifyContent: base !== undefined });
    const survey = await Survey.of(tree, pass, { onProgress });
    const baseTree = base && new Tree(base.source, { maxBytes });
    const before = baseTree && (await audit(await Survey.of(baseTree, pass, { peer: survey }), pass));
    const now = await audit(survey, pass, before);
    await annotate(tree, now.instances, pass);
    if (before)
        await annotate(baseTree, before.instances, pass);
    const gone = base && before ? pairWithBase(now.instances, before.instances, base.renames) : [];
    const past = plan.history && (await auditHistory(plan.history, pass, onProgress));
    const atTip = new Set(now.instances.map(engine_instance/* faultKeyOf */.RN));
    const inBase = new Set(before?.instances.map(engine_instance/* faultKeyOf */.RN));
    const buried = past?.instances.filter((one) => !atTip.has((0,engine_instance/* faultKeyOf */.RN)(one)) && !inBase.has((0,engine_instance/* faultKeyOf */.RN)(one))) ?? [];
    const problems = [...(past?.problems ?? []), ...tree.problems].filter(({ at }) => !pass.ignores(at.file));
    const unread = new Set(tree.problems.map(({ at }) => at.file));
    return {
        survey,
        baseTree,
        instances: [...now.instances, ...buried],
        gone: gone.filter(({ at }) => !unread.has(at.file) && tree.skipped.get(at.file) !== 'missing'),
        problems: problems.map((problem) => (baseTree ? weighAgainstBase(problem, tree, baseTree) : problem)),
        filesScanned: plan.head.entries.length > 0 ? tree.scanned.size : (past?.versionsScanned ?? 0),
        tables: (findings) => pass.auditors.flatMap(({ name, auditor }) => {
            const own = findings.filter(({ ruleId }) => auditor.rules.some(({ id }) => id === ruleId));
            return now.models.has(name) ? (auditor.tables?.(now.models.get(name), own) ?? []) : [];
        }),
    };
}
function distinctProblems(results, { policy }) {
    const all = results.flatMap(({ problems }) => problems);
    const distinct = new Map(all.map((problem) => [problemKey(problem), problem]));
    return [...distinct.values()].map((problem) => {
        const isRaised = policy.regimeOf(problem.rule.id).levelOf(problem.rule, problem.at.file) === 'error';
        return isRaised ? { ...problem, severity: 'error' } : problem;
    });
}
async function reviewWaivers({ survey, baseTree }, instances, { plan, passes, circumstances }) {
    const { tree } = survey;
    const { base, policy, scope } = plan;
    const unused = await unusedComments(tree, survey.commented, instances, passes);
    if (base && baseTree) {
        const isUntouched = ({ at }) => tree.contentId(at.file) === baseTree.contentId(at.file);
        const added = await newComments({ head: tree, base: baseTree, renames: base.renames }, instances, circumstances);
        return [...unused.map((one) => (isUntouched(one) ? { ...one, before: one } : one)), ...added];
    }
    const sawEverything = scope.mode === 'all' && plan.auditors.length === auditors/* AUDITORS */.mN.length;
    const configFile = plan.head.policy.prefix === '' && tree.entry(policy.configFile?.path ?? '') && policy.configFile;
    return [...unused, ...(sawEverything && configFile ? unusedAcceptances(configFile, instances, circumstances) : [])];
}
async function run(plan) {
    const { policy, fromFork } = plan;
    const circumstances = { policy, fromFork, hasBase: plan.base !== undefined };
    const passes = await (0,engine_passes/* planPasses */.j)(plan);
    const results = [];
    for (const pass of passes)
        results.push(await runPass(pass, plan));
    const main = results[0];
    const instances = results
        .flatMap((result) => result.instances)
        .filter(({ at, rule }) => !(at.file === plan.identifierFile && rule.id.startsWith('privacy/')));
    const remarks = await reviewWaivers(main, instances, { plan, passes, circumstances });
    const own = [...applyLevels([...remarks, ...(plan.findings ?? [])], policy), ...distinctProblems(results, plan)];
    const inTheBase = { policy, fromFork: false, hasBase: false };
    return {
        ...judge([...instances, ...own], circumstances),
        fixed: results.flatMap(({ gone }) => gone).filter((instance) => !waiverOf(instance, inTheBase)),
        tree: main.survey.tree,
        filesScanned: Math.max(...results.map(({ filesScanned }) => filesScanned)),
        tables: (findings) => results.flatMap(({ tables }) => tables(findings)),
    };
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
    summary: 'A file is past a size or analysis limit',
    why: 'What lies past the limit was not audited, and padding a file is an easy way to hide something in it.',
    remedy: 'Split or simplify the file, raise `maxFileBytes` if that is the limit, or add the file to `ignore`.',
    details: 'It is an error when the change under audit touched the file, or took it past the limit. It cannot be turned off, lowered or waived.',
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


}),

96018:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  configOf: () => (configOf),
  scanFiles: () => (scanFiles),
  scanFolder: () => (scanFolder),
  withOutcome: () => (withOutcome)
});

var external_node_fs_ = __webpack_require__(73024);
var build_auditors = __webpack_require__(82638);
var rule_patterns = __webpack_require__(97080);
var paths = __webpack_require__(26182);
var path_patterns = __webpack_require__(86299);
;// CONCATENATED MODULE: ./build/config/find-config.js


const CONFIG_FILE = '.ciguardrc.json';
const loadParser = () => Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8343), __webpack_require__.e(3812)]).then(__webpack_require__.bind(__webpack_require__, 63812));
async function parseConfigFile(file, loadCatalog) {
    const isManifest = (0,paths/* nameOf */.Vb)(file.path) === 'package.json';
    if (isManifest && !file.bytes.includes('"ciguard"'))
        return undefined;
    const { jsonDocument, manifestDocument, parseSettings } = await loadParser();
    const document = isManifest ? manifestDocument(file) : jsonDocument(file);
    return document && { file, keys: await parseSettings(document, 'config', loadCatalog) };
}
function seenFrom(subfolder, keys) {
    const { ignore, secretIgnore, overrides } = keys;
    return {
        ...keys,
        ...(ignore && { ignore: (0,path_patterns/* rebasePatterns */.w_)(ignore, subfolder) }),
        ...(secretIgnore && { secretIgnore: (0,path_patterns/* rebasePatterns */.w_)(secretIgnore, subfolder) }),
        ...(overrides && { overrides: overrides.map((one) => ({ ...one, paths: (0,path_patterns/* rebasePatterns */.w_)(one.paths, subfolder) })) }),
    };
}
async function findConfig(files, loadCatalog) {
    for (const folder of (0,paths/* foldersUpFrom */.tD)(files.prefix)) {
        const lead = (0,paths/* prefixOf */.MT)(folder);
        for (const name of [CONFIG_FILE, 'package.json']) {
            const file = await files.read(lead + name);
            const found = file && (await parseConfigFile(file, loadCatalog));
            if (found)
                return { file, keys: seenFrom(files.prefix.slice(lead.length), found.keys) };
        }
    }
    return undefined;
}

var config = __webpack_require__(49226);
var severity = __webpack_require__(96763);
;// CONCATENATED MODULE: ./build/config/regime.js




function mergeConfigs(...layers) {
    return layers.reduce((below, layer) => ({ ...below, ...layer, rules: { ...below.rules, ...layer.rules } }), config/* DEFAULT_CONFIG */.PV);
}
function settingFor(rule, settings) {
    if (rule.optIn || Object.hasOwn(settings, rule.id))
        return settings[rule.id];
    const patterns = Object.keys(settings).filter((pattern) => (0,rule_patterns/* matchesRule */.I)(pattern, rule.id));
    return settings[patterns.sort((a, b) => b.length - a.length)[0] ?? ''];
}
const levelIn = (setting) => (typeof setting === 'object' ? setting[0] : setting);
class Regime {
    config;
    waivers;
    isLocked;
    #overrides;
    constructor(config, waivers, { isLocked = false } = {}) {
        this.config = config;
        this.waivers = waivers;
        this.isLocked = isLocked;
        this.#overrides = config.overrides.map(({ paths, rules }) => ({ matches: (0,path_patterns/* pathMatcher */.kZ)(paths), rules }));
    }
    runs(rule) {
        const inOverrides = this.#overrides.map(({ rules }) => settingFor(rule, rules) ?? 'off');
        return [this.#generalLevel(rule), ...inOverrides].some((level) => level !== 'off');
    }
    optionsOf(rule) {
        const setting = this.config.rules[rule.id];
        return typeof setting === 'object' ? setting[1] : {};
    }
    levelOf(rule, path) {
        const override = this.#overrides.findLast(({ rules, matches }) => settingFor(rule, rules) && matches(path));
        return override ? settingFor(rule, override.rules) : this.#generalLevel(rule);
    }
    severityOf(rule, path, judged) {
        const level = this.levelOf(rule, path);
        if (level === undefined || level === 'off')
            return level ?? judged;
        const isMilder = (0,severity/* compareSeverity */.zK)(judged, rule.severity) > 0 && (0,severity/* compareSeverity */.zK)(judged, level) > 0;
        return isMilder ? judged : level;
    }
    #generalLevel(rule) {
        if (this.config.disabledRules.some((pattern) => (0,rule_patterns/* matchesRule */.I)(pattern, rule.id)))
            return 'off';
        return levelIn(settingFor(rule, this.config.rules)) ?? (rule.optIn ? 'off' : undefined);
    }
}

var waiver_files = __webpack_require__(10769);
;// CONCATENATED MODULE: ./build/config/policy.js




const NO_REPOSITORY_POLICY = { config: undefined, waivers: waiver_files/* NO_WAIVERS */.q2 };
async function readRepositoryPolicy(files, loadCatalog, configFile) {
    const config = await (configFile ? parseConfigFile(configFile, loadCatalog) : findConfig(files, loadCatalog));
    return { config, waivers: await (0,waiver_files/* readWaivers */.Sr)(files) };
}
async function parseOrganisationPolicy(file, loadCatalog) {
    const { jsonDocument, parseSettings } = await loadParser();
    return parseSettings(jsonDocument(file), 'policy', loadCatalog);
}
async function parseCallerConfig(config, loadCatalog) {
    if (config === undefined)
        return {};
    const { objectDocument, parseSettings } = await loadParser();
    return parseSettings(objectDocument('config', config), 'config', loadCatalog);
}
class Policy {
    open;
    locked;
    configFile;
    #lockedPatterns;
    constructor({ organisation: { locked = [], ...organisation }, repository, caller }) {
        const { config, waivers } = repository;
        const implied = waivers.sanity ? { privacy: true } : {};
        this.open = new Regime(mergeConfigs(organisation, implied, config?.keys ?? {}, caller), waivers);
        this.configFile = config?.file;
        this.#lockedPatterns = locked;
        const privacy = organisation.privacy === true || this.open.config.privacy;
        const lockedConfig = mergeConfigs(organisation, { privacy });
        this.locked = locked.length > 0 ? new Regime(lockedConfig, waiver_files/* NO_WAIVERS */.q2, { isLocked: true }) : undefined;
    }
    regimeOf(ruleId) {
        return this.locked && this.#lockedPatterns.some((pattern) => (0,rule_patterns/* matchesRule */.I)(pattern, ruleId))
            ? this.locked
            : this.open;
    }
}

var user_files = __webpack_require__(25334);
var errors = __webpack_require__(62807);
var native_paths = __webpack_require__(3458);
var encoding = __webpack_require__(3125);
var core_location = __webpack_require__(17539);
var source_file = __webpack_require__(63076);
var source = __webpack_require__(82364);
;// CONCATENATED MODULE: ./build/sources/memory.js






function checked(file, index) {
    const { path, content, tracked } = (file ?? {});
    const inside = typeof path === 'string' ? (0,paths/* resolveFrom */.dx)('', path.replaceAll('\\', '/')) : undefined;
    if (!inside)
        throw new errors/* UsageError */.eb(`files[${index}].path must be a relative path inside the repository.`);
    if (typeof content !== 'string' && !ArrayBuffer.isView(content)) {
        throw new errors/* UsageError */.eb(`files[${index}].content must be a string or bytes.`);
    }
    return { path: inside, tracked: tracked !== false, bytes: Buffer.from(content) };
}
function memorySource(files) {
    if (!Array.isArray(files))
        throw new errors/* UsageError */.eb('files must be a list of { path, content }.');
    const byPath = new Map(files.map(checked).map((file) => [file.path, file]));
    return {
        entries: [...byPath.values()].sort((a, b) => (0,core_location/* compareText */.n6)(a.path, b.path)),
        policy: {
            prefix: '',
            read(path) {
                const file = byPath.get(path);
                return Promise.resolve(file && new source_file/* SourceFile */.sC(path, file.bytes));
            },
        },
        read({ path }, maxBytes) {
            const bytes = byPath.get(path)?.bytes;
            if (!bytes)
                return (0,source/* skipped */.h)('missing');
            if ((0,encoding/* isBinary */.Go)(path, bytes))
                return (0,source/* skipped */.h)('binary');
            return bytes.length > maxBytes ? { kind: 'too-large', size: bytes.length } : { kind: 'text', bytes };
        },
        resolveLink: () => Promise.resolve(undefined),
    };
}

var promises_ = __webpack_require__(51455);
var file_names = __webpack_require__(1079);
var sources_disk = __webpack_require__(87204);
var listings = __webpack_require__(11049);
var revision = __webpack_require__(72376);
var gitignore = __webpack_require__(32104);
;// CONCATENATED MODULE: ./build/sources/walk.js





function walk(root, disk, { includeIgnored }) {
    const entries = [];
    const unlisted = new Map();
    const rules = new gitignore/* GitignoreRules */.i();
    const folders = [''];
    for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
        const prefix = (0,paths/* prefixOf */.MT)(folder);
        try {
            const children = (0,external_node_fs_.readdirSync)((0,file_names/* bytesOfName */.q)(`${root}/${folder}`), { withFileTypes: true, encoding: 'latin1' });
            if (!includeIgnored && children.some((child) => child.name === '.gitignore' && !child.isDirectory())) {
                rules.add(folder, disk.readPolicy(`${prefix}.gitignore`)?.text ?? '');
            }
            for (const child of children) {
                const path = prefix + (0,file_names/* nameOfBytes */.u)(Buffer.from(child.name, 'latin1'));
                if (child.name === '.git' || rules.excludes(path, child.isDirectory()))
                    continue;
                if (child.isDirectory())
                    folders.push(path);
                else
                    entries.push({ path, tracked: true, ...(child.isSymbolicLink() && { kind: 'link' }) });
            }
        }
        catch (error) {
            if (folder === '')
                throw error;
            unlisted.set(folder, (0,errors/* describeError */.Uc)(error));
            entries.push({ path: folder, tracked: true });
        }
    }
    return { entries, unlisted };
}

;// CONCATENATED MODULE: ./build/sources/working-tree.js









function diskPolicy(root, git) {
    const disk = new sources_disk/* Disk */.m(git?.top ?? root);
    return { prefix: git?.prefix ?? '', read: (path) => Promise.resolve(disk.readPolicy(path)) };
}
function sparsePolicy(git, sparse) {
    const [onDisk, inIndex] = [diskPolicy(git.root, git), (0,revision/* storedPolicy */.Sw)(git, '')];
    const lead = (0,paths/* prefixOf */.MT)(git.prefix);
    const isLeftOut = (path) => path.startsWith(lead) && sparse.has(path.slice(lead.length));
    return {
        prefix: git.prefix,
        read: async (path) => (await onDisk.read(path)) ?? (isLeftOut(path) ? inIndex.read(path) : undefined),
    };
}
async function workingTree(root, git, options) {
    const disk = new sources_disk/* Disk */.m(root);
    const listing = git && (await (0,listings/* listWorkingTree */.sJ)(git, options));
    const belongsToGit = listing && (git.prefix === '' || listing.entries.some(({ tracked }) => tracked));
    const { entries, unlisted } = belongsToGit ? listing : walk(root, disk, options);
    const sparse = listing && listing.sparse.size > 0 && !(await git.isPartial()) ? listing.sparse : undefined;
    return {
        entries: entries.sort((a, b) => (0,core_location/* compareText */.n6)(a.path, b.path)),
        policy: git && sparse ? sparsePolicy(git, sparse) : diskPolicy(root, git),
        read(entry, maxBytes) {
            const cause = unlisted.get(entry.path);
            if (cause)
                return { kind: 'unreadable', cause };
            const content = disk.read(entry.path, maxBytes);
            const isSparse = content.kind === 'skipped' && content.reason === 'missing' && sparse?.has(entry.path);
            return git && isSparse && entry.blob ? git.blobs.read(entry.blob, entry.path, maxBytes) : content;
        },
        async resolveLink({ path }) {
            const real = await (0,promises_.realpath)((0,file_names/* bytesOfName */.q)(`${root}/${path}`), 'buffer').then(file_names/* nameOfBytes */.u, () => undefined);
            return real !== undefined && (0,native_paths/* isInside */.F)(root, real) ? (0,native_paths/* slashedPath */.c)(root, real) : undefined;
        },
    };
}

var build_report = __webpack_require__(55550);
var catalog = __webpack_require__(44792);
;// CONCATENATED MODULE: ./build/sources/base.js

async function parentsOf({ git }, commit) {
    const lines = (await git.ask(['cat-file', 'commit', commit])) ?? [];
    const header = lines.slice(0, lines.indexOf(''));
    return header.flatMap((line) => (line.startsWith('parent ') ? line.slice('parent '.length) : []));
}
async function reaches({ git }, descendant, name) {
    const ancestor = await git.commitOf(name);
    return ancestor !== undefined && (await git.ask(['merge-base', '--is-ancestor', ancestor, descendant])) !== undefined;
}
async function findHead(store, checkedOut, { pullRequest }) {
    const asCheckedOut = { commit: checkedOut, isCheckedOut: true };
    if (!pullRequest || pullRequest.head === checkedOut)
        return { ...asCheckedOut, tip: checkedOut };
    const { head, headRef, testMerge, commits } = pullRequest;
    const isOnTestMerge = testMerge !== undefined && (await reaches(store, checkedOut, testMerge));
    const [first, second] = await parentsOf(store, isOnTestMerge ? testMerge : checkedOut);
    if (second && (isOnTestMerge || second === head))
        return { ...asCheckedOut, tip: second, mergedInto: first };
    if (await reaches(store, checkedOut, head))
        return { ...asCheckedOut, tip: head };
    if (isOnTestMerge)
        return { ...asCheckedOut, tip: checkedOut };
    const byId = await store.find(head, commits + 1);
    const fetched = byId ?? ((await store.find(headRef, commits + 1)) && (await store.git.commitOf(head)));
    if (fetched)
        return { commit: fetched, isCheckedOut: false, tip: fetched };
    if (testMerge !== undefined)
        return { ...asCheckedOut, tip: checkedOut, isUnrelated: true };
    throw new errors/* UsageError */.eb(`The checkout is not the pull request, whose commits cannot be fetched: ${store.failure ?? ''}`);
}
async function firstFound(store, names) {
    for (const name of names) {
        const commit = await store.find(name);
        if (commit)
            return commit;
    }
    return undefined;
}
async function findComparison(store, head, request) {
    if (head.isUnrelated || (request.bases.length === 0 && !head.mergedInto))
        return undefined;
    const tip = await store.find(head.tip, (request.pullRequest?.commits ?? 0) + 1);
    const target = await firstFound(store, head.mergedInto ? [head.mergedInto] : request.bases);
    if (!target)
        return undefined;
    const { commits, cutOff } = tip ? await store.commitsSince(target, tip) : { commits: [], cutOff: [head.tip] };
    const mergeBase = head.mergedInto ?? (await store.git.ask(['merge-base', target, tip ?? head.commit]))?.[0];
    await store.fillIn([target, mergeBase ?? target, head.tip], commits.length + 1);
    const cause = store.failure ?? 'its history is too long';
    return {
        base: mergeBase ?? target,
        target,
        commits: commits.filter((commit) => !cutOff.includes(commit)),
        notes: cutOff.length > 0 ? [`Not every commit of the change was searched for secrets: ${cause}`] : [],
    };
}

var blob_id = __webpack_require__(10389);
;// CONCATENATED MODULE: ./build/sources/committed.js

function asCommitted(checkout, git, isTouched) {
    return {
        ...checkout,
        read(entry, maxBytes) {
            const { blob, path } = entry;
            const onDisk = checkout.read(entry, maxBytes);
            if (!blob || !('kind' in onDisk))
                return onDisk;
            if (onDisk.kind === 'text' && (0,blob_id/* blobIdOf */.m)(onDisk.bytes, blob) === blob)
                return onDisk;
            if (onDisk.kind === 'skipped' && onDisk.reason === 'binary' && !isTouched(path))
                return onDisk;
            return git.blobs.read(blob, path, maxBytes);
        },
        isAsIndexed: true,
    };
}

var git_changes = __webpack_require__(19439);
var external_node_os_ = __webpack_require__(48161);
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/sources/git/commits.js



async function requireCommit(git, ref, usedAs) {
    const commit = await git.commitOf(ref);
    if (commit)
        return commit;
    throw new errors/* UsageError */.eb(`${usedAs} "${ref}" is not a commit in this repository.`, {
        hint: 'Check its spelling, or fetch it first.',
    });
}
async function parseRange(git, range) {
    const sides = range.split(/\.{2,3}/);
    if (sides.length > 2 || range === '')
        throw new errors/* UsageError */.eb(`The range "${range}" is not of the form A..B.`);
    const ids = await Promise.all(sides.map((side) => requireCommit(git, side || 'HEAD', 'The range end')));
    if (!range.includes('...'))
        return { include: ids.slice(-1), exclude: ids.slice(0, -1) };
    return { include: ids, exclude: (await git.ask(['merge-base', '--all', ...ids])) ?? [] };
}
async function shallowCommits(git) {
    const path = git.shallowFile ?? (await git.ask(['rev-parse', '--git-path', 'shallow']))?.[0] ?? '';
    const text = await (0,promises_.readFile)((0,external_node_path_.resolve)(git.root, path), 'utf8').catch(() => '');
    return text.split('\n').filter(Boolean);
}
async function listCommits(git, { include, exclude }) {
    const output = await git.run(['rev-list', '--topo-order', '--reverse', ...include, '--not', ...exclude, '--']);
    const commits = output.toString().split('\n').filter(Boolean);
    const shallow = new Set(await shallowCommits(git));
    return { commits, cutOff: commits.filter((commit) => shallow.has(commit)) };
}

var git = __webpack_require__(67760);
var process = __webpack_require__(57619);
;// CONCATENATED MODULE: ./build/sources/git/annex.js







class Annex {
    view;
    #folder;
    #remote;
    constructor(folder, checkout, remote) {
        this.#folder = folder;
        this.#remote = remote;
        this.view = new git/* Git */.T(checkout.top, checkout.root, {
            GIT_ALTERNATE_OBJECT_DIRECTORIES: (0,external_node_path_.join)(folder, 'objects'),
            GIT_SHALLOW_FILE: (0,external_node_path_.join)(folder, 'shallow'),
        });
    }
    static async open(checkout, head, remote) {
        const annex = new Annex(await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'ci-guard-')), checkout, remote);
        const format = (0,blob_id/* hashOfIds */._)(head) === 'sha256' ? ['--object-format=sha256'] : [];
        await annex.#git(['init', '--bare', '--quiet', '--template=', ...format]);
        const shallow = await shallowCommits(checkout);
        if (shallow.length > 0)
            await (0,promises_.writeFile)((0,external_node_path_.join)(annex.#folder, 'shallow'), `${shallow.join('\n')}\n`);
        if (!(await checkout.isPartial()))
            await annex.#share(checkout, head);
        return annex;
    }
    async fetch(names, depth) {
        const refs = names.map((_, index) => `refs/fetched/${index}`);
        const flags = [
            '--quiet',
            '--no-tags',
            '--no-recurse-submodules',
            '--no-auto-gc',
            ...(depth ? [`--depth=${depth}`] : []),
        ];
        await this.#git([
            'fetch',
            ...flags,
            '--',
            this.#remote.url,
            ...names.map((name, index) => `+${name}:${refs[index] ?? ''}`),
        ]);
        const ids = await this.#git(['rev-parse', ...refs.map((ref) => `${ref}^{commit}`)]);
        return ids.toString().trim().split('\n');
    }
    async close() {
        await this.view.close();
        await (0,promises_.rm)(this.#folder, { recursive: true, force: true, maxRetries: 3 });
    }
    async #share(checkout, head) {
        const objects = (await checkout.run(['rev-parse', '--git-path', 'objects'])).toString().trim();
        await (0,promises_.writeFile)((0,external_node_path_.join)(this.#folder, 'objects/info/alternates'), `${(0,external_node_path_.resolve)(checkout.root, objects)}\n`);
        await this.#git(['update-ref', 'refs/heads/checkout', head]);
    }
    #git(args) {
        const env = { ...this.#remote.env, GIT_DIR: this.#folder };
        return (0,process/* runGit */.EO)(args, { cwd: this.#folder, env });
    }
}

var git_remote = __webpack_require__(85390);
;// CONCATENATED MODULE: ./build/sources/git/commit-store.js




const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
const FETCHABLE = /^\w[^\s:*?[\\^~]*$/;
const FIRST_DEEPENING = 32;
const DEEPENING_FACTOR = 4;
const MAX_DEPTH = 1_000_000;
class CommitStore {
    failure;
    #checkout;
    #head;
    #access;
    #annex;
    constructor(checkout, head, access) {
        this.#checkout = checkout;
        this.#head = head;
        this.#access = access;
    }
    get git() {
        return this.#annex?.view ?? this.#checkout;
    }
    async find(name, depth = 1) {
        const local = await this.git.commitOf(name);
        if (local)
            return local;
        const onServer = name.replace(/^(?:refs\/remotes\/)?origin\//, 'refs/heads/');
        return FETCHABLE.test(onServer) ? (await this.#fetch([onServer], depth))?.[0] : undefined;
    }
    async commitsSince(base, tip) {
        const range = { include: [tip], exclude: [base] };
        for (let depth = FIRST_DEEPENING;; depth *= DEEPENING_FACTOR) {
            const list = await listCommits(this.git, range);
            depth = Math.max(depth, 2 * list.commits.length);
            const isSettled = list.cutOff.length === 0 && !(await this.#mayShareRoot(base, tip));
            if (isSettled || depth > MAX_DEPTH || !(await this.#fetch([base, tip], depth)))
                return list;
        }
    }
    async fillIn(ids, depth) {
        if (await this.#checkout.isPartial())
            await this.#fetch(ids.filter((id) => COMMIT_ID.test(id)), depth);
    }
    async close() {
        await this.#annex?.close();
    }
    async #mayShareRoot(base, tip) {
        const roots = await this.git.ask(['rev-list', '--max-parents=0', tip, '--not', base]);
        return Boolean(roots?.length) && (await listCommits(this.git, { include: [base], exclude: [] })).cutOff.length > 0;
    }
    async #fetch(names, depth) {
        try {
            const remote = this.#annex ? undefined : await (0,git_remote/* originOf */.yv)(this.#checkout, this.#access);
            if (remote)
                this.#annex = await Annex.open(this.#checkout, this.#head, remote);
            if (!this.#annex)
                throw new Error('the checkout has no remote named origin');
            const hasAllHistory = (await shallowCommits(this.git)).length === 0 && !(await this.#checkout.isPartial());
            return await this.#annex.fetch(names, hasAllHistory ? undefined : depth);
        }
        catch (error) {
            this.failure = (0,errors/* describeError */.Uc)(error).replace(/\/\/[^/\s@]*@/g, '//');
            return undefined;
        }
    }
}

var instance = __webpack_require__(80972);
var scan_rules = __webpack_require__(82388);
;// CONCATENATED MODULE: ./build/engine/governance.js









const NO_FILES = { prefix: '', read: () => Promise.resolve(undefined) };
async function governedByHead(target, request) {
    const { policy } = target.head;
    const isHidden = (path) => request.ignoreBaseline && (0,paths/* nameOf */.Vb)(path) === waiver_files/* BASELINE_FILE */.tu;
    const files = { ...policy, read: async (path) => (isHidden(path) ? undefined : policy.read(path)) };
    return { ...target, repositoryPolicy: await readRepositoryPolicy(files, catalog/* loadCatalog */.ak, request.configFile?.read()) };
}
async function governedByDefaults(target, { configFile }) {
    const repositoryPolicy = await readRepositoryPolicy(NO_FILES, catalog/* loadCatalog */.ak, configFile?.read());
    return { ...target, repositoryPolicy, baseFiles: NO_FILES };
}
function asResult(error) {
    if (error instanceof errors/* UsageError */.eb)
        return error;
    throw error;
}
async function earlierPolicy(files, { configFile }) {
    const stored = configFile?.pathInRepository === undefined ? undefined : await files.read(configFile.pathInRepository);
    return readRepositoryPolicy(files, catalog/* loadCatalog */.ak, stored ?? configFile?.read());
}
async function editedPolicyFiles(head, base, { policy }) {
    const root = (0,paths/* prefixOf */.MT)(head.prefix);
    const named = policy?.pathInRepository === undefined ? [] : [policy.pathInRepository];
    const edited = [];
    for (const path of [...waiver_files/* WAIVER_FILES */.D$.map((name) => root + name), ...named]) {
        const before = await base.read(path).catch(asResult);
        if (before instanceof errors/* UsageError */.eb || (await head.read(path))?.text !== before?.text)
            edited.push(path);
    }
    return edited;
}
function policyFinding(path, prefix, message) {
    const file = external_node_path_.posix.relative(`/${prefix}`, `/${path}`);
    return (0,instance/* instanceOf */.hR)(scan_rules/* policyChange */.Hi, { at: (0,core_location/* startOfFile */.Si)(file), message, identity: [] });
}
async function governedByBase(target, request) {
    const { policy: headFiles } = target.head;
    const { policy: baseFiles, source: forkPoint } = target.base;
    const proposed = await readRepositoryPolicy(headFiles, catalog/* loadCatalog */.ak, request.configFile?.read());
    const standing = await earlierPolicy(baseFiles, request).catch(asResult);
    const isBroken = standing instanceof errors/* UsageError */.eb;
    const repositoryPolicy = isBroken ? NO_REPOSITORY_POLICY : standing;
    const edited = await editedPolicyFiles(headFiles, forkPoint.policy, request);
    const inherited = await earlierPolicy(forkPoint.policy, request).catch(asResult);
    const [now, before] = [proposed.config, inherited instanceof errors/* UsageError */.eb ? undefined : inherited.config];
    const configFile = now?.file ?? before?.file;
    if (configFile && JSON.stringify(now?.keys) !== JSON.stringify(before?.keys))
        edited.push(configFile.path);
    const findings = edited.map((path) => policyFinding(path, headFiles.prefix, `The change edits ${path}. The edit applies only once it is merged.`));
    const brokenNote = isBroken ? [`The base's config is not valid, so the defaults apply. ${standing.message}`] : [];
    return {
        ...target,
        scope: { ...target.scope, mode: 'new', notes: [...target.scope.notes, ...brokenNote] },
        findings,
        repositoryPolicy,
        baseFiles,
    };
}
async function organisationFile({ baseFiles }, { policy }) {
    const path = policy?.pathInRepository;
    if (path === undefined || !baseFiles)
        return policy?.read();
    const file = await baseFiles.read(path);
    if (file)
        return file;
    throw new errors/* UsageError */.eb(`The policy "${path}" is in the repository, so it must come from the base, and is not there.`, {
        hint: 'Merge the policy first, or keep it outside the repository.',
    });
}
async function policyOf(target, request) {
    const file = await organisationFile(target, request);
    return new Policy({
        organisation: file ? await parseOrganisationPolicy(file, catalog/* loadCatalog */.ak) : {},
        repository: target.repositoryPolicy,
        caller: await parseCallerConfig(request.config, catalog/* loadCatalog */.ak),
    });
}

var wording = __webpack_require__(60258);
;// CONCATENATED MODULE: ./build/engine/targets.js








function historyOf(git, commits) {
    return { git, commits, changes: () => (0,git_changes/* commitChanges */.PT)(git, commits) };
}
async function workingTreeTarget(workspace, request) {
    const { auditors, includeUntracked = false, includeIgnored = false } = request;
    const listUntracked = includeUntracked || includeIgnored || !auditors?.every((name) => name === 'secrets');
    const head = await workingTree(workspace.root, workspace.git, { listUntracked, includeIgnored }).catch((error) => {
        if (!(error instanceof errors/* UsageError */.eb) || !workspace.git)
            throw error;
        throw new errors/* UsageError */.eb(error.message, { hint: '(--no-git audits the folder without git.)' });
    });
    return { scope: { mode: 'all', notes: workspace.notes }, head };
}
async function headCommitTarget(workspace) {
    const git = workspace.requireGit('A scan of a commit');
    const head = await git.commitOf('HEAD');
    if (!head)
        return { scope: { mode: 'all', notes: ['The repository has no commits.'] }, head: (0,revision/* storedSource */.HK)(git, [], '') };
    return { scope: { mode: 'all', head, notes: [] }, head: await (0,revision/* revisionSource */.V0)(git, head) };
}
async function stagedTarget(workspace, { addedOnly }) {
    const git = workspace.requireGit('A staged scan');
    const scope = { mode: 'staged', notes: [] };
    const indexed = addedOnly ? (0,revision/* storedSource */.HK)(git, [], '') : await (0,revision/* indexSource */.Ie)(git);
    const read = async (path) => (await indexed.policy.read(path)) ??
        ((0,paths/* nameOf */.Vb)(path) === waiver_files/* SANITY_FILE */.Ct ? diskPolicy(workspace.root, git).read(path) : undefined);
    const head = { ...indexed, policy: { ...indexed.policy, read } };
    if (!addedOnly)
        return { scope, head };
    const changes = await (0,git_changes/* indexChanges */._u)(git);
    return { scope, head, history: { git, commits: [], changes: () => [changes] } };
}
async function commitRangeOf(git, range) {
    if (range === undefined)
        return { include: ['--all'], exclude: [] };
    return typeof range === 'string' ? parseRange(git, range) : range;
}
async function commitsTarget(workspace, { range }) {
    const git = workspace.requireGit('A scan of commits');
    const { commits, cutOff } = await listCommits(git, await commitRangeOf(git, range));
    const shallowNote = `This is a shallow clone, so the history stops after ${(0,wording/* plural */.LS)(commits.length, 'commit')}, and all that the ` +
        'oldest holds counts as added by it. Run `git fetch --unshallow` to search the rest.';
    return {
        scope: { mode: range ? 'range' : 'history', commits: commits.length, notes: cutOff.length ? [shallowNote] : [] },
        head: { ...(0,revision/* storedSource */.HK)(git, [], ''), policy: diskPolicy(workspace.root, git) },
        history: historyOf(git, commits),
    };
}

;// CONCATENATED MODULE: ./build/engine/change-target.js








function withoutBase(target, cause, request) {
    const note = `There is no base to compare with, so every finding counts, and the repository's config does not apply: ${cause}`;
    return governedByDefaults({ ...target, scope: { ...target.scope, notes: [...target.scope.notes, note] } }, request);
}
async function targetOfHead({ workspace, request, git, head }, touched) {
    const scope = { mode: 'all', head: head.commit, notes: [] };
    if (!head.isCheckedOut)
        return { scope, head: await (0,revision/* revisionSource */.V0)(git, head.commit) };
    const { head: checkout } = await workingTreeTarget(workspace, request);
    return { scope, head: request.change ? asCommitted(checkout, git, (path) => touched?.has(path) ?? true) : checkout };
}
async function comparedTarget(scene, { base, target, commits, notes }) {
    const { git, head, request } = scene;
    const [source, changes] = await Promise.all([
        (0,revision/* revisionSource */.V0)(git, base),
        head.isCheckedOut ? (0,git_changes/* indexChanges */._u)(git, base) : (0,git_changes/* changesBetween */.iv)(git, base, head.commit),
    ]);
    const renames = changes.flatMap(({ entry, renamedFrom }) => renamedFrom ? [[entry.path, renamedFrom]] : []);
    const audited = await targetOfHead(scene, new Set(changes.map(({ entry }) => entry.path)));
    return governedByBase({
        scope: { ...audited.scope, base, commits: commits.length, notes },
        head: audited.head,
        base: { source, renames: new Map(renames), policy: (0,revision/* storedPolicy */.Sw)(git, target) },
        history: historyOf(git, commits),
    }, request);
}
async function targetWithoutHistory(workspace, request) {
    const { change } = request;
    if (!change)
        throw new errors/* UsageError */.eb('A comparison with a base needs a commit, and this repository has none.');
    if (change.pullRequest && !change.pullRequest.testMerge) {
        throw new errors/* UsageError */.eb('The checkout is not the pull request, and it has no git repository to fetch that with.');
    }
    const target = await workingTreeTarget(workspace, { ...request, includeIgnored: !change.wholeTree });
    if (change.wholeTree)
        return { ...(await governedByHead(target, request)), baseFiles: NO_FILES };
    return withoutBase(target, 'the checkout has no git history.', request);
}
async function changeTarget(workspace, request) {
    const change = request.change ?? { bases: [request.base ?? ''] };
    const checkout = request.change ? workspace.git : workspace.requireGit('A comparison with a base');
    const checkedOut = await checkout?.commitOf('HEAD');
    if (!checkout || !checkedOut)
        return targetWithoutHistory(workspace, request);
    const store = new CommitStore(checkout, checkedOut, change.access);
    workspace.onClose(() => store.close());
    const head = await findHead(store, checkedOut, change);
    const needsBase = !change.wholeTree || request.policy?.pathInRepository !== undefined;
    const comparison = needsBase ? await findComparison(store, head, change) : undefined;
    const scene = { workspace, request, git: store.git, head };
    if (change.wholeTree) {
        const baseFiles = comparison ? (0,revision/* storedPolicy */.Sw)(store.git, comparison.target) : NO_FILES;
        return { ...(await governedByHead(await targetOfHead(scene), request)), baseFiles };
    }
    if (comparison)
        return comparedTarget(scene, comparison);
    if (!request.change) {
        const hint = 'Check its spelling.';
        throw new errors/* UsageError */.eb(`The base "${request.base ?? ''}" is not a commit here, and origin did not supply it.`, {
            hint,
        });
    }
    const cause = head.isUnrelated ? 'the checkout does not hold the pull request.' : (store.failure ?? change.whyNoBase);
    return withoutBase(await targetOfHead(scene), cause ?? 'the event names none.', request);
}

var run = __webpack_require__(10063);
var engine_workspace = __webpack_require__(76954);
;// CONCATENATED MODULE: ./build/engine/scan.js















function modeOf(request) {
    const asked = ['base', 'staged', 'range', 'history'].filter((mode) => request[mode] !== undefined && request[mode] !== false);
    if (asked.length > 1)
        throw new errors/* UsageError */.eb(`--${asked.slice(0, 2).join(' and --')} cannot be used together.`);
    return request.change ? 'base' : (asked[0] ?? 'tree');
}
function auditorsFor(mode, names) {
    const seesWholeTree = mode === 'tree' || mode === 'base';
    if (names === undefined)
        return seesWholeTree ? build_auditors/* AUDITORS */.mN : ['secrets'];
    const auditors = (0,catalog/* checkAuditors */.uA)(names);
    const other = auditors.find((name) => name !== 'secrets');
    if (seesWholeTree || !other)
        return auditors;
    throw new errors/* UsageError */.eb(`--${mode} searches for secrets only; the ${other} auditor needs the whole tree.`);
}
async function targetFor(mode, workspace, request) {
    if (mode === 'base')
        return changeTarget(workspace, request);
    if (request.committed)
        return governedByHead(await headCommitTarget(workspace), request);
    const build = { tree: workingTreeTarget, staged: stagedTarget, range: commitsTarget, history: commitsTarget }[mode];
    return governedByHead(await build(workspace, request), request);
}
async function planOf(target, auditors, request) {
    return {
        ...target,
        auditors,
        policy: await policyOf(target, request),
        identifiers: request.identifiers ?? [],
        includeUntracked: request.includeUntracked === true || request.includeIgnored === true,
        github: request.github,
        fromFork: request.fromFork === true,
        excerpts: request.excerpts === true,
        fixes: request.fixes === true,
        masks: request.masks === true,
        onProgress: request.onProgress,
    };
}
async function withOutcome(request, finish) {
    const mode = modeOf(request);
    const auditors = auditorsFor(mode, request.auditors);
    const workspace = (0,engine_workspace/* openWorkspace */.OH)(request.root, { noGit: request.noGit === true });
    try {
        const owner = auditors.includes('secrets') ? await (0,user_files/* ownerIdentifiers */.A)() : undefined;
        const identifiers = [...(request.identifiers ?? []), ...(owner?.identifiers ?? [])];
        const plan = {
            ...(await planOf(await targetFor(mode, workspace, request), auditors, { ...request, identifiers })),
            identifierFile: owner && (0,native_paths/* slashedPath */.c)(workspace.root, external_node_fs_.realpathSync.native(owner.path)),
        };
        return await finish(await (0,run/* run */.e)(plan), plan);
    }
    finally {
        await workspace.close();
    }
}
function scanFolder(request) {
    return withOutcome(request, build_report/* buildReport */.F);
}
async function scanFiles(request) {
    const target = { scope: { mode: 'all', notes: [] }, head: memorySource(request.files) };
    const source = request.baseFiles && memorySource(request.baseFiles);
    const base = source && { source, policy: source.policy, renames: new Map() };
    const governed = await (base ? governedByBase({ ...target, base }, request) : governedByHead(target, request));
    const plan = await planOf(governed, auditorsFor('tree', request.auditors), request);
    return (0,build_report/* buildReport */.F)(await (0,run/* run */.e)(plan), plan);
}
async function configOf(root, overrides) {
    const workspace = (0,engine_workspace/* openWorkspace */.OH)(root);
    const repository = await readRepositoryPolicy(diskPolicy(workspace.root, workspace.git), catalog/* loadCatalog */.ak);
    const caller = await parseCallerConfig(overrides, catalog/* loadCatalog */.ak);
    return new Policy({ organisation: {}, repository, caller }).open.config;
}


}),

87204:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  m: () => (Disk)
});
var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79047);
var _core_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49226);
var _core_encoding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3125);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
var _core_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1079);
var _core_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26182);
var _source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82364);








const OPEN_FLAGS = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK;
const scratch = Buffer.allocUnsafeSlow(128 * 1024);
function readLargeFile(descriptor, maxBytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor);
    if (!stats.isFile())
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .h)('special');
    if (stats.size > maxBytes)
        return { kind: 'too-large', size: stats.size };
    const bytes = Buffer.allocUnsafe(stats.size);
    let filled = scratch.copy(bytes);
    for (let count = 1; count > 0 && filled < bytes.length; filled += count) {
        count = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, bytes, filled, bytes.length - filled, filled);
    }
    return { kind: 'text', bytes: bytes.subarray(0, filled) };
}
function readOpenFile(descriptor, path, maxBytes) {
    const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, scratch, 0, scratch.length, 0);
    const head = scratch.subarray(0, size);
    if ((0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_5__/* .isBinary */ .Go)(path, head))
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .h)('binary');
    if (size === scratch.length)
        return readLargeFile(descriptor, maxBytes);
    if (size > maxBytes)
        return { kind: 'too-large', size };
    const bytes = Buffer.allocUnsafe(size);
    bytes.set(head);
    return { kind: 'text', bytes };
}
function contentAfter(error) {
    const code = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .CA)(error);
    if (code === 'ELOOP' || code === 'EMLINK')
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .h)('link');
    if (code === 'ENOENT' || code === 'ENOTDIR')
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .h)('missing');
    if (code === 'ENXIO' || code === 'EISDIR' || code === 'ESPIPE')
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .h)('special');
    return { kind: 'unreadable', cause: (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error) };
}
class Disk {
    #root;
    #linkedFolders = new Map([['', false]]);
    constructor(root) {
        this.#root = root;
    }
    read(path, maxBytes) {
        let descriptor;
        try {
            if (this.#isUnderLink((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(path)))
                return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .h)('link');
            if (process.platform === 'win32' && this.#isLink(path))
                return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .h)('link');
            descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(`${this.#root}/${path}`), OPEN_FLAGS);
            return readOpenFile(descriptor, path, maxBytes);
        }
        catch (error) {
            return contentAfter(error);
        }
        finally {
            if (descriptor !== undefined)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
    }
    readPolicy(path) {
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .policyFile */ .X)(path, this.read(path, _core_config_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ));
    }
    #isLink(path) {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(`${this.#root}/${path}`)).isSymbolicLink();
    }
    #isUnderLink(folder) {
        const known = this.#linkedFolders.get(folder);
        if (known !== undefined)
            return known;
        let [above, linked] = ['', false];
        for (const name of folder.split('/')) {
            above = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .prefixOf */ .MT)(above) + name;
            linked = linked || (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .getOrCreate */ .I)(this.#linkedFolders, above, () => this.#isLink(above));
        }
        this.#linkedFolders.set(folder, linked);
        return linked;
    }
}


}),

10389:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  _: () => (hashOfIds),
  m: () => (blobIdOf)
});
var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

const hashOfIds = (id) => (id?.length === 64 ? 'sha256' : 'sha1');
const scratch = Buffer.allocUnsafeSlow(256 * 1024);
function hashed(bytes, like) {
    const header = `blob ${bytes.length}\0`;
    const size = header.length + bytes.length;
    const object = size <= scratch.length ? scratch.subarray(0, size) : Buffer.allocUnsafe(size);
    object.set(bytes, object.write(header, 'latin1'));
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)(hashOfIds(like), object, 'hex');
}
function blobIdOf(bytes, indexed) {
    const id = hashed(bytes, indexed);
    if (id === indexed || !bytes.includes('\r\n'))
        return id;
    const withoutCr = Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
    return hashed(withoutCr, indexed) === indexed ? indexed : id;
}


}),

19439:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  PT: () => (commitChanges),
  _u: () => (indexChanges),
  iv: () => (changesBetween)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26182);
var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38521);
var _listings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11049);
var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57619);





const RAW_DIFF = ['-z', '--raw', '--no-abbrev', '--find-renames', '--no-ext-diff', '--no-textconv'];
const ABSENT = /^0+$/;
class RawDiffParser {
    #prefix;
    #fields = [];
    #commit;
    constructor({ prefix }) {
        this.#prefix = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .prefixOf */ .MT)(prefix);
    }
    take(fields) {
        return fields.flatMap((field) => {
            if (this.#fields.length === 0 && !field.startsWith(':'))
                this.#commit = field.trim();
            else
                this.#fields.push(field);
            return this.#finishedChange() ?? [];
        });
    }
    #finishedChange() {
        const [record = '', ...paths] = this.#fields;
        const parents = record.lastIndexOf(':') + 1;
        const words = record.slice(parents).split(' ');
        const isRename = parents === 1 && /^[RC]/.test(words.at(-1) ?? '');
        if (paths.length < (isRename ? 2 : 1))
            return undefined;
        this.#fields = [];
        const blobs = words.slice(parents + 1, -1);
        const blob = blobs.pop() ?? '0';
        const path = this.#underRoot(paths.at(-1));
        if (path === undefined || ABSENT.test(blob))
            return undefined;
        return {
            entry: (0,_listings_js__WEBPACK_IMPORTED_MODULE_2__/* .trackedEntry */ .nU)(path, words[parents] ?? '', blob),
            parentBlobs: blobs.filter((id) => !ABSENT.test(id)),
            renamedFrom: isRename ? this.#underRoot(paths[0]) : undefined,
            commit: this.#commit,
        };
    }
    #underRoot(path) {
        return path?.startsWith(this.#prefix) ? path.slice(this.#prefix.length) : undefined;
    }
}
async function emptyTree(git) {
    return (await git.run(['hash-object', '-t', 'tree', '--stdin'])).toString().trim();
}
async function indexChanges(git, commit) {
    const from = commit ?? (await git.commitOf('HEAD')) ?? (await emptyTree(git));
    return new RawDiffParser(git).take((0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .splitOnNul */ .B)(await git.run(['diff-index', '--cached', ...RAW_DIFF, from, '--'])));
}
async function changesBetween(git, from, to) {
    return new RawDiffParser(git).take((0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .splitOnNul */ .B)(await git.run(['diff-tree', '-r', ...RAW_DIFF, from, to, '--'])));
}
async function* commitChanges(git, commits) {
    const child = git.start(['diff-tree', '--stdin', '-r', '--root', '-c', ...RAW_DIFF]);
    const exit = (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .exitOf */ .sX)(child, 'diff-tree').then(() => undefined, (error) => error);
    child.stdin.end(commits.map((commit) => `${commit}\n`).join(''));
    const parser = new RawDiffParser(git);
    let rest = Buffer.alloc(0);
    for await (const chunk of child.stdout) {
        const output = Buffer.concat([rest, chunk]);
        const whole = output.lastIndexOf(0) + 1;
        rest = output.subarray(whole);
        yield parser.take((0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .splitOnNul */ .B)(output.subarray(0, whole)));
    }
    const failure = await exit;
    if (failure instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb)
        throw failure;
}


}),

38521:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  B: () => (splitOnNul)
});
var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
var _core_file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1079);


function splitOnNul(output) {
    const fields = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(output)
        ? output.toString().split('\0')
        : output
            .toString('latin1')
            .split('\0')
            .map((field) => (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOfBytes */ .u)(Buffer.from(field, 'latin1')));
    return fields.slice(0, -1);
}


}),

11049:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  E$: () => (listCommit),
  nU: () => (trackedEntry),
  sJ: () => (listWorkingTree)
});
var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
var _core_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1079);
var _core_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26182);
var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38521);
var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57619);






const LEAVES_ROOT = process.platform === 'win32' ? /^[/\\]|(?:^|[/\\])\.\.(?:[/\\]|$)/ : /^\/|(?:^|\/)\.\.(?:\/|$)/;
const UNLISTED_FOLDER = /^warning: could not open directory '(.+?)(?:\/': ([^/'\n]+))?$/gm;
function trackedEntry(path, mode, blob) {
    if (mode === '120000')
        return { path, tracked: true, blob, kind: 'link' };
    if (mode === '160000')
        return { path, tracked: true, blob, kind: 'submodule' };
    return { path, tracked: true, blob };
}
function splitRecord(record) {
    const tab = record.indexOf('\t');
    return { fields: record.slice(0, tab).split(' '), path: record.slice(tab + 1) };
}
function isDeleted({ root }, path) {
    try {
        return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOfName */ .q)(`${root}/${path}`), { throwIfNoEntry: false });
    }
    catch (error) {
        return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorCode */ .CA)(error) === 'ENOTDIR';
    }
}
function unlistedFolders(warnings, prefix) {
    const unlisted = new Map();
    for (const [, bytes = '', cause = 'the name is too long'] of warnings.toString('latin1').matchAll(UNLISTED_FOLDER)) {
        const path = (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOfBytes */ .u)(Buffer.from(bytes, 'latin1')).replace(/\/$/, '');
        if (path.startsWith((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .prefixOf */ .MT)(prefix)))
            unlisted.set(path.slice((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .prefixOf */ .MT)(prefix).length), cause.toLowerCase());
    }
    return unlisted;
}
async function listWorkingTree(git, { listUntracked, includeIgnored }) {
    const filters = includeIgnored ? [] : ['--exclude-standard', '--exclude=node_modules/'];
    const others = listUntracked ? ['--others', ...filters] : [];
    const entries = new Map();
    const sparse = new Set();
    const child = git.start(['ls-files', '-z', '-t', '--stage', '--deleted', ...others]);
    const warnings = [];
    child.stderr.on('data', (chunk) => warnings.push(chunk));
    for (const record of (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .splitOnNul */ .B)(await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .outputOf */ .jH)(child, 'ls-files'))) {
        if (record.startsWith('? ')) {
            const isRepository = record.endsWith('/');
            const path = record.slice(2, isRepository ? -1 : undefined);
            entries.set(path, { path, tracked: false, ...(isRepository && { kind: 'submodule' }) });
            continue;
        }
        const { fields, path } = splitRecord(record);
        const [tag, mode = '', blob = ''] = fields;
        if (tag === 'S')
            sparse.add(path);
        if (LEAVES_ROOT.test(path) || (tag === 'R' && isDeleted(git, path)))
            entries.delete(path);
        else
            entries.set(path, trackedEntry(path, mode, blob));
    }
    const unlisted = unlistedFolders(Buffer.concat(warnings), git.prefix);
    for (const path of unlisted.keys())
        if (!entries.has(path))
            entries.set(path, { path, tracked: false });
    return { entries: [...entries.values()], unlisted, sparse };
}
async function listCommit(git, commit) {
    return (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .splitOnNul */ .B)(await git.run(['ls-tree', '-r', '-z', commit])).flatMap((record) => {
        const { fields, path } = splitRecord(record);
        const [mode = '', , blob = ''] = fields;
        return LEAVES_ROOT.test(path) ? [] : trackedEntry(path, mode, blob);
    });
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


}),

72376:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  HK: () => (storedSource),
  Ie: () => (indexSource),
  Sw: () => (storedPolicy),
  V0: () => (revisionSource)
});
var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
var _core_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49226);
var _core_location_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17539);
var _core_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26182);
var _git_blob_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9327);
var _git_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19439);
var _git_listings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11049);
var _source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82364);








const MAX_LINK_BYTES = 4096;
async function isStoredLink(git, revision, path) {
    const list = revision ? ['ls-tree', revision] : ['ls-files', '--stage'];
    const [record] = (await git.ask([...list, '--', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(git.top, path)])) ?? [];
    return record?.startsWith('120000') ?? false;
}
function storedPolicy(git, revision) {
    return {
        prefix: git.prefix,
        async read(path) {
            const content = await git.blobs.read(`${revision || ':0'}:${path}`, path, _core_config_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ);
            if (content.kind === 'unreadable' && content.cause === _git_blob_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .ABSENT_OBJECT */ .A)
                return undefined;
            const isLink = content.kind === 'text' && !content.bytes.includes(0x0a) && (await isStoredLink(git, revision, path));
            return isLink ? undefined : (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .policyFile */ .X)(path, content);
        },
    };
}
function storedSource(git, entries, revision) {
    const read = ({ blob, path }, maxBytes) => blob ? git.blobs.read(blob, path, maxBytes) : (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .h)('missing');
    return {
        entries: entries.toSorted((a, b) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_6__/* .compareText */ .n6)(a.path, b.path)),
        policy: storedPolicy(git, revision),
        read,
        async resolveLink(entry) {
            const content = await read(entry, MAX_LINK_BYTES);
            return content.kind === 'text' ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveFrom */ .dx)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(entry.path), content.bytes.toString()) : undefined;
        },
    };
}
async function revisionSource(git, commit) {
    return storedSource(git, await (0,_git_listings_js__WEBPACK_IMPORTED_MODULE_4__/* .listCommit */ .E$)(git, commit), commit);
}
async function indexSource(git) {
    const entries = (await (0,_git_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .indexChanges */ ._u)(git)).map(({ entry }) => entry);
    return storedSource(git, entries, '');
}


}),

32104:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  i: () => (GitignoreRules)
});
var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
var _path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86299);


class GitignoreRules {
    #byFolder = new Map();
    add(folder, text) {
        this.#byFolder.set(folder, (0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .compilePatterns */ .xi)(text));
    }
    excludes(path, isFolder) {
        if (this.#byFolder.size === 0)
            return false;
        for (const folder of (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path))) {
            const below = path.slice(folder === '' ? 0 : folder.length + 1);
            const verdict = this.#byFolder.get(folder)?.test(isFolder ? `${below}/` : below);
            if (verdict?.ignored || verdict?.unignored)
                return verdict.ignored;
        }
        return false;
    }
}


}),

86299:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  kZ: () => (pathMatcher),
  w_: () => (rebasePatterns),
  xi: () => (compilePatterns)
});
var ignore__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70298);

const MAX_GLOBSTARS = 4;
const MAX_LENGTH = 4096;
const isTractable = (pattern) => pattern.length <= MAX_LENGTH && pattern.split('**').length - 1 <= MAX_GLOBSTARS;
function compilePatterns(patterns) {
    const lines = typeof patterns === 'string' ? patterns.split(/\r?\n/) : patterns;
    return ignore__WEBPACK_IMPORTED_MODULE_0__({ ignorecase: false, allowRelativePaths: true }).add(lines.filter(isTractable));
}
function pathMatcher(patterns) {
    if (patterns.length === 0)
        return () => false;
    const matcher = compilePatterns(patterns);
    return (path) => matcher.ignores(path);
}
function rebasePatterns(patterns, subfolder) {
    if (subfolder === '')
        return patterns;
    return patterns.flatMap((pattern) => {
        const negation = pattern.startsWith('!') ? '!' : '';
        const body = pattern.slice(negation.length);
        if (!body.slice(0, -1).includes('/'))
            return pattern;
        const parts = body.replace(/^\//, '').split('/');
        for (const name of subfolder.split('/')) {
            if (parts[0] === '**')
                break;
            if (!pathMatcher(parts.splice(0, 1))(name))
                return [];
        }
        const rest = parts.join('/');
        return rest === '' ? [] : `${negation}/${rest}`;
    });
}


})

};
