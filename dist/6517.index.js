export const id = 6517;
export const ids = [6517];
export const modules = {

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

46259:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  L8: () => (classify),
  Th: () => (isRemoteHost),
  bY: () => (MADE_FOR_CLIENTS)
});
var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71943);
var _randomness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59505);


const NEARBY = 400;
const PAIR_REACH = { credentials: 2, bytes: 1000 };
const SERVICE_ACCOUNT = /service_account|\.iam\.gserviceaccount\.com/;
const HOST_SETTING = /(?:host(?:name)?|server|endpoint|addr(?:ess)?|url)["']? ?[=:] ?["']?(?:[\w:]{1,24}:\/\/)?([\w.-]{4,255})(?![\w.([])/gi;
const HOST_NAME = /^\d{1,3}(?:\.\d{1,3}){3}$|\.(?:com|net|org|io|cloud|co|dev|app|tech|internal|cn|de)$/;
const DIGEST = /^(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64})$/i;
const ISSUED_BY_OTHERS = /api|client|access|consumer|oauth|smtp|mail|token|webhook|bearer|basic/i;
const MADE_FOR_CLIENTS = 'such keys are made for pages and apps, restricted to their owner';
const BROWSER_API = /maps|youtube|identitytoolkit|safebrowsing|fonts/i;
const MODEL_API = /gemini|gen_?ai|generativelanguage/i;
const STAND_IN_LOGIN = /pass|secret|pwd|[[\]{}<>*]|[@.](?:my|your|some)[\w-]{0,16}\.|[@.-](?:host(?:name)?|domain|example|company)\b/i;
const ASSIGNED = String.raw `\w{0,40}["']?[\w :&]{0,24}[=:] ?\w?["'\x60]?$`;
const NAMED_AS_MADE_UP = new RegExp(`(?:mock|fake|dummy|invalid|bogus|expired|example|sample)${ASSIGNED}`, 'i');
const NAMED_FOR_TESTS = new RegExp(String.raw `(?:(?<![a-zA-Z])(?:test|TEST|demo|DEMO)|Test)(?![a-z])${ASSIGNED}`);
const DISOWNED = /\b(?:not[ -]?(?:a |really |actually )?(?:secret|real)\b|(?:fake|dummy|made[ -]up|revoked|expired) (?:\w{1,16} )?(?:key|token|secret|password|credential)|(?:only for|for) (?:local )?(?:test(?:s|ing)|dev(?:elopment)?) (?:only|purposes)|(?:test|dev|development)[ -]only|safe to (?:expose|commit|publish|share|be public)|publicly (?:known|available))/i;
const TO_BE_REPLACED = /(?:#|\/\/)[^\n]{0,120}\b(?:(?:change|replace|adjust|regenerate|override) (?:this|me|it|with|in prod)|(?:must|should) be (?:changed|replaced|overridden)|(?:generate|use|set) your own|(?:do not|don't|never) use (?:this |it )?in prod)/i;
const DOUBTS = [
    [
        'it looks typed by hand, not drawn at random',
        ({ value, kind, isChecked }) => !isChecked && kind !== 'private-key' && kind !== 'jwt' && (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksHandmade */ .LQ)(value),
    ],
    ['the value calls itself insecure', ({ value }) => /insecure|unsafe|change[_-]?me/i.test(value)],
    [
        'the value says that it is for tests or development',
        ({ value, marked }) => !marked && /(?:^|[_.-])(?:test|dev|local|demo|sandbox)[_.-]/i.test(value),
    ],
    ['the service that it opens is set to a local host', opensLocalService],
    [
        MADE_FOR_CLIENTS,
        (credential, around) => mayBePublic(credential, around) && (BROWSER_API.test(around.before) || /firebase/i.test(around.nearby)),
    ],
    ['part of it is blanked out', ({ value }) => /<[A-Z_]{4,64}>|REDACTED/.test(value)],
    ['it is cut short with dots', (_, { nearby }) => /^(?:\.{3}|\xe2\x80\xa6)/.test(nearby.slice(NEARBY))],
    [
        'its password or host reads like a placeholder',
        ({ isWeak, value, host }) => isWeak === true && STAND_IN_LOGIN.test(`${value}@${host ?? ''}`),
    ],
    [
        'its name says that it is made up',
        ({ isChecked }, { before }) => !isChecked && NAMED_AS_MADE_UP.test(before.slice(-120)),
    ],
    [
        'its name says that it is for tests',
        ({ marked, grade }, { before }) => (!marked || grade !== undefined) && NAMED_FOR_TESTS.test(before.slice(-120)),
    ],
    ["it is a form field's placeholder", (_, { before }) => /placeholder["']? ?[=:] ?\{?["'`]$/i.test(before)],
    [
        'it stands beside a pattern for such values',
        ({ marked }, { nearby }) => marked === true && /\[[\w-]{3,24}\]\{\d\d/.test(nearby),
    ],
    ['the text beside it says that it is no secret', (_, { lines }) => DISOWNED.test(lines)],
    ['the text beside it says to replace it', ({ marked }, { lines }) => !marked && TO_BE_REPLACED.test(lines)],
];
const LOCAL_OR_PLACEHOLDER_HOST = /(?:^|\.)(?:example(?:\.[a-z]{2,3}){0,2}|test|tld|invalid|localhost|localdomain)$|^(?:127\.|0\.0\.0\.0$|host\.docker\.internal$|(?:host|proxy|server|domain)\.com$)/;
function isRemoteHost(host) {
    return /^[\w-]+(?:\.[\w-]+)+$/.test(host) && !LOCAL_OR_PLACEHOLDER_HOST.test(host);
}
function mayBePublic(credential, { nearby }) {
    return credential.mayBePublic === true && !MODEL_API.test(nearby);
}
function hasRemoteHostBeside({ lines, nearby }) {
    const hosts = Array.from(`${nearby.slice(NEARBY - 160, NEARBY + 120)}\n${lines}`.matchAll(HOST_SETTING), ([, host = '']) => host.toLowerCase());
    return hosts.some((host) => HOST_NAME.test(host) && isRemoteHost(host));
}
function opensLocalService({ name = '', marked }, { nearby }) {
    const service = /^[a-z]{3,24}(?=[._-])/i.exec(name)?.[0];
    if (!service || marked || (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .saysSecret */ .Nq)(name))
        return false;
    const settings = nearby.split('\n').filter((line) => line.trimStart().startsWith(service));
    return settings.some((line) => /(?:ur[il]|host|addr\w{0,3})\W{1,4}(?:https?:\/\/)?(?:localhost|127\.0\.0\.1)/i.test(line));
}
function tokenVerdict(credential, { neighbours }) {
    const { grade, isChecked, kind, name } = credential;
    const pair = neighbours.filter((other) => other.kind === kind);
    switch (grade) {
        case 'key-id':
            return pair.some((other) => other.grade === 'key-secret')
                ? ['issued', 'its secret key stands beside it']
                : ['secret', 'it is half of a key pair, and the secret half is not beside it'];
        case 'key-secret':
            if (pair.some((other) => other.grade === 'key-id'))
                return ['issued', 'its key id stands beside it'];
            return pair.some((other) => other.grade === 'temporary')
                ? ['ambiguous', 'it belongs to a temporary key']
                : ['secret', 'it is the secret half of a key pair'];
        case 'temporary':
            return isChecked
                ? ['secret', 'its checksum holds, but such tokens expire within hours']
                : ['ambiguous', 'such tokens expire within hours'];
        case 'test-mode':
            return ['ambiguous', 'it reaches only test data'];
        case 'webhook':
            return ['ambiguous', 'it can only post messages'];
        case 'self-made':
            return ['secret', 'it is a private key'];
        case 'shared-prefix':
            return name
                ? ['secret', "it has such a prefix and a credential's name"]
                : ['ambiguous', 'several vendors use that prefix'];
        case undefined:
            return ['issued', isChecked ? 'its checksum holds' : "it has the provider's full format"];
    }
}
function namedVerdict({ name = '', value }, around) {
    if ((0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isPasswordName */ .t1)(name)) {
        if (hasRemoteHostBeside(around))
            return ['reaching', 'a remote host stands beside it'];
        if (DIGEST.test(value) && /["']: ?["']$/.test(around.before))
            return ['ambiguous', 'it is as long as a hash, and may be one'];
    }
    return (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .saysSecret */ .Nq)(name)
        ? ['secret', 'its name says that it is a secret']
        : ['ambiguous', 'its name says only that it is a key or token'];
}
function verdictOn(credential, around) {
    const { kind, defect, host, isWeak, weakness } = credential;
    if (defect)
        return ['harmless', defect];
    if (weakness)
        return ['ambiguous', weakness];
    switch (kind) {
        case 'private-key':
            return SERVICE_ACCOUNT.test(around.nearby)
                ? ['reaching', "it is a cloud service account's"]
                : ['secret', 'it is whole and not encrypted'];
        case 'connection-string':
            if (!isRemoteHost(host ?? ''))
                return ['secret', 'it is random, though its host is not a remote one'];
            return isWeak ? ['secret', 'it is for a remote host'] : ['reaching', 'it is random, and for a remote host'];
        case 'jwt':
            return ['ambiguous', 'such tokens are often public or short-lived'];
        case 'high-entropy':
            return namedVerdict(credential, around);
        default:
            return tokenVerdict(credential, around);
    }
}
function surroundingsOf(bytes, credentials, index) {
    const { start, end } = credentials[index];
    const lead = bytes.toString('latin1', Math.max(0, start - NEARBY), start);
    const trail = bytes.toString('latin1', end, end + NEARBY);
    const [before = '', above = ''] = lead.split('\n').reverse();
    const neighbours = credentials
        .slice(Math.max(0, index - PAIR_REACH.credentials), index + PAIR_REACH.credentials + 1)
        .filter((other) => other.start !== start && Math.abs(other.start - start) <= PAIR_REACH.bytes);
    const remark = /^\s{0,80}(?:#|\/[/*]|\*)/.test(above) ? above : '';
    const lines = `${remark}\n${before.slice(-160)} ${trail.split('\n', 1).join().slice(0, 160)}`;
    return { before, lines, nearby: lead.padStart(NEARBY) + trail, neighbours };
}
function classify(bytes, credentials, index) {
    const credential = credentials[index];
    const around = surroundingsOf(bytes, credentials, index);
    const [valueClass, evidence] = verdictOn(credential, around);
    const { kind, name = '', marked, grade } = credential;
    return {
        class: valueClass,
        evidence,
        doubt: valueClass === 'harmless' ? undefined : DOUBTS.find(([, holds]) => holds(credential, around))?.[0],
        isSelfMade: valueClass !== 'reaching' && (!marked || grade === 'self-made') && kind !== 'jwt' && !ISSUED_BY_OTHERS.test(name),
        mayBePublic: mayBePublic(credential, around),
    };
}


}),

14829:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  g: () => (findCredentials)
});

var keywords = __webpack_require__(91288);
var ciphertext = __webpack_require__(73151);
;// CONCATENATED MODULE: ./build/detect/credentials/base64.js
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BASE64_DIGITS = new Uint8Array(256);
for (let digit = 0; digit < ALPHABET.length; digit++)
    BASE64_DIGITS[ALPHABET.charCodeAt(digit)] = digit + 1;
const MAX_OTHER_BYTES = 3;
function isPrintable(byte) {
    return (byte >= 0x20 && byte < 0x7f) || byte === 0x0a || byte === 0x0d || byte === 0x09;
}
function opensAsText(bytes, start) {
    let others = 0;
    for (let at = start; at < start + 16 && others <= MAX_OTHER_BYTES; at += 4) {
        let bits = 0;
        for (let digit = 0; digit < 4; digit++)
            bits = (bits << 6) | ((BASE64_DIGITS[bytes[at + digit] ?? 0] ?? 0) - 1);
        for (let shift = 0; shift <= 16; shift += 8)
            if (!isPrintable((bits >> shift) & 0xff))
                others++;
    }
    return others <= MAX_OTHER_BYTES;
}
function decodeBase64Text(value) {
    if (value.length % 4 === 1 || !/^[a-z\d+/]{8,}={0,2}$/i.test(value))
        return undefined;
    const bytes = Buffer.from(value, 'base64');
    return bytes.every(isPrintable) ? bytes.toString('latin1').trimEnd() : undefined;
}

var public_keys = __webpack_require__(82559);
var randomness = __webpack_require__(59505);
;// CONCATENATED MODULE: ./build/detect/credentials/values.js




const MIN_PASSWORD = 12;
const MIN_SECRET = 20;
const MIN_HEX = 32;
const MAX_VALUE = 4096;
const SYMBOL = /[^\w./:-]/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const FINGERPRINT = /^[\dA-F]{40}$/;
const REFERENCES = [
    /^(?:\$\{.*\}|\$\(.*\)|\{\{.*\}\}|<%.*%>|%\(\w+\)s)$/,
    /^(?:<[\w .:|-]+>|\[[\w .:-]+\]|\{[\w .:[\]'"()-]*\}|%{1,2}[\w.]+%{1,2}|__\w+__|@[\w.]+@|\$[A-Z_][A-Z\d_]*|%[sdv])$/,
    /[$#]\{[a-z_][\w.]{2,64}[}([:]|\{\{[.$]?[a-z_][\w.]{2,64}(?:[}(|]|$)|\$\([a-z_]{3,64}(?:\)|$)|\$env:/i,
    /^[\w.:/-]{0,64}\{[a-z_][a-z\d_.]{2,64}\(.{0,128}\)[\w.:[\]]{0,32}\}[\w.:/-]{0,64}$/, // a call in a Python f-string
    /^\$[a-z_]{3,32}(?:\[\w{1,32}\]|->\w{1,32})?[:@/]\$[a-z_]{3}|^\$[a-z_]{3,32}(?:\[\w{1,32}\]|->\w{1,32})$/i, // PHP's and Perl's variables
];
function isReference(value) {
    return REFERENCES.some((pattern) => pattern.test(value));
}
const NOT_SECRETS = [
    /^(?:[a-z][a-z\d+.-]{1,24}:\/\/|(?:arn|urn|data|file|classpath|vault|mailto):|projects\/)/i, // URLs and resource names
    /^(?:\.{1,2}\/|~\/|[A-Z]:\\\\?[A-Za-z]{3}|\/(?:Users|[a-z][a-z_.-]{2,24})\/[a-z.][a-z_.-]{2})/, // paths
    /\.(?:pem|key|crt|cer|der|pub|p8|p12|pfx|jks|json|ya?ml|txt|html?|png|jpe?g|svg|css|js|com|net|org)$/, // files and hosts
    /^(?:\${1,2}(?:2[abxy]?|[156y7]|apr1|argon2\w{1,2}|scrypt|pbkdf2[\w-]{0,8}|sha1|[PHS])\$|(?:pbkdf2|bcrypt|argon2|scrypt)\w{0,8}[$:])/, // password hashes
    /^(?:\{\w{3,12}\}|(?:sha|md|blake)\d{1,3}[:$=-]|SCRAM-SHA|\*[\dA-F]{40}$)/i, // labelled digests
    /^(?:\\"){2}/, // a string literal within a string
    /^ ?\+.*\+ ?$|^\.[a-z]{4,16}\(|^[,)][\w.]{1,32}[(:=].*[,(:=] ?$/, // code between two strings
    /^ ?[+,] ?[\w$.]{1,32}\)[;,}]|[,;][a-z]{1,2}=[\w$].{0,40}[,;][a-z]{1,2}=[\w$]/i, // minified code
    /^![01][,}]/, // true or false, minified
    /^(?:sample|example|fake|dummy|mock)[_-]/i, // values that say what they are
    /^(?:[\da-f]{2}:){7,}[\da-f]{2}$/i, // fingerprints
    /\[\^?(?:a-z|A-Z|0-9)|\(\?[:=!<]|\\[dsw][+*{]|(?:\\[xu][\da-fA-F]{2,4}){2}/, // patterns and escapes
    /\\\([\w\\|]{2,80}\\\)/, // a group in a pattern for sed, Vim or Emacs
];
function kindsOfCharacter(value) {
    return [/[a-z]/, /[A-Z]/, /\d/, /[^a-z\d]/i].filter((kind) => kind.test(value)).length;
}
function isDense(value) {
    const bits = (0,randomness/* entropyOf */.JH)(value.slice(0, 256));
    return (value.length >= 24 && bits >= 4.3) || (value.length >= 40 && bits >= 3.5);
}
function isRandomSecret(value) {
    const digits = value.replace(/^0x|-/g, '');
    if (/^[\da-f]+$/i.test(digits))
        return digits.length >= MIN_HEX && (0,randomness/* looksRandom */.EZ)(digits.toLowerCase(), randomness/* DOUBT */.$V.much);
    return value.length >= MIN_SECRET && (0,randomness/* looksRandom */.EZ)(value, isDense(value) ? randomness/* DOUBT */.$V.some : randomness/* DOUBT */.$V.much);
}
function endsInRandomPart(value) {
    const tail = /^(?:[a-z]{1,16}\d?[_:-]){1,6}([a-z\d]{20,})$/i.exec(value)?.[1];
    return tail !== undefined && isRandomSecret(tail);
}
function isRandomPassword(value) {
    if (value.length < MIN_PASSWORD)
        return false;
    if (kindsOfCharacter(value) < 3)
        return /^(?=.*[a-z])(?=.*[A-Z])/.test(value) && (0,randomness/* looksRandom */.EZ)(value, randomness/* DOUBT */.$V.great);
    return (0,randomness/* looksRandom */.EZ)(value, /\d/.test(value) && SYMBOL.test(value) ? randomness/* DOUBT */.$V.slight : randomness/* DOUBT */.$V.some);
}
function isRandomWithSpaces(value) {
    return value.length >= 40 && value.split(' ').length <= value.length / 12 && (0,randomness/* looksRandom */.EZ)(value, randomness/* DOUBT */.$V.great);
}
function isPlainSecret(value, kind) {
    if (/[^ -~]/.test(value) || isReference(value) || (0,ciphertext/* isCiphertext */.z)(value) || (0,public_keys/* isPublicValue */.bJ)(value))
        return false;
    if (NOT_SECRETS.some((pattern) => pattern.test(value)))
        return false;
    if (value.includes(' '))
        return isRandomWithSpaces(value);
    if (kind === 'key' && (UUID.test(value) || FINGERPRINT.test(value)))
        return false;
    if ((kind === 'password' || kind === 'login') && value.length < MIN_SECRET)
        return isRandomPassword(value);
    if (kind === 'password' && SYMBOL.test(value))
        return isRandomPassword(value);
    return isRandomSecret(value) || endsInRandomPart(value);
}
function holdsSecret(decoded) {
    if (decoded.startsWith('-----BEGIN'))
        return false;
    if (isPlainSecret(decoded, 'password'))
        return true;
    return (decoded.match(/[\w+/-]{20,}/g) ?? []).some((part) => !(0,randomness/* isFiller */.Bl)(decoded) && isPlainSecret(part, 'secret'));
}
function isSecretValue(value, kind) {
    if (value.length > MAX_VALUE || (0,ciphertext/* isCiphertext */.z)(value) || (0,public_keys/* isPublicValue */.bJ)(value))
        return false;
    const decoded = decodeBase64Text(value);
    if (kind === 'login')
        return decoded?.includes(':') === true && holdsSecret(decoded.replace(/^[^:]*:/, ''));
    return decoded === undefined ? isPlainSecret(value, kind) : holdsSecret(decoded);
}

;// CONCATENATED MODULE: ./build/detect/credentials/places.js

const sticky = (source, flags = '') => new RegExp(source, `${flags}y`);
const anyOf = (...sources) => `(?:${sources.join('|')})`;
const QUOTE = String.raw `\\{0,3}["'\x60]`;
const GAP = String.raw `[ \t\xc2\xa0]{0,48}`;
const BREAK = String.raw `[\s\xc2]{0,64}`;
const TYPE = String.raw `(?:[?!]?: ?[\w&'.<>[\]|? ]{1,40}?| (?:string|As String|\{[a-z; ]{4,24}\})|\[\d{0,4}\])`;
const OPERATOR = String.raw `(?:=>|<-|(?::|\?{1,2}|\|\|)?=|:)`;
const ENV_READ = String.raw `[\w.:$]{0,32}(?:env|ENV|Env|getProperty|config)[\w.:]{0,64}`;
const OR_ELSE = String.raw `${BREAK}(?:\?\?|\|\||\?:|or\b|\.unwrap_or(?:_else)?\((?:\|_\|)?|\.orElse\(|\{)${BREAK}`;
const NEXT_ARGUMENT = String.raw `,${BREAK}(?:default(?:Value)?${GAP}[=:]${GAP})?`;
const FALLBACK = anyOf(String.raw `${ENV_READ}(?:[[(]${QUOTE}[\w.]{1,64}${QUOTE}[\])])?${OR_ELSE}`, String.raw `${ENV_READ}\(${QUOTE}[\w.]{1,64}${QUOTE}${NEXT_ARGUMENT}`);
const WRAPPER = String.raw `(?:\(${BREAK}|(?:\[\]byte|String::from|Buffer\.from|SecretStr)\()`;
const IS_PAIR_NAME = String.raw `(?<=(?:[kK]ey|[nN]ame)[^\w\n]{1,8}[\w.:-]{1,80})`;
const TO_QUOTED = anyOf(String.raw `(?:${QUOTE})?\]?${TYPE}?${GAP}${OPERATOR}${BREAK}(?:${FALLBACK}|${WRAPPER})?`, // name: Type = "…"
String.raw `(?:${QUOTE}[\])])?${OR_ELSE}`, // env.NAME ?? "…"
String.raw `${QUOTE}(?<=\(${BREAK}${QUOTE}[\w.:-]{1,80}${QUOTE})${NEXT_ARGUMENT}`, // getenv("NAME", "…")
String.raw `${IS_PAIR_NAME}(?:${QUOTE})?,?${BREAK}(?:${QUOTE}|android:)?[vV]alue(?:${QUOTE})?${GAP}[=:]${GAP}`, // name="NAME" value="…"
String.raw `\((?<=\b(?:set|with|Set|With)[A-Z]\w{1,40}\()`, // setName("…")
String.raw `" \{[^{}]{0,200}?\bdefault${GAP}=${GAP}`, // variable "name" { default = "…" }
String.raw `": ?\{${BREAK}"value": ?`, // "name": { "value": "…" }
String.raw `[ \t]{1,48}(?!\x60)`);
const QUOTED = sticky(String.raw `${TO_QUOTED}(?:[bruLf@]|u8|r#|""|'')?(${QUOTE})((?:(?!\1)[ -[\]-~]|(?!\1)\\\S){${MIN_PASSWORD},4096})\1`);
const TEXT = String.raw `([^\s<"]{${MIN_PASSWORD},1024}?)`;
const IN_XML = sticky(anyOf(String.raw `"?(?: [\w:]{1,24}="[^"<>]{0,120}"){0,2}>(?<=<[^<>/][^<>]{0,300}>)${BREAK}(?:<value>|<!\[CDATA\[)?${TEXT}(?:\]\]>)?${BREAK}<\/`, String.raw `<\/key>${BREAK}<string>${TEXT}<`, // a property list
String.raw `"(?<=value="${TEXT}" (?:key|name)="[\w.:-]{1,80}")`), 'd');
const TO_BARE = sticky(anyOf(String.raw `(?<=\$\{[\w.-]{1,80}):[-=]?`, // ${NAME:-…}
String.raw `${GAP}(?:[:?]?=|:)${GAP}(?:\$\{[\w.-]{1,80}:[-=]?|&\w{1,40} |[>|]-?\r?\n {1,48})?`, String.raw `\r?\n {1,48}value: `, // a Kubernetes variable
String.raw ` (?<=(?:\brequirepass|\bmasterauth|_set_header [\w-]{1,80}) )`, // Redis and nginx
String.raw ` (?<=(?:ENV |--|login \S{1,80}\s{1,16})[\w-]{1,80} )`));
const BARE = /[^\s"'`]{1,65535}?(?=[\s"'`]|$|[?&;,](?:amp;)?[\w.-]{2,40}=|\\[nr"]|<\/[a-z]{1,12}>|<w?br\/?>)|[^\s"'`]{65536}/y;
const QUERY_VALUE = /[\w%.~+/=-]{1,65536}/y;
const IN_QUERY = /(?<=[?&;][\w.-]{1,80}=)(?<=[?&][\w.;-]{1,84}=)/y;
const IN_SHARED_LINK = /(?<=(?:[?&;]|session|security-)token=)/iy;
const IN_COMMAND = /(?<=(?:["'`\s][A-Z][A-Z\d_]{1,80}|[\s"']--[\w-]{1,80})=)|(?<=["'`\s][\w.-]{1,80}=|["']\w{1,24}-[\w-]{1,56}: )[\w+/=-]{20,256}(?![^\s"'`\\])/y;
const IN_DEFAULT = /(?<=\$\{[\w.-]{1,80}:[-=]?)/y;
const IN_QUOTED_DEFAULT = /(?<="\\?\$\{[\w.-]{1,80}:)/y;
const NAME_AS_VALUE = /^[A-Z][A-Z\d]{0,40}_[A-Z\d_]{1,80}$/;
const PROSE_FILE = /\.(?:mdx?|rst|adoc)$/i;
const CODE_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|rb|go|rs|java|kts?|scala|groovy|cs|fs|vb|php|swift|dart|[ch](?:pp)?|cc|mm?|lua|exs?|erl|hs|pl|pm|r|s?css|map)$/i;
const EXPRESSION = /^[$@&*!]?[a-z_]\w*(?:(?:\.|::|->)[a-z_]\w*)*(?:\([\w$.]*\)?|\[[\w$.]*\]?|<\w+>)(?:\.\w+(?:\(\))?)*$/i;
function isProse({ path }) {
    return PROSE_FILE.test(path);
}
function bareValueAt(subject, start) {
    const inQuery = subject.matches(IN_QUERY, start);
    if (inQuery && subject.matches(IN_SHARED_LINK, start))
        return undefined;
    const takesBareValues = !CODE_FILE.test(subject.path) && !isProse(subject);
    if (!takesBareValues && !inQuery && !subject.matches(IN_COMMAND, start) && !subject.matches(IN_QUOTED_DEFAULT, start))
        return undefined;
    const text = subject.match(inQuery ? QUERY_VALUE : BARE, start)?.[0];
    if (!text)
        return undefined;
    const closing = subject.matches(IN_DEFAULT, start) ? text.lastIndexOf('}') : -1;
    const value = closing >= 0 ? text.slice(0, closing) : text.replace(/[,;.)\\]$/, '');
    const isCode = /^\$\w+$/.test(value) || (text.length < 256 && EXPRESSION.test(value));
    const resume = NAME_AS_VALUE.test(text) ? start : start + text.length;
    return { start, end: isCode ? start : start + value.length, resume };
}
function valueAfterName(subject, at) {
    const quoted = subject.match(QUOTED, at);
    if (quoted) {
        const [whole, quote = '', value = ''] = quoted;
        const end = at + whole.length - quote.length;
        const fallback = /^\$\{[\w.-]{1,80}:[-=]?(?=.+\}$)/.exec(value)?.[0];
        return fallback
            ? { start: end - value.length + fallback.length, end: end - 1 }
            : { start: end - value.length, end };
    }
    const groups = subject.match(IN_XML, at)?.indices;
    const text = groups?.[1] ?? groups?.[2] ?? groups?.[3];
    if (text)
        return { start: text[0], end: text[1] };
    const lead = subject.match(TO_BARE, at)?.[0];
    return lead === undefined ? undefined : bareValueAt(subject, at + lead.length);
}

var providers = __webpack_require__(81453);
;// CONCATENATED MODULE: ./build/detect/credentials/subject.js
const RANK = { provider: 0, looseProvider: 1, privateKey: 2, connection: 3, jwt: 4, assignment: 5 };
class Subject {
    bytes;
    path;
    layer;
    claims = [];
    #text;
    constructor(bytes, path, layer = 0) {
        this.bytes = bytes;
        this.path = path;
        this.layer = layer;
    }
    get text() {
        return (this.#text ??= this.bytes.toString('latin1'));
    }
    byteAt(at) {
        return at >= 0 && at < this.bytes.length ? this.bytes[at] : 0;
    }
    has(text, at) {
        for (let offset = 0; offset < text.length; offset++) {
            if (this.byteAt(at + offset) !== text.charCodeAt(offset))
                return false;
        }
        return true;
    }
    match(pattern, at) {
        pattern.lastIndex = at;
        return pattern.exec(this.text);
    }
    matches(pattern, at) {
        pattern.lastIndex = at;
        return pattern.test(this.text);
    }
    before(at, length) {
        return this.text.slice(Math.max(0, at - length), at);
    }
    after(at, length) {
        return this.text.slice(at, at + length);
    }
    lineBefore(at, length) {
        const text = this.before(at, length);
        return text.slice(text.lastIndexOf('\n') + 1);
    }
}

;// CONCATENATED MODULE: ./build/detect/credentials/boundaries.js

const TOKEN_START = /(?<![a-z\d])|(?<=\\[nrtbf]|\\u[\da-f]{4}|(?:\\x|%|%25)[\da-f]{2}|\[[\d;]{1,12}m)/iy;
function startsToken(subject, at) {
    return subject.matches(TOKEN_START, at);
}
const ALPHABETS = [
    { foreign: /[^a-z\d+/]/i, left: /(?<=([a-z\d+/]{0,88}))/iy, right: /[a-z\d+/]{0,88}/iy },
    { foreign: /[^\w-]/, left: /(?<=([\w-]{0,88}))/y, right: /[\w-]{0,88}/y },
];
const BLOB_CONTEXT = 44;
const INTEGRITY_PREFIX = /(?:sha\d{1,3}-|h1:|base64,)$/;
function isWrappedLine(subject, { start, end }) {
    const length = end - start;
    if (length < 60 || length > 76)
        return false;
    const above = /\n([a-z\d+/]+)\r?\n$/i.exec(subject.before(start, length + 3))?.[1];
    const below = /^\r?\n([a-z\d+/]+)\r?\n/i.exec(subject.after(end, length + 4))?.[1];
    return [above, below].some((line) => line?.length === length && !line.startsWith(subject.after(start, 3)));
}
function isInsideBlob(subject, { start, end }) {
    const token = subject.text.slice(start, end);
    return ALPHABETS.some((alphabet) => {
        if (alphabet.foreign.test(token))
            return false;
        const left = subject.match(alphabet.left, start)?.[1] ?? '';
        const right = subject.match(alphabet.right, end)?.[0] ?? '';
        const run = { start: start - left.length, end: end + right.length };
        if (isWrappedLine(subject, run))
            return true;
        if (left !== '' && INTEGRITY_PREFIX.test(subject.before(run.start, 8)))
            return true;
        const rest = left + right;
        return rest.length >= BLOB_CONTEXT && /[A-Z]/.test(rest) && (0,randomness/* looksRandom */.EZ)(rest, randomness/* DOUBT */.$V.much);
    });
}

;// CONCATENATED MODULE: ./build/detect/credentials/tokens.js





const NEARBY = 250;
const MAX_BODY = 8192;
const ALPHANUMERIC = /[a-z\d]/iy;
const AFTER_BOT = /(?<=\/bot)/y;
function describeToken(provider, { what, grade }) {
    const isShared = grade === 'shared-prefix' || grade === 'test-mode';
    return {
        kind: provider.id,
        what: isShared ? `${what} in ${provider.name}'s style` : `${provider.name} ${what}`,
        grade,
    };
}
function claimUnmarked(subject, provider, shape, search) {
    const from = Math.max(0, search.from);
    for (const match of subject.text.slice(from, search.to).matchAll(shape.token)) {
        const [value, body = value] = match;
        const token = { start: from + match.index, end: from + match.index + value.length };
        const startsWell = startsToken(subject, token.start) || subject.matches(AFTER_BOT, token.start);
        if (!startsWell || subject.matches(ALPHANUMERIC, token.end))
            continue;
        if (!search.accepts(body) || isInsideBlob(subject, token))
            continue;
        subject.claims.push({
            ...token,
            rank: search.rank,
            credential: { ...describeToken(provider, shape), value, marked: true },
        });
    }
}
function isCompanion(body) {
    return /[A-Z]/.test(body) && /[a-z]/.test(body) && (0,randomness/* looksRandom */.EZ)(body, randomness/* DOUBT */.$V.some);
}
function prefixedDetector(provider, format) {
    const rank = format.loose ? RANK.looseProvider : RANK.provider;
    return {
        keywords: format.prefixes,
        examine(subject, at, prefix) {
            const bodyAt = at + prefix.length;
            if (!subject.has(prefix, at))
                return at;
            format.body.lastIndex = 0;
            const match = format.body.exec(subject.after(bodyAt, MAX_BODY));
            if (!match)
                return at;
            const [body, randomPart = body] = match;
            const token = { start: format.labelled ? bodyAt : at, end: bodyAt + body.length };
            if (body.length === MAX_BODY)
                return token.end;
            if (!startsToken(subject, at))
                return body.length > NEARBY ? token.end - NEARBY : at;
            const isRandom = (0,randomness/* looksRandom */.EZ)(randomPart, format.loose ? randomness/* DOUBT */.$V.some : randomness/* DOUBT */.$V.slight);
            if ((format.loose && !isRandom) || isInsideBlob(subject, token))
                return token.end;
            const value = subject.text.slice(token.start, token.end);
            if (!isRandom || (0,public_keys/* isPublicValue */.bJ)(value) || format.isPublic?.(subject, token)) {
                subject.claims.push({ ...token, rank });
                return token.end;
            }
            const holds = format.checksum?.(body);
            const credential = {
                ...describeToken(provider, format),
                value,
                marked: true,
                isChecked: holds === true,
                defect: holds === false ? 'its checksum is wrong' : undefined,
                weakness: format.partial?.test(body) ? 'it is shorter than those that are issued' : undefined,
                mayBePublic: format.mayBePublic === true,
            };
            subject.claims.push({ ...token, rank, credential });
            if (format.companion) {
                const search = { from: at - NEARBY, to: token.end + NEARBY, rank: RANK.looseProvider, accepts: isCompanion };
                claimUnmarked(subject, provider, format.companion, search);
            }
            return token.end;
        },
    };
}
const SHORT_WORD_GOES_ON = /[a-z]{4}/y;
function neighbourDetector(provider, format) {
    const accepts = (body) => (0,randomness/* looksRandom */.EZ)(body, randomness/* DOUBT */.$V.slight);
    return {
        keywords: format.near,
        examine(subject, at, word) {
            if (word.length === 3 && subject.matches(SHORT_WORD_GOES_ON, at) && !subject.has('token', at + 3)) {
                return at;
            }
            claimUnmarked(subject, provider, format, {
                from: at - NEARBY,
                to: at + 2 * NEARBY,
                rank: RANK.provider,
                accepts,
            });
            return at + NEARBY / 2;
        },
    };
}
const TOKEN_DETECTORS = providers/* FORMATS */.h.flatMap(({ provider, format }) => {
    if ('prefixes' in format)
        return [prefixedDetector(provider, format)];
    return 'near' in format ? [neighbourDetector(provider, format)] : [];
});

;// CONCATENATED MODULE: ./build/detect/credentials/named-value.js








const MIN_SECRET_IN_PROSE = 24;
const HEX = /^[\da-f]+$/;
const NAMED_FORMATS = providers/* FORMATS */.h.flatMap(({ provider, format }) => ('name' in format ? [{ provider, format }] : []));
function claimValue(subject, extent, kind, name) {
    const value = subject.text.slice(extent.start, extent.end).replaceAll('\\/', '/');
    const known = NAMED_FORMATS.find(({ format }) => format.name.test(name) && format.value.test(value));
    if (!isSecretValue(value, kind) || (0,public_keys/* isPublicByName */.y7)(subject, extent, name) || (0,ciphertext/* isSealed */.d)(subject, extent))
        return;
    const { start, end } = extent;
    if (known) {
        const credential = { ...describeToken(known.provider, known.format), value };
        subject.claims.push({ start, end, rank: RANK.looseProvider, credential });
        return;
    }
    if (subject.path.endsWith('.lock') && HEX.test(value))
        return;
    const isPassword = kind === 'password' || kind === 'login';
    if (!isPassword && value.length < MIN_SECRET_IN_PROSE && isProse(subject))
        return;
    const credential = {
        kind: 'high-entropy',
        what: isPassword ? 'password' : 'random-looking value',
        value,
        name: name.length >= MIN_SECRET && (0,randomness/* looksRandom */.EZ)(name, randomness/* DOUBT */.$V.some) ? undefined : name,
        guessable: isPassword || value.length < MIN_SECRET,
    };
    subject.claims.push({ start, end, rank: RANK.assignment, credential });
}

var names = __webpack_require__(71943);
;// CONCATENATED MODULE: ./build/detect/credentials/assignment.js




const NAME_END = /(?:word|wd|phrase|(?<=credential)s|[_-]?base)?(?:[_-]?(?:v?\d{1,4}|prod|production|live|staging|dev))?(?![\w-])(?=[ \t]{0,48}[=:?|!>"'`\\[\]<\r\n]| [\w+/{]|\(["'])/iy;
const NAME_START = /(?<=([\w.-]{1,80}))/y;
const AFTER_FOLDER = /(?<=\w\/)/y;
const IN_LABEL = /(?<=(?:\barn:\S{1,120}:|["'])secret):\S/y;
function nameEndingAt(subject, end) {
    const name = subject.match(NAME_START, end)?.[1] ?? '';
    const followsEscape = subject.text[end - name.length - 1] === '\\' && /^[nrt]/.test(name);
    return (followsEscape ? name.slice(1) : name).replace(/^[.-]+/, '');
}
const assignmentDetector = {
    keywords: ['key', 'token', 'secret', 'pass', 'pwd', 'credential', 'auth'],
    examine(subject, at, keyword) {
        if (!subject.matches(NAME_END, at + keyword.length))
            return at;
        const nameEnd = NAME_END.lastIndex;
        const place = !subject.matches(IN_LABEL, nameEnd) && valueAfterName(subject, nameEnd);
        if (!place)
            return at;
        if (place.end - place.start >= MIN_PASSWORD) {
            const name = nameEndingAt(subject, nameEnd);
            const kind = (0,names/* kindOfName */.f$)(name);
            if (kind && !subject.matches(AFTER_FOLDER, nameEnd - name.length))
                claimValue(subject, place, kind, name);
        }
        return place.resume ?? at;
    },
};

;// CONCATENATED MODULE: ./build/detect/credentials/authorization.js

const SCHEME_VALUE = /(?<![a-z]{2})(?:Bearer|Basic|(?<=authorization\W{1,8})Token) {1,4}([\w.~+/-]{12,4096}={0,2})/iy;
const authorizationDetector = {
    keywords: ['bearer ', 'basic ', 'token '],
    examine(subject, at, keyword) {
        const match = subject.match(SCHEME_VALUE, at);
        if (!match)
            return at;
        const [whole, value = ''] = match;
        const end = at + whole.length;
        const extent = { start: end - value.length, end: value.endsWith('.') && !value.endsWith('..') ? end - 1 : end };
        claimValue(subject, extent, keyword === 'basic ' ? 'login' : 'secret', subject.after(at, keyword.length - 1));
        return end;
    },
};
const COMMAND_REACH = 300;
const CURL_LOGIN = /(?<=\s)(?:-u|--user) ["']?[\w.@-]{0,64}:([^\s"'`]{12,256})/y;
const curlLoginDetector = {
    keywords: ['-u ', '--user '],
    examine(subject, at) {
        const [whole, password] = subject.match(CURL_LOGIN, at) ?? [];
        if (whole === undefined || password === undefined)
            return at;
        const end = at + whole.length;
        const extent = { start: end - password.length, end };
        if (subject.before(at, COMMAND_REACH).includes('curl '))
            claimValue(subject, extent, 'password', 'curl');
        return end;
    },
};

var classes = __webpack_require__(46259);
;// CONCATENATED MODULE: ./build/detect/credentials/connection-string.js




const MIN_RANDOM_PASSWORD = 10;
const STOCK_PASSWORD = /^(?:my|your|the|some|an?|new|old|super|very|top|strong|d1fficult|secure|real|actual|db|database|user|name|admin|root|guest|test|dev|demo|dummy|fake|sample|example|default|proxy|app|api|access|auth|personal|oauth|basic|encoded|pass|word|passwd|phrase|pwd?|secret|token|key|credentials?|change|me|it|this|goes|here|placeholder|redacted|hidden|masked|filtered|foo|bar|baz|postgres|mysql|mongo|redis|x{1,16}|y{1,16}|p){1,5}$/;
const SLOT = /^[a-z]+(?:\.[a-z][A-Za-z_]*)+$|^[A-Z]+(?:_[A-Z\d]+)+$|^[$:%][a-zA-Z_][\w.]*$|^[{<[(].*[}>\])]$|^[^a-zA-Z\d]+$|%[sdv]\b|\{\w{0,64}\}/;
const HOLDS_SLOT = /<[a-z]{3,24}[\w:-]{0,24}>/;
function isStockPassword(password) {
    const plain = password.toLowerCase().replace(/[\d!?.#]{1,12}$/, '');
    const letters = plain.replace(/[@4]/g, 'a').replace(/[$5]/g, 's').replaceAll('0', 'o').replaceAll('3', 'e');
    return plain === '' ? (0,randomness/* isFiller */.Bl)(password) : STOCK_PASSWORD.test(letters.replace(/[_-]/g, ''));
}
function connection_string_isRandomPassword(password) {
    return password.length >= MIN_RANDOM_PASSWORD && !isStockPassword(password) && (0,randomness/* looksRandom */.EZ)(password, randomness/* DOUBT */.$V.much);
}
function isWeakButReal({ user, password, host }) {
    return ((0,classes/* isRemoteHost */.Th)(host) &&
        password.length > 3 &&
        password !== user &&
        !SLOT.test(password) &&
        !isStockPassword(password) &&
        !(0,randomness/* isFiller */.Bl)(password));
}
function percentDecoded(text) {
    return text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
}
function claimLogin(subject, extent, { user, password: written, host }) {
    const password = percentDecoded(written);
    const isRandom = connection_string_isRandomPassword(password);
    const counts = ![written, password].some(isReference) &&
        !HOLDS_SLOT.test(password) &&
        (isRandom || isWeakButReal({ user, password, host: host.toLowerCase() }));
    if (!counts)
        return;
    const credential = {
        kind: 'connection-string',
        what: 'password in a connection string',
        value: password,
        host: host.toLowerCase(),
        isWeak: !isRandom,
        guessable: !isRandom || password.length < MIN_SECRET,
    };
    subject.claims.push({ ...extent, rank: RANK.connection, credential });
}
const USER_INFO = /:\/\/([^\s:/?#"'`<>\\]{0,128}):(?!\d{1,5}[/?#,;)]|\/\/)([^\s"'`\\/]{1,256}|[\w+/=-]{16,256})@([\w.$%{<[-][\w.-]{0,255})/y;
const ORACLE_LOGIN = /:thin:(\w{1,128})\/([^\s"'@]{1,256})@(?:\/\/)?([\w.-]{0,255})/y;
const SENTRY_DSN = /^[\da-f]{32}:[\da-f]{32}$/;
const urlLoginDetector = {
    keywords: ['://', ':thin:'],
    examine(subject, at, opening) {
        const match = subject.match(opening === '://' ? USER_INFO : ORACLE_LOGIN, at);
        if (!match)
            return at;
        const [, user = '', password = '', host = ''] = match;
        const start = at + opening.length + user.length + 1;
        const extent = { start, end: start + password.length };
        if (!SENTRY_DSN.test(`${user}:${password}`))
            claimLogin(subject, extent, { user, password, host: host.replace(/\.$/, '') });
        return extent.end;
    },
};
const PASSWORD_PAIR = /(?<=([,;?&"'`>=:\s]))(?:password|pwd) ?= ?([^\s;"'`<]{1,256})/iy;
const PAIR_REACH = 300;
const SERVER_PAIR = /(?:^|[\s;"'`>=])(?:server|host|data source|address|addr) ?= ?(?:tcp:)?([^\s;,:\\"']{1,255})[^;"']{0,64};/i;
const QUERY_HOST = /(?:jdbc:[\w:]{1,32}|\b(?!http)[a-z][\w+]{1,24}):\/\/(?:[^\s/@"']{1,128}@)?([^\s/:;?"']{1,255})[^\s"']{0,256}$/i;
const COMMA_LIST_HOST = /["'=]([\w.-]{1,255}):\d{2,5},(?:\w{1,32}=\w{1,32},){0,8}$/;
const USER_PAIR = /[;?&"']\s?(?:user(?: ?id|name)?|uid) ?= ?([^\s;&"']{1,128})/i;
function hostOfSplitList(subject, at, list) {
    return /(?:^|;)(?:database|uid|user id)=/i.test(list)
        ? SERVER_PAIR.exec(subject.before(at, PAIR_REACH))?.[1]
        : undefined;
}
const DRIVER_LOGIN = /(?<=(?:^|[\s"'`=])([\w.-]{1,64}):([^\s"'`]{1,256}))@tcp\(([\w.-]{0,255})/y;
const driverLoginDetector = {
    keywords: ['@tcp('],
    examine(subject, at) {
        const [, user = '', password, host = ''] = subject.match(DRIVER_LOGIN, at) ?? [];
        if (password)
            claimLogin(subject, { start: at - password.length, end: at }, { user, password, host });
        return at;
    },
};
const pairLoginDetector = {
    keywords: ['password=', 'pwd=', 'password =', 'pwd ='],
    examine(subject, at) {
        const match = subject.match(PASSWORD_PAIR, at);
        if (!match)
            return at;
        const [whole, separator = '', braced = ''] = match;
        const written = /^\{(.{16,})\}$/.exec(braced)?.[1] ?? braced;
        const start = at + whole.lastIndexOf(written);
        const before = subject.lineBefore(at, PAIR_REACH);
        const [after = ''] = subject.after(at + whole.length, PAIR_REACH).split(/[\r\n"'`]/, 1);
        if (separator === ',') {
            const [password = ''] = written.split(',', 1);
            const host = COMMA_LIST_HOST.exec(before)?.[1];
            if (host)
                claimLogin(subject, { start, end: start + password.length }, { user: '', password, host });
            return start;
        }
        const isListed = /; ?$/.test(before) || after.startsWith(';');
        const list = `${before.split(/["'`]/).at(-1) ?? ''};${after};`;
        const listHost = isListed ? (SERVER_PAIR.exec(list)?.[1] ?? hostOfSplitList(subject, at, list)) : undefined;
        const host = listHost ?? ('?&;'.includes(separator) ? QUERY_HOST.exec(before)?.[1] : undefined);
        if (host === undefined)
            return start;
        const password = (listHost !== undefined ? written : written.replace(/&.*/, '')).replace(/\\$/, '');
        const user = USER_PAIR.exec(`${before};${written}${after}`)?.[1] ?? '';
        claimLogin(subject, { start, end: start + password.length }, { user, password, host });
        return start + password.length;
    },
};

;// CONCATENATED MODULE: ./build/detect/credentials/encodings.js

const MIN_BASE64 = 27;
const MIN_WRAP_WIDTH = 60;
const MAX_WRAP_WIDTH = 80;
const WRAP = /(?:\r?\n|(?:\\r)?\\n)[ \t]{0,40}/y;
function endOfDigits(bytes, from) {
    let end = from;
    while (end < bytes.length && BASE64_DIGITS[bytes[end]] !== 0)
        end++;
    return end;
}
function nextRun(bytes, digits, from) {
    const last = bytes.length - MIN_BASE64;
    for (let start = from; start <= last;) {
        let probe = start + MIN_BASE64 - 1;
        while (probe >= start && digits[bytes[probe]] !== 0)
            probe--;
        if (probe >= start)
            start = probe + 1;
        else {
            if (start > 0 && bytes[start - 1] === 0x5c)
                start++;
            if (opensAsText(bytes, start))
                return start;
            start = endOfDigits(bytes, start + MIN_BASE64 - 1);
        }
    }
    return -1;
}
function linesOf(subject, first) {
    const width = first.end - first.start;
    const lines = [first];
    if (width < MIN_WRAP_WIDTH || width > MAX_WRAP_WIDTH || width % 4 !== 0)
        return lines;
    for (let last = first; last.end - last.start === width;) {
        const wrap = subject.match(WRAP, last.end)?.[0];
        if (!wrap)
            break;
        const start = last.end + wrap.length;
        last = { start, end: endOfDigits(subject.bytes, start) };
        if (last.end === start || last.end - start > width || subject.matches(/[:_. -]/y, last.end))
            break;
        lines.push(last);
    }
    return lines;
}
function decodeLines(subject, lines, width) {
    const offsetOf = (digit) => (lines[Math.floor(digit / width)]?.start ?? 0) + (digit % width);
    return {
        encoding: 'base64',
        bytes: Buffer.from(lines.map(({ start, end }) => subject.text.slice(start, end)).join(''), 'base64'),
        origin: ({ start, end }) => ({
            start: offsetOf(Math.floor((start * 4) / 3)),
            end: offsetOf(Math.ceil((end * 4) / 3) - 1) + 1,
        }),
    };
}
function nextBase64Text(subject, from) {
    const start = nextRun(subject.bytes, BASE64_DIGITS, from);
    if (start < 0)
        return undefined;
    const end = endOfDigits(subject.bytes, start);
    const lines = linesOf(subject, { start, end });
    return { ...decodeLines(subject, lines, end - start), end: lines.at(-1)?.end ?? end };
}
const ESCAPE_KEYWORDS = ['%3A', '%3D', '%2F', '%2B', '%20', '%25', '%5F', '\\/', '\\u00'];
const ESCAPE = /%([\da-f]{2})|\\u00([\da-f]{2})|\\\//gi;
const WORD_START = /(?<=([^\s"'`<>]{0,512}))/y;
const WORD_END = /[^\s"'`<>]*/y;
const MIN_ESCAPED = 24;
function escapedWordAt(subject, at) {
    const head = subject.match(WORD_START, at)?.[1] ?? '';
    return { start: at - head.length, end: at + (subject.match(WORD_END, at)?.[0].length ?? 0) };
}
function unescapeWord(subject, word) {
    if (word.end - word.start < MIN_ESCAPED)
        return undefined;
    const encoded = subject.text.slice(word.start, word.end);
    const decoded = encoded.replace(ESCAPE, (_, percent, unicode) => String.fromCharCode(parseInt(percent ?? unicode ?? '2f', 16)));
    if (decoded.length === encoded.length)
        return undefined;
    let offsets;
    const offsetOf = (at) => word.start + ((offsets ??= encodedOffsets(encoded, decoded.length))[at] ?? 0);
    return {
        encoding: encoded.includes('%') ? 'percent-encoding' : 'JSON escapes',
        bytes: Buffer.from(decoded, 'latin1'),
        origin: ({ start, end }) => ({ start: offsetOf(start), end: offsetOf(end) }),
    };
}
function encodedOffsets(encoded, decodedLength) {
    const offsets = new Uint32Array(decodedLength + 1);
    let decoded = 0;
    let at = 0;
    for (const escape of encoded.matchAll(ESCAPE)) {
        while (at <= escape.index)
            offsets[decoded++] = at++;
        at += escape[0].length - 1;
    }
    while (decoded <= decodedLength)
        offsets[decoded++] = at++;
    return offsets;
}

;// CONCATENATED MODULE: ./build/detect/credentials/jwt.js





const PARTS = /([\w-]{1,65536})={0,2}(?:\.(e[yw][\w+/-]{1,65536})={0,2}\.([\w-]{1,65536}))?/y;
const MIN_SIGNATURE = 20;
const EXPIRY_CUTOFF = Date.UTC(2025, 0) / 1000;
const BRIEF_SECONDS = 7 * 24 * 3600;
function objectIn(part) {
    const text = Buffer.from(part, 'base64url').toString();
    if (!text.trimEnd().endsWith('}'))
        return undefined;
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function verdictOn(value, { sub, some, role, iat, exp, iss }) {
    const isExample = sub === '1234567890' || some === 'payload' || iss === 'supabase-demo';
    if (isExample || role === 'anon')
        return { rank: RANK.jwt };
    const defect = typeof exp === 'number' && exp < EXPIRY_CUTOFF ? 'it expired before 2025' : undefined;
    const isBrief = typeof exp === 'number' && typeof iat === 'number' && exp - iat <= BRIEF_SECONDS;
    const weakness = isBrief ? 'it was made to last a week or less' : undefined;
    const known = providers/* FORMATS */.h.find(({ format }) => 'role' in format && format.role === role);
    return known
        ? {
            rank: RANK.provider,
            credential: { ...describeToken(known.provider, known.format), value, marked: true, defect },
        }
        : { rank: RANK.jwt, credential: { kind: 'jwt', what: 'signed JSON Web Token', value, defect, weakness } };
}
const jwtDetector = {
    keywords: ['eyJ', 'eyAi', 'ewog', 'ewoJ', 'ew0K'],
    examine(subject, at, keyword) {
        const match = subject.has(keyword, at) && startsToken(subject, at) && subject.match(PARTS, at);
        if (!match)
            return at;
        const [value, header = '', body, signature = ''] = match;
        const end = at + value.length;
        const payload = body !== undefined && objectIn(header) && objectIn(body);
        if (!payload)
            return end;
        const isSigned = signature.length >= MIN_SIGNATURE && (0,randomness/* looksRandom */.EZ)(signature, randomness/* DOUBT */.$V.slight);
        subject.claims.push({ start: at, end, ...(isSigned ? verdictOn(value, payload) : { rank: RANK.jwt }) });
        return end;
    },
};

;// CONCATENATED MODULE: ./build/detect/credentials/private-key.js


const MIN_MATERIAL = 40;
const MIN_ABRIDGED_MATERIAL = 200;
const MAX_LINES = 400;
const HEADER = /(?<=(-{4,5} ?BEGIN [A-Z\d ]{0,24}PRIVATE)) KEY(?: BLOCK)? ?-{4,5}/y;
const LINE_BREAK = /(?:[\s"'`,.;#*>|&]|\\{1,4}[rnt]|\\|\+(?=[\s"'])|\/\/ |\b[bu](?=["'])|(?<=&)#\w{2,3};|<br ?\/?>){0,120}/y;
const ARMOUR_FIELD = /(?:Proc-Type|DEK-Info|Version|Comment|Charset|Hash): [^\r\n\\]{0,120}/y;
const MATERIAL = /[a-zA-Z\d+/=]{1,65536}(?:\\\/[a-zA-Z\d+/=]{0,65536}){0,64}/y;
const FOOTER = /-{4,5} ?END [A-Z\d ]{1,48}-{4,5}/y;
const ENCRYPTED_OPENSSH = Buffer.from('openssh-key-v1\0\0\0\0\naes').toString('base64').slice(0, 28);
const MIN_LINE = 16;
function readMaterial(subject, from) {
    let material = '';
    let end = from;
    let tail = '';
    for (let at = from, lines = 0; lines < MAX_LINES; lines++) {
        const gap = subject.match(LINE_BREAK, at)?.[0] ?? '';
        if (gap.includes('...'))
            return { material, end, abridged: true };
        at += gap.length;
        const footer = subject.match(FOOTER, at)?.[0];
        if (footer)
            return { material: material + tail, end: at + footer.length, abridged: false };
        const field = material === '' ? subject.match(ARMOUR_FIELD, at)?.[0] : undefined;
        const line = field ?? subject.match(MATERIAL, at)?.[0];
        if (!line)
            break;
        at += line.length;
        if (field)
            continue;
        if (line.length >= MIN_LINE && tail === '') {
            material += line;
            end = at;
        }
        else
            tail += line;
        if (tail.length > 2 * MIN_LINE)
            break;
    }
    return { material, end, abridged: false };
}
const privateKeyDetector = {
    keywords: [' KEY-', ' KEY -', ' KEY BLOCK-'],
    examine(subject, at) {
        const header = subject.match(HEADER, at);
        if (!header)
            return at;
        const [rest, opening = ''] = header;
        const { material, end, abridged } = readMaterial(subject, at + rest.length);
        const value = material.replaceAll('\\', '');
        if (value.length < (abridged ? MIN_ABRIDGED_MATERIAL : MIN_MATERIAL))
            return end;
        const stretches = value.slice(0, 1024).match(/.{40}/g) ?? [];
        if (stretches.some((stretch) => (0,randomness/* looksRandom */.EZ)(stretch, randomness/* DOUBT */.$V.some))) {
            const isEncrypted = (opening + subject.after(at, 80)).includes('ENCRYPTED') || value.startsWith(ENCRYPTED_OPENSSH);
            const weakness = abridged
                ? 'part of it is left out'
                : isEncrypted
                    ? 'it is encrypted with a passphrase'
                    : undefined;
            const credential = { kind: 'private-key', what: 'private key', value, weakness };
            subject.claims.push({ start: at - opening.length, end, rank: RANK.privateKey, credential });
        }
        return end;
    },
};

;// CONCATENATED MODULE: ./build/detect/credentials/index.js









const MAX_LAYERS = 2;
const escapeDetector = {
    keywords: ESCAPE_KEYWORDS,
    examine(subject, at) {
        const word = escapedWordAt(subject, at);
        const decoding = subject.layer < MAX_LAYERS && unescapeWord(subject, word);
        if (decoding)
            claimDecoded(subject, decoding);
        return word.end;
    },
};
const DETECTORS = [
    ...TOKEN_DETECTORS,
    privateKeyDetector,
    urlLoginDetector,
    pairLoginDetector,
    driverLoginDetector,
    jwtDetector,
    assignmentDetector,
    authorizationDetector,
    curlLoginDetector,
    escapeDetector,
];
const TRIGGERS = DETECTORS.flatMap((detector, index) => detector.keywords.map((word) => ({ detector, index, word })));
const MATCHER = new keywords/* KeywordMatcher */.m(TRIGGERS.map(({ word }) => word), { ignoreCase: true });
function claimDecoded(subject, decoding) {
    for (const claim of claimsOn(new Subject(decoding.bytes, subject.path, subject.layer + 1))) {
        const credential = claim.credential && { ...claim.credential, encoding: decoding.encoding };
        subject.claims.push({ ...decoding.origin(claim), rank: claim.rank, credential });
    }
}
function outranks(claim, other) {
    const order = other.rank - claim.rank || claim.end - claim.start - (other.end - other.start);
    return order === 0 ? other.credential?.encoding !== undefined : order > 0;
}
function withNameOf(winner, { start, credential }) {
    if (!winner.credential?.marked || !credential?.name || start !== winner.start)
        return winner;
    return { ...winner, credential: { ...winner.credential, name: credential.name } };
}
function withoutOverlaps(claims) {
    const kept = [];
    for (const claim of claims.sort((a, b) => a.start - b.start)) {
        const last = kept.at(-1);
        if (!last || last.end <= claim.start)
            kept.push(claim);
        else
            kept[kept.length - 1] = outranks(claim, last) ? withNameOf(claim, last) : withNameOf(last, claim);
    }
    return kept;
}
function claimsOn(subject) {
    let resumeAt;
    MATCHER.scan(subject.bytes, (keyword, at) => {
        const trigger = TRIGGERS[keyword];
        if (!trigger)
            return;
        resumeAt ??= new Array(DETECTORS.length).fill(0);
        if (at >= (resumeAt[trigger.index] ?? 0)) {
            resumeAt[trigger.index] = trigger.detector.examine(subject, at, trigger.word);
        }
    });
    if (subject.layer < MAX_LAYERS) {
        for (let text = nextBase64Text(subject, 0); text; text = nextBase64Text(subject, text.end))
            claimDecoded(subject, text);
    }
    return subject.claims.length > 1 ? withoutOverlaps(subject.claims) : subject.claims;
}
function findCredentials(bytes, path) {
    return claimsOn(new Subject(bytes, path)).flatMap(({ start, end, credential }) => credential ? [{ ...credential, start, end }] : []);
}


}),

71943:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Nq: () => (saysSecret),
  f$: () => (kindOfName),
  t1: () => (isPasswordName)
});
var _word_set_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99661);

const NOT_SECRET_KEY = (0,_word_set_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .d)(`
  object s3 cache partition sort primary idempotency idempotence public pub publishable site website foreign unique row range
  shard routing lookup index map dedup dedupe deduplication group grouping bucket blob file path item entry
  record resource asset image message translation i18n locale label query host gpg pgp fingerprint verify
  verification vapid websocket instrumentation project issue flag feature config property field column node parent
  content document doc meta state event lock restore start end next last first this self data captcha recaptcha hcaptcha turnstile
`);
const NOT_SECRET_TOKEN = (0,_word_set_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .d)(`
  page paging pagination next previous prev continuation cursor resume sync delta request change
  idempotency cancellation lock key public search
`);
const ANTI_FORGERY = /[cx]srf|forgery|synchronizer|authenticity|request.?verification/i;
const OPENING_KEY = /(?:api|app|access|secret|private|auth|master|licen[cs]e|subscription|signing|encryption)key$/;
const PASSWORD = /(?:password|passwd|pwd|passphrase)$/;
const SHORT_FOR_PASSWORD = /(?:^|\w[_.-]|db|smtp|admin|user|require|store|key)pass$/i;
const CAMEL_CASE_PASS = /[a-z](?<!first|second|last|next|render|single)Pass$/;
const PASSWORD_MANAGER = /(?:^|[_.-])(?:one|1)_?password$/i;
const ANALYTICS_KEY = /(?:segment_?(?:write|api)_?key|mixpanel_?(?:project_?)?token)$/i;
const ANDROID_BACKUP_KEY = 'com.google.android.backup.api_key';
const HASHED = (0,_word_set_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .d)('hashed encrypted crypted sealed md5 sha1 sha256 sha512');
const STAGE = /^(?:\d+|v|prod|production|live|staging|dev)$/;
function wordsOf(name) {
    const words = name.match(/[A-Z]?[a-z]+\d{0,4}|[A-Z]{1,80}(?![a-z])\d{0,4}|\d+/g) ?? [];
    return words.map((word) => word.toLowerCase());
}
function kindOfName(name) {
    const words = wordsOf(name.replace(/\d{1,4}$/, ''));
    while (STAGE.test(words.at(-1) ?? ''))
        words.pop();
    const [last = '', previous = '', third = ''] = words.toReversed();
    if (words.some((word) => HASHED.has(word)) || (third === 'public' && last === 'key'))
        return undefined;
    if (PASSWORD_MANAGER.test(name) || ANALYTICS_KEY.test(name) || name === ANDROID_BACKUP_KEY)
        return undefined;
    if (PASSWORD.test(last) || SHORT_FOR_PASSWORD.test(name) || CAMEL_CASE_PASS.test(name))
        return 'password';
    if (last === 'auth')
        return 'login';
    if (last.endsWith('token')) {
        const qualifier = last.slice(0, -'token'.length) || previous;
        return NOT_SECRET_TOKEN.has(qualifier) || ANTI_FORGERY.test(name) ? undefined : 'secret';
    }
    if (last === 'key' && !OPENING_KEY.test(previous + last)) {
        if (previous.length < 2 || NOT_SECRET_KEY.has(previous))
            return undefined;
        return name === name.toUpperCase() ? 'secret' : 'key';
    }
    const isSecret = /(?:secret|credentials?)$/.test(last) || OPENING_KEY.test(previous + last);
    return isSecret || `${third} ${previous} ${last}` === 'secret key base' ? 'secret' : undefined;
}
function isPasswordName(name) {
    return kindOfName(name) === 'password' || name === 'curl';
}
function saysSecret(name) {
    return (isPasswordName(name) ||
        /secret|private|signing|encryption|master|credential|hmac|jwt.?key|^basic$|auth$/i.test(name));
}


}),

81453:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  h: () => (FORMATS),
  x: () => (PROVIDERS)
});

;// CONCATENATED MODULE: ./build/detect/credentials/providers/ai.js
const RUN_MODELS = 'run models at your expense';
const AI_PROVIDERS = [
    {
        id: 'anthropic',
        name: 'Anthropic',
        revoke: 'in the Claude Console under API keys',
        grants: RUN_MODELS,
        formats: [
            { what: 'API key', prefixes: ['sk-ant-'], body: /[a-z]{3,8}\d\d-([\w-]{40,})/y, partial: /^api\d\d-.{0,80}$/ },
        ],
    },
    {
        id: 'openrouter',
        name: 'OpenRouter',
        revoke: "in OpenRouter's settings under API Keys",
        grants: RUN_MODELS,
        formats: [{ what: 'API key', prefixes: ['sk-or-v1-'], body: /[a-f\d]{64,}/y }],
    },
    {
        id: 'deepseek',
        name: 'DeepSeek',
        revoke: 'on the DeepSeek platform under API keys',
        grants: RUN_MODELS,
        formats: [{ what: 'API key', near: ['deepseek'], token: /sk-([a-z\d]{32})(?![_-])/g }],
    },
    {
        id: 'openai',
        name: 'OpenAI',
        revoke: 'on the OpenAI platform under API keys',
        grants: RUN_MODELS,
        formats: [
            { what: 'API key', prefixes: ['sk-'], body: /(?:proj-|svcacct-|admin-)?([\w-]{20,74}T3BlbkFJ[\w-]{20,})/y },
            {
                what: 'API key',
                grade: 'shared-prefix',
                prefixes: ['sk-'],
                body: /(?![a-f\d]{8}-[a-f\d]{4}-)(?:[a-z]{2,8}-){0,2}([\w-]{20,})/y,
                loose: true,
            },
        ],
    },
    {
        id: 'groq',
        name: 'Groq',
        revoke: 'in the GroqCloud console under API Keys',
        grants: RUN_MODELS,
        formats: [{ what: 'API key', prefixes: ['gsk_'], body: /[a-zA-Z\d]{52,}/y }],
    },
    {
        id: 'xai',
        name: 'xAI',
        revoke: 'in the xAI console under API Keys',
        grants: RUN_MODELS,
        formats: [{ what: 'API key', prefixes: ['xai-'], body: /[\w-]{70,}/y }],
    },
    {
        id: 'perplexity',
        name: 'Perplexity',
        revoke: "in Perplexity's API settings",
        grants: RUN_MODELS,
        formats: [{ what: 'API key', prefixes: ['pplx-'], body: /[a-zA-Z\d]{48,}/y }],
    },
    {
        id: 'huggingface',
        name: 'Hugging Face',
        revoke: "in Hugging Face's settings under Access Tokens",
        grants: 'read private models and data sets, and perhaps replace public ones',
        formats: [{ what: 'access token', prefixes: ['hf_', 'api_org_'], body: /[a-zA-Z\d]{34,}/y }],
    },
    {
        id: 'replicate',
        name: 'Replicate',
        revoke: "in Replicate's account settings under API tokens",
        grants: RUN_MODELS,
        formats: [{ what: 'API token', prefixes: ['r8_'], body: /[a-zA-Z\d]{37,}/y }],
    },
    {
        id: 'cerebras',
        name: 'Cerebras',
        revoke: 'in the Cerebras Cloud console under API Keys',
        grants: RUN_MODELS,
        formats: [{ what: 'API key', prefixes: ['csk-'], body: /[a-z\d]{48,}/y }],
    },
    {
        id: 'together',
        name: 'Together AI',
        revoke: "in Together AI's settings under API Keys",
        grants: RUN_MODELS,
        formats: [{ what: 'API key', prefixes: ['tgp_v1_'], body: /[\w-]{43,}/y }],
    },
    {
        id: 'nvidia',
        name: 'NVIDIA',
        revoke: "in your NVIDIA account's API key settings",
        grants: RUN_MODELS,
        formats: [{ what: 'API key', prefixes: ['nvapi-'], body: /[\w-]{60,}/y }],
    },
    {
        id: 'elevenlabs',
        name: 'ElevenLabs',
        revoke: "in ElevenLabs' developer settings under API Keys",
        grants: 'use your voices and spend your credits',
        formats: [{ what: 'API key', prefixes: ['sk_'], body: /[a-f\d]{48}(?![a-zA-Z\d])/y }],
    },
    {
        id: 'langsmith',
        name: 'LangSmith',
        revoke: "in LangSmith's settings under API Keys",
        grants: 'read your traces, prompts and data sets',
        formats: [{ what: 'API key', prefixes: ['lsv2_pt_', 'lsv2_sk_'], body: /[a-f\d]{32}_[a-f\d]{10,}/y }],
    },
    {
        id: 'pinecone',
        name: 'Pinecone',
        revoke: 'in the Pinecone console under API keys',
        grants: 'read and delete your indexes',
        formats: [{ what: 'API key', prefixes: ['pcsk_'], body: /[a-zA-Z\d]{5,6}_[a-zA-Z\d]{63,}/y }],
    },
    {
        id: 'wandb',
        name: 'Weights & Biases',
        revoke: 'in your Weights & Biases user settings under API keys',
        grants: 'read and change your runs and artifacts',
        formats: [{ what: 'API key', prefixes: ['wandb_v1_'], body: /\w{77,}/y }],
    },
];

;// CONCATENATED MODULE: ./build/detect/credentials/providers/business.js
const BUSINESS_PROVIDERS = [
    {
        id: 'stripe',
        name: 'Stripe',
        revoke: 'in the Stripe Dashboard under API keys or Webhooks',
        grants: "move money, read your customers' data or forge events",
        formats: [
            { what: 'live key', prefixes: ['sk_live_', 'rk_live_'], body: /[a-zA-Z\d]{24,}/y },
            { what: 'test-mode key', grade: 'test-mode', prefixes: ['sk_test_', 'rk_test_'], body: /[a-zA-Z\d]{24,}/y },
            {
                what: 'webhook signing secret',
                grade: 'shared-prefix',
                prefixes: ['whsec_'],
                body: /[a-zA-Z\d+/]{24,}={0,2}/y,
            },
        ],
    },
    {
        id: 'shopify',
        name: 'Shopify',
        revoke: "in the Shopify admin under the app's API credentials",
        grants: "read and change your shop's orders and customers",
        formats: [{ what: 'credential', prefixes: ['shpat_', 'shpca_', 'shppa_', 'shpss_'], body: /[a-fA-F\d]{32,}/y }],
    },
    {
        id: 'square',
        name: 'Square',
        revoke: "in the Square Developer Console under the application's credentials",
        grants: 'take payments and make refunds',
        formats: [
            { what: 'access token', prefixes: ['sq0atp-'], body: /[\w-]{22,}/y },
            { what: 'access token', near: ['square'], token: /(?<![+/])EAAA([\w-]{60})(?![+/_-])/g },
        ],
    },
    {
        id: 'slack',
        name: 'Slack',
        revoke: "in the Slack app's settings, under OAuth & Permissions or Incoming Webhooks",
        grants: 'post to your workspace, and with a token read it',
        formats: [
            {
                what: 'token',
                prefixes: ['xoxb-', 'xoxp-', 'xoxa-', 'xoxr-', 'xoxs-', 'xoxc-', 'xoxe-', 'xapp-'],
                body: /\d{1,16}-(?:[A-Z\d]{1,16}-){0,4}([a-zA-Z\d]{16,})/y,
                partial: /(?:^|-)\d{2,7}-/,
            },
            {
                what: 'webhook URL',
                grade: 'webhook',
                prefixes: ['hooks.slack.com/'],
                body: /(?:services|workflows|triggers)\/(?:[A-Z\d]{1,24}\/){1,3}([a-zA-Z\d]{20,})/y,
            },
        ],
    },
    {
        id: 'discord',
        name: 'Discord',
        revoke: "by deleting the webhook in the channel's settings under Integrations",
        grants: 'post to your channel',
        formats: [
            {
                what: 'webhook URL',
                grade: 'webhook',
                prefixes: ['discord.com/api/webhooks/', 'discordapp.com/api/webhooks/'],
                body: /\d{17,20}\/([\w-]{68,})/y,
            },
        ],
    },
    {
        id: 'telegram',
        name: 'Telegram',
        revoke: "with BotFather's `/revoke` command",
        grants: "read your bot's messages and write as it",
        formats: [{ what: 'bot token', near: ['telegram', 'bot', 'tg_'], token: /(?<!\d)\d{8,10}:([\w-]{35})(?![_-])/g }],
    },
    {
        id: 'sendgrid',
        name: 'SendGrid',
        revoke: "in SendGrid's settings under API Keys",
        grants: 'send mail in your name',
        formats: [{ what: 'API key', prefixes: ['SG.'], body: /[\w.-]{65}[\w-]+/y }],
    },
    {
        id: 'brevo',
        name: 'Brevo',
        revoke: "in Brevo's settings under SMTP & API",
        grants: 'send mail in your name',
        formats: [{ what: 'API key', prefixes: ['xkeysib-'], body: /([a-f\d]{64})-[a-zA-Z\d]{16,}/y }],
    },
    {
        id: 'twilio',
        name: 'Twilio',
        revoke: 'in the Twilio Console under API keys & tokens',
        grants: 'send messages and place calls at your expense, given the secret that goes with it',
        formats: [{ what: 'API key', grade: 'key-id', near: ['twilio'], token: /SK([a-fA-F\d]{32})/g }],
    },
    {
        id: 'mailgun',
        name: 'Mailgun',
        revoke: "in Mailgun's settings under API Security",
        grants: 'send mail in your name',
        formats: [{ what: 'API key', near: ['mailgun'], token: /key-([a-z\d]{32})/g }],
    },
    {
        id: 'mailchimp',
        name: 'Mailchimp',
        revoke: 'in your Mailchimp account under Extras, API keys',
        grants: 'export your audiences and send campaigns',
        formats: [{ what: 'API key', near: ['mailchimp'], token: /([a-f\d]{32})-us\d{1,2}/g }],
    },
    {
        id: 'atlassian',
        name: 'Atlassian',
        revoke: "in your Atlassian account's security settings under API tokens",
        grants: 'read and change Jira, Confluence and Bitbucket as its owner',
        formats: [{ what: 'API token', prefixes: ['ATATT', 'ATCTT'], body: /([\w-]{40,})(?:=[a-zA-Z\d]{8})?/y }],
    },
    {
        id: 'notion',
        name: 'Notion',
        revoke: "in the integration's settings in Notion",
        grants: 'read and change the pages shared with the integration',
        formats: [{ what: 'integration token', prefixes: ['ntn_'], body: /\d{11}([a-zA-Z\d]{35,})/y }],
    },
    {
        id: 'linear',
        name: 'Linear',
        revoke: "in Linear's settings under Security & access",
        grants: 'read and change your issues',
        formats: [{ what: 'API key', prefixes: ['lin_api_'], body: /[a-zA-Z\d]{40,}/y }],
    },
    {
        id: 'figma',
        name: 'Figma',
        revoke: "in Figma's account settings under Security",
        grants: 'read your design files',
        formats: [{ what: 'personal access token', prefixes: ['figd_'], body: /[\w-]{38,}/y }],
    },
    {
        id: 'airtable',
        name: 'Airtable',
        revoke: "in Airtable's builder hub under Personal access tokens",
        grants: 'read and change your bases',
        formats: [
            { what: 'personal access token', prefixes: ['pat'], body: /[a-zA-Z\d]{14}\.([a-f\d]{64})(?![a-zA-Z\d])/y },
        ],
    },
    {
        id: 'postman',
        name: 'Postman',
        revoke: "in Postman's settings under API keys",
        grants: 'read your collections and the secrets in their environments',
        formats: [{ what: 'API key', prefixes: ['PMAK-'], body: /[a-f\d]{24}-[a-f\d]{34,}/y }],
    },
];

var public_keys = __webpack_require__(82559);
;// CONCATENATED MODULE: ./build/detect/credentials/providers/cloud.js

const AWS_KEY_PAIR = {
    body: /[A-Z2-7]{16}(?![a-zA-Z\d])/y,
    isPublic: public_keys/* isInSignedRequest */.Vr,
    companion: {
        what: 'secret access key',
        grade: 'key-secret',
        token: /(?:(?<![\w+/\\-])|(?<=\\[nt]))[a-zA-Z\d+/]{40}(?![+/=_-])/g,
    },
};
const CLOUD_PROVIDERS = [
    {
        id: 'aws',
        name: 'AWS',
        revoke: "in the IAM console under the user's security credentials (for a temporary key, revoke the role's sessions)",
        grants: 'do whatever its IAM policies allow, at your expense',
        formats: [
            { what: 'access key id', grade: 'key-id', prefixes: ['AKIA', 'ABIA', 'ACCA'], ...AWS_KEY_PAIR },
            { what: 'temporary access key id', grade: 'temporary', prefixes: ['ASIA'], ...AWS_KEY_PAIR },
            {
                what: 'secret access key',
                grade: 'key-secret',
                name: /aws.{0,24}secret|secret.?access.?key/i,
                value: /^[a-zA-Z\d+/]{40}$/,
            },
            { what: 'Bedrock API key', prefixes: ['ABSK'], body: /[a-zA-Z\d+/]{109,}={0,2}/y },
        ],
    },
    {
        id: 'google',
        name: 'Google',
        revoke: 'in the Google Cloud console under APIs & Services, Credentials',
        grants: 'call Google APIs as your project, at your expense',
        formats: [
            { what: 'API key', prefixes: ['AIza'], body: /[\w-]{35,}/y, isPublic: public_keys/* isFirebaseClientKey */.a9, mayBePublic: true },
            { what: 'OAuth client secret', prefixes: ['GOCSPX-'], body: /[\w-]{28,}/y },
            { what: 'OAuth access token', grade: 'temporary', prefixes: ['ya29.'], body: /(?:[a-z]\.)?([\w-]{20,})/y },
            { what: 'Gemini API key', prefixes: ['AQ.Ab8RN6'], body: /[\w-]{44,}/y },
        ],
    },
    {
        id: 'azure',
        name: 'Azure',
        revoke: "in the Azure portal, under the resource's access keys or the app's Certificates & secrets",
        grants: 'read and change what the storage account, namespace or app can reach',
        formats: [
            {
                what: 'storage account key',
                prefixes: ['AccountKey='],
                body: /[a-zA-Z\d+/]{86}==/y,
                labelled: true,
            },
            { what: 'shared access key', prefixes: ['SharedAccessKey='], body: /[a-zA-Z\d+/]{32,}={0,2}/y, labelled: true },
            {
                what: 'Entra client secret',
                near: Array.from('0123456789', (digit) => `${digit}Q~`),
                token: /(?<![_~.-])[\w~.-]{3}\dQ~([\w~.-]{31,34})(?![_~-])/g,
            },
        ],
    },
    {
        id: 'cloudflare',
        name: 'Cloudflare',
        revoke: 'in the Cloudflare dashboard under API Tokens',
        grants: 'change your DNS records, workers and firewall rules',
        formats: [{ what: 'API token', prefixes: ['cfk_', 'cfut_', 'cfat_'], body: /[a-zA-Z\d]{48,}/y }],
    },
    {
        id: 'digitalocean',
        name: 'DigitalOcean',
        revoke: 'in the DigitalOcean control panel under API',
        grants: 'create and destroy your servers and databases',
        formats: [{ what: 'token', prefixes: ['dop_v1_', 'doo_v1_', 'dor_v1_'], body: /[a-f\d]{64,}/y }],
    },
    {
        id: 'alibaba',
        name: 'Alibaba Cloud',
        revoke: 'in the RAM console under AccessKey pairs',
        grants: 'act as its RAM user, given the secret that goes with it',
        formats: [{ what: 'access key id', prefixes: ['LTAI'], body: /[a-zA-Z\d]{17,21}(?![a-zA-Z\d])/y }],
    },
    {
        id: 'vercel',
        name: 'Vercel',
        revoke: "in Vercel's account settings under Tokens",
        grants: 'deploy to your projects and read their environment variables',
        formats: [{ what: 'token', prefixes: ['vcp_', 'vci_', 'vca_', 'vcr_', 'vck_'], body: /[\w-]{56,}/y }],
    },
    {
        id: 'netlify',
        name: 'Netlify',
        revoke: "in Netlify's user settings under Applications",
        grants: 'deploy to your sites and read their environment variables',
        formats: [{ what: 'personal access token', prefixes: ['nfp_'], body: /\w{36,}/y }],
    },
    {
        id: 'heroku',
        name: 'Heroku',
        revoke: "in Heroku's account settings under Applications",
        grants: 'deploy to your apps and read their config vars',
        formats: [{ what: 'API key', prefixes: ['HRKU-AA'], body: /[\w-]{58,}/y }],
    },
    {
        id: 'render',
        name: 'Render',
        revoke: "in Render's account settings under API Keys",
        grants: 'deploy to your services and read their environment variables',
        formats: [{ what: 'API key', prefixes: ['rnd_'], body: /[a-zA-Z\d]{28,}/y }],
    },
    {
        id: 'flyio',
        name: 'Fly.io',
        revoke: 'with `fly tokens revoke`',
        grants: 'deploy to your apps and run commands in them',
        formats: [{ what: 'token', prefixes: ['FlyV1 '], body: /[\w+/=,-]{100,}/y }],
    },
    {
        id: 'supabase',
        name: 'Supabase',
        revoke: "in the Supabase dashboard, under the project's API keys or the account's access tokens",
        grants: 'read and change your data past row-level security',
        formats: [
            { what: 'personal access token', prefixes: ['sbp_'], body: /[a-z\d]{40,}/y },
            { what: 'secret key', prefixes: ['sb_secret_'], body: /[\w-]{31,}/y },
            { what: 'service-role key', role: 'service_role' },
        ],
    },
    {
        id: 'neon',
        name: 'Neon',
        revoke: "in the Neon console's settings under API keys",
        grants: 'read and delete your databases',
        formats: [{ what: 'API key', prefixes: ['napi_'], body: /[a-zA-Z\d]{64,}/y }],
    },
    {
        id: 'planetscale',
        name: 'PlanetScale',
        revoke: "in PlanetScale's settings under Service tokens or Passwords",
        grants: 'read and change your databases',
        formats: [
            { what: 'credential', prefixes: ['pscale_tkn_', 'pscale_pw_', 'pscale_oauth_'], body: /[\w.=-]{31,}[\w=-]/y },
        ],
    },
    {
        id: 'databricks',
        name: 'Databricks',
        revoke: "in the workspace's user settings under Access tokens",
        grants: 'run jobs and read data in your workspace',
        formats: [{ what: 'personal access token', prefixes: ['dapi'], body: /[a-f\d]{32}(?:-\d)?(?![a-zA-Z\d])/y }],
    },
    {
        id: 'mongodb',
        name: 'MongoDB Atlas',
        revoke: "in Atlas under the organisation's service accounts",
        grants: 'manage your clusters and their users',
        formats: [{ what: 'service account secret', prefixes: ['mdb_sa_sk_'], body: /[\w-]{40,}/y }],
    },
    {
        id: 'tailscale',
        name: 'Tailscale',
        revoke: 'in the Tailscale admin console under Keys',
        grants: 'join or administer your private network',
        formats: [
            {
                what: 'key',
                prefixes: ['tskey-'],
                body: /(?:api|auth|client|scim|webhook)-([a-zA-Z\d]{8,40}-[a-zA-Z\d]{16,})/y,
            },
        ],
    },
];

;// CONCATENATED MODULE: ./build/detect/credentials/checksum.js
const BASE62 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const RANDOM_LENGTH = 30;
const CHECKSUM_LENGTH = 6;
function crc32(text) {
    let crc = ~0;
    for (let at = 0; at < text.length; at++) {
        crc ^= text.charCodeAt(at);
        for (let bit = 0; bit < 8; bit++)
            crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return ~crc >>> 0;
}
function checksumHolds(body) {
    if (body.length !== RANDOM_LENGTH + CHECKSUM_LENGTH)
        return undefined;
    const stated = Array.from(body.slice(RANDOM_LENGTH)).reduce((sum, digit) => sum * 62 + BASE62.indexOf(digit), 0);
    return stated === crc32(body.slice(0, RANDOM_LENGTH));
}

;// CONCATENATED MODULE: ./build/detect/credentials/providers/code.js

const CODE_PROVIDERS = [
    {
        id: 'github',
        name: 'GitHub',
        revoke: "in GitHub's settings under Developer settings",
        grants: 'read or change the repositories that it covers',
        formats: [
            { what: 'personal access token', prefixes: ['ghp_'], body: /[a-zA-Z\d]{36,}/y, checksum: checksumHolds },
            { what: 'fine-grained personal access token', prefixes: ['github_pat_'], body: /\w{82,}/y },
            {
                what: 'app installation token',
                grade: 'temporary',
                prefixes: ['ghs_'],
                body: /\d{1,12}_eyJ[\w=-]{8,256}\.[\w+/=-]{8,2048}\.([\w-]{20,})/y,
            },
            {
                what: 'OAuth or app token',
                prefixes: ['gho_', 'ghu_', 'ghr_'],
                body: /[a-zA-Z\d]{36,}/y,
                checksum: checksumHolds,
            },
            {
                what: 'app installation token',
                grade: 'temporary',
                prefixes: ['ghs_'],
                body: /[a-zA-Z\d]{36,}/y,
                checksum: checksumHolds,
            },
        ],
    },
    {
        id: 'gitlab',
        name: 'GitLab',
        revoke: "in GitLab under the user's, group's or project's access tokens",
        grants: 'read or change the projects that it covers',
        formats: [
            {
                what: 'token',
                prefixes: ['glpat-', 'gldt-', 'glrt-', 'glft-', 'glsoat-'],
                body: /([\w-]{20,})(?:\.(?:[a-z\d]{2}\.)?[a-z\d]{9}(?![a-zA-Z\d]))?/y,
            },
            { what: 'pipeline trigger token', prefixes: ['glptt-'], body: /[a-f\d]{40,}/y },
            { what: 'OAuth application secret', prefixes: ['gloas-'], body: /[\w-]{64,}/y },
            { what: 'agent token', prefixes: ['glagent-'], body: /[\w-]{50,}/y },
        ],
    },
    {
        id: 'npm',
        name: 'npm',
        revoke: 'with `npm token revoke`, or in your npm account under Access Tokens',
        grants: 'publish versions of your packages',
        formats: [{ what: 'access token', prefixes: ['npm_'], body: /[a-zA-Z\d]{36,}/y, checksum: checksumHolds }],
    },
    {
        id: 'pypi',
        name: 'PyPI',
        revoke: 'in your PyPI account settings under API tokens',
        grants: 'publish versions of your packages',
        formats: [{ what: 'API token', prefixes: ['pypi-AgE'], body: /[\w-]{60,}/y }],
    },
    {
        id: 'rubygems',
        name: 'RubyGems',
        revoke: 'in your RubyGems settings under API keys',
        grants: 'publish versions of your packages',
        formats: [{ what: 'API key', prefixes: ['rubygems_'], body: /[a-f\d]{48,}/y }],
    },
    {
        id: 'crates',
        name: 'Cargo registry',
        revoke: "in the registry's account settings under API Tokens",
        grants: 'publish versions of your packages',
        formats: [{ what: 'API token', prefixes: ['cio'], body: /[a-zA-Z\d]{32}(?![a-zA-Z\d])/y }],
    },
    {
        id: 'docker',
        name: 'Docker',
        revoke: 'in your Docker account settings under access tokens',
        grants: 'pull your private images and push over your tags',
        formats: [
            { what: 'personal access token', prefixes: ['dckr_pat_'], body: /[\w-]{27,}/y },
            { what: 'organisation access token', prefixes: ['dckr_oat_'], body: /[\w-]{32,}/y },
        ],
    },
    {
        id: 'artifactory',
        name: 'Artifactory',
        revoke: 'in your JFrog profile or under Administration, Access Tokens',
        grants: 'read and replace your artifacts',
        formats: [
            { what: 'API key', prefixes: ['AKCp'], body: /[a-zA-Z\d]{68,70}(?![a-zA-Z\d])/y },
            { what: 'reference token', prefixes: ['cmVmd'], body: /[a-zA-Z\d]{59}(?![a-zA-Z\d])/y },
        ],
    },
    {
        id: 'circleci',
        name: 'CircleCI',
        revoke: "in CircleCI's user settings under Personal API Tokens",
        grants: 'run your pipelines and change their settings',
        formats: [{ what: 'personal API token', prefixes: ['CCIPAT_'], body: /([a-zA-Z\d]{22})_[a-z\d]{40,}/y }],
    },
    {
        id: 'buildkite',
        name: 'Buildkite',
        revoke: "in Buildkite's personal settings under API Access Tokens",
        grants: 'run your pipelines and read their logs',
        formats: [{ what: 'API access token', prefixes: ['bkua_'], body: /[a-z\d]{40,}/y }],
    },
];

;// CONCATENATED MODULE: ./build/detect/credentials/providers/operations.js
const OPERATIONS_PROVIDERS = [
    {
        id: 'vault',
        name: 'HashiCorp Vault',
        revoke: 'with `vault token revoke` (for a batch token, revoke its parent)',
        grants: 'read every secret that its policies allow',
        formats: [
            { what: 'service token', prefixes: ['hvs.'], body: /[\w-]{90,}/y },
            { what: 'batch token', prefixes: ['hvb.'], body: /[\w-]{138,}/y },
        ],
    },
    {
        id: 'terraform',
        name: 'HCP Terraform',
        revoke: "in HCP Terraform's settings under Tokens",
        grants: 'read your state, secrets included, and start runs',
        formats: [{ what: 'API token', near: ['.atlasv1.'], token: /[a-zA-Z\d]{14}\.atlasv1\.([\w-]{60,})/g }],
    },
    {
        id: 'pulumi',
        name: 'Pulumi',
        revoke: 'in Pulumi Cloud under access tokens',
        grants: 'read your stacks and decrypt their secrets',
        formats: [{ what: 'access token', prefixes: ['pul-'], body: /[a-f\d]{40,}/y }],
    },
    {
        id: 'doppler',
        name: 'Doppler',
        revoke: 'in the Doppler dashboard under Tokens',
        grants: 'read every secret that its owner can',
        formats: [{ what: 'personal token', prefixes: ['dp.pt.'], body: /[a-zA-Z\d]{43,}/y }],
    },
    {
        id: '1password',
        name: '1Password',
        revoke: 'in 1Password under Developer, Service Accounts',
        grants: 'read the vaults shared with the service account',
        formats: [{ what: 'service account token', prefixes: ['ops_eyJ'], body: /[\w+/-]{250,}={0,2}/y }],
    },
    {
        id: 'age',
        name: 'age',
        revoke: 'by encrypting everything again to a new key and changing the secrets that the old one protected',
        grants: 'decrypt every file encrypted to it, in history too',
        formats: [
            { what: 'secret key', grade: 'self-made', prefixes: ['AGE-SECRET-KEY-1'], body: /[AC-HJ-NP-Z02-9]{58,}/y },
        ],
    },
    {
        id: 'grafana',
        name: 'Grafana',
        revoke: 'in Grafana under Service accounts or Cloud access policies',
        grants: 'read your dashboards and query their data sources',
        formats: [
            { what: 'service account token', prefixes: ['glsa_'], body: /([a-zA-Z\d]{32})_[a-fA-F\d]{8}/y },
            { what: 'Cloud access token', prefixes: ['glc_'], body: /[a-zA-Z\d+/]{40,}={0,2}/y },
        ],
    },
    {
        id: 'sentry',
        name: 'Sentry',
        revoke: "in Sentry's settings under the personal or organisation tokens",
        grants: 'read your error reports or change your releases',
        formats: [
            { what: 'personal token', prefixes: ['sntryu_'], body: /[a-f\d]{64,}/y },
            { what: 'organisation token', prefixes: ['sntrys_'], body: /eyJ[a-zA-Z\d+/=]{8,512}_([a-zA-Z\d+/]{43,})/y },
        ],
    },
    {
        id: 'posthog',
        name: 'PostHog',
        revoke: "in PostHog's settings under Personal API keys",
        grants: 'read your analytics and recordings',
        formats: [{ what: 'personal API key', prefixes: ['phx_'], body: /[\w-]{41,}/y }],
    },
];

;// CONCATENATED MODULE: ./build/detect/credentials/providers/index.js





const PROVIDERS = [
    ...CODE_PROVIDERS,
    ...CLOUD_PROVIDERS,
    ...AI_PROVIDERS,
    ...OPERATIONS_PROVIDERS,
    ...BUSINESS_PROVIDERS,
];
const FORMATS = PROVIDERS.flatMap((provider) => provider.formats.map((format) => ({ provider, format })));


}),

82559:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Vr: () => (isInSignedRequest),
  a9: () => (isFirebaseClientKey),
  bJ: () => (isPublicValue),
  y7: () => (isPublicByName)
});
var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);

const CONFIG_SIZE = 400;
const FIREBASE_FILES = new Set(['google-services.json', 'GoogleService-Info.plist']);
const FIREBASE_FIELD = /auth_?domain|google_app_id|messaging_?sender_?id|mobilesdk_app_id|gcm_sender_id|\.firebaseapp\.com/i;
const OTHER_GOOGLE_SERVICE = /gemini|gen_?ai|maps|places|geocod|youtube|translat|vision|server/i;
function isFirebaseClientKey(subject, { start, end }) {
    if (FIREBASE_FILES.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(subject.path)))
        return true;
    if (OTHER_GOOGLE_SERVICE.test(subject.lineBefore(start, 32)))
        return false;
    return FIREBASE_FIELD.test(subject.before(start, CONFIG_SIZE) + subject.after(end, CONFIG_SIZE));
}
const SEARCH_WIDGET = /algolia|docsearch|index_?name/i;
const SEARCH_KEY = /^(?:[\w-]{0,24}(?:algolia|search)[_-]?)?(?:api[_-]?)?key$/i;
const TELEMETRY = /posthog|amplitude|mixpanel|bugsnag|telemetry|app_?insights|\baikey|facebook\W{0,3}_?client/i;
const PRIVILEGED = /secret|private|password|personal|admin|server|service/i;
function isPublicByName(subject, { start, end }, name) {
    if (name.endsWith('signingkey') && /^[\dA-F]{40}!?$/.test(subject.text.slice(start, end)))
        return true;
    if (PRIVILEGED.test(name))
        return false;
    if (TELEMETRY.test(subject.lineBefore(start, 80)))
        return true;
    const isSearchKey = end - start === 32 && SEARCH_KEY.test(name);
    return isSearchKey && SEARCH_WIDGET.test(subject.before(start, CONFIG_SIZE) + subject.after(end, CONFIG_SIZE));
}
const PRESIGNED_FIELD = /(?:x-amz-credential["']?(?:[=:] ?["']?|%3D)|(?:[?&;]|u0026)(?:AWSAccessKey|Subscription)Id=)$/i;
const CREDENTIAL_SCOPE = /(?:\/|%2F)\d{8}(?:\/|%2F)/iy;
function isInSignedRequest(subject, { start, end }) {
    return PRESIGNED_FIELD.test(subject.before(start, 24)) || subject.matches(CREDENTIAL_SCOPE, end);
}
const PUBLIC_VALUES = [
    /^(?:pk_(?:live|test|prod)_|pk\.|pub(?:lic)?[_-]|[a-z]{2,8}_(?:publishable|public)_|phc_)/, // a prefix that says so
    /^pub[\da-f]{32}$|^(?:appl|goog|amzn)_[a-zA-Z]{27}$/, // Datadog's and RevenueCat's keys for clients
    /^RW[Q-T][\w+/]{53}$|^dW50cnVzdGVkIGNvbW1lbnQ6IG1pbmlzaWduIHB1Ymxp/, // minisign and signify public keys
    /^(?:0x)?(?:0[23][\da-f]{64}|04[\da-f]{128})$/i, // a point on an elliptic curve
    /^A(?:ROA|IDA|GPA|IPA|NPA|NVA)[A-Z\d]{16,17}$/, // AWS ids of roles, users and the like
    /\.apps\.googleusercontent\.com$/, // an OAuth client id
    /^(?:AAAA[BC]3NzaC1|AAAAE2VjZHNh|age1|ssh-)/, // SSH and age public keys
    /^(?:MI[IG][\w+/]{1,3}(?:ANBgkqhkiG9w0BAQEFAAO|MA0GCSqGSIb3DQEBAQUAA4)|MFkwEwYHKoZI|MFwwDQYJKoZI|MCowBQYDK2V)/, // DER public keys
    /^MII[\w+/]{3}CCA/, // a DER certificate
    /^(?:Eby8vdM02xNO|C2y6yDjf5\/R\+)/, // the fixed keys of Azure's emulators
    /^sk_test_(?:BQokikJO|4eC39HqL)/, // the test keys in Stripe's own manual
    /^AIzaSy(?:DdI0hCZt|DaGmWKa4|B41DRUbK|AO_FJ2Sl)/, // the keys in Google's own manuals, and in every page of YouTube
    /^6LeIxAcTAAAAA|^(?:0x)?(?:ac0974bec39a|59c6995e998f)/, // reCAPTCHA's test keys, and the first accounts of a local Ethereum node
    /^0x[\da-f]{40}$/i, // a blockchain address
];
function isPublicValue(value) {
    return PUBLIC_VALUES.some((pattern) => pattern.test(value));
}


}),

59505:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  $V: () => (DOUBT),
  JH: () => (entropyOf),
  Bl: () => (isFiller),
  LQ: () => (looksHandmade),
  EZ: () => (looksRandom)
});

;// CONCATENATED MODULE: ./build/detect/credentials/letter-pairs.js
const LETTER_PAIRS = [
    'w7a788acc8eca9a97f879abbifc', // start
    '7ka88ifbhbfc796eal686bcegcc', // a
    '87feh5lek6bf5gf7gq99c7oknbm', // b
    '96jbi6mo67d99ig5ijad7almoec', // c
    '47ghd4hik6khdhb7gmbbg9hildg', // d
    '5be98dccgcfcaa6hcf679fcgafe', // e
    '77ihg68hn4qm9le6oq9bb8jikcj', // f
    '49fii4hcb7rkad89fn9ad8kmohk', // g
    '55iik4mke7nkbdc6jk9e8cmjqdj', // h
    '8ac8a8aailkd9957cga87haighb', // i
    '66jmd3mkm6mikdb9jhk6cahfmmj', // j
    '57hcf5gej7pm7jc6gmb979hfpdk', // k
    '76fgb4ffj5ti7ed7gokba9ekq9l', // l
    '75ahd4jhs6oicbh76smchampmfj', // m
    '58j876d7h7medfc9glh86bditcg', // n
    '7eba8fddkdfd984d9n59a9aaijb', // o
    '86ifg6gkd8si7ig5an5b9aimmfk', // p
    'akhhkkkkigkkihkhhkfkk0kfkkk', // q
    '56hcc4eck6uedbc7gjba8aefocd', // r
    '49l9g6fic7ldcfg99jh85afiicf', // s
    '57neh5hk95ridff8fv8aa9khmai', // t
    '8aaac8bciabd786f9s677mgiheb', // u
    '94jhh3mcl6qkehd7kqcfgclkqai', // v
    '64hif5nh96pifp87fp89iepfi8e', // w
    '5ai8h7gkg7nnkcid4ljd4gnnlel', // x
    '2ad9haddiafeb9997oc9behaqkf', // y
    '75fdc4ldi6iedd89cjhdd8fap8d', // z
];

;// CONCATENATED MODULE: ./build/detect/credentials/randomness.js

const SAMPLE = 256;
const MAX_ABBREVIATION = 6;
const PIECE = /[A-Z]?[a-z]+|[A-Z]{1,256}(?![a-z])|\d+|[^]/g;
const EVEN_GROUPS = /^(?:(?:\w{4}-){3,16}\w{4}|(?:\w{5}-){3,16}\w{5}|(?:\w{6}-){2,16}\w{6})$/;
const HEX = /^(?:[\da-f_.-]+|[\dA-F_.-]+)$/;
const BITS = { stockWord: 6, word: 1, number: 3, digit: 4, separator: 2, symbol: 8.5, abbreviated: 5.5 };
const STOCK_WORDS = 'password secret token key access api your here goes change replace insert with this super secure admin test fake dummy sample example placeholder';
const STOCK_WORD = new RegExp([STOCK_WORDS, STOCK_WORDS.toUpperCase(), STOCK_WORDS.replace(/\b\w/g, (initial) => initial.toUpperCase())]
    .join(' ')
    .replaceAll(' ', '|'));
function bitsAsWord(word) {
    let halfBits = 0;
    let previous = 0;
    for (let at = 0; at <= word.length; at++) {
        const letter = at < word.length ? word.charCodeAt(at) & 0x1f : 0;
        halfBits += parseInt(LETTER_PAIRS[previous]?.[letter] ?? 'z', 36);
        previous = letter;
    }
    return halfBits / 2;
}
function bitsAsPiece(piece) {
    if (/[a-z]/i.test(piece))
        return BITS.word + bitsAsWord(piece);
    return /\d/.test(piece) ? BITS.number + BITS.digit * piece.length : BITS.symbol;
}
function bitsAsSegment(segment, mayAbbreviate) {
    const between = segment.split(STOCK_WORD);
    const pieces = between.flatMap((part) => part.match(PIECE) ?? []);
    const bits = pieces.reduce((sum, piece) => sum + bitsAsPiece(piece), BITS.stockWord * (between.length - 1));
    return mayAbbreviate && segment.length <= MAX_ABBREVIATION ? Math.min(bits, BITS.abbreviated * segment.length) : bits;
}
function bitsAsLanguage(value) {
    const segments = value.split(/[-_./: ]/);
    const mayAbbreviate = /^(?:[a-z\d_./: -]+|[A-Z\d_./: -]+)$/.test(value);
    const separators = BITS.separator * (segments.length - 1);
    return segments.reduce((sum, segment) => sum + bitsAsSegment(segment, mayAbbreviate), separators);
}
function alphabetSize(value) {
    const size = (/[a-z]/.test(value) ? 26 : 0) + (/[A-Z]/.test(value) ? 26 : 0) + (/\d/.test(value) ? 10 : 0);
    if (/[^\w+/=.-]/.test(value))
        return Math.max(size + 24, 60);
    if (/^[A-Z]+$/.test(value))
        return 32;
    return /[^a-z\d]/i.test(value) ? 64 : size;
}
function evidenceOfChance(written) {
    if (HEX.test(written))
        return /[a-f]/i.test(written) ? Infinity : -Infinity;
    const value = (EVEN_GROUPS.test(written) ? written.replaceAll('-', '') : written).replace(/(.)\1{3,}/g, '$1');
    return bitsAsLanguage(value) - value.length * Math.log2(alphabetSize(value));
}
function fillerShare(value) {
    const filler = new Uint8Array(value.length);
    const folded = value.toLowerCase();
    const step = (at, stride) => folded.charCodeAt(at) - folded.charCodeAt(at - stride);
    const continuesRun = (at, stride) => Math.abs(step(at, stride)) <= 1 && step(at, stride) === step(at - stride, stride);
    for (let at = 2; at < value.length; at++) {
        if (continuesRun(at, 1))
            filler.fill(1, at - 2, at + 1);
        else if (continuesRun(at, 2) && continuesRun(at - 1, 2))
            filler.fill(1, at - 5, at + 1);
        else if (at > 4 && value.indexOf(value.slice(at - 4, at + 1)) < at - 4)
            filler.fill(1, at - 4, at + 1);
    }
    return filler.reduce((sum, flag) => sum + flag, 0) / value.length;
}
const EXAMPLE_MARK = /EXAMPLE|x{8}|X{8}|\*{4}|\.{3}/;
function isFiller(value) {
    const sample = value.slice(0, SAMPLE);
    return EXAMPLE_MARK.test(value) || fillerShare(sample) > 0.55;
}
const COUNTING = /01234\d|12345\d|23456\d|34567\d|45678\d|987654|abcdefg|a1b2c3/i;
const TELLING_WORD = /[Pp][a@4][s$5]{2}[Ww][o0]rd|[Ee]xample|[Dd]ummy|[Ss]ample|DUMMY|SAMPLE|(?<![a-zA-Z])(?:[Ff]ake|FAKE|[Mm]ock|MOCK)/;
const MIN_ALTERNATING = 24;
function alternates(run) {
    const kinds = run.replace(/[a-z]/g, 'a').replace(/[A-Z]/g, 'A').replace(/\d/g, '0');
    const repeats = kinds.match(/(.)(?=\1)/g)?.length ?? 0;
    return run.length >= MIN_ALTERNATING && repeats < run.length / 13;
}
function looksHandmade(value) {
    const sample = value.slice(0, SAMPLE);
    return COUNTING.test(sample) || TELLING_WORD.test(sample) || sample.split(/[^a-z\d]/i).some(alternates);
}
const DOUBT = {
    slight: -9,
    some: -3,
    much: 3,
    great: 10,
};
function looksRandom(value, doubt) {
    return evidenceOfChance(value.slice(0, SAMPLE)) >= doubt && !isFiller(value);
}
function entropyOf(value) {
    const counts = new Map();
    for (const character of value)
        counts.set(character, (counts.get(character) ?? 0) + 1);
    let bits = 0;
    for (const count of counts.values())
        bits -= (count / value.length) * Math.log2(count / value.length);
    return bits;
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


}),

26452:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  y: () => (findPersonalData)
});

;// CONCATENATED MODULE: ./build/detect/personal-data/identifiers.js
const patterns = new WeakMap();
function asBytes(text) {
    return Buffer.from(text).toString('hex').replace(/../g, '\\x$&');
}
function spellingsOf(character) {
    const upper = character.toUpperCase();
    const lower = upper.toLowerCase();
    const cases = [character, character.toLowerCase(), upper, lower, ...(upper === 'Σ' ? ['ς'] : [])];
    const spellings = new Set(cases.flatMap((spelling) => [spelling, spelling.normalize('NFD')]));
    return `(?:${[...spellings].map(asBytes).join('|')})`;
}
function identifierPattern(identifiers) {
    if (!patterns.has(identifiers)) {
        const sources = identifiers
            .filter((identifier) => identifier.trim() !== '')
            .sort((a, b) => b.length - a.length)
            .map((identifier) => Array.from(identifier.normalize(), spellingsOf).join(''));
        patterns.set(identifiers, sources.length > 0 ? new RegExp(sources.join('|'), 'g') : undefined);
    }
    return patterns.get(identifiers);
}

var word_set = __webpack_require__(99661);
;// CONCATENATED MODULE: ./build/detect/personal-data/shapes.js

const RESERVED_DOMAIN = /(?:^|\.)(?:example(?:\.[a-z]{2,3}){0,2}|test|invalid|localhost|localdomain)$|^(?:your|my)?-?(?:domain|company)\.(?:com|tld)$/;
const NO_REPLY = /no[_.-]?reply|do[_.-]?not[_.-]?reply/;
const ALGORITHM_DOMAINS = (0,word_set/* wordSet */.d)('openssh.com libssh.org');
const FILE_EXTENSIONS = (0,word_set/* wordSet */.d)(`
  png jpg jpeg gif svg webp avif ico pdf js mjs cjs ts tsx jsx css scss json yml yaml html txt xml patch tgz gz
  service socket timer target
`);
function isMailbox(address) {
    const [mailbox = '', domain = ''] = address.toLowerCase().split('@');
    if (mailbox === 'git' || NO_REPLY.test(mailbox) || NO_REPLY.test(domain) || RESERVED_DOMAIN.test(domain))
        return false;
    return !ALGORITHM_DOMAINS.has(domain) && !FILE_EXTENSIONS.has(domain.slice(domain.lastIndexOf('.') + 1));
}
const STOCK_ADDRESSES = (0,word_set/* wordSet */.d)('192.168.0.1 192.168.1.1 10.0.0.1');
function isHostAddress(address) {
    const octets = address.split('.');
    const isWellFormed = octets.every((octet) => Number(octet) <= 255 && String(Number(octet)) === octet);
    return isWellFormed && !STOCK_ADDRESSES.has(address) && !/\.0\.0$|\.255\.255$/.test(address);
}
const STOCK_USERS = (0,word_set/* wordSet */.d)(`
  user users username user_name user-name you yourname your_name your-name youruser yourusername your_username
  your-username me myuser myname name example foo test someone someuser runner runneradmin node ubuntu shared public default
  all guest admin administrator root app appuser vscode vagrant linuxbrew circleci travis jenkins ec2-user
`);
function isPersonalHome(path) {
    return !STOCK_USERS.has(path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).toLowerCase());
}
const STOCK_MACS = (0,word_set/* wordSet */.d)('aa:bb:cc:dd:ee:ff 00:11:22:33:44:55 11:22:33:44:55:66 01:23:45:67:89:ab 01:02:03:04:05:06');
function isDeviceAddress(address) {
    const folded = address.toLowerCase();
    return new Set(folded.split(':')).size > 1 && !STOCK_MACS.has(folded);
}
const SHAPES = [
    {
        kind: 'email',
        pattern: /@(?<=(?:^|\\[nrt]|[^\w.+%\\-])(?<head>[a-z\d][\w.+%-]{0,63})@)(?<!:\/\/[^\s/"'<>,]{1,256}@)(?:[a-z\d][a-z\d-]{0,62}\.){1,8}[a-z]{2,24}(?![\w(-]|\.[a-z\d]|:[\w~/])/gi,
        isPersonal: isMailbox,
    },
    {
        kind: 'private-ip',
        pattern: /(?:10\.\d{1,3}|172\.(?:1[6-9]|2\d|3[01])|192\.168)(?<=(?:^|\\[nrt]|[^\w.])(?:10|172|192)\.\d{1,3})(?<![vV]ersion\W{1,4}[\d.]{4,7})\.\d{1,3}\.(?!0\\?\/\d)\d{1,3}(?!\w|\.\d)/g,
        isPersonal: isHostAddress,
    },
    {
        kind: 'home-path',
        pattern: /\/(?:Users|home)\/(?<=(?:^|\\[nrt]|file:\/\/|\/mnt\/[a-z]|[\s"'`=:(,;>[|]|\s-[IL])\/\w{4,5}\/)\w(?:[\w.-]{0,62}\w)?/g,
        isPersonal: isPersonalHome,
    },
    {
        kind: 'home-path',
        pattern: /:(?<=(?:\\[nrt]|\b)(?<head>[a-z]):)\\{1,4}Users\\{1,4}\w(?:[\w.-]{0,62}\w)?/gi,
        isPersonal: isPersonalHome,
    },
    {
        kind: 'mac-address',
        pattern: /:(?<=(?:\\[nrt]|\b)(?<!\b[\da-f]{1,4}:|::)(?<head>[\da-f]{2}):)(?:[\da-f]{2}:){4}[\da-f]{2}(?!\w|:[\da-f:])/gi,
        isPersonal: isDeviceAddress,
    },
];

;// CONCATENATED MODULE: ./build/detect/personal-data/index.js


function findPersonalData(bytes, { privacy, identifiers }) {
    const listed = identifiers.length > 0 ? identifierPattern(identifiers) : undefined;
    if (!privacy && !listed)
        return [];
    const text = bytes.toString('latin1');
    const found = [];
    for (const match of listed ? text.matchAll(listed) : []) {
        found.push({ kind: 'owner-identifier', start: match.index, end: match.index + match[0].length });
    }
    for (const { kind, pattern, isPersonal } of privacy ? SHAPES : []) {
        for (const match of text.matchAll(pattern)) {
            const start = match.index - (match.groups?.head?.length ?? 0);
            const end = match.index + match[0].length;
            if (isPersonal(text.slice(start, end)))
                found.push({ kind, start, end });
        }
    }
    return found;
}


}),

99661:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  d: () => (wordSet)
});
function wordSet(words) {
    return new Set(words.trim().split(/\s+/));
}


})

};
