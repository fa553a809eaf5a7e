export const id = 3908;
export const ids = [3908];
export const modules = {

93908:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  auditor: () => (auditor)
});

var errors = __webpack_require__(62807);
var model_definitions = __webpack_require__(16571);
var collections = __webpack_require__(79047);
var yaml = __webpack_require__(35589);
;// CONCATENATED MODULE: ./build/auditors/workflows/model/remembered.js
function remembered(compute) {
    const answers = new WeakMap();
    return (key) => {
        let answer = answers.get(key);
        if (answer === undefined && !answers.has(key))
            answers.set(key, (answer = compute(key)));
        return answer;
    };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/model/inputs.js


const entriesByName = remembered((map) => new Map((0,yaml/* yamlEntries */.go)(map).map((entry) => [entry.name.toLowerCase(), entry])));
function entryNamed(map, name) {
    return map && entriesByName(map).get(name);
}
function writtenInput(unit, name) {
    return (0,yaml/* yamlScalar */.Ew)(entryNamed(unit.with, name)?.value);
}
function spells(scalar, flag) {
    const text = scalar?.text.replace(/[\s']/g, '').toLowerCase();
    return text === String(flag) || text === `\${{${String(flag)}}}`;
}

var syntax_expression = __webpack_require__(25276);
;// CONCATENATED MODULE: ./build/auditors/workflows/data/events.js
const PRIVILEGED_EVENTS = new Set([
    'pull_request_target',
    'workflow_run',
    'issues',
    'issue_comment',
    'discussion',
    'discussion_comment',
    'commit_comment',
    'gollum',
    'fork',
    'watch',
]);
const FORK_EVENTS = new Set([
    'pull_request',
    'pull_request_review',
    'pull_request_review_comment',
]);
const COMMENT_EVENTS = new Set([
    'issue_comment',
    'discussion_comment',
    'commit_comment',
    'pull_request_review',
    'pull_request_review_comment',
]);
const WRITER_EVENTS = new Set([
    'push',
    'release',
    'schedule',
    'workflow_dispatch',
    'repository_dispatch',
    'merge_group',
    'create',
    'delete',
]);
const TRIAGE_ACTIVITIES = new Set(['labeled', 'unlabeled', 'assigned', 'milestoned']);
const PULL_REQUEST_EVENTS = ['pull_request_target', ...FORK_EVENTS];
const PAYLOAD_KEYS = new Map([
    ['issue', ['issues', 'issue_comment']],
    ['discussion', ['discussion', 'discussion_comment']],
    ['comment', ['issue_comment', 'discussion_comment', 'commit_comment', 'pull_request_review_comment']],
    ['changes', ['issues', 'issue_comment', 'discussion', 'discussion_comment', ...PULL_REQUEST_EVENTS]],
    ['pull_request', PULL_REQUEST_EVENTS],
    ['number', ['pull_request', 'pull_request_target']],
    ['review', ['pull_request_review']],
    ['workflow_run', ['workflow_run']],
    ['head_commit', ['push']],
    ['commits', ['push']],
    ['pages', ['gollum']],
    ['forkee', ['fork']],
    ['release', ['release']],
    ['inputs', ['workflow_dispatch']],
    ['client_payload', ['repository_dispatch']],
]);
function fields(author, lines, paths) {
    return paths.map((path) => ({ path: path.split('.'), author, multiline: lines === 'many lines' }));
}
const peopleOf = (commit) => ['author.name', 'author.email', 'committer.name', 'committer.email'].map((field) => `${commit}.${field}`);
const OUTSIDER_FIELDS = [
    ...fields('opener', 'one line', ['issue.title', 'discussion.title', 'changes.title.from']),
    ...fields('opener', 'many lines', ['issue.body', 'discussion.body', 'changes.body.from']),
    ...fields('commenter', 'many lines', ['comment.body', 'review.body']),
    ...fields('head', 'many lines', ['pull_request.body', 'comment.diff_hunk', 'workflow_run.head_commit.message']),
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
        ...peopleOf('workflow_run.head_commit'),
    ]),
    ...fields('anyone', 'many lines', ['head_commit.message', 'commits.*.message']),
    ...fields('anyone', 'one line', [
        ...peopleOf('head_commit'),
        ...peopleOf('commits.*'),
        'pages.*.page_name',
        'pages.*.title',
        'forkee.description',
        'forkee.homepage',
    ]),
];
const CODE_FIELDS = new Map([
    ['pull_request.head.sha', 'commit'],
    ['pull_request.merge_commit_sha', 'commit'],
    ['pull_request.head.ref', 'branch'],
    ['pull_request.head.repo.full_name', 'repository'],
    ['pull_request.head.repo.clone_url', 'repository'],
    ['pull_request.head.repo.html_url', 'repository'],
    ['pull_request.head.repo.owner.login', 'repository'],
    ['workflow_run.head_sha', 'commit'],
    ['workflow_run.head_commit.id', 'commit'],
    ['workflow_run.pull_requests.*.head.sha', 'commit'],
    ['workflow_run.head_branch', 'branch'],
    ['workflow_run.pull_requests.*.head.ref', 'branch'],
    ['workflow_run.head_repository.full_name', 'repository'],
    ['workflow_run.head_repository.html_url', 'repository'],
    ['workflow_run.head_repository.owner.login', 'repository'],
]);
const WRITER_KEYS = new Set([
    'base_ref',
    'body',
    'description',
    'environment',
    'from',
    'head_branch',
    'head_ref',
    'message',
    'name',
    'ref',
    'tag_name',
    'target_commitish',
    'title',
]);
const PLAINLY_NAMED = new Set([
    'repository',
    'repo',
    'head_repository',
    'owner',
    'pusher',
    'workflow',
    'workflow_run',
]);
const HEAD_BRANCH = /\.(?:head_branch|head_ref|head\.ref)$/;

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/guards.js
const Guard = {
    sameRepository: 1,
    trustedAuthor: 2,
    trustedActor: 4,
    label: 8,
    triaged: 16,
    environment: 32,
    merged: 64,
    botActor: 128,
    namedBranch: 256,
    otherEvent: 512,
    unreadCheck: 1024,
};
const OPEN = [0];
const NEVER = [];
function easiest(ways) {
    const distinct = [...new Set(ways)];
    const isEasier = (other, way) => other !== way && (other & way) === other && ((other ^ way) & Guard.botActor) === 0;
    return distinct.filter((way) => !distinct.some((other) => isEasier(other, way)));
}
function both(a, b) {
    if (a === OPEN || a === b)
        return b;
    return b === OPEN ? a : easiest(a.flatMap((first) => b.map((second) => first | second)));
}
function either(a, b) {
    if (a.length === 0 || a === b)
        return b;
    return b.length === 0 ? a : easiest([...a, ...b]);
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/origin.js

const MAX_ORIGINS = 32;
const MAX_HOPS = 24;
const TEXT_CLASSES = ['outsider', 'writer', 'unknown', 'dormant'];
const NO_ORIGINS = [];
function newOrigin(kind, name, details = {}) {
    const plain = { author: 'anyone', multiline: false, json: false, fetched: false, trail: undefined };
    return { kind, name, guards: OPEN, ...plain, ...details };
}
function isText(origin) {
    return TEXT_CLASSES.includes(origin.kind);
}
function isOutsider({ kind }) {
    return kind === 'outsider';
}
function readAt(origin, site) {
    return origin.trail ? origin : { ...origin, trail: { site, name: origin.name, previous: undefined, count: 1 } };
}
function withHop(origin, site, name) {
    const { trail: previous } = readAt(origin, site);
    const count = (previous?.count ?? 0) + 1;
    return count > MAX_HOPS ? origin : { ...origin, trail: { site, name, previous, count } };
}
function hopsOf({ trail }) {
    const hops = [];
    for (let hop = trail; hop; hop = hop.previous)
        hops.unshift(hop);
    return hops;
}
function isAlike(a, b) {
    const sameTraits = a.multiline === b.multiline &&
        a.json === b.json &&
        a.fetched === b.fetched &&
        a.besides?.join() === b.besides?.join();
    const sameGuards = a.guards === b.guards || a.guards.join() === b.guards.join();
    return a.kind === b.kind && a.author === b.author && sameTraits && sameGuards;
}
function mergeOrigins(lists) {
    let merged = NO_ORIGINS;
    for (const list of lists) {
        if (merged.length === 0)
            merged = list;
        else {
            const kept = merged;
            const hasRoom = (origin) => kept.length < MAX_ORIGINS || origin.guards.includes(0);
            const added = list.filter((origin) => hasRoom(origin) && !kept.some((other) => isAlike(origin, other)));
            if (added.length > 0)
                merged = [...kept, ...added];
        }
    }
    return merged;
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/value.js



const HOLE = '\0';
const MAX_KNOWN_LENGTH = 20_000;
const MAX_OPTIONS = 256;
const MAX_STRUCTURE_DEPTH = 48;
const constant = (known) => ({ known, origins: NO_ORIGINS });
const SAFE = constant(HOLE);
const NULL = constant(null);
function carrying(origins) {
    return origins.length === 0 ? SAFE : { known: HOLE, origins };
}
function isConstant({ known }) {
    return typeof known !== 'string' || !known.includes(HOLE);
}
function textOf(value) {
    return String(value?.known ?? '');
}
function possibleTexts(value) {
    return value?.options?.map((option) => String(option ?? '')) ?? [textOf(value)];
}
function isOff(flag) {
    return possibleTexts(flag).every((text) => text === '' || text.toLowerCase() === 'false');
}
function ifTrue(value) {
    if (isConstant(value))
        return value.known ? (value.whenTrue ?? OPEN) : NEVER;
    return value.whenTrue ?? OPEN;
}
function ifFalse(value) {
    if (isConstant(value))
        return value.known ? NEVER : OPEN;
    return value.whenFalse ?? (/[^\0]/.test(textOf(value)) ? NEVER : OPEN);
}
function outcome(whenTrue, whenFalse) {
    if (whenTrue.length === 0)
        return constant(false);
    return { known: whenFalse.length === 0 ? true : HOLE, origins: NO_ORIGINS, whenTrue, whenFalse };
}
class LazyStructure {
    depth;
    #find;
    #gather;
    #members;
    #contents;
    constructor(find, gather, depth) {
        this.#find = find;
        this.#gather = gather;
        this.depth = depth;
    }
    member(key) {
        let value = (this.#members ??= new Map()).get(key);
        if (!value)
            this.#members.set(key, (value = this.#find(key)));
        return value;
    }
    contents() {
        return (this.#contents ??= this.#gather());
    }
}
function structureOf(member, contents, depth = 0) {
    return new LazyStructure(member, contents, depth);
}
function memberOf(value, key) {
    return (value.structure?.member(key) ??
        (isConstant(value) ? NULL : carrying(value.origins.filter(({ besides }) => !besides?.includes(key)))));
}
function allOrigins(value) {
    return value.structure ? mergeOrigins([value.origins, value.structure.contents()]) : value.origins;
}
function shallow(value) {
    return (value.structure?.depth ?? 0) < MAX_STRUCTURE_DEPTH ? value : carrying(allOrigins(value));
}
function depthOver(values) {
    let depth = 0;
    for (const { structure } of values)
        depth = Math.max(depth, structure?.depth ?? 0);
    return depth + 1;
}
function lookup(keys, find, depth = 0) {
    const all = () => [...keys()].flatMap((key) => find(key) ?? []);
    const member = (key) => (key === syntax_expression/* ANY_KEY */.Vu ? union(all()) : (find(key) ?? NULL));
    return {
        known: HOLE,
        origins: NO_ORIGINS,
        structure: structureOf(member, () => mergeOrigins(all().map(allOrigins)), depth),
    };
}
function objectOf(members) {
    return shallow(lookup(() => members.keys(), (key) => members.get(key), depthOver(members.values())));
}
function arrayOf(items) {
    return objectOf(new Map(items.map((item, index) => [String(index), item])));
}
function union(values) {
    const [first = NULL] = values;
    if (values.every((value) => value === first))
        return first;
    const options = [...new Set(values.flatMap((value) => value.options ?? [value.known]))];
    if (options.length > MAX_OPTIONS)
        options.splice(MAX_OPTIONS, Infinity, HOLE);
    const present = values.filter(({ known }) => known !== null);
    const structure = values.some((value) => value.structure)
        ? structureOf((key) => union(values.map((value) => memberOf(value, key))), () => mergeOrigins(values.map(allOrigins)), depthOver(values))
        : undefined;
    return shallow({
        known: options.length === 1 ? first.known : HOLE,
        origins: mergeOrigins(values.map(({ origins }) => origins)),
        options: options.length === 1 ? undefined : options,
        structure,
        field: present.every(({ field }) => field === present[0]?.field) ? present[0]?.field : undefined,
        whenTrue: values.map(ifTrue).reduce(either),
    });
}
const PULL_REF = /pull\/\0+\/(?:head|merge)/;
function safeJsonKeys(pieces) {
    const unsafe = '\ufffd';
    const text = pieces.map((piece) => (piece.origins.length > 0 ? unsafe : textOf(piece))).join('');
    const members = [...text.slice(0, MAX_KNOWN_LENGTH).matchAll(/"([\w-]{1,60})": ?"([^"]{0,200})"/g)];
    const keys = (areSafe) => members.flatMap(([, key = '', value = '']) => (value.includes(unsafe) === areSafe ? [] : key.toLowerCase()));
    const tainted = new Set(keys(false));
    return keys(true).filter((key) => !tainted.has(key));
}
function concat(pieces, site) {
    const filled = pieces.filter(({ known, origins }) => (known !== '' && known !== null) || origins.length > 0);
    const [only] = filled;
    if (only && filled.length === 1)
        return typeof only.known === 'string' ? only : { ...only, known: textOf(only) };
    let known = '';
    for (const piece of filled)
        if (known.length <= MAX_KNOWN_LENGTH)
            known += textOf(piece);
    if (known.length > MAX_KNOWN_LENGTH)
        known = known.slice(0, MAX_KNOWN_LENGTH) + HOLE;
    const besides = known.includes('":') ? safeJsonKeys(filled) : [];
    const lists = filled.map(({ origins }) => besides.length > 0 ? origins.map((origin) => ({ besides, ...origin })) : origins);
    if (PULL_REF.test(known))
        lists.push([readAt(newOrigin('pull-ref', "the pull request's ref"), site)]);
    return { known, origins: mergeOrigins(lists) };
}
function mapOrigins(value, change) {
    const { origins, structure } = value;
    if (!structure)
        return origins.length === 0 ? value : { ...value, origins: origins.map(change) };
    return shallow({
        ...value,
        origins: origins.map(change),
        structure: structureOf((key) => mapOrigins(structure.member(key), change), () => structure.contents().map(change), structure.depth + 1),
    });
}
function named(value, site, name) {
    return mapOrigins(value, (origin) => withHop(origin, site, name));
}
function guarded(value, guards) {
    if (guards.includes(0))
        return value;
    const behind = mapOrigins(value, (origin) => ({ ...origin, guards: both(origin.guards, guards) }));
    return { ...behind, whenTrue: both(ifTrue(value), guards) };
}
function onOneLine(value) {
    return value.origins.some(({ multiline }) => multiline)
        ? { ...value, origins: value.origins.map((origin) => ({ ...origin, multiline: false })) }
        : value;
}
function cleaned(value) {
    return carrying(value.origins.filter((origin) => !isText(origin)));
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/comparisons.js




const TRUSTED_ASSOCIATIONS = new Set(['owner', 'member', 'collaborator']);
const HEAD_REPOSITORY = /\.(?:head\.repo|head_repository)\.(?:full_name|id|html_url|url|owner\.login)$/;
const OPENER = /\.(?:pull_request|issue|discussion)\.user\.(?:login|id)$/;
const COMMENTER = /\.(?:comment|review)\.user\.(?:login|id)$/;
const ACTOR = /^github\.(?:(?:triggering_)?actor(?:_id)?|event\.(?:sender|workflow_run\.(?:triggering_)?actor)\.(?:login|id|type))$/;
const THIS_REPOSITORY = /^github\.(?:repository|event\.repository\.|event\.workflow_run\.repository\.)|\.base\.repo\./;
const BOT = /\[bot\]$|^(?:bot|dependabot|renovate|49699333|29139614)$/;
function guardOfChoice(field, texts) {
    if (HEAD_REPOSITORY.test(field))
        return Guard.sameRepository;
    if (HEAD_BRANCH.test(field))
        return Guard.namedBranch;
    if (OPENER.test(field))
        return Guard.trustedAuthor;
    if (COMMENTER.test(field))
        return Guard.trustedActor;
    if (ACTOR.test(field)) {
        if (texts.some((text) => BOT.test(text)))
            return Guard.botActor;
        return field.endsWith('.type') ? 0 : Guard.trustedActor;
    }
    if (field.endsWith('.author_association') && texts.every((text) => TRUSTED_ASSOCIATIONS.has(text))) {
        return /\.(?:comment|review)\./.test(field) ? Guard.trustedActor : Guard.trustedAuthor;
    }
    if (field === 'github.event.workflow_run.event') {
        return texts.every((text) => WRITER_EVENTS.has(text)) ? Guard.sameRepository : 0;
    }
    const isTriage = field === 'github.event.action' && texts.every((text) => TRIAGE_ACTIVITIES.has(text));
    return isTriage || field === 'github.event.label.name' ? Guard.triaged : 0;
}
function isConfigured({ field = '' }) {
    return THIS_REPOSITORY.test(field) || /^(?:vars|secrets)\./.test(field);
}
function guardOfMatch(subject, other, texts) {
    if (subject.field === undefined)
        return 0;
    const isWritten = texts.every((text) => text !== '' && !text.includes(HOLE));
    return isWritten || isConfigured(other) ? guardOfChoice(subject.field, texts) : 0;
}
const lowerTexts = (value) => possibleTexts(value).map((text) => text.toLowerCase());
const whenPassed = (guard) => (guard === 0 ? SAFE : outcome([guard], OPEN));
function areEqual(a, b) {
    return typeof a === 'string' && typeof b === 'string' ? a.toLowerCase() === b.toLowerCase() : Number(a) === Number(b);
}
function startsWith(known, prefix) {
    const [start = ''] = known.split(HOLE, 1);
    if (start.startsWith(prefix))
        return true;
    return start !== known && prefix.startsWith(start) ? undefined : false;
}
function equalsConstant(subject, other) {
    const text = textOf(other).toLowerCase();
    const mayEqual = (option) => (option.includes(HOLE) ? startsWith(option, text) !== false : option === text);
    if (typeof other.known === 'string' && !lowerTexts(subject).some(mayEqual))
        return constant(false);
    const guard = guardOfMatch(subject, other, [text]);
    if (guard !== 0)
        return whenPassed(guard);
    if (subject.field === 'github.event.workflow_run.event' && text === 'pull_request')
        return outcome(OPEN, [Guard.otherEvent]);
    const isTest = subject.whenFalse !== undefined;
    if (text === '' || other.known === false || (text === 'false' && isTest))
        return outcome(ifFalse(subject), ifTrue(subject));
    if (subject.field === 'needs.*.result' && text !== 'success')
        return SAFE;
    return outcome(ifTrue(subject), isTest && text === 'true' ? ifFalse(subject) : OPEN);
}
function equals(left, right) {
    if (isConstant(left) && isConstant(right)) {
        const made = left.whenTrue ?? right.whenTrue ?? OPEN;
        return areEqual(left.known, right.known) ? outcome(made, made === OPEN ? NEVER : OPEN) : constant(false);
    }
    if (isConstant(right))
        return equalsConstant(left, right);
    if (isConstant(left))
        return equalsConstant(right, left);
    return whenPassed(guardOfMatch(left, right, lowerTexts(right)) | guardOfMatch(right, left, lowerTexts(left)));
}
function hasPart(subject, part) {
    const { field = '' } = subject;
    if (field.includes('.labels.'))
        return whenPassed(Guard.label);
    if (field === 'github.event.label.name')
        return whenPassed(Guard.triaged);
    return whenPassed(ACTOR.test(field) && BOT.test(textOf(part).toLowerCase()) ? Guard.botActor : 0);
}
function contains(haystack, needle) {
    const sought = textOf(needle).toLowerCase();
    const isList = haystack.structure !== undefined && haystack.field === undefined;
    const choices = lowerTexts(isList ? memberOf(haystack, syntax_expression/* ANY_KEY */.Vu) : haystack);
    if (isConstant(needle) && !choices.some((choice) => choice.includes(HOLE))) {
        const found = choices.filter((choice) => (isList ? choice === sought : choice.includes(sought)));
        if (found.length === 0 || (!isList && choices.length === 1))
            return constant(found.length > 0);
    }
    const listed = isList ? choices : choices.flatMap((choice) => choice.match(/[^\s,"'|]+/g) ?? ['']);
    const guard = guardOfMatch(needle, haystack, listed);
    return guard === 0 ? hasPart(haystack, needle) : whenPassed(guard);
}
function hasAffix(side, subject, affix) {
    const text = textOf(subject).toLowerCase();
    const sought = textOf(affix).toLowerCase();
    if (!isConstant(affix))
        return SAFE;
    const decided = side === 'startswith' ? startsWith(text, sought) : isConstant(subject) ? text.endsWith(sought) : undefined;
    if (decided !== undefined)
        return constant(decided);
    const isOwnerPrefix = side === 'startswith' && sought.includes('/') && HEAD_REPOSITORY.test(subject.field ?? '');
    return isOwnerPrefix ? whenPassed(Guard.sameRepository) : hasPart(subject, affix);
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/json.js

const MAX_DEPTH = 32;
function serialised(value) {
    const origins = allOrigins(value).map((origin) => ({ ...origin, multiline: false, json: true }));
    const inside = value.structure ??
        structureOf(() => value, () => value.origins);
    return { known: HOLE, origins, structure: inside };
}
function fromData(data, depth) {
    if (typeof data !== 'object' || data === null)
        return constant(data);
    if (depth > MAX_DEPTH)
        return SAFE;
    return objectOf(new Map(Object.entries(data).map(([key, item]) => [key.toLowerCase(), fromData(item, depth + 1)])));
}
function deserialised(value) {
    if (!isConstant(value))
        return { ...value, origins: value.origins.map((origin) => ({ ...origin, json: false })) };
    try {
        return { ...fromData(JSON.parse(textOf(value)), 0), whenTrue: value.whenTrue };
    }
    catch {
        return carrying(value.origins);
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/evaluate.js






const SAFE_FUNCTIONS = new Set(['hashfiles', 'success', 'failure', 'cancelled', 'always']);
const negated = (value) => outcome(ifFalse(value), ifTrue(value));
function and(a, b) {
    const passed = ifTrue(a);
    if (passed.length === 0)
        return isConstant(a) ? constant(a.known) : constant(false);
    const whenFalse = either(ifFalse(a), ifFalse(b));
    const result = ifFalse(a).length === 0 ? b : union([b, constant(null)]);
    return { ...guarded(result, passed), whenTrue: both(passed, ifTrue(b)), whenFalse };
}
function or(a, b) {
    const failed = ifFalse(a);
    if (failed.length === 0)
        return a;
    if (ifTrue(a).length === 0)
        return a.origins.length === 0 ? b : { ...b, origins: mergeOrigins([b.origins, a.origins]) };
    const truthy = a.options ? { ...a, options: a.options.filter(Boolean) } : a;
    const whenTrue = either(ifTrue(a), both(failed, ifTrue(b)));
    return { ...union([truthy, guarded(b, failed)]), whenTrue, whenFalse: both(failed, ifFalse(b)) };
}
function format([template = SAFE, ...values], site) {
    if (!isConstant(template))
        return carrying(mergeOrigins([template, ...values].map(({ origins }) => origins)));
    const pieces = textOf(template)
        .split(/(\{\{|\}\}|\{\d{1,3}\})/)
        .map((piece, position) => {
        if (position % 2 === 0)
            return constant(piece);
        return piece.length === 2 ? constant(piece.charAt(0)) : (values[Number(piece.slice(1, -1))] ?? SAFE);
    });
    return concat(pieces, site);
}
function choose(operands) {
    const results = [];
    let reached = OPEN;
    for (let index = 0; index < operands.length; index += 2) {
        const [test = SAFE, result] = [operands[index], operands[index + 1]];
        const chosen = result ? both(reached, ifTrue(test)) : reached;
        if (chosen.length > 0)
            results.push(guarded(result ?? test, chosen));
        reached = result ? both(reached, ifFalse(test)) : NEVER;
    }
    return union(results);
}
function call(name, operands, site) {
    const [first = SAFE, second = SAFE] = operands;
    switch (name) {
        case 'contains':
            return contains(first, second);
        case 'startswith':
        case 'endswith':
            return hasAffix(name, first, second);
        case 'format':
            return format(operands, site);
        case 'case':
            return choose(operands);
        case 'tojson':
            return {
                ...serialised(first),
                field: first.field?.includes('.labels') ? `${first.field}.${syntax_expression/* ANY_KEY */.Vu}` : undefined,
            };
        case 'fromjson':
            return deserialised(first);
        case 'join': {
            const origins = mergeOrigins([first.origins, memberOf(first, syntax_expression/* ANY_KEY */.Vu).origins, second.origins]);
            return { known: HOLE, origins, field: first.field };
        }
        default:
            return SAFE_FUNCTIONS.has(name) ? SAFE : carrying(mergeOrigins(operands.map(allOrigins)));
    }
}
function evaluateIn(expression, scope, site) {
    if (expression.kind === 'literal')
        return constant(expression.value);
    if (expression.kind === 'context')
        return scope(expression.name) ?? SAFE;
    if (expression.kind === 'member')
        return memberOf(evaluateIn(expression.of, scope, site), expression.key);
    const operands = expression.operands.map((operand) => evaluateIn(operand, scope, site));
    const [first = SAFE, second = SAFE] = operands;
    switch (expression.kind) {
        case 'not':
            return negated(first);
        case 'and':
            return operands.reduce(and);
        case 'or':
            return operands.reduce(or);
        case 'compare':
            if (expression.operator === '==')
                return equals(first, second);
            return expression.operator === '!=' ? negated(equals(first, second)) : SAFE;
        case 'call':
            return call(expression.name, operands, site);
        case 'unparsed':
            return carrying(mergeOrigins(operands.map(allOrigins)));
    }
}
function evaluate(interpolation, scope) {
    const value = evaluateIn(interpolation.expression, scope, interpolation);
    return mapOrigins(value, (origin) => readAt(origin, interpolation));
}
const BOOLEAN = /^(?:true|false)$/i;
function evaluateScalar(scalar, scope) {
    const { text, style } = scalar;
    const interpolations = (0,syntax_expression/* interpolationsOf */.bO)(scalar);
    const [first] = interpolations;
    if (!first)
        return constant(style === 'plain' && BOOLEAN.test(text) ? text.toLowerCase() === 'true' : text);
    if (first.end - first.start === text.trim().length)
        return evaluate(first, scope);
    const pieces = interpolations.flatMap((interpolation, index) => [
        constant(text.slice(interpolations[index - 1]?.end ?? 0, interpolation.start)),
        evaluate(interpolation, scope),
    ]);
    return concat([...pieces, constant(text.slice(interpolations.at(-1)?.end))], scalar);
}
function evaluateNode(node, scope) {
    if (node.kind === 'scalar')
        return evaluateScalar(node, scope);
    if (node.kind === 'seq')
        return arrayOf(node.items.map((item) => evaluateNode(item, scope)));
    return objectOf(new Map(node.entries.map(({ name, value }) => [name.toLowerCase(), evaluateNode(value, scope)])));
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/bindings.js




const NO_BINDINGS = { names: () => [], find: () => undefined };
function asText(value) {
    return typeof value.known === 'string' || value.known === null ? value : { ...value, known: textOf(value) };
}
function bind(node, scope, prefix) {
    if (!node)
        return NO_BINDINGS;
    const hop = (value, at, name) => (prefix ? named(value, at, prefix + name) : value);
    if (node.kind !== 'map') {
        let whole;
        const guess = (name) => hop(memberOf((whole ??= evaluateNode(node, scope)), name), node, name);
        return { ...NO_BINDINGS, guess };
    }
    const values = new Map();
    return {
        names: () => entriesByName(node).keys(),
        find(name) {
            const entry = entriesByName(node).get(name);
            if (!entry)
                return undefined;
            return (0,collections/* getOrCreate */.I)(values, name, () => asText(hop(evaluateNode(entry.value, scope), entry.key, entry.name)));
        },
    };
}
function findIn(layers, name) {
    for (const layer of layers) {
        const found = layer.find(name);
        if (found)
            return found;
    }
    const guesses = layers.flatMap((layer) => layer.guess?.(name) ?? []);
    return guesses.length > 0 ? union(guesses) : undefined;
}
function contextOf(layers, budget, unset) {
    const names = () => budget.spendOnEach(new Set(layers.flatMap((layer) => [...layer.names()])));
    return lookup(names, (name) => findIn(layers, name) ?? unset?.(name));
}
class Written {
    #values;
    #unnamed;
    constructor(earlier) {
        this.#values = new Map(earlier ? earlier.#values : []);
        this.#unnamed = earlier ? earlier.#unnamed : undefined;
    }
    get size() {
        return this.#values.size + (this.#unnamed ? 1 : 0);
    }
    get depth() {
        return depthOver([...this.#values.values(), this.#unnamed ?? SAFE]);
    }
    names() {
        return this.#values.keys();
    }
    find(name) {
        return this.#values.get(name);
    }
    guess() {
        return this.#unnamed;
    }
    set(name, value) {
        this.#values.set(name, value);
    }
    addAll(other) {
        for (const [name, value] of other.#values)
            this.add(name, value);
        if (other.#unnamed)
            this.add(undefined, other.#unnamed);
    }
    add(name, value) {
        const earlier = name === undefined ? this.#unnamed : this.#values.get(name);
        const merged = earlier ? union([earlier, value]) : value;
        if (name === undefined)
            this.#unnamed = merged;
        else
            this.#values.set(name, merged);
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/budget.js

const UNITS_PER_ENTRY = 500_000;
const UNITS_IN_ALL = 3_000_000;
const CHARACTERS_PER_UNIT = 100;
const UNITS_PER_NODE = 0.25;
function costOf(node) {
    if (!node)
        return 0;
    let cost = UNITS_PER_NODE;
    if (node.kind === 'scalar')
        cost += node.text.length / CHARACTERS_PER_UNIT;
    else if (node.kind === 'seq')
        for (const item of node.items)
            cost += costOf(item);
    else
        for (const { value } of node.entries)
            cost += costOf(value);
    return cost;
}
class Budget {
    #spent = 0;
    #limit = 0;
    renew() {
        this.#limit = Math.min(this.#spent + UNITS_PER_ENTRY, UNITS_IN_ALL);
    }
    spendOn(text) {
        this.spend(text.length / CHARACTERS_PER_UNIT);
    }
    spendOnEach(items) {
        const all = [...items];
        this.spend(all.length);
        return all;
    }
    spend(units = 1) {
        this.#spent += units;
        if (this.#spent <= this.#limit)
            return;
        const limit = this.#limit === UNITS_IN_ALL ? `${UNITS_IN_ALL} steps for a repository` : `${UNITS_PER_ENTRY} steps`;
        throw new errors/* LimitError */.oC(`Its data-flow analysis stopped at the limit of ${limit}.`);
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/payload.js





const ANY_EVENT = '*';
const MAX_PATH_LENGTH = 32;
function supplies({ event }, key) {
    return event === ANY_EVENT || (PAYLOAD_KEYS.get(key ?? '')?.includes(event) ?? true);
}
function nameOf({ fetchedBy }, path) {
    return fetchedBy ? `${path.slice(1).join('.')} from ${fetchedBy}` : `github.event.${path.join('.')}`;
}
function outsiderOrigin(supplier, { path, author, multiline }) {
    const isEditedComment = path[0] === 'changes' && COMMENT_EVENTS.has(supplier.event);
    return newOrigin(supplies(supplier, path[0]) ? 'outsider' : 'dormant', nameOf(supplier, path), {
        author: isEditedComment ? 'commenter' : author,
        multiline,
        fetched: supplier.fetchedBy !== undefined,
    });
}
function otherOrigins(supplier, path, isOutsiders) {
    if (!supplies(supplier, path[0]))
        return [];
    const code = CODE_FIELDS.get(path.join('.'));
    if (code)
        return [newOrigin(code, nameOf(supplier, path), { fetched: supplier.fetchedBy !== undefined })];
    const key = path.at(-1) ?? '';
    const isFreeText = WRITER_KEYS.has(key) && !(key === 'name' && PLAINLY_NAMED.has(path.at(-2) ?? ''));
    return path[0] === 'client_payload' || (isFreeText && !isOutsiders)
        ? [newOrigin('writer', nameOf(supplier, path))]
        : [];
}
function guardsOf(field) {
    if (/(?:head\.repo|head_repository)\.fork$/.test(field))
        return { whenTrue: OPEN, whenFalse: [Guard.sameRepository] };
    return field.endsWith('pull_request.merged') ? { whenTrue: [Guard.merged], whenFalse: OPEN } : {};
}
function fieldAt(supplier, path, candidates) {
    const originsOf = (fields) => mergeOrigins(fields.map((field) => [outsiderOrigin(supplier, field)]));
    const here = candidates.filter((field) => field.path.length === path.length);
    const origins = [...originsOf(here), ...otherOrigins(supplier, path, here.length > 0)];
    const member = (key) => {
        const under = candidates.filter((field) => key === syntax_expression/* ANY_KEY */.Vu || field.path[path.length] === key);
        return fieldAt(supplier, [...path, key], under);
    };
    const field = ['github.event', ...path].join('.');
    return {
        known: supplies(supplier, path[0]) ? HOLE : null,
        origins,
        field,
        structure: here.length > 0 || path.length >= MAX_PATH_LENGTH
            ? undefined
            : structureOf(member, () => mergeOrigins([origins, originsOf(candidates)])),
        ...guardsOf(field),
    };
}
function payloadOf(event) {
    return fieldAt({ event }, [], OUTSIDER_FIELDS);
}
function fetchedObject(kind, fetchedBy) {
    return fieldAt({ event: ANY_EVENT, fetchedBy }, [kind], OUTSIDER_FIELDS.filter(({ path }) => path[0] === kind));
}

var paths = __webpack_require__(26182);
;// CONCATENATED MODULE: ./build/auditors/workflows/flow/workspace.js




const RUNNER_PATHS = {
    workspace: '/workspace',
    temp: '/runner/temp',
    home: '/home',
    action: '/runner/action',
    event: '/runner/event.json',
    env: '/runner/commands/env',
    output: '/runner/commands/output',
    path: '/runner/commands/path',
};
function resolvePath(folder, path) {
    const spelled = path.trim().replace(/^~(?=\/|$)/, RUNNER_PATHS.home);
    const whole = spelled.startsWith('/') || spelled.startsWith(HOLE) ? spelled : `${folder}/${spelled}`;
    return `/${(0,paths/* resolveFrom */.dx)('', whole.replace(/^\/+/, '')) ?? ''}`;
}
const MAX_AREAS = 256;
function textFrom({ scene, site }, name) {
    return carrying([
        readAt(newOrigin('outsider', name, { author: 'head', multiline: true, guards: scene.guards }), site),
    ]);
}
class Workspace {
    forkRefs = new Map();
    archive;
    #areas = [];
    #wasGivenText = false;
    #files = new Map();
    get holdsUnsafeFiles() {
        return this.#wasGivenText || this.archive !== undefined || this.#areas.some(({ holds }) => holds !== 'own code');
    }
    add(area) {
        const covers = (other) => area.holds !== 'artifact' && (0,paths/* isWithin */.UO)(area.folder, other.folder);
        this.#areas = [...this.#areas.filter((other) => !covers(other)), area];
        if (this.#areas.length > MAX_AREAS) {
            throw new errors/* LimitError */.oC(`A job in it fills more than the limit of ${MAX_AREAS} folders with checkouts and artifacts.`);
        }
    }
    artifactAt(path) {
        const area = this.#areaAt(path);
        return area?.holds === 'artifact' ? area.arrival : undefined;
    }
    write(path, value, append) {
        const earlier = append ? this.read(path) : undefined;
        this.#wasGivenText ||= value.origins.some(isOutsider);
        this.#files.set(path, earlier ? union([earlier, value]) : value);
    }
    read(path) {
        const written = this.#files.get(path);
        const area = written ? undefined : this.#areaAt(path);
        if (!area || area.holds === 'own code')
            return written ?? SAFE;
        return area.holds === 'artifact'
            ? textFrom(area.arrival, "the triggering run's artifact")
            : this.forkText(path, "the pull request's files");
    }
    forkText(path, name) {
        const area = this.#areaAt(path, 'artifact');
        return area?.holds === 'fork code' && !area.arrival.obstacle ? textFrom(area.arrival, name) : SAFE;
    }
    use({ runs, mayRun }, execution) {
        const note = (area, isCertain) => {
            if (!area || area.holds === 'own code')
                return;
            const { executions } = area.arrival;
            const last = executions.at(-1);
            if (last?.scene !== execution.scene || (isCertain && !last.isCertain))
                executions.push({ ...execution, isCertain });
        };
        for (const path of runs.filter((one) => !this.#files.has(one))) {
            note(this.#areaAt(path), true);
            note(this.#areaAt(path, 'artifact'), true);
        }
        for (const path of mayRun)
            note(this.#areaAt(path, 'artifact'), false);
    }
    #areaAt(path, besides) {
        return this.#areas.findLast(({ folder, holds }) => holds !== besides && (0,paths/* isWithin */.UO)(folder, path));
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/contexts.js








const PLAIN_TYPES = new Set(['boolean', 'number', 'choice', 'environment']);
function isPlainlyTyped(declaration) {
    return PLAIN_TYPES.has((0,yaml/* yamlText */.pS)((0,yaml/* yamlAt */.fY)(declaration, 'type')) ?? '');
}
function declaredInputs(declarations, kind) {
    const inputs = (0,yaml/* yamlEntries */.go)(declarations).map(({ name, value }) => [
        name.toLowerCase(),
        isPlainlyTyped(value) ? SAFE : carrying([newOrigin(kind, `inputs.${name}`)]),
    ]);
    return objectOf(new Map(inputs));
}
function contextWith(name, members) {
    const known = new Map(Object.entries(members));
    const value = lookup(() => known.keys(), (key) => known.get(key) ?? { ...SAFE, field: `${name}.${key}` });
    return { ...value, field: name };
}
function overlaid(base, members) {
    const member = (key) => members.get(key) ?? memberOf(base, key);
    return { ...base, structure: structureOf(member, () => allOrigins(base)) };
}
function refKindsOf({ event, settings }) {
    if (event === 'release')
        return ['tags'];
    if (FORK_EVENTS.has(event))
        return ['pull'];
    if (event !== 'push')
        return [event === 'schedule' || PRIVILEGED_EVENTS.has(event) ? 'heads' : undefined];
    const filters = (name) => (0,yaml/* yamlAt */.fY)(settings, name) ?? (0,yaml/* yamlAt */.fY)(settings, `${name}-ignore`);
    if (!filters('branches') === !filters('tags'))
        return ['heads', 'tags'];
    return [filters('tags') ? 'tags' : 'heads'];
}
function githubContext(event, payload, refKind) {
    const renamed = (name, ...keys) => {
        const value = keys.reduce(memberOf, payload);
        return {
            known: value.known ?? '',
            field: value.field,
            origins: value.origins.map((origin) => ({ ...origin, name })),
        };
    };
    const ref = (name, known) => ({
        known,
        origins: refKind === 'pull' ? [] : [newOrigin('writer', `github.${name}`)],
    });
    return contextWith('github', {
        event: payload,
        event_name: event === ANY_EVENT ? SAFE : constant(event),
        head_ref: renamed('github.head_ref', 'pull_request', 'head', 'ref'),
        base_ref: renamed('github.base_ref', 'pull_request', 'base', 'ref'),
        ref: ref('ref', refKind ? `refs/${refKind}/${HOLE}` : HOLE),
        ref_name: ref('ref_name', HOLE),
        ref_type: refKind ? constant(refKind === 'tags' ? 'tag' : 'branch') : SAFE,
        workspace: constant(RUNNER_PATHS.workspace),
        action_path: constant(RUNNER_PATHS.action),
        event_path: constant(RUNNER_PATHS.event),
        env: constant(RUNNER_PATHS.env),
        output: constant(RUNNER_PATHS.output),
        path: constant(RUNNER_PATHS.path),
    });
}
class Starts {
    #payloads = new Map();
    #fixed = new Map([
        ['runner', contextWith('runner', { temp: constant(RUNNER_PATHS.temp) })],
        ['secrets', contextWith('secrets', {})],
        ['vars', contextWith('vars', {})],
    ]);
    of(trigger) {
        const { event, settings } = trigger;
        const types = (0,yaml/* yamlScalars */.lt)((0,yaml/* yamlAt */.fY)(settings, 'types')).map(({ text }) => text);
        const isTriaged = types.length > 0 && types.every((type) => TRIAGE_ACTIVITIES.has(type));
        const branches = event === 'workflow_run' ? (0,yaml/* yamlScalars */.lt)((0,yaml/* yamlAt */.fY)(settings, 'branches')) : [];
        const isBranchNamed = branches.length > 0 && branches.every(({ text }) => /^[\w./-]+$/.test(text));
        const guards = isTriaged ? [Guard.triaged] : isBranchNamed ? [Guard.namedBranch] : OPEN;
        const scene = { trigger, event, privileged: PRIVILEGED_EVENTS.has(event), guards };
        const inputs = event === 'workflow_dispatch' ? declaredInputs((0,yaml/* yamlAt */.fY)(settings, 'inputs'), 'writer') : NULL;
        const members = new Map([['inputs', inputs]]);
        if (types.length > 0)
            members.set('action', { ...union(types.map(constant)), field: 'github.event.action' });
        const payload = overlaid(this.#payload(event), members);
        return refKindsOf(trigger).map((kind) => ({
            scene,
            scope: this.#scope(githubContext(event, payload, kind), inputs),
            key: JSON.stringify([event, kind, types, allOrigins(inputs).map(({ name }) => name)]),
        }));
    }
    uncalled(declarations) {
        const github = githubContext(ANY_EVENT, this.#payload(ANY_EVENT), undefined);
        const scene = { trigger: undefined, event: ANY_EVENT, privileged: false, guards: OPEN };
        return { scene, scope: this.#scope(github, declaredInputs(declarations, 'unknown')), key: ANY_EVENT };
    }
    #payload(event) {
        return (0,collections/* getOrCreate */.I)(this.#payloads, event, () => payloadOf(event));
    }
    #scope(github, inputs) {
        return (context) => (context === 'github' ? github : context === 'inputs' ? inputs : this.#fixed.get(context));
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/calls.js






const MAX_CALL_DEPTH = 20;
function calleeOf({ uses }, { project, facts, stack }) {
    const callee = uses && project.callees.get(uses);
    if (!callee)
        return undefined;
    const isCyclic = stack.includes(callee);
    if (!isCyclic && stack.length <= MAX_CALL_DEPTH)
        return callee;
    const message = isCyclic
        ? 'This call closes a cycle. The analysis has a limit of one round, so it was not followed.'
        : `This call is past the limit of ${MAX_CALL_DEPTH} nested calls, so it was not followed.`;
    facts.gaps.push({ at: uses.at, message });
    return undefined;
}
function interfaceOf(definition, part) {
    return definition.kind === 'action'
        ? (0,yaml/* yamlAt */.fY)(definition.root, part)
        : (0,yaml/* yamlAt */.fY)(definition.root, 'on', 'workflow_call', part);
}
function withType(value, declaration) {
    if (!isPlainlyTyped(declaration))
        return value;
    if (!isConstant(value))
        return { ...cleaned(value), whenTrue: value.whenTrue, whenFalse: value.whenFalse };
    const isBoolean = (0,yaml/* yamlText */.pS)((0,yaml/* yamlAt */.fY)(declaration, 'type')) === 'boolean';
    return { ...value, origins: [], known: isBoolean ? textOf(value) === 'true' : Number(value.known) };
}
function inputsOf(callee, given, scope) {
    const declarations = interfaceOf(callee, 'inputs');
    return {
        names: () => (0,yaml/* yamlEntries */.go)(declarations).map(({ name }) => name.toLowerCase()),
        find(name) {
            const declared = entryNamed(declarations, name);
            const fallback = (0,yaml/* yamlAt */.fY)(declared?.value, 'default');
            const value = findIn([given], name) ?? (fallback && asText(named(evaluateNode(fallback, scope), fallback, `inputs.${name}`)));
            return value && declared ? withType(value, declared.value) : value;
        },
    };
}
function outputsOf(callee, scope) {
    const outputs = (0,yaml/* yamlEntries */.go)(interfaceOf(callee, 'outputs')).flatMap(({ name, key, value }) => {
        const node = (0,yaml/* yamlAt */.fY)(value, 'value');
        return node ? [[name.toLowerCase(), named(evaluateNode(node, scope), key, `outputs.${name}`)]] : [];
    });
    return new Map(outputs);
}
function extend(scope, contexts) {
    return (context) => (Object.hasOwn(contexts, context) ? contexts[context] : scope(context));
}

;// CONCATENATED MODULE: ./build/auditors/workflows/data/actions.js
const CHECKOUT = 'actions/checkout';
const GITHUB_SCRIPT = 'actions/github-script';
const UPLOAD_ARTIFACT = 'actions/upload-artifact';
const CODE_INPUTS = new Map([
    [GITHUB_SCRIPT, ['script']],
    ['8398a7/action-slack', ['custom_payload']],
    ['addnab/docker-run-action', ['run']],
    ['appleboy/ssh-action', ['script']],
    ['azure/cli', ['inlinescript']],
    ['azure/powershell', ['inlinescript']],
    ['mikefarah/yq', ['cmd']],
    ['nick-fields/retry', ['command', 'on_retry_command', 'new_command_on_retry']],
    ['nick-invision/retry', ['command', 'on_retry_command', 'new_command_on_retry']],
    ['sergeysova/jq-action', ['cmd']],
]);
const PROJECT_RUNNERS = new Map([
    ['actions-rs/cargo', undefined],
    ['actions/jekyll-build-pages', undefined],
    ['andresz1/size-limit-action', undefined],
    ['bahmutov/npm-install', undefined],
    ['changesets/action', undefined],
    ['chromaui/action', undefined],
    ['cloudflare/wrangler-action', undefined],
    ['cypress-io/github-action', undefined],
    ['docker/bake-action', undefined],
    ['docker/build-push-action', undefined],
    ['github/codeql-action/autobuild', undefined],
    ['goreleaser/goreleaser-action', undefined],
    ['gradle/gradle-build-action', 'arguments'],
    ['nick-fields/retry', undefined],
    ['pnpm/action-setup', 'run_install'],
    ['pre-commit/action', undefined],
    ['preactjs/compressed-size-action', undefined],
    ['pypa/cibuildwheel', undefined],
    ['ramsey/composer-install', undefined],
    ['reactivecircus/android-emulator-runner', undefined],
    ['ruby/setup-ruby', 'bundler-cache'],
]);
const ACCESS_CHECKS = new Map([
    ['actions-cool/check-user-permission', 'reports'],
    ['github/branch-deploy', 'reports'],
    ['github/command', 'reports'],
    ['lannonbr/repo-permission-check-action', 'stops'],
    ['morfien101/actions-authorized-user', 'reports'],
    ['prince-chrismc/check-actor-permissions-action', 'stops'],
    ['scherermichael-oss/action-has-permission', 'reports'],
    ['sushichop/action-repository-permission', 'stops'],
    ['themoddinginquisition/actions-team-membership', 'stops'],
    ['tspascoal/get-user-teams-membership', 'reports'],
    ['xt0rted/slash-command-action', 'stops'],
]);
const PULL_REQUEST_OUTPUTS = new Map([
    ['xt0rted/pull-request-comment-branch', { head_ref: 'head.ref', head_sha: 'head.sha' }],
    ['alessbell/pull-request-comment-branch', { head_ref: 'head.ref', head_sha: 'head.sha' }],
    ['gotson/pull-request-comment-branch', { head_ref: 'head.ref', head_sha: 'head.sha' }],
    ['jwalton/gh-find-current-pr', { title: 'title', body: 'body' }],
]);
const FILE_LISTERS = new Map([
    ['tj-actions/changed-files', { outputs: /_files$/, escapesFrom: '41' }],
    ['step-security/changed-files', { outputs: /_files$/, escapesFrom: '41' }],
    ['jitterbit/get-changed-files', { outputs: /^(?:all|added|modified|removed|renamed|added_modified)$/ }],
    ['ana06/get-changed-files', { outputs: /^(?:all|added|modified|removed|renamed|added_modified)$/ }],
]);
const CHECKOUT_REFUSES_FORKS_FROM = new Map([
    [1, '2'],
    [2, '2.8'],
    [3, '3.7'],
    [4, '4.4'],
    [5, '5.1'],
    [6, '6.1'],
]);
const CHECKOUT_COMMITS = new Map([
    ['0717577d4573', [2, 8, 0]],
    ['a37ce9120846', [3, 7, 0]],
    ['11d5960a3267', [4, 4, 0]],
    ['fbc6f3992d24', [5, 1, 0]],
    ['1af3b93b6815', [6, 0, 0]],
    ['8e8c483db84b', [6, 0, 1]],
    ['de0fac2e4500', [6, 0, 2]],
    ['df4cb1c069e1', [6, 0, 3]],
    ['d23441a48e51', [6, 1, 0]],
    ['9c091bb21b7c', [7, 0, 0]],
    ['3d3c42e5aac5', [7, 0, 1]],
]);
const APPROVING_ACTIONS = new Set([
    'ahmadnassri/action-dependabot-auto-merge',
    'hmarr/auto-approve-action',
    'pascalgn/automerge-action',
    'peter-evans/enable-pull-request-automerge',
]);
const PUSHING_ACTIONS = new Set([
    'ad-m/github-push-action',
    'changesets/action',
    'endbug/add-and-commit',
    'jamesives/github-pages-deploy-action',
    'peter-evans/create-pull-request',
    'stefanzweifel/git-auto-commit-action',
]);
const REPLACEABLE_ACTIONS = new Map([
    ['actions-ecosystem/action-add-labels', 'gh issue edit'],
    ['actions-ecosystem/action-remove-labels', 'gh issue edit'],
    ['addnab/docker-run-action', 'docker run'],
    ['dtolnay/rust-toolchain', 'rustup'],
    ['endbug/add-and-commit', 'git'],
    ['ncipollo/release-action', 'gh release'],
    ['peter-evans/create-or-update-comment', 'gh pr comment'],
    ['peter-evans/create-pull-request', 'gh pr create'],
    ['sergeysova/jq-action', 'jq'],
    ['softprops/action-gh-release', 'gh release'],
    ['stefanzweifel/git-auto-commit-action', 'git'],
    ['svenstaro/upload-release-action', 'gh release'],
]);

var model_uses = __webpack_require__(25345);
;// CONCATENATED MODULE: ./build/auditors/workflows/flow/access-checks.js







const ASKS_PERMISSION = /getCollaboratorPermissionLevel|checkCollaborator|MembershipForUser|author_?association|\/(?:collaborators|members|memberships)\/[$'"{]/i;
const ASKS_REPOSITORY = /isCrossRepository|\brepo\??\.fork\b|head\??\.repo\??\.full_name ?[!=]=/;
const NAMES_OPENER = /(?:pull_request|issue|pr)\??\.(?:user|author_association)/i;
const NAMES_ACTOR = /\bactor\b|GITHUB_ACTOR|sender|(?:comment|review)\??\.(?:user|author_association)/;
const NAMES_A_LIST = /(?:white|allow)[-_]?list|(?:allowed|authori[sz]ed|trusted)[-_]?(?:users|actors|logins)|CODEOWNERS/i;
const STOPS = /\bexit [1-9]|setFailed\(|\bthrow |process\.exit\([1-9]/;
function whoseAccess(text) {
    if (!NAMES_OPENER.test(text))
        return Guard.trustedActor;
    return NAMES_ACTOR.test(text) ? Guard.trustedActor | Guard.trustedAuthor : Guard.trustedAuthor;
}
function findCheck(step) {
    const given = (map) => (0,yaml/* yamlEntries */.go)(map)
        .map(({ value }) => (0,yaml/* yamlText */.pS)(value) ?? '')
        .join('\n');
    const known = ACCESS_CHECKS.get((0,model_uses/* actionOf */.qj)(step));
    if (known)
        return { guards: [whoseAccess(given(step.with))], stops: known === 'stops' };
    const script = (0,model_uses/* actionOf */.qj)(step) === GITHUB_SCRIPT ? writtenInput(step, 'script') : step.run;
    if (!script)
        return undefined;
    const text = `${script.text}\n${given(step.env)}`;
    const asksWho = ASKS_PERMISSION.test(text) || (NAMES_ACTOR.test(text) && NAMES_A_LIST.test(text));
    const guard = (asksWho ? whoseAccess(text) : 0) | (ASKS_REPOSITORY.test(text) ? Guard.sameRepository : 0);
    return guard === 0 ? undefined : { guards: [guard], stops: STOPS.test(script.text) };
}
const accessCheckOf = remembered(findCheck);
const NAMED_AS_A_CHECK = /authori[sz]|permission|membership|collaborator|approv|trusted|(?:^|[^a-z])(?:gate|guard)(?![a-z])|check[-_]?(?:run|user|actor|author|access)(?![a-z])/i;
function remoteCheckOf({ owner, uses }) {
    if (uses?.kind !== 'remote')
        return OPEN;
    return NAMED_AS_A_CHECK.test(`${owner} ${(0,paths/* nameOf */.Vb)(uses.name)}`) ? [Guard.unreadCheck] : OPEN;
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/conditions.js





const NO_GATE = { whenTrue: OPEN, whenFalse: NEVER, ignoresFailure: false };
const STATUS_FUNCTIONS = new Set(['always', 'cancelled', 'failure']);
const testsStatus = remembered((expression) => (0,syntax_expression/* subexpressions */.cX)(expression).some((part) => part.kind === 'call' && STATUS_FUNCTIONS.has(part.name)));
function gateOf({ condition }, scope) {
    const test = condition && (0,syntax_expression/* conditionOf */.rI)(condition);
    if (!test)
        return NO_GATE;
    const value = evaluate(test, scope);
    return { whenTrue: ifTrue(value), whenFalse: ifFalse(value), ignoresFailure: testsStatus(test.expression) };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/step-run.js







function withEnvironment(scope, environment, budget) {
    let env;
    return (context) => (context === 'env' ? (env ??= contextOf(environment, budget, () => SAFE)) : scope(context));
}
class StepRun {
    step;
    scene;
    budget;
    workspace;
    scope;
    ownEnvironment;
    inputs;
    outputs = new Written();
    exported = new Written();
    agentCommands = [];
    #facts;
    #environment;
    #outputFamily;
    constructor(step, scene, { facts, budget, workspace, scope, environment }) {
        this.step = step;
        this.scene = scene;
        this.budget = budget;
        this.workspace = workspace;
        this.#facts = facts;
        this.ownEnvironment = bind(step.env, withEnvironment(scope, environment, budget), 'env.');
        this.#environment = [this.ownEnvironment, ...environment];
        this.scope = withEnvironment(scope, this.#environment, budget);
        this.inputs = bind(step.with, this.scope, step.uses?.kind === 'local' ? 'inputs.' : undefined);
    }
    input(name) {
        return findIn([this.inputs], name);
    }
    inputNames() {
        return this.inputs.names();
    }
    variable(name) {
        return findIn(this.#environment, name);
    }
    field(site, context, ...keys) {
        return mapOrigins(keys.reduce(memberOf, this.scope(context) ?? SAFE), (origin) => readAt(origin, site));
    }
    processVariable(name, site) {
        const lower = name.toLowerCase();
        const [, context, key] = /^(github|runner)_(\w+)$/.exec(lower) ?? [];
        if (lower === 'home')
            return constant(RUNNER_PATHS.home);
        if (!context || !key)
            return this.variable(lower) ?? SAFE;
        return this.#environment.map((layer) => layer.find(lower)).find(Boolean) ?? this.field(site, context, key);
    }
    eventFile(site) {
        return serialised(this.field(site, 'github', 'event'));
    }
    paste(code, sink) {
        return (0,syntax_expression/* interpolationsOf */.bO)(code).map((interpolation, index) => {
            const value = evaluate(interpolation, this.scope);
            const origins = value.origins.filter(isText);
            if (origins.length > 0) {
                this.#facts.injections.push({ ...this.#at(interpolation), origins, sink, pasted: { interpolation, index } });
            }
            return value;
        });
    }
    runAsCode(value, site, sink) {
        const origins = value.origins.filter(isText);
        if (origins.length > 0)
            this.#facts.injections.push({ ...this.#at(site), origins, sink });
    }
    setOutput(name, value, site) {
        this.outputs.add(name?.toLowerCase(), named(value, site, this.#outputLabel(name ?? '*')));
    }
    setOutputsMatching(pattern, value, site) {
        this.#outputFamily = (name) => (pattern.test(name) ? named(value, site, this.#outputLabel(name)) : undefined);
    }
    output(name) {
        return findIn([this.outputs], name) ?? this.#outputFamily?.(name);
    }
    exportVariable(name, value, site, contained) {
        const variable = isConstant(name) ? textOf(name) : undefined;
        const escaping = contained ? [] : value.origins.filter(({ multiline }) => multiline);
        const origins = [...name.origins, ...escaping].filter(isOutsider);
        if (origins.length > 0)
            this.#facts.environmentWrites.push({ ...this.#at(site), origins, file: 'GITHUB_ENV', variable });
        this.exported.add(variable?.toLowerCase(), named(value, site, `env.${variable ?? '*'}`));
    }
    addToPath(value, site) {
        const origins = value.origins.filter(isOutsider);
        if (origins.length === 0)
            return;
        this.#facts.environmentWrites.push({ ...this.#at(site), origins, file: 'GITHUB_PATH', variable: undefined });
    }
    checkOutFork(folder, site, how) {
        if (!this.scene.privileged)
            return;
        const arrival = { ...this.#at(site), ...how, executions: [] };
        this.#facts.forkCheckouts.push(arrival);
        this.workspace.add({ holds: 'fork code', folder, arrival });
    }
    downloadArtifact(folder, site, by) {
        if (this.scene.event !== 'workflow_run')
            return;
        const arrival = { ...this.#at(site), by, executions: [] };
        this.#facts.artifactDownloads.push(arrival);
        if (folder === undefined)
            this.workspace.archive = arrival;
        else if (folder !== `/${HOLE}`)
            this.workspace.add({ holds: 'artifact', folder, arrival });
    }
    useFiles(use, site, by) {
        this.workspace.use(use, { ...this.#at(site), by });
    }
    #outputLabel(name) {
        return `steps.${this.step.id ?? '*'}.outputs.${name}`;
    }
    #at(site) {
        return { site, step: this.step, scene: this.scene };
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/data/agents.js
const listsEveryone = (list) => list.split(',').some((name) => name.trim() === '*');
const granted = (options) => options.replace(/(?:--disallowed-?tools|"deny"\s{0,9}:)[= ]{0,9}(?:"[^"]{0,2000}"|'[^']{0,2000}'|\[[^\]]{0,2000}\]|\S+)/gi, '');
function claudeTools(options) {
    const anyCommand = /(?:^|[\s,"'=[])Bash(?:\(:?\*(?::\*)?\))?(?=$|[\s,"'\]])|--dangerously-skip-permissions|bypassPermissions/;
    return anyCommand.test(granted(options)) ? 'broad' : 'narrow';
}
function codexTools(options) {
    return /danger-full-access|--dangerously-|--yolo/.test(options) ? 'broad' : 'narrow';
}
function geminiTools(settings) {
    const core = /"(?:core|coreTools)"\s{0,9}:\s{0,9}\[([^\]]{0,9999})\]/.exec(settings)?.[1];
    if (core === undefined || /"(?:run_shell_command|ShellTool)"/.test(core))
        return 'broad';
    return core.trim() === '' && !settings.includes('mcpServers') ? 'none' : 'narrow';
}
const CLAUDE_CODE = {
    name: 'Claude Code',
    tools: (input) => claudeTools(['claude_args', 'allowed_tools', 'settings'].map(input).join('\n')),
    prompts: ['prompt', 'direct_prompt', 'override_prompt', 'custom_instructions', 'system_prompt'],
    replies: ['structured_output'],
};
const AGENT_ACTIONS = new Map([
    [
        'anthropics/claude-code-action',
        {
            ...CLAUDE_CODE,
            isOpen: (input) => (listsEveryone(input('allowed_non_write_users')) && input('github_token') !== '') ||
                listsEveryone(input('allowed_bots')),
        },
    ],
    ['anthropics/claude-code-base-action', { ...CLAUDE_CODE, isOpen: () => true }],
    ['anthropics/claude-code-action/base-action', { ...CLAUDE_CODE, isOpen: () => true }],
    [
        'openai/codex-action',
        {
            name: 'Codex',
            isOpen: (input) => listsEveryone(input('allow-users')),
            tools: (input) => input('safety-strategy') === 'unsafe' ? 'broad' : codexTools(`${input('sandbox')} ${input('codex-args')}`),
            prompts: ['prompt'],
            replies: ['final-message'],
        },
    ],
    [
        'google-github-actions/run-gemini-cli',
        {
            name: 'Gemini CLI',
            isOpen: () => true,
            tools: (input) => geminiTools(input('settings')),
            prompts: ['prompt'],
            replies: ['summary'],
        },
    ],
    [
        'actions/ai-inference',
        {
            name: 'the model',
            isOpen: () => true,
            tools: (input) => (input('enable-github-mcp') === 'true' ? 'narrow' : 'none'),
            prompts: ['prompt', 'system-prompt', 'input'],
            replies: ['response'],
        },
    ],
]);
const AGENT_PROGRAMS = new Map([
    ['claude', { name: 'Claude Code', package: '@anthropic-ai/claude-code', tools: claudeTools }],
    ['codex', { name: 'Codex', package: '@openai/codex', tools: codexTools }],
    [
        'gemini',
        {
            name: 'Gemini CLI',
            package: '@google/gemini-cli',
            tools: (options) => (/(?:^| )(?:-y|--yolo|--approval-mode[= ]yolo)(?: |$)/.test(options) ? 'broad' : 'narrow'),
        },
    ],
]);

var model_version = __webpack_require__(43781);
;// CONCATENATED MODULE: ./build/auditors/workflows/model/checkout.js


const COMMIT_PREFIX = 12;
const NEWEST = [Infinity];
function versionOf({ ref, version }) {
    if (ref === 'main')
        return NEWEST;
    return CHECKOUT_COMMITS.get(ref.slice(0, COMMIT_PREFIX).toLowerCase()) ?? version;
}
function refusesForkCode(uses) {
    const version = versionOf(uses);
    return version !== undefined && !(0,model_version/* isBefore */.Y)(version, CHECKOUT_REFUSES_FORKS_FROM.get(version[0] ?? 0) ?? '7');
}
function keepsTokenInGitFolder(uses) {
    const version = versionOf(uses);
    return version === undefined || (0,model_version/* isBefore */.Y)(version, '6');
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/fork-code.js
const KINDS = ['pull-ref', 'repository', 'commit', 'branch', 'outsider'];
function forkCodeIn(values) {
    const origins = values.flatMap((value) => value?.origins ?? []);
    return KINDS.map((kind) => origins.find((origin) => origin.kind === kind)).find(Boolean);
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/patterns.js
const TAME_CLASSES = /\[:(?:alnum|alpha|digit|xdigit|lower|upper):\]|\\[dw]/g;
const TAME_SET = /^(?:[\w.,/:@+=# -]|\\[.\-/n])+$/;
const TAME_RANGE = /[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d/g;
function isTameSet(set) {
    const members = set.replace(TAME_CLASSES, 'a').replace(TAME_RANGE, 'a');
    return TAME_SET.test(members) && !/[ #+,]-./.test(members);
}
function isTamePattern(pattern) {
    const outsideSets = pattern
        .replace(TAME_CLASSES, 'a')
        .replace(/\[([^\]]{1,200})\]/g, (whole, set) => (isTameSet(set) ? 'a' : whole))
        .replace(/\\[.\-/+bs]/g, 'a');
    return /^[\w^$(){}|?*+,/:@=#<! -]+$/.test(outsideSets);
}
function validates(pattern) {
    return pattern.startsWith('^') && pattern.endsWith('$') && isTamePattern(pattern);
}
function matchesAllButTame(pattern) {
    const set = /^\[[!^](.{1,200})\](?:\\?\+|\*)?$/.exec(pattern)?.[1];
    return set === undefined ? /^\\[DW]\+?$/.test(pattern) : isTameSet(set);
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/command-files.js


function partOf({ value, site }, text) {
    if (text === textOf(value))
        return { value, site };
    return { value: text.includes(HOLE) ? { known: text, origins: value.origins } : constant(text), site };
}
function linesOf(chunks, budget) {
    const lines = [[]];
    for (const chunk of chunks) {
        for (const [index, text] of budget.spendOnEach(textOf(chunk.value).split('\n')).entries()) {
            if (index > 0)
                lines.push([]);
            if (text !== '')
                lines.at(-1)?.push(partOf(chunk, text));
        }
    }
    return lines;
}
const textOfLine = (line) => line.map(({ value }) => textOf(value)).join('');
const command_files_valueOf = (line, site) => concat(line.map(({ value }) => value), site);
const siteOf = (chunks) => chunks.find(({ value }) => value.origins.length > 0)?.site;
function split(line, separator) {
    for (const [index, chunk] of line.entries()) {
        const text = textOf(chunk.value);
        const match = separator.exec(text);
        if (!match)
            continue;
        const before = [...line.slice(0, index), partOf(chunk, text.slice(0, match.index))];
        const after = [partOf(chunk, text.slice(match.index + match[0].length)), ...line.slice(index + 1)];
        return { before, separator: match[0], after };
    }
    return undefined;
}
function* entriesOf(written) {
    const lines = written.values();
    for (const line of lines) {
        const start = siteOf(line) ?? line[0]?.site;
        if (!start)
            continue;
        const parts = split(line, /=|<</);
        if (!parts) {
            const whole = command_files_valueOf(line, start);
            if (!isConstant(whole))
                yield { name: whole, value: whole, site: start, contained: false };
            continue;
        }
        const name = command_files_valueOf(parts.before, start);
        const rest = command_files_valueOf(parts.after, start);
        if (parts.separator === '=') {
            yield { name, value: rest, site: start, contained: false };
            continue;
        }
        const body = [];
        const isDelimiter = (next) => textOfLine(next) === textOf(rest) && !siteOf(next);
        for (let next = lines.next(); !next.done && !isDelimiter(next.value); next = lines.next())
            body.push(next.value);
        const values = body.flatMap((next, index) => [constant(index === 0 ? '' : '\n'), command_files_valueOf(next, start)]);
        const value = body.length > 0 ? concat(values, start) : SAFE;
        yield { name, value, site: siteOf(body.flat()) ?? start, contained: !isConstant(rest) };
    }
}
const command_files_nameOf = (name) => (isConstant(name) ? textOf(name).trim() : undefined);
function isCommandFile(path) {
    return path === RUNNER_PATHS.env || path === RUNNER_PATHS.output || path === RUNNER_PATHS.path;
}
function applyCommandFile(run, path, chunks) {
    if (path === RUNNER_PATHS.path) {
        for (const { value, site } of chunks)
            run.addToPath(value, site);
        return;
    }
    for (const { name, value, site, contained } of entriesOf(linesOf(chunks, run.budget))) {
        if (path === RUNNER_PATHS.env)
            run.exportVariable(name, value, site, contained);
        else
            run.setOutput(command_files_nameOf(name), isConstant(name) ? value : union([value, SAFE]), site);
    }
}
function applyPrintedCommands(run, chunks) {
    if (!chunks.some(({ value }) => textOf(value).includes('::set-output')))
        return;
    for (const line of linesOf(chunks, run.budget)) {
        const rest = split(line, /^::set-output name=/)?.after;
        const parts = rest && split(rest, /::/);
        const site = siteOf(line) ?? line[0]?.site;
        if (parts && site)
            run.setOutput(command_files_nameOf(command_files_valueOf(parts.before, site)), command_files_valueOf(parts.after, site), site);
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/javascript/library.js








const GIVES_NO_TEXT = /^(?:parseInt|parseFloat|Number|Boolean|encodeURIComponent|isNaN|includes|startsWith|endsWith|test|some|every|has|indexOf|findIndex|digest|existsSync|toFixed|getTime)$/;
const KEEPS_SHAPE = new Set(['filter', 'slice', 'sort', 'reverse', 'trim', 'toString']);
const PICKS_ONE = new Set(['find', 'findLast', 'at', 'pop', 'shift']);
const RUNS_TEXT = /^(?:eval|Function|(?:\w+\.)?(?:execSync|getExecOutput)|(?:exec\.|child_process\.|cp\.)?exec)$/;
const REPLIES = [
    [/\.pulls\.get$/, 'pull_request', false],
    [/\.(?:pulls\.list|listPullRequestsAssociatedWithCommit)$/, 'pull_request', true],
    [/\.issues\.get$/, 'issue', false],
    [/\.issues\.listForRepo$/, 'issue', true],
    [/\.issues\.getComment$/, 'comment', false],
    [/\.issues\.listComments$/, 'comment', true],
];
function callGitHub({ name, site }, step) {
    if (name.endsWith('.downloadArtifact'))
        step.downloadArtifact(undefined, site, 'downloadArtifact');
    const [, kind, many] = REPLIES.find(([method]) => method.test(name)) ?? [];
    if (!kind)
        return SAFE;
    const item = mapOrigins(fetchedObject(kind, name.split('.').slice(-2).join('.')), (origin) => readAt(origin, site));
    return objectOf(new Map([['data', many ? arrayOf([item]) : item]]));
}
function callRunner(call, method, step) {
    const { name, site } = call;
    const [first = SAFE, second = SAFE] = call.args;
    const path = resolvePath(RUNNER_PATHS.workspace, textOf(first));
    const asWritten = (value) => value.structure && value.origins.length === 0 ? { ...serialised(value), field: value.field } : value;
    if (/^(?:github|octokit)\./.test(name))
        return callGitHub(call, step);
    if (method === 'readFileSync' || method === 'readFile')
        return path === RUNNER_PATHS.event ? step.eventFile(site) : step.workspace.read(path);
    if (name === 'core.setOutput')
        step.setOutput(isConstant(first) ? textOf(first) : undefined, asWritten(second), site);
    else if (name === 'core.exportVariable')
        step.exportVariable(first, asWritten(second), site, true);
    else if (name === 'core.addPath')
        step.addToPath(first, site);
    else if (/^(?:append|write)File(?:Sync)?$/.test(method)) {
        if (isCommandFile(path))
            applyCommandFile(step, path, [{ value: second, site }]);
        else if (isConstant(first))
            step.workspace.write(path, second, method.startsWith('append'));
    }
    else if (name === 'require' || name === 'import') {
        if (/^[./]/.test(textOf(first)))
            step.useFiles({ runs: [path], mayRun: [] }, site, name);
    }
    else if (RUNS_TEXT.test(name) && call.receiver.field !== 'pattern') {
        if (!name.startsWith('exec.'))
            step.runAsCode(first, site, name);
        if (!/^(?:git|gh)\b/.test(textOf(first)))
            step.useFiles({ runs: [], mayRun: [RUNNER_PATHS.workspace] }, site, name);
    }
    else
        return undefined;
    return SAFE;
}
function callFunction(call, step) {
    const { name, receiver, args, pattern } = call;
    const method = name.slice(name.lastIndexOf('.') + 1);
    const [first = SAFE] = args;
    const outside = callRunner(call, method, step);
    if (outside)
        return outside;
    if (name === 'JSON.stringify')
        return serialised(first);
    if (name === 'JSON.parse')
        return deserialised(first);
    if (KEEPS_SHAPE.has(method))
        return receiver;
    if (PICKS_ONE.has(method))
        return memberOf(receiver, syntax_expression/* ANY_KEY */.Vu);
    if (method === 'map' || method === 'flatMap')
        return arrayOf([first]);
    const elements = method === 'join' ? [memberOf(receiver, syntax_expression/* ANY_KEY */.Vu)] : [];
    const held = args.flatMap(({ structure }) => structure?.contents().filter(isOutsider) ?? []);
    const doubtful = held.slice(0, 1).map((origin) => ({ ...origin, kind: 'unknown' }));
    const given = carrying(mergeOrigins([...[receiver, ...elements, ...args].map(({ origins }) => origins), doubtful]));
    const source = pattern?.slice(1, pattern.lastIndexOf('/')) ?? '';
    const isFiltered = method.startsWith('replace')
        ? /g[a-z]{0,9}$/.test(pattern ?? '') && matchesAllButTame(source)
        : method === 'match' && isTamePattern(source);
    return GIVES_NO_TEXT.test(method) || isFiltered ? cleaned(given) : given;
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/javascript/tokens.js



const tokens_MAX_DEPTH = 64;
const MAX_LENGTH = 500_000;
const CLOSERS = { '(': ')', '[': ']', '{': '}' };
const BLANKS = /(?:\s|\/\/.*|\/\*[^]*?(?:\*\/|$))*/y;
const WORD = /[\w$]+/y;
const MARK = /\.\.\.|[!=]==?|=>|&&|\|\||\?\?|\?\.|[-+<>]=|[^]/y;
const PATTERN = /\/(?:\\.|\[(?:\\.|[^\\\]\n]){0,200}\]|[^\\/[\n]){1,500}\/[a-z]*/y;
class Tokenizer {
    #text;
    #holes;
    #at = 0;
    constructor(text, holes) {
        this.#text = text;
        this.#holes = new Map(holes.map(({ start, end }, index) => [start, { index, end }]));
    }
    tokens(closer, depth) {
        if (depth > tokens_MAX_DEPTH)
            throw new errors/* LimitError */.oC(`A script in it is nested past the limit of ${tokens_MAX_DEPTH} levels.`);
        const tokens = [];
        for (;;) {
            const startsLine = this.#take(BLANKS)?.includes('\n') ?? false;
            const start = this.#at;
            if (start >= this.#text.length || this.#skip(closer))
                return tokens;
            tokens.push({ ...this.#content(tokens.at(-1), depth), start, end: this.#at, startsLine });
        }
    }
    #take(pattern) {
        pattern.lastIndex = this.#at;
        const [text] = pattern.exec(this.#text) ?? [];
        this.#at += text?.length ?? 0;
        return text;
    }
    #skip(text) {
        const isNext = text !== '' && this.#text.startsWith(text, this.#at);
        if (isNext)
            this.#at += text.length;
        return isNext;
    }
    #hole() {
        const hole = this.#holes.get(this.#at);
        if (hole)
            this.#at = hole.end;
        return hole && { kind: 'hole', index: hole.index };
    }
    #content(previous, depth) {
        const hole = this.#hole();
        if (hole)
            return hole;
        const word = this.#take(WORD);
        if (word)
            return { kind: 'word', text: word };
        const pattern = !previous || previous.kind === 'mark' ? this.#take(PATTERN) : undefined;
        if (pattern)
            return { kind: 'pattern', text: pattern };
        const text = this.#take(MARK) ?? '';
        const closer = CLOSERS[text];
        if (closer)
            return { kind: 'group', text, tokens: this.tokens(closer, depth + 1) };
        return '\'"`'.includes(text) ? this.#string(text, depth) : { kind: 'mark', text };
    }
    #string(quote, depth) {
        const pieces = [];
        let text = '';
        while (this.#at < this.#text.length && !this.#skip(quote)) {
            const start = this.#at;
            const inner = this.#hole() ??
                (quote === '`' && this.#skip('${')
                    ? { kind: 'group', text: '(', tokens: this.tokens('}', depth + 1) }
                    : undefined);
            if (inner) {
                pieces.push(text, { ...inner, start, end: this.#at, startsLine: false });
                text = '';
            }
            else if (this.#skip('\\n'))
                text += '\n';
            else {
                this.#skip('\\');
                if (this.#at < this.#text.length)
                    text += this.#text.charAt(this.#at++);
            }
        }
        return { kind: 'string', pieces: [...pieces, text] };
    }
}
const tokensOf = remembered((code) => {
    if (code.text.length > MAX_LENGTH)
        throw new errors/* LimitError */.oC(`A script in it is longer than the limit of ${MAX_LENGTH} characters.`);
    return new Tokenizer(code.text, (0,syntax_expression/* interpolationsOf */.bO)(code)).tokens('', 0);
});
function readableTokensOf(code) {
    try {
        return tokensOf(code);
    }
    catch (error) {
        if (error instanceof errors/* LimitError */.oC)
            return [];
        throw error;
    }
}
function spelling(token) {
    return token && 'text' in token ? token.text : '';
}
function inside(token) {
    return token?.kind === 'group' ? token.tokens : [];
}
function splitAt(tokens, ...marks) {
    const parts = [[]];
    for (const token of tokens) {
        if (token.kind === 'mark' && marks.includes(token.text))
            parts.push([]);
        else
            parts.at(-1)?.push(token);
    }
    return parts;
}
function statementsOf(tokens) {
    const statements = [[]];
    for (const [index, token] of tokens.entries()) {
        const isContinued = token.kind === 'mark' || tokens[index - 1]?.kind === 'mark';
        if (spelling(token) === ';' || (token.startsLine && !isContinued))
            statements.push([]);
        if (spelling(token) !== ';')
            statements.at(-1)?.push(token);
    }
    return statements;
}
function holesIn(tokens) {
    return tokens.flatMap((token) => (token.kind === 'hole' ? token.index : holesIn(inside(token))));
}
const bareHolesOf = remembered((code) => new Set(holesIn(readableTokensOf(code))));

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/javascript/interpreter.js






const DECLARES = new Set(['const', 'let', 'var']);
const CONTROLS = new Set([
    'if',
    'for',
    'while',
    'switch',
    'catch',
    'else',
    'try',
    'finally',
    'do',
    'await',
    'new',
    'async',
    '...',
    'throw',
]);
const TESTS = new Set(['==', '===', '!=', '!==', '<', '>', '<=', '>=', '!', '-', '*', '/', '%']);
const MAX_NESTING = 200;
class Script {
    #step;
    #code;
    #pasted;
    #variables = new Map();
    #returns = [];
    #nesting = 0;
    constructor(step, code, pasted) {
        this.#step = step;
        this.#code = code;
        this.#pasted = pasted;
    }
    block(tokens) {
        for (const statement of statementsOf(tokens))
            this.#statement(statement);
    }
    #site(tokens) {
        return { scalar: this.#code, start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
    }
    #statement(tokens) {
        let at = 0;
        for (let token = tokens[at]; token; token = tokens[++at]) {
            const before = spelling(tokens[at - 1]);
            if (spelling(token) === 'function') {
                while (at < tokens.length && spelling(tokens[at]) !== '{')
                    at++;
                this.#functionBody(inside(tokens[at]));
            }
            else if (spelling(token) === '{' || (spelling(token) === '(' && CONTROLS.has(before) && before !== 'await'))
                this.block(inside(token));
            else if (!CONTROLS.has(spelling(token)))
                break;
        }
        const rest = tokens.slice(at);
        if (spelling(rest[0]) === 'return')
            this.#return(rest);
        else if (rest.length > 0)
            for (const part of splitAt(rest, ','))
                this.#assignment(part);
    }
    #return(tokens) {
        const value = this.#value(tokens.slice(1));
        const isString = textOf(this.#step.input('result-encoding')) === 'string';
        if (this.#returns.length > 0)
            this.#returns.at(-1)?.push(value);
        else
            this.#step.setOutput('result', isString || isConstant(value) ? carrying(value.origins) : serialised(value), this.#site(tokens));
    }
    #functionBody(tokens) {
        this.#returns.push([SAFE]);
        this.block(tokens);
        return union(this.#returns.pop() ?? []);
    }
    #assignment(tokens) {
        const declares = DECLARES.has(spelling(tokens[0]));
        const [target, operator, ...rest] = declares ? tokens.slice(1) : tokens;
        const verb = spelling(operator);
        if (target && (verb === '=' || verb === '+=' || verb === 'of')) {
            const value = this.#value(rest);
            this.#bind(target, verb === 'of' ? memberOf(value, syntax_expression/* ANY_KEY */.Vu) : value, declares, this.#site(tokens));
        }
        else
            for (const side of splitAt(tokens, '=', '+='))
                this.#value(side);
    }
    #bind(target, value, replaces, site) {
        if (target.kind === 'word') {
            const earlier = replaces ? [] : [this.#variables.get(target.text) ?? SAFE];
            this.#variables.set(target.text, union([...earlier, named(value, site, target.text)]));
        }
        for (const element of splitAt(inside(target), ',')) {
            const [[key] = [], [alias = key] = []] = splitAt(element, ':');
            const part = spelling(target) === '('
                ? value
                : memberOf(value, spelling(target) === '{' ? spelling(key).toLowerCase() : syntax_expression/* ANY_KEY */.Vu);
            if (alias)
                this.#bind(alias, part, replaces, site);
        }
    }
    #value(tokens, element = SAFE) {
        this.#step.budget.spend(tokens.length / 4);
        if (this.#nesting > MAX_NESTING)
            throw new errors/* LimitError */.oC(`A script in it is past the limit of ${MAX_NESTING} nested operations.`);
        this.#nesting++;
        const value = this.#operation(tokens, element);
        this.#nesting--;
        return value;
    }
    #operation(tokens, element) {
        const arrow = tokens.findIndex((token) => spelling(token) === '=>');
        const parameter = tokens[arrow - 1];
        if (parameter) {
            this.#bind(parameter, element, true, this.#site([parameter]));
            const body = tokens.slice(arrow + 1);
            return spelling(body[0]) === '{' ? this.#functionBody(inside(body[0])) : this.#value(body);
        }
        const operands = (...marks) => {
            const parts = splitAt(tokens, ...marks);
            return parts.length > 1 ? parts.map((part) => this.#value(part)) : undefined;
        };
        const chosen = operands('?')?.slice(1) ?? operands(':', '||', '??') ?? operands('&&')?.slice(-1);
        if (chosen)
            return union(chosen);
        const joined = operands('+');
        if (joined)
            return concat(joined, this.#site(tokens));
        return operands(...TESTS)
            ? SAFE
            : this.#chain(tokens.filter((token, index) => index > 1 || !CONTROLS.has(spelling(token))));
    }
    #chain(tokens) {
        const [head] = tokens;
        if (!head)
            return SAFE;
        let name = head.kind === 'word' ? head.text : '';
        let receiver = SAFE;
        let value = this.#primary(head, this.#site(tokens));
        for (const [index, token] of tokens.entries()) {
            if (index === 0 || token.kind === 'mark')
                continue;
            if (spelling(token) === '(') {
                const parts = splitAt(inside(token), ',');
                const args = parts.map((part) => this.#value(part, memberOf(receiver, syntax_expression/* ANY_KEY */.Vu)));
                const pattern = parts[0]?.[0]?.kind === 'pattern' ? spelling(parts[0][0]) : undefined;
                value = callFunction({ name, receiver, args, pattern, site: this.#site([head, token]) }, this.#step);
                if (name.endsWith('.push'))
                    this.#bind(head, arrayOf(args), false, this.#site([head, token]));
                name = '';
            }
            else if (spelling(token) === '{')
                this.#functionBody(inside(token));
            else {
                const key = token.kind === 'word' ? constant(token.text) : this.#value(inside(token));
                name += `.${textOf(key)}`;
                receiver = value;
                value = key.known === 'length' ? SAFE : memberOf(value, isConstant(key) ? textOf(key).toLowerCase() : syntax_expression/* ANY_KEY */.Vu);
            }
        }
        return value;
    }
    #primary(token, site) {
        switch (token.kind) {
            case 'hole':
                return this.#pasted[token.index] ?? SAFE;
            case 'string':
                return concat(token.pieces.map((piece) => (typeof piece === 'string' ? constant(piece) : this.#primary(piece, site))), site);
            case 'word':
                return this.#variables.get(token.text) ?? this.#global(token.text, site);
            case 'group':
                return this.#literal(token);
            default:
                return { ...SAFE, field: token.kind };
        }
    }
    #literal(group) {
        const parts = splitAt(inside(group), ',');
        if (spelling(group) === '(')
            return union(parts.map((part) => this.#value(part)));
        if (spelling(group) === '[')
            return arrayOf(parts.map((part) => this.#value(part)));
        const members = parts.map((part) => {
            const [key, colon, ...rest] = part;
            const name = key?.kind === 'string' ? textOf(this.#primary(key, this.#code)) : spelling(key);
            return [name.toLowerCase(), this.#value(spelling(colon) === ':' ? rest : part)];
        });
        return objectOf(new Map(members));
    }
    #global(name, site) {
        const step = this.#step;
        if (name === 'context')
            return lookup(() => ['payload'], (key) => step.field(site, 'github', key === 'payload' ? 'event' : key));
        if (name !== 'process')
            return SAFE;
        const env = lookup(() => [], (key) => step.processVariable(key.toUpperCase(), site));
        return lookup(() => [], (key) => (key === 'env' ? env : SAFE));
    }
}
const EFFECTS = /setOutput|exportVariable|addPath|return|eval|Function|exec|require|import|File|downloadArtifact/;
const SOURCES = /\bpayload\b|\benv\b|\bcontext\.ref\b|\.(?:pulls|issues)\.(?:get|list)|listPullRequests|exportVariable/;
function runGitHubScript(step, code, pasted) {
    const mayHoldUnsafe = step.scene.privileged || step.workspace.holdsUnsafeFiles || pasted.some(({ origins }) => origins.length > 0);
    if ((mayHoldUnsafe || SOURCES.test(code.text)) && EFFECTS.test(code.text))
        new Script(step, code, pasted).block(tokensOf(code));
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/actions.js













const folderIn = (path) => resolvePath(RUNNER_PATHS.workspace, textOf(path));
function checkOut(run, uses) {
    const path = run.input('path');
    const folder = textOf(path).startsWith(HOLE) ? RUNNER_PATHS.workspace : folderIn(path);
    const [ref, repository] = [run.input('ref'), run.input('repository')];
    const origin = forkCodeIn([ref, repository]);
    if (!origin) {
        run.workspace.add({ holds: 'own code', folder });
        run.setOutput('commit', SAFE, uses.at);
        return;
    }
    const isWatched = run.scene.event === 'pull_request_target' || run.scene.event === 'workflow_run';
    const isRefused = isWatched && !isOutsider(origin) && refusesForkCode(uses) && isOff(run.input('allow-unsafe-pr-checkout'));
    const isOwnRepository = !repository || repository.field === 'github.repository';
    const obstacle = origin.kind === 'branch' && isOwnRepository ? 'branch-only' : isRefused ? 'refused' : undefined;
    const input = entryNamed(run.step.with, forkCodeIn([ref]) ? 'ref' : 'repository');
    run.checkOutFork(folder, input?.value ?? uses.at, { by: uses.written, origin, obstacle });
}
function downloadArtifact(run, uses) {
    const isOfficial = uses.name === 'actions/download-artifact';
    const runId = run.input(isOfficial ? 'run-id' : 'run_id');
    const isOfOwnBranch = !runId && /^[^\0]+$/.test(textOf(run.input('branch')));
    if (isOfficial ? isOff(runId) || runId?.field === 'github.run_id' : isOfOwnBranch)
        return;
    const isApart = isOfficial && !run.input('name') && isOff(run.input('merge-multiple'));
    const pattern = isApart ? textOf(run.input('pattern')) : '';
    const folder = resolvePath(folderIn(run.input('path')), pattern.startsWith('*') ? '' : pattern);
    run.downloadArtifact(isOff(run.input('skip_unpack')) ? folder : undefined, uses.at, uses.written);
}
function listFiles(run, uses) {
    const lister = FILE_LISTERS.get(uses.name);
    const { event } = run.scene;
    if (!lister || !(FORK_EVENTS.has(event) || event === 'pull_request_target' || event === ANY_EVENT))
        return;
    const { escapesFrom, outputs } = lister;
    const isOld = !escapesFrom || (uses.version !== undefined && (0,model_version/* isBefore */.Y)(uses.version, escapesFrom));
    if (!isOld && textOf(run.input('safe_output')) !== 'false')
        return;
    const names = carrying([newOrigin('outsider', `the file names from ${uses.written}`, { author: 'head' })]);
    run.setOutputsMatching(outputs, names, uses.at);
}
function replyToPrompt(run, uses) {
    const agent = AGENT_ACTIONS.get(uses.name);
    if (!agent)
        return;
    const given = [...run.inputNames()].flatMap((name) => {
        const value = run.input(name);
        const file = name.endsWith('file') ? run.workspace.read(folderIn(value)) : SAFE;
        return [...(value?.origins ?? []), ...file.origins].filter(isOutsider);
    });
    const text = (name) => textOf(run.input(name));
    if (PRIVILEGED_EVENTS.has(run.scene.event) && agent.isOpen(text) && agent.tools(text) !== 'none') {
        given.push(newOrigin('outsider', `the reply of ${agent.name}`, { author: 'opener' }));
    }
    if (given.length === 0)
        return;
    const reply = carrying(given.map((origin) => ({ ...origin, multiline: true, json: false })));
    for (const name of agent.replies)
        run.setOutput(name, reply, uses.at);
}
function runRemoteAction(run) {
    const { step } = run;
    const { uses } = step;
    if (uses?.kind !== 'remote')
        return false;
    for (const name of CODE_INPUTS.get(uses.name) ?? []) {
        const entry = entryNamed(step.with, name);
        const code = (0,yaml/* yamlScalar */.Ew)(entry?.value);
        if (!code)
            continue;
        const pasted = run.paste(code, `the ${entry?.name ?? name} of ${uses.written}`);
        if (uses.name === GITHUB_SCRIPT)
            runGitHubScript(run, code, pasted);
    }
    if (uses.name === CHECKOUT)
        checkOut(run, uses);
    if (uses.name === 'actions/download-artifact' || uses.name === 'dawidd6/action-download-artifact')
        downloadArtifact(run, uses);
    const trigger = PROJECT_RUNNERS.get(uses.name);
    if (PROJECT_RUNNERS.has(uses.name) && (trigger === undefined || !isOff(run.input(trigger)))) {
        const folder = ['working-directory', 'workingdirectory', 'context'].find((name) => writtenInput(step, name));
        if (folder ?? !uses.name.startsWith('docker/')) {
            run.useFiles({ runs: [folderIn(folder ? run.input(folder) : undefined)], mayRun: [] }, uses.at, uses.written);
        }
    }
    for (const [output, keys] of Object.entries(PULL_REQUEST_OUTPUTS.get(uses.name) ?? {})) {
        run.setOutput(output, keys.split('.').reduce(memberOf, fetchedObject('pull_request', uses.written)), uses.at);
    }
    listFiles(run, uses);
    replyToPrompt(run, uses);
    return uses.name === GITHUB_SCRIPT;
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/composites.js








const VARIABLE = 'env ';
const wordsOf = remembered((action) => {
    const { text } = action.root.source;
    const isOpenEnded = /\benv\s?[[)]/.test(text) || (0,model_definitions/* unitsOf */.$)(action).some(({ uses }) => uses?.kind === 'local');
    return isOpenEnded
        ? undefined
        : new Set(text
            .toLowerCase()
            .match(/[\w-]+/g)
            ?.flatMap((word) => [word, ...word.split('-')]));
});
function enter(action, inputs, frame, runSteps) {
    const { call, runner, inherited } = frame;
    const scope = extend(frame.scope, { inputs: contextOf([inputs], call.budget) });
    const { steps, guards } = runSteps(action.steps, {
        ...frame,
        call: { ...call, stack: [...call.stack, action] },
        scope,
    });
    const finalScope = withEnvironment(extend(scope, { steps }), [...inherited, runner.exported, ...runner.base], call.budget);
    call.budget.spend(costOf(interfaceOf(action, 'outputs')));
    return { guards, runner, outputs: outputsOf(action, finalScope) };
}
function enterShared(action, inputs, frame, runSteps) {
    const { call, runner, scene, inherited } = frame;
    const environment = [...inherited, runner.exported, ...runner.base];
    if (scene.privileged || runner.workspace.holdsUnsafeFiles || environment.some((layer) => layer.guess?.('')))
        return undefined;
    const words = wordsOf(action);
    const given = new Map();
    for (const name of inputs.names())
        given.set(name, inputs.find(name) ?? NULL);
    for (const layer of environment) {
        for (const name of layer.names()) {
            call.budget.spend();
            if (words?.has(name) ?? true)
                given.set(VARIABLE + name, findIn(environment, name) ?? NULL);
        }
    }
    const result = call.sharedActions.follow(action, given, [call.startKey, scene.guards], (values) => {
        const variables = { names: () => [], find: (name) => values.get(VARIABLE + name) };
        const own = {
            workspace: new Workspace(),
            exported: new Written(),
            base: [variables, ...environment],
            visits: [],
        };
        return enter(action, { ...inputs, find: (name) => values.get(name) ?? inputs.find(name) }, { ...frame, runner: own, inherited: [] }, runSteps);
    });
    if (!result || result.runner.workspace.holdsUnsafeFiles)
        return undefined;
    call.budget.spend(given.size + result.runner.visits.length);
    for (const visit of result.runner.visits)
        runner.visits.push(visit);
    return result;
}
function runComposite(action, run, outer, runSteps) {
    outer.call.budget.spend(costOf(interfaceOf(action, 'inputs')));
    const inputs = inputsOf(action, run.inputs, outer.scope);
    const frame = { ...outer, scene: run.scene, inherited: [run.ownEnvironment, ...outer.inherited] };
    const shared = enterShared(action, inputs, frame, runSteps);
    if (shared)
        run.exported.addAll(shared.runner.exported);
    const result = shared ?? enter(action, inputs, frame, runSteps);
    for (const [name, value] of result.outputs)
        run.outputs.set(name, asText(value));
    return result;
}

var shell = __webpack_require__(595);
;// CONCATENATED MODULE: ./build/auditors/workflows/data/releases.js
const OPT_IN = { input: 'cache' };
const OPT_OUT = { input: 'cache', onByDefaultSince: '0' };
const CACHE_USERS = new Map([
    ['actions/cache', { unless: 'lookup-only' }],
    ['actions/cache/restore', { unless: 'lookup-only' }],
    ['actions/setup-dotnet', { ...OPT_IN, since: '3.2' }],
    ['actions/setup-go', { ...OPT_IN, since: '3.2', onByDefaultSince: '4' }],
    ['actions/setup-java', { ...OPT_IN, since: '2.3' }],
    ['actions/setup-node', { ...OPT_IN, since: '2.2' }],
    ['actions/setup-python', { ...OPT_IN, since: '2.3' }],
    ['actions-rust-lang/setup-rust-toolchain', OPT_OUT],
    ['astral-sh/setup-uv', { input: 'enable-cache' }],
    ['awalsh128/cache-apt-pkgs-action', {}],
    ['gradle/actions/setup-gradle', { unless: 'cache-disabled' }],
    ['hendrikmuhs/ccache-action', { input: 'restore', onByDefaultSince: '0' }],
    ['jdx/mise-action', { ...OPT_OUT, since: '1.2' }],
    ['mozilla-actions/sccache-action', {}],
    ['pyo3/maturin-action', { input: 'sccache' }],
    ['ruby/setup-ruby', { input: 'bundler-cache' }],
    ['swatinem/rust-cache', { unless: 'lookup-only' }],
]);
function cacheUserOf(action) {
    return CACHE_USERS.get(action) ?? (/\/setup-|-setup$/.test(action) ? OPT_IN : undefined);
}
const PUBLISHING_ACTIONS = new Map([
    ['changesets/action', 'publish'],
    ['goreleaser/goreleaser-action', undefined],
    ['js-devtools/npm-publish', undefined],
    ['ncipollo/release-action', undefined],
    ['pypa/gh-action-pypi-publish', undefined],
    ['rubygems/release-gem', undefined],
    ['softprops/action-gh-release', undefined],
    ['svenstaro/upload-release-action', undefined],
]);
const PUBLISHING_HINT = / publish\b|twine upload|gem push|gh release (?:create|upload)|goreleaser/;
const PUBLISHING_COMMAND = /^(?:(?:npm|pnpm|yarn|bun|cargo|uv|poetry|hatch|pdm|flit|maturin)(?: \S+){0,4} publish|(?:\S+ ){0,4}twine upload|gem push|gh release (?:create|upload)|goreleaser(?: release|(?= -)|$))(?: |$)/;
const REHEARSAL = /--dry-run|--snapshot|--skip[-= ]publish|^(?:check|build)\b/;
const TOKEN_PUBLISHERS = [
    {
        registry: 'npm',
        command: /^(?:npm|pnpm|yarn|bun) /,
        variables: ['node_auth_token', 'npm_token', 'yarn_npm_auth_token'],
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
            'maturin_pypi_token',
        ],
    },
    { registry: 'The Rust registry', command: /^cargo /, variables: ['cargo_registry_token'] },
    { registry: 'RubyGems', command: /^gem /, variables: ['gem_host_api_key'] },
];

;// CONCATENATED MODULE: ./build/auditors/workflows/model/scripts.js





const gapsInScripts = new WeakMap();
const scriptOf = remembered((step) => {
    const { run, dialect } = step;
    if (!run || !dialect)
        return undefined;
    const script = (0,shell/* parseShell */.aV)(run.text, dialect, (0,syntax_expression/* interpolationsOf */.bO)(run));
    if (script.pastLimit) {
        const message = `This script is ${script.pastLimit}, so not all of its commands were audited.`;
        gapsInScripts.set(step, { at: (0,yaml/* scalarSpan */.Lb)(run, 0), message });
    }
    else if (/[\u2028\u2029]/.test(run.source.text.slice(run.start, run.end))) {
        const message = 'This script holds U+2028 or U+2029, which ends a line for YAML but not for a shell, so its commands may have been misread.';
        gapsInScripts.set(step, { at: (0,yaml/* scalarSpan */.Lb)(run, 0), message });
    }
    return script;
});
function scriptGaps(steps) {
    return steps.flatMap((step) => gapsInScripts.get(step) ?? []);
}
function spanOf(site) {
    return 'scalar' in site ? (0,yaml/* scalarSpan */.Lb)(site.scalar, site.start, site.end) : site;
}
function commandLine({ program, args }) {
    return [program, ...args.map(({ text }) => text)].join(' ');
}
function commandsOf(step, hint) {
    const { run } = step;
    if (!run || !hint.test(run.text))
        return [];
    return (scriptOf(step)?.commands ?? []).flatMap(({ words, start, end }) => {
        const invocation = (0,shell/* invocationOf */.QC)(words);
        return invocation ? { ...invocation, site: { scalar: run, start, end }, line: commandLine(invocation) } : [];
    });
}
const publishingCommandsOf = remembered((step) => commandsOf(step, PUBLISHING_HINT).filter(({ line }) => PUBLISHING_COMMAND.test(line) && !REHEARSAL.test(line)));

var detect_commands = __webpack_require__(4582);
var word_set = __webpack_require__(99661);
;// CONCATENATED MODULE: ./build/auditors/workflows/data/programs.js

const READERS = (0,word_set/* wordSet */.d)(`
  : [ [[ alias awk base64 basename break cat cd chmod chown cmp column comm continue cp curl cut date declare df diff dirname
  du echo egrep exit export false fgrep file find fold gh git grep gunzip gzip head hostname id join jq kill ln local
  ls mapfile md5sum mkdir mktemp mv nl nproc paste popd printenv printf pushd pwd read readarray readlink readonly
  realpath return rev rg rm rmdir rsync sed seq set sha1sum sha256sum sha512sum shasum shift shopt sleep sort stat tac
  tail tar tee test touch tr trap tree true type umask uname uniq unset unzip wait wc wget which whoami yes yq zip
  apt apt-get command free ifconfig lscpu nvidia-smi openssl ps
  add-content copy-item else elseif foreach get-childitem get-content if new-item remove-item select-string test-path
  write-error write-host write-output write-warning
`);
const PROJECT_TOOLS = (0,word_set/* wordSet */.d)(`
  ant bazel bazelisk bun bundle cargo cmake composer deno dotnet eslint flutter go gradle gulp hatch jest just make maven
  meson mix mkdocs msbuild mvn ninja nox npm npx pdm pipenv pnpm pnpx poetry pre-commit prettier pytest rake sbt sphinx-build
  swift task terraform tox turbo uv vite vitest webpack yarn
`);
const FIXED_OUTPUT = (0,word_set/* wordSet */.d)(`
  [ [[ cksum date du expr id md5 md5sum nproc openssl seq sha1sum sha224sum sha256sum sha384sum sha512sum shasum stat test
  uname uuidgen wc
`);
const CLIENTS = (0,word_set/* wordSet */.d)('aws az curl docker gcloud gh git helm invoke-restmethod invoke-webrequest kubectl npm wget');
const FILE_READERS = new Map([
    ...['cat', 'get-content', 'tac', 'rev', 'uniq', 'base64', 'ls', 'find'].map((name) => [
        name,
        { hasScript: false, valued: [] },
    ]),
    ['head', { hasScript: false, valued: ['-n', '-c'] }],
    ['tail', { hasScript: false, valued: ['-n', '-c'] }],
    ['cut', { hasScript: false, valued: ['-d', '-f', '-c', '-b'] }],
    ['sort', { hasScript: false, valued: ['-k', '-t'] }],
    ['grep', { hasScript: true, valued: ['-m', '-A', '-B', '-C'] }],
    ['egrep', { hasScript: true, valued: ['-m', '-A', '-B', '-C'] }],
    ['sed', { hasScript: true, valued: [] }],
    ['awk', { hasScript: true, valued: ['-F', '-v'] }],
    ['yq', { hasScript: true, valued: [] }],
]);

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/fetches.js





const ABOUT_A_PULL_REQUEST = new Set(['pull_request_target', 'issue_comment', 'workflow_run']);
const CHANGES_WORK_TREE = new Set(['checkout', 'switch', 'merge', 'reset', 'rebase', 'cherry-pick', 'pull', 'restore']);
const NAMING_OPTIONS = ['-b', '-B', '-c', '-C', '-m', '--depth', '--orphan'];
function forkCodeAmong(words, { step }) {
    const { forkRefs } = step.workspace;
    const known = words.map(({ text }) => forkRefs.get(text) ?? forkRefs.get(text.split('/', 1)[0] ?? '')).find(Boolean);
    const origin = known ?? forkCodeIn(words.map(({ value }) => value));
    return origin?.kind === 'outsider' && origin.author !== 'head' ? undefined : origin;
}
function git({ args, site }, process) {
    const { step } = process;
    const { forkRefs } = step.workspace;
    const verbAt = args.findIndex(({ text }, index) => !text.startsWith('-') && !/^-[cC]$/.test(args[index - 1]?.text ?? ''));
    const verb = args[verbAt]?.text ?? '';
    const folder = process.pathOf((0,shell/* optionValues */.ib)(args.slice(0, verbAt), '-C')[0] ?? { text: '.' });
    const rest = args.slice(verbAt + 1);
    const dashes = rest.findIndex(({ text }) => text === '--');
    const operands = (0,shell/* operandsOf */.ep)(dashes < 0 ? rest : rest.slice(0, dashes), NAMING_OPTIONS);
    const origin = forkCodeAmong(operands, process);
    if (verb === 'fetch' && !origin)
        forkRefs.delete('FETCH_HEAD');
    if (!origin)
        return;
    const arrive = (path) => {
        const obstacle = origin.kind === 'branch' && forkRefs.size === 0 ? 'branch-only' : undefined;
        step.checkOutFork(resolvePath(folder, path), site, { by: `git ${verb}`, origin, obstacle });
    };
    if (verb === 'fetch' && origin.kind !== 'branch') {
        const names = operands.flatMap(({ text }) => /:(?:refs\/(?:heads|remotes)\/)?([^:]+)$/.exec(text)?.[1] ?? []);
        for (const name of ['FETCH_HEAD', ...names])
            forkRefs.set(name, origin);
    }
    else if (verb === 'remote' && operands[1])
        forkRefs.set(operands[1].text, origin);
    else if (verb === 'clone')
        arrive(operands[1]?.text ?? (0,paths/* nameOf */.Vb)(operands[0]?.text ?? '').replace(/\.git$/, ''));
    else if (verb === 'worktree' && operands[1])
        arrive(operands[1].text);
    else if (CHANGES_WORK_TREE.has(verb) && (verb !== 'reset' || (0,shell/* hasOption */.Kz)(rest, '--hard', '--merge', '--keep'))) {
        const paths = dashes < 0 ? [] : rest.slice(dashes + 1);
        arrive(paths.length === 1 && paths[0] ? paths[0].text : '.');
    }
}
function gh({ program, args, site }, process) {
    const { step, folder } = process;
    const [noun, verb, subject] = (0,shell/* operandsOf */.ep)(args, [
        '-R',
        '--repo',
        '-n',
        '--name',
        '-D',
        '--dir',
        '-p',
        '--pattern',
        '-b',
    ]);
    const by = `${program} ${noun?.text ?? ''} ${verb?.text ?? ''}`;
    if (by.endsWith(' pr checkout') &&
        ABOUT_A_PULL_REQUEST.has(step.scene.event) &&
        !(subject && isConstant(subject.value))) {
        step.checkOutFork(folder, site, { by, origin: undefined, obstacle: undefined });
    }
    else if (by === 'gh run download' && subject?.value.field !== 'github.run_id') {
        step.downloadArtifact(process.pathOf((0,shell/* optionValues */.ib)(args, '-D', '--dir')[0] ?? { text: '.' }), site, by);
    }
}
function unpack({ program, args }, process) {
    const { workspace } = process.step;
    const operands = (0,shell/* operandsOf */.ep)(args, ['-d', '-C']);
    const isExtracting = program === 'unzip' ? !(0,shell/* hasOption */.Kz)(args, '-p', '-l') : /^(?:-?[a-z]{0,9}x|--extract)/.test(args[0]?.text ?? '');
    const archives = program === 'unzip' ? operands : operands.filter(({ text }) => /\.t(?:ar|gz)|\0/.test(text));
    const [archive, ...members] = archives;
    if (!isExtracting || !archive)
        return;
    const arrival = workspace.artifactAt(process.pathOf(archive)) ?? (program === 'unzip' ? workspace.archive : undefined);
    const target = process.pathOf((0,shell/* optionValues */.ib)(args, '-d', '-C', '--directory')[0] ?? { text: '.' });
    if (!arrival || target === `/${HOLE}`)
        return;
    const folders = members.length > 0 ? members.map(({ text }) => resolvePath(target, text)) : [target];
    for (const folder of folders)
        workspace.add({ holds: 'artifact', folder, arrival });
}
function applyFetches(command, process) {
    const { program, args, site } = command;
    if (program === 'git')
        git(command, process);
    else if (program === 'unzip' || program === 'tar')
        unpack(command, process);
    else if (program === 'gh' || program === 'hub')
        gh(command, process);
    if (args.some(({ text }) => /\/actions\/artifacts\/[^/]{1,99}\/zip$/.test(text)))
        process.step.downloadArtifact(undefined, site, program);
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/effects.js







const PACKAGE_RUNNERS = new Set(['npx', 'bunx', 'pnpx']);
const MANAGES_AGENT = /^(?:--version|-v|--help|-h|auth|config|doctor|extensions|install|login|mcp|plugin|update)$/;
const FOLDER_OPTIONS = ['-C', '--prefix', '--cwd', '--dir', '--directory'];
function agentProgramOf({ program, args }) {
    if (!PACKAGE_RUNNERS.has(program))
        return MANAGES_AGENT.test(args[0]?.text ?? '') ? undefined : AGENT_PROGRAMS.get(program);
    const name = (0,shell/* operandsOf */.ep)(args)[0]?.text.replace(/(?!^)@[^@]{0,99}$/, '');
    return [...AGENT_PROGRAMS.values()].find((agent) => agent.package === name);
}
function expansionsOf(words) {
    const pieces = words.flatMap(({ word, pieces: values }) => values.filter((_, index) => word.parts[index]?.kind !== 'hole'));
    return carrying(mergeOrigins(pieces.map(({ origins }) => origins)));
}
function runText({ program, name, args, input, site }, { step }) {
    if (name.text === HOLE)
        step.runAsCode(carrying(expansionsOf([name]).origins.filter(isOutsider)), site, 'the shell, as a command');
    if (detect_commands/* EVALUATOR */.Sl.test(program)) {
        step.runAsCode(args.length === 0 && input ? input : expansionsOf(args), site, program === 'eval' ? 'eval' : 'Invoke-Expression');
        return;
    }
    const code = (0,detect_commands/* codeOf */.$N)({ program, args });
    if (code?.from === 'text')
        step.runAsCode(expansionsOf([code.word]), site, `${program} ${code.option}`);
    else if (code?.from === 'input' && input) {
        const isPastedHere = ({ trail }) => trail?.count === 1 && 'expression' in trail.site;
        step.runAsCode(carrying(input.origins.filter((origin) => !isPastedHere(origin))), site, program);
    }
}
function filesRun({ program, name, args }, process) {
    if (name.text.includes('/'))
        return [process.pathOf(name)];
    const code = PROJECT_TOOLS.has(program) ? undefined : (0,detect_commands/* codeOf */.$N)({ program, args });
    if (code?.from === 'module')
        return [process.folder];
    if (code)
        return code.from === 'file' ? [process.pathOf(code.word)] : [];
    if (/^pip3?$/.test(program)) {
        const local = args.filter(({ text }, index) => /^\.|\/|\.whl$/.test(text) || args[index - 1]?.text === '-r');
        return args[0]?.text === 'install'
            ? local.filter(({ text }) => !text.includes('://')).map((path) => process.pathOf(path))
            : [];
    }
    if (program === 'docker' && args.some(({ text }) => text === 'build'))
        return args.slice(-1).map((path) => process.pathOf(path));
    if (!PROJECT_TOOLS.has(program) ||
        args.some(({ text }) => text === '-g' || text === '--global' || text === '--version'))
        return [];
    return [process.pathOf((0,shell/* optionValues */.ib)(args, ...FOLDER_OPTIONS)[0] ?? { text: '.' })];
}
function fileUseOf(command, process) {
    const { program, name, args } = command;
    const runs = filesRun(command, process);
    const isReader = READERS.has(program) && !name.text.includes('/') && !args.some(({ text }) => text === '-exec');
    if (isReader)
        return { runs: [], mayRun: [] };
    if (runs.length > 0 && /^(?:python|node)/.test(program))
        return { runs, mayRun: [] };
    const paths = args
        .map(({ text }) => text.replace(/^--[\w-]+=/, ''))
        .filter((text) => !text.startsWith('-') && !text.startsWith(HOLE));
    return { runs, mayRun: [process.folder, ...paths.map((text) => process.pathOf({ text }))] };
}
function applyEffects(command, process) {
    const { step } = process;
    runText(command, process);
    if (agentProgramOf(command))
        step.agentCommands.push(command);
    if (step.workspace.holdsUnsafeFiles)
        step.useFiles(fileUseOf(command, process), command.site, command.name.word.text);
    if (step.scene.privileged)
        applyFetches(command, process);
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/jq.js




const PATH = /^(?:\.[\w-]*|\[[\d:-]*\]|\?)+$/;
const PATHS = /\.[a-z_][\w.[\]]*/gi;
const jq_KEEPS_SHAPE = /^(?:select|sort_by|unique_by|sort|unique|reverse|map\(select)\b/;
const jq_GIVES_NO_TEXT = /^(?:length|tonumber|test|contains|startswith|endswith|has|any|all|not|@base64|@uri)\b/;
const MAX_KEYS = 32;
function follow(value, path) {
    const keys = (path.match(/\[[^\]]{0,9}\]|[\w-]+/g) ?? []).slice(0, MAX_KEYS);
    return keys.reduce((inner, key) => memberOf(inner, key.startsWith('[') ? syntax_expression/* ANY_KEY */.Vu : key.toLowerCase()), value);
}
function stagesOf(filter) {
    const stages = [''];
    let depth = 0;
    for (const character of filter) {
        if ('([{'.includes(character))
            depth++;
        else if (')]}'.includes(character))
            depth--;
        stages.push(...(character === '|' && depth === 0 ? [stages.pop() ?? '', ''] : [(stages.pop() ?? '') + character]));
    }
    return stages.map((stage) => stage.replace(/\/\/ ?(?:empty|"[^"]{0,99}"|false|null|\d+)/, '').trim());
}
function applyStage(value, stage) {
    if (PATH.test(stage))
        return follow(value, stage);
    if (stage === 'first' || stage === 'last')
        return memberOf(value, syntax_expression/* ANY_KEY */.Vu);
    if (jq_KEEPS_SHAPE.test(stage))
        return value;
    if (jq_GIVES_NO_TEXT.test(stage))
        return cleaned(value);
    const subject = stage.startsWith('map(') ? memberOf(value, syntax_expression/* ANY_KEY */.Vu) : value;
    const named = (stage.match(PATHS) ?? ['.']).map((path) => allOrigins(follow(subject, path)));
    return carrying(mergeOrigins(named));
}
function applyJq(input, filter, raw) {
    const result = stagesOf(filter).reduce(applyStage, input);
    if (!raw || (result.structure && result.structure.contents().length > result.origins.length))
        return serialised(result);
    return { ...result, origins: result.origins.map((origin) => ({ ...origin, json: false })) };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/github-cli.js






const FIELDS = new Map([
    ['title', 'title'],
    ['body', 'body'],
    ['headrefname', 'head.ref'],
    ['headrefoid', 'head.sha'],
    ['headrepository', 'head.repo.full_name'],
    ['headrepositoryowner', 'head.repo.owner'],
]);
function viewed(kind, by, fields) {
    const object = fetchedObject(kind, by);
    const valueOf = (field) => {
        if (field === 'comments' || field === 'reviews')
            return arrayOf([fetchedObject('comment', by)]);
        const value = FIELDS.get(field)?.split('.').reduce(memberOf, object) ?? SAFE;
        return field === 'headrepository' ? carrying(value.origins) : value;
    };
    return objectOf(new Map(fields.map((field) => [field, valueOf(field)])));
}
function restReply(url, by) {
    const [, collection, id, rest] = /\/(pulls|issues)(?:\/(\0+|\d+))?(\/comments|\/reviews)?(?:\?|$)/.exec(url) ?? [];
    if (!collection)
        return undefined;
    const item = fetchedObject(rest ? 'comment' : collection === 'pulls' ? 'pull_request' : 'issue', by);
    return id && !rest ? item : arrayOf([item]);
}
function reply({ program, args }) {
    const [noun, verb] = (0,shell/* operandsOf */.ep)(args, ['-R', '--repo']).map(({ text }) => text);
    if (program !== 'gh' || noun === 'api') {
        const by = program === 'gh' ? 'gh api' : program;
        const urls = args.map(({ text, value }) => value.field?.endsWith('pull_request.url') ? `repos/a/b/pulls/${HOLE}` : text);
        return urls.map((url) => (/(?:^|\/)repos\//.test(url) ? restReply(url, by) : undefined)).find(Boolean);
    }
    const by = `gh ${noun ?? ''} ${verb ?? ''}`;
    if (by === 'gh pr diff')
        return carrying([newOrigin('outsider', by, { author: 'head', multiline: true, fetched: true })]);
    if ((noun !== 'pr' && noun !== 'issue') || (verb !== 'view' && verb !== 'list'))
        return undefined;
    const fields = ((0,shell/* optionValues */.ib)(args, '--json')[0]?.text ?? 'title,body').toLowerCase().split(',');
    const item = viewed(noun === 'pr' ? 'pull_request' : 'issue', by, fields);
    return verb === 'view' ? item : arrayOf([item]);
}
function githubReply(command) {
    const { args, site, program } = command;
    const found = reply(command);
    if (!found)
        return undefined;
    const value = mapOrigins(found, (origin) => readAt(origin, site));
    const [filter] = program === 'gh' ? (0,shell/* optionValues */.ib)(args, '-q', '--jq') : [];
    if (filter)
        return applyJq(value, filter.text, true);
    const isJson = program !== 'gh' || args.some(({ text }) => text === 'api' || text.startsWith('--json'));
    return isJson && (0,shell/* optionValues */.ib)(args, '-t', '--template').length === 0
        ? serialised(value)
        : carrying(allOrigins(value));
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/output.js










const LINE_END = constant('\n');
const SPACE = constant(' ');
const SILENT = /^(?:\[\[?|:|cd|chmod|cp|declare|exit|export|false|local|mkdir|mv|read|return|rm|set|shift|test|touch|true|unset)$/;
const PRINTS_AUTHORS_TEXT = /^--(?:name-only|name-status|oneline)$|%(?:[sbB]|[ac][ne])/;
const originsOf = (values) => mergeOrigins(values.map((value) => value?.origins ?? []));
const withLineEnds = (value) => (isConstant(value) ? constant(textOf(value).replaceAll('\\n', '\n')) : value);
function echo({ args }) {
    const start = args.findIndex(({ text }) => !/^-[neE]+$/.test(text));
    const options = start < 0 ? args : args.slice(0, start);
    const pieces = args
        .slice(options.length)
        .flatMap((word, index) => (index === 0 ? word.pieces : [SPACE, ...word.pieces]));
    const printed = (0,shell/* hasOption */.Kz)(options, '-e') ? pieces.map(withLineEnds) : pieces;
    return (0,shell/* hasOption */.Kz)(options, '-n') ? printed : [...printed, LINE_END];
}
function printf({ args }) {
    const [format, ...operands] = args[0]?.text === '--' ? args.slice(1) : args;
    if (!format)
        return [];
    let printed = [];
    let next = 0;
    const print = (piece) => isConstant(piece)
        ? textOf(piece)
            .split(/(%[-\d.]{0,9}[a-z])/)
            .flatMap((text, position) => {
            if (position % 2 === 0)
                return withLineEnds(constant(text));
            const operand = operands[next++];
            return /[sb]$/.test(text) ? (operand?.pieces ?? []) : cleaned(operand?.value ?? SAFE);
        })
        : [piece];
    do
        printed = printed.concat(format.pieces.flatMap(print));
    while (next > 0 && next < operands.length && printed.length < 1000);
    return next === 0 || next >= operands.length
        ? printed
        : [...printed, carrying(originsOf(operands.map(({ value }) => value)))];
}
function jq({ args, input, site }, process) {
    const isBound = (index) => [1, 2].some((back) => /^--(?:arg|argjson|slurpfile|rawfile)$/.test(args[index - back]?.text ?? ''));
    const [filter, ...files] = (0,shell/* operandsOf */.ep)(args.filter((_, index) => !isBound(index)));
    const bound = args.filter((_, index) => isBound(index)).map(({ value }) => value);
    const given = (0,shell/* hasOption */.Kz)(args, '-n')
        ? SAFE
        : files.length > 0
            ? union(files.map((file) => process.read(file, site)))
            : (input ?? SAFE);
    const raw = (0,shell/* hasOption */.Kz)(args, '-r', '-j', '--raw-output');
    const result = applyJq(given, filter?.text ?? '.', raw);
    if (!filter?.text.replace(/select\([^|]{0,200}/g, '').includes('$'))
        return result;
    return union([result, applyJq(carrying(originsOf(bound)), '.', raw)]);
}
function cleans(program, args, script) {
    switch (program) {
        case 'tr':
            return (0,shell/* hasOption */.Kz)(args, '-c', '-C') && isTameSet(script.replace(/^\[(?!:)(.*)\]$/, '$1'));
        case 'base64':
            return !(0,shell/* hasOption */.Kz)(args, '-d', '-D', '--decode');
        case 'grep':
        case 'egrep': {
            if ((0,shell/* hasOption */.Kz)(args, '-c', '-q'))
                return true;
            const isWhole = (0,shell/* hasOption */.Kz)(args, '-o', '-x') || (script.startsWith('^') && script.endsWith('$'));
            return isWhole && !(0,shell/* hasOption */.Kz)(args, '-v') && isTamePattern(script.split('\\K').at(-1) ?? '');
        }
        case 'sed':
            return args.some(({ text }) => text.split(';').some((edit) => {
                const [verb, pattern = '', , flags] = edit.trim().split(edit.trim().charAt(1));
                return verb === 's' && flags?.includes('g') === true && matchesAllButTame(pattern);
            }));
        default:
            return false;
    }
}
function leavesOneLine(program, args) {
    const options = args.map(({ text }) => text).join(' ');
    if (program === 'head' || program === 'tail')
        return /(?:^| )(?:-n ?|-|--lines=)1(?: |$)/.test(options);
    if (program === 'grep')
        return /-m ?1(?: |$)/.test(options);
    if (program === 'tr')
        return /\\n|\n|\[:(?:space|cntrl):\]/.test((0,shell/* operandsOf */.ep)(args)[0]?.text ?? '') && !(0,shell/* hasOption */.Kz)(args, '-c');
    return program === 'xargs' || program === 'paste';
}
function variablesReadBy({ program, args, site }, { step }) {
    const code = (0,detect_commands/* codeOf */.$N)({ program, args }) ? args.map(({ text }) => text).join(' ') : '';
    const names = [...code.matchAll(/(?:environ(?:\.get)?|getenv|process\.env)[[(.]["']?(\w+)/g)];
    return names.map(([, name = '']) => step.processVariable(name, site));
}
function filtered(command, process) {
    const { program, args, input, site } = command;
    const reader = FILE_READERS.get(program);
    const operands = (0,shell/* operandsOf */.ep)(args, reader?.valued);
    const files = reader ? operands.slice(reader.hasScript ? 1 : 0) : [];
    const read = files.length > 0 ? union(files.map((file) => process.read(file, site))) : input;
    if (program === 'cat' || program === 'get-content')
        return read ?? SAFE;
    const fileWords = new Set(files);
    const spoken = program === 'grep' ? [] : args.filter((word) => !fileWords.has(word)).map(({ value }) => value);
    const value = carrying(originsOf([read, ...spoken, ...variablesReadBy(command, process)]));
    if (cleans(program, args, operands[0]?.text ?? ''))
        return cleaned(value);
    return leavesOneLine(program, args) ? onOneLine(value) : value;
}
function printed(command, process) {
    const { program, args, input, site } = command;
    if (FIXED_OUTPUT.has(program))
        return SAFE;
    if (program === 'pwd')
        return constant(process.folder);
    if (program === 'mktemp')
        return constant(`${RUNNER_PATHS.temp}/made-at-${String('start' in site ? site.start : HOLE)}`);
    if (program === 'printenv' && args[0])
        return process.step.processVariable(args[0].text, site);
    if (program === 'jq')
        return jq(command, process);
    const given = originsOf([input, ...args.map(({ value }) => value)]);
    if (agentProgramOf(command))
        return carrying(given.map((origin) => ({ ...origin, multiline: true })));
    if (!CLIENTS.has(program))
        return filtered(command, process);
    if (program === 'git' && args.some(({ text }) => PRINTS_AUTHORS_TEXT.test(text))) {
        return process.step.workspace.forkText(process.folder, `git ${args[0]?.text ?? ''}`);
    }
    const doubted = (origin) => isText(origin) && origin.kind !== 'dormant' ? { ...origin, kind: 'unknown' } : origin;
    const kept = program === 'git' && args[0]?.text === 'rev-parse'
        ? given.filter((origin) => !isText(origin))
        : given.filter(isText).map(doubted);
    return githubReply(command) ?? carrying(kept);
}
function outputOf(command, process) {
    const { program, site } = command;
    if (program === 'echo' || program === 'write-output' || program === 'write-host')
        return echo(command);
    if (program === 'printf')
        return printf(command);
    return SILENT.test(program) ? [] : [concat([printed(command, process)], site), LINE_END];
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/variables.js


class Variables {
    #step;
    #own = new Map();
    #arguments = [];
    constructor(step) {
        this.#step = step;
    }
    get(name, site) {
        if (name === '@' || name === '*')
            return union([SAFE, ...this.#arguments]);
        if (/^\d$/.test(name))
            return this.#arguments[Number(name) - 1] ?? SAFE;
        return this.#own.get(name) ?? this.#step.processVariable(name, site);
    }
    set(name, value) {
        this.#own.set(name, value);
    }
    matched({ word, value }, pattern, isValidation) {
        this.set('BASH_REMATCH', isTamePattern(pattern) ? cleaned(value) : carrying(value.origins));
        const [part] = word.parts;
        if (isValidation && part?.kind === 'variable' && word.parts.length === 1)
            this.set(part.name, cleaned(value));
    }
    withArguments(values, run) {
        const outer = this.#arguments;
        this.#arguments = values;
        const result = run();
        this.#arguments = outer;
        return result;
    }
    inBranches(branches, leaves, run) {
        const before = this.#own;
        const ends = [];
        const allLeave = branches.every(leaves);
        const results = branches.map((branch) => {
            this.#step.budget.spend(before.size / 10);
            this.#own = new Map(before);
            const result = run(branch);
            if (allLeave || !leaves(branch))
                ends.push(this.#own);
            return result;
        });
        this.#own = new Map(before);
        for (const name of new Set(ends.flatMap((end) => [...end.keys()]))) {
            this.#step.budget.spend(ends.length / 10);
            this.set(name, union(ends.map((end) => end.get(name) ?? this.#step.variable(name.toLowerCase()) ?? SAFE)));
        }
        return results;
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/interpreter.js











const MAX_FUNCTION_DEPTH = 8;
const MAX_RECURSION_DEPTH = 4;
const LEAVES = new Set(['exit', 'return', 'continue', 'break', 'throw']);
const READS_LINES = new Set(['read', 'mapfile', 'readarray']);
function endsByLeaving(branch) {
    const last = branch.at(-1);
    return last?.kind === 'command' && LEAVES.has(last.words[0]?.text ?? '');
}
class Shell {
    step;
    folder;
    #code;
    #pasted;
    #variables;
    #functions = new Map();
    #commandFiles = new Map();
    #calls = [];
    constructor(step, code, pasted, folder) {
        this.step = step;
        this.folder = folder;
        this.#code = code;
        this.#pasted = pasted;
        this.#variables = new Variables(step);
    }
    run(body) {
        applyPrintedCommands(this.step, this.#all(body, undefined));
        for (const [path, chunks] of this.#commandFiles)
            applyCommandFile(this.step, path, chunks);
    }
    pathOf({ text }) {
        this.step.budget.spendOn(this.folder);
        return resolvePath(this.folder, text);
    }
    read(file, site) {
        if (file.isContent)
            return file.value;
        const path = this.pathOf(file);
        if (path === RUNNER_PATHS.event)
            return this.step.eventFile(site);
        return this.step.workspace.read(path);
    }
    write(file, chunks, append) {
        const path = this.pathOf(file);
        const site = chunks[0]?.site;
        if (isCommandFile(path))
            for (const chunk of chunks)
                (0,collections/* getOrCreate */.I)(this.#commandFiles, path, () => []).push(chunk);
        else if (!path.startsWith('/dev/') && isConstant(file.value)) {
            this.step.workspace.write(path, site ? named(this.#joined(chunks, site), site, file.word.text) : SAFE, append);
        }
    }
    #site({ start, end }) {
        return { scalar: this.#code, start, end };
    }
    #joined(chunks, site) {
        const values = chunks.map(({ value }) => value);
        return concat(values.at(-1)?.known === '\n' ? values.slice(0, -1) : values, site);
    }
    #all(nodes, input) {
        return nodes.flatMap((node) => this.#one(node, input));
    }
    #one(node, input) {
        this.step.budget.spend();
        switch (node.kind) {
            case 'command':
                return this.#redirected(node.redirects, input, (given) => this.#command(node, given));
            case 'group':
                return this.#redirected(node.redirects, input, (given) => node.subshell ? this.#apart(node.body, given) : this.#all(node.body, given));
            case 'pipeline':
                return node.stages.reduce((chunks, stage, index) => {
                    const site = chunks[0]?.site ?? this.#code;
                    const given = index === 0 ? input : this.#joined(chunks, site);
                    return stage.kind === 'command' && index > 0 ? this.#piped(stage, chunks, given) : this.#one(stage, given);
                }, []);
            case 'choice':
                return this.#variables.inBranches(node.branches, endsByLeaving, (branch) => this.#all(branch, input)).flat();
            case 'function':
                this.#functions.set(node.name, node.body);
                return [];
        }
    }
    #piped(command, chunks, input) {
        const [name, ...rest] = command.words;
        if (name?.text !== 'tee' && !(name?.text === 'cat' && rest.length === 0))
            return this.#one(command, input);
        const args = rest.map((word) => this.#resolve(word));
        for (const file of (0,shell/* operandsOf */.ep)(args))
            this.write(file, chunks, args.some(({ text }) => text.startsWith('-')));
        return this.#redirected(command.redirects, input, () => chunks);
    }
    #apart(body, input) {
        const { folder } = this;
        const chunks = this.#all(body, input);
        this.folder = folder;
        return chunks;
    }
    #redirected(redirects, input, run) {
        if (redirects.length === 0)
            return run(input);
        const resolved = redirects.map(({ kind, word }) => ({ kind, file: this.#resolve(word) }));
        const source = resolved.findLast(({ kind }) => kind === 'read' || kind === 'text');
        const site = source && this.#site(source.file.word);
        const given = site && (source.kind === 'text' ? source.file.value : this.read(source.file, site));
        const chunks = source?.kind === 'text' ? this.#withText(source.file, () => run(given)) : run(given ?? input);
        const targets = resolved.filter(({ kind }) => kind === 'write' || kind === 'append');
        for (const { kind, file } of targets)
            if (!/^\d$/.test(file.text))
                this.write(file, chunks, kind === 'append');
        return targets.length > 0 ? [] : chunks;
    }
    #withText({ value, pieces }, run) {
        return run().flatMap((chunk) => chunk.value === value ? pieces.map((piece) => ({ ...chunk, value: piece })) : chunk);
    }
    #command(command, input) {
        for (const assignment of command.assignments) {
            const { name, values, append } = assignment;
            const site = this.#site(assignment);
            const given = values.length > 0 ? union(values.map((word) => this.#resolve(word).value)) : constant('');
            const earlier = append ? [this.#variables.get(name, site)] : [];
            this.#variables.set(name, named(concat([...earlier, given], site), site, name.startsWith('$') ? name : `$${name}`));
        }
        const words = command.words.map((word) => this.#resolve(word));
        const [name] = words;
        const site = this.#site(command);
        if (!name)
            return input && command.redirects.length > 0 ? [{ value: input, site }] : [];
        const body = this.#functions.get(name.text);
        if (body)
            return this.#call(body, words, input);
        const invocation = (0,shell/* invocationOf */.QC)(words);
        const run = {
            ...(invocation ?? { program: 'xargs', name, args: [] }),
            site,
            input,
        };
        this.#builtIn(run);
        applyEffects(run, this);
        const [option, target] = run.args;
        if (run.program !== 'printf' || option?.text !== '-v' || !target)
            return outputOf(run, this).map((value) => ({ value, site }));
        const printed = concat(outputOf({ ...run, args: run.args.slice(2) }, this), site);
        this.#variables.set(target.text, named(printed, site, `$${target.text}`));
        return [];
    }
    #call(body, words, input) {
        const values = words.slice(1).map(({ value }) => value);
        if (this.#calls.length >= MAX_RECURSION_DEPTH && this.#calls.includes(body)) {
            return [{ value: union([SAFE, ...values]), site: this.#code }];
        }
        if (this.#calls.push(body) > MAX_FUNCTION_DEPTH) {
            throw new errors/* LimitError */.oC(`A script in it is past the limit of ${MAX_FUNCTION_DEPTH} nested function calls.`);
        }
        const chunks = this.#variables.withArguments(values, () => this.#all(body, input));
        this.#calls.pop();
        return chunks;
    }
    #builtIn({ program, args, input, site }) {
        const [subject, operator, pattern] = args;
        if (program === 'cd' || program === 'pushd' || program === 'set-location') {
            this.folder = this.pathOf((0,shell/* operandsOf */.ep)(args)[0] ?? { text: RUNNER_PATHS.workspace });
        }
        else if (program === 'popd')
            this.folder = RUNNER_PATHS.workspace;
        else if (READS_LINES.has(program)) {
            const line = onOneLine(carrying(input?.origins ?? []));
            for (const { text } of (0,shell/* operandsOf */.ep)(args, ['-d', '-n', '-p']))
                this.#variables.set(text, named(line, site, `$${text}`));
        }
        else if (program === '[[' && subject && operator?.text === '=~' && pattern) {
            const written = pattern.word.parts.some(({ kind }) => kind === 'variable')
                ? pattern.text
                : this.#code.text.slice(pattern.word.start, pattern.word.end);
            this.#variables.matched(subject, written, validates(written));
        }
    }
    #resolve(word) {
        this.step.budget.spend(word.parts.length / 4);
        const site = this.#site(word);
        const pieces = word.parts.map((part) => this.#part(part, site));
        const value = concat(pieces, site);
        this.step.budget.spendOn(textOf(value));
        const isContent = word.parts.some((part) => part.kind === 'output' && part.asFile);
        return { word, pieces, value, text: textOf(value), isContent };
    }
    #part(part, site) {
        switch (part.kind) {
            case 'text':
                return constant(part.text);
            case 'number':
                return SAFE;
            case 'hole':
                return this.#pasted[part.index] ?? SAFE;
            case 'output': {
                const value = this.#joined(this.#apart(part.body, undefined), site);
                const printed = value.known === '' ? SAFE : value;
                return part.quoted || part.asFile ? printed : onOneLine(printed);
            }
            case 'variable': {
                const whole = this.#variables.get(part.name, site);
                const { removes = '', edited, adds, quoted } = part;
                const kept = matchesAllButTame(removes) ? cleaned(whole) : edited ? carrying(whole.origins) : whole;
                const added = adds && this.#resolve(adds).value;
                const value = added ? carrying(mergeOrigins([kept.origins, added.origins])) : kept;
                return !quoted || removes === "$'\\n'" ? onOneLine(value) : value;
            }
        }
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shell/script.js







const script_EFFECTS = /GITHUB_(?:ENV|OUTPUT|PATH)|github\.(?:env|output|path)\b|::set-output|\b(?:eval|iex|invoke-expression|claude|codex|gemini)\b|\b(?:sh|bash|zsh|pwsh|python3?|node|ruby|perl)(?: -| <|\s?$|\n)/i;
const FETCHES = /\b(?:gh|hub)\s|\/(?:pulls|issues|artifacts)\b|pull\/|GITHUB_EVENT_PATH|github\.event_path/;
const outlineOf = remembered(({ text }) => {
    const namesIn = (pattern) => [...new Set(text.match(pattern))];
    return {
        hasEffects: script_EFFECTS.test(text),
        fetches: FETCHES.test(text),
        variables: namesIn(/(?<=\$|\$\{|env[:.]|printenv |environ\[["']|(?:environ\.get|getenv)\(["'])\w+/gi),
        exports: /GITHUB_ENV|github\.env\b/i.test(text) ? namesIn(/\b\w+(?==|<<)/g).map((name) => name.toLowerCase()) : [],
    };
});
function isWorthRunning(run, code, pasted) {
    const { scene, workspace } = run;
    const { hasEffects, fetches, variables } = outlineOf(code);
    if (workspace.holdsUnsafeFiles || (hasEffects && fetches) || (scene.privileged && (hasEffects || fetches)))
        return true;
    const mayKeep = fetches || code.text.includes('>');
    if (!hasEffects && !mayKeep && !scene.privileged)
        return false;
    const origins = [...pasted, ...variables.map((name) => run.processVariable(name, code))].flatMap(allOrigins);
    return hasEffects || scene.privileged ? origins.length > 0 : fetches || origins.some(isOutsider);
}
function runScript(run, pasted) {
    const { step, scope } = run;
    const { run: code, workingDirectory } = step;
    if (!code)
        return;
    const script = isWorthRunning(run, code, pasted) ? scriptOf(step) : undefined;
    const folder = () => resolvePath(RUNNER_PATHS.workspace, textOf(workingDirectory && evaluateScalar(workingDirectory, scope)));
    if (script) {
        new Shell(run, code, pasted, folder()).run(script.body);
        return;
    }
    for (const name of outlineOf(code).exports)
        run.exported.set(name, SAFE);
    if (step.dialect === undefined && run.workspace.holdsUnsafeFiles) {
        run.useFiles({ runs: [], mayRun: [folder()] }, { scalar: code, start: 0, end: code.text.search(/\n|$/) }, 'the script');
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/step-results.js

class StepResults {
    #budget;
    #results = new Map();
    #count = 0;
    #depth = 0;
    #context;
    constructor(budget) {
        this.#budget = budget;
    }
    add(id, value) {
        this.#results.set(id, { position: this.#count++, value });
        this.#depth = Math.max(this.#depth, depthOver([value]));
        this.#context = undefined;
    }
    context() {
        const count = this.#count;
        const find = (id) => {
            const result = this.#results.get(id);
            return result && result.position < count ? result.value : SAFE;
        };
        return (this.#context ??= lookup(() => this.#budget.spendOnEach(this.#results.keys()), find, this.#depth));
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/steps.js














const SKIPPED = objectOf(new Map([['outputs', NULL]]));
function wasGivenOutsiderText({ ownEnvironment }) {
    return [...ownEnvironment.names()].some((name) => ownEnvironment.find(name)?.origins.some(isOutsider));
}
function execute(run, frame) {
    const { step, scene } = run;
    const { uses } = step;
    if (uses?.kind === 'local') {
        if (uses.fromWorkspace) {
            const folder = resolvePath(RUNNER_PATHS.workspace, uses.path ?? '');
            run.useFiles({ runs: [folder], mayRun: [] }, uses.at, uses.at.text);
        }
        const callee = calleeOf(step, frame.call);
        if (callee?.kind !== 'action' || callee.steps.length === 0)
            return { isFollowed: false, passed: scene.guards };
        return { isFollowed: true, passed: runComposite(callee, run, frame, runSteps).guards };
    }
    const pasted = step.run ? run.paste(step.run, 'the script') : [];
    const isFollowed = uses ? runRemoteAction(run) : true;
    const check = accessCheckOf(step);
    if (check?.stops)
        run.scene = { ...scene, guards: both(scene.guards, check.guards) };
    runScript(run, pasted);
    return { isFollowed, passed: run.scene.guards };
}
function resultOf(run, isFollowed, guards) {
    const check = accessCheckOf(run.step);
    const isUnseenSafe = isFollowed && !wasGivenOutsiderText(run);
    const unseen = (name) => isUnseenSafe ? SAFE : carrying([newOrigin('unknown', `steps.${run.step.id ?? '*'}.outputs.${name}`)]);
    const find = (name) => {
        const output = run.output(name) ?? unseen(name);
        return guarded(check ? { ...carrying(output.origins), whenTrue: check.guards, whenFalse: OPEN } : output, guards);
    };
    return objectOf(new Map([
        ['outputs', lookup(() => run.outputs.names(), find, run.outputs.depth)],
        ['outcome', SAFE],
        ['conclusion', SAFE],
    ]));
}
function keepExports(run, { call, runner }, isCertain) {
    const { exported, scene } = run;
    if (exported.size === 0)
        return;
    call.budget.spend(runner.exported.size);
    const earlier = [runner.exported, ...runner.base];
    runner.exported = new Written(runner.exported);
    for (const name of exported.names()) {
        const value = guarded(exported.find(name) ?? NULL, scene.guards);
        runner.exported.set(name, isCertain ? value : union([findIn(earlier, name) ?? NULL, value]));
    }
    const unnamed = exported.guess();
    if (unnamed)
        runner.exported.add(undefined, guarded(unnamed, scene.guards));
}
function alwaysFails({ run, continuesOnError }) {
    return !continuesOnError && run !== undefined && /(?:^|\n|; |&& )exit [1-9]\d?$/.test(run.text.trimEnd());
}
const runSteps = (steps, frame) => {
    const { call, runner, scene } = frame;
    const results = new StepResults(call.budget);
    let running = scene.guards;
    for (const step of steps) {
        call.budget.spend(5 + costOf(step.node));
        if (step.disabled)
            continue;
        const environment = [...frame.inherited, runner.exported, ...runner.base];
        const { facts, budget } = call;
        const earlier = results.context();
        const scope = (context) => (context === 'steps' ? earlier : frame.scope(context));
        const run = new StepRun(step, scene, { facts, budget, workspace: runner.workspace, scope, environment });
        const gate = gateOf(step, run.scope);
        const groups = step.groups.map((group) => gateOf(group, run.scope).whenTrue);
        const guards = groups.reduce(both, both(gate.ignoresFailure ? scene.guards : running, gate.whenTrue));
        let result = SKIPPED;
        if (guards.length > 0) {
            run.scene = guards === scene.guards ? scene : { ...scene, guards };
            runner.visits.push(run);
            facts.steps.push(run);
            const { isFollowed, passed } = execute(run, frame);
            keepExports(run, frame, gate.whenFalse.length === 0 && groups.length === 0);
            if (step.id)
                result = resultOf(run, isFollowed, guards);
            const skipped = both(running, gate.whenFalse);
            if (skipped.length > 0 && alwaysFails(step))
                running = skipped;
            else if (passed !== guards && !step.continuesOnError)
                running = either(skipped, both(running, passed));
        }
        if (step.id)
            results.add(step.id.toLowerCase(), result);
    }
    return { steps: results.context(), guards: running };
};

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/jobs.js















const jobs_SKIPPED = {
    visit: undefined,
    guards: NEVER,
    value: objectOf(new Map([['result', constant('skipped')]])),
};
const idOf = ({ owner }) => owner.toLowerCase();
function inOrder({ jobs }, { facts }) {
    const ids = new Set(jobs.map(idOf));
    const waiting = new Map(jobs.map((job) => [job, new Set(job.needs.filter((id) => ids.has(id)))]));
    const dependents = (0,collections/* groupBy */.$)(jobs.flatMap((job) => job.needs.map((id) => ({ id, job }))), ({ id }) => id);
    const ordered = new Set(jobs.filter((job) => waiting.get(job)?.size === 0));
    for (const done of ordered) {
        for (const { id, job } of dependents.get(idOf(done)) ?? []) {
            const pending = waiting.get(job);
            if (pending?.delete(id) && pending.size === 0)
                ordered.add(job);
        }
    }
    const stuck = jobs.filter((job) => !ordered.has(job));
    const message = 'These jobs need each other in a cycle. The analysis has a limit of one round through it.';
    if (stuck[0])
        facts.gaps.push({ at: stuck[0].key, message });
    return [...ordered, ...stuck];
}
function matrixOf(job, scope) {
    const entry = (0,yaml/* yamlEntry */.O3)((0,yaml/* yamlAt */.fY)(job.node, 'strategy'), 'matrix');
    if (!entry)
        return NULL;
    const matrix = evaluateNode(entry.value, scope);
    const member = (key) => {
        const listed = memberOf(memberOf(matrix, key), syntax_expression/* ANY_KEY */.Vu);
        const included = memberOf(memberOf(memberOf(matrix, 'include'), syntax_expression/* ANY_KEY */.Vu), key);
        const values = [listed, included].filter(({ known, origins }) => known !== null || origins.length > 0);
        return named(union(listed.known === null ? [...values, NULL] : values), entry.key, `matrix.${key}`);
    };
    return { ...SAFE, structure: structureOf(member, () => allOrigins(matrix), matrix.structure?.depth) };
}
function jobs_resultOf(visit, guards, outputs) {
    const result = { ...SAFE, field: 'needs.*.result', whenTrue: guards };
    const members = new Map([
        ['outputs', guarded(outputs, visit.scene.guards)],
        ['result', result],
    ]);
    return { visit, guards, value: objectOf(members) };
}
function runCall(visit, scope, call) {
    const { job, scene, permissions } = visit;
    const callee = calleeOf(job, call);
    if (callee?.kind !== 'workflow') {
        const unknown = (name) => carrying([newOrigin('unknown', `needs.${job.owner}.outputs.${name}`)]);
        return jobs_resultOf(visit, both(scene.guards, remoteCheckOf(job)), lookup(() => [], unknown));
    }
    const given = inputsOf(callee, bind(job.with, scope, 'inputs.'), scope);
    const inputs = new Map([...given.names()].map((name) => [name, given.find(name) ?? NULL]));
    const run = (values) => runCalled(callee, { scene, scope: extend(scope, { inputs: objectOf(values) }), permissions }, call);
    const { visits, guards, outputs } = (scene.privileged ? undefined : call.sharedWorkflows.follow(callee, inputs, [call.startKey, scene.guards], run)) ??
        run(inputs);
    call.budget.spend(inputs.size + visits.length);
    for (const called of visits)
        visit.called.push(called);
    return jobs_resultOf(visit, guards, outputs);
}
function runCalled(callee, entry, call) {
    const results = runWorkflow(callee, entry, call);
    const certain = [...results.values()].filter(({ visit }) => visit && !visit.job.condition && visit.job.needs.length === 0);
    return {
        visits: [...results.values()].flatMap(({ visit }) => visit ?? []),
        guards: certain.map(({ guards }) => guards).reduce(both, entry.scene.guards),
        outputs: objectOf(outputsOf(callee, extend(entry.scope, { jobs: contextOfJobs(results, [...results.keys()]) }))),
    };
}
function runOwnSteps(visit, scope, shared, call) {
    const { job, scene } = visit;
    const base = [bind(job.env, scope, 'env.'), shared];
    const runner = { workspace: new Workspace(), exported: new Written(), base, visits: visit.steps };
    const ended = runSteps(job.steps, { call, runner, scene, scope, inherited: [] });
    const finalScope = withEnvironment(extend(scope, { steps: ended.steps }), [runner.exported, ...base], call.budget);
    const outputs = bind((0,yaml/* yamlAt */.fY)(job.node, 'outputs'), finalScope, `needs.${job.owner}.outputs.`);
    const values = [...outputs.names()].map((name) => [name, findIn([outputs], name) ?? NULL]);
    return jobs_resultOf(visit, ended.guards, objectOf(new Map(values)));
}
function contextOfJobs(results, ids) {
    return lookup(() => ids, (id) => results.get(id)?.value ?? SAFE, depthOver(ids.map((id) => results.get(id)?.value ?? SAFE)));
}
function costBeside({ entries }, part) {
    return entries.reduce((sum, { name, value }) => sum + (name === part ? 0 : costOf(value)), 0);
}
function runWorkflow(workflow, entry, outer) {
    const call = { ...outer, stack: [...outer.stack, workflow] };
    const results = new Map();
    const shared = bind((0,yaml/* yamlAt */.fY)(workflow.root, 'env'), entry.scope, 'env.');
    function runJob(job) {
        const needed = job.needs.flatMap((id) => results.get(id) ?? []);
        const outerScope = extend(entry.scope, { needs: contextOfJobs(results, job.needs) });
        const gate = gateOf(job, outerScope);
        const earlier = gate.ignoresFailure ? [] : needed.map(({ guards }) => guards);
        let guards = earlier.reduce(both, both(entry.scene.guards, gate.whenTrue));
        if (guards.length === 0)
            return jobs_SKIPPED;
        const scope = extend(outerScope, { matrix: matrixOf(job, outerScope) });
        const valueOf = (node) => node && evaluateNode(node, scope);
        const environment = valueOf((0,yaml/* yamlAt */.fY)(job.node, 'environment', 'name') ?? (0,yaml/* yamlAt */.fY)(job.node, 'environment'));
        if (environment && ifTrue(environment).length > 0)
            guards = both(guards, [Guard.environment]);
        const visit = {
            workflow,
            job,
            scene: { ...entry.scene, guards },
            permissions: job.permissions ?? workflow.permissions ?? entry.permissions,
            runsOn: valueOf((0,yaml/* yamlAt */.fY)(job.node, 'runs-on', 'labels') ?? (0,yaml/* yamlAt */.fY)(job.node, 'runs-on')),
            cacheMode: valueOf((0,yaml/* yamlAt */.fY)(job.node, 'cache-mode') ?? (0,yaml/* yamlAt */.fY)(workflow.root, 'cache-mode')),
            needs: needed.flatMap((result) => result.visit ?? []),
            called: [],
            steps: [],
        };
        call.facts.jobs.push(visit);
        return job.uses ? runCall(visit, scope, call) : runOwnSteps(visit, scope, shared, call);
    }
    call.budget.spend(costBeside(workflow.root, 'jobs'));
    for (const job of inOrder(workflow, call)) {
        call.budget.spend(10 + job.needs.length + costBeside(job.node, 'steps'));
        results.set(idOf(job), job.disabled ? jobs_SKIPPED : runJob(job));
    }
    return results;
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/shared-calls.js


const MAX_TEXTS = 8;
class SharedCalls {
    #callees = new Map();
    follow(callee, given, circumstances, run) {
        const kindsIn = (value) => allOrigins(value).map(({ kind }) => kind);
        if ([...given.values()].some((value) => kindsIn(value).includes('outsider')))
            return undefined;
        const { texts, results } = (0,collections/* getOrCreate */.I)(this.#callees, callee, () => ({
            texts: new Map(),
            results: new Map(),
        }));
        const inputs = new Map([...given].map(([name, value]) => {
            const seen = (0,collections/* getOrCreate */.I)(texts, name, () => new Set()).add(value.known);
            return [name, seen.size > MAX_TEXTS && value.known ? { known: HOLE, origins: allOrigins(value) } : value];
        }));
        const ways = [...inputs].map(([name, value]) => [
            name,
            value.known,
            value.options,
            value.field,
            value.whenTrue,
            kindsIn(value),
        ]);
        return (0,collections/* getOrCreate */.I)(results, JSON.stringify([circumstances, ways]), () => run(inputs));
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/flow/analysis.js










function calleesOf(definition, project) {
    return (0,model_definitions/* unitsOf */.$)(definition).flatMap(({ uses }) => (uses && project.callees.get(uses)) ?? []);
}
function ownTriggers(definition) {
    return definition.kind === 'workflow' ? definition.triggers.filter(({ event }) => event !== 'workflow_call') : [];
}
function uncalledOf(project) {
    const { definitions } = project;
    const called = new Set(definitions.flatMap((definition) => calleesOf(definition, project)));
    const isCallable = (one) => one.kind === 'action' || ownTriggers(one).length < Math.max(1, one.triggers.length);
    const uncalled = new Set(definitions.filter((definition) => isCallable(definition) && !called.has(definition)));
    const reached = new Set();
    const reach = (start) => {
        const pending = [start];
        for (let next = pending.pop(); next; next = pending.pop()) {
            if (!reached.has(next))
                pending.push(...new Set(calleesOf(next, project)));
            reached.add(next);
        }
    };
    for (const definition of definitions)
        if (uncalled.has(definition) || ownTriggers(definition).length > 0)
            reach(definition);
    for (const definition of definitions) {
        if (reached.has(definition))
            continue;
        uncalled.add(definition);
        reach(definition);
    }
    return uncalled;
}
function analyse(project) {
    const facts = {
        jobs: [],
        steps: [],
        injections: [],
        environmentWrites: [],
        forkCheckouts: [],
        artifactDownloads: [],
        gaps: [],
    };
    const budget = new Budget();
    const starts = new Starts();
    const shared = { sharedWorkflows: new SharedCalls(), sharedActions: new SharedCalls() };
    const uncalled = uncalledOf(project);
    function run(definition, { scene, scope, key }) {
        const call = { project, facts, budget, ...shared, startKey: key, stack: [] };
        if (definition.kind === 'workflow')
            runWorkflow(definition, { scene, scope, permissions: undefined }, call);
        else {
            const runner = { workspace: new Workspace(), exported: new Written(), base: [], visits: [] };
            runSteps(definition.steps, { call: { ...call, stack: [definition] }, runner, scene, scope, inherited: [] });
        }
    }
    for (const definition of project.definitions) {
        budget.renew();
        try {
            for (const trigger of ownTriggers(definition))
                for (const start of starts.of(trigger))
                    run(definition, start);
            if (uncalled.has(definition))
                run(definition, starts.uncalled(interfaceOf(definition, 'inputs')));
        }
        catch (error) {
            if (!(error instanceof errors/* LimitError */.oC))
                throw error;
            facts.gaps.push({ at: definition.root.source.span(0), message: error.message });
        }
    }
    budget.renew();
    return facts;
}

var core_location = __webpack_require__(17539);
var read = __webpack_require__(60345);
;// CONCATENATED MODULE: ./build/auditors/workflows/model/project.js




function candidatePaths({ path }) {
    if (path === undefined)
        return [];
    if (/\.ya?ml$/.test(path))
        return [path];
    const inner = path.indexOf('/.github/');
    const folders = inner < 0 ? [path] : [path, path.slice(inner + 1)];
    return folders.flatMap((folder) => ['action.yml', 'action.yaml'].map((name) => (folder ? `${folder}/${name}` : name)));
}
async function linkProject(facts, repository) {
    const files = new Map(facts);
    const callees = new Map();
    const gaps = [];
    const inReach = new Set();
    async function readOutOfReach(path) {
        if (inReach.size === 0)
            for (const entry of repository.files)
                inReach.add(entry.path);
        const file = inReach.has(path) ? undefined : await repository.read(path);
        try {
            return file && (0,read/* parseFile */.C)(file);
        }
        catch (error) {
            if (!(error instanceof errors/* LimitError */.oC))
                throw error;
            gaps.push({ at: (0,core_location/* startOfFile */.Si)(path), message: error.message });
            return undefined;
        }
    }
    for (const parsed of files.values()) {
        for (const { uses } of parsed?.definition ? (0,model_definitions/* unitsOf */.$)(parsed.definition) : []) {
            if (uses?.kind !== 'local')
                continue;
            const named = candidatePaths(uses).find((candidate) => files.has(candidate) || repository.has(candidate));
            if (named === undefined)
                continue;
            const real = repository.realPath(named);
            const path = !facts.has(named) && facts.has(real) ? real : named;
            if (!files.has(path))
                files.set(path, await readOutOfReach(path));
            const callee = files.get(path)?.definition;
            if (callee)
                callees.set(uses, callee);
        }
    }
    const parsedFiles = [...files.values()].filter((parsed) => parsed !== undefined);
    const definitions = parsedFiles.flatMap(({ definition }) => definition ?? []);
    const workflows = definitions.filter((definition) => definition.kind === 'workflow');
    const steps = definitions.flatMap((one) => one.kind === 'action' ? one.steps : one.jobs.flatMap((job) => job.steps));
    return {
        files: parsedFiles,
        definitions,
        workflows,
        jobs: workflows.flatMap(({ jobs }) => jobs).filter(({ disabled }) => !disabled),
        steps: steps.filter(({ disabled }) => !disabled),
        references: definitions.flatMap(model_definitions/* unitsOf */.$).filter((unit) => unit.uses !== undefined),
        callees,
        gaps,
    };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/model/permissions.js

function grantsAll(permissions) {
    return (0,yaml/* yamlText */.pS)(permissions?.value) === 'write-all';
}
function writeScopes(permissions) {
    return (0,yaml/* yamlEntries */.go)(permissions?.value).filter(({ value }) => (0,yaml/* yamlText */.pS)(value) === 'write');
}
function mayWriteToRepository(permissions) {
    return !permissions || grantsAll(permissions) || writeScopes(permissions).some(({ name }) => name !== 'id-token');
}

var rule = __webpack_require__(96406);
var severity = __webpack_require__(96763);
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/support/renames.js


const NEEDED_JOB = /\bneeds(?:\.[\w-]+|\[\s?'[\w-]+'\s?\])/gi;
const withoutJobIds = (text) => text.replace(NEEDED_JOB, 'needs.*');
const digest = (parts) => (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(parts)).digest('base64');
const contentOf = remembered((node) => {
    if (node.kind === 'scalar')
        return digest(withoutJobIds(node.text));
    return digest(node.kind === 'seq' ? node.items.map(contentOf) : node.entries.map(({ name, value }) => [name, contentOf(value)]));
});
const contentOfJob = remembered(({ node, needs }) => {
    const entries = node.entries.filter(({ name }) => name !== 'name' && name !== 'needs');
    return digest([needs.length, entries.map(({ name, value }) => [name, contentOf(value)])]);
});
const jobKey = (path, owner) => `${path}\0${owner}`;
const jobKeyOf = ({ at, identity: [owner = ''] }) => jobKey('source' in at ? at.source.path : at.file, owner);
const jobsByKey = remembered(({ workflows }) => new Map(workflows.flatMap(({ jobs }) => jobs).map((job) => [jobKey(job.key.source.path, job.owner), job])));
function identityIfRenamed(hit, project) {
    const job = jobsByKey(project).get(jobKeyOf(hit));
    return job && [contentOfJob(job), ...hit.identity.slice(1).map(withoutJobIds)];
}

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/support/define.js



const define_define = (0,rule/* ruleDefiner */.m)();
function keyOf(at) {
    return 'source' in at ? `${at.start}:${at.end}:${at.source.path}` : `${at.line}:${at.column}:${at.file}`;
}
function worstPerPlace(hits, usual) {
    const worst = new Map();
    for (const hit of hits) {
        const key = keyOf(hit.at);
        const other = worst.get(key);
        if (!other || (0,severity/* compareSeverity */.zK)(hit.severity ?? usual, other.severity ?? usual) < 0)
            worst.set(key, hit);
    }
    return worst.values();
}
function defineRule(rule) {
    return define_define({
        ...rule,
        *check(model, context) {
            for (const hit of worstPerPlace(rule.check(model, context), rule.severity))
                yield { ...hit, identityIfRenamed: identityIfRenamed(hit, model) };
        },
    });
}

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/support/examples.js
const EXAMPLE_COMMIT = '0123456789abcdef0123456789abcdef01234567';
function exampleWorkflow(...lines) {
    return { '.github/workflows/example.yml': `${lines.join('\n')}\n` };
}
function exampleJob(on, ...lines) {
    const job = ['runs-on: ubuntu-latest', ...lines].map((line) => `    ${line}`);
    return exampleWorkflow(`on: ${on}`, 'jobs:', '  example:', ...job);
}
function exampleSteps(on, ...lines) {
    return exampleJob(on, 'steps:', ...lines.map((line) => `  ${line}`));
}

;// CONCATENATED MODULE: ./build/auditors/workflows/data/token-scopes.js
const write = (...scopes) => scopes.map((scope) => [scope, 'write']);
const token_scopes_read = (...scopes) => scopes.map((scope) => [scope, 'read']);
const WRITABLE_SCOPES = [
    'actions',
    'artifact-metadata',
    'attestations',
    'checks',
    'contents',
    'deployments',
    'discussions',
    'id-token',
    'issues',
    'packages',
    'pages',
    'pull-requests',
    'repository-projects',
    'security-events',
    'statuses',
];
const ACTION_GRANTS = [
    [
        /^actions\/(?:checkout|setup-[\w-]+|cache(?:\/\w+)?|upload-artifact|upload-pages-artifact|dependency-review-action)$/,
        [],
    ],
    [/^actions\/download-artifact$/, token_scopes_read('actions')],
    [/^actions\/configure-pages$/, token_scopes_read('pages')],
    [/^actions\/deploy-pages$/, write('pages', 'id-token')],
    [/^actions\/labeler$/, write('pull-requests')],
    [/^actions\/(?:stale|first-interaction)$/, write('issues', 'pull-requests')],
    [/^actions\/attest(?:-[\w-]+)?$/, write('attestations', 'id-token')],
    [/^github\/codeql-action\//, [...write('security-events'), ...token_scopes_read('actions')]],
    [/^(?:softprops\/action-gh-release|ncipollo\/release-action|goreleaser\/goreleaser-action)$/, write('contents')],
    [/^(?:peaceiris\/actions-gh-pages|stefanzweifel\/git-auto-commit-action|endbug\/add-and-commit)$/, write('contents')],
    [
        /^(?:peter-evans\/create-pull-request|changesets\/action|googleapis\/release-please-action)$/,
        write('contents', 'pull-requests'),
    ],
    [/^dorny\/paths-filter$/, token_scopes_read('pull-requests')],
    [
        /^(?:[\w-]+\/setup-[\w-]+|pnpm\/action-setup|swatinem\/rust-cache|dtolnay\/rust-toolchain|codecov\/codecov-action)$/,
        [],
    ],
    [/^docker\/(?:setup-[\w-]+|metadata-action|build-push-action)$/, []],
];
const COMMAND_GRANTS = [
    [/^git (?:\S+ ){0,6}push\b/, write('contents')],
    [/^gh release (?:view|list|download)\b/, []],
    [/^gh release\b/, write('contents')],
    [/^gh pr (?:view|list|diff|checkout)\b/, token_scopes_read('pull-requests')],
    [/^gh pr merge\b/, write('contents', 'pull-requests')],
    [/^gh pr (?:create|edit|comment|review|close|ready|reopen)\b/, write('pull-requests')],
    [/^gh issue (?:view|list)\b/, token_scopes_read('issues')],
    [/^gh (?:issue|label)\b/, write('issues')],
    [/^gh (?:run|workflow) (?:view|list|download|watch)\b/, token_scopes_read('actions')],
    [/^gh (?:run|workflow|cache)\b/, write('actions')],
];

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/support/exposure.js






const SECRET = /(?<![\w.-])secrets\s{0,9}(?:\.\s{0,9}([\w-]+)|\[\s{0,9}'([\w-]+)'|[[),])/gi;
const secretsIn = remembered((node) => {
    if (node.kind !== 'scalar') {
        const parts = node.kind === 'seq' ? node.items : node.entries.map(({ value }) => value);
        return new Set(parts.flatMap((part) => [...secretsIn(part)]));
    }
    const uses = node.text.includes('${{') ? [...node.text.matchAll(SECRET)] : [];
    const names = uses.map(([, dotted, quoted]) => (dotted ?? quoted ?? '*').toUpperCase());
    return new Set(names.filter((name) => name !== 'GITHUB_TOKEN'));
});
function writesOf(permissions) {
    if (!permissions)
        return ['default'];
    const named = writeScopes(permissions).map(({ name }) => name);
    return grantsAll(permissions) ? ['default', 'all', ...WRITABLE_SCOPES] : named;
}
function stakesOf({ workflow, job, permissions }) {
    const secrets = [job.node, (0,yaml/* yamlAt */.fY)(workflow.root, 'env')].flatMap((node) => (node ? [...secretsIn(node)] : []));
    return [...secrets.map((name) => `secret:${name}`), ...writesOf(permissions).map((scope) => `write:${scope}`)];
}
function passedBy({ job }) {
    const inherits = (0,yaml/* yamlAt */.fY)(job.node, 'secrets')?.kind === 'scalar';
    return [...secretsIn(job.node), ...(inherits ? ['*'] : [])].map((name) => `passed:${name}`);
}
const stakesByJob = remembered(({ facts: { jobs } }) => {
    const callers = new Map(jobs.flatMap((caller) => caller.called.map((called) => [called, caller])));
    const stakes = new Map();
    for (const visit of jobs) {
        const caller = callers.get(visit);
        const all = [...stakesOf(visit), ...(caller ? passedBy(caller) : [])];
        for (const key of new Set(visit.steps.map(({ step }) => jobKey(step.node.source.path, step.owner)))) {
            const known = (0,collections/* getOrCreate */.I)(stakes, key, () => new Set());
            for (const stake of all)
                known.add(stake);
        }
    }
    return new Map([...stakes].map(([key, known]) => [key, [...known]]));
});
function withExposure(find) {
    return (model) => Array.from(find(model), (hit) => hit.severity === 'info' ? hit : { ...hit, exposure: stakesByJob(model).get(jobKeyOf(hit)) });
}

var wording = __webpack_require__(60258);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/support/paths.js



const brief = (text) => (0,wording/* quotable */.E7)(text).replace(/\s+/g, ' ').trim();
const identityPart = (text) => (0,wording/* truncate */.xv)(text.slice(0, 320).replace(/\s+/g, ' ').trim(), 80);
function routeOf(origin) {
    const names = [origin.name, ...hopsOf(origin).map(({ name }) => name)];
    return names
        .filter((name, index) => name !== names[index - 1])
        .map(brief)
        .join(' → ');
}
function triggerPlace({ trigger }) {
    return trigger ? [{ at: trigger.at, label: `on: ${trigger.event}` }] : [];
}
function overlap(a, b) {
    return a.source === b.source && a.start < b.end && b.start < a.end;
}
function pathTo(sink, origin, scene) {
    const hops = (origin ? hopsOf(origin) : []).map(({ site, name }) => ({ at: spanOf(site), label: brief(name) }));
    const before = hops.filter(({ at }) => !overlap(at, sink));
    const related = before.length > 0 ? before : origin?.kind === 'dormant' ? [] : triggerPlace(scene);
    return { related, flow: related.length > 0 };
}
function sentences(...parts) {
    return parts.filter(Boolean).join(' ');
}

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/support/verdicts.js



const EXPLOITABLE = { severity: 'error' };
const TRUSTED = { severity: 'info', relief: 'A condition limits it to trusted authors.' };
const ENVIRONMENT = {
    severity: 'warn',
    relief: 'The job names an environment, which helps only if that has required reviewers.',
};
const UNREAD_CHECK = {
    severity: 'warn',
    relief: 'A workflow in another repository must pass first, which helps only if that keeps outsiders out.',
};
const OTHER_EVENT = {
    severity: 'warn',
    relief: 'Runs of pull_request are left out, but a fork can also start one by a review event.',
};
function worstOf(items) {
    return items.reduce((worst, item) => (item && (!worst || (0,severity/* compareSeverity */.zK)(item.severity, worst.severity) < 0) ? item : worst), undefined);
}
function judge(guards, scale) {
    return worstOf(guards.map((way) => (scale.find(([guard]) => (way & guard) !== 0) ?? [0, EXPLOITABLE])[1]));
}
function atMost(verdict, ceiling) {
    return (0,severity/* compareSeverity */.zK)(verdict.severity, ceiling.severity) < 0 ? ceiling : verdict;
}
function vouchingFor({ author }, { event }) {
    if (author === 'commenter')
        return Guard.trustedActor;
    const actor = COMMENT_EVENTS.has(event) ? 0 : Guard.trustedActor;
    if (author === 'anyone')
        return actor;
    return actor | Guard.trustedAuthor | (author === 'head' ? Guard.sameRepository : 0);
}
const LESSER_TEXT = {
    writer: 'It takes write access to set.',
    unknown: 'What it can hold is not visible in this repository.',
    dormant: 'No trigger supplies that field today, but one that does would make this exploitable.',
};
function textVerdict(origin, scene) {
    const { kind, fetched } = origin;
    if (kind === 'writer' || kind === 'unknown' || kind === 'dormant')
        return { severity: 'info', relief: LESSER_TEXT[kind] };
    const verdict = judge(both(scene.guards, origin.guards), [
        [HEAD_BRANCH.test(origin.name) ? Guard.namedBranch : 0, undefined],
        [vouchingFor(origin, scene), TRUSTED],
        [
            Guard.trustedActor,
            { severity: 'warn', relief: 'A trusted user must start the run, but someone else writes this text.' },
        ],
        [
            Guard.label | Guard.triaged,
            { severity: 'warn', relief: 'A label is needed first, but it does not vouch for this text.' },
        ],
        [Guard.environment, ENVIRONMENT],
        [Guard.unreadCheck, UNREAD_CHECK],
        [Guard.otherEvent, OTHER_EVENT],
    ]);
    const needsWriter = fetched && !scene.privileged && !FORK_EVENTS.has(scene.event);
    return verdict && needsWriter
        ? atMost(verdict, { severity: 'warn', relief: 'An outsider cannot start the run.' })
        : verdict;
}
function codeVerdict(guards, { event }, isFixed) {
    const moved = {
        severity: 'warn',
        relief: 'A trusted user must approve first, but the author can push again after that.',
    };
    return judge(guards, [
        [Guard.sameRepository, undefined],
        [Guard.trustedAuthor | (COMMENT_EVENTS.has(event) ? 0 : Guard.trustedActor), TRUSTED],
        [Guard.merged, { severity: 'info', relief: 'It runs only once the pull request is merged.' }],
        [
            isFixed ? Guard.triaged : 0,
            { severity: 'info', relief: 'It runs only the commit that a maintainer has just labelled.' },
        ],
        [Guard.trustedActor | Guard.triaged | Guard.label, moved],
        [Guard.environment, ENVIRONMENT],
        [Guard.unreadCheck, UNREAD_CHECK],
        [Guard.otherEvent, OTHER_EVENT],
    ]);
}
function isUnguarded(guards) {
    return guards.some((way) => (way & ~(Guard.botActor | Guard.merged | Guard.namedBranch)) === 0);
}

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/agent-injection.js












const WITHOUT_THREAD = new Set(['fork', 'watch', 'workflow_run']);
const POINTS_AT_THREAD = /\b(?:issues?|pull[ _-]?requests?|pr|comments?|discussions?|diff|review|triage)\b|^\s*\//i;
function launchesOf(visit) {
    const { step, agentCommands } = visit;
    const agent = AGENT_ACTIONS.get((0,model_uses/* actionOf */.qj)(step));
    if (agent && step.uses) {
        const input = (name) => textOf(visit.input(name));
        const prompt = agent.prompts.flatMap((name) => visit.input(name) ?? []);
        return [{ at: step.uses.at, name: agent.name, isOpen: agent.isOpen(input), tools: agent.tools(input), prompt }];
    }
    return agentCommands.flatMap((command) => {
        const { site, args, input } = command;
        const program = agentProgramOf(command);
        if (!program)
            return [];
        const tools = program.tools(args.map(({ text }, index) => (isPrompt(text, args[index - 1]?.text) ? '' : text)).join(' '));
        const prompt = [...args.map(({ value }) => value), ...(input ? [input] : [])];
        return { at: spanOf(site), name: program.name, isOpen: true, tools, prompt };
    });
}
function isPrompt(text, previous = '') {
    return text.includes(' ') && !/^--(?:allowed|settings)/i.test(previous);
}
function pastedText({ prompt }, visit) {
    const names = prompt.flatMap((value) => textOf(value).match(/\b[A-Z][A-Z\d_]{2,60}\b/g) ?? []);
    const variables = [...new Set(names)].map((name) => visit.variable(name.toLowerCase()));
    return [...prompt, ...variables].flatMap((value) => value?.origins ?? []).find(isOutsider);
}
function fetchesThread({ prompt }, { scene }) {
    const text = prompt.map(textOf).join('\n');
    return !WITHOUT_THREAD.has(scene.event) && (text === '' || text.includes(HOLE) || POINTS_AT_THREAD.test(text));
}
function hitOf(launch, visit, { permissions }) {
    const { at, name, tools } = launch;
    const { step, scene } = visit;
    const origin = pastedText(launch, visit);
    const isOpen = launch.isOpen && isUnguarded(scene.guards);
    if (tools === 'none' || !(origin ?? (isOpen && fetchesThread(launch, visit))))
        return undefined;
    const hit = { at, trigger: scene.trigger, identity: [step.owner, name], ...pathTo(at, origin, scene) };
    const route = origin ? ` (${routeOf(origin)})` : '';
    if (!isOpen) {
        return {
            ...hit,
            severity: 'info',
            message: `Only trusted users can start ${name} here, but its prompt holds text that an outsider writes${route}.`,
        };
    }
    const start = `On ${scene.event}, anyone can start ${name}, which reads their text${route}`;
    if (tools === 'broad')
        return { ...hit, severity: 'error', message: `${start} and may run any command.` };
    return mayWriteToRepository(permissions)
        ? { ...hit, severity: 'warn', message: `${start} and has tools, in a job whose token may write.` }
        : { ...hit, severity: 'info', message: `${start}. Its tools are limited and the job’s token only reads.` };
}
function* agentInjections({ facts }) {
    for (const job of facts.jobs) {
        for (const visit of job.scene.privileged ? job.steps : []) {
            yield* launchesOf(visit).flatMap((launch) => hitOf(launch, visit, job) ?? []);
        }
    }
}
const assistant = (...inputs) => exampleSteps('issues', '- uses: anthropics/claude-code-action@v1', '  with:', ...inputs, '    claude_args: --allowedTools Bash', '    prompt: Reproduce the bug in issue ${{ github.event.issue.number }}.');
const agentInjection = defineRule({
    id: 'workflow/agent-injection',
    severity: 'error',
    summary: 'An outsider can instruct an AI agent that has tools',
    why: 'A model cannot be relied on to tell its instructions from the text that it reads. Whoever writes the issue can steer the agent, and through its tools reach the job’s token and secrets.',
    remedy: 'Let only users with write access start the agent. If everyone must, allow only the few commands that it needs, in a job with a read-only token, and let another job check and apply its answer.',
    details: [
        'It knows the actions for Claude Code, Codex and Gemini CLI, actions/ai-inference, and the `claude`, `codex` and `gemini` commands. Moving the text to `env:` fixes nothing, since the agent reads it either way.',
        'It is an error when the agent may run any command, and a warning when its tools are limited but the token may write. It is info when the token only reads, or when a gate holds but an outsider’s text is in the prompt.',
    ].join('\n\n'),
    examples: {
        bad: assistant('    github_token: ${{ github.token }}', "    allowed_non_write_users: '*'"),
        good: assistant(),
    },
    tags: ['CWE-1427'],
    check: withExposure(agentInjections),
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/artifact-poisoning.js







function* artifactPoisonings({ facts }) {
    for (const { site, step, scene, by, executions } of facts.artifactDownloads) {
        const verdicts = executions.map((execution) => {
            const verdict = codeVerdict(both(scene.guards, execution.scene.guards), scene, true);
            return verdict && { ...verdict, execution };
        });
        const worst = worstOf(verdicts);
        if (!worst)
            continue;
        const { severity, relief, execution } = worst;
        yield {
            at: spanOf(execution.site),
            severity,
            trigger: scene.trigger,
            message: sentences(`${brief(execution.by)} runs code from a folder that the triggering run’s artifact was unpacked into, and a fork decides what that artifact holds.`, relief),
            identity: [step.owner, by.toLowerCase()],
            related: [...triggerPlace(scene), { at: spanOf(site), label: 'the artifact is downloaded' }],
            flow: true,
        };
    }
}
const deploy = (...path) => exampleSteps('{ workflow_run: { workflows: [Build] } }', '- uses: actions/checkout@v7', '- uses: actions/download-artifact@v5', '  with:', '    name: site', '    run-id: ${{ github.event.workflow_run.id }}', ...path, '- run: ./scripts/deploy.sh');
const artifactPoisoning = defineRule({
    id: 'workflow/artifact-poisoning',
    severity: 'error',
    summary: 'A privileged job runs files from a fork’s artifact',
    why: 'A pull request can change the workflow that uploads the artifact, so it can hold any file. Unpacked into the workspace, it replaces the scripts that a `workflow_run` job then runs with its secrets.',
    remedy: 'Download into a folder under `${{ runner.temp }}`, run nothing from there, and check each value that you read from it.',
    details: 'The artifact may arrive by actions/download-artifact with `run-id`, dawidd6/action-download-artifact, `gh run download`, or the API followed by `unzip`. A test that the run came from this repository or from a push silences it. A `branches:` filter does not, since a fork names its own branches.',
    examples: { bad: deploy(), good: deploy('    path: ${{ runner.temp }}/site') },
    tags: ['CWE-829'],
    check: withExposure(artifactPoisonings),
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/broad-app-token.js






const ORGANISATION_ONLY = /^permission-(?:organization-|members$|team-discussions$)/;
function excessesOf(step) {
    const permissions = (0,yaml/* yamlEntries */.go)(step.with)
        .map(({ name }) => name.toLowerCase())
        .filter((name) => name.startsWith('permission-'));
    const needsRepositories = permissions.length === 0 || !permissions.every((name) => ORGANISATION_ONLY.test(name));
    return [
        permissions.length === 0 && 'has every permission of the app',
        needsRepositories &&
            writtenInput(step, 'owner') &&
            !writtenInput(step, 'repositories') &&
            'reaches every repository that the app is installed on',
        spells(writtenInput(step, 'skip-token-revoke'), true) && 'stays valid after the job',
    ].filter((excess) => typeof excess === 'string');
}
const minting = (...inputs) => exampleSteps('push', '- uses: actions/create-github-app-token@v2', '  with:', '    app-id: ${{ vars.APP_ID }}', '    private-key: ${{ secrets.APP_KEY }}', ...inputs);
const broadAppToken = defineRule({
    id: 'workflow/broad-app-token',
    severity: 'info',
    summary: 'A GitHub App token can do more than the job needs',
    why: 'The workflow’s `permissions` do not limit an app’s token. If it leaks, it can do all that the app can.',
    remedy: 'Name each `permission-*` that the job needs, list `repositories` beside `owner`, and let the token be revoked.',
    examples: { bad: minting(), good: minting('    permission-contents: write') },
    zizmor: ['github-app'],
    tags: ['CWE-250'],
    *check({ steps }) {
        for (const step of steps) {
            if (!step.uses || (0,model_uses/* actionOf */.qj)(step) !== 'actions/create-github-app-token' || step.with?.kind === 'scalar')
                continue;
            const excesses = excessesOf(step);
            if (excesses.length > 0)
                yield { at: step.uses.at, message: `This token ${(0,wording/* listOf */.c3)(excesses, 'and')}.`, identity: [step.owner] };
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/cache-poisoning.js











function restoresCache(visit) {
    const user = cacheUserOf((0,model_uses/* actionOf */.qj)(visit.step));
    if (!user || (user.unless && textOf(visit.input(user.unless)) === 'true'))
        return false;
    const { uses } = visit.step;
    const version = uses?.kind === 'remote' ? uses.version : undefined;
    const isAtLeast = (release) => !version || !(0,model_version/* isBefore */.Y)(version, release);
    if (user.since && !isAtLeast(user.since))
        return false;
    const flag = user.input === undefined ? undefined : visit.input(user.input);
    if (flag)
        return !isOff(flag);
    return user.input === undefined || (user.onByDefaultSince !== undefined && isAtLeast(user.onByDefaultSince));
}
function publishingSite(visit) {
    const { step } = visit;
    const action = (0,model_uses/* actionOf */.qj)(step);
    if (!PUBLISHING_ACTIONS.has(action))
        return publishingCommandsOf(step)[0]?.site;
    const needed = PUBLISHING_ACTIONS.get(action);
    const isRehearsal = REHEARSAL.test(textOf(visit.input('args'))) || !isOff(visit.input('install-only'));
    return isRehearsal || (needed && isOff(visit.input(needed))) ? undefined : step.uses?.at;
}
const hasStep = ({ steps }, pattern) => steps.some(({ step }) => pattern.test((0,model_uses/* actionOf */.qj)(step)));
function publishingSites(jobs) {
    const sites = new Map();
    const waiting = new Map();
    for (const job of jobs) {
        const site = FORK_EVENTS.has(job.scene.event) ? undefined : job.steps.map(publishingSite).find(Boolean);
        if (site)
            sites.set(job, site);
        if (site && hasStep(job, /download-artifact$/))
            waiting.set(job, site);
    }
    const callers = new Map(jobs.flatMap((job) => job.called.map((called) => [called, job])));
    const seen = new Set();
    const feed = (job, site) => {
        if (!waiting.has(job))
            waiting.set(job, site);
        if (!sites.has(job) && job.steps.some(({ step }) => (0,model_uses/* actionOf */.qj)(step) === UPLOAD_ARTIFACT))
            sites.set(job, site);
        if (seen.has(job))
            return;
        seen.add(job);
        for (const called of job.called)
            feed(called, site);
    };
    for (const [job, site] of waiting) {
        for (let holder = job; holder; holder = callers.get(holder))
            for (const needed of holder.needs)
                feed(needed, site);
    }
    return sites;
}
function writableCache({ workflow, job, scene, cacheMode }) {
    const at = (0,yaml/* yamlAt */.fY)(job.node, 'cache-mode') ?? (0,yaml/* yamlAt */.fY)(workflow.root, 'cache-mode');
    if (!at || !scene.privileged || !possibleTexts(cacheMode).some((mode) => mode.startsWith('write')))
        return [];
    const message = `This lets a run that an outsider starts by ${scene.event} write to the cache that the default branch restores.`;
    return [
        {
            at,
            message,
            suggestion: 'Remove `cache-mode`, which leaves the cache read-only under this trigger.',
            identity: [job.owner, 'cache-mode'],
        },
    ];
}
const release = (...cache) => exampleSteps('release', '- uses: actions/setup-node@v6', ...cache, '- run: npm ci && npm publish');
const cachePoisoning = defineRule({
    id: 'workflow/cache-poisoning',
    severity: 'warn',
    summary: 'A release is built from a cache that other runs can write',
    why: 'Any run on the default branch can plant a cache entry, including one that an outsider has taken over. A release that restores it ships the outsider’s code under your name.',
    remedy: 'Turn the cache off in jobs that build or publish a release, or set `cache-mode: none` on them.',
    details: 'A job counts when it publishes, or uploads an artifact that a publishing job waits for. Expressions are evaluated for each trigger, so a cache that is off for tags is accepted, as is a version of an action from before it had a cache. `cache-mode: write` or `write-only` under a privileged trigger is also reported.',
    examples: { bad: release('  with:', '    cache: npm'), good: release() },
    zizmor: ['cache-poisoning'],
    tags: ['CWE-349'],
    *check({ facts: { jobs } }) {
        yield* jobs.flatMap(writableCache);
        const caching = (job) => ['none', 'write-only'].includes(textOf(job.cacheMode)) ? [] : job.steps.filter(restoresCache);
        for (const [job, site] of publishingSites(jobs)) {
            for (const { step } of caching(job)) {
                if (step.uses?.kind !== 'remote')
                    continue;
                yield {
                    at: step.uses.at,
                    message: `${brief(step.uses.written)} restores a cache in job "${brief(job.job.owner)}", whose work is then published.`,
                    related: [{ at: spanOf(site), label: 'published here' }],
                    identity: [step.owner, step.uses.name],
                };
            }
        }
    },
});

var core_fix = __webpack_require__(78601);
;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/yaml-edits.js

const isFlow = ({ source, start }) => source.text[start] === '{';
const columnOf = ({ source, start }) => source.position(start).column - 1;
function scalarEdit(scalar, { start, end, text }) {
    const spelt = scalar.style === 'double'
        ? text.replace(/["\\]/g, '\\$&')
        : scalar.style === 'single'
            ? text.replaceAll("'", "''")
            : text;
    return { at: (0,yaml/* scalarSpan */.Lb)(scalar, start, end), text: spelt };
}
function isShared({ source, start }) {
    return /[\s[{,]&[^\s&]+\s+$/.test(source.text.slice(Math.max(0, start - 1000), start).replace(/\s#.*/g, ' '));
}
function yaml_edits_spelling(value, inFlow) {
    const needsQuotes = inFlow ? !/^[\w-]+$/.test(value) : /:\s|\s#|\p{Cc}/u.test(value);
    return needsQuotes ? JSON.stringify(value) : value;
}
const flowPairs = (pairs) => pairs.map(([name, value]) => `${name}: ${yaml_edits_spelling(value, true)}`).join(', ');
const blockLines = (pairs, column) => pairs.map(([name, value]) => `${' '.repeat(column)}${name}: ${yaml_edits_spelling(value, false)}`);
function linesBelow(source, offset, lines) {
    return { at: source.span(source.lineSpan(source.position(offset).line).end), text: `\n${lines.join('\n')}` };
}
function linesBeside({ key, value }, lines) {
    const { source, start } = key;
    const lineStart = start - columnOf(key);
    const startsLine = source.text.slice(lineStart, start).trim() === '';
    if (startsLine)
        return { at: source.span(lineStart), text: `${lines.join('\n')}\n` };
    const isBlock = value.kind === 'scalar' && (value.style === 'literal' || value.style === 'folded');
    if (!isBlock)
        return linesBelow(source, Math.max(key.end, value.end), lines);
    return { at: source.span(start), text: `${lines.join('\n').trimStart()}\n${' '.repeat(columnOf(key))}` };
}
function addPairs(map, pairs) {
    const last = map.entries.at(-1);
    if (isFlow(map) || !last)
        return { at: map.source.span(map.start + 1), text: ` ${flowPairs(pairs)}${last ? ',' : ' '}` };
    const lines = blockLines(pairs, columnOf(last.key));
    const endsSimply = last.value.kind === 'scalar' &&
        last.value.start > last.key.start &&
        !/^[|>]/.test(map.source.text.charAt(last.value.start));
    return endsSimply ? linesBelow(map.source, last.value.end, lines) : linesBeside(last, lines);
}
function addUnder(holder, name, pairs, near) {
    const isWrittenHere = ({ key }) => key.start >= holder.start && key.end <= holder.end;
    if (!holder.entries.every(isWrittenHere))
        return undefined;
    const existing = holder.entries.findLast((entry) => entry.name === name)?.value;
    if (existing)
        return existing.kind === 'map' && !isShared(existing) ? addPairs(existing, pairs) : undefined;
    if (isFlow(holder))
        return { at: holder.source.span(holder.start + 1), text: ` ${name}: { ${flowPairs(pairs)} },` };
    const neighbour = holder.entries.find((entry) => entry.name === near.name);
    if (!neighbour)
        return undefined;
    const column = columnOf(neighbour.key);
    const lines = [`${' '.repeat(column)}${name}:${pairs.length > 0 ? '' : ' {}'}`, ...blockLines(pairs, column + 2)];
    const isOneLine = neighbour.value.start > neighbour.key.start &&
        !holder.source.text.slice(neighbour.key.start, neighbour.value.end).includes('\n');
    return near.below && isOneLine
        ? linesBelow(holder.source, neighbour.value.end, lines)
        : linesBeside(neighbour, lines);
}

;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/checkout.js



const INPUT = 'persist-credentials';
function forgetTokenFix(checkout) {
    if (writtenInput(checkout, INPUT))
        return (0,core_fix/* decline */.B)(`The step sets ${INPUT} on purpose.`);
    const edit = addUnder(checkout.node, 'with', [[INPUT, 'false']], { name: 'uses', below: true });
    if (!edit)
        return (0,core_fix/* decline */.B)('The step’s `with` is an expression, or is shared through an anchor.');
    return { title: `Set ${INPUT}: false`, edits: [edit], unsafe: true };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/checkout-token.js













const inWorkspace = (path) => resolvePath(RUNNER_PATHS.workspace, path);
function tokenFileOf(visit) {
    const { uses } = visit.step;
    if (uses?.kind !== 'remote' || uses.name !== CHECKOUT || !keepsTokenInGitFolder(uses))
        return undefined;
    const persists = visit.input('persist-credentials');
    return persists && isOff(persists) ? undefined : resolvePath(inWorkspace(textOf(visit.input('path'))), '.git/config');
}
function uploads(visit, file) {
    const { uses } = visit.step;
    if (uses?.kind !== 'remote' || uses.name !== UPLOAD_ARTIFACT)
        return false;
    const hidden = visit.input('include-hidden-files');
    if (hidden ? isOff(hidden) : !uses.version || !(0,model_version/* isBefore */.Y)(uses.version, '4.4'))
        return false;
    const lines = textOf(visit.input('path'))
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
    if (lines.some((line) => line.startsWith('!') && /\.git(?:\/|$)/.test(line)))
        return false;
    return lines.some((line) => (0,paths/* isWithin */.UO)(inWorkspace(line).replace(/(?:\/\*\*?){1,3}$/, ''), file));
}
const snapshot = (...inputs) => exampleSteps('push', '- uses: actions/checkout@v5', ...inputs, '- uses: actions/upload-artifact@v5', '  with:', '    path: .', '    include-hidden-files: true');
const NOT_PERSISTED = ['  with:', '    persist-credentials: false'];
const tokenInArtifact = defineRule({
    id: 'workflow/token-in-artifact',
    severity: 'warn',
    summary: 'An artifact holds the token that the checkout left behind',
    why: 'Before version 6, actions/checkout keeps its token in `.git/config`. Whoever downloads an artifact with that file while the job still runs can use the token.',
    remedy: 'Upload only the folder that you need, or set `persist-credentials: false` on the checkout.',
    details: 'Hidden files are uploaded when `include-hidden-files` is true, and by default before version 4.4 of actions/upload-artifact.',
    examples: { bad: snapshot(), good: snapshot(...NOT_PERSISTED) },
    zizmor: ['artipacked'],
    tags: ['CWE-522'],
    *check({ facts }) {
        for (const { steps } of facts.jobs) {
            const checkouts = new Map();
            for (const visit of steps) {
                const { uses, owner } = visit.step;
                const file = tokenFileOf(visit);
                if (file)
                    checkouts.set(file, visit.step);
                const [, checkout] = uses?.kind === 'remote' && uses.name === UPLOAD_ARTIFACT
                    ? ([...checkouts].find(([path]) => uploads(visit, path)) ?? [])
                    : [];
                if (!uses || !checkout?.uses)
                    continue;
                yield {
                    at: uses.at,
                    message: 'This upload takes in .git/config, where the checkout left its token.',
                    related: [{ at: checkout.uses.at, label: 'the token is saved' }],
                    flow: true,
                    identity: [owner],
                };
            }
        }
    },
});
function pushes(step) {
    return (PUSHING_ACTIONS.has((0,model_uses/* actionOf */.qj)(step)) ||
        commandsOf(step, /\bgit .{0,200}push\b/).some(({ line }) => /^git (?:\S+ ){0,6}push\b/.test(line)));
}
const persistedCredentials = defineRule({
    id: 'workflow/persisted-credentials',
    severity: 'info',
    summary: 'A checkout leaves its token for later steps',
    why: 'Every later step, and every dependency that it runs, can read the token from disk.',
    remedy: 'Set `persist-credentials: false` on the checkout.',
    fixes: '`ci-guard fix --unsafe` sets it.',
    details: 'Reported once for a file. A job that pushes needs the token and is not reported.',
    examples: {
        bad: exampleSteps('push', '- uses: actions/checkout@v7'),
        good: exampleSteps('push', '- uses: actions/checkout@v7', ...NOT_PERSISTED),
    },
    zizmor: ['artipacked'],
    tags: ['CWE-522'],
    *check({ jobs, definitions }) {
        for (const { steps } of [...jobs, ...definitions.filter((definition) => definition.kind === 'action')]) {
            const keeping = steps.filter((step) => {
                const choice = writtenInput(step, 'persist-credentials');
                return (0,model_uses/* actionOf */.qj)(step) === CHECKOUT && !step.disabled && (!choice || spells(choice, true));
            });
            if (keeping.length === 0 || steps.some(pushes))
                continue;
            for (const step of keeping) {
                const { uses, owner } = step;
                if (!uses)
                    continue;
                const group = {
                    key: [uses.at.source.path],
                    message: (count) => `${(0,wording/* plural */.LS)(count, 'checkout')} in this file leave their token on disk for later steps.`,
                };
                yield {
                    at: uses.at,
                    message: 'This checkout leaves its token on disk for later steps.',
                    identity: [owner],
                    group,
                    fix: () => forgetTokenFix(step),
                };
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/env-injection.js






function* envInjections({ facts }) {
    for (const { site, step, scene, origins, file, variable } of facts.environmentWrites) {
        if (!scene.privileged)
            continue;
        const verdicts = origins.map((origin) => {
            const verdict = textVerdict(origin, scene);
            return verdict && { ...verdict, origin };
        });
        const worst = worstOf(verdicts);
        if (!worst)
            continue;
        const { severity, relief, origin } = worst;
        const at = spanOf(site);
        const effect = file === 'GITHUB_PATH'
            ? 'picks the programs that later steps run'
            : `can ${variable === undefined ? '' : `end the line of ${brief(variable)} and `}set any variable for later steps`;
        yield {
            at,
            severity,
            trigger: scene.trigger,
            message: sentences(`Text that an outsider writes on ${scene.event} goes into ${file}, where it ${effect}: ${routeOf(origin)}.`, relief),
            identity: [step.owner, file, variable ?? ''],
            ...pathTo(at, origin, scene),
        };
    }
}
const given = ['  env:', '    BODY: ${{ github.event.issue.body }}'];
const envInjection = defineRule({
    id: 'workflow/env-injection',
    severity: 'error',
    summary: 'An outsider can set the environment of later steps',
    why: 'Each line of `GITHUB_ENV` sets a variable. Text with a line end in it can add `BASH_ENV` or `LD_PRELOAD`, which makes the next step run the outsider’s code. `GITHUB_PATH` decides which programs run.',
    remedy: 'Keep the text in a file, or give it to each step through `env:`. If it must be exported, cut it to one line or put it between random delimiters.',
    details: 'Only privileged triggers count. Bodies, commit messages and artifacts can hold line ends; titles and branch names cannot, and are reported only when they give the variable’s name or go to `GITHUB_PATH`. A fixed heredoc delimiter is no protection, since the text can contain it. Guards lower the severity as they do for `workflow/script-injection`.',
    examples: {
        bad: exampleSteps('issues', '- run: echo "REPORT=$BODY" >> "$GITHUB_ENV"', ...given),
        good: exampleSteps('issues', '- run: echo "$BODY" > report.txt', ...given),
    },
    zizmor: ['github-env'],
    tags: ['CWE-77'],
    check: withExposure(envInjections),
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/pwn-request.js







const OBSTACLES = {
    refused: 'This version of actions/checkout refuses a fork’s code here, so the job fails for forks; an older one, or `allow-unsafe-pr-checkout`, would run it.',
    'branch-only': 'Only the branch is named, not the fork, so this takes a branch of this repository whose name the outsider picks.',
};
const NOT_RUN = {
    severity: 'warn',
    relief: 'No later step is seen to run that code, but one that did would hand over the job.',
};
function pwn_request_hitOf(checkout) {
    const { site, step, scene, by, origin, obstacle, executions } = checkout;
    const guards = both(scene.guards, origin?.guards ?? OPEN);
    const isFixed = origin?.kind === 'commit' && !origin.fetched;
    const unrun = codeVerdict(guards, scene, isFixed);
    const run = executions
        .toSorted((a, b) => Number(b.isCertain) - Number(a.isCertain))
        .map((execution) => {
        const verdict = codeVerdict(both(guards, execution.scene.guards), scene, isFixed);
        return verdict && { ...verdict, execution };
    });
    const worst = worstOf([
        ...run,
        unrun && atMost(unrun, NOT_RUN),
    ]);
    if (!worst)
        return undefined;
    const { severity, relief } = obstacle ? atMost(worst, { severity: 'warn', relief: OBSTACLES[obstacle] }) : worst;
    const { execution } = worst;
    const at = spanOf(site);
    const path = pathTo(at, origin, scene);
    const route = origin ? ` (${routeOf(origin)})` : '';
    const outcome = execution ? `, and ${brief(execution.by)} then runs among it with the job’s token and secrets` : '';
    return {
        at,
        severity,
        trigger: scene.trigger,
        message: sentences(`On ${scene.event}, ${by} fetches a pull request’s code${route}${outcome}.`, relief),
        identity: [step.owner, by.toLowerCase()],
        ...(execution
            ? { related: [...(path.related ?? []), { at: spanOf(execution.site), label: 'the code runs here' }] }
            : path),
    };
}
function pwnRequests({ facts }) {
    return facts.forkCheckouts.flatMap((checkout) => pwn_request_hitOf(checkout) ?? []);
}
const checkout = [
    '- uses: actions/checkout@v4.2.2',
    '  with:',
    '    ref: ${{ github.event.pull_request.head.sha }}',
    '- run: npm ci && npm test',
];
const pwnRequest = defineRule({
    id: 'workflow/pwn-request',
    severity: 'error',
    summary: 'A job with secrets checks out and runs a pull request’s code',
    why: 'Under `pull_request_target`, `workflow_run` and `issue_comment` a job has the repository’s secrets and a token that may write. Any build, test or install in a fork’s checkout hands both to the fork’s author.',
    remedy: 'Build the pull request under `pull_request`, and let a separate `workflow_run` job act on the result as data. Or run the job only when the head repository is this one.',
    details: [
        'The code may arrive by actions/checkout, `gh pr checkout` or `git`. Any later command in or on that folder is taken to run it, except known readers such as `git diff`, `grep` and `cat`.',
        'It is a warning when nothing is seen to run the code, when the version of actions/checkout refuses forks, when only a branch name is given, and when a label, an environment or a trusted comment stands in the way. It is info for a trusted author, a merged pull request, or the exact commit that was just labelled. A test that the head repository is this one silences it.',
    ].join('\n\n'),
    examples: { bad: exampleSteps('pull_request_target', ...checkout), good: exampleSteps('pull_request', ...checkout) },
    tags: ['CWE-829'],
    check: withExposure(pwnRequests),
});

;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/bash-code.js

const RUNS_ARGUMENTS = /^(?:eval|source|\.|trap|let|ssh|su|watch|psql|mysql|sqlite3|expect|osascript|declare|typeset|unset)$/;
const INTERPRETER = /(?:^|\/)(?:(?:ba|z|da)?sh|python[\d.]*|node|npx|deno|perl|ruby|php|pwsh|powershell|cmd|nix-shell)$/;
const CODE_FLAG = /^(?:-[a-z]{0,10}[cepr]$|-[cepr][^a-z]|--(?:eval|print|run|command)|-command$|eval$|\/c$)/i;
const ATTACHED_CODE = /^(?:-[cepr]|--(?:eval|print|run|command)=)/;
const RUNS_FIRST_OPERAND = /^(?:sed|[gm]?awk|jq|yq)$/;
const COMPARES_NUMBERS = /^-(?:eq|ne|lt|le|gt|ge|v)$/;
const EVALUATES_VARIABLES = /\(\(|\s-(?:eq|ne|lt|le|gt|ge)\s.{0,200}\]\]|\b(?:eval|let)\s|sh -[a-z]{0,10}c\s/;
const isScriptName = ({ text }) => /^[^\s-]+\.\w{1,4}$|^\.?\/[^c]/.test(text);
function interpreterOptions({ words, }) {
    const start = words.findLastIndex(({ text }) => INTERPRETER.test(text) && !/\s/.test(text));
    if (start < 0)
        return undefined;
    const rest = words.slice(start + 1);
    const script = rest.findIndex(isScriptName);
    return { options: script < 0 ? rest : rest.slice(0, script), hasScript: script >= 0 };
}
function runsItsInput(command) {
    const { options = [], hasScript = true } = interpreterOptions(command) ?? {};
    const isToldWhatToRun = hasScript || options.some(({ text }) => CODE_FLAG.test(text) && text !== '-e');
    return !isToldWhatToRun || RUNS_ARGUMENTS.test((0,shell/* invocationOf */.QC)(command.words)?.program ?? '');
}
function isFirstOperand(args, position) {
    const isOptionValue = (at) => [1, 2].some((back) => args[at - back]?.text.startsWith('--arg')) || args[at - 1]?.text === '-v';
    const isOperand = ({ text }, at) => !/^(?:-|e$|eval$|$)/.test(text) && !isOptionValue(at);
    return args[position - 1]?.text === '-e' || args.findIndex(isOperand) === position;
}
function isCodeArgument({ command, word }) {
    const { program = '', args = [] } = (0,shell/* invocationOf */.QC)(command.words) ?? {};
    const position = args.indexOf(word);
    if (position < 0 || RUNS_ARGUMENTS.test(program) || args.some(({ text }) => text === 'foreach'))
        return true;
    if (program === '[[')
        return args.some(({ text }) => COMPARES_NUMBERS.test(text));
    if (RUNS_FIRST_OPERAND.test(program))
        return isFirstOperand(args, position);
    const options = interpreterOptions(command)?.options.filter(({ text }) => text !== '--') ?? [];
    const at = options.indexOf(word);
    return at >= 0 && (ATTACHED_CODE.test(word.text) || CODE_FLAG.test(options[at - 1]?.text ?? ''));
}
function isOutputRun(command, { commands, pipelines }) {
    const later = pipelines.flatMap((stages) => stages.includes(command) ? stages.slice(stages.indexOf(command) + 1) : []);
    const nameOf = ({ text }) => text.replace(/^\.\//, '');
    const files = [command, ...later]
        .flatMap(({ redirects }) => redirects.filter(({ kind }) => kind === 'write' || kind === 'append'))
        .map(({ word }) => nameOf(word));
    const runsFile = ({ words }) => words.some((word, at) => files.includes(nameOf(word)) &&
        (at === 0 || words.slice(0, at).some(({ text }) => INTERPRETER.test(text) || RUNS_ARGUMENTS.test(text))));
    return later.some(runsItsInput) || commands.some(runsFile);
}
function isVariableRun({ command, word }, text) {
    const name = command.assignments.find(({ values }) => values.includes(word))?.name ?? '';
    const mention = new RegExp(`\\b${name.replace(/\W/g, '')}\\b`);
    return text
        .slice(word.end)
        .split('\n')
        .some((line) => mention.test(line) && EVALUATES_VARIABLES.test(line));
}
function becomesCode(place, script, text) {
    const { command, role } = place;
    if (role === 'file')
        return false;
    if (role === 'value')
        return isVariableRun(place, text);
    return (role === 'input' ? runsItsInput(command) : isCodeArgument(place)) || isOutputRun(command, script);
}

;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/reading.js
const replacing = ({ start, end }, text) => ({
    start,
    end,
    text,
});
const isJson = ({ interpolation }) => /\btojson\s*\(/i.test(interpolation.text);
const isOneWord = ({ interpolation }) => /^github\.(?:[\w.]+\.)?(?:head_ref|base_ref|ref|ref_name|label|head_branch|default_branch|email)$/i.test(interpolation.text);
const JSON_AS_SYNTAX = 'The script reads the quotes and escapes of this JSON as its own syntax, which a variable would change.';
const NO_SURE_PLACE = 'The expression stands in a comment, in arithmetic or in a place that could not be classed.';
const RUN_AS_CODE = 'The script goes on to run this text as code, so a variable would be no safer.';

;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/bash-reading.js




const MAY_BE_WORDS = 'The value may be meant as several words. Quotes would join them, and without quotes its author could add arguments.';
function surroundingsOf({ commands }, { interpolation: { start, end } }) {
    return commands.flatMap((command) => {
        const places = [
            ...command.words.map((word) => ({ word, role: 'argument' })),
            ...command.assignments.flatMap(({ values }) => values.map((word) => ({ word, role: 'value' }))),
            ...command.redirects.map(({ kind, word }) => ({
                word,
                role: kind === 'text' ? 'input' : 'file',
            })),
        ];
        const place = places.findLast(({ word }) => word.start <= start && end <= word.end);
        return place ? { command, ...place } : [];
    });
}
function inSingleQuotes({ interpolation, variable }, opener) {
    const { start, end, scalar } = interpolation;
    const isFirst = scalar.text.endsWith(opener, start);
    const isLast = scalar.text[end] === "'" && !scalar.text.startsWith('${{', end + 1);
    const range = { start: isFirst ? start - opener.length : start, end: isLast ? end + 1 : end };
    return { edits: [replacing(range, `${isFirst ? '' : "'"}"\${${variable}}"${isLast ? '' : opener}`)] };
}
function unquoted(hole, { command, word, role }) {
    const { interpolation, variable } = hole;
    const { program } = (0,shell/* invocationOf */.QC)(command.words) ?? {};
    const as = (text, unsafe = false) => ({ edits: [replacing(interpolation, text)], unsafe });
    if (role === 'argument' && program === '[[')
        return as(`\${${variable}}`);
    const before = interpolation.scalar.text.slice(command.start, word.start);
    const isListItem = role === 'value' && /(?:\sin\s|=\()/.test(before);
    if ((role !== 'argument' && !isListItem) || program === 'echo')
        return as(`"\${${variable}}"`);
    const isOneValue = isOneWord(hole) || (!isListItem && /^github\.[\w.]+$/i.test(interpolation.text));
    if (word.parts.length > 1)
        return as(`"\${${variable}}"`, !isOneValue);
    return isOneValue ? as(`\${${variable}:+"$${variable}"}`) : (0,core_fix/* decline */.B)(MAY_BE_WORDS);
}
function bashReading(hole, script) {
    const { interpolation, index, variable } = hole;
    const quoting = script.quoting.get(index);
    const places = surroundingsOf(script, hole);
    const [place] = places;
    if (quoting === 'quoted-heredoc')
        return (0,core_fix/* decline */.B)('A quoted heredoc expands no variable, and unquoting it would expand all else in it.');
    if (!quoting || (!place && quoting === 'none'))
        return (0,core_fix/* decline */.B)(NO_SURE_PLACE);
    if (places.some((one) => becomesCode(one, script, interpolation.scalar.text)))
        return (0,core_fix/* decline */.B)(RUN_AS_CODE);
    if (quoting === 'single')
        return inSingleQuotes(hole, "'");
    if (isJson(hole) && quoting !== 'heredoc')
        return (0,core_fix/* decline */.B)(JSON_AS_SYNTAX);
    if (/[\\$]/.test(interpolation.scalar.text.charAt(interpolation.start - 1)))
        return (0,core_fix/* decline */.B)(NO_SURE_PLACE);
    if (quoting === 'ansi-c')
        return inSingleQuotes(hole, "$'");
    if (quoting === 'none' && place)
        return unquoted(hole, place);
    return { edits: [replacing(interpolation, `\${${variable}}`)] };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/javascript-reading.js



const javascript_reading_RUNS_TEXT = /child_process|\b(?:eval|Function)\s*\(|sh['", []{1,6}-[a-z]{0,10}c\b/;
const piecesOf = (token) => token.kind === 'string' ? token.pieces.filter((piece) => typeof piece !== 'string') : [];
function holderOf(tokens, index) {
    const isTheHole = (token) => token.kind === 'hole' && token.index === index;
    for (const [position, token] of tokens.entries()) {
        const pieces = piecesOf(token);
        if (isTheHole(token) || pieces.some(isTheHole))
            return { token, before: tokens[position - 1], after: tokens[position + 1] };
        const deeper = holderOf([...inside(token), ...pieces], index);
        if (deeper)
            return deeper;
    }
    return undefined;
}
function javaScriptReading(hole) {
    const { interpolation, index, variable } = hole;
    const { scalar, start, end, expression } = interpolation;
    const holder = holderOf(readableTokensOf(scalar), index);
    const value = `process.env.${variable}`;
    if (!holder || scalar.text[start - 1] === '\\')
        return (0,core_fix/* decline */.B)('The expression stands in a comment, a pattern or an escape.');
    if (javascript_reading_RUNS_TEXT.test(scalar.text))
        return (0,core_fix/* decline */.B)(RUN_AS_CODE);
    const { token, before, after } = holder;
    if (token.kind === 'hole') {
        const isLiteral = expression.kind === 'call' && expression.name === 'tojson';
        return isLiteral
            ? { edits: [replacing(interpolation, `JSON.parse(${value})`)] }
            : (0,core_fix/* decline */.B)('The value is used as code, not as a string.');
    }
    if (isJson(hole))
        return (0,core_fix/* decline */.B)(JSON_AS_SYNTAX);
    const quote = scalar.text.charAt(token.start);
    if (quote === '`')
        return { edits: [replacing(interpolation, `\${${value}}`)] };
    if (spelling(after) === ':' && (!before || spelling(before) === ','))
        return (0,core_fix/* decline */.B)('The string may be the name of a property.');
    if (token.start === start - 1 && token.end === end + 1)
        return { edits: [replacing(token, before?.kind === 'word' && before.end === token.start ? ` ${value}` : value)] };
    const [open, close] = [
        { start: token.start, end: token.start + 1 },
        { start: token.end - 1, end: token.end },
    ];
    if (token.startsLine && before && before.kind !== 'mark')
        return (0,core_fix/* decline */.B)('A parenthesis here would continue the line above.');
    return {
        edits: [
            replacing(open, `(${quote}`),
            replacing(interpolation, `${quote} + ${value} + ${quote}`),
            replacing(close, `${quote})`),
        ],
    };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/powershell-reading.js



const powershell_reading_RUNS_ARGUMENTS = /(?<![$\w-])(?:iex|invoke-expression|invoke-command|cmd|pwsh|powershell|bash|ssh|scriptblock|(?:python3?|node|sh) -[ce])\b/i;
const STRING = /"[^"]*"|'[^']*'/g;
function powershell_reading_inSingleQuotes({ interpolation }, reference) {
    const { start, end, scalar } = interpolation;
    const { text } = scalar;
    const [open, close] = [text.lastIndexOf("'", start), text.indexOf("'", end)];
    const others = (0,syntax_expression/* interpolationsOf */.bO)(scalar).filter((one) => one !== interpolation && one.start < close && one.end > open);
    const literal = text.slice(open + 1, start) + text.slice(end, close);
    const hasDoubledQuote = text[open - 1] === "'" || text[close + 1] === "'";
    if (open < 0 || close < 0 || others.length > 0 || hasDoubledQuote || /[$`"\u2018-\u201e]/.test(literal)) {
        return (0,core_fix/* decline */.B)('The single-quoted string holds more that double quotes would change.');
    }
    const quoteAt = (at) => replacing({ start: at, end: at + 1 }, '"');
    return { edits: [quoteAt(open), replacing(interpolation, reference), quoteAt(close)] };
}
function powerShellReading(hole, script) {
    const { interpolation, index, variable } = hole;
    const { start, end, scalar } = interpolation;
    const { text } = scalar;
    const quoting = script.quoting.get(index);
    const line = text.slice(text.lastIndexOf('\n', start) + 1).split('\n', 1)[0] ?? '';
    const reference = `\${env:${variable}}`;
    if (quoting === 'quoted-heredoc')
        return (0,core_fix/* decline */.B)('A single-quoted here-string expands no variable.');
    if (!quoting || /[`$]/.test(text.charAt(start - 1)))
        return (0,core_fix/* decline */.B)(NO_SURE_PLACE);
    if (powershell_reading_RUNS_ARGUMENTS.test(line.replace(STRING, '')) || /\b(?:iex|invoke-expression)\b/i.test(text))
        return (0,core_fix/* decline */.B)(RUN_AS_CODE);
    if (quoting === 'single')
        return powershell_reading_inSingleQuotes(hole, reference);
    if (isJson(hole) && quoting !== 'heredoc')
        return (0,core_fix/* decline */.B)(JSON_AS_SYNTAX);
    if (quoting !== 'none')
        return { edits: [replacing(interpolation, reference)] };
    const isWholeArgument = /[\w"'] $/.test(text.slice(Math.max(0, start - 2), start)) && /^(?:\s|$)/.test(text.charAt(end));
    if (!isWholeArgument)
        return (0,core_fix/* decline */.B)(NO_SURE_PLACE);
    return { edits: [replacing(interpolation, `$env:${variable}`)], unsafe: !isOneWord(hole) };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/value-risks.js



const WHOLE_EVENT = /\btojson\s*\(\s*github(?:\.event(?:\.(?:issue|pull_request|workflow_run))?)?\s*\)/i;
function hasSyntax(scalar) {
    const holes = (0,syntax_expression/* interpolationsOf */.bO)(scalar);
    const starts = [0, ...holes.map(({ end }) => end)];
    return starts.some((start, index) => /[$`"'\\]/.test(scalar.text.slice(start, holes[index]?.start)));
}
const namesWithSyntax = remembered(({ definitions }) => {
    const names = new Set();
    const visit = (node) => {
        for (const item of (0,yaml/* yamlItems */.mZ)(node))
            visit(item);
        for (const { name, value } of (0,yaml/* yamlEntries */.go)(node)) {
            if ([value, (0,yaml/* yamlAt */.fY)(value, 'default')].flatMap(yaml/* yamlScalars */.lt).some(hasSyntax))
                names.add(name.toLowerCase());
            visit(value);
        }
    };
    for (const { root } of definitions)
        visit(root);
    return names;
});
function mayChangeValue({ pasted, origins }, project) {
    const text = pasted?.interpolation.text ?? '';
    if (WHOLE_EVENT.test(text) || (origins.some(({ json }) => json) && !/tojson/i.test(text)))
        return true;
    const names = [...text.matchAll(/\b(?:env|inputs|matrix|outputs)\.([\w-]+)/gi)].map(([, name = '']) => name.toLowerCase());
    return names.some((name) => namesWithSyntax(project).has(name));
}

;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/variable-names.js


const FILLER = new Set(['github', 'event', 'steps', 'needs', 'outputs', 'tojson', 'fromjson', 'format', 'join']);
const RESERVED = /^(?:GITHUB|RUNNER|ACTIONS|INPUT|GH|GIT|NODE|NPM|PIP|CARGO|DOCKER|AWS|LD|BASH|HTTPS?)_|^\d/;
const ENV_READ = /(?<![\w.])env\b(?:\.([\w-]+))?/gi;
const STOPS_ON_UNSET = /(?:set|sh) -[a-tv-z]{0,5}u|nounset/;
const oneLine = (text) => text
    .split('\n')
    .map((line) => line.trim())
    .join(' ');
function nameFor({ text }) {
    const path = text.replace(/\['([\w-]+)'\]/g, '.$1').replace(/'[^']*'/g, '');
    const [longest = ''] = (path.match(/[\w.-]+/g) ?? []).sort((a, b) => b.length - a.length);
    const words = longest
        .toLowerCase()
        .split('.')
        .filter((word) => word !== '' && !FILLER.has(word));
    const name = words.slice(-3).join('_').replace('pull_request', 'pr').replaceAll('-', '_').toUpperCase();
    return name.includes('_') && !RESERVED.test(name) ? name : `TEXT_${name || 'VALUE'}`;
}
class VariableNames {
    added = new Map();
    #step;
    constructor(step) {
        this.#step = step;
    }
    choose(interpolation) {
        const script = interpolation.scalar.text;
        const isSetByScript = (name) => new RegExp(`(?:^|[\\s;&|(])${name}\\+?=|\\b(?:read|unset|for) (?:[-\\w]+ ){0,9}${name}\\b|env[:.]${name}\\s*=(?!=)`).test(script);
        const value = `\${{ ${oneLine(interpolation.text)} }}`;
        const own = (0,yaml/* yamlEntries */.go)(this.#step.env);
        const direct = /^env\.([A-Za-z_]\w*)$/.exec(interpolation.text)?.[1];
        const known = direct ?? own.find((entry) => (0,yaml/* yamlText */.pS)(entry.value) === value && /^[A-Za-z_]\w*$/.test(entry.name))?.name;
        const isOwn = own.some(({ name }) => name === known);
        const mayBeUnset = !isOwn && STOPS_ON_UNSET.test(`${script} ${(0,yaml/* yamlText */.pS)((0,yaml/* yamlAt */.fY)(this.#step.node, 'shell')) ?? ''}`);
        const ownNames = new Set(own.map(({ name }) => name.toLowerCase()));
        const readsOwn = [...interpolation.text.matchAll(ENV_READ)].some(([, name]) => !name || ownNames.has(name.toLowerCase()));
        if (known && !isSetByScript(known) && !mayBeUnset && (isOwn || !readsOwn))
            return { variable: known, keep: () => undefined };
        if (readsOwn)
            return (0,core_fix/* decline */.B)("One entry of a step's `env` cannot read another.");
        const base = nameFor(interpolation);
        let variable = base;
        for (let suffix = 2; !this.#isFree(variable, value, script); suffix++)
            variable = `${base}_${suffix}`;
        return { variable, keep: () => void this.added.set(variable, value) };
    }
    #isFree(name, value, script) {
        if (this.added.has(name))
            return this.added.get(name) === value;
        const settings = this.#step.node.source.text.match(new RegExp(`\\b${name}(?:=|<<|: ).*`, 'gi')) ?? [];
        const isMentioned = new RegExp(`(?<![\\w.])${name}\\b|env\\.${name}\\b`).test(script);
        return !isMentioned && settings.every((setting) => setting === `${name}: ${value}`);
    }
}

;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/injection.js














const MAX_PER_FILE = 500;
const WINDOWS = /\bwin/i;
function shellOf(step, { workflows }) {
    const workflow = workflows.find(({ jobs }) => jobs.some(({ steps }) => steps.includes(step)));
    const job = workflow?.jobs.find(({ steps }) => steps.includes(step))?.node;
    const named = [
        (0,yaml/* yamlAt */.fY)(step.node, 'shell'),
        ...[job, workflow?.root].map((map) => (0,yaml/* yamlAt */.fY)(map, 'defaults', 'run', 'shell')),
    ]
        .map(yaml/* yamlText */.pS)
        .find(Boolean);
    if (named?.includes('${{'))
        return undefined;
    if (named)
        return /^(?:pwsh|powershell)\b/.test(named)
            ? 'powershell'
            : /^(?:\/\S*\/)?(?:ba)?sh(?:\s|$)/.test(named)
                ? 'bash'
                : undefined;
    const written = (key) => {
        const node = (0,yaml/* yamlAt */.fY)(job, key);
        return node?.source.text.slice(node.start, node.end) ?? '';
    };
    const [runner, strategy] = [written('runs-on'), written('strategy')];
    if (!runner.includes('${{'))
        return WINDOWS.test(runner) ? 'powershell' : /ubuntu|linux|macos/i.test(runner) ? 'bash' : undefined;
    return /^\$\{\{ *matrix\.[\w.-]+ *\}\}$/.test(runner) &&
        strategy !== '' &&
        !WINDOWS.test(strategy) &&
        !/self-hosted|\$\{\{/.test(strategy)
        ? 'bash'
        : undefined;
}
function readingOf(hole, step, project) {
    const { scalar, expression } = hole.interpolation;
    const literals = (0,syntax_expression/* subexpressions */.cX)(expression).map((part) => (part.kind === 'literal' ? String(part.value) : ''));
    if (literals.some((text) => /["'`$\\;|&<>\n]/.test(text)))
        return (0,core_fix/* decline */.B)('The expression itself writes some of the script’s syntax.');
    if (isShared(scalar))
        return (0,core_fix/* decline */.B)('The script is shared with other steps through an anchor.');
    if (scalar !== step.run) {
        return (0,model_uses/* actionOf */.qj)(step) === GITHUB_SCRIPT
            ? javaScriptReading(hole)
            : (0,core_fix/* decline */.B)('How this action passes variables to its script is not known.');
    }
    const [shell, script] = [shellOf(step, project), scriptOf(step)];
    if (!script || !shell || shell !== step.dialect)
        return (0,core_fix/* decline */.B)('The step’s shell is not certain to be bash or PowerShell. Name it with `shell:`.');
    if (script.pastLimit)
        return (0,core_fix/* decline */.B)(`The script is ${script.pastLimit}.`);
    return shell === 'bash' ? bashReading(hole, script) : powerShellReading(hole, script);
}
function stepOutcomes(step, reported, project, unsafe) {
    const outcomes = new Map();
    const names = new VariableNames(step);
    const edits = new Map();
    const moved = new Map();
    for (const { injection, isAdvice } of reported) {
        const { pasted } = injection;
        const choice = pasted
            ? names.choose(pasted.interpolation)
            : (0,core_fix/* decline */.B)('The script builds code from a variable, and must be rewritten.');
        const reading = 'declined' in choice || !pasted
            ? choice
            : readingOf({ ...pasted, variable: choice.variable }, step, project);
        if ('declined' in reading)
            outcomes.set(injection, reading);
        else if (pasted &&
            'keep' in choice &&
            (unsafe || !(isAdvice || reading.unsafe || mayChangeValue(injection, project)))) {
            choice.keep();
            moved.set(injection, choice.variable);
            for (const edit of reading.edits)
                edits.set(edit.start, edit);
        }
    }
    const scalar = [...moved.keys()][0]?.pasted?.interpolation.scalar;
    if (!scalar)
        return outcomes;
    const entry = names.added.size > 0 ? [addUnder(step.node, 'env', [...names.added], { name: step.run ? 'run' : 'with' })] : [];
    const fix = entry.every((edit) => edit !== undefined)
        ? {
            title: `Read ${(0,wording/* listOf */.c3)([...new Set(moved.values())], 'and')} from the environment`,
            edits: [...entry, ...[...edits.values()].map((edit) => scalarEdit(scalar, edit))],
            unsafe,
        }
        : (0,core_fix/* decline */.B)('The step’s `env` is an expression, or is shared through an anchor.');
    for (const injection of moved.keys())
        outcomes.set(injection, fix);
    return outcomes;
}
function injectionFixes(reported, project) {
    const byStep = (0,collections/* groupBy */.$)(reported, ({ injection }) => injection.step.node);
    const byFile = (0,collections/* groupBy */.$)(reported, ({ injection }) => injection.step.node.source);
    const known = new Map();
    return (injection) => {
        const { step } = injection;
        if ((byFile.get(step.node.source)?.length ?? 0) > MAX_PER_FILE) {
            return (0,core_fix/* decline */.B)(`The file has more injections than the limit of ${MAX_PER_FILE} that are fixed.`);
        }
        const inOrder = (byStep.get(step.node) ?? []).toSorted((a, b) => a.injection.site.start - b.injection.site.start);
        const outcomes = (0,collections/* getOrCreate */.I)(known, step.node, () => new Map([true, false].flatMap((unsafe) => [...stepOutcomes(step, inOrder, project, unsafe)])));
        return outcomes.get(injection) ?? (0,core_fix/* decline */.B)('No fix is known for it.');
    };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/script-injection.js











const CLASSES = ['outsider', 'writer', 'unknown', 'dormant'];
function jsonRelief({ step, pasted }) {
    if (!pasted)
        return undefined;
    const { interpolation, index } = pasted;
    const { expression, scalar } = interpolation;
    if ((0,model_uses/* actionOf */.qj)(step) === GITHUB_SCRIPT) {
        const isLiteral = expression.kind === 'call' && expression.name === 'tojson' && bareHolesOf(scalar).has(index);
        return isLiteral ? { severity: 'info', relief: 'As JSON outside any string it is only a literal.' } : undefined;
    }
    if (scriptOf(step)?.quoting.get(index) !== 'quoted-heredoc')
        return undefined;
    return { severity: 'warn', relief: 'As JSON it cannot end the quoted heredoc, but nothing else protects it.' };
}
function script_injection_judge(injection, origin) {
    const verdict = textVerdict(origin, injection.scene);
    const relief = origin.json && verdict?.severity !== 'info' ? jsonRelief(injection) : undefined;
    return verdict && { ...(relief ? atMost(verdict, relief) : verdict), injection, origin };
}
function isWorse(a, b) {
    const byClass = CLASSES.indexOf(a.origin.kind) - CLASSES.indexOf(b.origin.kind);
    const byPrivilege = Number(b.injection.scene.privileged) - Number(a.injection.scene.privileged);
    return ((0,severity/* compareSeverity */.zK)(a.severity, b.severity) || byClass || byPrivilege) < 0;
}
function suggestionFor({ step, pasted }) {
    if (!pasted)
        return 'Pass the text to the command as an argument, or through the environment, instead of building code from it.';
    if ((0,model_uses/* actionOf */.qj)(step) === GITHUB_SCRIPT)
        return 'Put the expression in the step’s `env:`, and read it in the script as `process.env.NAME`.';
    return step.dialect === 'powershell'
        ? 'Put the expression in the step’s `env:`, and read it in the script as `$env:NAME`.'
        : undefined;
}
function script_injection_hitOf({ injection, origin, severity, relief }) {
    const { site, step, scene, sink, pasted } = injection;
    const at = spanOf(site);
    const subject = origin.kind === 'outsider' ? 'Text that an outsider writes' : 'Free text';
    const arrival = pasted ? `is pasted into ${sink}, where it runs as code` : `is run as code by ${sink}`;
    const trigger = origin.kind === 'outsider' && scene.trigger ? ` on ${scene.event}` : '';
    const written = pasted ? pasted.interpolation.text.replace(/\s+/g, '').toLowerCase() : `${sink} ${origin.name}`;
    return {
        at,
        severity,
        trigger: scene.trigger,
        message: sentences(`${subject}${trigger} ${arrival}: ${routeOf(origin)}.`, relief),
        suggestion: suggestionFor(injection),
        identity: [step.owner, identityPart(written), severity === 'error' && scene.privileged ? 'privileged' : ''],
        ...pathTo(at, origin, scene),
    };
}
function scriptInjections(model) {
    const { facts } = model;
    const worst = new Map();
    for (const injection of facts.injections) {
        for (const origin of injection.origins) {
            const judged = script_injection_judge(injection, origin);
            const other = worst.get(injection.site);
            if (judged && (!other || isWorse(judged, other)))
                worst.set(injection.site, judged);
        }
    }
    const reported = [...worst.values()].sort((a, b) => (isWorse(a, b) ? -1 : Number(isWorse(b, a))));
    const fixOf = injectionFixes(reported.map(({ injection, severity }) => ({ injection, isAdvice: severity === 'info' })), model);
    return reported.map((judged) => ({ ...script_injection_hitOf(judged), fix: () => fixOf(judged.injection) }));
}
const scriptInjection = defineRule({
    id: 'workflow/script-injection',
    severity: 'error',
    summary: 'Text that an outsider writes becomes part of a script',
    why: 'GitHub replaces `${{ }}` before the shell starts, so quotes do not protect it. A title such as `"; curl … | sh #` then runs with the job’s token and secrets.',
    remedy: 'Put the expression in the step’s `env:`, and read it in the script as `"$NAME"`.',
    fixes: '`ci-guard fix` does this for bash, PowerShell and github-script, wherever a safe form exists.',
    details: [
        'The text is followed through `env`, shell variables, files, step and job outputs, matrices, github-script, and local actions and reusable workflows. The finding is on the line where it runs and lists the path.',
        'Besides `run:`, the sinks are inputs that execute, such as `script` of actions/github-script, and a variable that is the code of `eval`, `bash -c` or `Invoke-Expression`.',
        'It is a warning when a label, an environment or a trusted commenter stands in the way. It is info when the author is trusted, when the text takes write access to set, when the value comes from a remote action or from a caller elsewhere, and when no trigger supplies the field. Numbers, commit ids, logins and tests such as `contains()` are never reported.',
    ].join('\n\n'),
    examples: {
        bad: exampleSteps('issues', '- run: echo "${{ github.event.issue.title }}"'),
        good: exampleSteps('issues', '- run: echo "$TITLE"', '  env:', '    TITLE: ${{ github.event.issue.title }}'),
    },
    zizmor: ['template-injection'],
    tags: ['CWE-94'],
    check: withExposure(scriptInjections),
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/spoofable-actor.js









const spoofable_actor_ACTOR = /github\.(?:(?:triggering_)?actor(?:_id)?|event\.(?:sender|workflow_run\.(?:triggering_)?actor)\.(?:login|id|type))\b/i;
const VOUCHING = Guard.trustedAuthor | Guard.sameRepository;
function trustsBot({ privileged, guards }) {
    return privileged && guards.some((way) => (way & Guard.botActor) !== 0 && (way & VOUCHING) === 0);
}
function mergesOrApproves(step) {
    if ((0,model_uses/* actionOf */.qj)(step) === GITHUB_SCRIPT)
        return /pulls\.merge\(|['"]APPROVE['"]|enablePullRequestAutoMerge/.test(writtenInput(step, 'script')?.text ?? '');
    return (APPROVING_ACTIONS.has((0,model_uses/* actionOf */.qj)(step)) ||
        commandsOf(step, /\bgh\b/).some(({ line }) => /^gh pr (?:merge|review .*(?:--approve|-a)\b)/.test(line)));
}
const isMerging = ({ scene, step }) => trustsBot(scene) && mergesOrApproves(step);
function mergingSteps(jobs) {
    const found = new Map();
    for (const job of jobs.toReversed()) {
        const step = job.steps.find(isMerging) ?? job.called.map((called) => found.get(called)).find(Boolean) ?? found.get(job);
        if (step)
            for (const cause of [job, ...job.needs])
                found.set(cause, step);
    }
    return found;
}
function spoofable_actor_hitOf(condition, owner, scene, merging) {
    const match = condition && trustsBot(scene) ? spoofable_actor_ACTOR.exec(condition.text) : null;
    if (!condition || !match)
        return [];
    const [field] = match;
    const effect = merging ? ', and so have their own changes merged or approved' : '';
    const place = merging?.step.run ?? merging?.step.uses?.at;
    return [
        {
            at: (0,yaml/* scalarSpan */.Lb)(condition, match.index, match.index + field.length),
            severity: merging ? 'error' : 'warn',
            trigger: scene.trigger,
            message: `${field} is whoever caused the latest event, not who wrote the code. An outsider can make that a bot${effect}.`,
            identity: [owner, field.toLowerCase()],
            related: [...triggerPlace(scene), ...(place ? [{ at: place, label: 'merges or approves' }] : [])],
        },
    ];
}
function spoofableActors({ facts: { jobs, steps } }) {
    const merging = mergingSteps(jobs);
    return [
        ...jobs.flatMap((visit) => spoofable_actor_hitOf(visit.job.condition, visit.job.owner, visit.scene, merging.get(visit))),
        ...steps.flatMap((visit) => spoofable_actor_hitOf(visit.step.condition, visit.step.owner, visit.scene, [visit].find(isMerging))),
    ];
}
const merge = (field) => exampleJob('pull_request_target', `if: ${field} == 'dependabot[bot]'`, 'steps:', '  - run: gh pr merge --auto ${{ github.event.number }}');
const spoofableActor = defineRule({
    id: 'workflow/spoofable-actor',
    severity: 'warn',
    summary: 'A privileged job trusts a run because a bot caused it',
    why: 'The actor is whoever caused the latest event. An outsider can have Dependabot push to the branch of their own pull request, and the run that follows passes the test.',
    remedy: 'Test who opened the pull request, `github.event.pull_request.user.login`, and that its head repository is this one.',
    details: 'It is an error when the job then merges or approves. A `!=` that skips bots is not reported, nor is a test that also needs the author or the head repository to match.',
    examples: { bad: merge('github.actor'), good: merge('github.event.pull_request.user.login') },
    zizmor: ['bot-conditions'],
    tags: ['CWE-290'],
    check: spoofableActors,
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/dangerous-trigger.js








const ATTACKS = [scriptInjections, pwnRequests, envInjections, artifactPoisonings, agentInjections, spoofableActors];
const dangerousTrigger = defineRule({
    id: 'workflow/dangerous-trigger',
    severity: 'info',
    summary: 'A fork’s pull request starts a workflow that has secrets',
    why: '`pull_request_target` and `workflow_run` give the repository’s secrets and a token that may write to a run that an outsider starts. One careless edit makes such a workflow exploitable.',
    remedy: 'Use `pull_request` unless the job needs to write or to use a secret. If it does, review each change to it with that in mind.',
    details: 'Reported once for a file, and only when no attack through its triggers is reported as a warning or an error.',
    examples: {
        bad: exampleSteps('pull_request_target', '- run: echo thanks'),
        good: exampleSteps('pull_request', '- run: echo thanks'),
    },
    lastResort: true,
    zizmor: ['dangerous-triggers'],
    *check(model) {
        const risky = model.workflows.flatMap(({ triggers }) => triggers.filter(({ event }) => event === 'pull_request_target' || event === 'workflow_run'));
        if (risky.length === 0)
            return;
        const attacks = ATTACKS.flatMap((find) => [...find(model)]).filter(({ severity }) => severity !== 'info');
        const attacked = new Set(attacks.map(({ trigger }) => trigger?.at.source));
        for (const { event, at } of risky) {
            if (attacked.has(at.source))
                continue;
            const message = `${event} lets an outsider start this workflow with the repository’s secrets. No way to abuse that was found.`;
            yield { at, message, identity: [event], group: { key: [at.source.path] } };
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/dependabot.js




const ENOUGH_DAYS = 7;
function updatesOf({ files }) {
    return files
        .flatMap(({ kind, root }) => (kind === 'dependabot' ? (0,yaml/* yamlItems */.mZ)((0,yaml/* yamlAt */.fY)(root, 'updates')) : []))
        .map((node) => {
        const ecosystem = (0,yaml/* yamlText */.pS)((0,yaml/* yamlAt */.fY)(node, 'package-ecosystem')) ?? 'package';
        const folders = (0,yaml/* yamlScalars */.lt)((0,yaml/* yamlAt */.fY)(node, 'directory') ?? (0,yaml/* yamlAt */.fY)(node, 'directories')).map(({ text }) => text);
        return { node, ecosystem: brief(ecosystem), identity: [ecosystem, folders[0] ?? ''] };
    });
}
const updating = (...lines) => ({
    '.github/dependabot.yml': [
        'version: 2',
        'updates:',
        '  - package-ecosystem: pip',
        '    directory: /',
        '    schedule: { interval: weekly }',
        ...lines,
        '',
    ].join('\n'),
});
const dependabotExecution = defineRule({
    id: 'workflow/dependabot-execution',
    severity: 'warn',
    summary: 'Dependabot may run the code of dependencies',
    why: 'A malicious release then runs while Dependabot resolves it, with the credentials for your private registries in reach.',
    remedy: 'Remove `insecure-external-code-execution`, or set it to `deny`.',
    examples: { bad: updating('    insecure-external-code-execution: allow'), good: updating() },
    zizmor: ['dependabot-execution'],
    tags: ['CWE-829'],
    *check(model) {
        for (const { node, ecosystem, identity } of updatesOf(model)) {
            const at = (0,yaml/* yamlScalar */.Ew)((0,yaml/* yamlAt */.fY)(node, 'insecure-external-code-execution'));
            if (at?.text === 'allow')
                yield {
                    at,
                    identity,
                    message: `Dependabot may run code from ${ecosystem} dependencies while it updates them.`,
                };
        }
    },
});
const dependabotCooldown = defineRule({
    id: 'workflow/dependabot-cooldown',
    severity: 'info',
    summary: 'Dependabot proposes releases that are only days old',
    why: 'Most malicious releases are found and withdrawn within days. Waiting a week keeps them out, and does not delay security updates.',
    remedy: 'Add `cooldown: { default-days: 7 }` to each entry under `updates`.',
    details: 'Reported once for the file. An entry whose version updates are off, by `open-pull-requests-limit: 0`, is not reported.',
    examples: { bad: updating(), good: updating('    cooldown: { default-days: 7 }') },
    zizmor: ['dependabot-cooldown'],
    *check(model) {
        for (const { node, ecosystem, identity } of updatesOf(model)) {
            const days = (0,yaml/* yamlScalar */.Ew)((0,yaml/* yamlAt */.fY)(node, 'cooldown', 'default-days'));
            if (Number(days?.text) >= ENOUGH_DAYS || (0,yaml/* yamlText */.pS)((0,yaml/* yamlAt */.fY)(node, 'open-pull-requests-limit')) === '0')
                continue;
            const at = days ?? (0,yaml/* yamlEntry */.O3)(node, 'package-ecosystem')?.value ?? node;
            const group = {
                key: [at.source.path],
                message: (count) => `${(0,wording/* plural */.LS)(count, 'entry', 'entries')} under updates wait less than ${ENOUGH_DAYS} days after a release.`,
            };
            yield {
                at,
                identity,
                group,
                message: `Updates for ${ecosystem} wait less than ${ENOUGH_DAYS} days after a release.`,
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/downloads.js








const MAY_DOWNLOAD = /\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b/i;
const MAY_BE_REPORTED = /http:|\b(?:[a-z]{0,2}sh|python3?|node|ruby|perl|php|powershell|iex|invoke-expression|eval|source)\b(?<!\.sh)|\. <\(/i;
const LOOPBACK = /^(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/i;
function hostOf(url) {
    const authority = /^[a-z]+:\/\/([^/?#]*)/i.exec(url)?.[1] ?? '';
    return brief(authority.slice(authority.lastIndexOf('@') + 1).replace(/:\d{1,5}$/, ''));
}
function isPlainText(url) {
    return /^(?:http|git):\/\//i.test(url) && !LOOPBACK.test(hostOf(url));
}
function runsInput({ words }) {
    const { program = '', args = [] } = (0,shell/* invocationOf */.QC)(words) ?? {};
    return detect_commands/* EVALUATOR */.Sl.test(program) || (0,detect_commands/* codeOf */.$N)({ program, args })?.from === 'input';
}
function commandsRunAsCode({ commands, pipelines }) {
    const piped = pipelines.flatMap((stages) => stages.slice(0, Math.max(0, stages.findLastIndex(runsInput))));
    const substituted = commands.flatMap(({ words }) => {
        const { program = '', args = [] } = (0,shell/* invocationOf */.QC)(words) ?? {};
        const code = detect_commands/* EVALUATOR */.Sl.test(program) ? (0,shell/* operandsOf */.ep)(args)[0] : (0,detect_commands/* codeOf */.$N)({ program, args })?.word;
        const part = code?.parts[0];
        return part?.kind === 'output' ? part.body.filter((node) => node.kind === 'command') : [];
    });
    return new Set([...piped, ...substituted]);
}
function downloads_filesRun({ commands }) {
    const names = commands.flatMap(({ words }) => {
        const invocation = (0,shell/* invocationOf */.QC)(words);
        if (!invocation)
            return [];
        const { program, name, args } = invocation;
        if (program === 'chmod')
            return /x|[1357]/.test(args[0]?.text ?? '') ? args : [];
        const operands = /^(?:dpkg|rpm|install|msiexec)$/.test(program) ? args : [(0,detect_commands/* codeOf */.$N)(invocation)?.word ?? []].flat();
        return name.text.includes('/') ? [name, ...operands] : operands;
    });
    return new Set(names.map(({ text }) => (0,paths/* nameOf */.Vb)(text)));
}
function* downloadsOf({ steps }) {
    for (const step of steps) {
        const { run, owner } = step;
        const script = run && MAY_DOWNLOAD.test(run.text) && MAY_BE_REPORTED.test(run.text) ? scriptOf(step) : undefined;
        if (!run || !script)
            continue;
        const asCode = commandsRunAsCode(script);
        const asFile = downloads_filesRun(script);
        for (const command of script.commands) {
            const { words, redirects, start, end } = command;
            const { program = '', args = [] } = (0,shell/* invocationOf */.QC)(words) ?? {};
            if (!detect_commands/* DOWNLOADER */.y1.test(program))
                continue;
            const url = (args.find(({ text }) => /^[a-z]+:\/\//i.test(text)) ?? (0,shell/* operandsOf */.ep)(args).at(-1))?.text ?? '';
            const saved = [...(0,detect_commands/* downloadTargetsOf */.MV)({ program, args }), ...redirects.map(({ word }) => word), { text: url }];
            const use = asCode.has(command)
                ? 'piped'
                : saved.some(({ text }) => asFile.has((0,paths/* nameOf */.Vb)(text)))
                    ? 'saved'
                    : undefined;
            if (use)
                yield { owner, site: { scalar: run, start, end }, url, use };
        }
    }
}
const installing = (command) => exampleSteps('push', `- run: ${command}`);
const remoteScript = defineRule({
    id: 'workflow/remote-script',
    severity: 'info',
    summary: 'A script is run straight from the network',
    why: 'Whoever controls that address decides what runs in the job, on every run, and no review sees it.',
    remedy: 'Download it to a file and check its hash first, or use an address that holds a commit id.',
    examples: {
        bad: installing('curl -fsSL https://example.com/install.sh | sh'),
        good: installing('curl -fsSLO https://example.com/install.sh && sha256sum -c install.sum && sh install.sh'),
    },
    tags: ['CWE-494'],
    *check(model) {
        for (const { owner, site, url, use } of downloadsOf(model)) {
            const host = hostOf(url);
            if (use !== 'piped' || LOOPBACK.test(host) || /\b(?:[\da-f]{40}|[\da-f]{64})\b/i.test(url))
                continue;
            yield {
                at: spanOf(site),
                message: `A download${host ? ` from ${host}` : ''} is run without being checked.`,
                identity: [owner, host],
            };
        }
    },
});
const insecureUrl = defineRule({
    id: 'workflow/insecure-url',
    severity: 'warn',
    summary: 'Code is fetched without encryption',
    why: 'Anyone on the network path can replace what comes over `http://` or `git://`.',
    remedy: 'Use `https://`.',
    details: 'It covers downloads that a script then runs or installs, and `repo:` in `.pre-commit-config.yaml`. Loopback addresses are accepted.',
    examples: {
        bad: installing('curl http://example.com/install.sh | sh'),
        good: installing('curl https://example.com/install.sh | sh'),
    },
    zizmor: ['insecure-url-scheme'],
    tags: ['CWE-319'],
    *check(model) {
        for (const { owner, site, url } of downloadsOf(model)) {
            if (isPlainText(url))
                yield {
                    at: spanOf(site),
                    message: `Code from ${hostOf(url)} is fetched without encryption and then run.`,
                    identity: [owner, hostOf(url)],
                };
        }
        for (const hook of model.files.flatMap(({ kind, root }) => kind === 'pre-commit' ? (0,yaml/* yamlItems */.mZ)((0,yaml/* yamlAt */.fY)(root, 'repos')) : [])) {
            const at = (0,yaml/* yamlScalar */.Ew)((0,yaml/* yamlAt */.fY)(hook, 'repo'));
            if (at && isPlainText(at.text))
                yield {
                    at,
                    message: `Hooks from ${hostOf(at.text)} are fetched without encryption.`,
                    identity: [hostOf(at.text)],
                };
        }
    },
});

var index_min = __webpack_require__(90100);
;// CONCATENATED MODULE: ./build/auditors/workflows/rules/support/patterns.js

function usesMatcher(patterns) {
    const globs = patterns.map((pattern) => new index_min.Minimatch(pattern === '*' ? '**' : pattern, { nocase: true, dot: true, nonegate: true }));
    return (uses) => {
        if (globs.length === 0)
            return false;
        const names = uses.kind === 'remote'
            ? [uses.repository, uses.name].flatMap((name) => [name, `${name}@${uses.ref}`])
            : [uses.at.text];
        return globs.some((glob) => names.some((name) => glob.match(name)));
    };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/forbidden-action.js




const forbiddenAction = defineRule({
    id: 'workflow/forbidden-action',
    severity: 'error',
    summary: 'An action is not allowed by the configuration',
    why: 'Every action can read the secrets of the job that uses it. A list keeps the set of people that you trust that way deliberate.',
    remedy: 'Use an action that is allowed, or have this one reviewed and added to the list.',
    details: 'A pattern is a glob over `owner/repository` or the whole path, with or without `@ref`, and ignores case. `deny` wins over `allow`. Local actions are always allowed.',
    optIn: true,
    options: {
        allow: { type: 'strings', description: 'When set, only references that match one of these patterns may be used.' },
        deny: { type: 'strings', description: 'References that match one of these patterns may not be used.' },
    },
    examples: {
        bad: exampleSteps('push', '- uses: example/setup-node@v6'),
        good: exampleSteps('push', '- uses: actions/setup-node@v6'),
        config: { rules: { 'workflow/forbidden-action': ['error', { allow: ['actions/*'] }] } },
    },
    zizmor: ['forbidden-uses'],
    *check({ references }, { options: { allow, deny = [] } }) {
        const isAllowed = allow === undefined ? () => true : usesMatcher([allow].flat());
        const isDenied = usesMatcher([deny].flat());
        for (const { owner, uses } of references) {
            if (uses.kind === 'local')
                continue;
            const fault = isDenied(uses)
                ? 'is on the list of denied actions'
                : isAllowed(uses)
                    ? undefined
                    : 'is not on the list of allowed actions';
            const name = uses.kind === 'remote' ? uses.name : uses.image.split(/[:@]/, 1).join();
            if (fault)
                yield { at: uses.at, message: `${brief(uses.at.text)} ${fault}.`, identity: [owner, name] };
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/support/queries.js



const TOP_LEVEL = '';
function remoteReferences({ references }) {
    return references.filter((unit) => unit.uses.kind === 'remote');
}
function dottedName(expression) {
    if (expression?.kind === 'context')
        return expression.name;
    const holder = expression?.kind === 'member' ? dottedName(expression.of) : undefined;
    return holder && expression?.kind === 'member' ? `${holder}.${expression.key}` : undefined;
}
function expressionsOf({ definitions }, hint) {
    const found = [];
    for (const definition of definitions) {
        if (!hint.test(definition.root.source.text))
            continue;
        const units = new Map((0,model_definitions/* unitsOf */.$)(definition).map((unit) => [unit.node, unit]));
        const visit = (node, holder) => {
            const unit = units.get(node) ?? holder;
            if (unit?.disabled)
                return;
            if (node.kind === 'map')
                for (const { value } of node.entries)
                    visit(value, unit);
            else if (node.kind === 'seq')
                for (const item of node.items)
                    visit(item, unit);
            else if (hint.test(node.text)) {
                const condition = node === unit?.condition ? (0,syntax_expression/* conditionOf */.rI)(node) : undefined;
                const owner = unit?.owner ?? TOP_LEVEL;
                for (const interpolation of condition ? [condition] : (0,syntax_expression/* interpolationsOf */.bO)(node))
                    found.push({ owner, interpolation });
            }
        };
        visit(definition.root, undefined);
    }
    return found;
}
function containersOf({ node }) {
    const container = (0,yaml/* yamlAt */.fY)(node, 'container');
    const services = (0,yaml/* yamlEntries */.go)((0,yaml/* yamlAt */.fY)(node, 'services')).map(({ name, value }) => ({
        name: `service "${name}"`,
        node: value,
    }));
    return container ? [{ name: 'container', node: container }, ...services] : services;
}
function* variablesOf({ workflows, jobs, steps }) {
    const holders = [
        ...workflows.map(({ root }) => ({ owner: TOP_LEVEL, node: root })),
        ...jobs,
        ...jobs.flatMap((job) => containersOf(job).map(({ node }) => ({ owner: job.owner, node }))),
        ...steps,
    ];
    for (const { owner, node } of holders)
        for (const entry of (0,yaml/* yamlEntries */.go)((0,yaml/* yamlAt */.fY)(node, 'env')))
            yield { owner, entry };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/hygiene.js











function advice(at, identity, message, suggestion) {
    return at ? [{ at, identity, message, suggestion }] : [];
}
function hasComment({ key: { source, start } }) {
    const { line } = source.position(start);
    return (source.line(line).includes('#') ||
        source
            .line(line - 1)
            .trimStart()
            .startsWith('#'));
}
function* workflowAdvice({ root, triggers, permissions, jobs }) {
    if (!(0,yaml/* yamlAt */.fY)(root, 'name'))
        yield* advice((0,yaml/* yamlEntry */.O3)(root, 'on')?.key, ['name'], 'This workflow has no name, so its runs are listed by its path.', 'Add `name:`.');
    const isLimited = [root, ...jobs.map(({ node }) => node)].some((node) => (0,yaml/* yamlAt */.fY)(node, 'concurrency'));
    if (!isLimited && triggers.some(({ event }) => event !== 'workflow_call')) {
        yield* advice((0,yaml/* yamlEntry */.O3)(root, 'jobs')?.key, ['concurrency'], 'Nothing limits how many runs of this workflow go at once.', 'Add a `concurrency:` group.');
    }
    for (const holder of [{ owner: '', permissions }, ...jobs.filter(({ disabled }) => !disabled)]) {
        for (const { key, name } of writeScopes(holder.permissions).filter((scope) => !hasComment(scope))) {
            yield* advice(key, [holder.owner, 'comment', name], `Nothing says why "${brief(name)}: write" is needed.`, 'Give the reason in a comment.');
        }
    }
}
function* unitAdvice(unit) {
    const { node, owner, uses } = unit;
    const shell = (0,yaml/* yamlScalar */.Ew)((0,yaml/* yamlAt */.fY)(node, 'shell') ?? (0,yaml/* yamlAt */.fY)(node, 'defaults', 'run', 'shell'));
    if (/^cmd\b/i.test(shell?.text ?? ''))
        yield* advice(shell, [owner, 'cmd'], 'A cmd script cannot quote text reliably, and is not analysed.', 'Use `pwsh` or `bash`.');
    if ((0,model_uses/* actionOf */.qj)(unit) === 'actions/setup-python') {
        yield* advice(entryNamed(unit.with, 'pip-install')?.key, [owner, 'pip-install'], 'pip-install puts packages into the runner’s global environment.', 'Install them into a virtual environment, from a lockfile.');
    }
    const command = REPLACEABLE_ACTIONS.get((0,model_uses/* actionOf */.qj)(unit));
    if (command)
        yield* advice(uses?.at, [owner, (0,model_uses/* actionOf */.qj)(unit)], `The runner’s own ${command} does what ${(0,model_uses/* actionOf */.qj)(unit)} does.`, `Call \`${command}\` in a \`run:\` step.`);
    if (uses?.kind === 'local' && uses.fromWorkspace && uses.path) {
        yield* advice(uses.at, [owner, uses.path], `${brief(uses.at.text)} can be named with $/, which does not depend on what is checked out.`, 'Write `$/` for `./`, unless the workflow must run on GitHub Enterprise Server.');
    }
}
function* unprotectedSecrets(model) {
    const bare = model.jobs.filter(({ node, uses }) => !uses && !(0,yaml/* yamlAt */.fY)(node, 'environment'));
    const keys = new Set(bare.map(({ key, owner }) => `${key.source.path} ${owner}`));
    for (const { owner, interpolation } of expressionsOf(model, /secrets/i)) {
        const names = (0,syntax_expression/* subexpressions */.cX)(interpolation.expression).map(dottedName);
        const secret = names.find((name) => name?.startsWith('secrets.') && name !== 'secrets.github_token');
        if (!secret || !keys.has(`${interpolation.scalar.source.path} ${owner}`))
            continue;
        yield* advice(spanOf(interpolation), [owner, secret], `${brief(secret)} is used outside an environment, so a workflow on any branch can read it.`, 'Move it to an environment that only trusted branches may use.');
    }
}
const hygiene = defineRule({
    id: 'workflow/hygiene',
    severity: 'info',
    summary: 'A workflow could be easier to review or to contain',
    why: 'None of these is a flaw by itself. Each makes a workflow harder to review, or a flaw elsewhere more costly.',
    remedy: 'Follow the advice in the finding.',
    details: 'It reports a workflow with no `name` or no `concurrency`, a write permission with no comment, a secret that is used outside an environment, `shell: cmd`, the `pip-install` input, an action that the runner’s own tools replace, and `./` where `$/` would do.',
    optIn: true,
    examples: {
        bad: exampleSteps('push', '- run: make'),
        good: exampleWorkflow('name: Build', 'on: push', 'concurrency: build-${{ github.ref }}', 'jobs:', '  build:', '    uses: $/.github/workflows/build.yml'),
    },
    zizmor: [
        'anonymous-definition',
        'concurrency-limits',
        'undocumented-permissions',
        'secrets-outside-env',
        'misfeature',
        'superfluous-actions',
        'self-repository',
    ],
    *check(model) {
        for (const workflow of model.workflows)
            yield* workflowAdvice(workflow);
        for (const unit of [...model.jobs, ...model.steps])
            yield* unitAdvice(unit);
        yield* unprotectedSecrets(model);
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/invalid-yaml.js



function* faultsOf({ file, root, problems }) {
    for (const { kind, at, message } of problems) {
        const key = kind === 'duplicate-key' ? file.text.slice(at.start, at.end) : '';
        const unaudited = kind === 'syntax' ? ' Nothing else in it was audited.' : '';
        yield {
            at,
            message: `GitHub cannot read this file: ${key ? `the key ${brief(key)} is repeated` : message}.${unaudited}`,
            identity: [kind, identityPart(key)],
            exposure: kind === 'syntax' ? [file.text] : undefined,
        };
    }
    if (problems.length > 0 || root?.kind === 'map')
        return;
    yield root
        ? {
            at: file.span(root.start, Math.min(root.end, file.lineSpan(file.position(root.start).line).end)),
            message: 'GitHub cannot read this file: it must be a map of keys.',
            identity: ['shape'],
        }
        : {
            at: file.span(0),
            severity: 'warn',
            message: 'This file holds no keys, so GitHub reports it as invalid.',
            suggestion: 'Delete it, or give it another extension.',
            identity: ['shape'],
        };
}
const invalidYaml = defineRule({
    id: 'workflow/invalid-yaml',
    severity: 'error',
    summary: 'GitHub cannot read a workflow, an action or the Dependabot configuration',
    why: 'A workflow that does not parse does not run, so the checks in it stop without failing. It cannot be audited either.',
    remedy: 'Correct the YAML at this place.',
    details: 'It reports syntax errors, repeated keys, unknown aliases, a second document, and a file that is not a map. A file that is empty or all comments is a warning. Unknown keys and events are accepted, as are quotes and brackets whose later lines are indented less than strict YAML wants.',
    examples: {
        bad: exampleJob('push', 'runs-on: windows-latest', 'steps:', '  - run: make'),
        good: exampleJob('push', 'steps:', '  - run: make'),
    },
    check: ({ files }) => files.filter(({ kind }) => kind !== 'pre-commit').flatMap((file) => [...faultsOf(file)]),
});

;// CONCATENATED MODULE: ./build/auditors/workflows/data/advisories.js
const ADVISORIES = [
    ['actions/download-artifact', '4.0.0', '4.1.3', 'GHSA-cxww-7g56-2vh6', 'arbitrary file writes'],
    ['aquasecurity/trivy-action', '0.31.0', '0.34.0', 'GHSA-9p44-j4g5-cfx5', 'code injection'],
    ['atlassian/gajira-create', '0', '2.0.1', 'GHSA-4xqx-pqpj-9fqw', 'code injection'],
    ['azure/setup-kubectl', '0', '3', 'GHSA-p756-rfxh-x63h', 'privilege escalation'],
    ['boldestdungeon/steam-workshop-deploy', '0', '2.0.0', 'GHSA-x6gv-2rvh-qmp6', 'exposure of the git folder'],
    ['buildalon/setup-steamcmd', '0', '1.1.0', 'GHSA-mj96-mh85-r574', 'a token leak'],
    ['bullfrogsec/bullfrog', '0', '0.8.4', 'GHSA-m32f-fjw2-37v3', 'a bypass of its egress policy'],
    ['canonical/get-workflow-version-action', '0', '1.0.1', 'GHSA-26wh-cc3r-w6pj', 'a token leak'],
    ['check-spelling/check-spelling', '0', '0.0.19', 'GHSA-g86g-chm8-7r2p', 'a token leak'],
    ['dawidd6/action-download-artifact', '0', '6', 'GHSA-5xr6-xhww-33m4', 'artifact poisoning'],
    ['embano1/wip', '0', '2', 'GHSA-rg3q-prf8-qxmp', 'code injection'],
    ['fish-shop/syntax-check', '0', '1.6.12', 'GHSA-xj87-mqvh-88w2', 'code injection'],
    ['gradle/gradle-build-action', '0', '2.4.2', 'GHSA-h3qr-39j9-4r5v', 'secrets in its cache'],
    ['hashicorp/vault-action', '0', '2.2.0', 'GHSA-4mgv-m5cm-f9h7', 'unmasked secrets'],
    ['j178/prek-action', '0', '1.0.6', 'GHSA-pwf7-47c3-mfhx', 'code injection'],
    ['kartverket/github-workflows', '0', '2.7.5', 'GHSA-f9qj-7gh3-mhj4', 'code execution'],
    ['lycheeverse/lychee-action', '0', '2.0.2', 'GHSA-65rg-554r-9j5x', 'code injection'],
    ['m00nl1ght-dev/steam-workshop-deploy', '0', '4', 'GHSA-x6gv-2rvh-qmp6', 'exposure of the git folder'],
    ['ozi-project/publish', '1.13.2', '1.13.6', 'GHSA-2487-9f55-2vg9', 'code injection'],
    ['psf/black', '0', '26.3.0', 'GHSA-v53h-f6m7-xcgm', 'code execution'],
    ['pypa/gh-action-pypi-publish', '0', '1.13.0', 'GHSA-vxmw-7h4f-hqxh', 'code injection'],
    ['rageagainstthepixel/setup-steamcmd', '0', '1.3.0', 'GHSA-c5qx-p38x-qf5w', 'a token leak'],
    ['rlespinasse/github-slug-action', '0', '1.1.1', 'GHSA-7f32-hm4h-w77q', 'environment injection'],
    ['rlespinasse/github-slug-action', '2.0.0', '2.1.1', 'GHSA-7f32-hm4h-w77q', 'environment injection'],
    ['rlespinasse/github-slug-action', '4.0.0', '4.4.1', 'GHSA-6q4m-7476-932w', 'code injection'],
    ['some-natalie/ghas-to-csv', '0', '1', 'GHSA-634p-93h9-92vh', 'formula injection'],
    ['sonarsource/sonarqube-scan-action', '4.0.0', '5.3.1', 'GHSA-f79p-9c5r-xg88', 'code injection'],
    ['sonarsource/sonarqube-scan-action', '4.0.0', '6.0.0', 'GHSA-5xq9-5g24-4g6f', 'argument injection'],
    ['step-security/harden-runner', '0', '2.10.2', 'GHSA-g85v-wf27-67xc', 'code injection'],
    ['step-security/harden-runner', '0', '2.14.2', 'GHSA-cpmj-h4f6-r6pq', 'a bypass of its logging'],
    ['step-security/harden-runner', '0', '2.16.0', 'GHSA-46g3-37rh-v698', 'a bypass of its egress policy'],
    ['step-security/harden-runner', '0', '2.16.0', 'GHSA-g699-3x6g-wm3g', 'a bypass of its egress policy'],
    ['step-security/harden-runner', '0.12.0', '2.12.0', 'GHSA-mxr3-8whj-j74r', 'a bypass of its sudo policy'],
    ['super-linter/super-linter', '6.0.0', '8.3.1', 'GHSA-r79c-pqj3-577x', 'code injection'],
    ['tj-actions/branch-names', '0', '7.0.7', 'GHSA-8v8w-v8xg-79rf', 'code injection'],
    ['tj-actions/branch-names', '0', '9.0.0', 'GHSA-gq52-6phf-x2r6', 'code injection'],
    ['tj-actions/changed-files', '0', '41', 'GHSA-mcph-m25j-8j63', 'code injection'],
    ['tj-actions/verify-changed-files', '0', '17', 'GHSA-ghm2-rq8q-wrhc', 'code injection'],
    ['ultralytics/actions', '0', '0.0.3', 'GHSA-7x29-qqmq-v6qc', 'code injection'],
    ['xygeni/xygeni-action', '5', '6.4.0', 'GHSA-f8q5-h5qh-33mh', 'a backdoored tag'],
];

;// CONCATENATED MODULE: ./build/auditors/workflows/data/incidents.js
const EVERY_TAG = { matching: /^v?\d/ };
const INCIDENTS = [
    {
        repository: 'tj-actions/changed-files',
        when: 'March 2025',
        advisory: 'GHSA-mrrh-fwg8-r2c3',
        commits: ['0e58ed8671d6b60d0890c21b07f8835ace038e67'],
    },
    {
        repository: 'reviewdog/action-setup',
        when: 'March 2025',
        advisory: 'GHSA-qmg3-hpqr-gqvc',
        commits: ['f0d342d24037bb11d26b9bd8496e0808ba32e9ec'],
    },
    {
        repository: 'aquasecurity/trivy-action',
        when: 'March 2026',
        advisory: 'GHSA-69fq-xp46-6x23',
        commits: ['ddb9da4475c1cef7d5389062bdfdfbdbd1394648'],
        tags: { matching: /^\d/, before: '0.35.0' },
    },
    {
        repository: 'aquasecurity/setup-trivy',
        when: 'March 2026',
        advisory: 'GHSA-69fq-xp46-6x23',
        tags: { ...EVERY_TAG, before: '0.2.6' },
    },
    { repository: 'actions-cool/issues-helper', when: 'May 2026', tags: EVERY_TAG },
    { repository: 'actions-cool/maintain-one-comment', when: 'May 2026', tags: EVERY_TAG },
];

;// CONCATENATED MODULE: ./build/auditors/workflows/model/release.js

function isReleaseOf(version, line) {
    return line.every((number, index) => version[index] === number);
}
function mostSpecificTag(tags, line = []) {
    const ranked = tags.flatMap((tag) => {
        const version = /^[\w./+-]+$/.test(tag) ? (0,model_version/* parseVersion */.o)(tag) : undefined;
        return version && isReleaseOf(version, line)
            ? { tag, precision: version.length, isPreview: tag.includes('-') }
            : [];
    });
    ranked.sort((a, b) => b.precision - a.precision || Number(a.isPreview) - Number(b.isPreview));
    return ranked[0]?.tag;
}
function compare(version, bound) {
    const differences = [0, 1, 2].map((index) => (version[index] ?? Infinity) - (bound[index] ?? 0));
    return Math.sign(differences.find((difference) => difference !== 0) ?? 0);
}
function isInRange(version, range) {
    return range.split(',').every((condition) => {
        const [, operator = '', limit = ''] = /^([<>]=?|=) ?(\S+)$/.exec(condition.trim()) ?? [];
        const bound = (0,model_version/* parseVersion */.o)(limit);
        return bound !== undefined && operator.includes('<=>'.charAt(compare(version, bound) + 1));
    });
}

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/known-bad-actions.js









const SHORTEST_COMMIT_ID = 7;
function covers({ repository, commits = [], tags }, uses) {
    if (repository !== uses.repository)
        return false;
    const ref = uses.ref.toLowerCase();
    if (ref.length >= SHORTEST_COMMIT_ID && /^[\da-f]+$/.test(ref))
        return commits.some((commit) => commit.startsWith(ref));
    if (!tags?.matching.test(ref))
        return false;
    return tags.before === undefined || (uses.version !== undefined && (0,model_version/* isBefore */.Y)(uses.version, tags.before));
}
const compromisedAction = defineRule({
    id: 'workflow/compromised-action',
    severity: 'error',
    summary: 'An action is used at a commit or tag that an attacker published',
    why: 'The code behind this reference was written to steal the secrets of the jobs that run it.',
    remedy: 'Remove the action, or pin it to a commit that its owner has confirmed as clean. Then replace every secret that the workflow could read.',
    details: 'It counts on every pull request, even when the base branch has it too. The list of incidents ships with ci-guard and needs no network.',
    examples: {
        bad: exampleSteps('push', '- uses: aquasecurity/trivy-action@0.28.0'),
        good: exampleSteps('push', '- uses: aquasecurity/trivy-action@v0.35.0'),
    },
    alwaysNew: true,
    tags: ['CWE-506'],
    *check(model) {
        for (const { owner, uses } of remoteReferences(model)) {
            const incident = INCIDENTS.find((candidate) => covers(candidate, uses));
            if (!incident)
                continue;
            const source = incident.advisory ? ` (${incident.advisory})` : '';
            yield {
                at: uses.at,
                message: `${brief(uses.at.text)} was made to run an attacker’s code in ${incident.when}${source}.`,
                identity: [owner, uses.name],
            };
        }
    },
});
function known_bad_actions_versionOf(uses, online) {
    const tags = online?.references.get(uses)?.tags ?? [];
    const tag = mostSpecificTag(tags, uses.version) ?? mostSpecificTag(tags);
    return (tag === undefined ? undefined : (0,model_version/* parseVersion */.o)(tag)) ?? uses.version;
}
function flawsOf({ repository, name }, version, online) {
    const live = (online?.advisories ?? [])
        .filter(({ action, range }) => (action === repository || action === name) && isInRange(version, range))
        .map(({ id, summary, fixed }) => ({ id, flaw: `“${brief(summary)}”`, fixed }));
    const bundled = ADVISORIES.filter(([action, introduced, fixed]) => action === repository && !(0,model_version/* isBefore */.Y)(version, introduced) && (0,model_version/* isBefore */.Y)(version, fixed)).map(([, , fixed, id, flaw]) => ({ id, flaw, fixed }));
    return [...new Map([...bundled, ...live].map((one) => [one.id, one])).values()];
}
function adviceFor(fixes) {
    if (!fixes.every((fixed) => fixed !== undefined))
        return 'No release fixes it yet. Replace the action.';
    const newest = fixes.reduce((a, b) => ((0,model_version/* isBefore */.Y)((0,model_version/* parseVersion */.o)(a) ?? [], b) ? b : a));
    return `Update it to ${newest} or later.`;
}
const vulnerableAction = defineRule({
    id: 'workflow/vulnerable-action',
    severity: 'warn',
    summary: 'An action is used at a version with a published vulnerability',
    why: 'An action runs with the job’s token and secrets, so its flaws are the workflow’s.',
    remedy: 'Update the action to the version that fixes it.',
    details: 'Reported once for each version of an action. The version is read from the tag, or from the comment beside a pinned commit. A floating tag such as `v4` is taken to follow its newest release. The advisories are those of the GitHub Advisory Database up to 30 March 2026. With `--online`, the current advisories are added, and the version comes from the tags of the commit that runs.',
    examples: {
        bad: exampleSteps('push', '- uses: tj-actions/verify-changed-files@v16'),
        good: exampleSteps('push', '- uses: tj-actions/verify-changed-files@v17'),
    },
    zizmor: ['known-vulnerable-actions'],
    tags: ['CWE-1395'],
    *check(model) {
        for (const { owner, uses } of remoteReferences(model)) {
            const version = known_bad_actions_versionOf(uses, model.online);
            if (!version)
                continue;
            const found = flawsOf(uses, version, model.online);
            if (found.length === 0)
                continue;
            const flaws = found.map(({ id, flaw }) => `${flaw} (${id})`);
            yield {
                at: uses.at,
                message: `${brief(uses.written)} ${version.join('.')} is known for ${(0,wording/* listOf */.c3)(flaws, 'and')}.`,
                suggestion: adviceFor(found.map(({ fixed }) => fixed)),
                identity: [owner, uses.name],
                subject: { key: `vulnerable ${uses.repository} ${version.join('.')}`, label: 'also used here' },
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/obfuscation.js






function isRoundTrip(expression) {
    const [inner] = expression.kind === 'call' && expression.name === 'fromjson' ? expression.operands : [];
    return inner?.kind === 'call' && inner.name === 'tojson';
}
const obfuscation = defineRule({
    id: 'workflow/obfuscation',
    severity: 'info',
    summary: 'Something is written in a needlessly roundabout way',
    why: 'A detour in a path or an expression hides what it means from reviewers, and from lists of allowed actions.',
    remedy: 'Write it in its plain form.',
    details: 'It reports `.`, `..` and empty parts in the path of a remote action, and `fromJSON(toJSON(x))`.',
    examples: {
        bad: exampleSteps('push', '- uses: actions/cache/save/../restore@v5'),
        good: exampleSteps('push', '- uses: actions/cache/restore@v5'),
    },
    zizmor: ['obfuscation'],
    *check(model) {
        for (const { owner, uses } of remoteReferences(model)) {
            if (!uses.written.split('/').some((part) => part === '' || part === '.' || part === '..'))
                continue;
            yield {
                at: uses.at,
                message: `${brief(uses.written)} is a roundabout way to write ${brief(uses.name)}.`,
                identity: [owner, uses.name],
            };
        }
        for (const { owner, interpolation } of expressionsOf(model, /fromjson\s{0,9}\([\s(]{0,99}tojson/i)) {
            if (!(0,syntax_expression/* subexpressions */.cX)(interpolation.expression).some(isRoundTrip))
                continue;
            yield {
                at: spanOf(interpolation),
                message: 'fromJSON(toJSON(…)) gives back the value that it was given.',
                identity: [owner, 'round trip'],
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/online.js








const FORK_COMMIT = 'fedcba9876543210fedcba9876543210fedcba98';
const SHORT_ID = 12;
const MAX_LISTED = 3;
const using = (reference) => exampleSteps('push', `- uses: ${reference}`);
const SOUND_EXAMPLE = using(`example/setup-tool@${EXAMPLE_COMMIT} # v2.1.0`);
function* online_judge(model, verdictOn) {
    if (!model.online)
        return;
    for (const { owner, uses } of remoteReferences(model)) {
        const verdict = verdictOn(uses, model.online.references.get(uses) ?? {});
        if (!verdict)
            continue;
        const { kind = '', ...hit } = verdict;
        yield { ...hit, at: uses.at, identity: [owner, uses.name, kind] };
    }
}
const impostorCommit = defineRule({
    id: 'workflow/impostor-commit',
    severity: 'error',
    online: true,
    summary: 'An action is pinned to a commit that is not in its repository',
    why: 'GitHub serves the commits of every fork under the name of the parent. A pin that reads as a trusted action can therefore run code that anyone pushed to a fork.',
    remedy: 'Pin the commit of one of the action’s releases. If you cannot tell where this commit came from, replace the secrets that the job could read.',
    details: 'It fires only when every branch and tag has been ruled out. The id of an annotated tag is judged by the commit that it leads to. A commit whose branch was deleted or rewritten cannot be told from a fork’s, and is reported too. dtolnay/rust-toolchain rewrites `stable` and its version branches, so pin a commit of its `master`.',
    examples: { bad: using(`example/setup-tool@${FORK_COMMIT} # v2.1.0`), good: SOUND_EXAMPLE },
    zizmor: ['impostor-commit'],
    tags: ['CWE-829'],
    check: (model) => online_judge(model, ({ repository, ref }, { impostor }) => impostor
        ? {
            message: `No branch or tag of ${repository} holds the commit ${ref.slice(0, SHORT_ID)}, so it comes from a fork or from a branch that is gone.`,
            privateIdentity: `${repository}@${ref.toLowerCase()}`,
        }
        : undefined),
});
const repoJacking = defineRule({
    id: 'workflow/repo-jacking',
    severity: 'error',
    online: true,
    summary: 'The account that an action is named after no longer exists',
    why: 'The name of a renamed or deleted account can be registered by anyone. Its new holder can create a repository of the same name, and your job then runs their code.',
    remedy: 'Use the action by its present name, or remove it.',
    details: 'It fires even while GitHub redirects the old name. It is silent on GitHub Enterprise Server and `ghe.com`, which do not know the accounts of github.com, and when no other request of the run succeeded.',
    examples: { bad: using('former-name/setup-tool@v2'), good: SOUND_EXAMPLE },
    tags: ['CWE-829'],
    check: (model) => online_judge(model, ({ repository }, { ownerIsGone, movedTo }) => ownerIsGone
        ? {
            message: `The owner of ${repository} no longer exists, so someone else may be able to take the name.`,
            suggestion: movedTo && `The repository now belongs to ${brief(movedTo)}. Use it by that name.`,
        }
        : undefined),
});
function commentMisleads({ commented, commit, tags = [] }) {
    const claimed = commented && commented.commit !== commit ? (0,model_version/* parseVersion */.o)(commented.tag) : undefined;
    if (!claimed)
        return false;
    if (claimed.length === 3)
        return true;
    const versions = tags.map(model_version/* parseVersion */.o).filter((version) => version !== undefined);
    return (versions.length > 0 && !versions.some((version) => isReleaseOf(version, claimed) || isReleaseOf(claimed, version)));
}
function mismatchOf({ repository, ref }, known) {
    const { ambiguous, commented, tags = [], untagged, onDefaultBranch, impostor } = known;
    if (ambiguous) {
        return {
            kind: 'ambiguous',
            message: `${brief(ref)} is both a tag and a branch of ${repository}, so it is unclear which code runs.`,
            suggestion: 'Pin the commit that you mean.',
        };
    }
    if (commented && commentMisleads(known)) {
        const actual = mostSpecificTag(tags);
        return {
            kind: 'comment',
            message: `The comment says ${brief(commented.tag)}, but that tag of ${repository} names the commit ${commented.commit.slice(0, SHORT_ID)}.${actual ? ` The pinned commit is ${brief(actual)}.` : ''}`,
        };
    }
    if (!untagged || onDefaultBranch === undefined || impostor)
        return undefined;
    return {
        kind: 'untagged',
        severity: 'info',
        message: `No tag of ${repository} names the commit ${ref.slice(0, SHORT_ID)}, so advisories may not cover it.`,
        suggestion: 'Pin the commit of a release.',
    };
}
const refMismatch = defineRule({
    id: 'workflow/ref-mismatch',
    severity: 'warn',
    online: true,
    summary: 'An action’s ref is not what it appears to be',
    why: 'Reviewers read the version comment, not the commit id, so a wrong comment hides a downgrade or a swap. A name that is both a tag and a branch hides which of the two runs.',
    remedy: 'Pin the commit of the release that you mean, and name that release in the comment.',
    details: 'A pinned commit that no tag names is info. A comment counts only if it starts with a version that is one of the action’s tags, with or without a `v`. A floating comment such as `# v4` is right for any v4 release.',
    examples: { bad: using(`example/setup-tool@${EXAMPLE_COMMIT} # v3.0.0`), good: SOUND_EXAMPLE },
    zizmor: ['ref-confusion', 'ref-version-mismatch', 'stale-action-refs'],
    tags: ['CWE-829'],
    check: (model) => online_judge(model, mismatchOf),
});
function concernsOf({ archived, unverified, movable = [] }) {
    const listed = movable.slice(0, MAX_LISTED).map(brief);
    if (movable.length > MAX_LISTED)
        listed.push(`${movable.length - MAX_LISTED} more`);
    return [
        archived && 'is archived',
        unverified && 'has no verified organisation behind it',
        listed.length > 0 && `itself uses ${(0,wording/* listOf */.c3)(listed, 'and')} unpinned`,
    ].filter((concern) => typeof concern === 'string');
}
const unmaintainedAction = defineRule({
    id: 'workflow/unmaintained-action',
    severity: 'info',
    online: true,
    summary: 'An action is archived, has an unverified creator, or has unpinned dependencies',
    why: 'An archived action gets no security fixes. An unverified owner may not be who the name suggests. An action that uses others by tag can change even when you pin it.',
    remedy: 'Prefer a maintained action that pins what it uses, or replace it with a `run` step.',
    details: 'It is reported once for each action. “Verified” means an organisation that has verified a domain, so no personal account is; this is not the Marketplace badge. Private actions, GitHub’s own and those in `allowActions` are not asked to be verified. Dependencies are read one level deep.',
    examples: { bad: using('example/archived-tool@v1'), good: SOUND_EXAMPLE },
    zizmor: ['archived-uses'],
    tags: ['CWE-1104'],
    check(model, { settings }) {
        const isAllowed = usesMatcher(settings.allowActions);
        return online_judge(model, (uses, known) => {
            const concerns = concernsOf(isAllowed(uses) ? { ...known, unverified: false } : known);
            if (concerns.length === 0)
                return undefined;
            return { message: `${brief(uses.written)} ${(0,wording/* listOf */.c3)(concerns, 'and')}.`, group: { key: [uses.name] } };
        });
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/permissions.js







const JOB_TOKEN = /github\.token|secrets\.github_token/i;
const permissions_MAX_CALL_DEPTH = 10;
const needsOfActions = remembered(() => new Map());
const permissions_textOf = ({ node }) => node.source.text.slice(node.start, node.end);
function needsOf(step, project, depth) {
    const { uses } = step;
    if (uses?.kind === 'remote')
        return ACTION_GRANTS.find(([name]) => name.test(uses.name))?.[1] ?? uses.written;
    if (uses) {
        const callee = project.callees.get(uses);
        const isKnown = callee?.kind === 'action' && callee.steps.length > 0 && depth < permissions_MAX_CALL_DEPTH;
        return isKnown
            ? (0,collections/* getOrCreate */.I)(needsOfActions(project), callee, () => needsOfAll(callee.steps, project, depth + 1))
            : uses.at.text;
    }
    const commands = commandsOf(step, /\b(?:gh|git)\b/).filter(({ program, line }) => program === 'gh' || line.includes(' push'));
    const grants = commands.map(({ line }) => COMMAND_GRANTS.find(([pattern]) => pattern.test(line))?.[1]);
    const unknown = commands.find(({ program }, index) => program === 'gh' && !grants[index]);
    if (unknown)
        return `gh ${unknown.args[0]?.text ?? ''}`;
    return commands.length === 0 && JOB_TOKEN.test(permissions_textOf(step))
        ? 'a script that is given the token'
        : grants.flatMap((one) => one ?? []);
}
function needsOfAll(steps, project, depth) {
    const needs = steps.map((step) => needsOf(step, project, depth));
    return needs.find((need) => typeof need === 'string') ?? [...new Set(needs.flat())];
}
function permissionsFix(job, project) {
    const needs = job.uses ? 'the workflow that it calls' : needsOfAll(job.steps, project, 0);
    if (typeof needs === 'string')
        return (0,core_fix/* decline */.B)(`The permissions that ${needs} needs are not known.`);
    const levels = new Map([['contents', 'read']]);
    for (const [scope, level] of needs)
        if (levels.get(scope) !== 'write')
            levels.set(scope, level);
    const pairs = [...levels].sort(([a], [b]) => (0,core_location/* compareText */.n6)(a, b));
    const edit = addUnder(job.node, 'permissions', pairs, { name: 'steps' });
    if (!edit)
        return (0,core_fix/* decline */.B)('The job is put together from anchors.');
    return {
        title: `Limit the token to ${pairs.map((pair) => pair.join(': ')).join(', ')}`,
        edits: [edit],
        unsafe: true,
    };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/permissions.js







const inheritors = ({ jobs }) => jobs.filter(({ permissions, disabled }) => !permissions && !disabled);
const missingPermissions = defineRule({
    id: 'workflow/missing-permissions',
    severity: 'warn',
    summary: 'A job’s token has the repository’s default permissions',
    why: 'With no `permissions`, the token gets whatever the repository’s settings say, which in older repositories is write access to nearly everything.',
    remedy: 'Add `permissions: { contents: read }` at the top of the workflow, and give each job what more it needs.',
    fixes: '`ci-guard fix --unsafe` gives each job the permissions that its steps are known to need.',
    details: 'Reported once for the repository, with the other jobs as related places. A workflow whose only trigger is `workflow_call` is not reported, since its caller sets the limit.',
    examples: {
        bad: exampleJob('push', 'steps:', '  - run: make'),
        good: exampleJob('push', 'permissions:', '  contents: read', 'steps:', '  - run: make'),
    },
    zizmor: ['excessive-permissions'],
    tags: ['CWE-250'],
    *check(model) {
        for (const workflow of model.workflows) {
            const { permissions, triggers } = workflow;
            if (permissions || (triggers.length > 0 && triggers.every(({ event }) => event === 'workflow_call')))
                continue;
            for (const job of inheritors(workflow)) {
                const { key, owner } = job;
                yield {
                    at: key,
                    message: `Neither job "${brief(owner)}" nor its workflow sets permissions, so its token gets the repository’s default.`,
                    identity: [owner],
                    fix: () => permissionsFix(job, model),
                    subject: { key: 'default permissions', label: 'this job sets none either' },
                    group: {
                        key: [key.source.path],
                        message: (count) => `${(0,wording/* plural */.LS)(count, 'job')} set no permissions, nor do their workflows, so their tokens get the repository’s default.`,
                    },
                };
            }
        }
    },
});
function* sharedWrites(workflow) {
    const count = inheritors(workflow).length;
    if (count < 2)
        return;
    const trigger = workflow.triggers.find(({ event }) => PRIVILEGED_EVENTS.has(event));
    for (const { name, key, value } of writeScopes(workflow.permissions)) {
        yield {
            at: key.source.span(key.start, Math.max(key.end, value.end)),
            severity: trigger ? 'warn' : 'info',
            message: `All ${count} jobs that set no permissions get "${brief(name)}: write"${trigger ? `, and an outsider can start them by ${trigger.event}` : ''}.`,
            identity: ['', name],
        };
    }
}
const twoJobs = (top, ...own) => exampleWorkflow('on: issues', `permissions: ${top}`, 'jobs:', '  check:', '    uses: $/.github/workflows/check.yml', '  reply:', ...own, '    uses: $/.github/workflows/reply.yml');
const excessivePermissions = defineRule({
    id: 'workflow/excessive-permissions',
    severity: 'warn',
    summary: 'A token may write more than its job needs',
    why: 'Every action and dependency in a job can use its token. What the token may not do, they cannot do either.',
    remedy: 'Keep the top-level `permissions` read-only, and name each write scope on the job that needs it.',
    details: '`write-all` is always a warning. A top-level write scope that two or more jobs inherit is a warning when an outsider can start the workflow, and otherwise info.',
    examples: { bad: twoJobs('{ issues: write }'), good: twoJobs('{}', '    permissions: { issues: write }') },
    zizmor: ['excessive-permissions'],
    tags: ['CWE-250'],
    *check({ workflows, jobs }) {
        for (const { owner, permissions } of [...workflows.map((workflow) => ({ ...workflow, owner: '' })), ...jobs]) {
            if (!permissions || !grantsAll(permissions))
                continue;
            const holder = owner ? `job "${brief(owner)}"` : 'this workflow';
            yield {
                at: permissions.value,
                message: `write-all lets the token of ${holder} write to everything that it can reach.`,
                identity: [owner, 'write-all'],
            };
        }
        for (const workflow of workflows)
            yield* sharedWrites(workflow);
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/fixes/pin.js



const REF_MATTERS = [
    {
        repository: 'slsa-framework/slsa-github-generator',
        reason: 'Its provenance can be verified only when it is called by a tag.',
    },
    {
        repository: 'dtolnay/rust-toolchain',
        unless: /^(?:master|v1)$/,
        reason: 'Its ref selects the toolchain. Name that in the `toolchain` input, and pin a commit of `master`.',
    },
    {
        repository: 'taiki-e/install-action',
        unless: /^(?:main|v\d+(?:\.\d+){0,2})$/,
        reason: 'Its ref selects the tool. Name that in the `tool` input, and pin a release.',
    },
];
function commentEdits({ at: { source, end } }, label) {
    const rest = source.text.slice(end, source.lineSpan(source.position(end).line).end);
    const hash = rest.indexOf('#');
    const before = hash < 0 ? rest : rest.slice(0, hash);
    if (/[^ \t,}\]]/.test(before))
        return undefined;
    if (hash < 0)
        return [{ at: source.span(end + before.trimEnd().length), text: ` # ${label}` }];
    const [firstWord] = rest
        .slice(hash + 1)
        .trim()
        .split(/\s/, 1);
    return firstWord === label ? [] : [{ at: source.span(end + hash), text: `# ${label} ` }];
}
function pinToCommit(uses, online) {
    const { at, ref, repository, written } = uses;
    const special = REF_MATTERS.find((row) => row.repository === repository && !row.unless?.test(ref));
    if (special)
        return (0,core_fix/* decline */.B)(special.reason);
    if (!online)
        return (0,core_fix/* decline */.B)('Finding the commit needs --online.');
    const { commit, tags = [], ambiguous, ownerIsGone } = online.references.get(uses) ?? {};
    if (ownerIsGone)
        return (0,core_fix/* decline */.B)('Its owner no longer exists, so the name must change too.');
    if (ambiguous)
        return (0,core_fix/* decline */.B)('Its ref is both a tag and a branch, so a person must say which is meant.');
    if (!commit)
        return (0,core_fix/* decline */.B)('GitHub did not say which commit its ref names.');
    const label = mostSpecificTag(tags, (0,model_version/* parseVersion */.o)(ref)) ?? ref;
    const typed = at.source.text.slice(at.start, at.end);
    const quote = ['', '"', "'"].find((mark) => typed === `${mark}${written}@${ref}${mark}`);
    const comment = commentEdits(uses, label);
    if (quote === undefined || !comment)
        return (0,core_fix/* decline */.B)('It is written in a form that has no place for a version comment.');
    const end = at.end - quote.length;
    return {
        title: `Pin ${written} to the commit of ${label}`,
        edits: [{ at: at.source.span(end - ref.length, end), text: commit }, ...comment],
    };
}

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/pinning.js








function splitImage(image) {
    const [reference = ''] = image.replace('docker://', '').split('@');
    const colon = reference.lastIndexOf(':');
    return colon > reference.lastIndexOf('/')
        ? { name: reference.slice(0, colon), tag: reference.slice(colon + 1) }
        : { name: reference, tag: undefined };
}
const isGitHubRelease = ({ repository, ref }) => /^(?:actions|github)\//.test(repository) && /^v\d+(?:\.\d+){0,2}$/.test(ref);
const usesOf = (what) => ({ key: `unpinned ${what}`, label: 'also used here' });
const unpinnedAction = defineRule({
    id: 'workflow/unpinned-action',
    severity: 'warn',
    summary: 'An action is used by a name that can be moved',
    why: 'Whoever controls the action’s repository can point a tag or a branch at new code, which then runs in your job. That is how the takeover of tj-actions/changed-files reached its users.',
    remedy: 'Use the full commit id, with the version in a comment. Dependabot and Renovate keep both up to date.',
    details: 'It covers actions, reusable workflows and `docker://` images. Each is reported once, with its other uses as related places. GitHub’s own actions (`actions/*`, `github/*`) on a release tag are info, unless a config or a policy gives this rule a level. A short commit id does not count as a pin. References that match `allowActions` in the configuration are accepted.',
    fixes: 'With `--online`, it replaces the tag or branch with the commit that it names now, and puts that commit’s most specific tag in a comment. It declines a ref that is both a tag and a branch, and the few actions whose ref selects what they do or must be a tag. Images are not pinned.',
    examples: {
        bad: exampleSteps('push', '- uses: example/setup-tool@v2'),
        good: exampleSteps('push', `- uses: example/setup-tool@${EXAMPLE_COMMIT} # v2.1.0`),
    },
    levelCoversAll: true,
    zizmor: ['unpinned-uses'],
    tags: ['CWE-829'],
    *check({ references, online }, { settings }) {
        const isAllowed = usesMatcher(settings.allowActions);
        for (const { owner, uses } of references) {
            if (uses.kind === 'local' || !(0,model_uses/* isMovable */.dS)(uses) || isAllowed(uses))
                continue;
            const { at } = uses;
            if (uses.kind === 'remote') {
                const severity = isGitHubRelease(uses) ? 'info' : 'warn';
                yield {
                    at,
                    severity,
                    message: `${brief(at.text)} is not pinned to a full commit id, so the code that runs can change.`,
                    identity: [owner, uses.name],
                    subject: usesOf(`action ${severity} ${uses.name}`),
                    fix: () => pinToCommit(uses, online),
                };
            }
            else {
                const { name } = splitImage(uses.image);
                yield {
                    at,
                    message: `${brief(at.text)} is not pinned to a digest, so the image that runs can change.`,
                    suggestion: 'Add `@sha256:` and the image’s digest.',
                    identity: [owner, name],
                    subject: usesOf(`container action ${name}`),
                };
            }
        }
    },
});
function imageHit(at, owner) {
    if (!at?.text || at.text.includes('${{') || model_uses/* DIGEST */.Dh.test(at.text))
        return [];
    const { name, tag } = splitImage(at.text);
    const hit = { at, identity: [owner, name], subject: usesOf(`image ${name}:${tag ?? 'latest'}`) };
    return tag === undefined || tag === 'latest'
        ? [{ ...hit, message: `The image ${brief(at.text)} is whatever was pushed last.` }]
        : [{ ...hit, severity: 'info', message: `The image ${brief(at.text)} is named by a tag, which can be moved.` }];
}
const unpinnedImage = defineRule({
    id: 'workflow/unpinned-image',
    severity: 'warn',
    summary: 'A container image is not pinned',
    why: 'The job’s steps and secrets live inside its container, and a service shares its network. Whoever can push the tag decides what runs there.',
    remedy: 'Name the image by its digest, as in `name:1.2@sha256:…`.',
    details: 'No tag, or `latest`, is a warning, and any other tag is info. Each image is reported once, with its other uses as related places. An image that an expression names is not judged.',
    examples: {
        bad: exampleJob('push', 'container: registry.example.com/builder:latest'),
        good: exampleJob('push', `container: registry.example.com/builder@sha256:${'0123456789abcdef'.repeat(4)}`),
    },
    zizmor: ['unpinned-images'],
    tags: ['CWE-829'],
    *check({ jobs, definitions }) {
        for (const job of jobs) {
            for (const { node } of containersOf(job))
                yield* imageHit((0,yaml/* yamlScalar */.Ew)((0,yaml/* yamlAt */.fY)(node, 'image') ?? node), job.owner);
        }
        for (const { root } of definitions) {
            const image = (0,yaml/* yamlScalar */.Ew)((0,yaml/* yamlAt */.fY)(root, 'runs', 'image'));
            if (image?.text.startsWith('docker://'))
                yield* imageHit(image, 'runs');
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/runner-settings.js





function* switchedOn(model, names, effect) {
    for (const { owner, entry } of variablesOf(model)) {
        const name = entry.name.toUpperCase();
        if (names.includes(name) && spells((0,yaml/* yamlScalar */.Ew)(entry.value), true))
            yield { at: entry.key, message: `${name} ${effect}.`, identity: [owner, name] };
    }
}
const building = (...env) => exampleJob('push', ...env, 'steps:', '  - run: make');
const insecureCommands = defineRule({
    id: 'workflow/insecure-commands',
    severity: 'warn',
    summary: 'Printed text can set variables and the path',
    why: 'With `ACTIONS_ALLOW_UNSECURE_COMMANDS`, the runner obeys `::set-env` and `::add-path` in any output, so whoever can get a line into the log can take over later steps.',
    remedy: 'Remove the variable, and write to `GITHUB_ENV` and `GITHUB_PATH` instead.',
    examples: { bad: building('env:', '  ACTIONS_ALLOW_UNSECURE_COMMANDS: true'), good: building() },
    zizmor: ['insecure-commands'],
    tags: ['CWE-77'],
    check: (model) => switchedOn(model, ['ACTIONS_ALLOW_UNSECURE_COMMANDS'], 'lets any line in the log change the environment of later steps'),
});
const debugLogging = defineRule({
    id: 'workflow/debug-logging',
    severity: 'info',
    summary: 'Debug logging is always on',
    why: 'Debug logs show evaluated expressions and the inputs of actions, and so can reveal values that are derived from secrets and not masked.',
    remedy: 'Remove the variable. When you need the detail, run the job again with debug logging.',
    examples: { bad: building('env:', '  ACTIONS_STEP_DEBUG: true'), good: building() },
    tags: ['CWE-532'],
    check: (model) => switchedOn(model, ['ACTIONS_STEP_DEBUG', 'ACTIONS_RUNNER_DEBUG'], 'asks for debug detail in the log of every run'),
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/secrets.js







const isCallOf = (name, expression) => expression.kind === 'call' && expression.name === name ? dottedName(expression.operands[0]) : undefined;
function exposureOf(expression) {
    if (/^secrets(?:\.\*)?$/.test(isCallOf('tojson', expression) ?? '')) {
        return {
            message: 'toJSON(secrets) hands every secret of the repository and its organisation to this job.',
            identity: ['all'],
        };
    }
    if (expression.kind !== 'member')
        return undefined;
    const parsed = isCallOf('fromjson', expression.of);
    if (parsed?.startsWith('secrets.')) {
        const message = `Logs mask ${brief(parsed)} only as a whole, not this field of it.`;
        return { message, suggestion: 'Store each field as a secret of its own.', identity: [parsed, expression.key] };
    }
    if (!expression.computed || dottedName(expression.of) !== 'secrets')
        return undefined;
    return {
        severity: 'info',
        message: 'The secret’s name is computed, so the runner is sent every secret.',
        identity: ['computed'],
    };
}
const secretsExposure = defineRule({
    id: 'workflow/secrets-exposure',
    severity: 'warn',
    summary: 'An expression exposes more of the secrets than it needs',
    why: 'A runner is sent only the secrets that its job names, and masks only their exact values. Reading them all, or taking one apart, loses that protection.',
    remedy: 'Name each secret that the step needs, as `secrets.NAME`.',
    details: '`toJSON(secrets)` and a field of `fromJSON(secrets.NAME)` are warnings. `secrets[expression]` is info.',
    examples: {
        bad: exampleSteps('push', '- run: ./deploy.sh', '  env:', '    SETTINGS: ${{ toJSON(secrets) }}'),
        good: exampleSteps('push', '- run: ./deploy.sh', '  env:', '    DEPLOY_KEY: ${{ secrets.DEPLOY_KEY }}'),
    },
    zizmor: ['overprovisioned-secrets', 'unredacted-secrets'],
    tags: ['CWE-200'],
    *check(model) {
        for (const { owner, interpolation } of expressionsOf(model, /json\s{0,9}\([\s(]{0,99}secrets|secrets\s{0,9}\[/i)) {
            for (const exposure of (0,syntax_expression/* subexpressions */.cX)(interpolation.expression).map(exposureOf)) {
                if (exposure)
                    yield { ...exposure, at: spanOf(interpolation), identity: [owner, ...exposure.identity] };
            }
        }
    },
});
const calling = (...secrets) => exampleWorkflow('on: push', 'jobs:', '  ship:', '    uses: example/pipelines/.github/workflows/ship.yml@v2', ...secrets);
const secretsInherit = defineRule({
    id: 'workflow/secrets-inherit',
    severity: 'warn',
    summary: 'A called workflow receives every secret',
    why: 'Whoever can change the called workflow can read all of your secrets, including those that it has no use for.',
    remedy: 'Pass the secrets that it needs by name.',
    details: 'Reported once for each repository that is called. It is info when the called workflow is in this repository.',
    examples: {
        bad: calling('    secrets: inherit'),
        good: calling('    secrets:', '      deploy-key: ${{ secrets.DEPLOY_KEY }}'),
    },
    zizmor: ['secrets-inherit'],
    tags: ['CWE-250'],
    *check({ jobs }) {
        for (const { node, owner, uses } of jobs) {
            const at = (0,yaml/* yamlScalar */.Ew)((0,yaml/* yamlAt */.fY)(node, 'secrets'));
            if (at?.text !== 'inherit' || !uses)
                continue;
            const isRemote = uses.kind === 'remote';
            yield {
                at,
                severity: isRemote ? 'warn' : 'info',
                message: `Job "${brief(owner)}" passes every secret to ${isRemote ? `a workflow in ${brief(uses.repository)}` : brief(uses.at.text)}.`,
                related: [{ at: uses.at, label: 'this workflow receives them' }],
                identity: [owner, isRemote ? uses.repository : ''],
                subject: isRemote ? { key: `secrets for ${uses.repository}`, label: 'also passes every secret' } : undefined,
            };
        }
    },
});
const signingIn = (password) => exampleJob('push', 'container:', '  image: registry.example.com/builder:3', '  credentials:', '    username: builder', `    password: ${password}`);
const hardcodedCredentials = defineRule({
    id: 'workflow/hardcoded-credentials',
    severity: 'error',
    summary: 'A registry password is written in the workflow',
    why: 'Everyone who can read the repository, or any copy of its history, can sign in to the registry.',
    remedy: 'Change the password, store the new one as a secret, and write `${{ secrets.NAME }}` here.',
    details: 'It covers `credentials.password` of a job’s container and of its services. A throwaway password in a service’s `env` is not reported.',
    examples: { bad: signingIn('example'), good: signingIn('${{ secrets.REGISTRY_PASSWORD }}') },
    confidential: true,
    zizmor: ['hardcoded-container-credentials'],
    tags: ['CWE-798'],
    *check({ workflows }) {
        for (const job of workflows.flatMap(({ jobs }) => jobs)) {
            for (const { name, node } of containersOf(job)) {
                const at = (0,yaml/* yamlScalar */.Ew)((0,yaml/* yamlAt */.fY)(node, 'credentials', 'password'));
                if (!at?.text || at.text.includes('${{'))
                    continue;
                const message = `The registry password for the ${brief(name)} of job "${brief(job.owner)}" is written in the file.`;
                yield {
                    at,
                    message,
                    identity: [job.owner, name],
                    privateIdentity: `${job.owner} ${name} ${at.text}`,
                    secret: at.text,
                };
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/self-hosted-runner.js








const KEEPS_FORKS_OUT = Guard.sameRepository | Guard.trustedAuthor | Guard.trustedActor | Guard.merged;
const testingOn = (runner) => exampleWorkflow('on: pull_request', 'jobs:', '  test:', `    runs-on: ${runner}`, '    steps:', '      - run: make test');
const selfHostedRunner = defineRule({
    id: 'workflow/self-hosted-runner',
    severity: 'warn',
    summary: 'A fork’s pull request can start a job on your own runner',
    why: 'A self-hosted machine usually outlives the job. Code from a fork can stay on it, watch later jobs and reach the network around it.',
    remedy: 'Run pull requests on GitHub’s runners, or on machines that are discarded after one job. Otherwise run the job only when the head repository is this one.',
    details: 'Only the `self-hosted` label is recognised, also through a matrix or an input. In a private repository with no outside contributors this rule can be turned off.',
    examples: { bad: testingOn('[self-hosted, linux]'), good: testingOn('ubuntu-latest') },
    zizmor: ['self-hosted-runner'],
    *check({ facts }) {
        for (const { job, scene, runsOn } of facts.jobs) {
            const at = (0,yaml/* yamlAt */.fY)(job.node, 'runs-on');
            if (!at || !runsOn || !(FORK_EVENTS.has(scene.event) || scene.event === 'pull_request_target'))
                continue;
            const labels = [runsOn, memberOf(runsOn, syntax_expression/* ANY_KEY */.Vu)].flatMap(possibleTexts);
            if (!labels.some((label) => label.toLowerCase() === 'self-hosted') ||
                scene.guards.every((way) => (way & KEEPS_FORKS_OUT) !== 0))
                continue;
            const message = `Job "${brief(job.owner)}" runs on a self-hosted runner, and a fork can start it by ${scene.event}.`;
            yield { at, message, related: triggerPlace(scene), identity: [job.owner] };
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/trusted-publishing.js







const REGISTRY_OPTIONS = ['--registry', '--repository-url', '--repository', '--publish-url', '--index', '--host'];
const TOKEN_OPTIONS = ['--token', '--password', '-p'];
const isStoredSecret = (value) => value?.field?.startsWith('secrets.') === true && value.field !== 'secrets.github_token';
const isPrivate = (registry) => registry !== '' && !/(?:^|[/.])(?:npmjs|(?:test)?pypi|rubygems)\b/.test(registry);
function hitAt(site, { step }, registry) {
    return {
        at: spanOf(site),
        message: `${registry} takes a workflow’s own identity, but this step publishes with a stored token.`,
        identity: [step.owner, registry],
    };
}
function* tokenUses(visit, npmRegistry) {
    const { step } = visit;
    if (step.uses && (0,model_uses/* actionOf */.qj)(step) === 'pypa/gh-action-pypi-publish' && isStoredSecret(visit.input('password'))) {
        if (!isPrivate(textOf(visit.input('repository-url') ?? visit.input('repository_url'))))
            yield hitAt(step.uses.at, visit, 'PyPI');
    }
    for (const { line, args, site } of publishingCommandsOf(step)) {
        const publisher = TOKEN_PUBLISHERS.find(({ command }) => command.test(line));
        if (!publisher)
            continue;
        const configured = publisher.registry === 'npm' ? npmRegistry : textOf(visit.variable('twine_repository_url'));
        const isGivenToken = (0,shell/* optionValues */.ib)(args, ...TOKEN_OPTIONS).length > 0 &&
            /\bsecrets\./.test(site.scalar.text.slice(site.start, site.end));
        const hasToken = isGivenToken || publisher.variables.some((name) => isStoredSecret(visit.variable(name)));
        const [named] = (0,shell/* optionValues */.ib)(args, ...REGISTRY_OPTIONS, ...(publisher.registry === 'PyPI' ? ['-r'] : []));
        if (hasToken && !isPrivate(named?.text ?? configured))
            yield hitAt(site, visit, publisher.registry);
    }
}
const trustedPublishing = defineRule({
    id: 'workflow/trusted-publishing',
    severity: 'info',
    summary: 'A package is published with a long-lived token',
    why: 'A stored token works from anywhere until it is revoked. With trusted publishing the registry accepts only this workflow, for minutes, and there is nothing to steal.',
    remedy: 'Register the workflow as a trusted publisher, give the job `id-token: write`, and delete the token.',
    details: 'It covers the public registries for JavaScript, Python, Rust and Ruby. A private registry is not reported.',
    examples: {
        bad: exampleSteps('release', '- run: npm publish', '  env:', '    NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}'),
        good: exampleJob('release', 'permissions:', '  id-token: write', 'steps:', '  - run: npm publish'),
    },
    zizmor: ['use-trusted-publishing'],
    *check({ facts }) {
        for (const { steps } of facts.jobs) {
            let npmRegistry = '';
            for (const visit of steps) {
                if ((0,model_uses/* actionOf */.qj)(visit.step) === 'actions/setup-node')
                    npmRegistry = textOf(visit.input('registry-url'));
                yield* tokenUses(visit, npmRegistry);
            }
        }
    },
});

var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./build/auditors/workflows/data/popular-actions.js
const POPULAR_ACTIONS = {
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
    'tj-actions': 'changed-files',
};

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/typosquat-action.js







function isOneSlipFrom(typed, meant) {
    if (Math.abs(typed.length - meant.length) > 1)
        return false;
    let at = 0;
    while (at < typed.length && typed[at] === meant[at])
        at++;
    const unswapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
    return typed !== meant && (unswapped === meant || (0,mod/* distance */.Io)(typed, meant) === 1);
}
const typosquatAction = defineRule({
    id: 'workflow/typosquat-action',
    severity: 'warn',
    summary: 'An action’s owner is one typing slip from that of a popular action',
    why: 'Anyone can register a misspelled account and publish an action of the same name under it.',
    remedy: 'Correct the owner’s name.',
    details: 'A slip in the repository’s name is not reported, since only the real owner could publish there.',
    examples: {
        bad: exampleSteps('push', '- uses: action/checkout@v7'),
        good: exampleSteps('push', '- uses: actions/checkout@v7'),
    },
    zizmor: ['typosquat-uses'],
    tags: ['CWE-829'],
    *check(model) {
        const actions = Object.entries(POPULAR_ACTIONS).flatMap(([account, names]) => names.split(' ').map((name) => ({ account, name })));
        const byName = (0,collections/* groupBy */.$)(actions, ({ name }) => name);
        for (const { owner, uses } of remoteReferences(model)) {
            const [typed = '', name = ''] = uses.repository.split('/');
            const meant = byName.get(name)?.find(({ account }) => isOneSlipFrom(typed, account));
            if (!meant)
                continue;
            yield {
                at: uses.at,
                message: `${brief(uses.written)} looks like ${meant.account}/${name}, but has another owner.`,
                identity: [owner, uses.name],
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/data/installers.js
const NPM = {
    versioned: /.@(?!latest$|next$)/,
    valued: ['--prefix', '--registry', '-w', '--workspace', '--filter', '-C', '--dir', '--loglevel', '--omit'],
};
const PIP = {
    versioned: /==|@(?!latest$)/,
    valued: [
        '-r',
        '--requirement',
        '-e',
        '--editable',
        '-i',
        '--index-url',
        '--extra-index-url',
        '-f',
        '--find-links',
        '-t',
        '--target',
        '--python',
        '-p',
        '--group',
        '--only-binary',
        '--no-binary',
        '--upgrade-strategy',
        '--with',
    ],
    settling: ['-c', '--constraint', '--require-hashes', '--no-index', '--from', '--spec'],
};
const INSTALLER_HINT = /\b(?:p?npm|yarn|bun|pip3?|gem|cargo) (?:\S{1,99} ){0,3}(?:b?install|i|add|dlx) |\b(?:uvx|pipx|uv tool) |@(?:latest|master|main)\b/;
const INSTALLERS = [
    { ...NPM, command: /^(?:npm (?:install|i|add)|(?:pnpm|bun) (?:add|install|i)|yarn (?:global )?add) / },
    { ...NPM, command: /^(?:pnpm|yarn) dlx /, runsPackage: true },
    { ...NPM, command: /^(?:npx|bunx) /, versioned: /^(?!.*@latest$)/, runsPackage: true },
    { ...PIP, command: /^(?:(?:python3? |uv )?pip3?|pipx|uv tool) install / },
    { ...PIP, command: /^(?:uvx|pipx run|uv tool run) /, runsPackage: true },
    { command: /^gem install /, versioned: /:/, valued: ['--source'], settling: ['-v', '--version'] },
    {
        command: /^cargo b?install /,
        versioned: /@/,
        valued: ['--features', '--root', '--target'],
        settling: ['--version', '--path', '--rev', '--tag'],
    },
    { command: /^go (?:install|run) /, versioned: /^(?!.*@(?:latest|master|main)$)/, valued: [], runsPackage: true },
];
const LATEST_BY_DEFAULT = new Set([
    '1password/load-secrets-action',
    'aquasecurity/setup-trivy',
]);

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/unpinned-tool.js









const NOT_A_PACKAGE = /^[./~]|[$*]|:\/\/|\.(?:whl|tgz|gz|zip|gem|txt)$|\/$/;
function unversionedPackages({ program, name, args }) {
    for (const { command, versioned, valued, settling = [], runsPackage } of INSTALLERS) {
        const operands = (0,shell/* operandsOf */.ep)(args, valued);
        const [verb] = command.exec(commandLine({ program, name, args: operands })) ?? [];
        if (!verb)
            continue;
        if ((0,shell/* hasOption */.Kz)(args, ...settling))
            return [];
        const packages = operands.slice(verb.split(' ').length - 2).slice(0, runsPackage ? 1 : undefined);
        return packages.map(({ text }) => text).filter((text) => !NOT_A_PACKAGE.test(text) && !versioned.test(text));
    }
    return [];
}
function latestTool(step) {
    const { uses, owner } = step;
    if (uses?.kind !== 'remote')
        return [];
    const asked = (0,yaml/* yamlEntries */.go)(step.with).find(({ name, value }) => /version$/i.test(name) && (0,yaml/* yamlText */.pS)(value) === 'latest');
    const at = asked?.value ?? (LATEST_BY_DEFAULT.has(uses.name) && !writtenInput(step, 'version') ? uses.at : undefined);
    return at
        ? [
            {
                at,
                message: `${brief(uses.written)} fetches whatever release of its tool is newest.`,
                suggestion: 'Give it an exact version.',
                identity: [owner, uses.name],
            },
        ]
        : [];
}
const unpinnedTool = defineRule({
    id: 'workflow/unpinned-tool',
    severity: 'info',
    summary: 'A tool is installed at whatever version is newest',
    why: 'A malicious release runs in the job within minutes of being published, and no lockfile or review stands in its way.',
    remedy: 'Add the tool to the project’s lockfile, or name an exact version.',
    details: 'It knows the installers for JavaScript, Python, Ruby, Rust and Go, and actions that are given `latest` as a version.',
    examples: {
        bad: exampleSteps('push', '- run: pip install twine'),
        good: exampleSteps('push', '- run: pip install twine==6.1.0'),
    },
    zizmor: ['unpinned-tools', 'adhoc-packages'],
    tags: ['CWE-829'],
    *check({ steps }) {
        for (const step of steps) {
            yield* latestTool(step);
            for (const command of commandsOf(step, INSTALLER_HINT).filter(({ line }) => INSTALLER_HINT.test(line))) {
                const packages = unversionedPackages(command).slice(0, 10);
                if (packages.length === 0)
                    continue;
                yield {
                    at: spanOf(command.site),
                    message: `${(0,wording/* listOf */.c3)(packages.map(brief), 'and')} ${packages.length > 1 ? 'are' : 'is'} installed with no exact version.`,
                    identity: [step.owner, ...packages.map(identityPart)],
                };
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/unsound-condition.js





const CHOSEN_NAME = /^github\.(?:.*\.)?(?:ref|ref_name|head_ref|base_ref|head_branch|actor|triggering_actor|login)$/;
function shapeHit({ condition, owner }) {
    if (!condition?.text.includes('${{'))
        return [];
    if (!(0,syntax_expression/* conditionOf */.rI)(condition)) {
        const message = 'Text outside ${{ }} makes this condition a string that is never empty, so it is always true.';
        return [{ at: condition, message, identity: [owner, 'text'] }];
    }
    if (!condition.text.endsWith('\n'))
        return [];
    const message = 'The block keeps a line end after }}. Unless GitHub trims it, the condition is a string that is always true.';
    return [
        {
            at: condition,
            severity: 'info',
            message,
            suggestion: 'Leave out the `${{ }}`, or start the block with `>-`.',
            identity: [owner, 'line end'],
        },
    ];
}
function soughtInString(expression) {
    if (expression.kind !== 'call' || expression.name !== 'contains')
        return undefined;
    const [haystack, needle] = expression.operands;
    const name = dottedName(needle);
    return haystack?.kind === 'literal' && typeof haystack.value === 'string' && CHOSEN_NAME.test(name ?? '')
        ? name
        : undefined;
}
function isBrokenChoice(expression) {
    if (expression.kind !== 'or')
        return false;
    return expression.operands.slice(0, -1).some((operand) => {
        const result = operand.kind === 'and' ? operand.operands.at(-1) : undefined;
        return result?.kind === 'literal' && !result.value;
    });
}
const unsoundCondition = defineRule({
    id: 'workflow/unsound-condition',
    severity: 'warn',
    summary: 'A condition does not test what it seems to',
    why: 'A guard that is always true, or that a chosen name can pass, lets through the very runs that it was written to stop.',
    remedy: 'Write the whole condition as one expression, with no text outside it. In `if:` the `${{ }}` can be left out.',
    details: [
        "It also reports `contains('main release', github.ref_name)`, which any part of that string passes, when the value is a ref or a user’s name.",
        "Two forms are info: `a && '' || b`, which always gives `b`, and a block that leaves only a line end after `}}`.",
    ].join('\n\n'),
    examples: {
        bad: exampleJob('push', "if: ${{ github.ref_name }} == 'main'"),
        good: exampleJob('push', "if: github.ref_name == 'main'"),
    },
    zizmor: ['unsound-condition', 'unsound-contains', 'unsound-ternary'],
    tags: ['CWE-571'],
    *check(model) {
        yield* [...model.jobs, ...model.steps].flatMap(shapeHit);
        for (const { owner, interpolation } of expressionsOf(model, /contains\s{0,9}\(\s{0,99}'|&&\s{0,99}(?:''|0|false|null)[\s)]{0,99}\|\|/i)) {
            const parts = (0,syntax_expression/* subexpressions */.cX)(interpolation.expression);
            const sought = parts.map(soughtInString).find(Boolean);
            const at = spanOf(interpolation);
            if (sought) {
                const message = `contains() looks for ${sought} anywhere in a string, so any part of a listed name passes.`;
                yield {
                    at,
                    message,
                    suggestion: 'Make the string a list: `contains(fromJSON(\'["a", "b"]\'), …)`.',
                    identity: [owner, sought],
                };
            }
            else if (parts.some(isBrokenChoice)) {
                const message = 'The value between && and || is falsy, so this always gives what follows ||.';
                yield {
                    at,
                    severity: 'info',
                    message,
                    suggestion: 'Negate the test and swap the two values, or use `case()`.',
                    identity: [owner, 'choice'],
                };
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/auditors/workflows/rules/index.js



























const RULES = [
    scriptInjection,
    pwnRequest,
    agentInjection,
    envInjection,
    artifactPoisoning,
    compromisedAction,
    hardcodedCredentials,
    invalidYaml,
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
    unmaintainedAction,
];

;// CONCATENATED MODULE: ./build/auditors/workflows/index.js





const auditor = {
    rules: RULES,
    reach: 'project',
    wants: (path) => (0,read/* kindOf */.I)(path) !== undefined,
    read: read/* parseFile */.C,
    async model(files, repository) {
        const project = await linkProject(files, repository);
        const { github, base } = repository;
        if (base)
            github?.releaseReserve();
        const online = github && (await (await __webpack_require__.e(/* import() */ 447).then(__webpack_require__.bind(__webpack_require__, 10447))).survey(project, github));
        return { ...project, facts: analyse(project), online };
    },
    gaps: ({ gaps, steps, facts }) => [
        ...gaps,
        ...scriptGaps(steps),
        ...new Map(facts.gaps.map((gap) => [gap.at, gap])).values(),
    ],
};


}),

16571:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  $: () => (unitsOf)
});
function unitsOf(definition) {
    return definition.kind === 'action' ? definition.steps : definition.jobs.flatMap((job) => [job, ...job.steps]);
}


}),

60345:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  C: () => (parseFile),
  I: () => (kindOf)
});
var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
var _syntax_expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25276);
var _syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35589);
var _uses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25345);




function kindOf(path) {
    if (!path.endsWith('ml'))
        return undefined;
    if (/^\.github\/workflows\/[^/]+\.ya?ml$/.test(path))
        return 'workflow';
    if (/^\.github\/dependabot\.ya?ml$/.test(path))
        return 'dependabot';
    const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path);
    if (name === 'action.yml' || name === 'action.yaml')
        return 'action';
    return name === '.pre-commit-config.yaml' ? 'pre-commit' : undefined;
}
function isAlwaysFalse(expression) {
    if (expression.kind === 'and')
        return expression.operands.some(isAlwaysFalse);
    if (expression.kind === 'or')
        return expression.operands.every(isAlwaysFalse);
    return expression.kind === 'literal' && !expression.value;
}
function readUnit(node, owner, holderIsDisabled) {
    const condition = (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlScalar */ .Ew)((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(node, 'if'));
    const test = condition?.text.trim() ? (0,_syntax_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionOf */ .rI)(condition) : undefined;
    const uses = (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlScalar */ .Ew)((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(node, 'uses'));
    return {
        node,
        owner,
        condition: condition?.text.trim() ? condition : undefined,
        disabled: holderIsDisabled || (test !== undefined && isAlwaysFalse(test.expression)),
        uses: uses && (0,_uses_js__WEBPACK_IMPORTED_MODULE_3__/* .readUses */ .NC)(uses),
        with: (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(node, 'with'),
        env: (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(node, 'env'),
    };
}
function dialectOf(shell, script, onWindows) {
    if (shell === undefined || shell.includes('${{'))
        return onWindows || /\$env:/i.test(script) ? 'powershell' : 'bash';
    if (/\b(?:pwsh|powershell)\b/i.test(shell))
        return 'powershell';
    return /^(?:python|node|cmd|ruby|perl|rscript|julia)/i.test(shell) ? undefined : 'bash';
}
function readSteps(list, defaults, groups = []) {
    return (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlItems */ .mZ)(list).flatMap((node) => {
        if (node.kind !== 'map')
            return [];
        const unit = readUnit(node, defaults.owner, groups.at(-1)?.disabled ?? defaults.disabled);
        const parallel = (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(node, 'parallel');
        if (parallel?.kind === 'seq')
            return readSteps(parallel, defaults, [...groups, unit]);
        const setting = (name) => (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlScalar */ .Ew)((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(node, name) ?? (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(defaults.job, name) ?? (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(defaults.workflow, name));
        const run = (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlScalar */ .Ew)((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(node, 'run'));
        return {
            ...unit,
            id: (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlText */ .pS)((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(node, 'id')),
            run,
            dialect: run && dialectOf(setting('shell')?.text, run.text, defaults.onWindows),
            workingDirectory: run && setting('working-directory'),
            continuesOnError: ((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlText */ .pS)((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(node, 'continue-on-error')) ?? 'false') !== 'false',
            groups,
        };
    });
}
function readTriggers(on) {
    return on?.kind === 'map'
        ? on.entries.map(({ name, key, value }) => ({ event: name, at: key, settings: value }))
        : (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlScalars */ .lt)(on).map((at) => ({ event: at.text, at, settings: undefined }));
}
function readWorkflow(root) {
    const jobs = (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlEntries */ .go)((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(root, 'jobs')).flatMap(({ name, key, value: node }) => {
        if (node.kind !== 'map')
            return [];
        const unit = readUnit(node, name, false);
        const steps = readSteps((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(node, 'steps'), {
            owner: name,
            disabled: unit.disabled,
            job: (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(node, 'defaults', 'run'),
            workflow: (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(root, 'defaults', 'run'),
            onWindows: (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlScalars */ .lt)((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(node, 'runs-on')).some(({ text }) => /^windows/i.test(text)),
        });
        const needs = (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlScalars */ .lt)((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(node, 'needs')).map(({ text }) => text.toLowerCase());
        return [{ ...unit, key, needs, permissions: (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlEntry */ .O3)(node, 'permissions'), steps }];
    });
    const triggers = readTriggers((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(root, 'on'));
    return { kind: 'workflow', root, triggers, permissions: (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlEntry */ .O3)(root, 'permissions'), jobs };
}
function readAction(root) {
    const defaults = { owner: 'runs', disabled: false, onWindows: false };
    return { kind: 'action', root, steps: readSteps((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(root, 'runs', 'steps'), defaults) };
}
function isForeignAction({ path, text }) {
    return path.includes('/') && !path.startsWith('.github/') && !/\bruns["']?[ \t]*:/.test(text);
}
function parseFile(file) {
    const kind = kindOf(file.path);
    if (!kind || (kind === 'action' && isForeignAction(file)))
        return undefined;
    if (kind === 'pre-commit' && !/(?:http|git):\/\//i.test(file.text))
        return undefined;
    const document = (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .parseYaml */ .hN)(file, { merge: true, unicodeBreaks: true });
    const root = document.problems.some((problem) => problem.kind === 'syntax') ? undefined : document.root;
    const read = kind === 'workflow' ? readWorkflow : kind === 'action' ? readAction : undefined;
    return { kind, file, root, problems: document.problems, definition: root?.kind === 'map' ? read?.(root) : undefined };
}


}),

25345:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Dh: () => (DIGEST),
  NC: () => (readUses),
  dS: () => (isMovable),
  qj: () => (actionOf)
});
var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
var _version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43781);


const COMMENT_REACH = 200;
const DIGEST = /@sha256:[\da-f]{64}$/i;
function commentAfter({ source, end }) {
    return /^[ \t,}\]]*#(.*)/.exec(source.text.slice(end, end + COMMENT_REACH))?.[1] ?? '';
}
function claimedTag(comment) {
    const word = /^\s*(?:tag=|pin ?@|ratchet:[^\s@]+@)?([^\s#,;()]+)/.exec(comment)?.[1] ?? '';
    return (0,_version_js__WEBPACK_IMPORTED_MODULE_0__/* .parseVersion */ .o)(word) && (/^v|\./i.test(word) || word === comment.trim()) ? word : undefined;
}
function commentedVersion(comment) {
    const words = comment.split(/[\s=@#,;()]/).filter((word) => /^v|\./i.test(word) || word === comment.trim());
    return words.map(_version_js__WEBPACK_IMPORTED_MODULE_0__/* .parseVersion */ .o).find(Boolean);
}
function readUses(at) {
    const text = at.text.trim();
    if (text.startsWith('docker://'))
        return { kind: 'docker', at, image: text.slice('docker://'.length) };
    if (/^[.$](?:[/\\]|$)|^\.\.\//.test(text)) {
        const path = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)('', text.replace('$', '.').replaceAll('\\', '/'));
        return { kind: 'local', at, path, fromWorkspace: text.startsWith('.') };
    }
    const [written = '', ...rest] = text.split('@');
    const ref = rest.join('@');
    const name = ((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)('', written) ?? written).toLowerCase();
    const pinned = /^(?:[\da-f]{40}|[\da-f]{64})$/i.test(ref);
    const version = /^[\da-f]{7,64}$/i.test(ref) ? commentedVersion(commentAfter(at)) : (0,_version_js__WEBPACK_IMPORTED_MODULE_0__/* .parseVersion */ .o)(ref);
    const claim = pinned ? claimedTag(commentAfter(at)) : undefined;
    return { kind: 'remote', at, written, name, repository: name.split('/', 2).join('/'), ref, pinned, version, claim };
}
function isMovable(uses) {
    return uses.kind !== 'local' && !(uses.kind === 'remote' ? uses.pinned : DIGEST.test(uses.image));
}
function actionOf({ uses }) {
    return uses?.kind === 'remote' ? uses.name : '';
}


}),

43781:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Y: () => (isBefore),
  o: () => (parseVersion)
});
function parseVersion(text) {
    return /^(?:release\/)?v?(\d{1,9}(?:\.\d{1,9}){0,2})(?:$|[+-])/i.exec(text)?.[1]?.split('.').map(Number);
}
function isBefore(version, limit) {
    const bound = limit.split('.').map(Number);
    for (const [index, number] of version.entries()) {
        const other = bound[index] ?? 0;
        if (number !== other)
            return number < other;
    }
    return false;
}


}),

78601:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  B: () => (decline)
});
const decline = (reason) => ({ declined: reason });


}),

96406:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  m: () => (ruleDefiner)
});
function ruleDefiner() {
    return (rule) => rule;
}


}),

99661:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  d: () => (wordSet)
});
function wordSet(words) {
    return new Set(words.trim().split(/\s+/));
}


}),

25276:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  Vu: () => (ANY_KEY),
  rI: () => (conditionOf),
  bO: () => (interpolationsOf),
  cX: () => (subexpressions)
});

;// CONCATENATED MODULE: ./build/syntax/expression/tree.js
const ANY_KEY = '*';
function subexpressions(expression, found = []) {
    found.push(expression);
    if (expression.kind === 'member') {
        subexpressions(expression.of, found);
        if (expression.computed)
            subexpressions(expression.computed, found);
    }
    else if ('operands' in expression) {
        for (const operand of expression.operands)
            subexpressions(operand, found);
    }
    return found;
}

var ast = __webpack_require__(12049);
var lexer = __webpack_require__(12083);
var parser = __webpack_require__(27085);
var collections = __webpack_require__(79047);
;// CONCATENATED MODULE: ./build/syntax/expression/parse.js





const MAX_DEPTH = 120;
const MAX_KEYS = 50;
const DOTTED_NAME = /^[a-z]+(?:\.[a-z_][\w-]*){1,20}$/i;
const MAX_REMEMBERED = 10_000;
const parsedTexts = new Map();
function primitiveOf({ literal }) {
    return 'value' in literal ? literal.value : null;
}
function convert(node, depth) {
    if (depth > MAX_DEPTH)
        throw new RangeError('The expression is nested too deeply.');
    const inner = (child) => convert(child, depth + 1);
    if (node instanceof ast/* IndexAccess */.p_) {
        const of = inner(node.expr);
        const index = node.index instanceof ast/* Star */.FE ? undefined : inner(node.index);
        if (index && index.kind !== 'literal')
            return { kind: 'member', of, key: ANY_KEY, computed: index };
        return { kind: 'member', of, key: typeof index?.value === 'string' ? index.value.toLowerCase() : ANY_KEY };
    }
    if (node instanceof ast/* Literal */.uS)
        return { kind: 'literal', value: primitiveOf(node) };
    if (node instanceof ast/* ContextAccess */.QC)
        return { kind: 'context', name: node.name.lexeme.toLowerCase() };
    if (node instanceof ast/* Grouping */.aU)
        return inner(node.group);
    if (node instanceof ast/* Unary */._c)
        return { kind: 'not', operands: [inner(node.expr)] };
    if (node instanceof ast/* Binary */.yI) {
        return { kind: 'compare', operator: node.operator.lexeme, operands: [inner(node.left), inner(node.right)] };
    }
    if (node instanceof ast/* Logical */.oD) {
        return { kind: node.operator.type === lexer/* TokenType */.ks.AND ? 'and' : 'or', operands: node.args.map(inner) };
    }
    if (!(node instanceof ast/* FunctionCall */.R6))
        throw new TypeError('The parser has a kind of node that is not known here.');
    return { kind: 'call', name: node.functionName.lexeme.toLowerCase(), operands: node.args.map(inner) };
}
function dottedNames(text) {
    return (text.toLowerCase().match(/[\w*.-]+/g) ?? []).flatMap((word) => {
        const [name = '', ...keys] = word.split('.', MAX_KEYS);
        const context = { kind: 'context', name };
        return keys.length === 0 ? [] : keys.reduce((of, key) => ({ kind: 'member', of, key }), context);
    });
}
function parse(text) {
    const [name] = DOTTED_NAME.test(text) ? dottedNames(text) : [];
    if (name)
        return name;
    try {
        const { tokens } = new lexer/* Lexer */.JG(text).lex();
        const names = tokens.filter(({ type }) => type === lexer/* TokenType */.ks.IDENTIFIER).map(({ lexeme }) => lexeme);
        const functions = names.map((name) => ({ name, minArgs: 0, maxArgs: Infinity }));
        const parsed = new parser/* Parser */.i(tokens, names, functions).parse();
        return parsed ? convert(parsed, 0) : { kind: 'literal', value: null };
    }
    catch {
        return { kind: 'unparsed', operands: dottedNames(text) };
    }
}
function parseExpression(text) {
    if (parsedTexts.size >= MAX_REMEMBERED)
        parsedTexts.clear();
    return (0,collections/* getOrCreate */.I)(parsedTexts, text, () => parse(text));
}

;// CONCATENATED MODULE: ./build/syntax/expression/template.js

const NONE = [];
const templates = new WeakMap();
const conditions = new WeakMap();
function interpolation(scalar, start, end, inside) {
    const text = inside.trim();
    return { scalar, start, end, text, expression: parseExpression(text) };
}
function closingBraces(text, from) {
    let inString = false;
    for (let at = from; at < text.length; at++) {
        if (text[at] === "'")
            inString = !inString;
        else if (!inString && text[at] === '}' && text[at + 1] === '}')
            return at;
    }
    return -1;
}
function interpolationsOf(scalar) {
    const { text } = scalar;
    let start = text.indexOf('${{');
    if (start < 0)
        return NONE;
    const known = templates.get(scalar);
    if (known)
        return known;
    const found = [];
    let minding = true;
    while (start >= 0) {
        let close = minding ? closingBraces(text, start + 3) : -1;
        minding &&= close >= 0;
        if (!minding)
            close = text.indexOf('}}', start + 3);
        if (close < 0)
            break;
        found.push(interpolation(scalar, start, close + 2, text.slice(start + 3, close)));
        start = text.indexOf('${{', close + 2);
    }
    templates.set(scalar, found);
    return found;
}
function conditionOf(scalar) {
    const { text } = scalar;
    const [first] = interpolationsOf(scalar);
    if (first)
        return first.end - first.start === text.trim().length ? first : undefined;
    let bare = conditions.get(scalar);
    if (!bare)
        conditions.set(scalar, (bare = interpolation(scalar, 0, text.trimEnd().length, text)));
    return bare;
}

;// CONCATENATED MODULE: ./build/syntax/expression.js




})

};
