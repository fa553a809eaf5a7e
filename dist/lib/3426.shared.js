"use strict";
exports.id = 3426;
exports.ids = [3426];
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

/***/ 43426:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  csharp: () => (/* binding */ csharp)
});

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/paths.js
var core_paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/facts.js
var facts = __webpack_require__(92025);
// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/text.js
var domain_text = __webpack_require__(54775);
// EXTERNAL MODULE: ./build/auditors/mcp-source/domain/values.js
var values = __webpack_require__(65998);
// EXTERNAL MODULE: ./build/auditors/mcp-source/evaluate/calls.js
var calls = __webpack_require__(93576);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/collections.js
var library_collections = __webpack_require__(69104);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/control.js
var control = __webpack_require__(53852);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/paths.js
var paths = __webpack_require__(63193);
// EXTERNAL MODULE: ./build/auditors/mcp-source/library/strings.js
var strings = __webpack_require__(82959);
// EXTERNAL MODULE: ./build/auditors/mcp-source/languages/language.js
var language = __webpack_require__(64563);
// EXTERNAL MODULE: ./build/auditors/mcp-source/ir/build.js
var build = __webpack_require__(94913);
// EXTERNAL MODULE: ./build/auditors/mcp-source/ir/nodes.js
var nodes = __webpack_require__(96664);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/csharp/lower.js



const COLLECTION = /^I?(?:ReadOnly)?(?:List|Collection|Enumerable|Set)$|^HashSet$/;
const TYPE_DECLARATION = /^(?:class|record|struct|enum|interface)_declaration$/;
const isLocalFunction = ({ type })=>type === 'local_function_statement';
function lowerArguments(list) {
    return (list?.children ?? []).map((node)=>{
        const value = node.children.at(-1);
        if (node.type === 'attribute_argument' && value?.type === 'assignment_expression') {
            return {
                name: value.field('left')?.text,
                value: expression(value.field('right'))
            };
        }
        if (value?.type === 'range_expression') return {
            value: expression(value.children[0]),
            spread: 'items'
        };
        return {
            name: node.field('name')?.text,
            value: expression(value)
        };
    });
}
const simpleName = (node)=>(node?.child('identifier') ?? node)?.text ?? '';
function lowerEntry(node) {
    const [left, right] = node.children;
    if (node.type === 'initializer_expression') return {
        key: expression(left),
        value: expression(right)
    };
    const key = left?.type === 'identifier' ? build/* literal */.eu(left, left.text) : lowerArguments(left)[0]?.value;
    return {
        key,
        value: expression(right)
    };
}
function lowerInitializer(node, base) {
    const isRecord = node.children.every(({ type })=>type === 'assignment_expression' || type === 'initializer_expression');
    if (isRecord) return build/* record */.g1(node, node.children.map(lowerEntry), base);
    return build/* list */.p_(node, build/* positional */.n8(node.children.map(expression)));
}
/** `new()` takes its type from the declaration that it is the value of. */ function lowerCreation(node, declared) {
    const type = node.field('type') ?? declared;
    const named = type?.type === 'nullable_type' ? type.children[0] : type;
    const created = build/* call */.T1(node, expression(named), lowerArguments(node.child('argument_list')));
    const initializer = node.child('initializer_expression');
    return initializer?.children.length ? {
        ...lowerInitializer(initializer, created),
        ...build/* range */.y1(node)
    } : created;
}
function lowerAnonymousObject(node) {
    const entries = [];
    let key;
    const source = node.text;
    for (const child of node.children){
        const after = source.slice(child.end - node.start, child.end - node.start + 40);
        if (!key && child.type === 'identifier' && /^\s*=/.test(after)) key = child;
        else {
            entries.push({
                key: build/* literal */.eu(child, (key ?? child.field('name') ?? child).text),
                value: expression(child)
            });
            key = undefined;
        }
    }
    return build/* record */.g1(node, entries);
}
function lowerInterpolation(node) {
    const isVerbatim = /^\$*(?:@|""")/.test(node.text);
    const parts = node.all('string_content', 'interpolation').map((part)=>{
        if (part.type === 'interpolation') return expression(part.children[1]);
        return build/* literal */.eu(part, isVerbatim ? part.text.replaceAll('""', '"') : build/* unescape */.x4(part.text));
    });
    return build/* template */.vs(node, parts);
}
/** Whether `subject` fits a pattern. */ function lowerPattern(subject, pattern) {
    if (!pattern) return build/* opaque */.OZ(subject);
    const [first, second] = pattern.children;
    if (pattern.type === 'constant_pattern') return build/* binary */.aw(pattern, '==', subject, expression(first));
    if (pattern.type === 'negated_pattern') return build/* not */.AU(pattern, lowerPattern(subject, first));
    if (pattern.type === 'parenthesized_pattern') return lowerPattern(subject, first);
    if (pattern.type === 'or_pattern' || pattern.type === 'and_pattern') {
        return build/* binary */.aw(pattern, (0,build/* operatorToken */.gm)(pattern), lowerPattern(subject, first), lowerPattern(subject, second));
    }
    if (pattern.type === 'discard') return build/* literal */.eu(pattern, true);
    if (pattern.type === 'relational_pattern') return build/* binary */.aw(pattern, (0,build/* operatorToken */.gm)(pattern), subject, expression(first));
    const name = pattern.field('name');
    return build/* opaque */.OZ(pattern, [
        name ? build/* assignName */.h1(name, name.text, subject, 'variable') : subject
    ]);
}
/** Each arm returns from a function that is called on the spot. */ function lowerSwitchExpression(node) {
    const cases = node.all('switch_expression_arm').map(({ children })=>({
            tests: [
                lowerPattern(build/* SUBJECT */.lt, children[0])
            ],
            body: [
                {
                    kind: 'return',
                    value: expression(children.at(-1))
                }
            ]
        }));
    const body = build/* switchOn */.mu(expression(node.children[0]), cases, false);
    return build/* call */.T1(node, build/* lambda */.u3(node, [], body), []);
}
function lowerCall(node) {
    const callee = node.field('function');
    const args = node.field('arguments');
    if (callee?.text === 'nameof') return build/* literal */.eu(node, args?.children[0]?.text ?? '');
    const lowered = build/* call */.T1(node, expression(callee), lowerArguments(args));
    const [key] = lowered.args;
    const out = args?.children.at(-1)?.child('declaration_expression')?.field('name');
    if (!out || !key || lowered.callee.kind !== 'member') return lowered;
    const { object } = lowered.callee;
    const bind = (value)=>build/* assignName */.h1(out, out.text, value, 'variable');
    if (callee?.text.endsWith('.TryGetValue')) {
        // The list binds the `out` variable on the way to its first item, which is the table.
        const both = build/* list */.p_(node, build/* positional */.n8([
            object,
            bind(build/* member */.Dc(node, object, key.value))
        ]));
        return build/* binary */.aw(node, 'in', key.value, build/* member */.Dc(node, both, 0));
    }
    return callee?.text === 'Uri.TryCreate' ? build/* opaque */.OZ(node, [
        bind(build/* callNamed */.YU(node, 'Uri', key.value))
    ]) : lowered;
}
function lowerElement(node, object, keys) {
    const [key] = lowerArguments(keys);
    if (key?.spread) return build/* callNamed */.YU(node, nodes/* INTRINSIC */.M.slice, object, build/* opaque */.OZ(node));
    return build/* member */.Dc(node, object, key?.value ?? build/* opaque */.OZ(node));
}
function lowerUnary(node) {
    const [operand, operator] = [
        expression(node.children[0]),
        (0,build/* operatorToken */.gm)(node)
    ];
    if (operator === '++' || operator === '--') return build/* update */.yo(node, '=', operand, build/* opaque */.OZ(node));
    return node.type.startsWith('prefix') ? build/* unary */.gh(node, operator, operand) ?? operand : operand;
}
/** `this` and `base` are keywords, so they are no child of the access. */ function lowerReceiver(node) {
    const object = node.field('expression');
    return object ? expression(object) : build/* name */.UU(node, node.tokens.includes('base') ? 'super' : 'this');
}
function lowerCast(node, value, type) {
    return build/* cast */.wg(node, expression(value), lowerType(type), {
        checked: true
    });
}
const EXPRESSIONS = {
    ...build/* commonExpressions */.hj(expression),
    ...(0,build/* rows */.Ge)('identifier predefined_type generic_name', (node)=>build/* name */.UU(node, simpleName(node))),
    arrow_expression_clause: (node)=>expression(node.children[0]),
    ...(0,build/* rows */.Ge)('string_literal character_literal', (node)=>build/* literal */.eu(node, build/* unescape */.x4(node.text.slice(1, -1)))),
    ...(0,build/* rows */.Ge)('integer_literal real_literal', (node)=>build/* literal */.eu(node, parseFloat(node.text.replaceAll('_', '')))),
    ...(0,build/* rows */.Ge)('object_creation_expression implicit_object_creation_expression', (node)=>lowerCreation(node)),
    ...(0,build/* rows */.Ge)('array_creation_expression implicit_array_creation_expression', (node)=>build/* list */.p_(node, build/* positional */.n8(node.child('initializer_expression')?.children.map(expression) ?? []))),
    // The grammar reads a collection expression as an element binding.
    ...(0,build/* rows */.Ge)('element_binding_expression tuple_expression', (node)=>build/* list */.p_(node, lowerArguments(node))),
    ...(0,build/* rows */.Ge)('prefix_unary_expression postfix_unary_expression', lowerUnary),
    ...(0,build/* rows */.Ge)('lambda_expression anonymous_method_expression', (node)=>lowerFunction(node)),
    verbatim_string_literal: (node)=>build/* literal */.eu(node, node.text.slice(2, -1).replaceAll('""', '"')),
    raw_string_literal: (node)=>build/* literal */.eu(node, node.child('raw_string_content')?.text ?? ''),
    interpolated_string_expression: lowerInterpolation,
    qualified_name: (node)=>build/* member */.Dc(node, expression(node.field('qualifier')), simpleName(node.field('name'))),
    member_access_expression: (node)=>build/* member */.Dc(node, lowerReceiver(node), simpleName(node.field('name'))),
    element_access_expression: (node)=>lowerElement(node, lowerReceiver(node), node.field('subscript')),
    conditional_access_expression: (node)=>{
        const [object, binding] = [
            expression(node.field('condition')),
            node.children.at(-1)
        ];
        const name = binding?.field('name');
        return name ? build/* member */.Dc(node, object, simpleName(name)) : lowerElement(node, object, binding);
    },
    invocation_expression: lowerCall,
    initializer_expression: (node)=>lowerInitializer(node),
    anonymous_object_creation_expression: lowerAnonymousObject,
    declaration_expression: (node)=>build/* assign */.kp(node, build/* name */.UU(node, simpleName(node.field('name'))), build/* opaque */.OZ(node), 'variable'),
    assignment_expression: build/* lowerInfix */.sP(build/* update */.yo, expression),
    conditional_expression: build/* lowerConditional */.c2(expression),
    cast_expression: (node)=>lowerCast(node, node.field('value'), node.field('type')),
    as_expression: (node)=>lowerCast(node, node.field('left'), node.field('right')),
    is_pattern_expression: (node)=>lowerPattern(expression(node.field('expression')), node.field('pattern')),
    switch_expression: lowerSwitchExpression,
    throw_expression: (node)=>build/* opaque */.OZ(node, [
            {
                kind: 'throw',
                value: expression(node.children[0])
            }
        ])
};
function expression(node) {
    return build/* lowerExpression */.uo(EXPRESSIONS, node, statements);
}
function lowerInitialValue(declarator, type) {
    const value = declarator.tokens.includes('=') ? declarator.children.at(-1) : undefined;
    return value && (value.type === 'implicit_object_creation_expression' ? lowerCreation(value, type) : expression(value));
}
function lowerTarget(node) {
    return node?.type === 'tuple_pattern' ? build/* byPosition */.rg(node.children.map(lowerTarget)) : build/* asTarget */.Qr(expression(node));
}
function lowerVariables(node) {
    return node.all('variable_declarator').map((each)=>{
        const value = lowerInitialValue(each, node.field('type')) ?? build/* literal */.eu(each, null);
        return build/* assign */.kp(each, lowerTarget(each.children[0]), value, 'variable');
    });
}
function lowerTry(node) {
    const handlers = node.all('catch_clause').map((clause)=>{
        const declaration = clause.child('catch_declaration');
        const name = declaration?.field('name');
        // A filter narrows what is caught to something that the type does not say.
        const type = clause.child('catch_filter_clause') ? '' : declaration?.fieldText('type').split('.').at(-1);
        return [
            ...name ? [
                build/* catchInto */.Q4(name, lowerTarget(name), type)
            ] : [],
            ...statements(clause.field('body'))
        ];
    });
    return [
        {
            kind: 'try',
            body: statements(node.field('body')),
            handlers
        },
        ...statements(node.child('finally_clause'))
    ];
}
function lowerSwitch(node) {
    const isLabel = ({ type })=>type.endsWith('_pattern') || type === 'when_clause';
    const cases = node.fieldChildren('body').map(({ children })=>({
            tests: children.filter(isLabel).map((pattern)=>lowerPattern(build/* SUBJECT */.lt, pattern)),
            body: children.filter((child)=>!isLabel(child)).flatMap(statements)
        }));
    return {
        kind: 'breakable',
        body: build/* switchOn */.mu(expression(node.field('value')), cases, true)
    };
}
const STATEMENTS = {
    ...build/* commonStatements */.Cj(expression, statements),
    ...(0,build/* rows */.Ge)('local_declaration_statement using_statement lock_statement', (node)=>node.children.flatMap(statements)),
    block: (node)=>({
            kind: 'block',
            body: build/* hoist */.MT(node.children, isLocalFunction).flatMap(statements)
        }),
    variable_declaration: lowerVariables,
    local_function_statement: (node)=>build/* assign */.kp(node, lowerTarget(node.field('name')), lowerFunction(node), 'constant'),
    foreach_statement: (node)=>build/* forEach */.jJ(lowerTarget(node.field('left')), expression(node.field('right')), statements(node.field('body'))),
    try_statement: lowerTry,
    switch_statement: lowerSwitch
};
function statements(node) {
    return build/* lowerStatements */.GO(STATEMENTS, node, expression);
}
function lowerType(node) {
    const [first, second] = node?.children ?? [];
    if (node?.type === 'nullable_type') return lowerType(first);
    if (node?.type === 'array_type') return build/* list */.p_(node, [
        {
            value: lowerType(first)
        }
    ]);
    const isCollection = node?.type === 'generic_name' && COLLECTION.test(first?.text ?? '');
    return isCollection ? build/* list */.p_(node, [
        {
            value: lowerType(second?.children[0])
        }
    ]) : expression(node);
}
function listAttributes(node) {
    return node.all('attribute_list').flatMap((list)=>list.all('attribute'));
}
function lowerAttribute(node) {
    const name = (node.field('name')?.text.split('.').at(-1) ?? '').replace(/Attribute$/, '');
    return build/* call */.T1(node, build/* name */.UU(node, name), lowerArguments(node.child('attribute_argument_list')));
}
function lowerAnnotatedType(node, type = node.field('type')) {
    const attributes = listAttributes(node).map(lowerAttribute);
    if (!type || attributes.length === 0) return type && lowerType(type);
    return build/* callNamed */.YU(node, nodes/* INTRINSIC */.M.annotated, lowerType(type), ...attributes);
}
function lowerParameters(list) {
    if (list?.type === 'implicit_parameter') return [
        build/* parameter */.Wi(list, list.text)
    ];
    const plain = (list?.all('parameter') ?? []).map((node)=>{
        const name = node.field('name') ?? node;
        const fallback = node.tokens.includes('=') ? expression(node.children.at(-1)) : undefined;
        return build/* parameter */.Wi(name, name.text, {
            type: lowerAnnotatedType(node),
            fallback
        });
    });
    const rest = list?.fields('name').map((name)=>build/* parameter */.Wi(name, name.text, {
            rest: 'items'
        })) ?? [];
    return [
        ...plain,
        ...rest
    ];
}
function lowerBody(body) {
    return body && (body.type === 'block' ? statements(body) : [
        {
            kind: 'return',
            value: expression(body)
        }
    ]);
}
function lowerBaseCall(at, object, args) {
    return args ? [
        build/* call */.T1(at, build/* member */.Dc(at, build/* name */.UU(at, object), 'constructor'), lowerArguments(args))
    ] : [];
}
function lowerFunction(node) {
    const attributes = listAttributes(node).map(lowerAttribute);
    const isDescription = (each)=>each.kind === 'call' && each.callee.kind === 'name' && each.callee.name === 'Description';
    const parameters = node.field('parameters');
    const chained = node.child('constructor_initializer');
    const body = lowerBody(node.field('body') ?? node.child('block'));
    return {
        kind: 'function',
        ...build/* range */.y1(node),
        name: node.type === 'constructor_declaration' ? 'constructor' : node.fieldText('name'),
        parameters: lowerParameters(parameters),
        body: body && [
            ...lowerBaseCall(node, chained?.tokens.includes('base') ? 'super' : 'this', chained?.child('argument_list')),
            ...body
        ],
        self: /^(?:method|constructor)_/.test(node.type) ? 'this' : undefined,
        role: parameters?.children[0]?.child('modifier')?.text === 'this' ? 'extension' : undefined,
        decorators: attributes,
        doc: attributes.find(isDescription)
    };
}
function getterBody(property) {
    const getter = property.field('accessors')?.children.find(({ tokens })=>tokens.includes('get'));
    return property.child('arrow_expression_clause') ?? getter?.field('body');
}
function lowerMethods(node) {
    if (node.type === 'method_declaration' || node.type === 'constructor_declaration') return [
        lowerFunction(node)
    ];
    const body = node.type === 'property_declaration' && lowerBody(getterBody(node));
    const name = node.fieldText('name');
    return body ? [
        {
            kind: 'function',
            ...build/* range */.y1(node),
            name,
            parameters: [],
            body,
            self: 'this',
            role: 'getter'
        }
    ] : [];
}
function lowerFields(node) {
    const variables = node.type === 'field_declaration' ? node.child('variable_declaration') : undefined;
    const isStored = node.type === 'enum_member_declaration' || node.type === 'property_declaration' && !getterBody(node);
    const type = (variables ?? node).field('type');
    return (variables?.all('variable_declarator') ?? (isStored ? [
        node
    ] : [])).map((each)=>({
            ...build/* range */.y1(each),
            name: each.fieldText('name'),
            type: lowerAnnotatedType(node, type),
            value: lowerInitialValue(each, type)
        }));
}
/** The parameters of a primary constructor are in scope throughout the class, as fields are. */ function lowerPrimaryConstructor(node, parameters) {
    const stores = parameters.map(build/* storeInField */.VJ);
    const body = [
        ...stores,
        ...lowerBaseCall(node, 'super', node.child('base_list')?.child('argument_list'))
    ];
    return {
        kind: 'function',
        ...build/* range */.y1(node),
        name: 'constructor',
        parameters,
        body,
        self: 'this'
    };
}
function lowerClass(node) {
    const members = listMembers(node.field('body'));
    const primary = lowerParameters(node.child('parameter_list'));
    const bases = node.child('base_list')?.children.filter(({ type })=>type !== 'argument_list') ?? [];
    return build/* namedClass */.Gt(node, node.fieldText('name'), {
        bases: bases.map((base)=>expression(base.field('type') ?? base)),
        fields: [
            ...primary,
            ...members.flatMap(lowerFields)
        ],
        methods: [
            ...primary.length > 0 ? [
                lowerPrimaryConstructor(node, primary)
            ] : [],
            ...members.flatMap(lowerMethods)
        ],
        role: [
            'enum',
            'interface'
        ].find((role)=>node.type.startsWith(role))
    });
}
/** Looks through `#if` sections, namespaces and whatever did not parse. */ function listMembers(node) {
    return (node?.children ?? []).flatMap((child)=>/^(?:preproc_|ERROR|namespace_declaration|declaration_list)/.test(child.type) ? listMembers(child) : child);
}
/** Namespaces are ignored, and a nested type counts as a top-level one. */ function lowerTypeDeclarations(node) {
    return listMembers(node).filter(({ type })=>TYPE_DECLARATION.test(type)).flatMap((each)=>[
            {
                name: each.fieldText('name'),
                value: lowerClass(each)
            },
            ...lowerTypeDeclarations(each.field('body'))
        ]);
}
/** Namespaces are ignored, so a type is known by its last name. */ const lowerIncludedType = (node)=>expression(node?.type === 'qualified_name' ? node.field('name') : node);
function lowerCSharp(root) {
    const members = listMembers(root);
    const usings = members.filter(({ type })=>type === 'using_directive');
    const aliases = usings.flatMap((using)=>using.fields('name').map(({ text })=>({
                name: text,
                value: expression(using.children.at(-1))
            })));
    const program = members.filter(({ type })=>type === 'global_statement').flatMap(({ children })=>children);
    return {
        declarations: [
            ...aliases,
            ...lowerTypeDeclarations(root)
        ],
        body: build/* hoist */.MT(program, isLocalFunction).flatMap(statements),
        includes: usings.filter(({ tokens })=>tokens.includes('static')).map((using)=>lowerIncludedType(using.children.at(-1)))
    };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/csharp/index.js
// How imports resolve in C#, and what its MCP SDKs and libraries do.












const csharp_TYPE_DECLARATION = /\b(?:class|record(?: class| struct)?|struct|enum|interface) (\w+)/g;
/** A name means the nearest type so called, whatever its namespace. */ function createResolver(files) {
    const homes = new Map();
    const partials = new Set();
    for (const [path, { text }] of files){
        for (const [, name = ''] of text.matchAll(/partial class (\w+)/g))partials.add(`${name} ${path}`);
        for (const [, name = ''] of text.matchAll(csharp_TYPE_DECLARATION))(0,collections/* getOrCreate */.Ic)(homes, name, ()=>[]).push(path);
    }
    const nearest = (from, name)=>{
        const paths = homes.get(name) ?? [];
        const folder = [
            ...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* parentFolder */.he)(from))
        ].find((each)=>paths.some((path)=>(0,core_paths/* isWithin */.UO)(each, path)));
        return paths.filter((path)=>folder !== undefined && (0,core_paths/* isWithin */.UO)(folder, path));
    };
    return {
        resolve: ()=>undefined,
        peers: nearest,
        classFiles: (from, name)=>nearest(from, name).filter((path)=>partials.has(`${name} ${path}`))
    };
}
function makeStartInfo([program = values/* UNKNOWN */.HV, line = (0,values/* constant */.dY)('')] = (0,values/* toArguments */.YL)().values) {
    return (0,values/* makeTable */.d)([
        [
            'FileName',
            program
        ],
        [
            'Arguments',
            line
        ],
        [
            'ArgumentList',
            (0,values/* makeList */.tR)([])
        ]
    ]);
}
const newStartInfo = ({ operands })=>makeStartInfo(operands);
const startProcess = ({ evaluator, receiver, site })=>{
    const info = receiver?.kind === 'table' ? receiver.fields.get('StartInfo')?.value : undefined;
    return info && (0,calls/* invoke */.lA)(evaluator, (0,values/* external */.qn)('Process.Start', 'Start'), (0,values/* toArguments */.YL)(info), site);
};
const type = (name, members)=>new RegExp(`^(?:System\\.(?:\\w+\\.){0,2})?(?:${name})\\.(?:${members})$`);
const created = (names)=>new RegExp(`^(?:System\\.(?:\\w+\\.){0,2})?(?:${names})$`);
const csharp_text = (members)=>type('[sS]tring', members);
const csharp = {
    title: 'C#',
    mayDeclareTools: (source)=>/McpServer(?:Tool|Resource|Prompt)|AddMcpServer|MapMcp/.test(source),
    classKeyword: /\b(?:class|record|struct|interface)\b/,
    // A method may be defined as `IStore.Save`.
    atMethodName: /(?<![\w.])|(?<=(?:\bI[A-Z]\w{0,80}|>)\.)/y,
    grammar: ()=>'c-sharp',
    withLineFeeds: (source)=>source.replace(/[\u0085\u2028\u2029]/g, '\n'),
    lower: lowerCSharp,
    semantics: {
        hasBlockScope: true,
        hasImplicitSelf: true,
        printsTraces: true,
        joinRestartsAtRoot: true
    },
    createResolver,
    registrations: [
        {
            kind: 'tool',
            callee: /^McpServerTool(?:\(\)|\.Create)$/
        },
        {
            kind: 'dispatcher',
            callee: /\.WithCallToolHandler$/
        },
        {
            kind: 'server',
            callee: /\.WithTools(?:FromAssembly)?$/
        }
    ],
    resources: [
        {
            role: 'resource',
            callee: /^McpServerResource(?:\(\)|\.Create)$/
        },
        {
            role: 'prompt',
            callee: /^McpServerPrompt(?:\(\)|\.Create)$/
        },
        {
            role: 'resource',
            callee: /\.WithReadResourceHandler$/,
            isRaw: true
        },
        {
            role: 'prompt',
            callee: /\.WithGetPromptHandler$/,
            isRaw: true
        }
    ],
    passes: 'parameters',
    redirectsStdout: /\bConsole\.SetOut\(/,
    constants: [
        [
            type('Path', '(?:Alt)?DirectorySeparatorChar'),
            paths/* separator */.me
        ],
        [
            /(?:HttpContext(?:\(\))?|^\?\w*[cC]ontext)\.Request\.Headers$/,
            control/* requestHeaders */.A1
        ],
        [
            csharp_text('Empty'),
            ()=>(0,values/* constant */.dY)('')
        ],
        [
            type('Random', 'Shared'),
            control/* taintSource */.qX('random')
        ]
    ],
    functions: [
        [
            type('Path', 'Combine'),
            paths/* join */.fj
        ],
        [
            type('Path', 'Join'),
            ({ operands })=>(0,domain_text/* joinPath */.uJ)(operands, {
                    normal: false
                })
        ],
        [
            type('Path', 'GetFullPath'),
            (call)=>paths/* resolve */.hd({
                    ...call,
                    operands: call.operands.toReversed()
                })
        ],
        [
            type('Path', 'GetRelativePath'),
            paths/* relative */.V8
        ],
        [
            type('Path', 'GetFileName(?:WithoutExtension)?'),
            paths/* baseName */.Fl
        ],
        [
            type('Path', 'GetExtension'),
            paths/* extension */.ck
        ],
        [
            type('Path', 'IsPath(?:Rooted|FullyQualified)'),
            paths/* isAbsolute */.oP
        ],
        [
            type('Path', 'GetDirectoryName|ChangeExtension|TrimEndingDirectorySeparator'),
            strings/* identity */.D_
        ],
        [
            created('FileInfo|DirectoryInfo'),
            paths/* normalise */.j7
        ],
        [
            /^<\w+>\.ResolveLinkTarget$/,
            (call)=>paths/* resolveLinks */.Ap({
                    ...call,
                    subject: call.receiver ?? values/* UNKNOWN */.HV
                })
        ],
        [
            created('Uri'),
            (call)=>paths/* resolveUrl */.O2({
                    ...call,
                    subject: call.operands.at(-1) ?? values/* UNKNOWN */.HV,
                    operands: call.operands.toReversed()
                })
        ],
        [
            type('Uri|WebUtility|HttpUtility', 'EscapeDataString|UrlEncode'),
            strings/* encodeForUrl */.hp
        ],
        [
            type('Uri|WebUtility|HttpUtility', 'UnescapeDataString|UrlDecode'),
            strings/* decodeFromUrl */.Sq
        ],
        [
            /\.QuoteIdentifier$/,
            strings/* sanitiser */.DW(facts/* GUARD */.Gh.sql)
        ],
        [
            type('int|long|double|decimal|bool|Guid|Enum|Convert', 'Parse|To(?:Int\\d+|Double|Boolean)'),
            strings/* toNumber */.Ro
        ],
        [
            type('int|long|double|decimal|bool|Guid|Enum', 'TryParse'),
            strings/* isNumber */.Et
        ],
        [
            type('Math', 'Clamp|Min|Max'),
            strings/* clamp */.qE
        ],
        [
            created('Random'),
            control/* taintSource */.qX('random')
        ],
        [
            type('Convert', 'To(?:Base64|Hex)String(?:Lower)?'),
            strings/* encodeOpaquely */.BP
        ],
        [
            type('JsonSerializer|JsonConvert', 'Serialize(?:Object)?'),
            strings/* serialise */.GY
        ],
        [
            type('JsonSerializer|JsonConvert', 'Deserialize(?:Object)?'),
            strings/* deserialise */.Bc
        ],
        [
            csharp_text('Format'),
            strings/* format */.GP
        ],
        [
            csharp_text('Concat'),
            strings/* concatenation */.ZH
        ],
        [
            csharp_text('Join'),
            strings/* join */.fj
        ],
        [
            csharp_text('Equals'),
            strings/* isEqual */.n4
        ],
        [
            csharp_text('IsNullOr(?:Empty|WhiteSpace)'),
            strings/* isEmpty */.Im
        ],
        [
            created('Regex'),
            strings/* compile */.wE
        ],
        [
            type('Regex', 'IsMatch'),
            strings/* matches */.cK('none')
        ],
        [
            type('Regex', 'Replace'),
            strings/* replace */.HC({
                isPattern: true
            })
        ],
        [
            /^Encoding\.\w+\.Get(?:Bytes|String)$|^Task\.FromResult$|^BitConverter\.ToString$/,
            strings/* identity */.D_
        ],
        [
            type('Task', 'Run'),
            (call)=>control/* callBack */.s4(call, call.subject)
        ],
        [
            created('List|HashSet'),
            library_collections/* newList */.V8
        ],
        [
            created('StringBuilder'),
            library_collections/* newBuilder */.ak
        ],
        [
            created('(?:Concurrent)?Dictionary'),
            library_collections/* newTable */.Nh
        ],
        [
            created('ProcessStartInfo'),
            newStartInfo
        ],
        [
            created('Process'),
            ()=>(0,values/* makeTable */.d)([
                    [
                        'StartInfo',
                        makeStartInfo()
                    ]
                ], true)
        ],
        [
            /^<table>\.Start$/,
            startProcess
        ],
        [
            type('Environment', 'Exit'),
            control/* exit */.NS
        ],
        [
            type('Environment', 'GetEnvironmentVariable'),
            control/* environmentVariable */.mT
        ],
        [
            type('Environment', 'GetEnvironmentVariables'),
            control/* taintSource */.qX('environment')
        ]
    ],
    sinks: [
        {
            kind: 'read',
            callee: type('File|Directory', 'Read\\w+|OpenRead|OpenText|Get(?:Files|Directories|FileSystemEntries)|Enumerate\\w+')
        },
        {
            kind: 'read',
            callee: created('StreamReader')
        },
        {
            kind: 'write',
            callee: type('File|Directory', 'Write\\w+|Append\\w+|Create\\w*|OpenWrite|Delete')
        },
        {
            kind: 'write',
            callee: type('File|Directory', 'Copy|Move|Replace'),
            at: [
                0,
                1
            ]
        },
        {
            kind: 'write',
            callee: created('StreamWriter')
        },
        {
            kind: 'write',
            callee: /^<(?:taint|text)>\.Delete$/,
            at: [
                language/* RECEIVER */.i
            ]
        },
        {
            kind: 'content',
            callee: type('File', 'WriteAllText(?:Async)?'),
            at: [
                1
            ]
        },
        {
            kind: 'open',
            callee: created('FileStream|File\\.Open')
        },
        {
            kind: 'read',
            callee: /^<(?:taint|text)>\.Open(?:Read|Text)$/,
            at: [
                language/* RECEIVER */.i
            ]
        },
        {
            kind: 'load',
            callee: type('ZipFile|XDocument|Assembly', 'Open(?:Read)?|Load(?:From|File)')
        },
        {
            kind: 'load',
            callee: /^(?:LibGit2Sharp\.)?Repository(?:\.Init)?$/
        },
        {
            kind: 'load',
            callee: /^(?:LibGit2Sharp\.)?Repository\.Clone$/,
            at: [
                1
            ]
        },
        {
            kind: 'write',
            callee: type('ZipFile', 'ExtractToDirectory|CreateFromDirectory'),
            at: [
                0,
                1
            ]
        },
        {
            kind: 'shell',
            callee: /^PowerShell\b.*\.AddScript$/
        },
        {
            kind: 'remote shell',
            callee: /^SshClient\(\)\.(?:Run|Create)Command$/
        },
        {
            kind: 'process',
            callee: type('Process', 'Start')
        },
        {
            kind: 'sql',
            callee: /(?:Sql\w{0,10}|sql|Db|Oracle)Command$|\.CommandText$|\.(?:(?:From|Execute)SqlRaw|SqlQueryRaw|Query\w*|Execute\w*)$/
        },
        {
            kind: 'bind',
            callee: /\.Parameters\.(?:AddWithValue|Add)$|^Sql\w{0,10}Parameter$/
        },
        {
            kind: 'request',
            callee: /(?:client|http)\w*(?:\(\))?\.(?:Get|Post|Put|Patch|Delete)(?:String|Stream|ByteArray|FromJson|AsJson)?Async$/i
        },
        {
            kind: 'request',
            callee: created('HttpRequestMessage'),
            at: [
                1
            ]
        },
        {
            kind: 'browse',
            callee: /\.Go[tT]oAsync$|\.GoToUrl$|^WebClient\(\)\.Download\w+$/
        },
        {
            kind: 'query',
            callee: /\.(?:Run(?:Async)?|Query\w*|Execut\w+|Search\w*|Submit\w*|Select(?:SingleNode|Nodes))$|^DirectorySearcher$/,
            at: [
                0,
                1
            ]
        },
        {
            kind: 'page script',
            callee: /[pP]age(?:\(\))?\.EvaluateAsync$/
        },
        {
            kind: 'template',
            callee: /\.CompileRenderStringAsync$/,
            at: [
                1
            ]
        },
        {
            kind: 'template',
            callee: /\.Razor\.RunCompile$|^RazorEngine\(\)\.Compile(?:Async)?$/
        },
        {
            kind: 'limited template',
            callee: /^(?:Scriban\.)?Template\.Parse$|^Handlebars\.Compile$/
        },
        {
            kind: 'eval',
            callee: /\bCSharpScript\.(?:EvaluateAsync|RunAsync|Create)$/
        },
        {
            kind: 'member',
            callee: /\.(?:GetMethod|InvokeMember)$/
        },
        {
            kind: 'module',
            callee: type('Type', 'GetType')
        },
        {
            kind: 'stdout',
            callee: /^(?:System\.)?Console\.(?:Out\.)?Write\w*$|\.Add(?:Simple|Json)?Console$/
        },
        {
            kind: 'log',
            callee: /^(?:System\.)?Console\.(?:\w+\.)?Write\w*$|(?:^|\.)Log(?:[A-Z]\w*)?$(?<!Math\.Log)|^Log\.\w+$/
        },
        {
            kind: 'weak hash',
            callee: type('MD5|SHA1|IncrementalHash|HashAlgorithm|CryptographicOperations', '(?:Try)?HashData(?:Async)?|Create(?:Hash)?')
        },
        {
            kind: 'weak hash',
            callee: created('(?:MD5|SHA1)(?:CryptoServiceProvider|Managed|Cng)')
        },
        {
            kind: 'http transport',
            callee: /\.MapMcp$/,
            sdk: 'aspnet'
        },
        {
            kind: 'stdio transport',
            callee: /\.WithStdioServerTransport$|^StdioServerTransport$/
        },
        {
            kind: 'listener',
            callee: /\.(?:Run|RunAsync|UseUrls|Urls\.Add|ListenAnyIP)$/
        }
    ]
};


/***/ }),

/***/ 64563:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ RECEIVER)
/* harmony export */ });
/** Stands for the receiver, `x` in `x.f()`, among the positions of a sink's arguments. */ const RECEIVER = -1;


/***/ })

};
;