"use strict";
exports.id = 4814;
exports.ids = [4814];
exports.modules = {

/***/ 36051:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ isFixture),
/* harmony export */   B2: () => (/* binding */ listTemplatedStems),
/* harmony export */   II: () => (/* binding */ checkVariableCount),
/* harmony export */   NJ: () => (/* binding */ isCompose),
/* harmony export */   bS: () => (/* binding */ checkSettingsSize),
/* harmony export */   fZ: () => (/* binding */ classifyDotenv),
/* harmony export */   g7: () => (/* binding */ mayHoldReads),
/* harmony export */   vt: () => (/* binding */ toStem)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6024);
// Tells the kinds of file apart by their paths, and sets the limits on what one file may hold.




const TEMPLATE_WORDS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .wordSet */ .dD)('example examples sample samples template tpl dist defaults schema');
/** The first group counts in the middle of a name too: `env.js.template` is a script, not a list of keys. */ const SOURCE_OR_DATA = /\.(?:[cm]?[jt]sx?|py|rb|php|sh|ps1|json[5c]?|ya?ml|toml|xml|ini|conf|html?)(?:\.|$)|\.(?:vue|svelte|astro|pyi|go|rs|java|kts?|cs|swift|dart|exs?|lua|nix|[ch]|[ch]pp|bash|zsh|fish|bat|cmd|tf|tfvars|hcl|sql|csv|mdx?|rst|adoc|snap|map|png|jpe?g|svg|pdf)$/;
/** Build output and type declarations. */ const GENERATED = /(?:^|\/)(?:(?:\.next|\.nuxt|\.output|\.svelte-kit|generated)\/|\.pnp\.)|\.(?:d\.[cm]?ts|min\.js)$/;
/** Env files, Compose files and Dockerfiles are written by hand, and the largest have some tens of kilobytes. */ const MAX_SETTINGS_BYTES = 1024 * 1024;
const MAX_VARIABLES = 10_000;
function splitName(fileName) {
    return fileName.toLowerCase().split(/[._-]/).filter(Boolean);
}
function classifyDotenv(fileName) {
    const name = fileName.toLowerCase();
    if (!name.includes('env') || SOURCE_OR_DATA.test(name)) return undefined;
    const words = splitName(name);
    if (words.includes('env') && words.some((word)=>TEMPLATE_WORDS.has(word))) return 'template';
    if (name === '.env' || name.startsWith('.env.')) return 'env-file';
    return name.endsWith('.env') ? 'named' : undefined;
}
/** A name's words in sorted order, so that `.env.web` and `web.env` have the same stem. */ function toStem(fileName) {
    return splitName(fileName).sort().join();
}
/** The stems of the files that this one is a template for, as `web.example.env` is for `web.env`. */ function listTemplatedStems(fileName) {
    const words = splitName(fileName).sort();
    return words.flatMap((word, index)=>TEMPLATE_WORDS.has(word) ? words.toSpliced(index, 1).join() : []);
}
function isCompose(path) {
    return (0,_knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isComposeName */ .Yr)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path)) && !/(?:^|\/)\.github\//.test(path);
}
/** A fixture may be broken on purpose, and documents nothing. */ function isFixture(path) {
    return (0,_knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .classifyCopyOrTest */ .Rh)(path) === 'fixture';
}
/** Reads in tests, type declarations, and generated or vendored code are not ones that the product needs. */ function mayHoldReads(path) {
    return !(0,_knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .MQ)(path) && !(0,_knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isCopiedPath */ .Yy)(path) && !GENERATED.test(path);
}
function checkSettingsSize({ bytes }) {
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(bytes.length, MAX_SETTINGS_BYTES, 'byte');
}
/** Limits the sum of a file's keys, reads and syntax errors, since each of them can become a finding. */ function checkVariableCount(count) {
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(count, MAX_VARIABLES, 'mention of an environment variable', 'mentions of environment variables');
}


/***/ }),

/***/ 54814:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditor: () => (/* binding */ auditor)
});

// EXTERNAL MODULE: ./build/auditors/env-drift/files.js
var env_drift_files = __webpack_require__(36051);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/core/rule.js
var rule = __webpack_require__(96406);
// EXTERNAL MODULE: ./build/core/source-file.js
var source_file = __webpack_require__(63076);
// EXTERNAL MODULE: ./build/knowledge/path-roles.js
var path_roles = __webpack_require__(6024);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
;// CONCATENATED MODULE: ./build/auditors/env-drift/deployment.js




const INSTRUCTION = /^[ \t]*(?:ENV|ARG)(?=[ \t])/i;
const WORD = /(?:"(?:[^"\\]|\\.)*"?|'[^']*'?|\\.|[^\s"'\\])+/g;
const NAME = /^[A-Za-z_]\w*(?==|$)/;
/** The names of every `ENV` and `ARG`. */ function readDockerfile(file) {
    (0,env_drift_files/* checkSettingsSize */.bS)(file);
    const settings = [];
    let state = 'between';
    for(let number = 1; number <= file.lineCount; number++){
        const line = file.line(number);
        if (/^\s*(?:#|$)/.test(line)) continue;
        const instruction = state === 'between' ? INSTRUCTION.exec(line)?.[0] ?? '' : '';
        if (state === 'between') state = instruction ? 'first-word' : 'other';
        for (const { 0: word, index } of line.slice(instruction.length).matchAll(WORD)){
            if (state === 'other') break;
            const name = NAME.exec(word)?.[0];
            const start = file.lineSpan(number).start + instruction.length + index;
            if (name) settings.push({
                name,
                at: (0,source_file/* locate */.x5)(file.span(start, start + name.length))
            });
            // In the older form, `ENV NAME some value`, all the rest is the value.
            state = state === 'first-word' && !word.includes('=') ? 'other' : 'pairs';
        }
        if (!line.trimEnd().endsWith('\\')) state = 'between';
    }
    (0,env_drift_files/* checkVariableCount */.II)(settings.length);
    return settings;
}
/** Indexes the settings of one name, so that a look-up costs no more than the folder's depth. */ function indexByFolder(settings, findScope) {
    const firstWithin = new Map();
    const firstOfScope = new Map();
    for (const [position, { at }] of settings.entries()){
        for (const folder of (0,paths/* foldersUpFrom */.tD)((0,paths/* parentFolder */.he)(at.file)))(0,collections/* getOrCreate */.Ic)(firstWithin, folder, ()=>position);
        (0,collections/* getOrCreate */.Ic)(firstOfScope, findScope(at.file) ?? '', ()=>position);
    }
    return (scope)=>{
        const firsts = [
            firstWithin.get(scope),
            ...Array.from((0,paths/* foldersUpFrom */.tD)(scope), (above)=>firstOfScope.get(above))
        ];
        return settings[Math.min(...firsts.filter((position)=>position !== undefined))];
    };
}
function createSettingFinder(settings, findScope) {
    const byName = (0,collections/* groupBy */.$z)(settings, ({ name })=>name);
    const finders = new Map();
    return (name, scope)=>(0,collections/* getOrCreate */.Ic)(finders, name, ()=>indexByFolder(byName.get(name) ?? [], findScope))(scope);
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/dotenv.js


const LINE = /[^\n\r]+/g;
// Node's and Ruby's dotenv, and Compose, all take `KEY: value` as well.
const KEY = /^((?:export\s+)?)(\w(?:[\w.[\]-]|:(?=\w))*)(?:\s*[?:+]?=\s*|(?<![a-z]):(?:\s+|$))/;
// A word in mixed case is more likely prose, or a value that lost its key.
const BARE_KEY = /^((?:export\s+)?)([A-Z_][A-Z\d_]*|[a-z][a-z_]*)(?:\s+#.*)?$/;
const OPTIONAL_KEY = /^(?:#[#\s]*|(?:;|\/\/)\s*)(?:export\s+)?(\w[\w.-]*)\s*=/;
const CONFLICT_MARKER = /^(?:<{7}|>{7}|\|{7})(?: |$)/;
/** Comments, section headings and ruled lines. None of them can be a mistyped key. */ const DECORATION = /^(?:#|;|\/\/|\[[^\]=]*\]$|[-=*_~]+$)/;
/** A template tag or a shell statement. */ const LOGIC = /^(?:\{[{%#]|<%|%\{|(?:if|elif|case|for) .*(?:\bthen|\bin|\bdo|\])$|(?:then|else|fi|esac|done)$|set [-+]\w|(?:source|\.|unset) \S+$)/;
const EXPANDED_NAME = /(?<=\$\{?)[A-Za-z_]\w*/g;
const QUOTE = /^(?:"""|'''|```|["'`])/;
const END_OF_LINE = /[ \t]*(?:$|(?<=[ \t])#)/my;
/** The offset of the first unescaped `quote` from `start`, or -1. */ function findClosingQuote(text, quote, start) {
    let at = start;
    while(at < text.length && !text.startsWith(quote, at))at += text[at] === '\\' ? 2 : 1;
    return at < text.length ? at : -1;
}
/** A quoted value, which may run past `lineEnd`. Undefined when its quote is never closed. */ function readQuotedValue(text, quote, start, lineEnd) {
    const close = findClosingQuote(text, quote, start);
    // A quote on a later line with more text after it opens that line's own value.
    END_OF_LINE.lastIndex = close + quote.length;
    if (close >= 0 && (close < lineEnd || END_OF_LINE.test(text))) return [
        text.slice(start, close),
        close
    ];
    // The last backslash of "C:\data\" escapes nothing.
    const onLine = text.slice(start, lineEnd).lastIndexOf(quote);
    return onLine < 0 ? undefined : [
        text.slice(start, start + onLine),
        lineEnd
    ];
}
function readUnquotedValue(written) {
    const comment = written.search(/(?:^|\s)#/);
    return (comment < 0 ? written : written.slice(0, comment)).trim();
}
/** Reads what the common dotenv loaders accept. A malformed line is recorded in `problems`, and skipped. */ function parseDotenv(file) {
    (0,env_drift_files/* checkSettingsSize */.bS)(file);
    const { text } = file;
    const entries = [];
    const optional = [];
    const problems = [];
    let hasLogic = false;
    let valueEnd = -1;
    let continues = false;
    for (const { 0: raw, index } of text.matchAll(LINE)){
        const line = raw.trim();
        if (index <= valueEnd || line === '') continue;
        const start = index + raw.indexOf(line);
        const end = start + line.length;
        const report = (kind, from = start)=>problems.push({
                kind,
                at: (0,source_file/* locate */.x5)(file.span(from, end)),
                key: entries.at(-1)?.name
            });
        const isContinuation = continues;
        continues = line.endsWith('\\') && !line.startsWith('#');
        const assignment = KEY.exec(line);
        const key = assignment ?? (isContinuation ? null : BARE_KEY.exec(line));
        if (LOGIC.test(line)) hasLogic = true;
        else if (key) {
            const [head, prefix = '', name = ''] = key;
            const written = line.slice(head.length);
            const quote = QUOTE.exec(written)?.[0];
            const quoted = quote ? readQuotedValue(text, quote, start + head.length + quote.length, end) : undefined;
            const at = (0,source_file/* locate */.x5)(file.span(start + prefix.length, start + prefix.length + name.length));
            const value = assignment ? quoted?.[0] ?? readUnquotedValue(written) : undefined;
            entries.push({
                name,
                at,
                value,
                expands: value?.match(EXPANDED_NAME) ?? []
            });
            if (quoted) valueEnd = quoted[1];
            else if (quote) report('unclosed-quote', start + head.length);
        } else if (CONFLICT_MARKER.test(line)) report('conflict-marker');
        else if (DECORATION.test(line)) optional.push(...OPTIONAL_KEY.exec(line)?.slice(1) ?? []);
        else if (!isContinuation) report('not-a-key');
        (0,env_drift_files/* checkVariableCount */.II)(entries.length + optional.length + problems.length);
    }
    return {
        entries,
        optional,
        problems,
        hasLogic
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/knowledge/keywords.js
var keywords = __webpack_require__(98507);
;// CONCATENATED MODULE: ./build/auditors/env-drift/mentions.js
// Searches the repository for mentions of template keys, as whole words and in any case. It may have to open every file,
// so it starts with the likeliest ones and stops once every key has been found.






/** `KeywordMatcher` tries every word with the same start at each offset. Past this many words, a hash table is faster. */ const MAX_MATCHED_WORDS = 300;
const PIECE = /\w+|\W/y;
/** A mention in prose is not a use of the key, and media files hold no text. */ const NOT_SEARCHED = /\.(?:md[xc]?|markdown|png|jpe?g|gif|webp|avif|ico|svg|woff2?|[ot]tf|eot|mp[34]|webm|pdf|zip|gz|jar)$/i;
const CONFIGURATION = /env|config|setting|docker|compose|schema|constant|application|makefile|turbo|\.sh$|^\.github\//i;
const BULK_DATA = /\.(?:json|lock|csv|txt|snap|map|po|s?css)$|-lock\./i;
/** A longer key is a line of encoded data that happens to end in `=`. */ const MAX_KEY_LENGTH = 200;
function isWordByte(byte = 0) {
    const letter = byte | 0x20;
    return letter >= 0x61 && letter <= 0x7a || byte >= 0x30 && byte <= 0x39 || byte === 0x5f;
}
/** Whether no letter, digit or underscore touches these bytes. */ function isWholeWord(bytes, start, length) {
    return !isWordByte(bytes[start - 1]) && !isWordByte(bytes[start + length]);
}
function holdsWord(bytes, word) {
    for(let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at + word.length)){
        if (isWholeWord(bytes, at, word.length)) return true;
    }
    return false;
}
function createMatchingFinder(words) {
    const matcher = new keywords/* KeywordMatcher */.m(words, {
        ignoreCase: true
    });
    return (bytes)=>{
        const found = new Set();
        matcher.scan(bytes, (index, start)=>{
            const word = words[index];
            if (word && isWholeWord(bytes, start, word.length)) found.add(word);
        });
        return [
            ...found
        ];
    };
}
/** Ever longer slices from `start`, cut at word boundaries: `app.url` gives `app`, `app.` and `app.url`. */ function* listPrefixes(text, start) {
    for(let end = start; end < text.length;){
        PIECE.lastIndex = end;
        PIECE.test(text);
        end = PIECE.lastIndex;
        yield text.slice(start, end);
    }
}
function createHashingFinder(words) {
    // Looking the word up gives a string that is no slice of the file, which would keep all its text in memory.
    const wholes = new Map(words.map((word)=>[
            word,
            word
        ]));
    const prefixes = new Set(words.flatMap((word)=>[
            ...listPrefixes(word, 0)
        ]));
    return (bytes)=>{
        const found = new Set();
        const text = bytes.toString('latin1').toLowerCase();
        for (const { 0: run, index } of text.matchAll(/\w+/g)){
            if (!prefixes.has(run)) continue;
            for (const prefix of listPrefixes(text, index)){
                if (!prefixes.has(prefix)) break;
                const word = wholes.get(prefix);
                if (word && isWholeWord(bytes, index, word.length)) found.add(word);
            }
        }
        return [
            ...found
        ];
    };
}
/** The words are lower-case ASCII, and start with a letter, a digit or an underscore. */ function createWordFinder(words) {
    return words.length <= MAX_MATCHED_WORDS ? createMatchingFinder(words) : createHashingFinder(words);
}
function toWord({ name }) {
    return name.toLowerCase();
}
/** Template keys that no file has mentioned yet. Indexed by folder, so that a file is never checked for a sibling's keys. */ class PendingKeys {
    keys;
    #at = new Map();
    #below = new Map();
    constructor(keys){
        this.keys = new Set(keys);
        for (const key of keys){
            const home = (0,paths/* parentFolder */.he)(key.at.file);
            for (const folder of (0,paths/* foldersUpFrom */.tD)(home)){
                const byWord = (0,collections/* getOrCreate */.Ic)(folder === home ? this.#at : this.#below, folder, ()=>new Map());
                (0,collections/* getOrCreate */.Ic)(byWord, toWord(key), ()=>[]).push(key);
            }
        }
    }
    /** Whether a file in this scope could mention a key that is still pending. */ hasAnyFor(scope) {
        for (const byWord of this.#tablesFor(scope)){
            for (const [word, keys] of byWord){
                if (keys.some((key)=>this.keys.has(key))) return true;
                byWord.delete(word);
            }
        }
        return false;
    }
    /** Records that a file in this scope mentions a word. */ markMentioned(word, scope) {
        for (const byWord of this.#tablesFor(scope)){
            for (const key of byWord.get(word) ?? [])this.keys.delete(key);
            byWord.delete(word);
        }
    }
    #tablesFor(scope) {
        const atOrAbove = Array.from((0,paths/* foldersUpFrom */.tD)(scope), (folder)=>this.#at.get(folder));
        return [
            ...atOrAbove,
            this.#below.get(scope)
        ].filter((byWord)=>byWord !== undefined);
    }
}
/** Files with a lower rank are likelier to mention a key, and are searched first. */ function rankFile(path, { holdsKeyword }) {
    if (holdsKeyword(path)) return 0;
    if (CONFIGURATION.test((0,paths/* baseName */.Fl)(path))) return 1;
    if (BULK_DATA.test(path)) return 5;
    if ((0,path_roles/* isTestPath */.MQ)(path)) return 4;
    return CONFIGURATION.test(path) ? 2 : 3;
}
function isSearched(path) {
    const kind = (0,env_drift_files/* classifyDotenv */.fZ)((0,paths/* baseName */.Fl)(path));
    return kind !== 'template' && kind !== 'env-file' && !NOT_SEARCHED.test(path);
}
function listInSearchOrder({ files }, hints) {
    const ranks = (0,collections/* groupBy */.$z)(files.map(({ path })=>path).filter(isSearched), (path)=>rankFile(path, hints));
    return [
        ...ranks
    ].sort(([a], [b])=>a - b).flatMap(([, paths])=>paths);
}
/** Finds which of the keys' words a file holds, in one pass over its bytes. */ function createSearch(keys, repository) {
    const words = [
        ...new Set(Array.from(keys, toWord))
    ];
    const find = createWordFinder(words);
    const key = `mentions ${(0,external_node_crypto_.createHash)('sha256').update(words.join(' ')).digest('hex')}`;
    return {
        size: keys.size,
        findWords: (path)=>repository.derive(path, key, ({ bytes })=>find(bytes))
    };
}
/** The template keys that no file mentions. A mention in a sibling's scope does not count. */ async function findUnmentionedKeys(keys, hints, repository) {
    const pending = new PendingKeys(keys.filter(({ name })=>name.length <= MAX_KEY_LENGTH));
    if (pending.keys.size === 0) return [];
    let search = createSearch(pending.keys, repository);
    for (const path of listInSearchOrder(repository, hints)){
        const scope = hints.findScope(path) ?? '';
        if (!pending.hasAnyFor(scope)) continue;
        for (const word of await search.findWords(path) ?? [])pending.markMentioned(word, scope);
        if (pending.keys.size === 0) break;
        // Most keys turn up in the first few files, and a search for the rest is much quicker.
        if (pending.keys.size <= search.size / 2) search = createSearch(pending.keys, repository);
    }
    return [
        ...pending.keys
    ];
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/scopes.js
// A scope is a folder that has a template. What lies in it, above it or below it applies to it; what lies in a sibling
// folder does not. So `apps/web` may use a key of the root's template, but not one of `apps/api`'s.


/** A set of folders. Each query costs no more than the depth of the folder asked about. */ class FolderSet {
    #members = new Set();
    #aboveMembers = new Set();
    constructor(folders = []){
        for (const folder of folders)this.add(folder);
    }
    add(folder) {
        this.#members.add(folder);
        for (const above of (0,paths/* foldersUpFrom */.tD)(folder))this.#aboveMembers.add(above);
    }
    /** The nearest member at or above a folder. */ nearest(folder) {
        for (const above of (0,paths/* foldersUpFrom */.tD)(folder))if (this.#members.has(above)) return above;
        return undefined;
    }
    /** Whether a member is this folder, an ancestor of it or a descendant. */ overlaps(folder) {
        return this.#aboveMembers.has(folder) || this.nearest(folder) !== undefined;
    }
}
/** For each variable name, the folders in which it occurs. */ class NameIndex {
    #folders = new Map();
    add(name, folder) {
        (0,collections/* getOrCreate */.Ic)(this.#folders, name, ()=>new FolderSet()).add(folder);
    }
    /** Whether the name occurs at, above or below the scope. Outside every scope, anywhere will do. */ hasInScope(name, scope) {
        return this.#folders.get(name)?.overlaps(scope ?? '') ?? false;
    }
    hasAbove(name, path) {
        return this.#folders.get(name)?.nearest((0,paths/* parentFolder */.he)(path)) !== undefined;
    }
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/platforms.js
// The variables that operating systems, hosts and build tools set, and the prefixes that bundlers make public.



/** Variables that a system, a tool or a host sets, and so no template has to list. `*` ends a prefix. */ const PLATFORM_NAMES = {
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
    // Listed one by one: GITHUB_CLIENT_SECRET and GITHUB_TOKEN are the application's own.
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
    KUBERNETES_SERVICE_* CF_PAGES CF_PAGES_* RENDER RENDER_EXTERNAL_URL RAILWAY_ENVIRONMENT RAILWAY_PUBLIC_DOMAIN`
};
const SUPPLIERS = [
    {
        names: /^PUBLIC_URL$/,
        marker: 'package.json',
        content: /"react-scripts"\s*:/
    },
    {
        names: /^(?:CONTEXT|BRANCH|PULL_REQUEST|REVIEW_ID|COMMIT_REF|URL|DEPLOY_(?:PRIME_)?URL)$/,
        marker: 'netlify.toml'
    }
];
/** SvelteKit and Astro ship every `PUBLIC_` variable to the browser. */ const BARE_PUBLIC_PREFIX = {
    names: /^PUBLIC_/,
    marker: 'package.json',
    content: /"(?:@sveltejs\/kit|astro)"\s*:\s*"(?!astro\b)/
};
const PUBLIC_NAME = new RegExp(`^${path_roles/* PUBLIC_PREFIX */.Jy.source}`);
const SET_FOR_BUILD_SCRIPTS = /^(?:TARGET|HOST|PROFILE|OPT_LEVEL|NUM_JOBS|RUSTC|DOCS_RS|DEP_\w+)$/;
/** Matches the names that no template has to list: the platform's, and those in `ignoreEnv`. */ function createIgnoredTest(ignoreEnv) {
    const entries = [
        ...Object.values(PLATFORM_NAMES).flatMap((names)=>names.split(/\s+/)),
        ...ignoreEnv
    ];
    const exact = new Set(entries);
    const lengths = [
        ...new Set(entries.filter((entry)=>entry.endsWith('*')).map(({ length })=>length - 1))
    ];
    return (name)=>exact.has(name) || lengths.some((length)=>exact.has(`${name.slice(0, length)}*`));
}
async function findProjectsUsing({ marker, content }, repository) {
    const projects = new FolderSet();
    for (const { path } of repository.files.filter((file)=>(0,paths/* baseName */.Fl)(file.path) === marker)){
        const isUsed = !content || await repository.derive(path, content.source, ({ text })=>content.test(text));
        if (isUsed) projects.add((0,paths/* parentFolder */.he)(path));
    }
    return projects;
}
/** Looks for a tool only when one of `names` could be that tool's. */ async function findTools(names, repository) {
    const projects = new Map();
    for (const tool of [
        ...SUPPLIERS,
        BARE_PUBLIC_PREFIX
    ]){
        if (names.some((name)=>tool.names.test(name))) projects.set(tool, await findProjectsUsing(tool, repository));
    }
    return {
        supplies: (name, path)=>(0,paths/* baseName */.Fl)(path) === 'build.rs' && SET_FOR_BUILD_SCRIPTS.test(name) || SUPPLIERS.some((tool)=>tool.names.test(name) && projects.get(tool)?.nearest((0,paths/* parentFolder */.he)(path)) !== undefined),
        findPublicPrefix: (name, path)=>PUBLIC_NAME.exec(name)?.[0] ?? (projects.get(BARE_PUBLIC_PREFIX)?.overlaps((0,paths/* parentFolder */.he)(path)) ? BARE_PUBLIC_PREFIX.names.exec(name)?.[0] : undefined)
    };
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/descriptor.js
// The `SourceLanguage` descriptor, and the building blocks from which `languages.ts` and `javascript.ts` make theirs.
// The parts that several languages share.
const CALL = {
    opens: /\s*\(\s*/y,
    form: 'call'
};
const CALL_WITH_DEFAULT = {
    ...CALL,
    takesDefault: true
};
const INDEX = {
    opens: /\s*\[\s*/y,
    form: 'index'
};
const ESCAPE = /\\[^]/;
const SLASH_COMMENT = {
    kind: 'text',
    open: /\/\/.*/
};
const HASH_COMMENT = {
    kind: 'text',
    open: /#.*/
};
const BLOCK_COMMENT = {
    kind: 'text',
    open: /\/\*/,
    close: /\*\//
};
const NESTING_COMMENT = {
    ...BLOCK_COMMENT,
    inner: ()=>[
            NESTING_COMMENT
        ]
};
/** Matched whole, so that a Rust lifetime opens nothing. */ const CHARACTER = {
    kind: 'text',
    open: /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/
};
const DOUBLE_QUOTED = {
    kind: 'string',
    open: /"/,
    close: /"/,
    skip: ESCAPE
};
const SINGLE_QUOTED = {
    kind: 'string',
    open: /'/,
    close: /'/,
    skip: ESCAPE
};
/** These end with their line, so that one stray quote cannot hide the rest of a file. */ const DOUBLE_QUOTED_LINE = {
    ...DOUBLE_QUOTED,
    close: /"|(?=\n)/
};
const SINGLE_QUOTED_LINE = {
    ...SINGLE_QUOTED,
    close: /'|(?=\n)/
};
/** The syntax of a file that is code, and of one that is markup, outside the given regions. */ const codeWith = (...regions)=>({
        kind: 'code',
        inner: ()=>regions
    });
const textWith = (...regions)=>({
        kind: 'text',
        inner: ()=>regions
    });
/** Code inside a string or markup, from `open` to the brace that balances it. */ function interpolation(open, code) {
    const braces = {
        kind: 'code',
        open: /\{/,
        close: /\}/,
        inner: ()=>[
                braces,
                ...code()
            ]
    };
    return {
        ...braces,
        open
    };
}
/** Tries a sticky pattern at an offset. */ function matchAt(pattern, text, offset) {
    pattern.lastIndex = offset;
    return pattern.exec(text);
}
function matchEnd(match) {
    return match.index + match[0].length;
}

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/auditors/env-drift/source/javascript.js
// The descriptors of JavaScript, TypeScript, and the markup formats that embed them.




// Syntax
const CHARACTER_CLASS = {
    kind: 'text',
    open: /\[/,
    close: /\]|$/,
    skip: ESCAPE
};
/** A slash starts a pattern where no value has just ended; elsewhere it divides. */ const REGEX = {
    kind: 'text',
    open: /\/(?<=(?:[=(,:;&|?{[]|=>|[\s(!]!|\b(?:return|typeof|case|else|yield|await))\s*\/)|\/(?<=^[ \t]*\/)(?![ =])/,
    close: /\/|$/,
    skip: ESCAPE,
    inner: ()=>[
            CHARACTER_CLASS
        ]
};
/** Code with no elements in it, where `<` may start a type assertion. */ const PLAIN = codeRegions(()=>PLAIN);
const WITH_ELEMENTS = [
    ...codeRegions(()=>WITH_ELEMENTS),
    // Type parameters, as in `<T,>(x) =>` and `: <T>(x: T) => T`, also stand where a value could start.
    javascript_element(/<(?<=(?:[=(,:&|?{[]|=>|\breturn|^)\s*<)(?=>|[A-Za-z][\w.:-]*(?:\/?>(?!\()|<|\s+(?!extends\b|=)\S))(?!const\b)/)
];
function codeRegions(code) {
    const substitution = interpolation(/\$\{/, code);
    const template = {
        kind: 'string',
        open: /`/,
        close: /`/,
        skip: ESCAPE,
        inner: ()=>[
                substitution
            ]
    };
    return [
        SLASH_COMMENT,
        BLOCK_COMMENT,
        DOUBLE_QUOTED_LINE,
        SINGLE_QUOTED_LINE,
        template,
        REGEX
    ];
}
/** A JSX element with its children. The quotes and slashes in its text open nothing. */ function javascript_element(open) {
    const child = {
        kind: 'text',
        // What follows a name at once is a type argument: `<Select<Option> \u2026/>`.
        open: /<(?=[A-Za-z>])(?<!<[A-Z][\w.]{0,80}<)/,
        close: /\/>|<\/[\w.:-]*\s*>/,
        skip: /="[^"]*"|='[^']*'|\/\/(?<=^[ \t]*\/\/).*/,
        inner: ()=>[
                expression,
                child
            ]
    };
    const expression = interpolation(/\{/, ()=>WITH_ELEMENTS);
    return {
        ...child,
        open
    };
}
const MARKUP = [
    {
        kind: 'text',
        open: /<!--/,
        close: /-->/
    },
    {
        kind: 'text',
        open: /<style(?=[\s>])(?![^<>]*\/>)/,
        close: /<\/style/
    },
    {
        kind: 'code',
        open: /<script(?:\s[^<>]*)?(?<!\/)>|<script\s(?=[^<>]*<)/,
        close: /<\/script/,
        inner: ()=>PLAIN
    }
];
const VUE_EXPRESSIONS = [
    {
        kind: 'code',
        open: /\{\{/,
        close: /\}\}/,
        inner: ()=>PLAIN
    },
    {
        kind: 'code',
        open: /"(?<=\s(?:[:@#]|v-)[\w.:[\]-]{1,80}=")/,
        close: /"/,
        inner: ()=>PLAIN
    }
];
const ASTRO_FRONT_MATTER = {
    kind: 'code',
    open: /^---(?<!\S\s*---)/,
    close: /^---/,
    inner: ()=>PLAIN
};
const SVELTE_EXPRESSION = interpolation(/\{(?!\/\w)/, ()=>PLAIN);
const ASTRO_EXPRESSION = interpolation(/\{/, ()=>WITH_ELEMENTS);
const MAX_BRACKETS = 2_000_000;
const BLANKS = /\s*/y;
const javascript_KEY = /[A-Za-z_$][\w$]*/y;
const AFTER_KEY = /(?:(?:\s*:\s*|\s+as\s+)([A-Za-z_$][\w$]*))?\s*(=)?/y;
/** From each bracket of a file to its partner, both ways. */ const pairBrackets = (0,collections/* memoize */.Bj)(({ code })=>{
    const partners = new Map();
    const open = [];
    for (const { index, 0: bracket } of code.matchAll(/[()[\]{}]/g)){
        (0,errors/* checkCount */.wE)(partners.size + open.length, MAX_BRACKETS, 'bracket');
        if ('([{'.includes(bracket)) open.push(index);
        else {
            const partner = open.pop();
            if (partner !== undefined) partners.set(partner, index).set(index, partner);
        }
    }
    return partners;
});
function readMember({ code, literals }, offset) {
    const blanks = matchAt(BLANKS, code, offset);
    const keyStart = blanks ? matchEnd(blanks) : offset;
    const literal = literals.get(keyStart);
    const name = literal?.content ?? matchAt(javascript_KEY, code, keyStart)?.[0];
    if (name === undefined) return undefined;
    const start = literal?.contentStart ?? keyStart;
    const end = start + name.length;
    const [, local = name, equals] = matchAt(AFTER_KEY, code, literal?.end ?? end) ?? [];
    return {
        name,
        start,
        end,
        local,
        hasFallback: equals !== undefined
    };
}
/** The named members between the brace at this offset and its partner. Spreads and computed keys are left out. */ function listMembers(lexed, brace) {
    const partners = pairBrackets(lexed);
    const partner = partners.get(brace) ?? brace;
    const first = Math.min(brace, partner);
    const starts = [
        first + 1
    ];
    for(let at = first + 1; at < Math.max(brace, partner); at = (partners.get(at) ?? at) + 1){
        if (lexed.code[at] === ',') starts.push(at + 1);
    }
    return starts.flatMap((start)=>readMember(lexed, start) ?? []);
}
// Accessors
const MEMBERS = [
    {
        opens: /(?: as \w+\)|!)?\s*\??\.\s*/y,
        form: 'property'
    },
    {
        opens: /(?: as \w+\)|!)?\s*(?:\?\.)?\[\s*/y,
        form: 'index'
    }
];
const PROCESS_ENV = {
    pattern: /(?<![\w$])(?:process|Bun)\s*\??\.\s*env\b/g,
    lookups: MEMBERS
};
const IMPORT_META_ENV = {
    pattern: /\bimport\.meta(?: as \w+\))?\s*\??\.\s*env\b/g,
    lookups: MEMBERS,
    builtIns: [
        'MODE',
        'DEV',
        'PROD',
        'SSR',
        'BASE_URL',
        'SITE',
        'ASSETS_PREFIX'
    ]
};
const DENO_ENV = {
    pattern: /(?<![\w$])Deno\s*\.\s*env\b/g,
    lookups: [
        {
            opens: /\s*\.\s*get\s*\(\s*/y,
            form: 'call'
        }
    ]
};
const ACCESSORS = [
    PROCESS_ENV,
    IMPORT_META_ENV,
    DENO_ENV
];
const EXPORTS_ENV = /^(?:(?:node:)?process|\$env\/dynamic\/\w+)$/;
const IMPORT_LIST = /\bimport\s*(?:[\w$]+\s*,\s*)?\{[^{}]*\}\s*from\s*/g;
const UNPACKED_FROM_PROCESS = /\}\s*=\s*(?:process\b(?!\s*[.?[])|require\(\s*)/g;
const USED_WHOLE = /(?!\s*(?:\??\.|[[(]))/y;
const AFTER_CONST = /(?<=\bconst\s+([\w$]+)\s*(?::[^=;\n]{1,120})?=\s*)/y;
const AFTER_PATTERN = /(?<=(\}\s*(?::[^=;\n{}]{1,120})?=\s*\(?))/y;
const BEFORE_COLON = /\s*(?:\]\s*)?:/y;
const DEFINED_NAME = /^(?:process|import\.meta)\.env\.(\w+)$/;
/** The named imports from modules whose specifier matches `module`. */ function* findImports(lexed, module) {
    for (const list of lexed.code.matchAll(IMPORT_LIST)){
        const specifier = lexed.literals.get(matchEnd(list));
        if (specifier && module.test(specifier.content)) yield* listMembers(lexed, list.index + list[0].indexOf('{'));
    }
}
function* findProcessMembers(lexed) {
    yield* findImports(lexed, EXPORTS_ENV);
    for (const match of lexed.code.matchAll(UNPACKED_FROM_PROCESS)){
        const module = match[0].endsWith('process') ? 'process' : lexed.literals.get(matchEnd(match))?.content;
        if (EXPORTS_ENV.test(module ?? '')) yield* listMembers(lexed, match.index);
    }
}
function* findAliases(lexed) {
    const { code } = lexed;
    for (const { name, local } of findProcessMembers(lexed)){
        if (name === 'env') yield [
            local,
            PROCESS_ENV
        ];
    }
    for (const accessor of ACCESSORS){
        for (const match of code.matchAll(accessor.pattern)){
            const name = matchAt(USED_WHOLE, code, matchEnd(match)) && matchAt(AFTER_CONST, code, match.index)?.[1];
            if (name) yield [
                name,
                accessor
            ];
        }
    }
}
function findDestructured(lexed, start, end) {
    const sinceBrace = matchAt(USED_WHOLE, lexed.code, end) && matchAt(AFTER_PATTERN, lexed.code, start)?.[1];
    return sinceBrace ? listMembers(lexed, start - sinceBrace.length) : [];
}
/** Bundlers replace `'process.env.X'` keys with their values, and Next.js does so for the keys of its `env` option. */ function* findBuildVariables(lexed, path) {
    const fileName = (0,paths/* baseName */.Fl)(path);
    if (!fileName.includes('.config.')) return;
    for (const { content, end } of lexed.literals.values()){
        const name = DEFINED_NAME.exec(content)?.[1];
        if (name && matchAt(BEFORE_COLON, lexed.code, end)) yield name;
    }
    if (!fileName.startsWith('next.config.')) return;
    for (const option of lexed.code.matchAll(/\benv\s*[:=]\s*(?=\{)/g)){
        yield* listMembers(lexed, matchEnd(option)).map(({ name })=>name);
    }
}
const JAVASCRIPT = {
    keywords: [
        'env'
    ],
    syntax: codeWith(...WITH_ELEMENTS),
    accessors: ACCESSORS,
    fallback: /!?\s*(?:\|\||\?\?)(?!\s*!)/y,
    bindings: /\b(?:const\s+([\w$]+)(?:\s*(?::\s*string\s*)?=\s*)?|(?:let|var)\s+([\w$]+))/g,
    parameters: /\((?<!\b(?:if|for|while|switch)\s*\()([^()]*)\)\s*(?::[^=;{}()\n]{1,120})?(?:=>|\{)|=>(?<=([\w$]+)\s*=>)/g,
    aliases: findAliases,
    unpacked: findDestructured,
    imported: (lexed)=>findImports(lexed, /^\$env\/static\//),
    supplied: findBuildVariables
};
const TYPESCRIPT = {
    ...JAVASCRIPT,
    syntax: codeWith(...PLAIN)
};
const VUE = {
    ...JAVASCRIPT,
    syntax: textWith(...MARKUP, ...VUE_EXPRESSIONS)
};
const SVELTE = {
    ...JAVASCRIPT,
    syntax: textWith(...MARKUP, SVELTE_EXPRESSION)
};
const ASTRO = {
    ...JAVASCRIPT,
    syntax: textWith(ASTRO_FRONT_MATTER, ...MARKUP, ASTRO_EXPRESSION)
};

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/languages.js
// One descriptor for each language, and the list that maps file names to them. To add a language, write its descriptor
// and add a line to `LANGUAGES`.



// Python
const PYTHON_PLAIN_STRINGS = [
    {
        kind: 'string',
        open: /"""/,
        close: /"""/,
        skip: ESCAPE
    },
    {
        kind: 'string',
        open: /'''/,
        close: /'''/,
        skip: ESCAPE
    },
    DOUBLE_QUOTED_LINE,
    SINGLE_QUOTED_LINE
];
// A field holds no comment: the `#` of `{n:#x}` is a format.
const F_STRING_FIELD = interpolation(/\{/, ()=>PYTHON_STRINGS);
const PYTHON_STRINGS = [
    ...PYTHON_PLAIN_STRINGS.map((string)=>({
            ...string,
            open: new RegExp(String.raw`\b(?:[fFt][rR]?|[rR][fFt])${string.open.source}`),
            skip: /\\[^{]|\{\{/,
            inner: ()=>[
                    F_STRING_FIELD
                ]
        })),
    ...PYTHON_PLAIN_STRINGS
];
const OS_ENVIRON = {
    pattern: /\b_?os\.environ\b/g,
    lookups: [
        INDEX,
        {
            opens: /\s*\.get\(\s*(?:key\s*=\s*)?/y,
            form: 'call',
            takesDefault: true
        }
    ]
};
const OS_GETENV = {
    pattern: /\b_?os\.getenv\b/g,
    lookups: [
        {
            opens: /\s*\(\s*(?:key\s*=\s*)?/y,
            form: 'call',
            takesDefault: true
        }
    ]
};
const OS_MEMBERS = new Map([
    [
        'environ',
        OS_ENVIRON
    ],
    [
        'getenv',
        OS_GETENV
    ]
]);
function* findOsImports({ code }) {
    for (const [, list = ''] of code.matchAll(/\bfrom +os +import\b( *\([^()]*|(?:.*\\\n){0,100}.*)/g)){
        if (list.includes('*')) yield* OS_MEMBERS;
        for (const [, name = '', local = name] of list.matchAll(/\b(\w+)(?: +as +(\w+))?/g)){
            const accessor = OS_MEMBERS.get(name);
            if (accessor) yield [
                local,
                accessor
            ];
        }
    }
}
const PYTHON = {
    keywords: [
        'environ',
        'getenv'
    ],
    syntax: codeWith(HASH_COMMENT, ...PYTHON_STRINGS),
    accessors: [
        OS_ENVIRON,
        OS_GETENV
    ],
    fallback: /\s*or\b/y,
    bindings: /^(\w+) *(?::[\w .[\]]{1,60})?= */gm,
    parameters: /\bdef +\w+ *\(([^()]*)/g,
    aliases: findOsImports
};
// Go
const GO_RAW_STRING = {
    kind: 'string',
    open: /`/,
    close: /`/
};
const GO = {
    keywords: [
        'Getenv',
        'LookupEnv'
    ],
    syntax: codeWith(SLASH_COMMENT, BLOCK_COMMENT, CHARACTER, DOUBLE_QUOTED_LINE, GO_RAW_STRING),
    accessors: [
        {
            pattern: /\bos\.(?:Getenv|LookupEnv)\b/g,
            lookups: [
                CALL
            ]
        }
    ],
    bindings: /\b(\w+)[ \t]*(?::=|(?:\bstring[ \t]*)?=(?!=)[ \t]*)/g,
    parameters: /\bfunc\b(?: *\([^()]*\) *\w+| +\w+)? *\(([^()]*)/g
};
// Rust
const RUST_RAW_STRINGS = [
    {
        kind: 'string',
        open: /\b[bc]?r"/,
        close: /"/
    },
    {
        kind: 'string',
        open: /\b[bc]?r#+"/,
        close: /"#+/,
        tag: /#+/
    }
];
/** A build script sets a variable for the compiler by printing an instruction. */ function* findRustcEnv({ literals }, path) {
    if ((0,paths/* baseName */.Fl)(path) !== 'build.rs') return;
    for (const { content } of literals.values())yield* /^cargo::?rustc-env=(\w+)=/.exec(content)?.slice(1) ?? [];
}
const RUST = {
    keywords: [
        'env',
        'option_env',
        'dotenvy',
        'dotenv'
    ],
    syntax: codeWith(SLASH_COMMENT, NESTING_COMMENT, CHARACTER, ...RUST_RAW_STRINGS, DOUBLE_QUOTED),
    accessors: [
        {
            pattern: /\b(?:(?:env|dotenvy?)::var(?:_os)?\b|(?:option_)?env!)/g,
            lookups: [
                CALL
            ]
        }
    ],
    fallback: /\s*\.(?:ok\(\)\s*\.)?(?:unwrap_or|map_or|or_else)/y,
    supplied: findRustcEnv
};
// Ruby and ERB
const RUBY_SUBSTITUTION = interpolation(/#\{/, ()=>RUBY_CODE);
const substitutions = ()=>[
        RUBY_SUBSTITUTION
    ];
const PERCENT_DELIMITERS = [
    [
        /\(/,
        /\)/
    ],
    [
        /\[/,
        /\]/
    ],
    [
        /\{/,
        /\}/
    ],
    [
        /</,
        />/
    ],
    [
        /\|/,
        /\|/
    ],
    [
        /!/,
        /!/
    ],
    [
        /\//,
        /\//
    ]
];
/** `%w[\u2026]` and the other percent literals, in which brackets nest. `start` is what stands before the delimiter. */ function percentLiterals(start, inner) {
    return PERCENT_DELIMITERS.map(([open, close])=>{
        const nested = {
            kind: 'text',
            open,
            close,
            skip: ESCAPE,
            inner: ()=>[
                    ...inner(),
                    nested
                ]
        };
        return {
            ...nested,
            open: new RegExp(start.source + open.source)
        };
    });
}
const RUBY_RAW_HEREDOC = {
    kind: 'text',
    open: /<<[~-]?'\w+'/,
    close: /^[ \t]*\w+$/,
    tag: /\w+/,
    startsOnNextLine: true
};
const RUBY_LITERALS = [
    // `$'` is a global and `?"` a character; neither opens a string.
    {
        kind: 'text',
        open: /\$['"`/]|\?(?<=[\s(,=[]\?)['"`#/](?=[\s),\]])/
    },
    SINGLE_QUOTED,
    {
        ...DOUBLE_QUOTED,
        inner: substitutions
    },
    {
        kind: 'text',
        open: /`/,
        close: /`/,
        skip: ESCAPE,
        inner: substitutions
    },
    RUBY_RAW_HEREDOC,
    {
        ...RUBY_RAW_HEREDOC,
        open: /<<(?:[~-]?"\w+"|[~-]\w+|(?<=[\s(,=]<<)[A-Z_]\w*)/,
        skip: /\\./,
        inner: substitutions
    },
    ...percentLiterals(/%(?<![\w)\]]%)[qwis]/, ()=>[]),
    ...percentLiterals(/%(?<![\w)\]]%)[QWIrx]?/, substitutions),
    {
        kind: 'text',
        // After a word, `split /,/` starts a pattern and `total / 2` divides.
        open: /\/(?<=(?:[=(,~!&|?{[;]|=>|\w: |^)[ \t]*\/)|\/(?<=\w \/)(?![\s=])(?=.{1,200}\/)/,
        close: /\//,
        skip: ESCAPE,
        inner: substitutions
    }
];
const RUBY_CODE = [
    HASH_COMMENT,
    {
        kind: 'text',
        open: /^=begin\b/,
        close: /^=end\b/
    },
    {
        kind: 'text',
        open: /^__END__$[^]*/
    },
    ...RUBY_LITERALS
];
const ERB_COMMENT = {
    kind: 'text',
    open: /#/,
    close: /$|(?=%>)/
};
const ERB_TAG = {
    kind: 'code',
    open: /<%(?![%#])/,
    close: /%>/,
    inner: ()=>[
            ERB_COMMENT,
            ...RUBY_LITERALS
        ]
};
const RUBY = {
    keywords: [
        'ENV'
    ],
    syntax: codeWith(...RUBY_CODE),
    accessors: [
        {
            pattern: /\bENV\b(?<!\w::ENV|[.@$]ENV)/g,
            lookups: [
                INDEX,
                {
                    opens: /\s*\.fetch\(\s*/y,
                    form: 'call',
                    takesDefault: true
                },
                {
                    opens: /\.fetch +/y,
                    closes: /(,)|(?= *(?:$|[)}]|%>|do\b))/my,
                    form: 'call',
                    takesDefault: true
                }
            ]
        }
    ],
    fallback: /(?:\.presence)?[ \t]*(?:\|\||\{|do\b)(?!\s*(?:raise|abort)\b)/y
};
const ERB = {
    ...RUBY,
    syntax: textWith(ERB_TAG)
};
/** Rails runs its YAML through ERB. A tag in a YAML comment is evaluated too, but its value goes nowhere. */ const ERB_IN_YAML = {
    ...RUBY,
    syntax: {
        kind: 'text',
        skip: /#(?<=(?:^|[ \t])#).*/,
        inner: ()=>[
                ERB_TAG
            ]
    }
};
// Java and Kotlin
const JAVA_TEXT_BLOCK = {
    kind: 'string',
    open: /"""/,
    close: /"""/,
    skip: ESCAPE
};
const JAVA = {
    keywords: [
        'getenv'
    ],
    syntax: codeWith(SLASH_COMMENT, BLOCK_COMMENT, CHARACTER, JAVA_TEXT_BLOCK, DOUBLE_QUOTED_LINE),
    accessors: [
        {
            pattern: /\bSystem\s*\.getenv\b/g,
            lookups: [
                CALL,
                {
                    opens: /\(\)\s*\.get(?:OrDefault)?\(\s*/y,
                    form: 'call',
                    takesDefault: true
                },
                {
                    opens: /\(\)\[\s*/y,
                    form: 'index'
                }
            ]
        }
    ]
};
const KOTLIN_TEMPLATE = interpolation(/\$\{/, ()=>KOTLIN_CODE);
const KOTLIN_CODE = [
    SLASH_COMMENT,
    NESTING_COMMENT,
    CHARACTER,
    {
        kind: 'string',
        open: /"""/,
        close: /"{3,}/,
        inner: ()=>[
                KOTLIN_TEMPLATE
            ]
    },
    {
        ...DOUBLE_QUOTED_LINE,
        inner: ()=>[
                KOTLIN_TEMPLATE
            ]
    }
];
const KOTLIN = {
    ...JAVA,
    syntax: codeWith(...KOTLIN_CODE),
    fallback: /\s*\?:(?!\s*(?:throw|error)\b)/y
};
// C#
const CSHARP_HOLE = interpolation(/\{/, ()=>CSHARP_CODE);
/** With two dollar signs, a raw string's single braces are text. */ const CSHARP_DOUBLE_HOLE = interpolation(/\{\{(?!\{)/, ()=>CSHARP_CODE);
const CSHARP_RAW = {
    kind: 'string',
    open: /"{3,}/,
    close: /"{3,}/,
    tag: /"+/
};
const CSHARP_VERBATIM = {
    kind: 'string',
    open: /@"/,
    close: /"(?!")/,
    skip: /""/
};
const CSHARP_CODE = [
    SLASH_COMMENT,
    BLOCK_COMMENT,
    CHARACTER,
    {
        ...CSHARP_RAW,
        open: /\$\$"{3,}/,
        inner: ()=>[
                CSHARP_DOUBLE_HOLE
            ]
    },
    {
        ...CSHARP_RAW,
        open: /\$"{3,}/,
        inner: ()=>[
                CSHARP_HOLE
            ]
    },
    CSHARP_RAW,
    {
        ...CSHARP_VERBATIM,
        open: /\$@"|@\$"/,
        skip: /""|\{\{/,
        inner: ()=>[
                CSHARP_HOLE
            ]
    },
    CSHARP_VERBATIM,
    {
        ...DOUBLE_QUOTED_LINE,
        open: /\$"/,
        skip: /\\.|\{\{/,
        inner: ()=>[
                CSHARP_HOLE
            ]
    },
    DOUBLE_QUOTED_LINE
];
const CSHARP = {
    keywords: [
        'GetEnvironmentVariable'
    ],
    syntax: codeWith(...CSHARP_CODE),
    accessors: [
        {
            pattern: /\bEnvironment\s*\.GetEnvironmentVariable\b/g,
            lookups: [
                CALL
            ]
        }
    ],
    fallback: /\s*\?\?(?!\s*throw\b)/y
};
// PHP and Blade
const PHP_VARIABLE = interpolation(/\{(?=\$)/, ()=>PHP_CODE);
const PHP_NOWDOC = {
    kind: 'text',
    open: /<<< *'\w+'/,
    close: /^[ \t]*\w+/,
    tag: /\w+/
};
const PHP_CODE = [
    // `#[` starts an attribute, and a closing tag ends even a comment.
    {
        kind: 'text',
        open: /\/\/|#(?!\[)/,
        close: /$|(?=\?>)/
    },
    BLOCK_COMMENT,
    SINGLE_QUOTED,
    {
        ...DOUBLE_QUOTED,
        inner: ()=>[
                PHP_VARIABLE
            ]
    },
    PHP_NOWDOC,
    {
        ...PHP_NOWDOC,
        open: /<<< *(?:\w+|"\w+")/,
        inner: ()=>[
                PHP_VARIABLE
            ]
    }
];
const PHP_TAG = {
    kind: 'code',
    open: /<\?(?:php\b|=|(?=\s))/,
    close: /\?>/,
    inner: ()=>PHP_CODE
};
const PHP = {
    keywords: [
        'env',
        'getenv',
        '_ENV'
    ],
    syntax: textWith(PHP_TAG),
    accessors: [
        {
            pattern: /\bgetenv\b(?<!(?:->|::|\$)getenv)/g,
            lookups: [
                CALL
            ]
        },
        {
            pattern: /\benv\b(?<!(?:->|::|\$)env)/g,
            lookups: [
                CALL_WITH_DEFAULT
            ]
        },
        {
            pattern: /\$_ENV\b/g,
            lookups: [
                INDEX
            ]
        }
    ],
    fallback: /\s*\?[?:](?!\s*(?:throw|die|exit)\b)/y
};
const BLADE_REGIONS = [
    PHP_TAG,
    {
        kind: 'text',
        open: /\{\{--/,
        close: /--\}\}/
    },
    {
        kind: 'code',
        open: /\{\{(?<!@\{\{)|\{!!/,
        close: /\}\}|!!\}/,
        inner: ()=>PHP_CODE
    }
];
const BLADE = {
    ...PHP,
    syntax: textWith(...BLADE_REGIONS)
};
// The list
/** Each language with the endings, or whole names, of its files. */ const LANGUAGES = [
    [
        JAVASCRIPT,
        '.js',
        '.mjs',
        '.cjs',
        '.jsx',
        '.tsx'
    ],
    [
        TYPESCRIPT,
        '.ts',
        '.mts',
        '.cts'
    ],
    [
        VUE,
        '.vue'
    ],
    [
        SVELTE,
        '.svelte'
    ],
    [
        ASTRO,
        '.astro'
    ],
    [
        PYTHON,
        '.py'
    ],
    [
        GO,
        '.go'
    ],
    [
        RUST,
        '.rs'
    ],
    [
        RUBY,
        '.rb',
        '.rake',
        '.ru',
        '.gemspec',
        '.jbuilder',
        'Gemfile',
        'Rakefile'
    ],
    [
        ERB,
        '.erb'
    ],
    [
        ERB_IN_YAML,
        '.yml',
        '.yaml',
        '.yml.erb',
        '.yaml.erb'
    ],
    [
        JAVA,
        '.java'
    ],
    [
        KOTLIN,
        '.kt',
        '.kts'
    ],
    [
        CSHARP,
        '.cs'
    ],
    [
        PHP,
        '.php'
    ],
    [
        BLADE,
        '.blade.php'
    ]
];
const BY_ENDING = new Map(LANGUAGES.flatMap(([language, ...endings])=>endings.map((ending)=>[
            ending,
            language
        ])));
/** The longest ending decides. */ function findSourceLanguage(fileName) {
    let language = BY_ENDING.get(fileName);
    for(let dot = fileName.indexOf('.'); !language && dot >= 0; dot = fileName.indexOf('.', dot + 1)){
        language = BY_ENDING.get(fileName.slice(dot));
    }
    return language;
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/lexer.js
// Blanks out the comments and strings of a source file, so that plain patterns can search its code. It runs on every source
// file that mentions the environment, for which tree-sitter, at about 1.4 MB a second, is too slow.


const FIRST_OPENING_GROUP = 3;
const NEVER = '(?!)';
const MAX_HEREDOCS_A_LINE = 16;
/** A region takes far more memory than its text. Nested and consecutive ones count alike. */ const MAX_REGIONS = 500_000;
const compileScanner = (0,collections/* memoize */.Bj)((region)=>{
    const regions = region.inner?.() ?? [];
    const parts = [
        region.close,
        region.skip,
        ...regions.map(({ open })=>open)
    ];
    return {
        regions,
        pattern: new RegExp(parts.map((part)=>`(${part?.source ?? NEVER})`).join('|'), 'gm')
    };
});
class Lexer {
    #text;
    #literals = new Map();
    #outer = [];
    #frame;
    #code = '';
    /** Heredocs whose bodies follow the current line. */ #waiting = [];
    #lineEnd = 0;
    #opened = 0;
    constructor(text, syntax){
        this.#text = text;
        this.#frame = {
            region: syntax,
            start: 0,
            opening: '',
            plain: false
        };
    }
    run() {
        for(let at = 0; at < this.#text.length;)at = this.#step(at);
        this.#emitTo(this.#text.length);
        return {
            code: this.#code,
            literals: this.#literals
        };
    }
    /** Handles the next token from `at`, and returns where to go on. */ #step(at) {
        const { pattern, regions } = compileScanner(this.#frame.region);
        pattern.lastIndex = at;
        const match = pattern.exec(this.#text);
        const start = match?.index ?? this.#text.length;
        const heredoc = start >= this.#lineEnd && this.#waiting.shift();
        if (heredoc) return this.#enter({
            ...heredoc,
            followedBy: this.#waiting.splice(0)
        }, Math.max(at, this.#lineEnd));
        if (!match) return start;
        const end = start + match[0].length;
        if (match[1] !== undefined) return this.#close(start, end);
        const region = regions.find((_, index)=>match[FIRST_OPENING_GROUP + index] !== undefined);
        if (!region) return end;
        (0,errors/* checkCount */.wE)(++this.#opened, MAX_REGIONS, 'string or comment', 'strings and comments');
        const [opening] = match;
        const frame = {
            region,
            start,
            opening,
            tag: region.tag?.exec(opening)?.[0],
            plain: !region.startsOnNextLine
        };
        if (region.startsOnNextLine) this.#defer(frame);
        else this.#enter(frame, start);
        if (!region.close) this.#close(end, end);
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
        if (frame.region.kind === 'string') this.#code += '"';
        return at;
    }
    #close(start, end) {
        const { region, opening, tag, plain, start: opened, followedBy } = this.#frame;
        if (tag !== region.tag?.exec(this.#text.slice(start, end))?.[0]) return end;
        if (region.kind === 'string' && end > start) {
            this.#emitTo(end - 1);
            this.#code += '"';
            const contentStart = opened + opening.length;
            if (plain) this.#literals.set(opened, {
                content: this.#text.slice(contentStart, start),
                contentStart,
                end
            });
        }
        this.#emitTo(end);
        if (followedBy) this.#waiting = followedBy;
        this.#frame = this.#outer.pop() ?? this.#frame;
        return end;
    }
    #emitTo(end) {
        const start = this.#code.length;
        if (end <= start) return;
        this.#code += this.#frame.region.kind === 'code' ? this.#text.slice(start, end) : ' '.repeat(end - start);
    }
}
/** Tells code from comments and strings without parsing it. A region left open runs to the end of the text. */ function lex(text, syntax) {
    return new Lexer(text, syntax).run();
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/source/reads.js
// Finds the environment variables that a source file reads, in any language that has a descriptor.







const MAX_ENCLOSING_LINES = 100;
const END_OF_VALUE = /(?:\s+as\s+const)?[ \t]*(?:[;,)}]|$(?!\s*[+.%]))/my;
const PARAMETER = /(?:^|[,{])\s*([A-Za-z_$][\w$]*)(?=\s*(?:[,:=}]|\?:|$)| \w)/g;
const MINIFIED = {
    length: 10_000,
    meanLineLength: 300
};
const MAX_LINES = 1_000_000;
const VARIABLE_NAME = /^[A-Za-z_][\w.-]{0,199}$/;
const IDENTIFIER = /[A-Za-z_$][\w$]*/y;
/** Not a member of something else, though it may follow a spread. */ const FREE_IDENTIFIER = /(?<![\w$]|[^.]\.)[A-Za-z_$][\w$]*/g;
const END_OF_ARGUMENT = /\s*(?:(?:,\s*)?[)\]]|(,))/y;
const ASSIGNMENT = /\s*(?:\?\?|\|\||&&)?=(?![=>~])/y;
const METHOD_CALL = /[ \t]*(?:\?\.)?\(/y;
const AFTER_REMOVAL = /(?<=\b(?:delete|del|unset)[ (]{1,3})/y;
/** The read is itself the fallback, as the second name in `A || B` is. */ const AFTER_ALTERNATIVE = /(?<=(?:\|\||\?\?|\bor)\s{1,40})/y;
/** A condition with no negation, as in `if (X)`, means that the code also runs without the variable. */ const AFTER_IF = /(?<=\b(?:el)?if[ (]{1,3})/y;
const BEFORE_CHOICE = /\s{0,40}(?:\?\s|&&(?!\s{0,40}!))/y;
const BEFORE_COMPARISON = /\s{0,40}[=!]==?\s{0,9}/y;
const BEFORE_TEST_OF_ABSENCE = /\s{0,40}(?:===?\s{0,9}(?:undefined|null|nil|None|""|'')|is None|\.(?:nil|blank|empty)\?)/y;
const AFTER_NEGATION = /(?<=(?:!|\bnot )\(?)/y;
/** What a file's own identifiers stand for. Most files never ask, so each table is built on first use. */ class LocalNames {
    #file;
    #lexed;
    #language;
    #constants;
    #parameters;
    #parents;
    constructor(file, lexed, language){
        this.#file = file;
        this.#lexed = lexed;
        this.#language = language;
    }
    /** The string that the identifier at this offset always holds. */ constant(identifier, offset) {
        const value = (this.#constants ??= this.#findConstants()).get(identifier);
        return value === undefined || this.isParameter(identifier, offset) ? undefined : value;
    }
    /** Whether a function around this offset takes a parameter of that name. Indentation tells what is around it. */ isParameter(identifier, offset) {
        const lines = (this.#parameters ??= this.#findParameters()).get(identifier);
        if (!lines) return false;
        const parents = this.#parents ??= this.#findParents();
        let { line } = this.#file.position(offset);
        for(let level = 0; line > 0 && level < MAX_ENCLOSING_LINES; level++){
            if (lines.has(line)) return true;
            line = parents[line] ?? 0;
        }
        return false;
    }
    #matches(pattern) {
        return pattern ? this.#lexed.code.matchAll(pattern) : [];
    }
    #findConstants() {
        const constants = new Map();
        for (const binding of this.#matches(this.#language.bindings)){
            const name = binding.findLast(Boolean) ?? '';
            const literal = this.#lexed.literals.get(matchEnd(binding));
            const isConstant = literal && !constants.has(name) && matchAt(END_OF_VALUE, this.#lexed.code, literal.end);
            constants.set(name, isConstant ? literal.content : undefined);
        }
        return constants;
    }
    #findParameters() {
        const parameters = new Map();
        for (const list of this.#matches(this.#language.parameters)){
            const { line } = this.#file.position(list.index);
            for (const [, name = ''] of (list.findLast(Boolean) ?? '').matchAll(PARAMETER)){
                (0,collections/* getOrCreate */.Ic)(parameters, name, ()=>new Set()).add(line);
            }
        }
        return parameters;
    }
    /** For each line, the nearest one above it that is indented less. */ #findParents() {
        const parents = [
            0
        ];
        const open = [];
        for(let line = 1; line <= this.#file.lineCount; line++){
            const { start, end } = this.#file.lineSpan(line);
            const text = this.#lexed.code.slice(start, end);
            const indent = text.search(/[^\s"]/);
            // The line that closes a long parameter list still belongs to the line that opened it.
            const depth = indent < 0 ? Infinity : indent + (')}'.includes(text.charAt(indent)) ? 0.5 : 0);
            while((open.at(-1)?.depth ?? -1) >= depth)open.pop();
            parents.push(open.at(-1)?.line ?? 0);
            open.push({
                line,
                depth
            });
        }
        return parents;
    }
}
/** Finds each accessor in lexed code, then the name that follows it. */ class ReadFinder {
    #lexed;
    #language;
    #names;
    /** The names that the file tests, so that each of their reads is optional. Complete once `findReads` has run. */ tested = new Set();
    constructor(file, lexed, language){
        this.#lexed = lexed;
        this.#language = language;
        this.#names = new LocalNames(file, lexed, language);
    }
    *findReads() {
        for (const { accessor, start, end } of this.#findAccessors()){
            if (this.#at(AFTER_REMOVAL, start)) continue;
            const lookedUp = accessor.lookups.flatMap((lookup)=>this.#lookUp(lookup, start, end) ?? []);
            const uses = lookedUp.length > 0 ? lookedUp : this.#language.unpacked?.(this.#lexed, start, end) ?? [];
            yield* uses.filter(({ name })=>!accessor.builtIns?.includes(name));
        }
        yield* this.#language.imported?.(this.#lexed) ?? [];
    }
    *#findAccessors() {
        const { code } = this.#lexed;
        for (const accessor of this.#language.accessors){
            for (const match of code.matchAll(accessor.pattern))yield {
                accessor,
                start: match.index,
                end: matchEnd(match)
            };
        }
        const aliases = new Map(this.#language.aliases?.(this.#lexed));
        if (aliases.size === 0) return;
        for (const match of code.matchAll(FREE_IDENTIFIER)){
            const accessor = aliases.get(match[0]);
            if (accessor && !this.#names.isParameter(match[0], match.index)) {
                yield {
                    accessor,
                    start: match.index,
                    end: matchEnd(match)
                };
            }
        }
    }
    #lookUp(lookup, start, offset) {
        const opening = this.#at(lookup.opens, offset);
        if (!opening) return undefined;
        const found = lookup.form === 'property' ? this.#readProperty(matchEnd(opening)) : this.#readArgument(lookup, matchEnd(opening));
        if (!found) return undefined;
        const { after, ...use } = found;
        if (this.#isTested(start, after)) this.tested.add(use.name);
        const isOptional = this.#at(AFTER_ALTERNATIVE, start) !== null;
        return isOptional && !this.#at(BEFORE_TEST_OF_ABSENCE, after) ? {
            ...use,
            hasFallback: true
        } : use;
    }
    /** Whether the read is only a condition, as in `if (X)` or `X === "on"`. A test for its absence does not count. */ #isTested(start, after) {
        if (this.#at(AFTER_NEGATION, start) || this.#at(BEFORE_TEST_OF_ABSENCE, after)) return false;
        return Boolean(this.#at(AFTER_IF, start) ?? this.#at(BEFORE_CHOICE, after) ?? this.#at(BEFORE_COMPARISON, after));
    }
    #readProperty(start) {
        const name = this.#at(IDENTIFIER, start)?.[0];
        if (name === undefined || name in Object.prototype) return undefined;
        const end = start + name.length;
        if (this.#at(ASSIGNMENT, end) || this.#at(METHOD_CALL, end)) return undefined;
        return {
            name,
            start,
            end,
            after: end,
            hasFallback: this.#hasFallback(end)
        };
    }
    #readArgument({ form, closes = END_OF_ARGUMENT, takesDefault }, offset) {
        const literal = this.#lexed.literals.get(offset);
        const spelling = literal?.content ?? this.#at(IDENTIFIER, offset)?.[0] ?? '';
        const start = literal?.contentStart ?? offset;
        const end = start + spelling.length;
        const closing = this.#at(closes, literal?.end ?? end);
        if (!closing || form === 'index' && this.#at(ASSIGNMENT, matchEnd(closing))) return undefined;
        const name = literal ? spelling : this.#names.constant(spelling, offset);
        const hasFallback = closing[1] ? takesDefault === true : this.#hasFallback(matchEnd(closing));
        return name === undefined ? undefined : {
            name,
            start,
            end,
            after: matchEnd(closing),
            hasFallback
        };
    }
    #hasFallback(offset) {
        const { fallback } = this.#language;
        return fallback !== undefined && this.#at(fallback, offset) !== null;
    }
    #at(pattern, offset) {
        return matchAt(pattern, this.#lexed.code, offset);
    }
}
/** Bundles are committed under any name; only their long lines give them away. */ function isMinified({ text, lineCount }) {
    return text.length > MINIFIED.length && text.length / lineCount > MINIFIED.meanLineLength;
}
/** A file with a keyword gets facts even if it has no reads, so that the search for mentions opens it early. */ function readSource(file, language) {
    if (!language.keywords.some((keyword)=>holdsWord(file.bytes, keyword)) || isMinified(file)) return undefined;
    (0,errors/* checkCount */.wE)(file.lineCount, MAX_LINES, 'line');
    const lexed = lex(file.text, language.syntax);
    const uses = [];
    const finder = new ReadFinder(file, lexed, language);
    for (const use of finder.findReads()){
        if (VARIABLE_NAME.test(use.name)) (0,env_drift_files/* checkVariableCount */.II)(uses.push(use));
    }
    const reads = uses.sort((a, b)=>a.start - b.start).map(({ name, start, end, hasFallback })=>({
            name: (0,collections/* detach */.Yo)(name),
            at: (0,source_file/* locate */.x5)(file.span(start, end)),
            hasFallback: hasFallback || finder.tested.has(name)
        }));
    const supplied = Array.from(language.supplied?.(lexed, file.path) ?? [], collections/* detach */.Yo);
    (0,env_drift_files/* checkVariableCount */.II)(supplied.length);
    return {
        kind: 'source',
        reads,
        supplied
    };
}

;// CONCATENATED MODULE: ./build/auditors/env-drift/model.js













/** A Helm chart keeps its helpers in files such as `_env.tpl`. */ const HELM_HELPER = /\{\{-?\s*define\s/;
function findReader(path) {
    const name = (0,paths/* baseName */.Fl)(path);
    const kind = (0,env_drift_files/* classifyDotenv */.fZ)(name);
    if (kind) return (file)=>HELM_HELPER.test(file.text) ? undefined : {
            kind,
            path,
            ...parseDotenv(file)
        };
    const language = findSourceLanguage(name);
    if (language) return (0,env_drift_files/* mayHoldReads */.g7)(path) ? (file)=>readSource(file, language) : undefined;
    return (0,path_roles/* isDockerfile */.pZ)(name) ? (file)=>({
            kind: 'dockerfile',
            settings: readDockerfile(file)
        }) : undefined;
}
const model_define = (0,rule/* ruleDefiner */.mD)();
/** Lowers a hit in a fixture to info, since a fixture may be broken on purpose. */ const defineRule = (rule)=>model_define({
        ...rule,
        *check (model, context) {
            for (const hit of rule.check(model, context)){
                yield (0,env_drift_files/* isFixture */.AQ)((0,source_file/* locate */.x5)(hit.at).file) ? {
                    ...hit,
                    severity: 'info'
                } : hit;
            }
        }
    });
/** Compose files are read here and not by `findReader`, so that the YAML parser is loaded only if there is one. */ async function loadComposeFiles(repository) {
    const paths = repository.files.map(({ path })=>path).filter(env_drift_files/* isCompose */.NJ);
    if (paths.length === 0) return {
        problems: [],
        reads: [],
        settings: [],
        missingEnvFiles: []
    };
    const { readComposeFiles } = await Promise.all(/* import() */[__webpack_require__.e(803), __webpack_require__.e(9448)]).then(__webpack_require__.bind(__webpack_require__, 68236));
    return readComposeFiles(paths, repository);
}
/** A template or the build documents a name for its whole scope; a tracked env file, only for its folder and below. */ function createDocumentedTest(dotenvs, facts) {
    const forScopes = new NameIndex();
    const forFolders = new NameIndex();
    for (const { kind, path, entries, optional } of dotenvs){
        const index = kind === 'template' ? forScopes : forFolders;
        for (const name of [
            ...entries.map((entry)=>entry.name),
            ...optional
        ])index.add(name, (0,paths/* parentFolder */.he)(path));
    }
    for (const [path, file] of facts){
        if (file.kind === 'source') for (const name of file.supplied)forScopes.add(name, (0,paths/* parentFolder */.he)(path));
    }
    return ({ name, scope, at })=>forScopes.hasInScope(name, scope) || (scope === undefined ? forFolders.hasInScope(name, scope) : forFolders.hasAbove(name, at.file));
}
/** The template keys that no read, deployment or other value is already known to use. */ function findUnusedKeys(dotenvs, uses, findScope) {
    const used = new NameIndex();
    for (const { name, at } of uses)used.add(name.toLowerCase(), findScope(at.file) ?? '');
    for (const { name, expands, at } of dotenvs.flatMap(({ entries })=>entries)){
        for (const expanded of expands)if (expanded !== name) used.add(expanded.toLowerCase(), findScope(at.file) ?? '');
    }
    return dotenvs.flatMap(({ kind, entries })=>kind === 'template' ? entries : []).filter(({ name, at })=>!used.hasInScope(name.toLowerCase(), (0,paths/* parentFolder */.he)(at.file)));
}
async function buildModel(facts, repository) {
    const files = [
        ...facts.values()
    ];
    const compose = await loadComposeFiles(repository);
    const untracked = new Set(repository.files.filter(({ tracked })=>!tracked).map(({ path })=>path));
    const withFixtures = files.filter((file)=>'entries' in file).filter(({ kind, path })=>kind === 'template' || !untracked.has(path));
    const dotenvs = withFixtures.filter(({ path })=>!(0,env_drift_files/* isFixture */.AQ)(path));
    const templates = new Map();
    for (const { kind, path } of dotenvs){
        if (kind === 'template') templates.set(path, await repository.derive(path, 'file', (file)=>file));
    }
    const scopes = new FolderSet([
        ...templates.keys()
    ].map(paths/* parentFolder */.he));
    const findScope = (path)=>scopes.nearest((0,paths/* parentFolder */.he)(path));
    const reads = [
        ...files,
        compose
    ].flatMap((file)=>'reads' in file ? file.reads : []).map((read)=>({
            ...read,
            scope: findScope(read.at.file)
        })).sort((a, b)=>(0,core_location/* compareLocations */.Qr)(a.at, b.at));
    const settings = [
        ...files,
        compose
    ].flatMap((file)=>'settings' in file ? file.settings : []);
    const isIgnored = createIgnoredTest(repository.settings.ignoreEnv);
    const isDocumented = createDocumentedTest(dotenvs, facts);
    const maybeDead = findUnusedKeys(dotenvs, [
        ...reads,
        ...settings
    ], findScope).filter(({ name })=>!isIgnored(name));
    const names = [
        ...reads,
        ...dotenvs.flatMap(({ entries })=>entries)
    ].map(({ name })=>name);
    const tools = await findTools(names, repository);
    return {
        dotenvs: withFixtures.filter(({ kind })=>kind !== 'named'),
        templates,
        reads,
        undocumented: reads.filter((read)=>!isDocumented(read) && !isIgnored(read.name) && !tools.supplies(read.name, read.at.file)),
        deadKeys: await findUnmentionedKeys(maybeDead, {
            findScope,
            holdsKeyword: (path)=>facts.has(path)
        }, repository),
        findSetting: createSettingFinder(settings, findScope),
        compose,
        findScope,
        tools
    };
}

// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/knowledge/credentials/names.js
var names = __webpack_require__(26670);
// EXTERNAL MODULE: ./build/knowledge/credentials/values.js
var values = __webpack_require__(84374);
// EXTERNAL MODULE: ./build/knowledge/hosts.js
var hosts = __webpack_require__(82148);
;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/committed-file.js






const MIN_LENGTH = 12;
const NOT_A_CREDENTIAL = {
    number: /^[\d.,_-]+$/,
    rootedPath: /^(?:\.{1,2}|~|[A-Za-z]:|\/Users)[/\\]/,
    // Base64 holds slashes too, but never goes far without a capital.
    path: /^[a-z\d_.-]*\/[a-z\d_./-]*$|^[\w./-]+\.(?:pem|key|crt|pub|p8|p12|pfx|jks|json|txt)$/,
    reference: /\$[{(]|^\$[A-Za-z_]\w*$|\{\{|^%[\w.():]+%/,
    hint: /^<[^]*>$|^\[[^]*\]$/,
    placeholder: /change|example|your|replace|dummy|xxx|todo|placeholder/i,
    // `app_password` and `MySecretToken1!` describe a credential and are not one.
    description: /^(?=.*(?:password|secret|token|random))[a-z ._-]+\d{0,4}!?$/i,
    development: /^(?=(?:[a-z]+\d{0,4}[ ._-])+[a-z]*\d{0,8}!?$).*(?<![a-z])(?:dev|develop|development|local|localhost|test|testing|demo|sample|fake|mock|insecure|unsafe|default)(?![a-z])/i,
    vaultPointer: /^(?:vault|arn):/
};
const URL_START = /^[a-z][a-z\d+.:-]*:\/\//i;
/** Whether a value could be a working credential, as opposed to a setting or a placeholder. */ function isRealValue(value) {
    if (value.length < MIN_LENGTH || URL_START.test(value) || (0,values/* isCiphertext */.zh)(value)) return false;
    return !Object.values(NOT_A_CREDENTIAL).some((pattern)=>pattern.test(value));
}
/** The password in a URL to another machine. `URL` is not used: it refuses lists of hosts and `${PORT}`. */ function findRemotePassword(value) {
    const scheme = URL_START.exec(value)?.[0];
    if (!scheme) return undefined;
    const [authority = ''] = value.slice(scheme.length).split(/[/?]/, 1);
    const at = authority.lastIndexOf('@');
    const colon = authority.indexOf(':');
    const isLocal = (0,hosts/* isThisMachine */.YY)(authority) || (0,hosts/* classifyHost */.R)(authority) === 'single-label';
    return colon >= 0 && colon < at && !isLocal ? authority.slice(colon + 1, at) : undefined;
}
function holdsCredential({ name, value = '' }) {
    return (0,names/* isCredentialEnvKey */.Sv)(name) && isRealValue(value) || isRealValue(findRemotePassword(value) ?? '');
}
const committedFile = defineRule({
    id: 'env/committed-file',
    severity: 'warn',
    summary: 'Credential in a committed env file',
    why: 'Everyone who can read the repository or its history has the value. Listing the file in `.gitignore` does not untrack it.',
    remedy: 'Rotate the values, untrack the file with `git rm --cached`, list it in `.gitignore`, and commit a template in its place.',
    details: 'Reported once for each file. A value counts when its key holds the word SECRET, PASSWORD, TOKEN or KEY or ends like a credential\u2019s name (`DB_PASS`), or when it is the password of a URL to another machine, and it has 12 or more characters that are no number, path, reference, placeholder or ciphertext. Plain words that say they are for development, such as `dev_cookie_key`, do not count. Templates, public keys and keys with a public prefix stay quiet. A file that is named or placed for tests or as an example, such as `.env.test`, is info.',
    confidential: true,
    tags: [
        'CWE-798'
    ],
    examples: {
        bad: {
            '.env': 'SESSION_SECRET=purple-walrus-on-a-train\n'
        },
        good: {
            '.env': 'SESSION_SECRET=change-me-before-deploying\n'
        }
    },
    *check ({ dotenvs, tools }) {
        for (const { kind, path, entries } of dotenvs){
            if (kind !== 'env-file') continue;
            const severity = (0,path_roles/* isOutsideProduct */.Dw)((0,path_roles/* pathRole */.m9)(path)) ? 'info' : 'warn';
            for (const { name, at, value } of entries.filter(holdsCredential)){
                if (tools.findPublicPrefix(name, path)) continue;
                const message = `This env file is committed, and ${name} holds what looks like a real credential.`;
                yield {
                    at,
                    severity,
                    message,
                    identity: [
                        name
                    ],
                    secret: findRemotePassword(value ?? '') ?? value,
                    privateIdentity: `${name}=${value ?? ''}`,
                    group: {
                        key: [
                            path
                        ],
                        message: (count)=>`${message} It has ${(0,wording/* plural */.LS)(count - 1, 'other such key')}.`
                    }
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/invalid-compose.js


const SERVICE = 'services:\n  web:\n    image: shop/web:1.4\n';
const invalidCompose = defineRule({
    id: 'env/invalid-compose',
    severity: 'error',
    summary: 'Invalid Compose file',
    why: 'Compose refuses the file, so none of its services starts.',
    remedy: 'Correct the YAML at this line. `docker compose config` shows the file as Compose reads it.',
    details: 'Covers bad YAML, a repeated key, an alias with no anchor, and a top level that is not a mapping. Anchors, `<<` merges, `!reset`, `!override` and an empty file are valid. Fixtures, Ansible task lists, and files with Jinja, ERB or Go template tags are left alone. In a folder of documentation it is a warning.',
    confidential: true,
    examples: {
        bad: {
            'compose.yml': `${SERVICE}    environment:\n      ROLE: web\n    environment:\n      TIER: prod\n`
        },
        good: {
            'compose.yml': `${SERVICE}    environment:\n      ROLE: web\n      TIER: prod\n`
        }
    },
    *check ({ compose }) {
        for (const { at, message } of compose.problems){
            const severity = (0,path_roles/* pathRole */.m9)(at.file).kind === 'documentation' ? 'warn' : 'error';
            yield {
                at,
                severity,
                message: `Compose cannot read this file: ${message}.`,
                identity: [
                    message
                ]
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/missing-env-file.js

const missing_env_file_SERVICE = 'services:\n  web:\n    image: shop/web:1.4\n';
const missingEnvFile = defineRule({
    id: 'env/missing-env-file',
    severity: 'warn',
    summary: 'Missing Compose env file',
    why: 'Compose stops when an `env_file` is missing, and nothing tells a newcomer to create this one or what to put in it.',
    remedy: 'Correct the path, add a template beside it (such as `web.env.example`), or mark it `required: false`.',
    details: 'A file that `.gitignore` lists, or that has a template, is one that each user makes, and stays quiet. So does a path that is interpolated, absolute or outside the repository.',
    examples: {
        bad: {
            'compose.yml': `${missing_env_file_SERVICE}    env_file: web.env\n`
        },
        good: {
            'compose.yml': `${missing_env_file_SERVICE}    env_file: web.env\n`,
            'web.env.example': '# LOG_LEVEL=info\n'
        }
    },
    *check ({ compose }) {
        for (const { path, at } of compose.missingEnvFiles){
            yield {
                at,
                message: `The env file ${path} does not exist, is not git-ignored and has no template.`,
                identity: [
                    path
                ]
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/dead-template.js

const deadTemplate = defineRule({
    id: 'env/dead-template',
    severity: 'info',
    summary: 'Unused template variable',
    why: 'People spend time finding a value, sometimes a credential, for a setting that has no effect.',
    remedy: 'Remove the key. If a library or an image reads it, list it in `ignoreEnv`.',
    details: "Any mention of the key as a whole word, in any case, counts as a use: code, a schema, a Dockerfile, a script, a test, or `${KEY}` in another value. Markdown, env files and the folders of a sibling's template are not searched. Keys that are commented out and platform names stay quiet.",
    confidential: true,
    examples: {
        bad: {
            '.env.example': 'SEARCH_URL=\nOLD_SEARCH_HOST=\n',
            'search.js': 'connect(process.env.SEARCH_URL);\n'
        },
        good: {
            '.env.example': 'SEARCH_URL=\n',
            'search.js': 'connect(process.env.SEARCH_URL);\n'
        }
    },
    *check ({ deadKeys }) {
        for (const { name, at } of deadKeys){
            yield {
                at,
                message: `${name} is listed here, but no code or configuration mentions it.`,
                identity: [
                    name
                ],
                group: {
                    key: [
                        at.file,
                        name
                    ]
                }
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/duplicate-key.js

const duplicateKey = defineRule({
    id: 'env/duplicate-key',
    severity: 'warn',
    summary: 'Duplicate env key',
    why: 'Only one of the values takes effect, and loaders disagree on which. Someone who edits the other line sees no change.',
    remedy: 'Keep one line, and comment out the alternative.',
    details: 'Covers templates and tracked env files. It stays quiet when the values are equal, when the later one builds on the earlier (`FLAGS="$FLAGS -v"`), and in a file whose lines a shell or a template engine chooses between.',
    confidential: true,
    examples: {
        bad: {
            '.env.example': 'LOG_LEVEL=info\nLOG_LEVEL=debug\n'
        },
        good: {
            '.env.example': 'LOG_LEVEL=info\n# LOG_LEVEL=debug\n'
        }
    },
    *check ({ dotenvs }) {
        for (const { entries } of dotenvs.filter(({ hasLogic })=>!hasLogic)){
            const latest = new Map();
            for (const entry of entries){
                const { name, at, value, expands } = entry;
                if (value === undefined) continue;
                const earlier = latest.get(name);
                latest.set(name, entry);
                if (!earlier || earlier.value === value || expands.includes(name)) continue;
                yield {
                    at,
                    message: `${name} is already set to another value on line ${earlier.at.line}.`,
                    related: [
                        {
                            at: earlier.at,
                            label: 'set here first'
                        }
                    ],
                    identity: [
                        name
                    ]
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/invalid-template.js

const PROBLEMS = {
    'unclosed-quote': {
        message: (key)=>`The quote that opens the value of ${key} is not closed.`,
        suggestion: 'Close the quote, and escape any quote of the same kind inside the value.'
    },
    'conflict-marker': {
        message: ()=>'The template holds the markers of an unresolved merge conflict.',
        suggestion: 'Keep the right lines and remove the markers.'
    },
    'not-a-key': {
        message: ()=>'This line is neither `KEY=value` nor a comment.',
        suggestion: 'Write it as `KEY=value`, or start it with `#`. Put a value of several lines in quotes.'
    }
};
const invalidTemplate = defineRule({
    id: 'env/invalid-template',
    severity: 'warn',
    summary: 'Invalid env template',
    why: 'Everyone who copies the template gets the error. Some loaders refuse the file; others drop the line, or take the keys below an open quote as part of its value.',
    remedy: 'Make each line a `KEY=value`, a comment or part of a quoted value.',
    details: 'Reports a quote that is not closed, merge-conflict markers, and lines that are no key, the last two once for each file. The other lines still document their keys. Section headings, `;` and `//` comments, `KEY: value`, continued lines, and the statements of a shell or a template engine stay quiet.',
    confidential: true,
    examples: {
        bad: {
            '.env.example': 'APP_NAME="Shop\nAPP_URL=http://localhost\n'
        },
        good: {
            '.env.example': 'APP_NAME="Shop"\nAPP_URL=http://localhost\n'
        }
    },
    *check ({ dotenvs }) {
        for (const { path, problems } of dotenvs.filter(({ kind })=>kind === 'template')){
            for (const { kind, at, key = '' } of problems){
                const { message, suggestion } = PROBLEMS[kind];
                const group = kind === 'unclosed-quote' ? undefined : {
                    key: [
                        path,
                        kind
                    ]
                };
                yield {
                    at,
                    message: message(key),
                    suggestion,
                    identity: [
                        kind,
                        key
                    ],
                    group
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/no-template.js


const NAMES_SHOWN = 5;
const noTemplate = defineRule({
    id: 'env/no-template',
    severity: 'info',
    summary: 'Missing env template',
    why: 'Without a template, the only list of what the program needs is its source, and nothing can check that the list is complete.',
    remedy: 'Add a `.env.example` that lists each variable, with no secret values.',
    details: 'Reported once for the repository. It counts the names that are read outside every folder with a template, and that no template or tracked env file holds.',
    examples: {
        bad: {
            'app.py': 'import os\n\nurl = os.environ["DATABASE_URL"]\n'
        },
        good: {
            '.env.example': 'DATABASE_URL=\n',
            'app.py': 'import os\n\nurl = os.environ["DATABASE_URL"]\n'
        }
    },
    *check ({ undocumented }) {
        const reads = undocumented.filter(({ scope })=>scope === undefined);
        const names = [
            ...new Set(reads.map(({ name })=>name))
        ];
        const message = `No template lists ${(0,wording/* plural */.LS)(names.length, 'variable')} that the code reads: ${(0,wording/* joinSome */.bH)(names, NAMES_SHOWN)}.`;
        for (const { name, at } of reads)yield {
            at,
            message,
            identity: [
                name
            ],
            group: {
                key: []
            }
        };
    }
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/public-secret.js


const SERVER_SECRET = /(?:SECRET|SECRET_KEY|SECRET_ACCESS_KEY|PRIVATE_KEY|PASSWORD|SERVICE_ROLE_KEY|DATABASE_URL|(?:OPENAI|ANTHROPIC)_API_KEY)$/;
const SWITCH = /_(?:ENABLED?|DISABLED?|SHOW|HIDE|ALLOW(?:ED)?|REQUIRED?|USE|HAS)_/;
/** Firebase's web SDK is given this address in the browser by design. */ const FIREBASE_DATABASE = /FIREBASE\w{0,40}_DATABASE_URL$/;
function hasSecretName({ name }) {
    return SERVER_SECRET.test(name) && !SWITCH.test(name) && !FIREBASE_DATABASE.test(name);
}
const publicSecret = defineRule({
    id: 'env/public-secret',
    severity: 'warn',
    summary: 'Server secret with a public prefix',
    why: 'Bundlers write the value of a variable with a public prefix into the JavaScript that every visitor downloads.',
    remedy: 'Drop the prefix, read the variable in server code only, and rotate the value if it was ever deployed.',
    details: 'The prefixes are `NEXT_PUBLIC_`, `VITE_`, `REACT_APP_`, `EXPO_PUBLIC_`, `NUXT_PUBLIC_`, `GATSBY_` and `VUE_APP_`, and `PUBLIC_` in a SvelteKit or Astro project. Reported once for each name and scope: at the first read, or at the key if nothing reads it. Anonymous, publishable and site keys stay quiet, as do switches such as `VITE_DISABLE_PASSWORD`.',
    confidential: true,
    tags: [
        'CWE-200'
    ],
    examples: {
        bad: {
            'src/pay.ts': 'createClient(process.env.NEXT_PUBLIC_STRIPE_SECRET_KEY);\n'
        },
        good: {
            'src/pay.ts': 'createClient(process.env.STRIPE_SECRET_KEY);\n'
        }
    },
    *check ({ reads, dotenvs, findScope, tools }) {
        const secretReads = reads.filter(hasSecretName);
        const read = new NameIndex();
        for (const { name, scope = '' } of secretReads)read.add(name, scope);
        const unreadKeys = dotenvs.flatMap(({ entries })=>entries.filter(hasSecretName)).filter(({ name, at })=>!read.hasInScope(name, findScope(at.file)));
        for (const { name, at } of [
            ...secretReads,
            ...unreadKeys
        ]){
            const prefix = tools.findPublicPrefix(name, at.file);
            if (!prefix) continue;
            yield {
                at,
                message: `${name} is named like a server secret, but the prefix ${prefix} ships its value to every browser.`,
                identity: [
                    name
                ],
                group: {
                    key: [
                        findScope(at.file) ?? '',
                        name
                    ]
                }
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/env-drift/rules/undocumented.js






/** A template that lacks more names than this is out of date as a whole, and gets one finding. */ const MAX_SEPARATE_NAMES = 5;
const SCRIPT_FOLDER = /(?:^|\/)scripts?\/|^(?:tools|bench|hack)\//;
/** The product runs without a variable that has a fallback, or that only a script, a test or an example reads. */ function isNeeded({ hasFallback, at: { file } }) {
    return !hasFallback && !SCRIPT_FOLDER.test(file) && ![
        'test',
        'sample'
    ].includes((0,path_roles/* pathRole */.m9)(file).role);
}
function createFix(name, template, { templates, undocumented: reads }) {
    const file = templates.get(template);
    if (!file || !/^[A-Za-z_]\w*$/.test(name)) return (0,rule/* decline */.BO)('The name cannot be written as a plain key.');
    const { text } = file;
    const isOptional = reads.some((read)=>read.name === name && read.hasFallback);
    const line = `${isOptional ? '# ' : ''}${/^export /m.test(text) ? 'export ' : ''}${name}=`;
    const edit = {
        at: file.span(text.length),
        text: text === '' || text.endsWith('\n') ? `${line}\n` : `\n${line}`
    };
    return {
        title: `Add ${name} to ${template}`,
        edits: [
            edit
        ]
    };
}
const undocumented = defineRule({
    id: 'env/undocumented',
    severity: 'warn',
    summary: 'Undocumented environment variable',
    why: 'Whoever sets the project up from its template will not know that the variable exists, and finds out when the program fails or quietly runs on a default.',
    remedy: 'Add the variable to the nearest template. Write an optional one as a comment: `# NAME=default`.',
    fixes: '`ci-guard fix` adds it with no value, and as a comment if the code has a fallback, which an empty value would replace.',
    details: 'Reported once for each name and scope, at the first read that has no fallback. If every read has one, or lies in a script, an example or a test\u2019s helper, it is info, unless a config or a policy gives this rule a level. A template that lacks more than five needed names has one finding, with the other reads as related places. A second name, as in `A || B`, and a switch, as in `if (X)` or `X === "on"`, count as having a fallback. A scope is a folder that has a template; templates in it, above it and below it count, and so do tracked env files above the read. A fallback in the code, or a value in a Dockerfile or Compose file, documents nothing, but the message mentions it. Tests, platform names, names that the build supplies and those in `ignoreEnv` stay quiet.',
    levelCoversAll: true,
    examples: {
        bad: {
            '.env.example': 'DATABASE_URL=\n',
            'src/cache.ts': 'connect(process.env.REDIS_URL);\n'
        },
        good: {
            '.env.example': 'DATABASE_URL=\nREDIS_URL=\n',
            'src/cache.ts': 'connect(process.env.REDIS_URL);\n'
        }
    },
    *check (model) {
        const templates = model.dotenvs.filter(({ kind })=>kind === 'template');
        const templatesByScope = (0,collections/* groupBy */.$z)(templates, ({ path })=>(0,paths/* parentFolder */.he)(path));
        const fixes = new Map();
        const neededByScope = (0,collections/* groupBy */.$z)(model.undocumented.filter(isNeeded), ({ scope })=>scope);
        const lacking = new Map([
            ...neededByScope
        ].map(([scope, reads])=>[
                scope,
                new Set(reads.map(({ name })=>name))
            ]));
        for (const read of model.undocumented){
            const { name, at, scope, hasFallback } = read;
            const nearest = scope !== undefined && templatesByScope.get(scope);
            if (!nearest) continue;
            const [{ path: template }] = nearest;
            const setting = (0,env_drift_files/* isCompose */.NJ)(at.file) ? undefined : model.findSetting(name, scope);
            const sentences = [
                `${name} is read here, but ${template} does not list it.`
            ];
            if (hasFallback) sentences.push('The code has a fallback for it.');
            if (setting) sentences.push(`The deployment sets it in ${setting.at.file}.`);
            const needed = lacking.get(scope);
            const isOneOfMany = needed?.has(name) === true && needed.size > MAX_SEPARATE_NAMES;
            if (isOneOfMany) sentences.push(`In all it lacks ${needed.size} variables that the code needs.`);
            yield {
                at,
                severity: isNeeded(read) ? 'warn' : 'info',
                message: sentences.join(' '),
                suggestion: `Add \`${hasFallback ? '# ' : ''}${name}=\` to ${template}.`,
                identity: [
                    name
                ],
                group: {
                    key: [
                        template,
                        name
                    ]
                },
                subject: isOneOfMany ? {
                    key: `undocumented in ${template}`,
                    label: `reads ${name}`
                } : undefined,
                fix: ()=>(0,collections/* getOrCreate */.Ic)(fixes, `${template}\0${name}`, ()=>createFix(name, template, model))
            };
        }
    }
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
        missingEnvFile
    ],
    reads: 'project',
    wants: (path)=>findReader(path) !== undefined || (0,env_drift_files/* isCompose */.NJ)(path),
    read: (file)=>findReader(file.path)?.(file),
    isPlainData: ({ kind })=>kind === 'source',
    model: buildModel
};


/***/ })

};
;