"use strict";
exports.id = 5654;
exports.ids = [5654];
exports.modules = {

/***/ 819:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ mayHoldIgnore),
/* harmony export */   NS: () => (/* binding */ isLfsPointer),
/* harmony export */   g7: () => (/* binding */ FactStore)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _sources_git_blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12026);
/* harmony import */ var _syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32104);
/* harmony import */ var _syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76709);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22446);








const READS_IN_FLIGHT = 32;
const LFS_POINTER = /^version https:\/\/git-lfs\./;
const MAX_POINTER_BYTES = 1024;
const MARKER_BYTES = Buffer.from(_syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .OWN_MARKER */ .Y);
const mayHoldIgnore = ({ bytes })=>bytes.includes(MARKER_BYTES);
const isLfsPointer = ({ bytes })=>bytes.length < MAX_POINTER_BYTES && LFS_POINTER.test(bytes.toString('latin1', 0, 64));
/** Opening a file costs about as much as searching this many of its bytes. */ const BYTES_PER_OPEN = 4096;
/** A worker must load and optimise the auditors' code anew, which pays only if this much is left: about 1.5 s of reading. */ const MIN_SHARED_BYTES = 128 * 2 ** 20;
/** Sizes are known only once files are read. A few large ones at the start say little, so the mean is over a quarter at least. */ function isWorthSharing(done, total, bytesRead) {
    return (total - done) * (BYTES_PER_OPEN + bytesRead / Math.max(done, total / 4)) >= MIN_SHARED_BYTES;
}
/** Streams a tree's files through the auditors' `read`, and keeps the facts that each returns. */ class FactStore {
    files;
    /** The files that may hold a `ci-guard:ignore` comment. */ pathsWithIgnores = new Set();
    #pass;
    #selection;
    /** What each auditor's `read`, or each call of `derive`, made of each file. */ #results = new Map();
    #gitignores = new _syntax_gitignore_js__WEBPACK_IMPORTED_MODULE_3__/* .GitignoreRules */ .is();
    #gitignoreReads = new Map();
    /** The base's store for the head, and the reverse. They share the facts of files with the same content. */ #peer;
    #bytesRead = 0;
    constructor(files, pass, selection){
        this.files = files;
        this.#pass = pass;
        this.#selection = selection;
    }
    static async collect(files, pass, options = {}) {
        const store = new FactStore(files, pass, await (0,_selection_js__WEBPACK_IMPORTED_MODULE_5__/* .selectFiles */ .A)(files, pass));
        if (options.peer) [store.#peer, options.peer.#peer] = [
            options.peer,
            store
        ];
        await store.#readFiles(options);
        return store;
    }
    factsFor({ name, auditor }) {
        const results = this.#resultsFor(name);
        const facts = new Map();
        for (const { path } of this.#selection.filesFor(auditor)){
            if (results.get(path) !== undefined) facts.set(path, results.get(path));
        }
        return facts;
    }
    repositoryFor({ name, auditor }, models) {
        const { files } = this;
        const read = async (path)=>{
            const file = await files.read(path);
            if (!file) this.#reportMissed(path, auditor);
            return file;
        };
        // A key may be long, and a string that is joined anew for each file is hashed anew.
        const purposes = new Map();
        return {
            settings: this.#pass.settings,
            files: this.#selection.filesFor(auditor),
            importable: ()=>this.#selection.importable(),
            ...models,
            github: this.#pass.github,
            advisorySources: this.#pass.advisorySources,
            has: (path)=>files.find(path) !== undefined,
            realPath: (path)=>files.find(path)?.path ?? path,
            contentId: async (path)=>{
                const known = files.contentId(files.find(path)?.path ?? path);
                const file = known === undefined ? await files.read(path) : undefined;
                return file ? (0,_sources_git_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .hashBlob */ .Qm)(file.bytes, undefined) : known;
            },
            read,
            reportUnread: files.reportUnread.bind(files),
            derive: async (path, key, reduce)=>{
                const purpose = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .Ic)(purposes, key, ()=>`${name}:${key}`);
                const results = this.#resultsFor(purpose);
                if (!results.has(path) && !this.#reuseFromPeer(purpose, path)) {
                    const file = await read(path);
                    if (file) this.#store(purpose, file, name, reduce);
                }
                return results.get(path);
            },
            deriveOnce: async (path, reduce)=>{
                const file = await read(path);
                return file && this.#reduce(file, name, reduce)?.result;
            },
            isGitIgnored: (path)=>this.#isGitIgnored(path)
        };
    }
    /** A `committed` auditor loses nothing in a link, a submodule or a binary file, so only a missing file is reported. */ #reportMissed(path, auditor) {
        const isLoss = auditor.reads !== 'committed' || this.files.skipped.get(path) === 'missing';
        if (isLoss && auditor.wants(path)) this.files.reportUnread(path);
    }
    #resultsFor(purpose) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .Ic)(this.#results, purpose, ()=>new Map());
    }
    #reuseFromPeer(purpose, path) {
        const peer = this.#peer;
        if (!peer || !peer.#resultsFor(purpose).has(path) || peer.files.linkTargets.has(path)) return false;
        const id = this.files.contentId(path);
        if (id === undefined || id !== peer.files.contentId(path)) return false;
        this.#resultsFor(purpose).set(path, peer.#resultsFor(purpose).get(path));
        return true;
    }
    #isKnownBinary(path) {
        const other = this.#peer?.files;
        return other?.skipped.get(path) === 'binary' && other.contentId(path) === this.files.contentId(path);
    }
    #listTasks() {
        const tasks = new Map();
        for (const active of this.#pass.auditors){
            const { name, auditor } = active;
            for (const file of this.#selection.filesFor(auditor)){
                const { path } = file;
                if (!auditor.wants(path) || this.#reuseFromPeer(name, path)) continue;
                if (auditor.reads === 'committed' && this.#isKnownBinary(path)) continue;
                (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .Ic)(tasks, file, ()=>({
                        file,
                        readers: []
                    })).readers.push(active);
            }
        }
        return [
            ...tasks.values()
        ];
    }
    async #readFiles({ onProgress, threads = 1 }) {
        const tasks = this.#listTasks();
        const inFlight = [];
        let folder = threads === 1 ? undefined : this.files.source.folder;
        let workers;
        let readings;
        for(let index = 0; index < tasks.length; index++){
            if (folder && (threads !== 'auto' || isWorthSharing(index, tasks.length, this.#bytesRead))) {
                workers = await this.#startWorkers(folder, tasks, threads);
                folder = undefined;
            }
            if (workers && !readings && !workers.claim(index)) readings = await this.#awaitWorkers(workers, tasks);
            const task = tasks[index];
            const reading = readings?.get(index);
            if (reading) this.#adopt(task, reading);
            // A file on disk is read synchronously. A promise for each would add a tenth to a scan's time.
            const pending = reading ? undefined : this.#runTask(task);
            if (pending && inFlight.push(pending) >= READS_IN_FLIGHT) await inFlight.shift();
            onProgress?.({
                done: index + 1,
                total: tasks.length,
                unit: 'file'
            });
        }
        await Promise.all(inFlight);
    }
    async #startWorkers(folder, tasks, threads) {
        const { countWorkers, Workers } = await __webpack_require__.e(/* import() */ 2257).then(__webpack_require__.bind(__webpack_require__, 12257));
        const count = countWorkers(threads);
        if (count === 0) return undefined;
        const { customFormats, ...settings } = this.#pass.settings;
        const { secretPatterns } = this.#pass.policy.unlocked.values;
        const files = tasks.map((task)=>this.#share(task));
        return new Workers({
            folder,
            files,
            maxBytes: this.files.maxBytes,
            settings,
            secretPatterns
        }, count);
    }
    #share({ file, readers }) {
        const entry = this.files.entry(file.path);
        if (entry !== file || entry.kind || !readers.every(({ auditor })=>'isPlainData' in auditor)) return undefined;
        const { isCompared } = this.files;
        if (isCompared && entry.blob === undefined) return undefined;
        return {
            path: entry.path,
            readers: readers.map(({ name })=>name),
            blob: isCompared ? entry.blob : undefined
        };
    }
    /** After a failure the main thread reads what is left, so that the report still holds every finding. */ async #awaitWorkers(workers, tasks) {
        const { readings, failure } = await workers.finish();
        if (failure) this.files.reportFailure(tasks.at(-1)?.file.path ?? '.', 'a worker thread read files', failure);
        return readings;
    }
    #adopt({ file: { path }, readers }, reading) {
        this.files.scanned.add(path);
        readers.forEach(({ name }, index)=>this.#resultsFor(name).set(path, reading[index]));
    }
    #runTask(task) {
        const { path } = task.file;
        const file = this.files.entry(path) === task.file ? this.files.open(task.file) : undefined;
        return file instanceof Promise ? file.then((read)=>this.#finish(task, read)) : this.#finish(task, file);
    }
    #finish(task, file) {
        if (!file && this.files.containers.get(task.file.path) === 'key') return this.#finishKeyFile(task);
        if (!file) return this.#finishThroughLinks(task);
        this.#giveToAuditors(file, task.readers);
        return undefined;
    }
    async #finishKeyFile({ file: entry, readers }) {
        const { path } = entry;
        const isWanted = readers.some(({ auditor })=>auditor.readKeyFile !== undefined);
        const content = isWanted ? await this.files.readBinary(entry, _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ) : undefined;
        for (const { name, auditor } of readers){
            if (auditor.readKeyFile && content?.kind === 'text') {
                this.files.scanned.add(path);
                this.#store(name, {
                    path,
                    bytes: content.bytes
                }, name, ({ bytes })=>auditor.readKeyFile?.(path, bytes, this.#pass.settings));
            } else this.#reportMissed(path, auditor);
        }
    }
    async #finishThroughLinks({ file: entry, readers }) {
        const { path } = entry;
        const followers = readers.filter(({ auditor })=>auditor.reads !== 'committed');
        const isLinked = this.files.entry(path) !== entry || this.files.skipped.get(path) === 'link';
        const file = isLinked && followers.length > 0 ? await this.files.read(path) : undefined;
        if (file) this.#giveToAuditors(file, followers);
        else for (const { auditor } of readers)this.#reportMissed(path, auditor);
    }
    #giveToAuditors(file, readers) {
        this.#bytesRead += file.bytes.length;
        if (mayHoldIgnore(file)) this.pathsWithIgnores.add(this.files.linkTargets.get(file.path) ?? file.path);
        const isPointer = isLfsPointer(file);
        if (isPointer && readers.some(({ auditor })=>auditor.reads !== 'committed')) {
            this.files.reportLimit((0,_core_location_js__WEBPACK_IMPORTED_MODULE_7__/* .startOfFile */ .Si)(file.path), 'This is a pointer of Git LFS, so the file itself was not audited.');
        }
        for (const { name, auditor } of readers){
            if (isPointer && auditor.reads !== 'committed') continue;
            this.#store(name, file, name, ()=>auditor.read(file, this.#pass.settings));
        }
    }
    #store(purpose, file, auditor, reduce) {
        const reduced = this.#reduce(file, auditor, reduce);
        if (reduced) this.#resultsFor(purpose).set(file.path, reduced.result);
    }
    /** Undefined if `reduce` throws, which is reported. */ #reduce(file, auditor, reduce) {
        try {
            return {
                result: reduce(file)
            };
        } catch (error) {
            this.files.reportFailure(file.path, `the ${auditor} auditor read this file`, error);
            return undefined;
        }
    }
    async #isGitIgnored(path) {
        for (const folder of (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(path))){
            await (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .Ic)(this.#gitignoreReads, folder, async ()=>{
                const file = await this.files.read(`${(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderPrefix */ .Z4)(folder)}.gitignore`);
                if (file) this.#gitignores.add(folder, file.text);
            });
        }
        return this.#gitignores.excludes(path, false);
    }
}


/***/ }),

/***/ 22446:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ selectFiles),
/* harmony export */   U: () => (/* binding */ isGenerated)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6024);




const DEPENDENCY_FOLDERS = [
    'node_modules',
    'vendor',
    '.venv'
];
const OUTPUT_FOLDERS = [
    'dist',
    'build',
    'target',
    'coverage',
    '.cache'
];
const FOLDERS = new Set([
    ...DEPENDENCY_FOLDERS,
    ...OUTPUT_FOLDERS
]);
const folderPattern = (folders)=>new RegExp(`(?:^|/)(?:${[
        ...folders
    ].join('|').replaceAll('.', '\\.')})/`);
const IN_DEPENDENCY_FOLDER = folderPattern(DEPENDENCY_FOLDERS);
const IN_OUTPUT_FOLDER = folderPattern(OUTPUT_FOLDERS);
const IN_EITHER = folderPattern(FOLDERS);
const MANIFESTS = new Set([
    'package.json',
    'Cargo.toml',
    'pyproject.toml'
]);
/** What builds write, with the extensions of what they make it from. A file of any other type is a source itself. */ const COMPILED = [
    {
        extension: /\.[cm]?js$/,
        from: [
            '.ts',
            '.tsx',
            '.mts',
            '.cts',
            '.js',
            '.jsx',
            '.mjs',
            '.cjs'
        ]
    },
    {
        extension: /\.py$/,
        from: [
            '.py'
        ]
    }
];
const SOURCE_FOLDERS = [
    '',
    'src/',
    'lib/'
];
/** The helpers of webpack, ncc, esbuild and TypeScript, a link to a source map, or a line that only a minifier writes. */ const BUNDLER_MARK = /\b__(?:webpack_require__|nccwpck_require__|commonJS|toESM|esModule)\b|^\/\/# sourceMappingURL=|^.{2000}/m;
const isDependency = (path)=>IN_DEPENDENCY_FOLDER.test(path) && (0,_knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isCopiedPath */ .Yy)(path);
/** A workspace member may be called `build` or lie under `vendor`. The member's own `dist` does not count as in it. */ function isInMember(path, members) {
    for (const folder of (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentFolder */ .he)(path))){
        if (members.has(folder)) return true;
        if (FOLDERS.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(folder))) return false;
    }
    return false;
}
async function findWorkspaceMembers(candidates, files) {
    const isOwn = ({ path })=>!path.includes('node_modules/');
    if (!candidates.some((entry)=>MANIFESTS.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(entry.path)) && isOwn(entry))) return new Set();
    const { workspaceMembers } = await __webpack_require__.e(/* import() */ 9734).then(__webpack_require__.bind(__webpack_require__, 89734));
    const paths = files.source.entries.filter(isOwn).map(({ path })=>path);
    return workspaceMembers(paths, (path)=>files.read(path));
}
/** As `src/a.ts` is the source of `dist/a.js` and `dist/esm/a.js`, and `app/a.py` of `build/lib/app/a.py`. */ function hasSource(stem, extensions, files) {
    const folder = [
        ...(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentFolder */ .he)(stem))
    ].find((above)=>OUTPUT_FOLDERS.includes((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(above))) ?? '';
    const project = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderPrefix */ .Z4)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentFolder */ .he)(folder));
    const inner = stem.slice(folder.length + 1);
    const names = [
        inner,
        inner.slice(inner.indexOf('/') + 1)
    ];
    const stems = SOURCE_FOLDERS.flatMap((sources)=>names.map((name)=>project + sources + name));
    return stems.some((source)=>extensions.some((extension)=>files.entry(source + extension)));
}
/** Source also lives in folders such as `build`, so a tracked file is output only if it has a source or a bundler's mark. */ async function isOutput(entry, files) {
    if (!entry.tracked) return true;
    const type = COMPILED.find(({ extension })=>extension.test(entry.path));
    if (!type || entry.kind) return false;
    if (hasSource(entry.path.replace(type.extension, ''), type.from, files)) return true;
    const content = await files.source.read(entry, files.maxBytes);
    return content.kind === 'text' && BUNDLER_MARK.test(content.bytes.toString('latin1'));
}
async function isGenerated(entry, files) {
    return isDependency(entry.path) || IN_OUTPUT_FOLDER.test(entry.path) && await isOutput(entry, files);
}
/** The files that a package manager, a vendoring tool or a build put in the tree. */ async function findGenerated(entries, files) {
    const candidates = entries.filter(({ path })=>IN_EITHER.test(path) && !path.startsWith('.github/'));
    const members = await findWorkspaceMembers(candidates, files);
    const generated = new Set();
    for (const entry of candidates){
        if (!isInMember(entry.path, members) && await isGenerated(entry, files)) generated.add(entry);
    }
    return generated;
}
/** A few folders that link to each other make more paths than could ever be listed. */ const MAX_ALIASES = 100_000;
const byPath = (a, b)=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.path, b.path);
async function listAliases(entries, files, { ignores }) {
    const links = entries.filter(({ kind, path })=>kind === 'link' && !isDependency(path));
    const aliases = [];
    for (const alias of (await files.followLinks()).aliases(links)){
        if (aliases.push(alias) <= MAX_ALIASES) continue;
        const message = `Links make more than ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_ALIASES, 'path')}, so this one and later ones were not followed.`;
        files.reportLimit((0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .startOfFile */ .Si)(alias.path.slice(0, -alias.rest.length - 1) || alias.path), message);
        break;
    }
    return aliases.filter(({ path })=>!ignores(path));
}
/** A file in a linked folder is read again only if the link's name changes its meaning, as `.claude` would. */ function isWorthReading(auditor, { path, target, rest }) {
    return rest === '' || auditor.wants(path) && !(auditor.wants(target.path) && auditor.wants(rest));
}
/** Each file that is left out is recorded in `files`, so that the report can count it. */ async function selectFiles(files, pass) {
    const auditors = pass.auditors.map(({ auditor })=>auditor);
    const kept = [];
    for (const entry of files.source.entries){
        if (pass.ignores(entry.path)) files.skipped.set(entry.path, 'ignored');
        else kept.push(entry);
    }
    const committed = pass.includeUntracked ? kept : kept.filter(({ tracked })=>tracked);
    if (committed.length < kept.length && auditors.some(({ reads })=>reads === 'committed')) {
        for (const { path, tracked } of kept)if (!tracked) files.skipped.set(path, 'untracked');
    }
    const others = auditors.filter(({ reads })=>reads !== 'committed');
    if (others.length === 0) return {
        filesFor: ()=>committed,
        importable: ()=>committed
    };
    const aliases = await listAliases(kept, files, pass);
    const generated = await findGenerated(kept, files);
    if (others.some(({ reads })=>reads === 'project')) {
        for (const { path } of generated)files.skipped.set(path, 'generated');
    }
    const anywhere = kept.filter(({ kind })=>kind !== 'link');
    const project = anywhere.filter((entry)=>!generated.has(entry));
    const byAuditor = new Map();
    for (const auditor of others){
        const own = auditor.reads === 'project' ? project : anywhere;
        const linked = aliases.filter((alias)=>isWorthReading(auditor, alias));
        byAuditor.set(auditor, linked.length > 0 ? [
            ...own,
            ...linked
        ].sort(byPath) : own);
        const hidden = [
            ...own.filter(({ kind })=>kind),
            ...aliases.filter(({ target })=>target.kind)
        ];
        for (const { path } of hidden)if (auditor.loadsFrom?.(path)) files.reportUnread(path);
    }
    return {
        filesFor: (auditor)=>byAuditor.get(auditor) ?? committed,
        importable: ()=>[
                ...anywhere,
                ...aliases
            ].filter(({ path })=>!path.includes('node_modules/')).sort(byPath)
    };
}


/***/ }),

/***/ 87204:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ Disk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_encoding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3125);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26182);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82364);






/** Without O_NONBLOCK, opening a FIFO waits for a writer for ever. Windows has neither flag, and no FIFOs. */ const OPEN_FLAGS = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK;
/** Nearly every file fits, and then one read does the work of a `stat` too. */ const scratch = Buffer.allocUnsafeSlow(128 * 1024);
function readLargeFile(descriptor, maxBytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor);
    if (!stats.isFile()) return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .hT)('special');
    if (stats.size > maxBytes) return {
        kind: 'too-large',
        size: stats.size
    };
    const bytes = Buffer.allocUnsafe(stats.size);
    let filled = scratch.copy(bytes);
    for(let count = 1; count > 0 && filled < bytes.length; filled += count){
        count = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, bytes, filled, bytes.length - filled, filled);
    }
    return {
        kind: 'text',
        bytes: bytes.subarray(0, filled)
    };
}
function readOpenFile(descriptor, path, maxBytes, raw) {
    const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, scratch, 0, scratch.length, 0);
    const head = scratch.subarray(0, size);
    if (!raw && (0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_5__/* .isBinary */ .Go)(path, head)) return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .binary */ .aw)(head);
    if (size === scratch.length) return readLargeFile(descriptor, maxBytes);
    if (size > maxBytes) return {
        kind: 'too-large',
        size
    };
    const bytes = Buffer.allocUnsafe(size);
    bytes.set(head);
    return {
        kind: 'text',
        bytes
    };
}
function contentForError(error) {
    const code = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .CA)(error);
    if (code === 'ELOOP' || code === 'EMLINK') return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .hT)('link');
    if (code === 'ENOENT' || code === 'ENOTDIR') return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .hT)('missing');
    if (code === 'ENXIO' || code === 'EISDIR' || code === 'ESPIPE') return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .hT)('special');
    return {
        kind: 'unreadable',
        cause: (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)
    };
}
/** Reads regular files below one folder, never through a link. Synchronous calls cost a fraction of the pool's. */ class Disk {
    #root;
    #linkedFolders = new Map([
        [
            '',
            false
        ]
    ]);
    constructor(root){
        this.#root = root;
    }
    read(path, maxBytes, raw = false) {
        let descriptor;
        try {
            // O_NOFOLLOW guards only the last part of a path, and the index may list a file under a linked folder.
            if (this.#isUnderLink((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentFolder */ .he)(path))) return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .hT)('link');
            if (process.platform === 'win32' && this.#isLink(path)) return (0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .hT)('link');
            descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(this.#nativePath(path), OPEN_FLAGS);
            return readOpenFile(descriptor, path, maxBytes, raw);
        } catch (error) {
            return contentForError(error);
        } finally{
            if (descriptor !== undefined) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
    }
    /** A link's target, from its folder. Undefined for what is no link, or lies under one. */ readLink(path) {
        try {
            if (this.#isUnderLink((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentFolder */ .he)(path))) return undefined;
            const target = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeFileName */ .qL)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(this.#nativePath(path), 'buffer')).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
            // A link may name the root itself on its way to a file inside.
            const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentFolder */ .he)(path));
            const isPlain = !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(target) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveFrom */ .dx)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentFolder */ .he)(path), target) !== undefined;
            return isPlain ? target : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .slashedPath */ .cR)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, target)) || '.';
        } catch  {
            return undefined;
        }
    }
    #nativePath(path) {
        return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(`${this.#root}/${path}`);
    }
    #isLink(path) {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(this.#nativePath(path)).isSymbolicLink();
    }
    #isUnderLink(folder) {
        const known = this.#linkedFolders.get(folder);
        if (known !== undefined) return known;
        // From the top down, so that no look goes through a link. A forged index can name a path too deep to recurse on.
        const unknown = [
            folder
        ];
        let linked;
        for(let above = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentFolder */ .he)(folder); (linked = this.#linkedFolders.get(above)) === undefined;){
            unknown.push(above);
            above = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentFolder */ .he)(above);
        }
        for (const path of unknown.reverse())this.#linkedFolders.set(path, linked ||= this.#isLink(path));
        return linked;
    }
}


/***/ })

};
;