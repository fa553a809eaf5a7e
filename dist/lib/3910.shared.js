"use strict";
exports.id = 3910;
exports.ids = [3910];
exports.modules = {

/***/ 23910:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listPackages: () => (/* binding */ listPackages)
/* harmony export */ });
/* harmony import */ var _core_inventory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1590);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _ecosystems_others_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20263);
/* harmony import */ var _model_build_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37509);
/* harmony import */ var _urls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12406);





const PURL_TYPES = {
    npm: 'npm',
    pip: 'pypi',
    rubygems: 'gem',
    composer: 'composer',
    go: 'golang',
    rust: 'cargo',
    maven: 'maven',
    nuget: 'nuget'
};
/** Anything else is an address or a path, and may hold a login. */ const VERSION_OR_RANGE = /^[\w\s.*^~<>=!|,+()[\]-]{0,100}$/;
const IN_REPOSITORY = /^(?:workspace|file|link|portal):|^\.{1,2}\//;
const NPM_ALIAS = /^npm:(@?[^@]+)(?:@(.*))?$/;
const GRADLE_SCRIPT = /^build\.gradle/;
function describeSource(address) {
    const host = (0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .parseHost */ .o6)(address);
    return host ? `from ${host}` : '';
}
function listLocked({ lockfile, installedEntries }, ecosystem) {
    const entries = (lockfile.contents?.entries ?? []).filter((entry)=>installedEntries?.has(entry) ?? true);
    return entries.map((entry)=>{
        const { name, version = '' } = entry.fetches ?? entry;
        const address = entry.origin === 'direct' ? entry.source?.text : undefined;
        return (0,_core_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .componentAt */ .VG)(entry.key, 'package', {
            ecosystem,
            name,
            version: VERSION_OR_RANGE.test(version) ? version : '',
            alias: name === entry.name ? '' : entry.name,
            note: address && describeSource(address)
        });
    });
}
function describeUnlocked({ name, specifier, key }, ecosystem) {
    const [, realName = name, range = ''] = NPM_ALIAS.exec(specifier) ?? [
        specifier,
        name,
        specifier
    ];
    return (0,_core_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .componentAt */ .VG)(key, 'package', {
        ecosystem,
        name: realName,
        alias: realName === name ? '' : name,
        ...VERSION_OR_RANGE.test(range) ? {
            range: range.trim() || '*'
        } : {
            range: '*',
            note: describeSource(range)
        }
    });
}
/** What a root's lockfiles hold, and what its manifests ask for beyond that. */ function listRoot({ installations, manifests, projects }, { registry }) {
    if (!registry) return [];
    const ecosystem = PURL_TYPES[registry];
    const locked = installations.flatMap((installation)=>listLocked(installation, ecosystem));
    const known = new Set([
        ...locked.flatMap(({ name, alias })=>[
                name,
                alias
            ]),
        ...manifests.map(({ name })=>name)
    ]);
    const resolved = new Map(projects.map(({ manifest, dependencies })=>[
            manifest,
            dependencies
        ]));
    const declared = manifests.flatMap((manifest)=>resolved.get(manifest) ?? manifest.dependencies ?? []).filter(({ name, specifier })=>!known.has(NPM_ALIAS.exec(specifier)?.[1] ?? name) && !IN_REPOSITORY.test(specifier));
    const unpinned = installations.flatMap(({ lockfile })=>lockfile.contents?.listUnpinned?.() ?? []);
    return [
        ...locked,
        ...[
            ...declared,
            ...unpinned
        ].map((request)=>describeUnlocked(request, ecosystem))
    ];
}
function listGaps({ lockfiles, manifests }) {
    const unread = [
        ...lockfiles.filter(({ contents })=>!contents),
        ...manifests.filter(({ isUnread })=>isUnread)
    ];
    const unsupported = [
        ...lockfiles.filter(({ ecosystem })=>ecosystem === _ecosystems_others_js__WEBPACK_IMPORTED_MODULE_2__/* .otherLockfiles */ .z),
        ...lockfiles.length > 0 ? [] : manifests.filter(({ path })=>GRADLE_SCRIPT.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path)))
    ];
    return [
        ...unread.map(({ path })=>({
                file: path,
                reason: 'unreadable'
            })),
        ...unsupported.map(({ path })=>({
                file: path,
                reason: 'unsupported'
            }))
    ];
}
async function listPackages(files, repository) {
    const parts = [];
    for (const root of files.roots){
        const model = await files.readRoot(root);
        parts.push({
            components: listRoot(model, root.language),
            gaps: listGaps(model)
        });
    }
    const maven = repository.files.filter(({ path })=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path) === 'pom.xml' && (0,_model_build_js__WEBPACK_IMPORTED_MODULE_3__/* .roleByFolder */ .QF)(path) !== 'copied');
    return {
        components: parts.flatMap(({ components })=>components),
        gaps: [
            ...parts.flatMap(({ gaps })=>gaps),
            ...maven.map(({ path })=>({
                    file: path,
                    reason: 'unsupported'
                }))
        ]
    };
}


/***/ }),

/***/ 1590:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M7: () => (/* binding */ COMPONENT_KINDS),
/* harmony export */   VG: () => (/* binding */ componentAt),
/* harmony export */   xi: () => (/* binding */ GAP_REASONS)
/* harmony export */ });
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63076);
// What a repository uses of other people's: the types of `ci-guard inventory`.

const COMPONENT_KINDS = [
    'action',
    'image',
    'package',
    'mcp-server'
];
/** Why a file's components are not listed, as the end of "N files \u2026". */ const GAP_REASONS = {
    unreadable: 'could not be read in full',
    unsupported: 'of a format whose packages are not read',
    ignored: 'listed under ignore in the config',
    auditor: 'of an auditor that did not run'
};
function componentAt(at, kind, texts) {
    const { ecosystem = '', name = '', version = '', pin = '', range = '', alias = '', note = '' } = texts;
    const { file, line } = (0,_source_file_js__WEBPACK_IMPORTED_MODULE_0__/* .locate */ .x5)(at);
    return {
        kind,
        ecosystem,
        name,
        version,
        pin,
        range,
        alias,
        note,
        file,
        line
    };
}


/***/ })

};
;