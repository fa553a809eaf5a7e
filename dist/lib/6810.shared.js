"use strict";
exports.id = 6810;
exports.ids = [6810];
exports.modules = {

/***/ 42603:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ findOption),
/* harmony export */   $e: () => (/* binding */ dependsOnSetting),
/* harmony export */   Cm: () => (/* binding */ collectInputs),
/* harmony export */   Hn: () => (/* binding */ isTrue),
/* harmony export */   JY: () => (/* binding */ tableValues),
/* harmony export */   KC: () => (/* binding */ union),
/* harmony export */   KO: () => (/* binding */ textParts),
/* harmony export */   Lp: () => (/* binding */ hasTaint),
/* harmony export */   N3: () => (/* binding */ spreadLists),
/* harmony export */   NM: () => (/* binding */ listOptions),
/* harmony export */   Q_: () => (/* binding */ knownStrings),
/* harmony export */   RE: () => (/* binding */ createNewTaintFilter),
/* harmony export */   SS: () => (/* binding */ listInputs),
/* harmony export */   Sp: () => (/* binding */ takeVisits),
/* harmony export */   Sw: () => (/* binding */ choose),
/* harmony export */   UI: () => (/* binding */ findField),
/* harmony export */   UR: () => (/* binding */ collectTaints),
/* harmony export */   Vo: () => (/* binding */ alternatives),
/* harmony export */   Xb: () => (/* binding */ knownString),
/* harmony export */   Yt: () => (/* binding */ allAlternatives),
/* harmony export */   bZ: () => (/* binding */ hasInput),
/* harmony export */   dW: () => (/* binding */ listFlowKeys),
/* harmony export */   dx: () => (/* binding */ collectContents),
/* harmony export */   eI: () => (/* binding */ listTaints),
/* harmony export */   iD: () => (/* binding */ mapChoice),
/* harmony export */   o5: () => (/* binding */ containsInput),
/* harmony export */   rj: () => (/* binding */ outline),
/* harmony export */   uv: () => (/* binding */ defaultAlternatives),
/* harmony export */   v$: () => (/* binding */ makeOutcome),
/* harmony export */   yL: () => (/* binding */ applyFacts)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79047);
/* harmony import */ var _mcp_catalog_source_server_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85076);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65998);
// Joins abstract values into a choice, takes a choice apart, and searches a value for strings, taints and fields.




/** Past this many texts, only those that bring a new input are kept. */ const MAX_TAINTED_TEXTS = 4;
const MAX_TEXTS = 16;
const MAX_TEXTS_KEPT = {
    tainted: MAX_TAINTED_TEXTS,
    plain: MAX_TEXTS
};
const MAX_TEXTS_OF_TOOL = {
    tainted: MAX_TEXTS,
    plain: MAX_TEXTS
};
function applyFactsToTaint(taint, facts) {
    const known = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .guardsOn */ .ut)(facts, taint.origin);
    return (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(taint.guards, known) ? taint : (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .guardTaint */ .oo)(taint, known);
}
function applyFactsToText(text, facts) {
    let parts;
    for(let index = 0; index < text.parts.length; index++){
        const part = text.parts[index];
        const guarded = part.kind === 'taint' ? applyFactsToTaint(part, facts) : part;
        if (guarded !== part) (parts ??= text.parts.slice())[index] = guarded;
    }
    return parts ? {
        kind: 'text',
        parts
    } : text;
}
function applyFactsToSingle(value, facts) {
    if (facts.guards.size === 0) return value;
    const { kind } = value;
    return kind === 'taint' ? applyFactsToTaint(value, facts) : kind === 'text' ? applyFactsToText(value, facts) : value;
}
/** Options and outcomes are all made here, so that they share one hidden class. */ function makeOutcome(value, facts, inputIndependent, truthy) {
    return {
        value,
        facts,
        inputIndependent,
        truthy
    };
}
function reviseOption({ inputIndependent, truthy }, value, facts) {
    return makeOutcome(value, facts, inputIndependent, truthy);
}
/** Copies the path's guards into the value's taints, so that they survive when this path joins others. */ function applyFacts(value, facts) {
    if (facts.guards.size === 0) return value;
    if (value.kind !== 'choice') return applyFactsToSingle(value, facts);
    let options;
    for(let index = 0; index < value.options.length; index++){
        const option = value.options[index];
        const single = applyFactsToSingle(option.value, facts);
        if (single !== option.value) (options ??= value.options.slice())[index] = reviseOption(option, single, option.facts);
    }
    return options ? {
        kind: 'choice',
        options
    } : value;
}
function listOptions(value) {
    return value.kind === 'choice' ? value.options : [
        makeOutcome(value, _facts_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FACTS */ .Kj)
    ];
}
const settle = ({ value, facts })=>applyFactsToSingle(value, facts);
function alternatives(value) {
    if (!value) return [];
    return value.kind === 'choice' ? value.options.map(settle) : [
        value
    ];
}
/** `values.flatMap(alternatives)`, which is several times slower. */ function allAlternatives(values) {
    const singles = [];
    for (const value of values){
        if (value.kind !== 'choice') singles.push(value);
        else for (const option of value.options)singles.push(settle(option));
    }
    return singles;
}
/** The values that it may have when no environment variable is set. */ function defaultAlternatives(value) {
    return value ? (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .listDefaults */ .be)(listOptions(value)).map((option)=>option.value) : [];
}
/** Whether setting an environment variable gives it another value. */ const dependsOnSetting = (value)=>value.kind === 'choice' && (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .listDefaults */ .be)(value.options).length < value.options.length;
/** Texts are compared by `extendsText`. */ function isSame(a, b) {
    if (a === b) return true;
    if (a.kind === 'constant') return b.kind === 'constant' && a.value === b.value;
    if (a.kind === 'external') return b.kind === 'external' && a.path === b.path && a.args === b.args;
    if (a.kind === 'closure') return b.kind === 'closure' && a.ir === b.ir && a.self === b.self && a.scope === b.scope;
    return a.kind === 'taint' && b.kind === 'taint' && a.origin === b.origin && a.guards === b.guards && a.shape === b.shape && a.normal === b.normal && a.restarts === b.restarts;
}
const textParts = (value)=>{
    if (value.kind === 'text') return value.parts;
    return value.kind === 'constant' || value.kind === 'taint' || value.kind === 'external' ? [
        value
    ] : [];
};
/** A conditional `text += \u2026` would double the options each time, so the longer text replaces the shorter. */ function extendsText({ parts }, shorter) {
    if (shorter.kind === 'constant') return parts[0] !== undefined && isSame(shorter, parts[0]);
    if (shorter.kind !== 'text' || shorter.parts.length > parts.length) return false;
    // Texts that were built together differ nearer to their ends.
    for(let index = shorter.parts.length - 1; index >= 0; index--)if (!isSame(shorter.parts[index], parts[index])) return false;
    return true;
}
/** Makes a filter that passes a taint, unless it has already passed one of the same origin with no more guards. */ function createNewTaintFilter() {
    const weakest = new Map();
    return (part)=>{
        if (part.kind !== 'taint') return false;
        const known = weakest.get(part.origin);
        weakest.set(part.origin, (known ?? part.guards) & part.guards);
        return known === undefined || !(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(part.guards, known);
    };
}
/** Keeps a choice small by dropping surplus texts that hold no new taint. Each tool of a dispatcher has its own share. */ function pruneOptions(options) {
    if (options.length <= MAX_TEXTS && options.filter(({ value })=>hasTaint(value)).length <= MAX_TAINTED_TEXTS) return options;
    const kept = [];
    const tallies = new Map();
    const startTally = ()=>({
            isNew: createNewTaintFilter(),
            tainted: 0,
            plain: 0
        });
    let known;
    const bringsMore = ({ value })=>listFlowKeys(value).some((key)=>!(known ??= new Set(kept.flatMap((each)=>listFlowKeys(each.value)))).has(key));
    for (const option of options){
        const { tool } = option.facts;
        const tally = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrCreate */ .Ic)(tallies, tool, startTally);
        const parts = textParts(option.value);
        const isTainted = hasTaint(option.value);
        const room = tool === undefined ? MAX_TEXTS_KEPT : MAX_TEXTS_OF_TOOL;
        const isMany = isTainted ? ++tally.tainted > room.tainted : parts.length > 0 && ++tally.plain > room.plain;
        const isSpare = (!isTainted || parts.filter(tally.isNew).length === 0) && isMany;
        if (!isSpare && kept.length < _values_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.values) kept.push(option);
        else if (!isSpare && bringsMore(option)) throw new _values_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitReached */ .aF('values');
        else if (!isTainted) tally.dropped = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .meet */ .A0)(tally.dropped ?? option.facts, option.facts);
    }
    for (const { dropped } of tallies.values())if (dropped) kept.push(makeOutcome(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV, dropped));
    return kept;
}
/** If one of two ways to a value is not taken by default, the checks on the other count. */ function mergeFacts(a, b) {
    if (a.facts.settings.length === b.facts.settings.length) return (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .meet */ .A0)(a.facts, b.facts);
    return (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinFacts */ .gN)([
        {
            facts: a.facts
        },
        {
            facts: b.facts
        }
    ]) ?? a.facts;
}
/** Merges the option into the one at `index`, if one value can stand for both. */ function mergeOption(options, index, option) {
    const known = options[index];
    if (!known.inputIndependent !== !option.inputIndependent || known.truthy !== option.truthy) return false;
    const { value } = option;
    const isLonger = value.kind === 'text' && extendsText(value, known.value);
    if (!isLonger && !(known.value.kind === 'text' ? extendsText(known.value, value) : isSame(known.value, value))) return false;
    const kept = isLonger ? option : known;
    const facts = mergeFacts(known, option);
    if (isLonger || facts !== known.facts) options[index] = reviseOption(kept, kept.value, facts);
    return true;
}
/** Texts are compared with the last few options only. `places` tells where each object is, however long ago it came. */ function addOption(options, option, places) {
    for(let index = Math.max(0, options.length - MAX_TEXTS); index < options.length; index++)if (mergeOption(options, index, option)) return;
    if (places && (option.value.kind === 'table' || option.value.kind === 'list')) {
        const earlier = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrCreate */ .Ic)(places, option.value, ()=>[]);
        for (const index of earlier.slice(-MAX_TEXTS))if (options[index]?.facts.tool === option.facts.tool && mergeOption(options, index, option)) return;
        earlier.push(options.length);
    }
    options.push(option);
}
function combineFacts(outer, inner) {
    if (inner === _facts_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FACTS */ .Kj || inner === outer) return outer;
    if (outer === _facts_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FACTS */ .Kj) return inner;
    const facts = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .withSettings */ .GY)(outer.guards === inner.guards ? outer : (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .withGuards */ .TY)(outer, inner.guards), inner.settings);
    return inner.tool === undefined || inner.tool === facts.tool ? facts : (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .reviseFacts */ .c1)(facts, {
        tool: inner.tool
    });
}
/** Each arm of an `if` gives this value. */ function areAllUnknown(outcomes, first) {
    for (const { value, truthy, inputIndependent } of outcomes)if (value !== _values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV || truthy || !inputIndependent !== !first.inputIndependent) return false;
    return true;
}
/** Joins the outcomes of several paths into one abstract value. */ function choose(outcomes) {
    const first = outcomes[0];
    if (!first || first.value === _values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV && areAllUnknown(outcomes, first)) return _values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    if (outcomes.length === 1 && first.value.kind !== 'choice' && !first.truthy) return applyFactsToSingle(first.value, first.facts);
    const options = [];
    let seen = 0;
    for (const { value } of outcomes)seen += value.kind === 'choice' ? value.options.length : 1;
    const places = seen > MAX_TEXTS ? new Map() : undefined;
    seen = 0;
    for (const { value, facts, inputIndependent, truthy } of outcomes){
        let own = _facts_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FACTS */ .Kj;
        let both = facts;
        for (const inner of listOptions(value)){
            if (++seen > 2 * _values_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.values && listFlowKeys(inner.value).length === 0) continue;
            // Neighbours mostly share their facts.
            if (inner.facts !== own) both = combineFacts(facts, own = inner.facts);
            const isFree = inner.inputIndependent === true || inputIndependent;
            addOption(options, makeOutcome(applyFactsToSingle(inner.value, both), both, isFree, inner.truthy ?? truthy), places);
        }
    }
    const only = options[0];
    if (only && options.length === 1 && !only.truthy) return only.value;
    return {
        kind: 'choice',
        options: options.length > MAX_TAINTED_TEXTS ? pruneOptions(options) : options
    };
}
function union(values) {
    const only = values[0];
    if (only && values.length === 1 && only.kind !== 'choice') return only;
    return choose(values.map((value)=>makeOutcome(value, _facts_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FACTS */ .Kj)));
}
/** Changes each value of a choice, and keeps what is known with it. */ function mapChoice(value, change) {
    if (value.kind !== 'choice') return change(value);
    return choose(value.options.map((option)=>makeOutcome(change(option.value), option.facts, option.inputIndependent)));
}
/** The text with a hole for each part that is not a constant. */ function outline(value) {
    if (value.kind !== 'text') return value.kind === 'constant' ? String(value.value) : _mcp_catalog_source_server_js__WEBPACK_IMPORTED_MODULE_0__/* .HOLE */ .vs;
    return value.parts.length === 0 ? _mcp_catalog_source_server_js__WEBPACK_IMPORTED_MODULE_0__/* .HOLE */ .vs : value.parts.map(outline).join('');
}
/** The strings that the value is known to be able to be. */ function knownStrings(value) {
    return alternatives(value).filter((single)=>single.kind === 'text' || single.kind === 'constant' && typeof single.value === 'string').map(outline).filter((text)=>!text.includes(_mcp_catalog_source_server_js__WEBPACK_IMPORTED_MODULE_0__/* .HOLE */ .vs));
}
function knownString(value) {
    if (value?.kind === 'constant') return typeof value.value === 'string' ? value.value : undefined;
    return value?.kind === 'choice' || value?.kind === 'text' ? knownStrings(value)[0] : undefined;
}
function isTrue(value) {
    return alternatives(value).some((single)=>single.kind === 'constant' && single.value === true);
}
const NO_TAINTS = [];
/** Whether `listTaints` would give one, or one that passes the test. The test must not look at its guards. */ function hasTaint(value, test) {
    switch(value.kind){
        case 'taint':
            return !test || test(value);
        case 'text':
            for (const part of value.parts)if (part.kind === 'taint' && (!test || test(part))) return true;
            return false;
        case 'choice':
            for (const option of value.options)if (hasTaint(option.value, test)) return true;
            return false;
        default:
            return false;
    }
}
const hasInput = (value)=>hasTaint(value, _values_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy);
/** The taints in a text, or the value itself if it is one. Lists and tables are not searched. */ function listTaints(value) {
    if (!value || !hasTaint(value)) return NO_TAINTS;
    if (value.kind === 'taint') return [
        value
    ];
    const taints = [];
    for (const single of alternatives(value)){
        if (single.kind === 'taint') taints.push(single);
        else if (single.kind === 'text') {
            for (const part of single.parts)if (part.kind === 'taint') taints.push(part);
        }
    }
    return taints;
}
const listInputs = (value)=>value && hasInput(value) ? listTaints(value).filter(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy) : NO_TAINTS;
/** Replaces each list with its items. */ const spreadLists = (values)=>values.flatMap((value)=>value.kind === 'list' ? value.items : value);
function tableValues({ fields, spread, unkeyed }) {
    return [
        ...[
            ...fields.values()
        ].filter(({ pending })=>!pending).map(({ value })=>value),
        ...spread,
        ...unkeyed
    ];
}
let visits = 0;
/** The values that searches have looked at since this was last called. The evaluator counts them among its steps. */ function takeVisits() {
    const taken = visits;
    visits = 0;
    return taken;
}
const hasContents = ({ kind })=>kind === 'text' || kind === 'list' || kind === 'table';
/** A value and everything in it, nearest first. */ function collectContents(values, { limit = 2000, enters, skipsConstants } = {}) {
    const singles = allAlternatives(values);
    if (!enters && singles.length <= 2 && (singles.length < 2 || singles[0] !== singles[1]) && !singles.some(hasContents)) return singles;
    return walkContents(new Set(singles), limit, enters, skipsConstants);
}
function walkContents(found, limit, enters, skipsConstants = false) {
    const addOne = (value)=>{
        visits += value.kind === 'choice' ? value.options.length : 1;
        const isInert = value.kind === 'constant' || value.kind === 'external' && !enters;
        if (found.size >= limit || skipsConstants && isInert) return;
        if (value.kind !== 'choice') found.add(value);
        else for (const option of value.options)found.add(settle(option));
    };
    const add = (inner)=>{
        for(let index = 0; index < inner.length && found.size < limit; index++)addOne(inner[index]);
    };
    for (const value of found){
        if (found.size >= limit) break;
        if (value.kind === 'text') add(value.parts);
        else if (value.kind === 'list') add(value.items);
        else if (value.kind === 'table') {
            for (const cell of value.fields.values()){
                if (found.size >= limit) break;
                if (!cell.pending) addOne(cell.value);
            }
            add(value.spread);
            add(value.unkeyed);
        } else if (value.kind === 'external' && enters?.(value)) {
            if (value.args) add((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .allArguments */ .ol)(value.args));
            if (value.parent) add([
                value.parent
            ]);
        }
    }
    return [
        ...found
    ];
}
function collectTaints(values, walk) {
    const contents = collectContents(values, {
        limit: walk?.limit,
        enters: walk?.enters,
        skipsConstants: true
    });
    return contents.filter((value)=>value.kind === 'taint');
}
/** The inputs anywhere in the values. Only the steps limit the search. */ const collectInputs = (values)=>collectTaints(values, {
        limit: Infinity
    }).filter(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy);
const containsInput = (values)=>collectInputs(values).length > 0;
/** Searching a large object again for each list or choice that it joins would take most of the analysis. */ const searched = new WeakMap();
/** A key for each taint, function and class in a value. Values with equal keys would lead to the same findings. */ function listFlowKeys(value) {
    const keys = searched.get(value) ?? collectContents([
        value
    ], {
        skipsConstants: true
    }).flatMap((part)=>{
        if (part.kind === 'taint') return [
            `${part.origin.source} ${part.origin.fields.join('.')} ${part.guards}`
        ];
        return part.kind === 'closure' ? [
            part.ir
        ] : part.kind === 'class' ? [
            part
        ] : [];
    });
    if (keys.length > 0) searched.set(value, keys);
    return keys;
}
/** The first field whose name matches, of a table or of an external object that was made with named arguments. */ function findField(value, name) {
    if (value?.kind === 'table') {
        for (const key of value.fields.keys())if (name.test(key)) return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .force */ .s$)(value.fields.get(key));
    } else if (value?.kind === 'choice') {
        for (const option of value.options){
            const found = findField(option.value, name);
            if (found) return found;
        }
    }
    return value?.kind === 'external' && value.args ? findNamed(value.args, name) : undefined;
}
function findNamed({ named }, name) {
    if (named.size > 0) {
        for (const key of named.keys())if (name.test(key)) return named.get(key);
    }
    return undefined;
}
/** A named argument, or a field of an options object among the arguments. */ function findOption(args, name) {
    return findNamed(args, name) ?? args.values.map((value)=>findField(value, name)).find((found)=>found !== undefined);
}


/***/ }),

/***/ 92025:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ Origin),
/* harmony export */   A0: () => (/* binding */ meet),
/* harmony export */   GY: () => (/* binding */ withSettings),
/* harmony export */   Gh: () => (/* binding */ GUARD),
/* harmony export */   J_: () => (/* binding */ guardAll),
/* harmony export */   Kj: () => (/* binding */ NO_FACTS),
/* harmony export */   My: () => (/* binding */ SCHEME),
/* harmony export */   P6: () => (/* binding */ ELEMENT),
/* harmony export */   Pg: () => (/* binding */ assume),
/* harmony export */   TY: () => (/* binding */ withGuards),
/* harmony export */   _f: () => (/* binding */ SEGMENT),
/* harmony export */   be: () => (/* binding */ listDefaults),
/* harmony export */   c1: () => (/* binding */ reviseFacts),
/* harmony export */   d0: () => (/* binding */ HEADERS),
/* harmony export */   f7: () => (/* binding */ WORD),
/* harmony export */   gN: () => (/* binding */ joinFacts),
/* harmony export */   ut: () => (/* binding */ guardsOn),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   we: () => (/* binding */ PARENTS),
/* harmony export */   zR: () => (/* binding */ diffFacts)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);
// What is known about tainted data: where it comes from (`Origin`), which checks it has passed (`Guards`), and how that
// knowledge is kept for each path through the code and joined where paths meet (`PathFacts`).

const bit = (position)=>1 << position;
const PREFIXED = bit(0);
const OWN_ROOT = bit(1) | PREFIXED;
const CONTAINED = bit(2) | OWN_ROOT;
const NO_DOT_DOT = bit(3);
const NOT_ABSOLUTE = bit(4);
const NO_DOT = bit(17) | NO_DOT_DOT;
const PATH = bit(5) | CONTAINED | NO_DOT_DOT | NOT_ABSOLUTE;
const [NO_DOLLAR, NO_BACKTICK, NO_BREAK] = [
    bit(6),
    bit(7),
    bit(8)
];
const EVERY_SINK = bit(18) - 1;
const GUARD = {
    none: 0,
    /** Starts with a folder's name, which a sibling folder may do too. */ prefixed: PREFIXED,
    /** Lies within a folder that is the same input. */ ownRoot: OWN_ROOT,
    /** Lies within a folder, unless a link leads out. */ contained: CONTAINED,
    noDotDot: NO_DOT_DOT,
    /** Holds no dot at all, so it cannot make `..` with what stands beside it either. */ noDot: NO_DOT,
    notAbsolute: NOT_ABSOLUTE,
    path: PATH,
    noDollar: NO_DOLLAR,
    noBacktick: NO_BACKTICK,
    /** Cannot end a command, or the quotes that it stands in. */ noBreak: NO_BREAK,
    shell: NO_DOLLAR | NO_BACKTICK | NO_BREAK,
    option: bit(9),
    sql: bit(10),
    fts: bit(11),
    host: bit(12),
    code: bit(13),
    /** Starts with a dash, and the code knows it. */ dashed: bit(14),
    /** A URL whose scheme was tested. */ scheme: bit(15),
    /** A command line whose first word is fixed. */ program: bit(16),
    everySink: EVERY_SINK,
    /** Was sought in a database. If the code needs a row to go on, only stored values get further. */ lookedUp: bit(19),
    /** A name that does not start with an underscore. */ notPrivate: bit(20),
    /** Was tested, and starts at the root. */ absolute: bit(21),
    /** The outcomes of a test for a line break. A value with both comes from a branch that this path did not take. */ manyLines: bit(22),
    oneLine: bit(23),
    /** Absent, or equal to something that the caller does not choose. */ fixed: EVERY_SINK | bit(18)
};
function holds(guards, wanted) {
    return (guards & wanted) === wanted;
}
/** Where tainted data comes from. A guard on an origin holds for its parts, but not the other way round. */ class Origin {
    source;
    at;
    name;
    parent;
    /** How many origins it is a part of. */ depth;
    /** What the code was seen to do with it, on any path. */ seen = new Set();
    #parts = new Map();
    constructor(source, at, name = '', parent){
        this.source = source;
        this.at = at;
        this.name = name;
        this.parent = parent;
        this.depth = parent ? parent.depth + 1 : 0;
    }
    /** A field, or with a name in brackets, an element or a piece of text. */ part(name, at = this.at) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .getOrCreate */ .Ic)(this.#parts, name, ()=>new Origin(this.source, at, name, this));
    }
    /** This origin, then each one that it is a part of. */ *lineage() {
        yield this;
        for(let above = this.parent; above; above = above.parent)yield above;
    }
    /** Whether the code was seen to do this with it, or with what it is a part of. */ was(treatment) {
        return [
            ...this.lineage()
        ].some(({ seen })=>seen.has(treatment));
    }
    /** The names of the fields that lead to it. */ get fields() {
        const above = this.parent?.fields ?? [];
        if (this.name !== '' && !this.name.startsWith('[')) above.push(this.name);
        return above;
    }
}
const ELEMENT = '[]';
/** Pieces of an input: a path's segment, a word, and Python's `path.parents`. Some tests on one guard the whole. */ const SEGMENT = '[segment]';
const WORD = '[word]';
const PARENTS = '[parents]';
const SCHEME = '[scheme]';
/** The part of a handler's input that holds the HTTP request's headers. */ const HEADERS = '[headers]';
/** Written out, because a spread gives each copy a hidden class of its own, which slows all the code that reads facts. */ function replaceGuards({ settings, tool, stdoutWrites, stdioConditions }, guards) {
    return {
        guards,
        settings,
        tool,
        stdoutWrites,
        stdioConditions
    };
}
function reviseFacts(facts, changes) {
    return Object.assign(replaceGuards(facts, facts.guards), changes);
}
const NO_FACTS = reviseFacts({
    guards: new Map(),
    settings: [],
    stdoutWrites: []
}, {});
function guardsOn(facts, origin) {
    let guards = GUARD.none;
    if (facts.guards.size === 0) return guards;
    for(let each = origin; each; each = each.parent)guards |= facts.guards.get(each) ?? 0;
    return guards;
}
/** Several times quicker than `new Map(guards)`. */ function copyGuards(guards) {
    const copy = new Map();
    guards.forEach((known, origin)=>copy.set(origin, known));
    return copy;
}
function withGuards(facts, added) {
    let guards;
    for (const entry of added){
        const known = (guards ?? facts.guards).get(entry[0]) ?? 0;
        if (!holds(known, entry[1])) (guards ??= copyGuards(facts.guards)).set(entry[0], known | entry[1]);
    }
    return guards ? replaceGuards(facts, guards) : facts;
}
function guardAll(facts, origins, guards) {
    if (origins.length === 0 || guards === GUARD.none) return facts;
    const added = origins.map((origin)=>[
            origin,
            guards
        ]);
    return withGuards(facts, added);
}
function withSettings(facts, added) {
    if (added.length === 0 || added === facts.settings) return facts;
    const more = added.filter((name)=>!facts.settings.includes(name));
    return more.length === 0 ? facts : reviseFacts(facts, {
        settings: [
            ...facts.settings,
            ...more
        ]
    });
}
/** Leaves out each path that needs a setting which another does without, and so is not taken by default. */ function listDefaults(paths) {
    const [first] = paths;
    if (!first || paths.every(({ facts })=>facts.settings === first.facts.settings)) return paths;
    const fewest = paths.reduce((least, { facts })=>facts.settings.length < least.length ? facts.settings : least, first.facts.settings);
    const needsMore = ({ facts: { settings } })=>settings.length > fewest.length && fewest.every((name)=>settings.includes(name));
    return paths.filter((path)=>!needsMore(path));
}
/** Adds the facts of a chosen option to the current ones. Undefined if they contradict, by naming different tools. */ function assume(current, learned) {
    if (learned === NO_FACTS || learned === current) return current;
    const guarded = current.guards === learned.guards ? current : withGuards(current, learned.guards);
    const facts = withSettings(guarded, learned.settings);
    if (learned.tool === undefined || learned.tool === current.tool) return facts;
    return current.tool === undefined ? reviseFacts(facts, {
        tool: learned.tool
    }) : undefined;
}
function meetGuards(a, b) {
    let common;
    a.guards.forEach((ours, origin)=>{
        const both = holds(b.guards.get(origin) ?? 0, ours) ? ours : guardsOn(a, origin) & guardsOn(b, origin);
        if (both === 0) (common ??= copyGuards(a.guards)).delete(origin);
        else if (both !== ours) (common ??= copyGuards(a.guards)).set(origin, both);
    });
    // A field may be guarded itself on one path, and through its parent object on the other.
    b.guards.forEach((theirs, origin)=>{
        const both = a.guards.has(origin) ? 0 : theirs & guardsOn(a, origin);
        if (both !== 0) (common ??= copyGuards(a.guards)).set(origin, both);
    });
    return common ?? a.guards;
}
function meetSettings(ours, theirs) {
    const shared = ours.filter((name)=>theirs.includes(name));
    return shared.length === ours.length ? ours : shared;
}
/** What holds on both paths. */ function meet(a, b) {
    if (a === b) return a;
    const guards = a.guards === b.guards || a.guards.size === 0 ? a.guards : meetGuards(a, b);
    const settings = a.settings === b.settings ? a.settings : meetSettings(a.settings, b.settings);
    if (guards === a.guards && settings === a.settings && a.tool === b.tool && a.stdoutWrites === b.stdoutWrites && a.stdioConditions === b.stdioConditions) return a;
    return {
        guards,
        settings: settings.length === 0 ? NO_FACTS.settings : settings,
        tool: a.tool === b.tool ? a.tool : undefined,
        stdoutWrites: a.stdoutWrites === b.stdoutWrites ? a.stdoutWrites : [
            ...new Set([
                ...a.stdoutWrites,
                ...b.stdoutWrites
            ])
        ],
        stdioConditions: a.stdioConditions ?? b.stdioConditions
    };
}
function listChecks({ guards }) {
    return [
        ...guards
    ].filter(([, known])=>!holds(known, GUARD.fixed));
}
/**
 * What holds where paths join. A check that only a setting can skip still counts, because the caller cannot choose the
 * path that lacks it. One that an environment variable must turn on does not.
 */ function joinFacts(paths) {
    const first = paths[0]?.facts;
    if (!first || paths.length === 1) return first;
    let common = first;
    let isSameGuards = true;
    for (const { facts } of paths){
        common = meet(common, facts);
        isSameGuards &&= facts.guards === first.guards;
    }
    return isSameGuards ? common : keepChecks(paths, common);
}
/** Adds to what all the paths have in common the checks that the caller cannot avoid. */ function keepChecks(paths, common) {
    const defaults = listDefaults(paths);
    if (defaults.length < paths.length) return withGuards(common, listChecks(joinFacts(defaults) ?? common));
    const inputIndependent = paths.filter((path)=>path.inputIndependent);
    if (inputIndependent.length === 0) return common;
    const dependent = joinFacts(paths.filter((path)=>!path.inputIndependent));
    return withGuards(common, [
        ...dependent ? listChecks(dependent) : [],
        ...inputIndependent.flatMap(({ facts })=>listChecks(facts))
    ]);
}
/** What `after` adds to `before`. */ function diffFacts(before, after) {
    const guards = [
        ...after.guards
    ].filter(([origin, known])=>before.guards.get(origin) !== known);
    return reviseFacts(NO_FACTS, {
        guards: new Map(guards),
        tool: after.tool
    });
}


/***/ }),

/***/ 54775:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ toBaseName),
/* harmony export */   CC: () => (/* binding */ interleave),
/* harmony export */   Cw: () => (/* binding */ mapTaints),
/* harmony export */   Dl: () => (/* binding */ readTaintMember),
/* harmony export */   Dz: () => (/* binding */ asPrinted),
/* harmony export */   Tv: () => (/* binding */ keepTaints),
/* harmony export */   _1: () => (/* binding */ toPiece),
/* harmony export */   fE: () => (/* binding */ toText),
/* harmony export */   gm: () => (/* binding */ FROM_ROOT),
/* harmony export */   gs: () => (/* binding */ toHost),
/* harmony export */   qe: () => (/* binding */ toLength),
/* harmony export */   u1: () => (/* binding */ concatenate),
/* harmony export */   uJ: () => (/* binding */ joinPath),
/* harmony export */   vX: () => (/* binding */ formatText),
/* harmony export */   wT: () => (/* binding */ toElement)
/* harmony export */ });
/* harmony import */ var _knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26670);
/* harmony import */ var _choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42603);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92025);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65998);
// Abstract strings: concatenation, formatting and path joins, and the pieces and members of a tainted value.




const MAX_COMBINATIONS = 6;
const MAX_PARTS = 40;
const MAX_PLAIN_PARTS = 400;
/** Past this many taints in a text, one is kept for each parameter and set of guards. */ const MAX_PIECES = 100;
const PROSE = /\p{L}{2}/u;
/** The working or home folder. A path joined to one of them is not meant to stay inside it. */ const STARTING_POINT = /(?:cwd|getwd|home|homedir|CurrentDirectory)(?:\(\))?$/i;
const FROM_ROOT = /^\/+\ufffc/;
const PLACEHOLDER = /%%|%(?:\((\w{1,80})\))?[-+#\d.]{0,12}([a-z])|\{(\w{0,80})(?:[:!,][^{}]{0,20})?\}/gi;
const MAX_FIELD_DEPTH = 12;
/** .NET's exceptions whose messages hold paths, statements or addresses, and the type that catches them all. */ const TELLS_INTERNALS = /^(?:System|IO|(?:File|Directory)NotFound|UnauthorizedAccess|Db\w*|\w*[sS]ql\w*|HttpRequest|Socket)?Exception$/;
const CONTENT_MEMBER = /^(?:text|content|data|body|Body|Content)$/;
const parameterKey = (part)=>part.kind === 'taint' ? `${part.origin.source} ${part.origin.fields[0] ?? ''} ${part.guards}` : '';
/** A long text keeps its start and end, which show what it is, and one taint for each input in between. */ function shorten(parts) {
    if (parts.length <= MAX_PARTS) return parts;
    // A description that is joined from its lines must stay whole.
    if (parts.length <= (parts.some(({ kind })=>kind === 'taint') ? MAX_PARTS : MAX_PLAIN_PARTS)) return parts;
    const [start, isNew] = [
        parts.slice(0, MAX_PARTS / 2),
        (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .createNewTaintFilter */ .RE)()
    ];
    start.forEach(isNew);
    const middle = parts.slice(MAX_PARTS / 2, -1).filter(isNew);
    const inputs = [
        ...middle.slice(0, MAX_PIECES),
        ...new Map(middle.slice(MAX_PIECES).map((part)=>[
                parameterKey(part),
                part
            ])).values()
    ];
    if (inputs.length > _values_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.values) throw new _values_js__WEBPACK_IMPORTED_MODULE_3__/* .LimitReached */ .aF('values');
    return [
        ...start,
        _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV,
        ...inputs,
        ...parts.slice(-1)
    ];
}
function toText(parts) {
    const kept = parts.filter((part)=>!(part.kind === 'constant' && part.value === ''));
    if (kept.length > 1) return {
        kind: 'text',
        parts: shorten(kept)
    };
    const only = kept[0] ?? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)('');
    return only.kind === 'taint' && only.shape === undefined ? {
        ...only,
        shape: 'text'
    } : only;
}
function asParts(value) {
    if (value.kind === 'list' || value.kind === 'table') return [
        _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV,
        ...(0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .collectTaints */ .UR)([
            value
        ])
    ];
    const parts = (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .textParts */ .KO)(value);
    return parts.length > 0 ? parts : [
        _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV
    ];
}
function markSplices(parts, at) {
    const isContent = (part)=>part.kind === 'taint' && (part.origin.source === 'file' || part.origin.source === 'network') && !part.splice && part.shape !== 'json' && part.shape !== 'number' && part.shape !== 'length';
    if (!parts.some(isContent) || !PROSE.test((0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj)({
        kind: 'text',
        parts
    }))) return parts;
    return parts.map((part)=>isContent(part) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(part, {
            splice: at
        }) : part);
}
/** When there are too many combinations to keep apart, this joins the shortest alternative that holds each input. */ function collapse(choices) {
    const shortestFirst = choices.toSorted((a, b)=>a.length - b.length);
    const isNew = (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .createNewTaintFilter */ .RE)();
    const tainted = shortestFirst.filter((parts)=>parts.filter(isNew).length > 0);
    return tainted.length > 0 ? tainted.flat() : choices.find((parts)=>(0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj)({
            kind: 'text',
            parts
        }) !== '') ?? [];
}
function concatenate(values, at) {
    let texts = [
        []
    ];
    for (const value of values){
        if (value.kind !== 'choice' && texts.length <= MAX_COMBINATIONS) {
            const after = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNothing */ .qv)(value) ? [
                _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV
            ] : asParts(value);
            for(let index = 0; index < texts.length; index++){
                const parts = texts[index];
                for (const part of after)parts.push(part);
                texts[index] = shorten(parts);
            }
            continue;
        }
        const singles = (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(value);
        const present = singles.filter((single)=>!(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNothing */ .qv)(single));
        let choices = (present.length > 0 ? present : [
            _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV
        ]).map(asParts);
        if (texts.length * choices.length > MAX_COMBINATIONS && texts.length > 1) choices = [
            collapse(choices)
        ];
        const longer = [];
        for (const before of texts)for (const after of choices)longer.push(shorten(before.concat(after)));
        texts = longer;
    }
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(texts.map((parts)=>toText(at ? markSplices(parts, at) : parts)));
}
function interleave(values, separator) {
    return values.flatMap((value, index)=>index === 0 ? [
            value
        ] : [
            separator,
            value
        ]);
}
/** Changes each taint in a text, or the value itself if it is one. */ function mapTaints(value, change) {
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .mapChoice */ .iD)(value, (single)=>{
        if (single.kind === 'taint') return change(single);
        if (single.kind !== 'text') return single;
        return {
            kind: 'text',
            parts: single.parts.map((part)=>part.kind === 'taint' ? change(part) : part)
        };
    });
}
/** Converts a value to text at `at`. In some languages that turns an exception into its stack trace. */ function asPrinted(value, { printsTraces }, at) {
    if (!printsTraces) return value;
    return mapTaints(value, (taint)=>taint.origin.source === 'exception' ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e('trace', at)) : taint);
}
/** Keeps and changes the taints of a value and drops the rest, for an operation whose exact result is not known. */ function keepTaints(value, change) {
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .mapChoice */ .iD)(value, (single)=>{
        const taints = asParts(single).filter((part)=>part.kind === 'taint');
        return taints.length > 0 ? (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(taints.map(change)) : _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    });
}
/** Only an input that starts a segment can make it an absolute path. */ function placeInFolder(segment) {
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .mapChoice */ .iD)(segment, (single)=>{
        const [leading] = (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .textParts */ .KO)(single);
        return mapTaints(single, (taint)=>taint === leading ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
                restarts: true
            }) : taint);
    });
}
/** With `restarts`, a segment that is an absolute path replaces all before it. */ function joinPath(segments, { normal, restarts = false }) {
    const [first, second] = segments;
    const fromAnywhere = first?.kind === 'external' && STARTING_POINT.test(first.path) && (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(second).some(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy);
    const placed = segments.map((segment, index)=>index > 0 && restarts ? placeInFolder(segment) : segment);
    const joined = concatenate(interleave(placed.slice(fromAnywhere ? 1 : 0), (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)('/')));
    // No `..` is left in a path that is normalised from the root.
    const isRooted = normal && joined.kind === 'text' && FROM_ROOT.test((0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj)(joined));
    return mapTaints(joined, (taint)=>(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
            guards: isRooted ? taint.guards | _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.noDotDot : taint.guards,
            shape: taint.shape === 'number' ? 'number' : 'path',
            normal: normal || taint.normal
        }));
}
/** Fills `%s`, `%(name)s`, `{}`, `{0}` and `{name}`. If the template is not known, the values are appended to it. */ function formatText(template, values, named, at) {
    return (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .mapChoice */ .iD)(template, (single)=>{
        const pieces = [];
        let next = 0;
        for (const part of asParts(single)){
            if (part.kind !== 'constant') {
                pieces.push(part);
                continue;
            }
            const text = String(part.value);
            let done = 0;
            for (const { 0: whole, 1: percentName, 2: verb, 3: braceName, index } of text.matchAll(PLACEHOLDER)){
                const key = percentName ?? braceName ?? '';
                const value = whole === '%%' ? undefined : key === '' ? values[next++] : values[Number(key)] ?? named(key);
                if (!value) continue;
                if (pieces.length > 2 * _values_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.values) throw new _values_js__WEBPACK_IMPORTED_MODULE_3__/* .LimitReached */ .aF('values');
                pieces.push((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(text.slice(done, index), part.at), verb === 'd' ? _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV : value);
                done = index + whole.length;
            }
            pieces.push((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(text.slice(done), part.at));
        }
        return concatenate(single.kind === 'external' ? [
            single,
            ...values
        ] : pieces, at);
    });
}
function deriveOrigin(taint, name) {
    const { origin } = taint;
    return origin.source !== 'input' || origin.depth >= MAX_FIELD_DEPTH ? origin : origin.part(name);
}
/** A substring. It gets an origin of its own, because a test on a piece proves nothing about the whole. */ function toPiece(value, name = '[piece]') {
    return keepTaints(value, (taint)=>{
        if (taint.origin.source === 'secret') return _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
        if (taint.shape === 'host' || taint.shape === 'relative' && name === _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .SEGMENT */ ._f) return taint;
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
            origin: deriveOrigin(taint, name),
            shape: taint.shape === 'number' ? 'number' : 'text'
        });
    });
}
function toElement(taint) {
    if (taint.shape === 'host' || taint.origin.name === _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .SEGMENT */ ._f) return taint;
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
        origin: deriveOrigin(taint, _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .ELEMENT */ .P6),
        shape: undefined
    });
}
function toBaseName(value) {
    return keepTaints(value, (taint)=>(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
            guards: taint.guards | _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.path,
            shape: 'text'
        }));
}
function toHost(value) {
    return keepTaints(value, (taint)=>(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
            shape: 'host'
        }));
}
function toLength(value) {
    return value.kind === 'taint' ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(value, {
        shape: 'length',
        guards: _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.everySink
    }) : _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
}
const whole = (value)=>value;
const URL_MEMBERS = [
    [
        /^(?:host|hostname|netloc|DnsSafeHost|IdnHost|Authority)$/i,
        toHost
    ],
    [
        /^(?:protocol|scheme)$/i,
        (value)=>keepTaints(toPiece(value, _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .SCHEME */ .My), (taint)=>(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .guardTaint */ .oo)(taint, _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.everySink))
    ],
    [
        /^(?:href|AbsoluteUri|OriginalString)$/,
        whole
    ],
    [
        /^origin$/,
        (value)=>mapTaints(value, (taint)=>(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
                    shape: 'host'
                }))
    ],
    [
        /^(?:pathname|path|AbsolutePath|search|query)$/i,
        (value, name)=>keepTaints(toPiece(value, `[${name}]`), (taint)=>(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .guardTaint */ .oo)(taint, _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.host))
    ],
    [
        /^/,
        ()=>_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV
    ]
];
const PATH_MEMBERS = [
    [
        /^(?:name|stem|suffix|base|ext|extension)$/i,
        (value, name)=>toBaseName(name === 'name' ? value : toPiece(value, `[${name}]`))
    ],
    [
        /^(?:parent|dir|FullName|DirectoryName)$/,
        whole
    ],
    [
        /^parents$/,
        (value)=>keepTaints(value, (taint)=>(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
                    origin: deriveOrigin(taint, _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .PARENTS */ .we)
                }))
    ],
    [
        /^parts$/,
        (value)=>keepTaints(value, (taint)=>(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
                    origin: deriveOrigin(taint, _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .SEGMENT */ ._f)
                }))
    ]
];
function readRequestMember(taint, name, at) {
    if (/^(?:params|Extra)$/i.test(name)) return taint;
    if (name === 'Header') return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(taint.origin.part(_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .HEADERS */ .d0));
    if (/^arguments$/i.test(name)) return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
        shape: undefined
    });
    return /^name$/i.test(name) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e('name', at)) : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name);
}
function readSourceMember(taint, name, at) {
    const { source } = taint.origin;
    if (source === 'exception' && name === 'Message' && TELLS_INTERNALS.test(taint.origin.name)) return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e('message', at, taint.origin.name));
    if (source === 'exception') return /^(?:stack|StackTrace)$/.test(name) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e('trace', at)) : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name);
    if (source === 'environment') return (0,_knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialIdentifier */ .pt)(name) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e('secret', at, name)) : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .settingValue */ .SA)(name);
    return source === 'network' && CONTENT_MEMBER.test(name) ? taint : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name);
}
function readTaintMember(value, name, at) {
    const shapes = (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(value).map(({ shape })=>shape);
    if (/^(?:length|Length|Count)$/.test(name) && !(value.kind === 'taint' && isInputRoot(value))) return toLength(value);
    if (value.kind === 'taint' && value.origin.source !== 'input') return readSourceMember(value, name, at);
    if (value.kind === 'taint' && value.shape === 'request') return readRequestMember(value, name, at);
    if (shapes.includes('host')) return value;
    const isUrl = shapes.includes('url');
    // The host of a URL that starts with a constant is not the caller's.
    if (isUrl && /^[a-z]+:\/\/[^/\ufffc]+\//i.test((0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj)(value)) && /host|netloc/i.test(name)) return _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    const readings = isUrl ? URL_MEMBERS : shapes.includes('path') || shapes.includes('relative') ? PATH_MEMBERS : [];
    const reading = readings.find(([pattern])=>pattern.test(name));
    if (reading) return reading[1](value, name);
    if (value.kind === 'text') return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name);
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(value, {
        origin: deriveOrigin(value, name),
        shape: undefined
    });
}
const isInputRoot = ({ origin })=>origin.source === 'input' && !origin.parent;


/***/ }),

/***/ 65998:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CZ: () => (/* binding */ UNKNOWN_ARGUMENTS),
/* harmony export */   Cp: () => (/* binding */ spanText),
/* harmony export */   HG: () => (/* binding */ Scope),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   K$: () => (/* binding */ NOTHING),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   MW: () => (/* binding */ listChain),
/* harmony export */   ND: () => (/* binding */ isInert),
/* harmony export */   Rf: () => (/* binding */ makeCell),
/* harmony export */   SA: () => (/* binding */ settingValue),
/* harmony export */   W8: () => (/* binding */ FALSE),
/* harmony export */   WQ: () => (/* binding */ makeExternal),
/* harmony export */   Xt: () => (/* binding */ makeTaint),
/* harmony export */   Xy: () => (/* binding */ isInput),
/* harmony export */   YL: () => (/* binding */ toArguments),
/* harmony export */   ZL: () => (/* binding */ reviseTaint),
/* harmony export */   _o: () => (/* binding */ callResult),
/* harmony export */   aF: () => (/* binding */ LimitReached),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   d: () => (/* binding */ makeTable),
/* harmony export */   dY: () => (/* binding */ constant),
/* harmony export */   lk: () => (/* binding */ makeArguments),
/* harmony export */   my: () => (/* binding */ externalMember),
/* harmony export */   ol: () => (/* binding */ allArguments),
/* harmony export */   oo: () => (/* binding */ guardTaint),
/* harmony export */   p5: () => (/* binding */ toOrigins),
/* harmony export */   qn: () => (/* binding */ external),
/* harmony export */   qv: () => (/* binding */ isNothing),
/* harmony export */   rT: () => (/* binding */ TRUE),
/* harmony export */   s$: () => (/* binding */ force),
/* harmony export */   sL: () => (/* binding */ makeClosure),
/* harmony export */   t8: () => (/* binding */ isUnknown),
/* harmony export */   tR: () => (/* binding */ makeList)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92025);
// The abstract values that the evaluator computes with, the scopes that hold them, and the limits on its work.

const LIMITS = {
    /** Calls within calls, from a handler. */ callDepth: 32,
    /** A call that is given none of the input can show only side effects, and those are sought near the handler. */ callDepthWithoutInput: 8,
    /** Expressions and statements within each other, across calls. Keeps the evaluator within Node's stack. */ nesting: 500,
    /** Expressions and statements evaluated for one tool, or for one piece of start-up code. */ stepsPerRun: 700_000,
    /** The steps for a language grow with the files that it parses, so that one file cannot take those of hundreds. */ stepsAtFirst: 750_000,
    stepsPerFile: 50_000,
    stepsInAll: 10_000_000,
    /** The inputs or functions in one list or text, and the values that one expression may have. */ values: 1000,
    /** The base classes of a class, the classes behind one call, and the command lines of one process. */ variants: 60,
    /** The classes that define a method which is called on an object of no known class. Among more, a guess is mostly wrong. */ candidates: 6
};
/** Thrown to end a run. `Evaluator.isolate` catches and reports it. */ class LimitReached extends Error {
    limit;
    constructor(limit){
        super(limit);
        this.limit = limit;
    }
}
class Scope {
    source;
    /** The IR of the whole file. */ module;
    parent;
    cells = new Map();
    constructor(source, module, parent){
        this.source = source;
        this.module = module;
        this.parent = parent;
    }
    child() {
        return new Scope(this.source, this.module, this);
    }
    find(name) {
        let cell = this.cells.get(name);
        for(let outer = this.parent; outer && !cell; outer = outer.parent)cell = outer.cells.get(name);
        return cell;
    }
    span({ start, end }) {
        return this.source.span(start, end);
    }
}
function force(cell) {
    const { pending } = cell;
    if (pending) {
        // Cleared first, so that a definition which refers to itself ends.
        cell.pending = undefined;
        cell.value = pending();
    }
    return cell.value;
}
const spanText = ({ source, start, end })=>source.text.slice(start, end);
/** The languages' tables match many patterns against an external path, and not all of them in linear time. */ const MAX_PATH = 240;
const NO_NAMES = new Map();
const toArguments = (...values)=>makeArguments(values);
function allArguments({ values, named }) {
    if (named.size === 0) return values;
    const all = values.slice();
    for (const value of named.values())all.push(value);
    return all;
}
const constant = (value, at)=>({
        kind: 'constant',
        value,
        at
    });
const makeList = (items)=>({
        kind: 'list',
        items
    });
function makeTaint(origin, shape) {
    return guardTaint({
        kind: 'taint',
        origin,
        guards: _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.none,
        shape
    }, _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.none);
}
// Values of one kind are made with the same fields in the same order, and never by a spread, which would give each copy
// a hidden class of its own. V8 then reads them quickly, and keeps the code that it has optimised.
function guardTaint(taint, added) {
    const { origin, guards, shape, normal, isEncoded, restarts, splice } = taint;
    return {
        kind: 'taint',
        origin,
        guards: guards | added,
        shape,
        normal,
        isEncoded,
        restarts,
        splice
    };
}
function reviseTaint(taint, changes) {
    return Object.assign(guardTaint(taint, _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.none), changes);
}
function makeExternal(path, name, parent, args, at, setting) {
    return {
        kind: 'external',
        path,
        name,
        parent,
        args,
        at,
        setting
    };
}
function makeClosure(ir, scope, self, owner) {
    return {
        kind: 'closure',
        ir,
        scope,
        self,
        owner,
        wraps: undefined
    };
}
function makeCell(value, shared = false, volatile = false, pending) {
    return {
        value,
        pending,
        shared,
        volatile
    };
}
function makeArguments(values, named = NO_NAMES, further, others) {
    return {
        values,
        named,
        further,
        others
    };
}
const shortenPath = (path)=>path.length > MAX_PATH ? path.slice(0, MAX_PATH) : path;
const external = (path, name = path)=>makeExternal(shortenPath(path), shortenPath(name));
const unknown = (hint = '')=>external(`?${hint}`, hint);
/** The system sets these, so a test on one says nothing about a default installation. */ const ALWAYS_SET = /^(?:HOME|PATH|PWD|USER|USERNAME|USERPROFILE|SHELL|TERM|LANG|TE?MP|TMPDIR|(?:LOCAL)?APPDATA|OS)$/;
function settingValue(name) {
    const value = unknown(name);
    const setting = name === '' || ALWAYS_SET.test(name) ? undefined : name;
    return makeExternal(value.path, value.name, undefined, undefined, undefined, setting);
}
const UNKNOWN = unknown();
/** For a function that is called with no known caller. */ const UNKNOWN_ARGUMENTS = makeArguments([], NO_NAMES, UNKNOWN);
const NOTHING = constant(null);
const TRUE = constant(true);
const FALSE = constant(false);
function externalMember(parent, name) {
    const { path } = parent;
    // A long path keeps its two ends, which the tables match: the library and the last few calls.
    const kept = path.length > MAX_PATH ? `${path.slice(0, MAX_PATH / 3)}\u2026${path.slice(-MAX_PATH / 3)}` : path;
    return makeExternal(`${kept}.${name.slice(0, MAX_PATH / 3)}`, name, parent);
}
function callResult(callee, args, at) {
    const { path, name, parent, setting } = callee;
    return makeExternal(`${path.slice(-MAX_PATH * 2)}()`, name, parent, args, at, setting);
}
const MAX_CHAIN = 40;
/** The steps that led to an external value, last first. */ function listChain(value) {
    const chain = [
        value
    ];
    for(let link = value.parent; link && chain.length < MAX_CHAIN; link = link.parent)chain.push(link);
    return chain;
}
function makeTable(entries = [], isLongLived = false, type) {
    const fields = new Map();
    for (const [name, value] of entries)fields.set(name, makeCell(value, true));
    return {
        kind: 'table',
        fields,
        spread: [],
        unkeyed: [],
        type,
        isLongLived
    };
}
const toOrigins = (taints)=>taints.map(({ origin })=>origin);
const isUnknown = (value)=>value.kind === 'external' && value.path.startsWith('?');
const isInput = (value)=>value.kind === 'taint' && value.origin.source === 'input';
/** It can hold no taint, and cannot be called back. */ const isInert = ({ kind })=>kind === 'constant' || kind === 'external';
const isNothing = (value)=>value.kind === 'constant' && value.value === null;


/***/ }),

/***/ 93576:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F4: () => (/* binding */ invokeAny),
/* harmony export */   k9: () => (/* binding */ invokeMethod),
/* harmony export */   lA: () => (/* binding */ invoke),
/* harmony export */   qw: () => (/* binding */ invokeSuper)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79047);
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65998);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31057);
/* harmony import */ var _execute_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17782);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80238);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8474);
// Calls functions and methods. A function's body is run anew for each call, within limits on depth and repeated work.








const STEPS_BEFORE_REUSE = {
    tainted: 500,
    plain: 2000
};
const MAX_VALUES_COMPARED = 80;
/** A flag or a word, such as the name of an action, may choose the branch that the input takes. */ function describeArgument(value) {
    if (value.kind !== 'constant') return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .hasInput */ .bZ)(value) ? 'input' : '';
    return typeof value.value !== 'number' && /^[\w-]{1,40}$/.test(String(value.value)) ? `"${value.value}"` : '';
}
/** Equal for two calls that would give the same detections. Empty when no argument is tainted. */ function summaryKey({ run: { facts } }, args, contents) {
    const traits = contents.filter((value)=>value.kind === 'taint').map(({ origin, guards, shape = '' })=>origin.source === 'input' ? `${origin.fields.join('.')} ${guards | (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .guardsOn */ .ut)(facts, origin)} ${shape}` : origin.source);
    if (traits.length === 0) return '';
    return [
        facts.tool,
        contents.some(_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy) ? describeArguments(args) : '',
        ...new Set(traits.sort())
    ].join();
}
/** Makes a result fit for another call, by dropping this caller's facts and whatever depends on constant arguments. */ function generaliseResult(value, before, isPlain) {
    const options = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listOptions */ .NM)(value);
    if (isPlain && options.some(({ value: { kind } })=>kind === 'text' || kind === 'taint')) return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    if (isPlain && options.every(({ value: { kind } })=>kind === 'constant')) return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    return value.kind === 'choice' ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(options.map((option)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .makeOutcome */ .v$)(option.value, (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFacts */ .zR)(before, option.facts), option.inputIndependent, option.truthy))) : value;
}
function listGiven(args, self) {
    const given = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .allArguments */ .ol)(args).slice();
    if (args.others) given.push(args.others);
    if (self) given.push(self);
    return given;
}
const isString = (value)=>value.kind === 'constant' && typeof value.value === 'string';
const isBuilt = (value)=>value.kind === 'external' ? value.args !== undefined : [
        'table',
        'list',
        'closure'
    ].includes(value.kind);
/** The parameters of the tool that an object or a list holds. */ function listHeld(value) {
    const objects = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).filter(({ kind })=>kind === 'table' || kind === 'list');
    const inputs = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .collectTaints */ .UR)(objects, {
        limit: MAX_VALUES_COMPARED
    }).filter(_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy);
    return inputs.map(({ origin })=>origin.fields[0] ?? '');
}
/** A summary repeats no writes, so it fits only where the objects already hold what the function put in them. */ function holdsAll(given, held) {
    return held.every((names, index)=>{
        const present = names.length > 0 ? listHeld(given[index]) : [];
        return names.every((name)=>present.includes(name));
    });
}
/** Runs a function, or reuses its summary if equivalent calls have already cost many steps and found nothing. */ function runOrReuse(evaluator, closure, args, contents, work, isPartial = contents.length >= MAX_VALUES_COMPARED) {
    const { run, hooks } = evaluator;
    const { ir, self } = closure;
    const signature = summaryKey(evaluator, args, contents);
    const isPlain = signature === '';
    const calls = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .getOrCreate */ .Ic)(isPlain ? evaluator.summaries : run.summaries, ir, ()=>new Map());
    // Which tool an inherited method declares, and where it takes an input, depend on its object's own class.
    const type = self?.kind === 'table' && (!run.inTool || contents.some(_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy)) ? self.type?.name ?? '' : '';
    const key = `${type} ${isPlain ? run.inTool : signature}`;
    const summary = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .getOrCreate */ .Ic)(calls, key, ()=>({
            wasted: 0
        }));
    // At start-up, what a function builds from one tool's texts or fields must not be taken for another tool's.
    const isOwn = run.isNearTool && (self !== undefined || contents.some(isString)) && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(summary.result?.value).some(isBuilt);
    const depth = run.stack.length;
    if (summary.result && !isOwn && depth >= summary.result.depth && summary.wasted > STEPS_BEFORE_REUSE[isPlain ? 'plain' : 'tainted'] && holdsAll(listGiven(args, self), summary.result.held)) {
        // The values that were not compared may hold an input.
        if (isPartial && run.inTool) {
            const inputs = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .collectInputs */ .Cm)(listGiven(args, self));
            if (inputs.length > 0) return runOrReuse(evaluator, closure, args, [
                ...contents,
                ...inputs
            ], work, false);
        }
        const { value, facts } = summary.result;
        if (summary.result.depth > 0) run.callsTooDeep++;
        if (!isPlain && !facts) run.exit = 'throw';
        if (!isPlain && facts) run.facts = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .assume */ .Pg)(run.facts, facts) ?? run.facts;
        return value;
    }
    const { facts: before, callsTooDeep } = run;
    const { steps } = evaluator;
    const found = hooks.progress;
    const value = work();
    summary.wasted = hooks.progress === found ? summary.wasted + evaluator.steps - steps : 0;
    if (summary.wasted > STEPS_BEFORE_REUSE.tainted) {
        summary.result = {
            value: generaliseResult(value, before, isPlain),
            facts: evaluator.isAlive ? (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFacts */ .zR)(before, run.facts) : undefined,
            depth: run.callsTooDeep > callsTooDeep ? depth : 0,
            held: isPlain ? [] : listGiven(args, self).map(listHeld)
        };
    }
    return value;
}
/** The value of a `...rest`, `*args` or `**kwargs` parameter at `index`. */ function collectRestArguments({ parameters }, index, args) {
    if (parameters[index]?.rest === 'items') return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeList */ .tR)([
        ...args.values.slice(index),
        ...args.further ? [
            args.further
        ] : []
    ]);
    const table = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeTable */ .d)([
        ...args.named
    ].filter(([key])=>!parameters.some(({ name })=>name === key)));
    if (args.others) table.spread.push(args.others);
    return table;
}
function bindParameters(evaluator, closure, args, site) {
    const { ir, self, owner } = closure;
    const scope = closure.scope.child();
    if (ir.self !== undefined && self) scope.cells.set(ir.self, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeCell */ .Rf)(self)).set('#self', (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeCell */ .Rf)(self));
    if (owner) scope.cells.set('#class', (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeCell */ .Rf)(owner));
    evaluator.step(ir.parameters.length >> 4);
    let isKeywordOnly = false;
    let index = -1;
    for (const { name, rest, fallback, type, target } of ir.parameters){
        index++;
        const positional = isKeywordOnly ? undefined : args.values[index];
        const given = rest ? collectRestArguments(ir, index, args) : args.named.get(name) ?? positional;
        let value = given ?? (args.others ? (0,_members_js__WEBPACK_IMPORTED_MODULE_6__/* .readMember */ .hd)(evaluator, args.others, name, site) : args.further) ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$;
        isKeywordOnly ||= rest !== undefined;
        if ((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isNothing */ .qv)(value) && fallback) value = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluate */ ._3)(evaluator, scope, fallback);
        if ((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(value)) value = (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .applyDeclaredType */ .Fs)(evaluator, scope, value === _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)(name) : value, type);
        (0,_members_js__WEBPACK_IMPORTED_MODULE_6__/* .bind */ .oI)(evaluator, scope, target, value, 'variable');
    }
    return scope;
}
function runBody(evaluator, closure, args, site) {
    const { run } = evaluator;
    const { returns, jumps, inputIndependent } = run;
    const conditions = run.conditions.length;
    run.returns = [];
    run.jumps = [];
    run.inputIndependent = false;
    run.stack.push({
        closure,
        args,
        site
    });
    evaluator.entered.add(closure.ir);
    (0,_execute_js__WEBPACK_IMPORTED_MODULE_4__/* .execute */ .g)(evaluator, bindParameters(evaluator, closure, args, site), closure.ir.body ?? []);
    const endings = run.returns;
    if (evaluator.isAlive) endings.push((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .makeOutcome */ .v$)(_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$, run.facts));
    const result = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(endings);
    evaluator.hooks.onNamed(closure.ir.name, result, site);
    run.stack.pop();
    run.conditions.length = conditions;
    run.returns = returns;
    run.jumps = jumps;
    run.inputIndependent = inputIndependent;
    run.facts = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinFacts */ .gN)(endings) ?? run.facts;
    run.exit = endings.length > 0 ? undefined : 'throw';
    return result;
}
const describeArguments = (args)=>[
        ...args.named.keys(),
        ...(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .allArguments */ .ol)(args).map(describeArgument)
    ].join();
/**
 * Whether a recursion has gone far enough. A wrapper that takes a function may be on the stack several times without
 * being recursive, and a call that passes an input in a new way may reach what the earlier ones did not.
 */ function isRepeat({ run }, { ir }, args, { at }, isWrapper) {
    const earlier = run.stack.filter(({ closure })=>closure.ir === ir);
    if (earlier.length === 0) return false;
    const isFromHere = ({ site })=>site.at.start === at.start && site.at.source === at.source;
    if (isWrapper ? earlier.length < 4 : earlier.length < 2 && !earlier.some(isFromHere)) return false;
    if (!(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .allArguments */ .ol)(args).some(_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .hasInput */ .bZ)) return true;
    const description = describeArguments(args);
    return earlier.some((frame)=>describeArguments(frame.args) === description);
}
function runClosure(evaluator, closure, args, site) {
    if (!closure.ir.body || !evaluator.hooks.shouldEnter(closure, args, site)) return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)(closure.ir.name);
    const given = listGiven(args);
    const isWrapper = given.some(({ kind })=>kind === 'closure' || kind === 'native');
    if (isRepeat(evaluator, closure, args, site, isWrapper)) return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    const reached = closure.self && evaluator.run.inTool ? [
        ...given,
        closure.self
    ] : given;
    const contents = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .collectContents */ .dx)(reached, {
        limit: MAX_VALUES_COMPARED
    });
    const depth = evaluator.run.stack.length;
    const carriesInput = contents.some(_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy) || depth >= _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.callDepthWithoutInput && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .containsInput */ .o5)(reached);
    if (depth >= _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.callDepth) {
        const mayCaptureInput = evaluator.run.inTool && closure.scope.parent !== undefined;
        if (carriesInput || mayCaptureInput) evaluator.hooks.onLimit(site.at, 'callDepth');
        return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    }
    // What a wrapper or a nested function does depends on more than its arguments show.
    const isOpen = isWrapper || closure.scope.parent !== undefined;
    if (evaluator.run.inTool && depth >= _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.callDepthWithoutInput && !carriesInput && !isOpen) {
        evaluator.run.callsTooDeep++;
        return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    }
    const run = ()=>runBody(evaluator, closure, args, site);
    // A summary would leave a new object without its fields.
    return isOpen || closure.ir.name === 'constructor' ? run() : runOrReuse(evaluator, closure, args, contents, run);
}
/** Does the work once for each value of a choice, under what is known with that value. */ function forEachOption(evaluator, value, work) {
    if (value.kind !== 'choice') return work(value);
    const branches = [];
    // One object may have come by several ways, and the work on it is the same for all of them.
    const places = new Map();
    for (const { value: single, facts: learned, inputIndependent: isFree } of (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listOptions */ .NM)((0,_members_js__WEBPACK_IMPORTED_MODULE_6__/* .dropAbsent */ .dm)(value))){
        const facts = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .assume */ .Pg)(evaluator.run.facts, learned);
        if (!facts) continue;
        // An unknown object that a test of the input selected, as from a table of known sites, is the caller's choice.
        const inputIndependent = isFree === true || single.kind === 'external' && facts.guards === evaluator.run.facts.guards;
        const place = places.get(single) ?? branches.length;
        const earlier = branches[place];
        if (earlier && earlier.facts.tool === facts.tool) {
            const both = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinFacts */ .gN)([
                earlier,
                {
                    facts,
                    inputIndependent
                }
            ]) ?? facts;
            branches[place] = {
                facts: both,
                inputIndependent: inputIndependent && earlier.inputIndependent,
                run: earlier.run
            };
            continue;
        }
        if (single.kind === 'table') places.set(single, branches.length);
        branches.push({
            facts,
            inputIndependent,
            run: ()=>work(single)
        });
    }
    return evaluator.fork(branches);
}
function invokeAny(evaluator, closures, args, site) {
    const { facts } = evaluator.run;
    return evaluator.fork(closures.map((closure)=>({
            facts,
            run: ()=>invoke(evaluator, closure, args, site)
        })));
}
function invokeSingle(evaluator, callee, args, site) {
    switch(callee.kind){
        case 'external':
            return evaluator.hooks.call({
                callee,
                receiver: undefined,
                args,
                site
            });
        case 'closure':
            return runClosure(evaluator, callee, args, site);
        case 'class':
            return (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .construct */ .YU)(evaluator, callee, args, site);
        case 'native':
            return evaluator.descend(()=>callee.run(args));
        case 'module':
            {
                // The default export of a file that is not there.
                if (callee.paths.length === 0) return invokeSingle(evaluator, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .external */ .qn)(callee.specifier), args, site);
                const main = (0,_members_js__WEBPACK_IMPORTED_MODULE_6__/* .readMember */ .hd)(evaluator, callee, 'default', site);
                return main.kind === 'module' ? _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV : evaluator.descend(()=>invoke(evaluator, main, args, site));
            }
        case 'table':
            return callee.type && callee === callee.type.statics ? (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .construct */ .YU)(evaluator, callee.type, args, site) : _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
        default:
            return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    }
}
function invoke(evaluator, callee, args, site) {
    if (!evaluator.isAlive) return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    return callee.kind === 'choice' ? forEachOption(evaluator, callee, (single)=>invokeSingle(evaluator, single, args, site)) : invokeSingle(evaluator, callee, args, site);
}
function callExternal(evaluator, receiver, args, site) {
    const { kind } = receiver;
    const callee = kind === 'external' ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .externalMember */ .my)(receiver, site.name) : evaluator.program.builtInMethod(kind, site.name);
    return evaluator.hooks.call({
        callee,
        receiver,
        args,
        site
    });
}
function withKnownReceiver({ at, scope, name, node }) {
    return {
        at,
        scope,
        name,
        node,
        hasKnownReceiver: true
    };
}
const isCallable = ({ kind })=>kind === 'closure' || kind === 'native' || kind === 'class';
function callOnObject(evaluator, object, args, site) {
    const { name } = site;
    const { type } = object;
    const method = type && !object.fields.has(name) && (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .findMethod */ .XM)(evaluator, (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .listAncestry */ .WM)(evaluator, type), name, object, args.values.length);
    if (method && method.ir.role !== 'getter') return invoke(evaluator, method, args, site);
    const field = (0,_members_js__WEBPACK_IMPORTED_MODULE_6__/* .readTableMember */ .np)(evaluator, object, name, site);
    const isFunction = (single)=>isCallable(single) || single.kind === 'external' && !(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(single) && object.fields.has(name);
    if (field && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(field).some(isFunction)) {
        return forEachOption(evaluator, field, (single)=>invoke(evaluator, single.kind === 'closure' && !single.self ? {
                ...single,
                self: object
            } : single, args, site));
    }
    const [embedded] = object.spread;
    const isEmbedding = embedded?.kind === 'external' && !(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(embedded);
    if (!type) return callExternal(evaluator, isEmbedding ? embedded : object, args, site);
    const inherited = (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .classRole */ .xF)(type) === 'interface' ? undefined : (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .findInheritedMember */ .an)(evaluator, type, name);
    if (inherited) return evaluator.hooks.call({
        callee: inherited,
        receiver: object,
        args,
        site
    });
    const implementations = (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .findImplementations */ .LP)(evaluator, type, args, site);
    if (implementations.length > 0) return invokeAny(evaluator, implementations, args, site);
    // The search above has reported what it left out.
    return callExternal(evaluator, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)(type.name), args, withKnownReceiver(site));
}
const LOOPS_OVER_ITEMS = /^(?:(?:flat)?map|forEach|filter|find(?:Last)?|some|every|select(?:Many)?|where|any|all)$/i;
const MAX_LISTS_APART = 3;
const isRecord = (item)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listOptions */ .NM)(item).every(({ value })=>value.kind === 'table' || value.kind === 'external' || (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isNothing */ .qv)(value));
/**
 * Each `if (x) all = all.filter(\u2026)` would double the lists that a variable may hold. They are joined, as they are for a
 * `for` loop, unless they hold texts, whose order may make a command line.
 */ function joinListsOfRecords(receiver) {
    const options = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listOptions */ .NM)(receiver);
    const tool = options[0]?.facts.tool;
    const lists = new Set(options.filter(({ value, facts })=>value.kind === 'list' && facts.tool === tool && value.items.every(isRecord)));
    const facts = lists.size > MAX_LISTS_APART && (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinFacts */ .gN)([
        ...lists
    ]);
    if (!facts) return receiver;
    const items = new Set((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .spreadLists */ .N3)(Array.from(lists, ({ value })=>value)));
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)([
        {
            value: (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeList */ .tR)([
                ...items
            ]),
            facts
        },
        ...options.filter((option)=>!lists.has(option))
    ]);
}
function callMember(evaluator, receiver, args, site) {
    const { kind } = receiver;
    if (kind === 'table') return callOnObject(evaluator, receiver, args, site);
    if (kind === 'module') return invoke(evaluator, (0,_members_js__WEBPACK_IMPORTED_MODULE_6__/* .readMember */ .hd)(evaluator, receiver, site.name, site), args, site);
    if (kind === 'class') return callOnObject(evaluator, (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .getStatics */ .wK)(receiver), args, site);
    return callExternal(evaluator, receiver, args, site);
}
/** Calls the member that `site` names. */ function invokeMethod(evaluator, receiver, args, site) {
    if (!evaluator.isAlive) return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    if (receiver.kind !== 'choice') return callMember(evaluator, receiver, args, site);
    // A variable that starts empty is read as unknown, beside the object that it is given later.
    const hasKnownReceiver = receiver.options.some(({ value })=>value.kind === 'table' && value.type);
    const marked = hasKnownReceiver ? withKnownReceiver(site) : site;
    const joined = LOOPS_OVER_ITEMS.test(site.name) ? joinListsOfRecords(receiver) : receiver;
    return forEachOption(evaluator, joined, (single)=>callMember(evaluator, single, args, marked));
}
function invokeSuper(evaluator, args, site) {
    const [owner, self] = [
        site.scope.find('#class')?.value,
        site.scope.find('#self')?.value
    ];
    if (owner?.kind !== 'class' || !self) return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    const method = (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .findMethod */ .XM)(evaluator, (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .listAncestry */ .WM)(evaluator, owner).slice(1), site.name, self, args.values.length);
    return invoke(evaluator, method ?? (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .findInheritedMember */ .an)(evaluator, owner, site.name) ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV, args, site);
}


/***/ }),

/***/ 31057:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CN: () => (/* binding */ allocate),
/* harmony export */   Cc: () => (/* binding */ listFields),
/* harmony export */   Fs: () => (/* binding */ applyDeclaredType),
/* harmony export */   It: () => (/* binding */ findExternalBase),
/* harmony export */   LP: () => (/* binding */ findImplementations),
/* harmony export */   WM: () => (/* binding */ listAncestry),
/* harmony export */   XM: () => (/* binding */ findMethod),
/* harmony export */   YU: () => (/* binding */ construct),
/* harmony export */   an: () => (/* binding */ findInheritedMember),
/* harmony export */   bL: () => (/* binding */ getSample),
/* harmony export */   bs: () => (/* binding */ findProperty),
/* harmony export */   jf: () => (/* binding */ readClassMember),
/* harmony export */   vp: () => (/* binding */ listMethods),
/* harmony export */   wK: () => (/* binding */ getStatics),
/* harmony export */   xF: () => (/* binding */ classRole)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65998);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93576);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80238);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8474);






const PLAIN_TYPE = /^(?:typing\.|#)|^(?:str|string|any|unknown|object|dict|map|list|int|number|bool|boolean|var|Record|Promise|Partial)(?:\(\))?$/;
function resolveBases(evaluator, type) {
    if (!type.bases) {
        type.bases = [];
        type.bases = type.parts.flatMap(({ ir, scope })=>ir.bases.flatMap((base)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(evaluator, scope, base))));
    }
    return type.bases;
}
/** The class, then its bases, nearest first. */ function listAncestry(evaluator, type) {
    if (resolveBases(evaluator, type).every(({ kind })=>kind !== 'class')) return [
        type
    ];
    const found = new Set([
        type
    ]);
    for (const each of found){
        for (const base of resolveBases(evaluator, each)){
            if (base.kind !== 'class' || found.has(base)) continue;
            if (found.size < _domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.variants) found.add(base);
            else evaluator.reportLimit('variants');
        }
    }
    return [
        ...found
    ];
}
/** The object as an instance of the library class that its class extends. */ function findExternalBase(evaluator, type) {
    const bases = listAncestry(evaluator, type).flatMap((each)=>resolveBases(evaluator, each));
    const base = bases.find((each)=>each.kind === 'external' && !/^(?:abc\.|typing\.|object$|I[A-Z])/.test(each.path));
    return base && (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .callResult */ ._o)(base);
}
/** A generated class has thousands of members, and in Go each method is a part of its own. */ const indexMembers = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)(({ parts })=>{
    const methods = parts.flatMap(({ ir, scope })=>ir.methods.map((method)=>({
                ir: method,
                scope
            })));
    const fields = parts.flatMap(({ ir, scope })=>ir.fields.map((field)=>({
                field,
                scope
            })));
    return {
        methods: (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(methods, ({ ir })=>ir.name),
        fields: (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(fields, ({ field })=>field.name),
        properties: [
            ...fields.filter(({ field })=>field.value).map(({ field })=>field.name),
            ...methods.filter(({ ir })=>ir.role === 'getter' && ir.body).map(({ ir })=>ir.name)
        ],
        matches: new Map(),
        role: parts.find(({ ir })=>ir.role)?.ir.role
    };
});
/** The first name that matches among the getters, and the fields with a starting value, that a class has or inherits. */ function findProperty(evaluator, type, name) {
    for (const owner of listAncestry(evaluator, type)){
        const { properties, matches } = indexMembers(owner);
        const found = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrCreate */ .Ic)(matches, name.source, ()=>properties.find((each)=>name.test(each)));
        if (found !== undefined) return found;
    }
    return undefined;
}
const classRole = (type)=>indexMembers(type).role;
function listMethods(type, self) {
    return type.parts.flatMap(({ ir, scope })=>ir.methods.map((method)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .makeClosure */ .sL)(method, scope, self, type)));
}
/** Of several overloads, the first that takes this many arguments. */ function findMethod(evaluator, types, name, self, count = 0) {
    for (const owner of types){
        const overloads = indexMembers(owner).methods.get(name);
        evaluator.step(1 + ((overloads?.length ?? 0) >> 6));
        if (!overloads) continue;
        const written = overloads.filter(({ ir })=>ir.body);
        const method = written.find(({ ir })=>ir.parameters.length === count) ?? written.find(({ ir })=>ir.parameters.length > count) ?? written[0];
        if (method) return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .makeClosure */ .sL)(method.ir, method.scope, self, owner);
    }
    return undefined;
}
function createFieldCell(evaluator, field, home, self) {
    const pending = ()=>evaluator.isolate(home.span(field), ()=>{
            const scope = home.child();
            scope.cells.set('this', (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .makeCell */ .Rf)(self));
            const value = field.value && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(evaluator, scope, field.value);
            return applyDeclaredType(evaluator, scope, value && !(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isNothing */ .qv)(value) ? value : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(field.name), field.type);
        });
    return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .makeCell */ .Rf)(_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV, true, false, pending);
}
/** A method, or a declared field, which is given its starting value when it is first used. */ function readClassMember(evaluator, type, name, self) {
    const ancestry = listAncestry(evaluator, type);
    const statics = ancestry.map((each)=>each.statics?.fields.get(name)).find((cell)=>cell);
    if (statics) return (0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .readCell */ .$$)(statics, name, true);
    for (const owner of ancestry){
        const declared = indexMembers(owner).fields.get(name)?.[0];
        if (!declared) continue;
        const cell = createFieldCell(evaluator, declared.field, declared.scope, self);
        if (self.spread.length === 0) self.fields.set(name, cell);
        return (0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .readCell */ .$$)(cell, name, true);
    }
    return findMethod(evaluator, ancestry, name, self);
}
function getStatics(type) {
    return type.statics ??= (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .makeTable */ .d)([], true, type);
}
function allocate(evaluator, type) {
    const blank = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .makeTable */ .d)([], true, type);
    if (!evaluator.run.inTool) type.sample ??= blank;
    return blank;
}
function listFields(evaluator, type) {
    return listAncestry(evaluator, type).reverse().flatMap(({ parts })=>parts.flatMap(({ ir, scope })=>ir.fields.map((field)=>({
                    field,
                    scope
                }))));
}
function construct(evaluator, type, args, site) {
    const [first = _domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV] = args.values;
    if (classRole(type) === 'enum') {
        evaluator.hooks.conform(first, type);
        return first;
    }
    const object = allocate(evaluator, type);
    const initialise = findMethod(evaluator, listAncestry(evaluator, type), 'constructor', object, args.values.length);
    if (initialise) (0,_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .invoke */ .lA)(evaluator, initialise, args, site);
    else {
        // A data class: its fields are its parameters.
        const names = listFields(evaluator, type).map(({ field })=>field.name);
        for (const [index, value] of args.values.entries())evaluator.addField(object, names[index] ?? '', value);
        for (const [name, value] of args.named)evaluator.addField(object, name, value);
        if (args.others) object.spread.push(args.others);
        const base = findExternalBase(evaluator, type);
        if (base?.path.startsWith('pydantic')) evaluator.hooks.conform(args.others ?? object, type);
    }
    evaluator.hooks.onCreated(object, site.at);
    return object;
}
/** An object that is known only by its class. Its constructor is run with unknown arguments. */ function getSample(evaluator, type) {
    const [part] = type.parts;
    if (!type.sample && part) {
        const at = part.scope.span(part.ir);
        const site = {
            at,
            scope: part.scope,
            name: type.name
        };
        evaluator.isolate(at, ()=>construct(evaluator, type, _domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN_ARGUMENTS */ .CZ, site));
    }
    return type.sample ??= (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .makeTable */ .d)([], true, type);
}
/** Replaces an unknown value with an instance of its declared type. */ function applyDeclaredType(evaluator, scope, value, annotation) {
    if (!annotation || !(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(value)) return value;
    let type = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(evaluator, scope, annotation))[0];
    if (type?.kind === 'external' && /(?:Annotated|Optional)\(\)$/.test(type.path)) type = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(type.args?.values[0])[0];
    if (type?.kind === 'class') return classRole(type) === 'enum' ? value : getSample(evaluator, type);
    return type?.kind === 'external' && !(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(type) && !PLAIN_TYPE.test(type.path) ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .callResult */ ._o)(type) : value;
}
/** The methods that a call may run when the receiver's class is an interface, a base class, or not known. */ function findImplementations(evaluator, declared, args, { name, at, hasKnownReceiver }) {
    const classes = [
        ...new Set(evaluator.program.classesWith(evaluator, name))
    ];
    const related = declared ? classes.filter((type)=>listAncestry(evaluator, type).includes(declared)) : [];
    const candidates = related.length > 0 ? related : classes;
    if (related.length === 0 && candidates.length > _domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.candidates) {
        // A class with code of its own that lacks the method is no interface, and leaves it unimplemented.
        const isConcrete = declared?.parts.some(({ ir })=>ir.methods.some(({ body })=>body)) === true;
        if (evaluator.run.inTool && !hasKnownReceiver && !isConcrete && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .containsInput */ .o5)((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .allArguments */ .ol)(args))) evaluator.hooks.onLimit(at, 'candidates');
        return [];
    }
    if (candidates.length > _domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.variants) evaluator.reportLimit('variants');
    return candidates.slice(0, _domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.variants).flatMap((type)=>findMethod(evaluator, [
            type
        ], name, getSample(evaluator, type), args.values.length) ?? []);
}
function findInheritedMember(evaluator, type, name) {
    const base = findExternalBase(evaluator, type);
    return base && (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .externalMember */ .my)(base, name);
}


/***/ }),

/***/ 79775:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ testInput),
/* harmony export */   DV: () => (/* binding */ containmentGuards),
/* harmony export */   Dn: () => (/* binding */ listConfined),
/* harmony export */   IW: () => (/* binding */ isEmptyConstant),
/* harmony export */   JB: () => (/* binding */ splitOnTruth),
/* harmony export */   Ke: () => (/* binding */ testResult),
/* harmony export */   NX: () => (/* binding */ operate),
/* harmony export */   Pl: () => (/* binding */ testPrefix),
/* harmony export */   Qs: () => (/* binding */ inputOrigins),
/* harmony export */   aI: () => (/* binding */ equals),
/* harmony export */   bJ: () => (/* binding */ guardsWithout),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   i: () => (/* binding */ asNumber),
/* harmony export */   i4: () => (/* binding */ noteKeywordTest),
/* harmony export */   lZ: () => (/* binding */ endsInSeparator),
/* harmony export */   ux: () => (/* binding */ testWithin),
/* harmony export */   w8: () => (/* binding */ truthiness),
/* harmony export */   ze: () => (/* binding */ negate)
/* harmony export */ });
/* harmony import */ var _mcp_catalog_source_server_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85076);
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92025);
/* harmony import */ var _domain_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54775);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65998);
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82858);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8474);
// Tests and binary operators. The result of a test is a choice between true and false, each with the guards that it
// proves, so a check counts wherever its result is finally branched on.







const FIXED_HOST = /^[a-z][a-z\d+.-]{0,30}:\/\/[^/]+\//i;
const WEB_SCHEME = /^https?:?(?:\/|$)/i;
const TIDIES_TEXT = /^(?:trim|strip|(?:to)?(?:lower|upper)(?:case|invariant)?|split|filter|map)$/i;
const KNOWN_CHARACTER = new RegExp(`[^${_mcp_catalog_source_server_js__WEBPACK_IMPORTED_MODULE_0__/* .HOLE */ .vs}]`);
const MAX_COMPARISONS = 2000;
/** Undefined when it can be either. An empty list or table is false in Python and true in JavaScript. */ function truthiness(value, truthy) {
    if (truthy) return true;
    if (value.kind === 'constant') return Boolean(value.value);
    if (value.kind === 'text') return value.parts.some((part)=>KNOWN_CHARACTER.test((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj)(part))) || undefined;
    if (value.kind === 'table') return value.type || value.fields.size > 0 ? true : undefined;
    return value.kind === 'taint' || value.kind === 'external' || value.kind === 'list' ? undefined : true;
}
/** The environment variable that the value is, perhaps trimmed or in another case. */ function findSetting(value) {
    if (value.kind === 'taint') return value.origin.source === 'secret' ? value.origin.name : undefined;
    if (value.kind !== 'external') return undefined;
    return value.setting ?? (value.parent && TIDIES_TEXT.test(value.name) ? findSetting(value.parent) : undefined);
}
/** What is known if the value is not empty. */ function assumeSet(facts, value) {
    const setting = findSetting(value);
    return setting === undefined ? facts : (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .withSettings */ .GY)(facts, [
        setting
    ]);
}
/** What is known if the value is empty. */ function assumeAbsent(facts, value) {
    return (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .guardAll */ .J_)(facts, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .toOrigins */ .p5)((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(value).filter(({ shape })=>shape !== 'number')), _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.fixed);
}
function splitOnTruth(evaluator, value) {
    const yes = [];
    const no = [];
    const options = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listOptions */ .NM)(value);
    evaluator.step(options.length);
    for (const option of options){
        const facts = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .assume */ .Pg)(evaluator.run.facts, option.facts);
        if (!facts) continue;
        const { inputIndependent } = option;
        const truth = truthiness(option.value, option.truthy);
        if (truth !== false) yes.push({
            facts: assumeSet(facts, option.value),
            inputIndependent
        });
        if (truth === true) continue;
        no.push({
            facts: (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .hasInput */ .bZ)(option.value) ? assumeAbsent(facts, option.value) : facts,
            inputIndependent
        });
    }
    if (yes.length + no.length === 0) return {
        yes: evaluator.run.facts,
        no: evaluator.run.facts
    };
    return {
        yes: (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .joinFacts */ .gN)(yes),
        no: (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .joinFacts */ .gN)(no)
    };
}
function testResult({ yes, no }) {
    if (yes && no) return {
        kind: 'choice',
        options: [
            (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .makeOutcome */ .v$)(_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .TRUE */ .rT, yes),
            (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .makeOutcome */ .v$)(_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .FALSE */ .W8, no)
        ]
    };
    return yes ? _domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .TRUE */ .rT : no ? _domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .FALSE */ .W8 : _domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
}
function negate(evaluator, value) {
    const { yes, no } = splitOnTruth(evaluator, value);
    return testResult({
        yes: no,
        no: yes
    });
}
const inputOrigins = (value)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(value).map(({ origin })=>origin);
/**
 * The result of a test that adds the guards `yes` to the subject's inputs if it holds, and `no` if it fails. A host that
 * passes a test is on an allowlist.
 */ function testInput(evaluator, subject, { yes = 0, no = 0 }) {
    (0,_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .noteUrlCheck */ .Iy)(evaluator, subject);
    const origins = inputOrigins(subject);
    const hosts = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .toOrigins */ .p5)((0,_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .listHosts */ ._2)(subject));
    const passed = evaluator.factsWith(origins, yes);
    return testResult({
        yes: hosts.length > 0 ? (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .assume */ .Pg)(passed, evaluator.factsWith(hosts, _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.host)) : passed,
        no: evaluator.factsWith(origins, no)
    });
}
/** The text is tested for the words of a statement that only reads. */ function noteKeywordTest(subject) {
    for (const { seen } of inputOrigins(subject))seen.add('tested for keywords');
}
/** A path with no `..` among its segments has none at all. */ const listWholePaths = (inputs)=>inputs.map(({ origin })=>origin.name === _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .SEGMENT */ ._f ? origin.parent ?? origin : origin);
function testForParentSegment(evaluator, subject) {
    if ((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(subject).some(({ shape })=>shape === 'relative')) return testInput(evaluator, subject, {
        no: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.contained
    });
    const segments = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(subject).filter(({ origin })=>origin.name === _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .SEGMENT */ ._f);
    return testResult({
        yes: evaluator.run.facts,
        no: evaluator.factsWith(listWholePaths(segments), _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.noDotDot)
    });
}
const WITHOUT_CHARACTER = new Map([
    [
        '/',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.path
    ],
    [
        '.',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.noDot
    ],
    [
        '$',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.noDollar
    ],
    [
        '$(',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.noDollar
    ],
    [
        '`',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.noBacktick
    ],
    [
        ';',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.noBreak
    ],
    [
        '"',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.noBreak
    ],
    [
        "'",
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.sql
    ]
]);
/** The guards that hold for a text that contains none of the pieces. */ function guardsWithout(pieces) {
    let guards = _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.none;
    for (const piece of pieces)guards |= /^[/\\]?\.\.[/\\]?$/.test(piece) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.noDotDot : WITHOUT_CHARACTER.get(piece) ?? 0;
    return guards;
}
/** The guards gained by proving that `subject` lies within `folder`. None, if the path may still hold `..`. */ function containmentGuards(subject, folder) {
    const inputs = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(subject);
    if (!inputs.some(({ normal })=>normal)) return _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.none;
    const roots = inputOrigins(folder);
    return inputs.every(({ origin })=>roots.includes(origin)) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.ownRoot : _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.contained;
}
/** The inputs that a test against `folder` confines, which are those that the folder itself is not built from. */ function listConfined(subject, folder) {
    const [inputs, roots] = [
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(subject),
        inputOrigins(folder)
    ];
    const others = inputs.filter(({ origin })=>!roots.includes(origin));
    return others.length > 0 ? others : inputs;
}
function testWithin(evaluator, subject, folder, guards = containmentGuards(subject, folder)) {
    const origins = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .toOrigins */ .p5)(listConfined(subject, folder));
    // A helper's answer passes through lists and error results, where it can be lost. In the handler itself it cannot.
    if (guards === _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.contained && evaluator.run.stack.length > 1) for (const { seen } of origins)seen.add('tested for containment');
    return testResult({
        yes: evaluator.factsWith(origins, guards),
        no: evaluator.run.facts
    });
}
function testSubstring(evaluator, subject, piece) {
    const inputs = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(subject);
    if (inputs.some(({ origin })=>origin.name === _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .PARENTS */ .we)) {
        const wholes = inputs.map((taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .reviseTaint */ .ZL)(taint, {
                origin: taint.origin.parent ?? taint.origin
            }));
        return testWithin(evaluator, wholes[0] ?? subject, piece);
    }
    // Any name can hold a public one among its labels.
    if ((0,_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .testPublicHost */ ._l)(evaluator, subject, [
        piece
    ])) return _domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
    const pieces = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownStrings */ .Q_)(piece);
    if ((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isInput */ .Xy)(subject) && piece.kind === 'constant' && piece.value === '\n') {
        const factsWith = (guards)=>evaluator.factsWith([
                subject.origin
            ], guards);
        return testResult({
            yes: factsWith(_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.manyLines),
            no: factsWith(_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.oneLine)
        });
    }
    const escapes = inputs.some(({ shape })=>shape === 'relative') && pieces.some((text)=>text.includes('..'));
    const wholes = listWholePaths(inputs);
    // Normalising a joined path has already followed each `..`, so a test for one finds nothing.
    const isSpent = inputs.some(({ normal })=>normal) && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(subject).every(({ kind })=>kind === 'text');
    (0,_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .noteUrlCheck */ .Iy)(evaluator, subject);
    return testResult({
        yes: evaluator.run.facts,
        no: evaluator.factsWith(wholes, escapes ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.contained : guardsWithout(isSpent ? pieces.filter((text)=>!text.includes('..')) : pieces))
    });
}
const endsInSeparator = (value)=>/[/\\]$/.test((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj)(value).slice(-1));
function testPrefix(evaluator, subject, prefix) {
    const prefixes = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(prefix).flatMap((single)=>single.kind === 'list' ? single.items.flatMap(_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo) : single);
    const outlines = prefixes.map(_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj);
    const any = (pattern)=>outlines.some((text)=>pattern.test(text));
    const inputs = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(subject);
    if (any(/^select\b/i)) noteKeywordTest(subject);
    if (any(/^\.\./)) {
        const isRelative = inputs.some(({ shape })=>shape === 'relative');
        const own = inputs.some(({ shape, guards })=>shape === 'relative' && guards === _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.ownRoot);
        const without = isRelative ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.contained : inputs.some(({ normal })=>normal) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.noDotDot : _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.none;
        return testInput(evaluator, subject, {
            no: own ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.ownRoot : without
        });
    }
    if (any(/^__?$/)) return testInput(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.option,
        no: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.notPrivate
    });
    if (any(/^--?$/)) {
        const leading = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(subject).flatMap((single)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .textParts */ .KO)(single).slice(0, 1).filter(_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isInput */ .Xy));
        const factsWith = (guards)=>evaluator.factsWith((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .toOrigins */ .p5)(leading), guards);
        return testResult({
            yes: factsWith(_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.dashed),
            no: factsWith(_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.option)
        });
    }
    if (outlines.every((text)=>FIXED_HOST.test(text))) return testInput(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.host | _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.scheme | _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.option
    });
    if (outlines.every((text)=>WEB_SCHEME.test(text))) return testInput(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.scheme | _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.option
    });
    if (outlines.every((text)=>/^[\w./][\w./-]{0,200} /.test(text))) return testInput(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.program | _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.option
    });
    if (any(/^[/\\]$/) && outlines.every((text)=>text.length === 1)) return testInput(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.option | _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.absolute,
        no: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.notAbsolute
    });
    // A test for a sign such as `.` or `~` is not one for a folder.
    const contained = outlines.every((text)=>/^[.~#[]$/.test(text)) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.none : containmentGuards(subject, prefix);
    if (contained === _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.none && outlines.every((text)=>text === `${_mcp_catalog_source_server_js__WEBPACK_IMPORTED_MODULE_0__/* .HOLE */ .vs}/` || FIXED_HOST.test(text))) return testInput(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.host | _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.option
    });
    // A reference that starts with one slash stays on its host, and one that starts with two does not.
    if (outlines.every((text)=>text === '//')) {
        const rooted = inputOrigins(subject).filter((origin)=>(0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)((0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .guardsOn */ .ut)(evaluator.run.facts, origin), _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.absolute));
        return testResult({
            yes: evaluator.run.facts,
            no: evaluator.factsWith(rooted, _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.host)
        });
    }
    const startsWithWord = outlines.every((text)=>/^\w/.test(text));
    if (contained === _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.none) return testInput(evaluator, subject, startsWithWord ? {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.option
    } : {});
    const hasSeparator = prefixes.some(endsInSeparator) || (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(subject).some(endsInSeparator);
    return testWithin(evaluator, subject, prefix, hasSeparator ? contained : _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.prefixed);
}
/** A number can reach no sink, but what it was computed from still matters to other rules. */ function asNumber(value) {
    return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .keepTaints */ .Tv)(value, (taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .reviseTaint */ .ZL)(taint, {
            shape: 'number',
            guards: taint.guards | _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.everySink
        }));
}
const isText = (value)=>value.kind === 'text' || (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownString */ .Xb)(value) !== undefined;
const isNumeric = (value)=>value.kind === 'constant' ? typeof value.value === 'number' : value.kind === 'taint' && value.shape === 'number';
const isEmptyConstant = (value)=>value.kind === 'constant' && !value.value;
function compareInputs(evaluator, left, right) {
    const shared = left.flatMap((a)=>right.filter((b)=>a.origin === b.origin).map((b)=>[
                a.origin,
                a.guards | b.guards | (a.normal && b.normal ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.ownRoot : 0)
            ]));
    const other = left.filter((a)=>a.normal && right.some((b)=>a.origin !== b.origin));
    const yes = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .withGuards */ .TY)(evaluator.run.facts, [
        ...shared,
        ...other.map(({ origin })=>[
                origin,
                _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.path
            ])
    ]);
    return testResult({
        yes,
        no: evaluator.run.facts
    });
}
function equalSingles(evaluator, left, right) {
    if (left.kind === 'constant' && right.kind === 'constant') return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(left.value === right.value);
    if (left.kind === 'constant' || right.kind === 'taint' && left.kind !== 'taint') return equalSingles(evaluator, right, left);
    const { facts } = evaluator.run;
    if (left.kind === 'taint' && left.origin.source === 'name') {
        const tool = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownString */ .Xb)(right);
        if (tool !== undefined) evaluator.hooks.dispatched.add(tool);
        return testResult({
            yes: tool === undefined ? facts : (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .assume */ .Pg)(facts, (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .reviseFacts */ .c1)(facts, {
                tool
            })),
            no: facts
        });
    }
    if (isEmptyConstant(right)) return left.kind === 'list' || left.kind === 'table' ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(false) : negate(evaluator, left);
    if (right.kind === 'constant' && findSetting(left) !== undefined) return testResult({
        yes: assumeSet(facts, left),
        no: facts
    });
    if (left.kind === 'taint' && left.shape === 'length') return _domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
    const [ours, theirs] = [
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(left),
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(right)
    ];
    if (ours.length > 0 && theirs.length > 0) return compareInputs(evaluator, ours, theirs);
    if (left.kind === 'taint' && left.shape === 'relative' && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownString */ .Xb)(right) !== '..') return testInput(evaluator, left, (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownString */ .Xb)(right) === '.' ? {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.fixed
    } : {});
    if ((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownString */ .Xb)(right) === '..') return testForParentSegment(evaluator, left);
    if ((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownString */ .Xb)(right) === '-' && ours.length > 0) {
        // What is compared with a dash is the first character.
        const texts = ours.map(({ origin })=>origin.name === _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .ELEMENT */ .P6 ? origin.parent ?? origin : origin);
        return testResult({
            yes: evaluator.factsWith(texts, _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.dashed),
            no: evaluator.factsWith(texts, _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.option)
        });
    }
    const subject = ours.length > 0 ? left : right;
    if ((0,_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .listHosts */ ._2)(subject).length > 0) return (0,_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .testPublicHost */ ._l)(evaluator, left, [
        right
    ]) ?? testInput(evaluator, subject, {});
    return ours.length + theirs.length > 0 ? testInput(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.fixed
    }) : _domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
}
/** Compares each value of one choice with each of the other. */ function comparePairwise(evaluator, left, right, compare) {
    if (left.kind !== 'choice' && right.kind !== 'choice') return compare(left, right);
    const [ours, theirs] = [
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listOptions */ .NM)(left),
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listOptions */ .NM)(right)
    ];
    if (ours.length * theirs.length > MAX_COMPARISONS) return _domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
    evaluator.step(ours.length * theirs.length);
    const outcomes = [];
    for (const a of ours){
        for (const b of theirs){
            const facts = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .assume */ .Pg)(a.facts, b.facts);
            const value = a.truthy && isEmptyConstant(b.value) ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(false) : compare(a.value, b.value);
            if (facts) outcomes.push((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .makeOutcome */ .v$)(value, facts, a.inputIndependent === true || b.inputIndependent));
        }
    }
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .choose */ .Sw)(outcomes);
}
function equals(evaluator, left, right) {
    return (0,_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .testPublicHost */ ._l)(evaluator, left, [
        right
    ]) ?? (0,_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .testHost */ .XQ)(evaluator, left, right) ?? (0,_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .testHost */ .XQ)(evaluator, right, left) ?? comparePairwise(evaluator, left, right, (a, b)=>equalSingles(evaluator, a, b));
}
function compareOrder(evaluator, left, right, orEqual) {
    if (left.kind === 'constant' && right.kind === 'constant') {
        return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(orEqual ? Number(left.value) <= Number(right.value) : Number(left.value) < Number(right.value));
    }
    if (right.kind === 'taint' && right.shape === 'length' && left.kind === 'constant' && left.value === Number(orEqual)) return right;
    for (const origin of [
        ...inputOrigins(left),
        ...inputOrigins(right)
    ])origin.seen.add('bounded');
    return _domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
}
/** Whether `item` is in `container`: a member of a list, a key of a table, or a piece of a text. */ function contains(evaluator, container, item) {
    const held = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(container);
    const lists = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(container).filter((single)=>single.kind === 'list');
    if (held.length > 0) return testSubstring(evaluator, container, item);
    if ((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownString */ .Xb)(item) === '..') return testSubstring(evaluator, (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(lists.flatMap(({ items })=>items)), item);
    const subjects = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(item);
    const listed = lists.flatMap(({ items })=>items);
    if (subjects.some(({ origin })=>origin.name === _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .SEGMENT */ ._f) && listed.flatMap(_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownStrings */ .Q_).includes('..')) return testForParentSegment(evaluator, item);
    const site = container.kind === 'list' ? (0,_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .testPublicHost */ ._l)(evaluator, item, listed) : undefined;
    if (site) return site;
    if (subjects.some(({ shape, origin })=>shape === 'host' || origin.name === _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .SCHEME */ .My)) return testInput(evaluator, item, {});
    const isSetting = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .dependsOnSetting */ .$e)(item) || item.kind !== 'choice' && findSetting(item) !== undefined;
    if (isSetting && container.kind === 'list' && container.items.length > 0 && container.items.every(({ kind })=>kind === 'constant')) {
        const words = container.items.map(_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownString */ .Xb);
        const { facts } = evaluator.run;
        return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .mapChoice */ .iD)(item, (single)=>single.kind === 'constant' ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(words.includes((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownString */ .Xb)(single))) : testResult({
                yes: words.includes('') ? facts : assumeSet(facts, single),
                no: facts
            }));
    }
    if (subjects.length === 0) {
        const keys = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownStrings */ .Q_)(item);
        const known = lists.flatMap(({ items })=>items.flatMap(_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownStrings */ .Q_));
        return keys.length === 1 && known.includes(keys[0] ?? '') && container.kind === 'list' ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(true) : _domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
    }
    const { facts } = evaluator.run;
    // An option that is not on a list of dangerous ones has been vetted.
    const options = subjects.flatMap(({ origin })=>[
            ...origin.lineage()
        ]).filter((origin)=>(0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(facts.guards.get(origin) ?? 0, _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.dashed));
    return testResult({
        yes: evaluator.factsWith(inputOrigins(item), _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.fixed),
        no: evaluator.factsWith(options, _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.option)
    });
}
function add(evaluator, left, right, at) {
    const [ours, theirs] = [
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(left),
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(right)
    ];
    if ([
        ...ours,
        ...theirs
    ].some(({ kind })=>kind === 'list')) {
        return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .makeList */ .tR)((0,_members_js__WEBPACK_IMPORTED_MODULE_6__/* .fitToLimit */ .Qt)(evaluator, (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .spreadLists */ .N3)([
            ...ours,
            ...theirs
        ])));
    }
    const isSum = !ours.some(isText) && !theirs.some(isText) && (ours.every(isNumeric) || theirs.every(isNumeric));
    return isSum ? arithmetic(left, right) : (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .concatenate */ .u1)([
        left,
        right
    ], at);
}
function arithmetic(left, right) {
    const taints = [
        ...(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listTaints */ .eI)(left),
        ...(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listTaints */ .eI)(right)
    ];
    return taints.length > 0 ? asNumber((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(taints)) : _domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
}
function operate(evaluator, operator, left, right, at) {
    switch(operator){
        case '+':
            return add(evaluator, left, right, at);
        case '/':
            return evaluator.semantics.dividesPaths && !(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(right).every(isNumeric) ? (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinPath */ .uJ)([
                left,
                right
            ], {
                normal: false,
                restarts: true
            }) : arithmetic(left, right);
        case '%':
            {
                if (!(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(left).some(isText)) return arithmetic(left, right);
                const named = (name)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .findField */ .UI)(right, new RegExp(`^${name}$`));
                return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatText */ .vX)(left, right.kind === 'list' ? right.items : [
                    right
                ], named, at);
            }
        case '|':
            return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNothing */ .qv)(right) ? left : (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)([
                left,
                right
            ]);
        case '==':
            if (!(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(right).every(isEmptyConstant) && !(0,_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .testPublicHost */ ._l)(evaluator, left, [
                right
            ])) (0,_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .noteUrlCheck */ .Iy)(evaluator, left);
            return equals(evaluator, left, right);
        case '<':
        case '<=':
            return comparePairwise(evaluator, left, right, (a, b)=>compareOrder(evaluator, a, b, operator === '<='));
        case 'in':
            return contains(evaluator, right, left);
        default:
            return arithmetic(left, right);
    }
}


/***/ }),

/***/ 41876:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ siteAt),
/* harmony export */   o: () => (/* binding */ Evaluator)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79047);
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65998);
// The state of the abstract interpreter. `Evaluator` holds the current path and forks and joins it.
// The other files of this folder evaluate the IR against that state and call each other recursively.




function siteAt(scope, { start, end }, name, node) {
    return {
        at: scope.source.span(start, end),
        scope,
        name,
        node,
        hasKnownReceiver: false
    };
}
const NO_WRITES = new Map();
const MAX_PATHS_APART = 4;
/** Makes one path of those that left the cell alone, so that a `switch` does not multiply its values by the cases. */ function joinUnchanged(paths, cell) {
    if (paths.length <= MAX_PATHS_APART) return paths;
    // A taint takes on each path's own guards.
    const origins = [
        ...new Set((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toOrigins */ .p5)((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listTaints */ .eI)(cell.value)))
    ];
    const describe = ({ facts, inputIndependent })=>[
            inputIndependent === true,
            ...origins.map((origin)=>(0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .guardsOn */ .ut)(facts, origin))
        ].join();
    const groups = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(paths, (path)=>path.writes.has(cell) ? path : describe(path));
    return Array.from(groups.values(), (group)=>group.length === 1 ? group[0] : {
            ...group[0],
            facts: (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinFacts */ .gN)(group.map(({ facts })=>({
                    facts
                }))) ?? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FACTS */ .Kj
        });
}
const STEPS_NEAR_A_TOOL = 40_000;
/** The state of one run: of a handler, of a module's top level, or of a function at start-up. */ class Run {
    /** Whether it follows a call of a tool, as opposed to start-up code. */ inTool;
    at;
    facts = _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FACTS */ .Kj;
    /** Set from a `return`, `throw`, `break` or `continue` until control reaches its target. */ exit;
    returns = [];
    /** The paths that left the innermost loop or switch early. */ jumps = [];
    inputIndependent = false;
    inputReads = 0;
    /** The calls that were left out for being too far from the handler. */ callsTooDeep = 0;
    stepsLeft = _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.stepsPerRun;
    /** The tool whose steps those are, and what each other tool of a dispatcher has left. */ #payer;
    #budgets;
    stack = [];
    conditions = [];
    undoLog = [];
    /** Each takes back one addition to a list or table. */ additions = [];
    summaries = new Map();
    constructor(inTool, at){
        this.at = at;
        this.inTool = inTool;
    }
    /** Whether this is start-up code that may be declaring tools. Each new tool renews its steps. */ get isNearTool() {
        return !this.inTool && this.stepsLeft > _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.stepsPerRun - STEPS_NEAR_A_TOOL;
    }
    /** Charges the steps from now on to the tool that the path has dispatched to. */ chargePresentTool() {
        const { tool } = this.facts;
        if (tool === this.#payer) return;
        (this.#budgets ??= new Map()).set(this.#payer, this.stepsLeft);
        this.stepsLeft = this.#budgets.get(tool) ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.stepsPerRun;
        this.#payer = tool;
    }
    /** Goes on with the given facts, even if the path had exited. */ resume(facts) {
        this.facts = facts;
        this.exit = undefined;
    }
}
class Evaluator {
    program;
    semantics;
    hooks;
    entered = new Set();
    run = new Run(false);
    nesting = 0;
    steps = 0;
    #overhead = 0;
    /** Summaries of calls with no tainted argument, which are alike in every run. */ summaries = new Map();
    constructor(program, hooks){
        this.program = program;
        this.semantics = program.language.semantics;
        this.hooks = hooks(this);
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .takeVisits */ .Sp)();
    }
    get isAlive() {
        return this.run.exit === undefined;
    }
    step(cost = 1) {
        this.steps += cost;
        this.run.stepsLeft -= cost;
        if (this.steps + this.#overhead > this.program.maxSteps) throw new _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitReached */ .aF('stepsInAll');
        if (this.run.stepsLeft < 0) throw new _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitReached */ .aF('stepsPerRun');
        if (this.nesting > _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.nesting) throw new _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitReached */ .aF('nesting');
    }
    /** Counts work that the size of values causes. It uses up the limits, but makes no code look costly enough to cut short. */ charge(cost) {
        this.#overhead += cost;
        this.run.stepsLeft -= cost;
    }
    /** Counts one step and one level of nesting, for recursion that passes through no expression or statement. */ descend(work) {
        this.nesting++;
        this.step();
        const result = work();
        this.nesting--;
        return result;
    }
    /** Does the work in a run of its own. What a tool's run writes is undone, so that tools do not affect each other. */ isolate(at, work, { inTool = false } = {}) {
        const { run, nesting } = this;
        this.run = new Run(inTool, at);
        try {
            return work();
        } catch (error) {
            if (!(error instanceof _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitReached */ .aF)) throw error;
            this.hooks.onLimit(at, error.limit);
            return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
        } finally{
            if (inTool) {
                this.#undo(0);
                for (const takeBack of this.run.additions.reverse())takeBack();
            }
            this.run = run;
            this.nesting = nesting;
        }
    }
    /** Reports a limit that loses some data without ending the run. */ reportLimit(limit) {
        const { stack, at: start } = this.run;
        const closure = stack.at(-1)?.closure;
        const at = closure ? closure.scope.span(closure.ir) : start;
        if (at) this.hooks.onLimit(at, limit);
    }
    addGuards(origins, guards) {
        this.run.facts = this.factsWith(origins, guards);
    }
    factsWith(origins, guards) {
        if (!this.run.inTool && (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(guards, _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.host)) this.hooks.onHostTested(origins);
        return (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .guardAll */ .J_)(this.run.facts, origins, guards);
    }
    write(cell, value) {
        this.run.undoLog.push({
            cell,
            before: (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .force */ .s$)(cell)
        });
        cell.value = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .applyFacts */ .yL)(value, this.run.facts);
    }
    /** Additions are not undone between branches: a list or table holds whatever any path put in it. */ grow(items, added) {
        const { length } = items;
        this.run.additions.push(()=>items.splice(length));
        for (const value of added)items.push((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .applyFacts */ .yL)(value, this.run.facts));
    }
    addField(table, name, value) {
        this.run.additions.push(()=>table.fields.delete(name));
        table.fields.set(name, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeCell */ .Rf)((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .applyFacts */ .yL)(value, this.run.facts), true));
    }
    /** Runs each branch from the present state, then joins their facts, their writes and their values. */ fork(branches) {
        const { run } = this;
        const only = branches[0];
        if (!only) return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
        if (branches.length === 1) {
            run.facts = only.facts;
            return only.run();
        }
        // Joining costs as much as there are guards to compare.
        this.charge(branches.length * (run.facts.guards.size >> 4));
        const endings = [];
        const live = [];
        let hasWrites = false;
        let exit = 'throw';
        for (const branch of branches){
            const mark = run.undoLog.length;
            run.resume(branch.facts);
            const value = branch.run();
            const { inputIndependent } = branch;
            const writes = this.#undo(mark);
            const ending = {
                value,
                facts: run.facts,
                inputIndependent,
                truthy: undefined,
                exit: run.exit,
                writes
            };
            endings.push(ending);
            hasWrites ||= writes !== NO_WRITES;
            if (run.exit === undefined) live.push(ending);
            else if (exit === 'throw') exit = run.exit;
        }
        run.facts = _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FACTS */ .Kj;
        if (hasWrites) this.#joinWrites(endings);
        run.facts = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinFacts */ .gN)(live) ?? only.facts;
        run.exit = live.length > 0 ? undefined : exit;
        return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(live);
    }
    #joinWrites(endings) {
        const kept = endings.filter(({ exit })=>exit !== 'throw');
        const staying = kept.filter(({ exit })=>exit !== 'return');
        const cells = new Set();
        for (const { writes } of kept)for (const cell of writes.keys())cells.add(cell);
        for (const cell of cells){
            const paths = cell.shared ? kept : staying;
            if (!paths.some(({ writes })=>writes.has(cell))) continue;
            this.step(paths.length);
            const outcomes = joinUnchanged(paths, cell).map(({ writes, facts, inputIndependent })=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .makeOutcome */ .v$)(writes.get(cell) ?? cell.value, facts, inputIndependent));
            this.write(cell, (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(outcomes));
        }
    }
    /** Undoes the writes made since `mark`, and gives the last value written to each cell. */ #undo(mark) {
        if (this.run.undoLog.length === mark) return NO_WRITES;
        const writes = new Map();
        for (const { cell, before } of this.run.undoLog.splice(mark).reverse()){
            if (!writes.has(cell)) writes.set(cell, cell.value);
            cell.value = before;
        }
        return writes;
    }
}


/***/ }),

/***/ 17782:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ iterateItems),
/* harmony export */   g: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65998);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80238);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8474);
// Executes statements.





/** A loop over constants, such as a denylist, is unrolled this many times. */ const MAX_ITERATIONS = 24;
const MAX_FRUITLESS_STEPS = 1500;
const blockScope = ({ semantics }, scope)=>semantics.hasBlockScope ? scope.child() : scope;
const giveUnknown = ()=>_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
function executeIf(evaluator, scope, arms) {
    const { run } = evaluator;
    const outer = run.inputIndependent;
    const mark = run.conditions.length;
    const branches = [];
    const tests = [];
    const exits = [];
    let inputIndependent = true;
    const { settings } = run.facts;
    // One more round than there are arms stands for a missing `else`.
    for(let index = 0; index <= arms.length; index++){
        const test = arms[index]?.test;
        const body = arms[index]?.body ?? [];
        const decision = test && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .LD)(evaluator, scope, test);
        if (!evaluator.isAlive) return;
        if (test) tests.push(scope.span(test));
        inputIndependent &&= decision?.inputIndependent ?? true;
        const facts = decision ? decision.yes : run.facts;
        const isIndependent = inputIndependent;
        const runArm = ()=>{
            run.inputIndependent = isIndependent;
            if (test) run.conditions.push(tests[index]);
            else run.conditions.push(...tests.slice(0, MAX_ITERATIONS));
            execute(evaluator, blockScope(evaluator, scope), body);
            run.conditions.length = mark;
            if (run.exit) exits.push(run.exit);
            return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
        };
        if (facts) branches.push({
            facts,
            inputIndependent,
            run: body.length > 0 ? runArm : giveUnknown
        });
        if (!decision?.no) break;
        run.facts = decision.no;
    }
    evaluator.fork(branches);
    run.inputIndependent = outer;
    if (exits.length === 0) return;
    // A variable without which the code throws is set in every installation that works.
    if (run.facts.settings !== settings && exits.every((exit)=>exit === 'throw')) run.facts = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .reviseFacts */ .c1)(run.facts, {
        settings
    });
    // What follows an early exit depends on its test too.
    if (tests[0]) run.conditions.push(tests[0]);
}
/** Runs the work, and gathers the paths that leave it by this jump. */ function catchJumps(evaluator, jump, work) {
    const { run } = evaluator;
    const mark = run.jumps.length;
    work();
    if (run.jumps.length === mark) return;
    const jumps = run.jumps.splice(mark);
    for (const other of jumps)if (other.exit !== jump) run.jumps.push(other);
    const paths = jumps.filter(({ exit })=>exit === jump);
    const facts = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinFacts */ .gN)(evaluator.isAlive ? [
        ...paths,
        {
            facts: run.facts
        }
    ] : paths);
    if (facts) run.resume(facts);
}
/** The lists that the branches before a loop have left hold mostly the same objects. */ function withoutRepeatedObjects(items) {
    const seen = new Set();
    const isObject = (item)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listOptions */ .NM)(item).some(({ value })=>value.kind === 'table');
    return items.filter((item)=>!isObject(item) || seen.size < seen.add(item).size);
}
/**
 * The values for which a loop's body is run. Once iterations have cost many steps and found nothing, the remaining
 * items share one last iteration.
 */ function* iterateItems(evaluator, collection) {
    const { hooks } = evaluator;
    const text = collection.kind === 'constant' ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(collection) : undefined;
    const items = text && text.length <= MAX_ITERATIONS ? Array.from(text, (character)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .constant */ .dY)(character)) : withoutRepeatedObjects((0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .listItems */ .Dw)(collection));
    const progress = ()=>hooks.progress + hooks.dispatched.size;
    const isPlain = items.every(({ kind })=>kind === 'constant' || kind === 'text' || kind === 'external');
    let [found, since, lastFind] = [
        progress(),
        evaluator.steps,
        0
    ];
    for (const [index, item] of items.entries()){
        // At start-up each item may name a tool.
        if (progress() !== found) [found, since, lastFind] = [
            progress(),
            evaluator.steps,
            evaluator.run.inTool ? 0 : index
        ];
        const isFruitless = !evaluator.run.isNearTool && evaluator.steps - since > MAX_FRUITLESS_STEPS;
        if (isFruitless || isPlain && index - lastFind >= MAX_ITERATIONS) {
            yield (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(items.slice(index));
            return;
        }
        yield item;
    }
}
/** A check on each item counts for all of them, so the path on which the loop never runs is left out. */ function executeEach(evaluator, scope, loop) {
    const { run } = evaluator;
    const iterations = iterateItems(evaluator, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(evaluator, scope, loop.of));
    if (!evaluator.isAlive) return;
    const before = run.facts;
    catchJumps(evaluator, 'break', ()=>{
        for (const item of iterations){
            if (!evaluator.isAlive) break;
            const inner = blockScope(evaluator, scope);
            (0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .bind */ .oI)(evaluator, inner, loop.target, item, 'variable');
            catchJumps(evaluator, 'continue', ()=>execute(evaluator, inner, loop.body));
        }
        execute(evaluator, scope, loop.otherwise ?? []);
    });
    if (!evaluator.isAlive) run.resume(before);
}
function executeTry(evaluator, scope, { body, handlers }) {
    const { facts } = evaluator.run;
    evaluator.fork([
        body,
        ...handlers
    ].map((each)=>({
            facts,
            inputIndependent: undefined,
            run: ()=>execute(evaluator, blockScope(evaluator, scope), each)
        })));
}
function executeOne(evaluator, scope, statement) {
    const { run } = evaluator;
    switch(statement.kind){
        case 'block':
            execute(evaluator, blockScope(evaluator, scope), statement.body);
            return;
        case 'breakable':
            catchJumps(evaluator, 'break', ()=>execute(evaluator, blockScope(evaluator, scope), statement.body));
            return;
        case 'if':
            executeIf(evaluator, scope, statement.arms);
            return;
        case 'each':
            executeEach(evaluator, scope, statement);
            return;
        case 'try':
            executeTry(evaluator, scope, statement);
            return;
        case 'return':
        case 'throw':
            {
                const value = statement.value ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(evaluator, scope, statement.value) : _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$;
                if (!evaluator.isAlive) return;
                if (statement.kind === 'return') run.returns.push((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .makeOutcome */ .v$)(value, run.facts, run.inputIndependent));
                else evaluator.hooks.onThrown(value);
                run.exit = statement.kind;
                return;
            }
        case 'break':
        case 'continue':
            run.jumps.push({
                facts: run.facts,
                inputIndependent: run.inputIndependent,
                exit: statement.kind
            });
            run.exit = statement.kind;
            return;
        default:
            (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(evaluator, scope, statement);
    }
}
function execute(evaluator, scope, statements) {
    evaluator.nesting++;
    for (const statement of statements){
        if (!evaluator.isAlive) break;
        evaluator.charge((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .takeVisits */ .Sp)() >> 3);
        evaluator.step();
        executeOne(evaluator, scope, statement);
    }
    evaluator.nesting--;
    return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
}


/***/ }),

/***/ 80238:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   Yi: () => (/* binding */ decorate),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   ie: () => (/* binding */ spreadInto)
/* harmony export */ });
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54775);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65998);
/* harmony import */ var _ir_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96664);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93576);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31057);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79775);
/* harmony import */ var _evaluator_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41876);
/* harmony import */ var _execute_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(17782);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8474);
// Evaluates expressions.










/** A longer string costs a step for each 64 characters, since an operation on it may read or copy them all. */ const MAX_FREE_LENGTH = 4096;
const FIRST_RESULT = (0,_ir_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .resultKey */ .Z)(0);
/** A text would be spread into its characters, so where the value may be a list, the text is meant for other code. */ function listSpreadable(value) {
    const singles = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value);
    return singles.some(({ kind })=>kind === 'list') ? singles.filter(({ kind })=>kind !== 'text') : singles;
}
function evaluateArguments(evaluator, scope, items) {
    const values = [];
    let named;
    let further;
    let others;
    for (const { name, spread, value: expression } of items){
        const value = evaluate(evaluator, scope, expression);
        if (name !== undefined) {
            (named ??= new Map()).set(name, value);
            evaluator.hooks.onNamed(name, value, (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_7__/* .siteAt */ .L)(scope, expression, name));
        } else if (spread === 'items') {
            const singles = listSpreadable(value);
            const isKnown = singles.every((single)=>single.kind === 'list' || (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isNothing */ .qv)(single));
            const spreadItems = singles.flatMap((single)=>single.kind === 'list' ? single.items : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isNothing */ .qv)(single) ? [] : (0,_members_js__WEBPACK_IMPORTED_MODULE_9__/* .listItems */ .Dw)(single));
            (0,_members_js__WEBPACK_IMPORTED_MODULE_9__/* .append */ .BC)(evaluator, values, spreadItems);
            if (!isKnown) further = spreadItems.at(-1);
        } else if (spread === 'names' && value.kind === 'table') {
            for (const [key, cell] of value.fields)(named ??= new Map()).set(key, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .force */ .s$)(cell));
            others = value.spread[0] ?? others;
        } else if (spread === 'names') others = value;
        else if (value.kind === 'table' && value.fields.has(FIRST_RESULT)) values.push(...(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .tableValues */ .JY)(value));
        else values.push(value);
    }
    return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeArguments */ .lk)(values, named, further, others);
}
function spreadInto(evaluator, table, value) {
    for (const single of (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value)){
        if (single.kind === 'taint' || single.kind === 'external' || single.kind === 'module') (0,_members_js__WEBPACK_IMPORTED_MODULE_9__/* .append */ .BC)(evaluator, table.spread, [
            single
        ], _members_js__WEBPACK_IMPORTED_MODULE_9__/* .MAX_UNKEYED */ .H$);
        if (single.kind !== 'table' || single === table) continue;
        evaluator.step(single.fields.size);
        for (const [name, cell] of single.fields){
            const earlier = value.kind === 'choice' ? table.fields.get(name)?.value : undefined;
            (0,_members_js__WEBPACK_IMPORTED_MODULE_9__/* .store */ .M_)(evaluator, table, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .constant */ .dY)(name), earlier ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)([
                earlier,
                (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .force */ .s$)(cell)
            ]) : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .force */ .s$)(cell));
        }
        (0,_members_js__WEBPACK_IMPORTED_MODULE_9__/* .append */ .BC)(evaluator, table.spread, single.spread, _members_js__WEBPACK_IMPORTED_MODULE_9__/* .MAX_UNKEYED */ .H$);
        (0,_members_js__WEBPACK_IMPORTED_MODULE_9__/* .append */ .BC)(evaluator, table.unkeyed, single.unkeyed, _members_js__WEBPACK_IMPORTED_MODULE_9__/* .MAX_UNKEYED */ .H$);
    }
}
function evaluateRecord(evaluator, scope, node) {
    const base = node.base && evaluate(evaluator, scope, node.base);
    const table = base?.kind === 'table' ? base : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeTable */ .d)([], !scope.parent);
    for (const entry of node.entries){
        const key = entry.key && evaluate(evaluator, scope, entry.key);
        const value = evaluate(evaluator, scope, entry.value);
        const name = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(key) ?? '';
        if (key) (0,_members_js__WEBPACK_IMPORTED_MODULE_9__/* .store */ .M_)(evaluator, table, key, value);
        else spreadInto(evaluator, table, value);
        const range = {
            start: entry.key?.start ?? entry.value.start,
            end: entry.value.end
        };
        evaluator.hooks.onNamed(name, value, (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_7__/* .siteAt */ .L)(scope, range, name), base);
    }
    const at = scope.span(node);
    if (base?.kind !== 'external') {
        evaluator.hooks.onCreated(table, at);
        return table;
    }
    // A library's struct or object: its fields count as named arguments of its constructor.
    const named = new Map([
        ...base.args?.named ?? [],
        ...[
            ...table.fields
        ].map(([name, cell])=>[
                name,
                cell.value
            ])
    ]);
    const args = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeArguments */ .lk)(base.args?.values ?? [], named);
    const { path, name, parent, setting } = base;
    if (node.base?.kind !== 'blank') return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeExternal */ .WQ)(path, name, parent, args, at, setting);
    const callee = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeExternal */ .WQ)(path.replace(/\(\)$/, ''), name, parent, base.args, base.at, setting);
    return evaluator.hooks.call({
        callee,
        receiver: undefined,
        args,
        site: (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_7__/* .siteAt */ .L)(scope, node, name)
    });
}
function evaluateCall(evaluator, scope, node) {
    const { callee } = node;
    if (callee.kind !== 'member' || callee.key.kind !== 'literal') {
        const name = callee.kind === 'name' ? callee.name : '';
        const target = evaluate(evaluator, scope, callee);
        const args = evaluateArguments(evaluator, scope, node.args);
        const site = (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_7__/* .siteAt */ .L)(scope, node, name, node);
        // Overloads are told apart by the arguments, which the lookup of a bare name does not have.
        const isOwnMethod = evaluator.semantics.hasImplicitSelf && target.kind === 'closure' && target.ir.name === name;
        return isOwnMethod && target.self ? (0,_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .invokeMethod */ .k9)(evaluator, target.self, args, site) : (0,_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .invoke */ .lA)(evaluator, target, args, site);
    }
    const site = (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_7__/* .siteAt */ .L)(scope, node, String(callee.key.value), node);
    const isSuper = callee.object.kind === 'name' && callee.object.name === 'super';
    const receiver = isSuper ? _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV : evaluate(evaluator, scope, callee.object);
    const args = evaluateArguments(evaluator, scope, node.args);
    return isSuper ? (0,_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .invokeSuper */ .qw)(evaluator, args, site) : (0,_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .invokeMethod */ .k9)(evaluator, receiver, args, site);
}
function keepTruthy(value) {
    const held = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listOptions */ .NM)(value).filter((option)=>(0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .truthiness */ .w8)(option.value, option.truthy) !== false);
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(held.map((option)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .makeOutcome */ .v$)(option.value, option.facts, option.inputIndependent, (0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .truthiness */ .w8)(option.value) ? undefined : true)));
}
function evaluateLogical(evaluator, scope, node) {
    const { value, yes, no, inputIndependent } = decide(evaluator, scope, node.left);
    const isOr = node.operator === 'or';
    const settles = isOr ? yes : no;
    const goesOn = isOr ? no : yes;
    const left = isOr ? keepTruthy(value) : _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .FALSE */ .W8;
    const branches = [];
    if (settles) branches.push({
        facts: settles,
        inputIndependent,
        run: ()=>left
    });
    if (goesOn) branches.push({
        facts: goesOn,
        inputIndependent: undefined,
        run: ()=>evaluate(evaluator, scope, node.right)
    });
    return evaluator.fork(branches);
}
function decorate(evaluator, closure) {
    const { scope, ir } = closure;
    evaluator.hooks.onCreated(closure, scope.span(ir));
    for (const decorator of ir.decorators ?? []){
        const { facts } = evaluator.run;
        const site = (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_7__/* .siteAt */ .L)(scope, decorator, '');
        // `@server.tool` is a method call, as `@server.tool()` is.
        if (decorator.kind === 'member' && decorator.key.kind === 'literal') {
            const method = (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_7__/* .siteAt */ .L)(scope, decorator, String(decorator.key.value));
            (0,_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .invokeMethod */ .k9)(evaluator, evaluate(evaluator, scope, decorator.object), (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toArguments */ .YL)(closure), method);
        } else (0,_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .invoke */ .lA)(evaluator, evaluate(evaluator, scope, decorator), (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toArguments */ .YL)(closure), site);
        evaluator.run.resume(facts);
    }
    return closure;
}
function evaluateTemplate(evaluator, scope, node) {
    const parts = node.parts.map((part)=>{
        const value = evaluate(evaluator, scope, part);
        const { semantics, run } = evaluator;
        const guarded = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .applyFacts */ .yL)(value, run.facts);
        return semantics.printsTraces ? (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .asPrinted */ .Dz)(guarded, semantics, scope.span(part)) : guarded;
    });
    return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .concatenate */ .u1)(parts, scope.span(node));
}
function evaluateConditional(evaluator, scope, node) {
    const { yes, no, inputIndependent } = decide(evaluator, scope, node.test);
    const branches = [];
    if (yes) branches.push({
        facts: yes,
        inputIndependent,
        run: ()=>evaluate(evaluator, scope, node.then)
    });
    if (no) branches.push({
        facts: no,
        inputIndependent,
        run: ()=>evaluate(evaluator, scope, node.otherwise)
    });
    return evaluator.fork(branches);
}
function evaluateList(evaluator, scope, items) {
    const { values } = evaluateArguments(evaluator, scope, items);
    return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeList */ .tR)(values.map((item)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .applyFacts */ .yL)(item, evaluator.run.facts)));
}
function evaluateAssignment(evaluator, scope, node) {
    const assigned = evaluate(evaluator, scope, node.value);
    const { target } = node;
    if (target.kind === 'member') (0,_members_js__WEBPACK_IMPORTED_MODULE_9__/* .bindMember */ .Ml)(evaluator, scope, target, assigned, {
        start: target.start,
        end: node.end
    });
    else (0,_members_js__WEBPACK_IMPORTED_MODULE_9__/* .bind */ .oI)(evaluator, scope, target, assigned, node.declares);
    return assigned;
}
/** It runs for every expression, so the commonest come first, and it holds no closure, which would be allocated each time. */ function evaluateNode(evaluator, scope, node) {
    switch(node.kind){
        case 'name':
            return noteRead(evaluator, (0,_members_js__WEBPACK_IMPORTED_MODULE_9__/* .lookUp */ .TE)(evaluator, scope, node));
        case 'literal':
            return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .constant */ .dY)(node.value, scope.source.span(node.start, node.end));
        case 'call':
            return evaluateCall(evaluator, scope, node);
        case 'assign':
            return evaluateAssignment(evaluator, scope, node);
        case 'member':
            {
                const object = evaluate(evaluator, scope, node.object);
                const key = evaluate(evaluator, scope, node.key);
                return noteRead(evaluator, (0,_members_js__WEBPACK_IMPORTED_MODULE_9__/* .readElement */ .RN)(evaluator, object, key, (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_7__/* .siteAt */ .L)(scope, node, '')));
            }
        case 'template':
            return evaluateTemplate(evaluator, scope, node);
        case 'binary':
            {
                if (node.operator === 'and' || node.operator === 'or') return evaluateLogical(evaluator, scope, node);
                const left = evaluate(evaluator, scope, node.left);
                return (0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .operate */ .NX)(evaluator, node.operator, left, evaluate(evaluator, scope, node.right), scope.span(node));
            }
        case 'not':
            return (0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .negate */ .ze)(evaluator, evaluate(evaluator, scope, node.operand));
        case 'conditional':
            return evaluateConditional(evaluator, scope, node);
        case 'list':
            return evaluateList(evaluator, scope, node.items);
        case 'record':
            return evaluateRecord(evaluator, scope, node);
        case 'function':
            return decorate(evaluator, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeClosure */ .sL)(node, scope));
        case 'class':
            return {
                kind: 'class',
                name: node.name,
                parts: [
                    {
                        ir: node,
                        scope
                    }
                ]
            };
        case 'cast':
            {
                const cast = evaluate(evaluator, scope, node.value);
                if (!(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .hasTaint */ .Lp)(cast)) return (0,_classes_js__WEBPACK_IMPORTED_MODULE_5__/* .applyDeclaredType */ .Fs)(evaluator, scope, cast, node.type);
                if (node.checked) evaluator.hooks.conform(cast, evaluate(evaluator, scope, node.type));
                else evaluator.hooks.onCast(cast, evaluate(evaluator, scope, node.type), scope.span(node));
                return cast;
            }
        case 'import':
            return evaluator.program.import(node.specifier, scope.source.path);
        case 'blank':
            {
                const type = evaluate(evaluator, scope, node.type);
                return type.kind === 'class' ? (0,_classes_js__WEBPACK_IMPORTED_MODULE_5__/* .allocate */ .CN)(evaluator, type) : type.kind === 'external' ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .callResult */ ._o)(type) : _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
            }
        case 'pattern':
            return {
                kind: 'pattern',
                source: node.source,
                flags: node.flags
            };
        case 'opaque':
            return (0,_execute_js__WEBPACK_IMPORTED_MODULE_8__/* .execute */ .g)(evaluator, scope, node.statements);
    }
}
/** The steps that a value costs for its size. */ function sizeCost(value) {
    switch(value.kind){
        case 'constant':
            return typeof value.value === 'string' && value.value.length > MAX_FREE_LENGTH ? value.value.length >> 6 : 0;
        case 'text':
            {
                let cost = value.parts.length >> 2;
                for (const part of value.parts)cost += sizeCost(part);
                return cost;
            }
        case 'choice':
            return value.options.length >> 1;
        default:
            return 0;
    }
}
const isRequestData = ({ origin })=>origin.source === 'input' || origin.source === 'name';
/** A variable or a field has been read. */ function noteRead({ run }, value) {
    if (run.inTool && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .hasTaint */ .Lp)(value, isRequestData)) run.inputReads++;
    return value;
}
function evaluate(evaluator, scope, node) {
    evaluator.nesting++;
    evaluator.step();
    const value = evaluateNode(evaluator, scope, node);
    evaluator.nesting--;
    evaluator.step(sizeCost(value));
    return value;
}
const addsTo = (known, facts)=>facts !== undefined && (facts.guards !== known.guards || facts.tool !== known.tool);
/** Evaluates a test. It is `inputIndependent` if no input decides which way it goes. */ function decide(evaluator, scope, test) {
    const { run } = evaluator;
    const reads = run.inputReads;
    const value = evaluate(evaluator, scope, test);
    const { yes, no } = (0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .splitOnTruth */ .JB)(evaluator, value);
    const addsFacts = addsTo(run.facts, yes) || addsTo(run.facts, no);
    return {
        value,
        yes,
        no,
        inputIndependent: reads === run.inputReads && !addsFacts
    };
}


/***/ }),

/***/ 82858:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iy: () => (/* binding */ noteUrlCheck),
/* harmony export */   XQ: () => (/* binding */ testHost),
/* harmony export */   ZG: () => (/* binding */ guardHosts),
/* harmony export */   _2: () => (/* binding */ listHosts),
/* harmony export */   _l: () => (/* binding */ testPublicHost)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
/* harmony import */ var _knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82148);
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65998);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79775);
/* harmony import */ var _evaluator_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41876);








// What a test of a URL's host or scheme proves.
const PUBLIC_NAME = /^(?!metadata)[\w.:/-]{1,200}\.[a-z]{2,20}$/i;
/** Signs, in the file that tests a host, that it refuses some hosts, that private addresses are among them, and that it looks the name up first. */ const hostTestSigns = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)(({ text })=>({
        refusesHosts: /ssrf|(?:block(?:ed)?|deny|denied|forbidden|black|disallowed|private|internal|reserved)_?(?:host|domain|ip|addr|range|net|list)/i.test(text),
        denylist: /\b169\b.{1,30}\b254\b|192\\?\.168|is_?(?:ip_?)?private|private-ip|is_?loopback/i.test(text),
        resolved: /getaddrinfo|gethostby|\bdns\b|Lookup(?:IP|Host|NetIP)/i.test(text)
    }));
const isHost = (taint)=>taint.shape === 'host' && (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy)(taint);
const listHosts = (value)=>value && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .hasTaint */ .Lp)(value, isHost) ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listTaints */ .eI)(value).filter(isHost) : [];
function guardHosts(evaluator, origins) {
    evaluator.addGuards(origins, _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.host);
    const source = evaluator.run.stack.at(-1)?.closure.scope.source;
    for (const sign of [
        'denylist',
        'resolved'
    ])if (source && hostTestSigns(source)[sign]) for (const { seen } of origins)seen.add(sign);
}
const isUrlPart = ({ shape, origin })=>shape === 'host' || origin.name === _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .SCHEME */ .My;
/** Denylists come in too many forms to follow, so any test of a scheme counts, and any of a host in a file that has one. */ function noteUrlCheck(evaluator, subject) {
    if (!subject || !(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .hasTaint */ .Lp)(subject, isUrlPart)) return;
    const inputs = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(subject);
    const hosts = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toOrigins */ .p5)(inputs.filter(({ shape })=>shape === 'host'));
    for (const { seen } of hosts)seen.add('host tested');
    const source = hosts.length > 0 && evaluator.run.stack.at(-1)?.closure.scope.source;
    if (source && (hostTestSigns(source).denylist || hostTestSigns(source).refusesHosts)) guardHosts(evaluator, hosts);
    const urls = inputs.flatMap(({ origin })=>origin.name === _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .SCHEME */ .My ? origin.parent ?? [] : []);
    if (urls.length > 0) evaluator.addGuards(urls, _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.scheme);
}
/**
 * A test of a host against public names proves something only where it holds: the code may just be treating one site
 * apart. Undefined for any other test.
 */ function testPublicHost(evaluator, subject, against) {
    const hosts = listHosts(subject);
    const isPublic = (name)=>PUBLIC_NAME.test((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .outline */ .rj)(name)) && [
            'public',
            'example'
        ].includes((0,_knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_6__/* .classifyHost */ .R)((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .outline */ .rj)(name)));
    if (hosts.length === 0 || against.length === 0 || !against.flatMap(_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo).every(isPublic)) return undefined;
    return (0,_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .testResult */ .Ke)({
        yes: evaluator.factsWith((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toOrigins */ .p5)(hosts), _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.host),
        no: evaluator.run.facts
    });
}
/** A host is tested as a whole, so that the default which it may also be does not pass for a way round the test. */ function testHost(evaluator, host, other) {
    if (host.kind !== 'choice' || listHosts(host).length === 0) return undefined;
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(other).length > 0 || (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(other).every(_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmptyConstant */ .IW) ? undefined : (0,_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .testInput */ .BH)(evaluator, host, {});
}


/***/ }),

/***/ 8474:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ readCell),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   Dw: () => (/* binding */ listItems),
/* harmony export */   H$: () => (/* binding */ MAX_UNKEYED),
/* harmony export */   M_: () => (/* binding */ store),
/* harmony export */   Ml: () => (/* binding */ bindMember),
/* harmony export */   Qt: () => (/* binding */ fitToLimit),
/* harmony export */   RN: () => (/* binding */ readElement),
/* harmony export */   TE: () => (/* binding */ lookUp),
/* harmony export */   dm: () => (/* binding */ dropAbsent),
/* harmony export */   fi: () => (/* binding */ listEntries),
/* harmony export */   hd: () => (/* binding */ readMember),
/* harmony export */   np: () => (/* binding */ readTableMember),
/* harmony export */   o0: () => (/* binding */ lastItem),
/* harmony export */   oI: () => (/* binding */ bind),
/* harmony export */   uq: () => (/* binding */ listExports)
/* harmony export */ });
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54775);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65998);
/* harmony import */ var _ir_nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96664);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93576);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31057);
/* harmony import */ var _evaluator_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41876);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80238);
// Reads and writes variables, module exports, fields and elements.









const MAX_ITEMS = 1000;
/** Every lookup in a table returns all of its unkeyed values, so few are kept. */ const MAX_UNKEYED = 12;
function readCell(cell, name, isVolatile = cell.volatile) {
    const value = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(cell);
    return isVolatile ? replacePlaceholders(value, name) : value;
}
const isPlaceholder = (single)=>single.kind === 'constant' && (typeof single.value !== 'string' || single.value === '');
function replacePlaceholders(value, name) {
    if (value.kind !== 'choice') return isPlaceholder(value) ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name) : value;
    return !(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .dependsOnSetting */ .$e)(value) && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).some(isPlaceholder) ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(value, (single)=>isPlaceholder(single) ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name) : single) : value;
}
/** A name from `export *`, `import *` or `using static`. */ function findIncluded(evaluator, scope, name, seen) {
    if (seen.has(scope)) return undefined;
    seen.add(scope);
    for (const include of scope.module.includes){
        evaluator.nesting++;
        // Looking a library's type up as any other name would search the includes for it, without end.
        const type = include.kind === 'name' ? evaluator.program.fromPeers(evaluator, scope, include.name) : undefined;
        const from = include.kind === 'name' ? type ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(type) : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV : (0,_expressions_js__WEBPACK_IMPORTED_MODULE_8__/* .evaluate */ ._3)(evaluator, scope, include);
        const mayExport = from.kind === 'module' && evaluator.program.mayExport(from, name);
        let found = mayExport ? findExport(evaluator, from, name, seen) : undefined;
        if (from.kind === 'class') found = (0,_classes_js__WEBPACK_IMPORTED_MODULE_6__/* .readClassMember */ .jf)(evaluator, from, name, (0,_classes_js__WEBPACK_IMPORTED_MODULE_6__/* .getStatics */ .wK)(from));
        evaluator.nesting--;
        if (found) return found;
    }
    return undefined;
}
function findExport(evaluator, module, name, seen) {
    const { program } = evaluator;
    const cell = program.topLevel(evaluator, module.paths, name);
    const value = cell && readCell(cell, name);
    // `from . import x` in a package's own file finds itself first.
    if (value && value !== _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV) return value;
    const [only, another] = module.paths;
    const scope = only !== undefined && another === undefined ? program.load(evaluator, only) : undefined;
    return program.submodule(module, name) ?? (scope && findIncluded(evaluator, scope, name, seen)) ?? value;
}
function lookUp(evaluator, scope, node) {
    const { name } = node;
    const cell = scope.find(name);
    if (cell) return readCell(cell, name);
    const site = (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_7__/* .siteAt */ .L)(scope, node, name);
    const self = evaluator.semantics.hasImplicitSelf ? scope.find('this')?.value : undefined;
    if (self?.kind === 'table' && (self.fields.has(name) || self.type && (0,_classes_js__WEBPACK_IMPORTED_MODULE_6__/* .readClassMember */ .jf)(evaluator, self.type, name, self))) return readMember(evaluator, self, name, site);
    const found = evaluator.program.fromPeers(evaluator, scope, name);
    if (found) return readCell(found, name);
    let top = scope;
    while(top.parent)top = top.parent;
    const included = top.module.includes.length > 0 ? findIncluded(evaluator, top, name, new Set()) : undefined;
    return included ?? evaluator.hooks.read((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .external */ .qn)(name), site);
}
/** A relative import of JavaScript, as opposed to one of data or of an installed package. */ const OWN_CODE = /^\.{1,2}\/(?!.*(?:node_modules|\.(?:json|ya?ml|toml|txt|md|html|css|node|wasm)$))/;
const NAMESPACE = /^(?!System\b)[A-Z][\w.]*$/;
/** C#'s `Shop.Disk.Sizes`, where the repository declares `Sizes` in a namespace that ends in `Disk`. */ function findQualifiedType(evaluator, { path }, name, site) {
    if (!evaluator.semantics.hasImplicitSelf || !NAMESPACE.test(path)) return undefined;
    const cell = evaluator.program.fromPeers(evaluator, site.scope, name);
    const type = cell && (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(cell);
    const text = type?.kind === 'class' ? type.parts[0]?.scope.source.text : undefined;
    return `.${/\bnamespace ([\w.]+)/.exec(text ?? '')?.[1] ?? ''}`.endsWith(`.${path}`) ? type : undefined;
}
function readModuleMember(evaluator, module, name, site) {
    const value = findExport(evaluator, module, name, new Set());
    if (value || name === 'default') return value ?? module;
    if (module.paths.length === 0 && OWN_CODE.test(module.specifier)) return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .external */ .qn)(`?${module.specifier}.${name}`, name);
    const fallback = findExport(evaluator, module, 'default', new Set());
    return fallback && fallback.kind !== 'module' ? readMember(evaluator, fallback, name, site) : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name);
}
/** Undefined when the table is known to have no such member. */ function readTableMember(evaluator, table, name, site) {
    const cell = table.fields.get(name);
    if (cell) return readCell(cell, name, table.isLongLived);
    const declared = table.type && (0,_classes_js__WEBPACK_IMPORTED_MODULE_6__/* .readClassMember */ .jf)(evaluator, table.type, name, table);
    if (declared?.kind === 'closure' && declared.ir.role === 'getter') return (0,_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .invoke */ .lA)(evaluator, declared, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toArguments */ .YL)(), site);
    if (declared?.kind === 'closure' || table.spread.length + table.unkeyed.length === 0) return declared;
    const others = [
        ...table.spread.map((from)=>readMember(evaluator, from, name, site)),
        ...table.unkeyed
    ];
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(others);
}
function readSingleMember(evaluator, object, name, site) {
    switch(object.kind){
        case 'table':
            return readTableMember(evaluator, object, name, site) ?? (object.isLongLived || object.type ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name) : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$);
        case 'class':
            return readMember(evaluator, (0,_classes_js__WEBPACK_IMPORTED_MODULE_6__/* .getStatics */ .wK)(object), name, site);
        case 'module':
            return readModuleMember(evaluator, object, name, site);
        case 'external':
            if (name === 'default') return object;
            return findQualifiedType(evaluator, object, name, site) ?? evaluator.hooks.read((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .externalMember */ .my)(object, name), site);
        case 'taint':
        case 'text':
            return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readTaintMember */ .Dl)(object, name, site.at);
        case 'constant':
            return name === 'value' ? object : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name);
        default:
            return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name);
    }
}
/** Drops the null options of a choice, since code that goes on to use the value has one of the others. */ function dropAbsent(value) {
    if (value.kind !== 'choice') return value;
    const options = value.options.filter((option)=>!(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNothing */ .qv)(option.value));
    return options.length === 0 || options.length === value.options.length ? value : (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(options);
}
function readMember(evaluator, object, name, site) {
    evaluator.step();
    evaluator.nesting++;
    const value = object.kind === 'choice' ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(dropAbsent(object), (single)=>readSingleMember(evaluator, single, name, site)) : readSingleMember(evaluator, object, name, site);
    evaluator.nesting--;
    return value;
}
/** The `[key, value]` pairs of a table or list. */ function listEntries(value) {
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).flatMap((single)=>{
        if (single.kind !== 'table') return listItems(single).map((item)=>[
                single.kind === 'taint' ? item : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV,
                item
            ]);
        const known = [
            ...single.fields
        ].map(([key, cell])=>[
                (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(key),
                (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(cell)
            ]);
        const spread = single.spread.flatMap((from)=>from.kind === 'taint' ? listEntries(from) : []);
        return [
            ...known,
            ...spread,
            ...single.unkeyed.map((item)=>[
                    _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV,
                    item
                ])
        ];
    });
}
function listExportNames(evaluator, value, seen) {
    return (value.kind === 'module' ? value.paths : []).flatMap((path)=>{
        const scope = evaluator.program.load(evaluator, path);
        if (!scope?.module.exports || seen.has(scope)) return [];
        seen.add(scope);
        evaluator.nesting++;
        const included = scope.module.includes.flatMap((each)=>listExportNames(evaluator, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_8__/* .evaluate */ ._3)(evaluator, scope, each), seen));
        evaluator.nesting--;
        return [
            ...scope.module.exports,
            ...included.filter((name)=>name !== 'default')
        ];
    });
}
/** The `[name, value]` pairs of a module, or of the modules that were spread into a table. */ function listExports(evaluator, value, site) {
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).flatMap((single)=>single.kind === 'table' ? single.spread : single).flatMap((module)=>[
            ...new Set(listExportNames(evaluator, module, new Set()))
        ].map((name)=>[
                (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(name),
                readMember(evaluator, module, name, site)
            ]));
}
/** What a loop over the value sees. Never empty, so that the loop's body is always read. */ function listItems(value) {
    const items = [];
    for (const single of (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value)){
        if (single.kind === 'list') for (const item of single.items)items.push(item);
        else if (single.kind === 'table') for (const entry of listEntries(single))items.push((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(entry));
        else if (single.kind === 'taint') items.push((0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toElement */ .wT)(single));
        else if (single.kind === 'text') items.push((0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toPiece */ ._1)(single));
        else if (single.kind === 'external') items.push((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .externalMember */ .my)(single, '[]'));
    }
    return items.length > 0 ? items : [
        _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV
    ];
}
/** The last segment of a path is its base name. */ function lastItem(list) {
    const last = list.kind === 'list' ? list.items.at(-1) : undefined;
    if (!last) return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(listItems(list));
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(last).some(({ origin })=>origin.name === _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .SEGMENT */ ._f) ? (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toBaseName */ .AU)(last) : last;
}
/** A table of handlers indexed by the name of the requested tool gives each handler with its name. */ function readUnknownKey(evaluator, table, key) {
    const byTool = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listTaints */ .eI)(key).some(({ origin })=>origin.source === 'name');
    const listed = [
        ...table.fields
    ].map(([name, cell])=>({
            value: (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(cell),
            facts: byTool ? (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .reviseFacts */ .c1)(_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FACTS */ .Kj, {
                tool: name
            }) : _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FACTS */ .Kj
        }));
    evaluator.step(listed.length + table.unkeyed.length);
    const others = [
        ...table.spread.map((from)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(listItems(from))),
        ...table.unkeyed
    ];
    const absent = table.isLongLived && listed.length + others.length === 0 ? _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$;
    const inputs = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(key);
    const found = inputs.length > 0 && others.length === 0 ? evaluator.factsWith((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toOrigins */ .p5)(inputs), _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.fixed) : undefined;
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)([
        ...listed.map((outcome)=>found ? {
                ...outcome,
                facts: found
            } : outcome),
        ...[
            ...others,
            absent
        ].map((value)=>({
                value,
                facts: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FACTS */ .Kj
            }))
    ]);
}
function readElement(evaluator, object, key, site) {
    const name = key.kind === 'choice' ? undefined : (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(key);
    if (name !== undefined) return readMember(evaluator, object, name, site);
    evaluator.hooks.onIndexed(object, key, site.at);
    const random = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listTaints */ .eI)(key).find(({ origin })=>origin.source === 'random');
    if (random) return random;
    const index = key.kind === 'constant' ? Number(key.value) : undefined;
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(dropAbsent(object), (single)=>{
        if (single.kind === 'table') {
            return (index === undefined ? undefined : readTableMember(evaluator, single, String(index), site)) ?? readUnknownKey(evaluator, single, key);
        }
        if (single.kind === 'taint' && (single.origin.source === 'environment' || single.origin.name === _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .HEADERS */ .d0)) return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
        if (index === -1) return lastItem(single);
        const picked = single.kind === 'list' && index !== undefined ? single.items.at(index) : undefined;
        return picked ?? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(listItems(single));
    });
}
function store(evaluator, object, key, value) {
    const name = key.kind === 'choice' ? undefined : (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(key);
    for (const single of (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(object)){
        const table = single.kind === 'class' ? (0,_classes_js__WEBPACK_IMPORTED_MODULE_6__/* .getStatics */ .wK)(single) : single;
        if (table.kind === 'list') append(evaluator, table.items, [
            value
        ]);
        if (table.kind !== 'table') continue;
        const cell = name === undefined ? undefined : table.fields.get(name);
        if (cell) evaluator.write(cell, value);
        else if (name === undefined) append(evaluator, table.unkeyed, [
            value
        ], MAX_UNKEYED);
        else evaluator.addField(table, name, value);
    }
}
/** The part of `added` that a list which holds `held` can take. Past `limit` it takes only new taints and functions. */ function fitToLimit(evaluator, added, held = [], limit = MAX_ITEMS) {
    const room = Math.max(0, limit - held.length);
    if (added.length <= room) return added.slice();
    const rest = [
        ...new Set(added.slice(room))
    ].filter(({ kind })=>kind !== 'constant' && kind !== 'external');
    if (rest.length === 0) return added.slice(0, room);
    const extra = held.slice(limit);
    evaluator.step(extra.length);
    const known = new Set(extra.flatMap((value)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listFlowKeys */ .dW)(value)));
    const fresh = rest.filter((value)=>{
        const { size } = known;
        for (const key of (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listFlowKeys */ .dW)(value))known.add(key);
        return known.size > size;
    });
    const spare = Math.max(0, _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.values - extra.length);
    if (fresh.length > spare) evaluator.reportLimit('values');
    return [
        ...added.slice(0, room),
        ...fresh.slice(0, spare)
    ];
}
function append(evaluator, items, added, limit = MAX_ITEMS) {
    evaluator.step(added.length);
    evaluator.grow(items, fitToLimit(evaluator, added, items, limit));
}
function bindName(evaluator, scope, target, value, declares) {
    const { name } = target;
    const cell = declares ? scope.cells.get(name) : scope.find(name) ?? evaluator.program.fromPeers(evaluator, scope, name);
    const self = cell || declares || !evaluator.semantics.hasImplicitSelf ? undefined : scope.find('this')?.value;
    evaluator.hooks.onNamed(name, value, (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_7__/* .siteAt */ .L)(scope, target, name));
    if (cell) evaluator.write(cell, value);
    else if (self) store(evaluator, self, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(name), value);
    else {
        const shared = !scope.parent;
        const volatile = shared && declares !== 'constant';
        scope.cells.set(name, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeCell */ .Rf)((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .applyFacts */ .yL)(value, evaluator.run.facts), shared, volatile));
    }
}
function bindMember(evaluator, scope, target, value, at = target) {
    const object = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_8__/* .evaluate */ ._3)(evaluator, scope, target.object);
    const key = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_8__/* .evaluate */ ._3)(evaluator, scope, target.key);
    const name = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(key) ?? '';
    evaluator.hooks.onNamed(name, value, (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_7__/* .siteAt */ .L)(scope, at, name), object);
    store(evaluator, object, key, value);
}
/** One of a function's several results. Any other value is its own first result. */ function pickResult(value, key) {
    const pick = ({ value: single, facts, inputIndependent })=>{
        const cell = single.kind === 'table' && single.fields.has((0,_ir_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .resultKey */ .Z)(0)) ? single.fields.get(key) : undefined;
        return {
            value: cell ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(cell) : key === (0,_ir_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .resultKey */ .Z)(0) ? single : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV,
            facts,
            inputIndependent
        };
    };
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listOptions */ .NM)(value).map(pick));
}
function collectRest(value, taken) {
    const names = taken.map(_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb);
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(value, (single)=>{
        if (single.kind === 'list') return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(single.items.slice(Math.min(taken.length, single.items.length - 1)));
        if (single.kind !== 'table') return single;
        const kept = [
            ...single.fields
        ].filter(([name])=>!names.includes(name));
        return {
            ...(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTable */ .d)(kept.map(([name, cell])=>[
                    name,
                    (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(cell)
                ])),
            spread: [
                ...single.spread
            ]
        };
    });
}
function bindParts(evaluator, scope, parts, value, declares) {
    const taken = [];
    const pick = (written)=>{
        const key = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_8__/* .evaluate */ ._3)(evaluator, scope, written);
        const name = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(key);
        taken.push(key);
        if (name?.startsWith('#')) return pickResult(value, name);
        return readElement(evaluator, value, key, (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_7__/* .siteAt */ .L)(scope, written, ''));
    };
    for (const part of parts){
        let picked = part.key ? pick(part.key) : collectRest(value, taken);
        if (part.fallback) {
            const fallback = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_8__/* .evaluate */ ._3)(evaluator, scope, part.fallback);
            if ((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNothing */ .qv)(picked)) picked = fallback;
            else if (picked.kind !== 'constant') picked = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)([
                dropAbsent(picked),
                fallback
            ]);
        }
        bind(evaluator, scope, part.target, picked, declares);
    }
}
function bind(evaluator, scope, target, value, declares) {
    if (target.kind === 'name') bindName(evaluator, scope, target, value, declares);
    else if (target.kind === 'member') bindMember(evaluator, scope, target, value);
    else bindParts(evaluator, scope, target.parts, value, declares);
}


/***/ }),

/***/ 96664:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ INTRINSIC),
/* harmony export */   Z: () => (/* binding */ resultKey)
/* harmony export */ });
/** The key under which a function that returns several values holds one of them. */ const resultKey = (position)=>`#${position}`;
/** Functions that lowerings call. No source can spell these names. */ const INTRINSIC = {
    caught: '#caught',
    entries: '#entries',
    keys: '#keys',
    map: '#map',
    filter: '#filter',
    slice: '#slice',
    isNumber: '#isNumber',
    isString: '#isString',
    annotated: '#Annotated'
};


/***/ }),

/***/ 69104:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ flatten),
/* harmony export */   Bw: () => (/* binding */ length),
/* harmony export */   HP: () => (/* binding */ keys),
/* harmony export */   HV: () => (/* binding */ last),
/* harmony export */   I6: () => (/* binding */ find),
/* harmony export */   Jt: () => (/* binding */ get),
/* harmony export */   Nh: () => (/* binding */ newTable),
/* harmony export */   Ok: () => (/* binding */ copyWith),
/* harmony export */   Si: () => (/* binding */ every),
/* harmony export */   Sp: () => (/* binding */ appendToSlice),
/* harmony export */   TS: () => (/* binding */ reduce),
/* harmony export */   Tj: () => (/* binding */ map),
/* harmony export */   V8: () => (/* binding */ newList),
/* harmony export */   VC: () => (/* binding */ push),
/* harmony export */   Ym: () => (/* binding */ anyItem),
/* harmony export */   ak: () => (/* binding */ newBuilder),
/* harmony export */   dT: () => (/* binding */ pushFormatted),
/* harmony export */   es: () => (/* binding */ pushFront),
/* harmony export */   h1: () => (/* binding */ merge),
/* harmony export */   hZ: () => (/* binding */ set),
/* harmony export */   iI: () => (/* binding */ pushAll),
/* harmony export */   jO: () => (/* binding */ entries),
/* harmony export */   n: () => (/* binding */ pushLine),
/* harmony export */   pb: () => (/* binding */ filter),
/* harmony export */   qI: () => (/* binding */ flatMap),
/* harmony export */   xW: () => (/* binding */ concat),
/* harmony export */   zN: () => (/* binding */ some),
/* harmony export */   zu: () => (/* binding */ values)
/* harmony export */ });
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54775);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65998);
/* harmony import */ var _evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79775);
/* harmony import */ var _evaluate_execute_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17782);
/* harmony import */ var _evaluate_expressions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80238);
/* harmony import */ var _evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8474);
/* harmony import */ var _control_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53852);
/* harmony import */ var _strings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(82959);










const isList = (value)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).some(({ kind })=>kind === 'list');
/** Like `listItems`, but an empty list gives no placeholder item. */ function actualItems(value) {
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .dropAbsent */ .dm)(value)).flatMap((single)=>single.kind === 'list' ? single.items : (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .listItems */ .Dw)(single));
}
function addTo({ evaluator, subject }, added, atFront = false) {
    const lists = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(subject).filter((single)=>single.kind === 'list');
    for (const { items } of lists){
        (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .append */ .BC)(evaluator, items, added);
        if (atFront) items.unshift(...items.splice(items.length - added.length));
    }
    return lists.length > 0 ? subject : undefined;
}
const push = (call)=>addTo(call, call.operands.slice(1));
const pushAll = (call)=>addTo(call, call.operands.slice(1).flatMap(actualItems));
const pushFront = (call)=>addTo(call, call.operands.slice(-1), true);
const pushFormatted = (call)=>addTo(call, [
        (0,_control_js__WEBPACK_IMPORTED_MODULE_8__/* .fromSecond */ .DV)(_strings_js__WEBPACK_IMPORTED_MODULE_9__/* .format */ .GP)(call) ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV
    ]);
const pushLine = (call)=>addTo(call, [
        ...call.operands.slice(1),
        (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)('\n')
    ]);
/** Go's `append`, which gives a new slice. Adding to the old one keeps what each branch added in one list. */ const appendToSlice = (call)=>push(call) ?? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)([
        ...actualItems(call.subject).filter((item)=>item !== _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV),
        ...call.operands.slice(1)
    ]);
/** The items of the values that are lists, and the other values as they are. */ const flattenOnce = (values)=>values.flatMap((value)=>isList(value) ? actualItems(value) : value);
const concat = ({ evaluator, subject, operands, site })=>isList(subject) ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .fitToLimit */ .Qt)(evaluator, flattenOnce(operands))) : (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)(operands, site.at);
const newList = ({ operands })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(operands.slice(0, 1).flatMap((value)=>value.kind === 'constant' ? [] : actualItems(value)));
const newBuilder = ({ operands })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(operands.filter((value)=>value.kind !== 'constant' || typeof value.value === 'string'));
const flatten = ({ evaluator, subject })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .fitToLimit */ .Qt)(evaluator, flattenOnce((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .listItems */ .Dw)(subject))));
const anyItem = ({ subject })=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .listItems */ .Dw)(subject));
/** `pop`, `at` and `Last`. Branches may have added to the list, so any item may be its last. */ const last = ({ subject, operands: [, index] })=>{
    const isLast = !index || index.kind === 'constant' && index.value === -1;
    return isLast && subject.kind === 'list' && subject.items.length === 1 ? (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .lastItem */ .o0)(subject) : (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .listItems */ .Dw)(subject));
};
const length = ({ subject })=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(subject, _domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toLength */ .qe);
function listPairs({ evaluator, subject, site }) {
    const exported = (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .listExports */ .uq)(evaluator, subject, site);
    return subject.kind === 'module' && exported.length > 0 ? exported : [
        ...(0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .listEntries */ .fi)(subject),
        ...exported
    ];
}
const keys = (call)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(listPairs(call).map(([key])=>key));
const values = (call)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(listPairs(call).map(([, value])=>value));
const entries = (call)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(listPairs(call).map((entry)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(entry)));
const newTable = ({ evaluator, operands: [source], args, site })=>{
    const table = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTable */ .d)(args.named, !site.scope.parent || !evaluator.run.inTool);
    if (source?.kind !== 'list') (0,_evaluate_expressions_js__WEBPACK_IMPORTED_MODULE_6__/* .spreadInto */ .ie)(evaluator, table, source ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$);
    for (const pair of source?.kind === 'list' ? source.items : []){
        const [key = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV, value = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] = pair.kind === 'list' ? pair.items : [];
        (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .store */ .M_)(evaluator, table, key, value);
    }
    return table;
};
/** Python's `dataclasses.replace`. */ const copyWith = ({ evaluator, subject, args })=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(subject, (single)=>{
        if (single.kind !== 'table') return single;
        const copy = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTable */ .d)([], single.isLongLived, single.type);
        (0,_evaluate_expressions_js__WEBPACK_IMPORTED_MODULE_6__/* .spreadInto */ .ie)(evaluator, copy, single);
        for (const [name, value] of args.named)(0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .store */ .M_)(evaluator, copy, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(name), value);
        return copy;
    });
const merge = ({ evaluator, subject, operands })=>{
    if (subject.kind !== 'table') return undefined;
    for (const source of operands.slice(1))(0,_evaluate_expressions_js__WEBPACK_IMPORTED_MODULE_6__/* .spreadInto */ .ie)(evaluator, subject, source);
    return subject;
};
const get = ({ evaluator, subject, operands: [, key, fallback], site })=>{
    if (!key) return undefined;
    const isRequest = subject.kind === 'taint' && subject.shape === 'request';
    const found = (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .readElement */ .RN)(evaluator, isRequest ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(subject, {
        shape: undefined
    }) : subject, key, site);
    return fallback ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)([
        (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .dropAbsent */ .dm)(found),
        fallback
    ]) : found;
};
const set = ({ evaluator, subject, operands: [, key, value] })=>{
    if (subject.kind !== 'table' || !key || !value) return undefined;
    (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .store */ .M_)(evaluator, subject, key, value);
    return subject;
};
function findCallback({ operands }) {
    return operands.slice(1).find((value)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).some(({ kind })=>kind !== 'constant' && kind !== 'taint' && kind !== 'text'));
}
/** Calls back for one item. If that throws, the path goes on, since other items may not. */ function callOn(call, callback, ...items) {
    const { run } = call.evaluator;
    const { facts } = run;
    const result = (0,_control_js__WEBPACK_IMPORTED_MODULE_8__/* .callBack */ .s4)(call, callback, ...items);
    if (!call.evaluator.isAlive) run.resume(facts);
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .applyFacts */ .yL)(result, run.facts);
}
const map = (call)=>{
    const callback = findCallback(call);
    if (!callback) return undefined;
    const { evaluator, subject } = call;
    if (subject.kind === 'table') return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .listEntries */ .fi)(subject).map(([key, value])=>callOn(call, callback, value, key)));
    return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(Array.from((0,_evaluate_execute_js__WEBPACK_IMPORTED_MODULE_5__/* .iterateItems */ .f)(evaluator, subject), (item)=>callOn(call, callback, item, _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV)));
};
const flatMap = (call)=>{
    const mapped = map(call);
    return mapped && flatten({
        ...call,
        subject: mapped
    });
};
const reduce = (call)=>{
    const callback = findCallback(call);
    if (!callback) return undefined;
    let total = call.operands[2] ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    for (const item of (0,_evaluate_execute_js__WEBPACK_IMPORTED_MODULE_5__/* .iterateItems */ .f)(call.evaluator, call.subject))total = callOn(call, callback, total, item);
    return total;
};
/** Tests the items in turn until one gives `stopAt`. Gives those that may have, and what is known if none did. */ function search(call, stopAt) {
    const { evaluator } = call;
    const callback = findCallback(call);
    const before = evaluator.run.facts;
    const found = [];
    let otherwise = before;
    for (const item of (0,_evaluate_execute_js__WEBPACK_IMPORTED_MODULE_5__/* .iterateItems */ .f)(evaluator, call.subject)){
        evaluator.run.facts = otherwise;
        const { yes, no } = (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .splitOnTruth */ .JB)(evaluator, callback ? callOn(call, callback, item) : item);
        const [stops, goesOn] = stopAt ? [
            yes,
            no
        ] : [
            no,
            yes
        ];
        if (stops) found.push({
            value: item,
            facts: stops
        });
        otherwise = goesOn ?? otherwise;
    }
    evaluator.run.facts = before;
    // A text is safe if each of its characters is.
    const texts = [
        ...otherwise.guards
    ].flatMap(([{ name, parent }, guards])=>name === _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .ELEMENT */ .P6 && parent && (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(guards, _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink) && !(0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(before.guards.get(parent.part(_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .ELEMENT */ .P6)) ?? 0, _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink) ? parent : []);
    return {
        found,
        otherwise: (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .guardAll */ .J_)(otherwise, texts, _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink & ~_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option)
    };
}
const some = (call)=>{
    const { found, otherwise } = search(call, true);
    return (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testResult */ .Ke)({
        yes: (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinFacts */ .gN)(found) ?? call.evaluator.run.facts,
        no: otherwise
    });
};
const every = (call)=>{
    const { found, otherwise } = search(call, false);
    return (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testResult */ .Ke)({
        yes: otherwise,
        no: (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinFacts */ .gN)(found) ?? call.evaluator.run.facts
    });
};
const find = (call)=>{
    if (call.operands[1] && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(call.operands[1]) !== undefined) return undefined;
    const { found, otherwise } = search(call, true);
    const hits = found.map((outcome)=>outcome.value.kind === 'table' ? outcome : {
            ...outcome,
            truthy: true
        });
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)([
        ...hits,
        {
            value: _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$,
            facts: otherwise
        }
    ]);
};
const filter = (call)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(search(call, true).found.map(({ value, facts })=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .applyFacts */ .yL)(value, facts)));


/***/ }),

/***/ 53852:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A1: () => (/* binding */ requestHeaders),
/* harmony export */   Bb: () => (/* binding */ apply),
/* harmony export */   DV: () => (/* binding */ fromSecond),
/* harmony export */   NS: () => (/* binding */ exit),
/* harmony export */   OH: () => (/* binding */ partial),
/* harmony export */   RX: () => (/* binding */ swapped),
/* harmony export */   SV: () => (/* binding */ wraps),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   Vq: () => (/* binding */ caught),
/* harmony export */   iv: () => (/* binding */ promise),
/* harmony export */   k8: () => (/* binding */ then),
/* harmony export */   lj: () => (/* binding */ recover),
/* harmony export */   mT: () => (/* binding */ environmentVariable),
/* harmony export */   p9: () => (/* binding */ assertion),
/* harmony export */   qX: () => (/* binding */ taintSource),
/* harmony export */   s4: () => (/* binding */ callBack),
/* harmony export */   yn: () => (/* binding */ bindFunction)
/* harmony export */ });
/* harmony import */ var _knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26670);
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92025);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65998);
/* harmony import */ var _evaluate_calls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93576);
/* harmony import */ var _evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79775);
// Models of functions that call other functions, end the process or are taint sources, and adapters for other models.






function callBack({ evaluator, site }, callback, ...values) {
    return (0,_evaluate_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .invoke */ .lA)(evaluator, callback, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toArguments */ .YL)(...values), site);
}
/** The same operation with the first two operands the other way round. */ function swapped(operation) {
    return (call)=>{
        const [first, second, ...rest] = call.operands;
        return first && second && operation({
            ...call,
            subject: second,
            operands: [
                second,
                first,
                ...rest
            ]
        });
    };
}
function fromSecond(operation) {
    return (call)=>call.operands[1] && operation({
            ...call,
            subject: call.operands[1],
            operands: call.operands.slice(1)
        });
}
const exit = ({ evaluator })=>{
    evaluator.run.exit = 'throw';
    return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
};
const assertion = ({ evaluator, subject })=>{
    evaluator.run.facts = (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .splitOnTruth */ .JB)(evaluator, subject).yes ?? evaluator.run.facts;
    return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$;
};
/** Go's `errors.New` and its like. The result is truthy, so that `err != nil` holds. */ const failure = ()=>_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .TRUE */ .rT;
const taintSource = (source)=>({ site, callee })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e(source, site.at, callee.name));
/** Takes the name of the type that is caught, if the language gives one. */ const caught = ({ subject, site })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e('exception', site.at, (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownString */ .Xb)(subject)));
/** Takes the variable's name and a default. */ const environmentVariable = ({ subject, operands: [, fallback], site })=>{
    const name = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownString */ .Xb)(subject) ?? '';
    const value = (0,_knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialIdentifier */ .pt)(name) ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e('secret', site.at, name)) : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .settingValue */ .SA)(name);
    if (!fallback) return value;
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .choose */ .Sw)([
        {
            value,
            facts: (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .withSettings */ .GY)(_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_FACTS */ .Kj, [
                name
            ])
        },
        {
            value: fallback,
            facts: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_FACTS */ .Kj
        }
    ]);
};
/** Takes a function and its arguments. */ const apply = ({ evaluator, subject, operands, args, site })=>{
    // Unknown functions are classified by name, and the name `to_thread` would pass for a conversion.
    const named = subject.kind === 'external' ? {
        ...site,
        name: subject.name
    } : site;
    return (0,_evaluate_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .invoke */ .lA)(evaluator, subject, {
        ...args,
        values: operands.slice(1)
    }, named);
};
const partial = ({ evaluator, subject, operands, args, site })=>{
    if (operands.length === 1 && args.named.size === 0) return subject;
    return {
        kind: 'native',
        run: (later)=>{
            const named = new Map([
                ...args.named,
                ...later.named
            ]);
            return (0,_evaluate_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .invoke */ .lA)(evaluator, subject, {
                ...later,
                values: [
                    ...operands.slice(1),
                    ...later.values
                ],
                named
            }, site);
        }
    };
};
const bindFunction = (call)=>{
    const { subject, operands } = call;
    if (subject.kind !== 'closure' && subject.kind !== 'external') return undefined;
    const bound = subject.kind === 'closure' ? {
        ...subject,
        self: subject.self ?? operands[1]
    } : subject;
    return subject.kind === 'external' && operands.length > 1 && subject.path.endsWith(')') ? undefined : partial({
        ...call,
        subject: bound,
        operands: [
            bound,
            ...operands.slice(2)
        ]
    });
};
/** Python's `functools.wraps`: the SDK reads the wrapped function's signature. */ const wraps = ({ subject })=>({
        kind: 'native',
        run: ({ values: [wrapper = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] })=>{
            if (wrapper.kind === 'closure' && subject.kind === 'closure') wrapper.wraps = subject.wraps ?? subject;
            return wrapper;
        }
    });
/** `new Promise(\u2026)`. A promise is modelled as the value that it resolves to. */ const promise = (call)=>{
    const results = [];
    const resolve = {
        kind: 'native',
        run: ({ values: [value = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$] })=>{
            results.push(value);
            return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$;
        }
    };
    callBack(call, call.subject, resolve, _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV);
    call.evaluator.run.exit = undefined;
    return results.length > 0 ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(results) : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
};
const then = (call)=>call.operands[1] && callBack(call, call.operands[1], call.subject);
const recover = (call)=>{
    const { evaluator, subject, operands, site } = call;
    const { facts } = evaluator.run;
    const handle = ()=>callBack(call, operands[1] ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e('exception', site.at)));
    return evaluator.fork([
        subject,
        undefined
    ].map((value)=>({
            facts,
            run: ()=>value ?? handle()
        })));
};
/** The headers of the request that a handler is answering. */ const requestHeaders = ({ evaluator })=>{
    const { input } = evaluator.hooks;
    return input && (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(input.part(_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .HEADERS */ .d0));
};


/***/ }),

/***/ 63193:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ resolveLinks),
/* harmony export */   Fl: () => (/* binding */ baseName),
/* harmony export */   Hc: () => (/* binding */ host),
/* harmony export */   IX: () => (/* binding */ isLocal),
/* harmony export */   O2: () => (/* binding */ resolveUrl),
/* harmony export */   OZ: () => (/* binding */ url),
/* harmony export */   TQ: () => (/* binding */ commonPath),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   V8: () => (/* binding */ relative),
/* harmony export */   W0: () => (/* binding */ splitName),
/* harmony export */   ck: () => (/* binding */ extension),
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   hN: () => (/* binding */ inspectLink),
/* harmony export */   hd: () => (/* binding */ resolve),
/* harmony export */   j7: () => (/* binding */ normalise),
/* harmony export */   jc: () => (/* binding */ urlFromFields),
/* harmony export */   kl: () => (/* binding */ relativeOrThrow),
/* harmony export */   me: () => (/* binding */ separator),
/* harmony export */   oP: () => (/* binding */ isAbsolute),
/* harmony export */   qP: () => (/* binding */ webUrl),
/* harmony export */   y2: () => (/* binding */ splitExtension)
/* harmony export */ });
/* harmony import */ var _mcp_catalog_source_server_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85076);
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92025);
/* harmony import */ var _domain_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54775);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65998);
/* harmony import */ var _evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79775);
/* harmony import */ var _evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8474);







/** An absolute path cannot be taken for an option. */ const asAbsolute = (path)=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .mapTaints */ .Cw)(path, (taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .guardTaint */ .oo)(taint, _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.option));
const join = ({ evaluator, operands })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinPath */ .uJ)(operands, {
        normal: false,
        restarts: evaluator.semantics.joinRestartsAtRoot
    });
/** For Node's and Go's joins, and for whatever resolves a single path. */ const normalise = ({ operands })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinPath */ .uJ)(operands, {
        normal: true
    });
/** Node's `resolve` and .NET's `GetFullPath`, in which an absolute path replaces the folder. */ const resolve = ({ operands })=>asAbsolute((0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinPath */ .uJ)(operands, {
        normal: true,
        restarts: true
    }));
/** A test of whether the path is a link, which code makes in order to refuse one. */ const inspectLink = ({ subject })=>{
    for (const origin of (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .inputOrigins */ .Qs)(subject))origin.seen.add('links resolved');
    return _domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
};
const resolveLinks = ({ subject })=>{
    for (const origin of (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .inputOrigins */ .Qs)(subject))origin.seen.add('links resolved');
    return asAbsolute((0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinPath */ .uJ)([
        subject
    ], {
        normal: true
    }));
};
const separator = ()=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)('/');
const baseName = ({ subject })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .toBaseName */ .AU)(subject);
const extension = ({ subject })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .toPiece */ ._1)(subject, '[extension]');
const splitExtension = ({ subject })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .makeList */ .tR)([
        subject,
        (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .toPiece */ ._1)(subject, '[extension]')
    ]);
const splitName = ({ subject })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .makeList */ .tR)([
        subject,
        (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .toBaseName */ .AU)(subject)
    ]);
const isAbsolute = ({ evaluator, subject })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .testInput */ .BH)(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.absolute,
        no: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.notAbsolute
    });
const isLocal = ({ evaluator, subject })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .testInput */ .BH)(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.path
    });
const isWithin = ({ evaluator, subject, operands: [, folder] })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .testWithin */ .ux)(evaluator, subject, folder);
/** Takes the folder, then the path. The result starts with `..` if the path lies outside. */ const relative = ({ subject: folder, operands: [, path = _domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV] })=>{
    const normal = (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinPath */ .uJ)([
        path
    ], {
        normal: true
    });
    const own = (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .containmentGuards */ .DV)(normal, folder) === _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.ownRoot ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.ownRoot : _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.none;
    const confined = (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .listConfined */ .Dn)(normal, folder);
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(confined.map((taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .reviseTaint */ .ZL)(taint, {
            shape: 'relative',
            guards: taint.guards | own
        })));
};
/** Python's `relative_to`, which raises for a path outside the folder. */ const relativeOrThrow = ({ evaluator, subject, operands: [, folder] })=>{
    evaluator.addGuards((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .toOrigins */ .p5)((0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .listConfined */ .Dn)(subject, folder)), (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .containmentGuards */ .DV)(subject, folder));
    return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .toPiece */ ._1)(subject, '[relative]');
};
/**
 * Python's `commonpath`. It returns the input path, so that comparing the result with the folder confines that path.
 */ const commonPath = ({ subject })=>{
    const inputs = (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .listItems */ .Dw)(subject).flatMap(_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS);
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(inputs.filter(({ normal, guards })=>normal && !(0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(guards, _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.fixed)).slice(-1));
};
const asUrl = (value)=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .mapTaints */ .Cw)(value, (taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .reviseTaint */ .ZL)(taint, {
            shape: 'url'
        }));
const url = ({ subject })=>asUrl(subject);
/** A type that parses only `http` and `https` URLs. */ const webUrl = ({ evaluator, subject })=>{
    evaluator.addGuards((0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .inputOrigins */ .Qs)(subject), _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.scheme | _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.option);
    return asUrl(subject);
};
/** Go's `url.URL{\u2026}`, when an input is its host. */ const urlFromFields = ({ args })=>{
    const name = args.named.get('Host');
    return name && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(name).length > 0 ? asUrl((0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .concatenate */ .u1)([
        (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)('https://'),
        name,
        (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)('/')
    ])) : undefined;
};
const host = ({ subject })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .toHost */ .gs)(subject);
/** Takes a reference, then the URL that it is relative to. Only a reference that starts with input can leave that host. */ const resolveUrl = ({ subject, operands: [, base] })=>{
    const staysOnHost = base && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownString */ .Xb)(subject) !== '' && subject.kind !== 'choice' && !(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj)(subject).startsWith(_mcp_catalog_source_server_js__WEBPACK_IMPORTED_MODULE_0__/* .HOLE */ .vs);
    if (staysOnHost) return asUrl((0,_domain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .concatenate */ .u1)([
        base,
        (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)('/'),
        subject
    ]));
    return asUrl((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .listInputs */ .SS)(subject).length > 0 ? subject : base ?? subject);
};


/***/ }),

/***/ 26978:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ analysePattern),
/* harmony export */   u: () => (/* binding */ analyseGroups)
/* harmony export */ });
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92025);
/* harmony import */ var _evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79775);


// Which characters a regular expression lets through, and so which guards hold for a text that it matches.
/** Patterns in the repository are read, never run: any of them may take exponential time. */ const MAX_PATTERN_LENGTH = 2000;
const ASCII = Array.from({
    length: 127
}, (_, code)=>String.fromCharCode(code + 1));
const matching = (pattern)=>ASCII.filter((character)=>pattern.test(character));
function without(characters) {
    const dropped = new Set(characters);
    return ASCII.filter((character)=>!dropped.has(character));
}
const LETTERS = matching(/[a-z_$]/i).join('');
const CLASSES = new Map([
    [
        'w',
        matching(/\w/)
    ],
    [
        'd',
        matching(/\d/)
    ],
    [
        's',
        matching(/\s/)
    ],
    [
        'W',
        matching(/\W/)
    ],
    [
        'D',
        matching(/\D/)
    ],
    [
        'S',
        matching(/\S/)
    ],
    [
        'p',
        matching(/[a-z\d]/i)
    ],
    [
        'n',
        [
            '\n'
        ]
    ]
]);
const TOKEN = /\[\^?(?:\\[^]|\[:\w{1,10}:\]|[^\]\\]){0,500}\]|\\p\{\w{1,40}\}|\\[^]|\(\?<?[!=][^)]{0,200}\)|\(\?(?:P?<\w{1,40}>|[a-z]{0,5}[:)])|\{[\d,]{1,12}\}|[^]/g;
const CLASS_MEMBER = /\\p\{\w{1,40}\}|\[:\w{1,10}:\]|\\[^]|([^])-([^\\])|[^]/g;
function expandEscape(token) {
    return CLASSES.get(token.charAt(1)) ?? [
        token.charAt(1)
    ];
}
function expandClass(body) {
    const members = Array.from(body.matchAll(CLASS_MEMBER), ([token, from, to])=>{
        if (from !== undefined && to !== undefined) return ASCII.filter((character)=>character >= from && character <= to);
        return token.length === 1 ? token : expandEscape(token.startsWith('[') ? '\\p' : token);
    });
    // `flat` is many times slower.
    return [].concat(...members);
}
/** The characters that a token can match; undefined for anchors, groups and quantifiers. */ function expandToken(token) {
    if (token.startsWith('[^')) return without(expandClass(token.slice(2, -1)));
    if (token.startsWith('[')) return expandClass(token.slice(1, -1));
    if (token.startsWith('\\')) return /^\\[AZzbB]$/.test(token) ? undefined : expandEscape(token);
    if (token === '.') return ASCII;
    return /^[(){|*+?^$]/.test(token) ? undefined : [
        token
    ];
}
/** What holds for a text made only of these characters. */ function alphabetGuards(allowed) {
    const distinct = [
        ...new Set(allowed)
    ];
    const lacks = (characters)=>!distinct.some((character)=>characters.includes(character));
    const rows = [
        [
            ';&|`$',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.shell
        ],
        [
            '/',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.path
        ],
        [
            '.',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.noDot
        ],
        [
            ':/',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.scheme
        ],
        [
            '-',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.option
        ],
        [
            "';",
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.sql
        ],
        [
            '"*:(',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.fts
        ],
        [
            '.:/',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.host
        ],
        [
            '(`',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.code
        ],
        // Arithmetic can name nothing. With square brackets, JavaScript could spell a name from signs alone.
        [
            `${LETTERS}[\\`,
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.code
        ]
    ];
    return rows.reduce((guards, [characters, guard])=>lacks(characters) ? guards | guard : guards, 0);
}
function mayStartWith(character, tokens) {
    if (tokens.some((token)=>token.startsWith('(?!') && token.includes(character))) return false;
    let atStart = true;
    for (const [index, token] of tokens.entries()){
        const characters = expandToken(token);
        if (atStart && characters?.includes(character)) return true;
        if (token === '|') atStart = true;
        else if (characters && !/^(?:[*?]|\{0)/.test(tokens[index + 1] ?? '')) atStart = false;
    }
    return false;
}
/** A lookahead forbids it, or every dot is a single one that something else must follow. */ function excludesDotDot(tokens) {
    if (tokens.some((token)=>token.startsWith('(?!') && token.includes('\\.\\.'))) return true;
    const lacksDot = (token = '')=>expandToken(token)?.includes('.') === false;
    return tokens.every((token, index)=>{
        const isSingle = token === '\\.' && lacksDot(tokens[index + 1]) && !/^(?:[*?]|\{0)/.test(tokens[index + 2] ?? '');
        return isSingle || !expandToken(token)?.includes('.');
    });
}
const WEB_SCHEME = /^\^?(?:\((?:\?:)?)?http/;
const NAMED_HOST = /^\^(?:https?\??|\(https\?\)):\\?\/\\?\/(?:\([^)]{0,40}\)\?)?[\w-]{1,60}\\\./;
/**
 * The guards on a text that has `matched` the pattern, and on one that is `unmatched` or has had every match removed.
 * `anchors` are those that the matching function adds itself.
 */ function analysePattern(written, anchors = 'none') {
    const source = written.length > MAX_PATTERN_LENGTH ? '' : written.replace(/^\(\?[a-z]{1,5}\)/, '');
    const tokens = source.match(TOKEN) ?? [];
    const atStart = anchors !== 'none' || /^(?:\^|\\A)/.test(source);
    const atoms = atStart ? tokens.map(expandToken).filter((characters)=>characters !== undefined) : [];
    const asUrl = (NAMED_HOST.test(source) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.host : 0) | (WEB_SCHEME.test(source) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.scheme : 0);
    if (atStart && (anchors === 'both' || /^(?:\$|\\z)$/i.test(tokens.at(-1) ?? ''))) {
        const guards = alphabetGuards(atoms.flat()) | (mayStartWith('-', tokens) ? 0 : _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.option) | (mayStartWith('/', tokens) ? 0 : _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.notAbsolute) | (excludesDotDot(tokens) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.noDotDot : 0);
        return {
            matched: guards | asUrl,
            unmatched: _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.none
        };
    }
    if (atStart) {
        const matched = (mayStartWith('-', tokens) ? 0 : _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.option) | asUrl;
        const lacking = (character, guard)=>atoms.length === 1 && atoms[0]?.includes(character) ? guard : 0;
        return {
            matched,
            unmatched: lacking('-', _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.option) | lacking('/', _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.notAbsolute)
        };
    }
    // Only an alternative that is a single character keeps that character out.
    const denied = [];
    for (const alternative of tokens.join('\0').split('\0|\0')){
        const parts = alternative.split('\0').map(expandToken);
        const [only, another] = parts.filter((characters)=>characters?.length);
        if (only && !another) denied.push(...only);
    }
    const pieces = [
        ...denied,
        ...source.includes('\\.\\.') ? [
            '..'
        ] : [],
        ...source.includes('\\$\\(') ? [
            '$('
        ] : []
    ];
    return {
        matched: _domain_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.none,
        unmatched: alphabetGuards(without(denied)) | (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .guardsWithout */ .bJ)(pieces)
    };
}
/** What holds for the text of each group of a pattern. Undefined if it has none. */ function analyseGroups(source) {
    const captured = [];
    const open = [];
    for (const token of source.slice(0, MAX_PATTERN_LENGTH).match(TOKEN) ?? []){
        if (token === ')') open.pop();
        else if (token.startsWith('(') && !token.endsWith(')')) open.push(token === '(' || token.endsWith('>'));
        else if (open.includes(true)) captured.push(...expandToken(token) ?? []);
    }
    return captured.length > 0 ? alphabetGuards([
        ...new Set(captured)
    ]) : undefined;
}


/***/ }),

/***/ 82959:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ encodeOpaquely),
/* harmony export */   Bc: () => (/* binding */ deserialise),
/* harmony export */   Bx: () => (/* binding */ isNotNumber),
/* harmony export */   DW: () => (/* binding */ sanitiser),
/* harmony export */   D_: () => (/* binding */ identity),
/* harmony export */   Do: () => (/* binding */ represent),
/* harmony export */   Et: () => (/* binding */ isNumber),
/* harmony export */   G4: () => (/* binding */ toBoolean),
/* harmony export */   GP: () => (/* binding */ format),
/* harmony export */   GY: () => (/* binding */ serialise),
/* harmony export */   HC: () => (/* binding */ replace),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   Jj: () => (/* binding */ cut),
/* harmony export */   Kg: () => (/* binding */ isString),
/* harmony export */   Ro: () => (/* binding */ toNumber),
/* harmony export */   Sq: () => (/* binding */ decodeFromUrl),
/* harmony export */   V2: () => (/* binding */ substitute),
/* harmony export */   Wv: () => (/* binding */ parseIpAddress),
/* harmony export */   ZH: () => (/* binding */ concatenation),
/* harmony export */   aL: () => (/* binding */ splitCommandLine),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   di: () => (/* binding */ slice),
/* harmony export */   eZ: () => (/* binding */ resolveRevision),
/* harmony export */   eg: () => (/* binding */ parseSql),
/* harmony export */   fM: () => (/* binding */ stripStart),
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   hp: () => (/* binding */ encodeForUrl),
/* harmony export */   lD: () => (/* binding */ split),
/* harmony export */   mK: () => (/* binding */ includes),
/* harmony export */   n4: () => (/* binding */ isEqual),
/* harmony export */   qE: () => (/* binding */ clamp),
/* harmony export */   qJ: () => (/* binding */ includesAny),
/* harmony export */   qh: () => (/* binding */ indexOf),
/* harmony export */   rV: () => (/* binding */ changeCase),
/* harmony export */   tm: () => (/* binding */ someTest),
/* harmony export */   uy: () => (/* binding */ isHostName),
/* harmony export */   w1: () => (/* binding */ startsWith),
/* harmony export */   wE: () => (/* binding */ compile),
/* harmony export */   xn: () => (/* binding */ encodeUrlPath)
/* harmony export */ });
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54775);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65998);
/* harmony import */ var _evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79775);
/* harmony import */ var _evaluate_hosts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82858);
/* harmony import */ var _evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8474);
/* harmony import */ var _ir_nodes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96664);
/* harmony import */ var _control_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53852);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26978);
// Models of string functions and sanitisers.










const identity = ({ subject })=>subject;
/** Makes the model of a function that returns its argument with the given guards. */ const sanitiser = (guards)=>({ subject })=>{
        const text = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(subject).some(({ kind })=>kind === 'list') ? (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .listItems */ .Dw)(subject)) : subject;
        return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .keepTaints */ .Tv)(text, (taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .guardTaint */ .oo)(taint, guards));
    };
const URL_ENCODED = _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.host | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.scheme | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.shell | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.code;
const encodeForUrl = sanitiser(URL_ENCODED | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.path);
/** Python's `quote` leaves `/` as it is, unless it is told what else to leave. */ const encodeUrlPath = (call)=>{
    const kept = call.args.named.get('safe') ?? call.operands[1];
    return (kept && !(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(kept)?.includes('/') ? encodeForUrl : sanitiser(URL_ENCODED))(call);
};
/** Decoding can bring back a `/` or a `..` that was kept out, so the result has an origin of its own. */ const decodeFromUrl = ({ evaluator, subject })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .mapTaints */ .Cw)((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .applyFacts */ .yL)(subject, evaluator.run.facts), (taint)=>{
        const { origin, guards, isEncoded } = taint;
        const hasAlphabet = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(guards, _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.shell) && !isEncoded;
        if (origin.source !== 'input' || hasAlphabet || (guards & _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.path) === 0) return taint;
        const decoded = (origin.parent ?? origin).part('[decoded]').part(origin.name);
        return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
            origin: decoded,
            guards: guards & ~_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.path,
            isEncoded: false
        });
    });
const changeCase = ({ subject, site })=>{
    const text = subject.kind === 'constant' ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(subject) : undefined;
    if (text === undefined) return undefined;
    return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(/upper/i.test(site.name) ? text.toUpperCase() : text.toLowerCase());
};
const encodeOpaquely = sanitiser(_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink);
const toNumber = ({ subject })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .asNumber */ .i)(subject);
const isNumber = ({ evaluator, subject })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testInput */ .BH)(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink
    });
/** Code that vets a program's arguments skips those that are no text, since they cannot be options. */ const isString = ({ evaluator, subject })=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(subject).length > 0 ? (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testResult */ .Ke)({
        yes: evaluator.run.facts,
        no: evaluator.factsWith((0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .inputOrigins */ .Qs)(subject), _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option)
    }) : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
const isNotNumber = ({ evaluator, subject })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testInput */ .BH)(evaluator, subject, {
        no: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink
    });
const someTest = ({ evaluator, subject, operands })=>{
    const suffixes = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .spreadLists */ .N3)(operands.slice(1, 2));
    const site = (0,_evaluate_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .testPublicHost */ ._l)(evaluator, subject, suffixes);
    // Anyone can register a name that ends in another with no dot between them.
    if (site && suffixes.flatMap(_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownStrings */ .Q_).some((suffix)=>!suffix.startsWith('.'))) return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    return site ?? (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testInput */ .BH)(evaluator, subject, {});
};
/** A host name or an address holds no syntax, but may still name any machine. */ const HOST_NAME = _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink & ~_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.host;
const listBareInputs = (value)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toOrigins */ .p5)((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(value).filter(({ shape })=>shape !== 'host'));
const isHostName = ({ evaluator, subject })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testResult */ .Ke)({
        yes: evaluator.factsWith(listBareInputs(subject), HOST_NAME),
        no: evaluator.run.facts
    });
/** It throws for any other text. The call is then judged by its name, as a test of the address. */ const parseIpAddress = ({ evaluator, subject })=>{
    evaluator.addGuards(listBareInputs(subject), HOST_NAME);
    return undefined;
};
/** GitPython's `rev_parse`, which throws for an option. */ const resolveRevision = ({ evaluator, subject })=>{
    evaluator.addGuards((0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .inputOrigins */ .Qs)(subject), _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option);
    return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
};
/** Python's `repr`, which writes a text as a literal. */ const represent = ({ subject })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .mapTaints */ .Cw)(subject, (taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy)(taint) && taint.shape !== 'number' ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
            shape: 'json'
        }) : taint);
/** Takes the text and the characters to drop from its start. */ const stripStart = ({ subject, operands: [, characters] })=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(characters)?.includes('/') ? (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .mapTaints */ .Cw)(subject, (taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .guardTaint */ .oo)(taint, _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.notAbsolute)) : undefined;
/** Go's `Cut` gives the text before a separator, the text after it, and whether it was found. */ const cut = ({ subject, callee })=>{
    const results = callee.name === 'Cut' ? [
        (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toPiece */ ._1)(subject, '[before]'),
        (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toPiece */ ._1)(subject, '[after]')
    ] : [
        subject
    ];
    return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTable */ .d)([
        ...results,
        _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV
    ].map((value, index)=>[
            (0,_ir_nodes_js__WEBPACK_IMPORTED_MODULE_7__/* .resultKey */ .Z)(index),
            value
        ]));
};
const clamp = ({ operands })=>{
    for (const origin of operands.flatMap(_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .inputOrigins */ .Qs))origin.seen.add('bounded');
    return (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .asNumber */ .i)((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(operands));
};
const serialise = ({ subject })=>{
    const taints = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .collectTaints */ .UR)([
        subject
    ]).map((taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
            shape: 'json',
            splice: undefined
        }));
    if (taints.length === 0) return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    const text = (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toText */ .fE)([
        _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV,
        ...taints
    ]);
    return text.kind === 'text' ? {
        ...text,
        serialised: subject
    } : text;
};
const deserialise = ({ subject })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .keepTaints */ .Tv)(subject, (taint)=>taint.origin.source === 'input' || taint.shape === 'json' ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
            shape: undefined
        }) : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV);
/** A slice from the start is as dangerous as the whole. */ const slice = ({ subject, operands: [, from] })=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(subject, (single)=>{
        const start = from?.kind === 'constant' ? Number(from.value) : 1;
        if (single.kind === 'list') return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(single.items.slice(Math.min(from ? start : 0, single.items.length - 1)));
        return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy)(single) && single.shape === undefined ? single : (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toPiece */ ._1)(single);
    });
const format = ({ subject, operands, args, site })=>{
    const named = (name)=>args.named.get(name) ?? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(args.others, new RegExp(`^${name}$`));
    return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatText */ .vX)(subject, operands.slice(1), named, site.at);
};
const concatenation = ({ operands, site })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)(operands, site.at);
/** Takes the list and the separator in either order. */ const join = ({ operands: [first = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV, second = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(',')], site })=>{
    const isListFirst = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(first) === undefined && !(first.kind === 'external' && second.kind !== 'constant');
    const [items, separator] = isListFirst ? [
        first,
        second
    ] : [
        second,
        first
    ];
    const joint = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(separator);
    // Splitting and joining replaces the one separator with the other. Dots that come back can make `..` again.
    const rejoin = (list, item)=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .mapTaints */ .Cw)(item, (taint)=>{
            if (taint.origin.name !== _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .WORD */ .f7) return taint;
            if (joint === '.') return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(taint, {
                guards: taint.guards & ~_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noDot
            });
            const from = list.kind === 'list' ? list.separator : undefined;
            return from === undefined || joint === undefined || joint === from ? taint : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .guardTaint */ .oo)(taint, replacementGuards(from, false, joint));
        });
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(items, (single)=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)((0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .interleave */ .CC)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .listItems */ .Dw)(single).map((item)=>rejoin(single, item)), separator), site.at));
};
/** The words of a command line. An input in it may become any number of them. */ function splitCommandLine(line) {
    const words = [
        []
    ];
    for (const part of (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .textParts */ .KO)(line)){
        const pieces = part.kind === 'constant' ? String(part.value).split(/\s+/) : [];
        if (part.kind !== 'constant') words.at(-1)?.push(part.kind === 'taint' ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(part, {
            shape: 'word'
        }) : part);
        for (const [index, piece] of pieces.entries()){
            if (index > 0) words.push([]);
            if (piece !== '') words.at(-1)?.push((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(piece));
        }
    }
    return words.filter(({ length })=>length > 0).map(_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toText */ .fE);
}
/** Python's `partition`, Go's `SplitN` and a count leave separators in the last piece. JavaScript drops that piece. */ function splitsEverywhere({ evaluator, site, args, operands: [, , count] }) {
    const isCounted = args.named.size > 0 || count !== undefined && count.kind !== 'external';
    return /^r?split$/i.test(site.name) && (!isCounted || evaluator.semantics.replacesOnce === true);
}
const split = (call)=>{
    const { evaluator, subject, operands: [, separator] } = call;
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(subject, (single)=>{
        const by = separator?.kind === 'pattern' ? separator.source : (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(separator) ?? (separator ? '?' : ' ');
        const isAtSpaces = /^(?: |\\s)\+?$/.test(by);
        if (isAtSpaces && single.kind !== 'taint' && single.kind !== 'external') {
            const words = splitCommandLine(single);
            evaluator.step(words.length);
            return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(words);
        }
        const part = (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toPiece */ ._1)(single, by.includes('/') ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .SEGMENT */ ._f : _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .WORD */ .f7);
        // Of several words, only the first can be the value of the option before them.
        const piece = isAtSpaces && (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy)(part) ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .reviseTaint */ .ZL)(part, {
            shape: 'word'
        }) : part;
        const lacksDots = by === (separator?.kind === 'pattern' ? '\\.' : '.') && splitsEverywhere(call);
        const pieces = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)([
            lacksDots ? (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .mapTaints */ .Cw)(piece, (taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .guardTaint */ .oo)(taint, _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noDot)) : piece
        ]);
        return separator?.kind === 'constant' && splitsEverywhere(call) ? {
            ...pieces,
            separator: by
        } : pieces;
    });
};
function patternSource(value) {
    const [single] = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value);
    return single?.kind === 'pattern' ? single.source : (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(single);
}
/** Python's verbose flag makes spaces and comments in a pattern mean nothing. */ const compile = ({ subject, operands, site })=>{
    const written = patternSource(subject);
    if (written === undefined) return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    const isVerbose = /\bre\.(?:VERBOSE|X)\b|\(\?x\)/.test((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .spanText */ .Cp)(site.at));
    const source = isVerbose ? written.replace(/\s#[^\n]*|\s/g, '') : written;
    return {
        kind: 'pattern',
        source,
        flags: (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(operands[1]) ?? ''
    };
};
const MAX_WORDS = 500;
/** Takes the pattern and the text in either order. */ const matches = (anchors)=>({ evaluator, site, operands: [first = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV, second = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] })=>{
        const [text, pattern] = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(first).length > 0 || second.kind === 'pattern' ? [
            first,
            second
        ] : [
            second,
            first
        ];
        if ((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(text).length === 0) return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
        const source = patternSource(pattern);
        // A pattern with words of both kinds only asks whether the text is SQL.
        if (/select/i.test(source ?? '') !== /(?=.*insert).*delete/iy.test(source?.slice(0, MAX_WORDS) ?? '')) (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .noteKeywordTest */ .i4)(text);
        if (source?.includes('\\.\\.') && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(text).some(({ shape })=>shape === 'relative')) return (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testInput */ .BH)(evaluator, text, {
            no: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.contained
        });
        const { matched, unmatched } = source === undefined ? {
            matched: 0,
            unmatched: 0
        } : (0,_patterns_js__WEBPACK_IMPORTED_MODULE_9__/* .analysePattern */ .I)(source, anchors);
        const { yes, no } = (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .splitOnTruth */ .JB)(evaluator, (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testInput */ .BH)(evaluator, text, {
            yes: matched,
            no: unmatched
        }));
        const groups = source === undefined || /^(?:test|IsMatch|MatchString)$/.test(site.name) ? undefined : (0,_patterns_js__WEBPACK_IMPORTED_MODULE_9__/* .analyseGroups */ .u)(source);
        const [piece] = groups === undefined ? [] : (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)((0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toPiece */ ._1)(text, `[match at ${site.at.start}]`));
        const match = piece ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .guardTaint */ .oo)(piece, groups ?? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.none) : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
        const options = [
            ...yes ? [
                {
                    value: match,
                    facts: yes,
                    truthy: true
                }
            ] : [],
            ...no ? [
                {
                    value: (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(null),
                    facts: no
                }
            ] : []
        ];
        return {
            kind: 'choice',
            options
        };
    };
const DOUBLED_QUOTES = new Map([
    [
        "'",
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.sql
    ],
    [
        '"',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.sql | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.fts
    ],
    [
        '`',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.sql
    ],
    [
        ']',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.sql
    ]
]);
function replacementGuards(target, isPattern, replacement) {
    const plain = isPattern ? target.replace(/^\\(?=\W$)/, '') : target;
    if (replacement === plain + plain) return DOUBLED_QUOTES.get(plain) ?? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.none;
    if (plain === "'" && /^'(?:\\'|"'")'$/.test(replacement)) return _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.shell;
    // Removing `..` once leaves one in `....`.
    const removed = isPattern ? (0,_patterns_js__WEBPACK_IMPORTED_MODULE_9__/* .analysePattern */ .I)(target).unmatched : (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .guardsWithout */ .bJ)([
        target
    ]);
    const guards = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(removed, _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noDot) && !replacement.includes('.') ? removed : removed & ~_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noDot;
    return (guards & _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.contained) === _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.contained ? guards | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.path : guards | (plain === '"' ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.fts | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.code : 0);
}
/** Takes the text, what to find and what to put there. */ const replace = ({ isPattern })=>(call)=>{
        const { operands, site, evaluator } = call;
        const [subject = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV, target, written = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] = operands;
        const replacement = written.kind === 'closure' ? (0,_control_js__WEBPACK_IMPORTED_MODULE_8__/* .callBack */ .s4)(call, written, _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV) : written;
        const source = patternSource(target);
        const isFirstOnly = evaluator.semantics.replacesOnce && site.name === 'replace' && !(target?.kind === 'pattern' && (target.flags.includes('g') || /^\^.*\+$/.test(target.source)));
        const guards = source === undefined || isFirstOnly ? 0 : replacementGuards(source, isPattern || target?.kind === 'pattern', (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(replacement) ?? '');
        // In a normalised path, every `..` is at the start.
        const dropsParents = /^\^\((?:\?:)?\\\.\\\..*\)\+$/.test(source ?? '');
        const kept = (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .mapTaints */ .Cw)(subject, (taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .guardTaint */ .oo)(taint, guards | (dropsParents && taint.normal ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noDotDot : 0)));
        if ((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(replacement).length === 0) return kept;
        const [before, ...after] = source && !isPattern ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(subject)?.split(source) ?? [] : [];
        const parts = before === undefined || after.length === 0 ? [
            kept,
            replacement
        ] : [
            (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(before),
            replacement,
            (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(after.join(''))
        ];
        return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)(parts, site.at);
    };
/** Python's `sub`, which takes the pattern, the replacement and then the text. */ const substitute = (call)=>replace({
        isPattern: true
    })({
        ...call,
        operands: [
            2,
            0,
            1
        ].flatMap((index)=>call.operands[index] ?? [])
    });
const startsWith = ({ evaluator, subject, operands: [, prefix = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] })=>{
    const [whole, start] = [
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownStrings */ .Q_)(subject),
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(prefix)
    ];
    if (subject.kind === 'constant' && start !== undefined) return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(whole.some((text)=>text.startsWith(start)));
    return (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testPrefix */ .Pl)(evaluator, subject, prefix);
};
const includes = ({ evaluator, subject, operands: [, item = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .contains */ .gR)(evaluator, subject, item);
/** The characters come as one string in Go, and as an array in C#. */ const includesAny = ({ evaluator, subject, operands: [, characters = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] })=>{
    const refused = [
        characters,
        ...(0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .listItems */ .Dw)(characters)
    ].flatMap(_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownStrings */ .Q_).join('');
    return (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testInput */ .BH)(evaluator, subject, {
        no: (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .guardsWithout */ .bJ)(refused)
    });
};
const indexOf = (call)=>{
    const isFolder = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(call.operands[1]).some((folder)=>folder.kind === 'text' && (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .endsInSeparator */ .lZ)(folder));
    const { yes, no } = (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .splitOnTruth */ .JB)(call.evaluator, (isFolder ? startsWith : includes)(call) ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV);
    if (yes?.guards === no?.guards) return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    const option = (index, facts)=>facts ? [
            {
                value: (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(index),
                facts
            }
        ] : [];
    return {
        kind: 'choice',
        options: [
            ...option(0, yes),
            ...option(-1, no)
        ]
    };
};
const isEqual = ({ evaluator, subject, operands: [, other = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .equals */ .aI)(evaluator, subject, other);
const toBoolean = ({ evaluator, subject })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testResult */ .Ke)((0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .splitOnTruth */ .JB)(evaluator, subject));
const isEmpty = ({ evaluator, subject })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .negate */ .ze)(evaluator, subject);
/** Code that parses the caller's SQL goes on to judge it by its syntax tree. */ const parseSql = ({ subject })=>{
    for (const { seen } of (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .inputOrigins */ .Qs)(subject))seen.add('parsed as SQL');
    return undefined;
};


/***/ }),

/***/ 26670:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ classifyName),
/* harmony export */   ET: () => (/* binding */ isCredentialSetting),
/* harmony export */   RX: () => (/* binding */ namesPublicPart),
/* harmony export */   Sv: () => (/* binding */ isCredentialEnvKey),
/* harmony export */   W0: () => (/* binding */ splitName),
/* harmony export */   eh: () => (/* binding */ isSecretName),
/* harmony export */   jZ: () => (/* binding */ mayBeCredentialName),
/* harmony export */   pt: () => (/* binding */ isCredentialIdentifier),
/* harmony export */   t1: () => (/* binding */ isPasswordName)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);
// Whether a name is a credential's. `classifyName` is the common answer; each function after it widens or narrows that
// answer for one kind of name: a setting, an env file's key, a variable in code.

/** Keys that look something up, or that are published. */ const NOT_SECRET_KEY = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  object s3 cache partition sort primary idempotency idempotence public pub publishable site website foreign unique row range
  shard routing lookup index map dedup dedupe deduplication group grouping bucket blob file path item entry
  record resource asset image message translation i18n locale label query host gpg pgp fingerprint verify
  verification vapid websocket instrumentation project issue flag feature config property field column node parent
  content document doc meta state event lock restore start end next last first this self data captcha recaptcha hcaptcha turnstile
`);
/** Tokens that mark a position or a request, or that stand for something other than access. */ const NOT_SECRET_TOKEN = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  page paging pagination next previous prev continuation cursor resume sync delta request change
  idempotency cancellation lock key public search
`);
const ANTI_FORGERY = /[cx]srf|forgery|synchronizer|authenticity|request.?verification/i;
/** Keys that open something. Their names are also written as one word. */ const OPENING_KEY = /(?:api|app|access|secret|private|auth|master|licen[cs]e|subscription|signing|encryption)key$/;
const PASSWORD = /(?:password|passwd|pwd|passphrase)$/;
/** `DB_PASS` and `mqttPass` are passwords; `firstPass` and `bypass` are not. */ const SHORT_FOR_PASSWORD = /(?:^|\w[_.-]|db|smtp|admin|user|require|store|key)pass$/i;
const CAMEL_CASE_PASS = /[a-z](?<![fF]irst|[sS]econd|[lL]ast|[fF]inal|[nN]ext|[rR]ender|[sS]ingle|[mM]ulti)Pass$/;
/** A product's name, which only looks like a password's. */ const PASSWORD_MANAGER = /(?:^|[_.-])(?:one|1)_?password$/i;
/** These can only send events, and are in the page of every site that uses them. */ const ANALYTICS_KEY = /(?:segment_?(?:write|api)_?key|mixpanel_?(?:project_?)?token)$/i;
/** It only names the app, and is in the manifest of every copy. */ const ANDROID_BACKUP_KEY = 'com.google.android.backup.api_key';
const HASHED = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('hashed encrypted crypted sealed md5 sha1 sha256 sha512');
/** What may follow the credential's word without changing what the name means. */ const STAGE = /^(?:\d+|v|prod|production|live|staging|dev)$/;
/** A last word that makes the name a fact about a credential, as in `TOKEN_HEADER`. */ const DESCRIBES_CREDENTIAL = /^(?:name|prefix|header|type|algorithm|issuer|audience|path|file|arn)s?$/;
/** A first word that makes the name a switch, as in `USE_API_KEY` and `hasPassword`. */ const SWITCH_WORDS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('no use skip allow require enable disable has is');
const PUBLISHED_KEY = /(?:(?<!c)anon|publishable|public)[_-]?(?:api[_-]?)?key|site[_-]?key/i;
function splitName(name) {
    const words = name.match(/[A-Z]?[a-z]+\d{0,4}|[A-Z]{1,80}(?![a-z])\d{0,4}|\d+/g) ?? [];
    return words.map((word)=>word.toLowerCase());
}
/** Undefined unless the name is a credential's. */ function classifyName(name) {
    const words = splitName(name.replace(/\d{1,4}$/, ''));
    while(STAGE.test(words.at(-1) ?? ''))words.pop();
    const [last = '', previous = '', third = ''] = words.toReversed();
    if (words.some((word)=>HASHED.has(word)) || third === 'public' && last === 'key') return undefined;
    if (PASSWORD_MANAGER.test(name) || ANALYTICS_KEY.test(name) || name === ANDROID_BACKUP_KEY) return undefined;
    if (PASSWORD.test(last) || SHORT_FOR_PASSWORD.test(name) || CAMEL_CASE_PASS.test(name)) return 'password';
    if (last === 'auth') return 'login';
    if (last.endsWith('token')) {
        const qualifier = last.slice(0, -'token'.length) || previous;
        return NOT_SECRET_TOKEN.has(qualifier) || ANTI_FORGERY.test(name) ? undefined : 'secret';
    }
    if (last === 'key' && !OPENING_KEY.test(previous + last)) {
        if (previous.length < 2 || NOT_SECRET_KEY.has(previous)) return undefined;
        return name === name.toUpperCase() ? 'secret' : 'key';
    }
    const isSecret = /(?:secret|credentials?)$/.test(last) || OPENING_KEY.test(previous + last);
    return isSecret || `${third} ${previous} ${last}` === 'secret key base' ? 'secret' : undefined;
}
/** The detector of `curl -u` gives its values the name `curl`. */ function isPasswordName(name) {
    return classifyName(name) === 'password' || name === 'curl';
}
/** Whether a credential's name says more than "key" or "token". `Basic` and `auth` stand before a login. */ function isSecretName(name) {
    return isPasswordName(name) || /secret|private|signing|encryption|master|credential|hmac|jwt\w{0,16}.?key|^basic$|auth$/i.test(name);
}
/** Whether a name is a switch's, a published key's or a fact's about a credential, whatever other words it has. */ function onlyRefersToCredential(name) {
    const words = splitName(name);
    // `NO_REPLY_PASSWORD` is a mailbox's.
    const isSwitch = SWITCH_WORDS.has(words[0] ?? '') && words[1] !== 'reply';
    return isSwitch || DESCRIBES_CREDENTIAL.test(words.at(-1) ?? '') || PUBLISHED_KEY.test(name);
}
const PUBLIC_PART = /^(?:ids?|uu?id|user(?:name)?|login|name|host|ur[il]|namespace|account|tenant|project|bucket|crt|cert(?:ificate)?|ca|pub|fingerprint|thumbprint|hosts|sha\d*|hash|checksum|digest|version|salt)$/;
/** Whether a name is that of something which is kept with secrets and is none: a user, an id, a certificate. */ function namesPublicPart(name) {
    const words = splitName(name);
    return PUBLIC_PART.test(words.at(-1) ?? '') || words.includes('public') || onlyRefersToCredential(name);
}
/** For a variable, header, flag or URL parameter in a tool's settings, where even a bare `key` is a credential. */ function isCredentialSetting(name) {
    const kind = classifyName(name);
    const isCredential = kind !== undefined && kind !== 'login' || /^key$|(?:^|[_-])(?:authorization|pat)$/i.test(name);
    // A Confluence space's key is its short name.
    return isCredential && !onlyRefersToCredential(name) && !/space[_-]?key$/i.test(name);
}
/** For a key of an env file. Such files are made for secrets, so the word may be anywhere, as in `TOKEN_GITHUB`. */ function isCredentialEnvKey(name) {
    const hasWord = /(?:^|_)(?:secret|password|token|key)(?:_|$)/i.test(name);
    return hasWord ? !onlyRefersToCredential(name) : isCredentialSetting(name);
}
/** For a variable or a field in code, where `key` is a map's, `pwd` is a folder and `secretId` names a stored secret. */ function isCredentialIdentifier(name) {
    const hasWord = /(?:passw(?:or)?d|passphrase|secret)(?!s?_?ids?$)|^authorization$/i.test(name);
    const isSecret = hasWord || classifyName(name) === 'secret' && !/(?:max|progress)_?token$/i.test(name);
    return isSecret && !onlyRefersToCredential(name);
}
/** For deciding what to mask, where a wrong yes does no harm. */ function mayBeCredentialName(name) {
    return /key|token|secret|passw|credential|auth/i.test(name) || isCredentialSetting(name);
}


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


/***/ })

};
;