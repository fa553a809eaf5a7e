export const id = 2102;
export const ids = [2102];
export const modules = {

42102:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  auditor: () => (auditor)
});

var paths = __webpack_require__(26182);
var source_file = __webpack_require__(63076);
var limits = __webpack_require__(71818);
;// CONCATENATED MODULE: ./build/auditors/env-drift/dockerfile.js


const INSTRUCTION = /^[ \t]*(?:ENV|ARG)(?=[ \t])/i;
const WORD = /(?:"(?:[^"\\]|\\.)*"?|'[^']*'?|\\.|[^\s"'\\])+/g;
const NAME = /^[A-Za-z_]\w*(?==|$)/;
function readDockerfile(file) {
    (0,limits/* checkSettingsSize */.b)(file);
    const settings = [];
    let state = 'between';
    for (let number = 1; number <= file.lineCount; number++) {
        const line = file.line(number);
        if (/^\s*(?:#|$)/.test(line))
            continue;
        const instruction = state === 'between' ? (INSTRUCTION.exec(line)?.[0] ?? '') : '';
        if (state === 'between')
            state = instruction ? 'first-word' : 'other';
        for (const { 0: word, index } of line.slice(instruction.length).matchAll(WORD)) {
            if (state === 'other')
                break;
            const name = NAME.exec(word)?.[0];
            const start = file.lineSpan(number).start + instruction.length + index;
            if (name)
                settings.push({ name, at: (0,source_file/* locate */.x5)(file.span(start, start + name.length)) });
            state = state === 'first-word' && !word.includes('=') ? 'other' : 'pairs';
        }
        if (!line.trimEnd().endsWith('\\'))
            state = 'between';
    }
    (0,limits/* checkVariables */.k)(settings.length);
    return settings;
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/dotenv.js


const LINE = /[^\n\r]+/g;
const KEY = /^((?:export\s+)?)(\w(?:[\w.[\]-]|:(?=\w))*)(?:\s*[?:+]?=\s*|(?<![a-z]):(?:\s+|$))/;
const BARE_KEY = /^((?:export\s+)?)([A-Z_][A-Z\d_]*|[a-z][a-z_]*)(?:\s+#.*)?$/;
const OPTIONAL_KEY = /^(?:#[#\s]*|(?:;|\/\/)\s*)(?:export\s+)?(\w[\w.-]*)\s*=/;
const CONFLICT_MARKER = /^(?:<{7}|>{7}|\|{7})(?: |$)/;
const DECORATION = /^(?:#|;|\/\/|\[[^\]=]*\]$|[-=*_~]+$)/;
const LOGIC = /^(?:\{[{%#]|<%|%\{|(?:if|elif|case|for) .*(?:\bthen|\bin|\bdo|\])$|(?:then|else|fi|esac|done)$|set [-+]\w|(?:source|\.|unset) \S+$)/;
const EXPANDED_NAME = /(?<=\$\{?)[A-Za-z_]\w*/g;
const QUOTE = /^(?:"""|'''|```|["'`])/;
const END_OF_LINE = /[ \t]*(?:$|(?<=[ \t])#)/my;
function closingQuote(text, quote, start) {
    let at = start;
    while (at < text.length && !text.startsWith(quote, at))
        at += text[at] === '\\' ? 2 : 1;
    return at < text.length ? at : -1;
}
function quotedValue(text, quote, start, lineEnd) {
    const close = closingQuote(text, quote, start);
    END_OF_LINE.lastIndex = close + quote.length;
    if (close >= 0 && (close < lineEnd || END_OF_LINE.test(text)))
        return [text.slice(start, close), close];
    const onLine = text.slice(start, lineEnd).lastIndexOf(quote);
    return onLine < 0 ? undefined : [text.slice(start, start + onLine), lineEnd];
}
function unquotedValue(written) {
    const comment = written.search(/(?:^|\s)#/);
    return (comment < 0 ? written : written.slice(0, comment)).trim();
}
function parseDotenv(file) {
    (0,limits/* checkSettingsSize */.b)(file);
    const { text } = file;
    const entries = [];
    const optional = [];
    const problems = [];
    let hasLogic = false;
    let valueEnd = -1;
    let continues = false;
    for (const { 0: raw, index } of text.matchAll(LINE)) {
        const line = raw.trim();
        if (index <= valueEnd || line === '')
            continue;
        const start = index + raw.indexOf(line);
        const end = start + line.length;
        const report = (kind, from = start) => problems.push({ kind, at: (0,source_file/* locate */.x5)(file.span(from, end)), key: entries.at(-1)?.name });
        const isContinuation = continues;
        continues = line.endsWith('\\') && !line.startsWith('#');
        const assignment = KEY.exec(line);
        const key = assignment ?? (isContinuation ? null : BARE_KEY.exec(line));
        if (LOGIC.test(line))
            hasLogic = true;
        else if (key) {
            const [head, prefix = '', name = ''] = key;
            const written = line.slice(head.length);
            const quote = QUOTE.exec(written)?.[0];
            const quoted = quote ? quotedValue(text, quote, start + head.length + quote.length, end) : undefined;
            const at = (0,source_file/* locate */.x5)(file.span(start + prefix.length, start + prefix.length + name.length));
            const value = assignment ? (quoted?.[0] ?? unquotedValue(written)) : undefined;
            entries.push({ name, at, value, expands: value?.match(EXPANDED_NAME) ?? [] });
            if (quoted)
                valueEnd = quoted[1];
            else if (quote)
                report('unclosed-quote', start + head.length);
        }
        else if (CONFLICT_MARKER.test(line))
            report('conflict-marker');
        else if (DECORATION.test(line))
            optional.push(...(OPTIONAL_KEY.exec(line)?.slice(1) ?? []));
        else if (!isContinuation)
            report('not-a-key');
        (0,limits/* checkVariables */.k)(entries.length + optional.length + problems.length);
    }
    return { entries, optional, problems, hasLogic };
}

var roles = __webpack_require__(44146);
;// CONCATENATED MODULE: ./build/auditors/env-drift/file-kinds.js


const TEMPLATE_WORDS = new Set([
    'example',
    'examples',
    'sample',
    'samples',
    'template',
    'tpl',
    'dist',
    'defaults',
    'schema',
]);
const SOURCE_OR_DATA = /\.(?:[cm]?[jt]sx?|py|rb|php|sh|ps1|json[5c]?|ya?ml|toml|xml|ini|conf|html?)(?:\.|$)|\.(?:vue|svelte|astro|pyi|go|rs|java|kts?|cs|swift|dart|exs?|lua|nix|[ch]|[ch]pp|bash|zsh|fish|bat|cmd|tf|tfvars|hcl|sql|csv|mdx?|rst|adoc|snap|map|png|jpe?g|svg|pdf)$/;
const DOCKERFILE_NAME = /^(?:Dockerfile|Containerfile)(?:[.-]|$)|\.[Dd]ockerfile$/;
const GENERATED = /(?:^|\/)(?:(?:\.next|\.nuxt|\.output|\.svelte-kit|generated)\/|\.pnp\.)|\.(?:d\.[cm]?ts|min\.js)$/;
const TEST_HELPER = /^test[-_]?(?:utils?|helpers?|setup)\./i;
function wordsOf(fileName) {
    return fileName.toLowerCase().split(/[._-]/).filter(Boolean);
}
function dotenvKindOf(fileName) {
    const name = fileName.toLowerCase();
    if (!name.includes('env') || SOURCE_OR_DATA.test(name))
        return undefined;
    const words = wordsOf(name);
    if (words.includes('env') && words.some((word) => TEMPLATE_WORDS.has(word)))
        return 'template';
    if (name === '.env' || name.startsWith('.env.'))
        return 'env-file';
    return name.endsWith('.env') ? 'named' : undefined;
}
function stemOf(fileName) {
    return wordsOf(fileName).sort().join();
}
function stemsTemplatedBy(fileName) {
    const words = wordsOf(fileName).sort();
    return words.flatMap((word, index) => (TEMPLATE_WORDS.has(word) ? words.toSpliced(index, 1).join() : []));
}
function isCompose(path) {
    return (0,roles/* isComposeName */.Yr)((0,paths/* nameOf */.Vb)(path)) && !/(?:^|\/)\.github\//.test(path);
}
function isDockerfile(fileName) {
    return DOCKERFILE_NAME.test(fileName);
}
function isAmongTests(path) {
    return ['test', 'fixture'].includes((0,roles/* roleOf */.kp)(path).kind);
}
function isFixture(path) {
    return (0,roles/* roleOf */.kp)(path).kind === 'fixture';
}
function mayHoldReads(path) {
    return (!isAmongTests(path) && (0,roles/* roleOf */.kp)(path).kind !== 'copied' && !GENERATED.test(path) && !TEST_HELPER.test((0,paths/* nameOf */.Vb)(path)));
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/language.js
const CALL = { opens: /\s*\(\s*/y, form: 'call' };
const CALL_WITH_DEFAULT = { ...CALL, takesDefault: true };
const INDEX = { opens: /\s*\[\s*/y, form: 'index' };
function matchAt(pattern, text, offset) {
    pattern.lastIndex = offset;
    return pattern.exec(text);
}
function endOf(match) {
    return match.index + match[0].length;
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/regions.js
const ESCAPE = /\\[^]/;
const SLASH_COMMENT = { kind: 'text', open: /\/\/.*/ };
const HASH_COMMENT = { kind: 'text', open: /#.*/ };
const BLOCK_COMMENT = { kind: 'text', open: /\/\*/, close: /\*\// };
const NESTING_COMMENT = { ...BLOCK_COMMENT, inner: () => [NESTING_COMMENT] };
const CHARACTER = { kind: 'text', open: /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/ };
const DOUBLE_QUOTED = { kind: 'string', open: /"/, close: /"/, skip: ESCAPE };
const SINGLE_QUOTED = { kind: 'string', open: /'/, close: /'/, skip: ESCAPE };
const DOUBLE_QUOTED_LINE = { ...DOUBLE_QUOTED, close: /"|(?=\n)/ };
const SINGLE_QUOTED_LINE = { ...SINGLE_QUOTED, close: /'|(?=\n)/ };
function interpolation(open, code) {
    const braces = { kind: 'code', open: /\{/, close: /\}/, inner: () => [braces, ...code()] };
    return { ...braces, open };
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/languages/csharp.js


const HOLE = interpolation(/\{/, () => CODE);
const DOUBLE_HOLE = interpolation(/\{\{(?!\{)/, () => CODE);
const RAW = { kind: 'string', open: /"{3,}/, close: /"{3,}/, tag: /"+/ };
const VERBATIM = { kind: 'string', open: /@"/, close: /"(?!")/, skip: /""/ };
const CODE = [
    SLASH_COMMENT,
    BLOCK_COMMENT,
    CHARACTER,
    { ...RAW, open: /\$\$"{3,}/, inner: () => [DOUBLE_HOLE] },
    { ...RAW, open: /\$"{3,}/, inner: () => [HOLE] },
    RAW,
    { ...VERBATIM, open: /\$@"|@\$"/, skip: /""|\{\{/, inner: () => [HOLE] },
    VERBATIM,
    { ...DOUBLE_QUOTED_LINE, open: /\$"/, skip: /\\.|\{\{/, inner: () => [HOLE] },
    DOUBLE_QUOTED_LINE,
];
const CSHARP = {
    keywords: ['GetEnvironmentVariable'],
    syntax: { kind: 'code', inner: () => CODE },
    accessors: [{ pattern: /\bEnvironment\s*\.GetEnvironmentVariable\b/g, lookups: [CALL] }],
    fallback: /\s*\?\?(?!\s*throw\b)/y,
};

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/languages/go.js


const RAW_STRING = { kind: 'string', open: /`/, close: /`/ };
const GO = {
    keywords: ['Getenv', 'LookupEnv'],
    syntax: { kind: 'code', inner: () => [SLASH_COMMENT, BLOCK_COMMENT, CHARACTER, DOUBLE_QUOTED_LINE, RAW_STRING] },
    accessors: [{ pattern: /\bos\.(?:Getenv|LookupEnv)\b/g, lookups: [CALL] }],
    bindings: /\b(\w+)[ \t]*(?::=|(?:\bstring[ \t]*)?=(?!=)[ \t]*)/g,
    parameters: /\bfunc\b(?: *\([^()]*\) *\w+| +\w+)? *\(([^()]*)/g,
};

var count_limit = __webpack_require__(23291);
;// CONCATENATED MODULE: ./build/auditors/env-drift/source/languages/javascript-braces.js


const MAX_BRACKETS = 2_000_000;
const BLANKS = /\s*/y;
const javascript_braces_KEY = /[A-Za-z_$][\w$]*/y;
const AFTER_KEY = /(?:(?:\s*:\s*|\s+as\s+)([A-Za-z_$][\w$]*))?\s*(=)?/y;
class Braces {
    #lexed;
    #partners;
    constructor(lexed) {
        this.#lexed = lexed;
    }
    members(brace) {
        const partners = (this.#partners ??= this.#pair());
        const partner = partners.get(brace) ?? brace;
        const first = Math.min(brace, partner);
        const starts = [first + 1];
        for (let at = first + 1; at < Math.max(brace, partner); at = (partners.get(at) ?? at) + 1) {
            if (this.#lexed.code[at] === ',')
                starts.push(at + 1);
        }
        return starts.flatMap((start) => this.#member(start) ?? []);
    }
    #member(offset) {
        const { code, literals } = this.#lexed;
        const blanks = matchAt(BLANKS, code, offset);
        const keyStart = blanks ? endOf(blanks) : offset;
        const literal = literals.get(keyStart);
        const name = literal?.content ?? matchAt(javascript_braces_KEY, code, keyStart)?.[0];
        if (name === undefined)
            return undefined;
        const start = literal?.contentStart ?? keyStart;
        const end = start + name.length;
        const [, local = name, equals] = matchAt(AFTER_KEY, code, literal?.end ?? end) ?? [];
        return { name, start, end, local, hasFallback: equals !== undefined };
    }
    #pair() {
        const partners = new Map();
        const open = [];
        for (const { index, 0: bracket } of this.#lexed.code.matchAll(/[()[\]{}]/g)) {
            (0,count_limit/* checkCount */.w)(partners.size + open.length, MAX_BRACKETS, 'bracket');
            if ('([{'.includes(bracket))
                open.push(index);
            else {
                const partner = open.pop();
                if (partner !== undefined)
                    partners.set(partner, index).set(index, partner);
            }
        }
        return partners;
    }
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/languages/javascript-syntax.js

const CHARACTER_CLASS = { kind: 'text', open: /\[/, close: /\]|$/, skip: ESCAPE };
const REGEX = {
    kind: 'text',
    open: /\/(?<=(?:[=(,:;&|?{[]|=>|[\s(!]!|\b(?:return|typeof|case|else|yield|await))\s*\/)|\/(?<=^[ \t]*\/)(?![ =])/,
    close: /\/|$/,
    skip: ESCAPE,
    inner: () => [CHARACTER_CLASS],
};
const PLAIN = codeRegions(() => PLAIN);
const WITH_ELEMENTS = [
    ...codeRegions(() => WITH_ELEMENTS),
    javascript_syntax_element(/<(?<=(?:[=(,:&|?{[]|=>|\breturn|^)\s*<)(?=>|[A-Za-z][\w.:-]*(?:\/?>(?!\()|<|\s+(?!extends\b|=)\S))(?!const\b)/),
];
function codeRegions(code) {
    const substitution = interpolation(/\$\{/, code);
    const template = { kind: 'string', open: /`/, close: /`/, skip: ESCAPE, inner: () => [substitution] };
    return [SLASH_COMMENT, BLOCK_COMMENT, DOUBLE_QUOTED_LINE, SINGLE_QUOTED_LINE, template, REGEX];
}
function javascript_syntax_element(open) {
    const child = {
        kind: 'text',
        open: /<(?=[A-Za-z>])(?<!<[A-Z][\w.]{0,80}<)/,
        close: /\/>|<\/[\w.:-]*\s*>/,
        skip: /="[^"]*"|='[^']*'|\/\/(?<=^[ \t]*\/\/).*/,
        inner: () => [expression, child],
    };
    const expression = interpolation(/\{/, () => WITH_ELEMENTS);
    return { ...child, open };
}
const MARKUP = [
    { kind: 'text', open: /<!--/, close: /-->/ },
    { kind: 'text', open: /<style(?=[\s>])(?![^<>]*\/>)/, close: /<\/style/ },
    { kind: 'code', open: /<script(?:\s[^<>]*)?(?<!\/)>|<script\s(?=[^<>]*<)/, close: /<\/script/, inner: () => PLAIN },
];
const VUE_EXPRESSIONS = [
    { kind: 'code', open: /\{\{/, close: /\}\}/, inner: () => PLAIN },
    { kind: 'code', open: /"(?<=\s(?:[:@#]|v-)[\w.:[\]-]{1,80}=")/, close: /"/, inner: () => PLAIN },
];
const ASTRO_FRONT_MATTER = { kind: 'code', open: /^---(?<!\S\s*---)/, close: /^---/, inner: () => PLAIN };
const TYPESCRIPT_SYNTAX = { kind: 'code', inner: () => PLAIN };
const JSX_SYNTAX = { kind: 'code', inner: () => WITH_ELEMENTS };
const VUE_SYNTAX = { kind: 'text', inner: () => [...MARKUP, ...VUE_EXPRESSIONS] };
const SVELTE_SYNTAX = {
    kind: 'text',
    inner: () => [...MARKUP, interpolation(/\{(?!\/\w)/, () => PLAIN)],
};
const ASTRO_SYNTAX = {
    kind: 'text',
    inner: () => [ASTRO_FRONT_MATTER, ...MARKUP, interpolation(/\{/, () => WITH_ELEMENTS)],
};

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/languages/javascript.js




const MEMBERS = [
    { opens: /(?: as \w+\)|!)?\s*\??\.\s*/y, form: 'property' },
    { opens: /(?: as \w+\)|!)?\s*(?:\?\.)?\[\s*/y, form: 'index' },
];
const PROCESS_ENV = { pattern: /(?<![\w$])(?:process|Bun)\s*\??\.\s*env\b/g, lookups: MEMBERS };
const IMPORT_META_ENV = {
    pattern: /\bimport\.meta(?: as \w+\))?\s*\??\.\s*env\b/g,
    lookups: MEMBERS,
    builtIns: ['MODE', 'DEV', 'PROD', 'SSR', 'BASE_URL', 'SITE', 'ASSETS_PREFIX'],
};
const DENO_ENV = {
    pattern: /(?<![\w$])Deno\s*\.\s*env\b/g,
    lookups: [{ opens: /\s*\.\s*get\s*\(\s*/y, form: 'call' }],
};
const ACCESSORS = [PROCESS_ENV, IMPORT_META_ENV, DENO_ENV];
const EXPORTS_ENV = /^(?:(?:node:)?process|\$env\/dynamic\/\w+)$/;
const IMPORT_LIST = /\bimport\s*(?:[\w$]+\s*,\s*)?\{[^{}]*\}\s*from\s*/g;
const UNPACKED_FROM_PROCESS = /\}\s*=\s*(?:process\b(?!\s*[.?[])|require\(\s*)/g;
const USED_WHOLE = /(?!\s*(?:\??\.|[[(]))/y;
const AFTER_CONST = /(?<=\bconst\s+([\w$]+)\s*(?::[^=;\n]{1,120})?=\s*)/y;
const AFTER_PATTERN = /(?<=(\}\s*(?::[^=;\n{}]{1,120})?=\s*\(?))/y;
const javascript_AFTER_KEY = /\s*(?:\]\s*)?:/y;
const DEFINED_NAME = /^(?:process|import\.meta)\.env\.(\w+)$/;
function* importsFrom(lexed, module) {
    const braces = new Braces(lexed);
    for (const list of lexed.code.matchAll(IMPORT_LIST)) {
        const specifier = lexed.literals.get(endOf(list));
        if (specifier && module.test(specifier.content))
            yield* braces.members(list.index + list[0].indexOf('{'));
    }
}
function* membersOfProcess(lexed) {
    yield* importsFrom(lexed, EXPORTS_ENV);
    const braces = new Braces(lexed);
    for (const match of lexed.code.matchAll(UNPACKED_FROM_PROCESS)) {
        const module = match[0].endsWith('process') ? 'process' : lexed.literals.get(endOf(match))?.content;
        if (EXPORTS_ENV.test(module ?? ''))
            yield* braces.members(match.index);
    }
}
function* aliases(lexed) {
    const { code } = lexed;
    for (const { name, local } of membersOfProcess(lexed)) {
        if (name === 'env')
            yield [local, PROCESS_ENV];
    }
    for (const accessor of ACCESSORS) {
        for (const match of code.matchAll(accessor.pattern)) {
            const name = matchAt(USED_WHOLE, code, endOf(match)) && matchAt(AFTER_CONST, code, match.index)?.[1];
            if (name)
                yield [name, accessor];
        }
    }
}
function unpacked(lexed) {
    const braces = new Braces(lexed);
    return (start, end) => {
        const sinceBrace = matchAt(USED_WHOLE, lexed.code, end) && matchAt(AFTER_PATTERN, lexed.code, start)?.[1];
        return sinceBrace ? braces.members(start - sinceBrace.length) : [];
    };
}
function* supplied(lexed, path) {
    const fileName = (0,paths/* nameOf */.Vb)(path);
    if (!fileName.includes('.config.'))
        return;
    for (const { content, end } of lexed.literals.values()) {
        const name = DEFINED_NAME.exec(content)?.[1];
        if (name && matchAt(javascript_AFTER_KEY, lexed.code, end))
            yield name;
    }
    if (!fileName.startsWith('next.config.'))
        return;
    const braces = new Braces(lexed);
    for (const option of lexed.code.matchAll(/\benv\s*[:=]\s*(?=\{)/g)) {
        yield* braces.members(endOf(option)).map(({ name }) => name);
    }
}
const JAVASCRIPT = {
    keywords: ['env'],
    syntax: JSX_SYNTAX,
    accessors: ACCESSORS,
    fallback: /!?\s*(?:\|\||\?\?)(?!\s*!)/y,
    bindings: /\b(?:const\s+([\w$]+)(?:\s*(?::\s*string\s*)?=\s*)?|(?:let|var)\s+([\w$]+))/g,
    parameters: /\((?<!\b(?:if|for|while|switch)\s*\()([^()]*)\)\s*(?::[^=;{}()\n]{1,120})?(?:=>|\{)|=>(?<=([\w$]+)\s*=>)/g,
    aliases,
    unpacked,
    imported: (lexed) => importsFrom(lexed, /^\$env\/static\//),
    supplied,
};
const TYPESCRIPT = { ...JAVASCRIPT, syntax: TYPESCRIPT_SYNTAX };
const VUE = { ...JAVASCRIPT, syntax: VUE_SYNTAX };
const SVELTE = { ...JAVASCRIPT, syntax: SVELTE_SYNTAX };
const ASTRO = { ...JAVASCRIPT, syntax: ASTRO_SYNTAX };

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/languages/jvm.js


const TEXT_BLOCK = { kind: 'string', open: /"""/, close: /"""/, skip: ESCAPE };
const JAVA = {
    keywords: ['getenv'],
    syntax: { kind: 'code', inner: () => [SLASH_COMMENT, BLOCK_COMMENT, CHARACTER, TEXT_BLOCK, DOUBLE_QUOTED_LINE] },
    accessors: [
        {
            pattern: /\bSystem\s*\.getenv\b/g,
            lookups: [
                CALL,
                { opens: /\(\)\s*\.get(?:OrDefault)?\(\s*/y, form: 'call', takesDefault: true },
                { opens: /\(\)\[\s*/y, form: 'index' },
            ],
        },
    ],
};
const KOTLIN_TEMPLATE = interpolation(/\$\{/, () => KOTLIN_CODE);
const KOTLIN_CODE = [
    SLASH_COMMENT,
    NESTING_COMMENT,
    CHARACTER,
    { kind: 'string', open: /"""/, close: /"{3,}/, inner: () => [KOTLIN_TEMPLATE] },
    { ...DOUBLE_QUOTED_LINE, inner: () => [KOTLIN_TEMPLATE] },
];
const KOTLIN = {
    ...JAVA,
    syntax: { kind: 'code', inner: () => KOTLIN_CODE },
    fallback: /\s*\?:(?!\s*(?:throw|error)\b)/y,
};

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/languages/php.js


const VARIABLE = interpolation(/\{(?=\$)/, () => php_CODE);
const NOWDOC = { kind: 'text', open: /<<< *'\w+'/, close: /^[ \t]*\w+/, tag: /\w+/ };
const php_CODE = [
    { kind: 'text', open: /\/\/|#(?!\[)/, close: /$|(?=\?>)/ },
    BLOCK_COMMENT,
    SINGLE_QUOTED,
    { ...DOUBLE_QUOTED, inner: () => [VARIABLE] },
    NOWDOC,
    { ...NOWDOC, open: /<<< *(?:\w+|"\w+")/, inner: () => [VARIABLE] },
];
const TAG = { kind: 'code', open: /<\?(?:php\b|=|(?=\s))/, close: /\?>/, inner: () => php_CODE };
const PHP = {
    keywords: ['env', 'getenv', '_ENV'],
    syntax: { kind: 'text', inner: () => [TAG] },
    accessors: [
        { pattern: /\bgetenv\b(?<!(?:->|::|\$)getenv)/g, lookups: [CALL] },
        { pattern: /\benv\b(?<!(?:->|::|\$)env)/g, lookups: [CALL_WITH_DEFAULT] },
        { pattern: /\$_ENV\b/g, lookups: [INDEX] },
    ],
    fallback: /\s*\?[?:](?!\s*(?:throw|die|exit)\b)/y,
};
const BLADE_REGIONS = [
    TAG,
    { kind: 'text', open: /\{\{--/, close: /--\}\}/ },
    { kind: 'code', open: /\{\{(?<!@\{\{)|\{!!/, close: /\}\}|!!\}/, inner: () => php_CODE },
];
const BLADE = { ...PHP, syntax: { kind: 'text', inner: () => BLADE_REGIONS } };

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/languages/python.js


const PLAIN_STRINGS = [
    { kind: 'string', open: /"""/, close: /"""/, skip: ESCAPE },
    { kind: 'string', open: /'''/, close: /'''/, skip: ESCAPE },
    DOUBLE_QUOTED_LINE,
    SINGLE_QUOTED_LINE,
];
const FIELD = interpolation(/\{/, () => STRINGS);
const STRINGS = [
    ...PLAIN_STRINGS.map((string) => ({
        ...string,
        open: new RegExp(String.raw `\b(?:[fFt][rR]?|[rR][fFt])${string.open.source}`),
        skip: /\\[^{]|\{\{/,
        inner: () => [FIELD],
    })),
    ...PLAIN_STRINGS,
];
const ENVIRON = {
    pattern: /\b_?os\.environ\b/g,
    lookups: [INDEX, { opens: /\s*\.get\(\s*(?:key\s*=\s*)?/y, form: 'call', takesDefault: true }],
};
const GETENV = {
    pattern: /\b_?os\.getenv\b/g,
    lookups: [{ opens: /\s*\(\s*(?:key\s*=\s*)?/y, form: 'call', takesDefault: true }],
};
const IN_OS = new Map([
    ['environ', ENVIRON],
    ['getenv', GETENV],
]);
function* python_aliases({ code }) {
    for (const [, list = ''] of code.matchAll(/\bfrom +os +import\b( *\([^()]*|(?:.*\\\n){0,100}.*)/g)) {
        if (list.includes('*'))
            yield* IN_OS;
        for (const [, name = '', local = name] of list.matchAll(/\b(\w+)(?: +as +(\w+))?/g)) {
            const accessor = IN_OS.get(name);
            if (accessor)
                yield [local, accessor];
        }
    }
}
const PYTHON = {
    keywords: ['environ', 'getenv'],
    syntax: { kind: 'code', inner: () => [HASH_COMMENT, ...STRINGS] },
    accessors: [ENVIRON, GETENV],
    fallback: /\s*or\b/y,
    bindings: /^(\w+) *(?::[\w .[\]]{1,60})?= */gm,
    parameters: /\bdef +\w+ *\(([^()]*)/g,
    aliases: python_aliases,
};

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/languages/ruby.js


const SUBSTITUTION = interpolation(/#\{/, () => ruby_CODE);
const substitutions = () => [SUBSTITUTION];
const PERCENT_DELIMITERS = [
    [/\(/, /\)/],
    [/\[/, /\]/],
    [/\{/, /\}/],
    [/</, />/],
    [/\|/, /\|/],
    [/!/, /!/],
    [/\//, /\//],
];
function percentLiterals(start, inner) {
    return PERCENT_DELIMITERS.map(([open, close]) => {
        const nested = { kind: 'text', open, close, skip: ESCAPE, inner: () => [...inner(), nested] };
        return { ...nested, open: new RegExp(start.source + open.source) };
    });
}
const RAW_HEREDOC = {
    kind: 'text',
    open: /<<[~-]?'\w+'/,
    close: /^[ \t]*\w+$/,
    tag: /\w+/,
    startsOnNextLine: true,
};
const LITERALS = [
    { kind: 'text', open: /\$['"`/]|\?(?<=[\s(,=[]\?)['"`#/](?=[\s),\]])/ },
    SINGLE_QUOTED,
    { ...DOUBLE_QUOTED, inner: substitutions },
    { kind: 'text', open: /`/, close: /`/, skip: ESCAPE, inner: substitutions },
    RAW_HEREDOC,
    { ...RAW_HEREDOC, open: /<<(?:[~-]?"\w+"|[~-]\w+|(?<=[\s(,=]<<)[A-Z_]\w*)/, skip: /\\./, inner: substitutions },
    ...percentLiterals(/%(?<![\w)\]]%)[qwis]/, () => []),
    ...percentLiterals(/%(?<![\w)\]]%)[QWIrx]?/, substitutions),
    {
        kind: 'text',
        open: /\/(?<=(?:[=(,~!&|?{[;]|=>|\w: |^)[ \t]*\/)|\/(?<=\w \/)(?![\s=])(?=.{1,200}\/)/,
        close: /\//,
        skip: ESCAPE,
        inner: substitutions,
    },
];
const ruby_CODE = [
    HASH_COMMENT,
    { kind: 'text', open: /^=begin\b/, close: /^=end\b/ },
    { kind: 'text', open: /^__END__$[^]*/ },
    ...LITERALS,
];
const COMMENT_IN_TAG = { kind: 'text', open: /#/, close: /$|(?=%>)/ };
const ruby_TAG = { kind: 'code', open: /<%(?![%#])/, close: /%>/, inner: () => [COMMENT_IN_TAG, ...LITERALS] };
const RUBY = {
    keywords: ['ENV'],
    syntax: { kind: 'code', inner: () => ruby_CODE },
    accessors: [
        {
            pattern: /\bENV\b(?<!\w::ENV|[.@$]ENV)/g,
            lookups: [
                INDEX,
                { opens: /\s*\.fetch\(\s*/y, form: 'call', takesDefault: true },
                { opens: /\.fetch +/y, closes: /(,)|(?= *(?:$|[)}]|%>|do\b))/my, form: 'call', takesDefault: true },
            ],
        },
    ],
    fallback: /(?:\.presence)?[ \t]*(?:\|\||\{|do\b)(?!\s*(?:raise|abort)\b)/y,
};
const ERB = { ...RUBY, syntax: { kind: 'text', inner: () => [ruby_TAG] } };
const ERB_IN_YAML = {
    ...RUBY,
    syntax: { kind: 'text', skip: /#(?<=(?:^|[ \t])#).*/, inner: () => [ruby_TAG] },
};

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/languages/rust.js



const RAW_STRINGS = [
    { kind: 'string', open: /\b[bc]?r"/, close: /"/ },
    { kind: 'string', open: /\b[bc]?r#+"/, close: /"#+/, tag: /#+/ },
];
function* rust_supplied({ literals }, path) {
    if ((0,paths/* nameOf */.Vb)(path) !== 'build.rs')
        return;
    for (const { content } of literals.values())
        yield* /^cargo::?rustc-env=(\w+)=/.exec(content)?.slice(1) ?? [];
}
const RUST = {
    keywords: ['env', 'option_env', 'dotenvy', 'dotenv'],
    syntax: { kind: 'code', inner: () => [SLASH_COMMENT, NESTING_COMMENT, CHARACTER, ...RAW_STRINGS, DOUBLE_QUOTED] },
    accessors: [{ pattern: /\b(?:(?:env|dotenvy?)::var(?:_os)?\b|(?:option_)?env!)/g, lookups: [CALL] }],
    fallback: /\s*\.(?:ok\(\)\s*\.)?(?:unwrap_or|map_or|or_else)/y,
    supplied: rust_supplied,
};

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/languages/index.js








const LANGUAGES = [
    [JAVASCRIPT, '.js', '.mjs', '.cjs', '.jsx', '.tsx'],
    [TYPESCRIPT, '.ts', '.mts', '.cts'],
    [VUE, '.vue'],
    [SVELTE, '.svelte'],
    [ASTRO, '.astro'],
    [PYTHON, '.py'],
    [GO, '.go'],
    [RUST, '.rs'],
    [RUBY, '.rb', '.rake', '.ru', '.gemspec', '.jbuilder', 'Gemfile', 'Rakefile'],
    [ERB, '.erb'],
    [ERB_IN_YAML, '.yml', '.yaml', '.yml.erb', '.yaml.erb'],
    [JAVA, '.java'],
    [KOTLIN, '.kt', '.kts'],
    [CSHARP, '.cs'],
    [PHP, '.php'],
    [BLADE, '.blade.php'],
];
const BY_ENDING = new Map(LANGUAGES.flatMap(([language, ...endings]) => endings.map((ending) => [ending, language])));
function languageOf(fileName) {
    let language = BY_ENDING.get(fileName);
    for (let dot = fileName.indexOf('.'); !language && dot >= 0; dot = fileName.indexOf('.', dot + 1)) {
        language = BY_ENDING.get(fileName.slice(dot));
    }
    return language;
}

var keywords = __webpack_require__(91288);
;// CONCATENATED MODULE: ./build/auditors/env-drift/words.js

function isWordByte(byte = 0) {
    const letter = byte | 0x20;
    return (letter >= 0x61 && letter <= 0x7a) || (byte >= 0x30 && byte <= 0x39) || byte === 0x5f;
}
function standsAlone(bytes, start, length) {
    return !isWordByte(bytes[start - 1]) && !isWordByte(bytes[start + length]);
}
function holdsWord(bytes, word) {
    for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at + word.length)) {
        if (standsAlone(bytes, at, word.length))
            return true;
    }
    return false;
}
const MAX_MATCHED_WORDS = 300;
const PIECE = /\w+|\W/y;
function byMatching(words) {
    const matcher = new keywords/* KeywordMatcher */.m(words, { ignoreCase: true });
    return (bytes) => {
        const found = new Set();
        matcher.scan(bytes, (index, start) => {
            const word = words[index];
            if (word && standsAlone(bytes, start, word.length))
                found.add(word);
        });
        return [...found];
    };
}
function* stretchesFrom(text, start) {
    for (let end = start; end < text.length;) {
        PIECE.lastIndex = end;
        PIECE.test(text);
        end = PIECE.lastIndex;
        yield text.slice(start, end);
    }
}
function byLookingUp(words) {
    const wholes = new Map(words.map((word) => [word, word]));
    const beginnings = new Set(words.flatMap((word) => [...stretchesFrom(word, 0)]));
    return (bytes) => {
        const found = new Set();
        const text = bytes.toString('latin1').toLowerCase();
        for (const { 0: run, index } of text.matchAll(/\w+/g)) {
            if (!beginnings.has(run))
                continue;
            for (const stretch of stretchesFrom(text, index)) {
                if (!beginnings.has(stretch))
                    break;
                const word = wholes.get(stretch);
                if (word && standsAlone(bytes, index, word.length))
                    found.add(word);
            }
        }
        return [...found];
    };
}
function wordFinder(words) {
    return words.length <= MAX_MATCHED_WORDS ? byMatching(words) : byLookingUp(words);
}

var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/auditors/env-drift/source/lexer.js


const FIRST_OPENING_GROUP = 3;
const NEVER = '(?!)';
const MAX_HEREDOCS_A_LINE = 16;
const MAX_REGIONS = 500_000;
const scanners = new WeakMap();
function scannerOf(region) {
    let scanner = scanners.get(region);
    if (!scanner) {
        const regions = region.inner?.() ?? [];
        const parts = [region.close, region.skip, ...regions.map(({ open }) => open)];
        scanner = { regions, pattern: new RegExp(parts.map((part) => `(${part?.source ?? NEVER})`).join('|'), 'gm') };
        scanners.set(region, scanner);
    }
    return scanner;
}
class Lexer {
    #text;
    #literals = new Map();
    #outer = [];
    #frame;
    #code = '';
    #waiting = [];
    #lineEnd = 0;
    #opened = 0;
    constructor(text, syntax) {
        this.#text = text;
        this.#frame = { region: syntax, start: 0, opening: '', plain: false };
    }
    run() {
        for (let at = 0; at < this.#text.length;)
            at = this.#step(at);
        this.#emitTo(this.#text.length);
        return { code: this.#code, literals: this.#literals };
    }
    #step(at) {
        const { pattern, regions } = scannerOf(this.#frame.region);
        pattern.lastIndex = at;
        const match = pattern.exec(this.#text);
        const start = match?.index ?? this.#text.length;
        const heredoc = start >= this.#lineEnd && this.#waiting.shift();
        if (heredoc)
            return this.#enter({ ...heredoc, followedBy: this.#waiting.splice(0) }, Math.max(at, this.#lineEnd));
        if (!match)
            return start;
        const end = start + match[0].length;
        if (match[1] !== undefined)
            return this.#close(start, end);
        const region = regions.find((_, index) => match[FIRST_OPENING_GROUP + index] !== undefined);
        if (!region)
            return end;
        (0,count_limit/* checkCount */.w)(++this.#opened, MAX_REGIONS, 'string or comment', 'strings and comments');
        const [opening] = match;
        const frame = { region, start, opening, tag: region.tag?.exec(opening)?.[0], plain: !region.startsOnNextLine };
        if (region.startsOnNextLine)
            this.#defer(frame);
        else
            this.#enter(frame, start);
        if (!region.close)
            this.#close(end, end);
        return end;
    }
    #defer(heredoc) {
        if (this.#waiting.length === 0) {
            const lineEnd = this.#text.indexOf('\n', heredoc.start);
            this.#lineEnd = lineEnd < 0 ? this.#text.length : lineEnd;
        }
        if (this.#waiting.push(heredoc) > MAX_HEREDOCS_A_LINE) {
            throw new errors/* LimitError */.oC(`One of its lines opens more than ${MAX_HEREDOCS_A_LINE} heredocs.`);
        }
    }
    #enter(frame, at) {
        this.#emitTo(at);
        this.#frame.plain = false;
        this.#outer.push(this.#frame);
        this.#frame = frame;
        if (frame.region.kind === 'string')
            this.#code += '"';
        return at;
    }
    #close(start, end) {
        const { region, opening, tag, plain, start: opened, followedBy } = this.#frame;
        if (tag !== region.tag?.exec(this.#text.slice(start, end))?.[0])
            return end;
        if (region.kind === 'string' && end > start) {
            this.#emitTo(end - 1);
            this.#code += '"';
            const contentStart = opened + opening.length;
            if (plain)
                this.#literals.set(opened, { content: this.#text.slice(contentStart, start), contentStart, end });
        }
        this.#emitTo(end);
        if (followedBy)
            this.#waiting = followedBy;
        this.#frame = this.#outer.pop() ?? this.#frame;
        return end;
    }
    #emitTo(end) {
        const start = this.#code.length;
        if (end <= start)
            return;
        this.#code += this.#frame.region.kind === 'code' ? this.#text.slice(start, end) : ' '.repeat(end - start);
    }
}
function lex(text, syntax) {
    return new Lexer(text, syntax).run();
}

var collections = __webpack_require__(79047);
;// CONCATENATED MODULE: ./build/auditors/env-drift/source/names.js


const MAX_ENCLOSING_LINES = 100;
const END_OF_VALUE = /(?:\s+as\s+const)?[ \t]*(?:[;,)}]|$(?!\s*[+.%]))/my;
const PARAMETER = /(?:^|[,{])\s*([A-Za-z_$][\w$]*)(?=\s*(?:[,:=}]|\?:|$)| \w)/g;
class LocalNames {
    #file;
    #lexed;
    #language;
    #constants;
    #parameters;
    #parents;
    constructor(file, lexed, language) {
        this.#file = file;
        this.#lexed = lexed;
        this.#language = language;
    }
    constant(identifier, offset) {
        const value = (this.#constants ??= this.#findConstants()).get(identifier);
        return value === undefined || this.isParameter(identifier, offset) ? undefined : value;
    }
    isParameter(identifier, offset) {
        const lines = (this.#parameters ??= this.#findParameters()).get(identifier);
        if (!lines)
            return false;
        const parents = (this.#parents ??= this.#findParents());
        let { line } = this.#file.position(offset);
        for (let level = 0; line > 0 && level < MAX_ENCLOSING_LINES; level++) {
            if (lines.has(line))
                return true;
            line = parents[line] ?? 0;
        }
        return false;
    }
    #matches(pattern) {
        return pattern ? this.#lexed.code.matchAll(pattern) : [];
    }
    #findConstants() {
        const constants = new Map();
        for (const binding of this.#matches(this.#language.bindings)) {
            const name = binding.findLast(Boolean) ?? '';
            const literal = this.#lexed.literals.get(endOf(binding));
            const isConstant = literal && !constants.has(name) && matchAt(END_OF_VALUE, this.#lexed.code, literal.end);
            constants.set(name, isConstant ? literal.content : undefined);
        }
        return constants;
    }
    #findParameters() {
        const parameters = new Map();
        for (const list of this.#matches(this.#language.parameters)) {
            const { line } = this.#file.position(list.index);
            for (const [, name = ''] of (list.findLast(Boolean) ?? '').matchAll(PARAMETER)) {
                (0,collections/* getOrCreate */.I)(parameters, name, () => new Set()).add(line);
            }
        }
        return parameters;
    }
    #findParents() {
        const parents = [0];
        const open = [];
        for (let line = 1; line <= this.#file.lineCount; line++) {
            const { start, end } = this.#file.lineSpan(line);
            const text = this.#lexed.code.slice(start, end);
            const indent = text.search(/[^\s"]/);
            const depth = indent < 0 ? Infinity : indent + (')}'.includes(text.charAt(indent)) ? 0.5 : 0);
            while ((open.at(-1)?.depth ?? -1) >= depth)
                open.pop();
            parents.push(open.at(-1)?.line ?? 0);
            open.push({ line, depth });
        }
        return parents;
    }
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/reads.js







const MINIFIED = { length: 10_000, meanLineLength: 300 };
const MAX_LINES = 1_000_000;
const VARIABLE_NAME = /^[A-Za-z_][\w.-]{0,199}$/;
const IDENTIFIER = /[A-Za-z_$][\w$]*/y;
const FREE_IDENTIFIER = /(?<![\w$]|[^.]\.)[A-Za-z_$][\w$]*/g;
const END_OF_ARGUMENT = /\s*(?:(?:,\s*)?[)\]]|(,))/y;
const ASSIGNMENT = /\s*(?:\?\?|\|\||&&)?=(?![=>~])/y;
const METHOD_CALL = /[ \t]*(?:\?\.)?\(/y;
const AFTER_REMOVAL = /(?<=\b(?:delete|del|unset)[ (]{1,3})/y;
const AFTER_ALTERNATIVE = /(?<=(?:\|\||\?\?|\bor)\s{1,40})/y;
const AFTER_IF = /(?<=\b(?:el)?if[ (]{1,3})/y;
const BEFORE_CHOICE = /\s{0,40}(?:\?\s|&&(?!\s{0,40}!))/y;
const BEFORE_COMPARISON = /\s{0,40}[=!]==?\s{0,9}/y;
const BEFORE_TEST_OF_ABSENCE = /\s{0,40}(?:===?\s{0,9}(?:undefined|null|nil|None|""|'')|is None|\.(?:nil|blank|empty)\?)/y;
const AFTER_NEGATION = /(?<=(?:!|\bnot )\(?)/y;
class ReadFinder {
    #lexed;
    #language;
    #names;
    tested = new Set();
    constructor(file, lexed, language) {
        this.#lexed = lexed;
        this.#language = language;
        this.#names = new LocalNames(file, lexed, language);
    }
    *reads() {
        const unpacked = this.#language.unpacked?.(this.#lexed);
        for (const { accessor, start, end } of this.#accessorUses()) {
            if (this.#at(AFTER_REMOVAL, start))
                continue;
            const lookedUp = accessor.lookups.flatMap((lookup) => this.#lookUp(lookup, start, end) ?? []);
            const uses = lookedUp.length > 0 ? lookedUp : (unpacked?.(start, end) ?? []);
            yield* uses.filter(({ name }) => !accessor.builtIns?.includes(name));
        }
        yield* this.#language.imported?.(this.#lexed) ?? [];
    }
    *#accessorUses() {
        const { code } = this.#lexed;
        for (const accessor of this.#language.accessors) {
            for (const match of code.matchAll(accessor.pattern))
                yield { accessor, start: match.index, end: endOf(match) };
        }
        const aliases = new Map(this.#language.aliases?.(this.#lexed));
        if (aliases.size === 0)
            return;
        for (const match of code.matchAll(FREE_IDENTIFIER)) {
            const accessor = aliases.get(match[0]);
            if (accessor && !this.#names.isParameter(match[0], match.index)) {
                yield { accessor, start: match.index, end: endOf(match) };
            }
        }
    }
    #lookUp(lookup, start, offset) {
        const opening = this.#at(lookup.opens, offset);
        if (!opening)
            return undefined;
        const found = lookup.form === 'property' ? this.#property(endOf(opening)) : this.#argument(lookup, endOf(opening));
        if (!found)
            return undefined;
        const { after, ...use } = found;
        if (this.#isTested(start, after))
            this.tested.add(use.name);
        const isOptional = this.#at(AFTER_ALTERNATIVE, start) !== null;
        return isOptional && !this.#at(BEFORE_TEST_OF_ABSENCE, after) ? { ...use, hasFallback: true } : use;
    }
    #isTested(start, after) {
        if (this.#at(AFTER_NEGATION, start) || this.#at(BEFORE_TEST_OF_ABSENCE, after))
            return false;
        return [this.#at(AFTER_IF, start), this.#at(BEFORE_CHOICE, after), this.#at(BEFORE_COMPARISON, after)].some(Boolean);
    }
    #property(start) {
        const name = this.#at(IDENTIFIER, start)?.[0];
        if (name === undefined || name in Object.prototype)
            return undefined;
        const end = start + name.length;
        if (this.#at(ASSIGNMENT, end) || this.#at(METHOD_CALL, end))
            return undefined;
        return { name, start, end, after: end, hasFallback: this.#hasFallback(end) };
    }
    #argument({ form, closes = END_OF_ARGUMENT, takesDefault }, offset) {
        const literal = this.#lexed.literals.get(offset);
        const spelling = literal?.content ?? this.#at(IDENTIFIER, offset)?.[0] ?? '';
        const start = literal?.contentStart ?? offset;
        const end = start + spelling.length;
        const closing = this.#at(closes, literal?.end ?? end);
        if (!closing || (form === 'index' && this.#at(ASSIGNMENT, endOf(closing))))
            return undefined;
        const name = literal ? spelling : this.#names.constant(spelling, offset);
        const hasFallback = closing[1] ? takesDefault === true : this.#hasFallback(endOf(closing));
        return name === undefined ? undefined : { name, start, end, after: endOf(closing), hasFallback };
    }
    #hasFallback(offset) {
        const { fallback } = this.#language;
        return fallback !== undefined && this.#at(fallback, offset) !== null;
    }
    #at(pattern, offset) {
        return matchAt(pattern, this.#lexed.code, offset);
    }
}
function detached(name) {
    return Buffer.from(name).toString();
}
function isMinified({ text, lineCount }) {
    return text.length > MINIFIED.length && text.length / lineCount > MINIFIED.meanLineLength;
}
function readSource(file, language) {
    if (!language.keywords.some((keyword) => holdsWord(file.bytes, keyword)) || isMinified(file))
        return undefined;
    (0,count_limit/* checkCount */.w)(file.lineCount, MAX_LINES, 'line');
    const lexed = lex(file.text, language.syntax);
    const uses = [];
    const finder = new ReadFinder(file, lexed, language);
    for (const use of finder.reads()) {
        if (VARIABLE_NAME.test(use.name))
            (0,limits/* checkVariables */.k)(uses.push(use));
    }
    const reads = uses
        .sort((a, b) => a.start - b.start)
        .map(({ name, start, end, hasFallback }) => ({
        name: detached(name),
        at: (0,source_file/* locate */.x5)(file.span(start, end)),
        hasFallback: hasFallback || finder.tested.has(name),
    }));
    const supplied = Array.from(language.supplied?.(lexed, file.path) ?? [], detached);
    (0,limits/* checkVariables */.k)(supplied.length);
    return { kind: 'source', reads, supplied };
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/facts.js






const HELM_HELPER = /\{\{-?\s*define\s/;
function readerOf(path) {
    const name = (0,paths/* nameOf */.Vb)(path);
    const kind = dotenvKindOf(name);
    if (kind)
        return (file) => (HELM_HELPER.test(file.text) ? undefined : { kind, path, ...parseDotenv(file) });
    const language = languageOf(name);
    if (language)
        return mayHoldReads(path) ? (file) => readSource(file, language) : undefined;
    return isDockerfile(name) ? (file) => ({ kind: 'dockerfile', settings: readDockerfile(file) }) : undefined;
}

var core_location = __webpack_require__(17539);
var rule = __webpack_require__(96406);
;// CONCATENATED MODULE: ./build/auditors/env-drift/deployment.js


function finderAmong(settings, scopeOf) {
    const firstWithin = new Map();
    const firstOfScope = new Map();
    for (const [position, { at }] of settings.entries()) {
        for (const folder of (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(at.file)))
            (0,collections/* getOrCreate */.I)(firstWithin, folder, () => position);
        (0,collections/* getOrCreate */.I)(firstOfScope, scopeOf(at.file) ?? '', () => position);
    }
    return (scope) => {
        const firsts = [firstWithin.get(scope), ...Array.from((0,paths/* foldersUpFrom */.tD)(scope), (above) => firstOfScope.get(above))];
        return settings[Math.min(...firsts.filter((position) => position !== undefined))];
    };
}
function settingFinder(settings, scopeOf) {
    const byName = (0,collections/* groupBy */.$)(settings, ({ name }) => name);
    const finders = new Map();
    return (name, scope) => (0,collections/* getOrCreate */.I)(finders, name, () => finderAmong(byName.get(name) ?? [], scopeOf))(scope);
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/missing-env-files.js


const NOT_A_REPOSITORY_PATH = /\$|\{\{|^~|^[a-z]:/i;
const SUPPLIED_BY_HOST = 'stack.env';
function templatedStems({ files }) {
    return new Set(files.flatMap(({ path }) => stemsTemplatedBy((0,paths/* nameOf */.Vb)(path)).map((stem) => `${(0,paths/* folderOf */.yS)(path)}/${stem}`)));
}
async function missingEnvFiles(references, repository) {
    const missing = [];
    let templated;
    for (const reference of references) {
        if (NOT_A_REPOSITORY_PATH.test(reference.path) || (0,paths/* nameOf */.Vb)(reference.path) === SUPPLIED_BY_HOST)
            continue;
        const path = (0,paths/* resolveFrom */.dx)((0,paths/* folderOf */.yS)(reference.at.file), reference.path.replaceAll('\\', '/'));
        if (!path || repository.has(path) || (await repository.isGitIgnored(path)))
            continue;
        templated ??= templatedStems(repository);
        if (!templated.has(`${(0,paths/* folderOf */.yS)(path)}/${stemOf((0,paths/* nameOf */.Vb)(path))}`))
            missing.push(reference);
    }
    return missing;
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/platform-names.js
const PLATFORM_NAMES = {
    posix: `USER LOGNAME PWD SHELL TERM LANG LANGUAGE LC_* TZ TMPDIR HOSTNAME PORT DEBUG EDITOR VISUAL PAGER DISPLAY
    WAYLAND_DISPLAY XDG_* SSH_AUTH_SOCK SSH_CLIENT SSH_CONNECTION SSH_TTY
    LD_LIBRARY_PATH DYLD_LIBRARY_PATH`,
    windows: `TEMP TMP APPDATA LOCALAPPDATA USERPROFILE HOMEDRIVE HOMEPATH COMPUTERNAME PATHEXT COMSPEC ComSpec SYSTEMROOT
    SystemRoot WINDIR PROGRAMFILES ProgramFiles PROGRAMDATA ProgramData WSL_DISTRO_NAME USERNAME USERDOMAIN`,
    terminal: 'NO_COLOR FORCE_COLOR COLORTERM TERM_PROGRAM COLUMNS',
    network: `SSL_CERT_FILE SSL_CERT_DIR HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy
    no_proxy`,
    node: `npm_* INIT_CWD NODE_OPTIONS NODE_PATH NODE_EXTRA_CA_CERTS NODE_TLS_REJECT_UNAUTHORIZED NEXT_RUNTIME NEXT_PHASE
    JEST_WORKER_ID VITEST STORYBOOK TAURI_DEV_HOST TAURI_ENV_* EXPO_OS`,
    rust: 'CARGO CARGO_* OUT_DIR RUST_LOG RUST_BACKTRACE NEXTEST NEXTEST_*',
    go: 'GOPATH GOROOT GOOS GOARCH',
    python: 'PYTHONPATH VIRTUAL_ENV CONDA_PREFIX PYTEST_CURRENT_TEST',
    ruby: 'RAILS_ENV RACK_ENV BUNDLE_GEMFILE',
    jvm: 'JAVA_HOME ANDROID_HOME',
    dotnet: 'ASPNETCORE_ENVIRONMENT DOTNET_ENVIRONMENT DOTNET_RUNNING_IN_CONTAINER',
    compose: 'COMPOSE_*',
    githubActions: `GITHUB_ACTION GITHUB_ACTION_PATH GITHUB_ACTION_REF GITHUB_ACTION_REPOSITORY GITHUB_ACTIONS GITHUB_ACTOR
    GITHUB_ACTOR_ID GITHUB_API_URL GITHUB_BASE_REF GITHUB_ENV GITHUB_EVENT_NAME GITHUB_EVENT_PATH GITHUB_GRAPHQL_URL
    GITHUB_HEAD_REF GITHUB_JOB GITHUB_OUTPUT GITHUB_PATH GITHUB_REF GITHUB_REF_NAME GITHUB_REF_PROTECTED GITHUB_REF_TYPE
    GITHUB_REPOSITORY GITHUB_REPOSITORY_ID GITHUB_REPOSITORY_OWNER GITHUB_REPOSITORY_OWNER_ID GITHUB_RETENTION_DAYS
    GITHUB_RUN_ATTEMPT GITHUB_RUN_ID GITHUB_RUN_NUMBER GITHUB_SERVER_URL GITHUB_SHA GITHUB_STATE GITHUB_STEP_SUMMARY
    GITHUB_TRIGGERING_ACTOR GITHUB_WORKFLOW GITHUB_WORKFLOW_REF GITHUB_WORKFLOW_SHA GITHUB_WORKSPACE RUNNER_* INPUT_*`,
    gitlab: 'CI_* GITLAB_CI',
    vercel: `VERCEL VERCEL_ENV VERCEL_URL VERCEL_GIT_* VERCEL_BRANCH_URL VERCEL_PROJECT_PRODUCTION_URL VERCEL_REGION
    NEXT_PUBLIC_VERCEL_ENV NEXT_PUBLIC_VERCEL_URL NEXT_PUBLIC_VERCEL_GIT_*`,
    otherHosts: `NETLIFY AWS_REGION AWS_EXECUTION_ENV AWS_LAMBDA_* K_SERVICE K_REVISION DYNO FLY_APP_NAME FLY_REGION
    KUBERNETES_SERVICE_* CF_PAGES CF_PAGES_* RENDER RENDER_EXTERNAL_URL RAILWAY_ENVIRONMENT RAILWAY_PUBLIC_DOMAIN`,
};
function quietNames(ignoreEnv) {
    const entries = [...Object.values(PLATFORM_NAMES).flatMap((names) => names.split(/\s+/)), ...ignoreEnv];
    const exact = new Set(entries);
    const prefixes = entries.filter((entry) => entry.endsWith('*')).map((entry) => entry.slice(0, -1));
    return (name) => exact.has(name) || prefixes.some((prefix) => name.startsWith(prefix));
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/scopes.js


class FolderSet {
    #members = new Set();
    #aboveMembers = new Set();
    constructor(folders = []) {
        for (const folder of folders)
            this.add(folder);
    }
    add(folder) {
        this.#members.add(folder);
        for (const above of (0,paths/* foldersUpFrom */.tD)(folder))
            this.#aboveMembers.add(above);
    }
    nearest(folder) {
        for (const above of (0,paths/* foldersUpFrom */.tD)(folder))
            if (this.#members.has(above))
                return above;
        return undefined;
    }
    isInLineWith(folder) {
        return this.#aboveMembers.has(folder) || this.nearest(folder) !== undefined;
    }
}
class NameIndex {
    #folders = new Map();
    add(name, folder) {
        (0,collections/* getOrCreate */.I)(this.#folders, name, () => new FolderSet()).add(folder);
    }
    holdsFor(name, scope) {
        return this.#folders.get(name)?.isInLineWith(scope ?? '') ?? false;
    }
    holdsAbove(name, path) {
        return this.#folders.get(name)?.nearest((0,paths/* folderOf */.yS)(path)) !== undefined;
    }
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/tools.js



const SUPPLIERS = [
    { names: /^PUBLIC_URL$/, marker: 'package.json', holding: /"react-scripts"\s*:/ },
    { names: /^(?:CONTEXT|BRANCH|PULL_REQUEST|REVIEW_ID|COMMIT_REF|URL|DEPLOY_(?:PRIME_)?URL)$/, marker: 'netlify.toml' },
];
const BARE_PUBLIC_PREFIX = {
    names: /^PUBLIC_/,
    marker: 'package.json',
    holding: /"(?:@sveltejs\/kit|astro)"\s*:\s*"(?!astro\b)/,
};
const PUBLIC_NAME = new RegExp(`^${roles/* PUBLIC_PREFIX */.Jy.source}`);
const SET_FOR_BUILD_SCRIPTS = /^(?:TARGET|HOST|PROFILE|OPT_LEVEL|NUM_JOBS|RUSTC|DOCS_RS|DEP_\w+)$/;
async function projectsUsing({ marker, holding }, repository) {
    const projects = new FolderSet();
    for (const { path } of repository.files.filter((file) => (0,paths/* nameOf */.Vb)(file.path) === marker)) {
        const isUsed = !holding || (await repository.derive(path, holding.source, ({ text }) => holding.test(text)));
        if (isUsed)
            projects.add((0,paths/* folderOf */.yS)(path));
    }
    return projects;
}
async function findTools(names, repository) {
    const projects = new Map();
    for (const tool of [...SUPPLIERS, BARE_PUBLIC_PREFIX]) {
        if (names.some((name) => tool.names.test(name)))
            projects.set(tool, await projectsUsing(tool, repository));
    }
    return {
        supplies: (name, path) => ((0,paths/* nameOf */.Vb)(path) === 'build.rs' && SET_FOR_BUILD_SCRIPTS.test(name)) ||
            SUPPLIERS.some((tool) => tool.names.test(name) && projects.get(tool)?.nearest((0,paths/* folderOf */.yS)(path)) !== undefined),
        publicPrefixOf: (name, path) => PUBLIC_NAME.exec(name)?.[0] ??
            (projects.get(BARE_PUBLIC_PREFIX)?.isInLineWith((0,paths/* folderOf */.yS)(path))
                ? BARE_PUBLIC_PREFIX.names.exec(name)?.[0]
                : undefined),
    };
}

var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/auditors/env-drift/pending-keys.js


function wordOf({ name }) {
    return name.toLowerCase();
}
class PendingKeys {
    keys;
    #at = new Map();
    #below = new Map();
    constructor(keys) {
        this.keys = new Set(keys);
        for (const key of keys) {
            const home = (0,paths/* folderOf */.yS)(key.at.file);
            for (const folder of (0,paths/* foldersUpFrom */.tD)(home)) {
                const byWord = (0,collections/* getOrCreate */.I)(folder === home ? this.#at : this.#below, folder, () => new Map());
                (0,collections/* getOrCreate */.I)(byWord, wordOf(key), () => []).push(key);
            }
        }
    }
    hasAnyFor(scope) {
        for (const byWord of this.#inLineWith(scope)) {
            for (const [word, keys] of byWord) {
                if (keys.some((key) => this.keys.has(key)))
                    return true;
                byWord.delete(word);
            }
        }
        return false;
    }
    settle(word, scope) {
        for (const byWord of this.#inLineWith(scope)) {
            for (const key of byWord.get(word) ?? [])
                this.keys.delete(key);
            byWord.delete(word);
        }
    }
    #inLineWith(scope) {
        const atOrAbove = Array.from((0,paths/* foldersUpFrom */.tD)(scope), (folder) => this.#at.get(folder));
        return [...atOrAbove, this.#below.get(scope)].filter((byWord) => byWord !== undefined);
    }
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/unmentioned.js






const NOT_SEARCHED = /\.(?:md[xc]?|markdown|png|jpe?g|gif|webp|avif|ico|svg|woff2?|[ot]tf|eot|mp[34]|webm|pdf|zip|gz|jar)$/i;
const CONFIGURATION = /env|config|setting|docker|compose|schema|constant|application|makefile|turbo|\.sh$|^\.github\//i;
const BULK_DATA = /\.(?:json|lock|csv|txt|snap|map|po|s?css)$|-lock\./i;
const LONGEST_KEY = 200;
function rankOf(path, { holdsKeyword }) {
    if (holdsKeyword(path))
        return 0;
    if (CONFIGURATION.test((0,paths/* nameOf */.Vb)(path)))
        return 1;
    if (BULK_DATA.test(path))
        return 5;
    if (isAmongTests(path))
        return 4;
    return CONFIGURATION.test(path) ? 2 : 3;
}
function isSearched(path) {
    const kind = dotenvKindOf((0,paths/* nameOf */.Vb)(path));
    return kind !== 'template' && kind !== 'env-file' && !NOT_SEARCHED.test(path);
}
function searchOrder({ files }, hints) {
    const ranks = (0,collections/* groupBy */.$)(files.map(({ path }) => path).filter(isSearched), (path) => rankOf(path, hints));
    return [...ranks].sort(([a], [b]) => a - b).flatMap(([, paths]) => paths);
}
function wordSearch(keys, repository) {
    const words = [...new Set(Array.from(keys, wordOf))];
    const find = wordFinder(words);
    const key = `mentions ${(0,external_node_crypto_.createHash)('sha256').update(words.join(' ')).digest('hex')}`;
    return { size: keys.size, wordsIn: (path) => repository.derive(path, key, ({ bytes }) => find(bytes)) };
}
async function unmentioned(keys, hints, repository) {
    const pending = new PendingKeys(keys.filter(({ name }) => name.length <= LONGEST_KEY));
    if (pending.keys.size === 0)
        return [];
    let search = wordSearch(pending.keys, repository);
    for (const path of searchOrder(repository, hints)) {
        const scope = hints.scopeOf(path) ?? '';
        if (!pending.hasAnyFor(scope))
            continue;
        for (const word of (await search.wordsIn(path)) ?? [])
            pending.settle(word, scope);
        if (pending.keys.size === 0)
            break;
        if (pending.keys.size <= search.size / 2)
            search = wordSearch(pending.keys, repository);
    }
    return [...pending.keys];
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/model.js











const model_define = (0,rule/* ruleDefiner */.m)();
function defineRule(rule) {
    return model_define({
        ...rule,
        *check(model, context) {
            for (const hit of rule.check(model, context))
                yield isFixture((0,source_file/* locate */.x5)(hit.at).file) ? { ...hit, severity: 'info' } : hit;
        },
    });
}
async function readComposeFiles(repository) {
    const paths = repository.files.map(({ path }) => path).filter(isCompose);
    if (paths.length === 0)
        return [];
    const { readCompose } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5589), __webpack_require__.e(8236)]).then(__webpack_require__.bind(__webpack_require__, 68236));
    const composes = [];
    for (const path of paths) {
        const compose = await repository.derive(path, 'compose', readCompose);
        if (!compose)
            continue;
        const { reads, settings } = compose;
        composes.push({ ...compose, reads: mayHoldReads(path) ? reads : [], settings: isFixture(path) ? [] : settings });
    }
    return composes;
}
function documentedBy(dotenvs, facts) {
    const forScopes = new NameIndex();
    const forFolders = new NameIndex();
    for (const { kind, path, entries, optional } of dotenvs) {
        const index = kind === 'template' ? forScopes : forFolders;
        for (const name of [...entries.map((entry) => entry.name), ...optional])
            index.add(name, (0,paths/* folderOf */.yS)(path));
    }
    for (const [path, file] of facts) {
        if (file.kind === 'source')
            for (const name of file.supplied)
                forScopes.add(name, (0,paths/* folderOf */.yS)(path));
    }
    return ({ name, scope, at }) => forScopes.holdsFor(name, scope) ||
        (scope === undefined ? forFolders.holdsFor(name, scope) : forFolders.holdsAbove(name, at.file));
}
function keysNotInUse(dotenvs, uses, scopeOf) {
    const used = new NameIndex();
    for (const { name, at } of uses)
        used.add(name.toLowerCase(), scopeOf(at.file) ?? '');
    for (const { name, expands, at } of dotenvs.flatMap(({ entries }) => entries)) {
        for (const expanded of expands)
            if (expanded !== name)
                used.add(expanded.toLowerCase(), scopeOf(at.file) ?? '');
    }
    return dotenvs
        .flatMap(({ kind, entries }) => (kind === 'template' ? entries : []))
        .filter(({ name, at }) => !used.holdsFor(name.toLowerCase(), (0,paths/* folderOf */.yS)(at.file)));
}
async function buildModel(facts, repository) {
    const files = [...facts.values()];
    const composes = await readComposeFiles(repository);
    const untracked = new Set(repository.files.filter(({ tracked }) => !tracked).map(({ path }) => path));
    const withFixtures = files
        .filter((file) => 'entries' in file)
        .filter(({ kind, path }) => kind === 'template' || !untracked.has(path));
    const dotenvs = withFixtures.filter(({ path }) => !isFixture(path));
    const templates = new Map();
    for (const { kind, path } of dotenvs) {
        if (kind === 'template')
            templates.set(path, await repository.derive(path, 'file', (file) => file));
    }
    const scopes = new FolderSet([...templates.keys()].map(paths/* folderOf */.yS));
    const scopeOf = (path) => scopes.nearest((0,paths/* folderOf */.yS)(path));
    const reads = [...files, ...composes]
        .flatMap((file) => ('reads' in file ? file.reads : []))
        .map((read) => ({ ...read, scope: scopeOf(read.at.file) }))
        .sort((a, b) => (0,core_location/* compareLocations */.Qr)(a.at, b.at));
    const settings = [...files, ...composes].flatMap((file) => ('settings' in file ? file.settings : []));
    const isQuiet = quietNames(repository.settings.ignoreEnv);
    const isDocumented = documentedBy(dotenvs, facts);
    const maybeDead = keysNotInUse(dotenvs, [...reads, ...settings], scopeOf).filter(({ name }) => !isQuiet(name));
    const names = [...reads, ...dotenvs.flatMap(({ entries }) => entries)].map(({ name }) => name);
    const tools = await findTools(names, repository);
    const envFiles = composes.flatMap((compose) => compose.envFiles);
    return {
        dotenvs: withFixtures.filter(({ kind }) => kind !== 'named'),
        templates,
        reads,
        undocumented: reads.filter((read) => !isDocumented(read) && !isQuiet(read.name) && !tools.supplies(read.name, read.at.file)),
        deadKeys: await unmentioned(maybeDead, { scopeOf, holdsKeyword: (path) => facts.has(path) }, repository),
        settingFor: settingFinder(settings, scopeOf),
        composeProblems: composes.flatMap(({ problems }) => problems),
        missingEnvFiles: await missingEnvFiles(envFiles, repository),
        scopeOf,
        tools,
    };
}

var wording = __webpack_require__(60258);
var ciphertext = __webpack_require__(73151);
;// CONCATENATED MODULE: ./build/auditors/env-drift/real-value.js

const MIN_LENGTH = 12;
const STAND_INS = {
    number: /^[\d.,_-]+$/,
    rootedPath: /^(?:\.{1,2}|~|[A-Za-z]:|\/Users)[/\\]/,
    path: /^[a-z\d_.-]*\/[a-z\d_./-]*$|^[\w./-]+\.(?:pem|key|crt|pub|p8|p12|pfx|jks|json|txt)$/,
    reference: /\$[{(]|^\$[A-Za-z_]\w*$|\{\{|^%[\w.():]+%/,
    hint: /^<[^]*>$|^\[[^]*\]$/,
    placeholder: /change|example|your|replace|dummy|xxx|todo|placeholder/i,
    description: /^(?=.*(?:password|secret|token|random))[a-z ._-]+\d{0,4}!?$/i,
    development: /^(?=(?:[a-z]+\d{0,4}[ ._-])+[a-z]*\d{0,8}!?$).*(?<![a-z])(?:dev|develop|development|local|localhost|test|testing|demo|sample|fake|mock|insecure|unsafe|default)(?![a-z])/i,
    vaultPointer: /^(?:vault|arn):/,
};
const URL_START = /^[a-z][a-z\d+.:-]*:\/\//i;
const LOCAL_HOST = /^(?:[^.]*|127\.[\d.]+|0\.0\.0\.0|host\.docker\.internal|.*\.localhost)$/i;
function isRealValue(value) {
    if (value.length < MIN_LENGTH || URL_START.test(value) || (0,ciphertext/* isCiphertext */.z)(value))
        return false;
    return !Object.values(STAND_INS).some((standIn) => standIn.test(value));
}
function remotePasswordOf(value) {
    const scheme = URL_START.exec(value)?.[0];
    if (!scheme)
        return undefined;
    const [authority = ''] = value.slice(scheme.length).split(/[/?]/, 1);
    const at = authority.lastIndexOf('@');
    const colon = authority.indexOf(':');
    const [host = ''] = authority.slice(at + 1).split(':', 1);
    return colon >= 0 && colon < at && !LOCAL_HOST.test(host) ? authority.slice(colon + 1, at) : undefined;
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/committed-file.js




const SECRET_NAME = /(?:^|_)(?:SECRET|PASSWORD|TOKEN|KEY)(?:_|$)/i;
const ABOUT_A_SECRET = /_(?:NAME|PREFIX|HEADER|TYPE|ALGORITHM|ISSUER|AUDIENCE|PATH|FILE)$/i;
const PUBLIC_KEY = /(?:PUBLIC|PUBLISHABLE|SITE)_KEY/i;
function holdsCredential({ name, value = '' }) {
    if (PUBLIC_KEY.test(name) || ABOUT_A_SECRET.test(name))
        return false;
    return (SECRET_NAME.test(name) && isRealValue(value)) || isRealValue(remotePasswordOf(value) ?? '');
}
const committedFile = defineRule({
    id: 'env/committed-file',
    severity: 'warn',
    summary: 'A tracked env file holds what looks like a real credential',
    why: 'Everyone who can read the repository or its history has the value. Listing the file in `.gitignore` does not untrack it.',
    remedy: 'Rotate the values, untrack the file with `git rm --cached`, list it in `.gitignore`, and commit a template in its place.',
    details: 'Reported once for each file. A value counts when its key holds the word SECRET, PASSWORD, TOKEN or KEY, or when it is the password of a URL to another machine, and it has 12 or more characters that are no number, path, reference, placeholder or ciphertext. Plain words that say they are for development, such as `dev_cookie_key`, do not count. Templates, public keys and keys with a public prefix stay quiet. A file that is named or placed for tests or as an example, such as `.env.test`, is info.',
    confidential: true,
    tags: ['CWE-798'],
    examples: {
        bad: { '.env': 'SESSION_SECRET=purple-walrus-on-a-train\n' },
        good: { '.env': 'SESSION_SECRET=change-me-before-deploying\n' },
    },
    *check({ dotenvs, tools }) {
        for (const { kind, path, entries } of dotenvs) {
            if (kind !== 'env-file')
                continue;
            const severity = ['test', 'sample', 'copied'].includes((0,roles/* roleOf */.kp)(path).role) ? 'info' : 'warn';
            for (const { name, at, value } of entries.filter(holdsCredential)) {
                if (tools.publicPrefixOf(name, path))
                    continue;
                const message = `This env file is committed, and ${name} holds what looks like a real credential.`;
                yield {
                    at,
                    severity,
                    message,
                    identity: [name],
                    secret: remotePasswordOf(value ?? '') ?? value,
                    privateIdentity: `${name}=${value ?? ''}`,
                    group: { key: [path], message: (count) => `${message} It has ${(0,wording/* plural */.LS)(count - 1, 'other such key')}.` },
                };
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/compose.js


const SERVICE = 'services:\n  web:\n    image: shop/web:1.4\n';
const invalidCompose = defineRule({
    id: 'env/invalid-compose',
    severity: 'error',
    summary: 'A Compose file does not parse',
    why: 'Compose refuses the file, so none of its services starts.',
    remedy: 'Correct the YAML at this line. `docker compose config` shows the file as Compose reads it.',
    details: 'Covers bad YAML, a repeated key, an alias with no anchor, and a top level that is not a mapping. Anchors, `<<` merges, `!reset`, `!override` and an empty file are valid. Fixtures, Ansible task lists, and files with Jinja, ERB or Go template tags are left alone. In a folder of documentation it is a warning.',
    confidential: true,
    examples: {
        bad: { 'compose.yml': `${SERVICE}    environment:\n      ROLE: web\n    environment:\n      TIER: prod\n` },
        good: { 'compose.yml': `${SERVICE}    environment:\n      ROLE: web\n      TIER: prod\n` },
    },
    *check({ composeProblems }) {
        for (const { at, message } of composeProblems) {
            const severity = (0,roles/* roleOf */.kp)(at.file).kind === 'documentation' ? 'warn' : 'error';
            yield { at, severity, message: `Compose cannot read this file: ${message}.`, identity: [message] };
        }
    },
});
const missingEnvFile = defineRule({
    id: 'env/missing-env-file',
    severity: 'warn',
    summary: 'A Compose service loads an env file that the repository does not provide',
    why: 'Compose stops when an `env_file` is missing, and nothing tells a newcomer to create this one or what to put in it.',
    remedy: 'Correct the path, add a template beside it (such as `web.env.example`), or mark it `required: false`.',
    details: 'A file that `.gitignore` lists, or that has a template, is one that each user makes, and stays quiet. So does a path that is interpolated, absolute or outside the repository.',
    examples: {
        bad: { 'compose.yml': `${SERVICE}    env_file: web.env\n` },
        good: { 'compose.yml': `${SERVICE}    env_file: web.env\n`, 'web.env.example': '# LOG_LEVEL=info\n' },
    },
    *check({ missingEnvFiles }) {
        for (const { path, at } of missingEnvFiles) {
            yield {
                at,
                message: `The env file ${path} does not exist, is not git-ignored and has no template.`,
                identity: [path],
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/dead-template.js

const deadTemplate = defineRule({
    id: 'env/dead-template',
    severity: 'info',
    summary: 'A template lists a variable that nothing mentions',
    why: 'People spend time finding a value, sometimes a credential, for a setting that has no effect.',
    remedy: 'Remove the key. If a library or an image reads it, list it in `ignoreEnv`.',
    details: "Any mention of the key as a whole word, in any case, keeps it alive: code, a schema, a Dockerfile, a script, a test, or `${KEY}` in another value. Markdown, env files and the folders of a sibling's template are not searched. Keys that are commented out and platform names stay quiet.",
    confidential: true,
    examples: {
        bad: { '.env.example': 'SEARCH_URL=\nOLD_SEARCH_HOST=\n', 'search.js': 'connect(process.env.SEARCH_URL);\n' },
        good: { '.env.example': 'SEARCH_URL=\n', 'search.js': 'connect(process.env.SEARCH_URL);\n' },
    },
    *check({ deadKeys }) {
        for (const { name, at } of deadKeys) {
            yield {
                at,
                message: `${name} is listed here, but no code or configuration mentions it.`,
                identity: [name],
                group: { key: [at.file, name] },
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/duplicate-key.js

const duplicateKey = defineRule({
    id: 'env/duplicate-key',
    severity: 'warn',
    summary: 'An env file sets one key to two values',
    why: 'Only one of the values takes effect, and loaders disagree on which. Someone who edits the other line sees no change.',
    remedy: 'Keep one line, and comment out the alternative.',
    details: 'Covers templates and tracked env files. It stays quiet when the values are equal, when the later one builds on the earlier (`FLAGS="$FLAGS -v"`), and in a file whose lines a shell or a template engine chooses between.',
    confidential: true,
    examples: {
        bad: { '.env.example': 'LOG_LEVEL=info\nLOG_LEVEL=debug\n' },
        good: { '.env.example': 'LOG_LEVEL=info\n# LOG_LEVEL=debug\n' },
    },
    *check({ dotenvs }) {
        for (const { entries } of dotenvs.filter(({ hasLogic }) => !hasLogic)) {
            const latest = new Map();
            for (const entry of entries) {
                const { name, at, value, expands } = entry;
                if (value === undefined)
                    continue;
                const earlier = latest.get(name);
                latest.set(name, entry);
                if (!earlier || earlier.value === value || expands.includes(name))
                    continue;
                yield {
                    at,
                    message: `${name} is already set to another value on line ${earlier.at.line}.`,
                    related: [{ at: earlier.at, label: 'set here first' }],
                    identity: [name],
                };
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/invalid-template.js

const PROBLEMS = {
    'unclosed-quote': {
        message: (key) => `The quote that opens the value of ${key} is not closed.`,
        suggestion: 'Close the quote, and escape any quote of the same kind inside the value.',
    },
    'conflict-marker': {
        message: () => 'The template holds the markers of an unresolved merge conflict.',
        suggestion: 'Keep the right lines and remove the markers.',
    },
    'not-a-key': {
        message: () => 'This line is neither `KEY=value` nor a comment.',
        suggestion: 'Write it as `KEY=value`, or start it with `#`. Put a value of several lines in quotes.',
    },
};
const invalidTemplate = defineRule({
    id: 'env/invalid-template',
    severity: 'warn',
    summary: 'A template does not parse',
    why: 'Everyone who copies the template gets the fault. Some loaders refuse the file; others drop the line, or take the keys below an open quote as part of its value.',
    remedy: 'Make each line a `KEY=value`, a comment or part of a quoted value.',
    details: 'Reports a quote that is not closed, merge-conflict markers, and lines that are no key, the last two once for each file. The other lines still document their keys. Section headings, `;` and `//` comments, `KEY: value`, continued lines, and the statements of a shell or a template engine stay quiet.',
    confidential: true,
    examples: {
        bad: { '.env.example': 'APP_NAME="Shop\nAPP_URL=http://localhost\n' },
        good: { '.env.example': 'APP_NAME="Shop"\nAPP_URL=http://localhost\n' },
    },
    *check({ dotenvs }) {
        for (const { path, problems } of dotenvs.filter(({ kind }) => kind === 'template')) {
            for (const { kind, at, key = '' } of problems) {
                const { message, suggestion } = PROBLEMS[kind];
                const group = kind === 'unclosed-quote' ? undefined : { key: [path, kind] };
                yield { at, message: message(key), suggestion, identity: [kind, key], group };
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/no-template.js


const NAMES_SHOWN = 5;
const noTemplate = defineRule({
    id: 'env/no-template',
    severity: 'info',
    summary: 'Code reads environment variables and has no template',
    why: 'Without a template, the only list of what the program needs is its source, and nothing can check that the list is complete.',
    remedy: 'Add a `.env.example` that lists each variable, with no secret values.',
    details: 'Reported once for the repository. It counts the names that are read outside every folder with a template, and that no template or tracked env file holds.',
    examples: {
        bad: { 'app.py': 'import os\n\nurl = os.environ["DATABASE_URL"]\n' },
        good: { '.env.example': 'DATABASE_URL=\n', 'app.py': 'import os\n\nurl = os.environ["DATABASE_URL"]\n' },
    },
    *check({ undocumented }) {
        const reads = undocumented.filter(({ scope }) => scope === undefined);
        const names = [...new Set(reads.map(({ name }) => name))];
        const shown = names.slice(0, NAMES_SHOWN);
        if (names.length > NAMES_SHOWN)
            shown.push(`${names.length - NAMES_SHOWN} more`);
        const message = `No template lists ${(0,wording/* plural */.LS)(names.length, 'variable')} that the code reads: ${(0,wording/* listOf */.c3)(shown, 'and')}.`;
        for (const { name, at } of reads)
            yield { at, message, identity: [name], group: { key: [] } };
    },
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/public-secret.js


const SERVER_SECRET = /(?:SECRET|SECRET_KEY|SECRET_ACCESS_KEY|PRIVATE_KEY|PASSWORD|SERVICE_ROLE_KEY|DATABASE_URL|(?:OPENAI|ANTHROPIC)_API_KEY)$/;
const SWITCH = /_(?:ENABLED?|DISABLED?|SHOW|HIDE|ALLOW(?:ED)?|REQUIRED?|USE|HAS)_/;
const FIREBASE_DATABASE = /FIREBASE\w{0,40}_DATABASE_URL$/;
function namesSecret({ name }) {
    return SERVER_SECRET.test(name) && !SWITCH.test(name) && !FIREBASE_DATABASE.test(name);
}
const publicSecret = defineRule({
    id: 'env/public-secret',
    severity: 'warn',
    summary: 'A server secret has a prefix that ships it to the browser',
    why: 'Bundlers write the value of a variable with a public prefix into the JavaScript that every visitor downloads.',
    remedy: 'Drop the prefix, read the variable in server code only, and rotate the value if it was ever deployed.',
    details: 'The prefixes are `NEXT_PUBLIC_`, `VITE_`, `REACT_APP_`, `EXPO_PUBLIC_`, `NUXT_PUBLIC_`, `GATSBY_` and `VUE_APP_`, and `PUBLIC_` in a SvelteKit or Astro project. Reported once for each name and scope: at the first read, or at the key if nothing reads it. Anonymous, publishable and site keys stay quiet, as do switches such as `VITE_DISABLE_PASSWORD`.',
    confidential: true,
    tags: ['CWE-200'],
    examples: {
        bad: { 'src/pay.ts': 'createClient(process.env.NEXT_PUBLIC_STRIPE_SECRET_KEY);\n' },
        good: { 'src/pay.ts': 'createClient(process.env.STRIPE_SECRET_KEY);\n' },
    },
    *check({ reads, dotenvs, scopeOf, tools }) {
        const secretReads = reads.filter(namesSecret);
        const read = new NameIndex();
        for (const { name, scope = '' } of secretReads)
            read.add(name, scope);
        const unreadKeys = dotenvs
            .flatMap(({ entries }) => entries.filter(namesSecret))
            .filter(({ name, at }) => !read.holdsFor(name, scopeOf(at.file)));
        for (const { name, at } of [...secretReads, ...unreadKeys]) {
            const prefix = tools.publicPrefixOf(name, at.file);
            if (!prefix)
                continue;
            yield {
                at,
                message: `${name} is named like a server secret, but the prefix ${prefix} ships its value to every browser.`,
                identity: [name],
                group: { key: [scopeOf(at.file) ?? '', name] },
            };
        }
    },
});

var fix = __webpack_require__(78601);
;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/undocumented.js






const MAX_SEPARATE_NAMES = 5;
const SCRIPT_FOLDER = /(?:^|\/)scripts?\/|^(?:tools|bench|hack)\//;
function isNeeded({ hasFallback, at: { file } }) {
    return !hasFallback && !SCRIPT_FOLDER.test(file) && !['test', 'sample'].includes((0,roles/* roleOf */.kp)(file).role);
}
function documentingFix(name, template, { templates, undocumented: reads }) {
    const file = templates.get(template);
    if (!file || !/^[A-Za-z_]\w*$/.test(name))
        return (0,fix/* decline */.B)('The name cannot be written as a plain key.');
    const { text } = file;
    const isOptional = reads.some((read) => read.name === name && read.hasFallback);
    const line = `${isOptional ? '# ' : ''}${/^export /m.test(text) ? 'export ' : ''}${name}=`;
    const edit = { at: file.span(text.length), text: text === '' || text.endsWith('\n') ? `${line}\n` : `\n${line}` };
    return { title: `Add ${name} to ${template}`, edits: [edit] };
}
const undocumented = defineRule({
    id: 'env/undocumented',
    severity: 'warn',
    summary: 'Code reads an environment variable that no template lists',
    why: 'Whoever sets the project up from its template will not know that the variable exists, and finds out when the program fails or quietly runs on a default.',
    remedy: 'Add the variable to the nearest template. Write an optional one as a comment: `# NAME=default`.',
    fixes: '`ci-guard fix` adds it with no value, and as a comment if the code has a fallback, which an empty value would replace.',
    details: 'Reported once for each name and scope, at the first read that has no fallback. If every read has one, or lies in a script, an example or a test’s helper, it is info, unless a config or a policy gives this rule a level. A template that lacks more than five needed names has one finding, with the other reads as related places. A second name, as in `A || B`, and a switch, as in `if (X)` or `X === "on"`, count as having a fallback. A scope is a folder that has a template; templates in it, above it and below it count, and so do tracked env files above the read. A fallback in the code, or a value in a Dockerfile or Compose file, documents nothing, but the message mentions it. Tests, platform names, names that the build supplies and those in `ignoreEnv` stay quiet.',
    levelCoversAll: true,
    examples: {
        bad: { '.env.example': 'DATABASE_URL=\n', 'src/cache.ts': 'connect(process.env.REDIS_URL);\n' },
        good: { '.env.example': 'DATABASE_URL=\nREDIS_URL=\n', 'src/cache.ts': 'connect(process.env.REDIS_URL);\n' },
    },
    *check(model) {
        const templates = model.dotenvs.filter(({ kind }) => kind === 'template');
        const templatesByScope = (0,collections/* groupBy */.$)(templates, ({ path }) => (0,paths/* folderOf */.yS)(path));
        const fixes = new Map();
        const neededByScope = (0,collections/* groupBy */.$)(model.undocumented.filter(isNeeded), ({ scope }) => scope);
        const lacking = new Map([...neededByScope].map(([scope, reads]) => [scope, new Set(reads.map(({ name }) => name))]));
        for (const read of model.undocumented) {
            const { name, at, scope, hasFallback } = read;
            if (scope === undefined)
                continue;
            const nearest = templatesByScope.get(scope);
            if (!nearest)
                continue;
            const [{ path: template }] = nearest;
            const setting = isCompose(at.file) ? undefined : model.settingFor(name, scope);
            const sentences = [`${name} is read here, but ${template} does not list it.`];
            if (hasFallback)
                sentences.push('The code has a fallback for it.');
            if (setting)
                sentences.push(`The deployment sets it in ${setting.at.file}.`);
            const needed = lacking.get(scope);
            const isOneOfMany = needed?.has(name) === true && needed.size > MAX_SEPARATE_NAMES;
            if (isOneOfMany)
                sentences.push(`In all it lacks ${needed.size} variables that the code needs.`);
            yield {
                at,
                severity: isNeeded(read) ? 'warn' : 'info',
                message: sentences.join(' '),
                suggestion: `Add \`${hasFallback ? '# ' : ''}${name}=\` to ${template}.`,
                identity: [name],
                group: { key: [template, name] },
                subject: isOneOfMany ? { key: `undocumented in ${template}`, label: `reads ${name}` } : undefined,
                fix: () => (0,collections/* getOrCreate */.I)(fixes, `${template}\0${name}`, () => documentingFix(name, template, model)),
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/index.js











const auditor = {
    rules: [
        undocumented,
        noTemplate,
        deadTemplate,
        duplicateKey,
        invalidTemplate,
        committedFile,
        publicSecret,
        invalidCompose,
        missingEnvFile,
    ],
    reach: 'project',
    wants: (path) => readerOf(path) !== undefined || isCompose(path),
    read: (file) => readerOf(file.path)?.(file),
    model: buildModel,
};


}),

71818:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  b: () => (checkSettingsSize),
  k: () => (checkVariables)
});
var _core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23291);

const MAX_SETTINGS_BYTES = 1024 * 1024;
const MAX_VARIABLES = 10_000;
function checkSettingsSize({ bytes }) {
    (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(bytes.length, MAX_SETTINGS_BYTES, 'byte');
}
function checkVariables(count) {
    (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(count, MAX_VARIABLES, 'mention of an environment variable', 'mentions of environment variables');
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

78601:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  B: () => (decline)
});
const decline = (reason) => ({ declined: reason });


}),

96406:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  m: () => (ruleDefiner)
});
function ruleDefiner() {
    return (rule) => rule;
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


}),

73151:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  d: () => (isSealed),
  z: () => (isCiphertext)
});
const MIN_SEALED = 100;
const SEALED_REACH = 16 * 1024;
const STRUCTURES = [
    /^[A-Z]{2,8}[[(](?:[^]{16,}[\])]$|(?<=ENC[[(]))/, // an envelope with the tool's mark: ENC[…], ENC(…), EJ[…]
    /^\{?(?:enc(?:rypted)?|cipher(?:text)?|sealed|locked|kms|vault:v\d{1,3}|aes[\w-]{0,12})[:}]/i, // a label
    /^\$ANSIBLE_VAULT|^\{AQAAAB[\w+/=]{20}/, // Ansible; Jenkins
    /^[\w+/=]{16,4096}--[\w+/=]{16}--[\w+/=]{24}$/, // Rails: data, nonce and tag
    /^eyJ[\w-]{16,512}\.[\w-]{0,1024}\.[\w-]{16,24}\.[\w-]{1,4096}\.[\w-]{16,}$/, // a JWE's five parts
    /^(?:U2FsdGVkX1|YWdlLWVuY3J5cHRpb24|eyJpdiI6)/, // OpenSSL's `Salted__`; age; Laravel's `{"iv":`
    /^(?:gAAAAA|CfDJ8|AQAAANCMnd8|AQIAA\w{3}AAAApAAA)/, // Fernet; ASP.NET and Windows data protection; a wrapped Windows key
    /^(?:AQIC|Ci[QU]A[\w+/]{76}|Ag[\w+/]{680})/, // AWS KMS; Google Cloud KMS; a SealedSecret
];
function isCiphertext(value) {
    return STRUCTURES.some((structure) => structure.test(value));
}
function isSealed(subject, { start, end }) {
    if (end - start < MIN_SEALED)
        return false;
    const before = subject.before(start, SEALED_REACH);
    const section = before.lastIndexOf('encryptedData');
    return section >= 0 && !/\n---|\btemplate:/.test(before.slice(section));
}


}),

91288:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  m: () => (KeywordMatcher)
});
const SYMBOL = 0x1f;
const GRAM = 4;
const BLOCK = 10;
const slotOf = (gram) => Math.imul(gram & 0x1f1f1f1f, -0x61c8864f) >>> 12;
const SLOTS = 2 ** (32 - 12);
function nextSuspect(view, filter, from, length) {
    let at = from;
    for (const last = length - BLOCK; at <= last; at += 8) {
        const hits = filter[slotOf(view.getInt32(at, true))] |
            filter[slotOf(view.getInt32(at + 2, true))] |
            filter[slotOf(view.getInt32(at + 4, true))] |
            filter[slotOf(view.getInt32(at + 6, true))];
        if (hits !== 0)
            break;
    }
    while (at + GRAM <= length && filter[slotOf(view.getInt32(at, true))] === 0)
        at += 2;
    return at;
}
function lower(byte) {
    return byte >= 0x41 && byte <= 0x5a ? byte | 0x20 : byte;
}
function pairOf(first, second) {
    return ((first & SYMBOL) << 5) | (second & SYMBOL);
}
class KeywordMatcher {
    #keywords;
    #ignoreCase;
    #filter = new Uint8Array(SLOTS);
    #byPair = new Array(pairOf(SYMBOL, SYMBOL) + 1).fill(undefined);
    constructor(keywords, { ignoreCase = false } = {}) {
        this.#ignoreCase = ignoreCase;
        this.#keywords = keywords.map((keyword) => Buffer.from(ignoreCase ? keyword.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase()) : keyword));
        this.#keywords.forEach((keyword, index) => {
            const [first, second] = [keyword[0], keyword[1]];
            if (first === undefined)
                return;
            for (let next = second ?? 0; next <= (second ?? SYMBOL); next++) {
                (this.#byPair[pairOf(first, next)] ??= []).push(index);
            }
            this.#admit(keyword, 0);
            this.#admit(keyword, keyword.length > GRAM ? 1 : -1);
        });
    }
    scan(bytes, visit) {
        const { length } = bytes;
        const view = new DataView(bytes.buffer, bytes.byteOffset, length);
        for (let from = 0, unchecked = 0; unchecked < length; from += 2) {
            from = nextSuspect(view, this.#filter, from, length);
            const end = Math.min(from + 2, length);
            for (let at = Math.max(unchecked, from - 1); at < end; at++) {
                const candidates = this.#byPair[pairOf(bytes[at], at + 1 < length ? bytes[at + 1] : 0)];
                if (candidates !== undefined && this.#visitAt(bytes, at, candidates, visit))
                    return;
            }
            unchecked = end;
        }
    }
    test(bytes) {
        let found = false;
        this.scan(bytes, () => (found = true));
        return found;
    }
    #admit(keyword, offset, place = 0, gram = 0) {
        const known = keyword[offset + place];
        for (let symbol = known ?? 0; symbol <= (known ?? SYMBOL); symbol++) {
            const longer = gram | (symbol << (8 * place));
            if (place === GRAM - 1)
                this.#filter[slotOf(longer)] = 1;
            else
                this.#admit(keyword, offset, place + 1, longer);
        }
    }
    #visitAt(bytes, at, candidates, visit) {
        for (const index of candidates) {
            if (this.#startsAt(bytes, at, this.#keywords[index]) && visit(index, at) === true)
                return true;
        }
        return false;
    }
    #startsAt(bytes, at, keyword) {
        if (at + keyword.length > bytes.length)
            return false;
        for (let offset = 0; offset < keyword.length; offset++) {
            const byte = bytes[at + offset];
            if ((this.#ignoreCase ? lower(byte) : byte) !== keyword[offset])
                return false;
        }
        return true;
    }
}


})

};
