export const id = 803;
export const ids = [803];
export const modules = {

/***/ 60803:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseWithLibrary: () => (/* binding */ parseWithLibrary),
  parseYaml: () => (/* binding */ parseYaml)
});

// EXTERNAL MODULE: ./build/node_modules/yaml/browser/index.js + 71 modules
var browser = __webpack_require__(26591);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/syntax/document.js
var syntax_document = __webpack_require__(65581);
;// CONCATENATED MODULE: ./build/syntax/yaml/builder.js


const MAX_DEPTH = 100;
/** A real lockfile of 16 MiB has fewer. Each takes up to 250 bytes. */ const MAX_NODES = 1_200_000;
const MAX_ALIASED_NODES = 100_000;
/** Of a file, and again of all that its aliases repeat. */ const MAX_LENGTH = 2_000_000;
function nestedTooDeeply() {
    return new errors/* LimitError */.oC(`Its YAML is nested more than ${MAX_DEPTH} levels deep.`);
}
/** Makes the nodes of one file, and enforces the limits that let callers recurse over the tree, aliases included. */ class TreeBuilder {
    problems = [];
    #file;
    #merge;
    #reportsMerge;
    #anchors = new Map();
    #written = 0;
    #aliased = 0;
    #aliasedLength = 0;
    #depth = 0;
    #deepest = 0;
    constructor(file, { merge = false, reportsMerge = false }){
        this.#file = file;
        this.#merge = merge;
        this.#reportsMerge = reportsMerge;
    }
    scalar(style, text, start, end) {
        this.#countNode();
        return {
            kind: 'scalar',
            source: this.#file,
            start,
            end: this.#trimmed(start, end),
            style,
            text
        };
    }
    list(items, start, end) {
        this.#countNode();
        return {
            kind: 'list',
            source: this.#file,
            start,
            end: this.#trimmed(start, end),
            items
        };
    }
    map(written, start, end) {
        this.#countNode();
        const names = new Set();
        for (const entry of written){
            if (names.has(entry.name) && !this.#isMerge(entry)) {
                this.problems.push({
                    kind: 'duplicate-key',
                    at: entry.key,
                    message: 'a key is repeated'
                });
            }
            if (this.#reportsMerge && this.#isMerge(entry)) {
                this.problems.push({
                    kind: 'merge-key',
                    at: entry.key,
                    message: 'the merge key << is not supported'
                });
            }
            names.add(entry.name);
        }
        const entries = this.#merge && names.has('<<') ? written.flatMap((entry)=>this.#merged(entry, names)) : written;
        return new syntax_document/* PositionedMap */.tf(this.#file, start, this.#trimmed(start, end), entries);
    }
    /** Call before reading a collection's children, and `leave` after. */ enter() {
        this.#reach(++this.#depth);
    }
    leave() {
        this.#depth--;
    }
    /** The anchor is known only once its node is whole, so no node can hold itself. */ anchored(name, make) {
        const sizeBefore = this.#written + this.#aliased;
        const aliasedLengthBefore = this.#aliasedLength;
        const deepestBefore = this.#deepest;
        this.#deepest = this.#depth;
        const node = make();
        const size = this.#written + this.#aliased - sizeBefore;
        const length = node.end - node.start + this.#aliasedLength - aliasedLengthBefore;
        this.#anchors.set(name, {
            node,
            size,
            length,
            height: this.#deepest - this.#depth
        });
        this.#reach(deepestBefore);
        return node;
    }
    alias(name, start, end) {
        const anchored = this.#anchors.get(name);
        if (!anchored) {
            const at = this.#file.span(start, end);
            this.problems.push({
                kind: 'unknown-alias',
                at,
                message: 'an alias names no earlier anchor'
            });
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
    #countNode() {
        if (++this.#written > MAX_NODES) throw new errors/* LimitError */.oC(`Its YAML has more than the limit of ${MAX_NODES} nodes.`);
    }
    #trimmed(start, end) {
        const { text } = this.#file;
        let at = end;
        while(at > start && (text[at - 1] === '\n' || text[at - 1] === ' '))at--;
        return at;
    }
    #reach(depth) {
        if (depth > MAX_DEPTH) throw nestedTooDeeply();
        if (depth > this.#deepest) this.#deepest = depth;
    }
    #isMerge({ name, key }) {
        return this.#merge && name === '<<' && key.style === 'plain';
    }
    /** A map's own keys win over merged ones, and an earlier merged map over a later one. */ #merged(entry, names) {
        if (!this.#isMerge(entry)) return [
            entry
        ];
        const sources = entry.value.kind === 'list' ? entry.value.items : [
            entry.value
        ];
        const offered = sources.flatMap((source)=>source.kind === 'map' ? source.entries : []);
        return offered.filter(({ name })=>!names.has(name) && names.add(name));
    }
}

;// CONCATENATED MODULE: ./build/syntax/yaml/quick.js
/**
 * Reads the YAML that nearly every file is written in, in about a tenth of the time that the `yaml` package takes and
 * with far less memory. It gives up at anything else, errors included, so it need not be complete. It must never
 * disagree with the package, which a property test checks.
 */ 

/** Tabs, control characters, a byte-order mark, and every line end but the line feed. */ const UNCOMMON_CHARACTER = /[^\n -~\u00a0-\u2027\u202a-\ufefe\uff00-\uffff]/;
const BLANKS = /[ \n]*/y;
const BLANKS_AND_COMMENTS = /[ \n]*(?:(?<![^ \n])#.*(?:\n[ \n]*|$))*/y;
const SINGLE_QUOTED = /'[^'\n]*(?:''[^'\n]*)*'/y;
const DOUBLE_QUOTED = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/y;
const PLAIN_START = /[^ \n!"#%&'*,>?@[\]`{|}:-]|[-?:][^ \n,[\]{}]/y;
const PLAIN_LINE = /[^\n :]*(?:(?::(?![ \n]|$)| +(?![ \n#]|:[ \n]|:$|$))[^\n :]*)*/y;
const PLAIN_IN_FLOW = /[^\n :,[\]{}]*(?:(?::(?![ \n,[\]{}])| +(?![ \n#:,[\]{}]))[^\n :,[\]{}]*)*/y;
const BLOCK_HEADER = /([|>]([1-9]?)([-+]?))(?: +(?:#.*)?)?\n/y;
/** YAML allows 1,024 characters in a key with no `?`. The library decides on those that come near it. */ const MAX_KEY_LENGTH = 1000;
/** Thrown to leave the file to the library. */ class Uncommon extends Error {
}
function giveUp() {
    throw new Uncommon();
}
/** Where a sticky pattern ends, or `at` if it does not match there. */ function skip(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : at;
}
function skipSpaces(text, from) {
    let at = from;
    while(text.charCodeAt(at) === 0x20)at++;
    return at;
}
function scanQuoted(text, at, style) {
    const end = skip(style === 'single' ? SINGLE_QUOTED : DOUBLE_QUOTED, text, at);
    if (end === at) return undefined;
    const inside = text.slice(at + 1, end - 1);
    if (style === 'single') return {
        style,
        text: inside.replaceAll("''", "'"),
        end
    };
    if (!inside.includes('\\')) return {
        style,
        text: inside,
        end
    };
    const token = {
        type: 'double-quoted-scalar',
        offset: at,
        indent: 0,
        source: text.slice(at, end)
    };
    return {
        style,
        text: browser/* CST.resolveAsScalar */.DB.resolveAsScalar(token, true, giveUp).value,
        end
    };
}
/** A quoted scalar that ends on this line, or as much of a plain one as stands on it. */ function scanInline(text, at, inFlow) {
    if (text[at] === "'") return scanQuoted(text, at, 'single');
    if (text[at] === '"') return scanQuoted(text, at, 'double');
    if (skip(PLAIN_START, text, at) === at) return undefined;
    const end = skip(inFlow ? PLAIN_IN_FLOW : PLAIN_LINE, text, at);
    return {
        style: 'plain',
        text: text.slice(at, end),
        end
    };
}
/** Adds the lines that continue a plain scalar: those that follow it at once, indented past `parentIndent`. */ function continuePlain(text, first, parentIndent) {
    let { text: value, end } = first;
    for(let lineEnd = skipSpaces(text, end); text[lineEnd] === '\n'; lineEnd = skipSpaces(text, end)){
        const start = skipSpaces(text, lineEnd + 1);
        const stop = start - lineEnd - 1 > parentIndent && text[start] !== '#' ? skip(PLAIN_LINE, text, start) : start;
        if (stop === start) break;
        value += ` ${text.slice(start, stop)}`;
        end = stop;
    }
    return {
        style: 'plain',
        text: value,
        end
    };
}
/** Finds the lines of a `|` or `>` scalar. The library unindents and folds them. */ function scanBlock(text, at, parentIndent) {
    BLOCK_HEADER.lastIndex = at;
    const [headerLine, header = '', digit, chomping] = BLOCK_HEADER.exec(text) ?? [];
    if (!headerLine) return undefined;
    const start = at + headerLine.length;
    const firstContent = skip(BLANKS, text, start);
    const firstIndent = firstContent - text.lastIndexOf('\n', firstContent) - 1;
    const indent = digit ? parentIndent + Number(digit) : firstIndent;
    if (firstContent === text.length || indent <= parentIndent || firstIndent < indent) return undefined;
    let [end, nextLine] = [
        start,
        start
    ];
    while(nextLine < text.length){
        const content = skipSpaces(text, nextLine);
        const found = text.indexOf('\n', content);
        const lineEnd = found < 0 ? text.length : found;
        if (content < lineEnd && content - nextLine < indent) break;
        if (content < lineEnd) end = lineEnd;
        nextLine = lineEnd + 1;
    }
    // Whether spaces after the last line belong to the text depends on their number and on the header.
    if (text.slice(end, nextLine).includes(' '.repeat(chomping === '+' ? 1 : indent + 1))) return undefined;
    const position = {
        offset: at,
        indent: parentIndent
    };
    const props = [
        {
            type: 'block-scalar-header',
            ...position,
            source: header
        }
    ];
    const token = {
        type: 'block-scalar',
        ...position,
        props,
        source: text.slice(start, nextLine)
    };
    const { value } = browser/* CST.resolveAsScalar */.DB.resolveAsScalar(token, true, giveUp);
    return {
        style: header.startsWith('|') ? 'literal' : 'folded',
        text: value,
        end
    };
}
class QuickReader {
    #text;
    #builder;
    #isLockfile;
    #at = 0;
    /** The column of `#at` when that starts a line's content; -1 at the end of a document. */ #indent = -1;
    constructor(text, builder, { lockfile = false }){
        this.#text = text;
        this.#builder = builder;
        this.#isLockfile = lockfile;
    }
    documents() {
        const roots = [];
        this.#toContent();
        do {
            if (this.#startsDocument()) this.#nextLine(this.#at + '---'.length);
            const root = this.#indent >= 0 ? this.#collection() : undefined;
            roots.push(root ?? giveUp());
        }while (this.#isLockfile && this.#startsDocument())
        if (this.#at < this.#text.length) giveUp();
        return roots;
    }
    #startsDocument() {
        return this.#text.startsWith('---\n', this.#at) && (this.#at === 0 || this.#text[this.#at - 1] === '\n');
    }
    #skipBlanks() {
        this.#at = skip(BLANKS_AND_COMMENTS, this.#text, this.#at);
    }
    #toContent() {
        this.#skipBlanks();
        const column = this.#at - this.#text.lastIndexOf('\n', this.#at) - 1;
        this.#indent = this.#at === this.#text.length || column === 0 && this.#startsDocument() ? -1 : column;
    }
    /** Goes on from `end`, after which its line may hold only a comment. */ #nextLine(end) {
        this.#at = end;
        this.#toContent();
        if (this.#indent >= 0 && this.#at - this.#indent <= end) giveUp();
    }
    #isMark(mark, at) {
        const next = this.#text[at + 1];
        return this.#text[at] === mark && (next === ' ' || next === '\n' || next === undefined);
    }
    #scalar(scanned) {
        if (!scanned) giveUp();
        return this.#builder.scalar(scanned.style, scanned.text, this.#at, scanned.end);
    }
    #key() {
        const isDocumentMark = this.#indent === 0 && /^(?:---|\.\.\.)/.test(this.#text.slice(this.#at, this.#at + 3));
        const key = isDocumentMark ? undefined : scanInline(this.#text, this.#at, false);
        if (!key || !this.#isMark(':', key.end)) return undefined;
        return this.#isLockfile || key.end - this.#at < MAX_KEY_LENGTH ? key : undefined;
    }
    #collection() {
        const isList = this.#isMark('-', this.#at);
        if (!isList && !this.#isMark('?', this.#at) && !this.#key()) return undefined;
        this.#builder.enter();
        const node = isList ? this.#list(this.#indent) : this.#map(this.#indent);
        this.#builder.leave();
        return node;
    }
    /** The value after the `-` or `:` that starts a line. A collection may begin on that same line. */ #afterMark(indent) {
        const mark = this.#at++;
        this.#skipBlanks();
        if (this.#text.lastIndexOf('\n', this.#at) > mark) this.#toContent();
        else this.#indent += this.#at - mark;
        if (this.#indent <= indent) giveUp();
        return this.#collection() ?? this.#leaf(indent);
    }
    #list(indent) {
        const start = this.#at;
        const items = [];
        while(this.#indent === indent && this.#isMark('-', this.#at)){
            items.push(this.#afterMark(indent));
        }
        return this.#builder.list(items, start, items.at(-1)?.end ?? start);
    }
    #map(indent) {
        const start = this.#at;
        const entries = [];
        while(this.#indent === indent){
            entries.push(this.#isMark('?', this.#at) ? this.#explicitEntry(indent) : this.#entry(indent));
        }
        if (this.#indent > indent) giveUp();
        return this.#builder.map(entries, start, entries.at(-1)?.value.end ?? start);
    }
    #entry(indent) {
        const key = this.#scalar(this.#key());
        return {
            name: key.text,
            key,
            value: this.#afterKey(key, indent)
        };
    }
    /** pnpm and Yarn write a very long key after `?`, with its colon at the start of the next line. */ #explicitEntry(indent) {
        this.#at = skipSpaces(this.#text, this.#at + 1);
        const key = this.#scalar(scanInline(this.#text, this.#at, false));
        this.#nextLine(key.end);
        if (this.#indent !== indent || !this.#isMark(':', this.#at)) giveUp();
        return {
            name: key.text,
            key,
            value: this.#afterMark(indent)
        };
    }
    #afterKey(key, indent) {
        this.#at = skipSpaces(this.#text, key.end + 1);
        if (!'\n#'.includes(this.#text.charAt(this.#at))) return this.#leaf(indent);
        this.#toContent();
        const isNested = this.#indent > indent || this.#indent === indent && this.#isMark('-', this.#at);
        return isNested ? this.#collection() ?? this.#leaf(indent) : this.#builder.scalar('plain', '', key.end, key.end);
    }
    #leaf(parentIndent) {
        const text = this.#text;
        const first = text.charAt(this.#at);
        let node;
        if (first === '[' || first === '{') node = this.#inFlow();
        else if (first === '|' || first === '>') node = this.#scalar(scanBlock(text, this.#at, parentIndent));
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
        if (!closer) return this.#scalar(scanInline(this.#text, start, true));
        const items = [];
        const entries = [];
        this.#builder.enter();
        for(let next = this.#flowMarkAfter(start + 1); next !== closer;){
            const item = this.#inFlow();
            let { end } = item;
            if (closer === ']') items.push(item);
            else {
                if (item.kind !== 'scalar' || !this.#isMark(':', end)) giveUp();
                this.#flowMarkAfter(end + 1);
                const value = this.#inFlow();
                entries.push({
                    name: item.text,
                    key: item,
                    value
                });
                ({ end } = value);
            }
            next = this.#flowMarkAfter(end);
            if (next === ',') next = this.#flowMarkAfter(this.#at + 1);
            else if (next !== closer) giveUp();
        }
        this.#builder.leave();
        return closer === ']' ? this.#builder.list(items, start, this.#at + 1) : this.#builder.map(entries, start, this.#at + 1);
    }
    #flowMarkAfter(end) {
        this.#at = end;
        this.#skipBlanks();
        const mark = this.#text.charAt(this.#at);
        if (this.#text[this.#at - 1] === '\n' && mark !== ']' && mark !== '}') giveUp();
        return mark;
    }
}
/** The same result as the library would give, or undefined. */ function parseQuickly(file, options) {
    if (UNCOMMON_CHARACTER.test(file.text)) return undefined;
    const builder = new TreeBuilder(file, options);
    try {
        return {
            roots: new QuickReader(file.text, builder, options).documents(),
            problems: builder.problems
        };
    } catch (error) {
        if (error instanceof Uncommon) return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./build/syntax/yaml/parse.js
/** The entry point for YAML. The quick reader takes nearly every file, and the `yaml` package reads the rest. */ 



const MAX_PROBLEMS = 100;
const STYLES = {
    QUOTE_SINGLE: 'single',
    QUOTE_DOUBLE: 'double',
    BLOCK_LITERAL: 'literal',
    BLOCK_FOLDED: 'folded'
};
/** The library's own messages can quote the file, which may hold a secret. */ const PROBLEMS = {
    BAD_DQ_ESCAPE: 'a backslash in double quotes starts no known escape',
    BAD_INDENT: 'the indentation is wrong, or a bracket is not closed',
    BAD_SCALAR_START: 'a value that starts with this character needs quotes',
    BLOCK_AS_IMPLICIT_KEY: 'a value that holds ": " needs quotes, or the indentation is wrong',
    BLOCK_IN_FLOW: 'a block cannot stand inside brackets',
    MISSING_CHAR: 'a quote, bracket, colon, comma or space is missing',
    MULTILINE_IMPLICIT_KEY: 'a key must fit on one line; a colon may be missing',
    TAB_AS_INDENT: 'a tab is used for indentation'
};
/** The library keeps about a kilobyte for each token. A megabyte of ordinary YAML has fewer. */ const MAX_TOKENS = 300_000;
/**
 * Strict YAML wants each line inside quotes or brackets indented past its key. GitHub's parser does not, so working
 * files break that rule. The library has no option for it; its lexer is told that no indentation is due there.
 */ function lenientLexer() {
    const lexer = new browser/* Lexer */.JG();
    const internals = lexer;
    for (const name of [
        'parseQuotedScalar',
        'parseFlowCollection'
    ]){
        const strict = internals[name];
        internals[name] = function*() {
            const due = internals.indentNext;
            internals.indentNext = 0;
            const next = yield* strict.call(lexer);
            internals.indentNext = due;
            return next;
        };
    }
    return lexer;
}
function* tokenize(text, lexer) {
    const parser = new browser/* Parser */.iX();
    let count = 0;
    for (const lexeme of lexer.lex(text)){
        if (++count > MAX_TOKENS) {
            throw new errors/* LimitError */.oC(`Its YAML is invalid or uses rare syntax, and is past the limit of ${MAX_TOKENS} tokens for such a file.`);
        }
        yield* parser.next(lexeme);
        // The composer recurses, so the depth is checked before it starts. The stack also holds a document and a scalar.
        if (parser.stack.length > MAX_DEPTH + 2) throw nestedTooDeeply();
    }
    yield* parser.end();
}
function syntaxProblem(file, document, { code, pos, message }) {
    let problem = {
        at: file.span(pos[0], pos[1]),
        message: PROBLEMS[code] ?? 'unexpected text'
    };
    if (message.endsWith('quote')) {
        // The library names the place where it gave up, which can be the end of the file.
        (0,browser/* visit */.YR)(document, {
            Scalar (_, { range }) {
                if (range?.[1] === pos[0]) problem = {
                    at: file.span(range[0], range[1]),
                    message: 'a quote is not closed'
                };
            }
        });
    }
    const start = Math.min(problem.at.start, file.text.trimEnd().length);
    const end = Math.min(problem.at.end, file.lineSpan(file.position(start).line).end);
    return {
        kind: 'syntax',
        at: file.span(start, end),
        message: problem.message
    };
}
/** The library makes an `Error` for each problem, and a broken file can have one on every line. */ function withoutStackTraces(run) {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
        return run();
    } finally{
        Error.stackTraceLimit = stackTraceLimit;
    }
}
function compose(text, lexer) {
    // The library's own check for repeated keys takes quadratic time.
    const composer = new browser/* Composer */.Dk({
        schema: 'failsafe',
        uniqueKeys: false,
        resolveKnownTags: false
    });
    return withoutStackTraces(()=>[
            ...composer.compose(tokenize(text, lexer))
        ]);
}
function findSyntaxError(file, documents, { lockfile }) {
    const counts = ({ code })=>code !== 'TAG_RESOLVE_FAILED' && !(lockfile && code === 'KEY_OVER_1024_CHARS');
    for (const document of lockfile ? documents : documents.slice(0, 1)){
        const error = document.errors.find(counts);
        if (error) return syntaxProblem(file, document, error);
    }
    return undefined;
}
/** See `YamlOptions.lockfile`. */ function refuseAmbiguousNodes(document) {
    (0,browser/* visit */.YR)(document, {
        Node (role, node) {
            if (node.tag === undefined && (role !== 'key' || (0,browser/* isScalar */.jn)(node))) return;
            throw new errors/* LimitError */.oC('It uses a YAML tag, or a key that is not text, which no package manager writes.');
        }
    });
}
function convert(node, builder) {
    if ((0,browser/* isAlias */.Vj)(node)) return builder.alias(node.source, node.range[0], node.range[1]);
    return node.anchor ? builder.anchored(node.anchor, ()=>convertContent(node, builder)) : convertContent(node, builder);
}
const isAbsent = (node)=>node.range[0] === node.range[1];
/** The library's range of a block takes in the blank lines and comments after it. */ function findEnd(node) {
    const last = (0,browser/* isCollection */.P3)(node) && !node.flow ? node.items.at(-1) : undefined;
    if (!last) return node.range[1];
    if (!(0,browser/* isPair */.tO)(last)) return findEnd(last);
    return findEnd(last.value && !isAbsent(last.value) ? last.value : last.key);
}
function convertContent(node, builder) {
    const [start] = node.range;
    const end = findEnd(node);
    if ((0,browser/* isScalar */.jn)(node)) return builder.scalar(STYLES[node.type ?? ''] ?? 'plain', node.source, start, end);
    builder.enter();
    const converted = (0,browser/* isMap */.jh)(node) ? builder.map(node.items.flatMap((pair)=>convertPair(pair, builder)), start, end) : builder.list(node.items.map((item)=>convert(item, builder)), start, end);
    builder.leave();
    return converted;
}
function convertPair(pair, builder) {
    const key = convert(pair.key, builder);
    const value = pair.value && (pair.value.anchor ?? !isAbsent(pair.value)) ? convert(pair.value, builder) : builder.scalar('plain', '', key.end, key.end);
    return key.kind === 'scalar' ? [
        {
            name: key.text,
            key,
            value
        }
    ] : [];
}
/** Reads any YAML with the `yaml` package. */ function parseWithLibrary(file, options) {
    const text = options.unicodeBreaks ? file.text.replace(/[\u0085\u2028\u2029]/g, '\n') : file.text;
    let documents = compose(text, new browser/* Lexer */.JG());
    let error = findSyntaxError(file, documents, options);
    if (error) {
        // If both fail the strict reading stands: it stops an unclosed quote at its own line.
        const lenient = compose(text, lenientLexer());
        if (!findSyntaxError(file, lenient, options)) [documents, error] = [
            lenient,
            undefined
        ];
    }
    if (options.lockfile && !error) documents.forEach(refuseAmbiguousNodes);
    const problems = error ? [
        error
    ] : [];
    const unread = options.lockfile ? [] : documents.splice(1);
    const extra = unread.find(({ contents })=>contents && !isAbsent(contents));
    if (extra) problems.push({
        kind: 'extra-document',
        at: file.span(extra.range[0]),
        message: 'a second document starts'
    });
    const builder = new TreeBuilder(file, options);
    const roots = documents.flatMap(({ contents })=>contents && !isAbsent(contents) ? convert(contents, builder) : []);
    return {
        roots,
        problems: [
            ...problems,
            ...builder.problems
        ]
    };
}
/** Tags are accepted and ignored. Throws `LimitError` for an alias bomb, very deep nesting or a huge file. */ function parseYaml(file, options = {}) {
    if (file.text.length > MAX_LENGTH && !options.lockfile) {
        throw new errors/* LimitError */.oC(`Its YAML is longer than the limit of ${MAX_LENGTH} characters.`);
    }
    const { roots, problems } = parseQuickly(file, options) ?? parseWithLibrary(file, options);
    return {
        root: roots[0],
        roots,
        error: problems.find(({ kind })=>kind !== 'duplicate-key'),
        // A syntax error is listed first, so it is never among those that are dropped.
        problems: problems.slice(0, MAX_PROBLEMS).sort((a, b)=>a.at.start - b.at.start)
    };
}


/***/ })

};
