"use strict";
exports.id = 3369;
exports.ids = [3369,1248];
exports.modules = {

/***/ 3369:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   analyseOnline: () => (/* binding */ analyseOnline)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(63076);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _attacks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33542);
/* harmony import */ var _data_agents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70476);
/* harmony import */ var _data_events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9395);
/* harmony import */ var _flow_analysis_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41910);
/* harmony import */ var _flow_taint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14372);
/* harmony import */ var _model_definitions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16571);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28703);
/* harmony import */ var _model_remote_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(67379);
/* harmony import */ var _model_scripts_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(32805);
/* harmony import */ var _model_uses_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(25345);
/* harmony import */ var _online_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(61248);
// The data-flow analysis of an online scan. The analysis cannot wait for a reply, so it runs in rounds: each shows which
// remote definitions and environments matter, and the next runs with the answers.















const MAX_DEPTH = 5;
const MAX_ROUNDS = 10;
const MAX_FILE_CHARACTERS = 200_000;
const MAX_CHARACTERS = 10_000_000;
const lockedByKey = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .memoize */ .Bj)(({ pinned, indirect })=>new Map([
        ...pinned.values(),
        ...indirect
    ].map((one)=>[
            one.key,
            one
        ])));
function findTarget(unit, { lock }) {
    const { uses } = unit;
    const holder = (0,_model_remote_js__WEBPACK_IMPORTED_MODULE_9__/* .findRemoteFile */ .IG)(unit.node);
    const toTarget = (reference)=>{
        const { repository, path, ref } = reference;
        const name = path ? `${repository}/${path}` : repository;
        return {
            ...reference,
            key: `${name}@${ref}`,
            name,
            depth: (holder?.depth ?? 0) + 1
        };
    };
    if (uses?.kind === 'remote' && uses.ref) {
        const { repository, ref, pinned } = uses;
        const caller = holder?.caller ?? {
            ...unit,
            uses
        };
        const named = {
            repository,
            path: (0,_online_js__WEBPACK_IMPORTED_MODULE_12__.findPathInRepository)(uses),
            caller
        };
        const locked = lock.pinned.has(caller.uses) ? lockedByKey(lock).get(`${repository}@${ref}`) : undefined;
        return toTarget(locked ? {
            ...named,
            ref: locked.commit,
            pinned: true
        } : {
            ...named,
            ref,
            pinned
        });
    }
    if (!holder || uses?.kind !== 'local' || uses.path === undefined) return undefined;
    // A job's `./` is the repository of its own file. A step's is the workspace, whatever was checked out there.
    if (uses.fromWorkspace && !_core_source_file_js__WEBPACK_IMPORTED_MODULE_14__/* .YAML_FILE */ .$l.test(uses.path)) return undefined;
    const { content, caller } = holder;
    return toTarget({
        repository: content.repository,
        path: uses.path,
        ref: content.commit,
        pinned: true,
        caller
    });
}
const listSteps = (definition)=>definition.kind === 'action' ? definition.steps : definition.jobs.flatMap(({ steps })=>steps);
function parseRemote(content, { caller, depth, path }) {
    try {
        return (0,_model_project_js__WEBPACK_IMPORTED_MODULE_8__/* .parseAs */ .gf)(_core_source_file_js__WEBPACK_IMPORTED_MODULE_14__/* .YAML_FILE */ .$l.test(path) ? 'workflow' : 'action', new _model_remote_js__WEBPACK_IMPORTED_MODULE_9__/* .RemoteFile */ .Tx(content, caller, depth)).definition;
    } catch (error) {
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC) return undefined;
        throw error;
    }
}
/** What GitHub has said so far. A change and its base share one, so that both are judged on the same knowledge. */ class Answers {
    #github;
    /** By `Target.key`. Undefined for what was asked about and has no steps to follow. */ #contents = new Map();
    #environments = new Map();
    #callees = new Map();
    #namesRead = new Set();
    #characters = 0;
    constructor(github){
        this.#github = github;
    }
    /** Whether some version of this action or workflow was read. */ hasRead({ name }) {
        return this.#namesRead.has(name);
    }
    findCallee(unit, project) {
        const target = findTarget(unit, project);
        const content = target && this.#contents.get(target.key);
        if (!content) return undefined;
        // A change and its base share the steps of a file that is the same in both, but their locks may differ.
        const versions = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .getOrCreate */ .Ic)(this.#callees, unit, ()=>new Map());
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .getOrCreate */ .Ic)(versions, content, ()=>{
            if (!this.#isWithinDepth(target)) return undefined;
            if ((this.#characters += content.text.length) <= MAX_CHARACTERS) return parseRemote(content, target);
            this.#giveUp(target, `The remote definitions are past the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_CHARACTERS, 'character')} in all.`);
            return undefined;
        });
    }
    findProtection(environment) {
        return this.#environments.get(environment);
    }
    keepUnasked({ targets, environments }) {
        const unasked = targets.filter((target)=>!this.#contents.has(target.key) && this.#isWithinDepth(target));
        return {
            targets: [
                ...new Map(unasked.map((target)=>[
                        target.key,
                        target
                    ])).values()
            ],
            environments: [
                ...new Set(environments)
            ].filter((name)=>!this.#environments.has(name))
        };
    }
    /** Returns whether any answer can change the analysis. */ async ask({ targets, environments }) {
        const [protections, contents] = await Promise.all([
            Promise.all(environments.map((name)=>this.#github.environment(name))),
            Promise.all(targets.map((target)=>this.#read(target)))
        ]);
        environments.forEach((name, index)=>this.#environments.set(name, protections[index]));
        targets.forEach(({ key }, index)=>this.#contents.set(key, contents[index]));
        return [
            ...protections,
            ...contents
        ].some(Boolean);
    }
    async #read(target) {
        const { repository, path, name } = target;
        const commit = await (0,_online_js__WEBPACK_IMPORTED_MODULE_12__.findRunningCommit)(this.#github, target);
        const file = commit ? await (0,_online_js__WEBPACK_IMPORTED_MODULE_12__.fetchDefinition)(this.#github, repository, commit, path) : undefined;
        if (file === null) this.#github.skip(name, 'GitHub did not find its definition.');
        if (!commit || !file) return undefined;
        if (file.text.length > MAX_FILE_CHARACTERS) {
            this.#giveUp(target, `The definition is past the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_FILE_CHARACTERS, 'character')}.`);
            return undefined;
        }
        const content = {
            repository,
            commit,
            ...file
        };
        const definition = parseRemote(content, target);
        if (!definition) this.#giveUp(target, 'The definition could not be parsed, so nothing was followed into it.');
        if (!definition || (0,_model_definitions_js__WEBPACK_IMPORTED_MODULE_7__/* .listJobsAndSteps */ .Dz)(definition).length === 0) return undefined;
        await (0,_model_scripts_js__WEBPACK_IMPORTED_MODULE_10__/* .prepareGitHubScripts */ .Rw)(listSteps(definition));
        this.#namesRead.add(name);
        return content;
    }
    #isWithinDepth(target) {
        if (target.depth > MAX_DEPTH) this.#giveUp(target, `The call is past the limit of ${MAX_DEPTH} nested remote calls.`);
        return target.depth <= MAX_DEPTH;
    }
    #giveUp({ name }, reason) {
        this.#github.giveUp(name, reason);
    }
}
/** Under a privileged trigger the callee need not be given anything: it can read the event itself. */ function mayTakeInUnsafe({ activation, given }) {
    const author = _data_events_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMENT_EVENTS */ .Ae.has(activation.event) ? 'anyone' : 'head';
    const origins = activation.privileged ? [
        ...given,
        (0,_flow_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .newOrigin */ .XK)('outsider', 'the event', {
            author
        })
    ] : given;
    return origins.some((origin)=>((0,_attacks_js__WEBPACK_IMPORTED_MODULE_2__/* .rateText */ .cf)(origin, activation)?.severity ?? 'info') !== 'info');
}
/** The outputs of unread calls that are run as code, as `steps.ID` or `needs.ID`, under a trigger with an outsider's text. */ function findOutputsRunAsCode({ injections }) {
    const found = new Map();
    for (const { activation, origins } of injections){
        if (!_data_events_js__WEBPACK_IMPORTED_MODULE_4__/* .FORK_EVENTS */ .JN.has(activation.event) && activation.event !== 'push') continue;
        const names = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .getOrCreate */ .Ic)(found, activation.trigger, ()=>new Set());
        for (const { kind, name } of origins)if (kind === 'unknown') names.add(name.split('.', 2).join('.'));
    }
    return found;
}
/** The triggers under which an outsider's text or code gets somewhere, so that a gate on the way matters. */ function findAttackedTriggers(facts) {
    const attacks = [
        ...facts.injections.filter(({ origins })=>origins.some(_flow_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .isOutsider */ .wy)),
        ...facts.forkCheckouts,
        ...facts.artifactDownloads,
        ...[
            ...facts.environmentWrites,
            ...facts.steps.filter(({ step, agentCommands })=>agentCommands.length > 0 || _data_agents_js__WEBPACK_IMPORTED_MODULE_3__/* .AGENT_ACTIONS */ .Wh.has((0,_model_uses_js__WEBPACK_IMPORTED_MODULE_11__/* .actionName */ .aM)(step)))
        ].filter(({ activation })=>activation.privileged)
    ];
    return new Set(attacks.flatMap(({ activation })=>activation.trigger ?? []));
}
/** Only what is reached through one of the definitions `inScope` is asked about. */ function listQuestions(project, facts, inScope) {
    const isInScope = ({ stack })=>stack.some((definition)=>inScope.has(definition));
    const runAsCode = findOutputsRunAsCode(facts);
    const attacked = findAttackedTriggers(facts);
    const calls = facts.remoteCalls.filter((call)=>isInScope(call) && (mayTakeInUnsafe(call) || runAsCode.get(call.activation.trigger)?.has(call.result)));
    return {
        targets: calls.flatMap(({ unit })=>findTarget(unit, project) ?? []),
        environments: facts.jobs.filter((job)=>isInScope(job) && job.activation.trigger && attacked.has(job.activation.trigger)).flatMap(({ environments })=>environments)
    };
}
/**
 * The base asks too, or a flaw would look new when a change only moves to another version that still has it. Such a move
 * is an edit of the calling file or of the lock.
 */ function listBaseQuestions(base, facts, inScope, answers) {
    const { targets, environments } = listQuestions(base, facts, inScope);
    const otherVersions = facts.remoteCalls.flatMap(({ unit, stack })=>{
        const target = findTarget(unit, base);
        if (!target || !answers.hasRead(target)) return [];
        return base.lock.pinned.has(target.caller.uses) || stack.some((one)=>inScope.has(one)) ? target : [];
    });
    return {
        targets: [
            ...targets,
            ...otherVersions
        ],
        environments
    };
}
/** The definitions of `project` that `other` lacks, or has with another text or other locked commits. */ function findChanged(project, other) {
    const describe = (definition, { lock })=>{
        const commits = (0,_model_definitions_js__WEBPACK_IMPORTED_MODULE_7__/* .listJobsAndSteps */ .Dz)(definition).map(({ uses })=>uses && lock.pinned.get(uses)?.commit);
        return commits.join() + definition.root.source.text;
    };
    const old = new Map(other?.definitions.map((one)=>[
            one.root.source.path,
            describe(one, other)
        ]));
    return new Set(project.definitions.filter((one)=>old.get(one.root.source.path) !== describe(one, project)));
}
/** A limit that a remote file meets is no fault of this repository's files, so it becomes a check that was not made. */ function withoutRemoteLimits(facts, github) {
    const remoteSteps = new Set(facts.steps.map(({ step })=>step).filter(({ node })=>(0,_model_remote_js__WEBPACK_IMPORTED_MODULE_9__/* .findRemoteFile */ .IG)(node)));
    for (const { at, message } of [
        ...facts.limitHits,
        ...(0,_model_scripts_js__WEBPACK_IMPORTED_MODULE_10__/* .listScriptLimitHits */ .ji)([
            ...remoteSteps
        ])
    ]){
        const place = (0,_model_remote_js__WEBPACK_IMPORTED_MODULE_9__/* .describeRemotePlace */ .jh)(at);
        if (place) github.giveUp(place, message);
    }
    return {
        ...facts,
        limitHits: facts.limitHits.filter(({ at })=>!(0,_model_remote_js__WEBPACK_IMPORTED_MODULE_9__/* .findRemoteFile */ .IG)(at))
    };
}
const countQuestions = ({ targets, environments })=>targets.length + environments.length;
/** Analyses `project` with what GitHub can tell. If it learns anything, the base is analysed again with the same. */ async function analyseOnline(project, base, github) {
    const answers = base?.answers instanceof Answers ? base.answers : new Answers(github);
    const isChange = github.scope === 'change';
    const inScope = findChanged(project, isChange ? base : undefined);
    const inScopeBefore = base && findChanged(base, isChange ? project : undefined);
    let facts = await (0,_flow_analysis_js__WEBPACK_IMPORTED_MODULE_5__/* .analyseWorkflows */ .G)(project, answers);
    let before;
    for(let round = 1;; round++){
        const own = listQuestions(project, facts, inScope);
        const old = base && before && inScopeBefore && listBaseQuestions(base, before, inScopeBefore, answers);
        const questions = answers.keepUnasked({
            targets: [
                ...own.targets,
                ...old?.targets ?? []
            ],
            environments: [
                ...own.environments,
                ...old?.environments ?? []
            ]
        });
        if (countQuestions(questions) === 0) break;
        if (round > MAX_ROUNDS) {
            for (const name of [
                ...questions.targets.map(({ name })=>name),
                ...questions.environments
            ])github.giveUp(name, `The analysis is past its limit of ${MAX_ROUNDS} rounds of questions.`);
            break;
        }
        if (!await answers.ask(questions)) break;
        facts = await (0,_flow_analysis_js__WEBPACK_IMPORTED_MODULE_5__/* .analyseWorkflows */ .G)(project, answers);
        before = base && await (0,_flow_analysis_js__WEBPACK_IMPORTED_MODULE_5__/* .analyseWorkflows */ .G)(base, answers);
    }
    const revisedBase = base && before && {
        ...base,
        facts: withoutRemoteLimits(before, github)
    };
    return {
        facts: withoutRemoteLimits(facts, github),
        answers,
        revisedBase
    };
}


/***/ }),

/***/ 61248:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fetchDefinition: () => (/* binding */ fetchDefinition),
/* harmony export */   findPathInRepository: () => (/* binding */ findPathInRepository),
/* harmony export */   findRunningCommit: () => (/* binding */ findRunningCommit),
/* harmony export */   lookUpReferences: () => (/* binding */ lookUpReferences)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63076);
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65581);
/* harmony import */ var _model_actions_lock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31924);
/* harmony import */ var _model_definitions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16571);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28703);
/* harmony import */ var _model_uses_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25345);









const MAX_REF_PAGES = 10;
const MAX_HISTORY_PAGES = 5;
/** With no more tips than this, each is compared directly and no history is read. */ const FEW_TIPS = 10;
const COMPARISONS_AT_A_TIME = 4;
const HIDDEN = 'The repository is private, or does not exist.';
const GITHUB_ITSELF = new Set([
    'actions',
    'github'
]);
/** Reads pages until one holds what is wanted. `isLast` tells whether the result is the whole list. */ async function listRefs(github, repository, kind, isWanted) {
    const items = [];
    for(let number = 1; number <= MAX_REF_PAGES; number++){
        const page = await github.refs(repository, kind, number);
        items.push(...page?.items ?? []);
        if (!page || page.isLast || page.items.some(isWanted)) return {
            items,
            isLast: page?.isLast ?? false
        };
    }
    github.skip(repository, 'There are too many tags or branches to list.');
    return {
        items,
        isLast: false
    };
}
/** The first page of tags serves every reference to the repository, and usually settles the question. */ async function resolveTag(github, repository, name) {
    const page = await github.refs(repository, 'tag', 1);
    const listed = page?.items.find((tag)=>tag.name === name);
    return listed?.commit ?? (page?.isLast ? null : github.commitOf(repository, 'tag', name));
}
const listNames = (refs, commit)=>refs.filter((ref)=>ref.commit === commit).map(({ name })=>name);
/** Resolves a tag or a branch to its commit. */ async function findNamedCommit(github, { repository, ref }) {
    const [tag, branch] = await Promise.all([
        resolveTag(github, repository, ref),
        github.commitOf(repository, 'branch', ref)
    ]);
    if (tag === undefined || branch === undefined) return {};
    if (tag && branch) return {
        ambiguous: true
    };
    const commit = tag ?? branch;
    if (commit === null) github.skip(`${repository}@${ref}`, 'The ref is no tag and no branch.');
    return commit ? {
        commit
    } : {};
}
/** Finds the commit of a tag or a branch, and that commit's tags. */ async function resolveName(github, uses) {
    const { repository, ref } = uses;
    const named = await findNamedCommit(github, uses);
    const { commit } = named;
    if (!commit) return named;
    // The tip of a branch seldom has a tag, so the search for one ends with the first page.
    const isEnough = (other)=>!(0,_model_uses_js__WEBPACK_IMPORTED_MODULE_6__/* .parseVersion */ .ot)(ref) || other.commit === commit && (0,_model_uses_js__WEBPACK_IMPORTED_MODULE_6__/* .parseVersion */ .ot)(other.name)?.length === 3;
    const { items } = await listRefs(github, repository, 'tag', isEnough);
    return {
        commit,
        tags: listNames(items, commit)
    };
}
/** Finds the tag that a version comment names, with or without a `v`. */ async function findCommentedTag(github, repository, claim, pinned) {
    let found;
    for (const tag of [
        claim,
        /^v/i.test(claim) ? claim.slice(1) : `v${claim}`
    ]){
        const commit = await resolveTag(github, repository, tag);
        if (commit === undefined) return undefined;
        if (commit === pinned) return {
            tag,
            commit
        };
        if (commit) found ??= {
            tag,
            commit
        };
    }
    return found;
}
/** Finds the tags of a pinned commit, and the commit that the version comment names. */ async function resolvePin(github, { repository, ref, claim }) {
    const id = ref.toLowerCase();
    const first = await github.refs(repository, 'tag', 1);
    const commit = first?.items.some((tag)=>tag.commit === id) ? id : await github.peel(repository, id);
    if (commit === undefined) return {};
    const commented = claim === undefined ? undefined : await findCommentedTag(github, repository, claim, commit);
    const confirmed = commented?.commit === commit ? [
        commented.tag
    ] : [];
    const { items, isLast } = await listRefs(github, repository, 'tag', (tag)=>confirmed.length > 0 || tag.commit === commit);
    const tags = [
        ...new Set([
            ...confirmed,
            ...listNames(items, commit)
        ])
    ];
    return {
        commit,
        tags,
        untagged: isLast && tags.length === 0,
        ...commented && {
            commented
        }
    };
}
async function isOnBranch(github, repository, branch, commit) {
    const tip = await github.commitOf(repository, 'branch', branch);
    if (tip === null) github.skip(repository, 'GitHub did not find the default branch.');
    return tip ? github.contains(repository, tip, commit) : undefined;
}
/** Whether every branch and tag was ruled out as holding a commit. The default branch must be ruled out already. */ async function isOnNoRef(github, repository, defaultBranch, commit) {
    const lists = await Promise.all([
        'branch',
        'tag'
    ].map((kind)=>listRefs(github, repository, kind, (ref)=>ref.commit === commit)));
    const tips = new Set(lists.flatMap(({ items })=>items.map((ref)=>ref.commit)));
    const main = await github.commitOf(repository, 'branch', defaultBranch);
    if (!main || tips.has(commit) || lists.some(({ isLast })=>!isLast)) return false;
    // An ancestor of the default branch cannot hold what that branch lacks, so one page rules out many tags.
    tips.delete(main);
    for(let number = 1; number <= MAX_HISTORY_PAGES && tips.size > FEW_TIPS; number++){
        const page = await github.history(repository, main, number);
        for (const ancestor of page?.items ?? [])tips.delete(ancestor);
        if (!page || page.isLast) break;
    }
    const left = [
        ...tips
    ];
    while(left.length > 0){
        const some = left.splice(0, COMPARISONS_AT_A_TIME);
        const answers = await Promise.all(some.map((tip)=>github.contains(repository, tip, commit)));
        if (answers.some((holds)=>holds !== false)) return false;
    }
    return true;
}
function listUnpinned(definition) {
    const image = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .scalarAt */ .C_)(definition.root, 'runs', 'image');
    const used = (0,_model_definitions_js__WEBPACK_IMPORTED_MODULE_4__/* .listJobsAndSteps */ .Dz)(definition).flatMap(({ uses })=>uses ?? []);
    if (image?.text.startsWith('docker://')) used.push((0,_model_uses_js__WEBPACK_IMPORTED_MODULE_6__/* .readUses */ .NC)(image));
    return [
        ...new Set(used.filter(_model_uses_js__WEBPACK_IMPORTED_MODULE_6__/* .isMovable */ .dS).map(({ at })=>at.text))
    ];
}
/** What follows `owner/repository` in a reference, in the case that it is written in. */ function findPathInRepository({ written }) {
    return ((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)('', written) ?? written).split('/').slice(2).join('/');
}
/** The reusable workflow at `path`, or the definition of the action in that folder. */ async function fetchDefinition(github, repository, commit, path) {
    const candidates = _core_source_file_js__WEBPACK_IMPORTED_MODULE_7__/* .YAML_FILE */ .$l.test(path) ? [
        path
    ] : [
        'yml',
        'yaml'
    ].map((end)=>`${(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderPrefix */ .Z4)(path)}action.${end}`);
    for (const candidate of candidates){
        const text = await github.file(repository, commit, candidate);
        if (text !== null) return text === undefined ? undefined : {
            path: candidate,
            text
        };
    }
    return null;
}
/** The commit that a reference runs now. Undefined, with the reason recorded, if that cannot be told. */ async function findRunningCommit(github, reference) {
    const { repository, ref, pinned } = reference;
    const home = await github.repository(repository);
    if (home === null) github.skip(repository, HIDDEN);
    if (!home) return undefined;
    if (pinned) return github.peel(repository, ref.toLowerCase());
    const { commit, ambiguous } = await findNamedCommit(github, reference);
    if (ambiguous) github.skip(`${repository}@${ref}`, 'The ref is both a tag and a branch, so neither was read.');
    return commit;
}
/** The unpinned references of an action or a reusable workflow, at one commit. */ async function fetchUnpinnedDependencies(github, uses, commit) {
    const path = findPathInRepository(uses);
    const file = await fetchDefinition(github, uses.repository, commit, path);
    if (!file) return [];
    try {
        const { definition } = (0,_model_project_js__WEBPACK_IMPORTED_MODULE_5__/* .parseAs */ .gf)(_core_source_file_js__WEBPACK_IMPORTED_MODULE_7__/* .YAML_FILE */ .$l.test(path) ? 'workflow' : 'action', new _core_source_file_js__WEBPACK_IMPORTED_MODULE_7__/* .SourceFile */ .sC(file.path, file.text));
        if (definition) return listUnpinned(definition);
    } catch (error) {
        if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC)) throw error;
    }
    github.skip(uses.name, 'The definition could not be parsed.');
    return [];
}
async function checkOwner(github, repository, home) {
    if (home === undefined || home && repository.startsWith(`${home.owner}/`)) return {};
    const ownerIsGone = await github.ownerIsGone(repository);
    if (!home && !ownerIsGone) github.skip(repository, HIDDEN);
    return {
        ownerIsGone,
        ...home && {
            movedTo: home.owner
        }
    };
}
async function checkMaintenance(github, { uses, home, facts }) {
    facts.archived = home.archived;
    if (!home.isPrivate && !GITHUB_ITSELF.has(home.owner)) facts.unverified = home.ownedByPerson || await github.isVerified(home.owner, uses.repository) === false;
    if (facts.commit) facts.unpinned = await fetchUnpinnedDependencies(github, uses, facts.commit);
}
async function checkDefaultBranch(github, { uses, home, facts }) {
    if (uses.pinned && facts.commit && !facts.tags?.length) facts.onDefaultBranch = await isOnBranch(github, uses.repository, home.defaultBranch, facts.commit);
}
/** Each remote reference as it is written, and as it runs once `actions.lock` is applied. */ const listRemote = ({ references, lock })=>references.flatMap(({ uses })=>uses.kind === 'remote' && uses.ref ? {
            uses,
            running: (0,_model_actions_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .applyLock */ .aY)(uses, lock)
        } : []);
const referenceKey = ({ running: { written, ref, claim } })=>JSON.stringify([
        written,
        ref,
        claim
    ]);
/** Asks GitHub about the remote `uses:` in rounds, so that the cheap checks are done before the budget can run out. */ async function lookUpReferences(project, base, github) {
    const old = new Set(base && github.scope === 'change' ? listRemote(base).map(referenceKey) : []);
    const remote = listRemote(project).filter((reference)=>!old.has(referenceKey(reference)));
    const alike = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(remote, referenceKey);
    const advisories = await github.advisories(remote.flatMap(({ uses: { written } })=>[
            written.split('/', 2).join('/'),
            written
        ]));
    const located = await Promise.all([
        ...alike.values()
    ].map(async (group)=>({
            group,
            home: await github.repository(group[0].uses.repository)
        })));
    const owned = await Promise.all(located.map(async ({ group, home })=>({
            group,
            home,
            facts: await checkOwner(github, group[0].uses.repository, home)
        })));
    const lookups = owned.flatMap(({ group, home, facts })=>home ? [
            {
                uses: group[0].running,
                home,
                facts
            }
        ] : []);
    await Promise.all(lookups.map(async ({ uses, facts })=>Object.assign(facts, await (uses.pinned ? resolvePin : resolveName)(github, uses))));
    for (const check of [
        checkDefaultBranch,
        checkMaintenance
    ])await Promise.all(lookups.map((one)=>check(github, one)));
    // One at a time, since two searches that each got half of the remaining budget would prove nothing.
    for (const { uses, home, facts } of lookups){
        if (facts.onDefaultBranch === false && facts.commit) facts.impostor = await isOnNoRef(github, uses.repository, home.defaultBranch, facts.commit);
    }
    return {
        advisories,
        references: new Map(owned.flatMap(({ group, facts })=>group.map(({ uses })=>[
                    uses,
                    facts
                ])))
    };
}


/***/ })

};
;