export const id = 447;
export const ids = [447];
export const modules = {

10447:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  survey: () => (survey)
});

var collections = __webpack_require__(79047);
var version = __webpack_require__(43781);
;// CONCATENATED MODULE: ./build/auditors/workflows/online/refs.js

const MAX_PAGES = 10;
async function listRefs(github, repository, kind, isWanted) {
    const items = [];
    for (let number = 1; number <= MAX_PAGES; number++) {
        const page = await github.refs(repository, kind, number);
        items.push(...(page?.items ?? []));
        if (!page || page.isLast || page.items.some(isWanted))
            return { items, isLast: page?.isLast ?? false };
    }
    github.skip(repository, 'There are too many tags or branches to list.');
    return { items, isLast: false };
}
async function commitOfTag(github, repository, name) {
    const page = await github.refs(repository, 'tag', 1);
    const listed = page?.items.find((tag) => tag.name === name);
    return listed?.commit ?? (page?.isLast ? null : github.commitOf(repository, 'tag', name));
}
const namesOf = (refs, commit) => refs.filter((ref) => ref.commit === commit).map(({ name }) => name);
async function resolveName(github, { repository, ref }) {
    const [tag, branch] = await Promise.all([
        commitOfTag(github, repository, ref),
        github.commitOf(repository, 'branch', ref),
    ]);
    if (tag === undefined || branch === undefined)
        return {};
    if (tag && branch)
        return { ambiguous: true };
    const commit = tag ?? branch;
    if (commit === null) {
        github.skip(`${repository}@${ref}`, 'The ref is no tag and no branch.');
        return {};
    }
    const isEnough = (other) => !(0,version/* parseVersion */.o)(ref) || (other.commit === commit && (0,version/* parseVersion */.o)(other.name)?.length === 3);
    const { items } = await listRefs(github, repository, 'tag', isEnough);
    return { commit, tags: namesOf(items, commit) };
}
async function commentedTag(github, repository, claim, pinned) {
    let found;
    for (const tag of [claim, /^v/i.test(claim) ? claim.slice(1) : `v${claim}`]) {
        const commit = await commitOfTag(github, repository, tag);
        if (commit === undefined)
            return undefined;
        if (commit === pinned)
            return { tag, commit };
        if (commit)
            found ??= { tag, commit };
    }
    return found;
}
async function resolvePin(github, { repository, ref, claim }) {
    const id = ref.toLowerCase();
    const first = await github.refs(repository, 'tag', 1);
    const commit = first?.items.some((tag) => tag.commit === id) ? id : await github.peel(repository, id);
    if (commit === undefined)
        return {};
    const commented = claim === undefined ? undefined : await commentedTag(github, repository, claim, commit);
    const confirmed = commented?.commit === commit ? [commented.tag] : [];
    const { items, isLast } = await listRefs(github, repository, 'tag', (tag) => confirmed.length > 0 || tag.commit === commit);
    const tags = [...new Set([...confirmed, ...namesOf(items, commit)])];
    return { commit, tags, untagged: isLast && tags.length === 0, ...(commented && { commented }) };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/online/ancestry.js

const FEW_TIPS = 10;
const MAX_HISTORY_PAGES = 5;
const COMPARISONS_AT_A_TIME = 4;
async function isOnBranch(github, repository, branch, commit) {
    const tip = await github.commitOf(repository, 'branch', branch);
    if (tip === null)
        github.skip(repository, 'GitHub did not find the default branch.');
    return tip ? github.contains(repository, tip, commit) : undefined;
}
async function isOnNoRef(github, repository, defaultBranch, commit) {
    const lists = await Promise.all(['branch', 'tag'].map((kind) => listRefs(github, repository, kind, (ref) => ref.commit === commit)));
    const tips = new Set(lists.flatMap(({ items }) => items.map((ref) => ref.commit)));
    const main = await github.commitOf(repository, 'branch', defaultBranch);
    if (!main || tips.has(commit) || lists.some(({ isLast }) => !isLast))
        return false;
    tips.delete(main);
    for (let number = 1; number <= MAX_HISTORY_PAGES && tips.size > FEW_TIPS; number++) {
        const page = await github.history(repository, main, number);
        for (const ancestor of page?.items ?? [])
            tips.delete(ancestor);
        if (!page || page.isLast)
            break;
    }
    const left = [...tips];
    while (left.length > 0) {
        const some = left.splice(0, COMPARISONS_AT_A_TIME);
        const answers = await Promise.all(some.map((tip) => github.contains(repository, tip, commit)));
        if (answers.some((holds) => holds !== false))
            return false;
    }
    return true;
}

var errors = __webpack_require__(62807);
var source_file = __webpack_require__(63076);
var yaml = __webpack_require__(35589);
var definitions = __webpack_require__(16571);
var read = __webpack_require__(60345);
var uses = __webpack_require__(25345);
;// CONCATENATED MODULE: ./build/auditors/workflows/online/dependencies.js






function movableIn(definition) {
    const image = (0,yaml/* yamlScalar */.Ew)((0,yaml/* yamlAt */.fY)(definition.root, 'runs', 'image'));
    const used = (0,definitions/* unitsOf */.$)(definition).flatMap(({ uses }) => uses ?? []);
    if (image?.text.startsWith('docker://'))
        used.push((0,uses/* readUses */.NC)(image));
    return [...new Set(used.filter(uses/* isMovable */.dS).map(({ at }) => at.text))];
}
async function movableDependencies(github, uses, commit) {
    const folders = uses.written
        .split('/')
        .filter((part) => part !== '' && part !== '.')
        .slice(2);
    const isWorkflow = source_file/* YAML_FILE */.$l.test(folders.at(-1) ?? '');
    const paths = isWorkflow ? [folders] : ['action.yml', 'action.yaml'].map((name) => [...folders, name]);
    for (const path of paths) {
        const text = await github.file(uses.repository, commit, path.join('/'));
        if (text === undefined)
            return [];
        if (text === null)
            continue;
        try {
            const { definition } = (0,read/* parseFile */.C)(new source_file/* SourceFile */.sC(isWorkflow ? '.github/workflows/called.yml' : 'action.yml', text)) ?? {};
            if (definition)
                return movableIn(definition);
        }
        catch (error) {
            if (!(error instanceof errors/* LimitError */.oC))
                throw error;
        }
        github.skip(uses.name, 'The definition could not be parsed.');
        break;
    }
    return [];
}

;// CONCATENATED MODULE: ./build/auditors/workflows/online/survey.js




const GITHUB_ITSELF = new Set(['actions', 'github']);
async function checkOwner(github, repository, home) {
    if (home === undefined || (home && repository.startsWith(`${home.owner}/`)))
        return {};
    const ownerIsGone = await github.ownerIsGone(repository);
    if (!home && !ownerIsGone)
        github.skip(repository, 'The repository is private, or does not exist.');
    return { ownerIsGone, ...(home && { movedTo: home.owner }) };
}
async function checkUpkeep(github, { uses, home, known }) {
    known.archived = home.archived;
    if (!home.isPrivate && !GITHUB_ITSELF.has(home.owner))
        known.unverified = home.ownedByPerson || (await github.isVerified(home.owner, uses.repository)) === false;
    if (known.commit)
        known.movable = await movableDependencies(github, uses, known.commit);
}
async function checkDefaultBranch(github, { uses, home, known }) {
    if (uses.pinned && known.commit && !known.tags?.length)
        known.onDefaultBranch = await isOnBranch(github, uses.repository, home.defaultBranch, known.commit);
}
async function survey({ references }, github) {
    const remote = references.flatMap(({ uses }) => (uses.kind === 'remote' && uses.ref ? uses : []));
    const alike = (0,collections/* groupBy */.$)(remote, ({ written, ref, claim }) => JSON.stringify([written, ref, claim]));
    const advisories = await github.advisories(remote.flatMap(({ written }) => [written.split('/', 2).join('/'), written]));
    const located = await Promise.all([...alike.values()].map(async (all) => ({ all, uses: all[0], home: await github.repository(all[0].repository) })));
    const owned = await Promise.all(located.map(async (one) => ({ ...one, known: await checkOwner(github, one.uses.repository, one.home) })));
    const subjects = owned.flatMap(({ uses, home, known }) => (home ? [{ uses, home, known }] : []));
    await Promise.all(subjects.map(async ({ uses, known }) => Object.assign(known, await (uses.pinned ? resolvePin : resolveName)(github, uses))));
    for (const check of [checkDefaultBranch, checkUpkeep])
        await Promise.all(subjects.map((one) => check(github, one)));
    for (const { uses, home, known } of subjects) {
        if (known.onDefaultBranch === false && known.commit)
            known.impostor = await isOnNoRef(github, uses.repository, home.defaultBranch, known.commit);
    }
    return { advisories, references: new Map(owned.flatMap(({ all, known }) => all.map((uses) => [uses, known]))) };
}


}),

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


})

};
