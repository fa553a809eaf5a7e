export const id = 5589;
export const ids = [5589];
export const modules = {

35589:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  hN: () => (parseYaml),
  Lb: () => (scalarSpan),
  fY: () => (yamlAt),
  go: () => (yamlEntries),
  O3: () => (yamlEntry),
  mZ: () => (yamlItems),
  Ew: () => (yamlScalar),
  lt: () => (yamlScalars),
  pS: () => (yamlText)
});

;// CONCATENATED MODULE: ./build/syntax/yaml/offsets.js
const BLANKS = ' \t\n\r\u0085\u2028\u2029';
const HEADER = /[^\n\u0085\u2028\u2029]*[^]/y;
const HEX_DIGITS = { x: 2, u: 4, U: 8 };
const alignments = new WeakMap();
function spellingAt({ source: { text }, style }, at) {
    const first = text.charAt(at);
    if (style === 'single' && first === "'")
        return { width: 2, units: 1 };
    if (style !== 'double' || first !== '\\')
        return { width: 1, units: BLANKS.includes(first) ? 0 : 1 };
    const letter = text.charAt(at + 1);
    const digits = HEX_DIGITS[letter];
    if (!digits)
        return { width: 2, units: `${BLANKS}ntrNLP`.includes(letter) ? 0 : 1 };
    const code = Number.parseInt(text.slice(at + 2, at + 2 + digits), 16);
    return { width: 2 + digits, units: code > 0xffff ? 2 : BLANKS.includes(String.fromCharCode(code)) ? 0 : 1 };
}
function contentStart({ source, style, start, end }) {
    if (style === 'plain')
        return start;
    if (style === 'single' || style === 'double')
        return start + 1;
    HEADER.lastIndex = start;
    return HEADER.test(source.text) ? Math.min(HEADER.lastIndex, end) : end;
}
function align(scalar) {
    const { text } = scalar;
    const starts = new Int32Array(text.length);
    const ends = new Int32Array(text.length);
    let at = contentStart(scalar);
    for (let index = 0; index < text.length;) {
        const isBlank = BLANKS.includes(text.charAt(index));
        let spelling = spellingAt(scalar, at);
        while (!isBlank && spelling.units === 0 && at < scalar.end)
            spelling = spellingAt(scalar, (at += spelling.width));
        const next = isBlank && spelling.units > 0 ? at : Math.min(at + spelling.width, scalar.end);
        const units = isBlank ? 1 : Math.max(1, spelling.units);
        starts.fill(at, index, index + units);
        ends.fill(next, index, index + units);
        index += units;
        at = next;
    }
    return { starts, ends };
}
function scalarSpan(scalar, start, end = start) {
    const { source, text } = scalar;
    const first = contentStart(scalar);
    const isEscaped = scalar.style === 'double' ? text.includes('\\') : scalar.style === 'single' && text.includes("'");
    if (!isEscaped && source.text.startsWith(text, first))
        return source.span(first + start, first + end);
    let alignment = alignments.get(scalar);
    if (!alignment)
        alignments.set(scalar, (alignment = align(scalar)));
    const from = alignment.starts[start] ?? alignment.ends.at(-1) ?? first;
    return source.span(from, end > start ? (alignment.ends[Math.min(end, text.length) - 1] ?? from) : from);
}

var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/syntax/yaml/builder.js

const MAX_DEPTH = 100;
const MAX_ALIASED_NODES = 100_000;
const MAX_LENGTH = 2_000_000;
function nestedTooDeeply() {
    return new errors/* LimitError */.oC(`Its YAML is nested more than ${MAX_DEPTH} levels deep.`);
}
class TreeBuilder {
    problems = [];
    #file;
    #merge;
    #anchors = new Map();
    #written = 0;
    #aliased = 0;
    #aliasedLength = 0;
    #depth = 0;
    #deepest = 0;
    constructor(file, { merge = false }) {
        this.#file = file;
        this.#merge = merge;
    }
    scalar(style, text, start, end) {
        this.#written++;
        return { kind: 'scalar', source: this.#file, start, end: this.#trimmed(start, end), style, text };
    }
    seq(items, start, end) {
        this.#written++;
        return { kind: 'seq', source: this.#file, start, end: this.#trimmed(start, end), items };
    }
    map(written, start, end) {
        this.#written++;
        const names = new Set();
        for (const entry of written) {
            if (names.has(entry.name) && !this.#isMerge(entry)) {
                this.problems.push({ kind: 'duplicate-key', at: entry.key, message: 'a key is repeated' });
            }
            names.add(entry.name);
        }
        const entries = this.#merge && names.has('<<') ? written.flatMap((entry) => this.#merged(entry, names)) : written;
        return { kind: 'map', source: this.#file, start, end: this.#trimmed(start, end), entries };
    }
    enter() {
        this.#reach(++this.#depth);
    }
    leave() {
        this.#depth--;
    }
    anchored(name, make) {
        const sizeBefore = this.#written + this.#aliased;
        const aliasedLengthBefore = this.#aliasedLength;
        const deepestBefore = this.#deepest;
        this.#deepest = this.#depth;
        const node = make();
        const size = this.#written + this.#aliased - sizeBefore;
        const length = node.end - node.start + this.#aliasedLength - aliasedLengthBefore;
        this.#anchors.set(name, { node, size, length, height: this.#deepest - this.#depth });
        this.#reach(deepestBefore);
        return node;
    }
    alias(name, start, end) {
        const anchored = this.#anchors.get(name);
        if (!anchored) {
            const at = this.#file.span(start, end);
            this.problems.push({ kind: 'unknown-alias', at, message: 'an alias names no earlier anchor' });
            return this.scalar('plain', '', start, end);
        }
        this.#aliased += anchored.size;
        if (this.#aliased > MAX_ALIASED_NODES) {
            throw new errors/* LimitError */.oC(`Its YAML aliases expand past the limit of ${MAX_ALIASED_NODES} nodes.`);
        }
        this.#aliasedLength += anchored.length;
        if (this.#aliasedLength > MAX_LENGTH) {
            throw new errors/* LimitError */.oC(`Its YAML aliases expand past the limit of ${MAX_LENGTH} characters.`);
        }
        this.#reach(this.#depth + anchored.height);
        return anchored.node;
    }
    #trimmed(start, end) {
        const { text } = this.#file;
        let at = end;
        while (at > start && (text[at - 1] === '\n' || text[at - 1] === ' '))
            at--;
        return at;
    }
    #reach(depth) {
        if (depth > MAX_DEPTH)
            throw nestedTooDeeply();
        if (depth > this.#deepest)
            this.#deepest = depth;
    }
    #isMerge({ name, key }) {
        return this.#merge && name === '<<' && key.style === 'plain';
    }
    #merged(entry, names) {
        if (!this.#isMerge(entry))
            return [entry];
        const sources = entry.value.kind === 'seq' ? entry.value.items : [entry.value];
        const offered = sources.flatMap((source) => (source.kind === 'map' ? source.entries : []));
        return offered.filter(({ name }) => !names.has(name) && names.add(name));
    }
}

;// CONCATENATED MODULE: ./build/syntax/yaml/quick-scalars.js
const SINGLE_QUOTED = /'((?:[^'\n]|'')*)'/y;
const DOUBLE_QUOTED = /"(?:[^"\\\n]|\\["\\/bfnrt])*"/y;
const PLAIN_START = /[^\s!"#%&'*,>?@[\]`{|}:-]|[-?:][^\s,[\]{}]/y;
const PLAIN_LINE = /(?:[^\n :]|:(?![ \n]|$)| +(?![ \n#]|:[ \n]|:$|$))*/y;
const PLAIN_IN_FLOW = /(?:[^\n :,[\]{}]|:(?![\s,[\]{}])| +(?![\s#:,[\]{}]))*/y;
const BLOCK_HEADER = /([|>])(-?)(?: +(?:#.*)?)?\n/y;
function matchAt(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.exec(text);
}
function endOf(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : at;
}
function skipSpaces(text, from) {
    let at = from;
    while (text.charCodeAt(at) === 0x20)
        at++;
    return at;
}
function scanInline(text, at, inFlow) {
    if (text[at] === "'") {
        const match = matchAt(SINGLE_QUOTED, text, at);
        return match
            ? { style: 'single', text: (match[1] ?? '').replaceAll("''", "'"), end: at + match[0].length }
            : undefined;
    }
    if (text[at] === '"') {
        const [quoted] = matchAt(DOUBLE_QUOTED, text, at) ?? [];
        return quoted ? { style: 'double', text: JSON.parse(quoted), end: at + quoted.length } : undefined;
    }
    if (endOf(PLAIN_START, text, at) === at)
        return undefined;
    const end = endOf(inFlow ? PLAIN_IN_FLOW : PLAIN_LINE, text, at);
    return { style: 'plain', text: text.slice(at, end), end };
}
function continuePlain(text, first, parentIndent) {
    let { text: value, end } = first;
    for (let lineEnd = skipSpaces(text, end); text[lineEnd] === '\n'; lineEnd = skipSpaces(text, end)) {
        const start = skipSpaces(text, lineEnd + 1);
        const stop = start - lineEnd - 1 > parentIndent && text[start] !== '#' ? endOf(PLAIN_LINE, text, start) : start;
        if (stop === start)
            break;
        value += ` ${text.slice(start, stop)}`;
        end = stop;
    }
    return { style: 'plain', text: value, end };
}
function fold(lines) {
    let folded = '';
    let previous = '';
    let gap = '';
    for (const line of lines) {
        if (line === '')
            gap += '\n';
        else {
            const keepsBreak = previous.startsWith(' ') || line.startsWith(' ');
            folded += (previous === '' ? '' : keepsBreak ? `${gap}\n` : gap || ' ') + line;
            previous = line;
            gap = '';
        }
    }
    return folded;
}
function scanBlock(text, at, parentIndent) {
    const [header, marker, strips] = matchAt(BLOCK_HEADER, text, at) ?? [];
    if (!header)
        return undefined;
    let start = at + header.length;
    const indent = skipSpaces(text, start) - start;
    if (indent <= parentIndent || !text.charAt(start + indent).trim())
        return undefined;
    const lines = [];
    let filled = 0;
    let end = start;
    while (start < text.length) {
        const content = skipSpaces(text, start);
        const found = text.indexOf('\n', content);
        const lineEnd = found < 0 ? text.length : found;
        if (content < lineEnd && content - start < indent)
            break;
        lines.push(text.slice(Math.min(start + indent, lineEnd), lineEnd));
        if (content < lineEnd)
            [filled, end] = [lines.length, lineEnd];
        start = lineEnd + 1;
    }
    if (lines.splice(filled).some((line) => line !== ''))
        return undefined;
    const body = marker === '|' ? lines.join('\n') : fold(lines);
    return { style: marker === '|' ? 'literal' : 'folded', text: strips ? body : `${body}\n`, end };
}

;// CONCATENATED MODULE: ./build/syntax/yaml/quick.js


const UNCOMMON_CHARACTER = /[^\n -~\u00a1-\u167f\u1681-\u1fff\u200b-\u2027\u2060-\u2fff\u3001-\ufefe\uff00-\uffff]/;
const BLANKS_AND_COMMENTS = /(?:[ \n]|(?<![^ \n])#.*)*/y;
const MAX_KEY_LENGTH = 1000;
const MAX_FILE_LENGTH = 1_000_000;
class Uncommon extends Error {
}
class QuickReader {
    #text;
    #builder;
    #at = 0;
    #indent = -1;
    constructor(text, builder) {
        this.#text = text;
        this.#builder = builder;
    }
    document() {
        this.#toContent();
        if (this.#indent === 0 && this.#text.startsWith('---\n', this.#at))
            this.#nextLine(this.#at + 3);
        const root = this.#indent === 0 ? this.#collection() : undefined;
        if (!root || this.#indent >= 0)
            throw new Uncommon();
        return root;
    }
    #skipBlanks() {
        BLANKS_AND_COMMENTS.lastIndex = this.#at;
        BLANKS_AND_COMMENTS.test(this.#text);
        this.#at = BLANKS_AND_COMMENTS.lastIndex;
    }
    #toContent() {
        this.#skipBlanks();
        this.#indent = this.#at < this.#text.length ? this.#at - this.#text.lastIndexOf('\n', this.#at) - 1 : -1;
    }
    #nextLine(end) {
        this.#at = end;
        this.#toContent();
        if (this.#indent >= 0 && this.#at - this.#indent <= end)
            throw new Uncommon();
    }
    #isMark(mark, at) {
        const next = this.#text[at + 1];
        return this.#text[at] === mark && (next === ' ' || next === '\n' || next === undefined);
    }
    #scalar(scanned) {
        if (!scanned)
            throw new Uncommon();
        return this.#builder.scalar(scanned.style, scanned.text, this.#at, scanned.end);
    }
    #key() {
        const isDocumentMark = this.#indent === 0 && /^(?:---|\.\.\.)/.test(this.#text.slice(this.#at, this.#at + 3));
        const key = isDocumentMark ? undefined : scanInline(this.#text, this.#at, false);
        return key && key.end - this.#at < MAX_KEY_LENGTH && this.#isMark(':', key.end) ? key : undefined;
    }
    #collection() {
        const isSeq = this.#isMark('-', this.#at);
        if (!isSeq && !this.#key())
            return undefined;
        this.#builder.enter();
        const node = isSeq ? this.#seq(this.#indent) : this.#map(this.#indent);
        this.#builder.leave();
        return node;
    }
    #seq(indent) {
        const start = this.#at;
        const items = [];
        while (this.#indent === indent && this.#isMark('-', this.#at)) {
            const dash = this.#at++;
            this.#skipBlanks();
            if (this.#text.lastIndexOf('\n', this.#at) > dash)
                this.#toContent();
            else
                this.#indent += this.#at - dash;
            if (this.#indent <= indent)
                throw new Uncommon();
            items.push(this.#collection() ?? this.#leaf(indent));
        }
        return this.#builder.seq(items, start, items.at(-1)?.end ?? start);
    }
    #map(indent) {
        const start = this.#at;
        const entries = [];
        while (this.#indent === indent) {
            const key = this.#scalar(this.#key());
            entries.push({ name: key.text, key, value: this.#valueOf(key, indent) });
        }
        if (this.#indent > indent)
            throw new Uncommon();
        return this.#builder.map(entries, start, entries.at(-1)?.value.end ?? start);
    }
    #valueOf(key, indent) {
        this.#at = skipSpaces(this.#text, key.end + 1);
        if (!'\n#'.includes(this.#text.charAt(this.#at)))
            return this.#leaf(indent);
        this.#toContent();
        const isNested = this.#indent > indent || (this.#indent === indent && this.#isMark('-', this.#at));
        return isNested ? (this.#collection() ?? this.#leaf(indent)) : this.#builder.scalar('plain', '', key.end, key.end);
    }
    #leaf(parentIndent) {
        const text = this.#text;
        const first = text.charAt(this.#at);
        let node;
        if (first === '[' || first === '{')
            node = this.#inFlow();
        else if (first === '|' || first === '>')
            node = this.#scalar(scanBlock(text, this.#at, parentIndent));
        else {
            const scanned = scanInline(text, this.#at, false);
            node = this.#scalar(scanned?.style === 'plain' ? continuePlain(text, scanned, parentIndent) : scanned);
        }
        this.#nextLine(node.end);
        return node;
    }
    #inFlow() {
        const start = this.#at;
        const closer = this.#text[start] === '[' ? ']' : this.#text[start] === '{' ? '}' : undefined;
        if (!closer)
            return this.#scalar(scanInline(this.#text, start, true));
        const items = [];
        const entries = [];
        this.#builder.enter();
        for (let next = this.#flowMarkAfter(start + 1); next !== closer;) {
            const item = this.#inFlow();
            let { end } = item;
            if (closer === ']')
                items.push(item);
            else {
                if (item.kind !== 'scalar' || !this.#isMark(':', end))
                    throw new Uncommon();
                this.#flowMarkAfter(end + 1);
                const value = this.#inFlow();
                entries.push({ name: item.text, key: item, value });
                ({ end } = value);
            }
            next = this.#flowMarkAfter(end);
            if (next === ',')
                next = this.#flowMarkAfter(this.#at + 1);
            else if (next !== closer)
                throw new Uncommon();
        }
        this.#builder.leave();
        return closer === ']'
            ? this.#builder.seq(items, start, this.#at + 1)
            : this.#builder.map(entries, start, this.#at + 1);
    }
    #flowMarkAfter(end) {
        this.#at = end;
        this.#skipBlanks();
        const mark = this.#text.charAt(this.#at);
        if (this.#text[this.#at - 1] === '\n' && mark !== ']' && mark !== '}')
            throw new Uncommon();
        return mark;
    }
}
function parseQuickly(file, options) {
    const { text } = file;
    if (text.length > MAX_FILE_LENGTH || UNCOMMON_CHARACTER.test(text))
        return undefined;
    const builder = new TreeBuilder(file, options);
    try {
        return { root: new QuickReader(text, builder).document(), problems: builder.problems };
    }
    catch (error) {
        if (error instanceof Uncommon)
            return undefined;
        throw error;
    }
}

var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/syntax/yaml/library.js



const STYLES = {
    QUOTE_SINGLE: 'single',
    QUOTE_DOUBLE: 'double',
    BLOCK_LITERAL: 'literal',
    BLOCK_FOLDED: 'folded',
};
const PROBLEMS = {
    BAD_DQ_ESCAPE: 'a backslash in double quotes starts no known escape',
    BAD_INDENT: 'the indentation is wrong, or a bracket is not closed',
    BAD_SCALAR_START: 'a value that starts with this character needs quotes',
    BLOCK_AS_IMPLICIT_KEY: 'a value that holds ": " needs quotes, or the indentation is wrong',
    BLOCK_IN_FLOW: 'a block cannot stand inside brackets',
    MISSING_CHAR: 'a quote, bracket, colon, comma or space is missing',
    MULTILINE_IMPLICIT_KEY: 'a key must fit on one line; a colon may be missing',
    TAB_AS_INDENT: 'a tab is used for indentation',
};
const MAX_TOKENS = 300_000;
function lenientLexer() {
    const lexer = new dist/* Lexer */.JG();
    const internals = lexer;
    for (const name of ['parseQuotedScalar', 'parseFlowCollection']) {
        const strict = internals[name];
        internals[name] = function* () {
            const due = internals.indentNext;
            internals.indentNext = 0;
            const next = yield* strict.call(lexer);
            internals.indentNext = due;
            return next;
        };
    }
    return lexer;
}
function* tokensOf(text, lexer) {
    const parser = new dist/* Parser */.iX();
    let count = 0;
    for (const lexeme of lexer.lex(text)) {
        if (++count > MAX_TOKENS)
            throw new errors/* LimitError */.oC(`Its YAML has more than the limit of ${MAX_TOKENS} tokens.`);
        yield* parser.next(lexeme);
        if (parser.stack.length > MAX_DEPTH + 2)
            throw nestedTooDeeply();
    }
    yield* parser.end();
}
function syntaxProblem(file, document, { code, pos, message }) {
    let problem = { at: file.span(pos[0], pos[1]), message: PROBLEMS[code] ?? 'unexpected text' };
    if (message.endsWith('quote')) {
        (0,dist/* visit */.YR)(document, {
            Scalar(_, { range }) {
                if (range?.[1] === pos[0])
                    problem = { at: file.span(range[0], range[1]), message: 'a quote is not closed' };
            },
        });
    }
    const start = Math.min(problem.at.start, file.text.trimEnd().length);
    const end = Math.min(problem.at.end, file.lineSpan(file.position(start).line).end);
    return { kind: 'syntax', at: file.span(start, end), message: problem.message };
}
function withoutStackTraces(run) {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
        return run();
    }
    finally {
        Error.stackTraceLimit = stackTraceLimit;
    }
}
function compose(file, text, lexer) {
    const composer = new dist/* Composer */.Dk({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
    const [first, ...others] = withoutStackTraces(() => [...composer.compose(tokensOf(text, lexer))]);
    const problems = [];
    const error = first?.errors.find(({ code }) => code !== 'TAG_RESOLVE_FAILED');
    if (first && error)
        problems.push(syntaxProblem(file, first, error));
    const extra = others.find(({ contents }) => contents && !isAbsent(contents));
    if (extra)
        problems.push({ kind: 'extra-document', at: file.span(extra.range[0]), message: 'a second document starts' });
    return { contents: first?.contents ?? null, problems };
}
function convert(node, builder) {
    if ((0,dist/* isAlias */.Vj)(node))
        return builder.alias(node.source, node.range[0], node.range[1]);
    return node.anchor
        ? builder.anchored(node.anchor, () => convertContent(node, builder))
        : convertContent(node, builder);
}
const isAbsent = (node) => node.range[0] === node.range[1];
function library_endOf(node) {
    const last = (0,dist/* isCollection */.P3)(node) && !node.flow ? node.items.at(-1) : undefined;
    if (!last)
        return node.range[1];
    if (!(0,dist/* isPair */.tO)(last))
        return library_endOf(last);
    return library_endOf(last.value && !isAbsent(last.value) ? last.value : last.key);
}
function convertContent(node, builder) {
    const [start] = node.range;
    const end = library_endOf(node);
    if ((0,dist/* isScalar */.jn)(node))
        return builder.scalar(STYLES[node.type ?? ''] ?? 'plain', node.source, start, end);
    builder.enter();
    const converted = (0,dist/* isMap */.jh)(node)
        ? builder.map(node.items.flatMap((pair) => convertPair(pair, builder)), start, end)
        : builder.seq(node.items.map((item) => convert(item, builder)), start, end);
    builder.leave();
    return converted;
}
function convertPair(pair, builder) {
    const key = convert(pair.key, builder);
    const value = pair.value && (pair.value.anchor ?? !isAbsent(pair.value))
        ? convert(pair.value, builder)
        : builder.scalar('plain', '', key.end, key.end);
    return key.kind === 'scalar' ? [{ name: key.text, key, value }] : [];
}
function parseWithLibrary(file, options) {
    const hasSyntaxError = ({ problems }) => problems.some(({ kind }) => kind === 'syntax');
    const text = options.unicodeBreaks ? file.text.replace(/[\u0085\u2028\u2029]/g, '\n') : file.text;
    let composed = compose(file, text, new dist/* Lexer */.JG());
    if (hasSyntaxError(composed)) {
        const lenient = compose(file, text, lenientLexer());
        if (!hasSyntaxError(lenient))
            composed = lenient;
    }
    const { contents, problems } = composed;
    const builder = new TreeBuilder(file, options);
    const root = contents && !isAbsent(contents) ? convert(contents, builder) : undefined;
    return { root, problems: [...problems, ...builder.problems] };
}

;// CONCATENATED MODULE: ./build/syntax/yaml/parse.js




const MAX_PROBLEMS = 100;
function parseYaml(file, options = {}) {
    if (file.text.length > MAX_LENGTH)
        throw new errors/* LimitError */.oC(`Its YAML is longer than the limit of ${MAX_LENGTH} characters.`);
    const { root, problems } = parseQuickly(file, options) ?? parseWithLibrary(file, options);
    return { root, problems: problems.slice(0, MAX_PROBLEMS).sort((a, b) => a.at.start - b.at.start) };
}

;// CONCATENATED MODULE: ./build/syntax/yaml/tree.js
function yamlEntries(node) {
    return node?.kind === 'map' ? node.entries : [];
}
function yamlEntry(node, name) {
    const entries = yamlEntries(node);
    for (let index = entries.length - 1; index >= 0; index--)
        if (entries[index]?.name === name)
            return entries[index];
    return undefined;
}
function yamlAt(node, ...names) {
    let found = node;
    for (const name of names)
        found = yamlEntry(found, name)?.value;
    return found;
}
function yamlItems(node) {
    return node?.kind === 'seq' ? node.items : [];
}
const NULLS = new Set(['', '~', 'null', 'Null', 'NULL']);
function yamlScalar(node) {
    return node?.kind === 'scalar' && !(node.style === 'plain' && NULLS.has(node.text)) ? node : undefined;
}
function yamlText(node) {
    return yamlScalar(node)?.text;
}
function yamlScalars(node) {
    return (node?.kind === 'seq' ? node.items : [node]).flatMap((item) => yamlScalar(item) ?? []);
}

;// CONCATENATED MODULE: ./build/syntax/yaml.js





})

};
