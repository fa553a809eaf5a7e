export const id = 3869;
export const ids = [3869];
export const modules = {

23869:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  uploadSarif: () => (uploadSarif)
});
var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);

const MAX_GZIPPED_BYTES = 10_000_000;
async function uploadSarif(client, { owner, repo, commit, ref, sarif }) {
    const gzipped = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(sarif);
    if (gzipped.length > MAX_GZIPPED_BYTES)
        throw new Error('the file is over the 10 MB that code scanning takes');
    await client.rest.codeScanning.uploadSarif({
        owner,
        repo,
        commit_sha: commit,
        ref,
        sarif: gzipped.toString('base64'),
        tool_name: 'ci-guard',
    });
}


})

};
