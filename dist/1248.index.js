export const id = 1248;
export const ids = [1248];
export const modules = {

/***/ 61248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lookUpReferences: () => (/* binding */ lookUpReferences)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63076);
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65581);
/* harmony import */ var _model_definitions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16571);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81636);
/* harmony import */ var _model_uses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25345);







const MAX_REF_PAGES = 10;
const MAX_HISTORY_PAGES = 5;
/** With no more tips than this, each is compared directly and no history is read. */ const FEW_TIPS = 10;
const COMPARISONS_AT_A_TIME = 4;
const GITHUB_ITSELF = new Set([
    'actions',
    'github'
]);
/** Reads pages until one holds what is wanted. `isLast` tells whether the result is the whole list. */ async function listRefs(github, repository, kind, isWanted) {
    const items = [];
    for(let number = 1; number <= MAX_REF_PAGES; number++){
        const page = await github.refs(repository, kind, number);
        items.push(...page?.items ?? []);
        if (!page || page.isLast || page.items.some(isWanted)) return {
            items,
            isLast: page?.isLast ?? false
        };
    }
    github.skip(repository, 'There are too many tags or branches to list.');
    return {
        items,
        isLast: false
    };
}
/** The first page of tags serves every reference to the repository, and usually settles the question. */ async function resolveTag(github, repository, name) {
    const page = await github.refs(repository, 'tag', 1);
    const listed = page?.items.find((tag)=>tag.name === name);
    return listed?.commit ?? (page?.isLast ? null : github.commitOf(repository, 'tag', name));
}
const listNames = (refs, commit)=>refs.filter((ref)=>ref.commit === commit).map(({ name })=>name);
/** Resolves a tag or a branch to its commit. */ async function resolveName(github, { repository, ref }) {
    const [tag, branch] = await Promise.all([
        resolveTag(github, repository, ref),
        github.commitOf(repository, 'branch', ref)
    ]);
    if (tag === undefined || branch === undefined) return {};
    if (tag && branch) return {
        ambiguous: true
    };
    const commit = tag ?? branch;
    if (commit === null) {
        github.skip(`${repository}@${ref}`, 'The ref is no tag and no branch.');
        return {};
    }
    // The tip of a branch seldom has a tag, so the search for one ends with the first page.
    const isEnough = (other)=>!(0,_model_uses_js__WEBPACK_IMPORTED_MODULE_4__/* .parseVersion */ .ot)(ref) || other.commit === commit && (0,_model_uses_js__WEBPACK_IMPORTED_MODULE_4__/* .parseVersion */ .ot)(other.name)?.length === 3;
    const { items } = await listRefs(github, repository, 'tag', isEnough);
    return {
        commit,
        tags: listNames(items, commit)
    };
}
/** Finds the tag that a version comment names, with or without a `v`. */ async function findCommentedTag(github, repository, claim, pinned) {
    let found;
    for (const tag of [
        claim,
        /^v/i.test(claim) ? claim.slice(1) : `v${claim}`
    ]){
        const commit = await resolveTag(github, repository, tag);
        if (commit === undefined) return undefined;
        if (commit === pinned) return {
            tag,
            commit
        };
        if (commit) found ??= {
            tag,
            commit
        };
    }
    return found;
}
/** Finds the tags of a pinned commit, and the commit that the version comment names. */ async function resolvePin(github, { repository, ref, claim }) {
    const id = ref.toLowerCase();
    const first = await github.refs(repository, 'tag', 1);
    const commit = first?.items.some((tag)=>tag.commit === id) ? id : await github.peel(repository, id);
    if (commit === undefined) return {};
    const commented = claim === undefined ? undefined : await findCommentedTag(github, repository, claim, commit);
    const confirmed = commented?.commit === commit ? [
        commented.tag
    ] : [];
    const { items, isLast } = await listRefs(github, repository, 'tag', (tag)=>confirmed.length > 0 || tag.commit === commit);
    const tags = [
        ...new Set([
            ...confirmed,
            ...listNames(items, commit)
        ])
    ];
    return {
        commit,
        tags,
        untagged: isLast && tags.length === 0,
        ...commented && {
            commented
        }
    };
}
async function isOnBranch(github, repository, branch, commit) {
    const tip = await github.commitOf(repository, 'branch', branch);
    if (tip === null) github.skip(repository, 'GitHub did not find the default branch.');
    return tip ? github.contains(repository, tip, commit) : undefined;
}
/** Whether every branch and tag was ruled out as holding a commit. The default branch must be ruled out already. */ async function isOnNoRef(github, repository, defaultBranch, commit) {
    const lists = await Promise.all([
        'branch',
        'tag'
    ].map((kind)=>listRefs(github, repository, kind, (ref)=>ref.commit === commit)));
    const tips = new Set(lists.flatMap(({ items })=>items.map((ref)=>ref.commit)));
    const main = await github.commitOf(repository, 'branch', defaultBranch);
    if (!main || tips.has(commit) || lists.some(({ isLast })=>!isLast)) return false;
    // An ancestor of the default branch cannot hold what that branch lacks, so one page rules out many tags.
    tips.delete(main);
    for(let number = 1; number <= MAX_HISTORY_PAGES && tips.size > FEW_TIPS; number++){
        const page = await github.history(repository, main, number);
        for (const ancestor of page?.items ?? [])tips.delete(ancestor);
        if (!page || page.isLast) break;
    }
    const left = [
        ...tips
    ];
    while(left.length > 0){
        const some = left.splice(0, COMPARISONS_AT_A_TIME);
        const answers = await Promise.all(some.map((tip)=>github.contains(repository, tip, commit)));
        if (answers.some((holds)=>holds !== false)) return false;
    }
    return true;
}
function listUnpinned(definition) {
    const image = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .scalarAt */ .C_)(definition.root, 'runs', 'image');
    const used = (0,_model_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .listJobsAndSteps */ .Dz)(definition).flatMap(({ uses })=>uses ?? []);
    if (image?.text.startsWith('docker://')) used.push((0,_model_uses_js__WEBPACK_IMPORTED_MODULE_4__/* .readUses */ .NC)(image));
    return [
        ...new Set(used.filter(_model_uses_js__WEBPACK_IMPORTED_MODULE_4__/* .isMovable */ .dS).map(({ at })=>at.text))
    ];
}
/** The unpinned references of an action or a reusable workflow, at one commit. */ async function fetchUnpinnedDependencies(github, uses, commit) {
    const folders = uses.written.split('/').filter((part)=>part !== '' && part !== '.').slice(2);
    const isWorkflow = _core_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .YAML_FILE */ .$l.test(folders.at(-1) ?? '');
    const paths = isWorkflow ? [
        folders
    ] : [
        'action.yml',
        'action.yaml'
    ].map((name)=>[
            ...folders,
            name
        ]);
    for (const path of paths){
        const text = await github.file(uses.repository, commit, path.join('/'));
        if (text === undefined) return [];
        if (text === null) continue;
        try {
            const { definition } = (0,_model_project_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFile */ .CJ)(new _core_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SourceFile */ .sC(isWorkflow ? '.github/workflows/called.yml' : 'action.yml', text)) ?? {};
            if (definition) return listUnpinned(definition);
        } catch (error) {
            if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC)) throw error;
        }
        github.skip(uses.name, 'The definition could not be parsed.');
        break;
    }
    return [];
}
async function checkOwner(github, repository, home) {
    if (home === undefined || home && repository.startsWith(`${home.owner}/`)) return {};
    const ownerIsGone = await github.ownerIsGone(repository);
    if (!home && !ownerIsGone) github.skip(repository, 'The repository is private, or does not exist.');
    return {
        ownerIsGone,
        ...home && {
            movedTo: home.owner
        }
    };
}
async function checkMaintenance(github, { uses, home, facts }) {
    facts.archived = home.archived;
    if (!home.isPrivate && !GITHUB_ITSELF.has(home.owner)) facts.unverified = home.ownedByPerson || await github.isVerified(home.owner, uses.repository) === false;
    if (facts.commit) facts.unpinned = await fetchUnpinnedDependencies(github, uses, facts.commit);
}
async function checkDefaultBranch(github, { uses, home, facts }) {
    if (uses.pinned && facts.commit && !facts.tags?.length) facts.onDefaultBranch = await isOnBranch(github, uses.repository, home.defaultBranch, facts.commit);
}
/** Asks GitHub about every remote `uses:`, in rounds, so that the cheap checks are done before the budget can run out. */ async function lookUpReferences({ references }, github) {
    const remote = references.flatMap(({ uses })=>uses.kind === 'remote' && uses.ref ? uses : []);
    const alike = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(remote, ({ written, ref, claim })=>JSON.stringify([
            written,
            ref,
            claim
        ]));
    const advisories = await github.advisories(remote.flatMap(({ written })=>[
            written.split('/', 2).join('/'),
            written
        ]));
    const located = await Promise.all([
        ...alike.values()
    ].map(async (group)=>({
            group,
            home: await github.repository(group[0].repository)
        })));
    const owned = await Promise.all(located.map(async ({ group, home })=>({
            group,
            home,
            facts: await checkOwner(github, group[0].repository, home)
        })));
    const lookups = owned.flatMap(({ group: [uses], home, facts })=>home ? [
            {
                uses,
                home,
                facts
            }
        ] : []);
    await Promise.all(lookups.map(async ({ uses, facts })=>Object.assign(facts, await (uses.pinned ? resolvePin : resolveName)(github, uses))));
    for (const check of [
        checkDefaultBranch,
        checkMaintenance
    ])await Promise.all(lookups.map((one)=>check(github, one)));
    // One at a time, since two searches that each got half of the remaining budget would prove nothing.
    for (const { uses, home, facts } of lookups){
        if (facts.onDefaultBranch === false && facts.commit) facts.impostor = await isOnNoRef(github, uses.repository, home.defaultBranch, facts.commit);
    }
    return {
        advisories,
        references: new Map(owned.flatMap(({ group, facts })=>group.map((uses)=>[
                    uses,
                    facts
                ])))
    };
}


/***/ }),

/***/ 3125:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ detectUtf16),
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   Pq: () => (/* binding */ toUtf8),
/* harmony export */   T0: () => (/* binding */ withoutNuls),
/* harmony export */   dD: () => (/* binding */ SNIFF_BYTES)
/* harmony export */ });
/** How much of a file decides whether it is text; git looks at the same amount. */ const SNIFF_BYTES = 8000;
const SOURCE_OR_CONFIG = /(?:\.(?:[cm]?[jt]sx?|vue|svelte|astro|py|go|rs|rb|erb|java|kts?|cs|php|sh|bash|ps1|ya?ml|jsonc?|toml|ini|properties|xml|md|mdc|lock|env|tf|npmrc)|(?:^|\/)(?:\.env\.[^/]+|Dockerfile|\.cursorrules|\.windsurfrules|\.clinerules))$/i;
/** MPEG transport streams share TypeScript's extension. Their 188-byte packets each start with "G". */ function isTransportStream(path, head) {
    const packets = Math.floor(Math.min(head.length, SNIFF_BYTES) / 188);
    const isPacket = (_, index)=>head[188 * index] === 0x47;
    return /\.m?ts$/i.test(path) && packets > 20 && Array.from({
        length: packets
    }).every(isPacket);
}
function detectUtf16(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'little-endian';
    if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'big-endian';
    if (bytes.length < 16 || bytes[0] === 0 === (bytes[1] === 0)) return undefined;
    // With no mark, UTF-16 shows as printable ASCII with a zero beside every character.
    const textAt = bytes[0] === 0 ? 1 : 0;
    for(let pair = 0; pair + 1 < Math.min(bytes.length, 32); pair += 2){
        const character = bytes[pair + textAt] ?? 0;
        const printable = character >= 0x20 && character < 0x7f || [
            0x09,
            0x0a,
            0x0d
        ].includes(character);
        if (!printable || bytes[pair + 1 - textAt] !== 0) return undefined;
    }
    return textAt === 0 ? 'little-endian' : 'big-endian';
}
/** Compressed data is a tenth control codes, and other binary data has more of those, or is mostly NULs. */ function isTextBesideNuls(head) {
    let [nuls, controls] = [
        0,
        0
    ];
    for (const byte of head){
        if (byte === 0) nuls++;
        else if ((byte < 0x09 || byte > 0x0d && byte < 0x20) && ++controls > head.length / 100) return false;
    }
    return nuls <= head.length * 0.6;
}
/** A NUL does not make text binary: one planted byte would hide a file from every rule. */ function isBinary(path, bytes) {
    const head = bytes.length > SNIFF_BYTES ? bytes.subarray(0, SNIFF_BYTES) : bytes;
    if (!head.includes(0) || detectUtf16(head)) return false;
    if (SOURCE_OR_CONFIG.test(path)) return isTransportStream(path, head);
    return head.toString('latin1', 0, 2) !== '#!' && !isTextBesideNuls(head);
}
/** The ASCII of any mixture of UTF-8 and UTF-16, in one piece. */ function withoutNuls(raw) {
    return Buffer.from(raw.toString('latin1').replace(/\xff\xfe|\xfe\xff|\0/g, ''), 'latin1');
}
/** Older Mac programs end lines with CR alone. */ function withLineFeeds(bytes) {
    if (bytes.includes(0x0a) || !bytes.includes(0x0d)) return bytes;
    return Buffer.from(bytes.toString('latin1').replaceAll('\r', '\n'), 'latin1');
}
/** The same text as UTF-8 with no byte-order mark, and with a line feed at the end of each line. */ function toUtf8(raw) {
    const utf16 = detectUtf16(raw);
    let bytes = raw;
    if (utf16) {
        const pairs = raw.subarray(0, raw.length & ~1);
        bytes = Buffer.from((utf16 === 'big-endian' ? Buffer.from(pairs).swap16() : pairs).toString('utf16le'));
    }
    return withLineFeeds(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes);
}


/***/ }),

/***/ 63076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ YAML_FILE),
/* harmony export */   sC: () => (/* binding */ SourceFile),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79047);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3125);


const YAML_FILE = /\.ya?ml$/i;
/** To the programs that read these, a lone CR ends a line, so one could hide code behind what looks like a comment. */ const CR_ENDS_LINE = /\.(?:ya?ml|pyi?|[cm]?[jt]sx?|cs|java|kts?|php|npmrc|yarnrc|env)$|(?:^|\/)(?:yarn\.lock|\.env\.[^/]+)$/i;
/** One text file, the same however it was saved. Decoding and line counting wait until they are needed. */ class SourceFile {
    /** Relative to the scan root, with `/` between folders. */ path;
    /** UTF-8 with no byte-order mark. Lines end in LF or CRLF. */ bytes;
    #text;
    #lineStarts;
    constructor(path, content){
        this.path = path;
        this.bytes = (0,_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .toUtf8 */ .Pq)(typeof content === 'string' ? Buffer.from(content) : content);
    }
    /** The content with CRLF turned into LF, which moves no line or column. */ get text() {
        return this.#text ??= this.bytes.toString().replace(CR_ENDS_LINE.test(this.path) ? /\r\n?/g : /\r\n/g, '\n');
    }
    get lineCount() {
        return this.#starts().length;
    }
    span(start, end = start) {
        return {
            source: this,
            start,
            end
        };
    }
    /** A line's text without its line end; empty past the end of the file. */ line(number) {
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
        const line = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .countBefore */ .t3)(starts, (start)=>start <= inside);
        return {
            line,
            column: inside - (starts[line - 1] ?? 0) + 1
        };
    }
    #starts() {
        if (!this.#lineStarts) {
            const { text } = this;
            this.#lineStarts = [
                0
            ];
            for(let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))this.#lineStarts.push(at + 1);
        }
        return this.#lineStarts;
    }
}
function locate(place) {
    if (!('source' in place)) return place;
    const { source, start, end } = place;
    const from = source.position(start);
    const to = source.position(Math.max(start, end));
    return {
        file: source.path,
        ...from,
        endLine: to.line,
        endColumn: to.column
    };
}


/***/ })

};
