"use strict";
exports.id = 2236;
exports.ids = [2236];
exports.modules = {

/***/ 92236:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   markAllowed: () => (/* binding */ markAllowed)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96406);
/* harmony import */ var _knowledge_credentials_counted_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31971);
/* harmony import */ var _check_hit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5817);
/** Matches hits with the config's `secretAllow`. It is loaded only when there is an entry, since it brings RE2. */ 




/** Each pattern reads the whole line, and a minified file is one. A longer line fits none, so nothing in it is waived. */ const MAX_LINE_LENGTH = 10_000;
/** To try one entry on one hit, before any of its patterns runs. */ const ENTRY_STEPS = 200;
/** An entry that lacks a key sets no condition on it. */ function compileAny(patterns) {
    const compiled = patterns?.map((pattern)=>new _knowledge_credentials_counted_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .CountedPattern */ .N_(pattern));
    return (text, budget)=>!compiled || text !== undefined && compiled.some((pattern)=>pattern.test(text, budget));
}
const compileEntry = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)(({ pathPatterns, valuePatterns, linePatterns })=>({
        fitsPath: compileAny(pathPatterns),
        fitsValue: compileAny(valuePatterns),
        fitsLine: compileAny(linePatterns)
    }));
/** Sets `allowances` on one file's hits. `path` starts at the top of the repository. Past the limit of steps, the rest have none. */ function markAllowed(file, path, hits, policy) {
    const budget = {
        steps: 0
    };
    // One long line can hold thousands of hits.
    const answers = new Map();
    const fitsPlace = (entry, line)=>{
        const { fitsPath, fitsLine } = compileEntry(entry);
        const byLine = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrCreate */ .Ic)(answers, entry, ()=>new Map());
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrCreate */ .Ic)(byLine, line, ()=>{
            const text = file.line(line);
            return fitsPath(path, budget) && fitsLine(text.length > MAX_LINE_LENGTH ? undefined : text, budget);
        });
    };
    try {
        for (const hit of hits){
            const credential = (0,_check_hit_js__WEBPACK_IMPORTED_MODULE_2__/* .withDuplicate */ .E4)(hit).find(_check_hit_js__WEBPACK_IMPORTED_MODULE_2__/* .isCredential */ .uo);
            if (!credential) continue;
            const { secretAllow } = policy.configFor(hit.rule.id).values;
            (0,_knowledge_credentials_counted_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .spendSteps */ .YO)(budget, secretAllow.length * ENTRY_STEPS);
            hit.allowances = secretAllow.filter((entry)=>(entry.rules?.some((name)=>(0,_core_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesRule */ .Ib)(name, credential.rule.id)) ?? true) && fitsPlace(entry, hit.at.line) && compileEntry(entry).fitsValue(credential.secret, budget));
        }
    } catch (error) {
        if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC)) throw error;
    }
}


/***/ }),

/***/ 31971:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO: () => (/* binding */ escapeLiteral),
/* harmony export */   N_: () => (/* binding */ CountedPattern),
/* harmony export */   YO: () => (/* binding */ spendSteps)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2856);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
// Runs a user's RE2 pattern and counts the work. RE2 is linear in the text, but a pattern that defeats its DFA pays for
// thousands of instructions at each character, and a config may hold hundreds of patterns.


/** A step is what the DFA takes for one character. These are a few seconds. */ const MAX_STEPS = 140_000_000;
const STEPS = {
    call: 50,
    literal: 1 / 16,
    instruction: 2,
    instructionOfNewState: 12
};
const MAX_LITERALS = 32;
const MAX_LITERAL_LENGTH = 16;
const escapeLiteral = (text)=>text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
const [EXACT, ALL] = [
    1,
    2
];
/** Literals of which every match holds one. */ function chooseLiterals({ type, str, subs }) {
    if (type === EXACT) return [
        Array.from(str).slice(0, MAX_LITERAL_LENGTH).join('')
    ];
    const choices = subs.map(chooseLiterals);
    if (type !== ALL) return choices.flat();
    const shortest = (literals)=>Math.min(...literals.map(({ length })=>length));
    return choices.reduce((best, choice)=>shortest(choice) > shortest(best) ? choice : best);
}
/** RE2 finds no literals in a pattern that ignores case, as most do. They are taken from the rest of it. */ function compileLiterals(compiled) {
    const folds = compiled.pattern().startsWith('(?i)');
    const exact = folds ? re2js__WEBPACK_IMPORTED_MODULE_1__/* .RE2JS */ .L3.compile(compiled.pattern().slice('(?i)'.length)) : compiled;
    const prefilter = exact.re2().prefilter;
    const literals = prefilter ? chooseLiterals(prefilter) : [];
    if (literals.length === 0 || literals.length > MAX_LITERALS) return undefined;
    return {
        any: new RegExp(literals.map(escapeLiteral).join('|'), folds ? 'iu' : ''),
        count: literals.length
    };
}
function spendSteps(budget, steps) {
    if ((budget.steps += steps) > MAX_STEPS) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC('The patterns reached their limit of steps.');
}
/** Its methods, and those of its matchers, throw `LimitError` once the budget is spent. */ class CountedPattern {
    #compiled;
    #literals;
    #budget = {
        steps: 0
    };
    constructor(pattern, flags = 0){
        this.#compiled = re2js__WEBPACK_IMPORTED_MODULE_1__/* .RE2JS */ .L3.compile(pattern, flags);
        this.#literals = compileLiterals(this.#compiled);
        // The library has no hook for this, but its engines fetch each instruction from the program: the NFA from `inst`,
        // and then copies every group; the DFA by `getInst`, as it builds a state.
        const program = this.#compiled.re2().prog;
        const { inst } = program;
        const nfaSteps = STEPS.instruction + this.#compiled.groupCount() / 4;
        const fetch = (steps)=>{
            spendSteps(this.#budget, steps);
            return inst;
        };
        // A prototype keeps the program's fields quick to read, which redefining one of them would not.
        this.#compiled.re2().prog = Object.create(program, {
            inst: {
                get: ()=>fetch(nfaSteps)
            },
            getInst: {
                value: (at)=>fetch(STEPS.instructionOfNewState)[at]
            }
        });
    }
    test(text, budget) {
        spendSteps(budget, STEPS.call + text.length * STEPS.literal * (this.#literals?.count ?? 0));
        if (this.#literals?.any.test(text) === false) return false;
        spendSteps(this.#budget = budget, text.length);
        return this.#compiled.test(text);
    }
    /** Undefined if there is no match. `test` runs on a DFA, and is many times quicker than a search for positions. */ matcher(text, budget) {
        return this.test(text, budget) ? this.#compiled.matcher(text) : undefined;
    }
}


/***/ })

};
;