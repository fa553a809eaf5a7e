"use strict";
exports.id = 7957;
exports.ids = [7957];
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

/***/ 7957:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  go: () => (/* binding */ go)
});

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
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
;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/go/lower.js




const isSequence = (type)=>/(?:slice|array)_type$/.test(type?.type ?? '');
function lowerArgument(node) {
    const isSpread = node.type === 'variadic_argument';
    return isSpread ? {
        value: expression(node.children[0]),
        spread: 'items'
    } : {
        value: expression(node)
    };
}
/** The value of a variable that is declared with a type alone. */ function zeroValue(type) {
    if (isSequence(type) || /^(?:strings\.Builder|bytes\.Buffer)$/.test(type.text)) return build/* list */.p_(type, []);
    if (type.type === 'map_type') return build/* record */.g1(type, []);
    if (type.text === 'string') return build/* literal */.eu(type, '');
    if (type.text === 'bool') return build/* literal */.eu(type, false);
    if (type.text === 'error' || type.type === 'pointer_type') return build/* literal */.eu(type, null);
    return {
        kind: 'blank',
        ...build/* range */.y1(type),
        type: expression(type)
    };
}
/** The elements of a slice or map may leave their type out, so it is handed down. */ function lowerComposite(at, type, body) {
    const elementType = type?.field('element') ?? type?.field('value');
    const lowerElement = (element)=>{
        const inner = element?.children[0];
        return inner?.type === 'literal_value' ? lowerComposite(inner, elementType, inner) : expression(inner);
    };
    const elements = body?.children ?? [];
    if (isSequence(type) || elements[0]?.type === 'literal_element') {
        return build/* list */.p_(at, build/* positional */.n8(elements.map(lowerElement)));
    }
    const isMap = type?.type === 'map_type';
    const entries = elements.map(({ children: [key, value] })=>({
            key: isMap || key?.children[0]?.type !== 'identifier' ? lowerElement(key) : build/* literal */.eu(key, key.text),
            value: lowerElement(value)
        }));
    const base = type && {
        kind: 'blank',
        ...build/* range */.y1(type),
        type: expression(type)
    };
    return build/* record */.g1(at, entries, isMap ? undefined : base);
}
function lowerCall(node) {
    const [callee, args] = [
        node.field('function'),
        node.fieldChildren('arguments')
    ];
    if ((callee?.text === 'make' || callee?.text === 'new') && args[0]) return zeroValue(args[0]);
    // `t("KEY", "text")` translates, and gives the text unless a user overrides it.
    if (callee?.text === 't' && args.length === 2 && /^"[\w.]+"/.test(args[0]?.text ?? '')) return expression(args[1]);
    // `f[T](x, y)` parses as a call of an element.
    const isGeneric = callee?.type === 'index_expression' && /^(?:[A-Z]\w*|string|bool|int\d*|float64|any)$/.test(callee.fieldText('index'));
    return build/* call */.T1(node, expression(isGeneric ? callee.field('operand') : callee), args.map(lowerArgument));
}
/** The grammar cannot tell `T[U](x)`, a conversion, from a call of a generic function or of a map's element. */ function lowerConversion(node) {
    const [type, operand] = [
        node.field('type'),
        expression(node.field('operand'))
    ];
    return type?.type === 'generic_type' ? build/* call */.T1(node, expression(type), [
        {
            value: operand
        }
    ]) : operand;
}
function lowerUnary(node) {
    const operand = expression(node.field('operand'));
    return build/* unary */.gh(node, (0,build/* operatorToken */.gm)(node), operand) ?? operand;
}
const EXPRESSIONS = {
    ...build/* commonExpressions */.hj(expression),
    ...(0,build/* rows */.Ge)('type_identifier package_identifier', (node)=>build/* name */.UU(node, node.text)),
    ...(0,build/* rows */.Ge)('pointer_type generic_type', (node)=>expression(node.children[0])),
    ...(0,build/* rows */.Ge)('interpreted_string_literal rune_literal', (node)=>build/* literal */.eu(node, build/* unescape */.x4(node.text.slice(1, -1)))),
    ...(0,build/* rows */.Ge)('selector_expression qualified_type', (node)=>build/* member */.Dc(node, expression(node.children[0]), node.children[1]?.text ?? '')),
    ...(0,build/* rows */.Ge)('slice_type array_type', (node)=>build/* list */.p_(node, [
            {
                value: expression(node.field('element'))
            }
        ])),
    ...(0,build/* rows */.Ge)('function_type interface_type channel_type', (node)=>build/* opaque */.OZ(node)),
    map_type: (node)=>build/* name */.UU(node, 'map'),
    struct_type: (node)=>lowerStruct(node, ''),
    raw_string_literal: (node)=>build/* literal */.eu(node, node.text.slice(1, -1)),
    index_expression: (node)=>build/* member */.Dc(node, expression(node.field('operand')), expression(node.field('index'))),
    slice_expression: (node)=>{
        const from = node.field('start') ? expression(node.field('start')) : build/* literal */.eu(node, 0);
        return build/* callNamed */.YU(node, nodes/* INTRINSIC */.M.slice, expression(node.field('operand')), from);
    },
    call_expression: lowerCall,
    type_conversion_expression: lowerConversion,
    type_assertion_expression: (node)=>build/* cast */.wg(node, expression(node.field('operand')), expression(node.field('type')), {
            checked: true
        }),
    composite_literal: (node)=>lowerComposite(node, node.field('type'), node.field('body')),
    func_literal: (node)=>lowerFunction(node),
    unary_expression: lowerUnary
};
function expression(node) {
    return build/* lowerExpression */.uo(EXPRESSIONS, node, statements);
}
/** The specs of a declaration, whether or not they are grouped in parentheses. */ function listSpecs(node) {
    return node.children.flatMap((child)=>child.type.endsWith('_list') ? child.children : child);
}
function packResults(at, values) {
    const [only] = values;
    if (values.length <= 1) return only ?? build/* opaque */.OZ(at);
    const entries = values.map((value, index)=>({
            key: build/* literal */.eu(at, (0,nodes/* resultKey */.Z)(index)),
            value
        }));
    return build/* record */.g1(at, entries);
}
function assignAll(at, left, right, declares) {
    const targets = left.map((node)=>build/* asTarget */.Qr(expression(node)));
    const values = right.map(expression);
    const [[target], [value]] = [
        targets,
        values
    ];
    if (target && value && targets.length === 1) return build/* assign */.kp(at, target, value, declares);
    // `v, ok := m[k]` tests for the key.
    if (values.length === 1 && value?.kind === 'member') values.push(build/* binary */.aw(at, 'in', value.key, value.object));
    const parts = targets.map((each, index)=>({
            key: build/* literal */.eu(at, (0,nodes/* resultKey */.Z)(index)),
            target: each
        }));
    return build/* assign */.kp(at, {
        kind: 'parts',
        parts
    }, packResults(at, values), declares);
}
function lowerVariables(spec) {
    const [names, type] = [
        spec.fields('name'),
        spec.field('type')
    ];
    if (spec.field('value') || !type) return [
        assignAll(spec, names, spec.fieldChildren('value'), 'variable')
    ];
    return names.map((name)=>build/* assign */.kp(spec, build/* name */.UU(name, name.text), zeroValue(type), 'variable'));
}
function withInitializer(node, statement) {
    const initializer = node.field('initializer');
    return initializer ? {
        kind: 'block',
        body: [
            ...statements(initializer),
            statement
        ]
    } : statement;
}
function lowerLoop(node) {
    const [clause] = node.unlabelled();
    const body = statements(node.field('body'));
    if (clause?.type === 'for_clause') {
        const steps = [
            ...statements(clause.field('update')),
            ...body
        ];
        return withInitializer(clause, build/* repeat */.ux(node, expression(clause.field('condition')), steps));
    }
    if (clause?.type !== 'range_clause') return build/* repeat */.ux(node, clause && expression(clause), body);
    const target = build/* byPosition */.rg(clause.fieldChildren('left').map((each)=>build/* asTarget */.Qr(expression(each))));
    return build/* forEach */.jJ(target, build/* callNamed */.YU(clause, nodes/* INTRINSIC */.M.entries, expression(clause.field('right'))), body);
}
function lowerSwitch(node) {
    const subject = node.field('value');
    const lowerTests = (clause)=>{
        if (clause.type === 'default_case') return [];
        if (clause.type !== 'expression_case') return [
            build/* opaque */.OZ(clause)
        ];
        const values = clause.fieldChildren('value').map(expression);
        return subject ? values.map(build/* equalsSubject */.Gw) : values;
    };
    const cases = node.children.filter(({ type })=>type.endsWith('_case')).map((clause)=>({
            tests: lowerTests(clause),
            body: statements(clause.child('statement_list'))
        }));
    const bindAlias = (alias)=>assignAll(alias, [
            alias
        ], node.fields('value'), 'variable');
    return withInitializer(node, {
        kind: 'breakable',
        body: [
            ...node.fieldChildren('alias').map(bindAlias),
            ...build/* switchOn */.mu(expression(subject), cases, false)
        ]
    });
}
const STATEMENTS = {
    ...build/* commonStatements */.Cj(expression, statements),
    ...(0,build/* rows */.Ge)('statement_list go_statement defer_statement', (node)=>node.children.flatMap(statements)),
    ...(0,build/* rows */.Ge)('var_declaration const_declaration', (node)=>listSpecs(node).flatMap(lowerVariables)),
    ...(0,build/* rows */.Ge)('expression_switch_statement type_switch_statement select_statement', lowerSwitch),
    ...(0,build/* rows */.Ge)('inc_statement dec_statement', (node)=>build/* update */.yo(node, '=', expression(node.children[0]), build/* opaque */.OZ(node))),
    block: (node)=>({
            kind: 'block',
            body: node.children.flatMap(statements)
        }),
    type_declaration: (node)=>listSpecs(node).map(lowerTypeSpec).map(({ name, value })=>build/* assignName */.h1(node, name, value, 'constant')),
    short_var_declaration: (node)=>assignAll(node, node.fieldChildren('left'), node.fieldChildren('right'), 'variable'),
    assignment_statement: (node)=>{
        const [left, right] = [
            node.fieldChildren('left'),
            node.fieldChildren('right')
        ];
        if ((0,build/* operatorToken */.gm)(node) === '=') return assignAll(node, left, right);
        return build/* update */.yo(node, (0,build/* operatorToken */.gm)(node), expression(left[0]), expression(right[0]));
    },
    if_statement: (node)=>{
        const [then, otherwise] = [
            statements(node.field('consequence')),
            statements(node.field('alternative'))
        ];
        return withInitializer(node, build/* branch */.tk(expression(node.field('condition')), then, otherwise));
    },
    for_statement: lowerLoop,
    return_statement: (node)=>({
            kind: 'return',
            value: packResults(node, node.children[0]?.children.map(expression) ?? [])
        })
};
function statements(node) {
    return build/* lowerStatements */.GO(STATEMENTS, node, expression);
}
function lowerParameters(list) {
    return (list?.children ?? []).flatMap((node)=>{
        const names = node.fields('name');
        const type = expression(node.field('type'));
        const rest = node.type === 'variadic_parameter_declaration' ? 'items' : undefined;
        if (names.length === 0) return build/* parameter */.Wi(node, '_', {
            type,
            rest
        });
        return names.map((name)=>build/* parameter */.Wi(name, name.text, {
                type,
                rest
            }));
    });
}
function lowerFunction(node) {
    const results = node.field('result')?.all('parameter_declaration') ?? [];
    const named = results.flatMap((result)=>result.fields('name').map((name)=>build/* assignName */.h1(name, name.text, zeroValue(result.field('type') ?? name), 'variable')));
    return {
        kind: 'function',
        ...build/* range */.y1(node),
        name: node.fieldText('name'),
        parameters: lowerParameters(node.field('parameters')),
        body: node.field('body') && [
            ...named,
            ...statements(node.field('body'))
        ],
        // A handler returns its output and then an error.
        returns: results.length > 1 ? expression(results.at(-2)?.field('type')) : undefined,
        self: lowerParameters(node.field('receiver'))[0]?.name
    };
}
function lowerStruct(node, name) {
    const lines = node.child('field_declaration_list')?.children ?? [];
    return build/* namedClass */.Gt(node, name, {
        bases: lines.filter((line)=>!line.field('name')).map((embedded)=>expression(embedded.field('type'))),
        fields: lines.flatMap((line)=>{
            const typeAndTags = [
                line.field('type'),
                ...line.fields('tag')
            ].map(expression);
            const type = build/* callNamed */.YU(line, nodes/* INTRINSIC */.M.annotated, ...typeAndTags);
            return line.fields('name').map((field)=>({
                    ...build/* range */.y1(field),
                    name: field.text,
                    type
                }));
        })
    });
}
function lowerTypeSpec(spec) {
    const [name, type] = [
        spec.fieldText('name'),
        spec.field('type')
    ];
    if (type?.type === 'struct_type') return {
        name,
        value: lowerStruct(type, name)
    };
    if (type?.type === 'interface_type') return {
        name,
        value: build/* namedClass */.Gt(type, name, {
            role: 'interface'
        })
    };
    return {
        name,
        value: expression(type)
    };
}
function lowerImportSpec(spec) {
    const path = spec.field('path')?.text.slice(1, -1) ?? '';
    const folder = (0,paths/* baseName */.Fl)(path.replace(/[./]v\d{1,3}$/, ''));
    const name = spec.field('name')?.text ?? folder.replace(/^go-|-go$|-/g, '');
    return {
        name,
        value: build/* importModule */.WE(spec, path)
    };
}
function lowerValueSpec(spec) {
    const [values, type] = [
        spec.field('value')?.children,
        spec.field('type')
    ];
    return spec.fields('name').map((name, index)=>({
            name: name.text,
            value: !values && type && spec.type === 'var_spec' ? zeroValue(type) : expression(values?.[index]),
            variable: spec.type === 'var_spec'
        }));
}
function lowerDeclarations(node) {
    if (node.type === 'ERROR') return node.children.flatMap(lowerDeclarations);
    if (node.type === 'import_declaration') return listSpecs(node).map(lowerImportSpec);
    if (node.type === 'type_declaration') return listSpecs(node).map(lowerTypeSpec);
    if (node.type === 'const_declaration' || node.type === 'var_declaration') return listSpecs(node).flatMap(lowerValueSpec);
    if (node.type === 'function_declaration') return [
        {
            name: node.fieldText('name'),
            value: lowerFunction(node)
        }
    ];
    if (node.type !== 'method_declaration') return [];
    const name = /\w+/.exec(node.field('receiver')?.children[0]?.field('type')?.text ?? '')?.[0] ?? '';
    return [
        {
            name,
            value: build/* namedClass */.Gt(node, name, {
                methods: [
                    lowerFunction(node)
                ]
            })
        }
    ];
}
function lowerGo(root) {
    return {
        declarations: root.children.flatMap(lowerDeclarations),
        body: [],
        includes: []
    };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/go/index.js
// How imports resolve in Go, and what its MCP SDKs and libraries do.









function createResolver(files, settings) {
    const packages = (0,collections/* groupBy */.$z)(files.keys(), paths/* parentFolder */.he);
    const modules = settings.map(({ path, text })=>({
            folder: (0,paths/* parentFolder */.he)(path),
            name: /^module\s+"?([^\s"]+)/m.exec(text)?.[1] ?? ''
        }));
    return {
        resolve (specifier) {
            if (/^github\.com\/(?:mark3labs\/mcp-go|modelcontextprotocol\/go-sdk)\//.test(specifier)) return undefined;
            const candidates = modules.filter(({ name })=>specifier === name || specifier.startsWith(`${name}/`)).map(({ folder, name })=>(0,paths/* resolveFrom */.dx)(folder, `.${specifier.slice(name.length)}`));
            // With no go.mod in reach, a folder that the path ends in is the best guess.
            const guesses = modules.length > 0 ? [] : [
                ...packages.keys()
            ].filter((folder)=>specifier.endsWith(`/${folder}`) && !/^(?:os|net|path|io|database|encoding|crypto|math|log)\//.test(specifier));
            return [
                ...candidates,
                ...guesses
            ].map((folder)=>folder === undefined ? undefined : packages.get(folder)).find((paths)=>paths);
        },
        peers: (from)=>packages.get((0,paths/* parentFolder */.he)(from)) ?? [],
        classFiles: (from, name)=>packages.get((0,paths/* parentFolder */.he)(from))?.filter((path)=>files.get(path)?.text.includes(name)) ?? []
    };
}
const FILEPATH = String.raw`^path(?:\/filepath)?\.`;
const filepath = (names)=>new RegExp(`${FILEPATH}(?:${names})$`);
/** The request's own methods, for which it is the first operand. */ function onRequest(operation) {
    return (call)=>{
        if (call.receiver?.kind !== 'taint') return undefined;
        const subject = {
            ...call.receiver,
            shape: undefined
        };
        return operation({
            ...call,
            subject,
            operands: [
                subject,
                ...call.operands
            ]
        });
    };
}
const numberArgument = (call)=>strings/* toNumber */.Ro({
        ...call,
        subject: library_collections/* get */.Jt(call) ?? call.subject
    });
const go = {
    title: 'Go',
    mayDeclareTools: (text)=>/Tool\b|AddResource|AddPrompt|ListenAndServe|"X-[\w-]{1,60}-(?:URL|Url|Host)"|Get\([\w.]{0,60}(?:URL|Url)Header|^func main\(/m.test(text),
    generatesTools: /"github\.com\/ThinkInAIXYZ\/go-mcp\/server"|\bmcp_golang\.NewServer\(/,
    imports: /^(?:import |\t)(?:\w{1,80} )?"([^"\n]{1,200})"/gm,
    classKeyword: /\bfunc\s*\(/,
    atMethodName: /(?<![\w.])/y,
    grammar: ()=>'go',
    lower: lowerGo,
    semantics: {
        hasBlockScope: true,
        joinRestartsAtRoot: false
    },
    settingsFile: /(?:^|\/)go\.mod$/,
    createResolver,
    registrations: [
        {
            kind: 'tool',
            callee: /\.(?:AddTool|ServerTool|NewServerTool|RegisterTool)$/
        },
        {
            kind: 'list',
            callee: /\.(?:Add|Set)Tools$/
        },
        {
            kind: 'server',
            callee: /\.(?:NewServer|NewMCPServer)$/
        }
    ],
    resources: [
        {
            role: 'resource',
            callee: /\.(?:AddResourceTemplate|ServerResourceTemplate)$/
        },
        {
            role: 'prompt',
            callee: /\.(?:AddPrompt|ServerPrompt)$/
        }
    ],
    passes: 'types',
    listensEverywhere: true,
    constants: [
        [
            /^(?:os\.PathSeparator|path\/filepath\.Separator)$/,
            library_paths/* separator */.me
        ]
    ],
    functions: [
        [
            /^<taint>\.(?:Require|Get)String(?:Slice)?$/,
            onRequest(library_collections/* get */.Jt)
        ],
        [
            /^<taint>\.(?:Require|Get)(?:Int|Float|Bool)(?:Slice)?$/,
            onRequest(numberArgument)
        ],
        [
            /^<taint>\.Get(?:Raw)?Arguments$/,
            onRequest(strings/* identity */.D_)
        ],
        [
            /^<taint>\.BindArguments$/,
            onRequest(schema/* decodeInto */.zT)
        ],
        [
            /\/mcp\.Parse(?:String|Argument|StringMap)$/,
            library_collections/* get */.Jt
        ],
        [
            /\/mcp\.New(?:Typed|Structured)ToolHandler$|\/server\.ToolHandlerFunc$/,
            strings/* identity */.D_
        ],
        [
            filepath('Join|Clean|Abs'),
            library_paths/* normalise */.j7
        ],
        [
            filepath('EvalSymlinks'),
            library_paths/* resolveLinks */.Ap
        ],
        [
            /^os\.(?:Lstat|Readlink)$/,
            library_paths/* inspectLink */.hN
        ],
        [
            filepath('Rel'),
            library_paths/* relative */.V8
        ],
        [
            filepath('Base'),
            library_paths/* baseName */.Fl
        ],
        [
            filepath('Ext'),
            library_paths/* extension */.ck
        ],
        [
            filepath('Split'),
            library_paths/* splitName */.W0
        ],
        [
            filepath('IsAbs'),
            library_paths/* isAbsolute */.oP
        ],
        [
            filepath('Dir|FromSlash|ToSlash'),
            strings/* identity */.D_
        ],
        [
            /^(?:path\/filepath\.IsLocal|io\/fs\.ValidPath)$/,
            library_paths/* isLocal */.IX
        ],
        [
            /^net\/url\.Parse(?:RequestURI)?$/,
            library_paths/* url */.OZ
        ],
        [
            /^net\/url\.URL$/,
            library_paths/* urlFromFields */.jc
        ],
        [
            /^net\/url\.JoinPath$/,
            library_paths/* join */.fj
        ],
        [
            /^net\/url\.(?:Query|Path)Escape$/,
            strings/* encodeForUrl */.hp
        ],
        [
            /^net\/url\.(?:Query|Path)Unescape$/,
            strings/* decodeFromUrl */.Sq
        ],
        [
            /(?:sqlparser|pg_query_go(?:\/v\d+)?)\.Parse$/,
            strings/* parseSql */.eg
        ],
        [
            /^os\/exec\.LookPath$/,
            strings/* identity */.D_
        ],
        [
            /shell(?:escape|quote)\.(?:Quote|Join)$/,
            strings/* sanitiser */.DW(facts/* GUARD */.Gh.shell)
        ],
        [
            /\.Quote(?:Identifier|Literal)$/,
            strings/* sanitiser */.DW(facts/* GUARD */.Gh.sql)
        ],
        [
            /^strconv\.(?:Atoi|Itoa|Parse\w+|Format\w+)$|^(?:u?int\d*|float\d+|byte|rune)$/,
            strings/* toNumber */.Ro
        ],
        [
            /^(?:min|max|math\.M(?:in|ax))$/,
            strings/* clamp */.qE
        ],
        [
            /^len$/,
            library_collections/* length */.Bw
        ],
        [
            /^(?:strings\.Builder|bytes\.Buffer)$/,
            library_collections/* newBuilder */.ak
        ],
        [
            /^maps\.Copy$/,
            library_collections/* merge */.h1
        ],
        [
            /^append$/,
            library_collections/* appendToSlice */.Sp
        ],
        [
            /^math\/rand(?:\/v2)?(?:\.New\(\))?\.(?!New|Seed)\w+$/,
            control/* taintSource */.qX('random')
        ],
        [
            /^encoding\/(?:base64\.\w+|hex)\.EncodeToString$/,
            strings/* encodeOpaquely */.BP
        ],
        [
            /^encoding\/json\.Marshal(?:Indent)?$/,
            strings/* serialise */.GY
        ],
        [
            /^encoding\/json\.Unmarshal$|mapstructure(?:\/v2)?\.Decode$/,
            schema/* decodeInto */.zT
        ],
        [
            /^fmt\.Sprintf$/,
            strings/* format */.GP
        ],
        [
            /^fmt\.Sprint(?:ln)?$/,
            strings/* concatenation */.ZH
        ],
        [
            /^fmt\.Fprintf$/,
            library_collections/* pushFormatted */.dT
        ],
        [
            /^net\.JoinHostPort$/,
            (call)=>strings/* concatenation */.ZH({
                    ...call,
                    operands: [
                        call.subject,
                        {
                            kind: 'constant',
                            value: ':'
                        }
                    ]
                })
        ],
        [
            /^(?:fmt\.Errorf|errors\.New)$/,
            control/* failure */.V2
        ],
        [
            /^regexp\.(?:Must)?Compile$/,
            strings/* compile */.wE
        ],
        [
            /^regexp\.MatchString$/,
            strings/* matches */.cK('none')
        ],
        [
            /^strings\.HasPrefix$/,
            strings/* startsWith */.w1
        ],
        [
            /^strings\.HasSuffix$/,
            strings/* someTest */.tm
        ],
        [
            /^(?:strings|slices)\.Contains(?:Rune)?$/,
            strings/* includes */.mK
        ],
        [
            /^strings\.ContainsAny$/,
            strings/* includesAny */.qJ
        ],
        [
            /^strings\.EqualFold$/,
            strings/* isEqual */.n4
        ],
        [
            /^strings\.Replace(?:All)?$/,
            strings/* replace */.HC({
                isPattern: false
            })
        ],
        [
            /^strings\.(?:Split\w*|Fields)$/,
            strings/* split */.lD
        ],
        [
            /^strings\.Cut(?:Prefix|Suffix)?$/,
            strings/* cut */.Jj
        ],
        [
            /^strings\.Join$/,
            strings/* join */.fj
        ],
        [
            /^(?:strings\.(?:Trim\w*|To\w+)|string|io(?:\/ioutil)?\.(?:ReadAll|LimitReader))$/,
            strings/* identity */.D_
        ],
        [
            /^slices\.ContainsFunc$/,
            library_collections/* some */.zN
        ],
        [
            /^(?:os\.Exit|panic|log\.(?:Fatal|Panic)\w*)$/,
            control/* exit */.NS
        ],
        [
            /^os\.Getenv$/,
            control/* environmentVariable */.mT
        ],
        [
            /^flag\.String$/,
            control/* fromSecond */.DV(strings/* identity */.D_)
        ],
        [
            /^os\.Environ$/,
            control/* taintSource */.qX('environment')
        ],
        [
            /^runtime\/debug\.Stack$/,
            control/* taintSource */.qX('trace')
        ]
    ],
    sinks: [
        {
            kind: 'read',
            callee: /^(?:os|io\/ioutil)\.(?:Open|ReadFile|ReadDir)$|^path\/filepath\.Walk(?:Dir)?$/
        },
        {
            kind: 'write',
            callee: /^(?:os|io\/ioutil)\.(?:WriteFile|Create|Remove|RemoveAll|Mkdir|MkdirAll|Truncate|Chmod)$/
        },
        {
            kind: 'write',
            callee: /^os\.(?:Rename|Symlink|Link)$/,
            at: [
                0,
                1
            ]
        },
        {
            kind: 'content',
            callee: /^os\.WriteFile$/,
            at: [
                1
            ]
        },
        {
            kind: 'open',
            callee: /^os\.OpenFile$/
        },
        {
            kind: 'load',
            callee: /\/go-git(?:\/v\d+)?\.Plain(?:Open\w*|Init\w*|Clone)$|\/git2go(?:\/v\d+)?\.(?:Open|Init)Repository$|^archive\/zip\.OpenReader$|\/excelize(?:\/v\d+)?\.OpenFile$/
        },
        {
            kind: 'load',
            callee: /\/go-git(?:\/v\d+)?\.PlainCloneContext$/,
            at: [
                1
            ]
        },
        {
            kind: 'remote shell',
            callee: /\/crypto\/ssh\b.*\.(?:Run|Output|CombinedOutput|Start)$/
        },
        {
            kind: 'process',
            callee: /^os\/exec\.Command$/
        },
        {
            kind: 'process',
            callee: /^os\/exec\.CommandContext$/,
            at: [
                1
            ]
        },
        {
            kind: 'sql',
            callee: /\.(?:Query\w*|Exec\w*|Prepare\w*|Select(?:Context)?|Get(?:Context)?|Raw)$/,
            at: [
                0,
                1,
                2
            ]
        },
        {
            kind: 'request',
            callee: /^net\/http(?:\.Client\(\)|\.DefaultClient)?\.(?:Get|Post|Head|PostForm)$/
        },
        {
            kind: 'request',
            callee: /^net\/http\.NewRequest$/,
            at: [
                1
            ]
        },
        {
            kind: 'request',
            callee: /^net\/http\.NewRequestWithContext$/,
            at: [
                2
            ]
        },
        {
            kind: 'request',
            callee: /\/resty\b.*\.(?:Get|Post|Put|Patch|Delete)$|\/colly\b.*\.Visit$/
        },
        {
            kind: 'browse',
            callee: /\/chromedp\.Navigate$|\/rod\b.*\.(?:Must)?Navigate$|\/playwright-go\b.*\.Goto$/
        },
        {
            kind: 'request',
            callee: /^\?.*[cC]lient\.(?:Get|Post)$/
        },
        {
            kind: 'launch',
            callee: /\/browser\.OpenURL$|\/open-golang\/open\.(?:Run|Start)$/
        },
        {
            kind: 'query',
            callee: /\.(?:Run|Query\w*|Execute\w*|Search\w*|Submit|Mgmt|NewSearchRequest|AddUnsafe)$/,
            at: [
                0,
                1,
                2
            ]
        },
        {
            kind: 'eval',
            callee: /\/(?:goja|otto|gopher-lua|yaegi\/interp)\b.*\.(?:RunString|Run|DoString|Eval)$/
        },
        {
            kind: 'page script',
            callee: /\/chromedp\.Evaluate$/
        },
        {
            kind: 'limited template',
            callee: /^(?:text|html)\/template\.New\(\).*\.Parse$|\/pongo2\b.*\.FromString$/
        },
        {
            kind: 'http transport',
            callee: /\/go-sdk\/mcp\.NewStreamableHTTPHandler$/,
            sdk: 'go-sdk'
        },
        {
            kind: 'http transport',
            callee: /\/go-sdk\/mcp\.NewSSEHandler$/,
            sdk: 'go-sdk sse'
        },
        {
            kind: 'http transport',
            callee: /\/mcp-go\/server\.New(?:SSE|StreamableHTTP)Server$/,
            sdk: 'mcp-go'
        },
        {
            kind: 'member',
            callee: /^reflect\b.*\.MethodByName$/
        },
        {
            kind: 'module',
            callee: /^plugin\.Open$/
        },
        {
            kind: 'stdout',
            callee: /^(?:fmt\.F?[pP]rint(?:f|ln)?|os\.Stdout\.Write(?:String)?|log\.SetOutput)$/
        },
        {
            kind: 'log',
            callee: /^(?:fmt\.Print\w*|log\.Print\w*|log\/slog\.\w+)$|(?:log(?:ger|rus)?|zap\b.*)(?:\(\))?\.(?:Print|Debug|Info|Warn|Error)\w*$/i
        },
        {
            kind: 'weak hash',
            callee: /^crypto\/(?:md5|sha1)\.(?:Sum|New)$/
        },
        {
            kind: 'stdio transport',
            callee: /\.(?:ServeStdio|NewStdioServer|NewStdioTransport|StdioTransport)$/
        },
        {
            kind: 'listener',
            callee: /^net\/http(?:\.Server\(\))?\.ListenAndServe(?:TLS)?$|\.New(?:SSE|StreamableHTTP)Server\(\)\.Start$/,
            named: /^Addr$/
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


/***/ })

};
;