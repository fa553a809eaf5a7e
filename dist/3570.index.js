export const id = 3570;
export const ids = [3570,4463];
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

53570:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  createGitHubFacts: () => (createGitHubFacts)
});

var collections = __webpack_require__(79047);
var wording = __webpack_require__(60258);
var client = __webpack_require__(44463);
;// CONCATENATED MODULE: ./build/github/questions.js


const BUDGETS = { token: { first: 300, reserve: 60 }, anonymous: { first: 45, reserve: 10 } };
const AT_A_TIME = 4;
const PATIENCE_MS = 1000;
class Questions {
    #client;
    #isAnonymous;
    #budget;
    #replies = new Map();
    #lanes = [];
    #allowed;
    #sent = 0;
    #stopped;
    #hasSucceeded = false;
    #isEnterprise = new URL((0,client/* apiUrl */.y0)()).hostname.endsWith('.ghe.com');
    constructor(token) {
        this.#client = (0,client.createClient)({ token, patienceMs: PATIENCE_MS });
        this.#isAnonymous = !token;
        this.#budget = token ? BUDGETS.token : BUDGETS.anonymous;
        this.#allowed = this.#budget.first;
    }
    get knowsEveryAccount() {
        return this.#hasSucceeded && !this.#isEnterprise;
    }
    releaseReserve() {
        this.#allowed = this.#budget.first + this.#budget.reserve;
    }
    ask(url, accept = 'application/vnd.github+json') {
        return (0,collections/* getOrCreate */.I)(this.#replies, url, () => {
            const lane = this.#replies.size % AT_A_TIME;
            const reply = Promise.resolve(this.#lanes[lane]).then(() => this.#send(url, accept));
            this.#lanes[lane] = reply;
            return reply;
        });
    }
    async #send(url, accept) {
        if (this.#stopped)
            return { kind: 'unanswered', reason: this.#stopped };
        if (this.#sent >= this.#allowed) {
            const advice = this.#isAnonymous ? ' A token allows more.' : '';
            return { kind: 'unanswered', reason: `The run’s budget of requests was spent.${advice}` };
        }
        this.#sent++;
        try {
            const reply = await this.#client.request({ method: 'GET', url, headers: { accept } });
            this.#hasSucceeded = true;
            this.#noteServer(reply.headers);
            return { kind: 'found', data: reply.data, next: /<([^<>]+)>; rel="next"/.exec(reply.headers.link ?? '')?.[1] };
        }
        catch (error) {
            return this.#refusal(error);
        }
    }
    #refusal(error) {
        const status = (0,client.statusOf)(error);
        if (status)
            this.#noteServer(error.response.headers);
        if (status === 404 || status === 422)
            return { kind: 'absent' };
        const limited = (0,client.isRateLimit)(error);
        const reason = limited ? 'GitHub’s rate limit was reached.' : `${(0,client.describeApiError)(error)}.`;
        if (limited || status === undefined || status === 401 || status >= 500)
            this.#stopped ??= reason;
        return { kind: 'unanswered', reason };
    }
    #noteServer(headers) {
        this.#isEnterprise ||= headers['x-github-enterprise-version'] !== undefined;
    }
}

var schemas = __webpack_require__(88343);
;// CONCATENATED MODULE: ./build/github/replies.js

const objectId = schemas/* string */.YjP().regex(/^(?:[\da-f]{40}|[\da-f]{64})$/);
const withId = schemas/* object */.Ikc({ sha: objectId });
const REPOSITORY = schemas/* object */.Ikc({
    owner: schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP().optional() }),
    archived: schemas/* boolean */.zMY().optional(),
    private: schemas/* boolean */.zMY().optional(),
    default_branch: schemas/* string */.YjP(),
});
const ACCOUNT = schemas/* object */.Ikc({ is_verified: schemas/* boolean */.zMY().optional() });
const REFS = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), commit: withId }));
const COMMIT = schemas/* union */.KCZ([schemas/* string */.YjP().trim().pipe(objectId), withId.transform(({ sha }) => sha)]);
const COMMITS = schemas/* array */.YOg(withId);
const ANNOTATED_TAG = schemas/* object */.Ikc({ object: schemas/* object */.Ikc({ type: schemas/* string */.YjP(), sha: objectId }) });
const COMPARISON = schemas/* object */.Ikc({ status: schemas/* enum */.k5n(['ahead', 'behind', 'diverged', 'identical']) });
const FILE = schemas/* object */.Ikc({ encoding: schemas/* literal */.euz('base64'), content: schemas/* string */.YjP() });
const ADVISORIES = schemas/* array */.YOg(schemas/* object */.Ikc({
    ghsa_id: schemas/* string */.YjP(),
    summary: schemas/* string */.YjP(),
    withdrawn_at: schemas/* string */.YjP().nullish(),
    vulnerabilities: schemas/* array */.YOg(schemas/* object */.Ikc({
        package: schemas/* object */.Ikc({ ecosystem: schemas/* string */.YjP(), name: schemas/* string */.YjP().nullish() }).nullish(),
        vulnerable_version_range: schemas/* string */.YjP().nullish(),
        first_patched_version: schemas/* string */.YjP().nullish(),
    }))
        .nullish(),
}));
function advisoriesIn(reply) {
    return reply.flatMap(({ ghsa_id: id, summary, withdrawn_at: withdrawn, vulnerabilities }) => (vulnerabilities ?? []).flatMap(({ package: of, vulnerable_version_range: range, first_patched_version: fixed }) => !withdrawn && of?.ecosystem === 'actions' && of.name && range
        ? { id, action: of.name.toLowerCase(), summary, range, fixed: fixed ?? undefined }
        : []));
}

;// CONCATENATED MODULE: ./build/github/facts.js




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
const isPath = (path) => path.length < 1000 && path.split('/').every((part) => PATH_PART.test(part));
const escaped = (path) => path.split('/').map(encodeURIComponent).join('/');
class RestFacts {
    #questions;
    #skipped = new Map();
    #advisories = new Map();
    constructor(token) {
        this.#questions = new Questions(token);
    }
    async repository(repository) {
        if (!this.#accepts(repository))
            return undefined;
        const answer = await this.#get([repository], `/repos/${repository}`, REPOSITORY);
        if (!answer)
            return answer;
        const { owner, archived = false, private: isPrivate = false, default_branch: defaultBranch } = answer.data;
        return {
            owner: owner.login.toLowerCase(),
            ownedByPerson: owner.type === 'User',
            archived,
            isPrivate,
            defaultBranch,
        };
    }
    async ownerIsGone(repository) {
        const [owner = ''] = repository.split('/');
        if (!this.#accepts(repository) || owner.includes('_'))
            return false;
        const answer = await this.#get([repository], `/users/${owner}`, ACCOUNT);
        return answer === null && this.#questions.knowsEveryAccount;
    }
    async isVerified(organisation, repository) {
        if (!this.#accepts(repository, organisation))
            return undefined;
        return (await this.#get([repository], `/orgs/${escaped(organisation)}`, ACCOUNT))?.data.is_verified;
    }
    async refs(repository, kind, page) {
        if (!this.#accepts(repository))
            return undefined;
        const url = `/repos/${repository}/${kind === 'tag' ? 'tags' : 'branches'}?per_page=${PAGE_SIZE}&page=${page}`;
        const answer = await this.#get([repository], url, REFS);
        if (answer === null)
            this.skip(repository, 'GitHub did not list the tags or branches.');
        if (!answer)
            return undefined;
        return { items: answer.data.map(({ name, commit }) => ({ name, commit: commit.sha })), isLast: !answer.next };
    }
    commitOf(repository, kind, name) {
        return this.#commit(repository, `${kind === 'tag' ? 'tags' : 'heads'}/${name}`);
    }
    async peel(repository, id) {
        if (!this.#accepts(repository, id))
            return undefined;
        let target = id;
        for (let depth = 0; depth < MAX_NESTED_TAGS; depth++) {
            const answer = await this.#get([repository], `/repos/${repository}/git/tags/${target}`, ANNOTATED_TAG);
            if (!answer)
                return answer === null ? target : undefined;
            target = answer.data.object.sha;
            if (answer.data.object.type !== 'tag')
                return target;
        }
        this.skip(repository, 'The pin leads through too many annotated tags.');
        return undefined;
    }
    async contains(repository, tip, commit) {
        if (tip === commit)
            return true;
        if (!this.#accepts(repository, tip, commit))
            return undefined;
        const url = `/repos/${repository}/compare/${tip}...${commit}?per_page=1`;
        const answer = await this.#get([repository], url, COMPARISON);
        if (answer !== null)
            return answer && ['behind', 'identical'].includes(answer.data.status);
        const found = await this.#commit(repository, commit);
        if (found === null)
            this.skip(repository, 'GitHub does not know the pinned commit.');
        return found ? false : undefined;
    }
    async history(repository, tip, page) {
        if (!this.#accepts(repository, tip))
            return undefined;
        const url = `/repos/${repository}/commits?sha=${tip}&per_page=${PAGE_SIZE}&page=${page}`;
        const answer = await this.#get([repository], url, COMMITS);
        return answer ? { items: answer.data.map(({ sha }) => sha), isLast: !answer.next } : undefined;
    }
    async file(repository, commit, path) {
        if (!this.#accepts(repository, commit, path))
            return undefined;
        const url = `/repos/${repository}/contents/${escaped(path)}?ref=${commit}`;
        const answer = await this.#get([repository], url, FILE);
        return answer && Buffer.from(answer.data.content, 'base64').toString();
    }
    async advisories(actions) {
        const names = [...new Set(actions)].filter(isPath);
        const unasked = names.filter((name) => !this.#advisories.has(name));
        for (let start = 0; start < unasked.length; start += ACTIONS_PER_REQUEST) {
            const batch = unasked.slice(start, start + ACTIONS_PER_REQUEST);
            const found = this.#fetchAdvisories(batch);
            for (const name of batch)
                this.#advisories.set(name, found);
        }
        return (await Promise.all(new Set(names.flatMap((name) => this.#advisories.get(name) ?? [])))).flat();
    }
    releaseReserve() {
        this.#questions.releaseReserve();
    }
    skip(action, reason) {
        (0,collections/* getOrCreate */.I)(this.#skipped, reason, () => new Set()).add((0,wording/* truncate */.xv)(action.toLowerCase(), MAX_NAME_LENGTH));
    }
    notes() {
        const notes = [...this.#skipped].map(([reason, actions]) => {
            const names = [...actions].sort().slice(0, MAX_NAMES_IN_NOTE);
            if (actions.size > names.length)
                names.push(`${actions.size - names.length} more`);
            return `Not checked online: ${(0,wording/* listOf */.c3)(names, 'and')}. ${reason}`;
        });
        return notes.sort();
    }
    async #fetchAdvisories(actions) {
        const found = [];
        const affects = actions.map(encodeURIComponent).join();
        let url = `/advisories?ecosystem=actions&per_page=${PAGE_SIZE}&affects=${affects}`;
        for (let page = 0; url && page < MAX_ADVISORY_PAGES; page++) {
            const answer = await this.#get(actions, url, ADVISORIES);
            if (answer === undefined)
                return found;
            if (answer === null)
                break;
            found.push(...advisoriesIn(answer.data));
            url = answer.next;
        }
        if (url)
            for (const action of actions)
                this.skip(action, 'GitHub did not list the advisories.');
        return found;
    }
    async #commit(repository, ref) {
        if (!this.#accepts(repository, ref))
            return undefined;
        const answer = await this.#get([repository], `/repos/${repository}/commits/${escaped(ref)}`, COMMIT, ID_ONLY);
        return answer && answer.data;
    }
    #accepts(repository, ...paths) {
        const isValid = REPOSITORY_NAME.test(repository) && paths.every(isPath);
        if (!isValid)
            this.skip(repository, BAD_NAME);
        return isValid;
    }
    async #get(actions, url, shape, accept) {
        const reply = await this.#questions.ask(url, accept);
        if (reply.kind === 'absent')
            return null;
        if (reply.kind === 'found') {
            const parsed = shape.safeParse(reply.data);
            if (parsed.success)
                return { data: parsed.data, next: reply.next };
        }
        const reason = reply.kind === 'found' ? 'GitHub’s reply was not in the documented form.' : reply.reason;
        for (const action of actions)
            this.skip(action, reason);
        return undefined;
    }
}
function createGitHubFacts({ token }) {
    return new RestFacts(token);
}


})

};
