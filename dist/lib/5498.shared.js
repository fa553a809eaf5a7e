"use strict";
exports.id = 5498;
exports.ids = [5498,9526];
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

/***/ 5498:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  javascript: () => (/* binding */ javascript)
});

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/syntax/document.js
var syntax_document = __webpack_require__(65581);
// EXTERNAL MODULE: ./build/syntax/json.js
var json = __webpack_require__(89526);
// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/facts.js
var facts = __webpack_require__(92025);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/collections.js
var library_collections = __webpack_require__(69104);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/control.js
var control = __webpack_require__(53852);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/paths.js
var library_paths = __webpack_require__(63193);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/schema.js
var schema = __webpack_require__(66166);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/strings.js
var strings = __webpack_require__(82959);
// EXTERNAL MODULE: ./build/auditors/mcp-source/ir/build.js
var build = __webpack_require__(94913);
// EXTERNAL MODULE: ./build/auditors/mcp-source/ir/nodes.js
var nodes = __webpack_require__(96664);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/javascript/lower.js



/** How code spells a path into its own project. */ const OWN_PATH = /^['"`]\.{1,2}\/|__dirname|import\.meta|pathToFileURL/;
/** Template tags that only join their parts. */ const TEXT_TAG = /(?:^|\.)(?:dedent|raw|outdent|stripIndents?)$/;
function stringValue(node) {
    return build/* unescape */.x4(node?.text.slice(1, -1) ?? '');
}
function lowerKey(node) {
    if (node?.type === 'computed_property_name') return expression(node.children[0]);
    return node?.type.includes('identifier') ? build/* literal */.eu(node, node.text) : expression(node);
}
function lowerArguments(node) {
    return (node?.children ?? []).map((item)=>item.type === 'spread_element' ? {
            value: expression(item.children[0]),
            spread: 'items'
        } : {
            value: expression(item)
        });
}
function lowerEntry(node) {
    if (node.type === 'pair') return {
        key: lowerKey(node.field('key')),
        value: expression(node.field('value'))
    };
    if (node.type === 'method_definition') return {
        key: lowerKey(node.field('name')),
        value: lowerFunction(node)
    };
    if (node.type === 'spread_element') return {
        key: undefined,
        value: expression(node.children[0])
    };
    return {
        key: build/* literal */.eu(node, node.text),
        value: expression(node)
    };
}
function lowerPart(node, key) {
    if (node.type === 'rest_pattern') return {
        key: undefined,
        target: lowerTarget(node.children[0] ?? node)
    };
    const value = node.type === 'pair_pattern' ? node.field('value') : undefined;
    if (value) return lowerPart(value, lowerKey(node.field('key')));
    const left = node.type.endsWith('assignment_pattern') ? node.field('left') : undefined;
    const fallback = left && expression(node.field('right'));
    return {
        key: key ?? lowerKey(left ?? node),
        target: lowerTarget(left ?? node),
        fallback
    };
}
function lowerTarget(node) {
    if (node.type === 'object_pattern') {
        return {
            kind: 'parts',
            parts: node.children.map((part)=>lowerPart(part, undefined))
        };
    }
    if (node.type !== 'array_pattern') return build/* asTarget */.Qr(expression(node));
    return {
        kind: 'parts',
        parts: node.children.map((part, index)=>lowerPart(part, build/* literal */.eu(part, index)))
    };
}
function lowerCall(node) {
    const [callee, args] = [
        node.field('function'),
        node.field('arguments')
    ];
    // A tag receives the values apart from the text, so nothing is built from them.
    if (args?.type === 'template_string') return TEXT_TAG.test(callee?.text ?? '') ? expression(args) : build/* opaque */.OZ(node, [
        expression(args)
    ]);
    const [first] = args?.children ?? [];
    if ((callee?.type === 'import' || callee?.text === 'require') && first?.type === 'string') {
        return build/* importModule */.WE(node, stringValue(first));
    }
    // Which file a computed path names is not known, so it counts as a missing one, and a call into it is reported.
    if ((callee?.type === 'import' || callee?.text === 'require') && OWN_PATH.test(first?.text ?? '')) {
        return build/* importModule */.WE(node, './?');
    }
    const target = expression(callee);
    const isSuper = callee?.type === 'super';
    return build/* call */.T1(node, isSuper ? build/* member */.Dc(node, target, 'constructor') : target, lowerArguments(args));
}
function lowerBinary(node) {
    const [left, right, operator] = [
        node.field('left'),
        node.field('right'),
        (0,build/* operatorToken */.gm)(node)
    ];
    if (left?.tokens[0] === 'typeof' && [
        'number',
        'boolean',
        'string'
    ].includes(stringValue(right))) {
        const test = build/* callNamed */.YU(node, stringValue(right) === 'string' ? nodes/* INTRINSIC */.M.isString : nodes/* INTRINSIC */.M.isNumber, expression(left.field('argument')));
        return operator.startsWith('!') ? build/* not */.AU(node, test) : test;
    }
    return build/* binary */.aw(node, operator, expression(left), expression(right));
}
function lowerUnary(node) {
    const [operand, operator] = [
        expression(node.field('argument')),
        (0,build/* operatorToken */.gm)(node)
    ];
    if (operator === '+') return build/* callNamed */.YU(node, 'Number', operand);
    return build/* unary */.gh(node, operator, operand) ?? build/* opaque */.OZ(node, [
        operand
    ]);
}
function lowerTemplatePart(part) {
    const isCode = part.type === 'template_substitution';
    return isCode ? expression(part.children[0]) : build/* literal */.eu(part, build/* unescape */.x4(part.text));
}
function lowerCast(node, value, type) {
    return type ? build/* cast */.wg(node, expression(value), lowerType(type), {
        checked: false
    }) : expression(value);
}
const EXPRESSIONS = {
    ...build/* commonExpressions */.hj(expression),
    ...(0,build/* rows */.Ge)('shorthand_property_identifier shorthand_property_identifier_pattern this super', (node)=>build/* name */.UU(node, node.text)),
    ...(0,build/* rows */.Ge)('non_null_expression satisfies_expression', (node)=>expression(node.children[0])),
    ...(0,build/* rows */.Ge)('arrow_function function_expression generator_function', (node)=>lowerFunction(node)),
    string: (node)=>build/* literal */.eu(node, stringValue(node)),
    template_string: (node)=>build/* template */.vs(node, node.children.map(lowerTemplatePart)),
    regex: (node)=>({
            kind: 'pattern',
            ...build/* range */.y1(node),
            source: node.fieldText('pattern'),
            flags: node.fieldText('flags')
        }),
    array: (node)=>build/* list */.p_(node, lowerArguments(node)),
    object: (node)=>build/* record */.g1(node, node.children.map(lowerEntry)),
    class: (node)=>lowerClass(node),
    member_expression: (node)=>build/* member */.Dc(node, expression(node.field('object')), lowerKey(node.field('property'))),
    subscript_expression: (node)=>build/* member */.Dc(node, expression(node.field('object')), expression(node.field('index'))),
    call_expression: lowerCall,
    new_expression: (node)=>build/* call */.T1(node, expression(node.field('constructor')), lowerArguments(node.field('arguments'))),
    binary_expression: lowerBinary,
    unary_expression: lowerUnary,
    update_expression: (node)=>build/* assign */.kp(node, build/* asTarget */.Qr(expression(node.children[0])), build/* opaque */.OZ(node)),
    ternary_expression: build/* lowerConditional */.c2(expression),
    assignment_expression: (node)=>{
        const left = node.field('left');
        return left ? build/* assign */.kp(node, lowerTarget(left), expression(node.field('right'))) : build/* opaque */.OZ(node);
    },
    augmented_assignment_expression: build/* lowerInfix */.sP(build/* update */.yo, expression),
    as_expression: (node)=>lowerCast(node, node.children[0], node.children[1]),
    type_assertion: (node)=>lowerCast(node, node.children[1], node.children[0]?.children[0])
};
function expression(node) {
    return build/* lowerExpression */.uo(EXPRESSIONS, node, statements);
}
const isFunctionDeclaration = ({ type })=>type.endsWith('function_declaration');
function lower_define(ir) {
    return build/* assignName */.h1(ir, ir.name, ir, 'constant');
}
function lowerVariables(node) {
    return node.all('variable_declarator').flatMap((declarator)=>{
        const [name, initial] = [
            declarator.field('name'),
            declarator.field('value')
        ];
        if (!name) return [];
        let value = initial ? expression(initial) : build/* literal */.eu(declarator, null);
        if (value.kind === 'function' && value.name === '') value = {
            ...value,
            name: name.text
        };
        return build/* assign */.kp(declarator, lowerTarget(name), value, node.tokens.includes('const') ? 'constant' : 'variable');
    });
}
function lowerForIn(node) {
    const [left, right] = [
        node.field('left'),
        expression(node.field('right'))
    ];
    const items = node.tokens.includes('in') ? build/* callNamed */.YU(node, nodes/* INTRINSIC */.M.keys, right) : right;
    return build/* forEach */.jJ(left ? lowerTarget(left) : build/* name */.UU(node, '_'), items, statements(node.field('body')));
}
function lowerTry(node) {
    const bindError = (error)=>build/* catchInto */.Q4(error, lowerTarget(error));
    const handlers = node.fields('handler').map((handler)=>[
            ...handler.fields('parameter').map(bindError),
            ...statements(handler.field('body'))
        ]);
    return [
        {
            kind: 'try',
            body: statements(node.field('body')),
            handlers
        },
        ...statements(node.field('finalizer'))
    ];
}
function lowerSwitch(node) {
    const cases = node.fieldChildren('body').map((each)=>({
            tests: each.fields('value').map((value)=>build/* equalsSubject */.Gw(expression(value))),
            body: each.fields('body').flatMap(statements)
        }));
    return {
        kind: 'breakable',
        body: build/* switchOn */.mu(expression(node.field('value')), cases, true)
    };
}
const STATEMENTS = {
    ...build/* commonStatements */.Cj(expression, statements),
    ...(0,build/* rows */.Ge)('type_alias_declaration interface_declaration ambient_declaration function_signature', ()=>[]),
    ...(0,build/* rows */.Ge)('lexical_declaration variable_declaration', lowerVariables),
    ...(0,build/* rows */.Ge)('function_declaration generator_function_declaration', (node)=>lower_define(lowerFunction(node))),
    ...(0,build/* rows */.Ge)('class_declaration abstract_class_declaration', (node)=>lower_define(lowerClass(node))),
    enum_declaration: (node)=>lower_define(lowerEnum(node)),
    statement_block: (node)=>({
            kind: 'block',
            body: build/* lowerAll */.VU(build/* hoist */.MT(node.children, isFunctionDeclaration), statements)
        }),
    for_in_statement: lowerForIn,
    try_statement: lowerTry,
    switch_statement: lowerSwitch
};
function statements(node) {
    return build/* lowerStatements */.GO(STATEMENTS, node, expression);
}
/** Only the name matters: a type tells which class a value is of, and is never enforced. */ function lowerType(node) {
    const [first, second] = node.children;
    if (node.type === 'type_identifier' || node.type === 'predefined_type' || node.type === 'identifier') {
        return build/* name */.UU(node, node.text);
    }
    if (!first) return build/* opaque */.OZ(node);
    if (node.type === 'nested_type_identifier') return build/* member */.Dc(node, lowerType(first), second?.text ?? '');
    if (node.type === 'array_type') return build/* list */.p_(node, [
        {
            value: lowerType(first)
        }
    ]);
    return [
        'type_annotation',
        'generic_type',
        'union_type'
    ].includes(node.type) ? lowerType(first) : build/* opaque */.OZ(node);
}
function lowerAnnotation(node) {
    const type = node.field('type');
    return type && lowerType(type);
}
function lowerParameter(node) {
    const pattern = node.field('pattern') ?? node;
    const rest = pattern.type === 'rest_pattern' ? pattern.children[0] : undefined;
    const target = lowerTarget(rest ?? pattern);
    return build/* parameter */.Wi(pattern, target.kind === 'name' ? target.name : '', {
        target,
        type: lowerAnnotation(node),
        fallback: node.field('value') && expression(node.field('value')),
        rest: rest && 'items'
    });
}
/** `constructor(private db: Db)` declares and sets a field. */ function parameterProperties(method) {
    return method.fieldChildren('parameters').filter((node)=>node.child('accessibility_modifier') ?? node.tokens.includes('readonly'));
}
function lowerBody(node) {
    const body = node.field('body');
    if (!body) return undefined;
    if (body.type !== 'statement_block') return [
        {
            kind: 'return',
            value: expression(body)
        }
    ];
    const fields = parameterProperties(node).map(lowerParameter).map(build/* storeInField */.VJ);
    return [
        ...fields,
        ...statements(body)
    ];
}
function lowerFunction(node) {
    const parameters = node.field('parameters')?.children ?? node.fields('parameter');
    return {
        kind: 'function',
        ...build/* range */.y1(node),
        name: node.fieldText('name'),
        parameters: parameters.filter((each)=>each.field('pattern')?.type !== 'this').map(lowerParameter),
        body: lowerBody(node),
        self: node.type === 'arrow_function' ? undefined : 'this',
        role: node.tokens.includes('get') ? 'getter' : undefined
    };
}
function lowerField(node) {
    const value = node.field('value');
    const name = (node.field('name') ?? node).text;
    return {
        ...build/* range */.y1(node),
        name,
        type: lowerAnnotation(node),
        value: value && expression(value)
    };
}
function lowerClass(node) {
    const heritage = node.child('class_heritage');
    const members = node.fieldChildren('body');
    return build/* namedClass */.Gt(node, node.fieldText('name'), {
        bases: [
            ...heritage?.child('extends_clause')?.fields('value').map(expression) ?? [],
            ...heritage?.child('implements_clause')?.children.map(lowerType) ?? []
        ],
        fields: members.filter(({ type })=>type === 'public_field_definition').map(lowerField),
        methods: members.filter(({ type, tokens })=>/^(?:method_definition|abstract_method_signature)$/.test(type) && !tokens.includes('set')).map(lowerFunction)
    });
}
function lowerEnum(node) {
    const fields = node.fieldChildren('body').map(lowerField);
    return build/* namedClass */.Gt(node, node.fieldText('name'), {
        fields,
        role: 'enum'
    });
}
function lowerInterface(node) {
    const fields = node.field('body')?.all('property_signature').map(lowerField) ?? [];
    return build/* namedClass */.Gt(node, node.fieldText('name'), {
        fields,
        role: 'interface'
    });
}
/** `{ a, b as c }`, taken from `module` or from the file itself. */ function lowerSpecifiers(clause, module) {
    return (clause?.children ?? []).flatMap((specifier)=>{
        const original = specifier.fieldText('name');
        const name = specifier.field('alias')?.text ?? original;
        if (module) return {
            name,
            value: build/* member */.Dc(specifier, module, original)
        };
        return name === original ? [] : {
            name,
            value: build/* name */.UU(specifier, original)
        };
    });
}
function lowerImport(node) {
    const clause = node.child('import_clause', 'import_require_clause');
    const module = build/* importModule */.WE(node, stringValue(node.field('source') ?? clause?.field('source')));
    return (clause?.unlabelled() ?? []).flatMap((part)=>{
        if (part.type === 'named_imports') return lowerSpecifiers(part, module);
        if (part.type === 'namespace_import') return {
            name: part.children[0]?.text ?? '',
            value: module
        };
        return {
            name: part.text,
            value: clause?.type === 'import_clause' ? build/* member */.Dc(part, module, 'default') : module
        };
    });
}
/** The export that an assignment to `module.exports` or one of its members sets. */ function lowerCommonJsExport(node) {
    const [assignment] = node.children;
    if (node.type !== 'expression_statement' || assignment?.type !== 'assignment_expression') return undefined;
    const match = /^(?:module\.)?exports(?:\.(\w+))?$/.exec(assignment.fieldText('left'));
    if (!match) return undefined;
    return build/* assign */.kp(node, build/* name */.UU(node, match[1] ?? 'default'), expression(assignment.field('right')), 'constant');
}
function listExportedNames(node) {
    if (node.tokens.includes('default')) return [
        'default'
    ];
    const declaration = node.field('declaration');
    if (node.tokens.includes('type') || /^(?:interface|type_alias)_/.test(declaration?.type ?? '')) return [];
    const specifiers = node.child('export_clause')?.children.filter(({ tokens })=>!tokens.includes('type')) ?? [];
    const named = [
        ...specifiers,
        ...declaration ? [
            declaration,
            ...declaration.all('variable_declarator')
        ] : []
    ];
    const names = named.map((each)=>each.field('alias') ?? each.field('name'));
    return [
        ...names,
        node.child('namespace_export')?.children[0]
    ].flatMap((name)=>name?.text ?? []);
}
/** Every top-level name can be imported, whether or not it is marked as an export. */ function lowerJavaScript(root) {
    const declarations = [];
    const body = [];
    const includes = [];
    const addExport = (node)=>{
        const [source, declaration, value] = [
            node.field('source'),
            node.field('declaration'),
            node.field('value')
        ];
        const module = source && build/* importModule */.WE(node, stringValue(source));
        const namespace = node.child('namespace_export')?.children[0];
        for (const each of lowerSpecifiers(node.child('export_clause'), module))declarations.push(each);
        if (module && namespace) declarations.push({
            name: namespace.text,
            value: module
        });
        else if (module && node.tokens.includes('*')) includes.push(module);
        if (value) body.push(build/* assign */.kp(node, build/* name */.UU(node, 'default'), expression(value), 'constant'));
        if (declaration) add(declaration);
        const named = node.tokens.includes('default') && declaration?.field('name');
        if (named) declarations.push({
            name: 'default',
            value: build/* name */.UU(named, named.text)
        });
    };
    const add = (node)=>{
        if (node.type === 'ERROR') node.children.forEach(add);
        else if (node.type === 'import_statement') for (const each of lowerImport(node))declarations.push(each);
        else if (node.type === 'export_statement') addExport(node);
        else if (isFunctionDeclaration(node) || node.type === 'interface_declaration') {
            const value = isFunctionDeclaration(node) ? lowerFunction(node) : lowerInterface(node);
            declarations.push({
                name: value.name,
                value
            });
        } else {
            const exported = lowerCommonJsExport(node);
            for (const statement of exported ? [
                exported
            ] : statements(node))body.push(statement);
        }
    };
    root.children.forEach(add);
    return {
        declarations,
        body,
        includes,
        exports: root.all('export_statement').flatMap(listExportedNames)
    };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/javascript/index.js
// How imports resolve in TypeScript and JavaScript, and what its MCP SDKs and libraries do.











const EXTENSIONS = [
    '.ts',
    '.tsx',
    '.mts',
    '.cts',
    '.js',
    '.jsx',
    '.mjs',
    '.cjs'
];
const NEVER_LOCAL = /^(?:node:|@modelcontextprotocol\/(?:sdk|server)(?:\/|$)|(?:fastmcp|fs|path|child_process|util)$)/;
const toStem = (path)=>path.replace(/\.[cm]?[jt]sx?$/, '');
function readAliases(table, folder) {
    return (0,syntax_document/* entriesAt */.ws)(table).map(({ name, value })=>({
            prefix: name.split('*')[0] ?? '',
            folder,
            targets: (0,syntax_document/* scalarsAt */.xj)(value).map(({ text })=>text)
        }));
}
function readCompilerAliases(path, configs, seen = new Set()) {
    const config = configs.get(path);
    if (!config || seen.has(path)) return [];
    const options = (0,syntax_document/* nodeAt */.oB)(config, 'compilerOptions');
    const baseUrl = (0,syntax_document/* textAt */.$6)(options, 'baseUrl');
    const folder = (0,paths/* resolveFrom */.dx)((0,paths/* parentFolder */.he)(path), baseUrl ?? '') ?? '';
    const parent = (0,paths/* resolveFrom */.dx)((0,paths/* parentFolder */.he)(path), (0,syntax_document/* textAt */.$6)(config, 'extends') ?? '/');
    return [
        ...readAliases((0,syntax_document/* nodeAt */.oB)(options, 'paths'), folder),
        ...baseUrl === undefined ? [] : [
            {
                prefix: '',
                folder,
                targets: [
                    '*'
                ]
            }
        ],
        ...parent === undefined ? [] : readCompilerAliases(parent.replace(/(?:\.json)?$/, '.json'), configs, seen.add(path))
    ];
}
function readPackageAliases(path, root) {
    const folder = (0,paths/* parentFolder */.he)(path);
    // Bundlers often define these two in a file that is code, and so is not read.
    const conventional = [
        '@/',
        '~/'
    ].map((prefix)=>({
            prefix,
            folder,
            targets: [
                'src/*'
            ]
        }));
    return [
        ...readAliases((0,syntax_document/* nodeAt */.oB)(root, 'imports'), folder),
        ...conventional
    ];
}
function createResolver(files, settings) {
    const configs = new Map();
    const packages = [];
    for (const file of settings){
        const { root } = (0,json.parseJson)(file, 'jsonc');
        const name = (0,paths/* baseName */.Fl)(file.path) === 'package.json' ? (0,syntax_document/* textAt */.$6)(root, 'name') : undefined;
        configs.set(file.path, root);
        if (name !== undefined) packages.push({
            prefix: name,
            folder: (0,paths/* parentFolder */.he)(file.path),
            targets: [
                'src/*',
                './*'
            ]
        });
    }
    const byStem = (0,collections/* groupBy */.$z)(files.keys(), toStem);
    const findByStem = (stem)=>{
        const paths = byStem.get(stem);
        return paths?.[1] ? EXTENSIONS.map((each)=>stem + each).find((path)=>files.has(path)) : paths?.[0];
    };
    const fileAt = (path)=>{
        const stem = path === undefined ? undefined : toStem(path);
        return stem === undefined ? undefined : findByStem(stem) ?? findByStem(`${(0,paths/* folderPrefix */.Z4)(stem)}index`);
    };
    /** Those of the folder and of each one above it, nearest first. */ const aliasesByFolder = new Map();
    const listAliases = (folder)=>(0,collections/* getOrCreate */.Ic)(aliasesByFolder, folder, ()=>{
            const inside = (name)=>(0,paths/* folderPrefix */.Z4)(folder) + name;
            const manifest = configs.get(inside('package.json'));
            return [
                ...[
                    'tsconfig.json',
                    'jsconfig.json'
                ].flatMap((name)=>readCompilerAliases(inside(name), configs)),
                ...manifest ? readPackageAliases(inside('package.json'), manifest) : [],
                ...folder === '' ? [] : listAliases((0,paths/* parentFolder */.he)(folder))
            ];
        });
    const through = (aliases, specifier)=>aliases.filter(({ prefix })=>specifier.startsWith(prefix)).flatMap(({ prefix, folder, targets })=>{
            const wildcard = ()=>specifier.slice(prefix.length);
            return targets.map((target)=>(0,paths/* resolveFrom */.dx)(folder, target.replace('*', wildcard)));
        }).map(fileAt).find((path)=>path !== undefined);
    const resolveIn = (folder, specifier)=>{
        if (specifier.startsWith('.')) {
            const path = fileAt((0,paths/* resolveFrom */.dx)(folder, specifier));
            return path === undefined ? [] : [
                path
            ];
        }
        if (NEVER_LOCAL.test(specifier)) return undefined;
        const members = packages.filter(({ prefix })=>specifier === prefix || specifier.startsWith(`${prefix}/`));
        const path = through(listAliases(folder), specifier) ?? through(members, specifier.replace('/dist/', '/'));
        return path === undefined ? undefined : [
            path
        ];
    };
    // The files of a folder import much the same.
    const resolved = new Map();
    return {
        resolve (specifier, from) {
            const folder = (0,paths/* parentFolder */.he)(from);
            return (0,collections/* getOrCreate */.Ic)(resolved, `${folder}\n${specifier}`, ()=>resolveIn(folder, specifier));
        }
    };
}
const FS = String.raw`^(?:fs|fs\/promises|fs-extra|graceful-fs)(?:\.promises)?`;
const fs = (names)=>new RegExp(`${FS}\\.(?:${names})(?:Sync)?$`);
const path = (names)=>new RegExp(`^(?:path|pathe|upath|path\\/posix)(?:\\.posix|\\.win32)?\\.(?:${names})$`);
const javascript = {
    title: 'TypeScript and JavaScript',
    mayDeclareTools: (text)=>/\.(?:tool|(?:register|add)(?:Tool|Resource\w*|Prompt)|resource|listen)[(<]|inputSchema|headers?\b.{1,8}x-[\w-]{1,60}-(?:url|host)\b/i.test(text) || /tool/i.test(text) && /description|\bz\./.test(text),
    generatesTools: /(?<=\bfrom ['"])(?:mcp-framework|xmcp|@rekog\/mcp-nest)(?=['"])/,
    imports: /(?:\bfrom|\b(?:require|import) ?\() ?['"]([^'"\n]{1,200})['"]/g,
    classKeyword: /\bclass\b/,
    atMethodName: /(?<![\w$.])[\w$#]+\s*[(<?/]/y,
    starImport: /\bexport\s*[*/]/,
    testImport: /^(?:import\b.{0,200}|\}) from ['"](?:vitest|@jest\/globals|(?:node|bun):test|mocha|@playwright\/test)['"]/m,
    // JavaScript may hold JSX and never holds `<T>value`, so the TSX grammar reads all of it.
    grammar: (file)=>/\.[cm]?ts$/.test(file) ? 'typescript' : 'tsx',
    lower: lowerJavaScript,
    semantics: {
        hasBlockScope: true,
        replacesOnce: true,
        joinRestartsAtRoot: false
    },
    settingsFile: /(?:^|\/)(?:package|[jt]sconfig[\w.-]{0,40})\.json$/,
    createResolver,
    registrations: [
        {
            kind: 'tool',
            callee: /\.(?:tool|registerTool|addTools?)$|\.registerAppTool$/
        },
        {
            kind: 'dispatcher',
            callee: /\.setRequestHandler$/
        },
        {
            kind: 'server',
            callee: /\.(?:McpServer|Server|FastMCP)$/
        }
    ],
    resources: [
        {
            role: 'resource',
            callee: /\.(?:resource|registerResource|addResourceTemplate|setRequestHandler)$/
        },
        {
            role: 'prompt',
            callee: /\.(?:prompt|registerPrompt|addPrompt)$/
        }
    ],
    passes: 'object',
    listensEverywhere: true,
    redirectsStdout: /\bconsole\.(?:log|info) = |\bprocess\.stdout\.write = /,
    constants: [
        [
            path('sep'),
            library_paths/* separator */.me
        ],
        [
            /requestInfo\.headers$|\.http\.req\.headers$/,
            control/* requestHeaders */.A1
        ],
        [
            /^process\.env$/,
            control/* taintSource */.qX('environment')
        ]
    ],
    functions: [
        [
            path('join|normalize'),
            library_paths/* normalise */.j7
        ],
        [
            path('resolve'),
            library_paths/* resolve */.hd
        ],
        [
            path('relative'),
            library_paths/* relative */.V8
        ],
        [
            path('basename'),
            library_paths/* baseName */.Fl
        ],
        [
            path('extname'),
            library_paths/* extension */.ck
        ],
        [
            path('dirname|parse'),
            library_paths/* join */.fj
        ],
        [
            path('isAbsolute'),
            library_paths/* isAbsolute */.oP
        ],
        [
            new RegExp(`${FS}\\.realpath(?:Sync)?(?:\\.native)?$`),
            library_paths/* resolveLinks */.Ap
        ],
        [
            fs('lstat|readlink'),
            library_paths/* inspectLink */.hN
        ],
        [
            /^is-path-inside$|^path-is-inside$/,
            library_paths/* isWithin */.UO
        ],
        [
            /^(?:sanitize-filename|filenamify|slugify)$/,
            strings/* sanitiser */.DW(facts/* GUARD */.Gh.path)
        ],
        [
            /^(?:url\.)?URL(?:\.parse)?$|^url\.parse$/,
            library_paths/* resolveUrl */.O2
        ],
        [
            /^encodeURIComponent$|^(?:querystring|qs)\.(?:stringify|escape)$|^URLSearchParams$/,
            strings/* encodeForUrl */.hp
        ],
        [
            /^shell-quote\.quote$|^shell-escape$|^shlex\.(?:quote|join)$|^shescape\./,
            strings/* sanitiser */.DW(facts/* GUARD */.Gh.shell)
        ],
        [
            /^shell-quote\.parse$|^shlex\.split$|^string-argv/,
            strings/* split */.lD
        ],
        [
            /^(?:pg-format|sqlstring)\b|^mysql2?(?:\/promise)?\.format$/,
            strings/* sanitiser */.DW(facts/* GUARD */.Gh.sql)
        ],
        [
            /^(?:node-sql-parser|pgsql-(?:ast-)?parser|libpg-query|sql-parser-cst)\b.*\.(?:astify|parse\w*)$/,
            strings/* parseSql */.eg
        ],
        [
            /^decodeURI(?:Component)?$/,
            strings/* decodeFromUrl */.Sq
        ],
        [
            /^which(?:\.sync)?$|^Buffer\.from$|^Request$/,
            strings/* identity */.D_
        ],
        [
            /^(?:Number\.)?isNaN$/,
            strings/* isNotNumber */.Bx
        ],
        [
            /^validator\.is(?:Alphanumeric|Int|Numeric|Port|UUID)$/,
            strings/* isNumber */.Et
        ],
        [
            /^validator\.is(?:FQDN|IP)$/,
            strings/* isHostName */.uy
        ],
        [
            /^(?:assert(?:\/strict|\.strict)?(?:\.ok)?|(?:tiny-)?invariant)$/,
            control/* assertion */.p9
        ],
        [
            /^ajv\b.*\.validate$/,
            control/* swapped */.RX(schema/* validate */.tf)
        ],
        [
            /^Boolean$/,
            strings/* toBoolean */.G4
        ],
        [
            /^(?:Number|parseInt|parseFloat|BigInt|Number\.parse\w+|Math\.(?:floor|round|ceil|abs|trunc))$/,
            strings/* toNumber */.Ro
        ],
        [
            /^Number\.is(?:Integer|Finite|SafeInteger)$|^net\.isIP/,
            strings/* isNumber */.Et
        ],
        [
            /^Math\.(?:min|max)$/,
            strings/* clamp */.qE
        ],
        [
            /^Math\.random$/,
            control/* taintSource */.qX('random')
        ],
        [
            /^btoa$/,
            strings/* encodeOpaquely */.BP
        ],
        [
            /^JSON\.stringify$|^util\.inspect$/,
            strings/* serialise */.GY
        ],
        [
            /^JSON\.parse$/,
            strings/* deserialise */.Bc
        ],
        [
            /^util\.format$/,
            strings/* format */.GP
        ],
        [
            /^RegExp$/,
            strings/* compile */.wE
        ],
        [
            /^(?:String|structuredClone|encodeURI|Object\.freeze|Promise\.(?:resolve|all)|util\.promisify|url\.fileURLToPath|untildify|dedent)$/,
            strings/* identity */.D_
        ],
        [
            /^(?:Set|Array\.from)$/,
            library_collections/* newList */.V8
        ],
        [
            /^(?:Map|Object\.fromEntries)$/,
            library_collections/* newTable */.Nh
        ],
        [
            /^Object\.assign$/,
            library_collections/* merge */.h1
        ],
        [
            /^Object\.keys$/,
            library_collections/* keys */.HP
        ],
        [
            /^Object\.values$/,
            library_collections/* values */.zu
        ],
        [
            /^Object\.entries$/,
            library_collections/* entries */.jO
        ],
        [
            /^Object\.hasOwn$/,
            strings/* includes */.mK
        ],
        [
            /^Promise$/,
            control/* promise */.iv
        ],
        [
            /^Promise\.(?:race|any)$/,
            library_collections/* anyItem */.Ym
        ],
        [
            /^process\.exit$/,
            control/* exit */.NS
        ],
        [
            /^(?:zod\b|@modelcontextprotocol\/|\?).*\.parse(?:Async)?$/,
            schema/* parse */.qg
        ],
        [
            /^(?:zod\b|\?).*\.safeParse(?:Async)?$/,
            schema/* tryParse */.x6
        ]
    ],
    sinks: [
        {
            kind: 'read',
            callee: fs('readFile|readdir|opendir|createReadStream|readJSON|readJson')
        },
        {
            kind: 'read',
            callee: /^(?:Bun\.file|Deno\.read(?:Text)?File)$/
        },
        {
            kind: 'write',
            callee: fs('writeFile|appendFile|createWriteStream|rm|rmdir|unlink|mkdir|truncate|chmod|remove|emptyDir|ensureDir|outputFile|writeJSON|writeJson')
        },
        {
            kind: 'write',
            callee: /^(?:Bun\.write|Deno\.(?:write(?:Text)?File|remove)|rimraf(?:\.\w+)?)$/
        },
        {
            kind: 'write',
            callee: fs('rename|copyFile|cp|copy|move|symlink|link'),
            at: [
                0,
                1
            ]
        },
        {
            kind: 'open',
            callee: fs('open')
        },
        {
            kind: 'content',
            callee: fs('writeFile'),
            at: [
                1
            ]
        },
        {
            kind: 'load',
            callee: /^(?:glob|fast-glob|globby)(?:\.(?:glob|globby|sync|globSync))?$/
        },
        {
            kind: 'write',
            callee: fs('ensureFile|outputJSON|outputJson')
        },
        {
            kind: 'write',
            callee: /^(?:sharp|exceljs|adm-zip|jimp)\b.*\.(?:toFile|writeFile|writeZip|extractAllTo|write)$/
        },
        {
            kind: 'write',
            callee: /^xlsx\.writeFile$/,
            at: [
                1
            ]
        },
        {
            kind: 'write',
            callee: /(?:[pP]age|[eE]lement|\(\))\.(?:screenshot|pdf)$/,
            at: [],
            named: /^path$/
        },
        {
            kind: 'load',
            callee: /^(?:xlsx|exceljs\b.*)\.readFile$|^(?:better-sqlite3|sqlite3\.Database|sqlite\.DatabaseSync|adm-zip)$/
        },
        {
            kind: 'load',
            callee: /^simple-git(?:\.simpleGit)?(?:\(\)\.cwd)?$|^nodegit\.Repository\.(?:open|init)$/,
            named: /^baseDir$/
        },
        {
            kind: 'load',
            callee: /^simple-git\b.*\.clone$|^nodegit\.Clone(?:\.clone)?$/,
            at: [
                1
            ]
        },
        {
            kind: 'load',
            callee: /^isomorphic-git\.\w+$/,
            at: [],
            named: /^dir$/
        },
        {
            kind: 'remote shell',
            callee: /^(?:ssh2\.Client\(\)\.exec|node-ssh\b.*\.execCommand)$/
        },
        {
            kind: 'shell',
            callee: /^(?:child_process\.exec(?:Sync)?|shelljs\.exec|child-process-promise\.exec)$/
        },
        {
            kind: 'process',
            callee: /^(?:child_process\.(?:spawn|execFile|fork)(?:Sync)?|execa(?:\.execa|\.execaCommand|\.command)?(?:Sync|\.sync)?|cross-spawn(?:\.sync|\.spawn)?|spawn-rx\.spawn\w*|node-pty\.spawn|Bun\.spawn(?:Sync)?)$/
        },
        {
            kind: 'git',
            callee: /^simple-git\b.*\.(?:raw|diff|diffSummary|log|branch|tag|revparse|listRemote|show|checkout|clone|fetch|pull|push|merge|rebase|reset)$/
        },
        {
            kind: 'sql',
            callee: /\.(?:query|prepare|exec|execute|raw|unsafe|all|get|run|each|\$queryRawUnsafe|\$executeRawUnsafe)$/,
            named: /^(?:sql|text|query|sqlText)$/
        },
        {
            kind: 'query',
            callee: /\.(?:run|query\w*|execute\w*|search\w*|submit|request|graphql|filter|collectRows)$|^@octokit\/graphql\.graphql$/,
            at: [
                0,
                1
            ]
        },
        {
            kind: 'sql fragment',
            callee: /\.(?:(?:or|and)?[wW]here|having|orderBy|groupBy|join)Raw$|^sequelize\b.*\.literal$/
        },
        {
            kind: 'request',
            callee: /^\?.*(?:client|http|axios|api)\w*\.(?:get|post|put|patch|delete)$/i
        },
        {
            kind: 'bind',
            callee: /\.(?:prepare|query)\(\)\.(?:all|get|run|iterate|bind)$/
        },
        {
            kind: 'request',
            callee: /^(?:(?:globalThis\.|undici\.)?fetch|node-fetch|cross-fetch|ofetch\.ofetch|undici\.request|https?\.(?:get|request))$/,
            named: /^(?:url|host|hostname)$/
        },
        // These take the URL first, so a `url` among their other arguments is part of the body.
        {
            kind: 'request',
            callee: /^(?:axios|superagent)(?:\.(?:create|AxiosInstance)\(\))?\.(?:post|put|patch)$/,
            named: /^baseURL$/
        },
        {
            kind: 'request',
            callee: /^(?!(?:axios|superagent)\b.*\.(?:post|put|patch)$)(?:axios|got|ky|superagent)(?:\.(?:create|extend|AxiosInstance)\(\))?(?:\.(?:get|post|put|patch|delete|head|request))?$/,
            named: /^(?:url|baseURL)$/
        },
        {
            kind: 'request',
            callee: /^(?:axios\.create|got\.extend|ky\.(?:create|extend))$/,
            at: [],
            named: /^(?:baseURL|prefixUrl)$/
        },
        {
            kind: 'request',
            callee: /^(?:ws(?:\.WebSocket)?|WebSocket|jsdom\.JSDOM\.fromURL|rss-parser\(\)\.parseURL|needle\.get|graphql-request\.GraphQLClient)$/
        },
        {
            kind: 'browse',
            callee: /(?:[pP]age|\(\))\.goto$|^selenium-webdriver\b.*\.get$|\.Page\.navigate$/,
            named: /^url$/
        },
        {
            kind: 'browse',
            callee: /(?:swagger-parser|json-schema-ref-parser)\b.*\.(?:parse|dereference|bundle|validate)$/
        },
        {
            kind: 'launch',
            callee: /^(?:open|opn|opener|electron\.shell\.openExternal)$/
        },
        {
            kind: 'page script',
            callee: /(?:[pP]age|[fF]rame|\(\))\.evaluate$|\.executeJavaScript$/,
            named: /^expression$/
        },
        {
            kind: 'template',
            callee: /^(?:(?:ejs|pug)\.(?:render|compile)|(?:lodash(?:-es)?|underscore|dot)[./]template|nunjucks\b.*\.(?:renderString|compile)|eta\b.*\.renderString(?:Async)?)$/
        },
        {
            kind: 'limited template',
            callee: /^handlebars(?:\.create\(\))?\.compile$|^liquidjs\b.*\.parse(?:AndRender(?:Sync)?)?$/
        },
        {
            kind: 'eval',
            callee: /^(?:run-applescript\.runAppleScript(?:Sync)?|run-jxa\.runJxa|vm2\b.*\.run|safe-eval|python-shell\.PythonShell\.runString)$/
        },
        {
            kind: 'eval',
            callee: /^(?:eval|vm\.(?:runIn\w+|Script|compileFunction)|node-serialize\.unserialize)$/
        },
        {
            kind: 'eval',
            callee: /^(?:Function|AsyncFunction|Object\.getPrototypeOf\(\)\.constructor)$/,
            at: [
                0,
                1,
                2,
                3
            ]
        },
        {
            kind: 'module',
            callee: /^(?:require|module\.createRequire\(\))$/
        },
        {
            kind: 'stdout',
            callee: /^(?:console\.(?:log|info|debug|dir|table)|process\.stdout\.write)$/
        },
        {
            kind: 'log',
            callee: /^(?:console\.\w+|process\.std(?:out|err)\.write)$|(?:log(?:ger)?|^pino\b.*|^winston\b.*)(?:\(\))?\.(?:log|trace|debug|info|warn|error|fatal)$/i
        },
        {
            kind: 'weak hash',
            callee: /^(?:crypto\.(?:createHash|hash)|md5|sha1|crypto-js\.(?:MD5|SHA1))$/
        },
        {
            kind: 'stdio transport',
            callee: /\.(?:StdioServerTransport|serveStdio)$|^fastmcp\.FastMCP\(\)\.start$/
        },
        {
            kind: 'http transport',
            callee: /\.(?:\w*StreamableHTTP(?:Server)?Transport|SSEServerTransport|createMcpHandler)$|^fastmcp\.FastMCP\(\)\.start$/
        },
        {
            kind: 'listener',
            callee: /\.listen$|^fastmcp\.FastMCP\(\)\.start$|^(?:Bun|Deno|@hono\/node-server)\.serve$/,
            at: [
                1
            ],
            named: /^(?:host|hostname)$/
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

/***/ 89526:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isBlankJson: () => (/* binding */ isBlankJson),
/* harmony export */   parseJson: () => (/* binding */ parseJson),
/* harmony export */   parseJsonWithRepeats: () => (/* binding */ parseJsonWithRepeats)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49370);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65581);
/* harmony import */ var _lazy_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26799);




const PROBLEMS = {
    CloseBraceExpected: 'expected "}"',
    CloseBracketExpected: 'expected "]"',
    ColonExpected: 'expected ":"',
    CommaExpected: 'expected ","',
    EndOfFileExpected: 'expected the end of the file',
    InvalidCommentToken: 'comments are not allowed',
    InvalidEscapeCharacter: 'a backslash must be doubled',
    PropertyNameExpected: 'expected a name in double quotes',
    UnexpectedEndOfComment: 'a comment is not closed',
    UnexpectedEndOfString: 'a string is not closed',
    ValueExpected: 'expected a value'
};
/** The library's parser recurses, and so does whatever walks its tree. */ const MAX_DEPTH = 1000;
const MAX_TREE_VALUES = 1_000_000;
/** A comma that ends its line, before a closing bracket. No string spans lines, so it cannot lie in one. */ const TRAILING_COMMA = /,(?=\n[ \t]*[}\]])/g;
const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/[^\n\r]*|\/\*[^]*?(?:\*\/|$)/g;
const STRING_OR_TRAILING_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[}\]])/g;
const SPACE_OR_SEPARATOR = /[\s,:]*/y;
const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,\]}]+/y;
const UP_TO_BRACKET = /[^"{}[\]]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"{}[\]]*){0,1000}/y;
function skip(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : text.length;
}
function skipValue(text, start) {
    if (text[start] !== '{' && text[start] !== '[') return skip(SCALAR, text, start);
    let depth = 0;
    for(let at = start; at < text.length; at = skip(UP_TO_BRACKET, text, at)){
        if (text[at] === '"') continue;
        depth += text[at] === '{' || text[at] === '[' ? 1 : -1;
        at++;
        if (depth === 0) return at;
    }
    return text.length;
}
/**
 * The places in JSON that is known to be valid. Only the levels on the way to a value are indexed, because a full
 * syntax tree of a large lockfile takes longer to build than the rest of its audit.
 */ class JsonOutline {
    key;
    value;
    /** The file's text, with its comments blanked. */ #text;
    #children;
    constructor(text, key, value){
        this.#text = text;
        this.key = key;
        this.value = value;
    }
    child(name) {
        return (this.#children ??= this.#indexChildren()).get(name);
    }
    #indexChildren() {
        const text = this.#text;
        const { source, start: open } = this.value;
        const isList = text[open] === '[';
        const children = new Map();
        let at = skip(SPACE_OR_SEPARATOR, text, open + 1);
        while(at < text.length && text[at] !== '}' && text[at] !== ']'){
            const key = source.span(at, skipValue(text, at));
            const start = skip(SPACE_OR_SEPARATOR, text, key.end);
            const value = isList ? key : source.span(start, skipValue(text, start));
            const name = isList ? String(children.size) : JSON.parse(text.slice(at, key.end));
            children.set(name, new JsonOutline(text, key, value));
            at = skip(SPACE_OR_SEPARATOR, text, value.end);
        }
        return children;
    }
}
function toDocument(file, value, text) {
    const root = (0,_lazy_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .createLazyTree */ .z)(file, value, ()=>{
        const start = skip(SPACE_OR_SEPARATOR, text, 0);
        return new JsonOutline(text, file.span(start), file.span(start, text.trimEnd().length));
    });
    return {
        root,
        value,
        error: undefined
    };
}
function blankComments(text) {
    return text.replace(STRING_OR_COMMENT, (token)=>token.startsWith('"') ? token : ' '.repeat(token.length));
}
/** Finds the first syntax error and counts the values, but builds nothing. Throws `LimitError` for very deep nesting. */ function checkJson(file, dialect) {
    let error;
    let [depth, values] = [
        0,
        0
    ];
    const count = ()=>{
        values++;
    };
    const enter = ()=>{
        count();
        if (++depth > MAX_DEPTH) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON is nested more than ${MAX_DEPTH} levels deep.`);
    };
    const leave = ()=>{
        depth--;
    };
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(file.text, {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty: count,
        onLiteralValue: count,
        onError (code, offset, length) {
            error ??= {
                at: file.span(offset, Math.min(offset + length, file.text.length)),
                message: PROBLEMS[(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .printParseErrorCode */ ._n)(code)] ?? 'unexpected text'
            };
        }
    }, {
        disallowComments: dialect === 'json',
        allowTrailingComma: dialect === 'jsonc'
    });
    return {
        error,
        values
    };
}
/** Reads at the speed of `JSON.parse`. Of repeated names only the last is kept. May throw `LimitError`. */ function parseJson(file, dialect = 'json') {
    const { text } = file;
    try {
        return toDocument(file, JSON.parse(dialect === 'jsonc' ? text.replace(TRAILING_COMMA, '') : text), text);
    } catch  {
        const { error } = checkJson(file, dialect);
        if (error) return {
            root: undefined,
            value: undefined,
            error
        };
        const bare = blankComments(text);
        return toDocument(file, JSON.parse(bare.replace(STRING_OR_TRAILING_COMMA, '$1')), bare);
    }
}
function convertScalar(source, { type, value, offset, length }) {
    const style = type === 'string' ? 'double' : 'plain';
    return {
        kind: 'scalar',
        source,
        start: offset,
        end: offset + length,
        style,
        text: String(value)
    };
}
function convertNode(source, node) {
    const { type, offset: start, children = [] } = node;
    const end = start + node.length;
    if (type === 'array') return {
        kind: 'list',
        source,
        start,
        end,
        items: children.map((item)=>convertNode(source, item))
    };
    if (type !== 'object') return convertScalar(source, node);
    const entries = children.flatMap(({ children: [key, value] = [] })=>key && value ? {
            name: String(key.value),
            key: convertScalar(source, key),
            value: convertNode(source, value)
        } : []);
    return new _document_js__WEBPACK_IMPORTED_MODULE_2__/* .PositionedMap */ .tf(source, start, end, entries);
}
/** Like `parseJson`, but much slower, and each map lists its repeated names too. */ function parseJsonWithRepeats(file, dialect) {
    if (checkJson(file, dialect).values > MAX_TREE_VALUES) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`Its JSON has more than the limit of ${MAX_TREE_VALUES} values.`);
    }
    const document = parseJson(file, dialect);
    const tree = document.root && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .parseTree */ .cZ)(file.text, [], {
        allowTrailingComma: true
    });
    return {
        ...document,
        root: tree && convertNode(file, tree)
    };
}
/** Whether a file holds nothing but comments and white space. */ function isBlankJson(file) {
    // A comment that is not closed is an error, and would take the rest of the file with it.
    return blankComments(`${file.text}\n0`).trim() === '0';
}


/***/ }),

/***/ 26799:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ createLazyTree)
/* harmony export */ });
/**
 * A document tree over the plain values that a fast parser returns, such as `JSON.parse`. Finding positions takes
 * several times as long as parsing, so it waits until one is asked for, which in most files never happens.
 */ function classify(value) {
    if (typeof value !== 'object' || value === null || value instanceof Date) return 'scalar';
    return Array.isArray(value) ? 'list' : 'map';
}
/** One class serves every kind of node, so `kind` says which of its getters apply. */ class LazyNode {
    kind;
    source;
    #value;
    #parent;
    #name;
    #part;
    #outline;
    constructor(source, value, parent, name, part){
        this.kind = classify(value);
        this.source = source;
        this.#value = value;
        this.#parent = parent;
        this.#name = name;
        this.#part = part;
    }
    get start() {
        return this.#locate()[this.#part].start;
    }
    get end() {
        return this.#locate()[this.#part].end;
    }
    get style() {
        return typeof this.#value === 'string' ? 'double' : 'plain';
    }
    get text() {
        return typeof this.#value === 'string' ? this.#value : String(this.#value);
    }
    get items() {
        return this.#value.map((item, index)=>new LazyNode(this.source, item, this, String(index), 'value'));
    }
    get entries() {
        return Object.keys(this.#value).map((name)=>new LazyEntry(this, name, this.#child(name)));
    }
    find(name) {
        const value = this.get(name);
        return value && new LazyEntry(this, name, value);
    }
    get(name) {
        return Object.hasOwn(this.#value, name) ? this.#child(name) : undefined;
    }
    #child(name) {
        return new LazyNode(this.source, this.#value[name], this, name, 'value');
    }
    /** A value that the outline lacks takes its parent's place. */ #locate() {
        if (typeof this.#parent === 'function') return this.#outline ??= this.#parent();
        const parent = this.#parent.#locate();
        return this.#outline ??= parent.child(this.#name) ?? parent;
    }
}
/** Most callers want only the name and the value, so the key's node is made on request. */ class LazyEntry {
    name;
    value;
    #map;
    constructor(map, name, value){
        this.#map = map;
        this.name = name;
        this.value = value;
    }
    get key() {
        return new LazyNode(this.#map.source, this.name, this.#map, this.name, 'key');
    }
}
function createLazyTree(file, value, outlineFile) {
    return new LazyNode(file, value, outlineFile, '', 'value');
}


/***/ })

};
;