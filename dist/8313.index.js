export const id = 8313;
export const ids = [8313];
export const modules = {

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

58313:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  read: () => (read)
});

var paths = __webpack_require__(26182);
var fault = __webpack_require__(47454);
var lockfile_specifier = __webpack_require__(96082);
var yaml_scanner = __webpack_require__(83589);
var urls = __webpack_require__(12406);
var fields = __webpack_require__(20749);
;// CONCATENATED MODULE: ./build/auditors/lockfile/formats/yarn-berry.js






const bare = (specifier) => (specifier.startsWith('npm:') ? specifier.slice('npm:'.length) : specifier);
const keysOf = ({ name }) => name.split(/, */);
function registryName(key) {
    const { name, specifier } = (0,lockfile_specifier/* splitDescriptor */._t)(key);
    return (0,lockfile_specifier/* registryRequest */.zy)({ name, specifier: specifier.includes('@') ? specifier : bare(specifier) })?.name;
}
function unpatched(locator) {
    if (!locator.specifier.startsWith('patch:'))
        return locator;
    const [patched = ''] = locator.specifier.slice('patch:'.length).split('#', 1);
    return (0,lockfile_specifier/* splitDescriptor */._t)((0,urls/* percentDecoded */.oF)(patched));
}
function entriesOf(block, resolution, locator) {
    const version = block.get('version').text;
    const { key } = block;
    const names = [...new Set(keysOf(block).map(registryName))].filter((name) => name !== undefined);
    const target = names.length > 0 ? unpatched(locator) : locator;
    if ((0,lockfile_specifier/* isRemoteRequest */.UX)(target.specifier)) {
        const remote = { version, key, source: (0,fields/* rewritten */.fm)(resolution, target.specifier), hash: undefined };
        if (names.length === 0)
            return [{ ...remote, name: target.name, origin: 'direct' }];
        return names.map((name) => ({ ...remote, name, origin: 'registry' }));
    }
    if (!target.specifier.startsWith('npm:'))
        return [];
    const [fetched, parameters] = bare(target.specifier).split('::', 2);
    const archive = parameters && new URLSearchParams(parameters).get('__archiveUrl');
    const source = archive ? (0,fields/* rewritten */.fm)(resolution, archive) : undefined;
    const fetches = { name: target.name, version: fetched, at: resolution };
    const hash = block.get('checksum').text ? 'strong' : block.get('conditions').text ? undefined : 'missing';
    return (names.length > 0 ? names : [target.name]).map((name) => {
        return { name, version, key, origin: 'registry', source, fetches, hash };
    });
}
function readBerry(file) {
    const packages = [];
    const entries = [];
    const projects = new Map();
    const references = new Map();
    const requested = new Map();
    for (const block of (0,yaml_scanner/* scanYaml */.v)(file, 'allow').flatMap((root) => root.members())) {
        if (block.name === '__metadata')
            continue;
        const resolution = (0,fault/* required */.mw)(block, 'resolution');
        const locator = (0,lockfile_specifier/* splitDescriptor */._t)(resolution.text ?? '');
        if (locator.specifier.startsWith('workspace:')) {
            const folder = (0,paths/* resolveFrom */.dx)('', locator.specifier.slice('workspace:'.length)) ?? locator.specifier;
            requested.set(folder, block.get('dependencies'));
            projects.set(folder, (0,fields/* dependenciesIn */.Ti)(block, ['dependencies']));
            continue;
        }
        if (!locator.specifier.startsWith('npm:'))
            for (const key of keysOf(block))
                references.set(key, locator.specifier);
        for (const entry of entriesOf(block, resolution, locator))
            entries.push(entry);
        packages.push(block);
    }
    return {
        generation: 'berry',
        entries,
        projects,
        requests: (wanted) => (0,fields/* requestsIn */.q)(packages, ['dependencies'], wanted),
        find({ name, specifier }, folder) {
            const recorded = requested.get(folder)?.get(name).text;
            if (recorded === undefined)
                return undefined;
            const isSame = bare(recorded) === bare(specifier) || specifier === '';
            const shown = recorded.includes('@') ? recorded : bare(recorded);
            return { specifiers: [isSame ? specifier : shown], reference: references.get(`${name}@${recorded}`) };
        },
    };
}

var collections = __webpack_require__(79047);
var placed_node = __webpack_require__(81747);
;// CONCATENATED MODULE: ./build/auditors/lockfile/syntax/yarn-syntax.js


const WORD = String.raw `"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[^\s",:#][^\s,:]*`;
const VALUE = String.raw `"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[^\s"#]\S*(?!\S)`;
const LINE = new RegExp(String.raw `( *)(?! )(?:((?:${WORD})(?:, *(?:${WORD}))*)(?:(:? +)(${VALUE})|:))?[ \t]*(?:#[^\n]*)?(?:\n|$)`, 'y');
const WORDS = new RegExp(WORD, 'g');
function unquote(word) {
    if (!word.startsWith('"'))
        return word;
    if (!word.includes('\\'))
        return word.slice(1, -1);
    try {
        return JSON.parse(word);
    }
    catch {
        return word.slice(1, -1);
    }
}
function yarn_syntax_keysOf({ name }) {
    return (name.match(WORDS) ?? []).map(unquote);
}
function parseYarnSyntax(file) {
    const { text } = file;
    const top = new placed_node/* PlacedNode */.U(file);
    top.kind = 'table';
    const open = [top];
    for (let at = 0; at < text.length; at = LINE.lastIndex) {
        LINE.lastIndex = at;
        const match = LINE.exec(text);
        const depth = (match?.[1]?.length ?? 0) / 2;
        const keys = match?.[2];
        if (match && keys === undefined)
            continue;
        const table = open[depth];
        if (keys === undefined || !table) {
            throw new fault/* InvalidFile */.E2(file.lineSpan(file.position(at).line), match ? 'the indentation is wrong' : 'unexpected text');
        }
        const start = at + 2 * depth;
        const node = new placed_node/* PlacedNode */.U(file, depth === 0 ? keys : unquote(keys), start, start + keys.length);
        table.add(node);
        open.length = depth + 1;
        const value = match?.[4];
        if (value === undefined) {
            node.kind = 'table';
            open.push(node);
        }
        else {
            node.start = node.end + (match?.[3]?.length ?? 0);
            node.end = node.start + value.length;
            node.setText(unquote(value));
        }
    }
    return top.members();
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/formats/yarn-classic.js





function hashOf(block) {
    const strength = (0,fields/* strengthOf */.NY)(block.get('integrity').text);
    return strength === 'missing' && /#[\da-f]{40}$/.test(block.get('resolved').text ?? '') ? 'weak' : strength;
}
function yarn_classic_entriesOf(block, keys) {
    const version = (0,fault/* required */.mw)(block, 'version').text;
    const source = (0,fields/* filled */.Bq)(block.get('resolved'));
    if (source && /^(?:file|link|workspace):/.test(source.text))
        return [];
    const names = new Set();
    let address;
    for (const key of keys) {
        const name = (0,lockfile_specifier/* registryRequest */.zy)(key)?.name;
        if (name !== undefined)
            names.add(name);
        else if ((0,lockfile_specifier/* isRemoteRequest */.UX)(key.specifier))
            address = key;
        else if (!source)
            return [];
    }
    const { key } = block;
    if (address && names.size === 0)
        return [{ name: address.name, version, key, origin: 'direct', source, hash: undefined }];
    return [...names].map((name) => ({ name, version, key, origin: 'registry', source, hash: hashOf(block) }));
}
function readClassic(file) {
    const blocks = parseYarnSyntax(file);
    const entries = [];
    const byName = new Map();
    const specifiers = new Map();
    for (const block of blocks) {
        const keys = yarn_syntax_keysOf(block).map(lockfile_specifier/* splitDescriptor */._t);
        for (const entry of yarn_classic_entriesOf(block, keys))
            entries.push(entry);
        for (const { name, specifier } of keys)
            (0,collections/* getOrCreate */.I)(byName, name, () => new Map()).set(specifier, block);
    }
    return {
        generation: 'classic',
        entries,
        requests: (wanted) => (0,fields/* requestsIn */.q)(blocks, ['dependencies', 'optionalDependencies'], wanted),
        find({ name, specifier }) {
            const locked = byName.get(name);
            if (!locked)
                return specifier.startsWith('link:') ? {} : undefined;
            const block = locked.get(specifier);
            return block
                ? { specifiers: [specifier], reference: block.get('resolved').text }
                : { specifiers: (0,collections/* getOrCreate */.I)(specifiers, name, () => [...locked.keys()]) };
        },
    };
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/formats/yarn.js


function read(file) {
    if (!/\S/.test(file.text))
        return { entries: [] };
    return /^(?:\{\s*| {2})?["']?__metadata["']?:/m.test(file.text) ? readBerry(file) : readClassic(file);
}


}),

83589:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  v: () => (scanYaml)
});

var errors = __webpack_require__(62807);
var placed_node = __webpack_require__(81747);
var fault = __webpack_require__(47454);
var limits = __webpack_require__(38076);
;// CONCATENATED MODULE: ./build/auditors/lockfile/syntax/yaml-cursor.js


const SIMPLY_QUOTED = /'[^'\n]*'(?!')|"[^"\\\n]*"/y;
const SINGLE_QUOTED = /'[^']*(?:''[^']*)*'/y;
const DOUBLE_QUOTED = /"[^"\\]*(?:\\[^][^"\\]*)*"/y;
const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|\n[ \t]*|[^])|\n\s*/g;
const ESCAPED = new Map(Object.entries({ n: '\n', t: '\t', r: '\r' }));
function yaml_cursor_unescape(sequence) {
    if (sequence.startsWith('\n'))
        return ' ';
    const letter = sequence.charAt(1);
    if (letter === '\n')
        return '';
    return sequence.length > 2 ? String.fromCodePoint(parseInt(sequence.slice(2), 16)) : (ESCAPED.get(letter) ?? letter);
}
class YamlCursor {
    file;
    text;
    at = 0;
    constructor(file) {
        this.file = file;
        this.text = file.text;
    }
    get next() {
        return this.text.charAt(this.at);
    }
    skip(pattern) {
        pattern.lastIndex = this.at;
        if (!pattern.test(this.text))
            return false;
        this.at = pattern.lastIndex;
        return true;
    }
    sees(pattern) {
        pattern.lastIndex = this.at;
        return pattern.test(this.text);
    }
    scalar(plain) {
        const { at: start, text } = this;
        if (this.skip(plain))
            return text.slice(start, this.at);
        if (this.skip(SIMPLY_QUOTED))
            return text.slice(start + 1, this.at - 1);
        const { next } = this;
        if (next === "'" || next === '"') {
            if (!this.skip(next === '"' ? DOUBLE_QUOTED : SINGLE_QUOTED))
                this.fail('a string is not closed');
            const inside = text.slice(start + 1, this.at - 1);
            return next === '"' ? inside.replace(ESCAPE, yaml_cursor_unescape) : inside.replace(/''|\n\s*/g, unquote);
        }
        if (/[&*!]/.test(next))
            throw new errors/* LimitError */.oC('It uses YAML anchors or tags, which no package manager writes.');
        return this.fail(next === '' ? 'the file ends too early' : 'unexpected text');
    }
    fail(problem, at = this.at) {
        const inside = Math.min(at, this.text.trimEnd().length);
        throw new fault/* InvalidFile */.E2(this.file.span(inside, this.file.lineSpan(this.file.position(inside).line).end), problem);
    }
}
function unquote(sequence) {
    return sequence === "''" ? "'" : ' ';
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/syntax/yaml-entries.js

const QUOTED = String.raw `'[^'\n]*'|"[^"\\\n]*"`;
const KEY = String.raw `[\w/][^\s:]*|${QUOTED}`;
const SCALAR = String.raw `[\w^~<=./][^\s:]*(?:(?::(?=\S)| (?=[^\s#:]))[^\s:]*)*|${QUOTED}`;
const FLOW_SCALAR = String.raw `[\w^~<=./][^\s:,[\]{}]*(?:(?::| (?!#))[^\s:,[\]{}]+)*|${QUOTED}`;
const FLOW_PAIR = String.raw `\w+: (?:${FLOW_SCALAR})`;
const FLOW = String.raw `\{${FLOW_PAIR}(?:, ${FLOW_PAIR})*\}|\[(?:${FLOW_SCALAR})(?:, (?:${FLOW_SCALAR}))*\]`;
const MAX_FIELDS = 15;
const MAX_LINES = 64;
const MAX_LENGTH = 8192;
function entryPattern(indent) {
    const [field, child] = [' '.repeat(indent + 2), ' '.repeat(indent + 4)];
    const isUnique = (margin, lines, group) => `(?!.*\\n(?:${margin}.*\\n){0,${lines}}?${margin}\\${group}:)`;
    const pairs = String.raw `(?:${child}(${KEY}):${isUnique(child, MAX_LINES, 3)} (?:${SCALAR})\n){1,${MAX_LINES}}`;
    const items = String.raw `(?:${child}- (?:${SCALAR})\n){1,${MAX_LINES}}`;
    const fields = String.raw `(?:${field}(\w+):${isUnique(field, MAX_FIELDS * MAX_LINES, 2)}(?: (?:${SCALAR}|${FLOW})\n|\n(?:${pairs}|${items}))){1,${MAX_FIELDS}}`;
    const nextKey = String.raw `\n*(?: {0,${indent}}(?=[^\s#])|$)`;
    return new RegExp(String.raw `(${KEY}):(?: \{\}\n|\n${fields})(?=${nextKey})`, 'y');
}
const PATTERNS = new Map([0, 2].map((indent) => [indent, entryPattern(indent)]));
class DeferredTable extends placed_node/* PlacedNode */.U {
    #body;
    #margin;
    #readPair;
    constructor(file, match, indent, readPair) {
        const [body, key = ''] = match;
        super(file, /^['"]/.test(key) ? key.slice(1, -1) : key, match.index, match.index + key.length);
        this.kind = 'table';
        this.#body = body;
        this.#margin = indent === 0 ? '\n  ' : '\n    ';
        this.#readPair = readPair;
    }
    get(name) {
        const at = this.#body.indexOf(`${this.#margin}${name}:`);
        return at < 0 ? super.get(name) : this.#fieldAt(at);
    }
    members() {
        return [...this.#body.matchAll(new RegExp(`${this.#margin}\\w`, 'g'))].map(({ index }) => this.#fieldAt(index));
    }
    #fieldAt(at) {
        return this.#readPair(this.start + at + this.#margin.length, this.#margin.length - 1);
    }
}
function usualEntryAt(file, at, indent, readPair) {
    const pattern = PATTERNS.get(indent);
    if (!pattern)
        return undefined;
    pattern.lastIndex = at;
    const match = pattern.exec(file.text);
    return match && match[0].length <= MAX_LENGTH
        ? { entry: new DeferredTable(file, match, indent, readPair), next: pattern.lastIndex }
        : undefined;
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/syntax/yaml-scanner.js






const MAX_DEPTH = 64;
const END = -1;
const FIRST_QUOTE = "'".charCodeAt(0);
const PLAIN_START = String.raw `(?:[^ \t\n\-?:,[\]{}#&*!|>'"%@\x60]|[-?:](?=[^ \t\n]))`;
function plainRest(stops) {
    const [word, colon] = [String.raw `[^ \t\n:${stops}]`, String.raw `:(?=[^ \t\n${stops}])`];
    return String.raw `${word}*(?:(?:${colon}|[ \t]+(?!#)(?=${word}|${colon}))${word}*)*`;
}
const PLAIN = new RegExp(PLAIN_START + plainRest(''), 'y');
const PLAIN_IN_FLOW = new RegExp(PLAIN_START + plainRest(String.raw `,[\]{}`), 'y');
const FOLDED_LINE = new RegExp(plainRest(''), 'y');
const COLON = /[ \t]*:(?!\S)[ \t]*/y;
const FLOW_COLON = /\s*:\s*/y;
const FLOW_SPACE = /\s*(?:#[^\n]*\s*)*/y;
const LINE_END = /[ \t]*(?:#[^\n]*)?(?:\n|$)/y;
const BLANK_LINES = /(?:[ \t]*(?:#[^\n]*)?\n)*/y;
const INDENT = / */y;
const ITEM = /-(?!\S) */y;
const SIMPLE_KEY = /(?:\w[^\s:]*|'[^'\n]*'):\s/y;
const EXPLICIT_KEY = /\? +/y;
const BLOCK_HEADER = /[|>][-+\d]{0,2}(?: +#[^\n]*)?/y;
const REST_OF_LINE = /[^\n]*/y;
const DOCUMENT_MARK = /(?:---|\.\.\.)(?!\S)|%[^\n]*/y;
class Scanner extends YamlCursor {
    #indent = 0;
    #repeats;
    constructor(file, repeats) {
        super(file);
        this.#repeats = repeats;
    }
    documents() {
        const roots = [];
        this.#startLine();
        while (this.at < this.text.length) {
            if (this.skip(DOCUMENT_MARK))
                this.#endLine();
            else {
                const root = new placed_node/* PlacedNode */.U(this.file, '', this.at);
                this.#block(root, END, 0);
                if (this.#indent !== END)
                    this.fail('the indentation is wrong');
                roots.push(root);
            }
        }
        return roots;
    }
    #startLine() {
        const { text } = this;
        let start = this.at;
        this.skip(INDENT);
        if (text.charCodeAt(this.at) < FIRST_QUOTE) {
            this.at = start;
            this.skip(BLANK_LINES);
            start = this.at;
            this.skip(INDENT);
            if (this.next === '#')
                this.skip(REST_OF_LINE);
            else if (this.next === '\t')
                this.fail('a tab is used to indent');
        }
        const indent = this.at - start;
        this.#indent = this.at === text.length || (indent === 0 && this.sees(DOCUMENT_MARK)) ? END : indent;
    }
    #endLine() {
        if (this.text[this.at] === '\n')
            this.at++;
        else if (!this.skip(LINE_END))
            this.fail('unexpected text');
        this.#startLine();
    }
    #block(node, outer, depth) {
        (0,limits/* checkDepth */.kP)(depth, MAX_DEPTH, 'Its YAML is');
        if (this.next === '-' && this.sees(ITEM))
            this.#list(node, depth);
        else if (this.#startsPair())
            this.#table(node, depth);
        else
            this.#inline(node, outer);
    }
    #startsPair() {
        if (this.sees(SIMPLE_KEY) || this.sees(EXPLICIT_KEY))
            return true;
        const { at, next } = this;
        if ('{[|>'.includes(next))
            return false;
        this.scalar(PLAIN);
        const isKey = this.sees(COLON);
        this.at = at;
        return isKey;
    }
    #table(node, depth) {
        const indent = this.#indent;
        node.kind = 'table';
        while (this.#indent === indent) {
            const usual = usualEntryAt(this.file, this.at, indent, this.#readPair);
            this.#add(node, usual?.entry ?? this.#pair(depth));
            if (!usual)
                continue;
            this.at = usual.next;
            this.#startLine();
        }
        if (this.#indent > indent)
            this.fail('the indentation is wrong');
    }
    #readPair = (at, indent) => {
        this.at = at;
        this.#indent = indent;
        return this.#pair(0);
    };
    #pair(depth) {
        const indent = this.#indent;
        const isExplicit = this.next === '?' && this.skip(EXPLICIT_KEY);
        const member = this.#key(PLAIN);
        if (isExplicit)
            this.#endLine();
        const colon = this.at;
        if (!this.skip(COLON))
            this.fail('expected ":"');
        if (this.skip(LINE_END)) {
            this.#startLine();
            const hasBlock = this.#indent > indent || (this.#indent === indent && this.sees(ITEM));
            if (hasBlock)
                this.#block(member, indent, depth + 1);
        }
        else if (isExplicit) {
            this.#indent += this.at - colon;
            this.#block(member, indent, depth + 1);
        }
        else
            this.#inline(member, indent);
        return member;
    }
    #key(plain) {
        const start = this.at;
        const name = this.scalar(plain);
        if (name === '<<')
            throw new errors/* LimitError */.oC('It uses a YAML merge key, which pnpm obeys and no package manager writes.');
        return new placed_node/* PlacedNode */.U(this.file, name, start, this.at);
    }
    #add(table, member) {
        if (!table.add(member) && this.#repeats === 'refuse')
            throw new fault/* InvalidFile */.E2(member.key.span, 'a key is repeated');
    }
    #list(node, depth) {
        const indent = this.#indent;
        node.kind = 'list';
        for (let dash = this.at; this.#indent === indent && this.skip(ITEM); dash = this.at) {
            const item = new placed_node/* PlacedNode */.U(this.file, String(node.items().length), dash, dash + 1);
            node.add(item);
            if (this.skip(LINE_END))
                this.#startLine();
            else
                this.#indent += this.at - dash;
            if (this.#indent > indent)
                this.#block(item, indent, depth + 1);
        }
    }
    #inline(node, outer) {
        const { next } = this;
        node.start = this.at;
        if (next === '{' || next === '[')
            this.#flow(node, 0);
        else
            node.setText(next === '|' || next === '>' ? this.#blockScalar(outer) : this.scalar(PLAIN));
        node.end = this.at;
        this.#endLine();
        while (this.#indent > outer && node.text !== undefined && !`"'|>`.includes(next)) {
            const start = this.at;
            this.skip(FOLDED_LINE);
            node.text += ` ${this.text.slice(start, this.at)}`;
            node.end = this.at;
            if (!this.sees(LINE_END))
                this.fail('the indentation is wrong', start);
            this.#endLine();
        }
    }
    #blockScalar(outer) {
        this.skip(BLOCK_HEADER);
        const start = this.at;
        this.skip(new RegExp(String.raw `(?:\n(?: {${outer + 1}}[^\n]*| *(?=\n)))*`, 'y'));
        return this.text.slice(start, this.at).trim().replace(/\n\s*/g, ' ');
    }
    #flow(node, depth) {
        (0,limits/* checkDepth */.kP)(depth, MAX_DEPTH, 'Its YAML is');
        const { next } = this;
        node.start = this.at;
        if (next !== '{' && next !== '[')
            node.setText(this.scalar(PLAIN_IN_FLOW));
        else {
            const close = next === '{' ? '}' : ']';
            node.kind = next === '{' ? 'table' : 'list';
            this.at++;
            for (this.skip(FLOW_SPACE); this.next !== close; this.skip(FLOW_SPACE)) {
                this.#flowChild(node, depth);
                this.skip(FLOW_SPACE);
                if (this.next === ',')
                    this.at++;
                else if (this.next !== close)
                    this.fail(`a "${next}" is not closed`, node.start);
            }
            this.at++;
        }
        node.end = this.at;
    }
    #flowChild(parent, depth) {
        if (parent.kind === 'list') {
            const item = new placed_node/* PlacedNode */.U(this.file, String(parent.items().length), this.at);
            parent.add(item);
            this.#flow(item, depth + 1);
        }
        else {
            const member = this.#key(PLAIN_IN_FLOW);
            this.#add(parent, member);
            if (this.skip(FLOW_COLON) && this.next !== ',' && this.next !== '}')
                this.#flow(member, depth + 1);
        }
    }
}
function scanYaml(file, repeats) {
    return new Scanner(file, repeats).documents();
}


}),

81747:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  U: () => (PlacedNode)
});
const MAX_UNINDEXED = 12;
const NONE = [];
class PlacedNode {
    kind = 'absent';
    text;
    start;
    end;
    name;
    #source;
    #keyStart;
    #keyEnd;
    #children;
    #positions;
    constructor(source, name = '', keyStart = 0, keyEnd = keyStart) {
        this.name = name;
        this.#source = source;
        this.start = this.#keyStart = keyStart;
        this.end = this.#keyEnd = keyEnd;
    }
    get span() {
        return this.#source.span(this.start, this.end);
    }
    get key() {
        return { span: this.#source.span(this.#keyStart, this.#keyEnd) };
    }
    get(name) {
        const member = this.kind === 'table' ? this.#children?.[this.#positionOf(name)] : undefined;
        return member ?? new PlacedNode(this.#source, name, this.#keyStart, this.#keyEnd);
    }
    members() {
        return (this.kind === 'table' && this.#children) || NONE;
    }
    items() {
        return (this.kind === 'list' && this.#children) || NONE;
    }
    setText(text) {
        this.kind = 'scalar';
        this.text = text;
    }
    add(child) {
        const children = this.#children;
        const position = children && this.kind === 'table' ? this.#positionOf(child.name) : -1;
        if (!children)
            this.#children = [child];
        else if (position >= 0)
            children[position] = child;
        else {
            this.#positions?.set(child.name, children.length);
            children.push(child);
        }
        return position < 0;
    }
    #positionOf(name) {
        const children = this.#children ?? NONE;
        if (children.length > MAX_UNINDEXED) {
            this.#positions ??= new Map(children.map((child, position) => [child.name, position]));
            return this.#positions.get(name) ?? -1;
        }
        let position = children.length - 1;
        while (position >= 0 && children[position]?.name !== name)
            position--;
        return position;
    }
}


})

};
