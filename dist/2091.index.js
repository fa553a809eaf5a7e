export const id = 2091;
export const ids = [2091];
export const modules = {

42091:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  read: () => (read)
});
var _fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47454);
var _syntax_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63891);


const HEADING = /^[A-Z][A-Z ]*$/;
const REMOTE = /^ +remote: +(\S+)$/;
function read(file) {
    const sources = [];
    let heading;
    for (const line of (0,_syntax_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .D)(file)) {
        const { text } = line;
        if (text.startsWith('#'))
            continue;
        if (HEADING.test(text))
            heading = text;
        else if (heading === undefined || !text.startsWith(' '))
            throw new _fault_js__WEBPACK_IMPORTED_MODULE_0__/* .InvalidFile */ .E2(line.span, 'unexpected text');
        else if (text.includes(' (') && !text.includes(')'))
            throw new _fault_js__WEBPACK_IMPORTED_MODULE_0__/* .InvalidFile */ .E2(line.span, 'a "(" is not closed');
        const remote = REMOTE.exec(text)?.[1];
        if (remote !== undefined && heading !== 'PATH')
            sources.push((0,_syntax_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .partOf */ .B)(line, remote));
    }
    return { entries: [], sources };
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
