export const id = 9083;
export const ids = [9083,79];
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


}),

9083:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  postSuggestions: () => (postSuggestions)
});
var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
var _comment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30079);



const MAX_PER_RUN = 20;
const markerOf = ({ key }) => `<!-- ci-guard suggestion ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(key).digest('hex').slice(0, 16)} -->`;
function hunksOf(patch) {
    return patch.split(/^(?=@@ )/m).map((hunk) => {
        const [header = '', ...body] = hunk.split('\n');
        const lines = body.filter((line) => /^[ +]/.test(line)).map((line) => line.slice(1).replace(/^\ufeff|\r$/g, ''));
        return { first: Number(/ \+(\d+)/.exec(header)?.[1]), lines };
    });
}
function lineInHead({ lines, line }, patch) {
    const starts = hunksOf(patch).flatMap(({ first, lines: shown }) => shown.flatMap((_, at) => (lines.every((text, offset) => shown[at + offset] === text) ? first + at : [])));
    return starts.includes(line) ? line : starts.length === 1 ? starts[0] : undefined;
}
async function postSuggestions(client, address, head, suggestions) {
    if (suggestions.length === 0)
        return;
    const pull = { owner: address.owner, repo: address.repo, pull_number: address.number };
    const files = await client.paginate(client.rest.pulls.listFiles, { ...pull, per_page: 100 });
    const posted = await client.paginate(client.rest.pulls.listReviewComments, { ...pull, per_page: 100 });
    const patches = new Map(files.map(({ filename, patch = '' }) => [filename, patch]));
    const comments = suggestions
        .filter((one) => one.body.length <= _comment_js__WEBPACK_IMPORTED_MODULE_2__.MAX_COMMENT_BYTES && !posted.some(({ body }) => body.includes(markerOf(one))))
        .flatMap((suggestion) => {
        const { path, lines, body } = suggestion;
        const first = lineInHead(suggestion, patches.get(path) ?? '');
        if (first === undefined)
            return [];
        const range = lines.length > 1 && { start_line: first, start_side: 'RIGHT' };
        return {
            path,
            ...range,
            line: first + lines.length - 1,
            side: 'RIGHT',
            body: `${markerOf(suggestion)}\n${body}`,
        };
    })
        .slice(0, MAX_PER_RUN);
    if (comments.length === 0)
        return;
    const body = `ci-guard has ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(comments.length, 'fix', 'fixes')} to suggest.`;
    await client.rest.pulls.createReview({ ...pull, commit_id: head, event: 'COMMENT', body, comments });
}


})

};
