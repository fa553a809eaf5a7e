export const id = 4807;
export const ids = [4807];
export const modules = {

82638:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Wl: () => (auditorOfRule),
  h6: () => (loadAuditor),
  mN: () => (/* reexport safe */ _core_auditor_names_js__WEBPACK_IMPORTED_MODULE_0__.m)
});
var _core_auditor_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67733);

const REGISTRY = {
    workflows: { families: ['workflow'], load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8919), __webpack_require__.e(100), __webpack_require__.e(7085), __webpack_require__.e(5589), __webpack_require__.e(4582), __webpack_require__.e(3908)]).then(__webpack_require__.bind(__webpack_require__, 93908)) },
    secrets: { families: ['secret', 'privacy'], load: () => Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(6517), __webpack_require__.e(4146), __webpack_require__.e(3045)]).then(__webpack_require__.bind(__webpack_require__, 23045)) },
    'env-drift': { families: ['env'], load: () => Promise.all(/* import() */[__webpack_require__.e(4146), __webpack_require__.e(2102)]).then(__webpack_require__.bind(__webpack_require__, 42102)) },
    lockfile: { families: ['lockfile'], load: () => Promise.all(/* import() */[__webpack_require__.e(4523), __webpack_require__.e(4146), __webpack_require__.e(6520)]).then(__webpack_require__.bind(__webpack_require__, 76520)) },
    'agent-config': { families: ['agent'], load: () => __webpack_require__.e(/* import() */ 5371).then(__webpack_require__.bind(__webpack_require__, 35371)) },
    'mcp-source': { families: ['mcp-source'], load: () => Promise.all(/* import() */[__webpack_require__.e(4146), __webpack_require__.e(5267)]).then(__webpack_require__.bind(__webpack_require__, 35267)) },
    'mcp-design': { families: ['mcp-design'], load: () => Promise.all(/* import() */[__webpack_require__.e(3878), __webpack_require__.e(1788)]).then(__webpack_require__.bind(__webpack_require__, 1788)) },
};

async function loadAuditor(name) {
    return (await REGISTRY[name].load()).auditor;
}
function auditorOfRule(id) {
    return _core_auditor_names_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITORS */ .m.find((name) => REGISTRY[name].families.some((family) => id.startsWith(`${family}/`)));
}


}),

97080:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  I: () => (matchesRule)
});
function matchesRule(pattern, id) {
    return pattern.endsWith('*') ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}


}),

66033:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Q: () => (Echoes),
  x: () => (writtenForms)
});
const MIN_LENGTH = 4;
const MIN_INSIDE_WORD = 8;
const MAX_PIECE = 31;
const lowerCase = (text) => text.replace(/[A-Z]{1,256}/g, (capitals) => capitals.toLowerCase());
const isInWord = (character) => /[a-z\d]/.test(character);
function headAt(text, at) {
    let head = 0;
    for (let offset = 0; offset < MIN_LENGTH; offset++)
        head = (head << 7) | (text.charCodeAt(at + offset) & 0x7f);
    return head;
}
function writtenForms(value) {
    const bytes = Buffer.from(value);
    const forms = [encodeURIComponent(bytes.toString()), JSON.stringify(value).slice(1, -1)];
    return [...new Set([value, ...forms, bytes.toString('base64').replace(/={1,2}$/, '')])];
}
class Echoes {
    #pieces = new Set();
    #lengthsByHead = new Map();
    constructor(values) {
        for (const value of new Set(values)) {
            if (value.length < MIN_LENGTH)
                continue;
            const lines = value.split('\n').filter(({ length }) => length >= MAX_PIECE);
            for (const form of new Set([...writtenForms(value), ...lines]))
                this.#add(lowerCase(form.trim()));
        }
    }
    rangesIn(text) {
        const ranges = [];
        const lower = this.#pieces.size > 0 ? lowerCase(text) : '';
        for (let start = 0; start + MIN_LENGTH <= lower.length; start++) {
            const end = this.#endOfLongest(lower, start);
            if (end !== undefined)
                ranges.push([start, end]);
        }
        return ranges;
    }
    #endOfLongest(text, start) {
        for (let lengths = this.#lengthsByHead.get(headAt(text, start)) ?? 0; lengths !== 0;) {
            const length = 32 - Math.clz32(lengths);
            lengths ^= 1 << (length - 1);
            const end = start + length;
            if (end > text.length || !this.#pieces.has(text.slice(start, end)))
                continue;
            if (length >= MIN_INSIDE_WORD || !(isInWord(text.charAt(start - 1)) || isInWord(text.charAt(end))))
                return end;
        }
        return undefined;
    }
    #add(form) {
        const length = Math.min(form.length, MAX_PIECE);
        for (let next = 0; length >= MIN_LENGTH && next < form.length; next += length) {
            const start = Math.min(next, form.length - length);
            const head = headAt(form, start);
            this.#pieces.add(form.slice(start, start + length));
            this.#lengthsByHead.set(head, (this.#lengthsByHead.get(head) ?? 0) | (1 << (length - 1)));
        }
    }
}


}),

62157:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  E$: () => (redact),
  Gr: () => (blankSecrets),
  QD: () => (isWorthHiding),
  VY: () => (secretsIn),
  lD: () => (redactEagerly)
});
var _credentials_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14829);
var _credentials_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71943);
var _credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59505);
var _echoes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66033);
var _personal_data_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26452);
var _word_set_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99661);






const ARGUMENT = String.raw `(?<value>"[^"\n]{1,256}"|'[^'\n]{1,256}'|[^\s"'\x60]{1,256})`;
const URL_PASSWORD = /:\/\/[^\s:/"'`]{0,256}:(?!\d{1,5}\/)(?<value>(?:(?!:\/\/)[^\s"`]){1,512})(?=@(?!sha\d{3}:)[\w$%{[])/g;
const LONG_FLAG = new RegExp(String.raw `(?:-(?<![\w-]-)-?[a-z-]{0,24}(?:pass(?:w(?:or)?d|phrase)?|token|secret|api-?key)(?:=| {1,8}(?!-))|pass:(?<=\spass:))${ARGUMENT}`, 'g');
const PIPED_PASSWORD = new RegExp(String.raw `\b(?:echo|printf) (?:-n )?${ARGUMENT}(?= {0,8}\|[^|\n]{0,200}(?:--password-stdin|--with-token|sudo -S))`, 'g');
const flag = (lead) => new RegExp(String.raw `(?<=\s)(?:${lead})${ARGUMENT}`, 'g');
const spaced = (letters) => flag(`-[${letters}](?:=| {0,8})(?!-)`);
const SHORT_FLAGS = [
    [/\b(?:mysql[a-z]{0,12}|mariadb|7z[ar]?|(?:un)?rar)\b/, flag('-p')],
    [/\b(?:login|sshpass|mongo[a-z]{0,8}|twine|cypher-shell|cqlsh|signtool|[a-z]{1,8}-keychain)\b/, spaced('p')],
    [/\b(?:sqlcmd|bcp|(?:un)?zip|mosquitto_[ps]ub|security import)\b/, spaced('P')],
    [/\b(?:redis|valkey)-cli\b/, spaced('a')],
    [/\bldap[a-z]{3,8}\b/, spaced('w')],
    [/\bopenssl\b/, spaced('kK')],
    [/\b(?:curl|lftp)\b/, flag(String.raw `(?:-[a-zA-Z]{0,8}[uU] {0,8}|--(?:proxy-)?user[ =])["']?[^\s:,"']{0,128}[:,]`)],
];
const CONTINUATION = /[\\`]\n/g;
const NAME = String.raw `(?:pass(?:w(?:or)?d|phrase)?|pwd|token|secret|key)(?=["' =:])(?<=(?<name>[\w.-]{1,80}))`;
const ASSIGNMENTS = [
    String.raw `${NAME}["']? {0,8}[=:] {0,8}(?<value>"[^"\n]{1,256}"|'[^'\n]{1,256}')`,
    String.raw `${NAME}=(?<value>[^\s"'\x60=(][^\s"'\x60(]{0,255})(?![^\s"'\x60])(?<![,)])`,
    String.raw `${NAME}(?:: | =) {0,8}(?<value>[^\s"'\x60(][^\s(]{0,255})(?<![,;{[])(?= {0,80}$| {1,80}#)`,
].map((pattern) => new RegExp(pattern, 'gim'));
const NOT_A_LITERAL = /^(?:[$#][{(]|\$[a-zA-Z_][\w:]*$|\{\{|%\w+%$|<.*>$|[|>][+-]?$|…$|(?:true|false|null|none)$)/i;
const isDistinctive = (value) => /[a-z]/i.test(value) && /[\d!#$%&*+?@^~]/.test(value) && !/[[\]{}()"'`\\]|^\$/.test(value);
const WORD = /[\w+/-]{16,4096}/g;
const PUBLIC_ID = /[\da-f]{40}|^sha\d{1,3}-|GHSA-/i;
const MIN_RANDOM = 16;
const STOCK_VALUES = (0,_word_set_js__WEBPACK_IMPORTED_MODULE_4__/* .wordSet */ .d)(`
  password passwd pass secret token admin root user test testing example sample default changeme
  postgres mysql redis docker github registry true false
`);
function valueRange(match, offset = 0) {
    const value = match.groups?.value ?? '';
    const end = offset + match.index + match[0].length;
    const quotes = /^["']/.test(value) ? 1 : 0;
    const isLiteral = !NOT_A_LITERAL.test(value.slice(quotes, value.length - quotes));
    return isLiteral ? [[end - value.length + quotes, end - quotes]] : [];
}
function assignsSecret({ groups: { name = '', value = '' } = {} }) {
    const kind = (0,_credentials_names_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOfName */ .f$)(name);
    return kind === 'password' || (kind === 'secret' && isDistinctive(value.replace(/^["']|["']$/g, '')));
}
function* shortFlagValues(text) {
    let offset = 0;
    for (const line of text.replace(CONTINUATION, '  ').split('\n')) {
        for (const [command, pattern] of / -[\w-]/.test(line) ? SHORT_FLAGS : []) {
            const start = line.search(command);
            if (start < 0)
                continue;
            for (const match of line.slice(start).matchAll(pattern))
                yield* valueRange(match, offset + start);
        }
        offset += line.length + 1;
    }
}
function* likelyPasswords(text) {
    for (const pattern of [URL_PASSWORD, LONG_FLAG, PIPED_PASSWORD])
        for (const match of text.matchAll(pattern))
            yield* valueRange(match);
    for (const pattern of ASSIGNMENTS) {
        for (const match of text.matchAll(pattern))
            if (assignsSecret(match))
                yield* valueRange(match);
    }
    yield* shortFlagValues(text);
}
const isRandom = (word) => word.length >= MIN_RANDOM && /[A-Z\d]/.test(word) && (0,_credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__/* .looksRandom */ .EZ)(word, _credentials_randomness_js__WEBPACK_IMPORTED_MODULE_2__/* .DOUBT */ .$V.great);
function* randomWords(text) {
    for (const { 0: word, index } of text.matchAll(WORD)) {
        if (text.endsWith('h1:', index) || PUBLIC_ID.test(word))
            continue;
        if (isRandom(word))
            yield [index, index + word.length];
        else if (word.includes('/')) {
            for (const { 0: part, index: at } of word.matchAll(/[^/]+/g)) {
                if (isRandom(part))
                    yield [index + at, index + at + part.length];
            }
        }
    }
}
function blank(text) {
    return text.replace(/[^\n]{1,4096}/g, (run) => '*'.repeat(run.length));
}
function blankRanges(ranges, slice) {
    let text = '';
    let done = 0;
    for (const [start, end] of ranges.sort(([a], [b]) => a - b)) {
        if (end <= done)
            continue;
        const from = Math.max(start, done);
        text += slice(done, from) + blank(slice(from, end));
        done = end;
    }
    return text + slice(done);
}
const isWorthHiding = (value) => !STOCK_VALUES.has(value.toLowerCase());
function hide(text, path, privacy, more) {
    const bytes = Buffer.from(text);
    const credentials = (0,_credentials_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, path);
    const extents = [...credentials, ...(0,_personal_data_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findPersonalData */ .y)(bytes, privacy)].map(({ start, end }) => [start, end]);
    const blanked = extents.length > 0 ? blankRanges(extents, (from, to) => bytes.toString('utf8', from, to)) : text;
    const echoes = new _echoes_js__WEBPACK_IMPORTED_MODULE_5__/* .Echoes */ .Q(credentials.map(({ value }) => value).filter(isWorthHiding)).rangesIn(text);
    return blankRanges([...echoes, ...more], (from, to) => blanked.slice(from, to));
}
function redact(text, privacy, known) {
    return hide(text, '', privacy, known?.rangesIn(text) ?? []);
}
function* doubtful(text, known) {
    yield* likelyPasswords(text);
    yield* randomWords(text);
    yield* known?.rangesIn(text) ?? [];
}
function redactEagerly(text, privacy, known) {
    return hide(text, '', privacy, doubtful(text, known));
}
function blankSecrets({ text, path }, privacy, known) {
    return hide(text, path, privacy, doubtful(text, known));
}
function falseHostsIn(text) {
    return Array.from(text.matchAll(URL_PASSWORD)).flatMap(([login]) => {
        const [authority = '', rest] = login.slice('://'.length).split(/[?#/]/, 2);
        return rest === undefined ? [] : authority.slice(authority.lastIndexOf('@') + 1);
    });
}
function secretsIn({ text, bytes, path }) {
    const likely = Array.from(likelyPasswords(text), ([start, end]) => text.slice(start, end));
    const distinctive = likely.filter(isDistinctive);
    return structuredClone([
        ...(0,_credentials_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, path).map(({ value }) => value),
        ...distinctive,
        ...falseHostsIn(text),
    ]);
}


}),

81763:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  GC: () => (coverageIn),
  fz: () => (annotate),
  rQ: () => (isAboutSecrets)
});
var _auditors_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82638);
var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
var _core_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26182);
var _core_rule_patterns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97080);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63076);
var _detect_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62157);
var _syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76709);
var _instance_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80972);








const SURROUNDING_LINES = [0, -1, 1, -2, 2, -3, 3];
const SURROUNDING_WIDTH = 200;
const isAboutSecrets = (instance) => (0,_instance_js__WEBPACK_IMPORTED_MODULE_3__/* .withTwin */ .p9)(instance).some(({ rule }) => (0,_auditors_index_js__WEBPACK_IMPORTED_MODULE_0__/* .auditorOfRule */ .Wl)(rule.id) === 'secrets');
function covers(comment, instance) {
    const { rule, at } = instance;
    const isInReach = at.line >= comment.firstLine && at.line <= comment.lastLine;
    switch (comment.dialect) {
        case 'ci-guard':
            return (isInReach && comment.names.some((name) => (0,_instance_js__WEBPACK_IMPORTED_MODULE_3__/* .withTwin */ .p9)(instance).some((one) => (0,_core_rule_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesRule */ .I)(name, one.rule.id))));
        case 'secret-scanner':
            return isInReach && isAboutSecrets(instance);
        case 'zizmor':
            return (isInReach || !instance.flow) && comment.names.some((name) => rule.zizmor?.includes(name));
    }
}
function coverageIn(instances) {
    const byLine = new Map();
    for (const instance of instances) {
        for (const { file, line } of [instance.at, ...instance.related]) {
            if (file === instance.at.file)
                (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrCreate */ .I)(byLine, line, () => new Set()).add(instance);
        }
    }
    return (comment) => {
        const covered = [];
        for (let line = comment.firstLine; line <= comment.lastLine; line++) {
            for (const instance of byLine.get(line) ?? [])
                if (covers(comment, instance))
                    covered.push(instance);
        }
        return covered;
    };
}
function commentsWithSafeReasons(file, { settings }) {
    const comments = (0,_syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreComments */ .J)(file);
    if (!comments.some(({ reason }) => reason))
        return comments;
    const blanked = (0,_syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreComments */ .J)(new _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .SourceFile */ .sC(file.path, (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .blankSecrets */ .Gr)(file, settings)));
    const reasons = new Map(blanked.map(({ at, reason }) => [at.start, reason]));
    return comments.map((comment) => ({ ...comment, reason: reasons.get(comment.at.start) }));
}
function annotateFile(file, instances, pass) {
    const { policy } = pass;
    const comments = commentsWithSafeReasons(file, pass);
    const coveredBy = coverageIn(comments.length > 0 ? instances : []);
    for (const comment of comments.reverse()) {
        const found = { at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .locate */ .x5)(comment.at), directive: comment.directive, reason: comment.reason };
        for (const instance of coveredBy(comment))
            instance.comment = found;
    }
    const allowed = policy.open.waivers.sanity?.allow ?? [];
    const allowedLines = new Map();
    for (const instance of instances) {
        const { line } = instance.at;
        if (allowed.length > 0 && isAboutSecrets(instance)) {
            instance.isOnAllowedLine = allowedLines.get(line) ?? allowed.some((text) => file.line(line).includes(text));
            allowedLines.set(line, instance.isOnAllowedLine);
        }
        instance.surroundings = SURROUNDING_LINES.map((shift) => file.line(line + shift).slice(0, SURROUNDING_WIDTH));
    }
}
function stoodIn(earlier, file, { at }) {
    const offsetOf = (line, column) => file.lineSpan(line).start + column - 1;
    const [from, to] = [offsetOf(at.line, at.column), offsetOf(at.endLine, at.endColumn)];
    const goesOn = (text, offset) => /\w/.test(text.charAt(offset));
    const { start, end } = earlier.lineSpan(at.line);
    const stretch = earlier.text.slice(start, end + to - from + 1);
    const found = stretch.indexOf(file.text.slice(from, to));
    return found >= 0 && found < end - start && goesOn(stretch, found + to - from) === goesOn(file.text, to);
}
async function markWaivedLines(file, instances, tree, { policy }) {
    const files = tree.source.policy;
    const versions = new Map();
    for (const instance of instances.filter(isAboutSecrets)) {
        for (const { by, commit } of policy.open.waivers.lines.get(`${file.path}:${instance.at.line}`) ?? []) {
            const path = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .prefixOf */ .MT)(files.prefix) + file.path;
            const earlier = commit && (await (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrCreate */ .I)(versions, commit, () => files.readAt?.(commit, path)));
            if (!earlier || stoodIn(earlier, file, instance))
                instance.lineWaivedBy ??= by;
        }
    }
}
async function annotate(tree, instances, pass) {
    for (const [path, inFile] of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(instances, ({ at }) => at.file)) {
        const file = await tree.read(path);
        if (!file)
            continue;
        annotateFile(file, inFile, pass);
        await markWaivedLines(file, inFile, tree, pass);
    }
}


}),

80972:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  B3: () => (shownFingerprintOf),
  Mt: () => (MAX_FINDINGS),
  RN: () => (faultKeyOf),
  ax: () => (fingerprintOf),
  br: () => (digest),
  hR: () => (instanceOf),
  mu: () => (subjectFingerprintOf),
  p9: () => (withTwin),
  uo: () => (isCredential)
});
var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63076);


const MAX_FINDINGS = 10_000;
function instanceOf(rule, { waiver, ...hit }) {
    return {
        ...hit,
        rule,
        at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(hit.at),
        related: (hit.related ?? []).map(({ at, label }) => ({ ...(0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(at), label })),
        severity: hit.severity ?? rule.severity,
        ...(waiver && { comment: { ...waiver, at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(waiver.at) } }),
    };
}
const isCredential = ({ rule }) => rule.id.startsWith('secret/');
function withTwin(instance) {
    const { twin, before, formerPath, severity } = instance;
    return twin ? [instance, { ...twin, formerPath, severity, ...(before && { before }) }] : [instance];
}
function digest(parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}
function fingerprintOf({ rule, identity, at }, path = at.file) {
    return digest([rule.id, path, ...identity]);
}
function shownFingerprintOf(instance) {
    return instance.group ? digest([instance.rule.id, '', ...instance.group.key]) : fingerprintOf(instance);
}
function subjectFingerprintOf(instance, path = instance.at.file) {
    return digest([instance.rule.id, '', 'every place', fingerprintOf(instance, path)]);
}
function faultKeyOf({ rule, identity, privateIdentity }) {
    return JSON.stringify([rule.id, privateIdentity ?? identity]);
}


}),

87746:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  f: () => (settingsOf),
  j: () => (planPasses)
});
var _auditors_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82638);
var _syntax_path_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86299);


function settingsOf({ config }, { policy, identifiers, leakSearch }) {
    const { secretIgnore, allowActions, ignoreEnv, allowedHosts, privacy } = config;
    const listed = [...identifiers, ...(policy.open.waivers.sanity?.identifiers ?? [])];
    return {
        secretIgnore,
        allowActions,
        ignoreEnv,
        allowedHosts,
        privacy,
        leakSearch,
        identifiers: [...new Set(listed)],
    };
}
async function planPasses(options) {
    const { policy, includeUntracked, github } = options;
    const loaded = await Promise.all(options.auditors.map(async (name) => ({ name, auditor: await (0,_auditors_index_js__WEBPACK_IMPORTED_MODULE_0__/* .loadAuditor */ .h6)(name) })));
    const viewOf = (regime) => JSON.stringify([settingsOf(regime, options), regime.config.ignore, regime.config.maxFileBytes]);
    const apart = policy.locked && viewOf(policy.locked) !== viewOf(policy.open) ? policy.locked : undefined;
    return [policy.open, ...(apart ? [apart] : [])].map((regime) => {
        const runsHere = (rule) => {
            const governing = policy.regimeOf(rule.id);
            return (!apart || governing === regime) && governing.runs(rule) && (!rule.online || github !== undefined);
        };
        return {
            policy,
            settings: settingsOf(regime, options),
            ignores: (0,_syntax_path_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .pathMatcher */ .kZ)(regime.config.ignore),
            maxBytes: regime.config.maxFileBytes,
            includeUntracked,
            github,
            auditors: loaded
                .map((one) => ({ ...one, rules: one.auditor.rules.filter(runsHere) }))
                .filter(({ rules }) => rules.length > 0),
        };
    });
}


}),

84807:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  UY: () => (redactCredentials),
  b6: () => (redactMessage),
  sD: () => (redactorFor)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63076);
var _detect_credentials_randomness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59505);
var _detect_echoes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66033);
var _detect_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62157);
var _detect_roles_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44146);
var _annotate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81763);
var _passes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87746);








const CREDENTIALS_ONLY = { privacy: false, identifiers: [] };
const MIN_IN_PATH = 12;
function redactCredentials(path) {
    return (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(path, CREDENTIALS_ONLY);
}
function redactMessage(text) {
    return (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redactEagerly */ .lD)(text, CREDENTIALS_ONLY);
}
class Redactor {
    #privacy;
    #known;
    #knownInPaths;
    #texts = new Map();
    #paths = new Map();
    #lines = new WeakMap();
    constructor(privacy, secrets = []) {
        const values = [...new Set(secrets)].filter(_detect_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .isWorthHiding */ .QD);
        this.#privacy = privacy;
        this.#known = new _detect_echoes_js__WEBPACK_IMPORTED_MODULE_5__/* .Echoes */ .Q(values);
        this.#knownInPaths = new _detect_echoes_js__WEBPACK_IMPORTED_MODULE_5__/* .Echoes */ .Q(values.filter((one) => one.length >= MIN_IN_PATH && (0,_detect_credentials_randomness_js__WEBPACK_IMPORTED_MODULE_0__/* .looksRandom */ .EZ)(one, _detect_credentials_randomness_js__WEBPACK_IMPORTED_MODULE_0__/* .DOUBT */ .$V.much)));
    }
    text(text) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .I)(this.#texts, text, () => (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redactEagerly */ .lD)(text, this.#privacy, this.#known));
    }
    path(path) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .I)(this.#paths, path, () => (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(path, CREDENTIALS_ONLY, this.#knownInPaths));
    }
    lines(file) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .I)(this.#lines, file, () => (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .blankSecrets */ .Gr)(file, this.#privacy, this.#known).split('\n'));
    }
}
const filesOf = (instances) => new Set(instances.flatMap(({ at, related }) => [at, ...related].map(({ file }) => file)));
async function* secretsOfFiles(source, isWanted, maxBytes) {
    for (const entry of source.entries) {
        const content = !entry.kind && isWanted(entry) ? await source.read(entry, maxBytes) : undefined;
        if (content?.kind === 'text')
            yield (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .secretsIn */ .VY)(new _core_source_file_js__WEBPACK_IMPORTED_MODULE_7__/* .SourceFile */ .sC(entry.path, content.bytes));
    }
}
async function redactorFor(outcome, plan) {
    const { counted, existing, ignored, fixed } = outcome;
    const { head, base, policy } = plan;
    const now = [...counted, ...existing, ...ignored.keys()];
    const quoting = (instances) => instances.filter((one) => !(0,_annotate_js__WEBPACK_IMPORTED_MODULE_3__/* .isAboutSecrets */ .rQ)(one));
    const [inHead, inBase] = [filesOf(quoting(now)), filesOf(quoting(fixed))];
    const found = [outcome.secrets];
    const { maxFileBytes } = policy.open.config;
    for (const [source, quoted] of [
        [head, inHead],
        [base?.source, inBase],
    ]) {
        if (!source || quoted.size === 0)
            continue;
        const isWanted = ({ path }) => quoted.has(path) || (0,_detect_roles_index_js__WEBPACK_IMPORTED_MODULE_2__/* .roleOf */ .kp)(path).role === 'deployment';
        for await (const values of secretsOfFiles(source, isWanted, maxFileBytes))
            found.push(values);
    }
    return new Redactor((0,_passes_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsOf */ .f)(policy.open, plan), found.flat());
}


}),

76709:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  J: () => (ignoreComments),
  Y: () => (OWN_MARKER)
});
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63076);

const OWN_MARKER = 'ci-guard:ignore';
const SECRET_MARKERS = ['gitleaks:allow', 'betterleaks:allow', 'trufflehog:ignore', 'pragma: allowlist secret'];
const MARKER = new RegExp([OWN_MARKER, 'zizmor: ignore\\[', ...SECRET_MARKERS].join('|'), 'g');
const MAX_COMMENT = 500;
const MAX_BLOCK_LINES = 1000;
const MAX_GAP_LINES = 50;
const OPENERS = ['<!--', '{/*', '/**', '/*', '//', '--', '#', ';', '*', '%', 'rem', 'REM'];
const RULE_NAMES = /^[ \t]+([\w*/-]+(?:[ \t]*,[ \t]*[\w*/-]+)*)/;
const headOf = (file, number) => file.line(number).slice(0, MAX_COMMENT);
const indentOf = (line) => line.length - line.trimStart().length;
const isBlankOrComment = (line) => /^\s*(?:#|\/\/|$)/.test(line);
const startsItem = (line) => /^\s*-(?:\s|$)/.test(line);
const opensBlockScalar = (line) => /:[ \t]+[|>][\d+-]{0,2}[ \t]*(?:#|$)/.test(line);
function endOfBlock(file, first, indent = indentOf(headOf(file, first))) {
    let last = first;
    for (let number = first + 1; number <= Math.min(file.lineCount, first + MAX_BLOCK_LINES); number++) {
        const line = headOf(file, number);
        if (indentOf(line) > indent && line.trim() !== '')
            last = number;
        else if (!isBlankOrComment(line))
            break;
    }
    return last;
}
function nextCodeLine(file, after) {
    let number = after + 1;
    while (number < Math.min(file.lineCount, after + MAX_GAP_LINES) && isBlankOrComment(headOf(file, number)))
        number++;
    return number;
}
function enclosingItem(file, line) {
    let indent = Infinity;
    for (let number = line; number >= Math.max(1, line - MAX_BLOCK_LINES) && indent > 0; number--) {
        const text = headOf(file, number);
        if (isBlankOrComment(text) || indentOf(text) >= indent)
            continue;
        if (startsItem(text))
            return number;
        indent = indentOf(text);
    }
    return undefined;
}
function ownReach(file, line, standsAlone) {
    const target = standsAlone ? nextCodeLine(file, line) : line;
    if (!_core_source_file_js__WEBPACK_IMPORTED_MODULE_0__/* .YAML_FILE */ .$l.test(file.path))
        return [line, target];
    const text = headOf(file, target);
    if (standsAlone && startsItem(text))
        return [line, endOfBlock(file, target)];
    const keyIndent = /^[\s-]*/.exec(text)?.[0].length;
    return [line, opensBlockScalar(text) ? endOfBlock(file, target, keyIndent) : target];
}
function zizmorReach(file, line, standsAlone) {
    const target = standsAlone ? nextCodeLine(file, line) : line;
    const first = enclosingItem(file, target) ?? target;
    return [Math.min(first, line), Math.max(line, endOfBlock(file, first))];
}
function reasonIn(rest) {
    const text = rest.split(/-->|\*\//)[0] ?? '';
    return text.replace(/^\s*(?:--|—)?/, '').trim() || undefined;
}
function commentAt(file, start, marker) {
    const { line, column } = file.position(start);
    const end = start + marker.length;
    const found = (dialect, length, names, reach, rest = '') => ({
        dialect,
        at: file.span(start, end + length),
        directive: file.text.slice(start, end + length),
        names,
        reason: reasonIn(rest),
        firstLine: reach[0],
        lastLine: reach[1],
    });
    if (SECRET_MARKERS.includes(marker))
        return found('secret-scanner', 0, [], [line, line]);
    const before = file.text.slice(start - Math.min(column - 1, MAX_COMMENT), start).trim();
    const [head = ''] = file.text.slice(end, end + MAX_COMMENT).split('\n');
    const after = head.length < MAX_COMMENT ? head : head.replace(/ \S*$/, '');
    if (!OPENERS.some((opener) => before.endsWith(opener)))
        return undefined;
    const standsAlone = OPENERS.includes(before) || /^[#/;-]+$/.test(before);
    const split = (list) => list.split(',').map((name) => name.trim());
    if (marker === OWN_MARKER) {
        const [written = '', list = '--'] = RULE_NAMES.exec(after) ?? [];
        const names = list === '--' ? [] : split(list);
        return found('ci-guard', written.length, names, ownReach(file, line, standsAlone), after.slice(written.length));
    }
    const close = after.indexOf(']');
    if (close < 0 || !_core_source_file_js__WEBPACK_IMPORTED_MODULE_0__/* .YAML_FILE */ .$l.test(file.path))
        return undefined;
    const reach = zizmorReach(file, line, standsAlone);
    return found('zizmor', close + 1, split(after.slice(0, close)), reach, after.slice(close + 1));
}
const MAX_COMMENTS = 5000;
function ignoreComments(file) {
    const comments = [];
    for (const match of file.text.matchAll(MARKER)) {
        const comment = commentAt(file, match.index, match[0]);
        if (comment && comments.push(comment) === MAX_COMMENTS)
            break;
    }
    return comments;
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
