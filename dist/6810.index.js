export const id = 6810;
export const ids = [6810];
export const modules = {

/***/ 42603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ findOption),
/* harmony export */   Hn: () => (/* binding */ isTrue),
/* harmony export */   JY: () => (/* binding */ tableValues),
/* harmony export */   KC: () => (/* binding */ union),
/* harmony export */   KO: () => (/* binding */ textParts),
/* harmony export */   N3: () => (/* binding */ spreadLists),
/* harmony export */   NM: () => (/* binding */ listOptions),
/* harmony export */   Q_: () => (/* binding */ knownStrings),
/* harmony export */   RE: () => (/* binding */ createNewTaintFilter),
/* harmony export */   SS: () => (/* binding */ listInputs),
/* harmony export */   Sw: () => (/* binding */ choose),
/* harmony export */   UI: () => (/* binding */ findField),
/* harmony export */   UR: () => (/* binding */ collectTaints),
/* harmony export */   Vo: () => (/* binding */ alternatives),
/* harmony export */   Xb: () => (/* binding */ knownString),
/* harmony export */   dW: () => (/* binding */ listFlowKeys),
/* harmony export */   dx: () => (/* binding */ collectContents),
/* harmony export */   eI: () => (/* binding */ listTaints),
/* harmony export */   iD: () => (/* binding */ mapChoice),
/* harmony export */   rj: () => (/* binding */ outline),
/* harmony export */   vs: () => (/* binding */ HOLE),
/* harmony export */   yL: () => (/* binding */ applyFacts)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92025);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65998);
// Joins abstract values into a choice, takes a choice apart, and searches a value for strings, taints and fields.


/** Past this many texts, only those that bring a new input are kept. */ const MAX_TAINTED_TEXTS = 4;
const MAX_TEXTS = 16;
/** Stands in a text for a part that is not known. */ const HOLE = '\ufffc';
function applyFactsToTaint(taint, facts) {
    const known = (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .guardsOn */ .ut)(facts, taint.origin);
    return (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .holds */ .v9)(taint.guards, known) ? taint : {
        ...taint,
        guards: taint.guards | known
    };
}
function applyFactsToSingle(value, facts) {
    if (value.kind === 'taint') return applyFactsToTaint(value, facts);
    if (value.kind !== 'text' || facts.guards.size === 0) return value;
    const parts = value.parts.map((part)=>part.kind === 'taint' ? applyFactsToTaint(part, facts) : part);
    return parts.every((part, index)=>part === value.parts[index]) ? value : {
        kind: 'text',
        parts
    };
}
/** Copies the path's guards into the value's taints, so that they survive when this path joins others. */ function applyFacts(value, facts) {
    if (value.kind !== 'choice') return applyFactsToSingle(value, facts);
    const options = value.options.map((option)=>({
            ...option,
            value: applyFactsToSingle(option.value, facts)
        }));
    return options.every((option, index)=>option.value === value.options[index]?.value) ? value : {
        kind: 'choice',
        options
    };
}
function listOptions(value) {
    return value.kind === 'choice' ? value.options : [
        {
            value,
            facts: _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FACTS */ .Kj
        }
    ];
}
function alternatives(value) {
    if (!value) return [];
    return value.kind === 'choice' ? value.options.map((option)=>applyFactsToSingle(option.value, option.facts)) : [
        value
    ];
}
function isSame(a, b) {
    if (a === b) return true;
    if (a.kind === 'constant') return b.kind === 'constant' && a.value === b.value;
    if (a.kind === 'external') return b.kind === 'external' && a.path === b.path && a.args === b.args;
    if (a.kind === 'closure') return b.kind === 'closure' && a.ir === b.ir && a.self === b.self && a.scope === b.scope;
    if (a.kind === 'taint') {
        return b.kind === 'taint' && a.origin === b.origin && a.guards === b.guards && a.shape === b.shape && a.normal === b.normal;
    }
    return a.kind === 'text' && b.kind === 'text' && a.parts.length === b.parts.length && startsWithParts(a.parts, b.parts);
}
function startsWithParts(parts, prefix) {
    return prefix.every((part, index)=>parts[index] !== undefined && isSame(part, parts[index]));
}
const textParts = (value)=>{
    if (value.kind === 'text') return value.parts;
    return value.kind === 'constant' || value.kind === 'taint' || value.kind === 'external' ? [
        value
    ] : [];
};
/** A conditional `text += …` would double the options each time, so the longer text replaces the shorter. */ function extendsText(longer, shorter) {
    if (longer.kind !== 'text' || !(shorter.kind === 'text' || shorter.kind === 'constant')) return false;
    return startsWithParts(longer.parts, textParts(shorter));
}
/** Makes a filter that passes a taint, unless it has already passed one of the same origin with no more guards. */ function createNewTaintFilter() {
    const weakest = new Map();
    return (part)=>{
        if (part.kind !== 'taint') return false;
        const known = weakest.get(part.origin);
        weakest.set(part.origin, (known ?? part.guards) & part.guards);
        return known === undefined || !(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .holds */ .v9)(part.guards, known);
    };
}
/** Keeps a choice small by dropping surplus texts that hold no new taint. */ function pruneOptions(options) {
    const isNew = createNewTaintFilter();
    const kept = [];
    const counts = {
        tainted: 0,
        plain: 0
    };
    let dropped;
    let known;
    const bringsMore = ({ value })=>listFlowKeys(value).some((key)=>!(known ??= new Set(kept.flatMap((each)=>listFlowKeys(each.value)))).has(key));
    for (const option of options){
        const parts = textParts(option.value);
        const hasTaint = parts.some(({ kind })=>kind === 'taint');
        const isMany = hasTaint ? ++counts.tainted > MAX_TAINTED_TEXTS : parts.length > 0 && ++counts.plain > MAX_TEXTS;
        const isSpare = parts.filter(isNew).length === 0 && isMany && option.facts.tool === undefined;
        if (!isSpare && kept.length < _values_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.values) kept.push(option);
        else if (!isSpare && bringsMore(option)) throw new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitReached */ .aF('values');
        else if (!hasTaint) dropped = (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .meet */ .A0)(dropped ?? option.facts, option.facts);
    }
    return dropped ? [
        ...kept,
        {
            value: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV,
            facts: dropped
        }
    ] : kept;
}
function addOption(options, option) {
    const from = Math.max(0, options.length - MAX_TEXTS);
    for(let index = from; index < options.length; index++){
        const known = options[index];
        if (Boolean(known.inputIndependent) !== Boolean(option.inputIndependent) || known.truthy !== option.truthy) continue;
        const isLonger = extendsText(option.value, known.value);
        if (!isLonger && !isSame(known.value, option.value) && !extendsText(known.value, option.value)) continue;
        options[index] = {
            ...isLonger ? option : known,
            facts: (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .meet */ .A0)(known.facts, option.facts)
        };
        return;
    }
    options.push(option);
}
function combineFacts(outer, inner) {
    if (inner === _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FACTS */ .Kj || inner === outer) return outer;
    if (outer === _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FACTS */ .Kj) return inner;
    const facts = outer.guards === inner.guards ? outer : (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .withGuards */ .TY)(outer, inner.guards);
    return inner.tool === undefined || inner.tool === facts.tool ? facts : {
        ...facts,
        tool: inner.tool
    };
}
/** Joins the outcomes of several paths into one abstract value. */ function choose(outcomes) {
    const [first] = outcomes;
    if (!first) return _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    if (outcomes.length === 1 && first.value.kind !== 'choice' && !first.truthy) return applyFacts(first.value, first.facts);
    const options = [];
    let seen = 0;
    for (const { value, facts, inputIndependent, truthy } of outcomes){
        for (const inner of listOptions(value)){
            if (++seen > 2 * _values_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.values && listFlowKeys(inner.value).length === 0) continue;
            const both = combineFacts(facts, inner.facts);
            const single = applyFactsToSingle(inner.value, both);
            addOption(options, {
                value: single,
                facts: both,
                inputIndependent: inner.inputIndependent === true || inputIndependent,
                truthy: inner.truthy ?? truthy
            });
        }
    }
    const [only] = options;
    if (only && options.length === 1 && !only.truthy) return only.value;
    return {
        kind: 'choice',
        options: options.length > MAX_TAINTED_TEXTS ? pruneOptions(options) : options
    };
}
function union(values) {
    return choose(values.map((value)=>({
            value,
            facts: _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FACTS */ .Kj
        })));
}
/** Changes each value of a choice, and keeps what is known with it. */ function mapChoice(value, change) {
    if (value.kind !== 'choice') return change(value);
    return choose(value.options.map(({ value: single, facts, inputIndependent })=>({
            value: change(single),
            facts,
            inputIndependent
        })));
}
/** The text with a hole for each part that is not a constant. */ function outline(value) {
    const parts = textParts(value);
    return parts.length === 0 ? HOLE : parts.map((part)=>part.kind === 'constant' ? String(part.value) : HOLE).join('');
}
/** The strings that the value is known to be able to be. */ function knownStrings(value) {
    return alternatives(value).filter((single)=>single.kind === 'text' || single.kind === 'constant' && typeof single.value === 'string').map(outline).filter((text)=>!text.includes(HOLE));
}
function knownString(value) {
    if (value?.kind === 'constant') return typeof value.value === 'string' ? value.value : undefined;
    return value?.kind === 'choice' || value?.kind === 'text' ? knownStrings(value)[0] : undefined;
}
function isTrue(value) {
    return alternatives(value).some((single)=>single.kind === 'constant' && single.value === true);
}
/** The taints in a text, or the value itself if it is one. Lists and tables are not searched. */ function listTaints(value) {
    const taints = [];
    for (const single of alternatives(value)){
        if (single.kind === 'taint') taints.push(single);
        else if (single.kind === 'text') {
            for (const part of single.parts)if (part.kind === 'taint') taints.push(part);
        }
    }
    return taints;
}
const listInputs = (value)=>listTaints(value).filter(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isInput */ .Xy);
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
/** A value and everything in it, nearest first. */ function collectContents(values, { limit = 2000, enters, skipsConstants } = {}) {
    const found = new Set(values.flatMap(alternatives));
    const add = (inner)=>{
        for (const value of inner){
            if (found.size >= limit) return;
            if (skipsConstants && value.kind === 'constant') continue;
            if (value.kind !== 'choice') found.add(value);
            else for (const single of alternatives(value))found.add(single);
        }
    };
    for (const value of found){
        if (found.size >= limit) break;
        if (value.kind === 'text') add(value.parts);
        else if (value.kind === 'list') add(value.items);
        else if (value.kind === 'table') add(tableValues(value));
        else if (value.kind === 'external' && enters?.(value)) {
            add([
                ...value.args ? (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .allArguments */ .ol)(value.args) : [],
                ...value.parent ? [
                    value.parent
                ] : []
            ]);
        }
    }
    return [
        ...found
    ];
}
function collectTaints(values, walk) {
    return collectContents(values, {
        ...walk,
        skipsConstants: true
    }).filter((value)=>value.kind === 'taint');
}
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
    for (const single of alternatives(value)){
        if (single.kind === 'table') {
            for (const [key, cell] of single.fields)if (name.test(key)) return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .force */ .s$)(cell);
        } else if (single.kind === 'external') {
            for (const [key, found] of single.args?.named ?? [])if (name.test(key)) return found;
        }
    }
    return undefined;
}
/** A named argument, or a field of an options object among the arguments. */ function findOption({ values, named }, name) {
    for (const [key, value] of named)if (name.test(key)) return value;
    return values.map((value)=>findField(value, name)).find((found)=>found !== undefined);
}


/***/ }),

/***/ 92025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ Origin),
/* harmony export */   A0: () => (/* binding */ meet),
/* harmony export */   Gh: () => (/* binding */ GUARD),
/* harmony export */   J_: () => (/* binding */ guardAll),
/* harmony export */   Kj: () => (/* binding */ NO_FACTS),
/* harmony export */   P6: () => (/* binding */ ELEMENT),
/* harmony export */   Pg: () => (/* binding */ assume),
/* harmony export */   TY: () => (/* binding */ withGuards),
/* harmony export */   _f: () => (/* binding */ SEGMENT),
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
const PATH = bit(5) | CONTAINED | NO_DOT_DOT | NOT_ABSOLUTE;
const [NO_DOLLAR, NO_BACKTICK, NO_BREAK] = [
    bit(6),
    bit(7),
    bit(8)
];
const EVERY_SINK = bit(15) - 1;
const GUARD = {
    none: 0,
    /** Starts with a folder's name, which a sibling folder may do too. */ prefixed: PREFIXED,
    /** Lies within a folder that is the same input. */ ownRoot: OWN_ROOT,
    /** Lies within a folder, unless a link leads out. */ contained: CONTAINED,
    noDotDot: NO_DOT_DOT,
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
    everySink: EVERY_SINK,
    /** Absent, or equal to something that the caller does not choose. */ fixed: EVERY_SINK | bit(15)
};
function holds(guards, wanted) {
    return (guards & wanted) === wanted;
}
/** Where tainted data comes from. A guard on an origin holds for its parts, but not the other way round. */ class Origin {
    source;
    at;
    name;
    parent;
    /** What the code was seen to do with it, on any path. */ seen = new Set();
    #parts = new Map();
    constructor(source, at, name = '', parent){
        this.source = source;
        this.at = at;
        this.name = name;
        this.parent = parent;
    }
    /** A field, or with a name in brackets, an element or a piece of text. */ part(name, at = this.at) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .getOrCreate */ .Ic)(this.#parts, name, ()=>new Origin(this.source, at, name, this));
    }
    /** This origin, then each one that it is a part of. */ *lineage() {
        yield this;
        for(let above = this.parent; above; above = above.parent)yield above;
    }
    /** The names of the fields that lead to it. */ get fields() {
        return [
            ...this.lineage()
        ].flatMap(({ name })=>name === '' || name.startsWith('[') ? [] : name).reverse();
    }
}
const ELEMENT = '[]';
/** Pieces of an input: a path's segment, a word, and Python's `path.parents`. Some tests on one guard the whole. */ const SEGMENT = '[segment]';
const WORD = '[word]';
const PARENTS = '[parents]';
const NO_FACTS = {
    guards: new Map(),
    stdoutWrites: []
};
function guardsOn(facts, origin) {
    let guards = GUARD.none;
    if (facts.guards.size === 0) return guards;
    for(let each = origin; each; each = each.parent)guards |= facts.guards.get(each) ?? 0;
    return guards;
}
function withGuards(facts, added) {
    let guards;
    for (const [origin, more] of added){
        const known = (guards ?? facts.guards).get(origin) ?? 0;
        if (!holds(known, more)) (guards ??= new Map(facts.guards)).set(origin, known | more);
    }
    return guards ? {
        ...facts,
        guards
    } : facts;
}
function guardAll(facts, origins, guards) {
    const added = origins.map((origin)=>[
            origin,
            guards
        ]);
    return withGuards(facts, added);
}
/** Adds the facts of a chosen option to the current ones. Undefined if they contradict, by naming different tools. */ function assume(current, learned) {
    const facts = current.guards === learned.guards ? current : withGuards(current, learned.guards);
    if (learned.tool === undefined || learned.tool === current.tool) return facts;
    return current.tool === undefined ? {
        ...facts,
        tool: learned.tool
    } : undefined;
}
/** What holds on both paths. */ function meet(a, b) {
    if (a === b) return a;
    let { guards } = a;
    if (guards !== b.guards) {
        const common = new Map();
        let isSame = true;
        for (const [origin, ours] of guards){
            const both = holds(b.guards.get(origin) ?? 0, ours) ? ours : guardsOn(a, origin) & guardsOn(b, origin);
            if (both !== 0) common.set(origin, both);
            isSame &&= both === ours;
        }
        // A field may be guarded itself on one path, and through its parent object on the other.
        for (const [origin, theirs] of b.guards){
            const both = guards.has(origin) ? 0 : theirs & guardsOn(a, origin);
            if (both !== 0) common.set(origin, both);
            isSame &&= both === 0;
        }
        if (!isSame) guards = common;
    }
    if (guards === a.guards && a.tool === b.tool && a.stdoutWrites === b.stdoutWrites && a.stdioConditions === b.stdioConditions) return a;
    return {
        guards,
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
 * path that lacks it.
 */ function joinFacts(paths) {
    const [first] = paths;
    if (!first || paths.length === 1) return first?.facts;
    const common = paths.reduce((facts, path)=>meet(facts, path.facts), first.facts);
    const inputIndependent = paths.filter((path)=>path.inputIndependent);
    if (inputIndependent.length === 0 || paths.every(({ facts })=>facts.guards === common.guards)) return common;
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
    return {
        ...NO_FACTS,
        guards: new Map(guards),
        tool: after.tool
    };
}


/***/ }),

/***/ 54775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ toBaseName),
/* harmony export */   CC: () => (/* binding */ interleave),
/* harmony export */   Cw: () => (/* binding */ mapTaints),
/* harmony export */   Dl: () => (/* binding */ readTaintMember),
/* harmony export */   Dz: () => (/* binding */ asPrinted),
/* harmony export */   Tv: () => (/* binding */ keepTaints),
/* harmony export */   _1: () => (/* binding */ toPiece),
/* harmony export */   fE: () => (/* binding */ toText),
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
/** Past this many taints in a text, one is kept for each parameter and set of guards. */ const MAX_PIECES = 100;
const PROSE = /\p{L}{2}/u;
/** The working or home folder. A path joined to one of them is not meant to stay inside it. */ const STARTING_POINT = /(?:cwd|getwd|home|homedir|CurrentDirectory)(?:\(\))?$/i;
const PLACEHOLDER = /%%|%(?:\((\w{1,80})\))?[-+#\d.]{0,12}([a-z])|\{(\w{0,80})(?:[:!,][^{}]{0,20})?\}/gi;
const MAX_FIELD_DEPTH = 12;
const CONTENT_MEMBER = /^(?:text|content|data|body|Body|Content)$/;
const parameterKey = (part)=>part.kind === 'taint' ? `${part.origin.source} ${part.origin.fields[0] ?? ''} ${part.guards}` : '';
/** A long text keeps its start and end, which show what it is, and one taint for each input in between. */ function shorten(parts) {
    if (parts.length <= MAX_PARTS) return parts;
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
    const [only = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)('')] = kept;
    if (kept.length > 1) return {
        kind: 'text',
        parts: shorten(kept)
    };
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
        ], {
            limit: 200
        })
    ];
    const parts = (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .textParts */ .KO)(value);
    return parts.length > 0 ? parts : [
        _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV
    ];
}
function markSplices(parts, at) {
    const isContent = (part)=>part.kind === 'taint' && [
            'file',
            'network'
        ].includes(part.origin.source) && !part.splice && part.shape !== 'json' && part.shape !== 'number' && part.shape !== 'length';
    if (!parts.some(isContent) || !PROSE.test((0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj)({
        kind: 'text',
        parts
    }))) return parts;
    return parts.map((part)=>isContent(part) ? {
            ...part,
            splice: at
        } : part);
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
        const singles = (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(value);
        const present = singles.filter((single)=>!(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNothing */ .qv)(single));
        let choices = (present.length > 0 ? present : [
            _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV
        ]).map(asParts);
        if (texts.length * choices.length > MAX_COMBINATIONS && texts.length > 1) choices = [
            collapse(choices)
        ];
        texts = texts.flatMap((before)=>choices.map((after)=>shorten([
                    ...before,
                    ...after
                ])));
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
function joinPath(segments, { normal }) {
    const [first, second] = segments;
    const fromAnywhere = first?.kind === 'external' && STARTING_POINT.test(first.path) && (0,_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .alternatives */ .Vo)(second).some(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy);
    const joined = concatenate(interleave(segments.slice(fromAnywhere ? 1 : 0), (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)('/')));
    return mapTaints(joined, (taint)=>({
            ...taint,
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
    return origin.source !== 'input' || [
        ...origin.lineage()
    ].length > MAX_FIELD_DEPTH ? origin : origin.part(name);
}
/** A substring. It gets an origin of its own, because a test on a piece proves nothing about the whole. */ function toPiece(value, name = '[piece]') {
    return keepTaints(value, (taint)=>{
        if (taint.origin.source === 'secret') return _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
        if (taint.shape === 'host' || taint.shape === 'relative' && name === _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .SEGMENT */ ._f) return taint;
        return {
            ...taint,
            origin: deriveOrigin(taint, name),
            shape: taint.shape === 'number' ? 'number' : 'text'
        };
    });
}
function toElement(taint) {
    if (taint.shape === 'host' || taint.origin.name === _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .SEGMENT */ ._f) return taint;
    return {
        ...taint,
        origin: deriveOrigin(taint, _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .ELEMENT */ .P6),
        shape: undefined
    };
}
function toBaseName(value) {
    return keepTaints(value, (taint)=>({
            ...taint,
            guards: taint.guards | _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.path,
            shape: 'text'
        }));
}
function toHost(value) {
    return keepTaints(value, (taint)=>({
            ...taint,
            shape: 'host'
        }));
}
function toLength(value) {
    return value.kind === 'taint' ? {
        ...value,
        shape: 'length',
        guards: _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .GUARD */ .Gh.everySink
    } : _values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
}
const whole = (value)=>value;
const URL_MEMBERS = [
    [
        /^(?:host|hostname|netloc|DnsSafeHost|IdnHost|Authority)$/i,
        toHost
    ],
    [
        /^(?:href|AbsoluteUri|OriginalString)$/,
        whole
    ],
    [
        /^origin$/,
        (value)=>mapTaints(value, (taint)=>({
                    ...taint,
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
        (value)=>keepTaints(value, (taint)=>({
                    ...taint,
                    origin: deriveOrigin(taint, _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .PARENTS */ .we)
                }))
    ],
    [
        /^parts$/,
        (value)=>keepTaints(value, (taint)=>({
                    ...taint,
                    origin: deriveOrigin(taint, _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .SEGMENT */ ._f)
                }))
    ]
];
function readRequestMember(taint, name, at) {
    if (/^params$/i.test(name)) return taint;
    if (/^arguments$/i.test(name)) return {
        ...taint,
        shape: undefined
    };
    return /^name$/i.test(name) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e('name', at)) : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name);
}
function readSourceMember(taint, name, at) {
    const { source } = taint.origin;
    if (source === 'exception') return /^(?:stack|StackTrace)$/.test(name) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e('trace', at)) : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name);
    if (source === 'environment') return (0,_knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialIdentifier */ .pt)(name) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e('secret', at, name)) : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name);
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
    return {
        ...value,
        origin: deriveOrigin(value, name),
        shape: undefined
    };
}
const isInputRoot = ({ origin })=>origin.source === 'input' && !origin.parent;


/***/ }),

/***/ 65998:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CZ: () => (/* binding */ UNKNOWN_ARGUMENTS),
/* harmony export */   Cp: () => (/* binding */ spanText),
/* harmony export */   HG: () => (/* binding */ Scope),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   K$: () => (/* binding */ NOTHING),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   MW: () => (/* binding */ listChain),
/* harmony export */   W8: () => (/* binding */ FALSE),
/* harmony export */   Xt: () => (/* binding */ makeTaint),
/* harmony export */   Xy: () => (/* binding */ isInput),
/* harmony export */   YL: () => (/* binding */ toArguments),
/* harmony export */   _o: () => (/* binding */ callResult),
/* harmony export */   aF: () => (/* binding */ LimitReached),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   d: () => (/* binding */ makeTable),
/* harmony export */   dY: () => (/* binding */ constant),
/* harmony export */   my: () => (/* binding */ externalMember),
/* harmony export */   ol: () => (/* binding */ allArguments),
/* harmony export */   oo: () => (/* binding */ guardTaint),
/* harmony export */   p5: () => (/* binding */ toOrigins),
/* harmony export */   qn: () => (/* binding */ external),
/* harmony export */   qv: () => (/* binding */ isNothing),
/* harmony export */   rT: () => (/* binding */ TRUE),
/* harmony export */   s$: () => (/* binding */ force),
/* harmony export */   t8: () => (/* binding */ isUnknown),
/* harmony export */   tR: () => (/* binding */ makeList)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92025);
// The abstract values that the evaluator computes with, the scopes that hold them, and the limits on its work.

const LIMITS = {
    /** Calls within calls, from a handler. */ callDepth: 32,
    /** A call that is given none of the input can show only side effects, and those are sought near the handler. */ callDepthWithoutInput: 8,
    /** Expressions and statements within each other, across calls. Keeps the evaluator within Node's stack. */ nesting: 500,
    /** Expressions and statements evaluated for one tool, or for one piece of start-up code. */ stepsPerRun: 400_000,
    stepsInAll: 10_000_000,
    /** The inputs or functions in one list or text, and the values that one expression may have. */ values: 1000,
    /** The base classes of a class, the classes behind one call, and the command lines of one process. */ variants: 60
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
const toArguments = (...values)=>({
        values,
        named: NO_NAMES
    });
const allArguments = ({ values, named })=>[
        ...values,
        ...named.values()
    ];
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
    return {
        kind: 'taint',
        origin,
        guards: _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARD */ .Gh.none,
        shape
    };
}
const external = (path, name = path)=>({
        kind: 'external',
        path: path.slice(0, MAX_PATH),
        name: name.slice(0, MAX_PATH)
    });
const unknown = (hint = '')=>external(`?${hint}`, hint);
const UNKNOWN = unknown();
/** For a function that is called with no known caller. */ const UNKNOWN_ARGUMENTS = {
    values: [],
    named: NO_NAMES,
    further: UNKNOWN
};
const NOTHING = constant(null);
const TRUE = constant(true);
const FALSE = constant(false);
function externalMember(parent, name) {
    const { path } = parent;
    // A long path keeps its two ends, which the tables match: the library and the last few calls.
    const kept = path.length > MAX_PATH ? `${path.slice(0, MAX_PATH / 3)}…${path.slice(-MAX_PATH / 3)}` : path;
    return {
        kind: 'external',
        path: `${kept}.${name.slice(0, MAX_PATH / 3)}`,
        name,
        parent
    };
}
function callResult(callee, args, at) {
    return {
        ...callee,
        path: `${callee.path.slice(-MAX_PATH * 2)}()`,
        args,
        at
    };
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
    const fields = new Map([
        ...entries
    ].map(([name, value])=>[
            name,
            {
                value,
                shared: true
            }
        ]));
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
const guardTaint = (taint, guards)=>({
        ...taint,
        guards: taint.guards | guards
    });
const isUnknown = (value)=>value.kind === 'external' && value.path.startsWith('?');
const isInput = (value)=>value.kind === 'taint' && value.origin.source === 'input';
const isNothing = (value)=>value.kind === 'constant' && value.value === null;


/***/ }),

/***/ 93576:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F4: () => (/* binding */ invokeAny),
/* harmony export */   k9: () => (/* binding */ invokeMethod),
/* harmony export */   lA: () => (/* binding */ invoke),
/* harmony export */   qw: () => (/* binding */ invokeSuper)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65998);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31057);
/* harmony import */ var _execute_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17782);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8474);
// Calls functions and methods. A function's body is run anew for each call, within limits on depth and repeated work.







const STEPS_BEFORE_REUSE = {
    tainted: 500,
    plain: 2000
};
const MAX_VALUES_COMPARED = 80;
/** Equal for two calls that would give the same detections. Empty when no argument is tainted. */ function summaryKey({ run: { facts } }, contents) {
    const traits = contents.filter((value)=>value.kind === 'taint').map(({ origin, guards, shape = '' })=>origin.source === 'input' ? `${origin.fields.join('.')} ${guards | (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .guardsOn */ .ut)(facts, origin)} ${shape}` : origin.source);
    return traits.length === 0 ? '' : [
        facts.tool,
        ...new Set(traits.sort())
    ].join();
}
/** Makes a result fit for another call, by dropping this caller's facts and whatever depends on constant arguments. */ function generaliseResult(value, before, isPlain) {
    const options = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listOptions */ .NM)(value);
    if (isPlain && options.some(({ value: { kind } })=>kind === 'text' || kind === 'taint')) return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    if (isPlain && options.every(({ value: { kind } })=>kind === 'constant')) return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    return value.kind === 'choice' ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(options.map((option)=>({
            ...option,
            facts: (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFacts */ .zR)(before, option.facts)
        }))) : value;
}
/** Runs a function, or reuses its summary if equivalent calls have already cost many steps and found nothing. */ function runOrReuse(evaluator, ir, contents, work) {
    const { run, hooks } = evaluator;
    const signature = summaryKey(evaluator, contents);
    const isPlain = signature === '';
    const calls = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .Ic)(isPlain ? evaluator.summaries : run.summaries, ir, ()=>new Map());
    const summary = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .Ic)(calls, isPlain ? String(run.inTool) : signature, ()=>({
            wasted: 0
        }));
    if (summary.result && summary.wasted > STEPS_BEFORE_REUSE[isPlain ? 'plain' : 'tainted']) {
        const { value, facts } = summary.result;
        if (!isPlain && !facts) run.exit = 'throw';
        if (!isPlain && facts) run.facts = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .assume */ .Pg)(run.facts, facts) ?? run.facts;
        return value;
    }
    const [before, steps, found] = [
        run.facts,
        evaluator.steps,
        hooks.progress
    ];
    const value = work();
    summary.wasted = hooks.progress === found ? summary.wasted + evaluator.steps - steps : 0;
    if (summary.wasted > STEPS_BEFORE_REUSE.tainted) {
        summary.result = {
            value: generaliseResult(value, before, isPlain),
            facts: evaluator.isAlive ? (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFacts */ .zR)(before, run.facts) : undefined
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
    if (ir.self !== undefined && self) scope.cells.set(ir.self, {
        value: self
    }).set('#self', {
        value: self
    });
    if (owner) scope.cells.set('#class', {
        value: owner
    });
    evaluator.step(ir.parameters.length >> 4);
    let isKeywordOnly = false;
    for (const [index, { name, rest, fallback, type, target }] of ir.parameters.entries()){
        const positional = isKeywordOnly ? undefined : args.values[index];
        const given = rest ? collectRestArguments(ir, index, args) : args.named.get(name) ?? positional;
        let value = given ?? (args.others ? (0,_members_js__WEBPACK_IMPORTED_MODULE_5__/* .readMember */ .hd)(evaluator, args.others, name, site) : args.further) ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$;
        isKeywordOnly ||= rest !== undefined;
        if ((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isNothing */ .qv)(value) && fallback) value = (0,_execute_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluate */ ._3)(evaluator, scope, fallback);
        if ((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(value)) value = (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .applyDeclaredType */ .Fs)(evaluator, scope, value === _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)(name) : value, type);
        (0,_members_js__WEBPACK_IMPORTED_MODULE_5__/* .bind */ .oI)(evaluator, scope, target, value, 'variable');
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
        site
    });
    evaluator.entered.add(closure.ir);
    (0,_execute_js__WEBPACK_IMPORTED_MODULE_4__/* .execute */ .g7)(evaluator, bindParameters(evaluator, closure, args, site), closure.ir.body ?? []);
    const endings = evaluator.isAlive ? [
        ...run.returns,
        {
            value: _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$,
            facts: run.facts
        }
    ] : run.returns;
    const result = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(endings);
    evaluator.hooks.onNamed(closure.ir.name, result, site);
    run.stack.pop();
    run.conditions.length = conditions;
    Object.assign(run, {
        returns,
        jumps,
        inputIndependent,
        facts: (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinFacts */ .gN)(endings) ?? run.facts
    });
    run.exit = endings.length > 0 ? undefined : 'throw';
    return result;
}
/** A wrapper that takes a function may be on the stack several times without being recursive. */ function isRecursive({ run }, { ir }, { at }, isWrapper) {
    const earlier = run.stack.filter(({ closure })=>closure.ir === ir);
    if (isWrapper) return earlier.length >= 4;
    return earlier.length >= 2 || earlier.some(({ site })=>site.at.start === at.start && site.at.source === at.source);
}
function runClosure(evaluator, closure, args, site) {
    if (!closure.ir.body || !evaluator.hooks.shouldEnter(closure, args, site)) return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)(closure.ir.name);
    const given = [
        ...(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .allArguments */ .ol)(args),
        ...args.others ? [
            args.others
        ] : []
    ];
    const isWrapper = given.some(({ kind })=>kind === 'closure' || kind === 'native');
    if (isRecursive(evaluator, closure, site, isWrapper)) return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    const contents = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .collectContents */ .dx)([
        ...given,
        ...closure.self && evaluator.run.inTool ? [
            closure.self
        ] : []
    ], {
        limit: MAX_VALUES_COMPARED
    });
    const depth = evaluator.run.stack.length;
    const carriesInput = contents.some(_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy) || depth >= _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.callDepthWithoutInput && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .collectTaints */ .UR)(given).some(_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy);
    if (depth >= _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.callDepth) {
        const mayCaptureInput = evaluator.run.inTool && closure.scope.parent !== undefined;
        if (carriesInput || mayCaptureInput) evaluator.hooks.onLimit(site.at, 'callDepth');
        return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    }
    // What a wrapper or a nested function does depends on more than its arguments show.
    const isOpen = isWrapper || closure.scope.parent !== undefined;
    if (evaluator.run.inTool && depth >= _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.callDepthWithoutInput && !carriesInput && !isOpen) return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    const run = ()=>runBody(evaluator, closure, args, site);
    return isOpen ? run() : runOrReuse(evaluator, closure.ir, contents, run);
}
/** Does the work once for each value of a choice, under what is known with that value. */ function forEachOption(evaluator, value, work) {
    if (value.kind !== 'choice') return work(value);
    return evaluator.fork((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listOptions */ .NM)((0,_members_js__WEBPACK_IMPORTED_MODULE_5__/* .dropAbsent */ .dm)(value)).flatMap(({ value: single, facts: learned, inputIndependent })=>{
        const facts = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .assume */ .Pg)(evaluator.run.facts, learned);
        return facts ? {
            facts,
            inputIndependent: inputIndependent === true || single.kind === 'external',
            run: ()=>work(single)
        } : [];
    }));
}
function invokeAny(evaluator, closures, args, site) {
    const { facts } = evaluator.run;
    return evaluator.fork(closures.map((closure)=>({
            facts,
            run: ()=>invoke(evaluator, closure, args, site)
        })));
}
function invoke(evaluator, callee, args, site) {
    if (!evaluator.isAlive) return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    return forEachOption(evaluator, callee, (single)=>{
        switch(single.kind){
            case 'closure':
                return runClosure(evaluator, single, args, site);
            case 'class':
                return (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .construct */ .YU)(evaluator, single, args, site);
            case 'native':
                return evaluator.descend(()=>single.run(args));
            case 'external':
                return evaluator.hooks.call({
                    callee: single,
                    receiver: undefined,
                    args,
                    site
                });
            case 'module':
                {
                    const main = (0,_members_js__WEBPACK_IMPORTED_MODULE_5__/* .readMember */ .hd)(evaluator, single, 'default', site);
                    return main.kind === 'module' ? _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV : evaluator.descend(()=>invoke(evaluator, main, args, site));
                }
            case 'table':
                return single.type && single === single.type.statics ? (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .construct */ .YU)(evaluator, single.type, args, site) : _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
            default:
                return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
        }
    });
}
function callExternal(evaluator, receiver, args, site) {
    const callee = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .externalMember */ .my)(receiver.kind === 'external' ? receiver : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .external */ .qn)(`<${receiver.kind}>`), site.name);
    return evaluator.hooks.call({
        callee,
        receiver,
        args,
        site
    });
}
const isCallable = ({ kind })=>kind === 'closure' || kind === 'native' || kind === 'class';
function callOnObject(evaluator, object, args, site) {
    const { name } = site;
    const { type } = object;
    const method = type && !object.fields.has(name) && (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .findMethod */ .XM)(evaluator, (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .listAncestry */ .WM)(evaluator, type), name, object, args.values.length);
    if (method && method.ir.role !== 'getter') return invoke(evaluator, method, args, site);
    const field = (0,_members_js__WEBPACK_IMPORTED_MODULE_5__/* .readTableMember */ .np)(evaluator, object, name, site);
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
    const implementations = (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .findImplementations */ .LP)(evaluator, name, type, args.values.length);
    if (implementations.length > 0) return invokeAny(evaluator, implementations, args, site);
    return callExternal(evaluator, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)(type.name), args, site);
}
/** Calls the member that `site` names. */ function invokeMethod(evaluator, receiver, args, site) {
    if (!evaluator.isAlive) return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    return forEachOption(evaluator, receiver, (single)=>{
        if (single.kind === 'module') return invoke(evaluator, (0,_members_js__WEBPACK_IMPORTED_MODULE_5__/* .readMember */ .hd)(evaluator, single, site.name, site), args, site);
        if (single.kind === 'class') return callOnObject(evaluator, (0,_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .getStatics */ .wK)(single), args, site);
        return single.kind === 'table' ? callOnObject(evaluator, single, args, site) : callExternal(evaluator, single, args, site);
    });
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/* harmony export */   jf: () => (/* binding */ readClassMember),
/* harmony export */   vp: () => (/* binding */ listMethods),
/* harmony export */   wK: () => (/* binding */ getStatics),
/* harmony export */   xF: () => (/* binding */ classRole)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65998);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93576);
/* harmony import */ var _execute_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17782);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8474);






const MAX_IMPLEMENTATIONS = 6;
const PLAIN_TYPE = /^(?:typing\.|#)|^(?:str|string|any|unknown|object|dict|map|list|int|number|bool|boolean|var|Record|Promise|Partial)(?:\(\))?$/;
function resolveBases(evaluator, type) {
    if (!type.bases) {
        type.bases = [];
        type.bases = type.parts.flatMap(({ ir, scope })=>ir.bases.flatMap((base)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)((0,_execute_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(evaluator, scope, base))));
    }
    return type.bases;
}
/** The class, then its bases, nearest first. */ function listAncestry(evaluator, type) {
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
        role: parts.find(({ ir })=>ir.role)?.ir.role
    };
});
const classRole = (type)=>indexMembers(type).role;
function listMethods(type, self) {
    return type.parts.flatMap(({ ir, scope })=>ir.methods.map((method)=>({
                kind: 'closure',
                ir: method,
                scope,
                self,
                owner: type
            })));
}
/** Of several overloads, the first that takes this many arguments. */ function findMethod(evaluator, types, name, self, count = 0) {
    for (const owner of types){
        const overloads = indexMembers(owner).methods.get(name) ?? [];
        evaluator.step(1 + (overloads.length >> 6));
        const written = overloads.filter(({ ir })=>ir.body);
        const method = written.find(({ ir })=>ir.parameters.length === count) ?? written.find(({ ir })=>ir.parameters.length > count) ?? written[0];
        if (method) return {
            kind: 'closure',
            ...method,
            self,
            owner
        };
    }
    return undefined;
}
function createFieldCell(evaluator, field, home, self) {
    const pending = ()=>evaluator.isolate(home.span(field), ()=>{
            const scope = home.child();
            scope.cells.set('this', {
                value: self
            });
            const value = field.value && (0,_execute_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(evaluator, scope, field.value);
            return applyDeclaredType(evaluator, scope, value && !(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isNothing */ .qv)(value) ? value : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(field.name), field.type);
        });
    return {
        value: _domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV,
        pending,
        shared: true
    };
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
    let type = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)((0,_execute_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(evaluator, scope, annotation))[0];
    if (type?.kind === 'external' && /(?:Annotated|Optional)\(\)$/.test(type.path)) type = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(type.args?.values[0])[0];
    if (type?.kind === 'class') return classRole(type) === 'enum' ? value : getSample(evaluator, type);
    return type?.kind === 'external' && !(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(type) && !PLAIN_TYPE.test(type.path) ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .callResult */ ._o)(type) : value;
}
/** The methods that a call may run when the receiver's class is an interface, a base class, or not known. */ function findImplementations(evaluator, name, declared, count) {
    const classes = [
        ...new Set(evaluator.program.classesWith(evaluator, name))
    ];
    const related = declared ? classes.filter((type)=>listAncestry(evaluator, type).includes(declared)) : [];
    const candidates = related.length > 0 ? related : classes;
    if (related.length === 0 && candidates.length > MAX_IMPLEMENTATIONS) return [];
    if (candidates.length > _domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.variants) evaluator.reportLimit('variants');
    return candidates.slice(0, _domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.variants).flatMap((type)=>findMethod(evaluator, [
            type
        ], name, getSample(evaluator, type), count) ?? []);
}
function findInheritedMember(evaluator, type, name) {
    const base = findExternalBase(evaluator, type);
    return base && (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_1__/* .externalMember */ .my)(base, name);
}


/***/ }),

/***/ 79775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ testInput),
/* harmony export */   DV: () => (/* binding */ containmentGuards),
/* harmony export */   Dn: () => (/* binding */ listConfined),
/* harmony export */   JB: () => (/* binding */ splitOnTruth),
/* harmony export */   Ke: () => (/* binding */ testResult),
/* harmony export */   NX: () => (/* binding */ operate),
/* harmony export */   Pl: () => (/* binding */ testPrefix),
/* harmony export */   Qs: () => (/* binding */ inputOrigins),
/* harmony export */   Vs: () => (/* binding */ noteHostCheck),
/* harmony export */   aI: () => (/* binding */ equals),
/* harmony export */   bJ: () => (/* binding */ guardsWithout),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   i: () => (/* binding */ asNumber),
/* harmony export */   ux: () => (/* binding */ testWithin),
/* harmony export */   w8: () => (/* binding */ truthiness),
/* harmony export */   ze: () => (/* binding */ negate)
/* harmony export */ });
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54775);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65998);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8474);
// Tests and binary operators. The result of a test is a choice between true and false, each with the guards that it
// proves, so a check counts wherever its result is finally branched on.





const FIXED_HOST = /^[a-z][a-z\d+.-]{0,30}:\/\/[^/]+\//i;
const MAX_COMPARISONS = 2000;
/** Undefined when it can be either. An empty list or table is false in Python and true in JavaScript. */ function truthiness({ value, truthy }) {
    if (truthy) return true;
    if (value.kind === 'constant') return Boolean(value.value);
    if (value.kind === 'text') return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .outline */ .rj)(value).replaceAll(_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .HOLE */ .vs, '') === '' ? undefined : true;
    if (value.kind === 'table') return value.type || value.fields.size > 0 ? true : undefined;
    return value.kind === 'taint' || value.kind === 'external' || value.kind === 'list' ? undefined : true;
}
function splitOnTruth(evaluator, value) {
    const [yes, no] = [
        [],
        []
    ];
    const options = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listOptions */ .NM)(value);
    evaluator.step(options.length);
    for (const option of options){
        const facts = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .assume */ .Pg)(evaluator.run.facts, option.facts);
        if (!facts) continue;
        const { inputIndependent } = option;
        const truth = truthiness(option);
        if (truth !== false) yes.push({
            facts,
            inputIndependent
        });
        if (truth === true) continue;
        const absent = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .textParts */ .KO)(option.value).filter((part)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy)(part) && part.shape !== 'number');
        no.push({
            facts: (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .guardAll */ .J_)(facts, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toOrigins */ .p5)(absent), _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.fixed),
            inputIndependent
        });
    }
    if (yes.length + no.length === 0) return {
        yes: evaluator.run.facts,
        no: evaluator.run.facts
    };
    return {
        yes: (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinFacts */ .gN)(yes),
        no: (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinFacts */ .gN)(no)
    };
}
function testResult({ yes, no }) {
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)([
        ...yes ? [
            {
                value: _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .TRUE */ .rT,
                facts: yes
            }
        ] : [],
        ...no ? [
            {
                value: _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .FALSE */ .W8,
                facts: no
            }
        ] : []
    ]);
}
function negate(evaluator, value) {
    const { yes, no } = splitOnTruth(evaluator, value);
    return testResult({
        yes: no,
        no: yes
    });
}
const inputOrigins = (value)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(value).map(({ origin })=>origin);
/** The result of a test that adds the guards `yes` to the subject's inputs if it holds, and `no` if it fails. */ function testInput(evaluator, subject, { yes = 0, no = 0 }) {
    noteHostCheck(evaluator, subject);
    const origins = inputOrigins(subject);
    return testResult({
        yes: evaluator.factsWith(origins, yes),
        no: evaluator.factsWith(origins, no)
    });
}
/** Allowlists and private-address checks come in too many forms to tell apart, so any test on a URL's host counts. */ function noteHostCheck(evaluator, subject) {
    const hosts = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(subject).filter(({ shape })=>shape === 'host');
    if (hosts.length > 0) evaluator.addGuards((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toOrigins */ .p5)(hosts), _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.host);
}
const WITHOUT_CHARACTER = new Map([
    [
        '/',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.path
    ],
    [
        '$',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noDollar
    ],
    [
        '$(',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noDollar
    ],
    [
        '`',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noBacktick
    ],
    [
        ';',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noBreak
    ],
    [
        '"',
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noBreak
    ],
    [
        "'",
        _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.sql
    ]
]);
/** The guards that hold for a text that contains none of the pieces. */ function guardsWithout(pieces) {
    let guards = _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.none;
    for (const piece of pieces)guards |= /^[/\\]?\.\.[/\\]?$/.test(piece) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noDotDot : WITHOUT_CHARACTER.get(piece) ?? 0;
    return guards;
}
/** The guards gained by proving that `subject` lies within `folder`. None, if the path may still hold `..`. */ function containmentGuards(subject, folder) {
    const inputs = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(subject);
    if (!inputs.some(({ normal })=>normal)) return _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.none;
    const roots = inputOrigins(folder);
    return inputs.every(({ origin })=>roots.includes(origin)) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.ownRoot : _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.contained;
}
/** The inputs that a test against `folder` confines, which are those that the folder itself is not built from. */ function listConfined(subject, folder) {
    const [inputs, roots] = [
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(subject),
        inputOrigins(folder)
    ];
    const others = inputs.filter(({ origin })=>!roots.includes(origin));
    return others.length > 0 ? others : inputs;
}
function testWithin(evaluator, subject, folder, guards = containmentGuards(subject, folder)) {
    const origins = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toOrigins */ .p5)(listConfined(subject, folder));
    return testResult({
        yes: evaluator.factsWith(origins, guards),
        no: evaluator.run.facts
    });
}
function testSubstring(evaluator, subject, piece) {
    const inputs = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(subject);
    if (inputs.some(({ origin })=>origin.name === _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .PARENTS */ .we)) {
        const wholes = inputs.map((taint)=>({
                ...taint,
                origin: taint.origin.parent ?? taint.origin
            }));
        return testWithin(evaluator, wholes[0] ?? subject, piece);
    }
    const pieces = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownStrings */ .Q_)(piece);
    const escapes = inputs.some(({ shape })=>shape === 'relative') && pieces.some((text)=>text.includes('..'));
    // A path with no `..` among its segments has none at all.
    const wholes = inputs.map(({ origin })=>origin.name === _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .SEGMENT */ ._f ? origin.parent ?? origin : origin);
    noteHostCheck(evaluator, subject);
    return testResult({
        yes: evaluator.run.facts,
        no: evaluator.factsWith(wholes, escapes ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.contained : guardsWithout(pieces))
    });
}
const endsInSeparator = (value)=>/[/\\]$/.test((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .outline */ .rj)(value).slice(-1));
function testPrefix(evaluator, subject, prefix) {
    const prefixes = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(prefix).flatMap((single)=>single.kind === 'list' ? single.items.flatMap(_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo) : single);
    const outlines = prefixes.map(_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .outline */ .rj);
    const any = (pattern)=>outlines.some((text)=>pattern.test(text));
    const inputs = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(subject);
    if (any(/^\.\./)) {
        const isRelative = inputs.some(({ shape })=>shape === 'relative');
        const own = inputs.some(({ shape, guards })=>shape === 'relative' && guards === _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.ownRoot);
        const without = isRelative ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.contained : inputs.some(({ normal })=>normal) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noDotDot : _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.none;
        return testInput(evaluator, subject, {
            no: own ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.ownRoot : without
        });
    }
    if (any(/^--?$/)) {
        const leading = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(subject).flatMap((single)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .textParts */ .KO)(single).slice(0, 1).filter(_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy));
        const factsWith = (guards)=>evaluator.factsWith((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toOrigins */ .p5)(leading), guards);
        return testResult({
            yes: factsWith(_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.dashed),
            no: factsWith(_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option)
        });
    }
    if (outlines.every((text)=>FIXED_HOST.test(text))) return testInput(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.host | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option
    });
    if (any(/^[/\\]$/) && outlines.every((text)=>text.length === 1)) return testInput(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option,
        no: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.notAbsolute
    });
    const contained = containmentGuards(subject, prefix);
    const startsWithWord = outlines.every((text)=>/^\w/.test(text));
    if (contained === _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.none) return testInput(evaluator, subject, startsWithWord ? {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option
    } : {});
    const hasSeparator = prefixes.some(endsInSeparator) || (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(subject).some(endsInSeparator);
    return testWithin(evaluator, subject, prefix, hasSeparator ? contained : _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.prefixed);
}
/** A number can reach no sink, but what it was computed from still matters to other rules. */ function asNumber(value) {
    return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .keepTaints */ .Tv)(value, (taint)=>({
            ...taint,
            shape: 'number',
            guards: taint.guards | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink
        }));
}
const isText = (value)=>value.kind === 'text' || (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(value) !== undefined;
const isNumeric = (value)=>value.kind === 'constant' ? typeof value.value === 'number' : value.kind === 'taint' && value.shape === 'number';
const isEmpty = (value)=>value.kind === 'constant' && !value.value;
function compareInputs(evaluator, left, right) {
    const shared = left.flatMap((a)=>right.filter((b)=>a.origin === b.origin).map((b)=>[
                a.origin,
                a.guards | b.guards | (a.normal && b.normal ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.ownRoot : 0)
            ]));
    const other = left.filter((a)=>a.normal && right.some((b)=>a.origin !== b.origin));
    const yes = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .withGuards */ .TY)(evaluator.run.facts, [
        ...shared,
        ...other.map(({ origin })=>[
                origin,
                _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.path
            ])
    ]);
    return testResult({
        yes,
        no: evaluator.run.facts
    });
}
function equalSingles(evaluator, left, right) {
    if (left.kind === 'constant' && right.kind === 'constant') return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(left.value === right.value);
    if (left.kind === 'constant' || right.kind === 'taint' && left.kind !== 'taint') return equalSingles(evaluator, right, left);
    const { facts } = evaluator.run;
    if (left.kind === 'taint' && left.origin.source === 'name') {
        const tool = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(right);
        if (tool !== undefined) evaluator.hooks.dispatched.add(tool);
        return testResult({
            yes: tool === undefined ? facts : (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .assume */ .Pg)(facts, {
                ...facts,
                tool
            }),
            no: facts
        });
    }
    if (isEmpty(right)) return left.kind === 'list' || left.kind === 'table' ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(false) : negate(evaluator, left);
    if (left.kind === 'taint' && left.shape === 'length') return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    const [ours, theirs] = [
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(left),
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(right)
    ];
    if (ours.length > 0 && theirs.length > 0) return compareInputs(evaluator, ours, theirs);
    if (left.kind === 'taint' && left.shape === 'relative') return testInput(evaluator, left, (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(right) === '.' ? {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.fixed
    } : {});
    if ((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(right) === '..') return testInput(evaluator, left, {});
    const subject = ours.length > 0 ? left : right;
    if ((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(subject).some(({ shape })=>shape === 'host')) return testInput(evaluator, subject, {});
    return ours.length + theirs.length > 0 ? testInput(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.fixed
    }) : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
}
/** Compares each value of one choice with each of the other. */ function comparePairwise(evaluator, left, right, compare) {
    if (left.kind !== 'choice' && right.kind !== 'choice') return compare(left, right);
    const [ours, theirs] = [
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listOptions */ .NM)(left),
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listOptions */ .NM)(right)
    ];
    if (ours.length * theirs.length > MAX_COMPARISONS) return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    evaluator.step(ours.length * theirs.length);
    const outcomes = ours.flatMap((a)=>theirs.flatMap((b)=>{
            const facts = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .assume */ .Pg)(a.facts, b.facts);
            const value = a.truthy && isEmpty(b.value) ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(false) : compare(a.value, b.value);
            return facts ? {
                value,
                facts,
                inputIndependent: a.inputIndependent === true || b.inputIndependent
            } : [];
        }));
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(outcomes);
}
function equals(evaluator, left, right) {
    return comparePairwise(evaluator, left, right, (a, b)=>equalSingles(evaluator, a, b));
}
function compareOrder(evaluator, left, right, orEqual) {
    if (left.kind === 'constant' && right.kind === 'constant') {
        return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(orEqual ? Number(left.value) <= Number(right.value) : Number(left.value) < Number(right.value));
    }
    if (right.kind === 'taint' && right.shape === 'length' && left.kind === 'constant' && left.value === Number(orEqual)) return right;
    for (const origin of [
        ...inputOrigins(left),
        ...inputOrigins(right)
    ])origin.seen.add('bounded');
    return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
}
/** Whether `item` is in `container`: a member of a list, a key of a table, or a piece of a text. */ function contains(evaluator, container, item) {
    const held = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(container);
    const lists = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(container).filter((single)=>single.kind === 'list');
    if (held.length > 0) return testSubstring(evaluator, container, item);
    if ((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(item) === '..') return testSubstring(evaluator, (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(lists.flatMap(({ items })=>items)), item);
    const subjects = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(item);
    if (subjects.some(({ shape })=>shape === 'host')) return testInput(evaluator, item, {});
    if (subjects.length === 0) {
        const keys = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownStrings */ .Q_)(item);
        const known = lists.flatMap(({ items })=>items.flatMap(_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownStrings */ .Q_));
        return keys.length === 1 && known.includes(keys[0] ?? '') && container.kind === 'list' ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(true) : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    }
    const { facts } = evaluator.run;
    // An option that is not on a list of dangerous ones has been vetted.
    const options = subjects.flatMap(({ origin })=>[
            ...origin.lineage()
        ]).filter((origin)=>(0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(facts.guards.get(origin) ?? 0, _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.dashed));
    return testResult({
        yes: evaluator.factsWith(inputOrigins(item), _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.fixed),
        no: evaluator.factsWith(options, _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option)
    });
}
function add(evaluator, left, right, at) {
    const [ours, theirs] = [
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(left),
        (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(right)
    ];
    if ([
        ...ours,
        ...theirs
    ].some(({ kind })=>kind === 'list')) {
        return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)((0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .fitToLimit */ .Qt)(evaluator, (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .spreadLists */ .N3)([
            ...ours,
            ...theirs
        ])));
    }
    const isSum = !ours.some(isText) && !theirs.some(isText) && (ours.every(isNumeric) || theirs.every(isNumeric));
    return isSum ? arithmetic(left, right) : (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)([
        left,
        right
    ], at);
}
function arithmetic(left, right) {
    const taints = [
        ...(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listTaints */ .eI)(left),
        ...(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listTaints */ .eI)(right)
    ];
    return taints.length > 0 ? asNumber((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(taints)) : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
}
function operate(evaluator, operator, left, right, at) {
    switch(operator){
        case '+':
            return add(evaluator, left, right, at);
        case '/':
            return evaluator.semantics.dividesPaths && !(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(right).every(isNumeric) ? (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)([
                left,
                right
            ], {
                normal: false
            }) : arithmetic(left, right);
        case '%':
            {
                if (!(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(left).some(isText)) return arithmetic(left, right);
                const named = (name)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(right, new RegExp(`^${name}$`));
                return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatText */ .vX)(left, right.kind === 'list' ? right.items : [
                    right
                ], named, at);
            }
        case '|':
            return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNothing */ .qv)(right) ? left : (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)([
                left,
                right
            ]);
        case '==':
            if (!(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(right).every(isEmpty)) noteHostCheck(evaluator, left);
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

/***/ 17782:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yi: () => (/* binding */ decorate),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   fe: () => (/* binding */ iterateItems),
/* harmony export */   g7: () => (/* binding */ execute),
/* harmony export */   ie: () => (/* binding */ spreadInto)
/* harmony export */ });
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54775);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65998);
/* harmony import */ var _ir_nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96664);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93576);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31057);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79775);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8474);
// Evaluates expressions and executes statements.









/** A longer string costs a step for each 64 characters, since an operation on it may read or copy them all. */ const MAX_FREE_LENGTH = 4096;
/** A loop over constants, such as a denylist, is unrolled this many times. */ const MAX_ITERATIONS = 24;
const MAX_FRUITLESS_STEPS = 1500;
function evaluateArguments(evaluator, scope, items) {
    const values = [];
    const named = new Map();
    let further;
    let others;
    for (const { name, spread, value: expression } of items){
        const value = evaluate(evaluator, scope, expression);
        if (name !== undefined) {
            named.set(name, value);
            evaluator.hooks.onNamed(name, value, {
                at: scope.span(expression),
                scope,
                name
            });
        } else if (spread === 'items') {
            const isKnown = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).every((single)=>single.kind === 'list' || (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNothing */ .qv)(single));
            const spreadItems = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).flatMap((single)=>single.kind === 'list' ? single.items : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNothing */ .qv)(single) ? [] : (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .listItems */ .Dw)(single));
            (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .append */ .BC)(evaluator, values, spreadItems);
            if (!isKnown) further = spreadItems.at(-1);
        } else if (spread === 'names' && value.kind === 'table') {
            for (const [key, cell] of value.fields)named.set(key, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(cell));
            others = value.spread[0] ?? others;
        } else if (spread === 'names') others = value;
        else if (value.kind === 'table' && value.fields.has((0,_ir_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .resultKey */ .Z)(0))) values.push(...(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .tableValues */ .JY)(value));
        else values.push(value);
    }
    return {
        values,
        named,
        further,
        others
    };
}
function spreadInto(evaluator, table, value) {
    for (const single of (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value)){
        if (single.kind === 'taint' || single.kind === 'external' || single.kind === 'module') (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .append */ .BC)(evaluator, table.spread, [
            single
        ], _members_js__WEBPACK_IMPORTED_MODULE_8__/* .MAX_UNKEYED */ .H$);
        if (single.kind !== 'table' || single === table) continue;
        evaluator.step(single.fields.size);
        for (const [name, cell] of single.fields){
            const earlier = value.kind === 'choice' ? table.fields.get(name)?.value : undefined;
            (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .store */ .M_)(evaluator, table, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(name), earlier ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)([
                earlier,
                (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(cell)
            ]) : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(cell));
        }
        (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .append */ .BC)(evaluator, table.spread, single.spread, _members_js__WEBPACK_IMPORTED_MODULE_8__/* .MAX_UNKEYED */ .H$);
        (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .append */ .BC)(evaluator, table.unkeyed, single.unkeyed, _members_js__WEBPACK_IMPORTED_MODULE_8__/* .MAX_UNKEYED */ .H$);
    }
}
function evaluateRecord(evaluator, scope, node) {
    const base = node.base && evaluate(evaluator, scope, node.base);
    const table = base?.kind === 'table' ? base : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTable */ .d)([], !scope.parent);
    for (const entry of node.entries){
        const [key, value] = [
            entry.key && evaluate(evaluator, scope, entry.key),
            evaluate(evaluator, scope, entry.value)
        ];
        const name = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(key) ?? '';
        if (key) (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .store */ .M_)(evaluator, table, key, value);
        else spreadInto(evaluator, table, value);
        const at = scope.span({
            start: entry.key?.start ?? entry.value.start,
            end: entry.value.end
        });
        evaluator.hooks.onNamed(name, value, {
            at,
            scope,
            name
        }, base);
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
    const args = {
        values: base.args?.values ?? [],
        named
    };
    if (node.base?.kind !== 'blank') return {
        ...base,
        at,
        args
    };
    const callee = {
        ...base,
        path: base.path.replace(/\(\)$/, '')
    };
    return evaluator.hooks.call({
        callee,
        receiver: undefined,
        args,
        site: {
            at,
            scope,
            name: base.name
        }
    });
}
function evaluateCall(evaluator, scope, node) {
    const { callee } = node;
    const at = scope.span(node);
    if (callee.kind !== 'member' || callee.key.kind !== 'literal') {
        const name = callee.kind === 'name' ? callee.name : '';
        const target = evaluate(evaluator, scope, callee);
        const args = evaluateArguments(evaluator, scope, node.args);
        const site = {
            at,
            scope,
            name,
            node
        };
        // Overloads are told apart by the arguments, which the lookup of a bare name does not have.
        const isOwnMethod = evaluator.semantics.hasImplicitSelf && target.kind === 'closure' && target.ir.name === name;
        return isOwnMethod && target.self ? (0,_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .invokeMethod */ .k9)(evaluator, target.self, args, site) : (0,_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .invoke */ .lA)(evaluator, target, args, site);
    }
    const site = {
        at,
        scope,
        name: String(callee.key.value),
        node
    };
    const isSuper = callee.object.kind === 'name' && callee.object.name === 'super';
    const receiver = isSuper ? _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV : evaluate(evaluator, scope, callee.object);
    const args = evaluateArguments(evaluator, scope, node.args);
    return isSuper ? (0,_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .invokeSuper */ .qw)(evaluator, args, site) : (0,_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .invokeMethod */ .k9)(evaluator, receiver, args, site);
}
function evaluateLogical(evaluator, scope, node) {
    const { value, yes, no, inputIndependent } = decide(evaluator, scope, node.left);
    const isOr = node.operator === 'or';
    const [settles, goesOn] = isOr ? [
        yes,
        no
    ] : [
        no,
        yes
    ];
    const held = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listOptions */ .NM)(value).filter((option)=>(0,_conditions_js__WEBPACK_IMPORTED_MODULE_7__/* .truthiness */ .w8)(option) !== false);
    const left = isOr ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(held.map((option)=>({
            ...option,
            truthy: (0,_conditions_js__WEBPACK_IMPORTED_MODULE_7__/* .truthiness */ .w8)({
                value: option.value
            }) ? undefined : true
        }))) : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .FALSE */ .W8;
    const branches = [];
    if (settles) branches.push({
        facts: settles,
        inputIndependent,
        run: ()=>left
    });
    if (goesOn) branches.push({
        facts: goesOn,
        run: ()=>evaluate(evaluator, scope, node.right)
    });
    return evaluator.fork(branches);
}
function decorate(evaluator, closure) {
    const { scope, ir } = closure;
    evaluator.hooks.onCreated(closure, scope.span(ir));
    for (const decorator of ir.decorators ?? []){
        const { facts } = evaluator.run;
        const site = {
            at: scope.span(decorator),
            scope,
            name: ''
        };
        // `@server.tool` is a method call, as `@server.tool()` is.
        if (decorator.kind === 'member' && decorator.key.kind === 'literal') {
            const method = {
                ...site,
                name: String(decorator.key.value)
            };
            (0,_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .invokeMethod */ .k9)(evaluator, evaluate(evaluator, scope, decorator.object), (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toArguments */ .YL)(closure), method);
        } else (0,_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .invoke */ .lA)(evaluator, evaluate(evaluator, scope, decorator), (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toArguments */ .YL)(closure), site);
        evaluator.run.resume(facts);
    }
    return closure;
}
function evaluateNode(evaluator, scope, node) {
    const value = (expression)=>evaluate(evaluator, scope, expression);
    switch(node.kind){
        case 'literal':
            return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(node.value, scope.span(node));
        case 'pattern':
            return {
                kind: 'pattern',
                source: node.source,
                flags: node.flags
            };
        case 'name':
            return (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .lookUp */ .TE)(evaluator, node.name, {
                at: scope.span(node),
                scope,
                name: node.name
            });
        case 'member':
            return (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .readElement */ .RN)(evaluator, value(node.object), value(node.key), {
                at: scope.span(node),
                scope,
                name: ''
            });
        case 'call':
            return evaluateCall(evaluator, scope, node);
        case 'template':
            {
                const print = (part)=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .asPrinted */ .Dz)((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .applyFacts */ .yL)(value(part), evaluator.run.facts), evaluator.semantics, scope.span(part));
                return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)(node.parts.map(print), scope.span(node));
            }
        case 'binary':
            if (node.operator === 'and' || node.operator === 'or') return evaluateLogical(evaluator, scope, node);
            return (0,_conditions_js__WEBPACK_IMPORTED_MODULE_7__/* .operate */ .NX)(evaluator, node.operator, value(node.left), value(node.right), scope.span(node));
        case 'not':
            return (0,_conditions_js__WEBPACK_IMPORTED_MODULE_7__/* .negate */ .ze)(evaluator, value(node.operand));
        case 'conditional':
            {
                const { yes, no, inputIndependent } = decide(evaluator, scope, node.test);
                const side = (facts, result)=>facts ? [
                        {
                            facts,
                            inputIndependent,
                            run: ()=>value(result)
                        }
                    ] : [];
                return evaluator.fork([
                    ...side(yes, node.then),
                    ...side(no, node.otherwise)
                ]);
            }
        case 'list':
            return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(evaluateArguments(evaluator, scope, node.items).values.map((item)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .applyFacts */ .yL)(item, evaluator.run.facts)));
        case 'record':
            return evaluateRecord(evaluator, scope, node);
        case 'function':
            return decorate(evaluator, {
                kind: 'closure',
                ir: node,
                scope
            });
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
                const cast = value(node.value);
                if ((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listTaints */ .eI)(cast).length === 0) return (0,_classes_js__WEBPACK_IMPORTED_MODULE_6__/* .applyDeclaredType */ .Fs)(evaluator, scope, cast, node.type);
                if (node.checked) evaluator.hooks.conform(cast, value(node.type));
                else evaluator.hooks.onCast(cast, value(node.type), scope.span(node));
                return cast;
            }
        case 'import':
            return evaluator.program.import(node.specifier, scope.source.path);
        case 'blank':
            {
                const type = value(node.type);
                return type.kind === 'class' ? (0,_classes_js__WEBPACK_IMPORTED_MODULE_6__/* .allocate */ .CN)(evaluator, type) : type.kind === 'external' ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .callResult */ ._o)(type) : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
            }
        case 'assign':
            {
                const assigned = value(node.value);
                const target = node.target.kind === 'member' ? {
                    ...node.target,
                    end: node.end
                } : node.target;
                (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .bind */ .oI)(evaluator, scope, target, assigned, node.declares);
                return assigned;
            }
        case 'opaque':
            return execute(evaluator, scope, node.statements);
    }
}
/** The steps that a value costs for its size. */ function sizeCost(value) {
    switch(value.kind){
        case 'constant':
            return typeof value.value === 'string' && value.value.length > MAX_FREE_LENGTH ? value.value.length >> 6 : 0;
        case 'text':
            return value.parts.reduce((sum, part)=>sum + sizeCost(part), value.parts.length >> 2);
        case 'choice':
            return value.options.length >> 1;
        default:
            return 0;
    }
}
const holdsRequestData = (value)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listTaints */ .eI)(value).some(({ origin })=>origin.source === 'input' || origin.source === 'name');
function evaluate(evaluator, scope, node) {
    evaluator.nesting++;
    evaluator.step();
    const value = evaluateNode(evaluator, scope, node);
    evaluator.nesting--;
    evaluator.step(sizeCost(value));
    const isRead = node.kind === 'name' && (value.kind === 'taint' || value.kind === 'text' || value.kind === 'choice');
    if (evaluator.run.inTool && (isRead || node.kind === 'member') && holdsRequestData(value)) evaluator.run.inputReads++;
    return value;
}
/** Evaluates a test. It is `inputIndependent` if no input decides which way it goes. */ function decide(evaluator, scope, test) {
    const { run } = evaluator;
    const reads = run.inputReads;
    const value = evaluate(evaluator, scope, test);
    const { yes, no } = (0,_conditions_js__WEBPACK_IMPORTED_MODULE_7__/* .splitOnTruth */ .JB)(evaluator, value);
    const addsFacts = [
        yes,
        no
    ].some((facts)=>facts && (facts.guards !== run.facts.guards || facts.tool !== run.facts.tool));
    return {
        value,
        yes,
        no,
        inputIndependent: reads === run.inputReads && !addsFacts
    };
}
const blockScope = ({ semantics }, scope)=>semantics.hasBlockScope ? scope.child() : scope;
function executeIf(evaluator, scope, arms) {
    const { run } = evaluator;
    const outer = run.inputIndependent;
    const mark = run.conditions.length;
    const branches = [];
    const tests = [];
    let inputIndependent = true;
    let leaves = false;
    for (const { test, body } of arms.at(-1)?.test ? [
        ...arms,
        {
            test: undefined,
            body: []
        }
    ] : arms){
        const decision = test && decide(evaluator, scope, test);
        if (!evaluator.isAlive) return;
        if (test) tests.push(test);
        inputIndependent &&= decision?.inputIndependent ?? true;
        const facts = decision ? decision.yes : run.facts;
        const [isIndependent, governing] = [
            inputIndependent,
            test ? [
                test
            ] : tests
        ];
        const runArm = ()=>{
            run.inputIndependent = isIndependent;
            run.conditions.push(...governing.slice(0, MAX_ITERATIONS).map((each)=>scope.span(each)));
            execute(evaluator, blockScope(evaluator, scope), body);
            run.conditions.length = mark;
            leaves ||= !evaluator.isAlive;
            return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
        };
        if (facts) branches.push({
            facts,
            inputIndependent,
            run: runArm
        });
        if (decision && !decision.no) break;
        run.facts = decision?.no ?? run.facts;
    }
    evaluator.fork(branches);
    run.inputIndependent = outer;
    // What follows an early exit depends on its test too.
    if (leaves && tests[0]) run.conditions.push(scope.span(tests[0]));
}
/** Runs the work, and gathers the paths that leave it by one of the given jumps. */ function catchJumps(evaluator, exits, work) {
    const { run } = evaluator;
    const outer = run.jumps;
    run.jumps = [];
    work();
    const paths = run.jumps.filter(({ exit })=>exits.includes(exit));
    run.jumps = [
        ...outer,
        ...run.jumps.filter(({ exit })=>!exits.includes(exit))
    ];
    const facts = (0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinFacts */ .gN)(evaluator.isAlive ? [
        ...paths,
        {
            facts: run.facts
        }
    ] : paths);
    if (facts) run.resume(facts);
}
/**
 * The values for which a loop's body is run. Once iterations have cost many steps and found nothing, the remaining
 * items share one last iteration.
 */ function* iterateItems(evaluator, collection) {
    const { hooks } = evaluator;
    const items = [
        ...(0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .listItems */ .Dw)(collection)
    ];
    const progress = ()=>hooks.progress + hooks.dispatched.size;
    const isPlain = items.every(({ kind })=>kind === 'constant' || kind === 'text' || kind === 'external');
    let [found, since] = [
        progress(),
        evaluator.steps
    ];
    for (const [index, item] of items.entries()){
        if (progress() !== found) [found, since] = [
            progress(),
            evaluator.steps
        ];
        const isFruitless = evaluator.run.inTool && evaluator.steps - since > MAX_FRUITLESS_STEPS;
        if (isFruitless || isPlain && index >= MAX_ITERATIONS) {
            yield (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(items.slice(index));
            return;
        }
        yield item;
    }
}
/** A check on each item counts for all of them, so the path on which the loop never runs is left out. */ function executeEach(evaluator, scope, loop) {
    const { run } = evaluator;
    const iterations = iterateItems(evaluator, evaluate(evaluator, scope, loop.of));
    if (!evaluator.isAlive) return;
    const before = run.facts;
    catchJumps(evaluator, [
        'break'
    ], ()=>{
        for (const item of iterations){
            if (!evaluator.isAlive) break;
            const inner = blockScope(evaluator, scope);
            (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .bind */ .oI)(evaluator, inner, loop.target, item, 'variable');
            catchJumps(evaluator, [
                'continue'
            ], ()=>execute(evaluator, inner, loop.body));
        }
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
            catchJumps(evaluator, [
                'break'
            ], ()=>execute(evaluator, blockScope(evaluator, scope), statement.body));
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
                const value = statement.value ? evaluate(evaluator, scope, statement.value) : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$;
                if (!evaluator.isAlive) return;
                if (statement.kind === 'return') run.returns.push({
                    value,
                    facts: run.facts,
                    inputIndependent: run.inputIndependent
                });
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
            evaluate(evaluator, scope, statement);
    }
}
function execute(evaluator, scope, statements) {
    evaluator.nesting++;
    for (const statement of statements){
        if (!evaluator.isAlive) break;
        evaluator.step();
        executeOne(evaluator, scope, statement);
    }
    evaluator.nesting--;
    return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
}


/***/ }),

/***/ 8474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ readCell),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   Dw: () => (/* binding */ listItems),
/* harmony export */   H$: () => (/* binding */ MAX_UNKEYED),
/* harmony export */   M_: () => (/* binding */ store),
/* harmony export */   Qt: () => (/* binding */ fitToLimit),
/* harmony export */   RN: () => (/* binding */ readElement),
/* harmony export */   TE: () => (/* binding */ lookUp),
/* harmony export */   dm: () => (/* binding */ dropAbsent),
/* harmony export */   fi: () => (/* binding */ listEntries),
/* harmony export */   hd: () => (/* binding */ readMember),
/* harmony export */   np: () => (/* binding */ readTableMember),
/* harmony export */   oI: () => (/* binding */ bind)
/* harmony export */ });
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54775);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65998);
/* harmony import */ var _ir_nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96664);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93576);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31057);
/* harmony import */ var _execute_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17782);
// Reads and writes variables, module exports, fields and elements.








const MAX_ITEMS = 1000;
/** Every lookup in a table returns all of its unkeyed values, so few are kept. */ const MAX_UNKEYED = 12;
function readCell(cell, name, isVolatile = cell.volatile) {
    const value = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(cell);
    if (!isVolatile) return value;
    const isPlaceholder = (single)=>single.kind === 'constant' && (typeof single.value !== 'string' || single.value === '');
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).some(isPlaceholder) ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(value, (single)=>isPlaceholder(single) ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name) : single) : value;
}
/** A name from `export *`, `import *` or `using static`. */ function findIncluded(evaluator, scope, name, seen) {
    if (seen.has(scope)) return undefined;
    seen.add(scope);
    for (const include of scope.module.includes){
        evaluator.nesting++;
        const from = (0,_execute_js__WEBPACK_IMPORTED_MODULE_7__/* .evaluate */ ._3)(evaluator, scope, include);
        let found = from.kind === 'module' ? findExport(evaluator, from, name, seen) : undefined;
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
function lookUp(evaluator, name, site) {
    const { scope } = site;
    const cell = scope.find(name);
    const self = cell || !evaluator.semantics.hasImplicitSelf ? undefined : scope.find('this')?.value;
    const declares = (table)=>table.type && (0,_classes_js__WEBPACK_IMPORTED_MODULE_6__/* .readClassMember */ .jf)(evaluator, table.type, name, table);
    if (self?.kind === 'table' && (self.fields.has(name) || declares(self))) return readMember(evaluator, self, name, site);
    const found = cell ?? evaluator.program.fromPeers(evaluator, scope, name);
    if (found) return readCell(found, name);
    let top = scope;
    while(top.parent)top = top.parent;
    return findIncluded(evaluator, top, name, new Set()) ?? evaluator.hooks.read((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .external */ .qn)(name), site);
}
function readModuleMember(evaluator, module, name, site) {
    const value = findExport(evaluator, module, name, new Set());
    if (value || name === 'default') return value ?? module;
    const fallback = findExport(evaluator, module, 'default', new Set());
    return fallback && fallback.kind !== 'module' ? readMember(evaluator, fallback, name, site) : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name);
}
/** Undefined when the table is known to have no such member. */ function readTableMember(evaluator, table, name, site) {
    const cell = table.fields.get(name);
    if (cell) return readCell(cell, name, table.isLongLived);
    const declared = table.type && (0,_classes_js__WEBPACK_IMPORTED_MODULE_6__/* .readClassMember */ .jf)(evaluator, table.type, name, table);
    if (declared?.kind === 'closure' && declared.ir.role === 'getter') return (0,_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .invoke */ .lA)(evaluator, declared, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toArguments */ .YL)(), site);
    if (declared?.kind === 'closure') return declared;
    const others = [
        ...table.spread.map((from)=>readMember(evaluator, from, name, site)),
        ...table.unkeyed
    ];
    return others.length > 0 ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(others) : declared;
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
            return name === 'default' ? object : evaluator.hooks.read((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .externalMember */ .my)(object, name), site);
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
    const value = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(dropAbsent(object), (single)=>readSingleMember(evaluator, single, name, site));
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
/** What a loop over the value sees. Never empty, so that the loop's body is always read. */ function listItems(value) {
    const items = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).flatMap((single)=>{
        if (single.kind === 'list') return single.items;
        if (single.kind === 'table') return listEntries(single).map((entry)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(entry));
        if (single.kind === 'taint') return [
            (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toElement */ .wT)(single)
        ];
        if (single.kind === 'text') return [
            (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toPiece */ ._1)(single)
        ];
        return single.kind === 'external' ? [
            (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .externalMember */ .my)(single, '[]')
        ] : [];
    });
    return items.length > 0 ? items : [
        _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV
    ];
}
/** A table of handlers indexed by the name of the requested tool gives each handler with its name. */ function readUnknownKey(evaluator, table, key) {
    const byTool = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listTaints */ .eI)(key).some(({ origin })=>origin.source === 'name');
    const listed = [
        ...table.fields
    ].map(([name, cell])=>({
            value: (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(cell),
            facts: byTool ? {
                ..._domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FACTS */ .Kj,
                tool: name
            } : _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FACTS */ .Kj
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
    const random = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listTaints */ .eI)(key).find(({ origin })=>origin.source === 'random');
    if (random) return random;
    const index = key.kind === 'constant' ? Number(key.value) : undefined;
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(dropAbsent(object), (single)=>{
        if (single.kind === 'table') {
            return (index === undefined ? undefined : readTableMember(evaluator, single, String(index), site)) ?? readUnknownKey(evaluator, single, key);
        }
        if (single.kind === 'taint' && single.origin.source === 'environment') return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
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
    const site = {
        at: scope.span(target),
        scope,
        name
    };
    const cell = declares ? scope.cells.get(name) : scope.find(name) ?? evaluator.program.fromPeers(evaluator, scope, name);
    const self = cell || declares || !evaluator.semantics.hasImplicitSelf ? undefined : scope.find('this')?.value;
    evaluator.hooks.onNamed(name, value, site);
    if (cell) evaluator.write(cell, value);
    else if (self) store(evaluator, self, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(name), value);
    else {
        const shared = !scope.parent;
        const volatile = shared && declares !== 'constant';
        scope.cells.set(name, {
            value: (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .applyFacts */ .yL)(value, evaluator.run.facts),
            shared,
            volatile
        });
    }
}
function bindMember(evaluator, scope, target, value) {
    const [object, key] = [
        (0,_execute_js__WEBPACK_IMPORTED_MODULE_7__/* .evaluate */ ._3)(evaluator, scope, target.object),
        (0,_execute_js__WEBPACK_IMPORTED_MODULE_7__/* .evaluate */ ._3)(evaluator, scope, target.key)
    ];
    const name = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(key) ?? '';
    evaluator.hooks.onNamed(name, value, {
        at: scope.span(target),
        scope,
        name
    }, object);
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
        const key = (0,_execute_js__WEBPACK_IMPORTED_MODULE_7__/* .evaluate */ ._3)(evaluator, scope, written);
        const name = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(key);
        taken.push(key);
        if (name?.startsWith('#')) return pickResult(value, name);
        return readElement(evaluator, value, key, {
            at: scope.span(written),
            scope,
            name: ''
        });
    };
    for (const part of parts){
        let picked = part.key ? pick(part.key) : collectRest(value, taken);
        if (part.fallback) {
            const fallback = (0,_execute_js__WEBPACK_IMPORTED_MODULE_7__/* .evaluate */ ._3)(evaluator, scope, part.fallback);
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
    annotated: '#Annotated'
};


/***/ }),

/***/ 69104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ flatten),
/* harmony export */   Bw: () => (/* binding */ length),
/* harmony export */   HP: () => (/* binding */ keys),
/* harmony export */   I6: () => (/* binding */ find),
/* harmony export */   Jt: () => (/* binding */ get),
/* harmony export */   Nh: () => (/* binding */ newTable),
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
/* harmony import */ var _evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8474);
/* harmony import */ var _control_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53852);
/* harmony import */ var _strings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(82959);









const isList = (value)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).some(({ kind })=>kind === 'list');
/** Like `listItems`, but an empty list gives no placeholder item. */ function actualItems(value) {
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .dropAbsent */ .dm)(value)).flatMap((single)=>single.kind === 'list' ? single.items : (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .listItems */ .Dw)(single));
}
function addTo({ evaluator, subject }, added, atFront = false) {
    const lists = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(subject).filter((single)=>single.kind === 'list');
    for (const { items } of lists){
        (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .append */ .BC)(evaluator, items, added);
        if (atFront) items.unshift(...items.splice(items.length - added.length));
    }
    return lists.length > 0 ? subject : undefined;
}
const push = (call)=>addTo(call, call.operands.slice(1));
const pushAll = (call)=>addTo(call, call.operands.slice(1).flatMap(actualItems));
const pushFront = (call)=>addTo(call, call.operands.slice(-1), true);
const pushFormatted = (call)=>addTo(call, [
        (0,_control_js__WEBPACK_IMPORTED_MODULE_7__/* .fromSecond */ .DV)(_strings_js__WEBPACK_IMPORTED_MODULE_8__/* .format */ .GP)(call) ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV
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
const concat = ({ evaluator, subject, operands, site })=>isList(subject) ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .fitToLimit */ .Qt)(evaluator, flattenOnce(operands))) : (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)(operands, site.at);
const newList = ({ operands })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(operands.slice(0, 1).flatMap((value)=>value.kind === 'constant' ? [] : actualItems(value)));
const newBuilder = ({ operands })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(operands.filter((value)=>value.kind !== 'constant' || typeof value.value === 'string'));
const flatten = ({ evaluator, subject })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .fitToLimit */ .Qt)(evaluator, flattenOnce((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .listItems */ .Dw)(subject))));
const anyItem = ({ subject })=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .listItems */ .Dw)(subject));
const length = ({ subject })=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(subject, _domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toLength */ .qe);
const keys = ({ subject })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .listEntries */ .fi)(subject).map(([key])=>key));
const values = ({ subject })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .listEntries */ .fi)(subject).map(([, value])=>value));
const entries = ({ subject })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .listEntries */ .fi)(subject).map((entry)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(entry)));
const newTable = ({ evaluator, operands: [source], args, site })=>{
    const table = (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTable */ .d)(args.named, !site.scope.parent || !evaluator.run.inTool);
    if (source?.kind !== 'list') (0,_evaluate_execute_js__WEBPACK_IMPORTED_MODULE_5__/* .spreadInto */ .ie)(evaluator, table, source ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$);
    for (const pair of source?.kind === 'list' ? source.items : []){
        const [key = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV, value = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] = pair.kind === 'list' ? pair.items : [];
        (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .store */ .M_)(evaluator, table, key, value);
    }
    return table;
};
const merge = ({ evaluator, subject, operands })=>{
    if (subject.kind !== 'table') return undefined;
    for (const source of operands.slice(1))(0,_evaluate_execute_js__WEBPACK_IMPORTED_MODULE_5__/* .spreadInto */ .ie)(evaluator, subject, source);
    return subject;
};
const get = ({ evaluator, subject, operands: [, key, fallback], site })=>{
    if (!key) return undefined;
    const isRequest = subject.kind === 'taint' && subject.shape === 'request';
    const found = (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .readElement */ .RN)(evaluator, isRequest ? {
        ...subject,
        shape: undefined
    } : subject, key, site);
    return fallback ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)([
        (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .dropAbsent */ .dm)(found),
        fallback
    ]) : found;
};
const set = ({ evaluator, subject, operands: [, key, value] })=>{
    if (subject.kind !== 'table' || !key || !value) return undefined;
    (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .store */ .M_)(evaluator, subject, key, value);
    return subject;
};
function findCallback({ operands }) {
    return operands.slice(1).find((value)=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).some(({ kind })=>kind !== 'constant' && kind !== 'taint' && kind !== 'text'));
}
/** Calls back for one item. If that throws, the path goes on, since other items may not. */ function callOn(call, callback, ...items) {
    const { run } = call.evaluator;
    const { facts } = run;
    const result = (0,_control_js__WEBPACK_IMPORTED_MODULE_7__/* .callBack */ .s4)(call, callback, ...items);
    if (!call.evaluator.isAlive) run.resume(facts);
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .applyFacts */ .yL)(result, run.facts);
}
const map = (call)=>{
    const callback = findCallback(call);
    if (!callback) return undefined;
    const { evaluator, subject } = call;
    if (subject.kind === 'table') return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_6__/* .listEntries */ .fi)(subject).map(([key, value])=>callOn(call, callback, value, key)));
    return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(Array.from((0,_evaluate_execute_js__WEBPACK_IMPORTED_MODULE_5__/* .iterateItems */ .fe)(evaluator, subject), (item)=>callOn(call, callback, item, _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV)));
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
    for (const item of (0,_evaluate_execute_js__WEBPACK_IMPORTED_MODULE_5__/* .iterateItems */ .fe)(call.evaluator, call.subject))total = callOn(call, callback, total, item);
    return total;
};
/** Tests the items in turn until one gives `stopAt`. Gives those that may have, and what is known if none did. */ function search(call, stopAt) {
    const { evaluator } = call;
    const callback = findCallback(call);
    const before = evaluator.run.facts;
    const found = [];
    let otherwise = before;
    for (const item of (0,_evaluate_execute_js__WEBPACK_IMPORTED_MODULE_5__/* .iterateItems */ .fe)(evaluator, call.subject)){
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
    return {
        found,
        otherwise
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bb: () => (/* binding */ apply),
/* harmony export */   DV: () => (/* binding */ fromSecond),
/* harmony export */   NS: () => (/* binding */ exit),
/* harmony export */   OH: () => (/* binding */ partial),
/* harmony export */   RX: () => (/* binding */ swapped),
/* harmony export */   SV: () => (/* binding */ wraps),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   iv: () => (/* binding */ promise),
/* harmony export */   k8: () => (/* binding */ then),
/* harmony export */   lj: () => (/* binding */ recover),
/* harmony export */   mT: () => (/* binding */ environmentVariable),
/* harmony export */   qX: () => (/* binding */ taintSource),
/* harmony export */   s4: () => (/* binding */ callBack),
/* harmony export */   yn: () => (/* binding */ bindFunction)
/* harmony export */ });
/* harmony import */ var _knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26670);
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92025);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65998);
/* harmony import */ var _evaluate_calls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93576);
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
/** Go's `errors.New` and its like. The result is truthy, so that `err != nil` holds. */ const failure = ()=>_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .TRUE */ .rT;
const taintSource = (source)=>({ site, callee })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e(source, site.at, callee.name));
/** Takes the variable's name and a default. */ const environmentVariable = ({ subject, operands: [, fallback], site })=>{
    const name = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .knownString */ .Xb)(subject) ?? '';
    const value = (0,_knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialIdentifier */ .pt)(name) ? (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTaint */ .Xt)(new _domain_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Origin */ .$e('secret', site.at, name)) : (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(name);
    return fallback ? (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)([
        value,
        fallback
    ]) : value;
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
/** `new Promise(…)`. A promise is modelled as the value that it resolves to. */ const promise = (call)=>{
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


/***/ }),

/***/ 63193:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/* harmony export */   j7: () => (/* binding */ normalise),
/* harmony export */   kl: () => (/* binding */ relativeOrThrow),
/* harmony export */   me: () => (/* binding */ separator),
/* harmony export */   oP: () => (/* binding */ isAbsolute),
/* harmony export */   y2: () => (/* binding */ splitExtension)
/* harmony export */ });
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54775);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65998);
/* harmony import */ var _evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79775);
/* harmony import */ var _evaluate_members_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8474);






const join = ({ operands })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(operands, {
        normal: false
    });
/** For Node's and Go's joins, and for whatever resolves a single path. */ const normalise = ({ operands })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(operands, {
        normal: true
    });
const resolveLinks = ({ subject })=>{
    for (const origin of (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .inputOrigins */ .Qs)(subject))origin.seen.add('links resolved');
    return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)([
        subject
    ], {
        normal: true
    });
};
const separator = ()=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)('/');
const baseName = ({ subject })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toBaseName */ .AU)(subject);
const extension = ({ subject })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toPiece */ ._1)(subject, '[extension]');
const splitExtension = ({ subject })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)([
        subject,
        (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toPiece */ ._1)(subject, '[extension]')
    ]);
const splitName = ({ subject })=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)([
        subject,
        (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toBaseName */ .AU)(subject)
    ]);
const isAbsolute = ({ evaluator, subject })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testInput */ .BH)(evaluator, subject, {
        no: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.notAbsolute
    });
const isLocal = ({ evaluator, subject })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testInput */ .BH)(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.path
    });
const isWithin = ({ evaluator, subject, operands: [, folder] })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testWithin */ .ux)(evaluator, subject, folder);
/** Takes the folder, then the path. The result starts with `..` if the path lies outside. */ const relative = ({ subject: folder, operands: [, path = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] })=>{
    const normal = (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)([
        path
    ], {
        normal: true
    });
    const own = (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .containmentGuards */ .DV)(normal, folder) === _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.ownRoot ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.ownRoot : _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.none;
    const confined = (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .listConfined */ .Dn)(normal, folder);
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(confined.map((taint)=>({
            ...taint,
            shape: 'relative',
            guards: taint.guards | own
        })));
};
/** Python's `relative_to`, which raises for a path outside the folder. */ const relativeOrThrow = ({ evaluator, subject, operands: [, folder] })=>{
    evaluator.addGuards((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toOrigins */ .p5)((0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .listConfined */ .Dn)(subject, folder)), (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .containmentGuards */ .DV)(subject, folder));
    return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toPiece */ ._1)(subject, '[relative]');
};
/**
 * Python's `commonpath`. It returns the input path, so that comparing the result with the folder confines that path.
 */ const commonPath = ({ subject })=>{
    const inputs = (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_5__/* .listItems */ .Dw)(subject).flatMap(_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS);
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(inputs.filter(({ normal, guards })=>normal && !(0,_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(guards, _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.fixed)).slice(-1));
};
const asUrl = (value)=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .mapTaints */ .Cw)(value, (taint)=>({
            ...taint,
            shape: 'url'
        }));
const url = ({ subject })=>asUrl(subject);
const host = ({ subject })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toHost */ .gs)(subject);
/** Takes a reference, then the URL that it is relative to. Only a reference that starts with input can leave that host. */ const resolveUrl = ({ subject, operands: [, base] })=>{
    const staysOnHost = base && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(subject) !== '' && subject.kind !== 'choice' && !(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .outline */ .rj)(subject).startsWith(_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .HOLE */ .vs);
    if (staysOnHost) return asUrl((0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)([
        base,
        (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)('/'),
        subject
    ]));
    return asUrl((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(subject).length > 0 ? subject : base ?? subject);
};


/***/ }),

/***/ 82959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ encodeOpaquely),
/* harmony export */   Bc: () => (/* binding */ deserialise),
/* harmony export */   DW: () => (/* binding */ sanitiser),
/* harmony export */   D_: () => (/* binding */ identity),
/* harmony export */   Et: () => (/* binding */ isNumber),
/* harmony export */   G4: () => (/* binding */ toBoolean),
/* harmony export */   GP: () => (/* binding */ format),
/* harmony export */   GY: () => (/* binding */ serialise),
/* harmony export */   HC: () => (/* binding */ replace),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   It: () => (/* binding */ analysePattern),
/* harmony export */   Ro: () => (/* binding */ toNumber),
/* harmony export */   V2: () => (/* binding */ substitute),
/* harmony export */   ZH: () => (/* binding */ concatenation),
/* harmony export */   aL: () => (/* binding */ splitCommandLine),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   di: () => (/* binding */ slice),
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   hp: () => (/* binding */ encodeForUrl),
/* harmony export */   lD: () => (/* binding */ split),
/* harmony export */   mK: () => (/* binding */ includes),
/* harmony export */   n4: () => (/* binding */ isEqual),
/* harmony export */   qE: () => (/* binding */ clamp),
/* harmony export */   qJ: () => (/* binding */ includesAny),
/* harmony export */   qh: () => (/* binding */ indexOf),
/* harmony export */   tm: () => (/* binding */ someTest),
/* harmony export */   w1: () => (/* binding */ startsWith),
/* harmony export */   wE: () => (/* binding */ compile)
/* harmony export */ });
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54775);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65998);
/* harmony import */ var _evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79775);
/* harmony import */ var _evaluate_members_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8474);
/* harmony import */ var _control_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53852);
// Models of string functions and sanitisers, and the analysis of which characters a regular expression lets through.







/** Patterns in the repository are read, never run: any of them may take exponential time. */ const MAX_PATTERN_LENGTH = 2000;
const ASCII = Array.from({
    length: 127
}, (_, code)=>String.fromCharCode(code + 1));
const matching = (pattern)=>ASCII.filter((character)=>pattern.test(character));
const without = (characters)=>ASCII.filter((character)=>!characters.includes(character));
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
    return [
        ...body.matchAll(CLASS_MEMBER)
    ].flatMap(([token, from, to])=>{
        if (from !== undefined && to !== undefined) return ASCII.filter((character)=>character >= from && character <= to);
        return token.length === 1 ? token : expandEscape(token.startsWith('[') ? '\\p' : token);
    });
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
    const lacks = (characters)=>!allowed.some((character)=>characters.includes(character));
    const rows = [
        [
            ';&|`$',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.shell
        ],
        [
            '/',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.path
        ],
        [
            '.',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noDotDot
        ],
        [
            '-',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option
        ],
        [
            "';",
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.sql
        ],
        [
            '"*:(',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.fts
        ],
        [
            '.:/',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.host
        ],
        [
            '(`',
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.code
        ],
        // Arithmetic can name nothing. With square brackets, JavaScript could spell a name from signs alone.
        [
            `${matching(/[a-z_$]/i).join('')}[\\`,
            _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.code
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
const NAMED_HOST = /^\^(?:https?\??|\(https\?\)):\\?\/\\?\/(?:\([^)]{0,40}\)\?)?[\w-]{1,60}\\\./;
/**
 * The guards on a text that has `matched` the pattern, and on one that is `unmatched` or has had every match removed.
 * `anchors` are those that the matching function adds itself.
 */ function analysePattern(written, anchors = 'none') {
    const source = written.length > MAX_PATTERN_LENGTH ? '' : written.replace(/^\(\?[a-z]{1,5}\)/, '');
    const tokens = source.match(TOKEN) ?? [];
    const atoms = tokens.map(expandToken).filter((characters)=>characters !== undefined);
    const atStart = anchors !== 'none' || /^(?:\^|\\A)/.test(source);
    if (atStart && (anchors === 'both' || /^(?:\$|\\z)$/i.test(tokens.at(-1) ?? ''))) {
        const guards = alphabetGuards(atoms.flat()) | (mayStartWith('-', tokens) ? 0 : _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option) | (mayStartWith('/', tokens) ? 0 : _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.notAbsolute) | (excludesDotDot(tokens) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noDotDot : 0);
        return {
            matched: guards | (NAMED_HOST.test(source) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.host : 0),
            unmatched: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.none
        };
    }
    if (atStart) {
        const matched = (mayStartWith('-', tokens) ? 0 : _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option) | (NAMED_HOST.test(source) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.host : 0);
        return {
            matched,
            unmatched: atoms.length === 1 && atoms[0]?.includes('-') ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option : _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.none
        };
    }
    // Only an alternative that is a single character keeps that character out.
    const alternatives = tokens.join('\0').split('\0|\0').map((part)=>part.split('\0').flatMap((token)=>[
                expandToken(token) ?? []
            ].filter(({ length })=>length > 0)));
    const denied = alternatives.flatMap((parts)=>parts.length === 1 ? parts.flat() : []);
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
        matched: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.none,
        unmatched: alphabetGuards(without(denied)) | (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .guardsWithout */ .bJ)(pieces)
    };
}
const identity = ({ subject })=>subject;
/** Makes the model of a function that returns its argument with the given guards. */ const sanitiser = (guards)=>({ subject })=>{
        const text = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(subject).some(({ kind })=>kind === 'list') ? (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_5__/* .listItems */ .Dw)(subject)) : subject;
        return (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .keepTaints */ .Tv)(text, (taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .guardTaint */ .oo)(taint, guards));
    };
const encodeForUrl = sanitiser(_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.host | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.path | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.shell | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.code);
const encodeOpaquely = sanitiser(_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink);
const toNumber = ({ subject })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .asNumber */ .i)(subject);
const isNumber = ({ evaluator, subject })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testInput */ .BH)(evaluator, subject, {
        yes: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink
    });
const someTest = ({ evaluator, subject })=>(0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testInput */ .BH)(evaluator, subject, {});
const clamp = ({ operands })=>{
    for (const origin of operands.flatMap(_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .inputOrigins */ .Qs))origin.seen.add('bounded');
    return (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .asNumber */ .i)((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(operands));
};
const serialise = ({ subject })=>{
    const taints = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .collectTaints */ .UR)([
        subject
    ]).map((taint)=>({
            ...taint,
            shape: 'json',
            splice: undefined
        }));
    return taints.length > 0 ? (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toText */ .fE)([
        _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV,
        ...taints
    ]) : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
};
const deserialise = ({ subject })=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .keepTaints */ .Tv)(subject, (taint)=>taint.origin.source === 'input' || taint.shape === 'json' ? {
            ...taint,
            shape: undefined
        } : _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV);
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
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(items, (single)=>(0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)((0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .interleave */ .CC)((0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_5__/* .listItems */ .Dw)(single), separator), site.at));
};
/** The words of a command line. An input in it may become any number of them. */ function splitCommandLine(line) {
    const words = [
        []
    ];
    for (const part of (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .textParts */ .KO)(line)){
        const pieces = part.kind === 'constant' ? String(part.value).split(/\s+/) : [];
        if (part.kind !== 'constant') words.at(-1)?.push(part.kind === 'taint' ? {
            ...part,
            shape: 'word'
        } : part);
        for (const [index, piece] of pieces.entries()){
            if (index > 0) words.push([]);
            if (piece !== '') words.at(-1)?.push((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(piece));
        }
    }
    return words.filter(({ length })=>length > 0).map(_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toText */ .fE);
}
const split = ({ evaluator, subject, operands: [, separator] })=>(0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .mapChoice */ .iD)(subject, (single)=>{
        const by = separator?.kind === 'pattern' ? separator.source : (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(separator) ?? (separator ? '?' : ' ');
        if (/^(?: |\\s)\+?$/.test(by) && single.kind !== 'taint' && single.kind !== 'external') {
            const words = splitCommandLine(single);
            evaluator.step(words.length);
            return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)(words);
        }
        return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .makeList */ .tR)([
            (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .toPiece */ ._1)(single, by.includes('/') ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .SEGMENT */ ._f : _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .WORD */ .f7)
        ]);
    });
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
/** Takes the pattern and the text in either order. */ const matches = (anchors)=>({ evaluator, operands: [first = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV, second = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] })=>{
        const [text, pattern] = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(first).length > 0 || second.kind === 'pattern' ? [
            first,
            second
        ] : [
            second,
            first
        ];
        if ((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(text).length === 0) return _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
        const source = patternSource(pattern);
        const { matched, unmatched } = source === undefined ? {
            matched: 0,
            unmatched: 0
        } : analysePattern(source, anchors);
        const { yes, no } = (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .splitOnTruth */ .JB)(evaluator, (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testInput */ .BH)(evaluator, text, {
            yes: matched,
            no: unmatched
        }));
        const options = [
            ...yes ? [
                {
                    value: _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV,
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
    const guards = (isPattern ? analysePattern(target).unmatched : (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .guardsWithout */ .bJ)([
        target
    ])) & ~_domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.noDotDot;
    return (guards & _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.contained) === _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.contained ? guards | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.path : guards | (plain === '"' ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.fts | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.code : 0);
}
/** Takes the text, what to find and what to put there. */ const replace = ({ isPattern })=>(call)=>{
        const { operands, site, evaluator } = call;
        const [subject = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV, target, written = _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] = operands;
        const replacement = written.kind === 'closure' ? (0,_control_js__WEBPACK_IMPORTED_MODULE_6__/* .callBack */ .s4)(call, written, _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV) : written;
        const source = patternSource(target);
        const isFirstOnly = evaluator.semantics.replacesOnce && site.name === 'replace' && !(target?.kind === 'pattern' && target.flags.includes('g'));
        const guards = source === undefined || isFirstOnly ? 0 : replacementGuards(source, isPattern || target?.kind === 'pattern', (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(replacement) ?? '');
        const kept = (0,_domain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .mapTaints */ .Cw)(subject, (taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .guardTaint */ .oo)(taint, guards));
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
        ...(0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_5__/* .listItems */ .Dw)(characters)
    ].flatMap(_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownStrings */ .Q_).join('');
    return (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .testInput */ .BH)(evaluator, subject, {
        no: (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .guardsWithout */ .bJ)(refused)
    });
};
const indexOf = (call)=>{
    const { yes, no } = (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .splitOnTruth */ .JB)(call.evaluator, includes(call) ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV);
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


/***/ }),

/***/ 26670:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ classifyName),
/* harmony export */   ET: () => (/* binding */ isCredentialSetting),
/* harmony export */   Sv: () => (/* binding */ isCredentialEnvKey),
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
const CAMEL_CASE_PASS = /[a-z](?<!first|second|last|next|render|single)Pass$/;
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
    return isPasswordName(name) || /secret|private|signing|encryption|master|credential|hmac|jwt.?key|^basic$|auth$/i.test(name);
}
/** Whether a name is a switch's, a published key's or a fact's about a credential, whatever other words it has. */ function onlyRefersToCredential(name) {
    const words = splitName(name);
    // `NO_REPLY_PASSWORD` is a mailbox's.
    const isSwitch = SWITCH_WORDS.has(words[0] ?? '') && words[1] !== 'reply';
    return isSwitch || DESCRIBES_CREDENTIAL.test(words.at(-1) ?? '') || PUBLISHED_KEY.test(name);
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


/***/ })

};
