export const id = 8281;
export const ids = [8281];
export const modules = {

28281:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  read: () => (read)
});
var _syntax_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63891);

function read(file) {
    let name;
    const dependencies = [];
    const exempt = [];
    let block;
    for (const line of (0,_syntax_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .D)(file)) {
        const [code = ''] = line.text.split('//', 1);
        const words = code.match(/[^\s"`()]+/g) ?? [];
        const [directive, module, version] = block === undefined ? words : [block, ...words];
        if (code.includes(')'))
            block = undefined;
        else if (code.includes('('))
            block = directive;
        if (module === undefined)
            continue;
        if (directive === 'module')
            name = module;
        else if (directive === 'replace' || directive === 'exclude')
            exempt.push(module);
        else if (directive === 'require' && version !== undefined) {
            const within = { text: code, span: line.span };
            const [key, value] = [(0,_syntax_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .partOf */ .B)(within, module), (0,_syntax_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .partOf */ .B)(within, version)];
            dependencies.push({ name: module, specifier: version, section: directive, key, value });
        }
    }
    return { name, dependencies, exempt };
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
