export const id = 1660;
export const ids = [1660];
export const modules = {

71660:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  read: () => (read)
});
var _syntax_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63891);

const REGISTRY = /^\s*["']?(?:--(?:\w+\.)?|(@[^\s:]+):)?registry["']?[\s=:]+["']?([^\s"'=:][^\s"';]*)/;
function read(file) {
    return {
        registries: (0,_syntax_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .D)(file).flatMap((line) => {
            const [, scope = 'default', url] = REGISTRY.exec(line.text) ?? [];
            return url === undefined ? [] : { url: (0,_syntax_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .partOf */ .B)(line, url), serves: scope };
        }),
        separateLockfiles: /^shared-workspace-lockfile[ \t]*=[ \t]*false/m.test(file.text),
    };
}


}),

63891:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  B: () => (partOf),
  D: () => (linesOf)
});
function linesOf(file) {
    const lines = [];
    let start = 0;
    for (const whole of file.text.split('\n')) {
        const text = whole.trimEnd();
        if (text !== '')
            lines.push({ text, span: file.span(start, start + text.length) });
        start += whole.length + 1;
    }
    return lines;
}
function partOf(line, text) {
    const start = line.span.start + line.text.lastIndexOf(text);
    return { text, span: line.span.source.span(start, start + text.length) };
}


})

};
