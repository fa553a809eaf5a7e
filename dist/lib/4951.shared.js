"use strict";
exports.id = 4951;
exports.ids = [4951];
exports.modules = {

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


/***/ }),

/***/ 44951:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileFormat: () => (/* binding */ compileFormat),
/* harmony export */   countInstructions: () => (/* binding */ countInstructions),
/* harmony export */   findExpressionFault: () => (/* binding */ findExpressionFault),
/* harmony export */   findPatternFault: () => (/* binding */ findPatternFault)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2856);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _counted_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31971);
/* harmony import */ var _randomness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31192);
// Compiles and runs the patterns that a user lists under `secretPatterns`. A repository's pattern is hostile input, so it
// runs on RE2, which never backtracks. Import this module dynamically: most scans have no pattern.





/** The time for each character grows with the size of the compiled pattern, in which `x{1000}` is 1,000 copies of `x`. */ const MAX_INSTRUCTIONS = 5000;
const MAX_MATCHES = 10_000;
/** For each character and keyword. */ const KEYWORD_STEPS = 1 / 32;
/**
 * One search is linear, but it may read to the end of the text for each of many short matches. So the text is searched
 * in windows, which overlap by the longest match that is sure to be found.
 */ const STRIDE = 8192;
const OVERLAP = 4096;
const compile = (pattern)=>re2js__WEBPACK_IMPORTED_MODULE_4__/* .RE2JS */ .L3.compile(pattern, re2js__WEBPACK_IMPORTED_MODULE_4__/* .RE2JS */ .L3.MULTILINE);
/** These hold every kind of place that `^`, `$`, `\b` and `\B` can tell apart, in characters that no format uses. */ const PROBES = [
    '',
    '\0_\0',
    '_',
    '__',
    '\0\0'
];
function matchesEmptyText(compiled) {
    return PROBES.some((probe)=>{
        const matcher = compiled.matcher(probe);
        while(matcher.find())if (matcher.start() === matcher.end()) return true;
        return false;
    });
}
/** The library's own message quotes the pattern, which may hold a secret. */ function describeSyntaxError(error, pattern) {
    const cause = error instanceof re2js__WEBPACK_IMPORTED_MODULE_4__/* .RE2JSSyntaxException */ .pB ? error.getDescription() : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeError */ .Uc)(error);
    const hint = /\(\?<?[=!]|\\[1-9]/.test(pattern) ? '. RE2 has no lookahead, lookbehind or backreference' : '';
    return `is not valid RE2: ${cause}${hint}`;
}
/** `pattern` must be valid. */ const countInstructions = (pattern)=>compile(pattern).programSize();
function findExpressionFault(pattern) {
    try {
        if (countInstructions(pattern) <= MAX_INSTRUCTIONS) return undefined;
        return `compiles to more than the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_INSTRUCTIONS, 'instruction')}. Lower its counts of repeats`;
    } catch (error) {
        return describeSyntaxError(error, pattern);
    }
}
/** What is wrong with an entry, if anything. `problem` continues a sentence that starts with the key. */ function findPatternFault(entry) {
    for (const key of [
        'pattern',
        'pathPattern'
    ]){
        const problem = findExpressionFault(entry[key] ?? '');
        if (problem) return {
            key,
            problem
        };
    }
    const compiled = compile(entry.pattern);
    if (matchesEmptyText(compiled)) return {
        key: 'pattern',
        problem: 'matches the empty string'
    };
    const groups = compiled.groupCount();
    if ((entry.secretGroup ?? 0) <= groups) return undefined;
    return {
        key: 'secretGroup',
        problem: `names a group that the pattern lacks: it has ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(groups, 'group')}`
    };
}
function chooseGroup(matcher) {
    for(let group = 1; group <= matcher.groupCount(); group++){
        if (matcher.end(group) > matcher.start(group)) return group;
    }
    return 0;
}
/** The range of the secret in each match. It is empty if its group took no part. */ function* listMatches(compiled, text, secretGroup, budget) {
    for(let from = 0; from < text.length;){
        // One character before the window lets `^` and `\b` see what precedes it.
        const offset = Math.max(0, from - 1);
        const window = text.slice(offset, from + STRIDE + OVERLAP);
        const stop = from + STRIDE + OVERLAP >= text.length ? text.length : from + STRIDE;
        const matcher = compiled.matcher(window, budget);
        let isFound = matcher?.find(from - offset);
        for(from = stop; matcher && isFound && offset + matcher.start() < stop; isFound = matcher.find()){
            // Such a match is longer than the overlap, and may rest on a `$` or `\b` that holds only where the window is cut.
            if (stop < text.length && matcher.end() === window.length) break;
            const group = secretGroup ?? chooseGroup(matcher);
            const [start, end] = [
                matcher.start(group),
                matcher.end(group)
            ];
            yield {
                start: offset + Math.max(0, start),
                end: offset + Math.max(0, end)
            };
            from = Math.max(stop, offset + matcher.end());
        }
    }
}
/** `entry` must have no fault. */ function compileFormat(entry) {
    const { id, description, secretGroup, keywords = [], pathPattern, minEntropy = 0 } = entry;
    const compiled = new _counted_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .CountedPattern */ .N_(entry.pattern, re2js__WEBPACK_IMPORTED_MODULE_4__/* .RE2JS */ .L3.MULTILINE);
    const paths = pathPattern === undefined ? undefined : new _counted_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .CountedPattern */ .N_(pathPattern, re2js__WEBPACK_IMPORTED_MODULE_4__/* .RE2JS */ .L3.MULTILINE);
    const keyword = new RegExp(keywords.map(_counted_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeLiteral */ .NO).join('|'), 'i');
    return {
        id,
        description,
        ownStrings: [
            id,
            entry.pattern,
            description ?? [],
            keywords
        ].flat().map((text)=>JSON.stringify(text)),
        search (text, path, budget) {
            const ranges = [];
            try {
                if (paths?.test(path, budget) === false) return {
                    ranges
                };
                (0,_counted_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .spendSteps */ .YO)(budget, text.length * keywords.length * KEYWORD_STEPS);
                if (!keyword.test(text)) return {
                    ranges
                };
                let count = 0;
                for (const range of listMatches(compiled, text, secretGroup, budget)){
                    if (++count > MAX_MATCHES) return {
                        ranges,
                        cutAt: range.start
                    };
                    const value = text.slice(range.start, range.end);
                    if (value !== '' && (0,_randomness_js__WEBPACK_IMPORTED_MODULE_3__/* .shannonEntropy */ .ly)(value) >= minEntropy) ranges.push(range);
                }
                return {
                    ranges
                };
            } catch (error) {
                if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC)) throw error;
                return {
                    ranges,
                    cutAt: ranges.at(-1)?.end ?? 0,
                    isOutOfSteps: true
                };
            }
        }
    };
}


/***/ }),

/***/ 31192:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  th: () => (/* binding */ STRICTNESS),
  Bl: () => (/* binding */ isFiller),
  LQ: () => (/* binding */ looksHandmade),
  HX: () => (/* binding */ looksLikeSyllables),
  EZ: () => (/* binding */ looksRandom),
  ly: () => (/* binding */ shannonEntropy)
});

;// CONCATENATED MODULE: ./build/knowledge/credentials/letter-pairs.js
// Written by scripts/train-letter-pairs.js.
/** A row for each letter; in it, the surprise of the word's end and then of a to z, as half bits in base 36. */ const LETTER_PAIRS = [
    'w7a788acc8eca9a97f879abbifc',
    '7ka88ifbhbfc796eal686bcegcc',
    '87feh5lek6bf5gf7gq99c7oknbm',
    '96jbi6mo67d99ig5ijad7almoec',
    '47ghd4hik6khdhb7gmbbg9hildg',
    '5be98dccgcfcaa6hcf679fcgafe',
    '77ihg68hn4qm9le6oq9bb8jikcj',
    '49fii4hcb7rkad89fn9ad8kmohk',
    '55iik4mke7nkbdc6jk9e8cmjqdj',
    '8ac8a8aailkd9957cga87haighb',
    '66jmd3mkm6mikdb9jhk6cahfmmj',
    '57hcf5gej7pm7jc6gmb979hfpdk',
    '76fgb4ffj5ti7ed7gokba9ekq9l',
    '75ahd4jhs6oicbh76smchampmfj',
    '58j876d7h7medfc9glh86bditcg',
    '7eba8fddkdfd984d9n59a9aaijb',
    '86ifg6gkd8si7ig5an5b9aimmfk',
    'akhhkkkkigkkihkhhkfkk0kfkkk',
    '56hcc4eck6uedbc7gjba8aefocd',
    '49l9g6fic7ldcfg99jh85afiicf',
    '57neh5hk95ridff8fv8aa9khmai',
    '8aaac8bciabd786f9s677mgiheb',
    '94jhh3mcl6qkehd7kqcfgclkqai',
    '64hif5nh96pifp87fp89iepfi8e',
    '5ai8h7gkg7nnkcid4ljd4gnnlel',
    '2ad9haddiafeb9997oc9behaqkf',
    '75fdc4ldi6iedd89cjhdd8fap8d'
];

;// CONCATENATED MODULE: ./build/knowledge/credentials/randomness.js
// Tells random values from words. A value's cost in bits as a random draw is compared with its cost as words and
// numbers, which a table of letter pairs gives. Shannon entropy cannot do this: short keys and long names score alike.

/** Only this many characters are scored: more would not change the result, and a value may be megabytes long. */ const SAMPLE = 256;
const MAX_ABBREVIATION = 6;
const PIECE = /[A-Z]?[a-z]+|[A-Z]{1,256}(?![a-z])|\d+|[^]/g;
/** As licence keys and app passwords are written. */ const EVEN_GROUPS = /^(?:(?:\w{4}-){3,16}\w{4}|(?:\w{5}-){3,16}\w{5}|(?:\w{6}-){2,16}\w{6})$/;
const HEX = /^(?:[\da-f_.-]+|[\dA-F_.-]+)$/;
/** What each piece of an identifier costs in bits, besides its letters. */ const BITS = {
    stockWord: 6,
    word: 1,
    number: 3,
    digit: 4,
    separator: 2,
    symbol: 8.5,
    abbreviated: 5.5
};
/** Placeholders use these words far more often than their letter pairs suggest, so each has a low fixed cost. */ const STOCK_WORDS = 'password secret token key access api your here goes change replace insert with this super secure admin test fake dummy sample example placeholder';
const STOCK_WORD = new RegExp([
    STOCK_WORDS,
    STOCK_WORDS.toUpperCase(),
    STOCK_WORDS.replace(/\b\w/g, (initial)=>initial.toUpperCase())
].join(' ').replaceAll(' ', '|'));
function bitsAsWord(word) {
    let halfBits = 0;
    let previous = 0;
    for(let at = 0; at <= word.length; at++){
        const letter = at < word.length ? word.charCodeAt(at) & 0x1f : 0;
        halfBits += parseInt(LETTER_PAIRS[previous]?.[letter] ?? 'z', 36);
        previous = letter;
    }
    return halfBits / 2;
}
function bitsAsPiece(piece) {
    if (/[a-z]/i.test(piece)) return BITS.word + bitsAsWord(piece);
    return /\d/.test(piece) ? BITS.number + BITS.digit * piece.length : BITS.symbol;
}
function bitsAsSegment(segment, mayAbbreviate) {
    const between = segment.split(STOCK_WORD);
    const pieces = between.flatMap((part)=>part.match(PIECE) ?? []);
    const bits = pieces.reduce((sum, piece)=>sum + bitsAsPiece(piece), BITS.stockWord * (between.length - 1));
    return mayAbbreviate && segment.length <= MAX_ABBREVIATION ? Math.min(bits, BITS.abbreviated * segment.length) : bits;
}
function bitsAsLanguage(value) {
    const segments = value.split(/[-_./: ]/);
    // Names in one case are often strings of abbreviations, which no table of letter pairs predicts: `mkv-vp9-ac3`.
    const mayAbbreviate = /^(?:[a-z\d_./: -]+|[A-Z\d_./: -]+)$/.test(value);
    const separators = BITS.separator * (segments.length - 1);
    return segments.reduce((sum, segment)=>sum + bitsAsSegment(segment, mayAbbreviate), separators);
}
/** The size of the smallest usual alphabet that the value could have been drawn from. */ function alphabetSize(value) {
    const size = (/[a-z]/.test(value) ? 26 : 0) + (/[A-Z]/.test(value) ? 26 : 0) + (/\d/.test(value) ? 10 : 0);
    if (/[^\w+/=.-]/.test(value)) return Math.max(size + 24, 60);
    // Generators do not draw from capitals alone, nor mix separators into letters of one case.
    if (/^[A-Z]+$/.test(value)) return 32;
    return /[^a-z\d]/i.test(value) ? 64 : size;
}
/**
 * How many bits likelier the value is as a uniform draw than as words and numbers. Being a likelihood ratio, it falls
 * below -n for a true draw about once in 2^n at most, whatever the length or alphabet. Hex spells no words.
 */ function scoreRandomness(written) {
    if (HEX.test(written)) return /[a-f]/i.test(written) ? Infinity : -Infinity;
    const value = (EVEN_GROUPS.test(written) ? written.replaceAll('-', '') : written).replace(/(.)\1{3,}/g, '$1');
    return bitsAsLanguage(value) - value.length * Math.log2(alphabetSize(value));
}
/** The share of characters in runs (`xxxx`, `abc`, `4321`, `a1b2c3d4`) or in a repeat of something earlier. */ function fillerShare(value) {
    const filler = new Uint8Array(value.length);
    const folded = value.toLowerCase();
    const step = (at, stride)=>folded.charCodeAt(at) - folded.charCodeAt(at - stride);
    const continuesRun = (at, stride)=>Math.abs(step(at, stride)) <= 1 && step(at, stride) === step(at - stride, stride);
    for(let at = 2; at < value.length; at++){
        if (continuesRun(at, 1)) filler.fill(1, at - 2, at + 1);
        else if (continuesRun(at, 2) && continuesRun(at - 1, 2)) filler.fill(1, at - 5, at + 1);
        else if (at > 4 && value.indexOf(value.slice(at - 4, at + 1)) < at - 4) filler.fill(1, at - 4, at + 1);
    }
    return filler.reduce((sum, flag)=>sum + flag, 0) / value.length;
}
/** Vendors mark their documented keys with the word; people blank part of a real one with x's or dots. */ const EXAMPLE_MARK = /EXAMPLE|x{8}|X{8}|\*{4}|\.{3}/;
function isFiller(value) {
    const sample = value.slice(0, SAMPLE);
    return EXAMPLE_MARK.test(value) || fillerShare(sample) > 0.55;
}
const COUNTING = /01234\d|12345\d|23456\d|34567\d|45678\d|987654|abcdefg|a1b2c3/i;
const TELLING_WORD = /[Pp][a@4][s$5]{2}[Ww][o0]rd|[Ee]xample|[Dd]ummy|[Ss]ample|DUMMY|SAMPLE|(?<![a-zA-Z])(?:[Ff]ake|FAKE|[Mm]ock|MOCK)/;
const MIN_ALTERNATING = 24;
/** Whoever makes up a token switches between capitals, small letters and digits far more often than chance does. */ function alternates(run) {
    if (run.length < MIN_ALTERNATING) return false;
    const repeats = run.length - (run.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0);
    return repeats < run.length / 13;
}
/** Whether a random-looking value shows signs of being typed by hand. Fewer than 1 random value in 1,000 does. */ function looksHandmade(value) {
    const sample = value.slice(0, SAMPLE);
    return COUNTING.test(sample) || TELLING_WORD.test(sample) || sample.split(/[^a-z\d]/i).some(alternates);
}
/** The score, in bits, that a value needs to look random. A context that suggests a secret needs less. */ const STRICTNESS = {
    /** After a provider's own prefix, only plain words are dismissed. */ low: -9,
    medium: -3,
    high: 3,
    highest: 10
};
function looksRandom(value, strictness) {
    return scoreRandomness(value.slice(0, SAMPLE)) >= strictness && !isFiller(value);
}
/** Each is passed by 9 in 10 of pwgen's passwords, and by at most 1 in 10 names in code. */ const SYLLABLES = {
    letters: 16,
    bitsPerLetter: 4.6,
    vowelShare: 0.45,
    vowelPairShare: 0.15
};
/** Generators such as pwgen string syllables together. Those are too regular to be a uniform draw, and spell no words. */ function looksLikeSyllables(value) {
    const letters = value.slice(0, SAMPLE).replace(/[^a-z]/gi, '');
    if (letters.length < SYLLABLES.letters || /[-_./: ]|[b-df-hj-np-tv-z]{4}/i.test(value) || isFiller(value)) return false;
    const share = (pattern)=>(letters.match(pattern)?.length ?? 0) / letters.length;
    return share(/[aeiou]/gi) >= SYLLABLES.vowelShare && share(/[aeiou](?:[aeiou]|h(?![aeiou]))/gi) >= SYLLABLES.vowelPairShare && bitsAsWord(letters) >= SYLLABLES.bitsPerLetter * letters.length;
}
/** Shannon entropy, in bits a character. */ function shannonEntropy(value) {
    const counts = new Map();
    for (const character of value)counts.set(character, (counts.get(character) ?? 0) + 1);
    let bits = 0;
    for (const count of counts.values())bits -= count / value.length * Math.log2(count / value.length);
    return bits;
}


/***/ })

};
;