export const id = 6520;
export const ids = [6520,9734];
export const modules = {

47454:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  E2: () => (InvalidFile),
  I5: () => (rootOf),
  Rt: () => (objectRootOf),
  mw: () => (required),
  uW: () => (section)
});
class InvalidFile extends Error {
    name = 'InvalidFile';
    at;
    constructor(at, message) {
        super(message);
        this.at = at;
    }
}
function rootOf({ root, error }) {
    if (error)
        throw new InvalidFile(error.at, error.message);
    return root;
}
function objectRootOf(document) {
    const root = rootOf(document);
    if (root.kind === 'table')
        return root;
    const { source, start } = root.span;
    throw new InvalidFile(source.span(start, start + 1), 'it is not an object');
}
function section(parent, name, kind) {
    const node = parent.get(name);
    if (node.kind === kind)
        return kind === 'table' ? node.members() : node.items();
    if (node.kind === 'absent' || (node.kind === 'scalar' && node.text === undefined))
        return [];
    throw new InvalidFile(node.key.span, `"${name}" is not a ${kind === 'table' ? 'mapping' : 'list'}`);
}
function required(entry, name) {
    const node = entry.get(name);
    if (node.kind === 'absent')
        throw new InvalidFile(entry.key.span, `an entry has no "${name}"`);
    return node;
}


}),

76520:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  auditor: () => (auditor)
});

var core_paths = __webpack_require__(26182);
;// CONCATENATED MODULE: ./build/auditors/lockfile/formats/index.js
const JAVASCRIPT = { ecosystem: 'JavaScript', manifest: 'package.json', namesHosts: true };
const PYPROJECT = { ecosystem: 'Python', manifest: 'pyproject.toml' };
const GO = { ecosystem: 'Go', manager: 'go', load: () => __webpack_require__.e(/* import() */ 2947).then(__webpack_require__.bind(__webpack_require__, 42947)) };
const NPM = { ...JAVASCRIPT, manager: 'npm', refresh: 'npm install', load: () => Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8156)]).then(__webpack_require__.bind(__webpack_require__, 88156)) };
const BUN = { ...JAVASCRIPT, manager: 'bun', refresh: 'bun install' };
const FORMATS = new Map(Object.entries({
    'package-lock.json': NPM,
    'npm-shrinkwrap.json': NPM,
    'yarn.lock': { ...JAVASCRIPT, manager: 'yarn', refresh: 'yarn install', load: () => __webpack_require__.e(/* import() */ 8313).then(__webpack_require__.bind(__webpack_require__, 58313)) },
    'pnpm-lock.yaml': { ...JAVASCRIPT, manager: 'pnpm', refresh: 'pnpm install', load: () => __webpack_require__.e(/* import() */ 9710).then(__webpack_require__.bind(__webpack_require__, 89710)) },
    'bun.lock': { ...BUN, load: () => Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(476)]).then(__webpack_require__.bind(__webpack_require__, 20476)) },
    'bun.lockb': BUN,
    'Cargo.lock': {
        ecosystem: 'Rust',
        manager: 'cargo',
        manifest: 'Cargo.toml',
        refresh: 'cargo update --workspace',
        namesHosts: true,
        load: () => Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(9601)]).then(__webpack_require__.bind(__webpack_require__, 39601)),
    },
    'poetry.lock': { ...PYPROJECT, manager: 'poetry', refresh: 'poetry lock', load: () => Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(8364)]).then(__webpack_require__.bind(__webpack_require__, 28364)) },
    'uv.lock': { ...PYPROJECT, manager: 'uv', refresh: 'uv lock', namesHosts: true, load: () => Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(8358)]).then(__webpack_require__.bind(__webpack_require__, 8358)) },
    'Pipfile.lock': {
        ecosystem: 'Python',
        manager: 'pipenv',
        manifest: 'Pipfile',
        refresh: 'pipenv lock',
        load: () => Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(1441)]).then(__webpack_require__.bind(__webpack_require__, 1441)),
    },
    'Gemfile.lock': {
        ecosystem: 'Ruby',
        manager: 'bundler',
        manifest: 'Gemfile',
        refresh: 'bundle lock',
        load: () => __webpack_require__.e(/* import() */ 2091).then(__webpack_require__.bind(__webpack_require__, 42091)),
    },
    'composer.lock': {
        ecosystem: 'PHP',
        manager: 'composer',
        manifest: 'composer.json',
        refresh: 'composer update --minimal-changes',
        load: () => Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(6827)]).then(__webpack_require__.bind(__webpack_require__, 96827)),
    },
    'go.sum': { ...GO, manifest: 'go.mod', refresh: 'go mod tidy' },
    'go.work.sum': { ...GO, manifest: 'go.work', refresh: 'go work sync' },
}));

;// CONCATENATED MODULE: ./build/auditors/lockfile/manifests/index.js

const RC = { ecosystem: 'JavaScript', load: async () => (await __webpack_require__.e(/* import() */ 1660).then(__webpack_require__.bind(__webpack_require__, 71660))).read };
const manifests_GO = { ecosystem: 'Go', load: async () => (await __webpack_require__.e(/* import() */ 8281).then(__webpack_require__.bind(__webpack_require__, 28281))).read };
const CARGO_CONFIG = { ecosystem: 'Rust', load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(7739)]).then(__webpack_require__.bind(__webpack_require__, 57739))).readConfig };
const MANIFESTS = new Map(Object.entries({
    'package.json': { ecosystem: 'JavaScript', load: async () => (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8814)]).then(__webpack_require__.bind(__webpack_require__, 78814))).read },
    'pnpm-workspace.yaml': {
        ecosystem: 'JavaScript',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5589), __webpack_require__.e(576)]).then(__webpack_require__.bind(__webpack_require__, 90576))).readPnpmWorkspace,
    },
    '.yarnrc.yml': { ecosystem: 'JavaScript', load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5589), __webpack_require__.e(576)]).then(__webpack_require__.bind(__webpack_require__, 90576))).readYarnrcYml },
    '.npmrc': RC,
    '.yarnrc': RC,
    'bunfig.toml': { ecosystem: 'JavaScript', load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(1302)]).then(__webpack_require__.bind(__webpack_require__, 71302))).read },
    'Cargo.toml': { ecosystem: 'Rust', load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(7739)]).then(__webpack_require__.bind(__webpack_require__, 57739))).readManifest },
    '.cargo/config.toml': CARGO_CONFIG,
    '.cargo/config': CARGO_CONFIG,
    'pyproject.toml': { ecosystem: 'Python', load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(4677)]).then(__webpack_require__.bind(__webpack_require__, 44677))).readPyproject },
    'uv.toml': { ecosystem: 'Python', load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(4677)]).then(__webpack_require__.bind(__webpack_require__, 44677))).readUvSettings },
    Pipfile: { ecosystem: 'Python', load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(4677)]).then(__webpack_require__.bind(__webpack_require__, 44677))).readPipfile },
    'composer.json': { ecosystem: 'PHP', load: async () => (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(6045)]).then(__webpack_require__.bind(__webpack_require__, 96045))).read },
    'go.mod': manifests_GO,
    'go.work': manifests_GO,
}));
function splitManifestPath(path) {
    const [folder, fileName] = [(0,core_paths/* folderOf */.yS)(path), (0,core_paths/* nameOf */.Vb)(path)];
    return (0,core_paths/* nameOf */.Vb)(folder) === '.cargo'
        ? { folder: (0,core_paths/* folderOf */.yS)(folder), fileName: `.cargo/${fileName}` }
        : { folder, fileName };
}

var collections = __webpack_require__(79047);
var core_location = __webpack_require__(17539);
var fault = __webpack_require__(47454);
var limits = __webpack_require__(38076);
;// CONCATENATED MODULE: ./build/auditors/lockfile/model/files.js





const CONFLICT_MARKER = '<<<<<<< ';
const SCAFFOLDING = /\{\{|<%/;
const BUN_HEADER = /^(?:(?:#.*)?\n){0,5}# bun/;
function faultOf(error) {
    if (!(error instanceof fault/* InvalidFile */.E2))
        throw error;
    return { kind: 'invalid', at: error.at, message: error.message };
}
function conflictIn(file) {
    const { text } = file;
    const start = text.startsWith(CONFLICT_MARKER) ? 0 : text.indexOf(`\n${CONFLICT_MARKER}`) + 1;
    if (!text.startsWith(CONFLICT_MARKER, start))
        return undefined;
    return { kind: 'merge-conflict', at: file.lineSpan(file.position(start).line), message: 'a merge is unfinished' };
}
function reduceLockfile(file, read) {
    const conflict = conflictIn(file);
    if (conflict)
        return { fault: conflict };
    try {
        const contents = (0,limits/* boundedContents */.U7)(file, read);
        const fault = contents.defect && { kind: 'invalid', ...contents.defect };
        return { contents, fault, isBunCopy: BUN_HEADER.test(file.text) };
    }
    catch (error) {
        return { fault: faultOf(error) };
    }
}
function reduceManifest(file, read) {
    try {
        return (0,limits/* boundedDeclarations */.Lk)(file, read);
    }
    catch (error) {
        const fault = faultOf(error);
        return SCAFFOLDING.test(file.text) ? { isUnread: true } : { isUnread: true, fault };
    }
}
async function readLockfile(path, repository) {
    const format = FORMATS.get((0,core_paths/* nameOf */.Vb)(path));
    if (!format)
        return undefined;
    const reader = await format.load?.();
    const facts = reader && (await repository.derive(path, 'lockfile', (file) => reduceLockfile(file, reader.read)));
    const isBunCopy = facts?.isBunCopy === true && ['bun.lock', 'bun.lockb'].some((name) => isBeside(path, name, repository));
    return { path, folder: (0,core_paths/* folderOf */.yS)(path), format, ...facts, isBunCopy };
}
function isBeside(path, name, repository) {
    return repository.has(path.slice(0, -(0,core_paths/* nameOf */.Vb)(path).length) + name);
}
async function readManifest(path, repository) {
    const { folder, fileName } = splitManifestPath(path);
    const kind = MANIFESTS.get(fileName);
    if (!kind)
        return undefined;
    const read = await kind.load();
    const facts = await repository.derive(path, 'manifest', (file) => reduceManifest(file, read));
    return { path, folder, fileName, ecosystem: kind.ecosystem, ...(facts ?? { isUnread: true }) };
}

var lockfile_specifier = __webpack_require__(96082);
var external_node_path_ = __webpack_require__(76760);
var urls = __webpack_require__(12406);
;// CONCATENATED MODULE: ./build/auditors/lockfile/tarball.js


const unscoped = (name) => name.slice(name.indexOf('/') + 1);
function segmentsOf(url) {
    const [address = ''] = url.split(/[?#]/, 1);
    const path = (0,urls/* percentDecoded */.oF)(address.replaceAll('\\', '/').replace(/^[a-z+]+:\/\/[^/]*/i, ''));
    return external_node_path_.posix.normalize(`/${path}/`).split('/').slice(0, -1);
}
function nameEndingAt(segments, last) {
    const [scope = '', base = ''] = segments.slice(last - 1, last + 1);
    return scope.startsWith('@') ? `${scope}/${base}` : base;
}
function fromDashLayout(segments) {
    const dash = segments.length - (segments.at(-2)?.startsWith('@') ? 3 : 2);
    const file = segments.at(-1) ?? '';
    if (dash < 2 || segments[dash] !== '-' || !file.endsWith('.tgz'))
        return undefined;
    const name = nameEndingAt(segments, dash - 1);
    const stem = file.slice(0, -'.tgz'.length);
    const base = unscoped(name);
    const hyphen = stem.startsWith(base) ? base.length : 0;
    const beforeVersion = stem.slice(hyphen).search(/-v?\d{1,20}\.\d{1,20}\.\d/);
    if (beforeVersion < 0)
        return { name, version: undefined };
    const fileName = stem.slice(0, hyphen + beforeVersion);
    const isSame = fileName === base || fileName === name.slice(1).replace('/', '-');
    return { name: isSame ? name : fileName, version: stem.slice(fileName.length + 1) };
}
function fromDownloadLayout(segments) {
    const [version = '', hash = ''] = segments.slice(-2);
    const name = nameEndingAt(segments, segments.length - 3);
    const marker = segments.at(name.startsWith('@') ? -5 : -4);
    return marker === 'download' && /^[\da-f]{32,}$/.test(hash) ? { name, version } : undefined;
}
function tarballId(url) {
    const segments = segmentsOf(url);
    return fromDashLayout(segments) ?? fromDownloadLayout(segments);
}
function isUsualTarball(url, { name, version = '' }) {
    const tail = `/${name}/-/${unscoped(name)}-${version}.tgz`;
    const start = url.indexOf(tail);
    const next = url[start + tail.length];
    return start >= 0 && (next === undefined || next === '#') && !/[@?#%]/.test(url.slice(0, start));
}
function isSameVersion(a, b) {
    const tidy = (version) => version.replace(/^v|\+[^]*|-|\b0(?=\d)0{0,20}(?=\d)/g, '');
    return tidy(a) === tidy(b);
}
function isSameName(a, b) {
    return a.toLowerCase() === b.toLowerCase() && unscoped(a) === unscoped(b);
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/installations.js





function requestsOf({ folder, contents }, governed, tree, wanted) {
    const files = new Set([...tree.manifestsIn(folder, 'JavaScript'), ...governed.map(({ manifest }) => manifest)]);
    const declared = [...files].flatMap(({ dependencies = [], overrides = [], catalog = [] }) => {
        return [...dependencies, ...overrides, ...catalog];
    });
    const manifestsByFolder = new Map(governed.map(({ manifest }) => [manifest.folder, manifest]));
    const recorded = [...(contents?.projects ?? [])].flatMap(([relative, dependencies]) => {
        const manifest = manifestsByFolder.get((0,core_paths/* resolveFrom */.dx)(folder, relative) ?? '..');
        const names = new Set(manifest?.dependencies?.map(({ name }) => name));
        return dependencies.filter(({ name }) => !names.has(name));
    });
    const ofProjects = [...declared, ...recorded].filter(({ specifier }) => wanted(specifier));
    return (0,collections/* groupBy */.$)([...ofProjects, ...(contents?.requests?.(wanted) ?? [])], ({ name }) => name);
}
const comparable = (address) => (0,urls/* withoutFragment */.f2)(address).replace(/^https?:/, '');
const isElaborate = (specifier) => specifier.includes('/') || /:(?![\d^~<>=*])|:[^@]{1,300}@/.test(specifier);
function redirectionsOf(requests) {
    const addresses = requests.map(({ specifier }) => specifier).filter(lockfile_specifier/* isRemoteRequest */.UX);
    return {
        realNames: new Set(requests.map((request) => (0,lockfile_specifier/* registryRequest */.zy)(request)?.name)),
        addresses: new Set(addresses.map(comparable)),
        isGit: addresses.some(lockfile_specifier/* isGitRequest */.wP),
    };
}
function installationOf(lockfile, governed, tree) {
    function index(wanted, summarise) {
        let summaries;
        const build = () => new Map(Array.from(requestsOf(lockfile, governed, tree, wanted), ([name, all]) => [name, summarise(all)]));
        return (name) => (summaries ??= build()).get(name);
    }
    const redirections = index(isElaborate, redirectionsOf);
    const isAskedOfRegistry = index(() => true, (requests) => requests.some(lockfile_specifier/* registryRequest */.zy));
    function isDirect({ name, source }) {
        if (!source)
            return false;
        const url = source.text;
        const { addresses, isGit = false } = redirections(name) ?? {};
        if ((0,urls/* isGitUrl */.m8)(url))
            return Boolean(addresses?.size) || !isAskedOfRegistry(name);
        return addresses?.has(comparable(url)) === true || (isGit && !tarballId(url));
    }
    const candidates = lockfile.contents?.entries.filter(({ origin }) => origin === 'registry') ?? [];
    return {
        lockfile,
        registryEntries: lockfile.format.ecosystem === 'JavaScript' ? candidates.filter((entry) => !isDirect(entry)) : candidates,
        isAlias: (name, realName) => redirections(name)?.realNames.has(realName) ?? false,
    };
}

var syntax_workspaces = __webpack_require__(89734);
;// CONCATENATED MODULE: ./build/auditors/lockfile/model/membership.js


function isHonoured(workspace, tree) {
    const [lockfile, rival] = tree.lockfilesIn(workspace.folder, workspace.ecosystem);
    if (!lockfile || rival)
        return true;
    if (workspace.ecosystem === 'Python')
        return lockfile.format.manager === 'uv';
    return (lockfile.format.manager === 'pnpm') === (workspace.fileName === 'pnpm-workspace.yaml');
}
async function workspaceRoots(manifests, paths, tree) {
    const roots = new Map();
    const workspaces = manifests.filter((manifest) => manifest.members?.length && isHonoured(manifest, tree));
    for (const { folder, fileName, members = [] } of workspaces.toSorted((a, b) => b.folder.length - a.folder.length)) {
        const candidates = paths.get(fileName === 'pnpm-workspace.yaml' ? 'package.json' : fileName) ?? [];
        for (const path of await (0,syntax_workspaces/* listedManifests */.U)(folder, members, candidates))
            (0,collections/* getOrCreate */.I)(roots, path, () => []).push(folder);
    }
    return roots;
}
function siblingNames(manifests, familyOf) {
    const siblings = new Map();
    for (const family of (0,collections/* groupBy */.$)(manifests, (manifest) => `${manifest.ecosystem}:${familyOf(manifest)}`).values()) {
        const names = new Set(family.flatMap(({ name }) => name ?? []));
        for (const { path } of family)
            siblings.set(path, names);
    }
    return siblings;
}

var roles = __webpack_require__(44146);
;// CONCATENATED MODULE: ./build/auditors/lockfile/model/places.js


function standingOf(path) {
    const folder = (0,core_paths/* folderOf */.yS)(path);
    const { kind } = (0,roles/* roleOf */.kp)((0,core_paths/* prefixOf */.MT)(folder));
    if (kind !== 'test' && kind !== 'copied')
        return kind === 'fixture' ? kind : 'own';
    return (0,roles/* roleOf */.kp)((0,core_paths/* prefixOf */.MT)((0,core_paths/* nameOf */.Vb)(folder))).kind === kind ? 'own' : kind;
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/projects.js




const PROJECT_FILES = new Set([...FORMATS.values()].map(({ manifest }) => manifest));
const pathIn = (folder, name) => (0,core_paths/* prefixOf */.MT)(folder) + name;
function rootOf({ path, folder, ecosystem }, { roots, tree }) {
    const listing = roots.get(path) ?? [];
    return listing.find((root) => tree.lockfilesIn(root, ecosystem).length > 0) ?? listing[0] ?? folder;
}
function linkingFolder({ folder, ecosystem }, { has, tree }) {
    const isLerna = (above) => has(pathIn(above, 'lerna.json')) && !tree.manifestsIn(above, ecosystem).some(({ members }) => members?.length);
    return [...(0,core_paths/* foldersUpFrom */.tD)(folder)].find((above) => ecosystem === 'Go' ? has(pathIn(above, 'go.work')) : ecosystem === 'JavaScript' && isLerna(above));
}
function pooledLockfiles(manifest, surroundings) {
    const linking = linkingFolder(manifest, surroundings);
    if (linking === undefined)
        return [];
    const { tree } = surroundings;
    return manifest.ecosystem === 'Go'
        ? tree.lockfilesWithin(linking, 'Go')
        : tree.lockfilesIn(linking, manifest.ecosystem);
}
function familyOf(manifest, surroundings) {
    const outermost = (folder) => {
        const above = surroundings.roots.get(pathIn(folder, manifest.fileName))?.at(-1);
        return above === undefined ? folder : outermost(above);
    };
    return linkingFolder(manifest, surroundings) ?? outermost(manifest.folder);
}
function crates({ dependencies = [] }, catalogs) {
    const inherited = (name) => catalogs.findLast((catalog) => catalog.has(name))?.get(name);
    return dependencies.flatMap((dependency) => {
        const name = (dependency.specifier === 'catalog:' ? inherited(dependency.name) : dependency)?.specifier;
        return name === undefined ? [] : { ...dependency, name, specifier: '' };
    });
}
function lockOf(manifest, lockfile, surroundings) {
    const { tree, has } = surroundings;
    const { ecosystem } = manifest;
    const { contents, folder } = lockfile;
    const isUnsettled = tree.manifestsIn(folder, ecosystem).some(({ isUnread }) => isUnread);
    if (!contents || isUnsettled)
        return 'unknown';
    const { find, tolerates, projects, hooked = false } = contents;
    if (!find)
        return lockfile.fault && 'unknown';
    const relative = folder === '' ? manifest.folder : manifest.folder.slice(folder.length + 1);
    const pool = pooledLockfiles(manifest, surroundings);
    const isPooled = (dependency) => pool.some((other) => other.contents?.find?.(dependency, ''));
    return {
        lockfile,
        recorded: (pool.includes(lockfile) ? undefined : projects?.get(relative)) ?? [],
        isHooked: lockfile.format.manager === 'pnpm' && (hooked || has(pathIn(folder, '.pnpmfile.cjs'))),
        find: (dependency) => find(dependency, relative) ?? (isPooled(dependency) ? {} : undefined),
        tolerates: (dependency) => tolerates?.(dependency, relative) ?? false,
    };
}
function joinProjects(manifests, surroundings) {
    const { tree } = surroundings;
    const readable = manifests.filter(({ fileName, isUnread }) => PROJECT_FILES.has(fileName) && !isUnread);
    const siblingsByPath = siblingNames(readable, (manifest) => familyOf(manifest, surroundings));
    const exemptions = new Map();
    const exemptBy = (file) => (0,collections/* getOrCreate */.I)(exemptions, file, () => new Set(file.exempt));
    const catalogs = new Map();
    const catalogOf = (file) => (0,collections/* getOrCreate */.I)(catalogs, file, () => new Map(file.catalog?.map((entry) => [entry.name, entry])));
    return readable.map((manifest) => {
        const { folder, ecosystem } = manifest;
        const root = rootOf(manifest, surroundings);
        const linking = linkingFolder(manifest, surroundings);
        const goWork = tree.manifestsIn(linking ?? folder, ecosystem).filter(({ fileName }) => fileName === 'go.work');
        const settings = [...new Set([manifest, ...tree.manifestsIn(root, ecosystem), ...goWork])];
        const locks = tree
            .lockfilesIn(settings.some((file) => file.separateLockfiles) ? folder : root, ecosystem)
            .filter(({ format }) => format.manifest === manifest.fileName)
            .flatMap((lockfile) => lockOf(manifest, lockfile, surroundings) ?? []);
        const siblings = siblingsByPath.get(manifest.path) ?? new Set();
        const omitsSiblings = linking !== undefined ||
            locks.some((lock) => lock !== 'unknown' && lock.lockfile.contents?.generation === 'classic');
        return {
            manifest,
            dependencies: ecosystem === 'Rust' ? crates(manifest, settings.map(catalogOf)) : (manifest.dependencies ?? []),
            siblings,
            locks,
            isExempt: (name) => (omitsSiblings && siblings.has(name)) || settings.some((file) => exemptBy(file).has(name)),
        };
    });
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/tree.js


class Tree {
    #lockfiles;
    #manifests;
    #within = new Map();
    constructor(files) {
        this.#lockfiles = (0,collections/* groupBy */.$)(files.lockfiles, ({ folder }) => folder);
        this.#manifests = (0,collections/* groupBy */.$)(files.manifests, ({ folder }) => folder);
    }
    lockfilesIn(folder, ecosystem) {
        const all = (this.#lockfiles.get(folder) ?? []).filter(({ format }) => format.ecosystem === ecosystem);
        const bun = all.find(({ format }) => format.manager === 'bun');
        return all.filter((lockfile) => !lockfile.isBunCopy && (lockfile.format.manager !== 'bun' || lockfile === bun));
    }
    lockfilesWithin(folder, ecosystem) {
        return (0,collections/* getOrCreate */.I)(this.#within, `${ecosystem}:${folder}`, () => [...this.#lockfiles.values()]
            .flat()
            .filter(({ format, path }) => format.ecosystem === ecosystem && (0,core_paths/* isWithin */.UO)(folder, path)));
    }
    rivalsIn(folder, ecosystem) {
        const lockfiles = this.lockfilesIn(folder, ecosystem);
        return lockfiles.length > 1 && ecosystem !== 'Go' ? lockfiles : [];
    }
    manifestsIn(folder, ecosystem) {
        return (this.#manifests.get(folder) ?? []).filter((manifest) => manifest.ecosystem === ecosystem);
    }
    manifestsAbove(folder, ecosystem) {
        return [...(0,core_paths/* foldersUpFrom */.tD)(folder)].flatMap((above) => this.manifestsIn(above, ecosystem));
    }
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/build.js











async function readEach(paths, read) {
    const results = [];
    for (const path of paths) {
        const result = await read(path);
        if (result)
            results.push(result);
    }
    return results;
}
function isWorthReading(path, facts, locked) {
    const ecosystem = MANIFESTS.get(splitManifestPath(path).fileName)?.ecosystem;
    return ecosystem !== undefined && (ecosystem === 'JavaScript' || locked.has(ecosystem) || facts.mentionsPlainHttp);
}
function gapsOf(manifests) {
    return manifests.flatMap(({ fileName, fault }) => fault && fileName !== 'package.json'
        ? {
            at: fault.at,
            message: `Its dependencies and registries were not checked, as it does not parse: ${fault.message}.`,
        }
        : []);
}
const isCopied = (path) => standingOf(path) === 'copied';
function binaryGaps(lockfiles, tree) {
    return lockfiles
        .filter((one) => !one.format.load && tree.lockfilesIn(one.folder, one.format.ecosystem).includes(one))
        .map(({ path }) => ({
        at: (0,core_location/* startOfFile */.Si)(path),
        message: 'It is binary, so its packages were not checked. `bun install --save-text-lockfile` writes one that can be.',
    }));
}
async function buildModel(facts, repository) {
    const lockfilePaths = repository.files
        .map(({ path }) => path)
        .filter((path) => FORMATS.has((0,core_paths/* nameOf */.Vb)(path)) && !isCopied(path));
    const lockfiles = await readEach(lockfilePaths, (path) => readLockfile(path, repository));
    const locked = new Set(lockfiles.map(({ format }) => format.ecosystem));
    const paths = [...facts].filter(([path, file]) => isWorthReading(path, file, locked)).map(([path]) => path);
    const read = (wanted) => readEach(paths.filter(wanted), (path) => readManifest(path, repository));
    const notCopied = await read((path) => !isCopied(path));
    const tree = new Tree({ lockfiles, manifests: notCopied });
    const roots = await workspaceRoots(notCopied, (0,collections/* groupBy */.$)(paths, core_paths/* nameOf */.Vb), tree);
    const manifests = [...notCopied, ...(await read((path) => isCopied(path) && roots.has(path)))];
    const standings = new Map();
    const standing = (path) => (0,collections/* getOrCreate */.I)(standings, path, () => {
        const root = roots.get(path)?.at(-1);
        return standingOf(root === undefined ? path : (0,core_paths/* prefixOf */.MT)(root) + (0,core_paths/* nameOf */.Vb)(path));
    });
    const projects = joinProjects(manifests, { tree, roots, has: (path) => repository.has(path) });
    const governed = new Map();
    for (const project of projects)
        for (const lock of project.locks)
            if (lock !== 'unknown')
                (0,collections/* getOrCreate */.I)(governed, lock.lockfile, () => []).push(project);
    const installations = lockfiles.map((lockfile) => installationOf(lockfile, governed.get(lockfile) ?? [], tree));
    const isOwn = ({ path }) => standing(path) === 'own';
    const gaps = [...gapsOf(manifests.filter(isOwn)), ...binaryGaps(lockfiles.filter(isOwn), tree)];
    return { lockfiles, manifests, tree, projects, installations, standingOf: standing, gaps, base: repository.base };
}

var rule = __webpack_require__(96406);
;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/define.js

const define_define = (0,rule/* ruleDefiner */.m)();
function placed(hit, usual, { standingOf }) {
    const standing = standingOf('source' in hit.at ? hit.at.source.path : hit.at.file);
    if (standing === 'own')
        return hit;
    return { ...hit, severity: standing === 'test' && (hit.severity ?? usual) === 'error' ? 'warn' : 'info' };
}
function defineRule(rule) {
    return define_define({
        ...rule,
        *check(model, context) {
            for (const hit of rule.check(model, context))
                yield placed(hit, rule.severity, model);
        },
    });
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/examples.js
const SAMPLE_HASH = 'sha512-…';
const json = (value) => `${JSON.stringify(value, undefined, 2)}\n`;
function tarball(name, version, origin = 'https://registry.example.com') {
    return `${origin}/${name}/-/${name}-${version}.tgz`;
}
function packageLock(packages, root) {
    const entries = Object.entries(packages).map(([name, fields]) => [
        `node_modules/${name}`,
        { version: '2.1.3', resolved: tarball(name, '2.1.3'), integrity: SAMPLE_HASH, ...fields },
    ]);
    return json({ lockfileVersion: 3, packages: { '': root, ...Object.fromEntries(entries) } });
}
const EMPTY_PNPM_LOCK = "lockfileVersion: '9.0'\n";

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/broken-files.js



const unread = ({ at }) => ({ identity: [], exposure: [at.source.text] });
const mergeConflict = defineRule({
    id: 'lockfile/merge-conflict',
    severity: 'error',
    summary: 'A lockfile holds merge conflict markers',
    why: 'A frozen install fails, and any other install picks versions that nobody reviewed.',
    remedy: 'Take either side of the conflict, run the package manager to bring the file up to date, and commit it.',
    details: 'Reported once, at the first marker. No other rule reads the file until the conflict is resolved, so it counts again in every change that edits the file.',
    examples: {
        bad: {
            'pnpm-lock.yaml': [
                '<<<<<<< HEAD',
                "lockfileVersion: '9.0'",
                '=======',
                "lockfileVersion: '6.0'",
                '>>>>>>> old\n',
            ].join('\n'),
        },
        good: { 'pnpm-lock.yaml': EMPTY_PNPM_LOCK },
    },
    *check({ lockfiles }) {
        for (const { path, fault } of lockfiles) {
            if (fault?.kind !== 'merge-conflict')
                continue;
            yield { at: fault.at, message: `${(0,core_paths/* nameOf */.Vb)(path)} holds an unresolved merge conflict.`, ...unread(fault) };
        }
    },
});
const invalidLockfile = defineRule({
    id: 'lockfile/invalid-lockfile',
    severity: 'error',
    summary: 'A lockfile does not parse',
    why: 'The package manager either stops or ignores the file and installs other versions. Nothing in it can be audited.',
    remedy: 'Restore the file from version control, then let the package manager update it.',
    details: 'Also fires on a file that parses but that its package manager refuses: a repeated key or a missing entry in ' +
        '`pnpm-lock.yaml`, or an entry with no version or resolution. A byte-order mark, CRLF, other formatting, unknown ' +
        'fields and a newer format version are accepted.',
    examples: {
        bad: { 'package-lock.json': '{\n  "lockfileVersion": 3,\n  "packages": {\n' },
        good: { 'package-lock.json': packageLock({}) },
    },
    *check({ lockfiles }) {
        for (const { path, format, fault, contents } of lockfiles) {
            if (fault?.kind !== 'invalid')
                continue;
            yield {
                at: fault.at,
                message: `${(0,core_paths/* nameOf */.Vb)(path)} is not a valid lockfile: ${fault.message}.`,
                suggestion: `Restore the file from version control, then run \`${format.refresh}\`.`,
                ...(contents ? { identity: [] } : unread(fault)),
            };
        }
    },
});
const invalidPackage = defineRule({
    id: 'lockfile/invalid-package',
    severity: 'error',
    summary: 'A package.json is not a JSON object',
    why: 'npm cannot install the package, and Node.js cannot load the code beside it.',
    remedy: 'Correct the syntax. JSON allows no comments and no comma before a closing bracket.',
    details: 'A file that holds `{{` or `<%` is taken for a scaffolding template, and is not reported.',
    examples: {
        bad: { 'package.json': '{\n  "name": "shop",\n}\n' },
        good: { 'package.json': json({ name: 'shop' }) },
    },
    *check({ manifests }) {
        for (const { fileName, fault } of manifests) {
            if (fileName !== 'package.json' || !fault)
                continue;
            yield { at: fault.at, message: `package.json is not valid: ${fault.message}.`, ...unread(fault) };
        }
    },
});

var wording = __webpack_require__(60258);
;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/wording.js

function quoted(text) {
    const slashes = text.indexOf('//');
    const at = text.lastIndexOf('@');
    const withoutUser = slashes >= 0 && at > slashes ? text.slice(0, slashes + 2) + text.slice(at + 1) : text;
    const isInQuery = slashes >= 0 && at > slashes && /^[^/?]*\/[^?]*\?/.test(text.slice(slashes + 2, at));
    const [safe = ''] = withoutUser.split('?', 1);
    return `"${isInQuery ? '…' : (0,wording/* quotable */.E7)(safe)}"`;
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/insecure-http.js





function hitFor(path, url, field, name, isHashed = false) {
    const host = (0,urls/* unencryptedHost */.st)(url);
    if (host === undefined)
        return undefined;
    return {
        at: field.span,
        severity: isHashed ? 'warn' : 'error',
        message: `${name === undefined ? 'Packages are' : `${quoted(name)} is`} downloaded from ${host} without encryption.${isHashed ? ' Its hash keeps it from being replaced.' : ''}`,
        identity: [host, name ?? ''],
        group: {
            key: [path, host],
            message: (count) => `${(0,wording/* plural */.LS)(count, 'download address', 'download addresses')} on ${host} use no encryption.`,
        },
    };
}
function unencryptedIn(lockfile) {
    const isPlain = ({ source, files = [] }) => [source, ...files].some((url) => url && (0,urls/* unencryptedHost */.st)(url.text) !== undefined);
    return new Set(lockfile?.contents?.entries.filter(isPlain).map(({ name }) => name));
}
const insecureHttp = defineRule({
    id: 'lockfile/insecure-http',
    severity: 'error',
    summary: 'A dependency is downloaded without encryption',
    why: 'Anyone on the network path can read registry credentials, and can replace any download that no hash protects, including the next update.',
    remedy: 'Use `https://` (or `git+https://`, or SSH) in the manifest or registry setting, then regenerate the lockfile.',
    details: 'Looks for `http://`, `git+http://` and `git://` in the download fields of every lockfile format, in ' +
        '`package.json` dependencies and overrides, and in registry settings. Reported once for each host in a file. ' +
        'It is a warning when the entry has a hash, unless the change being audited is what adds the address. ' +
        'Funding, homepage and deprecation text, comments and loopback addresses are not reported.',
    tags: ['CWE-319', 'CWE-494'],
    examples: {
        bad: {
            'package-lock.json': packageLock({ ms: { resolved: tarball('ms', '2.1.3', 'http://registry.example.com') } }),
        },
        good: { 'package-lock.json': packageLock({ ms: {} }) },
    },
    check({ lockfiles, manifests, base }) {
        const hits = [];
        const examine = (...download) => {
            const hit = hitFor(...download);
            if (hit)
                hits.push(hit);
        };
        for (const { path, contents } of lockfiles) {
            for (const url of contents?.sources ?? [])
                examine(path, url.text, url);
            const vouched = base && unencryptedIn(base.lockfiles.find((old) => old.path === path));
            for (const { name, source, files = [], hash } of contents?.entries ?? []) {
                const isHashed = hash !== undefined && hash !== 'missing' && (vouched?.has(name) ?? true);
                for (const url of source ? [source, ...files] : files)
                    examine(path, url.text, url, name, isHashed && !(0,urls/* isGitUrl */.m8)(url.text));
            }
        }
        for (const { path, registries = [], dependencies = [], overrides = [], catalog = [] } of manifests) {
            for (const { url } of registries)
                examine(path, url.text, url);
            for (const { name, specifier, value } of [...dependencies, ...overrides, ...catalog])
                examine(path, specifier, value, name);
        }
        return hits;
    },
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/integrity.js





function hashedBefore({ folder, format }, base) {
    const entries = (base?.installations ?? [])
        .filter(({ lockfile }) => lockfile.folder === folder && lockfile.format.ecosystem === format.ecosystem)
        .flatMap(({ registryEntries }) => registryEntries);
    const names = new Set(entries.filter(({ hash }) => hash !== undefined).map(({ name }) => name));
    for (const { name, hash } of entries)
        if (hash === 'missing')
            names.delete(name);
    return names;
}
const missingIntegrity = defineRule({
    id: 'lockfile/missing-integrity',
    severity: 'warn',
    summary: 'Registry packages are locked without a hash',
    why: 'Without a hash, the install accepts whatever the registry, a mirror or a cache serves under that version.',
    remedy: 'Delete the entries, and the installed copies that they were rebuilt from, then let the package manager resolve them again.',
    details: 'Reported once for each lockfile, with the count. Against a base, **a hash that the change removes is an ' +
        "error**. Workspace, linked, local, git and bundled packages need none, nor do Yarn's platform packages. " +
        'Composer and Bundler files are not checked, since their hashes are optional.',
    tags: ['CWE-353', 'CWE-494'],
    examples: {
        bad: { 'package-lock.json': packageLock({ ms: { integrity: undefined } }) },
        good: { 'package-lock.json': packageLock({ ms: {} }) },
    },
    *check({ installations, base }) {
        for (const { lockfile, registryEntries } of installations) {
            const unhashed = registryEntries.filter(({ hash }) => hash === 'missing');
            if (unhashed.length === 0)
                continue;
            const hashed = hashedBefore(lockfile, base);
            for (const { name, key, source } of unhashed) {
                if (lockfile.format.ecosystem === 'JavaScript' && source && (0,urls/* isGitUrl */.m8)(source.text))
                    continue;
                const wasRemoved = hashed.has(name);
                const message = wasRemoved
                    ? `This change removes the hash of ${quoted(name)}.`
                    : `${quoted(name)} has no hash.`;
                yield {
                    at: key.span,
                    severity: wasRemoved ? 'error' : 'warn',
                    message,
                    identity: [name],
                    group: {
                        key: [lockfile.path],
                        message: (count) => `${message} In all, ${(0,wording/* plural */.LS)(count, 'package')} have none.`,
                    },
                };
            }
        }
    },
});
const weakIntegrity = defineRule({
    id: 'lockfile/weak-integrity',
    severity: 'info',
    summary: 'Registry packages are locked with SHA-1 alone',
    why: 'SHA-1 collisions are practical, so a publisher could prepare two archives that both pass the check.',
    remedy: 'Resolve the packages again with a current package manager. Some registries serve no stronger hash.',
    details: 'Reported once for each lockfile, with the count. MD5 counts as weak too. A git commit is not a hash in this sense.',
    tags: ['CWE-328'],
    examples: {
        bad: { 'package-lock.json': packageLock({ ms: { integrity: 'sha1-…' } }) },
        good: { 'package-lock.json': packageLock({ ms: {} }) },
    },
    *check({ installations }) {
        for (const { lockfile, registryEntries } of installations) {
            for (const { name, key } of registryEntries.filter(({ hash }) => hash === 'weak')) {
                yield {
                    at: key.span,
                    message: `${quoted(name)} has no hash stronger than SHA-1.`,
                    identity: [name],
                    group: {
                        key: [lockfile.path],
                        message: (count) => `${(0,wording/* plural */.LS)(count, 'package')}, starting with ${quoted(name)}, have no hash stronger than SHA-1.`,
                    },
                };
            }
        }
    },
});

var floods = __webpack_require__(62769);
var source_file = __webpack_require__(63076);
;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/loose-requests.js






const UNBOUNDED = new Set(['', '*', 'x', 'X', 'latest']);
const COMMIT = /[#/=:][\da-f]{40}/i;
const SHORT_COMMIT = /#[\da-f]{7,39}$/i;
function installedRequests({ projects }) {
    return projects
        .filter(({ manifest }) => manifest.fileName === 'package.json')
        .flatMap((project) => project.dependencies
        .filter(({ section }) => section !== 'peerDependencies')
        .map((dependency) => [dependency, project]));
}
function* unboundedRequests(model) {
    for (const [dependency, { siblings, isExempt }] of installedRequests(model)) {
        const request = (0,lockfile_specifier/* registryRequest */.zy)(dependency);
        if (!request || !UNBOUNDED.has(request.selector.trim()) || isExempt(dependency.name))
            continue;
        if (siblings.has(request.name) && request.selector !== 'latest')
            continue;
        yield {
            at: dependency.value.span,
            message: `${quoted(dependency.name)} is required as ${quoted(dependency.specifier)}, which sets no upper bound.`,
            identity: [dependency.name],
        };
    }
}
const unboundedVersion = defineRule({
    id: 'lockfile/unbounded-version',
    severity: 'warn',
    summary: 'A dependency accepts any version',
    why: 'The next update, or any install without the lockfile, takes the newest release, whether it is a breaking one or a hijacked one.',
    remedy: 'Give a range with an upper bound, such as `^2.1.0`.',
    details: 'More than three in one manifest are one finding. Fires on `*`, `x`, `latest` and the empty string, and on an `npm:` alias to one of them. Peers, `workspace:` and ' +
        '`catalog:` requests, overridden names, and `*` on a member of the same workspace, are not reported.',
    tags: ['CWE-1357'],
    examples: {
        bad: { 'package.json': json({ dependencies: { ms: 'latest' } }) },
        good: { 'package.json': json({ dependencies: { ms: '^2.1.3' } }) },
    },
    check: (model) => (0,floods/* joinFloods */.m)(unboundedRequests(model), ({ at }) => `unbounded in ${(0,source_file/* locate */.x5)(at).file}`, 'also has no upper bound'),
});
const mutableGit = defineRule({
    id: 'lockfile/mutable-git',
    severity: 'warn',
    summary: 'A git dependency is not tied to a commit',
    why: 'Whoever can push to that branch, or move that tag, changes what your next install runs.',
    remedy: 'End the request with `#` and the full commit hash, or commit a lockfile, which records it.',
    details: 'Covers `package.json`. A branch or tag is accepted when the lockfile that governs the manifest records its commit.',
    tags: ['CWE-829'],
    examples: {
        bad: { 'package.json': json({ dependencies: { charts: 'github:acme/charts#main' } }) },
        good: {
            'package.json': json({ dependencies: { charts: 'github:acme/charts#0123456789abcdef0123456789abcdef01234567' } }),
        },
    },
    *check(model) {
        for (const [dependency, { locks, isExempt }] of installedRequests(model)) {
            const { name, specifier, value } = dependency;
            if (!(0,lockfile_specifier/* isGitRequest */.wP)(specifier) || COMMIT.test(specifier))
                continue;
            const mayPin = (lock) => {
                if (lock === 'unknown' || isExempt(name))
                    return true;
                const reference = lock.find(dependency)?.reference ?? '';
                return COMMIT.test(reference) || SHORT_COMMIT.test(reference);
            };
            if (locks.some(mayPin))
                continue;
            yield {
                at: value.span,
                message: `${quoted(name)} follows a git branch or tag, and no lockfile records its commit.`,
                identity: [name],
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/managers.js





const conflict = defineRule({
    id: 'lockfile/conflict',
    severity: 'warn',
    summary: 'One folder holds two lockfiles of the same ecosystem',
    why: 'Each tool installs from its own file, so developers, CI and production can run different code, and an update to one file leaves the other behind.',
    remedy: "Keep the lockfile of the project's package manager, delete the others, and add their names to `.gitignore`.",
    details: 'Covers JavaScript (`package-lock.json`, `npm-shrinkwrap.json`, `yarn.lock`, `pnpm-lock.yaml`, `bun.lock`, ' +
        "`bun.lockb`) and Python (`poetry.lock`, `uv.lock`, `Pipfile.lock`). Bun's two files, and a `yarn.lock` that Bun " +
        'printed beside them, count as one. Every other rule still reads each of them. A manifest is out of sync only if it differs from all of them, or from the one that `packageManager` names.',
    examples: {
        bad: { 'package-lock.json': packageLock({}), 'pnpm-lock.yaml': EMPTY_PNPM_LOCK },
        good: { 'pnpm-lock.yaml': EMPTY_PNPM_LOCK },
    },
    *check({ lockfiles, tree }) {
        for (const lockfile of lockfiles) {
            const { ecosystem } = lockfile.format;
            const rivals = tree.rivalsIn(lockfile.folder, ecosystem);
            if (rivals[0] !== lockfile)
                continue;
            const names = rivals.map(({ path }) => (0,core_paths/* nameOf */.Vb)(path));
            yield {
                at: (0,core_location/* startOfFile */.Si)(lockfile.path),
                message: `${(0,wording/* listOf */.c3)(names, 'and')} each lock this folder's ${ecosystem} dependencies.`,
                related: rivals.slice(1).map(({ path }) => ({ at: (0,core_location/* startOfFile */.Si)(path), label: 'a competing lockfile' })),
                identity: names,
            };
        }
    },
});
function misfit({ path, format, contents }, tool, major) {
    if (format.manager !== tool)
        return (0,core_paths/* nameOf */.Vb)(path);
    if (contents?.generation === 'berry' && major <= 1)
        return 'a yarn.lock of Yarn 2 or later';
    return contents?.generation === 'classic' && major > 1 ? 'a yarn.lock of Yarn 1' : undefined;
}
const managerMismatch = defineRule({
    id: 'lockfile/manager-mismatch',
    severity: 'warn',
    summary: 'The packageManager field names a tool that did not write the lockfile',
    why: 'Corepack and setup actions run the named tool, which ignores or rewrites the lockfile, so the locked versions are not the ones installed.',
    remedy: 'Correct `packageManager`, or import the lockfile into the named tool and delete the old one.',
    details: 'Yarn 1 and later Yarn versions count as different tools. A folder with no lockfile is not reported.',
    examples: {
        bad: { 'package.json': json({ packageManager: 'pnpm@10.4.1' }), 'package-lock.json': packageLock({}) },
        good: { 'package.json': json({ packageManager: 'pnpm@10.4.1' }), 'pnpm-lock.yaml': EMPTY_PNPM_LOCK },
    },
    *check({ manifests, tree }) {
        for (const { folder, packageManager } of manifests) {
            const [named, tool, major] = /^\^?(npm|pnpm|yarn|bun)(?:@\^?(\d+)(?:\.\d+){0,2}|(?=@|$))/.exec(packageManager?.text ?? '') ?? [];
            if (!packageManager || named === undefined || tool === undefined)
                continue;
            const misfits = tree.lockfilesIn(folder, 'JavaScript').map((lockfile) => misfit(lockfile, tool, Number(major)));
            if (misfits.length === 0 || !misfits.every((description) => description !== undefined))
                continue;
            yield {
                at: packageManager.span,
                message: `packageManager names ${named}, but this folder holds only ${(0,wording/* listOf */.c3)(misfits, 'and')}.`,
                identity: [tool],
            };
        }
    },
});

var satisfies = __webpack_require__(68011);
var valid = __webpack_require__(64737);
;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/out-of-sync.js










const LOOSE = { loose: true };
const MAX_SPECIFIERS_SHOWN = 3;
function isOutsideRange(version, dependency) {
    const range = (0,lockfile_specifier/* registryRequest */.zy)(dependency)?.selector.trim();
    if (range === undefined || range === '' || range === '*' || !(0,lockfile_specifier/* isRange */._Z)(range))
        return false;
    if (range.replace(/^[\^~]/, '') === version)
        return false;
    return !satisfies(version, range, LOOSE) && valid(range, LOOSE) !== null;
}
function isRecordedAsWritten(dependency) {
    return (0,lockfile_specifier/* registryRequest */.zy)(dependency) !== undefined || /^(?:workspace|catalog):[^/]*$/.test(dependency.specifier);
}
function disagreement(dependency, sections, lock) {
    const locked = lock.find(dependency);
    if (!locked)
        return 'has no entry for it';
    if (lock.isHooked)
        return undefined;
    const { version, specifiers, section } = locked;
    if (version !== undefined && isOutsideRange(version, dependency))
        return `locks version ${quoted(version)}`;
    if (specifiers && !specifiers.includes(dependency.specifier) && isRecordedAsWritten(dependency)) {
        return `records ${(0,wording/* listOf */.c3)(specifiers.slice(0, MAX_SPECIFIERS_SHOWN).map(quoted), 'and')}`;
    }
    const hasMoved = section !== undefined && !sections.includes(section) && !sections.includes('peerDependencies');
    return hasMoved ? `records it under ${section}` : undefined;
}
function out_of_sync_hitFor({ name, specifier, key }, { path, format }, problem) {
    return {
        at: key.span,
        message: `${quoted(name)} is required${specifier === '' ? '' : ` as ${quoted(specifier)}`}, but ${path} ${problem}.`,
        suggestion: `Run \`${format.refresh}\` and commit the lockfile.`,
        related: [{ at: (0,core_location/* startOfFile */.Si)(path), label: 'the lockfile that governs it' }],
        identity: [name],
    };
}
function* checkProject({ dependencies, isExempt }, lock) {
    const countsPeers = lock.lockfile.format.manager === 'pnpm';
    for (const [name, requests] of (0,collections/* groupBy */.$)(dependencies, (dependency) => dependency.name)) {
        const dependency = requests.find(({ section }) => section !== 'peerDependencies');
        if (!dependency || isExempt(name))
            continue;
        const sections = requests.map(({ section }) => section);
        const problem = disagreement(dependency, sections, lock);
        if (problem === undefined)
            continue;
        const others = requests.filter(({ section }) => countsPeers || section !== 'peerDependencies');
        if (others.some((other) => !disagreement(other, sections, lock)))
            continue;
        const severity = lock.isHooked || lock.tolerates(dependency) ? 'warn' : 'error';
        yield { ...out_of_sync_hitFor(dependency, lock.lockfile, problem), severity };
    }
}
function checkLocks(project, tree) {
    const locks = project.locks.filter((lock) => lock !== 'unknown');
    if (locks.length < project.locks.length)
        return [];
    const isNamed = ({ lockfile: { folder, format } }) => tree
        .manifestsIn(folder, format.ecosystem)
        .some(({ packageManager }) => packageManager?.text.startsWith(`${format.manager}@`));
    const inUse = locks.some(isNamed) ? locks.filter(isNamed) : locks;
    const [first] = inUse;
    const rivals = first ? tree.rivalsIn(first.lockfile.folder, first.lockfile.format.ecosystem) : [];
    if (!inUse.some(isNamed) && rivals.length > inUse.length)
        return [];
    const faults = inUse.flatMap((lock) => [...checkProject(project, lock)]);
    return [...(0,collections/* groupBy */.$)(faults, ({ identity }) => identity[0]).values()]
        .filter((hits) => hits.length === inUse.length)
        .map((hits) => hits.find(({ severity }) => severity === 'warn') ?? hits[0]);
}
function* checkCatalog(lockfile, tree) {
    const { folder, format, contents } = lockfile;
    if (!contents?.catalog?.length)
        return;
    const idOf = ({ section, name }) => `${section} ${name}`;
    const recorded = new Map(contents.catalog.map((entry) => [idOf(entry), entry.specifier]));
    const workspace = tree
        .manifestsIn(folder, format.ecosystem)
        .find(({ fileName }) => fileName === 'pnpm-workspace.yaml');
    for (const entry of workspace?.catalog ?? []) {
        const specifier = recorded.get(idOf(entry)) ?? entry.specifier;
        if (specifier !== entry.specifier)
            yield out_of_sync_hitFor(entry, lockfile, `records ${quoted(specifier)}`);
    }
}
const outOfSync = defineRule({
    id: 'lockfile/out-of-sync',
    severity: 'error',
    summary: 'The lockfile lacks or contradicts a dependency in the manifest',
    why: 'A frozen install, such as `npm ci`, fails. Any other install picks a version that nobody reviewed, and may pick another tomorrow.',
    remedy: 'Run the package manager to update the lockfile, and commit it with the manifest.',
    details: 'More than three in one manifest are one finding. Follows each tool: npm and Bun need a locked version within the range, while pnpm and Yarn need the request ' +
        "word for word, in pnpm's catalogs too. " +
        'Cargo, Python and Composer are compared by name, and Go by module and version. Peers and ' +
        'overridden names are not compared. Where a pnpmfile can rewrite manifests, only a missing entry is reported, ' +
        'as a warning. It is a warning too where a frozen install passes all the same: an optional dependency that pnpm ' +
        "lacks, or a wrong version in an npm workspace member whose requests match the lockfile's record of them.",
    examples: {
        bad: { 'package.json': json({ dependencies: { ms: '^3.0.0' } }), 'package-lock.json': packageLock({ ms: {} }) },
        good: { 'package.json': json({ dependencies: { ms: '^2.1.0' } }), 'package-lock.json': packageLock({ ms: {} }) },
    },
    *check({ projects, lockfiles, tree }) {
        for (const project of projects)
            yield* (0,floods/* joinFloods */.m)(checkLocks(project, tree), () => `out of sync ${project.manifest.path}`, 'also out of sync');
        for (const lockfile of lockfiles)
            yield* checkCatalog(lockfile, tree);
    },
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/stale-entry.js



const WITH_MS = { dependencies: { ms: '^2.1.3' } };
const staleEntry = defineRule({
    id: 'lockfile/stale-entry',
    severity: 'warn',
    summary: 'The lockfile lists a direct dependency that the manifest does not have',
    why: 'The manifest changed without the lockfile. pnpm and Yarn refuse a frozen install, and scanners keep reporting a package that the project dropped.',
    remedy: 'Run the package manager to update the lockfile, and commit it with the manifest.',
    details: 'Covers the formats that keep a record of each project: npm 2 and 3, pnpm, Yarn 2 and later, and Bun. A name in ' +
        'any section of the manifest, peers included, is not stale.',
    examples: {
        bad: { 'package.json': json({ dependencies: {} }), 'package-lock.json': packageLock({ ms: {} }, WITH_MS) },
        good: { 'package.json': json(WITH_MS), 'package-lock.json': packageLock({ ms: {} }, WITH_MS) },
    },
    *check({ projects }) {
        for (const { manifest, dependencies, locks, isExempt } of projects) {
            const [lock, rival] = locks;
            if (typeof lock !== 'object' || rival || lock.isHooked)
                continue;
            const known = new Set(dependencies.map(({ name }) => name));
            for (const { name, key } of lock.recorded) {
                if (known.has(name) || isExempt(name))
                    continue;
                known.add(name);
                yield {
                    at: key.span,
                    message: `${quoted(name)} is locked as a direct dependency of ${manifest.path}, which does not list it.`,
                    suggestion: `Run \`${lock.lockfile.format.refresh}\` and commit the lockfile.`,
                    identity: [manifest.folder, name],
                };
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/tarball-mismatch.js





const describe = ({ name, version }) => quoted(version === undefined ? name : `${name}@${version}`);
function substitution(entry, fetched, at, installation) {
    const isRightName = isSameName(entry.name, fetched.name) || installation.isAlias(entry.name, fetched.name);
    const isRightVersion = !entry.version || !fetched.version || isSameVersion(entry.version, fetched.version);
    if (isRightName && isRightVersion)
        return undefined;
    return {
        at: at.span,
        message: `The entry for ${describe(entry)} downloads ${describe(fetched)}.`,
        identity: [entry.name, fetched.name, isRightName ? (fetched.version ?? '') : ''],
        exposure: [fetched.version ?? ''],
    };
}
function mismatchIn(entry, installation) {
    const { name, source, fetches } = entry;
    if (source && !isUsualTarball(source.text, entry)) {
        if ((0,urls/* isGitUrl */.m8)(source.text)) {
            const message = `${quoted(name)} is requested from the registry, but is locked to a git repository.`;
            return { at: source.span, message, identity: [name, 'git'], exposure: [source.text] };
        }
        const fetched = tarballId(source.text);
        const hit = fetched && substitution(entry, fetched, source, installation);
        if (hit)
            return hit;
    }
    return fetches && substitution(entry, fetches, fetches.at, installation);
}
const tarballMismatch = defineRule({
    id: 'lockfile/tarball-mismatch',
    severity: 'error',
    summary: 'A lockfile entry downloads another package or version than it stands for',
    why: 'The package manager installs whatever the entry points at, under the trusted name. A one-line edit in a file that reviewers skip can run any code, or bring back a vulnerable version.',
    remedy: 'Find out who changed the entry. Then delete it and let the package manager resolve the package again.',
    details: 'JavaScript lockfiles only. An entry may fetch another name if a manifest, an override or another entry requests ' +
        'it as `npm:NAME@RANGE`; a `name` field alone proves nothing. A request for a version range that is locked to ' +
        'git is reported too. Packages requested by URL, and URLs in an unknown layout, are not.',
    tags: ['CWE-829'],
    examples: {
        bad: { 'package-lock.json': packageLock({ ms: { resolved: tarball('ms-extras', '2.1.3') } }) },
        good: { 'package-lock.json': packageLock({ ms: {} }) },
    },
    check: ({ installations }) => installations
        .filter(({ lockfile }) => lockfile.format.ecosystem === 'JavaScript')
        .flatMap((installation) => installation.registryEntries.flatMap((entry) => mismatchIn(entry, installation) ?? [])),
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/hosts.js



const DEFAULT_REGISTRY = '';
function hostedEntries({ lockfile, registryEntries }) {
    if (!lockfile.format.namesHosts)
        return [];
    const isJavaScript = lockfile.format.ecosystem === 'JavaScript';
    return registryEntries
        .filter(({ source }) => !(isJavaScript && source && (0,urls/* isGitUrl */.m8)(source.text)))
        .map((entry) => ({ entry, host: (entry.source && (0,urls/* hostOf */.w4)(entry.source.text)) ?? DEFAULT_REGISTRY }));
}
function isAllowed(host, allowedHosts) {
    return allowedHosts.some((allowed) => {
        const pattern = allowed.toLowerCase();
        return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : host === pattern;
    });
}
function configuredHosts({ folder, format }, tree) {
    const registries = tree.manifestsAbove(folder, format.ecosystem).flatMap(({ registries = [] }) => registries);
    const byHost = (0,collections/* groupBy */.$)(registries, ({ url }) => (0,urls/* hostOf */.w4)(url.text));
    return new Map([...byHost].map(([host, list]) => [host, new Set(list.map(({ serves }) => serves))]));
}
function commonestHosts(voters) {
    const intact = voters.filter(({ entry }) => entry.source !== undefined || entry.hash !== 'missing');
    const tallies = [...(0,collections/* groupBy */.$)(intact, ({ host }) => host)];
    const most = tallies.reduce((count, [, entries]) => Math.max(count, entries.length), 0);
    return new Set(tallies.filter(([, entries]) => entries.length === most).map(([host]) => host));
}
function straysOf(installation, { tree, allowedHosts, known }) {
    if (installation.registryEntries.every(({ source }) => !source))
        return [];
    const configured = configuredHosts(installation.lockfile, tree);
    const unassigned = hostedEntries(installation).filter(({ entry, host }) => {
        const serves = configured.get(host);
        return !serves?.has('named') && !serves?.has((0,lockfile_specifier/* scopeOf */.Od)(entry.fetches?.name ?? entry.name) ?? '');
    });
    const usual = known ?? commonestHosts(unassigned);
    return unassigned.flatMap(({ entry, host }) => {
        const isExpected = usual.has(host) || configured.get(host)?.has('default') === true || isAllowed(host, allowedHosts);
        return entry.source && host !== DEFAULT_REGISTRY && !isExpected ? { entry, source: entry.source, host } : [];
    });
}
function hostsInUse({ installations, standingOf }) {
    const hosts = new Set();
    const ecosystems = new Set();
    for (const installation of installations.filter(({ lockfile }) => standingOf(lockfile.path) === 'own')) {
        for (const { host } of hostedEntries(installation)) {
            hosts.add(host);
            ecosystems.add(installation.lockfile.format.ecosystem);
        }
    }
    return { hosts, ecosystems };
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/unexpected-host.js





const identityOf = ({ host, entry }) => [host, entry.name];
function unexpected_host_hitFor(stray, { lockfile }, isNew = false) {
    const { entry, source, host } = stray;
    const where = isNew
        ? `${host}, which the base branch neither uses nor configures`
        : `${host}, which is neither a configured registry nor this lockfile's usual one`;
    return {
        at: source.span,
        severity: isNew ? 'error' : 'warn',
        message: `${quoted(entry.name)} comes from ${where}.`,
        identity: identityOf(stray),
        group: {
            key: [lockfile.path, host],
            message: (count) => `${(0,wording/* plural */.LS)(count, 'package')}, starting with ${quoted(entry.name)}, come from ${where}.`,
        },
    };
}
function remainingStrays(installation, base, allowedHosts) {
    const before = base.installations.find(({ lockfile }) => lockfile.path === installation.lockfile.path);
    const trusted = { tree: base.tree, allowedHosts };
    const old = before ? straysOf(before, trusted).map((stray) => identityOf(stray).join(' ')) : [];
    if (old.length === 0)
        return [];
    const counts = new Map();
    for (const identity of old)
        counts.set(identity, (counts.get(identity) ?? 0) + 1);
    return straysOf(installation, { ...trusted, known: new Set() }).filter((stray) => {
        const identity = identityOf(stray).join(' ');
        const left = counts.get(identity) ?? 0;
        counts.set(identity, left - 1);
        return left > 0;
    });
}
const unexpectedHost = defineRule({
    id: 'lockfile/unexpected-host',
    severity: 'warn',
    summary: 'A registry package comes from a host that the repository does not otherwise use',
    why: "Whoever edits an entry's URL can edit its hash too, so a foreign host can serve any code. More often, one developer's mirror has leaked into the file and every install now depends on it.",
    remedy: 'Resolve the package again from your own registry. If the host is right, list it in `allowedHosts`.',
    details: 'A host is expected if `allowedHosts` lists it, if a registry setting at or above the lockfile names it (a ' +
        "scope's registry covers only that scope), or if it is the commonest in the lockfile. Against a base, the " +
        'commonest host no longer counts: the hosts and settings of the base do, and **a new host is an error**. Covers ' +
        'JavaScript lockfiles, `Cargo.lock` and `uv.lock`, once for each host in a file. Packages requested by URL are ' +
        'not reported.',
    tags: ['CWE-829'],
    examples: {
        bad: {
            'package-lock.json': packageLock({
                kleur: {},
                mitt: {},
                ms: { resolved: tarball('ms', '2.1.3', 'https://mirror.example.org') },
            }),
        },
        good: { 'package-lock.json': packageLock({ kleur: {}, mitt: {}, ms: {} }) },
    },
    *check({ installations, tree, base, standingOf }, { settings: { allowedHosts } }) {
        const before = base && hostsInUse(base);
        for (const installation of installations) {
            const { path, format } = installation.lockfile;
            if (base && before?.ecosystems.has(format.ecosystem) && standingOf(path) === 'own') {
                const added = straysOf(installation, { tree: base.tree, allowedHosts, known: before.hosts });
                for (const stray of added)
                    yield unexpected_host_hitFor(stray, installation, true);
                for (const stray of remainingStrays(installation, base, allowedHosts))
                    yield unexpected_host_hitFor(stray, installation);
            }
            else {
                for (const stray of straysOf(installation, { tree, allowedHosts }))
                    yield unexpected_host_hitFor(stray, installation);
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/index.js









const RULES = [
    conflict,
    insecureHttp,
    tarballMismatch,
    unexpectedHost,
    missingIntegrity,
    weakIntegrity,
    outOfSync,
    staleEntry,
    mergeConflict,
    invalidLockfile,
    invalidPackage,
    unboundedVersion,
    mutableGit,
    managerMismatch,
];

;// CONCATENATED MODULE: ./build/auditors/lockfile/index.js






const MANIFEST_NAMES = new Set([...MANIFESTS.keys()].map(core_paths/* nameOf */.Vb));
const auditor = {
    rules: RULES,
    reach: 'project',
    wants(path) {
        const name = (0,core_paths/* nameOf */.Vb)(path);
        if (MANIFEST_NAMES.has(name))
            return MANIFESTS.has(splitManifestPath(path).fileName);
        return FORMATS.get(name)?.load !== undefined && standingOf(path) !== 'copied';
    },
    read: ({ path, bytes }) => ({
        mentionsPlainHttp: !FORMATS.has((0,core_paths/* nameOf */.Vb)(path)) && (bytes.includes('http://') || bytes.includes('git://')),
    }),
    model: buildModel,
    gaps: (model) => model.gaps,
};


}),

38076:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Lk: () => (boundedDeclarations),
  U7: () => (boundedContents),
  kP: () => (checkDepth)
});
var _core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23291);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
var _syntax_data_bulk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89731);



const MAX_PACKAGES = 100_000;
const MAX_RECORDS = 250_000;
const MAX_DECLARATIONS = 20_000;
const MAX_RANGE_LENGTH = 1000;
const total = (lists) => lists.reduce((sum, list) => sum + (list?.length ?? 0), 0);
function readBounded(file, read) {
    (0,_syntax_data_bulk_js__WEBPACK_IMPORTED_MODULE_2__/* .checkBulk */ .N)(file);
    try {
        return read(file);
    }
    catch (error) {
        throw error instanceof RangeError ? new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC('It has a value too long or too deeply nested to read.') : error;
    }
}
function boundedContents(file, read) {
    const contents = readBounded(file, read);
    const { entries, sources, projects } = contents;
    (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(entries.length, MAX_PACKAGES, 'package');
    const records = total([sources, ...entries.map(({ files }) => files), ...(projects?.values() ?? [])]);
    (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(records, MAX_RECORDS, 'download or direct dependency', 'downloads and direct dependencies');
    return contents;
}
function boundedDeclarations(file, read) {
    const declarations = readBounded(file, read);
    const { dependencies, overrides, catalog, registries } = declarations;
    const count = total([dependencies, overrides, catalog, registries]);
    (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(count, MAX_DECLARATIONS, 'dependency or registry', 'dependencies and registries');
    if (declarations.dependencies?.some(({ specifier }) => specifier.length > MAX_RANGE_LENGTH && !specifier.includes('://')))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`One of its version ranges is longer than ${MAX_RANGE_LENGTH} characters.`);
    return declarations;
}
function checkDepth(depth, limit, subject) {
    if (depth > limit)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`${subject} nested more than ${limit} levels deep.`);
}


}),

96082:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Od: () => (scopeOf),
  UX: () => (isRemoteRequest),
  _Z: () => (isRange),
  _t: () => (splitDescriptor),
  oT: () => (pythonName),
  wP: () => (isGitRequest),
  zy: () => (registryRequest)
});
var _urls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12406);

const RANGE = /^\s*(?:$|[\d^~<>=*]|v\d|x(?:$|\.))/i;
const NOT_A_SELECTOR = /[:/\\{%]|^\.|^\$|\.(?:tgz|tar|tar\.gz)$/;
const FORGE_SHORTHAND = /^\w[\w.-]*\/[\w.-]+(?<!\.tgz|\.tar|\.tar\.gz)(?:#|$)/;
const FORGE_PAGE = /^https?:\/\/(?:[^/@]+@)?(?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/[^/#]+\/?(?:#|$)/;
function isRange(selector) {
    return RANGE.test(selector) && !NOT_A_SELECTOR.test(selector);
}
function splitDescriptor(descriptor) {
    const at = descriptor.indexOf('@', 1);
    return at < 0
        ? { name: descriptor, specifier: '' }
        : { name: descriptor.slice(0, at), specifier: descriptor.slice(at + 1) };
}
function registryRequest({ name, specifier }) {
    if (!specifier.startsWith('npm:'))
        return NOT_A_SELECTOR.test(specifier) ? undefined : { name, selector: specifier };
    const target = specifier.slice('npm:'.length);
    if (isRange(target) && !target.includes('@'))
        return { name, selector: target };
    const real = splitDescriptor(target);
    return { name: real.name, selector: real.specifier };
}
function isGitRequest(specifier) {
    if (/^(?:file|link|portal|patch|workspace):|^[./~]/.test(specifier))
        return false;
    return (0,_urls_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitUrl */ .m8)(specifier) || FORGE_SHORTHAND.test(specifier) || FORGE_PAGE.test(specifier);
}
function isRemoteRequest(specifier) {
    return /^https?:/i.test(specifier) || isGitRequest(specifier);
}
function scopeOf(name) {
    return name.startsWith('@') ? name.split('/', 1)[0] : undefined;
}
function pythonName(name) {
    return name.toLowerCase().replace(/[-_.]+/g, '-');
}


}),

12406:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  f2: () => (withoutFragment),
  m8: () => (isGitUrl),
  oF: () => (percentDecoded),
  st: () => (unencryptedHost),
  w4: () => (hostOf)
});
const PLAIN_HTTPS = /^https:\/\/([a-z][a-z\d.-]*)\//;
const TRANSPORT_PREFIX = /^(?:git|hg|svn|bzr|registry|sparse)\+/i;
const UNENCRYPTED = /^\s*(?:[a-z]+\+)?(?:http|git):(?!\/\/\$)/i;
const LOOPBACK = /^(?:(?:[\w-]+\.)*localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])(?::\d+)?$/;
const GIT = /^(?:git[+:@]|ssh:|(?:github|gitlab|bitbucket|gist):)|\.git(?:#|$)|#commit=|\/tar\.gz\/[\da-f]{40}/i;
function hostOf(url) {
    const plain = PLAIN_HTTPS.exec(url)?.[1];
    if (plain !== undefined)
        return plain;
    try {
        return new URL(url.trim().replace(TRANSPORT_PREFIX, '')).host.toLowerCase() || undefined;
    }
    catch {
        return undefined;
    }
}
function unencryptedHost(url) {
    if (!UNENCRYPTED.test(url))
        return undefined;
    const host = hostOf(url) ?? hostOf(url.replace(/:(?=[a-z][^/@]{0,100}\/)/i, '/'));
    return host === undefined || host.includes('$') || LOOPBACK.test(host) ? undefined : host;
}
function isGitUrl(url) {
    return GIT.test(url);
}
function withoutFragment(url) {
    const hash = url.indexOf('#');
    return hash < 0 ? url : url.slice(0, hash);
}
function percentDecoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}


}),

23291:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  w: () => (checkCount)
});
var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);


function checkCount(count, limit, one, many) {
    if (count > limit)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`It has more than ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(limit, one, many)}, so it was not audited.`);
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

62769:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  m: () => (joinFloods)
});
var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);

const MAX_APART = 3;
function joinFloods(hits, causeOf, label) {
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(hits, causeOf)].flatMap(([key, group]) => key === undefined || group.length <= MAX_APART ? group : group.map((hit) => ({ ...hit, subject: { key, label } })));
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

89731:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  N: () => (checkBulk)
});
var _core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23291);

const MAX_VALUES = 1_000_000;
const BEFORE_VALUE = /[,[{]\n?|\n/g;
function checkBulk({ text }, limit = MAX_VALUES) {
    if (text.length <= limit)
        return;
    BEFORE_VALUE.lastIndex = 0;
    for (let count = 1; BEFORE_VALUE.test(text); count++)
        (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(count, limit, 'line or value', 'lines or values');
}


}),

11307:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  q: () => (loadParser)
});
async function loadParser(syntax) {
    if (syntax === 'json')
        return (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(6884)]).then(__webpack_require__.bind(__webpack_require__, 96884))).parseJsonData;
    return syntax === 'toml' ? (await Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(7848)]).then(__webpack_require__.bind(__webpack_require__, 97848))).parseToml : (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5589), __webpack_require__.e(7916)]).then(__webpack_require__.bind(__webpack_require__, 47916))).parseYamlData;
}


}),

64931:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  C: () => (textsOf),
  I: () => (hasText)
});
function hasText(node) {
    return node.text !== undefined;
}
function textsOf(list) {
    return list.items().flatMap(({ text }) => text ?? []);
}


}),

89734:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  U: () => (listedManifests),
  Z: () => (workspacePatterns),
  workspaceMembers: () => (workspaceMembers)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
var _core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23291);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26182);
var _data_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11307);
var _data_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64931);






function membersLessExcluded(table) {
    return [...(0,_data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .C)(table.get('members')), ...(0,_data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .C)(table.get('exclude')).map((folder) => `!${folder}/**`)];
}
const FORMATS = {
    'package.json': {
        syntax: 'json',
        manifest: 'package.json',
        keyword: '"workspaces"',
        patterns: (root) => [root.get('workspaces'), root.get('workspaces').get('packages')].flatMap(_data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .C),
    },
    'pnpm-workspace.yaml': {
        syntax: 'yaml',
        manifest: 'package.json',
        keyword: 'packages',
        patterns: (root) => (0,_data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .C)(root.get('packages')),
    },
    'Cargo.toml': {
        syntax: 'toml',
        manifest: 'Cargo.toml',
        keyword: 'members',
        patterns: (root) => membersLessExcluded(root.get('workspace')),
    },
    'pyproject.toml': {
        syntax: 'toml',
        manifest: 'pyproject.toml',
        keyword: 'members',
        patterns: (root) => membersLessExcluded(root.get('tool').get('uv').get('workspace')),
    },
};
const MAX_PATTERN_LENGTH = 512;
const MAX_BRACE_EXPANSIONS = 256;
const MAX_WILDCARDS = 5;
const MAX_GLOBS = 500;
const isGlob = (pattern) => /[*?[{]/.test(pattern);
function choicesIn(group) {
    const [, from, to] = /^\{(-?\d+)\.\.(-?\d+)/.exec(group) ?? [];
    return from === undefined ? group.split(',').length : Math.abs(Number(to) - Number(from)) + 1;
}
function workspacePatterns(name, root) {
    const patterns = FORMATS[name].patterns(root);
    const globs = patterns.filter(isGlob);
    (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(globs.length, MAX_GLOBS, 'workspace glob');
    for (const glob of globs) {
        (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(glob.length, MAX_PATTERN_LENGTH, 'character in a workspace glob', 'characters in a workspace glob');
        const wildcards = glob.match(/\*+/g) ?? [];
        (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(wildcards.length, MAX_WILDCARDS, 'wildcard in a workspace glob', 'wildcards in a workspace glob');
        const expansions = (glob.match(/\{[^{]*/g) ?? []).reduce((product, group) => product * choicesIn(group), 1);
        (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(expansions, MAX_BRACE_EXPANSIONS, 'expansion of a workspace glob', 'expansions of a workspace glob');
    }
    return patterns;
}
async function listedManifests(root, patterns, manifests) {
    const candidates = manifests.filter((path) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(root, path) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path) !== root);
    if (patterns.length === 0 || candidates.length === 0)
        return [];
    const { Minimatch } = await __webpack_require__.e(/* import() */ 100).then(__webpack_require__.bind(__webpack_require__, 90100));
    const options = { noext: true, nocomment: true, nonegate: true, braceExpandMax: MAX_BRACE_EXPANSIONS };
    const compile = (written) => {
        const folders = written.flatMap((glob) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveFrom */ .dx)('', glob.replaceAll('\\', '/')) ?? []);
        const plain = new Set(folders);
        const globs = folders.filter(isGlob);
        const matchers = globs.map((glob) => new Minimatch(`${glob}/*`, options));
        return (manifest) => plain.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(manifest)) || matchers.some((glob) => glob.match(manifest));
    };
    const isIncluded = compile(patterns.filter((glob) => !glob.startsWith('!')));
    const isExcluded = compile(patterns.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
    return candidates.filter((path) => {
        const relative = root === '' ? path : path.slice(root.length + 1);
        return isIncluded(relative) && !isExcluded(relative);
    });
}
async function patternsIn(file, format) {
    if (!file?.bytes.includes(format.keyword))
        return [];
    try {
        return format.patterns((await (0,_data_load_js__WEBPACK_IMPORTED_MODULE_4__/* .loadParser */ .q)(format.syntax))(file).root);
    }
    catch (error) {
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC)
            return [];
        throw error;
    }
}
async function workspaceMembers(paths, read) {
    const relevant = paths.filter((path) => Object.hasOwn(FORMATS, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(path)) && !/(?:^|\/)node_modules\//.test(path));
    const byName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(relevant, _core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb);
    const members = new Set();
    for (const [name, format] of Object.entries(FORMATS)) {
        const manifests = byName.get(format.manifest) ?? [];
        for (const path of byName.get(name) ?? []) {
            const root = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path);
            if (!manifests.some((manifest) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(root, manifest) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(manifest) !== root))
                continue;
            const patterns = await patternsIn(await read(path), format);
            for (const manifest of await listedManifests(root, patterns, manifests))
                members.add((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(manifest));
        }
    }
    return members;
}


})

};
