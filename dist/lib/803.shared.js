"use strict";
exports.id = 803;
exports.ids = [803];
exports.modules = {

/***/ 60803:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseWithLibrary: () => (/* binding */ parseWithLibrary),
  parseYaml: () => (/* binding */ parseYaml)
});

// EXTERNAL MODULE: ./build/node_modules/yaml/index.js
var yaml = __webpack_require__(6365);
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
/** Most maps are smaller, and for them comparing each pair of names costs less than a set. */ const MAX_COMPARED = 8;
function mayRepeatOrMerge(entries) {
    const { length } = entries;
    if (length > MAX_COMPARED) return true;
    for(let index = 0; index < length; index++){
        const name = entries[index]?.name;
        if (name === '<<') return true;
        for(let earlier = 0; earlier < index; earlier++)if (entries[earlier]?.name === name) return true;
    }
    return false;
}
/** Makes the nodes of one file, and enforces the limits that let callers recurse over the tree, aliases included. */ class TreeBuilder {
    problems = [];
    #file;
    #text;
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
        this.#text = file.text;
        this.#merge = merge;
        this.#reportsMerge = reportsMerge;
    }
    get hasAliases() {
        return this.#aliased > 0;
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
        const entries = mayRepeatOrMerge(written) ? this.#resolveKeys(written) : written;
        return new syntax_document/* PositionedMap */.tf(this.#file, start, this.#trimmed(start, end), entries);
    }
    #resolveKeys(written) {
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
        return this.#merge && names.has('<<') ? written.flatMap((entry)=>this.#merged(entry, names)) : written;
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
        for(let at = end;; at--){
            const last = this.#text[at - 1];
            if (at <= start || last !== '\n' && last !== ' ') return at;
        }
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
const PLAIN_START = String.raw`(?=[^ \n!"#%&'*,>?@[\]\x60{|}:-]|[-?:][^ \n,[\]{}])`;
const PLAIN_LINE = /[^\n :]*(?:(?::(?![ \n]|$)| +(?![ \n#]|:[ \n]|:$|$))[^\n :]*)*/y;
const PLAIN_IN_BLOCK = new RegExp(PLAIN_START + PLAIN_LINE.source, 'y');
const PLAIN_IN_FLOW = new RegExp(String.raw`${PLAIN_START}[^\n :,[\]{}]*(?:(?::(?![ \n,[\]{}])| +(?![ \n#:,[\]{}]))[^\n :,[\]{}]*)*`, 'y');
const SPACES = / */y;
const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|.)/g;
/** The library has the rarer ones. */ const ESCAPED = {
    n: '\n',
    r: '\r',
    t: '\t',
    _: '\u00a0',
    '"': '"',
    '\\': '\\'
};
const BLOCK_HEADER = /[|>]([1-9]?)([-+]?)(?: +(?:#.*)?)?\n/y;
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
const skipSpaces = (text, from)=>skip(SPACES, text, from);
function quick_unescape(escape) {
    if (escape.length > 2) return String.fromCodePoint(Number.parseInt(escape.slice(2), 16));
    return ESCAPED[escape.charAt(1)] ?? giveUp();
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
    return {
        style,
        text: inside.replace(ESCAPE, quick_unescape),
        end
    };
}
/** A quoted scalar that ends on this line, or as much of a plain one as stands on it. */ function scanInline(text, at, inFlow) {
    const end = skip(inFlow ? PLAIN_IN_FLOW : PLAIN_IN_BLOCK, text, at);
    if (end > at) return {
        style: 'plain',
        text: text.slice(at, end),
        end
    };
    if (text[at] === "'") return scanQuoted(text, at, 'single');
    return text[at] === '"' ? scanQuoted(text, at, 'double') : undefined;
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
/** Two lines of text are joined by a space, or by the empty lines between them. Those that are indented keep their ends. */ function fold(lines) {
    let folded = '';
    let previous = '';
    let empty = 0;
    for (const line of lines){
        if (line === '') empty++;
        else {
            const keepsEnd = previous !== '' && (previous.startsWith(' ') || line.startsWith(' '));
            const ends = '\n'.repeat(keepsEnd ? empty + 1 : empty);
            folded += (ends === '' && previous !== '' ? ' ' : ends) + line;
            previous = line;
            empty = 0;
        }
    }
    return folded;
}
/** A `|` or `>` scalar. */ function scanBlock(text, at, parentIndent) {
    BLOCK_HEADER.lastIndex = at;
    const header = BLOCK_HEADER.exec(text);
    if (!header) return undefined;
    const { 1: digit, 2: chomping } = header;
    const start = BLOCK_HEADER.lastIndex;
    const firstContent = skip(BLANKS, text, start);
    const firstIndent = firstContent - text.lastIndexOf('\n', firstContent) - 1;
    const indent = digit ? parentIndent + Number(digit) : firstIndent;
    if (firstContent === text.length || indent <= parentIndent || firstIndent < indent) return undefined;
    const lines = [];
    let count = 0;
    let end = start;
    let nextLine = start;
    while(nextLine < text.length){
        const content = skipSpaces(text, nextLine);
        const found = text.indexOf('\n', content);
        const lineEnd = found < 0 ? text.length : found;
        if (content < lineEnd && content - nextLine < indent) break;
        // An empty line at the start may not be longer than the indentation that the first text shows.
        if (count === 0 && !digit && content - nextLine > indent) return undefined;
        lines.push(text.slice(nextLine + indent, lineEnd));
        if (content < lineEnd) {
            end = lineEnd;
            count = lines.length;
        }
        nextLine = lineEnd + 1;
    }
    const after = text.slice(end, nextLine);
    // Whether spaces after the last line belong to the text depends on their number and on the header.
    if (after.includes(' '.repeat(chomping === '+' ? 1 : indent + 1))) return undefined;
    lines.length = count;
    const lastEnds = chomping === '-' ? '' : chomping === '+' && after || '\n';
    return text[at] === '|' ? {
        style: 'literal',
        text: lines.join('\n') + lastEnds,
        end
    } : {
        style: 'folded',
        text: fold(lines) + lastEnds,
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
        const text = this.#text;
        const at = this.#at = skip(BLANKS_AND_COMMENTS, text, this.#at);
        const column = at - text.lastIndexOf('\n', at) - 1;
        this.#indent = at === text.length || column === 0 && this.#startsDocument() ? -1 : column;
    }
    /** Goes on from `end`, after which its line may hold only a comment. */ #nextLine(end) {
        this.#at = end;
        this.#toContent();
        if (this.#indent >= 0 && this.#at - this.#indent <= end) giveUp();
    }
    #isMark(mark, at) {
        if (this.#text[at] !== mark) return false;
        const next = this.#text[at + 1];
        return next === ' ' || next === '\n' || next === undefined;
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
        const key = isList ? undefined : this.#key();
        if (!isList && !key && !this.#isMark('?', this.#at)) return undefined;
        this.#builder.enter();
        const node = isList ? this.#list(this.#indent) : this.#map(this.#indent, key);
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
    #map(indent, firstKey) {
        const start = this.#at;
        const entries = [];
        while(this.#indent === indent){
            const key = entries.length === 0 ? firstKey : this.#key();
            entries.push(key ? this.#entry(this.#scalar(key), indent) : this.#explicitEntry(indent));
        }
        if (this.#indent > indent) giveUp();
        return this.#builder.map(entries, start, entries.at(-1)?.value.end ?? start);
    }
    #entry(key, indent) {
        return {
            name: key.text,
            key,
            value: this.#afterKey(key, indent)
        };
    }
    /** pnpm and Yarn write a very long key after `?`, with its colon at the start of the next line. */ #explicitEntry(indent) {
        if (!this.#isMark('?', this.#at)) giveUp();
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
            if (scanned?.style === 'plain') return this.#plain(scanned, parentIndent);
            node = this.#scalar(scanned);
        }
        this.#nextLine(node.end);
        return node;
    }
    #plain(firstLine, parentIndent) {
        const start = this.#at;
        this.#nextLine(firstLine.end);
        const { text, end } = this.#indent > parentIndent ? continuePlain(this.#text, firstLine, parentIndent) : firstLine;
        if (end > firstLine.end) this.#nextLine(end);
        return this.#builder.scalar('plain', text, start, end);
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
            problems: builder.problems,
            hasAliases: false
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
    const lexer = new yaml.Lexer();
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
    const parser = new yaml.Parser();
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
        (0,yaml.visit)(document, {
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
    const composer = new yaml.Composer({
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
    (0,yaml.visit)(document, {
        Node (role, node) {
            if (node.tag === undefined && (role !== 'key' || (0,yaml.isScalar)(node))) return;
            throw new errors/* LimitError */.oC('It uses a YAML tag, or a key that is not text, which no package manager writes.');
        }
    });
}
function convert(node, builder) {
    if ((0,yaml.isAlias)(node)) return builder.alias(node.source, node.range[0], node.range[1]);
    return node.anchor ? builder.anchored(node.anchor, ()=>convertContent(node, builder)) : convertContent(node, builder);
}
const isAbsent = (node)=>node.range[0] === node.range[1];
/** The library's range of a block takes in the blank lines and comments after it. */ function findEnd(node) {
    const last = (0,yaml.isCollection)(node) && !node.flow ? node.items.at(-1) : undefined;
    if (!last) return node.range[1];
    if (!(0,yaml.isPair)(last)) return findEnd(last);
    return findEnd(last.value && !isAbsent(last.value) ? last.value : last.key);
}
function convertContent(node, builder) {
    const [start] = node.range;
    const end = findEnd(node);
    if ((0,yaml.isScalar)(node)) return builder.scalar(STYLES[node.type ?? ''] ?? 'plain', node.source, start, end);
    builder.enter();
    const converted = (0,yaml.isMap)(node) ? builder.map(node.items.flatMap((pair)=>convertPair(pair, builder)), start, end) : builder.list(node.items.map((item)=>convert(item, builder)), start, end);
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
    let documents = compose(text, new yaml.Lexer());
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
        ],
        hasAliases: builder.hasAliases
    };
}
/** Tags are accepted and ignored. Throws `LimitError` for an alias bomb, very deep nesting or a huge file. */ function parseYaml(file, options = {}) {
    if (file.text.length > MAX_LENGTH && !options.lockfile) {
        throw new errors/* LimitError */.oC(`Its YAML is longer than the limit of ${MAX_LENGTH} characters.`);
    }
    const { roots, problems, hasAliases } = parseQuickly(file, options) ?? parseWithLibrary(file, options);
    return {
        root: roots[0],
        roots,
        hasAliases,
        error: problems.find(({ kind })=>kind !== 'duplicate-key'),
        // A syntax error is listed first, so it is never among those that are dropped.
        problems: problems.slice(0, MAX_PROBLEMS).sort((a, b)=>a.at.start - b.at.start)
    };
}


/***/ })

};
;