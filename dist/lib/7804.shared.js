"use strict";
exports.id = 7804;
exports.ids = [7804,9734];
exports.modules = {

/***/ 20263:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ otherLockfiles)
/* harmony export */ });
/* harmony import */ var _readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6542);
/**
 * Lockfiles whose packages are not read, listed so that conflict markers in them are found. None can be invalid or
 * out of sync, so none needs a `refresh`.
 */ 
const FILE_NAMES = [
    '{pubspec,mix,rebar,Podfile,flake,deno,pdm,pixi,conan,Chart,requirements,requirements-dev}.lock',
    '{shard,renv,paket,stack.yaml,Berksfile,Puppetfile,Gopkg,glide,buf,devbox,devenv,mise,nimble}.lock',
    '{Package,Cartfile}.resolved',
    '{Policyfile,Brewfile,jsonnetfile}.lock.json',
    '{packages,devcontainer,.devcontainer}-lock.json',
    '{,Julia}Manifest.toml',
    '.terraform.lock.hcl',
    'MODULE.bazel.lock',
    'conda-lock.yml',
    'cabal.project.freeze',
    'cpanfile.snapshot',
    'gradle/dependency-locks/*.lockfile'
];
const load = (0,_readers_js__WEBPACK_IMPORTED_MODULE_0__/* .textReader */ .D5)(()=>({
        entries: []
    }));
const otherLockfiles = {
    manager: 'other',
    language: {
        name: 'other'
    },
    lockfiles: FILE_NAMES.map((fileName)=>({
            fileName,
            refresh: '',
            load,
            isSupplement: true
        })),
    manifests: []
};


/***/ }),

/***/ 37804:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
var paths = __webpack_require__(26182);
;// CONCATENATED MODULE: ./build/auditors/lockfile/languages/javascript-graph.js
/** Builds the dependency graph of a JavaScript lockfile. Each reader says only how a request finds its package. */ 


/** A request can match several packages, so edges could far outnumber a file's lines. */ const MAX_EDGES = 2_000_000;
function listRequestedNames(fields, sections) {
    return sections.flatMap((section)=>(0,syntax_document/* entriesAt */.ws)(fields, section).map(({ name })=>name));
}
/** Finds packages as Node.js does: among those that a path holds, or else those that a path above it holds. */ function createResolver(nodes, findHolder) {
    const byHolder = new Map();
    for (const node of nodes)(0,collections/* getOrCreate */.Ic)(byHolder, findHolder(node), ()=>new Map()).set(node.name, node);
    return (path)=>{
        const scopes = [
            ...(0,paths/* foldersUpFrom */.tD)(path)
        ].flatMap((above)=>byHolder.get(above) ?? []);
        return (name)=>scopes.find((scope)=>scope.has(name))?.get(name);
    };
}
/** A peer that is also listed in another section is installed as that section says. */ function withoutRepeatedPeers(dependencies) {
    const isPeer = ({ section })=>section === 'peerDependencies';
    const installed = new Set(dependencies.filter((one)=>!isPeer(one)).map(({ name })=>name));
    return dependencies.filter((one)=>!isPeer(one) || !installed.has(one.name));
}
/**
 * What the manifests ask for, and what only the lockfile's record of them does. The record covers the projects that
 * were not read, and where it disagrees with a manifest, `lockfile/stale-entry` says so.
 */ function listRootRequests(lockfile, projects, recorded = new Map()) {
    const prefix = (0,paths/* folderPrefix */.Z4)((0,paths/* parentFolder */.he)(lockfile.path));
    const declared = new Map(projects.map(({ manifest, dependencies })=>[
            manifest.folder.slice(prefix.length),
            dependencies
        ]));
    return [
        ...new Set([
            ...declared.keys(),
            ...recorded.keys()
        ])
    ].flatMap((folder)=>{
        const own = declared.get(folder) ?? [];
        const names = new Set(own.map(({ name })=>name));
        const others = (recorded.get(folder) ?? []).filter(({ name })=>!names.has(name));
        return withoutRepeatedPeers([
            ...own,
            ...others
        ]).map((request)=>({
                request,
                folder
            }));
    });
}
function toStandIn({ name, key }) {
    return {
        name,
        version: undefined,
        key,
        origin: 'direct',
        source: undefined,
        hash: undefined
    };
}
function walkPackages(requests, resolution) {
    const reached = new Map();
    let edges = 0;
    function reach(nodes) {
        const entries = new Set();
        for (const node of nodes){
            if (++edges > MAX_EDGES) break;
            if (node) entries.add((0,collections/* getOrCreate */.Ic)(reached, node, ()=>node.entry ?? toStandIn(node)));
        }
        return entries;
    }
    const roots = requests.flatMap((root)=>Array.from(reach(resolution.resolveRoot(root)), (entry)=>({
                entry,
                isDev: root.request.section === 'devDependencies'
            })));
    const dependencies = new Map();
    // A map's iterator also visits what is added on the way.
    for (const [node, entry] of reached){
        if (edges > MAX_EDGES) break;
        const known = (0,collections/* getOrCreate */.Ic)(dependencies, entry, ()=>new Set());
        for (const next of reach(resolution.listNext(node)))known.add(next);
    }
    if (edges > MAX_EDGES) return {
        roots: [],
        listDependencies: ()=>[],
        isComplete: false,
        isTooLarge: true
    };
    return {
        roots,
        listDependencies: (entry)=>[
                ...dependencies.get(entry) ?? []
            ],
        isComplete: true
    };
}

// EXTERNAL MODULE: ./build/auditors/lockfile/languages/javascript.js
var javascript = __webpack_require__(14583);
// EXTERNAL MODULE: ./build/auditors/lockfile/readers.js
var readers = __webpack_require__(6542);
;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/bun.js





/** An entry is `[id, registry, details, hash]` for a registry package, and shorter for others. */ function readEntry({ name: path, key, value }) {
    const [first, url, details, hash] = (0,syntax_document/* itemsAt */.Ct)(value);
    const id = (0,syntax_document/* scalarAt */.C_)(first);
    if (!id) throw new readers/* InvalidFile */.E2(key, 'an entry does not name its package');
    const { name: realName, specifier } = (0,javascript/* splitDescriptor */._t)(id.text);
    // A nested package's key is its parents' names, then its own.
    const common = {
        name: (0,javascript/* lastPackageName */.gj)(path),
        key,
        origin: 'registry'
    };
    if ((0,javascript/* isRemoteRequest */.UX)(specifier)) {
        const source = (0,syntax_document/* withText */.ij)(id, specifier);
        const listHashes = ()=>(0,javascript/* listDownloadHashes */.j5)(source, (0,readers/* filledAt */.wz)((0,syntax_document/* itemsAt */.Ct)(value).at(-1)));
        return {
            ...common,
            version: undefined,
            source,
            hash: undefined,
            listHashes
        };
    }
    if (!(0,javascript/* isRange */._Z)(specifier)) return undefined;
    return {
        ...common,
        version: specifier,
        source: (0,readers/* filledAt */.wz)(url),
        fetches: {
            name: realName,
            version: specifier,
            at: id
        },
        hash: (0,syntax_document/* textAt */.$6)(details, 'bundled') === 'true' ? undefined : (0,readers/* rateHash */.BV)((0,syntax_document/* textAt */.$6)(hash)),
        listHashes: ()=>(0,readers/* parseIntegrity */.hN)((0,readers/* filledAt */.wz)(hash))
    };
}
const parentKey = ({ name, path })=>path.slice(0, -name.length).replace(/\/$/, '');
/** A request finds the package that is nested under its own key, or else under the nearest of its parents'. */ function buildGraph(root, packages, roots) {
    const resolve = createResolver(packages, parentKey);
    return walkPackages(roots, {
        resolveRoot ({ request: { name }, folder }) {
            const member = folder === '' ? undefined : (0,syntax_document/* textAt */.$6)(root, 'workspaces', folder, 'name');
            return [
                resolve(member ?? '')(name)
            ];
        },
        listNext: ({ path, details })=>listRequestedNames(details, javascript/* ALL_SECTIONS */.tm).map(resolve(path))
    });
}
function readLockfile(root, file) {
    const packages = (0,readers/* mapSection */.cT)(root, 'packages');
    const entries = new Map(packages.map((entry)=>[
            entry.name,
            readEntry(entry)
        ]));
    const workspaces = (0,readers/* mapSection */.cT)(root, 'workspaces');
    const projects = new Map(workspaces.map(({ name, value })=>[
            name,
            (0,readers/* readDependencies */.gF)(value, javascript/* ALL_SECTIONS */.tm)
        ]));
    const toPackage = ({ name: path, key, value })=>{
        const details = (0,syntax_document/* itemsAt */.Ct)(value).find(({ kind })=>kind === 'map');
        return {
            name: (0,javascript/* lastPackageName */.gj)(path),
            key,
            entry: entries.get(path),
            path,
            details
        };
    };
    return {
        entries: [
            ...entries.values()
        ].filter((entry)=>entry !== undefined),
        projects,
        buildGraph: (own)=>buildGraph(root, packages.map(toPackage), listRootRequests(file, own, projects)),
        requests: (wanted)=>(0,javascript/* listRequests */.j_)(packages.flatMap(({ value })=>(0,syntax_document/* itemsAt */.Ct)(value)), javascript/* ALL_SECTIONS */.tm, wanted),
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
    const readUrl = (registry)=>(0,readers/* filledAt */.wz)(registry) ?? (0,readers/* filledAt */.wz)(registry, 'url');
    const scopes = (0,syntax_document/* entriesAt */.ws)(root, 'install', 'scopes');
    return {
        registries: [
            ...(0,readers/* toRegistries */.hl)('default', [
                readUrl((0,syntax_document/* nodeAt */.oB)(root, 'install', 'registry'))
            ]),
            ...scopes.flatMap(({ name, value })=>(0,readers/* toRegistries */.hl)((0,javascript/* toScope */.YD)(name), [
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
    language: javascript/* JAVASCRIPT_PACKAGES */.QI,
    lockfiles: [
        {
            ...LOCKFILE,
            fileName: 'bun.lock',
            load: (0,readers/* jsonReader */.sJ)(readLockfile, 'jsonc')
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
        javascript/* PACKAGE_JSON */.QO,
        javascript/* NPMRC */.TX,
        {
            fileName: 'bunfig.toml',
            load: (0,readers/* tomlReader */.kC)(readBunfig)
        }
    ],
    workspaceFile: 'package.json',
    namesHosts: true
};

// EXTERNAL MODULE: ./build/knowledge/versions.js
var versions = __webpack_require__(81418);
;// CONCATENATED MODULE: ./build/auditors/lockfile/languages/ruby.js
/**
 * Reads a Gemfile. It is a Ruby program, so only its plain statements count: a gem that is added under a condition or
 * by other code is never compared with the lockfile, and no text makes the file invalid.
 */ 
/** A longer statement is not read, which bounds the time that the patterns take. */ const MAX_STATEMENT_LENGTH = 1000;
const STRING_OR_COMMENT = /'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|#.*/g;
/** A string with no interpolation, to which no more code is joined. */ const LITERAL = /^(?:'([^'\\]*)'|"([^"\\#]*)")(?= *(?:[,)]|$|(?:do|if|unless)\b))/;
/** The groups are the literal requirements that follow the name, and the rest. */ const GEM_CALL = /^gem[ (] *['"][\w.-]+['"]((?: *, *(?:'[^']*'|"[^"#]*")(?! *=>|:))*)(.*)$/;
const CONTINUES = /[,([\\]$|(?:&&|\|\||\band|\bor)$/;
const OPENS_BLOCK = /(?:^|= *)(?:if|unless|case|while|until|for|begin|def|class|module)\b|(?:\bdo|\{)(?: *\|[^|]*\|)?$/;
const CLOSES_BLOCK = /^(?:end\b|\})/;
/** The blocks whose body always runs, and whose gems are always locked. */ const PLAIN_BLOCK = /^(?:group|source|git|github|path|install_if)[ (]/;
/** What is known to add no gem by itself. */ const ADDS_NO_GEM = /^(?:end$|(?:source|ruby|git_source|group|platforms?|git|github|path|install_if)[ (])/;
/** These can skip, or change the meaning of, statements that look plain. */ const CHANGES_FLOW = /\b(?:return|next|break|exit|alias|alias_method|dependencies)\b|<<[~-]?[A-Z']|^def (?:self\.)?gem\b/;
const RUNS_OTHER_CODE = /eval|\b(?:require_relative|load|plugin|send)\b|^require\b/;
const TOP_LEVEL = {
    isPlain: true,
    isDev: undefined
};
const emptyStrings = (text)=>text.replace(STRING_OR_COMMENT, "''");
function splitStatements(file) {
    const statements = [];
    let [isInComment, isContinued] = [
        false,
        false
    ];
    for (const line of (0,readers/* splitLines */.uz)(file)){
        if (line.text === '__END__') break;
        if (isInComment || line.text.startsWith('=begin')) {
            isInComment = !line.text.startsWith('=end');
            continue;
        }
        const text = line.text.replace(STRING_OR_COMMENT, (token)=>token.startsWith('#') ? '' : token).trimEnd();
        if (text === '') continue;
        if (!isContinued) statements.push([]);
        statements.at(-1)?.push({
            ...line,
            text
        });
        isContinued = CONTINUES.test(text);
    }
    return statements.map((lines)=>{
        const text = lines.map((line)=>line.text.trim()).join(' ');
        return {
            lines,
            text,
            code: emptyStrings(text)
        };
    });
}
const opensBlock = ({ code })=>OPENS_BLOCK.test(code) && !/\bend$/.test(code);
/** The literal that follows `before`. */ function findLiteral({ text, lines }, before) {
    const match = before.exec(text);
    const [quoted, single, double] = (match && LITERAL.exec(text.slice(match.index + match[0].length))) ?? [];
    const line = quoted && lines.find((one)=>one.text.includes(quoted));
    if (!line) return undefined;
    const start = line.start + line.text.indexOf(quoted) + 1;
    const literal = single ?? double ?? '';
    return {
        text: literal,
        source: line.source,
        start,
        end: start + literal.length
    };
}
/** `groups` is the list that a `group` block or option gives, if there is one. */ function isForDevelopment(groups, { isDev }) {
    if (groups === undefined) return isDev;
    const names = groups.replace(/^%[iw]/, '').match(/\w+/g) ?? [];
    return isDev !== false && names.length > 0 && names.every((name)=>name === 'development' || name === 'test');
}
/** The scope of each statement. Undefined if the blocks cannot be followed. */ function findScopes(statements) {
    const open = [];
    const scopes = [];
    for (const statement of statements){
        const { text, code } = statement;
        if (CHANGES_FLOW.test(code) || CLOSES_BLOCK.test(code) && !open.pop()) return undefined;
        const scope = open.at(-1) ?? TOP_LEVEL;
        scopes.push(scope);
        if (!opensBlock(statement)) continue;
        const groups = /^group[ (](.*?)(?:,[ :]*optional.*)?\bdo$/.exec(text)?.[1];
        open.push({
            isPlain: scope.isPlain && PLAIN_BLOCK.test(text),
            isDev: isForDevelopment(groups, scope)
        });
    }
    // A block can end in a condition, as in `end if ENV['CI']`.
    return open.length > 0 || statements.some(({ code })=>/^end (?:if|unless)\b/.test(code)) ? undefined : scopes;
}
/** `isCertain` says that the lockfile must hold it. One for another platform, for example, may be left out. */ function readGem(statement, scope) {
    const [call, requirements = '', options = ''] = GEM_CALL.exec(statement.text) ?? [];
    const key = call && findLiteral(statement, /^gem[ (] */);
    if (!key) return undefined;
    const groups = /\bgroups?(?::| *=>) *((?:%[iw])?\[[^\]]*|[^,]*)/.exec(options)?.[1];
    const section = scope && isForDevelopment(groups, scope) ? 'development' : 'default';
    const specifier = requirements.replace(/['"]/g, '').replace(/^ *, */, '');
    const hasCondition = /\b(?:if|unless|rescue|platforms?)\b|^ *[^ ,)]/.test(emptyStrings(options));
    const isCertain = scope !== undefined && scope.isPlain && !hasCondition;
    return {
        gem: {
            name: key.text,
            specifier,
            section,
            key,
            value: key
        },
        isCertain
    };
}
function readSource(statement) {
    const url = findLiteral(statement, /^source[ (] *|(?:\bsource:|:source *=>) */);
    const isGlobal = statement.text.startsWith('source') && !opensBlock(statement);
    return url && {
        url,
        serves: isGlobal ? 'default' : 'named'
    };
}
function readGitSource(statement) {
    const value = findLiteral(statement, /^git[ (] *|(?:\bgit:|:git *=>) */);
    const key = findLiteral(statement, /^gem[ (] */) ?? value;
    return key && value && {
        name: key.text,
        specifier: value.text,
        section: 'git',
        key,
        value
    };
}
const mayHideGem = (statement)=>/.\bgem\b/.test(statement.code) || !(ADDS_NO_GEM.test(statement.code) || readGem(statement, undefined));
const mayHideSource = (statement)=>RUNS_OTHER_CODE.test(statement.code) || /\bsource\b/.test(statement.code) && !readSource(statement);
function readGemfile(file) {
    const all = splitStatements(file);
    const statements = all.filter(({ text })=>text.length <= MAX_STATEMENT_LENGTH);
    const isWhole = statements.length === all.length;
    const scopes = isWhole ? findScopes(statements) : undefined;
    const gems = statements.flatMap((statement, index)=>readGem(statement, scopes?.[index]) ?? []);
    const registries = statements.flatMap((statement)=>readSource(statement) ?? []);
    return {
        dependencies: gems.map(({ gem })=>gem),
        overrides: statements.flatMap((statement)=>readGitSource(statement) ?? []),
        exempt: gems.filter(({ isCertain })=>!isCertain).map(({ gem })=>gem.name),
        registries,
        isPartial: !isWhole || statements.some(mayHideGem),
        listsAllRegistries: isWhole && registries.length > 0 && !statements.some(mayHideSource)
    };
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/bundler.js




const HEADING = /^[A-Z][A-Z ]*$/;
const REMOTE = /^ +remote: +(\S+)$/;
/** `NAME (VERSION-PLATFORM) CHECKSUMS`, of which a request has a requirement for the version, and may end in `!`. */ const GEM_LINE = /^( +)([^\s(!]+)(?: \(([^-)]*)(?:-([^)]*))?\))?!?(?: (\S+))?$/;
const SOURCE_HEADINGS = new Set([
    'GEM',
    'GIT',
    'PATH',
    'PLUGIN SOURCE'
]);
const SPEC_INDENT = 4;
function splitSections(file) {
    const sections = [];
    for (const line of (0,readers/* splitLines */.uz)(file)){
        const { text } = line;
        if (text.startsWith('#')) continue;
        const section = sections.at(-1);
        const remote = REMOTE.exec(text)?.[1];
        if (HEADING.test(text)) sections.push({
            heading: text,
            remotes: [],
            lines: []
        });
        else if (!section || !text.startsWith(' ')) throw new readers/* InvalidFile */.E2(line, 'unexpected text');
        else if (text.includes(' (') && !text.includes(')')) throw new readers/* InvalidFile */.E2(line, 'a "(" is not closed');
        else if (remote !== undefined) section.remotes.push((0,readers/* locateInLine */.km)(line, remote));
        else section.lines.push(line);
    }
    return sections;
}
function listGemLines(lines) {
    return lines.flatMap((line)=>{
        const [, indent = '', name, version, platform = 'ruby', checksums] = GEM_LINE.exec(line.text) ?? [];
        return name === undefined ? [] : {
            indent: indent.length,
            name,
            version,
            platform,
            checksums,
            line
        };
    });
}
function readSpecs({ heading, remotes: [source, ...otherSources], lines }) {
    const specs = new Map();
    let current;
    for (const gem of listGemLines(lines)){
        if (gem.indent > SPEC_INDENT) current?.needs.add(gem.name);
        if (gem.indent !== SPEC_INDENT) continue;
        if (!gem.version) throw new readers/* InvalidFile */.E2(gem.line, 'a gem has no version');
        const id = `${gem.name} ${gem.version}`;
        current = specs.get(id);
        current?.builds.push(gem);
        current ??= {
            heading,
            source,
            otherSources,
            builds: [
                gem
            ],
            needs: new Set()
        };
        specs.set(id, current);
    }
    return [
        ...specs.values()
    ];
}
const locateName = ({ line, name, indent })=>line.source.span(line.start + indent, line.start + indent + name.length);
const toBuildId = ({ name, version = '', platform })=>`${name} ${version} ${platform}`;
function toHashes({ checksums, platform, line }) {
    if (checksums === undefined) return [];
    const at = (0,readers/* locateInLine */.km)(line, checksums);
    return checksums.split(',').map((checksum)=>{
        const [algorithm = '', written = ''] = checksum.split('=');
        const digest = /^[\da-f]{64}$/i.test(written) ? written.toLowerCase() : Buffer.from(written, 'base64').toString('hex');
        return {
            algorithm,
            digest,
            file: platform === 'ruby' ? undefined : platform,
            at
        };
    });
}
/** `checksums` is undefined for a file without that section, which Bundler adds only when asked. */ function toEntry({ heading, source, otherSources, builds }, checksums) {
    const [{ name, version }] = builds;
    const entry = {
        name,
        version,
        key: locateName(builds[0]),
        source
    };
    if (heading !== 'GEM') return {
        ...entry,
        origin: 'direct',
        hash: undefined
    };
    const summed = builds.map((build)=>checksums?.get(toBuildId(build)));
    return {
        ...entry,
        origin: 'registry',
        files: otherSources,
        hash: (0,readers/* rateFileHashes */.lO)(summed.map((gem)=>gem?.checksums)),
        isHashOptional: !checksums,
        listHashes: ()=>summed.flatMap((gem)=>gem ? toHashes(gem) : [])
    };
}
/** The gems in the repository itself are not entries, so what they need counts as requested by the project. */ function bundler_buildGraph(specs, requested, projects) {
    const byName = (0,collections/* groupBy */.$z)(specs, ([{ builds }])=>builds[0].name);
    const resolve = (name)=>byName.get(name)?.flatMap(([, entry])=>entry ?? []) ?? [];
    const needs = new Map([
        ...specs
    ].map(([spec, entry])=>[
            entry,
            spec.needs
        ]));
    const declared = (0,collections/* groupBy */.$z)(projects.flatMap(({ dependencies })=>dependencies), ({ name })=>name);
    const isDev = (name)=>declared.get(name)?.every(({ section })=>section === 'development') ?? false;
    const toRoots = (names, owner)=>[
            ...names
        ].flatMap(resolve).map((entry)=>({
                entry,
                isDev: isDev(owner)
            }));
    return {
        roots: [
            ...requested.flatMap(({ name })=>toRoots([
                    name
                ], name)),
            ...[
                ...specs
            ].flatMap(([{ needs, builds }, entry])=>entry ? [] : toRoots(needs, builds[0].name))
        ],
        listDependencies: (entry)=>[
                ...needs.get(entry) ?? []
            ].flatMap(resolve),
        isComplete: true
    };
}
function bundler_readLockfile(file, satisfies) {
    const sections = splitSections(file);
    const readAll = (heading)=>listGemLines(sections.filter((section)=>section.heading === heading).flatMap(({ lines })=>lines));
    const checksums = sections.some(({ heading })=>heading === 'CHECKSUMS') ? new Map(readAll('CHECKSUMS').map((gem)=>[
            toBuildId(gem),
            gem
        ])) : undefined;
    const specs = new Map(sections.filter(({ heading })=>SOURCE_HEADINGS.has(heading)).flatMap(readSpecs).map((spec)=>[
            spec,
            spec.heading === 'PATH' ? undefined : toEntry(spec, checksums)
        ]));
    const versions = (0,collections/* groupBy */.$z)([
        ...specs.keys()
    ].map(({ builds })=>builds[0]), ({ name })=>name);
    (0,readers/* checkVersionCounts */.H$)(versions);
    const requested = readAll('DEPENDENCIES').map((gem)=>{
        const key = locateName(gem);
        return {
            name: gem.name,
            specifier: gem.version ?? '',
            section: 'default',
            key,
            value: key
        };
    });
    const requestedNames = new Set(requested.map(({ name })=>name));
    function find({ name, specifier }) {
        const locked = versions.get(name);
        // Bundler never locks itself.
        if (!locked) return name === 'bundler' ? {} : undefined;
        if (!requestedNames.has(name)) return {
            lacks: 'it under DEPENDENCIES'
        };
        return locked.some(({ version = '' })=>satisfies(version, specifier)) ? {} : {
            outOfRange: locked[0].version
        };
    }
    return {
        entries: [
            ...specs.values()
        ].filter((entry)=>entry !== undefined),
        sources: sections.filter(({ heading })=>heading !== 'PATH').flatMap(({ remotes })=>remotes),
        projects: new Map([
            [
                '',
                requested
            ]
        ]),
        find,
        buildGraph: (projects)=>bundler_buildGraph(specs, requested, projects)
    };
}
/** What cannot be read as a version or as a requirement counts as satisfied. */ async function loadLockfileReader() {
    const { satisfies, valid } = (await __webpack_require__.e(/* import() */ 4382).then(__webpack_require__.t.bind(__webpack_require__, 84382, 19))).default;
    const isVersion = (text)=>text.length <= versions/* MAX_VERSION_LENGTH */.ze && /^\d/.test(text) && valid(text) !== null;
    const meets = (version, condition)=>!isVersion(version) || !isVersion(condition.replace(/^(?:~>|[<>!]?=|[<>]) */, '')) || satisfies(version, condition);
    return (file)=>bundler_readLockfile(file, (version, requirement)=>requirement.split(',').every((one)=>meets(version, one.trim())));
}
const bundler = {
    manager: 'bundler',
    language: {
        name: 'Ruby',
        registry: 'rubygems'
    },
    lockfiles: [
        {
            fileName: 'Gemfile.lock',
            manifest: 'Gemfile',
            refresh: 'bundle lock',
            load: loadLockfileReader
        },
        {
            fileName: 'gems.locked',
            manifest: 'gems.rb',
            refresh: 'bundle lock',
            load: loadLockfileReader
        }
    ],
    manifests: [
        'Gemfile',
        'gems.rb'
    ].map((fileName)=>({
            fileName,
            load: (0,readers/* textReader */.D5)(readGemfile)
        })),
    namesHosts: true,
    comparesIndexPaths: true
};

// EXTERNAL MODULE: ./node_modules/semver/functions/satisfies.js
var satisfies = __webpack_require__(68011);
// EXTERNAL MODULE: ./node_modules/semver/ranges/valid.js
var valid = __webpack_require__(64737);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/syntax/workspaces.js
var workspaces = __webpack_require__(89734);
// EXTERNAL MODULE: ./build/auditors/lockfile/urls.js
var lockfile_urls = __webpack_require__(12406);
;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/cargo.js








const SECTIONS = [
    'dependencies',
    'dev-dependencies',
    'build-dependencies',
    'dev_dependencies',
    'build_dependencies'
];
/** The specifier of a dependency with `workspace = true`. */ const INHERITED = 'catalog:';
function cargo_readEntry(node, root) {
    const { key, value } = (0,readers/* requireField */.MB)(node, 'name');
    const [name, version] = [
        (0,syntax_document/* textAt */.$6)(value) ?? '',
        (0,syntax_document/* textAt */.$6)(node, 'version')
    ];
    const source = (0,readers/* filledAt */.wz)(node, 'source');
    if (!source || source.text.startsWith('path+')) return undefined;
    if (source.text.startsWith('git+')) return {
        name,
        version,
        key,
        origin: 'direct',
        source,
        hash: undefined
    };
    // Version 1 lists the checksums at the end.
    const checksum = (0,readers/* filledAt */.wz)(node, 'checksum') ?? (0,readers/* filledAt */.wz)(root, 'metadata', `checksum ${name} ${version ?? ''} (${source.text})`);
    const entry = {
        name,
        version,
        key,
        origin: 'registry',
        source
    };
    if (!checksum || checksum.text === '<none>') return {
        ...entry,
        hash: 'missing'
    };
    return {
        ...entry,
        hash: 'strong',
        listHashes: ()=>(0,readers/* parseHexHash */.nR)(checksum)
    };
}
/** Returns the lookup of `NAME`, `NAME VERSION` or `NAME VERSION (SOURCE)`, by which one crate refers to another. */ function indexCrates(crates) {
    const byName = (0,collections/* groupBy */.$z)(crates, ({ name })=>name);
    (0,readers/* checkVersionCounts */.H$)(byName);
    return (reference)=>{
        const [name = '', version, source] = reference.split(' ');
        const found = byName.get(name)?.filter((crate)=>version === undefined || crate.version === version) ?? [];
        if (version === undefined || found.length < 2) return found;
        // A reference leaves out a repository's commit, and has no source at all for a path.
        const toSource = ({ entry })=>entry?.source && `(${(0,lockfile_urls/* withoutFragment */.f2)(entry.source.text)})`;
        return found.filter((crate)=>toSource(crate) === (source && source.replace(/#.*/, ')')));
    };
}
/** Cargo's requirements are npm's, but for the commas and for a bare version, which means `^`. */ function isOutsideRequirement(version, requirement) {
    // A path or a repository needs no version, and then takes even a pre-release.
    if (requirement === '' || requirement === version) return false;
    const comparators = requirement.split(',').map((comparator)=>comparator.trim());
    const range = comparators.map((one)=>/^\d+(?:\.\d+){0,2}(?:[-+]|$)/.test(one) ? `^${one}` : one).join(' ');
    return !satisfies(version, range) && valid(range) !== null;
}
const listReferences = ({ node })=>[
        ...(0,syntax_document/* scalarsAt */.xj)(node, 'dependencies'),
        ...(0,syntax_document/* scalarsAt */.xj)(node, 'replace')
    ];
/** The lockfile does not tell a development dependency from another, so the manifests do. */ function cargo_buildGraph(crates, lookUp, projects) {
    const listNeeded = (crate)=>listReferences(crate).flatMap(({ text })=>lookUp(text).flatMap(({ entry })=>entry ?? []));
    const declared = new Map(projects.map(({ manifest, dependencies })=>[
            manifest.name,
            (0,collections/* groupBy */.$z)(dependencies, ({ name })=>name)
        ]));
    const isDev = (owner, { name })=>declared.get(owner.name)?.get(name)?.every(({ section })=>section.startsWith('dev')) ?? false;
    const local = crates.filter(({ entry })=>!entry);
    const byEntry = new Map(crates.map((crate)=>[
            crate.entry,
            crate
        ]));
    return {
        roots: local.flatMap((owner)=>listNeeded(owner).map((entry)=>({
                    entry,
                    isDev: isDev(owner, entry)
                }))),
        listDependencies (entry) {
            const crate = byEntry.get(entry);
            return crate ? listNeeded(crate) : [];
        },
        isComplete: local.length > 0
    };
}
function cargo_readLockfile(root) {
    // The oldest files keep the project's own package apart.
    const nodes = [
        (0,syntax_document/* nodeAt */.oB)(root, 'root') ?? [],
        (0,readers/* listSection */.iC)(root, 'package')
    ].flat();
    const crates = nodes.map((node)=>{
        const [name = '', version = ''] = [
            (0,syntax_document/* textAt */.$6)(node, 'name'),
            (0,syntax_document/* textAt */.$6)(node, 'version')
        ];
        return {
            name,
            version,
            node,
            entry: cargo_readEntry(node, root)
        };
    });
    const lookUp = indexCrates(crates);
    const projects = new Map();
    for (const crate of crates.filter(({ entry })=>!entry)){
        const recorded = listReferences(crate).map((key)=>{
            const [name = ''] = key.text.split(' ', 1);
            return {
                name,
                specifier: key.text,
                section: 'dependencies',
                key,
                value: key
            };
        });
        // Two folders may hold crates of one name, and nothing says which record is whose.
        if (lookUp(crate.name).filter(({ entry })=>!entry).length === 1) projects.set(crate.name, recorded);
    }
    const indexLocked = (0,collections/* memoize */.Bj)((recorded)=>(0,collections/* groupBy */.$z)(new Set(recorded.flatMap(({ specifier })=>lookUp(specifier))), ({ name })=>name));
    function find({ name, specifier }, project) {
        const recorded = projects.get(project);
        const anywhere = lookUp(name);
        if (anywhere.length === 0) return undefined;
        const locked = recorded ? indexLocked(recorded).get(name) ?? [] : anywhere;
        const [first] = locked;
        if (!first) return {
            lacks: `it among the dependencies of ${(0,wording/* quotable */.E7)(project)}`
        };
        return locked.every(({ version })=>isOutsideRequirement(version, specifier)) ? {
            outOfRange: first.version
        } : {};
    }
    return {
        entries: crates.flatMap(({ entry })=>entry ?? []),
        projects,
        keysProjectsByName: true,
        find,
        buildGraph: (members)=>cargo_buildGraph(crates, lookUp, members)
    };
}
const listDeclarations = (table)=>SECTIONS.flatMap((section)=>(0,syntax_document/* entriesAt */.ws)(table, section).map((entry)=>({
                section,
                entry
            })));
/** The name is the one that the code uses, and the specifier is `CRATE REQUIREMENT` or `INHERITED`. */ function toDependency({ section, entry }) {
    const { name, key, value } = entry;
    const own = `${(0,syntax_document/* textAt */.$6)(value, 'package') ?? name} ${(0,syntax_document/* textAt */.$6)(value) ?? (0,syntax_document/* textAt */.$6)(value, 'version') ?? ''}`;
    return {
        name,
        specifier: (0,syntax_document/* textAt */.$6)(value, 'workspace') === 'true' ? INHERITED : own,
        section,
        key,
        value
    };
}
/** The repositories that take the place of a registry's crates. */ function readGitSources(entries) {
    return entries.flatMap(({ name, key, value: table })=>{
        const value = (0,readers/* filledAt */.wz)(table, 'git');
        return value ? {
            name,
            specifier: value.text,
            section: 'git',
            key,
            value
        } : [];
    });
}
const listPatches = (root)=>[
        ...(0,syntax_document/* valuesAt */.I0)(root, 'patch'),
        (0,syntax_document/* nodeAt */.oB)(root, 'replace')
    ].flatMap((table)=>(0,syntax_document/* entriesAt */.ws)(table));
function readManifest(root) {
    const own = [
        root,
        ...(0,syntax_document/* valuesAt */.I0)(root, 'target')
    ].flatMap(listDeclarations);
    const shared = listDeclarations((0,syntax_document/* nodeAt */.oB)(root, 'workspace'));
    // What the root package depends on by path is a member without being listed.
    const implied = (0,syntax_document/* nodeAt */.oB)(root, 'workspace') ? own.flatMap(({ entry })=>(0,syntax_document/* textAt */.$6)(entry.value, 'path') ?? []) : [];
    return {
        name: (0,syntax_document/* textAt */.$6)(root, 'package', 'name'),
        dependencies: own.map(toDependency),
        members: [
            ...(0,workspaces/* workspacePatterns */.Z)('Cargo.toml', root),
            ...implied.filter((path)=>!/[*?[{!]/.test(path))
        ],
        catalog: shared.map(toDependency),
        overrides: readGitSources([
            ...[
                ...own,
                ...shared
            ].map(({ entry })=>entry),
            ...listPatches(root)
        ])
    };
}
function readConfig(root) {
    const indexes = (0,readers/* filledInEach */.rg)((0,syntax_document/* valuesAt */.I0)(root, 'registries'), 'index');
    const replacements = (0,readers/* filledInEach */.rg)((0,syntax_document/* valuesAt */.I0)(root, 'source'), 'registry');
    return {
        registries: (0,readers/* toRegistries */.hl)('named', [
            ...indexes,
            ...replacements
        ]),
        overrides: readGitSources(listPatches(root))
    };
}
/** Every member of a workspace looks up the same table. */ const indexCatalog = (0,collections/* memoize */.Bj)(({ catalog })=>new Map(catalog?.map((entry)=>[
            entry.name,
            entry.specifier
        ])));
/** A crate is locked under its own name, which a manifest, or the workspace that it inherits from, may change. */ function resolveDependencies({ dependencies = [] }, settings) {
    return dependencies.flatMap((dependency)=>{
        const { name, specifier } = dependency;
        const request = specifier === INHERITED ? settings.flatMap((file)=>indexCatalog(file).get(name) ?? []).at(-1) : specifier;
        if (request === undefined || request === INHERITED) return [];
        const space = request.indexOf(' ');
        return {
            ...dependency,
            name: request.slice(0, space),
            specifier: request.slice(space + 1)
        };
    });
}
const cargo = {
    manager: 'cargo',
    language: {
        name: 'Rust',
        registry: 'rust',
        resolveDependencies
    },
    lockfiles: [
        {
            fileName: 'Cargo.lock',
            manifest: 'Cargo.toml',
            refresh: 'cargo update --workspace',
            load: (0,readers/* tomlReader */.kC)(cargo_readLockfile)
        }
    ],
    manifests: [
        {
            fileName: 'Cargo.toml',
            load: (0,readers/* tomlReader */.kC)(readManifest)
        },
        {
            fileName: '.cargo/config.toml',
            load: (0,readers/* tomlReader */.kC)(readConfig)
        },
        {
            fileName: '.cargo/config',
            load: (0,readers/* tomlReader */.kC)(readConfig)
        }
    ],
    workspaceFile: 'Cargo.toml',
    namesHosts: true,
    comparesIndexPaths: true,
    locksEachRequest: true
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/composer.js





const PLUGIN_TYPES = new Set([
    'composer-plugin',
    'composer-installer'
]);
/** The whole address of one revision's archive on GitHub, Bitbucket or GitLab. The group is the revision. */ const REVISION_ARCHIVES = [
    /^https?:\/\/[^/]+\/(?:api\/v3\/)?repos\/[\w-][\w.-]*\/[\w.-]+\/(?:zip|tar)ball\/([\w.-]+)$/,
    /^https?:\/\/[^/]+\/[\w-][\w.-]*\/[\w.-]+\/(?:get|archive)\/([\da-f]{40})\.(?:zip|tar\.gz)$/,
    /^https?:\/\/[^/]+\/api\/v4\/projects\/[\w.%-]+\/repository\/archive\.[\w.]+\?sha=([\w.-]+)$/
];
/** An operator, up to four numbers, and a wildcard or a suffix such as `-beta2`. */ const COMPARATOR = /^(\^|~|[<>]=?|<>|!=|==?)?v?(\d+(?:\.\d+){0,3})(?:((?:\.[x*])+)|([._-]?[a-z][a-z\d.-]*))?$/;
/** A branch, such as `dev-main` or `2.x-dev`, whose commit changes under one name. */ const isBranch = (version)=>/^dev-|-dev$/.test(version);
/** The lowest version that differs from `numbers` in the first `count` of them. */ function bump(numbers, count) {
    return `${numbers.slice(0, count).map((number, index)=>index === count - 1 ? number + 1 : number).join('.')}-dev`;
}
/** The bounds that one comparator sets. Undefined for syntax that is not known. */ function toBounds(comparator) {
    if (comparator === '*') return [];
    const [, operator = '=', dotted, wildcard, suffix] = COMPARATOR.exec(comparator) ?? [];
    if (dotted === undefined) return undefined;
    const numbers = dotted.split('.').map(Number);
    const exact = dotted + (suffix ?? '');
    // Unless a floor or a ceiling names a pre-release, it lies below all those of its version.
    const lowest = dotted + (suffix ?? '-dev');
    const upTo = (count)=>[
            {
                operator: '>=',
                version: lowest
            },
            {
                operator: '<',
                version: bump(numbers, count)
            }
        ];
    if (wildcard) return operator === '=' ? upTo(numbers.length) : undefined;
    if (operator === '~') return upTo(Math.max(numbers.length - 1, 1));
    if (operator === '^') return upTo(Math.min(numbers.findIndex(Boolean) + 1 || numbers.length, 3));
    if (operator === '<' || operator === '>=') return [
        {
            operator,
            version: lowest
        }
    ];
    if (operator === '>' || operator === '<=') return [
        {
            operator,
            version: exact
        }
    ];
    return [
        {
            operator: '=',
            version: exact
        }
    ];
}
/** Undefined for a comparator that cannot be evaluated. */ function meetsComparator(version, comparator, compare) {
    // A release is never the branch that is asked for.
    if (/^dev-|^[\d.]+x-dev$/.test(comparator)) return false;
    if (comparator.includes('.x-dev')) return undefined;
    const isMet = (0,versions/* isInRange */.h$)(version, {
        bounds: toBounds(comparator)
    }, compare);
    return isMet !== undefined && /^(?:!=|<>)/.test(comparator) ? !isMet : isMet;
}
/** `1.0 - 2.0` takes every `2.0.*`, and `1.0 - 2.0.0` stops at that release. */ function expandHyphen(alternative) {
    const [, from, to] = /^(\S+) - v?(\S+)$/.exec(alternative) ?? [];
    if (from === undefined || to === undefined) return alternative;
    const numbers = to.split('.').map(Number);
    return `>=${from} ${/^\d+(?:\.\d+)?$/.test(to) ? `<${bump(numbers, numbers.length)}` : `<=${to}`}`;
}
/** False in doubt. A branch can have aliases that put it in any range, so it is never outside one. */ function isOutsideConstraint(version, constraint, compare) {
    if (isBranch(version) || compare(version, version) === undefined || constraint.includes(' as ')) return false;
    // A stability flag such as `@beta` can move a bound.
    if (constraint.includes('@') && /[<>]/.test(constraint)) return false;
    const plain = constraint.toLowerCase().replace(/[@#]\w+/g, '').replace(/\s+/g, ' ').replace(/(?<=[<>=]) /g, '');
    return plain.split(/\|\|?/).every((alternative)=>expandHyphen(alternative.trim()).split(/[ ,]+/).some((comparator)=>meetsComparator(version, comparator, compare) === false));
}
/** An archive of a revision is the same wherever the repository moves. Any other is known only by its address. */ function identifyArchive({ text }) {
    const [revision] = REVISION_ARCHIVES.flatMap((layout)=>layout.exec(text)?.[1] ?? []);
    return revision ?? text.replace(/^\w+:|\?[^]*/g, '');
}
/** Code hosts give no hash of an archive, so for most packages the commit is all that fixes the content. */ function listHashes(node) {
    const toHash = (algorithm, file, at, digest = at?.text)=>at && digest !== undefined ? {
            algorithm,
            file,
            digest: digest.toLowerCase(),
            at
        } : [];
    const url = (0,readers/* filledAt */.wz)(node, 'dist', 'url');
    return [
        toHash('sha1', undefined, (0,readers/* filledAt */.wz)(node, 'dist', 'shasum')),
        toHash('commit', 'dist.reference', (0,readers/* filledAt */.wz)(node, 'dist', 'reference')),
        toHash('commit', 'dist.url', url, url && identifyArchive(url)),
        toHash('commit', 'source.reference', (0,readers/* filledAt */.wz)(node, 'source', 'reference'))
    ].flat();
}
/** Takes the address of a repository, or of an archive that a code host makes of one. */ function parseRepository(url) {
    const address = (0,lockfile_urls/* parseAddress */.or)(url.replace(/^[\w.-]+@([\w.-]+):\/?/, 'ssh://$1/'));
    const [host, ...path] = (0,lockfile_urls/* percentDecoded */.oF)(address?.toLowerCase() ?? '').replace(/^([^/]+)\/(?:(?:api\/v3\/)?repos|api\/v4\/projects)\//, '$1/').split('/');
    return host ? [
        host.replace(/^(?:api|codeload|www)\./, ''),
        ...path.slice(0, 2)
    ].join('/') : undefined;
}
function composer_readEntry(node) {
    const { key, value: name } = (0,readers/* requireField */.MB)(node, 'name');
    const downloads = [
        'dist',
        'source'
    ].flatMap((from)=>[
            (0,syntax_document/* nodeAt */.oB)(node, from),
            ...(0,syntax_document/* itemsAt */.Ct)(node, from, 'mirrors')
        ]);
    const [source, ...files] = (0,readers/* filledInEach */.rg)(downloads, 'url');
    // Advisories leave the `v` of a tag out.
    const version = (0,syntax_document/* textAt */.$6)(node, 'version')?.replace(/^v(?=\d)/, '');
    // Composer falls back on `source` if the folder is missing.
    const isPath = (0,syntax_document/* textAt */.$6)(node, 'dist', 'type') === 'path' && !(0,syntax_document/* nodeAt */.oB)(node, 'source');
    return {
        name: (0,syntax_document/* textAt */.$6)(name) ?? '',
        version,
        key,
        origin: isPath ? 'direct' : 'registry',
        registry: (0,syntax_document/* textAt */.$6)(node, 'notification-url') ?? '',
        source,
        repository: source && parseRepository(source.text),
        files,
        hash: (0,readers/* filledAt */.wz)(node, 'dist', 'shasum') ? 'weak' : 'missing',
        isHashOptional: true,
        listHashes: isPath || isBranch(version ?? '') ? undefined : ()=>listHashes(node),
        hasInstallScript: PLUGIN_TYPES.has((0,syntax_document/* textAt */.$6)(node, 'type')?.toLowerCase() ?? '')
    };
}
const listNames = (node, section)=>(0,syntax_document/* entriesAt */.ws)(node, section).map(({ name })=>name.toLowerCase());
function composer_readLockfile(root, compare) {
    const readSection = (section)=>(0,readers/* listSection */.iC)(root, section).map((node)=>[
                composer_readEntry(node),
                node
            ]);
    const forDevelopment = new Map(readSection('packages-dev'));
    const nodes = new Map([
        ...readSection('packages'),
        ...forDevelopment
    ]);
    const entries = [
        ...nodes.keys()
    ];
    const byName = new Map(entries.map((entry)=>[
            entry.name.toLowerCase(),
            entry
        ]));
    const providers = new Map();
    for (const [entry, node] of nodes){
        for (const name of [
            ...listNames(node, 'replace'),
            ...listNames(node, 'provide')
        ]){
            (0,collections/* getOrCreate */.Ic)(providers, name, ()=>entry);
        }
    }
    const aliased = new Set((0,syntax_document/* itemsAt */.Ct)(root, 'aliases').map((alias)=>(0,syntax_document/* textAt */.$6)(alias, 'package')));
    const resolve = (name)=>byName.get(name) ?? providers.get(name) ?? [];
    function find({ name, specifier, section }) {
        if (providers.has(name)) return {};
        const entry = byName.get(name);
        if (!entry) return undefined;
        const { version = '' } = entry;
        if (!aliased.has(name) && isOutsideConstraint(version, specifier, compare)) return {
            outOfRange: version
        };
        return section === 'require' && forDevelopment.has(entry) ? {
            lacks: 'it outside "packages-dev"'
        } : {};
    }
    const buildGraph = (projects)=>({
            roots: projects.flatMap(({ dependencies })=>dependencies).flatMap(({ name, section })=>[
                    resolve(name)
                ].flat().map((entry)=>({
                        entry,
                        isDev: section !== 'require'
                    }))),
            listDependencies: (entry)=>listNames(nodes.get(entry), 'require').flatMap(resolve),
            isComplete: projects.length > 0 && !projects.some(({ manifest })=>manifest.isPartial)
        });
    return {
        entries,
        find,
        buildGraph
    };
}
function composer_readManifest(root) {
    const repositories = [
        ...(0,syntax_document/* itemsAt */.Ct)(root, 'repositories'),
        ...(0,syntax_document/* valuesAt */.I0)(root, 'repositories')
    ];
    const inline = repositories.flatMap((one)=>[
            (0,syntax_document/* nodeAt */.oB)(one, 'package'),
            ...(0,syntax_document/* itemsAt */.Ct)(one, 'package')
        ]);
    const downloads = inline.flatMap((one)=>[
            (0,syntax_document/* nodeAt */.oB)(one, 'dist'),
            (0,syntax_document/* nodeAt */.oB)(one, 'source')
        ]);
    // A name with no vendor is part of the platform, such as `php` or `ext-json`.
    const dependencies = (0,readers/* readDependencies */.gF)(root, [
        'require',
        'require-dev'
    ]).filter(({ name })=>name.includes('/')).map((entry)=>({
            ...entry,
            name: entry.name.toLowerCase()
        }));
    const isUnchecked = (0,syntax_document/* textAt */.$6)(root, 'config', 'allow-missing-requirements') === 'true';
    return {
        dependencies,
        exempt: [
            ...listNames(root, 'provide'),
            ...listNames(root, 'replace'),
            ...dependencies.filter(({ specifier })=>isUnchecked || specifier === 'self.version').map(({ name })=>name)
        ],
        registries: (0,readers/* toRegistries */.hl)('named', (0,readers/* filledInEach */.rg)([
            ...repositories,
            ...downloads
        ], 'url')),
        // This plugin adds the requirements of other files.
        isPartial: (0,syntax_document/* nodeAt */.oB)(root, 'extra', 'merge-plugin') !== undefined
    };
}
/** A package is requested by its address if the manifest lists its repository, as it does for a fork. */ function classifyEntries(lockfile, projects) {
    const registries = projects.flatMap(({ manifest })=>manifest.registries ?? []);
    const listed = new Set(registries.flatMap(({ url })=>parseRepository(url.text) ?? []));
    const isListed = ({ registry, repository = '' })=>registry === '' && listed.has(repository);
    const entries = lockfile.contents?.entries ?? [];
    return {
        lockfile,
        registryEntries: entries.filter((entry)=>entry.origin === 'registry' && !isListed(entry))
    };
}
const composer = {
    manager: 'composer',
    language: {
        name: 'PHP',
        registry: 'composer',
        classifyEntries
    },
    lockfiles: [
        {
            fileName: 'composer.lock',
            manifest: 'composer.json',
            refresh: 'composer update --minimal-changes',
            async load () {
                const compare = await (0,versions/* loadVersionOrder */.xm)('composer');
                return (0,readers/* jsonReader */.sJ)((root)=>composer_readLockfile(root, compare))();
            }
        }
    ],
    manifests: [
        {
            fileName: 'composer.json',
            load: (0,readers/* jsonReader */.sJ)(composer_readManifest)
        }
    ],
    namesHosts: true,
    hasAuthorHosts: true,
    locksEachRequest: true
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/go.js
/**
 * Go has no lockfile as such. `go.mod` selects the versions, and `go.sum` holds up to two hashes for every version
 * that took part in the selection: one of its `go.mod`, and one of its files if they are needed.
 */ 


/** A line that is neither blank nor `module version algorithm:hash`. */ const MALFORMED = /^(?![ \t]*(?:\S+[ \t]+\S+[ \t]+\w+:\S+[ \t]*)?$).+/m;
const INDIRECT = 'indirect';
/** From this release on, `go.mod` lists every module that the build takes a package from. */ const LISTS_ALL_SINCE = 17;
const isManifestSum = ({ text })=>/\/go\.mod[ \t]+\S+$/.test(text);
/** Advisories leave the `v` out. */ const toVersion = (written)=>written.replace(/^v/, '');
const toId = (name, version = '')=>`${name} ${toVersion(version)}`;
function toHash(line) {
    const at = (0,readers/* locateInLine */.km)(line, line.text.trim().split(/\s+/).at(-1) ?? '');
    const [algorithm = '', digest = ''] = at.text.split(':');
    return {
        algorithm,
        digest,
        file: isManifestSum(line) ? 'go.mod' : undefined,
        at
    };
}
function readSums(file) {
    const malformed = MALFORMED.exec(file.text);
    if (malformed) {
        const at = file.span(malformed.index, malformed.index + malformed[0].length);
        throw new readers/* InvalidFile */.E2(at, 'expected a module, a version and a hash');
    }
    const sums = (0,collections/* groupBy */.$z)((0,readers/* splitLines */.uz)(file), ({ text })=>{
        const [, name = '', version] = /^\s*(\S+)\s+([^\s/]+)/.exec(text) ?? [];
        return toId(name, version);
    });
    const entries = new Map();
    for (const [id, lines] of sums){
        const [name = '', version] = id.split(' ');
        const hash = lines.every(isManifestSum) ? undefined : 'strong';
        const listHashes = ()=>lines.map(toHash);
        entries.set(id, {
            name,
            version,
            key: lines[0],
            origin: 'registry',
            source: undefined,
            hash,
            listHashes
        });
    }
    function find({ name, specifier, section }) {
        const lines = sums.get(toId(name, specifier));
        if (!lines) return undefined;
        if (!lines.some(isManifestSum)) return {
            lacks: 'the hash of its go.mod'
        };
        return section !== INDIRECT && lines.every(isManifestSum) ? {
            lacks: 'the hash of its files'
        } : {};
    }
    return {
        entries: [
            ...entries.values()
        ],
        find,
        // With one of its two hashes, a module fails only the builds that import it.
        tolerates: ({ name, specifier })=>sums.has(toId(name, specifier)),
        buildGraph: (projects)=>({
                roots: projects.flatMap(({ dependencies })=>dependencies.filter(({ section })=>section !== INDIRECT)).flatMap(({ name, specifier })=>entries.get(toId(name, specifier)) ?? []).map((entry)=>({
                        entry,
                        isDev: false
                    })),
                listDependencies: ()=>[],
                isComplete: false
            })
    };
}
/**
 * Reads `go.mod` or `go.work`, where a directive stands on one line or heads a block in parentheses. An override's
 * name is `MODULE` or `MODULE VERSION`, and its specifier is `MODULE VERSION` or else empty, for a folder.
 */ function readDirectives(file) {
    let name;
    let listsIndirect = false;
    const dependencies = [];
    const overrides = [];
    const excluded = new Set();
    let block;
    for (const line of (0,readers/* splitLines */.uz)(file)){
        const [code = '', comment = ''] = line.text.split('//', 2);
        const words = code.match(/[^\s"`()]+/g) ?? [];
        const [directive, module, ...rest] = block === undefined ? words : [
            block,
            ...words
        ];
        if (code.includes(')')) block = undefined;
        else if (code.includes('(')) block = directive;
        if (module === undefined) continue;
        const [version] = rest;
        const locate = (word)=>(0,readers/* locateInLine */.km)({
                ...line,
                text: code
            }, word);
        if (directive === 'module') name = module;
        else if (directive === 'go') listsIndirect = parseInt(module.slice('1.'.length)) >= LISTS_ALL_SINCE;
        else if (directive === 'exclude') excluded.add(toId(module, version));
        else if (directive === 'replace') {
            const arrow = rest.indexOf('=>');
            const target = rest.slice(arrow + 1);
            const specifier = /^v\d/.test(target[1] ?? '') ? target.join(' ') : '';
            const replaced = arrow > 0 ? toId(module, version) : module;
            overrides.push({
                name: replaced,
                specifier,
                section: directive,
                key: line,
                value: line
            });
        } else if (directive === 'require' && version !== undefined) {
            const section = /^\s*indirect\b/.test(comment) ? INDIRECT : directive;
            dependencies.push({
                name: module,
                specifier: version,
                section,
                key: locate(module),
                value: locate(version)
            });
        }
    }
    // Go moves on from an excluded version to one that only the sums show.
    const exempt = dependencies.filter((one)=>excluded.has(toId(one.name, one.specifier))).map((one)=>one.name);
    // A workspace records the sums of its own replacements by itself.
    if (file.path.endsWith('go.work')) for (const { specifier } of overrides)exempt.push(specifier.replace(/ .*/, ''));
    return {
        name,
        dependencies,
        overrides,
        exempt,
        listsIndirect
    };
}
const indexReplacements = (0,collections/* memoize */.Bj)(({ overrides })=>new Map(overrides?.map((one)=>[
            one.name,
            one
        ])));
/** The modules that are downloaded, with `replace` applied. A `go.work` has the last word. */ function go_resolveDependencies({ dependencies = [] }, settings) {
    const tables = settings.map(indexReplacements).reverse();
    return dependencies.flatMap((dependency)=>{
        const id = toId(dependency.name, dependency.specifier);
        const [replacement] = tables.flatMap((table)=>table.get(id) ?? table.get(dependency.name) ?? []);
        if (!replacement) return dependency;
        const [name = '', specifier] = replacement.specifier.split(' ');
        return specifier === undefined ? [] : {
            ...dependency,
            name,
            specifier
        };
    });
}
function listInstalled({ contents, format }, [project]) {
    if (format.isSupplement) return [];
    const entries = contents?.entries ?? [];
    const required = new Set(project?.dependencies.map(({ name, specifier })=>toId(name, specifier)));
    const listed = entries.filter(({ name, version })=>required.has(toId(name, version)));
    if (project?.manifest.listsIndirect) return listed;
    // Of another module the newest version is selected, and Go sorts the sums by version.
    const names = new Set([
        ...project?.manifest.dependencies ?? [],
        ...listed
    ].map(({ name })=>name));
    const others = entries.filter(({ name })=>!names.has(name));
    const newest = new Map(others.map((entry)=>[
            entry.name,
            entry
        ]));
    return [
        ...listed,
        ...[
            ...newest.values()
        ].filter(({ hash })=>hash !== undefined)
    ];
}
/** A `go.work` links the modules below it, and a sum in any of their files serves them all. */ function findLinkedGroup(moduleFolder, index) {
    const folder = [
        ...(0,paths/* foldersUpFrom */.tD)(moduleFolder)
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
    registry: 'go',
    findLinkedGroup,
    resolveDependencies: go_resolveDependencies,
    classifyEntries: (lockfile, projects)=>({
            lockfile,
            registryEntries: lockfile.contents?.entries ?? [],
            installedEntries: new Set(listInstalled(lockfile, projects))
        })
};
const goModules = {
    manager: 'go',
    language: GO,
    lockfiles: [
        {
            fileName: 'go.sum',
            manifest: 'go.mod',
            refresh: 'go mod tidy',
            load: (0,readers/* textReader */.D5)(readSums)
        },
        {
            fileName: 'go.work.sum',
            manifest: 'go.work',
            refresh: 'go work sync',
            load: (0,readers/* textReader */.D5)(readSums),
            isSupplement: true
        }
    ],
    manifests: [
        'go.mod',
        'go.work'
    ].map((fileName)=>({
            fileName,
            load: (0,readers/* textReader */.D5)(readDirectives)
        }))
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/gradle.js
/** Gradle's three kinds of pin: locked versions, checksums of artifacts, and the wrapper's own download. */ 
/** `GROUP:NAME:VERSION=CONFIGURATION,\u2026`. A module from a flat folder has no group. */ const LOCKED_MODULE = /^\s*([^\s:=]*:[^\s:=]+):([^\s=]+)=(.*)$/;
/** As in `testRuntimeClasspath` and `debugAndroidTestCompileClasspath`. */ const TEST_CONFIGURATION = /(?:^test|Test)(?![a-z])/;
/** These hold the build's own plugins. */ const BUILD_LOCKFILE = /(?:^|\/)(?:buildscript|settings)-gradle\.lockfile$/;
function gradle_readLockfile(file) {
    const isForBuild = BUILD_LOCKFILE.test(file.path);
    const roots = (0,readers/* splitLines */.uz)(file).flatMap((line)=>{
        if (/^\s*(?:#|empty=)/.test(line.text)) return [];
        const [, name, version, configurations = ''] = LOCKED_MODULE.exec(line.text) ?? [];
        if (name === undefined) throw new readers/* InvalidFile */.E2(line, 'expected a module, a version and its configurations');
        const key = file.span(line.start, line.start + line.text.indexOf('='));
        const entry = {
            name,
            version,
            key,
            origin: 'registry',
            source: undefined,
            hash: undefined
        };
        return {
            entry,
            isDev: isForBuild || configurations.split(',').every((one)=>TEST_CONFIGURATION.test(one))
        };
    });
    return {
        entries: roots.map(({ entry })=>entry),
        buildGraph: ()=>({
                roots,
                listDependencies: ()=>[],
                isComplete: false,
                listsIndirectRoots: true
            })
    };
}
/** A comment, a string on one line, a word or a brace. */ const SCRIPT_TOKEN = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"[^"\n]*"|'[^'\n]*'|\w+|[{}]/g;
const CUSTOM_REPOSITORIES = new Set([
    'maven',
    'ivy',
    'flatDir'
]);
/** What may stand between `maven` and its address, as in `maven { url = uri("\u2026") }`. */ const BEFORE_ADDRESS = new Set([
    'maven',
    'ivy',
    'url',
    'setUrl',
    'uri',
    'URI'
]);
/**
 * A build script is a program, so this finds only what is written out in a `repositories` block. Gradle has shorthands
 * for the public repositories, so any other may be private, even if its address cannot be read.
 */ function readBuildScript(file) {
    const registries = [];
    // For each open block, whether repositories are declared in it, or only published to.
    const blocks = [];
    let previous = '';
    for (const { 0: token, index } of file.text.matchAll(SCRIPT_TOKEN)){
        if (token.startsWith('/')) continue;
        const block = blocks.at(-1);
        if (token === '{') {
            const isForUploads = block === 'publishing' || /^(?:publishing|upload\w*)$/.test(previous);
            blocks.push(isForUploads ? 'publishing' : previous === 'repositories' ? previous : block);
        } else if (token === '}') blocks.pop();
        else if (block === 'repositories') {
            const quote = Number(/^["']/.test(token));
            if (quote ? BEFORE_ADDRESS.has(previous) : CUSTOM_REPOSITORIES.has(token)) {
                const [start, end] = [
                    index + quote,
                    index + token.length - quote
                ];
                registries.push({
                    url: {
                        source: file,
                        start,
                        end,
                        text: file.text.slice(start, end)
                    },
                    serves: 'named'
                });
            }
        }
        previous = token;
    }
    return {
        registries
    };
}
const CHECKSUMS = new Set([
    'md5',
    'sha1',
    'sha256',
    'sha512'
]);
function listChecksums(artifact) {
    const file = artifact.attributes.get('name')?.text;
    return artifact.children.filter(({ name })=>CHECKSUMS.has(name)).flatMap((checksum)=>[
            checksum,
            ...(0,readers/* listChildren */.AW)(checksum, 'also-trust')
        ].flatMap(({ attributes })=>(0,readers/* parseHexHash */.nR)(attributes.get('value'), file).map((hash)=>({
                    ...hash,
                    algorithm: checksum.name
                }))));
}
/** Gradle refuses an artifact that has neither a checksum nor a trusted key, so no entry counts as lacking a hash. */ function readVerification(root) {
    if (root.name !== 'verification-metadata') throw new readers/* InvalidFile */.E2(root, 'its root is not "verification-metadata"');
    const entries = (0,readers/* listChildren */.AW)(root, 'components', 'component').map((component)=>{
        const [group, name, version] = [
            'group',
            'name',
            'version'
        ].map((one)=>component.attributes.get(one)?.text);
        if (name === undefined || version === undefined) throw new readers/* InvalidFile */.E2(component, 'an entry has no name or version');
        return {
            name: `${group ?? ''}:${name}`,
            version,
            key: component,
            origin: 'registry',
            source: undefined,
            hash: undefined,
            listHashes: ()=>(0,readers/* listChildren */.AW)(component, 'artifact').flatMap(listChecksums)
        };
    });
    return {
        entries
    };
}
/** A line of a Java properties file. It goes on after a backslash at its end, unless it is a comment. */ const PROPERTY_LINE = /[#!][^\r\n]*|(?=\S)(?:[^\\\r\n]|\\[^]?)+/g;
const KEY_AND_SEPARATOR = /^((?:[^\\\s=:]|\\(?:[\r\n][ \t\f]*|[^]))*)\s*[=:]?\s*/;
const unescapeProperty = (text)=>text.replace(/\\(?:u([\da-fA-F]{4})|[\r\n][ \t\f]*|([^]))/g, (_, code, character)=>code ? String.fromCharCode(parseInt(code, 16)) : character ?? '');
/** Of repeated keys the last counts. */ function readProperties(source) {
    const properties = new Map();
    for (const { 0: line, index } of source.text.matchAll(PROPERTY_LINE)){
        const [head = '', key = ''] = KEY_AND_SEPARATOR.exec(line) ?? [];
        const text = unescapeProperty(line.slice(head.length)).trim();
        properties.set(unescapeProperty(key), {
            source,
            start: index + head.length,
            end: index + line.length,
            text
        });
    }
    return properties;
}
function readWrapper(file) {
    const properties = readProperties(file);
    const source = properties.get('distributionUrl');
    if (!source?.text) throw new readers/* InvalidFile */.E2(file.lineSpan(1), 'it has no "distributionUrl"');
    const hashes = (0,readers/* parseHexHash */.nR)(properties.get('distributionSha256Sum'));
    const entry = {
        name: 'gradle',
        version: /gradle-([^/]{1,100})-(?:bin|all)\.zip/.exec(source.text)?.[1],
        key: source,
        origin: 'registry',
        source,
        hash: hashes.length > 0 ? 'strong' : 'missing',
        isHashOptional: true,
        listHashes: ()=>hashes
    };
    return {
        entries: [
            entry
        ]
    };
}
const gradle = {
    manager: 'gradle',
    language: {
        name: 'Gradle',
        registry: 'maven'
    },
    lockfiles: [
        {
            fileName: '*gradle.lockfile',
            refresh: 'gradle dependencies --write-locks',
            load: (0,readers/* textReader */.D5)(gradle_readLockfile),
            isSupplement: true
        }
    ],
    manifests: [
        {
            fileName: '{build,settings}.gradle{,.kts}',
            load: (0,readers/* textReader */.D5)(readBuildScript)
        }
    ]
};
/** The file keeps every version that a build ever considered, so its entries are not matched with advisories. */ const gradleVerification = {
    manager: 'gradle',
    language: {
        name: 'Gradle checksums'
    },
    lockfiles: [
        {
            fileName: 'gradle/verification-metadata.xml',
            refresh: 'gradle --write-verification-metadata sha256',
            load: (0,readers/* xmlReader */.t0)(readVerification)
        }
    ],
    manifests: []
};
/** Gradle's own distribution is no Maven package, so it has no registry. */ const gradleWrapper = {
    manager: 'gradle',
    language: {
        name: 'Gradle wrapper'
    },
    lockfiles: [
        {
            fileName: 'gradle-wrapper.properties',
            refresh: 'gradle wrapper',
            load: (0,readers/* textReader */.D5)(readWrapper),
            launcher: 'gradle-wrapper.jar'
        }
    ],
    manifests: [],
    namesHosts: true,
    hasHandWrittenHashes: true
};

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/npm.js
/** Version 1 of npm's lockfile nests `dependencies`. Versions 3 and 4 list `packages` by path, and version 2 has both. */ 







const MODULES = 'node_modules/';
/** Any later version that has no `packages` is in a layout that is not known. */ const LAST_VERSION_WITHOUT_PACKAGES = 3;
const MAX_DEPTH = 200;
const PLAIN_VERSION = /^v?\d[\w.+-]*$/;
const isSet = (node, name)=>(0,syntax_document/* textAt */.$6)(node, name) === 'true';
/** Undefined for a project's own folder. */ function installedName(path) {
    const at = path.lastIndexOf(MODULES);
    return at === 0 || path[at - 1] === '/' ? path.slice(at + MODULES.length) : undefined;
}
/** Besides a version, `version` can hold an alias, a path or an address, as it often does in the version 1 tree. */ function npm_readEntry({ key, value: node }, name, layout) {
    const field = (0,readers/* filledAt */.wz)(node, 'version');
    const written = field?.text ?? '';
    const isPlain = PLAIN_VERSION.test(written);
    const address = !isPlain && (0,javascript/* isRemoteRequest */.UX)(written) ? field : undefined;
    const source = (0,readers/* filledAt */.wz)(node, 'resolved') ?? address;
    const isBundled = isSet(node, 'inBundle') || isSet(node, 'bundled');
    // What the root project bundles is marked too, but has a source and is downloaded like anything else.
    if (isSet(node, 'link') || (source?.text ?? written).startsWith('file:') || isBundled && !source) return undefined;
    const alias = written.startsWith('npm:') ? (0,javascript/* splitDescriptor */._t)(written.slice('npm:'.length)) : undefined;
    const version = isPlain ? written : alias?.specifier;
    const naming = alias ? field : (0,readers/* filledAt */.wz)(node, 'name');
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
        hash: isBundled ? undefined : (0,readers/* rateHash */.BV)((0,syntax_document/* textAt */.$6)(node, 'integrity')),
        listHashes: ()=>(0,javascript/* listDownloadHashes */.j5)(source, (0,readers/* filledAt */.wz)(node, 'integrity')),
        hasInstallScript: layout === 'packages' ? isSet(node, 'hasInstallScript') : undefined
    };
}
function readInstalled(written, name, folder, layout) {
    return {
        name,
        key: written.key,
        entry: npm_readEntry(written, name, layout),
        fields: written.value,
        folder
    };
}
const toLocked = ({ entry })=>({
        version: entry?.version,
        reference: entry?.source?.text
    });
const modulePath = (folder, name)=>(0,paths/* folderPrefix */.Z4)(folder) + MODULES + name;
/** The folder whose `node_modules` holds a package. */ const findHolder = ({ name, folder })=>folder.slice(0, -(MODULES + name).length).replace(/\/$/, '');
function flattenTree(parent, flat = [], folder = '', depth = 0) {
    (0,readers/* checkNesting */.n6)(depth, MAX_DEPTH, 'Its dependencies are');
    for (const written of (0,readers/* mapSection */.cT)(parent, 'dependencies')){
        const path = modulePath(folder, written.name);
        flat.push(readInstalled(written, written.name, path, 'tree'));
        flattenTree(written.value, flat, path, depth + 1);
    }
    return flat;
}
function readTree(root, file) {
    const tree = flattenTree(root);
    return {
        entries: tree.flatMap(({ entry })=>entry ?? []),
        requests: (wanted)=>(0,javascript/* listRequests */.j_)(tree.map(({ fields })=>fields), [
                'requires'
            ], wanted),
        buildGraph (projects) {
            const resolverAt = createResolver(tree, findHolder);
            const graph = walkPackages(listRootRequests(file, projects), {
                resolveRoot: ({ request })=>[
                        resolverAt('')(request.name)
                    ],
                listNext: ({ fields, folder })=>listRequestedNames(fields, [
                        'requires'
                    ]).map(resolverAt(folder))
            });
            // This version records no requests for peers, and none of the projects' own.
            return {
                ...graph,
                isComplete: projects.length === 1 && !tree.some(({ fields })=>isSet(fields, 'peer'))
            };
        },
        find ({ name }, folder) {
            // This version knows no workspaces.
            if (folder !== '') return {};
            const written = (0,syntax_document/* entryAt */._f)((0,syntax_document/* nodeAt */.oB)(root, 'dependencies'), name);
            return written && toLocked(readInstalled(written, name, folder, 'tree'));
        }
    };
}
/** npm 6 reads the tree that version 2 keeps for it, so whatever that says differently is an entry as well. */ function findDifferingTreePackages(root, installed) {
    const tree = flattenTree(root).filter(({ entry })=>entry);
    if (tree.length === 0) return [];
    const signature = ({ name, entry, fields })=>[
            name,
            entry?.source?.text ?? entry?.version,
            entry?.hash,
            (0,syntax_document/* textAt */.$6)(fields, 'integrity')
        ].join(' ');
    const known = new Set(installed.map(signature));
    return tree.filter((one)=>!known.has(signature(one)));
}
function buildPackagesGraph(roots, installed, differing) {
    const resolverAt = createResolver(installed, findHolder);
    const differingByName = (0,collections/* groupBy */.$z)(differing, ({ name })=>name);
    // Until version 12, npm copies in all of a lockfile that a package ships, and marks what nothing needs as extraneous.
    const shrinkwrapped = new Set(installed.filter(({ fields })=>isSet(fields, 'hasShrinkwrap')).map(({ folder })=>folder));
    const shipped = (0,collections/* groupBy */.$z)(installed.filter(({ fields })=>isSet(fields, 'extraneous')), (one)=>[
            ...(0,paths/* foldersUpFrom */.tD)(findHolder(one))
        ].find((above)=>shrinkwrapped.has(above)));
    const withDiffering = (found)=>found ? [
            found,
            ...differingByName.get(found.name) ?? []
        ] : [];
    return walkPackages(roots, {
        resolveRoot: ({ request, folder })=>withDiffering(resolverAt(folder)(request.name)),
        listNext ({ fields, folder }) {
            return [
                ...listRequestedNames(fields, javascript/* ALL_SECTIONS */.tm).map(resolverAt(folder)),
                ...shipped.get(folder) ?? []
            ].flatMap(withDiffering);
        }
    });
}
function readPackages(root, file) {
    const packages = (0,syntax_document/* nodeAt */.oB)(root, 'packages');
    const installed = [];
    const projects = new Map();
    for (const written of (0,readers/* mapSection */.cT)(root, 'packages')){
        const name = installedName(written.name);
        if (name === undefined) projects.set(written.name, (0,readers/* readDependencies */.gF)(written.value, javascript/* ALL_SECTIONS */.tm));
        else installed.push(readInstalled(written, name, written.name, 'packages'));
    }
    const differing = findDifferingTreePackages(root, installed);
    const isRecorded = ({ name, specifier, section }, folder)=>(0,syntax_document/* textAt */.$6)(packages, folder, section, name) === specifier;
    return {
        entries: [
            ...installed,
            ...differing
        ].flatMap(({ entry })=>entry ?? []),
        projects,
        requests: (wanted)=>(0,javascript/* listRequests */.j_)(installed.map(({ fields })=>fields), javascript/* ALL_SECTIONS */.tm, wanted),
        buildGraph: (own)=>({
                ...buildPackagesGraph(listRootRequests(file, own, projects), installed, differing),
                isComplete: own.length > 0 || projects.has('')
            }),
        find (dependency, folder) {
            for (const above of (0,paths/* foldersUpFrom */.tD)(folder)){
                const written = (0,syntax_document/* entryAt */._f)(packages, modulePath(above, dependency.name));
                if (written) return toLocked(readInstalled(written, dependency.name, written.name, 'packages'));
            }
            // An optional package that could not be resolved is recorded as requested, and has no entry.
            return dependency.section === 'optionalDependencies' && isRecorded(dependency, folder) ? {} : undefined;
        },
        // `npm ci` looks at a workspace member again only if its requests differ from the record.
        tolerates: (dependency, folder)=>folder !== '' && isRecorded(dependency, folder)
    };
}
function npm_readLockfile(root, file) {
    if ((0,syntax_document/* nodeAt */.oB)(root, 'packages')) return readPackages(root, file);
    if (Number((0,syntax_document/* textAt */.$6)(root, 'lockfileVersion')) > LAST_VERSION_WITHOUT_PACKAGES) {
        throw new errors/* LimitError */.oC('Its format is newer than any that this version of ci-guard can read.');
    }
    return readTree(root, file);
}
/** Up to version 11, npm prefers this file to `package-lock.json`. From version 12 it does not read it. */ function readShrinkwrap(root, file) {
    return {
        ...npm_readLockfile(root, file),
        describeMismatch: (major)=>major >= 12 ? 'npm-shrinkwrap.json, which npm ignores from version 12' : undefined
    };
}
const npm_LOCKFILE = {
    manifest: 'package.json',
    refresh: 'npm install'
};
const npm = {
    manager: 'npm',
    language: javascript/* JAVASCRIPT_PACKAGES */.QI,
    lockfiles: [
        {
            ...npm_LOCKFILE,
            fileName: 'package-lock.json',
            load: (0,readers/* jsonReader */.sJ)(npm_readLockfile)
        },
        {
            ...npm_LOCKFILE,
            fileName: 'npm-shrinkwrap.json',
            load: (0,readers/* jsonReader */.sJ)(readShrinkwrap)
        }
    ],
    manifests: [
        javascript/* PACKAGE_JSON */.QO,
        javascript/* NPMRC */.TX
    ],
    workspaceFile: 'package.json',
    namesHosts: true
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/languages/msbuild.js
/**
 * Which packages a .NET project asks for, as far as that shows without running MSBuild. Whatever depends on a
 * condition, or on a property with more than one value, is left out.
 */ 


/** The section of a central version that applies to an indirect dependency. */ const CENTRAL_VERSION = 'packageversion';
const ITEM_TYPES = new Set([
    'packagereference',
    'globalpackagereference',
    CENTRAL_VERSION
]);
/** MSBuild imports the nearest file of each name. */ const SHARED_FILES = [
    'Directory.Build.props',
    'Directory.Packages.props',
    'Directory.Build.targets'
];
const TOOLSET_IMPORT = /^\$\(MSBuild(?:Tools|Bin|Extensions)Path/i;
const EXPRESSION = /[$@%]\(/;
/** Metadata may be an attribute or a child. */ function findMetadata({ attributes, children }, name) {
    const attribute = [
        ...attributes
    ].find(([key])=>key.toLowerCase() === name);
    return attribute?.[1] ?? children.find((child)=>child.name.toLowerCase() === name)?.content;
}
function readItems(element, isConditional) {
    const { attributes, children } = element;
    const version = findMetadata(element, 'versionoverride') ?? findMetadata(element, 'version');
    const names = attributes.get('Include') ?? attributes.get('Remove') ?? (version && attributes.get('Update'));
    if (!names) return [];
    const isCertain = attributes.has('Include') && !isConditional && !children.some(hasCondition);
    const type = element.name.toLowerCase();
    return names.text.split(';').map((name)=>({
            type,
            name: {
                ...names,
                text: name.trim()
            },
            version,
            isCertain
        }));
}
const hasCondition = ({ name, attributes })=>attributes.has('Condition') || name === 'Choose' || name === 'Target';
function readBuildFile(root) {
    const items = [];
    const properties = [];
    const imports = [];
    function visit(parent, isUnderCondition) {
        for (const element of parent.children){
            const isConditional = isUnderCondition || hasCondition(element);
            const name = element.name.toLowerCase();
            if (parent.name === 'PropertyGroup') {
                properties.push({
                    name,
                    value: isConditional ? undefined : element.content?.text
                });
            } else if (parent.name === 'ItemGroup') {
                if (ITEM_TYPES.has(name)) items.push(...readItems(element, isConditional));
            } else if (name === 'import') {
                if (!element.attributes.has('Sdk')) imports.push(element.attributes.get('Project')?.text ?? '');
            } else visit(element, isConditional);
        }
    }
    visit(root, false);
    return {
        dependencies: items.flatMap((item)=>item.version ? msbuild_toDependency(item, item.version.text) : []),
        items: (0,collections/* groupBy */.$z)(items, ({ name })=>name.text.toLowerCase()),
        properties: (0,collections/* groupBy */.$z)(properties, ({ name })=>name),
        imports: imports.filter((path)=>!TOOLSET_IMPORT.test(path))
    };
}
function msbuild_toDependency({ type, name, version }, specifier) {
    return {
        name: name.text,
        specifier,
        section: type,
        key: name,
        value: version ?? name
    };
}
const PROJECT_FILE = {
    fileName: '*.{cs,fs,vb}proj',
    load: (0,readers/* xmlReader */.t0)(readBuildFile)
};
const BUILD_FILES = [
    PROJECT_FILE,
    ...SHARED_FILES.map((fileName)=>({
            fileName,
            load: PROJECT_FILE.load
        }))
];
const isBuildFile = (manifest)=>'items' in manifest;
/** The nearest file of this name, and each further one that the last imports. */ function* findSharedFiles({ folder, language }, fileName, index) {
    for (const above of (0,paths/* foldersUpFrom */.tD)(folder)){
        const file = index.manifestsIn(above, language).find(({ format })=>format.fileName === fileName);
        if (!file) continue;
        yield file;
        if (!isBuildFile(file) || !file.imports.some((path)=>path.includes(fileName))) return;
    }
}
const msbuild_listReferences = (0,collections/* memoize */.Bj)(({ items })=>[
        ...items
    ].flatMap(([name, named])=>named.some(({ type })=>type !== CENTRAL_VERSION) ? name : []));
/** A project, with the files that MSBuild imports into it by their names. */ class MsBuildProject {
    #files;
    /** It imports a file that is not read, which could change any item. */ #hasUnreadImport;
    constructor(manifest, index){
        const all = [
            manifest,
            ...SHARED_FILES.flatMap((fileName)=>[
                    ...findSharedFiles(manifest, fileName, index)
                ])
        ];
        this.#files = all.filter(isBuildFile);
        this.#hasUnreadImport = all.some((file)=>!isBuildFile(file) || file.imports.some((path)=>!path.includes((0,paths/* baseName */.Fl)(file.path))));
    }
    sets(property) {
        return this.#listValues(property).size > 0;
    }
    /** Its references, and the central versions of those of `lockedNames` that it does not refer to. */ listDependencies(lockedNames) {
        const isCentral = this.#findValue('ManagePackageVersionsCentrally')?.toLowerCase() === 'true';
        const names = new Set([
            ...this.#files.flatMap(msbuild_listReferences),
            ...lockedNames.map((name)=>name.toLowerCase())
        ]);
        return [
            ...names
        ].flatMap((name)=>{
            const items = this.#files.flatMap((file)=>file.items.get(name) ?? []);
            // A reference's own version counts before a central one.
            const versioned = items.filter(({ version })=>version);
            const reference = items.find(({ type })=>type !== CENTRAL_VERSION);
            const [item, other] = reference?.version ? versioned.filter(({ type })=>type !== CENTRAL_VERSION) : versioned;
            if (!item?.version || other || EXPRESSION.test(name) || !items.every(({ isCertain })=>isCertain)) return [];
            if (!isCentral && item.type !== 'packagereference') return [];
            const specifier = item.version.text.replace(/\$\((\w+)\)/g, (all, one)=>this.#findValue(one) ?? all);
            if (EXPRESSION.test(specifier)) return [];
            const section = (reference ?? item).type;
            return {
                ...msbuild_toDependency(item, specifier),
                section,
                isUncertain: this.#hasUnreadImport
            };
        });
    }
    #listValues(property) {
        const definitions = this.#files.flatMap(({ properties })=>properties.get(property.toLowerCase()) ?? []);
        return new Set(definitions.map(({ value })=>value));
    }
    #findValue(property) {
        const values = [
            ...this.#listValues(property)
        ];
        return values.length === 1 ? values[0] : undefined;
    }
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/nuget.js






/** Equal for the spellings of one version. A floating version counts as its lowest, as it does for NuGet. */ function normaliseVersion(version) {
    const [release = ''] = version.trim().toLowerCase().replaceAll('*', '0').split('+', 1);
    const [numbers = '', ...label] = release.split('-');
    if (numbers === '') return '';
    const parts = numbers.split('.').map(Number);
    while(parts.length < 4)parts.push(0);
    return [
        parts.join('.'),
        ...label
    ].join('-');
}
/** `1.0` is a lower bound, the same as `[1.0, )`, and `[1.0]` is that version alone. */ function normaliseRange(range) {
    const text = range.trim();
    if (!/^[[(]/.test(text)) return `[${normaliseVersion(text)},`;
    const [lowest = '', highest = lowest] = text.slice(1, -1).split(',').map(normaliseVersion);
    return `${lowest && text.charAt(0)}${lowest},${highest}${highest && text.slice(-1)}`;
}
/** A locked restore needs the very range that was recorded, even if the locked version also fits the new one. */ function compareRequest({ specifier, section }, found) {
    const isIndirect = section === CENTRAL_VERSION;
    const recorded = found.filter(({ type })=>type === (isIndirect ? 'centraltransitive' : 'direct'));
    if (recorded.length === 0) {
        // A project of the same name takes the package's place.
        if (isIndirect || found.some(({ type })=>type === 'project')) return {};
        return found.length > 0 ? {
            section: 'indirect dependencies'
        } : undefined;
    }
    const wanted = normaliseRange(specifier);
    const other = recorded.find(({ requested = specifier })=>normaliseRange(requested) !== wanted)?.requested;
    return other === undefined ? {} : {
        specifiers: [
            other
        ]
    };
}
function nuget_buildGraph(resolutions) {
    const byTarget = (0,collections/* groupBy */.$z)(resolutions, ({ target, id })=>`${target} ${id}`);
    const byEntry = (0,collections/* groupBy */.$z)(resolutions, ({ entry })=>entry);
    const listNeeded = ({ target, needs })=>needs.flatMap(({ name })=>{
            const lookUp = (where)=>byTarget.get(`${where} ${name.toLowerCase()}`)?.[0];
            return (lookUp(target) ?? lookUp(target.split('/', 1)[0] ?? ''))?.entry ?? [];
        });
    const roots = resolutions.flatMap((one)=>one.entry ? one.type === 'direct' ? one.entry : [] : listNeeded(one));
    return {
        roots: roots.map((entry)=>({
                entry,
                isDev: false
            })),
        listDependencies: (entry)=>byEntry.get(entry)?.flatMap(listNeeded) ?? [],
        isComplete: true
    };
}
/** Target frameworks repeat a package. They share an entry, unless their hashes differ. */ function nuget_readEntry({ name, key, value }, entries) {
    const version = (0,syntax_document/* textAt */.$6)((0,readers/* requireField */.MB)(value, 'resolved', key).value);
    const hash = (0,readers/* filledAt */.wz)(value, 'contentHash');
    return (0,collections/* getOrCreate */.Ic)(entries, JSON.stringify([
        name.toLowerCase(),
        version,
        hash?.text
    ]), ()=>({
            name,
            version,
            key,
            origin: 'registry',
            source: undefined,
            hash: hash ? 'strong' : 'missing',
            listHashes: ()=>hash ? [
                    {
                        algorithm: 'sha512',
                        digest: hash.text,
                        at: hash
                    }
                ] : []
        }));
}
function nuget_readLockfile(root, file) {
    if (!(0,syntax_document/* entryAt */._f)(root, 'dependencies')) throw new readers/* InvalidFile */.E2(file.lineSpan(1), 'it has no "dependencies"');
    const targets = (0,syntax_document/* entryAt */._f)(root, 'dependencies')?.value;
    const entries = new Map();
    const resolutions = (0,readers/* mapSection */.cT)(root, 'dependencies').flatMap(({ name: target, key, value })=>{
        if (value.kind !== 'map') throw new readers/* InvalidFile */.E2(key, 'a target framework is not a mapping');
        return (0,readers/* mapSection */.cT)(targets, target).map((locked)=>{
            const type = (0,syntax_document/* textAt */.$6)(locked.value, 'type')?.toLowerCase() ?? '';
            return {
                id: locked.name.toLowerCase(),
                type,
                target,
                requested: (0,syntax_document/* textAt */.$6)(locked.value, 'requested'),
                needs: (0,readers/* mapSection */.cT)(locked.value, 'dependencies'),
                entry: type === 'project' ? undefined : nuget_readEntry(locked, entries)
            };
        });
    });
    const byId = (0,collections/* groupBy */.$z)(resolutions, ({ id })=>id);
    return {
        entries: [
            ...entries.values()
        ],
        buildGraph: ()=>nuget_buildGraph(resolutions),
        find: (dependency)=>compareRequest(dependency, byId.get(dependency.name.toLowerCase()) ?? []),
        tolerates: ({ isUncertain = false })=>isUncertain
    };
}
/** The public feed is told by a domain that has NuGet's own name. Any other feed or folder may hold private packages. */ function nuget_readConfig(root) {
    const urls = (0,readers/* listChildren */.AW)(root, 'packageSources', 'add').flatMap(({ attributes })=>attributes.get('value') ?? []);
    const isPublic = (url)=>(0,lockfile_urls/* parseHost */.o6)(url)?.split('.').at(-2) === 'nuget';
    return {
        registries: urls.map((url)=>({
                url,
                serves: isPublic(url.text) ? 'default' : 'named'
            }))
    };
}
const ownLockfileName = ({ path })=>`packages.${(0,paths/* baseName */.Fl)(path).replace(/\.\w+$/, '').replaceAll(' ', '_')}.lock.json`;
/** A project takes the lockfile that has its name, or else `packages.lock.json`, which two cannot share. */ function isLockedBy(project, lockfile, index) {
    const name = (0,paths/* baseName */.Fl)(lockfile.path);
    const hasOwn = (file)=>index.has(file.folder, ownLockfileName(file));
    const isRival = (file)=>file !== project && file.format === PROJECT_FILE && !hasOwn(file);
    const isChosen = hasOwn(project) ? name === ownLockfileName(project) : name === 'packages.lock.json' && !index.manifestsIn(project.folder, DOTNET).some(isRival);
    return isChosen && !new MsBuildProject(project, index).sets('NuGetLockFilePath');
}
function nuget_resolveDependencies(project, _settings, index) {
    const lockfile = index.lockfilesIn(project.folder, DOTNET).find((one)=>isLockedBy(project, one, index));
    const lockedNames = lockfile?.contents?.entries.map(({ name })=>name);
    return lockedNames ? new MsBuildProject(project, index).listDependencies(lockedNames) : [];
}
const DOTNET = {
    name: '.NET',
    registry: 'nuget',
    alwaysReadsManifests: true,
    isLockedBy,
    resolveDependencies: nuget_resolveDependencies
};
const nuget = {
    manager: 'nuget',
    language: DOTNET,
    lockfiles: [
        {
            fileName: 'packages{,.*}.lock.json',
            manifest: PROJECT_FILE.fileName,
            refresh: 'dotnet restore --force-evaluate',
            load: (0,readers/* jsonReader */.sJ)(nuget_readLockfile),
            isSupplement: true
        }
    ],
    manifests: [
        ...BUILD_FILES,
        {
            fileName: '{nuget,NuGet,Nuget}.{config,Config}',
            load: (0,readers/* xmlReader */.t0)(nuget_readConfig),
            choosesHosts: true
        }
    ]
};

// EXTERNAL MODULE: ./build/auditors/lockfile/ecosystems/others.js
var others = __webpack_require__(20263);
;// CONCATENATED MODULE: ./build/auditors/lockfile/languages/python.js
/** What Python's package managers share: package names, requirement strings, and `pyproject.toml`. */ 




/** Keys that tie a Poetry dependency to an environment, which the project may not support at all. */ const CONDITIONS = [
    'python',
    'markers',
    'platform'
];
/** The keys with which uv, Poetry and Pipenv take a package from somewhere other than an index. */ const ADDRESS_KEYS = [
    'git',
    'hg',
    'svn',
    'bzr',
    'url',
    'file',
    'path'
];
const NAME_AND_EXTRAS = /^([a-z\d][\w.-]*)\s*(?:\[[^\]]*\]\s*)?(?=$|[(<>=!~@;])/i;
/** Python treats case, `-`, `_` and `.` as alike. */ function pythonName(name) {
    return name.toLowerCase().replace(/[-_.]+/g, '-');
}
function parseRequirement(written) {
    const text = written.trim();
    const [start, name] = NAME_AND_EXTRAS.exec(text) ?? [];
    if (start === undefined || name === undefined) return undefined;
    const [request = '', marker] = text.slice(start.length).split(';', 2);
    const address = request.startsWith('@') ? request.slice(1).trim() : undefined;
    const range = address === undefined ? request.replace(/[()]/g, '').trim() : '';
    return {
        name: pythonName(name),
        range,
        address,
        hasMarker: marker !== undefined
    };
}
function findAddress(table) {
    return ADDRESS_KEYS.map((key)=>(0,readers/* filledAt */.wz)(table, key)).find(Boolean);
}
/** Of `NAME = TABLE` and `NAME = [TABLE, \u2026]` entries, the requests by address. A manifest lists them as `overrides`. */ function listAddressRequests(entries) {
    return entries.flatMap(({ name, key, value })=>[
            value,
            ...(0,syntax_document/* itemsAt */.Ct)(value)
        ].flatMap((table)=>{
            const address = findAddress(table);
            return address ? {
                name: pythonName(name),
                specifier: address.text,
                section: 'sources',
                key,
                value: address
            } : [];
        }));
}
function readRequirements(section, lists) {
    return lists.flatMap((list)=>(0,syntax_document/* itemsAt */.Ct)(list)).flatMap((item)=>{
        const requirement = parseRequirement((0,syntax_document/* textAt */.$6)(item) ?? '');
        return requirement ? {
            ...requirement,
            section,
            key: item,
            value: item
        } : [];
    });
}
function toPoetryDependency({ name, key, value }) {
    return {
        name: pythonName(name),
        specifier: (0,syntax_document/* textAt */.$6)(value) ?? (0,syntax_document/* textAt */.$6)(value, 'version') ?? '',
        section: 'tool.poetry',
        key,
        value,
        isConditional: value.kind === 'list' || CONDITIONS.some((condition)=>(0,syntax_document/* nodeAt */.oB)(value, condition))
    };
}
function readPoetryTables(poetry, project) {
    const main = (0,syntax_document/* entriesAt */.ws)(poetry, 'dependencies');
    const grouped = (0,syntax_document/* valuesAt */.I0)(poetry, 'group').flatMap((group)=>(0,syntax_document/* entriesAt */.ws)(group, 'dependencies'));
    const development = [
        ...(0,syntax_document/* entriesAt */.ws)(poetry, 'dev-dependencies'),
        ...grouped
    ];
    // Beside `project.dependencies`, Poetry's own table only adds details to them.
    const onlyRefines = (0,syntax_document/* nodeAt */.oB)(project, 'dependencies')?.kind === 'list';
    return {
        dependencies: [
            ...main.map(toPoetryDependency).map((one)=>onlyRefines ? {
                    ...one,
                    isConditional: true
                } : one),
            ...development.map((entry)=>({
                    ...toPoetryDependency(entry),
                    isDev: true
                }))
        ],
        addresses: listAddressRequests([
            ...main,
            ...development
        ])
    };
}
/** The `url` of each table, as the default registry or as a further one. */ function readIndexTables(tables, isDefault) {
    return tables.flatMap((table)=>(0,readers/* toRegistries */.hl)(isDefault(table) ? 'default' : 'named', [
            (0,readers/* filledAt */.wz)(table, 'url')
        ]));
}
/** From `tool.uv`, or the root of `uv.toml`. */ function readUvIndexes(settings) {
    const tables = [
        settings,
        (0,syntax_document/* nodeAt */.oB)(settings, 'pip')
    ];
    const further = tables.flatMap((table)=>[
            ...(0,syntax_document/* scalarsAt */.xj)(table, 'extra-index-url'),
            ...(0,syntax_document/* scalarsAt */.xj)(table, 'find-links')
        ]);
    return [
        ...(0,readers/* toRegistries */.hl)('default', (0,readers/* filledInEach */.rg)(tables, 'index-url')),
        ...readIndexTables((0,syntax_document/* itemsAt */.Ct)(settings, 'index'), (table)=>(0,syntax_document/* textAt */.$6)(table, 'default') === 'true'),
        ...(0,readers/* toRegistries */.hl)('named', further)
    ];
}
const isPoetryDefault = (source)=>(0,syntax_document/* textAt */.$6)(source, 'priority') === 'default' || (0,syntax_document/* textAt */.$6)(source, 'default') === 'true';
function readPyproject(root) {
    const project = (0,syntax_document/* nodeAt */.oB)(root, 'project');
    const [poetry, uv] = [
        (0,syntax_document/* nodeAt */.oB)(root, 'tool', 'poetry'),
        (0,syntax_document/* nodeAt */.oB)(root, 'tool', 'uv')
    ];
    const requirements = [
        ...readRequirements('project', [
            (0,syntax_document/* nodeAt */.oB)(project, 'dependencies'),
            ...(0,syntax_document/* valuesAt */.I0)(project, 'optional-dependencies')
        ]),
        ...readRequirements('dependency-groups', (0,syntax_document/* valuesAt */.I0)(root, 'dependency-groups')),
        ...readRequirements('tool.uv', [
            (0,syntax_document/* nodeAt */.oB)(uv, 'dev-dependencies')
        ])
    ];
    const limits = readRequirements('tool.uv', [
        (0,syntax_document/* nodeAt */.oB)(uv, 'override-dependencies'),
        (0,syntax_document/* nodeAt */.oB)(uv, 'constraint-dependencies')
    ]);
    const poetryTables = readPoetryTables(poetry, project);
    const name = (0,syntax_document/* textAt */.$6)(project, 'name') ?? (0,syntax_document/* textAt */.$6)(poetry, 'name');
    return {
        name: name && pythonName(name),
        dependencies: [
            ...requirements.map(({ name, range, hasMarker, section, key, value })=>{
                return {
                    name,
                    specifier: range,
                    section,
                    key,
                    value,
                    isConditional: hasMarker,
                    isDev: section !== 'project'
                };
            }),
            ...poetryTables.dependencies
        ],
        overrides: [
            ...[
                ...requirements,
                ...limits
            ].flatMap(({ name, address, section, key, value })=>address === undefined ? [] : {
                    name,
                    specifier: address,
                    section,
                    key,
                    value
                }),
            ...listAddressRequests((0,syntax_document/* entriesAt */.ws)(uv, 'sources')),
            ...poetryTables.addresses
        ],
        members: (0,workspaces/* workspacePatterns */.Z)('pyproject.toml', root),
        exempt: [
            'python',
            pythonName(name ?? '')
        ],
        registries: [
            ...readUvIndexes(uv),
            ...readIndexTables((0,syntax_document/* itemsAt */.Ct)(poetry, 'source'), isPoetryDefault)
        ]
    };
}
const PYPROJECT = {
    fileName: 'pyproject.toml',
    load: (0,readers/* tomlReader */.kC)(readPyproject)
};
/**
 * Whoever edits a lockfile can call an entry a git or URL dependency, to take it out of the checks of hosts. So it
 * counts as one only if something asks for it in that way.
 */ function python_classifyEntries(lockfile, projects, index) {
    const { entries = [], requests } = lockfile.contents ?? {};
    const beside = index.manifestsIn(lockfile.folder, PYTHON_PACKAGES);
    const own = beside.find(({ format })=>format.fileName === lockfile.format.manifest);
    const manifests = [
        ...new Set([
            ...own ? [
                own
            ] : [],
            ...projects.map(({ manifest })=>manifest)
        ])
    ];
    // A manifest that lists only development tools may take its dependencies from another file.
    const isDeclared = manifests.some(({ dependencies })=>dependencies?.some(({ isDev })=>!isDev));
    if (!isDeclared || own?.isUnread || entries.every(({ origin })=>origin === 'registry')) {
        return {
            lockfile,
            registryEntries: entries.filter(({ origin })=>origin === 'registry')
        };
    }
    const addresses = manifests.flatMap(({ overrides = [] })=>overrides);
    const hostsByName = new Map(Array.from((0,collections/* groupBy */.$z)(addresses, ({ name })=>name), ([name, list])=>[
            name,
            new Set(list.map(({ specifier })=>(0,lockfile_urls/* parseHost */.o6)(specifier)))
        ]));
    const indirect = requests && new Set(Array.from(requests(()=>true), ({ name })=>name));
    function isRequested({ name, source }) {
        const hosts = hostsByName.get(name);
        const host = (0,lockfile_urls/* parseHost */.o6)(source?.text ?? '');
        if (hosts && (host === undefined || hosts.has(undefined) || hosts.has(host))) return true;
        // Where the format does not say what packages request, any that came from an address may have named another.
        return indirect?.has(name) ?? (hosts === undefined && addresses.length > 0);
    }
    return {
        lockfile,
        registryEntries: entries.filter((entry)=>entry.origin === 'registry' || !isRequested(entry)),
        isLockedToGit: ({ origin, source })=>origin === 'direct' && (0,lockfile_urls/* isGitUrl */.m8)(source?.text ?? '')
    };
}
const PYTHON_PACKAGES = {
    name: 'Python',
    registry: 'pip',
    classifyEntries: python_classifyEntries
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/languages/python-locks.js
/** What the readers of Python's lockfiles share: version ranges, the names of archives, and the dependency graph. */ 





/** A real lockfile has a few versions of one package, for different environments. More would make lookups quadratic. */ const MAX_VERSIONS = 50;
/** For one lockfile. Each parses both versions several times. */ const MAX_COMPARISONS = 50_000;
const CLAUSE = /^(===?|!=|~=|[<>]=?|[\^~=])?v?(\d[\w.!+-]*?)(\.\*)?$/;
/** The numbers of a version's release, after its epoch. */ function parseRelease(version) {
    const [, epoch = '0', release = ''] = /^v?(?:(\d+)!)?(\d+(?:\.\d+){0,20})/.exec(version) ?? [];
    return [
        epoch,
        ...release.split('.')
    ].map(Number);
}
/** The start of `bound`'s release that `^`, `~`, `~=` or a wildcard holds fixed. */ function findFixedPart(operator, bound) {
    const release = parseRelease(bound);
    if (operator === '~=') return release.slice(0, -1);
    if (operator === '~') return release.slice(0, 3);
    const firstNonZero = release.findIndex((number, place)=>place > 0 && number !== 0);
    return operator === '^' && firstNonZero > 0 ? release.slice(0, Math.min(firstNonZero, 3) + 1) : release;
}
/** A clause that cannot be read is met. Pre-releases are allowed, since each tool has ways to ask for them. */ function meetsClause(version, clause, compare) {
    const [, operator = '==', bound, wildcard] = CLAUSE.exec(clause) ?? [];
    if (bound === undefined) return true;
    // A local label, as in `2.1.0+cpu`, counts only if the clause has one.
    const order = compare(bound.includes('+') ? version : version.replace(/\+.*/, ''), bound);
    if (order === undefined) return true;
    const release = parseRelease(version);
    const keepsFixedPart = findFixedPart(operator, bound).every((number, place)=>(release[place] ?? 0) === number);
    const isEqual = wildcard ? keepsFixedPart : order === 0;
    if (operator.startsWith('=')) return isEqual;
    if (operator === '!=') return !isEqual;
    if (operator.startsWith('<')) return order < 0 || operator === '<=' && isEqual;
    if (operator.startsWith('>')) return order > 0 || operator === '>=' && isEqual;
    return order >= 0 && keepsFixedPart;
}
/** Reads PEP 440's ranges, and what Poetry adds to them: `^`, `~`, a bare version, `||`, and a space for a comma. */ function meetsRange(version, range, compare) {
    return range.split(/\|\|?/).some((alternative)=>{
        const clauses = alternative.replace(/([<>=~^])\s+/g, '$1').split(/[\s,]+/);
        return clauses.every((clause)=>meetsClause(version, clause, compare));
    });
}
/** A loader for a reader that compares versions. */ function withVersionOrder(toLoader, read) {
    return async ()=>{
        const compare = await (0,versions/* loadVersionOrder */.xm)('pip');
        return toLoader((root, file)=>read(root, compare, file))();
    };
}
/** The `find` of a format whose package manager needs one of a package's locked versions to lie in the range. */ function findInRange(packages, compare) {
    const byName = (0,collections/* groupBy */.$z)(packages, ({ name })=>name);
    let comparisons = 0;
    const counted = (a, b)=>{
        (0,errors/* checkCount */.wE)(++comparisons, MAX_COMPARISONS, 'comparison of a version with a range', 'comparisons of a version with a range');
        return compare(a, b);
    };
    // The members of a workspace ask for the same ranges.
    const answers = new Map();
    return ({ name, specifier, isConditional })=>{
        const locked = byName.get(name) ?? [];
        if (isConditional || locked.length > MAX_VERSIONS) return {};
        if (locked.length === 0) return undefined;
        const fits = ({ version, entry })=>entry?.origin !== 'registry' || version === undefined || meetsRange(version, specifier, counted);
        return (0,collections/* getOrCreate */.Ic)(answers, `${name} ${specifier}`, ()=>locked.some(fits) ? {} : {
                outOfRange: locked[0]?.version
            });
    };
}
const archiveName = (url)=>(0,paths/* baseName */.Fl)((0,lockfile_urls/* percentDecoded */.oF)(url.split(/[?#]/, 1)[0] ?? ''));
/** The package that one of an entry's files holds, if its name shows that to be another than the entry's. */ function findForeignArchive({ name, version }, files, compare) {
    const usual = `/${name.replaceAll('-', '_')}-${version ?? ''}-`;
    for (const at of files){
        if (at.text.startsWith(usual, at.text.lastIndexOf('/')) && !/[?#%\\]/.test(at.text)) continue;
        const file = archiveName(at.text);
        const [, held, heldVersion] = /^([^-]+)-(\d[^-]*)-[^/]{1,200}\.whl$/.exec(file) ?? /^(.{1,200})-(\d[^-]{0,100})\.(?:tar\.gz|zip)$/.exec(file) ?? [];
        if (held === undefined || heldVersion === undefined) continue;
        const [locked, fetched] = [
            version ?? heldVersion,
            heldVersion
        ].map((text)=>text.replace(/\+.*/, ''));
        // Only the name of a wheel is regulated. That of an old source archive may go on after the package's.
        const isWheel = file.endsWith('.whl');
        const isSame = isWheel ? pythonName(held) === name : pythonName(held).startsWith(name);
        if (!isSame || pythonName(held) === name && compare(locked ?? '', fetched ?? '')) {
            return {
                name: pythonName(held),
                version: heldVersion,
                at
            };
        }
    }
    return undefined;
}
function listProjectRoots(projects) {
    return projects.flatMap(({ dependencies })=>dependencies.map(({ name, isDev = false })=>({
                name,
                version: undefined,
                isDev
            })));
}
/** What a requested path depends on is a root too, since the path itself has no entry. */ function buildPythonGraph(packages, requests, isComplete) {
    const byName = (0,collections/* groupBy */.$z)(packages, ({ name })=>name);
    const byEntry = new Map(packages.map((locked)=>[
            locked.entry,
            locked
        ]));
    const resolve = ({ name, version })=>(byName.get(name) ?? []).slice(0, MAX_VERSIONS).filter((locked)=>!version || locked.version === version);
    const roots = [
        false,
        true
    ].flatMap((isDev)=>{
        const reached = new Set(requests.filter((request)=>request.isDev === isDev).flatMap(resolve));
        for (const { entry, listRequests } of reached){
            if (!entry) for (const locked of listRequests().flatMap(resolve))reached.add(locked);
        }
        return [
            ...reached
        ].flatMap(({ entry })=>entry ? {
                entry,
                isDev
            } : []);
    });
    return {
        roots,
        listDependencies (parent) {
            // Each request may stand for 50 versions, and `flatMap` takes ten times as long over millions of them.
            const entries = [];
            for (const request of byEntry.get(parent)?.listRequests() ?? []){
                for (const { entry } of resolve(request))if (entry) entries.push(entry);
            }
            return entries;
        },
        isComplete: isComplete && [
            ...byName.values()
        ].every(({ length })=>length <= MAX_VERSIONS)
    };
}
const toEntries = (packages)=>packages.flatMap(({ entry })=>entry ?? []);

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/pip.js








/** The lines of Python's `splitlines`, with which pip reads the file. */ // eslint-disable-next-line no-control-regex -- Python ends a line at these control characters too.
const PHYSICAL_LINE = /([^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]*)(?:\r\n|[^]|$)/gy;
const OPTIONS_WITH_VALUE = [
    ...[
        'index-url',
        'pypi-url',
        'extra-index-url',
        'find-links',
        'trusted-host'
    ],
    ...[
        'requirement',
        'constraint',
        'editable',
        'hash'
    ]
];
const SHORT_OPTIONS = new Map(Object.entries({
    i: 'index-url',
    f: 'find-links',
    r: 'requirement',
    c: 'constraint',
    e: 'editable'
}));
const pip_REMOTE = /^(?!(?:\w+\+)?file:)[a-z][a-z+]*:\/\//i;
const PIN = /(?:^|,)===?v?(\d[\w.!+-]*)(?:,|$)/;
/** Two words in a row, which pip accepts only in a path. */ const PROSE = /^(?!.*(?:[/\\]|\.(?:whl|zip|t[a-z]{1,2}z?)\b))[\p{L}\d][\p{L}\d.,:'-]* [\p{L}\d]/u;
const DEVELOPMENT_FILE = /(?<![a-z])(?:dev|develop|development|tests?|testing|lint|docs?)(?![a-z])/i;
/** `pieces` are the physical lines without their backslashes. A word may go on from one to the next. */ function joinPieces(pieces, count) {
    const words = [];
    let isOpen = false;
    for (const { text, source, start } of pieces){
        for (const { 0: word, index } of text.matchAll(/\S+/g)){
            const before = isOpen && index === 0 ? words.pop() : undefined;
            if (!before && word.startsWith('#')) return {
                words,
                comment: text.slice(index + 1).trim()
            };
            const end = start + index + word.length;
            count();
            words.push({
                text: (before?.text ?? '') + word,
                source,
                start: before?.start ?? start + index,
                end
            });
        }
        if (text !== '') isOpen = /\S/.test(text.slice(-1));
    }
    return {
        words,
        comment: ''
    };
}
function* splitLogicalLines(source) {
    let pieces = [];
    let counted = 0;
    const count = ()=>{
        (0,errors/* checkCount */.wE)(++counted, readers/* MAX_LINES */.xg, 'line or word', 'lines and words');
    };
    for (const { 1: line = '', index } of source.text.matchAll(PHYSICAL_LINE)){
        count();
        const isComment = line.trimStart().startsWith('#');
        const continues = line.endsWith('\\') && !isComment;
        if (isComment && pieces.length > 0) yield joinPieces(pieces.splice(0), count);
        const [, backslashes = ''] = (continues ? /^(\\*)/.exec(line) : undefined) ?? [];
        let end = line.length;
        while(continues && line[end - 1] === '\\')end--;
        const start = index + backslashes.length;
        pieces.push({
            text: line.slice(backslashes.length, end),
            source,
            start,
            end: index + end
        });
        if (continues) continue;
        yield joinPieces(pieces, count);
        pieces = [];
    }
}
/** pip takes `--name value`, `--name=value`, `-nvalue`, and any start of a long name that fits only one. */ function parseOptions(words) {
    // pip splits options as a shell does.
    const unquoted = words.map((word)=>({
            ...word,
            text: word.text.replace(/["'\\]/g, '')
        }));
    return unquoted.flatMap((word, place)=>{
        const [written, long, short = ''] = /^(?:--([\w-]+)(?:=|$)|-(\w))/.exec(word.text) ?? [];
        const name = long ? OPTIONS_WITH_VALUE.find((option)=>option.startsWith(long)) : SHORT_OPTIONS.get(short);
        if (written === undefined || name === undefined) return [];
        const attached = {
            ...word,
            text: word.text.slice(written.length),
            start: word.start + written.length
        };
        const value = attached.text === '' ? unquoted[place + 1] : attached;
        return value ? {
            name,
            value
        } : [];
    });
}
const joinTexts = (words)=>words.map(({ text })=>text).join(' ');
const listValues = (options, ...names)=>options.filter(({ name })=>names.includes(name)).map(({ value })=>value);
/** A bare address names its package in `#egg=`, or else at best in its last segment. */ function nameAddress(address) {
    const egg = /[#&]egg=([\w.-]+)/.exec(address)?.[1];
    return pythonName(egg ?? archiveName(address).replace(/(?:-\d|\.git|@|\.zip|\.tar)[^]*/, ''));
}
/** Undefined for a path, and for a requirement that is not pinned. */ function pip_readEntry(words, hashes) {
    const [key] = words;
    if (!key) return undefined;
    const requirement = parseRequirement(joinTexts(words));
    const listHashes = ()=>hashes.flatMap((hash)=>(0,readers/* parseHexHash */.nR)(hash));
    const address = requirement ? requirement.address : key.text;
    if (address !== undefined) {
        if (!pip_REMOTE.test(address)) return undefined;
        const source = (0,syntax_document/* withText */.ij)(words.find(({ text })=>text.includes('://')) ?? key, address);
        const name = requirement?.name ?? nameAddress(address);
        return {
            name,
            version: undefined,
            key,
            origin: 'direct',
            source,
            hash: undefined,
            listHashes
        };
    }
    const version = PIN.exec(requirement?.range.replace(/\s/g, '') ?? '')?.[1];
    if (!requirement || version === undefined) return undefined;
    const hash = (0,readers/* rateFileHashes */.lO)(hashes.map(({ text })=>text));
    return {
        name: requirement.name,
        version,
        key,
        origin: 'registry',
        source: undefined,
        hash,
        listHashes
    };
}
/** What pip-compile's `# via` names: packages, and `-r FILE` or `PROJECT (FILE)` for a direct dependency. */ function listRequesters(comments) {
    const start = comments.findIndex((comment)=>/^via\b/.test(comment));
    const [first = '', ...below] = start < 0 ? [] : comments.slice(start);
    return (first === 'via' ? below : first.slice('via'.length).split(',')).map((requester)=>requester.trim()).filter((requester)=>requester !== '' && !requester.startsWith('-c ')).map(pythonName);
}
/** Comments prove nothing, so the graph is never complete. */ function pip_buildGraph(lines, path) {
    // A package can be pinned once for each environment. One of those pins stands for it in a chain.
    const byName = new Map(lines.map(({ entry })=>[
            entry.name,
            entry
        ]));
    const requests = lines.flatMap(({ entry, comments })=>{
        const requesters = listRequesters(comments).map((name)=>byName.get(name));
        return (requesters.length > 0 ? requesters : [
            undefined
        ]).map((requester)=>({
                requester,
                entry
            }));
    });
    const byRequester = (0,collections/* groupBy */.$z)(requests, ({ requester })=>requester);
    const listRequested = (requester)=>(byRequester.get(requester) ?? []).map(({ entry })=>entry);
    const isDev = DEVELOPMENT_FILE.test((0,paths/* baseName */.Fl)(path));
    return {
        roots: listRequested().map((entry)=>({
                entry,
                isDev
            })),
        listDependencies: listRequested,
        isComplete: false
    };
}
function listUnpinned(file) {
    return Array.from(splitLogicalLines(file)).flatMap(({ words })=>{
        const [key] = words;
        const split = words.findIndex(({ text })=>text.startsWith('-'));
        const request = split < 0 ? words : words.slice(0, split);
        const requirement = PROSE.test(joinTexts(words)) ? undefined : parseRequirement(joinTexts(request));
        const isUnpinned = key && requirement && requirement.address === undefined && !pip_readEntry(request, []);
        return isUnpinned ? {
            name: requirement.name,
            specifier: requirement.range,
            key
        } : [];
    });
}
function readRequirementsFile(file) {
    const options = [];
    const lines = [];
    let comments = [];
    let proseLines = 0;
    for (const { words, comment } of splitLogicalLines(file)){
        if (words.length === 0) {
            if (comment !== '') comments.push(comment);
            continue;
        }
        comments = [
            comment
        ];
        if (PROSE.test(joinTexts(words))) proseLines++;
        const split = words.findIndex(({ text })=>text.startsWith('-'));
        const given = split < 0 ? [] : parseOptions(words.slice(split));
        const request = split === 0 ? listValues(given, 'editable') : words.slice(0, split < 0 ? undefined : split);
        const entry = pip_readEntry(request, listValues(given, 'hash'));
        if (entry) lines.push({
            entry,
            comments
        });
        else if (request.length === 0) for (const option of given)options.push(option);
    }
    const unpinned = {
        listUnpinned: ()=>listUnpinned(file)
    };
    // A note can hold a link, or quote a requirement.
    if (proseLines >= lines.length + options.length) return {
        entries: [],
        ...proseLines === 0 && unpinned
    };
    // One hash makes pip ask for a hash of every package. Without any, only their loss is worth a finding.
    const isHashed = lines.some(({ entry })=>entry.hash === 'strong' || entry.hash === 'weak');
    const read = isHashed ? lines : lines.map(({ entry, comments })=>({
            entry: {
                ...entry,
                isHashOptional: true
            },
            comments
        }));
    return {
        entries: read.map(({ entry })=>entry),
        ...unpinned,
        sources: listValues(options, 'requirement', 'constraint').filter(({ text })=>pip_REMOTE.test(text)),
        registries: [
            ...(0,readers/* toRegistries */.hl)('default', listValues(options, 'index-url', 'pypi-url')),
            ...(0,readers/* toRegistries */.hl)('named', listValues(options, 'extra-index-url', 'find-links'))
        ],
        unverifiedHosts: listValues(options, 'trusted-host'),
        buildGraph: ()=>pip_buildGraph(read, file.path)
    };
}
const pip = {
    manager: 'pip',
    language: PYTHON_PACKAGES,
    lockfiles: [
        'requirements/*.txt',
        '*requirements*.txt',
        '*constraints*.txt'
    ].map((fileName)=>({
            fileName,
            manifest: 'requirements.in',
            refresh: 'pip-compile',
            load: (0,readers/* textReader */.D5)(readRequirementsFile),
            isSupplement: true
        })),
    manifests: []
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
/** `findIndex` gives the address of the source with that name. */ function readPackage({ name, key, value }, findIndex) {
    const id = {
        name: pythonName(name),
        version: (0,syntax_document/* textAt */.$6)(value, 'version')?.replace(/^=+/, '')
    };
    const address = findAddress(value);
    const entry = {
        ...id,
        key,
        origin: address ? 'direct' : 'registry',
        source: address ?? findIndex((0,syntax_document/* textAt */.$6)(value, 'index')),
        hash: address ? undefined : (0,readers/* rateHash */.BV)((0,syntax_document/* itemTextsAt */.dB)(value, 'hashes').join(' ')),
        listHashes: ()=>(0,syntax_document/* scalarsAt */.xj)(value, 'hashes').flatMap((hash)=>(0,readers/* parseHexHash */.nR)(hash))
    };
    return {
        ...id,
        entry: address && address === (0,readers/* filledAt */.wz)(value, 'path') ? undefined : entry,
        listRequests: ()=>[]
    };
}
/** A development tool that the lockfile also has under `default` is needed by some other package. */ function listRoots(root, projects) {
    const shipped = new Set((0,syntax_document/* entriesAt */.ws)(root, 'default').map(({ name })=>pythonName(name)));
    return listProjectRoots(projects).map((request)=>({
            ...request,
            isDev: request.isDev && !shipped.has(request.name)
        }));
}
function pipenv_readLockfile(root, compare) {
    const indexes = (0,syntax_document/* itemsAt */.Ct)(root, '_meta', 'sources').flatMap((source)=>{
        const url = (0,readers/* filledAt */.wz)(source, 'url');
        return url ? [
            [
                (0,syntax_document/* textAt */.$6)(source, 'name'),
                url
            ]
        ] : [];
    });
    const byName = new Map(indexes);
    // A package that names no source comes from the first.
    const findIndex = (name)=>(name === undefined ? undefined : byName.get(name)) ?? indexes[0]?.[1];
    // Besides `default` and `develop`, a Pipfile may name categories of its own.
    const packages = (0,syntax_document/* entriesAt */.ws)(root).filter(({ name, value })=>name === 'default' || name === 'develop' || value.kind === 'map' && name !== '_meta').flatMap(({ name })=>(0,readers/* mapSection */.cT)(root, name).map((entry)=>readPackage(entry, findIndex)));
    return {
        entries: toEntries(packages),
        sources: indexes.map(([, url])=>url),
        buildGraph: (projects)=>buildPythonGraph(packages, listRoots(root, projects), false),
        find: findInRange(packages, compare)
    };
}
function pipenv_toDependency({ name, key, value }, category) {
    const specifier = (0,syntax_document/* textAt */.$6)(value) ?? (0,syntax_document/* textAt */.$6)(value, 'version') ?? '';
    return {
        name: pythonName(name.split('[', 1)[0] ?? ''),
        specifier,
        section: category,
        key,
        value,
        isDev: category === 'dev-packages',
        isConditional: specifier.includes(';') || (0,syntax_document/* entriesAt */.ws)(value).some(({ name })=>!PLAIN_KEYS.has(name))
    };
}
function readPipfile(root) {
    const categories = (0,syntax_document/* entriesAt */.ws)(root).filter(({ name })=>!SETTINGS.has(name));
    const sources = (0,syntax_document/* itemsAt */.Ct)(root, 'source');
    const usual = sources.find((source)=>(0,syntax_document/* textAt */.$6)(source, 'name')?.toLowerCase() === 'pypi') ?? sources[0];
    const registries = readIndexTables(sources, (source)=>source === usual);
    return {
        dependencies: categories.flatMap(({ name, value })=>(0,syntax_document/* entriesAt */.ws)(value).map((entry)=>pipenv_toDependency(entry, name))),
        overrides: listAddressRequests(categories.flatMap(({ value })=>(0,syntax_document/* entriesAt */.ws)(value))),
        exempt: NEVER_LOCKED,
        registries,
        listsAllRegistries: registries.length > 0 && registries.every(({ url })=>!url.text.includes('$'))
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
            load: withVersionOrder(readers/* jsonReader */.sJ, pipenv_readLockfile)
        }
    ],
    manifests: [
        {
            fileName: 'Pipfile',
            load: (0,readers/* tomlReader */.kC)(readPipfile)
        }
    ],
    namesHosts: true
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/pnpm.js







const NEWEST_KNOWN_VERSION = 9;
const VERSION = /^\d+\.\d+\.\d[\w.+-]*$/;
/** The name of a registry, unless it is one of the protocols that pnpm reserves. */ const REGISTRY_PREFIX = /^(?!(?:bitbucket|catalog|custom|file|git|github|gitlab|https?|jsr|link|npm|runtime|ssh|workspace):)([A-Za-z][\w.-]*):/;
/** pnpm has this name built in for the public registry. */ const PUBLIC_REGISTRY = 'npmjs';
/** The first of two documents lists pnpm itself and its plugins in sections of their own. */ const RECORDED_SECTIONS = [
    ...javascript/* INSTALLED_SECTIONS */.MW,
    'configDependencies',
    'packageManagerDependencies'
];
const toPrivateRegistry = (registry)=>registry === PUBLIC_REGISTRY ? undefined : registry;
function splitRegistry(text) {
    const [prefix = '', registry] = REGISTRY_PREFIX.exec(text) ?? [];
    return [
        registry,
        text.slice(prefix.length)
    ];
}
/** Besides npm's forms, a request can be `REGISTRY:RANGE` or `REGISTRY:NAME@RANGE`. Undefined if no registry serves it. */ function parseRequest({ name, specifier }) {
    const [registry, rest] = splitRegistry(specifier);
    if (registry === undefined) return (0,javascript/* toRegistryRequest */.WM)({
        name,
        specifier
    });
    // After the prefix, a bare word is a dist-tag if the dependency has a scope, and otherwise a package.
    const isSelector = (0,javascript/* isRange */._Z)(rest) || name.startsWith('@') && !rest.startsWith('@');
    return {
        name: isSelector ? name : (0,javascript/* splitDescriptor */._t)(rest).name,
        registry
    };
}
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
/** The key in `packages` for that of a snapshot. */ const toEntryKey = (key, layout)=>layout === 9 ? withoutPeers(key, layout) : key;
/** The registry package that a key names. Undefined for git, an archive or a path. */ function parsePackageKey(key, layout) {
    const id = withoutPeers(key, layout);
    if (layout === 9) {
        const { name, specifier } = (0,javascript/* splitDescriptor */._t)(id);
        const [registry, version] = splitRegistry(specifier);
        return VERSION.test(version) ? {
            name,
            version,
            registry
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
    return RECORDED_SECTIONS.flatMap((section)=>(0,readers/* mapSection */.cT)(importer, section).map(({ name, key, value })=>{
            // Version 5 keeps the specifiers apart, unless a setting asked for them inline.
            const isApart = layout === 5 && (0,syntax_document/* scalarAt */.C_)(value) !== undefined;
            const specifier = isApart ? (0,syntax_document/* scalarAt */.C_)(importer, 'specifiers', name) : (0,syntax_document/* scalarAt */.C_)(value, 'specifier');
            const reference = (0,readers/* filledAt */.wz)(isApart ? value : (0,readers/* requireField */.MB)(value, 'version', key).value);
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
function readLockedCatalogs(root) {
    return (0,readers/* mapSection */.cT)(root, 'catalogs').flatMap((catalog)=>(0,syntax_document/* entriesAt */.ws)(catalog.value).map(({ name, key, value })=>{
            return {
                name,
                specifier: (0,syntax_document/* textAt */.$6)(value, 'specifier') ?? '',
                section: catalog.name,
                key,
                value
            };
        }));
}
/** The request that `catalog:NAME` stands for, as the lockfile records it. */ function withCatalog(request, root) {
    const { name, specifier } = request;
    if (!specifier.startsWith('catalog:')) return request;
    const catalog = specifier.slice('catalog:'.length).trim() || 'default';
    return {
        name,
        specifier: (0,syntax_document/* textAt */.$6)(root, 'catalogs', catalog, name, 'specifier') ?? specifier
    };
}
function pnpm_readSource(resolution) {
    const repository = (0,readers/* filledAt */.wz)(resolution, 'repo');
    if (!repository) return (0,readers/* filledAt */.wz)(resolution, 'tarball');
    return (0,lockfile_urls/* isGitUrl */.m8)(repository.text) ? repository : (0,syntax_document/* withText */.ij)(repository, `git+${repository.text}`);
}
/** `askedOf` holds the named registry that a project asks for each key, which keys do not show before pnpm 11.20. */ function pnpm_readEntry({ key, value: node }, layout, askedOf) {
    const resolution = (0,readers/* requireField */.MB)(node, 'resolution', key).value;
    const source = pnpm_readSource(resolution);
    if ((0,syntax_document/* scalarAt */.C_)(resolution, 'directory') || source?.text.startsWith('file:')) return undefined;
    const listHashes = ()=>(0,javascript/* listDownloadHashes */.j5)(source, (0,readers/* filledAt */.wz)(resolution, 'integrity'));
    // pnpm marks an optional package as needing a build without looking at it.
    const recordsScripts = layout !== 9 && (0,syntax_document/* textAt */.$6)(node, 'optional') !== 'true';
    const common = {
        key,
        source,
        listHashes,
        hasInstallScript: recordsScripts ? (0,syntax_document/* textAt */.$6)(node, 'requiresBuild') === 'true' : undefined
    };
    const id = parsePackageKey(key.text, layout);
    if (!id) {
        // A runtime, such as Node.js itself, has a download for each platform.
        const variants = (0,syntax_document/* itemsAt */.Ct)(resolution, 'variants').map((variant)=>(0,syntax_document/* nodeAt */.oB)(variant, 'resolution'));
        const files = (0,readers/* filledInEach */.rg)([
            resolution,
            ...variants
        ], 'url');
        const name = (0,syntax_document/* textAt */.$6)(node, 'name') ?? (0,javascript/* splitDescriptor */._t)(key.text).name;
        return {
            ...common,
            name,
            version: undefined,
            origin: 'direct',
            files,
            hash: undefined
        };
    }
    // These fields outrank the key when pnpm works out what to download.
    const [name, version] = [
        (0,readers/* filledAt */.wz)(node, 'name'),
        (0,readers/* filledAt */.wz)(node, 'version')
    ];
    const at = name ?? version;
    const fetches = at && {
        name: name?.text ?? id.name,
        version: splitRegistry(version?.text ?? '')[1] || id.version,
        at
    };
    const hash = (0,readers/* rateHash */.BV)((0,syntax_document/* textAt */.$6)(resolution, 'integrity'));
    const registry = toPrivateRegistry(id.registry ?? askedOf.get(key.text));
    return {
        ...common,
        name: id.name,
        version: id.version,
        origin: 'registry',
        registry,
        fetches,
        hash
    };
}
/** Where a project asks a registry for one package and its record points at another, that is an entry for the first. */ function findRedirection(recorded, root, layout) {
    const { reference, key } = recorded;
    const request = parseRequest(withCatalog(recorded, root));
    if (!request || !reference || isOwnVersion(reference.text, layout)) return undefined;
    const target = toPackageKey(recorded.name, reference.text, layout);
    const common = {
        name: request.name,
        version: undefined,
        key,
        origin: 'registry',
        hash: undefined
    };
    const id = parsePackageKey(target, layout);
    if (id) {
        // Another registry's package is another package, whatever its name. pnpm spells it `REGISTRY:NAME`.
        const isElsewhere = id.registry !== undefined && id.registry !== (request.registry ?? PUBLIC_REGISTRY);
        if (id.name === request.name && !isElsewhere) return undefined;
        const fetches = {
            name: isElsewhere ? `${id.registry}:${id.name}` : id.name,
            version: id.version,
            at: reference
        };
        return {
            ...common,
            source: undefined,
            registry: isElsewhere ? id.registry : toPrivateRegistry(id.registry),
            fetches
        };
    }
    const source = pnpm_readSource((0,syntax_document/* nodeAt */.oB)(root, 'packages', toEntryKey(target, layout), 'resolution'));
    return source && !source.text.startsWith('file:') ? {
        ...common,
        source
    } : undefined;
}
function readDocument(root) {
    const written = (0,syntax_document/* textAt */.$6)(root, 'lockfileVersion');
    if (written === undefined) throw new readers/* InvalidFile */.E2(root.source.span(root.start), 'it has no "lockfileVersion"');
    const version = parseFloat(written);
    const layout = version < 6 ? 5 : version < 7 ? 6 : 9;
    const importers = (0,syntax_document/* nodeAt */.oB)(root, 'importers') ? (0,readers/* mapSection */.cT)(root, 'importers') : [
        {
            name: '',
            value: root
        }
    ];
    const projects = new Map(importers.map(({ name, value })=>[
            (0,paths/* resolveFrom */.dx)('', name) ?? name,
            readImporter(value, layout)
        ]));
    const recorded = [
        ...projects.values()
    ].flat();
    const askedOf = new Map();
    for (const dependency of recorded){
        const [registry] = splitRegistry(withCatalog(dependency, root).specifier);
        const target = toPackageKey(dependency.name, dependency.reference?.text ?? '', layout);
        if (registry !== undefined) askedOf.set(toEntryKey(target, layout), registry);
    }
    const entries = new Map((0,readers/* mapSection */.cT)(root, 'packages').map((entry)=>[
            entry.name,
            pnpm_readEntry(entry, layout, askedOf)
        ]));
    const redirections = new Map(recorded.map((dependency)=>[
            dependency,
            findRedirection(dependency, root, layout)
        ]));
    return {
        root,
        version,
        layout,
        projects,
        entries,
        redirections
    };
}
/** The file records what each request resolved to, after overrides, catalogs and hooks, so no manifest is needed. */ function resolveRoots({ root, layout, projects, entries, redirections }) {
    const snapshots = new Map();
    const resolve = (name, reference = '')=>snapshots.get(toPackageKey(name, reference, layout));
    for (const { name: id, key, value } of (0,syntax_document/* entriesAt */.ws)(root, layout === 9 ? 'snapshots' : 'packages')){
        snapshots.set(id, {
            name: (0,syntax_document/* textAt */.$6)(value, 'name') ?? (0,javascript/* splitDescriptor */._t)(id).name,
            key,
            entry: entries.get(toEntryKey(id, layout)),
            listNext: ()=>(0,readers/* readDependencies */.gF)(value, javascript/* INSTALLED_SECTIONS */.MW).map(({ name, specifier })=>resolve(name, specifier))
        });
    }
    return [
        ...projects
    ].flatMap(([folder, requests])=>requests.map((request)=>{
            const { name, key, reference } = request;
            const entry = redirections.get(request);
            return {
                request,
                folder,
                found: [
                    resolve(name, reference?.text),
                    entry && {
                        name,
                        key,
                        entry,
                        listNext: ()=>[]
                    }
                ]
            };
        }));
}
function pnpm_buildGraph(documents) {
    const graph = walkPackages(documents.flatMap(resolveRoots), {
        resolveRoot: ({ found })=>found,
        listNext: (snapshot)=>snapshot.listNext()
    });
    return {
        ...graph,
        isComplete: documents.every(({ version })=>version <= NEWEST_KNOWN_VERSION)
    };
}
/** A file that is cut off between two lines, or badly merged, is still YAML. pnpm refuses it for what it lacks. */ function findMissingEntry({ root, version, layout, projects }) {
    if (version > NEWEST_KNOWN_VERSION) return undefined;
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
    if (!last) throw new readers/* InvalidFile */.E2(file.span(0), 'it is empty');
    const { root, projects } = last;
    const entries = documents.flatMap((document)=>[
            ...document.entries.values(),
            ...document.redirections.values()
        ]).filter((entry)=>entry !== undefined);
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
        buildGraph: ()=>pnpm_buildGraph(documents),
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
                    isVerbatim: REGISTRY_PREFIX.test(specifier),
                    section: recorded.section,
                    reference: recorded.reference?.text
                };
            }
            const isOmitted = omitsLinks && specifier.startsWith('link:') || omitsOptional && section === 'optionalDependencies';
            return isOmitted ? {} : undefined;
        }
    };
}
/** pnpm parses with js-yaml's defaults, which obey merge keys and refuse a repeated key. */ const pnpm_loadLockfileReader = async ()=>{
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(803), __webpack_require__.e(6365)]).then(__webpack_require__.bind(__webpack_require__, 60803));
    return (file)=>{
        const { roots, problems } = (0,readers/* requireValid */.AK)(parseYaml(file, {
            lockfile: true,
            merge: true
        }));
        const [repeatedKey] = problems;
        if (repeatedKey) throw new readers/* InvalidFile */.E2(repeatedKey.at, repeatedKey.message);
        return pnpm_readLockfile(roots, file);
    };
};
/** An entry is `SCOPE: URL`, or from pnpm 11.23 a URL with what it serves. There the scope `@` is the default registry. */ function readRegistry({ name, key, value }) {
    if (!name.includes('://')) return (0,readers/* toRegistries */.hl)(name, [
        (0,readers/* filledAt */.wz)(value)
    ]);
    const serves = (0,syntax_document/* itemTextsAt */.dB)(value, 'scopes').map((scope)=>scope === '@' ? 'default' : scope);
    if (serves.length === 0 || (0,readers/* filledAt */.wz)(value, 'prefix')) serves.push('named');
    return serves.flatMap((served)=>(0,readers/* toRegistries */.hl)(served, [
            key
        ]));
}
function readWorkspace(root) {
    return {
        members: (0,workspaces/* workspacePatterns */.Z)('pnpm-workspace.yaml', root),
        ...(0,javascript/* readOverrides */.iP)([
            (0,syntax_document/* nodeAt */.oB)(root, 'overrides')
        ], (0,syntax_document/* nodeAt */.oB)(root, 'packageExtensions')),
        catalog: (0,javascript/* readCatalogs */.rJ)(root),
        registries: [
            ...(0,readers/* toRegistries */.hl)('default', [
                (0,readers/* filledAt */.wz)(root, 'registry')
            ]),
            ...(0,syntax_document/* entriesAt */.ws)(root, 'registries').flatMap(readRegistry),
            ...(0,readers/* toRegistries */.hl)('named', (0,readers/* filledInEach */.rg)((0,syntax_document/* valuesAt */.I0)(root, 'namedRegistries')))
        ],
        separateLockfiles: (0,syntax_document/* textAt */.$6)(root, 'sharedWorkspaceLockfile') === 'false'
    };
}
const pnpm = {
    manager: 'pnpm',
    language: javascript/* JAVASCRIPT_PACKAGES */.QI,
    lockfiles: [
        {
            fileName: 'pnpm-lock.yaml',
            manifest: 'package.json',
            refresh: 'pnpm install',
            load: pnpm_loadLockfileReader
        }
    ],
    manifests: [
        javascript/* PACKAGE_JSON */.QO,
        javascript/* NPMRC */.TX,
        {
            fileName: 'pnpm-workspace.yaml',
            load: (0,readers/* yamlReader */.B8)(readWorkspace),
            memberFile: 'package.json'
        }
    ],
    workspaceFile: 'pnpm-workspace.yaml',
    namesHosts: true,
    hookFile: '.pnpmfile.cjs',
    locksPeers: true
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/poetry.js






/** Older files list every package's files at the end. */ function readFilesAtEnd(root) {
    const lists = [
        ...(0,syntax_document/* entriesAt */.ws)(root, 'metadata', 'hashes'),
        ...(0,syntax_document/* entriesAt */.ws)(root, 'metadata', 'files')
    ];
    return new Map(lists.map(({ name, value })=>[
            pythonName(name),
            (0,syntax_document/* itemsAt */.Ct)(value)
        ]));
}
/** The oldest files give a bare SHA-256 digest in place of a table. */ const readHash = (file)=>(0,syntax_document/* textAt */.$6)(file) ? `sha256:${(0,syntax_document/* textAt */.$6)(file) ?? ''}` : (0,syntax_document/* textAt */.$6)(file, 'hash');
/** Every version of a package shares one list at the end. */ const rateFiles = (0,collections/* memoize */.Bj)((files)=>(0,readers/* rateFileHashes */.lO)(files.map(readHash)));
function poetry_readPackage(node, filesAtEnd) {
    const { key, value } = (0,readers/* requireField */.MB)(node, 'name');
    const id = {
        name: pythonName((0,syntax_document/* textAt */.$6)(value) ?? ''),
        version: (0,syntax_document/* textAt */.$6)(node, 'version')
    };
    const listRequests = ()=>(0,syntax_document/* entriesAt */.ws)(node, 'dependencies').map(({ name })=>({
                name: pythonName(name),
                version: undefined
            }));
    const type = (0,syntax_document/* textAt */.$6)(node, 'source', 'type');
    if (type === 'directory' || type === 'file') return {
        ...id,
        entry: undefined,
        listRequests
    };
    const ownFiles = (0,syntax_document/* itemsAt */.Ct)(node, 'files');
    const files = ownFiles.length > 0 ? ownFiles : filesAtEnd.get(id.name) ?? [];
    const isDirect = type === 'git' || type === 'url';
    const entry = {
        ...id,
        key,
        origin: isDirect ? 'direct' : 'registry',
        source: (0,readers/* filledAt */.wz)(node, 'source', 'url'),
        hash: isDirect ? undefined : rateFiles(files),
        listHashes: ()=>files.flatMap((file)=>(0,readers/* parseHexHash */.nR)((0,readers/* filledAt */.wz)(file) ?? (0,readers/* filledAt */.wz)(file, 'hash'), (0,syntax_document/* textAt */.$6)(file, 'file')))
    };
    return {
        ...id,
        entry,
        listRequests
    };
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
function poetry_readLockfile(root, compare, file) {
    const filesAtEnd = readFilesAtEnd(root);
    const nodes = (0,readers/* listSection */.iC)(root, 'package');
    const packages = nodes.map((node)=>poetry_readPackage(node, filesAtEnd));
    const find = findInRange(packages, compare);
    const lockedSections = listLockedSections(root, file);
    return {
        entries: toEntries(packages),
        requests: ()=>nodes.flatMap((node)=>listAddressRequests((0,syntax_document/* entriesAt */.ws)(node, 'dependencies'))),
        buildGraph: (projects)=>buildPythonGraph(packages, listProjectRoots(projects), projects.length > 0),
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
            load: withVersionOrder(readers/* tomlReader */.kC, poetry_readLockfile)
        }
    ],
    manifests: [
        PYPROJECT
    ],
    namesHosts: true,
    locksEachRequest: true
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/pylock.js






/** `pylock.toml` is the standard lockfile of PEP 751, which pip, uv and PDM write. */ const KNOWN_MAJOR_VERSION = 1;
function listFileHashes(file) {
    const name = archiveName((0,syntax_document/* textAt */.$6)(file, 'url') ?? (0,syntax_document/* textAt */.$6)(file, 'path') ?? '');
    return (0,syntax_document/* entriesAt */.ws)(file, 'hashes').flatMap(({ name: algorithm, value })=>(0,readers/* parseHexHash */.nR)((0,readers/* filledAt */.wz)(value), name).map((hash)=>({
                ...hash,
                algorithm: algorithm.toLowerCase()
            })));
}
const describeHashes = (file)=>(0,syntax_document/* entriesAt */.ws)(file, 'hashes').map(({ name, value })=>`${name.toLowerCase()}:${(0,syntax_document/* textAt */.$6)(value) ?? ''}`).join(' ');
function pylock_readEntry(node, id, key, compare) {
    const archive = (0,syntax_document/* nodeAt */.oB)(node, 'archive');
    const address = (0,readers/* filledAt */.wz)(node, 'vcs', 'url') ?? (0,readers/* filledAt */.wz)(archive, 'url');
    const archives = [
        archive,
        (0,syntax_document/* nodeAt */.oB)(node, 'sdist'),
        ...(0,readers/* listSection */.iC)(node, 'wheels')
    ].filter((file)=>file?.kind === 'map');
    const listHashes = ()=>archives.flatMap(listFileHashes);
    const files = (0,readers/* filledInEach */.rg)(archives, 'url').filter(({ text })=>text !== address?.text && !text.startsWith('file:'));
    if (address && !address.text.startsWith('file:')) {
        return {
            ...id,
            key,
            origin: 'direct',
            source: address,
            files,
            hash: undefined,
            listHashes
        };
    }
    if (files.length === 0) return undefined;
    return {
        ...id,
        key,
        origin: 'registry',
        source: (0,readers/* filledAt */.wz)(node, 'index'),
        files,
        fetches: findForeignArchive(id, files, compare),
        hash: (0,readers/* rateFileHashes */.lO)(archives.map(describeHashes)),
        listHashes
    };
}
function pylock_readPackage(node, compare) {
    const { key, value } = (0,readers/* requireField */.MB)(node, 'name');
    const id = {
        name: pythonName((0,syntax_document/* textAt */.$6)(value) ?? ''),
        version: (0,syntax_document/* textAt */.$6)(node, 'version')
    };
    const listRequests = ()=>(0,syntax_document/* itemsAt */.Ct)(node, 'dependencies').map((request)=>({
                name: pythonName((0,syntax_document/* textAt */.$6)(request, 'name') ?? ''),
                version: (0,syntax_document/* textAt */.$6)(request, 'version')
            }));
    return {
        ...id,
        entry: pylock_readEntry(node, id, key, compare),
        listRequests
    };
}
/** The file does not say what the project asks for, but where it records requests, the rest must be direct. */ function pylock_buildGraph(packages) {
    const requested = new Set(packages.flatMap(({ listRequests })=>listRequests()).map(({ name })=>name));
    const direct = requested.size > 0 ? packages.filter(({ name })=>!requested.has(name)) : [];
    const roots = direct.map(({ name, version })=>({
            name,
            version,
            isDev: false
        }));
    return buildPythonGraph(packages, roots, false);
}
function pylock_readLockfile(root, compare, file) {
    const version = (0,syntax_document/* textAt */.$6)(root, 'lock-version');
    if (version === undefined) throw new readers/* InvalidFile */.E2(file.span(0), 'it has no "lock-version"');
    if (parseInt(version, 10) > KNOWN_MAJOR_VERSION) {
        throw new errors/* LimitError */.oC('Its format is newer than any that this version of ci-guard can read.');
    }
    const packages = (0,readers/* listSection */.iC)(root, 'packages').map((node)=>pylock_readPackage(node, compare));
    return {
        entries: toEntries(packages),
        buildGraph: ()=>pylock_buildGraph(packages)
    };
}
const pylock = {
    manager: 'pip',
    language: PYTHON_PACKAGES,
    lockfiles: [
        'pylock.toml',
        'pylock.*.toml'
    ].map((fileName)=>({
            fileName,
            manifest: 'pyproject.toml',
            refresh: 'pip lock',
            load: withVersionOrder(readers/* tomlReader */.kC, pylock_readLockfile),
            // It is often exported from another lockfile, and a project can have one for each environment.
            isSupplement: true
        })),
    manifests: [
        PYPROJECT
    ],
    namesHosts: true
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/uv.js




function toRequests(lists) {
    return lists.flatMap((list)=>(0,syntax_document/* itemsAt */.Ct)(list)).map((node)=>({
            name: pythonName((0,syntax_document/* textAt */.$6)(node, 'name') ?? ''),
            version: (0,syntax_document/* textAt */.$6)(node, 'version')
        }));
}
function uv_readEntry(node, id, key, compare) {
    const [registry, git, url] = [
        'registry',
        'git',
        'url'
    ].map((kind)=>(0,readers/* filledAt */.wz)(node, 'source', kind));
    const source = registry ?? git ?? url;
    const archives = [
        (0,syntax_document/* nodeAt */.oB)(node, 'sdist'),
        ...(0,syntax_document/* itemsAt */.Ct)(node, 'wheels')
    ].filter((archive)=>archive?.kind === 'map');
    const files = (0,readers/* filledInEach */.rg)(archives, 'url');
    const isRemote = ({ text })=>text.includes('://') && !text.startsWith('file:');
    // A folder of wheels can stand in for an index, and the pages in a folder can link to any host.
    if (!source || !(isRemote(source) || files.some(isRemote))) return undefined;
    return {
        ...id,
        key,
        origin: registry ? 'registry' : 'direct',
        source,
        files,
        fetches: registry && findForeignArchive(id, files, compare),
        hash: registry && (0,readers/* rateFileHashes */.lO)(archives.map((archive)=>(0,syntax_document/* textAt */.$6)(archive, 'hash'))),
        listHashes: ()=>archives.flatMap((archive)=>(0,readers/* parseHexHash */.nR)((0,readers/* filledAt */.wz)(archive, 'hash'), archiveName((0,syntax_document/* textAt */.$6)(archive, 'url') ?? '')))
    };
}
function uv_readPackage(node, compare) {
    const { key, value } = (0,readers/* requireField */.MB)(node, 'name');
    const id = {
        name: pythonName((0,syntax_document/* textAt */.$6)(value) ?? ''),
        version: (0,syntax_document/* textAt */.$6)(node, 'version')
    };
    // The file lists only those extras of a package that something asks for.
    const listRequests = ()=>toRequests([
            (0,syntax_document/* nodeAt */.oB)(node, 'dependencies'),
            ...(0,syntax_document/* valuesAt */.I0)(node, 'optional-dependencies')
        ]);
    return {
        ...id,
        entry: uv_readEntry(node, id, key, compare),
        listRequests
    };
}
/** The projects of the workspace. `manifest.members` is left out if the root is the only one. */ function listMembers(root, nodes) {
    const names = new Set((0,syntax_document/* itemTextsAt */.dB)(root, 'manifest', 'members'));
    const isRoot = (node)=>(0,syntax_document/* valuesAt */.I0)(node, 'source').some((path)=>(0,syntax_document/* textAt */.$6)(path) === '.');
    return new Set(nodes.filter((node)=>isRoot(node) || names.has((0,syntax_document/* textAt */.$6)(node, 'name') ?? '')));
}
function uv_listRoots(root, nodes) {
    const members = [
        ...listMembers(root, nodes)
    ];
    const names = members.map((node)=>({
            name: pythonName((0,syntax_document/* textAt */.$6)(node, 'name') ?? ''),
            version: undefined
        }));
    // A workspace's root need not be a project, and a path's own groups can be locked too.
    const groups = [
        ...nodes.flatMap((node)=>(0,syntax_document/* valuesAt */.I0)(node, 'dev-dependencies')),
        ...(0,syntax_document/* valuesAt */.I0)(root, 'manifest', 'dependency-groups')
    ];
    return [
        ...[
            ...names,
            ...toRequests([
                (0,syntax_document/* nodeAt */.oB)(root, 'manifest', 'requirements')
            ])
        ].map((id)=>({
                ...id,
                isDev: false
            })),
        ...toRequests(groups).map((id)=>({
                ...id,
                isDev: true
            }))
    ];
}
/** uv lets only a package that does not come from an index ask for another by its address. */ function listIndirectRequests(root, nodes) {
    const members = listMembers(root, nodes);
    const askers = nodes.filter((node)=>!members.has(node) && !(0,syntax_document/* nodeAt */.oB)(node, 'source', 'registry'));
    const lists = askers.flatMap((node)=>[
            (0,syntax_document/* nodeAt */.oB)(node, 'dependencies'),
            ...(0,syntax_document/* valuesAt */.I0)(node, 'optional-dependencies')
        ]);
    return toRequests(lists).map(({ name })=>({
            name,
            specifier: ''
        }));
}
function uv_readLockfile(root, compare) {
    // The first releases said `distribution`.
    const nodes = [
        ...(0,readers/* listSection */.iC)(root, 'package'),
        ...(0,readers/* listSection */.iC)(root, 'distribution')
    ];
    const packages = nodes.map((node)=>uv_readPackage(node, compare));
    const find = findInRange(packages, compare);
    const listNames = (lists)=>new Set(toRequests(lists).map(({ name })=>name));
    const overridden = listNames([
        (0,syntax_document/* nodeAt */.oB)(root, 'manifest', 'overrides')
    ]);
    // What a project asked for includes what an override or a marker then kept out.
    const requested = listNames(nodes.flatMap((node)=>[
            (0,syntax_document/* nodeAt */.oB)(node, 'metadata', 'requires-dist'),
            ...(0,syntax_document/* valuesAt */.I0)(node, 'metadata', 'requires-dev')
        ]));
    return {
        entries: toEntries(packages),
        requests: ()=>listIndirectRequests(root, nodes),
        buildGraph () {
            const roots = uv_listRoots(root, nodes);
            return buildPythonGraph(packages, roots, roots.length > 0);
        },
        find (wanted) {
            if (wanted.section === 'tool.poetry' || overridden.has(wanted.name)) return {};
            return find(wanted) ?? (requested.has(wanted.name) ? {} : undefined);
        }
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
            load: withVersionOrder(readers/* tomlReader */.kC, uv_readLockfile)
        }
    ],
    manifests: [
        PYPROJECT,
        {
            fileName: 'uv.toml',
            load: (0,readers/* tomlReader */.kC)((root)=>({
                    registries: readUvIndexes(root)
                }))
        }
    ],
    workspaceFile: 'pyproject.toml',
    namesHosts: true,
    locksEachRequest: true
};

;// CONCATENATED MODULE: ./build/auditors/lockfile/ecosystems/yarn.js
/** `yarn.lock` has two formats: the syntax of Yarn 1 ("classic"), and from Yarn 2 ("Berry") YAML. */ 






const REQUEST_SECTIONS = [
    'dependencies',
    'optionalDependencies'
];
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
            throw new readers/* InvalidFile */.E2(source.lineSpan(source.position(at).line), match ? 'the indentation is wrong' : 'unexpected text');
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
const withoutProtocol = (specifier)=>specifier.startsWith('npm:') ? specifier.slice('npm:'.length) : specifier;
/** A patch names what it patches, encoded, before the `#`. */ function unpatched(locator) {
    if (!locator.specifier.startsWith('patch:')) return locator;
    const [patched = ''] = locator.specifier.slice('patch:'.length).split('#', 1);
    return (0,javascript/* splitDescriptor */._t)((0,lockfile_urls/* percentDecoded */.oF)(patched));
}
/** A key differs from the request that it serves by the default protocol, and by parameters after `::`. */ function toDescriptor({ name, specifier }) {
    return `${name}@${withoutProtocol(specifier).split('::', 1)[0] ?? ''}`;
}
function toBlock({ key, value: fields }, requests, entries) {
    const name = requests[0]?.name ?? '';
    return {
        requests,
        packages: (entries.length > 0 ? entries : [
            undefined
        ]).map((entry)=>({
                name,
                key,
                entry,
                fields
            }))
    };
}
const listEntries = (blocks)=>blocks.flatMap(({ packages })=>packages.flatMap((one)=>one?.entry ?? []));
/** Yarn records requests as their authors wrote them, so the project's settings have to be applied to them again. */ function yarn_buildGraph(blocks, roots, projects) {
    const keys = blocks.flatMap((block)=>block.requests.map((request)=>({
                request,
                block
            })));
    const byDescriptor = (0,collections/* groupBy */.$z)(keys, ({ request })=>toDescriptor(request));
    const byName = (0,collections/* groupBy */.$z)(keys, ({ request })=>request.name);
    const settings = projects[0]?.settings ?? [];
    const overrides = (0,collections/* groupBy */.$z)(settings.flatMap((file)=>file.overrides ?? []), ({ name })=>name);
    const catalog = (0,collections/* groupBy */.$z)(settings.flatMap((file)=>file.catalog ?? []), ({ name })=>name);
    const extensions = (0,collections/* groupBy */.$z)(settings.flatMap((file)=>file.extensions ?? []), ({ section })=>section);
    /** It yields for each miss too, so that all of its work counts towards the graph's limit. */ function* resolve(request) {
        const { name } = request;
        let isListed = false;
        for (const written of [
            request,
            ...overrides.get(name) ?? []
        ]){
            for (const candidate of written.specifier.startsWith('catalog:') ? catalog.get(name) ?? [
                written
            ] : [
                written
            ]){
                const serving = byDescriptor.get(toDescriptor(unpatched(candidate)));
                if (serving) isListed = true;
                else yield undefined;
                for (const { block } of serving ?? [])yield* block.packages;
            }
        }
        // A plugin can rewrite a request in any way, so one that no key lists may be served by any block of its name.
        if (!isListed) for (const { block } of byName.get(name) ?? [])yield* block.packages;
    }
    const installed = roots.filter(({ request })=>request.section !== 'peerDependencies');
    return walkPackages(installed, {
        resolveRoot: ({ request })=>resolve(request),
        *listNext ({ name, fields }) {
            for (const request of [
                ...(0,readers/* readDependencies */.gF)(fields, REQUEST_SECTIONS),
                ...extensions.get(name) ?? []
            ])yield* resolve(request);
        }
    });
}
/** Yarn 1 locks an override even if nothing asks for the package, and records none of the projects' requests. */ function buildClassicGraph(blocks, file, projects) {
    const roots = listRootRequests(file, projects);
    const requested = new Set([
        ...roots.flatMap(({ request })=>request.section === 'peerDependencies' ? [] : request.name),
        ...blocks.flatMap(({ packages })=>listRequestedNames(packages[0]?.fields, REQUEST_SECTIONS))
    ]);
    const unused = projects.flatMap(({ manifest })=>manifest.overrides ?? []).flatMap((request)=>requested.has(request.name) ? [] : {
            request,
            folder: ''
        });
    const hasRoot = projects.some(({ manifest })=>manifest.folder === (0,paths/* parentFolder */.he)(file.path));
    return {
        ...yarn_buildGraph(blocks, [
            ...roots,
            ...unused
        ], projects),
        isComplete: hasRoot
    };
}
/** Without `integrity`, Yarn 1 checks the SHA-1 that ends the URL. */ function listClassicHashes(fields) {
    const [source, integrity] = [
        (0,readers/* filledAt */.wz)(fields, 'resolved'),
        (0,readers/* filledAt */.wz)(fields, 'integrity')
    ];
    const digest = /\.tgz#([\da-f]{40})$/.exec(source?.text ?? '')?.[1];
    if (!integrity && source && digest !== undefined) return [
        {
            algorithm: 'sha1',
            digest,
            at: source
        }
    ];
    return (0,javascript/* listDownloadHashes */.j5)(source, integrity);
}
function rateClassicHash(fields) {
    const strength = (0,readers/* rateHash */.BV)((0,syntax_document/* textAt */.$6)(fields, 'integrity'));
    return strength === 'missing' && /#[\da-f]{40}$/.test((0,syntax_document/* textAt */.$6)(fields, 'resolved') ?? '') ? 'weak' : strength;
}
/** A block serves every request in its key, so it is an entry for each package that they name. */ function readClassicEntries({ key, value: fields }, requests) {
    const version = (0,syntax_document/* textAt */.$6)((0,readers/* requireField */.MB)(fields, 'version', key).value);
    const source = (0,readers/* filledAt */.wz)(fields, 'resolved');
    if (source && /^(?:file|link|workspace):/.test(source.text)) return [];
    const names = new Set();
    let address;
    for (const request of requests){
        const name = (0,javascript/* toRegistryRequest */.WM)(request)?.name;
        if (name !== undefined) names.add(name);
        else if ((0,javascript/* isRemoteRequest */.UX)(request.specifier)) address = request;
        else if (!source) return [];
        else if (/^https?:/i.test(source.text)) names.add(request.name);
    }
    const common = {
        version,
        key,
        source,
        listHashes: ()=>listClassicHashes(fields)
    };
    if (address && names.size === 0) return [
        {
            ...common,
            name: address.name,
            origin: 'direct',
            hash: undefined
        }
    ];
    return [
        ...names
    ].map((name)=>({
            ...common,
            name,
            origin: 'registry',
            hash: rateClassicHash(fields)
        }));
}
function readClassic(file) {
    const blocks = withoutRepeats(parseClassicSyntax(file));
    const byName = new Map();
    const specifiers = new Map();
    const read = [];
    for (const block of blocks){
        const requests = (block.name.match(WORDS) ?? []).map((word)=>(0,javascript/* splitDescriptor */._t)(unquote(word)));
        read.push(toBlock(block, requests, readClassicEntries(block, requests)));
        for (const { name, specifier } of requests)(0,collections/* getOrCreate */.Ic)(byName, name, ()=>new Map()).set(specifier, block.value);
    }
    return {
        entries: listEntries(read),
        buildGraph: (projects)=>buildClassicGraph(read, file, projects),
        omitsMembers: true,
        printedFrom: BUN_HEADER.test(file.text) ? [
            'bun.lock',
            'bun.lockb'
        ] : [],
        describeMismatch: (major)=>major > 1 ? 'a yarn.lock of Yarn 1' : undefined,
        requests: (wanted)=>(0,javascript/* listRequests */.j_)(blocks.map(({ value })=>value), REQUEST_SECTIONS, wanted),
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
const splitKeys = ({ name })=>name.split(/, */);
/** The package that a key asks a registry for. Here `npm:word` is a dist-tag, not an alias. */ function registryName(key) {
    const { name, specifier } = (0,javascript/* splitDescriptor */._t)(key);
    return (0,javascript/* toRegistryRequest */.WM)({
        name,
        specifier: specifier.includes('@') ? specifier : withoutProtocol(specifier)
    })?.name;
}
/**
 * The checksum is that of Yarn's own archive of the package, which differs with the cache key. The key stands before
 * the checksum, or else once in the file's header.
 */ function listBerryHashes(fields, cacheKey) {
    const at = (0,readers/* filledAt */.wz)(fields, 'checksum');
    if (!at) return [];
    const slash = at.text.indexOf('/');
    return [
        {
            algorithm: `yarn-${slash < 0 ? cacheKey : at.text.slice(0, slash)}`,
            digest: at.text.slice(slash + 1),
            at
        }
    ];
}
function readBerryEntries(block, resolution, locator, cacheKey) {
    const { key, value: fields } = block;
    const version = (0,syntax_document/* textAt */.$6)(fields, 'version');
    const names = [
        ...new Set(splitKeys(block).map(registryName))
    ].filter((name)=>name !== undefined);
    const target = names.length > 0 ? unpatched(locator) : locator;
    // The archive of a patched package or of a git repository is built where it is installed.
    const listHashes = ()=>target === locator && !(0,javascript/* isGitRequest */.wP)(target.specifier) ? listBerryHashes(fields, cacheKey) : [];
    if ((0,javascript/* isRemoteRequest */.UX)(target.specifier)) {
        const remote = {
            version,
            key,
            source: (0,syntax_document/* withText */.ij)(resolution, target.specifier),
            hash: undefined,
            listHashes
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
            hash,
            listHashes
        };
    });
}
function readBerry(roots, file) {
    const packages = [];
    const read = [];
    const cacheKey = (0,syntax_document/* textAt */.$6)(roots[0], '__metadata', 'cacheKey') ?? '';
    const projects = new Map();
    const references = new Map();
    const workspaces = new Map();
    for (const block of withoutRepeats(roots.flatMap((root)=>(0,syntax_document/* entriesAt */.ws)(root)))){
        if (block.name === '__metadata') continue;
        const resolution = (0,readers/* requireField */.MB)(block.value, 'resolution', block.key).value;
        const locator = (0,javascript/* splitDescriptor */._t)((0,syntax_document/* textAt */.$6)(resolution) ?? '');
        const requests = splitKeys(block).map(javascript/* splitDescriptor */._t);
        if (locator.specifier.startsWith('workspace:')) {
            read.push({
                requests,
                packages: [
                    undefined
                ]
            });
            const folder = (0,paths/* resolveFrom */.dx)('', locator.specifier.slice('workspace:'.length)) ?? locator.specifier;
            workspaces.set(folder, block.value);
            projects.set(folder, (0,readers/* readDependencies */.gF)(block.value, [
                'dependencies'
            ]));
            continue;
        }
        if (!locator.specifier.startsWith('npm:')) for (const key of splitKeys(block))references.set(key, locator.specifier);
        read.push(toBlock(block, requests, readBerryEntries(block, resolution, locator, cacheKey)));
        packages.push(block.value);
    }
    return {
        entries: listEntries(read),
        projects,
        buildGraph: (own)=>yarn_buildGraph(read, listRootRequests(file, own, projects), own),
        describeMismatch: (major)=>major <= 1 ? 'a yarn.lock of Yarn 2 or later' : undefined,
        requests: (wanted)=>(0,javascript/* listRequests */.j_)(packages, [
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
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(803), __webpack_require__.e(6365)]).then(__webpack_require__.bind(__webpack_require__, 60803));
    return (file)=>{
        // Yarn asks for an empty file to mark a folder as a project of its own. It locks nothing.
        if (!/\S/.test(file.text)) return {
            entries: []
        };
        if (!BERRY_HEADER.test(file.text)) return readClassic(file);
        // Yarn parses with js-yaml's failsafe schema, in which `<<` is a key like any other.
        return readBerry((0,readers/* requireValid */.AK)(parseYaml(file, {
            lockfile: true,
            merge: false
        })).roots, file);
    };
};
/** Of `${VARIABLE:-fallback}` only the fallback can be known. */ function readRegistryServer(settings) {
    const server = (0,readers/* filledAt */.wz)(settings, 'npmRegistryServer');
    const fallback = /^\$\{\w+:?-([^}]*)\}$/.exec(server?.text ?? '')?.[1];
    return server && fallback !== undefined ? (0,syntax_document/* withText */.ij)(server, fallback) : server;
}
function readYarnrcYml(root) {
    return {
        catalog: (0,javascript/* readCatalogs */.rJ)(root),
        extensions: (0,syntax_document/* entriesAt */.ws)(root, 'packageExtensions').flatMap(({ name, value })=>(0,readers/* readDependencies */.gF)(value, [
                'dependencies'
            ]).map((added)=>({
                    ...added,
                    section: (0,javascript/* splitDescriptor */._t)(name).name
                }))),
        registries: [
            ...(0,readers/* toRegistries */.hl)('default', [
                readRegistryServer(root)
            ]),
            ...(0,syntax_document/* entriesAt */.ws)(root, 'npmScopes').flatMap(({ name, value })=>(0,readers/* toRegistries */.hl)((0,javascript/* toScope */.YD)(name), [
                    readRegistryServer(value)
                ]))
        ]
    };
}
const yarn = {
    manager: 'yarn',
    language: javascript/* JAVASCRIPT_PACKAGES */.QI,
    lockfiles: [
        {
            fileName: 'yarn.lock',
            manifest: 'package.json',
            refresh: 'yarn install',
            load: yarn_loadLockfileReader
        }
    ],
    manifests: [
        javascript/* PACKAGE_JSON */.QO,
        javascript/* NPMRC */.TX,
        {
            ...javascript/* NPMRC */.TX,
            fileName: '.yarnrc'
        },
        {
            fileName: '.yarnrc.yml',
            load: (0,readers/* yamlReader */.B8)(readYarnrcYml)
        }
    ],
    workspaceFile: 'package.json',
    namesHosts: true
};

// EXTERNAL MODULE: ./build/core/advisories.js
var core_advisories = __webpack_require__(90031);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/core/source-file.js
var source_file = __webpack_require__(63076);
;// CONCATENATED MODULE: ./build/knowledge/hijacked-releases.js
/**
 * Releases of widely used packages in which a stolen account, a broken pipeline or the maintainer published malware.
 * It is a selection: a worm's hundreds of little-used packages are left to the live advisories. Also left out are
 * squatters' packages, and versions that were published again clean, as a rewritten tag in Packagist is.
 *
 * The facts are from the GitHub Advisory Database and the PyPA and Go databases (CC BY 4.0), OpenSSF's Malicious
 * Packages (Apache-2.0), the CVE List, RustSec and the Ruby Advisory Database. `npm run tables` rewrites the date and
 * the rows.
 */ /** Nothing that was reported after this day is listed. */ const HIJACKED_AS_OF = '2026-11-25';
/** Sorted by registry, name and id. The versions are exact and separated by spaces; Go's have no `v`. */ // prettier-ignore
const HIJACKED_RELEASES = [
    [
        'go',
        'github.com/aquasecurity/trivy',
        '0.69.4',
        'GHSA-69fq-xp46-6x23'
    ],
    [
        'maven',
        'org.mvnpm:posthog-node',
        '4.18.1',
        'MAL-2025-191470'
    ],
    [
        'npm',
        '@7nohe/openapi-react-query-codegen',
        '0.0.0-365d4eb738d3146583431948d3ba6e27a32556be 0.0.0-ec7876d6c917dad516ba69bbfafc948b834bf0ab 0.5.4 0.5.5 1.6.3 1.6.4 2.2.1 2.2.2 3.0.3 3.0.4',
        'GHSA-rg27-qr39-ch6w'
    ],
    [
        'npm',
        '@antv/g2',
        '5.5.8 5.6.8',
        'MAL-2026-3973'
    ],
    [
        'npm',
        '@antv/g6',
        '5.2.1 5.3.1',
        'MAL-2026-3982'
    ],
    [
        'npm',
        '@asyncapi/generator',
        '2.8.5 2.8.6 3.3.1',
        'GHSA-9658-p648-rc4q'
    ],
    [
        'npm',
        '@asyncapi/parser',
        '3.4.1 3.4.2',
        'MAL-2025-190640'
    ],
    [
        'npm',
        '@asyncapi/specs',
        '6.8.2 6.8.3 6.9.1 6.10.1 6.11.2',
        'GHSA-5jj9-3vg7-7785'
    ],
    [
        'npm',
        '@bitwarden/cli',
        '2026.4.0',
        'MAL-2026-3020'
    ],
    [
        'npm',
        '@cacheable/memory',
        '2.2.1',
        'MAL-2026-11558'
    ],
    [
        'npm',
        '@cacheable/node-cache',
        '3.1.2',
        'MAL-2026-11560'
    ],
    [
        'npm',
        '@cacheable/utils',
        '2.5.1',
        'MAL-2026-11561'
    ],
    [
        'npm',
        '@cap-js/db-service',
        '2.10.1',
        'MAL-2026-3176'
    ],
    [
        'npm',
        '@cap-js/postgres',
        '2.2.2',
        'GHSA-7vv3-r527-wvjr'
    ],
    [
        'npm',
        '@cap-js/sqlite',
        '2.2.2',
        'MAL-2026-3178'
    ],
    [
        'npm',
        '@ctrl/tinycolor',
        '4.1.1 4.1.2',
        'MAL-2025-47141'
    ],
    [
        'npm',
        '@duckdb/duckdb-wasm',
        '1.29.2',
        'GHSA-w62p-hx95-gf2c'
    ],
    [
        'npm',
        '@duckdb/node-api',
        '1.3.3',
        'GHSA-w62p-hx95-gf2c'
    ],
    [
        'npm',
        '@duckdb/node-bindings',
        '1.3.3',
        'GHSA-w62p-hx95-gf2c'
    ],
    [
        'npm',
        '@ensdomains/ensjs',
        '4.0.3',
        'MAL-2025-190933'
    ],
    [
        'npm',
        '@injectivelabs/sdk-ts',
        '1.20.21',
        'MAL-2026-10165'
    ],
    [
        'npm',
        '@ledgerhq/connect-kit',
        '1.1.5 1.1.6 1.1.7',
        'MAL-2023-8697'
    ],
    [
        'npm',
        '@lottiefiles/lottie-player',
        '2.0.5 2.0.6 2.0.7',
        'MAL-2024-10301'
    ],
    [
        'npm',
        '@mastra/core',
        '1.42.1',
        'MAL-2026-6011'
    ],
    [
        'npm',
        '@mistralai/mistralai',
        '2.2.2 2.2.3 2.2.4',
        'MAL-2026-3432'
    ],
    [
        'npm',
        '@nx/devkit',
        '20.9.0 21.5.0',
        'GHSA-cxm3-wv7p-598c'
    ],
    [
        'npm',
        '@nx/enterprise-cloud',
        '3.2.0',
        'GHSA-cxm3-wv7p-598c'
    ],
    [
        'npm',
        '@nx/eslint',
        '21.5.0',
        'GHSA-cxm3-wv7p-598c'
    ],
    [
        'npm',
        '@nx/js',
        '20.9.0 21.5.0',
        'GHSA-cxm3-wv7p-598c'
    ],
    [
        'npm',
        '@nx/key',
        '3.2.0',
        'GHSA-cxm3-wv7p-598c'
    ],
    [
        'npm',
        '@nx/node',
        '20.9.0 21.5.0',
        'GHSA-cxm3-wv7p-598c'
    ],
    [
        'npm',
        '@nx/workspace',
        '20.9.0 21.5.0',
        'GHSA-cxm3-wv7p-598c'
    ],
    [
        'npm',
        '@opensearch-project/opensearch',
        '3.5.3 3.6.2 3.7.0 3.8.0',
        'MAL-2026-3434'
    ],
    [
        'npm',
        '@pkgr/core',
        '0.2.8',
        'GHSA-f29h-pxvx-f335'
    ],
    [
        'npm',
        '@posthog/core',
        '1.5.6',
        'MAL-2025-190645'
    ],
    [
        'npm',
        '@postman/tunnel-agent',
        '0.6.5 0.6.6 0.6.7',
        'MAL-2025-190647'
    ],
    [
        'npm',
        '@react-native-aria/focus',
        '0.2.10',
        'MAL-2025-4781'
    ],
    [
        'npm',
        '@react-native-aria/interactions',
        '0.2.17',
        'MAL-2025-4782'
    ],
    [
        'npm',
        '@react-native-aria/utils',
        '0.2.13',
        'MAL-2025-4792'
    ],
    [
        'npm',
        '@redhat-cloud-services/frontend-components',
        '7.7.2',
        'MAL-2026-5113'
    ],
    [
        'npm',
        '@solana/web3.js',
        '1.95.6 1.95.7',
        'GHSA-jcxm-7wvp-g6p5'
    ],
    [
        'npm',
        '@subql/common',
        '5.8.3',
        'MAL-2026-17571'
    ],
    [
        'npm',
        '@tanstack/arktype-adapter',
        '1.166.12 1.166.15',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/eslint-plugin-router',
        '1.161.9 1.161.12',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/eslint-plugin-start',
        '0.0.4 0.0.7',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/history',
        '1.161.9 1.161.12',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/nitro-v2-vite-plugin',
        '1.154.12 1.154.15',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/react-router',
        '1.169.5 1.169.8',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/react-router-devtools',
        '1.166.16 1.166.19',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/react-router-ssr-query',
        '1.166.15 1.166.18',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/react-start',
        '1.167.68 1.167.71',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/react-start-client',
        '1.166.51 1.166.54',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/react-start-rsc',
        '0.0.47 0.0.50',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/react-start-server',
        '1.166.55 1.166.58',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/router-cli',
        '1.166.46 1.166.49',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/router-core',
        '1.169.5 1.169.8',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/router-devtools',
        '1.166.16 1.166.19',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/router-devtools-core',
        '1.167.6 1.167.9',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/router-generator',
        '1.166.45 1.166.48',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/router-plugin',
        '1.167.38 1.167.41',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/router-ssr-query-core',
        '1.168.3 1.168.6',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/router-utils',
        '1.161.11 1.161.14',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/router-vite-plugin',
        '1.166.53 1.166.56',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/solid-router',
        '1.169.5 1.169.8',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/solid-router-devtools',
        '1.166.16 1.166.19',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/solid-router-ssr-query',
        '1.166.15 1.166.18',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/solid-start',
        '1.167.65 1.167.68',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/solid-start-client',
        '1.166.50 1.166.53',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/solid-start-server',
        '1.166.54 1.166.57',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/start-client-core',
        '1.168.5 1.168.8',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/start-fn-stubs',
        '1.161.9 1.161.12',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/start-plugin-core',
        '1.169.23 1.169.26',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/start-server-core',
        '1.167.33 1.167.36',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/start-static-server-functions',
        '1.166.44 1.166.47',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/start-storage-context',
        '1.166.38 1.166.41',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/valibot-adapter',
        '1.166.12 1.166.15',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/virtual-file-routes',
        '1.161.10 1.161.13',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/vue-router',
        '1.169.5 1.169.8',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/vue-router-devtools',
        '1.166.16 1.166.19',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/vue-router-ssr-query',
        '1.166.15 1.166.18',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/vue-start',
        '1.167.61 1.167.64',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/vue-start-client',
        '1.166.46 1.166.49',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/vue-start-server',
        '1.166.50 1.166.53',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@tanstack/zod-adapter',
        '1.166.12 1.166.15',
        'GHSA-g7cv-rxg3-hmpx'
    ],
    [
        'npm',
        '@vapi-ai/server-sdk',
        '0.11.1 0.11.2 1.2.1 1.2.2',
        'GHSA-mjhg-2cvf-w2p4'
    ],
    [
        'npm',
        'ansi-regex',
        '6.2.1',
        'MAL-2025-46966'
    ],
    [
        'npm',
        'ansi-styles',
        '6.2.2',
        'MAL-2025-46967'
    ],
    [
        'npm',
        'art-template',
        '4.13.3 4.13.5 4.13.6',
        'MAL-2026-4200'
    ],
    [
        'npm',
        'axios',
        '0.30.4 1.14.1',
        'MAL-2026-2307'
    ],
    [
        'npm',
        'backslash',
        '0.2.1',
        'MAL-2025-46968'
    ],
    [
        'npm',
        'cache-manager',
        '7.2.10',
        'MAL-2026-11523'
    ],
    [
        'npm',
        'cacheable',
        '2.5.1',
        'MAL-2026-11963'
    ],
    [
        'npm',
        'cacheable-request',
        '13.0.20',
        'MAL-2026-11964'
    ],
    [
        'npm',
        'chalk',
        '5.6.1',
        'MAL-2025-46969'
    ],
    [
        'npm',
        'chalk-template',
        '1.1.1',
        'MAL-2025-46970'
    ],
    [
        'npm',
        'cline',
        '2.3.0',
        'MAL-2026-1380'
    ],
    [
        'npm',
        'coa',
        '2.0.3 2.0.4 2.1.1 2.1.3 3.0.1 3.1.3',
        'GHSA-73qr-pfmq-6rp8'
    ],
    [
        'npm',
        'color',
        '5.0.1',
        'MAL-2025-46985'
    ],
    [
        'npm',
        'color-convert',
        '3.1.1',
        'MAL-2025-46971'
    ],
    [
        'npm',
        'color-name',
        '2.0.1',
        'MAL-2025-46972'
    ],
    [
        'npm',
        'color-string',
        '2.1.1',
        'MAL-2025-46973'
    ],
    [
        'npm',
        'colors',
        '1.4.1 1.4.2 1.4.44-liberty-2',
        'GHSA-5rqg-jm4f-cqx7'
    ],
    [
        'npm',
        'debug',
        '4.4.2',
        'MAL-2025-46974'
    ],
    [
        'npm',
        'duckdb',
        '1.3.3',
        'GHSA-w62p-hx95-gf2c'
    ],
    [
        'npm',
        'echarts-for-react',
        '3.0.7 3.1.7 3.2.7',
        'MAL-2026-4132'
    ],
    [
        'npm',
        'error-ex',
        '1.3.3',
        'MAL-2025-46975'
    ],
    [
        'npm',
        'eslint-config-eslint',
        '5.0.2',
        'GHSA-hxxf-q3w9-4xgw'
    ],
    [
        'npm',
        'eslint-config-prettier',
        '8.10.1 9.1.1 10.1.6 10.1.7',
        'GHSA-f29h-pxvx-f335'
    ],
    [
        'npm',
        'eslint-plugin-prettier',
        '4.2.2 4.2.3',
        'GHSA-f29h-pxvx-f335'
    ],
    [
        'npm',
        'eslint-scope',
        '3.7.2',
        'GHSA-hxxf-q3w9-4xgw'
    ],
    [
        'npm',
        'event-stream',
        '3.3.6',
        'GHSA-mh6f-8j2x-4483'
    ],
    [
        'npm',
        'file-entry-cache',
        '11.1.6',
        'MAL-2026-11970'
    ],
    [
        'npm',
        'flat-cache',
        '6.1.24',
        'MAL-2026-11971'
    ],
    [
        'npm',
        'got-fetch',
        '5.1.11 5.1.12',
        'GHSA-f29h-pxvx-f335'
    ],
    [
        'npm',
        'has-ansi',
        '6.0.1',
        'MAL-2025-46976'
    ],
    [
        'npm',
        'intercom-client',
        '7.0.4',
        'MAL-2026-3204'
    ],
    [
        'npm',
        'is',
        '3.3.1 5.0.0',
        'MAL-2025-6020'
    ],
    [
        'npm',
        'is-arrayish',
        '0.3.3',
        'MAL-2025-46977'
    ],
    [
        'npm',
        'jest-canvas-mock',
        '2.5.3 2.6.3 2.7.3',
        'MAL-2026-4136'
    ],
    [
        'npm',
        'jscrambler',
        '8.14.0 8.16.0 8.17.0 8.18.0 8.20.0',
        'MAL-2026-10187'
    ],
    [
        'npm',
        'keyv',
        '6.0.0',
        'MAL-2026-11524'
    ],
    [
        'npm',
        'mastra',
        '1.13.1',
        'MAL-2026-5965'
    ],
    [
        'npm',
        'mbt',
        '1.2.48',
        'MAL-2026-3179'
    ],
    [
        'npm',
        'napi-postinstall',
        '0.3.1',
        'GHSA-f29h-pxvx-f335'
    ],
    [
        'npm',
        'ng2-file-upload',
        '7.0.2 7.0.3 8.0.1 8.0.2 8.0.3 9.0.1',
        'MAL-2025-47196'
    ],
    [
        'npm',
        'ngx-bootstrap',
        '18.1.4 19.0.3 19.0.4 20.0.3 20.0.4 20.0.5 20.0.6',
        'MAL-2025-47197'
    ],
    [
        'npm',
        'node-ipc',
        '10.1.1 10.1.2',
        'GHSA-97m3-w2cp-4xx6'
    ],
    [
        'npm',
        'node-ipc',
        '9.1.6 9.2.3 12.0.1',
        'MAL-2026-3744'
    ],
    [
        'npm',
        'nx',
        '20.9.0 20.10.0 20.11.0 20.12.0 21.5.0 21.6.0 21.7.0 21.8.0',
        'GHSA-cxm3-wv7p-598c'
    ],
    [
        'npm',
        'posthog-js',
        '1.297.3',
        'MAL-2025-191402'
    ],
    [
        'npm',
        'posthog-node',
        '4.18.1 5.11.3 5.13.3',
        'MAL-2025-190925'
    ],
    [
        'npm',
        'rc',
        '1.2.9 1.3.9 2.3.9',
        'GHSA-g2q5-5433-rhrf'
    ],
    [
        'npm',
        'react-native-international-phone-number',
        '0.11.8',
        'MAL-2026-1932'
    ],
    [
        'npm',
        'simple-swizzle',
        '0.2.3',
        'MAL-2025-46978'
    ],
    [
        'npm',
        'size-sensor',
        '1.0.4 1.1.4 1.2.4',
        'MAL-2026-4153'
    ],
    [
        'npm',
        'slice-ansi',
        '7.1.1',
        'MAL-2025-46979'
    ],
    [
        'npm',
        'strip-ansi',
        '7.1.1',
        'MAL-2025-46980'
    ],
    [
        'npm',
        'supports-color',
        '10.2.1',
        'MAL-2025-46981'
    ],
    [
        'npm',
        'supports-hyperlinks',
        '4.1.1',
        'MAL-2025-46982'
    ],
    [
        'npm',
        'synckit',
        '0.11.9',
        'GHSA-f29h-pxvx-f335'
    ],
    [
        'npm',
        'tensorlake',
        '0.5.144',
        'MAL-2026-17650'
    ],
    [
        'npm',
        'timeago.js',
        '4.1.2 4.2.2',
        'MAL-2026-4156'
    ],
    [
        'npm',
        'ua-parser-js',
        '0.7.29 0.8.0 1.0.0',
        'GHSA-pjwm-rvh2-c87w'
    ],
    [
        'npm',
        'wrap-ansi',
        '9.0.1',
        'MAL-2025-46983'
    ],
    [
        'npm',
        'xrpl',
        '2.14.2 4.2.1 4.2.2 4.2.3 4.2.4',
        'GHSA-33qr-m49q-rxfx'
    ],
    [
        'npm',
        'zapier-platform-core',
        '18.0.2 18.0.3 18.0.4',
        'MAL-2025-190704'
    ],
    [
        'pip',
        'agent-framework',
        '1.26.1 1.26.2',
        'MAL-2026-20101'
    ],
    [
        'pip',
        'aiocpa',
        '0.1.13 0.1.14',
        'MAL-2024-11518'
    ],
    [
        'pip',
        'coolbox',
        '0.4.1 0.4.2',
        'PYSEC-2026-580'
    ],
    [
        'pip',
        'ctx',
        '0.1.2-1 0.1.2-2 0.1.4 0.2 0.2.1 0.2.2 0.2.2.1 0.2.3 0.2.4 0.2.5 0.2.6',
        'PYSEC-2022-199'
    ],
    [
        'pip',
        'deep-translator',
        '1.8.5',
        'PYSEC-2022-252'
    ],
    [
        'pip',
        'durabletask',
        '1.4.1 1.4.2 1.4.3',
        'PYSEC-2026-207'
    ],
    [
        'pip',
        'dydx-v4-client',
        '1.1.5.post1',
        'PYSEC-2026-1'
    ],
    [
        'pip',
        'dynamo-release',
        '1.5.4',
        'PYSEC-2026-581'
    ],
    [
        'pip',
        'elementary-data',
        '0.23.3',
        'MAL-2026-3083'
    ],
    [
        'pip',
        'embiggen',
        '0.11.97',
        'PYSEC-2026-231'
    ],
    [
        'pip',
        'ensmallen',
        '0.8.101',
        'PYSEC-2026-232'
    ],
    [
        'pip',
        'exotel',
        '0.1.6',
        'PYSEC-2022-250'
    ],
    [
        'pip',
        'guardrails-ai',
        '0.10.1',
        'PYSEC-2026-206'
    ],
    [
        'pip',
        'lightning',
        '2.6.2 2.6.3',
        'MAL-2026-3201'
    ],
    [
        'pip',
        'litellm',
        '1.82.7 1.82.8 1.107.0',
        'MAL-2026-2144'
    ],
    [
        'pip',
        'memoryos',
        '2.0.34',
        'MAL-2026-16475'
    ],
    [
        'pip',
        'mistralai',
        '2.4.6',
        'MAL-2026-3608'
    ],
    [
        'pip',
        'num2words',
        '0.5.15 0.5.16',
        'PYSEC-2025-72'
    ],
    [
        'pip',
        'pyphetools',
        '0.9.120',
        'PYSEC-2026-236'
    ],
    [
        'pip',
        'pytorch-lightning',
        '2.6.2 2.6.3',
        'PYSEC-2026-508'
    ],
    [
        'pip',
        'spam',
        '2.0.2 4.0.2',
        'PYSEC-2022-251'
    ],
    [
        'pip',
        'spateo-release',
        '1.1.2',
        'PYSEC-2026-585'
    ],
    [
        'pip',
        'telnyx',
        '4.87.1 4.87.2',
        'PYSEC-2026-3'
    ],
    [
        'pip',
        'ultralytics',
        '8.3.41 8.3.42 8.3.45 8.3.46',
        'PYSEC-2024-154'
    ],
    [
        'pip',
        'xinference',
        '2.6.0 2.6.1 2.6.2',
        'MAL-2026-3000'
    ],
    [
        'rubygems',
        'bootstrap-sass',
        '3.2.0.3',
        'CVE-2019-10842'
    ],
    [
        'rubygems',
        'datagrid',
        '1.0.6',
        'CVE-2019-14281'
    ],
    [
        'rubygems',
        'fastlane-plugin-run_tests_firebase_testlab',
        '0.3.2',
        'MAL-2026-20685'
    ],
    [
        'rubygems',
        'omniauth-weibo-oauth2',
        '0.4.6',
        'CVE-2019-17268'
    ],
    [
        'rubygems',
        'paranoid2',
        '1.1.6',
        'CVE-2019-13589'
    ],
    [
        'rubygems',
        'rest-client',
        '1.6.10 1.6.11 1.6.12 1.6.13',
        'CVE-2019-15224'
    ],
    [
        'rubygems',
        'simple_captcha2',
        '0.2.3',
        'CVE-2019-14282'
    ],
    [
        'rubygems',
        'strong_password',
        '0.0.7',
        'CVE-2019-13354'
    ],
    [
        'rust',
        'append-only-vec',
        '0.1.9',
        'RUSTSEC-2026-0262'
    ],
    [
        'rust',
        'arrayref',
        '0.3.10',
        'RUSTSEC-2026-0260'
    ],
    [
        'rust',
        'internment',
        '0.8.7',
        'RUSTSEC-2026-0266'
    ]
];

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/comparison.js
/** Pairs the lockfiles that a change edits with those that they replace in the base. */ 
const folderKey = ({ folder, language })=>`${language.name}:${folder}`;
/**
 * What each lockfile replaces in the base: the one at its path; failing that, those of its language in its folder; and
 * failing that, those of its format that the change removes, since it may have been moved.
 */ function findPredecessors({ installations, base }) {
    const predecessors = new Map();
    if (!base) return predecessors;
    const paths = new Set(installations.map(({ lockfile })=>lockfile.path));
    const removed = base.installations.filter(({ lockfile })=>!paths.has(lockfile.path));
    const byPath = (0,collections/* groupBy */.$z)(base.installations, ({ lockfile })=>lockfile.path);
    const byFolder = (0,collections/* groupBy */.$z)(base.installations, ({ lockfile })=>folderKey(lockfile));
    const removedByFormat = (0,collections/* groupBy */.$z)(removed.filter(({ lockfile })=>lockfile.contents), ({ lockfile })=>lockfile.format);
    for (const installation of installations){
        const { lockfile } = installation;
        predecessors.set(installation, byPath.get(lockfile.path) ?? byFolder.get(folderKey(lockfile)) ?? removedByFormat.get(lockfile.format));
    }
    return predecessors;
}
/** A lockfile that is unchanged is left out, and so is one that cannot be read on either side. */ const compareLockfiles = (0,collections/* memoize */.Bj)((model)=>{
    const successors = new Map();
    for (const [installation, before] of findPredecessors(model)){
        const { lockfile } = installation;
        // The base reuses what was read from a file that has not changed.
        const isUnchanged = lockfile.contents === before?.[0]?.lockfile.contents;
        if (lockfile.contents && !isUnchanged) (0,collections/* getOrCreate */.Ic)(successors, before, ()=>[]).push(installation);
    }
    return Array.from(successors, ([before = [], after])=>({
            before,
            after
        })).filter(({ before })=>before.length === 0 || before.some(({ lockfile })=>lockfile.contents));
});
const listLockEntries = ({ lockfile })=>lockfile.contents?.entries ?? [];

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/graph.js
/** An entry that no known request leads to has no path. */ function traceDependencies({ lockfile, projects }) {
    const paths = new Map();
    const graph = lockfile.contents?.buildGraph?.(projects);
    if (!graph) return paths;
    for (const isDev of [
        false,
        true
    ]){
        const queue = [];
        const visit = (entry, parent)=>{
            if (paths.has(entry)) return;
            paths.set(entry, {
                parent,
                isDev,
                isDirect: graph.listsIndirectRoots ? undefined : !parent
            });
            queue.push(entry);
        };
        for (const root of graph.roots)if (root.isDev === isDev) visit(root.entry);
        for (const parent of queue)for (const entry of graph.listDependencies(parent))visit(entry, parent);
    }
    return paths;
}
/** The names that lead to an entry, from a direct dependency on. Empty for a direct one, and if no path is known. */ function listChain(entry, paths) {
    const chain = [];
    for(let above = paths.get(entry)?.parent; above; above = paths.get(above)?.parent)chain.push(above.name);
    return chain.reverse();
}

// EXTERNAL MODULE: ./build/auditors/lockfile/model/build.js + 1 modules
var build = __webpack_require__(37509);
;// CONCATENATED MODULE: ./build/auditors/lockfile/model/registries.js
/**
 * Which registries a repository uses. No registry is known by name, so the answer comes from its settings and from
 * what most of a lockfile's entries say.
 */ 

/** Stands for the address of an entry that gives none. */ const DEFAULT_REGISTRY = '';
/** The registries that manifests and settings files configure, at or above a lockfile. */ function listConfiguredRegistries({ folder, language }, index) {
    const settings = [
        ...(0,paths/* foldersUpFrom */.tD)(folder)
    ].flatMap((above)=>index.manifestsIn(above, language));
    return settings.flatMap(({ registries = [] })=>registries);
}
/** The addresses that the most entries use. There are several in a tie. */ function findCommonest(uses) {
    // An entry that lost both its URL and its hash says nothing about where the others should come from.
    const intact = uses.filter(({ entry, address })=>address !== DEFAULT_REGISTRY || entry.hash !== 'missing');
    const tallies = [
        ...(0,collections/* groupBy */.$z)(intact, ({ address })=>address)
    ];
    const most = tallies.reduce((count, [, entries])=>Math.max(count, entries.length), 0);
    return new Set(tallies.filter(([, entries])=>entries.length === most).map(([address])=>address));
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/releases.js
/**
 * Which of a lockfile's entries are published packages, that an advisory can be about. The names of the public ones are
 * sent to GitHub, so any doubt makes an entry private. It is still listed, since a setting or an address that a change
 * brings must not hide a hijacked release.
 */ 





/** No private index holds a project's indirect dependencies too, so one that serves this much is a mirror. */ const MIN_MIRRORED_PACKAGES = 10;
const MIN_MIRRORED_SHARE = 0.9;
/** PyPI files a download under its BLAKE2 digest. Mirrors keep that path, and private indexes have layouts of their own. */ const PUBLIC_PYTHON_FILE = /\/packages\/[\da-f]{2}\/[\da-f]{2}\/[\da-f]{60}\//;
const realName = (entry)=>entry.fetches?.name ?? entry.name;
/** What the packages of one owner have in common: npm's scope, or the start of a Go module's path. */ function findOwner(registry, name) {
    if (registry === 'npm') return (0,javascript/* packageScope */.LL)(name);
    if (registry !== 'go') return undefined;
    // On a forge the owner follows the host. A shorter path is on the owner's own host.
    const segments = name.replace(/\/v\d+$/, '').split('/');
    return segments.slice(0, segments.length > 2 ? 2 : 1).join('/');
}
/** The names of the repository's own packages, and of their owners. */ const listOwnNames = (0,collections/* memoize */.Bj)((manifests)=>{
    const own = new Map();
    for (const { name, path, language } of manifests){
        if (name === undefined || !language.registry || (0,build/* roleByFolder */.QF)(path) !== 'own') continue;
        (0,collections/* getOrCreate */.Ic)(own, language.registry, ()=>new Set()).add(name).add(findOwner(language.registry, name) ?? name);
    }
    return own;
});
function isOwnName(registry, name, own) {
    const host = registry === 'go' ? name.split('/', 1)[0] : undefined;
    return [
        name,
        findOwner(registry, name),
        host
    ].some((part)=>part !== undefined && own?.has(part));
}
/** npm can send only a scope to another registry, so whatever serves an unscoped package is somebody's default. */ function createNpmTest(entries, settings) {
    const configuredScopes = new Set(settings.map(({ serves })=>serves));
    function toRegistryUrl(entry) {
        if (!entry.source) return DEFAULT_REGISTRY;
        const url = entry.source.text;
        const end = url.indexOf(`/${realName(entry)}/-/`);
        return end < 0 ? (0,lockfile_urls/* parseHost */.o6)(url) ?? DEFAULT_REGISTRY : url.slice(url.indexOf('//') + 2, end);
    }
    const unscoped = entries.filter((entry)=>!(0,javascript/* packageScope */.LL)(realName(entry)));
    const defaults = unscoped.length > 0 ? new Set(unscoped.map(toRegistryUrl)) : findCommonest(entries.map((entry)=>({
            entry,
            address: toRegistryUrl(entry)
        })));
    defaults.add(DEFAULT_REGISTRY);
    return (entry)=>{
        if (entry.registry !== undefined) return false;
        const scope = (0,javascript/* packageScope */.LL)(realName(entry));
        return scope === undefined || !configuredScopes.has(scope) && defaults.has(toRegistryUrl(entry));
    };
}
/** For entries that each name the index that they come from. */ function createIndexTest(entries, settings) {
    const addresses = new Map();
    const toAddress = (url)=>(0,collections/* getOrCreate */.Ic)(addresses, url, ()=>(0,lockfile_urls/* parseAddress */.or)(url) ?? url);
    const toIndex = ({ registry, source })=>toAddress(registry ?? source?.text ?? DEFAULT_REGISTRY);
    const listServing = (kind)=>new Set(settings.filter(({ serves })=>serves === kind).map(({ url })=>toAddress(url.text)));
    const [defaults, named] = [
        listServing('default'),
        listServing('named')
    ];
    const byIndex = (0,collections/* groupBy */.$z)(entries, toIndex);
    const least = Math.max(MIN_MIRRORED_PACKAGES, entries.length * MIN_MIRRORED_SHARE);
    for (const [address, served] of byIndex)if (address !== '' && served.length >= least) defaults.add(address);
    const isImplied = (entry)=>entry.registry === undefined && !entry.source;
    // The default registry need not be configured. Then it is the commonest of those that are not.
    if (!entries.some((entry)=>isImplied(entry) || defaults.has(toIndex(entry)))) {
        const uses = entries.map((entry)=>({
                entry,
                address: toIndex(entry)
            }));
        // Composer records an address below the one that is configured.
        const isNamed = (address)=>[
                ...(0,paths/* foldersUpFrom */.tD)(address)
            ].some((above)=>named.has(above));
        const [commonest, tied] = findCommonest(uses.filter(({ address })=>address !== '' && !isNamed(address)));
        if (commonest !== undefined && tied === undefined) defaults.add(commonest);
    }
    return (entry)=>isImplied(entry) || defaults.has(toIndex(entry));
}
function createPublicTest({ lockfile, registryEntries }, index) {
    const { folder, language, ecosystem } = lockfile;
    const settings = listConfiguredRegistries(lockfile, index);
    if (language.registry === 'npm') return createNpmTest(registryEntries, settings);
    // Requirements files include each other, and an index that one of them adds serves them all.
    const adjacent = index.lockfilesIn(folder, language).flatMap(({ contents })=>contents?.registries ?? []);
    const hasSecondRegistry = [
        ...settings,
        ...adjacent
    ].some(({ serves })=>serves === 'named');
    const isFromDefault = ecosystem.namesHosts ? createIndexTest(registryEntries, settings) : ()=>!hasSecondRegistry;
    if (language.registry !== 'pip') return isFromDefault;
    return (entry)=>{
        // PyPI refuses a local version, such as `2.1.0+cpu`.
        if (entry.version?.includes('+')) return false;
        if (entry.files?.some(({ text })=>PUBLIC_PYTHON_FILE.test(text))) return true;
        // A `pylock.toml` need not say which index a file came from.
        return isFromDefault(entry) && !(hasSecondRegistry && entry.files?.length && !entry.source);
    };
}
/** The entries that come from a registry, under their real names. Git, paths and workspace members are left out. */ function listPublicReleases(installation, { index }) {
    const { lockfile, registryEntries, installedEntries, isLockedToGit } = installation;
    const { registry } = lockfile.language;
    if (!registry) return [];
    const isPublic = createPublicTest(installation, index);
    const own = listOwnNames(index.manifests).get(registry);
    return registryEntries.flatMap((entry)=>{
        const { name, version } = entry.fetches ?? entry;
        if (version === undefined || isLockedToGit?.(entry) || installedEntries?.has(entry) === false) return [];
        const release = {
            registry,
            name,
            version,
            entry
        };
        return isPublic(entry) && !isOwnName(registry, name, own) ? release : {
            ...release,
            isPrivate: true
        };
    });
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/advisories.js










/** Go and Composer lock `v1.2.0`, and to pip `1.2` is the same version. */ const releaseKey = (release)=>`${(0,core_advisories/* packageKey */.MO)(release)} ${release.version.replace(/^v(?=\d)|(?:\.0){1,4}$/g, '')}`;
/** The table's versions are exact, so matching them loads no library. */ function indexHijacked() {
    const known = {
        aliases: [],
        summary: '',
        isMalware: true,
        severity: undefined,
        range: 'bounded'
    };
    return new Map(HIJACKED_RELEASES.flatMap(([registry, name, versions, id])=>versions.split(' ').map((version)=>[
                releaseKey({
                    registry,
                    name,
                    version
                }),
                {
                    ...known,
                    id
                }
            ])));
}
const HIJACKED = indexHijacked();
function matchAdvisory(version, advisory, compare) {
    const { id, aliases, summary, isMalware, severity, ranges } = advisory;
    const found = ranges.filter((range)=>(0,versions/* isInRange */.h$)(version, range, compare));
    if (found.length === 0 && ranges.every((range)=>(0,versions/* isInRange */.h$)(version, range, compare) === false)) return undefined;
    const isBounded = found.some(({ bounds })=>bounds?.some(({ operator })=>!operator.startsWith('>')));
    const range = isBounded ? 'bounded' : found.length > 0 ? 'open' : 'unreadable';
    return {
        id,
        aliases,
        summary,
        isMalware,
        severity,
        range,
        fixed: found.find(({ fixed })=>fixed)?.fixed
    };
}
/** Of the records for one flaw, keeps the most certain, and then the one that gives a severity. */ function dropAliases(matches) {
    const rank = ({ range, severity, isMalware })=>4 * Number(!isMalware) + 2 * Number(range !== 'bounded') + Number(!severity);
    const seen = new Set();
    return matches.toSorted((a, b)=>rank(a) - rank(b) || (0,core_location/* compareText */.n6)(a.id, b.id)).filter(({ id, aliases })=>{
        const isNew = ![
            id,
            ...aliases
        ].some((name)=>seen.has(name));
        for (const name of [
            id,
            ...aliases
        ])seen.add(name);
        return isNew;
    });
}
/** One for each release, at the entry that is used in production if there is one. */ async function flagReleases(installation, releases, matches) {
    const matched = releases.filter((release)=>matches.has(release));
    if (matched.length === 0) return [];
    const paths = traceDependencies(installation);
    const flagged = [];
    for (const copies of (0,collections/* groupBy */.$z)(matched, releaseKey).values()){
        const release = copies.find(({ entry })=>!paths.get(entry)?.isDev) ?? copies[0];
        const { registry, name, version, entry } = release;
        const distinct = dropAliases(matches.get(release) ?? []);
        const compare = await (0,versions/* loadVersionOrder */.xm)(registry);
        const fixes = distinct.flatMap(({ fixed })=>fixed ?? []).sort((a, b)=>compare(a, b) ?? 0);
        const path = {
            chain: listChain(entry, paths),
            isDev: paths.get(entry)?.isDev ?? false
        };
        flagged.push({
            registry,
            name,
            version,
            at: (0,source_file/* locate */.x5)(entry.key),
            ...path,
            matches: distinct,
            fixedIn: fixes.at(-1)
        });
    }
    return flagged;
}
const listReleasesByLockfile = (model)=>new Map(model.installations.map((one)=>[
            one,
            listPublicReleases(one, model)
        ]));
/** The releases that a source may be asked about. */ function selectForLookup(lockfiles, scope, model) {
    const { base, findRole } = model;
    const predecessors = scope === 'change' ? findPredecessors(model) : undefined;
    return [
        ...lockfiles
    ].flatMap(([installation, releases])=>{
        // Nobody installs a fixture, so its packages are not worth a request.
        if (findRole(installation.lockfile.path) === 'fixture') return [];
        const earlier = base && predecessors?.get(installation)?.flatMap((one)=>listPublicReleases(one, base));
        const old = new Set(earlier?.filter(({ isPrivate })=>!isPrivate).map(releaseKey));
        return releases.filter((release)=>!release.isPrivate && !old.has(releaseKey(release)));
    });
}
/** Asks each source once, about all the install roots, which takes far fewer requests. */ async function askSources(visitRoots, sources) {
    if (sources.length === 0) return [];
    const questions = new Map(sources.map((source)=>[
            source,
            new Map()
        ]));
    await visitRoots((model)=>{
        const lockfiles = listReleasesByLockfile(model);
        for (const [{ scope }, asked] of questions){
            for (const { registry, name, version } of selectForLookup(lockfiles, scope, model)){
                (0,collections/* getOrCreate */.Ic)(asked, JSON.stringify([
                    registry,
                    name,
                    version
                ]), ()=>(0,collections/* detach */.Yo)({
                        registry,
                        name,
                        version
                    }));
            }
        }
    });
    const answers = [];
    for (const [source, asked] of questions){
        const advisories = asked.size > 0 ? await source.findAdvisories([
            ...asked.values()
        ]) : [];
        answers.push({
            scope: source.scope,
            byPackage: (0,collections/* groupBy */.$z)(advisories, core_advisories/* packageKey */.MO)
        });
    }
    return answers;
}
async function matchAdvisories(model, answers) {
    const lockfiles = listReleasesByLockfile(model);
    const matches = new Map();
    const addMatch = (release, match)=>match && (0,collections/* getOrCreate */.Ic)(matches, release, ()=>[]).push(match);
    const [locked, lookedUp] = [
        new Set(),
        new Set()
    ];
    for (const release of [
        ...lockfiles.values()
    ].flat()){
        const key = releaseKey(release);
        locked.add(key);
        addMatch(release, HIJACKED.get(key));
    }
    for (const { scope, byPackage } of answers){
        for (const release of selectForLookup(lockfiles, scope, model)){
            lookedUp.add(releaseKey(release));
            for (const advisory of byPackage.get((0,core_advisories/* packageKey */.MO)(release)) ?? []){
                addMatch(release, matchAdvisory(release.version, advisory, await (0,versions/* loadVersionOrder */.xm)(release.registry)));
            }
        }
    }
    const flagged = await Promise.all(Array.from(lockfiles, ([one, releases])=>flagReleases(one, releases, matches)));
    return {
        flagged: flagged.flat(),
        locked: locked.size,
        lookedUp: lookedUp.size
    };
}
/** Tells the reader how old the knowledge behind a clean result is. */ function describeAdvisoryCoverage({ locked, lookedUp }) {
    if (locked === 0) return [];
    const rest = lookedUp > 0 ? `, and ${lookedUp} of them against advisories` : '';
    return [
        `Checked ${(0,wording/* plural */.LS)(locked, 'package')} against the hijacked releases known on ${HIJACKED_AS_OF}${rest}.`
    ];
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/changes.js





/** In the table's order. */ const USES = [
    'direct',
    'direct, development',
    'indirect',
    'indirect, development',
    '',
    'development'
];
function listPackages(installations) {
    const packages = new Map();
    for (const installation of installations){
        const paths = traceDependencies(installation);
        for (const entry of listLockEntries(installation)){
            if (installation.installedEntries?.has(entry) === false) continue;
            const { name, version } = entry.fetches ?? entry;
            const path = paths.get(entry);
            const known = (0,collections/* getOrCreate */.Ic)(packages, name, ()=>({
                    versions: new Set(),
                    use: USES.length
                }));
            known.versions.add(version ?? 'no version');
            known.use = Math.min(known.use, 2 * [
                true,
                false,
                undefined
            ].indexOf(path?.isDirect) + Number(path?.isDev ?? false));
        }
    }
    return packages;
}
function* listChanges(path, now, before) {
    const [current, earlier] = [
        listPackages(now),
        listPackages(before)
    ];
    const onlyIn = (one, other)=>[
            ...one?.versions ?? []
        ].filter((version)=>!other?.versions.has(version)).map(wording/* quotable */.E7).join(', ');
    for (const [name, { use }] of new Map([
        ...earlier,
        ...current
    ])){
        const [from, to] = [
            onlyIn(earlier.get(name), current.get(name)),
            onlyIn(current.get(name), earlier.get(name))
        ];
        const change = from && to ? 'updated' : to ? 'added' : 'removed';
        if (from || to) yield {
            use,
            cells: [
                (0,wording/* quotable */.E7)(name),
                change,
                from,
                to,
                USES[use] ?? '',
                path
            ]
        };
    }
}
/** The packages that a change adds, updates and removes in one install root. */ function listPackageChanges(model) {
    const { base, installations } = model;
    if (!base) return [];
    const paths = new Set(installations.map(({ lockfile })=>lockfile.path));
    const replaced = new Set();
    const pairs = Array.from(findPredecessors(model), ([one, earlier = []])=>{
        // A new file beside one that stays takes nothing away from it, and a removed file counts only once.
        const isOwn = (other)=>other.lockfile.path === one.lockfile.path || !paths.has(other.lockfile.path) && !replaced.has(other);
        const before = earlier.filter(isOwn).slice(0, 1);
        for (const other of before)replaced.add(other);
        return {
            now: [
                one
            ],
            before
        };
    });
    for (const one of base.installations)if (!replaced.has(one)) pairs.push({
        now: [],
        before: [
            one
        ]
    });
    return pairs.flatMap(({ now, before })=>{
        const lockfiles = [
            ...now,
            ...before
        ].map(({ lockfile })=>lockfile);
        const [{ path, contents }, other] = lockfiles;
        // A file that cannot be read has a finding of its own, and would seem to lose every package here.
        const isComparable = lockfiles.every((lockfile)=>lockfile.contents) && model.findRole(path) !== 'fixture';
        return isComparable && contents !== other?.contents ? (0,collections/* detach */.Yo)([
            ...listChanges(path, now, before)
        ]) : [];
    });
}
/** Direct dependencies come first. */ function tabulateChanges(changes) {
    if (changes.length === 0) return [];
    const rows = changes.toSorted((a, b)=>a.use - b.use || (0,core_location/* compareText */.n6)(a.cells.join('\0'), b.cells.join('\0'))).map(({ cells })=>cells);
    const counts = [
        'added',
        'updated',
        'removed'
    ].flatMap((change)=>{
        const { length } = rows.filter((cells)=>cells[1] === change);
        return length > 0 ? `${length} ${change}` : [];
    });
    return [
        {
            title: `Packages: ${counts.join(', ')}`,
            columns: [
                'Package',
                'Change',
                'From',
                'To',
                'Use',
                'Lockfile'
            ],
            rows
        }
    ];
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/downloads.js
/** Where a lockfile's registry entries are downloaded from, and which of those places nothing explains. */ 



function toComparedAddress(url, { ecosystem }) {
    return (ecosystem.comparesIndexPaths ? (0,lockfile_urls/* parseAddress */.or)(url) : (0,lockfile_urls/* parseHost */.o6)(url)) ?? DEFAULT_REGISTRY;
}
const addressHost = (address)=>address.split('/', 1)[0] ?? '';
/** An entry of `allowedHosts` is a host or `*.DOMAIN`, and may go on with a path that the URL must lie under. */ function isAllowed(url, allowedHosts) {
    if (allowedHosts.length === 0) return false;
    const address = (0,lockfile_urls/* parseAddress */.or)(url) ?? '';
    const host = addressHost(address);
    return allowedHosts.some((allowed)=>{
        const pattern = addressHost(allowed).toLowerCase();
        const path = allowed.slice(pattern.length).replace(/(?:\.git)?\/?$/, '/');
        const isHost = pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : host === pattern;
        return isHost && `${address.slice(host.length)}/`.startsWith(path);
    });
}
const listDownloads = (0,collections/* memoize */.Bj)(({ lockfile, registryEntries, isLockedToGit })=>{
    if (!lockfile.ecosystem.namesHosts) return [];
    const addresses = new Map();
    const toAddress = ({ text })=>lockfile.ecosystem.comparesIndexPaths ? (0,collections/* getOrCreate */.Ic)(addresses, text, ()=>toComparedAddress(text, lockfile)) : toComparedAddress(text, lockfile);
    return registryEntries.flatMap((entry)=>{
        if (isLockedToGit?.(entry)) return [];
        const source = {
            entry,
            url: entry.source,
            address: entry.source ? toAddress(entry.source) : DEFAULT_REGISTRY
        };
        if (!entry.files) return source;
        const files = [
            ...(0,collections/* groupBy */.$z)(entry.files, toAddress)
        ].filter(([address])=>address !== DEFAULT_REGISTRY);
        return [
            source,
            ...files.map(([address, [url]])=>({
                    entry,
                    url,
                    address,
                    listedBy: source.address
                }))
        ];
    });
});
function addCopies(kept, texts) {
    for (const text of texts)if (!kept.has(text)) kept.add((0,collections/* detach */.Yo)(text));
}
/** Adds what the lockfiles of one install root download from. */ function addHostUse(uses, { installations, findRole }) {
    for (const installation of installations.filter(({ lockfile })=>findRole(lockfile.path) === 'own')){
        const { lockfile } = installation;
        const use = (0,collections/* getOrCreate */.Ic)(uses, lockfile.language, ()=>({
                addresses: new Set(),
                indexesWithFiles: new Set(),
                hasEntries: false,
                namesUsualRegistry: false
            }));
        const downloads = listDownloads(installation);
        const configured = (lockfile.contents?.registries ?? []).map(({ url })=>toComparedAddress(url.text, lockfile));
        addCopies(use.addresses, [
            ...downloads.map(({ address })=>address),
            ...configured
        ]);
        addCopies(use.indexesWithFiles, downloads.flatMap(({ listedBy })=>listedBy ?? []));
        use.hasEntries ||= downloads.length > 0;
        use.namesUsualRegistry ||= downloads.length > 0 && !findCommonest(downloads).has(DEFAULT_REGISTRY);
    }
}
/** What each configured registry serves, by its address. */ function mapConfiguredAddresses(lockfile, index) {
    const registries = listConfiguredRegistries(lockfile, index);
    const byAddress = (0,collections/* groupBy */.$z)(registries, ({ url })=>toComparedAddress(url.text, lockfile));
    return new Map([
        ...byAddress
    ].map(([address, list])=>[
            address,
            new Set(list.map(({ serves })=>serves))
        ]));
}
/** The commonest source, under `undefined`, and for each source the commonest host of the files that it lists. */ function findUsualAddresses(downloads, { folder, language, format }, index) {
    const byLister = new Map((0,collections/* groupBy */.$z)(downloads, ({ listedBy })=>listedBy));
    const manifest = index.manifestsIn(folder, language).find((file)=>file.format.fileName === format.manifest);
    // Leaving out the index must not put a file in a group of its own.
    byLister.set(DEFAULT_REGISTRY, downloads.filter(({ listedBy })=>listedBy !== undefined));
    if (manifest?.listsAllRegistries) byLister.delete(undefined);
    return new Map([
        ...byLister
    ].map(([lister, listed])=>[
            lister,
            findCommonest(listed)
        ]));
}
/** The downloads from an address that is neither usual, nor configured, nor allowed. */ function findStrays(installation, { index, allowedHosts, known }) {
    const { lockfile, registryEntries } = installation;
    if (registryEntries.every(({ source, files })=>!source && !files)) return [];
    const configured = mapConfiguredAddresses(lockfile, index);
    const unassigned = listDownloads(installation).filter(({ entry, address, listedBy })=>{
        const serves = listedBy === undefined ? configured.get(address) : undefined;
        return !serves?.has('named') && !serves?.has((0,javascript/* packageScope */.LL)(entry.fetches?.name ?? entry.name) ?? '');
    });
    const usual = known ? undefined : findUsualAddresses(unassigned, lockfile, index);
    return unassigned.filter((download)=>{
        const { url, address, listedBy } = download;
        // A file on its source's own host stands or falls with the source.
        if (!url || address === DEFAULT_REGISTRY || address === listedBy) return false;
        if ((known ?? usual?.get(listedBy))?.has(address)) return false;
        const serves = configured.get(address);
        return !serves?.has('default') && !serves?.has('named') && !isAllowed(url.text, allowedHosts);
    });
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/review.js
/**
 * Hands the rules one install root at a time, each with its counterpart in the base. Only small summaries outlive a
 * root, so memory does not grow with the number of lockfiles.
 */ 




const rootKey = ({ folder, language })=>`${language.name}:${folder}`;
const emptied = (root)=>({
        ...root,
        lockfiles: [],
        manifests: [],
        projects: []
    });
/** A root whose lockfiles are all new may be a removed one that was moved, most likely one whose folder has its name. */ function findMoves(added, removed) {
    const moves = new Map();
    const byFormat = ({ lockfiles })=>lockfiles[0]?.format.fileName;
    const byFolderName = (root)=>`${(0,paths/* baseName */.Fl)(root.folder)}/${byFormat(root) ?? ''}`;
    for (const toKey of [
        byFolderName,
        byFormat
    ]){
        const taken = new Set(moves.values());
        const candidates = (0,collections/* groupBy */.$z)(removed.filter((root)=>!taken.has(root)).reverse(), toKey);
        for (const root of added){
            const origin = moves.get(root) ?? candidates.get(toKey(root))?.pop();
            if (origin) moves.set(root, origin);
        }
    }
    return moves;
}
function pairRoots(head, base) {
    const indexLocked = (roots)=>new Map(roots.filter(({ lockfiles })=>lockfiles.length > 0).map((root)=>[
                rootKey(root),
                root
            ]));
    const [current, earlier] = [
        indexLocked(head),
        indexLocked(base)
    ];
    const removed = [
        ...earlier.values()
    ].filter((root)=>!current.has(rootKey(root)));
    const moves = findMoves([
        ...current.values()
    ].filter((root)=>!earlier.has(rootKey(root))), removed);
    const moved = new Set(moves.values());
    return [
        ...head.map((now)=>{
            const before = now.lockfiles.length > 0 ? earlier.get(rootKey(now)) ?? moves.get(now) : undefined;
            return {
                now,
                before: before ?? emptied(now)
            };
        }),
        ...removed.filter((root)=>!moved.has(root)).map((before)=>({
                now: emptied(before),
                before
            }))
    ];
}
/** The auditor's model of a whole tree. Its summaries are complete once `checkRoots` has ended. */ class DependencyReview {
    files;
    changes = [];
    coverage = {
        locked: 0,
        lookedUp: 0
    };
    #hostsInUse = new Map();
    #base;
    #sources;
    constructor(files, base, sources){
        this.files = files;
        this.#base = base;
        this.#sources = sources;
    }
    async checkRoots(check) {
        // Reading large lockfiles twice costs less than a request, or a pass over an OSV export, for each of them.
        const answers = await askSources((visit)=>this.#visitRoots(visit), this.#sources);
        await this.#visitRoots(async (model)=>{
            const advisories = await matchAdvisories(model, answers);
            this.#summarise(model, advisories);
            check({
                ...model,
                advisories
            });
        });
    }
    /** It takes a callback because a loop over a generator would hold one root while the next is parsed. */ async #visitRoots(visit) {
        const base = this.#base;
        const visitPair = async ({ now, before })=>{
            const model = await this.files.readRoot(now);
            const earlier = await base?.files.readRoot(before, await this.files.identify(model.lockfiles));
            await visit({
                ...model,
                base: base && earlier && {
                    ...earlier,
                    hostsInUse: base.#hostsInUse
                }
            });
        };
        for (const pair of pairRoots(this.files.roots, base?.files.roots ?? []))await visitPair(pair);
    }
    #summarise(model, { locked, lookedUp }) {
        this.coverage.locked += locked;
        this.coverage.lookedUp += lookedUp;
        for (const change of listPackageChanges(model))this.changes.push(change);
        // A tree with a base of its own is the head, whose hosts nothing is compared with.
        if (!model.base) addHostUse(this.#hostsInUse, model);
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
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
/** A hit outlives its lockfile, which any name that was cut out of the file's text would keep in memory. */ function detachText(hit) {
    const { message, suggestion, identity, exposure, properties } = hit;
    const text = {
        ...hit,
        message: (0,collections/* detach */.Yo)(message),
        identity: identity.map(collections/* detach */.Yo)
    };
    return suggestion || exposure || properties ? {
        ...text,
        ...(0,collections/* detach */.Yo)({
            suggestion,
            exposure,
            properties
        })
    } : text;
}
/**
 * A group whose message is `before`, the count, and `after`. A rule must not write that function itself, because a
 * closure would keep the rule's entries, and with them the whole lockfile, in memory.
 */ function countedGroup(key, before, after) {
    const text = {
        key: key.map(collections/* detach */.Yo),
        before: (0,collections/* detach */.Yo)(before),
        after: (0,collections/* detach */.Yo)(after)
    };
    return {
        key: text.key,
        message: (count)=>text.before + (0,wording/* plural */.LS)(count, text.after, text.after)
    };
}
/** A finding is one level milder below a test folder, and a note among fixtures. */ function defineLockfileRule(rule) {
    return define_rule_define({
        ...rule,
        *check (model, context) {
            for (const hit of rule.check(model, context))yield lowerForTestData(detachText(hit), rule.severity, model);
        }
    });
}
/** No other rule reads a file that does not parse, so any edit to it must count as a new finding. */ const identifyUnreadFile = ({ at })=>({
        identity: [],
        exposure: [
            (0,external_node_crypto_.createHash)('sha256').update(at.source.text).digest('hex')
        ]
    });
/** A name or a request from the repository. It may be a URL, whose user info and query can hold a credential. */ function quoteRequest(text) {
    const slashes = text.indexOf('//');
    const at = text.lastIndexOf('@');
    const withoutUser = slashes >= 0 && at > slashes ? text.slice(0, slashes + 2) + text.slice(at + 1) : text;
    // The last `@` may lie in the query, and what follows it is then part of that.
    const isInQuery = slashes >= 0 && at > slashes && /^[^/?]*\/[^?]*\?/.test(text.slice(slashes + 2, at));
    const [safe = ''] = withoutUser.split('?', 1);
    return `"${isInQuery ? '\u2026' : (0,wording/* quotable */.E7)(safe)}"`;
}
function quotePackage({ name, version }) {
    return quoteRequest(version === undefined ? name : `${name}@${version}`);
}
const MAX_CHAIN_SHOWN = 5;
/** A sentence, after a space, on how a package comes to be installed. Empty if there is nothing to say. */ function describeChain({ chain, isDev }) {
    const names = chain.map(quoteRequest);
    if (names.length > MAX_CHAIN_SHOWN) names.splice(2, names.length - MAX_CHAIN_SHOWN + 1, '\u2026');
    if (names.length === 0) return isDev ? ' It is a development dependency.' : '';
    return ` It comes in through ${names.join(' \u2192 ')}${isDev ? ', for development only' : ''}.`;
}
function listIds(matches, describe = ({ id })=>(0,wording/* quotable */.E7)(id)) {
    return (0,wording/* joinSome */.bH)(matches.map(describe));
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
                integrity: 'sha512-\u2026',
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
function exampleRelease(name, version) {
    return examplePackageLock({
        [name]: {
            version,
            resolved: exampleTarball(name, version)
        }
    });
}
const EMPTY_PNPM_LOCK = "lockfileVersion: '9.0'\n";

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/changed-hash.js






const hashKind = ({ algorithm, file = '' })=>`${algorithm} ${file}`;
/** Each package manager hashes in its own way, so one's entries are never compared with another's. */ function downloadKey({ lockfile }, entry, address) {
    const { name, version } = entry.fetches ?? entry;
    return JSON.stringify([
        lockfile.ecosystem.manager,
        name,
        version,
        address
    ]);
}
/** The part of an entry's source that decides which content it gets. */ function toAddress({ source, repository, registry }, isPublished, { lockfile }) {
    // The address of a repository's archive holds the commit, and a published package is the same under any owner.
    if (repository !== undefined) return isPublished ? addressHost(repository) : repository;
    const url = source?.text ?? registry ?? '';
    if (!isPublished) return url;
    // In JavaScript the source is the archive itself, which one registry serves under many paths.
    if (lockfile.language === javascript/* JAVASCRIPT_PACKAGES */.QI) return (0,lockfile_urls/* parseHost */.o6)(url) ?? url;
    return url.replace(/[?#][^]*/, '');
}
function indexDigests(before) {
    const known = new Map();
    for (const installation of before){
        const published = new Set(installation.registryEntries);
        for (const entry of listLockEntries(installation)){
            const address = toAddress(entry, published.has(entry), installation);
            // npm works the usual URL out if an entry has none, so dropping it leaves the source as it was.
            const addresses = (0,lockfile_urls/* isUsualTarball */.fx)(entry.source?.text ?? '', entry.fetches ?? entry) ? [
                address,
                ''
            ] : [
                address
            ];
            const hashes = entry.listHashes?.() ?? [];
            for (const key of addresses.map((one)=>downloadKey(installation, entry, one))){
                const byKind = (0,collections/* getOrCreate */.Ic)(known, key, ()=>new Map());
                for (const hash of hashes)(0,collections/* getOrCreate */.Ic)(byKind, hashKind(hash), ()=>new Set()).add(hash.digest);
            }
        }
    }
    return known;
}
/** Some formats list the hashes of all files without names. There a new hash is a new file, unless an old one went. */ function findReplacement(hashes, known) {
    for (const [kind, current] of (0,collections/* groupBy */.$z)(hashes, hashKind)){
        const old = known.get(kind);
        const added = old && current.find(({ digest })=>!old.has(digest));
        if (added && new Set(current.map(({ digest })=>digest).filter((digest)=>old.has(digest))).size < old.size) {
            return added;
        }
    }
    return undefined;
}
function* checkInstallation(installation, known) {
    const published = new Set(installation.registryEntries);
    for (const entry of listLockEntries(installation)){
        const isPublished = published.has(entry);
        const old = known.get(downloadKey(installation, entry, toAddress(entry, isPublished, installation)));
        const hash = old && findReplacement(entry.listHashes?.() ?? [], old);
        if (!hash) continue;
        const file = hash.file === undefined ? '' : ` (${quoteRequest(hash.file)})`;
        const message = `The ${hash.algorithm === 'commit' ? 'commit' : 'hash'} of ${quotePackage(entry)}${file} changes, although its ${isPublished ? 'version and source stay' : 'address stays'} the same.`;
        yield {
            at: hash.at,
            severity: isPublished ? 'error' : 'warn',
            message,
            identity: [
                entry.name,
                entry.version ?? '',
                hash.digest
            ],
            group: countedGroup([
                installation.lockfile.path,
                String(isPublished)
            ], `${message} In all, `, 'entries change in this way.')
        };
    }
}
const changedHash = defineLockfileRule({
    id: 'lockfile/changed-hash',
    severity: 'error',
    summary: 'Changed hash at the same version',
    why: 'A published version never changes, so a new hash for it stands for other content. Either the lockfile was edited, or a registry, a mirror or a cache served something else.',
    remedy: 'Restore the hash and install with an empty cache. If that fails, find out why the content changed before you accept it.',
    details: 'Needs a base, and is reported once for each lockfile, with the count. Only hashes of the same algorithm and file ' + "are compared, so a stronger algorithm, an added wheel, a new cache key of Yarn's and a change of package manager " + 'are not reported. An archive that is requested by its address may be replaced there, so that is a warning.',
    tags: [
        'CWE-494',
        'CWE-829'
    ],
    examples: {
        base: {
            'package-lock.json': examplePackageLock({
                ms: {
                    integrity: 'sha512-b2xk\u2026'
                }
            })
        },
        bad: {
            'package-lock.json': examplePackageLock({
                ms: {
                    integrity: 'sha512-bmV3\u2026'
                }
            })
        },
        good: {
            'package-lock.json': examplePackageLock({
                ms: {
                    integrity: 'sha512-b2xk\u2026'
                }
            })
        }
    },
    *check (model) {
        for (const { before, after } of compareLockfiles(model)){
            const known = indexDigests(before);
            for (const installation of after)yield* checkInstallation(installation, known);
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/changed-wrapper.js



const findRelease = ({ contents })=>contents?.entries[0]?.version ?? contents?.entries[0]?.source?.text;
const exampleWrapper = (version, jar)=>({
        'gradle/wrapper/gradle-wrapper.properties': `distributionUrl=https\\://tools.example.com/gradle-${version}-bin.zip\n`,
        'gradle/wrapper/gradle-wrapper.jar': jar
    });
const changedWrapper = defineLockfileRule({
    id: 'lockfile/changed-wrapper',
    severity: 'warn',
    summary: 'Changed Gradle wrapper',
    why: 'Every `./gradlew` runs `gradle-wrapper.jar`, and a review cannot show what a binary file does. It normally changes only with the version of Gradle.',
    remedy: "Compare the file's SHA-256 with the one that Gradle publishes for the wrapper of this version, or run `gradle wrapper` yourself and commit the result.",
    details: 'Needs a base. An upgrade that is made in two commits is reported too, because the first run of `gradle wrapper` ' + 'changes only the version, and the second the JAR. The JAR itself is not read.',
    tags: [
        'CWE-494'
    ],
    examples: {
        base: exampleWrapper('8.14', 'one program'),
        bad: exampleWrapper('8.14', 'another program'),
        good: exampleWrapper('9.0.0', 'another program')
    },
    *check ({ lockfiles, base }) {
        for (const lockfile of lockfiles){
            const { launcher } = lockfile;
            const old = launcher && base?.lockfiles.find(({ path })=>path === lockfile.path);
            if (!old?.launcher || old.launcher.contentId === launcher?.contentId || !launcher) continue;
            if (findRelease(old) !== findRelease(lockfile)) continue;
            yield {
                at: (0,core_location/* startOfFile */.Si)(launcher.path),
                message: `${(0,paths/* baseName */.Fl)(launcher.path)} changes, although the version of Gradle stays the same.`,
                identity: [
                    launcher.contentId
                ]
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/conflict.js




const NPM_LOCKFILES = [
    'npm-shrinkwrap.json',
    'package-lock.json'
];
const KEEP_PACKAGE_LOCK = 'Up to version 11, npm installs from `npm-shrinkwrap.json` and ignores `package-lock.json`. From version 12 it does the reverse. Keep the one that is up to date, under the name `package-lock.json`.';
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
            const names = competing.map(({ path })=>(0,paths/* baseName */.Fl)(path));
            const isNpmPair = NPM_LOCKFILES.every((name)=>names.includes(name));
            yield {
                at: (0,core_location/* startOfFile */.Si)(lockfile.path),
                message: `${(0,wording/* joinWords */.yZ)(names, 'and')} each lock this folder's ${lockfile.language.name} dependencies.`,
                suggestion: isNpmPair ? KEEP_PACKAGE_LOCK : undefined,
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
    const host = (0,lockfile_urls/* unencryptedHost */.st)(url.text);
    if (host === undefined) return undefined;
    const isHashed = hasHash && !(0,lockfile_urls/* isGitUrl */.m8)(url.text);
    return {
        at: url,
        severity: isHashed ? 'warn' : 'error',
        message: `${name === undefined ? 'Packages are' : `${quoteRequest(name)} is`} downloaded from ${host} without encryption.${isHashed ? ' Its hash keeps it from being replaced.' : ''}`,
        identity: [
            host,
            name ?? ''
        ],
        group: countedGroup([
            url.source.path,
            host
        ], '', `download addresses on ${host} use no encryption.`)
    };
}
/** The names of the packages that a lockfile downloads without encryption. */ function listUnencrypted(lockfile) {
    const isPlain = ({ source, files = [] })=>[
            source,
            ...files
        ].some((url)=>url && (0,lockfile_urls/* unencryptedHost */.st)(url.text) !== undefined);
    return new Set(lockfile?.contents?.entries.filter(isPlain).map(({ name })=>name));
}
function checkLockfile({ path, contents }, base) {
    const shared = new Set([
        ...contents?.sources ?? [],
        ...(contents?.registries ?? []).map(({ url })=>url)
    ]);
    const hits = [
        ...shared
    ].map((url)=>checkAddress(url));
    // A change can bring its own hash, so an address that it adds is an error all the same.
    const alreadyUnencrypted = base && listUnencrypted(base.lockfiles.find((old)=>old.path === path));
    for (const { name, source, files, hash } of contents?.entries ?? []){
        const hasHash = hash !== undefined && hash !== 'missing' && (alreadyUnencrypted?.has(name) ?? true);
        if (source && !shared.has(source)) hits.push(checkAddress(source, name, hasHash));
        for (const url of files ?? [])hits.push(checkAddress(url, name, hasHash));
    }
    return hits;
}
/** A host that the file also reaches over plain HTTP is reported for that. */ function checkUnverifiedHosts({ contents }) {
    const { unverifiedHosts = [], registries = [] } = contents ?? {};
    const withoutPort = (host)=>host?.replace(/:\d+$/, '');
    const unencrypted = new Set(registries.map(({ url })=>withoutPort((0,lockfile_urls/* unencryptedHost */.st)(url.text))));
    return unverifiedHosts.flatMap((at)=>{
        const host = (0,lockfile_urls/* unencryptedHost */.st)(`http://${at.text}/`);
        if (host === undefined || unencrypted.has(withoutPort(host))) return [];
        return {
            at,
            severity: 'warn',
            message: `The certificate of ${host} is not checked, so anyone on the network path can pose as it.`,
            suggestion: 'Remove `--trusted-host`. If the host has a private certificate, give it to pip with `--cert`.',
            identity: [
                host,
                'unverified'
            ],
            group: countedGroup([
                at.source.path,
                'unverified'
            ], 'The certificates of ', `hosts, starting with ${host}, are not checked.`)
        };
    });
}
function checkManifest({ registries = [], dependencies = [], overrides = [], catalog = [] }) {
    const requests = [
        ...dependencies,
        ...overrides,
        ...catalog
    ];
    return [
        // One address can serve several scopes.
        ...Array.from(new Set(registries.map(({ url })=>url)), (url)=>checkAddress(url)),
        ...requests.map(({ name, specifier, value })=>checkAddress((0,syntax_document/* withText */.ij)(value, specifier), name))
    ];
}
const insecureHttp = defineLockfileRule({
    id: 'lockfile/insecure-http',
    severity: 'error',
    summary: 'Unencrypted dependency download',
    why: 'Anyone on the network path can read registry credentials, and can replace any download that no hash protects, including the next update.',
    remedy: 'Use `https://` (or `git+https://`, or SSH) in the manifest or registry setting, then regenerate the lockfile.',
    details: 'Looks for `http://`, `git+http://` and `git://` in the download fields of every lockfile format, in ' + 'the requests of `package.json` and `pyproject.toml`, and in registry settings. Reported once for each host in a file. ' + 'It is a warning when the entry has a hash, unless the change being audited is what adds the address. ' + "pip's `--trusted-host`, which turns off the check of a certificate, is a warning too. " + 'Funding, homepage and deprecation text, comments, loopback addresses and a container\u2019s host, such as `host.docker.internal`, are not reported.',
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
            ...lockfiles.flatMap(checkUnverifiedHosts),
            ...manifests.flatMap(checkManifest)
        ].filter((hit)=>hit !== undefined)
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/install-script.js



const install_script_realName = (entry)=>(entry.fetches ?? entry).name;
const revision = ({ version, source })=>version ?? source?.text;
/** An entry that is known to have no script, unless one of the others has one. */ function findScriptless(entries) {
    if (entries.some(({ hasInstallScript })=>hasInstallScript)) return undefined;
    return entries.findLast(({ hasInstallScript })=>hasInstallScript === false);
}
/** `old` and `current` are the entries of one package in the base and in the change. */ function* checkPackage(old, current) {
    const oldByRevision = (0,collections/* groupBy */.$z)(old, revision);
    const kept = new Set(current.map(revision));
    const replaced = old.filter((entry)=>!kept.has(revision(entry)));
    const predecessors = replaced.length > 0 ? replaced : old;
    const previous = findScriptless(predecessors);
    const scripted = current.filter(({ hasInstallScript })=>hasInstallScript);
    for (const [id, [entry]] of (0,collections/* groupBy */.$z)(scripted, revision)){
        const common = {
            at: entry.key,
            identity: [
                install_script_realName(entry),
                entry.version ?? ''
            ]
        };
        const name = quotePackage(entry);
        const same = oldByRevision.get(id);
        if (old.length === 0) {
            yield {
                ...common,
                severity: 'info',
                message: `${name} is new, and runs code when it is installed.`
            };
        } else if (same && findScriptless(same)) {
            yield {
                ...common,
                message: `${name} is now marked as running code when it is installed, at the same version.`
            };
        } else if (previous && !same) {
            const before = previous.version === undefined ? "the base's copy" : `version ${quoteRequest(previous.version)}`;
            yield {
                ...common,
                message: `${name} runs code when it is installed, which ${before} did not.`
            };
        }
    }
}
const UPDATE = {
    version: '2.1.4',
    resolved: exampleTarball('ms', '2.1.4')
};
const installScript = defineLockfileRule({
    id: 'lockfile/install-script',
    severity: 'warn',
    summary: 'New install script',
    why: 'An install script runs on every machine that installs the package, with the credentials of that machine. A release that suddenly has one is how most hijacked packages strike.',
    remedy: "Read the script in the published package before you merge. If the package works without it, turn scripts off in the package manager's settings.",
    details: 'Needs a base, and a format that records install scripts: `package-lock.json` from version 2, `pnpm-lock.yaml` ' + 'before version 9, and `composer.lock`, where a plugin counts. A package that is new and has a script is a note.',
    tags: [
        'CWE-506',
        'CWE-829'
    ],
    examples: {
        base: {
            'package-lock.json': examplePackageLock({
                ms: {}
            })
        },
        bad: {
            'package-lock.json': examplePackageLock({
                ms: {
                    ...UPDATE,
                    hasInstallScript: true
                }
            })
        },
        good: {
            'package-lock.json': examplePackageLock({
                ms: UPDATE
            })
        }
    },
    *check (model) {
        for (const { before, after } of compareLockfiles(model)){
            const old = (0,collections/* groupBy */.$z)(before.flatMap(listLockEntries), install_script_realName);
            const ecosystems = new Set(before.map(({ lockfile })=>lockfile.ecosystem));
            // Package managers differ on what counts as a script.
            for (const installation of after.filter(({ lockfile })=>before.length === 0 || ecosystems.has(lockfile.ecosystem))){
                for (const [name, current] of (0,collections/* groupBy */.$z)(listLockEntries(installation), install_script_realName)){
                    if (current.some(({ hasInstallScript })=>hasInstallScript)) yield* checkPackage(old.get(name) ?? [], current);
                }
            }
        }
    }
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
                message: `${(0,paths/* baseName */.Fl)(path)} is not a valid lockfile: ${error.message}.`,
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
            if (format !== javascript/* PACKAGE_JSON */.QO || !error) continue;
            yield {
                at: error.at,
                message: `package.json is not valid: ${error.message}.`,
                ...identifyUnreadFile(error)
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/malicious-package.js


const maliciousPackage = defineLockfileRule({
    id: 'lockfile/malicious-package',
    severity: 'error',
    summary: 'Malicious package',
    why: 'This version holds malware, which runs with the secrets of every developer and job that installs or imports it.',
    remedy: 'Lock a clean version. If this one was ever installed, treat those machines as compromised and rotate their credentials.',
    details: `It counts even when the base has it too. Offline, it knows hijacked releases of widely used packages up to ${HIJACKED_AS_OF}. ` + "[GitHub's advisories or an OSV export](../../guides/dependencies.md) add the rest. A record that marks every version of a " + 'package is a warning: it is usually about a squatter, who may have taken the name of one of your private packages.',
    alwaysNew: true,
    tags: [
        'CWE-506'
    ],
    examples: {
        bad: {
            'package-lock.json': exampleRelease('event-stream', '3.3.6')
        },
        good: {
            'package-lock.json': exampleRelease('event-stream', '3.3.4')
        }
    },
    *check ({ advisories }) {
        for (const release of advisories.flagged){
            const malware = release.matches.filter(({ isMalware })=>isMalware);
            if (malware.length === 0) continue;
            const certain = malware.filter(({ range })=>range === 'bounded');
            const { at, name, version } = release;
            const hit = {
                at,
                identity: [
                    name,
                    version
                ]
            };
            const [subject, origin] = [
                quotePackage(release),
                describeChain(release)
            ];
            if (certain.length > 0) yield {
                ...hit,
                message: `${subject} is known malware (${listIds(certain)}).${origin}`
            };
            else {
                yield {
                    ...hit,
                    severity: 'warn',
                    message: `${subject} has the name of a package that is listed as malware, with no last version (${listIds(malware)}).${origin}`,
                    suggestion: 'If it is your own package, install it from a registry that is set for it alone. Otherwise remove it, and rotate the credentials of each machine that installed it.'
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/manager-mismatch.js




/** How to describe a lockfile that the named tool would not install from; undefined if it would. */ function describeMismatch({ path, ecosystem, contents }, tool, major) {
    return ecosystem.manager === tool ? contents?.describeMismatch?.(major) : (0,paths/* baseName */.Fl)(path);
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
            const mismatches = index.lockfilesIn(folder, javascript/* JAVASCRIPT_PACKAGES */.QI).map((lockfile)=>describeMismatch(lockfile, tool, Number(major)));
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
    details: 'Also covers [lockfiles whose packages are not read](../../reference/lockfiles.md#formats), such as `pubspec.lock`. ' + 'Reported once, at the first marker. No other rule reads the file until the conflict is resolved, so it counts again in every change that edits the file.',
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
                message: `${(0,paths/* baseName */.Fl)(path)} holds an unresolved merge conflict.`,
                ...identifyUnreadFile(error)
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/missing-integrity.js


/** Whether an optional hash is there can change with the version or the server, so those are compared too. */ const toRelease = ({ name, version, source })=>JSON.stringify([
        name,
        version,
        source && (0,lockfile_urls/* parseHost */.o6)(source.text)
    ]);
/**
 * The packages whose every entry had a hash in the base, in any lockfile of the same folder and language. A file that
 * only adds to the others, as `requirements-dev.txt` does, is compared with itself alone.
 */ function listHashedInBase({ path, folder, language, format }, base) {
    const entries = (base?.installations ?? []).filter(({ lockfile })=>lockfile.folder === folder && lockfile.language === language).filter(({ lockfile })=>format.isSupplement ? lockfile.path === path : !lockfile.format.isSupplement).flatMap(({ registryEntries })=>registryEntries);
    const listNames = (entry)=>[
            entry.name,
            toRelease(entry)
        ];
    const names = new Set(entries.filter(({ hash })=>hash !== undefined).flatMap(listNames));
    for (const name of entries.filter(({ hash })=>hash === 'missing').flatMap(listNames))names.delete(name);
    return names;
}
const missingIntegrity = defineLockfileRule({
    id: 'lockfile/missing-integrity',
    severity: 'warn',
    summary: 'Missing integrity hash',
    why: 'Without a hash, the install accepts whatever the registry, a mirror or a cache serves under that version.',
    remedy: 'Delete the entries, and the installed copies that they were rebuilt from, then let the package manager resolve them again.',
    details: 'Reported once for each lockfile, with the count. Against a base, **a hash that the change removes is an ' + "error**. Workspace, linked, local, git and bundled packages need none, nor do Yarn's platform packages. " + 'Hashes are optional for Composer, for a requirements file that has none, and for Bundler without a `CHECKSUMS` section, so there only the loss of one at the same version counts.',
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
            for (const entry of unhashed){
                const { name, key, isHashOptional } = entry;
                const wasRemoved = hashed.has(isHashOptional && !lockfile.ecosystem.hasHandWrittenHashes ? toRelease(entry) : name);
                if (isHashOptional && !wasRemoved) continue;
                const message = wasRemoved ? `This change removes the hash of ${quoteRequest(name)}.` : `${quoteRequest(name)} has no hash.`;
                yield {
                    at: key,
                    severity: wasRemoved ? 'error' : 'warn',
                    message,
                    identity: [
                        name
                    ],
                    group: countedGroup([
                        lockfile.path
                    ], `${message} In all, `, 'packages have none.')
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
        for (const [dependency, { locks, isExempt }] of (0,javascript/* listInstalledDependencies */.Gi)(projects)){
            const { name, specifier, value } = dependency;
            if (!(0,javascript/* isGitRequest */.wP)(specifier) || COMMIT.test(specifier)) continue;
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

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/out-of-sync.js









const LOOSE = {
    loose: true
};
const MAX_SPECIFIERS_SHOWN = 3;
function isOutsideRange(version, dependency) {
    const range = (0,javascript/* toRegistryRequest */.WM)(dependency)?.selector.trim();
    // npm lets these two take a prerelease, which semver would not.
    if (range === undefined || range === '' || range === '*' || !(0,javascript/* isRange */._Z)(range)) return false;
    // Nearly every request is the locked version, alone or as the floor of its range.
    if (range.replace(/^[\^~]/, '') === version) return false;
    return !satisfies(version, range, LOOSE) && valid(range, LOOSE) !== null;
}
/** Each tool respells a path or an address, so only the other requests are recorded word for word. */ function isRecordedAsWritten(dependency) {
    return (0,javascript/* toRegistryRequest */.WM)(dependency) !== undefined || /^(?:workspace|catalog):[^/]*$/.test(dependency.specifier);
}
/** How the lockfile disagrees with a dependency, as the end of a sentence. */ function describeDifference(dependency, sections, lock) {
    const locked = lock.find(dependency);
    if (!locked) return 'has no entry for it';
    if (lock.isHooked) return undefined;
    const { version, outOfRange, lacks, specifiers, section } = locked;
    if (lacks !== undefined) return `does not record ${lacks}`;
    if (outOfRange !== undefined) return `locks version ${quoteRequest(outOfRange)}`;
    if (version !== undefined && isOutsideRange(version, dependency)) return `locks version ${quoteRequest(version)}`;
    if (specifiers && !specifiers.includes(dependency.specifier) && (locked.isVerbatim || isRecordedAsWritten(dependency))) {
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
    const { locksPeers = false, locksEachRequest = false } = lock.lockfile.ecosystem;
    for (const [name, requests] of (0,collections/* groupBy */.$z)(dependencies, (dependency)=>dependency.name)){
        if (isExempt(name)) continue;
        const sections = requests.map(({ section })=>section);
        const differs = (request)=>describeDifference(request, sections, lock) !== undefined;
        const dependency = requests.find(locksEachRequest ? differs : ({ section })=>section !== 'peerDependencies');
        const problem = dependency && describeDifference(dependency, sections, lock);
        if (!dependency || problem === undefined) continue;
        // A name may stand in several sections, and tools differ on which one wins, so any may agree.
        const others = requests.filter(({ section })=>locksPeers || section !== 'peerDependencies');
        if (!locksEachRequest && !others.every(differs)) continue;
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
    const isNamed = ({ lockfile: { folder, language, ecosystem, contents } })=>index.manifestsIn(folder, language).some(({ packageManager })=>{
            const [tool, version] = packageManager?.text.split('@') ?? [];
            return tool === ecosystem.manager && version !== undefined && !contents?.describeMismatch?.(parseInt(version));
        });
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
/** One line of a shared file, such as `Directory.Packages.props`, can put every project's lockfile out of sync. */ function groupIfShared(hit, { manifest }) {
    const { at, message, identity } = hit;
    const { file } = (0,source_file/* locate */.x5)(at);
    if (file === manifest.path) return hit;
    const group = countedGroup([
        file,
        ...identity
    ], `${message} In all, `, 'requests differ from their lockfiles.');
    return {
        ...hit,
        group
    };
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
    details: 'More than three in one manifest are one finding. Follows each tool: npm and Bun need a locked version within the range, while pnpm and Yarn need the request ' + "word for word, in pnpm's catalogs too. " + 'Cargo, Composer, Bundler, uv, Poetry and Pipenv need a version within the range by their own rules, and Go the sums of the required ' + 'version. Peers, gems that a Gemfile adds under a condition, and ' + 'overridden names are not compared. Where a pnpmfile can rewrite manifests, only a missing entry is reported, ' + 'as a warning. It is a warning too where a frozen install passes all the same: an optional dependency that pnpm ' + "lacks, or a wrong version in an npm workspace member whose requests match the lockfile's record of them.",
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
        for (const project of projects){
            const toCause = ({ at })=>`out of sync ${(0,source_file/* locate */.x5)(at).file}`;
            const hits = checkLocks(project, index).map((hit)=>groupIfShared(hit, project));
            yield* (0,rule/* groupWhenMany */.v_)(hits, toCause, 'also out of sync');
        }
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
    why: 'The lockfile lists a direct dependency that the manifest does not have, so the manifest changed without it. pnpm, Yarn, Cargo and Bundler refuse a frozen install, and scanners keep reporting a package that the project dropped.',
    remedy: 'Run the package manager to update the lockfile, and commit it with the manifest.',
    details: 'Covers the formats that keep a record of each project: npm 2 and 3, pnpm, Yarn 2 and later, Bun, Cargo and Bundler. A name in ' + 'any section of the manifest, peers included, is not stale. A Gemfile is compared only if it has nothing but plain declarations.',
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
            if (typeof lock !== 'object' || competing || lock.isHooked || manifest.isPartial) continue;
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
function checkFetched(entry, fetched, at, installation) {
    const isRightName = isSameName(entry.name, fetched.name) || installation.isAlias?.(entry.name, fetched.name);
    const isRightVersion = !entry.version || !fetched.version || isSameVersion(entry.version, fetched.version);
    if (isRightName && isRightVersion) return undefined;
    return {
        at: at,
        message: `The entry for ${quotePackage(entry)} downloads ${quotePackage(fetched)}.`,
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
    if (source && !(0,lockfile_urls/* isUsualTarball */.fx)(source.text, entry)) {
        if ((0,lockfile_urls/* isGitUrl */.m8)(source.text)) {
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
        const fetched = (0,lockfile_urls/* parseTarballUrl */.Pg)(source.text);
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
    details: 'Covers JavaScript lockfiles, and the names of the files in `uv.lock` and `pylock.toml`. ' + 'An entry may fetch another name if a manifest, an override or another entry requests ' + 'it as `npm:NAME@RANGE`; a `name` field alone proves nothing. A request for a version range that is locked to ' + 'git is reported too. Packages requested by URL, and URLs in an unknown layout, are not.',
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
    check: ({ installations })=>installations.filter(({ lockfile })=>lockfile.language === javascript/* JAVASCRIPT_PACKAGES */.QI || lockfile.language === PYTHON_PACKAGES).flatMap((installation)=>installation.registryEntries.flatMap((entry)=>checkEntry(entry, installation) ?? []))
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/unbounded-version.js





const UNBOUNDED = new Set([
    '',
    '*',
    'x',
    'X',
    'latest'
]);
/** NuGet takes the lowest version that fits, so only a range that floats in its first number follows every release. */ const FLOATING = /^\s*(?:\[\s*)?\*(?:-[\w.-]*\*)?\s*(?:,\s*\)\s*)?$/;
const unbounded_version_toHit = ({ name, specifier, value })=>({
        at: value,
        message: `${quoteRequest(name)} is required as ${quoteRequest(specifier)}, which sets no upper bound.`,
        identity: [
            name
        ]
    });
function* findUnboundedRequests(model) {
    for (const { language, dependencies = [] } of model.manifests){
        if (language === DOTNET) yield* dependencies.filter(({ specifier })=>FLOATING.test(specifier)).map(unbounded_version_toHit);
    }
    for (const [dependency, { siblings, isExempt }] of (0,javascript/* listInstalledDependencies */.Gi)(model.projects)){
        const request = (0,javascript/* toRegistryRequest */.WM)(dependency);
        if (!request || !UNBOUNDED.has(request.selector.trim()) || isExempt(dependency.name)) continue;
        // A dist-tag is looked up in the registry even for a member.
        if (siblings.has(request.name) && request.selector !== 'latest') continue;
        yield unbounded_version_toHit(dependency);
    }
}
const unboundedVersion = defineLockfileRule({
    id: 'lockfile/unbounded-version',
    severity: 'warn',
    summary: 'Unbounded version range',
    why: 'The next update, or any install without the lockfile, takes the newest release, whether it is a breaking one or a hijacked one.',
    remedy: 'Give a range with an upper bound, such as `^2.1.0`.',
    details: 'More than three in one manifest are one finding. Fires on `*`, `x`, `latest` and the empty string, and on an `npm:` alias to one of them. Peers, `workspace:` and ' + '`catalog:` requests, overridden names, and `*` on a member of the same workspace, are not reported. ' + 'In .NET projects it fires on the floating versions `*` and `*-*`.',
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







const NOT_USUAL = "which is neither a configured registry nor this lockfile's usual one";
const NOT_IN_BASE = 'which the base branch neither uses nor configures';
function unexpected_host_releaseKey(entry) {
    const { name, version = '' } = entry.fetches ?? entry;
    return `${name} ${version}`;
}
function findBaseUse({ hostsInUse, installations, findRole }, language) {
    const use = hostsInUse.get(language);
    const own = installations.filter(({ lockfile })=>findRole(lockfile.path) === 'own');
    let byRelease;
    const indexReleases = ()=>(0,collections/* groupBy */.$z)(own.flatMap(({ registryEntries })=>registryEntries), unexpected_host_releaseKey);
    return use && {
        ...use,
        listEntries: (release)=>(byRelease ??= indexReleases()).get(unexpected_host_releaseKey(release)) ?? []
    };
}
/** Returns a test of whether an entry accepts only content that the base's entries for that release accepted. */ function createHashComparer({ listEntries }) {
    const listHashes = (entry)=>entry.hash === 'strong' ? (entry.listHashes?.() ?? []).map(({ algorithm, digest })=>`${algorithm} ${digest}`) : [];
    const known = new Map();
    return (entry)=>{
        const before = (0,collections/* getOrCreate */.Ic)(known, unexpected_host_releaseKey(entry), ()=>new Set(listEntries(entry).flatMap(listHashes)));
        const hashes = listHashes(entry);
        return hashes.length > 0 && hashes.every((hash)=>before.has(hash));
    };
}
/**
 * Returns a test of whether a package may simply be on its author's host: its archive and its repository are in one
 * domain, or the project adds a registry, which may list any host.
 */ function createAuthorHostTest(lockfile, index) {
    if (!lockfile.ecosystem.hasAuthorHosts) return ()=>false;
    if (listConfiguredRegistries(lockfile, index).length > 0) return ()=>true;
    const toDomain = (url)=>(0,lockfile_urls/* parseHost */.o6)(url)?.split('.').slice(-2).join('.') ?? [];
    return ({ source, files = [] })=>new Set([
            source,
            ...files
        ].flatMap((url)=>toDomain(url?.text ?? ''))).size <= 1;
}
/** A path can hold a token, so it is shown only where the host alone would not tell the index from another in use. */ function createAddressNamer(others) {
    const byHost = (0,collections/* groupBy */.$z)(new Set(others), addressHost);
    return (address)=>{
        const host = addressHost(address);
        return byHost.get(host)?.some((other)=>other !== address) ? address : host;
    };
}
const describeAllowing = (shown)=>`To accept it, add "${shown}" to \`allowedHosts\`.`;
const strayIdentity = ({ address, entry })=>[
        addressHost(address),
        entry.name
    ];
function unexpected_host_toHit(stray, shown, severity, explanation) {
    const name = quoteRequest(stray.entry.name);
    const where = `${shown}, ${explanation} ${describeAllowing(shown)}`;
    return {
        at: stray.url,
        severity,
        message: `${name} comes from ${where}`,
        identity: strayIdentity(stray),
        group: countedGroup([
            stray.url.source.path,
            shown
        ], '', `packages, starting with ${name}, come from ${where}`)
    };
}
/** Reports downloads that stand out within their own lockfile. */ function reportStrays(strays, installation, index) {
    if (strays.length === 0) return [];
    const { lockfile } = installation;
    const used = listDownloads(installation).map(({ address })=>address);
    const show = createAddressNamer([
        ...used,
        ...mapConfiguredAddresses(lockfile, index).keys()
    ]);
    const isOnAuthorHost = createAuthorHostTest(lockfile, index);
    return strays.map((stray)=>unexpected_host_toHit(stray, show(stray.address), isOnAuthorHost(stray.entry) ? 'info' : 'warn', `${NOT_USUAL}.`));
}
/** Reports downloads from an address that the base lacks. */ function reportNewAddresses(installation, use, trusted, isNewFile) {
    const added = findStrays(installation, {
        ...trusted,
        known: use.addresses
    });
    if (added.length === 0) return [];
    const { lockfile } = installation;
    const show = createAddressNamer([
        ...use.addresses,
        ...mapConfiguredAddresses(lockfile, trusted.index).keys()
    ]);
    const keepsHash = createHashComparer(use);
    const isOnAuthorHost = createAuthorHostTest(lockfile, trusted.index);
    const unusual = new Set(findStrays(installation, trusted));
    /** Whether an honest change could bring this address with no way for the base to have named it. */ function mayBeHonest(stray) {
        const { entry, listedBy } = stray;
        if (lockfile.ecosystem.hasAuthorHosts) return isOnAuthorHost(entry) && use.listEntries(entry).length === 0;
        const isFromNewIndex = listedBy !== undefined && !use.indexesWithFiles.has(listedBy);
        return !unusual.has(stray) && (isFromNewIndex || isNewFile && !use.namesUsualRegistry);
    }
    return added.map((stray)=>keepsHash(stray.entry) ? unexpected_host_toHit(stray, show(stray.address), 'info', `${NOT_IN_BASE}. The base's hash still fixes the content.`) : unexpected_host_toHit(stray, show(stray.address), mayBeHonest(stray) ? 'warn' : 'error', `${NOT_IN_BASE}.`));
}
function toIndexHit(at, host) {
    return {
        at,
        message: `Packages can come from ${host}, ${NOT_IN_BASE}. ${describeAllowing(host)}`,
        identity: [
            host,
            ''
        ]
    };
}
/** A requirements file sets its own indexes, in lines that a reviewer reads, so a new one is only a warning. */ function* reportNewIndexes(lockfile, use, { index, allowedHosts }) {
    const { registries = [] } = lockfile.contents ?? {};
    if (registries.length === 0) return;
    const configured = mapConfiguredAddresses(lockfile, index);
    for (const [host, settings] of (0,collections/* groupBy */.$z)(registries, ({ url })=>toComparedAddress(url.text, lockfile))){
        if (host === DEFAULT_REGISTRY || use.addresses.has(host) || configured.has(host)) continue;
        const setting = settings.find(({ url })=>!isAllowed(url.text, allowedHosts));
        if (setting) yield toIndexHit(setting.url, host);
    }
}
/** Where most packages lie on one code host, the host says little, and the repository's owner takes its place. */ function* reportNewOwners({ registryEntries }, before, { addresses }, allowedHosts) {
    const toOwner = (repository)=>repository.split('/', 2).join('/');
    const earlier = new Map(before.registryEntries.map((entry)=>[
            entry.name,
            entry
        ]));
    for (const { name, version, source, repository } of registryEntries){
        const old = earlier.get(name);
        if (!source || !repository || !old?.repository || toOwner(repository) === toOwner(old.repository)) continue;
        // A new host has a finding of its own.
        if (!addresses.has((0,lockfile_urls/* parseHost */.o6)(source.text) ?? '')) continue;
        if (isAllowed(source.text, allowedHosts) || isAllowed(`https://${repository}`, allowedHosts)) continue;
        const [from, to] = [
            old.repository,
            repository
        ].map(wording/* quotable */.E7);
        const message = `${quoteRequest(name)} moves from ${from} to ${to}, which has another owner${version === old.version ? ', at the same version' : ''}.`;
        const suggestion = `Check that ${from} redirects there. If it does not, restore the base's entry.`;
        yield {
            at: source,
            message,
            suggestion,
            identity: [
                toOwner(repository),
                name
            ]
        };
    }
}
const listFeedHosts = (0,collections/* memoize */.Bj)((manifests)=>{
    const files = manifests.filter(({ format, path })=>format.choosesHosts && (0,build/* roleByFolder */.QF)(path) === 'own');
    return new Set(files.flatMap(({ registries = [] })=>registries).map(({ url })=>(0,lockfile_urls/* parseHost */.o6)(url.text)));
});
/** NuGet's lockfile names no host, so a new feed shows only in the settings. A reviewer reads those, so it is a warning. */ function* reportNewFeeds({ manifests, base }, allowedHosts) {
    for (const { format, registries = [] } of manifests){
        if (!base || !format.choosesHosts) continue;
        const hosts = listFeedHosts(base.index.manifests);
        const feeds = registries.filter(({ url, serves })=>serves !== 'default' && !isAllowed(url.text, allowedHosts));
        for (const [host, [{ url }]] of (0,collections/* groupBy */.$z)(feeds, (feed)=>(0,lockfile_urls/* parseHost */.o6)(feed.url.text))){
            if (host !== undefined && !hosts.has(host)) yield toIndexHit(url, host);
        }
    }
}
/** The base's own strays are reported again while they remain, or the comparison would call them fixed. */ function findRemainingStrays(installation, before, trusted) {
    const toKey = ({ address, entry })=>`${address} ${entry.name}`;
    const old = (0,collections/* groupBy */.$z)(findStrays(before, trusted), toKey);
    if (old.size === 0) return [];
    return findStrays(installation, {
        ...trusted,
        known: new Set()
    }).filter((stray)=>old.get(toKey(stray))?.pop());
}
function* checkModel(model, allowedHosts) {
    const { installations, index, base, findRole } = model;
    const byPath = new Map(base?.installations.map((before)=>[
            before.lockfile.path,
            before
        ]));
    yield* reportNewFeeds(model, allowedHosts);
    for (const installation of installations){
        const { lockfile } = installation;
        const use = base && findRole(lockfile.path) === 'own' ? findBaseUse(base, lockfile.language) : undefined;
        const trusted = {
            index: base?.index ?? index,
            allowedHosts
        };
        if (use) yield* reportNewIndexes(lockfile, use, trusted);
        // A language's first lockfile has nothing to be compared with.
        if (use?.hasEntries) {
            const before = byPath.get(lockfile.path);
            yield* reportNewAddresses(installation, use, trusted, before === undefined);
            if (before && lockfile.ecosystem.hasAuthorHosts) yield* reportNewOwners(installation, before, use, allowedHosts);
            if (before) yield* reportStrays(findRemainingStrays(installation, before, trusted), installation, trusted.index);
        } else {
            yield* reportStrays(findStrays(installation, {
                index,
                allowedHosts
            }), installation, index);
        }
    }
}
const unexpectedHost = defineLockfileRule({
    id: 'lockfile/unexpected-host',
    severity: 'warn',
    summary: 'Unexpected registry host',
    why: "Whoever edits an entry's URL can edit its hash too, so a foreign host can serve any code. More often, one developer's mirror has leaked into the file and every install now depends on it.",
    remedy: 'Resolve the package again from your own registry. If the host is right, list it in `allowedHosts`.',
    details: 'A host is expected if `allowedHosts` lists it, if a registry setting at or above the lockfile names it (a ' + "scope's registry covers only that scope), or if it is the commonest in the lockfile. Against a base, the " + 'commonest host no longer counts: the hosts and settings of the base do, and **a new host is an error**. It is ' + "info if the entry keeps the base's strong hash. It is a warning where the base could not have named the host, " + "as for a new Composer package on its author's forge, and for an index that a requirements file or `nuget.config` adds. " + "Every address that is downloaded counts, wheels included, and for Cargo and Bundler the index's path too. " + "A Composer package that moves to another owner's repository is a warning. " + 'Reported once for each host in a file. Packages requested by URL are not reported.',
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
    check: (model, { settings })=>checkModel(model, settings.allowedHosts)
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/unrequested-entry.js



function packageKey(entry) {
    const { name, version = entry.source?.text } = entry.fetches ?? entry;
    return `${name} ${version ?? ''}`;
}
function findRequested(graph) {
    const requested = new Set(graph.roots.map(({ entry })=>entry));
    // A set's iterator also visits what is added on the way.
    for (const entry of requested)for (const dependency of graph.listDependencies(entry))requested.add(dependency);
    return requested;
}
const ROOT = {
    dependencies: {
        ms: '^2.1.3'
    }
};
const unrequestedEntry = defineLockfileRule({
    id: 'lockfile/unrequested-entry',
    severity: 'warn',
    summary: 'Unrequested lockfile entry',
    why: 'The change locks a package that no manifest asks for, directly or through other packages. Either the file was edited by hand or badly merged, or a manifest is missing from the change. Some package managers install such an entry all the same.',
    remedy: "Restore the base's lockfile and let the package manager update it. If the package is wanted, add it to a manifest.",
    details: 'Needs a base, and a format that records what each package requests. It is reported once for each lockfile, with ' + 'the count. A package that the base locks at the same version is not reported. Yarn 2 and later add a few dependencies to old packages ' + 'without recording it, and those are reported when they first appear.',
    tags: [
        'CWE-829'
    ],
    examples: {
        base: {
            'package.json': exampleJson(ROOT),
            'package-lock.json': examplePackageLock({
                ms: {}
            }, ROOT)
        },
        bad: {
            'package.json': exampleJson(ROOT),
            'package-lock.json': examplePackageLock({
                mitt: {},
                ms: {}
            }, ROOT)
        },
        good: {
            'package.json': exampleJson(ROOT),
            'package-lock.json': examplePackageLock({
                ms: {}
            }, ROOT)
        }
    },
    *check (model) {
        for (const { before, after } of compareLockfiles(model)){
            const known = new Set(before.flatMap(listLockEntries).map(packageKey));
            for (const installation of after){
                const added = listLockEntries(installation).filter((entry)=>!known.has(packageKey(entry)));
                const graph = added.length > 0 ? installation.lockfile.contents?.buildGraph?.(installation.projects) : undefined;
                if (graph?.isTooLarge) {
                    const message = 'Its packages have too many links between them to follow, so the added entries were not checked.';
                    yield {
                        at: (0,core_location/* startOfFile */.Si)(installation.lockfile.path),
                        message,
                        identity: []
                    };
                    continue;
                }
                if (!graph?.isComplete) continue;
                const requested = findRequested(graph);
                for (const entry of added.filter((one)=>!requested.has(one))){
                    const message = `This change adds ${quotePackage(entry)}, which nothing requests.`;
                    yield {
                        at: entry.key,
                        message,
                        identity: [
                            entry.name,
                            entry.version ?? ''
                        ],
                        group: countedGroup([
                            installation.lockfile.path
                        ], `${message} In all, it adds `, 'such entries.')
                    };
                }
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/lockfile/rules/vulnerable-package.js


const WORST_FIRST = [
    'critical',
    'high',
    'medium',
    undefined,
    'low'
];
function describeMatches(matches) {
    const worstFirst = matches.toSorted((a, b)=>WORST_FIRST.indexOf(a.severity) - WORST_FIRST.indexOf(b.severity));
    const ids = listIds(worstFirst, ({ id, severity, range })=>{
        const notes = [
            severity,
            range === 'unreadable' && 'its versions cannot be compared'
        ].filter(Boolean);
        return notes.length > 0 ? `${(0,wording/* quotable */.E7)(id)} (${notes.join('; ')})` : (0,wording/* quotable */.E7)(id);
    });
    const summary = matches.length === 1 && matches[0]?.summary;
    if (matches.length > 1) return `has ${matches.length} known vulnerabilities: ${ids}`;
    return `has a known vulnerability: ${ids}${summary ? `, \u201c${(0,wording/* quotable */.E7)(summary)}\u201d` : ''}`;
}
function suggestUpdate({ fixedIn }, matches) {
    const unfixed = matches.filter(({ fixed })=>fixed === undefined);
    if (fixedIn === undefined) return 'No fixed version is known. Replace the package, or accept the finding if the flaw cannot be reached.';
    const rest = unfixed.length > 0 ? ` No fix is known for ${listIds(unfixed)}.` : '';
    return `Update it to ${(0,wording/* quotable */.E7)(fixedIn)} or later.${rest}`;
}
const vulnerablePackage = defineLockfileRule({
    id: 'lockfile/vulnerable-package',
    severity: 'warn',
    summary: 'Package with a known vulnerability',
    why: 'A published flaw is the first thing that an attacker tries.',
    remedy: 'Update the package to the version that fixes it.',
    details: "It needs [GitHub's advisories or an OSV export](../../guides/dependencies.md). One finding for each locked version names " + 'its advisories, the first version that fixes them, and the chain from a direct dependency. It is a note if every ' + 'advisory is of low severity, or if only development dependencies lead to the package. A waiver covers the ' + 'advisories that the finding named, so a new advisory is a new finding.',
    tags: [
        'CWE-1395'
    ],
    options: {
        allow: {
            type: 'strings',
            description: 'The ids of advisories that are not reported.'
        },
        minSeverity: {
            type: 'string',
            choices: [
                'low',
                'medium',
                'high',
                'critical'
            ],
            description: 'A package whose advisories are all milder is a note: `low`, `medium` (the default), `high` or `critical`.'
        },
        scopes: {
            type: 'strings',
            choices: [
                'runtime',
                'development'
            ],
            description: 'A package that is used in none of these is a note: `runtime` (the default) and `development`.'
        }
    },
    examples: {
        bad: {
            'package-lock.json': exampleRelease('minimist', '1.2.5')
        },
        good: {
            'package-lock.json': exampleRelease('minimist', '1.2.6')
        }
    },
    *check ({ advisories }, { options: { allow = [], minSeverity = 'medium', scopes = [
        'runtime'
    ] } }) {
        const allowed = new Set([
            allow
        ].flat());
        const isAllowed = ({ id, aliases })=>[
                id,
                ...aliases
            ].some((name)=>allowed.has(name));
        // An advisory that gives no severity may be of any.
        const isMild = ({ severity })=>severity !== undefined && WORST_FIRST.indexOf(severity) > WORST_FIRST.indexOf(String(minSeverity));
        for (const release of advisories.flagged){
            const matches = release.matches.filter((match)=>!match.isMalware && !isAllowed(match));
            // For a release that is malware, a list of its flaws adds nothing.
            if (matches.length === 0 || release.matches.some(({ isMalware, range })=>isMalware && range === 'bounded')) continue;
            const ids = matches.map(({ id })=>id).sort();
            yield {
                at: release.at,
                severity: !scopes.includes(release.isDev ? 'development' : 'runtime') || matches.every(isMild) ? 'info' : 'warn',
                message: `${quotePackage(release)} ${describeMatches(matches)}.${describeChain(release)}`,
                suggestion: suggestUpdate(release, matches),
                identity: [
                    release.name,
                    ...ids
                ],
                properties: {
                    advisories: ids.join(' ')
                }
            };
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
    details: 'Reported once for each lockfile, with the count. MD5 counts as weak too. A git commit is not a hash in this sense. Composer is left out, since it knows no other algorithm.',
    tags: [
        'CWE-328'
    ],
    examples: {
        bad: {
            'package-lock.json': examplePackageLock({
                ms: {
                    integrity: 'sha1-\u2026'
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
            for (const { name, key } of registryEntries.filter(({ hash, isHashOptional })=>hash === 'weak' && !isHashOptional)){
                yield {
                    at: key,
                    message: `${quoteRequest(name)} has no hash stronger than SHA-1.`,
                    identity: [
                        name
                    ],
                    group: countedGroup([
                        lockfile.path
                    ], '', `packages, starting with ${quoteRequest(name)}, have no hash stronger than SHA-1.`)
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
    pip,
    pylock,
    composer,
    bundler,
    goModules,
    nuget,
    gradle,
    gradleVerification,
    gradleWrapper,
    others/* otherLockfiles */.z
];
const FORMATS = (0,build/* createFormatTable */._r)(ECOSYSTEMS);
const auditor = {
    rules: [
        maliciousPackage,
        vulnerablePackage,
        conflict,
        insecureHttp,
        tarballMismatch,
        unexpectedHost,
        changedHash,
        changedWrapper,
        installScript,
        unrequestedEntry,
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
    wants: (path)=>FORMATS.findManifest(path) !== undefined || FORMATS.findLockfile(path)?.format.load !== undefined && (0,build/* roleByFolder */.QF)(path) !== 'copied',
    // Parsing waits for `model`, which can load just the parsers that this repository needs.
    read: ({ path, bytes })=>({
            bytes: bytes.length,
            mentionsPlainHttp: !FORMATS.findLockfile(path) && (bytes.includes('http://') || bytes.includes('git://'))
        }),
    model: async (facts, repository)=>new DependencyReview(await (0,build/* readDependencyFiles */.zO)(FORMATS, facts, repository), repository.base, repository.advisorySources),
    checkParts: (review, check)=>review.checkRoots(check),
    inventory: async ({ files }, repository)=>(await __webpack_require__.e(/* import() */ 3910).then(__webpack_require__.bind(__webpack_require__, 23910))).listPackages(await files.withEveryManifest(), repository),
    limitHits: ({ files })=>files.skipped,
    tables: ({ changes })=>tabulateChanges(changes),
    remarks: ({ coverage })=>describeAdvisoryCoverage(coverage)
};


/***/ }),

/***/ 14583:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ listInstalledDependencies),
/* harmony export */   LL: () => (/* binding */ packageScope),
/* harmony export */   MW: () => (/* binding */ INSTALLED_SECTIONS),
/* harmony export */   QI: () => (/* binding */ JAVASCRIPT_PACKAGES),
/* harmony export */   QO: () => (/* binding */ PACKAGE_JSON),
/* harmony export */   TX: () => (/* binding */ NPMRC),
/* harmony export */   UX: () => (/* binding */ isRemoteRequest),
/* harmony export */   WM: () => (/* binding */ toRegistryRequest),
/* harmony export */   YD: () => (/* binding */ toScope),
/* harmony export */   _Z: () => (/* binding */ isRange),
/* harmony export */   _t: () => (/* binding */ splitDescriptor),
/* harmony export */   gj: () => (/* binding */ lastPackageName),
/* harmony export */   iP: () => (/* binding */ readOverrides),
/* harmony export */   j5: () => (/* binding */ listDownloadHashes),
/* harmony export */   j_: () => (/* binding */ listRequests),
/* harmony export */   rJ: () => (/* binding */ readCatalogs),
/* harmony export */   tm: () => (/* binding */ ALL_SECTIONS),
/* harmony export */   wP: () => (/* binding */ isGitRequest)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65581);
/* harmony import */ var _syntax_workspaces_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89734);
/* harmony import */ var _readers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6542);
/* harmony import */ var _urls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12406);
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
    return (0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .isGitUrl */ .m8)(specifier) || FORGE_SHORTHAND.test(specifier) || FORGE_PAGE.test(specifier);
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
            for (const { name, value } of (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesAt */ .ws)(node, section)){
                const specifier = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(value) ?? '';
                if (wanted(specifier)) requests.push({
                    name,
                    specifier
                });
            }
        }
    }
    return requests;
}
/** A git dependency is packed where it is installed, so its hash differs from one machine to the next. */ function listDownloadHashes(source, integrity) {
    return source && isGitRequest(source.text) ? [] : (0,_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .parseIntegrity */ .hN)(integrity);
}
/** The package that a selector replaces: the last in pnpm's `a@1>b@2` or in Yarn's `a/@scope/b@2`. */ function overriddenName(selector) {
    return splitDescriptor(lastPackageName(selector.split(/(?<![ |@])>/).at(-1) ?? '')).name;
}
/** npm nests overrides, and `.` stands for the package that holds them. */ function flattenOverrides(table, holder = '', depth = 0) {
    (0,_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .checkNesting */ .n6)(depth, MAX_OVERRIDE_DEPTH, 'Its overrides are');
    return (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesAt */ .ws)(table).flatMap(({ name: selector, key, value })=>{
        const specifier = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(value);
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
    const added = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesAt */ .I0)(extensions).flatMap((extension)=>(0,_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .readDependencies */ .gF)(extension, ALL_SECTIONS));
    return {
        overrides,
        exempt: [
            ...overrides,
            ...added
        ].map(({ name })=>name)
    };
}
function readCatalogs(holder) {
    const named = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAt */ .oB)(holder, 'catalogs');
    return [
        ...(0,_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .readDependencies */ .gF)(holder, [
            'catalog'
        ]).map((entry)=>({
                ...entry,
                section: 'default'
            })),
        ...(0,_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .readDependencies */ .gF)(named, [
            ...new Set((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesAt */ .ws)(named).map(({ name })=>name))
        ])
    ];
}
function readPackageJson(root) {
    const overrides = [
        (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAt */ .oB)(root, 'overrides'),
        (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAt */ .oB)(root, 'resolutions'),
        (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAt */ .oB)(root, 'pnpm', 'overrides')
    ];
    return {
        name: (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(root, 'name'),
        // `//` is the customary key for a comment.
        dependencies: (0,_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .readDependencies */ .gF)(root, ALL_SECTIONS).filter(({ name })=>!name.startsWith('//')),
        members: (0,_syntax_workspaces_js__WEBPACK_IMPORTED_MODULE_2__/* .workspacePatterns */ .Z)('package.json', root),
        ...readOverrides(overrides, (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAt */ .oB)(root, 'pnpm', 'packageExtensions')),
        catalog: [
            root,
            (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAt */ .oB)(root, 'workspaces')
        ].flatMap(readCatalogs),
        packageManager: (0,_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .filledAt */ .wz)(root, 'packageManager')
    };
}
function readRcFile(file) {
    return {
        registries: (0,_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)(file).flatMap((line)=>{
            const [, scope = 'default', url] = REGISTRY.exec(line.text) ?? [];
            return url === undefined ? [] : {
                url: (0,_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .locateInLine */ .km)(line, url),
                serves: scope
            };
        }),
        separateLockfiles: /^shared-workspace-lockfile[ \t]*=[ \t]*false/m.test(file.text)
    };
}
const PACKAGE_JSON = {
    fileName: 'package.json',
    load: (0,_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonReader */ .sJ)(readPackageJson)
};
const NPMRC = {
    fileName: '.npmrc',
    load: (0,_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .textReader */ .D5)(readRcFile)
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
        ...(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD)(packageFolder)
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
        const manifest = manifestsByFolder.get((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveFrom */ .dx)(folder, relative) ?? '..');
        const names = new Set(manifest?.dependencies?.map(({ name })=>name));
        return dependencies.filter(({ name })=>!names.has(name));
    });
    return [
        ...declared,
        ...recorded
    ];
}
/** npm records a registry's own archive under https, whichever scheme the request had. */ const comparable = (address)=>(0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutFragment */ .f2)(address).replace(/^https?:/, '');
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
            const byName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)([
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
        if ((0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .isGitUrl */ .m8)(url)) return Boolean(addresses?.size) || !isAskedOfRegistry(name);
        return addresses?.has(comparable(url)) === true || isGit && !(0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .parseTarballUrl */ .Pg)(url);
    }
    return {
        lockfile,
        registryEntries: lockfile.contents?.entries.filter((entry)=>entry.origin === 'registry' && !isDirect(entry)) ?? [],
        isAlias: (name, realName)=>redirections(name)?.realNames.has(realName) ?? false,
        isLockedToGit: ({ source })=>source !== undefined && (0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .isGitUrl */ .m8)(source.text)
    };
}
const JAVASCRIPT_PACKAGES = {
    name: 'JavaScript',
    registry: 'npm',
    alwaysReadsManifests: true,
    findLinkedGroup,
    classifyEntries
};


/***/ }),

/***/ 37509:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _r: () => (/* binding */ createFormatTable),
  zO: () => (/* binding */ readDependencyFiles),
  QF: () => (/* binding */ roleByFolder)
});

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/core/paths.js
var core_paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/knowledge/path-roles.js
var path_roles = __webpack_require__(6024);
// EXTERNAL MODULE: ./build/syntax/document.js
var syntax_document = __webpack_require__(65581);
// EXTERNAL MODULE: ./build/auditors/lockfile/languages/javascript.js
var javascript = __webpack_require__(14583);
// EXTERNAL MODULE: ./build/auditors/lockfile/readers.js
var readers = __webpack_require__(6542);
// EXTERNAL MODULE: ./build/syntax/workspaces.js
var syntax_workspaces = __webpack_require__(89734);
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
    const key = contents.keysProjectsByName ? manifest.name ?? '' : relative;
    const shared = group?.lockfiles ?? [];
    const isInShared = (dependency)=>shared.some((other)=>other.contents?.find?.(dependency, ''));
    return {
        lockfile,
        recorded: (shared.includes(lockfile) ? undefined : projects?.get(key)) ?? [],
        isHooked: isHooked || ecosystem.hookFile !== undefined && index.has(folder, ecosystem.hookFile),
        find (dependency) {
            const locked = find(dependency, key);
            // Within a group, what one lockfile lacks may be in another.
            return group && (locked ?? isInShared(dependency)) ? {} : locked;
        },
        tolerates: (dependency)=>tolerates?.(dependency, key) ?? false
    };
}
function placeProjects(manifests, roots, index) {
    const namesByWorkspace = new Map();
    return manifests.map((manifest)=>{
        const { folder, language, format } = manifest;
        const group = language.findLinkedGroup?.(folder, index);
        const workspace = group?.folder ?? findOutermostRoot(folder, format.fileName, roots);
        // The projects of a workspace share one set, which is complete once all of them have been placed.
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
        return {
            manifest,
            settings,
            siblings,
            group,
            root: settings.some((file)=>file.separateLockfiles) ? folder : root
        };
    });
}
const exemptNames = (0,collections/* memoize */.Bj)(({ exempt })=>new Set(exempt));
/** `index` must hold the contents of the lockfiles at the project's root. */ function buildProject({ manifest, settings, siblings, group, root }, index) {
    const { language, format } = manifest;
    const locks = index.lockfilesIn(root, language).filter((lockfile)=>lockfile.format.manifest === format.fileName).filter((lockfile)=>language.isLockedBy?.(manifest, lockfile, index) ?? true).flatMap((lockfile)=>viewLockfile(lockfile, manifest, group, index) ?? []);
    const omitsSiblings = group !== undefined || locks.some((lock)=>lock !== 'unknown' && lock.lockfile.contents?.omitsMembers);
    return {
        manifest,
        settings,
        dependencies: language.resolveDependencies?.(manifest, settings, index) ?? manifest.dependencies ?? [],
        siblings,
        locks,
        isExempt: (name)=>omitsSiblings && siblings.has(name) || settings.some((file)=>exemptNames(file).has(name))
    };
}

;// CONCATENATED MODULE: ./build/auditors/lockfile/model/build.js
/** Finds a repository's lockfiles and manifests, sorts them into install roots, and builds the model of one root. */ 








// Each of these can be a finding. The lockfile of a large monorepo has some thousands of packages.
const MAX_PACKAGES = 25_000;
const MAX_RECORDS = 100_000;
const MAX_DECLARATIONS = 20_000;
const MAX_RANGE_LENGTH = 1000;
const MAX_RANGES_LENGTH = 500_000;
/** Lockfiles stay parsed up to this total, which few repositories reach. A parsed file takes about ten times its size. */ const MAX_KEPT_BYTES = 8 * 2 ** 20;
const CONFLICT_MARKER = '<<<<<<< ';
const SCAFFOLDING = /\{\{|<%/;
function toPattern(glob) {
    const escaped = glob.replaceAll('.', '\\.').replaceAll('*', '[^/]*');
    return escaped.replaceAll('{', '(?:').replaceAll(',', '|').replaceAll('}', ')');
}
/** Looks up a path among formats. Every file of a repository is looked up, so most must cost only one test. */ function createLookup(formats) {
    const compiled = formats.map((known)=>({
            known,
            pattern: new RegExp(`(?<=^|/)${toPattern(known.format.fileName)}$`)
        }));
    const anyName = new RegExp(`^(?:${formats.map(({ format })=>toPattern((0,core_paths/* baseName */.Fl)(format.fileName))).join('|')})$`);
    return (path)=>{
        const match = anyName.test((0,core_paths/* baseName */.Fl)(path)) ? compiled.find(({ pattern })=>pattern.test(path)) : undefined;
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
        lockedManifests: new Set(lockfiles.flatMap(({ format })=>format.manifest ?? []))
    };
}
/**
 * The role that its folder gives a dependency file. One that lies directly in `e2e` or `vendor` installs that folder's
 * packages, so it is the project's own.
 */ function roleByFolder(path) {
    const folder = (0,core_paths/* parentFolder */.he)(path);
    const kind = (0,path_roles/* classifyCopyOrTest */.Rh)((0,core_paths/* folderPrefix */.Z4)(folder));
    if (kind !== 'test' && kind !== 'copied') return kind === 'fixture' ? kind : 'own';
    return (0,path_roles/* classifyCopyOrTest */.Rh)((0,core_paths/* folderPrefix */.Z4)((0,core_paths/* baseName */.Fl)(folder))) === kind ? 'own' : kind;
}
const isCopied = ({ path })=>roleByFolder(path) === 'copied';
const countAll = (lists)=>lists.reduce((sum, list)=>sum + (list?.length ?? 0), 0);
/** Runs a reader, and returns the `InvalidFile` that it throws. */ function tryReading(file, read) {
    (0,syntax_document/* checkBulk */.Nf)(file);
    try {
        return read(file);
    } catch (error) {
        if (error instanceof readers/* InvalidFile */.E2) return error;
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
    if (contents instanceof readers/* InvalidFile */.E2) return {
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
    if (contents instanceof readers/* InvalidFile */.E2) {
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
    const length = (dependencies ?? []).reduce((sum, { specifier })=>sum + Math.min(specifier.length, MAX_RANGE_LENGTH), 0);
    (0,errors/* checkCount */.wE)(length, MAX_RANGES_LENGTH, 'character of version ranges', 'characters of version ranges');
    return contents;
}
async function findLauncher({ folder, format }, repository) {
    if (format.launcher === undefined) return undefined;
    const path = (0,core_paths/* folderPrefix */.Z4)(folder) + format.launcher;
    const contentId = await repository.contentId(path);
    return contentId === undefined ? undefined : {
        path,
        contentId
    };
}
/** A lockfile that is not kept is parsed again each time, and is freed with the model of its root. */ async function readLockfile(found, repository, isKept) {
    const { path, format } = found;
    const read = await format.load?.();
    if (!read) return found;
    const parse = (file)=>parseLockfile(file, read);
    const parsed = await (isKept ? repository.derive(path, 'lockfile', parse) : repository.deriveOnce(path, parse));
    return {
        ...found,
        ...parsed,
        launcher: await findLauncher(found, repository)
    };
}
/** Empty if all fit in memory together. A lockfile that other install roots consult is always kept. */ function selectDeferred(lockfiles, facts, index) {
    const bytes = lockfiles.reduce((sum, { path })=>sum + (facts.get(path)?.bytes ?? 0), 0);
    if (bytes <= MAX_KEPT_BYTES) return new Set();
    const groups = index.manifests.flatMap(({ folder, language })=>language.findLinkedGroup?.(folder, index) ?? []);
    const linked = new Set([
        ...(0,collections/* groupBy */.$z)(groups, (group)=>group.lockfiles).keys()
    ].flat());
    return new Set(lockfiles.filter((lockfile)=>!linked.has(lockfile)));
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
/** Returns a function that gives the index. In it, the lockfiles of the root that is passed replace those of its folder. */ function indexFiles(lockfiles, manifests, repository) {
    const lockfilesByFolder = (0,collections/* groupBy */.$z)(lockfiles, ({ folder })=>folder);
    const manifestsByFolder = (0,collections/* groupBy */.$z)(manifests, ({ folder })=>folder);
    // Every module of a Go workspace asks for the same list.
    const within = new Map();
    const has = (folder, fileName)=>repository.has((0,core_paths/* folderPrefix */.Z4)(folder) + fileName);
    return (root)=>{
        function lockfilesIn(folder, language) {
            const inFolder = root?.folder === folder && root.language === language ? root.lockfiles : lockfilesByFolder.get(folder);
            const all = (inFolder ?? []).filter((lockfile)=>lockfile.language === language);
            const isRedundant = ({ format, contents })=>all.some((other)=>other.format.fileName === format.textForm?.fileName) || contents?.printedFrom?.some((name)=>has(folder, name));
            return all.filter((lockfile)=>!isRedundant(lockfile));
        }
        return {
            manifests,
            has,
            lockfilesIn,
            lockfilesWithin: (folder, language)=>(0,collections/* getOrCreate */.Ic)(within, `${language.name}:${folder}`, ()=>lockfiles.filter((lockfile)=>lockfile.language === language && (0,core_paths/* isWithin */.UO)(folder, lockfile.path))),
            competingLockfilesIn (folder, language) {
                const competing = lockfilesIn(folder, language).filter(({ format })=>!format.isSupplement);
                return competing.length > 1 ? competing : [];
            },
            manifestsIn: (folder, language)=>(manifestsByFolder.get(folder) ?? []).filter((manifest)=>manifest.language === language)
        };
    };
}
function listInstallRoots(lockfiles, manifests, projects) {
    const roots = new Map();
    const findRoot = (folder, language)=>(0,collections/* getOrCreate */.Ic)(roots, `${language.name}:${folder}`, ()=>({
                folder,
                language,
                lockfiles: [],
                manifests: [],
                projects: []
            }));
    const placed = new Map(projects.map((project)=>[
            project.manifest,
            project
        ]));
    for (const lockfile of lockfiles)findRoot(lockfile.folder, lockfile.language).lockfiles.push(lockfile);
    for (const manifest of manifests){
        const project = placed.get(manifest);
        const root = findRoot(project?.root ?? manifest.folder, manifest.language);
        root.manifests.push(manifest);
        if (project) root.projects.push(project);
    }
    return [
        ...roots.values()
    ];
}
function listInstallations(lockfiles, projects, index) {
    const installedFrom = new Map();
    for (const project of projects){
        for (const lock of project.locks){
            if (lock !== 'unknown') (0,collections/* getOrCreate */.Ic)(installedFrom, lock.lockfile, ()=>[]).push(project);
        }
    }
    return lockfiles.map((lockfile)=>{
        const installed = installedFrom.get(lockfile) ?? [];
        const classified = lockfile.language.classifyEntries?.(lockfile, installed, index) ?? {
            lockfile,
            registryEntries: lockfile.contents?.entries.filter(({ origin })=>origin === 'registry') ?? []
        };
        return {
            ...classified,
            projects: installed
        };
    });
}
function* listSkipped(manifests, lockfiles, index) {
    for (const { format, error } of manifests){
        // A broken `package.json` is reported by `lockfile/invalid-package`.
        if (!error || format === javascript/* PACKAGE_JSON */.QO) continue;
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
/** Reads the manifests, and the lockfiles that are kept. The others wait for `readRoot`. */ async function readDependencyFiles(formats, facts, repository, everyManifest = false) {
    const found = repository.files.flatMap(({ path })=>formats.findLockfile(path) ?? []).filter((one)=>!isCopied(one));
    const locked = new Set(found.map(({ language })=>language));
    // With no lockfile to compare it with, most manifests can give only `lockfile/insecure-http`, so no parser loads.
    const manifestPaths = [
        ...facts
    ].flatMap(([path, { mentionsPlainHttp }])=>{
        const known = formats.findManifest(path);
        return known && (everyManifest || known.language.alwaysReadsManifests || locked.has(known.language) || mentionsPlainHttp) ? known : [];
    });
    const notCopied = await readManifests(manifestPaths.filter((one)=>!isCopied(one)), repository);
    const unread = selectDeferred(found, facts, indexFiles(found, notCopied, repository)());
    const lockfiles = [];
    for (const one of found)lockfiles.push(unread.has(one) ? one : await readLockfile(one, repository, true));
    const createIndex = indexFiles(lockfiles, notCopied, repository);
    const index = createIndex();
    const workspaces = await findWorkspaceRoots(notCopied, manifestPaths.map(({ path })=>path), index);
    // A workspace installs its members wherever they lie, so a member is read, and has its workspace's role.
    const copiedMembers = manifestPaths.filter((one)=>workspaces.has(one.path) && isCopied(one));
    const manifests = [
        ...notCopied,
        ...await readManifests(copiedMembers, repository)
    ];
    const roles = new Map();
    const findRole = (path)=>(0,collections/* getOrCreate */.Ic)(roles, path, ()=>{
            const root = workspaces.get(path)?.at(-1);
            return roleByFolder(root === undefined ? path : (0,core_paths/* folderPrefix */.Z4)(root) + (0,core_paths/* baseName */.Fl)(path));
        });
    const isProject = ({ format, isUnread })=>formats.lockedManifests.has(format.fileName) && !isUnread;
    const isOwn = ({ path })=>findRole(path) === 'own';
    const toContentKey = async ({ path })=>`${await repository.contentId(path) ?? ''} ${path}`;
    const buildRoot = (0,collections/* memoize */.Bj)((root)=>{
        const own = createIndex(root);
        const projects = root.projects.map((project)=>buildProject(project, own));
        const installations = listInstallations(root.lockfiles, projects, own);
        return {
            lockfiles: root.lockfiles,
            manifests: root.manifests,
            index: own,
            projects,
            installations,
            findRole
        };
    });
    return {
        roots: listInstallRoots(lockfiles, manifests, placeProjects(manifests.filter(isProject), workspaces, index)),
        skipped: [
            ...listSkipped(manifests.filter(isOwn), lockfiles.filter(isOwn), index)
        ],
        withEveryManifest: ()=>readDependencyFiles(formats, facts, repository, true),
        identify: async (read)=>new Map(await Promise.all(read.map(async (one)=>[
                    await toContentKey(one),
                    one
                ]))),
        async readRoot (root, known) {
            if (!root.lockfiles.some((one)=>unread.has(one))) return buildRoot(root);
            const read = [];
            for (const one of root.lockfiles){
                const same = unread.has(one) ? known?.get(await toContentKey(one)) : undefined;
                if (same) read.push({
                    ...same,
                    launcher: await findLauncher(one, repository)
                });
                else read.push(unread.has(one) ? await readLockfile(one, repository, false) : one);
            }
            return buildRoot({
                ...root,
                lockfiles: read
            });
        }
    };
}


/***/ }),

/***/ 6542:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ requireValid),
/* harmony export */   AW: () => (/* binding */ listChildren),
/* harmony export */   B8: () => (/* binding */ yamlReader),
/* harmony export */   BV: () => (/* binding */ rateHash),
/* harmony export */   D5: () => (/* binding */ textReader),
/* harmony export */   E2: () => (/* binding */ InvalidFile),
/* harmony export */   H$: () => (/* binding */ checkVersionCounts),
/* harmony export */   MB: () => (/* binding */ requireField),
/* harmony export */   cT: () => (/* binding */ mapSection),
/* harmony export */   gF: () => (/* binding */ readDependencies),
/* harmony export */   hN: () => (/* binding */ parseIntegrity),
/* harmony export */   hl: () => (/* binding */ toRegistries),
/* harmony export */   iC: () => (/* binding */ listSection),
/* harmony export */   kC: () => (/* binding */ tomlReader),
/* harmony export */   km: () => (/* binding */ locateInLine),
/* harmony export */   lO: () => (/* binding */ rateFileHashes),
/* harmony export */   n6: () => (/* binding */ checkNesting),
/* harmony export */   nR: () => (/* binding */ parseHexHash),
/* harmony export */   rg: () => (/* binding */ filledInEach),
/* harmony export */   sJ: () => (/* binding */ jsonReader),
/* harmony export */   t0: () => (/* binding */ xmlReader),
/* harmony export */   uz: () => (/* binding */ splitLines),
/* harmony export */   wz: () => (/* binding */ filledAt),
/* harmony export */   xg: () => (/* binding */ MAX_LINES)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65581);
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
        const { parseJson } = await Promise.all(/* import() */[__webpack_require__.e(9370), __webpack_require__.e(9526)]).then(__webpack_require__.bind(__webpack_require__, 89526));
        return (file)=>{
            const { root } = requireValid(parseJson(file, dialect));
            if (root && root.kind !== 'map') throw new InvalidFile(file.span(root.start, root.start + 1), 'it is not an object');
            return read(root, file);
        };
    };
}
function tomlReader(read) {
    return async ()=>{
        const { parseToml } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(7848)]).then(__webpack_require__.bind(__webpack_require__, 97848));
        return (file)=>read(requireValid(parseToml(file)).root, file);
    };
}
function yamlReader(read) {
    return async ()=>{
        const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(803), __webpack_require__.e(6365)]).then(__webpack_require__.bind(__webpack_require__, 60803));
        return (file)=>read(requireValid(parseYaml(file, {
                merge: true
            })).root, file);
    };
}
function xmlReader(read) {
    return async ()=>{
        const { parseXml } = await Promise.all(/* import() */[__webpack_require__.e(334), __webpack_require__.e(1923)]).then(__webpack_require__.bind(__webpack_require__, 71923));
        return (file)=>{
            const { root, error } = parseXml(file);
            if (error) throw new InvalidFile(error.at, error.message);
            return read(root);
        };
    };
}
/** The elements that a path of names leads to. */ function listChildren(parent, ...path) {
    return path.reduce((found, name)=>found.flatMap(({ children })=>children.filter((child)=>child.name === name)), [
        parent
    ]);
}
function checkNesting(depth, limit, subject) {
    if (depth > limit) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`${subject} nested more than ${limit} levels deep.`);
}
/** A request is tried against every version of its package. No real lockfile has nearly so many. */ const MAX_VERSIONS = 50;
function checkVersionCounts(byName) {
    for (const { length } of byName.values())(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(length, MAX_VERSIONS, 'version of one package', 'versions of one package');
}
const isNull = (node)=>node.kind === 'scalar' && !(0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .scalarAt */ .C_)(node);
/** Unlike `entriesAt`, it refuses a section of another type, whose packages would otherwise go unchecked. */ function mapSection(parent, name) {
    const section = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .entryAt */ ._f)(parent, name);
    if (!section || isNull(section.value)) return [];
    if (section.value.kind === 'map') return section.value.entries;
    throw new InvalidFile(section.key, `"${name}" is not a mapping`);
}
/** As `mapSection`, for a list. */ function listSection(parent, name) {
    const section = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .entryAt */ ._f)(parent, name);
    if (!section || isNull(section.value)) return [];
    if (section.value.kind === 'list') return section.value.items;
    throw new InvalidFile(section.key, `"${name}" is not a list`);
}
/** A field without which the package manager refuses the file. Its absence is reported at `at`. */ function requireField(node, name, at = node) {
    const field = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .entryAt */ ._f)(node, name);
    if (!field || isNull(field.value)) throw new InvalidFile(at, `an entry has no "${name}"`);
    return field;
}
/** Undefined for a field that is missing or empty. */ function filledAt(node, ...path) {
    const scalar = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .scalarAt */ .C_)(node, ...path);
    return scalar?.text === '' ? undefined : scalar;
}
/** The same field of each node, where it is filled. */ function filledInEach(nodes, ...path) {
    return nodes.flatMap((node)=>filledAt(node, ...path) ?? []);
}
/** The `name: specifier` pairs in the given sections of a manifest, or of a lockfile's copy of one. */ function readDependencies(project, sections) {
    return sections.flatMap((section)=>(0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesAt */ .ws)(project, section).flatMap(({ name, key, value })=>{
            const specifier = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .scalarAt */ .C_)(value)?.text;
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
/** The strongest hash in a list of `ALGORITHM-DIGEST` or `ALGORITHM:DIGEST`. */ function rateHash(hashes) {
    if (hashes === undefined) return 'missing';
    if (/(?:^|\s)(?:sha(?:224|256|384|512|3_\d{3})|blake2[bs])[-:=]\S/.test(hashes)) return 'strong';
    return /(?:^|\s)(?:sha1|md5)[-:=]\S/.test(hashes) ? 'weak' : 'missing';
}
/** A hash in hex, written as `ALGORITHM:DIGEST`, `ALGORITHM=DIGEST` or, for SHA-256, bare. Empty if there is none. */ function parseHexHash(written, file) {
    const [, algorithm = 'sha256', digest] = /^(?:(\w+)[:=])?(\S+)$/.exec(written?.text.toLowerCase() ?? '') ?? [];
    return written && digest !== undefined ? [
        {
            algorithm,
            digest,
            file,
            at: written
        }
    ] : [];
}
/**
 * The hashes in a Subresource Integrity value, `ALGORITHM-BASE64 \u2026`. Content passes if it has any of one algorithm's
 * digests, so together they count as one hash, which changes if another is added.
 */ function parseIntegrity(integrity) {
    if (!integrity) return [];
    const hashes = Array.from(integrity.text.matchAll(/(?<!\S)(\w+)-([^\s?]+)/g), ([, algorithm = '', base64 = ''])=>({
            algorithm: algorithm.toLowerCase(),
            digest: Buffer.from(base64, 'base64').toString('hex')
        }));
    return Array.from((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(hashes, ({ algorithm })=>algorithm), ([algorithm, all])=>({
            algorithm,
            digest: [
                ...new Set(all.map(({ digest })=>digest))
            ].sort().join(' '),
            at: integrity
        }));
}
/** Any one of a package's files may be the one installed, so the weakest hash counts. */ function rateFileHashes(hashes) {
    const strengths = hashes.map(rateHash);
    if (strengths.length === 0 || strengths.includes('missing')) return 'missing';
    return strengths.includes('weak') ? 'weak' : 'strong';
}
/** Several for each package that a lockfile may have. */ const MAX_LINES = 200_000;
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
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(lines.length, MAX_LINES, 'line');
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


/***/ }),

/***/ 12406:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pg: () => (/* binding */ parseTarballUrl),
/* harmony export */   f2: () => (/* binding */ withoutFragment),
/* harmony export */   fx: () => (/* binding */ isUsualTarball),
/* harmony export */   m8: () => (/* binding */ isGitUrl),
/* harmony export */   o6: () => (/* binding */ parseHost),
/* harmony export */   oF: () => (/* binding */ percentDecoded),
/* harmony export */   or: () => (/* binding */ parseAddress),
/* harmony export */   st: () => (/* binding */ unencryptedHost)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82148);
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
/** The host and the path, without the `.git` or the slash at its end, which make no difference to an index. */ function parseAddress(url) {
    try {
        const { host, pathname } = new URL(url.trim().replace(TRANSPORT_PREFIX, ''));
        return host === '' ? undefined : host.toLowerCase() + pathname.replace(/(?:\.git)?\/?$/, '');
    } catch  {
        return undefined;
    }
}
/** The host that an address reaches without encryption, unless it is this machine or comes from a variable. */ function unencryptedHost(url) {
    if (!UNENCRYPTED.test(url)) return undefined;
    // Package managers accept `git://host:owner/repo`, which is no URL.
    const host = parseHost(url) ?? parseHost(url.replace(/:(?=[a-z][^/@]{0,100}\/)/i, '/'));
    return host === undefined || host.includes('$') || (0,_knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .isThisMachine */ .YY)(host) ? undefined : host;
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
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(`/${path}/`).split('/').slice(0, -1);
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


/***/ }),

/***/ 90031:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MO: () => (/* binding */ packageKey),
/* harmony export */   Th: () => (/* binding */ meetsBound),
/* harmony export */   hi: () => (/* binding */ parseBounds)
/* harmony export */ });
/** The public registries that advisories cover, by GitHub's names for them. */ /** Equal for all the spellings that a registry takes for one package. */ function packageKey({ registry, name }) {
    // Go's module paths, Maven's coordinates, gems and npm's oldest packages are case-sensitive.
    if (registry === 'go' || registry === 'maven' || registry === 'rubygems' || registry === 'npm') {
        return `${registry}:${name}`;
    }
    const lower = name.toLowerCase();
    return `${registry}:${registry === 'pip' ? lower.replace(/[-_.]+/g, '-') : lower}`;
}
/** Reads a range as GitHub writes it, such as `>= 4.0.0, < 4.1.3`. */ function parseBounds(range) {
    const bounds = [];
    for (const condition of range.split(',')){
        const [, operator, version] = /^([<>]=?|=) ?([^\s<>=]+)$/.exec(condition.trim()) ?? [];
        if (!operator || !version) return undefined;
        bounds.push({
            operator: operator,
            version
        });
    }
    return bounds;
}
/** `order` compares a version with the bound's, as a sort function does. */ const meetsBound = (order, { operator })=>operator.includes('<=>'.charAt(Math.sign(order) + 1));


/***/ }),

/***/ 82148:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ classifyHost),
/* harmony export */   Th: () => (/* binding */ isRemoteHost),
/* harmony export */   YY: () => (/* binding */ isThisMachine),
/* harmony export */   oc: () => (/* binding */ looksLikeHost)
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
const IP_ADDRESS = /^\d{1,3}(?:\.\d{1,3}){3}$/;
/** A country's two letters count too, unless they more often end a file's or a field's name. */ const TOP_LEVEL_DOMAIN = /^[a-z\d][\w.-]{0,250}\.(?:com|net|org|edu|gov|biz|xyz|cloud|dev|app|tech|online|site|top|internal|local|lan|corp|(?!js|ts|py|sh|md|db|id|ip|rs|go|tf|rb|gz|xz|bz|pw|cs|kt|so|ps)[a-z]{2})$/;
/** Whether a word in lower case, which might as well be a file's name or an expression, reads as a host. */ function looksLikeHost(word) {
    return IP_ADDRESS.test(word) || TOP_LEVEL_DOMAIN.test(word) || isThisMachine(word);
}


/***/ }),

/***/ 6024:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   Dw: () => (/* binding */ isOutsideProduct),
/* harmony export */   Jy: () => (/* binding */ PUBLIC_PREFIX),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   Rh: () => (/* binding */ classifyCopyOrTest),
/* harmony export */   Yr: () => (/* binding */ isComposeName),
/* harmony export */   Yy: () => (/* binding */ isCopiedPath),
/* harmony export */   ZP: () => (/* binding */ isClientCode),
/* harmony export */   _p: () => (/* binding */ namesDevelopmentStage),
/* harmony export */   br: () => (/* binding */ isInDeploymentFolder),
/* harmony export */   cO: () => (/* binding */ isTestName),
/* harmony export */   iS: () => (/* binding */ namesProduction),
/* harmony export */   kO: () => (/* binding */ isSettingsFile),
/* harmony export */   m9: () => (/* binding */ pathRole),
/* harmony export */   pZ: () => (/* binding */ isDockerfile),
/* harmony export */   qK: () => (/* binding */ classifyPath),
/* harmony export */   qY: () => (/* binding */ placeRole),
/* harmony export */   tQ: () => (/* binding */ isDeploymentPath)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
// What a file is for, by its path: a test, a sample, a deployment's settings, copied code and so on.


/** Each kind of place: its role, and the words that complete "It is \u2026" in a message. */ const PLACES = {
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
    'saved-login': [
        'deployment',
        'in a file where a tool saves its logins'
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
/** In an archive of one of these kinds, which stands in a member's path as a folder does. */ const archive = (extensions, stem = '[^/]{1,255}')=>folder(String.raw`${stem}\.${alternatives(extensions)}`, 'i');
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
        {
            name: /^(?:stress|load[_-]?test)/i
        },
        ...anywhere(/[a-z](?:Tests?|Testing|Spec)[/.]|(?:^|\/)(?:[tT]est|[mM]ock|[fF]ake)[A-Z]/),
        ...anywhere(/[a-z](?<!la|con|at|pro|grea|fas|shor|smar)tests?[/.]/),
        ...anywhere(/(?:^|[/_.-])test(?:cert|key|util|helper|case|suite|lib|kit|bench|file|env|server|app|ssl)/i),
        folder('(?:dummy|fake|mock)[_-]?(?:server|api|certs?|keys?|data)?'),
        {
            folder: /^\/integration\//
        },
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
        {
            name: /^(?:Sample|Demo|Example)Data/
        },
        archive('zip [jwe]ar tar tgz gz', '(?:[^/]{0,80}[_.-])?(?:example|sample|demo)s?(?:[_.-][^/]{0,80})?'),
        ending(String.raw`\.stories\.\w{2,6}`)
    ],
    [
        'documentation',
        ending(String.raw`\.(?:mdx?|markdown|rst|adoc|asciidoc|rdoc|pod|texi|apib|http|rest) [a-z]\.[1-8]`, 'i'),
        file(String.raw`(?:readme|manual|rfc\d{3,5}|changelog|changes|llms(?:-full)?)(?:\.(?:txt|html?))?`, 'i'),
        archive('docx pptx od[tp] epub'),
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
        folder('i18n l10n locales? translations? langs?', 'i'),
        file(String.raw`\w{0,40}(?:[mM]essages|[lL]abels|[sS]trings)(?:_\w{2,12})?\.properties`)
    ],
    [
        'development',
        folder(String.raw`\.ddev \.devcontainer (?:local|dev)[_-]?(?:dev|env|environment|setup|stack)`),
        file(String.raw`(?:docker-)?compose(?=.{0,40}[._-](?:dev|develop|development|local|override|ci)[._-]).{0,80}\.ya?ml`),
        file(String.raw`(?:insecure|dummy|snakeoil)[\w.-]{0,40}(?:key|rsa|\.pem|\.ppk)`),
        ending(String.raw`(?:^|\.)localhost[\w.+-]{0,16}\.(?:pem|key)`)
    ],
    [
        'saved-login',
        file(String.raw`\.pgpass pgpass\.conf \.my\.cnf [._]netrc \.git-credentials \.[em]smtprc \.s3cfg \.htpasswd`),
        // Editors' upload plugins, and clients for FTP and databases.
        file(String.raw`sftp(?:-config(?:-alt\d?)?)?\.json ftp-sync\.json \.ftpconfig \.remote-sync\.json deployment-config\.json`),
        file(String.raw`(?:filezilla|sitemanager|recentservers|webServers)\.xml WinSCP\.ini robo(?:mongo|3t)\.json`, 'i')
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
        file(String.raw`Dockerfile[\w.-]{0,40} (?:[\w.-]{1,60}[._-])?values[\w.-]{0,40}\.ya?ml \.npmrc \.pypirc`),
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
        archive('xls[xm] ods'),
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
        archive('apk aab ipa xpi vsix'),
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
function createClassifier(patterns) {
    // The patterns that fit the last folder seen. Files arrive folder by folder, so this saves most of the matching.
    let recent = {
        folder: '',
        patterns
    };
    return (path, except)=>{
        const cleaned = removeMisleadingWords(path);
        const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(cleaned);
        const within = `/${cleaned.slice(0, cleaned.length - name.length)}`;
        if (within !== recent.folder) {
            recent = {
                folder: within,
                patterns: patterns.filter((pattern)=>pattern.folder?.test(within) ?? true)
            };
        }
        const found = recent.patterns.find((pattern)=>!except?.has(pattern.kind) && (pattern.name?.test(name) ?? true));
        return found?.kind ?? 'source';
    };
}
/** The first kind whose pattern fits a path, skipping the kinds in `except`. */ const classifyPath = createClassifier(ALL_PATTERNS);
/** `copied`, `fixture` or `test` where `classifyPath` says so, and else `source`. Their rows come first, so no other is tried. */ const classifyCopyOrTest = createClassifier(ALL_PATTERNS.filter(({ kind })=>[
        'copied',
        'fixture',
        'test'
    ].includes(kind)));
const isCopiedPath = (path)=>classifyCopyOrTest(path) === 'copied';
/** For a question that is asked of every file. Most fit no pattern of these kinds, and are spared all the others. */ function createKindTest(isWanted) {
    const classifyAmongWanted = createClassifier(ALL_PATTERNS.filter(({ kind })=>isWanted(placeRole(kind))));
    return (path)=>classifyAmongWanted(path) !== 'source' && isWanted(pathRole(path));
}
const isDeploymentPath = createKindTest(({ role })=>role === 'deployment');
/** Whether a file's name alone makes it a test. */ const isTestName = createKindTest(({ kind })=>kind === 'test');
const isDockerfile = (name)=>/^(?:Dockerfile|Containerfile)(?:[.-]|$)|\.[Dd]ockerfile$/.test(name);
const SETTINGS_FILE = new RegExp(String.raw`(?:${SETTINGS}|\.xml)$`);
const isSettingsFile = (path)=>SETTINGS_FILE.test(path);
const isComposeName = (name)=>COMPOSE.test(name);
const namesProduction = (path)=>PRODUCTION.test(path);
const isInDeploymentFolder = (path)=>DEPLOYED_STAGE.test(path);
/** Whether a path is for a developer's own machine, as `.env.development` is. `k8s/dev/` is deployed, so it is not. */ function namesDevelopmentStage(path) {
    const cleaned = removeMisleadingWords(path);
    return DEVELOPMENT_STAGE.some((pattern)=>pattern.test(cleaned)) && !isInDeploymentFolder(path);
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
    ].includes(classifyCopyOrTest(path)) || TEST_HELPER.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(path));
}
/** Whether a file is a page, a recording of one or part of an app, even if it lies among tests or samples. */ function isClientCode(path) {
    return /\.har$|^app\/src\/main\//.test(path) || classifyPath(path, AROUND_CLIENT_CODE) === 'client';
}


/***/ }),

/***/ 81418:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h$: () => (/* binding */ isInRange),
/* harmony export */   xm: () => (/* binding */ loadVersionOrder),
/* harmony export */   ze: () => (/* binding */ MAX_VERSION_LENGTH)
/* harmony export */ });
/* harmony import */ var _core_advisories_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90031);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17539);
/** How each registry orders its versions. */ 

/** No registry accepts a longer version, and some libraries' patterns are slow on one. */ const MAX_VERSION_LENGTH = 256;
function byParsing(parse, compare) {
    return (a, b)=>{
        const [left, right] = [
            a,
            b
        ].map((text)=>text.length > MAX_VERSION_LENGTH ? undefined : parse(text));
        return left && right ? compare(left, right) : undefined;
    };
}
function compareLists(a, b, compare) {
    for(let index = 0; index < Math.max(a.length, b.length); index++){
        const order = compare(a[index], b[index]);
        if (order !== 0) return order;
    }
    return 0;
}
const compareNumbers = (a, b)=>compareLists(a, b, (left = 0, right = 0)=>left - right);
const toNumbers = (dotted)=>dotted.split('.').map(Number);
/** npm, Cargo and Go. An advisory may shorten a bound to `1.2`. */ async function loadSemver() {
    const { default: semver } = await Promise.all(/* import() */[__webpack_require__.e(4523), __webpack_require__.e(2088)]).then(__webpack_require__.t.bind(__webpack_require__, 62088, 19));
    const parse = (text)=>/^v?\d+(?:\.\d+)?$/.test(text) ? semver.coerce(text) : semver.parse(text, true);
    return byParsing(parse, (a, b)=>a.compare(b));
}
async function loadPep440() {
    const { compare, valid } = (await __webpack_require__.e(/* import() */ 8898).then(__webpack_require__.t.bind(__webpack_require__, 68898, 19))).default;
    return byParsing(valid, compare);
}
async function loadRubyGems() {
    const { gt, lt, valid } = (await __webpack_require__.e(/* import() */ 4382).then(__webpack_require__.t.bind(__webpack_require__, 84382, 19))).default;
    return byParsing(valid, (a, b)=>Number(gt(a, b)) - Number(lt(a, b)));
}
/** Semantic versions with up to four numbers, and with labels that ignore case. */ async function loadNuGet() {
    const { default: semver } = await Promise.all(/* import() */[__webpack_require__.e(4523), __webpack_require__.e(2088)]).then(__webpack_require__.t.bind(__webpack_require__, 62088, 19));
    function parse(text) {
        const [, numbers, suffix = ''] = /^(\d+(?:\.\d+){0,3})([-+].+)?$/.exec(text.toLowerCase()) ?? [];
        const label = semver.parse(`0.0.0${suffix}`, true);
        return numbers && label ? {
            numbers: toNumbers(numbers),
            label
        } : undefined;
    }
    return byParsing(parse, (a, b)=>compareNumbers(a.numbers, b.numbers) || a.label.compare(b.label));
}
const COMPOSER_VERSION = /^v?(\d+(?:\.\d+){0,3})(?:[._-]?([a-z]+)[.-]?(\d+(?:[.-]\d+){0,3})?)?(?:\+.+)?$/;
const COMPOSER_STABILITIES = [
    [
        'dev'
    ],
    [
        'alpha',
        'a'
    ],
    [
        'beta',
        'b'
    ],
    [
        'rc'
    ],
    [
        'stable'
    ],
    [
        'patch',
        'pl',
        'p'
    ]
];
/** A branch, such as `dev-main` or `2.x-dev`, has no place in the order. */ function parseComposer(text) {
    const [, numbers, stability = 'stable', release = '0'] = COMPOSER_VERSION.exec(text.toLowerCase()) ?? [];
    const rank = COMPOSER_STABILITIES.findIndex((names)=>names.includes(stability));
    return numbers && rank >= 0 ? [
        toNumbers(numbers),
        [
            rank,
            ...release.split(/[.-]/).map(Number)
        ]
    ] : undefined;
}
const compareComposer = byParsing(parseComposer, (a, b)=>compareLists(a, b, (left = [], right = [])=>compareNumbers(left, right)));
/** In order. The empty one is a release, and any other qualifier sorts after these, as text. */ const MAVEN_QUALIFIERS = [
    'alpha',
    'beta',
    'milestone',
    'rc',
    'snapshot',
    '',
    'sp'
];
const MAVEN_SYNONYMS = new Map(Object.entries({
    ga: '',
    final: '',
    release: '',
    cr: 'rc'
}));
const MAVEN_INITIALS = new Map(Object.entries({
    a: 'alpha',
    b: 'beta',
    m: 'milestone'
}));
function parseMaven(text) {
    const spelled = text.toLowerCase().replace(/(?<![a-z])[abm](?=\d)/g, (initial)=>MAVEN_INITIALS.get(initial) ?? '');
    // Maven reads `1.0.rc1` as `1.0-rc-1`.
    const sections = spelled.replace(/\.(?=[a-z])/g, '-').split(/-|(?<=\d)(?=[^\d.-])|(?<=[^\d.-])(?=\d)/);
    return sections.reduceRight((nested, section)=>{
        const items = section.split('.').map((part)=>/^\d*$/.test(part) ? Number(part) : MAVEN_SYNONYMS.get(part) ?? part);
        while(items.at(-1) === 0 || items.at(-1) === '')items.pop();
        return nested.length > 0 ? [
            ...items,
            nested
        ] : items;
    }, []);
}
function rankQualifier(qualifier) {
    const rank = MAVEN_QUALIFIERS.indexOf(qualifier);
    return rank < 0 ? `${MAVEN_QUALIFIERS.length}${qualifier}` : String(rank);
}
/** Items of different kinds order as qualifier, list, number. A missing item counts as the other kind's empty one. */ function compareMavenItems(a, b) {
    const empty = (like)=>Array.isArray(like) ? [] : typeof like === 'string' ? '' : 0;
    const [left, right] = [
        a ?? empty(b),
        b ?? empty(a)
    ];
    if (typeof left === 'number' && typeof right === 'number') return left - right;
    if (typeof left === 'string' && typeof right === 'string') return (0,_core_location_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(rankQualifier(left), rankQualifier(right));
    if (Array.isArray(left) && Array.isArray(right)) return compareLists(left, right, compareMavenItems);
    const kinds = [
        'string',
        'object',
        'number'
    ];
    return kinds.indexOf(typeof left) - kinds.indexOf(typeof right);
}
const ORDERS = {
    npm: loadSemver,
    rust: loadSemver,
    go: loadSemver,
    pip: loadPep440,
    rubygems: loadRubyGems,
    nuget: loadNuGet,
    composer: ()=>compareComposer,
    maven: ()=>byParsing(parseMaven, compareMavenItems)
};
/** Loads only the library that this registry needs. */ const loadVersionOrder = async (registry)=>ORDERS[registry]();
/** Undefined if the range or the version cannot be read. */ function isInRange(version, { bounds }, compare) {
    const results = bounds?.map((bound)=>{
        // Advisories write `>= 0` for "from the start", which includes pre-releases of 0.0.0 such as Go's pseudo-versions.
        if (bound.operator === '>=' && bound.version === '0') return true;
        const order = version === bound.version ? 0 : compare(version, bound.version);
        if (order === undefined) return bound.operator === '=' ? false : undefined;
        return (0,_core_advisories_js__WEBPACK_IMPORTED_MODULE_1__/* .meetsBound */ .Th)(order, bound);
    });
    if (results?.includes(false)) return false;
    return results?.every(Boolean) || undefined;
}


/***/ }),

/***/ 65581:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ listedManifests),
/* harmony export */   Z: () => (/* binding */ workspacePatterns),
/* harmony export */   workspaceMembers: () => (/* binding */ workspaceMembers)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65581);
/* harmony import */ var _pattern_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50333);
/** Which folders the workspaces of npm, Yarn, Bun, pnpm, Cargo and uv list as their members. */ 




// Each parser loads only when a file needs it.
const readJson = async (file)=>(await Promise.all(/* import() */[__webpack_require__.e(9370), __webpack_require__.e(9526)]).then(__webpack_require__.bind(__webpack_require__, 89526))).parseJson(file);
const readToml = async (file)=>(await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(7848)]).then(__webpack_require__.bind(__webpack_require__, 97848))).parseToml(file);
const readYaml = async (file)=>(await Promise.all(/* import() */[__webpack_require__.e(803), __webpack_require__.e(6365)]).then(__webpack_require__.bind(__webpack_require__, 60803))).parseYaml(file, {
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
/** The member globs in a file that can declare a workspace. No real workspace comes near the limits. */ function workspacePatterns(name, root) {
    const patterns = FORMATS[name].patterns(root);
    const globs = patterns.filter(isGlob);
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(globs.length, MAX_GLOBS, 'workspace glob');
    for (const glob of globs){
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(glob.length, MAX_PATTERN_LENGTH, 'character in a workspace glob', 'characters in a workspace glob');
        // Each wildcard multiplies the time that a failing match can take.
        const wildcards = glob.match(/\*+/g) ?? [];
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(wildcards.length, MAX_WILDCARDS, 'wildcard in a workspace glob', 'wildcards in a workspace glob');
        const expansions = (0,_pattern_index_js__WEBPACK_IMPORTED_MODULE_3__/* .countExpansions */ .MQ)(glob);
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
    const byName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(relevant, _core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl);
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
;