export const id = 9012;
export const ids = [9012];
export const modules = {

19012:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  auditor: () => (auditor)
});

var collections = __webpack_require__(79047);
var wording = __webpack_require__(60258);
var external_node_crypto_ = __webpack_require__(77598);
var paths = __webpack_require__(26182);
var detect_credentials = __webpack_require__(48703);
var personal_data = __webpack_require__(26452);
var source_file = __webpack_require__(63076);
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
function credentialMessage({ what, name, encoding, defect }) {
    const hidden = encoding ? `, in ${encoding}` : '';
    if (defect)
        return `This has the form of ${withArticle(what)}${hidden}, but ${defect}.`;
    if (name)
        return `"${name}" is given ${withArticle(what)}${hidden}.`;
    return `${withArticle(what).replace('a', 'A')} is written here${hidden}.`;
}
const MIN_MASKED_LENGTH = 16;
const STARS = '*'.repeat(8);
function mask(value) {
    return value.length < MIN_MASKED_LENGTH ? STARS : `${value.slice(0, 4)}${STARS}${value.slice(-2)}`;
}

;// CONCATENATED MODULE: ./build/auditors/secrets/samples.js
const REACH = { line: 400, settings: 600, docstring: 8192 };
const DOCUMENT = /\.(?:mdx?|markdown|rst|adoc|rdoc|pod)$/i;
const IN_MANUAL = /(?:^|\/)(?:docs?|documentation|guides?)\/.*\.(?:html?|txt|xml|ya?ml|json|sql)$/i;
const API_DESCRIPTION = /(?:openapi|swagger)[\w.-]{0,24}\.(?:json|ya?ml)$/i;
const FORM_PLACEHOLDER = /placeholder["']? ?[=:] ?\{?["'`]$/i;
const COUNTING = /123456789/;
const TOKEN_PATTERN = /\[[\w-]{3,24}\]\{\d\d/;
const CALLED_A_SAMPLE = /(?<![a-zA-Z./@-])(?:[Ee]xamples?|[Ss]amples?|[Ff]ake|[Dd]ummy|EXAMPLE|SAMPLE|FAKE|DUMMY|[Ff]or instance|[Ee]\.g\.)(?![a-z/-]|\.[a-z])/;
const INTRODUCES_A_SAMPLE = /\b(?:e\.g\.|for example|for instance|example:)\W{0,4}$/i;
const SAMPLE_FOLDER = /(?:^|[/_.-])(?:examples?|samples?|demos?|tutorials?)(?:[_-](?:apps?|code|configs?|projects?|setups?))?\//i;
const JAVA_PACKAGE = /\/(?:com|org|net)\/example\//;
const LOCAL_CERTIFICATE = /(?:^|[/.])localhost[\w.+-]{0,16}\.(?:pem|key)$/;
const LOCAL_SETUP = /(?:^|\/)\.(?:ddev|devcontainer)\//;
const COMMENT = /^\s{0,80}(?:#(?!define)|\/\/)/;
const TRANSLATIONS = /(?:^|\/)(?:i18n|l10n|locales?|translations?|langs?)\//i;
const DOC_COMMENT = /^\s{0,80}(?:\/?\*\*? |\/\/[/!] |>>> |iex> )/;
const INDENTED_SAMPLE = [
    { path: /\.rb$/, line: /^\s{0,80}# {3}/ },
    { path: /\.go$/, line: /^\s{0,80}\/\/\t/ },
];
const DOCSTRING_OPENING = [
    { path: /\.exs?$/, before: /@(?:module|type)?doc (?:~[sS])?$/ },
    { path: /\.pyi?$/, before: /(?:^|(?:\)|-> .{1,200}|class \w{1,80}):\r?\n {1,80})r?$/ },
];
const TEST_ENVIRONMENT = /\b(?:APP|NODE|RAILS|RACK|MIX)_ENV\W{1,8}(?:value\W{1,8})?test(?:ing)?\b/;
const TOP_LEVEL_KEY = /\n([\w-]{1,40}):/g;
function isInCodeBlock({ before }) {
    const text = before(REACH.settings);
    return text.lastIndexOf('<pre') > text.lastIndexOf('</pre');
}
function isInDocComment({ path, before, line }) {
    if (DOC_COMMENT.test(line) || INDENTED_SAMPLE.some((kind) => kind.path.test(path) && kind.line.test(line))) {
        return true;
    }
    const opening = DOCSTRING_OPENING.find((kind) => kind.path.test(path));
    if (!opening)
        return false;
    const text = before(REACH.docstring);
    const quotes = text.lastIndexOf('"""');
    return quotes >= 0 && opening.before.test(text.slice(Math.max(0, quotes - REACH.line), quotes));
}
function isForTests({ path, before }) {
    const text = before(REACH.settings);
    if (TEST_ENVIRONMENT.test(text) || LOCAL_CERTIFICATE.test(path) || LOCAL_SETUP.test(path))
        return true;
    const section = /\.ya?ml$/.test(path) ? [...`\n${text}`.matchAll(TOP_LEVEL_KEY)].at(-1)?.[1] : undefined;
    return section === 'test' || section === 'development';
}
function signOfSample({ path, bytes }, credential, isTestCode) {
    const before = (reach) => bytes.toString('latin1', Math.max(0, credential.start - reach), credential.start);
    const [line = '', above = ''] = before(REACH.line).split('\n').reverse();
    const surroundings = { path, before, line };
    if (FORM_PLACEHOLDER.test(line))
        return "it is a form field's placeholder";
    if (COUNTING.test(credential.value))
        return 'part of it counts from 1 to 9';
    if (TOKEN_PATTERN.test(before(REACH.line)))
        return 'it follows a pattern for such values';
    if (credential.marked)
        return undefined;
    if (isTestCode)
        return 'it is among tests, fixtures or vendored code';
    if (CALLED_A_SAMPLE.test(line.trim() || above) || INTRODUCES_A_SAMPLE.test(above))
        return 'the text before it says so';
    if (isForTests(surroundings))
        return 'it is among settings for tests or development';
    const [outsidePackage = ''] = path.split(JAVA_PACKAGE);
    if (SAMPLE_FOLDER.test(outsidePackage))
        return 'it is in a folder of examples';
    if (TRANSLATIONS.test(path))
        return 'it is among translations';
    if (isInDocComment(surroundings) || isInCodeBlock(surroundings))
        return 'it is in documentation';
    if (credential.kind === 'connection-string')
        return undefined;
    if ([DOCUMENT, IN_MANUAL, API_DESCRIPTION].some((kind) => kind.test(path)))
        return 'it is in documentation';
    return COMMENT.test(line) ? 'it is in a comment' : undefined;
}

var config = __webpack_require__(49226);
var path_patterns = __webpack_require__(86299);
;// CONCATENATED MODULE: ./build/auditors/secrets/secret-ignore.js


const GENERIC_SECRETS = ['secret/private-key', 'secret/connection-string', 'secret/jwt', 'secret/high-entropy'];
const GENERIC_PRIVACY = ['privacy/email', 'privacy/private-ip', 'privacy/home-path', 'privacy/mac-address'];
const TEST_LIKE_PATHS = [
    /(?:^|[/_.-])(?:[tT]est(?:s|ing|Fixtures)?|spec|unit|e2e|mocks?|fixtures?)(?:[/_.-]|$)/, // e2e/, test_keys.rs, .env.test
    /[a-z]Tests?[/.]/, // src/dockerTest/
    /[a-z](?<!la|con|at|pro|grea|fas|shor)tests?\//, // Go's httptest/
    /(?:^|\/)(?:t|evals|testbench|ci[-_]?config)\//,
    /(?:^|\/)(?:phpunit\.xml|pytest\.ini|tox\.ini|conftest\.py|settings\/ci\.py)/,
];
const matchers = new WeakMap();
function isDefault(patterns) {
    const defaults = config/* DEFAULT_CONFIG */.PV.secretIgnore;
    return patterns.length === defaults.length && patterns.every((pattern, index) => pattern === defaults[index]);
}
function ceilingsAt(path, secretIgnore) {
    const isListed = matchers.get(secretIgnore) ?? (0,path_patterns/* pathMatcher */.kZ)(secretIgnore);
    matchers.set(secretIgnore, isListed);
    if (!isDefault(secretIgnore)) {
        const ceiling = isListed(path) ? undefined : 'error';
        return () => ceiling;
    }
    if (isListed(path)) {
        return (ruleId) => (GENERIC_SECRETS.includes(ruleId) || GENERIC_PRIVACY.includes(ruleId) ? undefined : 'error');
    }
    const isTestLike = TEST_LIKE_PATHS.some((pattern) => pattern.test(path));
    return (ruleId) => (isTestLike && GENERIC_SECRETS.includes(ruleId) ? 'warn' : 'error');
}

;// CONCATENATED MODULE: ./build/auditors/secrets/read.js








const MAX_LEAKS_PER_FILE = 10_000;
const IDENTIFIER_LIST = '.sanity-patterns.json';
function credentialSighting(file, credential, isTestCode) {
    const { kind, start, end, value, name = '', guessable, defect } = credential;
    const sign = defect ? undefined : signOfSample(file, credential, isTestCode);
    const message = credentialMessage(credential) + (sign ? ` It may be a sample: ${sign}.` : '');
    const severity = defect ? 'info' : sign ? 'warn' : undefined;
    return { ruleId: `secret/${kind}`, start, end, value, message, severity, alias: guessable ? name : undefined };
}
function personalSighting(file, { kind, start, end }) {
    const value = file.bytes.toString('utf8', start, end);
    return { ruleId: `privacy/${kind}`, start, end, value, message: PERSONAL_DATA_MESSAGES[kind], alias: '' };
}
function firstOnEachValue(sightings, size) {
    const taken = new Uint8Array(size);
    return sightings.filter(({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end));
}
function toLeaks(file, sightings) {
    const locate = locatorFor(file);
    const seen = new Map();
    return sightings.map((sighting) => {
        const { ruleId, message, severity, value, alias } = sighting;
        const hash = (0,external_node_crypto_.createHash)('sha256').update(value).digest('hex');
        const leak = { ruleId, at: locate(sighting), message, severity, masked: mask(value), identity: [hash] };
        if (alias === undefined)
            return leak;
        const order = (seen.get(`${ruleId} ${alias}`) ?? 0) + 1;
        seen.set(`${ruleId} ${alias}`, order);
        return { ...leak, identity: [alias, String(order)], privateIdentity: hash };
    });
}
function readLeaks(file, settings) {
    const ceilingOf = ceilingsAt(file.path, settings.secretIgnore);
    const sought = GENERIC_SECRETS.some(ceilingOf) ? 'all' : 'providers';
    const credentials = (0,detect_credentials/* findCredentials */.g)(file.bytes, file.path, sought);
    const personalData = (0,paths/* nameOf */.Vb)(file.path) === IDENTIFIER_LIST ? [] : (0,personal_data/* findPersonalData */.y)(file.bytes, settings);
    const heard = [
        ...credentials.filter(({ kind }) => ceilingOf(`secret/${kind}`)),
        ...personalData.filter(({ kind }) => ceilingOf(`privacy/${kind}`)),
    ];
    if (heard.length === 0)
        return undefined;
    const sightings = firstOnEachValue(heard, file.bytes.length)
        .sort((a, b) => a.start - b.start)
        .slice(0, MAX_LEAKS_PER_FILE + 1)
        .map((found) => 'what' in found ? credentialSighting(file, found, sought === 'providers') : personalSighting(file, found))
        .map((sighting) => ({ ...sighting, severity: sighting.severity ?? ceilingOf(sighting.ruleId) }));
    const leaks = toLeaks(file, sightings);
    const cutAt = leaks.length > MAX_LEAKS_PER_FILE ? leaks.pop()?.at : undefined;
    return structuredClone({ leaks, cutAt });
}

var rule = __webpack_require__(96406);
;// CONCATENATED MODULE: ./build/auditors/secrets/model.js

const defineRule = (0,rule/* ruleDefiner */.m)();
function defineLeakRule(metadata) {
    return defineRule({
        ...metadata,
        severity: 'error',
        confidential: true,
        check: ({ leaksByRule }) => leaksByRule.get(metadata.id) ?? [],
    });
}

;// CONCATENATED MODULE: ./build/auditors/secrets/rules/generic.js

const QUIET_PATHS = 'It is silent on the default `secretIgnore` paths: tests, fixtures, env templates and vendored code. Under the default list it is a warning on other paths that look like tests, such as `e2e/` or `src/integrationTest/`. It is also a warning where the value may be a sample, as in a doc comment.';
const privateKey = defineLeakRule({
    id: 'secret/private-key',
    summary: 'A private key is in the repository',
    why: 'Whoever has the key can sign, decrypt or log in as its owner. A passphrase can be guessed offline, without limit.',
    remedy: 'Revoke it first, wherever its certificate or public key is trusted. Then make a new key and keep it in a secret store.',
    details: `A PEM, OpenSSH or PGP header counts when 40 or more characters of key material follow it, on their own lines, in a string or in base64. A header alone is not reported, nor are public keys and certificates. ${QUIET_PATHS}`,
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
    details: `It covers URLs of any scheme, JDBC queries and \`Server=…;Pwd=…\` strings. A random password counts on any host. A weak one counts unless it is a stock word such as \`changeme\`, equals the user name, or the host is loopback, has no dot or is a reserved example name. ${QUIET_PATHS}`,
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
    details: `A token that expired before 2025 is \`info\`; the date is fixed so that scans are repeatable. The textbook example and tokens with the role \`anon\` are not reported. ${QUIET_PATHS}`,
    examples: {
        bad: { 'client.js': "const session = '<a real JWT>';\n" },
        good: { 'client.js': 'const session = await signIn();\n' },
    },
    tags: ['CWE-798'],
});
const highEntropy = defineLeakRule({
    id: 'secret/high-entropy',
    summary: "A random-looking value stands under a credential's name",
    why: 'Most secrets have no telling prefix. A random value that is called a secret, token, key or password usually is one.',
    remedy: 'Revoke it first, at the service that accepts it. Then keep its replacement in a secret store.',
    details: `The value must have 20 or more characters (24 in prose, 32 if it is hex) and read as chance, not as words. Under a password's name, 12 characters of three kinds will do. References, hashes, ciphertext and keys that are public by design are not reported. ${QUIET_PATHS}`,
    examples: {
        bad: { 'config.js': "export const sessionSecret = process.env.SESSION_SECRET ?? '<a real secret>';\n" },
        good: { 'config.js': 'export const sessionSecret = process.env.SESSION_SECRET;\n' },
    },
    tags: ['CWE-798'],
});
const GENERIC_RULES = [privateKey, connectionString, jwt, highEntropy];

;// CONCATENATED MODULE: ./build/auditors/secrets/rules/privacy.js

const WHEN_ON = 'It is on with `"privacy": true` or a `.sanity-patterns.json`, and silent on the default `secretIgnore` paths.';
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
function detailsOf({ name, formats }) {
    const hasChecksum = formats.some((format) => 'defect' in format);
    return [
        formats.map((format) => `- ${name} ${format.what}: ${marksOf(format)}.`).join('\n'),
        "It is reported in tests and vendored code too. A body of words or filler is an example, and is not reported. One that is a form field's placeholder, that counts from 1 to 9, or that follows a pattern for such tokens, is a warning." +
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
    model(facts) {
        const files = [...facts.values()];
        const leaks = files.flatMap((file) => file.leaks);
        return { leaksByRule: (0,collections/* groupBy */.$)(leaks, ({ ruleId }) => ruleId), cuts: files.flatMap(({ cutAt }) => cutAt ?? []) };
    },
    gaps: ({ cuts }) => cuts.map((at) => ({
        at,
        message: `The file has more than ${(0,wording/* plural */.LS)(MAX_LEAKS_PER_FILE, 'secret or privacy finding')}; those from here on are not listed.`,
    })),
};


}),

3125:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Go: () => (isBinary),
  P$: () => (encodingOf),
  Pq: () => (toUtf8),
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
function isBinary(path, head) {
    const firstNul = (head.length > SNIFF_BYTES ? head.subarray(0, SNIFF_BYTES) : head).indexOf(0);
    if (firstNul < 0 || utf16Of(head))
        return false;
    return !SOURCE_OR_CONFIG.test(path) || isTransportStream(path, head);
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
        return (this.#text ??= this.bytes.toString().replace(YAML_FILE.test(this.path) ? /\r\n?/g : /\r\n/g, '\n'));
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
