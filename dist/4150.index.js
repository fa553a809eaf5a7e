export const id = 4150;
export const ids = [4150];
export const modules = {

/***/ 31843:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ findCredentials)
});

// EXTERNAL MODULE: ./build/knowledge/keywords.js
var keywords = __webpack_require__(98507);
// EXTERNAL MODULE: ./build/knowledge/hosts.js
var hosts = __webpack_require__(82148);
// EXTERNAL MODULE: ./build/knowledge/credentials/model.js
var model = __webpack_require__(96883);
// EXTERNAL MODULE: ./build/knowledge/credentials/randomness.js + 1 modules
var randomness = __webpack_require__(31192);
// EXTERNAL MODULE: ./build/knowledge/credentials/values.js
var values = __webpack_require__(84374);
;// CONCATENATED MODULE: ./build/knowledge/credentials/detectors/connection-strings.js
// Detects passwords in URLs, `Server=…;Password=…` lists and the connection strings of particular drivers.




const MIN_RANDOM_PASSWORD = 10;
/** A slot for a value: a constant's or member's name, a variable, anything in brackets, a format, or only symbols. */ const SLOT = /^[a-z]+(?:\.[a-z][A-Za-z_]*)+$|^[A-Z]+(?:_[A-Z\d]+)+$|^[$:%][a-zA-Z_][\w.]*$|^[{<[(].*[}>\])]$|^[^a-zA-Z\d]+$|%[sdv]\b|\{\w{0,64}\}/;
const HOLDS_SLOT = /<[a-z]{3,24}[\w:-]{0,24}>/;
function isRandomPassword(password) {
    return password.length >= MIN_RANDOM_PASSWORD && !(0,values/* isPlaceholderPassword */.Xw)(password) && (0,randomness/* looksRandom */.EZ)(password, randomness/* STRICTNESS */.th.high);
}
function isWeakButReal({ user, password, host }) {
    return (0,hosts/* isRemoteHost */.Th)(host) && password.length > 3 && password !== user && !SLOT.test(password) && !(0,values/* isPlaceholderPassword */.Xw)(password) && !(0,randomness/* isFiller */.Bl)(password);
}
function percentDecode(text) {
    return text.replace(/%([\da-f]{2})/gi, (_, hex)=>String.fromCharCode(parseInt(hex, 16)));
}
function addLogin(subject, range, login) {
    const password = percentDecode(login.password);
    if ((0,values/* isReference */.A_)(login.password) || (0,values/* isReference */.A_)(password) || HOLDS_SLOT.test(password)) return;
    const host = login.host.toLowerCase();
    const isRandom = isRandomPassword(password);
    if (!isRandom && !isWeakButReal({
        user: login.user,
        password,
        host
    })) return;
    const credential = {
        kind: 'connection-string',
        what: 'password in a connection string',
        value: password,
        host,
        isWeak: !isRandom,
        isGuessable: !isRandom || password.length < values/* MIN_SECRET */.Cq
    };
    subject.candidates.push({
        ...range,
        rank: model/* RANK */.Vz.connection,
        credential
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
/** StackExchange.Redis: `host:6380,password=…,ssl=True`. */ const COMMA_LIST_HOST = /["'=]([\w.-]{1,255}):\d{2,5},(?:\w{1,32}=\w{1,32},){0,8}$/;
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
/** `Server=…;Password=…` and `jdbc:…?password=…`. */ const pairLoginDetector = {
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
        if (host === undefined) return start;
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

// EXTERNAL MODULE: ./build/knowledge/credentials/names.js
var names = __webpack_require__(26670);
// EXTERNAL MODULE: ./build/knowledge/credentials/providers/index.js + 2 modules
var providers = __webpack_require__(51673);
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
const INTEGRITY_PREFIX = /(?:sha\d{1,3}-|h1:|base64,)$/;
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
function describeToken(provider, { what, grade }) {
    const isShared = grade === 'shared-prefix' || grade === 'test-mode';
    const title = isShared ? `${what} in ${provider.name}'s style` : `${provider.name} ${what}`;
    return {
        kind: provider.id,
        what: title,
        grade
    };
}
function addUnprefixedTokens(subject, provider, format, search) {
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
            credential
        });
    }
}
/** A commit id or a path is as long as a secret key, but has no capitals or reads as words. */ function isCompanion(body) {
    return /[A-Z]/.test(body) && /[a-z]/.test(body) && (0,randomness/* looksRandom */.EZ)(body, randomness/* STRICTNESS */.th.medium);
}
function createPrefixDetector(provider, format) {
    const rank = format.loose ? model/* RANK */.Vz.looseProvider : model/* RANK */.Vz.provider;
    return {
        keywords: format.prefixes,
        detect (subject, at, prefix) {
            const bodyAt = at + prefix.length;
            if (!subject.has(prefix, at)) return at;
            format.body.lastIndex = 0;
            const match = format.body.exec(subject.after(bodyAt, MAX_BODY));
            if (!match) return at;
            const [body, randomPart = body] = match;
            const token = {
                start: format.labelled ? bodyAt : at,
                end: bodyAt + body.length
            };
            if (body.length === MAX_BODY) return token.end;
            // A real token may follow a false start, as in `task-sk-…`. Only the end of a long run is tried again.
            if (!subject.matches(TOKEN_START, at)) return body.length > NEARBY ? token.end - NEARBY : at;
            const isRandom = (0,randomness/* looksRandom */.EZ)(randomPart, format.loose ? randomness/* STRICTNESS */.th.medium : randomness/* STRICTNESS */.th.low);
            if (format.loose && !isRandom || isInsideBlob(subject, token)) return token.end;
            const value = subject.text.slice(token.start, token.end);
            if (!isRandom || (0,values/* isPublicValue */.bJ)(value) || format.isPublic?.(subject, token)) {
                subject.candidates.push({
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
                weakness: format.partial?.test(body) ? 'it is shorter than those that are issued' : undefined,
                mayBePublic: format.mayBePublic === true
            };
            subject.candidates.push({
                ...token,
                rank,
                credential
            });
            if (format.companion) {
                const search = {
                    from: at - NEARBY,
                    to: token.end + NEARBY,
                    rank: model/* RANK */.Vz.looseProvider,
                    accepts: isCompanion
                };
                addUnprefixedTokens(subject, provider, format.companion, search);
            }
            return token.end;
        }
    };
}
/** "bot" in "bottom" is no mention of a bot. */ const SHORT_WORD_GOES_ON = /[a-z]{4}/y;
function createNeighbourDetector(provider, format) {
    const accepts = (body)=>(0,randomness/* looksRandom */.EZ)(body, randomness/* STRICTNESS */.th.low);
    return {
        keywords: format.near,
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
            addUnprefixedTokens(subject, provider, format, search);
            return at + NEARBY / 2;
        }
    };
}
const TOKEN_DETECTORS = providers/* PROVIDER_FORMATS */.p.flatMap(({ provider, format })=>{
    if ('prefixes' in format) return [
        createPrefixDetector(provider, format)
    ];
    return 'near' in format ? [
        createNeighbourDetector(provider, format)
    ] : [];
});
/** The later parts are optional so that a run which is no JWT is still read only once. */ const JWT_PARTS = /([\w-]{1,65536})={0,2}(?:\.(e[yw][\w+/-]{1,65536})={0,2}\.([\w-]{1,65536}))?/y;
const MIN_SIGNATURE = 20;
/** A fixed date, the start of 2025, keeps scans repeatable. */ const EXPIRY_CUTOFF = Date.UTC(2025, 0) / 1000;
const BRIEF_SECONDS = 7 * 24 * 3600;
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
function classifyJwt(value, { sub, some, role, iat, exp, iss }) {
    // The textbook token, the one in PyJWT's documentation, and the keys of everyone's local Supabase stack.
    const isExample = sub === '1234567890' || some === 'payload' || iss === 'supabase-demo';
    if (isExample || role === 'anon') return {
        rank: model/* RANK */.Vz.jwt
    };
    const defect = typeof exp === 'number' && exp < EXPIRY_CUTOFF ? 'it expired before 2025' : undefined;
    const isBrief = typeof exp === 'number' && typeof iat === 'number' && exp - iat <= BRIEF_SECONDS;
    const weakness = isBrief ? 'it was made to last a week or less' : undefined;
    const known = providers/* PROVIDER_FORMATS */.p.find(({ format })=>'role' in format && format.role === role);
    if (known) {
        const credential = {
            ...describeToken(known.provider, known.format),
            value,
            hasProviderFormat: true,
            defect
        };
        return {
            rank: model/* RANK */.Vz.provider,
            credential
        };
    }
    return {
        rank: model/* RANK */.Vz.jwt,
        credential: {
            kind: 'jwt',
            what: 'signed JSON Web Token',
            value,
            defect,
            weakness
        }
    };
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
        const payload = body !== undefined && parseJwtPart(header) && parseJwtPart(body);
        if (!payload) return end;
        const isSigned = signature.length >= MIN_SIGNATURE && (0,randomness/* looksRandom */.EZ)(signature, randomness/* STRICTNESS */.th.low);
        subject.candidates.push({
            start: at,
            end,
            ...isSigned ? classifyJwt(value, payload) : {
                rank: model/* RANK */.Vz.jwt
            }
        });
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
const OPERATOR = String.raw`(?:=>|<-|(?::|\?{1,2}|\|\|)?=|:)`;
const ENV_READ = String.raw`[\w.:$]{0,32}(?:env|ENV|Env|getProperty|config)[\w.:]{0,64}`;
const OR_ELSE = String.raw`${BREAK}(?:\?\?|\|\||\?:|or\b|\.unwrap_or(?:_else)?\((?:\|_\|)?|\.orElse\(|\{)${BREAK}`;
const NEXT_ARGUMENT = String.raw`,${BREAK}(?:default(?:Value)?${GAP}[=:]${GAP})?`;
const FALLBACK = anyOf(String.raw`${ENV_READ}(?:[[(]${QUOTE}[\w.]{1,64}${QUOTE}[\])])?${OR_ELSE}`, String.raw`${ENV_READ}\(${QUOTE}[\w.]{1,64}${QUOTE}${NEXT_ARGUMENT}`);
const WRAPPER = String.raw`(?:\(${BREAK}|(?:\[\]byte|String::from|Buffer\.from|SecretStr)\()`;
const IS_PAIR_NAME = String.raw`(?<=(?:[kK]ey|[nN]ame)[^\w\n]{1,8}[\w.:-]{1,80})`;
const TO_QUOTED = anyOf(String.raw`(?:${QUOTE})?\]?${TYPE}?${GAP}${OPERATOR}${BREAK}(?:${FALLBACK}|${WRAPPER})?`, String.raw`(?:${QUOTE}[\])])?${OR_ELSE}`, String.raw`${QUOTE}(?<=\(${BREAK}${QUOTE}[\w.:-]{1,80}${QUOTE})${NEXT_ARGUMENT}`, String.raw`${IS_PAIR_NAME}(?:${QUOTE})?,?${BREAK}(?:${QUOTE}|android:)?[vV]alue(?:${QUOTE})?${GAP}[=:]${GAP}`, String.raw`\((?<=\b(?:set|with|Set|With)[A-Z]\w{1,40}\()`, String.raw`" \{[^{}]{0,200}?\bdefault${GAP}=${GAP}`, String.raw`": ?\{${BREAK}"value": ?`, String.raw`[ \t]{1,48}(?!\x60)`);
/** A string's prefix, then its text up to the quote that matches the first. */ const QUOTED = sticky(String.raw`${TO_QUOTED}(?:[bruLf@]|u8|r#|""|'')?(${QUOTE})((?:(?!\1)[ -[\]-~]|(?!\1)\\\S){${values/* MIN_PASSWORD */.Zq},4096})\1`);
const TEXT = String.raw`([^\s<"]{${values/* MIN_PASSWORD */.Zq},1024}?)`;
const IN_XML = sticky(anyOf(String.raw`"?(?: [\w:]{1,24}="[^"<>]{0,120}"){0,2}>(?<=<[^<>/][^<>]{0,300}>)${BREAK}(?:<value>|<!\[CDATA\[)?${TEXT}(?:\]\]>)?${BREAK}<\/`, String.raw`<\/key>${BREAK}<string>${TEXT}<`, String.raw`"(?<=value="${TEXT}" (?:key|name)="[\w.:-]{1,80}")`), 'd');
const TO_BARE = sticky(anyOf(String.raw`(?<=\$\{[\w.-]{1,80}):[-=]?`, String.raw`${GAP}(?:[:?]?=|:)${GAP}(?:\$\{[\w.-]{1,80}:[-=]?|&\w{1,40} |[>|]-?\r?\n {1,48})?`, String.raw`\r?\n {1,48}value: `, String.raw` (?<=(?:\brequirepass|\bmasterauth|_set_header [\w-]{1,80}) )`, String.raw` (?<=(?:ENV |--|login \S{1,80}\s{1,16})[\w-]{1,80} )`));
/**
 * It stops before the next pair of a query or list, an escaped line end, and markup. A process that has compiled many
 * patterns stops optimising them, and an open repeat over megabytes would then overflow the pattern engine's stack.
 */ const BARE = /[^\s"'`]{1,65535}?(?=[\s"'`]|$|[?&;,](?:amp;)?[\w.-]{2,40}=|\\[nr"]|<\/[a-z]{1,12}>|<w?br\/?>)|[^\s"'`]{65536}/y;
const QUERY_VALUE = /[\w%.~+/=-]{1,65536}/y;
const IN_QUERY = /(?<=[?&;][\w.-]{1,80}=)(?<=[?&][\w.;-]{1,84}=)/y;
/** Badges, previews and signed links carry a `token` that opens that one link, and are made to be shared. */ const IN_SHARED_LINK = /(?<=(?:[?&;]|session|security-)token=)/iy;
/** `NAME=…` and `--name=…`; or `name=…` and `"X-Name: …` when what follows can be no expression. */ const IN_COMMAND = /(?<=(?:["'`\s][A-Z][A-Z\d_]{1,80}|[\s"']--[\w-]{1,80})=)|(?<=["'`\s][\w.-]{1,80}=|["']\w{1,24}-[\w-]{1,56}: )[\w+/=-]{20,256}(?![^\s"'`\\])/y;
const IN_DEFAULT = /(?<=\$\{[\w.-]{1,80}:[-=]?)/y;
/** Spring's `@Value("${name:…}")`. In a JavaScript template the same marks hold code. */ const IN_QUOTED_DEFAULT = /(?<="\\?\$\{[\w.-]{1,80}:)/y;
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
/** What an app sends its events or crashes under. It can read nothing, and is in every copy of the app. */ const TELEMETRY = /posthog|amplitude|mixpanel|bugsnag|telemetry|app_?insights|\baikey|facebook\W{0,3}_?client/i;
const PRIVILEGED = /secret|private|password|personal|admin|server|service/i;
/** Whether the name, and the settings round it, show a value to be one that is published. */ function isPublicByName(subject, { start, end }, name) {
    // Git's setting names the key that signs, by the fingerprint of its public half.
    if (name.endsWith('signingkey') && /^[\dA-F]{40}!?$/.test(subject.text.slice(start, end))) return true;
    if (PRIVILEGED.test(name)) return false;
    if (TELEMETRY.test(subject.lineBefore(start, 80))) return true;
    // Algolia's search-only key is in the page of every site that uses it. Its other keys say what they are for.
    const isSearchKey = end - start === 32 && SEARCH_KEY.test(name);
    return isSearchKey && SEARCH_WIDGET.test(subject.around({
        start,
        end
    }));
}
/** API manuals show sample ids under names such as `token`, and the usual id generators give 21 or 22 characters. */ const MIN_SECRET_IN_PROSE = 24;
/** In a lock file, hex is a checksum whatever its name. */ const HEX = /^[\da-f]+$/;
const NAMED_FORMATS = providers/* PROVIDER_FORMATS */.p.flatMap(({ provider, format })=>'name' in format ? [
        {
            provider,
            format
        }
    ] : []);
/** Adds a candidate for the value of a credential's name, if the value is a secret. */ function addNamedValue(subject, range, kind, name) {
    const value = subject.text.slice(range.start, range.end).replaceAll('\\/', '/');
    const known = NAMED_FORMATS.find(({ format })=>format.name.test(name) && format.value.test(value));
    if (!(0,values/* isSecretValue */.w2)(value, kind) || isPublicByName(subject, range, name) || isSealed(subject, range)) return;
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
        // Messages quote the name, so one that looks like a secret itself is dropped.
        name: name.length >= values/* MIN_SECRET */.Cq && (0,randomness/* looksRandom */.EZ)(name, randomness/* STRICTNESS */.th.medium) ? undefined : name,
        isGuessable: isPassword || value.length < values/* MIN_SECRET */.Cq
    };
    subject.candidates.push({
        start,
        end,
        rank: model/* RANK */.Vz.assignment,
        credential
    });
}
/**
 * The rest of a name after its keyword, if a value could follow. Nearly every occurrence of "key" or "token" ends
 * here: the lookahead wants a sign of assignment or a quote soon after.
 */ const NAME_END = /(?:word|wd|phrase|(?<=credential)s|[_-]?base)?(?:[_-]?(?:v?\d{1,4}|prod|production|live|staging|dev))?(?![\w-])(?=[ \t]{0,48}[=:?|!>"'`\\[\]<\r\n]| [\w+/{]|\(["'])/iy;
const NAME_START = /(?<=([\w.-]{1,80}))/y;
/** A manifest maps paths to their hashes, and a path may end in any word. */ const AFTER_FOLDER = /(?<=\w\/)/y;
/** `secret:` is also a part of a resource's name, and the label of Codecov's ciphertext. */ const IN_LABEL = /(?<=(?:\barn:\S{1,120}:|["'])secret):\S/y;
function readNameBefore(subject, end) {
    const name = subject.match(NAME_START, end)?.[1] ?? '';
    const followsEscape = subject.text[end - name.length - 1] === '\\' && /^[nrt]/.test(name);
    return (followsEscape ? name.slice(1) : name).replace(/^[.-]+/, '');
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
        const range = !subject.matches(IN_LABEL, nameEnd) && findValueAfterName(subject, nameEnd);
        if (!range) return at;
        if (range.end - range.start >= values/* MIN_PASSWORD */.Zq) {
            const name = readNameBefore(subject, nameEnd);
            const kind = (0,names/* classifyName */.Ce)(name);
            if (kind && !subject.matches(AFTER_FOLDER, nameEnd - name.length)) addNamedValue(subject, range, kind, name);
        }
        return range.resume ?? at;
    }
};
const SCHEME_VALUE = /(?<![a-z]{2})(?:Bearer|Basic|(?<=authorization\W{1,8})Token) {1,4}([\w.~+/-]{12,4096}={0,2})/iy;
/** The value of an `Authorization` header. */ const authorizationDetector = {
    keywords: [
        'bearer ',
        'basic ',
        'token '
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
const COMMAND_REACH = 300;
const CURL_LOGIN = /(?<=\s)(?:-u|--user) ["']?[\w.@-]{0,64}:([^\s"'`]{12,256})/y;
/** `curl -u name:password`. Other commands use the same flag for a user and a group. */ const curlLoginDetector = {
    keywords: [
        '-u ',
        '--user '
    ],
    detect (subject, at) {
        const [whole, password] = subject.match(CURL_LOGIN, at) ?? [];
        if (whole === undefined || password === undefined) return at;
        const end = at + whole.length;
        const range = {
            start: end - password.length,
            end
        };
        if (subject.before(at, COMMAND_REACH).includes('curl ')) addNamedValue(subject, range, 'password', 'curl');
        return end;
    }
};

;// CONCATENATED MODULE: ./build/knowledge/credentials/detectors/private-keys.js
// Detects PEM, OpenSSH and PGP private keys, also where they are quoted, escaped or split over several strings.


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
const privateKeyDetector = {
    keywords: [
        ' KEY-',
        ' KEY -',
        ' KEY BLOCK-'
    ],
    detect (subject, at) {
        const header = subject.match(HEADER, at);
        if (!header) return at;
        const [rest, opening = ''] = header;
        const { material, end, abridged } = readMaterial(subject, at + rest.length);
        const value = material.replaceAll('\\', '');
        if (value.length < (abridged ? MIN_ABRIDGED_MATERIAL : MIN_MATERIAL)) return end;
        // OpenSSH keys open with a fixed preamble and repeat their public part, so one random stretch is enough.
        const stretches = value.slice(0, 1024).match(/.{40}/g) ?? [];
        if (!stretches.some((stretch)=>(0,randomness/* looksRandom */.EZ)(stretch, randomness/* STRICTNESS */.th.medium))) return end;
        const isEncrypted = (opening + subject.after(at, 80)).includes('ENCRYPTED') || value.startsWith(ENCRYPTED_OPENSSH);
        const weakness = abridged ? 'part of it is left out' : isEncrypted ? 'it is encrypted with a passphrase' : undefined;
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

// EXTERNAL MODULE: ./build/knowledge/credentials/encodings.js
var encodings = __webpack_require__(93116);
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
    privateKeyDetector,
    urlLoginDetector,
    pairLoginDetector,
    driverLoginDetector,
    jwtDetector,
    assignmentDetector,
    authorizationDetector,
    curlLoginDetector,
    escapeDetector
];
const TRIGGERS = DETECTORS.flatMap((detector, index)=>detector.keywords.map((word)=>({
            detector,
            index,
            word
        })));
const MATCHER = new keywords/* KeywordMatcher */.m(TRIGGERS.map(({ word })=>word), {
    ignoreCase: true
});
function scanDecoded(subject, decoding) {
    for (const candidate of findCandidates(new model/* Subject */.B7(decoding.bytes, subject.path, subject.layer + 1))){
        const credential = candidate.credential && {
            ...candidate.credential,
            encoding: decoding.encoding
        };
        subject.candidates.push({
            ...decoding.origin(candidate),
            rank: candidate.rank,
            credential
        });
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
function findCandidates(subject) {
    let resumeAt;
    MATCHER.scan(subject.bytes, (keyword, at)=>{
        const trigger = TRIGGERS[keyword];
        resumeAt ??= new Array(DETECTORS.length).fill(0);
        if (at >= (resumeAt[trigger.index] ?? 0)) {
            resumeAt[trigger.index] = trigger.detector.detect(subject, at, trigger.word);
        }
    });
    if (subject.layer < MAX_LAYERS) {
        for(let text = (0,encodings/* nextBase64Text */.mc)(subject, 0); text; text = (0,encodings/* nextBase64Text */.mc)(subject, text.end))scanDecoded(subject, text);
    }
    return subject.candidates.length > 1 ? removeOverlaps(subject.candidates) : subject.candidates;
}
/** Every credential in some UTF-8, in order and without overlaps. The path tells code from configuration. */ function findCredentials(bytes, path) {
    return findCandidates(new model/* Subject */.B7(bytes, path)).flatMap(({ start, end, credential })=>credential ? [
            {
                ...credential,
                start,
                end
            }
        ] : []);
}


/***/ }),

/***/ 96883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ Subject),
/* harmony export */   Mn: () => (/* binding */ provider),
/* harmony export */   Vz: () => (/* binding */ RANK),
/* harmony export */   Zh: () => (/* binding */ near),
/* harmony export */   gV: () => (/* binding */ prefixed)
/* harmony export */ });
// What the credential detectors and their callers share, and what a row of the provider tables is made of.
/** Offsets in bytes. */ /** Where candidates overlap, the one with the lowest rank is kept. */ const RANK = {
    provider: 0,
    looseProvider: 1,
    privateKey: 2,
    connection: 3,
    jwt: 4,
    assignment: 5
};
const SETTINGS_REACH = 400;
/** The bytes being scanned: a file, or text decoded from part of one. */ class Subject {
    bytes;
    path;
    /** How many decodings lie between the file and these bytes. */ layer;
    candidates = [];
    #text;
    constructor(bytes, path, layer = 0){
        this.bytes = bytes;
        this.path = path;
        this.layer = layer;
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
function near(what, words, token, options) {
    return {
        what,
        near: words,
        token,
        ...options
    };
}


/***/ }),

/***/ 51673:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ PROVIDERS),
  p: () => (/* binding */ PROVIDER_FORMATS)
});

// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/knowledge/credentials/model.js
var model = __webpack_require__(96883);
;// CONCATENATED MODULE: ./build/knowledge/credentials/providers/infrastructure.js
// One row for each code host, package registry, CI service, cloud, database and operations tool.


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
const INFRASTRUCTURE_PROVIDERS = [
    // Code hosts, package registries and CI services.
    (0,model/* provider */.Mn)('github', 'GitHub', {
        revoke: "in GitHub's settings under Developer settings",
        grants: 'read or change the repositories that it covers',
        formats: [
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
        formats: [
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
        ]
    }),
    (0,model/* provider */.Mn)('npm', 'npm', {
        revoke: 'with `npm token revoke`, or in your npm account under Access Tokens',
        grants: 'publish versions of your packages',
        formats: [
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
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'pypi-AgE'
            ], /[\w-]{60,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('rubygems', 'RubyGems', {
        revoke: 'in your RubyGems settings under API keys',
        grants: 'publish versions of your packages',
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'rubygems_'
            ], /[a-f\d]{48,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('crates', 'Cargo registry', {
        revoke: "in the registry's account settings under API Tokens",
        grants: 'publish versions of your packages',
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'cio'
            ], /[a-zA-Z\d]{32}(?![a-zA-Z\d])/y)
        ]
    }),
    (0,model/* provider */.Mn)('docker', 'Docker', {
        revoke: 'in your Docker account settings under access tokens',
        grants: 'pull your private images and push over your tags',
        formats: [
            (0,model/* prefixed */.gV)('personal access token', [
                'dckr_pat_'
            ], /[\w-]{27,}/y),
            (0,model/* prefixed */.gV)('organisation access token', [
                'dckr_oat_'
            ], /[\w-]{32,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('artifactory', 'Artifactory', {
        revoke: 'in your JFrog profile or under Administration, Access Tokens',
        grants: 'read and replace your artifacts',
        formats: [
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
        formats: [
            (0,model/* prefixed */.gV)('personal API token', [
                'CCIPAT_'
            ], /([a-zA-Z\d]{22})_[a-z\d]{40,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('buildkite', 'Buildkite', {
        revoke: "in Buildkite's personal settings under API Access Tokens",
        grants: 'run your pipelines and read their logs',
        formats: [
            (0,model/* prefixed */.gV)('API access token', [
                'bkua_'
            ], /[a-z\d]{40,}/y)
        ]
    }),
    // Clouds, hosts and databases.
    (0,model/* provider */.Mn)('aws', 'AWS', {
        revoke: "in the IAM console under the user's security credentials (for a temporary key, revoke the role's sessions)",
        grants: 'do whatever its IAM policies allow, at your expense',
        formats: [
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
        ]
    }),
    (0,model/* provider */.Mn)('google', 'Google', {
        revoke: 'in the Google Cloud console under APIs & Services, Credentials',
        grants: 'call Google APIs as your project, at your expense',
        formats: [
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
        ]
    }),
    (0,model/* provider */.Mn)('azure', 'Azure', {
        revoke: "in the Azure portal, under the resource's access keys or the app's Certificates & secrets",
        grants: 'read and change what the storage account, namespace or app can reach',
        formats: [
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
        ]
    }),
    (0,model/* provider */.Mn)('cloudflare', 'Cloudflare', {
        revoke: 'in the Cloudflare dashboard under API Tokens',
        grants: 'change your DNS records, workers and firewall rules',
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'cfk_',
                'cfut_',
                'cfat_'
            ], /[a-zA-Z\d]{48,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('digitalocean', 'DigitalOcean', {
        revoke: 'in the DigitalOcean control panel under API',
        grants: 'create and destroy your servers and databases',
        formats: [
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
        formats: [
            (0,model/* prefixed */.gV)('access key id', [
                'LTAI'
            ], /[a-zA-Z\d]{17,21}(?![a-zA-Z\d])/y)
        ]
    }),
    (0,model/* provider */.Mn)('vercel', 'Vercel', {
        revoke: "in Vercel's account settings under Tokens",
        grants: 'deploy to your projects and read their environment variables',
        formats: [
            (0,model/* prefixed */.gV)('token', [
                'vcp_',
                'vci_',
                'vca_',
                'vcr_',
                'vck_'
            ], /[\w-]{56,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('netlify', 'Netlify', {
        revoke: "in Netlify's user settings under Applications",
        grants: 'deploy to your sites and read their environment variables',
        formats: [
            (0,model/* prefixed */.gV)('personal access token', [
                'nfp_'
            ], /\w{36,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('heroku', 'Heroku', {
        revoke: "in Heroku's account settings under Applications",
        grants: 'deploy to your apps and read their config vars',
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'HRKU-AA'
            ], /[\w-]{58,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('render', 'Render', {
        revoke: "in Render's account settings under API Keys",
        grants: 'deploy to your services and read their environment variables',
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'rnd_'
            ], /[a-zA-Z\d]{28,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('flyio', 'Fly.io', {
        revoke: 'with `fly tokens revoke`',
        grants: 'deploy to your apps and run commands in them',
        formats: [
            (0,model/* prefixed */.gV)('token', [
                'FlyV1 '
            ], /[\w+/=,-]{100,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('supabase', 'Supabase', {
        revoke: "in the Supabase dashboard, under the project's API keys or the account's access tokens",
        grants: 'read and change your data past row-level security',
        formats: [
            (0,model/* prefixed */.gV)('personal access token', [
                'sbp_'
            ], /[a-z\d]{40,}/y),
            (0,model/* prefixed */.gV)('secret key', [
                'sb_secret_'
            ], /[\w-]{31,}/y),
            {
                what: 'service-role key',
                role: 'service_role'
            }
        ]
    }),
    (0,model/* provider */.Mn)('neon', 'Neon', {
        revoke: "in the Neon console's settings under API keys",
        grants: 'read and delete your databases',
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'napi_'
            ], /[a-zA-Z\d]{64,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('planetscale', 'PlanetScale', {
        revoke: "in PlanetScale's settings under Service tokens or Passwords",
        grants: 'read and change your databases',
        formats: [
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
        formats: [
            (0,model/* prefixed */.gV)('personal access token', [
                'dapi'
            ], /[a-f\d]{32}(?:-\d)?(?![a-zA-Z\d])/y)
        ]
    }),
    (0,model/* provider */.Mn)('mongodb', 'MongoDB Atlas', {
        revoke: "in Atlas under the organisation's service accounts",
        grants: 'manage your clusters and their users',
        formats: [
            (0,model/* prefixed */.gV)('service account secret', [
                'mdb_sa_sk_'
            ], /[\w-]{40,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('tailscale', 'Tailscale', {
        revoke: 'in the Tailscale admin console under Keys',
        grants: 'join or administer your private network',
        formats: [
            (0,model/* prefixed */.gV)('key', [
                'tskey-'
            ], /(?:api|auth|client|scim|webhook)-([a-zA-Z\d]{8,40}-[a-zA-Z\d]{16,})/y)
        ]
    }),
    // Secret stores, provisioning and monitoring.
    (0,model/* provider */.Mn)('vault', 'HashiCorp Vault', {
        revoke: 'with `vault token revoke` (for a batch token, revoke its parent)',
        grants: 'read every secret that its policies allow',
        formats: [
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
        formats: [
            (0,model/* near */.Zh)('API token', [
                '.atlasv1.'
            ], /[a-zA-Z\d]{14}\.atlasv1\.([\w-]{60,})/g)
        ]
    }),
    (0,model/* provider */.Mn)('pulumi', 'Pulumi', {
        revoke: 'in Pulumi Cloud under access tokens',
        grants: 'read your stacks and decrypt their secrets',
        formats: [
            (0,model/* prefixed */.gV)('access token', [
                'pul-'
            ], /[a-f\d]{40,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('doppler', 'Doppler', {
        revoke: 'in the Doppler dashboard under Tokens',
        grants: 'read every secret that its owner can',
        formats: [
            (0,model/* prefixed */.gV)('personal token', [
                'dp.pt.'
            ], /[a-zA-Z\d]{43,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('1password', '1Password', {
        revoke: 'in 1Password under Developer, Service Accounts',
        grants: 'read the vaults shared with the service account',
        formats: [
            (0,model/* prefixed */.gV)('service account token', [
                'ops_eyJ'
            ], /[\w+/-]{250,}={0,2}/y)
        ]
    }),
    (0,model/* provider */.Mn)('age', 'age', {
        revoke: 'by encrypting everything again to a new key and changing the secrets that the old one protected',
        grants: 'decrypt every file encrypted to it, in history too',
        formats: [
            (0,model/* prefixed */.gV)('secret key', [
                'AGE-SECRET-KEY-1'
            ], /[AC-HJ-NP-Z02-9]{58,}/y, {
                grade: 'self-made'
            })
        ]
    }),
    (0,model/* provider */.Mn)('grafana', 'Grafana', {
        revoke: 'in Grafana under Service accounts or Cloud access policies',
        grants: 'read your dashboards and query their data sources',
        formats: [
            (0,model/* prefixed */.gV)('service account token', [
                'glsa_'
            ], /([a-zA-Z\d]{32})_[a-fA-F\d]{8}/y),
            (0,model/* prefixed */.gV)('Cloud access token', [
                'glc_'
            ], /[a-zA-Z\d+/]{40,}={0,2}/y)
        ]
    }),
    (0,model/* provider */.Mn)('sentry', 'Sentry', {
        revoke: "in Sentry's settings under the personal or organisation tokens",
        grants: 'read your error reports or change your releases',
        formats: [
            (0,model/* prefixed */.gV)('personal token', [
                'sntryu_'
            ], /[a-f\d]{64,}/y),
            (0,model/* prefixed */.gV)('organisation token', [
                'sntrys_'
            ], /eyJ[a-zA-Z\d+/=]{8,512}_([a-zA-Z\d+/]{43,})/y)
        ]
    }),
    (0,model/* provider */.Mn)('posthog', 'PostHog', {
        revoke: "in PostHog's settings under Personal API keys",
        grants: 'read your analytics and recordings',
        formats: [
            (0,model/* prefixed */.gV)('personal API key', [
                'phx_'
            ], /[\w-]{41,}/y)
        ]
    })
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/providers/services.js
// One row for each model API, payment service, messaging service and workplace tool.

const RUN_MODELS = 'run models at your expense';
const SERVICE_PROVIDERS = [
    // Model APIs and the services around them.
    (0,model/* provider */.Mn)('anthropic', 'Anthropic', {
        revoke: 'in the Claude Console under API keys',
        grants: RUN_MODELS,
        formats: [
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
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'sk-or-v1-'
            ], /[a-f\d]{64,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('deepseek', 'DeepSeek', {
        revoke: 'on the DeepSeek platform under API keys',
        grants: RUN_MODELS,
        formats: [
            (0,model/* near */.Zh)('API key', [
                'deepseek'
            ], /sk-([a-z\d]{32})(?![_-])/g)
        ]
    }),
    (0,model/* provider */.Mn)('openai', 'OpenAI', {
        revoke: 'on the OpenAI platform under API keys',
        grants: RUN_MODELS,
        formats: [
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
    (0,model/* provider */.Mn)('groq', 'Groq', {
        revoke: 'in the GroqCloud console under API Keys',
        grants: RUN_MODELS,
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'gsk_'
            ], /[a-zA-Z\d]{52,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('xai', 'xAI', {
        revoke: 'in the xAI console under API Keys',
        grants: RUN_MODELS,
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'xai-'
            ], /[\w-]{70,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('perplexity', 'Perplexity', {
        revoke: "in Perplexity's API settings",
        grants: RUN_MODELS,
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'pplx-'
            ], /[a-zA-Z\d]{48,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('huggingface', 'Hugging Face', {
        revoke: "in Hugging Face's settings under Access Tokens",
        grants: 'read private models and data sets, and perhaps replace public ones',
        formats: [
            (0,model/* prefixed */.gV)('access token', [
                'hf_',
                'api_org_'
            ], /[a-zA-Z\d]{34,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('replicate', 'Replicate', {
        revoke: "in Replicate's account settings under API tokens",
        grants: RUN_MODELS,
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'r8_'
            ], /[a-zA-Z\d]{37,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('cerebras', 'Cerebras', {
        revoke: 'in the Cerebras Cloud console under API Keys',
        grants: RUN_MODELS,
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'csk-'
            ], /[a-z\d]{48,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('together', 'Together AI', {
        revoke: "in Together AI's settings under API Keys",
        grants: RUN_MODELS,
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'tgp_v1_'
            ], /[\w-]{43,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('nvidia', 'NVIDIA', {
        revoke: "in your NVIDIA account's API key settings",
        grants: RUN_MODELS,
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'nvapi-'
            ], /[\w-]{60,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('elevenlabs', 'ElevenLabs', {
        revoke: "in ElevenLabs' developer settings under API Keys",
        grants: 'use your voices and spend your credits',
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'sk_'
            ], /[a-f\d]{48}(?![a-zA-Z\d])/y)
        ]
    }),
    (0,model/* provider */.Mn)('langsmith', 'LangSmith', {
        revoke: "in LangSmith's settings under API Keys",
        grants: 'read your traces, prompts and data sets',
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'lsv2_pt_',
                'lsv2_sk_'
            ], /[a-f\d]{32}_[a-f\d]{10,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('pinecone', 'Pinecone', {
        revoke: 'in the Pinecone console under API keys',
        grants: 'read and delete your indexes',
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'pcsk_'
            ], /[a-zA-Z\d]{5,6}_[a-zA-Z\d]{63,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('wandb', 'Weights & Biases', {
        revoke: 'in your Weights & Biases user settings under API keys',
        grants: 'read and change your runs and artifacts',
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'wandb_v1_'
            ], /\w{77,}/y)
        ]
    }),
    // Payments, messaging and workplace tools.
    (0,model/* provider */.Mn)('stripe', 'Stripe', {
        revoke: 'in the Stripe Dashboard under API keys or Webhooks',
        grants: "move money, read your customers' data or forge events",
        formats: [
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
        formats: [
            (0,model/* prefixed */.gV)('credential', [
                'shpat_',
                'shpca_',
                'shppa_',
                'shpss_'
            ], /[a-fA-F\d]{32,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('square', 'Square', {
        revoke: "in the Square Developer Console under the application's credentials",
        grants: 'take payments and make refunds',
        formats: [
            (0,model/* prefixed */.gV)('access token', [
                'sq0atp-'
            ], /[\w-]{22,}/y),
            (0,model/* near */.Zh)('access token', [
                'square'
            ], /(?<![+/])EAAA([\w-]{60})(?![+/_-])/g)
        ]
    }),
    (0,model/* provider */.Mn)('slack', 'Slack', {
        revoke: "in the Slack app's settings, under OAuth & Permissions or Incoming Webhooks",
        grants: 'post to your workspace, and with a token read it',
        formats: [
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
        ]
    }),
    (0,model/* provider */.Mn)('discord', 'Discord', {
        revoke: "by deleting the webhook in the channel's settings under Integrations",
        grants: 'post to your channel',
        formats: [
            (0,model/* prefixed */.gV)('webhook URL', [
                'discord.com/api/webhooks/',
                'discordapp.com/api/webhooks/'
            ], /\d{17,20}\/([\w-]{68,})/y, {
                grade: 'webhook'
            })
        ]
    }),
    (0,model/* provider */.Mn)('telegram', 'Telegram', {
        revoke: "with BotFather's `/revoke` command",
        grants: "read your bot's messages and write as it",
        formats: [
            (0,model/* near */.Zh)('bot token', [
                'telegram',
                'bot',
                'tg_'
            ], /(?<!\d)\d{8,10}:([\w-]{35})(?![_-])/g)
        ]
    }),
    (0,model/* provider */.Mn)('sendgrid', 'SendGrid', {
        revoke: "in SendGrid's settings under API Keys",
        grants: 'send mail in your name',
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'SG.'
            ], /[\w.-]{65}[\w-]+/y)
        ]
    }),
    (0,model/* provider */.Mn)('brevo', 'Brevo', {
        revoke: "in Brevo's settings under SMTP & API",
        grants: 'send mail in your name',
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'xkeysib-'
            ], /([a-f\d]{64})-[a-zA-Z\d]{16,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('twilio', 'Twilio', {
        revoke: 'in the Twilio Console under API keys & tokens',
        grants: 'send messages and place calls at your expense, given the secret that goes with it',
        formats: [
            (0,model/* near */.Zh)('API key', [
                'twilio'
            ], /SK([a-fA-F\d]{32})/g, {
                grade: 'key-id'
            })
        ]
    }),
    (0,model/* provider */.Mn)('mailgun', 'Mailgun', {
        revoke: "in Mailgun's settings under API Security",
        grants: 'send mail in your name',
        formats: [
            (0,model/* near */.Zh)('API key', [
                'mailgun'
            ], /key-([a-z\d]{32})/g)
        ]
    }),
    (0,model/* provider */.Mn)('mailchimp', 'Mailchimp', {
        revoke: 'in your Mailchimp account under Extras, API keys',
        grants: 'export your audiences and send campaigns',
        formats: [
            (0,model/* near */.Zh)('API key', [
                'mailchimp'
            ], /([a-f\d]{32})-us\d{1,2}/g)
        ]
    }),
    (0,model/* provider */.Mn)('atlassian', 'Atlassian', {
        revoke: "in your Atlassian account's security settings under API tokens",
        grants: 'read and change Jira, Confluence and Bitbucket as its owner',
        formats: [
            (0,model/* prefixed */.gV)('API token', [
                'ATATT',
                'ATCTT'
            ], /([\w-]{40,})(?:=[a-zA-Z\d]{8})?/y)
        ]
    }),
    (0,model/* provider */.Mn)('notion', 'Notion', {
        revoke: "in the integration's settings in Notion",
        grants: 'read and change the pages shared with the integration',
        formats: [
            (0,model/* prefixed */.gV)('integration token', [
                'ntn_'
            ], /\d{11}([a-zA-Z\d]{35,})/y)
        ]
    }),
    (0,model/* provider */.Mn)('linear', 'Linear', {
        revoke: "in Linear's settings under Security & access",
        grants: 'read and change your issues',
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'lin_api_'
            ], /[a-zA-Z\d]{40,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('figma', 'Figma', {
        revoke: "in Figma's account settings under Security",
        grants: 'read your design files',
        formats: [
            (0,model/* prefixed */.gV)('personal access token', [
                'figd_'
            ], /[\w-]{38,}/y)
        ]
    }),
    (0,model/* provider */.Mn)('airtable', 'Airtable', {
        revoke: "in Airtable's builder hub under Personal access tokens",
        grants: 'read and change your bases',
        formats: [
            (0,model/* prefixed */.gV)('personal access token', [
                'pat'
            ], /[a-zA-Z\d]{14}\.([a-f\d]{64})(?![a-zA-Z\d])/y)
        ]
    }),
    (0,model/* provider */.Mn)('postman', 'Postman', {
        revoke: "in Postman's settings under API keys",
        grants: 'read your collections and the secrets in their environments',
        formats: [
            (0,model/* prefixed */.gV)('API key', [
                'PMAK-'
            ], /[a-f\d]{24}-[a-f\d]{34,}/y)
        ]
    })
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/providers/index.js


/** Vendors lengthen their tokens, so after a distinctive prefix a length is a minimum. */ const PROVIDERS = [
    ...INFRASTRUCTURE_PROVIDERS,
    ...SERVICE_PROVIDERS
];
const PROVIDER_FORMATS = PROVIDERS.flatMap((provider)=>provider.formats.map((format)=>({
            provider,
            format
        })));


/***/ }),

/***/ 98507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ KeywordMatcher)
/* harmony export */ });
/** Called with a keyword's position in the matcher's list and the offset where it starts. */ /** The low five bits of a byte tell letters apart and are the same in both cases. */ const SYMBOL = 0x1f;
const GRAM = 4;
/** Four grams, two bytes apart. */ const BLOCK = 10;
/** The filter slot of a gram: four bytes read as a little-endian number. Literals keep the hot loop free of loads. */ const hashGram = (gram)=>Math.imul(gram & 0x1f1f1f1f, -0x61c8864f) >>> 12;
const SLOTS = 2 ** (32 - 12);
/** Steps by two from `from`, to the first offset whose gram is in the filter or runs past the end. */ function nextCandidate(view, filter, from, length) {
    let at = from;
    for(const last = length - BLOCK; at <= last; at += 8){
        const hits = filter[hashGram(view.getInt32(at, true))] | filter[hashGram(view.getInt32(at + 2, true))] | filter[hashGram(view.getInt32(at + 4, true))] | filter[hashGram(view.getInt32(at + 6, true))];
        if (hits !== 0) break;
    }
    while(at + GRAM <= length && filter[hashGram(view.getInt32(at, true))] === 0)at += 2;
    return at;
}
function lower(byte) {
    return byte >= 0x41 && byte <= 0x5a ? byte | 0x20 : byte;
}
function hashPair(first, second) {
    return (first & SYMBOL) << 5 | second & SYMBOL;
}
/**
 * Finds many keywords in one pass over bytes, in time linear in their number. It hashes the four bytes at every second
 * offset into a filter, and compares keywords only where the filter says that one could start. Unlike an automaton,
 * no step waits for the one before, and there is little to build at start-up. A keyword of fewer than three bytes
 * works, but makes the filter say yes far more often.
 */ class KeywordMatcher {
    #keywords;
    #ignoreCase;
    #filter = new Uint8Array(SLOTS);
    /** The keywords that could start with a pair of bytes. */ #byPair = new Array(hashPair(SYMBOL, SYMBOL) + 1).fill(undefined);
    /** `ignoreCase` covers ASCII letters only. An empty keyword never matches. */ constructor(keywords, { ignoreCase = false } = {}){
        this.#ignoreCase = ignoreCase;
        this.#keywords = keywords.map((keyword)=>Buffer.from(ignoreCase ? keyword.replace(/[A-Z]+/g, (capitals)=>capitals.toLowerCase()) : keyword));
        this.#keywords.forEach((keyword, index)=>{
            const [first, second] = [
                keyword[0],
                keyword[1]
            ];
            if (first === undefined) return;
            for(let next = second ?? 0; next <= (second ?? SYMBOL); next++){
                (this.#byPair[hashPair(first, next)] ??= []).push(index);
            }
            // At an odd offset, a long keyword shows in the next gram, and a short one in the gram that starts before it.
            this.#admit(keyword, 0);
            this.#admit(keyword, keyword.length > GRAM ? 1 : -1);
        });
    }
    /** Visits every occurrence, overlapping ones too, by offset and then in the order of the list. */ scan(bytes, visit) {
        const { length } = bytes;
        const view = new DataView(bytes.buffer, bytes.byteOffset, length);
        for(let from = 0, unchecked = 0; unchecked < length; from += 2){
            from = nextCandidate(view, this.#filter, from, length);
            const end = Math.min(from + 2, length);
            for(let at = Math.max(unchecked, from - 1); at < end; at++){
                const candidates = this.#byPair[hashPair(bytes[at], at + 1 < length ? bytes[at + 1] : 0)];
                if (candidates !== undefined) this.#visitAt(bytes, at, candidates, visit);
            }
            unchecked = end;
        }
    }
    /** Adds the gram at an offset in the keyword, with every symbol in each place that lies outside it. */ #admit(keyword, offset, place = 0, gram = 0) {
        const known = keyword[offset + place];
        for(let symbol = known ?? 0; symbol <= (known ?? SYMBOL); symbol++){
            const longer = gram | symbol << 8 * place;
            if (place === GRAM - 1) this.#filter[hashGram(longer)] = 1;
            else this.#admit(keyword, offset, place + 1, longer);
        }
    }
    #visitAt(bytes, at, candidates, visit) {
        for (const index of candidates){
            if (this.#startsAt(bytes, at, this.#keywords[index])) visit(index, at);
        }
    }
    #startsAt(bytes, at, keyword) {
        if (at + keyword.length > bytes.length) return false;
        for(let offset = 0; offset < keyword.length; offset++){
            const byte = bytes[at + offset];
            if ((this.#ignoreCase ? lower(byte) : byte) !== keyword[offset]) return false;
        }
        return true;
    }
}


/***/ }),

/***/ 66680:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
        ...upper === 'Σ' ? [
            'ς'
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
/** Matches any of the identifiers, the longest first, in text of one character a byte. */ const compileIdentifiers = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((identifiers)=>{
    const sources = identifiers.filter((identifier)=>identifier.trim() !== '').sort((a, b)=>b.length - a.length).map((identifier)=>Array.from(identifier.normalize(), matchAnySpelling).join(''));
    return sources.length > 0 ? new RegExp(sources.join('|'), 'g') : undefined;
});
/** Owner identifiers first, then each format's matches. Data of different kinds may overlap. */ function findPersonalData(bytes, { privacy, identifiers }) {
    const listed = identifiers.length > 0 ? compileIdentifiers(identifiers) : undefined;
    if (!privacy && !listed) return [];
    const text = bytes.toString('latin1');
    const found = [];
    for (const match of listed ? text.matchAll(listed) : []){
        found.push({
            kind: 'owner-identifier',
            start: match.index,
            end: match.index + match[0].length
        });
    }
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
