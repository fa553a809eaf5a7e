export const id = 3869;
export const ids = [3869,4463];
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

23869:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  uploadSarif: () => (uploadSarif)
});
var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60258);
var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44463);





const MAX_GZIPPED_BYTES = 10_000_000;
const PAUSES_IN_SECONDS = [1, 2, 4, 8, 15];
const MAX_CAUSE_LENGTH = 500;
async function awaitProcessing(client, { owner, repo }, id) {
    const unknown = (cause) => `The SARIF was uploaded, but whether code scanning took it is not known: ${cause}.`;
    for (const seconds of PAUSES_IN_SECONDS) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(seconds * 1000);
        const reply = await client.rest.codeScanning.getSarif({ owner, repo, sarif_id: id }).catch(_client_js__WEBPACK_IMPORTED_MODULE_4__.describeApiError);
        if (typeof reply === 'string')
            return unknown(reply);
        const { processing_status: status, errors } = reply.data;
        if (status === 'complete')
            return undefined;
        if (status === 'failed') {
            const cause = errors?.join('; ') || 'it gave no reason';
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`GitHub could not process it (${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .truncate */ .xv)(cause, MAX_CAUSE_LENGTH)})`);
        }
    }
    return unknown(`it was still pending after ${PAUSES_IN_SECONDS.reduce((sum, seconds) => sum + seconds)} seconds`);
}
async function uploadSarif(client, upload) {
    const { owner, repo, commit, ref, sarif } = upload;
    const gzipped = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gzipSync)(sarif);
    if (gzipped.length > MAX_GZIPPED_BYTES)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('the file is over the 10 MB that code scanning takes');
    const { data } = await client.rest.codeScanning.uploadSarif({
        owner,
        repo,
        commit_sha: commit,
        ref,
        sarif: gzipped.toString('base64'),
        tool_name: 'ci-guard',
    });
    return awaitProcessing(client, upload, data.id ?? '');
}


})

};
