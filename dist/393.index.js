export const id = 393;
export const ids = [393,9734];
export const modules = {

/***/ 70393:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ECOSYSTEMS: () => (/* binding */ ECOSYSTEMS),
  auditor: () => (/* binding */ auditor)
});

// EXTERNAL MODULE: ./build/syntax/document.js
var syntax_document = __webpack_require__(65581);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/paths.js
var core_paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/syntax/workspaces.js
var syntax_workspaces = __webpack_require__(89734);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/auditors/lockfile/readers.js
/** What the ecosystems build their readers from: a loader for each syntax, and helpers for common fields. */ 

/** Thrown by a reader. The message is a lower-case phrase that holds no excerpt of the file. */ class InvalidFile extends Error {
    name = 'InvalidFile';
    at;
    constructor(at, message){
        super(message);
        this.at = at;
    }
}
function requireValid(document) {
    if (document.error) throw new InvalidFile(document.error.at, document.error.message);
    return document;
}
function textReader(read) {
    return ()=>Promise.resolve(read);
}
/** For a file that must hold one JSON object. */ function jsonReader(read, dialect) {
    return async ()=>{
        const { parseJson } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(9526)]).then(__webpack_require__.bind(__webpack_require__, 89526));
        return (file)=>{
            const { root } = requireValid(parseJson(file, dialect));
            if (root && root.kind !== 'map') throw new InvalidFile(file.span(root.start, root.start + 1), 'it is not an object');
            return read(root, file);
        };
    };
}
function tomlReader(read) {
    return async ()=>{
        const { parseToml } = await Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(7848)]).then(__webpack_require__.bind(__webpack_require__, 97848));
        return (file)=>read(requireValid(parseToml(file)).root, file);
    };
}
function yamlReader(read) {
    return async ()=>{
        const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(803)]).then(__webpack_require__.bind(__webpack_require__, 60803));
        return (file)=>read(requireValid(parseYaml(file, {
                merge: true
            })).root, file);
    };
}
function checkNesting(depth, limit, subject) {
    if (depth > limit) throw new errors/* LimitError */.oC(`${subject} nested more than ${limit} levels deep.`);
}
const isNull = (node)=>node.kind === 'scalar' && !(0,syntax_document/* scalarAt */.C_)(node);
/** Unlike `entriesAt`, it refuses a section of another type, whose packages would otherwise go unchecked. */ function mapSection(parent, name) {
    const section = (0,syntax_document/* entryAt */._f)(parent, name);
    if (!section || isNull(section.value)) return [];
    if (section.value.kind === 'map') return section.value.entries;
    throw new InvalidFile(section.key, `"${name}" is not a mapping`);
}
/** As `mapSection`, for a list. */ function listSection(parent, name) {
    const section = (0,syntax_document/* entryAt */._f)(parent, name);
    if (!section || isNull(section.value)) return [];
    if (section.value.kind === 'list') return section.value.items;
    throw new InvalidFile(section.key, `"${name}" is not a list`);
}
/** A field without which the package manager refuses the file. Its absence is reported at `at`. */ function requireField(node, name, at = node) {
    const field = (0,syntax_document/* entryAt */._f)(node, name);
    if (!field || isNull(field.value)) throw new InvalidFile(at, `an entry has no "${name}"`);
    return field;
}
/** Undefined for a field that is missing or empty. */ function filledAt(node, ...path) {
    const scalar = (0,syntax_document/* scalarAt */.C_)(node, ...path);
    return scalar?.text === '' ? undefined : scalar;
}
/** The same field of each node, where it is filled. */ function filledInEach(nodes, ...path) {
    return nodes.flatMap((node)=>filledAt(node, ...path) ?? []);
}
/** The `name: specifier` pairs in the given sections of a manifest, or of a lockfile's copy of one. */ function readDependencies(project, sections) {
    return sections.flatMap((section)=>(0,syntax_document/* entriesAt */.ws)(project, section).flatMap(({ name, key, value })=>{
            const specifier = (0,syntax_document/* scalarAt */.C_)(value)?.text;
            return specifier === undefined ? [] : {
                name,
                specifier,
                section,
                key,
                value
            };
        }));
}
function toRegistries(serves, urls) {
    return urls.flatMap((url)=>url ? {
            url,
            serves
        } : []);
}
/** The `find` of a format that is compared with its manifest by name alone. */ function findByName(names) {
    const known = new Set(names);
    return ({ name })=>known.has(name) ? {} : undefined;
}
/** The strongest hash in a list of `ALGORITHM-DIGEST` or `ALGORITHM:DIGEST`. */ function rateHash(hashes) {
    if (hashes === undefined) return 'missing';
    if (/(?:^|\s)(?:sha(?:224|256|384|512|3_\d{3})|blake2[bs])[-:=]\S/.test(hashes)) return 'strong';
    return /(?:^|\s)(?:sha1|md5)[-:=]\S/.test(hashes) ? 'weak' : 'missing';
}
/** Any one of a package's files may be the one installed, so the weakest hash counts. */ function rateFileHashes(hashes) {
    const strengths = hashes.map(rateHash);
    if (strengths.length === 0 || strengths.includes('missing')) return 'missing';
    return strengths.includes('weak') ? 'weak' : 'strong';
}
/** Every line that is not blank, without the space at its end. */ function splitLines(source) {
    const lines = [];
    let start = 0;
    for (const whole of source.text.split('\n')){
        const text = whole.trimEnd();
        if (text !== '') lines.push({
            text,
            source,
            start,
            end: start + text.length
        });
        start += whole.length + 1;
    }
    return lines;
}
/** The last occurrence of `text` in a line. */ function locateInLine(line, text) {
    const start = line.start + line.text.lastIndexOf(text);
    return {
        text,
        source: line.source,
        start,
        end: start + text.length
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/knowledge/hosts.js
var hosts = __webpack_require__(82148);
;// CONCATENATED MODULE: ./build/auditors/lockfile/urls.js
/** What a download address says: its host, whether it is encrypted, and which npm package it names. */ 

const PLAIN_HTTPS = /^https:\/\/([a-z][a-z\d.-]*)\//;
const TRANSPORT_PREFIX = /^(?:git|hg|svn|bzr|registry|sparse)\+/i;
const UNENCRYPTED = /^\s*(?:[a-z]+\+)?(?:http|git):(?!\/\/\$)/i;
const GIT = /^(?:git[+:@]|ssh:|(?:github|gitlab|bitbucket|gist):)|\.git(?:#|$)|#commit=|\/tar\.gz\/[\da-f]{40}/i;
/** In lower case, with any port but the default. Undefined for a path, or for an address that does not parse. */ function parseHost(url) {
    const plain = PLAIN_HTTPS.exec(url)?.[1];
    if (plain !== undefined) return plain;
    try {
        return new URL(url.trim().replace(TRANSPORT_PREFIX, '')).host.toLowerCase() || undefined;
    } catch  {
        return undefined;
    }
}
/** The host that an address reaches without encryption, unless it is this machine or comes from a variable. */ function unencryptedHost(url) {
    if (!UNENCRYPTED.test(url)) return undefined;
    // Package managers accept `git://host:owner/repo`, which is no URL.
    const host = parseHost(url) ?? parseHost(url.replace(/:(?=[a-z][^/@]{0,100}\/)/i, '/'));
    return host === undefined || host.includes('$') || (0,hosts/* isThisMachine */.YY)(host) ? undefined : host;
}
/** Whether the address is a git repository, or a forge's archive of one commit. */ function isGitUrl(url) {
    return GIT.test(url);
}
function withoutFragment(url) {
    const hash = url.indexOf('#');
    return hash < 0 ? url : url.slice(0, hash);
}
/** Text that is not valid percent-encoding stays as it is. */ function percentDecoded(text) {
    try {
        return decodeURIComponent(text);
    } catch  {
        return text;
    }
}
const unscoped = (name)=>name.slice(name.indexOf('/') + 1);
function splitPath(url) {
    const [address = ''] = url.split(/[?#]/, 1);
    const path = percentDecoded(address.replaceAll('\\', '/').replace(/^[a-z+]+:\/\/[^/]*/i, ''));
    // As for a server, `..` at the root is the root, which stays as an empty first segment.
    return external_node_path_.posix.normalize(`/${path}/`).split('/').slice(0, -1);
}
function nameEndingAt(segments, last) {
    const [scope = '', base = ''] = segments.slice(last - 1, last + 1);
    return scope.startsWith('@') ? `${scope}/${base}` : base;
}
/** `NAME/-/BASE-VERSION.tgz`, where some servers repeat the scope before the file. */ function fromDashLayout(segments) {
    const dash = segments.length - (segments.at(-2)?.startsWith('@') ? 3 : 2);
    const file = segments.at(-1) ?? '';
    if (dash < 2 || segments[dash] !== '-' || !file.endsWith('.tgz')) return undefined;
    const name = nameEndingAt(segments, dash - 1);
    const stem = file.slice(0, -'.tgz'.length);
    const base = unscoped(name);
    const hyphen = stem.startsWith(base) ? base.length : 0;
    const beforeVersion = stem.slice(hyphen).search(/-v?\d{1,20}\.\d{1,20}\.\d/);
    if (beforeVersion < 0) return {
        name,
        version: undefined
    };
    const fileName = stem.slice(0, hyphen + beforeVersion);
    // `npm pack` joins the scope to the name, and some servers keep that file name.
    const isSame = fileName === base || fileName === name.slice(1).replace('/', '-');
    return {
        name: isSame ? name : fileName,
        version: stem.slice(fileName.length + 1)
    };
}
/** `download/NAME/VERSION/HASH`. */ function fromDownloadLayout(segments) {
    const [version = '', hash = ''] = segments.slice(-2);
    const name = nameEndingAt(segments, segments.length - 3);
    const marker = segments.at(name.startsWith('@') ? -5 : -4);
    return marker === 'download' && /^[\da-f]{32,}$/.test(hash) ? {
        name,
        version
    } : undefined;
}
/** The package that a registry's URL downloads. Undefined for a layout that is not known. */ function parseTarballUrl(url) {
    const segments = splitPath(url);
    return fromDashLayout(segments) ?? fromDownloadLayout(segments);
}
/** True for nearly every entry, at a fraction of the cost of `parseTarballUrl`. */ function isUsualTarball(url, { name, version = '' }) {
    const tail = `/${name}/-/${unscoped(name)}-${version}.tgz`;
    const start = url.indexOf(tail);
    const next = url[start + tail.length];
    return start >= 0 && (next === undefined || next === '#') && !/[@?#%]/.test(url.slice(0, start));
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/languages/javascript.js
/** What npm, pnpm, Yarn and Bun share: the syntax of a request, `package.json`, `.npmrc`, and aliases. */ 





const INSTALLED_SECTIONS = [
    'dependencies',
    'devDependencies',
    'optionalDependencies'
];
const ALL_SECTIONS = [
    ...INSTALLED_SECTIONS,
    'peerDependencies'
];
const MAX_OVERRIDE_DEPTH = 32;
/** `@scope:registry=URL` in `.npmrc`, and `"@scope:registry" "URL"` or `--registry URL` in `.yarnrc`. */ const REGISTRY = /^\s*["']?(?:--(?:\w+\.)?|(@[^\s:]+):)?registry["']?[\s=:]+["']?([^\s"'=:][^\s"';]*)/;
const RANGE = /^\s*(?:$|[\d^~<>=*]|v\d|x(?:$|\.))/i;
const NOT_A_SELECTOR = /[:/\\{%]|^\.|^\$|\.(?:tgz|tar|tar\.gz)$/;
const FORGE_SHORTHAND = /^\w[\w.-]*\/[\w.-]+(?<!\.tgz|\.tar|\.tar\.gz)(?:#|$)/;
const FORGE_PAGE = /^https?:\/\/(?:[^/@]+@)?(?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/[^/#]+\/?(?:#|$)/;
function isRange(selector) {
    return RANGE.test(selector) && !NOT_A_SELECTOR.test(selector);
}
/** Splits `name@rest`, where the name may start with a scope. */ function splitDescriptor(descriptor) {
    const at = descriptor.indexOf('@', 1);
    return at < 0 ? {
        name: descriptor,
        specifier: ''
    } : {
        name: descriptor.slice(0, at),
        specifier: descriptor.slice(at + 1)
    };
}
/** Undefined for git, a URL, a path, or a protocol such as `workspace:`. */ function toRegistryRequest({ name, specifier }) {
    if (!specifier.startsWith('npm:')) return NOT_A_SELECTOR.test(specifier) ? undefined : {
        name,
        selector: specifier
    };
    const target = specifier.slice('npm:'.length);
    // Yarn also writes the protocol before a bare range.
    if (isRange(target) && !target.includes('@')) return {
        name,
        selector: target
    };
    const real = splitDescriptor(target);
    return {
        name: real.name,
        selector: real.specifier
    };
}
function isGitRequest(specifier) {
    if (/^(?:file|link|portal|patch|workspace):|^[./~]/.test(specifier)) return false;
    return isGitUrl(specifier) || FORGE_SHORTHAND.test(specifier) || FORGE_PAGE.test(specifier);
}
function isRemoteRequest(specifier) {
    return /^https?:/i.test(specifier) || isGitRequest(specifier);
}
function packageScope(name) {
    return name.startsWith('@') ? name.split('/', 1)[0] : undefined;
}
/** `acme` and `@acme` name the same scope. */ function toScope(name) {
    return name.startsWith('@') ? name : `@${name}`;
}
/** The last package in a path of them: `@scope/b` in `a/@scope/b`. */ function lastPackageName(path) {
    const parts = path.split('/');
    return parts.slice(parts.at(-2)?.startsWith('@') ? -2 : -1).join('/');
}
/** What the entries of a lockfile ask for in the given sections, where `wanted` accepts the specifier. */ function listRequests(packages, sections, wanted) {
    const requests = [];
    for (const node of packages){
        for (const section of sections){
            for (const { name, value } of (0,syntax_document/* entriesAt */.ws)(node, section)){
                const specifier = (0,syntax_document/* textAt */.$6)(value) ?? '';
                if (wanted(specifier)) requests.push({
                    name,
                    specifier
                });
            }
        }
    }
    return requests;
}
/** The package that a selector replaces: the last in pnpm's `a@1>b@2` or in Yarn's `a/@scope/b@2`. */ function overriddenName(selector) {
    return splitDescriptor(lastPackageName(selector.split(/(?<![ |@])>/).at(-1) ?? '')).name;
}
/** npm nests overrides, and `.` stands for the package that holds them. */ function flattenOverrides(table, holder = '', depth = 0) {
    checkNesting(depth, MAX_OVERRIDE_DEPTH, 'Its overrides are');
    return (0,syntax_document/* entriesAt */.ws)(table).flatMap(({ name: selector, key, value })=>{
        const specifier = (0,syntax_document/* textAt */.$6)(value);
        if (specifier === undefined) return flattenOverrides(value, selector, depth + 1);
        return {
            name: overriddenName(selector === '.' ? holder : selector),
            specifier,
            section: 'overrides',
            key,
            value
        };
    });
}
/** `extensions` is pnpm's `packageExtensions`, which can add dependencies to a project. */ function readOverrides(tables, extensions) {
    const overrides = tables.flatMap((table)=>flattenOverrides(table));
    const added = (0,syntax_document/* valuesAt */.I0)(extensions).flatMap((extension)=>readDependencies(extension, ALL_SECTIONS));
    return {
        overrides,
        exempt: [
            ...overrides,
            ...added
        ].map(({ name })=>name)
    };
}
function readCatalogs(holder) {
    const named = (0,syntax_document/* nodeAt */.oB)(holder, 'catalogs');
    return [
        ...readDependencies(holder, [
            'catalog'
        ]).map((entry)=>({
                ...entry,
                section: 'default'
            })),
        ...readDependencies(named, [
            ...new Set((0,syntax_document/* entriesAt */.ws)(named).map(({ name })=>name))
        ])
    ];
}
function readPackageJson(root) {
    const overrides = [
        (0,syntax_document/* nodeAt */.oB)(root, 'overrides'),
        (0,syntax_document/* nodeAt */.oB)(root, 'resolutions'),
        (0,syntax_document/* nodeAt */.oB)(root, 'pnpm', 'overrides')
    ];
    return {
        name: (0,syntax_document/* textAt */.$6)(root, 'name'),
        // `//` is the customary key for a comment.
        dependencies: readDependencies(root, ALL_SECTIONS).filter(({ name })=>!name.startsWith('//')),
        members: (0,syntax_workspaces/* workspacePatterns */.Z)('package.json', root),
        ...readOverrides(overrides, (0,syntax_document/* nodeAt */.oB)(root, 'pnpm', 'packageExtensions')),
        catalog: [
            root,
            (0,syntax_document/* nodeAt */.oB)(root, 'workspaces')
        ].flatMap(readCatalogs),
        packageManager: filledAt(root, 'packageManager')
    };
}
function readRcFile(file) {
    return {
        registries: splitLines(file).flatMap((line)=>{
            const [, scope = 'default', url] = REGISTRY.exec(line.text) ?? [];
            return url === undefined ? [] : {
                url: locateInLine(line, url),
                serves: scope
            };
        }),
        separateLockfiles: /^shared-workspace-lockfile[ \t]*=[ \t]*false/m.test(file.text)
    };
}
const PACKAGE_JSON = {
    fileName: 'package.json',
    load: jsonReader(readPackageJson)
};
const NPMRC = {
    fileName: '.npmrc',
    load: textReader(readRcFile)
};
/** Every dependency that a `package.json` installs, with its project. Peers are left out. */ function* listInstalledDependencies(projects) {
    for (const project of projects.filter(({ manifest })=>manifest.format === PACKAGE_JSON)){
        for (const dependency of project.dependencies){
            if (dependency.section !== 'peerDependencies') yield [
                dependency,
                project
            ];
        }
    }
}
/** With no workspace to rely on, Lerna links the packages below it, and can hoist their dependencies to its root. */ function findLinkedGroup(packageFolder, index) {
    const folder = [
        ...(0,core_paths/* foldersUpFrom */.tD)(packageFolder)
    ].find((above)=>index.has(above, 'lerna.json') && !index.manifestsIn(above, JAVASCRIPT_PACKAGES).some(({ members })=>members?.length));
    return folder === undefined ? undefined : {
        folder,
        lockfiles: index.lockfilesIn(folder, JAVASCRIPT_PACKAGES),
        settings: []
    };
}
/** What the manifests that are installed from a lockfile ask for, overrides and catalogs included. */ function listProjectRequests({ folder, contents }, projects, index) {
    const files = new Set([
        ...index.manifestsIn(folder, JAVASCRIPT_PACKAGES),
        ...projects.map(({ manifest })=>manifest)
    ]);
    const declared = [
        ...files
    ].flatMap(({ dependencies = [], overrides = [], catalog = [] })=>{
        return [
            ...dependencies,
            ...overrides,
            ...catalog
        ];
    });
    // Whoever edits an entry can edit the lockfile's copy of a manifest, so the copy counts only where the manifest is silent.
    const manifestsByFolder = new Map(projects.map(({ manifest })=>[
            manifest.folder,
            manifest
        ]));
    const recorded = [
        ...contents?.projects ?? []
    ].flatMap(([relative, dependencies])=>{
        const manifest = manifestsByFolder.get((0,core_paths/* resolveFrom */.dx)(folder, relative) ?? '..');
        const names = new Set(manifest?.dependencies?.map(({ name })=>name));
        return dependencies.filter(({ name })=>!names.has(name));
    });
    return [
        ...declared,
        ...recorded
    ];
}
/** npm records a registry's own archive under https, whichever scheme the request had. */ const comparable = (address)=>withoutFragment(address).replace(/^https?:/, '');
/** Whether a specifier can be an alias or an address. Most are plain ranges, which this rules out cheaply. */ const mayRedirect = (specifier)=>specifier.includes('/') || /:(?![\d^~<>=*])|:[^@]{1,300}@/.test(specifier);
function summariseRedirections(requests) {
    const addresses = requests.map(({ specifier })=>specifier).filter(isRemoteRequest);
    return {
        realNames: new Set(requests.map((request)=>toRegistryRequest(request)?.name)),
        addresses: new Set(addresses.map(comparable)),
        isGit: addresses.some(isGitRequest)
    };
}
/** An entry looks the same whether it was requested by its address or tampered with, so the requests must tell. */ function classifyEntries(lockfile, projects, index) {
    /** Summarises the requests for each name on first use, and only once, since many entries may have that name. */ function summariseByName(wanted, summarise) {
        let summaries;
        const build = ()=>{
            const fromProjects = listProjectRequests(lockfile, projects, index).filter(({ specifier })=>wanted(specifier));
            const byName = (0,collections/* groupBy */.$z)([
                ...fromProjects,
                ...lockfile.contents?.requests?.(wanted) ?? []
            ], ({ name })=>name);
            return new Map(Array.from(byName, ([name, requests])=>[
                    name,
                    summarise(requests)
                ]));
        };
        return (name)=>(summaries ??= build()).get(name);
    }
    const redirections = summariseByName(mayRedirect, summariseRedirections);
    const isAskedOfRegistry = summariseByName(()=>true, (requests)=>requests.some(toRegistryRequest));
    /** Whether an entry is there because something asked for it by its address. */ function isDirect({ name, source }) {
        if (!source) return false;
        const url = source.text;
        const { addresses, isGit = false } = redirections(name) ?? {};
        // Each tool respells a git address in its own way. An entry that nothing asks a registry for replaces nothing.
        if (isGitUrl(url)) return Boolean(addresses?.size) || !isAskedOfRegistry(name);
        return addresses?.has(comparable(url)) === true || isGit && !parseTarballUrl(url);
    }
    return {
        lockfile,
        registryEntries: lockfile.contents?.entries.filter((entry)=>entry.origin === 'registry' && !isDirect(entry)) ?? [],
        isAlias: (name, realName)=>redirections(name)?.realNames.has(realName) ?? false,
        isLockedToGit: ({ source })=>source !== undefined && isGitUrl(source.text)
    };
}
const JAVASCRIPT_PACKAGES = {
    name: 'JavaScript',
    alwaysReadsManifests: true,
    findLinkedGroup,
    classifyEntries
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/bun.js



/** An entry is `[id, registry, details, hash]` for a registry package, and shorter for others. */ function readEntry({ name: path, key, value }) {
    const [first, url, details, hash] = (0,syntax_document/* itemsAt */.Ct)(value);
    const id = (0,syntax_document/* scalarAt */.C_)(first);
    if (!id) throw new InvalidFile(key, 'an entry does not name its package');
    const { name: realName, specifier } = splitDescriptor(id.text);
    // A nested package's key is its parents' names, then its own.
    const common = {
        name: lastPackageName(path),
        key,
        origin: 'registry'
    };
    if (isRemoteRequest(specifier)) return {
        ...common,
        version: undefined,
        source: (0,syntax_document/* withText */.ij)(id, specifier),
        hash: undefined
    };
    if (!isRange(specifier)) return undefined;
    return {
        ...common,
        version: specifier,
        source: filledAt(url),
        fetches: {
            name: realName,
            version: specifier,
            at: id
        },
        hash: (0,syntax_document/* textAt */.$6)(details, 'bundled') === 'true' ? undefined : rateHash((0,syntax_document/* textAt */.$6)(hash))
    };
}
function readLockfile(root) {
    const packages = mapSection(root, 'packages');
    const entries = new Map(packages.map((entry)=>[
            entry.name,
            readEntry(entry)
        ]));
    const workspaces = mapSection(root, 'workspaces');
    return {
        entries: [
            ...entries.values()
        ].filter((entry)=>entry !== undefined),
        projects: new Map(workspaces.map(({ name, value })=>[
                name,
                readDependencies(value, ALL_SECTIONS)
            ])),
        requests: (wanted)=>listRequests(packages.flatMap(({ value })=>(0,syntax_document/* itemsAt */.Ct)(value)), ALL_SECTIONS, wanted),
        find ({ name, section }, folder) {
            const record = (0,syntax_document/* nodeAt */.oB)(root, 'workspaces', folder);
            const nested = `${(0,syntax_document/* textAt */.$6)(record, 'name') ?? ''}/${name}`;
            const key = folder !== '' && entries.has(nested) ? nested : name;
            if (entries.has(key)) return {
                version: entries.get(key)?.version,
                reference: entries.get(key)?.source?.text
            };
            return section === 'optionalDependencies' && (0,syntax_document/* textAt */.$6)(record, section, name) ? {} : undefined;
        }
    };
}
function readBunfig(root) {
    const readUrl = (registry)=>filledAt(registry) ?? filledAt(registry, 'url');
    const scopes = (0,syntax_document/* entriesAt */.ws)(root, 'install', 'scopes');
    return {
        registries: [
            ...toRegistries('default', [
                readUrl((0,syntax_document/* nodeAt */.oB)(root, 'install', 'registry'))
            ]),
            ...scopes.flatMap(({ name, value })=>toRegistries(toScope(name), [
                    readUrl(value)
                ]))
        ]
    };
}
const LOCKFILE = {
    manifest: 'package.json',
    refresh: 'bun install'
};
const bun = {
    manager: 'bun',
    language: JAVASCRIPT_PACKAGES,
    lockfiles: [
        {
            ...LOCKFILE,
            fileName: 'bun.lock',
            load: jsonReader(readLockfile, 'jsonc')
        },
        {
            ...LOCKFILE,
            fileName: 'bun.lockb',
            textForm: {
                fileName: 'bun.lock',
                command: 'bun install --save-text-lockfile'
            }
        }
    ],
    manifests: [
        PACKAGE_JSON,
        NPMRC,
        {
            fileName: 'bunfig.toml',
            load: tomlReader(readBunfig)
        }
    ],
    workspaceFile: 'package.json',
    namesHosts: true
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/bundler.js

const HEADING = /^[A-Z][A-Z ]*$/;
const REMOTE = /^ +remote: +(\S+)$/;
function bundler_readLockfile(file) {
    const sources = [];
    let heading;
    for (const line of splitLines(file)){
        const { text } = line;
        if (text.startsWith('#')) continue;
        if (HEADING.test(text)) heading = text;
        else if (heading === undefined || !text.startsWith(' ')) throw new InvalidFile(line, 'unexpected text');
        else if (text.includes(' (') && !text.includes(')')) throw new InvalidFile(line, 'a "(" is not closed');
        const remote = REMOTE.exec(text)?.[1];
        if (remote !== undefined && heading !== 'PATH') sources.push(locateInLine(line, remote));
    }
    return {
        entries: [],
        sources
    };
}
const bundler = {
    manager: 'bundler',
    language: {
        name: 'Ruby'
    },
    lockfiles: [
        {
            fileName: 'Gemfile.lock',
            manifest: 'Gemfile',
            refresh: 'bundle lock',
            load: textReader(bundler_readLockfile)
        }
    ],
    // A Gemfile is Ruby code, so it is not read.
    manifests: []
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/cargo.js




const SECTIONS = [
    'dependencies',
    'dev-dependencies',
    'build-dependencies',
    'dev_dependencies',
    'build_dependencies'
];
/** The specifier of a dependency with `workspace = true`. */ const INHERITED = 'catalog:';
function cargo_readLockfile(root) {
    // The oldest files keep the project's own package apart.
    const names = [
        (0,syntax_document/* textAt */.$6)(root, 'root', 'name') ?? ''
    ];
    const entries = [];
    for (const node of listSection(root, 'package')){
        const { key, value } = requireField(node, 'name');
        const [name, version] = [
            (0,syntax_document/* textAt */.$6)(value) ?? '',
            (0,syntax_document/* textAt */.$6)(node, 'version')
        ];
        const source = filledAt(node, 'source');
        names.push(name);
        if (!source || source.text.startsWith('path+')) continue;
        if (source.text.startsWith('git+')) entries.push({
            name,
            version,
            key,
            origin: 'direct',
            source,
            hash: undefined
        });
        else {
            // Version 1 lists the checksums at the end.
            const checksum = (0,syntax_document/* textAt */.$6)(node, 'checksum') ?? (0,syntax_document/* textAt */.$6)(root, 'metadata', `checksum ${name} ${version ?? ''} (${source.text})`);
            const hash = checksum && checksum !== '<none>' ? 'strong' : 'missing';
            entries.push({
                name,
                version,
                key,
                origin: 'registry',
                source,
                hash
            });
        }
    }
    return {
        entries,
        find: findByName(names)
    };
}
/** The name is the one that the code uses, and the specifier is the crate's own name, or `INHERITED`. */ function readCrates(table) {
    return SECTIONS.flatMap((section)=>(0,syntax_document/* entriesAt */.ws)(table, section).map(({ name, key, value })=>{
            const specifier = (0,syntax_document/* textAt */.$6)(value, 'workspace') === 'true' ? INHERITED : (0,syntax_document/* textAt */.$6)(value, 'package') ?? name;
            return {
                name,
                specifier,
                section,
                key,
                value
            };
        }));
}
function readManifest(root) {
    return {
        dependencies: [
            root,
            ...(0,syntax_document/* valuesAt */.I0)(root, 'target')
        ].flatMap(readCrates),
        members: (0,syntax_workspaces/* workspacePatterns */.Z)('Cargo.toml', root),
        catalog: readCrates((0,syntax_document/* nodeAt */.oB)(root, 'workspace'))
    };
}
function readConfig(root) {
    const indexes = filledInEach((0,syntax_document/* valuesAt */.I0)(root, 'registries'), 'index');
    const replacements = filledInEach((0,syntax_document/* valuesAt */.I0)(root, 'source'), 'registry');
    return {
        registries: toRegistries('named', [
            ...indexes,
            ...replacements
        ])
    };
}
/** Every member of a workspace looks up the same table. */ const inheritable = new WeakMap();
function findInherited(manifest, name) {
    const index = ()=>new Map(manifest.catalog?.map((entry)=>[
                entry.name,
                entry.specifier
            ]));
    return (0,collections/* getOrCreate */.Ic)(inheritable, manifest, index).get(name);
}
/** A crate is locked under its own name, which a manifest, or the workspace that it inherits from, may change. */ function resolveDependencies({ dependencies = [] }, settings) {
    return dependencies.flatMap((dependency)=>{
        const { name, specifier } = dependency;
        const crate = specifier === INHERITED ? settings.flatMap((file)=>findInherited(file, name) ?? []).at(-1) : specifier;
        return crate === undefined ? [] : {
            ...dependency,
            name: crate,
            specifier: ''
        };
    });
}
const cargo = {
    manager: 'cargo',
    language: {
        name: 'Rust',
        resolveDependencies
    },
    lockfiles: [
        {
            fileName: 'Cargo.lock',
            manifest: 'Cargo.toml',
            refresh: 'cargo update --workspace',
            load: tomlReader(cargo_readLockfile)
        }
    ],
    manifests: [
        {
            fileName: 'Cargo.toml',
            load: tomlReader(readManifest)
        },
        {
            fileName: '.cargo/config.toml',
            load: tomlReader(readConfig)
        },
        {
            fileName: '.cargo/config',
            load: tomlReader(readConfig)
        }
    ],
    workspaceFile: 'Cargo.toml',
    namesHosts: true
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/composer.js


function composer_readEntry(node) {
    const { key, value: name } = requireField(node, 'name');
    const downloads = [
        'dist',
        'source'
    ].flatMap((from)=>[
            (0,syntax_document/* nodeAt */.oB)(node, from),
            ...(0,syntax_document/* itemsAt */.Ct)(node, from, 'mirrors')
        ]);
    const [source, ...files] = filledInEach(downloads, 'url');
    const version = (0,syntax_document/* textAt */.$6)(node, 'version');
    return {
        name: (0,syntax_document/* textAt */.$6)(name) ?? '',
        version,
        key,
        origin: 'direct',
        source,
        files,
        hash: undefined
    };
}
/** A package's own name, and those of the packages that it stands in for. */ function listProvidedNames(node) {
    const others = [
        ...(0,syntax_document/* entriesAt */.ws)(node, 'provide'),
        ...(0,syntax_document/* entriesAt */.ws)(node, 'replace')
    ].map(({ name })=>name);
    return [
        (0,syntax_document/* textAt */.$6)(node, 'name') ?? '',
        ...others
    ].map((name)=>name.toLowerCase());
}
function composer_readLockfile(root) {
    const packages = [
        ...listSection(root, 'packages'),
        ...listSection(root, 'packages-dev')
    ];
    return {
        entries: packages.map(composer_readEntry),
        find: findByName(packages.flatMap(listProvidedNames))
    };
}
function composer_readManifest(root) {
    const readLowerCased = (sections)=>readDependencies(root, sections).map((entry)=>({
                ...entry,
                name: entry.name.toLowerCase()
            }));
    const repositories = [
        ...(0,syntax_document/* itemsAt */.Ct)(root, 'repositories'),
        ...(0,syntax_document/* valuesAt */.I0)(root, 'repositories')
    ];
    return {
        // A name with no vendor is part of the platform, such as `php` or `ext-json`.
        dependencies: readLowerCased([
            'require',
            'require-dev'
        ]).filter(({ name })=>name.includes('/')),
        exempt: readLowerCased([
            'provide',
            'replace'
        ]).map(({ name })=>name),
        registries: toRegistries('named', filledInEach(repositories, 'url'))
    };
}
const composer = {
    manager: 'composer',
    language: {
        name: 'PHP'
    },
    lockfiles: [
        {
            fileName: 'composer.lock',
            manifest: 'composer.json',
            refresh: 'composer update --minimal-changes',
            load: jsonReader(composer_readLockfile)
        }
    ],
    manifests: [
        {
            fileName: 'composer.json',
            load: jsonReader(composer_readManifest)
        }
    ]
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/go.js



/** A line that is neither blank nor `module version algorithm:hash`. */ const MALFORMED = /^(?![ \t]*(?:\S+[ \t]+\S+[ \t]+\w+:\S+[ \t]*)?$).+/m;
function readSums(file) {
    const malformed = MALFORMED.exec(file.text);
    if (malformed) {
        const at = file.span(malformed.index, malformed.index + malformed[0].length);
        throw new InvalidFile(at, 'expected a module, a version and a hash');
    }
    const summed = new Map();
    for (const [, name = '', version = ''] of file.text.matchAll(/^[ \t]*(\S+)[ \t]+([^\s/]+)/gm)){
        (0,collections/* getOrCreate */.Ic)(summed, name, ()=>new Set()).add(version);
    }
    return {
        entries: [],
        find: ({ name, specifier })=>summed.get(name)?.has(specifier) ? {} : undefined
    };
}
/** Reads `go.mod` or `go.work`, where a directive stands on one line or heads a block in parentheses. */ function readDirectives(file) {
    let name;
    const dependencies = [];
    const exempt = [];
    let block;
    for (const line of splitLines(file)){
        const [code = ''] = line.text.split('//', 1);
        const words = code.match(/[^\s"`()]+/g) ?? [];
        const [directive, module, version] = block === undefined ? words : [
            block,
            ...words
        ];
        if (code.includes(')')) block = undefined;
        else if (code.includes('(')) block = directive;
        if (module === undefined) continue;
        if (directive === 'module') name = module;
        else if (directive === 'replace' || directive === 'exclude') exempt.push(module);
        else if (directive === 'require' && version !== undefined) {
            const uncommented = {
                ...line,
                text: code
            };
            const [key, value] = [
                locateInLine(uncommented, module),
                locateInLine(uncommented, version)
            ];
            dependencies.push({
                name: module,
                specifier: version,
                section: directive,
                key,
                value
            });
        }
    }
    return {
        name,
        dependencies,
        exempt
    };
}
/** A `go.work` links the modules below it, and a sum in any of their files serves them all. */ function go_findLinkedGroup(moduleFolder, index) {
    const folder = [
        ...(0,core_paths/* foldersUpFrom */.tD)(moduleFolder)
    ].find((above)=>index.has(above, 'go.work'));
    if (folder === undefined) return undefined;
    const settings = index.manifestsIn(folder, GO).filter(({ format })=>format.fileName === 'go.work');
    return {
        folder,
        lockfiles: index.lockfilesWithin(folder, GO),
        settings
    };
}
const GO = {
    name: 'Go',
    findLinkedGroup: go_findLinkedGroup
};
const goModules = {
    manager: 'go',
    language: GO,
    lockfiles: [
        {
            fileName: 'go.sum',
            manifest: 'go.mod',
            refresh: 'go mod tidy',
            load: textReader(readSums)
        },
        {
            fileName: 'go.work.sum',
            manifest: 'go.work',
            refresh: 'go work sync',
            load: textReader(readSums),
            isSupplement: true
        }
    ],
    manifests: [
        'go.mod',
        'go.work'
    ].map((fileName)=>({
            fileName,
            load: textReader(readDirectives)
        }))
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/npm.js
/** Version 1 of npm's lockfile nests `dependencies`. Version 3 lists `packages` by path, and version 2 has both. */ 




const MODULES = 'node_modules/';
const NEWEST_KNOWN_VERSION = 3;
const MAX_DEPTH = 200;
const PLAIN_VERSION = /^v?\d[\w.+-]*$/;
const isSet = (node, name)=>(0,syntax_document/* textAt */.$6)(node, name) === 'true';
/** Undefined for a project's own folder. */ function installedName(path) {
    const at = path.lastIndexOf(MODULES);
    return at === 0 || path[at - 1] === '/' ? path.slice(at + MODULES.length) : undefined;
}
/** Besides a version, `version` can hold an alias, a path or an address, as it often does in the version 1 tree. */ function npm_readEntry({ key, value: node }, name) {
    const field = filledAt(node, 'version');
    const written = field?.text ?? '';
    const isPlain = PLAIN_VERSION.test(written);
    const address = !isPlain && isRemoteRequest(written) ? field : undefined;
    const source = filledAt(node, 'resolved') ?? address;
    const isBundled = isSet(node, 'inBundle') || isSet(node, 'bundled');
    // What the root project bundles is marked too, but has a source and is downloaded like anything else.
    if (isSet(node, 'link') || (source?.text ?? written).startsWith('file:') || isBundled && !source) return undefined;
    const alias = written.startsWith('npm:') ? splitDescriptor(written.slice('npm:'.length)) : undefined;
    const version = isPlain ? written : alias?.specifier;
    const naming = alias ? field : filledAt(node, 'name');
    return {
        name,
        version,
        key,
        origin: 'registry',
        source,
        files: address && address !== source ? [
            address
        ] : undefined,
        fetches: naming && {
            name: alias?.name ?? naming.text,
            version,
            at: naming
        },
        hash: isBundled ? undefined : rateHash((0,syntax_document/* textAt */.$6)(node, 'integrity'))
    };
}
function readLocked(written, name) {
    const entry = npm_readEntry(written, name);
    return {
        version: entry?.version,
        reference: entry?.source?.text
    };
}
function flattenTree(parent, flat = [], depth = 0) {
    checkNesting(depth, MAX_DEPTH, 'Its dependencies are');
    for (const entry of mapSection(parent, 'dependencies')){
        flat.push(entry);
        flattenTree(entry.value, flat, depth + 1);
    }
    return flat;
}
function readTree(root) {
    const tree = flattenTree(root);
    return {
        entries: tree.flatMap((entry)=>npm_readEntry(entry, entry.name) ?? []),
        requests: (wanted)=>listRequests(tree.map(({ value })=>value), [
                'requires'
            ], wanted),
        find ({ name }, folder) {
            // This version knows no workspaces.
            if (folder !== '') return {};
            const entry = (0,syntax_document/* entryAt */._f)((0,syntax_document/* nodeAt */.oB)(root, 'dependencies'), name);
            return entry && readLocked(entry, name);
        }
    };
}
/** npm 6 reads the tree that version 2 keeps for it, so whatever that says differently is an entry as well. */ function findDifferingTreeEntries(root, entries) {
    const tree = readTree(root).entries;
    if (tree.length === 0) return [];
    const signature = ({ name, version, source, hash })=>[
            name,
            source?.text ?? version,
            hash
        ].join(' ');
    const known = new Set(entries.map(signature));
    return tree.filter((entry)=>!known.has(signature(entry)));
}
function readPackages(root) {
    const packages = (0,syntax_document/* nodeAt */.oB)(root, 'packages');
    const installed = [];
    const entries = [];
    const projects = new Map();
    for (const written of mapSection(root, 'packages')){
        const name = installedName(written.name);
        const entry = name === undefined ? undefined : npm_readEntry(written, name);
        if (name === undefined) projects.set(written.name, readDependencies(written.value, ALL_SECTIONS));
        else installed.push(written.value);
        if (entry) entries.push(entry);
    }
    const isRecorded = ({ name, specifier, section }, folder)=>(0,syntax_document/* textAt */.$6)(packages, folder, section, name) === specifier;
    return {
        entries: [
            ...entries,
            ...findDifferingTreeEntries(root, entries)
        ],
        projects,
        requests: (wanted)=>listRequests(installed, ALL_SECTIONS, wanted),
        find (dependency, folder) {
            for (const above of (0,core_paths/* foldersUpFrom */.tD)(folder)){
                const entry = (0,syntax_document/* entryAt */._f)(packages, (0,core_paths/* folderPrefix */.Z4)(above) + MODULES + dependency.name);
                if (entry) return readLocked(entry, dependency.name);
            }
            // An optional package that could not be resolved is recorded as requested, and has no entry.
            return dependency.section === 'optionalDependencies' && isRecorded(dependency, folder) ? {} : undefined;
        },
        // `npm ci` looks at a workspace member again only if its requests differ from the record.
        tolerates: (dependency, folder)=>folder !== '' && isRecorded(dependency, folder)
    };
}
function npm_readLockfile(root) {
    if ((0,syntax_document/* nodeAt */.oB)(root, 'packages')) return readPackages(root);
    if (Number((0,syntax_document/* textAt */.$6)(root, 'lockfileVersion')) > NEWEST_KNOWN_VERSION) {
        throw new errors/* LimitError */.oC('Its format is newer than any that this version of ci-guard can read.');
    }
    return readTree(root);
}
const npm_LOCKFILE = {
    manifest: 'package.json',
    refresh: 'npm install',
    load: jsonReader(npm_readLockfile)
};
const npm = {
    manager: 'npm',
    language: JAVASCRIPT_PACKAGES,
    lockfiles: [
        {
            ...npm_LOCKFILE,
            fileName: 'package-lock.json'
        },
        {
            ...npm_LOCKFILE,
            fileName: 'npm-shrinkwrap.json'
        }
    ],
    manifests: [
        PACKAGE_JSON,
        NPMRC
    ],
    workspaceFile: 'package.json',
    namesHosts: true
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/languages/python.js
/** What uv, Poetry and Pipenv share: package names, and `pyproject.toml`, in which the first two have a table each. */ 


const PYTHON_PACKAGES = {
    name: 'Python'
};
/** Keys that tie a Poetry dependency to an environment, which the project may not support at all. */ const CONDITIONS = [
    'python',
    'markers',
    'platform'
];
/** Python treats case, `-`, `_` and `.` as alike. */ function pythonName(name) {
    return name.toLowerCase().replace(/[-_.]+/g, '-');
}
function pythonDependency(name, section, key, value) {
    return {
        name: pythonName(name),
        specifier: '',
        section,
        key,
        value
    };
}
/** Requirements such as `requests[socks]>=2`. One with a marker is left out of a lockfile that it cannot apply to. */ function readRequirements(section, lists) {
    return lists.flatMap((list)=>(0,syntax_document/* itemsAt */.Ct)(list)).flatMap((item)=>{
        const text = (0,syntax_document/* textAt */.$6)(item) ?? '';
        const name = /^\s*([a-z\d][\w.-]*)\s*(?:$|[[(<>=!~@])/i.exec(text)?.[1];
        return name === undefined || text.includes(';') ? [] : pythonDependency(name, section, item, item);
    });
}
function readPoetryDependencies(poetry, project) {
    // Beside `project.dependencies`, Poetry's own table only adds details to them.
    const main = (0,syntax_document/* nodeAt */.oB)(project, 'dependencies')?.kind === 'list' ? [] : (0,syntax_document/* entriesAt */.ws)(poetry, 'dependencies');
    const grouped = (0,syntax_document/* valuesAt */.I0)(poetry, 'group').flatMap((group)=>(0,syntax_document/* entriesAt */.ws)(group, 'dependencies'));
    return [
        ...main,
        ...(0,syntax_document/* entriesAt */.ws)(poetry, 'dev-dependencies'),
        ...grouped
    ].filter(({ value })=>value.kind !== 'list' && !CONDITIONS.some((key)=>(0,syntax_document/* nodeAt */.oB)(value, key))).map(({ name, key, value })=>pythonDependency(name, 'tool.poetry', key, value));
}
/** From `tool.uv`, or the root of `uv.toml`. */ function readUvIndexes(settings) {
    return [
        ...toRegistries('default', [
            filledAt(settings, 'index-url')
        ]),
        ...toRegistries('named', filledInEach((0,syntax_document/* itemsAt */.Ct)(settings, 'index'), 'url')),
        ...toRegistries('named', filledInEach((0,syntax_document/* itemsAt */.Ct)(settings, 'extra-index-url')))
    ];
}
/** The `[[source]]` tables of Poetry or of a Pipfile. */ function readSourceTables(parent) {
    return toRegistries('named', filledInEach((0,syntax_document/* itemsAt */.Ct)(parent, 'source'), 'url'));
}
function readPyproject(root) {
    const project = (0,syntax_document/* nodeAt */.oB)(root, 'project');
    const [poetry, uv] = [
        (0,syntax_document/* nodeAt */.oB)(root, 'tool', 'poetry'),
        (0,syntax_document/* nodeAt */.oB)(root, 'tool', 'uv')
    ];
    return {
        dependencies: [
            ...readRequirements('project', [
                (0,syntax_document/* nodeAt */.oB)(project, 'dependencies'),
                ...(0,syntax_document/* valuesAt */.I0)(project, 'optional-dependencies')
            ]),
            ...readRequirements('dependency-groups', (0,syntax_document/* valuesAt */.I0)(root, 'dependency-groups')),
            ...readRequirements('tool.uv', [
                (0,syntax_document/* nodeAt */.oB)(uv, 'dev-dependencies')
            ]),
            ...readPoetryDependencies(poetry, project)
        ],
        members: (0,syntax_workspaces/* workspacePatterns */.Z)('pyproject.toml', root),
        exempt: [
            'python',
            pythonName((0,syntax_document/* textAt */.$6)(project, 'name') ?? (0,syntax_document/* textAt */.$6)(poetry, 'name') ?? '')
        ],
        registries: [
            ...readUvIndexes(uv),
            ...readSourceTables(poetry)
        ]
    };
}
const PYPROJECT = {
    fileName: 'pyproject.toml',
    load: tomlReader(readPyproject)
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/pipenv.js



/** Any other key in a Pipfile is a marker or a location, and then the name need not be the package's. */ const PLAIN_KEYS = new Set([
    'version',
    'extras',
    'index'
]);
const SETTINGS = new Set([
    'source',
    'requires',
    'scripts',
    'pipenv'
]);
const NEVER_LOCKED = [
    'distribute',
    'pip',
    'pkg-resources',
    'setuptools',
    'wheel'
];
function pipenv_readEntry({ name, key, value }) {
    if ((0,syntax_document/* nodeAt */.oB)(value, 'path')) return undefined;
    const common = {
        name: pythonName(name),
        version: (0,syntax_document/* textAt */.$6)(value, 'version'),
        key
    };
    const [source] = [
        'git',
        'hg',
        'svn',
        'bzr',
        'file'
    ].flatMap((field)=>filledAt(value, field) ?? []);
    if (source) return {
        ...common,
        origin: 'direct',
        source,
        hash: undefined
    };
    return {
        ...common,
        origin: 'registry',
        source,
        hash: rateHash((0,syntax_document/* itemTextsAt */.dB)(value, 'hashes').join(' '))
    };
}
function pipenv_readLockfile(root) {
    // Besides `default` and `develop`, a Pipfile may name categories of its own.
    const packages = (0,syntax_document/* entriesAt */.ws)(root).flatMap(({ name, value })=>{
        const isCategory = name === 'default' || name === 'develop' || value.kind === 'map' && name !== '_meta';
        return isCategory ? mapSection(root, name) : [];
    });
    return {
        entries: packages.flatMap((entry)=>pipenv_readEntry(entry) ?? []),
        sources: filledInEach((0,syntax_document/* itemsAt */.Ct)(root, '_meta', 'sources'), 'url'),
        find: findByName(packages.map(({ name })=>pythonName(name)))
    };
}
function readPipfile(root) {
    const categories = (0,syntax_document/* entriesAt */.ws)(root).filter(({ name })=>!SETTINGS.has(name));
    const isPlain = ({ value })=>!(0,syntax_document/* textAt */.$6)(value)?.includes(';') && (0,syntax_document/* entriesAt */.ws)(value).every(({ name })=>PLAIN_KEYS.has(name));
    return {
        dependencies: categories.flatMap((category)=>(0,syntax_document/* entriesAt */.ws)(category.value).filter(isPlain).map(({ name, key, value })=>pythonDependency(name.split('[', 1)[0] ?? '', category.name, key, value))),
        exempt: NEVER_LOCKED,
        registries: readSourceTables(root)
    };
}
const pipenv = {
    manager: 'pipenv',
    language: PYTHON_PACKAGES,
    lockfiles: [
        {
            fileName: 'Pipfile.lock',
            manifest: 'Pipfile',
            refresh: 'pipenv lock',
            load: jsonReader(pipenv_readLockfile)
        }
    ],
    manifests: [
        {
            fileName: 'Pipfile',
            load: tomlReader(readPipfile)
        }
    ]
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/pnpm.js






const pnpm_NEWEST_KNOWN_VERSION = 9;
const VERSION = /^\d+\.\d+\.\d[\w.+-]*$/;
function withoutPeers(text, layout) {
    const peers = layout === 5 ? text.indexOf('_', text.lastIndexOf('/') + 1) : text.indexOf('(');
    return peers < 0 ? text : text.slice(0, peers);
}
/** Whether a project's reference is a bare version of the package that it names. */ function isOwnVersion(reference, layout) {
    return VERSION.test(withoutPeers(reference, layout));
}
/** The key of the package that a project refers to. */ function toPackageKey(name, reference, layout) {
    if (layout === 9) return /^@|^[^:(]+@/.test(reference) ? reference : `${name}@${reference}`;
    return isOwnVersion(reference, layout) ? `/${name}${layout === 5 ? '/' : '@'}${reference}` : reference;
}
/** The registry package that a key names. Undefined for git, an archive or a path. */ function parsePackageKey(key, layout) {
    const id = withoutPeers(key, layout);
    if (layout === 9) {
        const { name, specifier } = splitDescriptor(id);
        return VERSION.test(specifier) ? {
            name,
            version: specifier
        } : undefined;
    }
    // A registry other than the default one stands before the first slash.
    const path = id.slice(id.indexOf('/') + 1);
    const separator = Math.max(path.lastIndexOf('/'), layout === 6 ? path.lastIndexOf('@') : 0);
    const [name, version] = [
        path.slice(0, separator),
        path.slice(separator + 1)
    ];
    const isName = /^(?:@[^/]+\/)?[^/@]+$/.test(name) && !/^(?:file|link):/.test(id);
    return isName && VERSION.test(version) && !/\.t(?:ar\.)?gz$/.test(version) ? {
        name,
        version
    } : undefined;
}
function readImporter(importer, layout) {
    return INSTALLED_SECTIONS.flatMap((section)=>mapSection(importer, section).map(({ name, key, value })=>{
            // Version 5 keeps the specifiers apart, unless a setting asked for them inline.
            const isApart = layout === 5 && (0,syntax_document/* scalarAt */.C_)(value) !== undefined;
            const specifier = isApart ? (0,syntax_document/* scalarAt */.C_)(importer, 'specifiers', name) : (0,syntax_document/* scalarAt */.C_)(value, 'specifier');
            const reference = filledAt(isApart ? value : requireField(value, 'version', key).value);
            return {
                name,
                specifier: specifier?.text ?? '',
                section,
                key,
                value: specifier ?? key,
                reference
            };
        }));
}
function readDocument(root) {
    const written = (0,syntax_document/* textAt */.$6)(root, 'lockfileVersion');
    if (written === undefined) throw new InvalidFile(root.source.span(root.start), 'it has no "lockfileVersion"');
    const version = parseFloat(written);
    const layout = version < 6 ? 5 : version < 7 ? 6 : 9;
    const importers = (0,syntax_document/* nodeAt */.oB)(root, 'importers') ? mapSection(root, 'importers') : [
        {
            name: '',
            value: root
        }
    ];
    const projects = new Map(importers.map(({ name, value })=>[
            (0,core_paths/* resolveFrom */.dx)('', name) ?? name,
            readImporter(value, layout)
        ]));
    return {
        root,
        version,
        layout,
        projects
    };
}
function readLockedCatalogs(root) {
    return mapSection(root, 'catalogs').flatMap((catalog)=>(0,syntax_document/* entriesAt */.ws)(catalog.value).map(({ name, key, value })=>{
            return {
                name,
                specifier: (0,syntax_document/* textAt */.$6)(value, 'specifier') ?? '',
                section: catalog.name,
                key,
                value
            };
        }));
}
function readSource(resolution) {
    const repository = filledAt(resolution, 'repo');
    if (!repository) return filledAt(resolution, 'tarball');
    return isGitUrl(repository.text) ? repository : (0,syntax_document/* withText */.ij)(repository, `git+${repository.text}`);
}
function pnpm_readEntry({ key, value: node }, layout) {
    const resolution = requireField(node, 'resolution', key).value;
    const source = readSource(resolution);
    if ((0,syntax_document/* scalarAt */.C_)(resolution, 'directory') || source?.text.startsWith('file:')) return undefined;
    const id = parsePackageKey(key.text, layout);
    if (!id) {
        // A runtime, such as Node.js itself, has a download for each platform.
        const variants = (0,syntax_document/* itemsAt */.Ct)(resolution, 'variants').map((variant)=>(0,syntax_document/* nodeAt */.oB)(variant, 'resolution'));
        const files = filledInEach([
            resolution,
            ...variants
        ], 'url');
        const name = (0,syntax_document/* textAt */.$6)(node, 'name') ?? splitDescriptor(key.text).name;
        return {
            name,
            version: undefined,
            key,
            origin: 'direct',
            source,
            files,
            hash: undefined
        };
    }
    // These fields outrank the key when pnpm works out what to download.
    const [name, version] = [
        filledAt(node, 'name'),
        filledAt(node, 'version')
    ];
    const at = name ?? version;
    const fetches = at && {
        name: name?.text ?? id.name,
        version: version?.text ?? id.version,
        at
    };
    const hash = rateHash((0,syntax_document/* textAt */.$6)(resolution, 'integrity'));
    return {
        name: id.name,
        version: id.version,
        key,
        origin: 'registry',
        source,
        fetches,
        hash
    };
}
/** Where a project asks the registry for one package and its record points at another, that is an entry for the first. */ function findRedirection(recorded, { root, layout }) {
    const { reference, key } = recorded;
    const name = toRegistryRequest(recorded)?.name;
    if (name === undefined || !reference || isOwnVersion(reference.text, layout)) return undefined;
    const target = toPackageKey(recorded.name, reference.text, layout);
    const common = {
        name,
        version: undefined,
        key,
        origin: 'registry',
        hash: undefined
    };
    const id = parsePackageKey(target, layout);
    if (id) return id.name === name ? undefined : {
        ...common,
        source: undefined,
        fetches: {
            ...id,
            at: reference
        }
    };
    const source = readSource((0,syntax_document/* nodeAt */.oB)(root, 'packages', layout === 9 ? withoutPeers(target, layout) : target, 'resolution'));
    return source && !source.text.startsWith('file:') ? {
        ...common,
        source
    } : undefined;
}
function readEntries(document) {
    const packages = mapSection(document.root, 'packages').map((entry)=>pnpm_readEntry(entry, document.layout));
    const redirected = [
        ...document.projects.values()
    ].flat().map((recorded)=>findRedirection(recorded, document));
    return [
        ...packages,
        ...redirected
    ].filter((entry)=>entry !== undefined);
}
/** A file that is cut off between two lines, or badly merged, is still YAML. pnpm refuses it for what it lacks. */ function findMissingEntry({ root, version, layout, projects }) {
    if (version > pnpm_NEWEST_KNOWN_VERSION) return undefined;
    const installed = (0,syntax_document/* nodeAt */.oB)(root, layout === 9 ? 'snapshots' : 'packages');
    for (const { name, reference, key } of [
        ...projects.values()
    ].flat()){
        const text = reference?.text ?? '';
        if (isOwnVersion(text, layout) && !(0,syntax_document/* nodeAt */.oB)(installed, toPackageKey(name, text, layout))) {
            return {
                at: key,
                message: `the entry that "${name}" refers to is missing`
            };
        }
    }
    const last = (0,syntax_document/* entriesAt */.ws)(root, 'packages').at(-1);
    if (layout !== 9 || !last || !parsePackageKey(last.name, layout)) return undefined;
    const snapshot = (0,syntax_document/* entriesAt */.ws)(installed).findLast(({ name })=>withoutPeers(name, layout) === last.name);
    return snapshot ? undefined : {
        at: last.key,
        message: 'this package has no snapshot, so the file may be cut off'
    };
}
/** If there are two documents, the first locks pnpm itself and its plugins. */ function pnpm_readLockfile(roots, file) {
    const documents = roots.map(readDocument);
    const last = documents.at(-1);
    if (!last) throw new InvalidFile(file.span(0), 'it is empty');
    const { root, projects } = last;
    const entries = documents.flatMap(readEntries);
    const error = documents.map(findMissingEntry).find((found)=>found !== undefined);
    // The cut may lie among the projects, and then each that follows would seem out of sync.
    if (error && (0,syntax_document/* entriesAt */.ws)(root, 'packages').length === 0) return {
        entries,
        error
    };
    const omitsLinks = (0,syntax_document/* textAt */.$6)(root, 'settings', 'excludeLinksFromLockfile') === 'true';
    const omitsOptional = (0,syntax_document/* itemTextsAt */.dB)(root, 'ignoredOptionalDependencies').length > 0;
    const byName = new Map([
        ...projects
    ].map(([folder, all])=>[
            folder,
            new Map(all.map((one)=>[
                    one.name,
                    one
                ]))
        ]));
    return {
        entries,
        error,
        projects,
        catalog: readLockedCatalogs(root),
        // Snapshots keep no requests, but a key with a version shows that one was made to a registry.
        requests: (wanted)=>entries.flatMap(({ name, version })=>version !== undefined && wanted(version) ? {
                    name,
                    specifier: version
                } : []),
        isHooked: (0,syntax_document/* nodeAt */.oB)(root, 'pnpmfileChecksum') !== undefined,
        // pnpm 11 skips an optional dependency that has no entry. Earlier versions stop.
        tolerates: ({ name, section }, folder)=>section === 'optionalDependencies' && !byName.get(folder)?.has(name),
        find ({ name, specifier, section }, folder) {
            const recorded = byName.get(folder)?.get(name);
            if (recorded) {
                return {
                    specifiers: [
                        recorded.specifier
                    ],
                    section: recorded.section,
                    reference: recorded.reference?.text
                };
            }
            const isOmitted = omitsLinks && specifier.startsWith('link:') || omitsOptional && section === 'optionalDependencies';
            return isOmitted ? {} : undefined;
        }
    };
}
/** pnpm parses with js-yaml's defaults, which obey merge keys and refuse a repeated key. */ const loadLockfileReader = async ()=>{
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(803)]).then(__webpack_require__.bind(__webpack_require__, 60803));
    return (file)=>{
        const { roots, problems } = requireValid(parseYaml(file, {
            lockfile: true,
            merge: true
        }));
        const [repeatedKey] = problems;
        if (repeatedKey) throw new InvalidFile(repeatedKey.at, repeatedKey.message);
        return pnpm_readLockfile(roots, file);
    };
};
function readWorkspace(root) {
    return {
        members: (0,syntax_workspaces/* workspacePatterns */.Z)('pnpm-workspace.yaml', root),
        ...readOverrides([
            (0,syntax_document/* nodeAt */.oB)(root, 'overrides')
        ], (0,syntax_document/* nodeAt */.oB)(root, 'packageExtensions')),
        catalog: readCatalogs(root),
        registries: [
            ...toRegistries('default', [
                filledAt(root, 'registry')
            ]),
            ...(0,syntax_document/* entriesAt */.ws)(root, 'registries').flatMap(({ name, value })=>toRegistries(name, [
                    filledAt(value)
                ]))
        ],
        separateLockfiles: (0,syntax_document/* textAt */.$6)(root, 'sharedWorkspaceLockfile') === 'false'
    };
}
const pnpm = {
    manager: 'pnpm',
    language: JAVASCRIPT_PACKAGES,
    lockfiles: [
        {
            fileName: 'pnpm-lock.yaml',
            manifest: 'package.json',
            refresh: 'pnpm install',
            load: loadLockfileReader
        }
    ],
    manifests: [
        PACKAGE_JSON,
        NPMRC,
        {
            fileName: 'pnpm-workspace.yaml',
            load: yamlReader(readWorkspace),
            memberFile: 'package.json'
        }
    ],
    workspaceFile: 'pnpm-workspace.yaml',
    namesHosts: true,
    hookFile: '.pnpmfile.cjs',
    locksPeers: true
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/poetry.js



/** Older files list every package's hashes at the end, and the oldest as bare SHA-256 digests. */ function readHashesAtEnd(root) {
    const readHash = (item)=>(0,syntax_document/* textAt */.$6)(item) ? `sha256:${(0,syntax_document/* textAt */.$6)(item) ?? ''}` : (0,syntax_document/* textAt */.$6)(item, 'hash');
    const lists = [
        ...(0,syntax_document/* entriesAt */.ws)(root, 'metadata', 'hashes'),
        ...(0,syntax_document/* entriesAt */.ws)(root, 'metadata', 'files')
    ];
    return new Map(lists.map(({ name, value })=>[
            pythonName(name),
            rateFileHashes((0,syntax_document/* itemsAt */.Ct)(value).map(readHash))
        ]));
}
/** The sections of `pyproject.toml` that the version of Poetry which wrote the file reads. */ function listLockedSections(root, file) {
    const [, major = 0, minor = 0] = /@generated by Poetry (\d+)\.(\d+)/.exec(file.text.slice(0, 200)) ?? [];
    const sections = [
        'tool.poetry'
    ];
    if (Number((0,syntax_document/* textAt */.$6)(root, 'metadata', 'lock-version')) >= 2.1) sections.push('project');
    if (Number(major) > 2 || Number(major) === 2 && Number(minor) >= 2) sections.push('dependency-groups');
    return sections;
}
function poetry_readLockfile(root, file) {
    const olderHashes = readHashesAtEnd(root);
    const names = [];
    const entries = [];
    for (const node of listSection(root, 'package')){
        const { key, value } = requireField(node, 'name');
        const name = pythonName((0,syntax_document/* textAt */.$6)(value) ?? '');
        names.push(name);
        const type = (0,syntax_document/* textAt */.$6)(node, 'source', 'type');
        if (type === 'directory' || type === 'file') continue;
        const common = {
            name,
            version: (0,syntax_document/* textAt */.$6)(node, 'version'),
            key,
            source: filledAt(node, 'source', 'url')
        };
        const hashes = (0,syntax_document/* itemsAt */.Ct)(node, 'files').map((item)=>(0,syntax_document/* textAt */.$6)(item, 'hash'));
        const hash = hashes.length > 0 ? rateFileHashes(hashes) : olderHashes.get(name) ?? 'missing';
        if (type === 'git' || type === 'url') entries.push({
            ...common,
            origin: 'direct',
            hash: undefined
        });
        else entries.push({
            ...common,
            origin: 'registry',
            hash
        });
    }
    const find = findByName(names);
    const lockedSections = listLockedSections(root, file);
    return {
        entries,
        find: (wanted)=>lockedSections.includes(wanted.section) ? find(wanted) : {}
    };
}
const poetry = {
    manager: 'poetry',
    language: PYTHON_PACKAGES,
    lockfiles: [
        {
            fileName: 'poetry.lock',
            manifest: 'pyproject.toml',
            refresh: 'poetry lock',
            load: tomlReader(poetry_readLockfile)
        }
    ],
    manifests: [
        PYPROJECT
    ]
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/uv.js



function uv_readEntry(node) {
    const { key, value: name } = requireField(node, 'name');
    const [registry, git, url] = [
        'registry',
        'git',
        'url'
    ].map((kind)=>filledAt(node, 'source', kind));
    const source = registry ?? git ?? url;
    // A folder of wheels can stand in for an index.
    if (!source?.text.includes('://') || source.text.startsWith('file:')) return undefined;
    const archives = [
        (0,syntax_document/* nodeAt */.oB)(node, 'sdist'),
        ...(0,syntax_document/* itemsAt */.Ct)(node, 'wheels')
    ].filter((archive)=>archive?.kind === 'map');
    return {
        name: pythonName((0,syntax_document/* textAt */.$6)(name) ?? ''),
        version: (0,syntax_document/* textAt */.$6)(node, 'version'),
        key,
        origin: registry ? 'registry' : 'direct',
        source,
        files: filledInEach(archives, 'url'),
        hash: registry && rateFileHashes(archives.map((archive)=>(0,syntax_document/* textAt */.$6)(archive, 'hash')))
    };
}
/** What a project asked for, including what an override or a marker then kept out. */ function listRequested(node) {
    const lists = [
        (0,syntax_document/* nodeAt */.oB)(node, 'metadata', 'requires-dist'),
        ...(0,syntax_document/* valuesAt */.I0)(node, 'metadata', 'requires-dev')
    ];
    return lists.flatMap((list)=>(0,syntax_document/* itemsAt */.Ct)(list));
}
function uv_readLockfile(root) {
    // The first releases said `distribution`.
    const packages = [
        ...listSection(root, 'package'),
        ...listSection(root, 'distribution')
    ];
    const named = [
        ...packages,
        ...packages.flatMap(listRequested)
    ];
    const find = findByName(named.map((node)=>pythonName((0,syntax_document/* textAt */.$6)(node, 'name') ?? '')));
    return {
        entries: packages.flatMap((node)=>uv_readEntry(node) ?? []),
        find: (wanted)=>wanted.section === 'tool.poetry' ? {} : find(wanted)
    };
}
const uv = {
    manager: 'uv',
    language: PYTHON_PACKAGES,
    lockfiles: [
        {
            fileName: 'uv.lock',
            manifest: 'pyproject.toml',
            refresh: 'uv lock',
            load: tomlReader(uv_readLockfile)
        }
    ],
    manifests: [
        PYPROJECT,
        {
            fileName: 'uv.toml',
            load: tomlReader((root)=>({
                    registries: readUvIndexes(root)
                }))
        }
    ],
    workspaceFile: 'pyproject.toml',
    namesHosts: true
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/yarn.js
/** `yarn.lock` has two formats: the syntax of Yarn 1 ("classic"), and from Yarn 2 ("Berry") YAML. */ 





const BERRY_HEADER = /^(?:\{\s*| {2})?["']?__metadata["']?:/m;
/** Bun can print its own lockfile in the classic format, for other tools to read. */ const BUN_HEADER = /^(?:(?:#.*)?\n){0,5}# bun/;
const WORD = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[^\s",:#][^\s,:]*`;
const VALUE = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[^\s"#]\S*(?!\S)`;
/** Indent, keys, then a value, or a colon alone that opens a block. */ const LINE = new RegExp(String.raw`( *)(?! )(?:((?:${WORD})(?:, *(?:${WORD}))*)(?:(:? +)(${VALUE})|:))?[ \t]*(?:#[^\n]*)?(?:\n|$)`, 'y');
const WORDS = new RegExp(WORD, 'g');
function unquote(word) {
    if (!word.startsWith('"')) return word;
    if (!word.includes('\\')) return word.slice(1, -1);
    try {
        return JSON.parse(word);
    } catch  {
        return word.slice(1, -1);
    }
}
/** The top-level blocks of a classic file. The name of each is its comma-joined keys, quotes included. */ function parseClassicSyntax(source) {
    const { text } = source;
    const blocks = [];
    // The entries of each block that is still open, outermost first.
    const open = [
        blocks
    ];
    const scalar = (start, written, content)=>{
        return {
            kind: 'scalar',
            source,
            start,
            end: start + written.length,
            style: 'double',
            text: content
        };
    };
    for(let at = 0; at < text.length; at = LINE.lastIndex){
        LINE.lastIndex = at;
        const match = LINE.exec(text);
        const [, indent = '', keys, separator = '', value] = match ?? [];
        if (match && keys === undefined) continue;
        const depth = indent.length / 2;
        const siblings = open[depth];
        if (keys === undefined || !siblings) {
            throw new InvalidFile(source.lineSpan(source.position(at).line), match ? 'the indentation is wrong' : 'unexpected text');
        }
        open.length = depth + 1;
        const key = scalar(at + indent.length, keys, depth === 0 ? keys : unquote(keys));
        if (value === undefined) {
            const entries = [];
            open.push(entries);
            siblings.push({
                name: key.text,
                key,
                value: new syntax_document/* PositionedMap */.tf(source, key.start, key.end, entries)
            });
        } else siblings.push({
            name: key.text,
            key,
            value: scalar(key.end + separator.length, value, unquote(value))
        });
    }
    return blocks;
}
/** Both generations accept a repeated key, and use its last block. */ function withoutRepeats(blocks) {
    return [
        ...new Map(blocks.map((block)=>[
                block.name,
                block
            ])).values()
    ];
}
function rateClassicHash(fields) {
    const strength = rateHash((0,syntax_document/* textAt */.$6)(fields, 'integrity'));
    return strength === 'missing' && /#[\da-f]{40}$/.test((0,syntax_document/* textAt */.$6)(fields, 'resolved') ?? '') ? 'weak' : strength;
}
/** A block serves every request in its key, so it is an entry for each package that they name. */ function readClassicEntries({ key, value: fields }, requests) {
    const version = (0,syntax_document/* textAt */.$6)(requireField(fields, 'version', key).value);
    const source = filledAt(fields, 'resolved');
    if (source && /^(?:file|link|workspace):/.test(source.text)) return [];
    const names = new Set();
    let address;
    for (const request of requests){
        const name = toRegistryRequest(request)?.name;
        if (name !== undefined) names.add(name);
        else if (isRemoteRequest(request.specifier)) address = request;
        else if (!source) return [];
    }
    if (address && names.size === 0) return [
        {
            name: address.name,
            version,
            key,
            origin: 'direct',
            source,
            hash: undefined
        }
    ];
    return [
        ...names
    ].map((name)=>({
            name,
            version,
            key,
            origin: 'registry',
            source,
            hash: rateClassicHash(fields)
        }));
}
function readClassic(file) {
    const blocks = withoutRepeats(parseClassicSyntax(file));
    const entries = [];
    const byName = new Map();
    const specifiers = new Map();
    for (const block of blocks){
        const requests = (block.name.match(WORDS) ?? []).map((word)=>splitDescriptor(unquote(word)));
        for (const entry of readClassicEntries(block, requests))entries.push(entry);
        for (const { name, specifier } of requests)(0,collections/* getOrCreate */.Ic)(byName, name, ()=>new Map()).set(specifier, block.value);
    }
    return {
        entries,
        omitsMembers: true,
        printedFrom: BUN_HEADER.test(file.text) ? [
            'bun.lock',
            'bun.lockb'
        ] : [],
        describeMismatch: (major)=>major > 1 ? 'a yarn.lock of Yarn 1' : undefined,
        requests: (wanted)=>listRequests(blocks.map(({ value })=>value), [
                'dependencies',
                'optionalDependencies'
            ], wanted),
        find ({ name, specifier }) {
            const locked = byName.get(name);
            if (!locked) return specifier.startsWith('link:') ? {} : undefined;
            const fields = locked.get(specifier);
            return fields ? {
                specifiers: [
                    specifier
                ],
                reference: (0,syntax_document/* textAt */.$6)(fields, 'resolved')
            } : {
                specifiers: (0,collections/* getOrCreate */.Ic)(specifiers, name, ()=>[
                        ...locked.keys()
                    ])
            };
        }
    };
}
const withoutProtocol = (specifier)=>specifier.startsWith('npm:') ? specifier.slice('npm:'.length) : specifier;
const splitKeys = ({ name })=>name.split(/, */);
/** The package that a key asks a registry for. Here `npm:word` is a dist-tag, not an alias. */ function registryName(key) {
    const { name, specifier } = splitDescriptor(key);
    return toRegistryRequest({
        name,
        specifier: specifier.includes('@') ? specifier : withoutProtocol(specifier)
    })?.name;
}
/** A patch names what it patches, encoded, before the `#`. */ function unpatched(locator) {
    if (!locator.specifier.startsWith('patch:')) return locator;
    const [patched = ''] = locator.specifier.slice('patch:'.length).split('#', 1);
    return splitDescriptor(percentDecoded(patched));
}
function readBerryEntries(block, resolution, locator) {
    const { key, value: fields } = block;
    const version = (0,syntax_document/* textAt */.$6)(fields, 'version');
    const names = [
        ...new Set(splitKeys(block).map(registryName))
    ].filter((name)=>name !== undefined);
    const target = names.length > 0 ? unpatched(locator) : locator;
    if (isRemoteRequest(target.specifier)) {
        const remote = {
            version,
            key,
            source: (0,syntax_document/* withText */.ij)(resolution, target.specifier),
            hash: undefined
        };
        if (names.length === 0) return [
            {
                ...remote,
                name: target.name,
                origin: 'direct'
            }
        ];
        return names.map((name)=>({
                ...remote,
                name,
                origin: 'registry'
            }));
    }
    if (!target.specifier.startsWith('npm:')) return [];
    const [fetched, parameters] = withoutProtocol(target.specifier).split('::', 2);
    const archive = parameters && new URLSearchParams(parameters).get('__archiveUrl');
    const source = archive ? (0,syntax_document/* withText */.ij)(resolution, archive) : undefined;
    const fetches = {
        name: target.name,
        version: fetched,
        at: resolution
    };
    // A package for one platform has no checksum, so that every platform writes the same file.
    const hash = (0,syntax_document/* textAt */.$6)(fields, 'checksum') ? 'strong' : (0,syntax_document/* textAt */.$6)(fields, 'conditions') ? undefined : 'missing';
    return (names.length > 0 ? names : [
        target.name
    ]).map((name)=>{
        return {
            name,
            version,
            key,
            origin: 'registry',
            source,
            fetches,
            hash
        };
    });
}
function readBerry(roots) {
    const packages = [];
    const entries = [];
    const projects = new Map();
    const references = new Map();
    const workspaces = new Map();
    for (const block of withoutRepeats(roots.flatMap((root)=>(0,syntax_document/* entriesAt */.ws)(root)))){
        if (block.name === '__metadata') continue;
        const resolution = requireField(block.value, 'resolution', block.key).value;
        const locator = splitDescriptor((0,syntax_document/* textAt */.$6)(resolution) ?? '');
        if (locator.specifier.startsWith('workspace:')) {
            const folder = (0,core_paths/* resolveFrom */.dx)('', locator.specifier.slice('workspace:'.length)) ?? locator.specifier;
            workspaces.set(folder, block.value);
            projects.set(folder, readDependencies(block.value, [
                'dependencies'
            ]));
            continue;
        }
        if (!locator.specifier.startsWith('npm:')) for (const key of splitKeys(block))references.set(key, locator.specifier);
        for (const entry of readBerryEntries(block, resolution, locator))entries.push(entry);
        packages.push(block.value);
    }
    return {
        entries,
        projects,
        describeMismatch: (major)=>major <= 1 ? 'a yarn.lock of Yarn 2 or later' : undefined,
        requests: (wanted)=>listRequests(packages, [
                'dependencies'
            ], wanted),
        find ({ name, specifier }, folder) {
            const recorded = (0,syntax_document/* textAt */.$6)(workspaces.get(folder), 'dependencies', name);
            if (recorded === undefined) return undefined;
            // From version 8 the protocol is written out, whether or not the manifest has it.
            const isSame = withoutProtocol(recorded) === withoutProtocol(specifier) || specifier === '';
            const shown = recorded.includes('@') ? recorded : withoutProtocol(recorded);
            return {
                specifiers: [
                    isSame ? specifier : shown
                ],
                reference: references.get(`${name}@${recorded}`)
            };
        }
    };
}
const yarn_loadLockfileReader = async ()=>{
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(803)]).then(__webpack_require__.bind(__webpack_require__, 60803));
    return (file)=>{
        // Yarn asks for an empty file to mark a folder as a project of its own. It locks nothing.
        if (!/\S/.test(file.text)) return {
            entries: []
        };
        if (!BERRY_HEADER.test(file.text)) return readClassic(file);
        // Yarn parses with js-yaml's failsafe schema, in which `<<` is a key like any other.
        return readBerry(requireValid(parseYaml(file, {
            lockfile: true,
            merge: false
        })).roots);
    };
};
/** Of `${VARIABLE:-fallback}` only the fallback can be known. */ function readRegistryServer(settings) {
    const server = filledAt(settings, 'npmRegistryServer');
    const fallback = /^\$\{\w+:?-([^}]*)\}$/.exec(server?.text ?? '')?.[1];
    return server && fallback !== undefined ? (0,syntax_document/* withText */.ij)(server, fallback) : server;
}
function readYarnrcYml(root) {
    return {
        catalog: readCatalogs(root),
        registries: [
            ...toRegistries('default', [
                readRegistryServer(root)
            ]),
            ...(0,syntax_document/* entriesAt */.ws)(root, 'npmScopes').flatMap(({ name, value })=>toRegistries(toScope(name), [
                    readRegistryServer(value)
                ]))
        ]
    };
}
const yarn = {
    manager: 'yarn',
    language: JAVASCRIPT_PACKAGES,
    lockfiles: [
        {
            fileName: 'yarn.lock',
            manifest: 'package.json',
            refresh: 'yarn install',
            load: yarn_loadLockfileReader
        }
    ],
    manifests: [
        PACKAGE_JSON,
        NPMRC,
        {
            ...NPMRC,
            fileName: '.yarnrc'
        },
        {
            fileName: '.yarnrc.yml',
            load: yamlReader(readYarnrcYml)
        }
    ],
    workspaceFile: 'package.json',
    namesHosts: true
};

// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/knowledge/path-roles.js
var path_roles = __webpack_require__(6024);
;// CONCATENATED MODULE: ./build/auditors/lockfile/model/projects.js
/** Joins each manifest to its workspace, and to the lockfile that it is installed from. */ 


/** Each tool takes members from one file: beside `pnpm-lock.yaml`, the `workspaces` of `package.json` mean nothing. */ function isWorkspaceInUse({ folder, language, format }, index) {
    const [lockfile, competing] = index.lockfilesIn(folder, language);
    return !lockfile || competing !== undefined || lockfile.ecosystem.workspaceFile === format.fileName;
}
/** `paths` are those of all the manifests that could be members. */ async function findWorkspaceRoots(manifests, paths, index) {
    const roots = new Map();
    const byName = (0,collections/* groupBy */.$z)(paths, core_paths/* baseName */.Fl);
    const workspaces = manifests.filter((manifest)=>manifest.members?.length && isWorkspaceInUse(manifest, index));
    for (const { folder, format, members = [] } of workspaces.toSorted((a, b)=>b.folder.length - a.folder.length)){
        const candidates = byName.get(format.memberFile ?? format.fileName) ?? [];
        for (const path of (await (0,syntax_workspaces/* listedManifests */.U)(folder, members, candidates))){
            (0,collections/* getOrCreate */.Ic)(roots, path, ()=>[]).push(folder);
        }
    }
    return roots;
}
/** The root of the workspace that installs a manifest, or else its own folder. */ function findInstallRoot({ path, folder, language }, roots, index) {
    const listing = roots.get(path) ?? [];
    return listing.find((root)=>index.lockfilesIn(root, language).length > 0) ?? listing[0] ?? folder;
}
/** Yarn lets a member have members, so workspaces can nest. */ function findOutermostRoot(folder, fileName, roots) {
    const above = roots.get((0,core_paths/* folderPrefix */.Z4)(folder) + fileName)?.at(-1);
    return above === undefined ? folder : findOutermostRoot(above, fileName, roots);
}
/** Undefined if the lockfile's format is not compared with manifests. */ function viewLockfile(lockfile, manifest, group, index) {
    const { contents, folder, language, ecosystem } = lockfile;
    // A settings file that cannot be read may hold the override that explains a difference.
    if (!contents || index.manifestsIn(folder, language).some(({ isUnread })=>isUnread)) return 'unknown';
    const { find, tolerates, projects, isHooked = false } = contents;
    if (!find) return lockfile.error && 'unknown';
    const relative = folder === '' ? manifest.folder : manifest.folder.slice(folder.length + 1);
    const shared = group?.lockfiles ?? [];
    const isInShared = (dependency)=>shared.some((other)=>other.contents?.find?.(dependency, ''));
    return {
        lockfile,
        recorded: (shared.includes(lockfile) ? undefined : projects?.get(relative)) ?? [],
        isHooked: isHooked || ecosystem.hookFile !== undefined && index.has(folder, ecosystem.hookFile),
        find: (dependency)=>find(dependency, relative) ?? (isInShared(dependency) ? {} : undefined),
        tolerates: (dependency)=>tolerates?.(dependency, relative) ?? false
    };
}
function buildProjects(manifests, roots, index) {
    const namesByWorkspace = new Map();
    const exemptions = new Map();
    const exemptNames = (file)=>(0,collections/* getOrCreate */.Ic)(exemptions, file, ()=>new Set(file.exempt));
    return manifests.map((manifest)=>{
        const { folder, language, format } = manifest;
        const group = language.findLinkedGroup?.(folder, index);
        const workspace = group?.folder ?? findOutermostRoot(folder, format.fileName, roots);
        // The projects of a workspace share one set, which is complete once all of them have been built.
        const siblings = (0,collections/* getOrCreate */.Ic)(namesByWorkspace, `${language.name}:${workspace}`, ()=>new Set());
        if (manifest.name !== undefined) siblings.add(manifest.name);
        const root = findInstallRoot(manifest, roots, index);
        const settings = [
            ...new Set([
                manifest,
                ...index.manifestsIn(root, language),
                ...group?.settings ?? []
            ])
        ];
        const locks = index.lockfilesIn(settings.some((file)=>file.separateLockfiles) ? folder : root, language).filter((lockfile)=>lockfile.format.manifest === format.fileName).flatMap((lockfile)=>viewLockfile(lockfile, manifest, group, index) ?? []);
        const omitsSiblings = group !== undefined || locks.some((lock)=>lock !== 'unknown' && lock.lockfile.contents?.omitsMembers);
        return {
            manifest,
            dependencies: language.resolveDependencies?.(manifest, settings) ?? manifest.dependencies ?? [],
            siblings,
            locks,
            isExempt: (name)=>omitsSiblings && siblings.has(name) || settings.some((file)=>exemptNames(file).has(name))
        };
    });
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/build.js
/** Finds and reads a repository's lockfiles and manifests, and builds the model from them. */ 








// Each of these can be a finding. The first two are about twice what a real lockfile of 16 MiB holds.
const MAX_PACKAGES = 100_000;
const MAX_RECORDS = 250_000;
const MAX_DECLARATIONS = 20_000;
const MAX_RANGE_LENGTH = 1000;
const CONFLICT_MARKER = '<<<<<<< ';
const SCAFFOLDING = /\{\{|<%/;
/** Matches the end of a path, from the start of a name. */ function compileFileName(fileName) {
    return new RegExp(`(?<=^|/)${fileName.replaceAll('.', '\\.').replaceAll('*', '[^/]*')}$`);
}
/** Looks up a path among formats. Every file of a repository is looked up, so most must cost only one map lookup. */ function createLookup(formats) {
    const compiled = formats.map((known)=>({
            known,
            pattern: compileFileName(known.format.fileName)
        }));
    const byName = (0,collections/* groupBy */.$z)(compiled, ({ known })=>(0,core_paths/* baseName */.Fl)(known.format.fileName));
    const withWildcard = compiled.filter(({ known })=>known.format.fileName.includes('*'));
    return (path)=>{
        const match = (byName.get((0,core_paths/* baseName */.Fl)(path)) ?? withWildcard).find(({ pattern })=>pattern.test(path));
        return match && {
            ...match.known,
            path,
            folder: (0,core_paths/* parentFolder */.he)(path.slice(0, path.search(match.pattern)))
        };
    };
}
function createFormatTable(ecosystems) {
    const lockfiles = ecosystems.flatMap((ecosystem)=>ecosystem.lockfiles.map((format)=>({
                ecosystem,
                language: ecosystem.language,
                format
            })));
    const manifests = ecosystems.flatMap(({ language, manifests })=>manifests.map((format)=>({
                language,
                format
            })));
    return {
        findLockfile: createLookup(lockfiles),
        findManifest: createLookup(manifests),
        lockedManifests: new Set(lockfiles.map(({ format })=>format.manifest))
    };
}
/**
 * The role that its folder gives a dependency file. One that lies directly in `e2e` or `vendor` installs that folder's
 * packages, so it is the project's own.
 */ function roleByFolder(path) {
    const folder = (0,core_paths/* parentFolder */.he)(path);
    const { kind } = (0,path_roles/* pathRole */.m9)((0,core_paths/* folderPrefix */.Z4)(folder));
    if (kind !== 'test' && kind !== 'copied') return kind === 'fixture' ? kind : 'own';
    return (0,path_roles/* pathRole */.m9)((0,core_paths/* folderPrefix */.Z4)((0,core_paths/* baseName */.Fl)(folder))).kind === kind ? 'own' : kind;
}
const isCopied = ({ path })=>roleByFolder(path) === 'copied';
const countAll = (lists)=>lists.reduce((sum, list)=>sum + (list?.length ?? 0), 0);
/** Runs a reader, and returns the `InvalidFile` that it throws. */ function tryReading(file, read) {
    (0,syntax_document/* checkBulk */.Nf)(file);
    try {
        return read(file);
    } catch (error) {
        if (error instanceof InvalidFile) return error;
        // A pattern that repeats a group some millions of times runs out of stack, as a recursive parser does.
        throw error instanceof RangeError ? new errors/* LimitError */.oC('It has a value too long or too deeply nested to read.') : error;
    }
}
const toFileError = ({ at, message })=>({
        kind: 'invalid',
        at,
        message
    });
function findConflictMarker(file) {
    const { text } = file;
    const start = text.startsWith(CONFLICT_MARKER) ? 0 : text.indexOf(`\n${CONFLICT_MARKER}`) + 1;
    if (!text.startsWith(CONFLICT_MARKER, start)) return undefined;
    return {
        kind: 'merge-conflict',
        at: file.lineSpan(file.position(start).line),
        message: 'a merge is unfinished'
    };
}
function parseLockfile(file, read) {
    const conflict = findConflictMarker(file);
    if (conflict) return {
        error: conflict
    };
    const contents = tryReading(file, read);
    if (contents instanceof InvalidFile) return {
        error: toFileError(contents)
    };
    const { entries, sources, projects, error } = contents;
    (0,errors/* checkCount */.wE)(entries.length, MAX_PACKAGES, 'package');
    const records = countAll([
        sources,
        ...entries.map(({ files })=>files),
        ...projects?.values() ?? []
    ]);
    (0,errors/* checkCount */.wE)(records, MAX_RECORDS, 'download or direct dependency', 'downloads and direct dependencies');
    return {
        contents,
        error: error && toFileError(error)
    };
}
function parseManifest(file, read) {
    const contents = tryReading(file, read);
    if (contents instanceof InvalidFile) {
        return SCAFFOLDING.test(file.text) ? {
            isUnread: true
        } : {
            isUnread: true,
            error: toFileError(contents)
        };
    }
    const { dependencies, overrides, catalog, registries } = contents;
    const count = countAll([
        dependencies,
        overrides,
        catalog,
        registries
    ]);
    (0,errors/* checkCount */.wE)(count, MAX_DECLARATIONS, 'dependency or registry', 'dependencies and registries');
    if (dependencies?.some(({ specifier })=>specifier.length > MAX_RANGE_LENGTH && !specifier.includes('://'))) {
        throw new errors/* LimitError */.oC(`One of its version ranges is longer than ${MAX_RANGE_LENGTH} characters.`);
    }
    return contents;
}
async function readLockfiles(found, repository) {
    const lockfiles = [];
    for (const lockfile of found){
        const read = await lockfile.format.load?.();
        const parsed = read && await repository.derive(lockfile.path, 'lockfile', (file)=>parseLockfile(file, read));
        lockfiles.push({
            ...lockfile,
            ...parsed
        });
    }
    return lockfiles;
}
async function readManifests(found, repository) {
    const manifests = [];
    for (const manifest of found){
        const read = await manifest.format.load();
        const parsed = await repository.derive(manifest.path, 'manifest', (file)=>parseManifest(file, read));
        manifests.push({
            ...manifest,
            ...parsed ?? {
                isUnread: true
            }
        });
    }
    return manifests;
}
function indexFiles(lockfiles, manifests, repository) {
    const lockfilesByFolder = (0,collections/* groupBy */.$z)(lockfiles, ({ folder })=>folder);
    const manifestsByFolder = (0,collections/* groupBy */.$z)(manifests, ({ folder })=>folder);
    // Every module of a Go workspace asks for the same list.
    const within = new Map();
    const has = (folder, fileName)=>repository.has((0,core_paths/* folderPrefix */.Z4)(folder) + fileName);
    function lockfilesIn(folder, language) {
        const all = (lockfilesByFolder.get(folder) ?? []).filter((lockfile)=>lockfile.language === language);
        const isRedundant = ({ format, contents })=>all.some((other)=>other.format.fileName === format.textForm?.fileName) || contents?.printedFrom?.some((name)=>has(folder, name));
        return all.filter((lockfile)=>!isRedundant(lockfile));
    }
    return {
        has,
        lockfilesIn,
        lockfilesWithin: (folder, language)=>(0,collections/* getOrCreate */.Ic)(within, `${language.name}:${folder}`, ()=>lockfiles.filter((lockfile)=>lockfile.language === language && (0,core_paths/* isWithin */.UO)(folder, lockfile.path))),
        competingLockfilesIn (folder, language) {
            const competing = lockfilesIn(folder, language).filter(({ format })=>!format.isSupplement);
            return competing.length > 1 ? competing : [];
        },
        manifestsIn: (folder, language)=>(manifestsByFolder.get(folder) ?? []).filter((manifest)=>manifest.language === language)
    };
}
function listInstallations(lockfiles, projects, index) {
    const installedFrom = new Map();
    for (const project of projects){
        for (const lock of project.locks){
            if (lock !== 'unknown') (0,collections/* getOrCreate */.Ic)(installedFrom, lock.lockfile, ()=>[]).push(project);
        }
    }
    return lockfiles.map((lockfile)=>lockfile.language.classifyEntries?.(lockfile, installedFrom.get(lockfile) ?? [], index) ?? {
            lockfile,
            registryEntries: lockfile.contents?.entries.filter(({ origin })=>origin === 'registry') ?? []
        });
}
function* listSkipped(manifests, lockfiles, index) {
    for (const { format, error } of manifests){
        // A broken `package.json` is reported by `lockfile/invalid-package`.
        if (!error || format === PACKAGE_JSON) continue;
        const message = `Its dependencies and registries were not checked, as it does not parse: ${error.message}.`;
        yield {
            at: error.at,
            message
        };
    }
    for (const lockfile of lockfiles){
        const { path, folder, language, format } = lockfile;
        if (!format.textForm || !index.lockfilesIn(folder, language).includes(lockfile)) continue;
        const message = `It is binary, so its packages were not checked. \`${format.textForm.command}\` writes one that can be.`;
        yield {
            at: (0,core_location/* startOfFile */.Si)(path),
            message
        };
    }
}
async function buildLockfileModel(formats, facts, repository) {
    const lockfilePaths = repository.files.flatMap(({ path })=>formats.findLockfile(path) ?? []);
    const lockfiles = await readLockfiles(lockfilePaths.filter((found)=>!isCopied(found)), repository);
    const locked = new Set(lockfiles.map(({ language })=>language));
    // With no lockfile to compare it with, most manifests can give only `lockfile/insecure-http`, so no parser loads.
    const manifestPaths = [
        ...facts
    ].flatMap(([path, { mentionsPlainHttp }])=>{
        const found = formats.findManifest(path);
        return found && (found.language.alwaysReadsManifests || locked.has(found.language) || mentionsPlainHttp) ? found : [];
    });
    const notCopied = await readManifests(manifestPaths.filter((found)=>!isCopied(found)), repository);
    const index = indexFiles(lockfiles, notCopied, repository);
    const roots = await findWorkspaceRoots(notCopied, manifestPaths.map(({ path })=>path), index);
    // A workspace installs its members wherever they lie, so a member is read, and has its workspace's role.
    const copiedMembers = manifestPaths.filter((found)=>roots.has(found.path) && isCopied(found));
    const manifests = [
        ...notCopied,
        ...await readManifests(copiedMembers, repository)
    ];
    const roles = new Map();
    const findRole = (path)=>(0,collections/* getOrCreate */.Ic)(roles, path, ()=>{
            const root = roots.get(path)?.at(-1);
            return roleByFolder(root === undefined ? path : (0,core_paths/* folderPrefix */.Z4)(root) + (0,core_paths/* baseName */.Fl)(path));
        });
    const projects = buildProjects(manifests.filter(({ format, isUnread })=>formats.lockedManifests.has(format.fileName) && !isUnread), roots, index);
    const installations = listInstallations(lockfiles, projects, index);
    const isOwn = ({ path })=>findRole(path) === 'own';
    const skipped = [
        ...listSkipped(manifests.filter(isOwn), lockfiles.filter(isOwn), index)
    ];
    return {
        lockfiles,
        manifests,
        index,
        projects,
        installations,
        findRole,
        skipped,
        base: repository.base
    };
}

// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/core/rule.js
var rule = __webpack_require__(96406);
;// CONCATENATED MODULE: ./build/auditors/lockfile/define-rule.js
/** What the rules share: their definer, the quoting of names, and the files of their documented examples. */ 

const define_rule_define = (0,rule/* ruleDefiner */.mD)();
function lowerForTestData(hit, usual, { findRole }) {
    const role = findRole('source' in hit.at ? hit.at.source.path : hit.at.file);
    if (role === 'own') return hit;
    return {
        ...hit,
        severity: role === 'test' && (hit.severity ?? usual) === 'error' ? 'warn' : 'info'
    };
}
/** A finding is one level milder below a test folder, and a note among fixtures. */ function defineLockfileRule(rule) {
    return define_rule_define({
        ...rule,
        *check (model, context) {
            for (const hit of rule.check(model, context))yield lowerForTestData(hit, rule.severity, model);
        }
    });
}
/** No other rule reads a file that does not parse, so any edit to it must count as a new finding. */ const identifyUnreadFile = ({ at })=>({
        identity: [],
        exposure: [
            at.source.text
        ]
    });
/** A name or a request from the repository. It may be a URL, whose user info and query can hold a credential. */ function quoteRequest(text) {
    const slashes = text.indexOf('//');
    const at = text.lastIndexOf('@');
    const withoutUser = slashes >= 0 && at > slashes ? text.slice(0, slashes + 2) + text.slice(at + 1) : text;
    // The last `@` may lie in the query, and what follows it is then part of that.
    const isInQuery = slashes >= 0 && at > slashes && /^[^/?]*\/[^?]*\?/.test(text.slice(slashes + 2, at));
    const [safe = ''] = withoutUser.split('?', 1);
    return `"${isInQuery ? '…' : (0,wording/* quotable */.E7)(safe)}"`;
}
const exampleJson = (value)=>`${JSON.stringify(value, undefined, 2)}\n`;
function exampleTarball(name, version, origin = 'https://registry.example.com') {
    return `${origin}/${name}/-/${name}-${version}.tgz`;
}
/** A `package-lock.json` that holds each package at 2.1.3, with the given fields changed. */ function examplePackageLock(packages, root) {
    const entries = Object.entries(packages).map(([name, fields])=>[
            `node_modules/${name}`,
            {
                version: '2.1.3',
                resolved: exampleTarball(name, '2.1.3'),
                integrity: 'sha512-…',
                ...fields
            }
        ]);
    return exampleJson({
        lockfileVersion: 3,
        packages: {
            '': root,
            ...Object.fromEntries(entries)
        }
    });
}
const EMPTY_PNPM_LOCK = "lockfileVersion: '9.0'\n";

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/conflict.js




const conflict = defineLockfileRule({
    id: 'lockfile/conflict',
    severity: 'warn',
    summary: 'Competing lockfiles',
    why: 'One folder holds two lockfiles for the same packages. Each tool installs from its own file, so developers, CI and production can run different code, and an update to one file leaves the other behind.',
    remedy: "Keep the lockfile of the project's package manager, delete the others, and add their names to `.gitignore`.",
    details: 'Covers JavaScript (`package-lock.json`, `npm-shrinkwrap.json`, `yarn.lock`, `pnpm-lock.yaml`, `bun.lock`, ' + "`bun.lockb`) and Python (`poetry.lock`, `uv.lock`, `Pipfile.lock`). Bun's two files, and a `yarn.lock` that Bun " + 'printed beside them, count as one. Every other rule still reads each of them. A manifest is out of sync only if it differs from all of them, or from the one that `packageManager` names.',
    examples: {
        bad: {
            'package-lock.json': examplePackageLock({}),
            'pnpm-lock.yaml': EMPTY_PNPM_LOCK
        },
        good: {
            'pnpm-lock.yaml': EMPTY_PNPM_LOCK
        }
    },
    *check ({ lockfiles, index }) {
        for (const lockfile of lockfiles){
            const competing = index.competingLockfilesIn(lockfile.folder, lockfile.language);
            if (competing[0] !== lockfile) continue;
            const names = competing.map(({ path })=>(0,core_paths/* baseName */.Fl)(path));
            yield {
                at: (0,core_location/* startOfFile */.Si)(lockfile.path),
                message: `${(0,wording/* joinWords */.yZ)(names, 'and')} each lock this folder's ${lockfile.language.name} dependencies.`,
                related: competing.slice(1).map(({ path })=>({
                        at: (0,core_location/* startOfFile */.Si)(path),
                        label: 'a competing lockfile'
                    })),
                identity: names
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/insecure-http.js




/** `name` is the package that the address serves, or undefined for a registry. */ function checkAddress(url, name, hasHash = false) {
    const host = unencryptedHost(url.text);
    if (host === undefined) return undefined;
    const isHashed = hasHash && !isGitUrl(url.text);
    return {
        at: url,
        severity: isHashed ? 'warn' : 'error',
        message: `${name === undefined ? 'Packages are' : `${quoteRequest(name)} is`} downloaded from ${host} without encryption.${isHashed ? ' Its hash keeps it from being replaced.' : ''}`,
        identity: [
            host,
            name ?? ''
        ],
        group: {
            key: [
                url.source.path,
                host
            ],
            message: (count)=>`${(0,wording/* plural */.LS)(count, 'download address', 'download addresses')} on ${host} use no encryption.`
        }
    };
}
/** The names of the packages that a lockfile downloads without encryption. */ function listUnencrypted(lockfile) {
    const isPlain = ({ source, files = [] })=>[
            source,
            ...files
        ].some((url)=>url && unencryptedHost(url.text) !== undefined);
    return new Set(lockfile?.contents?.entries.filter(isPlain).map(({ name })=>name));
}
function checkLockfile({ path, contents }, base) {
    const hits = (contents?.sources ?? []).map((url)=>checkAddress(url));
    // A change can bring its own hash, so an address that it adds is an error all the same.
    const alreadyUnencrypted = base && listUnencrypted(base.lockfiles.find((old)=>old.path === path));
    for (const { name, source, files, hash } of contents?.entries ?? []){
        const hasHash = hash !== undefined && hash !== 'missing' && (alreadyUnencrypted?.has(name) ?? true);
        if (source) hits.push(checkAddress(source, name, hasHash));
        for (const url of files ?? [])hits.push(checkAddress(url, name, hasHash));
    }
    return hits;
}
function checkManifest({ registries = [], dependencies = [], overrides = [], catalog = [] }) {
    const requests = [
        ...dependencies,
        ...overrides,
        ...catalog
    ];
    return [
        ...registries.map(({ url })=>checkAddress(url)),
        ...requests.map(({ name, specifier, value })=>checkAddress((0,syntax_document/* withText */.ij)(value, specifier), name))
    ];
}
const insecureHttp = defineLockfileRule({
    id: 'lockfile/insecure-http',
    severity: 'error',
    summary: 'Unencrypted dependency download',
    why: 'Anyone on the network path can read registry credentials, and can replace any download that no hash protects, including the next update.',
    remedy: 'Use `https://` (or `git+https://`, or SSH) in the manifest or registry setting, then regenerate the lockfile.',
    details: 'Looks for `http://`, `git+http://` and `git://` in the download fields of every lockfile format, in ' + '`package.json` dependencies and overrides, and in registry settings. Reported once for each host in a file. ' + 'It is a warning when the entry has a hash, unless the change being audited is what adds the address. ' + 'Funding, homepage and deprecation text, comments, loopback addresses and a container’s host, such as `host.docker.internal`, are not reported.',
    tags: [
        'CWE-319',
        'CWE-494'
    ],
    examples: {
        bad: {
            'package-lock.json': examplePackageLock({
                ms: {
                    resolved: exampleTarball('ms', '2.1.3', 'http://registry.example.com')
                }
            })
        },
        good: {
            'package-lock.json': examplePackageLock({
                ms: {}
            })
        }
    },
    check: ({ lockfiles, manifests, base })=>[
            ...lockfiles.flatMap((lockfile)=>checkLockfile(lockfile, base)),
            ...manifests.flatMap(checkManifest)
        ].filter((hit)=>hit !== undefined)
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/invalid-lockfile.js


const invalidLockfile = defineLockfileRule({
    id: 'lockfile/invalid-lockfile',
    severity: 'error',
    summary: 'Invalid lockfile',
    why: 'The package manager either stops or ignores the file and installs other versions. Nothing in it can be audited.',
    remedy: 'Restore the file from version control, then let the package manager update it.',
    details: 'Also fires on a file that parses but that its package manager refuses: a repeated key or a missing entry in ' + '`pnpm-lock.yaml`, or an entry with no version or resolution. A byte-order mark, CRLF, other formatting, unknown ' + 'fields and a newer format version are accepted.',
    examples: {
        bad: {
            'package-lock.json': '{\n  "lockfileVersion": 3,\n  "packages": {\n'
        },
        good: {
            'package-lock.json': examplePackageLock({})
        }
    },
    *check ({ lockfiles }) {
        for (const { path, format, error, contents } of lockfiles){
            if (error?.kind !== 'invalid') continue;
            yield {
                at: error.at,
                message: `${(0,core_paths/* baseName */.Fl)(path)} is not a valid lockfile: ${error.message}.`,
                suggestion: `Restore the file from version control, then run \`${format.refresh}\`.`,
                ...contents ? {
                    identity: []
                } : identifyUnreadFile(error)
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/invalid-package.js


const invalidPackage = defineLockfileRule({
    id: 'lockfile/invalid-package',
    severity: 'error',
    summary: 'Invalid package.json',
    why: 'If `package.json` is not a JSON object, npm cannot install the package, and Node.js cannot load the code beside it.',
    remedy: 'Correct the syntax. JSON allows no comments and no comma before a closing bracket.',
    details: 'A file that holds `{{` or `<%` is taken for a scaffolding template, and is not reported.',
    examples: {
        bad: {
            'package.json': '{\n  "name": "shop",\n}\n'
        },
        good: {
            'package.json': exampleJson({
                name: 'shop'
            })
        }
    },
    *check ({ manifests }) {
        for (const { format, error } of manifests){
            if (format !== PACKAGE_JSON || !error) continue;
            yield {
                at: error.at,
                message: `package.json is not valid: ${error.message}.`,
                ...identifyUnreadFile(error)
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/manager-mismatch.js




/** How to describe a lockfile that the named tool would not install from; undefined if it would. */ function describeMismatch({ path, ecosystem, contents }, tool, major) {
    return ecosystem.manager === tool ? contents?.describeMismatch?.(major) : (0,core_paths/* baseName */.Fl)(path);
}
const managerMismatch = defineLockfileRule({
    id: 'lockfile/manager-mismatch',
    severity: 'warn',
    summary: 'Package manager mismatch',
    why: 'The `packageManager` field names a tool that did not write the lockfile. Corepack and setup actions run the named tool, which ignores or rewrites the lockfile, so the locked versions are not the ones installed.',
    remedy: 'Correct `packageManager`, or import the lockfile into the named tool and delete the old one.',
    details: 'Yarn 1 and later Yarn versions count as different tools. A folder with no lockfile is not reported.',
    examples: {
        bad: {
            'package.json': exampleJson({
                packageManager: 'pnpm@10.4.1'
            }),
            'package-lock.json': examplePackageLock({})
        },
        good: {
            'package.json': exampleJson({
                packageManager: 'pnpm@10.4.1'
            }),
            'pnpm-lock.yaml': EMPTY_PNPM_LOCK
        }
    },
    *check ({ manifests, index }) {
        for (const { folder, packageManager } of manifests){
            const [named, tool, major] = /^\^?(npm|pnpm|yarn|bun)(?:@\^?(\d+)(?:\.\d+){0,2}|(?=@|$))/.exec(packageManager?.text ?? '') ?? [];
            if (!packageManager || named === undefined || tool === undefined) continue;
            const mismatches = index.lockfilesIn(folder, JAVASCRIPT_PACKAGES).map((lockfile)=>describeMismatch(lockfile, tool, Number(major)));
            if (mismatches.length === 0 || !mismatches.every((description)=>description !== undefined)) continue;
            yield {
                at: packageManager,
                message: `packageManager names ${named}, but this folder holds only ${(0,wording/* joinWords */.yZ)(mismatches, 'and')}.`,
                identity: [
                    tool
                ]
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/merge-conflict.js


const mergeConflict = defineLockfileRule({
    id: 'lockfile/merge-conflict',
    severity: 'error',
    summary: 'Merge conflict in a lockfile',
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
                '>>>>>>> old\n'
            ].join('\n')
        },
        good: {
            'pnpm-lock.yaml': EMPTY_PNPM_LOCK
        }
    },
    *check ({ lockfiles }) {
        for (const { path, error } of lockfiles){
            if (error?.kind !== 'merge-conflict') continue;
            yield {
                at: error.at,
                message: `${(0,core_paths/* baseName */.Fl)(path)} holds an unresolved merge conflict.`,
                ...identifyUnreadFile(error)
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/missing-integrity.js


/** The names whose every entry had a hash in the base, in any lockfile of the same folder and language. */ function listHashedInBase({ folder, language }, base) {
    const entries = (base?.installations ?? []).filter(({ lockfile })=>lockfile.folder === folder && lockfile.language === language).flatMap(({ registryEntries })=>registryEntries);
    const names = new Set(entries.filter(({ hash })=>hash !== undefined).map(({ name })=>name));
    for (const { name, hash } of entries)if (hash === 'missing') names.delete(name);
    return names;
}
const missingIntegrity = defineLockfileRule({
    id: 'lockfile/missing-integrity',
    severity: 'warn',
    summary: 'Missing integrity hash',
    why: 'Without a hash, the install accepts whatever the registry, a mirror or a cache serves under that version.',
    remedy: 'Delete the entries, and the installed copies that they were rebuilt from, then let the package manager resolve them again.',
    details: 'Reported once for each lockfile, with the count. Against a base, **a hash that the change removes is an ' + "error**. Workspace, linked, local, git and bundled packages need none, nor do Yarn's platform packages. " + 'Composer and Bundler files are not checked, since their hashes are optional.',
    tags: [
        'CWE-353',
        'CWE-494'
    ],
    examples: {
        bad: {
            'package-lock.json': examplePackageLock({
                ms: {
                    integrity: undefined
                }
            })
        },
        good: {
            'package-lock.json': examplePackageLock({
                ms: {}
            })
        }
    },
    *check ({ installations, base }) {
        for (const { lockfile, registryEntries, isLockedToGit } of installations){
            const unhashed = registryEntries.filter(({ hash })=>hash === 'missing').filter((entry)=>!isLockedToGit?.(entry));
            if (unhashed.length === 0) continue;
            const hashed = listHashedInBase(lockfile, base);
            for (const { name, key } of unhashed){
                const wasRemoved = hashed.has(name);
                const message = wasRemoved ? `This change removes the hash of ${quoteRequest(name)}.` : `${quoteRequest(name)} has no hash.`;
                yield {
                    at: key,
                    severity: wasRemoved ? 'error' : 'warn',
                    message,
                    identity: [
                        name
                    ],
                    group: {
                        key: [
                            lockfile.path
                        ],
                        message: (count)=>`${message} In all, ${(0,wording/* plural */.LS)(count, 'package')} have none.`
                    }
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/mutable-git.js


const COMMIT = /[#/=:][\da-f]{40}/i;
/** Bun keeps only the first digits of a commit on GitHub. */ const SHORT_COMMIT = /#[\da-f]{7,39}$/i;
const mutableGit = defineLockfileRule({
    id: 'lockfile/mutable-git',
    severity: 'warn',
    summary: 'Unpinned git dependency',
    why: 'Whoever can push to that branch, or move that tag, changes what your next install runs.',
    remedy: 'End the request with `#` and the full commit hash, or commit a lockfile, which records it.',
    details: 'Covers `package.json`. A branch or tag is accepted when the lockfile that governs the manifest records its commit.',
    tags: [
        'CWE-829'
    ],
    examples: {
        bad: {
            'package.json': exampleJson({
                dependencies: {
                    charts: 'github:acme/charts#main'
                }
            })
        },
        good: {
            'package.json': exampleJson({
                dependencies: {
                    charts: 'github:acme/charts#0123456789abcdef0123456789abcdef01234567'
                }
            })
        }
    },
    *check ({ projects }) {
        for (const [dependency, { locks, isExempt }] of listInstalledDependencies(projects)){
            const { name, specifier, value } = dependency;
            if (!isGitRequest(specifier) || COMMIT.test(specifier)) continue;
            const mayPin = (lock)=>{
                if (lock === 'unknown' || isExempt(name)) return true;
                const reference = lock.find(dependency)?.reference ?? '';
                return COMMIT.test(reference) || SHORT_COMMIT.test(reference);
            };
            if (locks.some(mayPin)) continue;
            yield {
                at: value,
                message: `${quoteRequest(name)} follows a git branch or tag, and no lockfile records its commit.`,
                identity: [
                    name
                ]
            };
        }
    }
});

// EXTERNAL MODULE: ./node_modules/semver/functions/satisfies.js
var satisfies = __webpack_require__(68011);
// EXTERNAL MODULE: ./node_modules/semver/ranges/valid.js
var valid = __webpack_require__(64737);
;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/out-of-sync.js








const LOOSE = {
    loose: true
};
const MAX_SPECIFIERS_SHOWN = 3;
function isOutsideRange(version, dependency) {
    const range = toRegistryRequest(dependency)?.selector.trim();
    // npm lets these two take a prerelease, which semver would not.
    if (range === undefined || range === '' || range === '*' || !isRange(range)) return false;
    // Nearly every request is the locked version, alone or as the floor of its range.
    if (range.replace(/^[\^~]/, '') === version) return false;
    return !satisfies(version, range, LOOSE) && valid(range, LOOSE) !== null;
}
/** Each tool respells a path or an address, so only the other requests are recorded word for word. */ function isRecordedAsWritten(dependency) {
    return toRegistryRequest(dependency) !== undefined || /^(?:workspace|catalog):[^/]*$/.test(dependency.specifier);
}
/** How the lockfile disagrees with a dependency, as the end of a sentence. */ function describeDifference(dependency, sections, lock) {
    const locked = lock.find(dependency);
    if (!locked) return 'has no entry for it';
    if (lock.isHooked) return undefined;
    const { version, specifiers, section } = locked;
    if (version !== undefined && isOutsideRange(version, dependency)) return `locks version ${quoteRequest(version)}`;
    if (specifiers && !specifiers.includes(dependency.specifier) && isRecordedAsWritten(dependency)) {
        return `records ${(0,wording/* joinWords */.yZ)(specifiers.slice(0, MAX_SPECIFIERS_SHOWN).map(quoteRequest), 'and')}`;
    }
    const hasMoved = section !== undefined && !sections.includes(section) && !sections.includes('peerDependencies');
    return hasMoved ? `records it under ${section}` : undefined;
}
function toHit({ name, specifier, key }, { path, format }, problem) {
    return {
        at: key,
        message: `${quoteRequest(name)} is required${specifier === '' ? '' : ` as ${quoteRequest(specifier)}`}, but ${path} ${problem}.`,
        suggestion: `Run \`${format.refresh}\` and commit the lockfile.`,
        related: [
            {
                at: (0,core_location/* startOfFile */.Si)(path),
                label: 'the lockfile that governs it'
            }
        ],
        identity: [
            name
        ]
    };
}
function* checkProject({ dependencies, isExempt }, lock) {
    const countsPeers = lock.lockfile.ecosystem.locksPeers === true;
    for (const [name, requests] of (0,collections/* groupBy */.$z)(dependencies, (dependency)=>dependency.name)){
        const dependency = requests.find(({ section })=>section !== 'peerDependencies');
        if (!dependency || isExempt(name)) continue;
        const sections = requests.map(({ section })=>section);
        const problem = describeDifference(dependency, sections, lock);
        if (problem === undefined) continue;
        // A name may stand in several sections, and tools differ on which one wins, so any may agree.
        const others = requests.filter(({ section })=>countsPeers || section !== 'peerDependencies');
        if (others.some((other)=>!describeDifference(other, sections, lock))) continue;
        const severity = lock.isHooked || lock.tolerates(dependency) ? 'warn' : 'error';
        yield {
            ...toHit(dependency, lock.lockfile, problem),
            severity
        };
    }
}
/** Of competing lockfiles one is probably a leftover, so a difference counts only if it is in all that may be in use. */ function checkLocks(project, index) {
    const locks = project.locks.filter((lock)=>lock !== 'unknown');
    if (locks.length < project.locks.length) return [];
    const isNamed = ({ lockfile: { folder, language, ecosystem } })=>index.manifestsIn(folder, language).some(({ packageManager })=>packageManager?.text.startsWith(`${ecosystem.manager}@`));
    const inUse = locks.some(isNamed) ? locks.filter(isNamed) : locks;
    const [first] = inUse;
    const competing = first ? index.competingLockfilesIn(first.lockfile.folder, first.lockfile.language) : [];
    // A competing lockfile that records nothing to compare, or locks another manifest, may be the one in use.
    if (!inUse.some(isNamed) && competing.length > inUse.length) return [];
    const differences = inUse.flatMap((lock)=>[
            ...checkProject(project, lock)
        ]);
    return [
        ...(0,collections/* groupBy */.$z)(differences, ({ identity })=>identity[0]).values()
    ].filter((hits)=>hits.length === inUse.length).map((hits)=>hits.find(({ severity })=>severity === 'warn') ?? hits[0]);
}
/** A lockfile records only the catalog entries that some project uses. */ function* checkCatalog(lockfile, index) {
    const { folder, language, ecosystem, contents } = lockfile;
    if (!contents?.catalog?.length) return;
    const toId = ({ section, name })=>`${section} ${name}`;
    const recorded = new Map(contents.catalog.map((entry)=>[
            toId(entry),
            entry.specifier
        ]));
    const workspace = index.manifestsIn(folder, language).find(({ format })=>format.fileName === ecosystem.workspaceFile);
    for (const entry of workspace?.catalog ?? []){
        const specifier = recorded.get(toId(entry)) ?? entry.specifier;
        if (specifier !== entry.specifier) yield toHit(entry, lockfile, `records ${quoteRequest(specifier)}`);
    }
}
const outOfSync = defineLockfileRule({
    id: 'lockfile/out-of-sync',
    severity: 'error',
    summary: 'Lockfile out of sync',
    why: 'The lockfile lacks or contradicts a dependency in the manifest. A frozen install, such as `npm ci`, fails. Any other install picks a version that nobody reviewed, and may pick another tomorrow.',
    remedy: 'Run the package manager to update the lockfile, and commit it with the manifest.',
    details: 'More than three in one manifest are one finding. Follows each tool: npm and Bun need a locked version within the range, while pnpm and Yarn need the request ' + "word for word, in pnpm's catalogs too. " + 'Cargo, Python and Composer are compared by name, and Go by module and version. Peers and ' + 'overridden names are not compared. Where a pnpmfile can rewrite manifests, only a missing entry is reported, ' + 'as a warning. It is a warning too where a frozen install passes all the same: an optional dependency that pnpm ' + "lacks, or a wrong version in an npm workspace member whose requests match the lockfile's record of them.",
    examples: {
        bad: {
            'package.json': exampleJson({
                dependencies: {
                    ms: '^3.0.0'
                }
            }),
            'package-lock.json': examplePackageLock({
                ms: {}
            })
        },
        good: {
            'package.json': exampleJson({
                dependencies: {
                    ms: '^2.1.0'
                }
            }),
            'package-lock.json': examplePackageLock({
                ms: {}
            })
        }
    },
    *check ({ projects, lockfiles, index }) {
        for (const project of projects)yield* (0,rule/* groupWhenMany */.v_)(checkLocks(project, index), ()=>`out of sync ${project.manifest.path}`, 'also out of sync');
        for (const lockfile of lockfiles)yield* checkCatalog(lockfile, index);
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/stale-entry.js

const WITH_MS = {
    dependencies: {
        ms: '^2.1.3'
    }
};
const staleEntry = defineLockfileRule({
    id: 'lockfile/stale-entry',
    severity: 'warn',
    summary: 'Stale lockfile entry',
    why: 'The lockfile lists a direct dependency that the manifest does not have, so the manifest changed without it. pnpm and Yarn refuse a frozen install, and scanners keep reporting a package that the project dropped.',
    remedy: 'Run the package manager to update the lockfile, and commit it with the manifest.',
    details: 'Covers the formats that keep a record of each project: npm 2 and 3, pnpm, Yarn 2 and later, and Bun. A name in ' + 'any section of the manifest, peers included, is not stale.',
    examples: {
        bad: {
            'package.json': exampleJson({
                dependencies: {}
            }),
            'package-lock.json': examplePackageLock({
                ms: {}
            }, WITH_MS)
        },
        good: {
            'package.json': exampleJson(WITH_MS),
            'package-lock.json': examplePackageLock({
                ms: {}
            }, WITH_MS)
        }
    },
    *check ({ projects }) {
        for (const { manifest, dependencies, locks, isExempt } of projects){
            const [lock, competing] = locks;
            if (typeof lock !== 'object' || competing || lock.isHooked) continue;
            const known = new Set(dependencies.map(({ name })=>name));
            for (const { name, key } of lock.recorded){
                if (known.has(name) || isExempt(name)) continue;
                known.add(name);
                yield {
                    at: key,
                    message: `${quoteRequest(name)} is locked as a direct dependency of ${manifest.path}, which does not list it.`,
                    suggestion: `Run \`${lock.lockfile.format.refresh}\` and commit the lockfile.`,
                    identity: [
                        manifest.folder,
                        name
                    ]
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/tarball-mismatch.js



/** Registries tidy old versions, such as `1.0.0beta` or `1.00.0`, but keep the file's name; builds do not count. */ function isSameVersion(a, b) {
    const tidy = (version)=>version.replace(/^v|\+[^]*|-|\b0(?=\d)0{0,20}(?=\d)/g, '');
    return tidy(a) === tidy(b);
}
/** A scope is an account's name, whose case servers do not keep. Two packages may differ by case alone. */ function isSameName(a, b) {
    return a.toLowerCase() === b.toLowerCase() && a.endsWith(b.slice(b.indexOf('/') + 1));
}
const describe = ({ name, version })=>quoteRequest(version === undefined ? name : `${name}@${version}`);
function checkFetched(entry, fetched, at, installation) {
    const isRightName = isSameName(entry.name, fetched.name) || installation.isAlias?.(entry.name, fetched.name);
    const isRightVersion = !entry.version || !fetched.version || isSameVersion(entry.version, fetched.version);
    if (isRightName && isRightVersion) return undefined;
    return {
        at: at,
        message: `The entry for ${describe(entry)} downloads ${describe(fetched)}.`,
        identity: [
            entry.name,
            fetched.name,
            isRightName ? fetched.version ?? '' : ''
        ],
        exposure: [
            fetched.version ?? ''
        ]
    };
}
function checkEntry(entry, installation) {
    const { name, source, fetches } = entry;
    if (source && !isUsualTarball(source.text, entry)) {
        if (isGitUrl(source.text)) {
            const message = `${quoteRequest(name)} is requested from the registry, but is locked to a git repository.`;
            return {
                at: source,
                message,
                identity: [
                    name,
                    'git'
                ],
                exposure: [
                    source.text
                ]
            };
        }
        const fetched = parseTarballUrl(source.text);
        const hit = fetched && checkFetched(entry, fetched, source, installation);
        if (hit) return hit;
    }
    return fetches && checkFetched(entry, fetches, fetches.at, installation);
}
const tarballMismatch = defineLockfileRule({
    id: 'lockfile/tarball-mismatch',
    severity: 'error',
    summary: 'Tarball mismatch',
    why: 'The entry downloads another package or version than it stands for. The package manager installs whatever the entry points at, under the trusted name. A one-line edit in a file that reviewers skip can run any code, or bring back a vulnerable version.',
    remedy: 'Find out who changed the entry. Then delete it and let the package manager resolve the package again.',
    details: 'JavaScript lockfiles only. An entry may fetch another name if a manifest, an override or another entry requests ' + 'it as `npm:NAME@RANGE`; a `name` field alone proves nothing. A request for a version range that is locked to ' + 'git is reported too. Packages requested by URL, and URLs in an unknown layout, are not.',
    tags: [
        'CWE-829'
    ],
    examples: {
        bad: {
            'package-lock.json': examplePackageLock({
                ms: {
                    resolved: exampleTarball('ms-extras', '2.1.3')
                }
            })
        },
        good: {
            'package-lock.json': examplePackageLock({
                ms: {}
            })
        }
    },
    check: ({ installations })=>installations.filter(({ lockfile })=>lockfile.language === JAVASCRIPT_PACKAGES).flatMap((installation)=>installation.registryEntries.flatMap((entry)=>checkEntry(entry, installation) ?? []))
});

// EXTERNAL MODULE: ./build/core/source-file.js
var source_file = __webpack_require__(63076);
;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/unbounded-version.js




const UNBOUNDED = new Set([
    '',
    '*',
    'x',
    'X',
    'latest'
]);
function* findUnboundedRequests(model) {
    for (const [dependency, { siblings, isExempt }] of listInstalledDependencies(model.projects)){
        const request = toRegistryRequest(dependency);
        if (!request || !UNBOUNDED.has(request.selector.trim()) || isExempt(dependency.name)) continue;
        // A dist-tag is looked up in the registry even for a member.
        if (siblings.has(request.name) && request.selector !== 'latest') continue;
        yield {
            at: dependency.value,
            message: `${quoteRequest(dependency.name)} is required as ${quoteRequest(dependency.specifier)}, which sets no upper bound.`,
            identity: [
                dependency.name
            ]
        };
    }
}
const unboundedVersion = defineLockfileRule({
    id: 'lockfile/unbounded-version',
    severity: 'warn',
    summary: 'Unbounded version range',
    why: 'The next update, or any install without the lockfile, takes the newest release, whether it is a breaking one or a hijacked one.',
    remedy: 'Give a range with an upper bound, such as `^2.1.0`.',
    details: 'More than three in one manifest are one finding. Fires on `*`, `x`, `latest` and the empty string, and on an `npm:` alias to one of them. Peers, `workspace:` and ' + '`catalog:` requests, overridden names, and `*` on a member of the same workspace, are not reported.',
    tags: [
        'CWE-1357'
    ],
    examples: {
        bad: {
            'package.json': exampleJson({
                dependencies: {
                    ms: 'latest'
                }
            })
        },
        good: {
            'package.json': exampleJson({
                dependencies: {
                    ms: '^2.1.3'
                }
            })
        }
    },
    check: (model)=>(0,rule/* groupWhenMany */.v_)(findUnboundedRequests(model), ({ at })=>`unbounded in ${(0,source_file/* locate */.x5)(at).file}`, 'also has no upper bound')
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/unexpected-host.js






/** Stands for the host of an entry with no URL. */ const DEFAULT_REGISTRY = '';
function listHosted({ lockfile, registryEntries, isLockedToGit }) {
    if (!lockfile.ecosystem.namesHosts) return [];
    return registryEntries.filter((entry)=>!isLockedToGit?.(entry)).map((entry)=>({
            entry,
            host: (entry.source && parseHost(entry.source.text)) ?? DEFAULT_REGISTRY
        }));
}
function isAllowed(host, allowedHosts) {
    return allowedHosts.some((allowed)=>{
        const pattern = allowed.toLowerCase();
        return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : host === pattern;
    });
}
/** What the registries that are configured at or above a lockfile serve, by host. */ function configuredHosts({ folder, language }, index) {
    const settings = [
        ...(0,core_paths/* foldersUpFrom */.tD)(folder)
    ].flatMap((above)=>index.manifestsIn(above, language));
    const registries = settings.flatMap(({ registries = [] })=>registries);
    const byHost = (0,collections/* groupBy */.$z)(registries, ({ url })=>parseHost(url.text));
    return new Map([
        ...byHost
    ].map(([host, list])=>[
            host,
            new Set(list.map(({ serves })=>serves))
        ]));
}
function commonestHosts(hosted) {
    // An entry that lost both its URL and its hash says nothing about where the others should come from.
    const intact = hosted.filter(({ entry })=>entry.source !== undefined || entry.hash !== 'missing');
    const tallies = [
        ...(0,collections/* groupBy */.$z)(intact, ({ host })=>host)
    ];
    const most = tallies.reduce((count, [, entries])=>Math.max(count, entries.length), 0);
    return new Set(tallies.filter(([, entries])=>entries.length === most).map(([host])=>host));
}
/**
 * The registry entries on a host that nothing explains. `known` hosts take the place of the commonest one, and `index`
 * holds the settings that are trusted.
 */ function findStrays(installation, { index, allowedHosts, known }) {
    if (installation.registryEntries.every(({ source })=>!source)) return [];
    const configured = configuredHosts(installation.lockfile, index);
    const unassigned = listHosted(installation).filter(({ entry, host })=>{
        const serves = configured.get(host);
        return !serves?.has('named') && !serves?.has(packageScope(entry.fetches?.name ?? entry.name) ?? '');
    });
    const usual = known ?? commonestHosts(unassigned);
    return unassigned.flatMap(({ entry, host })=>{
        const isExpected = usual.has(host) || configured.get(host)?.has('default') === true || isAllowed(host, allowedHosts);
        return entry.source && host !== DEFAULT_REGISTRY && !isExpected ? {
            entry,
            source: entry.source,
            host
        } : [];
    });
}
/** The hosts that registry entries use, and the languages that have such entries. Test data does not count. */ function listHostsInUse({ installations, findRole }) {
    const hosts = new Set();
    const languages = new Set();
    for (const installation of installations.filter(({ lockfile })=>findRole(lockfile.path) === 'own')){
        for (const { host } of listHosted(installation)){
            hosts.add(host);
            languages.add(installation.lockfile.language);
        }
    }
    return {
        hosts,
        languages
    };
}
const strayIdentity = ({ host, entry })=>[
        host,
        entry.name
    ];
function unexpected_host_toHit(stray, { lockfile }, isNew = false) {
    const { entry, source, host } = stray;
    const where = isNew ? `${host}, which the base branch neither uses nor configures` : `${host}, which is neither a configured registry nor this lockfile's usual one`;
    return {
        at: source,
        severity: isNew ? 'error' : 'warn',
        message: `${quoteRequest(entry.name)} comes from ${where}.`,
        identity: strayIdentity(stray),
        group: {
            key: [
                lockfile.path,
                host
            ],
            message: (count)=>`${(0,wording/* plural */.LS)(count, 'package')}, starting with ${quoteRequest(entry.name)}, come from ${where}.`
        }
    };
}
/** The base's own strays are reported again while they remain, or the comparison would call them fixed. */ function findRemainingStrays(installation, base, allowedHosts) {
    const before = base.installations.find(({ lockfile })=>lockfile.path === installation.lockfile.path);
    const trusted = {
        index: base.index,
        allowedHosts
    };
    const old = before ? findStrays(before, trusted).map((stray)=>strayIdentity(stray).join(' ')) : [];
    if (old.length === 0) return [];
    const counts = new Map();
    for (const identity of old)counts.set(identity, (counts.get(identity) ?? 0) + 1);
    return findStrays(installation, {
        ...trusted,
        known: new Set()
    }).filter((stray)=>{
        const identity = strayIdentity(stray).join(' ');
        const left = counts.get(identity) ?? 0;
        counts.set(identity, left - 1);
        return left > 0;
    });
}
const unexpectedHost = defineLockfileRule({
    id: 'lockfile/unexpected-host',
    severity: 'warn',
    summary: 'Unexpected registry host',
    why: "Whoever edits an entry's URL can edit its hash too, so a foreign host can serve any code. More often, one developer's mirror has leaked into the file and every install now depends on it.",
    remedy: 'Resolve the package again from your own registry. If the host is right, list it in `allowedHosts`.',
    details: 'A host is expected if `allowedHosts` lists it, if a registry setting at or above the lockfile names it (a ' + "scope's registry covers only that scope), or if it is the commonest in the lockfile. Against a base, the " + 'commonest host no longer counts: the hosts and settings of the base do, and **a new host is an error**. Covers ' + 'JavaScript lockfiles, `Cargo.lock` and `uv.lock`, once for each host in a file. Packages requested by URL are ' + 'not reported.',
    tags: [
        'CWE-829'
    ],
    examples: {
        bad: {
            'package-lock.json': examplePackageLock({
                kleur: {},
                mitt: {},
                ms: {
                    resolved: exampleTarball('ms', '2.1.3', 'https://mirror.example.org')
                }
            })
        },
        good: {
            'package-lock.json': examplePackageLock({
                kleur: {},
                mitt: {},
                ms: {}
            })
        }
    },
    *check ({ installations, index, base, findRole }, { settings: { allowedHosts } }) {
        const before = base && listHostsInUse(base);
        for (const installation of installations){
            const { path, language } = installation.lockfile;
            // A language's first lockfile has nothing to be compared with.
            if (base && before?.languages.has(language) && findRole(path) === 'own') {
                const added = findStrays(installation, {
                    index: base.index,
                    allowedHosts,
                    known: before.hosts
                });
                for (const stray of added)yield unexpected_host_toHit(stray, installation, true);
                for (const stray of findRemainingStrays(installation, base, allowedHosts))yield unexpected_host_toHit(stray, installation);
            } else {
                for (const stray of findStrays(installation, {
                    index,
                    allowedHosts
                }))yield unexpected_host_toHit(stray, installation);
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/weak-integrity.js


const weakIntegrity = defineLockfileRule({
    id: 'lockfile/weak-integrity',
    severity: 'info',
    summary: 'Weak integrity hash',
    why: 'SHA-1 collisions are practical, so a publisher could prepare two archives that both pass the check.',
    remedy: 'Resolve the packages again with a current package manager. Some registries serve no stronger hash.',
    details: 'Reported once for each lockfile, with the count. MD5 counts as weak too. A git commit is not a hash in this sense.',
    tags: [
        'CWE-328'
    ],
    examples: {
        bad: {
            'package-lock.json': examplePackageLock({
                ms: {
                    integrity: 'sha1-…'
                }
            })
        },
        good: {
            'package-lock.json': examplePackageLock({
                ms: {}
            })
        }
    },
    *check ({ installations }) {
        for (const { lockfile, registryEntries } of installations){
            for (const { name, key } of registryEntries.filter(({ hash })=>hash === 'weak')){
                yield {
                    at: key,
                    message: `${quoteRequest(name)} has no hash stronger than SHA-1.`,
                    identity: [
                        name
                    ],
                    group: {
                        key: [
                            lockfile.path
                        ],
                        message: (count)=>`${(0,wording/* plural */.LS)(count, 'package')}, starting with ${quoteRequest(name)}, have no hash stronger than SHA-1.`
                    }
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/index.js


























const ECOSYSTEMS = [
    npm,
    pnpm,
    yarn,
    bun,
    cargo,
    uv,
    poetry,
    pipenv,
    composer,
    bundler,
    goModules
];
const FORMATS = createFormatTable(ECOSYSTEMS);
const auditor = {
    rules: [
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
        managerMismatch
    ],
    reads: 'project',
    wants: (path)=>FORMATS.findManifest(path) !== undefined || FORMATS.findLockfile(path)?.format.load !== undefined && roleByFolder(path) !== 'copied',
    // Parsing waits for `model`, which can load just the parsers that this repository needs.
    read: ({ path, bytes })=>({
            mentionsPlainHttp: !FORMATS.findLockfile(path) && (bytes.includes('http://') || bytes.includes('git://'))
        }),
    model: (facts, repository)=>buildLockfileModel(FORMATS, facts, repository),
    limitHits: (model)=>model.skipped
};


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

/***/ 96406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ decline),
/* harmony export */   Ib: () => (/* binding */ matchesRule),
/* harmony export */   mD: () => (/* binding */ ruleDefiner),
/* harmony export */   v_: () => (/* binding */ groupWhenMany)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);

const decline = (reason)=>({
        declined: reason
    });
/** Each auditor binds this to its model once: `export const defineRule = ruleDefiner<Model>()`. */ function ruleDefiner() {
    return (rule)=>rule;
}
/** Whether a rule id fits a pattern: an id, or a prefix followed by `*`, as in `secret/*`. */ function matchesRule(pattern, id) {
    return pattern.endsWith('*') ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}
/** A few findings are easier to read apart, each with its own message. */ const MAX_APART = 3;
/** Makes one finding of the hits that share a cause, where there are many. A cause is compared across rules. */ function groupWhenMany(hits, findCause, label) {
    return [
        ...(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(hits, findCause)
    ].flatMap(([key, group])=>key === undefined || group.length <= MAX_APART ? group : group.map((hit)=>({
                ...hit,
                subject: {
                    key,
                    label
                }
            })));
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


/***/ }),

/***/ 82148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ classifyHost),
/* harmony export */   Th: () => (/* binding */ isRemoteHost),
/* harmony export */   YY: () => (/* binding */ isThisMachine)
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


/***/ }),

/***/ 6024:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   Dw: () => (/* binding */ isOutsideProduct),
/* harmony export */   Jy: () => (/* binding */ PUBLIC_PREFIX),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   Yr: () => (/* binding */ isComposeName),
/* harmony export */   ZP: () => (/* binding */ isClientCode),
/* harmony export */   _p: () => (/* binding */ namesDevelopmentStage),
/* harmony export */   m9: () => (/* binding */ pathRole),
/* harmony export */   qK: () => (/* binding */ classifyPath),
/* harmony export */   qY: () => (/* binding */ placeRole)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
// What a file is for, by its path: a test, a sample, a deployment's settings, copied code and so on.


/** Each kind of place: its role, and the words that complete "It is …" in a message. */ const PLACES = {
    copied: [
        'copied',
        'in code that was copied from another project'
    ],
    fixture: [
        'test',
        'among test data'
    ],
    test: [
        'test',
        'in a test'
    ],
    'test-support': [
        'test',
        'in a place that is named for tests'
    ],
    development: [
        'test',
        'in settings for development'
    ],
    'test-job': [
        'test',
        'in a CI job that only builds or tests'
    ],
    template: [
        'sample',
        'in a template'
    ],
    'env-template': [
        'sample',
        'in an env template'
    ],
    example: [
        'sample',
        'in an example'
    ],
    documentation: [
        'sample',
        'in documentation'
    ],
    comment: [
        'sample',
        'in a comment'
    ],
    'commit-message': [
        'sample',
        'in the message of a commit or a tag'
    ],
    translation: [
        'sample',
        'among translations'
    ],
    data: [
        'data',
        'in a file of data'
    ],
    'env-file': [
        'deployment',
        'in an env file'
    ],
    deployment: [
        'deployment',
        'in settings that are deployed'
    ],
    pipeline: [
        'deployment',
        'in a CI job'
    ],
    client: [
        'client',
        'in code that ships to every user'
    ],
    source: [
        'server',
        "in the project's own code or settings"
    ]
};
function placeRole(kind) {
    const [role, where] = PLACES[kind];
    return {
        role,
        kind,
        where
    };
}
const alternatives = (words)=>`(?:${words.trim().split(/\s+/).join('|')})`;
/** In a folder with one of these names, at any depth. */ const folder = (names, flags = '')=>({
        folder: new RegExp(`/${alternatives(names)}/`, flags)
    });
/** The file has one of these names. */ const file = (names, flags = '')=>({
        name: new RegExp(`^${alternatives(names)}$`, flags)
    });
/** The file's name ends in one of these. */ const ending = (ends, flags = '')=>({
        name: new RegExp(`${alternatives(ends)}$`, flags)
    });
const anywhere = (pattern)=>[
        {
            folder: pattern
        },
        {
            name: pattern
        }
    ];
const word = (words)=>new RegExp(`(?:^|[/_. -])${alternatives(words)}(?:[/_. -]|$)`, 'i');
const SETTINGS = String.raw`\.(?:ya?ml|json5?|toml|ini|conf|cfg|config|properties|env|tfvars)`;
const COMPOSE = /^(?:docker-)?compose(?:[._-][\w.-]{1,80})?\.ya?ml$/;
const TEMPLATE_WORD = alternatives('examples? samples? template tpl tmpl dist defaults? schema');
const PRODUCTION = word('prod production staging');
const DEPLOYMENT_FOLDER = alternatives(`
  deploy(?:ments?)? k8s kubernetes helm charts kustomize overlays manifests terraform infra(?:structure)? ansible
  environments? envs stages clusters inventory inventories group_vars host_vars`);
/** Folders of settings that a running program reads. Unlike in a deployment folder, `test/` here holds tests. */ const OPERATIONS_FOLDER = String.raw`config conf etc ops monitoring playbooks roles ecs \.ebextensions supervisor systemd cron nginx`;
/** The first row that fits a path gives its kind. */ const PATH_PATTERNS = [
    [
        'copied',
        folder(String.raw`node_modules bower_components jspm_packages site-packages \.?venv \.yarn Pods Carthage`),
        folder('vendor(?:ed)? _vendor third[_-]?party 3rd[_-]?party', 'i'),
        folder('(?:public|static|assets|www|wwwroot)/(?:[^]{0,200}/)?vendors')
    ],
    [
        'fixture',
        folder(String.raw`[\w.-]{0,40}fixtures?(?:__)? _{0,2}test[_-]?data_{0,2}`, 'i'),
        folder('__snapshots__ __recordings__ (?:vcr_)?cassettes', 'i')
    ],
    [
        'test',
        folder(String.raw`[tT]ests? __tests__ __mocks__ spec e2e [\w.]{1,80}\.\w{0,20}Tests?`),
        ending(String.raw`[._](?:test|spec)\.(?:[cm]?[jt]sx?|go|py|rb|exs|dart|rs|cc|cpp)`),
        file(String.raw`test_\w{1,100}\.py conftest\.py`)
    ],
    [
        'test-support',
        ...anywhere(word('tests? testing unittests? specs? e2e mocks? mocked stubs? fakes? fixtures? cypress benchmarks?')),
        ...anywhere(/[a-z](?:Tests?|Testing|Spec)[/.]|(?:^|\/)(?:[tT]est|[mM]ock|[fF]ake)[A-Z]/),
        ...anywhere(/[a-z](?<!la|con|at|pro|grea|fas|shor|smar)tests?[/.]/),
        ...anywhere(/(?:^|[/_.-])test(?:cert|key|util|helper|case|suite|lib|kit|bench|file|env|server|app|ssl)/i),
        folder('(?:dummy|fake|mock)[_-]?(?:server|api|certs?|keys?|data)?'),
        folder('t unit suites evals? ci[-_]?config bench(?:es)? fuzz'),
        file(String.raw`phpunit\.xml(?:\.dist)? pytest\.ini tox\.ini \.env\.ci`),
        file(String.raw`(?:jest|vitest|playwright)\.(?:config|setup)\.\w{2,3}`),
        {
            ...folder('settings'),
            ...file(String.raw`ci\.py`)
        }
    ],
    [
        'env-template',
        ending(String.raw`env[._-](?:[^/]{0,80}[._-])?${TEMPLATE_WORD}(?:[._-]\w{1,40})?`, 'i'),
        ending(String.raw`(?:^|[._-])${TEMPLATE_WORD}\.env`, 'i')
    ],
    [
        'template',
        ending(String.raw`[._-](?:examples?|samples?|template|dist)(?:${SETTINGS}|\.(?:xml|php|py|[jt]s))?`, 'i'),
        ending(String.raw`\.(?:default|tmpl|tpl)`)
    ],
    [
        'example',
        {
            folder: /[/_.-](?:example|sample|demo|tutorial|quickstart)s?(?:[_-](?:app|code|config|project|setup)s?)?\//i
        },
        {
            name: word('examples? samples? demos?')
        },
        ending(String.raw`\.stories\.\w{2,6}`)
    ],
    [
        'documentation',
        ending(String.raw`\.(?:mdx?|markdown|rst|adoc|asciidoc|rdoc|pod|texi|apib|http|rest) [a-z]\.[1-8]`, 'i'),
        file(String.raw`(?:readme|manual|changelog|changes|llms(?:-full)?)(?:\.(?:txt|html?))?`, 'i'),
        // A manual's site has code and an env file of its own, and those hold real keys.
        {
            folder: /[/_-](?:docs?|documentation|guides?|apidocs?)\//i,
            name: /\.(?:html?|txt|xml|ya?ml|json|sql)$/i
        },
        {
            folder: /openapi|swagger|postman/i,
            name: /\.(?:json|ya?ml)$/i
        },
        ending(String.raw`(?:openapi|swagger|postman).{0,80}\.(?:json|ya?ml)`, 'i')
    ],
    [
        'commit-message',
        file(`${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .MESSAGE_FILE */ .J7} ${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .TAG_MESSAGE_FILE */ .mV}`)
    ],
    [
        'translation',
        folder('i18n l10n locales? translations? langs?', 'i')
    ],
    [
        'development',
        folder(String.raw`\.ddev \.devcontainer (?:local|dev)[_-]?(?:dev|env|environment|setup|stack)`),
        file(String.raw`(?:docker-)?compose(?=.{0,40}[._-](?:dev|develop|development|local|override|ci)[._-]).{0,80}\.ya?ml`),
        ending(String.raw`(?:^|\.)localhost[\w.+-]{0,16}\.(?:pem|key)`)
    ],
    [
        'env-file',
        file(String.raw`\.env(?:[._-].{0,80})? \.envrc \.dev\.vars`),
        ending(String.raw`\.env`)
    ],
    [
        'pipeline',
        folder(String.raw`\.github/workflows \.circleci \.buildkite`),
        file(String.raw`\.gitlab-ci\.yml \.travis\.yml Jenkinsfile (?:azure|bitbucket)-pipelines\.ya?ml \.drone\.yml`)
    ],
    [
        'deployment',
        ending(String.raw`\.(?:tf|tfvars|tfvars\.json|tfstate|tfstate\.backup|hcl|nomad|bicep|bicepparam|service)`),
        {
            ...folder(DEPLOYMENT_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:sh|ps1|j2)`)
        },
        file(String.raw`(?:deploy|release|publish|provision|entrypoint|user[_-]?data)[\w.-]{0,40}\.(?:sh|ps1)`),
        file(String.raw`(?:docker-)?stack[\w.-]{0,40}\.ya?ml (?:cloud-(?:init|config)|cloudbuild|buildspec)[\w.-]{0,40} Procfile`),
        {
            ...folder(OPERATIONS_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:cron|cnf|j2)`)
        },
        {
            folder: PRODUCTION,
            ...ending(String.raw`${SETTINGS} \.exs \.py`)
        },
        ending(String.raw`(?:^|[_.-])(?:prod|production|staging)(?:[_.-].{0,80})?(?:${SETTINGS}|\.exs|\.py)`, 'i'),
        {
            name: COMPOSE
        },
        {
            name: /kubeconfig/
        },
        file(String.raw`Dockerfile[\w.-]{0,40} values[\w.-]{0,40}\.ya?ml \.npmrc \.pypirc \.netrc`),
        // The files from which a framework or a host reads its settings.
        file(String.raw`(?:application|bootstrap)(?:-[\w-]{1,40})?\.(?:ya?ml|properties) appsettings[\w.]{0,40}\.json`),
        file(String.raw`(?:[wW]eb|[aA]pp)[\w.]{0,40}\.config wp-config\.php settings\.py (?:secrets?|credentials)(?:${SETTINGS})?`),
        file(String.raw`(?:serverless|app|render)\.ya?ml (?:fly|wrangler|netlify)\.toml vercel\.json ecosystem\.config\.c?js`),
        {
            ...folder('src/main/resources'),
            name: /\.(?:ya?ml|properties)$/
        }
    ],
    [
        'data',
        ending(String.raw`\.(?:sql|csv|tsv|jsonl|ndjson|har|log|dump|snap)`),
        {
            ...folder('data datasets? results reports? logs? cache'),
            name: /\.(?:json|xml|txt|html?)$/
        }
    ],
    [
        'client',
        ending(String.raw`\.(?:swift|dart|vue|svelte|[jt]sx|(?:cs)?html?|plist|xcconfig|min\.js|js\.map)`),
        folder(String.raw`android ios androidMain iosMain src/\w{1,40}/res frontend wwwroot src/environments`),
        {
            ...folder('public static assets www client'),
            name: /\.m?[jt]s$/
        },
        file(String.raw`AndroidManifest\.xml app\.json`)
    ]
];
/** A `vendor/` folder among routes or models is the application's own code about vendors, not copied code. */ const OWN_VENDOR_FOLDER = /(?:^|\/)(?:apps?|pages|routes|controllers|components|views|models|modules|api|features|screens|services)\/(?:(?!(?:assets|static|public|wwwroot|js|javascripts?|libs?)\/)[^/]{1,80}\/){0,3}vendor\//i;
/** No vendoring tool writes into a JVM package or a Rust crate's modules. */ const VENDOR_MODULE = /(?:^|\/)src\/(?:main\/(?:java|kotlin)\/[^]{0,400}\/vendor\/|vendor\/\w{1,80}\.rs$)/;
const MONOREPO_VENDOR_FOLDER = /^(?:apps|services|modules)\/[^/]{1,80}\/vendor\//;
/** Project generators put real applications in `com.example.demo`. */ const JAVA_PACKAGE = /\/(?:com|org|net)\/example\/(?:demo\/)?/;
/** A stage may be called `test`, and is deployed all the same. */ const TEST_STAGE = new RegExp(String.raw`test(?<=(?:(?:^|/)${DEPLOYMENT_FOLDER}/(?:[^/]{0,80}[_.-])?|(?:^|/)values[._-])test)(?:ing)?(?=(?:[/_.-][^]{0,200})?(?:${SETTINGS}|\.tf)$)|test(?:ing)?(?=\.(?:auto\.)?tfvars$)`, 'g');
/** Spring packs the settings of every profile into the application. */ const TEST_PROFILE = /test(?=\.)(?<=src\/main\/resources\/[^]{0,80}-test)/;
const DEVELOPMENT_STAGE = [
    /(?:^|[/_.-])(?:dev|develop|development)(?:[_.-][^/]{0,80})?$/i,
    new RegExp(String.raw`(?:^|[/_.-])local(?:[_.-][^/]{0,80})?${SETTINGS}$`, 'i'),
    // In Java and Kotlin, `dev/` is the start of a package's name.
    /(?<!\/(?:java|kotlin|scala))(?:^|\/)(?:dev|develop|development|hack)\/|^local\//
];
const DEPLOYED_STAGE = new RegExp(String.raw`(?:^|/)${DEPLOYMENT_FOLDER}/|\.tfvars$`);
/** Rewrites the parts of a path that would give it a wrong kind, such as `com/example/` or a stage named `test`. */ function removeMisleadingWords(path) {
    if (!/vendor|example|test/i.test(path)) return path;
    const isOwnVendor = VENDOR_MODULE.test(path) || OWN_VENDOR_FOLDER.test(path) && !MONOREPO_VENDOR_FOLDER.test(path);
    return (isOwnVendor ? path.replace(/\/vendor\//gi, '/') : path).replace(JAVA_PACKAGE, '/').replace(TEST_STAGE, 'staging').replace(TEST_PROFILE, 'dev');
}
const ALL_PATTERNS = PATH_PATTERNS.flatMap(([kind, ...patterns])=>patterns.map(({ folder, name })=>({
            kind,
            folder,
            name
        })));
/** The patterns that fit the last folder seen. Files arrive folder by folder, so this saves most of the matching. */ let recent = {
    folder: '',
    patterns: ALL_PATTERNS
};
/** The first kind whose pattern fits a path, skipping the kinds in `except`. */ function classifyPath(path, except) {
    const cleaned = removeMisleadingWords(path);
    const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(cleaned);
    const within = `/${cleaned.slice(0, cleaned.length - name.length)}`;
    if (within !== recent.folder) {
        recent = {
            folder: within,
            patterns: ALL_PATTERNS.filter((pattern)=>pattern.folder?.test(within) ?? true)
        };
    }
    const found = recent.patterns.find((pattern)=>!except?.has(pattern.kind) && (pattern.name?.test(name) ?? true));
    return found?.kind ?? 'source';
}
const isComposeName = (name)=>COMPOSE.test(name);
/** Whether a path is for a developer's own machine, as `.env.development` is. `k8s/dev/` is deployed, so it is not. */ function namesDevelopmentStage(path) {
    const cleaned = removeMisleadingWords(path);
    return DEVELOPMENT_STAGE.some((pattern)=>pattern.test(cleaned)) && !DEPLOYED_STAGE.test(path);
}
/** Bundlers write a variable with one of these prefixes into the code that they ship. */ const PUBLIC_PREFIX = /\b(?:NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC|GATSBY|VUE_APP)_/;
const TEST_HELPER = /^test[-_]?(?:utils?|helpers?|setup)\./i;
const AROUND_CLIENT_CODE = new Set([
    'copied',
    'fixture',
    'test',
    'test-support',
    'example',
    'documentation',
    'data'
]);
/** Whether the place is a sample, a test or another project's code. */ const isOutsideProduct = ({ role })=>[
        'sample',
        'test',
        'copied'
    ].includes(role);
/** Whether the role is that of code or settings that the product runs on. */ const isLive = (place)=>place.role !== 'data' && !isOutsideProduct(place);
/** What a file is for, by its path. */ function pathRole(path) {
    return placeRole(classifyPath(path));
}
/** Whether a file is surely a test, or a test's data or helper. A word such as `mock` in its path is not enough. */ function isTestPath(path) {
    return [
        'test',
        'fixture'
    ].includes(classifyPath(path)) || TEST_HELPER.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(path));
}
/** Whether a file is a page, a recording of one or part of an app, even if it lies among tests or samples. */ function isClientCode(path) {
    return /\.har$|^app\/src\/main\//.test(path) || classifyPath(path, AROUND_CLIENT_CODE) === 'client';
}


/***/ }),

/***/ 65581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   C_: () => (/* binding */ scalarAt),
/* harmony export */   Ct: () => (/* binding */ itemsAt),
/* harmony export */   I0: () => (/* binding */ valuesAt),
/* harmony export */   Nf: () => (/* binding */ checkBulk),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   dB: () => (/* binding */ itemTextsAt),
/* harmony export */   ij: () => (/* binding */ withText),
/* harmony export */   oB: () => (/* binding */ nodeAt),
/* harmony export */   tf: () => (/* binding */ PositionedMap),
/* harmony export */   ws: () => (/* binding */ entriesAt),
/* harmony export */   xj: () => (/* binding */ scalarsAt)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/**
 * The one tree for JSON, TOML and YAML, and the functions that read it.
 *
 * Each function takes a node and a path of keys, which may be empty: `textAt(root, 'tool', 'name')`. A missing node or
 * one of another kind gives undefined or an empty list, so callers need no checks on the way down.
 */ 
const NULLS = new Set([
    '',
    '~',
    'null',
    'Null',
    'NULL'
]);
function entryAt(node, name) {
    return node?.kind === 'map' ? node.find(name) : undefined;
}
const child = (node, name)=>node?.kind === 'map' ? node.get(name) : undefined;
function follow(node, path) {
    return path.reduce(child, node);
}
function toScalar(node) {
    return node?.kind === 'scalar' && !(node.style === 'plain' && NULLS.has(node.text)) ? node : undefined;
}
function nodeAt(node, ...path) {
    return follow(node, path);
}
function entriesAt(node, ...path) {
    const found = follow(node, path);
    return found?.kind === 'map' ? found.entries : [];
}
/** A map's values, without their keys. */ function valuesAt(node, ...path) {
    return entriesAt(node, ...path).map(({ value })=>value);
}
function itemsAt(node, ...path) {
    const found = follow(node, path);
    return found?.kind === 'list' ? found.items : [];
}
/** Null counts as missing. */ function scalarAt(node, ...path) {
    return toScalar(follow(node, path));
}
/** For a key that takes one value or a list of them. */ function scalarsAt(node, ...path) {
    const found = follow(node, path);
    return (found?.kind === 'list' ? found.items : [
        found
    ]).flatMap((item)=>scalarAt(item) ?? []);
}
function textAt(node, ...path) {
    return toScalar(follow(node, path))?.text;
}
/** The texts of a list's scalars. */ function itemTextsAt(node, ...path) {
    return itemsAt(node, ...path).flatMap((item)=>textAt(item) ?? []);
}
/** Text that is derived from a value and reported at it. The place is not looked up until it is read. */ function withText(at, text) {
    return {
        text,
        source: at.source,
        get start () {
            return at.start;
        },
        get end () {
            return at.end;
        }
    };
}
/** A real lockfile of 16 MiB has about half as many. */ const MAX_VALUES = 1_000_000;
const BEFORE_VALUE = /[,[{]\n?|\n/g;
/**
 * Throws `LimitError` for a file that would not fit in memory once parsed, where a value of two bytes takes hundreds.
 * In every data format a value follows a comma, a bracket or a line end, so no parser is needed to bound their number.
 */ function checkBulk({ text }, limit = MAX_VALUES) {
    if (text.length <= limit) return;
    BEFORE_VALUE.lastIndex = 0;
    for(let count = 1; BEFORE_VALUE.test(text); count++)(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(count, limit, 'line or value', 'lines or values');
}
/** Most maps are smaller, and for them a search costs less than an index. */ const MAX_UNINDEXED = 12;
/** A map for a parser that knows each position as it goes. Add no entry once `find` has been called. */ class PositionedMap {
    kind = 'map';
    source;
    start;
    end;
    entries;
    #index;
    constructor(source, start, end, entries){
        this.source = source;
        this.start = start;
        this.end = end;
        this.entries = entries;
    }
    find(name) {
        const { entries } = this;
        if (entries.length <= MAX_UNINDEXED) return entries.findLast((entry)=>entry.name === name);
        return (this.#index ??= new Map(entries.map((entry)=>[
                entry.name,
                entry
            ]))).get(name);
    }
    get(name) {
        return this.find(name)?.value;
    }
}


/***/ }),

/***/ 89734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ listedManifests),
/* harmony export */   Z: () => (/* binding */ workspacePatterns),
/* harmony export */   workspaceMembers: () => (/* binding */ workspaceMembers)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65581);
/** Which folders the workspaces of npm, Yarn, Bun, pnpm, Cargo and uv list as their members. */ 



// Each parser loads only when a file needs it.
const readJson = async (file)=>(await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(9526)]).then(__webpack_require__.bind(__webpack_require__, 89526))).parseJson(file);
const readToml = async (file)=>(await Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(7848)]).then(__webpack_require__.bind(__webpack_require__, 97848))).parseToml(file);
const readYaml = async (file)=>(await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(803)]).then(__webpack_require__.bind(__webpack_require__, 60803))).parseYaml(file, {
        merge: true
    });
/** What is excluded takes the folders below it along. */ function membersLessExcluded(table) {
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemTextsAt */ .dB)(table, 'members'),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemTextsAt */ .dB)(table, 'exclude').map((folder)=>`!${folder}/**`)
    ];
}
const FORMATS = {
    'package.json': {
        parse: readJson,
        manifest: 'package.json',
        keyword: '"workspaces"',
        patterns: (root)=>[
                ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemTextsAt */ .dB)(root, 'workspaces'),
                ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemTextsAt */ .dB)(root, 'workspaces', 'packages')
            ]
    },
    'pnpm-workspace.yaml': {
        parse: readYaml,
        manifest: 'package.json',
        keyword: 'packages',
        patterns: (root)=>(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemTextsAt */ .dB)(root, 'packages')
    },
    'Cargo.toml': {
        parse: readToml,
        manifest: 'Cargo.toml',
        keyword: 'members',
        patterns: (root)=>membersLessExcluded((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(root, 'workspace'))
    },
    'pyproject.toml': {
        parse: readToml,
        manifest: 'pyproject.toml',
        keyword: 'members',
        patterns: (root)=>membersLessExcluded((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(root, 'tool', 'uv', 'workspace'))
    }
};
const MAX_PATTERN_LENGTH = 512;
const MAX_BRACE_EXPANSIONS = 256;
const MAX_WILDCARDS = 5;
/** Each is tried on every manifest. A plain path is only looked up, so those have no limit. */ const MAX_GLOBS = 500;
const isGlob = (pattern)=>/[*?[{]/.test(pattern);
/** How many choices the text from one `{` to the next offers. For nested braces the product is an upper bound. */ function countChoices(group) {
    const [, from, to] = /^\{(-?\d+)\.\.(-?\d+)/.exec(group) ?? [];
    return from === undefined ? group.split(',').length : Math.abs(Number(to) - Number(from)) + 1;
}
/** The member globs in a file that can declare a workspace. No real workspace comes near the limits. */ function workspacePatterns(name, root) {
    const patterns = FORMATS[name].patterns(root);
    const globs = patterns.filter(isGlob);
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(globs.length, MAX_GLOBS, 'workspace glob');
    for (const glob of globs){
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(glob.length, MAX_PATTERN_LENGTH, 'character in a workspace glob', 'characters in a workspace glob');
        // Each wildcard multiplies the time that a failing match can take.
        const wildcards = glob.match(/\*+/g) ?? [];
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(wildcards.length, MAX_WILDCARDS, 'wildcard in a workspace glob', 'wildcards in a workspace glob');
        const expansions = (glob.match(/\{[^{]*/g) ?? []).reduce((product, group)=>product * countChoices(group), 1);
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(expansions, MAX_BRACE_EXPANSIONS, 'expansion of a workspace glob', 'expansions of a workspace glob');
    }
    return patterns;
}
/** Those of `manifests`, which are paths, whose folder the patterns of the workspace at `root` list. */ async function listedManifests(root, patterns, manifests) {
    const candidates = manifests.filter((path)=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(root, path) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(path) !== root);
    if (patterns.length === 0 || candidates.length === 0) return [];
    const { Minimatch } = await __webpack_require__.e(/* import() */ 100).then(__webpack_require__.bind(__webpack_require__, 90100));
    const options = {
        noext: true,
        nocomment: true,
        nonegate: true,
        braceExpandMax: MAX_BRACE_EXPANSIONS
    };
    // Matching the manifest, as package managers do, lets `a/**` list `a` itself.
    const compile = (written)=>{
        const folders = written.flatMap((glob)=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)('', glob.replaceAll('\\', '/')) ?? []);
        const plain = new Set(folders);
        const globs = folders.filter(isGlob);
        const matchers = globs.map((glob)=>new Minimatch(`${glob}/*`, options));
        return (manifest)=>plain.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(manifest)) || matchers.some((glob)=>glob.match(manifest));
    };
    const isIncluded = compile(patterns.filter((glob)=>!glob.startsWith('!')));
    const isExcluded = compile(patterns.filter((glob)=>glob.startsWith('!')).map((glob)=>glob.slice(1)));
    return candidates.filter((path)=>{
        const relative = root === '' ? path : path.slice(root.length + 1);
        return isIncluded(relative) && !isExcluded(relative);
    });
}
async function readPatterns(file, format) {
    if (!file?.bytes.includes(format.keyword)) return [];
    try {
        const { root, error } = await format.parse(file);
        return error ? [] : format.patterns(root);
    } catch (error) {
        // The lockfile auditor reads the same files, and reports those that it cannot.
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC) return [];
        throw error;
    }
}
/** The folders that an npm, Yarn, Bun, pnpm, Cargo or uv workspace lists. Installed packages are never members. */ async function workspaceMembers(paths, read) {
    const relevant = paths.filter((path)=>Object.hasOwn(FORMATS, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path)) && !/(?:^|\/)node_modules\//.test(path));
    const byName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(relevant, _core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl);
    const members = new Set();
    for (const [name, format] of Object.entries(FORMATS)){
        const manifests = byName.get(format.manifest) ?? [];
        for (const path of byName.get(name) ?? []){
            const root = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(path);
            if (!manifests.some((manifest)=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(root, manifest) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(manifest) !== root)) continue;
            const patterns = await readPatterns(await read(path), format);
            for (const manifest of (await listedManifests(root, patterns, manifests)))members.add((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(manifest));
        }
    }
    return members;
}


/***/ })

};
