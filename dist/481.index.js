export const id = 481;
export const ids = [481];
export const modules = {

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
    const cause = (0,_redactor_js__WEBPACK_IMPORTED_MODULE_2__/* .redactMessage */ .b6)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeError */ .Uc)(error));
    return error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb ? cause : `Unexpected failure: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(cause, MAX_UNEXPECTED)}`;
}


})

};
