"use strict";
exports.id = 5246;
exports.ids = [5246];
exports.modules = {

/***/ 94913:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ not),
/* harmony export */   Cj: () => (/* binding */ commonStatements),
/* harmony export */   Dc: () => (/* binding */ member),
/* harmony export */   GO: () => (/* binding */ lowerStatements),
/* harmony export */   Ge: () => (/* binding */ rows),
/* harmony export */   Gt: () => (/* binding */ namedClass),
/* harmony export */   Gw: () => (/* binding */ equalsSubject),
/* harmony export */   Jr: () => (/* binding */ conditional),
/* harmony export */   MT: () => (/* binding */ hoist),
/* harmony export */   OZ: () => (/* binding */ opaque),
/* harmony export */   Q4: () => (/* binding */ catchInto),
/* harmony export */   Qr: () => (/* binding */ asTarget),
/* harmony export */   T1: () => (/* binding */ call),
/* harmony export */   UU: () => (/* binding */ name),
/* harmony export */   VJ: () => (/* binding */ storeInField),
/* harmony export */   VU: () => (/* binding */ lowerAll),
/* harmony export */   WE: () => (/* binding */ importModule),
/* harmony export */   Wi: () => (/* binding */ parameter),
/* harmony export */   YU: () => (/* binding */ callNamed),
/* harmony export */   aw: () => (/* binding */ binary),
/* harmony export */   c2: () => (/* binding */ lowerConditional),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   gh: () => (/* binding */ unary),
/* harmony export */   gm: () => (/* binding */ operatorToken),
/* harmony export */   h1: () => (/* binding */ assignName),
/* harmony export */   hj: () => (/* binding */ commonExpressions),
/* harmony export */   jJ: () => (/* binding */ forEach),
/* harmony export */   kp: () => (/* binding */ assign),
/* harmony export */   lt: () => (/* binding */ SUBJECT),
/* harmony export */   mu: () => (/* binding */ switchOn),
/* harmony export */   n8: () => (/* binding */ positional),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   rg: () => (/* binding */ byPosition),
/* harmony export */   sP: () => (/* binding */ lowerInfix),
/* harmony export */   tk: () => (/* binding */ branch),
/* harmony export */   u3: () => (/* binding */ lambda),
/* harmony export */   uo: () => (/* binding */ lowerExpression),
/* harmony export */   ux: () => (/* binding */ repeat),
/* harmony export */   vs: () => (/* binding */ template),
/* harmony export */   wg: () => (/* binding */ cast),
/* harmony export */   x4: () => (/* binding */ unescape),
/* harmony export */   y1: () => (/* binding */ range),
/* harmony export */   yo: () => (/* binding */ update)
/* harmony export */ });
/* unused harmony export NOWHERE */
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96664);
// Constructors of IR nodes, and the table-driven dispatch that each language's lowering uses.

/** Copies the offsets, so that the IR keeps no syntax tree in memory. */ const range = ({ start, end })=>({
        start,
        end
    });
const NOWHERE = {
    start: 0,
    end: 0
};
function literal({ start, end }, value) {
    return {
        kind: 'literal',
        start,
        end,
        value
    };
}
function name({ start, end }, text) {
    return {
        kind: 'name',
        start,
        end,
        name: text
    };
}
function member(at, object, key) {
    const { start, end } = at;
    return {
        kind: 'member',
        start,
        end,
        object,
        key: typeof key === 'object' ? key : literal(at, key)
    };
}
function call({ start, end }, callee, args) {
    return {
        kind: 'call',
        start,
        end,
        callee,
        args
    };
}
function callNamed(at, callee, ...values) {
    return call(at, name(at, callee), positional(values));
}
function positional(values) {
    return values.map((value)=>({
            value
        }));
}
function list({ start, end }, items) {
    return {
        kind: 'list',
        start,
        end,
        items
    };
}
function record(at, entries, base) {
    return {
        kind: 'record',
        start: at.start,
        end: at.end,
        entries,
        base
    };
}
function cast(at, value, type, { checked }) {
    return {
        kind: 'cast',
        start: at.start,
        end: at.end,
        value,
        type,
        checked
    };
}
function template({ start, end }, parts) {
    const only = parts[0];
    if (!only) return literal({
        start,
        end
    }, '');
    return parts.length === 1 && only.kind === 'literal' ? only : {
        kind: 'template',
        start,
        end,
        parts
    };
}
function not({ start, end }, operand) {
    return {
        kind: 'not',
        start,
        end,
        operand
    };
}
function conditional(at, test, then, otherwise) {
    return {
        kind: 'conditional',
        start: at.start,
        end: at.end,
        test,
        then,
        otherwise
    };
}
function opaque({ start, end }, statements = []) {
    return {
        kind: 'opaque',
        start,
        end,
        statements
    };
}
function importModule({ start, end }, specifier) {
    return {
        kind: 'import',
        start,
        end,
        specifier
    };
}
function assign(at, target, value, declares) {
    return {
        kind: 'assign',
        start: at.start,
        end: at.end,
        target,
        value,
        declares
    };
}
const assignName = (at, text, value, declares)=>assign(at, name(at, text), value, declares);
/** `this.x = x`, for a constructor's parameter that is also a field. */ const storeInField = (from)=>assign(from, member(from, name(from, 'this'), from.name), name(from, from.name));
/** Binds the exception at the start of a `catch` block. */ const catchInto = (at, target, type = '')=>assign(at, target, callNamed(at, _nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .INTRINSIC */ .M.caught, literal(at, type)), 'variable');
function parameter(at, text, details = {}) {
    const { target = name(at, text), type, fallback, rest } = details;
    return {
        start: at.start,
        end: at.end,
        name: text,
        target,
        type,
        fallback,
        rest
    };
}
/** A function with no name. A body that is an expression is returned. */ function lambda(at, parameters, body) {
    const statements = Array.isArray(body) ? body : [
        {
            kind: 'return',
            value: body
        }
    ];
    return {
        kind: 'function',
        ...range(at),
        name: '',
        parameters,
        body: statements
    };
}
function namedClass(at, text, members) {
    return {
        kind: 'class',
        ...range(at),
        name: text,
        bases: [],
        fields: [],
        methods: [],
        ...members
    };
}
/** A destructuring target such as `[a, b]`. */ function byPosition(targets) {
    return {
        kind: 'parts',
        parts: targets.map((target, index)=>({
                key: literal(NOWHERE, index),
                target
            }))
    };
}
function asTarget(expression) {
    return expression.kind === 'name' || expression.kind === 'member' ? expression : name(expression, '_');
}
const OPERATORS = new Map([
    ...[
        '+',
        '/',
        '%',
        '|',
        '==',
        'in',
        '<',
        '<=',
        'and',
        'or'
    ].map((same)=>[
            same,
            same
        ]),
    [
        '===',
        '=='
    ],
    [
        'is',
        '=='
    ],
    [
        '&&',
        'and'
    ],
    [
        '||',
        'or'
    ],
    [
        '??',
        'or'
    ]
]);
const NEGATED = new Map([
    [
        '!=',
        '=='
    ],
    [
        '!==',
        '=='
    ],
    [
        'is not',
        '=='
    ],
    [
        'not in',
        'in'
    ]
]);
/** Takes the operator as any of the languages spells it. */ function binary(at, spelling, left, right) {
    const positive = NEGATED.get(spelling);
    if (positive) return not(at, binary(at, positive, left, right));
    if (spelling === '>' || spelling === '>=') return binary(at, spelling.replace('>', '<'), right, left);
    return {
        kind: 'binary',
        start: at.start,
        end: at.end,
        operator: OPERATORS.get(spelling) ?? 'arithmetic',
        left,
        right
    };
}
/** `!x` or a negative number. Undefined for any other use of a prefix operator. */ function unary(at, spelling, operand) {
    if (spelling === '!') return not(at, operand);
    return spelling === '-' && operand.kind === 'literal' ? literal(at, -Number(operand.value)) : undefined;
}
/** `x = y`, or `x += y` and its like. */ function update(at, spelling, target, value) {
    return assign(at, asTarget(target), spelling === '=' ? value : binary(at, spelling.slice(0, -1), target, value));
}
function joinWithOr(tests) {
    if (tests.length <= 1) return tests[0];
    // Halving keeps a `case` with hundreds of labels shallow.
    const [left, right] = [
        joinWithOr(tests.slice(0, tests.length >> 1)),
        joinWithOr(tests.slice(tests.length >> 1))
    ];
    return left && right && binary(left, 'or', left, right);
}
/** Keeps a chain of `else if` flat. */ function branch(test, body, otherwise = []) {
    const [only] = otherwise;
    const rest = otherwise.length === 1 && only?.kind === 'if' ? only.arms : [
        {
            test: undefined,
            body: otherwise
        }
    ];
    return {
        kind: 'if',
        arms: [
            {
                test,
                body
            },
            ...rest
        ]
    };
}
function forEach(target, of, body) {
    return {
        kind: 'each',
        target,
        of,
        body
    };
}
/** A loop on a condition. Its body is run once. */ function repeat(at, test, body) {
    return forEach(name(at, '_'), opaque(at, test ? [
        test
    ] : []), body);
}
const SUBJECT = name(NOWHERE, '#subject');
const equalsSubject = (value)=>binary(value, '==', SUBJECT, value);
/** With `fallsThrough`, a case with no body shares that of the next. */ function switchOn(subject, cases, fallsThrough) {
    const arms = [];
    let otherwise = [];
    let waiting = [];
    for (const each of cases){
        waiting.push(each);
        if (fallsThrough && each.body.length === 0) continue;
        if (waiting.some(({ tests })=>tests.length === 0)) otherwise = each.body;
        else arms.push({
            test: joinWithOr(waiting.flatMap(({ tests })=>tests)),
            body: each.body
        });
        waiting = [];
    }
    return [
        assign(subject, SUBJECT, subject, 'variable'),
        {
            kind: 'if',
            arms: [
                ...arms,
                {
                    test: undefined,
                    body: otherwise
                }
            ]
        }
    ];
}
const ESCAPE = /\\(?:u\{([\da-f]{1,6})\}|U([\da-f]{8})|u([\da-f]{4})|x([\da-f]{2})|([^]))/gi;
const SIMPLE_ESCAPES = new Map(Object.entries({
    n: '\n',
    t: '\t',
    r: '\r',
    0: '\0',
    '\n': '',
    '\\': '\\'
}));
/** An escape that no language defines keeps its backslash, as a pattern in a Python string needs. */ function unescape(text) {
    if (!text.includes('\\')) return text;
    return text.replace(ESCAPE, (whole, ...groups)=>{
        const [braced, long, short, byte, other = ''] = groups;
        const digits = braced ?? long ?? short ?? byte;
        if (digits === undefined) return SIMPLE_ESCAPES.get(other) ?? ('\'"`$'.includes(other) ? other : whole);
        const point = parseInt(digits, 16);
        return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
    });
}
function findLowering(table, node) {
    return Object.hasOwn(table, node.type) ? table[node.type] : undefined;
}
/** A node whose type is not in the table, such as a syntax error, has an unknown value. Its children are still run. */ function lowerExpression(table, node, statements) {
    if (!node) return opaque(NOWHERE);
    return findLowering(table, node)?.(node) ?? opaque(node, node.children.flatMap(statements));
}
function lowerStatements(table, node, expression) {
    if (!node) return [];
    const lowered = findLowering(table, node)?.(node) ?? expression(node);
    return Array.isArray(lowered) ? lowered : [
        lowered
    ];
}
/** `nodes.flatMap(statements)`, which is several times slower. */ function lowerAll(nodes, statements) {
    const all = [];
    for (const node of nodes)for (const statement of statements(node))all.push(statement);
    return all;
}
/** Gives each of the space-separated node types the same lowering. */ function rows(types, lower) {
    return Object.fromEntries(types.split(' ').map((type)=>[
            type,
            lower
        ]));
}
function operatorToken(node) {
    return node.tokens[0] ?? '';
}
/** Puts function declarations first, since they can be called before the line that declares them. */ function hoist(nodes, isFunction) {
    return [
        ...nodes.filter(isFunction),
        ...nodes.filter((node)=>!isFunction(node))
    ];
}
/** The lowering of a node with the fields `left` and `right`, and an operator between them. */ const lowerInfix = (make, expression)=>(node)=>make(node, operatorToken(node), expression(node.field('left')), expression(node.field('right')));
const lowerConditional = (expression)=>(node)=>{
        const field = (role)=>expression(node.field(role));
        return conditional(node, field('condition'), field('consequence'), field('alternative'));
    };
/** The expressions that most grammars name and shape alike. */ const commonExpressions = (expression)=>({
        ...rows('parenthesized_expression await_expression', (node)=>expression(node.children[0])),
        ...rows('number integer float int_literal float_literal', (node)=>literal(node, Number(node.text.replaceAll('_', '')))),
        ...rows('true false boolean_literal', (node)=>literal(node, node.text.toLowerCase() === 'true')),
        ...rows('null undefined none nil null_literal', (node)=>literal(node, null)),
        identifier: (node)=>name(node, node.text),
        binary_expression: lowerInfix(binary, expression)
    });
/** The statements that most grammars name and shape alike. A language's own row overrides one of these. */ const commonStatements = (expression, statements)=>({
        ...rows('expression_statement else_clause finally_clause labeled_statement ERROR', (node)=>lowerAll(node.children, statements)),
        ...rows('while_statement do_statement for_statement', (node)=>{
            const parts = (...roles)=>roles.flatMap((role)=>node.fields(role)).flatMap(statements);
            return [
                ...parts('initializer'),
                repeat(node, expression(node.field('condition')), parts('update', 'increment', 'body'))
            ];
        }),
        throw_statement: ({ children: [value] })=>({
                kind: 'throw',
                value: value && expression(value)
            }),
        if_statement: (node)=>{
            const arm = (role)=>statements(node.field(role));
            return branch(expression(node.field('condition')), arm('consequence'), arm('alternative'));
        },
        return_statement: ({ children: [value] })=>({
                kind: 'return',
                value: value && expression(value)
            }),
        break_statement: ()=>({
                kind: 'break'
            }),
        continue_statement: ()=>({
                kind: 'continue'
            })
    });


/***/ }),

/***/ 64563:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ RECEIVER)
/* harmony export */ });
/** Stands for the receiver, `x` in `x.f()`, among the positions of a sink's arguments. */ const RECEIVER = -1;


/***/ }),

/***/ 85246:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  python: () => (/* binding */ python)
});

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/paths.js
var core_paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/syntax/syntax-node.js
var syntax_node = __webpack_require__(75128);
;// CONCATENATED MODULE: ./build/syntax/python/scanner.js

/** Thrown at a syntax error, and at valid code that the quick parser leaves to tree-sitter. */ class NotPlain extends Error {
}
const spellings = (words)=>new Map(words.split(' ').map((word)=>[
            word,
            word
        ]));
/** A token is the one copy of its spelling that these hold, so comparing two takes no time. */ const KEYWORDS = spellings('False None True and as assert async await break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield');
const LONGEST_KEYWORD = 8;
const OPERATOR = /\.\.\.|->|(?:\*\*|\/\/|<<|>>|[-+*/%@&|^<>=!:])=?|[~;]/y;
const PUNCTUATION = '()[]{},';
const NUMBER = /0[box][\da-f_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[-+]?\d+)?j?/iy;
const STRING_PREFIX = /^(?:[bfru]|[bf]r|r[bf])$/i;
const TAB_WIDTH = 8;
const [TAB, LINE_FEED, SPACE, DOUBLE_QUOTE, HASH, QUOTE, DOT, BACKSLASH] = Array.from('\t\n "#\'.\\', (character)=>character.charCodeAt(0));
const isDigit = (code)=>code >= 48 && code <= 57;
const isLetter = (code)=>code >= 97 && code <= 122 || code >= 65 && code <= 90 || code === 95;
const isQuote = (code)=>code === QUOTE || code === DOUBLE_QUOTE;
/** Reads Python one token at a time. */ class Scanner {
    text;
    /** A keyword or an operator as it is spelled, or `identifier`, `number`, `string`, `newline` or `end`. */ token = 'newline';
    start = 0;
    /** Of a `string`, only the prefix has been read. Whoever reads the rest moves this. */ end = 0;
    /** Where the last token that was no line end stopped. */ lastEnd = 0;
    /** The indentation of the latest line. */ indent = 0;
    /** The brackets that are open. Inside one, a line end is a blank. */ brackets = 0;
    /** The expressions and blocks that are being read within each other. */ nesting = 0;
    constructor(text){
        this.text = text;
        this.next();
    }
    is(token) {
        return this.token === token;
    }
    /** Moves past the token, if it is this one. */ accept(token) {
        if (this.token !== token) return false;
        this.next();
        return true;
    }
    expect(token) {
        if (!this.accept(token)) throw new NotPlain();
    }
    /** A node that ends with the last token. */ node(type, start, children, tokens) {
        return new syntax_node/* SyntaxNode */.o(type, start, this.lastEnd, this.text, children, tokens);
    }
    /** Makes a node of the present token, and moves past it. */ leaf(type) {
        const { start } = this;
        this.next();
        return this.node(type, start);
    }
    identifier() {
        if (this.token !== 'identifier') throw new NotPlain();
        return this.leaf('identifier');
    }
    next() {
        const { text } = this;
        const isLineStart = this.token === 'newline';
        if (!isLineStart) this.lastEnd = this.end;
        let at = this.end;
        let indent = 0;
        for(; at < text.length; at++){
            const code = text.charCodeAt(at);
            if (code === SPACE) indent++;
            else if (code === TAB) indent += TAB_WIDTH;
            else if (code === LINE_FEED && (isLineStart || this.brackets > 0)) indent = 0;
            else if (code === HASH) at = (text.indexOf('\n', at) + 1 || text.length + 1) - 2;
            else if (code === BACKSLASH && !isLineStart && text[at + 1] === '\n') at++;
            else break;
        }
        if (isLineStart) this.indent = indent;
        this.start = this.end = at;
        if (at < text.length) this.token = this.#read(text.charCodeAt(at));
        else this.token = isLineStart || this.token === 'end' ? 'end' : 'newline';
    }
    #read(code) {
        const { text, start } = this;
        if (isLetter(code)) return this.#readWord();
        if (isQuote(code)) return 'string';
        const character = text.charAt(this.end++);
        if (code === LINE_FEED) return 'newline';
        const place = PUNCTUATION.indexOf(character);
        if (place >= 0 && character !== ',') this.brackets += place % 2 === 0 ? 1 : -1;
        if (place >= 0 || code === DOT && isLetter(text.charCodeAt(start + 1))) return character;
        const isNumber = isDigit(code) || code === DOT && isDigit(text.charCodeAt(start + 1));
        const pattern = isNumber ? NUMBER : OPERATOR;
        pattern.lastIndex = start;
        if (pattern.test(text)) this.end = pattern.lastIndex;
        else if (code !== DOT) throw new NotPlain();
        return isNumber ? 'number' : text.slice(start, this.end);
    }
    #readWord() {
        const { text, start } = this;
        let end = start;
        let code = 0;
        while(++end < text.length && (isLetter(code = text.charCodeAt(end)) || isDigit(code)));
        this.end = end;
        if (end - start > LONGEST_KEYWORD) return 'identifier';
        const word = text.slice(start, end);
        return KEYWORDS.get(word) ?? (isQuote(code) && STRING_PREFIX.test(word) ? 'string' : 'identifier');
    }
}

;// CONCATENATED MODULE: ./build/syntax/python/expressions.js
// The expressions of the quick Python parser. Each function starts at its first token and stops after its last.



const MAX_NESTING = 100;
const [NOT, COMPARISON, UNARY, POWER] = [
    3,
    4,
    11,
    12
];
const PRECEDENCE = new Map([
    'or',
    'and',
    '',
    '< <= > >= == != in not is',
    '|',
    '^',
    '&',
    '<< >>',
    '+ -',
    '* / // % @',
    '',
    '**'
].flatMap((operators, index)=>operators.split(' ').map((operator)=>[
            operator,
            index + 1
        ])));
const LEAVES = new Map(Object.entries({
    identifier: 'identifier',
    True: 'true',
    False: 'false',
    None: 'none',
    '...': 'ellipsis'
}));
const STARTS_EXPRESSION = (0,collections/* wordSet */.dD)('identifier number string True False None ... ( [ { - + ~ * not lambda await');
const INTEGER = /^(?:0[box]|[\d_]+j?$)/i;
const startsExpression = ({ token })=>STARTS_EXPRESSION.has(token);
/** Keeps the recursion within Node's stack. The caller takes the level back. */ function descend(scanner) {
    if (++scanner.nesting > MAX_NESTING) throw new NotPlain();
}
/** Adds the items up to `closer`, and moves past that. */ function parseItems(scanner, parse, closer, items = []) {
    while((items.length === 0 || scanner.accept(',')) && !scanner.is(closer))items.push(parse(scanner));
    scanner.expect(closer);
    return items;
}
/** A node of the present token and what follows it. */ function parsePrefixed(scanner, type, parse) {
    const { start } = scanner;
    scanner.next();
    return scanner.node(type, start, [
        parse(scanner)
    ]);
}
/** Reads `{\u2026}` in an f-string, whose brace is at `start`. */ function parseInterpolation(scanner, start) {
    const { text, brackets } = scanner;
    scanner.end = start + 1;
    scanner.brackets++;
    scanner.next();
    const children = [
        parseList(scanner).as('expression')
    ];
    scanner.accept('=');
    let at = scanner.start;
    if (scanner.is('!')) children.push(new syntax_node/* SyntaxNode */.o('type_conversion', at, at += 2, text));
    if (text[at] !== '}' && text[at] !== ':') throw new NotPlain();
    for(let open = 1; open > 0; at++){
        if (at >= text.length || '\n\'"'.includes(text.charAt(at))) throw new NotPlain();
        open += Number(text[at] === '{') - Number(text[at] === '}');
    }
    scanner.brackets = brackets;
    return new syntax_node/* SyntaxNode */.o('interpolation', start, at, text, children);
}
/** What may end a run of plain characters in a string. */ const SPECIAL = /["'\\\n{]/g;
function parseString(scanner) {
    const { text, start, end: opening } = scanner;
    const prefix = start < opening ? text.slice(start, opening).toLowerCase() : '';
    const mark = text.charAt(opening);
    const quote = text[opening + 1] === mark && text[opening + 2] === mark ? mark.repeat(3) : mark;
    let from = opening + quote.length;
    const children = [
        new syntax_node/* SyntaxNode */.o('string_start', start, from, text)
    ];
    for(let at = from;; at++){
        SPECIAL.lastIndex = at;
        if (!SPECIAL.test(text)) throw new NotPlain();
        at = SPECIAL.lastIndex - 1;
        const character = text[at];
        const isClosed = text.startsWith(quote, at);
        const isBrace = character === '{' && prefix.includes('f');
        if (character === '\n' && quote === mark) throw new NotPlain();
        if (character === '\\') {
            if (prefix.includes('f') && text.startsWith('N{', at + 1)) throw new NotPlain();
            if (text[at + 1] !== '{') at++;
        } else if (isBrace && text[at + 1] === '{') at++;
        else if (isClosed || isBrace) {
            if (at > from) children.push(new syntax_node/* SyntaxNode */.o('string_content', from, at, text));
            if (isClosed) {
                scanner.end = at + quote.length;
                scanner.next();
                return scanner.node('string', start, children);
            }
            const interpolation = parseInterpolation(scanner, at);
            children.push(interpolation);
            from = interpolation.end;
            at = from - 1;
        }
    }
}
function parseStrings(scanner) {
    const first = parseString(scanner);
    if (!scanner.is('string')) return first;
    const parts = [
        first
    ];
    while(scanner.is('string'))parts.push(parseString(scanner));
    return scanner.node('concatenated_string', first.start, parts);
}
const startsComprehension = (scanner)=>scanner.is('for') || scanner.is('async');
/** The body of a comprehension, then its clauses. */ function parseClauses(scanner, body, closer) {
    const children = [
        body.as('body')
    ];
    while(!scanner.accept(closer)){
        const { start } = scanner;
        if (scanner.accept('if')) children.push(scanner.node('if_clause', start, [
            parseOperation(scanner, 1)
        ]));
        else {
            scanner.accept('async');
            const left = parseLoopTarget(scanner);
            children.push(scanner.node('for_in_clause', start, [
                left,
                parseOperation(scanner, 1).as('right')
            ]));
        }
    }
    return children;
}
/** Reads `for \u2026 in`. */ function parseLoopTarget(scanner) {
    scanner.expect('for');
    const target = parseList(scanner, parseTarget);
    scanner.expect('in');
    return target.as('left');
}
const parseOperand = (scanner)=>parseOperation(scanner, COMPARISON + 1);
const parseTarget = (scanner)=>scanner.is('*') ? parsePrefixed(scanner, 'list_splat', parseOperand) : parseOperand(scanner);
/** An item of a list, a tuple or the like. */ const parseItem = (scanner)=>scanner.is('*') ? parsePrefixed(scanner, 'list_splat', parseExpression) : parseExpression(scanner);
/** An item that may be followed by `as`. */ function parseAliased(scanner) {
    const value = scanner.is('yield') ? parseList(scanner) : parseItem(scanner);
    if (!scanner.accept('as')) return value;
    const target = parseOperand(scanner);
    const alias = scanner.node('as_pattern_target', target.start, [
        target
    ]).as('alias');
    return scanner.node('as_pattern', value.start, [
        value,
        alias
    ]);
}
function parseEntry(scanner) {
    if (scanner.is('**')) return parsePrefixed(scanner, 'dictionary_splat', parseExpression);
    const key = parseItem(scanner);
    if (!scanner.accept(':')) return key;
    return scanner.node('pair', key.start, [
        key.as('key'),
        parseExpression(scanner).as('value')
    ]);
}
function parseParenthesised(scanner) {
    const { start } = scanner;
    scanner.next();
    if (scanner.accept(')')) return scanner.node('tuple', start);
    const first = parseAliased(scanner);
    if (scanner.accept(')')) return scanner.node('parenthesized_expression', start, [
        first
    ]);
    return startsComprehension(scanner) ? scanner.node('generator_expression', start, parseClauses(scanner, first, ')')) : scanner.node('tuple', start, parseItems(scanner, parseAliased, ')', [
        first
    ]));
}
/** A list, a set or a dictionary, or a comprehension of one. */ function parseCollection(scanner) {
    const { start } = scanner;
    const isList = scanner.is('[');
    const closer = isList ? ']' : '}';
    const parse = isList ? parseItem : parseEntry;
    scanner.next();
    if (scanner.accept(closer)) return scanner.node(isList ? 'list' : 'dictionary', start);
    const first = parse(scanner);
    const type = isList ? 'list' : first.type === 'pair' || first.type === 'dictionary_splat' ? 'dictionary' : 'set';
    return startsComprehension(scanner) ? scanner.node(`${type}_comprehension`, start, parseClauses(scanner, first, closer)) : scanner.node(type, start, parseItems(scanner, parse, closer, [
        first
    ]));
}
function parseAtom(scanner) {
    const { token, text, start, end } = scanner;
    const leaf = LEAVES.get(token);
    if (leaf) return scanner.leaf(leaf);
    if (token === 'string') return parseStrings(scanner);
    if (token === 'number') return scanner.leaf(INTEGER.test(text.slice(start, end)) ? 'integer' : 'float');
    if (token === '(') return parseParenthesised(scanner);
    if (token === '[' || token === '{') return parseCollection(scanner);
    throw new NotPlain();
}
function parseArgument(scanner) {
    if (scanner.is('**')) return parsePrefixed(scanner, 'dictionary_splat', parseExpression);
    const value = parseItem(scanner);
    if (value.type !== 'identifier' || !scanner.accept('=')) return value;
    return scanner.node('keyword_argument', value.start, [
        value.as('name'),
        parseExpression(scanner).as('value')
    ]);
}
function parseArguments(scanner) {
    const { start } = scanner;
    scanner.next();
    if (scanner.accept(')')) return scanner.node('argument_list', start);
    const first = parseArgument(scanner);
    return startsComprehension(scanner) ? scanner.node('generator_expression', start, parseClauses(scanner, first, ')')) : scanner.node('argument_list', start, parseItems(scanner, parseArgument, ')', [
        first
    ]));
}
function parseSubscript(scanner) {
    const { start } = scanner;
    const first = scanner.is(':') ? undefined : parseItem(scanner);
    if (first && !scanner.is(':')) return first.as('subscript');
    const bounds = first ? [
        first
    ] : [];
    while(scanner.accept(':'))if (startsExpression(scanner)) bounds.push(parseExpression(scanner));
    return scanner.node('slice', start, bounds).as('subscript');
}
function parsePrimary(scanner) {
    const { start } = scanner;
    for(let node = parseAtom(scanner);;){
        const { token } = scanner;
        if (token === '(') node = scanner.node('call', start, [
            node.as('function'),
            parseArguments(scanner).as('arguments')
        ]);
        else if (token === '.') {
            scanner.next();
            node = scanner.node('attribute', start, [
                node.as('object'),
                scanner.identifier().as('attribute')
            ]);
        } else if (token === '[') {
            scanner.next();
            const children = [
                node.as('value'),
                parseSubscript(scanner)
            ];
            node = scanner.node('subscript', start, parseItems(scanner, parseSubscript, ']', children));
        } else return node;
    }
}
function parseComparison(scanner, first) {
    const operands = [
        first
    ];
    const operators = [];
    while(PRECEDENCE.get(scanner.token) === COMPARISON){
        const { token } = scanner;
        scanner.next();
        if (token === 'not') scanner.expect('in');
        operators.push(token === 'not' ? 'not in' : token === 'is' && scanner.accept('not') ? 'is not' : token);
        operands.push(parseOperand(scanner));
    }
    return scanner.node('comparison_operator', first.start, operands, operators);
}
function parseUnary(scanner) {
    const { token, start } = scanner;
    if (token === 'await') return parsePrefixed(scanner, 'await', parsePrimary);
    if (token !== 'not' && token !== '-' && token !== '+' && token !== '~') return parsePrimary(scanner);
    scanner.next();
    const argument = parseOperation(scanner, token === 'not' ? NOT : UNARY).as('argument');
    return scanner.node(token === 'not' ? 'not_operator' : 'unary_operator', start, [
        argument
    ]);
}
/** An expression whose operators bind at least as tightly as `lowest`. */ function parseOperation(scanner, lowest) {
    descend(scanner);
    let left = parseUnary(scanner);
    for(let level = PRECEDENCE.get(scanner.token) ?? 0; level >= lowest; level = PRECEDENCE.get(scanner.token) ?? 0){
        if (level === COMPARISON) {
            left = parseComparison(scanner, left);
            continue;
        }
        const { token } = scanner;
        scanner.next();
        const children = [
            left.as('left'),
            parseOperation(scanner, level === POWER ? UNARY : level + 1).as('right')
        ];
        left = scanner.node(level < NOT ? 'boolean_operator' : 'binary_operator', left.start, children, [
            token
        ]);
    }
    scanner.nesting--;
    return left;
}
function parseLambda(scanner) {
    const { start } = scanner;
    scanner.next();
    const parameters = parseParameters(scanner, ':');
    return scanner.node('lambda', start, [
        parameters,
        parseExpression(scanner).as('body')
    ]);
}
function parseExpression(scanner) {
    const { start } = scanner;
    descend(scanner);
    let node = scanner.is('lambda') ? parseLambda(scanner) : parseOperation(scanner, 1);
    if (scanner.accept('if')) {
        const test = parseOperation(scanner, 1);
        scanner.expect('else');
        node = scanner.node('conditional_expression', start, [
            node,
            test,
            parseExpression(scanner)
        ]);
    } else if (node.type === 'identifier' && scanner.accept(':=')) node = scanner.node('named_expression', start, [
        node.as('name'),
        parseExpression(scanner).as('value')
    ]);
    scanner.nesting--;
    return node;
}
/** One item, several with commas and no brackets, or a `yield`. */ function parseList(scanner, parse = parseItem) {
    const { start } = scanner;
    if (scanner.accept('yield')) {
        scanner.accept('from');
        return scanner.node('yield', start, startsExpression(scanner) ? [
            parseList(scanner)
        ] : []);
    }
    const first = parse(scanner);
    if (!scanner.is(',')) return first;
    const items = [
        first
    ];
    while(scanner.accept(',') && startsExpression(scanner))items.push(parse(scanner));
    return scanner.node('expression_list', start, items);
}
/** In an annotation the grammar reads `Name[\u2026]` as a generic type, and a union that starts with one as a union of types. */ function toType(node) {
    const { start, end, source, children, tokens } = node;
    const wrap = (type, inner)=>new syntax_node/* SyntaxNode */.o(type, start, end, source, inner, tokens);
    const [first, ...others] = children;
    if (node.type === 'subscript' && first?.type === 'identifier') return wrap('type', [
        wrap('generic_type', [
            first,
            wrap('type_parameter', others.map(toType))
        ])
    ]);
    const left = first && tokens[0] === '|' ? toType(first) : undefined;
    const isUnion = left && left.children[0] !== first;
    return wrap('type', [
        isUnion ? wrap('union_type', [
            left,
            ...others.map(toType)
        ]) : node
    ]);
}
function parseType(scanner) {
    return toType(limitDepth(parseExpression(scanner)));
}
function parseParameterName(scanner) {
    const { token, start } = scanner;
    if (token === '/') return scanner.leaf('positional_separator');
    if (!scanner.accept('*') && !scanner.accept('**')) return scanner.identifier();
    if (token === '*' && !scanner.is('identifier')) return scanner.node('keyword_separator', start);
    return scanner.node(token === '*' ? 'list_splat_pattern' : 'dictionary_splat_pattern', start, [
        scanner.identifier()
    ]);
}
/** Those of a lambda end at a colon, and so have no types. */ function parseParameters(scanner, closer) {
    const { start } = scanner;
    const parse = ()=>{
        const name = parseParameterName(scanner);
        const types = closer === ')' && scanner.accept(':') ? [
            parseType(scanner).as('type')
        ] : [];
        if (!scanner.accept('=')) return types[0] ? scanner.node('typed_parameter', name.start, [
            name,
            ...types
        ]) : name;
        const children = [
            name.as('name'),
            ...types,
            parseExpression(scanner).as('value')
        ];
        return scanner.node(types[0] ? 'typed_default_parameter' : 'default_parameter', name.start, children);
    };
    return scanner.node('parameters', start, parseItems(scanner, parse, closer)).as('parameters');
}
/** A chain of operators or calls makes a deep tree with no recursion. It is left to tree-sitter, whose tree is cut. */ function limitDepth(node, levels = 2 * MAX_NESTING) {
    if (levels === 0) throw new NotPlain();
    // Hardly any level takes less than a character.
    for (const child of node.children)if (child.end - child.start >= levels - 1) limitDepth(child, levels - 1);
    return node;
}

;// CONCATENATED MODULE: ./build/syntax/python/quick.js
/**
 * A parser for plain Python that takes a tenth of tree-sitter's time. It gives that grammar's nodes, as far as the
 * lowering of MCP servers reads them. A file with a syntax error, a `match`, type parameters or a name outside ASCII is
 * left to tree-sitter.
 */ 


const UPDATE = /^(?:[-+*/%@&|^]|\*\*|\/\/|<<|>>)=$/;
function parseSeparated(scanner, parse) {
    const items = [
        parse(scanner)
    ];
    while(scanner.accept(',') && !scanner.is(')'))items.push(parse(scanner));
    return items;
}
function parseDottedName(scanner) {
    const { start } = scanner;
    do scanner.expect('identifier');
    while (scanner.accept('.'))
    return scanner.node('dotted_name', start);
}
function parseImported(scanner) {
    const name = parseDottedName(scanner).as('name');
    if (!scanner.accept('as')) return name;
    return scanner.node('aliased_import', name.start, [
        name,
        scanner.identifier().as('alias')
    ]).as('name');
}
function parseImportFrom(scanner, start) {
    const from = scanner.start;
    while(scanner.accept('.') || scanner.accept('...'));
    if (scanner.start === from || !scanner.is('import')) parseDottedName(scanner);
    const module = scanner.node('dotted_name', from).as('module_name');
    scanner.expect('import');
    const isBracketed = scanner.accept('(');
    const names = scanner.is('*') ? [
        scanner.leaf('wildcard_import')
    ] : parseSeparated(scanner, parseImported);
    if (isBracketed) scanner.expect(')');
    const type = module.text === '__future__' ? 'future_import_statement' : 'import_from_statement';
    return scanner.node(type, start, [
        module,
        ...names
    ]);
}
/** An assignment, or the expression if nothing is assigned to it. */ function parseAssignment(scanner) {
    const left = parseList(scanner);
    const { token } = scanner;
    if (token === 'newline' || token === ';') return left;
    const children = [
        left.as('left')
    ];
    if (scanner.accept(':')) children.push(parseType(scanner).as('type'));
    else if (token !== '=' && !UPDATE.test(token)) throw new NotPlain();
    descend(scanner);
    if (scanner.accept(token === ':' ? '=' : token)) children.push(parseAssignment(scanner).as('right'));
    scanner.nesting--;
    return token === '=' || token === ':' ? scanner.node('assignment', left.start, children) : scanner.node('augmented_assignment', left.start, children, [
        token
    ]);
}
function parseSimpleStatement(scanner) {
    const { token, start } = scanner;
    if (startsExpression(scanner) || token === 'yield') {
        const value = parseAssignment(scanner);
        return scanner.node('expression_statement', start, value.type === 'expression_list' ? value.children : [
            value
        ]);
    }
    scanner.next();
    switch(token){
        case 'return':
            return scanner.node('return_statement', start, startsExpression(scanner) ? [
                parseList(scanner)
            ] : []);
        case 'raise':
            {
                const children = startsExpression(scanner) ? [
                    parseList(scanner)
                ] : [];
                if (scanner.accept('from')) children.push(parseExpression(scanner).as('cause'));
                return scanner.node('raise_statement', start, children);
            }
        case 'import':
            return scanner.node('import_statement', start, parseSeparated(scanner, parseImported));
        case 'from':
            return parseImportFrom(scanner, start);
        case 'del':
            return scanner.node('delete_statement', start, [
                parseList(scanner)
            ]);
        case 'assert':
        case 'global':
        case 'nonlocal':
            return scanner.node(`${token}_statement`, start, parseSeparated(scanner, parseExpression));
        case 'pass':
        case 'break':
        case 'continue':
            return scanner.node(`${token}_statement`, start);
        default:
            throw new NotPlain();
    }
}
function parseLine(scanner, statements) {
    do statements.push(parseSimpleStatement(scanner));
    while (scanner.accept(';') && !scanner.is('newline'))
    scanner.expect('newline');
    return statements;
}
/** Reads a colon and the block that follows it. `outer` is the indentation of the line with the colon. */ function parseBlock(scanner, outer) {
    scanner.expect(':');
    const isIndented = scanner.accept('newline');
    if (isIndented && (scanner.indent <= outer || scanner.is('end'))) throw new NotPlain();
    const { start } = scanner;
    return scanner.node('block', start, isIndented ? parseStatements(scanner, scanner.indent) : parseLine(scanner, []));
}
/** Moves past a keyword that goes on with the statement at this indentation. */ const continues = (scanner, keyword, indent)=>scanner.indent === indent && scanner.accept(keyword);
/** An `else` or a `finally`, if there is one. */ function parseClause(scanner, keyword, indent) {
    const { start } = scanner;
    if (!continues(scanner, keyword, indent)) return [];
    return [
        scanner.node(`${keyword}_clause`, start, [
            parseBlock(scanner, indent).as('body')
        ]).as('alternative')
    ];
}
function parseIf(scanner, indent) {
    const parseArm = ()=>[
            parseExpression(scanner).as('condition'),
            parseBlock(scanner, indent).as('consequence')
        ];
    const children = parseArm();
    for(let { start } = scanner; continues(scanner, 'elif', indent); { start } = scanner)children.push(scanner.node('elif_clause', start, parseArm()).as('alternative'));
    return children.concat(parseClause(scanner, 'else', indent));
}
function parseTry(scanner, indent) {
    const children = [
        parseBlock(scanner, indent).as('body')
    ];
    for(let { start } = scanner; continues(scanner, 'except', indent); { start } = scanner){
        const caught = scanner.is(':') ? [] : [
            parseAliased(scanner).as('value')
        ];
        children.push(scanner.node('except_clause', start, [
            ...caught,
            parseBlock(scanner, indent)
        ]));
    }
    return children.concat(parseClause(scanner, 'else', indent), parseClause(scanner, 'finally', indent));
}
function parseWith(scanner, indent) {
    const { start, text } = scanner;
    const values = parseSeparated(scanner, parseAliased);
    const isBracketed = values.length === 1 && [
        'tuple',
        'parenthesized_expression'
    ].includes(values[0]?.type ?? '');
    const items = (isBracketed ? values[0]?.children ?? [] : values).map((value)=>new syntax_node/* SyntaxNode */.o('with_item', value.start, value.end, text, [
            value.as('value')
        ]));
    return [
        scanner.node('with_clause', start, items),
        parseBlock(scanner, indent).as('body')
    ];
}
function parseFunction(scanner, indent) {
    const name = scanner.identifier().as('name');
    scanner.expect('(');
    const parameters = parseParameters(scanner, ')');
    const returns = scanner.accept('->') ? [
        parseType(scanner).as('return_type')
    ] : [];
    return [
        name,
        parameters,
        ...returns,
        parseBlock(scanner, indent).as('body')
    ];
}
function parseClass(scanner, indent) {
    const name = scanner.identifier().as('name');
    const bases = scanner.is('(') ? [
        parseArguments(scanner).as('superclasses')
    ] : [];
    return [
        name,
        ...bases,
        parseBlock(scanner, indent).as('body')
    ];
}
const parseLoopBody = (scanner, indent)=>[
        parseBlock(scanner, indent).as('body'),
        ...parseClause(scanner, 'else', indent)
    ];
const parseWhile = (scanner, indent)=>[
        parseExpression(scanner).as('condition'),
        ...parseLoopBody(scanner, indent)
    ];
/** Each keyword that starts a statement with a block, the type of its node, and what reads on from the keyword. */ const COMPOUNDS = new Map([
    [
        'if',
        [
            'if_statement',
            parseIf
        ]
    ],
    [
        'try',
        [
            'try_statement',
            parseTry
        ]
    ],
    [
        'with',
        [
            'with_statement',
            parseWith
        ]
    ],
    [
        'while',
        [
            'while_statement',
            parseWhile
        ]
    ],
    [
        'def',
        [
            'function_definition',
            parseFunction
        ]
    ],
    [
        'class',
        [
            'class_definition',
            parseClass
        ]
    ]
]);
function parseDecorated(scanner, indent) {
    const from = scanner.start;
    const children = [];
    for(let { start } = scanner; continues(scanner, '@', indent); { start } = scanner){
        children.push(scanner.node('decorator', start, [
            parseExpression(scanner)
        ]));
        scanner.expect('newline');
    }
    const definition = scanner.indent === indent ? parseCompound(scanner, indent) : undefined;
    if (!definition?.type.endsWith('_definition')) throw new NotPlain();
    return scanner.node('decorated_definition', from, [
        ...children,
        definition.as('definition')
    ]);
}
/** Undefined at the start of any other statement. */ function parseCompound(scanner, indent) {
    const { start } = scanner;
    if (scanner.is('@')) return parseDecorated(scanner, indent);
    const isAsync = scanner.accept('async');
    if (scanner.is('for')) {
        const head = [
            parseLoopTarget(scanner),
            parseList(scanner).as('right')
        ];
        return scanner.node('for_statement', start, head.concat(parseLoopBody(scanner, indent)));
    }
    const compound = COMPOUNDS.get(scanner.token);
    if (!compound && isAsync) throw new NotPlain();
    if (!compound) return undefined;
    scanner.next();
    return scanner.node(compound[0], start, compound[1](scanner, indent));
}
function parseStatements(scanner, indent) {
    const statements = [];
    descend(scanner);
    while(!scanner.is('end') && scanner.indent >= indent){
        if (scanner.indent > indent) throw new NotPlain();
        const compound = parseCompound(scanner, indent);
        if (compound) statements.push(compound);
        else parseLine(scanner, statements);
    }
    scanner.nesting--;
    return statements;
}
/** Undefined for a text that is left to tree-sitter. Its lines must end in line feeds. */ function parsePythonQuickly(text) {
    try {
        const root = new syntax_node/* SyntaxNode */.o('module', 0, text.length, text, parseStatements(new Scanner(text), 0));
        return {
            root: limitDepth(root),
            cutAt: undefined
        };
    } catch (error) {
        if (error instanceof NotPlain) return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/choice.js
var choice = __webpack_require__(42603);
// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/facts.js
var facts = __webpack_require__(92025);
// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/values.js
var values = __webpack_require__(65998);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/collections.js
var library_collections = __webpack_require__(69104);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/control.js
var control = __webpack_require__(53852);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/paths.js
var paths = __webpack_require__(63193);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/schema.js
var schema = __webpack_require__(66166);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/strings.js
var strings = __webpack_require__(82959);
// EXTERNAL MODULE: ./build/auditors/mcp-source/languages/language.js
var language = __webpack_require__(64563);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/auditors/mcp-source/ir/build.js
var build = __webpack_require__(94913);
// EXTERNAL MODULE: ./build/auditors/mcp-source/ir/nodes.js
var nodes = __webpack_require__(96664);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/python/lower.js





const GENERIC_TYPE = /(?:^|\.)(?:Annotated|Literal|Optional|Union|List|Sequence|Dict|list|dict|set|tuple)$/;
/**
 * Each clause of `a < b < c` or of a comprehension nests the IR one level deeper, which the tree's depth does not show.
 */ const MAX_CLAUSES = 16;
const SEQUENCES = 'list tuple set expression_list pattern_list tuple_pattern list_pattern';
const SEQUENCE_TYPES = (0,collections/* wordSet */.dD)(SEQUENCES);
const RESTS = {
    list_splat_pattern: 'items',
    dictionary_splat_pattern: 'names'
};
function limitChain(nodes) {
    if (nodes.length > MAX_CLAUSES) throw new errors/* LimitError */.oC(`One of its expressions chains more than ${MAX_CLAUSES} clauses.`);
    return nodes;
}
function lowerArgument(node) {
    const inner = node.children[0];
    if (node.type === 'keyword_argument') return {
        name: node.field('name')?.text,
        value: expression(node.field('value'))
    };
    if (node.type === 'list_splat') return {
        value: expression(inner),
        spread: 'items'
    };
    return node.type === 'dictionary_splat' ? {
        value: expression(inner),
        spread: 'names'
    } : {
        value: expression(node)
    };
}
function lowerEntry(node) {
    return node.type === 'pair' ? {
        key: expression(node.field('key')),
        value: expression(node.field('value'))
    } : {
        key: undefined,
        value: expression(node.children[0])
    };
}
function lowerTarget(node) {
    if (node?.type === 'as_pattern_target') return lowerTarget(node.children[0]);
    if (node && SEQUENCE_TYPES.has(node.type)) return build/* byPosition */.rg(node.children.map(lowerTarget));
    return build/* asTarget */.Qr(expression(node));
}
function lowerInterpolation(node) {
    const value = expression(node.field('expression'));
    return node.child('type_conversion')?.text === '!r' ? build/* callNamed */.YU(node, 'repr', value) : value;
}
function lowerString(node) {
    const isRaw = /r/i.test(node.children[0]?.text ?? '');
    const parts = node.children.filter(({ type })=>type === 'string_content' || type === 'interpolation').map((part)=>part.type === 'interpolation' ? lowerInterpolation(part) : build/* literal */.eu(part, isRaw ? part.text : build/* unescape */.x4(part.text)));
    return build/* template */.vs(node, parts);
}
function lowerComprehension(node) {
    const body = node.field('body');
    const element = body?.type === 'pair' ? build/* list */.p_(body, body.children.map(lowerArgument)) : expression(body);
    const clauses = node.all('for_in_clause', 'if_clause');
    // Built from the inside out, so that each `for` maps over what the clauses after it give.
    let result = element;
    let tests = [];
    for (const clause of limitChain(clauses).toReversed()){
        if (clause.type === 'if_clause') {
            tests.push(expression(clause.children[0]));
            continue;
        }
        const parameters = [
            build/* parameter */.Wi(clause, '', {
                target: lowerTarget(clause.field('left'))
            })
        ];
        const source = tests.reduce((items, test)=>build/* callNamed */.YU(node, nodes/* INTRINSIC */.M.filter, items, build/* lambda */.u3(clause, parameters, test)), expression(clause.field('right')));
        result = build/* callNamed */.YU(node, nodes/* INTRINSIC */.M.map, source, build/* lambda */.u3(clause, parameters, result));
        tests = [];
    }
    return body?.type === 'pair' ? build/* callNamed */.YU(node, 'dict', result) : result;
}
function lowerCall(node) {
    const callee = node.field('function');
    const args = node.field('arguments');
    const name = callee?.type === 'identifier' ? callee.text : '';
    if (name === 'super') return build/* name */.UU(node, 'super');
    if (name === 'isinstance' && /^(?:int|float|bool|\(int, float\))$/.test(args?.children[1]?.text ?? '')) {
        return build/* callNamed */.YU(node, nodes/* INTRINSIC */.M.isNumber, expression(args?.children[0]));
    }
    const items = args?.type === 'argument_list' ? args.children.map(lowerArgument) : [
        {
            value: expression(args)
        }
    ];
    return build/* call */.T1(node, expression(callee), items);
}
function lowerSubscript(node) {
    const [object, keys] = [
        node.field('value'),
        node.fields('subscript')
    ];
    if (GENERIC_TYPE.test(object?.text.slice(-20) ?? '')) return build/* call */.T1(node, expression(object), keys.map(lowerArgument));
    if (keys[0]?.type !== 'slice') return build/* member */.Dc(node, expression(object), expression(keys[0]));
    const from = keys[0].text.startsWith(':') ? build/* literal */.eu(node, 0) : expression(keys[0].children[0]);
    return build/* callNamed */.YU(node, nodes/* INTRINSIC */.M.slice, expression(object), from);
}
function lowerComparison(node) {
    const operands = limitChain(node.children).map(expression);
    const tests = operands.slice(1).map((right, index)=>build/* binary */.aw(node, node.tokens[index] ?? '', operands[index] ?? right, right));
    return tests.slice(1).reduce((all, test)=>build/* binary */.aw(node, 'and', all, test), tests[0] ?? build/* opaque */.OZ(node));
}
function lowerAssignment(node) {
    const right = node.field('right');
    if (!right) return build/* opaque */.OZ(node);
    const target = lowerTarget(node.field('left'));
    const isConstant = target.kind === 'name' && /^[A-Z_][A-Z\d_]*$/.test(target.name) && right.type !== 'none';
    return build/* assign */.kp(node, target, expression(right), isConstant ? 'constant' : 'variable');
}
const EXPRESSIONS = {
    ...build/* commonExpressions */.hj(expression),
    ...(0,build/* rows */.Ge)(SEQUENCES, (node)=>build/* list */.p_(node, node.children.map(lowerArgument))),
    ...(0,build/* rows */.Ge)('await type', (node)=>expression(node.children[0])),
    ...(0,build/* rows */.Ge)('list_comprehension set_comprehension dictionary_comprehension generator_expression', lowerComprehension),
    ...(0,build/* rows */.Ge)('binary_operator boolean_operator union_type', (node)=>build/* binary */.aw(node, (0,build/* operatorToken */.gm)(node), expression(node.children[0]), expression(node.children[1]))),
    string: lowerString,
    concatenated_string: (node)=>build/* template */.vs(node, node.children.map(expression)),
    dictionary: (node)=>build/* record */.g1(node, node.children.map(lowerEntry)),
    attribute: (node)=>{
        const name = node.fieldText('attribute');
        return build/* member */.Dc(node, expression(node.field('object')), name === '__init__' ? 'constructor' : name);
    },
    dotted_name: ({ children: [first, ...rest] })=>limitChain(rest).reduce((object, part)=>build/* member */.Dc(part, object, part.text), expression(first)),
    generic_type: (node)=>GENERIC_TYPE.test(node.children[0]?.text ?? '') ? build/* call */.T1(node, expression(node.children[0]), node.children[1]?.children.map(lowerArgument) ?? []) : expression(node.children[0]),
    subscript: lowerSubscript,
    call: lowerCall,
    comparison_operator: lowerComparison,
    not_operator: (node)=>build/* not */.AU(node, expression(node.field('argument'))),
    unary_operator: (node)=>node.children[0]?.type === 'integer' ? build/* literal */.eu(node, Number(node.text)) : build/* opaque */.OZ(node),
    conditional_expression: (node)=>{
        const [then, test, otherwise] = node.children;
        return build/* conditional */.Jr(node, expression(test), expression(then), expression(otherwise));
    },
    lambda: (node)=>build/* lambda */.u3(node, lowerParameters(node), expression(node.field('body'))),
    assignment: lowerAssignment,
    named_expression: (node)=>build/* assign */.kp(node, lowerTarget(node.field('name')), expression(node.field('value')), 'variable'),
    augmented_assignment: build/* lowerInfix */.sP(build/* update */.yo, expression)
};
function expression(node) {
    return build/* lowerExpression */.uo(EXPRESSIONS, node, statements);
}
function lowerImport(node) {
    const from = node.field('module_name')?.text;
    return node.fields('name').map((item)=>{
        const [path, alias] = [
            (item.field('name') ?? item).text,
            item.field('alias')?.text
        ];
        if (from !== undefined) return {
            name: alias ?? path,
            value: build/* member */.Dc(item, build/* importModule */.WE(node, from), path)
        };
        const name = alias ?? path.split('.')[0] ?? '';
        return {
            name,
            value: build/* importModule */.WE(item, alias ? path : name)
        };
    });
}
function lowerDefinition(node) {
    const inner = node.field('definition') ?? node;
    const ir = inner.type === 'class_definition' ? lowerClass(inner) : lowerFunction(node, {
        isMethod: false
    });
    return build/* assignName */.h1(node, ir.name, ir, 'constant');
}
function lowerTry(node) {
    const handlers = node.all('except_clause').map((clause)=>{
        const alias = clause.field('value')?.field('alias');
        return [
            ...alias ? [
                build/* catchInto */.Q4(alias, lowerTarget(alias))
            ] : [],
            ...statements(clause.child('block'))
        ];
    });
    const body = [
        ...statements(node.field('body')),
        ...statements(node.child('else_clause'))
    ];
    return [
        {
            kind: 'try',
            body,
            handlers
        },
        ...statements(node.child('finally_clause'))
    ];
}
function lowerWith(node) {
    const items = (node.child('with_clause')?.children ?? []).map((item)=>{
        const value = item.field('value');
        const alias = value?.field('alias');
        return alias ? build/* assign */.kp(item, lowerTarget(alias), expression(value?.children[0]), 'variable') : expression(value);
    });
    return [
        ...items,
        ...statements(node.field('body'))
    ];
}
function lowerPattern(pattern) {
    if (pattern.type === 'case_pattern' || pattern.type === 'union_pattern') return pattern.children.flatMap(lowerPattern);
    const isValue = [
        'string',
        'integer',
        'none',
        'true',
        'false'
    ].includes(pattern.type) || pattern.text.includes('.');
    return [
        isValue ? build/* equalsSubject */.Gw(expression(pattern)) : build/* opaque */.OZ(pattern)
    ];
}
function lowerMatch(node) {
    const cases = node.fieldChildren('body').map((clause)=>({
            tests: clause.all('case_pattern').flatMap(lowerPattern),
            body: statements(clause.field('consequence'))
        }));
    return build/* switchOn */.mu(expression(node.field('subject')), cases, false);
}
const STATEMENTS = {
    ...build/* commonStatements */.Cj(expression, statements),
    ...(0,build/* rows */.Ge)('pass_statement global_statement nonlocal_statement future_import_statement', ()=>[]),
    ...(0,build/* rows */.Ge)('import_statement import_from_statement', (node)=>lowerImport(node).map(({ name, value })=>build/* assignName */.h1(node, name, value, 'constant'))),
    ...(0,build/* rows */.Ge)('function_definition class_definition decorated_definition', lowerDefinition),
    block: (node)=>build/* lowerAll */.VU(node.children, statements),
    if_statement: (node)=>({
            kind: 'if',
            arms: [
                node,
                ...node.fields('alternative')
            ].map((arm)=>({
                    test: arm.field('condition') && expression(arm.field('condition')),
                    body: statements(arm.field('consequence') ?? arm.field('body'))
                }))
        }),
    for_statement: (node)=>({
            kind: 'each',
            target: lowerTarget(node.field('left')),
            of: expression(node.field('right')),
            body: statements(node.field('body')),
            otherwise: statements(node.child('else_clause'))
        }),
    while_statement: (node)=>[
            build/* repeat */.ux(node, expression(node.field('condition')), statements(node.field('body'))),
            ...statements(node.child('else_clause'))
        ],
    try_statement: lowerTry,
    with_statement: lowerWith,
    match_statement: lowerMatch,
    assert_statement: (node)=>build/* branch */.tk(expression(node.children[0]), [], [
            {
                kind: 'throw',
                value: undefined
            }
        ]),
    raise_statement: ({ children: [value] })=>({
            kind: 'throw',
            value: value && expression(value)
        })
};
function statements(node) {
    return build/* lowerStatements */.GO(STATEMENTS, node, expression);
}
const isImport = ({ type })=>type === 'import_statement' || type === 'import_from_statement';
function lowerPython({ children }) {
    const imports = children.filter(isImport);
    return {
        declarations: imports.flatMap(lowerImport),
        body: children.filter((child)=>!isImport(child)).flatMap(statements),
        includes: imports.filter((node)=>node.child('wildcard_import')).map((node)=>build/* importModule */.WE(node, node.fieldText('module_name')))
    };
}
function lowerAnnotation(node, field = 'type') {
    const type = node.field(field);
    const forward = /^["'](\w+)["']$/.exec(type?.text ?? '')?.[1];
    return type && (forward ? build/* name */.UU(type, forward) : expression(type));
}
function lowerParameter(node) {
    const head = node.field('name') ?? (node.type === 'typed_parameter' ? node.children[0] : undefined) ?? node;
    return build/* parameter */.Wi(head, head.text.replaceAll('*', ''), {
        type: lowerAnnotation(node),
        fallback: node.field('value') && expression(node.field('value')),
        rest: Object.hasOwn(RESTS, head.type) ? RESTS[head.type] : undefined
    });
}
function lowerParameters(node) {
    return node.fieldChildren('parameters').filter(({ type })=>!type.endsWith('separator')).map(lowerParameter);
}
/** An assignment declares a local name, unless the function lists that name as `global` or `nonlocal`. */ function withOuterNames(body, outer) {
    if (outer.size === 0) return body;
    const inside = (nested)=>withOuterNames(nested, outer);
    return body.map((each)=>{
        if (each.kind === 'if') return {
            ...each,
            arms: each.arms.map((arm)=>({
                    ...arm,
                    body: inside(arm.body)
                }))
        };
        if (each.kind === 'try') return {
            ...each,
            body: inside(each.body),
            handlers: each.handlers.map(inside)
        };
        const isOuter = each.kind === 'assign' && each.target.kind === 'name' && outer.has(each.target.name);
        return isOuter ? {
            ...each,
            declares: undefined
        } : each;
    });
}
const isStub = ({ text })=>/^(?:\.\.\.$|pass$|raise NotImplementedError)/.test(text);
/** Takes the definition with its decorators. */ function lowerFunction(decorated, { isMethod }) {
    const node = decorated.field('definition') ?? decorated;
    const decorators = decorated.all('decorator');
    const has = (pattern)=>decorators.some(({ text })=>pattern.test(text));
    const lines = node.fieldChildren('body');
    const doc = lines[0]?.type === 'expression_statement' ? lines[0].child('string', 'concatenated_string') : undefined;
    const code = lines.slice(doc ? 1 : 0);
    const outer = code.filter(({ type })=>type === 'global_statement' || type === 'nonlocal_statement').flatMap(({ children })=>children.map(({ text })=>text));
    const parameters = lowerParameters(node);
    const name = node.fieldText('name');
    return {
        kind: 'function',
        start: node.start,
        end: node.end,
        name: name === '__init__' ? 'constructor' : name,
        self: isMethod && !has(/^@staticmethod/) ? parameters.shift()?.name : undefined,
        parameters,
        body: isMethod && code.every(isStub) ? undefined : withOuterNames(build/* lowerAll */.VU(code, statements), new Set(outer)),
        role: has(/^@(?:\w+\.)?(?:cached_)?property$/) ? 'getter' : undefined,
        decorators: decorators.map((decorator)=>expression(decorator.children[0])),
        returns: lowerAnnotation(node, 'return_type'),
        doc: doc && expression(doc)
    };
}
function lowerFields(line) {
    return line.all('assignment').map((node)=>({
            start: node.start,
            end: node.end,
            name: node.fieldText('left'),
            type: lowerAnnotation(node),
            value: node.field('right') && expression(node.field('right'))
        }));
}
function lowerClass(node) {
    const bases = node.field('superclasses')?.children.filter(({ type })=>type !== 'keyword_argument') ?? [];
    const lines = node.fieldChildren('body');
    return build/* namedClass */.Gt(node, node.fieldText('name'), {
        bases: bases.map((base)=>expression(base.type === 'subscript' ? base.field('value') : base)),
        fields: lines.flatMap(lowerFields),
        methods: lines.filter((line)=>(line.field('definition') ?? line).type === 'function_definition').map((method)=>lowerFunction(method, {
                isMethod: true
            })),
        role: bases.some(({ text })=>text.endsWith('Enum')) ? 'enum' : undefined
    });
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/python/index.js
// How imports resolve in Python, and what its MCP SDKs and libraries do.













/** Libraries that the tables name, and that projects often name a module of their own after. */ const STANDARD = /^(?:os|re|sys|json|logging|typing|types|random|hashlib|subprocess|asyncio|pathlib|shutil|http|urllib|requests|httpx|git|yaml|sqlite3|enum)$/;
function createResolver(files) {
    const folders = new Set([
        ...files.keys()
    ].flatMap((path)=>[
            ...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* parentFolder */.he)(path))
        ]));
    const names = new Set([
        ...folders,
        ...files.keys()
    ].map((path)=>(0,core_paths/* baseName */.Fl)(path).replace(/\.py$/, '')));
    const isPackage = (folder)=>files.has(`${folder}/__init__.py`);
    const topPackages = (0,collections/* groupBy */.$z)([
        ...folders
    ].filter((folder)=>isPackage(folder) && !isPackage((0,core_paths/* parentFolder */.he)(folder))), core_paths/* baseName */.Fl);
    /** A folder with no `__init__.py` is a package with no file. */ const moduleAt = (path, { bare })=>{
        if (path === undefined) return undefined;
        const file = [
            `${path}.py`,
            `${(0,core_paths/* folderPrefix */.Z4)(path)}__init__.py`
        ].find((each)=>files.has(each));
        return file === undefined ? bare && folders.has(path) ? [] : undefined : [
            file
        ];
    };
    return {
        resolve (specifier, from) {
            const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
            const parts = specifier.slice(dots).split('.');
            const relative = parts.join('/');
            if (dots > 0) return moduleAt((0,core_paths/* resolveFrom */.dx)((0,core_paths/* parentFolder */.he)(from), '../'.repeat(dots - 1) + relative), {
                bare: true
            });
            const [top = ''] = parts;
            if (top === 'mcp' || top === 'fastmcp' || !names.has(top)) return undefined;
            // A script's own folder is on the path even when it is a package, but there it may not hide the standard library.
            const above = [
                ...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* parentFolder */.he)(from))
            ].filter((folder)=>!isPackage(folder) || !STANDARD.test(top));
            const roots = [
                ...above,
                ...above.map((folder)=>`${(0,core_paths/* folderPrefix */.Z4)(folder)}src`),
                ...(topPackages.get(top) ?? []).map(core_paths/* parentFolder */.he)
            ];
            const paths = roots.map((root)=>(0,core_paths/* folderPrefix */.Z4)(root) + relative);
            const found = (bare)=>{
                const path = paths.find((each)=>(moduleAt(each, {
                        bare
                    }) ?? [
                        from
                    ])[0] !== from);
                return moduleAt(path, {
                    bare
                });
            };
            return found(false) ?? (STANDARD.test(top) ? undefined : found(true));
        },
        submodule: (specifier, name)=>specifier.endsWith('.') ? specifier + name : `${specifier}.${name}`
    };
}
const HTTP_CLIENT = String.raw`^(?:requests|httpx|aiohttp|curl_cffi|urllib3)\b(?:(?!\.(?:get|post|put|request)\()[^?])*`;
const SERVES_HTTP = String.raw`.*(?:(?:FastMCP|MCPServer)\(\)\.run(?:_async|_\w*(?:sse|http)_async)?|\(\)\.\w*(?:sse|http)_app)$`;
/** `list[str]` is lowered to a call too, and must stay a type. */ const unlessType = (operation)=>(call)=>call.operands.length > 0 && (0,choice/* alternatives */.Vo)(call.subject).every(({ kind })=>kind === 'external' || kind === 'class') ? undefined : operation(call);
const python = {
    title: 'Python',
    mayDeclareTools: (text)=>/\.(?:tool|add_tool|call_tool)\b|@[\w.]{1,80}\.(?:resource|prompt)\b|["'][xX]-[\w-]{1,60}-(?:[uU]rl|URL|[hH]ost)["']|mcp\.run|uvicorn\.|@\w{0,40}tool\b/.test(text),
    generatesTools: /\b(?:FastMCP\.from_(?:openapi|fastapi)|FastApiMCP|OpenAPIProvider)\((?<=^[^#>\n]{0,100})/m,
    imports: /^[ \t]{0,40}(?:from|import) ([\w.]{1,200})/gm,
    classKeyword: /\bclass\b/,
    methodHeads: /\bdef[\s\\]+[^\s(]+/g,
    atMethodName: /(?<=\bdef[\s\\]+)/y,
    starImport: /\bimport[\s\\]*\*/,
    testImport: /^(?:import|from) pytest\b/m,
    grammar: ()=>'python',
    parseQuickly: parsePythonQuickly,
    lower: lowerPython,
    semantics: {
        hasBlockScope: false,
        dividesPaths: true,
        joinRestartsAtRoot: true
    },
    createResolver,
    registrations: [
        {
            kind: 'tool',
            callee: /\.(?:(?:mcp_)?tool(?:\(\))?|add_tool|Tool\.from_function)$/
        },
        {
            kind: 'dispatcher',
            callee: /\.call_tool\(\)$/
        },
        {
            kind: 'mount',
            callee: /^fastmcp\b.*\.(?:mount|import_server)$/
        },
        {
            kind: 'server',
            callee: /\.(?:FastMCP|MCPServer|Server)(?:\(\)\.constructor)?$/
        }
    ],
    resources: [
        {
            role: 'resource',
            callee: /\.(?:resource\(\)|add_resource_fn|ResourceTemplate\.from_function)$/
        },
        {
            role: 'prompt',
            callee: /\.(?:prompt(?:\(\))?|add_prompt|Prompt\.from_function)$/
        },
        {
            role: 'resource',
            callee: /\.(?:read_resource\(\)|Server)$/,
            isRaw: true
        },
        {
            role: 'prompt',
            callee: /\.get_prompt\(\)$/,
            isRaw: true
        }
    ],
    passes: 'parameters',
    validatesDeclaredSchemas: true,
    redirectsStdout: /\bsys\.stdout = |\bredirect_stdout\(/,
    constants: [
        [
            /^os\.(?:path\.)?sep$/,
            paths/* separator */.me
        ],
        [
            /(?:\.get_http_request\(\)|request_context\.request|^\?(?:ctx|context)\.request)\.headers$/,
            control/* requestHeaders */.A1
        ],
        [
            /^os\.(?:path\.)?pardir$/,
            ()=>(0,values/* constant */.dY)('..')
        ],
        [
            /^os\.environ$/,
            control/* taintSource */.qX('environment')
        ]
    ],
    functions: [
        [
            /^(?:os\.path|posixpath)\.join$|^(?:pathlib|anyio)\.(?:Pure)?(?:Posix)?Path$/,
            paths/* join */.fj
        ],
        [
            /^os\.path\.normpath$/,
            paths/* normalise */.j7
        ],
        [
            /^os\.path\.abspath$/,
            paths/* resolve */.hd
        ],
        [
            /^os\.path\.realpath$/,
            paths/* resolveLinks */.Ap
        ],
        [
            /^os\.(?:path\.islink|lstat|readlink)$/,
            paths/* inspectLink */.hN
        ],
        [
            /^os\.path\.relpath$/,
            control/* swapped */.RX(paths/* relative */.V8)
        ],
        [
            /^os\.path\.commonpath$/,
            paths/* commonPath */.TQ
        ],
        [
            /^os\.path\.basename$|\.secure_filename$|\.slugify$/,
            paths/* baseName */.Fl
        ],
        [
            /^os\.path\.splitext$/,
            paths/* splitExtension */.y2
        ],
        [
            /^os\.path\.split$/,
            paths/* splitName */.W0
        ],
        [
            /^os\.path\.isabs$/,
            paths/* isAbsolute */.oP
        ],
        [
            /^urllib\.parse\.url(?:parse|split)$|^(?:httpx|yarl)\.URL$|^pydantic\.AnyUrl$|^urllib\.request\.Request$/,
            paths/* url */.OZ
        ],
        [
            /^urllib\.parse\.urljoin$/,
            control/* swapped */.RX(paths/* resolveUrl */.O2)
        ],
        [
            /^pydantic\.(?:Any)?HttpUrl$/,
            paths/* webUrl */.qP
        ],
        [
            /^urllib\.parse\.(?:quote_plus|urlencode)$/,
            strings/* encodeForUrl */.hp
        ],
        [
            /^(?:urllib\.parse|requests\.utils)\.quote$/,
            strings/* encodeUrlPath */.xn
        ],
        [
            /^urllib\.parse\.unquote(?:_plus)?$/,
            strings/* decodeFromUrl */.Sq
        ],
        [
            /^(?:sqlglot\.parse(?:_one)?|pglast\b.*\.parse_sql)$/,
            strings/* parseSql */.eg
        ],
        [
            /^fastmcp\b.*\.get_http_headers$/,
            control/* requestHeaders */.A1
        ],
        [
            /^(?:shlex|pipes)\.(?:quote|join)$/,
            strings/* sanitiser */.DW(facts/* GUARD */.Gh.shell)
        ],
        [
            /^shlex\.split$/,
            strings/* split */.lD
        ],
        [
            /\.sql\.(?:Identifier|Literal)$|\.quote_ident$|\.quoted_name$|^sqlglot\b.*\.to_identifier$/,
            strings/* sanitiser */.DW(facts/* GUARD */.Gh.sql)
        ],
        [
            /^repr$/,
            strings/* represent */.Do
        ],
        [
            /^ipaddress\.(?:ip_(?:address|network)|IPv[46](?:Address|Network))$/,
            strings/* parseIpAddress */.Wv
        ],
        [
            /\.rev_parse$/,
            strings/* resolveRevision */.eZ
        ],
        [
            /^jsonschema\.validate$/,
            schema/* validate */.tf
        ],
        [
            /^bool$/,
            strings/* toBoolean */.G4
        ],
        [
            /^(?:int|float|abs|round|hash|uuid\.UUID)$/,
            strings/* toNumber */.Ro
        ],
        [
            /^(?:min|max)$/,
            strings/* clamp */.qE
        ],
        [
            /^isinstance$/,
            schema/* isInstance */.Qs
        ],
        [
            /^len$/,
            library_collections/* length */.Bw
        ],
        [
            /^random\.(?!SystemRandom|seed)\w+$/,
            control/* taintSource */.qX('random')
        ],
        [
            /^base64\.\w*encode$/,
            strings/* encodeOpaquely */.BP
        ],
        [
            /^(?:json|orjson|yaml)\.(?:safe_)?dumps?$/,
            strings/* serialise */.GY
        ],
        [
            /^(?:json\.loads|ast\.literal_eval|yaml\.safe_load)$/,
            strings/* deserialise */.Bc
        ],
        [
            /^re\.compile$/,
            strings/* compile */.wE
        ],
        [
            /^re\.match$/,
            strings/* matches */.cK('start')
        ],
        [
            /^re\.fullmatch$/,
            strings/* matches */.cK('both')
        ],
        [
            /^re\.search$/,
            strings/* matches */.cK('none')
        ],
        [
            /^re\.sub$/,
            strings/* substitute */.V2
        ],
        [
            /^(?:str|bytes|sorted|reversed|compile|os\.fspath|os\.path\.(?:expanduser|expandvars|dirname|normcase)|shutil\.which|urllib\.request\.url2pathname|textwrap\.dedent|copy\.\w+|base64\.\w*decode|asyncio\.(?:run|wait_for|create_task)|sqlalchemy(?:\.sql)?\.text|psycopg2?\.sql\.SQL|re\.escape|html\.escape)$/,
            strings/* identity */.D_
        ],
        // An empty buffer keeps its name, by which a write to it is known.
        [
            /^io\.(?:Bytes|String)IO$/,
            ({ operands })=>operands[0]
        ],
        [
            /^typing\.cast$/,
            control/* fromSecond */.DV(strings/* identity */.D_)
        ],
        [
            /^(?:list|set|frozenset|tuple)$/,
            unlessType(library_collections/* newList */.V8)
        ],
        [
            /^dict$/,
            library_collections/* newTable */.Nh
        ],
        [
            /^dataclasses\.replace$/,
            library_collections/* copyWith */.Ok
        ],
        [
            /^enumerate$/,
            library_collections/* entries */.jO
        ],
        [
            /^any$/,
            library_collections/* some */.zN
        ],
        [
            /^all$/,
            library_collections/* every */.Si
        ],
        [
            /^next$/,
            library_collections/* anyItem */.Ym
        ],
        [
            /^getattr$/,
            library_collections/* get */.Jt
        ],
        [
            /^(?:asyncio\.to_thread|anyio\.to_thread\.run_sync|anyio\.run)$|\.(?:run_in_threadpool|submit)$/,
            control/* apply */.Bb
        ],
        [
            /\.run_in_executor$/,
            control/* fromSecond */.DV(control/* apply */.Bb)
        ],
        [
            /^functools\.partial$/,
            control/* partial */.OH
        ],
        // These look at a function, and do not call it.
        [
            /^inspect\.is\w+$|^callable$/,
            ({ callee, subject })=>(0,values/* isNothing */.qv)(subject) ? values/* FALSE */.W8 : (0,values/* unknown */.L5)(callee.name)
        ],
        [
            /^(?:inspect\.signature|hasattr|setattr)$/,
            ({ callee })=>(0,values/* unknown */.L5)(callee.name)
        ],
        [
            /^functools\.wraps$/,
            control/* wraps */.SV
        ],
        [
            /^(?:sys\.exit|exit|quit|os\._exit)$/,
            control/* exit */.NS
        ],
        [
            /^os\.getenv$/,
            control/* environmentVariable */.mT
        ],
        [
            /^traceback\.format_(?:exc|exception|tb)$/,
            control/* taintSource */.qX('trace')
        ],
        [
            /^pydantic\b.*\.(?:model_validate|parse_obj)$/,
            schema/* parse */.qg
        ],
        [
            /^pydantic\b.*\.(?:model_json_schema|schema)$/,
            ({ receiver })=>receiver?.kind === 'table' ? receiver.type : undefined
        ]
    ],
    sinks: [
        {
            kind: 'open',
            callee: /^(?:open|(?:io|os|codecs|aiofiles|gzip|anyio)\.open(?:_file)?)$/,
            named: /^file$/
        },
        {
            kind: 'open',
            callee: /^<(?:taint|text|constant)>\.open$/,
            at: [
                language/* RECEIVER */.i
            ]
        },
        {
            kind: 'read',
            callee: /\.(?:read_text|read_bytes|iterdir)$/,
            at: [
                language/* RECEIVER */.i
            ]
        },
        {
            kind: 'load',
            callee: /^<(?:taint|text)>\.r?glob$/,
            at: [
                language/* RECEIVER */.i
            ]
        },
        {
            kind: 'load',
            callee: /^(?:os\.(?:listdir|scandir|walk)|glob\.i?glob|(?:pandas|polars)\.(?:read|scan)_(?!sql)\w+|openpyxl\.load_workbook|PIL\.Image\.open|docx\.Document|pptx\.Presentation|(?:fitz|pymupdf|pdfplumber|tarfile)\.open|(?:pypdf|PyPDF2)\.PdfReader|zipfile\.ZipFile|cv2\.imread|(?:numpy|torch|joblib)\.load|(?:aio)?sqlite3?\.connect|googleapiclient\.http\.MediaFileUpload)$/,
            named: /^(?:path|filename)$/
        },
        {
            kind: 'load',
            callee: /^(?:boto3|telethon|slack_sdk)\b.*\.(?:upload_file|files_upload\w*)$/,
            named: /^(?:Filename|file)$/
        },
        {
            kind: 'load',
            callee: /^telethon\b.*\.send_file$/,
            at: [
                1
            ],
            named: /^file$/
        },
        {
            kind: 'load',
            callee: /^(?:git\.(?:repo\.)?(?:Repo(?:\.init)?|Git)|git\.Repo\(\)\.index\.add|pygit2\.(?:Repository|init_repository)|dulwich\.(?:repo\.Repo(?:\.init)?|porcelain\.(?:init|open_repo)))$/,
            named: /^path$/
        },
        {
            kind: 'load',
            callee: /^(?:git\.Repo\.clone_from|pygit2\.clone_repository|dulwich\.porcelain\.clone)$/,
            at: [
                1
            ],
            named: /^(?:to_path|path|target)$/
        },
        {
            kind: 'write',
            callee: /^(?:pandas|matplotlib|plotly|\?).*\.(?:to_(?:csv|excel|parquet|pickle)|savefig|write_(?:image|html))$|^(?:cv2\.imwrite|numpy\.save\w*|aiofiles\.os\.(?:remove|makedirs))$|\.extractall$/
        },
        {
            kind: 'write',
            callee: /(?:page|\(\))\.(?:screenshot|pdf)$/,
            at: [],
            named: /^path$/
        },
        {
            kind: 'write',
            callee: /\.(?:write_text|write_bytes)$|^(?:<\w+>|pathlib\b.*|\?.*)\.(?:unlink|rmdir|mkdir|touch)$/,
            at: [
                language/* RECEIVER */.i
            ]
        },
        {
            kind: 'write',
            callee: /^(?:os\.(?:remove|unlink|rmdir|mkdir|makedirs|chmod)|shutil\.rmtree|(?!numpy).+\.save)$/,
            named: /^(?:path|name)$/
        },
        {
            kind: 'write',
            callee: /^(?:os\.(?:rename|replace|symlink)|shutil\.(?:copy\w*|move))$/,
            at: [
                0,
                1
            ],
            named: /^(?:src|dst)$/
        },
        {
            kind: 'shell',
            callee: /^(?:os\.(?:system|popen)|subprocess\.get(?:status)?output|asyncio\.(?:subprocess\.)?create_subprocess_shell)$/,
            named: /^(?:cmd|command)$/
        },
        {
            kind: 'process',
            callee: /^(?:subprocess\.(?:run|call|check_call|check_output|Popen)|asyncio\.(?:subprocess\.)?create_subprocess_exec|anyio\.(?:run|open)_process)$/,
            named: /^args$/
        },
        {
            kind: 'remote shell',
            callee: /^(?:paramiko\b.*\.exec_command|(?:asyncssh|fabric)\b.*\.(?:run|sudo))$/,
            named: /^command$/
        },
        {
            kind: 'write',
            callee: /^(?:<(?:taint|text)>|pathlib\b.*)\.(?:rename|symlink_to)$/,
            at: [
                language/* RECEIVER */.i,
                0
            ]
        },
        {
            kind: 'content',
            callee: /(?<!stdout|stderr)\.write(?:_text)?$/
        },
        {
            kind: 'git',
            callee: /^(?:git\.|\?).*\bgit\.(?!Repo$)\w+$|^git\.Repo\.clone_from$/
        },
        {
            kind: 'sql',
            callee: /\.(?:execute\w*|exec_driver_sql|fetch(?:row|val|_all|_one)?|query\w*|start_query_execution|sql|read_sql(?:_query)?|command|raw)$/,
            named: /^(?:sql|query(?:String)?|statement|operation)$/i
        },
        {
            kind: 'request',
            callee: new RegExp(`${HTTP_CLIENT}\\.(?:get|post|put|patch|delete|head)$`),
            named: /^url$/
        },
        {
            kind: 'request',
            callee: new RegExp(`${HTTP_CLIENT}\\.(?:request|stream|build_request|Request)$`),
            at: [
                1
            ],
            named: /^url$/
        },
        {
            kind: 'request',
            callee: /^(?:httpx\.(?:Async)?Client|aiohttp\.ClientSession)$/,
            at: [],
            named: /^base_url$/
        },
        {
            kind: 'request',
            callee: /^(?:trafilatura\.fetch_url|websockets\.connect|newspaper\.Article|cloudscraper\b.*\.get)$/,
            named: /^url$/
        },
        {
            kind: 'browse',
            callee: /^(?:urllib\.request\.(?:url(?:open|retrieve)|build_opener\(\)\.open)|feedparser\.parse|selenium\b.*\(\)\.get|crawl4ai\b.*\.arun|markitdown\b.*\.convert_ur[il])$|(?:page|\(\))\.goto$/,
            named: /^url$/
        },
        {
            kind: 'launch',
            callee: /^(?:webbrowser\.open(?:_new(?:_tab)?)?|os\.startfile|(?:click|typer)\.launch)$/,
            named: /^url$/
        },
        {
            kind: 'query',
            callee: /\.(?:run|query\w*|execute\w*|search\w*|submit\w*|xpath|setQuery|(?:enhanced_)?jql|cql|gql|oneshot)$/,
            at: [
                0,
                1
            ]
        },
        {
            kind: 'request',
            callee: /^\?.*(?:client|session|http)\w*\.(?:get|post|put|patch|delete)$/i,
            named: /^url$/
        },
        {
            kind: 'request',
            callee: /^\?.*(?:client|session|http)\w*\.request$/i,
            at: [
                1
            ],
            named: /^url$/
        },
        {
            kind: 'page script',
            callee: /(?:page|\(\))\.evaluate$|\.execute_script$/
        },
        {
            kind: 'template',
            callee: /^(?:(?:jinja2|mako\.template|tornado\.template)\.Template|jinja2\b.*\.from_string|flask\.render_template_string)$/,
            named: /^(?:source|text)$/
        },
        {
            kind: 'limited template',
            callee: /^django\.template\.Template$/
        },
        {
            kind: 'eval',
            callee: /^(?:pandas\b.*\.(?:eval|query)|\?\w*df\.(?:eval|query)|sympy\b.*\.(?:sympify|parse_expr)|numexpr\.evaluate|code\b.*\.run(?:source|code))$/
        },
        {
            kind: 'eval',
            callee: /^(?:eval|exec|(?:pickle|dill|marshal|cloudpickle)\.loads?|jsonpickle\.decode|yaml\.(?:load|unsafe_load))$/
        },
        {
            kind: 'member',
            callee: /^[gs]etattr$/,
            at: [
                1
            ]
        },
        {
            kind: 'member',
            callee: /^operator\.(?:attrgetter|methodcaller)$/
        },
        {
            kind: 'module',
            callee: /^(?:importlib\.import_module|__import__|pydoc\.locate|runpy\.run_module)$/
        },
        {
            kind: 'stdout',
            callee: /^(?:print|pprint\.pprint|sys\.stdout\.write|logging\.(?:StreamHandler|basicConfig))$/
        },
        {
            kind: 'log',
            callee: /^(?:print|sys\.std(?:out|err)\.write)$|(?:log(?:ger|ging)?)(?:\(\))?\.(?:log|debug|info|warning|warn|error|exception|critical)$/i
        },
        {
            kind: 'weak hash',
            callee: /^hashlib\.(?:md5|sha1|new)$/
        },
        {
            kind: 'stdio transport',
            callee: /\.stdio_server$|^(?:fast)?mcp\b.*\.(?:FastMCP|MCPServer)\(\)\.run(?:_async|_stdio_async)?$/
        },
        {
            kind: 'http transport',
            callee: /^mcp\b.*\.(?:SseServerTransport|StreamableHTTP(?:SessionManager|ServerTransport))$/
        },
        {
            kind: 'http transport',
            callee: new RegExp(`^mcp\\b${SERVES_HTTP}`),
            sdk: 'mcp'
        },
        {
            kind: 'http transport',
            callee: new RegExp(`^fastmcp\\b${SERVES_HTTP}`),
            sdk: 'fastmcp'
        },
        {
            kind: 'listener',
            callee: /^uvicorn\.(?:run|Config)$|^(?:fast)?mcp\b.*\.(?:FastMCP|MCPServer)\(\)\.run(?:_async|_(?:sse|http|streamable_http)_async)?$/,
            at: [],
            named: /^host$/
        }
    ]
};


/***/ }),

/***/ 66166:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FE: () => (/* binding */ enforce),
/* harmony export */   G7: () => (/* binding */ readSchema),
/* harmony export */   Qs: () => (/* binding */ isInstance),
/* harmony export */   fj: () => (/* binding */ conform),
/* harmony export */   oZ: () => (/* binding */ isInjectedParameter),
/* harmony export */   qg: () => (/* binding */ parse),
/* harmony export */   tf: () => (/* binding */ validate),
/* harmony export */   x6: () => (/* binding */ tryParse),
/* harmony export */   yd: () => (/* binding */ INJECTED_TYPE),
/* harmony export */   zT: () => (/* binding */ decodeInto)
/* harmony export */ });
/* harmony import */ var _domain_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42603);
/* harmony import */ var _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92025);
/* harmony import */ var _domain_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65998);
/* harmony import */ var _evaluate_calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93576);
/* harmony import */ var _evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31057);
/* harmony import */ var _evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79775);
/* harmony import */ var _evaluate_expressions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80238);
/* harmony import */ var _evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8474);
/* harmony import */ var _ir_nodes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96664);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26978);
// Reads declared types and validation schemas (zod, pydantic, JSON Schema), and turns them into guards on the input.










const MAX_DEPTH = 8;
const NO_PARTS = new Map();
function makeSchema(fields) {
    const { kind = 'plain', guards = _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.none, parts = NO_PARTS, hasMaximum = false, refinements = [], at } = fields;
    return {
        kind,
        guards,
        parts,
        hasMaximum,
        refinements,
        at
    };
}
const PLAIN = makeSchema({});
const FIXED = makeSchema({
    guards: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink
});
const number = (hasMaximum)=>makeSchema({
        kind: 'number',
        guards: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.everySink,
        hasMaximum
    });
const NUMBER_TYPE = /^(?:number|bigint|integer|u?int(?:8|16|32|64)?|float(?:32|64)?|u?long|short|double|decimal|conint|(?:Positive|NonNegative)(?:Int|Float)|WithNumber|Int32)$/;
const FIXED_TYPE = /^(?:bool|boolean|enum|nativeEnum|literal|Literal|picklist|uuid|cuid2?|ulid|date|datetime|ipv4|UUID4?|Guid|DateTime(?:Offset)?|TimeSpan|Duration|Time|Decimal)$/;
const ANYTHING_TYPE = /^(?:any|dynamic|object)$/;
const SERVICE_TYPE = /^(?:I[A-Z]\w+|\w*Context|CancellationToken|\w*Server|HttpClient|FromServices|FromKeyedServices|Depends|ClaimsPrincipal|Current\w+)$/;
/** In C#, the name of a class that is injected. */ const INJECTED_TYPE = /(?:Service|Client|Manager|Provider|Factory|Repository|Store|Context|Options|Settings|Connection)$/;
const WRAPPER = /^(?:optional|nullable|nullish|preprocess|lazy|pipe|Optional|Union|union|discriminatedUnion|or)$/;
const SEQUENCE = /^(?:array|list|List|Sequence|set|tuple)$/;
const MAXIMUM = /^(?:max|lte?|le|maximum|Max|Range)$/;
/** What holds for a value of either schema. */ function either(schemas) {
    const first = schemas[0] ?? PLAIN;
    if (schemas.length <= 1) return first;
    const parts = new Map(schemas.flatMap((schema)=>[
            ...schema.parts
        ]));
    const guards = schemas.reduce((common, schema)=>common & schema.guards, first.guards);
    return makeSchema({
        kind: schemas.every(({ kind })=>kind === first.kind) ? first.kind : 'plain',
        guards,
        parts
    });
}
function both(a, b, at = b.at) {
    return {
        kind: b.kind === 'plain' ? a.kind : b.kind,
        guards: a.guards | b.guards,
        parts: a.parts.size === 0 ? b.parts : b.parts.size === 0 ? a.parts : new Map([
            ...a.parts,
            ...b.parts
        ]),
        hasMaximum: a.hasMaximum || b.hasMaximum,
        refinements: b.refinements.length === 0 ? a.refinements : a.refinements.concat(b.refinements),
        at: at ?? a.at
    };
}
function patternSchema(pattern) {
    const source = pattern?.kind === 'pattern' ? pattern.source : (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(pattern);
    return source === undefined ? PLAIN : makeSchema({
        guards: (0,_patterns_js__WEBPACK_IMPORTED_MODULE_9__/* .analysePattern */ .I)(source).matched
    });
}
const sequenceOf = (element)=>makeSchema({
        parts: new Map([
            [
                _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .ELEMENT */ .P6,
                element
            ]
        ])
    });
function readSingle(evaluator, value, depth) {
    const read = (inner)=>readSchema(evaluator, inner, depth + 1);
    if (value.kind === 'class') return readClass(evaluator, value, read);
    if (value.kind === 'list') return sequenceOf(read(value.items[0]));
    if (value.kind === 'table') return readTable(value, read);
    if (value.kind !== 'external') return PLAIN;
    return (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listChain */ .MW)(value).reduceRight((schema, link)=>readLink(schema, link, read), PLAIN);
}
/** A JSON Schema, or a table of fields. */ function readTable(table, read) {
    const type = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(table, /^type$/));
    if (type === undefined && !table.fields.has('properties')) {
        const parts = [
            ...table.fields
        ].map(([name, cell])=>[
                name,
                read((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .force */ .s$)(cell))
            ]);
        const own = makeSchema({
            parts: new Map(parts)
        });
        return table.spread.reduce((schema, spread)=>both(read(spread), schema), own);
    }
    if (table.fields.has('enum') || type === 'boolean') return FIXED;
    if (NUMBER_TYPE.test(type ?? '')) return number(table.fields.has('maximum'));
    if (type === 'array') return sequenceOf(read((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(table, /^items$/)));
    return both(patternSchema((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(table, /^pattern$/)), read((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(table, /^properties$/)));
}
function readClass(evaluator, type, read) {
    if ((0,_evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .classRole */ .xF)(type) === 'enum') return FIXED;
    if ((0,_evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .classRole */ .xF)(type) === 'interface' || /Context$/.test((0,_evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .findExternalBase */ .It)(evaluator, type)?.name ?? '')) return makeSchema({
        kind: 'service'
    });
    const parts = (0,_evaluate_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .listFields */ .Cc)(evaluator, type).map(({ field, scope })=>{
        const declared = read(field.type && (0,_evaluate_expressions_js__WEBPACK_IMPORTED_MODULE_6__/* .evaluate */ ._3)(evaluator, scope, field.type));
        const initial = read(field.value?.kind === 'call' ? (0,_evaluate_expressions_js__WEBPACK_IMPORTED_MODULE_6__/* .evaluate */ ._3)(evaluator, scope, field.value) : undefined);
        return [
            field.name,
            both(declared, initial, scope.span(field))
        ];
    });
    return makeSchema({
        parts: new Map(parts)
    });
}
/** One step of a builder chain such as `z.string().regex(\u2026)`, or a type's name. */ function readLink(schema, { name, args, at }, read) {
    const values = args?.values ?? [];
    const first = values[0];
    const also = (more)=>both(schema, more, schema.at ?? at);
    if (name === 'Annotated' || name === _ir_nodes_js__WEBPACK_IMPORTED_MODULE_8__/* .INTRINSIC */ .M.annotated) return values.reduce((all, value)=>both(all, read(value)), schema);
    if (/^(?:object|strictObject|looseObject|extend|merge|and)$/.test(name) && first) return also(read(first));
    if (NUMBER_TYPE.test(name)) return also(number(args !== undefined && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findOption */ .$K)(args, MAXIMUM) !== undefined));
    if (FIXED_TYPE.test(name)) return also(FIXED);
    if (/^(?:(?:Any)?HttpUrl|httpUrl)$/.test(name)) return also(makeSchema({
        guards: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.scheme | _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option
    }));
    if (name === 'url') return also(makeSchema({
        guards: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.option | ((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findField */ .UI)(first, /^protocol$/) ? _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.scheme : 0)
    }));
    if (name === 'startsWith' && /^https?:/.test((0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .knownString */ .Xb)(first) ?? '')) return also(makeSchema({
        guards: _domain_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .GUARD */ .Gh.scheme
    }));
    if (ANYTHING_TYPE.test(name)) return also(makeSchema({
        kind: 'anything'
    }));
    if (SERVICE_TYPE.test(name)) return also(makeSchema({
        kind: 'service'
    }));
    if (SEQUENCE.test(name)) return first ? also(sequenceOf(read(first))) : sequenceOf(schema);
    if (WRAPPER.test(name) && first) {
        const members = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .spreadLists */ .N3)(values.filter(({ kind })=>kind !== 'closure' && kind !== 'constant'));
        return either([
            ...name === 'or' ? [
                schema
            ] : [],
            ...members.map(read)
        ]);
    }
    if (/^(?:regex|RegularExpression|Pattern)$/.test(name)) return also(patternSchema(first));
    if (name === 'refine' && first) return also(makeSchema({
        refinements: [
            first
        ]
    }));
    if (MAXIMUM.test(name)) return also(makeSchema({
        hasMaximum: true
    }));
    if (!args) return schema;
    const { guards } = patternSchema(args.named.get('pattern') ?? args.named.get('regex'));
    return also(makeSchema({
        guards,
        hasMaximum: (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .findOption */ .$K)(args, MAXIMUM) !== undefined
    }));
}
function readSchema(evaluator, value, depth = 0) {
    if (depth >= MAX_DEPTH) return PLAIN;
    evaluator.step();
    if (!value || value.kind === 'constant') return PLAIN;
    if (value.kind !== 'choice') return readSingle(evaluator, value, depth);
    const present = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(value).filter((single)=>!(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isNothing */ .qv)(single));
    return either(present.map((single)=>readSingle(evaluator, single, depth)));
}
/** Whether the SDK fills a handler's parameter itself, in Python or C#. `initial` is its default. */ function isInjectedParameter(evaluator, name, type, initial) {
    const isServiceType = (each)=>(each.kind === 'class' || each.kind === 'external') && INJECTED_TYPE.test(each.name);
    const isInjected = type ? evaluator.semantics.hasImplicitSelf === true && (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(type).some(isServiceType) : /^(?:ctx|context|self)$/.test(name);
    return isInjected || [
        type,
        initial
    ].some((each)=>readSchema(evaluator, each).kind === 'service');
}
/** Records what the schema promises as facts about the input. Refinements are run only where there is a `site`. */ function enforce(evaluator, origin, schema, site) {
    evaluator.addGuards([
        origin
    ], schema.guards);
    if (schema.hasMaximum) origin.seen.add('bounded');
    for (const [name, part] of schema.parts)enforce(evaluator, origin.part(name), part, site);
    if (!site) return;
    for (const refinement of schema.refinements){
        const { facts } = evaluator.run;
        const result = (0,_evaluate_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .invoke */ .lA)(evaluator, refinement, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toArguments */ .YL)((0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeTaint */ .Xt)(origin)), site);
        evaluator.run.exit = undefined;
        evaluator.run.facts = (0,_evaluate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .splitOnTruth */ .JB)(evaluator, result).yes ?? facts;
    }
}
function conform(evaluator, data, schema, site) {
    for (const single of (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(data)){
        if (single.kind === 'taint' && single.origin.source === 'input') {
            single.origin.seen.add('parsed');
            enforce(evaluator, single.origin, schema, site);
        } else if (single.kind === 'table') {
            for (const [name, part] of schema.parts){
                const cell = single.fields.get(name);
                if (cell) conform(evaluator, (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .force */ .s$)(cell), part, site);
            }
            for (const spread of single.spread)conform(evaluator, spread, schema, site);
        }
    }
}
/** A schema's method that gives the data back, or throws. */ const parse = ({ evaluator, receiver, subject, site })=>{
    conform(evaluator, subject, readSchema(evaluator, receiver?.kind === 'table' ? receiver.type : receiver), site);
    return subject;
};
const tryParse = (call)=>{
    const { run } = call.evaluator;
    const before = run.facts;
    const data = parse(call) ?? _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    const success = {
        value: (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeTable */ .d)(Object.entries({
            success: _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .TRUE */ .rT,
            data
        })),
        facts: run.facts
    };
    const failure = {
        value: (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .makeTable */ .d)(Object.entries({
            success: _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .FALSE */ .W8,
            error: _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV
        })),
        facts: before
    };
    run.facts = before;
    return (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)([
        success,
        failure
    ]);
};
/** Takes encoded data, then the struct or map to fill. */ const decodeInto = ({ evaluator, subject, operands: [, target] })=>{
    const inputs = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .listInputs */ .SS)(subject).map((taint)=>(0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .reviseTaint */ .ZL)(taint, {
            shape: undefined
        }));
    for (const table of (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(target).filter((single)=>single.kind === 'table')){
        (0,_evaluate_members_js__WEBPACK_IMPORTED_MODULE_7__/* .append */ .BC)(evaluator, table.spread, inputs);
        for (const input of inputs)conform(evaluator, input, readSchema(evaluator, table.type));
    }
    return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
};
/** Input comes from JSON, so it is never an instance of a class that a library imports. */ const isInstance = ({ subject, operands: [, type] })=>{
    const isData = (0,_domain_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .alternatives */ .Vo)(subject).every((value)=>value.kind === 'text' || (0,_domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy)(value) && value.shape !== 'path');
    const isLibraryClass = type?.kind === 'external' && /^(?!typing|collections|pydantic|pathlib)\w+\./.test(type.path);
    return isData && isLibraryClass ? _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .FALSE */ .W8 : _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
};
/** Takes the data and its JSON Schema. One that cannot be read leaves the call to be judged by its name. */ const validate = ({ evaluator, subject, operands: [, schema] })=>{
    if (schema?.kind !== 'table') return undefined;
    conform(evaluator, subject, readSchema(evaluator, schema));
    return _domain_values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
};


/***/ }),

/***/ 75128:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ MAX_TREE_DEPTH),
/* harmony export */   o: () => (/* binding */ SyntaxNode)
/* harmony export */ });
/** Trees are cut at this depth, so that code which walks one recursively cannot overflow the stack. */ const MAX_TREE_DEPTH = 250;
/** Most nodes have no children or no tokens, and share this. */ const NONE = [];
/** A named node of a tree-sitter grammar. Offsets are string indices. Comments are left out. */ class SyntaxNode {
    constructor(type, start, end, source, children = NONE, tokens = NONE){
        this.type = type;
        this.start = start;
        this.end = end;
        this.source = source;
        this.children = children;
        this.tokens = tokens;
        this.role = null;
    }
    get text() {
        return this.source.slice(this.start, this.end);
    }
    /** Makes it a field of its parent. */ as(role) {
        this.role = role;
        return this;
    }
    field(name) {
        for (const child of this.children)if (child.role === name) return child;
        return undefined;
    }
    fields(name) {
        return this.children.filter((child)=>child.role === name);
    }
    /** Empty when the field is missing. */ fieldText(name) {
        return this.field(name)?.text ?? '';
    }
    fieldChildren(name) {
        return this.field(name)?.children ?? NONE;
    }
    /** The children that the grammar gives no field name. */ unlabelled() {
        return this.children.filter((child)=>child.role === null);
    }
    child(...types) {
        return this.children.find(({ type })=>types.includes(type));
    }
    all(...types) {
        return this.children.filter(({ type })=>types.includes(type));
    }
}


/***/ })

};
;