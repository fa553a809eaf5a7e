"use strict";
exports.id = 948;
exports.ids = [948];
exports.modules = {

/***/ 93116:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ decodeBase64Text),
/* harmony export */   Vf: () => (/* binding */ ESCAPE_KEYWORDS),
/* harmony export */   jH: () => (/* binding */ unescapeWord),
/* harmony export */   mc: () => (/* binding */ nextBase64Text),
/* harmony export */   n0: () => (/* binding */ findEscapedWord),
/* harmony export */   zv: () => (/* binding */ decodeBase64At)
/* harmony export */ });
// Finds and decodes base64, percent-encoding and JSON escapes, and maps decoded offsets back to the file.
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** By byte, one more than its value as a base64 digit, or zero. */ const BASE64_DIGITS = new Uint8Array(256);
for(let digit = 0; digit < ALPHABET.length; digit++)BASE64_DIGITS[ALPHABET.charCodeAt(digit)] = digit + 1;
/** Room for a byte-order mark or an accented letter. */ const MAX_OTHER_BYTES = 3;
function isPrintable(byte) {
    return byte >= 0x20 && byte < 0x7f || byte === 0x0a || byte === 0x0d || byte === 0x09;
}
/** Whether the 16 digits at an offset decode to text that is mostly ASCII. It allocates nothing. */ function startsAsText(bytes, start) {
    let others = 0;
    for(let at = start; at < start + 16 && others <= MAX_OTHER_BYTES; at += 4){
        let bits = 0;
        for(let digit = 0; digit < 4; digit++)bits = bits << 6 | (BASE64_DIGITS[bytes[at + digit] ?? 0] ?? 0) - 1;
        for(let shift = 0; shift <= 16; shift += 8)if (!isPrintable(bits >> shift & 0xff)) others++;
    }
    return others <= MAX_OTHER_BYTES;
}
/** The ASCII text that a value encodes, less a final line end, if it encodes any. */ function decodeBase64Text(value) {
    if (value.length % 4 === 1 || !/^[a-z\d+/]{6,}={0,2}$/i.test(value)) return undefined;
    const bytes = Buffer.from(value, 'base64');
    return bytes.every(isPrintable) ? bytes.toString('latin1').trimEnd() : undefined;
}
/** The shortest token, of 20 characters, takes this many digits. */ const MIN_BASE64 = 27;
const MIN_WRAP_WIDTH = 60;
const MAX_WRAP_WIDTH = 80;
const WRAP = /(?:\r?\n|(?:\\r)?\\n)[ \t]{0,40}/y;
function endOfDigits(bytes, from) {
    let end = from;
    while(end < bytes.length && BASE64_DIGITS[bytes[end]] !== 0)end++;
    return end;
}
/** Where the next long run of digits starts, or -1. Probing backwards leaves most bytes unread. */ function nextLongRun(bytes, digits, from) {
    const last = bytes.length - MIN_BASE64;
    for(let start = from; start <= last;){
        let probe = start + MIN_BASE64 - 1;
        while(probe >= start && digits[bytes[probe]] !== 0)probe--;
        if (probe < start) return start;
        start = probe + 1;
    }
    return -1;
}
/** Where the next such run starts that decodes to text, or -1. */ function nextRun(bytes, from) {
    for(let start = from; (start = nextLongRun(bytes, BASE64_DIGITS, start)) >= 0;){
        // The letter of an escape such as `\n` is a digit too.
        if (start > 0 && bytes[start - 1] === 0x5c) start++;
        if (startsAsText(bytes, start)) return start;
        start = endOfDigits(bytes, start + MIN_BASE64 - 1);
    }
    return -1;
}
/** A run with the lines that continue it, when it is wrapped as `base64` and mail do. */ function findWrappedLines(subject, first) {
    const width = first.end - first.start;
    const lines = [
        first
    ];
    if (width < MIN_WRAP_WIDTH || width > MAX_WRAP_WIDTH || width % 4 !== 0) return lines;
    for(let last = first; last.end - last.start === width;){
        const wrap = subject.match(WRAP, last.end)?.[0];
        if (!wrap) break;
        const start = last.end + wrap.length;
        last = {
            start,
            end: endOfDigits(subject.bytes, start)
        };
        // A word followed by a colon or a space, such as the next YAML key, is not part of the run.
        if (last.end === start || last.end - start > width || subject.matches(/[:_. -]/y, last.end)) break;
        lines.push(last);
    }
    return lines;
}
function decodeLines(subject, lines, width) {
    const toEncodedOffset = (digit)=>(lines[Math.floor(digit / width)]?.start ?? 0) + digit % width;
    return {
        encoding: 'base64',
        bytes: Buffer.from(lines.map(({ start, end })=>subject.text.slice(start, end)).join(''), 'base64'),
        origin: ({ start, end })=>({
                start: toEncodedOffset(Math.floor(start * 4 / 3)),
                end: toEncodedOffset(Math.ceil(end * 4 / 3) - 1) + 1
            })
    };
}
/** The next base64 of text from an offset, and where it ends. */ function nextBase64Text(subject, from) {
    const start = nextRun(subject.bytes, from);
    return start < 0 ? undefined : decodeBase64At(subject, start);
}
/** The base64 that starts at an offset, with the lines that continue it. */ function decodeBase64At(subject, start) {
    const end = endOfDigits(subject.bytes, start);
    const lines = findWrappedLines(subject, {
        start,
        end
    });
    return {
        ...decodeLines(subject, lines, end - start),
        end: lines.at(-1)?.end ?? end
    };
}
/** The escapes that can split a credential or part it from its name. */ const ESCAPE_KEYWORDS = [
    '%3A',
    '%3D',
    '%2F',
    '%2B',
    '%20',
    '%25',
    '%5F',
    '\\/',
    '\\u00'
];
const ESCAPE = /%([\da-f]{2})|\\u00([\da-f]{2})|\\\//gi;
const WORD_START = /(?<=([^\s"'`<>]{0,512}))/y;
const WORD_END = /[^\s"'`<>]*/y;
const MIN_ESCAPED = 24;
/** For each decoded offset, the encoded one. */ function encodedOffsets(encoded, decodedLength) {
    const offsets = new Uint32Array(decodedLength + 1);
    let decoded = 0;
    let at = 0;
    for (const escape of encoded.matchAll(ESCAPE)){
        while(at <= escape.index)offsets[decoded++] = at++;
        at += escape[0].length - 1;
    }
    while(decoded <= decodedLength)offsets[decoded++] = at++;
    return offsets;
}
/** The unbroken text around an escape. */ function findEscapedWord(subject, at) {
    const head = subject.match(WORD_START, at)?.[1] ?? '';
    return {
        start: at - head.length,
        end: at + (subject.match(WORD_END, at)?.[0].length ?? 0)
    };
}
function unescapeWord(subject, word) {
    if (word.end - word.start < MIN_ESCAPED) return undefined;
    const encoded = subject.text.slice(word.start, word.end);
    const decoded = encoded.replace(ESCAPE, (_, percent, unicode)=>String.fromCharCode(parseInt(percent ?? unicode ?? '2f', 16)));
    if (decoded.length === encoded.length) return undefined;
    let offsets;
    const toEncodedOffset = (at)=>word.start + ((offsets ??= encodedOffsets(encoded, decoded.length))[at] ?? 0);
    return {
        encoding: encoded.includes('%') ? 'percent-encoding' : 'JSON escapes',
        bytes: Buffer.from(decoded, 'latin1'),
        origin: ({ start, end })=>({
                start: toEncodedOffset(start),
                end: toEncodedOffset(end)
            })
    };
}


/***/ }),

/***/ 26670:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ classifyName),
/* harmony export */   ET: () => (/* binding */ isCredentialSetting),
/* harmony export */   RX: () => (/* binding */ namesPublicPart),
/* harmony export */   Sv: () => (/* binding */ isCredentialEnvKey),
/* harmony export */   W0: () => (/* binding */ splitName),
/* harmony export */   eh: () => (/* binding */ isSecretName),
/* harmony export */   jZ: () => (/* binding */ mayBeCredentialName),
/* harmony export */   pt: () => (/* binding */ isCredentialIdentifier),
/* harmony export */   t1: () => (/* binding */ isPasswordName)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);
// Whether a name is a credential's. `classifyName` is the common answer; each function after it widens or narrows that
// answer for one kind of name: a setting, an env file's key, a variable in code.

/** Keys that look something up, or that are published. */ const NOT_SECRET_KEY = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  object s3 cache partition sort primary idempotency idempotence public pub publishable site website foreign unique row range
  shard routing lookup index map dedup dedupe deduplication group grouping bucket blob file path item entry
  record resource asset image message translation i18n locale label query host gpg pgp fingerprint verify
  verification vapid websocket instrumentation project issue flag feature config property field column node parent
  content document doc meta state event lock restore start end next last first this self data captcha recaptcha hcaptcha turnstile
`);
/** Tokens that mark a position or a request, or that stand for something other than access. */ const NOT_SECRET_TOKEN = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  page paging pagination next previous prev continuation cursor resume sync delta request change
  idempotency cancellation lock key public search
`);
const ANTI_FORGERY = /[cx]srf|forgery|synchronizer|authenticity|request.?verification/i;
/** Keys that open something. Their names are also written as one word. */ const OPENING_KEY = /(?:api|app|access|secret|private|auth|master|licen[cs]e|subscription|signing|encryption)key$/;
const PASSWORD = /(?:password|passwd|pwd|passphrase)$/;
/** `DB_PASS` and `mqttPass` are passwords; `firstPass` and `bypass` are not. */ const SHORT_FOR_PASSWORD = /(?:^|\w[_.-]|db|smtp|admin|user|require|store|key)pass$/i;
const CAMEL_CASE_PASS = /[a-z](?<![fF]irst|[sS]econd|[lL]ast|[fF]inal|[nN]ext|[rR]ender|[sS]ingle|[mM]ulti)Pass$/;
/** A product's name, which only looks like a password's. */ const PASSWORD_MANAGER = /(?:^|[_.-])(?:one|1)_?password$/i;
/** These can only send events, and are in the page of every site that uses them. */ const ANALYTICS_KEY = /(?:segment_?(?:write|api)_?key|mixpanel_?(?:project_?)?token)$/i;
/** It only names the app, and is in the manifest of every copy. */ const ANDROID_BACKUP_KEY = 'com.google.android.backup.api_key';
const HASHED = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('hashed encrypted crypted sealed md5 sha1 sha256 sha512');
/** What may follow the credential's word without changing what the name means. */ const STAGE = /^(?:\d+|v|prod|production|live|staging|dev)$/;
/** A last word that makes the name a fact about a credential, as in `TOKEN_HEADER`. */ const DESCRIBES_CREDENTIAL = /^(?:name|prefix|header|type|algorithm|issuer|audience|path|file|arn)s?$/;
/** A first word that makes the name a switch, as in `USE_API_KEY` and `hasPassword`. */ const SWITCH_WORDS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('no use skip allow require enable disable has is');
const PUBLISHED_KEY = /(?:(?<!c)anon|publishable|public)[_-]?(?:api[_-]?)?key|site[_-]?key/i;
function splitName(name) {
    const words = name.match(/[A-Z]?[a-z]+\d{0,4}|[A-Z]{1,80}(?![a-z])\d{0,4}|\d+/g) ?? [];
    return words.map((word)=>word.toLowerCase());
}
/** Undefined unless the name is a credential's. */ function classifyName(name) {
    const words = splitName(name.replace(/\d{1,4}$/, ''));
    while(STAGE.test(words.at(-1) ?? ''))words.pop();
    const [last = '', previous = '', third = ''] = words.toReversed();
    if (words.some((word)=>HASHED.has(word)) || third === 'public' && last === 'key') return undefined;
    if (PASSWORD_MANAGER.test(name) || ANALYTICS_KEY.test(name) || name === ANDROID_BACKUP_KEY) return undefined;
    if (PASSWORD.test(last) || SHORT_FOR_PASSWORD.test(name) || CAMEL_CASE_PASS.test(name)) return 'password';
    if (last === 'auth') return 'login';
    if (last.endsWith('token')) {
        const qualifier = last.slice(0, -'token'.length) || previous;
        return NOT_SECRET_TOKEN.has(qualifier) || ANTI_FORGERY.test(name) ? undefined : 'secret';
    }
    if (last === 'key' && !OPENING_KEY.test(previous + last)) {
        if (previous.length < 2 || NOT_SECRET_KEY.has(previous)) return undefined;
        return name === name.toUpperCase() ? 'secret' : 'key';
    }
    const isSecret = /(?:secret|credentials?)$/.test(last) || OPENING_KEY.test(previous + last);
    return isSecret || `${third} ${previous} ${last}` === 'secret key base' ? 'secret' : undefined;
}
/** The detector of `curl -u` gives its values the name `curl`. */ function isPasswordName(name) {
    return classifyName(name) === 'password' || name === 'curl';
}
/** Whether a credential's name says more than "key" or "token". `Basic` and `auth` stand before a login. */ function isSecretName(name) {
    return isPasswordName(name) || /secret|private|signing|encryption|master|credential|hmac|jwt\w{0,16}.?key|^basic$|auth$/i.test(name);
}
/** Whether a name is a switch's, a published key's or a fact's about a credential, whatever other words it has. */ function onlyRefersToCredential(name) {
    const words = splitName(name);
    // `NO_REPLY_PASSWORD` is a mailbox's.
    const isSwitch = SWITCH_WORDS.has(words[0] ?? '') && words[1] !== 'reply';
    return isSwitch || DESCRIBES_CREDENTIAL.test(words.at(-1) ?? '') || PUBLISHED_KEY.test(name);
}
const PUBLIC_PART = /^(?:ids?|uu?id|user(?:name)?|login|name|host|ur[il]|namespace|account|tenant|project|bucket|crt|cert(?:ificate)?|ca|pub|fingerprint|thumbprint|hosts|sha\d*|hash|checksum|digest|version|salt)$/;
/** Whether a name is that of something which is kept with secrets and is none: a user, an id, a certificate. */ function namesPublicPart(name) {
    const words = splitName(name);
    return PUBLIC_PART.test(words.at(-1) ?? '') || words.includes('public') || onlyRefersToCredential(name);
}
/** For a variable, header, flag or URL parameter in a tool's settings, where even a bare `key` is a credential. */ function isCredentialSetting(name) {
    const kind = classifyName(name);
    const isCredential = kind !== undefined && kind !== 'login' || /^key$|(?:^|[_-])(?:authorization|pat)$/i.test(name);
    // A Confluence space's key is its short name.
    return isCredential && !onlyRefersToCredential(name) && !/space[_-]?key$/i.test(name);
}
/** For a key of an env file. Such files are made for secrets, so the word may be anywhere, as in `TOKEN_GITHUB`. */ function isCredentialEnvKey(name) {
    const hasWord = /(?:^|_)(?:secret|password|token|key)(?:_|$)/i.test(name);
    return hasWord ? !onlyRefersToCredential(name) : isCredentialSetting(name);
}
/** For a variable or a field in code, where `key` is a map's, `pwd` is a folder and `secretId` names a stored secret. */ function isCredentialIdentifier(name) {
    const hasWord = /(?:passw(?:or)?d|passphrase|secret)(?!s?_?ids?$)|^authorization$/i.test(name);
    const isSecret = hasWord || classifyName(name) === 'secret' && !/(?:max|progress)_?token$/i.test(name);
    return isSecret && !onlyRefersToCredential(name);
}
/** For deciding what to mask, where a wrong yes does no harm. */ function mayBeCredentialName(name) {
    return /key|token|secret|passw|credential|auth/i.test(name) || isCredentialSetting(name);
}


/***/ }),

/***/ 31192:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  th: () => (/* binding */ STRICTNESS),
  Bl: () => (/* binding */ isFiller),
  LQ: () => (/* binding */ looksHandmade),
  HX: () => (/* binding */ looksLikeSyllables),
  EZ: () => (/* binding */ looksRandom),
  ly: () => (/* binding */ shannonEntropy)
});

;// CONCATENATED MODULE: ./build/knowledge/credentials/letter-pairs.js
// Written by scripts/train-letter-pairs.js.
/** A row for each letter; in it, the surprise of the word's end and then of a to z, as half bits in base 36. */ const LETTER_PAIRS = [
    'w7a788acc8eca9a97f879abbifc',
    '7ka88ifbhbfc796eal686bcegcc',
    '87feh5lek6bf5gf7gq99c7oknbm',
    '96jbi6mo67d99ig5ijad7almoec',
    '47ghd4hik6khdhb7gmbbg9hildg',
    '5be98dccgcfcaa6hcf679fcgafe',
    '77ihg68hn4qm9le6oq9bb8jikcj',
    '49fii4hcb7rkad89fn9ad8kmohk',
    '55iik4mke7nkbdc6jk9e8cmjqdj',
    '8ac8a8aailkd9957cga87haighb',
    '66jmd3mkm6mikdb9jhk6cahfmmj',
    '57hcf5gej7pm7jc6gmb979hfpdk',
    '76fgb4ffj5ti7ed7gokba9ekq9l',
    '75ahd4jhs6oicbh76smchampmfj',
    '58j876d7h7medfc9glh86bditcg',
    '7eba8fddkdfd984d9n59a9aaijb',
    '86ifg6gkd8si7ig5an5b9aimmfk',
    'akhhkkkkigkkihkhhkfkk0kfkkk',
    '56hcc4eck6uedbc7gjba8aefocd',
    '49l9g6fic7ldcfg99jh85afiicf',
    '57neh5hk95ridff8fv8aa9khmai',
    '8aaac8bciabd786f9s677mgiheb',
    '94jhh3mcl6qkehd7kqcfgclkqai',
    '64hif5nh96pifp87fp89iepfi8e',
    '5ai8h7gkg7nnkcid4ljd4gnnlel',
    '2ad9haddiafeb9997oc9behaqkf',
    '75fdc4ldi6iedd89cjhdd8fap8d'
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/randomness.js
// Tells random values from words. A value's cost in bits as a random draw is compared with its cost as words and
// numbers, which a table of letter pairs gives. Shannon entropy cannot do this: short keys and long names score alike.

/** Only this many characters are scored: more would not change the result, and a value may be megabytes long. */ const SAMPLE = 256;
const MAX_ABBREVIATION = 6;
const PIECE = /[A-Z]?[a-z]+|[A-Z]{1,256}(?![a-z])|\d+|[^]/g;
/** As licence keys and app passwords are written. */ const EVEN_GROUPS = /^(?:(?:\w{4}-){3,16}\w{4}|(?:\w{5}-){3,16}\w{5}|(?:\w{6}-){2,16}\w{6})$/;
const HEX = /^(?:[\da-f_.-]+|[\dA-F_.-]+)$/;
/** What each piece of an identifier costs in bits, besides its letters. */ const BITS = {
    stockWord: 6,
    word: 1,
    number: 3,
    digit: 4,
    separator: 2,
    symbol: 8.5,
    abbreviated: 5.5
};
/** Placeholders use these words far more often than their letter pairs suggest, so each has a low fixed cost. */ const STOCK_WORDS = 'password secret token key access api your here goes change replace insert with this super secure admin test fake dummy sample example placeholder';
const STOCK_WORD = new RegExp([
    STOCK_WORDS,
    STOCK_WORDS.toUpperCase(),
    STOCK_WORDS.replace(/\b\w/g, (initial)=>initial.toUpperCase())
].join(' ').replaceAll(' ', '|'));
function bitsAsWord(word) {
    let halfBits = 0;
    let previous = 0;
    for(let at = 0; at <= word.length; at++){
        const letter = at < word.length ? word.charCodeAt(at) & 0x1f : 0;
        halfBits += parseInt(LETTER_PAIRS[previous]?.[letter] ?? 'z', 36);
        previous = letter;
    }
    return halfBits / 2;
}
function bitsAsPiece(piece) {
    if (/[a-z]/i.test(piece)) return BITS.word + bitsAsWord(piece);
    return /\d/.test(piece) ? BITS.number + BITS.digit * piece.length : BITS.symbol;
}
function bitsAsSegment(segment, mayAbbreviate) {
    const between = segment.split(STOCK_WORD);
    const pieces = between.flatMap((part)=>part.match(PIECE) ?? []);
    const bits = pieces.reduce((sum, piece)=>sum + bitsAsPiece(piece), BITS.stockWord * (between.length - 1));
    return mayAbbreviate && segment.length <= MAX_ABBREVIATION ? Math.min(bits, BITS.abbreviated * segment.length) : bits;
}
function bitsAsLanguage(value) {
    const segments = value.split(/[-_./: ]/);
    // Names in one case are often strings of abbreviations, which no table of letter pairs predicts: `mkv-vp9-ac3`.
    const mayAbbreviate = /^(?:[a-z\d_./: -]+|[A-Z\d_./: -]+)$/.test(value);
    const separators = BITS.separator * (segments.length - 1);
    return segments.reduce((sum, segment)=>sum + bitsAsSegment(segment, mayAbbreviate), separators);
}
/** The size of the smallest usual alphabet that the value could have been drawn from. */ function alphabetSize(value) {
    const size = (/[a-z]/.test(value) ? 26 : 0) + (/[A-Z]/.test(value) ? 26 : 0) + (/\d/.test(value) ? 10 : 0);
    if (/[^\w+/=.-]/.test(value)) return Math.max(size + 24, 60);
    // Generators do not draw from capitals alone, nor mix separators into letters of one case.
    if (/^[A-Z]+$/.test(value)) return 32;
    return /[^a-z\d]/i.test(value) ? 64 : size;
}
/**
 * How many bits likelier the value is as a uniform draw than as words and numbers. Being a likelihood ratio, it falls
 * below -n for a true draw about once in 2^n at most, whatever the length or alphabet. Hex spells no words.
 */ function scoreRandomness(written) {
    if (HEX.test(written)) return /[a-f]/i.test(written) ? Infinity : -Infinity;
    const value = (EVEN_GROUPS.test(written) ? written.replaceAll('-', '') : written).replace(/(.)\1{3,}/g, '$1');
    return bitsAsLanguage(value) - value.length * Math.log2(alphabetSize(value));
}
/** The share of characters in runs (`xxxx`, `abc`, `4321`, `a1b2c3d4`) or in a repeat of something earlier. */ function fillerShare(value) {
    const filler = new Uint8Array(value.length);
    const folded = value.toLowerCase();
    const step = (at, stride)=>folded.charCodeAt(at) - folded.charCodeAt(at - stride);
    const continuesRun = (at, stride)=>Math.abs(step(at, stride)) <= 1 && step(at, stride) === step(at - stride, stride);
    for(let at = 2; at < value.length; at++){
        if (continuesRun(at, 1)) filler.fill(1, at - 2, at + 1);
        else if (continuesRun(at, 2) && continuesRun(at - 1, 2)) filler.fill(1, at - 5, at + 1);
        else if (at > 4 && value.indexOf(value.slice(at - 4, at + 1)) < at - 4) filler.fill(1, at - 4, at + 1);
    }
    return filler.reduce((sum, flag)=>sum + flag, 0) / value.length;
}
/** Vendors mark their documented keys with the word; people blank part of a real one with x's or dots. */ const EXAMPLE_MARK = /EXAMPLE|x{8}|X{8}|\*{4}|\.{3}/;
function isFiller(value) {
    const sample = value.slice(0, SAMPLE);
    return EXAMPLE_MARK.test(value) || fillerShare(sample) > 0.55;
}
const COUNTING = /01234\d|12345\d|23456\d|34567\d|45678\d|987654|abcdefg|a1b2c3/i;
const TELLING_WORD = /[Pp][a@4][s$5]{2}[Ww][o0]rd|[Ee]xample|[Dd]ummy|[Ss]ample|DUMMY|SAMPLE|(?<![a-zA-Z])(?:[Ff]ake|FAKE|[Mm]ock|MOCK)/;
const MIN_ALTERNATING = 24;
/** Whoever makes up a token switches between capitals, small letters and digits far more often than chance does. */ function alternates(run) {
    if (run.length < MIN_ALTERNATING) return false;
    const repeats = run.length - (run.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0);
    return repeats < run.length / 13;
}
/** Whether a random-looking value shows signs of being typed by hand. Fewer than 1 random value in 1,000 does. */ function looksHandmade(value) {
    const sample = value.slice(0, SAMPLE);
    return COUNTING.test(sample) || TELLING_WORD.test(sample) || sample.split(/[^a-z\d]/i).some(alternates);
}
/** The score, in bits, that a value needs to look random. A context that suggests a secret needs less. */ const STRICTNESS = {
    /** After a provider's own prefix, only plain words are dismissed. */ low: -9,
    medium: -3,
    high: 3,
    highest: 10
};
function looksRandom(value, strictness) {
    return scoreRandomness(value.slice(0, SAMPLE)) >= strictness && !isFiller(value);
}
/** Each is passed by 9 in 10 of pwgen's passwords, and by at most 1 in 10 names in code. */ const SYLLABLES = {
    letters: 16,
    bitsPerLetter: 4.6,
    vowelShare: 0.45,
    vowelPairShare: 0.15
};
/** Generators such as pwgen string syllables together. Those are too regular to be a uniform draw, and spell no words. */ function looksLikeSyllables(value) {
    const letters = value.slice(0, SAMPLE).replace(/[^a-z]/gi, '');
    if (letters.length < SYLLABLES.letters || /[-_./: ]|[b-df-hj-np-tv-z]{4}/i.test(value) || isFiller(value)) return false;
    const share = (pattern)=>(letters.match(pattern)?.length ?? 0) / letters.length;
    return share(/[aeiou]/gi) >= SYLLABLES.vowelShare && share(/[aeiou](?:[aeiou]|h(?![aeiou]))/gi) >= SYLLABLES.vowelPairShare && bitsAsWord(letters) >= SYLLABLES.bitsPerLetter * letters.length;
}
/** Shannon entropy, in bits a character. */ function shannonEntropy(value) {
    const counts = new Map();
    for (const character of value)counts.set(character, (counts.get(character) ?? 0) + 1);
    let bits = 0;
    for (const count of counts.values())bits -= count / value.length * Math.log2(count / value.length);
    return bits;
}


/***/ }),

/***/ 84374:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ isReference),
/* harmony export */   Cq: () => (/* binding */ MIN_SECRET),
/* harmony export */   Lu: () => (/* binding */ isGeneratedPassword),
/* harmony export */   M4: () => (/* binding */ isChosenPassword),
/* harmony export */   WG: () => (/* binding */ isStandIn),
/* harmony export */   Xw: () => (/* binding */ isPlaceholderPassword),
/* harmony export */   Zq: () => (/* binding */ MIN_PASSWORD),
/* harmony export */   _Z: () => (/* binding */ isShortRandom),
/* harmony export */   _s: () => (/* binding */ STOCK_PASSWORDS),
/* harmony export */   bJ: () => (/* binding */ isPublicValue),
/* harmony export */   kk: () => (/* binding */ UUID),
/* harmony export */   mv: () => (/* binding */ MIN_CHOSEN_PASSWORD),
/* harmony export */   pg: () => (/* binding */ countCharacterClasses),
/* harmony export */   w2: () => (/* binding */ isSecretValue),
/* harmony export */   zh: () => (/* binding */ isCiphertext)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79047);
/* harmony import */ var _encodings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93116);
/* harmony import */ var _randomness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31192);
// Whether a value is a secret, or only looks like one: a reference, a placeholder, ciphertext or a public key.



const MIN_PASSWORD = 12;
/** For one that is known by the login that it belongs to. */ const MIN_CHOSEN_PASSWORD = 6;
const MIN_SHORT_RANDOM = 10;
/** Below this length a value may be weaker than it looks, so its hash is never published. */ const MIN_SECRET = 20;
const MIN_HEX = 32;
/** Longer than any token: a document, an image or a certificate chain. */ const MAX_VALUE = 4096;
/** Any but the separators that names have too. */ const SYMBOL = /[^\w./:-]/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** How GnuPG and Xcode write the SHA-1 that names a key or a repository. */ const FINGERPRINT = /^[\dA-F]{40}$/;
const CIPHERTEXT_FORMATS = [
    /^[A-Z]{2,8}[[(](?:[^]{16,}[\])]$|(?<=ENC[[(]))/,
    /^\{?(?:enc(?:rypted)?|cipher(?:text)?|sealed|locked|kms|vault:v\d{1,3}|aes[\w-]{0,12})[:}]/i,
    /^\$ANSIBLE_VAULT|^\{AQAAAB[\w+/=]{20}/,
    /^[\w+/=]{16,4096}--[\w+/=]{16}--[\w+/=]{24}$/,
    /^eyJ[\w-]{16,512}\.[\w-]{0,1024}\.[\w-]{16,24}\.[\w-]{1,4096}\.[\w-]{16,}$/,
    // A fixed first few bytes, in base64:
    /^(?:U2FsdGVkX1|YWdlLWVuY3J5cHRpb24|eyJpdiI6)/,
    /^(?:gAAAAA|CfDJ8|AQAAANCMnd8|AQIAA\w{3}AAAApAAA)/,
    /^(?:AQIC|Ci[QU]A[\w+/]{76}|Ag[\w+/]{680})/
];
/** Whether a value has the structure of something that a tool encrypted. */ function isCiphertext(value) {
    return CIPHERTEXT_FORMATS.some((structure)=>structure.test(value));
}
const PUBLIC_VALUES = [
    /^(?:pk_(?:live|test|prod)_|pk\.|pub(?:lic)?[_-]|[a-z]{2,8}_(?:publishable|public)_|phc_)/,
    /^pub[\da-f]{32}$|^(?:appl|goog|amzn)_[a-zA-Z]{27}$/,
    /^RW[Q-T][\w+/]{53}$|^dW50cnVzdGVkIGNvbW1lbnQ6IG1pbmlzaWduIHB1Ymxp/,
    /^(?:0x)?(?:0[23][\da-f]{64}|04[\da-f]{128})$/i,
    /^A(?:ROA|IDA|GPA|IPA|NPA|NVA)[A-Z\d]{16,17}$/,
    /\.apps\.googleusercontent\.com$/,
    /^(?:AAAA[BC]3NzaC1|AAAAE2VjZHNh|age1|ssh-)/,
    /^(?:MI[IG][\w+/]{1,3}(?:ANBgkqhkiG9w0BAQEFAAO|MA0GCSqGSIb3DQEBAQUAA4)|MFkwEwYHKoZI|MFwwDQYJKoZI|MCowBQYDK2V)/,
    /^MII[\w+/]{3}CCA/,
    /^(?:Eby8vdM02xNO|C2y6yDjf5\/R\+)/,
    /^sk_test_(?:BQokikJO|4eC39HqL)/,
    /^AIzaSy(?:DdI0hCZt|DaGmWKa4|B41DRUbK|AO_FJ2Sl)/,
    /^6LeIxAcTAAAAA|^(?:0x)?(?:ac0974bec39a|59c6995e998f)/,
    /^(?:0x)?(?:5de4111afa1a|7c852118294e|47e179ec1974|8b3a350cf5c3|92db14e403b8|4f3edf983ac6|c87509a1c067)/,
    /^(?:Q3AM3UQ867|zuf\+tfteSl)/,
    /^JBSWY3DPEHPK3PXP/,
    /^0x[\da-f]{40}$/i
];
/** Whether a value is published by design, or is a well-known sample. */ function isPublicValue(value) {
    return PUBLIC_VALUES.some((pattern)=>pattern.test(value));
}
const REFERENCES = [
    /^(?:\$\{.*\}|\$\(.*\)|\{\{.*\}\}|<%.*%>|%\(\w+\)s)$/,
    /^(?:<[\w .:|-]+>|\[[\w .:-]+\]|\{[\w .:[\]'"()-]*\}|%{1,2}[\w.]+%{1,2}|__\w+__|@[\w.]+@|\$[A-Z_][A-Z\d_]*|%[sdv])$/,
    /[$#]\{[a-z_][\w.]{2,64}[}([:]|\{\{[.$]?[a-z_][\w.]{2,64}(?:[}(|]|$)|\$\([a-z_]{3,64}(?:\)|$)|\$env:/i,
    /^[\w.:/-]{0,64}\{[a-z_][a-z\d_.]{2,64}\(.{0,128}\)[\w.:[\]]{0,32}\}[\w.:/-]{0,64}$/,
    /^\$[a-z_]{3,32}(?:\[\w{1,32}\]|->\w{1,32})?[:@/]\$[a-z_]{3}|^\$[a-z_]{3,32}(?:\[\w{1,32}\]|->\w{1,32})$/i
];
/** A variable, a template's slot or a command, in place of a value. */ function isReference(value) {
    return REFERENCES.some((pattern)=>pattern.test(value));
}
/** The passwords that software and tutorials come with. */ const STOCK_PASSWORDS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSet */ .dD)(`
  password passwd pass secret token admin root user test example sample default changeme postgres mysql redis
`);
/** The other words from which people make up a placeholder, as in `my-db-password`. */ const PLACEHOLDER_WORDS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSet */ .dD)(`
  my your the some a an new old super very top strong d1fficult secure real actual db database name guest dev demo dummy
  fake proxy app api access auth personal oauth basic encoded word phrase p pw pwd key credential credentials change me it
  this goes here placeholder redacted hidden masked filtered foo bar baz mongo
`);
const PLACEHOLDER = new RegExp(`^(?:${[
    ...STOCK_PASSWORDS,
    ...PLACEHOLDER_WORDS
].join('|')}|x{1,16}|y{1,16}){1,5}$`);
/** Whether a password is what documentation writes in place of one, also when it is spelt like `P@ssw0rd1!`. */ function isPlaceholderPassword(password) {
    const plain = password.toLowerCase().replace(/[\d!?.#]{1,12}$/, '');
    const letters = plain.replace(/[@4]/g, 'a').replace(/[$5]/g, 's').replaceAll('0', 'o').replaceAll('3', 'e');
    return plain === '' ? (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .isFiller */ .Bl)(password) : PLACEHOLDER.test(letters.replace(/[_-]/g, ''));
}
const NOT_SECRETS = [
    /^(?:[a-z][a-z\d+.-]{1,24}:\/\/|(?:arn|urn|data|file|classpath|vault|mailto):|projects\/)/i,
    /^(?:\.{1,2}\/|~\/|[A-Z]:\\\\?[A-Za-z]{3}|\/(?:Users|[a-z][a-z_.-]{2,24})\/[a-z.][a-z_.-]{2})/,
    /\.(?:pem|key|crt|cer|der|pub|p8|p12|pfx|jks|json|ya?ml|txt|html?|png|jpe?g|svg|css|js|com|net|org)$/,
    /^(?:\${1,2}(?:2[abxy]?|[156y7]|apr1|argon2\w{1,2}|scrypt|pbkdf2[\w-]{0,8}|sha1|[PHS])\$|(?:pbkdf2|bcrypt|argon2|scrypt)\w{0,8}[$:])/,
    /^(?:\{\w{3,12}\}|(?:sha|md|blake)\d{1,3}[:$=-]|SCRAM-SHA|\*[\dA-F]{40}$)/i,
    /^(?:\\"){2}/,
    /^ ?\+.*\+ ?$|^\.[a-z]{4,16}\(|^[,)][\w.]{1,32}[(:=].*[,(:=] ?$/,
    /^ ?[+,] ?[\w$.]{1,32}\)[;,}]|[,;][a-z]{1,2}=[\w$].{0,40}[,;][a-z]{1,2}=[\w$]/i,
    /^[\d.:]+\/(?:tcp|udp)$/,
    /\\(?:e|033|x1b)\[\d|\\u(?!00[0-7])[\da-f]{4}/i,
    /^\d{0,2}\*\d{0,3}[A-Z][A-Z\d-]{2,40}$/,
    /^![01][,}]/,
    /^(?:sample|example|fake|dummy|mock)[_-]/i,
    /^(?:[\da-f]{2}:){7,}[\da-f]{2}$/i,
    /\[\^?(?:a-z|A-Z|0-9)|\(\?[:=!<]|\\[dsw][+*{]|(?:\\[xu][\da-fA-F]{2,4}){2}/,
    /\\\([\w\\|]{2,80}\\\)/
];
function countCharacterClasses(value) {
    return [
        /[a-z]/,
        /[A-Z]/,
        /\d/,
        /[^a-z\d]/i
    ].filter((kind)=>kind.test(value)).length;
}
/** A value this long and varied is held to a lower strictness. */ function isDense(value) {
    const bits = (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .shannonEntropy */ .ly)(value.slice(0, 256));
    return value.length >= 24 && bits >= 4.3 || value.length >= 40 && bits >= 3.5;
}
function isRandomSecret(value) {
    const digits = value.replace(/^0x|-/g, '');
    if (/^[\da-f]+$/i.test(digits)) return digits.length >= MIN_HEX && (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .EZ)(digits.toLowerCase(), _randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .STRICTNESS */ .th.high);
    return value.length >= MIN_SECRET && (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .EZ)(value, isDense(value) ? _randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .STRICTNESS */ .th.medium : _randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .STRICTNESS */ .th.high);
}
/** An unknown vendor's token is often a few words and then the random part. */ function endsInRandomPart(value) {
    const tail = /^(?:[a-z]{1,16}\d?[_:-]){1,6}([a-z\d]{20,})$/i.exec(value)?.[1];
    return tail !== undefined && isRandomSecret(tail);
}
function isRandomPassword(value) {
    if (value.length < MIN_PASSWORD) return false;
    // A short draw of letters and digits often holds no digit.
    if (countCharacterClasses(value) < 3) return /^(?=.*[a-z])(?=.*[A-Z])/.test(value) && (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .EZ)(value, _randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .STRICTNESS */ .th.highest);
    return (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .EZ)(value, /\d/.test(value) && SYMBOL.test(value) ? _randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .STRICTNESS */ .th.low : _randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .STRICTNESS */ .th.medium);
}
/** WordPress draws its keys from every printable character. */ function isRandomWithSpaces(value) {
    return value.length >= 40 && value.split(' ').length <= value.length / 12 && (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .EZ)(value, _randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .STRICTNESS */ .th.highest);
}
function isSomethingElse(value) {
    if (/[^ -~]/.test(value) || isReference(value) || isCiphertext(value) || isPublicValue(value)) return true;
    return NOT_SECRETS.some((pattern)=>pattern.test(value));
}
function isPlainSecret(value, kind) {
    if (isSomethingElse(value)) return false;
    if (value.includes(' ')) return isRandomWithSpaces(value);
    if (kind === 'key' && (UUID.test(value) || FINGERPRINT.test(value))) return false;
    if ((kind === 'password' || kind === 'login') && value.length < MIN_SECRET) return isRandomPassword(value);
    if (kind === 'password' && SYMBOL.test(value)) return isRandomPassword(value);
    return isRandomSecret(value) || endsInRandomPart(value);
}
function holdsSecret(decoded) {
    if (decoded.startsWith('-----BEGIN')) return false;
    // Kubernetes encodes a value once more, whatever it was.
    const inner = (0,_encodings_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeBase64Text */ .BB)(decoded);
    if (inner !== undefined) return holdsSecret(inner);
    if (isPlainSecret(decoded, 'password')) return true;
    return (decoded.match(/[\w+/-]{20,}/g) ?? []).some((part)=>!(0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .isFiller */ .Bl)(decoded) && isPlainSecret(part, 'secret'));
}
/** Whether a value is a secret, given that it is assigned to a credential's name. Base64 of text is decoded first. */ function isSecretValue(value, kind) {
    if (value.length > MAX_VALUE || isCiphertext(value) || isPublicValue(value)) return false;
    const decoded = (0,_encodings_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeBase64Text */ .BB)(value);
    if (kind === 'login') return decoded?.includes(':') === true && holdsSecret(decoded.replace(/^[^:]*:/, ''));
    return decoded === undefined ? isPlainSecret(value, kind) : holdsSecret(decoded);
}
/** A slot for a value: a constant's or member's name, a variable, anything in brackets, a format, or only symbols. */ const SLOT = /^[a-z]+(?:\.[a-z][A-Za-z_]*)+$|^[A-Z]+(?:_[A-Z\d]+)+$|^[$:%][a-zA-Z_][\w.]*$|^[{<[(].*[}>\])]$|^[^a-zA-Z\d]+$|%[sdv]\b|\{\w{0,64}\}/;
/** Whether a value in a password's place only stands in for one. */ function isStandIn(password) {
    return password.length <= 3 || SLOT.test(password) || isPlaceholderPassword(password) || (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .isFiller */ .Bl)(password);
}
/** Whether a value is random enough for a place where nothing but a password stands. */ function isShortRandom(password) {
    return password.length >= MIN_SHORT_RANDOM && !isPlaceholderPassword(password) && (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .EZ)(password, _randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .STRICTNESS */ .th.high);
}
/** What settings and code put under a password's name, besides passwords. */ const NOT_PASSWORDS = [
    /^[a-z_]\w*(?:(?:\.|::|->)[a-z_*]\w*)+$|[(){}[\]<>|\\`"' ]/i,
    /^[$%*!&~/-]|\$[A-Z_]{4}|^#+\w+#+$|^[a-z_-]+=./,
    /change|replace|your|example|sample|placeholder|todo|dummy|fake|here$|xxx|base64|redacted|notused|unused|wrong|invalid/i,
    /^[\w.-]+:\d{2,5}(?:\/\w*)?$|@[\w-]+\.[a-z]{2}|^[\w.-]+(?:\/[\w.:-]+)+$/i,
    /^(?:true|false|null|none|undefined|required|optional|string|hidden|prompt|enabled|disabled|scram-sha-\d+|0x[\da-f]+)$/i
];
/** Whether a value could be a password that a person chose. It takes more than that to report one. */ function isChosenPassword(value) {
    if (value.length < MIN_CHOSEN_PASSWORD || value.length > 4 * MIN_SECRET) return false;
    return !NOT_PASSWORDS.some((pattern)=>pattern.test(value)) && !isStandIn(value) && !isSomethingElse(value);
}
/** As Google and others issue them for mail programs: sixteen small letters, which may be in fours. */ const APP_PASSWORD = /^(?:[a-z]{16}|[a-z]{4}(?: [a-z]{4}){3})$/;
/** Small letters mixed with digits. A word with a number after it is none, and hex of this length is an id. */ const ONE_CASE_DRAW = /^(?=.*[g-z])(?=.*[a-z]\d+[a-z])[a-z\d]{14,19}$/;
/** Whether a program made a password: at random, however short, or of syllables. */ function isGeneratedPassword(value) {
    if (value.length >= MIN_PASSWORD && isSecretValue(value, 'password')) return true;
    if (APP_PASSWORD.test(value) && (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .EZ)(value.replaceAll(' ', ''), _randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .STRICTNESS */ .th.high)) return true;
    const isShort = value.length < MIN_PASSWORD ? countCharacterClasses(value) >= 3 : ONE_CASE_DRAW.test(value);
    return isChosenPassword(value) && (isShort && isShortRandom(value) || (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeSyllables */ .HX)(value));
}


/***/ }),

/***/ 82148:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ classifyHost),
/* harmony export */   Th: () => (/* binding */ isRemoteHost),
/* harmony export */   YY: () => (/* binding */ isThisMachine),
/* harmony export */   oc: () => (/* binding */ looksLikeHost)
/* harmony export */ });
// Where a host name or address leads. Every rule that asks whether a host is local, private or an example asks here.
/**
 * - `loopback`: `localhost` and the names under it (RFC 6761), 127.0.0.0/8 and `::1`.
 * - `unspecified`: `0.0.0.0` and `::`. A server that binds to one listens on every interface; a client reaches itself.
 * - `container-host`: the name by which a Docker or Podman container reaches the machine that it runs on.
 * - `single-label`: a name with no dot, such as a Compose service's.
 * - `private`: an address of RFC 1918, or a name under `.internal` or `.local`.
 * - `example`: a name that is reserved for documentation and tests (RFC 2606), or is used like one.
 */ /** The first row that fits gives the kind. */ const HOST_KINDS = [
    [
        'loopback',
        /(?:^|\.)localhost$|^127(?:\.\d{1,3}){1,3}$|^\[::1\]$/
    ],
    [
        'unspecified',
        /^(?:0\.0\.0\.0|\[::\])$/
    ],
    [
        'container-host',
        /^(?:host|gateway)\.(?:docker|containers)\.internal$/
    ],
    [
        'single-label',
        /^[^.[]*$/
    ],
    [
        'private',
        /^(?:10\.\d{1,3}|172\.(?:1[6-9]|2\d|3[01])|192\.168)\.\d{1,3}\.\d{1,3}$|\.(?:internal|local)$/
    ],
    [
        'example',
        /(?:^|\.)example(?:\.[a-z]{2,3}){0,2}$|\.(?:test|invalid|localdomain)$/
    ]
];
const HOST = /^(?:\[[^\]]*\]|[^:]*)/;
/** Not reserved, but what manuals write in a sample URL. */ const SAMPLE_DOMAIN = /\.tld$|^(?:host|proxy|server|domain)\.com$/;
/** Takes a host, or a URL's whole authority with its login and port. An IPv6 address must be in brackets. */ function classifyHost(authority) {
    const [written = ''] = HOST.exec(authority.slice(authority.lastIndexOf('@') + 1)) ?? [];
    const host = written.toLowerCase();
    return HOST_KINDS.find(([, pattern])=>pattern.test(host))?.[0] ?? 'public';
}
/** Whether a connection to the host stays on the machine that makes it, so that it needs no encryption. */ function isThisMachine(authority) {
    return [
        'loopback',
        'unspecified',
        'container-host'
    ].includes(classifyHost(authority));
}
/** Whether a host is written out in full, and names another machine that could exist. */ function isRemoteHost(host) {
    const isWrittenOut = /^[\w-]+(?:\.[\w-]+)+$/.test(host) && !SAMPLE_DOMAIN.test(host.toLowerCase());
    return isWrittenOut && [
        'private',
        'public'
    ].includes(classifyHost(host));
}
const IP_ADDRESS = /^\d{1,3}(?:\.\d{1,3}){3}$/;
/** A country's two letters count too, unless they more often end a file's or a field's name. */ const TOP_LEVEL_DOMAIN = /^[a-z\d][\w.-]{0,250}\.(?:com|net|org|edu|gov|biz|xyz|cloud|dev|app|tech|online|site|top|internal|local|lan|corp|(?!js|ts|py|sh|md|db|id|ip|rs|go|tf|rb|gz|xz|bz|pw|cs|kt|so|ps)[a-z]{2})$/;
/** Whether a word in lower case, which might as well be a file's name or an expression, reads as a host. */ function looksLikeHost(word) {
    return IP_ADDRESS.test(word) || TOP_LEVEL_DOMAIN.test(word) || isThisMachine(word);
}


/***/ })

};
;