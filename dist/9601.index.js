export const id = 9601;
export const ids = [9601];
export const modules = {

52102:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  _: () => (findByName)
});
function findByName(names) {
    const known = new Set(names);
    return ({ name }) => (known.has(name) ? {} : undefined);
}


}),

20749:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Bq: () => (filled),
  MW: () => (INSTALLED_SECTIONS),
  NY: () => (strengthOf),
  OE: () => (allFilled),
  Ti: () => (dependenciesIn),
  YW: () => (weakestOf),
  fm: () => (rewritten),
  q: () => (requestsIn),
  tm: () => (ALL_SECTIONS)
});
var _syntax_data_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64931);

const INSTALLED_SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies'];
const ALL_SECTIONS = [...INSTALLED_SECTIONS, 'peerDependencies'];
function filled(node) {
    return (0,_syntax_data_node_js__WEBPACK_IMPORTED_MODULE_0__/* .hasText */ .I)(node) && node.text !== '' ? node : undefined;
}
function allFilled(nodes) {
    return nodes.flatMap((node) => filled(node) ?? []);
}
function rewritten(field, text) {
    return {
        text,
        get span() {
            return field.span;
        },
    };
}
function strengthOf(hashes) {
    if (hashes === undefined)
        return 'missing';
    if (/(?:^|\s)(?:sha(?:224|256|384|512|3_\d{3})|blake2[bs])[-:=]\S/.test(hashes))
        return 'strong';
    return /(?:^|\s)(?:sha1|md5)[-:=]\S/.test(hashes) ? 'weak' : 'missing';
}
function weakestOf(hashes) {
    const strengths = hashes.map(strengthOf);
    if (strengths.length === 0 || strengths.includes('missing'))
        return 'missing';
    return strengths.includes('weak') ? 'weak' : 'strong';
}
function dependenciesIn(project, sections) {
    return sections.flatMap((section) => project
        .get(section)
        .members()
        .filter(_syntax_data_node_js__WEBPACK_IMPORTED_MODULE_0__/* .hasText */ .I)
        .map((node) => ({ name: node.name, specifier: node.text, section, key: node.key, value: node })));
}
function requestsIn(packages, sections, wanted) {
    const requests = [];
    for (const node of packages) {
        for (const section of sections) {
            for (const { name, text = '' } of node.get(section).members()) {
                if (wanted(text))
                    requests.push({ name, specifier: text });
            }
        }
    }
    return requests;
}


}),

39601:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  read: () => (read)
});
var _contents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52102);
var _fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47454);
var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20749);
var _syntax_toml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58470);




function read(file) {
    const root = (0,_syntax_toml_js__WEBPACK_IMPORTED_MODULE_2__/* .readToml */ .D)(file);
    const names = [];
    const entries = [];
    for (const node of (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)(root, 'package', 'list')) {
        const { text: name = '', key } = (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .required */ .mw)(node, 'name');
        const version = node.get('version').text;
        const source = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .filled */ .Bq)(node.get('source'));
        names.push(name);
        if (!source || source.text.startsWith('path+'))
            continue;
        if (source.text.startsWith('git+'))
            entries.push({ name, version, key, origin: 'direct', source, hash: undefined });
        else {
            const oldest = () => root.get('metadata').get(`checksum ${name} ${version ?? ''} (${source.text})`).text;
            const checksum = node.get('checksum').text ?? oldest();
            const hash = checksum && checksum !== '<none>' ? 'strong' : 'missing';
            entries.push({ name, version, key, origin: 'registry', source, hash });
        }
    }
    return { entries, find: (0,_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .findByName */ ._)([...names, root.get('root').get('name').text ?? '']) };
}


}),

58470:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  D: () => (readToml)
});
var _syntax_toml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97848);
var _fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47454);


const readToml = (file) => (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .rootOf */ .I5)((0,_syntax_toml_js__WEBPACK_IMPORTED_MODULE_0__.parseToml)(file));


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

97848:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  parseToml: () => (parseToml)
});
var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9605);
var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
var _core_count_limit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23291);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
var _data_bulk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89731);
var _data_plain_node_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20472);







const MAX_DEPTH = 100;
const MAX_VALUES = 200_000;
const MAX_DOTS = 1_000_000;
class Branch {
    children = new Map();
    key;
    value;
    constructor(key) {
        this.key = this.value = key;
    }
    child(name) {
        return this.children.get(name);
    }
    open(name, key) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrCreate */ .I)(this.children, String(name), () => new Branch(key));
    }
}
function outlineOf(file) {
    const spanOf = ({ range }) => file.span(...range);
    function addValue(branch, value) {
        branch.value = spanOf(value);
        if (value.type === 'TOMLInlineTable')
            for (const pair of value.body)
                addPair(branch, pair);
        if (value.type !== 'TOMLArray')
            return;
        for (const [index, item] of value.elements.entries())
            addValue(branch.open(index, spanOf(item)), item);
    }
    function addPair(table, { key, value }) {
        const open = (parent, part) => parent.open(part.type === 'TOMLBare' ? part.name : part.value, spanOf(part));
        addValue(key.keys.reduce(open, table), value);
    }
    const root = new Branch(file.span(0));
    for (const statement of statementsOf(file)) {
        if (statement.type === 'TOMLKeyValue')
            addPair(root, statement);
        else {
            const table = statement.resolvedKey.reduce((parent, name) => parent.open(name, spanOf(statement.key)), root);
            for (const pair of statement.body)
                addPair(table, pair);
        }
    }
    return root;
}
function statementsOf(file) {
    try {
        return (0,toml_eslint_parser__WEBPACK_IMPORTED_MODULE_1__/* .parseTOML */ .MD)(file.text, { tomlVersion: '1.1' }).body[0].body;
    }
    catch {
        return [];
    }
}
function faultOf(file, { line, column, message }) {
    const [problem = ''] = message.replace('Invalid TOML document: ', '').split('\n', 1);
    if (problem.includes('excessively nested'))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .LimitError */ .oC(`Its TOML is nested more than ${MAX_DEPTH} levels deep.`);
    const { start, end } = file.lineSpan(line);
    return { at: file.span(Math.min(start + column - 1, end), end), message: problem };
}
function checkDots({ text }) {
    if (text.length <= MAX_DOTS)
        return;
    let dots = 0;
    for (let at = text.indexOf('.'); at >= 0; at = text.indexOf('.', at + 1))
        (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_2__/* .checkCount */ .w)(++dots, MAX_DOTS, 'dot');
}
function parseToml(file) {
    (0,_data_bulk_js__WEBPACK_IMPORTED_MODULE_4__/* .checkBulk */ .N)(file, MAX_VALUES);
    checkDots(file);
    const outline = () => outlineOf(file);
    try {
        const value = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(file.text, { maxDepth: MAX_DEPTH, integersAsBigInt: 'asNeeded' });
        return { root: new _data_plain_node_js__WEBPACK_IMPORTED_MODULE_6__/* .PlainNode */ .p(value, outline), error: undefined };
    }
    catch (error) {
        if (!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .TomlError */ .zx))
            throw error;
        return { root: new _data_plain_node_js__WEBPACK_IMPORTED_MODULE_6__/* .PlainNode */ .p(undefined, outline), error: faultOf(file, error) };
    }
}


})

};
