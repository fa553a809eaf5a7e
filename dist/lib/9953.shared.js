"use strict";
exports.id = 9953;
exports.ids = [9953];
exports.modules = {

/***/ 90031:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MO: () => (/* binding */ packageKey),
/* harmony export */   Th: () => (/* binding */ meetsBound),
/* harmony export */   hi: () => (/* binding */ parseBounds)
/* harmony export */ });
/** The public registries that advisories cover, by GitHub's names for them. */ /** Equal for all the spellings that a registry takes for one package. */ function packageKey({ registry, name }) {
    // Go's module paths, Maven's coordinates, gems and npm's oldest packages are case-sensitive.
    if (registry === 'go' || registry === 'maven' || registry === 'rubygems' || registry === 'npm') {
        return `${registry}:${name}`;
    }
    const lower = name.toLowerCase();
    return `${registry}:${registry === 'pip' ? lower.replace(/[-_.]+/g, '-') : lower}`;
}
/** Reads a range as GitHub writes it, such as `>= 4.0.0, < 4.1.3`. */ function parseBounds(range) {
    const bounds = [];
    for (const condition of range.split(',')){
        const [, operator, version] = /^([<>]=?|=) ?([^\s<>=]+)$/.exec(condition.trim()) ?? [];
        if (!operator || !version) return undefined;
        bounds.push({
            operator: operator,
            version
        });
    }
    return bounds;
}
/** `order` compares a version with the bound's, as a sort function does. */ const meetsBound = (order, { operator })=>operator.includes('<=>'.charAt(Math.sign(order) + 1));


/***/ }),

/***/ 49953:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RestFacts: () => (/* binding */ RestFacts),
  createGitHubFacts: () => (/* binding */ createGitHubFacts)
});

// EXTERNAL MODULE: ./build/core/advisories.js
var advisories = __webpack_require__(90031);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
;// CONCATENATED MODULE: ./build/github/requests.js
// Sends the online checks' GET requests. Octokit and the validator load with the first one, so a run that has nothing
// to ask pays nothing.


const CONCURRENCY = 4;
const MAX_WAIT_MS = 1000;
const MAX_NAMED = 15;
const MAX_NAME_LENGTH = 100;
async function importLibraries() {
    return {
        api: await Promise.all(/* import() */[__webpack_require__.e(1845), __webpack_require__.e(4463)]).then(__webpack_require__.bind(__webpack_require__, 44463)),
        replies: await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(5382)]).then(__webpack_require__.bind(__webpack_require__, 5382))
    };
}
let libraries;
const loadLibraries = ()=>libraries ??= importLibraries();
/** The actions or packages that were not checked, by the reason. */ class UncheckedList {
    #names = new Map();
    add(names, reason) {
        const known = (0,collections/* getOrCreate */.Ic)(this.#names, reason, ()=>new Set());
        for (const name of names)known.add((0,wording/* truncate */.xv)(name.toLowerCase(), MAX_NAME_LENGTH));
    }
    describe() {
        const sentences = [
            ...this.#names
        ].map(([reason, names])=>`Not checked online: ${(0,wording/* joinSome */.bH)([
                ...names
            ].sort(), MAX_NAMED)}. ${reason}`);
        return sentences.sort();
    }
}
/** Sends each GET once, a few at a time and within a budget, and sends no more once GitHub is down or refuses. */ class RequestQueue {
    /** Checks that cannot be made, given what GitHub answered. */ skipped = new UncheckedList();
    /** Checks for which GitHub gave no usable answer. */ unanswered = new UncheckedList();
    #token;
    #budget;
    #replies = new Map();
    #lanes = [];
    #client;
    #allowed;
    #sent = 0;
    #stopped;
    #hasSucceeded = false;
    #isEnterprise = false;
    constructor(token, budgets){
        this.#token = token;
        this.#budget = token ? budgets.token : budgets.anonymous;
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
    /** Null if GitHub has no such thing. Undefined if there was no answer, which is recorded for each of `subjects`. */ async get(subjects, url, form, accept = 'application/vnd.github+json') {
        // Failures are cached too. If a check failed for the base and worked for the change, an old finding would look new.
        const reply = await (0,collections/* getOrCreate */.Ic)(this.#replies, url, ()=>{
            const lane = this.#replies.size % CONCURRENCY;
            return this.#lanes[lane] = Promise.resolve(this.#lanes[lane]).then(()=>this.#send(url, accept));
        });
        if (reply.kind === 'absent') return null;
        if (reply.kind === 'found') {
            const parsed = (await loadLibraries()).replies[form].safeParse(reply.data);
            if (parsed.success) return {
                data: parsed.data,
                next: reply.next
            };
        }
        this.unanswered.add(subjects, reply.kind === 'found' ? 'GitHub\u2019s reply was not in the documented form.' : reply.reason);
        return undefined;
    }
    async #send(url, accept) {
        const { api } = await loadLibraries();
        if (this.#stopped) return {
            kind: 'failed',
            reason: this.#stopped
        };
        if (this.#sent >= this.#allowed) {
            const advice = this.#token ? '' : ' A token allows more.';
            return {
                kind: 'failed',
                reason: `The run\u2019s budget of requests was spent.${advice}`
            };
        }
        this.#sent++;
        this.#client ??= api.createClient({
            token: this.#token,
            maxWaitMs: MAX_WAIT_MS
        });
        try {
            const reply = await this.#client.request({
                method: 'GET',
                url,
                headers: {
                    accept
                }
            });
            this.#hasSucceeded = true;
            this.#noteServer(api.apiUrl(), reply.headers);
            return {
                kind: 'found',
                data: reply.data,
                next: /<([^<>]+)>; rel="next"/.exec(reply.headers.link ?? '')?.[1]
            };
        } catch (error) {
            const status = api.responseStatus(error);
            if (status) this.#noteServer(api.apiUrl(), error.response.headers);
            // In a repository, a name or an id that leads to no commit gets 422.
            if (status === 404 || status === 422 && url.startsWith('/repos/')) return {
                kind: 'absent'
            };
            const isLimited = api.isRateLimit(error);
            const reason = isLimited ? 'GitHub\u2019s rate limit was reached.' : `${api.describeApiError(error)}.`;
            if (isLimited || status === undefined || status === 401 || status >= 500) this.#stopped ??= reason;
            return {
                kind: 'failed',
                reason
            };
        }
    }
    #noteServer(url, headers) {
        this.#isEnterprise ||= headers['x-github-enterprise-version'] !== undefined || new URL(url).hostname.endsWith('.ghe.com');
    }
}

;// CONCATENATED MODULE: ./build/github/advisories.js



// GitHub's global advisories: https://docs.github.com/rest/security-advisories/global-advisories
/** Packages have a budget of their own, so that the checks of actions cannot crowd out the search for malware. */ const BUDGETS = {
    token: {
        first: 120,
        reserve: 60
    },
    anonymous: {
        first: 8,
        reserve: 4
    }
};
/** Common servers refuse an address of over 8 KB, and that limit binds before the API's 1,000 items. */ const MAX_LIST_LENGTH = 6000;
const MAX_PAGES = 10;
const SEVERITIES = [
    'low',
    'medium',
    'high',
    'critical'
];
/** One for each package of each advisory that was not withdrawn. */ function toAdvisories(reply, registry) {
    return reply.flatMap(({ ghsa_id: id, cve_id: cve, type, severity, summary, withdrawn_at, vulnerabilities })=>{
        const affected = (withdrawn_at ? [] : vulnerabilities ?? []).filter((one)=>one.package?.ecosystem === registry);
        return [
            ...(0,collections/* groupBy */.$z)(affected, (one)=>one.package?.name)
        ].flatMap(([name, ranges])=>{
            if (!name) return [];
            return {
                id,
                aliases: cve ? [
                    cve
                ] : [],
                summary: summary ?? '',
                isMalware: type === 'malware',
                severity: SEVERITIES.find((known)=>known === severity),
                registry,
                name,
                ranges: ranges.map((range)=>({
                        bounds: (0,advisories/* parseBounds */.hi)(range.vulnerable_version_range ?? ''),
                        fixed: range.first_patched_version ?? undefined
                    }))
            };
        });
    });
}
function splitIntoBatches(items) {
    const batches = [];
    let room = 0;
    for (const item of items){
        const length = encodeURIComponent(item).length + 1;
        if (length > room) {
            batches.push([]);
            room = MAX_LIST_LENGTH;
        }
        batches.at(-1)?.push(item);
        room -= length;
    }
    return batches;
}
/** Each of `affects` is a name, or `name@version`. */ async function fetchAdvisories(requests, registry, type, affects) {
    async function fetchBatch(batch) {
        const found = [];
        let url = `/advisories?ecosystem=${registry}&type=${type}&per_page=100&affects=${batch.map(encodeURIComponent).join()}`;
        for(let page = 1; page <= MAX_PAGES; page++){
            const answer = await requests.get(batch, url, 'advisories');
            if (answer === null && page > 1) requests.unanswered.add(batch, 'GitHub did not list all the advisories.');
            else if (answer === null) requests.skipped.add(batch, 'This server does not list advisories.');
            found.push(...toAdvisories(answer?.data ?? [], registry));
            if (!answer?.next) return found;
            url = answer.next;
        }
        requests.unanswered.add(batch, `GitHub has more than ${MAX_PAGES} pages of advisories for them.`);
        return found;
    }
    return (await Promise.all(splitIntoBatches(affects).map(fetchBatch))).flat();
}
/** Go and Composer lock `v1.2.3`, and advisories say `1.2.3`. */ const formatRelease = ({ name, version })=>`${name}@${version.replace(/^v(?=\d)/, '')}`;
/** No registry has a package outside this form, and a comma would start another item of the list. */ const RELEASE = /^[\w@][\w@.:/~+!*'()-]{0,400}$/;
class PackageAdvisories {
    scope;
    requests;
    /** The advisories of the batch in which each release was sent. */ #batches = new Map();
    constructor(token, scope){
        this.scope = scope;
        this.requests = new RequestQueue(token, BUDGETS);
    }
    async findAdvisories(releases) {
        const batches = new Set();
        for (const [registry, own] of (0,collections/* groupBy */.$z)(releases, (release)=>release.registry)){
            const items = [
                ...new Set(own.map(formatRelease))
            ].filter((item)=>RELEASE.test(item)).sort();
            const unsent = items.filter((item)=>!this.#batches.has(`${registry} ${item}`));
            const found = this.#fetch(registry, unsent);
            for (const item of items)batches.add((0,collections/* getOrCreate */.Ic)(this.#batches, `${registry} ${item}`, ()=>found));
        }
        return (await Promise.all(batches)).flat();
    }
    listUnanswered() {
        return this.requests.unanswered.describe();
    }
    /** The API leaves malware out unless it is asked for. It goes first, in case the budget runs out. */ async #fetch(registry, items) {
        const malware = await fetchAdvisories(this.requests, registry, 'malware', items);
        return [
            ...malware,
            ...await fetchAdvisories(this.requests, registry, 'reviewed', items)
        ];
    }
}

;// CONCATENATED MODULE: ./build/github/facts.js
// Answers the online rules' questions about actions from GitHub's REST API.


const REPOSITORY_NAME = /^\w[\w-]{0,99}\/(?!\.\.?$)[\w.-]{1,100}$/;
const PATH_PART = /^(?!\.$)(?!.*\.\.)[\w.+@-]{1,200}$/;
const PAGE_SIZE = 100;
const MAX_NESTED_TAGS = 4;
// In an hour GitHub allows a workflow's token 1,000 requests, shared by all the repository's jobs, and an anonymous
// client 60.
const facts_BUDGETS = {
    token: {
        first: 300,
        reserve: 60
    },
    anonymous: {
        first: 40,
        reserve: 8
    }
};
const MAX_ENVIRONMENT_NAME = 255;
const ID_ONLY = 'application/vnd.github.sha';
const BAD_NAME = 'The reference holds a name that cannot be looked up.';
const isPath = (path)=>path.length < 1000 && path.split('/').every((part)=>PATH_PART.test(part));
// GitHub wants the slashes of a ref or a path as they are.
const encodePath = (path)=>path.split('/').map(encodeURIComponent).join('/');
/** Undefined if the rules are left out, or one is of another kind: an app's rule may be a gate of its own. */ function toProtection({ protection_rules: rules }) {
    if (rules?.some(({ type, reviewers })=>type === 'required_reviewers' && reviewers?.length)) return 'reviewers';
    if (!rules?.every(({ type })=>type === 'wait_timer' || type === 'branch_policy')) return undefined;
    return rules.some(({ type })=>type === 'branch_policy') ? 'branches' : 'none';
}
class RestFacts {
    scope;
    packages;
    #requests;
    #audited;
    #advisories = new Map();
    constructor({ token, scope = 'all', repository }){
        this.#audited = repository;
        this.scope = scope;
        this.packages = new PackageAdvisories(token, scope);
        this.#requests = new RequestQueue(token, facts_BUDGETS);
    }
    async repository(repository) {
        if (!this.#accepts(repository)) return undefined;
        const answer = await this.#requests.get([
            repository
        ], `/repos/${repository}`, 'repository');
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
        const answer = await this.#requests.get([
            repository
        ], `/users/${owner}`, 'account');
        return answer === null && this.#requests.knowsEveryAccount;
    }
    async isVerified(organisation, repository) {
        if (!this.#accepts(repository, organisation)) return undefined;
        return (await this.#requests.get([
            repository
        ], `/orgs/${encodePath(organisation)}`, 'account'))?.data.is_verified;
    }
    async refs(repository, kind, page) {
        if (!this.#accepts(repository)) return undefined;
        const url = `/repos/${repository}/${kind === 'tag' ? 'tags' : 'branches'}?per_page=${PAGE_SIZE}&page=${page}`;
        const answer = await this.#requests.get([
            repository
        ], url, 'refs');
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
            const answer = await this.#requests.get([
                repository
            ], `/repos/${repository}/git/tags/${target}`, 'annotatedTag');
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
        const answer = await this.#requests.get([
            repository
        ], url, 'comparison');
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
        const answer = await this.#requests.get([
            repository
        ], url, 'commits');
        return answer ? {
            items: answer.data.map(({ sha })=>sha),
            isLast: !answer.next
        } : undefined;
    }
    async file(repository, commit, path) {
        if (!this.#accepts(repository, commit, path)) return undefined;
        const url = `/repos/${repository}/contents/${encodePath(path)}?ref=${commit}`;
        const answer = await this.#requests.get([
            repository
        ], url, 'file');
        return answer && Buffer.from(answer.data.content, 'base64').toString();
    }
    async environment(name) {
        const subject = `the environment ${name}`;
        const found = await this.#askProtection(name, subject);
        if (typeof found !== 'object') return found;
        this.skip(subject, found.unknown);
        return undefined;
    }
    async advisories(actions) {
        const names = [
            ...new Set(actions)
        ].filter(isPath);
        const uncached = names.filter((name)=>!this.#advisories.has(name));
        const found = fetchAdvisories(this.#requests, 'actions', 'reviewed', uncached);
        for (const name of uncached)this.#advisories.set(name, found);
        return (await Promise.all(new Set(names.flatMap((name)=>this.#advisories.get(name) ?? [])))).flat();
    }
    releaseReserve() {
        this.#requests.releaseReserve();
        this.packages.requests.releaseReserve();
    }
    skip(action, reason) {
        this.#requests.skipped.add([
            action
        ], reason);
    }
    giveUp(subject, reason) {
        this.#requests.unanswered.add([
            subject
        ], reason);
    }
    notes() {
        return [
            ...this.#requests.skipped.describe(),
            ...this.packages.requests.skipped.describe()
        ];
    }
    listUnanswered() {
        return this.#requests.unanswered.describe();
    }
    /** `unknown` says why GitHub's answers do not settle it. Undefined if there was no answer. */ async #askProtection(name, subject) {
        if (!this.#audited || !REPOSITORY_NAME.test(this.#audited)) return {
            unknown: 'The repository\u2019s name on GitHub is not known.'
        };
        // A name of dots would lead to another endpoint, and half a surrogate pair cannot be put in an address.
        if (name.length > MAX_ENVIRONMENT_NAME || /^\.+$|\p{C}/u.test(name)) return {
            unknown: 'The name cannot be looked up.'
        };
        const url = `/repos/${this.#audited}/environments`;
        const answer = await this.#requests.get([
            subject
        ], `${url}/${encodeURIComponent(name)}`, 'environment');
        if (answer === undefined) return undefined;
        if (answer) return toProtection(answer.data) ?? {
            unknown: 'Its protection rules do not show whether it is a gate.'
        };
        // A token that may not see environments gets 404 too. Only a whole list that lacks the name shows that it is absent.
        const list = await this.#requests.get([
            subject
        ], `${url}?per_page=${PAGE_SIZE}`, 'environments');
        if (list === undefined) return undefined;
        if (list === null) return {
            unknown: 'The token cannot see it. In a private repository that takes `actions: read`.'
        };
        const names = list.data.environments.map((one)=>one.name.toLowerCase());
        const isAbsent = !list.next && names.length === list.data.total_count && !names.includes(name.trim().toLowerCase());
        return isAbsent ? 'none' : {
            unknown: 'GitHub did not find it, and its list of environments does not rule it out.'
        };
    }
    async #commit(repository, ref) {
        if (!this.#accepts(repository, ref)) return undefined;
        const answer = await this.#requests.get([
            repository
        ], `/repos/${repository}/commits/${encodePath(ref)}`, 'commit', ID_ONLY);
        return answer && answer.data;
    }
    /** The names come from a pull request's files, so one such as `../user` must not send the token to another endpoint. */ #accepts(repository, ...paths) {
        const isValid = REPOSITORY_NAME.test(repository) && paths.every(isPath);
        if (!isValid) this.skip(repository, BAD_NAME);
        return isValid;
    }
}
function createGitHubFacts(options) {
    return new RestFacts(options);
}


/***/ })

};
;