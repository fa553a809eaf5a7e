"use strict";
exports.id = 7433;
exports.ids = [7433,4463];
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


/***/ }),

/***/ 7433:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MAX_COMMENT_BYTES: () => (/* binding */ MAX_COMMENT_BYTES),
/* harmony export */   postSuggestions: () => (/* binding */ postSuggestions),
/* harmony export */   uploadSarif: () => (/* binding */ uploadSarif),
/* harmony export */   upsertComment: () => (/* binding */ upsertComment)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38522);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60258);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44463);
// What ci-guard writes to GitHub: a pull request's summary comment, a review with suggested fixes, and SARIF for code
// scanning. Each comment starts with a hidden marker, by which a later run finds it.






/** GitHub refuses a body of more than 65,536 characters. The rest is room for the marker. */ const MAX_COMMENT_BYTES = 65_000;
/** A page has 100 items. GitHub lists at most 3,000 files of a pull request. */ const MAX_PULL_REQUEST_PAGES = 50;
const WORKFLOW_BOT = 'github-actions[bot]';
const MAX_SUGGESTIONS_PER_RUN = 20;
const SUGGESTION_MARKER = '<!-- ci-guard suggestion ';
/**
 * The comments that start with `marker` and that the repository's workflows or the token's account wrote. Anyone can
 * paste a marker into a comment, and could edit the results if they were posted there.
 */ async function findOwnComments(client, pages, marker) {
    const comments = (await (0,_client_js__WEBPACK_IMPORTED_MODULE_5__.collectPages)(pages, MAX_PULL_REQUEST_PAGES)).filter(({ body })=>body?.startsWith(marker));
    const types = new Set(comments.flatMap(({ user })=>user && user.login !== WORKFLOW_BOT ? user.type : []));
    const logins = [
        WORKFLOW_BOT,
        ...await Promise.all([
            ...types
        ].map((type)=>(0,_client_js__WEBPACK_IMPORTED_MODULE_5__.fetchOwnLogin)(client, type)))
    ];
    return comments.filter(({ user })=>user && logins.includes(user.login));
}
/** Keeps one comment on a pull request, updated in place. */ async function upsertComment(client, address, comment) {
    const { owner, repo, number } = address;
    const marker = `<!-- ci-guard summary ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', comment.key).slice(0, 12)} -->`;
    const body = `${marker}\n${comment.body}`;
    const query = {
        owner,
        repo,
        issue_number: number,
        per_page: 100
    };
    const pages = client.paginate.iterator(client.rest.issues.listComments, query);
    const [own] = await findOwnComments(client, pages, marker);
    if (own) {
        if (own.body?.trim() === body.trim()) return;
        await client.rest.issues.updateComment({
            owner,
            repo,
            comment_id: own.id,
            body
        });
    } else if (comment.isWorthStarting) {
        await client.rest.issues.createComment({
            owner,
            repo,
            issue_number: number,
            body
        });
    }
}
const toMarker = ({ key })=>`${SUGGESTION_MARKER}${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', key).slice(0, 16)} -->`;
/** The head's lines in each hunk of a patch. */ function parseHunks(patch) {
    return patch.split(/^(?=@@ )/m).map((hunk)=>{
        const [header = '', ...body] = hunk.split('\n');
        const lines = body.filter((line)=>/^[ +]/.test(line)).map((line)=>line.slice(1).replace(/^\ufeff|\r$/g, ''));
        return {
            first: Number(/ \+(\d+)/.exec(header)?.[1]),
            lines
        };
    });
}
/** Whether one hunk holds all the suggestion's lines: GitHub refuses the whole review for a comment outside the diff. */ function isInDiff({ lines, line }, patch) {
    return parseHunks(patch).some(({ first, lines: shown })=>lines.every((text, at)=>shown[line - first + at] === text));
}
/** Posts one review with the suggestions that lie in the diff and are not yet posted. Lines are numbered as in the head. */ async function postSuggestions(client, address, head, suggestions) {
    if (suggestions.length === 0) return;
    const pull = {
        owner: address.owner,
        repo: address.repo,
        pull_number: address.number
    };
    const query = {
        ...pull,
        per_page: 100
    };
    const filePages = client.paginate.iterator(client.rest.pulls.listFiles, query);
    const files = await (0,_client_js__WEBPACK_IMPORTED_MODULE_5__.collectPages)(filePages, MAX_PULL_REQUEST_PAGES);
    const pages = client.paginate.iterator(client.rest.pulls.listReviewComments, query);
    const posted = await findOwnComments(client, pages, SUGGESTION_MARKER);
    const patches = new Map(files.map(({ filename, patch = '' })=>[
            filename,
            patch
        ]));
    const comments = suggestions.filter((one)=>one.body.length <= MAX_COMMENT_BYTES && isInDiff(one, patches.get(one.path) ?? '')).filter((one)=>!posted.some(({ body })=>body.startsWith(toMarker(one)))).map((suggestion)=>{
        const { path, line, lines, body } = suggestion;
        const range = lines.length > 1 && {
            start_line: line,
            start_side: 'RIGHT'
        };
        return {
            path,
            ...range,
            line: line + lines.length - 1,
            side: 'RIGHT',
            body: `${toMarker(suggestion)}\n${body}`
        };
    }).slice(0, MAX_SUGGESTIONS_PER_RUN);
    if (comments.length === 0) return;
    const body = `ci-guard has ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(comments.length, 'fix', 'fixes')} to suggest.`;
    await client.rest.pulls.createReview({
        ...pull,
        commit_id: head,
        event: 'COMMENT',
        body,
        comments
    });
}
const MAX_GZIPPED_BYTES = 10_000_000;
const PAUSES_IN_SECONDS = [
    1,
    2,
    4,
    8,
    15
];
const MAX_CAUSE_LENGTH = 500;
/** GitHub takes any upload, and only later finds that it cannot use it. */ async function awaitProcessing(client, { owner, repo }, id) {
    const unknown = (cause)=>`The SARIF was uploaded, but whether code scanning took it is not known: ${cause}.`;
    for (const seconds of PAUSES_IN_SECONDS){
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(seconds * 1000);
        const reply = await client.rest.codeScanning.getSarif({
            owner,
            repo,
            sarif_id: id
        }).catch(_client_js__WEBPACK_IMPORTED_MODULE_5__.describeApiError);
        if (typeof reply === 'string') return unknown(reply);
        const { processing_status: status, errors } = reply.data;
        if (status === 'complete') return undefined;
        if (status === 'failed') {
            const cause = errors?.join('; ') || 'it gave no reason';
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`GitHub could not process it (${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .truncate */ .xv)(cause, MAX_CAUSE_LENGTH)})`);
        }
    }
    return unknown(`it was still pending after ${PAUSES_IN_SECONDS.reduce((sum, seconds)=>sum + seconds)} seconds`);
}
/** Uploads, and waits for the result. Returns a notice for the user if the result is still unknown. */ async function uploadSarif(client, upload) {
    const { owner, repo, commit, ref, sarif } = upload;
    const gzipped = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.gzipSync)(sarif);
    if (gzipped.length > MAX_GZIPPED_BYTES) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb('the file is over the 10 MB that code scanning takes');
    const { data } = await client.rest.codeScanning.uploadSarif({
        owner,
        repo,
        commit_sha: commit,
        ref,
        sarif: gzipped.toString('base64'),
        tool_name: 'ci-guard'
    });
    return awaitProcessing(client, upload, data.id ?? '');
}


/***/ })

};
;