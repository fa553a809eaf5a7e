export const id = 3045;
export const ids = [3045];
export const modules = {

23045:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  auditor: () => (auditor)
});

var wording = __webpack_require__(60258);
var collections = __webpack_require__(79047);
var rule = __webpack_require__(96406);
var roles = __webpack_require__(44146);
var external_node_crypto_ = __webpack_require__(77598);
var core_paths = __webpack_require__(26182);
var classes = __webpack_require__(46259);
;// CONCATENATED MODULE: ./build/auditors/secrets/certificates.js




const MAX = { keys: 100, files: 16, certificates: 16 };
const CERTIFICATE_FILE = /\.(?:crt|cert?|pem)$/;
const CERTIFICATE = /-----BEGIN CERTIFICATE-----([^-]{1,16384})/g;
const HOST = /(?:cn=|dns:|address:)(?:\*\.)?([^\n,]{1,255})/g;
const MADE_UP = /localhost|:127\.|\b(?:test|example|demo|internet widgits)\b/;
function parsed(parse) {
    try {
        return [parse()];
    }
    catch {
        return [];
    }
}
function keyOf(material) {
    const key = Buffer.from(material, 'base64');
    const types = ['pkcs8', 'pkcs1', 'sec1'];
    return types.flatMap((type) => parsed(() => (0,external_node_crypto_.createPrivateKey)({ key, format: 'der', type })))[0];
}
function certificatesIn({ text }) {
    return Array.from(text.matchAll(CERTIFICATE), ([, body = '']) => body)
        .slice(0, MAX.certificates)
        .flatMap((body) => parsed(() => new external_node_crypto_.X509Certificate(Buffer.from(body.replaceAll('\\n', ''), 'base64'))));
}
function isForMadeUpHost({ subject, subjectAltName = '' }) {
    const names = `${subject},${subjectAltName}`.toLowerCase();
    return MADE_UP.test(names) && !Array.from(names.matchAll(HOST), ([, host = '']) => host).some(classes/* isRemoteHost */.Th);
}
async function throwawayKeys(keys, repository) {
    const paths = repository.files.map(({ path }) => path).filter((path) => CERTIFICATE_FILE.test(path));
    const byFolder = (0,collections/* groupBy */.$)(paths, core_paths/* folderOf */.yS);
    const found = new Set();
    for (const leak of keys.slice(0, MAX.keys)) {
        const key = keyOf(leak.secret ?? '');
        if (!key)
            continue;
        for (const path of [leak.at.file, ...(byFolder.get((0,core_paths/* folderOf */.yS)(leak.at.file)) ?? []).slice(0, MAX.files)]) {
            const certificates = (await repository.derive(path, 'certificates', certificatesIn)) ?? [];
            if (certificates.some((one) => one.checkPrivateKey(key) && isForMadeUpHost(one)))
                found.add(leak);
        }
    }
    return found;
}

;// CONCATENATED MODULE: ./build/auditors/secrets/severity.js
const TABLE = {
    issued: { deployment: 'error', server: 'error', client: 'error', data: 'error', sample: 'error', test: 'error', copied: 'error' },
    reaching: { deployment: 'error', server: 'error', client: 'error', data: 'error', sample: 'warn', test: 'warn', copied: 'warn' },
    secret: { deployment: 'error', server: 'error', client: 'error', data: 'warn', sample: 'info', test: 'marked', copied: 'marked' },
    ambiguous: { deployment: 'error', server: 'used', client: 'used', data: 'marked', sample: 'info', test: 'marked', copied: 'marked' },
    harmless: { deployment: 'info', server: 'info', client: 'info', data: 'info', sample: 'info', test: 'info', copied: 'info' },
};
const cellOf = ({ value, place }) => TABLE[value.class][place.role];
const awaitsUse = (evidence) => cellOf(evidence) === 'used' && !evidence.use && !evidence.value.doubt;
function severityOf(evidence) {
    const { value, place, use, isMarked, isPrivateKey } = evidence;
    const cell = cellOf(evidence);
    if (isPrivateKey && value.class === 'secret' && place.kind === 'env-template')
        return 'warn';
    const mayBeReal = isMarked || (place.kind === 'development' && !value.isSelfMade);
    if (cell === 'marked')
        return mayBeReal && !value.doubt ? 'warn' : 'info';
    if (cell === 'used')
        return use && !value.doubt ? 'error' : 'warn';
    return cell === 'error' && value.doubt ? 'warn' : cell;
}
const HOLDS_SAMPLE_DATA = new Set(['copied', 'fixture', 'test', 'env-template']);
function severityOfPersonalData({ kind }) {
    return HOLDS_SAMPLE_DATA.has(kind) ? 'info' : 'error';
}

;// CONCATENATED MODULE: ./build/auditors/secrets/messages.js

const PERSONAL_DATA_MESSAGES = {
    'owner-identifier': 'One of the listed owner identifiers is written here.',
    email: 'An email address is written here.',
    'private-ip': 'The address of a host on a private network is written here.',
    'home-path': "A path here names someone's home folder.",
    'mac-address': "A device's MAC address is written here.",
};
function withArticle(noun) {
    return `${/^(?:[aeiou]|npm|xAI|NVIDIA|HCP)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
function describeCredential({ what, name, encoding, defect, marked }) {
    const hidden = encoding ? `, in ${encoding}` : '';
    if (defect)
        return `This has the form of ${withArticle(what)}${hidden}`;
    if (name && !marked)
        return `"${name}" is given ${withArticle(what)}${hidden}`;
    return `${capitalised(withArticle(what))} is written here${hidden}`;
}
function describeEvidence(description, evidence) {
    const { value, place, use } = evidence;
    if (value.class === 'harmless')
        return `${description}, but ${value.evidence}.`;
    const usage = use
        ? `, and is ${use.how} at ${use.at.file}:${use.at.line}`
        : awaitsUse(evidence)
            ? ', but nothing was found that sends it or signs with it'
            : '';
    const doubt = value.doubt ? ` It may do no harm: ${value.doubt}.` : '';
    return `${description}. ${capitalised(value.evidence)}. It is ${place.where}${usage}.${doubt}`;
}
function suggestionFor(severity, { value }) {
    if (severity === 'error')
        return undefined;
    if (value.class === 'harmless')
        return 'It cannot be used, so nothing needs doing.';
    return severity === 'warn'
        ? 'Check whether it is real. If so, replace it and keep the new one in a secret store. If it is made up or meant to be public, say so in a `ci-guard:ignore` comment.'
        : 'It is probably a sample, and then nothing needs doing. If a real service accepts it, replace it.';
}
const MIN_MASKED_LENGTH = 16;
const STARS = '*'.repeat(8);
function mask(value) {
    return value.length < MIN_MASKED_LENGTH ? STARS : `${value.slice(0, 4)}${STARS}${value.slice(-2)}`;
}

var source_file = __webpack_require__(63076);
var keywords = __webpack_require__(91288);
;// CONCATENATED MODULE: ./build/auditors/secrets/use.js


const REACH = 240;
const MAX_MENTIONS = 50;
const TO_VALUE = String.raw `["'\x60\])]{0,3}[ \t]{0,8}(?:[:,=]|=>|={2,3}|!==?|to )\s{0,80}[^\n,;]{0,60}$`;
const HEADER = new RegExp(String.raw `(?:["'\x60 {.]((?:Proxy-)?Authorization)|(?:-H|--header) ["']([\w-]{1,40})|["'\x60]((?:[a-z]{1,24}-){1,5}(?:key|token|auth|secret|apikey))|headers\W[^]{0,160}?\b(api_?key|token))${TO_VALUE}`, 'i');
const SCHEME = /["'`](?:Bearer|Token|Bot) (?:(?:\{\}|%s)["'], ?)?[^\n,;]{0,24}$|["']Bearer["'], ?["']?$|(?:bearer|basic)_?auth\w{0,16}[(,][^()]{0,80}$|\bauth=\([^()]{0,80}$/i;
const QUERY = /[?&][\w-]{0,24}(?:key|token|appid|auth)=[^\n&,;]{0,24}$/i;
const QUERY_FIELD = /(?:params|query)\w{0,12}\W[^]{0,160}?\b(?:api_?key|key|\w{0,12}token|appid)["'\]]{0,2} ?(?:[:,=]|=>) ?[^\n,;]{0,24}$/i;
const IN_URL = /https?:\/\/([\w.-]{4,255})[:/?][^\s]{0,200}(?:["'] ?[+.] ?)?$/;
const SIGNS = /(?:\b(?:sign|verify)|jwt\.(?:en|de)code|hmac\w{0,12}(?:\.new)?|SecretKeySpec|Fernet|cipheriv)\([^\n]{0,120}$/i;
const OPEN_CALL = /(\w{2,60})(?:\([^()]{0,80}\))?\((?:[^()]|\([^()]{0,80}\)){0,200}$/;
const AS_DEFAULT = /(?:[\w.]{1,60}\(\s{0,80}["'][\w.-]{1,80}["'],|[\w.$]{1,80} (?:\?\?|\|\|))\s{0,80}["']$/;
const IN_LINK = /\bhref=["'][^"']{0,240}$/;
const KEEPS_VALUE = /^(?:if|for|while|switch|return|function|func|len|str|byte|from|format|warn|info|debug|assert\w{0,16})$|^(?:print|write|log|is(?:null|valid|empty|blank))(?!in)|(?:error|exception|equals?|string|printf)$/i;
const IN_MESSAGE = /["'`][\w ]{0,80}\w [a-z]{2,20} [a-z]{2,20}[^"'`\n]{0,120}\([^()\n]{0,80}$/;
const HANDOVERS = [
    /(?<![\w.$])(?!this\.|self\.|exports\.|module\.)[\w.]{1,60}[.:]{1,2}\w{0,24}(?:key|token) ?= ?["']?$/i, // openai.api_key = …
    /\b[A-Z]\w{2,60}(?:\(\))?\s{0,40}\{[^{}()]{0,200}(?:[kK]ey|[tT]oken) ?[:=] {0,24}["']?$/, // Options{Token: …}
    /(?:\.new|\bconfig) [^;=(){}]{0,200}(?:key|token): ["']?$/, // a call with no brackets, in Ruby or Elixir
    /\s--[\w-]{0,24}(?:key|token)[ =]["']?(?:\$\{?)?$/, // a program's flag
    /(?:\bexport |\$env:|\bprocess\.env\.|\benviron\[["']|\bENV\[["'])\w{1,80}["'\]]{0,2} ?= ?["']?$/, // its environment
];
const COMPARED = /[!=]==? ?["']?$/;
const URL_FORMAT = /https?:\/\/([\w.-]{4,255})[:/?][^\s"']{0,200}(?:%s|\{\d?\})[^\s"']{0,200}["'][,.][^\n;]{0,80}$/;
const OWNER = /\b([a-z_]\w{2,80})(?:: \w{1,40})? ?:?= ?[[{][^[\]{}]{0,200}$/i;
const HOLDER = /(?<![\w?&-])([a-z_][\w-]{2,80})["'\]]{0,2}(?:[?!]?: ?[\w&.<>[\]? ]{1,40}?| string)? {0,24}(?:[:?]=|=>|[=:,]| (?=["']$))\s{0,80}(?:[\w.$]{1,40}(?:[[(][^\n]{1,80})? ?(?:\?\?|\|\||or|,) ?|[\w.:[\]]{1,24}\()?[a-z@]?["'`]?$/i;
const holderIn = (before) => HOLDER.exec(before.slice(-200))?.[1];
const ownerIn = (before) => OWNER.exec(before)?.[1];
function signOfUse(before, { countsHandover }) {
    if (IN_LINK.test(before))
        return undefined;
    const header = HEADER.exec(before)?.slice(1).find(Boolean);
    if (header)
        return `used as the ${header} header`;
    if (SCHEME.test(before))
        return 'sent to authorise a request';
    const host = (IN_URL.exec(before) ?? URL_FORMAT.exec(before))?.[1];
    if (host)
        return (0,classes/* isRemoteHost */.Th)(host.toLowerCase()) ? 'sent in a URL' : undefined;
    if (QUERY.test(before) || QUERY_FIELD.test(before))
        return 'sent in a URL';
    if (SIGNS.test(before))
        return 'used to sign or encrypt';
    if (!countsHandover)
        return undefined;
    if (COMPARED.test(before))
        return 'compared with what a caller presents';
    const receiver = before.replace(AS_DEFAULT, '');
    const callee = IN_MESSAGE.test(before) ? undefined : OPEN_CALL.exec(receiver)?.[1];
    const isHandedOver = HANDOVERS.some((sign) => sign.test(receiver)) || (callee !== undefined && !KEEPS_VALUE.test(callee));
    return isHandedOver ? 'handed to a library or a program' : undefined;
}
function opensService(name) {
    return /(?:api|access|auth|app|subscription|client|account|admin|service|role)[_-]?key|token/i.test(name);
}
function useInPlace(file, at, usable) {
    const start = file.lineSpan(at.line).start + at.column - 1;
    const how = signOfUse(file.text.slice(Math.max(0, start - REACH), start), usable);
    return how === undefined ? undefined : { how, at };
}
function useOfHolder(file, usable) {
    const { holder } = usable;
    if (!holder)
        return undefined;
    const { text } = file;
    let start = text.indexOf(holder);
    for (let seen = 0; start >= 0 && seen < MAX_MENTIONS; seen++, start = text.indexOf(holder, start + holder.length)) {
        const end = start + holder.length;
        if (/\w/.test(text.charAt(start - 1)) || /^(?:\w|["'],|["']? ?(?:=(?!=)|:(?!:)))/.test(text.slice(end, end + 4)))
            continue;
        const before = text
            .slice(Math.max(0, start - REACH), start)
            .replace(/(?:[\w$]{1,40}(?:\.|->|::|\[["'])){1,4}$/, '');
        const isComment = /(?:^|\n)[ \t]{0,80}(?:#|\/\/|\*)[^\n]{0,240}$/.test(before);
        const how = isComment ? undefined : signOfUse(before, usable);
        if (how)
            return { how, at: (0,source_file/* locate */.x5)(file.span(start, end)) };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/auditors/secrets/references.js






const MAX_SOUGHT = 200;
const MAY_REFER = /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kts?|scala|cs|php|swift|dart|c|cc|cpp|exs?|sh|ps1|ya?ml|toml|json|conf|ini|properties|tf|gradle|env)$|(?:^|\/)(?:Dockerfile|Makefile|\.env)[^/]{0,40}$/;
const PROGRAM = /(?:^|\/)(?:src|app|lib|server)\/[^]{0,400}\.(?:[cm]?[jt]s|py|rb|go|java|kt|cs|php)$/;
const SETTINGS = /\.(?:json|ya?ml|toml|ini|conf|cfg|properties|xml)$/;
const languageOf = (path) => path
    .slice(path.lastIndexOf('.') + 1)
    .replace(/^(?:[cm]?[jt]sx?|vue|svelte)$/, 'js')
    .replace(/^kts?$/, 'java');
const stemOf = (path) => (0,core_paths/* nameOf */.Vb)(path).replace(/\.\w{1,8}$/, '');
function wordFor({ at, evidence, isKeyFile, usable }) {
    if (!isKeyFile)
        return awaitsUse(evidence) ? usable.holder : undefined;
    return (0,roles/* isLive */.DG)(evidence.place) ? (0,core_paths/* nameOf */.Vb)(at.file) : evidence.place.role === 'test' ? at.file : undefined;
}
function canReach(file, path) {
    if (!SETTINGS.test(path) && languageOf(path) !== languageOf(file.path))
        return false;
    const folder = (0,core_paths/* folderOf */.yS)(path);
    const stem = /^(?:index|__init__|mod)$/.test(stemOf(path)) || path.endsWith('.go') ? (0,core_paths/* nameOf */.Vb)(folder) : stemOf(path);
    return file.text.includes(stem) || (folder === (0,core_paths/* folderOf */.yS)(file.path) && /\.(?:go|kt|swift)$/.test(path));
}
function referencesIn(file, sought, matcher) {
    const mentioned = new Set();
    matcher.scan(file.bytes, (index) => void mentioned.add(index));
    const found = { uses: new Map(), loads: new Map() };
    for (const index of mentioned) {
        const { at, isKeyFile, usable } = sought[index];
        const isOwn = at.file === file.path;
        if (isKeyFile && !isOwn)
            found.loads.set(index, (0,source_file/* locate */.x5)(file.span(file.text.indexOf((0,core_paths/* nameOf */.Vb)(at.file)))));
        const use = !isKeyFile && (isOwn || canReach(file, at.file)) && useOfHolder(file, usable);
        if (use)
            found.uses.set(index, use);
    }
    return found;
}
function asLoaded(evidence, loads) {
    const loaders = loads.map((at) => ({ at, place: (0,roles/* roleOf */.kp)(at.file) }));
    const live = loaders.find(({ at, place }) => (0,roles/* isLive */.DG)(place) && !(0,roles/* namesDevelopmentStage */._p)(at.file));
    if ((0,roles/* isLive */.DG)(evidence.place)) {
        if (live)
            return { ...evidence, use: { how: 'loaded', at: live.at } };
        const other = loaders.find(({ place }) => place.kind !== 'documentation');
        const where = `loaded only by tests, examples or development settings, such as ${other?.at.file ?? ''}`;
        return other ? { ...evidence, place: { ...(0,roles/* placeRole */.qY)('development'), where } } : evidence;
    }
    const product = loaders.find(({ at, place }) => place.kind === 'source' && !(0,roles/* namesDevelopmentStage */._p)(at.file) && PROGRAM.test(at.file));
    return product
        ? { ...evidence, place: { ...evidence.place, role: 'server' }, use: { how: 'loaded', at: product.at } }
        : evidence;
}
function referable(leaks) {
    return leaks.filter(wordFor).toSorted((a, b) => Number((0,roles/* isLive */.DG)(b.evidence.place)) - Number((0,roles/* isLive */.DG)(a.evidence.place)));
}
function unfollowed(leaks) {
    return referable(leaks)
        .slice(MAX_SOUGHT)
        .filter(({ evidence }) => awaitsUse(evidence));
}
async function followReferences(leaks, repository) {
    const sought = referable(leaks).slice(0, MAX_SOUGHT);
    const completed = new Map();
    if (sought.length === 0)
        return completed;
    const words = sought.map((leak) => wordFor(leak) ?? '');
    const matcher = new keywords/* KeywordMatcher */.m(words);
    const question = JSON.stringify(sought.map(({ at, usable }, index) => [at.file, usable, words[index]]));
    const paths = repository.files.map(({ path }) => path);
    const loads = sought.map(() => []);
    const mayRefer = sought.some(({ evidence }) => (0,roles/* isLive */.DG)(evidence.place)) ? MAY_REFER : PROGRAM;
    for (const path of paths.filter((one) => mayRefer.test(one))) {
        const found = await repository.derive(path, question, (file) => referencesIn(file, sought, matcher));
        for (const [index, at] of found?.loads ?? [])
            loads[index]?.push(at);
        for (const [index, use] of found?.uses.size && (0,roles/* isLive */.DG)((0,roles/* roleOf */.kp)(path)) ? found.uses : []) {
            const leak = sought[index];
            if (!completed.has(leak))
                completed.set(leak, { ...leak.evidence, use });
        }
    }
    for (const [index, leak] of sought.entries()) {
        if (leak.isKeyFile)
            completed.set(leak, asLoaded(leak.evidence, loads[index] ?? []));
    }
    return completed;
}

;// CONCATENATED MODULE: ./build/auditors/secrets/model.js







const isCredential = (leak) => 'evidence' in leak;
function judged({ evidence: _, usable, isKeyFile, ...leak }, evidence, leakSearch) {
    const severity = severityOf(evidence);
    const { use, value } = evidence;
    return {
        ...leak,
        severity: leakSearch && severity === 'info' && value.class !== 'harmless' ? 'warn' : severity,
        message: describeEvidence(leak.message, evidence),
        suggestion: suggestionFor(severity, evidence),
        related: use && use.at !== leak.at ? [{ at: use.at, label: use.how }] : [],
    };
}
async function gatherEvidence(credentials, repository) {
    const evidence = await followReferences(credentials, repository);
    const keys = credentials.filter((leak) => leak.evidence.isPrivateKey && (0,roles/* isLive */.DG)(leak.evidence.place));
    for (const leak of keys.length > 0 ? await throwawayKeys(keys, repository) : []) {
        const known = evidence.get(leak) ?? leak.evidence;
        evidence.set(leak, {
            ...known,
            value: { ...known.value, doubt: 'its certificate is for a local or made-up host' },
        });
    }
    return evidence;
}
async function buildModel(facts, repository) {
    const files = [...facts.values()];
    const found = files.flatMap((file) => file.leaks);
    const credentials = found.filter(isCredential);
    const evidence = await gatherEvidence(credentials, repository);
    const { leakSearch } = repository.settings;
    const leaks = found.map((leak) => isCredential(leak) ? judged(leak, evidence.get(leak) ?? leak.evidence, leakSearch) : leak);
    return {
        leaksByRule: (0,collections/* groupBy */.$)(leaks, ({ ruleId }) => ruleId),
        cuts: files.flatMap(({ cutAt }) => cutAt ?? []),
        unfollowed: Array.from((0,collections/* groupBy */.$)(unfollowed(credentials), ({ at }) => at.file).values(), ([{ at }]) => at),
    };
}
const defineRule = (0,rule/* ruleDefiner */.m)();
function defineLeakRule(metadata) {
    return defineRule({
        ...metadata,
        severity: 'error',
        confidential: true,
        check: ({ leaksByRule }) => leaksByRule.get(metadata.id) ?? [],
    });
}

var detect_credentials = __webpack_require__(14829);
var personal_data = __webpack_require__(26452);
;// CONCATENATED MODULE: ./build/auditors/secrets/locator.js

function locatorFor(file) {
    let inBytes = 0;
    let inText = 0;
    function advanceTo(target) {
        inText += file.bytes.toString('utf8', inBytes, target).replaceAll('\r\n', '\n').length;
        inBytes = target;
        return inText;
    }
    return ({ start, end }) => (0,source_file/* locate */.x5)(file.span(advanceTo(start), advanceTo(end)));
}

var config = __webpack_require__(49226);
var path_patterns = __webpack_require__(86299);
;// CONCATENATED MODULE: ./build/auditors/secrets/secret-ignore.js



const LISTABLE = new Set(['copied', 'fixture', 'test', 'test-support', 'env-template']);
const matchers = new WeakMap();
function hasOwnList({ secretIgnore }) {
    const defaults = config/* DEFAULT_CONFIG */.PV.secretIgnore;
    return secretIgnore.length !== defaults.length || secretIgnore.some((pattern, index) => pattern !== defaults[index]);
}
function isSilenced(path, settings) {
    const { secretIgnore } = settings;
    return hasOwnList(settings) && (0,collections/* getOrCreate */.I)(matchers, secretIgnore, () => (0,path_patterns/* pathMatcher */.kZ)(secretIgnore))(path);
}
function kindsNotLowered(settings) {
    return hasOwnList(settings) ? LISTABLE : undefined;
}

;// CONCATENATED MODULE: ./build/auditors/secrets/read.js












const MAX_LEAKS_PER_FILE = 10_000;
const IDENTIFIER_LIST = '.sanity-patterns.json';
const MAX_HOLDERS = 100;
const KEY_FILE = /\.(?:key|pem|p8|json)$|(?:^|\/)[^./]{1,255}$/;
function firstOnEachValue(sightings, size) {
    const taken = new Uint8Array(size);
    return sightings.filter(({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end));
}
function evidenceAt({ kind, marked, grade }, value, region, path) {
    const isThrowaway = region.isDevelopmentStage && value.isSelfMade && (0,roles/* isLive */.DG)(region);
    const isShipped = value.mayBePublic && (region.role === 'client' || (0,roles/* isClientCode */.ZP)(path));
    return {
        value: isShipped ? { ...value, doubt: value.doubt ?? classes/* MADE_FOR_CLIENTS */.bY } : value,
        isMarked: marked === true || grade !== undefined,
        isPrivateKey: kind === 'private-key',
        place: isThrowaway ? (0,roles/* placeRole */.qY)('development') : region,
    };
}
class LeakReader {
    #file;
    #settings;
    #locate;
    #roleAt;
    #counts = new Map();
    #uses = new Map();
    constructor(file, settings) {
        this.#file = file;
        this.#settings = settings;
        this.#locate = locatorFor(file);
        this.#roleAt = (0,roles/* rolesIn */.t4)(file, kindsNotLowered(settings));
    }
    personal(datum) {
        const { kind, start, end } = datum;
        const value = this.#file.bytes.toString('utf8', start, end);
        const severity = kind === 'owner-identifier' ? 'error' : severityOfPersonalData(this.#roleAt(start));
        return { ...this.#leak(`privacy/${kind}`, datum, value, ''), message: PERSONAL_DATA_MESSAGES[kind], severity };
    }
    credential(credential, classification) {
        const { kind, start, value, name = '', guessable, grade } = credential;
        const { bytes, path } = this.#file;
        const leak = this.#leak(`secret/${kind}`, credential, value, guessable ? name : undefined);
        const before = bytes.toString('latin1', Math.max(0, start - 200), start);
        const evidence = evidenceAt(credential, classification, this.#roleAt(start), path);
        const holder = holderIn(before.replace(/https?:\/\/$/, ''));
        const usable = {
            holder,
            countsHandover: evidence.place.role !== 'client' && (kind !== 'high-entropy' || opensService(name)),
        };
        const use = grade === 'webhook' ? { how: 'itself the address of a request', at: leak.at } : undefined;
        return {
            ...leak,
            message: describeCredential(credential),
            secret: value,
            evidence: awaitsUse(evidence) ? { ...evidence, use: use ?? this.#useOf(leak.at, usable, before) } : evidence,
            usable,
            isKeyFile: evidence.isPrivateKey && classification.class === 'secret' && KEY_FILE.test(path),
        };
    }
    #useOf(at, usable, before) {
        const ofHolder = (holder) => {
            const key = JSON.stringify([holder, usable.countsHandover]);
            const isSought = this.#uses.size < MAX_HOLDERS || this.#uses.has(key);
            return isSought ? (0,collections/* getOrCreate */.I)(this.#uses, key, () => useOfHolder(this.#file, { ...usable, holder })) : undefined;
        };
        return useInPlace(this.#file, at, usable) ?? ofHolder(usable.holder) ?? ofHolder(ownerIn(before));
    }
    #leak(ruleId, extent, value, alias) {
        const { leakSearch } = this.#settings;
        const hash = (0,external_node_crypto_.createHash)('sha256').update(value).digest('hex');
        const isGrouped = !leakSearch && ruleId.startsWith('secret/');
        const leak = {
            ruleId,
            at: this.#locate(extent),
            masked: leakSearch ? mask(value) : undefined,
            subject: isGrouped ? { key: `secret ${hash}`, label: 'the same value' } : undefined,
        };
        if (alias === undefined)
            return { ...leak, identity: [hash] };
        const order = (this.#counts.get(`${ruleId} ${alias}`) ?? 0) + 1;
        this.#counts.set(`${ruleId} ${alias}`, order);
        return { ...leak, identity: [alias, String(order)], privateIdentity: hash };
    }
}
function readLeaks(file, settings) {
    const { path, bytes } = file;
    if (isSilenced(path, settings))
        return undefined;
    const credentials = (0,detect_credentials/* findCredentials */.g)(bytes, path);
    const personalData = (0,core_paths/* nameOf */.Vb)(path) === IDENTIFIER_LIST ? [] : (0,personal_data/* findPersonalData */.y)(bytes, settings);
    if (credentials.length + personalData.length === 0)
        return undefined;
    const reader = new LeakReader(file, settings);
    let index = 0;
    const leaks = firstOnEachValue([...credentials, ...personalData], bytes.length)
        .sort((a, b) => a.start - b.start)
        .slice(0, MAX_LEAKS_PER_FILE + 1)
        .map((found) => 'what' in found ? reader.credential(found, (0,classes/* classify */.L8)(bytes, credentials, index++)) : reader.personal(found));
    const cutAt = leaks.length > MAX_LEAKS_PER_FILE ? leaks.pop()?.at : undefined;
    return structuredClone({ leaks, cutAt });
}

;// CONCATENATED MODULE: ./build/auditors/secrets/rules/generic.js

const BY_PLACE = 'It is an error in a deployment and in the code that the product runs, and a note in tests, samples and copied code.';
const privateKey = defineLeakRule({
    id: 'secret/private-key',
    summary: 'A private key is in the repository',
    why: 'Whoever has the key can sign, decrypt or log in as its owner. A passphrase can be guessed offline, without limit.',
    remedy: 'Revoke it first, wherever its certificate or public key is trusted. Then make a new key and keep it in a secret store.',
    details: `A PEM, OpenSSH or PGP header counts when 40 or more characters of key material follow it, on their own lines, in a string or in base64. A header alone is not reported, nor are public keys and certificates. ${BY_PLACE} A key file that only tests or development settings load is a note too. A cloud service account's key is at least a warning anywhere. A key with a passphrase is an error only in a deployment.`,
    examples: {
        bad: { 'deploy/server.key': '<a real private key>\n' },
        good: { 'deploy/nginx.conf': 'ssl_certificate_key /run/secrets/server.key;\n' },
    },
    tags: ['CWE-321'],
});
const connectionString = defineLeakRule({
    id: 'secret/connection-string',
    summary: 'A connection string holds a password',
    why: 'The string gives the host, the user and the password together, which is all that a login takes.',
    remedy: 'Revoke the password first, by changing it on the server that the string names. Then read the string from the environment.',
    details: `It covers URLs of any scheme, JDBC queries, \`Server=…;Pwd=…\` lists, and the forms of the Go MySQL and .NET Redis drivers. A random password counts on any host. A weak one counts unless it is a stock word such as \`changeme\`, equals the user name, or the host is loopback, has no dot or is a reserved example name. ${BY_PLACE} A random password for a remote host is at least a warning anywhere.`,
    examples: {
        bad: { 'settings.py': 'DATABASE_URL = "postgres://shop:<a real password>@db.example.com/shop"\n' },
        good: { 'settings.py': 'DATABASE_URL = os.environ["DATABASE_URL"]\n' },
    },
    tags: ['CWE-798'],
});
const jwt = defineLeakRule({
    id: 'secret/jwt',
    summary: 'A signed JSON Web Token is in the repository',
    why: 'Until it expires, whoever presents the token is taken for its subject.',
    remedy: 'Revoke it first, at the service that issued it, or replace the key that signed it. Then fetch tokens at run time.',
    details: `A token that expired before 2025 is \`info\`; the date is fixed so that scans are repeatable. The textbook example and tokens with the role \`anon\` are not reported. ${BY_PLACE} If its name says only key or token, it is a warning in code that is not seen to use it.`,
    examples: {
        bad: { 'client.js': "fetch(url, { headers: { Authorization: 'Bearer <a real JWT>' } });\n" },
        good: { 'client.js': 'fetch(url, { headers: { Authorization: `Bearer ${await signIn()}` } });\n' },
    },
    tags: ['CWE-798'],
});
const highEntropy = defineLeakRule({
    id: 'secret/high-entropy',
    summary: "A random-looking value stands under a credential's name",
    why: 'Most secrets have no telling prefix. A random value that is called a secret, token, key or password usually is one.',
    remedy: 'Revoke it first, at the service that accepts it. Then keep its replacement in a secret store.',
    details: `The value must have 20 or more characters (24 in prose, 32 if it is hex) and read as chance, not as words. Under a password's name, 12 characters of three kinds will do. References, hashes, ciphertext and keys that are public by design are not reported. ${BY_PLACE} If its name says only key or token, it is a warning in code that is not seen to use it.`,
    examples: {
        bad: { 'config.js': "export const sessionSecret = process.env.SESSION_SECRET ?? '<a real secret>';\n" },
        good: { 'config.js': 'export const sessionSecret = process.env.SESSION_SECRET;\n' },
    },
    tags: ['CWE-798'],
});
const GENERIC_RULES = [privateKey, connectionString, jwt, highEntropy];

;// CONCATENATED MODULE: ./build/auditors/secrets/rules/privacy.js

const WHEN_ON = 'It is on with `"privacy": true` or a `.sanity-patterns.json`, and is a note in tests, env templates and copied code.';
const privacy_config = { privacy: true };
const tags = ['CWE-359'];
const ownerIdentifier = defineLeakRule({
    id: 'privacy/owner-identifier',
    summary: 'A listed owner identifier is in the repository',
    why: 'You listed this text as something that must not be published: a name, an account, a device or an address.',
    remedy: 'Replace it with a placeholder or read it from local settings. If it was pushed, remove it from history too.',
    details: 'It is on whenever identifiers are listed, and reports in tests too. They match as literal text in any letter case. No message repeats one, and `.sanity-patterns.json` itself is not searched.',
    examples: {
        bad: { 'backup.sh': 'rsync -a photos/ <a listed host name>:/backups\n' },
        good: { 'backup.sh': 'rsync -a photos/ "$BACKUP_HOST":/backups\n' },
    },
    tags,
});
const email = defineLeakRule({
    id: 'privacy/email',
    summary: 'An email address is in the repository',
    why: 'A published address ties the code to a person, and is collected for spam and phishing.',
    remedy: 'Use an address at example.com, or read the real one from settings.',
    details: `Example and test domains, no-reply addresses, \`git@host\`, package versions, image names and a URL's user part are not reported. ${WHEN_ON}`,
    examples: {
        bad: { 'alerts.yml': 'notify: <a real email address>\n' },
        good: { 'alerts.yml': 'notify: you@example.com\n' },
        config: privacy_config,
    },
    tags,
});
const privateIp = defineLeakRule({
    id: 'privacy/private-ip',
    summary: 'The address of a host on a private network is in the repository',
    why: 'It maps your home or office network for anyone who gets a foothold in it.',
    remedy: 'Read the address from settings. In documentation, use one from 192.0.2.0/24, which is reserved for that.',
    details: `It covers 10.x, 172.16.x to 172.31.x and 192.168.x. The usual router addresses, network ranges and parts of longer version numbers are not reported. ${WHEN_ON}`,
    examples: {
        bad: { 'hub.yml': 'bridge: http://<a real private address>:8123\n' },
        good: { 'hub.yml': 'bridge: http://192.0.2.10:8123\n' },
        config: privacy_config,
    },
    tags,
});
const homePath = defineLeakRule({
    id: 'privacy/home-path',
    summary: "A path names someone's home folder",
    why: "It gives away a person's account name, and works on no other machine.",
    remedy: 'Start the path from `$HOME` or `~`, or make it relative.',
    details: `It covers the macOS, Linux and Windows home roots. Stock names such as \`user\` and \`runner\`, variables, and the middle of a URL or relative path are not reported. ${WHEN_ON}`,
    examples: {
        bad: { 'sync.sh': 'cp library.db /home/<a real user name>/Music\n' },
        good: { 'sync.sh': 'cp library.db "$HOME/Music"\n' },
        config: privacy_config,
    },
    tags,
});
const macAddress = defineLeakRule({
    id: 'privacy/mac-address',
    summary: "A device's MAC address is in the repository",
    why: 'It identifies one device for its whole life, and that of a router can be looked up on a map.',
    remedy: 'Read the address from settings. In documentation, use `aa:bb:cc:dd:ee:ff`.',
    details: `Exactly six hex pairs joined by colons count. Placeholders and parts of a longer fingerprint are not reported. ${WHEN_ON}`,
    examples: {
        bad: { 'wake.sh': 'wakeonlan <a real MAC address>\n' },
        good: { 'wake.sh': 'wakeonlan "$TELEVISION_MAC"\n' },
        config: privacy_config,
    },
    tags,
});
const PRIVACY_RULES = [ownerIdentifier, email, privateIp, homePath, macAddress];

var providers = __webpack_require__(81453);
;// CONCATENATED MODULE: ./build/auditors/secrets/rules/providers.js




function marksOf(format) {
    const anyOf = (texts) => (0,wording/* listOf */.c3)(texts.map((text) => `\`${text.trim()}\``), 'or');
    if ('prefixes' in format)
        return `${format.labelled ? 'follows' : 'starts with'} ${anyOf(format.prefixes)}`;
    if ('near' in format)
        return `has the vendor's shape, with ${anyOf(format.near)} in or near it`;
    if ('role' in format)
        return `a JWT whose role is \`${format.role}\``;
    return 'has the right shape and is assigned to a name that says what it is';
}
const GRADES = {
    'key-id': 'With its secret key beside it, it is an error anywhere. Alone, it is one only in a deployment or in code.',
    'key-secret': 'With its key id beside it, it is an error anywhere. Alone, it is one only in a deployment or in code.',
    'self-made': 'It is an error only in a deployment or in code.',
    temporary: 'It expires within hours, so in tests and samples it is no error.',
    'test-mode': 'It is an error only in a deployment, or where server code uses it.',
    webhook: 'It is an error only in a deployment or in code.',
    'shared-prefix': "Other vendors use the prefix too, so it is an error only in a deployment, or in code that uses it or gives it a credential's name.",
};
function severityNote(format) {
    if (format.grade)
        return GRADES[format.grade];
    return 'mayBePublic' in format
        ? "It is an error anywhere, except in a page, an app or a browser API's address, where it is a warning."
        : 'It is an error anywhere, in tests and manuals too.';
}
function detailsOf({ name, formats }) {
    const hasChecksum = formats.some((format) => 'checksum' in format);
    return [
        formats.map((format) => `- ${name} ${format.what}: ${marksOf(format)}. ${severityNote(format)}`).join('\n'),
        'A body of words or filler is an example, and is not reported. One that shows signs of being made up is at most a warning.' +
            (hasChecksum ? ' A token whose checksum is wrong was never issued, and is `info`.' : ''),
    ].join('\n\n');
}
function ruleFor(provider) {
    const { id, name, revoke, grants } = provider;
    const variable = `${id.replace(/^1/, 'one').toUpperCase()}_CREDENTIAL`;
    return defineLeakRule({
        id: `secret/${id}`,
        summary: `${withArticle(name).replace('a', 'A')} credential is in the repository`,
        why: `Whoever has it can ${grants}. Every clone keeps it, even after a later commit removes it.`,
        remedy: `Revoke it first, ${revoke}. Then keep its replacement in a secret store and read it from the environment.`,
        details: detailsOf(provider),
        examples: {
            bad: { 'deploy.sh': `export ${variable}="<a real ${id} credential>"\n` },
            good: { 'deploy.sh': `export ${variable}="$(cat /run/secrets/${id})"\n` },
        },
        tags: ['CWE-798'],
    });
}
const PROVIDER_RULES = providers/* PROVIDERS */.x.map(ruleFor);

;// CONCATENATED MODULE: ./build/auditors/secrets/index.js







const auditor = {
    rules: [...PROVIDER_RULES, ...GENERIC_RULES, ...PRIVACY_RULES],
    reach: 'committed',
    wants: () => true,
    read: readLeaks,
    model: buildModel,
    gaps: ({ cuts, unfollowed }) => [
        ...cuts.map((at) => ({
            at,
            message: `The file has more than ${(0,wording/* plural */.LS)(MAX_LEAKS_PER_FILE, 'secret or privacy finding')}; those from here on are not listed.`,
        })),
        ...unfollowed.map((at) => ({
            at,
            message: `Uses are sought for at most ${(0,wording/* plural */.LS)(MAX_SOUGHT, 'value')}, so a warning from here on may be an error.`,
        })),
    ],
};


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

86299:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  kZ: () => (pathMatcher),
  w_: () => (rebasePatterns),
  xi: () => (compilePatterns)
});
var ignore__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70298);

const MAX_GLOBSTARS = 4;
const MAX_LENGTH = 4096;
const isTractable = (pattern) => pattern.length <= MAX_LENGTH && pattern.split('**').length - 1 <= MAX_GLOBSTARS;
function compilePatterns(patterns) {
    const lines = typeof patterns === 'string' ? patterns.split(/\r?\n/) : patterns;
    return ignore__WEBPACK_IMPORTED_MODULE_0__({ ignorecase: false, allowRelativePaths: true }).add(lines.filter(isTractable));
}
function pathMatcher(patterns) {
    if (patterns.length === 0)
        return () => false;
    const matcher = compilePatterns(patterns);
    return (path) => matcher.ignores(path);
}
function rebasePatterns(patterns, subfolder) {
    if (subfolder === '')
        return patterns;
    return patterns.flatMap((pattern) => {
        const negation = pattern.startsWith('!') ? '!' : '';
        const body = pattern.slice(negation.length);
        if (!body.slice(0, -1).includes('/'))
            return pattern;
        const parts = body.replace(/^\//, '').split('/');
        for (const name of subfolder.split('/')) {
            if (parts[0] === '**')
                break;
            if (!pathMatcher(parts.splice(0, 1))(name))
                return [];
        }
        const rest = parts.join('/');
        return rest === '' ? [] : `${negation}/${rest}`;
    });
}


})

};
