export const id = 2807;
export const ids = [2807];
export const modules = {

/***/ 62807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ errorCode),
/* harmony export */   Uc: () => (/* binding */ describeError),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   oC: () => (/* binding */ LimitError),
/* harmony export */   wE: () => (/* binding */ checkCount)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60258);

/** A failure that the user can put right. Front ends print its message, with no stack trace, and exit 2. */ class UsageError extends Error {
    name = 'UsageError';
    constructor(problem, { hint } = {}){
        super(hint ? `${problem} ${hint}` : problem);
    }
}
/** Thrown while reading one file that is past a limit. The engine reports it as `scan/skipped-file`. */ class LimitError extends Error {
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
    EROFS: 'the file system is read-only'
};
/** Duck-typed, because errors made by Node's own modules fail `instanceof` in another realm. */ function readProperty(error, name) {
    const value = error?.[name];
    return typeof value === 'string' ? value : undefined;
}
function errorCode(error) {
    return readProperty(error, 'code');
}
/** The cause in a few words. A system error's own message is not used, since it holds an absolute path. */ function describeError(error) {
    const code = errorCode(error);
    if (code && readProperty(error, 'syscall')) return SYSTEM_CAUSES[code] ?? code;
    return readProperty(error, 'message') ?? String(error);
}
/** Throws a `LimitError` that names the limit, when a file has more of something than that. */ function checkCount(count, limit, one, many) {
    if (count > limit) throw new LimitError(`It has more than ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(limit, one, many)}, so it was not audited.`);
}


/***/ })

};
