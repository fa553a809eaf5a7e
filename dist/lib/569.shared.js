"use strict";
exports.id = 569;
exports.ids = [569];
exports.modules = {

/***/ 33542:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DP: () => (/* binding */ joinSentences),
/* harmony export */   OX: () => (/* binding */ triggerPlace),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   Tu: () => (/* binding */ atMost),
/* harmony export */   _i: () => (/* binding */ rateUnread),
/* harmony export */   bN: () => (/* binding */ findWorst),
/* harmony export */   cf: () => (/* binding */ rateText),
/* harmony export */   fx: () => (/* binding */ describeRoute),
/* harmony export */   pq: () => (/* binding */ info),
/* harmony export */   ql: () => (/* binding */ rateCode),
/* harmony export */   rT: () => (/* binding */ tracePath),
/* harmony export */   yn: () => (/* binding */ isUnguarded),
/* harmony export */   z_: () => (/* binding */ UNKNOWN_ENVIRONMENT)
/* harmony export */ });
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96763);
/* harmony import */ var _data_events_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9395);
/* harmony import */ var _define_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41387);
/* harmony import */ var _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14372);
/* harmony import */ var _model_scripts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32805);





const warn = (mitigation)=>({
        severity: 'warn',
        mitigation
    });
const info = (mitigation)=>({
        severity: 'info',
        mitigation
    });
const UNKNOWN_ENVIRONMENT = warn('The job names an environment, which is a gate only if it has required reviewers. Whether it has is unknown.');
const EXPLOITABLE = {
    severity: 'error'
};
const TRUSTED = info('A condition limits it to trusted authors.');
/** Guards that may or may not keep an outsider out. They rank last, for text and for code alike. */ const UNCERTAIN_GUARDS = [
    [
        _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.environment,
        UNKNOWN_ENVIRONMENT
    ],
    [
        _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.unreadCheck,
        warn('A workflow in another repository must pass first, which helps only if that keeps outsiders out.')
    ],
    [
        _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.otherEvent,
        warn('Runs of pull_request are left out, but a fork can also start one by a review event.')
    ],
    [
        _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.openEnvironment,
        {
            ...EXPLOITABLE,
            mitigation: 'The job\u2019s environment has no required reviewers, so it is no gate.'
        }
    ]
];
const INFO_REASONS = {
    writer: 'It takes write access to set.',
    unknown: 'What it can hold is not visible in this repository.',
    dormant: 'No trigger supplies that field today, but one that does would make this exploitable.'
};
/** The first item with the most severe rating, and that rating. Undefined if none has one. */ function findWorst(items, rate) {
    const rated = items.flatMap((item)=>{
        const rating = rate(item);
        return rating ? {
            ...rating,
            item
        } : [];
    });
    return rated.sort((a, b)=>(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .compareSeverity */ .zK)(a.severity, b.severity))[0];
}
function rateGuards(guards, ratings) {
    return findWorst(guards, (way)=>(ratings.find(([guard])=>(way & guard) !== 0) ?? [
            0,
            EXPLOITABLE
        ])[1]);
}
function atMost(rating, ceiling) {
    return (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .compareSeverity */ .zK)(rating.severity, ceiling.severity) < 0 ? ceiling : rating;
}
/** For text that is only assumed to have come out of the action that it went into. */ function rateUnread(action) {
    return warn(`The text goes into ${(0,_define_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(action)}, which was not read and may not pass it on.`);
}
/** The guards which show that the author of the text is trusted. */ function findAuthorGuards({ author }, { event }) {
    if (author === 'commenter') return _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.trustedActor;
    // Away from comments and reviews, whoever causes the event is the author, or acts on the author's behalf.
    const actor = _data_events_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMENT_EVENTS */ .Ae.has(event) ? 0 : _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.trustedActor;
    if (author === 'anyone') return actor;
    return actor | _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.trustedAuthor | (author === 'head' ? _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.sameRepository : 0);
}
/** How bad it is that this text gets somewhere it can do harm. Undefined if it cannot get there. */ function rateText(origin, activation) {
    const { kind, fetched } = origin;
    if (kind === 'writer' || kind === 'unknown' || kind === 'dormant') return info(INFO_REASONS[kind]);
    const rating = rateGuards((0,_flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .both */ .WP)(activation.guards, origin.guards), [
        [
            _data_events_js__WEBPACK_IMPORTED_MODULE_0__/* .HEAD_BRANCH */ .IZ.test(origin.name) ? _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.namedBranch : 0,
            undefined
        ],
        [
            findAuthorGuards(origin, activation),
            TRUSTED
        ],
        [
            _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.trustedActor,
            warn('A trusted user must start the run, but someone else writes this text.')
        ],
        [
            _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.label | _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.triaged,
            warn('A label is needed first, but it does not vouch for this text.')
        ],
        [
            _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.reviewedEnvironment,
            warn('A reviewer must approve the job first, but that does not vouch for this text.')
        ],
        ...UNCERTAIN_GUARDS
    ]);
    if (rating?.severity === 'error' && origin.unreadBy) return rateUnread(origin.unreadBy);
    const needsWriter = fetched && !activation.privileged && !_data_events_js__WEBPACK_IMPORTED_MODULE_0__/* .FORK_EVENTS */ .JN.has(activation.event);
    return rating && needsWriter ? atMost(rating, warn('An outsider cannot start the run.')) : rating;
}
/** How bad it is to run an outsider's files. `isExactCommit` says that they come from the commit in the event. */ function rateCode(guards, { event }, isExactCommit) {
    const canPushAgain = warn('A trusted user must approve first, but the author can push again after that.');
    return rateGuards(guards, [
        [
            _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.sameRepository,
            undefined
        ],
        [
            _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.trustedAuthor | (_data_events_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMENT_EVENTS */ .Ae.has(event) ? 0 : _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.trustedActor),
            TRUSTED
        ],
        [
            _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.merged,
            info('It runs only once the pull request is merged.')
        ],
        [
            isExactCommit ? _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.triaged : 0,
            info('It runs only the commit that a maintainer has just labelled.')
        ],
        [
            isExactCommit ? _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.reviewedEnvironment : 0,
            info('It runs only the commit that a required reviewer of the environment has approved.')
        ],
        [
            _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.trustedActor | _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.triaged | _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.label | _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.reviewedEnvironment,
            canPushAgain
        ],
        ...UNCERTAIN_GUARDS
    ]);
}
/** Whether there is a way here on which no guard holds an outsider back. */ function isUnguarded(guards) {
    return guards.some((way)=>(way & ~(_flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.botActor | _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.merged | _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.namedBranch | _flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.openEnvironment)) === 0);
}
/** "a \u2192 b \u2192 c": the names that the value has had. */ function describeRoute(origin) {
    const names = [
        origin.name,
        ...(0,_flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .listHops */ .dc)(origin).map(({ name })=>name)
    ];
    return names.filter((name, index)=>name !== names[index - 1]).map(_define_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh).join(' \u2192 ');
}
function triggerPlace({ trigger }) {
    return trigger ? [
        {
            at: trigger.at,
            label: `on: ${trigger.event}`
        }
    ] : [];
}
function overlap(a, b) {
    return a.source === b.source && a.start < b.end && b.start < a.end;
}
/** The places that a value passes on its way to `sink`. For a value that is read at the sink, that is the trigger. */ function tracePath(sink, origin, activation) {
    const hops = (origin ? (0,_flow_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .listHops */ .dc)(origin) : []).map(({ site, name })=>({
            at: (0,_model_scripts_js__WEBPACK_IMPORTED_MODULE_3__/* .toSpan */ .ik)(site),
            label: (0,_define_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(name)
        }));
    const before = hops.filter(({ at })=>!overlap(at, sink));
    const related = before.length > 0 ? before : origin?.kind === 'dormant' ? [] : triggerPlace(activation);
    return {
        related,
        flow: related.length > 0
    };
}
function joinSentences(...parts) {
    return parts.filter(Boolean).join(' ');
}


/***/ }),

/***/ 89338:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cp: () => (/* binding */ withExposure),
/* harmony export */   hV: () => (/* binding */ findIdentityIfRenamed),
/* harmony export */   zr: () => (/* binding */ findOwner)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65581);
/* harmony import */ var _model_definitions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16571);
/* harmony import */ var _model_remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67379);





// Adds to a hit what the engine needs to compare it with the base branch. `identityIfRenamed` keeps an old hit old when
// its job is only renamed. `exposure` makes an old hit new when its job gains a secret or a write permission.
const NEEDED_JOB = /\bneeds(?:\.[\w-]+|\[\s?'[\w-]+'\s?\])/gi;
/** One secret by its name, or all of them where the context is used whole or with a computed key. */ const SECRET = /(?<![\w.-])secrets\s{0,9}(?:\.\s{0,9}([\w-]+)|\[\s{0,9}'([\w-]+)'|[[),])/gi;
/** What `write-all` grants. */ const WRITABLE_SCOPES = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .wordSet */ .dD)(`
  actions artifact-metadata attestations checks contents deployments discussions id-token issues packages pages
  pull-requests repository-projects security-events statuses
`);
/** A change that renames one job often renames those that it needs as well. */ const withoutJobIds = (text)=>text.replace(NEEDED_JOB, 'needs.*');
const digest = (parts)=>(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', JSON.stringify(parts), 'base64');
function digestNode(node) {
    if (node.kind === 'scalar') return digest(withoutJobIds(node.text));
    return digest(node.kind === 'list' ? node.items.map(digestNode) : node.entries.map(({ name, value })=>[
            name,
            digestNode(value)
        ]));
}
const digestJob = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)(({ node, needs })=>{
    const entries = node.entries.filter(({ name })=>name !== 'name' && name !== 'needs');
    return digest([
        needs.length,
        entries.map(({ name, value })=>[
                name,
                digestNode(value)
            ])
    ]);
});
const jobKey = (path, owner)=>`${path}\0${owner}`;
/** A script file belongs to no one job, so a hit in it stays the same whichever job runs it. */ const findOwner = ({ owner }, { source })=>/\.ya?ml\b/.test(source.path) ? owner : '';
/** What happens in a remote file belongs to the job that calls it. */ function findOwnerKey(at, owner) {
    const caller = (0,_model_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .findRemoteFile */ .IG)(at)?.caller;
    return caller ? findOwnerKey(caller.node, caller.owner) : jobKey('source' in at ? at.source.path : at.file, owner);
}
/** The identity of a hit in a job starts with the job's id. */ const findJobKey = ({ at, identity: [owner = ''] })=>findOwnerKey(at, owner);
const jobsByKey = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)(({ workflows })=>new Map(workflows.flatMap(({ jobs })=>jobs).map((job)=>[
            jobKey(job.key.source.path, job.owner),
            job
        ])));
/** The hit's identity with a digest of its job in place of the job's id. A changed password changes the digest too. */ function findIdentityIfRenamed(hit, project) {
    const job = jobsByKey(project).get(findJobKey(hit));
    return job && (()=>[
            digestJob(job),
            ...hit.identity.slice(1).map(withoutJobIds)
        ]);
}
function listTexts(node, texts = []) {
    if (node.kind === 'scalar') texts.push(node.text);
    else if (node.kind === 'list') for (const item of node.items)listTexts(item, texts);
    else for (const { value } of node.entries)listTexts(value, texts);
    return texts;
}
const findSecretNames = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((node)=>{
    const computed = listTexts(node).filter((text)=>text.includes('${{') && /secrets/i.test(text));
    const uses = computed.flatMap((text)=>[
            ...text.matchAll(SECRET)
        ]);
    const names = uses.map(([, dotted, quoted])=>(dotted ?? quoted ?? '*').toUpperCase());
    return new Set(names.filter((name)=>name !== 'GITHUB_TOKEN'));
});
/** The repository's default permissions are not visible, so they count as a write of their own. */ function listWrites(permissions) {
    if (!permissions) return [
        'default'
    ];
    const named = (0,_model_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .writeScopes */ .HR)(permissions).map(({ name })=>name);
    return (0,_model_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .grantsAll */ .Fg)(permissions) ? [
        'default',
        'all',
        ...WRITABLE_SCOPES
    ] : named;
}
function listExposure({ workflow, job, permissions }) {
    const secrets = [
        job.node,
        (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAt */ .oB)(workflow.root, 'env')
    ].flatMap((node)=>node ? [
            ...findSecretNames(node)
        ] : []);
    return [
        ...secrets.map((name)=>`secret:${name}`),
        ...listWrites(permissions).map((scope)=>`write:${scope}`)
    ];
}
/** The secrets that a job passes to the workflow that it calls. */ function listPassedSecrets({ job }) {
    const inherits = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAt */ .oB)(job.node, 'secrets')?.kind === 'scalar';
    return [
        ...findSecretNames(job.node),
        ...inherits ? [
            '*'
        ] : []
    ].map((name)=>`passed:${name}`);
}
/** Gives the secrets and write permissions of all the jobs that run the steps of a job, a local action or a script file. */ const createExposureFinder = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)(({ facts: { jobs } })=>{
    const callers = new Map();
    const runners = new Map();
    const add = (key, visit)=>(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrCreate */ .Ic)(runners, key, ()=>new Set()).add(visit);
    for (const visit of jobs){
        for (const called of visit.called)callers.set(called, visit);
        let previous;
        visit.steps.forEach(({ step, scriptPaths })=>{
            if (step.owner !== previous?.owner || step.node.source !== previous.node.source) add(findOwnerKey(step.node, step.owner), visit);
            previous = step;
            scriptPaths?.forEach((path)=>add(jobKey(path, ''), visit));
        });
    }
    const listFor = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((visits)=>{
        const all = [
            ...visits
        ].flatMap((visit)=>{
            const caller = callers.get(visit);
            return [
                ...listExposure(visit),
                ...caller ? listPassedSecrets(caller) : []
            ];
        });
        return [
            ...new Set(all)
        ];
    });
    return (hit)=>{
        const visits = runners.get(findJobKey(hit));
        return visits && listFor(visits);
    };
});
/** Sets `exposure` on the errors and warnings of a rule whose hits let an outsider take over a job. */ function withExposure(find) {
    return (model)=>Array.from(find(model), (hit)=>hit.severity === 'info' ? hit : {
                exposure: createExposureFinder(model)(hit),
                ...hit
            });
}


/***/ }),

/***/ 17819:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ CHECKOUT),
/* harmony export */   Aj: () => (/* binding */ ENV_FILE_LOADERS),
/* harmony export */   F9: () => (/* binding */ PUSHING_ACTIONS),
/* harmony export */   IJ: () => (/* binding */ CODE_INPUTS),
/* harmony export */   Im: () => (/* binding */ CHECKOUT_REFUSES_FORKS_FROM),
/* harmony export */   VG: () => (/* binding */ ACCESS_CHECKS),
/* harmony export */   Wk: () => (/* binding */ CHECKOUT_COMMITS),
/* harmony export */   Wy: () => (/* binding */ GITHUB_SCRIPT),
/* harmony export */   Xq: () => (/* binding */ findCacheUser),
/* harmony export */   YJ: () => (/* binding */ PUBLISHING_ACTIONS),
/* harmony export */   ZE: () => (/* binding */ APPROVING_ACTIONS),
/* harmony export */   eO: () => (/* binding */ LATEST_BY_DEFAULT),
/* harmony export */   hx: () => (/* binding */ REPLACEABLE_ACTIONS),
/* harmony export */   kq: () => (/* binding */ PROJECT_RUNNERS),
/* harmony export */   pv: () => (/* binding */ UPLOAD_ARTIFACT),
/* harmony export */   yN: () => (/* binding */ POPULAR_ACTIONS)
/* harmony export */ });
/** What well-known actions do with their inputs and outputs. Names are in lower case. As of December 2026. */ const CHECKOUT = 'actions/checkout';
const GITHUB_SCRIPT = 'actions/github-script';
const UPLOAD_ARTIFACT = 'actions/upload-artifact';
const VIRTUAL_MACHINES = [
    'dragonflybsd',
    'freebsd',
    'netbsd',
    'omnios',
    'openbsd',
    'solaris'
].map((system)=>`vmactions/${system}-vm`);
/** Inputs that the action runs as code. */ const CODE_INPUTS = new Map([
    [
        GITHUB_SCRIPT,
        [
            'script'
        ]
    ],
    [
        '8398a7/action-slack',
        [
            'custom_payload'
        ]
    ],
    [
        'addnab/docker-run-action',
        [
            'run'
        ]
    ],
    [
        'amadevus/pwsh-script',
        [
            'script'
        ]
    ],
    [
        'appleboy/ssh-action',
        [
            'script'
        ]
    ],
    [
        'azure/cli',
        [
            'inlinescript'
        ]
    ],
    [
        'azure/powershell',
        [
            'inlinescript'
        ]
    ],
    [
        'cloudflare/wrangler-action',
        [
            'precommands',
            'postcommands'
        ]
    ],
    [
        'cross-platform-actions/action',
        [
            'run'
        ]
    ],
    [
        'devcontainers/ci',
        [
            'runcmd'
        ]
    ],
    [
        'jannekem/run-python-script-action',
        [
            'script'
        ]
    ],
    [
        'mathiasvr/command-output',
        [
            'run'
        ]
    ],
    [
        'mikefarah/yq',
        [
            'cmd'
        ]
    ],
    [
        'nick-fields/retry',
        [
            'command',
            'on_retry_command',
            'new_command_on_retry'
        ]
    ],
    [
        'nick-invision/retry',
        [
            'command',
            'on_retry_command',
            'new_command_on_retry'
        ]
    ],
    [
        'reactivecircus/android-emulator-runner',
        [
            'script'
        ]
    ],
    [
        'sergeysova/jq-action',
        [
            'cmd'
        ]
    ],
    [
        'uraimo/run-on-arch-action',
        [
            'setup',
            'install',
            'run'
        ]
    ],
    [
        'wandalen/wretry.action',
        [
            'command'
        ]
    ],
    ...VIRTUAL_MACHINES.map((name)=>[
            name,
            [
                'prepare',
                'run'
            ]
        ])
]);
/** Actions that build or run the project in the workspace. Some do so only when the named input is set. */ const PROJECT_RUNNERS = new Map([
    [
        'actions-rs/cargo',
        undefined
    ],
    [
        'actions/jekyll-build-pages',
        undefined
    ],
    [
        'andresz1/size-limit-action',
        undefined
    ],
    [
        'bahmutov/npm-install',
        undefined
    ],
    [
        'changesets/action',
        undefined
    ],
    [
        'chromaui/action',
        undefined
    ],
    [
        'cloudflare/wrangler-action',
        undefined
    ],
    [
        'cross-platform-actions/action',
        'run'
    ],
    [
        'cypress-io/github-action',
        undefined
    ],
    [
        'devcontainers/ci',
        undefined
    ],
    [
        'docker/bake-action',
        undefined
    ],
    [
        'docker/build-push-action',
        undefined
    ],
    [
        'github/codeql-action/autobuild',
        undefined
    ],
    [
        'goreleaser/goreleaser-action',
        undefined
    ],
    [
        'gradle/gradle-build-action',
        'arguments'
    ],
    [
        'nick-fields/retry',
        undefined
    ],
    [
        'pnpm/action-setup',
        'run_install'
    ],
    [
        'pre-commit/action',
        undefined
    ],
    [
        'preactjs/compressed-size-action',
        undefined
    ],
    [
        'pypa/cibuildwheel',
        undefined
    ],
    [
        'ramsey/composer-install',
        undefined
    ],
    [
        'reactivecircus/android-emulator-runner',
        undefined
    ],
    [
        'ruby/setup-ruby',
        'bundler-cache'
    ],
    // The project's sonar-project.properties can name the program that the scanner starts.
    [
        'sonarsource/sonarcloud-github-action',
        undefined
    ],
    [
        'sonarsource/sonarqube-scan-action',
        undefined
    ],
    [
        'uraimo/run-on-arch-action',
        'run'
    ],
    [
        'wandalen/wretry.action',
        'command'
    ],
    ...VIRTUAL_MACHINES.map((name)=>[
            name,
            'run'
        ])
]);
/** Actions that export every variable of an env file, each with the input that names the file's folder. */ const ENV_FILE_LOADERS = new Map([
    [
        'aarcangeli/load-dotenv',
        'path'
    ],
    [
        'xom9ikk/dotenv',
        'path'
    ]
]);
/** Actions that check a user's access: each either fails the step or only reports the answer. */ const ACCESS_CHECKS = new Map([
    [
        'actions-cool/check-user-permission',
        'reports'
    ],
    [
        'github/branch-deploy',
        'reports'
    ],
    [
        'github/command',
        'reports'
    ],
    [
        'lannonbr/repo-permission-check-action',
        'stops'
    ],
    [
        'morfien101/actions-authorized-user',
        'reports'
    ],
    [
        'prince-chrismc/check-actor-permissions-action',
        'stops'
    ],
    [
        'scherermichael-oss/action-has-permission',
        'reports'
    ],
    [
        'sushichop/action-repository-permission',
        'stops'
    ],
    [
        'themoddinginquisition/actions-team-membership',
        'stops'
    ],
    [
        'tspascoal/get-user-teams-membership',
        'reports'
    ],
    [
        'xt0rted/slash-command-action',
        'stops'
    ]
]);
/** For each major version of actions/checkout, the first release that refuses a fork's code under a privileged trigger. */ const CHECKOUT_REFUSES_FORKS_FROM = new Map([
    [
        1,
        '2'
    ],
    [
        2,
        '2.8'
    ],
    [
        3,
        '3.7'
    ],
    [
        4,
        '4.4'
    ],
    [
        5,
        '5.1'
    ],
    [
        6,
        '6.1'
    ]
]);
/**
 * The versions of actions/checkout that refuse forks or keep the token outside the workspace, by commit, for pins that
 * have no version comment. From the tags of https://github.com/actions/checkout, July 2026.
 */ const CHECKOUT_COMMITS = new Map([
    [
        '0717577d4573',
        [
            2,
            8,
            0
        ]
    ],
    [
        'a37ce9120846',
        [
            3,
            7,
            0
        ]
    ],
    [
        '11d5960a3267',
        [
            4,
            4,
            0
        ]
    ],
    [
        'fbc6f3992d24',
        [
            5,
            1,
            0
        ]
    ],
    [
        '1af3b93b6815',
        [
            6,
            0,
            0
        ]
    ],
    [
        '8e8c483db84b',
        [
            6,
            0,
            1
        ]
    ],
    [
        'de0fac2e4500',
        [
            6,
            0,
            2
        ]
    ],
    [
        'df4cb1c069e1',
        [
            6,
            0,
            3
        ]
    ],
    [
        'd23441a48e51',
        [
            6,
            1,
            0
        ]
    ],
    [
        '9c091bb21b7c',
        [
            7,
            0,
            0
        ]
    ],
    [
        '3d3c42e5aac5',
        [
            7,
            0,
            1
        ]
    ]
]);
/** Actions that merge or approve a pull request. */ const APPROVING_ACTIONS = new Set([
    'ahmadnassri/action-dependabot-auto-merge',
    'hmarr/auto-approve-action',
    'pascalgn/automerge-action',
    'peter-evans/enable-pull-request-automerge'
]);
/** Actions that push with the credentials that the checkout left. */ const PUSHING_ACTIONS = new Set([
    'ad-m/github-push-action',
    'changesets/action',
    'endbug/add-and-commit',
    'jamesives/github-pages-deploy-action',
    'peter-evans/create-pull-request',
    'stefanzweifel/git-auto-commit-action'
]);
/** Actions that a tool on GitHub's runners can replace, each with the command. */ const REPLACEABLE_ACTIONS = new Map([
    [
        'actions-ecosystem/action-add-labels',
        'gh issue edit'
    ],
    [
        'actions-ecosystem/action-remove-labels',
        'gh issue edit'
    ],
    [
        'addnab/docker-run-action',
        'docker run'
    ],
    [
        'dtolnay/rust-toolchain',
        'rustup'
    ],
    [
        'endbug/add-and-commit',
        'git'
    ],
    [
        'ncipollo/release-action',
        'gh release'
    ],
    [
        'peter-evans/create-or-update-comment',
        'gh pr comment'
    ],
    [
        'peter-evans/create-pull-request',
        'gh pr create'
    ],
    [
        'sergeysova/jq-action',
        'jq'
    ],
    [
        'softprops/action-gh-release',
        'gh release'
    ],
    [
        'stefanzweifel/git-auto-commit-action',
        'git'
    ],
    [
        'svenstaro/upload-release-action',
        'gh release'
    ]
]);
const OPT_IN = {
    input: 'cache'
};
const OPT_OUT = {
    input: 'cache',
    onByDefaultSince: '0'
};
const CACHE_USERS = new Map([
    [
        'actions/cache',
        {
            unless: 'lookup-only'
        }
    ],
    [
        'actions/cache/restore',
        {
            unless: 'lookup-only'
        }
    ],
    [
        'actions/setup-dotnet',
        {
            ...OPT_IN,
            since: '3.2'
        }
    ],
    [
        'actions/setup-go',
        {
            ...OPT_IN,
            since: '3.2',
            onByDefaultSince: '4'
        }
    ],
    [
        'actions/setup-java',
        {
            ...OPT_IN,
            since: '2.3'
        }
    ],
    [
        'actions/setup-node',
        {
            ...OPT_IN,
            since: '2.2'
        }
    ],
    [
        'actions/setup-python',
        {
            ...OPT_IN,
            since: '2.3'
        }
    ],
    [
        'actions-rust-lang/setup-rust-toolchain',
        OPT_OUT
    ],
    [
        'astral-sh/setup-uv',
        {
            input: 'enable-cache'
        }
    ],
    [
        'awalsh128/cache-apt-pkgs-action',
        {}
    ],
    [
        'gradle/actions/setup-gradle',
        {
            unless: 'cache-disabled'
        }
    ],
    [
        'hendrikmuhs/ccache-action',
        {
            input: 'restore',
            onByDefaultSince: '0'
        }
    ],
    [
        'jdx/mise-action',
        {
            ...OPT_OUT,
            since: '1.2'
        }
    ],
    [
        'mozilla-actions/sccache-action',
        {}
    ],
    [
        'pyo3/maturin-action',
        {
            input: 'sccache'
        }
    ],
    [
        'ruby/setup-ruby',
        {
            input: 'bundler-cache'
        }
    ],
    [
        'swatinem/rust-cache',
        {
            unless: 'lookup-only'
        }
    ]
]);
/** A setup action that is not listed is assumed to have the usual `cache` input. */ function findCacheUser(action) {
    return CACHE_USERS.get(action) ?? (/\/setup-|-setup$/.test(action) ? OPT_IN : undefined);
}
/** Actions that publish a package or a release. Some do so only when the named input is set. */ const PUBLISHING_ACTIONS = new Map([
    [
        'changesets/action',
        'publish'
    ],
    [
        'goreleaser/goreleaser-action',
        undefined
    ],
    [
        'js-devtools/npm-publish',
        undefined
    ],
    [
        'ncipollo/release-action',
        undefined
    ],
    [
        'pypa/gh-action-pypi-publish',
        undefined
    ],
    [
        'rubygems/release-gem',
        undefined
    ],
    [
        'softprops/action-gh-release',
        undefined
    ],
    [
        'svenstaro/upload-release-action',
        undefined
    ]
]);
/** Actions that fetch the newest release of their tool unless `version` says otherwise. */ const LATEST_BY_DEFAULT = new Set([
    '1password/load-secrets-action',
    'aquasecurity/setup-trivy'
]);
/** Widely used actions, whose owners' names are worth imitating: repositories by owner. */ const POPULAR_ACTIONS = {
    actions: 'attest-build-provenance cache checkout configure-pages create-github-app-token dependency-review-action deploy-pages download-artifact first-interaction github-script labeler setup-dotnet setup-go setup-java setup-node setup-python stale upload-artifact upload-pages-artifact',
    'actions-rust-lang': 'setup-rust-toolchain',
    anchore: 'sbom-action scan-action',
    anthropics: 'claude-code-action claude-code-base-action',
    appleboy: 'scp-action ssh-action',
    aquasecurity: 'setup-trivy trivy-action',
    'astral-sh': 'ruff-action setup-uv',
    'aws-actions': 'amazon-ecr-login configure-aws-credentials',
    azure: 'cli login setup-helm setup-kubectl webapps-deploy',
    changesets: 'action',
    cloudflare: 'wrangler-action',
    codecov: 'codecov-action',
    coverallsapp: 'github-action',
    'cypress-io': 'github-action',
    denoland: 'setup-deno',
    dependabot: 'fetch-metadata',
    docker: 'bake-action build-push-action login-action metadata-action setup-buildx-action setup-qemu-action',
    dorny: 'paths-filter test-reporter',
    dtolnay: 'rust-toolchain',
    github: 'codeql-action',
    golangci: 'golangci-lint-action',
    'google-github-actions': 'auth deploy-cloudrun run-gemini-cli setup-gcloud',
    googleapis: 'release-please-action',
    goreleaser: 'goreleaser-action',
    gradle: 'actions gradle-build-action',
    hashicorp: 'setup-terraform vault-action',
    jamesives: 'github-pages-deploy-action',
    ncipollo: 'release-action',
    openai: 'codex-action',
    ossf: 'scorecard-action',
    'oven-sh': 'setup-bun',
    peaceiris: 'actions-gh-pages',
    'peter-evans': 'create-or-update-comment create-pull-request find-comment repository-dispatch',
    pnpm: 'action-setup',
    'pre-commit': 'action',
    pypa: 'cibuildwheel gh-action-pypi-publish',
    'release-drafter': 'release-drafter',
    ruby: 'setup-ruby',
    shivammathur: 'setup-php',
    sigstore: 'cosign-installer',
    slackapi: 'slack-github-action',
    softprops: 'action-gh-release',
    stefanzweifel: 'git-auto-commit-action',
    'step-security': 'harden-runner',
    subosito: 'flutter-action',
    swatinem: 'rust-cache',
    'taiki-e': 'install-action',
    'tj-actions': 'changed-files'
};


/***/ }),

/***/ 70476:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qh: () => (/* binding */ MENTIONS_AGENT),
/* harmony export */   WD: () => (/* binding */ AGENT_PROGRAMS),
/* harmony export */   Wh: () => (/* binding */ AGENT_ACTIONS)
/* harmony export */ });
/* harmony import */ var _knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27349);
/* harmony import */ var _knowledge_launchers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71502);
/**
 * AI agents that workflows start. An action's gate and defaults are those in its own source, and a command's options are
 * those in its manual. As of December 2026.
 */ 

const listsEveryone = (list)=>list.split(',').some((name)=>name.trim() === '*');
/** Commands that run whatever package or program is named next. Installing a package runs its scripts. */ const RUNNERS = [
    ..._knowledge_launchers_js__WEBPACK_IMPORTED_MODULE_1__/* .LAUNCHERS */ .o.flatMap(({ commands })=>commands),
    ...[
        'npm install',
        'pip install',
        'pip3 install',
        'uv run',
        'poetry run',
        'bundle exec',
        'go run',
        'env',
        'xargs'
    ]
];
/** Whether allowing every command that starts with `pattern` is as good as a shell. */ function allowsAnyCode(pattern) {
    const words = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .splitCommandPrefix */ .Mf)(pattern);
    const start = `${words.filter((word)=>word !== '-y' && word !== '--yes').join(' ')} `;
    return (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .findOpenInterpreter */ .C)(words) !== undefined || RUNNERS.some((runner)=>`${runner} `.startsWith(start));
}
/** Whether a list of tools holds a shell. `tool` finds each mention of the shell tool, and captures its pattern if it has one. */ function listsShell(tools, tool) {
    return [
        ...tools.matchAll(tool)
    ].some(([, pattern = ''])=>allowsAnyCode(pattern));
}
/** Without a wildcard at its end, a pattern allows one exact command. */ const CLAUDE_SHELL = /(?<=^|[\s,"'=[])Bash(?:\(([^()]{0,200}\*)\))?(?=$|[\s,"'\]])/g;
const GEMINI_SHELL = /(?<=^|[\s,"'=])(?:run_shell_command|ShellTool)(?:\(([^()]{0,200})\))?(?=$|[\s,"'])/g;
const COPILOT_SHELL = /(?<=^|[\s,])shell(?:\(([^()]{0,200})\))?(?=$|[\s,])/g;
/** Matches any of the options among arguments that are joined by spaces. */ const anyOption = (...options)=>new RegExp(`(?:^| )(?:${options.join('|')})(?:[ =]|$)`);
/** What follows each use of an option, up to the next option. */ const listAfter = (options, name)=>options.split(/(?:^| )--(?=\w)/).flatMap((part)=>part.startsWith(name) ? part.slice(name.length + 1) : []).join(' ');
/** Claude Code's options and settings name tools both to grant and to deny them. */ const removeDenyLists = (options)=>options.replace(/(?:--disallowed-?tools|"deny"\s{0,9}:)[= ]{0,9}(?:"[^"]{0,2000}"|'[^']{0,2000}'|\[[^\]]{0,2000}\]|\S+)/gi, '');
function claudeTools(options) {
    const granted = removeDenyLists(options);
    const skipsChecks = /--dangerously-skip-permissions|bypassPermissions/.test(granted);
    return skipsChecks || listsShell(granted, CLAUDE_SHELL) ? 'broad' : 'narrow';
}
function codexTools(options) {
    return /danger-full-access|--dangerously-|--yolo/.test(options) ? 'broad' : 'narrow';
}
/** The action approves every call, so only a list of core tools holds the agent back. */ function geminiTools(settings) {
    const core = /"(?:core|coreTools)"\s{0,9}:\s{0,9}\[([^\]]{0,9999})\]/.exec(settings)?.[1];
    if (core === undefined || listsShell(core, GEMINI_SHELL)) return 'broad';
    return core.trim() === '' && !settings.includes('mcpServers') ? 'none' : 'narrow';
}
const GEMINI_APPROVES_ALL = anyOption('-y', '--yolo', '--approval-mode[= ]yolo');
function geminiCommandTools(options) {
    const hasShell = GEMINI_APPROVES_ALL.test(options) || listsShell(listAfter(options, 'allowed-tools'), GEMINI_SHELL);
    return hasShell ? 'broad' : 'narrow';
}
/** A denial wins over every grant, and a tool that is not available cannot be granted. */ function copilotTools(options, variable) {
    const isWithheld = /(?:^|[ ,])shell(?:$|[ ,])/.test(listAfter(options, 'deny-tool')) || /\b(?:bash|shell)\b/.test(listAfter(options, 'excluded-tools')) || options.includes('--available-tools') && !/\b(?:bash|shell)\b/.test(listAfter(options, 'available-tools'));
    const isGranted = anyOption('--allow-all', '--allow-all-tools', '--yolo').test(options) || variable('copilot_allow_all') === 'true' || listsShell(listAfter(options, 'allow-tool'), COPILOT_SHELL);
    return isGranted && !isWithheld ? 'broad' : 'narrow';
}
/** Its options approve only what its rules do not deny, so none of them shows that it has a shell. */ function openCodeTools(_options, variable) {
    const rules = variable('opencode_permission') + variable('opencode_config_content');
    return /"(?:bash|\*)"\s{0,9}:\s{0,9}"deny"/.test(rules) ? 'narrow' : 'default';
}
/** The shell is in the `developer` extension, which the default profile loads. */ function gooseTools(options, variable) {
    const mode = variable('goose_mode');
    if (mode === 'chat') return 'none';
    if (mode.endsWith('approve')) return 'narrow';
    if (/\bdeveloper\b/.test(listAfter(options, 'with-builtin'))) return 'broad';
    return options.includes('--no-profile') ? 'narrow' : 'default';
}
function clineTools(options, variable) {
    if (variable('cline_command_permissions').includes('"allow"') || /--auto-?approve[= ]false/.test(options)) return 'narrow';
    return anyOption('-y', '--yolo', '--auto-?approve').test(options) ? 'broad' : 'default';
}
/** For an agent that has a shell with one of these options, and `otherwise` without. */ function shellWith(options, otherwise = 'narrow') {
    const pattern = anyOption(...options);
    return (given)=>pattern.test(given) ? 'broad' : otherwise;
}
const admitsEveryone = (input)=>listsEveryone(input('allowed_non_write_users')) && input('github_token') !== '' || listsEveryone(input('allowed_bots'));
/** The action refuses whoever lacks write access. */ const OPENCODE = {
    name: 'OpenCode',
    isOpen: ()=>false,
    tools: ()=>'default',
    prompts: [
        'prompt'
    ],
    replies: []
};
const GEMINI_CLI = {
    name: 'Gemini CLI',
    isOpen: ()=>true,
    tools: (input)=>geminiTools(input('settings')),
    prompts: [
        'prompt'
    ],
    replies: [
        'summary'
    ]
};
const CLAUDE_CODE = {
    name: 'Claude Code',
    tools: (input)=>claudeTools([
            'claude_args',
            'allowed_tools',
            'settings'
        ].map(input).join('\n')),
    prompts: [
        'prompt',
        'direct_prompt',
        'override_prompt',
        'custom_instructions',
        'system_prompt'
    ],
    replies: [
        'structured_output'
    ]
};
const AGENT_ACTIONS = new Map([
    [
        'anthropics/claude-code-action',
        {
            ...CLAUDE_CODE,
            isOpen: admitsEveryone
        }
    ],
    [
        'anthropics/claude-code-base-action',
        {
            ...CLAUDE_CODE,
            isOpen: ()=>true
        }
    ],
    [
        'anthropics/claude-code-action/base-action',
        {
            ...CLAUDE_CODE,
            isOpen: ()=>true
        }
    ],
    [
        'openai/codex-action',
        {
            name: 'Codex',
            isOpen: (input)=>listsEveryone(input('allow-users')),
            tools: (input)=>input('safety-strategy') === 'unsafe' ? 'broad' : codexTools(`${input('sandbox')} ${input('codex-args')}`),
            prompts: [
                'prompt'
            ],
            replies: [
                'final-message'
            ]
        }
    ],
    [
        'google-github-actions/run-gemini-cli',
        GEMINI_CLI
    ],
    [
        'qwenlm/qwen-code-action',
        {
            ...GEMINI_CLI,
            name: 'Qwen Code'
        }
    ],
    [
        'anomalyco/opencode/github',
        OPENCODE
    ],
    [
        'sst/opencode/github',
        OPENCODE
    ],
    // The action always turns Droid's permission checks off, and writes the prompt itself.
    [
        'factory-ai/droid-action',
        {
            name: 'Droid',
            isOpen: admitsEveryone,
            tools: ()=>'broad',
            prompts: [],
            replies: []
        }
    ],
    [
        'actions/ai-inference',
        {
            name: 'the model',
            isOpen: ()=>true,
            tools: (input)=>input('enable-github-mcp') === 'true' ? 'narrow' : 'none',
            prompts: [
                'prompt',
                'system-prompt',
                'input'
            ],
            replies: [
                'response'
            ]
        }
    ]
]);
const AGENT_PROGRAMS = [
    {
        name: 'Claude Code',
        commands: [
            'claude'
        ],
        packages: [
            '@anthropic-ai/claude-code'
        ],
        tools: claudeTools
    },
    {
        name: 'Codex',
        commands: [
            'codex'
        ],
        packages: [
            '@openai/codex'
        ],
        tools: codexTools
    },
    {
        name: 'Gemini CLI',
        commands: [
            'gemini'
        ],
        packages: [
            '@google/gemini-cli'
        ],
        tools: geminiCommandTools
    },
    {
        name: 'Qwen Code',
        commands: [
            'qwen'
        ],
        packages: [
            '@qwen-code/qwen-code'
        ],
        tools: geminiCommandTools
    },
    {
        name: 'Copilot CLI',
        commands: [
            'copilot'
        ],
        packages: [
            '@github/copilot'
        ],
        // The deployment tool of this name always starts with a subcommand.
        takesTask: /^(?:-|$)/,
        tools: copilotTools
    },
    {
        name: 'Cursor',
        commands: [
            'cursor-agent',
            'agent'
        ],
        packages: [],
        takesTask: anyOption('-p', '--print'),
        tools: shellWith([
            '-f',
            '--force',
            '--yolo'
        ])
    },
    {
        name: 'OpenCode',
        commands: [
            'opencode'
        ],
        packages: [
            'opencode-ai'
        ],
        takesTask: anyOption('run(?<!github run)'),
        tools: openCodeTools
    },
    {
        name: 'Aider',
        commands: [
            'aider'
        ],
        packages: [
            'aider-chat'
        ],
        promptFiles: [
            '-f',
            '--message-file'
        ],
        // Even `--yes-always` declines the commands that the model suggests.
        tools: ()=>'narrow'
    },
    {
        name: 'Goose',
        commands: [
            'goose'
        ],
        packages: [],
        takesTask: /^run /,
        promptFiles: [
            '-i',
            '--instructions'
        ],
        tools: gooseTools
    },
    {
        name: 'Amp',
        commands: [
            'amp'
        ],
        packages: [
            '@ampcode/cli',
            '@sourcegraph/amp'
        ],
        takesTask: anyOption('-x', '--execute', '--dangerously-allow-all'),
        tools: shellWith([
            '--dangerously-allow-all'
        ], 'default')
    },
    {
        name: 'Droid',
        commands: [
            'droid'
        ],
        packages: [],
        takesTask: /^exec\b/,
        promptFiles: [
            '-f',
            '--file'
        ],
        // From `medium` on it may install packages.
        tools: shellWith([
            '--skip-permissions-unsafe',
            '--auto[= ](?:medium|high)'
        ])
    },
    {
        name: 'Cline',
        commands: [
            'cline'
        ],
        packages: [
            'cline'
        ],
        tools: clineTools
    },
    {
        name: 'Kiro',
        commands: [
            'kiro-cli'
        ],
        packages: [],
        takesTask: /^chat\b/,
        tools: shellWith([
            '--trust-all-tools'
        ])
    }
];
/** Matches a script that may start one of them. */ const MENTIONS_AGENT = new RegExp(String.raw`\b(?:${AGENT_PROGRAMS.flatMap(({ commands })=>commands).join('|')})\b|@ampcode/`);


/***/ }),

/***/ 9395:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ COMMENT_EVENTS),
/* harmony export */   IW: () => (/* binding */ PLAINLY_NAMED),
/* harmony export */   IZ: () => (/* binding */ HEAD_BRANCH),
/* harmony export */   JN: () => (/* binding */ FORK_EVENTS),
/* harmony export */   Or: () => (/* binding */ WRITER_EVENTS),
/* harmony export */   SD: () => (/* binding */ OUTSIDER_FIELDS),
/* harmony export */   WS: () => (/* binding */ CODE_FIELDS),
/* harmony export */   aj: () => (/* binding */ needsTriage),
/* harmony export */   et: () => (/* binding */ PAYLOAD_KEYS),
/* harmony export */   jU: () => (/* binding */ WRITER_KEYS),
/* harmony export */   m_: () => (/* binding */ PULL_REQUEST_EVENTS),
/* harmony export */   wP: () => (/* binding */ PRIVILEGED_EVENTS)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);
/** Which events an outsider can cause, and what each one's payload holds. As of December 2026. */ 
/** An outsider starts these, and the run has the repository's secrets and a token that may write. */ const PRIVILEGED_EVENTS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  pull_request_target workflow_run issues issue_comment discussion discussion_comment commit_comment gollum fork watch
`);
/** For a fork these run with a read-only token and no secrets. */ const FORK_EVENTS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('pull_request pull_request_review pull_request_review_comment');
/** Under these the actor wrote a comment or a review, and someone else may have written what it is on. */ const COMMENT_EVENTS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  issue_comment discussion_comment commit_comment pull_request_review pull_request_review_comment
`);
/** It takes write access to cause these. */ const WRITER_EVENTS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  push release schedule workflow_dispatch repository_dispatch merge_group create delete
`);
/** Activity types that only someone with the triage role can cause. */ const TRIAGE_ACTIVITIES = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('labeled unlabeled assigned milestoned');
/** Whether it takes the triage role to cause each activity. Anyone causes `labeled` through a template that has labels. */ function needsTriage(activities, formLabels) {
    return activities.every((activity)=>TRIAGE_ACTIVITIES.has(activity) && !(formLabels && activity === 'labeled'));
}
const PULL_REQUEST_EVENTS = [
    'pull_request_target',
    ...FORK_EVENTS
];
/** The events whose payload has each key. A key that is not listed may be in any. */ const PAYLOAD_KEYS = new Map([
    [
        'issue',
        [
            'issues',
            'issue_comment'
        ]
    ],
    [
        'discussion',
        [
            'discussion',
            'discussion_comment'
        ]
    ],
    [
        'comment',
        [
            'issue_comment',
            'discussion_comment',
            'commit_comment',
            'pull_request_review_comment'
        ]
    ],
    [
        'changes',
        [
            'issues',
            'issue_comment',
            'discussion',
            'discussion_comment',
            ...PULL_REQUEST_EVENTS
        ]
    ],
    [
        'pull_request',
        PULL_REQUEST_EVENTS
    ],
    [
        'number',
        [
            'pull_request',
            'pull_request_target'
        ]
    ],
    [
        'review',
        [
            'pull_request_review'
        ]
    ],
    [
        'workflow_run',
        [
            'workflow_run'
        ]
    ],
    [
        'head_commit',
        [
            'push'
        ]
    ],
    [
        'commits',
        [
            'push'
        ]
    ],
    [
        'pages',
        [
            'gollum'
        ]
    ],
    [
        'forkee',
        [
            'fork'
        ]
    ],
    [
        'release',
        [
            'release'
        ]
    ],
    [
        'inputs',
        [
            'workflow_dispatch'
        ]
    ],
    [
        'client_payload',
        [
            'repository_dispatch'
        ]
    ]
]);
function fields(author, lines, paths) {
    return paths.map((path)=>({
            path: path.split('.'),
            author,
            multiline: lines === 'many lines'
        }));
}
const listPersonFields = (commit)=>[
        'author.name',
        'author.email',
        'committer.name',
        'committer.email'
    ].map((field)=>`${commit}.${field}`);
const OUTSIDER_FIELDS = [
    ...fields('opener', 'one line', [
        'issue.title',
        'discussion.title',
        'changes.title.from'
    ]),
    ...fields('opener', 'many lines', [
        'issue.body',
        'discussion.body',
        'changes.body.from'
    ]),
    ...fields('commenter', 'many lines', [
        'comment.body',
        'review.body'
    ]),
    ...fields('head', 'many lines', [
        'pull_request.body',
        'comment.diff_hunk',
        'workflow_run.head_commit.message'
    ]),
    ...fields('head', 'one line', [
        'pull_request.title',
        'pull_request.head.ref',
        'pull_request.head.label',
        'pull_request.head.repo.default_branch',
        'pull_request.head.repo.description',
        'pull_request.head.repo.homepage',
        'comment.path',
        'workflow_run.head_branch',
        'workflow_run.display_title',
        'workflow_run.head_repository.description',
        'workflow_run.pull_requests.*.head.ref',
        ...listPersonFields('workflow_run.head_commit')
    ]),
    // A push needs write access, but a merge brings in what contributors wrote.
    ...fields('anyone', 'many lines', [
        'head_commit.message',
        'commits.*.message'
    ]),
    ...fields('anyone', 'one line', [
        ...listPersonFields('head_commit'),
        ...listPersonFields('commits.*'),
        'pages.*.page_name',
        'pages.*.title',
        'forkee.description',
        'forkee.homepage'
    ])
];
/** The fields under `github.event` that name the code of a pull request. */ const CODE_FIELDS = new Map([
    [
        'pull_request.head.sha',
        'commit'
    ],
    [
        'pull_request.merge_commit_sha',
        'commit'
    ],
    [
        'pull_request.head.ref',
        'branch'
    ],
    [
        'pull_request.head.repo.full_name',
        'repository'
    ],
    [
        'pull_request.head.repo.clone_url',
        'repository'
    ],
    [
        'pull_request.head.repo.html_url',
        'repository'
    ],
    [
        'pull_request.head.repo.owner.login',
        'repository'
    ],
    [
        'workflow_run.head_sha',
        'commit'
    ],
    [
        'workflow_run.head_commit.id',
        'commit'
    ],
    [
        'workflow_run.pull_requests.*.head.sha',
        'commit'
    ],
    [
        'workflow_run.head_branch',
        'branch'
    ],
    [
        'workflow_run.pull_requests.*.head.ref',
        'branch'
    ],
    [
        'workflow_run.head_repository.full_name',
        'repository'
    ],
    [
        'workflow_run.head_repository.html_url',
        'repository'
    ],
    [
        'workflow_run.head_repository.owner.login',
        'repository'
    ]
]);
/** Any other field that ends in one of these is free text which takes write access to set. */ const WRITER_KEYS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  base_ref body description environment from head_branch head_ref message name ref tag_name target_commitish title
`);
/** Objects whose `name` GitHub limits to letters, digits and a few marks, or that the workflow itself names. */ const PLAINLY_NAMED = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('repository repo head_repository owner pusher workflow workflow_run');
/** Matches the names of the fields that hold the head branch. */ const HEAD_BRANCH = /\.(?:head_branch|head_ref|head\.ref)$/;


/***/ }),

/***/ 12815:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BS: () => (/* binding */ INSTALLER_HINT),
/* harmony export */   Ce: () => (/* binding */ REHEARSAL),
/* harmony export */   Hk: () => (/* binding */ READERS),
/* harmony export */   LH: () => (/* binding */ CODE_OPTIONS),
/* harmony export */   UP: () => (/* binding */ INSTALLERS),
/* harmony export */   Us: () => (/* binding */ TOKEN_PUBLISHERS),
/* harmony export */   Y6: () => (/* binding */ PROJECT_TOOLS),
/* harmony export */   _3: () => (/* binding */ PUBLISHING_COMMAND),
/* harmony export */   cO: () => (/* binding */ VERSIONED),
/* harmony export */   cn: () => (/* binding */ PUBLISHING_HINT),
/* harmony export */   db: () => (/* binding */ FIXED_OUTPUT),
/* harmony export */   el: () => (/* binding */ TEXT_LANGUAGES),
/* harmony export */   j: () => (/* binding */ TAKES_SCRIPT),
/* harmony export */   mi: () => (/* binding */ FILE_READERS),
/* harmony export */   ro: () => (/* binding */ CLIENTS)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79047);
/* harmony import */ var _knowledge_launchers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71502);
/** What common programs read, print, run, install and publish. As of December 2026. */ 

/** Programs that run nothing from the files that they are given, nor from the folder that they are in. */ const READERS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)(`
  : [ [[ alias awk base64 basename break cat cd chmod chown cmp column comm continue cp curl cut date declare df diff dirname
  du echo egrep exit export false fgrep file find fold gh git grep gunzip gzip head hostname id join jq kill ln local
  ls mapfile md5sum mkdir mktemp mv nl nproc paste popd printenv printf pushd pwd read readarray readlink readonly
  realpath return rev rg rm rmdir rsync sed seq set sha1sum sha256sum sha512sum shasum shift shopt sleep sort stat tac
  tail tar tee test touch tr trap tree true type umask uname uniq unset unzip wait wc wget which whoami yes yq zip
  apt apt-get command free ifconfig lscpu nvidia-smi openssl ps
  add-content copy-item else elseif foreach get-childitem get-content if new-item remove-item select-string test-path
  write-error write-host write-output write-warning
`);
/** Launchers such as `npx`, which read the project's own settings and may run its copy of a package. */ const NPM_LAUNCHERS = _knowledge_launchers_js__WEBPACK_IMPORTED_MODULE_0__/* .LAUNCHERS */ .o.flatMap(({ ecosystem, commands })=>ecosystem === 'npm' ? commands : []).filter((command)=>!command.includes(' '));
/** Programs that run the project in the working folder: its scripts, its plug-ins or configuration that is code. */ const PROJECT_TOOLS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)(`
  ant bazel bazelisk bun bundle cargo cmake composer deno dotnet eslint flutter go gradle gulp hatch jest just make maven
  meson mix mkdocs msbuild mvn ninja nox npm pdm pipenv pnpm poetry pre-commit prettier pytest rake sbt sphinx-build
  swift task terraform tox turbo uv vite vitest webpack yarn ${NPM_LAUNCHERS.join(' ')}
`);
/** Programs whose output has a fixed alphabet, or is quoted for the shell, whatever they are given. */ const FIXED_OUTPUT = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)(`
  [ [[ cksum date du expr getopt id md5 md5sum nproc openssl seq sha1sum sha224sum sha256sum sha384sum sha512sum shasum
  stat test uname uuidgen wc
`);
/** Programs that print a service's reply, which need not repeat their arguments. */ const CLIENTS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)('aws az curl docker gcloud gh git helm invoke-restmethod invoke-webrequest kubectl npm wget');
/** Programs that print some of the files that they are given, or else of their input, with their options that take a value. */ const FILE_READERS = new Map([
    ...[
        ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)('cat get-content tac rev uniq base64 ls find sed yq')
    ].map((name)=>[
            name,
            []
        ]),
    [
        'head',
        [
            '-n',
            '-c'
        ]
    ],
    [
        'tail',
        [
            '-n',
            '-c'
        ]
    ],
    [
        'cut',
        [
            '-d',
            '-f',
            '-c',
            '-b'
        ]
    ],
    [
        'sort',
        [
            '-k',
            '-t'
        ]
    ],
    [
        'grep',
        [
            '-m',
            '-A',
            '-B',
            '-C'
        ]
    ],
    [
        'egrep',
        [
            '-m',
            '-A',
            '-B',
            '-C'
        ]
    ],
    ...[
        'awk',
        'gawk',
        'mawk'
    ].map((name)=>[
            name,
            [
                '-F',
                '-v'
            ]
        ])
]);
/** The readers whose first operand is a pattern or a program, not a file. */ const TAKES_SCRIPT = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)('awk egrep gawk grep mawk sed yq');
/** Filters whose programs can start a shell. */ const TEXT_LANGUAGES = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)('awk gawk mawk sed');
/** Options whose value the program runs as a command, from each program's own help. */ const CODE_OPTIONS = new Map([
    [
        'find',
        {
            options: [
                '-exec',
                '-execdir'
            ],
            needsWords: true
        }
    ],
    [
        'git clone',
        {
            options: [
                '--upload-pack',
                '-u'
            ],
            needsRemote: true
        }
    ],
    [
        'git fetch',
        {
            options: [
                '--upload-pack'
            ],
            needsRemote: true
        }
    ],
    [
        'git grep',
        {
            options: [
                '--open-files-in-pager'
            ]
        }
    ],
    [
        'git ls-remote',
        {
            options: [
                '--upload-pack'
            ],
            needsRemote: true
        }
    ],
    [
        'git pull',
        {
            options: [
                '--upload-pack'
            ],
            needsRemote: true
        }
    ],
    [
        'git push',
        {
            options: [
                '--receive-pack',
                '--exec'
            ],
            needsRemote: true
        }
    ],
    [
        'git rebase',
        {
            options: [
                '--exec',
                '-x'
            ]
        }
    ],
    [
        'make',
        {
            options: [
                '--eval',
                '-E'
            ]
        }
    ],
    [
        'tar',
        {
            options: [
                '--use-compress-program',
                '-I',
                '--to-command',
                '--checkpoint-action'
            ]
        }
    ],
    [
        'wget',
        {
            options: [
                '--use-askpass'
            ]
        }
    ],
    [
        'zip',
        {
            options: [
                '-TT'
            ],
            needsWords: true
        }
    ]
]);
/** Whether a package, as written, names its version. */ const VERSIONED = {
    npm: /.@(?!latest$|next$)/,
    pypi: /==|@(?!latest$)/
};
const NPM = {
    versioned: VERSIONED.npm,
    valued: [
        '--prefix',
        '--registry',
        '-w',
        '--workspace',
        '--filter',
        '-C',
        '--dir',
        '--loglevel',
        '--omit'
    ]
};
const PIP_VALUED_OPTIONS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)(`
  -r --requirement -e --editable -i --index-url --extra-index-url -f --find-links -t --target --python -p --group
  --only-binary --no-binary --upgrade-strategy --with
`);
const PIP = {
    versioned: VERSIONED.pypi,
    valued: [
        ...PIP_VALUED_OPTIONS
    ],
    pinning: [
        '-c',
        '--constraint',
        '--require-hashes',
        '--no-index'
    ]
};
/** The launchers that download a package even when it has no `@latest`. */ const ALWAYS_DOWNLOADING = _knowledge_launchers_js__WEBPACK_IMPORTED_MODULE_0__/* .LAUNCHERS */ .o.flatMap(({ commands, prefersInstalled })=>prefersInstalled ? [] : commands);
const FEW_WORDS = String.raw` (?:\S{1,99} ){0,3}`;
/** A quick test of a script, so that most need not be parsed for installers and launchers. */ const INSTALLER_HINT = new RegExp([
    ...ALWAYS_DOWNLOADING,
    '(?:p?npm|yarn|bun|pip[3x]?|uv|gem|cargo) (?:b?install|i|add)'
].map((command)=>String.raw`\b${command.replaceAll(' ', FEW_WORDS)} `).concat(String.raw`@(?:latest|master|main)\b`).join('|'));
/** Commands that install a package outside any lockfile. */ const INSTALLERS = [
    {
        ...NPM,
        command: /^(?:npm (?:install|i|add)|(?:pnpm|bun) (?:add|install|i)|yarn (?:global )?add) /
    },
    {
        ...PIP,
        command: /^(?:(?:python3? |uv )?pip3?|pipx|uv tool) install /
    },
    {
        command: /^gem install /,
        versioned: /:/,
        valued: [
            '--source'
        ],
        pinning: [
            '-v',
            '--version'
        ]
    },
    {
        command: /^cargo b?install /,
        versioned: /@/,
        valued: [
            '--features',
            '--root',
            '--target'
        ],
        pinning: [
            '--version',
            '--path',
            '--rev',
            '--tag'
        ]
    },
    {
        command: /^go (?:install|run) /,
        versioned: /^(?!.*@(?:latest|master|main)$)/,
        valued: [],
        runsPackage: true
    }
];
/** A quick test of a script, so that most need not be parsed for PUBLISHING_COMMAND. */ const PUBLISHING_HINT = / publish\b|twine upload|gem push|gh release (?:create|upload)|goreleaser/;
/** Tested against a command's program and arguments, joined by spaces. */ const PUBLISHING_COMMAND = /^(?:(?:npm|pnpm|yarn|bun|cargo|uv|poetry|hatch|pdm|flit|maturin)(?: \S+){0,4} publish|(?:\S+ ){0,4}twine upload|gem push|gh release (?:create|upload)|goreleaser(?: release|(?= -)|$))(?: |$)/;
/** Options with which a publishing command or action publishes nothing. */ const REHEARSAL = /--dry-run|--snapshot|--skip[-= ]publish|^(?:check|build)\b/;
/** Commands that publish to a registry which also takes a workflow's OIDC identity. */ const TOKEN_PUBLISHERS = [
    {
        registry: 'npm',
        command: /^(?:npm|pnpm|yarn|bun) /,
        variables: [
            'node_auth_token',
            'npm_token',
            'yarn_npm_auth_token'
        ]
    },
    {
        registry: 'PyPI',
        command: /\b(?:twine|uv|poetry|hatch|pdm|flit|maturin) /,
        variables: [
            'twine_password',
            'uv_publish_token',
            'poetry_pypi_token_pypi',
            'hatch_index_auth',
            'pdm_publish_password',
            'flit_password',
            'maturin_pypi_token'
        ]
    },
    {
        registry: 'The Rust registry',
        command: /^cargo /,
        variables: [
            'cargo_registry_token'
        ]
    },
    {
        registry: 'RubyGems',
        command: /^gem /,
        variables: [
            'gem_host_api_key'
        ]
    }
];


/***/ }),

/***/ 41387:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ exampleUses),
/* harmony export */   Br: () => (/* binding */ exampleDependabot),
/* harmony export */   EF: () => (/* binding */ exampleJob),
/* harmony export */   Hg: () => (/* binding */ EXAMPLE_COMMIT),
/* harmony export */   I$: () => (/* binding */ exampleWorkflow),
/* harmony export */   Km: () => (/* binding */ defineRule),
/* harmony export */   Ys: () => (/* binding */ describeHost),
/* harmony export */   dS: () => (/* binding */ abbreviateCommit),
/* harmony export */   dh: () => (/* binding */ brief),
/* harmony export */   mP: () => (/* binding */ identityPart),
/* harmony export */   yy: () => (/* binding */ exampleSteps)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96406);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96763);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60258);
/* harmony import */ var _base_comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89338);
/* harmony import */ var _model_remote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67379);






// What every file in rules/ is written with: `defineRule`, ways to quote the repository, and example builders.
const EXAMPLE_COMMIT = '0123456789abcdef0123456789abcdef01234567';
const define = (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .ruleDefiner */ .mD)();
function placeKey(at) {
    if (!('source' in at)) return `${at.line}:${at.column}:${at.file}`;
    const call = (0,_model_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .findRemoteFile */ .IG)(at)?.caller.uses.at;
    return `${at.start}:${at.end}:${at.source.path}${call ? `\0${placeKey(call)}` : ''}`;
}
/** In a remote file only an attack that a trigger here lets in is this repository's concern. */ function concernsRepository(hit) {
    return !(0,_model_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .findRemoteFile */ .IG)(hit.at) || hit.trigger !== undefined && hit.severity !== 'info';
}
/** One piece of text can be reached by several aliases, callers and triggers. It is reported once, at its worst. */ function defineRule(rule) {
    return define({
        ...rule,
        *check (model, context) {
            const bySeverity = (a, b)=>(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_4__/* .compareSeverity */ .zK)(a.severity ?? rule.severity, b.severity ?? rule.severity);
            for (const hits of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(rule.check(model, context), ({ at })=>placeKey(at)).values()){
                const [worst] = hits.sort(bySeverity);
                if (!concernsRepository(worst)) continue;
                const hit = (0,_model_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .moveToCalls */ .I4)(worst);
                yield {
                    identityIfRenamed: (0,_base_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .findIdentityIfRenamed */ .hV)(hit, model),
                    ...hit
                };
            }
        }
    });
}
/** Repository text, fit to stand in a sentence. */ const brief = (text)=>(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quotable */ .E7)(text).replace(/\s+/g, ' ').trim();
/** Repository text in an identity. Stored fingerprints depend on where it is cut, so that may not change. */ const identityPart = (text)=>(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(text.slice(0, 320).replace(/\s+/g, ' ').trim(), 80);
const abbreviateCommit = (commit)=>commit.slice(0, 12);
/** The host alone, since the user, password, path or query may be a secret. */ function describeHost(url) {
    const authority = /^[a-z]+:\/\/([^/?#]*)/i.exec(url)?.[1] ?? '';
    return brief(authority.slice(authority.lastIndexOf('@') + 1).replace(/:\d{1,5}$/, ''));
}
function exampleWorkflow(...lines) {
    return {
        '.github/workflows/example.yml': `${lines.join('\n')}\n`
    };
}
/** A workflow with one job. `lines` are the job's keys, after `runs-on`. */ function exampleJob(on, ...lines) {
    const job = [
        'runs-on: ubuntu-latest',
        ...lines
    ].map((line)=>`    ${line}`);
    return exampleWorkflow(`on: ${on}`, 'jobs:', '  example:', ...job);
}
function exampleSteps(on, ...lines) {
    return exampleJob(on, 'steps:', ...lines.map((line)=>`  ${line}`));
}
function exampleUses(reference) {
    return exampleSteps('push', `- uses: ${reference}`);
}
/** A Dependabot configuration with one entry. `lines` are more keys for that entry. */ function exampleDependabot(...lines) {
    const entry = [
        '  - package-ecosystem: pip',
        '    directory: /',
        '    schedule: { interval: weekly }',
        ...lines
    ];
    return {
        '.github/dependabot.yml': `version: 2\nupdates:\n${entry.join('\n')}\n`
    };
}


/***/ }),

/***/ 41910:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ analyseWorkflows)
});

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/syntax/document.js
var syntax_document = __webpack_require__(65581);
// EXTERNAL MODULE: ./build/syntax/expression.js
var expression = __webpack_require__(69698);
// EXTERNAL MODULE: ./build/auditors/workflows/data/events.js
var events = __webpack_require__(9395);
// EXTERNAL MODULE: ./build/auditors/workflows/model/definitions.js
var definitions = __webpack_require__(16571);
// EXTERNAL MODULE: ./build/auditors/workflows/model/scripts.js
var model_scripts = __webpack_require__(32805);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/auditors/workflows/data/actions.js
var actions = __webpack_require__(17819);
// EXTERNAL MODULE: ./build/auditors/workflows/model/uses.js
var model_uses = __webpack_require__(25345);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/taint.js
var flow_taint = __webpack_require__(14372);
;// CONCATENATED MODULE: ./build/auditors/workflows/flow/access-checks.js







const ASKS_PERMISSION = /getCollaboratorPermissionLevel|checkCollaborator|MembershipForUser|author_?association|\/(?:collaborators|members|memberships)\/[$'"{]/i;
const ASKS_REPOSITORY = /isCrossRepository|\brepo\??\.fork\b|head\??\.repo\??\.full_name ?[!=]=/;
const NAMES_OPENER = /(?:pull_request|issue|pr)\??\.(?:user|author_association)/i;
const NAMES_ACTOR = /\bactor\b|GITHUB_ACTOR|sender|(?:comment|review)\??\.(?:user|author_association)/;
const NAMES_A_LIST = /(?:white|allow)[-_]?list|(?:allowed|authori[sz]ed|trusted)[-_]?(?:users|actors|logins)|CODEOWNERS/i;
/** Everyone may read a public repository, so an action that asks for no more keeps nobody out. */ const ADMITS_READERS = /^(?:read|none)$/m;
const STOPS = /\bexit [1-9]|setFailed\(|\bthrow |process\.exit\([1-9]/;
const NAMED_AS_A_CHECK = /authori[sz]|permission|membership|collaborator|approv|trusted|(?:^|[^a-z])(?:gate|guard)(?![a-z])|check[-_]?(?:run|user|actor|author|access)(?![a-z])/i;
function whoseAccess(text) {
    if (!NAMES_OPENER.test(text)) return flow_taint/* Guard */.wM.trustedActor;
    return NAMES_ACTOR.test(text) ? flow_taint/* Guard */.wM.trustedActor | flow_taint/* Guard */.wM.trustedAuthor : flow_taint/* Guard */.wM.trustedAuthor;
}
/** The action fails unless Dependabot opened the pull request (its src/dependabot/verified_commits.ts). */ const verifiesDependabot = (step)=>(0,model_uses/* actionName */.aM)(step) === 'dependabot/fetch-metadata' && ((0,syntax_document/* textAt */.$6)(step.with, 'skip-verification') ?? 'false') === 'false';
/** An access check is recognised by what the step calls. Whether it uses the answer correctly is not checked. */ const findAccessCheck = (0,collections/* memoize */.Bj)((step)=>{
    const given = (map)=>(0,syntax_document/* entriesAt */.ws)(map).map(({ value })=>(0,syntax_document/* textAt */.$6)(value) ?? '').join('\n');
    if (verifiesDependabot(step)) return {
        guards: [
            flow_taint/* Guard */.wM.trustedAuthor
        ],
        stops: true
    };
    const known = actions/* ACCESS_CHECKS */.VG.get((0,model_uses/* actionName */.aM)(step));
    if (known === 'stops' && ADMITS_READERS.test(given(step.with))) return undefined;
    if (known) return {
        guards: [
            whoseAccess(given(step.with))
        ],
        stops: known === 'stops'
    };
    const script = (0,model_scripts/* findGitHubScript */.cu)(step) ?? step.run;
    return script && findCheckInScript(script, step.env && given(step.env));
});
function findCheckInScript(script, variables = '') {
    const text = variables ? `${script.text}\n${variables}` : script.text;
    const asksWho = ASKS_PERMISSION.test(text) || NAMES_ACTOR.test(text) && NAMES_A_LIST.test(text);
    const guard = (asksWho ? whoseAccess(text) : 0) | (ASKS_REPOSITORY.test(text) ? flow_taint/* Guard */.wM.sameRepository : 0);
    return guard === 0 ? undefined : {
        guards: [
            guard
        ],
        stops: STOPS.test(script.text)
    };
}
/** The guards that a run has passed once a script file has let it go on. */ const findScriptGuards = (0,collections/* memoize */.Bj)((script)=>{
    const check = findCheckInScript(script);
    return check?.stops ? check.guards : flow_taint/* OPEN */.vP;
});
/** The names of a remote workflow and its job can show an access check, also one that its steps are not seen to make. */ function findRemoteCheck({ owner, uses }) {
    if (uses?.kind !== 'remote') return flow_taint/* OPEN */.vP;
    return NAMED_AS_A_CHECK.test(`${owner} ${(0,paths/* baseName */.Fl)(uses.name)}`) ? [
        flow_taint/* Guard */.wM.unreadCheck
    ] : flow_taint/* OPEN */.vP;
}

;// CONCATENATED MODULE: ./build/auditors/workflows/data/action-outputs.js
/**
 * Where the outputs of well-known actions get their text, from each action's own source. Names are in lower case. As of
 * December 2026.
 */ /** The inputs of an action that applies a JavaScript regular expression, whose flags are in `flags`. */ const action_outputs_event = (...fields)=>({
        from: 'event',
        fields
    });
const pullRequest = (field)=>({
        from: 'api',
        object: 'pull_request',
        field
    });
const inputs = (...names)=>({
        from: 'inputs',
        inputs: names
    });
const issueBody = (override)=>({
        ...action_outputs_event('issue.body'),
        override
    });
const asJson = (source)=>({
        ...source,
        format: 'json'
    });
const COMMENT = action_outputs_event('comment.body');
const COMMENT_LINE = {
    ...COMMENT,
    format: 'line'
};
const COMMENT_BRANCH = {
    head_ref: pullRequest('head.ref'),
    head_sha: pullRequest('head.sha')
};
const FETCHED_FORM = {
    payload: asJson({
        from: 'api',
        object: 'issue',
        field: 'body'
    })
};
const HEAD_BRANCH = {
    ...action_outputs_event('pull_request.head.ref'),
    escapesFrom: '9'
};
const RUN_COMMIT = action_outputs_event('workflow_run.head_sha');
const MATCH_GROUPS = Object.fromEntries(Array.from({
    length: 10
}, (_, group)=>[
        group === 0 ? 'match' : `group${group}`,
        {
            from: 'match',
            text: 'text',
            pattern: 'regex',
            group
        }
    ]));
const ACTION_OUTPUTS = new Map([
    // They read the event.
    [
        'github/branch-deploy',
        {
            comment_body: COMMENT,
            params: COMMENT,
            parsed_params: asJson(COMMENT)
        }
    ],
    [
        'github/command',
        {
            comment_body: COMMENT,
            params: COMMENT
        }
    ],
    [
        'khan/pull-request-comment-trigger',
        {
            comment_body: action_outputs_event('comment.body', 'pull_request.body')
        }
    ],
    [
        'potiuk/get-workflow-origin',
        {
            sourceheadbranch: action_outputs_event('workflow_run.head_branch'),
            sourceheadrepo: action_outputs_event('workflow_run.head_repository.full_name'),
            sourceheadsha: RUN_COMMIT,
            mergecommitsha: RUN_COMMIT,
            targetcommitsha: RUN_COMMIT
        }
    ],
    [
        'tj-actions/branch-names',
        {
            current_branch: HEAD_BRANCH,
            head_ref_branch: HEAD_BRANCH
        }
    ],
    [
        'xt0rted/slash-command-action',
        {
            'command-arguments': COMMENT_LINE
        }
    ],
    // They parse an issue form. Its author can edit the body, so even a dropdown's field can hold any text.
    [
        'edumserrano/github-issue-forms-parser',
        {
            'parsed-issue': asJson(inputs('issue-form-body'))
        }
    ],
    [
        'issue-ops/parser',
        {
            json: asJson(issueBody('body')),
            'parsed_*': issueBody('body')
        }
    ],
    [
        'peter-murray/issue-body-parser-action',
        FETCHED_FORM
    ],
    [
        'peter-murray/issue-forms-body-parser',
        FETCHED_FORM
    ],
    [
        'stefanbuck/github-issue-parser',
        {
            jsonstring: asJson(issueBody('issue-body')),
            'issueparser_*': issueBody('issue-body')
        }
    ],
    [
        'zentered/issue-forms-body-parser',
        {
            data: asJson(issueBody('body'))
        }
    ],
    // They ask the API.
    [
        '8bitjonny/gh-get-current-pr',
        {
            pr: asJson({
                from: 'api',
                object: 'pull_request'
            }),
            pr_title: pullRequest('title'),
            pr_body: pullRequest('body')
        }
    ],
    [
        'alessbell/pull-request-comment-branch',
        COMMENT_BRANCH
    ],
    [
        'eficode/resolve-pr-refs',
        {
            head_ref: pullRequest('head.ref')
        }
    ],
    [
        'gotson/pull-request-comment-branch',
        COMMENT_BRANCH
    ],
    [
        'jwalton/gh-find-current-pr',
        {
            title: pullRequest('title'),
            body: pullRequest('body')
        }
    ],
    [
        'octokit/request-action',
        {
            data: asJson({
                from: 'route',
                input: 'route'
            })
        }
    ],
    [
        'peter-evans/find-comment',
        {
            'comment-body': {
                from: 'api',
                object: 'comment',
                field: 'body',
                unless: 'comment-author'
            }
        }
    ],
    [
        'xt0rted/pull-request-comment-branch',
        COMMENT_BRANCH
    ],
    // They read files.
    [
        'andstor/file-reader-action',
        {
            contents: {
                from: 'file',
                input: 'path'
            }
        }
    ],
    [
        'jaywcjlove/github-action-read-file',
        {
            content: {
                from: 'file',
                input: 'localfile'
            }
        }
    ],
    [
        'juliangruber/read-file-action',
        {
            content: {
                from: 'file',
                input: 'path'
            }
        }
    ],
    [
        'marocchino/on_artifact',
        {
            '*': {
                from: 'artifact'
            }
        }
    ],
    [
        'redhat-plumbers-in-action/download-artifact',
        {
            '*': {
                from: 'artifact'
            }
        }
    ],
    // They rework the text that they are given.
    [
        'actions-ecosystem/action-regex-match',
        MATCH_GROUPS
    ],
    [
        'ashley-taylor/regex-property-action',
        {
            value: {
                from: 'replacement',
                text: 'value',
                pattern: 'regex',
                replacement: 'replacement'
            }
        }
    ],
    [
        'aszc/change-string-case-action',
        {
            lowercase: inputs('string'),
            uppercase: inputs('string'),
            capitalized: inputs('string')
        }
    ],
    // It cuts `tags` down to the characters that an image's tag may have.
    [
        'docker/metadata-action',
        {
            tags: inputs('images'),
            labels: inputs('labels')
        }
    ],
    [
        'frabert/replace-string-action',
        {
            replaced: {
                from: 'replacement',
                text: 'string',
                pattern: 'pattern',
                replacement: 'replace-with'
            }
        }
    ],
    [
        'mad9000/actions-find-and-replace-string',
        {
            value: inputs('source', 'replace')
        }
    ]
]);
const CHANGED_FILES = {
    outputs: /_files$/,
    escapesFrom: '41'
};
const FILES_BY_STATUS = {
    outputs: /^(?:all|added|modified|removed|renamed|added_modified)$/
};
/** Actions that list the files of a pull request or a push, whose author chose the names. */ const FILE_LISTERS = new Map([
    [
        'ana06/get-changed-files',
        FILES_BY_STATUS
    ],
    [
        'dorny/paths-filter',
        {
            outputs: /_files$/,
            formats: {
                input: 'list-files',
                unescaped: [
                    'csv',
                    'json'
                ]
            }
        }
    ],
    [
        'jitterbit/get-changed-files',
        FILES_BY_STATUS
    ],
    [
        'lots0logs/gh-action-get-changed-files',
        {
            outputs: /^(?:all|added|modified|renamed)$/,
            isJson: true
        }
    ],
    [
        'step-security/changed-files',
        CHANGED_FILES
    ],
    [
        'tj-actions/changed-files',
        CHANGED_FILES
    ]
]);

// EXTERNAL MODULE: ./build/auditors/workflows/data/agents.js
var agents = __webpack_require__(70476);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/captures.js
var flow_captures = __webpack_require__(92521);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/contexts.js
var contexts = __webpack_require__(21750);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/expressions.js
var expressions = __webpack_require__(4047);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/value.js
var flow_value = __webpack_require__(2165);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/workspace.js
var workspace = __webpack_require__(46241);
;// CONCATENATED MODULE: ./build/auditors/workflows/flow/action-outputs.js
/** The taint of an action's outputs: from its row of data if it has one, and otherwise from all that it was given. */ 












/** By their names, these outputs are made by GitHub or by the action, and repeat nothing that it was given. */ const MADE_UP_OUTPUT = /(?:^|[-_])(?:id|number|count|url|token|digest|hit|status|conclusion|exists)$/;
const COMMIT_OUTPUT = /(?:^|[-_])(?:sha|hash)$/;
const BASE_OUTPUT = /(?:^|[-_])base(?:[-_]|$)/;
const FILE_INPUT = /(?:file|path)(?:[-_]?name)?$/;
function isReleasedBefore({ version }, limit) {
    return limit === undefined || version !== undefined && (0,model_uses/* isBefore */.Y8)(version, limit);
}
/** The route is a method and an address, which one of its expressions may give whole. */ function requestRoute(run, input, by) {
    const [route, written] = [
        run.input(input),
        (0,definitions/* writtenInput */.ak)(run.step, input)
    ];
    // The reply to a POST is what the workflow has just made.
    if (!route || !written || /^\s*POST\s/i.test((0,flow_value/* knownText */.bG)(route))) return undefined;
    const pasted = (0,expression/* findInterpolations */.po)(written).map((one)=>(0,expressions/* evaluateInterpolation */.E3)(one, run.scope));
    const isWhole = /^\s*(?:\w+ +)?\0\s*$/.test((0,flow_value/* knownText */.bG)(route));
    return (0,contexts/* findRestReply */.w9)((isWhole ? pasted.at(-1) : undefined) ?? route, by);
}
function applyRegExp(run, source) {
    const [text = flow_value/* SAFE */.A9, written = flow_value/* SAFE */.A9] = [
        run.input(source.text),
        run.input(source.pattern)
    ];
    const replacement = (source.from === 'replacement' ? run.input(source.replacement) : undefined) ?? flow_value/* SAFE */.A9;
    if (!(0,flow_value/* isConstant */.VO)(written)) return (0,flow_value/* derivedFrom */.kQ)([
        text,
        replacement
    ]);
    const pattern = (0,flow_value/* knownText */.bG)(written).trim();
    if (source.from === 'replacement') return (0,flow_captures/* replaceMatches */.Q)(text, {
        pattern,
        flags: (0,flow_value/* knownText */.bG)(run.input('flags'))
    }, replacement);
    const captures = (0,flow_captures/* listCaptures */.w)(text, pattern);
    return captures ? captures[source.group]?.value ?? flow_value/* SAFE */.A9 : (0,flow_value/* tainted */.aZ)(text.origins);
}
/** Undefined when what the output holds is not known after all. */ function readSource(run, { at, written }, source) {
    switch(source.from){
        case 'event':
            return (0,flow_value/* union */.KC)(source.fields.map((field)=>run.field(at, 'github', 'event', ...field.split('.'))));
        case 'api':
            return (source.field?.split('.') ?? []).reduce(flow_value/* readMember */.hd, (0,contexts/* fetchedObject */.nn)(source.object, written));
        case 'route':
            return requestRoute(run, source.input, written);
        case 'inputs':
            return (0,flow_value/* derivedFrom */.kQ)(source.inputs.map((name)=>run.input(name)));
        case 'file':
            {
                const path = run.input(source.input);
                const content = path && run.readFile((0,workspace/* inWorkspace */.ve)(path), at);
                return content?.origins.length ? content : undefined;
            }
        case 'artifact':
            {
                const artifact = (0,flow_taint/* newOrigin */.XK)('outsider', "the triggering run's artifact", {
                    author: 'head',
                    multiline: true
                });
                return run.activation.event === 'workflow_run' ? (0,flow_value/* tainted */.aZ)([
                    artifact
                ]) : undefined;
            }
        case 'match':
        case 'replacement':
            return applyRegExp(run, source);
    }
}
function evaluateOutput(run, uses, source) {
    const { override, unless, escapesFrom, format } = source;
    if (unless && !(0,flow_value/* isOff */.gK)(run.input(unless))) return undefined;
    const value = (override ? run.input(override) : undefined) ?? readSource(run, uses, source);
    if (!value) return undefined;
    if (!isReleasedBefore(uses, escapesFrom)) return (0,flow_value/* sanitise */.tB)(value);
    // The action may have cut the text up, so neither its known parts nor the field that it copied still hold.
    const text = value.origins.length === 0 && value.structure ? value : (0,flow_value/* tainted */.aZ)(value.origins);
    return format === 'json' ? (0,flow_value/* serialise */.GY)(text) : format === 'line' ? (0,flow_value/* onOneLine */.GJ)(text) : text;
}
function listFiles(run, uses) {
    const lister = FILE_LISTERS.get(uses.name);
    const { event } = run.activation;
    const isPush = event === 'push';
    if (!lister || !(isPush || events/* PULL_REQUEST_EVENTS */.m_.includes(event) || event === contexts/* ANY_EVENT */.AQ)) return;
    const { escapesFrom, outputs, formats, isJson } = lister;
    const format = formats && (0,flow_value/* knownText */.bG)(run.input(formats.input)).toLowerCase();
    if (formats && !formats.unescaped.includes(format ?? '')) return;
    if (!isReleasedBefore(uses, escapesFrom) && (0,flow_value/* knownText */.bG)(run.input('safe_output')) !== 'false') return;
    // A push holds an outsider's file only once someone has merged it.
    const details = isPush ? {
        fetched: true
    } : {
        author: 'head'
    };
    const names = (0,flow_value/* tainted */.aZ)([
        (0,flow_taint/* newOrigin */.XK)('outsider', `the file names from ${uses.written}`, details)
    ]);
    run.setOutputsMatching(outputs, isJson ?? format === 'json' ? (0,flow_value/* serialise */.GY)((0,flow_value/* arrayValue */.zk)([
        names
    ])) : names, uses.at);
}
function setKnownOutputs(run, uses) {
    if (!run.step.id) return;
    for (const [name, source] of Object.entries(ACTION_OUTPUTS.get(uses.name) ?? {})){
        const value = evaluateOutput(run, uses, source);
        if (!value) continue;
        if (name.endsWith('*')) run.setOutputsMatching(new RegExp(`^${name.slice(0, -1)}`), value, uses.at);
        else run.setOutput(name, value, uses.at);
    }
    listFiles(run, uses);
}
/**
 * Code that was not read may return whatever it was given: an outsider's text, or the name of a pull request's code.
 * Gives those origins for each output. `prefix` and the output's name label the hop.
 */ function passThrough(given, at, prefix) {
    const origins = (0,flow_taint/* mergeOrigins */.Ai)(given.map(flow_value/* allOrigins */.zQ)).filter((origin)=>(0,flow_taint/* isOutsider */.wy)(origin) || !(0,flow_taint/* isText */.KH)(origin));
    return (output)=>{
        if (MADE_UP_OUTPUT.test(output)) return [];
        return origins.filter((origin)=>!((0,flow_taint/* isText */.KH)(origin) ? COMMIT_OUTPUT : BASE_OUTPUT).test(output)).map((origin)=>(0,flow_taint/* withHop */.is)({
                ...origin,
                json: false,
                unreadBy: at.text
            }, at, prefix + output));
    };
}
/** What an action with no row of data was given: its inputs, the files that they name, and the step's own variables. */ function listGiven(run) {
    const name = (0,model_uses/* actionName */.aM)(run.step);
    if (ACTION_OUTPUTS.has(name) || FILE_LISTERS.has(name) || agents/* AGENT_ACTIONS */.Wh.has(name)) return [];
    const inputs = [
        ...run.inputNames()
    ].flatMap((input)=>{
        const value = run.input(input) ?? flow_value/* SAFE */.A9;
        return FILE_INPUT.test(input) && name !== actions/* CHECKOUT */.$b ? [
            value,
            run.workspace.read((0,workspace/* inWorkspace */.ve)(value))
        ] : [
            value
        ];
    });
    return [
        ...inputs,
        ...[
            ...run.ownEnvironment.names()
        ].flatMap((variable)=>run.variable(variable) ?? [])
    ];
}

// EXTERNAL MODULE: ./build/auditors/workflows/flow/budget.js
var flow_budget = __webpack_require__(19647);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/step-run.js
var step_run = __webpack_require__(35364);
// EXTERNAL MODULE: ./build/auditors/workflows/model/remote.js
var remote = __webpack_require__(67379);
;// CONCATENATED MODULE: ./build/auditors/workflows/flow/actions.js
/** What well-known remote actions do in a job: the code that they run, and the files that they bring. */ 









function checkOut(run, uses) {
    const path = run.input('path');
    const folder = (0,flow_value/* knownText */.bG)(path).startsWith(flow_value/* HOLE */.vs) ? workspace/* RUNNER_PATHS */.kT.workspace : (0,workspace/* inWorkspace */.ve)(path);
    const ref = run.input('ref');
    const repository = run.input('repository');
    const origin = (0,flow_value/* findForkCode */.$6)([
        ref,
        repository
    ]);
    if (!origin) {
        const isOtherRepository = repository !== undefined && repository.field !== 'github.repository';
        run.workspace.add({
            holds: 'own code',
            folder,
            isOtherRepository
        });
        run.setOutput('commit', flow_value/* SAFE */.A9, uses.at);
        return;
    }
    const isWatched = run.activation.event === 'pull_request_target' || run.activation.event === 'workflow_run';
    // The action knows a fork's code by the names in the event, so it misses a commit that is named any other way.
    const isRefused = isWatched && !(0,flow_taint/* isOutsider */.wy)(origin) && (0,model_uses/* refusesForkCode */.vU)(uses) && (0,flow_value/* isOff */.gK)(run.input('allow-unsafe-pr-checkout'));
    const isOwnRepository = !repository || repository.field === 'github.repository';
    const obstacle = origin.kind === 'branch' && isOwnRepository ? 'branch-only' : isRefused ? 'refused' : undefined;
    const input = (0,definitions/* entryNamed */.OM)(run.step.with, (0,flow_value/* findForkCode */.$6)([
        ref
    ]) ? 'ref' : 'repository');
    run.checkOutFork(folder, input?.value ?? uses.at, {
        by: uses.written,
        origin,
        obstacle
    });
}
function downloadArtifact(run, uses) {
    const isOfficial = uses.name === 'actions/download-artifact';
    const runId = run.input(isOfficial ? 'run-id' : 'run_id');
    const isOfOwnBranch = !runId && /^[^\0]+$/.test((0,flow_value/* knownText */.bG)(run.input('branch')));
    if (isOfficial ? (0,flow_value/* isOff */.gK)(runId) || runId?.field === 'github.run_id' : isOfOwnBranch) return;
    // Without a name each artifact gets a folder of its own, which a pattern keeps from having just any name.
    const isApart = isOfficial && !run.input('name') && (0,flow_value/* isOff */.gK)(run.input('merge-multiple'));
    const pattern = isApart ? (0,flow_value/* knownText */.bG)(run.input('pattern')) : '';
    const folder = (0,workspace/* resolvePath */.o1)((0,workspace/* inWorkspace */.ve)(run.input('path')), pattern.startsWith('*') ? '' : pattern);
    run.downloadArtifact((0,flow_value/* isOff */.gK)(run.input('skip_unpack')) ? folder : undefined, uses.at, uses.written);
}
/** Whoever supplies the file picks the names of the variables too. */ function loadEnvFile(run, uses) {
    const input = actions/* ENV_FILE_LOADERS */.Aj.get(uses.name);
    const content = input && run.workspace.read((0,workspace/* resolvePath */.o1)((0,workspace/* inWorkspace */.ve)(run.input(input)), '.env'));
    if (content && content.origins.some(flow_taint/* isOutsider */.wy)) run.exportVariable(content, content, uses.at, false);
}
/** Whoever writes any of the prompt steers the reply. An agent with tools can also fetch what started it. */ function replyToPrompt(run, uses) {
    const agent = agents/* AGENT_ACTIONS */.Wh.get(uses.name);
    if (!agent) return;
    const given = [
        ...run.inputNames()
    ].flatMap((name)=>{
        const value = run.input(name);
        const file = name.endsWith('file') ? run.workspace.read((0,workspace/* inWorkspace */.ve)(value)) : flow_value/* SAFE */.A9;
        return [
            ...value?.origins ?? [],
            ...file.origins
        ].filter(flow_taint/* isOutsider */.wy);
    });
    const text = (name)=>(0,flow_value/* knownText */.bG)(run.input(name));
    if (events/* PRIVILEGED_EVENTS */.wP.has(run.activation.event) && agent.isOpen(text) && agent.tools(text) !== 'none') {
        given.push((0,flow_taint/* newOrigin */.XK)('outsider', `the reply of ${agent.name}`, {
            author: 'opener'
        }));
    }
    if (given.length === 0) return;
    const reply = (0,flow_value/* tainted */.aZ)(given.map((origin)=>({
            ...origin,
            multiline: true,
            json: false
        })));
    for (const name of agent.replies)run.setOutput(name, reply, uses.at);
}
/** Returns whether the action's own code was followed, so that its outputs are all known. */ function runRemoteAction(run, followScript) {
    const { step } = run;
    const { uses } = step;
    if (uses?.kind !== 'remote') return false;
    let isFollowed = false;
    for (const name of actions/* CODE_INPUTS */.IJ.get(uses.name) ?? []){
        const entry = (0,definitions/* entryNamed */.OM)(step.with, name);
        const code = (0,syntax_document/* scalarAt */.C_)(entry?.value);
        if (!code) continue;
        const pasted = run.paste(code, `the ${entry?.name ?? name} of ${uses.written}`);
        if (uses.name === actions/* GITHUB_SCRIPT */.Wy) isFollowed = followScript(run, code, pasted);
    }
    if (uses.name === actions/* CHECKOUT */.$b) checkOut(run, uses);
    if (uses.name === 'actions/download-artifact' || uses.name === 'dawidd6/action-download-artifact') downloadArtifact(run, uses);
    const trigger = actions/* PROJECT_RUNNERS */.kq.get(uses.name);
    if (run.workspace.holdsUnsafeFiles && actions/* PROJECT_RUNNERS */.kq.has(uses.name) && (trigger === undefined || !(0,flow_value/* isOff */.gK)(run.input(trigger)))) {
        const folder = [
            'working-directory',
            'workingdirectory',
            'projectbasedir',
            'context'
        ].find((name)=>(0,definitions/* writtenInput */.ak)(step, name));
        // With no context, Docker's actions build the commit that the workflow came from, not the workspace.
        if (folder ?? !uses.name.startsWith('docker/')) {
            run.useFiles({
                runs: [
                    (0,workspace/* inWorkspace */.ve)(folder ? run.input(folder) : undefined)
                ],
                mayRun: []
            }, uses.at, uses.written);
        }
    }
    loadEnvFile(run, uses);
    setKnownOutputs(run, uses);
    replyToPrompt(run, uses);
    return isFollowed;
}

// EXTERNAL MODULE: ./build/knowledge/commands.js
var commands = __webpack_require__(27349);
// EXTERNAL MODULE: ./build/syntax/shell/parse.js + 3 modules
var parse = __webpack_require__(22729);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/command-files.js
var command_files = __webpack_require__(17511);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/shell/effects.js + 1 modules
var effects = __webpack_require__(82775);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/shell/filters.js
var filters = __webpack_require__(41374);
// EXTERNAL MODULE: ./build/auditors/workflows/data/programs.js
var programs = __webpack_require__(12815);
;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/outline.js






const EFFECTS = /GITHUB_(?:ENV|PATH)|github\.(?:env|path)\b|\b(?:eval|iex|invoke-expression)\b|\b(?:sh|bash|zsh|pwsh|python3?|node|ruby|perl)(?: -| <|\s?$|\n)/i;
const SETS_OUTPUTS = /GITHUB_OUTPUT|github\.output\b|::set-output/i;
const FETCHES = /\b(?:gh|hub)\s|\/(?:pulls|issues|artifacts)\b|pull\/|GITHUB_EVENT_PATH|github\.event_path|artifacts_url/;
/** Of the scripts that fetch, those that may get text, and not only send it as `gh release create` does. */ const FETCHES_TEXT = /\b(?:api|diff|list|view|curl|wget|invoke)\b|\/(?:pulls|issues)\b|event_path/i;
const CALLS_SCRIPT = /\.(?:ba)?sh\b|(?:^|[\s"(])\.(?:\w*\/| )|\b(?:source|bash|sh) |action_path|\b(?:bin|scripts?)\//i;
const SINKS = new RegExp(String.raw`\b(?:${[
    ...programs/* TEXT_LANGUAGES */.el,
    ...programs/* CODE_OPTIONS */.LH.keys()
].join('|')}) `);
const NO_NAMES = [];
const findNames = (text, pattern)=>[
        ...new Set(text.match(pattern))
    ];
const listVariables = (0,collections/* memoize */.Bj)(({ text })=>findNames(text, /(?<=\$|\$\{|env[:.]|printenv |environ\[["']|(?:environ\.get|getenv)\(["'])\w+/gi));
const outlineScript = (0,collections/* memoize */.Bj)(({ text })=>{
    const hasEffects = EFFECTS.test(text);
    const mayExport = hasEffects && /GITHUB_ENV|github\.env\b/i.test(text);
    return {
        hasEffects,
        setsOutputs: SETS_OUTPUTS.test(text),
        startsAgent: agents/* MENTIONS_AGENT */.Qh.test(text),
        fetches: FETCHES.test(text),
        callsScript: CALLS_SCRIPT.test(text),
        mayUseText: text.includes('>') || SINKS.test(text),
        exports: mayExport ? findNames(text, /\b\w+(?==|<<)/g).map((name)=>name.toLowerCase()) : NO_NAMES
    };
});
/** Whether it pastes in or names a value with an origin that passes the test. */ function isGiven(run, code, pasted, test) {
    const holds = (value)=>(0,flow_value/* allOrigins */.zQ)(value).some(test);
    return pasted.some(holds) || listVariables(code).some((name)=>holds(run.processVariable(name, code)));
}
const isAny = ()=>true;
/** Most scripts are given nothing unsafe or do nothing with it. They can change no finding, and are not parsed. */ function isWorthRunning(run, code, pasted) {
    const { hasEffects, setsOutputs, startsAgent, fetches, callsScript, mayUseText } = outlineScript(code);
    const acts = hasEffects || setsOutputs || startsAgent;
    if (run.workspace.holdsUnsafeFiles) return true;
    if (run.activation.privileged) return acts || callsScript || fetches || isGiven(run, code, pasted, isAny);
    if (callsScript && run.inheritsOutsiderText) return true;
    // Nothing can read the outputs of a step with no id.
    if (hasEffects || setsOutputs && run.step.id !== undefined) return fetches || isGiven(run, code, pasted, isAny);
    // What is left matters only with an outsider's text, which it may run or leave in a file.
    if (fetches && FETCHES_TEXT.test(code.text)) return true;
    return (acts || mayUseText || callsScript || fetches) && isGiven(run, code, pasted, flow_taint/* isOutsider */.wy);
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/output.js
/** What a command prints, and which of the taint that it was given is still in that. */ 









const PATH = /^(?:\.[\w-]*|\[[\d:-]*\]|\?)+$/;
const PATHS = /\.[a-z_][\w.[\]]*/gi;
const KEEPS_SHAPE = /^(?:select|sort_by|unique_by|sort|unique|reverse|map\(select)\b/;
const GIVES_NO_TEXT = /^(?:length|tonumber|test|contains|startswith|endswith|has|any|all|not|@base64|@uri)\b/;
const MAX_KEYS = 32;
/** The fields of `gh pr view --json`, each with the keys of the same field in the REST API. */ const FIELDS = new Map([
    [
        'title',
        'title'
    ],
    [
        'body',
        'body'
    ],
    [
        'headrefname',
        'head.ref'
    ],
    [
        'headrefoid',
        'head.sha'
    ],
    [
        'headrepository',
        'head.repo.full_name'
    ],
    [
        'headrepositoryowner',
        'head.repo.owner'
    ]
]);
const LINE_END = (0,flow_value/* constant */.dY)('\n');
const SPACE = (0,flow_value/* constant */.dY)(' ');
/** Built-ins and programs that print nothing, or nothing that a script would keep. */ const SILENT = /^(?:\[\[?|:|cd|chmod|cp|declare|exit|export|false|local|mkdir|mv|read|return|rm|set|shift|test|touch|true|unset)$/;
/** Options with which git prints file names, commit messages or their authors. */ const PRINTS_AUTHORS_TEXT = /^--(?:name-only|name-status|oneline)$|%(?:[sbB]|[ac][ne])/;
const SHOWS_COMMITS = new Set([
    'diff',
    'log',
    'show'
]);
const REPLACES_DEFAULT_OUTPUT = /^--(?:format|pretty|quiet|shortstat)\b/;
function followPath(value, path) {
    const keys = (path.match(/\[[^\]]{0,9}\]|[\w-]+/g) ?? []).slice(0, MAX_KEYS);
    return keys.reduce((inner, key)=>(0,flow_value/* readMember */.hd)(inner, key.startsWith('[') ? expression/* ANY_KEY */.Vu : key.toLowerCase()), value);
}
/** Splits at each `|` that is outside brackets. */ function splitStages(filter) {
    const stages = [];
    let depth = 0;
    let start = 0;
    for (const { 0: mark, index } of filter.matchAll(/[()[\]{}|]/g)){
        if (mark !== '|') depth += '([{'.includes(mark) ? 1 : -1;
        else if (depth === 0) {
            stages.push(filter.slice(start, index));
            start = index + 1;
        }
    }
    stages.push(filter.slice(start));
    return stages.map((stage)=>stage.replace(/\/\/ ?(?:empty|"[^"]{0,99}"|false|null|\d+)/, '').trim());
}
function applyStage(value, stage) {
    if (PATH.test(stage)) return followPath(value, stage);
    if (stage === 'first' || stage === 'last') return (0,flow_value/* readMember */.hd)(value, expression/* ANY_KEY */.Vu);
    if (KEEPS_SHAPE.test(stage)) return value;
    if (GIVES_NO_TEXT.test(stage)) return (0,flow_value/* sanitise */.tB)(value);
    const subject = stage.startsWith('map(') ? (0,flow_value/* readMember */.hd)(value, expression/* ANY_KEY */.Vu) : value;
    const named = (stage.match(PATHS) ?? [
        '.'
    ]).map((path)=>(0,flow_value/* allOrigins */.zQ)(followPath(subject, path)));
    return (0,flow_value/* tainted */.aZ)((0,flow_taint/* mergeOrigins */.Ai)(named));
}
/** What a jq filter prints. Paths are followed; any other filter gives all that it names. */ function applyJq(input, filter, raw) {
    const result = splitStages(filter).reduce(applyStage, input);
    if (!raw || result.structure && result.structure.contents().length > result.origins.length) return (0,flow_value/* serialise */.GY)(result);
    return {
        ...result,
        origins: result.origins.map((origin)=>({
                ...origin,
                json: false
            }))
    };
}
function viewedObject(kind, by, fields) {
    const object = (0,contexts/* fetchedObject */.nn)(kind, by);
    const readField = (field)=>{
        if (field === 'comments' || field === 'reviews') return (0,flow_value/* arrayValue */.zk)([
            (0,contexts/* fetchedObject */.nn)('comment', by)
        ]);
        if (field === 'files' || field === 'commits') return (0,contexts/* fetchedChanges */.Hk)(field, by);
        const value = FIELDS.get(field)?.split('.').reduce(flow_value/* readMember */.hd, object) ?? flow_value/* SAFE */.A9;
        return field === 'headrepository' ? (0,flow_value/* tainted */.aZ)(value.origins) : value;
    };
    return (0,flow_value/* objectValue */.ZH)(fields.map((field)=>[
            field,
            readField(field)
        ]));
}
function findReply({ program, args }) {
    const [noun, verb] = (0,commands/* listOperands */.tr)(args, [
        '-R',
        '--repo'
    ]).map(({ text })=>text);
    if (program !== 'gh' || noun === 'api') {
        const by = program === 'gh' ? 'gh api' : program;
        return args.map(({ value })=>(0,contexts/* findRestReply */.w9)(value, by)).find(Boolean);
    }
    const by = `gh ${noun ?? ''} ${verb ?? ''}`;
    if (by === 'gh pr diff') return (0,flow_value/* tainted */.aZ)([
        (0,flow_taint/* newOrigin */.XK)('outsider', by, {
            author: 'head',
            multiline: true,
            fetched: true
        })
    ]);
    if (noun !== 'pr' && noun !== 'issue' || verb !== 'view' && verb !== 'list') return undefined;
    const fields = ((0,commands/* optionValues */.ib)(args, '--json')[0]?.text ?? 'title,body').toLowerCase().split(',');
    const item = viewedObject(noun === 'pr' ? 'pull_request' : 'issue', by, fields);
    return verb === 'view' ? item : (0,flow_value/* arrayValue */.zk)([
        item
    ]);
}
/** What `gh` or `curl` prints when it asks GitHub about an issue or a pull request. Undefined for other requests. */ function githubReply(command) {
    const { args, site, program } = command;
    const found = findReply(command);
    if (!found) return undefined;
    const value = (0,flow_value/* mapOrigins */._s)(found, (origin)=>(0,flow_taint/* readAt */.m6)(origin, site));
    const [filter] = program === 'gh' ? (0,commands/* optionValues */.ib)(args, '-q', '--jq') : [];
    if (filter) return applyJq(value, filter.text, true);
    const isJson = program !== 'gh' || args.some(({ text })=>text === 'api' || text.startsWith('--json'));
    return isJson && (0,commands/* optionValues */.ib)(args, '-t', '--template').length === 0 ? (0,flow_value/* serialise */.GY)(value) : (0,flow_value/* tainted */.aZ)((0,flow_value/* allOrigins */.zQ)(value));
}
const withLineEnds = (value)=>(0,flow_value/* isConstant */.VO)(value) ? (0,flow_value/* constant */.dY)((0,flow_value/* knownText */.bG)(value).replaceAll('\\n', '\n')) : value;
function echo({ args }) {
    const start = args.findIndex(({ text })=>!/^-[neE]+$/.test(text));
    const options = start < 0 ? args : args.slice(0, start);
    const pieces = [];
    args.slice(options.length).forEach((word, index)=>{
        if (index > 0) pieces.push(SPACE);
        word.pieces.forEach((piece)=>pieces.push(piece));
    });
    const printed = (0,commands/* hasOption */.Kz)(options, '-e') ? pieces.map(withLineEnds) : pieces;
    if (!(0,commands/* hasOption */.Kz)(options, '-n')) printed.push(LINE_END);
    return printed;
}
function printf({ args }) {
    const [format, ...operands] = args[0]?.text === '--' ? args.slice(1) : args;
    if (!format) return [];
    let printed = [];
    let next = 0;
    const print = (piece)=>(0,flow_value/* isConstant */.VO)(piece) ? (0,flow_value/* knownText */.bG)(piece).split(/(%[-\d.]{0,9}[a-z])/).flatMap((text, position)=>{
            if (position % 2 === 0) return withLineEnds((0,flow_value/* constant */.dY)(text));
            const operand = operands[next++];
            return /[sb]$/.test(text) ? operand?.pieces ?? [] : (0,flow_value/* sanitise */.tB)(operand?.value ?? flow_value/* SAFE */.A9);
        }) : [
            piece
        ];
    // The format is used again while there are operands left.
    do printed = printed.concat(format.pieces.flatMap(print));
    while (next > 0 && next < operands.length && printed.length < 1000)
    return next === 0 || next >= operands.length ? printed : [
        ...printed,
        (0,flow_value/* derivedFrom */.kQ)(operands.map(({ value })=>value))
    ];
}
/** What a filter reads: the files that it is given, else its input. */ function readInput(files, { input, site }, process) {
    return files.length > 0 ? (0,flow_value/* union */.KC)(files.map((file)=>process.read(file, site))) : input;
}
function jq(command, process) {
    const { args } = command;
    const isBound = (index)=>[
            1,
            2
        ].some((back)=>/^--(?:arg|argjson|slurpfile|rawfile)$/.test(args[index - back]?.text ?? ''));
    const [filter, ...files] = (0,commands/* listOperands */.tr)(args.filter((_, index)=>!isBound(index)));
    const bound = args.filter((_, index)=>isBound(index)).map(({ value })=>value);
    const given = (0,commands/* hasOption */.Kz)(args, '-n') ? flow_value/* SAFE */.A9 : readInput(files, command, process) ?? flow_value/* SAFE */.A9;
    const raw = (0,commands/* hasOption */.Kz)(args, '-r', '-j', '--raw-output');
    const result = applyJq(given, filter?.text ?? '.', raw);
    // A variable that only picks among the input is not printed.
    if (!filter?.text.replace(/select\([^|]{0,200}/g, '').includes('$')) return result;
    return (0,flow_value/* union */.KC)([
        result,
        applyJq((0,flow_value/* derivedFrom */.kQ)(bound), '.', raw)
    ]);
}
/** The variables that a line of Python or JavaScript reads from its environment. */ function variablesReadBy({ program, args, site }, { step }) {
    const code = (0,commands/* findInlineCode */.Kn)({
        program,
        args
    }) ? args.map(({ text })=>text).join(' ') : '';
    const names = [
        ...code.matchAll(/(?:environ(?:\.get)?|getenv|process\.env)[[(.]["']?(\w+)/g)
    ];
    return names.map(([, name = ''])=>step.processVariable(name, site));
}
function applyFilter(command, process) {
    const { program, args } = command;
    const valued = programs/* FILE_READERS */.mi.get(program);
    const operands = (0,commands/* listOperands */.tr)(args, valued);
    const files = valued ? operands.slice(programs/* TAKES_SCRIPT */.j.has(program) ? 1 : 0) : [];
    const read = readInput(files, command, process);
    if (program === 'cat' || program === 'get-content') return read ?? flow_value/* SAFE */.A9;
    const fileWords = new Set(files);
    const spoken = program === 'grep' ? [] : args.filter((word)=>!fileWords.has(word)).map(({ value })=>value);
    const value = (0,flow_value/* derivedFrom */.kQ)([
        read,
        ...spoken,
        ...variablesReadBy(command, process)
    ]);
    if ((0,filters/* isSanitiser */.Tq)(command)) return (0,flow_value/* sanitise */.tB)(value);
    const edited = (0,filters/* replacesCharacters */.UD)(command) ? (0,flow_value/* markReplaced */.UD)(value) : value;
    return (0,filters/* leavesOneLine */.pc)(command) ? (0,flow_value/* onOneLine */.GJ)(edited) : edited;
}
/** The file names, messages and content that git prints from a fork's commits. Undefined if it prints no such text. */ function readGitHistory({ args, site }, process) {
    const { workspace, activation } = process.step;
    const [verb, ...revisions] = (0,commands/* listOperands */.tr)(args, [
        '-C',
        '-c'
    ]);
    const options = args.map(({ text })=>text);
    const isAsked = options.some((text)=>PRINTS_AUTHORS_TEXT.test(text));
    const isDefault = SHOWS_COMMITS.has(verb?.text ?? '') && !options.some((text)=>REPLACES_DEFAULT_OUTPUT.test(text));
    if (!verb || !isAsked && !isDefault) return undefined;
    const by = `git ${verb.text}`;
    const revision = activation.privileged ? (0,effects/* findForkRevision */.jo)(revisions, process) : undefined;
    const folder = process.toPath((0,commands/* optionValues */.ib)(args.slice(0, args.indexOf(verb)), '-C')[0]);
    const checkedOut = isAsked ? workspace.forkText(folder, by) : undefined;
    const fetched = revision && (0,flow_taint/* newOrigin */.XK)('outsider', by, {
        author: 'head',
        multiline: true,
        guards: revision.guards
    });
    const text = checkedOut?.origins.length || !fetched ? checkedOut : (0,flow_value/* tainted */.aZ)([
        (0,flow_taint/* readAt */.m6)(fetched, site)
    ]);
    const line = options.join(' ');
    const isOneCommit = verb.text === 'show' || / -(?:n ?|-max-count=)?1\b/.test(line);
    return text && isOneCommit && /%(?:s|[ac][ne])/.test(line) && !/%[bBn]|--name-/.test(line) ? (0,flow_value/* onOneLine */.GJ)(text) : text;
}
/** Scripts find the files beside them by these commands. Undefined if the path is not known. */ function computePath({ program, args }, process) {
    if (program === 'pwd') return process.folder;
    if (program === 'git' && (0,commands/* hasOption */.Kz)(args, '--show-toplevel')) return workspace/* RUNNER_PATHS */.kT.workspace;
    const [path] = (0,commands/* listOperands */.tr)(args);
    if (!path || !(0,flow_value/* isConstant */.VO)(path.value) || path.value.origins.length > 0) return undefined;
    if (program === 'dirname') return (0,paths/* parentFolder */.he)(path.text) || '.';
    return program === 'realpath' || program === 'readlink' ? process.toPath(path) : undefined;
}
function runProgram(command, process) {
    const { program, args, input, site } = command;
    if (programs/* FIXED_OUTPUT */.db.has(program)) return flow_value/* SAFE */.A9;
    const path = computePath(command, process);
    if (path !== undefined) return (0,flow_value/* constant */.dY)(path);
    if (program === 'mktemp') return (0,flow_value/* constant */.dY)(`${workspace/* RUNNER_PATHS */.kT.temp}/made-at-${String('start' in site ? site.start : flow_value/* HOLE */.vs)}`);
    if (program === 'printenv' && args[0]) return process.step.processVariable(args[0].text, site);
    if (program === 'jq') return jq(command, process);
    const given = (0,flow_value/* derivedFrom */.kQ)([
        input,
        ...args.map(({ value })=>value)
    ]).origins;
    if ((0,effects/* findAgentProgram */.tO)(command)) return (0,flow_value/* tainted */.aZ)(given.map((origin)=>({
            ...origin,
            multiline: true
        })));
    if (!programs/* CLIENTS */.ro.has(program)) return applyFilter(command, process);
    const history = program === 'git' ? readGitHistory(command, process) : undefined;
    if (history) return history;
    const toUnknown = (origin)=>(0,flow_taint/* isText */.KH)(origin) && origin.kind !== 'dormant' ? {
            ...origin,
            kind: 'unknown'
        } : origin;
    // Only `git rev-parse` and the like turn one name for a commit into another.
    const kept = program === 'git' && args[0]?.text === 'rev-parse' ? given.filter((origin)=>!(0,flow_taint/* isText */.KH)(origin)) : given.filter(flow_taint/* isText */.KH).map(toUnknown);
    return githubReply(command) ?? (0,flow_value/* tainted */.aZ)(kept);
}
/** What a command prints. A program that is not known may print anything that it was given. */ function output_evaluateOutput(command, process) {
    const { program, site } = command;
    if (program === 'echo' || program === 'write-output' || program === 'write-host') return echo(command);
    if (program === 'printf') return printf(command);
    return SILENT.test(program) ? [] : [
        (0,flow_value/* concat */.xW)([
            runProgram(command, process)
        ], site),
        LINE_END
    ];
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/variables.js
/** The variables and arguments of one shell process, and the tests that validate them. */ 

const LEAVES = new Set([
    'exit',
    'return',
    'continue',
    'break',
    'throw'
]);
const PRINTS = new Set([
    'echo',
    'printf',
    'true',
    ':'
]);
function endsByLeaving(branch) {
    const last = branch.at(-1);
    if (last?.kind === 'choice') return last.branches.every(endsByLeaving);
    return last?.kind === 'command' && LEAVES.has(last.words[0]?.text ?? '');
}
/** Whether the branch leaves no trace that a later command could act on. */ function onlyLogs(branch) {
    return branch.every((node)=>node.kind === 'command' && PRINTS.has(node.words[0]?.text ?? '') && node.redirects.every(({ word })=>word.text === '2'));
}
function findWholeVariable({ word: { parts } }) {
    const [part] = parts;
    return part?.kind === 'variable' && parts.length === 1 && !part.edited ? part.name : undefined;
}
class Variables {
    #step;
    #inherited;
    /** The variable that each unsafe value was last read from. */ #names = new WeakMap();
    #own = new Map();
    /** Other branches start from `#own` too, so it is copied before it is changed. Most branches set nothing. */ #isOwnShared = false;
    #arguments = [];
    /** The variable that `getopts` fills. */ #optionName;
    /** What the latest command validated, and the value that it had before. */ #validated;
    /** The unsafe variable that the latest command tested with `-n` or `-z`. */ #testedForText;
    /** `inherited` gives the environment that the process starts with. */ constructor(step, inherited){
        this.#step = step;
        this.#inherited = inherited;
    }
    get arguments() {
        return this.#arguments;
    }
    get(name, site) {
        if (name === '@' || name === '*') return (0,flow_value/* union */.KC)([
            flow_value/* SAFE */.A9,
            ...this.#arguments
        ]);
        const value = /^[1-9]$/.test(name) ? this.#arguments[Number(name) - 1] ?? flow_value/* SAFE */.A9 : this.#own.get(name) ?? this.#inherited(name, site);
        if (value.origins.length > 0) this.#names.set(value, name);
        return value;
    }
    /** A branch of `case` also assigns its patterns to its subject, which shows the option that the branch handles. */ assign(name, value, site) {
        if (name === '1') this.#arguments = [
            value,
            ...this.#argumentsAfter((0,flow_value/* possibleTexts */.OV)(value))
        ];
        else this.#set(name, (0,flow_value/* addHop */.$o)(value, site, name.startsWith('$') ? name : `$${name}`));
        if (name !== this.#optionName) return;
        const options = (0,flow_value/* possibleTexts */.OV)(value).map((letter)=>`-${letter}`);
        this.#set('OPTARG', this.#argumentsAfter(options)[0] ?? flow_value/* SAFE */.A9);
    }
    shift(count) {
        this.#arguments = this.#arguments.slice(count);
    }
    readOptionsInto(name) {
        this.#optionName = name;
    }
    /** Called before each command, since a branch depends only on the last one. */ forgetTest() {
        this.#validated = undefined;
        this.forgetTestForText();
    }
    /** Called where a status may be another's than the latest test's, so that it shows no variable to be empty. */ forgetTestForText() {
        this.#testedForText = undefined;
    }
    /** After `[ -n subject ]` or `[ -z subject ]`. */ testedForText(subject, operator) {
        const name = findWholeVariable(subject);
        if (name !== undefined && subject.value.origins.length > 0) this.#testedForText = {
            name,
            isEmptyOnFailure: operator === '-n'
        };
    }
    /** After `[[ subject =~ pattern ]]`. */ matched(subject, pattern) {
        const [name, { value }] = [
            findWholeVariable(subject),
            subject
        ];
        this.#set('BASH_REMATCH', (0,flow_taint/* isHarmlessPattern */.Gy)(pattern) ? (0,flow_value/* sanitise */.tB)(value) : (0,flow_value/* tainted */.aZ)(value.origins));
        if (name !== undefined && (0,flow_taint/* isValidatingPattern */.W$)(pattern)) this.#validate(name, value, (0,flow_value/* sanitise */.tB)(value));
    }
    /** After grep has found a harmless line in `value`. That says nothing of its other lines, if it can have any. */ matchedLine(value) {
        const name = this.#names.get(value);
        const left = value.origins.filter((origin)=>origin.multiline || !(0,flow_taint/* isText */.KH)(origin));
        if (name !== undefined) this.#validate(name, value, (0,flow_value/* tainted */.aZ)(left));
    }
    withArguments(values, run) {
        const outer = this.#arguments;
        this.#arguments = values;
        const result = run();
        this.#arguments = outer;
        return result;
    }
    /**
   * Runs each branch from the same state. Afterwards a variable holds what any branch that goes on left in it.
   * A script is taken to reject a value that fails validation, unless the branch for that failure does nothing but log.
   */ inBranches({ branches, onFailure }, site, run) {
        const before = this.#own;
        const given = this.#arguments;
        const validated = this.#validated;
        const tested = this.#testedForText;
        const onSuccess = onFailure === undefined ? undefined : onFailure === 0 ? branches.length - 1 : 0;
        const ends = [];
        const results = [];
        const allLeave = branches.every(endsByLeaving);
        branches.forEach((branch, index)=>{
            this.#step.budget.spend((before.size + given.length) / 10);
            this.#own = before;
            this.#isOwnShared = true;
            this.#arguments = given;
            if (validated && index === onFailure && onlyLogs(branch)) this.#set(validated.name, validated.value);
            if (tested && index === (tested.isEmptyOnFailure ? onFailure : onSuccess)) this.#set(tested.name, flow_value/* SAFE */.A9);
            run(branch).forEach((chunk)=>results.push(chunk));
            if (allLeave || !endsByLeaving(branch)) ends.push({
                own: this.#own,
                args: this.#arguments
            });
        });
        this.#own = before;
        this.#isOwnShared = true;
        const names = new Set();
        for (const { own } of ends)if (own !== before) own.forEach((value, name)=>value === before.get(name) || names.add(name));
        for (const name of names){
            this.#step.budget.spend(ends.length / 10);
            this.#write(name, (0,flow_value/* union */.KC)(ends.map(({ own })=>own.get(name) ?? this.#inherited(name, site))));
        }
        this.#arguments = given.map((_, index)=>(0,flow_value/* union */.KC)(ends.map(({ args })=>args[index] ?? flow_value/* SAFE */.A9)));
        this.forgetTest();
        return results;
    }
    #set(name, value) {
        if (/^[1-9]$/.test(name)) this.#arguments = this.#arguments.map((old, at)=>at + 1 === Number(name) ? value : old);
        else this.#write(name, value);
    }
    #write(name, value) {
        if (this.#isOwnShared) this.#own = new Map(this.#own);
        this.#isOwnShared = false;
        this.#own.set(name, value);
    }
    #validate(name, value, safe) {
        this.#validated = {
            name,
            value
        };
        this.#set(name, safe);
    }
    /** A loop over the options is run only once, so this finds what it would have left when it came to one of `options`. */ #argumentsAfter(options) {
        const at = this.#arguments.findIndex((value)=>options.includes((0,flow_value/* knownText */.bG)(value)));
        const [first] = this.#arguments;
        if (at >= 0) return this.#arguments.slice(at + 1);
        return first && (0,flow_value/* isConstant */.VO)(first) ? [] : this.#arguments.slice(1);
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/interpreter.js

















const MAX_FUNCTION_DEPTH = 8;
/** Past this depth a function that is already running is not entered again. */ const MAX_RECURSION_DEPTH = 4;
const MAX_SCRIPT_DEPTH = 8;
const TESTS = new Set([
    '[',
    '[[',
    'test'
]);
const READS_LINES = new Set([
    'read',
    'mapfile',
    'readarray'
]);
const isFileOfOutput = (part)=>part.kind === 'output' && part.asFile;
/** Runs one script on values instead of text. It takes every branch once and keeps what any of them could leave. */ class Shell {
    step;
    folder;
    #session;
    #variables;
    #functions = new Map();
    /** The bodies of the functions that are running. */ #calls = [];
    #source;
    /** A variable may hold an outsider's text. In a script file any may, or the file would not have been read. */ #holdsOutsiderText = false;
    constructor(session, source, variables, folder){
        this.step = session.step;
        this.folder = folder;
        this.#session = session;
        this.#source = source;
        this.#variables = variables;
    }
    get #code() {
        return this.#source.code;
    }
    run(body) {
        (0,command_files/* applyPrintedCommands */.XJ)(this.step, this.#all(body, undefined));
        for (const [path, chunks] of this.#session.commandFiles)(0,command_files/* applyCommandFile */.W$)(this.step, path, chunks);
    }
    toPath(argument) {
        this.step.budget.spendOn(this.folder);
        const text = argument?.text ?? '.';
        // A remote action's own files are not in the workspace.
        if (!(0,paths/* isWithin */.UO)(workspace/* RUNNER_PATHS */.kT.action, text) || (0,remote/* findRemoteFile */.IG)(this.step.step.node)) return (0,workspace/* resolvePath */.o1)(this.folder, text);
        const action = (0,workspace/* resolvePath */.o1)(workspace/* RUNNER_PATHS */.kT.repository, (0,paths/* parentFolder */.he)(this.step.step.node.source.path));
        return (0,workspace/* resolvePath */.o1)(action, `.${text.slice(workspace/* RUNNER_PATHS */.kT.action.length)}`);
    }
    read(file, site) {
        return file.isContent ? file.value : this.step.readFile(this.toPath(file), site);
    }
    write(file, chunks, append) {
        const path = this.toPath(file);
        const site = chunks[0]?.site;
        if ((0,command_files/* isCommandFile */.Y$)(path)) for (const chunk of chunks)(0,collections/* getOrCreate */.Ic)(this.#session.commandFiles, path, ()=>[]).push(chunk);
        else if (!path.startsWith('/dev/') && (0,flow_value/* isConstant */.VO)(file.value)) {
            this.step.workspace.write(path, site ? (0,flow_value/* addHop */.$o)(this.#joined(chunks, site), site, file.word.text) : flow_value/* SAFE */.A9, append);
        }
    }
    #site({ start, end }) {
        return {
            scalar: this.#code,
            start,
            end
        };
    }
    /** Output as `$(\u2026)` gives it, without its last line end. */ #joined(chunks, site) {
        const values = chunks.map(({ value })=>value);
        return (0,flow_value/* concat */.xW)(values.at(-1)?.known === '\n' ? values.slice(0, -1) : values, site);
    }
    #all(nodes, input) {
        const chunks = [];
        for (const node of nodes)this.#one(node, input).forEach((chunk)=>chunks.push(chunk));
        return chunks;
    }
    #one(node, input) {
        this.step.budget.spend();
        switch(node.kind){
            case 'command':
                if (node.redirects.length === 0) return this.#command(node, input);
                return this.#redirected(node.redirects, input, (given)=>this.#command(node, given));
            case 'group':
                return this.#redirected(node.redirects, input, (given)=>node.subshell ? this.#apart(node.body, given) : this.#all(node.body, given));
            case 'pipeline':
                return node.stages.reduce((chunks, stage, index)=>{
                    const site = chunks[0]?.site ?? this.#code;
                    const given = index === 0 ? input : this.#joined(chunks, site);
                    return stage.kind === 'command' && index > 0 ? this.#piped(stage, chunks, given) : this.#one(stage, given);
                }, []);
            case 'choice':
                return this.#variables.inBranches(node, this.#code, (branch)=>this.#all(branch, input));
            case 'function':
                this.#functions.set(node.name, {
                    body: node.body,
                    source: this.#source
                });
                return [];
        }
    }
    /** `tee` and a bare `cat` pass their input on as it came, line by line. */ #piped(command, chunks, input) {
        const [name, ...rest] = command.words;
        if (name?.text !== 'tee' && !(name?.text === 'cat' && rest.length === 0)) return this.#one(command, input);
        const args = rest.map((word)=>this.#resolve(word));
        this.#variables.forgetTestForText();
        const append = args.some(({ text })=>text.startsWith('-'));
        for (const file of (0,commands/* listOperands */.tr)(args))this.write(file, chunks, append);
        return this.#redirected(command.redirects, input, ()=>chunks);
    }
    #apart(body, input) {
        const { folder } = this;
        const chunks = this.#all(body, input);
        this.folder = folder;
        return chunks;
    }
    #redirected(redirects, input, run) {
        if (redirects.length === 0) return run(input);
        const resolved = redirects.map(({ kind, word })=>({
                kind,
                file: this.#resolve(word)
            }));
        const source = resolved.findLast(({ kind })=>kind === 'read' || kind === 'text');
        const site = source && this.#site(source.file.word);
        const given = site && (source.kind === 'text' ? source.file.value : this.read(source.file, site));
        const chunks = source?.kind === 'text' ? this.#withText(source.file, ()=>run(given)) : run(given ?? input);
        const targets = resolved.filter(({ kind })=>kind === 'write' || kind === 'append');
        for (const { kind, file } of targets)if (!/^\d$/.test(file.text)) this.write(file, chunks, kind === 'append');
        return targets.length > 0 ? [] : chunks;
    }
    /** A heredoc that is printed whole is split into its pieces again, so that each line keeps only its own origins. */ #withText({ value, pieces }, run) {
        return run().flatMap((chunk)=>chunk.value === value ? pieces.map((piece)=>({
                    ...chunk,
                    value: piece
                })) : chunk);
    }
    #command(command, input) {
        for (const assignment of command.assignments){
            const { name, values, append, isList } = assignment;
            const site = this.#site(assignment);
            const given = values.length > 0 ? (0,flow_value/* union */.KC)(values.map((word)=>this.#resolve(word).value)) : (0,flow_value/* constant */.dY)('');
            const earlier = append ? [
                this.#variables.get(name, site)
            ] : [];
            this.#holdsOutsiderText ||= given.origins.some(flow_taint/* isOutsider */.wy);
            this.#variables.assign(name, isList ? (0,flow_value/* union */.KC)([
                ...earlier,
                given
            ]) : (0,flow_value/* concat */.xW)([
                ...earlier,
                given
            ], site), site);
        }
        const words = [];
        for (const word of command.words)this.#expand(word, words);
        this.#variables.forgetTest();
        const name = words[0];
        const site = this.#site(command);
        // `$(< file)` is a command with nothing but a redirect.
        if (!name) return input && command.redirects.length > 0 ? [
            {
                value: input,
                site
            }
        ] : [];
        const called = this.#functions.get(name.text);
        if (called) return this.#call(called, words, input);
        const invoked = (0,commands/* parseInvocation */.wG)(words) ?? {
            program: 'xargs',
            name,
            args: []
        };
        const run = {
            site,
            input,
            program: invoked.program,
            name: invoked.name,
            args: invoked.args
        };
        this.#builtIn(run);
        (0,effects/* applyEffects */.F5)(run, this);
        const followed = this.#runScriptFile(run, words);
        if (followed) return followed;
        const { 0: option, 1: target } = run.args;
        if (run.program !== 'printf' || option?.text !== '-v' || !target) return output_evaluateOutput(run, this).map((value)=>({
                value,
                site
            }));
        const printed = (0,flow_value/* concat */.xW)(output_evaluateOutput({
            ...run,
            args: run.args.slice(2)
        }, this), site);
        this.#variables.assign(target.text, printed, site);
        return [];
    }
    #call({ body, source }, words, input) {
        const values = words.slice(1).map(({ value })=>value);
        if (this.#calls.length >= MAX_RECURSION_DEPTH && this.#calls.includes(body)) {
            return [
                {
                    value: (0,flow_value/* union */.KC)([
                        flow_value/* SAFE */.A9,
                        ...values
                    ]),
                    site: this.#code
                }
            ];
        }
        if (this.#calls.push(body) > MAX_FUNCTION_DEPTH) {
            throw new errors/* LimitError */.oC(`A script in it is past the limit of ${MAX_FUNCTION_DEPTH} nested function calls.`);
        }
        const chunks = this.#variables.withArguments(values, ()=>this.#within(source, body, input));
        this.#calls.pop();
        return chunks;
    }
    #within(source, body, input) {
        const outer = this.#source;
        this.#source = source;
        const chunks = this.#all(body, input);
        this.#source = outer;
        this.#variables.forgetTestForText();
        return chunks;
    }
    /** Under a privileged trigger a script can fetch an outsider's text by itself. Otherwise it must be given some. */ #canReach(given) {
        const { activation, workspace } = this.step;
        if (activation.privileged || workspace.holdsUnsafeFiles || this.#holdsOutsiderText) return true;
        return (0,flow_value/* derivedFrom */.kQ)(given).origins.some(flow_taint/* isOutsider */.wy) || this.step.inheritsOutsiderText;
    }
    /** What one of the repository's scripts prints. Undefined if the command runs none, or it is not followed. */ #runScriptFile(command, words) {
        const { program, name, args, input, site } = command;
        const { step, scripts, findScriptGuards } = this.#session;
        const isSourced = program === 'source' || program === '.';
        const inline = isSourced || commands/* POSIX_SHELL */.Pp.test(program) ? (0,commands/* findInlineCode */.Kn)(command) : undefined;
        const file = inline ? inline.from === 'file' && inline.word : name.text.includes('/') && name;
        if (!file || !this.#canReach([
            input,
            ...words.map(({ value })=>value)
        ])) return undefined;
        const path = this.toPath(file);
        const code = step.openScript(path, inline !== undefined, site);
        if (!code || scripts.includes(code)) return undefined;
        if (scripts.length >= MAX_SCRIPT_DEPTH) {
            step.reportLimit((0,model_scripts/* toSpan */.ik)(site), `This call is past the limit of ${MAX_SCRIPT_DEPTH} nested scripts, so it was not followed.`);
            return undefined;
        }
        const { body, pastLimit } = parseScriptFile(code);
        if (pastLimit) step.reportLimit(code.source.span(0), `This script is ${pastLimit}, so not all of its commands were audited.`);
        step.activation = {
            ...step.activation,
            guards: (0,flow_taint/* both */.WP)(step.activation.guards, findScriptGuards(code))
        };
        const enter = (value)=>(0,flow_value/* addHop */.$o)(value, site, code.source.path);
        const values = args.slice(args.indexOf(file) + 1).map(({ value })=>enter(value));
        const source = {
            code,
            pasted: [],
            path
        };
        const shell = isSourced ? this : this.#start(source, words.slice(0, words.indexOf(name)), enter);
        const run = ()=>shell.#within(source, body, input && enter(input));
        scripts.push(code);
        const chunks = isSourced && values.length === 0 ? run() : shell.#variables.withArguments(values, run);
        scripts.pop();
        return chunks;
    }
    /** A shell for a script. It is taken to inherit every variable, and those that `env NAME=value` in `prefix` sets. */ #start(source, prefix, enter) {
        const inherit = (name, site)=>{
            const given = prefix.findLast(({ text })=>text.startsWith(`${name}=`));
            if (given) return enter((0,flow_value/* tainted */.aZ)(given.value.origins));
            const value = this.#variables.get(name, site);
            // The script reads the runner's own variables at first hand.
            return value.origins.some(({ trail })=>trail?.site === site) ? value : enter(value);
        };
        const shell = new Shell(this.#session, source, new Variables(this.step, inherit), this.folder);
        shell.#holdsOutsiderText = true;
        return shell;
    }
    #builtIn(command) {
        const { program, args, input, site } = command;
        const { 0: subject, 1: operator, 2: pattern } = args;
        if (program === 'cd' || program === 'pushd' || program === 'set-location') {
            this.folder = this.toPath((0,commands/* listOperands */.tr)(args)[0] ?? {
                text: workspace/* RUNNER_PATHS */.kT.workspace
            });
        } else if (program === 'popd') this.folder = workspace/* RUNNER_PATHS */.kT.workspace;
        else if (program === 'shift') this.#variables.shift(Number(subject?.text) || 1);
        else if (program === 'getopts' && operator) this.#variables.readOptionsInto(operator.text);
        else if (TESTS.has(program) && operator && (subject?.text === '-n' || subject?.text === '-z')) {
            if (args.length === (program === '[' ? 3 : 2)) this.#variables.testedForText(operator, subject.text);
        } else if (input && (0,filters/* matchesHarmlessLine */.v0)(command)) this.#variables.matchedLine(input);
        else if (READS_LINES.has(program)) {
            const line = (0,flow_value/* onOneLine */.GJ)((0,flow_value/* tainted */.aZ)(input?.origins ?? []));
            for (const { text } of (0,commands/* listOperands */.tr)(args, [
                '-d',
                '-n',
                '-p'
            ]))this.#variables.assign(text, line, site);
        } else if (program === '[[' && subject && operator?.text === '=~' && pattern) {
            const written = pattern.word.parts.some(({ kind })=>kind === 'variable') ? pattern.text : this.#code.text.slice(pattern.word.start, pattern.word.end);
            this.#variables.matched(subject, written);
        }
    }
    /** `"$@"` gives one word for each argument. */ #expand(word, words) {
        const part = word.parts[0];
        const isAll = word.parts.length === 1 && part?.kind === 'variable' && part.name === '@' && !part.edited;
        const values = isAll ? this.step.budget.spendOnEach(this.#variables.arguments) : undefined;
        if (!values?.length) words.push(this.#resolve(word));
        else for (const value of values)words.push({
            word,
            pieces: [
                value
            ],
            value,
            text: (0,flow_value/* knownText */.bG)(value),
            isContent: false
        });
    }
    #resolve(word) {
        const { parts } = word;
        const { budget } = this.step;
        budget.spend(parts.length / 4);
        const site = this.#site(word);
        const pieces = parts.map((part)=>this.#part(part, site));
        const value = (0,flow_value/* concat */.xW)(pieces, site);
        const text = (0,flow_value/* knownText */.bG)(value);
        budget.spendOn(text);
        return {
            word,
            pieces,
            value,
            text,
            isContent: parts.some(isFileOfOutput)
        };
    }
    #part(part, site) {
        switch(part.kind){
            case 'text':
                return (0,flow_value/* constant */.dY)(part.text);
            case 'number':
                return flow_value/* SAFE */.A9;
            case 'hole':
                return this.#source.pasted[part.index] ?? flow_value/* SAFE */.A9;
            case 'output':
                {
                    const value = this.#joined(this.#apart(part.body, undefined), site);
                    // A command that prints nothing here may print something when it runs.
                    const printed = value.known === '' ? flow_value/* SAFE */.A9 : value;
                    return part.quoted || part.asFile ? printed : (0,flow_value/* onOneLine */.GJ)(printed);
                }
            case 'variable':
                {
                    const { path } = this.#source;
                    const isOwnPath = path !== undefined && (part.name === '0' || part.name === 'BASH_SOURCE');
                    if (isOwnPath && !part.edited) return (0,flow_value/* constant */.dY)(path);
                    const whole = this.#variables.get(part.name, site);
                    const { removes = '', edited, adds, quoted } = part;
                    const kept = removes !== '' && (0,flow_taint/* isSanitisingPattern */.Qw)(removes) ? (0,flow_value/* sanitise */.tB)(whole) : edited ? (0,flow_value/* tainted */.aZ)(whole.origins) : whole;
                    const added = adds && this.#resolve(adds).value;
                    const joined = added ? (0,flow_value/* derivedFrom */.kQ)([
                        kept,
                        added
                    ]) : kept;
                    if (removes === "$'\\n'") return (0,flow_value/* onOneLine */.GJ)(joined);
                    const value = removes === '' ? joined : (0,flow_value/* markReplaced */.UD)(joined);
                    return quoted ? value : (0,flow_value/* onOneLine */.GJ)(value);
                }
        }
    }
}
const parseScriptFile = (0,collections/* memoize */.Bj)(({ text })=>(0,parse/* parseShell */.a)(text, 'bash', []));
/** `pasted` holds the values of the script's expressions. */ function runScript(run, pasted, findScriptGuards) {
    const { step, scope } = run;
    const { run: code, workingDirectory } = step;
    if (!code) return;
    const script = isWorthRunning(run, code, pasted) ? (0,model_scripts/* parseRunScript */.iN)(step) : undefined;
    const folder = ()=>(0,workspace/* inWorkspace */.ve)(workingDirectory && (0,expressions/* evaluateScalar */.uV)(workingDirectory, scope));
    if (script) {
        const session = {
            step: run,
            commandFiles: new Map(),
            scripts: [],
            findScriptGuards
        };
        const variables = new Variables(run, (name, site)=>run.processVariable(name, site));
        new Shell(session, {
            code,
            pasted
        }, variables, folder()).run(script.body);
        return;
    }
    for (const name of outlineScript(code).exports)run.exported.set(name, flow_value/* SAFE */.A9);
    if (step.dialect === undefined && run.workspace.holdsUnsafeFiles) {
        const firstLine = {
            scalar: code,
            start: 0,
            end: code.text.search(/\n|$/)
        };
        run.useFiles({
            runs: [],
            mayRun: [
                folder()
            ]
        }, firstLine, 'the script');
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/steps.js
/** Runs a list of steps, with the access checks among them, and follows calls to the actions that were read. */ 


















/** GitHub allows ten levels of workflows and ten of composite actions. */ const MAX_CALL_DEPTH = 20;
const ACTION_TABLES = [
    actions/* ACCESS_CHECKS */.VG,
    agents/* AGENT_ACTIONS */.Wh,
    actions/* CODE_INPUTS */.IJ,
    FILE_LISTERS,
    actions/* PROJECT_RUNNERS */.kq,
    ACTION_OUTPUTS
];
const VARIABLE_PREFIX = 'env ';
const SKIPPED = (0,flow_value/* objectValue */.ZH)([
    [
        'outputs',
        flow_value/* NULL */.Cq
    ]
]);
/** The workflow or action that a job or a step calls, if the call can be followed. */ function findCallee(unit, { project, answers, facts, stack }) {
    const { uses } = unit;
    const callee = uses && (project.callees.get(uses) ?? answers?.findCallee(unit, project));
    if (!callee) return undefined;
    const isCyclic = stack.includes(callee);
    if (!isCyclic && stack.length <= MAX_CALL_DEPTH) return callee;
    const message = isCyclic ? 'This call closes a cycle. The analysis has a limit of one round, so it was not followed.' : `This call is past the limit of ${MAX_CALL_DEPTH} nested calls, so it was not followed.`;
    facts.limitHits.push({
        at: uses.at,
        message
    });
    return undefined;
}
/** Records a call that was not followed, so that an online scan can decide whether to read its definition. */ function noteRemoteCall(unread, layers, { answers, facts, budget, stack }) {
    if (!answers || !unread.activation.trigger) return;
    const given = layers.flatMap((layer)=>(0,flow_value/* allOrigins */.zQ)((0,step_run/* toContext */.J7)([
            layer
        ], budget))).filter(flow_taint/* isOutsider */.wy);
    facts.remoteCalls.push({
        ...unread,
        given,
        stack
    });
}
/** The `inputs:` or `outputs:` that a definition declares to its callers. */ function findDeclarations(definition, part) {
    return definition.kind === 'action' ? (0,syntax_document/* nodeAt */.oB)(definition.root, part) : (0,syntax_document/* nodeAt */.oB)(definition.root, 'on', 'workflow_call', part);
}
function withType(value, declaration) {
    if (!(0,contexts/* isPlainlyTyped */.Cu)(declaration)) return value;
    if (!(0,flow_value/* isConstant */.VO)(value)) return {
        ...(0,flow_value/* sanitise */.tB)(value),
        whenTrue: value.whenTrue,
        whenFalse: value.whenFalse
    };
    const isBoolean = (0,syntax_document/* textAt */.$6)(declaration, 'type') === 'boolean';
    return {
        ...value,
        origins: [],
        known: isBoolean ? (0,flow_value/* knownText */.bG)(value) === 'true' : Number(value.known)
    };
}
/** The callee's inputs: what the caller gives, else the defaults. */ function bindInputs(callee, given, scope) {
    const declarations = findDeclarations(callee, 'inputs');
    return {
        names: ()=>(0,syntax_document/* entriesAt */.ws)(declarations).map(({ name })=>name.toLowerCase()),
        find (name) {
            const declared = (0,definitions/* entryNamed */.OM)(declarations, name);
            const fallback = (0,syntax_document/* nodeAt */.oB)(declared?.value, 'default');
            const value = (0,step_run/* findIn */.r9)([
                given
            ], name) ?? (fallback && (0,step_run/* asText */.e1)((0,flow_value/* addHop */.$o)((0,expressions/* evaluateNode */.QK)(fallback, scope), fallback, `inputs.${name}`)));
            return value && declared ? withType(value, declared.value) : value;
        }
    };
}
/** The callee's outputs, by name in lower case. */ function evaluateOutputs(callee, scope) {
    return (0,syntax_document/* entriesAt */.ws)(findDeclarations(callee, 'outputs')).flatMap(({ name, key, value })=>{
        const node = (0,syntax_document/* nodeAt */.oB)(value, 'value');
        return node ? [
            [
                name.toLowerCase(),
                (0,flow_value/* addHop */.$o)((0,expressions/* evaluateNode */.QK)(node, scope), key, `outputs.${name}`)
            ]
        ] : [];
    });
}
/** `compute`, run when its result is first asked for. */ function once(compute) {
    let value;
    return ()=>value ??= compute();
}
/** `scope` with one context replaced, which is made only if an expression reads it. */ function extendScope(scope, name, create) {
    let value;
    return (context)=>context === name ? value ??= create() : scope(context);
}
function newRunner(base = [], visits = []) {
    return {
        workspace: new workspace/* JobWorkspace */.RG(),
        exported: new step_run/* WrittenValues */.gA(),
        base,
        visits
    };
}
/** The variables that are set at this point, innermost first. */ function listEnvironment({ inherited, runner }) {
    return inherited.concat(runner.exported, runner.base);
}
/** The results of the steps of one list, by id in lower case. */ class StepResults {
    #budget;
    #results = new Map();
    #count = 0;
    #depth = 0;
    constructor(budget){
        this.#budget = budget;
    }
    add(id, value) {
        this.#results.set(id, {
            position: this.#count++,
            value
        });
        this.#depth = Math.max(this.#depth, (0,flow_value/* depthOver */.uo)([
            value
        ]));
    }
    /** `scope` with the `steps` context as it is now. It may be read much later, when it must still not show the steps that followed. */ addTo(scope) {
        const count = this.#count;
        const depth = this.#depth;
        const find = (id)=>{
            const result = this.#results.get(id);
            return result && result.position < count ? result.value : flow_value/* SAFE */.A9;
        };
        return extendScope(scope, 'steps', ()=>(0,flow_value/* lazyObject */.Ax)(()=>this.#budget.spendOnEach(this.#results.keys()), find, depth));
    }
}
/** Every word in the action that could name a variable. Undefined if it may read variables that it does not name. */ const listVariableWords = (0,collections/* memoize */.Bj)((action)=>{
    const { text } = action.root.source;
    const isOpenEnded = /\benv\s?[[)]/.test(text) || (0,definitions/* listJobsAndSteps */.Dz)(action).some(({ uses })=>uses?.kind === 'local');
    if (isOpenEnded) return undefined;
    const words = text.toLowerCase().match(/[\w-]+/g);
    return new Set(words?.flatMap((word)=>[
            word,
            ...word.split('-')
        ]));
});
function enter(action, inputs, frame) {
    const { call, runner } = frame;
    const scope = extendScope(frame.scope, 'inputs', ()=>(0,step_run/* toContext */.J7)([
            inputs
        ], call.budget));
    const ended = runSteps(action.steps, {
        ...frame,
        call: {
            ...call,
            stack: [
                ...call.stack,
                action
            ]
        },
        scope
    });
    call.budget.spend((0,flow_budget/* estimateCost */.a3)(findDeclarations(action, 'outputs')));
    return {
        guards: ended.guards,
        runner,
        outputs: evaluateOutputs(action, ended.scope)
    };
}
/** Runs the action on a runner of its own, so that callers which give it the same can share the result. */ function enterShared(action, inputs, frame) {
    const { call, runner, activation } = frame;
    const environment = listEnvironment(frame);
    if (activation.privileged || runner.workspace.holdsUnsafeFiles || environment.some((layer)=>layer.guess?.(''))) return undefined;
    const callsRemote = action.steps.some((step)=>call.answers?.findCallee(step, call.project));
    const words = callsRemote ? undefined : listVariableWords(action);
    const given = new Map();
    for (const name of inputs.names())given.set(name, inputs.find(name) ?? flow_value/* NULL */.Cq);
    for (const layer of environment){
        for (const name of layer.names()){
            call.budget.spend();
            if (words?.has(name) ?? true) given.set(VARIABLE_PREFIX + name, (0,step_run/* findIn */.r9)(environment, name) ?? flow_value/* NULL */.Cq);
        }
    }
    const result = call.sharedActions.follow(action, given, [
        call.startKey,
        activation.guards
    ], (values)=>{
        const variables = {
            names: ()=>[],
            find: (name)=>values.get(VARIABLE_PREFIX + name)
        };
        const find = (name)=>values.get(name) ?? inputs.find(name);
        const own = newRunner([
            variables,
            ...environment
        ]);
        return enter(action, {
            ...inputs,
            find
        }, {
            ...frame,
            runner: own,
            inherited: []
        });
    });
    if (!result || result.runner.workspace.holdsUnsafeFiles) return undefined;
    call.budget.spend(given.size + result.runner.visits.length);
    for (const visit of result.runner.visits)runner.visits.push(visit);
    return result;
}
/** Runs the steps of a composite action for the step that uses it. */ function runComposite(action, run, outer) {
    outer.call.budget.spend((0,flow_budget/* estimateCost */.a3)(findDeclarations(action, 'inputs')));
    const given = run.step.uses?.kind === 'local' ? run.inputs : (0,step_run/* bindMap */.gd)(run.step.with, run.scope, 'inputs.');
    const inputs = bindInputs(action, given, outer.scope);
    const frame = {
        ...outer,
        activation: run.activation,
        inherited: [
            run.ownEnvironment,
            ...outer.inherited
        ]
    };
    const shared = enterShared(action, inputs, frame);
    if (shared) run.exported.addAll(shared.runner.exported);
    const result = shared ?? enter(action, inputs, frame);
    for (const [name, value] of result.outputs)run.outputs.set(name, (0,step_run/* asText */.e1)(value));
    return result;
}
/** The composite action that the step uses, if its steps are at hand. The tables say more of a well-known action. */ function findComposite(run, frame) {
    const { step, activation } = run;
    if (!step.uses || step.uses.kind !== 'local' && (!frame.call.answers || isWellKnown((0,model_uses/* actionName */.aM)(step)))) return undefined;
    const callee = findCallee(step, frame.call);
    if (callee) return callee.kind === 'action' && callee.steps.length > 0 ? callee : undefined;
    if (!frame.call.answers) return undefined;
    const layers = [
        run.inputs,
        run.ownEnvironment,
        ...listEnvironment(frame)
    ];
    noteRemoteCall({
        unit: step,
        activation,
        result: `steps.${step.id ?? ''}`
    }, layers, frame.call);
    return undefined;
}
function isWellKnown(action) {
    return /^actions\/|^dawidd6\/action-download-artifact$/.test(action) || ACTION_TABLES.some((table)=>table.has(action));
}
/** Of a remote action only the definition is read, and not the scripts beside it. */ function runsUnreadFile({ node, run }) {
    return (0,remote/* findRemoteFile */.IG)(node) !== undefined && /action_path/i.test(run?.text ?? '');
}
function wasGivenOutsiderText({ ownEnvironment }) {
    return [
        ...ownEnvironment.names()
    ].some((name)=>ownEnvironment.find(name)?.origins.some(flow_taint/* isOutsider */.wy));
}
/** Runs the step. Returns whether its code was followed, and the guards that its success has passed. */ function execute(run, frame) {
    const { step, activation } = run;
    const { uses } = step;
    if (uses?.kind === 'local' && uses.fromWorkspace) {
        const folder = (0,workspace/* resolvePath */.o1)(workspace/* RUNNER_PATHS */.kT.workspace, uses.path ?? '');
        run.useFiles({
            runs: [
                folder
            ],
            mayRun: []
        }, uses.at, uses.at.text);
    }
    const composite = findComposite(run, frame);
    if (composite) return {
        isFollowed: true,
        passed: runComposite(composite, run, frame).guards
    };
    if (uses?.kind === 'local') return {
        isFollowed: false,
        passed: activation.guards
    };
    const pasted = step.run ? run.paste(step.run, 'the script') : [];
    const isFollowed = uses ? runRemoteAction(run, frame.call.followScript) : !runsUnreadFile(step);
    const check = findAccessCheck(step);
    // A check in a script covers the commands after it, but not the expressions, which are pasted in first.
    if (check?.stops) run.activation = {
        ...activation,
        guards: (0,flow_taint/* both */.WP)(activation.guards, check.guards)
    };
    runScript(run, pasted, findScriptGuards);
    return {
        isFollowed,
        passed: run.activation.guards
    };
}
function toStepResult(run, isFollowed, guards) {
    const check = findAccessCheck(run.step);
    // An output that a script was not seen to set can only come from what it was given. That is worked out now: left
    // until an output is read, a long chain of steps would be one deep recursion.
    const isUnseenSafe = isFollowed && !wasGivenOutsiderText(run);
    const { id = '*', node, uses = (0,remote/* findRemoteFile */.IG)(node)?.caller.uses } = run.step;
    const prefix = `steps.${id}.outputs.`;
    const passOn = uses && !isFollowed ? passThrough(listGiven(run), uses.at, prefix) : undefined;
    const unseen = (name)=>isUnseenSafe ? flow_value/* SAFE */.A9 : (0,flow_value/* tainted */.aZ)([
            (0,flow_taint/* newOrigin */.XK)('unknown', prefix + name),
            ...passOn?.(name) ?? []
        ]);
    const find = (name)=>{
        const output = run.output(name) ?? unseen(name);
        // Which value means "allowed" is not known, so any that is not false is taken to.
        return (0,flow_value/* addGuards */._H)(check ? {
            ...(0,flow_value/* tainted */.aZ)(output.origins),
            whenTrue: check.guards,
            whenFalse: flow_taint/* OPEN */.vP
        } : output, guards);
    };
    const outputs = (0,flow_value/* lazyObject */.Ax)(()=>run.outputs.names(), find, run.outputs.depth);
    return (0,flow_value/* objectValue */.ZH)(Object.entries({
        outputs,
        outcome: flow_value/* SAFE */.A9,
        conclusion: flow_value/* SAFE */.A9
    }));
}
function keepExports(run, { call, runner }, isCertain) {
    const { exported, activation } = run;
    if (exported.size === 0) return;
    call.budget.spend(runner.exported.size);
    const earlier = [
        runner.exported,
        ...runner.base
    ];
    runner.exported = new step_run/* WrittenValues */.gA(runner.exported);
    for (const name of exported.names()){
        const value = (0,flow_value/* addGuards */._H)(exported.find(name) ?? flow_value/* NULL */.Cq, activation.guards);
        runner.exported.set(name, isCertain ? value : (0,flow_value/* union */.KC)([
            (0,step_run/* findIn */.r9)(earlier, name) ?? flow_value/* NULL */.Cq,
            value
        ]));
    }
    const unnamed = exported.guess();
    if (unnamed) runner.exported.add(undefined, (0,flow_value/* addGuards */._H)(unnamed, activation.guards));
}
/** A script that does nothing but fail, as in `if: <not allowed>` with `run: exit 1`. */ function alwaysFails({ run, continuesOnError }) {
    return !continuesOnError && run !== undefined && /(?:^|\n|; |&& )exit [1-9]\d?$/.test(run.text.trimEnd());
}
const estimateStep = (0,collections/* memoize */.Bj)(({ node })=>(0,flow_budget/* estimateCost */.a3)(node));
/** Gives the scope at the end, in which outputs are evaluated, and the guards that a successful run has passed. */ function runSteps(steps, frame) {
    const { call, runner, activation } = frame;
    const { facts, budget } = call;
    const results = new StepResults(budget);
    let scope = results.addTo(frame.scope);
    let running = activation.guards;
    let { exported } = runner;
    let environment = listEnvironment(frame);
    for (const step of steps){
        budget.spend(5 + estimateStep(step));
        if (step.disabled) continue;
        if (exported !== runner.exported) [exported, environment] = [
            runner.exported,
            listEnvironment(frame)
        ];
        const run = new step_run/* StepRun */.mk(step, activation, {
            facts,
            budget,
            scripts: call.project.scripts,
            workspace: runner.workspace,
            scope,
            environment
        });
        const condition = (0,expressions/* evaluateCondition */.F9)(step, run.scope);
        const reached = (0,flow_taint/* both */.WP)(condition.ignoresFailure ? activation.guards : running, condition.whenTrue);
        const guards = step.groups.reduce((all, group)=>(0,flow_taint/* both */.WP)(all, (0,expressions/* evaluateCondition */.F9)(group, run.scope).whenTrue), reached);
        let result = SKIPPED;
        if (guards.length > 0) {
            run.activation = guards === activation.guards ? activation : {
                ...activation,
                guards
            };
            runner.visits.push(run);
            facts.steps.push(run);
            const { isFollowed, passed } = execute(run, frame);
            keepExports(run, frame, condition.whenFalse.length === 0 && step.groups.length === 0);
            if (step.id) result = toStepResult(run, isFollowed, guards);
            const skipped = (0,flow_taint/* both */.WP)(running, condition.whenFalse);
            if (skipped.length > 0 && alwaysFails(step)) running = skipped;
            else if (passed !== guards && !step.continuesOnError) running = (0,flow_taint/* either */.gP)(skipped, (0,flow_taint/* both */.WP)(running, passed));
        }
        if (!step.id) continue;
        results.add(step.id.toLowerCase(), result);
        scope = results.addTo(frame.scope);
    }
    return {
        scope: (0,step_run/* withEnvironment */.Ec)(scope, listEnvironment(frame), budget),
        guards: running
    };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/analysis.js
/**
 * The entry of the data-flow analysis. It runs each workflow on taint instead of real values: jobs here, their steps in
 * steps.ts, and scripts in shell/ and javascript/. What it learns goes into `WorkflowFacts`, which the rules read.
 */ 















const analysis_SKIPPED = {
    visit: undefined,
    guards: flow_taint/* NEVER */.tm,
    toValue: once(()=>(0,flow_value/* objectValue */.ZH)([
            [
                'result',
                (0,flow_value/* constant */.dY)('skipped')
            ]
        ]))
};
const NO_OUTPUTS = (0,flow_value/* objectValue */.ZH)([]);
const jobId = ({ owner })=>owner.toLowerCase();
/** Each job after those that it needs. Jobs that wait for each other come last. */ const orderJobs = (0,collections/* memoize */.Bj)(({ jobs })=>{
    if (jobs.every(({ needs })=>needs.length === 0)) return {
        ordered: jobs
    };
    const ids = new Set(jobs.map(jobId));
    const waiting = new Map(jobs.map((job)=>[
            job,
            new Set(job.needs.filter((id)=>ids.has(id)))
        ]));
    const dependents = (0,collections/* groupBy */.$z)(jobs.flatMap((job)=>job.needs.map((id)=>({
                id,
                job
            }))), ({ id })=>id);
    const ordered = new Set(jobs.filter((job)=>waiting.get(job)?.size === 0));
    for (const done of ordered){
        for (const { id, job } of dependents.get(jobId(done)) ?? []){
            const pending = waiting.get(job);
            if (pending?.delete(id) && pending.size === 0) ordered.add(job);
        }
    }
    const stuck = jobs.filter((job)=>!ordered.has(job));
    return {
        ordered: [
            ...ordered,
            ...stuck
        ],
        firstStuck: stuck[0]
    };
});
function evaluateMatrix(job, scope) {
    const entry = (0,syntax_document/* entryAt */._f)((0,syntax_document/* nodeAt */.oB)(job.node, 'strategy'), 'matrix');
    if (!entry) return flow_value/* NULL */.Cq;
    const matrix = (0,expressions/* evaluateNode */.QK)(entry.value, scope);
    const member = (key)=>{
        const listed = (0,flow_value/* readMember */.hd)((0,flow_value/* readMember */.hd)(matrix, key), expression/* ANY_KEY */.Vu);
        const included = (0,flow_value/* readMember */.hd)((0,flow_value/* readMember */.hd)((0,flow_value/* readMember */.hd)(matrix, 'include'), expression/* ANY_KEY */.Vu), key);
        const values = [
            listed,
            included
        ].filter(({ known, origins })=>known !== null || origins.length > 0);
        // A key that only `include` sets is absent from the other combinations.
        return (0,flow_value/* addHop */.$o)((0,flow_value/* union */.KC)(listed.known === null ? [
            ...values,
            flow_value/* NULL */.Cq
        ] : values), entry.key, `matrix.${key}`);
    };
    return {
        ...flow_value/* SAFE */.A9,
        structure: new flow_value/* Structure */.oE(member, ()=>(0,flow_value/* allOrigins */.zQ)(matrix), matrix.structure?.depth)
    };
}
function toJobResult(visit, guards, outputs) {
    const toValue = once(()=>{
        const result = {
            ...flow_value/* SAFE */.A9,
            field: 'needs.*.result',
            whenTrue: guards
        };
        return (0,flow_value/* objectValue */.ZH)(Object.entries({
            outputs: (0,flow_value/* addGuards */._H)(outputs, visit.activation.guards),
            result
        }));
    });
    return {
        visit,
        guards,
        toValue
    };
}
function runCall(visit, scope, call) {
    const { job, activation, permissions } = visit;
    const callee = findCallee(job, call);
    const passed = (0,step_run/* bindMap */.gd)(job.with, scope, 'inputs.');
    if (callee?.kind !== 'workflow') {
        noteRemoteCall({
            unit: job,
            activation,
            result: `needs.${job.owner}`
        }, [
            passed
        ], call);
        const prefix = `needs.${job.owner}.outputs.`;
        const values = [
            ...passed.names()
        ].flatMap((name)=>passed.find(name) ?? []);
        const passOn = job.uses && passThrough(values, job.uses.at, prefix);
        const unknown = (name)=>(0,flow_value/* tainted */.aZ)([
                (0,flow_taint/* newOrigin */.XK)('unknown', prefix + name),
                ...passOn?.(name) ?? []
            ]);
        const outputs = (0,flow_value/* lazyObject */.Ax)(()=>[], unknown);
        return toJobResult(visit, (0,flow_taint/* both */.WP)(activation.guards, findRemoteCheck(job)), outputs);
    }
    const given = bindInputs(callee, passed, scope);
    const inputs = new Map([
        ...given.names()
    ].map((name)=>[
            name,
            given.find(name) ?? flow_value/* NULL */.Cq
        ]));
    const run = (values)=>runCalled(callee, {
            activation,
            scope: extendScope(scope, 'inputs', ()=>(0,flow_value/* objectValue */.ZH)(values)),
            permissions
        }, call);
    const circumstances = [
        call.startKey,
        activation.guards
    ];
    const shared = activation.privileged ? undefined : call.sharedWorkflows.follow(callee, inputs, circumstances, run);
    const { visits, guards, outputs } = shared ?? run(inputs);
    call.budget.spend(inputs.size + visits.length);
    for (const called of visits)visit.called.push(called);
    return toJobResult(visit, (0,flow_taint/* both */.WP)(guards, findRemoteCheck(job)), outputs);
}
function runCalled(callee, entry, call) {
    const results = runWorkflow(callee, entry, call);
    // A called job that is skipped still lets the call succeed, so only what every run of it passes is a guard.
    const certain = [
        ...results.values()
    ].filter(({ visit })=>visit && !visit.job.condition && visit.job.needs.length === 0);
    const jobs = toJobsContext(results, [
        ...results.keys()
    ]);
    return {
        visits: [
            ...results.values()
        ].flatMap(({ visit })=>visit ?? []),
        guards: certain.map(({ guards })=>guards).reduce(flow_taint/* both */.WP, entry.activation.guards),
        outputs: (0,flow_value/* objectValue */.ZH)(evaluateOutputs(callee, extendScope(entry.scope, 'jobs', ()=>jobs)))
    };
}
function runOwnSteps(visit, scope, shared, call) {
    const { job, activation } = visit;
    const runner = newRunner([
        (0,step_run/* bindMap */.gd)(job.env, scope, 'env.'),
        shared
    ], visit.steps);
    const ended = runSteps(job.steps, {
        call,
        runner,
        activation,
        scope,
        inherited: []
    });
    const declared = job.node.get('outputs');
    if (!declared) return toJobResult(visit, ended.guards, NO_OUTPUTS);
    const outputs = (0,step_run/* bindMap */.gd)(declared, ended.scope, `needs.${job.owner}.outputs.`);
    // Worked out now: left until they are read, a long chain of jobs would be one deep recursion.
    const values = [
        ...outputs.names()
    ].map((name)=>[
            name,
            (0,step_run/* findIn */.r9)([
                outputs
            ], name) ?? flow_value/* NULL */.Cq
        ]);
    return toJobResult(visit, ended.guards, (0,flow_value/* objectValue */.ZH)(values));
}
function toJobsContext(results, ids) {
    const find = (id)=>results.get(id)?.toValue() ?? flow_value/* SAFE */.A9;
    return (0,flow_value/* lazyObject */.Ax)(()=>ids, find, (0,flow_value/* depthOver */.uo)(ids.map(find)));
}
/** The cost of a map, less the part that is paid for as it runs. */ function costBeside({ entries }, part) {
    return entries.reduce((sum, { name, value })=>sum + (name === part ? 0 : (0,flow_budget/* estimateCost */.a3)(value)), 0);
}
const estimateWorkflow = (0,collections/* memoize */.Bj)(({ root })=>costBeside(root, 'jobs'));
const estimateJob = (0,collections/* memoize */.Bj)(({ node, needs })=>10 + needs.length + costBeside(node, 'steps'));
/** The names that an `environment:` can have. Empty if any of them is only known at run time. */ function listEnvironmentNames(environment) {
    const names = (0,flow_value/* possibleTexts */.OV)(environment).filter((name)=>name !== '');
    return names.some((name)=>name.includes(flow_value/* HOLE */.vs)) ? [] : names;
}
/** Which of several names an outsider's run gets is not known, so GitHub must say the same of them all. */ function findEnvironmentGuard(names, { event }, { answers }) {
    const guards = names.map((name)=>{
        const protection = answers?.findProtection(name);
        if (protection === 'reviewers') return flow_taint/* Guard */.wM.reviewedEnvironment;
        // A rule on branches may turn away a pull request's own ref. A privileged run is on a branch of this repository.
        const isOpen = protection === 'none' || protection === 'branches' && !events/* FORK_EVENTS */.JN.has(event);
        return isOpen ? flow_taint/* Guard */.wM.openEnvironment : flow_taint/* Guard */.wM.environment;
    });
    const [first = flow_taint/* Guard */.wM.environment] = guards;
    return guards.every((guard)=>guard === first) ? first : flow_taint/* Guard */.wM.environment;
}
function runWorkflow(workflow, entry, outer) {
    const call = {
        ...outer,
        stack: [
            ...outer.stack,
            workflow
        ]
    };
    const results = new Map();
    const shared = (0,step_run/* bindMap */.gd)((0,syntax_document/* nodeAt */.oB)(workflow.root, 'env'), entry.scope, 'env.');
    function runJob(job) {
        const needed = job.needs.map((id)=>results.get(id)).filter((result)=>result !== undefined);
        const outerScope = extendScope(entry.scope, 'needs', ()=>toJobsContext(results, job.needs));
        const condition = (0,expressions/* evaluateCondition */.F9)(job, outerScope);
        const earlier = condition.ignoresFailure ? [] : needed.map(({ guards })=>guards);
        let guards = earlier.reduce(flow_taint/* both */.WP, (0,flow_taint/* both */.WP)(entry.activation.guards, condition.whenTrue));
        if (guards.length === 0) return analysis_SKIPPED;
        const scope = extendScope(outerScope, 'matrix', ()=>evaluateMatrix(job, outerScope));
        const evaluate = (node)=>node && (0,expressions/* evaluateNode */.QK)(node, scope);
        const environment = evaluate((0,syntax_document/* nodeAt */.oB)(job.node, 'environment', 'name') ?? (0,syntax_document/* nodeAt */.oB)(job.node, 'environment'));
        const environments = environment ? listEnvironmentNames(environment) : [];
        if (environment && (0,flow_value/* ifTrue */.wm)(environment).length > 0) guards = (0,flow_taint/* both */.WP)(guards, [
            findEnvironmentGuard(environments, entry.activation, call)
        ]);
        const visit = {
            workflow,
            job,
            activation: {
                ...entry.activation,
                guards
            },
            permissions: job.permissions ?? workflow.permissions ?? entry.permissions,
            runsOn: ()=>evaluate((0,syntax_document/* nodeAt */.oB)(job.node, 'runs-on', 'labels') ?? (0,syntax_document/* nodeAt */.oB)(job.node, 'runs-on')),
            cacheMode: evaluate((0,syntax_document/* nodeAt */.oB)(job.node, 'cache-mode') ?? (0,syntax_document/* nodeAt */.oB)(workflow.root, 'cache-mode')),
            needs: needed.map((result)=>result.visit).filter((one)=>one !== undefined),
            environments,
            stack: call.stack,
            called: [],
            steps: []
        };
        call.facts.jobs.push(visit);
        return job.uses ? runCall(visit, scope, call) : runOwnSteps(visit, scope, shared, call);
    }
    call.budget.spend(estimateWorkflow(workflow));
    const { ordered, firstStuck } = orderJobs(workflow);
    const message = 'These jobs need each other in a cycle. The analysis has a limit of one round through it.';
    if (firstStuck) call.facts.limitHits.push({
        at: firstStuck.key,
        message
    });
    for (const job of ordered){
        call.budget.spend(estimateJob(job));
        results.set(jobId(job), job.disabled ? analysis_SKIPPED : runJob(job));
    }
    return results;
}
function listCallees(definition, project) {
    return (0,definitions/* listJobsAndSteps */.Dz)(definition).map(({ uses })=>uses?.kind === 'local' ? project.callees.get(uses) : undefined).filter((callee)=>callee !== undefined);
}
function ownTriggers(definition) {
    return definition.kind === 'workflow' ? definition.triggers.filter(({ event })=>event !== 'workflow_call') : [];
}
/** What only another repository can call: the definitions with no caller here, and one from each cycle that has none. */ function findUncalled(project) {
    const { definitions } = project;
    const called = new Set(definitions.flatMap((definition)=>listCallees(definition, project)));
    const isCallable = (one)=>one.kind === 'action' || ownTriggers(one).length < Math.max(1, one.triggers.length);
    const uncalled = new Set(definitions.filter((definition)=>isCallable(definition) && !called.has(definition)));
    const reached = new Set();
    const reach = (start)=>{
        const pending = [
            start
        ];
        for(let next = pending.pop(); next; next = pending.pop()){
            if (!reached.has(next)) pending.push(...new Set(listCallees(next, project)));
            reached.add(next);
        }
    };
    for (const definition of definitions)if (uncalled.has(definition) || ownTriggers(definition).length > 0) reach(definition);
    for (const definition of definitions){
        if (reached.has(definition)) continue;
        uncalled.add(definition);
        reach(definition);
    }
    return uncalled;
}
/** Gives a function that drops the facts which have been added since. */ function markFacts(facts) {
    const marks = Object.values({
        ...facts
    }).map((list)=>({
            list,
            length: list.length
        }));
    return ()=>{
        for (const { list, length } of marks)list.length = length;
    };
}
/** The interpreter for actions/github-script, which is large. Online, a remote action may bring a script of its own. */ async function loadScriptFollower({ steps }, isOnline) {
    const isNeeded = isOnline || steps.map(model_scripts/* findGitHubScript */.cu).some((code)=>code && (0,model_scripts/* hasScriptEffects */.SB)(code));
    return isNeeded ? (await __webpack_require__.e(/* import() */ 9036).then(__webpack_require__.bind(__webpack_require__, 49036))).runGitHubScript : ()=>true;
}
/** Runs every workflow, without its programs, once for each trigger, and follows its calls to the definitions at hand. */ async function analyseWorkflows(project, answers) {
    const facts = {
        jobs: [],
        steps: [],
        injections: [],
        environmentWrites: [],
        forkCheckouts: [],
        artifactDownloads: [],
        remoteCalls: [],
        limitHits: []
    };
    const budget = new flow_budget/* Budget */.__();
    const starts = new contexts/* Starts */.u8(project.formLabels);
    const shared = {
        sharedWorkflows: new flow_budget/* SharedCalls */.BE(),
        sharedActions: new flow_budget/* SharedCalls */.BE()
    };
    const uncalled = findUncalled(project);
    const followScript = await loadScriptFollower(project, answers !== undefined);
    function run(definition, { activation, scope, key }) {
        const call = {
            project,
            answers,
            facts,
            budget,
            followScript,
            ...shared,
            startKey: key,
            stack: []
        };
        if (definition.kind === 'workflow') runWorkflow(definition, {
            activation,
            scope,
            permissions: undefined
        }, call);
        else {
            const inside = {
                ...call,
                stack: [
                    definition
                ]
            };
            runSteps(definition.steps, {
                call: inside,
                runner: newRunner(),
                activation,
                scope,
                inherited: []
            });
        }
    }
    /** Runs it again for as long as a run asks for scripts that were not read yet. */ async function runWithScripts(definition, start) {
        const forget = [
            markFacts(facts),
            shared.sharedWorkflows.mark(),
            shared.sharedActions.mark()
        ];
        run(definition, start);
        while(await project.scripts.readWanted()){
            for (const forgetRun of forget)forgetRun();
            run(definition, start);
        }
    }
    for (const definition of project.definitions){
        budget.renew();
        project.scripts.renew();
        try {
            for (const trigger of ownTriggers(definition))for (const start of starts.forTrigger(trigger))await runWithScripts(definition, start);
            if (uncalled.has(definition)) await runWithScripts(definition, starts.forUncalled(findDeclarations(definition, 'inputs')));
        } catch (error) {
            if (!(error instanceof errors/* LimitError */.oC)) throw error;
            facts.limitHits.push({
                at: definition.root.source.span(0),
                message: error.message
            });
        }
    }
    // Rules evaluate inputs and variables on demand, and must not pay for the last definition's work.
    budget.renew();
    return facts;
}


/***/ }),

/***/ 19647:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ SharedCalls),
/* harmony export */   __: () => (/* binding */ Budget),
/* harmony export */   a3: () => (/* binding */ estimateCost)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2165);
/** Keeps the cost of the analysis bounded: a budget of work, and a cache for calls that are alike. */ 


const UNITS_PER_ENTRY = 300_000;
const UNITS_IN_ALL = 3_000_000;
const CHARACTERS_PER_UNIT = 100;
const UNITS_PER_NODE = 0.25;
/** An input that has had more values than this, such as a module's path, is treated as unknown text from then on. */ const MAX_TEXTS = 8;
/** What it costs to evaluate a node once. An alias counts as the text that it stands for. */ function estimateCost(node) {
    if (!node) return 0;
    if (node.kind === 'scalar') return UNITS_PER_NODE + node.text.length / CHARACTERS_PER_UNIT;
    return node.kind === 'list' ? node.items.reduce(addCost, UNITS_PER_NODE) : node.entries.reduce(addEntryCost, UNITS_PER_NODE);
}
const addCost = (cost, node)=>cost + estimateCost(node);
const addEntryCost = (cost, { value })=>cost + estimateCost(value);
/** Bounds the work, which calls that fan out can make exponential. A unit is about one expression or command. */ class Budget {
    #spent = 0;
    #limit = 0;
    /** Starts on another workflow or action. */ renew() {
        this.#limit = Math.min(this.#spent + UNITS_PER_ENTRY, UNITS_IN_ALL);
    }
    /** For work that grows with a text, which a few commands can make long. */ spendOn(text) {
        this.spend(text.length / CHARACTERS_PER_UNIT);
    }
    /** For a walk over all the members of a context, as `toJSON(env)` makes. */ spendOnEach(items) {
        const all = [
            ...items
        ];
        this.spend(all.length);
        return all;
    }
    spend(units = 1) {
        this.#spent += units;
        if (this.#spent <= this.#limit) return;
        const limit = this.#limit === UNITS_IN_ALL ? `${UNITS_IN_ALL} steps for a repository` : `${UNITS_PER_ENTRY} steps`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`Its data-flow analysis stopped at the limit of ${limit}.`);
    }
}
/**
 * Hundreds of workflows may call one reusable workflow or action in the same way. Calls that pass no outsider's text are
 * followed once for each distinct set of inputs.
 */ class SharedCalls {
    #callees = new Map();
    /** Each takes back one text or result that was noted since the latest mark. */ #undo = [];
    /** Gives a function that forgets the calls which have been followed since. */ mark() {
        this.#undo = [];
        return ()=>{
            for (const undo of this.#undo.splice(0))undo();
        };
    }
    /** `circumstances` holds all else that the result depends on. Undefined if the call must be followed by itself. */ follow(callee, given, circumstances, run) {
        const kindsIn = (value)=>(0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .allOrigins */ .zQ)(value).map(({ kind })=>kind);
        if ([
            ...given.values()
        ].some((value)=>kindsIn(value).includes('outsider'))) return undefined;
        const { texts, results } = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .getOrCreate */ .Ic)(this.#callees, callee, ()=>({
                texts: new Map(),
                results: new Map()
            }));
        const inputs = new Map([
            ...given
        ].map(([name, value])=>{
            const seen = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .getOrCreate */ .Ic)(texts, name, ()=>new Set());
            if (!seen.has(value.known)) this.#undo.push(()=>seen.delete(value.known));
            seen.add(value.known);
            return [
                name,
                seen.size > MAX_TEXTS && value.known ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .tainted */ .aZ)((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .allOrigins */ .zQ)(value)) : value
            ];
        }));
        const ways = [
            ...inputs
        ].map(([name, value])=>[
                name,
                value.known,
                value.options,
                value.field,
                value.whenTrue,
                kindsIn(value)
            ]);
        const key = JSON.stringify([
            circumstances,
            ways
        ]);
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .getOrCreate */ .Ic)(results, key, ()=>{
            this.#undo.push(()=>results.delete(key));
            return run(inputs);
        });
    }
}


/***/ }),

/***/ 92521:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ replaceMatches),
/* harmony export */   w: () => (/* binding */ listCaptures)
/* harmony export */ });
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14372);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2165);
/** What a JavaScript regular expression lets through of a text: its match, each of its groups, or what it does not replace. */ 

/** Finding the groups is quadratic at worst, so a longer pattern is taken to let anything through. */ const MAX_PATTERN_LENGTH = 1000;
const TOKENS = /\\.|\[(?:\\.|[^\\\]])*\]?|\((?:\?(?:[a-z-]*:|<?[=!]|<(?<name>[\w$]+)>))?|./gs;
/** The whole pattern, then its capturing groups by number. */ function listGroups(pattern) {
    const whole = {
        name: undefined,
        isLookaround: false,
        source: ''
    };
    const [groups, outer] = [
        [
            whole
        ],
        [
            whole
        ]
    ];
    let current = whole;
    for (const { 0: token, groups: { name } = {} } of pattern.matchAll(TOKENS)){
        if (token.startsWith('(')) {
            outer.push(current);
            current = {
                name,
                isLookaround: /[=!]$/.test(token),
                source: ''
            };
            if (token === '(' || name !== undefined) groups.push(current);
        } else if (token === ')') {
            const closed = current;
            current = outer.pop() ?? whole;
            if (!closed.isLookaround) current.source += `(${closed.source})`;
        } else current.source += token;
    }
    return groups;
}
/** The match of `pattern` in `text`, then each group's. Undefined if the pattern is too long to read. */ function listCaptures(text, pattern) {
    if (pattern.length > MAX_PATTERN_LENGTH) return undefined;
    return listGroups(pattern).map(({ name, source })=>({
            name,
            value: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .isHarmlessPattern */ .Gy)(source) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitise */ .tB)(text) : (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .tainted */ .aZ)(text.origins)
        }));
}
/** `text` with the pattern's matches replaced. `$&` and the like put the text back. */ function replaceMatches(text, regexp, replacement) {
    const isSanitised = regexp.flags.includes('g') && (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .isSanitisingPattern */ .Qw)(regexp.pattern) && !/\$[&`']/.test((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .knownText */ .bG)(replacement));
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .derivedFrom */ .kQ)([
        isSanitised ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitise */ .tB)(text) : text,
        replacement
    ]);
}


/***/ }),

/***/ 17511:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W$: () => (/* binding */ applyCommandFile),
/* harmony export */   XJ: () => (/* binding */ applyPrintedCommands),
/* harmony export */   Y$: () => (/* binding */ isCommandFile)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2165);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46241);
/** Reads what a script wrote to the runner's files, or printed as a command, as the runner would. */ 

/** Part of a chunk's text. Its origins stay with whichever part has a hole. */ function sliceChunk({ value, site }, text) {
    if (text === (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .knownText */ .bG)(value)) return {
        value,
        site
    };
    return {
        value: text.includes(_value_js__WEBPACK_IMPORTED_MODULE_0__/* .HOLE */ .vs) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .newValue */ .OJ)(text, value.origins) : (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .constant */ .dY)(text),
        site
    };
}
function splitLines(chunks, budget) {
    const lines = [
        []
    ];
    for (const chunk of chunks){
        for (const [index, text] of budget.spendOnEach((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .knownText */ .bG)(chunk.value).split('\n')).entries()){
            if (index > 0) lines.push([]);
            if (text !== '') lines.at(-1)?.push(sliceChunk(chunk, text));
        }
    }
    return lines;
}
const lineText = (line)=>line.map(({ value })=>(0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .knownText */ .bG)(value)).join('');
function joinLine(line, site) {
    const values = line.map(({ value })=>value);
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .concat */ .xW)(values, site);
}
const findTaintedSite = (chunks)=>chunks.find(({ value })=>value.origins.length > 0)?.site;
/** What stands before and after the first match of `separator`. */ function splitLine(line, separator) {
    for (const [index, chunk] of line.entries()){
        const text = (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .knownText */ .bG)(chunk.value);
        const match = separator.exec(text);
        if (!match) continue;
        const before = [
            ...line.slice(0, index),
            sliceChunk(chunk, text.slice(0, match.index))
        ];
        const after = [
            sliceChunk(chunk, text.slice(match.index + match[0].length)),
            ...line.slice(index + 1)
        ];
        return {
            before,
            separator: match[0],
            after
        };
    }
    return undefined;
}
/** Reads `name=value` and `name<<DELIMITER` entries, as the runner does. */ function* parseEntries(written) {
    const lines = written.values();
    for (const line of lines){
        const start = findTaintedSite(line) ?? line[0]?.site;
        if (!start) continue;
        const parts = splitLine(line, /=|<</);
        if (!parts) {
            const whole = joinLine(line, start);
            if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)(whole)) yield {
                name: whole,
                value: whole,
                site: start,
                contained: false
            };
            continue;
        }
        const name = joinLine(parts.before, start);
        const rest = joinLine(parts.after, start);
        if (parts.separator === '=') {
            yield {
                name,
                value: rest,
                site: start,
                contained: false
            };
            continue;
        }
        const body = [];
        const isDelimiter = (next)=>lineText(next) === (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .knownText */ .bG)(rest) && !findTaintedSite(next);
        for(let next = lines.next(); !next.done && !isDelimiter(next.value); next = lines.next())body.push(next.value);
        const values = body.flatMap((next, index)=>[
                (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .constant */ .dY)(index === 0 ? '' : '\n'),
                joinLine(next, start)
            ]);
        // Unless a line of it is known to be safe, an empty body means that the delimiter's hole was mistaken for one.
        const value = body.length > 0 ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .concat */ .xW)(values, start) : _value_js__WEBPACK_IMPORTED_MODULE_0__/* .SAFE */ .A9;
        yield {
            name,
            value,
            site: findTaintedSite(body.flat()) ?? start,
            contained: !(0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)(rest)
        };
    }
}
const entryName = (name)=>(0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)(name) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .knownText */ .bG)(name).trim() : undefined;
function isCommandFile(path) {
    return path === _workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNER_PATHS */ .kT.env || path === _workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNER_PATHS */ .kT.output || path === _workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNER_PATHS */ .kT.path;
}
/** Acts on all that a script wrote to one of the runner's files. */ function applyCommandFile(run, path, chunks) {
    if (path === _workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNER_PATHS */ .kT.path) {
        for (const { value, site } of chunks)run.addToPath(value, site);
        return;
    }
    for (const { name, value, site, contained } of parseEntries(splitLines(chunks, run.budget))){
        if (path === _workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNER_PATHS */ .kT.env) run.exportVariable(name, value, site, contained);
        else {
            run.setOutput(entryName(name), (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)(name) ? value : (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)([
                value,
                _value_js__WEBPACK_IMPORTED_MODULE_0__/* .SAFE */ .A9
            ]), site);
            const escaping = contained ? [] : value.origins.filter(({ multiline })=>multiline);
            run.exposeOutputs([
                ...name.origins,
                ...escaping
            ], site, 'GITHUB_OUTPUT');
        }
    }
}
/** The `::set-output` command, which older workflows print and the runner still obeys. */ function applyPrintedCommands(run, chunks) {
    if (!chunks.some(({ value })=>(0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .knownText */ .bG)(value).includes('::set-output'))) return;
    for (const line of splitLines(chunks, run.budget)){
        const rest = splitLine(line, /^::set-output name=/)?.after;
        const parts = rest && splitLine(rest, /::/);
        const site = findTaintedSite(line) ?? line[0]?.site;
        if (!site) continue;
        if (parts) run.setOutput(entryName(joinLine(parts.before, site)), joinLine(parts.after, site), site);
        const startsLine = lineText(line).startsWith(_value_js__WEBPACK_IMPORTED_MODULE_0__/* .HOLE */ .vs);
        const commands = joinLine(line, site).origins.filter(({ multiline, json })=>multiline || startsLine && !json);
        run.exposeOutputs(commands, site, 'the log');
    }
}


/***/ }),

/***/ 21750:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ ANY_EVENT),
/* harmony export */   Cu: () => (/* binding */ isPlainlyTyped),
/* harmony export */   Hk: () => (/* binding */ fetchedChanges),
/* harmony export */   nn: () => (/* binding */ fetchedObject),
/* harmony export */   u8: () => (/* binding */ Starts),
/* harmony export */   w9: () => (/* binding */ findRestReply)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65581);
/* harmony import */ var _syntax_expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69698);
/* harmony import */ var _data_events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9395);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14372);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2165);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46241);
/** The contexts that a run starts with, and the taint of each field of the event payload. */ 






/** The event of a reusable workflow or an action that nothing here calls: it could be any. */ const ANY_EVENT = '*';
/** No payload is nested so deeply, and each key more would copy the path again. */ const MAX_PATH_LENGTH = 32;
/** Fields of the payload that hold an address of the API, each with a path of that kind. */ const LINKS = [
    [
        'pull_request.url',
        'repos/a/b/pulls/1'
    ],
    [
        'issue.url',
        'repos/a/b/issues/1'
    ],
    [
        '.comments_url',
        'repos/a/b/issues/1/comments'
    ]
];
const PLAIN_TYPES = new Set([
    'boolean',
    'number',
    'choice',
    'environment'
]);
function supplies({ event }, key) {
    return event === ANY_EVENT || (_data_events_js__WEBPACK_IMPORTED_MODULE_2__/* .PAYLOAD_KEYS */ .et.get(key ?? '')?.includes(event) ?? true);
}
function describeField({ fetchedBy }, path) {
    return fetchedBy ? `${path.slice(1).join('.')} from ${fetchedBy}` : `github.event.${path.join('.')}`;
}
function outsiderOrigin(source, { path, author, multiline }) {
    const isEditedComment = path[0] === 'changes' && _data_events_js__WEBPACK_IMPORTED_MODULE_2__/* .COMMENT_EVENTS */ .Ae.has(source.event);
    return (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .newOrigin */ .XK)(supplies(source, path[0]) ? 'outsider' : 'dormant', describeField(source, path), {
        author: isEditedComment ? 'commenter' : author,
        multiline,
        fetched: source.fetchedBy !== undefined
    });
}
function otherOrigins(source, path, isOutsiders) {
    if (!supplies(source, path[0])) return [];
    const code = _data_events_js__WEBPACK_IMPORTED_MODULE_2__/* .CODE_FIELDS */ .WS.get(path.join('.'));
    if (code) return [
        (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .newOrigin */ .XK)(code, describeField(source, path), {
            fetched: source.fetchedBy !== undefined
        })
    ];
    const key = path.at(-1) ?? '';
    const isFreeText = _data_events_js__WEBPACK_IMPORTED_MODULE_2__/* .WRITER_KEYS */ .jU.has(key) && !(key === 'name' && _data_events_js__WEBPACK_IMPORTED_MODULE_2__/* .PLAINLY_NAMED */ .IW.has(path.at(-2) ?? ''));
    return path[0] === 'client_payload' || isFreeText && !isOutsiders ? [
        (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .newOrigin */ .XK)('writer', describeField(source, path))
    ] : [];
}
/** Booleans of the payload that are guards by themselves. */ function findBooleanGuards(field) {
    if (/(?:head\.repo|head_repository)\.fork$/.test(field)) return {
        whenTrue: _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .OPEN */ .vP,
        whenFalse: [
            _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .Guard */ .wM.sameRepository
        ]
    };
    return field.endsWith('pull_request.merged') ? {
        whenTrue: [
            _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .Guard */ .wM.merged
        ],
        whenFalse: _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .OPEN */ .vP
    } : {};
}
/** `candidates` are the outsider's fields that lie at or under `path`. */ function fieldAt(source, path, candidates) {
    const toOrigins = (fields)=>(0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeOrigins */ .Ai)(fields.map((field)=>[
                outsiderOrigin(source, field)
            ]));
    const here = candidates.filter((field)=>field.path.length === path.length);
    const origins = [
        ...toOrigins(here),
        ...otherOrigins(source, path, here.length > 0)
    ];
    const member = (key)=>{
        const under = candidates.filter((field)=>key === _syntax_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_KEY */ .Vu || field.path[path.length] === key);
        return fieldAt(source, [
            ...path,
            key
        ], under);
    };
    const field = [
        'github.event',
        ...path
    ].join('.');
    return {
        ..._value_js__WEBPACK_IMPORTED_MODULE_4__/* .SAFE */ .A9,
        known: supplies(source, path[0]) ? _value_js__WEBPACK_IMPORTED_MODULE_4__/* .HOLE */ .vs : null,
        origins,
        field,
        formLabels: source.formLabels,
        structure: here.length > 0 || path.length >= MAX_PATH_LENGTH ? undefined : new _value_js__WEBPACK_IMPORTED_MODULE_4__/* .Structure */ .oE(member, ()=>(0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeOrigins */ .Ai)([
                origins,
                toOrigins(candidates)
            ])),
        ...findBooleanGuards(field)
    };
}
/** What `fetchedBy`, a command or an API method, gives for an issue, a pull request or a comment. */ function fetchedObject(kind, fetchedBy) {
    const fields = _data_events_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTSIDER_FIELDS */ .SD.filter(({ path })=>path[0] === kind);
    return fieldAt({
        event: ANY_EVENT,
        fetchedBy
    }, [
        kind
    ], fields);
}
/** The files or the commits of a pull request, with the keys of both the REST API and `gh pr view`, in lower case. */ function fetchedChanges(kind, fetchedBy) {
    const text = (key, multiline)=>[
            key,
            (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .tainted */ .aZ)([
                (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .newOrigin */ .XK)('outsider', `${kind}.*.${key} from ${fetchedBy}`, {
                    author: 'head',
                    multiline,
                    fetched: true
                })
            ])
        ];
    const members = kind === 'files' ? [
        'filename',
        'previous_filename',
        'path',
        'patch'
    ].map((key)=>text(key, true)) : [
        text('messageheadline', false),
        text('messagebody', true),
        [
            'commit',
            (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .objectValue */ .ZH)([
                text('message', true)
            ])
        ]
    ];
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .arrayValue */ .zk)([
        contextWith(kind, Object.fromEntries(members))
    ]);
}
/** The reply of the REST API to a request for `address`, if it is about issues or pull requests. */ function findRestReply(address, by) {
    const linked = LINKS.find(([field])=>address.field?.endsWith(field))?.[1];
    // Octokit fills in `{pull_number}` and `:pull_number`.
    const path = linked ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .knownText */ .bG)(address).replace(/(?<=\/)(?:\{\w+\}|:\w+)/g, _value_js__WEBPACK_IMPORTED_MODULE_4__/* .HOLE */ .vs).trim();
    const [, collection, id, rest] = /\/(pulls|issues)(?:\/(\0+|\d+))?(?:\/(comments|reviews|files|commits))?(?:\?|$)/.exec(path) ?? [];
    if (!collection || !/(?:^|\/)repos\//.test(path)) return undefined;
    if (rest === 'files' || rest === 'commits') return fetchedChanges(rest, by);
    const item = fetchedObject(rest ? 'comment' : collection === 'pulls' ? 'pull_request' : 'issue', by);
    return id && !rest ? item : (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .arrayValue */ .zk)([
        item
    ]);
}
/** Whether GitHub limits the input to values that cannot be code. */ function isPlainlyTyped(declaration) {
    return PLAIN_TYPES.has((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(declaration, 'type') ?? '');
}
function declaredInputs(declarations, kind) {
    const freeText = (name)=>(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .tainted */ .aZ)([
            (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .newOrigin */ .XK)(kind, `inputs.${name}`)
        ]);
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .objectValue */ .ZH)((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesAt */ .ws)(declarations).map(({ name, value })=>[
            name.toLowerCase(),
            isPlainlyTyped(value) ? _value_js__WEBPACK_IMPORTED_MODULE_4__/* .SAFE */ .A9 : freeText(name)
        ]));
}
/** An object with some known members. Any other is safe. */ function contextWith(name, members) {
    const find = (key)=>Object.hasOwn(members, key) ? members[key] : {
            ..._value_js__WEBPACK_IMPORTED_MODULE_4__/* .SAFE */ .A9,
            field: `${name}.${key}`
        };
    return {
        ...(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .lazyObject */ .Ax)(()=>Object.keys(members), find),
        field: name
    };
}
function overlay(base, members) {
    const member = (key)=>members.get(key) ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .readMember */ .hd)(base, key);
    return {
        ...base,
        structure: new _value_js__WEBPACK_IMPORTED_MODULE_4__/* .Structure */ .oE(member, ()=>(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .allOrigins */ .zQ)(base))
    };
}
/** A push is followed once for branches and once for tags, since release workflows tell the two apart. */ function listRefKinds({ event, settings }) {
    if (event === 'release') return [
        'tags'
    ];
    if (_data_events_js__WEBPACK_IMPORTED_MODULE_2__/* .FORK_EVENTS */ .JN.has(event)) return [
        'pull'
    ];
    if (event !== 'push') return [
        event === 'schedule' || _data_events_js__WEBPACK_IMPORTED_MODULE_2__/* .PRIVILEGED_EVENTS */ .wP.has(event) ? 'heads' : undefined
    ];
    const filters = (name)=>(0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeAt */ .oB)(settings, name) ?? (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeAt */ .oB)(settings, `${name}-ignore`);
    if (!filters('branches') === !filters('tags')) return [
        'heads',
        'tags'
    ];
    return [
        filters('tags') ? 'tags' : 'heads'
    ];
}
function githubContext(event, payload, refKind) {
    const renamed = (name, ...keys)=>{
        const { known, field, origins } = keys.reduce(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .readMember */ .hd, payload);
        return {
            ..._value_js__WEBPACK_IMPORTED_MODULE_4__/* .SAFE */ .A9,
            known: known ?? '',
            field,
            origins: origins.map((origin)=>({
                    ...origin,
                    name
                }))
        };
    };
    const ref = (name, known)=>(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .newValue */ .OJ)(known, refKind === 'pull' ? [] : [
            (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .newOrigin */ .XK)('writer', `github.${name}`)
        ]);
    return contextWith('github', {
        event: payload,
        event_name: event === ANY_EVENT ? {
            ..._value_js__WEBPACK_IMPORTED_MODULE_4__/* .SAFE */ .A9,
            field: 'github.event_name'
        } : (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(event),
        head_ref: renamed('github.head_ref', 'pull_request', 'head', 'ref'),
        base_ref: renamed('github.base_ref', 'pull_request', 'base', 'ref'),
        ref: ref('ref', refKind ? `refs/${refKind}/${_value_js__WEBPACK_IMPORTED_MODULE_4__/* .HOLE */ .vs}` : _value_js__WEBPACK_IMPORTED_MODULE_4__/* .HOLE */ .vs),
        ref_name: ref('ref_name', _value_js__WEBPACK_IMPORTED_MODULE_4__/* .HOLE */ .vs),
        ref_type: refKind ? (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(refKind === 'tags' ? 'tag' : 'branch') : _value_js__WEBPACK_IMPORTED_MODULE_4__/* .SAFE */ .A9,
        workspace: (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .RUNNER_PATHS */ .kT.workspace),
        action_path: (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .RUNNER_PATHS */ .kT.action),
        event_path: (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .RUNNER_PATHS */ .kT.event),
        env: (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .RUNNER_PATHS */ .kT.env),
        output: (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .RUNNER_PATHS */ .kT.output),
        path: (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .RUNNER_PATHS */ .kT.path)
    });
}
/** Makes the starts of one repository. They share their contexts, whose fields are worked out once. */ class Starts {
    #formLabels;
    #payloads = new Map();
    #scopes = new Map();
    #fixed = new Map([
        [
            'runner',
            contextWith('runner', {
                temp: (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .RUNNER_PATHS */ .kT.temp)
            })
        ],
        [
            'secrets',
            contextWith('secrets', {})
        ],
        [
            'vars',
            contextWith('vars', {})
        ]
    ]);
    constructor(formLabels){
        this.#formLabels = formLabels;
    }
    forTrigger(trigger) {
        const { event, settings } = trigger;
        const types = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .scalarsAt */ .xj)(settings, 'types').map(({ text })=>text);
        const formLabels = this.#formLabels.get(event);
        const isTriaged = types.length > 0 && (0,_data_events_js__WEBPACK_IMPORTED_MODULE_2__/* .needsTriage */ .aj)(types, formLabels);
        const branches = event === 'workflow_run' ? (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .scalarsAt */ .xj)(settings, 'branches') : [];
        const isBranchNamed = branches.length > 0 && branches.every(({ text })=>/^[\w./-]+$/.test(text));
        const guards = isTriaged ? [
            _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .Guard */ .wM.triaged
        ] : isBranchNamed ? [
            _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .Guard */ .wM.namedBranch
        ] : _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .OPEN */ .vP;
        const activation = {
            trigger,
            event,
            privileged: _data_events_js__WEBPACK_IMPORTED_MODULE_2__/* .PRIVILEGED_EVENTS */ .wP.has(event),
            guards
        };
        const inputs = event === 'workflow_dispatch' ? declaredInputs((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeAt */ .oB)(settings, 'inputs'), 'writer') : _value_js__WEBPACK_IMPORTED_MODULE_4__/* .NULL */ .Cq;
        return listRefKinds(trigger).map((kind)=>{
            const key = JSON.stringify([
                event,
                kind,
                types,
                (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .allOrigins */ .zQ)(inputs).map(({ name })=>name)
            ]);
            const create = ()=>{
                const members = new Map([
                    [
                        'inputs',
                        inputs
                    ]
                ]);
                if (types.length > 0) members.set('action', {
                    ...(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KC)(types.map(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)),
                    field: 'github.event.action',
                    formLabels
                });
                return this.#scope(githubContext(event, overlay(this.#payload(event), members), kind), inputs);
            };
            // The key leaves out typed inputs.
            return {
                activation,
                key,
                scope: inputs === _value_js__WEBPACK_IMPORTED_MODULE_4__/* .NULL */ .Cq ? (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .Ic)(this.#scopes, key, create) : create()
            };
        });
    }
    /** For what nothing here calls. `declarations` is its `inputs:` map. */ forUncalled(declarations) {
        const github = githubContext(ANY_EVENT, this.#payload(ANY_EVENT), undefined);
        const activation = {
            trigger: undefined,
            event: ANY_EVENT,
            privileged: false,
            guards: _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .OPEN */ .vP
        };
        return {
            activation,
            scope: this.#scope(github, declaredInputs(declarations, 'unknown')),
            key: ANY_EVENT
        };
    }
    #payload(event) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .Ic)(this.#payloads, event, ()=>fieldAt({
                event,
                formLabels: this.#formLabels.get(event)
            }, [], _data_events_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTSIDER_FIELDS */ .SD));
    }
    #scope(github, inputs) {
        return (context)=>context === 'github' ? github : context === 'inputs' ? inputs : this.#fixed.get(context);
    }
}


/***/ }),

/***/ 4047:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E3: () => (/* binding */ evaluateInterpolation),
/* harmony export */   F9: () => (/* binding */ evaluateCondition),
/* harmony export */   QK: () => (/* binding */ evaluateNode),
/* harmony export */   uV: () => (/* binding */ evaluateScalar)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _syntax_expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69698);
/* harmony import */ var _data_events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9395);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14372);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2165);
/** Evaluates `${{ }}` expressions and `if:` conditions. A comparison that keeps outsiders out yields a guard. */ 




const TRUSTED_ASSOCIATIONS = new Set([
    'owner',
    'member',
    'collaborator'
]);
const HEAD_REPOSITORY = /\.(?:head\.repo|head_repository)\.(?:full_name|id|html_url|url|owner\.login)$/;
const OPENER = /\.(?:pull_request|issue|discussion)\.user\.(?:login|id)$/;
const COMMENTER = /\.(?:comment|review)\.user\.(?:login|id)$/;
const ACTOR = /^github\.(?:(?:triggering_)?actor(?:_id)?|event\.(?:sender|workflow_run\.(?:triggering_)?actor)\.(?:login|id|type))$/;
const THIS_REPOSITORY = /^github\.(?:repository|event\.repository\.|event\.workflow_run\.repository\.)|\.base\.repo\./;
/** The account ids are those of Dependabot and Renovate. */ const BOT = /\[bot\]$|^(?:bot|dependabot|renovate|49699333|29139614)$/;
const SAFE_FUNCTIONS = new Set([
    'hashfiles',
    'success',
    'failure',
    'cancelled',
    'always'
]);
const BOOLEAN = /^(?:true|false)$/i;
const NO_CONDITION = {
    whenTrue: _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .OPEN */ .vP,
    whenFalse: _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm,
    ignoresFailure: false
};
const STATUS_FUNCTIONS = new Set([
    'always',
    'cancelled',
    'failure'
]);
/** The guard that is passed when `field` is one of `texts`, which are in lower case and written in the workflow. */ function findFieldGuard({ field = '', formLabels }, texts) {
    if (HEAD_REPOSITORY.test(field)) return _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.sameRepository;
    if (_data_events_js__WEBPACK_IMPORTED_MODULE_1__/* .HEAD_BRANCH */ .IZ.test(field)) return _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.namedBranch;
    if (OPENER.test(field)) return _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.trustedAuthor;
    if (COMMENTER.test(field)) return _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.trustedActor;
    if (ACTOR.test(field)) {
        if (texts.some((text)=>BOT.test(text))) return _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.botActor;
        return field.endsWith('.type') ? 0 : _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.trustedActor;
    }
    if (field.endsWith('.author_association') && texts.every((text)=>TRUSTED_ASSOCIATIONS.has(text))) {
        return /\.(?:comment|review)\./.test(field) ? _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.trustedActor : _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.trustedAuthor;
    }
    if (field === 'github.event.workflow_run.event') {
        return texts.every((text)=>_data_events_js__WEBPACK_IMPORTED_MODULE_1__/* .WRITER_EVENTS */ .Or.has(text)) ? _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.sameRepository : 0;
    }
    if (field === 'github.event.label.name') return texts.some((text)=>formLabels?.includes(text)) ? 0 : _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.triaged;
    return field === 'github.event.action' && (0,_data_events_js__WEBPACK_IMPORTED_MODULE_1__/* .needsTriage */ .aj)(texts, formLabels) ? _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.triaged : 0;
}
/** A value that the maintainers set but the file does not show. */ function isConfigured({ field = '' }) {
    return THIS_REPOSITORY.test(field) || /^(?:vars|secrets)\./.test(field);
}
function findMatchGuard(subject, other, texts) {
    if (subject.field === undefined) return 0;
    const isWritten = texts.every((text)=>text !== '' && !text.includes(_value_js__WEBPACK_IMPORTED_MODULE_3__/* .HOLE */ .vs));
    return isWritten || isConfigured(other) ? findFieldGuard(subject, texts) : 0;
}
const lowerTexts = (value)=>(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .possibleTexts */ .OV)(value).map((text)=>text.toLowerCase());
const whenPassed = (guard)=>guard === 0 ? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9 : (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .testResult */ .Ke)([
        guard
    ], _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .OPEN */ .vP);
/** GitHub compares strings without regard to case, and values of different types as numbers. */ function areEqual(a, b) {
    return typeof a === 'string' && typeof b === 'string' ? a.toLowerCase() === b.toLowerCase() : Number(a) === Number(b);
}
/** Whether a string, whose known start is `known` up to its first hole, starts with `prefix`. Undefined if it may. */ function startsWith(known, prefix) {
    const [start = ''] = known.split(_value_js__WEBPACK_IMPORTED_MODULE_3__/* .HOLE */ .vs, 1);
    if (start.startsWith(prefix)) return true;
    return start !== known && prefix.startsWith(start) ? undefined : false;
}
function testEqualsConstant(subject, other) {
    const text = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .knownText */ .bG)(other).toLowerCase();
    const mayEqual = (option)=>option.includes(_value_js__WEBPACK_IMPORTED_MODULE_3__/* .HOLE */ .vs) ? startsWith(option, text) !== false : option === text;
    if (typeof other.known === 'string' && !lowerTexts(subject).some(mayEqual)) return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(false);
    const guard = findMatchGuard(subject, other, [
        text
    ]);
    if (guard !== 0) return whenPassed(guard);
    const namesEvent = subject.field === 'github.event.workflow_run.event' || subject.field === 'github.event_name';
    if (namesEvent && text === 'pull_request') return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .testResult */ .Ke)(_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .OPEN */ .vP, [
        _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.otherEvent
    ]);
    const isTest = subject.whenFalse !== undefined;
    if (text === '' || other.known === false || text === 'false' && isTest) return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .testResult */ .Ke)((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFalse */ .bj)(subject), (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifTrue */ .wm)(subject));
    // A job's result stands for its guards only when it says that the job succeeded.
    if (subject.field === 'needs.*.result' && text !== 'success') return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9;
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .testResult */ .Ke)((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifTrue */ .wm)(subject), isTest && text === 'true' ? (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFalse */ .bj)(subject) : _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .OPEN */ .vP);
}
function testEquals(left, right) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isConstant */ .VO)(left) && (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isConstant */ .VO)(right)) {
        const made = left.whenTrue ?? right.whenTrue ?? _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .OPEN */ .vP;
        // A step that is skipped sets no output, so even a constant one can fail the test.
        return areEqual(left.known, right.known) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .testResult */ .Ke)(made, made === _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .OPEN */ .vP ? _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm : _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .OPEN */ .vP) : (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(false);
    }
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isConstant */ .VO)(right)) return testEqualsConstant(left, right);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isConstant */ .VO)(left)) return testEqualsConstant(right, left);
    return whenPassed(findMatchGuard(left, right, lowerTexts(right)) | findMatchGuard(right, left, lowerTexts(left)));
}
/** Looking for a part of a name is a guard only for labels that no template applies, which an outsider cannot get. */ function testPart(subject, part, matches) {
    const { field = '', formLabels = [] } = subject;
    const isFormLabel = lowerTexts(part).some((sought)=>formLabels.some((label)=>matches(label, sought)));
    if (isFormLabel && field.includes('.label')) return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9;
    if (field.includes('.labels.')) return whenPassed(_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.label);
    if (field === 'github.event.label.name') return whenPassed(_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.triaged);
    return whenPassed(ACTOR.test(field) && BOT.test((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .knownText */ .bG)(part).toLowerCase()) ? _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.botActor : 0);
}
function testContains(haystack, needle) {
    const sought = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .knownText */ .bG)(needle).toLowerCase();
    const isList = haystack.structure !== undefined && haystack.field === undefined;
    const choices = lowerTexts(isList ? (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .readMember */ .hd)(haystack, _syntax_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_KEY */ .Vu) : haystack);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isConstant */ .VO)(needle) && !choices.some((choice)=>choice.includes(_value_js__WEBPACK_IMPORTED_MODULE_3__/* .HOLE */ .vs))) {
        const found = choices.filter((choice)=>isList ? choice === sought : choice.includes(sought));
        if (found.length === 0 || !isList && choices.length === 1) return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(found.length > 0);
    }
    const listed = isList ? choices : choices.flatMap((choice)=>choice.match(/[^\s,"'|]+/g) ?? [
            ''
        ]);
    const guard = findMatchGuard(needle, haystack, listed);
    if (guard !== 0) return whenPassed(guard);
    // A list of names is searched for a whole name. Once it is joined or made JSON, any part will do.
    const isWhole = haystack.structure !== undefined && haystack.field?.endsWith('.labels.*.name');
    return testPart(haystack, needle, (label, text)=>isWhole ? label === text : `"${label}"`.includes(text));
}
function testAffix(side, subject, affix) {
    const text = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .knownText */ .bG)(subject).toLowerCase();
    const sought = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .knownText */ .bG)(affix).toLowerCase();
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isConstant */ .VO)(affix)) return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9;
    const decided = side === 'startswith' ? startsWith(text, sought) : (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isConstant */ .VO)(subject) ? text.endsWith(sought) : undefined;
    if (decided !== undefined) return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(decided);
    const isOwnerPrefix = side === 'startswith' && sought.includes('/') && HEAD_REPOSITORY.test(subject.field ?? '');
    if (isOwnerPrefix) return whenPassed(_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM.sameRepository);
    return testPart(subject, affix, (label)=>side === 'startswith' ? label.startsWith(sought) : label.endsWith(sought));
}
const negate = (value)=>(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .testResult */ .Ke)((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFalse */ .bj)(value), (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifTrue */ .wm)(value));
/** `a && b` is `a` only when that is falsy, which is harmless. */ function and(a, b) {
    const passed = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifTrue */ .wm)(a);
    if (passed.length === 0) return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isConstant */ .VO)(a) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(a.known) : (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(false);
    const whenFalse = (0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .either */ .gP)((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFalse */ .bj)(a), (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFalse */ .bj)(b));
    const result = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFalse */ .bj)(a).length === 0 ? b : (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KC)([
        b,
        (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(null)
    ]);
    return {
        ...(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .addGuards */ ._H)(result, passed),
        whenTrue: (0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .both */ .WP)(passed, (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifTrue */ .wm)(b)),
        whenFalse
    };
}
function or(a, b) {
    const failed = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFalse */ .bj)(a);
    if (failed.length === 0) return a;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifTrue */ .wm)(a).length === 0) return a.origins.length === 0 ? b : {
        ...b,
        origins: (0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeOrigins */ .Ai)([
            b.origins,
            a.origins
        ])
    };
    const truthy = a.options ? {
        ...a,
        options: a.options.filter(Boolean)
    } : a;
    const whenTrue = (0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .either */ .gP)((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifTrue */ .wm)(a), (0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .both */ .WP)(failed, (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifTrue */ .wm)(b)));
    return {
        ...(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KC)([
            truthy,
            (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .addGuards */ ._H)(b, failed)
        ]),
        whenTrue,
        whenFalse: (0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .both */ .WP)(failed, (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFalse */ .bj)(b))
    };
}
function format([template = _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9, ...values], site) {
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isConstant */ .VO)(template)) return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .derivedFrom */ .kQ)([
        template,
        ...values
    ]);
    const pieces = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .knownText */ .bG)(template).split(/(\{\{|\}\}|\{\d{1,3}\})/).map((piece, position)=>{
        if (position % 2 === 0) return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(piece);
        return piece.length === 2 ? (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(piece.charAt(0)) : values[Number(piece.slice(1, -1))] ?? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9;
    });
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .concat */ .xW)(pieces, site);
}
/** `case(test, result, test, result, \u2026, default)`. */ function choose(operands) {
    const results = [];
    let reached = _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .OPEN */ .vP;
    for(let index = 0; index < operands.length; index += 2){
        const [test = _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9, result] = [
            operands[index],
            operands[index + 1]
        ];
        const chosen = result ? (0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .both */ .WP)(reached, (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifTrue */ .wm)(test)) : reached;
        if (chosen.length > 0) results.push((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .addGuards */ ._H)(result ?? test, chosen));
        reached = result ? (0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .both */ .WP)(reached, (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFalse */ .bj)(test)) : _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm;
    }
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KC)(results);
}
function callFunction(name, operands, site) {
    const { 0: first = _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9, 1: second = _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9 } = operands;
    switch(name){
        case 'contains':
            return testContains(first, second);
        case 'startswith':
        case 'endswith':
            return testAffix(name, first, second);
        case 'format':
            return format(operands, site);
        case 'case':
            return choose(operands);
        case 'tojson':
            return {
                ...(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .serialise */ .GY)(first),
                formLabels: first.formLabels,
                field: first.field?.includes('.labels') ? `${first.field}.${_syntax_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_KEY */ .Vu}` : undefined
            };
        case 'fromjson':
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .deserialise */ .Bc)(first);
        case 'join':
            return {
                ...(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .derivedFrom */ .kQ)([
                    first,
                    (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .readMember */ .hd)(first, _syntax_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_KEY */ .Vu),
                    second
                ]),
                field: first.field,
                formLabels: first.formLabels
            };
        default:
            return SAFE_FUNCTIONS.has(name) ? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9 : (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .tainted */ .aZ)((0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeOrigins */ .Ai)(operands.map(_value_js__WEBPACK_IMPORTED_MODULE_3__/* .allOrigins */ .zQ)));
    }
}
function evaluateIn(expression, scope, site) {
    if (expression.kind === 'literal') return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(expression.value);
    if (expression.kind === 'context') return scope(expression.name) ?? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9;
    if (expression.kind === 'member') return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .readMember */ .hd)(evaluateIn(expression.of, scope, site), expression.key);
    const operands = expression.operands.map((operand)=>evaluateIn(operand, scope, site));
    const { 0: first = _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9, 1: second = _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9 } = operands;
    switch(expression.kind){
        case 'not':
            return negate(first);
        case 'and':
            return operands.reduce(and);
        case 'or':
            return operands.reduce(or);
        case 'compare':
            if (expression.operator === '==') return testEquals(first, second);
            return expression.operator === '!=' ? negate(testEquals(first, second)) : _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9;
        case 'call':
            return callFunction(expression.name, operands, site);
        case 'unparsed':
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .tainted */ .aZ)((0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeOrigins */ .Ai)(operands.map(_value_js__WEBPACK_IMPORTED_MODULE_3__/* .allOrigins */ .zQ)));
    }
}
function evaluateInterpolation(interpolation, scope) {
    const value = evaluateIn(interpolation.expression, scope, interpolation);
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isPlain */ .$i)(value) ? value : (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .mapOrigins */ ._s)(value, (origin)=>(0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .readAt */ .m6)(origin, interpolation));
}
/** A scalar with its expressions replaced. One that is a single expression keeps that expression's type. */ function evaluateScalar(scalar, scope) {
    const { text, style } = scalar;
    const interpolations = (0,_syntax_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .findInterpolations */ .po)(scalar);
    const first = interpolations[0];
    if (!first) return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(style === 'plain' && BOOLEAN.test(text) ? text.toLowerCase() === 'true' : text);
    if (first.end - first.start === text.trim().length) return evaluateInterpolation(first, scope);
    const pieces = [];
    let done = 0;
    for (const interpolation of interpolations){
        pieces.push((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(text.slice(done, interpolation.start)), evaluateInterpolation(interpolation, scope));
        done = interpolation.end;
    }
    pieces.push((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(text.slice(done)));
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .concat */ .xW)(pieces, scalar);
}
function evaluateNode(node, scope) {
    if (node.kind === 'scalar') return evaluateScalar(node, scope);
    if (node.kind === 'list') return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .arrayValue */ .zk)(node.items.map((item)=>evaluateNode(item, scope)));
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .objectValue */ .ZH)(node.entries.map(({ name, value })=>[
            name.toLowerCase(),
            evaluateNode(value, scope)
        ]));
}
const testsStatus = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((expression)=>(0,_syntax_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .subexpressions */ .cX)(expression).some((part)=>part.kind === 'call' && STATUS_FUNCTIONS.has(part.name)));
function evaluateCondition({ condition }, scope) {
    const test = condition && (0,_syntax_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCondition */ .zB)(condition);
    if (!test) return NO_CONDITION;
    const value = evaluateInterpolation(test, scope);
    return {
        whenTrue: (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifTrue */ .wm)(value),
        whenFalse: (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFalse */ .bj)(value),
        ignoresFailure: testsStatus(test.expression)
    };
}


/***/ }),

/***/ 82775:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F5: () => (/* binding */ applyEffects),
  tO: () => (/* binding */ findAgentProgram),
  jo: () => (/* binding */ findForkRevision)
});

// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/knowledge/commands.js
var commands = __webpack_require__(27349);
// EXTERNAL MODULE: ./build/knowledge/launchers.js
var launchers = __webpack_require__(71502);
// EXTERNAL MODULE: ./build/auditors/workflows/data/agents.js
var agents = __webpack_require__(70476);
// EXTERNAL MODULE: ./build/auditors/workflows/data/programs.js
var programs = __webpack_require__(12815);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/value.js
var flow_value = __webpack_require__(2165);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/workspace.js
var flow_workspace = __webpack_require__(46241);
// EXTERNAL MODULE: ./build/auditors/workflows/data/events.js
var events = __webpack_require__(9395);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/taint.js
var flow_taint = __webpack_require__(14372);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/shell/filters.js
var filters = __webpack_require__(41374);
;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/sinks.js
/** The places in a command where text runs as code. */ 





/** An expression in the word is reported where it is pasted, so only its variables and commands count here. */ function joinExpansions(words) {
    return (0,flow_value/* derivedFrom */.kQ)(words.flatMap(({ word, pieces })=>pieces.filter((_, at)=>word.parts[at]?.kind !== 'hole')));
}
const listOutsiders = (words)=>joinExpansions(words).origins.filter(flow_taint/* isOutsider */.wy);
/** GNU sed runs a shell with its `e` command, and awk with `system()`. */ function runTextProgram(command, step) {
    const { program, args, site } = command;
    if ((0,commands/* hasOption */.Kz)(args, '--sandbox')) return;
    const origins = listOutsiders((0,filters/* listScriptWords */.Tw)(command));
    const raw = origins.filter(({ replaced })=>!replaced);
    const mitigation = 'Some characters are replaced first, which helps only if none is left that can end the text.';
    step.runAsCode((0,flow_value/* tainted */.aZ)(raw.length > 0 ? raw : origins), site, program, raw.length > 0 ? undefined : mitigation);
}
const isSplit = ({ word })=>word.parts.some((part)=>'quoted' in part && !part.quoted);
function runOptions({ program, args: all, site }, step) {
    const verb = program === 'git' ? (0,commands/* listOperands */.tr)(all, [
        '-C',
        '-c'
    ])[0] : undefined;
    const name = verb ? `git ${verb.text}` : program;
    const row = programs/* CODE_OPTIONS */.LH.get(name);
    if (!row) return;
    const end = all.findIndex(({ text })=>text === '--');
    const args = all.slice(verb ? all.indexOf(verb) + 1 : 0, end < 0 ? undefined : end);
    for (const option of row.options)step.runAsCode((0,flow_value/* tainted */.aZ)(listOutsiders((0,commands/* optionValues */.ib)(args, option))), site, `${name} ${option}`);
    // A quoted word after an option is most likely that option's value.
    const isOption = ({ text }, before)=>!row.needsWords && text.startsWith(flow_value/* HOLE */.vs) && !/^-[^=]+$/.test(before?.text ?? '');
    const [remote] = (0,commands/* listOperands */.tr)(args);
    const open = args.filter((word, at)=>(!row.needsRemote || word === remote) && (isSplit(word) || isOption(word, args[at - 1])));
    // Git makes no branch whose name starts with a dash or holds a blank.
    const origins = listOutsiders(open).filter((origin)=>!events/* HEAD_BRANCH */.IZ.test(origin.name));
    const mitigation = `It must pass for an option such as ${row.options[0]}, which the other arguments may prevent.`;
    step.runAsCode((0,flow_value/* tainted */.aZ)(origins), site, `an option of ${name}`, mitigation);
}
/** Whether unknown text picks the program. It does not in `cmd=(ls "$x"); "${cmd[@]}"`, nor in `cmd="ls $x"; $cmd`. */ function isUnknownProgram({ word, text, value }) {
    const isList = word.parts.some((part)=>part.kind === 'variable' && part.isList);
    const candidates = (0,flow_value/* possibleTexts */.OV)(value).slice(0, isList ? 1 : undefined);
    return text === flow_value/* HOLE */.vs && candidates.some((candidate)=>candidate.startsWith(flow_value/* HOLE */.vs));
}
function runText(command, step) {
    const { program, name, args, input, site } = command;
    if (isUnknownProgram(name)) step.runAsCode((0,flow_value/* tainted */.aZ)(listOutsiders([
        name
    ])), site, 'the shell, as a command');
    if (commands/* EVALUATOR */.Sl.test(program)) {
        const text = args.length === 0 && input ? input : joinExpansions(args);
        step.runAsCode(text, site, program === 'eval' ? 'eval' : 'Invoke-Expression');
        return;
    }
    if (programs/* TEXT_LANGUAGES */.el.has(program)) runTextProgram(command, step);
    runOptions(command, step);
    const code = (0,commands/* findInlineCode */.Kn)({
        program,
        args
    });
    if (code?.from === 'text') step.runAsCode(joinExpansions([
        code.word
    ]), site, `${program} ${code.option}`);
    else if (code?.from === 'input' && input) {
        const isPastedHere = ({ trail })=>trail?.count === 1 && 'expression' in trail.site;
        step.runAsCode((0,flow_value/* tainted */.aZ)(input.origins.filter((origin)=>!isPastedHere(origin))), site, program);
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/effects.js
/** What a command does besides printing: it may run text or files, or fetch a fork's code or an artifact. */ 







const ABOUT_A_PULL_REQUEST = new Set([
    'pull_request_target',
    'issue_comment',
    'workflow_run'
]);
const CHANGES_WORK_TREE = new Set([
    'checkout',
    'switch',
    'merge',
    'reset',
    'rebase',
    'cherry-pick',
    'pull',
    'restore'
]);
/** Their values name a new branch or give a message; they do not say which code to take. */ const NAMING_OPTIONS = [
    '-b',
    '-B',
    '-c',
    '-C',
    '-m',
    '--depth',
    '--orphan'
];
const MANAGES_AGENT = /^(?:--version|-v|--help|-h|auth|config|doctor|extensions|install|login|mcp|plugin|update|version)$/;
const GH_VALUED_OPTIONS = [
    '-R',
    '--repo',
    '-n',
    '--name',
    '-D',
    '--dir',
    '-p',
    '--pattern',
    '-b'
];
const REQUEST_VALUED_OPTIONS = [
    '-H',
    '--header',
    '-o',
    '--output',
    '-u',
    '-d',
    '--data',
    '-f',
    '-F',
    '-q',
    '--jq'
];
const COPIERS = new Set([
    'cp',
    'mv',
    'rsync'
]);
const KNOWN_FOLDERS = new Set([
    flow_workspace/* RUNNER_PATHS */.kT.workspace,
    flow_workspace/* RUNNER_PATHS */.kT.temp,
    flow_workspace/* RUNNER_PATHS */.kT.home,
    '/tmp'
]);
const FOLDER_OPTIONS = [
    '-C',
    '--prefix',
    '--cwd',
    '--dir',
    '--directory'
];
/** What makes any of these words name a pull request's code: their own value, or a ref or remote made earlier. */ function forkCodeAmong(words, { step }) {
    const { forkRefs } = step.workspace;
    const known = words.map(({ text })=>forkRefs.get(text) ?? forkRefs.get(text.split('/', 1)[0] ?? '')).find(Boolean);
    const origin = known ?? (0,flow_value/* findForkCode */.$6)(words.map(({ value })=>value));
    // A script passes git all sorts of text, so here an outsider's text alone is not taken for a commit.
    return origin?.kind === 'outsider' && origin.author !== 'head' ? undefined : origin;
}
/** What names a fork's commit among git's revisions, which may be ranges (`a..b`) or files (`a:path`). */ function findForkRevision(words, process) {
    const ends = words.flatMap((word)=>word.text.split(/\.{2,3}|[:^~]/, 4).map((text)=>({
                ...word,
                text
            })));
    const origin = forkCodeAmong(ends, process);
    // Unless the fork is a remote, the head branch's name can only mean a branch of this repository.
    return origin?.kind === 'branch' || origin?.kind === 'outsider' ? undefined : origin;
}
function applyGit({ args, site }, process) {
    const { step } = process;
    const { forkRefs } = step.workspace;
    const verbAt = args.findIndex(({ text }, index)=>!text.startsWith('-') && !/^-[cC]$/.test(args[index - 1]?.text ?? ''));
    const verb = args[verbAt]?.text ?? '';
    const folder = process.toPath((0,commands/* optionValues */.ib)(args.slice(0, verbAt), '-C')[0]);
    const rest = args.slice(verbAt + 1);
    const dashes = rest.findIndex(({ text })=>text === '--');
    const operands = (0,commands/* listOperands */.tr)(dashes < 0 ? rest : rest.slice(0, dashes), NAMING_OPTIONS);
    const origin = forkCodeAmong(operands, process);
    if (verb === 'fetch' && !origin) forkRefs.delete('FETCH_HEAD');
    if (!origin) return;
    const arrive = (path)=>{
        const obstacle = origin.kind === 'branch' && forkRefs.size === 0 ? 'branch-only' : undefined;
        step.checkOutFork((0,flow_workspace/* resolvePath */.o1)(folder, path), site, {
            by: `git ${verb}`,
            origin,
            obstacle
        });
    };
    if (verb === 'fetch' && origin.kind !== 'branch') {
        const names = operands.flatMap(({ text })=>/:(?:refs\/(?:heads|remotes)\/)?([^:]+)$/.exec(text)?.[1] ?? []);
        for (const name of [
            'FETCH_HEAD',
            ...names
        ])forkRefs.set(name, origin);
    } else if (verb === 'remote' && operands[1]) forkRefs.set(operands[1].text, origin);
    else if (verb === 'clone') arrive(operands[1]?.text ?? (0,paths/* baseName */.Fl)(operands[0]?.text ?? '').replace(/\.git$/, ''));
    else if (verb === 'worktree' && operands[1]) arrive(operands[1].text);
    else if (CHANGES_WORK_TREE.has(verb) && (verb !== 'reset' || (0,commands/* hasOption */.Kz)(rest, '--hard', '--merge', '--keep'))) {
        const paths = dashes < 0 ? [] : rest.slice(dashes + 1);
        arrive(paths.length === 1 && paths[0] ? paths[0].text : '.');
    }
}
function applyGh({ program, args, site }, process) {
    const { step, folder } = process;
    const [noun, verb, subject] = (0,commands/* listOperands */.tr)(args, GH_VALUED_OPTIONS);
    const by = `${program} ${noun?.text ?? ''} ${verb?.text ?? ''}`;
    const isFixedNumber = subject !== undefined && (0,flow_value/* isConstant */.VO)(subject.value);
    if (by.endsWith(' pr checkout') && ABOUT_A_PULL_REQUEST.has(step.activation.event) && !isFixedNumber) {
        step.checkOutFork(folder, site, {
            by,
            origin: undefined,
            obstacle: undefined
        });
    } else if (by === 'gh run download' && subject?.value.field !== 'github.run_id') {
        step.downloadArtifact(process.toPath((0,commands/* optionValues */.ib)(args, '-D', '--dir')[0]), site, by);
    }
}
function applyUnpack({ program, args }, process) {
    const { workspace } = process.step;
    const operands = (0,commands/* listOperands */.tr)(args, [
        '-d',
        '-C'
    ]);
    const isExtracting = program === 'unzip' ? !(0,commands/* hasOption */.Kz)(args, '-p', '-l') : /^(?:-?[a-z]{0,9}x|--extract)/.test(args[0]?.text ?? '');
    const archives = program === 'unzip' ? operands : operands.filter(({ text })=>/\.t(?:ar|gz)|\0/.test(text));
    const [archive, ...members] = archives;
    if (!isExtracting || !archive) return;
    const arrival = workspace.artifactAt(process.toPath(archive)) ?? (program === 'unzip' ? workspace.archive : undefined);
    const target = process.toPath((0,commands/* optionValues */.ib)(args, '-d', '-C', '--directory')[0]);
    if (!arrival || target === `/${flow_value/* HOLE */.vs}`) return;
    const folders = members.length > 0 ? members.map(({ text })=>(0,flow_workspace/* resolvePath */.o1)(target, text)) : [
        target
    ];
    for (const folder of folders)workspace.add({
        holds: 'artifact',
        folder,
        arrival
    });
}
function applyCopy({ program, args }, process) {
    const [folder] = program === 'rsync' ? [] : (0,commands/* optionValues */.ib)(args, '-t', '--target-directory');
    const sources = (0,commands/* listOperands */.tr)(args, program === 'rsync' ? [
        '--exclude',
        '--include',
        '-e'
    ] : [
        '-t'
    ]);
    const target = folder ?? sources.pop();
    if (!target || target.text.startsWith(flow_value/* HOLE */.vs)) return;
    const path = process.toPath(target);
    const isFolder = folder !== undefined || sources.length > 1 || /(?:^|\/)\.{0,2}$/.test(target.text) || KNOWN_FOLDERS.has(path);
    for (const source of sources){
        const name = (0,paths/* baseName */.Fl)(source.text);
        const isContents = name === '.' || name === '*' || name === '' && program === 'rsync';
        const from = process.toPath(source);
        // Whether the target exists is not known. A file with an extension is rarely renamed to one without.
        const goesInside = isFolder || name.includes('*') || name.includes('.') && !(0,paths/* baseName */.Fl)(path).includes('.');
        process.step.workspace.copy(from, !isContents && goesInside ? (0,flow_workspace/* resolvePath */.o1)(path, (0,paths/* baseName */.Fl)(from)) : path);
    }
}
/** An artifact's address is spelled out, or comes from the list of the run's artifacts and is then wholly unknown. */ function applyRequest({ program, args, site }, { step }) {
    const isRequest = commands/* DOWNLOADER */.y1.test(program) || program === 'gh' && args[0]?.text === 'api';
    const addresses = isRequest ? (0,commands/* listOperands */.tr)(args, REQUEST_VALUED_OPTIONS) : [];
    const isListing = ({ text, value })=>value.field?.endsWith('workflow_run.artifacts_url') === true || /\/actions\/runs\/\0+\/artifacts\b/.test(text);
    const isFromList = ({ text, value })=>step.workspace.hasListedArtifacts && text === flow_value/* HOLE */.vs && !value.field;
    if (addresses.some(isListing)) step.workspace.hasListedArtifacts = true;
    else if (addresses.some(isFromList) || args.some(({ text })=>/\/actions\/artifacts\/[^/]{1,99}\/zip$/.test(text))) step.downloadArtifact(undefined, site, program);
}
/** Notes the commands that bring a pull request's code or artifacts into the job, or move them about. */ function applyFetches(command, process) {
    const { program } = command;
    if (program === 'git') applyGit(command, process);
    else if (program === 'unzip' || program === 'tar') applyUnpack(command, process);
    else if (program === 'gh' || program === 'hub') applyGh(command, process);
    else if (COPIERS.has(program)) applyCopy(command, process);
    applyRequest(command, process);
}
/** The agent that the command sets to work, if it does. */ function findAgentProgram({ program, args }) {
    const launch = (0,launchers/* parsePackageLaunch */.J)({
        program,
        args
    });
    const names = launch?.packages.map(({ spec })=>spec.replace(/(?!^)(?:@|==)[^@]{0,99}$/, ''));
    const agent = agents/* AGENT_PROGRAMS */.WD.find(({ commands, packages })=>names ? names.some((name)=>packages.includes(name)) : commands.includes(program));
    if (!agent) return undefined;
    const own = (launch?.command.slice(1) ?? args).map(({ text })=>text);
    return !MANAGES_AGENT.test(own[0] ?? '') && (agent.takesTask?.test(own.join(' ')) ?? true) ? agent : undefined;
}
/** Notes a command that starts an agent. A prompt in a file counts as its input. */ function noteAgent(command, process) {
    const agent = findAgentProgram(command);
    if (!agent) return;
    const files = (0,commands/* optionValues */.ib)(command.args, ...agent.promptFiles ?? []);
    const prompts = files.map((file)=>process.read(file, command.site));
    const input = files.length > 0 ? (0,flow_value/* derivedFrom */.kQ)([
        command.input,
        ...prompts
    ]) : command.input;
    process.step.agentCommands.push({
        ...command,
        input
    });
}
/** The files that a command is known to run: itself, its script, or the project that it builds. */ function listExecutedFiles({ program, name, args }, process) {
    if (name.text.includes('/')) return [
        process.toPath(name)
    ];
    const code = programs/* PROJECT_TOOLS */.Y6.has(program) ? undefined : (0,commands/* findInlineCode */.Kn)({
        program,
        args
    });
    if (code?.from === 'module') return [
        process.folder
    ];
    if (code) return code.from === 'file' ? [
        process.toPath(code.word)
    ] : [];
    if (/^pip3?$/.test(program)) {
        const local = args.filter(({ text }, index)=>/^\.|\/|\.whl$/.test(text) || args[index - 1]?.text === '-r');
        return args[0]?.text === 'install' ? local.filter(({ text })=>!text.includes('://')).map((path)=>process.toPath(path)) : [];
    }
    if (program === 'docker' && args.some(({ text })=>text === 'build')) return args.slice(-1).map((path)=>process.toPath(path));
    const ignoresProject = args.some(({ text })=>text === '-g' || text === '--global' || text === '--version');
    if (!programs/* PROJECT_TOOLS */.Y6.has(program) || ignoresProject) return [];
    return [
        process.toPath((0,commands/* optionValues */.ib)(args, ...FOLDER_OPTIONS)[0])
    ];
}
function findFileUse(command, process) {
    const { program, name, args } = command;
    const runs = listExecutedFiles(command, process);
    const isReader = programs/* READERS */.Hk.has(program) && !name.text.includes('/') && !args.some(({ text })=>text === '-exec');
    const programFiles = programs/* TEXT_LANGUAGES */.el.has(program) && !(0,commands/* hasOption */.Kz)(args, '--sandbox') ? (0,commands/* optionValues */.ib)(args, '-f', '--file') : [];
    if (isReader) return {
        runs: programFiles.map((file)=>process.toPath(file)),
        mayRun: []
    };
    // A script in Python or JavaScript loads what lies beside it, not what lies in the working folder.
    if (runs.length > 0 && /^(?:python|node)/.test(program)) return {
        runs,
        mayRun: []
    };
    const paths = args.map(({ text })=>text.replace(/^--[\w-]+=/, '')).filter((text)=>!text.startsWith('-') && !text.startsWith(flow_value/* HOLE */.vs));
    return {
        runs,
        mayRun: [
            process.folder,
            ...paths.map((text)=>process.toPath({
                    text
                }))
        ]
    };
}
const isTainted = ({ value })=>value.origins.length > 0;
/** All that a command does besides printing. */ function applyEffects(command, process) {
    const { step } = process;
    const { name, args, input } = command;
    if (isTainted(name) || args.some(isTainted) || input?.origins.length) runText(command, step);
    // Only an agent that an outsider can start is reported.
    if (step.activation.privileged) noteAgent(command, process);
    if (step.workspace.holdsUnsafeFiles) step.useFiles(findFileUse(command, process), command.site, command.name.word.text);
    if (step.activation.privileged) applyFetches(command, process);
}


/***/ }),

/***/ 41374:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tq: () => (/* binding */ isSanitiser),
/* harmony export */   Tw: () => (/* binding */ listScriptWords),
/* harmony export */   UD: () => (/* binding */ replacesCharacters),
/* harmony export */   pc: () => (/* binding */ leavesOneLine),
/* harmony export */   v0: () => (/* binding */ matchesHarmlessLine)
/* harmony export */ });
/* harmony import */ var _knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27349);
/* harmony import */ var _data_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12815);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14372);
/** What the text filters `grep`, `sed`, `tr` and their kin let through. */ 


const LOOKAROUND = /\(\?<?[=!](?:\\.|\[(?:\\.|[^\]\\]){1,99}\]|[^()\\[]){0,200}\)/g;
const SUBSTITUTION = /^s(.)((?:\\.|(?!\1)[^\\]){0,500})\1((?:\\.|(?!\1)[^\\]){0,500})\1(\w*)$/;
/** The words that are a program for sed or awk, or a pattern for grep. None if that comes from a file. */ function listScriptWords({ program, args }) {
    const named = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .optionValues */ .ib)(args, '-e', '--expression', '--regexp', '--source');
    if (named.length > 0 || (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(args, '-f', '--file')) return named;
    // On macOS `sed -i` takes a suffix, which is mostly empty.
    return (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .listOperands */ .tr)(args, _data_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .FILE_READERS */ .mi.get(program)).filter(({ text })=>text !== '').slice(0, 1);
}
const listScripts = (command)=>listScriptWords(command).map(({ text })=>text);
/** A basic regular expression in the extended syntax, where operators have no backslash and literals have one. */ function toExtended(pattern) {
    return pattern.replace(/\[[^\]]{1,200}\]|\\.|[(){}|+?]/g, (token)=>{
        if (token.length === 1) return `\\${token}`;
        return /^\\[(){}|+?]$/.test(token) ? token.charAt(1) : token;
    });
}
function listGrepPatterns(command) {
    const isExtended = command.program === 'egrep' || (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(command.args, '-E', '-P', '--extended-regexp', '--perl-regexp');
    return listScripts(command).map((pattern)=>isExtended ? pattern : toExtended(pattern));
}
/** Whether the command is a grep that succeeds only on a line which is harmless from end to end. */ function matchesHarmlessLine(command) {
    const { program, args } = command;
    if (program !== 'grep' && program !== 'egrep' || (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(args, '-v', '--invert-match')) return false;
    const patterns = listGrepPatterns(command);
    const isSafe = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(args, '-x', '--line-regexp') ? _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .isHarmlessPattern */ .Gy : _taint_js__WEBPACK_IMPORTED_MODULE_2__/* .isValidatingPattern */ .W$;
    return patterns.length > 0 && patterns.every(isSafe);
}
/** `grep -o` prints neither what a lookaround tests nor what stands before `\K`. */ function printsHarmlessMatch(command) {
    const patterns = listGrepPatterns(command).map((pattern)=>pattern.replace(LOOKAROUND, '').split('\\K').at(-1) ?? '');
    return (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(command.args, '-o', '--only-matching') && patterns.length > 0 && patterns.every(_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .isHarmlessPattern */ .Gy);
}
function parseSubstitution(edit) {
    const [, , pattern, replacement = '', flags = ''] = SUBSTITUTION.exec(edit.trim()) ?? [];
    return pattern === undefined ? undefined : {
        pattern,
        replacement,
        flags
    };
}
/** Whether the edit replaces a whole line by groups of harmless characters, as `s/.*#([0-9]+).*$/\1/` does. */ function capturesHarmlessText({ pattern, replacement }) {
    const tokens = pattern.match(/\[[^\]]{1,200}\]|\\.|[^]/g) ?? [];
    const groups = [];
    const open = [];
    for (const token of tokens){
        if (token === '|' && open.length === 0) return false;
        if (token === ')') open.pop();
        for (const index of open)groups[index] = `${groups[index] ?? ''}${token}`;
        if (token === '(' && open.push(groups.push('') - 1) > 9) return false;
    }
    const coversLine = /^(?:\^|\(?\.\*)/.test(pattern) && /(?<!\\)(?:\$|\.\*\)?)$/.test(pattern);
    const copied = replacement.match(/\\\d|&/g) ?? [];
    return coversLine && copied.every((mark)=>(0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .isHarmlessPattern */ .Gy)(groups[Number(mark.charAt(1)) - 1] ?? ''));
}
function isSanitisingSed(command) {
    const { args } = command;
    const scripts = listScripts(command);
    const edits = scripts.flatMap((script)=>script.split(';')).flatMap((edit)=>parseSubstitution(edit) ?? []);
    if (edits.some(({ pattern, flags })=>flags.includes('g') && (0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .isSanitisingPattern */ .Qw)(pattern))) return true;
    // Without `-n`, a line that does not match is printed as it came.
    if (!(0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(args, '-n', '--quiet', '--silent') || scripts.length === 0) return false;
    const isExtended = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(args, '-E', '-r', '--regexp-extended');
    return scripts.map(parseSubstitution).every((edit)=>edit && capturesHarmlessText(isExtended ? edit : {
            ...edit,
            pattern: toExtended(edit.pattern)
        }));
}
/** Whether the filter lets through only harmless characters. */ function isSanitiser(command) {
    const { program, args } = command;
    switch(program){
        case 'tr':
            {
                const set = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .listOperands */ .tr)(args)[0]?.text ?? '';
                return (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(args, '-c', '-C') && (0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .isHarmlessSet */ .Ik)(set.replace(/^\[(?!:)(.*)\]$/, '$1'));
            }
        case 'base64':
            return !(0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(args, '-d', '-D', '--decode');
        case 'grep':
        case 'egrep':
            return (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(args, '-c', '-q') || matchesHarmlessLine(command) || printsHarmlessMatch(command);
        case 'sed':
            return isSanitisingSed(command);
        default:
            return false;
    }
}
function leavesOneLine({ program, args }) {
    const options = args.map(({ text })=>text).join(' ');
    if (program === 'head' || program === 'tail') return /(?:^| )(?:-n ?|-|--lines=)1(?: |$)/.test(options);
    if (program === 'grep') return /-m ?1(?: |$)/.test(options);
    if (program === 'tr') return /\\n|\n|\[:(?:space|cntrl):\]/.test((0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .listOperands */ .tr)(args)[0]?.text ?? '') && !(0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(args, '-c');
    return program === 'xargs' || program === 'paste';
}
/** Whether the filter replaces characters all along a line, as it would to escape or remove a delimiter. */ function replacesCharacters(command) {
    if (command.program === 'tr') return /[^\w\s\\[\]:-]/.test((0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .listOperands */ .tr)(command.args)[0]?.text ?? '');
    return command.program === 'sed' && listScripts(command).some((script)=>/\Wg\b/.test(script));
}


/***/ }),

/***/ 35364:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ec: () => (/* binding */ withEnvironment),
/* harmony export */   J7: () => (/* binding */ toContext),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   gA: () => (/* binding */ WrittenValues),
/* harmony export */   gd: () => (/* binding */ bindMap),
/* harmony export */   mk: () => (/* binding */ StepRun),
/* harmony export */   r9: () => (/* binding */ findIn)
/* harmony export */ });
/* harmony import */ var _syntax_expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69698);
/* harmony import */ var _model_definitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16571);
/* harmony import */ var _model_script_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37324);
/* harmony import */ var _model_scripts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32805);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4047);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14372);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2165);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46241);
/** One visit to a step: the variables and inputs that it reads, and the outputs and exports that it writes. */ 







/** Rating and reporting one costs far more than finding it. */ const UNITS_PER_INJECTION = 10;
const NO_MATCH = [];
const NO_BINDINGS = {
    names: ()=>[],
    find: ()=>undefined
};
/** Variables, outputs and the inputs of actions are always strings, so `false` turns into the truthy `'false'`. */ function asText(value) {
    return typeof value.known === 'string' || value.known === null ? value : {
        ...value,
        known: (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .knownText */ .bG)(value)
    };
}
class BoundMap {
    #node;
    #scope;
    #prefix;
    #values;
    constructor(node, scope, prefix){
        this.#node = node;
        this.#scope = scope;
        this.#prefix = prefix;
    }
    names() {
        return (0,_model_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesByName */ .lQ)(this.#node).keys();
    }
    find(name) {
        const entry = (0,_model_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .entryNamed */ .OM)(this.#node, name);
        if (!entry) return undefined;
        let value = (this.#values ??= new Map()).get(entry);
        if (!value) {
            value = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluateNode */ .QK)(entry.value, this.#scope);
            value = asText(this.#prefix ? (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .addHop */ .$o)(value, entry.key, this.#prefix + entry.name) : value);
            this.#values.set(entry, value);
        }
        return value;
    }
}
/** A map of the workflow, evaluated one name at a time. `prefix` and the name label the hop through it, if it is one. */ function bindMap(node, scope, prefix) {
    if (!node) return NO_BINDINGS;
    if (node.kind === 'map') return new BoundMap(node, scope, prefix);
    let whole;
    const guess = (name)=>{
        const value = (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .readMember */ .hd)(whole ??= (0,_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluateNode */ .QK)(node, scope), name);
        return prefix ? (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .addHop */ .$o)(value, node, prefix + name) : value;
    };
    return {
        names: ()=>[],
        find: ()=>undefined,
        guess
    };
}
/** `layers` are innermost first. A guess counts only for a name that no layer sets. */ function findIn(layers, name) {
    let canGuess = false;
    for(let index = 0; index < layers.length; index++){
        const layer = layers[index];
        const found = layer.find(name);
        if (found) return found;
        canGuess ||= layer.guess !== undefined;
    }
    if (!canGuess) return undefined;
    const guesses = layers.map((layer)=>layer.guess?.(name)).filter((guess)=>guess !== undefined);
    return guesses.length > 0 ? (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KC)(guesses) : undefined;
}
function listNames(layers, budget) {
    const names = new Set();
    for (const layer of layers)for (const name of layer.names())names.add(name);
    return budget.spendOnEach(names);
}
/** The layers as a context. `unset` gives the value of a name that none of them has. */ function toContext(layers, budget, unset) {
    const names = ()=>listNames(layers, budget);
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .lazyObject */ .Ax)(names, (name)=>findIn(layers, name) ?? unset?.(name));
}
/** What scripts have written to `GITHUB_ENV` or `GITHUB_OUTPUT`. */ class WrittenValues {
    /** Most steps write nothing, and a repository has many thousands of visits to steps. */ #values;
    #unnamed;
    constructor(earlier){
        this.#values = earlier && new Map(earlier.#values);
        this.#unnamed = earlier ? earlier.#unnamed : undefined;
    }
    get size() {
        return (this.#values?.size ?? 0) + (this.#unnamed ? 1 : 0);
    }
    /** The greatest `Structure.depth` among its values, plus one. */ get depth() {
        return this.size === 0 ? 1 : (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .depthOver */ .uo)([
            ...this.#values?.values() ?? [],
            this.#unnamed ?? _value_js__WEBPACK_IMPORTED_MODULE_6__/* .SAFE */ .A9
        ]);
    }
    names() {
        return this.#values?.keys() ?? [];
    }
    find(name) {
        return this.#values?.get(name);
    }
    guess() {
        return this.#unnamed;
    }
    set(name, value) {
        (this.#values ??= new Map()).set(name, value);
    }
    addAll(other) {
        for (const [name, value] of other.#values ?? [])this.add(name, value);
        if (other.#unnamed) this.add(undefined, other.#unnamed);
    }
    /** Adds one more value that the name may have. With no name, any name may. */ add(name, value) {
        const earlier = name === undefined ? this.#unnamed : this.find(name);
        const merged = earlier ? (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KC)([
            earlier,
            value
        ]) : value;
        if (name === undefined) this.#unnamed = merged;
        else this.set(name, merged);
    }
}
/** A step may set a variable in a way that the analysis cannot see, so one that is not found is not known to be empty. */ function withEnvironment(scope, environment, budget) {
    let env;
    return (context)=>context === 'env' ? env ??= toContext(environment, budget, ()=>_value_js__WEBPACK_IMPORTED_MODULE_6__/* .SAFE */ .A9) : scope(context);
}
/** One visit to one step. The interpreters of scripts and actions tell it what happens, and it keeps the facts. */ class StepRun {
    step;
    activation;
    budget;
    workspace;
    scope;
    ownEnvironment;
    inputs;
    outputs = new WrittenValues();
    exported = new WrittenValues();
    agentCommands = [];
    scriptPaths;
    #scripts;
    #facts;
    #environment;
    #inheritsOutsiderText;
    #outputFamily;
    constructor(step, activation, setup){
        const { facts, budget, scripts, workspace, scope, environment } = setup;
        this.step = step;
        this.activation = activation;
        this.budget = budget;
        this.workspace = workspace;
        this.#facts = facts;
        this.#scripts = scripts;
        this.ownEnvironment = step.env ? bindMap(step.env, withEnvironment(scope, environment, budget), 'env.') : NO_BINDINGS;
        this.#environment = step.env ? [
            this.ownEnvironment,
            ...environment
        ] : environment;
        this.scope = withEnvironment(scope, this.#environment, budget);
        this.inputs = bindMap(step.with, this.scope, step.uses?.kind === 'local' ? 'inputs.' : undefined);
    }
    input(name) {
        return this.inputs.find(name) ?? this.inputs.guess?.(name);
    }
    inputNames() {
        return this.inputs.names();
    }
    variable(name) {
        return findIn(this.#environment, name);
    }
    /** Whether any variable of its environment holds an outsider's text. */ get inheritsOutsiderText() {
        return this.#inheritsOutsiderText ??= listNames(this.#environment, this.budget).some((name)=>this.variable(name)?.origins.some(_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .isOutsider */ .wy));
    }
    /** The repository's shell script that lies at `path` on the runner, for the command at `site` that runs it. */ openScript(path, isGivenToShell, site) {
        const file = this.workspace.toRepositoryPath(path);
        const script = file ? this.#scripts.find(file, isGivenToShell) : 'absent';
        if (script === 'past limit') this.reportLimit((0,_model_scripts_js__WEBPACK_IMPORTED_MODULE_3__/* .toSpan */ .ik)(site), `This script is past the limit of ${_model_script_files_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_READ_ROUNDS */ .G} scripts that lead to each other, so it was not read.`);
        if (typeof script === 'string') return undefined;
        (this.scriptPaths ??= new Set()).add(script.source.path);
        return script;
    }
    /** A field of a context that a script reads at `site` by other means than an expression. */ field(site, context, ...keys) {
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .mapOrigins */ ._s)(keys.reduce(_value_js__WEBPACK_IMPORTED_MODULE_6__/* .readMember */ .hd, this.scope(context) ?? _value_js__WEBPACK_IMPORTED_MODULE_6__/* .SAFE */ .A9), (origin)=>(0,_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .readAt */ .m6)(origin, site));
    }
    /** A variable as the step's process sees it. The runner sets one for each field of `github` and `runner`. */ processVariable(name, site) {
        const lower = name.toLowerCase();
        if (lower === 'home') return (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .constant */ .dY)(_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .RUNNER_PATHS */ .kT.home);
        const { 1: context, 2: key } = /^(github|runner)_(\w+)$/.exec(lower) ?? NO_MATCH;
        if (!context || !key) return this.variable(lower) ?? _value_js__WEBPACK_IMPORTED_MODULE_6__/* .SAFE */ .A9;
        return this.#environment.map((layer)=>layer.find(lower)).find(Boolean) ?? this.field(site, context, key);
    }
    readFile(path, site) {
        return path === _workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .RUNNER_PATHS */ .kT.event ? (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .serialise */ .GY)(this.field(site, 'github', 'event')) : this.workspace.read(path);
    }
    /** The values of the expressions in `code`, each of which is pasted into it before it runs. */ paste(code, sink) {
        return (0,_syntax_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .findInterpolations */ .po)(code).map((interpolation, index)=>{
            const value = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluateInterpolation */ .E3)(interpolation, this.scope);
            const origins = value.origins.filter(_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .isText */ .KH);
            if (origins.length > 0) {
                // Joining JSON with other text drops its structure.
                const isJson = value.structure !== undefined && origins.every(({ json })=>json);
                const pasted = {
                    interpolation,
                    index,
                    isJson
                };
                this.#addInjection({
                    origins,
                    sink,
                    pasted,
                    ...this.#at(interpolation)
                });
            }
            return value;
        });
    }
    runAsCode(value, site, sink, mitigation) {
        const origins = value.origins.filter(_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .isText */ .KH);
        if (origins.length > 0) this.#addInjection({
            origins,
            sink,
            mitigation,
            ...this.#at(site)
        });
    }
    /** `name` is undefined when it is not known. */ setOutput(name, value, site) {
        this.outputs.add(name?.toLowerCase(), (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .addHop */ .$o)(value, site, this.#outputLabel(name ?? '*')));
    }
    /** For an action whose outputs are too many, or too variously named, to list. */ setOutputsMatching(pattern, value, site) {
        this.#outputFamily = (name)=>pattern.test(name) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .addHop */ .$o)(value, site, this.#outputLabel(name)) : undefined;
    }
    output(name) {
        return this.outputs.find(name) ?? this.outputs.guess() ?? this.#outputFamily?.(name);
    }
    /** With `contained`, the value cannot end its own entry, whatever lines it holds. */ exportVariable(name, value, site, contained) {
        const variable = (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isConstant */ .VO)(name) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .knownText */ .bG)(name) : undefined;
        const escaping = contained ? [] : value.origins.filter(({ multiline })=>multiline);
        const origins = [
            ...name.origins,
            ...escaping
        ].filter(_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .isOutsider */ .wy);
        if (origins.length > 0) this.#facts.environmentWrites.push({
            ...this.#at(site),
            origins,
            file: 'GITHUB_ENV',
            variable
        });
        this.exported.add(variable?.toLowerCase(), (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .addHop */ .$o)(value, site, `env.${variable ?? '*'}`));
    }
    /** `origins` can write a line that sets an output. The last value counts, so that replaces a safe one from before. */ exposeOutputs(origins, site, file) {
        const outsiders = origins.filter(_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .isOutsider */ .wy);
        if (outsiders.length === 0 || !this.activation.privileged) return;
        const names = this.budget.spendOnEach(this.outputs.names());
        const variable = names.find((name)=>!this.outputs.find(name)?.origins.some(_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .isOutsider */ .wy));
        if (variable !== undefined) this.#facts.environmentWrites.push({
            ...this.#at(site),
            origins: outsiders,
            file,
            variable
        });
    }
    addToPath(value, site) {
        const origins = value.origins.filter(_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .isOutsider */ .wy);
        if (origins.length === 0) return;
        this.#facts.environmentWrites.push({
            ...this.#at(site),
            origins,
            file: 'GITHUB_PATH',
            variable: undefined
        });
    }
    checkOutFork(folder, site, how) {
        if (!this.activation.privileged) return;
        const arrival = {
            ...this.#at(site),
            ...how,
            executions: []
        };
        this.#facts.forkCheckouts.push(arrival);
        this.workspace.add({
            holds: 'fork code',
            folder,
            arrival
        });
    }
    /** With no folder, the artifact is saved as an archive. */ downloadArtifact(folder, site, by) {
        if (this.activation.event !== 'workflow_run') return;
        const arrival = {
            ...this.#at(site),
            by,
            executions: []
        };
        this.#facts.artifactDownloads.push(arrival);
        if (folder === undefined) this.workspace.archive = arrival;
        else if (folder !== `/${_value_js__WEBPACK_IMPORTED_MODULE_6__/* .HOLE */ .vs}`) this.workspace.add({
            holds: 'artifact',
            folder,
            arrival
        });
    }
    useFiles(use, site, by) {
        this.workspace.use(use, {
            by,
            ...this.#at(site)
        });
    }
    reportLimit(at, message) {
        this.#facts.limitHits.push({
            at,
            message
        });
    }
    #addInjection(injection) {
        this.#facts.injections.push(injection);
        this.budget.spend(UNITS_PER_INJECTION);
    }
    #outputLabel(name) {
        return `steps.${this.step.id ?? '*'}.outputs.${name}`;
    }
    #at(site) {
        return {
            site,
            step: this.step,
            activation: this.activation
        };
    }
}


/***/ }),

/***/ 14372:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ mergeOrigins),
/* harmony export */   Bp: () => (/* binding */ addOrigins),
/* harmony export */   Gy: () => (/* binding */ isHarmlessPattern),
/* harmony export */   Ik: () => (/* binding */ isHarmlessSet),
/* harmony export */   KH: () => (/* binding */ isText),
/* harmony export */   Qw: () => (/* binding */ isSanitisingPattern),
/* harmony export */   W$: () => (/* binding */ isValidatingPattern),
/* harmony export */   WP: () => (/* binding */ both),
/* harmony export */   XK: () => (/* binding */ newOrigin),
/* harmony export */   dc: () => (/* binding */ listHops),
/* harmony export */   gP: () => (/* binding */ either),
/* harmony export */   is: () => (/* binding */ withHop),
/* harmony export */   ke: () => (/* binding */ NO_ORIGINS),
/* harmony export */   m6: () => (/* binding */ readAt),
/* harmony export */   tm: () => (/* binding */ NEVER),
/* harmony export */   vP: () => (/* binding */ OPEN),
/* harmony export */   wM: () => (/* binding */ Guard),
/* harmony export */   wy: () => (/* binding */ isOutsider)
/* harmony export */ });
/** Where an unsafe value comes from, the guards that stand in its way, and the patterns that sanitise it. */ const Guard = {
    /** The head branch is in this repository, so its author can write to it. */ sameRepository: 1,
    /** Whoever opened the issue or pull request is a member, or is named. */ trustedAuthor: 2,
    /** Whoever caused this event is a member, or is named. */ trustedActor: 4,
    /** A label is present. It stays through later pushes and edits. */ label: 8,
    /** The event is one that takes triage access to cause, such as `labeled`. */ triaged: 16,
    /** The job names an environment, and whether that has required reviewers is unknown. */ environment: 32,
    merged: 64,
    /** No protection, since an outsider can make a bot the actor. It is tracked so that it can be reported. */ botActor: 128,
    /** The head branch has a name that the workflow spells out. Only the name is then safe: a fork can use it too. */ namedBranch: 256,
    /** The triggering run, or an unknown caller's, was not one of `pull_request`. A fork can start runs by other events too. */ otherEvent: 512,
    /** A workflow in another repository has passed, and its name says that it checks who is asking. */ unreadCheck: 1024,
    /** The job's environment has required reviewers. */ reviewedEnvironment: 2048,
    /** No protection: the job's environment has no required reviewers. It is tracked so that a message can say so. */ openEnvironment: 4096
};
const OPEN = [
    0
];
const NEVER = [];
/** Drops each path that has all the guards of another and more, which keeps the list short. */ function simplify(paths) {
    if (paths.length <= 1) return paths;
    const distinct = [
        ...new Set(paths)
    ];
    const isEasier = (other, path)=>other !== path && (other & path) === other && ((other ^ path) & Guard.botActor) === 0;
    return distinct.filter((path)=>!distinct.some((other)=>isEasier(other, path)));
}
function both(a, b) {
    if (a === OPEN || a === b) return b;
    return b === OPEN ? a : simplify(a.flatMap((first)=>b.map((second)=>first | second)));
}
function either(a, b) {
    if (a.length === 0 || a === b) return b;
    return b.length === 0 ? a : simplify(a.concat(b));
}
const MAX_ORIGINS = 32;
const MAX_HOPS = 24;
const TEXT_CLASSES = [
    'outsider',
    'writer',
    'unknown',
    'dormant'
];
const NO_ORIGINS = [];
function newOrigin(kind, name, details = {}) {
    const { author = 'anyone', multiline = false, fetched = false, guards = OPEN } = details;
    return {
        kind,
        name,
        author,
        multiline,
        json: false,
        replaced: false,
        safeKeys: undefined,
        fetched,
        unreadBy: undefined,
        guards,
        trail: undefined
    };
}
function isText(origin) {
    return TEXT_CLASSES.includes(origin.kind);
}
function isOutsider({ kind }) {
    return kind === 'outsider';
}
/** The origin as first read at `site`. One that has been read before is left as it is. */ function readAt(origin, site) {
    return origin.trail ? origin : {
        ...origin,
        trail: {
            site,
            name: origin.name,
            previous: undefined,
            count: 1
        }
    };
}
function withHop(origin, site, name) {
    const { trail: previous } = readAt(origin, site);
    const count = (previous?.count ?? 0) + 1;
    return count > MAX_HOPS ? origin : {
        ...origin,
        trail: {
            site,
            name,
            previous,
            count
        }
    };
}
/** Source first. */ function listHops({ trail }) {
    const hops = [];
    for(let hop = trail; hop; hop = hop.previous)hops.unshift(hop);
    return hops;
}
function isAlike(a, b) {
    const sameTraits = a.multiline === b.multiline && a.json === b.json && a.replaced === b.replaced && a.fetched === b.fetched && !a.unreadBy === !b.unreadBy && a.safeKeys?.join() === b.safeKeys?.join();
    const sameGuards = a.guards === b.guards || a.guards.join() === b.guards.join();
    return a.kind === b.kind && a.author === b.author && sameTraits && sameGuards;
}
/** Keeps the first of the origins that every rule would rate alike. Past the cap only unguarded ones get in. */ function addOrigins(kept, more) {
    if (kept.length === 0) return more;
    if (more.length === 0 || more === kept) return kept;
    const hasRoom = (origin)=>kept.length < MAX_ORIGINS || origin.guards.includes(0);
    const added = more.filter((origin)=>hasRoom(origin) && !kept.some((other)=>isAlike(origin, other)));
    return added.length > 0 ? [
        ...kept,
        ...added
    ] : kept;
}
function mergeOrigins(lists) {
    return lists.reduce(addOrigins, NO_ORIGINS);
}
/** A character is harmless if no shell or script gives it a meaning. */ const HARMLESS_CLASSES = /\[:(?:alnum|alpha|digit|xdigit|lower|upper):\]|\\[dw]/g;
const HARMLESS_SET = /^(?:[\w.,/:@+=# -]|\\[.\-/n])+$/;
const HARMLESS_RANGE = /[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d/g;
/** Whether a set of characters, as `tr` takes it or as it stands between brackets, holds only harmless ones. */ function isHarmlessSet(set) {
    const members = set.replace(HARMLESS_CLASSES, 'a').replace(HARMLESS_RANGE, 'a');
    // A range from punctuation, such as ` -~`, takes in much more than its ends.
    return HARMLESS_SET.test(members) && !/[ #+,]-./.test(members);
}
/** Whether a regular expression can only match harmless characters. */ function isHarmlessPattern(pattern) {
    const outsideSets = pattern.replace(HARMLESS_CLASSES, 'a').replace(/\[([^\]]{1,200})\]/g, (whole, set)=>isHarmlessSet(set) ? 'a' : whole).replace(/\\[.\-/+bs]/g, 'a');
    return /^[\w^$(){}|?*+,/:@=#<! -]+$/.test(outsideSets);
}
/** Whether a text that matches the pattern is harmless from end to end. */ function isValidatingPattern(pattern) {
    // Each alternative outside a group needs anchors of its own: `^a|b$` matches any text that starts with `a`.
    let depth = 0;
    const outer = pattern.replace(/\[[^\]]{1,200}\]|[()|]/g, (token)=>{
        depth += token === '(' ? 1 : token === ')' ? -1 : 0;
        return token === '|' && depth === 0 ? token : 'a';
    });
    return outer.split('|').every((one)=>one.startsWith('^') && one.endsWith('$')) && isHarmlessPattern(pattern);
}
/** Whether replacing every match, as of `[^a-z0-9]`, leaves only harmless characters. */ function isSanitisingPattern(pattern) {
    const set = /^\[[!^](.{1,200})\](?:\\?\+|\*)?$/.exec(pattern)?.[1];
    return set === undefined ? /^\\[DW]\+?$/.test(pattern) : isHarmlessSet(set);
}


/***/ }),

/***/ 2165:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ findForkCode),
/* harmony export */   $i: () => (/* binding */ isPlain),
/* harmony export */   $o: () => (/* binding */ addHop),
/* harmony export */   A9: () => (/* binding */ SAFE),
/* harmony export */   Ax: () => (/* binding */ lazyObject),
/* harmony export */   Bc: () => (/* binding */ deserialise),
/* harmony export */   Cq: () => (/* binding */ NULL),
/* harmony export */   GJ: () => (/* binding */ onOneLine),
/* harmony export */   GY: () => (/* binding */ serialise),
/* harmony export */   KC: () => (/* binding */ union),
/* harmony export */   Ke: () => (/* binding */ testResult),
/* harmony export */   OJ: () => (/* binding */ newValue),
/* harmony export */   OV: () => (/* binding */ possibleTexts),
/* harmony export */   UD: () => (/* binding */ markReplaced),
/* harmony export */   VO: () => (/* binding */ isConstant),
/* harmony export */   ZH: () => (/* binding */ objectValue),
/* harmony export */   _H: () => (/* binding */ addGuards),
/* harmony export */   _s: () => (/* binding */ mapOrigins),
/* harmony export */   aZ: () => (/* binding */ tainted),
/* harmony export */   bG: () => (/* binding */ knownText),
/* harmony export */   bj: () => (/* binding */ ifFalse),
/* harmony export */   dY: () => (/* binding */ constant),
/* harmony export */   gK: () => (/* binding */ isOff),
/* harmony export */   hd: () => (/* binding */ readMember),
/* harmony export */   kQ: () => (/* binding */ derivedFrom),
/* harmony export */   oE: () => (/* binding */ Structure),
/* harmony export */   tB: () => (/* binding */ sanitise),
/* harmony export */   uo: () => (/* binding */ depthOver),
/* harmony export */   vs: () => (/* binding */ HOLE),
/* harmony export */   wm: () => (/* binding */ ifTrue),
/* harmony export */   xW: () => (/* binding */ concat),
/* harmony export */   zQ: () => (/* binding */ allOrigins),
/* harmony export */   zk: () => (/* binding */ arrayValue)
/* harmony export */ });
/* harmony import */ var _syntax_expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69698);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14372);
/** The abstract value that expressions and scripts compute with: the text that is known of it, and its taint. */ 

/** Stands in a string for a stretch that is not known before the run. */ const HOLE = '\0';
const MAX_KNOWN_LENGTH = 20_000;
const MAX_OPTIONS = 256;
const MAX_STRUCTURE_DEPTH = 48;
/** Every value has every field. V8 gives a spread that adds a field a shape of its own, and is slow on many shapes. */ function newValue(known, origins, structure) {
    return {
        known,
        origins,
        options: undefined,
        structure,
        field: undefined,
        formLabels: undefined,
        whenTrue: undefined,
        whenFalse: undefined
    };
}
const constant = (known)=>newValue(known, _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ORIGINS */ .ke);
const SAFE = constant(HOLE);
const NULL = constant(null);
function tainted(origins) {
    return origins.length === 0 ? SAFE : newValue(HOLE, origins);
}
/** Unknown text with the taint of all of `values`. */ function derivedFrom(values) {
    return tainted(values.reduce(addOriginsOf, _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ORIGINS */ .ke));
}
const addOriginsOf = (origins, value)=>value ? (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .addOrigins */ .Bp)(origins, value.origins) : origins;
function isConstant({ known }) {
    return typeof known !== 'string' || !known.includes(HOLE);
}
/** The value as GitHub pastes it, with holes. */ function knownText(value) {
    const known = value?.known ?? '';
    return typeof known === 'string' ? known : String(known);
}
function possibleTexts(value) {
    return value?.options?.map((option)=>String(option ?? '')) ?? [
        knownText(value)
    ];
}
/** Whether an action would read the input as false, whichever value it takes. */ function isOff(flag) {
    return possibleTexts(flag).every((text)=>text === '' || text.toLowerCase() === 'false');
}
/** The guards that have been passed if the value is truthy. */ function ifTrue(value) {
    if (isConstant(value)) return value.known ? value.whenTrue ?? _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN */ .vP : _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NEVER */ .tm;
    return value.whenTrue ?? _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN */ .vP;
}
function ifFalse(value) {
    if (isConstant(value)) return value.known ? _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NEVER */ .tm : _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN */ .vP;
    return value.whenFalse ?? (/[^\0]/.test(knownText(value)) ? _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NEVER */ .tm : _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN */ .vP);
}
function testResult(whenTrue, whenFalse) {
    if (whenTrue.length === 0) return constant(false);
    return {
        ...SAFE,
        known: whenFalse.length === 0 ? true : HOLE,
        whenTrue,
        whenFalse
    };
}
/** The inside of an object or a list, or of JSON text made from one. Worked out on demand. */ class Structure {
    /** The length of the longest chain of structures that it is derived from. */ depth;
    #find;
    #gather;
    #members;
    #contents;
    constructor(find, gather, depth = 0){
        this.#find = find;
        this.#gather = gather;
        this.depth = depth;
    }
    member(key) {
        const members = this.#members ??= new Map();
        let member = members.get(key);
        if (!member) members.set(key, member = this.#find(key));
        return member;
    }
    /** The origins of everything in it. */ contents() {
        return this.#contents ??= this.#gather();
    }
}
function readMember(value, key) {
    return value.structure?.member(key) ?? (isConstant(value) ? NULL : tainted(value.origins.filter(({ safeKeys })=>!safeKeys?.includes(key))));
}
function allOrigins(value) {
    return value.structure ? (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .addOrigins */ .Bp)(value.origins, value.structure.contents()) : value.origins;
}
/** Derived structures call each other, so a long chain of them is flattened before it can overflow the stack. */ function limitDepth(value) {
    return (value.structure?.depth ?? 0) < MAX_STRUCTURE_DEPTH ? value : tainted(allOrigins(value));
}
function depthOver(values) {
    let depth = 0;
    for (const { structure } of values)depth = Math.max(depth, structure?.depth ?? 0);
    return depth + 1;
}
/** An object whose members are looked up on demand. `keys` lists them. */ function lazyObject(keys, find, depth = 0) {
    const all = ()=>[
            ...keys()
        ].flatMap((key)=>find(key) ?? []);
    const member = (key)=>key === _syntax_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_KEY */ .Vu ? union(all()) : find(key) ?? NULL;
    return newValue(HOLE, _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ORIGINS */ .ke, new Structure(member, ()=>(0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeOrigins */ .Ai)(all().map(allOrigins)), depth));
}
/** Keys are in lower case. A list is an object whose keys are its indexes. */ function objectValue(entries) {
    const members = new Map(entries);
    const find = (key)=>members.get(key);
    return limitDepth(lazyObject(()=>members.keys(), find, depthOver(members.values())));
}
function arrayValue(items) {
    return objectValue(items.map((item, index)=>[
            String(index),
            item
        ]));
}
/** A value that may be any of `values`. */ function union(values) {
    const first = values[0] ?? NULL;
    if (values.every((value)=>value === first)) return first;
    const distinct = new Set();
    let origins = _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ORIGINS */ .ke;
    let whenTrue = _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NEVER */ .tm;
    let hasStructure = false;
    let present;
    let field;
    for(let index = 0; index < values.length; index++){
        const value = values[index];
        if (value.options) for (const option of value.options)distinct.add(option);
        else distinct.add(value.known);
        origins = (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .addOrigins */ .Bp)(origins, value.origins);
        whenTrue = (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .either */ .gP)(whenTrue, ifTrue(value));
        hasStructure ||= value.structure !== undefined;
        if (value.known === null) continue;
        field = !present || field === value.field ? value.field : undefined;
        present = value;
    }
    const options = [
        ...distinct
    ];
    // A hole stands for those that are dropped, or a test for one of them would seem to be false.
    if (options.length > MAX_OPTIONS) options.splice(MAX_OPTIONS, Infinity, HOLE);
    const structure = hasStructure ? new Structure((key)=>union(values.map((value)=>readMember(value, key))), ()=>(0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeOrigins */ .Ai)(values.map(allOrigins)), depthOver(values)) : undefined;
    return limitDepth({
        known: options.length === 1 ? first.known : HOLE,
        origins,
        options: options.length === 1 ? undefined : options,
        structure,
        field,
        formLabels: undefined,
        whenTrue,
        whenFalse: undefined
    });
}
const PULL_REF = /pull\/\0+\/(?:head|merge)/;
/** In pieces that spell JSON, the keys whose strings hold no origin. */ function safeJsonKeys(pieces) {
    const unsafe = '\ufffd';
    const text = pieces.map((piece)=>piece.origins.length > 0 ? unsafe : knownText(piece)).join('');
    const members = [
        ...text.slice(0, MAX_KNOWN_LENGTH).matchAll(/"([\w-]{1,60})": ?"([^"]{0,200})"/g)
    ];
    const keys = (areSafe)=>members.flatMap(([, key = '', value = ''])=>value.includes(unsafe) === areSafe ? [] : key.toLowerCase());
    const unsafeKeys = new Set(keys(false));
    return keys(true).filter((key)=>!unsafeKeys.has(key));
}
const isFilled = ({ known, origins })=>known !== '' && known !== null || origins.length > 0;
/** The pieces as one string. `site` is where they are joined. */ function concat(pieces, site) {
    const filled = pieces.every(isFilled) ? pieces : pieces.filter(isFilled);
    const only = filled[0];
    if (only && filled.length === 1) return typeof only.known === 'string' ? only : {
        ...only,
        known: knownText(only)
    };
    let known = filled.reduce((text, piece)=>text.length <= MAX_KNOWN_LENGTH ? text + knownText(piece) : text, '');
    if (known.length > MAX_KNOWN_LENGTH) known = known.slice(0, MAX_KNOWN_LENGTH) + HOLE;
    let origins = filled.reduce(addOriginsOf, _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ORIGINS */ .ke);
    const safeKeys = origins.length > 0 && known.includes('":') ? safeJsonKeys(filled) : undefined;
    if (safeKeys?.length) {
        const withKeys = (origin)=>({
                ...origin,
                safeKeys: origin.safeKeys ?? safeKeys
            });
        origins = (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeOrigins */ .Ai)(filled.map((piece)=>piece.origins.map(withKeys)));
    }
    if (PULL_REF.test(known)) origins = (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .addOrigins */ .Bp)(origins, [
        (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .readAt */ .m6)((0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .newOrigin */ .XK)('pull-ref', "the pull request's ref"), site)
    ]);
    return newValue(known, origins);
}
/** Whether it has no origins, and no members that could have any. */ const isPlain = ({ origins, structure })=>origins.length === 0 && !structure;
function mapOrigins(value, change) {
    const { origins, structure } = value;
    if (!structure) return origins.length === 0 ? value : {
        ...value,
        origins: origins.map(change)
    };
    return limitDepth({
        ...value,
        origins: origins.map(change),
        structure: new Structure((key)=>mapOrigins(structure.member(key), change), ()=>structure.contents().map(change), structure.depth + 1)
    });
}
/** Records in the value's trail that it is given `name` at `site`. */ function addHop(value, site, name) {
    if (isPlain(value)) return value;
    return mapOrigins(value, (origin)=>(0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .withHop */ .is)(origin, site, name));
}
/** For a value that is only computed once `guards` have been passed. */ function addGuards(value, guards) {
    if (guards.includes(0)) return value;
    const behind = mapOrigins(value, (origin)=>({
            ...origin,
            guards: (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .both */ .WP)(origin.guards, guards)
        }));
    return {
        ...behind,
        whenTrue: (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .both */ .WP)(ifTrue(value), guards)
    };
}
function onOneLine(value) {
    return value.origins.some(({ multiline })=>multiline) ? {
        ...value,
        origins: value.origins.map((origin)=>({
                ...origin,
                multiline: false
            }))
    } : value;
}
function markReplaced(value) {
    return mapOrigins(value, (origin)=>origin.kind === 'outsider' ? {
            ...origin,
            replaced: true
        } : origin);
}
/** The value cut down to characters that no shell or script gives a meaning to. It may still name a commit. */ function sanitise(value) {
    return tainted(value.origins.filter((origin)=>!(0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .isText */ .KH)(origin)));
}
const MAX_JSON_DEPTH = 32;
/** JSON escapes line ends and double quotes, and nothing else that a shell cares about. */ function serialise(value) {
    const origins = allOrigins(value).map((origin)=>({
            ...origin,
            multiline: false,
            json: true
        }));
    const inside = value.structure ?? new Structure(()=>value, ()=>value.origins);
    return newValue(HOLE, origins, inside);
}
function fromJson(data, depth) {
    if (typeof data !== 'object' || data === null) return constant(data);
    if (depth > MAX_JSON_DEPTH) return SAFE;
    return objectValue(Object.entries(data).map(([key, item])=>[
            key.toLowerCase(),
            fromJson(item, depth + 1)
        ]));
}
function deserialise(value) {
    if (!isConstant(value)) return {
        ...value,
        origins: value.origins.map((origin)=>({
                ...origin,
                json: false
            }))
    };
    try {
        return {
            ...fromJson(JSON.parse(knownText(value)), 0),
            whenTrue: value.whenTrue
        };
    } catch  {
        return tainted(value.origins);
    }
}
/** Worst first. An outsider's own text can name any commit. */ const FORK_CODE_KINDS = [
    'pull-ref',
    'repository',
    'commit',
    'branch',
    'outsider'
];
/** What in these values names the code of a pull request, if anything does. */ function findForkCode(values) {
    if (!values.some((value)=>value?.origins.length)) return undefined;
    const origins = values.flatMap((value)=>value?.origins ?? []);
    return FORK_CODE_KINDS.map((kind)=>origins.find((origin)=>origin.kind === kind)).find(Boolean);
}


/***/ }),

/***/ 46241:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ JobWorkspace),
/* harmony export */   kT: () => (/* binding */ RUNNER_PATHS),
/* harmony export */   o1: () => (/* binding */ resolvePath),
/* harmony export */   ve: () => (/* binding */ inWorkspace)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14372);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2165);




/** Made-up places on the runner, so that paths which are built from its variables can be compared. */ const RUNNER_PATHS = {
    workspace: '/workspace',
    temp: '/runner/temp',
    home: '/home',
    action: '/runner/action',
    /** A copy of this repository, which holds the folders of its actions. */ repository: '/runner/repository',
    event: '/runner/event.json',
    env: '/runner/commands/env',
    output: '/runner/commands/output',
    path: '/runner/commands/path'
};
/** An absolute path. One that starts with a hole could be anywhere, and matches no known folder. */ function resolvePath(folder, path) {
    const spelled = path.trim().replace(/^~(?=\/|$)/, RUNNER_PATHS.home);
    const whole = spelled.startsWith('/') || spelled.startsWith(_value_js__WEBPACK_IMPORTED_MODULE_3__/* .HOLE */ .vs) ? spelled : `${folder}/${spelled}`;
    return `/${(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)('', whole.replace(/^\/+/, '')) ?? ''}`;
}
/** The path that an input or a setting names. With none, the workspace itself. */ function inWorkspace(path) {
    return path ? resolvePath(RUNNER_PATHS.workspace, (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .knownText */ .bG)(path)) : RUNNER_PATHS.workspace;
}
const MAX_AREAS = 256;
const isForeign = ({ holds })=>holds !== 'own code';
function textFrom({ activation, site }, name) {
    const origin = (0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .newOrigin */ .XK)('outsider', name, {
        author: 'head',
        multiline: true,
        guards: activation.guards
    });
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .tainted */ .aZ)([
        (0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .readAt */ .m6)(origin, site)
    ]);
}
/** The files of one job: who supplied each folder, and what scripts have written. */ class JobWorkspace {
    /** Refs and remotes of git that lead to a pull request's code, such as `FETCH_HEAD`. */ forkRefs = new Map();
    /** An artifact that was saved as an archive and is yet to be unpacked. */ archive;
    /** The job has asked for the list of a run's artifacts, which gives their addresses. */ hasListedArtifacts = false;
    #areas = [];
    #wasGivenText = false;
    #files = new Map();
    /** Whether any file may hold an outsider's code or text. */ get holdsUnsafeFiles() {
        return this.#wasGivenText || this.archive !== undefined || this.#areas.some(isForeign);
    }
    add(area) {
        const covers = (other)=>area.holds !== 'artifact' && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(area.folder, other.folder);
        this.#areas = [
            ...this.#areas.filter((other)=>!covers(other)),
            area
        ];
        if (this.#areas.length > MAX_AREAS) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`A job in it fills more than the limit of ${MAX_AREAS} folders with checkouts and artifacts.`);
        }
    }
    artifactAt(path) {
        const area = this.#areaAt(path);
        return area?.holds === 'artifact' ? area.arrival : undefined;
    }
    /** The path in this repository of a file on the runner. Undefined if it comes from anywhere else. */ toRepositoryPath(path) {
        const area = this.#areaAt(path, 'artifact');
        if ((area?.holds === 'own code' ? area.isOtherRepository : area) || path.includes(_value_js__WEBPACK_IMPORTED_MODULE_3__/* .HOLE */ .vs) || this.#files.has(path)) return undefined;
        const roots = [
            RUNNER_PATHS.repository,
            area?.folder ?? RUNNER_PATHS.workspace
        ];
        const root = roots.find((folder)=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, path));
        return root && path.slice(root.length + 1);
    }
    /** After a copy or a move, `target` holds the artifact or the text that `source` held. */ copy(source, target) {
        const written = this.#files.get(source);
        const arrival = this.artifactAt(source);
        if (written) this.write(target, written, false);
        else if (arrival && arrival !== this.artifactAt(target)) this.add({
            holds: 'artifact',
            folder: target,
            arrival
        });
    }
    write(path, value, append) {
        const earlier = append ? this.read(path) : undefined;
        this.#wasGivenText ||= value.origins.some(_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .isOutsider */ .wy);
        this.#files.set(path, earlier ? (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KC)([
            earlier,
            value
        ]) : value);
    }
    read(path) {
        const written = this.#files.get(path);
        const area = written ? undefined : this.#areaAt(path);
        if (!area || area.holds === 'own code') return written ?? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9;
        return area.holds === 'artifact' ? textFrom(area.arrival, "the triggering run's artifact") : this.forkText(path, "the pull request's files");
    }
    /** Text that comes out of the fork's checkout at `path`. Safe if there is none. */ forkText(path, name) {
        const area = this.#areaAt(path, 'artifact');
        return area?.holds === 'fork code' && !area.arrival.obstacle ? textFrom(area.arrival, name) : _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9;
    }
    /** Records an execution. Any use but reading counts for a fork's checkout; for an artifact only a known run does. */ use({ runs, mayRun }, execution) {
        const note = (area, isCertain)=>{
            if (!area || area.holds === 'own code') return;
            const { executions } = area.arrival;
            const last = executions.at(-1);
            if (last?.activation !== execution.activation || isCertain && !last.isCertain) executions.push({
                ...execution,
                isCertain
            });
        };
        for (const path of runs.filter((one)=>!this.#files.has(one))){
            note(this.#areaAt(path), true);
            // An artifact that is unpacked over a checkout leaves the rest of it in place.
            note(this.#areaAt(path, 'artifact'), true);
        }
        for (const path of mayRun)note(this.#areaAt(path, 'artifact'), false);
    }
    /** The latest area wins, since it was written over the others. */ #areaAt(path, besides) {
        return this.#areas.findLast(({ folder, holds })=>holds !== besides && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, path));
    }
}


/***/ }),

/***/ 20569:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditor: () => (/* binding */ auditor)
});

// EXTERNAL MODULE: ./build/core/source-file.js
var source_file = __webpack_require__(63076);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/analysis.js + 9 modules
var flow_analysis = __webpack_require__(41910);
// EXTERNAL MODULE: ./build/auditors/workflows/model/project.js + 1 modules
var model_project = __webpack_require__(28703);
// EXTERNAL MODULE: ./build/auditors/workflows/model/scripts.js
var scripts = __webpack_require__(32805);
// EXTERNAL MODULE: ./build/auditors/workflows/attacks.js
var attacks = __webpack_require__(33542);
// EXTERNAL MODULE: ./build/auditors/workflows/base-comparison.js
var base_comparison = __webpack_require__(89338);
// EXTERNAL MODULE: ./build/auditors/workflows/data/agents.js
var agents = __webpack_require__(70476);
// EXTERNAL MODULE: ./build/auditors/workflows/define-rule.js
var define_rule = __webpack_require__(41387);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/shell/effects.js + 1 modules
var effects = __webpack_require__(82775);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/taint.js
var flow_taint = __webpack_require__(14372);
// EXTERNAL MODULE: ./build/auditors/workflows/flow/value.js
var flow_value = __webpack_require__(2165);
// EXTERNAL MODULE: ./build/auditors/workflows/model/definitions.js
var model_definitions = __webpack_require__(16571);
// EXTERNAL MODULE: ./build/auditors/workflows/model/uses.js
var model_uses = __webpack_require__(25345);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/agent-injection.js










/** Events that come with nothing for an agent to look up. */ const WITHOUT_THREAD = new Set([
    'fork',
    'watch',
    'workflow_run'
]);
const POINTS_AT_THREAD = /\b(?:issues?|pull[ _-]?requests?|pr|comments?|discussions?|diff|review|triage)\b|^\s*\//i;
function listLaunches(visit) {
    const { step, agentCommands } = visit;
    const agent = agents/* AGENT_ACTIONS */.Wh.get((0,model_uses/* actionName */.aM)(step));
    if (agent && step.uses) {
        const input = (name)=>(0,flow_value/* knownText */.bG)(visit.input(name));
        const prompt = agent.prompts.flatMap((name)=>visit.input(name) ?? []);
        return [
            {
                at: step.uses.at,
                name: agent.name,
                isOpen: agent.isOpen(input),
                tools: agent.tools(input),
                prompt
            }
        ];
    }
    return agentCommands.flatMap((command)=>{
        const { site, args, input } = command;
        const program = (0,effects/* findAgentProgram */.tO)(command);
        if (!program) return [];
        const tools = program.tools(args.map(({ text }, index)=>isPrompt(text, args[index - 1]?.text) ? '' : text).join(' '), (name)=>(0,flow_value/* knownText */.bG)(visit.variable(name)));
        const prompt = [
            ...args.map(({ value })=>value),
            ...input ? [
                input
            ] : []
        ];
        return {
            at: (0,scripts/* toSpan */.ik)(site),
            name: program.name,
            isOpen: true,
            tools,
            prompt
        };
    });
}
/** Tells a prompt from an option, since a prompt can name a tool without granting it. */ function isPrompt(text, previous = '') {
    const listsTools = [
        previous,
        text
    ].some((word)=>/^--(?:allow(?:ed-?)?-?tool|deny-tool|available|excluded|settings)/i.test(word));
    return text.includes(' ') && !listsTools && !/^\w+\([^]*\)$/.test(text);
}
/** The outsider's text that is in the prompt, or in a variable that the prompt names. */ function findOutsiderText({ prompt }, visit) {
    const names = prompt.flatMap((value)=>(0,flow_value/* knownText */.bG)(value).match(/\b[A-Z][A-Z\d_]{2,60}\b/g) ?? []);
    const variables = [
        ...new Set(names)
    ].map((name)=>visit.variable(name.toLowerCase()));
    return [
        ...prompt,
        ...variables
    ].flatMap((value)=>value?.origins ?? []).find(flow_taint/* isOutsider */.wy);
}
/** Whether the agent reads the issue or pull request itself. With no visible prompt it does, by default. */ function fetchesThread({ prompt }, { activation }) {
    const text = prompt.map(flow_value/* knownText */.bG).join('\n');
    return !WITHOUT_THREAD.has(activation.event) && (text === '' || text.includes(flow_value/* HOLE */.vs) || POINTS_AT_THREAD.test(text));
}
function checkLaunch(launch, visit, { permissions }) {
    const { at, name, tools } = launch;
    const { step, activation } = visit;
    const origin = findOutsiderText(launch, visit);
    const isOpen = launch.isOpen && (0,attacks/* isUnguarded */.yn)(activation.guards.map((way)=>way & ~flow_taint/* Guard */.wM.environment));
    if (tools === 'none' || !(origin ?? (isOpen && fetchesThread(launch, visit)))) return undefined;
    const hit = {
        at,
        trigger: activation.trigger,
        identity: [
            step.owner,
            name
        ],
        ...(0,attacks/* tracePath */.rT)(at, origin, activation)
    };
    const route = origin ? ` (${(0,attacks/* describeRoute */.fx)(origin)})` : '';
    if (!isOpen) {
        return {
            ...hit,
            severity: 'info',
            message: `Only trusted users can start ${name} here, but its prompt holds text that an outsider writes${route}.`
        };
    }
    const who = activation.guards.every((way)=>way & flow_taint/* Guard */.wM.merged) ? 'anyone whose pull request is merged' : 'anyone';
    const start = `On ${activation.event}, ${who} can start ${name}, which reads their text${route}`;
    const isPastGates = (0,attacks/* isUnguarded */.yn)(activation.guards);
    const report = (severity, message)=>({
            ...hit,
            severity: isPastGates || severity === 'info' ? severity : 'warn',
            message: (0,attacks/* joinSentences */.DP)(message, isPastGates ? undefined : attacks/* UNKNOWN_ENVIRONMENT */.z_.mitigation)
        });
    if (tools === 'broad') return report('error', `${start} and may run any command.`);
    if (tools === 'default') return report('warn', `${start} and may run any command, unless its settings forbid that.`);
    return (0,model_definitions/* mayWriteToRepository */.Mz)(permissions) ? report('warn', `${start} and has tools, in a job whose token may write.`) : report('info', `${start}. Its tools are limited and the job\u2019s token only reads.`);
}
function* findAgentInjections({ facts }) {
    for (const job of facts.jobs){
        for (const visit of job.activation.privileged ? job.steps : []){
            yield* listLaunches(visit).flatMap((launch)=>checkLaunch(launch, visit, job) ?? []);
        }
    }
}
const assistant = (...inputs)=>(0,define_rule/* exampleSteps */.yy)('issues', '- uses: anthropics/claude-code-action@v1', '  with:', ...inputs, '    claude_args: --allowedTools Bash', '    prompt: Reproduce the bug in issue ${{ github.event.issue.number }}.');
const agentInjection = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/agent-injection',
    severity: 'error',
    summary: 'Prompt injection in an AI agent',
    why: 'A model cannot be relied on to tell its instructions from the text that it reads. Whoever writes the issue can steer the agent, and through its tools reach the job\u2019s token and secrets.',
    remedy: 'Let only users with write access start the agent. If everyone must, allow only the few commands that it needs, in a job with a read-only token, and let another job check and apply its answer.',
    details: [
        'It knows the commands of Claude Code, Codex, Gemini CLI, Qwen Code, Copilot CLI, Cursor, OpenCode, Aider, Goose, Amp, Droid, Cline and Kiro; the actions for Claude Code, Codex, Gemini CLI, Qwen Code, OpenCode and Droid; and actions/ai-inference. Moving the text to `env:` fixes nothing, since the agent reads it either way.',
        'It is an error when the agent may run any command. Allowing an interpreter or a package runner with any arguments, as in `Bash(python:*)` or `Bash(npx:*)`, counts as that. It is a warning when its tools are limited but the token may write, or when it has a shell only by default, since settings files are not read. It is info when the token only reads, or when a gate holds but an outsider\u2019s text is in the prompt. A label that an issue form applies is no gate.'
    ].join('\n\n'),
    examples: {
        bad: assistant('    github_token: ${{ github.token }}', "    allowed_non_write_users: '*'"),
        good: assistant()
    },
    tags: [
        'CWE-1427'
    ],
    check: (0,base_comparison/* withExposure */.cp)(findAgentInjections)
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/artifact-poisoning.js





function* findArtifactPoisonings({ facts }) {
    for (const { site, step, activation, by, executions } of facts.artifactDownloads){
        const worst = (0,attacks/* findWorst */.bN)(executions, (one)=>(0,attacks/* rateCode */.ql)((0,flow_taint/* both */.WP)(activation.guards, one.activation.guards), activation, true));
        if (!worst) continue;
        const { severity, mitigation, item: execution } = worst;
        const at = (0,scripts/* toSpan */.ik)(execution.site);
        yield {
            at,
            severity,
            trigger: activation.trigger,
            message: (0,attacks/* joinSentences */.DP)(`${(0,define_rule/* brief */.dh)(execution.by)} runs code from a folder that the triggering run\u2019s artifact was unpacked into, and a fork decides what that artifact holds.`, mitigation),
            identity: [
                (0,base_comparison/* findOwner */.zr)(step, at),
                by.toLowerCase()
            ],
            related: [
                ...(0,attacks/* triggerPlace */.OX)(activation),
                {
                    at: (0,scripts/* toSpan */.ik)(site),
                    label: 'the artifact is downloaded'
                }
            ],
            flow: true
        };
    }
}
const deploy = (...path)=>(0,define_rule/* exampleSteps */.yy)('{ workflow_run: { workflows: [Build] } }', '- uses: actions/checkout@v7', '- uses: actions/download-artifact@v5', '  with:', '    name: site', '    run-id: ${{ github.event.workflow_run.id }}', ...path, '- run: ./scripts/deploy.sh');
const artifactPoisoning = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/artifact-poisoning',
    severity: 'error',
    summary: 'Artifact poisoning',
    why: 'A pull request can change the workflow that uploads the artifact, so it can hold any file. Unpacked into the workspace, it replaces the scripts that a `workflow_run` job then runs with its secrets.',
    remedy: 'Download into a folder under `${{ runner.temp }}`, run nothing from there, and check each value that you read from it.',
    details: 'The artifact may arrive by actions/download-artifact with `run-id`, dawidd6/action-download-artifact, `gh run download`, or the API followed by `unzip`, and is followed through `cp`, `mv`, `rsync` and `tar`. A test that the run came from this repository or from a push silences it. A `branches:` filter does not, since a fork names its own branches.',
    examples: {
        bad: deploy(),
        good: deploy('    path: ${{ runner.temp }}/site')
    },
    tags: [
        'CWE-829'
    ],
    check: (0,base_comparison/* withExposure */.cp)(findArtifactPoisonings)
});

// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/syntax/document.js
var syntax_document = __webpack_require__(65581);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/broad-app-token.js





const ORGANISATION_ONLY = /^permission-(?:organization-|members$|team-discussions$)/;
function listExcesses(step) {
    const permissions = (0,syntax_document/* entriesAt */.ws)(step.with).map(({ name })=>name.toLowerCase()).filter((name)=>name.startsWith('permission-'));
    const needsRepositories = permissions.length === 0 || !permissions.every((name)=>ORGANISATION_ONLY.test(name));
    return [
        permissions.length === 0 && 'has every permission of the app',
        needsRepositories && (0,model_definitions/* writtenInput */.ak)(step, 'owner') && !(0,model_definitions/* writtenInput */.ak)(step, 'repositories') && 'reaches every repository that the app is installed on',
        (0,model_definitions/* isWrittenAs */.ol)((0,model_definitions/* writtenInput */.ak)(step, 'skip-token-revoke'), true) && 'stays valid after the job'
    ].filter((excess)=>typeof excess === 'string');
}
const example = (...inputs)=>(0,define_rule/* exampleSteps */.yy)('push', '- uses: actions/create-github-app-token@v2', '  with:', '    app-id: ${{ vars.APP_ID }}', '    private-key: ${{ secrets.APP_KEY }}', ...inputs);
const broadAppToken = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/broad-app-token',
    severity: 'info',
    summary: 'Over-privileged GitHub App token',
    why: 'The workflow\u2019s `permissions` do not limit an app\u2019s token. If it leaks, it can do all that the app can.',
    remedy: 'Name each `permission-*` that the job needs, list `repositories` beside `owner`, and let the token be revoked.',
    examples: {
        bad: example(),
        good: example('    permission-contents: write')
    },
    zizmor: [
        'github-app'
    ],
    tags: [
        'CWE-250'
    ],
    *check ({ steps }) {
        for (const step of steps){
            if (!step.uses || (0,model_uses/* actionName */.aM)(step) !== 'actions/create-github-app-token' || step.with?.kind === 'scalar') continue;
            const excesses = listExcesses(step);
            if (excesses.length > 0) yield {
                at: step.uses.at,
                message: `This token ${(0,wording/* joinWords */.yZ)(excesses, 'and')}.`,
                identity: [
                    step.owner
                ]
            };
        }
    }
});

// EXTERNAL MODULE: ./build/auditors/workflows/data/actions.js
var data_actions = __webpack_require__(17819);
// EXTERNAL MODULE: ./build/auditors/workflows/data/events.js
var events = __webpack_require__(9395);
// EXTERNAL MODULE: ./build/auditors/workflows/data/programs.js
var programs = __webpack_require__(12815);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/cache-poisoning.js








function restoresCache(visit) {
    const user = (0,data_actions/* findCacheUser */.Xq)((0,model_uses/* actionName */.aM)(visit.step));
    if (!user || user.unless && (0,flow_value/* knownText */.bG)(visit.input(user.unless)) === 'true') return false;
    const { uses } = visit.step;
    const version = uses?.kind === 'remote' ? uses.version : undefined;
    const isAtLeast = (release)=>!version || !(0,model_uses/* isBefore */.Y8)(version, release);
    if (user.since && !isAtLeast(user.since)) return false;
    const flag = user.input === undefined ? undefined : visit.input(user.input);
    if (flag) return !(0,flow_value/* isOff */.gK)(flag);
    return user.input === undefined || user.onByDefaultSince !== undefined && isAtLeast(user.onByDefaultSince);
}
function findPublishingSite(visit) {
    const { step } = visit;
    const action = (0,model_uses/* actionName */.aM)(step);
    if (!data_actions/* PUBLISHING_ACTIONS */.YJ.has(action)) return step.run && (0,scripts/* listPublishingCommands */.Sp)(step)[0]?.site;
    const needed = data_actions/* PUBLISHING_ACTIONS */.YJ.get(action);
    const isRehearsal = programs/* REHEARSAL */.Ce.test((0,flow_value/* knownText */.bG)(visit.input('args'))) || !(0,flow_value/* isOff */.gK)(visit.input('install-only'));
    return isRehearsal || needed && (0,flow_value/* isOff */.gK)(visit.input(needed)) ? undefined : step.uses?.at;
}
const hasStep = ({ steps }, pattern)=>steps.some(({ step })=>pattern.test((0,model_uses/* actionName */.aM)(step)));
/** For each job that publishes, or whose artifacts a later job publishes, the place where that happens. */ function mapPublishingSites(jobs) {
    const sites = new Map();
    const waiting = new Map();
    for (const job of jobs){
        const site = events/* FORK_EVENTS */.JN.has(job.activation.event) ? undefined : job.steps.map(findPublishingSite).find(Boolean);
        if (site) sites.set(job, site);
        if (site && hasStep(job, /download-artifact$/)) waiting.set(job, site);
    }
    const callers = new Map(jobs.flatMap((job)=>job.called.map((called)=>[
                called,
                job
            ])));
    const seen = new Set();
    const feed = (job, site)=>{
        if (!waiting.has(job)) waiting.set(job, site);
        if (!sites.has(job) && job.steps.some(({ step })=>(0,model_uses/* actionName */.aM)(step) === data_actions/* UPLOAD_ARTIFACT */.pv)) sites.set(job, site);
        if (seen.has(job)) return;
        seen.add(job);
        for (const called of job.called)feed(called, site);
    };
    // A Map's iterator also visits the entries that are added on the way.
    for (const [job, site] of waiting){
        for(let holder = job; holder; holder = callers.get(holder))for (const needed of holder.needs)feed(needed, site);
    }
    return sites;
}
function* checkCacheMode({ workflow, job, activation, cacheMode }) {
    const at = (0,syntax_document/* nodeAt */.oB)(job.node, 'cache-mode') ?? (0,syntax_document/* nodeAt */.oB)(workflow.root, 'cache-mode');
    if (!at || !activation.privileged || !(0,flow_value/* possibleTexts */.OV)(cacheMode).some((mode)=>mode.startsWith('write'))) return;
    yield {
        at,
        message: `This lets a run that an outsider starts by ${activation.event} write to the cache that the default branch restores.`,
        suggestion: 'Remove `cache-mode`, which leaves the cache read-only under this trigger.',
        identity: [
            job.owner,
            'cache-mode'
        ]
    };
}
const cache_poisoning_example = (...cache)=>(0,define_rule/* exampleSteps */.yy)('release', '- uses: actions/setup-node@v6', ...cache, '- run: npm ci && npm publish');
const cachePoisoning = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/cache-poisoning',
    severity: 'warn',
    summary: 'Cache poisoning in a release',
    why: 'Any run on the default branch can plant a cache entry, including one that an outsider has taken over. A release that restores it ships the outsider\u2019s code under your name.',
    remedy: 'Turn the cache off in jobs that build or publish a release, or set `cache-mode: none` on them.',
    details: 'A job counts when it publishes, or uploads an artifact that a publishing job waits for. Expressions are evaluated for each trigger, so a cache that is off for tags is accepted, as is a version of an action from before it had a cache. `cache-mode: write` or `write-only` under a privileged trigger is also reported.',
    examples: {
        bad: cache_poisoning_example('  with:', '    cache: npm'),
        good: cache_poisoning_example()
    },
    zizmor: [
        'cache-poisoning'
    ],
    tags: [
        'CWE-349'
    ],
    *check ({ facts: { jobs } }) {
        for (const job of jobs.filter(({ cacheMode })=>cacheMode))yield* checkCacheMode(job);
        const listCacheSteps = (job)=>[
                'none',
                'write-only'
            ].includes((0,flow_value/* knownText */.bG)(job.cacheMode)) ? [] : job.steps.filter(restoresCache);
        for (const [job, site] of mapPublishingSites(jobs)){
            for (const { step } of listCacheSteps(job)){
                if (step.uses?.kind !== 'remote') continue;
                yield {
                    at: step.uses.at,
                    message: `${(0,define_rule/* brief */.dh)(step.uses.written)} restores a cache in job "${(0,define_rule/* brief */.dh)(job.job.owner)}", whose work is then published.`,
                    related: [
                        {
                            at: (0,scripts/* toSpan */.ik)(site),
                            label: 'published here'
                        }
                    ],
                    identity: [
                        step.owner,
                        step.uses.name
                    ]
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/data/advisories.js
/** Releases of actions that are known to be vulnerable, or that attackers took over. */ /** The day up to which BUNDLED_ADVISORIES follows the whole database. Later entries were added one by one. */ const ADVISORIES_AS_OF = '2026-03-30';
/**
 * The GitHub Advisory Database's entries for actions (CC BY 4.0). Left out are those for repositories that are no
 * action, and the takeovers that INCIDENTS lists by commit and tag. `npm run tables` rewrites the date and the rows.
 */ // prettier-ignore
const BUNDLED_ADVISORIES = [
    [
        'actions/download-artifact',
        '4.0.0',
        '4.1.3',
        'GHSA-cxww-7g56-2vh6',
        'arbitrary file writes'
    ],
    [
        'anthropics/claude-code-action',
        '0',
        '1.0.74',
        'GHSA-8q5r-mmjf-575q',
        'code execution'
    ],
    [
        'aquasecurity/trivy-action',
        '0.31.0',
        '0.34.0',
        'GHSA-9p44-j4g5-cfx5',
        'code injection'
    ],
    [
        'atlassian/gajira-create',
        '0',
        '2.0.1',
        'GHSA-4xqx-pqpj-9fqw',
        'code injection'
    ],
    [
        'azure/setup-kubectl',
        '0',
        '3',
        'GHSA-p756-rfxh-x63h',
        'privilege escalation'
    ],
    [
        'boldestdungeon/steam-workshop-deploy',
        '0',
        '2.0.0',
        'GHSA-x6gv-2rvh-qmp6',
        'exposure of the git folder'
    ],
    [
        'buildalon/setup-steamcmd',
        '0',
        '1.1.0',
        'GHSA-mj96-mh85-r574',
        'a token leak'
    ],
    [
        'bullfrogsec/bullfrog',
        '0',
        '0.8.4',
        'GHSA-m32f-fjw2-37v3',
        'a bypass of its egress policy'
    ],
    [
        'canonical/get-workflow-version-action',
        '0',
        '1.0.1',
        'GHSA-26wh-cc3r-w6pj',
        'a token leak'
    ],
    [
        'check-spelling/check-spelling',
        '0',
        '0.0.19',
        'GHSA-g86g-chm8-7r2p',
        'a token leak'
    ],
    [
        'dawidd6/action-download-artifact',
        '0',
        '6',
        'GHSA-5xr6-xhww-33m4',
        'artifact poisoning'
    ],
    [
        'embano1/wip',
        '0',
        '2',
        'GHSA-rg3q-prf8-qxmp',
        'code injection'
    ],
    [
        'fish-shop/syntax-check',
        '0',
        '1.6.12',
        'GHSA-xj87-mqvh-88w2',
        'code injection'
    ],
    [
        'github/codeql-action',
        '2.26.11',
        '3',
        'GHSA-vqf5-2xx6-9wfm',
        'a token leak'
    ],
    [
        'github/codeql-action',
        '3.26.11',
        '3.28.3',
        'GHSA-vqf5-2xx6-9wfm',
        'a token leak'
    ],
    [
        'google-github-actions/run-gemini-cli',
        '0',
        '0.1.22',
        'GHSA-wpqr-6v78-jr5g',
        'code execution'
    ],
    [
        'gradle/gradle-build-action',
        '0',
        '2.4.2',
        'GHSA-h3qr-39j9-4r5v',
        'secrets in its cache'
    ],
    [
        'hashicorp/vault-action',
        '0',
        '2.2.0',
        'GHSA-4mgv-m5cm-f9h7',
        'unmasked secrets'
    ],
    [
        'j178/prek-action',
        '0',
        '1.0.6',
        'GHSA-pwf7-47c3-mfhx',
        'code injection'
    ],
    [
        'kartverket/github-workflows',
        '0',
        '2.7.5',
        'GHSA-f9qj-7gh3-mhj4',
        'code execution'
    ],
    [
        'lycheeverse/lychee-action',
        '0',
        '2.0.2',
        'GHSA-65rg-554r-9j5x',
        'code injection'
    ],
    [
        'm00nl1ght-dev/steam-workshop-deploy',
        '0',
        '4',
        'GHSA-x6gv-2rvh-qmp6',
        'exposure of the git folder'
    ],
    [
        'ozi-project/publish',
        '1.13.2',
        '1.13.6',
        'GHSA-2487-9f55-2vg9',
        'code injection'
    ],
    [
        'psf/black',
        '0',
        '26.3.0',
        'GHSA-v53h-f6m7-xcgm',
        'code execution'
    ],
    [
        'pypa/gh-action-pypi-publish',
        '0',
        '1.13.0',
        'GHSA-vxmw-7h4f-hqxh',
        'code injection'
    ],
    [
        'rageagainstthepixel/setup-steamcmd',
        '0',
        '1.3.0',
        'GHSA-c5qx-p38x-qf5w',
        'a token leak'
    ],
    [
        'rlespinasse/github-slug-action',
        '0',
        '1.1.1',
        'GHSA-7f32-hm4h-w77q',
        'environment injection'
    ],
    [
        'rlespinasse/github-slug-action',
        '2.0.0',
        '2.1.1',
        'GHSA-7f32-hm4h-w77q',
        'environment injection'
    ],
    [
        'rlespinasse/github-slug-action',
        '4.0.0',
        '4.4.1',
        'GHSA-6q4m-7476-932w',
        'code injection'
    ],
    [
        'shivammathur/setup-php',
        '2.25.0',
        '2.37.1',
        'GHSA-pqwm-q9pv-ph8r',
        'code injection'
    ],
    [
        'some-natalie/ghas-to-csv',
        '0',
        '1',
        'GHSA-634p-93h9-92vh',
        'formula injection'
    ],
    [
        'sonarsource/sonarqube-scan-action',
        '4.0.0',
        '5.3.1',
        'GHSA-f79p-9c5r-xg88',
        'code injection'
    ],
    [
        'sonarsource/sonarqube-scan-action',
        '4.0.0',
        '6.0.0',
        'GHSA-5xq9-5g24-4g6f',
        'argument injection'
    ],
    [
        'step-security/harden-runner',
        '0',
        '2.10.2',
        'GHSA-g85v-wf27-67xc',
        'code injection'
    ],
    [
        'step-security/harden-runner',
        '0',
        '2.14.2',
        'GHSA-cpmj-h4f6-r6pq',
        'a bypass of its logging'
    ],
    [
        'step-security/harden-runner',
        '0',
        '2.16.0',
        'GHSA-46g3-37rh-v698',
        'a bypass of its egress policy'
    ],
    [
        'step-security/harden-runner',
        '0',
        '2.16.0',
        'GHSA-g699-3x6g-wm3g',
        'a bypass of its egress policy'
    ],
    [
        'step-security/harden-runner',
        '0.12.0',
        '2.12.0',
        'GHSA-mxr3-8whj-j74r',
        'a bypass of its sudo policy'
    ],
    [
        'super-linter/super-linter',
        '6.0.0',
        '8.3.1',
        'GHSA-r79c-pqj3-577x',
        'code injection'
    ],
    [
        'tj-actions/branch-names',
        '0',
        '7.0.7',
        'GHSA-8v8w-v8xg-79rf',
        'code injection'
    ],
    [
        'tj-actions/branch-names',
        '0',
        '9.0.0',
        'GHSA-gq52-6phf-x2r6',
        'code injection'
    ],
    [
        'tj-actions/changed-files',
        '0',
        '41',
        'GHSA-mcph-m25j-8j63',
        'code injection'
    ],
    [
        'tj-actions/verify-changed-files',
        '0',
        '17',
        'GHSA-ghm2-rq8q-wrhc',
        'code injection'
    ],
    [
        'ultralytics/actions',
        '0',
        '0.0.3',
        'GHSA-7x29-qqmq-v6qc',
        'code injection'
    ],
    [
        'xygeni/xygeni-action',
        '5',
        '6.4.0',
        'GHSA-f8q5-h5qh-33mh',
        'a backdoored tag'
    ]
];
const EVERY_TAG = {
    matching: /^v?\d/
};
/** References to actions that attackers took over. As of November 2026. */ const INCIDENTS = [
    {
        repository: 'tj-actions/changed-files',
        when: 'March 2025',
        advisory: 'GHSA-mrrh-fwg8-r2c3',
        commits: [
            '0e58ed8671d6b60d0890c21b07f8835ace038e67'
        ]
    },
    {
        repository: 'reviewdog/action-setup',
        when: 'March 2025',
        advisory: 'GHSA-qmg3-hpqr-gqvc',
        commits: [
            'f0d342d24037bb11d26b9bd8496e0808ba32e9ec'
        ]
    },
    {
        repository: 'aquasecurity/trivy-action',
        when: 'March 2026',
        advisory: 'GHSA-69fq-xp46-6x23',
        commits: [
            'ddb9da4475c1cef7d5389062bdfdfbdbd1394648'
        ],
        // The clean releases were tagged again with a `v`.
        tags: {
            matching: /^\d/,
            before: '0.35.0'
        }
    },
    {
        repository: 'aquasecurity/setup-trivy',
        when: 'March 2026',
        advisory: 'GHSA-69fq-xp46-6x23',
        tags: {
            ...EVERY_TAG,
            before: '0.2.6'
        }
    },
    {
        repository: 'actions-cool/issues-helper',
        when: 'May 2026',
        tags: EVERY_TAG
    },
    {
        repository: 'actions-cool/maintain-one-comment',
        when: 'May 2026',
        tags: EVERY_TAG
    },
    {
        repository: 'codfish/semantic-release-action',
        when: 'June 2026',
        commits: [
            '5792aba0e2180b9b80b77644370a6889d5817456',
            '6b9501e1889cc45c91726729610cf69c2442b8c5',
            'bcb6b1d409144318e8fad2171d6fe06d02299d1a'
        ],
        tags: {
            matching: /^v(?:[2-5]|2\.2\.1|3\.[0-5]\.[01]|4\.0\.[01]|5\.0\.0)$/
        }
    },
    {
        repository: 'simonecorsi/mawesome',
        when: 'June 2026',
        commits: [
            'e339407b8e34dc1540290d1d310bccafbc6028ca'
        ]
    }
];

// EXTERNAL MODULE: ./build/auditors/workflows/queries.js
var queries = __webpack_require__(31343);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/compromised-action.js




const SHORTEST_COMMIT_ID = 7;
function covers({ repository, commits = [], tags }, uses) {
    if (repository !== uses.repository) return false;
    const ref = uses.ref.toLowerCase();
    if (ref.length >= SHORTEST_COMMIT_ID && /^[\da-f]+$/.test(ref)) return commits.some((commit)=>commit.startsWith(ref));
    if (!tags?.matching.test(ref)) return false;
    return tags.before === undefined || uses.version !== undefined && (0,model_uses/* isBefore */.Y8)(uses.version, tags.before);
}
const findLockedIncident = (action)=>INCIDENTS.find(({ repository, commits })=>repository === action?.repository && commits?.includes(action.commit));
const describeIncident = ({ when, advisory })=>`made to run an attacker\u2019s code in ${when}${advisory ? ` (${advisory})` : ''}`;
const compromisedAction = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/compromised-action',
    severity: 'error',
    summary: 'Compromised action',
    why: 'An attacker published this commit or tag. Its code was written to steal the secrets of the jobs that run it.',
    remedy: 'Remove the action, or pin it to a commit that its owner has confirmed as clean. Then replace every secret that the workflow could read.',
    details: 'It counts on every pull request, even when the base branch has it too. Commits in `actions.lock` are checked as well, those of actions that other actions use included. The list of incidents ships with ci-guard and needs no network.',
    examples: {
        bad: (0,define_rule/* exampleUses */.$f)('aquasecurity/trivy-action@0.28.0'),
        good: (0,define_rule/* exampleUses */.$f)('aquasecurity/trivy-action@v0.35.0')
    },
    alwaysNew: true,
    tags: [
        'CWE-506'
    ],
    *check (model) {
        for (const { owner, uses } of (0,queries/* listRemoteReferences */.zz)(model)){
            const { at } = uses;
            const identity = [
                owner,
                uses.name
            ];
            // A tag that was never put back counts even when it is locked, since the lock may have taken the attacker's commit.
            const incident = INCIDENTS.find((candidate)=>covers(candidate, uses));
            const locked = model.lock.enforced.get(uses);
            const inLock = findLockedIncident(locked);
            if (incident) yield {
                at,
                identity,
                message: `${(0,define_rule/* brief */.dh)(at.text)} was ${describeIncident(incident)}.`
            };
            else if (locked && inLock) {
                const message = `${(0,define_rule/* brief */.dh)(at.text)} is locked to a commit that was ${describeIncident(inLock)}.`;
                yield {
                    at,
                    identity,
                    message,
                    related: [
                        {
                            at: locked.at,
                            label: 'the locked commit'
                        }
                    ]
                };
            }
        }
        for (const action of model.lock.indirect){
            const incident = findLockedIncident(action);
            if (!incident) continue;
            yield {
                at: action.at,
                message: `Another action uses ${(0,define_rule/* brief */.dh)(action.key)}, which is locked to a commit that was ${describeIncident(incident)}.`,
                identity: [
                    'lock',
                    action.repository
                ]
            };
        }
    }
});

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/esm/mod.js
var mod = __webpack_require__(65336);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/knowledge/path-roles.js
var path_roles = __webpack_require__(6024);
;// CONCATENATED MODULE: ./build/auditors/workflows/validity/names.js
/** How the validity rules treat a name that they do not know, and a file that GitHub never reads. */ 




/** Among more names than this none is suggested, so that the cost of many mistakes stays linear. */ const MAX_CANDIDATES = 200;
const MAX_NAME_LENGTH = 100;
function suggestName(typed, names) {
    return names.size > MAX_CANDIDATES ? undefined : (0,wording/* didYouMean */.au)(typed, names.keys());
}
const simplify = (name)=>name.toLowerCase().replace(/[-_ ]/g, '');
const sortLetters = (name)=>name.split('').sort().join('');
const dropDigits = (name)=>name.replace(/\d/g, '');
/**
 * Whether a name is so close to a known one that it is a slip, and not something that GitHub has added since the
 * schema was published. Another number, as in `node26`, is no slip.
 */ function isNearMiss(typed, names) {
    if (typed.length > MAX_NAME_LENGTH) return false;
    const simple = simplify(typed);
    return [
        ...names
    ].map(simplify).some((name)=>{
        if (name !== simple && dropDigits(name) === dropDigits(simple)) return false;
        // Two swapped letters count as two edits.
        const allowsTwo = Math.min(name.length, simple.length) > 5 || sortLetters(name) === sortLetters(simple);
        return (0,mod/* distance */.I)(name, simple) <= (allowsTwo ? 2 : 1);
    });
}
const listUsedFolders = (0,collections/* memoize */.Bj)(({ references })=>new Set(references.map(({ uses })=>uses.kind === 'local' && uses.path)));
/** An action among tests, samples or copied code that nothing here uses. It may be broken on purpose. */ function isUnusedFixture(project, path) {
    if (!path.includes('/') || /^\.github\/(?:workflows\/|actions\/[^/]+\/)?[^/]+$/.test(path)) return false;
    return (0,path_roles/* isOutsideProduct */.Dw)((0,path_roles/* pathRole */.m9)(path)) && !listUsedFolders(project).has((0,paths/* resolveFrom */.dx)('', `${path}/..`));
}
/** Runs a check on each workflow and action. What it finds in a fixture is info. */ function* checkEach(project, check) {
    for (const definition of project.definitions){
        for (const hit of check(definition)){
            yield isUnusedFixture(project, definition.root.source.path) ? {
                ...hit,
                severity: 'info'
            } : hit;
        }
    }
}

// EXTERNAL MODULE: ./build/syntax/expression.js
var syntax_expression = __webpack_require__(69698);
// EXTERNAL MODULE: ./node_modules/@actions/workflow-parser/dist/action-v1.0.min.json
var action_v1_0_min = __webpack_require__(55072);
// EXTERNAL MODULE: ./node_modules/@actions/workflow-parser/dist/workflow-v1.0.min.json
var workflow_v1_0_min = __webpack_require__(68037);
;// CONCATENATED MODULE: ./build/auditors/workflows/validity/schema.js
/**
 * GitHub's schemas for workflows and actions, in the form that a walk over our own tree needs.
 *
 * Only the data of @actions/workflow-parser is used, since its reader would parse every file a second time. The package
 * does not export the two files, and its own imports of them fail on plain Node, so they are imported by path.
 */ 


const BUILT_IN = {
    string: {
        string: {}
    },
    boolean: {
        boolean: {}
    },
    number: {
        number: {}
    },
    null: {
        null: {}
    },
    sequence: {
        sequence: {
            'item-type': 'any'
        }
    },
    mapping: {
        mapping: {
            'loose-value-type': 'any'
        }
    },
    any: {
        'one-of': [
            'string',
            'sequence',
            'mapping'
        ]
    }
};
function readAvailability(names, inherited) {
    if (inherited && names.length === 0) return inherited;
    const contexts = new Set(inherited?.contexts);
    const functions = new Map(inherited?.functions);
    for (const written of names){
        const [name = '', least, most] = written.split(/[(,)]/);
        if (least === undefined) contexts.add(name);
        else functions.set(name.toLowerCase(), {
            name,
            minArgs: +least,
            maxArgs: most === 'MAX' ? Infinity : Number(most)
        });
    }
    return {
        contexts,
        functions
    };
}
function readForm({ properties = {}, 'loose-value-type': otherKeys }) {
    const entries = Object.entries(properties);
    return {
        keys: new Map(entries.map(([key, value])=>[
                key,
                typeof value === 'string' ? value : value.type
            ])),
        required: entries.filter(([, value])=>typeof value !== 'string' && value.required).map(([key])=>key),
        otherKeys
    };
}
function listAlternatives(definitions, name) {
    const definition = definitions[name] ?? BUILT_IN[name];
    if (!definition) throw new TypeError(`GitHub's schema has no type "${name}".`);
    return [
        definition,
        ...(definition['one-of'] ?? []).flatMap((other)=>listAlternatives(definitions, other))
    ];
}
function readType(definitions, name, holder) {
    const all = listAlternatives(definitions, name);
    const available = readAvailability(all.flatMap(({ context })=>context ?? []), holder);
    const text = all.find(({ string })=>string && string.constant === undefined)?.string;
    const innerTypes = new Map();
    return {
        contexts: available.contexts,
        functions: available.functions,
        name,
        text: text && (text['require-non-empty'] ? 'non-empty' : 'any'),
        words: all.flatMap((one)=>one['allowed-values'] ?? one.string?.constant ?? []),
        boolean: all.some((one)=>one.boolean),
        number: all.some((one)=>one.number),
        null: all.some((one)=>one.null),
        items: all.find(({ sequence })=>sequence)?.sequence?.['item-type'],
        forms: all.flatMap(({ mapping })=>mapping ? readForm(mapping) : []),
        inner: (inner)=>innerTypes.get(inner) ?? (0,collections/* getOrCreate */.Ic)(innerTypes, inner, ()=>readType(definitions, inner, available))
    };
}
const WORKFLOW_TYPES = {
    ...workflow_v1_0_min/* definitions */.B,
    // The schema's own list of event names gives `repository_dispatch` the name of another event.
    'on-string-strict': {
        'allowed-values': Object.keys(workflow_v1_0_min/* definitions.on-mapping-strict.mapping.properties */.B["on-mapping-strict"].mapping.properties)
    }
};
const ROOT_TYPES = {
    workflow: readType(WORKFLOW_TYPES, 'workflow-root-strict'),
    action: readType(action_v1_0_min/* definitions */.B, 'action-root-strict')
};
/** Every context and special function that is available anywhere. */ const AVAILABLE_SOMEWHERE = readAvailability([
    ...new Set(Object.values(WORKFLOW_TYPES).flatMap(({ context })=>context ?? []))
]);

;// CONCATENATED MODULE: ./build/auditors/workflows/validity/structure.js
/** Walks a workflow or an action against GitHub's schema, once, for all the rules that need the result. */ 






/** The types at which the handling changes, by their names in the schemas. */ const HANDLING = new Map([
    [
        'on-strict',
        'tolerates'
    ],
    [
        'workflow-name',
        'tolerates'
    ],
    [
        'workflow-call',
        'refuses'
    ],
    [
        'runs-strict',
        'refuses'
    ],
    [
        'outputs',
        'refuses'
    ],
    [
        'input-default-context',
        'refuses'
    ]
]);
const CONDITION_TYPES = new Set([
    'job-if',
    'step-if',
    'snapshot-if',
    'runs-if'
]);
const STEP_TYPES = new Set([
    'steps-item',
    'composite-step'
]);
/** What a name is called, by the type that holds it. */ const NOUNS = new Map([
    [
        'on-strict',
        'an event'
    ],
    [
        'on-string-strict',
        'an event'
    ],
    [
        'permissions',
        'a permission'
    ]
]);
const BOOLEAN = /^(?:true|True|TRUE|false|False|FALSE)$/;
const MAX_LISTED_WORDS = 6;
/** No longer text is a way to write null. */ const NULL_LENGTH = 4;
const isPlainBoolean = ({ style, text })=>style === 'plain' && BOOLEAN.test(text);
const isPlainNumber = ({ style, text })=>style === 'plain' && !Number.isNaN(Number(text));
const isComputed = (node)=>node?.kind === 'scalar' && node.text.includes('${{');
function describePlace({ key, type, owner }) {
    if (STEP_TYPES.has(type.name)) return 'this step';
    if (type.name === 'job') return `job "${(0,define_rule/* brief */.dh)(owner)}"`;
    return key ? `"${(0,define_rule/* brief */.dh)(key)}"` : 'this file';
}
function describeAllowed(type) {
    const words = type.words.length > MAX_LISTED_WORDS ? [
        'a known name'
    ] : type.words;
    const kinds = [
        type.text && 'a text',
        type.boolean && 'true or false',
        type.number && 'a number',
        type.items && 'a list',
        type.forms.length > 0 && 'a map'
    ];
    return (0,wording/* joinWords */.yZ)([
        ...words,
        ...kinds.filter((kind)=>typeof kind === 'string')
    ], 'or') || 'no value';
}
const rateMistake = ({ handling })=>handling === 'refuses' ? 'error' : 'warn';
function reportWrongKind(node, found, position, walk) {
    if (position.handling === 'ignores') return;
    walk.invalidValues.push({
        at: node.kind === 'scalar' && node.text ? node : position.at,
        severity: rateMistake(position),
        message: `Expected ${describeAllowed(position.type)} for ${describePlace(position)}, but found ${found}.`,
        identity: [
            position.owner,
            (0,define_rule/* identityPart */.mP)(position.key),
            'kind'
        ]
    });
}
function checkWord(node, position, walk) {
    const { type, key, owner, handling } = position;
    // The runner ignores the case of `using`.
    if (handling === 'ignores' || type.words.includes(key === 'using' ? node.text.toLowerCase() : node.text)) return;
    const noun = key === 'types' ? 'an activity type of this event' : type.name.startsWith('on-') && 'an event';
    // GitHub adds events, activity types and runtimes, but hardly a level of access.
    const isCertain = type.name.startsWith('permission') || isNearMiss(node.text, type.words);
    (noun ? walk.unknownKeys : walk.invalidValues).push({
        at: node,
        severity: isCertain ? 'error' : 'warn',
        message: noun ? `"${(0,define_rule/* brief */.dh)(node.text)}" is not ${noun}.` : `Expected ${describeAllowed(type)} for ${describePlace(position)}, but found "${(0,define_rule/* brief */.dh)(node.text)}".`,
        suggestion: (0,wording/* didYouMean */.au)(node.text, type.words),
        identity: [
            owner,
            (0,define_rule/* identityPart */.mP)(key),
            (0,define_rule/* identityPart */.mP)(node.text)
        ]
    });
}
function toSite(position, scalar, interpolations) {
    const { type, handling, key, at, owner, job, step } = position;
    return {
        type,
        handling,
        key,
        at,
        owner,
        job,
        step,
        scalar,
        interpolations
    };
}
function checkScalar(node, position, walk) {
    const { type, handling } = position;
    const isEmpty = node.text === '' || !(0,syntax_document/* scalarAt */.C_)(node);
    if (isComputed(node)) {
        walk.sites.push(toSite(position, node, (0,syntax_expression/* findInterpolations */.po)(node)));
    } else if (isEmpty) {
        const isHarmless = handling === 'tolerates' && type.forms.length > 0 && type.name !== 'on-strict';
        if (!type.null && type.text !== 'any' && !isHarmless) reportWrongKind(node, 'nothing', position, walk);
    } else if (CONDITION_TYPES.has(type.name)) {
        const condition = node.text.trim() ? (0,syntax_expression/* parseCondition */.zB)(node) : undefined;
        if (condition) walk.sites.push(toSite(position, node, [
            condition
        ]));
    } else if (type.text || type.boolean && isPlainBoolean(node) || type.number && isPlainNumber(node)) {
        return;
    } else if (type.words.length > 0) {
        checkWord(node, position, walk);
    } else if (handling === 'tolerates' && type.items) {
        checkScalar(node, {
            ...position,
            type: type.inner(type.items)
        }, walk);
    } else {
        reportWrongKind(node, node.style === 'plain' ? 'another value' : 'a quoted text', position, walk);
    }
}
/** The form that the author most likely meant: the first of those that have the most of their required and other keys. */ function chooseForm(map, forms) {
    if (forms.length < 2) return forms[0];
    const { entries } = map;
    let best;
    let bestScore = -1;
    for (const form of forms){
        const isComplete = form.required.every((name)=>map.find(name));
        if (!isComplete && bestScore >= entries.length) continue;
        const score = entries.reduce((count, { name })=>form.keys.has(name) ? count + 1 : count, isComplete ? entries.length : 0);
        if (score === 2 * entries.length) return form;
        if (score <= bestScore) continue;
        best = form;
        bestScore = score;
    }
    return best;
}
function reportUnexpectedKey({ name, key }, form, position, walk) {
    const { type, owner, handling } = position;
    const identity = [
        owner,
        (0,define_rule/* identityPart */.mP)(position.key),
        (0,define_rule/* identityPart */.mP)(name)
    ];
    if (type.forms.some(({ keys })=>keys.has(name))) {
        const message = `"${name}" cannot be used together with "${form.required.find((one)=>one !== 'using') ?? ''}".`;
        walk.conflictingKeys.push({
            at: key,
            message,
            identity
        });
        return;
    }
    const known = type.forms.flatMap(({ keys })=>[
            ...keys.keys()
        ]);
    walk.unknownKeys.push({
        at: key,
        severity: handling !== 'ignores' && isNearMiss(name, known) ? 'error' : 'warn',
        message: `"${(0,define_rule/* brief */.dh)(name)}" is not ${NOUNS.get(type.name) ?? `a key of ${describePlace(position)}`}.`,
        suggestion: (0,wording/* didYouMean */.au)(name, known),
        identity
    });
}
function checkRequiredKeys(map, form, position, walk) {
    for (const name of form.required){
        // An action needs a name and a description only to be listed in the Marketplace.
        if (map.find(name) || position.handling === 'ignores' && name !== 'runs') continue;
        // A misspelt key is reported once, as unknown.
        if (map.entries.some((entry)=>!form.keys.has(entry.name) && isNearMiss(entry.name, [
                name
            ]))) continue;
        const isUndecided = form === position.type.forms[0] && (name === 'run' || name === 'runs-on');
        walk.missingKeys.push({
            at: position.at,
            message: `"${name}" ${isUndecided ? 'or "uses" ' : ''}is missing from ${describePlace(position)}.`,
            identity: [
                position.owner,
                (0,define_rule/* identityPart */.mP)(position.key),
                name
            ]
        });
    }
}
/** Keys that are the same letter for letter are the YAML parser's to report. */ function checkRepeatedKeys({ entries }, position, walk) {
    const seen = new Map();
    for (const entry of entries){
        const name = entry.name.toLowerCase();
        const first = seen.get(name);
        if (!first) seen.set(name, entry);
        else if (first.name !== entry.name) {
            walk.repeatedKeys.push({
                at: entry.key,
                severity: rateMistake(position),
                message: `"${(0,define_rule/* brief */.dh)(entry.name)}" repeats "${(0,define_rule/* brief */.dh)(first.name)}", since GitHub ignores the case of keys.`,
                related: [
                    {
                        at: first.key,
                        label: 'first used here'
                    }
                ],
                identity: [
                    position.owner,
                    (0,define_rule/* identityPart */.mP)(position.key),
                    (0,define_rule/* identityPart */.mP)(entry.name)
                ]
            });
        }
    }
}
function enter(position, typeName, { name, key }, walk) {
    const isJob = typeName === 'job';
    return {
        type: position.type.inner(typeName),
        handling: HANDLING.get(typeName) ?? position.handling,
        key: name,
        at: key,
        owner: isJob || typeName === 'runs-strict' ? name : position.owner,
        job: isJob ? walk.jobs.get(name) : position.job,
        step: position.step
    };
}
/** Most values are text with no expression, at a place that takes any. There is nothing to say of them. */ function isAcceptedText(node, type) {
    return node.kind === 'scalar' && (type.text === 'any' || type.text !== undefined && node.text.length > NULL_LENGTH) && !node.text.includes('${{') && !CONDITION_TYPES.has(type.name);
}
function checkMap(map, form, position, walk) {
    let hasComputedKey = false;
    const { entries } = map;
    for(let index = 0; index < entries.length; index++){
        const entry = entries[index];
        const fixedType = form.keys.get(entry.name);
        const typeName = fixedType ?? form.otherKeys;
        if (!fixedType && isComputed(entry.key)) {
            hasComputedKey = true;
            // `${{ insert }}` is a directive that merges its value into the map.
            const interpolations = (0,syntax_expression/* findInterpolations */.po)(entry.key).filter(({ text })=>text !== 'insert');
            walk.sites.push(toSite(position, entry.key, interpolations));
            checkNode(entry.value, enter(position, typeName ?? 'any', entry, walk), walk);
        } else if (!typeName) reportUnexpectedKey(entry, form, position, walk);
        else if (!isAcceptedText(entry.value, position.type.inner(typeName))) checkNode(entry.value, enter(position, typeName, entry, walk), walk);
    }
    if (form.otherKeys && map.entries.length > 1) checkRepeatedKeys(map, position, walk);
    if (!hasComputedKey) checkRequiredKeys(map, form, position, walk);
}
function checkNode(node, position, walk) {
    const { type } = position;
    if (node.kind === 'scalar') {
        checkScalar(node, position, walk);
    } else if (node.kind === 'map') {
        const form = chooseForm(node, type.forms);
        if (form) checkMap(node, form, position, walk);
        else if (!type.null || node.entries.length > 0) reportWrongKind(node, 'a map', position, walk);
    } else if (type.items) {
        const itemType = type.inner(type.items);
        const isStep = STEP_TYPES.has(type.items);
        for (const item of node.items){
            const at = item.kind === 'map' ? item.entries[0]?.key ?? item : item;
            checkNode(item, {
                ...position,
                type: itemType,
                at,
                step: isStep ? item : position.step
            }, walk);
        }
    } else if (!type.null || node.items.length > 0) {
        reportWrongKind(node, 'a list', position, walk);
    }
}
const checkStructure = (0,collections/* memoize */.Bj)((definition)=>{
    const { kind, root } = definition;
    const walk = {
        jobs: new Map(kind === 'workflow' ? definition.jobs.map((job)=>[
                job.owner,
                job
            ]) : []),
        unknownKeys: [],
        missingKeys: [],
        conflictingKeys: [],
        repeatedKeys: [],
        invalidValues: [],
        sites: []
    };
    const handling = kind === 'workflow' ? 'refuses' : 'ignores';
    const at = root.entries[0]?.key ?? root;
    checkNode(root, {
        type: ROOT_TYPES[kind],
        handling,
        key: '',
        at,
        owner: '',
        job: undefined,
        step: undefined
    }, walk);
    return walk;
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/conflicting-keys.js




function* checkDefinition(definition) {
    yield* checkStructure(definition).conflictingKeys;
    for (const { event, settings } of definition.kind === 'workflow' ? definition.triggers : []){
        for (const filter of [
            'branches',
            'tags',
            'paths'
        ]){
            const ignored = (0,syntax_document/* entryAt */._f)(settings, `${filter}-ignore`);
            if (!ignored || !(0,syntax_document/* entryAt */._f)(settings, filter)) continue;
            yield {
                at: ignored.key,
                message: `"${ignored.name}" cannot be used together with "${filter}".`,
                suggestion: `Move its patterns to the end of "${filter}", each with a \`!\` before it.`,
                identity: [
                    '',
                    (0,define_rule/* identityPart */.mP)(event),
                    ignored.name
                ]
            };
        }
    }
}
const conflictingKeys = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/conflicting-keys',
    severity: 'error',
    summary: 'Conflicting keys',
    why: 'GitHub refuses a file in which a step, a job or an event has keys that exclude each other, such as `run` and `uses`, or `paths` and `paths-ignore`.',
    remedy: 'Remove one of the two keys. If they were meant as two steps, start the second with `-`.',
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)('push', '- uses: ./.github/actions/setup', '  run: make'),
        good: (0,define_rule/* exampleSteps */.yy)('push', '- uses: ./.github/actions/setup', '- run: make')
    },
    check: (model)=>checkEach(model, checkDefinition)
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/env-injection.js




const OUTPUT_ONLY = (0,attacks/* warn */.R8)('The harm depends on what later steps do with that output.');
function describeEffect({ file, variable }) {
    if (file === 'GITHUB_PATH') return 'picks the programs that later steps run';
    if (file !== 'GITHUB_ENV') return `can replace the step\u2019s output ${(0,define_rule/* brief */.dh)(variable ?? '')}`;
    return `can ${variable === undefined ? '' : `end the line of ${(0,define_rule/* brief */.dh)(variable)} and `}set any variable for later steps`;
}
function* findEnvInjections({ facts }) {
    for (const write of facts.environmentWrites){
        const { site, step, activation, origins, file, variable } = write;
        if (!activation.privileged) continue;
        const worst = (0,attacks/* findWorst */.bN)(origins, (origin)=>(0,attacks/* rateText */.cf)(origin, activation));
        if (!worst) continue;
        const isOutput = file === 'GITHUB_OUTPUT' || file === 'the log';
        const { severity, mitigation } = isOutput ? (0,attacks/* atMost */.Tu)(worst, OUTPUT_ONLY) : worst;
        const origin = worst.item;
        const at = (0,scripts/* toSpan */.ik)(site);
        yield {
            at,
            severity,
            trigger: activation.trigger,
            message: (0,attacks/* joinSentences */.DP)(`Text that an outsider writes on ${activation.event} goes into ${file}, where it ${describeEffect(write)}: ${(0,attacks/* describeRoute */.fx)(origin)}.`, mitigation),
            identity: [
                (0,base_comparison/* findOwner */.zr)(step, at),
                file,
                variable ?? ''
            ],
            ...(0,attacks/* tracePath */.rT)(at, origin, activation)
        };
    }
}
const EXAMPLE_ENV = [
    '  env:',
    '    BODY: ${{ github.event.issue.body }}'
];
const envInjection = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/env-injection',
    severity: 'error',
    summary: 'Environment injection',
    why: 'Each line of `GITHUB_ENV` sets a variable. Text with a line end in it can add `BASH_ENV` or `LD_PRELOAD`, which makes the next step run the outsider\u2019s code. `GITHUB_PATH` decides which programs run.',
    remedy: 'Keep the text in a file, or give it to each step through `env:`. If it must be exported, cut it to one line or put it between random delimiters.',
    details: 'Only privileged triggers count. Bodies, commit messages and artifacts can hold line ends; titles and branch names cannot, and are reported only when they give the variable\u2019s name or go to `GITHUB_PATH`. A fixed heredoc delimiter is no protection, since the text can contain it. It is a warning when such text goes into `GITHUB_OUTPUT`, or is printed after `::set-output`, where it can replace a safe output of the same step. Guards lower the severity as they do for `workflow/script-injection`.',
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)('issues', '- run: echo "REPORT=$BODY" >> "$GITHUB_ENV"', ...EXAMPLE_ENV),
        good: (0,define_rule/* exampleSteps */.yy)('issues', '- run: echo "$BODY" > report.txt', ...EXAMPLE_ENV)
    },
    zizmor: [
        'github-env'
    ],
    tags: [
        'CWE-77'
    ],
    check: (0,base_comparison/* withExposure */.cp)(findEnvInjections)
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/pwn-request.js





const OBSTACLES = {
    refused: 'This version of actions/checkout refuses a fork\u2019s code here, so the job fails for forks; an older one, or `allow-unsafe-pr-checkout`, would run it.',
    'branch-only': 'Only the branch is named, not the fork, so this takes a branch of this repository whose name the outsider picks.'
};
const NOT_RUN = (0,attacks/* warn */.R8)('No later step is seen to run that code, but one that did would hand over the job.');
function checkForkCheckout(checkout) {
    const { site, step, activation, by, origin, obstacle, executions } = checkout;
    const guards = (0,flow_taint/* both */.WP)(activation.guards, origin?.guards ?? flow_taint/* OPEN */.vP);
    const isExactCommit = origin?.kind === 'commit' && !origin.fetched;
    const rate = (execution)=>{
        const rating = (0,attacks/* rateCode */.ql)((0,flow_taint/* both */.WP)(guards, execution?.activation.guards ?? flow_taint/* OPEN */.vP), activation, isExactCommit);
        return rating && !execution ? (0,attacks/* atMost */.Tu)(rating, NOT_RUN) : rating;
    };
    // The last candidate, undefined, is the checkout by itself.
    const worst = (0,attacks/* findWorst */.bN)([
        ...executions.toSorted((a, b)=>Number(b.isCertain) - Number(a.isCertain)),
        undefined
    ], rate);
    if (!worst) return undefined;
    const unreadBy = origin?.kind === 'outsider' ? origin.unreadBy : undefined;
    const ceiling = obstacle ? (0,attacks/* warn */.R8)(OBSTACLES[obstacle]) : unreadBy && (0,attacks/* rateUnread */._i)(unreadBy);
    const { severity, mitigation } = ceiling ? (0,attacks/* atMost */.Tu)(worst, ceiling) : worst;
    const execution = worst.item;
    const at = (0,scripts/* toSpan */.ik)(site);
    const path = (0,attacks/* tracePath */.rT)(at, origin, activation);
    const route = origin ? ` (${(0,attacks/* describeRoute */.fx)(origin)})` : '';
    const outcome = execution ? `, and ${(0,define_rule/* brief */.dh)(execution.by)} then runs among it with the job\u2019s token and secrets` : '';
    return {
        at,
        severity,
        trigger: activation.trigger,
        message: (0,attacks/* joinSentences */.DP)(`On ${activation.event}, ${by} fetches a pull request\u2019s code${route}${outcome}.`, mitigation),
        identity: [
            (0,base_comparison/* findOwner */.zr)(step, at),
            by.toLowerCase()
        ],
        // A flow must end at the finding. The step that runs the code comes after it, so with that step this is no flow.
        ...execution ? {
            related: [
                ...path.related ?? [],
                {
                    at: (0,scripts/* toSpan */.ik)(execution.site),
                    label: 'the code runs here'
                }
            ]
        } : path
    };
}
function findPwnRequests({ facts }) {
    return facts.forkCheckouts.flatMap((checkout)=>checkForkCheckout(checkout) ?? []);
}
const EXAMPLE_STEPS = [
    '- uses: actions/checkout@v4.2.2',
    '  with:',
    '    ref: ${{ github.event.pull_request.head.sha }}',
    '- run: npm ci && npm test'
];
const pwnRequest = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/pwn-request',
    severity: 'error',
    summary: 'Privileged run of pull request code',
    why: 'Under `pull_request_target`, `workflow_run` and `issue_comment` a job has the repository\u2019s secrets and a token that may write. Any build, test or install in a fork\u2019s checkout hands both to the fork\u2019s author.',
    remedy: 'Build the pull request under `pull_request`, and let a separate `workflow_run` job act on the result as data. Or run the job only when the head repository is this one.',
    details: [
        'The code may arrive by actions/checkout, `gh pr checkout` or `git`. An action that is given the ref is taken to pass it on through its outputs. Any later command in or on that folder is taken to run it, except known readers such as `git diff`, `grep` and `cat`.',
        'It is a warning when nothing is seen to run the code, when the version of actions/checkout refuses forks, when only a branch name is given, and when a label, an environment or a trusted comment stands in the way. Online, an environment with no required reviewers does not count. It is info for a trusted author, a merged pull request, or the exact commit that was just labelled. A test that the head repository is this one silences it.'
    ].join('\n\n'),
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)('pull_request_target', ...EXAMPLE_STEPS),
        good: (0,define_rule/* exampleSteps */.yy)('pull_request', ...EXAMPLE_STEPS)
    },
    tags: [
        'CWE-829'
    ],
    check: (0,base_comparison/* withExposure */.cp)(findPwnRequests)
});

// EXTERNAL MODULE: ./build/core/severity.js
var severity = __webpack_require__(96763);
// EXTERNAL MODULE: ./build/core/rule.js
var rule = __webpack_require__(96406);
// EXTERNAL MODULE: ./build/syntax/yaml/offsets.js
var offsets = __webpack_require__(74432);
;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/edits.js

const isFlow = ({ source, start })=>source.text[start] === '{';
const indentation = ({ source, start })=>source.position(start).column - 1;
/** Turns an edit to a scalar into one to its file, escaped for the scalar's quotes. */ function toFileEdit(scalar, { start, end, text }) {
    const escaped = scalar.style === 'double' ? text.replace(/["\\]/g, '\\$&') : scalar.style === 'single' ? text.replaceAll("'", "''") : text;
    return {
        at: (0,offsets/* scalarSpan */.L)(scalar, start, end),
        text: escaped
    };
}
/** Whether a node has an anchor, or is an alias of one, so that an edit to it would show elsewhere too. */ function isShared({ source, start }) {
    return /[\s[{,]&[^\s&]+\s+$/.test(source.text.slice(Math.max(0, start - 1000), start).replace(/\s#.*/g, ' '));
}
function formatValue(value, inFlow) {
    const needsQuotes = inFlow ? !/^[\w-]+$/.test(value) : /:\s|\s#|\p{Cc}/u.test(value);
    return needsQuotes ? JSON.stringify(value) : value;
}
const formatFlowPairs = (pairs)=>pairs.map(([name, value])=>`${name}: ${formatValue(value, true)}`).join(', ');
const formatBlockPairs = (pairs, column)=>pairs.map(([name, value])=>`${' '.repeat(column)}${name}: ${formatValue(value, false)}`);
function insertBelow(source, offset, lines) {
    return {
        at: source.span(source.lineSpan(source.position(offset).line).end),
        text: `\n${lines.join('\n')}`
    };
}
/** Inserts above the entry where it can, and never below a block scalar, which can own the blank lines after it. */ function insertBeside({ key, value }, lines) {
    const { source, start } = key;
    const lineStart = start - indentation(key);
    const startsLine = source.text.slice(lineStart, start).trim() === '';
    if (startsLine) return {
        at: source.span(lineStart),
        text: `${lines.join('\n')}\n`
    };
    const isBlock = value.kind === 'scalar' && (value.style === 'literal' || value.style === 'folded');
    if (!isBlock) return insertBelow(source, Math.max(key.end, value.end), lines);
    return {
        at: source.span(start),
        text: `${lines.join('\n').trimStart()}\n${' '.repeat(indentation(key))}`
    };
}
function addPairs(map, pairs) {
    const last = map.entries.at(-1);
    if (isFlow(map) || !last) return {
        at: map.source.span(map.start + 1),
        text: ` ${formatFlowPairs(pairs)}${last ? ',' : ' '}`
    };
    const lines = formatBlockPairs(pairs, indentation(last.key));
    const endsSimply = last.value.kind === 'scalar' && last.value.start > last.key.start && !/^[|>]/.test(map.source.text.charAt(last.value.start));
    return endsSimply ? insertBelow(map.source, last.value.end, lines) : insertBeside(last, lines);
}
/**
 * Adds pairs to the map `holder[name]`. A map that is absent is created beside the entry `near`. Gives undefined when
 * the map is an expression, or is shared through an anchor or a merge.
 */ function addUnder(holder, name, pairs, near) {
    const isWrittenHere = ({ key })=>key.start >= holder.start && key.end <= holder.end;
    if (!holder.entries.every(isWrittenHere)) return undefined;
    const existing = holder.entries.findLast((entry)=>entry.name === name)?.value;
    if (existing) return existing.kind === 'map' && !isShared(existing) ? addPairs(existing, pairs) : undefined;
    if (isFlow(holder)) return {
        at: holder.source.span(holder.start + 1),
        text: ` ${name}: { ${formatFlowPairs(pairs)} },`
    };
    const neighbour = holder.entries.find((entry)=>entry.name === near.name);
    if (!neighbour) return undefined;
    const column = indentation(neighbour.key);
    const lines = [
        `${' '.repeat(column)}${name}:${pairs.length > 0 ? '' : ' {}'}`,
        ...formatBlockPairs(pairs, column + 2)
    ];
    const isOneLine = neighbour.value.start > neighbour.key.start && !holder.source.text.slice(neighbour.key.start, neighbour.value.end).includes('\n');
    return near.below && isOneLine ? insertBelow(holder.source, neighbour.value.end, lines) : insertBeside(neighbour, lines);
}

// EXTERNAL MODULE: ./build/knowledge/commands.js
var commands = __webpack_require__(27349);
;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/script-rewrite.js




/** Programs that can run any of their arguments as code. */ const RUNS_ARGUMENTS = /^(?:eval|source|\.|trap|let|ssh|su|watch|psql|mysql|sqlite3|expect|osascript|declare|typeset|unset)$/;
/** Programs that run what follows a CODE_FLAG. */ const INTERPRETER = /(?:^|\/)(?:(?:ba|z|da)?sh|python[\d.]*|node|npx|deno|perl|ruby|php|pwsh|powershell|cmd|nix-shell)$/;
const CODE_FLAG = /^(?:-[a-z]{0,10}[cepr]$|-[cepr][^a-z]|--(?:eval|print|run|command)|-command$|eval$|\/c$)/i;
const ATTACHED_CODE = /^(?:-[cepr]|--(?:eval|print|run|command)=)/;
const RUNS_FIRST_OPERAND = /^(?:sed|[gm]?awk|jq|yq)$/;
const COMPARES_NUMBERS = /^-(?:eq|ne|lt|le|gt|ge|v)$/;
/** Bash runs a command substitution that it finds in a number's subscript, even one that came from a variable. */ const EVALUATES_VARIABLES = /\(\(|\s-(?:eq|ne|lt|le|gt|ge)\s.{0,200}\]\]|\b(?:eval|let)\s|sh -[a-z]{0,10}c\s/;
const JSON_AS_SYNTAX = 'The script reads the quotes and escapes of this JSON as its own syntax, which a variable would change.';
const UNKNOWN_CONTEXT = 'The expression stands in a comment, in arithmetic or in a place that could not be classed.';
const RUN_AS_CODE = 'The script goes on to run this text as code, so a variable would be no safer.';
const MAY_BE_WORDS = 'The value may be meant as several words. Quotes would join them, and without quotes its author could add arguments.';
const POWERSHELL_RUNS_ARGUMENTS = /(?<![$\w-])(?:iex|invoke-expression|invoke-command|cmd|pwsh|powershell|bash|ssh|scriptblock|(?:python3?|node|sh) -[ce])\b/i;
const POWERSHELL_STRING = /"[^"]*"|'[^']*'/g;
const replaceRange = ({ start, end }, text)=>({
        start,
        end,
        text
    });
const replaceCharacter = (at, text)=>({
        start: at,
        end: at + 1,
        text
    });
const isJson = ({ interpolation })=>/\btojson\s*\(/i.test(interpolation.text);
/** Whether the value is a branch name or an email address, which holds no blank for a shell to split at. */ const isOneWord = ({ interpolation: { text } })=>/^github\.(?:[\w.]+\.)?(?:head_ref|base_ref|ref|ref_name|label|head_branch|default_branch|email)$/i.test(text);
const isScriptName = ({ text })=>/^[^\s-]+\.\w{1,4}$|^\.?\/[^c]/.test(text);
/** The words after an interpreter, up to the script that it is told to run; undefined if there is no interpreter. */ function findInterpreterOptions({ words }) {
    const start = words.findLastIndex(({ text })=>INTERPRETER.test(text) && !/\s/.test(text));
    if (start < 0) return undefined;
    const rest = words.slice(start + 1);
    const script = rest.findIndex(isScriptName);
    return {
        options: script < 0 ? rest : rest.slice(0, script),
        hasScript: script >= 0
    };
}
function runsItsInput(command) {
    const { options = [], hasScript = true } = findInterpreterOptions(command) ?? {};
    const isToldWhatToRun = hasScript || options.some(({ text })=>CODE_FLAG.test(text) && text !== '-e');
    return !isToldWhatToRun || RUNS_ARGUMENTS.test((0,commands/* parseInvocation */.wG)(command.words)?.program ?? '');
}
function isFirstOperand(args, position) {
    const isOptionValue = (at)=>[
            1,
            2
        ].some((back)=>args[at - back]?.text.startsWith('--arg')) || args[at - 1]?.text === '-v';
    const isOperand = ({ text }, at)=>!/^(?:-|e$|eval$|$)/.test(text) && !isOptionValue(at);
    return args[position - 1]?.text === '-e' || args.findIndex(isOperand) === position;
}
function isCodeArgument({ command, word }) {
    const { program = '', args = [] } = (0,commands/* parseInvocation */.wG)(command.words) ?? {};
    const position = args.indexOf(word);
    if (position < 0 || RUNS_ARGUMENTS.test(program) || args.some(({ text })=>text === 'foreach')) return true;
    if (program === '[[') return args.some(({ text })=>COMPARES_NUMBERS.test(text));
    if (RUNS_FIRST_OPERAND.test(program)) return isFirstOperand(args, position);
    const options = findInterpreterOptions(command)?.options.filter(({ text })=>text !== '--') ?? [];
    const at = options.indexOf(word);
    return at >= 0 && (ATTACHED_CODE.test(word.text) || CODE_FLAG.test(options[at - 1]?.text ?? ''));
}
/** Whether what the command writes, down a pipe or to a file, is then run. */ function isOutputRun(command, { commands, pipelines }) {
    const later = pipelines.flatMap((stages)=>stages.includes(command) ? stages.slice(stages.indexOf(command) + 1) : []);
    const fileName = ({ text })=>text.replace(/^\.\//, '');
    const files = [
        command,
        ...later
    ].flatMap(({ redirects })=>redirects.filter(({ kind })=>kind === 'write' || kind === 'append')).map(({ word })=>fileName(word));
    const runsFile = ({ words })=>words.some((word, at)=>files.includes(fileName(word)) && (at === 0 || words.slice(0, at).some(({ text })=>INTERPRETER.test(text) || RUNS_ARGUMENTS.test(text))));
    return later.some(runsItsInput) || commands.some(runsFile);
}
function isVariableEvaluated({ command, word }, text) {
    const name = command.assignments.find(({ values })=>values.includes(word))?.name ?? '';
    const mention = new RegExp(`\\b${name.replace(/\W/g, '')}\\b`);
    return text.slice(word.end).split('\n').some((line)=>mention.test(line) && EVALUATES_VARIABLES.test(line));
}
/** Whether the script goes on to run the word as code, in which case a variable is no safer than the expression. */ function becomesCode(use, script, text) {
    const { command, role } = use;
    if (role === 'file') return false;
    if (role === 'value') return isVariableEvaluated(use, text);
    return (role === 'input' ? runsItsInput(command) : isCodeArgument(use)) || isOutputRun(command, script);
}
/** Every command that holds the expression, innermost first. */ function findWordUses({ commands }, { interpolation: { start, end } }) {
    return commands.flatMap((command)=>{
        const { words, assignments, redirects } = command;
        const candidates = [
            ...words.map((word)=>({
                    command,
                    word,
                    role: 'argument'
                })),
            ...assignments.flatMap(({ values })=>values).map((word)=>({
                    command,
                    word,
                    role: 'value'
                })),
            ...redirects.map(({ kind, word })=>({
                    command,
                    word,
                    role: kind === 'text' ? 'input' : 'file'
                }))
        ];
        return candidates.findLast(({ word })=>word.start <= start && end <= word.end) ?? [];
    });
}
function rewriteSingleQuotedBash({ interpolation, variable }, opener) {
    const { start, end, scalar } = interpolation;
    const isFirst = scalar.text.endsWith(opener, start);
    const isLast = scalar.text[end] === "'" && !scalar.text.startsWith('${{', end + 1);
    const range = {
        start: isFirst ? start - opener.length : start,
        end: isLast ? end + 1 : end
    };
    return {
        edits: [
            replaceRange(range, `${isFirst ? '' : "'"}"\${${variable}}"${isLast ? '' : opener}`)
        ]
    };
}
function rewriteUnquotedBash(hole, { command, word, role }) {
    const { interpolation, variable } = hole;
    const { program } = (0,commands/* parseInvocation */.wG)(command.words) ?? {};
    const replaceWith = (text, unsafe = false)=>({
            edits: [
                replaceRange(interpolation, text)
            ],
            unsafe
        });
    if (role === 'argument' && program === '[[') return replaceWith(`\${${variable}}`);
    const before = interpolation.scalar.text.slice(command.start, word.start);
    const isListItem = role === 'value' && /(?:\sin\s|=\()/.test(before);
    if (role !== 'argument' && !isListItem || program === 'echo') return replaceWith(`"\${${variable}}"`);
    const isOneValue = isOneWord(hole) || !isListItem && /^github\.[\w.]+$/i.test(interpolation.text);
    if (word.parts.length > 1) return replaceWith(`"\${${variable}}"`, !isOneValue);
    // Like the expression, this form leaves no argument behind when the value is empty.
    return isOneValue ? replaceWith(`\${${variable}:+"$${variable}"}`) : (0,rule/* decline */.BO)(MAY_BE_WORDS);
}
function rewriteBash(hole, script) {
    const { interpolation, index, variable } = hole;
    const quoting = script.quoting.get(index);
    const uses = findWordUses(script, hole);
    const [use] = uses;
    if (quoting === 'quoted-heredoc') return (0,rule/* decline */.BO)('A quoted heredoc expands no variable, and unquoting it would expand all else in it.');
    if (!quoting || !use && quoting === 'none') return (0,rule/* decline */.BO)(UNKNOWN_CONTEXT);
    if (uses.some((one)=>becomesCode(one, script, interpolation.scalar.text))) return (0,rule/* decline */.BO)(RUN_AS_CODE);
    if (quoting === 'single') return rewriteSingleQuotedBash(hole, "'");
    if (isJson(hole) && quoting !== 'heredoc') return (0,rule/* decline */.BO)(JSON_AS_SYNTAX);
    if (/[\\$]/.test(interpolation.scalar.text.charAt(interpolation.start - 1))) return (0,rule/* decline */.BO)(UNKNOWN_CONTEXT);
    if (quoting === 'ansi-c') return rewriteSingleQuotedBash(hole, "$'");
    if (quoting === 'none' && use) return rewriteUnquotedBash(hole, use);
    return {
        edits: [
            replaceRange(interpolation, `\${${variable}}`)
        ]
    };
}
/** PowerShell cannot join strings by setting them side by side, so the whole string must take double quotes. */ function rewriteSingleQuotedPowerShell({ interpolation }, reference) {
    const { start, end, scalar } = interpolation;
    const { text } = scalar;
    const [open, close] = [
        text.lastIndexOf("'", start),
        text.indexOf("'", end)
    ];
    const others = (0,syntax_expression/* findInterpolations */.po)(scalar).filter((one)=>one !== interpolation && one.start < close && one.end > open);
    const literal = text.slice(open + 1, start) + text.slice(end, close);
    const hasDoubledQuote = text[open - 1] === "'" || text[close + 1] === "'";
    if (open < 0 || close < 0 || others.length > 0 || hasDoubledQuote || /[$`"\u2018-\u201e]/.test(literal)) {
        return (0,rule/* decline */.BO)('The single-quoted string holds more that double quotes would change.');
    }
    return {
        edits: [
            replaceCharacter(open, '"'),
            replaceRange(interpolation, reference),
            replaceCharacter(close, '"')
        ]
    };
}
function rewritePowerShell(hole, script) {
    const { interpolation, index, variable } = hole;
    const { start, end, scalar } = interpolation;
    const { text } = scalar;
    const quoting = script.quoting.get(index);
    const line = text.slice(text.lastIndexOf('\n', start) + 1).split('\n', 1)[0] ?? '';
    const reference = `\${env:${variable}}`;
    if (quoting === 'quoted-heredoc') return (0,rule/* decline */.BO)('A single-quoted here-string expands no variable.');
    if (!quoting || /[`$]/.test(text.charAt(start - 1))) return (0,rule/* decline */.BO)(UNKNOWN_CONTEXT);
    if (POWERSHELL_RUNS_ARGUMENTS.test(line.replace(POWERSHELL_STRING, '')) || /\b(?:iex|invoke-expression)\b/i.test(text)) return (0,rule/* decline */.BO)(RUN_AS_CODE);
    if (quoting === 'single') return rewriteSingleQuotedPowerShell(hole, reference);
    if (isJson(hole) && quoting !== 'heredoc') return (0,rule/* decline */.BO)(JSON_AS_SYNTAX);
    if (quoting !== 'none') return {
        edits: [
            replaceRange(interpolation, reference)
        ]
    };
    const isWholeArgument = /[\w"'] $/.test(text.slice(Math.max(0, start - 2), start)) && /^(?:\s|$)/.test(text.charAt(end));
    if (!isWholeArgument) return (0,rule/* decline */.BO)(UNKNOWN_CONTEXT);
    // Text with blanks was several arguments, and a variable is always one.
    return {
        edits: [
            replaceRange(interpolation, `$env:${variable}`)
        ],
        unsafe: !isOneWord(hole)
    };
}
/** What is passed to these cannot be followed here, so a script that has one is left alone. */ const JAVASCRIPT_RUNS_TEXT = /child_process|\b(?:eval|Function)\s*\(|sh['", []{1,6}-[a-z]{0,10}c\b/;
function rewriteJavaScript(hole) {
    const { interpolation, index, variable } = hole;
    const { scalar, start, end, expression } = interpolation;
    const script = (0,scripts/* parseGitHubScript */.Ws)(scalar);
    if ('problem' in script) return (0,rule/* decline */.BO)(`The script ${script.problem}.`);
    const token = script.holes.get(index);
    const value = `process.env.${variable}`;
    if (!token || scalar.text[start - 1] === '\\') return (0,rule/* decline */.BO)('The expression stands in a comment, a pattern or an escape.');
    if (JAVASCRIPT_RUNS_TEXT.test(scalar.text)) return (0,rule/* decline */.BO)(RUN_AS_CODE);
    if (token.kind === 'code') {
        const isLiteral = expression.kind === 'call' && expression.name === 'tojson';
        return isLiteral ? {
            edits: [
                replaceRange(interpolation, `JSON.parse(${value})`)
            ]
        } : (0,rule/* decline */.BO)('The value is used as code, not as a string.');
    }
    if (isJson(hole)) return (0,rule/* decline */.BO)(JSON_AS_SYNTAX);
    if (token.kind === 'template') return {
        edits: [
            replaceRange(interpolation, `\${${value}}`)
        ]
    };
    if (token.mayBeKey) return (0,rule/* decline */.BO)('The string may be the name of a property.');
    if (token.start === start - 1 && token.end === end + 1) return {
        edits: [
            replaceRange(token, /[\w$]/.test(scalar.text.charAt(token.start - 1)) ? ` ${value}` : value)
        ]
    };
    // The parentheses keep an operator or a method beside the string from binding to one of its parts.
    const quote = scalar.text.charAt(token.start);
    if (token.followsExpression) return (0,rule/* decline */.BO)('A parenthesis here would continue the line above.');
    return {
        edits: [
            replaceCharacter(token.start, `(${quote}`),
            replaceRange(interpolation, `${quote} + ${value} + ${quote}`),
            replaceCharacter(token.end - 1, `${quote})`)
        ]
    };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/injection.js










/** Each fix searches its whole file for the names that are taken, so the cost is quadratic. */ const MAX_PER_FILE = 500;
/** Parts of an expression that say nothing about its value, and so are left out of the variable's name. */ const FILLER = new Set([
    'github',
    'event',
    'steps',
    'needs',
    'outputs',
    'tojson',
    'fromjson',
    'format',
    'join'
]);
/** Names with these beginnings steer the runner, the shell or a common tool. */ const RESERVED = /^(?:GITHUB|RUNNER|ACTIONS|INPUT|GH|GIT|NODE|NPM|PIP|CARGO|DOCKER|AWS|LD|BASH|HTTPS?)_|^\d/;
const ENV_READ = /(?<![\w.])env\b(?:\.([\w-]+))?/gi;
const STOPS_ON_UNSET = /(?:set|sh) -[a-tv-z]{0,5}u|nounset/;
const WINDOWS = /\bwin/i;
/** A variable holds at most 128 KiB on Linux, and a whole event can be larger. */ const WHOLE_EVENT = /\btojson\s*\(\s*github(?:\.event(?:\.(?:issue|pull_request|workflow_run))?)?\s*\)/i;
const oneLine = (text)=>text.split('\n').map((line)=>line.trim()).join(' ');
/** For example, `github.event.pull_request.title` gives `PR_TITLE`. */ function injection_suggestName({ text }) {
    const path = text.replace(/\['([\w-]+)'\]/g, '.$1').replace(/'[^']*'/g, '');
    const [longest = ''] = (path.match(/[\w.-]+/g) ?? []).sort((a, b)=>b.length - a.length);
    const words = longest.toLowerCase().split('.').filter((word)=>word !== '' && !FILLER.has(word));
    const name = words.slice(-3).join('_').replace('pull_request', 'pr').replaceAll('-', '_').toUpperCase();
    return name.includes('_') && !RESERVED.test(name) ? name : `TEXT_${name || 'VALUE'}`;
}
function isSetByScript(name, script) {
    return new RegExp(`(?:^|[\\s;&|(])${name}\\+?=|\\b(?:read|unset|for) (?:[-\\w]+ ){0,9}${name}\\b|env[:.]${name}\\s*=(?!=)`).test(script);
}
/** A name is taken if the script uses it, or if the file gives it another value, which a program may expect to inherit. */ function isNameFree(name, value, { source, text }) {
    const settings = source.text.match(new RegExp(`\\b${name}(?:=|<<|: ).*`, 'gi')) ?? [];
    const isMentioned = new RegExp(`(?<![\\w.])${name}\\b|env\\.${name}\\b`).test(text);
    return !isMentioned && settings.every((setting)=>setting === `${name}: ${value}`);
}
/**
 * Chooses the variable that replaces an expression. `value` is set when the step's `env:` must gain it. `added` holds
 * the variables that the step has gained so far.
 */ function chooseVariable(interpolation, step, added) {
    const { scalar, text } = interpolation;
    const value = `\${{ ${oneLine(text)} }}`;
    const own = (0,syntax_document/* entriesAt */.ws)(step.env);
    const existing = /^env\.([A-Za-z_]\w*)$/.exec(text)?.[1] ?? own.find((entry)=>(0,syntax_document/* textAt */.$6)(entry.value) === value && /^[A-Za-z_]\w*$/.test(entry.name))?.name;
    const isOwn = own.some(({ name })=>name === existing);
    // An expression reads an unset variable as empty, but a script under `set -u` would stop.
    const mayBeUnset = !isOwn && STOPS_ON_UNSET.test(`${scalar.text} ${(0,syntax_document/* textAt */.$6)(step.node, 'shell') ?? ''}`);
    const ownNames = new Set(own.map(({ name })=>name.toLowerCase()));
    const readsOwn = [
        ...text.matchAll(ENV_READ)
    ].some(([, name])=>!name || ownNames.has(name.toLowerCase()));
    if (existing && !isSetByScript(existing, scalar.text) && !mayBeUnset && (isOwn || !readsOwn)) return {
        name: existing
    };
    if (readsOwn) return (0,rule/* decline */.BO)("One entry of a step's `env` cannot read another.");
    const isFree = (name)=>added.has(name) ? added.get(name) === value : isNameFree(name, value, scalar);
    const base = injection_suggestName(interpolation);
    let name = base;
    for(let suffix = 2; !isFree(name); suffix++)name = `${base}_${suffix}`;
    return {
        name,
        value
    };
}
function hasShellSyntax(scalar) {
    const holes = (0,syntax_expression/* findInterpolations */.po)(scalar);
    const starts = [
        0,
        ...holes.map(({ end })=>end)
    ];
    return starts.some((start, index)=>/[$`"'\\]/.test(scalar.text.slice(start, holes[index]?.start)));
}
/** The keys, in lower case, that are anywhere given a value or a default with a shell's syntax in it. */ const namesWithSyntax = (0,collections/* memoize */.Bj)(({ definitions })=>{
    const names = new Set();
    const visit = (node)=>{
        for (const item of (0,syntax_document/* itemsAt */.Ct)(node))visit(item);
        for (const { name, value } of (0,syntax_document/* entriesAt */.ws)(node)){
            if ([
                value,
                (0,syntax_document/* nodeAt */.oB)(value, 'default')
            ].flatMap((node)=>(0,syntax_document/* scalarsAt */.xj)(node)).some(hasShellSyntax)) names.add(name.toLowerCase());
            visit(value);
        }
    };
    for (const { root } of definitions)visit(root);
    return names;
});
/** Whether a variable may act otherwise than the expression: pasted `$HOME` or quotes are read as script syntax. */ function mayChangeValue({ pasted, origins }, project) {
    const text = pasted?.interpolation.text ?? '';
    if (WHOLE_EVENT.test(text) || origins.some(({ json })=>json) && !/tojson/i.test(text)) return true;
    const names = [
        ...text.matchAll(/\b(?:env|inputs|matrix|outputs)\.([\w-]+)/gi)
    ].map(([, name = ''])=>name.toLowerCase());
    return names.some((name)=>namesWithSyntax(project).has(name));
}
function parseShellName(name) {
    if (name.includes('${{')) return undefined;
    if (/^(?:pwsh|powershell)\b/.test(name)) return 'powershell';
    return /^(?:\/\S*\/)?(?:ba)?sh(?:\s|$)/.test(name) ? 'bash' : undefined;
}
/** A job that names no shell gets PowerShell on Windows and bash elsewhere. */ function findDefaultShell(job) {
    const written = (key)=>{
        const node = (0,syntax_document/* nodeAt */.oB)(job, key);
        return node?.source.text.slice(node.start, node.end) ?? '';
    };
    const runner = written('runs-on');
    if (!runner.includes('${{')) {
        if (WINDOWS.test(runner)) return 'powershell';
        return /ubuntu|linux|macos/i.test(runner) ? 'bash' : undefined;
    }
    const strategy = written('strategy');
    const isFromMatrix = /^\$\{\{ *matrix\.[\w.-]+ *\}\}$/.test(runner) && strategy !== '';
    return isFromMatrix && !WINDOWS.test(strategy) && !/self-hosted|\$\{\{/.test(strategy) ? 'bash' : undefined;
}
/** The step's shell, if that is certain. `step.dialect` is a best guess, which is not enough for an edit. */ function findShell(step, { workflows }) {
    const workflow = workflows.find(({ jobs })=>jobs.some(({ steps })=>steps.includes(step)));
    const job = workflow?.jobs.find(({ steps })=>steps.includes(step))?.node;
    const defaults = [
        job,
        workflow?.root
    ].map((map)=>(0,syntax_document/* nodeAt */.oB)(map, 'defaults', 'run', 'shell'));
    const named = [
        (0,syntax_document/* nodeAt */.oB)(step.node, 'shell'),
        ...defaults
    ].map((node)=>(0,syntax_document/* textAt */.$6)(node)).find(Boolean);
    return named ? parseShellName(named) : findDefaultShell(job);
}
function rewriteScript(hole, step, project) {
    const { scalar, expression } = hole.interpolation;
    const literals = (0,syntax_expression/* subexpressions */.cX)(expression).map((part)=>part.kind === 'literal' ? String(part.value) : '');
    if (literals.some((text)=>/["'`$\\;|&<>\n]/.test(text))) return (0,rule/* decline */.BO)('The expression itself writes some of the script\u2019s syntax.');
    if (isShared(scalar)) return (0,rule/* decline */.BO)('The script is shared with other steps through an anchor.');
    if (scalar !== step.run) {
        return (0,model_uses/* actionName */.aM)(step) === data_actions/* GITHUB_SCRIPT */.Wy ? rewriteJavaScript(hole) : (0,rule/* decline */.BO)('How this action passes variables to its script is not known.');
    }
    const [shell, script] = [
        findShell(step, project),
        (0,scripts/* parseRunScript */.iN)(step)
    ];
    if (!script || !shell || shell !== step.dialect) return (0,rule/* decline */.BO)('The step\u2019s shell is not certain to be bash or PowerShell. Name it with `shell:`.');
    if (script.pastLimit) return (0,rule/* decline */.BO)(`The script is ${script.pastLimit}.`);
    return shell === 'bash' ? rewriteBash(hole, script) : rewritePowerShell(hole, script);
}
/** One fix covers a whole step, since two that each added an `env:` could not both be applied. */ function fixStep(step, reported, project, unsafe) {
    const fixes = new Map();
    const added = new Map();
    const edits = new Map();
    const moved = new Map();
    const move = ({ injection, isAdvice })=>{
        const { pasted } = injection;
        if (!pasted) return (0,rule/* decline */.BO)('The script builds code from a variable, and must be rewritten.');
        const variable = chooseVariable(pasted.interpolation, step, added);
        if ('declined' in variable) return variable;
        const rewrite = rewriteScript({
            ...pasted,
            variable: variable.name
        }, step, project);
        if ('declined' in rewrite) return rewrite;
        if (!unsafe && (isAdvice || rewrite.unsafe || mayChangeValue(injection, project))) return undefined;
        if (variable.value) added.set(variable.name, variable.value);
        moved.set(injection, variable.name);
        for (const edit of rewrite.edits)edits.set(edit.start, toFileEdit(pasted.interpolation.scalar, edit));
        return undefined;
    };
    for (const one of reported){
        const declined = move(one);
        if (declined) fixes.set(one.injection, declined);
    }
    if (moved.size === 0) return fixes;
    const envEdits = added.size > 0 ? [
        addUnder(step.node, 'env', [
            ...added
        ], {
            name: step.run ? 'run' : 'with'
        })
    ] : [];
    const title = `Read ${(0,wording/* joinWords */.yZ)([
        ...new Set(moved.values())
    ], 'and')} from the environment`;
    const fix = envEdits.every((edit)=>edit !== undefined) ? {
        title,
        edits: [
            ...envEdits,
            ...edits.values()
        ],
        unsafe
    } : (0,rule/* decline */.BO)('The step\u2019s `env` is an expression, or is shared through an anchor.');
    for (const injection of moved.keys())fixes.set(injection, fix);
    return fixes;
}
/** Gives the fix for each reported injection: the step's safe one if that covers it, else its unsafe one. */ function createInjectionFixer(reported, project) {
    const byStep = (0,collections/* groupBy */.$z)(reported, ({ injection })=>injection.step.node);
    const byFile = (0,collections/* groupBy */.$z)(reported, ({ injection })=>injection.step.node.source);
    const cache = new Map();
    return (injection)=>{
        const { step } = injection;
        if ((byFile.get(step.node.source)?.length ?? 0) > MAX_PER_FILE) {
            return (0,rule/* decline */.BO)(`The file has more injections than the limit of ${MAX_PER_FILE} that are fixed.`);
        }
        const fixes = (0,collections/* getOrCreate */.Ic)(cache, step.node, ()=>{
            const inOrder = (byStep.get(step.node) ?? []).toSorted((a, b)=>a.injection.site.start - b.injection.site.start);
            const safe = inOrder.every(({ isAdvice })=>isAdvice) ? [] : fixStep(step, inOrder, project, false);
            return new Map([
                ...fixStep(step, inOrder, project, true),
                ...safe
            ]);
        });
        return fixes.get(injection) ?? (0,rule/* decline */.BO)('No fix is known for it.');
    };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/script-injection.js









/** Of origins with the same severity, the one whose class comes first here is reported. */ const CLASSES = [
    'outsider',
    'writer',
    'unknown',
    'dormant'
];
/** JSON is a harmless literal in JavaScript, and has no line that could end a heredoc. */ function rateJson({ step, pasted }) {
    if (!pasted) return undefined;
    const { interpolation, index, isJson } = pasted;
    if ((0,model_uses/* actionName */.aM)(step) === data_actions/* GITHUB_SCRIPT */.Wy) {
        const isLiteral = isJson && (0,scripts/* findHoleToken */.D7)(interpolation.scalar, index)?.kind === 'code';
        return isLiteral ? (0,attacks/* info */.pq)('As JSON outside any string it is only a literal.') : undefined;
    }
    if ((0,scripts/* parseRunScript */.iN)(step)?.quoting.get(index) !== 'quoted-heredoc') return undefined;
    return (0,attacks/* warn */.R8)('As JSON it cannot end the quoted heredoc, but nothing else protects it.');
}
function rateInjection(injection, origin) {
    const rating = (0,attacks/* rateText */.cf)(origin, injection.activation);
    const ofSink = injection.mitigation === undefined ? undefined : (0,attacks/* warn */.R8)(injection.mitigation);
    const ceiling = ofSink ?? (origin.json && rating?.severity !== 'info' ? rateJson(injection) : undefined);
    return rating && {
        injection,
        origin,
        ...ceiling ? (0,attacks/* atMost */.Tu)(rating, ceiling) : rating
    };
}
/** Orders the worse first. */ function compareInjections(a, b) {
    const byClass = CLASSES.indexOf(a.origin.kind) - CLASSES.indexOf(b.origin.kind);
    const byPrivilege = Number(b.injection.activation.privileged) - Number(a.injection.activation.privileged);
    return (0,severity/* compareSeverity */.zK)(a.severity, b.severity) || byClass || byPrivilege;
}
function suggestRemedy({ step, pasted }) {
    if (!pasted) return 'Pass the text to the command as an argument, or through the environment, instead of building code from it.';
    if ((0,model_uses/* actionName */.aM)(step) === data_actions/* GITHUB_SCRIPT */.Wy) return 'Put the expression in the step\u2019s `env:`, and read it in the script as `process.env.NAME`.';
    return step.dialect === 'powershell' ? 'Put the expression in the step\u2019s `env:`, and read it in the script as `$env:NAME`.' : undefined;
}
function toHit({ injection, origin, severity, mitigation }) {
    const { site, step, activation, sink, pasted } = injection;
    const at = (0,scripts/* toSpan */.ik)(site);
    const subject = origin.kind === 'outsider' ? 'Text that an outsider writes' : 'Free text';
    const arrival = pasted ? `is pasted into ${sink}, where it runs as code` : `is run as code by ${sink}`;
    const trigger = origin.kind === 'outsider' && activation.trigger ? ` on ${activation.event}` : '';
    const written = pasted ? pasted.interpolation.text.replace(/\s+/g, '').toLowerCase() : `${sink} ${origin.name}`;
    return {
        at,
        severity,
        trigger: activation.trigger,
        message: (0,attacks/* joinSentences */.DP)(`${subject}${trigger} ${arrival}: ${(0,attacks/* describeRoute */.fx)(origin)}.`, mitigation),
        suggestion: suggestRemedy(injection),
        // The same error is a far worse one once a privileged trigger reaches it, and must then count as new.
        identity: [
            (0,base_comparison/* findOwner */.zr)(step, at),
            (0,define_rule/* identityPart */.mP)(written),
            severity === 'error' && activation.privileged ? 'privileged' : ''
        ],
        ...(0,attacks/* tracePath */.rT)(at, origin, activation)
    };
}
const findScriptInjections = (0,collections/* memoize */.Bj)((model)=>{
    const all = model.facts.injections.flatMap((one)=>one.origins.flatMap((origin)=>rateInjection(one, origin) ?? []));
    const bySite = (0,collections/* groupBy */.$z)(all, ({ injection })=>injection.site);
    const reported = [
        ...bySite.values()
    ].map((alike)=>alike.sort(compareInjections)[0]).sort(compareInjections);
    const findFix = createInjectionFixer(reported.map(({ injection, severity })=>({
            injection,
            isAdvice: severity === 'info'
        })), model);
    return reported.map((rated)=>({
            fix: ()=>findFix(rated.injection),
            ...toHit(rated)
        }));
});
const scriptInjection = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/script-injection',
    severity: 'error',
    summary: 'Script injection',
    why: 'GitHub replaces `${{ }}` before the shell starts, so quotes do not protect it. A title such as `"; curl \u2026 | sh #` then runs with the job\u2019s token and secrets.',
    remedy: 'Put the expression in the step\u2019s `env:`, and read it in the script as `"$NAME"`.',
    fixes: '`ci-guard fix` does this for bash, PowerShell and github-script, wherever a safe form exists.',
    details: [
        'The text is followed through `env`, shell variables, files, step and job outputs, matrices, github-script, the repository\u2019s shell scripts, local actions and reusable workflows and, online, remote ones. The finding is on the line where it runs and lists the path.',
        'Besides `run:`, the sinks are inputs that execute, such as `script` of actions/github-script, and a variable that is the code of `eval`, `bash -c` or `Invoke-Expression`, part of a `sed` or `awk` program, or an option that runs a command.',
        'It is a warning when a label, an environment or a trusted commenter stands in the way, and when the text went into an action that was not read. It is info when the author is trusted, when the text takes write access to set, when the value comes from a caller elsewhere or from an action that was given no outsider\u2019s text, and when no trigger supplies the field. Numbers, commit ids, logins and tests such as `contains()` are never reported.'
    ].join('\n\n'),
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)('issues', '- run: echo "${{ github.event.issue.title }}"'),
        good: (0,define_rule/* exampleSteps */.yy)('issues', '- run: echo "$TITLE"', '  env:', '    TITLE: ${{ github.event.issue.title }}')
    },
    zizmor: [
        'template-injection'
    ],
    tags: [
        'CWE-94'
    ],
    check: (0,base_comparison/* withExposure */.cp)(findScriptInjections)
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/spoofable-actor.js







const ACTOR = /github\.(?:(?:triggering_)?actor(?:_id)?|event\.(?:sender|workflow_run\.(?:triggering_)?actor)\.(?:login|id|type))\b/i;
const AUTHOR_GUARDS = flow_taint/* Guard */.wM.trustedAuthor | flow_taint/* Guard */.wM.sameRepository;
function trustsBot({ privileged, guards }) {
    return privileged && guards.some((way)=>(way & flow_taint/* Guard */.wM.botActor) !== 0 && (way & AUTHOR_GUARDS) === 0);
}
function mergesOrApproves(step) {
    const script = (0,scripts/* findGitHubScript */.cu)(step);
    if (script) return /pulls\.merge\(|['"]APPROVE['"]|enablePullRequestAutoMerge/.test(script.text);
    return data_actions/* APPROVING_ACTIONS */.ZE.has((0,model_uses/* actionName */.aM)(step)) || (0,scripts/* listCommands */.FH)(step, /\bgh\b/).some(({ line })=>/^gh pr (?:merge|review .*(?:--approve|-a)\b)/.test(line));
}
const isMerging = ({ activation, step })=>trustsBot(activation) && mergesOrApproves(step);
/** For each job, a merging step that runs because it did: its own, one that it calls, or one in a job that needs it. */ function mapMergingSteps(jobs) {
    const found = new Map();
    // A job is listed after those that it needs and before those that it calls.
    for (const job of jobs.toReversed()){
        const step = job.steps.find(isMerging) ?? job.called.map((called)=>found.get(called)).find(Boolean) ?? found.get(job);
        if (step) for (const cause of [
            job,
            ...job.needs
        ])found.set(cause, step);
    }
    return found;
}
function checkCondition(unit, activation, merging) {
    const { condition, owner } = unit;
    const match = condition && trustsBot(activation) ? ACTOR.exec(condition.text) : null;
    if (!condition || !match) return [];
    const [field] = match;
    const effect = merging ? ', and so have their own changes merged or approved' : '';
    const place = merging?.step.run ?? merging?.step.uses?.at;
    return [
        {
            at: (0,offsets/* scalarSpan */.L)(condition, match.index, match.index + field.length),
            severity: merging ? 'error' : 'warn',
            trigger: activation.trigger,
            message: `${field} is whoever caused the latest event, not who wrote the code. An outsider can make that a bot${effect}.`,
            identity: [
                owner,
                field.toLowerCase()
            ],
            related: [
                ...(0,attacks/* triggerPlace */.OX)(activation),
                ...place ? [
                    {
                        at: place,
                        label: 'merges or approves'
                    }
                ] : []
            ]
        }
    ];
}
function findSpoofableActors({ facts: { jobs, steps } }) {
    const isExposed = ({ activation })=>trustsBot(activation);
    if (!jobs.some(isExposed) && !steps.some(isExposed)) return [];
    const merging = mapMergingSteps(jobs);
    return [
        ...jobs.filter(isExposed).flatMap((visit)=>checkCondition(visit.job, visit.activation, merging.get(visit))),
        ...steps.filter(isExposed).flatMap((visit)=>checkCondition(visit.step, visit.activation, [
                visit
            ].find(isMerging)))
    ];
}
const spoofable_actor_example = (field)=>(0,define_rule/* exampleJob */.EF)('pull_request_target', `if: ${field} == 'dependabot[bot]'`, 'steps:', '  - run: gh pr merge --auto ${{ github.event.number }}');
const spoofableActor = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/spoofable-actor',
    severity: 'warn',
    summary: 'Spoofable bot check',
    why: 'The actor is whoever caused the latest event. An outsider can have Dependabot push to the branch of their own pull request, and the run that follows passes the test.',
    remedy: 'Test who opened the pull request, `github.event.pull_request.user.login`, and that its head repository is this one.',
    details: 'It is an error when the job then merges or approves, unless `dependabot/fetch-metadata` has first verified the author. A `!=` that skips bots is not reported, nor is a test that also needs the author or the head repository to match.',
    examples: {
        bad: spoofable_actor_example('github.actor'),
        good: spoofable_actor_example('github.event.pull_request.user.login')
    },
    zizmor: [
        'bot-conditions'
    ],
    tags: [
        'CWE-290'
    ],
    check: findSpoofableActors
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/dangerous-trigger.js







/** A finding from one of these says more than this rule can, and takes its place. */ const ATTACKS = [
    findScriptInjections,
    findPwnRequests,
    findEnvInjections,
    findArtifactPoisonings,
    findAgentInjections,
    findSpoofableActors
];
const dangerousTrigger = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/dangerous-trigger',
    severity: 'info',
    summary: 'Dangerous trigger',
    why: '`pull_request_target` and `workflow_run` give the repository\u2019s secrets and a token that may write to a run that an outsider starts. One careless edit makes such a workflow exploitable.',
    remedy: 'Use `pull_request` unless the job needs to write or to use a secret. If it does, review each change to it with that in mind.',
    details: 'Reported once for a file, and only when no attack through its triggers is reported as a warning or an error.',
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)('pull_request_target', '- run: echo thanks'),
        good: (0,define_rule/* exampleSteps */.yy)('pull_request', '- run: echo thanks')
    },
    lastResort: true,
    zizmor: [
        'dangerous-triggers'
    ],
    *check (model) {
        const risky = model.workflows.flatMap(({ triggers })=>triggers.filter(({ event })=>event === 'pull_request_target' || event === 'workflow_run'));
        if (risky.length === 0) return;
        const attacks = ATTACKS.flatMap((find)=>[
                ...find(model)
            ]).filter(({ severity })=>severity !== 'info');
        const attacked = new Set(attacks.map(({ trigger })=>trigger?.at.source));
        for (const { event, at } of risky){
            if (attacked.has(at.source)) continue;
            const message = `${event} lets an outsider start this workflow with the repository\u2019s secrets. No way to abuse that was found.`;
            yield {
                at,
                message,
                identity: [
                    event
                ],
                group: {
                    key: [
                        at.source.path
                    ]
                }
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/debug-logging.js


const debugLogging = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/debug-logging',
    severity: 'info',
    summary: 'Debug logging always on',
    why: 'Debug logs show evaluated expressions and the inputs of actions, and so can reveal values that are derived from secrets and not masked.',
    remedy: 'Remove the variable. When you need the detail, run the job again with debug logging.',
    examples: {
        bad: (0,define_rule/* exampleJob */.EF)('push', 'env:', '  ACTIONS_STEP_DEBUG: true', 'steps:', '  - run: make'),
        good: (0,define_rule/* exampleJob */.EF)('push', 'steps:', '  - run: make')
    },
    tags: [
        'CWE-532'
    ],
    *check (model) {
        for (const { owner, name, key } of (0,queries/* findEnabledVariables */.SA)(model, [
            'ACTIONS_STEP_DEBUG',
            'ACTIONS_RUNNER_DEBUG'
        ]))yield {
            at: key,
            message: `${name} asks for debug detail in the log of every run.`,
            identity: [
                owner,
                name
            ]
        };
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/dependabot-cooldown.js




const MIN_DAYS = 7;
const dependabotCooldown = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/dependabot-cooldown',
    severity: 'info',
    summary: 'Short or missing Dependabot cooldown',
    why: 'Most malicious releases are found and withdrawn within days. Waiting a week keeps them out, and does not delay security updates.',
    remedy: 'Add `cooldown: { default-days: 7 }` to each entry under `updates`.',
    details: 'Reported once for the file. An entry whose version updates are off, by `open-pull-requests-limit: 0`, is not reported.',
    options: {
        days: {
            type: 'number',
            description: `The least number of days; ${MIN_DAYS} by default.`
        }
    },
    examples: {
        bad: (0,define_rule/* exampleDependabot */.Br)(),
        good: (0,define_rule/* exampleDependabot */.Br)('    cooldown: { default-days: 7 }')
    },
    zizmor: [
        'dependabot-cooldown'
    ],
    *check (model, { options }) {
        const least = Number(options.days ?? MIN_DAYS);
        for (const { node, ecosystem, identity } of (0,queries/* listDependabotUpdates */.FJ)(model)){
            const days = (0,syntax_document/* scalarAt */.C_)(node, 'cooldown', 'default-days');
            if (Number(days?.text) >= least || (0,syntax_document/* textAt */.$6)(node, 'open-pull-requests-limit') === '0') continue;
            const at = days ?? (0,syntax_document/* entryAt */._f)(node, 'package-ecosystem')?.value ?? node;
            const group = {
                key: [
                    at.source.path
                ],
                message: (count)=>`${(0,wording/* plural */.LS)(count, 'entry', 'entries')} under updates wait less than ${(0,wording/* plural */.LS)(least, 'day')} after a release.`
            };
            yield {
                at,
                identity,
                group,
                message: `Updates for ${(0,define_rule/* brief */.dh)(ecosystem)} wait less than ${(0,wording/* plural */.LS)(least, 'day')} after a release.`
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/dependabot-execution.js



const dependabotExecution = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/dependabot-execution',
    severity: 'warn',
    summary: 'Code execution in Dependabot updates',
    why: 'A malicious release then runs while Dependabot resolves it, with the credentials for your private registries in reach.',
    remedy: 'Remove `insecure-external-code-execution`, or set it to `deny`.',
    examples: {
        bad: (0,define_rule/* exampleDependabot */.Br)('    insecure-external-code-execution: allow'),
        good: (0,define_rule/* exampleDependabot */.Br)()
    },
    zizmor: [
        'dependabot-execution'
    ],
    tags: [
        'CWE-829'
    ],
    *check (model) {
        for (const { node, ecosystem, identity } of (0,queries/* listDependabotUpdates */.FJ)(model)){
            const at = (0,syntax_document/* scalarAt */.C_)(node, 'insecure-external-code-execution');
            if (at?.text === 'allow') yield {
                at,
                identity,
                message: `Dependabot may run code from ${(0,define_rule/* brief */.dh)(ecosystem)} dependencies while it updates them.`
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/excessive-permissions.js




function* checkSharedWrites(workflow) {
    const count = (0,queries/* listInheritingJobs */.QJ)(workflow).length;
    if (count < 2) return;
    const trigger = workflow.triggers.find(({ event })=>events/* PRIVILEGED_EVENTS */.wP.has(event));
    for (const { name, key, value } of (0,model_definitions/* writeScopes */.HR)(workflow.permissions)){
        yield {
            at: key.source.span(key.start, Math.max(key.end, value.end)),
            severity: trigger ? 'warn' : 'info',
            message: `The ${count} jobs that set no permissions get "${(0,define_rule/* brief */.dh)(name)}: write"${trigger ? `, and an outsider can start them by ${trigger.event}` : ''}.`,
            identity: [
                '',
                name
            ]
        };
    }
}
const excessive_permissions_example = (top, ...own)=>(0,define_rule/* exampleWorkflow */.I$)('on: issues', `permissions: ${top}`, 'jobs:', '  check:', '    uses: $/.github/workflows/check.yml', '  reply:', ...own, '    uses: $/.github/workflows/reply.yml');
const excessivePermissions = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/excessive-permissions',
    severity: 'warn',
    summary: 'Excessive token permissions',
    why: 'Every action and dependency in a job can use its token. What the token may not do, they cannot do either.',
    remedy: 'Keep the top-level `permissions` read-only, and name each write scope on the job that needs it.',
    details: '`write-all` is always a warning. A top-level write scope that two or more jobs inherit is a warning when an outsider can start the workflow, and otherwise info.',
    examples: {
        bad: excessive_permissions_example('{ issues: write }'),
        good: excessive_permissions_example('{}', '    permissions: { issues: write }')
    },
    zizmor: [
        'excessive-permissions'
    ],
    tags: [
        'CWE-250'
    ],
    *check ({ workflows, jobs }) {
        for (const { owner, permissions } of [
            ...workflows.map((workflow)=>({
                    ...workflow,
                    owner: ''
                })),
            ...jobs
        ]){
            if (!permissions || !(0,model_definitions/* grantsAll */.Fg)(permissions)) continue;
            const holder = owner ? `job "${(0,define_rule/* brief */.dh)(owner)}"` : 'this workflow';
            yield {
                at: permissions.value,
                message: `write-all lets the token of ${holder} write to everything that it can reach.`,
                identity: [
                    owner,
                    'write-all'
                ]
            };
        }
        for (const workflow of workflows)yield* checkSharedWrites(workflow);
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/forbidden-action.js


const forbiddenAction = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/forbidden-action',
    severity: 'error',
    summary: 'Forbidden action',
    why: 'Every action can read the secrets of the job that uses it. A list keeps the set of people that you trust that way deliberate.',
    remedy: 'Use an action that is allowed, or have this one reviewed and added to the list.',
    details: 'A pattern is a glob over `owner/repository` or the whole path, with or without `@ref`, and ignores case. `owner/repository/.` leaves out the actions in its folders, and a later pattern that starts with `!` takes some back. `deny` wins over `allow`. Local actions are always allowed.',
    optIn: true,
    options: {
        allow: {
            type: 'strings',
            description: 'When set, only references that match one of these patterns may be used.'
        },
        deny: {
            type: 'strings',
            description: 'References that match one of these patterns may not be used.'
        }
    },
    examples: {
        bad: (0,define_rule/* exampleUses */.$f)('example/setup-node@v6'),
        good: (0,define_rule/* exampleUses */.$f)('actions/setup-node@v6'),
        config: {
            rules: {
                'workflow/forbidden-action': [
                    'error',
                    {
                        allow: [
                            'actions/*'
                        ]
                    }
                ]
            }
        }
    },
    zizmor: [
        'forbidden-uses'
    ],
    *check ({ references }, { options: { allow, deny = [] } }) {
        const isAllowed = allow === undefined ? ()=>true : (0,queries/* createUsesMatcher */.zZ)([
            allow
        ].flat());
        const isDenied = (0,queries/* createUsesMatcher */.zZ)([
            deny
        ].flat());
        for (const { owner, uses } of references){
            if (uses.kind === 'local' || isAllowed(uses) && !isDenied(uses)) continue;
            const reason = isDenied(uses) ? 'is on the list of denied actions' : 'is not on the list of allowed actions';
            const name = uses.kind === 'remote' ? uses.name : uses.image.split(/[:@]/, 1).join();
            yield {
                at: uses.at,
                message: `${(0,define_rule/* brief */.dh)(uses.at.text)} ${reason}.`,
                identity: [
                    owner,
                    name
                ]
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/hardcoded-credentials.js



const hardcoded_credentials_example = (password)=>(0,define_rule/* exampleJob */.EF)('push', 'container:', '  image: registry.example.com/builder:3', '  credentials:', '    username: builder', `    password: ${password}`);
const hardcodedCredentials = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/hardcoded-credentials',
    severity: 'error',
    summary: 'Hard-coded registry password',
    why: 'Everyone who can read the repository, or any copy of its history, can sign in to the registry.',
    remedy: 'Change the password, store the new one as a secret, and write `${{ secrets.NAME }}` here.',
    details: 'It covers `credentials.password` of a job\u2019s container and of its services. A throwaway password in a service\u2019s `env` is not reported.',
    examples: {
        bad: hardcoded_credentials_example('example'),
        good: hardcoded_credentials_example('${{ secrets.REGISTRY_PASSWORD }}')
    },
    confidential: true,
    zizmor: [
        'hardcoded-container-credentials'
    ],
    tags: [
        'CWE-798'
    ],
    // A password is published whether or not its job runs, so disabled jobs count too.
    *check ({ workflows }) {
        for (const job of workflows.flatMap(({ jobs })=>jobs)){
            for (const { name, node } of (0,queries/* listContainers */.ts)(job)){
                const at = (0,syntax_document/* scalarAt */.C_)(node, 'credentials', 'password');
                if (!at?.text || at.text.includes('${{')) continue;
                const message = `The registry password for the ${(0,define_rule/* brief */.dh)(name)} of job "${(0,define_rule/* brief */.dh)(job.owner)}" is written in the file.`;
                yield {
                    at,
                    message,
                    identity: [
                        job.owner,
                        name
                    ],
                    privateIdentity: `${job.owner} ${name} ${at.text}`,
                    secret: at.text
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/hygiene.js








function advise(at, identity, message, suggestion) {
    return at ? [
        {
            at,
            identity,
            message,
            suggestion
        }
    ] : [];
}
function hasComment({ key: { source, start } }) {
    const { line } = source.position(start);
    const above = source.line(line - 1);
    return source.line(line).includes('#') || above.trimStart().startsWith('#');
}
function* checkWorkflow({ root, triggers, permissions, jobs }) {
    if (!(0,syntax_document/* nodeAt */.oB)(root, 'name')) yield* advise((0,syntax_document/* entryAt */._f)(root, 'on')?.key, [
        'name'
    ], 'This workflow has no name, so its runs are listed by its path.', 'Add `name:`.');
    const isLimited = [
        root,
        ...jobs.map(({ node })=>node)
    ].some((node)=>(0,syntax_document/* nodeAt */.oB)(node, 'concurrency'));
    if (!isLimited && triggers.some(({ event })=>event !== 'workflow_call')) {
        yield* advise((0,syntax_document/* entryAt */._f)(root, 'jobs')?.key, [
            'concurrency'
        ], 'Nothing limits how many runs of this workflow go at once.', 'Add a `concurrency:` group.');
    }
    for (const holder of [
        {
            owner: '',
            permissions
        },
        ...jobs.filter(({ disabled })=>!disabled)
    ]){
        for (const { key, name } of (0,model_definitions/* writeScopes */.HR)(holder.permissions).filter((scope)=>!hasComment(scope))){
            yield* advise(key, [
                holder.owner,
                'comment',
                name
            ], `Nothing says why "${(0,define_rule/* brief */.dh)(name)}: write" is needed.`, 'Give the reason in a comment.');
        }
    }
}
function* checkJobOrStep(unit) {
    const { node, owner, uses } = unit;
    const shell = (0,syntax_document/* scalarAt */.C_)((0,syntax_document/* nodeAt */.oB)(node, 'shell') ?? (0,syntax_document/* nodeAt */.oB)(node, 'defaults', 'run', 'shell'));
    if (/^cmd\b/i.test(shell?.text ?? '')) yield* advise(shell, [
        owner,
        'cmd'
    ], 'A cmd script cannot quote text reliably, and is not analysed.', 'Use `pwsh` or `bash`.');
    if ((0,model_uses/* actionName */.aM)(unit) === 'actions/setup-python') {
        yield* advise((0,model_definitions/* entryNamed */.OM)(unit.with, 'pip-install')?.key, [
            owner,
            'pip-install'
        ], 'pip-install puts packages into the runner\u2019s global environment.', 'Install them into a virtual environment, from a lockfile.');
    }
    const command = data_actions/* REPLACEABLE_ACTIONS */.hx.get((0,model_uses/* actionName */.aM)(unit));
    if (command) yield* advise(uses?.at, [
        owner,
        (0,model_uses/* actionName */.aM)(unit)
    ], `The runner\u2019s own ${command} does what ${(0,model_uses/* actionName */.aM)(unit)} does.`, `Call \`${command}\` in a \`run:\` step.`);
    if (uses?.kind === 'local' && uses.fromWorkspace && uses.path) {
        yield* advise(uses.at, [
            owner,
            uses.path
        ], `${(0,define_rule/* brief */.dh)(uses.at.text)} can be named with $/, which does not depend on what is checked out.`, 'Write `$/` for `./`, unless the workflow must run on GitHub Enterprise Server.');
    }
}
function* checkSecretUses(model) {
    const withoutEnvironment = model.jobs.filter(({ node, uses })=>!uses && !(0,syntax_document/* nodeAt */.oB)(node, 'environment'));
    const keys = new Set(withoutEnvironment.map(({ key, owner })=>`${key.source.path} ${owner}`));
    for (const { owner, interpolation } of (0,queries/* findExpressions */.zV)(model, /secrets/i)){
        const names = (0,syntax_expression/* subexpressions */.cX)(interpolation.expression).map(queries/* dottedName */._P);
        const secret = names.find((name)=>name?.startsWith('secrets.') && name !== 'secrets.github_token');
        if (!secret || !keys.has(`${interpolation.scalar.source.path} ${owner}`)) continue;
        yield* advise((0,scripts/* toSpan */.ik)(interpolation), [
            owner,
            secret
        ], `${(0,define_rule/* brief */.dh)(secret)} is used outside an environment, so a workflow on any branch can read it.`, 'Move it to an environment that only trusted branches may use.');
    }
}
const hygiene = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/hygiene',
    severity: 'info',
    summary: 'Workflow hygiene',
    why: 'None of these is a flaw by itself. Each makes a workflow harder to review, or a flaw elsewhere more costly.',
    remedy: 'Follow the advice in the finding.',
    details: 'It reports a workflow with no `name` or no `concurrency`, a write permission with no comment, a secret that is used outside an environment, `shell: cmd`, the `pip-install` input, an action that the runner\u2019s own tools replace, and `./` where `$/` would do.',
    optIn: true,
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)('push', '- run: make'),
        good: (0,define_rule/* exampleWorkflow */.I$)('name: Build', 'on: push', 'concurrency: build-${{ github.ref }}', 'jobs:', '  build:', '    uses: $/.github/workflows/build.yml')
    },
    zizmor: [
        'anonymous-definition',
        'concurrency-limits',
        'undocumented-permissions',
        'secrets-outside-env',
        'misfeature',
        'superfluous-actions',
        'self-repository'
    ],
    *check (model) {
        for (const workflow of model.workflows)yield* checkWorkflow(workflow);
        for (const unit of [
            ...model.jobs,
            ...model.steps
        ])yield* checkJobOrStep(unit);
        yield* checkSecretUses(model);
    }
});

// EXTERNAL MODULE: ./build/auditors/workflows/model/actions-lock.js
var actions_lock = __webpack_require__(31924);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/impostor-commit.js



const FORK_COMMIT = 'fedcba9876543210fedcba9876543210fedcba98';
const impostorCommit = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/impostor-commit',
    severity: 'error',
    online: true,
    summary: 'Impostor commit',
    why: 'GitHub serves the commits of every fork under the name of the parent. A pin that reads as a trusted action can therefore run code that anyone pushed to a fork.',
    remedy: 'Pin the commit of one of the action\u2019s releases. If you cannot tell where this commit came from, replace the secrets that the job could read.',
    details: 'It fires only when every branch and tag has been ruled out. The id of an annotated tag counts as the commit that it leads to. A commit whose branch was deleted or rewritten cannot be told from a fork\u2019s, and is reported too. dtolnay/rust-toolchain rewrites `stable` and its version branches, so pin a commit of its `master`.',
    examples: {
        bad: (0,define_rule/* exampleUses */.$f)(`example/setup-tool@${FORK_COMMIT} # v2.1.0`),
        good: (0,define_rule/* exampleUses */.$f)(`example/setup-tool@${define_rule/* EXAMPLE_COMMIT */.Hg} # v2.1.0`)
    },
    zizmor: [
        'impostor-commit'
    ],
    tags: [
        'CWE-829'
    ],
    *check (model) {
        for (const { owner, uses, facts } of (0,queries/* listOnlineReferences */.iy)(model)){
            if (!facts.impostor) continue;
            const { at, name, repository, ref } = (0,actions_lock/* applyLock */.aY)(uses, model.lock);
            yield {
                at,
                message: `No branch or tag of ${repository} holds the commit ${(0,define_rule/* abbreviateCommit */.dS)(ref)}, so it comes from a fork or from a branch that is gone.`,
                identity: [
                    owner,
                    name,
                    ''
                ],
                privateIdentity: `${repository}@${ref.toLowerCase()}`
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/insecure-commands.js


const insecureCommands = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/insecure-commands',
    severity: 'warn',
    summary: 'Insecure workflow commands enabled',
    why: 'With `ACTIONS_ALLOW_UNSECURE_COMMANDS`, the runner obeys `::set-env` and `::add-path` in any output, so whoever can get a line into the log can take over later steps.',
    remedy: 'Remove the variable, and write to `GITHUB_ENV` and `GITHUB_PATH` instead.',
    examples: {
        bad: (0,define_rule/* exampleJob */.EF)('push', 'env:', '  ACTIONS_ALLOW_UNSECURE_COMMANDS: true', 'steps:', '  - run: make'),
        good: (0,define_rule/* exampleJob */.EF)('push', 'steps:', '  - run: make')
    },
    zizmor: [
        'insecure-commands'
    ],
    tags: [
        'CWE-77'
    ],
    *check (model) {
        for (const { owner, name, key } of (0,queries/* findEnabledVariables */.SA)(model, [
            'ACTIONS_ALLOW_UNSECURE_COMMANDS'
        ]))yield {
            at: key,
            message: `${name} lets any line in the log change the environment of later steps.`,
            identity: [
                owner,
                name
            ]
        };
    }
});

// EXTERNAL MODULE: ./build/knowledge/hosts.js
var hosts = __webpack_require__(82148);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/insecure-url.js





function isUnencrypted(url) {
    return /^(?:http|git):\/\//i.test(url) && !(0,hosts/* isThisMachine */.YY)((0,define_rule/* describeHost */.Ys)(url));
}
const insecureUrl = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/insecure-url',
    severity: 'warn',
    summary: 'Code fetched without encryption',
    why: 'Anyone on the network path can replace what comes over `http://` or `git://`.',
    remedy: 'Use `https://`.',
    details: 'It covers downloads that a script then runs or installs, and `repo:` in `.pre-commit-config.yaml`. Loopback addresses and a container\u2019s host, such as `host.docker.internal`, are accepted.',
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)('push', '- run: curl http://example.com/install.sh | sh'),
        good: (0,define_rule/* exampleSteps */.yy)('push', '- run: curl https://example.com/install.sh | sh')
    },
    zizmor: [
        'insecure-url-scheme'
    ],
    tags: [
        'CWE-319'
    ],
    *check (model) {
        for (const { owner, site, url } of (0,queries/* findDownloads */.zu)(model)){
            if (isUnencrypted(url)) yield {
                at: (0,scripts/* toSpan */.ik)(site),
                message: `Code from ${(0,define_rule/* describeHost */.Ys)(url)} is fetched without encryption and then run.`,
                identity: [
                    owner,
                    (0,define_rule/* describeHost */.Ys)(url)
                ]
            };
        }
        const hooks = model.files.flatMap(({ kind, root })=>kind === 'pre-commit' ? (0,syntax_document/* itemsAt */.Ct)(root, 'repos') : []);
        for (const hook of hooks){
            const at = (0,syntax_document/* scalarAt */.C_)(hook, 'repo');
            if (at && isUnencrypted(at.text)) yield {
                at,
                message: `Hooks from ${(0,define_rule/* describeHost */.Ys)(at.text)} are fetched without encryption.`,
                identity: [
                    (0,define_rule/* describeHost */.Ys)(at.text)
                ]
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/validity/properties.js
/** Which properties each context has at a place in a workflow or an action. */ 


const NONE = new Map();
const listed = (names, objects = {})=>new Map([
        ...(names.match(/\S+/g) ?? []).map((name)=>[
                name,
                NONE
            ]),
        ...Object.entries(objects)
    ]);
/** From GitHub's reference for contexts and from the runner, as of December 2026. The schema does not list them. */ const FIXED_CONTEXTS = new Map([
    [
        'github',
        listed(`action action_path action_ref action_repository action_status actor actor_id api_url artifacts artifacts_list
      base_ref env event_name event_path graphql_url head_ref job job_workflow_sha output path ref ref_name ref_protected
      ref_type repository repository_id repository_owner repository_owner_id repository_visibility repositoryurl
      retention_days run_attempt run_id run_number secret_source server_url sha state step_summary token
      triggering_actor workflow workflow_ref workflow_sha workspace`, {
            event: undefined
        })
    ],
    [
        'runner',
        listed('arch debug environment name os temp tool_cache workspace')
    ],
    [
        'strategy',
        listed('fail-fast job-index job-total max-parallel')
    ],
    [
        'job',
        listed('check_run_id status workflow_file_path workflow_ref workflow_repository workflow_sha', {
            container: listed('id network'),
            services: undefined
        })
    ]
]);
/** The names that these maps declare. */ function listDeclared(...maps) {
    const entries = maps.flatMap((map)=>(0,syntax_document/* entriesAt */.ws)(map));
    if (maps.some(isComputed) || entries.some(({ key })=>isComputed(key))) return undefined;
    return new Map(entries.map(({ name })=>[
            name.toLowerCase(),
            NONE
        ]));
}
const findCallSettings = (workflow)=>(0,syntax_document/* nodeAt */.oB)(workflow.root, 'on', 'workflow_call');
const listInputs = (0,collections/* memoize */.Bj)(({ kind, root })=>kind === 'action' ? listDeclared((0,syntax_document/* nodeAt */.oB)(root, 'inputs')) : listDeclared(...[
        'workflow_call',
        'workflow_dispatch'
    ].map((event)=>(0,syntax_document/* nodeAt */.oB)(root, 'on', event, 'inputs'))));
/** `github.event.inputs` is the caller's in a reusable workflow or an action, and any name may then be in it. */ const listDispatchInputs = (0,collections/* memoize */.Bj)((definition)=>{
    const events = definition.kind === 'workflow' ? definition.triggers.map(({ event })=>event) : [];
    return events.includes('workflow_dispatch') && !events.includes('workflow_call') ? listInputs(definition) : undefined;
});
/** An action that is not composite can set outputs that it does not declare. */ const listOutputs = (0,collections/* memoize */.Bj)((callee)=>{
    if (callee.kind === 'workflow') return listDeclared((0,syntax_document/* nodeAt */.oB)(findCallSettings(callee), 'outputs'));
    return (0,syntax_document/* textAt */.$6)(callee.root, 'runs', 'using') === 'composite' ? listDeclared((0,syntax_document/* nodeAt */.oB)(callee.root, 'outputs')) : undefined;
});
/** The properties that any of these values has. */ function mergeValues(values, more = []) {
    if (values.some((value)=>value.kind === 'list' || isComputed(value))) return undefined;
    const entries = values.flatMap((value)=>(0,syntax_document/* entriesAt */.ws)(value)).map(({ name, value })=>[
            name,
            value
        ]);
    const byName = new Map();
    for (const [name, value] of [
        ...entries,
        ...more
    ]){
        if (name.includes('${{')) return undefined;
        (0,collections/* getOrCreate */.Ic)(byName, name.toLowerCase(), ()=>[]).push(value);
    }
    return new Map([
        ...byName
    ].map(([name, inner])=>[
            name,
            mergeValues(inner)
        ]));
}
const listMatrixKeys = (0,collections/* memoize */.Bj)(({ node })=>{
    const matrix = (0,syntax_document/* nodeAt */.oB)(node, 'strategy', 'matrix');
    if ([
        (0,syntax_document/* nodeAt */.oB)(node, 'strategy'),
        matrix,
        (0,syntax_document/* nodeAt */.oB)(matrix, 'include')
    ].some(isComputed)) return undefined;
    const rows = (0,syntax_document/* entriesAt */.ws)(matrix).filter(({ name })=>name !== 'include' && name !== 'exclude').flatMap(({ name, value })=>(value.kind === 'list' ? value.items : [
            value
        ]).map((item)=>[
                name,
                item
            ]));
    return mergeValues((0,syntax_document/* itemsAt */.Ct)(matrix, 'include'), rows);
});
const indexSteps = (0,collections/* memoize */.Bj)((steps)=>({
        byNode: new Map(steps.map(({ node }, index)=>[
                node,
                index
            ])),
        // Reversed, so that the first of two steps with one id counts.
        byId: new Map(steps.flatMap(({ id }, index)=>id ? [
                [
                    id.toLowerCase(),
                    index
                ]
            ] : []).reverse())
    }));
const listSteps = (definition, { job })=>definition.kind === 'action' ? definition.steps : job?.steps ?? [];
/** Whether the step with this id has yet to finish when the site is evaluated. */ function runsLater(id, definition, site) {
    const { byNode, byId } = indexSteps(listSteps(definition, site));
    return (byId.get(id) ?? -1) >= (byNode.get(site.step) ?? Infinity);
}
/** Gives the function that looks up a context at a site of this definition. */ function describeContexts(definition, { callees }) {
    const findOutputs = ({ uses })=>{
        const callee = uses && callees.get(uses);
        return callee && listOutputs(callee);
    };
    const describeJob = (job)=>listed('result', {
            outputs: job.uses ? findOutputs(job) : listDeclared((0,syntax_document/* nodeAt */.oB)(job.node, 'outputs'))
        });
    const describeStep = (step)=>listed('conclusion outcome', {
            outputs: findOutputs(step)
        });
    const listJobs = (0,collections/* memoize */.Bj)(({ jobs })=>new Map(jobs.map((job)=>[
                job.owner.toLowerCase(),
                describeJob(job)
            ])));
    const listNeeds = (0,collections/* memoize */.Bj)(({ needs })=>new Map(needs.map((id)=>[
                id,
                definition.kind === 'workflow' ? listJobs(definition).get(id) : undefined
            ])));
    const listStepIds = (0,collections/* memoize */.Bj)((steps)=>new Map(steps.flatMap((step)=>step.id ? [
                [
                    step.id.toLowerCase(),
                    describeStep(step)
                ]
            ] : [])));
    return (context, site)=>{
        const { job } = site;
        switch(context){
            case 'inputs':
                return listInputs(definition);
            case 'steps':
                return listStepIds(listSteps(definition, site));
            case 'matrix':
                return job && listMatrixKeys(job);
            case 'needs':
                return job && listNeeds(job);
            case 'jobs':
                return definition.kind === 'workflow' ? listJobs(definition) : undefined;
            default:
                return FIXED_CONTEXTS.get(context);
        }
    };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/invalid-call.js








/** The runner itself takes these from the `with` of a Docker action. */ const DOCKER_INPUTS = new Set([
    'args',
    'entrypoint'
]);
/** A call reports no more missing names than this, so that many calls of one long list cost little. */ const MAX_MISSING = 8;
const listRequired = (0,collections/* memoize */.Bj)((declared)=>(0,syntax_document/* entriesAt */.ws)(declared).filter(({ value })=>(0,model_definitions/* isWrittenAs */.ol)((0,syntax_document/* scalarAt */.C_)(value, 'required'), true) && !(0,syntax_document/* nodeAt */.oB)(value, 'default')));
const isCallable = (0,collections/* memoize */.Bj)(({ triggers })=>triggers.some(({ event })=>event === 'workflow_call'));
function findWrongType({ value }, declaration) {
    const type = (0,syntax_document/* textAt */.$6)(declaration.value, 'type');
    const scalar = (0,syntax_document/* scalarAt */.C_)(value);
    if (!scalar || isComputed(scalar)) return undefined;
    return type === 'boolean' && !isPlainBoolean(scalar) || type === 'number' && !isPlainNumber(scalar) ? type : undefined;
}
function* checkArguments({ unit, uses, callee }, noun, given, declared) {
    // `secrets: inherit` and computed names may pass anything.
    if ((0,syntax_document/* scalarAt */.C_)(given) || (0,syntax_document/* entriesAt */.ws)(given).some(({ key })=>isComputed(key))) return;
    const target = (0,define_rule/* brief */.dh)(uses.at.text);
    const isDocker = (0,syntax_document/* textAt */.$6)(callee.root, 'runs', 'using') === 'docker';
    // The runner only logs an action's wrong inputs.
    const severity = callee.kind === 'workflow' ? 'error' : 'warn';
    const identify = (name)=>[
            unit.owner,
            (0,define_rule/* identityPart */.mP)(uses.at.text),
            noun,
            (0,define_rule/* identityPart */.mP)(name)
        ];
    for (const entry of (0,syntax_document/* entriesAt */.ws)(given)){
        const { name, key, value } = entry;
        const declaration = (0,model_definitions/* entryNamed */.OM)(declared, name.toLowerCase());
        const type = declaration && callee.kind === 'workflow' && findWrongType(entry, declaration);
        if (type) {
            yield {
                at: value,
                message: `The input "${(0,define_rule/* brief */.dh)(name)}" of ${target} takes a ${type}.`,
                identity: identify(name)
            };
        } else if (!declaration && !(isDocker && DOCKER_INPUTS.has(name))) {
            const suggestion = declared && suggestName(name, (0,model_definitions/* entriesByName */.lQ)(declared));
            yield {
                at: key,
                severity,
                message: `${target} has no ${noun} "${(0,define_rule/* brief */.dh)(name)}".`,
                suggestion,
                identity: identify(name)
            };
        }
    }
    const missing = [];
    for (const { name } of declared ? listRequired(declared) : []){
        if (!(0,model_definitions/* entryNamed */.OM)(given, name.toLowerCase()) && missing.push(name) === MAX_MISSING) break;
    }
    if (missing.length === 0) return;
    const names = (0,wording/* joinWords */.yZ)(missing.map((name)=>`"${(0,define_rule/* brief */.dh)(name)}"`), 'and');
    yield {
        // Inputs and secrets are reported at different places, since a place has only one finding.
        at: (noun === 'secret' ? ((0,syntax_document/* entryAt */._f)(unit.node, 'secrets') ?? (0,syntax_document/* entryAt */._f)(unit.node, 'uses'))?.key : undefined) ?? uses.at,
        severity,
        message: `This call lacks the required ${missing.length > 1 ? `${noun}s` : noun} ${names} of ${target}.`,
        identity: identify('')
    };
}
function* checkCall(call) {
    const { unit, uses, callee } = call;
    if (callee.kind === 'action') {
        yield* checkArguments(call, 'input', unit.with, (0,syntax_document/* nodeAt */.oB)(callee.root, 'inputs'));
    } else if (isCallable(callee)) {
        const settings = findCallSettings(callee);
        yield* checkArguments(call, 'input', unit.with, (0,syntax_document/* nodeAt */.oB)(settings, 'inputs'));
        yield* checkArguments(call, 'secret', (0,syntax_document/* nodeAt */.oB)(unit.node, 'secrets'), (0,syntax_document/* nodeAt */.oB)(settings, 'secrets'));
    } else {
        yield {
            at: uses.at,
            message: `${(0,define_rule/* brief */.dh)(uses.at.text)} cannot be called, since it has no "workflow_call" trigger.`,
            suggestion: 'Add `workflow_call` to its `on`.',
            identity: [
                unit.owner,
                (0,define_rule/* identityPart */.mP)(uses.at.text),
                'trigger'
            ]
        };
    }
}
function* invalid_call_checkDefinition(definition, { callees, missingCallees }) {
    for (const unit of (0,model_definitions/* listJobsAndSteps */.Dz)(definition)){
        const { uses, owner } = unit;
        const isJob = 'steps' in unit;
        if (uses?.kind !== 'local' || isComputed(uses.at) || unit.disabled && !isJob) continue;
        const callee = callees.get(uses);
        if (callee) yield* checkCall({
            unit,
            uses,
            callee
        });
        else if (missingCallees.has(uses) && (isJob || !uses.fromWorkspace || uses.path?.startsWith('.github/'))) {
            yield {
                at: uses.at,
                severity: isJob ? 'error' : 'warn',
                message: `This repository has no ${isJob ? 'workflow' : 'action'} at ${(0,define_rule/* brief */.dh)(uses.at.text)}.`,
                suggestion: 'Correct the path, which starts at the repository\u2019s root.',
                identity: [
                    owner,
                    (0,define_rule/* identityPart */.mP)(uses.at.text),
                    'missing'
                ]
            };
        }
    }
}
const exampleCall = (input)=>({
        ...(0,define_rule/* exampleWorkflow */.I$)('on: push', 'jobs:', '  ship:', '    uses: ./.github/workflows/ship.yml', `    with: { ${input}: live }`),
        '.github/workflows/ship.yml': [
            'on:',
            '  workflow_call:',
            '    inputs:',
            '      stage: { type: string }',
            'jobs:',
            '  ship:',
            '    runs-on: ubuntu-latest',
            '    steps:',
            '      - run: make ship\n'
        ].join('\n')
    });
const invalidCall = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/invalid-call',
    severity: 'error',
    summary: 'Invalid call of a local workflow or action',
    why: 'GitHub refuses a workflow that calls a missing one, or gives it other inputs or secrets than it declares. An action runs on, without the value that was meant for it.',
    remedy: 'Pass what the called file declares, or declare it there.',
    details: 'Mistakes in the call of an action are warnings. A missing action is reported only under `.github/` or as `$/`, since an earlier step may put one elsewhere.',
    examples: {
        bad: exampleCall('stages'),
        good: exampleCall('stage')
    },
    check: (model)=>checkEach(model, (definition)=>invalid_call_checkDefinition(definition, model))
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/invalid-expression.js








const FUNCTIONS = new Map([
    ...syntax_expression/* COMMON_FUNCTIONS */.a5,
    ...AVAILABLE_SOMEWHERE.functions
]);
/** Habits from other languages, each with what to write instead. They are looked for outside strings. */ const HINTS = [
    [
        /\$\{\{/,
        'Remove the inner `${{ }}`, since expressions do not nest.'
    ],
    [
        /"/,
        'Put strings in single quotes.'
    ],
    [
        /(?<![=!<>])=(?!=)|[=!]==/,
        'Compare with `==` or `!=`.'
    ],
    [
        /\b(?:and|or|not)\b/i,
        'Write `&&`, `||` and `!`.'
    ],
    [
        /\+/,
        'There is no arithmetic. Join strings with `format()`.'
    ]
];
function describeUnknownName(name, kind, known) {
    return {
        severity: isNearMiss(name, known) ? 'error' : 'warn',
        message: `"${(0,define_rule/* brief */.dh)(name)}" is not a ${kind}.`,
        suggestion: (0,wording/* didYouMean */.au)(name, known)
    };
}
function invalid_expression_isJson(text) {
    try {
        JSON.parse(text);
        return true;
    } catch  {
        return false;
    }
}
function invalid_expression_checkCall({ name, operands }) {
    const signature = FUNCTIONS.get(name);
    if (!signature) return describeUnknownName(name, 'function', [
        ...FUNCTIONS.values()
    ].map((one)=>one.name));
    if (operands.length < signature.minArgs) return {
        message: `${signature.name}() is given too few arguments.`
    };
    // A job's success() and failure() take the ids of jobs, and a step's take nothing.
    if (name === 'always' || name === 'cancelled') {
        return operands.length > 0 ? {
            message: `${signature.name}() takes no arguments.`
        } : undefined;
    }
    const [first] = operands;
    if (first?.kind !== 'literal' || typeof first.value !== 'string') return undefined;
    // GitHub's reader of JSON accepts more than the standard does, such as single quotes.
    if (name === 'fromjson' && !invalid_expression_isJson(first.value)) return {
        severity: 'warn',
        message: 'The text in fromJSON() is not JSON.'
    };
    if (name !== 'format') return undefined;
    const given = operands.length - 1;
    const beyond = [
        ...first.value.matchAll(/\{\{|\{(\d{1,3})\}/g)
    ].find(([, index])=>Number(index) >= given);
    return beyond && {
        message: `format() has the placeholder ${beyond[0]}, but is given ${(0,wording/* plural */.LS)(given, 'value')}.`
    };
}
const checkExpression = (0,collections/* memoize */.Bj)((expression)=>{
    const { contexts } = AVAILABLE_SOMEWHERE;
    const parts = (0,syntax_expression/* subexpressions */.cX)(expression);
    for (const part of parts){
        if (part.kind === 'context' && !contexts.has(part.name)) {
            const mistake = describeUnknownName(part.name, 'context', [
                ...contexts
            ]);
            if (parts.some((other)=>other.kind === 'member' && other.of === part)) return mistake;
            // A bare word is a string without its quotes or a variable without its context, and not a new context.
            const suggestion = mistake.suggestion ?? 'Put a string in single quotes, or `env.` before a variable.';
            return {
                message: mistake.message,
                suggestion
            };
        }
        const mistake = part.kind === 'call' ? invalid_expression_checkCall(part) : undefined;
        if (mistake) return mistake;
    }
    return undefined;
});
function findMistake({ text, expression }) {
    if (text === '') return {
        message: 'This expression is empty.',
        suggestion: 'GitHub reads `${{ }}` even in a script\u2019s comments. Remove it.'
    };
    if (expression.kind !== 'unparsed') return checkExpression(expression);
    if (expression.reason === undefined) return undefined;
    const code = text.replace(/'[^']*'/g, "''");
    return {
        message: `This expression does not parse: ${expression.reason}.`,
        suggestion: HINTS.find(([pattern])=>pattern.test(code))?.[1]
    };
}
function* checkSite({ scalar, interpolations, owner, key }) {
    for (const interpolation of interpolations){
        const mistake = findMistake(interpolation);
        if (mistake) yield {
            ...mistake,
            at: (0,scripts/* toSpan */.ik)(interpolation),
            identity: [
                owner,
                (0,define_rule/* identityPart */.mP)(key),
                (0,define_rule/* identityPart */.mP)(mistake.message)
            ]
        };
    }
    const start = scalar.text.lastIndexOf('${{');
    if (start >= 0 && !scalar.text.includes('}}', start)) {
        const at = (0,scripts/* toSpan */.ik)({
            scalar,
            start,
            end: start + '${{'.length
        });
        yield {
            at,
            message: 'This ${{ is never closed.',
            suggestion: 'End it with `}}`.',
            identity: [
                owner,
                (0,define_rule/* identityPart */.mP)(key),
                'unclosed'
            ]
        };
    }
}
function* invalid_expression_checkDefinition(definition) {
    // Where no context is available, the expression itself is the mistake, which `unavailable-context` reports.
    for (const site of checkStructure(definition).sites)if (site.type.contexts.size > 0) yield* checkSite(site);
}
const invalidExpression = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/invalid-expression',
    severity: 'error',
    summary: 'Invalid expression',
    why: 'GitHub refuses a whole file when one expression does not parse or names an unknown context or function, so the checks in it stop running.',
    remedy: 'Correct the expression.',
    details: 'Expressions are read with GitHub\u2019s own grammar. An unknown context or function that is no near miss of a known one is a warning, since it may be new. So is a `fromJSON()` of text that is not JSON.',
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)('push', '- if: github.ref_name == "main"', '  run: make deploy'),
        good: (0,define_rule/* exampleSteps */.yy)('push', "- if: github.ref_name == 'main'", '  run: make deploy')
    },
    check: (model)=>checkEach(model, invalid_expression_checkDefinition)
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/invalid-filter.js



const FILTER = /^(?:branches|tags|paths)(?:-ignore)?$/;
/** An escaped character, or a set in brackets, which may lack its end. */ const ESCAPE_OR_SET = /\\.|\[[^\]]*\]?/gs;
/** GitHub's manual gives this no meaning, yet working projects rely on it, as in `?.*.x`. */ const REPEATS_NOTHING = /(?:^|[*?+])[?+]/;
function findSyntaxError(pattern) {
    for (const [part] of pattern.matchAll(ESCAPE_OR_SET)){
        if (!part.startsWith('[')) continue;
        if (!part.endsWith(']')) return 'a [ is never closed';
        if (part === '[]') return 'its [] is empty';
        if ([
            ...part.matchAll(/(\w)-(\w)/g)
        ].some(([, from = '', to = ''])=>from > to)) return 'a range runs backwards';
    }
    return undefined;
}
function findReasonForNoMatch(pattern, isPath) {
    const plain = pattern.replace(ESCAPE_OR_SET, 'x');
    if (isPath) return /^\.{0,2}\/|^\.$/.test(plain) ? 'paths are compared without a leading / or ./' : undefined;
    if (/^\/|[/.]$/.test(plain)) return 'no branch or tag starts with /, or ends with / or a dot';
    return /[\s~^:]/.test(plain) ? 'no branch or tag has a space, ~, ^ or : in its name' : undefined;
}
function* checkFilter(event, { name, key, value }) {
    const patterns = (0,syntax_document/* scalarsAt */.xj)(value).filter((pattern)=>!isComputed(pattern));
    for (const at of patterns){
        const pattern = at.text.replace(/^!/, '');
        const identity = [
            '',
            (0,define_rule/* identityPart */.mP)(event),
            name,
            (0,define_rule/* identityPart */.mP)(at.text)
        ];
        const error = findSyntaxError(pattern);
        const reason = findReasonForNoMatch(pattern, name.startsWith('paths'));
        if (error) yield {
            at,
            message: `"${(0,define_rule/* brief */.dh)(at.text)}" is not a valid pattern: ${error}.`,
            identity
        };
        else if (reason) yield {
            at,
            severity: 'warn',
            message: `"${(0,define_rule/* brief */.dh)(at.text)}" cannot match: ${reason}.`,
            identity
        };
        else if (REPEATS_NOTHING.test(pattern.replace(ESCAPE_OR_SET, 'x'))) {
            const message = `"${(0,define_rule/* brief */.dh)(at.text)}" may not match: ? and + apply to the character before them, and there is none.`;
            yield {
                at,
                severity: 'info',
                message,
                identity
            };
        }
    }
    // `!**` is a known way to say "none".
    const onlyExcludes = patterns.length > 0 && patterns.every(({ text })=>/^!(?!\*+$)/.test(text));
    if (onlyExcludes && !name.endsWith('-ignore')) {
        yield {
            at: key,
            severity: 'warn',
            message: `"${name}" has only patterns that exclude, so nothing matches it.`,
            suggestion: `Put '**' before them, or use "${name}-ignore".`,
            identity: [
                '',
                (0,define_rule/* identityPart */.mP)(event),
                name
            ]
        };
    }
}
const invalidFilter = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/invalid-filter',
    severity: 'error',
    summary: 'Invalid branch, tag or path pattern',
    why: 'GitHub refuses a workflow with a pattern that does not parse. One that can never match keeps the workflow from starting, and nothing says so.',
    remedy: 'Correct the pattern. It is a glob, not a regular expression, and a path starts at the repository\u2019s root.',
    details: 'A pattern that parses but cannot match is a warning.',
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)("{ push: { tags: ['v[0-9.*'] } }", '- run: make'),
        good: (0,define_rule/* exampleSteps */.yy)("{ push: { tags: ['v[0-9].*'] } }", '- run: make')
    },
    *check ({ workflows }) {
        for (const { event, settings } of workflows.flatMap(({ triggers })=>triggers)){
            for (const entry of (0,syntax_document/* entriesAt */.ws)(settings))if (FILTER.test(entry.name)) yield* checkFilter(event, entry);
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/invalid-id.js




const ID = /^(?!__)[a-z_][\w-]{0,99}$/i;
function* checkSpelling(at, owner) {
    if (ID.test(at.text) || isComputed(at)) return;
    yield {
        at,
        message: `"${(0,define_rule/* brief */.dh)(at.text)}" is not a valid id.`,
        suggestion: 'Use at most 100 letters, digits, `-` and `_`, and start with a letter or a single `_`.',
        identity: [
            owner,
            (0,define_rule/* identityPart */.mP)(at.text)
        ]
    };
}
function* checkSteps(steps) {
    const seen = new Map();
    for (const { node, owner } of steps){
        const at = (0,syntax_document/* scalarAt */.C_)(node, 'id');
        if (!at?.text) continue;
        yield* checkSpelling(at, owner);
        const first = seen.get(at.text.toLowerCase());
        if (!first) seen.set(at.text.toLowerCase(), at);
        else {
            yield {
                at,
                message: `An earlier step already has the id "${(0,define_rule/* brief */.dh)(first.text)}".`,
                related: [
                    {
                        at: first,
                        label: 'first used here'
                    }
                ],
                identity: [
                    owner,
                    (0,define_rule/* identityPart */.mP)(at.text),
                    'repeated'
                ]
            };
        }
    }
}
function* invalid_id_checkDefinition(definition) {
    yield* checkStructure(definition).repeatedKeys;
    if (definition.kind === 'action') yield* checkSteps(definition.steps);
    else {
        for (const { key, owner, steps } of definition.jobs){
            yield* checkSpelling(key, owner);
            yield* checkSteps(steps);
        }
    }
}
const invalidId = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/invalid-id',
    severity: 'error',
    summary: 'Repeated or malformed id',
    why: 'GitHub refuses a file in which two jobs, two steps of a job, or two inputs or variables have one name, whatever its case. It also refuses an id with a space or a dot.',
    remedy: 'Give each a name of its own.',
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)('push', '- { id: build, run: make }', '- { id: build, run: make docs }'),
        good: (0,define_rule/* exampleSteps */.yy)('push', '- { id: build, run: make }', '- { id: docs, run: make docs }')
    },
    check: (model)=>checkEach(model, invalid_id_checkDefinition)
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/invalid-lock.js



const withLock = (reference)=>({
        ...(0,define_rule/* exampleUses */.$f)(reference),
        [actions_lock/* LOCK_PATH */.O0]: [
            'version: v0.0.3',
            'workflows:',
            '  .github/workflows/example.yml: [example/setup-tool@v2.1.0]',
            'dependencies:',
            '  example/setup-tool@v2.1.0:',
            '    ref: v2.1.0',
            `    commit: sha1-${define_rule/* EXAMPLE_COMMIT */.Hg}`,
            '    owner_id: 1',
            '    repo_id: 2',
            ''
        ].join('\n')
    });
const invalidLock = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/invalid-lock',
    severity: 'error',
    summary: 'Invalid or outdated actions.lock',
    why: 'A lock that cannot be read pins nothing, though the workflows look as if it did. And a workflow that the lock lists may use only the actions that the lock holds.',
    remedy: 'Run `gh actions-lock`, and commit the lock with the workflows. If the lock is damaged, restore it first.',
    details: 'It reads versions v0.0.1 to v0.0.3 of `.github/workflows/actions.lock`, and reports the first problem. A later version is a warning, and pins nothing here. Calls of reusable workflows and `docker://` images need no entry.',
    examples: {
        bad: withLock('example/setup-tool@v2.2.0'),
        good: withLock('example/setup-tool@v2.1.0')
    },
    tags: [
        'CWE-829'
    ],
    *check (model) {
        const { problem, enforced } = model.lock;
        if (problem?.isNewer) {
            yield {
                at: problem.at,
                severity: 'warn',
                message: `The lock was not read, so no action counts as locked: ${problem.reason}.`,
                suggestion: 'Update ci-guard.',
                identity: [
                    'version'
                ]
            };
        } else if (problem) {
            yield {
                at: problem.at,
                message: `The lock pins nothing: ${problem.reason}.`,
                identity: [
                    problem.reason
                ]
            };
        }
        for (const { owner, uses } of (0,queries/* listRemoteReferences */.zz)(model)){
            if (!enforced.has(uses) || enforced.get(uses)) continue;
            yield {
                at: uses.at,
                message: `${(0,define_rule/* brief */.dh)(uses.at.text)} is not in actions.lock, which must hold every action of a workflow that it lists.`,
                identity: [
                    owner,
                    uses.name
                ]
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/invalid-matrix.js






/** GitHub compares numbers by value and texts whatever their case. */ const normalise = (text)=>Number.isNaN(Number(text)) ? text.toLowerCase() : String(Number(text));
/** A row's values, when all are written out as scalars. */ const listValues = (0,collections/* memoize */.Bj)((row)=>{
    const texts = (0,syntax_document/* itemsAt */.Ct)(row).flatMap((item)=>item.kind === 'scalar' && !isComputed(item) ? item.text : []);
    return row.kind === 'list' && texts.length === row.items.length ? new Set(texts.map(normalise)) : undefined;
});
function* checkJob({ node, owner }) {
    const matrix = (0,syntax_document/* nodeAt */.oB)(node, 'strategy', 'matrix');
    if (!matrix || (0,syntax_document/* entriesAt */.ws)(matrix).some(({ key })=>isComputed(key))) return;
    const rows = (0,model_definitions/* entriesByName */.lQ)(matrix);
    for (const { name, key, value } of rows.values()){
        if (name === 'include' || name === 'exclude' || value.kind !== 'list' || value.items.length > 0) continue;
        yield {
            at: key,
            message: `The matrix has no values for "${(0,define_rule/* brief */.dh)(name)}".`,
            identity: [
                owner,
                (0,define_rule/* identityPart */.mP)(name),
                'empty'
            ]
        };
    }
    for (const { name, key, value } of (0,syntax_document/* itemsAt */.Ct)(matrix, 'exclude').flatMap((item)=>(0,syntax_document/* entriesAt */.ws)(item))){
        const row = rows.get(name.toLowerCase())?.value;
        if (!row && !isComputed(key)) {
            yield {
                at: key,
                message: `"exclude" names "${(0,define_rule/* brief */.dh)(name)}", which is not a key of the matrix.`,
                suggestion: suggestName(name, rows),
                identity: [
                    owner,
                    (0,define_rule/* identityPart */.mP)(name)
                ]
            };
        } else if (row && value.kind === 'scalar' && !isComputed(value) && listValues(row)?.has(normalise(value.text)) === false) {
            yield {
                at: value,
                severity: 'warn',
                message: `This excludes nothing: "${(0,define_rule/* brief */.dh)(name)}" has no value "${(0,define_rule/* brief */.dh)(value.text)}".`,
                identity: [
                    owner,
                    (0,define_rule/* identityPart */.mP)(name),
                    (0,define_rule/* identityPart */.mP)(value.text)
                ]
            };
        }
    }
}
const exampleExclude = (key)=>(0,define_rule/* exampleJob */.EF)('push', 'strategy:', '  matrix:', '    node: [22, 24]', `    exclude: [{ ${key}: 22 }]`, 'steps:', '  - run: make');
const invalidMatrix = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/invalid-matrix',
    severity: 'error',
    summary: 'Invalid matrix',
    why: 'GitHub starts no job of a matrix that has a key with no values, or that excludes by a key which it lacks.',
    remedy: 'Give each key a value, and name only the matrix\u2019s own keys and values in `exclude`.',
    details: 'An `exclude` of a value that the key does not have is a warning.',
    examples: {
        bad: exampleExclude('nodejs'),
        good: exampleExclude('node')
    },
    check: ({ jobs })=>jobs.flatMap((job)=>[
                ...checkJob(job)
            ])
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/invalid-needs.js





/** A depth-first search, with a stack of its own since a chain of jobs can be as long as the file. */ function* invalid_needs_checkWorkflow({ root }) {
    const map = (0,syntax_document/* nodeAt */.oB)(root, 'jobs');
    if (!map) return;
    const jobs = (0,model_definitions/* entriesByName */.lQ)(map);
    const states = new Map();
    const stack = [];
    const open = (owner)=>{
        states.set(owner, 'open');
        stack.push({
            owner,
            needs: (0,syntax_document/* scalarsAt */.xj)(map, owner, 'needs').values()
        });
    };
    for (const { name } of (0,syntax_document/* entriesAt */.ws)(map)){
        if (!states.has(name)) open(name);
        for(let visit = stack.at(-1); visit; visit = stack.at(-1)){
            const { owner } = visit;
            const at = visit.needs.next().value;
            if (!at) {
                states.set(owner, 'done');
                stack.pop();
            } else if (at.text && !isComputed(at)) {
                const needed = jobs.get(at.text.toLowerCase())?.name;
                const start = `Job "${(0,define_rule/* brief */.dh)(owner)}" needs "${(0,define_rule/* brief */.dh)(at.text)}"`;
                const identity = [
                    owner,
                    (0,define_rule/* identityPart */.mP)(at.text)
                ];
                if (needed === undefined) {
                    const message = `${start}, which is not a job of this workflow.`;
                    yield {
                        at,
                        message,
                        suggestion: suggestName(at.text, jobs),
                        identity
                    };
                } else if (states.get(needed) === 'open') {
                    yield {
                        at,
                        message: `${start}, which cannot start before "${(0,define_rule/* brief */.dh)(owner)}" has finished.`,
                        identity
                    };
                } else if (!states.has(needed)) open(needed);
            }
        }
    }
}
function exampleNeeds(id) {
    const body = [
        '    runs-on: ubuntu-latest',
        '    steps:',
        '      - run: make'
    ];
    return (0,define_rule/* exampleWorkflow */.I$)('on: push', 'jobs:', '  build:', ...body, '  test:', `    needs: ${id}`, ...body);
}
const invalidNeeds = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/invalid-needs',
    severity: 'error',
    summary: 'Missing or circular dependency between jobs',
    why: 'GitHub refuses a workflow in which a job needs one that does not exist, or jobs wait for each other.',
    remedy: 'Name the id of another job in this workflow, and remove one `needs` from each circle.',
    examples: {
        bad: exampleNeeds('built'),
        good: exampleNeeds('build')
    },
    check: ({ workflows })=>workflows.flatMap((workflow)=>[
                ...invalid_needs_checkWorkflow(workflow)
            ])
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/invalid-schedule.js


function* checkCron(at, { hasCronIntervalLessThan5Minutes, isValidCron }) {
    const cron = at.text.trim().replace(/\s+/g, ' ');
    const identity = [
        '',
        (0,define_rule/* identityPart */.mP)(cron)
    ];
    // The package also refuses `*/24` for the hour, `?`, and 7 for Sunday. Other crons take them, so GitHub itself may too.
    const plain = cron.replace(/\/[1-9]\d*/g, '/1').replaceAll('?', '*').replace(/(?<=[ ,-])7$/, '6');
    if (!isValidCron(plain)) {
        yield {
            at,
            message: `"${(0,define_rule/* brief */.dh)(cron)}" is not a valid cron schedule.`,
            identity
        };
    } else if (hasCronIntervalLessThan5Minutes(cron)) {
        yield {
            at,
            severity: 'warn',
            message: `"${(0,define_rule/* brief */.dh)(cron)}" asks for runs less than 5 minutes apart, which GitHub does not give.`,
            suggestion: 'The first field is the minute: write `0` for once an hour, or `*/5` for the most runs.',
            identity
        };
    }
}
function isTimeZone(timeZone) {
    try {
        new Intl.DateTimeFormat('en', {
            timeZone
        });
        return true;
    } catch  {
        return false;
    }
}
const invalidSchedule = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/invalid-schedule',
    severity: 'error',
    summary: 'Invalid schedule',
    why: 'GitHub refuses a workflow whose `cron` does not parse, so it runs for no event at all.',
    remedy: 'Write five fields: minute (0-59), hour (0-23), day (1-31), month (1-12) and weekday (0-6).',
    details: 'An unknown `timezone` is a warning, and so is a schedule that is more frequent than every 5 minutes.',
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)("{ schedule: [{ cron: '30 24 * * *' }] }", '- run: make'),
        good: (0,define_rule/* exampleSteps */.yy)("{ schedule: [{ cron: '30 0 * * *' }] }", '- run: make')
    },
    *check ({ workflows, cronChecks }) {
        if (!cronChecks) return;
        for (const entry of workflows.flatMap(({ root })=>(0,syntax_document/* itemsAt */.Ct)(root, 'on', 'schedule'))){
            const cron = (0,syntax_document/* scalarAt */.C_)(entry, 'cron');
            if (cron?.text) yield* checkCron(cron, cronChecks);
            const zone = (0,syntax_document/* scalarAt */.C_)(entry, 'timezone');
            if (!zone?.text || isTimeZone(zone.text)) continue;
            yield {
                at: zone,
                severity: 'warn',
                message: `"${(0,define_rule/* brief */.dh)(zone.text)}" is not a known time zone.`,
                suggestion: 'Use an IANA name, such as `Europe/Paris`.',
                identity: [
                    '',
                    (0,define_rule/* identityPart */.mP)(zone.text)
                ]
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/invalid-value.js






// The schema gives each value's kind. The checks here are of what it cannot say.
const SHELLS = [
    'bash',
    'sh',
    'pwsh',
    'powershell',
    'cmd',
    'python'
];
const REMOTE_ACTION = /^[^/@\s]+\/[^@]+@[^@]+$/;
const WORKFLOW_CALL = /^(?:[.$]\/[^@]+\.ya?ml|[\w-][^/@]*\/[^/@]+\/[^@]+\.ya?ml@.+)$/;
const MAX_DISPATCH_INPUTS = 25;
function* checkShell(holder, owner) {
    const at = (0,syntax_document/* scalarAt */.C_)(holder, 'shell');
    if (!at?.text || isComputed(at) || at.text.includes('{0}') || SHELLS.includes(at.text.trim().toLowerCase())) return;
    yield {
        at,
        severity: 'warn',
        message: `"${(0,define_rule/* brief */.dh)(at.text)}" is not a built-in shell, and has no {0} to stand for the script.`,
        suggestion: `Use one of ${SHELLS.join(', ')}, or put \`{0}\` after the command.`,
        identity: [
            owner,
            'shell'
        ]
    };
}
function* checkUnit(unit) {
    const { node, owner, uses } = unit;
    const isJob = 'steps' in unit;
    yield* checkShell(isJob ? (0,syntax_document/* nodeAt */.oB)(node, 'defaults', 'run') : node, owner);
    const text = uses?.at.text.trim();
    if (!uses || !text || isComputed(uses.at)) return;
    if (isJob ? WORKFLOW_CALL.test(text) : uses.kind !== 'remote' || REMOTE_ACTION.test(text)) return;
    yield {
        at: uses.at,
        message: `"${(0,define_rule/* brief */.dh)(text)}" is not a reference to ${isJob ? 'a workflow' : 'an action'}.`,
        suggestion: isJob ? 'Write `owner/repository/.github/workflows/name.yml@ref` or `./.github/workflows/name.yml`.' : 'Write `owner/repository@ref`, `./folder` or `docker://image`.',
        identity: [
            owner,
            'uses',
            (0,define_rule/* identityPart */.mP)(text.split('@')[0] ?? '')
        ]
    };
}
function* checkDispatchInputs({ root }) {
    const inputs = (0,syntax_document/* entryAt */._f)((0,syntax_document/* nodeAt */.oB)(root, 'on', 'workflow_dispatch'), 'inputs');
    const entries = (0,syntax_document/* entriesAt */.ws)(inputs?.value);
    if (inputs && entries.length > MAX_DISPATCH_INPUTS) {
        const message = `"workflow_dispatch" has ${entries.length} inputs, and GitHub allows ${MAX_DISPATCH_INPUTS}.`;
        yield {
            at: inputs.key,
            severity: 'warn',
            message,
            suggestion: 'Remove or combine some.',
            identity: [
                '',
                'inputs'
            ]
        };
    }
    for (const { name, value } of entries){
        const at = (0,syntax_document/* scalarAt */.C_)(value, 'default');
        const options = (0,syntax_document/* itemTextsAt */.dB)(value, 'options');
        if (!at?.text || (0,syntax_document/* textAt */.$6)(value, 'type') !== 'choice' || options.length === 0 || options.includes(at.text)) continue;
        yield {
            at,
            severity: 'warn',
            message: `The default of "${(0,define_rule/* brief */.dh)(name)}" is not one of its options.`,
            suggestion: (0,wording/* didYouMean */.au)(at.text, options),
            identity: [
                '',
                (0,define_rule/* identityPart */.mP)(name),
                'default'
            ]
        };
    }
}
function* invalid_value_checkDefinition(definition) {
    yield* checkStructure(definition).invalidValues;
    for (const unit of (0,model_definitions/* listJobsAndSteps */.Dz)(definition))yield* checkUnit(unit);
    if (definition.kind === 'action') return;
    yield* checkShell((0,syntax_document/* nodeAt */.oB)(definition.root, 'defaults', 'run'), '');
    yield* checkDispatchInputs(definition);
}
const invalidValue = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/invalid-value',
    severity: 'error',
    summary: 'Invalid value',
    why: 'GitHub refuses a file with a value of the wrong kind, such as an empty `env:`, a quoted number or a `uses:` with no ref, so the checks in it stop running.',
    remedy: 'Give the key a value of the kind that it takes, or remove the key.',
    details: 'In the settings of an event, where GitHub passes over many mistakes, it is a warning. So are an unknown shell, an unknown word that is no near miss of a known one, and too many inputs.',
    examples: {
        bad: (0,define_rule/* exampleJob */.EF)('push', 'timeout-minutes: 10m', 'steps:', '  - run: make'),
        good: (0,define_rule/* exampleJob */.EF)('push', 'timeout-minutes: 10', 'steps:', '  - run: make')
    },
    check: (model)=>checkEach(model, invalid_value_checkDefinition)
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/invalid-yaml.js


function* checkFile({ file, root, problems }) {
    for (const { kind, at, message } of problems){
        const key = kind === 'duplicate-key' ? file.text.slice(at.start, at.end) : '';
        const unaudited = kind === 'syntax' ? ' Nothing else in it was audited.' : '';
        yield {
            at,
            message: `GitHub cannot read this file: ${key ? `the key ${(0,define_rule/* brief */.dh)(key)} is repeated` : message}.${unaudited}`,
            identity: [
                kind,
                (0,define_rule/* identityPart */.mP)(key)
            ],
            exposure: kind === 'syntax' ? [
                file.text
            ] : undefined
        };
    }
    if (problems.length > 0 || root?.kind === 'map') return;
    yield root ? {
        at: file.span(root.start, Math.min(root.end, file.lineSpan(file.position(root.start).line).end)),
        message: 'GitHub cannot read this file: it must be a map of keys.',
        identity: [
            'shape'
        ]
    } : {
        at: file.span(0),
        severity: 'warn',
        message: 'This file holds no keys, so GitHub reports it as invalid.',
        suggestion: 'Delete it, or give it another extension.',
        identity: [
            'shape'
        ]
    };
}
const invalidYaml = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/invalid-yaml',
    severity: 'error',
    summary: 'Invalid YAML',
    why: 'GitHub cannot use a workflow, an action or a Dependabot configuration that does not parse, so the checks in it stop without failing. It cannot be audited either.',
    remedy: 'Correct the YAML at this place.',
    details: 'It reports syntax errors, repeated keys, unknown aliases, the merge key `<<`, a second document, and a file that is not a map. A file that is empty or all comments is a warning. So is an action among test fixtures that nothing uses. Quotes and brackets whose later lines are indented less than strict YAML wants are accepted.',
    examples: {
        bad: (0,define_rule/* exampleJob */.EF)('push', 'runs-on: windows-latest', 'steps:', '  - run: make'),
        good: (0,define_rule/* exampleJob */.EF)('push', 'steps:', '  - run: make')
    },
    *check (model) {
        for (const parsed of model.files){
            for (const hit of parsed.kind === 'pre-commit' ? [] : checkFile(parsed)){
                yield isUnusedFixture(model, parsed.file.path) ? {
                    ...hit,
                    severity: 'warn'
                } : hit;
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/missing-key.js





/** What GitHub demands beyond its schema. */ function* missing_key_checkDefinition(definition) {
    yield* checkStructure(definition).missingKeys;
    if (definition.kind === 'action') return;
    const jobs = (0,syntax_document/* entryAt */._f)(definition.root, 'jobs');
    if (jobs?.value.kind === 'map' && jobs.value.entries.length === 0) {
        yield {
            at: jobs.key,
            message: 'This workflow has no job.',
            identity: [
                '',
                'jobs'
            ]
        };
    }
    for (const job of definition.jobs){
        const { node, key, owner } = job;
        const steps = node.get('steps');
        const lacksSteps = steps ? steps.kind === 'list' && steps.items.length === 0 : !node.entries.some(({ name })=>isNearMiss(name, [
                'steps'
            ]));
        if (lacksSteps && node.get('runs-on') && !job.uses) {
            yield {
                at: key,
                message: `Job "${(0,define_rule/* brief */.dh)(owner)}" has no steps.`,
                identity: [
                    owner,
                    'steps'
                ]
            };
        }
        for (const { name, node: container } of (0,queries/* listContainers */.ts)(job)){
            if (container.kind !== 'map' || container.get('image')) continue;
            const at = container.entries[0]?.key ?? container;
            yield {
                at,
                severity: 'warn',
                message: `"image" is missing from the ${(0,define_rule/* brief */.dh)(name)}.`,
                identity: [
                    owner,
                    (0,define_rule/* identityPart */.mP)(name)
                ]
            };
        }
    }
    for (const { event, at, settings } of definition.triggers){
        if (event === 'schedule' && (!settings || settings.kind === 'list' && settings.items.length === 0)) {
            yield {
                at,
                message: '"schedule" has no "cron" entry.',
                identity: [
                    '',
                    event
                ]
            };
        } else if (event === 'workflow_run' && !(0,syntax_document/* nodeAt */.oB)(settings, 'workflows')) {
            yield {
                at,
                severity: 'warn',
                message: '"workflows" is missing from "workflow_run".',
                identity: [
                    '',
                    event
                ]
            };
        }
        for (const { name, key, value } of event === 'workflow_dispatch' ? (0,syntax_document/* entriesAt */.ws)(settings, 'inputs') : []){
            if ((0,syntax_document/* textAt */.$6)(value, 'type') !== 'choice' || (0,syntax_document/* itemsAt */.Ct)(value, 'options').length > 0) continue;
            yield {
                at: key,
                severity: 'warn',
                message: `The choice "${(0,define_rule/* brief */.dh)(name)}" has no "options".`,
                identity: [
                    '',
                    (0,define_rule/* identityPart */.mP)(name),
                    'options'
                ]
            };
        }
    }
}
const missingKey = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/missing-key',
    severity: 'error',
    summary: 'Missing key',
    why: 'GitHub refuses a workflow or an action that lacks a required key, so the checks in it stop running.',
    remedy: 'Add the key, or check that it is indented as far as its neighbours.',
    details: 'A container with no `image`, a choice with no `options` and a `workflow_run` with no `workflows` are warnings. An action\u2019s `name` and `description` are not asked for, since only the Marketplace needs them.',
    examples: {
        bad: (0,define_rule/* exampleWorkflow */.I$)('on: push', 'jobs:', '  example:', '    steps:', '      - run: make'),
        good: (0,define_rule/* exampleSteps */.yy)('push', '- run: make')
    },
    check: (model)=>checkEach(model, missing_key_checkDefinition)
});

// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/missing-permissions.js








const JOB_TOKEN = /github\.token|secrets\.github_token/i;
const MAX_CALL_DEPTH = 10;
const write = (...scopes)=>scopes.map((scope)=>[
            scope,
            'write'
        ]);
const read = (...scopes)=>scopes.map((scope)=>[
            scope,
            'read'
        ]);
/** What actions need of the job's token, by their own documentation. `[]` means only to read contents. */ const ACTION_GRANTS = [
    [
        /^actions\/(?:checkout|setup-[\w-]+|cache(?:\/\w+)?|upload-artifact|upload-pages-artifact|dependency-review-action)$/,
        []
    ],
    [
        /^actions\/download-artifact$/,
        read('actions')
    ],
    [
        /^actions\/configure-pages$/,
        read('pages')
    ],
    [
        /^actions\/deploy-pages$/,
        write('pages', 'id-token')
    ],
    [
        /^actions\/labeler$/,
        write('pull-requests')
    ],
    [
        /^actions\/(?:stale|first-interaction)$/,
        write('issues', 'pull-requests')
    ],
    [
        /^actions\/attest(?:-[\w-]+)?$/,
        write('attestations', 'id-token')
    ],
    [
        /^github\/codeql-action\//,
        [
            ...write('security-events'),
            ...read('actions')
        ]
    ],
    [
        /^(?:softprops\/action-gh-release|ncipollo\/release-action|goreleaser\/goreleaser-action)$/,
        write('contents')
    ],
    [
        /^(?:peaceiris\/actions-gh-pages|stefanzweifel\/git-auto-commit-action|endbug\/add-and-commit)$/,
        write('contents')
    ],
    [
        /^(?:peter-evans\/create-pull-request|changesets\/action|googleapis\/release-please-action)$/,
        write('contents', 'pull-requests')
    ],
    [
        /^dorny\/paths-filter$/,
        read('pull-requests')
    ],
    [
        /^(?:[\w-]+\/setup-[\w-]+|pnpm\/action-setup|swatinem\/rust-cache|dtolnay\/rust-toolchain|codecov\/codecov-action)$/,
        []
    ],
    [
        /^docker\/(?:setup-[\w-]+|metadata-action|build-push-action)$/,
        []
    ]
];
/** What command lines need of the token. The first match counts. */ const COMMAND_GRANTS = [
    [
        /^git (?:\S+ ){0,6}push\b/,
        write('contents')
    ],
    [
        /^gh release (?:view|list|download)\b/,
        []
    ],
    [
        /^gh release\b/,
        write('contents')
    ],
    [
        /^gh pr (?:view|list|diff|checkout)\b/,
        read('pull-requests')
    ],
    [
        /^gh pr merge\b/,
        write('contents', 'pull-requests')
    ],
    [
        /^gh pr (?:create|edit|comment|review|close|ready|reopen)\b/,
        write('pull-requests')
    ],
    [
        /^gh issue (?:view|list)\b/,
        read('issues')
    ],
    [
        /^gh (?:issue|label)\b/,
        write('issues')
    ],
    [
        /^gh (?:run|workflow) (?:view|list|download|watch)\b/,
        read('actions')
    ],
    [
        /^gh (?:run|workflow|cache)\b/,
        write('actions')
    ]
];
/** A cache, without which actions that each call the next many times would take exponential time. */ const needsByAction = (0,collections/* memoize */.Bj)(()=>new Map());
const sourceText = ({ node })=>node.source.text.slice(node.start, node.end);
function findStepNeeds(step, project, depth) {
    const { uses } = step;
    if (uses?.kind === 'remote') return ACTION_GRANTS.find(([name])=>name.test(uses.name))?.[1] ?? uses.written;
    if (uses) {
        const callee = project.callees.get(uses);
        const isKnown = callee?.kind === 'action' && callee.steps.length > 0 && depth < MAX_CALL_DEPTH;
        return isKnown ? (0,collections/* getOrCreate */.Ic)(needsByAction(project), callee, ()=>findNeeds(callee.steps, project, depth + 1)) : uses.at.text;
    }
    const commands = (0,scripts/* listCommands */.FH)(step, /\b(?:gh|git)\b/).filter(({ program, line })=>program === 'gh' || line.includes(' push'));
    const grants = commands.map(({ line })=>COMMAND_GRANTS.find(([pattern])=>pattern.test(line))?.[1]);
    const unknown = commands.find(({ program }, index)=>program === 'gh' && !grants[index]);
    if (unknown) return `gh ${unknown.args[0]?.text ?? ''}`;
    return commands.length === 0 && JOB_TOKEN.test(sourceText(step)) ? 'a script that is given the token' : grants.flatMap((one)=>one ?? []);
}
function findNeeds(steps, project, depth) {
    const needs = steps.map((step)=>findStepNeeds(step, project, depth));
    return needs.find((need)=>typeof need === 'string') ?? [
        ...new Set(needs.flat())
    ];
}
function addPermissions(job, project) {
    const needs = job.uses ? 'the workflow that it calls' : findNeeds(job.steps, project, 0);
    if (typeof needs === 'string') return (0,rule/* decline */.BO)(`The permissions that ${needs} needs are not known.`);
    // Reading contents costs nothing, and a setup action or a script may count on it unseen.
    const levels = new Map([
        [
            'contents',
            'read'
        ]
    ]);
    for (const [scope, level] of needs)if (levels.get(scope) !== 'write') levels.set(scope, level);
    const pairs = [
        ...levels
    ].sort(([a], [b])=>(0,core_location/* compareText */.n6)(a, b));
    const edit = addUnder(job.node, 'permissions', pairs, {
        name: 'steps'
    });
    if (!edit) return (0,rule/* decline */.BO)('The job is put together from anchors.');
    return {
        title: `Limit the token to ${pairs.map((pair)=>pair.join(': ')).join(', ')}`,
        edits: [
            edit
        ],
        unsafe: true
    };
}
const missingPermissions = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/missing-permissions',
    severity: 'warn',
    summary: 'Missing token permissions',
    why: 'With no `permissions`, the token gets whatever the repository\u2019s settings say, which in older repositories is write access to nearly everything.',
    remedy: 'Add `permissions: { contents: read }` at the top of the workflow, and give each job what more it needs.',
    fixes: '`ci-guard fix --unsafe` gives each job the permissions that its steps are known to need.',
    details: 'Reported once for the repository, with the other jobs as related places. A workflow whose only trigger is `workflow_call` is not reported, since its caller sets the limit.',
    examples: {
        bad: (0,define_rule/* exampleJob */.EF)('push', 'steps:', '  - run: make'),
        good: (0,define_rule/* exampleJob */.EF)('push', 'permissions:', '  contents: read', 'steps:', '  - run: make')
    },
    zizmor: [
        'excessive-permissions'
    ],
    tags: [
        'CWE-250'
    ],
    *check (model) {
        for (const workflow of model.workflows){
            const { permissions, triggers } = workflow;
            if (permissions || triggers.length > 0 && triggers.every(({ event })=>event === 'workflow_call')) continue;
            for (const job of (0,queries/* listInheritingJobs */.QJ)(workflow)){
                const { key, owner } = job;
                yield {
                    at: key,
                    message: `Neither job "${(0,define_rule/* brief */.dh)(owner)}" nor its workflow sets permissions, so its token gets the repository\u2019s default.`,
                    identity: [
                        owner
                    ],
                    fix: ()=>addPermissions(job, model),
                    subject: {
                        key: 'default permissions',
                        label: 'this job sets none either'
                    },
                    group: {
                        key: [
                            key.source.path
                        ],
                        message: (count)=>`${(0,wording/* plural */.LS)(count, 'job')} set no permissions, nor do their workflows, so their tokens get the repository\u2019s default.`
                    }
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/obfuscation.js




function isRoundTrip(expression) {
    const [inner] = expression.kind === 'call' && expression.name === 'fromjson' ? expression.operands : [];
    return inner?.kind === 'call' && inner.name === 'tojson';
}
const obfuscation = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/obfuscation',
    severity: 'info',
    summary: 'Obfuscated path or expression',
    why: 'A detour in a path or an expression hides what it means from reviewers, and from lists of allowed actions.',
    remedy: 'Write it in its plain form.',
    details: 'It reports `.`, `..` and empty parts in the path of a remote action, and `fromJSON(toJSON(x))`.',
    examples: {
        bad: (0,define_rule/* exampleUses */.$f)('actions/cache/save/../restore@v5'),
        good: (0,define_rule/* exampleUses */.$f)('actions/cache/restore@v5')
    },
    zizmor: [
        'obfuscation'
    ],
    *check (model) {
        for (const { owner, uses } of (0,queries/* listRemoteReferences */.zz)(model)){
            if (!uses.written.split('/').some((part)=>part === '' || part === '.' || part === '..')) continue;
            yield {
                at: uses.at,
                message: `${(0,define_rule/* brief */.dh)(uses.written)} is a roundabout way to write ${(0,define_rule/* brief */.dh)(uses.name)}.`,
                identity: [
                    owner,
                    uses.name
                ]
            };
        }
        for (const { owner, interpolation } of (0,queries/* findExpressions */.zV)(model, /fromjson\s{0,9}\([\s(]{0,99}tojson/i)){
            if (!(0,syntax_expression/* subexpressions */.cX)(interpolation.expression).some(isRoundTrip)) continue;
            yield {
                at: (0,scripts/* toSpan */.ik)(interpolation),
                message: 'fromJSON(toJSON(\u2026)) gives back the value that it was given.',
                identity: [
                    owner,
                    'round trip'
                ]
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/persisted-credentials.js








const INPUT = 'persist-credentials';
/** Unsafe, since a later script may fetch or push with the token in a way that cannot be seen. */ function stopPersisting(checkout) {
    if ((0,model_definitions/* writtenInput */.ak)(checkout, INPUT)) return (0,rule/* decline */.BO)(`The step sets ${INPUT} on purpose.`);
    const edit = addUnder(checkout.node, 'with', [
        [
            INPUT,
            'false'
        ]
    ], {
        name: 'uses',
        below: true
    });
    if (!edit) return (0,rule/* decline */.BO)('The step\u2019s `with` is an expression, or is shared through an anchor.');
    return {
        title: `Set ${INPUT}: false`,
        edits: [
            edit
        ],
        unsafe: true
    };
}
function pushes(step) {
    return data_actions/* PUSHING_ACTIONS */.F9.has((0,model_uses/* actionName */.aM)(step)) || (0,scripts/* listCommands */.FH)(step, /\bgit .{0,200}push\b/).some(({ line })=>/^git (?:\S+ ){0,6}push\b/.test(line));
}
const persistedCredentials = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/persisted-credentials',
    severity: 'info',
    summary: 'Persisted checkout credentials',
    why: 'Every later step, and every dependency that it runs, can read the token from disk.',
    remedy: 'Set `persist-credentials: false` on the checkout.',
    fixes: '`ci-guard fix --unsafe` sets it.',
    details: 'Reported once for a file. A job that pushes needs the token and is not reported.',
    examples: {
        bad: (0,define_rule/* exampleUses */.$f)('actions/checkout@v7'),
        good: (0,define_rule/* exampleSteps */.yy)('push', '- uses: actions/checkout@v7', '  with:', '    persist-credentials: false')
    },
    zizmor: [
        'artipacked'
    ],
    tags: [
        'CWE-522'
    ],
    *check ({ jobs, definitions }) {
        for (const { steps } of [
            ...jobs,
            ...definitions.filter((definition)=>definition.kind === 'action')
        ]){
            const keeping = steps.filter((step)=>{
                const choice = (0,model_definitions/* writtenInput */.ak)(step, INPUT);
                return (0,model_uses/* actionName */.aM)(step) === data_actions/* CHECKOUT */.$b && !step.disabled && (!choice || (0,model_definitions/* isWrittenAs */.ol)(choice, true));
            });
            if (keeping.length === 0 || steps.some(pushes)) continue;
            for (const step of keeping){
                const { uses, owner } = step;
                if (!uses) continue;
                yield {
                    at: uses.at,
                    message: 'This checkout leaves its token on disk for later steps.',
                    identity: [
                        owner
                    ],
                    group: {
                        key: [
                            uses.at.source.path
                        ],
                        message: (count)=>`${(0,wording/* plural */.LS)(count, 'checkout')} in this file leave their token on disk for later steps.`
                    },
                    fix: ()=>stopPersisting(step)
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/ref-mismatch.js




/** A floating tag moves on, so a comment that names one is wrong only if the commit is a release of another line. */ function commentMisleads({ commented, commit, tags = [] }) {
    const claimed = commented && commented.commit !== commit ? (0,model_uses/* parseVersion */.ot)(commented.tag) : undefined;
    if (!claimed) return false;
    if (claimed.length === 3) return true;
    const versions = tags.map(model_uses/* parseVersion */.ot).filter((version)=>version !== undefined);
    return versions.length > 0 && !versions.some((version)=>(0,model_uses/* isReleaseOf */.bs)(version, claimed) || (0,model_uses/* isReleaseOf */.bs)(claimed, version));
}
function checkRef(owner, uses, facts, lock) {
    const { at, name, repository, ref } = (0,actions_lock/* applyLock */.aY)(uses, lock);
    const { ambiguous, commented, tags = [], untagged, onDefaultBranch, impostor } = facts;
    if (ambiguous) {
        return {
            at,
            identity: [
                owner,
                name,
                'ambiguous'
            ],
            message: `${(0,define_rule/* brief */.dh)(ref)} is both a tag and a branch of ${repository}, so it is unclear which code runs.`,
            suggestion: 'Pin the commit that you mean.'
        };
    }
    if (commented && commentMisleads(facts) && !uses.pinned) {
        return {
            at,
            identity: [
                owner,
                name,
                'lock'
            ],
            message: `actions.lock holds the commit ${(0,define_rule/* abbreviateCommit */.dS)(ref)} for ${(0,define_rule/* brief */.dh)(commented.tag)}, but that tag of ${repository} names ${(0,define_rule/* abbreviateCommit */.dS)(commented.commit)}.`,
            suggestion: 'Find out whether the tag was moved or the lock was edited, before you lock it again.'
        };
    }
    if (commented && commentMisleads(facts)) {
        const actual = (0,model_uses/* mostSpecificTag */.sU)(tags);
        return {
            at,
            identity: [
                owner,
                name,
                'comment'
            ],
            message: `The comment says ${(0,define_rule/* brief */.dh)(commented.tag)}, but that tag of ${repository} names the commit ${(0,define_rule/* abbreviateCommit */.dS)(commented.commit)}.${actual ? ` The pinned commit is ${(0,define_rule/* brief */.dh)(actual)}.` : ''}`
        };
    }
    if (!untagged || onDefaultBranch === undefined || impostor) return undefined;
    return {
        at,
        identity: [
            owner,
            name,
            'untagged'
        ],
        severity: 'info',
        message: `No tag of ${repository} names the commit ${(0,define_rule/* abbreviateCommit */.dS)(ref)}, so advisories may not cover it.`,
        suggestion: 'Pin the commit of a release.'
    };
}
const refMismatch = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/ref-mismatch',
    severity: 'warn',
    online: true,
    summary: 'Misleading or ambiguous ref',
    why: 'Reviewers read the version comment, not the commit id, so a wrong comment hides a downgrade or a swap. A name that is both a tag and a branch hides which of the two runs.',
    remedy: 'Pin the commit of the release that you mean, and name that release in the comment.',
    details: 'A pinned commit that no tag names is info. A comment counts only if it starts with a version that is one of the action\u2019s tags, with or without a `v`. A floating comment such as `# v4` is right for any v4 release. An exact release tag in `actions.lock` is held to its locked commit in the same way.',
    examples: {
        bad: (0,define_rule/* exampleUses */.$f)(`example/setup-tool@${define_rule/* EXAMPLE_COMMIT */.Hg} # v3.0.0`),
        good: (0,define_rule/* exampleUses */.$f)(`example/setup-tool@${define_rule/* EXAMPLE_COMMIT */.Hg} # v2.1.0`)
    },
    zizmor: [
        'ref-confusion',
        'ref-version-mismatch',
        'stale-action-refs'
    ],
    tags: [
        'CWE-829'
    ],
    check: (model)=>(0,queries/* listOnlineReferences */.iy)(model).flatMap(({ owner, uses, facts })=>checkRef(owner, uses, facts, model.lock) ?? [])
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/remote-script.js




/** A commit id or a digest in an address fixes what is downloaded. */ const CONTENT_HASH = /\b(?:[\da-f]{40}|[\da-f]{64})\b/i;
const remoteScript = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/remote-script',
    severity: 'info',
    summary: 'Unverified remote script',
    why: 'Whoever controls that address decides what runs in the job, on every run, and no review sees it.',
    remedy: 'Download it to a file and check its hash first, or use an address that holds a commit id.',
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)('push', '- run: curl -fsSL https://example.com/install.sh | sh'),
        good: (0,define_rule/* exampleSteps */.yy)('push', '- run: curl -fsSLO https://example.com/install.sh && sha256sum -c install.sum && sh install.sh')
    },
    tags: [
        'CWE-494'
    ],
    *check (model) {
        for (const { owner, site, url, isPiped } of (0,queries/* findDownloads */.zu)(model)){
            const host = (0,define_rule/* describeHost */.Ys)(url);
            if (!isPiped || (0,hosts/* isThisMachine */.YY)(host) || CONTENT_HASH.test(url)) continue;
            yield {
                at: (0,scripts/* toSpan */.ik)(site),
                message: `A download${host ? ` from ${host}` : ''} is run without being checked.`,
                identity: [
                    owner,
                    host
                ]
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/repo-jacking.js


const repoJacking = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/repo-jacking',
    severity: 'error',
    online: true,
    summary: 'Repojacking',
    why: 'The account that this action is named after no longer exists. The name of a renamed or deleted account can be registered by anyone. Its new holder can create a repository of the same name, and your job then runs their code.',
    remedy: 'Use the action by its present name, or remove it.',
    details: 'It fires even while GitHub redirects the old name. For an action that `actions.lock` pins it is a warning, since the lock records the owner\u2019s id. It is silent on GitHub Enterprise Server and `ghe.com`, which do not know the accounts of github.com, and when no other request of the run succeeded.',
    examples: {
        bad: (0,define_rule/* exampleUses */.$f)('former-name/setup-tool@v2'),
        good: (0,define_rule/* exampleUses */.$f)(`example/setup-tool@${define_rule/* EXAMPLE_COMMIT */.Hg} # v2.1.0`)
    },
    tags: [
        'CWE-829'
    ],
    *check (model) {
        for (const { owner, uses, facts } of (0,queries/* listOnlineReferences */.iy)(model)){
            if (!facts.ownerIsGone) continue;
            const isLocked = model.lock.pinned.has(uses);
            const risk = isLocked ? 'runs may fail, though the lock keeps out a new holder of the name' : 'someone else may be able to take the name';
            yield {
                at: uses.at,
                severity: isLocked ? 'warn' : 'error',
                message: `The owner of ${uses.repository} no longer exists, so ${risk}.`,
                suggestion: facts.movedTo && `The repository now belongs to ${(0,define_rule/* brief */.dh)(facts.movedTo)}. Use it by that name.`,
                identity: [
                    owner,
                    uses.name,
                    ''
                ]
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/secrets-exposure.js




const MAY_EXPOSE = /json\s{0,9}\([\s(]{0,99}secrets|secrets\s{0,9}\[/i;
/** The dotted name that is passed to the function `name`, if the expression is a call of it. */ const findArgumentName = (name, expression)=>expression.kind === 'call' && expression.name === name ? (0,queries/* dottedName */._P)(expression.operands[0]) : undefined;
function secrets_exposure_checkExpression(expression) {
    if (/^secrets(?:\.\*)?$/.test(findArgumentName('tojson', expression) ?? '')) {
        return {
            message: 'toJSON(secrets) hands every secret of the repository and its organisation to this job.',
            identity: [
                'all'
            ]
        };
    }
    if (expression.kind !== 'member') return undefined;
    const parsed = findArgumentName('fromjson', expression.of);
    if (parsed?.startsWith('secrets.')) {
        const message = `Logs mask ${(0,define_rule/* brief */.dh)(parsed)} only as a whole, not this field of it.`;
        return {
            message,
            suggestion: 'Store each field as a secret of its own.',
            identity: [
                parsed,
                expression.key
            ]
        };
    }
    if (!expression.computed || (0,queries/* dottedName */._P)(expression.of) !== 'secrets') return undefined;
    return {
        severity: 'info',
        message: 'The secret\u2019s name is computed, so the runner is sent every secret.',
        identity: [
            'computed'
        ]
    };
}
const secretsExposure = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/secrets-exposure',
    severity: 'warn',
    summary: 'Overexposed secrets',
    why: 'A runner is sent only the secrets that its job names, and masks only their exact values. Reading them all, or taking one apart, loses that protection.',
    remedy: 'Name each secret that the step needs, as `secrets.NAME`.',
    details: '`toJSON(secrets)` and a field of `fromJSON(secrets.NAME)` are warnings. `secrets[expression]` is info.',
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)('push', '- run: ./deploy.sh', '  env:', '    SETTINGS: ${{ toJSON(secrets) }}'),
        good: (0,define_rule/* exampleSteps */.yy)('push', '- run: ./deploy.sh', '  env:', '    DEPLOY_KEY: ${{ secrets.DEPLOY_KEY }}')
    },
    zizmor: [
        'overprovisioned-secrets',
        'unredacted-secrets'
    ],
    tags: [
        'CWE-200'
    ],
    *check (model) {
        for (const { owner, interpolation } of (0,queries/* findExpressions */.zV)(model, MAY_EXPOSE)){
            for (const exposure of (0,syntax_expression/* subexpressions */.cX)(interpolation.expression).map(secrets_exposure_checkExpression)){
                if (exposure) yield {
                    ...exposure,
                    at: (0,scripts/* toSpan */.ik)(interpolation),
                    identity: [
                        owner,
                        ...exposure.identity
                    ]
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/secrets-inherit.js


const secrets_inherit_example = (...secrets)=>(0,define_rule/* exampleWorkflow */.I$)('on: push', 'jobs:', '  ship:', '    uses: example/pipelines/.github/workflows/ship.yml@v2', ...secrets);
const secretsInherit = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/secrets-inherit',
    severity: 'warn',
    summary: 'Inherited secrets',
    why: 'Whoever can change the called workflow can read all of your secrets, including those that it has no use for.',
    remedy: 'Pass the secrets that it needs by name.',
    details: 'Reported once for each repository that is called. It is info when the called workflow is in this repository.',
    examples: {
        bad: secrets_inherit_example('    secrets: inherit'),
        good: secrets_inherit_example('    secrets:', '      deploy-key: ${{ secrets.DEPLOY_KEY }}')
    },
    zizmor: [
        'secrets-inherit'
    ],
    tags: [
        'CWE-250'
    ],
    *check ({ jobs }) {
        for (const { node, owner, uses } of jobs){
            const at = (0,syntax_document/* scalarAt */.C_)(node, 'secrets');
            if (at?.text !== 'inherit' || !uses) continue;
            const isRemote = uses.kind === 'remote';
            yield {
                at,
                severity: isRemote ? 'warn' : 'info',
                message: `Job "${(0,define_rule/* brief */.dh)(owner)}" passes every secret to ${isRemote ? `a workflow in ${(0,define_rule/* brief */.dh)(uses.repository)}` : (0,define_rule/* brief */.dh)(uses.at.text)}.`,
                related: [
                    {
                        at: uses.at,
                        label: 'this workflow receives them'
                    }
                ],
                identity: [
                    owner,
                    isRemote ? uses.repository : ''
                ],
                subject: isRemote ? {
                    key: `secrets for ${uses.repository}`,
                    label: 'also passes every secret'
                } : undefined
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/self-hosted-runner.js







const KEEPS_FORKS_OUT = flow_taint/* Guard */.wM.sameRepository | flow_taint/* Guard */.wM.trustedAuthor | flow_taint/* Guard */.wM.trustedActor | flow_taint/* Guard */.wM.merged;
const self_hosted_runner_example = (runner)=>(0,define_rule/* exampleWorkflow */.I$)('on: pull_request', 'jobs:', '  test:', `    runs-on: ${runner}`, '    steps:', '      - run: make test');
const selfHostedRunner = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/self-hosted-runner',
    severity: 'warn',
    summary: 'Self-hosted runner open to forks',
    why: 'A self-hosted machine usually outlives the job. Code from a fork can stay on it, watch later jobs and reach the network around it.',
    remedy: 'Run pull requests on GitHub\u2019s runners, or on machines that are discarded after one job. Otherwise run the job only when the head repository is this one.',
    details: 'Only the `self-hosted` label is recognised, also through a matrix or an input. In a private repository with no outside contributors this rule can be turned off.',
    examples: {
        bad: self_hosted_runner_example('[self-hosted, linux]'),
        good: self_hosted_runner_example('ubuntu-latest')
    },
    zizmor: [
        'self-hosted-runner'
    ],
    *check ({ facts }) {
        for (const { job, activation, runsOn } of facts.jobs){
            const at = events/* PULL_REQUEST_EVENTS */.m_.includes(activation.event) ? (0,syntax_document/* nodeAt */.oB)(job.node, 'runs-on') : undefined;
            const runner = at && runsOn();
            if (!runner) continue;
            const labels = [
                runner,
                (0,flow_value/* readMember */.hd)(runner, syntax_expression/* ANY_KEY */.Vu)
            ].flatMap(flow_value/* possibleTexts */.OV);
            if (!labels.some((label)=>label.toLowerCase() === 'self-hosted')) continue;
            if (activation.guards.every((way)=>(way & KEEPS_FORKS_OUT) !== 0)) continue;
            const message = `Job "${(0,define_rule/* brief */.dh)(job.owner)}" runs on a self-hosted runner, and a fork can start it by ${activation.event}.`;
            yield {
                at,
                message,
                related: (0,attacks/* triggerPlace */.OX)(activation),
                identity: [
                    job.owner
                ]
            };
        }
    }
});

// EXTERNAL MODULE: ./build/auditors/workflows/flow/workspace.js
var workspace = __webpack_require__(46241);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/token-in-artifact.js






/** The file in which the checkout leaves its token, if that lies in the workspace. */ function findTokenFile(visit) {
    const { uses } = visit.step;
    if (uses?.kind !== 'remote' || uses.name !== data_actions/* CHECKOUT */.$b || !(0,model_uses/* keepsTokenInGitFolder */.V$)(uses)) return undefined;
    const persists = visit.input('persist-credentials');
    return persists && (0,flow_value/* isOff */.gK)(persists) ? undefined : (0,workspace/* resolvePath */.o1)((0,workspace/* inWorkspace */.ve)(visit.input('path')), '.git/config');
}
function uploadsHiddenFile(visit, { version }, file) {
    const hidden = visit.input('include-hidden-files');
    if (hidden ? (0,flow_value/* isOff */.gK)(hidden) : !version || !(0,model_uses/* isBefore */.Y8)(version, '4.4')) return false;
    const lines = (0,flow_value/* knownText */.bG)(visit.input('path')).split('\n').map((line)=>line.trim()).filter(Boolean);
    if (lines.some((line)=>line.startsWith('!') && /\.git(?:\/|$)/.test(line))) return false;
    return lines.some((line)=>(0,paths/* isWithin */.UO)((0,workspace/* inWorkspace */.ve)((0,flow_value/* constant */.dY)(line)).replace(/(?:\/\*\*?){1,3}$/, ''), file));
}
const token_in_artifact_example = (...inputs)=>(0,define_rule/* exampleSteps */.yy)('push', '- uses: actions/checkout@v5', ...inputs, '- uses: actions/upload-artifact@v5', '  with:', '    path: .', '    include-hidden-files: true');
const tokenInArtifact = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/token-in-artifact',
    severity: 'warn',
    summary: 'Checkout token in an artifact',
    why: 'Before version 6, actions/checkout keeps its token in `.git/config`. Whoever downloads an artifact with that file while the job still runs can use the token.',
    remedy: 'Upload only the folder that you need, or set `persist-credentials: false` on the checkout.',
    details: 'Hidden files are uploaded when `include-hidden-files` is true, and by default before version 4.4 of actions/upload-artifact.',
    examples: {
        bad: token_in_artifact_example(),
        good: token_in_artifact_example('  with:', '    persist-credentials: false')
    },
    zizmor: [
        'artipacked'
    ],
    tags: [
        'CWE-522'
    ],
    *check ({ facts }) {
        for (const { steps } of facts.jobs){
            if (!steps.some(({ step })=>(0,model_uses/* actionName */.aM)(step) === data_actions/* UPLOAD_ARTIFACT */.pv)) continue;
            const checkouts = new Map();
            for (const visit of steps){
                const { uses, owner } = visit.step;
                const file = findTokenFile(visit);
                if (file) checkouts.set(file, visit.step);
                if (uses?.kind !== 'remote' || uses.name !== data_actions/* UPLOAD_ARTIFACT */.pv) continue;
                const [, checkout] = [
                    ...checkouts
                ].find(([path])=>uploadsHiddenFile(visit, uses, path)) ?? [];
                if (!checkout?.uses) continue;
                yield {
                    at: uses.at,
                    message: 'This upload takes in .git/config, where the checkout left its token.',
                    related: [
                        {
                            at: checkout.uses.at,
                            label: 'the token is saved'
                        }
                    ],
                    flow: true,
                    identity: [
                        owner
                    ]
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/trusted-publishing.js






const PYPI_PUBLISH = 'pypa/gh-action-pypi-publish';
const REGISTRY_OPTIONS = [
    '--registry',
    '--repository-url',
    '--repository',
    '--publish-url',
    '--index',
    '--host'
];
const TOKEN_OPTIONS = [
    '--token',
    '--password',
    '-p'
];
const isStoredSecret = (value)=>value?.field?.startsWith('secrets.') === true && value.field !== 'secrets.github_token';
const isPrivateRegistry = (registry)=>registry !== '' && !/(?:^|[/.])(?:npmjs|(?:test)?pypi|rubygems)\b/.test(registry);
function trusted_publishing_toHit(site, { step }, registry) {
    return {
        at: (0,scripts/* toSpan */.ik)(site),
        message: `${registry} supports trusted publishing, but this step publishes with a stored token.`,
        identity: [
            step.owner,
            registry
        ]
    };
}
/** `npmRegistry` is the address that an earlier step set up. */ function* checkStep(visit, npmRegistry) {
    const { step } = visit;
    if (step.uses && (0,model_uses/* actionName */.aM)(step) === PYPI_PUBLISH && isStoredSecret(visit.input('password'))) {
        if (!isPrivateRegistry((0,flow_value/* knownText */.bG)(visit.input('repository-url') ?? visit.input('repository_url')))) yield trusted_publishing_toHit(step.uses.at, visit, 'PyPI');
    }
    for (const { line, args, site } of (0,scripts/* listPublishingCommands */.Sp)(step)){
        const publisher = programs/* TOKEN_PUBLISHERS */.Us.find(({ command })=>command.test(line));
        if (!publisher) continue;
        const configured = publisher.registry === 'npm' ? npmRegistry : (0,flow_value/* knownText */.bG)(visit.variable('twine_repository_url'));
        const isGivenToken = (0,commands/* optionValues */.ib)(args, ...TOKEN_OPTIONS).length > 0 && /\bsecrets\./.test(site.scalar.text.slice(site.start, site.end));
        const hasToken = isGivenToken || publisher.variables.some((name)=>isStoredSecret(visit.variable(name)));
        const [named] = (0,commands/* optionValues */.ib)(args, ...REGISTRY_OPTIONS, ...publisher.registry === 'PyPI' ? [
            '-r'
        ] : []);
        if (hasToken && !isPrivateRegistry(named?.text ?? configured)) yield trusted_publishing_toHit(site, visit, publisher.registry);
    }
}
const trustedPublishing = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/trusted-publishing',
    severity: 'info',
    summary: 'Publishing with a long-lived token',
    why: 'A stored token works from anywhere until it is revoked. With trusted publishing the registry accepts only this workflow, for minutes, and there is nothing to steal.',
    remedy: 'Register the workflow as a trusted publisher, give the job `id-token: write`, and delete the token.',
    details: 'It covers the public registries for JavaScript, Python, Rust and Ruby. A private registry is not reported.',
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)('release', '- run: npm publish', '  env:', '    NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}'),
        good: (0,define_rule/* exampleJob */.EF)('release', 'permissions:', '  id-token: write', 'steps:', '  - run: npm publish')
    },
    zizmor: [
        'use-trusted-publishing'
    ],
    *check ({ facts }) {
        for (const { steps } of facts.jobs){
            let npmSetup;
            for (const visit of steps){
                const { step } = visit;
                if ((0,model_uses/* actionName */.aM)(step) === 'actions/setup-node') npmSetup = visit;
                if ((0,model_uses/* actionName */.aM)(step) === PYPI_PUBLISH || step.run && (0,scripts/* listPublishingCommands */.Sp)(step).length > 0) yield* checkStep(visit, (0,flow_value/* knownText */.bG)(npmSetup?.input('registry-url')));
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/typosquat-action.js





/** One character added, dropped or changed, or two neighbours swapped. */ function isTypo(typed, meant) {
    if (Math.abs(typed.length - meant.length) > 1) return false;
    let at = 0;
    while(at < typed.length && typed[at] === meant[at])at++;
    const unswapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
    return typed !== meant && (unswapped === meant || (0,mod/* distance */.I)(typed, meant) === 1);
}
const typosquatAction = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/typosquat-action',
    severity: 'warn',
    summary: 'Typosquatted action',
    why: 'The owner\u2019s name is one typing mistake from that of a popular action. Anyone can register a misspelled account and publish an action of the same name under it.',
    remedy: 'Correct the owner\u2019s name.',
    details: 'A mistake in the repository\u2019s name is not reported, since only the real owner could publish there.',
    examples: {
        bad: (0,define_rule/* exampleUses */.$f)('action/checkout@v7'),
        good: (0,define_rule/* exampleUses */.$f)('actions/checkout@v7')
    },
    zizmor: [
        'typosquat-uses'
    ],
    tags: [
        'CWE-829'
    ],
    *check (model) {
        const actions = Object.entries(data_actions/* POPULAR_ACTIONS */.yN).flatMap(([account, names])=>names.split(' ').map((name)=>({
                    account,
                    name
                })));
        const byName = (0,collections/* groupBy */.$z)(actions, ({ name })=>name);
        for (const { owner, uses } of (0,queries/* listRemoteReferences */.zz)(model)){
            const [typed = '', name = ''] = uses.repository.split('/');
            const meant = byName.get(name)?.find(({ account })=>isTypo(typed, account));
            if (!meant) continue;
            yield {
                at: uses.at,
                message: `${(0,define_rule/* brief */.dh)(uses.written)} looks like ${meant.account}/${name}, but has another owner.`,
                identity: [
                    owner,
                    uses.name
                ]
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/unavailable-context.js







/** The first context or function in the expression that exists, but not at this place. */ function findUnavailable(expression, { contexts, functions }) {
    for (const part of (0,syntax_expression/* subexpressions */.cX)(expression)){
        if (part.kind === 'context' && !contexts.has(part.name) && AVAILABLE_SOMEWHERE.contexts.has(part.name)) {
            return `The ${part.name} context`;
        }
        const special = part.kind === 'call' && !functions.has(part.name) && AVAILABLE_SOMEWHERE.functions.get(part.name);
        if (special) return `${special.name}()`;
    }
    return undefined;
}
function* unavailable_context_checkDefinition(definition) {
    for (const { interpolations, type, handling, key, owner } of checkStructure(definition).sites){
        for (const interpolation of interpolations){
            const { expression } = interpolation;
            // GitHub takes an expression that is one string as plain text, which is how `${{` is escaped.
            if (expression.kind === 'literal' && typeof expression.value === 'string') continue;
            const isClosed = type.contexts.size === 0;
            const subject = isClosed ? 'An expression' : findUnavailable(expression, type);
            if (!subject) continue;
            yield {
                at: (0,scripts/* toSpan */.ik)(interpolation),
                severity: handling === 'tolerates' ? 'warn' : 'error',
                message: `${subject} cannot be used in "${(0,define_rule/* brief */.dh)(key)}" here.`,
                suggestion: isClosed ? 'Write the value out.' : `Here you can use ${(0,wording/* joinWords */.yZ)([
                    ...type.contexts
                ].sort(), 'and')}.`,
                identity: [
                    owner,
                    (0,define_rule/* identityPart */.mP)(key),
                    subject
                ]
            };
        }
    }
}
const unavailableContext = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/unavailable-context',
    severity: 'error',
    summary: 'Context not available here',
    why: 'Each key can use only some contexts and functions. GitHub refuses a file that uses another, such as `env` in a job\u2019s `if` or `secrets` in an action.',
    remedy: 'Pass the value through a context that is available, such as `vars`, `inputs` or a job\u2019s output.',
    details: 'What is available where comes from GitHub\u2019s own schema. An expression in a workflow\u2019s `name` or in the settings of an event is a warning. The runner refuses one even in the description of an action\u2019s input.',
    examples: {
        bad: (0,define_rule/* exampleJob */.EF)('push', "if: env.DEPLOY == 'true'", 'steps:', '  - run: make deploy'),
        good: (0,define_rule/* exampleJob */.EF)('push', "if: vars.DEPLOY == 'true'", 'steps:', '  - run: make deploy')
    },
    check: (model)=>checkEach(model, unavailable_context_checkDefinition)
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/undefined-property.js







/** Why a name is missing from each context that the file itself fills. */ const REASONS = new Map([
    [
        'steps',
        'no step here has that id'
    ],
    [
        'needs',
        'this job does not list that job in "needs"'
    ],
    [
        'jobs',
        'this workflow has no such job'
    ],
    [
        'matrix',
        'this job has no matrix with that key'
    ],
    [
        'inputs',
        'no such input is declared'
    ],
    [
        'github.event.inputs',
        'no such input is declared'
    ]
]);
function* undefined_property_checkDefinition(definition, project) {
    const findContext = describeContexts(definition, project);
    const resolve = (expression, site)=>{
        if (expression.kind === 'member') {
            const isInputs = expression.key === 'inputs' && (0,queries/* dottedName */._P)(expression) === 'github.event.inputs';
            return isInputs ? listDispatchInputs(definition) : resolve(expression.of, site)?.get(expression.key);
        }
        const isAvailable = expression.kind === 'context' && site.type.contexts.has(expression.name);
        return isAvailable ? findContext(expression.name, site) : undefined;
    };
    for (const site of checkStructure(definition).sites){
        if (site.job?.disabled) continue;
        for (const interpolation of site.interpolations){
            if (interpolation.expression.kind === 'unparsed') continue;
            for (const part of (0,syntax_expression/* subexpressions */.cX)(interpolation.expression)){
                if (part.kind !== 'member' || part.key === syntax_expression/* ANY_KEY */.Vu) continue;
                const properties = resolve(part.of, site);
                if (!properties) continue;
                const isEarly = part.of.kind === 'context' && part.of.name === 'steps' && runsLater(part.key, definition, site);
                if (properties.has(part.key) && !isEarly) continue;
                const holder = (0,queries/* dottedName */._P)(part.of) ?? '';
                const name = `${holder}.${part.key}`;
                const missing = holder.endsWith('.outputs') ? 'no such output is declared' : `${(0,define_rule/* brief */.dh)(holder)} has no such property`;
                yield {
                    at: (0,scripts/* toSpan */.ik)(interpolation),
                    message: `${(0,define_rule/* brief */.dh)(name)} is always empty: ${isEarly ? 'that step has not run yet' : REASONS.get(holder) ?? missing}.`,
                    suggestion: isEarly ? 'Read it in a later step.' : suggestName(part.key, properties),
                    identity: [
                        site.owner,
                        (0,define_rule/* identityPart */.mP)(name)
                    ],
                    group: {
                        key: [
                            definition.root.source.path,
                            site.owner,
                            name
                        ]
                    }
                };
            }
        }
    }
}
const exampleOutput = (id)=>(0,define_rule/* exampleSteps */.yy)('push', '- id: version', '  run: echo "tag=v1" >> "$GITHUB_OUTPUT"', `- run: make TAG=\${{ steps.${id}.outputs.tag }}`);
const undefinedProperty = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/undefined-property',
    severity: 'warn',
    summary: 'Undefined step, output, input or property',
    why: 'A property that does not exist is no error to GitHub. It gives an empty value, so a condition is quietly false or a command loses an argument.',
    remedy: 'Correct the name, declare what it refers to, or remove it.',
    details: 'It checks `steps`, `needs`, `jobs`, `inputs`, `github.event.inputs`, `matrix`, `github`, `runner`, `job` and `strategy`, and the outputs of jobs, reusable workflows and composite actions. Each name is reported once for a job. It does not check `env`, `vars`, `secrets`, the rest of `github.event`, a computed matrix, or the outputs of scripts and other actions.',
    examples: {
        bad: exampleOutput('versions'),
        good: exampleOutput('version')
    },
    check: (model)=>checkEach(model, (definition)=>undefined_property_checkDefinition(definition, model))
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/unknown-key.js



const unknownKey = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/unknown-key',
    severity: 'error',
    summary: 'Unknown key, event or permission',
    why: 'GitHub refuses a file with a key that it does not know, so the checks in it stop running. Under an event it may pass over the key instead, and the filter then has no effect.',
    remedy: 'Correct the name or remove it. If GitHub has added it lately, update ci-guard.',
    details: 'Keys, events, activity types and permissions are looked up in GitHub\u2019s own schema. A near miss of a known name is an error. Any other name is a warning, since it may be newer than the schema. So is a key at the top of an `action.yml`, which the runner passes over.',
    examples: {
        bad: (0,define_rule/* exampleJob */.EF)('push', 'permissions:', '  content: read', 'steps:', '  - run: make'),
        good: (0,define_rule/* exampleJob */.EF)('push', 'permissions:', '  contents: read', 'steps:', '  - run: make')
    },
    check: (model)=>checkEach(model, (definition)=>checkStructure(definition).unknownKeys)
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/unmaintained-action.js



const MAX_LISTED = 3;
function listConcerns({ archived, unverified, unpinned = [] }) {
    return [
        archived && 'is archived',
        unverified && 'has no verified organisation behind it',
        unpinned.length > 0 && `itself uses ${(0,wording/* joinSome */.bH)(unpinned.map(define_rule/* brief */.dh), MAX_LISTED)} unpinned`
    ].filter((concern)=>typeof concern === 'string');
}
const unmaintainedAction = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/unmaintained-action',
    severity: 'info',
    online: true,
    summary: 'Unmaintained or unverified action',
    why: 'An archived action gets no security fixes. An unverified owner may not be who the name suggests. An action that uses others by tag can change even when you pin it.',
    remedy: 'Prefer a maintained action that pins what it uses, or replace it with a `run` step.',
    details: 'It is reported once for each action. \u201cVerified\u201d means an organisation that has verified a domain, so no personal account is; this is not the Marketplace badge. Private actions, GitHub\u2019s own and those in `allowActions` are not asked to be verified. Dependencies are read one level deep.',
    examples: {
        bad: (0,define_rule/* exampleUses */.$f)('example/archived-tool@v1'),
        good: (0,define_rule/* exampleUses */.$f)(`example/setup-tool@${define_rule/* EXAMPLE_COMMIT */.Hg} # v2.1.0`)
    },
    zizmor: [
        'archived-uses'
    ],
    tags: [
        'CWE-1104'
    ],
    *check (model, { settings }) {
        const isAllowed = (0,queries/* createUsesMatcher */.zZ)(settings.allowActions);
        for (const { owner, uses, facts } of (0,queries/* listOnlineReferences */.iy)(model)){
            const concerns = listConcerns({
                ...facts,
                ...isAllowed(uses) && {
                    unverified: false
                },
                // The lock also pins what the action uses.
                ...model.lock.pinned.has(uses) && {
                    unpinned: []
                }
            });
            if (concerns.length === 0) continue;
            yield {
                at: uses.at,
                message: `${(0,define_rule/* brief */.dh)(uses.written)} ${(0,wording/* joinWords */.yZ)(concerns, 'and')}.`,
                identity: [
                    owner,
                    uses.name,
                    ''
                ],
                group: {
                    key: [
                        uses.name
                    ]
                }
            };
        }
    }
});

// EXTERNAL MODULE: ./build/knowledge/images.js
var knowledge_images = __webpack_require__(63337);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/unpinned-action.js





/** Actions that do something else, or fail, when they are called by a commit id. */ const REF_MATTERS = [
    {
        repository: 'slsa-framework/slsa-github-generator',
        reason: 'Its provenance can be verified only when it is called by a tag.'
    },
    {
        repository: 'dtolnay/rust-toolchain',
        unless: /^(?:master|v1)$/,
        reason: 'Its ref selects the toolchain. Name that in the `toolchain` input, and pin a commit of `master`.'
    },
    {
        repository: 'taiki-e/install-action',
        unless: /^(?:main|v\d+(?:\.\d+){0,2})$/,
        reason: 'Its ref selects the tool. Name that in the `tool` input, and pin a release.'
    }
];
const LOCK_MUST_FOLLOW = 'A changed ref must be in actions.lock too, so run `gh actions-lock` instead.';
/** Puts the version in a comment. Gives undefined when more of the step follows on the line, so that none fits. */ function addVersionComment({ at: { source, end } }, label) {
    const rest = source.text.slice(end, source.lineSpan(source.position(end).line).end);
    const hash = rest.indexOf('#');
    const before = hash < 0 ? rest : rest.slice(0, hash);
    if (/[^ \t,}\]]/.test(before)) return undefined;
    if (hash < 0) return [
        {
            at: source.span(end + before.trimEnd().length),
            text: ` # ${label}`
        }
    ];
    const [firstWord] = rest.slice(hash + 1).trim().split(/\s/, 1);
    return firstWord === label ? [] : [
        {
            at: source.span(end + hash),
            text: `# ${label} `
        }
    ];
}
/** Replaces a tag or a branch with the commit that it names now. */ function pinToCommit(uses, online) {
    const { at, ref, repository, written } = uses;
    const special = REF_MATTERS.find((row)=>row.repository === repository && !row.unless?.test(ref));
    if (special) return (0,rule/* decline */.BO)(special.reason);
    if (!online) return {
        ...(0,rule/* decline */.BO)('Finding the commit needs --online.'),
        needsOnline: true
    };
    const { commit, tags = [], ambiguous, ownerIsGone } = online.references.get(uses) ?? {};
    if (ownerIsGone) return (0,rule/* decline */.BO)('Its owner no longer exists, so the name must change too.');
    if (ambiguous) return (0,rule/* decline */.BO)('Its ref is both a tag and a branch, so a person must say which is meant.');
    if (!commit) return (0,rule/* decline */.BO)('GitHub did not say which commit its ref names.');
    const label = (0,model_uses/* mostSpecificTag */.sU)(tags, (0,model_uses/* parseVersion */.ot)(ref)) ?? ref;
    const typed = at.source.text.slice(at.start, at.end);
    const quote = [
        '',
        '"',
        "'"
    ].find((mark)=>typed === `${mark}${written}@${ref}${mark}`);
    const comment = addVersionComment(uses, label);
    if (quote === undefined || !comment) return (0,rule/* decline */.BO)('It is written in a form that has no place for a version comment.');
    const end = at.end - quote.length;
    return {
        title: `Pin ${written} to the commit of ${label}`,
        edits: [
            {
                at: at.source.span(end - ref.length, end),
                text: commit
            },
            ...comment
        ]
    };
}
/** GitHub already runs the job, so trusting its release tags adds no new party. */ const isGitHubRelease = ({ repository, ref })=>/^(?:actions|github)\//.test(repository) && /^v\d+(?:\.\d+){0,2}$/.test(ref);
const unpinnedAction = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/unpinned-action',
    severity: 'warn',
    summary: 'Unpinned action',
    why: 'Whoever controls the action\u2019s repository can point a tag or a branch at new code, which then runs in your job. That is how the takeover of tj-actions/changed-files reached its users.',
    remedy: 'Use the full commit id, with the version in a comment. Dependabot and Renovate keep both up to date.',
    details: 'It covers actions, reusable workflows and `docker://` images. Each is reported once, with its other uses as related places. GitHub\u2019s own actions (`actions/*`, `github/*`) on a release tag are info, unless a config or a policy gives this rule a level. A short commit id does not count as a pin. A tag or a branch that `.github/workflows/actions.lock` locks for the workflow does. References that match `allowActions` in the configuration are accepted.',
    fixes: 'With `--online`, it replaces the tag or branch with the commit that it names now, and puts that commit\u2019s most specific tag in a comment. It declines a ref that is both a tag and a branch, and the few actions whose ref selects what they do or must be a tag, and it leaves the steps of a workflow that `actions.lock` lists to `gh actions-lock`. Images are not pinned.',
    examples: {
        bad: (0,define_rule/* exampleUses */.$f)('example/setup-tool@v2'),
        good: (0,define_rule/* exampleUses */.$f)(`example/setup-tool@${define_rule/* EXAMPLE_COMMIT */.Hg} # v2.1.0`)
    },
    levelCoversAll: true,
    zizmor: [
        'unpinned-uses'
    ],
    tags: [
        'CWE-829'
    ],
    *check ({ references, online, lock }, { settings }) {
        const isAllowed = (0,queries/* createUsesMatcher */.zZ)(settings.allowActions);
        for (const { owner, uses } of references){
            if (uses.kind === 'local' || !(0,model_uses/* isMovable */.dS)(uses) || lock.pinned.has(uses) || isAllowed(uses)) continue;
            const { at } = uses;
            if (uses.kind === 'remote') {
                const severity = isGitHubRelease(uses) ? 'info' : 'warn';
                yield {
                    at,
                    severity,
                    message: `${(0,define_rule/* brief */.dh)(at.text)} is not pinned to a full commit id, so the code that runs can change.`,
                    identity: [
                        owner,
                        uses.name
                    ],
                    subject: {
                        key: `unpinned action ${severity} ${uses.name}`,
                        label: 'also used here'
                    },
                    fix: ()=>lock.enforced.has(uses) ? (0,rule/* decline */.BO)(LOCK_MUST_FOLLOW) : pinToCommit(uses, online)
                };
            } else {
                const { name } = (0,knowledge_images/* splitImage */.s)(uses.image);
                yield {
                    at,
                    message: `${(0,define_rule/* brief */.dh)(at.text)} is not pinned to a digest, so the image that runs can change.`,
                    suggestion: 'Add `@sha256:` and the image\u2019s digest.',
                    identity: [
                        owner,
                        name
                    ],
                    subject: {
                        key: `unpinned container action ${name}`,
                        label: 'also used here'
                    }
                };
            }
        }
    }
});

// EXTERNAL MODULE: ./build/auditors/workflows/model/images.js
var model_images = __webpack_require__(82415);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/unpinned-image.js





function checkImage(at, image, identity) {
    if (!image || image.includes('${{') || model_uses/* DIGEST */.Dh.test(image)) return [];
    const { name, tag } = (0,knowledge_images/* splitImage */.s)(image);
    const subject = {
        key: `unpinned image ${name}:${tag ?? 'latest'}`,
        label: 'also used here'
    };
    const hit = {
        at,
        identity: identity(name),
        subject
    };
    return tag === undefined || tag === 'latest' ? [
        {
            ...hit,
            message: `The image ${(0,define_rule/* brief */.dh)(image)} is whatever was pushed last.`
        }
    ] : [
        {
            ...hit,
            severity: 'info',
            message: `The image ${(0,define_rule/* brief */.dh)(image)} is named by a tag, which can be moved.`
        }
    ];
}
const unpinnedImage = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/unpinned-image',
    severity: 'warn',
    summary: 'Unpinned container image',
    why: 'The job\u2019s steps and secrets live inside its container, and a service shares its network. Whoever can push the tag decides what runs there.',
    remedy: 'Name the image by its digest, as in `name:1.2@sha256:\u2026`.',
    details: 'No tag, or `latest`, is a warning, and any other tag is info. Each image is reported once, with its other uses as related places. An image that is made of the values of a written-out matrix is reported at those values. One that any other expression names is not checked.',
    examples: {
        bad: (0,define_rule/* exampleJob */.EF)('push', 'container: registry.example.com/builder:latest'),
        good: (0,define_rule/* exampleJob */.EF)('push', `container: registry.example.com/builder@sha256:${'0123456789abcdef'.repeat(4)}`)
    },
    zizmor: [
        'unpinned-images'
    ],
    tags: [
        'CWE-829'
    ],
    *check ({ jobs, definitions }) {
        for (const job of jobs){
            for (const { at, image, isFromMatrix } of (0,model_images/* listJobImages */.s)(job)){
                yield* checkImage(at, image, (name)=>[
                        job.owner,
                        name,
                        ...isFromMatrix ? [
                            'matrix'
                        ] : []
                    ]);
            }
        }
        for (const { root } of definitions){
            const image = (0,syntax_document/* scalarAt */.C_)(root, 'runs', 'image');
            if (image?.text.startsWith('docker://')) yield* checkImage(image, image.text, (name)=>[
                    'runs',
                    name
                ]);
        }
    }
});

// EXTERNAL MODULE: ./build/knowledge/launchers.js
var launchers = __webpack_require__(71502);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/unpinned-tool.js









const unpinned_tool_MAX_LISTED = 10;
/** A path, an address, an archive, or something that is only known at run time. */ const NOT_A_PACKAGE = /^[./~]|[$*]|:\/\/|\.(?:whl|tgz|gz|zip|gem|txt)$|\/$/;
function listUnversionedPackages({ program, name, args }) {
    for (const { command, versioned, valued, pinning = [], runsPackage } of programs/* INSTALLERS */.UP){
        const operands = (0,commands/* listOperands */.tr)(args, valued);
        const [verb] = command.exec((0,scripts/* commandLine */.ay)({
            program,
            name,
            args: operands
        })) ?? [];
        if (!verb) continue;
        if ((0,commands/* hasOption */.Kz)(args, ...pinning)) return [];
        const packages = operands.slice(verb.split(' ').length - 2).slice(0, runsPackage ? 1 : undefined);
        return packages.map(({ text })=>text).filter((text)=>!NOT_A_PACKAGE.test(text) && !versioned.test(text));
    }
    return [];
}
function findUnpinned(command) {
    const launch = (0,launchers/* parsePackageLaunch */.J)(command);
    if (!launch) {
        const packages = listUnversionedPackages(command).slice(0, unpinned_tool_MAX_LISTED);
        return {
            packages,
            identity: packages
        };
    }
    const { ecosystem, prefersInstalled } = launch.launcher;
    const options = command.args.slice(0, command.args.length - launch.command.length);
    const isPinned = launch.isOffline || ecosystem === 'pypi' && (0,commands/* hasOption */.Kz)(options, '-c', '--constraints');
    const isVersioned = (spec)=>prefersInstalled ? !spec.endsWith('@latest') : programs/* VERSIONED */.cO[ecosystem].test(spec);
    const unpinned = isPinned ? [] : launch.packages.filter(({ spec })=>!NOT_A_PACKAGE.test(spec) && !isVersioned(spec));
    return {
        packages: unpinned.slice(0, unpinned_tool_MAX_LISTED).map(({ spec })=>spec),
        // Stored fingerprints hold one word: the package or, after `--package=NAME`, the program that is run.
        identity: unpinned.slice(0, 1).map(({ word, spec })=>word.text === spec ? spec : launch.command[0]?.text ?? '')
    };
}
function checkToolVersion(step) {
    const { uses, owner } = step;
    if (uses?.kind !== 'remote') return [];
    const asked = (0,syntax_document/* entriesAt */.ws)(step.with).find(({ name, value })=>/version$/i.test(name) && (0,syntax_document/* textAt */.$6)(value) === 'latest');
    const at = asked?.value ?? (data_actions/* LATEST_BY_DEFAULT */.eO.has(uses.name) && !(0,model_definitions/* writtenInput */.ak)(step, 'version') ? uses.at : undefined);
    if (!at) return [];
    const message = `${(0,define_rule/* brief */.dh)(uses.written)} fetches whatever release of its tool is newest.`;
    return [
        {
            at,
            message,
            suggestion: 'Give it an exact version.',
            identity: [
                owner,
                uses.name
            ]
        }
    ];
}
const unpinnedTool = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/unpinned-tool',
    severity: 'info',
    summary: 'Unpinned tool',
    why: 'A malicious release runs in the job within minutes of being published, and no lockfile or review stands in its way.',
    remedy: 'Add the tool to the project\u2019s lockfile, or name an exact version.',
    details: 'It knows the installers for JavaScript, Python, Ruby, Rust and Go, launchers such as `npx` and `uvx`, and actions that are given `latest` as a version.',
    examples: {
        bad: (0,define_rule/* exampleSteps */.yy)('push', '- run: pip install twine'),
        good: (0,define_rule/* exampleSteps */.yy)('push', '- run: pip install twine==6.1.0')
    },
    zizmor: [
        'unpinned-tools',
        'adhoc-packages'
    ],
    tags: [
        'CWE-829'
    ],
    *check ({ steps }) {
        for (const step of steps){
            if (step.uses) yield* checkToolVersion(step);
            if (!step.run) continue;
            for (const command of (0,scripts/* listCommands */.FH)(step, programs/* INSTALLER_HINT */.BS).filter(({ line })=>programs/* INSTALLER_HINT */.BS.test(line))){
                const { packages, identity } = findUnpinned(command);
                if (packages.length === 0) continue;
                yield {
                    at: (0,scripts/* toSpan */.ik)(command.site),
                    message: `${(0,wording/* joinWords */.yZ)(packages.map(define_rule/* brief */.dh), 'and')} ${packages.length > 1 ? 'are' : 'is'} installed with no exact version.`,
                    identity: [
                        step.owner,
                        ...identity.map(define_rule/* identityPart */.mP)
                    ]
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/unsound-condition.js





const MAY_BE_UNSOUND = /contains\s{0,9}\(\s{0,99}'|&&\s{0,99}(?:''|0|false|null)[\s)]{0,99}\|\|/i;
/** Names that an outsider can choose. */ const CHOSEN_NAME = /^github\.(?:.*\.)?(?:ref|ref_name|head_ref|base_ref|head_branch|actor|triggering_actor|login)$/;
/** Gives `a` for `a != 'x'`, with the text that it is compared with. */ function readInequality(expression) {
    if (expression.kind !== 'compare' || expression.operator !== '!=') return [];
    const [left, right] = expression.operands;
    const name = (0,queries/* dottedName */._P)(left);
    const isPlain = name !== undefined && !name.includes(syntax_expression/* ANY_KEY */.Vu);
    // Texts that can be read as numbers, such as '' and '0', may both equal one value.
    return isPlain && right.kind === 'literal' && typeof right.value === 'string' && /[g-z]/i.test(right.value) ? [
        {
            name,
            text: right.value.toLowerCase()
        }
    ] : [];
}
/** Why an expression is true whatever the run, if it is. */ function explainAlwaysTrue(expression) {
    if (expression.kind === 'literal') return expression.value ? 'it is a constant' : undefined;
    if (expression.kind !== 'and' && expression.kind !== 'or') return undefined;
    const reasons = expression.operands.map(explainAlwaysTrue);
    if (expression.kind === 'and') return reasons.every(Boolean) ? reasons[0] : undefined;
    if (reasons.some(Boolean)) return 'one side of its || is always true';
    const tests = (0,collections/* groupBy */.$z)(expression.operands.flatMap(readInequality), ({ name })=>name);
    const isExhaustive = [
        ...tests.values()
    ].some((same)=>same.some(({ text })=>text !== same[0].text));
    return isExhaustive ? 'a value always differs from one of two texts' : undefined;
}
function* checkAlwaysTrue({ condition: at, owner }) {
    if (!at) return;
    const condition = (0,syntax_expression/* parseCondition */.zB)(at);
    if (!condition) {
        const message = 'Text outside ${{ }} makes this condition a string that is never empty, so it is always true.';
        yield {
            at,
            message,
            identity: [
                owner,
                'text'
            ]
        };
    } else if (at.text.includes('${{') && at.text.endsWith('\n')) {
        yield {
            at,
            message: 'The block keeps a line end after }}. Unless GitHub trims it, the condition is a string that is always true.',
            suggestion: 'Leave out the `${{ }}`, or start the block with `>-`.',
            identity: [
                owner,
                'line end'
            ]
        };
    } else {
        const reason = explainAlwaysTrue(condition.expression);
        if (!reason) return;
        yield {
            at,
            message: `This condition is always true: ${reason}.`,
            suggestion: 'Make each side of `||` a whole comparison, join `!=` tests with `&&`, or remove the condition.',
            identity: [
                owner,
                'constant'
            ]
        };
    }
}
/** Gives `github.ref` for `contains('main next', github.ref)`, where a string was meant as a list. */ function findSubstringTest(expression) {
    if (expression.kind !== 'call' || expression.name !== 'contains') return undefined;
    const [haystack, needle] = expression.operands;
    const name = (0,queries/* dottedName */._P)(needle);
    return haystack?.kind === 'literal' && typeof haystack.value === 'string' && CHOSEN_NAME.test(name ?? '') ? name : undefined;
}
/** Matches `a && '' || b`, which always gives `b`. */ function isBrokenTernary(expression) {
    if (expression.kind !== 'or') return false;
    return expression.operands.slice(0, -1).some((operand)=>{
        const result = operand.kind === 'and' ? operand.operands.at(-1) : undefined;
        return result?.kind === 'literal' && !result.value;
    });
}
const unsoundCondition = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/unsound-condition',
    severity: 'warn',
    summary: 'Unsound condition',
    why: 'A guard that is always true, or that a chosen name can pass, lets through the very runs that it was written to stop.',
    remedy: 'Write the whole condition as one expression, with no text outside it. In `if:` the `${{ }}` can be left out.',
    details: [
        "It also reports `contains('main release', github.ref_name)`, which any part of that string passes, when the value is a ref or a user\u2019s name.",
        "A condition is always true when it has text or a line end outside `${{ }}`, is a constant, or has the form `a == 'x' || 'y'` or `a != 'x' || a != 'y'`. `a && '' || b`, which always gives `b`, is info."
    ].join('\n\n'),
    examples: {
        bad: (0,define_rule/* exampleJob */.EF)('push', "if: ${{ github.ref_name }} == 'main'"),
        good: (0,define_rule/* exampleJob */.EF)('push', "if: github.ref_name == 'main'")
    },
    zizmor: [
        'unsound-condition',
        'unsound-contains',
        'unsound-ternary'
    ],
    tags: [
        'CWE-571'
    ],
    *check (model) {
        for (const unit of [
            ...model.jobs,
            ...model.steps
        ].filter(({ condition })=>condition))yield* checkAlwaysTrue(unit);
        for (const { owner, interpolation } of (0,queries/* findExpressions */.zV)(model, MAY_BE_UNSOUND)){
            const parts = (0,syntax_expression/* subexpressions */.cX)(interpolation.expression);
            const sought = parts.map(findSubstringTest).find(Boolean);
            if (sought) {
                yield {
                    at: (0,scripts/* toSpan */.ik)(interpolation),
                    message: `contains() looks for ${sought} anywhere in a string, so any part of a listed name passes.`,
                    suggestion: 'Make the string a list: `contains(fromJSON(\'["a", "b"]\'), \u2026)`.',
                    identity: [
                        owner,
                        sought
                    ]
                };
            } else if (parts.some(isBrokenTernary)) {
                yield {
                    at: (0,scripts/* toSpan */.ik)(interpolation),
                    severity: 'info',
                    message: 'The value between && and || is falsy, so this always gives what follows ||.',
                    suggestion: 'Negate the test and swap the two values, or use `case()`.',
                    identity: [
                        owner,
                        'choice'
                    ]
                };
            }
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/vulnerable-action.js





/** The tags of the commit that runs are better evidence than a floating tag or a comment. */ function findVersion(uses, online) {
    const tags = online?.references.get(uses)?.tags ?? [];
    const tag = (0,model_uses/* mostSpecificTag */.sU)(tags, uses.version) ?? (0,model_uses/* mostSpecificTag */.sU)(tags);
    return (tag === undefined ? undefined : (0,model_uses/* parseVersion */.ot)(tag)) ?? uses.version;
}
function findAdvisories({ repository, name }, version, online) {
    const live = (online?.advisories ?? []).filter((advisory)=>[
            repository,
            name
        ].includes(advisory.name.toLowerCase())).flatMap(({ id, summary, ranges })=>ranges.filter((range)=>(0,model_uses/* isAffected */.fH)(version, range)).map(({ fixed })=>({
                id,
                flaw: `\u201c${(0,define_rule/* brief */.dh)(summary)}\u201d`,
                fixed
            })));
    const bundled = BUNDLED_ADVISORIES.filter(([action, introduced, fixed])=>action === repository && !(0,model_uses/* isBefore */.Y8)(version, introduced) && (0,model_uses/* isBefore */.Y8)(version, fixed)).map(([, , fixed, id, flaw])=>({
            id,
            flaw,
            fixed
        }));
    return [
        ...new Map([
            ...bundled,
            ...live
        ].map((one)=>[
                one.id,
                one
            ])).values()
    ];
}
function suggestUpdate(fixes) {
    if (!fixes.every((fixed)=>fixed !== undefined)) return 'No release fixes it yet. Replace the action.';
    const newest = fixes.reduce((a, b)=>(0,model_uses/* isBefore */.Y8)((0,model_uses/* parseVersion */.ot)(a) ?? [], b) ? b : a);
    return `Update it to ${newest} or later.`;
}
const vulnerableAction = (0,define_rule/* defineRule */.Km)({
    id: 'workflow/vulnerable-action',
    severity: 'warn',
    summary: 'Action with a known vulnerability',
    why: 'An action runs with the job\u2019s token and secrets, so its flaws are the workflow\u2019s.',
    remedy: 'Update the action to the version that fixes it.',
    details: `Reported once for each version of an action. The version is read from the tag, or from the comment beside a pinned commit. A floating tag such as \`v4\` is taken to follow its newest release. The advisories are those of the GitHub Advisory Database up to ${ADVISORIES_AS_OF}, and some later ones. With \`--online\`, the current advisories are added, and the version comes from the tags of the commit that runs.`,
    options: {
        allow: {
            type: 'strings',
            description: 'The ids of advisories that are not reported.'
        }
    },
    examples: {
        bad: (0,define_rule/* exampleUses */.$f)('tj-actions/verify-changed-files@v16'),
        good: (0,define_rule/* exampleUses */.$f)('tj-actions/verify-changed-files@v17')
    },
    zizmor: [
        'known-vulnerable-actions'
    ],
    tags: [
        'CWE-1395'
    ],
    *check (model, { options: { allow = [] } }) {
        const advised = new Set(BUNDLED_ADVISORIES.map(([action])=>action));
        for (const { owner, uses } of (0,queries/* listRemoteReferences */.zz)(model)){
            if (!model.online && !advised.has(uses.repository)) continue;
            const version = findVersion(uses, model.online);
            if (!version) continue;
            const found = findAdvisories(uses, version, model.online).filter(({ id })=>![
                    allow
                ].flat().includes(id));
            if (found.length === 0) continue;
            const flaws = found.map(({ id, flaw })=>`${flaw} (${id})`);
            yield {
                at: uses.at,
                message: `${(0,define_rule/* brief */.dh)(uses.written)} ${version.join('.')} is known for ${(0,wording/* joinWords */.yZ)(flaws, 'and')}.`,
                suggestion: suggestUpdate(found.map(({ fixed })=>fixed)),
                identity: [
                    owner,
                    uses.name
                ],
                subject: {
                    key: `vulnerable ${uses.repository} ${version.join('.')}`,
                    label: 'also used here'
                }
            };
        }
    }
});

;// CONCATENATED MODULE: ./build/auditors/workflows/index.js

























































const auditor = {
    rules: [
        scriptInjection,
        pwnRequest,
        agentInjection,
        envInjection,
        artifactPoisoning,
        compromisedAction,
        hardcodedCredentials,
        invalidYaml,
        invalidLock,
        unknownKey,
        missingKey,
        conflictingKeys,
        invalidValue,
        invalidId,
        invalidSchedule,
        invalidFilter,
        invalidMatrix,
        invalidNeeds,
        invalidExpression,
        unavailableContext,
        undefinedProperty,
        invalidCall,
        forbiddenAction,
        unpinnedAction,
        missingPermissions,
        vulnerableAction,
        typosquatAction,
        spoofableActor,
        unsoundCondition,
        excessivePermissions,
        cachePoisoning,
        tokenInArtifact,
        secretsExposure,
        secretsInherit,
        insecureCommands,
        selfHostedRunner,
        unpinnedImage,
        dependabotExecution,
        insecureUrl,
        dangerousTrigger,
        persistedCredentials,
        remoteScript,
        unpinnedTool,
        broadAppToken,
        trustedPublishing,
        dependabotCooldown,
        debugLogging,
        obfuscation,
        hygiene,
        impostorCommit,
        repoJacking,
        refMismatch,
        unmaintainedAction
    ],
    reads: 'project',
    wants: (path)=>(0,model_project/* findFileKind */.y7)(path) !== undefined,
    read: model_project/* parseFile */.CJ,
    async model (files, repository) {
        const project = await (0,model_project/* linkProject */.mp)(files, repository);
        const { github, base } = repository;
        if (!github) return {
            ...project,
            facts: await (0,flow_analysis/* analyseWorkflows */.G)(project),
            online: undefined
        };
        const analysis = await (await __webpack_require__.e(/* import() */ 3369).then(__webpack_require__.bind(__webpack_require__, 3369))).analyseOnline(project, base, github);
        if (github.followsOnly) return {
            ...project,
            ...analysis,
            online: undefined
        };
        const online = await (await __webpack_require__.e(/* import() */ 1248).then(__webpack_require__.bind(__webpack_require__, 61248))).lookUpReferences(project, base, github);
        return {
            ...project,
            ...analysis,
            online
        };
    },
    inventory: async (model)=>(await __webpack_require__.e(/* import() */ 691).then(__webpack_require__.bind(__webpack_require__, 80691))).listWorkflowComponents(model),
    reviseBase: ({ revisedBase })=>revisedBase,
    limitHits: ({ limitHits, steps, facts })=>[
            ...limitHits,
            ...(0,scripts/* listScriptLimitHits */.ji)(steps),
            ...new Map(facts.limitHits.map((hit)=>[
                    JSON.stringify([
                        (0,source_file/* locate */.x5)(hit.at),
                        hit.message
                    ]),
                    hit
                ])).values()
        ]
};


/***/ }),

/***/ 31924:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O0: () => (/* binding */ LOCK_PATH),
/* harmony export */   aY: () => (/* binding */ applyLock),
/* harmony export */   bq: () => (/* binding */ readActionsLock)
/* harmony export */ });
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65581);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16571);
/* harmony import */ var _uses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25345);
/**
 * `.github/workflows/actions.lock`, in which `gh actions-lock` records the commit that each action's tag stands for.
 * The format is that of github/actions-lockfile, versions v0.0.1 to v0.0.3.
 */ 


const LOCK_PATH = '.github/workflows/actions.lock';
const IDENTITY = [
    'commit',
    'owner_id',
    'repo_id'
];
/** The keys that a dependency must have and may have, by the version of the format. */ const FORMATS = new Map([
    [
        'v0.0.1',
        {
            required: IDENTITY,
            optional: [
                'tag',
                'branch',
                'uses'
            ]
        }
    ],
    [
        'v0.0.2',
        {
            required: [
                ...IDENTITY,
                'ref'
            ],
            optional: [
                'uses'
            ]
        }
    ],
    [
        'v0.0.3',
        {
            required: [
                ...IDENTITY,
                'ref'
            ],
            optional: [
                'uses',
                'hostname'
            ]
        }
    ]
]);
/** Version v0.0.1 repeats the commit after a colon. */ const KEY = /^([^/@:]+\/[^/@:]+)@([^:]+)(?::sha(?:1|256)-[\da-fA-F]+)?$/;
const COMMIT = /^(?:sha1-[\da-f]{40}|sha256-[\da-f]{64})$/i;
const NO_LOCK = {
    problem: undefined,
    enforced: new Map(),
    pinned: new Map(),
    indirect: []
};
/** Ends the reading at the first problem, as GitHub's parser does. */ class InvalidLock extends Error {
    problem;
    constructor(at, reason, isNewer = false){
        super(reason);
        this.problem = {
            at,
            reason,
            isNewer
        };
    }
}
/** A commit id ignores case, but the name of a tag or a branch does not. */ const toKey = ({ repository, ref })=>`${repository}@${_uses_js__WEBPACK_IMPORTED_MODULE_2__/* .COMMIT_ID */ .Gw.test(ref) ? ref.toLowerCase() : ref}`;
const isEmpty = (node)=>node.kind === 'scalar' && /^(?:null|~|)$/.test(node.text);
function readMap(node, known) {
    if (!node || isEmpty(node)) return [];
    if (node.kind !== 'map') throw new InvalidLock(node, 'a map is needed here');
    const unknown = node.entries.find(({ name })=>known && !known.includes(name));
    if (unknown) throw new InvalidLock(unknown.key, 'its format has no such key');
    return node.entries;
}
function readKey(node) {
    const [, name, ref] = KEY.exec((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(node) ?? '') ?? [];
    if (!name || !ref) throw new InvalidLock(node, 'this is not of the form owner/repository@ref');
    const repository = name.toLowerCase();
    return {
        key: toKey({
            repository,
            ref
        }),
        repository,
        ref
    };
}
function readKeys(node) {
    if (node && node.kind !== 'list' && !isEmpty(node)) throw new InvalidLock(node, 'a list is needed here');
    return (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsAt */ .Ct)(node).map((item)=>readKey(item).key);
}
function readDependency({ key, value }, required, optional) {
    const name = readKey(key);
    readMap(value, [
        ...required,
        ...optional
    ]);
    const lacking = required.find((field)=>!(0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(value, field));
    if (lacking) throw new InvalidLock(key, `this dependency has no ${lacking}`);
    const at = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .scalarAt */ .C_)(value, 'commit') ?? key;
    if (!COMMIT.test(at.text)) throw new InvalidLock(at, 'a commit must be sha1- or sha256- and then the whole id');
    const commit = at.text.slice(at.text.indexOf('-') + 1).toLowerCase();
    const badId = [
        'owner_id',
        'repo_id'
    ].map((id)=>(0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .scalarAt */ .C_)(value, id)).find((id)=>id && !/^[1-9]\d*$/.test(id.text));
    if (badId) throw new InvalidLock(badId, 'an id must be a number above zero');
    const agrees = _uses_js__WEBPACK_IMPORTED_MODULE_2__/* .COMMIT_ID */ .Gw.test(name.ref) ? name.ref.toLowerCase() === commit : ((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(value, 'ref') ?? name.ref) === name.ref;
    if (!agrees) throw new InvalidLock(key, 'this key disagrees with the ref or the commit under it');
    return {
        ...name,
        commit,
        at,
        uses: readKeys((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeAt */ .oB)(value, 'uses'))
    };
}
function readEntries(root) {
    const version = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .scalarAt */ .C_)(root, 'version');
    if (!version) throw new InvalidLock(root.source.span(root.start), 'it has no version');
    const format = FORMATS.get(version.text);
    if (!format) {
        const isNewer = /^v\d+\.\d+\.\d+$/.test(version.text) && version.text !== 'v0.0.0';
        throw new InvalidLock(version, isNewer ? 'its version is newer than v0.0.3' : 'its version is unknown', isNewer);
    }
    readMap(root, [
        'version',
        'workflows',
        'dependencies'
    ]);
    const dependencies = new Map();
    for (const entry of readMap((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeAt */ .oB)(root, 'dependencies'))){
        const action = readDependency(entry, format.required, format.optional);
        if ((dependencies.get(action.key) ?? action).commit !== action.commit) throw new InvalidLock(entry.key, 'this dependency is already locked to another commit');
        dependencies.set(action.key, action);
    }
    const workflows = readMap((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeAt */ .oB)(root, 'workflows'));
    return {
        dependencies,
        workflows: new Map(workflows.map(({ name, value })=>[
                name,
                new Set(readKeys(value))
            ]))
    };
}
function applyEntries({ workflows, dependencies }, definitions, callees) {
    const listCalls = (definition)=>(0,_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .listJobsAndSteps */ .Dz)(definition).flatMap(({ uses })=>{
            const callee = uses && callees.get(uses);
            return callee?.kind === 'action' && uses?.kind === 'local' ? {
                callee,
                isFollowed: !uses.fromWorkspace
            } : [];
        });
    const listKeys = ({ kind, root })=>kind === 'workflow' ? workflows.get(root.source.path) : undefined;
    // The lock follows `$/` into the repository's own actions, but not `./`. A Set's iterator visits what is added on the way.
    const covered = new Set(definitions.filter(listKeys));
    for (const caller of covered)for (const { callee, isFollowed } of listCalls(caller))if (isFollowed) covered.add(callee);
    // An action at the root is there for other repositories, whose runs this lock has no say in.
    const exposed = new Set([
        ...definitions.filter((one)=>!covered.has(one) || !one.root.source.path.includes('/')),
        ...definitions.flatMap(listCalls).flatMap(({ callee, isFollowed })=>isFollowed ? [] : callee)
    ]);
    for (const caller of exposed)for (const { callee } of listCalls(caller))exposed.add(callee);
    const enforced = new Map();
    const pinned = new Map();
    for (const definition of covered){
        // A job's call of a reusable workflow is never locked.
        const steps = definition.kind === 'action' ? definition.steps : definition.jobs.flatMap((job)=>job.steps);
        for (const { uses } of steps){
            if (uses?.kind !== 'remote') continue;
            const action = dependencies.get(toKey(uses));
            enforced.set(uses, action);
            if (action && !exposed.has(definition) && (listKeys(definition)?.has(action.key) ?? true)) pinned.set(uses, action);
        }
    }
    const direct = new Set([
        ...enforced.values()
    ].filter((action)=>action !== undefined));
    const all = new Set(direct);
    for (const { uses } of all)for (const action of uses.flatMap((key)=>dependencies.get(key) ?? []))all.add(action);
    return {
        problem: undefined,
        enforced,
        pinned,
        indirect: [
            ...all
        ].filter((action)=>!direct.has(action))
    };
}
/** A lock with any problem pins nothing. Problems of its YAML are left to `invalid-yaml`. */ function readActionsLock(lock, definitions, callees) {
    if (lock?.root?.kind !== 'map' || lock.problems.length > 0) return NO_LOCK;
    try {
        return applyEntries(readEntries(lock.root), definitions, callees);
    } catch (error) {
        if (!(error instanceof InvalidLock)) throw error;
        return {
            ...NO_LOCK,
            problem: error.problem
        };
    }
}
/** The reference that really runs: for a locked tag, its commit. An exact release claims to be that commit, as a comment would. */ function applyLock(uses, { pinned }) {
    const commit = uses.pinned ? undefined : pinned.get(uses)?.commit;
    return commit ? {
        ...uses,
        ref: commit,
        pinned: true,
        claim: uses.version?.length === 3 ? uses.ref : undefined
    } : uses;
}


/***/ }),

/***/ 16571:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dz: () => (/* binding */ listJobsAndSteps),
/* harmony export */   Fg: () => (/* binding */ grantsAll),
/* harmony export */   HR: () => (/* binding */ writeScopes),
/* harmony export */   Mz: () => (/* binding */ mayWriteToRepository),
/* harmony export */   OM: () => (/* binding */ entryNamed),
/* harmony export */   ak: () => (/* binding */ writtenInput),
/* harmony export */   lQ: () => (/* binding */ entriesByName),
/* harmony export */   ol: () => (/* binding */ isWrittenAs)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79047);
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65581);


const listJobsAndSteps = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((definition)=>definition.kind === 'action' ? definition.steps : definition.jobs.flatMap((job)=>[
            job,
            ...job.steps
        ]));
/** A map's entries by name in lower case, since GitHub ignores case in inputs, outputs and variables. */ const entriesByName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((map)=>(0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesAt */ .ws)(map).reduce((byName, entry)=>byName.set(entry.name.toLowerCase(), entry), new Map()));
function entryNamed(map, name) {
    return map && entriesByName(map).get(name);
}
/** An input as written, with its expressions unresolved. */ function writtenInput(unit, name) {
    return (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .scalarAt */ .C_)(entryNamed(unit.with, name)?.value);
}
/** Whether a scalar is this boolean, plainly or as `${{ true }}`. */ function isWrittenAs(scalar, flag) {
    const text = scalar?.text.replace(/[\s']/g, '').toLowerCase();
    return text === String(flag) || text === `\${{${String(flag)}}}`;
}
function grantsAll(permissions) {
    return (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(permissions?.value) === 'write-all';
}
function writeScopes(permissions) {
    return (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesAt */ .ws)(permissions?.value).filter(({ value })=>(0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(value) === 'write');
}
/** With no `permissions` the repository's default applies, which may be to write. `id-token` changes nothing in it. */ function mayWriteToRepository(permissions) {
    return !permissions || grantsAll(permissions) || writeScopes(permissions).some(({ name })=>name !== 'id-token');
}


/***/ }),

/***/ 82415:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ listJobImages)
/* harmony export */ });
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65581);
/* harmony import */ var _syntax_expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69698);
/* harmony import */ var _queries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31343);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16571);




/** GitHub refuses a matrix that makes more jobs. */ const MAX_COMBINATIONS = 256;
/** The combinations that a job's matrix spells out for `keys`, with the rows of `include` and less those of `exclude`. */ function listCombinations({ node }, keys) {
    const matrix = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeAt */ .oB)(node, 'strategy', 'matrix');
    const listRows = (name)=>(0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsAt */ .Ct)(matrix, name).slice(0, MAX_COMBINATIONS).map((row)=>new Map((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesAt */ .ws)(row).map((entry)=>[
                    entry.name.toLowerCase(),
                    entry.value
                ])));
    let product = [
        new Map()
    ];
    for (const key of new Set(keys)){
        const values = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsAt */ .Ct)((0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .entryNamed */ .OM)(matrix, key)?.value).slice(0, MAX_COMBINATIONS / product.length);
        product = product.flatMap((partial)=>values.map((value)=>new Map([
                    ...partial,
                    [
                        key,
                        value
                    ]
                ])));
    }
    const excluded = listRows('exclude');
    const matches = (combination, row)=>[
            ...row
        ].every(([key, value])=>value.kind === 'scalar' && (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(combination.get(key)) === value.text);
    return [
        ...product.filter((one)=>!excluded.some((row)=>matches(one, row))),
        ...listRows('include')
    ];
}
/** Each image that the matrix can make of `written`, at the last value that goes into it. */ function listMatrixImages(job, written) {
    const holes = (0,_syntax_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .findInterpolations */ .po)(written);
    const paths = holes.map(({ expression })=>(0,_queries_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(expression)?.split('.') ?? []);
    if (paths.length === 0 || paths.some(([context])=>context !== 'matrix')) return [];
    const keys = paths.map(([, key = ''])=>key);
    return listCombinations(job, keys).flatMap((combination)=>{
        const values = paths.map(([, key = '', ...inner])=>findImage(inner.reduce((value, name)=>(0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .entryNamed */ .OM)(value, name)?.value, combination.get(key))));
        const at = values.at(-1);
        if (!at || values.some((value)=>!value || /^(?:null|~|false)$/.test(value.text))) return [];
        const pieces = holes.map(({ start }, index)=>written.text.slice(holes[index - 1]?.end, start) + (values[index]?.text ?? ''));
        const image = pieces.join('') + written.text.slice(holes.at(-1)?.end);
        return {
            at,
            image: image.trim(),
            isFromMatrix: true
        };
    });
}
/** A container is its image's name, or a map that holds it. */ const findImage = (container)=>(0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .scalarAt */ .C_)((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeAt */ .oB)(container, 'image') ?? container);
/** An image that a written-out matrix makes is listed once for each value. Any other expression stays as written. */ function listJobImages(job) {
    return (0,_queries_js__WEBPACK_IMPORTED_MODULE_2__/* .listContainers */ .ts)(job).flatMap(({ node })=>{
        const at = findImage(node);
        if (!at?.text.trim()) return [];
        const made = listMatrixImages(job, at).filter(({ image })=>image !== '');
        return made.length > 0 ? made : {
            at,
            image: at.text,
            isFromMatrix: false
        };
    });
}


/***/ }),

/***/ 28703:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y7: () => (/* binding */ findFileKind),
  mp: () => (/* binding */ linkProject),
  gf: () => (/* binding */ parseAs),
  CJ: () => (/* binding */ parseFile)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/location.js
var core_location = __webpack_require__(17539);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/syntax/document.js
var syntax_document = __webpack_require__(65581);
// EXTERNAL MODULE: ./build/syntax/expression.js
var expression = __webpack_require__(69698);
// EXTERNAL MODULE: ./build/syntax/yaml/parse.js + 2 modules
var parse = __webpack_require__(60803);
// EXTERNAL MODULE: ./build/auditors/workflows/model/actions-lock.js
var actions_lock = __webpack_require__(31924);
// EXTERNAL MODULE: ./build/auditors/workflows/model/definitions.js
var model_definitions = __webpack_require__(16571);
// EXTERNAL MODULE: ./build/core/source-file.js
var source_file = __webpack_require__(63076);
;// CONCATENATED MODULE: ./build/auditors/workflows/model/form-labels.js
/** The labels that issue and discussion templates apply. GitHub adds them for whoever fills the template in. */ 


const TEMPLATES = [
    {
        path: /^\.github\/ISSUE_TEMPLATE\/[^/]+\.(?:ya?ml|md)$/i,
        events: [
            'issues',
            'issue_comment'
        ]
    },
    {
        path: /^\.github\/DISCUSSION_TEMPLATE\/[^/]+\.ya?ml$/i,
        events: [
            'discussion',
            'discussion_comment'
        ]
    }
];
/** `labels` is a list or a string with commas. A Markdown template has it in its front matter. */ function listLabels({ path, text }) {
    const yaml = source_file/* YAML_FILE */.$l.test(path) ? text : text.startsWith('---') ? text.split(/\n---/, 1).join() : '';
    return (0,syntax_document/* scalarsAt */.xj)((0,parse.parseYaml)(new source_file/* SourceFile */.sC(path, yaml)).root, 'labels').flatMap((label)=>label.text.split(',')).map((label)=>label.trim().toLowerCase()).filter(Boolean);
}
/** Reads only the templates whose labels one of `workflows` could test. */ async function readFormLabels(workflows, repository) {
    const byEvent = new Map();
    if (!workflows.some(({ root })=>/label/i.test(root.source.text))) return byEvent;
    const used = new Set(workflows.flatMap(({ triggers })=>triggers.map(({ event })=>event)));
    for (const { path, events } of TEMPLATES.filter((kind)=>kind.events.some((event)=>used.has(event)))){
        const labels = new Set();
        for (const file of repository.files.filter((entry)=>path.test(entry.path)))for (const label of await repository.derive(file.path, 'form labels', listLabels) ?? [])labels.add(label);
        for (const event of labels.size > 0 ? events : [])byEvent.set(event, [
            ...labels
        ]);
    }
    return byEvent;
}

// EXTERNAL MODULE: ./build/auditors/workflows/model/script-files.js
var script_files = __webpack_require__(37324);
// EXTERNAL MODULE: ./build/auditors/workflows/model/scripts.js
var scripts = __webpack_require__(32805);
// EXTERNAL MODULE: ./build/auditors/workflows/model/uses.js
var model_uses = __webpack_require__(25345);
;// CONCATENATED MODULE: ./build/auditors/workflows/model/project.js
/** Parses workflow and action files, and links each local `uses:` to the definition that it names. */ 











/** GitHub does not run a workflow of more bytes than this. */ const MAX_LENGTH = 512_000;
/** With aliases expanded. A real workflow of 100,000 characters has up to 2,500 nodes and 450 expressions. */ const MAX_EXPANDED_LENGTH = 1_000_000;
const MAX_NODES = 50_000;
const MAX_EXPRESSIONS = 10_000;
/** Without aliases, this many characters can spell neither that many nodes nor that many expressions. */ const ALWAYS_WITHIN_LIMITS = 25_000;
function findFileKind(path) {
    if (path === actions_lock/* LOCK_PATH */.O0) return 'lock';
    if (!path.endsWith('ml')) return undefined;
    if (/^\.github\/workflows\/[^/]+\.ya?ml$/.test(path)) return 'workflow';
    if (/^\.github\/dependabot\.ya?ml$/.test(path)) return 'dependabot';
    const name = (0,paths/* baseName */.Fl)(path);
    if (name === 'action.yml' || name === 'action.yaml') return 'action';
    return name === '.pre-commit-config.yaml' ? 'pre-commit' : undefined;
}
function isAlwaysFalse(expression) {
    if (expression.kind === 'and') return expression.operands.some(isAlwaysFalse);
    if (expression.kind === 'or') return expression.operands.every(isAlwaysFalse);
    return expression.kind === 'literal' && !expression.value;
}
function readUnit(node, owner, holderIsDisabled) {
    const written = (0,syntax_document/* scalarAt */.C_)(node, 'if');
    const condition = written?.text.trim() ? written : undefined;
    const test = condition && (0,expression/* parseCondition */.zB)(condition);
    const uses = (0,syntax_document/* scalarAt */.C_)(node, 'uses');
    return {
        node,
        owner,
        condition,
        disabled: holderIsDisabled || test !== undefined && isAlwaysFalse(test.expression),
        uses: uses && (0,model_uses/* readUses */.NC)(uses),
        with: node.get('with'),
        env: node.get('env')
    };
}
function detectDialect(shell, script, onWindows) {
    if (shell === undefined || shell.includes('${{')) return onWindows || /\$env:/i.test(script) ? 'powershell' : 'bash';
    if (/\b(?:pwsh|powershell)\b/i.test(shell)) return 'powershell';
    return /^(?:python|node|cmd|ruby|perl|rscript|julia)/i.test(shell) ? undefined : 'bash';
}
function readSteps(list, defaults) {
    const steps = [];
    const setting = (node, name)=>(0,syntax_document/* scalarAt */.C_)(node.get(name) ?? (0,syntax_document/* entryAt */._f)(defaults.job, name)?.value ?? (0,syntax_document/* entryAt */._f)(defaults.workflow, name)?.value);
    const add = (node, groups)=>{
        if (node.kind !== 'map') return;
        const unit = readUnit(node, defaults.owner, groups.at(-1)?.disabled ?? defaults.disabled);
        const parallel = node.get('parallel');
        if (parallel?.kind === 'list') {
            const inner = [
                ...groups,
                unit
            ];
            for (const item of parallel.items)add(item, inner);
            return;
        }
        const run = (0,syntax_document/* scalarAt */.C_)(node, 'run');
        steps.push({
            id: (0,syntax_document/* textAt */.$6)(node, 'id'),
            run,
            dialect: run && detectDialect(setting(node, 'shell')?.text, run.text, defaults.onWindows),
            workingDirectory: run && setting(node, 'working-directory'),
            continuesOnError: ((0,syntax_document/* textAt */.$6)(node, 'continue-on-error') ?? 'false') !== 'false',
            groups,
            node,
            owner: unit.owner,
            condition: unit.condition,
            disabled: unit.disabled,
            uses: unit.uses,
            with: unit.with,
            env: unit.env
        });
    };
    const noGroups = [];
    for (const node of (0,syntax_document/* itemsAt */.Ct)(list))add(node, noGroups);
    return steps;
}
function readTriggers(on) {
    return on?.kind === 'map' ? on.entries.map(({ name, key, value })=>({
            event: name,
            at: key,
            settings: value
        })) : (0,syntax_document/* scalarsAt */.xj)(on).map((at)=>({
            event: at.text,
            at,
            settings: undefined
        }));
}
function readWorkflow(root) {
    const jobs = (0,syntax_document/* entriesAt */.ws)(root, 'jobs').flatMap(({ name, key, value: node })=>{
        if (node.kind !== 'map') return [];
        const unit = readUnit(node, name, false);
        const steps = readSteps((0,syntax_document/* nodeAt */.oB)(node, 'steps'), {
            owner: name,
            disabled: unit.disabled,
            job: (0,syntax_document/* nodeAt */.oB)(node, 'defaults', 'run'),
            workflow: (0,syntax_document/* nodeAt */.oB)(root, 'defaults', 'run'),
            onWindows: (0,syntax_document/* scalarsAt */.xj)(node, 'runs-on').some(({ text })=>/^windows/i.test(text))
        });
        const needs = (0,syntax_document/* scalarsAt */.xj)(node, 'needs').map(({ text })=>text.toLowerCase());
        return [
            {
                key,
                needs,
                permissions: (0,syntax_document/* entryAt */._f)(node, 'permissions'),
                steps,
                ...unit
            }
        ];
    });
    const triggers = readTriggers((0,syntax_document/* nodeAt */.oB)(root, 'on'));
    return {
        kind: 'workflow',
        root,
        triggers,
        permissions: (0,syntax_document/* entryAt */._f)(root, 'permissions'),
        jobs
    };
}
function readAction(root) {
    const defaults = {
        owner: 'runs',
        disabled: false,
        onWindows: false
    };
    return {
        kind: 'action',
        root,
        steps: readSteps((0,syntax_document/* nodeAt */.oB)(root, 'runs', 'steps'), defaults)
    };
}
/** Other tools also name a file `action.yml`. Away from GitHub's usual places, only one with `runs:` is taken as ours. */ function isForeignAction({ path, text }) {
    return path.includes('/') && !path.startsWith('.github/') && !/\bruns["']?[ \t]*:/.test(text);
}
function parseFile(file) {
    const kind = findFileKind(file.path);
    if (!kind || kind === 'action' && isForeignAction(file)) return undefined;
    if (kind === 'pre-commit' && !/(?:http|git):\/\//i.test(file.text)) return undefined;
    return parseAs(kind, file);
}
/** Every rule visits each node, so these files have a lower limit than other YAML. An alias counts as what it repeats. */ function checkSize(root) {
    let nodes = 0;
    let length = 0;
    let expressions = 0;
    const visit = (node)=>{
        (0,errors/* checkCount */.wE)(++nodes, MAX_NODES, 'YAML node');
        if (node.kind === 'scalar') {
            (0,errors/* checkCount */.wE)(length += node.text.length, MAX_EXPANDED_LENGTH, 'character of text', 'characters of text');
            if (node.text.includes('${{')) (0,errors/* checkCount */.wE)(expressions += node.text.split('${{').length - 1, MAX_EXPRESSIONS, 'expression');
        } else if (node.kind === 'list') node.items.forEach(visit);
        else {
            for (const { key, value } of node.entries){
                visit(key);
                visit(value);
            }
        }
    };
    visit(root);
}
function parseAs(kind, file) {
    (0,errors/* checkCount */.wE)(file.text.length, MAX_LENGTH, 'character');
    const reportsMerge = kind === 'workflow' || kind === 'action';
    const document = (0,parse.parseYaml)(file, {
        merge: true,
        reportsMerge,
        unicodeBreaks: true
    });
    const root = document.problems.some((problem)=>problem.kind === 'syntax') ? undefined : document.root;
    if (root && (document.hasAliases || file.text.length > ALWAYS_WITHIN_LIMITS)) checkSize(root);
    const read = kind === 'workflow' ? readWorkflow : kind === 'action' ? readAction : undefined;
    return {
        kind,
        file,
        root,
        problems: document.problems,
        definition: root?.kind === 'map' ? read?.(root) : undefined
    };
}
function candidatePaths({ path }) {
    if (path === undefined) return [];
    if (/\.ya?ml$/.test(path)) return [
        path
    ];
    // A job that checks the repository out into a folder puts that folder before the path.
    const inner = path.indexOf('/.github/');
    const folders = inner < 0 ? [
        path
    ] : [
        path,
        path.slice(inner + 1)
    ];
    return folders.flatMap((folder)=>[
            'action.yml',
            'action.yaml'
        ].map((name)=>folder ? `${folder}/${name}` : name));
}
async function linkProject(facts, repository) {
    const files = new Map(facts);
    const callees = new Map();
    const missingCallees = new Set();
    const limitHits = [];
    const inReach = new Set();
    /** An action in a folder that the scan skips, such as `vendor`, is audited once a workflow uses it. */ async function readOutOfReach(path) {
        if (inReach.size === 0) for (const entry of repository.files)inReach.add(entry.path);
        const file = inReach.has(path) ? undefined : await repository.read(path);
        try {
            return file && parseFile(file);
        } catch (error) {
            if (!(error instanceof errors/* LimitError */.oC)) throw error;
            limitHits.push({
                at: (0,core_location/* startOfFile */.Si)(path),
                message: error.message
            });
            return undefined;
        }
    }
    // A Map's iterator also visits the entries that are added on the way.
    for (const parsed of files.values()){
        for (const { uses } of parsed?.definition ? (0,model_definitions/* listJobsAndSteps */.Dz)(parsed.definition) : []){
            if (uses?.kind !== 'local') continue;
            const named = candidatePaths(uses).find((candidate)=>files.has(candidate) || repository.has(candidate));
            if (named === undefined) {
                missingCallees.add(uses);
                continue;
            }
            // An action that is called through a link would otherwise be audited a second time, as one that nothing calls.
            const real = repository.realPath(named);
            const path = !facts.has(named) && facts.has(real) ? real : named;
            if (!files.has(path)) files.set(path, await readOutOfReach(path));
            const callee = files.get(path)?.definition;
            if (callee) callees.set(uses, callee);
        }
    }
    const parsedFiles = [
        ...files.values()
    ].filter((parsed)=>parsed !== undefined);
    const definitions = parsedFiles.flatMap(({ definition })=>definition ?? []);
    const workflows = definitions.filter((definition)=>definition.kind === 'workflow');
    const steps = definitions.flatMap((one)=>one.kind === 'action' ? one.steps : one.jobs.flatMap((job)=>job.steps));
    await (0,scripts/* prepareGitHubScripts */.Rw)(steps);
    return {
        files: parsedFiles,
        definitions,
        workflows,
        jobs: workflows.flatMap(({ jobs })=>jobs).filter(({ disabled })=>!disabled),
        steps: steps.filter(({ disabled })=>!disabled),
        references: definitions.flatMap(model_definitions/* listJobsAndSteps */.Dz).filter((unit)=>unit.uses !== undefined),
        callees,
        scripts: new script_files/* ScriptFiles */.D(repository),
        lock: (0,actions_lock/* readActionsLock */.bq)(facts.get(actions_lock/* LOCK_PATH */.O0), definitions, callees),
        formLabels: await readFormLabels(workflows, repository),
        missingCallees,
        cronChecks: workflows.some(({ root })=>(0,syntax_document/* nodeAt */.oB)(root, 'on', 'schedule')) ? await __webpack_require__.e(/* import() */ 5130).then(__webpack_require__.bind(__webpack_require__, 55130)) : undefined,
        limitHits
    };
}


/***/ }),

/***/ 67379:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I4: () => (/* binding */ moveToCalls),
/* harmony export */   IG: () => (/* binding */ findRemoteFile),
/* harmony export */   Tx: () => (/* binding */ RemoteFile),
/* harmony export */   jh: () => (/* binding */ describeRemotePlace)
/* harmony export */ });
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63076);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60258);
/** Definitions that were read from another repository. A report cannot point at them, so their places move to the call. */ 

const SHORT_COMMIT = 12;
/** Each call has a copy of its own, so that a place in it tells which call it was reached by. */ class RemoteFile extends _core_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .SourceFile */ .sC {
    content;
    caller;
    /** 1 for a file that this repository calls itself. */ depth;
    constructor(content, caller, depth){
        super(`${content.repository}/${content.path}`, content.text);
        this.content = content;
        this.caller = caller;
        this.depth = depth;
    }
}
function findRemoteFile(at) {
    return 'source' in at && at.source instanceof RemoteFile ? at.source : undefined;
}
/** "acme/tool/action.yml@0123456789ab, line 7". Undefined for a place in this repository. */ function describeRemotePlace(at) {
    const file = findRemoteFile(at);
    if (!file || !('source' in at)) return undefined;
    return `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quotable */ .E7)(file.path)}@${file.content.commit.slice(0, SHORT_COMMIT)}, line ${file.position(at.start).line}`;
}
/** Of several places in a row behind one call, the last stands for all. Those behind the call at `at` are left out. */ function moveRelated(related, at) {
    const calls = related.map((place)=>findRemoteFile(place.at)?.caller.uses.at);
    return related.flatMap((place, index)=>{
        const call = calls[index];
        if (!call) return place;
        if (call === at || call === calls[index + 1]) return [];
        return {
            at: call,
            label: `${place.label} (${describeRemotePlace(place.at) ?? ''})`
        };
    });
}
/** The hit with each remote place replaced by its call, and named in the message instead. */ function moveToCalls(hit) {
    const { related = [] } = hit;
    const caller = findRemoteFile(hit.at)?.caller;
    const place = describeRemotePlace(caller ? hit.at : (related.findLast(({ at })=>findRemoteFile(at)) ?? hit).at);
    if (!place) return hit;
    const at = caller?.uses.at ?? hit.at;
    const moved = moveRelated(related, at);
    const path = {
        related: moved,
        flow: hit.flow && moved.length > 0
    };
    if (!caller) return {
        ...hit,
        ...path,
        message: `${hit.message} Part of this happens in ${place}.`
    };
    return {
        ...hit,
        ...path,
        at,
        message: `${hit.message} This happens in ${place}.`,
        suggestion: 'Keep the pull request\u2019s code and an outsider\u2019s text away from this call, or use a version of what it calls that handles them safely.',
        // The remote job's id is left out, since a new version may rename the job and keep the flaw.
        identity: [
            caller.owner,
            caller.uses.name,
            ...hit.identity.slice(1)
        ],
        fix: undefined
    };
}


/***/ }),

/***/ 37324:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ ScriptFiles),
/* harmony export */   G: () => (/* binding */ MAX_READ_ROUNDS)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
/** The repository's own shell scripts. The analysis does no I/O, so a workflow asks for a script and is run again once that is read. */ 
/** A script can call another, or write the text that reaches another, so each round may ask for more. */ const MAX_READ_ROUNDS = 8;
const SHELL_SHEBANG = /^#![^\n]{0,99}\b(?:ba|z|da|k|a)?sh\b/;
/** Generated launchers, which quote their arguments for `eval` in a way that the analysis cannot verify. */ const BUILD_WRAPPER = /^(?:gradlew|mvnw)$/;
class ScriptFiles {
    #repository;
    #scripts = new Map();
    #wanted = new Set();
    #rounds = 0;
    constructor(repository){
        this.#repository = repository;
    }
    /** The script as one scalar, or why there is none. With `isGivenToShell`, its name and first line do not matter. */ find(path, isGivenToShell) {
        const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(path);
        const isShell = isGivenToShell || /\.(?:ba)?sh$/.test(name);
        if (BUILD_WRAPPER.test(name) || !isShell && name.includes('.') || !this.#repository.has(path)) return 'absent';
        if (this.#scripts.has(path)) {
            const script = this.#scripts.get(path);
            if (!script) return isShell ? 'unread' : 'absent';
            return isShell || SHELL_SHEBANG.test(script.text) ? script : 'absent';
        }
        if (this.#rounds === MAX_READ_ROUNDS) return 'past limit';
        this.#wanted.add(path);
        return 'unread';
    }
    /** Starts on another workflow or action. */ renew() {
        this.#wanted.clear();
        this.#rounds = 0;
    }
    /** Reads the scripts that were asked for. Returns whether there were any. */ async readWanted() {
        if (this.#wanted.size === 0) return false;
        for (const path of this.#wanted){
            const source = await this.#repository.read(path);
            const { text = '' } = source ?? {};
            this.#scripts.set(path, source && {
                kind: 'scalar',
                style: 'plain',
                source,
                text,
                start: 0,
                end: text.length
            });
        }
        this.#wanted.clear();
        this.#rounds++;
        return true;
    }
}


/***/ }),

/***/ 32805:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ findHoleToken),
/* harmony export */   FH: () => (/* binding */ listCommands),
/* harmony export */   Rw: () => (/* binding */ prepareGitHubScripts),
/* harmony export */   SB: () => (/* binding */ hasScriptEffects),
/* harmony export */   Sp: () => (/* binding */ listPublishingCommands),
/* harmony export */   Ws: () => (/* binding */ parseGitHubScript),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   cu: () => (/* binding */ findGitHubScript),
/* harmony export */   iN: () => (/* binding */ parseRunScript),
/* harmony export */   ik: () => (/* binding */ toSpan),
/* harmony export */   ji: () => (/* binding */ listScriptLimitHits)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(79047);
/* harmony import */ var _knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27349);
/* harmony import */ var _syntax_expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69698);
/* harmony import */ var _syntax_javascript_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7455);
/* harmony import */ var _syntax_shell_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22729);
/* harmony import */ var _syntax_yaml_offsets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74432);
/* harmony import */ var _data_actions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17819);
/* harmony import */ var _data_programs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12815);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16571);
/* harmony import */ var _uses_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25345);










const limitHits = new WeakMap();
/** The step's `run:`, parsed on first use. Its holes are the script's interpolations, in order. */ const parseRunScript = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .memoize */ .Bj)((step)=>{
    const { run, dialect } = step;
    if (!run || !dialect) return undefined;
    const script = (0,_syntax_shell_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseShell */ .a)(run.text, dialect, (0,_syntax_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .findInterpolations */ .po)(run));
    if (script.pastLimit) {
        const message = `This script is ${script.pastLimit}, so not all of its commands were audited.`;
        limitHits.set(step, {
            at: (0,_syntax_yaml_offsets_js__WEBPACK_IMPORTED_MODULE_4__/* .scalarSpan */ .L)(run, 0),
            message
        });
    } else if (/[\u2028\u2029]/.test(run.source.text.slice(run.start, run.end))) {
        const message = 'This script holds U+2028 or U+2029, which ends a line for YAML but not for a shell, so its commands may have been misread.';
        limitHits.set(step, {
            at: (0,_syntax_yaml_offsets_js__WEBPACK_IMPORTED_MODULE_4__/* .scalarSpan */ .L)(run, 0),
            message
        });
    }
    return script;
});
/** Scripts are parsed only as the analysis and the rules need them, so this is known only after both have run. */ function listScriptLimitHits(steps) {
    return steps.map((step)=>limitHits.get(step)).filter((hit)=>hit !== undefined);
}
/** The `script` of a step that uses actions/github-script. */ function findGitHubScript(step) {
    return (0,_uses_js__WEBPACK_IMPORTED_MODULE_8__/* .actionName */ .aM)(step) === _data_actions_js__WEBPACK_IMPORTED_MODULE_5__/* .GITHUB_SCRIPT */ .Wy ? (0,_definitions_js__WEBPACK_IMPORTED_MODULE_7__/* .writtenInput */ .ak)(step, 'script') : undefined;
}
/** Whether a github-script may hand something to later steps or run something. */ function hasScriptEffects({ text }) {
    return /setOutput|exportVariable|addPath|return|eval|Function|exec|require|import|File|downloadArtifact/.test(text);
}
/** Loads the JavaScript parser if the analysis may follow a script, or a rule may ask where its expressions stand. */ async function prepareGitHubScripts(steps) {
    const scripts = steps.map(findGitHubScript).filter((code)=>code !== undefined);
    if (scripts.some((code)=>hasScriptEffects(code) || (0,_syntax_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .findInterpolations */ .po)(code).length > 0)) await (0,_syntax_javascript_js__WEBPACK_IMPORTED_MODULE_2__/* .loadJavaScriptParser */ .lq)();
}
/** Its holes are the script's interpolations, in order. */ const parseGitHubScript = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .memoize */ .Bj)((code)=>(0,_syntax_javascript_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJavaScript */ .pL)(code.text, (0,_syntax_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .findInterpolations */ .po)(code)));
/** The token that holds a script's interpolation. Undefined in a comment or a pattern, or if the script does not parse. */ function findHoleToken(code, index) {
    const script = parseGitHubScript(code);
    return 'holes' in script ? script.holes.get(index) : undefined;
}
function toSpan(site) {
    return 'scalar' in site ? (0,_syntax_yaml_offsets_js__WEBPACK_IMPORTED_MODULE_4__/* .scalarSpan */ .L)(site.scalar, site.start, site.end) : site;
}
function commandLine({ program, args }) {
    return args.reduce((line, { text })=>`${line} ${text}`, program);
}
const NO_COMMANDS = [];
const listAllCommands = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .memoize */ .Bj)((step)=>{
    const { run } = step;
    const written = [];
    parseRunScript(step)?.commands.forEach(({ words, start, end })=>{
        const invocation = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInvocation */ .wG)(words);
        if (!run || !invocation) return;
        const { program, name, args } = invocation;
        written.push({
            site: {
                scalar: run,
                start,
                end
            },
            line: commandLine(invocation),
            program,
            name,
            args
        });
    });
    return written;
});
/** The commands of a step, as written. A script in which `hint` finds nothing is not parsed. */ function listCommands(step, hint) {
    return step.run && hint.test(step.run.text) ? listAllCommands(step) : NO_COMMANDS;
}
const isPublishing = ({ line })=>_data_programs_js__WEBPACK_IMPORTED_MODULE_6__/* .PUBLISHING_COMMAND */ ._3.test(line) && !_data_programs_js__WEBPACK_IMPORTED_MODULE_6__/* .REHEARSAL */ .Ce.test(line);
const listPublishingCommands = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .memoize */ .Bj)((step)=>listCommands(step, _data_programs_js__WEBPACK_IMPORTED_MODULE_6__/* .PUBLISHING_HINT */ .cn).filter(isPublishing));


/***/ }),

/***/ 25345:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ DIGEST),
/* harmony export */   Gw: () => (/* binding */ COMMIT_ID),
/* harmony export */   NC: () => (/* binding */ readUses),
/* harmony export */   V$: () => (/* binding */ keepsTokenInGitFolder),
/* harmony export */   Y8: () => (/* binding */ isBefore),
/* harmony export */   aM: () => (/* binding */ actionName),
/* harmony export */   bs: () => (/* binding */ isReleaseOf),
/* harmony export */   dS: () => (/* binding */ isMovable),
/* harmony export */   fH: () => (/* binding */ isAffected),
/* harmony export */   ot: () => (/* binding */ parseVersion),
/* harmony export */   sU: () => (/* binding */ mostSpecificTag),
/* harmony export */   vU: () => (/* binding */ refusesForkCode)
/* harmony export */ });
/* harmony import */ var _core_advisories_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90031);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79047);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
/* harmony import */ var _data_actions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17819);
/** `uses:` references and their versions. */ 



const COMMENT_REACH = 200;
const COMMIT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/i;
const DIGEST = /@sha256:[\da-f]{64}$/i;
const COMMIT_PREFIX = 12;
const NEWEST = [
    Infinity
];
function parseVersion(text) {
    return /^(?:release\/)?v?(\d{1,9}(?:\.\d{1,9}){0,2})(?:$|[+-])/i.exec(text)?.[1]?.split('.').map(Number);
}
/** Whether every release that `version` can stand for comes before `limit`. A floating tag follows its newest one. */ function isBefore(version, limit) {
    const bound = limit.split('.').map(Number);
    for (const [index, number] of version.entries()){
        const other = bound[index] ?? 0;
        if (number !== other) return number < other;
    }
    return false;
}
/** Whether `version` is one of the releases that `line` can stand for, as 4.1.2 is for 4. */ function isReleaseOf(version, line) {
    return line.every((number, index)=>version[index] === number);
}
/** Of one commit's tags, the one that says most about its version. With a `line`, only that line's tags count. */ function mostSpecificTag(tags, line = []) {
    const ranked = tags.flatMap((tag)=>{
        const version = /^[\w./+-]+$/.test(tag) ? parseVersion(tag) : undefined;
        return version && isReleaseOf(version, line) ? {
            tag,
            precision: version.length,
            isPreview: tag.includes('-')
        } : [];
    });
    ranked.sort((a, b)=>b.precision - a.precision || Number(a.isPreview) - Number(b.isPreview));
    return ranked[0]?.tag;
}
/** A floating version follows its newest release, so a number that it leaves out counts as the highest. */ function compareToBound(version, bound) {
    const differences = [
        0,
        1,
        2
    ].map((index)=>(version[index] ?? Infinity) - (bound[index] ?? 0));
    return Math.sign(differences.find((difference)=>difference !== 0) ?? 0);
}
/** A range that cannot be read holds nothing. */ function isAffected(version, { bounds }) {
    const meets = (bound)=>{
        const limit = parseVersion(bound.version);
        return limit !== undefined && (0,_core_advisories_js__WEBPACK_IMPORTED_MODULE_2__/* .meetsBound */ .Th)(compareToBound(version, limit), bound);
    };
    return bounds?.every(meets) ?? false;
}
function commentAfter({ source, end }) {
    return /^[ \t,}\]]*#(.*)/.exec(source.text.slice(end, end + COMMENT_REACH))?.[1] ?? '';
}
/** Stricter than `commentedVersion`: a remark such as "update to v5 later" claims nothing about the pin. */ function claimedTag(comment) {
    const word = /^\s*(?:tag=|pin ?@|ratchet:[^\s@]+@)?([^\s#,;()]+)/.exec(comment)?.[1] ?? '';
    return parseVersion(word) && (/^v|\./i.test(word) || word === comment.trim()) ? word : undefined;
}
/** Reads `# v1.2.3`, and the `# tag=v1.2.3` and `# ratchet:owner/name@v1.2.3` of pinning tools. */ function commentedVersion(comment) {
    const words = comment.split(/[\s=@#,;()]/).filter((word)=>/^v|\./i.test(word) || word === comment.trim());
    return words.map(parseVersion).find(Boolean);
}
const MAX_REMEMBERED = 1000;
/** A repository uses the same few actions over and over. */ const readReferences = new Map();
function readReference(text, comment) {
    const [written = '', ...rest] = text.split('@');
    const ref = rest.join('@');
    const name = ((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveFrom */ .dx)('', written) ?? written).toLowerCase();
    const pinned = COMMIT_ID.test(ref);
    const version = /^[\da-f]{7,64}$/i.test(ref) ? commentedVersion(comment) : parseVersion(ref);
    const claim = pinned ? claimedTag(comment) : undefined;
    return {
        written,
        name,
        repository: name.split('/', 2).join('/'),
        ref,
        pinned,
        version,
        claim
    };
}
function readUses(at) {
    const text = at.text.trim();
    if (text.startsWith('docker://')) return {
        kind: 'docker',
        at,
        image: text.slice('docker://'.length)
    };
    if (/^[.$](?:[/\\]|$)|^\.\.\//.test(text)) {
        const path = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveFrom */ .dx)('', text.replace('$', '.').replaceAll('\\', '/'));
        return {
            kind: 'local',
            at,
            path,
            fromWorkspace: text.startsWith('.')
        };
    }
    const comment = /@[\da-f]{7,64}$/i.test(text) ? commentAfter(at) : '';
    if (readReferences.size >= MAX_REMEMBERED) readReferences.clear();
    const { written, name, repository, ref, pinned, version, claim } = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrCreate */ .Ic)(readReferences, `${comment}\n${text}`, ()=>readReference(text, comment));
    return {
        kind: 'remote',
        at,
        written,
        name,
        repository,
        ref,
        pinned,
        version,
        claim
    };
}
/** Whether someone else can change the code that it leads to. */ function isMovable(uses) {
    return uses.kind !== 'local' && !(uses.kind === 'remote' ? uses.pinned : DIGEST.test(uses.image));
}
/** The lower-case name of the remote action that a step uses, or `''`. */ function actionName({ uses }) {
    return uses?.kind === 'remote' ? uses.name : '';
}
/** The version of actions/checkout that a reference stands for, when that can be told. */ function findCheckoutVersion({ ref, version }) {
    if (ref === 'main') return NEWEST;
    return _data_actions_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECKOUT_COMMITS */ .Wk.get(ref.slice(0, COMMIT_PREFIX).toLowerCase()) ?? version;
}
function refusesForkCode(uses) {
    const version = findCheckoutVersion(uses);
    return version !== undefined && !isBefore(version, _data_actions_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECKOUT_REFUSES_FORKS_FROM */ .Im.get(version[0] ?? 0) ?? '7');
}
/** From version 6 on, the token is kept in a file outside the workspace. */ function keepsTokenInGitFolder(uses) {
    const version = findCheckoutVersion(uses);
    return version === undefined || isBefore(version, '6');
}


/***/ }),

/***/ 31343:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FJ: () => (/* binding */ listDependabotUpdates),
/* harmony export */   QJ: () => (/* binding */ listInheritingJobs),
/* harmony export */   SA: () => (/* binding */ findEnabledVariables),
/* harmony export */   _P: () => (/* binding */ dottedName),
/* harmony export */   iy: () => (/* binding */ listOnlineReferences),
/* harmony export */   ts: () => (/* binding */ listContainers),
/* harmony export */   zV: () => (/* binding */ findExpressions),
/* harmony export */   zZ: () => (/* binding */ createUsesMatcher),
/* harmony export */   zu: () => (/* binding */ findDownloads),
/* harmony export */   zz: () => (/* binding */ listRemoteReferences)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
/* harmony import */ var _knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27349);
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65581);
/* harmony import */ var _syntax_expression_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69698);
/* harmony import */ var _syntax_pattern_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50333);
/* harmony import */ var _model_definitions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16571);
/* harmony import */ var _model_scripts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32805);










/** The owner of what lies outside every job. */ const TOP_LEVEL = '';
const MAY_DOWNLOAD = /\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b/i;
/** Most downloads are data over HTTPS, and their scripts need not be parsed. */ const MAY_BE_REPORTED = /http:|\b(?:[a-z]{0,2}sh|python3?|node|ruby|perl|php|powershell|iex|invoke-expression|eval|source)\b(?<!\.sh)|\. <\(/i;
const listRemoteReferences = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .memoize */ .Bj)(({ references })=>references.filter((reference)=>reference.uses.kind === 'remote'));
/** The remote references with what GitHub said about each. Offline there are none. */ function listOnlineReferences(model) {
    if (!model.online) return [];
    return listRemoteReferences(model).flatMap((reference)=>{
        const facts = model.online?.references.get(reference.uses);
        return facts ? {
            ...reference,
            facts
        } : [];
    });
}
/** `owner/repository/.` is the action at the top of a repository, without those in its folders. */ const TOP_ACTION = /\/\.(?=@|$)/;
/** A workflow may hold thousands of references, and each is tried against this many patterns. */ const MAX_TRIED = _syntax_pattern_index_js__WEBPACK_IMPORTED_MODULE_6__/* .MIN_INDEXED */ .V;
const MAX_EXPANSIONS = 500;
/** Text that is in every reference which a glob matches, in lower case. After a brace or a bracket nothing is sure. */ const listLiterals = (glob)=>glob.includes('..') ? [] : (glob.toLowerCase().split(/[{([\\]/, 1)[0] ?? '').split(/[^\w.-]/).filter((word)=>word !== '.');
/**
 * Matches a reference by its repository or its whole path, each with or without `@ref`. The last pattern that fits
 * decides, and one that starts with `!` decides against.
 */ function createUsesMatcher(patterns) {
    if (patterns.reduce((sum, pattern)=>sum + (0,_syntax_pattern_index_js__WEBPACK_IMPORTED_MODULE_6__/* .countExpansions */ .MQ)(pattern) - 1, 0) > MAX_EXPANSIONS) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`The braces in a list of actions add more than the limit of ${MAX_EXPANSIONS} patterns.`);
    const findCandidates = (0,_syntax_pattern_index_js__WEBPACK_IMPORTED_MODULE_6__/* .indexPatterns */ .cf)(patterns, listLiterals);
    const globs = new Map();
    return (uses)=>{
        const tried = findCandidates((uses.kind === 'remote' ? `${uses.name}@${uses.ref}` : uses.at.text).toLowerCase());
        (0,_syntax_pattern_index_js__WEBPACK_IMPORTED_MODULE_6__/* .checkTried */ .VA)(tried, MAX_TRIED);
        const last = tried.findLast((pattern)=>{
            const glob = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .getOrCreate */ .Ic)(globs, pattern, ()=>{
                const body = pattern.replace(/^!/, '').replace(TOP_ACTION, '');
                return new minimatch__WEBPACK_IMPORTED_MODULE_0__.Minimatch(body === '*' ? '**' : body, {
                    nocase: true,
                    dot: true,
                    nonegate: true
                });
            });
            if (uses.kind !== 'remote') return glob.match(uses.at.text);
            const names = TOP_ACTION.test(pattern) ? [
                uses.name
            ] : [
                uses.repository,
                uses.name
            ];
            return names.some((name)=>glob.match(name) || glob.match(`${name}@${uses.ref}`));
        });
        return last?.startsWith('!') === false;
    };
}
/** `github.event.sender.login` for that expression, in lower case; undefined for one that is no plain path. */ function dottedName(expression) {
    if (expression?.kind !== 'member') return expression?.kind === 'context' ? expression.name : undefined;
    const holder = dottedName(expression.of);
    return holder && `${holder}.${expression.key}`;
}
/** The expressions that can be evaluated, bare conditions included. Only text in which `hint` matches is parsed. */ function findExpressions({ definitions }, hint) {
    const found = [];
    for (const definition of definitions){
        if (!hint.test(definition.root.source.text)) continue;
        const units = new Map((0,_model_definitions_js__WEBPACK_IMPORTED_MODULE_7__/* .listJobsAndSteps */ .Dz)(definition).map((unit)=>[
                unit.node,
                unit
            ]));
        const visit = (node, holder)=>{
            const unit = units.get(node) ?? holder;
            if (unit?.disabled) return;
            if (node.kind === 'map') for (const { value } of node.entries)visit(value, unit);
            else if (node.kind === 'list') for (const item of node.items)visit(item, unit);
            else if (hint.test(node.text)) {
                const condition = node === unit?.condition ? (0,_syntax_expression_js__WEBPACK_IMPORTED_MODULE_5__/* .parseCondition */ .zB)(node) : undefined;
                const owner = unit?.owner ?? TOP_LEVEL;
                for (const interpolation of condition ? [
                    condition
                ] : (0,_syntax_expression_js__WEBPACK_IMPORTED_MODULE_5__/* .findInterpolations */ .po)(node))found.push({
                    owner,
                    interpolation
                });
            }
        };
        visit(definition.root, undefined);
    }
    return found;
}
/** The job's container and its services, each with a name for it. */ function listContainers({ node }) {
    const container = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeAt */ .oB)(node, 'container');
    const services = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesAt */ .ws)(node, 'services').map(({ name, value })=>({
            name: `service "${name}"`,
            node: value
        }));
    return container ? [
        {
            name: 'container',
            node: container
        },
        ...services
    ] : services;
}
/** The `env:` entries in use that set one of `names` to true. Names are in upper case. */ function* findEnabledVariables({ workflows, jobs, steps }, names) {
    const holders = [
        ...workflows.map(({ root })=>({
                owner: TOP_LEVEL,
                node: root
            })),
        ...jobs,
        ...jobs.flatMap((job)=>listContainers(job).map(({ node })=>({
                    owner: job.owner,
                    node
                }))),
        ...steps.filter(({ env })=>env)
    ];
    for (const { owner, node } of holders){
        for (const entry of (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesAt */ .ws)(node, 'env')){
            const name = entry.name.toUpperCase();
            if (names.includes(name) && (0,_model_definitions_js__WEBPACK_IMPORTED_MODULE_7__/* .isWrittenAs */ .ol)((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_4__/* .scalarAt */ .C_)(entry.value), true)) yield {
                owner,
                name,
                key: entry.key
            };
        }
    }
}
function listDependabotUpdates({ files }) {
    return files.flatMap(({ kind, root })=>kind === 'dependabot' ? (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsAt */ .Ct)(root, 'updates') : []).map((node)=>{
        const ecosystem = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(node, 'package-ecosystem') ?? 'package';
        const folders = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_4__/* .scalarsAt */ .xj)((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeAt */ .oB)(node, 'directory') ?? (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeAt */ .oB)(node, 'directories')).map(({ text })=>text);
        return {
            node,
            ecosystem,
            identity: [
                ecosystem,
                folders[0] ?? ''
            ]
        };
    });
}
/** The jobs that take their permissions from the workflow, or from the repository's default. */ function listInheritingJobs({ jobs }) {
    return jobs.filter(({ permissions, disabled })=>!permissions && !disabled);
}
/** Whether the command runs what comes in on its input. */ function runsInput({ words }) {
    const { program = '', args = [] } = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .parseInvocation */ .wG)(words) ?? {};
    return _knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .EVALUATOR */ .Sl.test(program) || (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .findInlineCode */ .Kn)({
        program,
        args
    })?.from === 'input';
}
/** The commands whose output is run: by a pipe, or as `bash <(\u2026)`, `sh -c "$(\u2026)"` or `eval "$(\u2026)"`. */ function findCommandsRunAsCode({ commands, pipelines }) {
    const piped = pipelines.flatMap((stages)=>stages.slice(0, Math.max(0, stages.findLastIndex(runsInput))));
    const substituted = commands.flatMap(({ words })=>{
        const { program = '', args = [] } = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .parseInvocation */ .wG)(words) ?? {};
        const code = _knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .EVALUATOR */ .Sl.test(program) ? (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .listOperands */ .tr)(args)[0] : (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .findInlineCode */ .Kn)({
            program,
            args
        })?.word;
        const part = code?.parts[0];
        return part?.kind === 'output' ? part.body.filter((node)=>node.kind === 'command') : [];
    });
    return new Set([
        ...piped,
        ...substituted
    ]);
}
/** The names of the files that the script runs or installs. */ function findExecutedFiles({ commands }) {
    const names = commands.flatMap(({ words })=>{
        const invocation = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .parseInvocation */ .wG)(words);
        if (!invocation) return [];
        const { program, name, args } = invocation;
        if (program === 'chmod') return /x|[1357]/.test(args[0]?.text ?? '') ? args : [];
        const operands = /^(?:dpkg|rpm|install|msiexec)$/.test(program) ? args : [
            (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .findInlineCode */ .Kn)(invocation)?.word ?? []
        ].flat();
        return name.text.includes('/') ? [
            name,
            ...operands
        ] : operands;
    });
    return new Set(names.map(({ text })=>(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(text)));
}
/** The downloads that a `run:` script then executes. */ const findDownloads = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .memoize */ .Bj)(({ steps })=>{
    const downloads = [];
    for (const step of steps){
        const { run, owner } = step;
        const script = run && MAY_DOWNLOAD.test(run.text) && MAY_BE_REPORTED.test(run.text) ? (0,_model_scripts_js__WEBPACK_IMPORTED_MODULE_8__/* .parseRunScript */ .iN)(step) : undefined;
        if (!run || !script) continue;
        const asCode = findCommandsRunAsCode(script);
        const asFile = findExecutedFiles(script);
        for (const command of script.commands){
            const { words, redirects, start, end } = command;
            const { program = '', args = [] } = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .parseInvocation */ .wG)(words) ?? {};
            if (!_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .DOWNLOADER */ .y1.test(program)) continue;
            const url = (args.find(({ text })=>/^[a-z]+:\/\//i.test(text)) ?? (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .listOperands */ .tr)(args).at(-1))?.text ?? '';
            const saved = [
                ...(0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .findDownloadTargets */ .__)({
                    program,
                    args
                }),
                ...redirects.map(({ word })=>word),
                {
                    text: url
                }
            ];
            const isPiped = asCode.has(command);
            if (isPiped || saved.some(({ text })=>asFile.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(text)))) downloads.push({
                owner,
                site: {
                    scalar: run,
                    start,
                    end
                },
                url,
                isPiped
            });
        }
    }
    return downloads;
});


/***/ }),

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

/***/ 82148:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ classifyHost),
/* harmony export */   Th: () => (/* binding */ isRemoteHost),
/* harmony export */   YY: () => (/* binding */ isThisMachine),
/* harmony export */   oc: () => (/* binding */ looksLikeHost)
/* harmony export */ });
// Where a host name or address leads. Every rule that asks whether a host is local, private or an example asks here.
/**
 * - `loopback`: `localhost` and the names under it (RFC 6761), 127.0.0.0/8 and `::1`.
 * - `unspecified`: `0.0.0.0` and `::`. A server that binds to one listens on every interface; a client reaches itself.
 * - `container-host`: the name by which a Docker or Podman container reaches the machine that it runs on.
 * - `single-label`: a name with no dot, such as a Compose service's.
 * - `private`: an address of RFC 1918, or a name under `.internal` or `.local`.
 * - `example`: a name that is reserved for documentation and tests (RFC 2606), or is used like one.
 */ /** The first row that fits gives the kind. */ const HOST_KINDS = [
    [
        'loopback',
        /(?:^|\.)localhost$|^127(?:\.\d{1,3}){1,3}$|^\[::1\]$/
    ],
    [
        'unspecified',
        /^(?:0\.0\.0\.0|\[::\])$/
    ],
    [
        'container-host',
        /^(?:host|gateway)\.(?:docker|containers)\.internal$/
    ],
    [
        'single-label',
        /^[^.[]*$/
    ],
    [
        'private',
        /^(?:10\.\d{1,3}|172\.(?:1[6-9]|2\d|3[01])|192\.168)\.\d{1,3}\.\d{1,3}$|\.(?:internal|local)$/
    ],
    [
        'example',
        /(?:^|\.)example(?:\.[a-z]{2,3}){0,2}$|\.(?:test|invalid|localdomain)$/
    ]
];
const HOST = /^(?:\[[^\]]*\]|[^:]*)/;
/** Not reserved, but what manuals write in a sample URL. */ const SAMPLE_DOMAIN = /\.tld$|^(?:host|proxy|server|domain)\.com$/;
/** Takes a host, or a URL's whole authority with its login and port. An IPv6 address must be in brackets. */ function classifyHost(authority) {
    const [written = ''] = HOST.exec(authority.slice(authority.lastIndexOf('@') + 1)) ?? [];
    const host = written.toLowerCase();
    return HOST_KINDS.find(([, pattern])=>pattern.test(host))?.[0] ?? 'public';
}
/** Whether a connection to the host stays on the machine that makes it, so that it needs no encryption. */ function isThisMachine(authority) {
    return [
        'loopback',
        'unspecified',
        'container-host'
    ].includes(classifyHost(authority));
}
/** Whether a host is written out in full, and names another machine that could exist. */ function isRemoteHost(host) {
    const isWrittenOut = /^[\w-]+(?:\.[\w-]+)+$/.test(host) && !SAMPLE_DOMAIN.test(host.toLowerCase());
    return isWrittenOut && [
        'private',
        'public'
    ].includes(classifyHost(host));
}
const IP_ADDRESS = /^\d{1,3}(?:\.\d{1,3}){3}$/;
/** A country's two letters count too, unless they more often end a file's or a field's name. */ const TOP_LEVEL_DOMAIN = /^[a-z\d][\w.-]{0,250}\.(?:com|net|org|edu|gov|biz|xyz|cloud|dev|app|tech|online|site|top|internal|local|lan|corp|(?!js|ts|py|sh|md|db|id|ip|rs|go|tf|rb|gz|xz|bz|pw|cs|kt|so|ps)[a-z]{2})$/;
/** Whether a word in lower case, which might as well be a file's name or an expression, reads as a host. */ function looksLikeHost(word) {
    return IP_ADDRESS.test(word) || TOP_LEVEL_DOMAIN.test(word) || isThisMachine(word);
}


/***/ }),

/***/ 63337:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ describeImage),
/* harmony export */   s: () => (/* binding */ splitImage)
/* harmony export */ });
// References to container images, such as `registry.example.com:5000/acme/app:1.2@sha256:\u2026`.
function splitImage(image) {
    const [reference = ''] = image.replace('docker://', '').split('@');
    const colon = reference.lastIndexOf(':');
    // A colon before the last slash belongs to the registry's port.
    return colon > reference.lastIndexOf('/') ? {
        name: reference.slice(0, colon),
        tag: reference.slice(colon + 1)
    } : {
        name: reference,
        tag: undefined
    };
}
/** An image's fields in an inventory. A login before the host is no part of a reference, and is dropped. */ function describeImage(written) {
    const reference = written.trim().replace('docker://', '');
    const [pin = ''] = /(?<=@)sha\d+:[\da-f]+$/i.exec(reference) ?? [];
    const bare = pin === '' ? reference : reference.slice(0, -pin.length - 1);
    const { name, tag } = splitImage(bare.slice(bare.lastIndexOf('@', bare.lastIndexOf('/')) + 1));
    const isComputed = /[${]/.test(reference);
    const version = tag ?? (pin === '' && !isComputed ? 'latest' : '');
    return {
        ecosystem: 'docker',
        name,
        version,
        pin,
        note: isComputed ? 'set when it runs' : ''
    };
}


/***/ }),

/***/ 71502:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ parsePackageLaunch),
/* harmony export */   o: () => (/* binding */ LAUNCHERS)
/* harmony export */ });
// Package launchers, such as `npx` and `uvx`: commands that download a package and run it in one step.
const NPM = {
    ecosystem: 'npm',
    packageOptions: [
        '-p',
        '--package'
    ],
    valuedOptions: `-c --call --registry --cache --userconfig --prefix -w --workspace --node-options --loglevel --omit
    --allow-build --filter -C --dir`.split(/\s+/)
};
const PYPI = {
    ecosystem: 'pypi',
    packageOptions: [
        '--from',
        '--spec'
    ],
    valuedOptions: `-p --python -w --with --with-editable --with-requirements -c --constraints --overrides --env-file -i
    --index --index-url --default-index --extra-index-url --index-strategy -f --find-links --directory --project
    --cache-dir --config-file --prerelease --resolution --exclude-newer --refresh-package --reinstall-package -P
    --upgrade-package --python-preference --link-mode --color --allow-insecure-host --pip-args`.split(/\s+/)
};
const LAUNCHERS = [
    {
        ...NPM,
        commands: [
            'npx',
            'bunx',
            'bun x'
        ],
        prefersInstalled: true
    },
    // To npm itself, `-p` is short for `--parseable`.
    {
        ...NPM,
        commands: [
            'npm exec',
            'npm x'
        ],
        prefersInstalled: true,
        packageOptions: [
            '--package'
        ]
    },
    {
        ...NPM,
        commands: [
            'pnpm dlx',
            'pnpx',
            'pnx',
            'yarn dlx'
        ],
        prefersInstalled: false
    },
    {
        ...PYPI,
        commands: [
            'uvx',
            'uv tool run',
            'pipx run'
        ],
        prefersInstalled: false
    }
];
const OFFLINE = /^--(?:no|no-install|offline)$/;
const CALLS = LAUNCHERS.flatMap((launcher)=>launcher.commands.map((command)=>{
        const [program, ...subcommands] = command.split(' ');
        return {
            launcher,
            program,
            subcommands
        };
    }));
/** Options may come before, between or after the subcommands. Those after the first operand are the package's own. */ function parseArguments(launcher, subcommands, args) {
    const packages = [];
    let [index, matched, isOffline] = [
        0,
        0,
        false
    ];
    for(let word = args[0]; word; word = args[++index]){
        const { text } = word;
        if (!text.startsWith('-')) {
            if (text !== subcommands[matched]) break;
            matched++;
            continue;
        }
        const [option = ''] = text.split('=', 1);
        const namesPackage = launcher.packageOptions.includes(option);
        const takesNext = option === text && (namesPackage || launcher.valuedOptions.includes(option));
        const value = takesNext ? args[++index] : undefined;
        if (namesPackage) packages.push({
            word: value ?? word,
            spec: value?.text ?? text.slice(option.length + 1)
        });
        isOffline ||= OFFLINE.test(text);
    }
    if (matched < subcommands.length) return undefined;
    const command = args.slice(index);
    if (packages.length === 0 && command[0]) packages.push({
        word: command[0],
        spec: command[0].text
    });
    return {
        launcher,
        packages,
        command,
        isOffline
    };
}
/** Undefined for a command that is no launcher. */ function parsePackageLaunch(command) {
    return CALLS.filter(({ program })=>program === command.program).map(({ launcher, subcommands })=>parseArguments(launcher, subcommands, command.args)).find(Boolean);
}


/***/ }),

/***/ 6024:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   Dw: () => (/* binding */ isOutsideProduct),
/* harmony export */   Jy: () => (/* binding */ PUBLIC_PREFIX),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   Rh: () => (/* binding */ classifyCopyOrTest),
/* harmony export */   Yr: () => (/* binding */ isComposeName),
/* harmony export */   Yy: () => (/* binding */ isCopiedPath),
/* harmony export */   ZP: () => (/* binding */ isClientCode),
/* harmony export */   _p: () => (/* binding */ namesDevelopmentStage),
/* harmony export */   br: () => (/* binding */ isInDeploymentFolder),
/* harmony export */   cO: () => (/* binding */ isTestName),
/* harmony export */   iS: () => (/* binding */ namesProduction),
/* harmony export */   kO: () => (/* binding */ isSettingsFile),
/* harmony export */   m9: () => (/* binding */ pathRole),
/* harmony export */   pZ: () => (/* binding */ isDockerfile),
/* harmony export */   qK: () => (/* binding */ classifyPath),
/* harmony export */   qY: () => (/* binding */ placeRole),
/* harmony export */   tQ: () => (/* binding */ isDeploymentPath)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
// What a file is for, by its path: a test, a sample, a deployment's settings, copied code and so on.


/** Each kind of place: its role, and the words that complete "It is \u2026" in a message. */ const PLACES = {
    copied: [
        'copied',
        'in code that was copied from another project'
    ],
    fixture: [
        'test',
        'among test data'
    ],
    test: [
        'test',
        'in a test'
    ],
    'test-support': [
        'test',
        'in a place that is named for tests'
    ],
    development: [
        'test',
        'in settings for development'
    ],
    'test-job': [
        'test',
        'in a CI job that only builds or tests'
    ],
    template: [
        'sample',
        'in a template'
    ],
    'env-template': [
        'sample',
        'in an env template'
    ],
    example: [
        'sample',
        'in an example'
    ],
    documentation: [
        'sample',
        'in documentation'
    ],
    comment: [
        'sample',
        'in a comment'
    ],
    'commit-message': [
        'sample',
        'in the message of a commit or a tag'
    ],
    translation: [
        'sample',
        'among translations'
    ],
    data: [
        'data',
        'in a file of data'
    ],
    'saved-login': [
        'deployment',
        'in a file where a tool saves its logins'
    ],
    'env-file': [
        'deployment',
        'in an env file'
    ],
    deployment: [
        'deployment',
        'in settings that are deployed'
    ],
    pipeline: [
        'deployment',
        'in a CI job'
    ],
    client: [
        'client',
        'in code that ships to every user'
    ],
    source: [
        'server',
        "in the project's own code or settings"
    ]
};
function placeRole(kind) {
    const [role, where] = PLACES[kind];
    return {
        role,
        kind,
        where
    };
}
const alternatives = (words)=>`(?:${words.trim().split(/\s+/).join('|')})`;
/** In a folder with one of these names, at any depth. */ const folder = (names, flags = '')=>({
        folder: new RegExp(`/${alternatives(names)}/`, flags)
    });
/** The file has one of these names. */ const file = (names, flags = '')=>({
        name: new RegExp(`^${alternatives(names)}$`, flags)
    });
/** The file's name ends in one of these. */ const ending = (ends, flags = '')=>({
        name: new RegExp(`${alternatives(ends)}$`, flags)
    });
/** In an archive of one of these kinds, which stands in a member's path as a folder does. */ const archive = (extensions, stem = '[^/]{1,255}')=>folder(String.raw`${stem}\.${alternatives(extensions)}`, 'i');
const anywhere = (pattern)=>[
        {
            folder: pattern
        },
        {
            name: pattern
        }
    ];
const word = (words)=>new RegExp(`(?:^|[/_. -])${alternatives(words)}(?:[/_. -]|$)`, 'i');
const SETTINGS = String.raw`\.(?:ya?ml|json5?|toml|ini|conf|cfg|config|properties|env|tfvars)`;
const COMPOSE = /^(?:docker-)?compose(?:[._-][\w.-]{1,80})?\.ya?ml$/;
const TEMPLATE_WORD = alternatives('examples? samples? template tpl tmpl dist defaults? schema');
const PRODUCTION = word('prod production staging');
const DEPLOYMENT_FOLDER = alternatives(`
  deploy(?:ments?)? k8s kubernetes helm charts kustomize overlays manifests terraform infra(?:structure)? ansible
  environments? envs stages clusters inventory inventories group_vars host_vars`);
/** Folders of settings that a running program reads. Unlike in a deployment folder, `test/` here holds tests. */ const OPERATIONS_FOLDER = String.raw`config conf etc ops monitoring playbooks roles ecs \.ebextensions supervisor systemd cron nginx`;
/** The first row that fits a path gives its kind. */ const PATH_PATTERNS = [
    [
        'copied',
        folder(String.raw`node_modules bower_components jspm_packages site-packages \.?venv \.yarn Pods Carthage`),
        folder('vendor(?:ed)? _vendor third[_-]?party 3rd[_-]?party', 'i'),
        folder('(?:public|static|assets|www|wwwroot)/(?:[^]{0,200}/)?vendors')
    ],
    [
        'fixture',
        folder(String.raw`[\w.-]{0,40}fixtures?(?:__)? _{0,2}test[_-]?data_{0,2}`, 'i'),
        folder('__snapshots__ __recordings__ (?:vcr_)?cassettes', 'i')
    ],
    [
        'test',
        folder(String.raw`[tT]ests? __tests__ __mocks__ spec e2e [\w.]{1,80}\.\w{0,20}Tests?`),
        ending(String.raw`[._](?:test|spec)\.(?:[cm]?[jt]sx?|go|py|rb|exs|dart|rs|cc|cpp)`),
        file(String.raw`test_\w{1,100}\.py conftest\.py`)
    ],
    [
        'test-support',
        ...anywhere(word('tests? testing unittests? specs? e2e mocks? mocked stubs? fakes? fixtures? cypress benchmarks?')),
        {
            name: /^(?:stress|load[_-]?test)/i
        },
        ...anywhere(/[a-z](?:Tests?|Testing|Spec)[/.]|(?:^|\/)(?:[tT]est|[mM]ock|[fF]ake)[A-Z]/),
        ...anywhere(/[a-z](?<!la|con|at|pro|grea|fas|shor|smar)tests?[/.]/),
        ...anywhere(/(?:^|[/_.-])test(?:cert|key|util|helper|case|suite|lib|kit|bench|file|env|server|app|ssl)/i),
        folder('(?:dummy|fake|mock)[_-]?(?:server|api|certs?|keys?|data)?'),
        {
            folder: /^\/integration\//
        },
        folder('t unit suites evals? ci[-_]?config bench(?:es)? fuzz'),
        file(String.raw`phpunit\.xml(?:\.dist)? pytest\.ini tox\.ini \.env\.ci`),
        file(String.raw`(?:jest|vitest|playwright)\.(?:config|setup)\.\w{2,3}`),
        {
            ...folder('settings'),
            ...file(String.raw`ci\.py`)
        }
    ],
    [
        'env-template',
        ending(String.raw`env[._-](?:[^/]{0,80}[._-])?${TEMPLATE_WORD}(?:[._-]\w{1,40})?`, 'i'),
        ending(String.raw`(?:^|[._-])${TEMPLATE_WORD}\.env`, 'i')
    ],
    [
        'template',
        ending(String.raw`[._-](?:examples?|samples?|template|dist)(?:${SETTINGS}|\.(?:xml|php|py|[jt]s))?`, 'i'),
        ending(String.raw`\.(?:default|tmpl|tpl)`)
    ],
    [
        'example',
        {
            folder: /[/_.-](?:example|sample|demo|tutorial|quickstart)s?(?:[_-](?:app|code|config|project|setup)s?)?\//i
        },
        {
            name: word('examples? samples? demos?')
        },
        {
            name: /^(?:Sample|Demo|Example)Data/
        },
        archive('zip [jwe]ar tar tgz gz', '(?:[^/]{0,80}[_.-])?(?:example|sample|demo)s?(?:[_.-][^/]{0,80})?'),
        ending(String.raw`\.stories\.\w{2,6}`)
    ],
    [
        'documentation',
        ending(String.raw`\.(?:mdx?|markdown|rst|adoc|asciidoc|rdoc|pod|texi|apib|http|rest) [a-z]\.[1-8]`, 'i'),
        file(String.raw`(?:readme|manual|rfc\d{3,5}|changelog|changes|llms(?:-full)?)(?:\.(?:txt|html?))?`, 'i'),
        archive('docx pptx od[tp] epub'),
        // A manual's site has code and an env file of its own, and those hold real keys.
        {
            folder: /[/_-](?:docs?|documentation|guides?|apidocs?)\//i,
            name: /\.(?:html?|txt|xml|ya?ml|json|sql)$/i
        },
        {
            folder: /openapi|swagger|postman/i,
            name: /\.(?:json|ya?ml)$/i
        },
        ending(String.raw`(?:openapi|swagger|postman).{0,80}\.(?:json|ya?ml)`, 'i')
    ],
    [
        'commit-message',
        file(`${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .MESSAGE_FILE */ .J7} ${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .TAG_MESSAGE_FILE */ .mV}`)
    ],
    [
        'translation',
        folder('i18n l10n locales? translations? langs?', 'i'),
        file(String.raw`\w{0,40}(?:[mM]essages|[lL]abels|[sS]trings)(?:_\w{2,12})?\.properties`)
    ],
    [
        'development',
        folder(String.raw`\.ddev \.devcontainer (?:local|dev)[_-]?(?:dev|env|environment|setup|stack)`),
        file(String.raw`(?:docker-)?compose(?=.{0,40}[._-](?:dev|develop|development|local|override|ci)[._-]).{0,80}\.ya?ml`),
        file(String.raw`(?:insecure|dummy|snakeoil)[\w.-]{0,40}(?:key|rsa|\.pem|\.ppk)`),
        ending(String.raw`(?:^|\.)localhost[\w.+-]{0,16}\.(?:pem|key)`)
    ],
    [
        'saved-login',
        file(String.raw`\.pgpass pgpass\.conf \.my\.cnf [._]netrc \.git-credentials \.[em]smtprc \.s3cfg \.htpasswd`),
        // Editors' upload plugins, and clients for FTP and databases.
        file(String.raw`sftp(?:-config(?:-alt\d?)?)?\.json ftp-sync\.json \.ftpconfig \.remote-sync\.json deployment-config\.json`),
        file(String.raw`(?:filezilla|sitemanager|recentservers|webServers)\.xml WinSCP\.ini robo(?:mongo|3t)\.json`, 'i')
    ],
    [
        'env-file',
        file(String.raw`\.env(?:[._-].{0,80})? \.envrc \.dev\.vars`),
        ending(String.raw`\.env`)
    ],
    [
        'pipeline',
        folder(String.raw`\.github/workflows \.circleci \.buildkite`),
        file(String.raw`\.gitlab-ci\.yml \.travis\.yml Jenkinsfile (?:azure|bitbucket)-pipelines\.ya?ml \.drone\.yml`)
    ],
    [
        'deployment',
        ending(String.raw`\.(?:tf|tfvars|tfvars\.json|tfstate|tfstate\.backup|hcl|nomad|bicep|bicepparam|service)`),
        {
            ...folder(DEPLOYMENT_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:sh|ps1|j2)`)
        },
        file(String.raw`(?:deploy|release|publish|provision|entrypoint|user[_-]?data)[\w.-]{0,40}\.(?:sh|ps1)`),
        file(String.raw`(?:docker-)?stack[\w.-]{0,40}\.ya?ml (?:cloud-(?:init|config)|cloudbuild|buildspec)[\w.-]{0,40} Procfile`),
        {
            ...folder(OPERATIONS_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:cron|cnf|j2)`)
        },
        {
            folder: PRODUCTION,
            ...ending(String.raw`${SETTINGS} \.exs \.py`)
        },
        ending(String.raw`(?:^|[_.-])(?:prod|production|staging)(?:[_.-].{0,80})?(?:${SETTINGS}|\.exs|\.py)`, 'i'),
        {
            name: COMPOSE
        },
        {
            name: /kubeconfig/
        },
        file(String.raw`Dockerfile[\w.-]{0,40} (?:[\w.-]{1,60}[._-])?values[\w.-]{0,40}\.ya?ml \.npmrc \.pypirc`),
        // The files from which a framework or a host reads its settings.
        file(String.raw`(?:application|bootstrap)(?:-[\w-]{1,40})?\.(?:ya?ml|properties) appsettings[\w.]{0,40}\.json`),
        file(String.raw`(?:[wW]eb|[aA]pp)[\w.]{0,40}\.config wp-config\.php settings\.py (?:secrets?|credentials)(?:${SETTINGS})?`),
        file(String.raw`(?:serverless|app|render)\.ya?ml (?:fly|wrangler|netlify)\.toml vercel\.json ecosystem\.config\.c?js`),
        {
            ...folder('src/main/resources'),
            name: /\.(?:ya?ml|properties)$/
        }
    ],
    [
        'data',
        ending(String.raw`\.(?:sql|csv|tsv|jsonl|ndjson|har|log|dump|snap)`),
        archive('xls[xm] ods'),
        {
            ...folder('data datasets? results reports? logs? cache'),
            name: /\.(?:json|xml|txt|html?)$/
        }
    ],
    [
        'client',
        ending(String.raw`\.(?:swift|dart|vue|svelte|[jt]sx|(?:cs)?html?|plist|xcconfig|min\.js|js\.map)`),
        folder(String.raw`android ios androidMain iosMain src/\w{1,40}/res frontend wwwroot src/environments`),
        {
            ...folder('public static assets www client'),
            name: /\.m?[jt]s$/
        },
        archive('apk aab ipa xpi vsix'),
        file(String.raw`AndroidManifest\.xml app\.json`)
    ]
];
/** A `vendor/` folder among routes or models is the application's own code about vendors, not copied code. */ const OWN_VENDOR_FOLDER = /(?:^|\/)(?:apps?|pages|routes|controllers|components|views|models|modules|api|features|screens|services)\/(?:(?!(?:assets|static|public|wwwroot|js|javascripts?|libs?)\/)[^/]{1,80}\/){0,3}vendor\//i;
/** No vendoring tool writes into a JVM package or a Rust crate's modules. */ const VENDOR_MODULE = /(?:^|\/)src\/(?:main\/(?:java|kotlin)\/[^]{0,400}\/vendor\/|vendor\/\w{1,80}\.rs$)/;
const MONOREPO_VENDOR_FOLDER = /^(?:apps|services|modules)\/[^/]{1,80}\/vendor\//;
/** Project generators put real applications in `com.example.demo`. */ const JAVA_PACKAGE = /\/(?:com|org|net)\/example\/(?:demo\/)?/;
/** A stage may be called `test`, and is deployed all the same. */ const TEST_STAGE = new RegExp(String.raw`test(?<=(?:(?:^|/)${DEPLOYMENT_FOLDER}/(?:[^/]{0,80}[_.-])?|(?:^|/)values[._-])test)(?:ing)?(?=(?:[/_.-][^]{0,200})?(?:${SETTINGS}|\.tf)$)|test(?:ing)?(?=\.(?:auto\.)?tfvars$)`, 'g');
/** Spring packs the settings of every profile into the application. */ const TEST_PROFILE = /test(?=\.)(?<=src\/main\/resources\/[^]{0,80}-test)/;
const DEVELOPMENT_STAGE = [
    /(?:^|[/_.-])(?:dev|develop|development)(?:[_.-][^/]{0,80})?$/i,
    new RegExp(String.raw`(?:^|[/_.-])local(?:[_.-][^/]{0,80})?${SETTINGS}$`, 'i'),
    // In Java and Kotlin, `dev/` is the start of a package's name.
    /(?<!\/(?:java|kotlin|scala))(?:^|\/)(?:dev|develop|development|hack)\/|^local\//
];
const DEPLOYED_STAGE = new RegExp(String.raw`(?:^|/)${DEPLOYMENT_FOLDER}/|\.tfvars$`);
/** Rewrites the parts of a path that would give it a wrong kind, such as `com/example/` or a stage named `test`. */ function removeMisleadingWords(path) {
    if (!/vendor|example|test/i.test(path)) return path;
    const isOwnVendor = VENDOR_MODULE.test(path) || OWN_VENDOR_FOLDER.test(path) && !MONOREPO_VENDOR_FOLDER.test(path);
    return (isOwnVendor ? path.replace(/\/vendor\//gi, '/') : path).replace(JAVA_PACKAGE, '/').replace(TEST_STAGE, 'staging').replace(TEST_PROFILE, 'dev');
}
const ALL_PATTERNS = PATH_PATTERNS.flatMap(([kind, ...patterns])=>patterns.map(({ folder, name })=>({
            kind,
            folder,
            name
        })));
function createClassifier(patterns) {
    // The patterns that fit the last folder seen. Files arrive folder by folder, so this saves most of the matching.
    let recent = {
        folder: '',
        patterns
    };
    return (path, except)=>{
        const cleaned = removeMisleadingWords(path);
        const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(cleaned);
        const within = `/${cleaned.slice(0, cleaned.length - name.length)}`;
        if (within !== recent.folder) {
            recent = {
                folder: within,
                patterns: patterns.filter((pattern)=>pattern.folder?.test(within) ?? true)
            };
        }
        const found = recent.patterns.find((pattern)=>!except?.has(pattern.kind) && (pattern.name?.test(name) ?? true));
        return found?.kind ?? 'source';
    };
}
/** The first kind whose pattern fits a path, skipping the kinds in `except`. */ const classifyPath = createClassifier(ALL_PATTERNS);
/** `copied`, `fixture` or `test` where `classifyPath` says so, and else `source`. Their rows come first, so no other is tried. */ const classifyCopyOrTest = createClassifier(ALL_PATTERNS.filter(({ kind })=>[
        'copied',
        'fixture',
        'test'
    ].includes(kind)));
const isCopiedPath = (path)=>classifyCopyOrTest(path) === 'copied';
/** For a question that is asked of every file. Most fit no pattern of these kinds, and are spared all the others. */ function createKindTest(isWanted) {
    const classifyAmongWanted = createClassifier(ALL_PATTERNS.filter(({ kind })=>isWanted(placeRole(kind))));
    return (path)=>classifyAmongWanted(path) !== 'source' && isWanted(pathRole(path));
}
const isDeploymentPath = createKindTest(({ role })=>role === 'deployment');
/** Whether a file's name alone makes it a test. */ const isTestName = createKindTest(({ kind })=>kind === 'test');
const isDockerfile = (name)=>/^(?:Dockerfile|Containerfile)(?:[.-]|$)|\.[Dd]ockerfile$/.test(name);
const SETTINGS_FILE = new RegExp(String.raw`(?:${SETTINGS}|\.xml)$`);
const isSettingsFile = (path)=>SETTINGS_FILE.test(path);
const isComposeName = (name)=>COMPOSE.test(name);
const namesProduction = (path)=>PRODUCTION.test(path);
const isInDeploymentFolder = (path)=>DEPLOYED_STAGE.test(path);
/** Whether a path is for a developer's own machine, as `.env.development` is. `k8s/dev/` is deployed, so it is not. */ function namesDevelopmentStage(path) {
    const cleaned = removeMisleadingWords(path);
    return DEVELOPMENT_STAGE.some((pattern)=>pattern.test(cleaned)) && !isInDeploymentFolder(path);
}
/** Bundlers write a variable with one of these prefixes into the code that they ship. */ const PUBLIC_PREFIX = /\b(?:NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC|GATSBY|VUE_APP)_/;
const TEST_HELPER = /^test[-_]?(?:utils?|helpers?|setup)\./i;
const AROUND_CLIENT_CODE = new Set([
    'copied',
    'fixture',
    'test',
    'test-support',
    'example',
    'documentation',
    'data'
]);
/** Whether the place is a sample, a test or another project's code. */ const isOutsideProduct = ({ role })=>[
        'sample',
        'test',
        'copied'
    ].includes(role);
/** Whether the role is that of code or settings that the product runs on. */ const isLive = (place)=>place.role !== 'data' && !isOutsideProduct(place);
/** What a file is for, by its path. */ function pathRole(path) {
    return placeRole(classifyPath(path));
}
/** Whether a file is surely a test, or a test's data or helper. A word such as `mock` in its path is not enough. */ function isTestPath(path) {
    return [
        'test',
        'fixture'
    ].includes(classifyCopyOrTest(path)) || TEST_HELPER.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(path));
}
/** Whether a file is a page, a recording of one or part of an app, even if it lies among tests or samples. */ function isClientCode(path) {
    return /\.har$|^app\/src\/main\//.test(path) || classifyPath(path, AROUND_CLIENT_CODE) === 'client';
}


/***/ }),

/***/ 65581:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   C_: () => (/* binding */ scalarAt),
/* harmony export */   Ct: () => (/* binding */ itemsAt),
/* harmony export */   I0: () => (/* binding */ valuesAt),
/* harmony export */   Nf: () => (/* binding */ checkBulk),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   dB: () => (/* binding */ itemTextsAt),
/* harmony export */   ij: () => (/* binding */ withText),
/* harmony export */   oB: () => (/* binding */ nodeAt),
/* harmony export */   tf: () => (/* binding */ PositionedMap),
/* harmony export */   ws: () => (/* binding */ entriesAt),
/* harmony export */   xj: () => (/* binding */ scalarsAt)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/**
 * The one tree for JSON, TOML and YAML, and the functions that read it.
 *
 * Each function takes a node and a path of keys, which may be empty: `textAt(root, 'tool', 'name')`. A missing node or
 * one of another kind gives undefined or an empty list, so callers need no checks on the way down.
 */ 
const NULLS = new Set([
    '',
    '~',
    'null',
    'Null',
    'NULL'
]);
function entryAt(node, name) {
    return node?.kind === 'map' ? node.find(name) : undefined;
}
const child = (node, name)=>node?.kind === 'map' ? node.get(name) : undefined;
function follow(node, path) {
    return path.reduce(child, node);
}
function toScalar(node) {
    return node?.kind === 'scalar' && !(node.style === 'plain' && NULLS.has(node.text)) ? node : undefined;
}
function nodeAt(node, ...path) {
    return follow(node, path);
}
function entriesAt(node, ...path) {
    const found = follow(node, path);
    return found?.kind === 'map' ? found.entries : [];
}
/** A map's values, without their keys. */ function valuesAt(node, ...path) {
    return entriesAt(node, ...path).map(({ value })=>value);
}
function itemsAt(node, ...path) {
    const found = follow(node, path);
    return found?.kind === 'list' ? found.items : [];
}
/** Null counts as missing. */ function scalarAt(node, ...path) {
    return toScalar(follow(node, path));
}
/** For a key that takes one value or a list of them. */ function scalarsAt(node, ...path) {
    const found = follow(node, path);
    return (found?.kind === 'list' ? found.items : [
        found
    ]).flatMap((item)=>scalarAt(item) ?? []);
}
function textAt(node, ...path) {
    return toScalar(follow(node, path))?.text;
}
/** The texts of a list's scalars. */ function itemTextsAt(node, ...path) {
    return itemsAt(node, ...path).flatMap((item)=>textAt(item) ?? []);
}
/** Text that is derived from a value and reported at it. The place is not looked up until it is read. */ function withText(at, text) {
    return {
        text,
        source: at.source,
        get start () {
            return at.start;
        },
        get end () {
            return at.end;
        }
    };
}
/** A real lockfile of 16 MiB has about half as many. */ const MAX_VALUES = 1_000_000;
const BEFORE_VALUE = /[,[{]\n?|\n/g;
/**
 * Throws `LimitError` for a file that would not fit in memory once parsed, where a value of two bytes takes hundreds.
 * In every data format a value follows a comma, a bracket or a line end, so no parser is needed to bound their number.
 */ function checkBulk({ text }, limit = MAX_VALUES) {
    if (text.length <= limit) return;
    BEFORE_VALUE.lastIndex = 0;
    for(let count = 1; BEFORE_VALUE.test(text); count++)(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(count, limit, 'line or value', 'lines or values');
}
/** Most maps are smaller, and for them a search costs less than an index. */ const MAX_UNINDEXED = 12;
/** A map for a parser that knows each position as it goes. Add no entry once `find` has been called. */ class PositionedMap {
    kind = 'map';
    source;
    start;
    end;
    entries;
    #index;
    constructor(source, start, end, entries){
        this.source = source;
        this.start = start;
        this.end = end;
        this.entries = entries;
    }
    find(name) {
        const { entries } = this;
        if (entries.length <= MAX_UNINDEXED) return entries.findLast((entry)=>entry.name === name);
        return (this.#index ??= new Map(entries.map((entry)=>[
                entry.name,
                entry
            ]))).get(name);
    }
    get(name) {
        return this.find(name)?.value;
    }
}


/***/ }),

/***/ 69698:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vu: () => (/* binding */ ANY_KEY),
/* harmony export */   a5: () => (/* binding */ COMMON_FUNCTIONS),
/* harmony export */   cX: () => (/* binding */ subexpressions),
/* harmony export */   po: () => (/* binding */ findInterpolations),
/* harmony export */   zB: () => (/* binding */ parseCondition)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);

/** Stands for `.*`, for a numeric index and for an index that is computed. */ const ANY_KEY = '*';
function addParts(found, expression) {
    found.push(expression);
    if (expression.kind !== 'member') return 'operands' in expression ? expression.operands.reduce(addParts, found) : found;
    addParts(found, expression.of);
    return expression.computed ? addParts(found, expression.computed) : found;
}
/** The expression and everything in it, outermost first. */ const subexpressions = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((expression)=>addParts([], expression));
/** The functions that any expression may call, by name in lower case. */ const COMMON_FUNCTIONS = new Map([
    {
        name: 'case',
        minArgs: 3,
        maxArgs: Infinity
    },
    {
        name: 'contains',
        minArgs: 2,
        maxArgs: 2
    },
    {
        name: 'endsWith',
        minArgs: 2,
        maxArgs: 2
    },
    {
        name: 'format',
        minArgs: 1,
        maxArgs: 255
    },
    {
        name: 'fromJson',
        minArgs: 1,
        maxArgs: 1
    },
    {
        name: 'join',
        minArgs: 1,
        maxArgs: 2
    },
    {
        name: 'startsWith',
        minArgs: 2,
        maxArgs: 2
    },
    {
        name: 'toJson',
        minArgs: 1,
        maxArgs: 1
    }
].map((signature)=>[
        signature.name.toLowerCase(),
        signature
    ]));
/** GitHub's limits. */ const MAX_LENGTH = 21_000;
const MAX_NESTING = 50;
/** GitHub does not bound a chain of comparisons, which becomes a nest too. */ const MAX_HEIGHT = 120;
const MAX_KEYS = 50;
const MAX_REMEMBERED = 10_000;
/** A string, an operator, a number, a mark, or any other run of characters. A dot starts a number unless it can start a key. */ const TOKEN = /'[^']*(?:''[^']*)*'|[!=<>]=|&&|\|\||(?:[-+\d]|\.(?<![\w)\]*-][ \t\r\n]*\.))[^\s()[\],!<>=&|]*|[()[\],.!<>*]|[^ \t\r\n][^\s()[\],.!<>=&|]*/g;
const NAME = /^[a-z_][\w-]*$/i;
const NAME_STRING_OR_MARK = /^(?:[a-z_][\w-]*|'[^]*'|[!=<>]=|&&|\|\||[()[\],.!<>*])$/i;
const CONSTANTS = new Map([
    [
        'true',
        true
    ],
    [
        'false',
        false
    ],
    [
        'null',
        null
    ],
    [
        'NaN',
        NaN
    ],
    [
        'Infinity',
        Infinity
    ]
]);
const UNEXPECTED_SYMBOL = 'unexpected symbol';
const UNEXPECTED_END = 'unexpected end of expression';
const parsedTexts = new Map();
/** Its message is the `reason` of an unparsed expression. */ class Refusal extends Error {
}
function refuse(reason) {
    throw new Refusal(reason);
}
const isWellFormed = (token)=>NAME_STRING_OR_MARK.test(token) || /^[-+.\d]/.test(token) && !Number.isNaN(Number(token));
function checkArgumentCount(name, count) {
    const signature = COMMON_FUNCTIONS.get(name);
    if (!signature) return;
    if (count < signature.minArgs) refuse('too few parameters supplied');
    if (count > signature.maxArgs) refuse('too many parameters supplied');
    if (name === 'case' && count % 2 === 0) refuse('even number of parameters supplied, requires an odd number of parameters');
}
/**
 * GitHub's own parser, @actions/expressions, takes longer to load than a repository's expressions take to read. A
 * property test holds this one to the same trees and, for a single mistake, the same complaint. Any name may be a context or a function.
 */ class ExpressionReader {
    #tokens;
    #at = 0;
    #nesting = 0;
    constructor(tokens){
        this.#tokens = tokens;
    }
    read() {
        if (this.#tokens.length === 0) return {
            kind: 'literal',
            value: null
        };
        if (!this.#tokens.every(isWellFormed)) refuse(UNEXPECTED_SYMBOL);
        const expression = this.#whole();
        return this.#at < this.#tokens.length ? refuse(UNEXPECTED_SYMBOL) : expression;
    }
    #take(token) {
        const isNext = this.#tokens[this.#at] === token;
        if (isNext) this.#at++;
        return isNext;
    }
    #deepen() {
        if (++this.#nesting > MAX_NESTING) refuse(`exceeded max expression depth ${MAX_NESTING}`);
    }
    #whole() {
        this.#deepen();
        const expression = this.#joined('or');
        this.#nesting--;
        return expression;
    }
    #joined(kind) {
        const operator = kind === 'or' ? '||' : '&&';
        const first = kind === 'or' ? this.#joined('and') : this.#compared(true);
        if (this.#tokens[this.#at] !== operator) return first;
        const operands = [
            first
        ];
        this.#deepen();
        while(this.#take(operator))operands.push(kind === 'or' ? this.#joined('and') : this.#compared(true));
        this.#nesting--;
        return {
            kind,
            operands
        };
    }
    /** `<` and its kin bind more tightly than `==` and `!=`. */ #compared(forEquality) {
        let left = forEquality ? this.#compared(false) : this.#negated();
        for(;;){
            const operator = this.#tokens[this.#at] ?? '';
            const fits = forEquality ? operator === '==' || operator === '!=' : operator[0] === '<' || operator[0] === '>';
            if (!fits) return left;
            this.#at++;
            left = {
                kind: 'compare',
                operator,
                operands: [
                    left,
                    forEquality ? this.#compared(false) : this.#negated()
                ]
            };
        }
    }
    #negated() {
        if (!this.#take('!')) return this.#operand();
        this.#deepen();
        const operand = this.#negated();
        this.#nesting--;
        return {
            kind: 'not',
            operands: [
                operand
            ]
        };
    }
    #operand() {
        const token = this.#tokens[this.#at++] ?? refuse(UNEXPECTED_END);
        if (token.startsWith("'")) return {
            kind: 'literal',
            value: token.slice(1, -1).replaceAll("''", "'")
        };
        if (token === '(') {
            const inner = this.#whole();
            if (!this.#take(')')) refuse(this.#at < this.#tokens.length ? UNEXPECTED_SYMBOL : UNEXPECTED_END);
            return this.#members(inner);
        }
        const constant = CONSTANTS.get(token);
        if (constant !== undefined) return {
            kind: 'literal',
            value: constant
        };
        if (!NAME.test(token)) return Number.isNaN(Number(token)) ? refuse(UNEXPECTED_SYMBOL) : {
            kind: 'literal',
            value: Number(token)
        };
        const name = token.toLowerCase();
        return this.#members(this.#take('(') ? this.#call(name) : {
            kind: 'context',
            name
        });
    }
    #call(name) {
        const operands = [];
        while(!this.#take(')')){
            operands.push(this.#whole());
            if (this.#tokens[this.#at] !== ')' && !this.#take(',')) refuse(UNEXPECTED_SYMBOL);
        }
        checkArgumentCount(name, operands.length);
        return {
            kind: 'call',
            name,
            operands
        };
    }
    #members(holder) {
        const nesting = this.#nesting;
        let of = holder;
        for(;;){
            if (this.#take('.')) {
                this.#deepen();
                const key = this.#tokens[this.#at++] ?? '';
                if (key !== ANY_KEY && !NAME.test(key)) refuse(UNEXPECTED_SYMBOL);
                of = {
                    kind: 'member',
                    of,
                    key: key.toLowerCase()
                };
            } else if (this.#take('[')) {
                const index = this.#take('*') ? undefined : this.#whole();
                if (!this.#take(']')) refuse(UNEXPECTED_SYMBOL);
                this.#deepen();
                of = index && index.kind !== 'literal' ? {
                    kind: 'member',
                    of,
                    key: ANY_KEY,
                    computed: index
                } : {
                    kind: 'member',
                    of,
                    key: typeof index?.value === 'string' ? index.value.toLowerCase() : ANY_KEY
                };
            } else break;
        }
        this.#nesting = nesting;
        return of;
    }
}
function isHigherThan(limit, expression) {
    const below = (inner)=>inner !== undefined && isHigherThan(limit - 1, inner);
    if (limit < 0) return true;
    if (expression.kind === 'member') return below(expression.of) || below(expression.computed);
    return 'operands' in expression && expression.operands.some(below);
}
function dottedNames(text) {
    return (text.toLowerCase().match(/[\w*.-]+/g) ?? []).flatMap((word)=>{
        const [name = '', ...keys] = word.split('.', MAX_KEYS);
        const context = {
            kind: 'context',
            name
        };
        return keys.length === 0 ? [] : keys.reduce((of, key)=>({
                kind: 'member',
                of,
                key
            }), context);
    });
}
function parse(text) {
    let reason;
    try {
        if (text.length > MAX_LENGTH) refuse('too long');
        const tokens = text.match(TOKEN) ?? [];
        const expression = new ExpressionReader(tokens).read();
        if (tokens.length <= MAX_HEIGHT || !isHigherThan(MAX_HEIGHT, expression)) return expression;
    } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        reason = error.message;
    }
    return {
        kind: 'unparsed',
        operands: dottedNames(text),
        reason
    };
}
/** Never fails: GitHub adds syntax faster than it documents it, and what is named in new syntax still counts. */ function parseExpression(text) {
    if (parsedTexts.size >= MAX_REMEMBERED) parsedTexts.clear();
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .getOrCreate */ .Ic)(parsedTexts, text, ()=>parse(text));
}
const NONE = [];
const QUOTE_OR_BRACES = /'|\}\}/g;
function interpolation(scalar, start, end, inside) {
    const text = inside.trim();
    return {
        scalar,
        start,
        end,
        text,
        expression: parseExpression(text)
    };
}
/** Where the `}}` is that closes an expression, or -1. One inside a string does not count. */ function closingBraces(text, from) {
    QUOTE_OR_BRACES.lastIndex = from;
    while(QUOTE_OR_BRACES.test(text)){
        const end = QUOTE_OR_BRACES.lastIndex;
        if (text[end - 1] === '}') return end - 2;
        QUOTE_OR_BRACES.lastIndex = text.indexOf("'", end) + 1 || text.length;
    }
    return -1;
}
const scanInterpolations = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((scalar)=>{
    const { text } = scalar;
    let start = text.indexOf('${{');
    const found = [];
    let heedsStrings = true;
    while(start >= 0){
        let close = heedsStrings ? closingBraces(text, start + 3) : -1;
        // A string that is never closed must not hide the expressions after it.
        heedsStrings &&= close >= 0;
        if (!heedsStrings) close = text.indexOf('}}', start + 3);
        if (close < 0) break;
        found.push(interpolation(scalar, start, close + 2, text.slice(start + 3, close)));
        start = text.indexOf('${{', close + 2);
    }
    return found;
});
function findInterpolations(scalar) {
    return scalar.text.includes('${{') ? scanInterpolations(scalar) : NONE;
}
const parseBareCondition = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((scalar)=>interpolation(scalar, 0, scalar.text.trimEnd().length, scalar.text));
/**
 * The expression of an `if:`, with or without braces. Undefined when other text stands beside the braces: GitHub then
 * tests a string that is never empty.
 */ function parseCondition(scalar) {
    const first = findInterpolations(scalar)[0];
    if (!first) return parseBareCondition(scalar);
    return first.end - first.start === scalar.text.trim().length ? first : undefined;
}


/***/ }),

/***/ 7455:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lq: () => (/* binding */ loadJavaScriptParser),
/* harmony export */   pL: () => (/* binding */ parseJavaScript),
/* harmony export */   vh: () => (/* binding */ splitAtHoles)
/* harmony export */ });
const MAX_LENGTH = 500_000;
const MAX_DEPTH = 64;
// A hole is masked by two rare letters around its index, so that it parses as a name and as text in any literal.
const MARK = '\u01c1';
const PADDING = '\u01c2';
const RADIX = 36;
const MASKED_HOLE = /\u01c1([\da-z]+)\u01c2*/;
const HOLE_KINDS = {
    name: 'code',
    string: 'string',
    template: 'template'
};
const DEPTH_CHANGES = {
    '(': 1,
    '[': 1,
    '{': 1,
    '${': 1,
    ')': -1,
    ']': -1,
    '}': -1
};
/** acorn compares each declared name with all the others in its scope. Past this many, a repeated one is no error. */ const MAX_CHECKED_NAMES = 5000;
function checkFewerNames(Base) {
    return class extends Base {
        #declared = 0;
        declareName(...args) {
            if (++this.#declared <= MAX_CHECKED_NAMES) super.declareName(...args);
        }
    };
}
let parser;
/** Must finish before `parseJavaScript` is called. Most runs parse no JavaScript, and so never load the parser. */ async function loadJavaScriptParser() {
    parser ??= (await __webpack_require__.e(/* import() */ 4559).then(__webpack_require__.bind(__webpack_require__, 54559))).Parser.extend(checkFewerNames);
}
function maskHoles(text, holes) {
    const plain = text.replaceAll(MARK, PADDING);
    let masked = '';
    for (const [index, { start, end }] of holes.entries())masked += plain.slice(masked.length, start) + (MARK + index.toString(RADIX)).padEnd(end - start, PADDING);
    return masked + plain.slice(masked.length);
}
/** A name or the text of a literal from the tree, as pieces of text and the indexes of the holes between them. */ function splitAtHoles(text) {
    return text.split(MASKED_HOLE).map((piece, position)=>position % 2 === 0 ? piece : parseInt(piece, RADIX));
}
function findHoleTokens(masked, tokens) {
    const holes = new Map();
    const spell = (token)=>token ? masked.slice(token.start, token.end) : '';
    for (const [position, token] of tokens.entries()){
        const kind = HOLE_KINDS[token.type.label];
        if (!kind || !spell(token).includes(MARK)) continue;
        const { start, end } = token;
        const before = tokens[position - 1];
        const followsExpression = before !== undefined && masked.slice(before.end, start).includes('\n') && /[\w$'"`/)\]}]$|\+\+|--|\u01c2/.test(spell(before));
        const mayBeKey = [
            '{',
            ','
        ].includes(spell(before)) && spell(tokens[position + 1]) === ':';
        const hole = {
            kind,
            start,
            end,
            mayBeKey,
            followsExpression
        };
        for (const piece of splitAtHoles(spell(token)))if (typeof piece === 'number') holes.set(piece, hole);
    }
    return holes;
}
/** Parses the body of an async function. `holes` are in order, and the tree's offsets are those of `text`. */ function parseJavaScript(text, holes) {
    if (!parser) throw new Error('The JavaScript parser has not been loaded.');
    if (text.length > MAX_LENGTH) return {
        problem: `is longer than the limit of ${MAX_LENGTH} characters`
    };
    const masked = maskHoles(text, holes);
    const tokens = [];
    let depth = 0;
    try {
        const program = parser.parse(masked, {
            ecmaVersion: 'latest',
            allowReturnOutsideFunction: true,
            allowAwaitOutsideFunction: true,
            onToken (token) {
                depth += DEPTH_CHANGES[token.type.label] ?? 0;
                if (depth > MAX_DEPTH) throw new RangeError('The brackets are nested too deeply.');
                if (holes.length > 0) tokens.push(token);
            }
        });
        return {
            program,
            holes: findHoleTokens(masked, tokens)
        };
    } catch (error) {
        if (depth > MAX_DEPTH) return {
            problem: `is nested past the limit of ${MAX_DEPTH} levels`
        };
        // acorn also reports a stack overflow as a syntax error. Its message may quote the script, so only the line is used.
        const { loc } = error;
        if (!loc) throw error;
        return {
            problem: `could not be parsed as JavaScript at its line ${loc.line}`
        };
    }
}


/***/ }),

/***/ 74432:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ scalarSpan)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);
/** Maps offsets in a YAML scalar's text back to the file, through quotes, escapes, indentation and folding. */ 
const BLANKS = ' \t\n\r\u0085\u2028\u2029';
const HEADER = /[^\n\u0085\u2028\u2029]*[^]/y;
const HEX_DIGITS = {
    x: 2,
    u: 4,
    U: 8
};
/** The character or escape at `at`: its length in the file, and how many units other than blanks it produces. */ function spellingAt({ source: { text }, style }, at) {
    const first = text.charAt(at);
    if (style === 'single' && first === "'") return {
        width: 2,
        units: 1
    };
    if (style !== 'double' || first !== '\\') return {
        width: 1,
        units: BLANKS.includes(first) ? 0 : 1
    };
    const letter = text.charAt(at + 1);
    const digits = HEX_DIGITS[letter];
    if (!digits) return {
        width: 2,
        units: `${BLANKS}ntrNLP`.includes(letter) ? 0 : 1
    };
    const code = Number.parseInt(text.slice(at + 2, at + 2 + digits), 16);
    return {
        width: 2 + digits,
        units: code > 0xffff ? 2 : BLANKS.includes(String.fromCharCode(code)) ? 0 : 1
    };
}
function contentStart({ source, style, start, end }) {
    if (style === 'plain') return start;
    if (style === 'single' || style === 'double') return start + 1;
    HEADER.lastIndex = start;
    return HEADER.test(source.text) ? Math.min(HEADER.lastIndex, end) : end;
}
/**
 * For each UTF-16 unit of a scalar's text, where the characters that produce it start and end in the file. Folding and
 * indentation only ever add or drop blanks, so all other characters pair up in order.
 */ const align = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((scalar)=>{
    const { text } = scalar;
    const starts = new Int32Array(text.length);
    const ends = new Int32Array(text.length);
    let at = contentStart(scalar);
    for(let index = 0; index < text.length;){
        const isBlank = BLANKS.includes(text.charAt(index));
        let spelling = spellingAt(scalar, at);
        while(!isBlank && spelling.units === 0 && at < scalar.end)spelling = spellingAt(scalar, at += spelling.width);
        const next = isBlank && spelling.units > 0 ? at : Math.min(at + spelling.width, scalar.end);
        const units = isBlank ? 1 : Math.max(1, spelling.units);
        starts.fill(at, index, index + units);
        ends.fill(next, index, index + units);
        index += units;
        at = next;
    }
    return {
        starts,
        ends
    };
});
/**
 * Where `scalar.text.slice(start, end)` is written in the file, whatever the style. It is exact at every character
 * but a blank, which maps to some place in the same run of blanks.
 */ function scalarSpan(scalar, start, end = start) {
    const { source, text } = scalar;
    const first = contentStart(scalar);
    const isEscaped = scalar.style === 'double' ? text.includes('\\') : scalar.style === 'single' && text.includes("'");
    if (!isEscaped && source.text.startsWith(text, first)) return source.span(first + start, first + end);
    const { starts, ends } = align(scalar);
    const from = starts[start] ?? ends.at(-1) ?? first;
    return source.span(from, end > start ? ends[Math.min(end, text.length) - 1] ?? from : from);
}


/***/ })

};
;