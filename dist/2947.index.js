export const id = 2947;
export const ids = [2947];
export const modules = {

42947:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  read: () => (read)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79047);
var _fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47454);


const MALFORMED = /^(?![ \t]*(?:\S+[ \t]+\S+[ \t]+\w+:\S+[ \t]*)?$).+/m;
function read(file) {
    const malformed = MALFORMED.exec(file.text);
    if (malformed) {
        const at = file.span(malformed.index, malformed.index + malformed[0].length);
        throw new _fault_js__WEBPACK_IMPORTED_MODULE_0__/* .InvalidFile */ .E2(at, 'expected a module, a version and a hash');
    }
    const summed = new Map();
    for (const [, name = '', version = ''] of file.text.matchAll(/^[ \t]*(\S+)[ \t]+([^\s/]+)/gm)) {
        (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .I)(summed, name, () => new Set()).add(version);
    }
    return { entries: [], find: ({ name, specifier }) => (summed.get(name)?.has(specifier) ? {} : undefined) };
}


})

};
