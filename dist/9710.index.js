export const id = 9710;
export const ids = [9710];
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

89710:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  read: () => (read)
});

var paths = __webpack_require__(26182);
var node = __webpack_require__(64931);
var fault = __webpack_require__(47454);
var lockfile_specifier = __webpack_require__(96082);
var yaml_scanner = __webpack_require__(83589);
var urls = __webpack_require__(12406);
var fields = __webpack_require__(20749);
;// CONCATENATED MODULE: ./build/auditors/lockfile/formats/pnpm-keys.js

const VERSION = /^\d+\.\d+\.\d[\w.+-]*$/;
function layoutOf(lockfileVersion) {
    return lockfileVersion < 6 ? 5 : lockfileVersion < 7 ? 6 : 9;
}
function withoutPeers(text, layout) {
    const peers = layout === 5 ? text.indexOf('_', text.lastIndexOf('/') + 1) : text.indexOf('(');
    return peers < 0 ? text : text.slice(0, peers);
}
function isOwnVersion(reference, layout) {
    return VERSION.test(withoutPeers(reference, layout));
}
function keyOf(name, reference, layout) {
    if (layout === 9)
        return /^@|^[^:(]+@/.test(reference) ? reference : `${name}@${reference}`;
    return isOwnVersion(reference, layout) ? `/${name}${layout === 5 ? '/' : '@'}${reference}` : reference;
}
function registryId(key, layout) {
    const id = withoutPeers(key, layout);
    if (layout === 9) {
        const { name, specifier } = (0,lockfile_specifier/* splitDescriptor */._t)(id);
        return VERSION.test(specifier) ? { name, version: specifier } : undefined;
    }
    const path = id.slice(id.indexOf('/') + 1);
    const separator = Math.max(path.lastIndexOf('/'), layout === 6 ? path.lastIndexOf('@') : 0);
    const [name, version] = [path.slice(0, separator), path.slice(separator + 1)];
    const isName = /^(?:@[^/]+\/)?[^/@]+$/.test(name) && !/^(?:file|link):/.test(id);
    return isName && VERSION.test(version) && !/\.t(?:ar\.)?gz$/.test(version) ? { name, version } : undefined;
}
function packageKeyOf(snapshotKey) {
    return withoutPeers(snapshotKey, 9);
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/formats/pnpm.js








const NEWEST_KNOWN_VERSION = 9;
function recordedIn(importer, layout) {
    return fields/* INSTALLED_SECTIONS */.MW.flatMap((name) => (0,fault/* section */.uW)(importer, name, 'table').map((node) => {
        const isApart = layout === 5 && node.kind === 'scalar';
        const value = isApart ? importer.get('specifiers').get(node.name) : node.get('specifier');
        const reference = isApart ? node : (0,fault/* required */.mw)(node, 'version');
        return { name: node.name, specifier: value.text ?? '', section: name, key: node.key, value, reference };
    }));
}
function catalogOf(root) {
    return (0,fault/* section */.uW)(root, 'catalogs', 'table').flatMap((catalog) => catalog.members().map((node) => {
        const value = node.get('specifier');
        return { name: node.name, specifier: value.text ?? '', section: catalog.name, key: node.key, value };
    }));
}
function sourceOf(resolution) {
    const repository = (0,fields/* filled */.Bq)(resolution.get('repo'));
    if (!repository)
        return (0,fields/* filled */.Bq)(resolution.get('tarball'));
    return (0,urls/* isGitUrl */.m8)(repository.text) ? repository : (0,fields/* rewritten */.fm)(repository, `git+${repository.text}`);
}
function packageEntry(node, layout) {
    const resolution = (0,fault/* required */.mw)(node, 'resolution');
    const source = sourceOf(resolution);
    if (resolution.get('directory').text !== undefined || source?.text.startsWith('file:'))
        return undefined;
    const { key } = node;
    const id = registryId(node.name, layout);
    if (!id) {
        const variants = resolution.get('variants').items();
        const files = (0,fields/* allFilled */.OE)([resolution.get('url'), ...variants.map((one) => one.get('resolution').get('url'))]);
        const name = node.get('name').text ?? node.name.replace(/(?<!^)@[^]*/, '');
        return { name, version: undefined, key, origin: 'direct', source, files, hash: undefined };
    }
    const [name, version] = [(0,fields/* filled */.Bq)(node.get('name')), (0,fields/* filled */.Bq)(node.get('version'))];
    const at = name ?? version;
    const fetches = at && { name: name?.text ?? id.name, version: version?.text ?? id.version, at };
    const hash = (0,fields/* strengthOf */.NY)(resolution.get('integrity').text);
    return { name: id.name, version: id.version, key, origin: 'registry', source, fetches, hash };
}
function redirectedEntry(recorded, { root, layout }) {
    const { reference, key } = recorded;
    const name = (0,lockfile_specifier/* registryRequest */.zy)(recorded)?.name;
    if (name === undefined || !reference.text || isOwnVersion(reference.text, layout))
        return undefined;
    const target = keyOf(recorded.name, reference.text, layout);
    const common = { name, version: undefined, key, origin: 'registry', hash: undefined };
    const id = registryId(target, layout);
    if (id)
        return id.name === name ? undefined : { ...common, source: undefined, fetches: { ...id, at: reference } };
    const node = root.get('packages').get(layout === 9 ? packageKeyOf(target) : target);
    const source = sourceOf(node.get('resolution'));
    return source && !source.text.startsWith('file:') ? { ...common, source } : undefined;
}
function defectOf({ root, layout, projects }) {
    if (parseFloat(root.get('lockfileVersion').text ?? '') > NEWEST_KNOWN_VERSION)
        return undefined;
    const installed = root.get(layout === 9 ? 'snapshots' : 'packages');
    for (const { name, reference, key } of [...projects.values()].flat()) {
        const text = reference.text ?? '';
        if (isOwnVersion(text, layout) && installed.get(keyOf(name, text, layout)).kind === 'absent') {
            return { at: key.span, message: `the entry that "${name}" refers to is missing` };
        }
    }
    const last = root.get('packages').members().at(-1);
    if (layout !== 9 || !last || !registryId(last.name, layout))
        return undefined;
    const hasSnapshot = installed.members().findLast(({ name }) => packageKeyOf(name) === last.name);
    return hasSnapshot
        ? undefined
        : { at: last.key.span, message: 'this package has no snapshot, so the file may be cut off' };
}
function documentOf(root) {
    const version = root.get('lockfileVersion').text;
    if (version === undefined)
        throw new fault/* InvalidFile */.E2(root.key.span, 'it has no "lockfileVersion"');
    const layout = layoutOf(parseFloat(version));
    const importers = root.get('importers').kind === 'absent' ? [root] : (0,fault/* section */.uW)(root, 'importers', 'table');
    const projects = new Map(importers.map((node) => [(0,paths/* resolveFrom */.dx)('', node.name) ?? node.name, recordedIn(node, layout)]));
    return { root, layout, projects };
}
function entriesOf(document) {
    const packages = (0,fault/* section */.uW)(document.root, 'packages', 'table').map((node) => packageEntry(node, document.layout));
    const redirected = [...document.projects.values()].flat().map((recorded) => redirectedEntry(recorded, document));
    return [...packages, ...redirected].filter((entry) => entry !== undefined);
}
function read(file) {
    const documents = (0,yaml_scanner/* scanYaml */.v)(file, 'refuse').map(documentOf);
    const last = documents.at(-1);
    if (!last)
        throw new fault/* InvalidFile */.E2(file.span(0), 'it is empty');
    const { root, projects } = last;
    const entries = documents.flatMap(entriesOf);
    const defect = documents.map(defectOf).find((fault) => fault !== undefined);
    if (defect && root.get('packages').kind === 'absent')
        return { entries, defect };
    const omitsLinks = root.get('settings').get('excludeLinksFromLockfile').text === 'true';
    const omitsOptional = (0,node/* textsOf */.C)(root.get('ignoredOptionalDependencies')).length > 0;
    const byName = new Map([...projects].map(([folder, all]) => [folder, new Map(all.map((one) => [one.name, one]))]));
    return {
        entries,
        defect,
        projects,
        catalog: catalogOf(root),
        requests: (wanted) => entries.flatMap(({ name, version }) => version !== undefined && wanted(version) ? { name, specifier: version } : []),
        hooked: root.get('pnpmfileChecksum').kind !== 'absent',
        tolerates: ({ name, section }, folder) => section === 'optionalDependencies' && !byName.get(folder)?.has(name),
        find({ name, specifier, section }, folder) {
            const recorded = byName.get(folder)?.get(name);
            if (recorded) {
                return { specifiers: [recorded.specifier], section: recorded.section, reference: recorded.reference.text };
            }
            const isOmitted = (omitsLinks && specifier.startsWith('link:')) || (omitsOptional && section === 'optionalDependencies');
            return isOmitted ? {} : undefined;
        },
    };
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
