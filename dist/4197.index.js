export const id = 4197;
export const ids = [4197];
export const modules = {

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

32693:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  D: () => (coveredByBaseline),
  M: () => (entriesOf)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79047);
var _core_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17539);
var _core_severity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96763);
var _instance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80972);
var _redactor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84807);





const checkOf = (text) => (0,_instance_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(['check', text]).slice(0, 3);
const keyOf = (parts) => (0,_instance_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(parts).slice(0, 16);
function faultOf({ rule, identity, privateIdentity, secret }) {
    return privateIdentity === undefined ? keyOf([rule.id, ...identity]) : checkOf(secret ?? privateIdentity);
}
function jobOf({ rule, identity, identityIfRenamed, privateIdentity }) {
    if (!identityIfRenamed || privateIdentity !== undefined)
        return undefined;
    return keyOf([rule.id, ...identityIfRenamed.map((part) => (identity.includes(part) ? part : checkOf(part)))]);
}
function entriesOf(instances) {
    const withPasswords = new Set(instances.filter((one) => one.secret && one.privateIdentity).map(({ at }) => at.file));
    const entries = instances.map((instance) => ({
        file: (0,_redactor_js__WEBPACK_IMPORTED_MODULE_1__/* .redactCredentials */ .UY)(instance.at.file),
        ruleId: instance.rule.id,
        severity: instance.severity,
        count: 1,
        fingerprint: (0,_instance_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprintOf */ .ax)(instance),
        fault: faultOf(instance),
        job: withPasswords.has(instance.at.file) ? undefined : jobOf(instance),
    }));
    const copies = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(entries, ({ file, ruleId, fingerprint, severity, fault, job }) => [file, ruleId, fingerprint, severity, fault, job].join('\0'));
    return [...copies].sort(([a], [b]) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a, b)).map(([, list]) => ({ ...list[0], count: list.length }));
}
const formerPathOf = ({ formerPath, at }) => formerPath ?? at.file;
const formerFingerprintOf = (instance) => (0,_instance_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprintOf */ .ax)(instance, instance.formerPath);
function matchesFor(entries, all, hasFile) {
    const present = new Set(all.map(formerFingerprintOf));
    const knownFiles = new Set(entries.map(({ file }) => file));
    const isGone = ({ file }) => file !== undefined && hasFile?.(file) === false;
    const isInNewFile = ({ at }) => !knownFiles.has(at.file);
    return [
        {
            ofEntry: ({ fingerprint, fault }) => [fingerprint, fault],
            ofInstance: (one) => [formerFingerprintOf(one), faultOf(one)],
        },
        {
            ofEntry: ({ file, ruleId, fault }) => [file, ruleId, fault],
            ofInstance: (one) => [formerPathOf(one), one.rule.id, faultOf(one)],
        },
        {
            ofEntry: ({ file, job, fingerprint }) => [file, job, !present.has(fingerprint)],
            ofInstance: (one) => [formerPathOf(one), jobOf(one), true],
        },
        {
            ofEntry: (entry) => [entry.ruleId, entry.fault, isGone(entry)],
            ofInstance: (one) => [one.rule.id, faultOf(one), isInNewFile(one)],
        },
        { ofEntry: (entry) => [entry.job, isGone(entry)], ofInstance: (one) => [jobOf(one), isInNewFile(one)] },
    ];
}
const VERSION_1_MATCHES = [
    { ofEntry: ({ fingerprint }) => [fingerprint], ofInstance: (one) => [formerFingerprintOf(one)] },
    {
        ofEntry: ({ fingerprint }) => [fingerprint, true],
        ofInstance: (one) => [
            formerFingerprintOf(one),
            (0,_instance_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredential */ .uo)(one) && (!one.before || (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .isNoWorse */ .wA)(one.severity, one.before.severity)),
        ],
        atAnySeverity: true,
    },
];
const joined = (parts) => (parts.every(Boolean) ? parts.join('\0') : undefined);
function coveredByBaseline(entries, candidates, all, hasFile) {
    const covered = new Set();
    if (entries.length === 0)
        return covered;
    const unused = entries.map((entry) => ({ ...entry })).sort((a, b) => (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .compareSeverity */ .zK)(b.severity, a.severity));
    const matches = entries[0]?.fault === undefined ? VERSION_1_MATCHES : matchesFor(entries, all, hasFile);
    for (const { ofEntry, ofInstance, atAnySeverity } of matches) {
        const byKey = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(unused.filter(({ count }) => count > 0), (entry) => joined(ofEntry(entry)));
        byKey.delete(undefined);
        const order = (a, b) => Number(!a.before) - Number(!b.before) ||
            (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .compareSeverity */ .zK)(a.severity, b.severity) * (atAnySeverity ? -1 : 1) ||
            (0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareLocations */ .Qr)(a.at, b.at);
        for (const instance of byKey.size > 0 ? candidates.filter((one) => !covered.has(one)).sort(order) : []) {
            for (const name of (0,_instance_js__WEBPACK_IMPORTED_MODULE_0__/* .withTwin */ .p9)(instance)) {
                const list = byKey.get(joined(ofInstance(name))) ?? [];
                const index = list.findIndex(({ severity }) => atAnySeverity ?? (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .isNoWorse */ .wA)(instance.severity, severity));
                const entry = list[index];
                if (!entry)
                    continue;
                if (--entry.count === 0)
                    list.splice(index, 1);
                covered.add(instance);
                break;
            }
        }
    }
    return covered;
}


}),

55550:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  F: () => (buildReport)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
var _core_location_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17539);
var _core_report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14486);
var _core_severity_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96763);
var _core_version_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18614);
var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44792);
var _excerpts_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81757);
var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81673);
var _redactor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84807);
var _scan_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82388);










const NAMED_PER_REASON = 20;
function notScannedIn({ skipped }, redactor) {
    return [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(skipped, ([, reason]) => reason)]
        .sort(([a], [b]) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a, b))
        .map(([reason, files]) => {
        const paths = files.map(([path]) => path).sort(_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6);
        return {
            reason,
            count: paths.length,
            files: paths.slice(0, NAMED_PER_REASON).map((path) => redactor.path(path)),
        };
    });
}
function describeRules(rules, { policy }) {
    const sorted = [...new Set(rules)].sort((a, b) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a.id, b.id));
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
    return _scan_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .MANDATORY_RULES */ .oZ.filter((rule) => !policy.open.runs(rule)).map(({ id }) => `The config turns off ${id}, which cannot be turned off.`);
}
async function buildReport(outcome, plan, isShown = () => true) {
    const { counted, ignored, tree } = outcome;
    const redactor = await (0,_redactor_js__WEBPACK_IMPORTED_MODULE_2__/* .redactorFor */ .sD)(outcome, plan);
    const findingsOf = (instances) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)([...instances].filter(isShown)).map((members) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingOf */ .hD)(members, redactor));
    const all = [...counted, ...outcome.existing, ...ignored.keys()];
    const findings = findingsOf(counted);
    const existing = findingsOf(outcome.existing);
    const text = (cell) => redactor.text(cell);
    const leads = () => (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(counted).map(({ lead }) => lead);
    return {
        version: _core_version_js__WEBPACK_IMPORTED_MODULE_6__/* .VERSION */ .x,
        formatVersion: _core_report_js__WEBPACK_IMPORTED_MODULE_7__/* .REPORT_FORMAT */ .t,
        auditors: plan.auditors,
        scope: {
            ...plan.scope,
            notes: [...plan.scope.notes, ...overruledSettings(plan), ...(plan.github?.notes() ?? [])].map(text),
        },
        filesScanned: outcome.filesScanned,
        summary: (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_8__/* .countBySeverity */ .Ot)(findings),
        findings,
        existing,
        fixed: findingsOf(outcome.fixed),
        ignored: (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)([...ignored.keys()].filter(isShown)).map((members) => {
            const { by, reason } = ignored.get(members.lead);
            return { ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingOf */ .hD)(members, redactor), waiver: { by, ...(reason && { reason: text(reason) }) } };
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
        ...(plan.excerpts && { excerpts: await (0,_excerpts_js__WEBPACK_IMPORTED_MODULE_9__/* .excerptsFor */ .Y)(leads(), all, tree, redactor) }),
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
  hD: () => (findingOf),
  ix: () => (findingFingerprint),
  zD: () => (grouped)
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
function groupKey(instance) {
    const { rule, group, subject } = instance;
    return subject?.key ?? (group ? JSON.stringify([rule.id, ...group.key]) : instance);
}
function grouped(instances) {
    return [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(instances, groupKey).values()]
        .map((members) => {
        const [lead, ...others] = members.sort((a, b) => (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .compareSeverity */ .zK)(a.severity, b.severity) || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_2__/* .compareLocations */ .Qr)(a.at, b.at));
        return { lead, others };
    })
        .sort((a, b) => compareInstances(a.lead, b.lead));
}
function findingFingerprint({ lead, others }) {
    const own = (0,_instance_js__WEBPACK_IMPORTED_MODULE_1__/* .shownFingerprintOf */ .B3)(lead);
    return lead.subject && others.some((other) => (0,_instance_js__WEBPACK_IMPORTED_MODULE_1__/* .shownFingerprintOf */ .B3)(other) !== own) ? (0,_instance_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectFingerprintOf */ .mu)(lead) : own;
}
function findingOf(members, redactor) {
    const { lead, others } = members;
    const count = others.length + 1;
    const place = ({ file, line, column, endLine, endColumn }) => {
        return { file: redactor.path(file), line, column, endLine, endColumn };
    };
    const prose = (text) => (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(redactor.text(text), MAX_MESSAGE);
    const otherPlaces = others.flatMap(({ at, subject, commit }) => subject ? { ...place(at), label: prose(subject.label), instance: true, ...(commit && { commit }) } : []);
    const properties = Object.entries(lead.properties ?? {}).map(([name, value]) => [name, prose(value)]);
    if (lead.masked !== undefined)
        properties.push(['masked', lead.masked]);
    return {
        ruleId: lead.rule.id,
        severity: lead.severity,
        ...place(lead.at),
        message: prose(count > 1 && lead.group?.message ? lead.group.message(count) : lead.message),
        suggestion: lead.suggestion === undefined ? lead.rule.remedy : prose(lead.suggestion),
        fingerprint: findingFingerprint(members),
        related: [...lead.related.map((related) => ({ ...place(related), label: prose(related.label) })), ...otherPlaces],
        ...(lead.flow && lead.related.length > 0 && { flow: true }),
        ...(count > 1 && { instances: count }),
        ...(lead.commit && { commit: lead.commit }),
        ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
    };
}


}),

25633:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  e: () => (run)
});

var auditors = __webpack_require__(82638);
var collections = __webpack_require__(79047);
var annotate = __webpack_require__(81763);
var core_location = __webpack_require__(17539);
var core_severity = __webpack_require__(96763);
var source_file = __webpack_require__(63076);
var wording = __webpack_require__(60258);
var echoes = __webpack_require__(66033);
var engine_instance = __webpack_require__(80972);
;// CONCATENATED MODULE: ./build/engine/audit.js







function applyLevels(instances, policy) {
    return instances.flatMap((instance) => {
        const { rule, at } = instance;
        const severity = policy.regimeOf(rule.id).severityOf(rule, at.file, instance.severity);
        return severity === 'off' ? [] : { ...instance, severity };
    });
}
function onRealFile(fix, linkTargets) {
    const linked = fix.edits[0]?.at.source;
    const path = linked && linkTargets.get(linked.path);
    if (!path)
        return fix;
    const source = new source_file/* SourceFile */.sC(path, linked.bytes);
    return { ...fix, edits: fix.edits.map((edit) => ({ ...edit, at: { ...edit.at, source } })) };
}
function moveOffLinks(instances, { linkTargets }) {
    if (linkTargets.size === 0)
        return instances;
    const moved = (at) => ({ ...at, file: linkTargets.get(at.file) ?? at.file });
    const fixes = new Map();
    const movedFix = (fix) => 'edits' in fix ? (0,collections/* getOrCreate */.I)(fixes, fix, () => onRealFile(fix, linkTargets)) : fix;
    const isMoved = ({ at }) => Number(linkTargets.has(at.file));
    const bestFirst = instances
        .toSorted((a, b) => (0,core_severity/* compareSeverity */.zK)(a.severity, b.severity) || isMoved(a) - isMoved(b))
        .map(({ at, related, fix, ...rest }) => ({
        ...rest,
        at: moved(at),
        related: related.map(moved),
        fix: fix && (() => movedFix(fix())),
    }));
    const byPlace = (0,collections/* groupBy */.$)(bestFirst, ({ rule, at, identity }) => JSON.stringify([rule.id, at, identity]));
    return Array.from(byPlace.values(), ([best]) => best);
}
const compareStarts = (a, b) => (0,core_location/* compareLocations */.Qr)(a.at, b.at);
function isSameValue({ secret: a }, { secret: b }) {
    const holds = (whole, part) => (0,echoes/* writtenForms */.x)(part).some((form) => whole.includes(form));
    return a === undefined || b === undefined || holds(a, b) || holds(b, a);
}
function* echoesOfSecrets(instances) {
    const echoes = instances.filter(({ rule }) => rule.yieldsToSecrets).sort(compareStarts);
    const secrets = echoes.length > 0 ? instances.filter(engine_instance/* isCredential */.uo).sort(compareStarts) : [];
    let first = 0;
    for (const echo of echoes) {
        const end = { ...echo.at, line: echo.at.endLine, column: echo.at.endColumn };
        while (first < secrets.length && compareStarts(secrets[first], echo) < 0)
            first++;
        for (let next = first, secret; (secret = secrets[next]) && (0,core_location/* compareLocations */.Qr)(secret.at, end) < 0; next++) {
            if (!isSameValue(echo, secret))
                continue;
            yield { echo, secret };
            break;
        }
    }
}
function dropEchoesOfSecrets(instances, policy) {
    const twins = new Map();
    const dropped = new Set();
    for (const { echo, secret } of echoesOfSecrets(instances)) {
        const [kept, twin] = (0,core_severity/* isNoWorse */.wA)(echo.severity, secret.severity) ? [secret, echo] : [echo, secret];
        if (policy.regimeOf(twin.rule.id).isLocked)
            continue;
        twins.set(kept, twin);
        dropped.add(twin);
    }
    return instances.flatMap((instance) => {
        const twin = twins.get(instance);
        return dropped.has(instance) ? [] : twin ? { ...instance, twin } : instance;
    });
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
    const secrets = found.flatMap(({ secret }) => secret ?? []);
    return { instances: dropEchoesOfSecrets(moveOffLinks(inReach, tree), pass.policy), secrets, models };
}

var waiver_files = __webpack_require__(10769);
var config = __webpack_require__(49226);
var commits = __webpack_require__(7500);
var revision = __webpack_require__(72376);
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
function pairBy(keyOf, now, before) {
    const byFault = (instances) => (0,collections/* groupBy */.$)(instances.toSorted((a, b) => (0,core_location/* compareLocations */.Qr)(a.at, b.at)), (instance) => `${instance.formerPath ?? instance.at.file}\0${keyOf(instance)}`);
    const old = byFault(before);
    for (const [key, copies] of byFault(now))
        pairCopies(copies, old.get(key) ?? []);
}
function pairWithBase(now, before, renames) {
    for (const instance of now)
        instance.formerPath = renames.get(instance.at.file);
    const unpaired = () => {
        const kept = new Set(now.map((instance) => instance.before));
        return before.filter((instance) => !kept.has(instance));
    };
    pairBy(engine_instance/* faultKeyOf */.RN, now, before);
    const inJobs = (instances) => instances.filter((one) => one.identityIfRenamed && !one.before);
    pairBy(({ rule, identityIfRenamed }) => JSON.stringify([rule.id, identityIfRenamed]), inJobs(now), inJobs(unpaired()));
    const guessable = new Set(before.filter((one) => one.privateIdentity).map((one) => (0,engine_instance/* fingerprintOf */.ax)(one)));
    for (const one of now.filter(({ privateIdentity, before: match }) => privateIdentity && !match)) {
        one.takesOverFingerprint = guessable.has((0,engine_instance/* fingerprintOf */.ax)(one, one.formerPath));
    }
    return unpaired();
}

var encoding = __webpack_require__(3125);
var memory = __webpack_require__(49078);
var core_paths = __webpack_require__(26182);
var gitignore = __webpack_require__(32104);
var ignore_comments = __webpack_require__(76709);
var roles = __webpack_require__(44146);
;// CONCATENATED MODULE: ./build/engine/generated.js


const DEPENDENCY_FOLDERS = ['node_modules', 'vendor', '.venv'];
const OUTPUT_FOLDERS = ['dist', 'build', 'target', 'coverage', '.cache'];
const FOLDERS = new Set([...DEPENDENCY_FOLDERS, ...OUTPUT_FOLDERS]);
const anyOf = (folders) => new RegExp(`(?:^|/)(?:${[...folders].join('|').replaceAll('.', '\\.')})/`);
const IN_DEPENDENCY_FOLDER = anyOf(DEPENDENCY_FOLDERS);
const IN_OUTPUT_FOLDER = anyOf(OUTPUT_FOLDERS);
const IN_EITHER = anyOf(FOLDERS);
const MANIFESTS = new Set(['package.json', 'Cargo.toml', 'pyproject.toml']);
const COMPILED = [
    { extension: /\.[cm]?js$/, from: ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'] },
    { extension: /\.py$/, from: ['.py'] },
];
const SOURCE_FOLDERS = ['', 'src/', 'lib/'];
const BUNDLER_MARK = /\b__(?:webpack_require__|nccwpck_require__|commonJS|toESM|esModule)\b|^\/\/# sourceMappingURL=|^.{2000}/m;
const isDependency = (path) => IN_DEPENDENCY_FOLDER.test(path) && (0,roles/* roleOf */.kp)(path).kind === 'copied';
function isInMember(path, members) {
    for (const folder of (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path))) {
        if (members.has(folder))
            return true;
        if (FOLDERS.has((0,core_paths/* nameOf */.Vb)(folder)))
            return false;
    }
    return false;
}
async function membersAmong(suspects, tree) {
    const isOwn = ({ path }) => !path.includes('node_modules/');
    if (!suspects.some((entry) => MANIFESTS.has((0,core_paths/* nameOf */.Vb)(entry.path)) && isOwn(entry)))
        return new Set();
    const { workspaceMembers } = await __webpack_require__.e(/* import() */ 9734).then(__webpack_require__.bind(__webpack_require__, 89734));
    const paths = tree.source.entries.filter(isOwn).map(({ path }) => path);
    return workspaceMembers(paths, (path) => tree.read(path));
}
function hasSource(stem, extensions, tree) {
    const folder = [...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(stem))].find((above) => OUTPUT_FOLDERS.includes((0,core_paths/* nameOf */.Vb)(above))) ?? '';
    const project = (0,core_paths/* prefixOf */.MT)((0,core_paths/* folderOf */.yS)(folder));
    const inner = stem.slice(folder.length + 1);
    const names = [inner, inner.slice(inner.indexOf('/') + 1)];
    const stems = SOURCE_FOLDERS.flatMap((sources) => names.map((name) => project + sources + name));
    return stems.some((source) => extensions.some((extension) => tree.entry(source + extension)));
}
async function isOutput(entry, tree) {
    if (!entry.tracked)
        return true;
    const type = COMPILED.find(({ extension }) => extension.test(entry.path));
    if (!type || entry.kind)
        return false;
    if (hasSource(entry.path.replace(type.extension, ''), type.from, tree))
        return true;
    const content = await tree.source.read(entry, tree.maxBytes);
    return content.kind === 'text' && BUNDLER_MARK.test(content.bytes.toString('latin1'));
}
async function generatedAmong(entries, tree) {
    const suspects = entries.filter(({ path }) => IN_EITHER.test(path) && !path.startsWith('.github/'));
    const members = await membersAmong(suspects, tree);
    const generated = new Set();
    for (const entry of suspects) {
        const { path } = entry;
        if (isInMember(path, members))
            continue;
        if (isDependency(path) || (IN_OUTPUT_FOLDER.test(path) && (await isOutput(entry, tree))))
            generated.add(entry);
    }
    return generated;
}

;// CONCATENATED MODULE: ./build/engine/reach.js



const MAX_ALIASES = 500_000;
const byPath = (a, b) => (0,core_location/* compareText */.n6)(a.path, b.path);
async function aliasesAmong(entries, tree, { ignores }) {
    const links = entries.filter(({ kind, path }) => kind === 'link' && !isDependency(path));
    const aliases = [];
    for (const alias of (await tree.followLinks()).aliases(links)) {
        if (aliases.push(alias) <= MAX_ALIASES)
            continue;
        const message = `Links make more than ${(0,wording/* plural */.LS)(MAX_ALIASES, 'path')}, so this one and later ones were not followed.`;
        tree.reportLimit((0,core_location/* startOfFile */.Si)(alias.path.slice(0, -alias.rest.length - 1) || alias.path), message);
        break;
    }
    return aliases.filter(({ path }) => !ignores(path));
}
function isWorthReading(auditor, { path, target, rest }) {
    return rest === '' || (auditor.wants(path) && !(auditor.wants(target.path) && auditor.wants(rest)));
}
async function reachOf(tree, pass) {
    const auditors = pass.auditors.map(({ auditor }) => auditor);
    const kept = [];
    for (const entry of tree.source.entries) {
        if (pass.ignores(entry.path))
            tree.skipped.set(entry.path, 'ignored');
        else
            kept.push(entry);
    }
    const committed = pass.includeUntracked ? kept : kept.filter(({ tracked }) => tracked);
    if (committed.length < kept.length && auditors.some(({ reach }) => reach === 'committed')) {
        for (const { path, tracked } of kept)
            if (!tracked)
                tree.skipped.set(path, 'untracked');
    }
    const others = auditors.filter(({ reach }) => reach !== 'committed');
    if (others.length === 0)
        return { filesOf: () => committed, importable: () => committed };
    const aliases = await aliasesAmong(kept, tree, pass);
    const generated = await generatedAmong(kept, tree);
    if (others.some(({ reach }) => reach === 'project')) {
        for (const { path } of generated)
            tree.skipped.set(path, 'generated');
    }
    const anywhere = kept.filter(({ kind }) => kind !== 'link');
    const project = anywhere.filter((entry) => !generated.has(entry));
    const files = new Map();
    for (const auditor of others) {
        const own = auditor.reach === 'project' ? project : anywhere;
        const linked = aliases.filter((alias) => isWorthReading(auditor, alias));
        files.set(auditor, linked.length > 0 ? [...own, ...linked].sort(byPath) : own);
        const hidden = [...own.filter(({ kind }) => kind), ...aliases.filter(({ target }) => target.kind)];
        for (const { path } of hidden)
            if (auditor.loadsFrom?.(path))
                tree.reportUnread(path);
    }
    return {
        filesOf: (auditor) => files.get(auditor) ?? committed,
        importable: () => [...anywhere, ...aliases].filter(({ path }) => !path.includes('node_modules/')).sort(byPath),
    };
}

;// CONCATENATED MODULE: ./build/engine/survey.js






const READS_IN_FLIGHT = 32;
const LFS_POINTER = /^version https:\/\/git-lfs\./;
const MAX_POINTER_BYTES = 1024;
const MARKER_BYTES = Buffer.from(ignore_comments/* OWN_MARKER */.Y);
class Survey {
    tree;
    commented = new Set();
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
        for (const { path } of this.#reach.filesOf(auditor)) {
            if (results.get(path) !== undefined)
                facts.set(path, results.get(path));
        }
        return facts;
    }
    repositoryFor({ name, auditor }, base) {
        const { tree } = this;
        const read = async (path) => {
            const file = await tree.read(path);
            if (!file)
                this.#missed(path, auditor);
            return file;
        };
        return {
            settings: this.#pass.settings,
            files: this.#reach.filesOf(auditor),
            importable: () => this.#reach.importable(),
            base,
            github: this.#pass.github,
            has: (path) => tree.find(path) !== undefined,
            realPath: (path) => tree.find(path)?.path ?? path,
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
    #missed(path, auditor) {
        const isLoss = auditor.reach !== 'committed' || this.tree.skipped.get(path) === 'missing';
        if (isLoss && auditor.wants(path))
            this.tree.reportUnread(path);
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
            const { name, auditor } = active;
            for (const file of this.#reach.filesOf(auditor)) {
                const { path } = file;
                if (!auditor.wants(path) || this.#borrow(name, path))
                    continue;
                if (auditor.reach === 'committed' && this.#isKnownBinary(path))
                    continue;
                (0,collections/* getOrCreate */.I)(tasks, file, () => ({ file, readers: [] })).readers.push(active);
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
        const { path } = task.file;
        const file = this.tree.entry(path) === task.file ? this.tree.open(task.file) : undefined;
        return file instanceof Promise ? file.then((read) => this.#finish(task, read)) : this.#finish(task, file);
    }
    #finish(task, file) {
        if (!file)
            return this.#finishThroughLinks(task);
        this.#handOut(file, task.readers);
        return undefined;
    }
    async #finishThroughLinks({ file: entry, readers }) {
        const { path } = entry;
        const followers = readers.filter(({ auditor }) => auditor.reach !== 'committed');
        const isLinked = this.tree.entry(path) !== entry || this.tree.skipped.get(path) === 'link';
        const file = isLinked && followers.length > 0 ? await this.tree.read(path) : undefined;
        if (file)
            this.#handOut(file, followers);
        else
            for (const { auditor } of readers)
                this.#missed(path, auditor);
    }
    #handOut(file, readers) {
        if (file.bytes.includes(MARKER_BYTES))
            this.commented.add(this.tree.linkTargets.get(file.path) ?? file.path);
        const isPointer = file.bytes.length < MAX_POINTER_BYTES && LFS_POINTER.test(file.bytes.toString('latin1', 0, 64));
        if (isPointer && readers.some(({ auditor }) => auditor.reach !== 'committed')) {
            this.tree.reportLimit((0,core_location/* startOfFile */.Si)(file.path), 'This is a pointer of Git LFS, so the file itself was not audited.');
        }
        for (const { name, auditor } of readers) {
            if (isPointer && auditor.reach !== 'committed')
                continue;
            this.#keep(name, file, name, () => auditor.read(file, this.#pass.settings));
        }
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
        for (const folder of (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path))) {
            const file = await this.tree.read(`${(0,core_paths/* prefixOf */.MT)(folder)}.gitignore`);
            if (file)
                rules.add(folder, file.text);
        }
        return rules.excludes(path, false);
    }
}

var errors = __webpack_require__(62807);
var blob_id = __webpack_require__(10389);
var sources_links = __webpack_require__(39600);
;// CONCATENATED MODULE: ./build/engine/links.js



class Links {
    #sorted;
    #entries;
    #targets;
    #ends = new Map();
    #rootName;
    constructor(source, entries, targets) {
        this.#sorted = source.entries;
        this.#entries = entries;
        this.#targets = targets;
        const name = source.rootName;
        this.#rootName = name === undefined || entries.has(name) || this.#isFolder(name) ? undefined : name;
    }
    static async of(source, entries) {
        const links = source.entries.filter(({ kind }) => kind === 'link');
        const read = await Promise.all(links.map(async (link) => [link.path, await source.readLink(link)]));
        return new Links(source, entries, new Map(read.flatMap(([path, target]) => (target ? [[path, target]] : []))));
    }
    find(path) {
        const entry = this.#entries.get(path);
        if (entry && entry.kind !== 'link')
            return entry;
        const isUnderRootName = this.#rootName !== undefined && (0,core_paths/* isWithin */.UO)(this.#rootName, path);
        const { end, links } = this.#follow(isUnderRootName ? path.slice(this.#rootName.length) : path);
        if (typeof end === 'string')
            return undefined;
        return end ?? links.find((link) => this.#endOf(link) === link);
    }
    leadsInside(link) {
        const end = this.#endOf(link);
        return typeof end === 'string' || !end.kind;
    }
    *aliases(links) {
        if (this.#rootName !== undefined)
            yield* this.#below({ path: this.#rootName, tracked: true, rest: '' }, '', []);
        for (const link of links)
            yield* this.#through({ path: link.path, tracked: link.tracked, rest: '' }, link, []);
    }
    *#through(way, entry, taken) {
        const end = entry.kind === 'link' ? this.#endOf(entry) : entry;
        if (typeof end !== 'string') {
            yield { ...way, tracked: way.tracked && end.tracked, target: end };
            return;
        }
        const isEndless = taken.includes(entry) || (this.#leadsUp(entry) && taken.some((link) => this.#leadsUp(link)));
        if (!isEndless)
            yield* this.#below(way, end, [...taken, entry]);
    }
    *#below(way, folder, taken) {
        const prefix = (0,core_paths/* prefixOf */.MT)(folder);
        for (let index = this.#firstFrom(prefix);; index++) {
            const entry = this.#sorted[index];
            if (!entry?.path.startsWith(prefix))
                return;
            const name = entry.path.slice(prefix.length);
            const next = { path: `${way.path}/${name}`, tracked: way.tracked, rest: (0,core_paths/* prefixOf */.MT)(way.rest) + name };
            yield* this.#through(next, entry, taken);
        }
    }
    #leadsUp(link) {
        const end = this.#endOf(link);
        return typeof end === 'string' && (0,core_paths/* isWithin */.UO)(end, link.path);
    }
    #endOf(link) {
        return (0,collections/* getOrCreate */.I)(this.#ends, link.path, () => this.#follow(link.path).end ?? link);
    }
    #follow(path) {
        const links = [];
        const steps = (0,sources_links/* resolution */.PM)(path);
        let step = steps.next();
        for (; !step.done; step = steps.next(this.#targets.get(step.value))) {
            const entry = this.#entries.get(step.value);
            if (entry?.kind === 'submodule')
                return { end: entry, links };
            if (entry?.kind === 'link')
                links.push(entry);
        }
        const real = step.value;
        const end = real === undefined ? undefined : (this.#entries.get(real) ?? (this.#isFolder(real) ? real : undefined));
        return { end, links };
    }
    #isFolder(path) {
        const prefix = (0,core_paths/* prefixOf */.MT)(path);
        return this.#sorted[this.#firstFrom(prefix)]?.path.startsWith(prefix) ?? false;
    }
    #firstFrom(path) {
        let [low, high] = [0, this.#sorted.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if (this.#sorted[middle].path < path)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}

var scan_rules = __webpack_require__(82388);
;// CONCATENATED MODULE: ./build/engine/tree.js










const OBSTACLES = {
    link: 'This link leads to no file of the audited folder',
    submodule: 'This is a submodule or a nested repository',
    binary: 'This file is not text',
    special: 'This is not a regular file',
    missing: 'This file is not on disk',
};
const UNFETCHED = {
    message: 'This sparse, partial clone never fetched this file.',
    suggestion: 'Run `git sparse-checkout disable`, scan only a folder that is checked out, or add the rest to `ignore`.',
    identity: ['unfetched'],
    group: {
        key: ['unfetched'],
        message: (count) => `This sparse, partial clone never fetched ${(0,wording/* plural */.LS)(count, 'file')}; this is the first.`,
    },
};
const problemKey = ({ at, message }) => `${at.file}\0${message}`;
function isRightlyUnread(path, reason) {
    return reason === 'binary' ? /\.m?ts$/i.test(path) : reason === 'link' && (0,roles/* roleOf */.kp)(path).kind === 'env-file';
}
class Tree {
    source;
    maxBytes;
    scanned = new Set();
    skipped = new Map();
    withNuls = new Set();
    linkTargets = new Map();
    #entries;
    #problems = new Map();
    #contentIds;
    #links;
    constructor(source, { maxBytes, identifyContent = false }) {
        this.source = source;
        this.#entries = new Map(source.entries.map((entry) => [entry.path, entry]));
        this.maxBytes = maxBytes;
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
    async followLinks() {
        return (this.#links ??= await Links.of(this.source, this.#entries));
    }
    find(path) {
        return this.#links ? this.#links.find(path) : this.entry(path);
    }
    open(entry) {
        if (entry.kind === 'link' && this.#links?.leadsInside(entry))
            return undefined;
        const content = entry.kind
            ? { kind: 'skipped', reason: entry.kind }
            : this.source.read(entry, this.maxBytes);
        return 'kind' in content ? this.#take(entry, content) : content.then((read) => this.#take(entry, read));
    }
    async read(path) {
        const entry = this.find(path);
        const file = entry && ((await this.open(entry)) ?? (await this.#openIfRelinked(entry)));
        if (!file || file.path === path)
            return file;
        this.linkTargets.set(path, file.path);
        return new source_file/* SourceFile */.sC(path, file.bytes);
    }
    reportUnread(path) {
        const entry = this.find(path);
        const reason = entry && (entry.kind ?? this.skipped.get(entry.path));
        const obstacle = reason && OBSTACLES[reason];
        if (!obstacle || isRightlyUnread(path, reason))
            return;
        const { path: file } = entry;
        const message = `${obstacle}, so ${path === file ? 'it' : path} was not audited.`;
        const others = (count) => `${message} Nor ${count > 2 ? 'were' : 'was'} ${(0,wording/* plural */.LS)(count - 1, 'other file')}.`;
        const group = { key: [file], message: others };
        this.#report((0,engine_instance/* instanceOf */.hR)(scan_rules/* skippedFile */.VY, { at: (0,core_location/* startOfFile */.Si)(file), message, identity: [], group }));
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
    async #openIfRelinked({ path, kind }) {
        if (kind || !this.#links || this.skipped.get(path) !== 'link')
            return undefined;
        const real = await (0,sources_links/* realPath */.Ye)(path, (step) => this.source.readLink({ path: step, tracked: false }));
        const target = this.entry(real ?? '');
        return target && this.open(target);
    }
    #reportIncomplete(path, message, identity) {
        this.#report((0,engine_instance/* instanceOf */.hR)(scan_rules/* incomplete */.$x, { at: (0,core_location/* startOfFile */.Si)(path), message, identity: [identity] }));
    }
    #report(problem) {
        const { at } = problem;
        const placed = { ...problem, at: { ...at, file: this.linkTargets.get(at.file) ?? at.file } };
        this.#problems.set(problemKey(placed), placed);
    }
    #take({ path, blob }, content) {
        if (content.kind === 'text') {
            this.scanned.add(path);
            if (content.bytes.includes(0))
                this.withNuls.add(path);
            if (this.#contentIds?.has(path) === false)
                this.#contentIds.set(path, (0,blob_id/* blobIdOf */.m)(content.bytes, blob));
            return new source_file/* SourceFile */.sC(path, content.bytes);
        }
        if (content.kind === 'skipped') {
            this.skipped.set(path, content.reason);
        }
        else if (content.kind === 'unreadable') {
            this.#reportIncomplete(path, `This could not be read: ${content.cause.replace(/\.$/, '')}.`, 'unreadable');
        }
        else if (content.kind === 'unfetched') {
            this.#report((0,engine_instance/* instanceOf */.hR)(scan_rules/* incomplete */.$x, { ...UNFETCHED, at: (0,core_location/* startOfFile */.Si)(path) }));
        }
        else {
            const sizes = `${(0,wording/* plural */.LS)(content.size, 'byte')}; maxFileBytes is ${(0,wording/* plural */.LS)(this.maxBytes, 'byte')}`;
            this.reportLimit((0,core_location/* startOfFile */.Si)(path), `This file was not audited. It has ${sizes}.`);
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/engine/secret-search.js







function secretsPass(pass) {
    return { ...pass, auditors: pass.auditors.filter(({ name }) => name === 'secrets') };
}
async function searchTexts(texts, pass) {
    const own = secretsPass(pass);
    const tree = new Tree((0,memory/* sourceOf */.v)(texts), { maxBytes: pass.maxBytes });
    const { instances, secrets } = await audit(await Survey.of(tree, own), own);
    await (0,annotate/* annotate */.fz)(tree, instances, own);
    return { instances, secrets, problems: tree.problems };
}
const keysOf = (one) => [
    `${one.at.file}\0${(0,engine_instance/* faultKeyOf */.RN)(one)}`,
    `${one.at.file}\0${one.rule.id}:${one.at.line}:${one.at.column}`,
];
async function withSecretsBetweenNuls(found, tree, paths, pass) {
    const [instances, secrets] = [[...found.instances], [...found.secrets]];
    const known = new Set(instances.flatMap(engine_instance/* withTwin */.p9).flatMap(keysOf));
    for (const path of secretsPass(pass).auditors.length > 0 ? paths : []) {
        const entry = tree.entry(path);
        const isSearched = entry && !entry.kind && (entry.tracked || pass.includeUntracked);
        const content = isSearched ? await tree.source.read(entry, tree.maxBytes) : undefined;
        if (content?.kind !== 'text')
            continue;
        const search = await searchTexts(new Map([[path, (0,encoding/* withoutNuls */.T0)(content.bytes)]]), pass);
        for (const one of search.instances)
            if (!keysOf(one).some((key) => known.has(key)))
                instances.push(one);
        for (const secret of search.secrets)
            secrets.push(secret);
        for (const { at, message } of search.problems)
            tree.reportLimit(at, message);
    }
    return { ...found, instances, secrets };
}

;// CONCATENATED MODULE: ./build/engine/waive.js






function commentApplies(instance, { policy, fromFork }) {
    const { config, isLocked } = policy.regimeOf(instance.rule.id);
    if (!instance.comment || isLocked || config.inlineIgnores === 'never')
        return false;
    if (config.inlineIgnores === 'always' || !fromFork || instance.severity !== 'error')
        return true;
    return instance.before?.comment !== undefined && instance.before.severity === 'error';
}
function ownFingerprintsOf(instance) {
    return [(0,engine_instance/* shownFingerprintOf */.B3)(instance), (0,engine_instance/* fingerprintOf */.ax)(instance), (0,engine_instance/* fingerprintOf */.ax)(instance, instance.formerPath)];
}
function markAccepted(instances, policy) {
    for (const [{ config }, governed] of (0,collections/* groupBy */.$)(instances, ({ rule }) => policy.regimeOf(rule.id))) {
        if (config.accept.length === 0)
            continue;
        const entries = (0,collections/* groupBy */.$)(config.accept, ({ fingerprint }) => fingerprint);
        const entriesFor = (names) => [...new Set(names)].flatMap((name) => entries.get(name)?.[0] ?? []);
        const named = governed.filter(({ takesOverFingerprint }) => !takesOverFingerprint);
        const subjects = new Map();
        for (const one of named.toSorted((a, b) => (0,core_severity/* compareSeverity */.zK)(b.severity, a.severity))) {
            const { subject, severity, formerPath } = one;
            const acceptances = subject ? entriesFor([(0,engine_instance/* subjectFingerprintOf */.mu)(one), (0,engine_instance/* subjectFingerprintOf */.mu)(one, formerPath)]) : [];
            if (subject && acceptances.length > 0)
                subjects.set(subject.key, { severity, acceptances });
            one.acceptances = [...entriesFor((0,engine_instance/* withTwin */.p9)(one).flatMap(ownFingerprintsOf)), ...acceptances];
        }
        for (const one of governed) {
            const accepted = subjects.get(one.subject?.key);
            if (!accepted || !(0,core_severity/* isNoWorse */.wA)(one.severity, accepted.severity))
                continue;
            one.acceptances = [...(one.acceptances ?? []), ...accepted.acceptances];
        }
    }
}
function secretWaiver(instance, { waivers, isLocked }, hasBase) {
    const { sanity } = waivers;
    if (sanity && (instance.isOnAllowedLine || sanity.allowFiles.some((part) => instance.at.file.includes(part)))) {
        return { by: waiver_files/* SANITY_FILE */.Ct };
    }
    const by = (hasBase ? instance.before : instance)?.lineWaivedBy;
    return by && !isLocked ? { by } : undefined;
}
function waiverOf(instance, circumstances) {
    if (scan_rules/* MANDATORY_RULES */.oZ.includes(instance.rule))
        return undefined;
    if (commentApplies(instance, circumstances)) {
        const reason = instance.comment?.reason;
        return { by: 'comment', ...(reason && { reason }) };
    }
    const regime = circumstances.policy.regimeOf(instance.rule.id);
    const [acceptance] = instance.acceptances ?? [];
    if (acceptance)
        return { by: 'accept', reason: acceptance.reason };
    return (0,annotate/* isAboutSecrets */.rQ)(instance) ? secretWaiver(instance, regime, circumstances.hasBase) : undefined;
}

;// CONCATENATED MODULE: ./build/engine/history.js
















const BLOBS_IN_FLIGHT = 16;
const NOTHING = { instances: [], secrets: [], problems: [] };
const isWorse = (one, other) => !other || (0,core_severity/* compareSeverity */.zK)(one, other) < 0;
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
    scanned = 0;
    #git;
    #pass;
    #found = new Map();
    constructor(git, pass) {
        this.#git = git;
        this.#pass = pass;
    }
    async search(entry) {
        const key = `${entry.blob ?? ''}${entry.path}`;
        const found = this.#found.get(key) ?? this.#audit(entry);
        this.#found.set(key, found);
        this.#found.set(key, await found);
        return found;
    }
    async #audit(entry) {
        const pass = this.#pass;
        const tree = new Tree((0,revision/* storedSource */.HK)(this.#git, [entry], ''), { maxBytes: pass.maxBytes });
        const found = await audit(await Survey.of(tree, pass), pass);
        await (0,annotate/* annotate */.fz)(tree, found.instances, pass);
        const { instances, secrets } = await withSecretsBetweenNuls(found, tree, tree.withNuls, pass);
        this.scanned += tree.scanned.size;
        const { problems } = tree;
        return instances.length + secrets.length + problems.length > 0 ? { instances, secrets, problems } : NOTHING;
    }
}
function inCommit({ instances, secrets, problems }, commit) {
    const stamped = (one) => ({ ...one, commit });
    return { instances: instances.map(stamped), secrets, problems: problems.map(stamped) };
}
async function addedBy({ entry, parentBlobs, renamedFrom, commit }, versions) {
    const found = inCommit(await versions.search(entry), commit);
    const path = renamedFrom ?? entry.path;
    let added = found.instances;
    for (const blob of added.length > 0 ? parentBlobs : []) {
        const copies = added.map((one) => ({ ...one }));
        pairWithBase(copies, (await versions.search({ ...entry, path, blob })).instances, new Map([[entry.path, path]]));
        added = added.filter(({ severity }, index) => isWorse(severity, copies[index]?.before?.severity));
    }
    return { ...found, instances: added };
}
function credentialsPass(pass) {
    return { ...pass, settings: { ...pass.settings, privacy: false, identifiers: [] } };
}
async function inNames(change, pass) {
    const { path } = change.entry;
    if (change.parentBlobs.length > 0 && change.renamedFrom === undefined)
        return NOTHING;
    const found = inCommit(await searchTexts(new Map([[path, Buffer.from(path)]]), credentialsPass(pass)), change.commit);
    const instances = found.instances
        .filter(({ secret }) => !secret || !change.renamedFrom?.includes(secret))
        .map((one) => ({ ...one, at: (0,core_location/* startOfFile */.Si)(path), message: `In the file's name: ${one.message}` }));
    return { ...found, instances };
}
function searchMessage(path, message, pass) {
    const settings = { ...pass.settings, secretIgnore: config/* DEFAULT_CONFIG */.PV.secretIgnore };
    const own = credentialsPass({ ...pass, settings, ignores: () => false });
    return searchTexts(new Map([[path, message]]), own);
}
async function inMessage(git, commit, pass) {
    const { message } = await (0,commits/* readCommit */.kN)(git, commit);
    return inCommit(await searchMessage(core_location/* MESSAGE_FILE */.J7, message, pass), commit);
}
async function* inTags(git, id, pass) {
    for (const { name, message, commit } of await (0,commits/* readTags */.g$)(git, id)) {
        const found = inCommit(await searchMessage(core_location/* TAG_MESSAGE_FILE */.mV, message, pass), commit);
        const named = (one) => ({ ...one, message: `In the tag "${(0,wording/* quotable */.E7)(name)}": ${one.message}` });
        yield { ...found, instances: found.instances.map(named) };
    }
}
async function* searches(history, versions, pass, onProgress) {
    const { git, commits, tags = [], namesOnly } = history;
    const order = new Map(commits.map((commit, index) => [commit, index + 1]));
    for await (const changes of history.changes()) {
        if (!namesOnly)
            yield* mapAhead(changes, (change) => addedBy(change, versions));
        yield* mapAhead(changes, (change) => inNames(change, pass));
        const done = order.get(changes.at(-1)?.commit ?? '');
        if (done)
            onProgress?.({ done, total: order.size, unit: 'commit' });
    }
    yield* mapAhead(commits, (commit) => inMessage(git, commit, pass));
    for (const tag of tags)
        yield* inTags(git, tag, pass);
}
async function auditHistory(history, pass, onProgress) {
    const own = secretsPass(pass);
    const versions = new Versions(history.git, own);
    const worst = new Map();
    const [instances, problems, secrets] = [[], [], new Set()];
    for await (const found of own.auditors.length > 0 ? searches(history, versions, own, onProgress) : []) {
        for (const instance of found.instances) {
            const key = `${instance.at.file}\0${(0,engine_instance/* faultKeyOf */.RN)(instance)}`;
            if (isWorse(instance.severity, worst.get(key)?.severity))
                worst.set(key, instance);
            if (worst.get(key)?.commit === instance.commit)
                instances.push(instance);
        }
        for (const problem of found.problems)
            problems.push(problem);
        for (const secret of found.secrets)
            secrets.add(secret);
    }
    return { instances, problems, secrets: [...secrets], versionsScanned: versions.scanned };
}
async function buriedAmong(past, trees, pass) {
    const sought = (0,collections/* groupBy */.$)(past, engine_instance/* faultKeyOf */.RN);
    const worst = new Map();
    const note = (one) => {
        if (isWorse(one.severity, worst.get((0,engine_instance/* faultKeyOf */.RN)(one))))
            worst.set((0,engine_instance/* faultKeyOf */.RN)(one), one.severity);
    };
    const isBuried = (one) => isWorse(one.severity, worst.get((0,engine_instance/* faultKeyOf */.RN)(one)));
    const isInAllowedFile = (one) => !one.isOnAllowedLine && waiverOf(one, { policy: pass.policy, hasBase: false, fromFork: false })?.by === waiver_files/* SANITY_FILE */.Ct;
    for (const { tree, instances } of trees) {
        const copies = instances.flatMap(engine_instance/* withTwin */.p9).filter((one) => sought.has((0,engine_instance/* faultKeyOf */.RN)(one)) && !isInAllowedFile(one));
        copies.forEach(note);
        const milder = copies.filter((one) => sought.get((0,engine_instance/* faultKeyOf */.RN)(one))?.some(isBuried));
        for (const path of new Set(milder.map(({ at }) => at.file))) {
            const file = await tree.read(path);
            if (file)
                (await searchTexts(new Map([[path, file.bytes]]), pass)).instances.forEach(note);
        }
    }
    return past.filter(isBuried);
}

var rule_patterns = __webpack_require__(97080);
var catalog = __webpack_require__(44792);
;// CONCATENATED MODULE: ./build/engine/ignore-review.js











const MARKDOWN = /\.mdx?$/i;
const ACCEPTED = /"fingerprint"\s*:\s*"([^"]*)/g;
async function idleness(name, ran) {
    if (ran.some((id) => (0,rule_patterns/* matchesRule */.I)(name, id)))
        return `There is no ${name} finding here for this comment to waive.`;
    const ids = (await (0,catalog/* loadCatalog */.ak)()).map(({ id }) => id);
    if (ids.some((id) => (0,rule_patterns/* matchesRule */.I)(name, id)))
        return undefined;
    return `This comment names "${name}", which is not a rule. ${(0,wording/* didYouMean */.au)(name, ids) ?? ''}`.trim();
}
async function unusedIn(file, instances, ran) {
    const coveredBy = (0,annotate/* coverageIn */.GC)(instances);
    const unused = [];
    for (const comment of (0,ignore_comments/* ignoreComments */.J)(file).filter(({ dialect }) => dialect === 'ci-guard')) {
        const report = (message, name) => message && unused.push((0,engine_instance/* instanceOf */.hR)(scan_rules/* unusedIgnore */.B0, { at: comment.at, message, identity: [name] }));
        const covered = [
            ...new Set(coveredBy(comment)
                .flatMap(engine_instance/* withTwin */.p9)
                .map(({ rule }) => rule.id)),
        ];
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
    const used = new Set(instances.flatMap(({ acceptances = [] }) => acceptances.map(({ fingerprint }) => fingerprint)));
    const unused = new Set(accept.map(({ fingerprint }) => fingerprint).filter((fingerprint) => !used.has(fingerprint)));
    return Array.from(file.text.matchAll(ACCEPTED)).flatMap(({ 0: whole, 1: fingerprint = '', index }) => {
        if (!unused.has(fingerprint))
            return [];
        const at = file.span(index + whole.length - fingerprint.length, index + whole.length);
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
    const now = (0,ignore_comments/* ignoreComments */.J)(file);
    const old = before && now.length > 0 ? (0,ignore_comments/* ignoreComments */.J)(before) : [];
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
        if (!file || (0,ignore_comments/* ignoreComments */.J)(file).length === 0)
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

var baseline_entries = __webpack_require__(32693);
;// CONCATENATED MODULE: ./build/engine/judge.js



function isMoreExposed({ before, exposure = [] }) {
    const had = new Set(before?.exposure);
    return before !== undefined && exposure.some((one) => !had.has(one));
}
function wasInBase({ before, severity }, circumstances) {
    return before !== undefined && (0,core_severity/* isNoWorse */.wA)(severity, before.severity) && !commentApplies(before, circumstances);
}
function judge(instances, circumstances) {
    const { policy, hasFile } = circumstances;
    const ignored = new Map();
    for (const instance of instances) {
        const waiver = waiverOf(instance, circumstances);
        if (waiver)
            ignored.set(instance, waiver);
    }
    const open = instances.filter((one) => !ignored.has(one));
    const mayBeOld = open.filter((one) => !one.rule.alwaysNew && !isMoreExposed(one));
    const inBaseline = (0,baseline_entries/* coveredByBaseline */.D)(policy.open.waivers.baseline, mayBeOld.filter((one) => !one.takesOverFingerprint && !policy.regimeOf(one.rule.id).isLocked), instances, hasFile);
    const existing = new Set(mayBeOld.filter((one) => inBaseline.has(one) || wasInBase(one, circumstances)));
    return { counted: open.filter((one) => !existing.has(one)), existing: [...existing], ignored };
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
    const inBase = baseTree && (await audit(await Survey.of(baseTree, pass, { peer: survey }), pass));
    const inHead = await audit(survey, pass, inBase);
    const withNuls = new Set([...tree.withNuls, ...(baseTree?.withNuls ?? [])]);
    const completed = async (found, where) => {
        await (0,annotate/* annotate */.fz)(where, found.instances, pass);
        return { ...(await withSecretsBetweenNuls(found, where, withNuls, pass)), tree: where };
    };
    const now = await completed(inHead, tree);
    const before = inBase && (await completed(inBase, baseTree));
    const gone = base && before ? pairWithBase(now.instances, before.instances, base.renames) : [];
    const past = plan.history && (await auditHistory(plan.history, pass, onProgress));
    const buried = past ? await buriedAmong(past.instances, before ? [now, before] : [now], pass) : [];
    const weighed = (problem, isAdded) => baseTree ? weighAgainstBase(problem, tree, baseTree) : isAdded ? { ...problem, severity: 'error' } : problem;
    const problems = [
        ...tree.problems.map((problem) => weighed(problem, plan.scope.mode === 'staged')),
        ...(past?.problems ?? []).map((problem) => weighed(problem, plan.scope.mode !== 'history')),
    ];
    const unread = new Set(tree.problems.map(({ at }) => at.file));
    return {
        survey,
        baseTree,
        instances: [...now.instances, ...buried],
        gone: gone.filter(({ at }) => !unread.has(at.file) && tree.skipped.get(at.file) !== 'missing'),
        problems: problems.filter(({ at }) => !pass.ignores(at.file)),
        secrets: [now, before, past].flatMap((found) => found?.secrets ?? []),
        filesScanned: plan.head.entries.length > 0 ? tree.scanned.size : (past?.versionsScanned ?? 0),
        tables: (findings) => pass.auditors.flatMap(({ name, auditor }) => {
            const own = findings.filter(({ ruleId }) => auditor.rules.some(({ id }) => id === ruleId));
            return now.models.has(name) ? (auditor.tables?.(now.models.get(name), own) ?? []) : [];
        }),
    };
}
function distinctProblems(results, { policy }) {
    const all = results.flatMap(({ problems }) => problems);
    return [...(0,collections/* groupBy */.$)(all, problemKey).values()].map((copies) => {
        const problem = copies.find(({ severity }) => severity === 'error') ?? copies[0];
        const isRaised = policy.regimeOf(problem.rule.id).levelOf(problem.rule, problem.at.file) === 'error';
        return isRaised ? { ...problem, severity: 'error' } : problem;
    });
}
async function reviewWaivers({ survey, baseTree }, instances, { plan, passes, circumstances }) {
    const { tree } = survey;
    const { base, policy, scope } = plan;
    const unused = await unusedComments(tree, [...survey.commented], instances, passes);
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
    const passes = await (0,engine_passes/* planPasses */.j)(plan);
    const results = [];
    for (const pass of passes)
        results.push(await runPass(pass, plan));
    const main = results[0];
    const hasBase = plan.base !== undefined;
    const hasFile = (path) => main.survey.tree.entry(path) !== undefined;
    const circumstances = { policy, fromFork, hasBase, ...(plan.scope.mode === 'all' && !hasBase && { hasFile }) };
    const instances = results
        .flatMap((result) => result.instances)
        .filter(({ at, rule }) => !(at.file === plan.identifierFile && rule.id.startsWith('privacy/')));
    const gone = results.flatMap((result) => result.gone);
    for (const list of [instances, gone])
        markAccepted(list, policy);
    const remarks = await reviewWaivers(main, instances, { plan, passes, circumstances });
    const own = [...applyLevels([...remarks, ...(plan.findings ?? [])], policy), ...distinctProblems(results, plan)];
    markAccepted(own, policy);
    const inTheBase = { policy, fromFork: false, hasBase: false };
    return {
        ...judge([...instances, ...own], circumstances),
        fixed: gone.filter((instance) => !waiverOf(instance, inTheBase)),
        tree: main.survey.tree,
        secrets: results.flatMap(({ secrets }) => secrets),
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


}),

94197:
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
        if (level === undefined || level === 'off' || rule.levelCoversAll)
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
var memory = __webpack_require__(49078);
var external_node_path_ = __webpack_require__(76760);
var core_location = __webpack_require__(17539);
var sources_disk = __webpack_require__(87204);
var listings = __webpack_require__(11049);
var revision = __webpack_require__(72376);
var source = __webpack_require__(82364);
var file_names = __webpack_require__(1079);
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
                const path = `${prefix}.gitignore`;
                rules.add(folder, (0,source/* policyFile */.Xd)(path, disk.read(path, config/* MAX_FILE_BYTES */.gZ))?.text ?? '');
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
    const store = {
        read: (path) => disk.read(path, config/* MAX_FILE_BYTES */.gZ),
        readLink: (path) => disk.readLink(path),
    };
    return { prefix: '', ...(git && (0,revision/* storedPolicy */.Sw)(git, '')), read: (path) => (0,source/* readPolicy */.T4)(store, path) };
}
function sparsePolicy(git, sparse) {
    const [onDisk, inIndex] = [diskPolicy(git.root, git), (0,revision/* storedPolicy */.Sw)(git, '')];
    const lead = (0,paths/* prefixOf */.MT)(git.prefix);
    const isLeftOut = (path) => path.startsWith(lead) && sparse.has(path.slice(lead.length));
    return {
        ...inIndex,
        read: async (path) => (await onDisk.read(path)) ?? (isLeftOut(path) ? inIndex.read(path) : undefined),
    };
}
async function workingTree(root, git, options) {
    const disk = new sources_disk/* Disk */.m(root);
    const listing = git && (await (0,listings/* listWorkingTree */.sJ)(git, options));
    const belongsToGit = listing && (git.prefix === '' || listing.entries.some(({ tracked }) => tracked));
    const { entries, unlisted } = belongsToGit ? listing : walk(root, disk, options);
    const sparse = listing && listing.sparse.size > 0 ? listing.sparse : undefined;
    const unfetched = git && sparse && (await (0,listings/* unfetchedObjects */.ls)(git));
    return {
        entries: entries.sort((a, b) => (0,core_location/* compareText */.n6)(a.path, b.path)),
        policy: git && sparse ? sparsePolicy(git, sparse) : diskPolicy(root, git),
        rootName: (0,source/* rootNameOf */.FP)(git ? git.prefix : root.replaceAll(external_node_path_.sep, '/')),
        read(entry, maxBytes) {
            const cause = unlisted.get(entry.path);
            if (cause)
                return { kind: 'unreadable', cause };
            const content = disk.read(entry.path, maxBytes);
            const isSparse = content.kind === 'skipped' && content.reason === 'missing' && sparse?.has(entry.path);
            if (!git || !isSparse || !entry.blob)
                return content;
            return unfetched?.has(entry.blob) ? { kind: 'unfetched' } : git.blobs.read(entry.blob, entry.path, maxBytes);
        },
        readLink: async ({ path, blob }) => disk.readLink(path) ?? (git && blob && (0,revision/* storedLinkTarget */.js)(git, blob)),
    };
}

var build_report = __webpack_require__(55550);
var catalog = __webpack_require__(44792);
var git_commits = __webpack_require__(7500);
;// CONCATENATED MODULE: ./build/sources/base.js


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
    const [first, second] = (await (0,git_commits/* readCommit */.kN)(store.git, isOnTestMerge ? testMerge : checkedOut)).parents;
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
function searchable({ commits, cutOff }, { failure = 'its history is too long' }) {
    return {
        commits: commits.filter((commit) => !cutOff.includes(commit)),
        notes: cutOff.length > 0 ? [`Not every commit of the change was searched for secrets: ${failure}`] : [],
    };
}
async function findPushed(store, tipName, baseNames) {
    const tip = await store.find(tipName);
    const bases = [];
    for (const name of baseNames)
        bases.push(...[await store.find(name)].filter((base) => base !== undefined));
    const list = tip && (await store.commitsSince(bases, tip));
    const isReadable = list && (await store.fillIn([tip], list.commits.length + 1));
    return searchable(isReadable ? list : { commits: [], cutOff: [tipName] }, store);
}
async function findComparison(store, head, request) {
    if (head.isUnrelated || (request.bases.length === 0 && !head.mergedInto))
        return undefined;
    const tip = await store.find(head.tip, (request.pullRequest?.commits ?? 0) + 1);
    const target = await firstFound(store, head.mergedInto ? [head.mergedInto] : request.bases);
    if (!target)
        return undefined;
    const list = tip ? await store.commitsSince([target], tip) : { commits: [], cutOff: [head.tip] };
    const mergeBase = head.mergedInto ?? (await store.git.ask(['merge-base', target, tip ?? head.commit]))?.[0];
    await store.fillIn([target, mergeBase ?? target, head.tip], list.commits.length + 1);
    return { base: mergeBase ?? target, target, ...searchable(list, store) };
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

var collections = __webpack_require__(79047);
var git_changes = __webpack_require__(19439);
;// CONCATENATED MODULE: ./build/sources/git/change-lines.js



const PATCH = ['-r', '--patch', '--unified=0', '--text', '--find-renames', '--no-ext-diff', '--no-textconv'];
const HUNK_HEADER = /\n@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g;
function hunksOf(patch) {
    return Array.from(patch.matchAll(HUNK_HEADER), ([, removed = '1', start, added = '1']) => ({
        start: Number(start) + Number(added === '0'),
        added: Number(added),
        removed: Number(removed),
    }));
}
class ChangeLines {
    #store;
    #commits;
    #changes = new Map();
    #hunks = new Map();
    constructor(store, commits) {
        this.#store = store;
        this.#commits = commits;
    }
    inTip(at) {
        return this.#traceTo(this.#commits.tip, at);
    }
    async isTouched(at) {
        const { base } = this.#commits;
        return base !== undefined && (await this.#traceTo(base, at)) === undefined;
    }
    async #traceTo(commit, { file, line }) {
        const change = (await (0,collections/* getOrCreate */.I)(this.#changes, commit, () => this.#changesSince(commit))).get(file);
        if (!change)
            return { file, line };
        if (change.parentBlobs.length === 0)
            return undefined;
        const hunks = await (0,collections/* getOrCreate */.I)(this.#hunks, change, () => this.#hunksSince(commit, change));
        const above = hunks.filter(({ start }) => start <= line);
        if (above.some(({ start, added }) => line < start + added))
            return undefined;
        const shift = above.reduce((sum, { added, removed }) => sum + removed - added, 0);
        return { file: change.renamedFrom ?? file, line: line + shift };
    }
    async #changesSince(commit) {
        const { audited } = this.#commits;
        const isThere = commit !== audited && (await this.#store.find(commit)) && (await this.#store.fillIn([commit], 1));
        const changes = isThere ? await (0,git_changes/* changesBetween */.iv)(this.#store.git, commit, audited) : [];
        return new Map(changes.map((change) => [change.entry.path, change]));
    }
    async #hunksSince(commit, { entry, renamedFrom = entry.path }) {
        const { git } = this.#store;
        const paths = [renamedFrom, entry.path].map((path) => (0,external_node_path_.join)(git.root, path));
        const patch = await git.run(['diff-tree', ...PATCH, commit, this.#commits.audited, '--', ...paths]);
        return hunksOf(patch.toString('latin1'));
    }
}

var promises_ = __webpack_require__(51455);
var external_node_os_ = __webpack_require__(48161);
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
        const shallow = await (0,git_commits/* shallowCommits */.H)(checkout);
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
    #filled = new Map();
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
    async commitsSince(bases, tip) {
        const range = { include: [tip], exclude: bases };
        for (let depth = FIRST_DEEPENING;; depth *= DEEPENING_FACTOR) {
            const list = await (0,git_commits/* listCommits */.VE)(this.git, range);
            depth = Math.max(depth, 2 * list.commits.length);
            const isSettled = list.cutOff.length === 0 && !(await this.#mayShareRoot(bases, tip));
            if (isSettled || depth > MAX_DEPTH || !(await this.#fetch([...bases, tip], depth)))
                return list;
        }
    }
    async fillIn(ids, depth) {
        const wanted = ids.filter((id) => COMMIT_ID.test(id) && (this.#filled.get(id) ?? 0) < depth);
        if (wanted.length === 0 || !(await this.#checkout.isPartial()))
            return true;
        if (!(await this.#fetch(wanted, depth)))
            return false;
        for (const id of wanted)
            this.#filled.set(id, depth);
        return true;
    }
    async fillInCheckout() {
        if (!(await this.#checkout.isPartial()))
            return true;
        const [isSparse] = (await this.#checkout.ask(['config', '--type=bool', '--get', 'core.sparseCheckout'])) ?? [];
        return isSparse !== 'true' || this.fillIn([this.#head], 1);
    }
    async close() {
        await this.#annex?.close();
    }
    async #mayShareRoot(bases, tip) {
        if (bases.length === 0)
            return false;
        const roots = await this.git.ask(['rev-list', '--max-parents=0', tip, '--not', ...bases]);
        return Boolean(roots?.length) && (await (0,git_commits/* listCommits */.VE)(this.git, { include: bases, exclude: [] })).cutOff.length > 0;
    }
    async #openAnnex() {
        const remote = await (0,git_remote/* originOf */.yv)(this.#checkout, this.#access);
        if (!remote)
            throw new Error('the checkout has no remote named origin');
        this.#annex = await Annex.open(this.#checkout, this.#head, remote);
        const boundary = (await this.#checkout.isPartial()) ? await (0,git_commits/* shallowCommits */.H)(this.#checkout) : [];
        if (boundary.length > 0)
            await this.#annex.fetch(boundary, 1);
        return this.#annex;
    }
    async #fetch(names, depth) {
        try {
            const annex = this.#annex ?? (await this.#openAnnex());
            const hasAllHistory = (await (0,git_commits/* shallowCommits */.H)(this.git)).length === 0 && !(await this.#checkout.isPartial());
            return await annex.fetch(names, hasAllHistory ? undefined : depth);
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
    const changes = await (0,git_changes/* indexChanges */._u)(git);
    return { scope, head, history: { git, commits: [], changes: () => [changes], namesOnly: !addedOnly } };
}
async function commitRangeOf(git, range) {
    if (range === undefined)
        return { include: ['--all'], exclude: [], tags: await (0,git_commits/* listTags */.cB)(git) };
    return typeof range === 'string' ? (0,git_commits/* parseRange */.RC)(git, range) : range;
}
async function commitsTarget(workspace, { range }) {
    const git = workspace.requireGit('A scan of commits');
    const wanted = await commitRangeOf(git, range);
    const { commits, cutOff } = await (0,git_commits/* listCommits */.VE)(git, wanted);
    const lacking = [];
    for (const commit of cutOff)
        if ((await (0,git_commits/* readCommit */.kN)(git, commit)).parents.length > 0)
            lacking.push(commit);
    if (lacking.length > 0 && typeof range !== 'object') {
        throw new errors/* UsageError */.eb(`This is a shallow clone, which lacks part of the ${range ? 'range' : 'history'}.`, {
            hint: 'Run `git fetch --unshallow`, or set `fetch-depth: 0` for actions/checkout.',
        });
    }
    const note = 'This is a shallow clone, so all that its oldest commit holds counts as added by that commit.';
    return {
        scope: { mode: range ? 'range' : 'history', commits: commits.length, notes: lacking.length ? [note] : [] },
        head: { ...(0,revision/* storedSource */.HK)(git, [], ''), policy: diskPolicy(workspace.root, git) },
        history: { ...historyOf(git, commits), tags: wanted.tags },
    };
}

;// CONCATENATED MODULE: ./build/engine/change-target.js










function withNotes(target, notes) {
    return { ...target, scope: { ...target.scope, notes: [...target.scope.notes, ...notes] } };
}
function withoutBase(target, cause, request) {
    const note = `There is no base to compare with, so every finding counts, and the repository's config does not apply: ${cause}`;
    return governedByDefaults(withNotes(target, [note]), request);
}
async function targetOfHead(scene, touched) {
    const { workspace, request, git, head, lines } = scene;
    const scope = { mode: 'all', head: head.commit, notes: [] };
    if (!head.isCheckedOut)
        return { scope, lines, head: await (0,revision/* revisionSource */.V0)(git, head.commit) };
    const { head: checkout } = await workingTreeTarget(workspace, request);
    return {
        scope,
        lines,
        head: request.change ? asCommitted(checkout, git, (path) => touched?.has(path) ?? true) : checkout,
    };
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
        ...audited,
        scope: { ...audited.scope, base, commits: commits.length, notes },
        base: { source, renames: new Map(renames), policy: (0,revision/* storedPolicy */.Sw)(git, target) },
        history: historyOf(git, commits),
    }, request);
}
async function targetWithoutHistory(workspace, request) {
    const { change } = request;
    if (!change)
        throw new errors/* UsageError */.eb('A comparison with a base needs a commit, and this repository has none.');
    if (change.asItStands) {
        const note = 'The pushed commits were not searched for secrets: the checkout has no git history.';
        return governedByHead(withNotes(await workingTreeTarget(workspace, request), change.push ? [note] : []), request);
    }
    if (change.pullRequest && !change.pullRequest.testMerge) {
        throw new errors/* UsageError */.eb('The checkout is not the pull request, and it has no git repository to fetch that with.');
    }
    const target = await workingTreeTarget(workspace, { ...request, includeIgnored: !change.wholeTree });
    if (change.wholeTree)
        return { ...(await governedByHead(target, request)), baseFiles: NO_FILES };
    return withoutBase(target, 'the checkout has no git history.', request);
}
async function completed(workspace, store, { change }) {
    if (!(await store.fillInCheckout()) && change) {
        throw new errors/* UsageError */.eb(`The checkout is sparse, and what it leaves out cannot be fetched: ${store.failure ?? ''}`);
    }
    return { ...workspace, git: store.git };
}
async function withPushedCommits(target, store, { push, bases }) {
    if (!push)
        return target;
    const { commits, notes } = await findPushed(store, push.tip ?? 'HEAD', bases);
    const scope = { ...target.scope, commits: commits.length };
    return withNotes({ ...target, scope, history: historyOf(store.git, commits) }, notes);
}
async function standingTarget(workspace, store, checkedOut, request) {
    const target = await workingTreeTarget(await completed(workspace, store, request), request);
    const tip = request.change.pullRequest?.head;
    const isTestMerge = tip !== undefined && (await (0,git_commits/* readCommit */.kN)(store.git, checkedOut)).parents[1] === tip;
    const lines = isTestMerge && new ChangeLines(store, { audited: checkedOut, tip, base: undefined });
    return withPushedCommits({ ...target, ...(lines && { lines }) }, store, request.change);
}
async function changeTarget(workspace, request) {
    const change = request.change ?? { bases: [request.base ?? ''] };
    const checkout = request.change ? workspace.git : workspace.requireGit('A comparison with a base');
    const checkedOut = await checkout?.commitOf('HEAD');
    if (!checkout || !checkedOut)
        return targetWithoutHistory(workspace, request);
    const store = new CommitStore(checkout, checkedOut, change.access);
    workspace.onClose(() => store.close());
    if (change.asItStands) {
        return governedByHead(await standingTarget(workspace, store, checkedOut, { ...request, change }), request);
    }
    const head = await findHead(store, checkedOut, change);
    const needsBase = !change.wholeTree || request.policy?.pathInRepository !== undefined;
    const comparison = needsBase ? await findComparison(store, head, change) : undefined;
    const whole = head.isCheckedOut ? await completed(workspace, store, request) : workspace;
    const lines = new ChangeLines(store, { audited: head.commit, tip: head.tip, base: comparison?.base });
    const scene = { workspace: whole, request, git: store.git, head, lines };
    if (change.wholeTree) {
        const baseFiles = comparison ? (0,revision/* storedPolicy */.Sw)(store.git, comparison.target) : NO_FILES;
        const target = await withPushedCommits(await targetOfHead(scene), store, change);
        return { ...(await governedByHead(target, request)), baseFiles };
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
    const target = await withPushedCommits(await targetOfHead(scene), store, change);
    return withoutBase(target, cause ?? 'the event names none.', request);
}

var run = __webpack_require__(25633);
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
        leakSearch: request.leakSearch === true,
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
    const target = { scope: { mode: 'all', notes: [] }, head: (0,memory/* memorySource */.P)(request.files) };
    const source = request.baseFiles && (0,memory/* memorySource */.P)(request.baseFiles);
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
var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
var _core_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79047);
var _core_encoding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3125);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
var _core_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1079);
var _core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3458);
var _core_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26182);
var _source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82364);









const OPEN_FLAGS = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK;
const scratch = Buffer.allocUnsafeSlow(128 * 1024);
function readLargeFile(descriptor, maxBytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor);
    if (!stats.isFile())
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .hT)('special');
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
    if ((0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .isBinary */ .Go)(path, head))
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .hT)('binary');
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
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .hT)('link');
    if (code === 'ENOENT' || code === 'ENOTDIR')
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .hT)('missing');
    if (code === 'ENXIO' || code === 'EISDIR' || code === 'ESPIPE')
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .hT)('special');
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
            if (this.#isUnderLink((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path)))
                return (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .hT)('link');
            if (process.platform === 'win32' && this.#isLink(path))
                return (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .hT)('link');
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
    readLink(path) {
        try {
            if (this.#isUnderLink((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path)))
                return undefined;
            const target = (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOfBytes */ .u)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOfName */ .q)(`${this.#root}/${path}`), 'buffer')).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
            const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path));
            const isPlain = !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(target) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveFrom */ .dx)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path), target) !== undefined;
            return isPlain ? target : (0,_core_native_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .slashedPath */ .c)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, target)) || '.';
        }
        catch {
            return undefined;
        }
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
            above = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .prefixOf */ .MT)(above) + name;
            linked = linked || (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .getOrCreate */ .I)(this.#linkedFolders, above, () => this.#isLink(above));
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

7500:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  H: () => (shallowCommits),
  RC: () => (parseRange),
  VE: () => (listCommits),
  cB: () => (listTags),
  g$: () => (readTags),
  kN: () => (readCommit)
});
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);



async function readObject(git, type, id) {
    const object = await git.blobs.readWhole(id);
    if (!object)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot read ${type} ${id}.`);
    const end = object.includes('\n\n') ? object.indexOf('\n\n') : object.length;
    return { header: object.toString('utf8', 0, end), message: object.subarray(end + 2) };
}
async function readCommit(git, commit) {
    const { header, message } = await readObject(git, 'commit', commit);
    return { parents: Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id = '']) => id), message };
}
async function readTags(git, id) {
    const { header, message } = await readObject(git, 'tag', id);
    const [, target = '', type, name = ''] = /^object (\w+)\ntype (\w+)\ntag (.*)/.exec(header) ?? [];
    const inner = type === 'tag' ? await readTags(git, target) : [];
    return [{ name, message, commit: type === 'commit' ? target : inner[0]?.commit }, ...inner];
}
async function listTags(git) {
    const output = await git.run(['for-each-ref', '--format=%(objecttype) %(objectname)']);
    return Array.from(output.toString().matchAll(/^tag (\w+)$/gm), ([, id = '']) => id);
}
async function requireCommit(git, ref, usedAs) {
    const commit = await git.commitOf(ref);
    if (commit)
        return commit;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${usedAs} "${ref}" is not a commit in this repository.`, {
        hint: 'Check its spelling, or fetch it first.',
    });
}
async function parseRange(git, range) {
    const sides = range.split(/\.{2,3}/);
    if (sides.length > 2 || range === '')
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The range "${range}" is not of the form A..B.`);
    const ids = await Promise.all(sides.map((side) => requireCommit(git, side || 'HEAD', 'The range end')));
    if (!range.includes('...'))
        return { include: ids.slice(-1), exclude: ids.slice(0, -1) };
    return { include: ids, exclude: (await git.ask(['merge-base', '--all', ...ids])) ?? [] };
}
async function shallowCommits(git) {
    const path = git.shallowFile ?? (await git.ask(['rev-parse', '--git-path', 'shallow']))?.[0] ?? '';
    const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(git.root, path), 'utf8').catch(() => '');
    return text.split('\n').filter(Boolean);
}
async function listCommits(git, { include, exclude }) {
    const output = await git.run(['rev-list', '--topo-order', '--reverse', ...include, '--not', ...exclude, '--']);
    const commits = output.toString().split('\n').filter(Boolean);
    const shallow = new Set(await shallowCommits(git));
    return { commits, cutOff: commits.filter((commit) => shallow.has(commit)) };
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
  ls: () => (unfetchedObjects),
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
function isLink({ root }, path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOfName */ .q)(`${root}/${path}`)).isSymbolicLink();
    }
    catch {
        return false;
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
            const kind = isRepository ? 'submodule' : isLink(git, path) ? 'link' : undefined;
            entries.set(path, { path, tracked: false, ...(kind && { kind }) });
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
async function unfetchedObjects(git) {
    const list = ['rev-list', '--objects', '--no-object-names', '--missing=print', '--no-walk', 'HEAD', '--'];
    const lines = (await git.isPartial()) ? await git.ask(list) : undefined;
    return new Set(lines?.filter((line) => line.startsWith('?')).map((line) => line.slice(1)));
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

49078:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  P: () => (memorySource),
  v: () => (sourceOf)
});
var _core_encoding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3125);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _core_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17539);
var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63076);
var _source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82364);






function checked(file, index) {
    const { path, content, tracked } = (file ?? {});
    const inside = typeof path === 'string' ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveFrom */ .dx)('', path.replaceAll('\\', '/')) : undefined;
    if (!inside)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`files[${index}].path must be a relative path inside the repository.`);
    if (typeof content !== 'string' && !ArrayBuffer.isView(content)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`files[${index}].content must be a string or bytes.`);
    }
    return { path: inside, tracked: tracked !== false, bytes: Buffer.from(content) };
}
function heldSource(files) {
    const byPath = new Map(files.map((file) => [file.path, file]));
    return {
        entries: [...byPath.values()].sort((a, b) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.path, b.path)),
        policy: {
            prefix: '',
            read(path) {
                const file = byPath.get(path);
                return Promise.resolve(file && new _core_source_file_js__WEBPACK_IMPORTED_MODULE_4__/* .SourceFile */ .sC(path, file.bytes));
            },
        },
        read({ path }, maxBytes) {
            const bytes = byPath.get(path)?.bytes;
            if (!bytes)
                return (0,_source_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)('missing');
            if ((0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_5__/* .isBinary */ .Go)(path, bytes))
                return (0,_source_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)('binary');
            return bytes.length > maxBytes ? { kind: 'too-large', size: bytes.length } : { kind: 'text', bytes };
        },
        readLink: () => Promise.resolve(undefined),
    };
}
function memorySource(files) {
    if (!Array.isArray(files))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('files must be a list of { path, content }.');
    return heldSource(files.map(checked));
}
function sourceOf(contents) {
    return heldSource(Array.from(contents, ([path, bytes]) => ({ path, tracked: true, bytes })));
}


}),

72376:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  HK: () => (storedSource),
  Ie: () => (indexSource),
  Sw: () => (storedPolicy),
  V0: () => (revisionSource),
  js: () => (storedLinkTarget)
});
var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
var _core_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49226);
var _core_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1079);
var _core_location_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(17539);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63076);
var _git_blob_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9327);
var _git_changes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19439);
var _git_listings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11049);
var _links_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39600);
var _source_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82364);










async function isStoredLink(git, revision, path) {
    const list = revision ? ['ls-tree', revision] : ['ls-files', '--stage'];
    const [record] = (await git.ask([...list, '--', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(git.top, path)])) ?? [];
    return record?.startsWith('120000') ?? false;
}
async function storedLinkTarget(git, name) {
    const content = await git.blobs.read(name, '', _links_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_LINK_BYTES */ .ko);
    return content.kind === 'text' ? (0,_core_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOfBytes */ .u)(content.bytes) : undefined;
}
function storedPolicy(git, revision) {
    const objectAt = (path) => `${revision || ':0'}:${path}`;
    async function read(path) {
        const content = await git.blobs.read(objectAt(path), path, _core_config_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ);
        if (content.kind === 'unreadable' && content.cause === _git_blob_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .ABSENT_OBJECT */ .A)
            return (0,_source_js__WEBPACK_IMPORTED_MODULE_6__/* .skipped */ .hT)('missing');
        const isLink = content.kind === 'text' && !content.bytes.includes(0x0a) && (await isStoredLink(git, revision, path));
        return isLink ? (0,_source_js__WEBPACK_IMPORTED_MODULE_6__/* .skipped */ .hT)('link') : content;
    }
    async function readLink(path) {
        const target = await storedLinkTarget(git, objectAt(path));
        return target !== undefined && (await isStoredLink(git, revision, path)) ? target : undefined;
    }
    return {
        prefix: git.prefix,
        read: (path) => (0,_source_js__WEBPACK_IMPORTED_MODULE_6__/* .readPolicy */ .T4)({ read, readLink }, path),
        async readAt(commit, path) {
            const content = await git.blobs.read(`${commit}:${path}`, path, _core_config_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ);
            return content.kind === 'text' ? new _core_source_file_js__WEBPACK_IMPORTED_MODULE_8__/* .SourceFile */ .sC(path, content.bytes) : undefined;
        },
    };
}
function storedSource(git, entries, revision) {
    return {
        entries: entries.toSorted((a, b) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_9__/* .compareText */ .n6)(a.path, b.path)),
        policy: storedPolicy(git, revision),
        rootName: (0,_source_js__WEBPACK_IMPORTED_MODULE_6__/* .rootNameOf */ .FP)(git.prefix),
        read: ({ blob, path }, maxBytes) => (blob ? git.blobs.read(blob, path, maxBytes) : (0,_source_js__WEBPACK_IMPORTED_MODULE_6__/* .skipped */ .hT)('missing')),
        readLink: ({ blob = '' }) => storedLinkTarget(git, blob),
    };
}
async function revisionSource(git, commit) {
    return storedSource(git, await (0,_git_listings_js__WEBPACK_IMPORTED_MODULE_5__/* .listCommit */ .E$)(git, commit), commit);
}
async function indexSource(git) {
    const entries = (await (0,_git_changes_js__WEBPACK_IMPORTED_MODULE_4__/* .indexChanges */ ._u)(git)).map(({ entry }) => entry);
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


})

};
