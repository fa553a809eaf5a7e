export const id = 1937;
export const ids = [1937,4463];
export const modules = {

/***/ 44463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VV: () => (/* binding */ collectPages),
/* harmony export */   Yo: () => (/* binding */ fetchOwnLogin),
/* harmony export */   createClient: () => (/* binding */ createClient),
/* harmony export */   describeApiError: () => (/* binding */ describeApiError),
/* harmony export */   isRateLimit: () => (/* binding */ isRateLimit),
/* harmony export */   responseStatus: () => (/* binding */ responseStatus),
/* harmony export */   y0: () => (/* binding */ apiUrl)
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

/***/ 31937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createGitHubFacts: () => (/* binding */ createGitHubFacts)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79047);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60258);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44463);
// Answers the online rules from GitHub's REST API. Requests are cached and budgeted, and each reply is validated.




// The parts of GitHub's replies that the online rules rely on.
const objectId = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^(?:[\da-f]{40}|[\da-f]{64})$/);
const withId = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    sha: objectId
});
const REPOSITORY = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    owner: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional()
    }),
    archived: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    private: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    default_branch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
});
const ACCOUNT = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    is_verified: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional()
});
const REFS = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    commit: withId
}));
const COMMIT = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().pipe(objectId),
    withId.transform(({ sha })=>sha)
]);
const COMMITS = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(withId);
const ANNOTATED_TAG = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    object: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        sha: objectId
    })
});
const COMPARISON = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
        'ahead',
        'behind',
        'diverged',
        'identical'
    ])
});
const FILE = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    encoding: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('base64'),
    content: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
});
const ADVISORIES = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ghsa_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    summary: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    withdrawn_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    vulnerabilities: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        package: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            ecosystem: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
            name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish()
        }).nullish(),
        vulnerable_version_range: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
        first_patched_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish()
    })).nullish()
}));
/** One for each range of versions. Withdrawn advisories are left out. */ function toAdvisories(reply) {
    return reply.flatMap(({ ghsa_id: id, summary, withdrawn_at: withdrawn, vulnerabilities })=>(vulnerabilities ?? []).flatMap(({ package: affected, vulnerable_version_range: range, first_patched_version: fixed })=>!withdrawn && affected?.ecosystem === 'actions' && affected.name && range ? {
                id,
                action: affected.name.toLowerCase(),
                summary,
                range,
                fixed: fixed ?? undefined
            } : []));
}
// In an hour GitHub allows a workflow's token 1,000 requests, shared by all the repository's jobs, and an anonymous
// client 60. The reserve is kept for the change, so that its base cannot use up the whole budget.
const BUDGETS = {
    token: {
        first: 300,
        reserve: 60
    },
    anonymous: {
        first: 45,
        reserve: 10
    }
};
const CONCURRENCY = 4;
const MAX_WAIT_MS = 1000;
/** Sends each GET once, a few at a time and within a budget, and sends no more once GitHub is down or refuses. */ class RequestQueue {
    #client;
    #isAnonymous;
    #budget;
    #replies = new Map();
    #lanes = [];
    #allowed;
    #sent = 0;
    #stopped;
    #hasSucceeded = false;
    #isEnterprise = new URL((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .apiUrl */ .y0)()).hostname.endsWith('.ghe.com');
    constructor(token){
        this.#client = (0,_client_js__WEBPACK_IMPORTED_MODULE_1__.createClient)({
            token,
            maxWaitMs: MAX_WAIT_MS
        });
        this.#isAnonymous = !token;
        this.#budget = token ? BUDGETS.token : BUDGETS.anonymous;
        this.#allowed = this.#budget.first;
    }
    /**
   * Whether a 404 proves that an account is gone. A wrong API address answers 404 to everything, and an enterprise's
   * server answers it for the accounts of github.com.
   */ get knowsEveryAccount() {
        return this.#hasSucceeded && !this.#isEnterprise;
    }
    releaseReserve() {
        this.#allowed = this.#budget.first + this.#budget.reserve;
    }
    /** Failures are cached too. If a check failed for the base and worked for the change, an old finding would look new. */ get(url, accept = 'application/vnd.github+json') {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrCreate */ .Ic)(this.#replies, url, ()=>{
            const lane = this.#replies.size % CONCURRENCY;
            const reply = Promise.resolve(this.#lanes[lane]).then(()=>this.#send(url, accept));
            this.#lanes[lane] = reply;
            return reply;
        });
    }
    async #send(url, accept) {
        if (this.#stopped) return {
            kind: 'failed',
            reason: this.#stopped
        };
        if (this.#sent >= this.#allowed) {
            const advice = this.#isAnonymous ? ' A token allows more.' : '';
            return {
                kind: 'failed',
                reason: `The run’s budget of requests was spent.${advice}`
            };
        }
        this.#sent++;
        try {
            const reply = await this.#client.request({
                method: 'GET',
                url,
                headers: {
                    accept
                }
            });
            this.#hasSucceeded = true;
            this.#noteServer(reply.headers);
            return {
                kind: 'found',
                data: reply.data,
                next: /<([^<>]+)>; rel="next"/.exec(reply.headers.link ?? '')?.[1]
            };
        } catch (error) {
            return this.#toFailure(error);
        }
    }
    #toFailure(error) {
        const status = (0,_client_js__WEBPACK_IMPORTED_MODULE_1__.responseStatus)(error);
        if (status) this.#noteServer(error.response.headers);
        // A name or an id that leads to no commit gets 422.
        if (status === 404 || status === 422) return {
            kind: 'absent'
        };
        const limited = (0,_client_js__WEBPACK_IMPORTED_MODULE_1__.isRateLimit)(error);
        const reason = limited ? 'GitHub’s rate limit was reached.' : `${(0,_client_js__WEBPACK_IMPORTED_MODULE_1__.describeApiError)(error)}.`;
        if (limited || status === undefined || status === 401 || status >= 500) this.#stopped ??= reason;
        return {
            kind: 'failed',
            reason
        };
    }
    #noteServer(headers) {
        this.#isEnterprise ||= headers['x-github-enterprise-version'] !== undefined;
    }
}
const REPOSITORY_NAME = /^\w[\w-]{0,99}\/(?!\.\.?$)[\w.-]{1,100}$/;
const PATH_PART = /^(?!\.$)(?!.*\.\.)[\w.+@-]{1,200}$/;
const PAGE_SIZE = 100;
const ACTIONS_PER_REQUEST = 40;
const MAX_ADVISORY_PAGES = 5;
const MAX_NESTED_TAGS = 4;
const MAX_NAMES_IN_NOTE = 40;
const MAX_NAME_LENGTH = 100;
const ID_ONLY = 'application/vnd.github.sha';
const BAD_NAME = 'The reference holds a name that cannot be looked up.';
const isPath = (path)=>path.length < 1000 && path.split('/').every((part)=>PATH_PART.test(part));
// GitHub wants the slashes of a ref or a path as they are.
const encodePath = (path)=>path.split('/').map(encodeURIComponent).join('/');
class RestFacts {
    #requests;
    #skipped = new Map();
    #advisories = new Map();
    constructor(token){
        this.#requests = new RequestQueue(token);
    }
    async repository(repository) {
        if (!this.#accepts(repository)) return undefined;
        const answer = await this.#get([
            repository
        ], `/repos/${repository}`, REPOSITORY);
        if (!answer) return answer;
        const { owner, archived = false, private: isPrivate = false, default_branch: defaultBranch } = answer.data;
        return {
            owner: owner.login.toLowerCase(),
            ownedByPerson: owner.type === 'User',
            archived,
            isPrivate,
            defaultBranch
        };
    }
    async ownerIsGone(repository) {
        const [owner = ''] = repository.split('/');
        // Only an enterprise's managed accounts have an underscore, and they are hidden from outsiders.
        if (!this.#accepts(repository) || owner.includes('_')) return false;
        const answer = await this.#get([
            repository
        ], `/users/${owner}`, ACCOUNT);
        return answer === null && this.#requests.knowsEveryAccount;
    }
    async isVerified(organisation, repository) {
        if (!this.#accepts(repository, organisation)) return undefined;
        return (await this.#get([
            repository
        ], `/orgs/${encodePath(organisation)}`, ACCOUNT))?.data.is_verified;
    }
    async refs(repository, kind, page) {
        if (!this.#accepts(repository)) return undefined;
        const url = `/repos/${repository}/${kind === 'tag' ? 'tags' : 'branches'}?per_page=${PAGE_SIZE}&page=${page}`;
        const answer = await this.#get([
            repository
        ], url, REFS);
        if (answer === null) this.skip(repository, 'GitHub did not list the tags or branches.');
        if (!answer) return undefined;
        return {
            items: answer.data.map(({ name, commit })=>({
                    name,
                    commit: commit.sha
                })),
            isLast: !answer.next
        };
    }
    commitOf(repository, kind, name) {
        return this.#commit(repository, `${kind === 'tag' ? 'tags' : 'heads'}/${name}`);
    }
    async peel(repository, id) {
        if (!this.#accepts(repository, id)) return undefined;
        let target = id;
        for(let depth = 0; depth < MAX_NESTED_TAGS; depth++){
            const answer = await this.#get([
                repository
            ], `/repos/${repository}/git/tags/${target}`, ANNOTATED_TAG);
            if (!answer) return answer === null ? target : undefined;
            target = answer.data.object.sha;
            if (answer.data.object.type !== 'tag') return target;
        }
        this.skip(repository, 'The pin leads through too many annotated tags.');
        return undefined;
    }
    async contains(repository, tip, commit) {
        if (tip === commit) return true;
        if (!this.#accepts(repository, tip, commit)) return undefined;
        const url = `/repos/${repository}/compare/${tip}...${commit}?per_page=1`;
        const answer = await this.#get([
            repository
        ], url, COMPARISON);
        if (answer !== null) return answer && [
            'behind',
            'identical'
        ].includes(answer.data.status);
        // Commits with no common ancestor get the same 404 as a commit that does not exist.
        const found = await this.#commit(repository, commit);
        if (found === null) this.skip(repository, 'GitHub does not know the pinned commit.');
        return found ? false : undefined;
    }
    async history(repository, tip, page) {
        if (!this.#accepts(repository, tip)) return undefined;
        const url = `/repos/${repository}/commits?sha=${tip}&per_page=${PAGE_SIZE}&page=${page}`;
        const answer = await this.#get([
            repository
        ], url, COMMITS);
        return answer ? {
            items: answer.data.map(({ sha })=>sha),
            isLast: !answer.next
        } : undefined;
    }
    async file(repository, commit, path) {
        if (!this.#accepts(repository, commit, path)) return undefined;
        const url = `/repos/${repository}/contents/${encodePath(path)}?ref=${commit}`;
        const answer = await this.#get([
            repository
        ], url, FILE);
        return answer && Buffer.from(answer.data.content, 'base64').toString();
    }
    async advisories(actions) {
        const names = [
            ...new Set(actions)
        ].filter(isPath);
        const uncached = names.filter((name)=>!this.#advisories.has(name));
        for(let start = 0; start < uncached.length; start += ACTIONS_PER_REQUEST){
            const batch = uncached.slice(start, start + ACTIONS_PER_REQUEST);
            const found = this.#fetchAdvisories(batch);
            for (const name of batch)this.#advisories.set(name, found);
        }
        return (await Promise.all(new Set(names.flatMap((name)=>this.#advisories.get(name) ?? [])))).flat();
    }
    releaseReserve() {
        this.#requests.releaseReserve();
    }
    skip(action, reason) {
        (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrCreate */ .Ic)(this.#skipped, reason, ()=>new Set()).add((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(action.toLowerCase(), MAX_NAME_LENGTH));
    }
    notes() {
        const notes = [
            ...this.#skipped
        ].map(([reason, actions])=>{
            const names = [
                ...actions
            ].sort().slice(0, MAX_NAMES_IN_NOTE);
            if (actions.size > names.length) names.push(`${actions.size - names.length} more`);
            return `Not checked online: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinWords */ .yZ)(names, 'and')}. ${reason}`;
        });
        return notes.sort();
    }
    async #fetchAdvisories(actions) {
        const found = [];
        const affects = actions.map(encodeURIComponent).join();
        let url = `/advisories?ecosystem=actions&per_page=${PAGE_SIZE}&affects=${affects}`;
        for(let page = 0; url && page < MAX_ADVISORY_PAGES; page++){
            const answer = await this.#get(actions, url, ADVISORIES);
            if (answer === undefined) return found;
            if (answer === null) break;
            found.push(...toAdvisories(answer.data));
            url = answer.next;
        }
        if (url) for (const action of actions)this.skip(action, 'GitHub did not list the advisories.');
        return found;
    }
    async #commit(repository, ref) {
        if (!this.#accepts(repository, ref)) return undefined;
        const answer = await this.#get([
            repository
        ], `/repos/${repository}/commits/${encodePath(ref)}`, COMMIT, ID_ONLY);
        return answer && answer.data;
    }
    /** The names come from a pull request's files, so one such as `../user` must not send the token to another endpoint. */ #accepts(repository, ...paths) {
        const isValid = REPOSITORY_NAME.test(repository) && paths.every(isPath);
        if (!isValid) this.skip(repository, BAD_NAME);
        return isValid;
    }
    /** Null if GitHub has no such thing. Undefined if the request failed, which is noted for each of `actions`. */ async #get(actions, url, shape, accept) {
        const reply = await this.#requests.get(url, accept);
        if (reply.kind === 'absent') return null;
        if (reply.kind === 'found') {
            const parsed = shape.safeParse(reply.data);
            if (parsed.success) return {
                data: parsed.data,
                next: reply.next
            };
        }
        const reason = reply.kind === 'found' ? 'GitHub’s reply was not in the documented form.' : reply.reason;
        for (const action of actions)this.skip(action, reason);
        return undefined;
    }
}
/** Without a token the requests are anonymous. */ function createGitHubFacts({ token }) {
    return new RestFacts(token);
}


/***/ })

};
