"use strict";
exports.id = 9774;
exports.ids = [9774];
exports.modules = {

/***/ 19774:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serveCommand: () => (/* binding */ serveCommand)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33192);

const serveCommand = (0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .defineCommand */ .N)({
    usage: '--mcp [--root DIR]',
    description: 'Serves the audits to a coding agent over the Model Context Protocol, on standard input and output.',
    maxOperands: 0,
    flags: {
        root: {
            value: 'DIR',
            description: 'The folder that the tools may read (default: the current one)'
        }
    },
    async run ({ root = '.' }) {
        const { serveOverStdio } = await Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(8343), __webpack_require__.e(3889), __webpack_require__.e(1403), __webpack_require__.e(948), __webpack_require__.e(4550), __webpack_require__.e(1956), __webpack_require__.e(6264), __webpack_require__.e(2026), __webpack_require__.e(2496), __webpack_require__.e(5334), __webpack_require__.e(5654), __webpack_require__.e(7781), __webpack_require__.e(8929)]).then(__webpack_require__.bind(__webpack_require__, 93613));
        serveOverStdio(root);
        return 0;
    }
});


/***/ })

};
;