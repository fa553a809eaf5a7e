"use strict";
exports.id = 9225;
exports.ids = [9225];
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

/***/ 9225:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openInventory: () => (/* binding */ openInventory),
/* harmony export */   storeInventory: () => (/* binding */ storeInventory)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_inventory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1590);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17539);
/**
 * An inventory in a report. An organisation's holds millions of packages, so each repository's is one compressed
 * string, which a merge passes on without opening it.
 */ 




const FORMAT = 1;
const TEXT_COLUMNS = [
    'kind',
    'ecosystem',
    'name',
    'version',
    'pin',
    'range',
    'alias',
    'note',
    'file'
];
/** The best that is still quick: higher ones take twenty times as long. */ const QUALITY = 9;
const MAX_UNPACKED_BYTES = 256 * 2 ** 20;
function redactComponent(component, redactor) {
    // A package's name may look random, so only what is surely a credential is hidden in it.
    const hide = (text)=>text && (component.kind === 'package' ? redactor.path(text) : redactor.text(text));
    const { name, version, range, alias, note, file } = component;
    const texts = {
        name: hide(name),
        version: hide(version),
        range: hide(range),
        alias: hide(alias),
        note: hide(note)
    };
    return {
        ...component,
        ...texts,
        file: redactor.path(file)
    };
}
function storeInventory({ components, gaps }, redactor) {
    const distinct = new Map(components.map((one)=>[
            Object.values(one).join('\0'),
            one
        ]));
    const rows = Array.from(distinct.values(), (one)=>redactComponent(one, redactor)).sort((a, b)=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.file, b.file) || a.line - b.line);
    const columns = {
        ...Object.fromEntries(TEXT_COLUMNS.map((column)=>[
                column,
                rows.map((row)=>row[column])
            ])),
        lineSteps: rows.map(({ line }, index)=>line - (rows[index - 1]?.line ?? 0)),
        gaps: Array.from((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(gaps, ({ file })=>file), ([file, [{ reason }]])=>({
                file: redactor.path(file),
                reason
            }))
    };
    const packed = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliCompressSync)(JSON.stringify(columns), {
        params: {
            [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_QUALITY]: QUALITY
        }
    });
    return {
        formatVersion: FORMAT,
        count: rows.length,
        data: packed.toString('base64')
    };
}
function unpack({ data, count }) {
    try {
        const text = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliDecompressSync)(Buffer.from(data, 'base64'), {
            maxOutputLength: MAX_UNPACKED_BYTES
        }).toString();
        const columns = JSON.parse(text);
        const holds = (list, type)=>list.length === count && list.every((value)=>typeof value === type);
        const isValid = TEXT_COLUMNS.every((column)=>holds(columns[column], 'string')) && holds(columns.lineSteps, 'number') && columns.kind.every((kind)=>_core_inventory_js__WEBPACK_IMPORTED_MODULE_2__/* .COMPONENT_KINDS */ .M7.includes(kind)) && columns.gaps.every(({ file, reason })=>typeof file === 'string' && Object.hasOwn(_core_inventory_js__WEBPACK_IMPORTED_MODULE_2__/* .GAP_REASONS */ .xi, reason));
        return isValid ? columns : undefined;
    } catch  {
        return undefined;
    }
}
/** `owner` names the report or the repository, for an error. */ function openInventory(stored, owner) {
    const columns = stored.formatVersion === FORMAT ? unpack(stored) : undefined;
    if (!columns) {
        const cause = stored.formatVersion > FORMAT ? 'a newer release wrote it' : 'it is damaged';
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read the inventory of ${owner}: ${cause}.`);
    }
    const { kind, ecosystem, name, version, pin, range, alias, note, file, lineSteps, gaps } = columns;
    let line = 0;
    const components = lineSteps.map((step, at)=>({
            kind: kind[at],
            ecosystem: ecosystem[at],
            name: name[at],
            version: version[at],
            pin: pin[at],
            range: range[at],
            alias: alias[at],
            note: note[at],
            file: file[at],
            line: line += step
        }));
    return {
        components: components,
        gaps
    };
}


/***/ })

};
;