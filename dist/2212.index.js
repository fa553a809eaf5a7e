export const id = 2212;
export const ids = [2212,4463];
export const modules = {

/***/ 44463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ }),

/***/ 72212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   auditOrganisation: () => (/* binding */ auditOrganisation)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17539);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14486);
/* harmony import */ var _engine_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51679);
/* harmony import */ var _engine_result_redact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42496);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44463);
/* harmony import */ var _sources_git_remote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85390);








const MAX_PAGES = 1000;
async function fetchRepositories(client, owner) {
    // Sorted by name, so that a repository created during paging can only repeat an item, which is dropped later.
    const paging = {
        per_page: 100,
        sort: 'full_name'
    };
    try {
        const pages = client.paginate.iterator(client.rest.repos.listForOrg, {
            org: owner,
            ...paging
        });
        return await (0,_github_client_js__WEBPACK_IMPORTED_MODULE_4__.collectPages)(pages, MAX_PAGES);
    } catch (error) {
        if ((0,_github_client_js__WEBPACK_IMPORTED_MODULE_4__.responseStatus)(error) !== 404) throw error;
    }
    // A user's own list is the only one that holds their private repositories.
    const isOwn = (await (0,_github_client_js__WEBPACK_IMPORTED_MODULE_4__.fetchOwnLogin)(client, 'User'))?.toLowerCase() === owner.toLowerCase();
    const pages = isOwn ? client.paginate.iterator(client.rest.repos.listForAuthenticatedUser, {
        affiliation: 'owner',
        ...paging
    }) : client.paginate.iterator(client.rest.repos.listForUser, {
        username: owner,
        ...paging
    });
    return (0,_github_client_js__WEBPACK_IMPORTED_MODULE_4__.collectPages)(pages, MAX_PAGES);
}
/** Every repository of an organisation, or of a user, that the token can see; sorted by name. */ async function listRepositories(client, owner) {
    const fetched = await fetchRepositories(client, owner).catch((error)=>{
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot list the repositories of "${owner}": ${(0,_github_client_js__WEBPACK_IMPORTED_MODULE_4__.describeApiError)(error)}.`);
    });
    const byName = new Map(fetched.map((repository)=>[
            repository.full_name,
            repository
        ]));
    return [
        ...byName.values()
    ].sort((a, b)=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_6__/* .compareText */ .n6)(a.full_name, b.full_name));
}
/** Nobody waits on an organisation's audit, so it can wait for a rate limit to lift. */ const MAX_WAIT_MS = 20 * 60_000;
/** By name and not by position, so that shards agree even if a repository is made between their listings. */ function findShard(name, count) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(name.toLowerCase()).digest().readUInt32BE() % count + 1;
}
async function auditRepository(repository, request) {
    const { full_name: name, html_url: url, clone_url: cloneUrl = '' } = repository;
    const heading = {
        name,
        ...url && {
            url
        }
    };
    try {
        const remote = (0,_sources_git_remote_js__WEBPACK_IMPORTED_MODULE_5__/* .remoteAt */ .eT)(cloneUrl, (0,_sources_git_remote_js__WEBPACK_IMPORTED_MODULE_5__/* .tokenHeader */ .tf)(request.token));
        const report = await (0,_sources_git_remote_js__WEBPACK_IMPORTED_MODULE_5__/* .withShallowClone */ .g9)(remote, (root)=>(0,_engine_index_js__WEBPACK_IMPORTED_MODULE_2__.scanFolder)({
                ...request.scan,
                root,
                committed: true
            }));
        return {
            ...heading,
            report
        };
    } catch (error) {
        return {
            ...heading,
            error: (0,_engine_result_redact_js__WEBPACK_IMPORTED_MODULE_3__.explainFailure)(error)
        };
    }
}
/** Audits one shard of an organisation's repositories, one at a time. A failure is recorded, and the rest go on. */ async function auditOrganisation(request) {
    const { organisation, token, shard, includeArchived, includeForks } = request;
    // An error in the policy or the flags should stop the run once, not fail every repository.
    await (0,_engine_index_js__WEBPACK_IMPORTED_MODULE_2__.scanFiles)({
        ...request.scan,
        files: []
    });
    const all = await listRepositories((0,_github_client_js__WEBPACK_IMPORTED_MODULE_4__.createClient)({
        token,
        maxWaitMs: MAX_WAIT_MS
    }), organisation);
    const listed = all.filter(({ archived, fork })=>(includeArchived || !archived) && (includeForks || !fork));
    const own = listed.filter(({ full_name: name })=>findShard(name, shard.count) === shard.index);
    const results = [];
    for (const repository of own){
        const result = await auditRepository(repository, request);
        request.onAudited(result, results.push(result), own.length);
    }
    const names = listed.map(({ full_name: name })=>name);
    return (0,_core_report_js__WEBPACK_IMPORTED_MODULE_7__/* .organisationReport */ .zl)({
        organisation,
        shard,
        listed: names,
        missing: []
    }, results);
}


/***/ })

};
