"use strict";
exports.id = 1956;
exports.ids = [1956];
exports.modules = {

/***/ 41901:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ findCredentials)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/knowledge/keywords.js
var keywords = __webpack_require__(98507);
// EXTERNAL MODULE: ./build/knowledge/credentials/model.js
var model = __webpack_require__(96883);
;// CONCATENATED MODULE: ./build/knowledge/credentials/blocks.js
// Reads the nesting round an offset from brackets and indentation alone. A parser would not do: settings also come as
// templates, as objects in code and inside other files. Every read is bounded.

const REACH = 2048;
const PART = /"(?:[^"\\\n]|\\.){0,8192}"|'(?:[^'\\\n]|\\.){0,8192}'|`[^`]{0,8192}`|[()[\]{},\n]/g;
/** The parts between the bracket at `open` and its partner, which commas divide, and line ends if `byLine`. */ function splitBrackets(subject, open, reach, byLine = false) {
    const text = subject.after(open, reach);
    const parts = [];
    let depth = 0;
    let from = 1;
    for (const { 0: mark, index } of text.matchAll(PART)){
        subject.spend(model/* WORK */.Ar.keyword);
        if ('([{'.includes(mark)) depth++;
        else if (')]}'.includes(mark)) depth--;
        if (depth > 1 || depth === 1 && mark !== ',' && !(byLine && mark === '\n')) continue;
        const part = text.slice(from, index);
        const start = open + index - part.trimStart().length;
        if (start < open + index) parts.push({
            start,
            end: start + part.trim().length
        });
        from = index + 1;
        if (depth <= 0) break;
    }
    return parts;
}
/** The item marks of YAML count as indentation. */ const INDENT = /^(?:[ \t]|- ){0,200}/;
const NAME_BEFORE = /([\w.-]{1,80})["']?(?: {0,24}[:=])?\s{0,80}$/;
const SECTION = /^\[{1,2}([\w.-]{1,80})\]/;
const SKIPPED_LINE = /^\s{0,200}(?:$|#|\{\{)/;
const measureIndent = (line)=>INDENT.exec(line)?.[0].length ?? 0;
const readName = (text)=>NAME_BEFORE.exec(text.slice(-200))?.[1] ?? '';
function findOpenBrace(text) {
    for(let at = text.length - 1, depth = 0; at >= 0; at--){
        if (text[at] === '}') depth++;
        else if (text[at] === '{' && depth-- === 0) return at;
    }
    return -1;
}
/** The block of which the key at `at` is an entry. */ function findBlock(subject, at, reach = REACH) {
    const text = subject.before(at, reach);
    const offset = at - text.length;
    const atBrace = (brace)=>({
            name: readName(text.slice(0, brace)),
            start: offset + brace
        });
    let lineStart = text.lastIndexOf('\n') + 1;
    const brace = findOpenBrace(text.slice(lineStart));
    if (brace >= 0) return atBrace(lineStart + brace);
    let line = text.slice(lineStart);
    const indent = measureIndent(line);
    let start = offset + lineStart + indent;
    // An item's first key is on the line of its mark.
    while(lineStart > 0 && !(measureIndent(line) === indent && line.slice(0, indent).includes('-'))){
        const lineEnd = lineStart - 1;
        lineStart = lineEnd === 0 ? 0 : text.lastIndexOf('\n', lineEnd - 1) + 1;
        line = text.slice(lineStart, lineEnd).trimEnd();
        const section = SECTION.exec(line)?.[1];
        if (section !== undefined || line.startsWith('---')) return {
            name: section ?? '',
            start
        };
        if (SKIPPED_LINE.test(line)) line = '';
        else if (measureIndent(line) === indent) start = offset + lineStart + indent;
        else if (measureIndent(line) < indent) {
            const opening = findOpenBrace(line);
            return opening >= 0 ? atBrace(lineStart + opening) : {
                name: readName(line),
                start
            };
        }
    }
    return {
        name: '',
        start
    };
}
const KEY = /^["']?([\w./-]{1,253})["']?[ \t]{0,48}(?:=>|=|:(?=[\s"'[{]|$))\s{0,200}/;
function toEntry(subject, { start, end }) {
    const [lead = '', name = ''] = KEY.exec(subject.text.slice(start, Math.min(end, start + 512))) ?? [];
    return {
        name,
        start: start + lead.length,
        end
    };
}
function splitIndented(subject, start, reach) {
    const column = subject.lineBefore(start, 200).length;
    const isList = subject.has('- ', start);
    const parts = [];
    let at = start - column;
    subject.spend(reach * model/* WORK */.Ar.character);
    for (const line of subject.after(at, reach).split('\n')){
        const indent = at < start ? column : line.length - line.trimStart().length;
        const end = at + line.trimEnd().length;
        const last = parts.at(-1);
        if (!SKIPPED_LINE.test(line)) {
            const isItem = line.startsWith('- ', indent);
            if (indent < column || line.startsWith('---') || indent === column && isList && !isItem) break;
            if (last && (indent > column || isItem !== isList)) last.end = end;
            else parts.push({
                start: at + indent + (isItem ? 2 : 0),
                end
            });
        }
        at += line.length + 1;
    }
    return parts;
}
/** The entries of the block that starts at an offset, but not those nested in them. */ function listEntries(subject, start, reach = REACH) {
    const isBracketed = subject.has('{', start) || subject.has('[', start);
    const parts = isBracketed ? splitBrackets(subject, start, reach, true) : splitIndented(subject, start, reach);
    return parts.map((part)=>toEntry(subject, part));
}
const SCALAR = /^(?:[>|]-?\s{1,200})?(?:"([^"\s]{1,4096})"|'([^'\s]{1,4096})'|([^\s"'{[]\S{0,4095}))(?:[ \t]{1,80}(?:#|\/\/)[^\n]{0,400})?$/d;
/** The text of an entry whose value is one word, less its quotes. */ function readScalar(subject, { start, end }) {
    const groups = SCALAR.exec(subject.text.slice(start, end))?.indices;
    const [from, to] = groups?.[1] ?? groups?.[2] ?? groups?.[3] ?? [];
    return from === undefined || to === undefined ? undefined : {
        start: start + from,
        end: start + to,
        isBare: groups?.[3] !== undefined
    };
}

// EXTERNAL MODULE: ./build/knowledge/hosts.js
var hosts = __webpack_require__(82148);
// EXTERNAL MODULE: ./build/knowledge/path-roles.js
var path_roles = __webpack_require__(6024);
// EXTERNAL MODULE: ./build/knowledge/credentials/encodings.js
var encodings = __webpack_require__(93116);
// EXTERNAL MODULE: ./build/knowledge/credentials/values.js
var values = __webpack_require__(84374);
;// CONCATENATED MODULE: ./build/knowledge/credentials/logins.js
// Passwords that no name and no randomness would give away. What shows one to be real is the login that it belongs to:
// the host and the user beside it, or the deployment that it sets up.





const AUTHORITY = /^(?:[\w+:]{1,40}:\/\/|jdbc:[\w:]{1,32}@(?:\/\/)?|tcp:)?(?:[^\s@/]{1,128}\/?@)?([\w.-]{1,255})(?![\w.([-])/;
/** The host of an address, a URL or `user@host`, if it is one that is written out. */ function readHost(address) {
    const host = AUTHORITY.exec(address)?.[1]?.toLowerCase();
    return host !== undefined && (0,hosts/* looksLikeHost */.oc)(host) ? host : undefined;
}
const logins_REACH = {
    before: 500,
    after: 400
};
const OPERATOR = String.raw`(?:[ \t]{0,24}(?:=>|:=|:-|\|\||\?\?|[=:,>])[ \t]{0,24}|\s{1,40}value[=:] ?|\(| )`;
/** The value is only looked at, so that a setting inside it is read too: `host: ${DB_HOST:-\u2026}`. */ const SETTING = new RegExp(String.raw`(?:(host(?:_?name)?|server(?:_?name)?|endpoint|addr(?:ess)?|ur[il]|machine|\B-h)|user(?:_?name)?|login|\B-u)["'\])]{0,2}${OPERATOR}(?=["']?([^\s"'<,;}]{1,255}))`, 'gi');
const GROUP_BEFORE = /[\w.-]{0,60}$/;
/** What the names of one service's settings start with: `db` for `DB_HOST` and `databasePassword`. */ function toGroup(prefix) {
    const plain = prefix.toLowerCase().replace(/^(?:process\.env|this|self)\.|[^a-z\d]/g, '');
    return plain.replace('database', 'db').replace(/e?mail|smtp/, 'mail').replace(/^set/, '');
}
/** Whether some text, which runs from one setting's line to another's, stays in one block or section. */ function staysInBlock(lines) {
    const indents = lines.split('\n').flatMap((line)=>/^\s*(?:#|$)/.test(line) ? [] : line.search(/\S/));
    const outer = Math.min(indents[0] ?? 0, indents.at(-1) ?? 0);
    return indents.every((indent)=>indent >= outer) && !/\n(?:\[|---)|\}[,\s]{0,80}\{/.test(lines);
}
/** The host and the user that belong to a password's setting: their names start alike, or they share its block. */ function findLoginBeside(subject, password, name) {
    subject.spend(model/* WORK */.Ar.login);
    const before = subject.before(password.start, logins_REACH.before);
    const text = before + subject.after(password.end, logins_REACH.after);
    const own = toGroup(name.replace(/(?:user_?)?(?:pass\w{0,6}|pwd)$/i, ''));
    const settings = Array.from(text.matchAll(SETTING), ({ 1: hostWord, 2: value = '', index })=>{
        const group = toGroup(GROUP_BEFORE.exec(text.slice(Math.max(0, index - 60), index))?.[0] ?? '');
        const [from, to] = index < before.length ? [
            index,
            before.length
        ] : [
            before.length,
            index
        ];
        const lines = text.slice(text.lastIndexOf('\n', from) + 1, to + 1);
        const isNamedAlike = own !== '' && group !== '' && (own.startsWith(group) || group.startsWith(own));
        // At the top of an env file, `HOST` has nothing to do with `DB_PASSWORD`.
        const isSibling = (own === '' || group === '' && /^\s|^[^\n]*$/.test(lines)) && staysInBlock(lines);
        const distance = to - from + (group === own ? 0 : logins_REACH.before);
        return isNamedAlike || isSibling ? [
            {
                hostWord,
                value,
                distance
            }
        ] : [];
    }).flat().sort((a, b)=>a.distance - b.distance);
    const user = settings.find(({ hostWord })=>hostWord === undefined)?.value;
    // Settings hold the addresses of many web pages, so one counts only as a service's, in a whole login.
    const isAddress = ({ hostWord, value })=>hostWord !== undefined && (!value.startsWith('http') || user !== undefined && hostWord.toLowerCase() !== 'uri');
    const addresses = settings.filter(isAddress);
    return {
        host: addresses.map(({ value })=>readHost(value)).find(Boolean),
        user
    };
}
/** Unlike a word, a name or a number, which settings are full of. */ const isDistinctive = (password)=>/[a-z]/i.test(password) && /[\d!#$%&*+?@^~]/.test(password);
/** Gradle's settings for the key that signs an Android app. */ const SIGNS_APP = /^(?:store|key)Password$/;
function belongsToLogin(subject, password, { host = '', user, name = '', isMarkedSecret }) {
    if (password === user) return false;
    if ((0,hosts/* isRemoteHost */.Th)(host)) return isDistinctive(password) || user !== undefined && /^[a-z]+$|^\d+$/i.test(password);
    if (!isDistinctive(password)) return false;
    if (SIGNS_APP.test(name)) return true;
    const { role, kind } = (0,path_roles/* pathRole */.m9)(subject.path);
    // A CI job's own servers have passwords of this kind.
    const isDeployed = role === 'deployment' && kind !== 'pipeline';
    return isMarkedSecret === true || isDeployed || user !== undefined && role === 'server' && (0,path_roles/* isSettingsFile */.kO)(subject.path);
}
/** Defaults are short, or end in a count. */ const isStrong = (password)=>password.length >= values/* MIN_PASSWORD */.Zq && (0,values/* countCharacterClasses */.pg)(password) >= 3 && !password.includes('123');
/** Adds a candidate for a value in a password's place, if it was generated or belongs to a login. */ function addPassword(subject, range, describe) {
    subject.spend(model/* WORK */.Ar.value);
    const written = subject.text.slice(range.start, range.end);
    // Docker's and npm's `auth` hold the user too.
    const decoded = (0,encodings/* decodeBase64Text */.BB)(written)?.replace(/^[\w.@-]{1,64}:/, '');
    const value = decoded ?? written;
    const isWeak = !(0,values/* isGeneratedPassword */.Lu)(value);
    if (isWeak && !(0,values/* isChosenPassword */.M4)(value)) return;
    const place = describe();
    if (isWeak && !belongsToLogin(subject, value, place)) return;
    const { what, name, host = '' } = place;
    const encoding = decoded === undefined ? {} : {
        encoding: 'base64'
    };
    const isLive = host === '' && isStrong(value) && (0,path_roles/* namesProduction */.iS)(subject.path);
    const mark = isLive ? "it is a strong one, in production's settings" : undefined;
    const credential = {
        kind: 'password',
        what,
        name,
        value,
        host,
        mark,
        isWeak,
        isGuessable: true,
        ...encoding
    };
    subject.candidates.push({
        start: range.start,
        end: range.end,
        rank: model/* RANK */.Vz.context,
        credential
    });
}

// EXTERNAL MODULE: ./build/knowledge/credentials/names.js
var names = __webpack_require__(26670);
// EXTERNAL MODULE: ./build/knowledge/credentials/providers/index.js + 9 modules
var providers = __webpack_require__(40016);
// EXTERNAL MODULE: ./build/knowledge/credentials/randomness.js + 1 modules
var randomness = __webpack_require__(31192);
;// CONCATENATED MODULE: ./build/knowledge/credentials/detectors/tokens.js
// Detects the providers' token formats (../providers/), and JSON Web Tokens.





/** Not after a letter or digit, unless that ends an escape: `\n`, `\u0022`, `%3D`, a terminal's colour code. */ const TOKEN_START = /(?<![a-z\d])|(?<=\\[nrtbf]|\\u[\da-f]{4}|(?:\\x|%|%25)[\da-f]{2}|\[[\d;]{1,12}m)/iy;
/** For each alphabet of base64: what lies outside it, and a bounded stretch of it on either side of an offset. */ const ALPHABETS = [
    {
        foreign: /[^a-z\d+/]/i,
        left: /(?<=([a-z\d+/]{0,88}))/iy,
        right: /[a-z\d+/]{0,88}/iy
    },
    {
        foreign: /[^\w-]/,
        left: /(?<=([\w-]{0,88}))/y,
        right: /[\w-]{0,88}/y
    }
];
/** More than an AWS secret key and a slash, which may well follow its key id. */ const BLOB_CONTEXT = 44;
const INTEGRITY_PREFIX = /(?:sha\d{1,3}[-=]|h1:|base64,)$/;
/** A full line of wrapped base64 has a neighbour of its own length. So has a list of tokens, but those start alike. */ function isWrappedLine(subject, { start, end }) {
    const length = end - start;
    if (length < 60 || length > 76) return false;
    const above = /\n([a-z\d+/]+)\r?\n$/i.exec(subject.before(start, length + 3))?.[1];
    const below = /^\r?\n([a-z\d+/]+)\r?\n/i.exec(subject.after(end, length + 4))?.[1];
    return [
        above,
        below
    ].some((line)=>line?.length === length && !line.startsWith(subject.after(start, 3)));
}
/** Whether a token is only a stretch of a longer run of base64, where any prefix turns up by chance. */ function isInsideBlob(subject, { start, end }) {
    const token = subject.text.slice(start, end);
    return ALPHABETS.some((alphabet)=>{
        if (alphabet.foreign.test(token)) return false;
        const left = subject.match(alphabet.left, start)?.[1] ?? '';
        const right = subject.match(alphabet.right, end)?.[0] ?? '';
        const run = {
            start: start - left.length,
            end: end + right.length
        };
        if (isWrappedLine(subject, run)) return true;
        if (left !== '' && INTEGRITY_PREFIX.test(subject.before(run.start, 8))) return true;
        // A path or a name holds ids too, but those are seldom in mixed case.
        const rest = left + right;
        return rest.length >= BLOB_CONTEXT && /[A-Z]/.test(rest) && (0,randomness/* looksRandom */.EZ)(rest, randomness/* STRICTNESS */.th.high);
    });
}
/** How far "nearby" reaches: a few lines. */ const NEARBY = 250;
/** A run this long is data, and a counted repeat over megabytes would overflow the pattern engine's stack. */ const MAX_BODY = 8192;
const ALPHANUMERIC = /[a-z\d]/iy;
/** Telegram's API takes the token in its path, straight after this word. */ const AFTER_BOT = /(?<=\/bot)/y;
function describeToken(provider, { what, grade, weakness }) {
    const isShared = grade === 'shared-prefix' || grade === 'test-mode';
    const title = isShared ? `${what} in ${provider.name}'s style` : `${provider.name} ${what}`;
    return {
        kind: provider.id,
        what: title,
        grade,
        weakness
    };
}
function addUnprefixedTokens(subject, row, search) {
    const { provider, format, isAdded } = row;
    const from = Math.max(0, search.from);
    for (const match of subject.text.slice(from, search.to).matchAll(format.token)){
        const [value, body = value] = match;
        const token = {
            start: from + match.index,
            end: from + match.index + value.length
        };
        const startsWell = subject.matches(TOKEN_START, token.start) || subject.matches(AFTER_BOT, token.start);
        if (!startsWell || subject.matches(ALPHANUMERIC, token.end)) continue;
        if (!search.accepts(body) || isInsideBlob(subject, token)) continue;
        const credential = {
            ...describeToken(provider, format),
            value,
            hasProviderFormat: true
        };
        subject.candidates.push({
            ...token,
            rank: search.rank,
            credential,
            isAdded
        });
    }
}
/** A commit id or a path is as long as a secret key, but has no capitals or reads as words. */ function isCompanion(body) {
    return /[A-Z]/.test(body) && /[a-z]/.test(body) && (0,randomness/* looksRandom */.EZ)(body, randomness/* STRICTNESS */.th.medium);
}
const isSmallLetter = (byte = 0)=>byte >= 0x61 && byte <= 0x7a;
/** A quick no for `re_` in `before_save`. No escape of a quote or a space ends in three small letters. */ function isInsideWord({ bytes }, at) {
    return at >= 3 && isSmallLetter(bytes[at - 1]) && isSmallLetter(bytes[at - 2]) && isSmallLetter(bytes[at - 3]);
}
function createPrefixDetector({ provider, format, isAdded }) {
    const rank = format.loose ? model/* RANK */.Vz.looseProvider : model/* RANK */.Vz.provider;
    return {
        keywords: format.prefixes,
        detect (subject, at, prefix) {
            const bodyAt = at + prefix.length;
            if (!subject.has(prefix, at) || isAdded && !format.lead && isInsideWord(subject, at)) return at;
            format.body.lastIndex = 0;
            const match = format.body.exec(subject.after(bodyAt, MAX_BODY));
            const opening = match && format.lead && subject.match(format.lead, at);
            if (!match || opening === null) return at;
            const [, lead = '', randomLead = lead] = opening ?? [];
            const [body, randomPart = lead.length > body.length ? randomLead : body] = match;
            const token = {
                start: format.labelled ? bodyAt : at - lead.length,
                end: bodyAt + body.length
            };
            if (body.length === MAX_BODY) return token.end;
            // A real token may follow a false start, as in `task-sk-\u2026`. Only the end of a long run is tried again.
            if (!subject.matches(TOKEN_START, at - lead.length)) return body.length > NEARBY ? token.end - NEARBY : at;
            if (format.applies?.(subject, token) === false) return token.end;
            subject.spend(model/* WORK */.Ar.value);
            const isRandom = (0,randomness/* looksRandom */.EZ)(randomPart, format.loose ? randomness/* STRICTNESS */.th.medium : randomness/* STRICTNESS */.th.low);
            if (format.loose && !isRandom || isInsideBlob(subject, token)) return token.end;
            const value = subject.text.slice(token.start, token.end);
            if (!isRandom || (0,values/* isPublicValue */.bJ)(value) || format.isPublic?.(subject, token)) {
                // An added format silences no other rule: the fingerprints of a file's passwords rest on their order.
                if (!isAdded) subject.candidates.push({
                    ...token,
                    rank
                });
                return token.end;
            }
            const holds = format.checksum?.(body);
            const credential = {
                ...describeToken(provider, format),
                value,
                hasProviderFormat: true,
                hasValidChecksum: holds === true,
                defect: holds === false ? 'its checksum is wrong' : undefined,
                weakness: format.partial?.test(body) ? 'it is shorter than those that are issued' : format.weakness,
                mayBePublic: format.mayBePublic === true,
                ...format.inspect?.(subject, token)
            };
            subject.candidates.push({
                ...token,
                rank,
                credential,
                isAdded
            });
            if (format.companion) {
                const search = {
                    from: at - NEARBY,
                    to: token.end + NEARBY,
                    rank: model/* RANK */.Vz.looseProvider,
                    accepts: isCompanion
                };
                addUnprefixedTokens(subject, {
                    provider,
                    format: format.companion,
                    isAdded
                }, search);
            }
            return token.end;
        }
    };
}
/** "bot" in "bottom" is no mention of a bot. */ const SHORT_WORD_GOES_ON = /[a-z]{4}/y;
function createNeighbourDetector(row) {
    const { near, pairedWith } = row.format;
    // The second half of a pair has no mark of its own, so it must be plainly random.
    const accepts = (body)=>(0,randomness/* looksRandom */.EZ)(body, pairedWith ? randomness/* STRICTNESS */.th.high : randomness/* STRICTNESS */.th.low);
    return {
        keywords: near,
        detect (subject, at, word) {
            if (word.length === 3 && subject.matches(SHORT_WORD_GOES_ON, at) && !subject.has('token', at + 3)) {
                return at;
            }
            // The range is wide enough to cover the occurrences that the returned offset skips.
            const search = {
                from: at - NEARBY,
                to: at + 2 * NEARBY,
                rank: model/* RANK */.Vz.provider,
                accepts
            };
            if (pairedWith?.test(subject.before(search.to, 3 * NEARBY)) !== false) addUnprefixedTokens(subject, row, search);
            return at + NEARBY / 2;
        }
    };
}
const TOKEN_DETECTORS = providers/* PROVIDER_FORMATS */.pL.flatMap(({ provider, format, isAdded })=>{
    if ('prefixes' in format) return createPrefixDetector({
        provider,
        format,
        isAdded
    });
    return 'near' in format ? createNeighbourDetector({
        provider,
        format,
        isAdded
    }) : [];
});
/** A name that does not say whose credential it is. */ const PLAIN_NAME = /^(?:(?:api|app|access|auth|client|secret|license)[_-]?){0,2}(?:key|token|secret)$/i;
/** The call or the parent key that a name comes straight after, as in `Mistral(api_key=` and `datadog:\n  token:`. */ const OWNER = /([\w.-]{1,64})["']?(?:\(|:\s|\]\s| ?=>? ?[[{])[\s{["']{0,40}[\w-]{1,24}\W{1,8}$/;
/** The words of a name, each also joined to the next one or two, since `DataDog` is `DATADOG`. */ function listWords(name) {
    const words = (0,names/* splitName */.W0)(name);
    return new Set(words.flatMap((_, at)=>[
            1,
            2,
            3
        ].map((count)=>words.slice(at, at + count).join(''))));
}
const SHAPED_FORMATS = providers/* PROVIDER_FORMATS */.pL.flatMap(({ provider, format })=>'shape' in format ? {
        provider,
        format,
        phrases: format.phrases.map((phrase)=>phrase.split(' '))
    } : []);
/** Gives a provider the values that were found by their names, where the name and the shape are that provider's. */ function addVendorNamedTokens(subject) {
    for (const { start, end, credential } of subject.candidates.filter(({ rank })=>rank === model/* RANK */.Vz.assignment)){
        // A password may have been chosen by a person, whatever its shape.
        if (!credential?.name || credential.isGuessable) continue;
        const { name, value } = credential;
        const owner = PLAIN_NAME.test(name) ? OWNER.exec(subject.before(start, 120))?.[1] : undefined;
        const words = listWords(`${owner ?? ''} ${name}`);
        const isWord = (word)=>words.has(word);
        const isInName = (phrase)=>phrase.every(isWord);
        const known = SHAPED_FORMATS.find(({ format, phrases })=>(phrases.length === 0 || phrases.some(isInName)) && format.shape.test(value));
        if (!known) continue;
        const token = {
            ...credential,
            ...describeToken(known.provider, known.format)
        };
        subject.candidates.push({
            start,
            end,
            rank: model/* RANK */.Vz.looseProvider,
            credential: token,
            isAdded: true
        });
    }
}
/** The later parts are optional so that a run which is no JWT is still read only once. */ const JWT_PARTS = /([\w-]{1,65536})={0,2}(?:\.(e[yw][\w+/-]{1,65536})={0,2}\.([\w-]{1,65536}))?/y;
const MIN_SIGNATURE = 20;
function parseJwtPart(part) {
    const text = Buffer.from(part, 'base64url').toString();
    // Most candidates are not JSON, and this check is far cheaper than a thrown error.
    if (!text.trimEnd().endsWith('}')) return undefined;
    try {
        return JSON.parse(text);
    } catch  {
        return undefined;
    }
}
const hasClaims = (payload, claims)=>Object.entries(claims).every(([claim, pattern])=>typeof payload[claim] === 'string' && pattern.test(payload[claim]));
function classifyJwt(value, payload) {
    const { sub, some, role, iat, exp, iss } = payload;
    // The textbook token, the one in PyJWT's documentation, and the keys of everyone's local Supabase stack.
    const isExample = sub === '1234567890' || some === 'payload' || iss === 'supabase-demo';
    if (isExample || role === 'anon') return [
        {
            rank: model/* RANK */.Vz.jwt
        }
    ];
    const { defect, weakness } = (0,model/* judgeLifetime */.FX)(iat, exp);
    const plain = {
        rank: model/* RANK */.Vz.jwt,
        credential: {
            kind: 'jwt',
            what: 'signed JSON Web Token',
            value,
            defect,
            weakness
        }
    };
    const known = providers/* PROVIDER_FORMATS */.pL.find(({ format })=>'claims' in format && hasClaims(payload, format.claims));
    if (!known) return [
        plain
    ];
    const credential = {
        ...describeToken(known.provider, known.format),
        value,
        hasProviderFormat: true,
        defect
    };
    return [
        plain,
        {
            rank: model/* RANK */.Vz.provider,
            credential,
            isAdded: known.isAdded
        }
    ];
}
const jwtDetector = {
    // In base64: `{"`, `{ "`, and `{` with a line end and an indent.
    keywords: [
        'eyJ',
        'eyAi',
        'ewog',
        'ewoJ',
        'ew0K'
    ],
    detect (subject, at, keyword) {
        const match = subject.has(keyword, at) && subject.matches(TOKEN_START, at) && subject.match(JWT_PARTS, at);
        if (!match) return at;
        const [value, header = '', body, signature = ''] = match;
        const end = at + value.length;
        if (body !== undefined) subject.spend(model/* WORK */.Ar.value);
        const payload = body !== undefined && parseJwtPart(header) && parseJwtPart(body);
        if (!payload) return end;
        const isSigned = signature.length >= MIN_SIGNATURE && (0,randomness/* looksRandom */.EZ)(signature, randomness/* STRICTNESS */.th.low);
        for (const candidate of isSigned ? classifyJwt(value, payload) : [
            {
                rank: model/* RANK */.Vz.jwt
            }
        ]){
            subject.candidates.push({
                start: at,
                end,
                ...candidate
            });
        }
        return end;
    }
};

;// CONCATENATED MODULE: ./build/knowledge/credentials/detectors/named-values.js
// Detects random values by the name that they are given: in assignments, settings, flags and `Authorization` headers.









const sticky = (source, flags = '')=>new RegExp(source, `${flags}y`);
const anyOf = (...sources)=>`(?:${sources.join('|')})`;
// Every repeat in these patterns is bounded, so each match takes constant time. Each starts where the name ends.
const QUOTE = String.raw`\\{0,3}["'\x60]`;
/** With the two bytes of a no-break space, which text pasted from a web page brings along. */ const GAP = String.raw`[ \t\xc2\xa0]{0,48}`;
const BREAK = String.raw`[\s\xc2]{0,64}`;
const TYPE = String.raw`(?:[?!]?: ?[\w&'.<>[\]|? ]{1,40}?| (?:string|As String|\{[a-z; ]{4,24}\})|\[\d{0,4}\])`;
const named_values_OPERATOR = String.raw`(?:=>|<-|(?::|\?{1,2}|\|\|)?=|:)`;
const ENV_READ = String.raw`[\w.:$]{0,32}(?:env|ENV|Env|getProperty|config)[\w.:]{0,64}`;
const OR_ELSE = String.raw`${BREAK}(?:\?\?|\|\||\?:|or\b|\.unwrap_or(?:_else)?\((?:\|_\|)?|\.orElse\(|\{)${BREAK}`;
const NEXT_ARGUMENT = String.raw`,${BREAK}(?:default(?:Value)?${GAP}[=:]${GAP})?`;
const FALLBACK = anyOf(String.raw`${ENV_READ}(?:[[(]${QUOTE}[\w.]{1,64}${QUOTE}[\])])?${OR_ELSE}`, String.raw`${ENV_READ}\(${QUOTE}[\w.]{1,64}${QUOTE}${NEXT_ARGUMENT}`);
const WRAPPER = String.raw`(?:\(${BREAK}|(?:\[\]byte|String::from|Buffer\.from|SecretStr)\()`;
const IS_PAIR_NAME = String.raw`(?<=(?:[kK]ey|[nN]ame)[^\w\n]{1,8}[\w.:-]{1,80})`;
const TO_QUOTED = anyOf(String.raw`(?:${QUOTE})?\]?${TYPE}?${GAP}${named_values_OPERATOR}${BREAK}(?:${FALLBACK}|${WRAPPER})?`, String.raw`(?:${QUOTE}[\])])?${OR_ELSE}`, String.raw`${QUOTE}(?<=\(${BREAK}${QUOTE}[\w.:-]{1,80}${QUOTE})${NEXT_ARGUMENT}`, String.raw`${IS_PAIR_NAME}(?:${QUOTE})?,?${BREAK}(?:${QUOTE}|android:)?(?:Parameter)?[vV]alue(?:${QUOTE})?${GAP}[=:]${GAP}`, String.raw`\((?<=\b(?:set|with|Set|With)[A-Z]\w{1,40}\()`, String.raw`" \{[^{}]{0,200}?\bdefault${GAP}=${GAP}`, String.raw`": ?\{${BREAK}"value": ?`, String.raw`[ \t]{1,48}(?!\x60)`);
/** A string's prefix, then its text up to the quote that matches the first. */ const QUOTED = sticky(String.raw`${TO_QUOTED}(?:[bruLf@]|u8|r#|""|'')?(${QUOTE})((?:(?!\1)[ -[\]-~]|(?!\1)\\\S){${values/* MIN_CHOSEN_PASSWORD */.mv},4096})\1`);
const TEXT = String.raw`([^\s<"]{${values/* MIN_CHOSEN_PASSWORD */.mv},1024}?)`;
const IN_XML = sticky(anyOf(String.raw`"?(?: [\w:]{1,24}="[^"<>]{0,120}"){0,2}>(?<=<[^<>/][^<>]{0,300}>)${BREAK}(?:<value>|<!\[CDATA\[)?${TEXT}(?:\]\]>)?${BREAK}<\/`, String.raw`<\/key>${BREAK}<string>${TEXT}<`, String.raw`"(?<=value="${TEXT}" (?:key|name)="[\w.:-]{1,80}")`), 'd');
const TO_BARE = sticky(anyOf(String.raw`(?<=\$\{[\w.-]{1,80}):[-=]?`, String.raw`${GAP}(?:[:?]?=|:)${GAP}(?:\$\{[\w.-]{1,80}:[-=]?|&\w{1,40} |[>|]-?\r?\n {1,48})?`, String.raw`\r?\n {1,48}(?:value|ParameterValue): |,ParameterValue=`, String.raw` (?<=(?:\brequirepass|\bmasterauth|_set_header [\w-]{1,80}) )`, String.raw` (?<=(?:ENV |--|login \S{1,80}\s{1,16})[\w-]{1,80} )`));
/**
 * It stops before the next pair of a query or list, an escaped line end, and markup. A process that has compiled many
 * patterns stops optimising them, and an open repeat over megabytes would then overflow the pattern engine's stack.
 */ const BARE = /[^\s"'`]{1,65535}?(?=[\s"'`]|$|[?&;,](?:amp;)?[\w.-]{2,40}=|\\[nr"]|<\/[a-z]{1,12}>|<w?br\/?>)|[^\s"'`]{65536}/y;
const QUERY_VALUE = /[\w%.~+/=-]{1,65536}/y;
const IN_QUERY = /(?<=[?&;][\w.-]{1,80}=)(?<=[?&][\w.;-]{1,84}=)/y;
/** Badges, previews and signed links carry a `token`, and invitations a password, that opens that one link. They are made to be shared. */ const IN_SHARED_LINK = /(?<=(?:[?&;]|session|security-)token=|\/(?:j|meeting|join|wc)\/[\w/-]{1,80}\?(?:pwd|password)=)/iy;
/** `NAME=\u2026` and `--name=\u2026`; or `name=\u2026` and `"X-Name: \u2026` when what follows can be no expression. */ const IN_COMMAND = /(?<=(?:["'`\s][A-Z][A-Z\d_]{1,80}|[\s"']--[\w-]{1,80})=)|(?<=["'`\s][\w.-]{1,80}=|["']\w{1,24}-[\w-]{1,56}: )[\w+/=-]{20,256}(?![^\s"'`\\])/y;
const IN_DEFAULT = /(?<=\$\{[\w.-]{1,80}:[-=]?)/y;
/** `${NAME:?\u2026}` holds the error to give when the variable is unset. */ const IN_ERROR_MESSAGE = /(?<=\$\{\w{1,80}:)\?/y;
/** Spring's `@Value("${name:\u2026}")`. In a JavaScript template the same marks hold code. */ const IN_QUOTED_DEFAULT = /(?<="\\?\$\{[\w.-]{1,80}:)/y;
const NAME_AS_VALUE = /^[A-Z][A-Z\d]{0,40}_[A-Z\d_]{1,80}$/;
const PROSE_FILE = /\.(?:mdx?|rst|adoc)$/i;
const CODE_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|rb|go|rs|java|kts?|scala|groovy|cs|fs|vb|php|swift|dart|[ch](?:pp)?|cc|mm?|lua|exs?|erl|hs|pl|pm|r|s?css|map)$/i;
/** A call, a subscript or a chain of members. */ const EXPRESSION = /^[$@&*!]?[a-z_]\w*(?:(?:\.|::|->)[a-z_]\w*)*(?:\([\w$.]*\)?|\[[\w$.]*\]?|<\w+>)(?:\.\w+(?:\(\))?)*$/i;
function readBareValue(subject, start) {
    const inQuery = subject.matches(IN_QUERY, start);
    if (inQuery && subject.matches(IN_SHARED_LINK, start)) return undefined;
    // In code a bare word is a name, and in prose it is sample output, unless it is part of a URL or a command.
    const takesBareValues = !CODE_FILE.test(subject.path) && !PROSE_FILE.test(subject.path);
    if (!takesBareValues && !inQuery && !subject.matches(IN_COMMAND, start) && !subject.matches(IN_QUOTED_DEFAULT, start)) return undefined;
    if (subject.matches(IN_ERROR_MESSAGE, start)) return undefined;
    const text = subject.match(inQuery ? QUERY_VALUE : BARE, start)?.[0];
    if (!text) return undefined;
    const closing = subject.matches(IN_DEFAULT, start) ? text.lastIndexOf('}') : -1;
    const value = closing >= 0 ? text.slice(0, closing) : text.replace(/[,;.)\\]$/, '');
    const isCode = /^\$\w+$/.test(value) || text.length < 256 && EXPRESSION.test(value);
    // A short one may itself be a credential's name, as in `key: API_TOKEN`.
    const resume = NAME_AS_VALUE.test(text) ? start : start + text.length;
    return {
        start,
        end: isCode ? start : start + value.length,
        resume
    };
}
/** The range of the value that is assigned to the name which ends at `at`. */ function findValueAfterName(subject, at) {
    const quoted = subject.match(QUOTED, at);
    if (quoted) {
        const [whole, quote = '', value = ''] = quoted;
        const end = at + whole.length - quote.length;
        const fallback = /^\$\{[\w.-]{1,80}:[-=]?(?=.+\}$)/.exec(value)?.[0];
        return fallback ? {
            start: end - value.length + fallback.length,
            end: end - 1
        } : {
            start: end - value.length,
            end
        };
    }
    const groups = subject.match(IN_XML, at)?.indices;
    const text = groups?.[1] ?? groups?.[2] ?? groups?.[3];
    if (text) return {
        start: text[0],
        end: text[1]
    };
    const lead = subject.match(TO_BARE, at)?.[0];
    return lead === undefined ? undefined : readBareValue(subject, at + lead.length);
}
/** Shorter than any tool's output, which holds a nonce and a tag besides the value. */ const MIN_SEALED = 100;
const SEALED_REACH = 16 * 1024;
/** Whether the value lies under a SealedSecret's `encryptedData`. */ function isSealed(subject, { start, end }) {
    if (end - start < MIN_SEALED) return false;
    const before = subject.before(start, SEALED_REACH);
    const section = before.lastIndexOf('encryptedData');
    return section >= 0 && !/\n---|\btemplate:/.test(before.slice(section));
}
const SEARCH_WIDGET = /algolia|docsearch|index_?name/i;
const SEARCH_KEY = /^(?:[\w-]{0,24}(?:algolia|search)[_-]?)?(?:api[_-]?)?key$/i;
/** What an app sends its events or crashes under. It can read nothing, and is in every copy of the app. */ const TELEMETRY = /posthog|amplitude|mixpanel|bugsnag|io\.fabric|crashlytics|telemetry|app_?insights|\baikey|facebook\W{0,3}_?client/i;
const PRIVILEGED = /secret|private|password|personal|admin|server|service/i;
/** Whether the name, and the settings round it, show a value to be one that is published. */ function isPublicByName(subject, { start, end }, name) {
    // Git's setting names the key that signs, by the fingerprint of its public half.
    if (name.endsWith('signingkey') && /^[\dA-F]{40}!?$/.test(subject.text.slice(start, end))) return true;
    if (PRIVILEGED.test(name)) return false;
    if (TELEMETRY.test(name) || TELEMETRY.test(subject.lineBefore(start, 80))) return true;
    // Algolia's search-only key is in the page of every site that uses it. Its other keys say what they are for.
    const isSearchKey = end - start === 32 && SEARCH_KEY.test(name);
    return isSearchKey && SEARCH_WIDGET.test(subject.around({
        start,
        end
    }));
}
/** API manuals show sample ids under names such as `token`, and the usual id generators give 21 or 22 characters. */ const MIN_SECRET_IN_PROSE = 24;
/** In a lock file, hex is a checksum whatever its name. */ const HEX = /^[\da-f]+$/;
const NAMED_FORMATS = providers/* PROVIDER_FORMATS */.pL.flatMap(({ provider, format })=>'name' in format ? [
        {
            provider,
            format
        }
    ] : []);
/** Messages quote the name, so one that looks like a secret itself is dropped. */ function toPrintableName(name) {
    return name.length >= values/* MIN_SECRET */.Cq && (0,randomness/* looksRandom */.EZ)(name, randomness/* STRICTNESS */.th.medium) ? undefined : name;
}
/** Tells whether the value of a credential's name is random, and adds a candidate for it unless it is public. */ function addNamedValue(subject, range, kind, name) {
    const value = subject.text.slice(range.start, range.end).replaceAll('\\/', '/');
    subject.spend(model/* WORK */.Ar.value);
    if (!(0,values/* isSecretValue */.w2)(value, kind)) return false;
    if (!isPublicByName(subject, range, name) && !isSealed(subject, range)) addRandomValue(subject, range, value, kind, name);
    return true;
}
function addRandomValue(subject, range, value, kind, name) {
    const known = NAMED_FORMATS.find(({ format })=>format.name.test(name) && format.value.test(value));
    const { start, end } = range;
    if (known) {
        const credential = {
            ...describeToken(known.provider, known.format),
            value
        };
        subject.candidates.push({
            start,
            end,
            rank: model/* RANK */.Vz.looseProvider,
            credential
        });
        return;
    }
    if (subject.path.endsWith('.lock') && HEX.test(value)) return;
    const isPassword = kind === 'password' || kind === 'login';
    if (!isPassword && value.length < MIN_SECRET_IN_PROSE && PROSE_FILE.test(subject.path)) return;
    const credential = {
        kind: 'high-entropy',
        what: isPassword ? 'password' : 'random-looking value',
        value,
        name: toPrintableName(name),
        isGuessable: isPassword || value.length < values/* MIN_SECRET */.Cq,
        ...kind === 'password' && {
            host: findLoginBeside(subject, range, name).host ?? ''
        }
    };
    subject.candidates.push({
        start,
        end,
        rank: model/* RANK */.Vz.assignment,
        credential
    });
}
/** Adds a candidate for a random value whose place, and not its own name, makes it a secret. */ function addMarkedValue(subject, range, place) {
    const { start, end } = range;
    const value = subject.text.slice(start, end);
    subject.spend(model/* WORK */.Ar.value);
    const decoded = (0,encodings/* decodeBase64Text */.BB)(value) ?? value;
    // A whole document is decoded and searched by itself.
    if (value.length < values/* MIN_SECRET */.Cq || /^eyJ|^[{<]|[\n"]/.test(decoded) || !(0,values/* isSecretValue */.w2)(value, 'secret')) return;
    if (isPublicByName(subject, range, place.name ?? '') || isSealed(subject, range)) return;
    const name = place.name && toPrintableName(place.name);
    const isGuessable = decoded.length < values/* MIN_SECRET */.Cq;
    const credential = {
        kind: 'high-entropy',
        what: 'random-looking value',
        value,
        ...place,
        name,
        isGuessable
    };
    subject.candidates.push({
        start,
        end,
        rank: model/* RANK */.Vz.context,
        credential: {
            ...credential,
            series: `marked ${name ?? ''}`
        }
    });
}
const NESTED_REACH = 600;
/** Under these a bare `key` is a secret, and not a map's. */ const PARENT_WORD = /jwt|signing|encryption|crypto?|cipher|secrets?|hmac|session|cookies?|master|auth(?:entication)?|tokens?|api|security/i;
const PARENT_OF_KEY = new RegExp(`(?:${PARENT_WORD.source})(?:[_-]?(?:settings?|options|config(?:uration)?|bearer))?$`, 'i');
/** `Jwt: { Key: \u2026 }` */ function addKeyOfParent(subject, range, at, name) {
    // Data is full of keys, and this is far cheaper than finding each one's parent.
    if (!PARENT_WORD.test(subject.text.slice(Math.max(0, at - NESTED_REACH), at))) return;
    const parent = findBlock(subject, at).name;
    const fullName = `${parent}.${name}`;
    if (PARENT_OF_KEY.test(parent) && !(0,names/* namesPublicPart */.RX)(fullName)) addMarkedValue(subject, range, {
        name: fullName
    });
}
const OPENS_BLOCK = /["']?[ \t]{0,24}(?:[:=]\s{0,80}(?=[[{])|:[ \t]{0,24}\r?\n[ \t]{0,80}(?=[\w"'-]))/y;
const HOLDS_VALUE = /^(?:value|default|defaultValue|current|prod|production|staging)$/i;
/** A name whose value is a block. Under a plural, every entry is a secret; else only the one that holds the value. */ function addNestedValues(subject, nameEnd, isPlural) {
    if (!subject.matches(OPENS_BLOCK, nameEnd)) return;
    const start = OPENS_BLOCK.lastIndex;
    const name = readNameBefore(subject, nameEnd);
    const kind = (0,names/* classifyName */.Ce)(isPlural ? name.slice(0, -1) : name);
    if (kind === undefined || kind === 'key' || kind === 'login') return;
    const isOpenedOnLine = !subject.text.slice(nameEnd, start).includes('\n') || /[[{]/.test(subject.text.charAt(start));
    const depth = (at)=>subject.lineBefore(at, 200).length;
    // Otherwise the name has no value, and the next line is its neighbour's.
    if (!isOpenedOnLine && depth(start) <= depth(nameEnd - name.length) && !subject.has('- ', start)) return;
    for (const entry of listEntries(subject, start, NESTED_REACH)){
        const isWanted = isPlural ? !(0,names/* namesPublicPart */.RX)(entry.name) : HOLDS_VALUE.test(entry.name);
        const range = isWanted ? readScalar(subject, entry) : undefined;
        if (!range || range.isBare && CODE_FILE.test(subject.path)) continue;
        if (kind === 'password') addPassword(subject, range, ()=>({
                what: 'password',
                name
            }));
        else addMarkedValue(subject, range, {
            name
        });
    }
}
const NEXT_ITEM = /(?<=--[\w-]{1,80})["']?(?:,\s{0,80}["']|\r?\n {0,80}- ["']?)(?!-)([^\s"']{6,1024})/y;
/** A flag in a list of arguments, whose value is the next item. */ function addNextItem(subject, nameEnd) {
    const [whole, value = ''] = subject.match(NEXT_ITEM, nameEnd) ?? [];
    if (whole === undefined) return;
    const range = {
        start: nameEnd + whole.length - value.length,
        end: nameEnd + whole.length
    };
    const name = readNameBefore(subject, nameEnd);
    const kind = (0,names/* classifyName */.Ce)(name);
    if (kind === 'password') addPassword(subject, range, ()=>({
            what: 'password',
            name
        }));
    else if (kind === 'secret') addMarkedValue(subject, range, {
        name
    });
}
/** `tokens` alone are also a lexer's, a model's and a currency's. */ const PLURAL = /(?:(?:api|access|secret|private|signing|auth|bot|bearer)[_-]?(?:key|token)|secret|password)s$/i;
const pluralNameDetector = {
    keywords: [
        'keys',
        'tokens',
        'secrets',
        'passwords'
    ],
    detect (subject, at, keyword) {
        const nameEnd = at + keyword.length;
        if (subject.matches(OPENS_BLOCK, nameEnd) && PLURAL.test(subject.before(nameEnd, 24))) addNestedValues(subject, nameEnd, true);
        return at;
    }
};
/**
 * The rest of a name after its keyword, if a value could follow. Nearly every occurrence of "key" or "token" ends
 * here: the lookahead wants a sign of assignment or a quote soon after.
 */ const NAME_END = /(?:word|wd|phrase|(?<=credential)s|[_-]?base)?(?:[_-]?(?:v?\d{1,4}|prod|production|live|staging|dev))?(?![\w-])(?=[ \t]{0,48}[=:?|!>"'`\\[\]<\r\n]|,Par| [\w+/{]|\(["'])/iy;
const NAME_START = /(?<=([\w.-]{1,80}))/y;
/** A manifest maps paths to their hashes, and a path may end in any word. */ const AFTER_FOLDER = /(?<=\w\/)/y;
/** `secret:` is also a part of a resource's name, and the label of Codecov's ciphertext. */ const IN_LABEL = /(?<=(?:\barn:\S{1,120}:|["'])secret):\S/y;
function readNameBefore(subject, end) {
    const name = subject.match(NAME_START, end)?.[1] ?? '';
    const followsEscape = subject.text[end - name.length - 1] === '\\' && /^[nrt]/.test(name);
    return (followsEscape ? name.slice(1) : name).replace(/^[.-]+/, '');
}
/** As in the message `PASS: All 3 checks ran`. */ const STARTS_SENTENCE = /(?<=: )[^\s"'`]{1,80} [a-zA-Z]/y;
function addAssignedValue(subject, range, nameEnd) {
    const name = readNameBefore(subject, nameEnd);
    const length = range.end - range.start;
    const isBareKey = name.toLowerCase() === 'key';
    if (isBareKey && length >= values/* MIN_SECRET */.Cq) addKeyOfParent(subject, range, nameEnd - name.length, name);
    // By far the commonest name, and no credential's by itself.
    const kind = isBareKey ? undefined : (0,names/* classifyName */.Ce)(name);
    if (!kind || subject.matches(AFTER_FOLDER, nameEnd - name.length)) return;
    const value = subject.text.slice(range.start, range.end);
    if (length >= values/* MIN_PASSWORD */.Zq && addNamedValue(subject, range, kind, name)) return;
    const isPassword = kind === 'login' ? (0,encodings/* decodeBase64Text */.BB)(value)?.includes(':') : kind === 'password';
    if (isPassword && !subject.matches(STARTS_SENTENCE, range.start)) addPassword(subject, range, ()=>({
            what: 'password',
            name: toPrintableName(name),
            ...findLoginBeside(subject, range, name)
        }));
}
const assignmentDetector = {
    keywords: [
        'key',
        'token',
        'secret',
        'pass',
        'pwd',
        'credential',
        'auth'
    ],
    detect (subject, at, keyword) {
        if (!subject.matches(NAME_END, at + keyword.length)) return at;
        const nameEnd = NAME_END.lastIndex;
        if (subject.matches(IN_LABEL, nameEnd)) return at;
        const range = findValueAfterName(subject, nameEnd);
        const length = range ? range.end - range.start : 0;
        if (!range || length < values/* MIN_CHOSEN_PASSWORD */.mv) {
            addNestedValues(subject, nameEnd, false);
            addNextItem(subject, nameEnd);
            return range?.resume ?? at;
        }
        if (length >= values/* MIN_PASSWORD */.Zq || keyword.startsWith('p')) addAssignedValue(subject, range, nameEnd);
        return range.resume ?? at;
    }
};
const SCHEME_VALUE = /(?<![a-z]{2})(?:Bearer|Basic|(?<=authorization\W{1,8})(?:Token|ApiKey)) {1,4}([\w.~+/-]{12,4096}={0,2})/iy;
/** The value of an `Authorization` header. */ const authorizationDetector = {
    keywords: [
        'bearer ',
        'basic ',
        'token ',
        'apikey '
    ],
    detect (subject, at, keyword) {
        const match = subject.match(SCHEME_VALUE, at);
        if (!match) return at;
        const [whole, value = ''] = match;
        const end = at + whole.length;
        const range = {
            start: end - value.length,
            end: value.endsWith('.') && !value.endsWith('..') ? end - 1 : end
        };
        addNamedValue(subject, range, keyword === 'basic ' ? 'login' : 'secret', subject.after(at, keyword.length - 1));
        return end;
    }
};

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
;// CONCATENATED MODULE: ./build/knowledge/credentials/detectors/wallets.js
// Detects the keys of blockchain accounts: in a network's list of accounts, as a recovery phrase, and in a key file.






function addKey(subject, { start, end }, what, weakness) {
    const credential = {
        kind: 'private-key',
        what,
        value: subject.text.slice(start, end),
        weakness
    };
    subject.candidates.push({
        start,
        end,
        rank: model/* RANK */.Vz.context,
        credential
    });
}
/** Adds a candidate for a value that stands where an account's key does, if it has the form of one. */ function addWalletKey(subject, range) {
    const value = subject.text.slice(range.start, range.end);
    if (/^(?:0x)?[\da-f]{64}$/i.test(value) && !(0,randomness/* isFiller */.Bl)(value) && !(0,values/* isPublicValue */.bJ)(value)) addKey(subject, range, "wallet's private key");
}
const ACCOUNT_LIST = /accounts["']? ?: ?(?=\[\s{0,80}["'`](?:0x)?[\da-f]{64}["'`])/iy;
const LOCAL_NETWORK = /local|hardhat|ganache|anvil|^dev/i;
/** Hardhat's settings. Elsewhere such a list holds addresses, which on some chains are as long as keys. */ const accountsDetector = {
    keywords: [
        'accounts'
    ],
    detect (subject, at) {
        if (!subject.matches(ACCOUNT_LIST, at)) return at;
        const entries = listEntries(subject, ACCOUNT_LIST.lastIndex);
        const { name, start } = findBlock(subject, at);
        const isNetwork = listEntries(subject, start).some((entry)=>entry.name === 'url');
        for (const entry of isNetwork && !LOCAL_NETWORK.test(name) ? entries : []){
            addWalletKey(subject, readScalar(subject, entry) ?? entry);
        }
        return entries.at(-1)?.end ?? at;
    }
};
/** BIP 39: 12 to 24 words, in steps of three, each of three to eight letters. */ const PHRASE = /\w{0,24}["']?(?:: ?\w{1,16})?[ \t]{0,24}[=:(]\s{0,80}(?:[\w.]{1,60} (?:\|\||\?\?)\s{1,80})?["'`]?([a-z]{3,8}(?: [a-z]{3,8}){11,23})(?=["'`\r\n]|$)/y;
/** None is on BIP 39's list, and hardly a sentence does without them. */ const PROSE_WORDS = (0,collections/* wordSet */.dD)('the and for your with are from not words mnemonic');
/** The phrases that Ganache, Truffle and Substrate come with. */ const STOCK_PHRASE = /^(?:myth like bonus|candy maple cake|bottom drive obey) /;
const MAX_REPEATS = 2;
const phraseDetector = {
    keywords: [
        'mnemonic',
        'phrase'
    ],
    detect (subject, at, keyword) {
        const [whole, phrase = ''] = subject.match(PHRASE, at + keyword.length) ?? [];
        if (whole === undefined) return at;
        const end = at + keyword.length + whole.length;
        const words = phrase.split(' ');
        const isNamed = keyword === 'mnemonic' || /(?:seed|recovery|secret|from)\W?_?$/i.test(subject.before(at, 12));
        const isDrawn = words.length % 3 === 0 && new Set(words).size >= words.length - MAX_REPEATS;
        if (isNamed && isDrawn && !words.some((word)=>PROSE_WORDS.has(word)) && !STOCK_PHRASE.test(phrase)) addKey(subject, {
            start: end - phrase.length,
            end
        }, "wallet's recovery phrase");
        return end;
    }
};
const EXTENDED_KEY = /(?<![a-zA-Z\d])[xyz]prv[1-9A-HJ-NP-Za-km-z]{107}(?![a-zA-Z\d])/y;
const BASE58 = '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz';
const sha256 = (bytes)=>(0,external_node_crypto_.createHash)('sha256').update(bytes).digest();
/** BIP 32: 78 bytes, then the first four of their double SHA-256. */ function hasBase58Checksum(text) {
    const number = Array.from(text).reduce((sum, digit)=>sum * 58n + BigInt(BASE58.indexOf(digit)), 0n);
    const bytes = Buffer.from(number.toString(16).padStart(2 * 82, '0'), 'hex');
    return sha256(sha256(bytes.subarray(0, -4))).subarray(0, 4).equals(bytes.subarray(-4));
}
const extendedKeyDetector = {
    keywords: [
        'xprv',
        'yprv',
        'zprv'
    ],
    detect (subject, at) {
        const [key] = subject.match(EXTENDED_KEY, at) ?? [];
        if (key && hasBase58Checksum(key)) addKey(subject, {
            start: at,
            end: at + key.length
        }, "wallet's extended private key");
        return at;
    }
};
const WALLET_DETECTORS = [
    accountsDetector,
    phraseDetector,
    extendedKeyDetector
];
const BYTE_LIST = /^\[\s{0,8}(?:\d{1,3},\s{0,8}){63}\d{1,3}\s{0,8}\]/;
/** What PKCS #8 puts before the 32 bytes of an Ed25519 key. */ const ED25519_HEADER = Buffer.from('302e020100300506032b657004220420', 'hex');
/** Solana's key file: 64 numbers, of which the second half is the public key of the first. */ function detectKeypairFile(subject) {
    const [list] = subject.has('[', 0) && BYTE_LIST.exec(subject.text) || [];
    if (list === undefined) return;
    const bytes = Buffer.from(list.slice(1, -1).split(',').map(Number));
    const key = Buffer.concat([
        ED25519_HEADER,
        bytes.subarray(0, 32)
    ]);
    const publicKey = (0,external_node_crypto_.createPublicKey)((0,external_node_crypto_.createPrivateKey)({
        key,
        format: 'der',
        type: 'pkcs8'
    }));
    if (publicKey.export({
        format: 'der',
        type: 'spki'
    }).subarray(-32).equals(bytes.subarray(32))) addKey(subject, {
        start: 0,
        end: list.length
    }, "wallet's key pair");
}

;// CONCATENATED MODULE: ./build/knowledge/credentials/detectors/calls.js
// Detects a password or a key by its position in a well-known call.




/** What the argument is, its position from 0, and the ends of the names of the functions that take it there. */ const CALLS = [
    [
        'password',
        2,
        'getConnection mysqli_connect mysql_connect mysql_pconnect mysqli PDO DBI->connect Sequelize'
    ],
    [
        'password',
        2,
        'pymysql.connect MySQLdb.connect smtp.PlainAuth ftp_login ldap_bind ssh2_auth_password imap_open'
    ],
    [
        'password',
        2,
        'ClientSecretCredential SftpClient SshClient FtpClient'
    ],
    [
        'password',
        3,
        'mysql_real_connect mysqli_real_connect'
    ],
    [
        'password',
        1,
        '.login simple_bind_s oci_connect cx_Oracle.connect WiFi.begin NetworkCredential PasswordAuthentication'
    ],
    [
        'password',
        1,
        'UsernamePasswordCredentials UsernamePasswordCredentialsProvider PlainCredentials Credentials.basic'
    ],
    [
        'password',
        1,
        'BasicAuth HTTPDigestAuth basic_auth auth.basic AuthTokens.basic auth='
    ],
    [
        'token-key',
        1,
        'jwt.sign jwt.verify jwt.encode jwt.decode JWT::encode JWT::decode'
    ],
    [
        'token-key',
        0,
        'Algorithm.HMAC256 Algorithm.HMAC512 SymmetricSecurityKey hmacShaKeyFor .SignedString .setSigningKey'
    ],
    [
        'token-key',
        1,
        '.signWith'
    ],
    [
        'token-key',
        0,
        'cookieParser NewCookieStore URLSafeTimedSerializer'
    ],
    [
        'key',
        0,
        'hmac.new HMACSHA256 HMACSHA512 Fernet SecretKeySpec aes.NewCipher AES.new'
    ],
    [
        'key',
        1,
        'createHmac createCipheriv createDecipheriv hmac.New AES.encrypt AES.decrypt HmacSHA256'
    ],
    [
        'key',
        2,
        'hash_hmac openssl_encrypt openssl_decrypt'
    ],
    [
        'wallet',
        0,
        'Wallet privateKeyToAccount from_key HDWalletProvider HexToECDSA wallet.add'
    ]
];
const CALL_REACH = 800;
/** A string, which may be the fallback of an environment read, or be turned into bytes. */ const LITERAL = /^(?:[\w.$[\]'"]{1,80} (?:\|\||\?\?|or) |(?:\[\]byte|[\w.]{0,40}(?:GetBytes|Buffer\.from|\.encode))\()?[b@]?(["'`])([^"'`\\\n]{1,512})\1(?:\)|\.(?:getBytes|toCharArray|encode)\([\w."'-]{0,40}\))?$/d;
function findLiteral(subject, argument) {
    const [from, to] = (argument && LITERAL.exec(subject.text.slice(argument.start, argument.end))?.indices?.[2]) ?? [];
    return argument && from !== undefined && to !== undefined ? {
        start: argument.start + from,
        end: argument.start + to
    } : undefined;
}
function addArgument(subject, kind, name, literals) {
    const range = literals.at(-1);
    if (!range) return;
    if (kind === 'wallet') addWalletKey(subject, range);
    else if (kind === 'key') addMarkedValue(subject, range, {
        mark: `it is the key in a call of ${name}`
    });
    else if (kind === 'token-key') addPassword(subject, range, ()=>({
            what: `signing key for ${name}`,
            isMarkedSecret: true
        }));
    else {
        const earlier = literals.slice(0, -1).map((literal)=>literal && subject.text.slice(literal.start, literal.end));
        const user = earlier.pop();
        // PDO writes `mysql:host=\u2026;dbname=\u2026`.
        const host = earlier.map((address = '')=>readHost(address.replace(/^.{0,200}?(?:host|server)=/i, ''))).find(Boolean);
        addPassword(subject, range, ()=>({
                what: `password for ${name}`,
                host,
                user
            }));
    }
}
const CALL_DETECTORS = CALLS.map(([kind, position, names])=>({
        keywords: names.split(' ').map((name)=>`${name}(`),
        detect (subject, at, keyword) {
            const open = at + keyword.length - 1;
            const given = splitBrackets(subject, open, CALL_REACH);
            const literals = Array.from({
                length: position + 1
            }, (_, index)=>findLiteral(subject, given[index]));
            addArgument(subject, kind, keyword.replace(/^\.|=?\($/g, ''), literals);
            return given.at(-1)?.end ?? open + CALL_REACH / 8;
        }
    }));

// EXTERNAL MODULE: ./build/knowledge/credentials/password-flags.js
var password_flags = __webpack_require__(37871);
;// CONCATENATED MODULE: ./build/knowledge/credentials/detectors/commands.js
// Detects a password by its place in a command: after a short flag, in a pipe, or in a statement of SQL.



/** A command goes on over escaped line ends, and over lines that start with a flag, as folded YAML has them. */ const ARGUMENTS = /[a-z]{0,12}(?:\.exe)? (?:"[^"\n]{0,256}"|'[^'\n]{0,256}'|[\\`] ?\r?\n|\r?\n(?= {0,80}--?[a-zA-Z])|[^\r\n|;&]|&(?!&)){1,600}/y;
const commands_NAME_START = /(?<![\w.$])|(?<=\\n)/y;
const USER = /\s(?:-[uU] ?|--user(?:name)?[ =])["']?([\w.@-]{1,64})|\s([\w.-]{1,64})@/;
function readLogin(command, password) {
    const rest = command.replace(password, '');
    const words = rest.split(/[\s"'=]{1,80}/).map((word)=>word.replace(/^-h/, ''));
    const [, flagged, beforeHost] = USER.exec(rest) ?? [];
    const user = flagged ?? beforeHost;
    // A user's name may be a mail address.
    return {
        host: words.filter((word)=>word !== flagged).map(readHost).find(Boolean),
        user
    };
}
/** The match's value, less its quotes and what ends the string or the command round it. */ function locateValue(match, offset) {
    const value = match.groups?.value ?? '';
    const end = offset + match.index + match[0].length;
    const start = end - value.length;
    if (/^["']/.test(value)) return {
        start: start + 1,
        end: end - 1
    };
    return {
        start,
        end: end - (/(?:[;,)\\]|\\n.*)$/.exec(value)?.[0].length ?? 0)
    };
}
function createCommandDetector({ commands, argument }) {
    return {
        keywords: commands.map((name)=>name.endsWith('*') ? name.slice(0, -1) : `${name} `),
        detect (subject, at, keyword) {
            const name = keyword.trimEnd();
            const rest = subject.has(name, at) && subject.match(ARGUMENTS, at + name.length)?.[0];
            if (!rest) return at;
            if (!subject.matches(commands_NAME_START, at)) return at + rest.length;
            const command = name + rest;
            for (const match of command.matchAll(argument)){
                const range = locateValue(match, at);
                const password = subject.text.slice(range.start, range.end);
                // Oracle's tools take the host in the same word.
                if (match[0].endsWith(`/${password}`)) Object.assign(range, {
                    end: range.start + password.lastIndexOf('@')
                });
                if (name === 'curl') addNamedValue(subject, range, 'password', 'curl');
                const what = `password for the "${command.slice(0, command.indexOf(' '))}" command`;
                addPassword(subject, range, ()=>({
                        what,
                        ...readLogin(command, subject.text.slice(range.start, range.end))
                    }));
            }
            return at + command.length;
        }
    };
}
const PIPE_REACH = 400;
const pipeDetector = {
    keywords: [
        '--password-stdin',
        '--with-token',
        'sudo -S',
        'chpasswd'
    ],
    detect (subject, at, keyword) {
        const before = subject.lineBefore(at, PIPE_REACH);
        const [after = ''] = subject.after(at, PIPE_REACH).split(/[\r\n|;&]/, 1);
        for (const match of (before + keyword).matchAll(password_flags/* PIPED_PASSWORD */.vv)){
            const login = ()=>readLogin(before.slice(before.lastIndexOf('|')) + after, '');
            addPassword(subject, locateValue(match, at - before.length), ()=>({
                    what: 'password in a pipe',
                    ...login()
                }));
        }
        return at + after.length;
    }
};
const IDENTIFIED = /identified (?:with \w{1,40} )?by (\\?["'])([^\s"'\\]{1,256})\1/iy;
/** MySQL's and Oracle's form. Others write `PASSWORD '\u2026'`, which is a name. */ const grantDetector = {
    keywords: [
        'identified '
    ],
    detect (subject, at) {
        const [whole, quote = '', password = ''] = subject.match(IDENTIFIED, at) ?? [];
        if (whole === undefined) return at;
        const end = at + whole.length - quote.length;
        addPassword(subject, {
            start: end - password.length,
            end
        }, ()=>({
                what: 'password of a database user'
            }));
        return end;
    }
};
const COMMAND_DETECTORS = [
    ...password_flags/* PASSWORD_FLAGS */.q2.map(createCommandDetector),
    pipeDetector,
    grantDetector
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/detectors/connection-strings.js
// Detects passwords in URLs, `Server=\u2026;Password=\u2026` lists and the connection strings of particular drivers.



const HOLDS_SLOT = /<[a-z]{3,24}[\w:-]{0,24}>/;
function percentDecode(text) {
    return text.replace(/%([\da-f]{2})/gi, (_, hex)=>String.fromCharCode(parseInt(hex, 16)));
}
function addLogin(subject, range, login, series) {
    subject.spend(model/* WORK */.Ar.value);
    const password = percentDecode(login.password);
    if ((0,values/* isReference */.A_)(login.password) || (0,values/* isReference */.A_)(password) || HOLDS_SLOT.test(password)) return;
    const host = login.host.toLowerCase();
    const isRandom = (0,values/* isShortRandom */._Z)(password);
    const isWeakButReal = (0,hosts/* isRemoteHost */.Th)(host) && password !== login.user && !(0,values/* isStandIn */.WG)(password);
    if (!isRandom && !isWeakButReal) return;
    const credential = {
        kind: 'connection-string',
        what: 'password in a connection string',
        value: password,
        host,
        isWeak: !isRandom,
        isGuessable: !isRandom || password.length < values/* MIN_SECRET */.Cq
    };
    subject.candidates.push(series === undefined ? {
        ...range,
        rank: model/* RANK */.Vz.connection,
        credential
    } : {
        ...range,
        rank: model/* RANK */.Vz.context,
        credential: {
            ...credential,
            series
        }
    });
}
/** A password may hold a bare `@`, so the last one ends it. Digits and then a slash are a port. */ const USER_INFO = /:\/\/([^\s:/?#"'`<>\\]{0,128}):(?!\d{1,5}[/?#,;)]|\/\/)([^\s"'`\\/]{1,256}|[\w+/=-]{16,256})@([\w.$%{<[-][\w.-]{0,255})/y;
const ORACLE_LOGIN = /:thin:(\w{1,128})\/([^\s"'@]{1,256})@(?:\/\/)?([\w.-]{0,255})/y;
const SENTRY_DSN = /^[\da-f]{32}:[\da-f]{32}$/;
const urlLoginDetector = {
    keywords: [
        '://',
        ':thin:'
    ],
    detect (subject, at, opening) {
        const match = subject.match(opening === '://' ? USER_INFO : ORACLE_LOGIN, at);
        if (!match) return at;
        const [, user = '', password = '', host = ''] = match;
        const start = at + opening.length + user.length + 1;
        const range = {
            start,
            end: start + password.length
        };
        if (!SENTRY_DSN.test(`${user}:${password}`)) addLogin(subject, range, {
            user,
            password,
            host: host.replace(/\.$/, '')
        });
        return range.end;
    }
};
const PASSWORD_PAIR = /(?<=([,;?&"'`>=:\s]))(?:password|pwd) ?= ?([^\s;"'`<]{1,256})/iy;
const PAIR_REACH = 300;
const SERVER_PAIR = /(?:^|[\s;"'`>=])(?:server|host|data source|address|addr) ?= ?(?:tcp:)?([^\s;,:\\"']{1,255})[^;"']{0,64};/i;
const QUERY_HOST = /(?:jdbc:[\w:]{1,32}|\b(?!http)[a-z][\w+]{1,24}):\/\/(?:[^\s/@"']{1,128}@)?([^\s/:;?"']{1,255})[^\s"']{0,256}$/i;
/** StackExchange.Redis: `host:6380,password=\u2026,ssl=True`. */ const COMMA_LIST_HOST = /["'=]([\w.-]{1,255}):\d{2,5},(?:\w{1,32}=\w{1,32},){0,8}$/;
const USER_PAIR = /[;?&"']\s?(?:user(?: ?id|name)?|uid) ?= ?([^\s;&"']{1,128})/i;
/** A long list is often written as several strings, with the server in an earlier one. */ function findHostInEarlierString(subject, at, list) {
    return /(?:^|;)(?:database|uid|user id)=/i.test(list) ? SERVER_PAIR.exec(subject.before(at, PAIR_REACH))?.[1] : undefined;
}
const DRIVER_LOGIN = /(?<=(?:^|[\s"'`=])([\w.-]{1,64}):([^\s"'`]{1,256}))@tcp\(([\w.-]{0,255})/y;
/** Go's MySQL driver: `user:password@tcp(host)/name`. */ const driverLoginDetector = {
    keywords: [
        '@tcp('
    ],
    detect (subject, at) {
        const [, user = '', password, host = ''] = subject.match(DRIVER_LOGIN, at) ?? [];
        if (password) addLogin(subject, {
            start: at - password.length,
            end: at
        }, {
            user,
            password,
            host
        });
        return at;
    }
};
/** A port or a database's name after the host tells this from a mail address. */ const BARE_HOST = /@\(?([a-z\d][\w.-]{0,254})(?::\d{2,5}(?!\w)|\/[a-z])/iy;
const BARE_LOGIN = /(?<=(?:^|[\s"'`=(])([a-z][\w.-]{0,63}):(?!\/\/)([^\s"'`:]{6,256}))@/iy;
/** These schemes have no slashes, and a user's name follows them. */ const OPAQUE_SCHEME = /^(?:mailto|sips?|xmpp|acct|npm|git|github|ssh|scp)$/i;
/** `user:password@host:port/name`, as proxies and several drivers take it. Any keyword would be too short to search for. */ function detectBareLogins(subject) {
    const { bytes } = subject;
    for(let at = bytes.indexOf(0x40); at >= 0; at = bytes.indexOf(0x40, at + 1)){
        // Nearly every `@` starts an annotation or a package's name, after a space or a quote.
        if ((bytes[at - 1] ?? 0) <= 0x20 || bytes[at - 1] === 0x22 || bytes[at - 1] === 0x27) continue;
        const host = subject.match(BARE_HOST, at)?.[1]?.toLowerCase();
        const [, user = '', password] = host && (0,hosts/* looksLikeHost */.oc)(host) && subject.match(BARE_LOGIN, at) || [];
        if (host && password && !OPAQUE_SCHEME.test(user) && ((0,values/* isShortRandom */._Z)(password) || (0,values/* isChosenPassword */.M4)(password))) addLogin(subject, {
            start: at - password.length,
            end: at
        }, {
            user,
            password,
            host
        }, 'no scheme');
    }
}
const SPACED_HOST = /(?:^|[\s"'`])host=([\w.-]{1,255})/;
const SPACED_USER = /(?:^|[\s"'`])user=([\w.@-]{1,128})/;
/** PostgreSQL's own form: `host=\u2026 user=\u2026 password=\u2026`. */ function addSpacedLogin(subject, start, password, line) {
    const [host, user] = [
        SPACED_HOST.exec(line)?.[1],
        SPACED_USER.exec(line)?.[1]
    ];
    if (host && user && !line.includes(', ')) addLogin(subject, {
        start,
        end: start + password.length
    }, {
        user,
        password,
        host
    }, 'no scheme');
}
/** `Server=\u2026;Password=\u2026` and `jdbc:\u2026?password=\u2026`. */ const pairLoginDetector = {
    keywords: [
        'password=',
        'pwd=',
        'password =',
        'pwd ='
    ],
    detect (subject, at) {
        const match = subject.match(PASSWORD_PAIR, at);
        if (!match) return at;
        const [whole, separator = '', braced = ''] = match;
        // ODBC quotes a value with braces. A short one is taken for a template's slot.
        const written = /^\{(.{16,})\}$/.exec(braced)?.[1] ?? braced;
        const start = at + whole.lastIndexOf(written);
        const before = subject.lineBefore(at, PAIR_REACH);
        const [after = ''] = subject.after(at + whole.length, PAIR_REACH).split(/[\r\n"'`]/, 1);
        if (separator === ',') {
            const [password = ''] = written.split(',', 1);
            const host = COMMA_LIST_HOST.exec(before)?.[1];
            if (host) addLogin(subject, {
                start,
                end: start + password.length
            }, {
                user: '',
                password,
                host
            });
            return start;
        }
        const isListed = /; ?$/.test(before) || after.startsWith(';');
        const list = `${before.split(/["'`]/).at(-1) ?? ''};${after};`;
        const listHost = isListed ? SERVER_PAIR.exec(list)?.[1] ?? findHostInEarlierString(subject, at, list) : undefined;
        const host = listHost ?? ('?&;'.includes(separator) ? QUERY_HOST.exec(before)?.[1] : undefined);
        if (host === undefined) {
            addSpacedLogin(subject, start, written, before + after);
            return start;
        }
        const password = (listHost !== undefined ? written : written.replace(/&.*/, '')).replace(/\\$/, '');
        const user = USER_PAIR.exec(`${before};${written}${after}`)?.[1] ?? '';
        addLogin(subject, {
            start,
            end: start + password.length
        }, {
            user,
            password,
            host
        });
        return start + password.length;
    }
};

// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
;// CONCATENATED MODULE: ./build/knowledge/credentials/detectors/files.js
// Detects files that are themselves a credential, or a table of them. Such a file gives its values no name.








const MAX_LONE_VALUE_BYTES = 1024;
const LONE_VALUE = /^\s{0,8}(\S{1,1024})\s{0,8}$/d;
/** Rails' keys, Erlang's cookie, and the files that Docker and Kustomize make secrets from. */ const KEY_FILE = /\.(?:key|secret)$|\.erlang\.cookie$|(?:^|\/)\.?secrets\/[^/]{1,80}$/;
function detectLoneValue(subject) {
    const [start, end] = LONE_VALUE.exec(subject.text)?.indices?.[1] ?? [];
    if (start === undefined || end === undefined || /^[\w-]{1,80}=[^=]/.test(subject.text)) return;
    const name = (0,paths/* baseName */.Fl)(subject.path).replace(/^\.|\.txt$/g, '');
    const kind = (0,names/* classifyName */.Ce)(name);
    if (kind === undefined && !KEY_FILE.test(subject.path) || (0,names/* namesPublicPart */.RX)(name.replace(/\.key$/, ''))) return;
    if (kind === 'password') addPassword(subject, {
        start,
        end
    }, ()=>({
            what: 'password file',
            isMarkedSecret: true
        }));
    else addMarkedValue(subject, {
        start,
        end
    }, {
        mark: 'it is all that a key file holds'
    });
}
const MAX_KEYFILE_BYTES = 2048;
/** MongoDB's members share a key of up to 1,024 characters of base64, on as many lines as `openssl rand` wrote. */ function detectWrappedKey(subject) {
    const text = subject.text.trimEnd();
    if (/[^a-z\d+/=\r\n]/i.test(text) || text.length < values/* MIN_SECRET */.Cq || !(0,randomness/* looksRandom */.EZ)(text.slice(0, 64), randomness/* STRICTNESS */.th.high)) return;
    const value = text.replace(/\s/g, '');
    const credential = {
        kind: 'high-entropy',
        what: 'shared key',
        value,
        mark: 'it is all that a key file holds'
    };
    subject.candidates.push({
        start: 0,
        end: text.length,
        rank: model/* RANK */.Vz.context,
        credential
    });
}
/** `host:port:database:user:password` */ const PGPASS_LINE = /^([^\s:#]{1,255}):[\d*]{1,5}:[^\s:]{1,128}:([^\s:]{1,128}):(\S{1,256})/dgm;
function detectPgpass(subject) {
    for (const { 1: host = '', 2: user, indices } of subject.text.matchAll(PGPASS_LINE)){
        const [start = 0, end = 0] = indices?.[3] ?? [];
        addPassword(subject, {
            start,
            end
        }, ()=>({
                what: 'PostgreSQL password',
                host: readHost(host),
                user,
                isMarkedSecret: true
            }));
    }
}
const ACCOUNT_LINE = /^[\w.@-]{1,64}:(\$\w{1,8}\$[\w./$=,+]{20,256}|\{SHA\}[\w+/]{27}=)/dgm;
/** Hashes elsewhere are sample data as a rule. In these files a server checks logins against them. */ function detectAccountHashes(subject) {
    for (const { 1: value = '', indices } of subject.text.matchAll(ACCOUNT_LINE)){
        const [start = 0, end = 0] = indices?.[1] ?? [];
        const weakness = 'the password must first be guessed from it';
        const credential = {
            kind: 'password',
            what: "hash of an account's password",
            value,
            weakness
        };
        subject.candidates.push({
            start,
            end,
            rank: model/* RANK */.Vz.context,
            credential
        });
    }
}
const TABLE_FILE = /(?:^|[/.])(?:(pgpass(?:\.conf)?)|[a-z]{0,12}passwd|g?shadow-?)$/;
function detectCredentialFile(subject) {
    const table = TABLE_FILE.exec(subject.path);
    if (table?.[1]) detectPgpass(subject);
    else if (table) detectAccountHashes(subject);
    else if (subject.bytes.length <= MAX_KEYFILE_BYTES && /key[_-]?file(?:\.\w{1,8})?$/i.test(subject.path)) detectWrappedKey(subject);
    else if (subject.bytes.length <= MAX_LONE_VALUE_BYTES) {
        detectLoneValue(subject);
        detectKeypairFile(subject);
    }
}

// EXTERNAL MODULE: ./build/knowledge/credentials/key-files.js
var key_files = __webpack_require__(86259);
;// CONCATENATED MODULE: ./build/knowledge/credentials/detectors/key-stores.js
// Detects a PKCS #12 or Java key store in base64, as a Kubernetes Secret or a CI variable holds one.



/** The base64 of each format's fixed bytes, and how many digits come before it. */ const OFFSETS = {
    '/u3+7QAAAA': 0,
    zs7OzgAAAA: 0,
    IBAzCC: 6,
    MIACAQMwgA: 0
};
const keyStoreDetector = {
    keywords: Object.keys(OFFSETS),
    detect (subject, at, keyword) {
        const start = at - (OFFSETS[keyword] ?? 0);
        if (start < 0 || !subject.has(keyword, at)) return at;
        const { bytes, end } = (0,encodings/* decodeBase64At */.zv)(subject, start);
        const credential = (0,key_files/* readKeyFile */.m)(bytes)?.credential;
        if (credential) {
            subject.candidates.push({
                start,
                end,
                rank: model/* RANK */.Vz.privateKey,
                credential: {
                    ...credential,
                    encoding: 'base64'
                }
            });
        }
        return end;
    }
};

;// CONCATENATED MODULE: ./build/knowledge/credentials/detectors/private-keys.js
// Detects private keys in text: PEM, OpenSSH, PGP, PuTTY and JSON Web Keys, also where they are quoted, escaped, split
// over several strings, logged line by line or stripped of their header.



const MIN_MATERIAL = 40;
/** A key that is cut off with dots before this length shows little more than its fixed preamble. */ const MIN_ABRIDGED_MATERIAL = 200;
/** Four times an 8,192-bit RSA key. */ const MAX_LINES = 400;
const HEADER = /(?<=(-{4,5} ?BEGIN [A-Z\d ]{0,24}PRIVATE)) KEY(?: BLOCK)? ?-{4,5}/y;
/** What stands between two lines of a key in a file, a string, a concatenation, a list or a comment. */ const LINE_BREAK = /(?:[\s"'`,.;#*>|&]|\\{1,4}[rnt]|\\|\+(?=[\s"'])|\/\/ |\b[bu](?=["'])|(?<=&)#\w{2,3};|<br ?\/?>){0,120}/y;
const ARMOUR_FIELD = /(?:Proc-Type|DEK-Info|Version|Comment|Charset|Hash): [^\r\n\\]{0,120}/y;
const MATERIAL = /[a-zA-Z\d+/=]{1,65536}(?:\\\/[a-zA-Z\d+/=]{0,65536}){0,64}/y;
const FOOTER = /-{4,5} ?END [A-Z\d ]{1,48}-{4,5}/y;
/** The format's mark and then the name of an AES cipher, where a key with no passphrase has "none". */ const ENCRYPTED_OPENSSH = Buffer.from('openssh-key-v1\0\0\0\0\naes').toString('base64').slice(0, 28);
/** Shorter lines are words, unless they close the key. */ const MIN_LINE = 16;
function readMaterial(subject, from) {
    let material = '';
    let end = from;
    let tail = '';
    for(let at = from, lines = 0; lines < MAX_LINES; lines++){
        const gap = subject.match(LINE_BREAK, at)?.[0] ?? '';
        if (gap.includes('...')) return {
            material,
            end,
            abridged: true
        };
        at += gap.length;
        const footer = subject.match(FOOTER, at)?.[0];
        if (footer) return {
            material: material + tail,
            end: at + footer.length,
            abridged: false
        };
        const field = material === '' ? subject.match(ARMOUR_FIELD, at)?.[0] : undefined;
        const line = field ?? subject.match(MATERIAL, at)?.[0];
        if (!line) break;
        at += line.length;
        if (field) continue;
        if (line.length >= MIN_LINE && tail === '') {
            material += line;
            end = at;
        } else tail += line;
        if (tail.length > 2 * MIN_LINE) break;
    }
    return {
        material,
        end,
        abridged: false
    };
}
const MAX_LOGGED = 32 * 1024;
const MAX_LOG_LINE = 400;
const LOGGED_MATERIAL = /(?<![a-zA-Z\d+/])[a-zA-Z\d+/]{64}(?:[a-zA-Z\d+/]{6}|[a-zA-Z\d+/]{12})?(?![a-zA-Z\d+/])/g;
/** A logger puts its time and level before each line. Only full lines are told from those by their width. */ function readLoggedMaterial(subject, from) {
    const text = subject.after(from, MAX_LOGGED);
    const length = text.indexOf('-----');
    const footer = length >= 0 ? subject.match(FOOTER, from + length)?.[0] : undefined;
    if (footer === undefined) return undefined;
    const lines = text.slice(0, length).match(LOGGED_MATERIAL) ?? [];
    // Code that names a header and a footer has more than a log's prefixes between them.
    const isLog = length <= (lines.length + 1) * MAX_LOG_LINE;
    return isLog ? {
        material: lines.join(''),
        end: from + length + footer.length,
        abridged: false
    } : undefined;
}
/** OpenSSH keys open with a fixed preamble and repeat their public part, so one random stretch is enough. */ function holdsRandomStretch(material) {
    return (material.slice(0, 1024).match(/.{40}/g) ?? []).some((stretch)=>(0,randomness/* looksRandom */.EZ)(stretch, randomness/* STRICTNESS */.th.medium));
}
const ENCRYPTED = 'it is encrypted with a passphrase';
const armouredKeyDetector = {
    keywords: [
        ' KEY-',
        ' KEY -',
        ' KEY BLOCK-'
    ],
    detect (subject, at) {
        const header = subject.match(HEADER, at);
        if (!header) return at;
        const [rest, opening = ''] = header;
        const plain = readMaterial(subject, at + rest.length);
        const logged = plain.material === '' ? readLoggedMaterial(subject, at + rest.length) : undefined;
        const { material, end, abridged } = logged ?? plain;
        const value = material.replaceAll('\\', '');
        if (value.length < (abridged ? MIN_ABRIDGED_MATERIAL : MIN_MATERIAL)) return end;
        subject.spend(model/* WORK */.Ar.value);
        if (!holdsRandomStretch(value)) return end;
        const isEncrypted = (opening + subject.after(at, 80)).includes('ENCRYPTED') || value.startsWith(ENCRYPTED_OPENSSH);
        const weakness = abridged ? 'part of it is left out' : isEncrypted ? ENCRYPTED : undefined;
        const credential = {
            kind: 'private-key',
            what: 'private key',
            value,
            weakness
        };
        subject.candidates.push({
            start: at - opening.length,
            end,
            rank: model/* RANK */.Vz.privateKey,
            credential
        });
        return end;
    }
};
function private_keys_addKey(subject, { start, end }, what, value, isEncrypted = false) {
    const credential = {
        kind: 'private-key',
        what,
        value,
        weakness: isEncrypted ? ENCRYPTED : undefined
    };
    subject.candidates.push({
        start,
        end,
        rank: model/* RANK */.Vz.context,
        credential
    });
}
const OPENSSH_MARK = Buffer.from('openssh-key-v1').toString('base64').slice(0, 16);
/** A sequence that opens with the version 0 or 1, and goes on with a modulus, an algorithm or a curve's scalar. */ const DER_KEY = /^30(?:[0-7].|81..|82....)0201(?:0002|0030|0130|0104)/;
const STARTS_RUN = /(?<![a-zA-Z\d+/])|(?<=\\n)/y;
/** The length in bytes that a DER value gives for itself. */ function measureDer(der) {
    const first = der.readUInt8(1);
    return first < 0x80 ? 2 + first : 2 + (first - 0x80) + der.readUIntBE(2, first - 0x80);
}
/** Java's and many vendors' settings take a key's base64 alone. */ const headerlessKeyDetector = {
    // How the usual sizes of RSA, EC and Ed25519 keys start.
    keywords: [
        'MIIB',
        'MIIC',
        'MIIE',
        'MIIG',
        'MIIJ',
        'MIGHAg',
        'MIGTAg',
        'MIGEAg',
        'MIGkAg',
        'MIG2Ag',
        'MIHcAg',
        'MIHuAg',
        'MHcCAQ',
        'MHQCAQ',
        'MEECAQ',
        'MC4CAQ',
        OPENSSH_MARK
    ],
    detect (subject, at, keyword) {
        if (!subject.has(keyword, at) || !subject.matches(STARTS_RUN, at)) return at;
        const head = Buffer.from(subject.after(at, 16), 'base64');
        if (keyword !== OPENSSH_MARK && !DER_KEY.test(head.toString('hex'))) return at;
        const { material, end } = readMaterial(subject, at);
        const value = material.replaceAll('\\', '');
        // The last line may be too short to be told from a word.
        const least = keyword === OPENSSH_MARK ? MIN_ABRIDGED_MATERIAL : measureDer(head) * 4 / 3 - MIN_LINE;
        if (value.length >= least && holdsRandomStretch(value.slice(-MIN_ABRIDGED_MATERIAL))) private_keys_addKey(subject, {
            start: at,
            end
        }, 'private key with no header', value, value.startsWith(ENCRYPTED_OPENSSH));
        return end;
    }
};
const PUTTY_LINES = /Private-Lines: \d{1,3}/y;
/** Room for the public half of the largest key. */ const PUTTY_HEAD = 4096;
const puttyKeyDetector = {
    keywords: [
        'Private-Lines: '
    ],
    detect (subject, at) {
        if (!subject.matches(PUTTY_LINES, at)) return at;
        const { material, end } = readMaterial(subject, PUTTY_LINES.lastIndex);
        if (!holdsRandomStretch(material)) return end;
        const head = subject.before(at, PUTTY_HEAD);
        const isEncrypted = head.startsWith('aes', head.lastIndexOf('Encryption: ') + 'Encryption: '.length);
        private_keys_addKey(subject, {
            start: at,
            end
        }, 'PuTTY private key', material, isEncrypted);
        return end;
    }
};
const KEY_TYPE = /(?<!\w)kty["']? ?[:=] ?["']?(RSA|EC|OKP|oct)\b/y;
/** The members of a 4,096-bit RSA key. */ const JWK_REACH = 4096;
const MIN_JWK_MEMBER = 22;
/** RFC 7518: `d` is the private part of a key pair, and `k` a shared key. The other members of a private key go with `d`. */ const webKeyDetector = {
    keywords: [
        'kty'
    ],
    detect (subject, at) {
        const type = subject.match(KEY_TYPE, at)?.[1];
        if (type === undefined) return at;
        const { start } = findBlock(subject, at, JWK_REACH);
        const entries = listEntries(subject, start, at - start + JWK_REACH);
        const member = entries.find(({ name })=>name === (type === 'oct' ? 'k' : 'd'));
        const range = member && readScalar(subject, member);
        const value = range ? subject.text.slice(range.start, range.end) : '';
        if (range && value.length >= MIN_JWK_MEMBER && /^[\w-]+={0,2}$/.test(value) && (0,randomness/* looksRandom */.EZ)(value, randomness/* STRICTNESS */.th.medium)) private_keys_addKey(subject, range, 'private JSON Web Key', value);
        return entries.at(-1)?.end ?? at + JWK_REACH;
    }
};
const PRIVATE_KEY_DETECTORS = [
    armouredKeyDetector,
    headerlessKeyDetector,
    puttyKeyDetector,
    webKeyDetector
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/detectors/structures.js
// Detects values that the structure round them marks as secret, whatever they are called: those of a Kubernetes Secret,
// of a template's secure parameter, and of Terraform's sensitive outputs and secret resources.




/** Terraform and Bicep quote their strings, so a bare word there is an expression. */ const QUOTES_STRINGS = /\.(?:tf|hcl|bicep)$/;
function addEntry(subject, entry, name, mark) {
    const range = readScalar(subject, entry);
    if (!range || (0,names/* namesPublicPart */.RX)(name) || range.isBare && QUOTES_STRINGS.test(subject.path)) return;
    addMarkedValue(subject, range, {
        name,
        mark
    });
    if ((0,names/* classifyName */.Ce)(name) === 'password') addPassword(subject, range, ()=>({
            what: 'password',
            name,
            isMarkedSecret: true
        }));
}
const SECRET_KIND = /(?<=\bkind["']?: ?["']?)Secret(?=["']?[ \t]{0,80}(?:[,}#\r\n]|$))/y;
/** Room for a few certificates among the values. */ const OBJECT_REACH = 64 * 1024;
const kubernetesDetector = {
    keywords: [
        ': Secret',
        '"Secret"',
        "'Secret'"
    ],
    detect (subject, at, keyword) {
        if (!subject.matches(SECRET_KIND, at + keyword.indexOf('S'))) return at;
        const { start } = findBlock(subject, at, OBJECT_REACH);
        const fields = listEntries(subject, start, at - start + OBJECT_REACH);
        for (const field of fields.filter(({ name })=>name === 'data' || name === 'stringData')){
            for (const entry of listEntries(subject, field.start, field.end - field.start + 200)){
                addEntry(subject, entry, entry.name, 'it is a value of a Kubernetes Secret');
            }
        }
        return fields.at(-1)?.end ?? at + OBJECT_REACH;
    }
};
/** CloudFormation's, Terraform's, and Azure's or AWS's way to say that a parameter is secret. */ const SECURE_MARK = /(?:(?<![a-z])(?:NoEcho|sensitive)["']? {0,24}[=:] ?["']?true|(?<=type["']? {0,24}[=:] ?["']?)secureString)\b/iy;
const structures_HOLDS_VALUE = /^(?:default|defaultValue|value)$/i;
const parameterDetector = {
    keywords: [
        'NoEcho',
        'sensitive',
        'secureString'
    ],
    detect (subject, at) {
        if (!subject.matches(SECURE_MARK, at)) return at;
        const { name, start } = findBlock(subject, at);
        const entries = listEntries(subject, start);
        for (const entry of entries.filter((one)=>structures_HOLDS_VALUE.test(one.name))){
            addEntry(subject, entry, name, 'it is marked as secret');
        }
        return entries.at(-1)?.end ?? at;
    }
};
const BICEP_DEFAULT = /@secure\(\)(?:\s{1,80}@[^\n]{1,400}){0,4}\s{1,80}param (\w{1,80}) string = ('[^'\n]{1,1024}')/dy;
const bicepDetector = {
    keywords: [
        '@secure()'
    ],
    detect (subject, at) {
        const match = subject.match(BICEP_DEFAULT, at);
        const [start, end] = match?.indices?.[2] ?? [
            at,
            at
        ];
        if (match?.[1]) addEntry(subject, {
            name: '',
            start,
            end
        }, match[1], 'it is marked as secret');
        return end;
    }
};
/** Resources that hold a secret under a neutral name, in Terraform's state and in its source. */ const SECRET_RESOURCES = `random_password random_bytes aws_secretsmanager_secret_version azurerm_key_vault_secret
  google_secret_manager_secret_version azuread_application_password azuread_service_principal_password
  github_actions_secret github_actions_organization_secret github_actions_environment_secret`.split(/\s+/);
const RESOURCE_TYPE = /(?<=(?:"type": ?|\bresource )")\w{1,80}"/y;
const NEXT_RESOURCE = /"mode": ?"|\n\}/;
const SECRET_ATTRIBUTE = /\b(result|value|base64|secret_string|secret_data|plaintext_value)"? {0,24}[=:] ?("[^"\s]{1,4096}")/dg;
const RESOURCE_REACH = 16 * 1024;
const resourceDetector = {
    keywords: SECRET_RESOURCES.map((type)=>`${type}"`),
    detect (subject, at, keyword) {
        if (!subject.matches(RESOURCE_TYPE, at)) return at;
        const [resource = ''] = subject.after(at, RESOURCE_REACH).split(NEXT_RESOURCE, 1);
        const type = keyword.slice(0, -1);
        // In the source, the resource's own name tells what the value is.
        const label = /^\w{1,80}" "([\w-]{1,80})"/.exec(resource)?.[1];
        for (const { indices } of resource.matchAll(SECRET_ATTRIBUTE)){
            const [start = 0, end = 0] = indices?.[2] ?? [];
            addEntry(subject, {
                name: '',
                start: at + start,
                end: at + end
            }, label ?? type, 'Terraform keeps it as a secret');
        }
        return at + resource.length;
    }
};
const STRUCTURE_DETECTORS = [
    kubernetesDetector,
    parameterDetector,
    bicepDetector,
    resourceDetector
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/find.js
// Finds credentials in one pass: a keyword search calls each detector where one of its keywords occurs. Encoded text is
// decoded and scanned again, and of the candidates that overlap only the best is kept.














const MAX_LAYERS = 2;
const escapeDetector = {
    keywords: encodings/* ESCAPE_KEYWORDS */.Vf,
    detect (subject, at) {
        const word = (0,encodings/* findEscapedWord */.n0)(subject, at);
        const decoding = subject.layer < MAX_LAYERS && (0,encodings/* unescapeWord */.jH)(subject, word);
        if (decoding) scanDecoded(subject, decoding);
        return word.end;
    }
};
const DETECTORS = [
    ...TOKEN_DETECTORS,
    ...PRIVATE_KEY_DETECTORS,
    keyStoreDetector,
    ...WALLET_DETECTORS,
    urlLoginDetector,
    pairLoginDetector,
    driverLoginDetector,
    jwtDetector,
    assignmentDetector,
    authorizationDetector,
    pluralNameDetector,
    ...COMMAND_DETECTORS,
    ...CALL_DETECTORS,
    ...STRUCTURE_DETECTORS,
    escapeDetector
];
const TRIGGERS = DETECTORS.flatMap((detector)=>detector.keywords.map((word)=>({
            detector,
            word
        })));
const MATCHER = new keywords/* KeywordMatcher */.m(TRIGGERS.map(({ word })=>word), {
    ignoreCase: true
});
function scanDecoded(subject, decoding) {
    const toEncoded = (candidate)=>({
            ...candidate,
            ...decoding.origin(candidate),
            credential: candidate.credential && {
                ...candidate.credential,
                encoding: decoding.encoding
            },
            displaced: candidate.displaced && toEncoded(candidate.displaced)
        });
    const decoded = new model/* Subject */.B7(decoding.bytes, subject.path, subject);
    decoded.spend(model/* WORK */.Ar.match);
    runDetectors(decoded);
    for (const candidate of chooseCandidates(decoded.candidates)){
        subject.candidates.push(toEncoded(candidate));
    }
}
/** Of two overlapping candidates the lower rank wins, then the longer, then the one that needed no decoding. */ function outranks(candidate, other) {
    const order = other.rank - candidate.rank || candidate.end - candidate.start - (other.end - other.start);
    return order === 0 ? other.credential?.encoding !== undefined : order > 0;
}
/** A provider's token keeps the name of the assignment that it outranks, since the name affects its class. */ function inheritName(winner, { start, credential }) {
    if (!winner.credential?.hasProviderFormat || !credential?.name || start !== winner.start) return winner;
    return {
        ...winner,
        credential: {
            ...winner.credential,
            name: credential.name
        }
    };
}
function removeOverlaps(candidates) {
    const kept = [];
    for (const candidate of candidates.sort((a, b)=>a.start - b.start)){
        const last = kept.at(-1);
        if (!last || last.end <= candidate.start) kept.push(candidate);
        else kept[kept.length - 1] = outranks(candidate, last) ? inheritName(candidate, last) : inheritName(last, candidate);
    }
    return kept;
}
/** Removes the overlaps, and gives each added candidate that is kept the one that it displaced. */ function chooseCandidates(candidates) {
    if (candidates.length <= 1) return candidates;
    const kept = removeOverlaps(candidates);
    if (!kept.some(({ isAdded })=>isAdded)) return kept;
    const former = removeOverlaps(candidates.flatMap((one)=>one.isAdded ? one.displaced ?? [] : one));
    let next = 0;
    return kept.map((candidate)=>{
        if (!candidate.isAdded) return candidate;
        while((former[next]?.end ?? Infinity) <= candidate.start)next++;
        return {
            ...candidate,
            displaced: (former[next]?.start ?? Infinity) < candidate.end ? former[next] : undefined
        };
    });
}
function runDetectors(subject) {
    const resumeAt = new Map();
    MATCHER.scan(subject.bytes, (keyword, at)=>{
        const { detector, word } = TRIGGERS[keyword];
        subject.spend(model/* WORK */.Ar.keyword);
        if (at < (resumeAt.get(detector) ?? 0)) return;
        const { length } = subject.candidates;
        resumeAt.set(detector, detector.detect(subject, at, word));
        subject.spend((subject.candidates.length - length) * model/* WORK */.Ar.candidate);
    });
    detectBareLogins(subject);
    if (subject.layer === 0) detectCredentialFile(subject);
    if (subject.layer < MAX_LAYERS) {
        for(let text = (0,encodings/* nextBase64Text */.mc)(subject, 0); text; text = (0,encodings/* nextBase64Text */.mc)(subject, text.end))scanDecoded(subject, text);
    }
    addVendorNamedTokens(subject);
}
/** Searches some UTF-8. The path tells code from configuration. */ function findCredentials(bytes, path, spent) {
    const subject = new model/* Subject */.B7(bytes, path, undefined, spent);
    let isCut = false;
    try {
        runDetectors(subject);
    } catch (error) {
        if (!(error instanceof errors/* LimitError */.oC)) throw error;
        isCut = true;
    }
    const credentials = chooseCandidates(subject.candidates).flatMap(({ start, end, credential, displaced })=>credential ? [
            {
                ...credential,
                start,
                end,
                formerly: displaced?.credential
            }
        ] : []);
    return {
        credentials,
        isCut
    };
}


/***/ }),

/***/ 86259:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ readKeyFile)
/* harmony export */ });
// Recognises the binary files that are a credential: DER private keys, PKCS #12 stores and Java key stores. It reads
// their structure only, and tries no passphrase.
const PROTECTED = 'it is protected by a passphrase';
/** Android's tools give this alias, and a password that everyone knows, to the key that signs debug builds. */ const DEBUG_ALIAS = 'androiddebugkey';
function toKeyFile(what, material, weakness) {
    // Base64 makes the value of a DER key that of its PEM form, so that the two are one finding.
    return {
        credential: {
            kind: 'private-key',
            what,
            value: material.toString('base64'),
            weakness
        },
        certificates: [],
        aliases: []
    };
}
const TAG = {
    integer: 0x02,
    octets: 0x04,
    sequence: 0x30
};
const MAX_FIELDS = 10;
function readField(bytes, at) {
    const [tag, first] = [
        bytes[at],
        bytes[at + 1]
    ];
    if (tag === undefined || first === undefined || first === 0x80 || first > 0x83) return undefined;
    const start = at + 2 + Math.max(0, first - 0x80);
    if (start > bytes.length) return undefined;
    const end = start + (first < 0x80 ? first : bytes.readUIntBE(at + 2, first - 0x80));
    return end > bytes.length ? undefined : {
        tag,
        body: bytes.subarray(start, end),
        end
    };
}
function listFields(body) {
    const fields = [];
    for(let field = readField(body, 0); field && fields.length < MAX_FIELDS; field = readField(body, field.end)){
        fields.push(field);
    }
    return fields;
}
/** The tags of each format's fields, in hex. A public key and a certificate have other ones. */ const DER_KEYS = [
    [
        'RSA private key in DER',
        /^(?:02){9}(?:30)?$/
    ],
    [
        'DSA private key in DER',
        /^(?:02){6}$/
    ],
    [
        'private key in DER',
        /^023004(?:a0)?(?:81|a1)?$/
    ],
    [
        'EC private key in DER',
        /^0204a0(?:a1)?$/
    ]
];
/** An Ed25519 key, the shortest, has 48 bytes. */ const MIN_DER_KEY = 46;
const pkcs = (arcs)=>Buffer.from(`2a864886f70d01${arcs}`, 'hex');
const PASSWORD_SCHEMES = [
    pkcs('05'),
    pkcs('0c01')
];
function readDerKey(bytes) {
    const whole = readField(bytes, 0);
    if (whole?.tag !== TAG.sequence || whole.end < MIN_DER_KEY) return undefined;
    const fields = listFields(whole.body);
    const [first, second] = fields;
    if (!first || !second || fields.at(-1)?.end !== whole.body.length) return undefined;
    const key = bytes.subarray(0, whole.end);
    if (first.tag === TAG.sequence && second.tag === TAG.octets && fields.length === 2) {
        const scheme = readField(first.body, 0)?.body;
        const isKey = PASSWORD_SCHEMES.some((id)=>scheme?.indexOf(id) === 0);
        return isKey ? toKeyFile('private key in DER', key, 'it is encrypted with a passphrase') : undefined;
    }
    if (first.tag !== TAG.integer || first.body.length !== 1 || first.body.readUInt8() > 1) return undefined;
    const tags = Buffer.from(fields.map(({ tag })=>tag)).toString('hex');
    const what = DER_KEYS.find(([, pattern])=>pattern.test(tags))?.[0];
    return what === undefined ? undefined : toKeyFile(what, key);
}
/** Version 3, then content of the type "data" (RFC 7292, 4). Some writers use BER, and state no lengths. */ const PKCS12_START = /^30(?:[0-7].|80|81..|82.{4}|83.{6})02010330(?:[0-7].|80|81..|82.{4}|83.{6})06092a864886f70d010701/;
const bag = (type)=>Buffer.concat([
        Buffer.from([
            0x06,
            11
        ]),
        pkcs(`0c0a01${type}`)
    ]);
const BAGS = {
    plainKey: bag('01'),
    shroudedKey: bag('02'),
    secret: bag('05')
};
/** A store with more keys is still reported, but its names do not excuse it. */ const MAX_BAGS = 1000;
function listOffsets(bytes, part) {
    const offsets = [];
    for(let at = bytes.indexOf(part); at >= 0 && offsets.length < MAX_BAGS; at = bytes.indexOf(part, at + 1))offsets.push(at);
    return offsets;
}
/** The attribute "friendlyName", up to its text, which is UTF-16. */ const FRIENDLY_NAME = pkcs('091431');
function listFriendlyNames(bytes) {
    return listOffsets(bytes, FRIENDLY_NAME).map((at)=>{
        const text = readField(bytes, at + FRIENDLY_NAME.length + 1)?.body;
        return text?.toString('latin1', 0, 126).replaceAll('\0', '') ?? '';
    });
}
/** A store encrypts its keys one by one, and leaves the type and the name of each bag readable. */ function readPkcs12(bytes) {
    const what = 'PKCS #12 store with a key';
    if (bytes.includes(BAGS.plainKey)) return toKeyFile(what, bytes);
    const keys = listOffsets(bytes, BAGS.shroudedKey).length + listOffsets(bytes, BAGS.secret).length;
    const names = listFriendlyNames(bytes);
    if (keys <= Number(names.includes(DEBUG_ALIAS))) return undefined;
    return {
        ...toKeyFile(what, bytes, PROTECTED),
        aliases: names.length >= keys && names.length < MAX_BAGS ? names : []
    };
}
const JAVA_MAGIC = /^(?:feedfeed|cececece)0000000[12]/;
const JAVA_ENTRY = {
    privateKey: 1,
    certificate: 2,
    secretKey: 3
};
const TIMESTAMP_BYTES = 8;
/** The keys of a JKS or JCEKS store, in the layout that OpenJDK's `JavaKeyStore` and `JceKeyStore` write. */ function* listJavaKeys(bytes) {
    let at = 4;
    const take = (length)=>bytes.subarray(at, at += length);
    const number = (width)=>at + width > bytes.length ? 0 : take(width).readUIntBE(0, width);
    const version = number(4);
    const takeCertificate = ()=>{
        if (version === 2) take(number(2));
        return take(number(4));
    };
    for(let left = number(4); left > 0 && at < bytes.length; left--){
        const type = number(4);
        const alias = take(number(2)).toString();
        take(TIMESTAMP_BYTES);
        if (type === JAVA_ENTRY.certificate) takeCertificate();
        else if (type === JAVA_ENTRY.privateKey) {
            const key = take(number(4));
            const chain = number(4);
            yield {
                alias,
                key,
                certificate: chain > 0 ? takeCertificate() : undefined
            };
            for(let index = 1; index < chain && at + 6 <= bytes.length; index++)takeCertificate();
        } else {
            // A secret key is a serialised object with no stated length, so no entry after it can be found.
            if (type === JAVA_ENTRY.secretKey) yield {
                alias,
                key: bytes.subarray(at)
            };
            return;
        }
    }
}
function readJavaStore(bytes) {
    const keys = [
        ...listJavaKeys(bytes)
    ].filter(({ alias, key })=>key.length > 0 && alias !== DEBUG_ALIAS);
    if (keys.length === 0) return undefined;
    const certificates = keys.flatMap(({ certificate })=>certificate ?? []);
    // The keys alone are the value, so that trusting one more certificate makes no new finding.
    const material = Buffer.concat(keys.map(({ key })=>key));
    return {
        ...toKeyFile('Java key store with a key', material, PROTECTED),
        certificates: certificates.length === keys.length ? certificates : [],
        aliases: keys.map(({ alias })=>alias)
    };
}
/** Undefined for a public key, a certificate, a trust store, Android's debug key store, and anything else. */ function readKeyFile(bytes) {
    const head = bytes.toString('hex', 0, 32);
    if (JAVA_MAGIC.test(head)) return readJavaStore(bytes);
    return PKCS12_START.test(head) ? readPkcs12(bytes) : readDerKey(bytes);
}


/***/ }),

/***/ 96883:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ WORK),
/* harmony export */   B7: () => (/* binding */ Subject),
/* harmony export */   FX: () => (/* binding */ judgeLifetime),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   Mn: () => (/* binding */ provider),
/* harmony export */   Vz: () => (/* binding */ RANK),
/* harmony export */   Zh: () => (/* binding */ near),
/* harmony export */   gV: () => (/* binding */ prefixed),
/* harmony export */   vi: () => (/* binding */ MAX_WORK),
/* harmony export */   xI: () => (/* binding */ marked)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

/** A fixed date, the start of 2025, keeps scans repeatable. */ const EXPIRY_CUTOFF = Date.UTC(2025, 0) / 1000;
const BRIEF_SECONDS = 7 * 24 * 3600;
/** What a token's own dates, in seconds since 1970, say against it. */ function judgeLifetime(issued, expires) {
    if (typeof expires !== 'number') return {};
    const isBrief = typeof issued === 'number' && expires - issued <= BRIEF_SECONDS;
    return {
        defect: expires < EXPIRY_CUTOFF ? 'it expired before 2025' : undefined,
        weakness: isBrief ? 'it was made to last a week or less' : undefined
    };
}
/** Where candidates overlap, the one with the lowest rank is kept. */ const RANK = {
    provider: 0,
    looseProvider: 1,
    privateKey: 2,
    connection: 3,
    jwt: 4,
    assignment: 5,
    context: 6
};
const SETTINGS_REACH = 400;
/** What each step of a search costs, in units of about a quarter of a microsecond. */ const WORK = {
    keyword: 1,
    character: 1 / 16,
    match: 12,
    value: 100,
    candidate: 200,
    login: 500,
    finding: 1000
};
const MAX_WORK = 10_000_000;
/** The bytes being scanned: a file, or text decoded from part of one. */ class Subject {
    bytes;
    path;
    /** How many decodings lie between the file and these bytes. */ layer;
    candidates = [];
    #text;
    /** Shared by a file and all that is decoded from it. */ #spent;
    /** `encoded` is the subject that these bytes were decoded from. */ constructor(bytes, path, encoded, spent = {
        work: 0
    }){
        this.bytes = bytes;
        this.path = path;
        this.layer = encoded ? encoded.layer + 1 : 0;
        this.#spent = encoded ? encoded.#spent : spent;
    }
    /** Throws `LimitError` once a file has cost a few seconds, as only one that is made of near misses does. */ spend(work) {
        if ((this.#spent.work += work) > MAX_WORK) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC('The search for secrets reached its limit of work.');
    }
    /** The bytes as Latin-1, so that a pattern's offsets are byte offsets. */ get text() {
        return this.#text ??= this.bytes.toString('latin1');
    }
    /** Whether some ASCII is at an offset, in that letter case. It reads the bytes, which avoids building `text`. */ has(text, at) {
        for(let offset = 0; offset < text.length; offset++){
            if (this.bytes[at + offset] !== text.charCodeAt(offset)) return false;
        }
        return true;
    }
    /** Runs a sticky pattern at an offset. */ match(pattern, at) {
        pattern.lastIndex = at;
        const match = pattern.exec(this.text);
        this.spend(match ? WORK.match : WORK.keyword);
        return match;
    }
    matches(pattern, at) {
        pattern.lastIndex = at;
        return pattern.test(this.text);
    }
    before(at, length) {
        this.spend(Math.min(length, at) * WORK.character);
        return this.text.slice(Math.max(0, at - length), at);
    }
    after(at, length) {
        return this.text.slice(at, at + length);
    }
    /** The few lines on either side of a range, where other fields of the same settings would be. */ around({ start, end }) {
        return this.before(start, SETTINGS_REACH) + this.after(end, SETTINGS_REACH);
    }
    /** Up to `length` characters before the offset, on its line. */ lineBefore(at, length) {
        const text = this.before(at, length);
        return text.slice(text.lastIndexOf('\n') + 1);
    }
}
function provider(id, name, facts) {
    return {
        id,
        name,
        ...facts
    };
}
function prefixed(what, prefixes, body, options) {
    return {
        what,
        prefixes,
        body,
        ...options
    };
}
function marked(what, lead, markers, body, options) {
    return prefixed(what, markers, body, {
        lead,
        ...options
    });
}
function near(what, words, token, options) {
    return {
        what,
        near: words,
        token,
        ...options
    };
}
function named(what, phrases, shape, options) {
    return {
        what,
        phrases,
        shape,
        ...phrases.length > 0 && {
            grade: 'by-name'
        },
        ...options
    };
}


/***/ }),

/***/ 37871:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EE: () => (/* binding */ ARGUMENT),
/* harmony export */   q2: () => (/* binding */ PASSWORD_FLAGS),
/* harmony export */   vv: () => (/* binding */ PIPED_PASSWORD)
/* harmony export */ });
// Where well-known commands take a password. The rules report what stands there, and reports hide it.
/** One argument of a command, or one value. Every pattern that is built on it ends with its value, as the group `value`. */ const ARGUMENT = String.raw`(?<value>"[^"\n]{1,256}"|'[^'\n]{1,256}'|[^\s"'\x60]{1,256})`;
const PIPED_PASSWORD = new RegExp(String.raw`\b(?:echo|printf) (?:-n )?(?:["']?\w{1,32}:(?=[^|\n]{1,256}\|[^|\n]{0,40}chpasswd))?${ARGUMENT}(?=["']? {0,8}\|[^|\n]{0,200}(?:--password-stdin|--with-token|sudo -S|chpasswd))`, 'g');
function row(names, lead) {
    const commands = names.split(' ');
    return {
        commands,
        command: new RegExp(String.raw`\b(?:${commands.join('|').replaceAll('*', '[a-z]{0,12}')})\b`),
        argument: new RegExp(String.raw`(?<=\s)(?:${lead})${ARGUMENT}`, 'g')
    };
}
const spaced = (letters)=>`-[${letters}](?:=| {0,8})(?!-)`;
const WORD = String.raw`\S{1,128} {1,8}`;
/** These flags and positions mean a password only to these commands. */ const PASSWORD_FLAGS = [
    row('mysql* mariadb* 7z 7za 7zr rar unrar', '-p'),
    row('login sshpass mongo* twine cypher-shell cqlsh signtool create-keychain unlock-keychain', spaced('p')),
    row('sqlcmd bcp zip unzip mosquitto_pub mosquitto_sub ipmitool', spaced('P')),
    row('security', `(?<=security import .{0,200})${spaced('P')}`),
    row('redis-cli valkey-cli', spaced('a')),
    row('ldap*', spaced('w')),
    row('openssl', spaced('kK')),
    row('keytool jarsigner', '-(?:src|dest)?(?:store|key)pass {1,8}'),
    row('curl lftp', String.raw`(?:-[a-zA-Z]{0,8}[uU] {0,8}|--(?:proxy-)?user[ =])["']?[^\s:,"']{0,128}[:,]`),
    row('smbclient', String.raw`-U {0,8}["']?[^\s%"']{1,128}%`),
    row('sqlplus expdp impdp', String.raw`["']?\w{1,128}/(?=[^\s/]{1,256}@)`),
    row('htpasswd', String.raw`-(?![a-zA-Z]{0,8}n)[a-zA-Z]{0,8}b[a-zA-Z]{0,8} {1,8}${WORD}${WORD}|-[a-zA-Z]{0,8}(?:nB?b|bB?n)B? ${WORD}`),
    row('rabbitmqctl', `(?:add_user|change_password) {1,8}${WORD}`),
    row('ConvertTo-SecureString', String.raw`(?<=(?:SecureString|-String|-Force|-AsPlainText) )(?=["'])`)
];


/***/ }),

/***/ 40016:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xq: () => (/* binding */ PROVIDERS),
  pL: () => (/* binding */ PROVIDER_FORMATS)
});

// UNUSED EXPORTS: PROVIDERS_BY_KIND

// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/knowledge/credentials/model.js
var model = __webpack_require__(96883);
// EXTERNAL MODULE: ./build/knowledge/credentials/values.js
var values = __webpack_require__(84374);
;// CONCATENATED MODULE: ./build/knowledge/credentials/providers/shared.js
// What the rows of several kinds share: sources, common shapes and reasons.
const BETTERLEAKS = "betterleaks' rules";
const CREDSWEEPER = "CredSweeper's rules";
const KINGFISHER = "Kingfisher's rules";
const TITUS = "Titus's rules";
const TRUFFLEHOG = "TruffleHog's detectors";
const PUBLIC_CODE = 'public code that uses the service';
const HEX_32 = /^[a-f\d]{32}$/;
const HEX_40 = /^[a-f\d]{40}$/;
/** For a prefix too short to count unless the vendor is named in the lines around it. */ const mentions = (vendor)=>(subject, token)=>vendor.test(subject.around(token));
const OFTEN_SHIPPED = 'such keys are often put in pages and apps';

;// CONCATENATED MODULE: ./build/knowledge/credentials/providers/clouds.js
// One row for each cloud, host and network service.




const FIREBASE_FILES = new Set([
    'google-services.json',
    'GoogleService-Info.plist'
]);
const FIREBASE_FIELD = /auth_?domain|google_app_id|messaging_?sender_?id|mobilesdk_app_id|gcm_sender_id|\.firebaseapp\.com/i;
const OTHER_GOOGLE_SERVICE = /gemini|gen_?ai|maps|places|geocod|youtube|translat|vision|server/i;
function isFirebaseClientKey(subject, token) {
    if (FIREBASE_FILES.has((0,paths/* baseName */.Fl)(subject.path))) return true;
    if (OTHER_GOOGLE_SERVICE.test(subject.lineBefore(token.start, 32))) return false;
    return FIREBASE_FIELD.test(subject.around(token));
}
const PRESIGNED_FIELD = /(?:x-amz-credential["']?(?:[=:] ?["']?|%3D)|(?:[?&;]|u0026)(?:AWSAccessKey|Subscription)Id=)$/i;
const CREDENTIAL_SCOPE = /(?:\/|%2F)\d{8}(?:\/|%2F)/iy;
/** A signed request names the key that signed it, as does a link from Amazon's product API, and gives nothing away. */ function isInSignedRequest(subject, { start, end }) {
    return PRESIGNED_FIELD.test(subject.before(start, 24)) || subject.matches(CREDENTIAL_SCOPE, end);
}
const AWS_KEY_ID = /[A-Z2-7]{16}(?![a-zA-Z\d])/y;
const AWS_KEY_PAIR = {
    isPublic: isInSignedRequest,
    companion: {
        what: 'secret access key',
        grade: 'key-secret',
        token: /(?:(?<![\w+/\\-])|(?<=\\[nt]))[a-zA-Z\d+/]{40}(?![+/=_-])/g
    }
};
/** What the fourth to sixth characters of an Entra client secret can be. */ const ENTRA_MARKS = Array.from('0123456789', (digit)=>`${digit}Q~`);
/** A field of the query that holds a shared access signature. */ function readField(subject, { start, end }, field) {
    const query = `${subject.before(start, 400).split(/[\s"'`<>]/).at(-1) ?? ''}${subject.after(end, 400).split(/[\s"'`<>]/)[0] ?? ''}`;
    return new RegExp(`(?:^|[?&;=])${field}=([^&;]*)`).exec(query)?.[1];
}
/** A signature that only reads one file or folder is a link, and is made to be shared. `ss` marks a whole account's. */ function isMoreThanLink(subject, token) {
    const [version = '', permissions = '', services] = [
        'sv',
        'sp',
        'ss'
    ].map((field)=>readField(subject, token, field));
    return /^\d{4}-\d\d-\d\d$/.test(version) && (/[acdw]/.test(permissions) || services !== undefined);
}
function judgeSignature(subject, token) {
    const [start, expiry, keyStart] = [
        'st',
        'se',
        'skt'
    ].map((field)=>Date.parse(readField(subject, token, field)?.slice(0, 10) ?? '') / 1000 || undefined);
    return (0,model/* judgeLifetime */.FX)(start ?? keyStart, expiry);
}
const CLOUD_PROVIDERS = [
    (0,model/* provider */.Mn)('aws', 'AWS', {
        revoke: "in the IAM console under the user's security credentials (for a temporary key, revoke the role's sessions)",
        grants: 'do whatever its IAM policies allow, at your expense',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('access key id', [
                'AKIA',
                'ABIA',
                'ACCA'
            ], AWS_KEY_ID, {
                grade: 'key-id',
                ...AWS_KEY_PAIR
            }),
            (0,model/* prefixed */.gV)('temporary access key id', [
                'ASIA'
            ], AWS_KEY_ID, {
                grade: 'temporary',
                ...AWS_KEY_PAIR
            }),
            {
                what: 'secret access key',
                grade: 'key-secret',
                name: /aws.{0,24}secret|secret.?access.?key/i,
                value: /^[a-zA-Z\d+/]{40}$/
            },
            (0,model/* prefixed */.gV)('Bedrock API key', [
                'ABSK'
            ], /[a-zA-Z\d+/]{109,}={0,2}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('short-term Bedrock API key', [
                'bedrock-api-key-'
            ], /[a-zA-Z\d+/]{100,}={0,2}/y, {
                grade: 'temporary'
            }),
            (0,model/* prefixed */.gV)('AppSync API key', [
                'da2-'
            ], /[a-z\d]{26}(?![\w-])/y, {
                loose: true,
                weakness: OFTEN_SHIPPED
            })
        ]
    }),
    (0,model/* provider */.Mn)('google', 'Google', {
        revoke: 'in the Google Cloud console under APIs & Services, Credentials',
        grants: 'call Google APIs as your project, at your expense',
        sources: [
            BETTERLEAKS,
            CREDSWEEPER
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'AIza'
            ], /[\w-]{35,}/y, {
                isPublic: isFirebaseClientKey,
                mayBePublic: true
            }),
            (0,model/* prefixed */.gV)('OAuth client secret', [
                'GOCSPX-'
            ], /[\w-]{28,}/y),
            (0,model/* prefixed */.gV)('OAuth access token', [
                'ya29.'
            ], /(?:[a-z]\.)?([\w-]{20,})/y, {
                grade: 'temporary'
            }),
            (0,model/* prefixed */.gV)('Gemini API key', [
                'AQ.Ab8RN6'
            ], /[\w-]{44,}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('OAuth refresh token', [
                '1//0'
            ], /[\w-]{80,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('firebase', 'Firebase', {
        revoke: 'in the Firebase console under Cloud Messaging',
        grants: 'send notifications to your users, wherever the legacy API still answers',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* marked */.xI)('Cloud Messaging server key', /(?<=(AAAA[\w-]{7}))/y, [
                ':APA91b'
            ], /[\w-]{134,}/y, {
                weakness: 'it is for a legacy API'
            })
        ]
    }),
    (0,model/* provider */.Mn)('azure', 'Azure', {
        revoke: "in the Azure portal, under the resource's access keys or the app's Certificates & secrets",
        grants: 'read and change what the storage account, namespace or app can reach',
        sources: [
            "Microsoft's security-utilities",
            "Azure's API reference",
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('storage account key', [
                'AccountKey='
            ], /[a-zA-Z\d+/]{86}==/y, {
                labelled: true
            }),
            (0,model/* prefixed */.gV)('shared access key', [
                'SharedAccessKey='
            ], /[a-zA-Z\d+/]{32,}={0,2}/y, {
                labelled: true
            }),
            (0,model/* near */.Zh)('Entra client secret', ENTRA_MARKS, /(?<![_~.-])[\w~.-]{3}\dQ~([\w~.-]{31,34})(?![_~-])/g)
        ],
        formats: [
            (0,model/* marked */.xI)('key', /(?<=([a-zA-Z\d]{52}))/y, [
                'JQQJ9'
            ], /[9DH][a-zA-Z\d]{26,}(?:==)?/y),
            (0,model/* marked */.xI)('function key', /(?<=([\w-]{44}))/y, [
                'AzFu'
            ], /[\w-]{6}==/y),
            (0,model/* marked */.xI)('account key', /(?<=([a-zA-Z\d+/]{76}))/y, [
                '+ASt',
                'ACDb',
                '+ABa',
                '+AMC',
                'APIM'
            ], /[a-zA-Z\d+/]{6}==/y),
            (0,model/* marked */.xI)('messaging or cache key', /(?<=([a-zA-Z\d+/]{33}))/y, [
                '+ASb',
                '+AEh',
                '+ARm',
                'AIoT',
                'AZEG',
                'AzCa'
            ], /[A-P][a-zA-Z\d+/]{5}=/y),
            (0,model/* marked */.xI)('container registry key', /(?<=([a-zA-Z\d+/]{42}))/y, [
                '+ACR'
            ], /[A-D][a-zA-Z\d+/]{5}(?![\w+/])/y),
            (0,model/* marked */.xI)('search key', /(?<=([a-zA-Z\d]{42}))/y, [
                'AzSe'
            ], /[A-D][a-zA-Z\d]{5}\b/y, {
                weakness: 'a query key, which pages may hold, has the same shape'
            }),
            (0,model/* prefixed */.gV)('shared access signature', [
                'sig='
            ], /[a-zA-Z\d+/]{43}=/y, {
                labelled: true,
                grade: 'dated',
                applies: isMoreThanLink,
                inspect: judgeSignature
            })
        ]
    }),
    (0,model/* provider */.Mn)('microsoft', 'Microsoft', {
        revoke: "by making the webhook or the flow's trigger again",
        grants: 'post to your channel or start your flow',
        sources: [
            BETTERLEAKS,
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('Teams webhook URL', [
                'webhook.office.com/webhookb2/'
            ], /[a-f\d@-]{73}\/IncomingWebhook\/([a-f\d]{32})\/[a-f\d-]{36}(?:\/[\w-]{20,})?/y, {
                grade: 'webhook'
            }),
            (0,model/* prefixed */.gV)('Power Automate or Logic Apps signature', [
                'sv=1.0&sig='
            ], /[\w-]{43}(?![\w-])/y, {
                labelled: true,
                grade: 'webhook'
            })
        ]
    }),
    (0,model/* provider */.Mn)('cloudflare', 'Cloudflare', {
        revoke: 'in the Cloudflare dashboard under API Tokens',
        grants: 'change your DNS records, workers and firewall rules',
        sources: [
            CREDSWEEPER,
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API token', [
                'cfk_',
                'cfut_',
                'cfat_'
            ], /[a-zA-Z\d]{48,}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('origin CA key', [
                'v1.0-'
            ], /[a-f\d]{24}-[a-f\d]{146}\b/y),
            (0,model/* named */.KT)('legacy API token or key', [
                'cloudflare',
                'cf api'
            ], /^(?:[\w-]{40}|[a-f\d]{37})$/)
        ]
    }),
    (0,model/* provider */.Mn)('digitalocean', 'DigitalOcean', {
        revoke: 'in the DigitalOcean control panel under API',
        grants: 'create and destroy your servers and databases',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('token', [
                'dop_v1_',
                'doo_v1_',
                'dor_v1_'
            ], /[a-f\d]{64,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('alibaba', 'Alibaba Cloud', {
        revoke: 'in the RAM console under AccessKey pairs',
        grants: 'act as its RAM user, given the secret that goes with it',
        sources: [
            BETTERLEAKS,
            CREDSWEEPER
        ],
        original: [
            (0,model/* prefixed */.gV)('access key id', [
                'LTAI'
            ], /[a-zA-Z\d]{17,21}(?![a-zA-Z\d])/y)
        ],
        formats: [
            (0,model/* near */.Zh)('access key secret', [
                'LTAI'
            ], /(?<![\w+/-])[a-zA-Z\d]{30}(?![\w+/=-])/g, {
                pairedWith: /LTAI[a-zA-Z\d]{12,21}\b/
            })
        ]
    }),
    (0,model/* provider */.Mn)('tencent', 'Tencent Cloud', {
        grants: 'act as its user, at your expense',
        sources: [
            KINGFISHER
        ],
        formats: [
            (0,model/* prefixed */.gV)('secret id', [
                'AKID'
            ], /[a-zA-Z\d]{32}\b/y, {
                grade: 'key-id',
                companion: {
                    what: 'secret key',
                    grade: 'key-secret',
                    token: /(?<![\w+/-])[a-zA-Z\d]{32}(?![\w+/=-])/g
                }
            })
        ]
    }),
    (0,model/* provider */.Mn)('baidu', 'Baidu Cloud', {
        grants: 'call its APIs at your expense',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'bce-v3/ALTAK-'
            ], /([a-zA-Z\d]{21})\/[a-f\d]{40}\b/y)
        ]
    }),
    (0,model/* provider */.Mn)('volcengine', 'Volcengine', {
        grants: 'act as its user, at your expense',
        sources: [
            KINGFISHER
        ],
        formats: [
            (0,model/* prefixed */.gV)('access key id', [
                'AKLT'
            ], /[a-zA-Z\d]{43,48}\b/y, {
                grade: 'key-id'
            }),
            (0,model/* named */.KT)('Ark API key', [
                'volcengine',
                'doubao',
                'ark api'
            ], values/* UUID */.kk)
        ]
    }),
    (0,model/* provider */.Mn)('naver', 'Naver Cloud', {
        grants: 'act as its user, at your expense',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('secret key', [
                'ncp_iam_BPK'
            ], /[a-zA-Z\d]{31,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('yandex', 'Yandex', {
        grants: "act as its account in Yandex's services",
        sources: [
            BETTERLEAKS,
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('OAuth token', [
                'y0_Ag'
            ], /[\w-]{12}([\w-]{38,})/y),
            (0,model/* prefixed */.gV)('Cloud API key', [
                'AQVN'
            ], /[\w-]{35,38}(?![\w+/=-])/y, {
                loose: true
            }),
            (0,model/* named */.KT)('Cloud access key secret', [
                'yandex',
                'yc',
                'secret access key'
            ], /^YC[\w-]{38}$/)
        ]
    }),
    (0,model/* provider */.Mn)('ibm', 'IBM Cloud', {
        grants: 'act as its user, at your expense',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* named */.KT)('API key', [
                'ibm',
                'ibmcloud',
                'watsonx'
            ], /^[\w-]{44}$/)
        ]
    }),
    (0,model/* provider */.Mn)('akamai', 'Akamai', {
        grants: 'change your delivery and security settings, given the secret that goes with it',
        sources: [
            CREDSWEEPER
        ],
        formats: [
            (0,model/* prefixed */.gV)('client or access token', [
                'akab-'
            ], /([a-z\d]{16})-[a-z\d]{16}\b(?!\.[a-z])/y, {
                grade: 'key-id'
            })
        ]
    }),
    (0,model/* provider */.Mn)('fastly', 'Fastly', {
        grants: 'change and purge your services',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* named */.KT)('API token', [
                'fastly'
            ], /^[\w-]{32}$/)
        ]
    }),
    (0,model/* provider */.Mn)('vercel', 'Vercel', {
        revoke: "in Vercel's account settings under Tokens",
        grants: 'deploy to your projects and read their environment variables',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('token', [
                'vcp_',
                'vci_',
                'vca_',
                'vcr_',
                'vck_'
            ], /[\w-]{56,}/y)
        ],
        formats: [
            (0,model/* named */.KT)('legacy token', [
                'vercel'
            ], /^[a-zA-Z\d]{24}$/)
        ]
    }),
    (0,model/* provider */.Mn)('netlify', 'Netlify', {
        revoke: "in Netlify's user settings under Applications",
        grants: 'deploy to your sites and read their environment variables',
        sources: [
            CREDSWEEPER
        ],
        original: [
            (0,model/* prefixed */.gV)('personal access token', [
                'nfp_'
            ], /\w{36,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('heroku', 'Heroku', {
        revoke: "in Heroku's account settings under Applications",
        grants: 'deploy to your apps and read their config vars',
        sources: [
            BETTERLEAKS,
            CREDSWEEPER
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'HRKU-AA'
            ], /[\w-]{58,}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('OAuth token', [
                'HRKU-'
            ], /(?!AA)[\w-]{60,}|[a-f\d-]{36}(?![\w-])/y),
            (0,model/* named */.KT)('legacy API key', [
                'heroku'
            ], values/* UUID */.kk)
        ]
    }),
    (0,model/* provider */.Mn)('render', 'Render', {
        revoke: "in Render's account settings under API Keys",
        grants: 'deploy to your services and read their environment variables',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'rnd_'
            ], /[a-zA-Z\d]{28,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('flyio', 'Fly.io', {
        revoke: 'with `fly tokens revoke`',
        grants: 'deploy to your apps and run commands in them',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('token', [
                'FlyV1 '
            ], /[\w+/=,-]{100,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('deno', 'Deno Deploy', {
        grants: 'deploy to your projects',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('access token', [
                'ddp_'
            ], /[a-zA-Z\d]{36}\b/y, {
                loose: true
            })
        ]
    }),
    (0,model/* provider */.Mn)('valtown', 'Val Town', {
        grants: 'change your vals and read their data',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'vtwn_'
            ], /[a-zA-Z\d]{20,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('cfx', 'Cfx.re', {
        grants: 'run a game server under your licence',
        sources: [
            KINGFISHER,
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('server key', [
                'cfxk_'
            ], /([a-zA-Z\d]{18,})_[a-zA-Z\d]{4,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('tailscale', 'Tailscale', {
        revoke: 'in the Tailscale admin console under Keys',
        grants: 'join or administer your private network',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('key', [
                'tskey-'
            ], /(?:api|auth|client|scim|webhook)-([a-zA-Z\d]{8,40}-[a-zA-Z\d]{16,})/y)
        ]
    }),
    (0,model/* provider */.Mn)('defined', 'Defined Networking', {
        grants: 'add hosts to your private network',
        sources: [
            CREDSWEEPER
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'dnkey-'
            ], /[A-Z2-7]{26}-([A-Z2-7]{52,})/y)
        ]
    }),
    (0,model/* provider */.Mn)('meraki', 'Meraki', {
        grants: 'change your networks and their devices',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* named */.KT)('API key', [
                'meraki'
            ], HEX_40)
        ]
    })
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/providers/code.js
// One row for each code host, package registry, CI service and tool that checks code.



const BASE62 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const RANDOM_LENGTH = 30;
const CHECKSUM_LENGTH = 6;
/** `node:zlib` has one too, but every scan would pay to load that module, and few find a token to check. */ function crc32(text) {
    let crc = ~0;
    for(let at = 0; at < text.length; at++){
        crc ^= text.charCodeAt(at);
        for(let bit = 0; bit < 8; bit++)crc = crc >>> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return ~crc >>> 0;
}
/**
 * GitHub's scheme, which npm shares: 30 random characters, then their CRC32 in base 62. Undefined for a longer body,
 * which is a newer format.
 */ function verifyChecksum(body) {
    if (body.length !== RANDOM_LENGTH + CHECKSUM_LENGTH) return undefined;
    const stated = Array.from(body.slice(RANDOM_LENGTH)).reduce((sum, digit)=>sum * 62 + BASE62.indexOf(digit), 0);
    return stated === crc32(body.slice(0, RANDOM_LENGTH));
}
const CODE_PROVIDERS = [
    (0,model/* provider */.Mn)('github', 'GitHub', {
        revoke: "in GitHub's settings under Developer settings",
        grants: 'read or change the repositories that it covers',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('personal access token', [
                'ghp_'
            ], /[a-zA-Z\d]{36,}/y, {
                checksum: verifyChecksum
            }),
            (0,model/* prefixed */.gV)('fine-grained personal access token', [
                'github_pat_'
            ], /\w{82,}/y),
            (0,model/* prefixed */.gV)('app installation token', [
                'ghs_'
            ], /\d{1,12}_eyJ[\w=-]{8,256}\.[\w+/=-]{8,2048}\.([\w-]{20,})/y, {
                grade: 'temporary'
            }),
            (0,model/* prefixed */.gV)('OAuth or app token', [
                'gho_',
                'ghu_',
                'ghr_'
            ], /[a-zA-Z\d]{36,}/y, {
                checksum: verifyChecksum
            }),
            (0,model/* prefixed */.gV)('app installation token', [
                'ghs_'
            ], /[a-zA-Z\d]{36,}/y, {
                grade: 'temporary',
                checksum: verifyChecksum
            })
        ]
    }),
    (0,model/* provider */.Mn)('gitlab', 'GitLab', {
        revoke: "in GitLab under the user's, group's or project's access tokens",
        grants: 'read or change the projects that it covers',
        sources: [
            "GitLab's documentation",
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('token', [
                'glpat-',
                'gldt-',
                'glrt-',
                'glft-',
                'glsoat-'
            ], /([\w-]{20,})(?:\.(?:[a-z\d]{2}\.)?[a-z\d]{9}(?![a-zA-Z\d]))?/y),
            (0,model/* prefixed */.gV)('pipeline trigger token', [
                'glptt-'
            ], /[a-f\d]{40,}/y),
            (0,model/* prefixed */.gV)('OAuth application secret', [
                'gloas-'
            ], /[\w-]{64,}/y),
            (0,model/* prefixed */.gV)('agent token', [
                'glagent-'
            ], /[\w-]{50,}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('token', [
                'glrtr-',
                'glimt-',
                'glwt-',
                'glffct-'
            ], /([\w-]{20,})(?:\.(?:[a-z\d]{2}\.)?[a-z\d]{9}\b)?/y),
            (0,model/* prefixed */.gV)('runner registration token', [
                'GR1348941'
            ], /[\w-]{20,}/y),
            (0,model/* prefixed */.gV)('job token', [
                'glcbt-'
            ], /[a-zA-Z\d]{1,5}_([\w-]{20,})/y, {
                grade: 'temporary'
            }),
            (0,model/* prefixed */.gV)('session cookie', [
                '_gitlab_session='
            ], /[a-f\d]{32}\b/y, {
                labelled: true,
                weakness: 'it lasts only as long as a session'
            })
        ]
    }),
    (0,model/* provider */.Mn)('bitbucket', 'Bitbucket', {
        grants: 'read or change the repositories that it covers',
        sources: [
            CREDSWEEPER,
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('app password', [
                'ATBB'
            ], /([a-zA-Z\d]{24})[A-F\d]{8}\b/y),
            (0,model/* prefixed */.gV)('HTTP access token', [
                'BBDC-'
            ], /[\w+/-]{16}([\w+/-]{28,})/y)
        ]
    }),
    (0,model/* provider */.Mn)('npm', 'npm', {
        revoke: 'with `npm token revoke`, or in your npm account under Access Tokens',
        grants: 'publish versions of your packages',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('access token', [
                'npm_'
            ], /[a-zA-Z\d]{36,}/y, {
                checksum: verifyChecksum
            })
        ]
    }),
    (0,model/* provider */.Mn)('pypi', 'PyPI', {
        revoke: 'in your PyPI account settings under API tokens',
        grants: 'publish versions of your packages',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API token', [
                'pypi-AgE'
            ], /[\w-]{60,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('rubygems', 'RubyGems', {
        revoke: 'in your RubyGems settings under API keys',
        grants: 'publish versions of your packages',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'rubygems_'
            ], /[a-f\d]{48,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('crates', 'Cargo registry', {
        revoke: "in the registry's account settings under API Tokens",
        grants: 'publish versions of your packages',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API token', [
                'cio'
            ], /[a-zA-Z\d]{32}(?![a-zA-Z\d])/y)
        ]
    }),
    (0,model/* provider */.Mn)('nuget', 'NuGet', {
        grants: 'publish versions of your packages',
        sources: [
            "Microsoft's security-utilities"
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'oy2'
            ], /[a-z\d]{43}\b/y)
        ]
    }),
    (0,model/* provider */.Mn)('clojars', 'Clojars', {
        grants: 'publish versions of your packages',
        sources: [
            CREDSWEEPER
        ],
        formats: [
            (0,model/* prefixed */.gV)('deploy token', [
                'CLOJARS_'
            ], /[a-f\d]{60,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('openvsx', 'Open VSX', {
        grants: 'publish versions of your extensions',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('access token', [
                'ovsxat_'
            ], /[a-zA-Z\d-]{36,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('thunderstore', 'Thunderstore', {
        grants: 'publish versions of your mods',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'tss_'
            ], /[a-zA-Z\d]{30,}/y, {
                loose: true
            })
        ]
    }),
    (0,model/* provider */.Mn)('sidekiq', 'Sidekiq', {
        revoke: 'by asking Contributed Systems for a new one',
        grants: 'download the paid gems under your licence',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* near */.Zh)('licence credential', [
                'contribsys'
            ], /(?<=(?:__COM\W{1,4}|\.com |:\/\/))[a-f\d]{8}:([a-f\d]{8})/g, {
                grade: 'by-name'
            })
        ]
    }),
    (0,model/* provider */.Mn)('docker', 'Docker', {
        revoke: 'in your Docker account settings under access tokens',
        grants: 'pull your private images and push over your tags',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('personal access token', [
                'dckr_pat_'
            ], /[\w-]{27,}/y),
            (0,model/* prefixed */.gV)('organisation access token', [
                'dckr_oat_'
            ], /[\w-]{32,}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('Swarm join token', [
                'SWMTKN-1-'
            ], /([a-z\d]{48,60})-[a-z\d]{24,}/y, {
                weakness: 'it works only for someone who can reach that swarm'
            }),
            (0,model/* prefixed */.gV)('Swarm unlock key', [
                'SWMKEY-1-'
            ], /[a-zA-Z\d+/]{43}/y, {
                grade: 'self-made'
            })
        ]
    }),
    (0,model/* provider */.Mn)('artifactory', 'Artifactory', {
        revoke: 'in your JFrog profile or under Administration, Access Tokens',
        grants: 'read and replace your artifacts',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'AKCp'
            ], /[a-zA-Z\d]{68,70}(?![a-zA-Z\d])/y),
            (0,model/* prefixed */.gV)('reference token', [
                'cmVmd'
            ], /[a-zA-Z\d]{59}(?![a-zA-Z\d])/y)
        ]
    }),
    (0,model/* provider */.Mn)('circleci', 'CircleCI', {
        revoke: "in CircleCI's user settings under Personal API Tokens",
        grants: 'run your pipelines and change their settings',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('personal API token', [
                'CCIPAT_'
            ], /([a-zA-Z\d]{22})_[a-z\d]{40,}/y)
        ],
        formats: [
            (0,model/* named */.KT)('project token', [
                'circleci',
                'circle token'
            ], HEX_40)
        ]
    }),
    (0,model/* provider */.Mn)('buildkite', 'Buildkite', {
        revoke: "in Buildkite's personal settings under API Access Tokens",
        grants: 'run your pipelines and read their logs',
        sources: [
            "Buildkite's documentation"
        ],
        original: [
            (0,model/* prefixed */.gV)('API access token', [
                'bkua_'
            ], /[a-z\d]{40,}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('agent, registry or portal token', [
                'bkar_',
                'bkct_',
                'bkpt_',
                'bkpat_',
                'bkps_'
            ], /[\w.-]{53,}[\w-]/y),
            (0,model/* prefixed */.gV)('session or job token', [
                'bkaa_',
                'bkaj_'
            ], /[\w.-]{74,}[\w-]/y, {
                grade: 'temporary'
            })
        ]
    }),
    (0,model/* provider */.Mn)('bitrise', 'Bitrise', {
        grants: 'run your builds and read their artifacts',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* named */.KT)('access token', [
                'bitrise'
            ], /^[\w-]{60,120}$/)
        ]
    }),
    (0,model/* provider */.Mn)('octopus', 'Octopus Deploy', {
        grants: 'deploy your projects and read their variables',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'API-'
            ], /[A-Z\d]{26,34}(?![\w-])/y, {
                loose: true,
                grade: 'shared-prefix'
            })
        ]
    }),
    (0,model/* provider */.Mn)('ionic', 'Ionic', {
        grants: 'build and publish your apps',
        sources: [
            BETTERLEAKS
        ],
        // As a keyword, the prefix would stop the search at every `session_` and `version_`.
        formats: [
            (0,model/* named */.KT)('personal access token', [], /^ion_[a-zA-Z\d]{42}$/)
        ]
    }),
    (0,model/* provider */.Mn)('mergify', 'Mergify', {
        grants: 'change your merge queues',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('application key', [
                'mergify_application_key_'
            ], /[\w-]{40,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('sonar', 'Sonar', {
        grants: 'read your source and its analysis, or submit false results',
        sources: [
            CREDSWEEPER,
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('token', [
                'squ_',
                'sqp_',
                'sqa_'
            ], /[a-f\d]{40}\b/y),
            (0,model/* prefixed */.gV)('organisation token', [
                'sqco_'
            ], /[a-zA-Z\d]{59,}/y),
            (0,model/* near */.Zh)('token', [
                'sonar.login',
                'sonar.token',
                'sonar_token'
            ], /(?<=sonar[._](?:login|token)\W{1,5})[a-f\d]{40}/gi, {
                grade: 'by-name'
            })
        ]
    }),
    (0,model/* provider */.Mn)('sourcegraph', 'Sourcegraph', {
        grants: 'search and read the code that its owner can',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('access token', [
                'sgp_'
            ], /(?:[a-f\d]{16}_|local_)?([a-f\d]{40})\b/y),
            (0,model/* prefixed */.gV)('licence key token', [
                'slk_'
            ], /[a-f\d]{64}\b/y)
        ]
    }),
    (0,model/* provider */.Mn)('snyk', 'Snyk', {
        grants: "read your projects' vulnerabilities",
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* named */.KT)('API token', [
                'snyk'
            ], values/* UUID */.kk)
        ]
    }),
    (0,model/* provider */.Mn)('aikido', 'Aikido', {
        grants: "read your projects' vulnerabilities",
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('client secret or CI token', [
                'AIK_SECRET_',
                'AIK_CI_'
            ], /[a-zA-Z\d]{20,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('guardsquare', 'Guardsquare', {
        grants: 'upload builds and read their analysis',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('AppSweep API key', [
                'gs_appsweep_'
            ], /[a-zA-Z\d]{7}_([a-zA-Z\d]{32,})/y)
        ]
    }),
    (0,model/* provider */.Mn)('localstack', 'LocalStack', {
        grants: 'use your licence and read your saved state',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* named */.KT)('auth token', [
                'localstack'
            ], /^ls-\w{8}(?:-\w{4}){3}-\w{12}$/)
        ]
    })
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/providers/commerce.js
// One row for each payment service, bank, marketplace, carrier and identity checker.


/** A sandbox's key is a live one's with `SB-` in front. */ function judgeMidtransKey(subject, { start }) {
    return subject.before(start, 3) === 'SB-' ? {
        weakness: 'it reaches only test data'
    } : {};
}
const COMMERCE_PROVIDERS = [
    (0,model/* provider */.Mn)('stripe', 'Stripe', {
        revoke: 'in the Stripe Dashboard under API keys or Webhooks',
        grants: "move money, read your customers' data or forge events",
        sources: [
            BETTERLEAKS,
            CREDSWEEPER
        ],
        original: [
            (0,model/* prefixed */.gV)('live key', [
                'sk_live_',
                'rk_live_'
            ], /[a-zA-Z\d]{24,}/y),
            (0,model/* prefixed */.gV)('test-mode key', [
                'sk_test_',
                'rk_test_'
            ], /[a-zA-Z\d]{24,}/y, {
                grade: 'test-mode'
            }),
            (0,model/* prefixed */.gV)('webhook signing secret', [
                'whsec_'
            ], /[a-zA-Z\d+/]{24,}={0,2}/y, {
                grade: 'shared-prefix'
            })
        ]
    }),
    (0,model/* provider */.Mn)('shopify', 'Shopify', {
        revoke: "in the Shopify admin under the app's API credentials",
        grants: "read and change your shop's orders and customers",
        sources: [
            BETTERLEAKS,
            CREDSWEEPER
        ],
        original: [
            (0,model/* prefixed */.gV)('credential', [
                'shpat_',
                'shpca_',
                'shppa_',
                'shpss_'
            ], /[a-fA-F\d]{32,}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('access token', [
                'shptka_'
            ], /[a-fA-F\d]{32,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('square', 'Square', {
        revoke: "in the Square Developer Console under the application's credentials",
        grants: 'take payments and make refunds',
        sources: [
            BETTERLEAKS,
            CREDSWEEPER
        ],
        original: [
            (0,model/* prefixed */.gV)('access token', [
                'sq0atp-'
            ], /[\w-]{22,}/y),
            (0,model/* near */.Zh)('access token', [
                'square'
            ], /(?<![+/])EAAA([\w-]{60})(?![+/_-])/g)
        ],
        formats: [
            (0,model/* prefixed */.gV)('application secret', [
                'sq0csp-'
            ], /[\w-]{43,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('braintree', 'Braintree', {
        grants: 'take payments and make refunds',
        sources: [
            CREDSWEEPER
        ],
        formats: [
            (0,model/* marked */.xI)('access token', /(?<=(access_token))/y, [
                '$production$'
            ], /[a-z\d]{16}\$([a-f\d]{32})\b/y)
        ]
    }),
    (0,model/* provider */.Mn)('checkout', 'Checkout.com', {
        grants: 'take payments and make refunds',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('legacy secret key', [
                'sk_'
            ], /[a-f\d]{8}-[a-f\d-]{27}\b/y, {
                grade: 'by-name',
                applies: mentions(/checkout|cko_/i)
            })
        ]
    }),
    (0,model/* provider */.Mn)('paddle', 'Paddle', {
        grants: "read your customers' data and make refunds",
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'pdl_live_apikey_'
            ], /[a-z\d]{26}_([a-zA-Z\d]{22})_[a-zA-Z\d]{3}/y)
        ]
    }),
    (0,model/* provider */.Mn)('polar', 'Polar', {
        grants: "read your customers' data and make refunds",
        sources: [
            "Polar's source",
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('token', [
                'polar_oat_',
                'polar_pat_',
                'polar_at_',
                'polar_rt_'
            ], /[\w-]{30,}/y, {
                loose: true
            })
        ]
    }),
    (0,model/* provider */.Mn)('gocardless', 'GoCardless', {
        grants: 'collect payments and make refunds',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* near */.Zh)('access token', [
                'gocardless'
            ], /(?<![\w-])live_([\w-]{40})(?![\w-])/g)
        ]
    }),
    (0,model/* provider */.Mn)('flutterwave', 'Flutterwave', {
        grants: 'take payments and make transfers',
        sources: [
            TRUFFLEHOG,
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('secret key', [
                'FLWSECK-'
            ], /([a-z\d]{32})-X/y),
            (0,model/* prefixed */.gV)('test-mode key', [
                'FLWSECK_TEST-'
            ], /([a-z\d]{32})-X/y, {
                grade: 'test-mode'
            })
        ]
    }),
    (0,model/* provider */.Mn)('cashfree', 'Cashfree', {
        grants: 'take payments and make refunds',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('secret key', [
                'cfsk_ma_prod_'
            ], /[a-f\d]{32}_[a-f\d]{8}\b/y)
        ]
    }),
    (0,model/* provider */.Mn)('midtrans', 'Midtrans', {
        grants: 'take payments and make refunds',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('server key', [
                'Mid-server-'
            ], /[\w-]{24}(?![\w-])/y, {
                inspect: judgeMidtransKey
            })
        ]
    }),
    (0,model/* provider */.Mn)('asaas', 'Asaas', {
        grants: 'charge your customers and make transfers',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                '$aact_prod_'
            ], /[a-zA-Z\d+/]{100,}={0,2}/y),
            (0,model/* prefixed */.gV)('test-mode key', [
                '$aact_hmlg_'
            ], /[a-zA-Z\d+/]{100,}={0,2}/y, {
                grade: 'test-mode'
            })
        ]
    }),
    (0,model/* provider */.Mn)('rainforest', 'Rainforest Pay', {
        grants: 'take payments and make refunds',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* named */.KT)('API key', [
                'rainforest'
            ], /^apikey_[a-f\d]{64}$/)
        ]
    }),
    (0,model/* provider */.Mn)('mercury', 'Mercury', {
        grants: 'read your bank accounts, and perhaps send money',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'mercury_production_'
            ], /[a-z]{3,6}_([a-zA-Z\d]{40,50})_yrucrem/y)
        ]
    }),
    (0,model/* provider */.Mn)('ramp', 'Ramp', {
        grants: 'read your spending and manage your cards',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('client secret', [
                'ramp_sec_'
            ], /[a-zA-Z\d]{48,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('plaid', 'Plaid', {
        grants: "read your users' bank accounts",
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* named */.KT)('secret', [
                'plaid secret'
            ], /^[a-z\d]{30}$/)
        ]
    }),
    (0,model/* provider */.Mn)('finicity', 'Finicity', {
        grants: "read your users' bank accounts",
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* named */.KT)('app key', [
                'finicity'
            ], HEX_32)
        ]
    }),
    (0,model/* provider */.Mn)('amazon', 'Amazon', {
        grants: 'act as your app, or for the seller or shopper who authorised it',
        sources: [
            PUBLIC_CODE,
            CREDSWEEPER
        ],
        formats: [
            (0,model/* prefixed */.gV)('OAuth client secret', [
                'amzn1.oa2-cs.v1.'
            ], /[a-f\d]{64,}/y),
            (0,model/* prefixed */.gV)('OAuth refresh token', [
                'Atzr|'
            ], /[\w-]{100,}/y),
            (0,model/* prefixed */.gV)('MWS auth token', [
                'amzn.mws.'
            ], /[a-f\d-]{36}\b/y, {
                weakness: 'it is for a legacy API'
            })
        ]
    }),
    (0,model/* provider */.Mn)('ebay', 'eBay', {
        grants: 'act as your app',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* near */.Zh)('client secret', [
                'ebay'
            ], /(?<![\w-])PRD-([a-f\d]{8,12}(?:-[a-f\d]{4}){3}-[a-f\d]{4,12})/g)
        ]
    }),
    (0,model/* provider */.Mn)('shopee', 'Shopee', {
        grants: "read and change your shops' orders",
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('partner key', [
                'shpk'
            ], /[a-f\d]{60}\b/y)
        ]
    }),
    (0,model/* provider */.Mn)('lightspeed', 'Lightspeed', {
        grants: "read and change your shop's sales and customers",
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('personal token', [
                'lsxs_pt_'
            ], /[a-zA-Z\d]{32,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('shippo', 'Shippo', {
        grants: 'buy postage at your expense',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'shippo_live_'
            ], /[a-fA-F\d]{40,}/y),
            (0,model/* prefixed */.gV)('test-mode token', [
                'shippo_test_'
            ], /[a-fA-F\d]{40,}/y, {
                grade: 'test-mode'
            })
        ]
    }),
    (0,model/* provider */.Mn)('easypost', 'EasyPost', {
        grants: 'buy postage at your expense',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'EZAK'
            ], /[a-zA-Z\d]{32}([a-zA-Z\d]{22})\b/y),
            (0,model/* prefixed */.gV)('test-mode key', [
                'EZTK'
            ], /[a-zA-Z\d]{32}([a-zA-Z\d]{22})\b/y, {
                grade: 'test-mode'
            })
        ]
    }),
    (0,model/* provider */.Mn)('lob', 'Lob', {
        grants: 'send post at your expense',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* named */.KT)('API key', [], /^live_[a-f\d]{35}$/, {
                grade: 'shared-prefix'
            })
        ]
    }),
    (0,model/* provider */.Mn)('duffel', 'Duffel', {
        grants: 'book travel at your expense',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('access token', [
                'duffel_live_'
            ], /[\w-]{43,}/y),
            (0,model/* prefixed */.gV)('test-mode token', [
                'duffel_test_'
            ], /[\w-]{43,}/y, {
                grade: 'test-mode'
            })
        ]
    }),
    (0,model/* provider */.Mn)('onfido', 'Onfido', {
        grants: "read your applicants' identity documents",
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'api_live.',
                'api_live_us.',
                'api_live_ca.'
            ], /(?:[\w-]{11}\.)?([\w-]{20,})/y, {
                loose: true
            })
        ]
    }),
    (0,model/* provider */.Mn)('persona', 'Persona', {
        grants: "read your applicants' identity documents",
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'persona_production_'
            ], /[a-zA-Z\d-]{30,}/y, {
                loose: true
            })
        ]
    }),
    (0,model/* provider */.Mn)('proof', 'Proof', {
        grants: 'read and make notarised transactions',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* named */.KT)('API key', [
                'proof'
            ], /^prf_[\w-]{20,84}$/)
        ]
    })
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/providers/data.js
// One row for each database, warehouse and source of data.


const DATA_PROVIDERS = [
    (0,model/* provider */.Mn)('supabase', 'Supabase', {
        revoke: "in the Supabase dashboard, under the project's API keys or the account's access tokens",
        grants: 'read and change your data past row-level security',
        sources: [
            BETTERLEAKS,
            CREDSWEEPER
        ],
        original: [
            (0,model/* prefixed */.gV)('personal access token', [
                'sbp_'
            ], /[a-z\d]{40,}/y),
            (0,model/* prefixed */.gV)('secret key', [
                'sb_secret_'
            ], /[\w-]{31,}/y),
            {
                what: 'service-role key',
                claims: {
                    role: /^service_role$/
                }
            }
        ],
        formats: [
            (0,model/* prefixed */.gV)('versioned access token', [
                'sbp_v0_'
            ], /[a-f\d]{40,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('neon', 'Neon', {
        revoke: "in the Neon console's settings under API keys",
        grants: 'read and delete your databases',
        sources: [
            BETTERLEAKS,
            PUBLIC_CODE
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'napi_'
            ], /[a-zA-Z\d]{64,}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('database password', [
                'npg_'
            ], /[a-zA-Z\d]{12}\b/y, {
                loose: true,
                applies: mentions(/neon/i)
            })
        ]
    }),
    (0,model/* provider */.Mn)('planetscale', 'PlanetScale', {
        revoke: "in PlanetScale's settings under Service tokens or Passwords",
        grants: 'read and change your databases',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('credential', [
                'pscale_tkn_',
                'pscale_pw_',
                'pscale_oauth_'
            ], /[\w.=-]{31,}[\w=-]/y)
        ]
    }),
    (0,model/* provider */.Mn)('databricks', 'Databricks', {
        revoke: "in the workspace's user settings under Access tokens",
        grants: 'run jobs and read data in your workspace',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('personal access token', [
                'dapi'
            ], /[a-f\d]{32}(?:-\d)?(?![a-zA-Z\d])/y)
        ]
    }),
    (0,model/* provider */.Mn)('mongodb', 'MongoDB Atlas', {
        revoke: "in Atlas under the organisation's service accounts",
        grants: 'manage your clusters and their users',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('service account secret', [
                'mdb_sa_sk_'
            ], /[\w-]{40,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('snowflake', 'Snowflake', {
        revoke: 'with `ALTER USER \u2026 REMOVE PROGRAMMATIC ACCESS TOKEN`',
        grants: 'query and change your data as its user',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            {
                what: 'programmatic access token',
                grade: 'dated',
                claims: {
                    iss: /^SF:\d/
                }
            }
        ]
    }),
    (0,model/* provider */.Mn)('aiven', 'Aiven', {
        revoke: "by changing the user's password, or deleting the token, in the console of the service's host",
        grants: 'read and change your databases',
        sources: [
            PUBLIC_CODE,
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('service password', [
                'AVNS_'
            ], /[\w-]{19}(?![\w-])/y),
            (0,model/* named */.KT)('auth token', [
                'aiven'
            ], /^[a-zA-Z\d+/=]{372}$/)
        ]
    }),
    (0,model/* provider */.Mn)('cockroach', 'CockroachDB Cloud', {
        grants: 'manage your clusters and their users',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'CCDB1_'
            ], /[a-zA-Z\d]{22}_[a-zA-Z\d]{40,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('datastax', 'DataStax Astra', {
        grants: 'read and change your databases',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('application token', [
                'AstraCS:'
            ], /[a-zA-Z]{24}:([a-f\d]{64,})/y)
        ]
    }),
    (0,model/* provider */.Mn)('elastic', 'Elastic Cloud', {
        grants: 'manage your deployments',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'essu_'
            ], /[\w+/-]{60,}={0,2}/y)
        ]
    }),
    (0,model/* provider */.Mn)('tableau', 'Tableau', {
        grants: 'read and change your workbooks and data sources',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* named */.KT)('personal access token', [], /^[a-zA-Z\d+/]{22}==:[a-zA-Z\d]{32}$/)
        ]
    }),
    (0,model/* provider */.Mn)('databento', 'Databento', {
        grants: 'buy market data at your expense',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'db-'
            ], /[a-zA-Z\d]{29}\b/y, {
                applies: mentions(/databento/i)
            })
        ]
    }),
    (0,model/* provider */.Mn)('prefect', 'Prefect', {
        grants: 'run your flows and read their secrets',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'pnu_'
            ], /[a-zA-Z\d]{36}\b/y)
        ]
    }),
    (0,model/* provider */.Mn)('temporal', 'Temporal Cloud', {
        grants: 'run your workflows and read their history',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            {
                what: 'API key',
                grade: 'dated',
                claims: {
                    iss: /^temporal\.io$/
                }
            }
        ]
    }),
    (0,model/* provider */.Mn)('segment', 'Segment', {
        grants: "change where your customers' data is sent",
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'sgp_'
            ], /[a-zA-Z\d]{64,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('fullstory', 'Fullstory', {
        grants: "read your users' recorded sessions",
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'na1.',
                'eu1.'
            ], /[a-zA-Z\d+/]{100,}={0,2}/y)
        ]
    }),
    (0,model/* provider */.Mn)('coveo', 'Coveo', {
        grants: 'search, and perhaps change, your index',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* near */.Zh)('API key', [
                'coveo'
            ], /xx([a-f\d]{8}-[a-f\d-]{27})/g, {
                weakness: OFTEN_SHIPPED
            })
        ]
    }),
    (0,model/* provider */.Mn)('maxmind', 'MaxMind', {
        grants: 'download databases and make queries on your account',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* marked */.xI)('licence key', /(?<=([a-zA-Z\d]{6}_[a-zA-Z\d]{29}))/y, [
                '_mmk'
            ], /(?!\w)/y)
        ]
    }),
    (0,model/* provider */.Mn)('mapbox', 'Mapbox', {
        grants: 'change your styles, data sets and tokens',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('secret token', [
                'sk.eyJ'
            ], /[\w-]{20,512}\.([\w-]{22,})/y)
        ]
    }),
    (0,model/* provider */.Mn)('openweather', 'OpenWeather', {
        grants: 'use up your quota',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* named */.KT)('API key', [
                'openweather',
                'openweathermap',
                'owm'
            ], HEX_32, {
                weakness: OFTEN_SHIPPED
            }),
            (0,model/* near */.Zh)('API key', [
                'openweathermap.org/'
            ], /(?<=[?&]appid=)[\da-f]{32}/gi, {
                weakness: OFTEN_SHIPPED
            })
        ]
    }),
    (0,model/* provider */.Mn)('weatherstack', 'Weatherstack', {
        grants: 'use up your quota',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* named */.KT)('API key', [
                'weatherstack'
            ], HEX_32, {
                weakness: OFTEN_SHIPPED
            })
        ]
    }),
    (0,model/* provider */.Mn)('apify', 'Apify', {
        grants: 'run actors at your expense and read their data',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'apify_api_'
            ], /[a-zA-Z\d]{34,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('adafruit', 'Adafruit IO', {
        grants: 'read your feeds and control the devices that follow them',
        sources: [
            TITUS
        ],
        formats: [
            (0,model/* prefixed */.gV)('key', [
                'aio_'
            ], /[a-zA-Z\d]{28}\b/y, {
                loose: true
            })
        ]
    }),
    (0,model/* provider */.Mn)('samsara', 'Samsara', {
        grants: 'track and manage your fleet',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'samsara_api_'
            ], /[a-zA-Z\d]{26,}/y)
        ]
    })
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/providers/messaging.js
// One row for each chat, mail, telephone and notification service, and social network.


/** Meta's tokens are strewn with `ZA` to `ZD`. Base64 of binary data can start the same way, but seldom is. */ function isMetaToken(subject, { start, end }) {
    const token = subject.text.slice(start, end);
    return (token.match(/Z[A-D]/g)?.length ?? 0) >= 2 && !token.includes('AAAAAA');
}
const MESSAGING_PROVIDERS = [
    (0,model/* provider */.Mn)('slack', 'Slack', {
        revoke: "in the Slack app's settings, under OAuth & Permissions or Incoming Webhooks",
        grants: 'post to your workspace, and with a token read it',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('token', [
                'xoxb-',
                'xoxp-',
                'xoxa-',
                'xoxr-',
                'xoxs-',
                'xoxc-',
                'xoxe-',
                'xapp-'
            ], /\d{1,16}-(?:[A-Z\d]{1,16}-){0,4}([a-zA-Z\d]{16,})/y, {
                partial: /(?:^|-)\d{2,7}-/
            }),
            (0,model/* prefixed */.gV)('webhook URL', [
                'hooks.slack.com/'
            ], /(?:services|workflows|triggers)\/(?:[A-Z\d]{1,24}\/){1,3}([a-zA-Z\d]{20,})/y, {
                grade: 'webhook'
            })
        ],
        formats: [
            (0,model/* prefixed */.gV)('session cookie', [
                'xoxd-'
            ], /[a-zA-Z\d+/]{100,}={0,2}/y)
        ]
    }),
    (0,model/* provider */.Mn)('discord', 'Discord', {
        revoke: "by resetting the bot's token in the Developer Portal, or deleting the webhook in the channel's settings",
        grants: 'post to your channel, or act as your bot',
        sources: [
            CREDSWEEPER,
            TRUFFLEHOG
        ],
        original: [
            (0,model/* prefixed */.gV)('webhook URL', [
                'discord.com/api/webhooks/',
                'discordapp.com/api/webhooks/'
            ], /\d{17,20}\/([\w-]{68,})/y, {
                grade: 'webhook'
            })
        ],
        formats: [
            (0,model/* prefixed */.gV)('bot token', [
                'MTA',
                'MTE',
                'MTI',
                'MTM',
                'MTQ',
                'MTU',
                'MTY'
            ], /[a-zA-Z\d]{20,24}\.[\w-]{6}\.([\w-]{27,})/y),
            (0,model/* near */.Zh)('bot token', // `nt.` ends `client.`, a word too common to search for.
            [
                'discord',
                'bot.run(',
                'bot.login(',
                'nt.run(',
                'nt.login('
            ], /[MNO][DTjz][a-zA-Z\d]{21,24}\.[\w-]{6}\.([\w-]{27,38})(?![\w-])/g),
            (0,model/* named */.KT)('bot token', [], /^[MNO][DTjz][a-zA-Z\d]{21,24}\.[\w-]{6}\.[\w-]{27,38}$/)
        ]
    }),
    (0,model/* provider */.Mn)('telegram', 'Telegram', {
        revoke: "with BotFather's `/revoke` command",
        grants: "read your bot's messages and write as it",
        sources: [
            CREDSWEEPER
        ],
        original: [
            (0,model/* near */.Zh)('bot token', [
                'telegram',
                'bot',
                'tg_'
            ], /(?<!\d)\d{8,10}:([\w-]{35})(?![_-])/g)
        ],
        formats: [
            (0,model/* marked */.xI)('bot token', /(?<=(?<!\d)(\d{8,10}))/y, [
                ':AA'
            ], /[\w-]{33}(?![\w-])/y)
        ]
    }),
    (0,model/* provider */.Mn)('lark', 'Lark', {
        grants: 'act as your app in your workspace',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* named */.KT)('app secret', [
                'lark secret',
                'feishu secret'
            ], /^[a-zA-Z\d]{32}$/)
        ]
    }),
    (0,model/* provider */.Mn)('intercom', 'Intercom', {
        grants: "read your customers' conversations and write to them",
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('access token', [
                'dG9rO'
            ], /[a-zA-Z\d]{54}=/y)
        ]
    }),
    (0,model/* provider */.Mn)('sendgrid', 'SendGrid', {
        revoke: "in SendGrid's settings under API Keys",
        grants: 'send mail in your name',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'SG.'
            ], /[\w.-]{65}[\w-]+/y)
        ]
    }),
    (0,model/* provider */.Mn)('brevo', 'Brevo', {
        revoke: "in Brevo's settings under SMTP & API",
        grants: 'send mail in your name',
        sources: [
            BETTERLEAKS,
            PUBLIC_CODE
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'xkeysib-'
            ], /([a-f\d]{64})-[a-zA-Z\d]{16,}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('SMTP key', [
                'xsmtpsib-'
            ], /([a-f\d]{64})-[a-zA-Z\d]{16,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('resend', 'Resend', {
        grants: 'send mail in your name',
        sources: [
            TITUS,
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                're_'
            ], /[a-zA-Z\d]{8}_([a-zA-Z\d]{24})\b/y, {
                loose: true
            })
        ]
    }),
    (0,model/* provider */.Mn)('mailersend', 'MailerSend', {
        grants: 'send mail in your name',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'mlsn.'
            ], /[a-zA-Z\d]{30,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('mailgun', 'Mailgun', {
        revoke: "in Mailgun's settings under API Security",
        grants: 'send mail in your name',
        sources: [
            BETTERLEAKS,
            TRUFFLEHOG
        ],
        original: [
            (0,model/* near */.Zh)('API key', [
                'mailgun'
            ], /key-([a-z\d]{32})/g)
        ],
        formats: [
            (0,model/* near */.Zh)('API or signing key', [
                'mailgun'
            ], /[a-f\d]{32}-[a-f\d]{8}-[a-f\d]{8}(?!-)/g)
        ]
    }),
    (0,model/* provider */.Mn)('mailchimp', 'Mailchimp', {
        revoke: 'in your Mailchimp account under Extras, API keys',
        grants: 'export your audiences and send campaigns',
        sources: [
            BETTERLEAKS,
            TRUFFLEHOG
        ],
        original: [
            (0,model/* near */.Zh)('API key', [
                'mailchimp'
            ], /([a-f\d]{32})-us\d{1,2}/g)
        ],
        formats: [
            (0,model/* marked */.xI)('API key', /(?<=([a-f\d]{32}))/y, [
                '-us'
            ], /\d{1,2}(?![\w-]|\.\w)/y, {
                loose: true,
                grade: 'shared-prefix'
            }),
            (0,model/* named */.KT)('Mandrill key', [
                'mandrill'
            ], /^(?:md-)?[\w-]{22}$/)
        ]
    }),
    (0,model/* provider */.Mn)('twilio', 'Twilio', {
        revoke: 'in the Twilio Console under API keys & tokens',
        grants: 'send messages and place calls at your expense',
        sources: [
            BETTERLEAKS,
            TRUFFLEHOG
        ],
        original: [
            (0,model/* near */.Zh)('API key', [
                'twilio'
            ], /SK([a-fA-F\d]{32})/g, {
                grade: 'key-id'
            })
        ],
        formats: [
            (0,model/* near */.Zh)('auth token', [
                'twilio',
                'account_sid',
                'accountSid'
            ], /(?<=(?:token\W{1,8}|AC[a-f\d]{32}["']?[,:]\s{0,24}["']?))[a-f\d]{32}/gi, {
                pairedWith: /AC[a-f\d]{32}\b/
            }),
            (0,model/* near */.Zh)('API key secret', [
                'twilio'
            ], /(?<=(?:secret\W{1,8}|SK[a-f\d]{32}["']?[,:]\s{0,24}["']?))[a-z\d]{32}/gi, {
                pairedWith: /SK[a-f\d]{32}\b/
            }),
            (0,model/* named */.KT)('auth token or API key secret', [
                'twilio token',
                'twilio secret'
            ], /^[a-zA-Z\d]{32}$/)
        ]
    }),
    (0,model/* provider */.Mn)('telnyx', 'Telnyx', {
        grants: 'send messages and place calls at your expense',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* near */.Zh)('API key', [
                'telnyx'
            ], /KEY[a-zA-Z\d]{32}_([a-zA-Z\d]{22})/g)
        ]
    }),
    (0,model/* provider */.Mn)('plivo', 'Plivo', {
        grants: 'send messages and place calls at your expense',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* named */.KT)('auth token', [
                'plivo'
            ], /^[\w-]{40}$/)
        ]
    }),
    (0,model/* provider */.Mn)('messagebird', 'MessageBird', {
        grants: 'send messages at your expense',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* named */.KT)('API key', [
                'messagebird'
            ], /^[\w-]{25}$/)
        ]
    }),
    (0,model/* provider */.Mn)('onesignal', 'OneSignal', {
        grants: 'send notifications to your users',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'os_v2_app_',
                'os_v2_org_'
            ], /[a-z2-7]{100,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('gcnotify', 'GC Notify', {
        grants: "send mail and texts in your service's name",
        sources: [
            "the Canadian Digital Service's source"
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'gcntfy-'
            ], /[\w-]{1,128}?-[a-f\d]{8}-[a-f\d-]{27}-([a-f\d]{8}-[a-f\d-]{27})/y)
        ]
    }),
    (0,model/* provider */.Mn)('beamer', 'Beamer', {
        grants: 'publish announcements to your users',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* named */.KT)('API key', [
                'beamer'
            ], /^b_[\w+/=-]{44}$/)
        ]
    }),
    (0,model/* provider */.Mn)('facebook', 'Meta', {
        grants: 'act as your app, page or account on Facebook or Instagram',
        sources: [
            BETTERLEAKS,
            CREDSWEEPER
        ],
        formats: [
            (0,model/* prefixed */.gV)('access token', [
                'EAA'
            ], /[a-zA-Z\d]{100,}/y, {
                loose: true,
                applies: isMetaToken,
                weakness: 'most such tokens expire within two months'
            }),
            (0,model/* prefixed */.gV)('Instagram access token', [
                'IGQVJ'
            ], /[\w-]{100,}/y, {
                weakness: 'most such tokens expire within two months'
            }),
            (0,model/* named */.KT)('app secret', [
                'facebook secret',
                'fb secret',
                'instagram secret'
            ], HEX_32)
        ]
    }),
    (0,model/* provider */.Mn)('twitter', 'X', {
        grants: 'read through the API as your app, and use up its quota',
        sources: [
            CREDSWEEPER
        ],
        formats: [
            (0,model/* marked */.xI)('bearer token', /(?<=(A{21}[a-zA-Z\d%]{30,60}))/y, [
                '%3D'
            ], /([a-zA-Z\d]{50})\b/y, {
                weakness: "it only reads public posts, and X's own is in every copy of its site"
            })
        ]
    }),
    (0,model/* provider */.Mn)('linkedin', 'LinkedIn', {
        grants: 'act as your app',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('client secret', [
                'WPL_AP1.'
            ], /([a-zA-Z\d]{16})\.[a-zA-Z\d+/]{6}==/y)
        ]
    }),
    (0,model/* provider */.Mn)('pinterest', 'Pinterest', {
        grants: 'read and change your boards and adverts',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('access token', [
                'pina_'
            ], /[a-zA-Z\d]{40,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('flickr', 'Flickr', {
        grants: 'call its API as your app',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* named */.KT)('API key', [
                'flickr'
            ], HEX_32, {
                weakness: OFTEN_SHIPPED
            })
        ]
    }),
    (0,model/* provider */.Mn)('lichess', 'Lichess', {
        grants: 'play and write as its owner',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('personal access token', [
                'lip_'
            ], /[a-zA-Z\d]{20}\b/y, {
                loose: true
            })
        ]
    })
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/providers/models.js
// One row for each model API and service for those who use models.



const RUN_MODELS = 'run models at your expense';
const MODEL_PROVIDERS = [
    (0,model/* provider */.Mn)('anthropic', 'Anthropic', {
        revoke: 'in the Claude Console under API keys',
        grants: RUN_MODELS,
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'sk-ant-'
            ], /[a-z]{3,8}\d\d-([\w-]{40,})/y, {
                partial: /^api\d\d-.{0,80}$/
            })
        ]
    }),
    (0,model/* provider */.Mn)('openrouter', 'OpenRouter', {
        revoke: "in OpenRouter's settings under API Keys",
        grants: RUN_MODELS,
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'sk-or-v1-'
            ], /[a-f\d]{64,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('deepseek', 'DeepSeek', {
        revoke: 'on the DeepSeek platform under API keys',
        grants: RUN_MODELS,
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* near */.Zh)('API key', [
                'deepseek'
            ], /sk-([a-z\d]{32})(?![_-])/g)
        ]
    }),
    (0,model/* provider */.Mn)('hackclub', 'Hack Club AI', {
        grants: RUN_MODELS,
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'sk-hc-v1-'
            ], /[a-f\d]{64,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('openai', 'OpenAI', {
        revoke: 'on the OpenAI platform under API keys',
        grants: RUN_MODELS,
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'sk-'
            ], /(?:proj-|svcacct-|admin-)?([\w-]{20,74}T3BlbkFJ[\w-]{20,})/y),
            // scikit-learn gives its diagrams ids made of `sk-` and a UUID.
            (0,model/* prefixed */.gV)('API key', [
                'sk-'
            ], /(?![a-f\d]{8}-[a-f\d]{4}-)(?:[a-z]{2,8}-){0,2}([\w-]{20,})/y, {
                grade: 'shared-prefix',
                loose: true
            })
        ]
    }),
    (0,model/* provider */.Mn)('mistral', 'Mistral', {
        grants: RUN_MODELS,
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* named */.KT)('API key', [
                'mistral',
                'mistralai',
                'codestral'
            ], /^[a-zA-Z\d]{32}$/)
        ]
    }),
    (0,model/* provider */.Mn)('cohere', 'Cohere', {
        grants: RUN_MODELS,
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* named */.KT)('API key', [
                'cohere',
                'co api'
            ], /^[a-zA-Z\d]{40}$/),
            (0,model/* near */.Zh)('API key', [
                'cohere.Client'
            ], /(?<=cohere\.Client(?:V2)?\(\s{0,16}["'])[a-zA-Z\d]{40}/g, {
                grade: 'by-name'
            })
        ]
    }),
    (0,model/* provider */.Mn)('groq', 'Groq', {
        revoke: 'in the GroqCloud console under API Keys',
        grants: RUN_MODELS,
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'gsk_'
            ], /[a-zA-Z\d]{52,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('xai', 'xAI', {
        revoke: 'in the xAI console under API Keys',
        grants: RUN_MODELS,
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'xai-'
            ], /[\w-]{70,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('perplexity', 'Perplexity', {
        revoke: "in Perplexity's API settings",
        grants: RUN_MODELS,
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'pplx-'
            ], /[a-zA-Z\d]{48,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('huggingface', 'Hugging Face', {
        revoke: "in Hugging Face's settings under Access Tokens",
        grants: 'read private models and data sets, and perhaps replace public ones',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('access token', [
                'hf_',
                'api_org_'
            ], /[a-zA-Z\d]{34,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('replicate', 'Replicate', {
        revoke: "in Replicate's account settings under API tokens",
        grants: RUN_MODELS,
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API token', [
                'r8_'
            ], /[a-zA-Z\d]{37,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('cerebras', 'Cerebras', {
        revoke: 'in the Cerebras Cloud console under API Keys',
        grants: RUN_MODELS,
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'csk-'
            ], /[a-z\d]{48,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('together', 'Together AI', {
        revoke: "in Together AI's settings under API Keys",
        grants: RUN_MODELS,
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'tgp_v1_'
            ], /[\w-]{43,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('fireworks', 'Fireworks AI', {
        grants: RUN_MODELS,
        sources: [
            TITUS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'fw_'
            ], /[a-zA-Z\d]{24}\b/y, {
                loose: true,
                grade: 'shared-prefix'
            })
        ]
    }),
    (0,model/* provider */.Mn)('nvidia', 'NVIDIA', {
        revoke: "in your NVIDIA account's API key settings",
        grants: RUN_MODELS,
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'nvapi-'
            ], /[\w-]{60,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('runpod', 'Runpod', {
        grants: 'rent GPUs at your expense',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'rpa_'
            ], /([A-Z\d]{40})[a-zA-Z\d]{6}\b/y)
        ]
    }),
    (0,model/* provider */.Mn)('elevenlabs', 'ElevenLabs', {
        revoke: "in ElevenLabs' developer settings under API Keys",
        grants: 'use your voices and spend your credits',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'sk_'
            ], /[a-f\d]{48}(?![a-zA-Z\d])/y)
        ]
    }),
    (0,model/* provider */.Mn)('langsmith', 'LangSmith', {
        revoke: "in LangSmith's settings under API Keys",
        grants: 'read your traces, prompts and data sets',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'lsv2_pt_',
                'lsv2_sk_'
            ], /[a-f\d]{32}_[a-f\d]{10,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('llamacloud', 'LlamaCloud', {
        grants: 'read your indexed documents and spend your credits',
        sources: [
            CREDSWEEPER
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'llx-'
            ], /[\w-]{48}(?![\w-])/y)
        ]
    }),
    (0,model/* provider */.Mn)('pinecone', 'Pinecone', {
        revoke: 'in the Pinecone console under API keys',
        grants: 'read and delete your indexes',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'pcsk_'
            ], /[a-zA-Z\d]{5,6}_[a-zA-Z\d]{63,}/y)
        ],
        formats: [
            (0,model/* named */.KT)('legacy API key', [
                'pinecone'
            ], values/* UUID */.kk)
        ]
    }),
    (0,model/* provider */.Mn)('wandb', 'Weights & Biases', {
        revoke: 'in your Weights & Biases user settings under API keys',
        grants: 'read and change your runs and artifacts',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'wandb_v1_'
            ], /\w{77,}/y)
        ],
        formats: [
            (0,model/* named */.KT)('legacy API key', [
                'wandb'
            ], HEX_40)
        ]
    }),
    (0,model/* provider */.Mn)('tavily', 'Tavily', {
        grants: 'search at your expense',
        sources: [
            TITUS,
            CREDSWEEPER
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'tvly-'
            ], /(?:[a-z]{3,4}-)?([a-zA-Z\d]{32,})/y)
        ]
    }),
    (0,model/* provider */.Mn)('firecrawl', 'Firecrawl', {
        grants: 'crawl at your expense',
        sources: [
            TITUS
        ],
        formats: [
            (0,model/* near */.Zh)('API key', [
                'firecrawl'
            ], /fc-([a-f\d]{32})/g)
        ]
    })
];

// EXTERNAL MODULE: ./build/knowledge/credentials/randomness.js + 1 modules
var randomness = __webpack_require__(31192);
;// CONCATENATED MODULE: ./build/knowledge/credentials/providers/operations.js
// One row for each secret store, identity service, provisioning tool and monitor.



/** The key is JSON in base64, as is much else that starts the same way. */ function holdsGrafanaKey(subject, { start, end }) {
    const json = Buffer.from(subject.text.slice(start, end), 'base64').toString();
    const key = /^\{"k":"([a-zA-Z\d]{32,})","n":/.exec(json)?.[1];
    return key !== undefined && (0,randomness/* looksRandom */.EZ)(key, randomness/* STRICTNESS */.th.low);
}
const ONLY_SENDS = {
    weakness: 'it can only send data'
};
const OPERATIONS_PROVIDERS = [
    (0,model/* provider */.Mn)('vault', 'HashiCorp Vault', {
        revoke: 'with `vault token revoke` (for a batch token, revoke its parent)',
        grants: 'read every secret that its policies allow',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('service token', [
                'hvs.'
            ], /[\w-]{90,}/y),
            (0,model/* prefixed */.gV)('batch token', [
                'hvb.'
            ], /[\w-]{138,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('terraform', 'HCP Terraform', {
        revoke: "in HCP Terraform's settings under Tokens",
        grants: 'read your state, secrets included, and start runs',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* near */.Zh)('API token', [
                '.atlasv1.'
            ], /[a-zA-Z\d]{14}\.atlasv1\.([\w-]{60,})/g)
        ]
    }),
    (0,model/* provider */.Mn)('scalr', 'Scalr', {
        grants: 'read your state, secrets included, and start runs',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            {
                what: 'API token',
                claims: {
                    iss: /^user$/,
                    jti: /^at-[a-z\d]{15,20}$/
                }
            }
        ]
    }),
    (0,model/* provider */.Mn)('pulumi', 'Pulumi', {
        revoke: 'in Pulumi Cloud under access tokens',
        grants: 'read your stacks and decrypt their secrets',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('access token', [
                'pul-'
            ], /[a-f\d]{40,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('doppler', 'Doppler', {
        revoke: 'in the Doppler dashboard under Tokens',
        grants: 'read every secret that its owner can',
        sources: [
            "Doppler's documentation"
        ],
        original: [
            (0,model/* prefixed */.gV)('personal token', [
                'dp.pt.'
            ], /[a-zA-Z\d]{43,}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('service token', [
                'dp.st.'
            ], /(?:[a-z\d_-]{2,35}\.)?([a-zA-Z\d]{40,})/y),
            (0,model/* prefixed */.gV)('token', [
                'dp.ct.',
                'dp.sa.',
                'dp.scim.',
                'dp.audit.',
                'dp.pt.'
            ], /[a-zA-Z\d]{40,}/y),
            (0,model/* prefixed */.gV)('identity token', [
                'dp.said.'
            ], /[a-zA-Z\d]{40,}/y, {
                grade: 'temporary'
            })
        ]
    }),
    (0,model/* provider */.Mn)('1password', '1Password', {
        revoke: 'in 1Password under Developer, Service Accounts',
        grants: 'read the vaults shared with the service account',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('service account token', [
                'ops_eyJ'
            ], /[\w+/-]{250,}={0,2}/y)
        ]
    }),
    (0,model/* provider */.Mn)('age', 'age', {
        revoke: 'by encrypting everything again to a new key and changing the secrets that the old one protected',
        grants: 'decrypt every file encrypted to it, in history too',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('secret key', [
                'AGE-SECRET-KEY-1'
            ], /[AC-HJ-NP-Z02-9]{58,}/y, {
                grade: 'self-made'
            })
        ]
    }),
    (0,model/* provider */.Mn)('okta', 'Okta', {
        grants: 'manage your users and their access',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* named */.KT)('API token', [
                'okta'
            ], /^00[\w-]{40}$/)
        ]
    }),
    (0,model/* provider */.Mn)('authress', 'Authress', {
        grants: 'change who may do what in your applications',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* marked */.xI)('service client key', /(?<=((?:sc|ext|scauth|authress)_[a-zA-Z\d]{5,30}\.[a-zA-Z\d]{4,6}))/y, [
                '.acc_',
                '.acc-'
            ], /[a-zA-Z\d-]{10,32}\.([\w+/-]{30,})={0,2}/y)
        ]
    }),
    (0,model/* provider */.Mn)('workos', 'WorkOS', {
        grants: 'manage your users and their sign-in',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'sk_live_a2V5Xz'
            ], /[a-zA-Z\d+/]{30}([a-zA-Z\d+/]{39,})={0,2}/y)
        ]
    }),
    (0,model/* provider */.Mn)('unkey', 'Unkey', {
        grants: "make and revoke your customers' API keys",
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('root key', [
                'unkey_'
            ], /[a-zA-Z\d]{20,}/y, {
                loose: true
            })
        ]
    }),
    (0,model/* provider */.Mn)('pangea', 'Pangea', {
        grants: 'call its security services as your project',
        sources: [
            KINGFISHER
        ],
        formats: [
            (0,model/* prefixed */.gV)('service token', [
                'pts_'
            ], /[a-z2-7]{32}\b/y, {
                loose: true
            })
        ]
    }),
    (0,model/* provider */.Mn)('hcaptcha', 'hCaptcha', {
        grants: 'verify challenges as your site',
        sources: [
            KINGFISHER
        ],
        formats: [
            (0,model/* near */.Zh)('secret key', [
                'hcaptcha'
            ], /ES_([a-f\d]{32})/g)
        ]
    }),
    (0,model/* provider */.Mn)('sslmate', 'SSLMate', {
        grants: 'buy and revoke your certificates',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* named */.KT)('API key', [
                'sslmate'
            ], /^[a-zA-Z\d]{36}$/)
        ]
    }),
    (0,model/* provider */.Mn)('zuplo', 'Zuplo', {
        grants: "call the API as the key's consumer",
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'zpka_'
            ], /([a-z\d]{32})_[a-f\d]{8}\b/y)
        ]
    }),
    (0,model/* provider */.Mn)('wundergraph', 'WunderGraph Cosmo', {
        grants: 'publish and change your graphs',
        sources: [
            CREDSWEEPER
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'cosmo_'
            ], /[a-f\d]{32}\b/y)
        ]
    }),
    (0,model/* provider */.Mn)('launchdarkly', 'LaunchDarkly', {
        grants: 'read your flags and their targets, and with an access token change them',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* near */.Zh)('access token or SDK key', [
                'launchdarkly',
                'ldclient',
                'ld_sdk',
                'ld_api',
                'ld_access'
            ], /(?<![\w-])(?:api|sdk)-([a-f\d]{8}-[a-f\d]{4}-4[a-f\d-]{21})/g)
        ]
    }),
    (0,model/* provider */.Mn)('devcycle', 'DevCycle', {
        grants: 'read your flags and their targets',
        sources: [
            "DevCycle's SDKs"
        ],
        formats: [
            (0,model/* prefixed */.gV)('server SDK key', [
                'dvc_server_'
            ], /([a-f\d]{8}-[a-f\d-]{27})(?:_[a-f\d]{7})?/y)
        ]
    }),
    (0,model/* provider */.Mn)('grafana', 'Grafana', {
        revoke: 'in Grafana under Service accounts or Cloud access policies',
        grants: 'read your dashboards and query their data sources',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('service account token', [
                'glsa_'
            ], /([a-zA-Z\d]{32})_[a-fA-F\d]{8}/y),
            (0,model/* prefixed */.gV)('Cloud access token', [
                'glc_'
            ], /[a-zA-Z\d+/]{40,}={0,2}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('legacy API key', [
                'eyJrIjoi'
            ], /[a-zA-Z\d+/]{60,}={0,2}/y, {
                applies: holdsGrafanaKey
            })
        ]
    }),
    (0,model/* provider */.Mn)('sentry', 'Sentry', {
        revoke: "in Sentry's settings under the personal or organisation tokens",
        grants: 'read your error reports or change your releases',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('personal token', [
                'sntryu_'
            ], /[a-f\d]{64,}/y),
            (0,model/* prefixed */.gV)('organisation token', [
                'sntrys_'
            ], /eyJ[a-zA-Z\d+/=]{8,512}_([a-zA-Z\d+/]{43,})/y)
        ],
        formats: [
            (0,model/* named */.KT)('legacy auth token', [
                'sentry token'
            ], /^[a-f\d]{64}$/)
        ]
    }),
    (0,model/* provider */.Mn)('posthog', 'PostHog', {
        revoke: "in PostHog's settings under Personal API keys",
        grants: 'read your analytics and recordings',
        sources: [
            BETTERLEAKS,
            CREDSWEEPER
        ],
        original: [
            (0,model/* prefixed */.gV)('personal API key', [
                'phx_'
            ], /[\w-]{41,}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('secret key or refresh token', [
                'phs_',
                'phr_'
            ], /[a-zA-Z\d]{40,}/y),
            (0,model/* prefixed */.gV)('OAuth access token', [
                'pha_'
            ], /[a-zA-Z\d]{40,}/y, {
                grade: 'temporary'
            })
        ]
    }),
    (0,model/* provider */.Mn)('datadog', 'Datadog', {
        grants: 'send false data, and with an application key read your logs and metrics',
        sources: [
            TRUFFLEHOG,
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('application key', [
                'ddapp_'
            ], /[a-zA-Z\d]{34,}/y),
            (0,model/* named */.KT)('API key', [
                'datadog',
                'dd api'
            ], HEX_32),
            (0,model/* named */.KT)('legacy application key', [
                'datadog',
                'dd app',
                'dd application'
            ], HEX_40)
        ]
    }),
    (0,model/* provider */.Mn)('newrelic', 'New Relic', {
        grants: 'send false data, and with a user or query key read yours',
        sources: [
            TRUFFLEHOG,
            CREDSWEEPER
        ],
        formats: [
            (0,model/* prefixed */.gV)('user key', [
                'NRAK-'
            ], /[A-Z\d]{27}\b/y),
            (0,model/* prefixed */.gV)('query key', [
                'NRIQ-'
            ], /[\w-]{25,}/y),
            (0,model/* prefixed */.gV)('insert key', [
                'NRII-'
            ], /[\w-]{25,}/y, ONLY_SENDS),
            (0,model/* marked */.xI)('licence key', /(?<=([a-z\d]{6}([a-f\d]{26})(?:[a-f\d]{4}|FFFF)))/y, [
                'NRAL'
            ], /(?!\w)/y, ONLY_SENDS),
            (0,model/* named */.KT)('legacy licence key', [
                'newrelic license'
            ], HEX_40, ONLY_SENDS)
        ]
    }),
    (0,model/* provider */.Mn)('dynatrace', 'Dynatrace', {
        grants: 'read your monitoring data and change its settings',
        sources: [
            CREDSWEEPER
        ],
        formats: [
            (0,model/* prefixed */.gV)('token', [
                'dt0c01.',
                'dt0s01.',
                'dt0s02.'
            ], /[A-Z\d]{24}\.([A-Z\d]{64,})/y)
        ]
    }),
    (0,model/* provider */.Mn)('logicmonitor', 'LogicMonitor', {
        grants: 'read your monitoring data and change its settings',
        sources: [
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('bearer token', [
                'lmb_'
            ], /[a-zA-Z\d+/]{100,}={0,2}/y)
        ]
    }),
    (0,model/* provider */.Mn)('pagerduty', 'PagerDuty', {
        grants: 'read, raise and silence your incidents',
        sources: [
            PUBLIC_CODE,
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('OAuth token', [
                'pdus+_',
                'pdeu+_'
            ], /[A-Z\d]{7}_([a-f\d-]{36})/y, {
                weakness: 'such tokens expire'
            }),
            (0,model/* named */.KT)('API key', [
                'pagerduty',
                'pd'
            ], /^u\+[\w+-]{18}$/)
        ]
    }),
    (0,model/* provider */.Mn)('rootly', 'Rootly', {
        grants: 'read and change your incidents',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'rootly_'
            ], /[a-f\d]{64,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('redirectpizza', 'redirect.pizza', {
        grants: 'change where your domains redirect',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'rpa_'
            ], /[a-zA-Z\d]{30}\b/y, {
                loose: true
            })
        ]
    })
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/providers/workplace.js
// One row for each tool for planning, design, files, sales and content.



const WORKPLACE_PROVIDERS = [
    (0,model/* provider */.Mn)('atlassian', 'Atlassian', {
        revoke: "in your Atlassian account's security settings under API tokens",
        grants: 'read and change Jira, Confluence and Bitbucket as its owner',
        sources: [
            CREDSWEEPER,
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('API token', [
                'ATATT',
                'ATCTT'
            ], /([\w-]{40,})(?:=[a-zA-Z\d]{8})?/y)
        ],
        formats: [
            (0,model/* named */.KT)('Data Center access token', [
                'jira',
                'confluence'
            ], /^[MNO][DTjz][a-zA-Z\d+/]{42}$/)
        ]
    }),
    (0,model/* provider */.Mn)('notion', 'Notion', {
        revoke: "in the integration's settings in Notion",
        grants: 'read and change the pages shared with the integration',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('integration token', [
                'ntn_'
            ], /\d{11}([a-zA-Z\d]{35,})/y)
        ],
        formats: [
            (0,model/* named */.KT)('legacy integration token', [
                'notion'
            ], /^secret_[a-zA-Z\d]{43}$/)
        ]
    }),
    (0,model/* provider */.Mn)('linear', 'Linear', {
        revoke: "in Linear's settings under Security & access",
        grants: 'read and change your issues',
        sources: [
            BETTERLEAKS,
            PUBLIC_CODE
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'lin_api_'
            ], /[a-zA-Z\d]{40,}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('OAuth access token', [
                'lin_oauth_'
            ], /[a-zA-Z\d]{40,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('asana', 'Asana', {
        grants: 'read and change your tasks',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* near */.Zh)('personal access token', [
                'asana'
            ], /\d\/(?:\d{16}\/)?\d{16}:([a-zA-Z\d]{32})/g)
        ]
    }),
    (0,model/* provider */.Mn)('figma', 'Figma', {
        revoke: "in Figma's account settings under Security",
        grants: 'read your design files',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('personal access token', [
                'figd_'
            ], /[\w-]{38,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('canva', 'Canva', {
        grants: 'act as your integration',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('client secret', [
                'cnvca'
            ], /[\w-]{51,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('adobe', 'Adobe', {
        grants: "act as your project in Adobe's APIs",
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('client secret', [
                'p8e-'
            ], /[\w-]{32}(?![\w-])/y)
        ]
    }),
    (0,model/* provider */.Mn)('frameio', 'Frame.io', {
        grants: 'read and change your projects',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('developer token', [
                'fio-u-'
            ], /[\w-]{64,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('airtable', 'Airtable', {
        revoke: "in Airtable's builder hub under Personal access tokens",
        grants: 'read and change your bases',
        sources: [
            BETTERLEAKS
        ],
        original: [
            (0,model/* prefixed */.gV)('personal access token', [
                'pat'
            ], /[a-zA-Z\d]{14}\.([a-f\d]{64})(?![a-zA-Z\d])/y)
        ]
    }),
    (0,model/* provider */.Mn)('dropbox', 'Dropbox', {
        grants: 'read and change your files',
        sources: [
            TRUFFLEHOG,
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('short-lived access token', [
                'sl.'
            ], /(?:u\.)?([\w-]{130,})/y, {
                grade: 'temporary'
            }),
            (0,model/* named */.KT)('long-lived access token', [], /^[\w-]{11}A{10}[\w-]{43}$/)
        ]
    }),
    (0,model/* provider */.Mn)('hubspot', 'HubSpot', {
        grants: 'read and change your contacts and deals',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('private app token', [
                'pat-na1-',
                'pat-eu1-'
            ], /[a-f\d]{8}-[a-f\d-]{27}/y),
            (0,model/* named */.KT)('API key or client secret', [
                'hubspot',
                'hapikey'
            ], values/* UUID */.kk)
        ]
    }),
    (0,model/* provider */.Mn)('salesforce', 'Salesforce', {
        grants: 'read and change your records as its user',
        sources: [
            TRUFFLEHOG,
            PUBLIC_CODE
        ],
        formats: [
            (0,model/* prefixed */.gV)('refresh token', [
                '5Aep861'
            ], /[\w.]{79,}\w={0,2}/y),
            (0,model/* marked */.xI)('access token', /(?<=(00D[a-zA-Z\d]{12}))/y, [
                '!AQ',
                '!AR'
            ], /[\w.]{90,}\w/y, {
                grade: 'temporary'
            }),
            (0,model/* named */.KT)('consumer secret', [
                'salesforce secret',
                'sf secret',
                'sfdc secret'
            ], /^[A-F\d]{64}$/)
        ]
    }),
    (0,model/* provider */.Mn)('contentful', 'Contentful', {
        grants: 'change and publish your content',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('personal access token', [
                'CFPAT-'
            ], /[\w-]{43,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('typeform', 'Typeform', {
        grants: "read your forms' responses",
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('personal access token', [
                'tfp_'
            ], /\w{40,}/y, {
                loose: true
            })
        ]
    }),
    (0,model/* provider */.Mn)('postman', 'Postman', {
        revoke: "in Postman's settings under API keys",
        grants: 'read your collections and the secrets in their environments',
        sources: [
            BETTERLEAKS,
            CREDSWEEPER
        ],
        original: [
            (0,model/* prefixed */.gV)('API key', [
                'PMAK-'
            ], /[a-f\d]{24}-[a-f\d]{34,}/y)
        ],
        formats: [
            (0,model/* prefixed */.gV)('collection access key', [
                'PMAT-'
            ], /[A-Z\d]{26}\b/y, {
                weakness: 'it only reads one collection, and is made to be shared'
            })
        ]
    }),
    (0,model/* provider */.Mn)('readme', 'ReadMe', {
        grants: 'change your documentation',
        sources: [
            TRUFFLEHOG
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'rdme_'
            ], /[a-z\d]{70,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('workato', 'Workato', {
        grants: 'run and change your recipes',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'wrka'
            ], /(?:[a-z]{2})?-eyJ[\w-]{8,512}\.[\w-]{16,2048}\.([\w-]{40,})/y)
        ]
    }),
    (0,model/* provider */.Mn)('wakatime', 'WakaTime', {
        grants: 'read what you work on and when',
        sources: [
            BETTERLEAKS
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'waka_'
            ], /[a-z\d-]{36,}/y, {
                loose: true
            })
        ]
    }),
    (0,model/* provider */.Mn)('blockprotocol', 'Block Protocol', {
        grants: 'publish blocks and call services on your account',
        sources: [
            KINGFISHER
        ],
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'b10ck5.'
            ], /[a-zA-Z\d]{32}\.([a-zA-Z\d-]{36})/y)
        ]
    })
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/providers/index.js








const PROVIDERS_BY_KIND = {
    'Code, packages and CI': CODE_PROVIDERS,
    'Clouds and networks': CLOUD_PROVIDERS,
    'Databases and data': DATA_PROVIDERS,
    Models: MODEL_PROVIDERS,
    'Operations and security': OPERATIONS_PROVIDERS,
    'Payments and commerce': COMMERCE_PROVIDERS,
    'Messaging and social': MESSAGING_PROVIDERS,
    Workplace: WORKPLACE_PROVIDERS
};
/**
 * Vendors lengthen their tokens, so after a distinctive prefix a length is a minimum. Of two rows that match the same
 * text the first wins, so WorkOS comes before Stripe.
 */ const PROVIDERS = Object.values(PROVIDERS_BY_KIND).flat();
const PROVIDER_FORMATS = PROVIDERS.flatMap((provider)=>[
        ...(provider.original ?? []).map((format)=>({
                provider,
                format,
                isAdded: false
            })),
        ...(provider.formats ?? []).map((format)=>({
                provider,
                format,
                isAdded: true
            }))
    ]);


/***/ }),

/***/ 66680:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ findPersonalData)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82148);
// Finds the owner's listed identifiers, email addresses, private IP addresses, home folders and MAC addresses.


/** Not reserved, but what manuals write in a sample address. */ const SAMPLE_DOMAIN = /^(?:your|my)?-?(?:domain|company)\.(?:com|tld)$/;
const NO_REPLY = /no[_.-]?reply|do[_.-]?not[_.-]?reply/;
/** OpenSSH names its algorithms as mailboxes at these domains. */ const ALGORITHM_DOMAINS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('openssh.com libssh.org');
const FILE_EXTENSIONS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  png jpg jpeg gif svg webp avif ico pdf js mjs cjs ts tsx jsx css scss json yml yaml html txt xml patch tgz gz
  service socket timer target
`);
function isMailbox(address) {
    const [mailbox = '', domain = ''] = address.toLowerCase().split('@');
    if (mailbox === 'git' || NO_REPLY.test(mailbox) || NO_REPLY.test(domain)) return false;
    if ([
        'example',
        'loopback'
    ].includes((0,_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .classifyHost */ .R)(domain)) || SAMPLE_DOMAIN.test(domain)) return false;
    return !ALGORITHM_DOMAINS.has(domain) && !FILE_EXTENSIONS.has(domain.slice(domain.lastIndexOf('.') + 1));
}
const STOCK_ADDRESSES = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('192.168.0.1 192.168.1.1 10.0.0.1');
function isHostAddress(address) {
    const octets = address.split('.');
    const isWellFormed = octets.every((octet)=>Number(octet) <= 255 && String(Number(octet)) === octet);
    if (!isWellFormed || (0,_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .classifyHost */ .R)(address) !== 'private') return false;
    return !STOCK_ADDRESSES.has(address) && !/\.0\.0$|\.255\.255$/.test(address);
}
const STOCK_USERS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  user users username user_name user-name you yourname your_name your-name youruser yourusername your_username
  your-username me myuser myname name example foo test someone someuser runner runneradmin node ubuntu shared public default
  all guest admin administrator root app appuser vscode vagrant linuxbrew circleci travis jenkins ec2-user
`);
function isPersonalHome(path) {
    return !STOCK_USERS.has(path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).toLowerCase());
}
const STOCK_MACS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('aa:bb:cc:dd:ee:ff 00:11:22:33:44:55 11:22:33:44:55:66 01:23:45:67:89:ab 01:02:03:04:05:06');
function isDeviceAddress(address) {
    const folded = address.toLowerCase();
    return new Set(folded.split(':')).size > 1 && !STOCK_MACS.has(folded);
}
const DATA_FORMATS = [
    {
        kind: 'email',
        // Not a URL's user part, and not `host:path` as scp and git write it.
        pattern: /@(?<=(?:^|\\[nrt]|[^\w.+%\\-])(?<head>[a-z\d][\w.+%-]{0,63})@)(?<!:\/\/[^\s/"'<>,]{1,256}@)(?:[a-z\d][a-z\d-]{0,62}\.){1,8}[a-z]{2,24}(?![\w(-]|\.[a-z\d]|:[\w~/])/gi,
        isPersonal: isMailbox
    },
    {
        kind: 'private-ip',
        // An address with a prefix length is a range when it ends in zero, and a host on that range otherwise.
        pattern: /(?:10|172|192)\.\d{1,3}(?<=(?:^|\\[nrt]|[^\w.])(?:10|172|192)\.\d{1,3})(?<![vV]ersion\W{1,4}[\d.]{4,7})\.\d{1,3}\.(?!0\\?\/\d)\d{1,3}(?!\w|\.\d)/g,
        isPersonal: isHostAddress
    },
    {
        kind: 'home-path',
        pattern: /\/(?:Users|home)\/(?<=(?:^|\\[nrt]|file:\/\/|\/mnt\/[a-z]|[\s"'`=:(,;>[|]|\s-[IL])\/\w{4,5}\/)\w(?:[\w.-]{0,62}\w)?/g,
        isPersonal: isPersonalHome
    },
    {
        kind: 'home-path',
        pattern: /:(?<=(?:\\[nrt]|\b)(?<head>[a-z]):)\\{1,4}Users\\{1,4}\w(?:[\w.-]{0,62}\w)?/gi,
        isPersonal: isPersonalHome
    },
    {
        kind: 'mac-address',
        pattern: /:(?<=(?:\\[nrt]|\b)(?<!\b[\da-f]{1,4}:|::)(?<head>[\da-f]{2}):)(?:[\da-f]{2}:){4}[\da-f]{2}(?!\w|:[\da-f:])/gi,
        isPersonal: isDeviceAddress
    }
];
function escapeBytes(text) {
    return Buffer.from(text).toString('hex').replace(/../g, '\\x$&');
}
/** A character in each of its cases and Unicode forms, as UTF-8. */ function matchAnySpelling(character) {
    const upper = character.toUpperCase();
    const lower = upper.toLowerCase();
    // Sigma alone has two small forms.
    const cases = [
        character,
        character.toLowerCase(),
        upper,
        lower,
        ...upper === '\u03a3' ? [
            '\u03c2'
        ] : []
    ];
    const spellings = new Set(cases.flatMap((spelling)=>[
            spelling,
            spelling.normalize('NFD')
        ]));
    return `(?:${[
        ...spellings
    ].map(escapeBytes).join('|')})`;
}
/** A regular expression tries its choices in turn, so a longer list goes into a trie. */ const MAX_CHOICES = 200;
const ASCII = /^[ -~]*$/;
const toEdge = (node, byte)=>node * 256 + (byte >= 0x41 && byte <= 0x5a ? byte | 0x20 : byte);
function buildTrie(words) {
    const edges = new Map();
    const follow = (node, byte)=>(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .getOrCreate */ .Ic)(edges, toEdge(node, byte), ()=>edges.size + 1);
    return {
        edges,
        ends: new Set(words.map((word)=>Buffer.from(word).reduce(follow, 0)))
    };
}
/** The longest word at each offset, without overlaps. */ function* searchTrie({ edges, ends }, bytes) {
    for(let start = 0; edges.size > 0 && start < bytes.length; start++){
        let end = start;
        for(let at = start, node = 0; node !== undefined && at < bytes.length;){
            node = edges.get(toEdge(node, bytes[at++]));
            if (node !== undefined && ends.has(node)) end = at;
        }
        if (end === start) continue;
        yield {
            start,
            end
        };
        start = end - 1;
    }
}
/** `pattern` matches any of those that the trie lacks, the longest first, in text of one character a byte. */ const compileIdentifiers = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((identifiers)=>{
    const listed = identifiers.filter((identifier)=>identifier.trim() !== '');
    const isInTrie = (identifier)=>listed.length > MAX_CHOICES && ASCII.test(identifier);
    const sources = listed.filter((identifier)=>!isInTrie(identifier)).sort((a, b)=>b.length - a.length).map((identifier)=>Array.from(identifier.normalize(), matchAnySpelling).join(''));
    const pattern = sources.length > 0 ? new RegExp(sources.join('|'), 'g') : undefined;
    return {
        pattern,
        trie: buildTrie(listed.filter(isInTrie))
    };
});
/** Owner identifiers first, then each format's matches. Data of different kinds may overlap. */ function findPersonalData(bytes, { privacy, identifiers }) {
    const listed = identifiers.length > 0 ? compileIdentifiers(identifiers) : undefined;
    if (!privacy && !listed) return [];
    const text = bytes.toString('latin1');
    const found = [];
    for (const match of listed?.pattern ? text.matchAll(listed.pattern) : []){
        found.push({
            kind: 'owner-identifier',
            start: match.index,
            end: match.index + match[0].length
        });
    }
    for (const range of listed ? searchTrie(listed.trie, bytes) : [])found.push({
        kind: 'owner-identifier',
        ...range
    });
    for (const { kind, pattern, isPersonal } of privacy ? DATA_FORMATS : []){
        for (const match of text.matchAll(pattern)){
            const start = match.index - (match.groups?.head?.length ?? 0);
            const end = match.index + match[0].length;
            if (isPersonal(text.slice(start, end))) found.push({
                kind,
                start,
                end
            });
        }
    }
    return found;
}


/***/ })

};
;