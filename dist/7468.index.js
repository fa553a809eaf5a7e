export const id = 7468;
export const ids = [7468];
export const modules = {

57468:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  command: () => (merge_command)
});

var user_files = __webpack_require__(25334);
var errors = __webpack_require__(62807);
var collections = __webpack_require__(79047);
var core_location = __webpack_require__(17539);
var organisation = __webpack_require__(8810);
var wording = __webpack_require__(60258);
;// CONCATENATED MODULE: ./build/organisation/merge.js





function missingShards(parts) {
    const shards = parts.flatMap(({ shard }) => shard ?? []);
    const counts = [...new Set(shards.map(({ count }) => count))];
    if (counts.length > 1) {
        throw new errors/* UsageError */.eb(`The reports come from runs of ${(0,wording/* listOf */.c3)(counts.map(String), 'and')} shards, and cannot be joined.`);
    }
    const indexes = Array.from({ length: counts[0] ?? 0 }, (_, offset) => offset + 1);
    return indexes.flatMap((index) => shards.some((shard) => shard.index === index) ? [] : `Shard ${index}/${indexes.length}`);
}
function mergeReports(parts) {
    const organisations = [...new Set(parts.map(({ organisation }) => organisation).filter(Boolean))];
    if (organisations.length > 1) {
        throw new errors/* UsageError */.eb(`The reports are of ${(0,wording/* listOf */.c3)(organisations, 'and')}; join one organisation at a time.`);
    }
    const absentShards = missingShards(parts);
    const byName = (0,collections/* groupBy */.$)(parts.flatMap(({ repositories }) => repositories), ({ name }) => name);
    for (const [name, { length }] of byName) {
        if (length > 1)
            throw new errors/* UsageError */.eb(`${name} is in more than one of the reports.`, { hint: 'Give each shard once.' });
    }
    const listed = [...new Set(parts.flatMap((part) => part.listed))].sort(core_location/* compareText */.n6);
    const missing = [...absentShards, ...listed.filter((name) => !byName.has(name))];
    const repositories = [...byName.values()].flat().sort((a, b) => (0,core_location/* compareText */.n6)(a.name, b.name));
    return (0,organisation/* organisationReport */.zl)({ organisation: organisations[0] ?? '', listed, missing }, repositories);
}

var schemas = __webpack_require__(88343);
var long_list = __webpack_require__(95918);
var paths = __webpack_require__(26182);
var report = __webpack_require__(14486);
var severity = __webpack_require__(96763);
;// CONCATENATED MODULE: ./build/organisation/stored-report.js







const MAX_REPORT_BYTES = 256 * 1024 * 1024;
const MAX_SHARDS = 10_000;
const MAX_DEPTH = 64;
const stored_report_severity = schemas/* enum */.k5n(severity/* SEVERITIES */.oC);
const place = { file: schemas/* string */.YjP(), line: schemas/* int */.Whr(), column: schemas/* int */.Whr(), endLine: schemas/* int */.Whr(), endColumn: schemas/* int */.Whr() };
const finding = schemas/* looseObject */._H3({
    ...place,
    ruleId: schemas/* string */.YjP(),
    severity: stored_report_severity,
    message: schemas/* string */.YjP(),
    suggestion: schemas/* string */.YjP(),
    fingerprint: schemas/* string */.YjP(),
    commit: schemas/* string */.YjP().optional(),
    related: (0,long_list/* longList */.j)(schemas/* looseObject */._H3({ ...place, label: schemas/* string */.YjP() })),
});
const stored_report_report = schemas/* looseObject */._H3({
    formatVersion: schemas/* literal */.euz(report/* REPORT_FORMAT */.t),
    scope: schemas/* looseObject */._H3({ head: schemas/* string */.YjP().optional(), notes: (0,long_list/* longList */.j)(schemas/* string */.YjP()) }),
    filesScanned: schemas/* int */.Whr(),
    summary: schemas/* record */.g1P(stored_report_severity, schemas/* int */.Whr()),
    findings: (0,long_list/* longList */.j)(finding),
    rules: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* looseObject */._H3({ summary: schemas/* string */.YjP(), remedy: schemas/* string */.YjP() })),
});
const stored_report_organisation = schemas/* looseObject */._H3({
    formatVersion: schemas/* literal */.euz(organisation/* ORGANISATION_FORMAT */.LA),
    organisation: schemas/* string */.YjP(),
    shard: schemas/* object */.Ikc({ index: schemas/* int */.Whr().min(1), count: schemas/* int */.Whr().min(1).max(MAX_SHARDS) }).optional(),
    listed: (0,long_list/* longList */.j)(schemas/* string */.YjP()),
    repositories: (0,long_list/* longList */.j)(schemas/* looseObject */._H3({
        name: schemas/* string */.YjP(),
        url: schemas/* string */.YjP().optional(),
        report: stored_report_report.optional(),
        error: schemas/* string */.YjP().optional(),
    })),
});
function nestsTooDeeply(value, depth = 0) {
    if (typeof value !== 'object' || value === null)
        return false;
    return depth === MAX_DEPTH || Object.values(value).some((member) => nestsTooDeeply(member, depth + 1));
}
function parsed(file) {
    try {
        return JSON.parse(file.text);
    }
    catch {
        throw new errors/* UsageError */.eb(`${file.path} is not a ci-guard report: it is not valid JSON, and may be cut short.`);
    }
}
function readStoredReport(file) {
    const value = parsed(file);
    const isOfOne = typeof value === 'object' && value !== null && 'findings' in value;
    const [issue] = (isOfOne ? stored_report_report : stored_report_organisation).safeParse(value).error?.issues ?? [];
    if (issue) {
        const hint = issue.path.at(-1) === 'formatVersion' ? 'A newer release may have written it.' : undefined;
        throw new errors/* UsageError */.eb(`${file.path} is not a ci-guard report: ${issue.path.join('.') || 'its top level'} is wrong.`, { hint });
    }
    if (nestsTooDeeply(value)) {
        throw new errors/* UsageError */.eb(`${file.path} is not a ci-guard report: it is nested past the limit of ${MAX_DEPTH} levels.`);
    }
    if (!isOfOne)
        return value;
    const name = (0,paths/* nameOf */.Vb)(file.path.replaceAll('\\', '/')).replace(/\.json$/, '');
    return (0,organisation/* organisationReport */.zl)({ organisation: '', listed: [name], missing: [] }, [{ name, report: value }]);
}

var command = __webpack_require__(33192);
var organisation_output = __webpack_require__(45181);
;// CONCATENATED MODULE: ./build/cli/commands/merge.js






const merge_command = (0,command/* defineCommand */.N)({
    usage: 'merge FILE... [flags]',
    description: 'Joins the JSON reports of `ci-guard org` or `ci-guard scan`. A missing shard or repository is exit 2.',
    maxOperands: Infinity,
    flags: organisation_output/* ORGANISATION_FLAGS */.x,
    run(values, files) {
        if (files.length === 0)
            throw new errors/* UsageError */.eb('Name the reports to join.');
        return (0,organisation_output/* finishOrganisation */.S)(mergeReports(files.map((file) => readStoredReport((0,user_files/* readUserFile */.E)(file, 'the report', MAX_REPORT_BYTES)))), values);
    },
});


}),

45181:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  S: () => (finishOrganisation),
  x: () => (ORGANISATION_FLAGS)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _core_organisation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8810);
var _core_severity_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96763);
var _report_html_page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5163);
var _report_organisation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59041);
var _report_safe_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88672);
var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38288);







const FORMATS = {
    json: _report_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .safeJson */ .oi,
    text: _report_organisation_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOrganisationText */ .th,
    markdown: _report_organisation_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOrganisationSummary */ .Wq,
    html: _report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .formatOrganisationHtml */ .N,
};
const GAPS_NAMED = 20;
const ORGANISATION_FLAGS = {
    format: {
        choices: Object.keys(FORMATS),
        short: 'f',
        description: 'How to report (default json)',
    },
    ..._output_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTPUT_FLAGS */ .Q,
};
async function finishOrganisation(report, values) {
    const gaps = (0,_core_organisation_js__WEBPACK_IMPORTED_MODULE_5__/* .gapsIn */ .vY)(report);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .deliver */ .c)(FORMATS[values.format ?? 'json'](report), values.output, gaps.length > 0 ? undefined : (0,_report_organisation_js__WEBPACK_IMPORTED_MODULE_2__/* .organisationTotals */ .Ql)(report));
    if (gaps.length === 0)
        return (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_6__/* .reachesThreshold */ .Lu)(report.summary, values['fail-on'] ?? 'error') ? 1 : 0;
    const rest = gaps.length > GAPS_NAMED ? [`The report names ${gaps.length - GAPS_NAMED} more.`] : [];
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(['The audit is not complete.', ...gaps.slice(0, GAPS_NAMED), ...rest].join(' '));
}


}),

38288:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Q: () => (OUTPUT_FLAGS),
  c: () => (deliver)
});
var _core_severity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96763);
var _io_standard_streams_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19448);
var _io_write_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59529);
var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38565);




const OUTPUT_FLAGS = {
    output: { value: 'FILE', short: 'o', description: 'Write the report there, and only the totals here' },
    'fail-on': { choices: _core_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .THRESHOLDS */ .Rm, value: 'LEVEL', description: 'Exit 1 on a finding this bad (default error)' },
};
async function deliver(text, file, totals) {
    if (file === undefined)
        return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(text);
    (0,_io_write_file_js__WEBPACK_IMPORTED_MODULE_1__/* .writeFile */ ._)(file, text);
    if (totals)
        (0,_io_standard_streams_js__WEBPACK_IMPORTED_MODULE_0__/* .printToStderr */ .jt)(`${totals}\n`);
}


}),

95918:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  j: () => (longList)
});
var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

function longList(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY().check(({ value, issues }) => {
        if (!Array.isArray(value)) {
            issues.push({ code: 'invalid_type', expected: 'array', input: value });
            return;
        }
        const index = value.findIndex((one) => !item.safeParse(one).success);
        const [issue] = index < 0 ? [] : (item.safeParse(value[index], { reportInput: true }).error?.issues ?? []);
        if (issue)
            issues.push({ ...issue, path: [index, ...issue.path] });
    });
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

3125:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Go: () => (isBinary),
  P$: () => (encodingOf),
  Pq: () => (toUtf8),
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
function isBinary(path, head) {
    const firstNul = (head.length > SNIFF_BYTES ? head.subarray(0, SNIFF_BYTES) : head).indexOf(0);
    if (firstNul < 0 || utf16Of(head))
        return false;
    return !SOURCE_OR_CONFIG.test(path) || isTransportStream(path, head);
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

8810:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  LA: () => (ORGANISATION_FORMAT),
  vY: () => (gapsIn),
  zl: () => (organisationReport)
});
var _severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96763);
var _version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18614);


const ORGANISATION_FORMAT = 1;
function organisationReport(parts, repositories) {
    const summary = (0,_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .countBySeverity */ .Ot)(repositories.flatMap(({ report }) => report?.findings ?? []));
    return { version: _version_js__WEBPACK_IMPORTED_MODULE_1__/* .VERSION */ .x, formatVersion: ORGANISATION_FORMAT, ...parts, summary, repositories };
}
function gapsIn({ missing, repositories }) {
    return [
        ...missing.map((part) => `${part} is missing.`),
        ...repositories.flatMap(({ name, error }) => (error ? `${name} was not audited: ${error}` : [])),
    ];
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
        return (this.#text ??= this.bytes.toString().replace(YAML_FILE.test(this.path) ? /\r\n?/g : /\r\n/g, '\n'));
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

5163:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  d: () => (formatHtml),
  N: () => (formatOrganisationHtml)
});

var external_node_crypto_ = __webpack_require__(77598);
var collections = __webpack_require__(79047);
var core_location = __webpack_require__(17539);
var core_organisation = __webpack_require__(8810);
var severity = __webpack_require__(96763);
var wording = __webpack_require__(60258);
var organisation = __webpack_require__(59041);
var urls = __webpack_require__(32765);
var view = __webpack_require__(21974);
var safe_text = __webpack_require__(88672);
;// CONCATENATED MODULE: ./build/report/html/markup.js

class Markup {
    text;
    constructor(text) {
        this.text = text;
    }
}
function rendered(part) {
    if (part instanceof Markup)
        return part.text;
    if (part === false || part === undefined)
        return '';
    if (typeof part === 'object')
        return part.map(rendered).join('');
    return (0,safe_text/* visible */.RK)(String(part)).replace(/[&<>"']|#(?=#)/g, (character) => `&#${character.charCodeAt(0)};`);
}
function markup(strings, ...parts) {
    return new Markup(strings.reduce((text, string, index) => text + rendered(parts[index - 1]) + string));
}
function withCode(text) {
    const parts = text.replaceAll('\n', ' ').split(/`([^`]+)`/);
    return markup `${parts.map((part, index) => (index % 2 === 1 ? markup `<code>${part}</code>` : part))}`;
}

;// CONCATENATED MODULE: ./build/report/html/script.js
const SCRIPT = `
const PAGE = 200;
const form = document.querySelector('form');
const more = document.querySelector('#more');
const bars = [...document.querySelectorAll('.bar')];
const rows = [...document.querySelectorAll('#findings > li')];
const texts = rows.map((row) => row.textContent.toLowerCase());
let limit = PAGE;

function show() {
  const { text, ...chosen } = Object.fromEntries(new FormData(form));
  const filters = Object.entries(chosen).filter(([, value]) => value);
  const sought = text.trim().toLowerCase();
  let matches = 0;
  rows.forEach((row, index) => {
    const fits = filters.every(([name, value]) => row.dataset[name] === value) && texts[index].includes(sought);
    row.hidden = !fits || ++matches > limit;
  });
  for (const bar of bars) bar.setAttribute('aria-pressed', chosen[bar.name] === bar.value);
  more.hidden = matches <= limit;
  document.querySelector('output').value = matches + ' of ' + rows.length;
}

function refilter() {
  limit = PAGE;
  show();
}

for (const bar of bars) {
  bar.addEventListener('click', () => {
    const filter = form.elements[bar.name];
    filter.value = filter.value === bar.value ? '' : bar.value;
    refilter();
  });
}
form.addEventListener('input', refilter);
form.addEventListener('reset', () => setTimeout(refilter));
form.addEventListener('submit', (event) => event.preventDefault());
more.addEventListener('click', () => {
  limit += PAGE;
  show();
});
form.hidden = false;
show();
`;

;// CONCATENATED MODULE: ./build/report/html/style.js
const STYLE = `
:root { color-scheme: light dark; --text: #1f2328; --soft: #59636e; --line: #d1d9e0; --page: #fff; --panel: #f6f8fa;
  --link: #0969da; --error: #cf222e; --warn: #9a6700; --info: #6e7781; }
@media (prefers-color-scheme: dark) {
  :root { --text: #f0f6fc; --soft: #9198a1; --line: #3d444d; --page: #0d1117; --panel: #151b23;
    --link: #4493f8; --error: #f85149; --warn: #d29922; --info: #8b949e; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { max-width: 76rem; margin: 0 auto; padding: 1.5rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 1.5rem; }
h2 { margin: 1.5rem 0 0.5rem; font-size: 1.05rem; }
a { color: var(--link); }
code, .place { font: 0.87em ui-monospace, monospace; }
.soft, summary { color: var(--soft); }
.error { color: var(--error); } .warn { color: var(--warn); } .info { color: var(--info); }
.totals { display: flex; flex-wrap: wrap; gap: 0.75rem; margin: 1rem 0; }
.totals div { flex: 1 1 8rem; padding: 0.6rem 1rem; border: 1px solid var(--line); border-radius: 6px; }
.totals b { display: block; font-size: 1.7rem; line-height: 1.2; }
.gaps { padding: 0.5rem 1rem 0.5rem 2rem; border-left: 4px solid var(--warn); background: var(--panel); overflow-wrap: anywhere; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 0 2rem; }
.chart { max-height: 21rem; overflow-y: auto; }
.bar { display: grid; grid-template-columns: minmax(0, 1.1fr) 1fr 3rem; gap: 0.6rem; align-items: center; width: 100%;
  padding: 0.15rem 0.3rem; border: 0; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer; }
.bar:hover, .bar[aria-pressed='true'] { background: var(--panel); }
.bar[aria-pressed='true'] { font-weight: 600; }
.bar span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.bar span:last-child { text-align: right; }
.bar svg { width: 100%; height: 0.8rem; fill: currentColor; }
form { display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: center; margin-bottom: 0.75rem; }
select, input, form button, #more { max-width: 100%; padding: 0.35rem 0.6rem; border: 1px solid var(--line);
  border-radius: 6px; background: var(--panel); color: inherit; font: inherit; }
input { flex: 1 1 12rem; }
#findings { margin: 0 0 1rem; padding: 0; list-style: none; }
#findings > li { display: grid; grid-template-columns: 5rem minmax(0, 1fr); padding: 0.6rem 0;
  border-top: 1px solid var(--line); overflow-wrap: anywhere; content-visibility: auto; contain-intrinsic-size: auto 6rem; }
#findings p { margin: 0.1rem 0; }
summary { cursor: pointer; }
`;

;// CONCATENATED MODULE: ./build/report/html/page.js












const LABELS = { error: 'Error', warn: 'Warning', info: 'Note' };
function chart(title, filter, tallies) {
    const totalOf = ({ error, warn, info }) => error + warn + info;
    const scale = tallies.reduce((most, tally) => Math.max(most, totalOf(tally)), 1);
    const bars = tallies.map((tally) => {
        const starts = { error: 0, warn: tally.error, info: tally.error + tally.warn };
        const segments = severity/* SEVERITIES */.oC.map((one) => markup `<rect class="${one}" x="${starts[one]}" width="${tally[one]}" height="1"/>`);
        return markup `<button class="bar" name="${filter}" value="${tally.name}" title="${tally.name}: ${(0,view/* countsInWords */.Pe)(tally)}"><span>${tally.name}</span><svg viewBox="0 0 ${scale} 1" preserveAspectRatio="none" aria-hidden="true">${segments}</svg><span>${totalOf(tally)}</span></button>\n`;
    });
    return markup `<section><h2>${title}</h2><div class="chart">${bars}</div></section>\n`;
}
function page_select(name, label, choices) {
    const options = choices.map(([value, text]) => markup `<option value="${value}">${text}</option>`);
    return markup `<select name="${name}" aria-label="Filter by ${label}"><option value="">Any ${label}</option>${options}</select>\n`;
}
function item({ finding, report, part, links }, { partName }) {
    const { ruleId, severity, commit, related } = finding;
    const link = (at) => markup `<a class="place" href="${(0,urls/* urlOf */.r)(at, links, commit)}">${(0,view/* placeOf */.$t)(at)}</a>`;
    const places = related.map((at) => markup `<li>${withCode(at.label)} ${link(at)}</li>`);
    return markup `<li data-severity="${severity}" data-rule="${ruleId}" data-part="${part}"><b class="${severity}">${LABELS[severity]}</b><div>
<p>${partName === 'repository' && markup `<b>${part}</b> `}${link(finding)}${commit && ` in commit ${(0,view/* shortCommit */.Ax)(commit)}`} <code class="soft">${ruleId}</code></p>
<p>${withCode(finding.message)}</p>
<details><summary>${(0,view/* ruleOf */.Y)(report, finding).summary}</summary>${places.length > 0 && markup `<ol>${places}</ol>`}<p><b>Fix:</b> ${withCode(finding.suggestion)}</p><p class="soft">Fingerprint <code>${finding.fingerprint}</code></p></details>
</div></li>\n`;
}
function findingsOf(page) {
    const { rows, partName } = page;
    const talliesBy = (keyOf) => (0,organisation/* worstTalliesFirst */.Wc)([...(0,collections/* groupBy */.$)(rows, keyOf)].map(([name, group]) => [name, group.map(({ finding }) => finding)]));
    const [byRule, byPart] = [talliesBy(({ finding }) => finding.ruleId), talliesBy(({ part }) => part)];
    const choices = (tallies) => tallies
        .map(({ name }) => name)
        .sort(core_location/* compareText */.n6)
        .map((name) => [name, name]);
    const sorted = rows.toSorted((a, b) => (0,severity/* compareSeverity */.zK)(a.finding.severity, b.finding.severity));
    return markup `<div class="charts">${chart('By rule', 'rule', byRule)}${chart(`By ${partName}`, 'part', byPart)}</div>
<h2>Findings</h2>
<form hidden>${page_select('severity', 'severity', Object.entries(LABELS))}${page_select('rule', 'rule', choices(byRule))}${page_select('part', partName, choices(byPart))}<input name="text" type="search" placeholder="Search" aria-label="Search the findings"><button type="reset">Clear</button><output class="soft"></output></form>
<ul id="findings">\n${sorted.map((row) => item(row, page))}</ul>
<button id="more" hidden>Show more</button>
<script>${new Markup(SCRIPT)}</script>`;
}
function render(page) {
    const { title, coverage, gaps, rows } = page;
    const counts = (0,severity/* countBySeverity */.Ot)(rows.map(({ finding }) => finding));
    const totals = severity/* SEVERITIES */.oC.map((one) => markup `<div><b class="${one}">${counts[one]}</b> ${LABELS[one]}${counts[one] !== 1 && 's'}</div>`);
    const only = (text) => `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(text).digest('base64')}'`;
    const policy = `default-src 'none'; base-uri 'none'; style-src ${only(STYLE)}; script-src ${only(SCRIPT)}`;
    return markup `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<h1>${title}</h1>
<p class="soft">${coverage}</p>
${gaps.length > 0 && markup `<ul class="gaps">${gaps.map((gap) => markup `<li>${withCode(gap)}</li>`)}</ul>`}
<div class="totals">${totals}</div>
${rows.length > 0 ? findingsOf(page) : markup `<p>No findings.</p>`}
</body>
</html>
`.text;
}
function formatHtml(report, links = {}) {
    const { findings, existing, ignored, notScanned, scope, version } = report;
    const sentences = [
        `ci-guard ${version} audited ${(0,view/* coverageOf */._5)(report)}.`,
        ...(existing.length + ignored.length > 0
            ? [`Not counted: ${existing.length} existing, ${ignored.length} ignored.`]
            : []),
        ...notScanned.map(({ reason, count }) => `Not scanned: ${(0,wording/* plural */.LS)(count, 'file')} (${view/* SKIP_REASONS */.eI[reason]}).`),
    ];
    const rows = findings.map((finding) => ({ finding, report, part: finding.file, links }));
    return render({
        title: 'Repository audit',
        coverage: sentences.join(' '),
        partName: 'file',
        gaps: scope.notes,
        rows,
    });
}
function formatOrganisationHtml(whole) {
    const { organisation, repositories, version } = whole;
    const audited = repositories.flatMap(({ name, url, report }) => (report ? { name, url, report } : []));
    const rows = audited.flatMap(({ name, url, report }) => {
        const links = { repositoryUrl: url && /^https?:\/\//.test(url) ? url : undefined, commit: report.scope.head };
        return report.findings.map((finding) => ({ finding, report, part: name, links }));
    });
    const files = (0,wording/* plural */.LS)(audited.reduce((sum, { report }) => sum + report.filesScanned, 0), 'file');
    return render({
        title: `Audit of ${organisation || 'repositories'}`,
        coverage: `ci-guard ${version} audited ${files} in ${(0,wording/* plural */.LS)(audited.length, 'repository', 'repositories')}.`,
        partName: 'repository',
        gaps: (0,core_organisation/* gapsIn */.vY)(whole),
        rows,
    });
}


}),

59041:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Ql: () => (organisationTotals),
  Wc: () => (worstTalliesFirst),
  Wq: () => (formatOrganisationSummary),
  th: () => (formatOrganisationText)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
var _core_location_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17539);
var _core_organisation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8810);
var _core_severity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96763);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60258);
var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57914);
var _safe_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88672);
var _view_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21974);








const MOST_ROWS = 300;
function worstTalliesFirst(groups) {
    return [...groups]
        .filter(([, findings]) => findings.length > 0)
        .map(([name, findings]) => ({ name, ...(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .countBySeverity */ .Ot)(findings) }))
        .sort((a, b) => b.error - a.error || b.warn - a.warn || b.info - a.info || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a.name, b.name));
}
function talliesOf({ repositories }) {
    const byRepository = repositories.map(({ name, report }) => [name, report?.findings ?? []]);
    const byRule = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(byRepository.flatMap(([, findings]) => findings), ({ ruleId }) => ruleId);
    return { Repository: worstTalliesFirst(byRepository), Rule: worstTalliesFirst(byRule) };
}
function organisationTotals({ summary, repositories }) {
    const audited = repositories.filter(({ report }) => report).length;
    return `${(0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .countsInWords */ .Pe)(summary)} in ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(audited, 'repository', 'repositories')}`;
}
function formatOrganisationText(report) {
    const sections = Object.entries(talliesOf(report)).flatMap(([title, tallies]) => {
        const row = (cells) => cells.map((cell) => String(cell).padStart(8)).join('  ');
        const rows = tallies.map(({ name, error, warn, info }) => `${row([error, warn, info])}  ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(name)}`);
        return rows.length > 0 ? [`${row(['Errors', 'Warnings', 'Notes'])}  ${title}`, ...rows, ''] : [];
    });
    return `${[...sections, ...(0,_core_organisation_js__WEBPACK_IMPORTED_MODULE_7__/* .gapsIn */ .vY)(report).map((gap) => `! ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(gap)}`), organisationTotals(report)].join('\n')}\n`;
}
function formatOrganisationSummary(report) {
    const rest = (count) => (count > MOST_ROWS ? [`… and ${count - MOST_ROWS} more.`] : []);
    const gaps = (0,_core_organisation_js__WEBPACK_IMPORTED_MODULE_7__/* .gapsIn */ .vY)(report);
    const gapList = gaps.slice(0, MOST_ROWS).map((gap) => `- ⚠️ ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(gap, 300))}`);
    const tables = Object.entries(talliesOf(report)).flatMap(([title, tallies]) => {
        const rows = tallies
            .slice(0, MOST_ROWS)
            .map(({ name, error, warn, info }) => [(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name), ...[error, warn, info].map(String)]);
        return rows.length > 0 ? [(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)([title, 'Errors', 'Warnings', 'Notes'], rows), ...rest(tallies.length)] : [];
    });
    const incomplete = gaps.length > 0 ? ['**This audit is not complete.**', gapList.join('\n'), ...rest(gaps.length)] : [];
    return `${[`## ci-guard: ${organisationTotals(report)}`, ...incomplete, ...tables].join('\n\n')}\n`;
}


})

};
