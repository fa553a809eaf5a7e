"use strict";
exports.id = 1306;
exports.ids = [1306];
exports.modules = {

/***/ 11306:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditor: () => (/* binding */ auditor)
});

// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/paths.js
var core_paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/core/source-file.js
var source_file = __webpack_require__(63076);
// EXTERNAL MODULE: ./build/knowledge/hosts.js
var knowledge_hosts = __webpack_require__(82148);
// EXTERNAL MODULE: ./build/knowledge/keywords.js
var keywords = __webpack_require__(98507);
// EXTERNAL MODULE: ./build/knowledge/path-roles.js
var path_roles = __webpack_require__(6024);
;// CONCATENATED MODULE: ./build/auditors/secrets/severity.js
// Turns the evidence about a credential into its severity, and into the message that explains that severity.
// prettier-ignore
const TABLE = {
    issued: {
        deployment: 'error',
        server: 'error',
        client: 'error',
        data: 'error',
        sample: 'error',
        test: 'error',
        copied: 'error'
    },
    reaching: {
        deployment: 'error',
        server: 'error',
        client: 'error',
        data: 'error',
        sample: 'warn',
        test: 'warn',
        copied: 'warn'
    },
    secret: {
        deployment: 'error',
        server: 'error',
        client: 'error',
        data: 'warn',
        sample: 'info',
        test: 'format',
        copied: 'format'
    },
    ambiguous: {
        deployment: 'error',
        server: 'used',
        client: 'used',
        data: 'format',
        sample: 'info',
        test: 'format',
        copied: 'format'
    },
    harmless: {
        deployment: 'info',
        server: 'info',
        client: 'info',
        data: 'info',
        sample: 'info',
        test: 'info',
        copied: 'info'
    }
};
/** The table in one sentence, for the rules' documentation. */ const SEVERITY_BY_PLACE = 'It is an error in a deployment and in the code that the product runs, and a note in tests, samples and copied code.';
const lookUpCell = ({ value, place })=>TABLE[value.class][place.role];
/** Whether finding a use of the value would make it an error. */ const dependsOnUse = (evidence)=>lookUpCell(evidence) === 'used' && !evidence.use && !evidence.value.caveat;
function decideSeverity(evidence) {
    const { value, place, use, hasProviderFormat, isPrivateKey } = evidence;
    const cell = lookUpCell(evidence);
    // Nobody needs a whole key to show the form of a setting.
    if (isPrivateKey && value.class === 'secret' && place.kind === 'env-template') return 'warn';
    // Settings for development may well call a real service, with a real key.
    const mayBeReal = hasProviderFormat || place.kind === 'development' && !value.isSelfMade;
    if (cell === 'format') return mayBeReal && !value.caveat ? 'warn' : 'info';
    if (cell === 'used') return use && !value.caveat ? 'error' : 'warn';
    return cell === 'error' && value.caveat ? 'warn' : cell;
}
/** Addresses and paths in these places are usually made up. */ const HOLDS_SAMPLE_DATA = new Set([
    'copied',
    'fixture',
    'test',
    'env-template'
]);
function decidePersonalDataSeverity({ kind }) {
    return HOLDS_SAMPLE_DATA.has(kind) ? 'info' : 'error';
}
const PERSONAL_DATA_MESSAGES = {
    'owner-identifier': 'One of the listed owner identifiers is written here.',
    email: 'An email address is written here.',
    'private-ip': 'The address of a host on a private network is written here.',
    'home-path': "A path here names someone's home folder.",
    'mac-address': "A device's MAC address is written here."
};
/** By sound: "an npm token", "an xAI key", "a 1Password token". */ function withArticle(noun) {
    return `${/^(?:(?!One)[aeiou]|npm|xAI|X |NVIDIA|HCP|hCaptcha|RSA|SSL)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}
const capitalise = (text)=>text.charAt(0).toUpperCase() + text.slice(1);
/** What the value is, as a clause. */ function describeCredential({ what, name, encoding, defect, hasProviderFormat }) {
    const hidden = encoding ? `, in ${encoding}` : '';
    if (defect) return `This has the form of ${withArticle(what)}${hidden}`;
    if (name && !hasProviderFormat) return `"${name}" is given ${withArticle(what)}${hidden}`;
    return `${capitalise(withArticle(what))} is written here${hidden}`;
}
/** The whole message: what the value is, then each thing that decided its severity. */ function describeEvidence(description, evidence) {
    const { value, place, use } = evidence;
    if (value.class === 'harmless') return `${description}, but ${value.evidence}.`;
    const usage = use ? `, and is ${use.how} at ${use.at.file}:${use.at.line}` : dependsOnUse(evidence) ? `, but nothing was found that ${evidence.isBinary ? 'loads it' : 'sends it or signs with it'}` : '';
    const caveat = value.caveat ? ` It may do no harm: ${value.caveat}.` : '';
    return `${description}. ${capitalise(value.evidence)}. It is ${place.where}${usage}.${caveat}`;
}
/** Undefined for an error, which takes its rule's remedy. */ function chooseSuggestion(severity, { value, isBinary }) {
    if (severity === 'error') return undefined;
    if (value.class === 'harmless') return 'It cannot be used, so nothing needs doing.';
    const waiver = isBinary ? 'an `accept` entry' : 'a `ci-guard:ignore` comment';
    return severity === 'warn' ? `Check whether it is real. If so, replace it and keep the new one in a secret store. If it is made up or meant to be public, say so in ${waiver}.` : 'It is probably a sample, and then nothing needs doing. If a real service accepts it, replace it.';
}
const MIN_MASKED_LENGTH = 16;
const STARS = '*'.repeat(8);
/** The number of stars is fixed, so that it does not reveal the length. */ function mask(value) {
    return value.length < MIN_MASKED_LENGTH ? STARS : `${value.slice(0, 4)}${STARS}${value.slice(-2)}`;
}

;// CONCATENATED MODULE: ./build/auditors/secrets/mentions.js
// Finds where a file mentions a name, at a cost that does not grow with the number of names that are sought.

/** An index costs about as much as searching a file this many times, so it is built only when that has been spent. */ const SEARCHES_BEFORE_INDEX = 16;
/** Its tables alone cost more than any search of a shorter text. */ const MIN_INDEXED = 256 * 1024;
const BUCKETS = 2 ** 18;
const IS_IN_WORD = Uint8Array.from({
    length: 128
}, (_, code)=>Number(/\w/.test(String.fromCharCode(code))));
const isInWord = (code)=>code < IS_IN_WORD.length && IS_IN_WORD[code] === 1;
/** Visits each word from the last to the first. */ function visitWords(text, visit) {
    for(let at = text.length - 1; at >= 0; at--){
        const end = at;
        let hash = 0;
        for(; at >= 0 && isInWord(text.charCodeAt(at)); at--)hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
        if (at < end) visit((hash ^ hash >>> 15) & BUCKETS - 1, at + 1);
    }
}
/** The words of each bucket, as a chain of offsets in order. Words start two apart at least, so `next` is by half offsets. */ const indexWords = (0,collections/* memoize */.Bj)(({ text })=>{
    const [first, sizes] = [
        new Int32Array(BUCKETS).fill(-1),
        new Int32Array(BUCKETS)
    ];
    const next = new Int32Array((text.length >> 1) + 1);
    visitWords(text, (bucket, start)=>{
        next[start >> 1] = first[bucket];
        first[bucket] = start;
        sizes[bucket]++;
    });
    return {
        first,
        sizes,
        next
    };
});
const spentOn = (0,collections/* memoize */.Bj)(()=>({
        characters: 0
    }));
/** Offsets at which the name may stand. A name such as `api-key` is sought by its rarest word. */ function* listCandidates(file, name) {
    const { text } = file;
    const spent = spentOn(file);
    if (text.length < MIN_INDEXED || spent.characters < SEARCHES_BEFORE_INDEX * text.length) {
        for(let from = 0;;){
            const at = text.indexOf(name, from);
            spent.characters += (at < 0 ? text.length : at) - from;
            if (at < 0) return;
            yield at;
            from = at + 1;
        }
    }
    const { first, sizes, next } = indexWords(file);
    let rarest = {
        size: Infinity,
        start: -1,
        offset: 0
    };
    visitWords(name, (bucket, offset)=>{
        const size = sizes[bucket];
        if (size < rarest.size) rarest = {
            size,
            start: first[bucket],
            offset
        };
    });
    for(let at = rarest.start; at >= 0; at = next[at >> 1])yield at - rarest.offset;
}
/** A text may be made of words that are nearly the name, or that share its bucket. */ const MAX_CANDIDATES = 50_000;
/** The first offsets at which a name stands whole, up to `limit` of them. */ function* findMentions(file, name, limit) {
    const { text } = file;
    let [found, tried] = [
        0,
        0
    ];
    for (const at of listCandidates(file, name)){
        const isWhole = !isInWord(text.charCodeAt(at - 1)) && !isInWord(text.charCodeAt(at + name.length));
        if (at >= 0 && isWhole && text.startsWith(name, at)) {
            yield at;
            if (++found === limit) return;
        }
        if (++tried === MAX_CANDIDATES) return;
    }
}

;// CONCATENATED MODULE: ./build/auditors/secrets/use.js
// Recognises code that uses a credential, from the text just before the value or before a variable that holds it.



const REACH = 240;
/** The first few mentions of a constant tell what it is for. */ const MAX_MENTIONS = 50;
/** Between a header's name and its value: the end of a key, the start of a string, a scheme, an interpolation. */ const TO_VALUE = String.raw`["'\x60\])]{0,3}[ \t]{0,8}(?:[:,=]|=>|={2,3}|!==?|to )\s{0,80}[^\n,;]{0,60}$`;
const HEADER = new RegExp(String.raw`(?:["'\x60 {.]((?:Proxy-)?Authorization)|(?:-H|--header) ["']([\w-]{1,40})|["'\x60]((?:[a-z]{1,24}-){1,5}(?:key|token|auth|secret|apikey))|headers\W[^]{0,160}?\b(api_?key|token))${TO_VALUE}`, 'i');
const SCHEME = /["'`](?:Bearer|Token|Bot) (?:(?:\{\}|%s)["'], ?)?[^\n,;]{0,24}$|["']Bearer["'], ?["']?$|(?:bearer|basic)_?auth\w{0,16}[(,][^()]{0,80}$|\bauth=\([^()]{0,80}$/i;
const QUERY = /[?&][\w-]{0,24}(?:key|token|appid|auth)=[^\n&,;]{0,24}$/i;
const QUERY_FIELD = /(?:params|query)\w{0,12}\W[^]{0,160}?\b(?:api_?key|key|\w{0,12}token|appid)["'\]]{0,2} ?(?:[:,=]|=>) ?[^\n,;]{0,24}$/i;
const IN_URL = /https?:\/\/([\w.-]{4,255})[:/?][^\s]{0,200}(?:["'] ?[+.] ?)?$/;
const SIGNS = /(?:\b(?:sign|verify)|jwt\.(?:en|de)code|hmac\w{0,12}(?:\.new)?|SecretKeySpec|Fernet|cipheriv)\([^\n]{0,120}$/i;
/** The innermost call whose arguments are still open. A lookbehind is tried once, from the end, and not at every letter. */ const OPEN_CALL = /$(?<=(\w{2,60})(?:\([^()]{0,80}\))?\((?:[^()]|\([^()]{0,80}\)){0,200})/;
/** A default only passes its value on: `getenv("NAME", "\u2026")`, `env.NAME ?? "\u2026"`. */ const AS_DEFAULT = /$(?<=((?:[\w.]{1,60}\(\s{0,80}["'][\w.-]{1,80}["'],|[\w.$]{1,80} (?:\?\?|\|\|))\s{0,80}["']))/;
/** An address that a page shows is given to everyone. */ const IN_LINK = /\bhref=["'][^"']{0,240}$/;
/** Calls that show, test or convert a value, and statements that only look like calls. */ const KEEPS_VALUE = /^(?:if|for|while|switch|return|function|func|len|str|byte|from|format|warn|info|debug|assert\w{0,16})$|^(?:print|write|log|is(?:null|valid|empty|blank))(?!in)|(?:error|exception|equals?|string|printf)$/i;
/** A message or a help text that shows how to make the call. */ const IN_MESSAGE = /["'`][\w ]{0,80}\w [a-z]{2,20} [a-z]{2,20}[^"'`\n]{0,120}\([^()\n]{0,80}$/;
/** Other ways to give a library or a program its key. */ const PASSED_TO_LIBRARY = [
    /(?<![\w.$])(?!this\.|self\.|exports\.|module\.)[\w.]{1,60}[.:]{1,2}\w{0,24}(?:key|token) ?= ?["']?$/i,
    /\b[A-Z]\w{2,60}(?:\(\))?\s{0,40}\{[^{}()]{0,200}(?:[kK]ey|[tT]oken) ?[:=] {0,24}["']?$/,
    /(?:\.new|\bconfig) [^;=(){}]{0,200}(?:key|token): ["']?$/,
    /\s--[\w-]{0,24}(?:key|token)[ =]["']?(?:\$\{?)?$/,
    /(?:\bexport |\$env:|\bprocess\.env\.|\benviron\[["']|\bENV\[["'])\w{1,80}["'\]]{0,2} ?= ?["']?$/
];
const COMPARED = /[!=]==? ?["']?$/;
/** A format string that is a URL, and then its arguments. */ const URL_FORMAT = /https?:\/\/([\w.-]{4,255})[:/?][^\s"']{0,200}(?:%s|\{\d?\})[^\s"']{0,200}["'][,.][^\n;]{0,80}$/;
const OWNER = /\b([a-z_]\w{2,80})(?:: \w{1,40})? ?:?= ?[[{][^[\]{}]{0,200}$/i;
const HOLDER = /(?<![\w?&-])([a-z_][\w-]{2,80})["'\]]{0,2}(?:[?!]?: ?[\w&.<>[\]? ]{1,40}?| string)? {0,24}(?:[:?]=|=>|[=:,]| (?=["']$))\s{0,80}(?:[\w.$]{1,40}(?:[[(][^\n]{1,80})? ?(?:\?\?|\|\||or|,) ?|[\w.:[\]]{1,24}\()?[a-z@]?["'`]?$/i;
/** The name that the value which follows `before` is assigned to. */ const findHolder = (before)=>HOLDER.exec(before.slice(-200))?.[1];
/** The variable that holds the object of which the value is a field. */ const findOwner = (before)=>OWNER.exec(before)?.[1];
/** How the text just before a value, or before a mention of its holder, uses it. */ function describeUse(before, { countsLibraryUse }) {
    if (IN_LINK.test(before)) return undefined;
    const header = HEADER.exec(before)?.slice(1).find(Boolean);
    if (header) return `used as the ${header} header`;
    if (SCHEME.test(before)) return 'sent to authorise a request';
    const host = (IN_URL.exec(before) ?? URL_FORMAT.exec(before))?.[1];
    if (host) return (0,knowledge_hosts/* isRemoteHost */.Th)(host) ? 'sent in a URL' : undefined;
    if (QUERY.test(before) || QUERY_FIELD.test(before)) return 'sent in a URL';
    if (SIGNS.test(before)) return 'used to sign or encrypt';
    if (!countsLibraryUse) return undefined;
    if (COMPARED.test(before)) return 'compared with what a caller presents';
    const receiver = before.slice(0, before.length - (AS_DEFAULT.exec(before)?.[1]?.length ?? 0));
    const callee = IN_MESSAGE.test(before) ? undefined : OPEN_CALL.exec(receiver)?.[1];
    const isPassedOn = PASSED_TO_LIBRARY.some((sign)=>sign.test(receiver)) || callee !== undefined && !KEEPS_VALUE.test(callee);
    return isPassedOn ? 'handed to a library or a program' : undefined;
}
/** Keys that only look something up are passed to calls too. */ function isServiceKeyName(name) {
    return /(?:api|access|auth|app|subscription|client|account|admin|service|role)[_-]?key|token/i.test(name);
}
/** The use of a value at the place where it is written. */ function findDirectUse(file, at, query) {
    const start = file.lineSpan(at.line).start + at.column - 1;
    const how = describeUse(file.text.slice(Math.max(0, start - REACH), start), query);
    return how === undefined ? undefined : {
        how,
        at
    };
}
/** The first use of a value's holder in a file. */ function findHolderUse(file, query) {
    const { holder } = query;
    if (!holder) return undefined;
    const { text } = file;
    for (const start of findMentions(file, holder, MAX_MENTIONS)){
        const end = start + holder.length;
        // A name that is being given a value is not being read, nor is a word in a path.
        if (text[start - 1] === '/' || /^(?:["'],|["']? ?(?:=(?!=)|:(?!:)))/.test(text.slice(end, end + 4))) continue;
        const before = text.slice(Math.max(0, start - REACH), start).replace(/(?:[\w$]{1,40}(?:\.|->|::|\[["'])){1,4}$/, '');
        const isComment = /(?:^|\n)[ \t]{0,80}(?:#|\/\/|\*)[^\n]{0,240}$/.test(before);
        const how = isComment ? undefined : describeUse(before, query);
        if (how) return {
            how,
            at: (0,source_file/* locate */.x5)(file.span(start, end))
        };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/auditors/secrets/cross-file.js
// Evidence about a credential from other files: code that uses its variable, code that loads its key file, and the
// certificate that goes with a private key.









/** Each value costs a search of every file of code and settings. */ const MAX_SEARCHED_VALUES = 200;
const MAY_REFER = /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kts?|scala|cs|php|swift|dart|c|cc|cpp|exs?|sh|ps1|ya?ml|toml|json|conf|ini|properties|tf|gradle|env)$|(?:^|\/)(?:Dockerfile|Makefile|\.env)[^/]{0,40}$/;
const PROGRAM = /(?:^|\/)(?:src|app|lib|server)\/[^]{0,400}\.(?:[cm]?[jt]s|py|rb|go|java|kt|cs|php)$/;
const detectLanguage = (path)=>path.slice(path.lastIndexOf('.') + 1).replace(/^(?:[cm]?[jt]sx?|vue|svelte)$/, 'js').replace(/^kts?$/, 'java');
const fileStem = (path)=>(0,core_paths/* baseName */.Fl)(path).replace(/\.\w{1,8}$/, '');
/** The word in any reference to the value. Key files have common names, so a test's key needs its whole path. */ function chooseSearchWord({ at, evidence, isKeyFile, query }) {
    if (!isKeyFile) return dependsOnUse(evidence) ? query.holder : undefined;
    return (0,path_roles/* isLive */.DG)(evidence.place) ? (0,core_paths/* baseName */.Fl)(at.file) : evidence.place.role === 'test' ? at.file : undefined;
}
/** A constant of another file is reached through that file's name or folder, or from within its package. */ function canReach(file, path) {
    if (!(0,path_roles/* isSettingsFile */.kO)(path) && detectLanguage(path) !== detectLanguage(file.path)) return false;
    const folder = (0,core_paths/* parentFolder */.he)(path);
    const stem = /^(?:index|__init__|mod)$/.test(fileStem(path)) || path.endsWith('.go') ? (0,core_paths/* baseName */.Fl)(folder) : fileStem(path);
    return file.text.includes(stem) || folder === (0,core_paths/* parentFolder */.he)(file.path) && /\.(?:go|kt|swift)$/.test(path);
}
/** The matcher compares each mention with every word that starts alike, so in a long file each word is looked up. */ const MAX_MATCHED_BYTES = 256 * 1024;
/** The indexes of the words that a file may hold. */ function listMentioned({ bytes }, searched, matcher) {
    if (bytes.length > MAX_MATCHED_BYTES) return searched.flatMap((leak, index)=>!leak.isKeyFile || bytes.includes(chooseSearchWord(leak) ?? '') ? index : []);
    const mentioned = new Set();
    matcher.scan(bytes, (index)=>mentioned.add(index));
    return mentioned;
}
function findReferences(file, searched, mentioned) {
    const found = {
        uses: new Map(),
        loads: new Map()
    };
    const reachable = new Map();
    const reaches = (path)=>(0,collections/* getOrCreate */.Ic)(reachable, path, ()=>canReach(file, path));
    for (const index of mentioned){
        const { at, isKeyFile, query } = searched[index];
        const isOwn = at.file === file.path;
        if (isKeyFile && !isOwn) found.loads.set(index, (0,source_file/* locate */.x5)(file.span(file.text.indexOf((0,core_paths/* baseName */.Fl)(at.file)))));
        const use = !isKeyFile && findHolderUse(file, query);
        // Any program has a variable of such a name, and a word such as `action` or `config`.
        const isVague = use && /^(?:key|token)$/.test(query.holder ?? '') && (0,path_roles/* isSettingsFile */.kO)(at.file);
        if (use && (isOwn || (isVague ? file.text.includes((0,core_paths/* baseName */.Fl)(at.file)) : reaches(at.file)))) found.uses.set(index, use);
    }
    return found;
}
/** A key file takes its role from the files that load it. */ function applyLoaders(evidence, loads) {
    const loaders = loads.map((at)=>({
            at,
            place: (0,path_roles/* pathRole */.m9)(at.file)
        }));
    const live = loaders.find(({ at, place })=>(0,path_roles/* isLive */.DG)(place) && !(0,path_roles/* namesDevelopmentStage */._p)(at.file));
    if ((0,path_roles/* isLive */.DG)(evidence.place)) {
        if (live) return {
            ...evidence,
            use: {
                how: 'loaded',
                at: live.at
            }
        };
        const other = loaders.find(({ place })=>place.kind !== 'documentation');
        const where = `loaded only by tests, examples or development settings, such as ${other?.at.file ?? ''}`;
        return other ? {
            ...evidence,
            place: {
                ...(0,path_roles/* placeRole */.qY)('development'),
                where
            }
        } : evidence;
    }
    // Build scripts and CI jobs name test keys too, to run the tests.
    const product = loaders.find(({ at, place })=>place.kind === 'source' && !(0,path_roles/* namesDevelopmentStage */._p)(at.file) && PROGRAM.test(at.file));
    return product ? {
        ...evidence,
        place: {
            ...evidence.place,
            role: 'server'
        },
        use: {
            how: 'loaded',
            at: product.at
        }
    } : evidence;
}
/** The values that other files could say more about. The few that could be errors come before the many test keys. */ function listSearchable(leaks) {
    return leaks.filter(chooseSearchWord).toSorted((a, b)=>Number((0,path_roles/* isLive */.DG)(b.evidence.place)) - Number((0,path_roles/* isLive */.DG)(a.evidence.place)));
}
/** What the rest of the repository adds to the evidence of each value: a use of its holder, or who loads its file. */ async function followReferences(leaks, repository) {
    const searched = listSearchable(leaks).slice(0, MAX_SEARCHED_VALUES);
    const completed = new Map();
    if (searched.length === 0) return completed;
    const words = searched.map((leak)=>chooseSearchWord(leak) ?? '');
    const matcher = new keywords/* KeywordMatcher */.m(words);
    const cacheKey = JSON.stringify(searched.map(({ at, query }, index)=>[
            at.file,
            query,
            words[index]
        ]));
    const loads = searched.map(()=>[]);
    const mayRefer = searched.some(({ evidence })=>(0,path_roles/* isLive */.DG)(evidence.place)) ? MAY_REFER : PROGRAM;
    for (const { path } of repository.files.filter((file)=>mayRefer.test(file.path))){
        const found = await repository.derive(path, cacheKey, (file)=>findReferences(file, searched, listMentioned(file, searched, matcher)));
        for (const [index, at] of found?.loads ?? [])loads[index]?.push(at);
        for (const [index, use] of found?.uses.size && (0,path_roles/* isLive */.DG)((0,path_roles/* pathRole */.m9)(path)) ? found.uses : []){
            const leak = searched[index];
            if (!completed.has(leak)) completed.set(leak, {
                ...leak.evidence,
                use
            });
        }
    }
    for (const [index, leak] of searched.entries()){
        if (leak.isKeyFile) completed.set(leak, applyLoaders(leak.evidence, loads[index] ?? []));
    }
    return completed;
}
/** Past these limits, a key's certificate is not looked for. */ const MAX = {
    keys: 100,
    files: 16,
    certificates: 16
};
const CERTIFICATE_FILE = /\.(?:crt|cert?|pem)$/;
const CERTIFICATE = /-----BEGIN CERTIFICATE-----([^-]{1,16384})/g;
const HOST = /(?:cn=|dns:|address:)(?:\*\.)?([^\n,]{1,255})/g;
/** The last is the organisation that OpenSSL fills in when none is given. */ const MADE_UP = /localhost|\b(?:test|example|demo|internet widgits)\b/;
/** Node tells whether something parses only by throwing. */ function tryParse(parse) {
    try {
        return [
            parse()
        ];
    } catch  {
        return [];
    }
}
function parsePrivateKey(material) {
    const key = Buffer.from(material, 'base64');
    const types = [
        'pkcs8',
        'pkcs1',
        'sec1'
    ];
    return types.flatMap((type)=>tryParse(()=>(0,external_node_crypto_.createPrivateKey)({
                key,
                format: 'der',
                type
            })))[0];
}
function readCertificates({ text }) {
    return Array.from(text.matchAll(CERTIFICATE), ([, body = ''])=>body).slice(0, MAX.certificates).flatMap((body)=>tryParse(()=>new external_node_crypto_.X509Certificate(Buffer.from(body.replaceAll('\\n', ''), 'base64'))));
}
function isForMadeUpHost({ subject, subjectAltName = '' }) {
    const names = `${subject},${subjectAltName}`.toLowerCase();
    // mkcert says so in every certificate, and only its maker's machine trusts one.
    if (names.includes('o=mkcert development')) return true;
    const hosts = Array.from(names.matchAll(HOST), ([, host = ''])=>host);
    return (MADE_UP.test(names) || hosts.some(knowledge_hosts/* isThisMachine */.YY)) && !hosts.some(knowledge_hosts/* isRemoteHost */.Th);
}
const MADE_UP_HOST = 'its certificate is for a local or made-up host';
const THROWAWAY_ALIAS = /(?<![a-z])(?:self-?signed|localhost|test|dev|development|debug|demo|example|sample)(?![a-z])/i;
/** Why the keys of a store may be throwaways, from what it leaves readable. */ function findStoreCaveat({ certificates, aliases }) {
    const isMadeUp = (bytes)=>tryParse(()=>new external_node_crypto_.X509Certificate(bytes)).some(isForMadeUpHost);
    if (certificates.length > 0 && certificates.length <= MAX.certificates && certificates.every(isMadeUp)) return MADE_UP_HOST;
    const isThrowaway = aliases.length > 0 && aliases.every((alias)=>THROWAWAY_ALIAS.test(alias));
    return isThrowaway ? 'its alias says that it is self-signed or for development' : undefined;
}
/** The private keys whose certificate, in the same file or folder, is for no host but a local or made-up one. */ async function findThrowawayKeys(keys, repository) {
    const paths = repository.files.map(({ path })=>path).filter((path)=>CERTIFICATE_FILE.test(path));
    const byFolder = (0,collections/* groupBy */.$z)(paths, core_paths/* parentFolder */.he);
    const found = new Set();
    for (const leak of keys.slice(0, MAX.keys)){
        const key = parsePrivateKey(leak.secret ?? '');
        if (!key) continue;
        for (const path of [
            leak.at.file,
            ...(byFolder.get((0,core_paths/* parentFolder */.he)(leak.at.file)) ?? []).slice(0, MAX.files)
        ]){
            const certificates = await repository.derive(path, 'certificates', readCertificates) ?? [];
            if (certificates.some((one)=>one.checkPrivateKey(key) && isForMadeUpHost(one))) found.add(leak);
        }
    }
    return found;
}
/** The updated evidence of each credential that other files say something about. */ async function gatherEvidence(credentials, repository) {
    const evidence = await followReferences(credentials, repository);
    const keys = credentials.filter((leak)=>leak.evidence.isPrivateKey && (0,path_roles/* isLive */.DG)(leak.evidence.place));
    for (const leak of keys.length > 0 ? await findThrowawayKeys(keys, repository) : []){
        const known = evidence.get(leak) ?? leak.evidence;
        evidence.set(leak, {
            ...known,
            value: {
                ...known.value,
                caveat: MADE_UP_HOST
            }
        });
    }
    return evidence;
}
/** The values past the limit that a use would have made errors. */ function listUnsearched(leaks) {
    return listSearchable(leaks).slice(MAX_SEARCHED_VALUES).filter(({ evidence })=>dependsOnUse(evidence));
}

// EXTERNAL MODULE: ./build/core/rule.js
var rule = __webpack_require__(96406);
;// CONCATENATED MODULE: ./build/auditors/secrets/model.js




const isCredential = (leak)=>'evidence' in leak;
function toLeak({ evidence: _, query, isKeyFile, ...leak }, evidence, leakSearch) {
    const severity = decideSeverity(evidence);
    const { use, value } = evidence;
    return {
        ...leak,
        severity: leakSearch && severity === 'info' && value.class !== 'harmless' ? 'warn' : severity,
        message: describeEvidence(leak.message, evidence),
        suggestion: chooseSuggestion(severity, evidence),
        related: use && use.at !== leak.at ? [
            {
                at: use.at,
                label: use.how
            }
        ] : []
    };
}
async function buildSecretsModel(facts, repository) {
    const files = [
        ...facts.values()
    ];
    const found = files.flatMap((file)=>file.leaks);
    const credentials = found.filter(isCredential);
    const evidence = await gatherEvidence(credentials, repository);
    const { leakSearch } = repository.settings;
    const leaks = found.map((leak)=>isCredential(leak) ? toLeak(leak, evidence.get(leak) ?? leak.evidence, leakSearch) : leak);
    return {
        leaksByRule: (0,collections/* groupBy */.$z)(leaks, ({ ruleId })=>ruleId),
        stops: files.flatMap(({ stoppedAt })=>stoppedAt ?? []),
        patternStops: files.flatMap(({ outOfSteps })=>outOfSteps ?? []),
        cuts: files.flatMap(({ cutAt })=>cutAt ?? []),
        unsearched: Array.from((0,collections/* groupBy */.$z)(listUnsearched(credentials), ({ at })=>at.file).values(), ([{ at }])=>at)
    };
}
const defineRule = (0,rule/* ruleDefiner */.mD)();
/** Reading a file settles which rule each value belongs to, so a rule only has to pick out its own. */ function defineLeakRule(metadata) {
    return defineRule({
        ...metadata,
        severity: 'error',
        confidential: true,
        check: ({ leaksByRule })=>leaksByRule.get(metadata.id) ?? []
    });
}

// EXTERNAL MODULE: ./build/core/config.js
var config = __webpack_require__(49226);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/knowledge/credentials/names.js
var names = __webpack_require__(26670);
// EXTERNAL MODULE: ./build/knowledge/credentials/randomness.js + 1 modules
var randomness = __webpack_require__(31192);
;// CONCATENATED MODULE: ./build/knowledge/credentials/classify.js
// Sorts a credential into a class by its form and the text around it. The class is one input to its severity.



const NEARBY = 400;
const REMARK_LINES = 6;
/** The most that the halves of a key pair can be apart: in the list of a file's credentials, and in bytes. */ const PAIR_REACH = {
    credentials: 2,
    bytes: 1000
};
const SERVICE_ACCOUNT = /service_account|\.iam\.gserviceaccount\.com/;
const ADDRESS_SETTING = /(?:ur[il]|host|addr\w{0,3})\W{1,4}(?:https?:\/\/)?([\w.-]{1,255})/gi;
/** As long as an MD5, SHA-1 or SHA-256 in hex. */ const DIGEST = /^(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64})$/i;
const NAMES_KEY_ID = /(?<!secret[_-]?)access[_-]?key$/i;
/** A migration that fills a table of users. */ const IN_COLUMN = /<column [^<>]{1,80}$/;
const ISSUED_BY_OTHERS = /api|client|access|consumer|oauth|smtp|mail|token|webhook|bearer|basic/i;
const MADE_FOR_CLIENTS = 'such keys are made for pages and apps, restricted to their owner';
const BROWSER_API = /maps|youtube|identitytoolkit|safebrowsing|fonts/i;
const MODEL_API = /gemini|gen_?ai|generativelanguage/i;
const STAND_IN_LOGIN = /pass|secret|pwd|[[\]{}<>*]|[@.](?:my|your|some)[\w-]{0,16}\.|[@.-](?:host(?:name)?|domain|example|company|x{3,9}|xyz(?=\.))\b|@1\.2\.3\.4$/i;
const ASSIGNED = String.raw`\w{0,40}["']?[\w :&]{0,24}[=:] ?\w?["'\x60]?$`;
const NAMED_AS_MADE_UP = new RegExp(`(?:mock|fake|dummy|invalid|bogus|expired|example|sample)${ASSIGNED}`, 'i');
const NAMED_FOR_TESTS = new RegExp(String.raw`(?:(?<![a-zA-Z])(?:test|TEST|demo|DEMO)|Test)(?![a-z])${ASSIGNED}`);
const DISOWNED = /\b(?:not[ -]?(?:a |really |actually |(?:treated as|considered) (?:a )?)?(?:secret|real)\b|(?:fake|dummy|made[ -]up|revoked|expired) (?:\w{1,16} )?(?:key|token|secret|password|credential)|(?:only for|for) (?:local )?(?:test(?:s|ing)|dev(?:elopment)?) (?:only|purposes)|(?:test|dev|development)[ -]only|(?:safe|ok(?:ay)?|fine|meant|intended) to (?:be )?(?:expos|commit|publish|share|public|embed|check(?:ed)? in|hard-?cod)|not (?:sensitive|confidential)|(?:key|token) is public|(?:push|write|ingest|upload)[ -]only|publicly (?:known|available)|(?:deliberately|intentionally) (?:committed|public|published))/i;
const TO_BE_REPLACED = /(?:#|\/\/)[^\n]{0,120}\b(?:(?:change|replace|adjust|regenerate|override) (?:this|me|it|with|in prod|the (?:token|key|secret|password|value) (?:to|with))|(?:must|should) be (?:changed|replaced|overridden)|(?:generate|use|set) your own|(?:do not|don't|never) use (?:this |it )?in prod)/i;
/** As in `check this password "\u2026"`. A macro or a statement of SQL has no article before the name. */ const IN_SENTENCE = /\w (?:the|this|that|an?|your|my) (?:\w{1,16} )?(?:password|key|token|secret) \\?["']$/;
/** The first that applies is named in the message. */ const CAVEATS = [
    [
        'it looks typed by hand, not drawn at random',
        ({ value, kind, hasValidChecksum })=>!hasValidChecksum && kind !== 'private-key' && kind !== 'jwt' && (0,randomness/* looksHandmade */.LQ)(value)
    ],
    [
        'the value calls itself insecure',
        ({ value })=>/insecure|unsafe|change[_-]?me/i.test(value)
    ],
    [
        'the value says that it is for tests or development',
        ({ value, hasProviderFormat })=>!hasProviderFormat && /(?:^|[_.-])(?:test|dev|local|demo|sandbox)[_.-]/i.test(value)
    ],
    [
        'the service that it opens is set to a local host',
        opensLocalService
    ],
    [
        MADE_FOR_CLIENTS,
        (credential, around)=>mayBePublic(credential, around) && (BROWSER_API.test(around.before) || /firebase/i.test(around.nearby))
    ],
    [
        'part of it is blanked out',
        ({ value })=>/<[A-Z_]{4,64}>|REDACTED|xxxx$|XXXX$/.test(value)
    ],
    [
        'it is cut short with dots',
        (_, { nearby })=>/^(?:\.{3}|\xe2\x80\xa6)/.test(nearby.slice(NEARBY))
    ],
    [
        'its password or host reads like a placeholder',
        ({ isWeak, value, host })=>isWeak === true && STAND_IN_LOGIN.test(`${value}@${host ?? ''}`)
    ],
    [
        'nothing shows that it is more than a default or a local setting',
        ({ isWeak, host = '', mark })=>isWeak === true && !(0,knowledge_hosts/* isRemoteHost */.Th)(host) && mark === undefined
    ],
    [
        'the text beside it speaks of a hash',
        ({ name = '', value, host = '' }, around)=>(0,names/* isPasswordName */.t1)(name) && DIGEST.test(value) && !(0,knowledge_hosts/* isRemoteHost */.Th)(host) && isCalledHash(around)
    ],
    [
        'it may be only the id of the secret key beside it',
        ({ name = '', hasProviderFormat }, { neighbours })=>!hasProviderFormat && NAMES_KEY_ID.test(name) && neighbours.some((other)=>/secret/i.test(other.name ?? ''))
    ],
    [
        'it is only a hash',
        ({ kind, weakness })=>kind === 'password' && weakness !== undefined
    ],
    [
        'its name says that it is made up',
        ({ hasValidChecksum }, { before })=>!hasValidChecksum && NAMED_AS_MADE_UP.test(before.slice(-120))
    ],
    [
        'its name says that it is for tests',
        ({ hasProviderFormat, grade }, { before })=>(!hasProviderFormat || grade !== undefined) && NAMED_FOR_TESTS.test(before.slice(-120))
    ],
    [
        "it is a form field's placeholder",
        (_, { before })=>/placeholder["']? ?[=:] ?\{?["'`]$/i.test(before)
    ],
    // Code that finds or redacts tokens keeps a specimen beside each of its patterns.
    [
        'it stands beside a pattern for such values',
        ({ hasProviderFormat }, { nearby })=>hasProviderFormat === true && /\[[\w-]{3,24}\]\{\d\d/.test(nearby)
    ],
    [
        'a sentence quotes it',
        ({ hasProviderFormat }, { before })=>!hasProviderFormat && IN_SENTENCE.test(before)
    ],
    [
        'the text beside it says that it is no secret',
        (_, { lines })=>DISOWNED.test(lines)
    ],
    [
        'the text beside it says to replace it',
        ({ hasProviderFormat }, { lines })=>!hasProviderFormat && TO_BE_REPLACED.test(lines)
    ]
];
/** An assertion, or an attribute that gives a test its arguments, whose brackets are still open. */ const IN_TEST_CASE = /(?:\b(?:[aA]ssert[\w.]{0,24}|toBe|toEqual)|[[@](?:DataRow|InlineData|TestCase|ValueSource))\((?:[^()]|\([^()]{0,80}\)){0,200}$/;
const OPENS_EXAMPLES = /^\s{0,80}["']?examples["']?: ?\[?\s{0,8}$/;
/** A checksum that holds outweighs each of these, since nobody makes one up. */ const SPECIMEN_CAVEATS = [
    [
        'a test only compares it',
        (_, { before })=>IN_TEST_CASE.test(before)
    ],
    [
        "it is a schema's example",
        (_, { above })=>OPENS_EXAMPLES.test(above)
    ],
    [
        'it is one of several of its format, as test cases are',
        ({ what, value, hasProviderFormat }, { neighbours })=>hasProviderFormat === true && new Set([
                value,
                ...neighbours.filter((other)=>other.what === what).map((other)=>other.value)
            ]).size > 2
    ]
];
const isCalledHash = ({ nearby })=>/md5|sha-?\d|hash|digest/i.test(nearby.slice(NEARBY - 160, NEARBY + 80));
/** A key to a model's API has the same format as a map's, and costs its owner far more. */ function mayBePublic(credential, { nearby }) {
    return credential.mayBePublic === true && !MODEL_API.test(nearby);
}
/** `vault.token` beside `vault.uri=https://localhost`. Passwords are left out: a server's database is often local. */ function opensLocalService({ name = '', hasProviderFormat }, { nearby }) {
    const service = /^[a-z]{3,24}(?=[._-])/i.exec(name)?.[0];
    if (!service || hasProviderFormat || (0,names/* isSecretName */.eh)(name)) return false;
    const settings = nearby.split('\n').filter((line)=>line.trimStart().startsWith(service));
    return settings.some((line)=>Array.from(line.matchAll(ADDRESS_SETTING), ([, host = ''])=>host).some(knowledge_hosts/* isThisMachine */.YY));
}
function classifyToken(credential, { neighbours }) {
    const { grade, hasValidChecksum, kind, name } = credential;
    const pair = neighbours.filter((other)=>other.kind === kind);
    switch(grade){
        case 'key-id':
            return pair.some((other)=>other.grade === 'key-secret') ? [
                'issued',
                'its secret key stands beside it'
            ] : [
                'secret',
                'it is half of a key pair, and the secret half is not beside it'
            ];
        case 'key-secret':
            if (pair.some((other)=>other.grade === 'key-id')) return [
                'issued',
                'its key id stands beside it'
            ];
            return pair.some((other)=>other.grade === 'temporary') ? [
                'ambiguous',
                'it belongs to a temporary key'
            ] : [
                'secret',
                'it is the secret half of a key pair'
            ];
        case 'temporary':
            return hasValidChecksum ? [
                'secret',
                'its checksum holds, but such tokens expire within hours'
            ] : [
                'ambiguous',
                'such tokens expire within hours'
            ];
        case 'dated':
            return [
                'secret',
                'it works until the date that it names'
            ];
        case 'by-name':
            return [
                'secret',
                "it has the provider's shape, and the provider's name is beside it"
            ];
        case 'test-mode':
            return [
                'ambiguous',
                'it reaches only test data'
            ];
        case 'webhook':
            return [
                'ambiguous',
                'it can only post messages'
            ];
        case 'self-made':
            return [
                'secret',
                'it is a private key'
            ];
        case 'shared-prefix':
            return name ? [
                'secret',
                "it has such a prefix and a credential's name"
            ] : [
                'ambiguous',
                'several vendors use that prefix'
            ];
        case undefined:
            return [
                'issued',
                hasValidChecksum ? 'its checksum holds' : "it has the provider's full format"
            ];
    }
}
function classifyNamedValue({ name = '', value, host = '', mark }, around) {
    if (mark) return [
        'secret',
        mark
    ];
    if ((0,names/* isPasswordName */.t1)(name)) {
        const isColumn = IN_COLUMN.test(around.before);
        if ((0,knowledge_hosts/* isRemoteHost */.Th)(host) && !isColumn) return [
            'reaching',
            'a remote host stands beside it'
        ];
        // A table of users holds each one's password as a hash.
        if (DIGEST.test(value) && (isColumn || isCalledHash(around) || /["']: ?["']$/.test(around.before))) return [
            'ambiguous',
            'it is as long as a hash, and may be one'
        ];
    }
    return (0,names/* isSecretName */.eh)(name) ? [
        'secret',
        'its name says that it is a secret'
    ] : [
        'ambiguous',
        'its name says only that it is a key or token'
    ];
}
/** Text that only has a credential's place. Detectors leave it in, since fingerprints count a file's passwords in order. */ const LOOKALIKES = [
    // The nonce and the tag in an envelope are random, and may spell a name such as `PWD4=`.
    [
        'it is part of a ciphertext',
        (_, { before })=>/\bENC\[[^\s\]]{1,400}$/.test(before)
    ],
    [
        'it is a public key or a certificate',
        ({ value })=>/^-----BEGIN [A-Z ]{0,16}(?:PUBLIC KEY|CERTIFICATE)/.test(value)
    ],
    [
        'it is part of a regular expression',
        ({ kind, value })=>kind === 'connection-string' && /\[\^[^\]]{1,8}\][+*]|\(\.[+*]\??\)|^[a-z]{5}:\].{0,16}\]/.test(value)
    ],
    [
        'it is code',
        ({ value }, { before })=>/^\+\w{1,32}\([\w.]{1,32}\)[)+;]/.test(value) || value.startsWith('==') && before.endsWith('=')
    ]
];
function chooseClass(credential, around) {
    const { kind, defect, host, isWeak, weakness } = credential;
    if (defect) return [
        'harmless',
        defect
    ];
    const lookalike = LOOKALIKES.find(([, applies])=>applies(credential, around));
    if (lookalike) return [
        'harmless',
        lookalike[0]
    ];
    if (weakness) return [
        'ambiguous',
        weakness
    ];
    if (credential.isCustom) {
        return credential.isGuessable ? [
            'secret',
            'it fits a pattern in secretPatterns'
        ] : [
            'issued',
            'it is random, and fits a pattern in secretPatterns'
        ];
    }
    switch(kind){
        case 'private-key':
            return SERVICE_ACCOUNT.test(around.nearby) ? [
                'reaching',
                "it is a cloud service account's"
            ] : [
                'secret',
                'it is whole and not encrypted'
            ];
        case 'connection-string':
            if (!(0,knowledge_hosts/* isRemoteHost */.Th)(host ?? '')) return [
                'secret',
                'it is random, though its host is not a remote one'
            ];
            return isWeak ? [
                'secret',
                'it is for a remote host'
            ] : [
                'reaching',
                'it is random, and for a remote host'
            ];
        case 'password':
            if ((0,knowledge_hosts/* isRemoteHost */.Th)(host ?? '')) return isWeak ? [
                'secret',
                'a remote host stands beside it'
            ] : [
                'reaching',
                'it is random, and for a remote host'
            ];
            return [
                'secret',
                isWeak ? credential.mark ?? 'it reads like one that a person chose' : 'it is random'
            ];
        case 'jwt':
            return [
                'ambiguous',
                'such tokens are often public or short-lived'
            ];
        case 'high-entropy':
            return classifyNamedValue(credential, around);
        default:
            return classifyToken(credential, around);
    }
}
/** A formatter moves a long value to the line after its name or its call. */ const GOES_ON = /^(?!\s{0,80}(?:#|\/[/*]|\*)).*(?:\(| =)\r?$/;
function readSurroundings(bytes, credentials, index) {
    const { start, end } = credentials[index];
    const lead = bytes.toString('latin1', Math.max(0, start - NEARBY), start);
    const trail = bytes.toString('latin1', end, end + NEARBY);
    const [before = '', ...above] = lead.split('\n').reverse();
    const neighbours = credentials.slice(Math.max(0, index - PAIR_REACH.credentials), index + PAIR_REACH.credentials + 1).filter((other)=>other.start !== start && Math.abs(other.start - start) <= PAIR_REACH.bytes);
    // The lines above count only as far as they are a comment.
    const preceding = above.slice(GOES_ON.test(above[0] ?? '') ? 1 : 0);
    const code = preceding.findIndex((line)=>!/^\s{0,80}(?:#|\/[/*]|\*)/.test(line));
    const remark = preceding.slice(0, Math.min(REMARK_LINES, code < 0 ? REMARK_LINES : code)).join('\n');
    const lines = `${remark}\n${before.slice(-160)} ${trail.split('\n', 1).join().slice(0, 160)}`;
    return {
        before,
        above: above[0] ?? '',
        lines,
        nearby: lead.padStart(NEARBY) + trail,
        neighbours
    };
}
/** What one of a file's credentials is, from its own form and the text around it. */ function classifyCredential(bytes, credentials, index) {
    const credential = credentials[index];
    const around = readSurroundings(bytes, credentials, index);
    const [valueClass, evidence] = chooseClass(credential, around);
    const { kind, name = '', host = '', hasProviderFormat, hasValidChecksum, grade } = credential;
    const findCaveat = (caveats)=>caveats.find(([, applies])=>applies(credential, around))?.[0];
    return {
        class: valueClass,
        evidence,
        caveat: valueClass === 'harmless' ? undefined : findCaveat(CAVEATS),
        specimenCaveat: valueClass === 'issued' && !hasValidChecksum ? findCaveat(SPECIMEN_CAVEATS) : undefined,
        isSelfMade: valueClass !== 'reaching' && (!hasProviderFormat || grade === 'self-made') && kind !== 'jwt' && !(kind === 'password' && (0,knowledge_hosts/* classifyHost */.R)(host) === 'public') && !ISSUED_BY_OTHERS.test(name),
        mayBePublic: mayBePublic(credential, around)
    };
}

// EXTERNAL MODULE: ./build/knowledge/credentials/find.js + 12 modules
var find = __webpack_require__(41901);
// EXTERNAL MODULE: ./build/knowledge/credentials/key-files.js
var key_files = __webpack_require__(86259);
// EXTERNAL MODULE: ./build/knowledge/credentials/model.js
var model = __webpack_require__(96883);
// EXTERNAL MODULE: ./build/knowledge/personal-data.js
var personal_data = __webpack_require__(66680);
;// CONCATENATED MODULE: ./build/knowledge/region-roles.js
// Refines a path's role by the file's content: a comment, a docstring, a test module or a CI job has a role of its own.




/** How many bytes each check reads. A file may hold thousands of values, so no check may read all of it. */ const region_roles_REACH = {
    line: 400,
    nearby: 600,
    head: 4096,
    docstring: 8192,
    job: 8192
};
const MAX_DEPTH = 32;
/** A longer file is taken for exported data, unless it is of a type that people write by hand. */ const MAX_SETTINGS_BYTES = 32 * 1024;
const WRITTEN_BY_HAND = /\.(?:[cm]?[jt]sx?|vue|svelte|html?|py|ipynb|rb|go|rs|java|kts?|scala|groovy|cs|fs|vb|php|swift|dart|[chm]|cpp|cc|lua|exs?|erl|p[lm]|sh|ps1|ya?ml|toml|ini|conf|cfg|properties)$|(?:^|\/)[^./]{1,255}$/;
/** In `.npmrc`, two slashes start the key of a registry's token. */ const COMMENT = /^\s{0,80}(?:#(?!define)|\/\/(?!\S{1,255}:_)|--\s|;|<!--)/;
const BLOCK_COMMENT_FILE = /\.(?:[cm]?[jt]sx?|go|rs|java|kts?|scala|cs|php|swift|dart|[ch]|cpp|tf)$/;
/** Javadoc and its kin, a session in a Python or Elixir docstring. */ const DOC_COMMENT = /^\s{0,80}(?:\/?\*\*?\s|\/\/[/!] |>>> |iex> )/;
/** What stands before the quotes that open a long string of documentation. */ const DOCSTRING_OPENING = [
    /@(?:module|type)?doc (?:~[sS])?$/,
    /(?:^|(?:\)|-> .{1,200}|class \w{1,80}):\r?\n {1,80})r?$/,
    /(?:examples?|documentation|\bdocs?|usage|help|description|epilog|\breturn) ?= ?r?$/i
];
const FORM_PLACEHOLDER = /placeholder["']? ?[=:] ?\{?["'`][^"'`]{0,80}$/i;
/** The word alone or in a name, but not in a host or a path. */ const CALLED_AN_EXAMPLE = /(?<![a-zA-Z./@-])(?:[Ee]xamples?|[Ss]amples?|[Ff]ake|[Dd]ummy|[Mm]ock|EXAMPLE|SAMPLE|FAKE|DUMMY|MOCK|[Ff]or instance|[Ee]\.g\.)(?![a-z/-]|\.[a-z])/;
const INTRODUCES_AN_EXAMPLE = /\b(?:e\.g\.|for example|for instance|example:)\W{0,4}$/i;
/** Headings of the blocks that a value can lie in: a declaration, or a key of YAML or JSON. */ const TEST_HEADING = /^(?:(?:pub )?mod \w{0,40}tests? \{|(?:async )?(?:def|fn) test_|test "|class Test[A-Z]|_?TESTS? = [[{])/;
const EXAMPLE_HEADING = /^(?:- )?["']?(?:x-)?[Ee]xamples?["']? ?[:=]|^(?:(?:export|const|let|var|val|static|final|private|public) ){1,4}(?:(?:mock|fake|sample|example|dummy|demo)[A-Z]|(?:MOCK|FAKE|SAMPLE|EXAMPLE|DUMMY|DEMO)_)/;
/** Rails keeps each environment's settings under its name. */ const DEVELOPMENT_SECTION = /^(?:test|development):/;
const DEVELOPMENT_SETTING = /\b[A-Z]{0,16}_?ENV(?:IRONMENT)?(?:=|: |\s{1,80}value: )["']?(?:test|dev|local)/;
const PRODUCTION_SETTING = /_ENV(?:IRONMENT)?(?:=|: )["']?(?:\$\{\w{1,40}:-)?prod/i;
/** One of a file's first lines is a comment that says so. */ const OPENS_AS_DEVELOPMENT = /^(?:.{0,200}\r?\n){0,3}(?:#|\/\/)[^\r\n]{0,120}\b(?:(?:test(?:ing)?|development|demo) (?:use |purposes )?only|(?:not|never) (?:use |for |for use )(?:this )?(?:in )?production|for local (?:dev|test))/i;
/** Signs that a Compose file runs on a developer's own machine. */ const LOCAL_STACK = [
    /^name: [^\n]{0,80}(?:test|dev|local)/m,
    /- ["']?\.\/?(?:src|app)?\/?:\//,
    /DEBUG(?:=|: )["']?(?:true|1)/i,
    /mailhog|mailpit|mailcatcher|inbucket|localstack/
];
/** A library has nothing to deploy, so its Compose files, and the settings that they mount, serve its tests. */ const IN_LIBRARY = /^(?:packages|libs?|src|tools|contrib)\//;
const MOUNTED_BY_COMPOSE = /\/docker-compose\//;
const KEPT_RUNNING = /^ {1,16}(?:restart: (?!["']?no)|deploy:)/m;
const TEST_TARGET = /^(?:[\w-]{0,40}[_-])?(?:tests?|e2e)(?:[_-][\w-]{1,40})?:(?!=)/;
const OWN_ADDRESS = /(?:UR[IL]|ORIGINS?)(?:=|: )["']?https?:\/\/([\w.-]{1,255})/g;
/** A line of a key or of wrapped base64 starts at the margin whatever block it is in. */ const WRAPPED_DATA = /^(?:-----|[\w+/=-]{1,400}["'`#;,) \r]{0,8}$)/;
const CLIENT_IMPORT = /["'](?:use client|react(?:-dom|-native)?|vue|svelte|vscode|expo|@angular\/core)["']|\bimport androidx?\.|\b(?:window\.location|document\.(?:getElementById|querySelector|addEventListener))\b/;
const SERVER_IMPORT = /["']use server["']|\bimport (?:Vapor|Hummingbird)\b/;
/** An object of Kubernetes, a CloudFormation template, an ECS task or an Ansible play. */ const DEPLOYED_OBJECT = /^kind: ["']?(?:Secret|ConfigMap|Deployment|StatefulSet|CronJob)\b|\bAWS::\w|containerDefinitions|^- hosts: /m;
/** Unlike rows of data, such a statement is run to set a server up. */ const SETS_UP_LOGIN = /\b(?:create|alter) (?:user|role|login)\b/i;
const API_DESCRIPTION = /^\W{0,8}(?:openapi|swagger|asyncapi)["']?: ?["']?\d/m;
const DEPLOYS = /deploy|release|publish|\bprod|\bcd\.ya?ml/i;
const STARTS_SERVER = /\bservices:|localhost|127\.0\.0\.1|docker[ -](?:run|compose)|\bminikube\b/;
const CALLS_REMOTE = /\b(?:curl|ssh|scp|rsync|aws|az|gcloud|kubectl|helm|terraform|deploy|publish|upload)(?:\s|$)|environment: \w/;
const BUILDS_OR_TESTS = /test|spec|lint|build|e2e|\/check\b/i;
/** Classifies the text around an offset. Offsets are in bytes, and must be asked for in order. */ class RegionReader {
    #path;
    #bytes;
    /** The lines that the last one read is indented under, and that line. */ #headings = [];
    #nextLine = 0;
    constructor(path, bytes){
        this.#path = path;
        this.#bytes = bytes;
    }
    /** Refines `kind`, which the path gave, by the start of the file. */ classifyFile(kind) {
        if (kind !== 'source' && kind !== 'client' && kind !== 'deployment') return kind;
        const head = this.#text(0, region_roles_REACH.head);
        if (OPENS_AS_DEVELOPMENT.test(head) || (0,path_roles/* isComposeName */.Yr)((0,core_paths/* baseName */.Fl)(this.#path)) && this.#isLocalStack(head)) return 'development';
        if (kind === 'deployment') return kind;
        if ((0,path_roles/* namesDevelopmentStage */._p)(this.#path) && !DEPLOYED_OBJECT.test(head)) return 'development';
        if (this.#bytes.length > MAX_SETTINGS_BYTES && !WRITTEN_BY_HAND.test(this.#path)) return 'data';
        if (/\.(?:ya?ml|json)$/.test(this.#path)) {
            if (DEPLOYED_OBJECT.test(head)) return 'deployment';
            return API_DESCRIPTION.test(head) ? 'documentation' : kind;
        }
        if (SERVER_IMPORT.test(head)) return 'source';
        return /\.(?:m?[jt]s|java|kt)$/.test(this.#path) && CLIENT_IMPORT.test(head) ? 'client' : kind;
    }
    /** The kinds that the text round an offset shows signs of, the strongest first. */ *listKindsAt(at, fileKind) {
        const [line = '', above = ''] = this.#text(at - region_roles_REACH.line, at).split('\n').reverse();
        const headings = this.#headingsAt(at).map(({ start, indent })=>this.#text(start + indent, start + indent + 120));
        if (DOC_COMMENT.test(line) || this.#isInDocstring(at) || this.#isInCodeBlock(at)) yield 'documentation';
        if (COMMENT.test(line) || this.#isInBlockComment(at)) yield 'comment';
        if (headings.some((heading)=>TEST_HEADING.test(heading))) yield 'test';
        if ((0,core_paths/* baseName */.Fl)(this.#path) === 'Makefile' && TEST_TARGET.test(headings[0] ?? '')) yield 'test-job';
        const isExample = FORM_PLACEHOLDER.test(line) || CALLED_AN_EXAMPLE.test(line.trim() ? line.slice(-120) : above) || INTRODUCES_AN_EXAMPLE.test(above) || headings.some((heading)=>EXAMPLE_HEADING.test(heading));
        if (isExample) yield 'example';
        if (fileKind === 'data' && SETS_UP_LOGIN.test(`${above} ${line}`)) yield 'source';
        if (fileKind === 'pipeline' && !this.#jobIsRemote(at)) yield 'test-job';
        if (path_roles/* PUBLIC_PREFIX */.Jy.test(line.slice(-120))) yield 'client';
    }
    isInDevelopmentStage(at, fileKind) {
        const [top] = this.#headingsAt(at);
        if (top && DEVELOPMENT_SECTION.test(this.#text(top.start, top.start + 16))) return true;
        const reach = fileKind === 'env-file' ? region_roles_REACH.head : region_roles_REACH.nearby;
        return DEVELOPMENT_SETTING.test(this.#text(at - reach, at + reach).replace(/^ {0,80}#.*/gm, ''));
    }
    /** Whether it sets up containers that nothing shows to be deployed. The Compose file at the root is the product's own. */ isSideStack() {
        const path = this.#path;
        if (!path.includes('/') || (0,path_roles/* namesProduction */.iS)(path) || (0,path_roles/* isInDeploymentFolder */.br)(path)) return false;
        if (!(0,path_roles/* isComposeName */.Yr)((0,core_paths/* baseName */.Fl)(path))) return IN_LIBRARY.test(path) && MOUNTED_BY_COMPOSE.test(path);
        const text = this.#text(0, MAX_SETTINGS_BYTES);
        return !KEPT_RUNNING.test(text) && !PRODUCTION_SETTING.test(text);
    }
    #isLocalStack(head) {
        if (/prod|staging/i.test(this.#path) || PRODUCTION_SETTING.test(head)) return false;
        // A stack that is left running restarts itself, or lies where deployments are kept.
        const isTemporary = IN_LIBRARY.test(this.#path) && !head.includes('restart:');
        const isServedLocally = [
            ...head.matchAll(OWN_ADDRESS)
        ].some(([, host = ''])=>(0,knowledge_hosts/* classifyHost */.R)(host) === 'loopback');
        return isTemporary || isServedLocally || (0,path_roles/* namesDevelopmentStage */._p)(this.#path) || LOCAL_STACK.some((sign)=>sign.test(head));
    }
    #text(from, to) {
        return this.#bytes.toString('latin1', Math.max(0, from), to);
    }
    #headingsAt(at) {
        const bytes = this.#bytes;
        while(this.#nextLine <= at){
            const start = this.#nextLine;
            const end = bytes.indexOf(0x0a, start);
            this.#nextLine = end < 0 ? Infinity : end + 1;
            let indent = 0;
            while(bytes[start + indent] === 0x20 || bytes[start + indent] === 0x09)indent++;
            const first = bytes[start + indent];
            if (first === 0x0a || first === 0x0d || first === 0x23) continue;
            if (indent === 0 && WRAPPED_DATA.test(this.#text(start, Math.min(start + region_roles_REACH.line, this.#nextLine - 1)))) continue;
            while((this.#headings.at(-1)?.indent ?? -1) >= indent)this.#headings.pop();
            if (this.#headings.length < MAX_DEPTH) this.#headings.push({
                start,
                indent
            });
        }
        return this.#headings;
    }
    #isInCodeBlock(at) {
        const text = this.#text(at - region_roles_REACH.nearby, at);
        return text.lastIndexOf('<pre') > text.lastIndexOf('</pre');
    }
    /** The bytes in which a comment or a docstring that holds the offset may open. Searching them copies nothing. */ #reachBack(at) {
        return this.#bytes.subarray(Math.max(0, at - region_roles_REACH.docstring), at);
    }
    #isInBlockComment(at) {
        if (!BLOCK_COMMENT_FILE.test(this.#path)) return false;
        const bytes = this.#reachBack(at);
        const opening = bytes.lastIndexOf('/*');
        // Only a comment that opens its line: a glob in a string has the same marks.
        return opening > bytes.lastIndexOf('*/') && /(?:^|\n)[ \t]{0,80}$/.test(bytes.toString('latin1', Math.max(0, opening - 81), opening));
    }
    #isInDocstring(at) {
        const bytes = this.#reachBack(at);
        const quotes = Math.max(bytes.lastIndexOf('"""'), bytes.lastIndexOf("'''"));
        if (quotes < 0) return false;
        const before = bytes.toString('latin1', Math.max(0, quotes - region_roles_REACH.line), quotes);
        return DOCSTRING_OPENING.some((opening)=>opening.test(before));
    }
    /** Whether the CI job that holds the offset talks to a remote service. Outside a job, the whole file is asked. */ #jobIsRemote(at) {
        const [top, second] = this.#headingsAt(at);
        const isUnder = (key)=>top && key.test(this.#text(top.start, top.start + 16));
        const job = isUnder(/^jobs:/) ? second : isUnder(/^(?:env|variables):/) ? undefined : top;
        const rest = this.#text(job?.start ?? 0, (job?.start ?? 0) + region_roles_REACH.job);
        const end = job ? rest.search(new RegExp(`\\n {0,${job.indent}}[^\\s#]`)) : -1;
        const text = end < 0 ? rest : rest.slice(0, end);
        const name = `${this.#path} ${job ? text.slice(0, text.indexOf('\n')) : ''}`;
        // An action's input is a credential for the service that the action calls.
        const isInput = this.#headingsAt(at).some(({ start, indent })=>this.#text(start + indent, start + indent + 5) === 'with:');
        if (isInput || DEPLOYS.test(name)) return true;
        return !STARTS_SERVER.test(text) && (CALLS_REMOTE.test(text) || !BUILDS_OR_TESTS.test(name + text.replaceAll('latest', '')));
    }
}
/**
 * What each region of a file is for, by its path and the text round it. Call the result with byte offsets, in order.
 * The kinds in `except` are skipped.
 */ function createRoleFinder({ path, bytes }, except) {
    const regions = new RegionReader(path, bytes);
    const whole = (0,path_roles/* placeRole */.qY)(regions.classifyFile((0,path_roles/* classifyPath */.qK)(path, except)));
    if ((0,path_roles/* isOutsideProduct */.Dw)(whole)) return ()=>whole;
    const isDevelopmentPath = (0,path_roles/* namesDevelopmentStage */._p)(path);
    const isSideStack = regions.isSideStack();
    return (at)=>{
        const kind = [
            ...regions.listKindsAt(at, whole.kind)
        ].find((sign)=>!except?.has(sign)) ?? whole.kind;
        return {
            ...(0,path_roles/* placeRole */.qY)(kind),
            isDevelopmentStage: isDevelopmentPath || regions.isInDevelopmentStage(at, whole.kind),
            isSideStack
        };
    };
}

// EXTERNAL MODULE: ./build/syntax/gitignore.js
var gitignore = __webpack_require__(32104);
;// CONCATENATED MODULE: ./build/auditors/secrets/custom-formats.js
// Turns the matches of a user's own pattern into credentials, so that they are judged as any other is.


/** A shorter value could be guessed from its hash, and may fit a pattern by chance. */ const MIN_ISSUED = 16;
/** In the config or policy that defines a pattern, the definition is no leak. */ function dropDefinition(ranges, text, { ownStrings }) {
    if (ranges.length === 0 || !text.includes('"secretPatterns"')) return ranges;
    const isOwn = new Uint8Array(text.length);
    for (const own of ownStrings){
        for(let at = text.indexOf(own); at >= 0; at = text.indexOf(own, at + own.length))isOwn.fill(1, at, at + own.length);
    }
    return ranges.filter(({ start })=>!isOwn[start]);
}
function findCustomCredentials(file, format, budget) {
    const { text, path } = file;
    const { ranges: matches, cutAt, isOutOfSteps } = format.search(text, path, budget);
    const ranges = dropDefinition(matches, text, format);
    if (ranges.length === 0 && cutAt === undefined) return undefined;
    let [inText, inBytes] = [
        0,
        0
    ];
    const credentials = ranges.map((range)=>{
        const value = text.slice(range.start, range.end);
        const start = inBytes + Buffer.byteLength(text.slice(inText, range.start));
        [inText, inBytes] = [
            range.end,
            start + Buffer.byteLength(value)
        ];
        return {
            kind: `custom-${format.id}`,
            what: format.description?.replace(/^an? |\.$/gi, '') ?? `secret in the format ${format.id}`,
            value,
            start,
            end: inBytes,
            isCustom: true,
            hasProviderFormat: true,
            isGuessable: value.length < MIN_ISSUED || !(0,randomness/* looksRandom */.EZ)(value, randomness/* STRICTNESS */.th.medium),
            defect: value.length >= MIN_ISSUED && (0,randomness/* isFiller */.Bl)(value) ? 'its body is filler' : undefined
        };
    });
    const end = cutAt === undefined ? undefined : (0,source_file/* locate */.x5)(file.span(cutAt));
    return {
        file: new source_file/* SourceFile */.sC(path, text),
        credentials,
        cutAt: isOutOfSteps ? undefined : end,
        outOfStepsAt: isOutOfSteps ? end : undefined
    };
}

;// CONCATENATED MODULE: ./build/auditors/secrets/read.js
// Reads one file: finds its credentials and personal data, and gathers the evidence that the file alone can give.


















const MAX_LEAKS_PER_FILE = 10_000;
const IDENTIFIER_LIST = '.sanity-patterns.json';
/** Each variable costs a look at its mentions. Those past this limit are left to the search across files. */ const MAX_HOLDERS = 100;
const KEY_FILE = /\.(?:key|pem|p8|json)$|(?:^|\/)[^./]{1,255}$/;
/** Turns byte offsets into locations in one pass over the file, so they must be asked for in order. */ function createLocator(file) {
    let inBytes = 0;
    let inText = 0;
    function advanceTo(target) {
        inText += file.bytes.toString('utf8', inBytes, target).replaceAll('\r\n', '\n').length;
        inBytes = target;
        return inText;
    }
    return ({ start, end })=>(0,source_file/* locate */.x5)(file.span(advanceTo(start), advanceTo(end)));
}
/** A custom `secretIgnore` says which of these places do not matter, so the rest of them no longer lower a severity. */ const COVERED_BY_OWN_LIST = new Set([
    'copied',
    'fixture',
    'test',
    'test-support',
    'env-template'
]);
const compileIgnoreList = (0,collections/* memoize */.Bj)(gitignore/* pathMatcher */.kZ);
const hasOwnList = (0,collections/* memoize */.Bj)(({ secretIgnore })=>{
    const defaults = config/* DEFAULT_CONFIG */.PV.secretIgnore;
    return secretIgnore.length !== defaults.length || secretIgnore.some((pattern, index)=>pattern !== defaults[index]);
});
const isSilenced = (path, settings)=>hasOwnList(settings) && compileIgnoreList(settings.secretIgnore)(path);
/** One value gives one finding, so a match is dropped if it overlaps an earlier one in the list. */ function dropOverlapping(matches, size) {
    const taken = new Uint8Array(size);
    return matches.filter(({ start, end })=>!taken.subarray(start, end).includes(1) && taken.fill(1, start, end));
}
const REPORTS_USAGE = /(?:^|\/)(?:analytics|telemetry)[^/]{0,40}$|(?:^|\/)telemetry\//i;
/** Why a value may be harmless in this place, though it would not be in another. */ function findPlaceCaveat(value, { role, kind, isSideStack }, path) {
    if (value.mayBePublic && (role === 'client' || (0,path_roles/* isClientCode */.ZP)(path))) return MADE_FOR_CLIENTS;
    if (value.class === 'ambiguous' && role !== 'deployment' && REPORTS_USAGE.test(path)) return 'a key that reports usage is in every copy of a program';
    if (isSideStack && value.isSelfMade) return 'nothing shows that these containers are deployed';
    // A recording holds what a real service was sent.
    return kind === 'test' || kind === 'documentation' ? value.specimenCaveat : undefined;
}
/** The evidence from a value's class and place, before any search for its use. */ function createEvidence({ kind, hasProviderFormat, grade }, value, region, path) {
    const isThrowaway = region.isDevelopmentStage && value.isSelfMade && (0,path_roles/* isLive */.DG)(region);
    return {
        value: {
            ...value,
            caveat: value.caveat ?? findPlaceCaveat(value, region, path)
        },
        hasProviderFormat: hasProviderFormat === true || grade !== undefined,
        isPrivateKey: kind === 'private-key',
        place: isThrowaway ? (0,path_roles/* placeRole */.qY)('development') : region
    };
}
const chooseAlias = ({ isGuessable, series, name = '' })=>isGuessable ? series ?? name : undefined;
const hashValue = (value)=>(0,external_node_crypto_.createHash)('sha256').update(value).digest('hex');
/** Turns what the detectors found in one file into leaks. They must come in order. */ class LeakReader {
    #file;
    #settings;
    #locate;
    #roleAt;
    #counts = new Map();
    #formerHits = new Map();
    #uses = new Map();
    constructor(file, settings){
        this.#file = file;
        this.#settings = settings;
        this.#locate = createLocator(file);
        this.#roleAt = createRoleFinder(file, hasOwnList(settings) ? COVERED_BY_OWN_LIST : undefined);
    }
    readPersonalData(match) {
        const { kind, start, end } = match;
        const value = this.#file.bytes.toString('utf8', start, end);
        const severity = kind === 'owner-identifier' ? 'error' : decidePersonalDataSeverity(this.#roleAt(start));
        return {
            ...this.#createLeak(`privacy/${kind}`, match, value, ''),
            message: PERSONAL_DATA_MESSAGES[kind],
            severity
        };
    }
    readCredential(credential, classification) {
        const { kind, start, value, name = '', grade, formerly } = credential;
        const { bytes, path } = this.#file;
        const leak = this.#createLeak(`secret/${kind}`, credential, value, chooseAlias(credential));
        const before = bytes.toString('latin1', Math.max(0, start - 200), start);
        const evidence = createEvidence(credential, classification, this.#roleAt(start), path);
        const holder = findHolder(before.replace(/https?:\/\/$/, ''));
        const query = {
            holder,
            countsLibraryUse: evidence.place.role !== 'client' && (kind !== 'high-entropy' || isServiceKeyName(name))
        };
        // A webhook's address is all that a request needs.
        const use = grade === 'webhook' ? {
            how: 'itself the address of a request',
            at: leak.at
        } : undefined;
        return {
            ...leak,
            message: describeCredential(credential),
            secret: value,
            formerly: formerly && this.#identifyFormer(formerly),
            evidence: dependsOnUse(evidence) ? {
                ...evidence,
                use: use ?? this.#findUse(leak.at, query, before)
            } : evidence,
            query,
            isKeyFile: evidence.isPrivateKey && classification.class === 'secret' && KEY_FILE.test(path)
        };
    }
    /** The use of the value where it stands, or else of the constant or the object that holds it. */ #findUse(at, query, before) {
        const findCachedUse = (holder)=>{
            const key = JSON.stringify([
                holder,
                query.countsLibraryUse
            ]);
            const isSought = this.#uses.size < MAX_HOLDERS || this.#uses.has(key);
            return isSought ? (0,collections/* getOrCreate */.Ic)(this.#uses, key, ()=>findHolderUse(this.#file, {
                    ...query,
                    holder
                })) : undefined;
        };
        return findDirectUse(this.#file, at, query) ?? findCachedUse(query.holder) ?? findCachedUse(findOwner(before));
    }
    /** Two tokens may stand where one value was found, which then counts once in the order of its file. */ #identifyFormer(former) {
        const { kind, value } = former;
        const ruleId = `secret/${kind}`;
        return (0,collections/* getOrCreate */.Ic)(this.#formerHits, former, ()=>({
                ruleId,
                secret: value,
                ...this.#identify(ruleId, hashValue(value), chooseAlias(former))
            }));
    }
    #createLeak(ruleId, range, value, alias) {
        const { leakSearch } = this.#settings;
        const hash = hashValue(value);
        const isGrouped = !leakSearch && ruleId.startsWith('secret/');
        return {
            ruleId,
            at: this.#locate(range),
            masked: leakSearch ? mask(value) : undefined,
            subject: isGrouped ? {
                key: `secret ${hash}`,
                label: 'the same value'
            } : undefined,
            ...this.#identify(ruleId, hash, alias)
        };
    }
    /** A guessable value has an `alias`: its fingerprint rests on that and its order in the file, not on its hash. */ #identify(ruleId, hash, alias) {
        if (alias === undefined) return {
            identity: [
                hash
            ]
        };
        const order = (this.#counts.get(`${ruleId} ${alias}`) ?? 0) + 1;
        this.#counts.set(`${ruleId} ${alias}`, order);
        return {
            identity: [
                alias,
                String(order)
            ],
            privateIdentity: hash
        };
    }
}
function readBuiltInLeaks(file, settings) {
    const { path, bytes } = file;
    const { credentials, isCut } = (0,find/* findCredentials */.g)(bytes, path, settings.sharedBudget);
    // The list's entries are the addresses and paths to look for, so no privacy rule reads it.
    const personalData = (0,core_paths/* baseName */.Fl)(path) === IDENTIFIER_LIST ? [] : (0,personal_data/* findPersonalData */.y)(bytes, settings);
    if (credentials.length + personalData.length === 0 && !isCut) return undefined;
    const reader = new LeakReader(file, settings);
    let index = 0;
    // A file can hold millions, so only those that are listed are described.
    const leaks = dropOverlapping([
        ...credentials,
        ...personalData
    ], bytes.length).sort((a, b)=>a.start - b.start).slice(0, MAX_LEAKS_PER_FILE + 1).map((found)=>'what' in found ? reader.readCredential(found, classifyCredential(bytes, credentials, index++)) : reader.readPersonalData(found));
    const cutAt = leaks.length > MAX_LEAKS_PER_FILE ? leaks.pop()?.at : undefined;
    // A name cut from the file's text would keep all of that text in memory; a clone shares nothing with it.
    return structuredClone({
        leaks,
        cutAt,
        stoppedAt: isCut ? (0,core_location/* startOfFile */.Si)(path) : undefined
    });
}
/** Each pattern is read apart from the rest, so that it can hide no other rule's finding. The engine drops duplicates. */ function readCustomLeaks(original, settings, format, budget) {
    const found = findCustomCredentials(original, format, budget);
    if (!found) return undefined;
    const { file, credentials, cutAt, outOfStepsAt: at } = found;
    const reader = new LeakReader(file, settings);
    const leaks = credentials.map((one, index)=>reader.readCredential(one, classifyCredential(file.bytes, credentials, index)));
    return structuredClone({
        leaks,
        cutAt,
        outOfSteps: at && {
            at,
            id: format.id
        }
    });
}
const isPassedOver = (path, settings)=>isSilenced(path, settings) || (settings.sharedBudget?.work ?? 0) > model/* MAX_WORK */.vi;
function readLeaks(file, settings) {
    const { sharedBudget: shared } = settings;
    if (isPassedOver(file.path, settings)) return undefined;
    const found = readAllLeaks(file, settings);
    if (found && shared) shared.work += found.outOfSteps ? Infinity : found.leaks.length * model/* WORK */.Ar.finding;
    return found;
}
function readAllLeaks(file, settings) {
    let all = readBuiltInLeaks(file, settings);
    const budget = settings.sharedBudget ?? {
        steps: 0
    };
    for (const format of settings.customFormats){
        const more = readCustomLeaks(file, settings, format, budget);
        if (more) all = {
            ...all,
            leaks: [
                ...all?.leaks ?? [],
                ...more.leaks
            ],
            cutAt: all?.cutAt ?? more.cutAt
        };
        if (all && all.leaks.length > MAX_LEAKS_PER_FILE) return {
            ...all,
            cutAt: all.cutAt ?? all.leaks.at(-1)?.at
        };
        if (more?.outOfSteps) return {
            leaks: [],
            ...all,
            outOfSteps: more.outOfSteps
        };
    }
    return all;
}
/** A binary file that is itself the credential. It has no text, so its path alone gives its place. */ function readKeyFileLeaks(path, bytes, settings) {
    const found = isPassedOver(path, settings) ? undefined : (0,key_files/* readKeyFile */.m)(bytes);
    if (!found) return undefined;
    // Its whole content is the value, and the search for what loads it may add a finding.
    if (settings.sharedBudget) settings.sharedBudget.work += 2 * model/* WORK */.Ar.finding + bytes.length * model/* WORK */.Ar.character;
    const file = new source_file/* SourceFile */.sC(path, '');
    const credential = {
        ...found.credential,
        start: 0,
        end: 0
    };
    const classification = classifyCredential(file.bytes, [
        credential
    ], 0);
    const caveat = findStoreCaveat(found);
    const leak = new LeakReader(file, settings).readCredential(credential, {
        ...classification,
        caveat
    });
    const evidence = {
        ...leak.evidence,
        isBinary: true
    };
    return {
        leaks: [
            {
                ...leak,
                evidence,
                message: `This file is ${withArticle(credential.what)}`,
                isKeyFile: true
            }
        ]
    };
}

;// CONCATENATED MODULE: ./build/auditors/secrets/rules/custom.js


/** One rule for each id under `secretPatterns`. A policy and a config may both use an id, and then share its rule. */ function defineCustomRules(patterns) {
    // The description is a repository's text, so it goes only into messages, which are redacted and never read as Markdown.
    return Array.from(new Set(patterns.map(({ id })=>id)), (id)=>defineLeakRule({
            id: (0,config/* customRuleId */.vh)(id),
            summary: `Secret in the format ${id}`,
            why: 'The config or the policy lists this format under `secretPatterns`. Every clone keeps the value, even after a later commit removes it.',
            remedy: 'Revoke it first, at the service that issued it. Then keep its replacement in a secret store.',
            details: 'A random value of 16 or more characters is an error anywhere, in tests and manuals too. Any other is an error in a deployment and in code, a warning in tests and data, and a note in samples. One that shows signs of being made up is at most a warning.',
            examples: {
                bad: {
                    'deploy.sh': `export TOKEN="<a value that fits ${id}>"\n`
                },
                good: {
                    'deploy.sh': 'export TOKEN="$(cat /run/secrets/token)"\n'
                }
            },
            tags: [
                'CWE-798'
            ]
        }));
}

;// CONCATENATED MODULE: ./build/auditors/secrets/rules/generic.js


/** One row for each kind of credential that belongs to no provider. */ const GENERIC_RULES = [
    {
        id: 'secret/private-key',
        summary: 'Private key',
        why: 'Whoever has the key can sign, decrypt or log in as its owner. A passphrase can be guessed offline, without limit.',
        remedy: 'Revoke it first, wherever its certificate or public key is trusted. Then make a new key and keep it in a secret store.',
        details: `A PEM, OpenSSH or PGP header counts when 40 or more characters of key material follow it, on their own lines, in a string or in base64. A binary file counts when it is a DER private key, or a PKCS #12 or Java key store that holds a private or secret key. So do a whole key with no header, a PuTTY key, a private JSON Web Key and a wallet's key. A header alone is not reported, nor are public keys and certificates. ${SEVERITY_BY_PLACE} A key file that only tests or development settings load is a note too. A cloud service account's key is at least a warning anywhere. A key with a passphrase is an error only in a deployment, or as a binary file that the product loads.`,
        examples: {
            bad: {
                'deploy/server.key': '<a real private key>\n'
            },
            good: {
                'deploy/nginx.conf': 'ssl_certificate_key /run/secrets/server.key;\n'
            }
        },
        tags: [
            'CWE-321'
        ]
    },
    {
        id: 'secret/connection-string',
        summary: 'Password in a connection string',
        why: 'The string gives the host, the user and the password together, which is all that a login takes.',
        remedy: 'Revoke the password first, by changing it on the server that the string names. Then read the string from the environment.',
        details: `It covers URLs of any scheme, JDBC queries, \`Server=\u2026;Pwd=\u2026\` lists, logins with no scheme, and the forms of PostgreSQL and of the Go MySQL and .NET Redis drivers. A random password counts on any host. A weak one counts unless it is a stock word such as \`changeme\`, equals the user name, or the host is loopback, has no dot or is a reserved example name. ${SEVERITY_BY_PLACE} A random password for a remote host is at least a warning anywhere.`,
        examples: {
            bad: {
                'settings.py': 'DATABASE_URL = "postgres://shop:<a real password>@db.example.com/shop"\n'
            },
            good: {
                'settings.py': 'DATABASE_URL = os.environ["DATABASE_URL"]\n'
            }
        },
        tags: [
            'CWE-798'
        ]
    },
    {
        id: 'secret/password',
        summary: 'Hard-coded password',
        why: 'A password opens its account whether or not it looks random, and people use the ones that they chose elsewhere too.',
        remedy: 'Revoke it first, by changing it wherever it is used. Then read it from the environment or a secret store.',
        details: `It covers a password or a signing key by its position in a well-known call or command, a password file, and a password under its own name that is short, pronounceable or chosen by a person. A generated one counts anywhere. A chosen one counts beside a remote host, and is a warning in a deployment's settings with no such host, or an error if it is strong and the file is named for production. Stock passwords such as \`changeme\` are not reported. The hashes in \`.htpasswd\` and \`shadow\` files are at most warnings. ${SEVERITY_BY_PLACE}`,
        examples: {
            bad: {
                'backup.sh': "mysqldump -h db.example.com -u shop -p'<a real password>' shop\n"
            },
            good: {
                'backup.sh': 'mysqldump --defaults-extra-file=/run/secrets/mysql.cnf shop\n'
            }
        },
        tags: [
            'CWE-259'
        ]
    },
    {
        id: 'secret/jwt',
        summary: 'Signed JSON Web Token',
        why: 'Until it expires, whoever presents the token is taken for its subject.',
        remedy: 'Revoke it first, at the service that issued it, or replace the key that signed it. Then fetch tokens at run time.',
        details: `A token that expired before 2025 is \`info\`; the date is fixed so that scans are repeatable. The textbook example and tokens with the role \`anon\` are not reported. ${SEVERITY_BY_PLACE} If its name says only key or token, it is a warning in code that is not seen to use it.`,
        examples: {
            bad: {
                'client.js': "fetch(url, { headers: { Authorization: 'Bearer <a real JWT>' } });\n"
            },
            good: {
                'client.js': 'fetch(url, { headers: { Authorization: `Bearer ${await signIn()}` } });\n'
            }
        },
        tags: [
            'CWE-798'
        ]
    },
    {
        id: 'secret/high-entropy',
        summary: 'High-entropy secret',
        why: 'Most secrets have no telling prefix. A random value that is called a secret, token, key or password usually is one.',
        remedy: 'Revoke it first, at the service that accepts it. Then keep its replacement in a secret store.',
        details: `The value must have 20 or more characters (24 in prose, 32 if it is hex) and read as chance, not as words. A Kubernetes Secret, a secure parameter, Terraform's state or a key file does in place of the name. Under a password's name, 12 characters of three kinds will do. References, hashes, ciphertext and keys that are public by design are not reported. ${SEVERITY_BY_PLACE} If its name says only key or token, it is a warning in code that is not seen to use it.`,
        examples: {
            bad: {
                'config.js': "export const sessionSecret = process.env.SESSION_SECRET ?? '<a real secret>';\n"
            },
            good: {
                'config.js': 'export const sessionSecret = process.env.SESSION_SECRET;\n'
            }
        },
        tags: [
            'CWE-798'
        ]
    }
].map(defineLeakRule);

;// CONCATENATED MODULE: ./build/auditors/secrets/rules/privacy.js

const WHEN_ON = 'It is on with `"privacy": true` or a `.sanity-patterns.json`, and is a note in tests, env templates and copied code.';
const privacy_config = {
    privacy: true
};
const tags = [
    'CWE-359'
];
/** One row for each kind of data that `findPersonalData` finds. */ const PRIVACY_RULES = [
    {
        id: 'privacy/owner-identifier',
        summary: 'Owner identifier',
        why: 'You listed this text as something that must not be published: a name, an account, a device or an address.',
        remedy: 'Replace it with a placeholder or read it from local settings. If it was pushed, remove it from history too.',
        details: 'It is on whenever identifiers are listed, and reports in tests too. They match as literal text in any letter case. No message repeats one, and `.sanity-patterns.json` itself is not searched.',
        examples: {
            bad: {
                'backup.sh': 'rsync -a photos/ <a listed host name>:/backups\n'
            },
            good: {
                'backup.sh': 'rsync -a photos/ "$BACKUP_HOST":/backups\n'
            }
        },
        tags
    },
    {
        id: 'privacy/email',
        summary: 'Email address',
        why: 'A published address ties the code to a person, and is collected for spam and phishing.',
        remedy: 'Use an address at example.com, or read the real one from settings.',
        details: `Example and test domains, no-reply addresses, \`git@host\`, package versions, image names and a URL's user part are not reported. ${WHEN_ON}`,
        examples: {
            bad: {
                'alerts.yml': 'notify: <a real email address>\n'
            },
            good: {
                'alerts.yml': 'notify: you@example.com\n'
            },
            config: privacy_config
        },
        tags
    },
    {
        id: 'privacy/private-ip',
        summary: 'Private IP address',
        why: 'It maps your home or office network for anyone who gets a foothold in it.',
        remedy: 'Read the address from settings. In documentation, use one from 192.0.2.0/24, which is reserved for that.',
        details: `It covers 10.x, 172.16.x to 172.31.x and 192.168.x. The usual router addresses, network ranges and parts of longer version numbers are not reported. ${WHEN_ON}`,
        examples: {
            bad: {
                'hub.yml': 'bridge: http://<a real private address>:8123\n'
            },
            good: {
                'hub.yml': 'bridge: http://192.0.2.10:8123\n'
            },
            config: privacy_config
        },
        tags
    },
    {
        id: 'privacy/home-path',
        summary: 'Home folder path',
        why: "It gives away a person's account name, and works on no other machine.",
        remedy: 'Start the path from `$HOME` or `~`, or make it relative.',
        details: `It covers the macOS, Linux and Windows home roots. Stock names such as \`user\` and \`runner\`, variables, and the middle of a URL or relative path are not reported. ${WHEN_ON}`,
        examples: {
            bad: {
                'sync.sh': 'cp library.db /home/<a real user name>/Music\n'
            },
            good: {
                'sync.sh': 'cp library.db "$HOME/Music"\n'
            },
            config: privacy_config
        },
        tags
    },
    {
        id: 'privacy/mac-address',
        summary: 'MAC address',
        why: 'It identifies one device for its whole life, and that of a router can be looked up on a map.',
        remedy: 'Read the address from settings. In documentation, use `aa:bb:cc:dd:ee:ff`.',
        details: `Exactly six hex pairs joined by colons count. Placeholders and parts of a longer fingerprint are not reported. ${WHEN_ON}`,
        examples: {
            bad: {
                'wake.sh': 'wakeonlan <a real MAC address>\n'
            },
            good: {
                'wake.sh': 'wakeonlan "$TELEVISION_MAC"\n'
            },
            config: privacy_config
        },
        tags
    }
].map(defineLeakRule);

// EXTERNAL MODULE: ./build/knowledge/credentials/providers/index.js + 9 modules
var providers = __webpack_require__(40016);
;// CONCATENATED MODULE: ./build/auditors/secrets/rules/providers.js



function describeFormat(format) {
    const anyOf = (texts)=>(0,wording/* joinWords */.yZ)(texts.map((text)=>`\`${text.trim()}\``), 'or');
    if ('prefixes' in format) {
        return `${format.lead ? 'holds' : format.labelled ? 'follows' : 'starts with'} ${anyOf(format.prefixes)}`;
    }
    if ('pairedWith' in format) return `stands near its id and ${anyOf(format.near)}`;
    if ('near' in format) return `has the vendor's shape, with ${anyOf(format.near)} in or near it`;
    if ('claims' in format) return `a JWT that is known by its ${anyOf(Object.keys(format.claims))} claim`;
    if ('phrases' in format) {
        const words = format.phrases.length > 0 ? ` that says ${anyOf(format.phrases)}` : '';
        return `has the vendor's shape, under a credential's name${words}`;
    }
    return 'has the right shape and is assigned to a name that says what it is';
}
const GRADES = {
    'key-id': 'With its secret key beside it, it is an error anywhere. Alone, it is one only in a deployment or in code.',
    'key-secret': 'With its key id beside it, it is an error anywhere. Alone, it is one only in a deployment or in code.',
    'self-made': 'It is an error only in a deployment or in code.',
    'by-name': 'It is an error only in a deployment or in code.',
    dated: 'It expires, so it is an error only in a deployment or in code.',
    temporary: 'It expires within hours, so in tests and samples it is no error.',
    'test-mode': 'It is an error only in a deployment, or where server code uses it.',
    webhook: 'It is an error only in a deployment or in code.',
    'shared-prefix': "Other vendors use the prefix too, so it is an error only in a deployment, or in code that uses it or gives it a credential's name."
};
function describeSeverity(format) {
    if (format.weakness) return `It is an error only in a deployment, or where code uses it: ${format.weakness}.`;
    if (format.grade) return GRADES[format.grade];
    return 'mayBePublic' in format ? "It is an error anywhere, except in a page, an app or a browser API's address, where it is a warning." : 'It is an error anywhere, in tests and manuals too.';
}
function describeProvider({ name, original = [], formats: added = [], sources }) {
    const formats = [
        ...original,
        ...added
    ];
    const hasChecksum = formats.some((format)=>'checksum' in format);
    return [
        formats.map((format)=>`- ${name} ${format.what}: ${describeFormat(format)}. ${describeSeverity(format)}`).join('\n'),
        'A body of words or filler is an example, and is not reported. One that shows signs of being made up is at most a warning.' + (hasChecksum ? ' A token whose checksum is wrong was never issued, and is `info`.' : ''),
        `The formats were read in ${(0,wording/* joinWords */.yZ)(sources, 'and')}, and were not tried against the service.`
    ].join('\n\n');
}
function defineProviderRule(provider) {
    const { id, name, revoke = `in your ${name} account`, grants } = provider;
    const variable = `${id.replace(/^1/, 'one').toUpperCase()}_CREDENTIAL`;
    const rule = defineLeakRule({
        id: `secret/${id}`,
        summary: `${name} credential`,
        why: `Whoever has it can ${grants}. Every clone keeps it, even after a later commit removes it.`,
        remedy: `Revoke it first, ${revoke}. Then keep its replacement in a secret store and read it from the environment.`,
        examples: {
            bad: {
                'deploy.sh': `export ${variable}="<a real ${id} credential>"\n`
            },
            good: {
                'deploy.sh': `export ${variable}="$(cat /run/secrets/${id})"\n`
            }
        },
        tags: [
            'CWE-798'
        ]
    });
    // Only a rule's page shows it, and every scan would pay to write two hundred.
    return Object.defineProperty(rule, 'details', {
        enumerable: true,
        get: ()=>describeProvider(provider)
    });
}
const PROVIDER_RULES = providers/* PROVIDERS */.xq.map(defineProviderRule);

;// CONCATENATED MODULE: ./build/auditors/secrets/index.js








/** A package manager's copies of published packages. They are most of such a repository, and every update changes them. */ const PACKAGE_CACHE = /(?:^|\/)(?:\.yarn\/(?:cache\/|install-state\.gz$)|vendor\/cache\/|[\w.-]{0,40}offline-(?:cache|mirror)\/)/;
const auditor = {
    rules: [
        ...PROVIDER_RULES,
        ...GENERIC_RULES,
        ...PRIVACY_RULES
    ],
    customRules: defineCustomRules,
    reads: 'committed',
    wants: ()=>true,
    read: readLeaks,
    isPlainData: ()=>true,
    readKeyFile: readKeyFileLeaks,
    wantsArchive: (path, settings)=>!PACKAGE_CACHE.test(path) && !isSilenced(path, settings),
    model: buildSecretsModel,
    limitHits: ({ cuts, stops, patternStops, unsearched })=>[
            ...stops.map((at)=>({
                    at,
                    message: 'So much of this file looks like a credential that the search for secrets stopped at its limit of work.'
                })),
            ...patternStops.map(({ at, id })=>({
                    at,
                    message: `The search for secretPatterns reached its limit of steps in "${id}", so that pattern and later ones may have missed a secret. A pathPattern, keywords or a literal part make one cheaper.`
                })),
            ...cuts.map((at)=>({
                    at,
                    message: `The file has more than ${(0,wording/* plural */.LS)(MAX_LEAKS_PER_FILE, 'secret or privacy finding')}; those from here on are not listed.`
                })),
            ...unsearched.map((at)=>({
                    at,
                    message: `Uses are sought for at most ${(0,wording/* plural */.LS)(MAX_SEARCHED_VALUES, 'value')}, so a warning from here on may be an error.`
                }))
        ].map((hit)=>({
                ...hit,
                quotesNothing: true
            }))
};


/***/ })

};
;