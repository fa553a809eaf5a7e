"use strict";
exports.id = 9869;
exports.ids = [9869];
exports.modules = {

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


/***/ }),

/***/ 69869:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  collectInventory: () => (/* binding */ collectInventory)
});

// EXTERNAL MODULE: ./build/core/source-file.js
var source_file = __webpack_require__(63076);
// EXTERNAL MODULE: ./build/engine/registry.js
var registry = __webpack_require__(57248);
// EXTERNAL MODULE: ./build/core/inventory.js
var inventory = __webpack_require__(1590);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/knowledge/images.js
var knowledge_images = __webpack_require__(63337);
// EXTERNAL MODULE: ./build/knowledge/path-roles.js
var path_roles = __webpack_require__(6024);
;// CONCATENATED MODULE: ./build/engine/inventory/images.js
/** Finds the images of Dockerfiles, Compose files and Kubernetes manifests, which no auditor models. */ 




const INSTRUCTION = /^[ \t]*(FROM|ARG|COPY)[ \t]+((?:\\\n|.){1,2000})/gim;
const VARIABLE = /\$(?:\{(\w+)(?::?-([^{}]*))?\}|(\w+))/g;
/** Helm's templates are not YAML until they are rendered, so these files are read by line. */ const IMAGE_KEY = /^(?:[ \t-]*|[^#\n]{0,500}[{,] ?)image:[ \t]+(?:&\S+ )?["']?(?![*|>])((?:[^\s"'#,{}]|\{\{[^{}\n]*\}\}|\{[^{}\s]*\}){1,500})/gm;
const MANIFEST = /^apiVersion:/m;
const mayNameImages = (path)=>(0,path_roles/* isDockerfile */.pZ)((0,paths/* baseName */.Fl)(path)) || source_file/* YAML_FILE */.$l.test(path) && !path.startsWith('.github/workflows/');
/** A variable stands for its default, which is what a plain build or start uses. */ function expand(text, defaults) {
    return text.replace(VARIABLE, (whole, braced, fallback, bare)=>defaults?.get(braced ?? bare ?? '') ?? fallback ?? whole);
}
function readDockerfile(file) {
    const components = [];
    const defaults = new Map();
    const stages = new Set([
        'scratch'
    ]);
    for (const { 1: instruction = '', 2: rest = '', index } of file.text.matchAll(INSTRUCTION)){
        const words = rest.replaceAll('\\\n', ' ').replace(/["']/g, '').trim().split(/\s+/);
        const add = (written)=>{
            const image = expand(written ?? '', defaults);
            if (/^\d*$/.test(image) || stages.has(image.toLowerCase())) return;
            components.push((0,inventory/* componentAt */.VG)(file.span(index), 'image', (0,knowledge_images/* describeImage */.h)(image)));
        };
        if (/arg/i.test(instruction)) {
            for (const [name = '', ...value] of words.map((word)=>word.split('='))){
                if (value.join('') !== '') defaults.set(name, expand(value.join('='), defaults).slice(0, 500));
            }
        } else if (/copy/i.test(instruction)) add(words.find((word)=>word.startsWith('--from='))?.slice('--from='.length));
        else {
            const [image, keyword, stage] = words.filter((word)=>!word.startsWith('--'));
            // Any other form is a line of a script, such as Python's `from a import b`.
            if (keyword === undefined || /^as$/i.test(keyword)) add(image);
            if (stage) stages.add(stage.toLowerCase());
        }
    }
    return components;
}
function listImages(file) {
    const name = (0,paths/* baseName */.Fl)(file.path);
    if (!source_file/* YAML_FILE */.$l.test(name)) return readDockerfile(file);
    if (!file.bytes.includes('image:') || !((0,path_roles/* isComposeName */.Yr)(name) || MANIFEST.test(file.text))) return [];
    return Array.from(file.text.matchAll(IMAGE_KEY), ({ 1: image = '', index })=>(0,inventory/* componentAt */.VG)(file.span(index), 'image', (0,knowledge_images/* describeImage */.h)(expand(image))));
}

;// CONCATENATED MODULE: ./build/engine/inventory/collect.js
/** Gathers a tree's inventory from the models that its scan has built. */ 


/** It reads the source, not the `FileSet`, so that the audit's own findings and counts do not change. */ async function collectImages({ source, skipped, maxBytes }) {
    const parts = [];
    for (const entry of source.entries){
        const { path, kind } = entry;
        if (kind || !mayNameImages(path) || skipped.get(path) === 'generated') continue;
        const content = await source.read(entry, maxBytes);
        if (content.kind === 'text') parts.push({
            components: listImages(new source_file/* SourceFile */.sC(path, content.bytes)),
            gaps: []
        });
        else if (content.kind !== 'skipped') parts.push({
            components: [],
            gaps: [
                {
                    file: path,
                    reason: 'unreadable'
                }
            ]
        });
    }
    return parts;
}
async function collectInventory(store, pass, models) {
    const { files } = store;
    const parts = await collectImages(files);
    const gaps = [];
    for (const name of registry/* INVENTORY_AUDITORS */.nW){
        const auditor = await (0,registry/* loadAuditor */.h6)(name);
        const active = pass.auditors.find((one)=>one.name === name);
        const built = models.get(name);
        if (active && built && auditor.inventory) {
            parts.push(await auditor.inventory(built.model, store.repositoryFor(active, {
                base: undefined,
                borrowed: undefined
            })));
        }
        const failed = new Set(files.problems.map(({ at })=>at.file));
        for (const { path } of files.source.entries){
            const skip = files.skipped.get(path);
            if (!auditor.wants(path) || skip === 'generated') continue;
            if (skip === 'ignored') gaps.push({
                file: path,
                reason: 'ignored'
            });
            else if (!active) gaps.push({
                file: path,
                reason: 'auditor'
            });
            else if (!built || failed.has(path)) gaps.push({
                file: path,
                reason: 'unreadable'
            });
        }
    }
    return {
        components: parts.flatMap(({ components })=>components),
        gaps: [
            ...gaps,
            ...parts.flatMap((part)=>part.gaps)
        ]
    };
}


/***/ }),

/***/ 63337:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ describeImage),
/* harmony export */   s: () => (/* binding */ splitImage)
/* harmony export */ });
// References to container images, such as `registry.example.com:5000/acme/app:1.2@sha256:\u2026`.
function splitImage(image) {
    const [reference = ''] = image.replace('docker://', '').split('@');
    const colon = reference.lastIndexOf(':');
    // A colon before the last slash belongs to the registry's port.
    return colon > reference.lastIndexOf('/') ? {
        name: reference.slice(0, colon),
        tag: reference.slice(colon + 1)
    } : {
        name: reference,
        tag: undefined
    };
}
/** An image's fields in an inventory. A login before the host is no part of a reference, and is dropped. */ function describeImage(written) {
    const reference = written.trim().replace('docker://', '');
    const [pin = ''] = /(?<=@)sha\d+:[\da-f]+$/i.exec(reference) ?? [];
    const bare = pin === '' ? reference : reference.slice(0, -pin.length - 1);
    const { name, tag } = splitImage(bare.slice(bare.lastIndexOf('@', bare.lastIndexOf('/')) + 1));
    const isComputed = /[${]/.test(reference);
    const version = tag ?? (pin === '' && !isComputed ? 'latest' : '');
    return {
        ecosystem: 'docker',
        name,
        version,
        pin,
        note: isComputed ? 'set when it runs' : ''
    };
}


/***/ })

};
;