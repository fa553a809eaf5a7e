export const id = 9083;
export const ids = [9083,79,4463];
export const modules = {

44463:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  C4: () => (ownLogin),
  au: () => (allItems),
  createClient: () => (createClient),
  describeApiError: () => (describeApiError),
  isRateLimit: () => (isRateLimit),
  statusOf: () => (statusOf),
  y0: () => (apiUrl)
});
var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61845);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
var _core_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18614);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60258);





const REQUEST_TIMEOUT_MS = 20_000;
const MAX_ATTEMPTS = 4;
const OUTAGE_PAUSE_MS = 500;
const UNSTATED_LIMIT_PAUSE_MS = 60_000;
function pauseAfter({ status = 0, message = '', response }, attempt, method) {
    if (status >= 500)
        return method !== 'POST' && attempt === 1 ? OUTAGE_PAUSE_MS : undefined;
    if (status !== 403 && status !== 429)
        return undefined;
    const headers = response?.headers ?? {};
    if (headers['retry-after'] !== undefined)
        return Number(headers['retry-after']) * 1000;
    if (headers['x-ratelimit-remaining'] === '0')
        return Number(headers['x-ratelimit-reset']) * 1000 - Date.now() + 1000;
    return status === 429 || /rate limit/i.test(message) ? UNSTATED_LIMIT_PAUSE_MS * 2 ** (attempt - 1) : undefined;
}
function statusOf(error) {
    const { status, response } = (error ?? {});
    return response ? status : undefined;
}
function isRateLimit(error) {
    const status = statusOf(error);
    return (status === 403 || status === 429) && pauseAfter(error, 1, 'GET') !== undefined;
}
function apiUrl() {
    return (process.env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '');
}
function describeApiError(error) {
    if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb)
        return error.message;
    const status = statusOf(error);
    const detail = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)
        .split(/ - https?:|\n/)[0]
        ?.slice(0, 200) ?? '';
    return status ? `GitHub answered ${status} (${detail})` : `GitHub could not be reached (${detail})`;
}
async function ownLogin(client, type) {
    try {
        if (type !== 'Bot')
            return (await client.rest.users.getAuthenticated()).data.login;
        return (await client.graphql('query { viewer { login } }')).viewer.login;
    }
    catch {
        return undefined;
    }
}
async function allItems(pages, maxPages) {
    const items = [];
    const seen = new Set();
    for await (const { url, data } of pages) {
        if (seen.has(url))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('the pages of a list lead round in a circle');
        if (seen.add(url).size > maxPages)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`a list has more than ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(maxPages, 'page')}`);
        items.push(...data);
    }
    return items;
}
function createClient({ token, patienceMs }) {
    const baseUrl = apiUrl();
    const settings = { baseUrl, userAgent: `ci-guard/${_core_version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x}` };
    const client = new _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__/* .GitHub */ .gq(token ? (0,_actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__/* .getOctokitOptions */ .EG)(token, settings) : settings);
    let patience = patienceMs;
    client.hook.wrap('request', async (request, options) => {
        if (new URL(options.url, baseUrl).origin !== new URL(baseUrl).origin)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('a reply led to another host');
        for (let attempt = 1;; attempt++) {
            try {
                options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
                return await request(options);
            }
            catch (error) {
                const pause = pauseAfter(error, attempt, options.method) ?? Infinity;
                if (attempt === MAX_ATTEMPTS || !(pause <= patience))
                    throw error;
                patience -= Math.max(0, pause);
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, pause));
            }
        }
    });
    return client;
}


}),

30079:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  D: () => (ownComments),
  M: () => (MAX_PULL_REQUEST_PAGES),
  MAX_COMMENT_BYTES: () => (MAX_COMMENT_BYTES),
  keepComment: () => (keepComment)
});
var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44463);


const MAX_COMMENT_BYTES = 65_000;
const MAX_PULL_REQUEST_PAGES = 50;
const WORKFLOW_BOT = 'github-actions[bot]';
async function ownComments(client, comments) {
    const types = new Set(comments.flatMap(({ user }) => (user && user.login !== WORKFLOW_BOT ? user.type : [])));
    const logins = [WORKFLOW_BOT, ...(await Promise.all([...types].map((type) => (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ownLogin */ .C4)(client, type))))];
    return comments.filter(({ user }) => user && logins.includes(user.login));
}
async function findOwnComment(client, { owner, repo, number }, marker) {
    const query = { owner, repo, issue_number: number, per_page: 100 };
    const pages = client.paginate.iterator(client.rest.issues.listComments, query);
    const marked = (await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .allItems */ .au)(pages, MAX_PULL_REQUEST_PAGES)).filter(({ body }) => body?.startsWith(marker));
    return (await ownComments(client, marked))[0];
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
var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44463);
var _comment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30079);




const MAX_PER_RUN = 20;
const MARKER_START = '<!-- ci-guard suggestion ';
const markerOf = ({ key }) => `${MARKER_START}${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(key).digest('hex').slice(0, 16)} -->`;
function hunksOf(patch) {
    return patch.split(/^(?=@@ )/m).map((hunk) => {
        const [header = '', ...body] = hunk.split('\n');
        const lines = body.filter((line) => /^[ +]/.test(line)).map((line) => line.slice(1).replace(/^\ufeff|\r$/g, ''));
        return { first: Number(/ \+(\d+)/.exec(header)?.[1]), lines };
    });
}
function isInDiff({ lines, line }, patch) {
    return hunksOf(patch).some(({ first, lines: shown }) => lines.every((text, at) => shown[line - first + at] === text));
}
async function postSuggestions(client, address, head, suggestions) {
    if (suggestions.length === 0)
        return;
    const pull = { owner: address.owner, repo: address.repo, pull_number: address.number };
    const query = { ...pull, per_page: 100 };
    const files = await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .allItems */ .au)(client.paginate.iterator(client.rest.pulls.listFiles, query), _comment_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PULL_REQUEST_PAGES */ .M);
    const pages = client.paginate.iterator(client.rest.pulls.listReviewComments, query);
    const marked = (await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .allItems */ .au)(pages, _comment_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PULL_REQUEST_PAGES */ .M)).filter(({ body }) => body.startsWith(MARKER_START));
    const posted = await (0,_comment_js__WEBPACK_IMPORTED_MODULE_3__/* .ownComments */ .D)(client, marked);
    const patches = new Map(files.map(({ filename, patch = '' }) => [filename, patch]));
    const comments = suggestions
        .filter((one) => one.body.length <= _comment_js__WEBPACK_IMPORTED_MODULE_3__.MAX_COMMENT_BYTES && isInDiff(one, patches.get(one.path) ?? ''))
        .filter((one) => !posted.some(({ body }) => body.startsWith(markerOf(one))))
        .map((suggestion) => {
        const { path, line, lines, body } = suggestion;
        const range = lines.length > 1 && { start_line: line, start_side: 'RIGHT' };
        return { path, ...range, line: line + lines.length - 1, side: 'RIGHT', body: `${markerOf(suggestion)}\n${body}` };
    })
        .slice(0, MAX_PER_RUN);
    if (comments.length === 0)
        return;
    const body = `ci-guard has ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(comments.length, 'fix', 'fixes')} to suggest.`;
    await client.rest.pulls.createReview({ ...pull, commit_id: head, event: 'COMMENT', body, comments });
}


})

};
