export const id = 481;
export const ids = [481];
export const modules = {

62157:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  E: () => (redact),
  G: () => (blankSecrets)
});
var _credentials_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48703);
var _personal_data_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26452);


const MAX_ECHOED_VALUES = 100;
const MIN_ECHOED_LENGTH = 8;
function blank(text) {
    return text.replace(/[^\n]+/g, (line) => '*'.repeat(line.length));
}
function blankExtents(bytes, extents) {
    let text = '';
    let done = 0;
    for (const { start, end } of extents.sort((a, b) => a.start - b.start)) {
        if (end <= done)
            continue;
        const from = Math.max(start, done);
        text += bytes.toString('utf8', done, from) + blank(bytes.toString('utf8', from, end));
        done = end;
    }
    return text + bytes.toString('utf8', done);
}
function hide(text, path, privacy) {
    const bytes = Buffer.from(text);
    const credentials = (0,_credentials_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, path);
    const extents = [...credentials, ...(0,_personal_data_index_js__WEBPACK_IMPORTED_MODULE_1__/* .findPersonalData */ .y)(bytes, privacy)];
    if (extents.length === 0)
        return text;
    const values = new Set(credentials.map(({ value }) => value).filter(({ length }) => length >= MIN_ECHOED_LENGTH));
    return [...values]
        .slice(0, MAX_ECHOED_VALUES)
        .reduce((rest, value) => rest.replaceAll(value, blank), blankExtents(bytes, extents));
}
function redact(text, privacy) {
    return hide(text, '', privacy);
}
function blankSecrets(file, privacy) {
    return hide(file.text, file.path, privacy);
}


}),

10481:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  explainFailure: () => (explainFailure)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
var _redactor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84807);



const MAX_UNEXPECTED = 500;
function explainFailure(error) {
    const cause = (0,_redactor_js__WEBPACK_IMPORTED_MODULE_2__/* .redactCredentials */ .U)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeError */ .Uc)(error));
    return error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb ? cause : `Unexpected failure: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(cause, MAX_UNEXPECTED)}`;
}


}),

84807:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  U: () => (redactCredentials),
  p: () => (Redactor)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79047);
var _detect_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62157);


const CREDENTIALS_ONLY = { privacy: false, identifiers: [] };
function redactCredentials(text) {
    return (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(text, CREDENTIALS_ONLY);
}
class Redactor {
    #privacy;
    #texts = new Map();
    #paths = new Map();
    #lines = new WeakMap();
    constructor(privacy) {
        this.#privacy = privacy;
    }
    text(text) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .I)(this.#texts, text, () => (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(text, this.#privacy));
    }
    path(path) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .I)(this.#paths, path, () => redactCredentials(path));
    }
    lines(file) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .I)(this.#lines, file, () => (0,_detect_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .blankSecrets */ .G)(file, this.#privacy).split('\n'));
    }
}


})

};
