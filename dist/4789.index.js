export const id = 4789;
export const ids = [4789];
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
    related: (0,long_list/* longList */.j)(schemas/* looseObject */._H3({ ...place, label: schemas/* string */.YjP(), commit: schemas/* string */.YjP().optional() })),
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


})

};
