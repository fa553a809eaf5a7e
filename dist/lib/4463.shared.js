"use strict";
exports.id = 4463;
exports.ids = [4463];
exports.modules = {

/***/ 44463:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   apiUrl: () => (/* binding */ apiUrl),
/* harmony export */   collectPages: () => (/* binding */ collectPages),
/* harmony export */   createClient: () => (/* binding */ createClient),
/* harmony export */   describeApiError: () => (/* binding */ describeApiError),
/* harmony export */   fetchOwnLogin: () => (/* binding */ fetchOwnLogin),
/* harmony export */   isRateLimit: () => (/* binding */ isRateLimit),
/* harmony export */   responseStatus: () => (/* binding */ responseStatus)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61845);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14486);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60258);





const REQUEST_TIMEOUT_MS = 20_000;
const MAX_ATTEMPTS = 4;
const OUTAGE_DELAY_MS = 500;
const DEFAULT_RATE_LIMIT_DELAY_MS = 60_000;
/** How long GitHub's documented rules say to wait after an error; undefined if waiting will not help. */ function findRetryDelay({ status = 0, message = '', response }, attempt, method) {
    // A POST that failed half-way may have taken effect, and a second would post twice.
    if (status >= 500) return method !== 'POST' && attempt === 1 ? OUTAGE_DELAY_MS : undefined;
    if (status !== 403 && status !== 429) return undefined;
    const headers = response?.headers ?? {};
    if (headers['retry-after'] !== undefined) return Number(headers['retry-after']) * 1000;
    if (headers['x-ratelimit-remaining'] === '0') return Number(headers['x-ratelimit-reset']) * 1000 - Date.now() + 1000;
    return status === 429 || /rate limit/i.test(message) ? DEFAULT_RATE_LIMIT_DELAY_MS * 2 ** (attempt - 1) : undefined;
}
/** The status of a reply that GitHub really sent. Octokit calls a failed connection 500 too. */ function responseStatus(error) {
    const { status, response } = error ?? {};
    return response ? status : undefined;
}
function isRateLimit(error) {
    const status = responseStatus(error);
    return (status === 403 || status === 429) && findRetryDelay(error, 1, 'GET') !== undefined;
}
function apiUrl() {
    return (process.env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '');
}
function describeApiError(error) {
    if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb) return error.message;
    const status = responseStatus(error);
    const detail = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error).split(/ - https?:|\n/)[0]?.slice(0, 200) ?? '';
    return status ? `GitHub answered ${status} (${detail})` : `GitHub could not be reached (${detail})`;
}
/** The token's login. `type` is `User` or `Bot`: REST does not tell an App its login, so an App asks GraphQL. */ async function fetchOwnLogin(client, type) {
    try {
        if (type !== 'Bot') return (await client.rest.users.getAuthenticated()).data.login;
        return (await client.graphql('query { viewer { login } }')).viewer.login;
    } catch  {
        return undefined;
    }
}
/** Collects the pages of a list. The server decides whether there is a next page, so their number is limited. */ async function collectPages(pages, maxPages) {
    const items = [];
    const seen = new Set();
    for await (const { url, data } of pages){
        if (seen.has(url)) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('the pages of a list lead round in a circle');
        if (seen.add(url).size > maxPages) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`a list has more than ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(maxPages, 'page')}`);
        items.push(...data);
    }
    return items;
}
/** An Octokit for the API at `GITHUB_API_URL` that obeys rate limits and never waits for ever. */ function createClient({ token, maxWaitMs }) {
    const baseUrl = apiUrl();
    const settings = {
        baseUrl,
        userAgent: `ci-guard/${_core_report_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .xv}`
    };
    const client = new _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__/* .GitHub */ .gq(token ? (0,_actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__/* .getOctokitOptions */ .EG)(token, settings) : settings);
    let waitLeft = maxWaitMs;
    client.hook.wrap('request', async (request, options)=>{
        // Octokit follows a page's `Link` header wherever it leads, and would send the token there.
        if (new URL(options.url, baseUrl).origin !== new URL(baseUrl).origin) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('a reply led to another host');
        }
        for(let attempt = 1;; attempt++){
            try {
                options.request = {
                    ...options.request,
                    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS)
                };
                return await request(options);
            } catch (error) {
                const delay = findRetryDelay(error, attempt, options.method) ?? Infinity;
                if (attempt === MAX_ATTEMPTS || !(delay <= waitLeft)) throw error;
                waitLeft -= Math.max(0, delay);
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, delay));
            }
        }
    });
    return client;
}


/***/ })

};
;