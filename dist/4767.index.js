export const id = 4767;
export const ids = [4767,6884,5775];
export const modules = {

28156:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  e: () => (CATALOG_FORMAT),
  readCatalogFile: () => (readCatalogFile)
});
var _core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23291);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60258);
var _syntax_data_bulk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89731);
var _syntax_data_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96884);
var _catalog_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95121);
var _json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69226);
var _rules_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33878);
var _size_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41613);









const CATALOG_FORMAT = 1;
const MAX_WAIVERS = 5000;
const OWN_KEYS = new Set(['schema_version', 'instructions', 'waivers', 'tools', 'nextCursor']);
const OTHER_SCHEMA_KEYS = ['input_schema', 'parameters', 'function'];
function isToolsResult(body, tools) {
    if (!Array.isArray(tools))
        return false;
    const someHave = (key) => tools.some((tool) => (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(tool, key) !== undefined);
    if (someHave('inputSchema'))
        return true;
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(body) || OTHER_SCHEMA_KEYS.some(someHave))
        return false;
    return tools.length === 0 || Object.keys(body).every((key) => OWN_KEYS.has(key));
}
function waiverProblem(entry) {
    const missing = ['rule', 'tool', 'reason'].find((key) => (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(entry, key)).trim() === '');
    if (missing)
        return `This waiver has no "${missing}", so it waives nothing.`;
    const rule = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(entry, 'rule'));
    const names = _rules_index_js__WEBPACK_IMPORTED_MODULE_6__/* .RULES */ .y.flatMap(({ id, code }) => [id, code]);
    return names.includes(rule) ? undefined : `This waiver names no design rule. ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(rule, names) ?? ''}`.trim();
}
function readWaivers(list, placeOf) {
    const waivers = [];
    const faults = [];
    if (list !== undefined && !Array.isArray(list)) {
        faults.push({ kind: 'invalid', at: placeOf(0), message: '"waivers" must be a list.' });
    }
    for (const [index, entry] of (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .itemsOf */ .S3)(list).entries()) {
        const at = placeOf(index);
        const message = waiverProblem(entry);
        const { rule, tool, reason } = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(entry);
        if (message)
            faults.push({ kind: 'invalid', at, message });
        else
            waivers.push({ at, rule: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(rule), tool: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(tool), reason: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(reason) });
    }
    return { waivers, faults };
}
function read(source) {
    const start = source.span(0);
    const refuse = (kind, message, at = start) => ({ faults: [{ kind, message, at }] });
    (0,_syntax_data_bulk_js__WEBPACK_IMPORTED_MODULE_3__/* .checkBulk */ .N)(source);
    const { root, error } = (0,_syntax_data_json_js__WEBPACK_IMPORTED_MODULE_4__.parseJsonData)(source);
    if (error)
        return refuse('invalid', `This is not valid JSON: ${error.message}.`, error.at);
    const value = JSON.parse(source.text);
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .nestsTooDeeply */ .Ff)(value))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON is nested over ${_json_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_DEPTH */ .lr} levels deep.`);
    const body = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(value, 'tools') === undefined ? ((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(value, 'result') ?? value) : value;
    const bodyNode = body === value ? root : root.get('result');
    const tools = Array.isArray(body) ? body : (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(body, 'tools');
    const version = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(body, 'schema_version');
    if (!isToolsResult(body, tools)) {
        return refuse('foreign', 'This file is not the result of an MCP `tools/list` request, so it was not reviewed.');
    }
    if (typeof version === 'number' && version > CATALOG_FORMAT) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its schema_version is ${version}, which takes a later release of ci-guard.`);
    }
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .itemsOf */ .S3)(tools).length > _catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_TOOLS */ .Bk)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`It has over ${_catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_TOOLS */ .Bk} tools, so none was reviewed.`);
    if ((0,_size_js__WEBPACK_IMPORTED_MODULE_8__/* .bytesOf */ .$$)(body) > _catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_CATALOG_BYTES */ .d8)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`It takes over ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_CATALOG_BYTES */ .d8, 'byte')} as compact JSON, so no tool was reviewed.`);
    const toolNodes = (Array.isArray(body) ? bodyNode : bodyNode.get('tools')).items();
    const waiverNodes = bodyNode.get('waivers').items();
    (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(waiverNodes.length, MAX_WAIVERS, 'waiver');
    const { waivers, faults } = readWaivers((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(body, 'waivers'), (index) => waiverNodes[index]?.span ?? start);
    const file = {
        path: source.path,
        catalog: (0,_catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .catalogOf */ .Hh)({ tools: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .itemsOf */ .S3)(tools), instructions: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .memberOf */ .C5)(body, 'instructions')) }),
        coversInstructions: version !== undefined,
        waivers,
        placeOf: (tool) => (tool && toolNodes[tool.index]?.get('name').span) ?? start,
    };
    return { file, faults };
}
function readCatalogFile(source) {
    try {
        return read(source);
    }
    catch (error) {
        if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC))
            throw error;
        return { faults: [{ kind: 'limit', at: source.span(0), message: error.message }] };
    }
}


}),

95121:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Bk: () => (MAX_TOOLS),
  Hh: () => (catalogOf),
  d8: () => (MAX_CATALOG_BYTES)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
var _detect_hidden_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23630);
var _detect_instructions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8765);
var _json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69226);
var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69819);
var _verbs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90656);
var _words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67227);








const MAX_TOOLS = 2000;
const MAX_CATALOG_BYTES = 8_000_000;
const MAX_VALUES = 250_000;
const MAX_INPUTS_IN_ALL = 30_000;
function labelOf(name, index) {
    const isFit = name !== '' &&
        name.length <= _words_js__WEBPACK_IMPORTED_MODULE_6__/* .LONGEST_NAME */ .B6 &&
        (0,_detect_hidden_text_js__WEBPACK_IMPORTED_MODULE_2__/* .findHiddenText */ .F)(name, { terminalEscapes: true }).length + (0,_detect_instructions_js__WEBPACK_IMPORTED_MODULE_3__/* .findInstructions */ .p)(name).length === 0;
    return isFit ? name : `tool ${index + 1}`;
}
function catalogOf({ tools, instructions = '' }) {
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .countValues */ .I6)(tools) > MAX_VALUES)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`The definitions hold over ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_VALUES, 'value')}, so no tool was reviewed.`);
    const definitions = tools.map(_json_js__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy);
    const names = definitions.map(({ name }) => (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(name));
    const known = new Set(names);
    const words = names.map((name) => (0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .wordsOf */ .Z9)(name.slice(0, _words_js__WEBPACK_IMPORTED_MODULE_6__/* .LONGEST_NAME */ .B6)));
    const prefix = (0,_verbs_js__WEBPACK_IMPORTED_MODULE_5__/* .sharedPrefixLength */ .U5)(words);
    const catalog = {
        names: known,
        instructions,
        tools: definitions.map((definition, index) => {
            const name = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(definition.name);
            const description = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(definition.description);
            return {
                index,
                name,
                label: labelOf(name, index),
                definition,
                description,
                isEnglish: (0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .isEnglish */ .L6)(description),
                hints: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(definition.annotations),
                inputFields: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .propertyNames */ .Cc)(definition.inputSchema).map((field) => ({ key: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(field) })),
                outputFields: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .propertyNames */ .Cc)(definition.outputSchema),
                mentions: new Set([...(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .namesIn */ .wX)(description)].filter((word) => word !== name && known.has(word))),
                ...(0,_verbs_js__WEBPACK_IMPORTED_MODULE_5__/* .readName */ .MQ)(words[index]?.slice(prefix) ?? [], description),
                ...(0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .inputsOf */ .Vc)(definition.inputSchema),
            };
        }),
    };
    const inputCount = catalog.tools.reduce((sum, tool) => sum + tool.inputs.length + tool.undefinedInputs.length, 0);
    if (inputCount <= MAX_INPUTS_IN_ALL)
        return catalog;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`The tools have over ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_INPUTS_IN_ALL, 'input')} in all, so none was reviewed.`);
}


}),

21427:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Af: () => (limitsOf),
  Gh: () => (limitFlag),
  QR: () => (targetsOf),
  qE: () => (TARGET_FLAGS)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _review_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52545);
var _review_mask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19709);



const SECRET_NAME = /key|token|secret|passw|credential|auth/i;
const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$|\.localhost$/;
const limitFlag = (name, description) => ({ value: 'N', description: `${description} (default ${_review_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_LIMITS */ .dR[name]})` });
const TARGET_FLAGS = {
    url: { value: 'URL', description: 'Connect over Streamable HTTP, in place of a command' },
    'pass-env': { value: 'VARIABLE', repeatable: true, description: 'Give the command this variable too; repeatable' },
    'identity-a': {
        value: '[NAME=]VARIABLE',
        description: "Send VARIABLE's value as a bearer token, or as header or variable NAME",
    },
    'max-minutes': limitFlag('max-minutes', 'Stop after this long'),
    'max-call-seconds': limitFlag('max-call-seconds', 'Stop when one request takes this long'),
};
function variableValue(variable, flag) {
    const value = process.env[variable];
    if (value)
        return value;
    const named = /^[A-Z][A-Z_\d]*_[A-Z\d]+$|^[A-Z]{1,12}$/.test(variable) ? variable : 'the one given';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${flag} takes the name of an environment variable, and ${named} is not set or is empty.`);
}
function credentialOf(written, flag) {
    if (written === undefined)
        return undefined;
    const at = written.indexOf('=');
    const variable = written.slice(at + 1);
    const name = at < 0 ? undefined : written.slice(0, at);
    const value = variableValue(variable, flag).trim();
    if (name !== undefined && !/^[\w-]+$/.test(name))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${flag} must be VARIABLE or NAME=VARIABLE.`);
    return { variable, name, value };
}
function urlTarget(written, credential) {
    const url = URL.canParse(written) ? new URL(written) : undefined;
    if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('--url must start with http:// or https://.');
    if (url.username || url.password)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('--url must not hold a login.', { hint: 'Use --identity-a.' });
    if (!credential)
        return { url, headers: {} };
    const { name, value, variable } = credential;
    if (url.protocol === 'http:' && !LOOPBACK.test(url.hostname)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('A credential is sent only over https, or to this machine.');
    }
    if (!/^[ -~]+$/.test(value))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${variable} holds a character that a header cannot carry.`);
    return { url, headers: name ? { [name]: value } : { Authorization: `Bearer ${value.replace(/^Bearer /i, '')}` } };
}
function targetsOf(values, [command, ...args]) {
    const { url, 'pass-env': passed = [] } = values;
    if ((url === undefined) === (command === undefined)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('Name one server: its command after `--`, or its address with --url.');
    }
    if (url !== undefined && passed.length > 0)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('--pass-env applies to a command, not to --url.');
    const a = credentialOf(values['identity-a'], '--identity-a');
    const b = credentialOf(values['identity-b'], '--identity-b');
    if (b && !a)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('--identity-b needs --identity-a.');
    if (b && b.value === a?.value)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('--identity-a and --identity-b hold the same credential.');
    const shared = passed.map((variable) => [variable, variableValue(variable, '--pass-env')]);
    const targetAs = (credential) => {
        if (command === undefined)
            return urlTarget(url ?? '', credential);
        const own = credential && a ? [[credential.name ?? a.name ?? a.variable, credential.value]] : [];
        return { command, args, variables: Object.fromEntries([...shared, ...own]) };
    };
    const secrets = [
        ...[a, b].flatMap((credential) => (credential ? [credential.value, credential.value.replace(/^\w+ /, '')] : [])),
        ...shared.filter(([variable]) => SECRET_NAME.test(variable)).map(([, value]) => value),
    ];
    return { targets: { A: targetAs(a), B: b && targetAs(b) }, mask: new _review_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .Mask */ .n(secrets) };
}
function limitsOf(values) {
    const limits = { ..._review_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_LIMITS */ .dR };
    for (const name of _review_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMIT_NAMES */ .x3) {
        limits[name] = Number(values[name] ?? limits[name]);
        const isTime = name === 'max-minutes' || name === 'max-call-seconds';
        if (limits[name] > 0 && (isTime ? Number.isFinite(limits[name]) : Number.isInteger(limits[name])))
            continue;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`--${name} must be a ${isTime ? '' : 'whole '}number above zero.`);
    }
    return limits;
}


}),

23291:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  w: () => (checkCount)
});
var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);


function checkCount(count, limit, one, many) {
    if (count > limit)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`It has more than ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(limit, one, many)}, so it was not audited.`);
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


}),

60874:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  $: () => (canonical),
  u: () => (driftBetween)
});
var _auditors_mcp_design_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95121);
var _auditors_mcp_design_design_rule_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26741);
var _auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69226);
var _auditors_mcp_design_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67227);
var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
var _core_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17539);






const UNORDERED = /(?:^|\.)(?:required|enum)$/;
function canonical(value) {
    if (Array.isArray(value))
        return value.map(canonical);
    if (!(0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return value;
    const entries = Object.entries(value).sort(([a], [b]) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a, b));
    return Object.fromEntries(entries.map(([key, member]) => [key, canonical(member)]));
}
function spelling(value, path) {
    const spell = (one) => JSON.stringify(canonical(one));
    return Array.isArray(value) && UNORDERED.test(path) ? spell(value.map(spell).sort()) : spell(value);
}
function* changedFields(before, after, path) {
    if ((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(before) && (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(after)) {
        for (const key of [...new Set([...Object.keys(before), ...Object.keys(after)])].sort()) {
            yield* changedFields((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(before, key), (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(after, key), (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .memberPath */ .Mb)(path, key));
        }
    }
    else if (before === undefined)
        yield `\`${path}\` (added)`;
    else if (after === undefined)
        yield `\`${path}\` (removed)`;
    else if (spelling(before, path) !== spelling(after, path))
        yield `\`${path}\``;
}
function driftBetween(file, listing, mask) {
    const { tools, instructions } = file.catalog;
    const snapshot = (0,_auditors_mcp_design_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .catalogOf */ .Hh)(mask.credentials({ tools: tools.map(({ definition }) => definition), instructions }));
    const live = (0,_auditors_mcp_design_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .catalogOf */ .Hh)(mask.credentials(listing));
    const [before, after] = [(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(snapshot.tools, ({ name }) => name), (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(live.tools, ({ name }) => name)];
    const changes = [];
    for (const [name, [{ label: tool }]] of new Map([...before, ...after])) {
        const [old = [], now = []] = [before.get(name), after.get(name)];
        const fields = now.flatMap(({ definition }, at) => [...changedFields(old[at]?.definition, definition, '')]);
        if (now.length !== old.length)
            changes.push({ tool, message: `"${tool}" was ${now.length > old.length ? 'added' : 'removed'}.` });
        else if (fields.length > 0)
            changes.push({ tool, message: `"${tool}" changed in ${(0,_auditors_mcp_design_words_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(fields)}.` });
    }
    if (file.coversInstructions && snapshot.instructions !== live.instructions)
        changes.push({ tool: _auditors_mcp_design_design_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .ALL_TOOLS */ .Wi, message: "The server's `instructions` changed." });
    return changes;
}


}),

62597:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Q: () => (formatSnapshot),
  R: () => (readSnapshot)
});
var _auditors_mcp_design_catalog_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28156);
var _auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69226);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
var _core_location_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17539);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63076);
var _report_safe_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88672);
var _drift_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60874);







function readSnapshot(source, hint) {
    const { file, faults } = (0,_auditors_mcp_design_catalog_file_js__WEBPACK_IMPORTED_MODULE_0__.readCatalogFile)(source);
    const [fault] = faults;
    if (file && !fault)
        return file;
    const { line, column } = (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x5)(fault?.at ?? source.span(0));
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${source.path}:${line}:${column}: ${fault?.message ?? ''}`, { hint });
}
function formatSnapshot({ tools, instructions }, waivers) {
    const nameOf = (tool) => (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_5__/* .memberOf */ .C5)(tool, 'name'));
    const ordered = tools.toSorted((a, b) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_6__/* .compareText */ .n6)(nameOf(a), nameOf(b))).map(_drift_js__WEBPACK_IMPORTED_MODULE_3__/* .canonical */ .$);
    return (0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .safeJson */ .oi)({
        schema_version: _auditors_mcp_design_catalog_file_js__WEBPACK_IMPORTED_MODULE_0__/* .CATALOG_FORMAT */ .e,
        ...(waivers.length > 0 && { waivers: waivers.map(({ rule, tool, reason }) => ({ rule, tool, reason })) }),
        ...(instructions && { instructions }),
        tools: ordered.map((tool) => ((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(tool) ? { name: tool.name, description: tool.description, ...tool } : tool)),
    });
}


}),

52545:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  W$: () => (millisecondsOf),
  dR: () => (DEFAULT_LIMITS),
  qy: () => (BYTES_PER_KB),
  x3: () => (LIMIT_NAMES),
  zU: () => (changedLimits)
});
var _auditors_mcp_design_rules_large_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6559);

const DEFAULT_LIMITS = {
    'max-calls': 100,
    'max-minutes': 15,
    'max-call-seconds': 30,
    'max-response-kb': 100,
    'max-failures': 3,
    'max-catalog-tokens': _auditors_mcp_design_rules_large_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CATALOG_TOKENS */ .g,
    'min-excess-fields': 8,
};
const LIMIT_NAMES = Object.keys(DEFAULT_LIMITS);
const BYTES_PER_KB = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const millisecondsOf = (seconds) => Math.min(Math.ceil(seconds * 1000), LONGEST_TIMER_MS);
function changedLimits(limits) {
    const all = LIMIT_NAMES.map((name) => ({ name, default: DEFAULT_LIMITS[name], value: limits[name] }));
    return all.filter((limit) => limit.value !== limit.default);
}


}),

89731:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  N: () => (checkBulk)
});
var _core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23291);

const MAX_VALUES = 1_000_000;
const BEFORE_VALUE = /[,[{]\n?|\n/g;
function checkBulk({ text }, limit = MAX_VALUES) {
    if (text.length <= limit)
        return;
    BEFORE_VALUE.lastIndex = 0;
    for (let count = 1; BEFORE_VALUE.test(text); count++)
        (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(count, limit, 'line or value', 'lines or values');
}


}),

96884:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  parseJsonData: () => (parseJsonData)
});

var json = __webpack_require__(89526);
;// CONCATENATED MODULE: ./build/syntax/data/json-outline.js
const SPACE_OR_SEPARATOR = /[\s,:]*/y;
const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,\]}]+/y;
const UP_TO_BRACKET = /[^"{}[\]]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"{}[\]]*){0,1000}/y;
function skip(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : text.length;
}
function endOfValue(text, start) {
    if (text[start] !== '{' && text[start] !== '[')
        return skip(SCALAR, text, start);
    let depth = 0;
    for (let at = start; at < text.length; at = skip(UP_TO_BRACKET, text, at)) {
        if (text[at] === '"')
            continue;
        depth += text[at] === '{' || text[at] === '[' ? 1 : -1;
        at++;
        if (depth === 0)
            return at;
    }
    return text.length;
}
function childrenAt(text, open) {
    const children = new Map();
    const isList = text[open] === '[';
    if (!isList && text[open] !== '{')
        return children;
    let at = skip(SPACE_OR_SEPARATOR, text, open + 1);
    while (at < text.length && text[at] !== '}' && text[at] !== ']') {
        const keyEnd = endOfValue(text, at);
        const start = isList ? at : skip(SPACE_OR_SEPARATOR, text, keyEnd);
        const end = isList ? keyEnd : endOfValue(text, start);
        children.set(isList ? String(children.size) : JSON.parse(text.slice(at, keyEnd)), [
            at,
            keyEnd,
            start,
            end,
        ]);
        at = skip(SPACE_OR_SEPARATOR, text, end);
    }
    return children;
}
function jsonOutline(file, text) {
    function outlineAt([keyStart, keyEnd, start, end]) {
        let children;
        return {
            key: file.span(keyStart, keyEnd),
            value: file.span(start, end),
            child(name) {
                const child = (children ??= childrenAt(text, start)).get(name);
                return child && outlineAt(child);
            },
        };
    }
    const start = skip(SPACE_OR_SEPARATOR, text, 0);
    return outlineAt([start, start, start, text.trimEnd().length]);
}

var plain_node = __webpack_require__(20472);
;// CONCATENATED MODULE: ./build/syntax/data/json.js



const TRAILING_COMMA = /,(?=\n[ \t]*[}\]])/g;
const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/[^\n\r]*|\/\*[^]*?(?:\*\/|$)/g;
const STRING_OR_TRAILING_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[}\]])/g;
function withoutComments(text) {
    return text.replace(STRING_OR_COMMENT, (token) => (token.startsWith('"') ? token : ' '.repeat(token.length)));
}
function parseJsonData(file, dialect = 'json') {
    const { text } = file;
    try {
        const value = JSON.parse(dialect === 'jsonc' ? text.replace(TRAILING_COMMA, '') : text);
        return { root: new plain_node/* PlainNode */.p(value, () => jsonOutline(file, text)), error: undefined };
    }
    catch {
        const { error } = (0,json/* checkJson */.Zs)(file, dialect);
        const bare = error ? '' : withoutComments(text);
        const value = error ? undefined : JSON.parse(bare.replace(STRING_OR_TRAILING_COMMA, '$1'));
        return { root: new plain_node/* PlainNode */.p(value, () => jsonOutline(file, bare)), error };
    }
}


}),

20472:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  p: () => (PlainNode)
});
class PlainNode {
    name;
    #value;
    #origin;
    #outline;
    constructor(value, origin, name = '') {
        this.name = name;
        this.#value = value;
        this.#origin = origin;
    }
    get kind() {
        const value = this.#value;
        if (value === undefined)
            return 'absent';
        if (Array.isArray(value))
            return 'list';
        return isTable(value) ? 'table' : 'scalar';
    }
    get text() {
        const value = this.#value;
        if (typeof value === 'string')
            return value;
        return typeof value === 'number' || typeof value === 'boolean' || typeof value === 'bigint'
            ? String(value)
            : undefined;
    }
    get span() {
        return this.#place().value;
    }
    get key() {
        return new KeyOf(this);
    }
    get keySpan() {
        return this.#place().key;
    }
    get(name) {
        const value = this.#value;
        return new PlainNode(isTable(value) && Object.hasOwn(value, name) ? value[name] : undefined, this, name);
    }
    members() {
        const value = this.#value;
        return isTable(value) ? Object.keys(value).map((name) => new PlainNode(value[name], this, name)) : [];
    }
    items() {
        const value = this.#value;
        return Array.isArray(value) ? value.map((item, index) => new PlainNode(item, this, String(index))) : [];
    }
    #place() {
        const origin = this.#origin;
        if (typeof origin === 'function')
            return (this.#outline ??= origin());
        const parent = origin.#place();
        return (this.#outline ??= parent.child(this.name) ?? parent);
    }
}
class KeyOf {
    #node;
    constructor(node) {
        this.#node = node;
    }
    get span() {
        return this.#node.keySpan;
    }
}
function isTable(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}


}),

89526:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  IL: () => (jsonValue),
  Tm: () => (jsonSpan),
  U2: () => (jsonMembers),
  Zs: () => (checkJson),
  og: () => (jsonAt),
  qF: () => (parseJson),
  vV: () => (jsonItems)
});
var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);


const PROBLEMS = {
    CloseBraceExpected: 'expected "}"',
    CloseBracketExpected: 'expected "]"',
    ColonExpected: 'expected ":"',
    CommaExpected: 'expected ","',
    EndOfFileExpected: 'expected the end of the file',
    InvalidCommentToken: 'comments are not allowed',
    InvalidEscapeCharacter: 'a backslash must be doubled',
    PropertyNameExpected: 'expected a name in double quotes',
    UnexpectedEndOfComment: 'a comment is not closed',
    UnexpectedEndOfString: 'a string is not closed',
    ValueExpected: 'expected a value',
};
const MAX_DEPTH = 1000;
const MAX_TREE_VALUES = 1_000_000;
function optionsFor(dialect) {
    return { disallowComments: dialect === 'json', allowTrailingComma: dialect === 'jsonc' };
}
function checkJson(file, dialect) {
    let error;
    let [depth, values] = [0, 0];
    const count = () => {
        values++;
    };
    const enter = () => {
        count();
        if (++depth > MAX_DEPTH)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON is nested more than ${MAX_DEPTH} levels deep.`);
    };
    const leave = () => {
        depth--;
    };
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(file.text, {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty: count,
        onLiteralValue: count,
        onError(code, offset, length) {
            count();
            error ??= {
                at: file.span(offset, Math.min(offset + length, file.text.length)),
                message: PROBLEMS[(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(code)] ?? 'unexpected text',
            };
        },
    }, optionsFor(dialect));
    return { error, values };
}
function parseJson(file, dialect) {
    const { error, values } = checkJson(file, dialect);
    if (values > MAX_TREE_VALUES)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON has more than the limit of ${MAX_TREE_VALUES} values.`);
    return { root: (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(file.text, [], optionsFor(dialect)), error };
}
function jsonMembers(node) {
    if (node?.type !== 'object')
        return [];
    return (node.children ?? []).flatMap(({ children: [key, value] = [] }) => key && value ? [{ name: String(key.value), key, value }] : []);
}
function jsonAt(node, ...names) {
    return names.reduce((parent, name) => jsonMembers(parent).findLast((member) => member.name === name)?.value, node);
}
function jsonItems(node) {
    return node?.type === 'array' ? (node.children ?? []) : [];
}
function jsonSpan(file, node) {
    return file.span(node.offset, node.offset + node.length);
}
function jsonValue(node) {
    if (node.type === 'array')
        return jsonItems(node).map(jsonValue);
    if (node.type !== 'object')
        return node.value;
    return Object.fromEntries(jsonMembers(node).map(({ name, value }) => [name, jsonValue(value)]));
}


})

};
