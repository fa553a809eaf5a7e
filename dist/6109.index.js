export const id = 6109;
export const ids = [6109,4463,481];
export const modules = {

87368:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  O: () => (AUDIT_FLAGS),
  z: () => (auditRequest)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _engine_policy_origin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84968);


const AUDIT_FLAGS = {
    root: { value: 'PATH', description: 'The folder to audit; the same as giving PATH alone' },
    auditor: { value: 'NAME', repeatable: true, description: 'Run only this auditor; may be repeated' },
    config: { value: 'FILE', description: "Use this config in place of the repository's" },
    policy: { value: 'FILE', description: "An organisation's policy: defaults, and locked rules" },
    privacy: { description: 'Also report personal data' },
    'no-git': { description: 'List files without git, following .gitignore' },
    'include-ignored': { description: 'Also audit the untracked files that .gitignore lists' },
};
function auditRequest(values, path) {
    if (path !== undefined && values.root !== undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('Give the folder as PATH or as --root, not both.');
    const root = path ?? values.root ?? '.';
    return {
        root,
        auditors: values.auditor?.flatMap((names) => names.split(',')),
        configFile: values.config === undefined ? undefined : (0,_engine_policy_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .fileOrigin */ .D)(values.config, root, 'the config'),
        policy: values.policy === undefined ? undefined : (0,_engine_policy_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .policyOrigin */ .V)(values.policy, root),
        config: values.privacy && { privacy: true },
        noGit: values['no-git'],
        includeUntracked: true,
        includeIgnored: values['include-ignored'],
    };
}


}),

66109:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  command: () => (org_command)
});

var errors = __webpack_require__(62807);
var standard_streams = __webpack_require__(19448);
var external_node_crypto_ = __webpack_require__(77598);
var core_organisation = __webpack_require__(8810);
var failure = __webpack_require__(10481);
var scan = __webpack_require__(94197);
var github_client = __webpack_require__(44463);
var core_location = __webpack_require__(17539);
;// CONCATENATED MODULE: ./build/github/repositories.js



const MAX_PAGES = 1000;
async function describedRepositories(client, owner) {
    const paging = { per_page: 100, sort: 'full_name' };
    try {
        return await (0,github_client/* allItems */.au)(client.paginate.iterator(client.rest.repos.listForOrg, { org: owner, ...paging }), MAX_PAGES);
    }
    catch (error) {
        if ((0,github_client.statusOf)(error) !== 404)
            throw error;
    }
    const isOwn = (await (0,github_client/* ownLogin */.C4)(client, 'User'))?.toLowerCase() === owner.toLowerCase();
    const pages = isOwn
        ? client.paginate.iterator(client.rest.repos.listForAuthenticatedUser, { affiliation: 'owner', ...paging })
        : client.paginate.iterator(client.rest.repos.listForUser, { username: owner, ...paging });
    return (0,github_client/* allItems */.au)(pages, MAX_PAGES);
}
async function listRepositories(client, owner) {
    const described = await describedRepositories(client, owner).catch((error) => {
        throw new errors/* UsageError */.eb(`Cannot list the repositories of "${owner}": ${(0,github_client.describeApiError)(error)}.`);
    });
    return [...new Map(described.map((repository) => [repository.full_name, repository])).values()]
        .map(({ full_name: name, html_url: url, clone_url: cloneUrl = '', archived = false, fork }) => {
        return { name, url, cloneUrl, isArchived: archived, isFork: fork };
    })
        .sort((a, b) => (0,core_location/* compareText */.n6)(a.name, b.name));
}

var promises_ = __webpack_require__(51455);
var external_node_os_ = __webpack_require__(48161);
var external_node_path_ = __webpack_require__(76760);
var process = __webpack_require__(57619);
;// CONCATENATED MODULE: ./build/sources/git/clone.js




async function withShallowClone(remote, use) {
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'ci-guard-'));
    try {
        const flags = ['--quiet', '--depth=1', '--no-checkout', '--no-tags', '--no-local', '--template='];
        await (0,process/* runGit */.EO)(['clone', ...flags, '--', remote.url, '.'], { cwd: folder, env: remote.env });
        return await use(folder);
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true, maxRetries: 3 });
    }
}

var git_remote = __webpack_require__(85390);
;// CONCATENATED MODULE: ./build/organisation/audit.js








const PATIENCE_MS = 20 * 60_000;
function shardOf(name, count) {
    return ((0,external_node_crypto_.createHash)('sha256').update(name.toLowerCase()).digest().readUInt32BE() % count) + 1;
}
async function auditRepository({ name, url, cloneUrl }, request) {
    const heading = { name, ...(url && { url }) };
    try {
        const remote = (0,git_remote/* remoteAt */.eT)(cloneUrl, (0,git_remote/* tokenHeader */.tf)(request.token));
        return {
            ...heading,
            report: await withShallowClone(remote, (root) => (0,scan.scanFolder)({ ...request.scan, root, committed: true })),
        };
    }
    catch (error) {
        return { ...heading, error: (0,failure.explainFailure)(error) };
    }
}
async function auditOrganisation(request) {
    const { organisation, token, shard, includeArchived, includeForks } = request;
    await (0,scan.scanFiles)({ ...request.scan, files: [] });
    const all = await listRepositories((0,github_client.createClient)({ token, patienceMs: PATIENCE_MS }), organisation);
    const listed = all.filter(({ isArchived, isFork }) => (includeArchived || !isArchived) && (includeForks || !isFork));
    const own = listed.filter(({ name }) => shardOf(name, shard.count) === shard.index);
    const results = [];
    for (const repository of own) {
        const result = await auditRepository(repository, request);
        request.onAudited(result, results.push(result), own.length);
    }
    return (0,core_organisation/* organisationReport */.zl)({ organisation, shard, listed: listed.map(({ name }) => name), missing: [] }, results);
}

var safe_text = __webpack_require__(88672);
var view = __webpack_require__(21974);
var audit_flags = __webpack_require__(87368);
var command = __webpack_require__(33192);
var online = __webpack_require__(17986);
var organisation_output = __webpack_require__(45181);
;// CONCATENATED MODULE: ./build/cli/commands/org.js









function parseShard(text) {
    const [, index = 0, count = 0] = (/^(\d{1,4})\/(\d{1,4})$/.exec(text) ?? []).map(Number);
    if (index >= 1 && index <= count)
        return { index, count };
    throw new errors/* UsageError */.eb(`--shard must be I/N, with I from 1 to N, not "${text}".`);
}
function logResult({ name, report, error = '' }, done, total) {
    (0,standard_streams/* printToStderr */.jt)(`${(0,safe_text/* logSafe */.sN)(`${done}/${total} ${name}: ${report ? (0,view/* countsInWords */.Pe)(report.summary) : `failed: ${error}`}`)}\n`);
}
const { auditor, policy, privacy } = audit_flags/* AUDIT_FLAGS */.O;
const org_command = (0,command/* defineCommand */.N)({
    usage: 'org NAME [flags]',
    description: "Audits the default branch of each of an organisation's repositories. The token comes from GITHUB_TOKEN or\n" +
        'GH_TOKEN, and the address of the API from GITHUB_API_URL.',
    maxOperands: 1,
    flags: {
        shard: { value: 'I/N', description: 'Audit only the I-th of N parts, for `ci-guard merge` to join' },
        'include-archived': { description: 'Also audit archived repositories' },
        'include-forks': { description: 'Also audit forks' },
        ...{ auditor, policy, privacy },
        ...organisation_output/* ORGANISATION_FLAGS */.x,
    },
    async run(values, [organisation]) {
        if (!organisation || !/^\w[\w.-]*$/.test(organisation))
            throw new errors/* UsageError */.eb('Name an organisation, as in `ci-guard org acme`.');
        const shard = parseShard(values.shard ?? '1/1');
        const token = (0,online/* tokenFromEnvironment */.ns)();
        if (!token)
            throw new errors/* UsageError */.eb('Set GITHUB_TOKEN to a token that can read the repositories.');
        const { auditors, config, policy: origin } = (0,audit_flags/* auditRequest */.z)(values, undefined);
        const report = await auditOrganisation({
            organisation,
            token,
            shard,
            includeArchived: values['include-archived'] ?? false,
            includeForks: values['include-forks'] ?? false,
            scan: { auditors, config, policy: origin },
            onAudited: logResult,
        });
        return (0,organisation_output/* finishOrganisation */.S)(report, values);
    },
});


}),

17986:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  fL: () => (ONLINE_FLAG),
  ns: () => (tokenFromEnvironment),
  u$: () => (gitHubFactsIf)
});
const ONLINE_FLAG = {
    description: 'Also run the rules that ask GitHub, with GITHUB_TOKEN if it is set',
};
const tokenFromEnvironment = () => process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
async function gitHubFactsIf(online) {
    return online ? (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(1845), __webpack_require__.e(3570)]).then(__webpack_require__.bind(__webpack_require__, 53570))).createGitHubFacts({ token: tokenFromEnvironment() }) : undefined;
}


}),

45181:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  S: () => (finishOrganisation),
  x: () => (ORGANISATION_FLAGS)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _core_organisation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8810);
var _core_severity_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96763);
var _report_html_page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5163);
var _report_organisation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59041);
var _report_safe_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88672);
var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38288);







const FORMATS = {
    json: _report_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .safeJson */ .oi,
    text: _report_organisation_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOrganisationText */ .th,
    markdown: _report_organisation_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOrganisationSummary */ .Wq,
    html: _report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .formatOrganisationHtml */ .N,
};
const GAPS_NAMED = 20;
const ORGANISATION_FLAGS = {
    format: {
        choices: Object.keys(FORMATS),
        short: 'f',
        description: 'How to report (default json)',
    },
    ..._output_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTPUT_FLAGS */ .Q,
};
async function finishOrganisation(report, values) {
    const gaps = (0,_core_organisation_js__WEBPACK_IMPORTED_MODULE_5__/* .gapsIn */ .vY)(report);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .deliver */ .c)(FORMATS[values.format ?? 'json'](report), values.output, gaps.length > 0 ? undefined : (0,_report_organisation_js__WEBPACK_IMPORTED_MODULE_2__/* .organisationTotals */ .Ql)(report));
    if (gaps.length === 0)
        return (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_6__/* .reachesThreshold */ .Lu)(report.summary, values['fail-on'] ?? 'error') ? 1 : 0;
    const rest = gaps.length > GAPS_NAMED ? [`The report names ${gaps.length - GAPS_NAMED} more.`] : [];
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(['The audit is not complete.', ...gaps.slice(0, GAPS_NAMED), ...rest].join(' '));
}


}),

10481:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  explainFailure: () => (explainFailure)
});
var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
var _redactor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84807);



const MAX_UNEXPECTED = 500;
function explainFailure(error) {
    const cause = (0,_redactor_js__WEBPACK_IMPORTED_MODULE_2__/* .redactMessage */ .b6)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeError */ .Uc)(error));
    return error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb ? cause : `Unexpected failure: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(cause, MAX_UNEXPECTED)}`;
}


}),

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


})

};
