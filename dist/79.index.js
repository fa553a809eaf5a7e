export const id = 79;
export const ids = [79];
export const modules = {

30079:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  MAX_COMMENT_BYTES: () => (MAX_COMMENT_BYTES),
  keepComment: () => (keepComment)
});
var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

const MAX_COMMENT_BYTES = 65_000;
async function findOwnComment(client, { owner, repo, number }, marker) {
    const comments = await client.paginate(client.rest.issues.listComments, {
        owner,
        repo,
        issue_number: number,
        per_page: 100,
    });
    const marked = comments.filter(({ body }) => body?.startsWith(marker));
    const byBot = marked.find(({ user }) => user?.type === 'Bot' || user?.login.endsWith('[bot]'));
    if (byBot !== undefined || marked.length === 0)
        return byBot;
    const self = await client.rest.users.getAuthenticated().catch(() => undefined);
    return marked.find(({ user }) => self && user?.login === self.data.login);
}
async function keepComment(client, address, comment) {
    const { owner, repo, number } = address;
    const marker = `<!-- ci-guard summary ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(comment.key).digest('hex').slice(0, 12)} -->`;
    const body = `${marker}\n${comment.body}`;
    const own = await findOwnComment(client, address, marker);
    if (own && own.body?.trim() !== body.trim())
        await client.rest.issues.updateComment({ owner, repo, comment_id: own.id, body });
    if (!own && comment.isWorthStarting)
        await client.rest.issues.createComment({ owner, repo, issue_number: number, body });
}


})

};
