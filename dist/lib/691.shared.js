"use strict";
exports.id = 691;
exports.ids = [691];
exports.modules = {

/***/ 80691:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listWorkflowComponents: () => (/* binding */ listWorkflowComponents)
/* harmony export */ });
/* harmony import */ var _core_inventory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1590);
/* harmony import */ var _knowledge_images_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63337);
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65581);
/* harmony import */ var _model_images_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82415);




function describeAction(uses, { lock }) {
    const { at, name, ref, pinned, claim } = uses;
    const texts = pinned ? {
        version: claim,
        pin: ref.toLowerCase()
    } : {
        version: ref,
        pin: lock.pinned.get(uses)?.commit
    };
    return (0,_core_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .componentAt */ .VG)(at, 'action', {
        ecosystem: 'github',
        name,
        ...texts
    });
}
/** Disabled jobs and steps are listed too: they may have run before they were disabled. */ function listWorkflowComponents(project) {
    const { references, workflows, definitions, lock, files } = project;
    const used = references.flatMap(({ uses })=>{
        if (uses.kind === 'local') return [];
        return uses.kind === 'remote' ? describeAction(uses, project) : (0,_core_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .componentAt */ .VG)(uses.at, 'image', (0,_knowledge_images_js__WEBPACK_IMPORTED_MODULE_3__/* .describeImage */ .h)(uses.image));
    });
    const indirect = lock.indirect.map(({ at, repository: name, ref: version, commit: pin })=>(0,_core_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .componentAt */ .VG)(at, 'action', {
            ecosystem: 'github',
            name,
            version,
            pin,
            note: 'used by another action'
        }));
    const containers = workflows.flatMap(({ jobs })=>jobs.flatMap(_model_images_js__WEBPACK_IMPORTED_MODULE_2__/* .listJobImages */ .s));
    const actionImages = definitions.flatMap(({ root })=>{
        const at = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .scalarAt */ .C_)(root, 'runs', 'image');
        return at?.text.startsWith('docker://') ? {
            at,
            image: at.text
        } : [];
    });
    const images = [
        ...containers,
        ...actionImages
    ].map(({ at, image })=>(0,_core_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .componentAt */ .VG)(at, 'image', (0,_knowledge_images_js__WEBPACK_IMPORTED_MODULE_3__/* .describeImage */ .h)(image)));
    const unread = files.filter(({ kind, root, problems })=>/workflow|action/.test(kind) && !root && problems.length > 0);
    return {
        components: [
            ...used,
            ...indirect,
            ...images
        ],
        gaps: unread.map(({ file })=>({
                file: file.path,
                reason: 'unreadable'
            }))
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