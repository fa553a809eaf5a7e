"use strict";
exports.id = 1248;
exports.ids = [1248];
exports.modules = {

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