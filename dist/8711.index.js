export const id = 8711;
export const ids = [8711];
export const modules = {

18246:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  g5: () => (failureOf),
  iy: () => (terminalConfirmation),
  tj: () => (printLines)
});
var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
var node_readline__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80481);
var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
var node_tty__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7066);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60258);
var _io_standard_streams_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19448);
var _report_safe_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88672);
var _review_output_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69475);
var _review_stop_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(87925);
var _terminal_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(38565);











const STDIN = 0;
const TYPE_AHEAD_MS = 100;
const ASIDE_LINES = 15;
const ASIDE_WIDTH = 300;
const printLines = (lines) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_10__/* .print */ .yy)(`${lines.map(_report_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .logSafe */ .sN).join('\n')}\n`);
function terminalConfirmation(mask) {
    if (!(0,node_tty__WEBPACK_IMPORTED_MODULE_3__.isatty)(STDIN) || !(0,node_tty__WEBPACK_IMPORTED_MODULE_3__.isatty)(_io_standard_streams_js__WEBPACK_IMPORTED_MODULE_6__/* .STDERR */ .xS))
        return undefined;
    return async (call, signal) => {
        if (process.stdin.readableEnded)
            return false;
        const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_1__.createInterface)({ input: process.stdin, terminal: false, signal });
        const closed = (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(lines, 'close').then(() => ['']);
        try {
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(TYPE_AHEAD_MS);
            const shown = (0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .logSafe */ .sN)((0,_review_output_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .callText */ .WT)(mask.credentials(call)));
            (0,_io_standard_streams_js__WEBPACK_IMPORTED_MODULE_6__/* .printToStderr */ .jt)(`\n${call.phase} would make a call that may change data:\n  ${shown}\nType yes to make this call: `);
            const [answer] = (await Promise.race([(0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(lines, 'line'), closed]));
            return answer?.trim().toLowerCase() === 'yes';
        }
        finally {
            lines.close();
        }
    };
}
function failureOf(error, mask) {
    if (!(error instanceof _review_stop_js__WEBPACK_IMPORTED_MODULE_9__/* .Stop */ .V))
        return error;
    const lines = mask
        .text(error.aside ?? '')
        .split(/\r?\n/)
        .filter((line) => line.trim() !== '');
    for (const line of lines.slice(-ASIDE_LINES))
        (0,_io_standard_streams_js__WEBPACK_IMPORTED_MODULE_6__/* .printToStderr */ .jt)(`server: ${(0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .logSafe */ .sN)((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .truncate */ .xv)(line, ASIDE_WIDTH))}\n`);
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(mask.text(error.message));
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

66033:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Q: () => (Echoes),
  x: () => (writtenForms)
});
const MIN_LENGTH = 4;
const MIN_INSIDE_WORD = 8;
const MAX_PIECE = 31;
const lowerCase = (text) => text.replace(/[A-Z]{1,256}/g, (capitals) => capitals.toLowerCase());
const isInWord = (character) => /[a-z\d]/.test(character);
function headAt(text, at) {
    let head = 0;
    for (let offset = 0; offset < MIN_LENGTH; offset++)
        head = (head << 7) | (text.charCodeAt(at + offset) & 0x7f);
    return head;
}
function writtenForms(value) {
    const bytes = Buffer.from(value);
    const forms = [encodeURIComponent(bytes.toString()), JSON.stringify(value).slice(1, -1)];
    return [...new Set([value, ...forms, bytes.toString('base64').replace(/={1,2}$/, '')])];
}
class Echoes {
    #pieces = new Set();
    #lengthsByHead = new Map();
    constructor(values) {
        for (const value of new Set(values)) {
            if (value.length < MIN_LENGTH)
                continue;
            const lines = value.split('\n').filter(({ length }) => length >= MAX_PIECE);
            for (const form of new Set([...writtenForms(value), ...lines]))
                this.#add(lowerCase(form.trim()));
        }
    }
    rangesIn(text) {
        const ranges = [];
        const lower = this.#pieces.size > 0 ? lowerCase(text) : '';
        for (let start = 0; start + MIN_LENGTH <= lower.length; start++) {
            const end = this.#endOfLongest(lower, start);
            if (end !== undefined)
                ranges.push([start, end]);
        }
        return ranges;
    }
    #endOfLongest(text, start) {
        for (let lengths = this.#lengthsByHead.get(headAt(text, start)) ?? 0; lengths !== 0;) {
            const length = 32 - Math.clz32(lengths);
            lengths ^= 1 << (length - 1);
            const end = start + length;
            if (end > text.length || !this.#pieces.has(text.slice(start, end)))
                continue;
            if (length >= MIN_INSIDE_WORD || !(isInWord(text.charAt(start - 1)) || isInWord(text.charAt(end))))
                return end;
        }
        return undefined;
    }
    #add(form) {
        const length = Math.min(form.length, MAX_PIECE);
        for (let next = 0; length >= MIN_LENGTH && next < form.length; next += length) {
            const start = Math.min(next, form.length - length);
            const head = headAt(form, start);
            this.#pieces.add(form.slice(start, start + length));
            this.#lengthsByHead.set(head, (this.#lengthsByHead.get(head) ?? 0) | (1 << (length - 1)));
        }
    }
}


}),

62157:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  E$: () => (redact),
  Gr: () => (blankSecrets),
  QD: () => (isWorthHiding),
  VY: () => (secretsIn),
  lD: () => (redactEagerly)
});
var _credentials_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14829);
var _credentials_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71943);
var _credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59505);
var _echoes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66033);
var _personal_data_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26452);
var _word_set_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99661);






const ARGUMENT = String.raw `(?<value>"[^"\n]{1,256}"|'[^'\n]{1,256}'|[^\s"'\x60]{1,256})`;
const URL_PASSWORD = /:\/\/[^\s:/"'`]{0,256}:(?!\d{1,5}\/)(?<value>(?:(?!:\/\/)[^\s"`]){1,512})(?=@(?!sha\d{3}:)[\w$%{[])/g;
const LONG_FLAG = new RegExp(String.raw `(?:-(?<![\w-]-)-?[a-z-]{0,24}(?:pass(?:w(?:or)?d|phrase)?|token|secret|api-?key)(?:=| {1,8}(?!-))|pass:(?<=\spass:))${ARGUMENT}`, 'g');
const PIPED_PASSWORD = new RegExp(String.raw `\b(?:echo|printf) (?:-n )?${ARGUMENT}(?= {0,8}\|[^|\n]{0,200}(?:--password-stdin|--with-token|sudo -S))`, 'g');
const flag = (lead) => new RegExp(String.raw `(?<=\s)(?:${lead})${ARGUMENT}`, 'g');
const spaced = (letters) => flag(`-[${letters}](?:=| {0,8})(?!-)`);
const SHORT_FLAGS = [
    [/\b(?:mysql[a-z]{0,12}|mariadb|7z[ar]?|(?:un)?rar)\b/, flag('-p')],
    [/\b(?:login|sshpass|mongo[a-z]{0,8}|twine|cypher-shell|cqlsh|signtool|[a-z]{1,8}-keychain)\b/, spaced('p')],
    [/\b(?:sqlcmd|bcp|(?:un)?zip|mosquitto_[ps]ub|security import)\b/, spaced('P')],
    [/\b(?:redis|valkey)-cli\b/, spaced('a')],
    [/\bldap[a-z]{3,8}\b/, spaced('w')],
    [/\bopenssl\b/, spaced('kK')],
    [/\b(?:curl|lftp)\b/, flag(String.raw `(?:-[a-zA-Z]{0,8}[uU] {0,8}|--(?:proxy-)?user[ =])["']?[^\s:,"']{0,128}[:,]`)],
];
const CONTINUATION = /[\\`]\n/g;
const NAME = String.raw `(?:pass(?:w(?:or)?d|phrase)?|pwd|token|secret|key)(?=["' =:])(?<=(?<name>[\w.-]{1,80}))`;
const ASSIGNMENTS = [
    String.raw `${NAME}["']? {0,8}[=:] {0,8}(?<value>"[^"\n]{1,256}"|'[^'\n]{1,256}')`,
    String.raw `${NAME}=(?<value>[^\s"'\x60=(][^\s"'\x60(]{0,255})(?![^\s"'\x60])(?<![,)])`,
    String.raw `${NAME}(?:: | =) {0,8}(?<value>[^\s"'\x60(][^\s(]{0,255})(?<![,;{[])(?= {0,80}$| {1,80}#)`,
].map((pattern) => new RegExp(pattern, 'gim'));
const NOT_A_LITERAL = /^(?:[$#][{(]|\$[a-zA-Z_][\w:]*$|\{\{|%\w+%$|<.*>$|[|>][+-]?$|…$|(?:true|false|null|none)$)/i;
const isDistinctive = (value) => /[a-z]/i.test(value) && /[\d!#$%&*+?@^~]/.test(value) && !/[[\]{}()"'`\\]|^\$/.test(value);
const WORD = /[\w+/-]{16,4096}/g;
const PUBLIC_ID = /[\da-f]{40}|^sha\d{1,3}-|GHSA-/i;
const MIN_RANDOM = 16;
const STOCK_VALUES = (0,_word_set_js__WEBPACK_IMPORTED_MODULE_4__/* .wordSet */ .d)(`
  password passwd pass secret token admin root user test testing example sample default changeme
  postgres mysql redis docker github registry true false
`);
function valueRange(match, offset = 0) {
    const value = match.groups?.value ?? '';
    const end = offset + match.index + match[0].length;
    const quotes = /^["']/.test(value) ? 1 : 0;
    const isLiteral = !NOT_A_LITERAL.test(value.slice(quotes, value.length - quotes));
    return isLiteral ? [[end - value.length + quotes, end - quotes]] : [];
}
function assignsSecret({ groups: { name = '', value = '' } = {} }) {
    const kind = (0,_credentials_names_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOfName */ .f$)(name);
    return kind === 'password' || (kind === 'secret' && isDistinctive(value.replace(/^["']|["']$/g, '')));
}
function* shortFlagValues(text) {
    let offset = 0;
    for (const line of text.replace(CONTINUATION, '  ').split('\n')) {
        for (const [command, pattern] of / -[\w-]/.test(line) ? SHORT_FLAGS : []) {
            const start = line.search(command);
            if (start < 0)
                continue;
            for (const match of line.slice(start).matchAll(pattern))
                yield* valueRange(match, offset + start);
        }
        offset += line.length + 1;
    }
}
function* likelyPasswords(text) {
    for (const pattern of [URL_PASSWORD, LONG_FLAG, PIPED_PASSWORD])
        for (const match of text.matchAll(pattern))
            yield* valueRange(match);
    for (const pattern of ASSIGNMENTS) {
        for (const match of text.matchAll(pattern))
            if (assignsSecret(match))
                yield* valueRange(match);
    }
    yield* shortFlagValues(text);
}
const isRandom = (word) => word.length >= MIN_RANDOM && /[A-Z\d]/.test(word) && (0,_credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__/* .looksRandom */ .EZ)(word, _credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__/* .DOUBT */ .$V.great);
function* randomWords(text) {
    for (const { 0: word, index } of text.matchAll(WORD)) {
        if (text.endsWith('h1:', index) || PUBLIC_ID.test(word))
            continue;
        if (isRandom(word))
            yield [index, index + word.length];
        else if (word.includes('/')) {
            for (const { 0: part, index: at } of word.matchAll(/[^/]+/g)) {
                if (isRandom(part))
                    yield [index + at, index + at + part.length];
            }
        }
    }
}
function blank(text) {
    return text.replace(/[^\n]{1,4096}/g, (run) => '*'.repeat(run.length));
}
function blankRanges(ranges, slice) {
    let text = '';
    let done = 0;
    for (const [start, end] of ranges.sort(([a], [b]) => a - b)) {
        if (end <= done)
            continue;
        const from = Math.max(start, done);
        text += slice(done, from) + blank(slice(from, end));
        done = end;
    }
    return text + slice(done);
}
const isWorthHiding = (value) => !STOCK_VALUES.has(value.toLowerCase());
function hide(text, path, privacy, more) {
    const bytes = Buffer.from(text);
    const credentials = (0,_credentials_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, path);
    const extents = [...credentials, ...(0,_personal_data_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findPersonalData */ .y)(bytes, privacy)].map(({ start, end }) => [start, end]);
    const blanked = extents.length > 0 ? blankRanges(extents, (from, to) => bytes.toString('utf8', from, to)) : text;
    const echoes = new _echoes_js__WEBPACK_IMPORTED_MODULE_5__/* .Echoes */ .Q(credentials.map(({ value }) => value).filter(isWorthHiding)).rangesIn(text);
    return blankRanges([...echoes, ...more], (from, to) => blanked.slice(from, to));
}
function redact(text, privacy, known) {
    return hide(text, '', privacy, known?.rangesIn(text) ?? []);
}
function* doubtful(text, known) {
    yield* likelyPasswords(text);
    yield* randomWords(text);
    yield* known?.rangesIn(text) ?? [];
}
function redactEagerly(text, privacy, known) {
    return hide(text, '', privacy, doubtful(text, known));
}
function blankSecrets({ text, path }, privacy, known) {
    return hide(text, path, privacy, doubtful(text, known));
}
function falseHostsIn(text) {
    return Array.from(text.matchAll(URL_PASSWORD)).flatMap(([login]) => {
        const [authority = '', rest] = login.slice('://'.length).split(/[?#/]/, 2);
        return rest === undefined ? [] : authority.slice(authority.lastIndexOf('@') + 1);
    });
}
function secretsIn({ text, bytes, path }) {
    const likely = Array.from(likelyPasswords(text), ([start, end]) => text.slice(start, end));
    const distinctive = likely.filter(isDistinctive);
    return structuredClone([
        ...(0,_credentials_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, path).map(({ value }) => value),
        ...distinctive,
        ...falseHostsIn(text),
    ]);
}


}),

19709:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  n: () => (Mask)
});
var _auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69226);
var _detect_credentials_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14829);
var _detect_personal_data_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26452);
var _detect_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62157);




const FINNISH_IDENTITY_CODE = /\b(?:0[1-9]|[12]\d|3[01])(?:0[1-9]|1[0-2])\d\d[-+A-FU-Y]\d{3}[\dA-Y]\b/g;
const SHORTEST_SECRET = 8;
const PRIVATE = { privacy: true, identifiers: [] };
const blank = (text) => '*'.repeat(text.length);
function mapStrings(value, change) {
    if (typeof value === 'string')
        return change(value);
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, change));
    if (!(0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [change(key), mapStrings(member, change)]));
}
class Mask {
    #secrets;
    constructor(secrets = []) {
        this.#secrets = secrets.filter(({ length }) => length >= SHORTEST_SECRET);
    }
    text(text) {
        return (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)(this.#withoutSecrets(text), PRIVATE).replace(FINNISH_IDENTITY_CODE, blank);
    }
    all(value) {
        return mapStrings(value, (text) => this.text(text));
    }
    credentials(value) {
        return mapStrings(value, (text) => (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)(this.#withoutSecrets(text), { ...PRIVATE, privacy: false }));
    }
    sensitiveIn(text) {
        const bytes = Buffer.from(text);
        const isSecret = this.#secrets.some((secret) => text.includes(secret));
        if (isSecret || (0,_detect_credentials_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, '').some(({ defect }) => !defect))
            return 'a credential';
        if (text.search(FINNISH_IDENTITY_CODE) >= 0)
            return 'a Finnish personal identity code';
        return (0,_detect_personal_data_index_js__WEBPACK_IMPORTED_MODULE_1__/* .findPersonalData */ .y)(bytes, PRIVATE).some(({ kind }) => kind === 'email') ? 'an email address' : undefined;
    }
    #withoutSecrets(text) {
        return this.#secrets.reduce((rest, secret) => rest.replaceAll(secret, blank), text);
    }
}


}),

69475:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Fp: () => (gradeText),
  Hk: () => (ruleIdOf),
  QO: () => (scoreText),
  RP: () => (notTested),
  WT: () => (callText),
  k2: () => (byRule)
});
var _auditors_mcp_design_rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33878);
var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79047);


function gradeText({ overall_grade, known_grade, }) {
    return overall_grade === 'incomplete' && known_grade ? `incomplete (at best ${known_grade})` : overall_grade;
}
function scoreText({ grade, status }, { summary }) {
    if (!summary.known_grade)
        return 'not tested';
    return status === 'incomplete' ? `at best ${grade}` : grade;
}
const ruleIdOf = (code) => _auditors_mcp_design_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y.find((rule) => rule.code === code)?.id ?? code;
function byRule({ findings }) {
    return [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(findings, ({ rule_id }) => rule_id).values()];
}
function notTested({ not_tested }) {
    return Array.from((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(not_tested, ({ reason }) => reason), ([reason, skips]) => {
        return `${skips.map(({ probe_id }) => probe_id).join(', ')}: ${reason}`;
    });
}
const callText = (call) => `${call.tool} ${JSON.stringify(call.arguments)}`;


}),

87925:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  M: () => (Skip),
  V: () => (Stop)
});
class Stop extends Error {
    name = 'Stop';
    errorClass;
    aside;
    constructor(reason, { errorClass = 'transport', aside } = {}) {
        super(reason);
        this.errorClass = errorClass;
        this.aside = aside;
    }
}
class Skip extends Error {
    name = 'Skip';
}


})

};
