export const id = 5232;
export const ids = [5232];
export const modules = {

62807:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  CA: () => (errorCode),
  Uc: () => (describeError),
  eb: () => (UsageError),
  oC: () => (LimitError)
});
class UsageError extends Error {
    name = 'UsageError';
    constructor(problem, { hint } = {}) {
        super(hint ? `${problem} ${hint}` : problem);
    }
}
class LimitError extends Error {
    name = 'LimitError';
}
const SYSTEM_CAUSES = {
    EACCES: 'permission denied',
    EBADF: 'it is not open for that',
    EDQUOT: 'the disk quota is used up',
    EFBIG: 'the file would be too large',
    EIO: 'the device failed',
    EISDIR: 'it is a folder',
    ELOOP: 'it is a link',
    EMFILE: 'too many files are open',
    ENAMETOOLONG: 'the name is too long',
    ENOENT: 'no such file or folder',
    ENOSPC: 'the disk is full',
    ENOTDIR: 'part of the path is not a folder',
    EPERM: 'the operation is not permitted',
    EROFS: 'the file system is read-only',
};
function propertyOf(error, name) {
    const value = error?.[name];
    return typeof value === 'string' ? value : undefined;
}
function errorCode(error) {
    return propertyOf(error, 'code');
}
function describeError(error) {
    const code = errorCode(error);
    if (code && propertyOf(error, 'syscall'))
        return SYSTEM_CAUSES[code] ?? code;
    return propertyOf(error, 'message') ?? String(error);
}


}),

18614:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  x: () => (VERSION)
});
const VERSION = '0.1.0';


}),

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
