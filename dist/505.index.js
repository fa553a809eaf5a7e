export const id = 505;
export const ids = [505];
export const modules = {

20505:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  command: () => (command)
});
var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
var _auditors_mcp_design_design_rule_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(26741);
var _config_user_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25334);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60258);
var _io_standard_streams_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19448);
var _io_write_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59529);
var _report_safe_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88672);
var _review_drift_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60874);
var _review_files_snapshot_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62597);
var _command_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33192);
var _mcp_target_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(21427);
var _mcp_terminal_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(18246);













function earlierSnapshot(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size === 0)
        return undefined;
    return (0,_review_files_snapshot_js__WEBPACK_IMPORTED_MODULE_8__/* .readSnapshot */ .R)((0,_config_user_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readUserFile */ .E)(path, 'the snapshot'), 'Correct or delete it, or name another file with --output.');
}
const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_9__/* .defineCommand */ .N)({
    usage: 'mcp snapshot [flags] (-- COMMAND… | --url URL)',
    description: "Saves an MCP server's tool definitions, for `scan` to review and `mcp review` to compare. Calls no tool.",
    maxOperands: Infinity,
    flags: {
        output: {
            value: 'FILE',
            short: 'o',
            description: `Where to write; its waivers are kept (default ${_auditors_mcp_design_design_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .CATALOG_FILE */ .l9})`,
        },
        ..._mcp_target_js__WEBPACK_IMPORTED_MODULE_10__/* .TARGET_FLAGS */ .qE,
    },
    async run(values, operands) {
        const { output = _auditors_mcp_design_design_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .CATALOG_FILE */ .l9 } = values;
        const { targets, mask } = (0,_mcp_target_js__WEBPACK_IMPORTED_MODULE_10__/* .targetsOf */ .QR)(values, operands);
        const earlier = earlierSnapshot(output);
        const { withSession } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(3889), __webpack_require__.e(1547), __webpack_require__.e(2449)]).then(__webpack_require__.bind(__webpack_require__, 22449));
        const live = await withSession(targets, (0,_mcp_target_js__WEBPACK_IMPORTED_MODULE_10__/* .limitsOf */ .Af)(values), async (session) => {
            const { cut, ...listing } = await session.A.listTools();
            if (cut)
                throw cut;
            return listing;
        }).catch((error) => {
            throw (0,_mcp_terminal_js__WEBPACK_IMPORTED_MODULE_11__/* .failureOf */ .g5)(error, mask);
        });
        const listing = mask.credentials(live);
        (0,_io_write_file_js__WEBPACK_IMPORTED_MODULE_5__/* .writeFile */ ._)(output, (0,_review_files_snapshot_js__WEBPACK_IMPORTED_MODULE_8__/* .formatSnapshot */ .Q)(listing, earlier?.waivers ?? []));
        const lines = [
            ...(earlier ? (0,_review_drift_js__WEBPACK_IMPORTED_MODULE_7__/* .driftBetween */ .u)(earlier, live, mask) : []).map(({ message }) => mask.text(message)),
            ...((0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(listing, live)
                ? []
                : ['The definitions hold a credential, which is masked in the snapshot.']),
            `Wrote ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(listing.tools.length, 'tool')} to ${output}.`,
        ];
        (0,_io_standard_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .printToStderr */ .jt)(`${lines.map(_report_safe_text_js__WEBPACK_IMPORTED_MODULE_6__/* .logSafe */ .sN).join('\n')}\n`);
        return 0;
    },
});


})

};
