export const id = 8784;
export const ids = [8784];
export const modules = {

18544:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  AU: () => (not),
  Dc: () => (member),
  Gw: () => (equalsSubject),
  JW: () => (NOWHERE),
  Jr: () => (conditional),
  OZ: () => (opaque),
  Qr: () => (asTarget),
  T1: () => (call),
  UU: () => (name),
  Wi: () => (parameter),
  YU: () => (callNamed),
  ZQ: () => (importOf),
  aw: () => (binary),
  be: () => (rangeOf),
  eu: () => (literal),
  kp: () => (assign),
  lt: () => (SUBJECT),
  mu: () => (switchOn),
  n8: () => (positional),
  p_: () => (list),
  rg: () => (byPosition),
  tk: () => (branch),
  u3: () => (lambda),
  ux: () => (repeat),
  vs: () => (template),
  x4: () => (unescape),
  yo: () => (update)
});
const rangeOf = ({ start, end }) => ({ start, end });
const NOWHERE = { start: 0, end: 0 };
function literal({ start, end }, value) {
    return { kind: 'literal', start, end, value };
}
function name({ start, end }, text) {
    return { kind: 'name', start, end, name: text };
}
function member(at, object, key) {
    const { start, end } = at;
    return { kind: 'member', start, end, object, key: typeof key === 'object' ? key : literal(at, key) };
}
function call({ start, end }, callee, args) {
    return { kind: 'call', start, end, callee, args };
}
function callNamed(at, callee, ...values) {
    return call(at, name(at, callee), positional(values));
}
function positional(values) {
    return values.map((value) => ({ value }));
}
function list({ start, end }, items) {
    return { kind: 'list', start, end, items };
}
function template({ start, end }, parts) {
    const [only] = parts;
    if (!only)
        return literal({ start, end }, '');
    return parts.length === 1 && only.kind === 'literal' ? only : { kind: 'template', start, end, parts };
}
function not({ start, end }, operand) {
    return { kind: 'not', start, end, operand };
}
function conditional(at, test, then, otherwise) {
    return { kind: 'conditional', ...rangeOf(at), test, then, otherwise };
}
function opaque({ start, end }, statements = []) {
    return { kind: 'opaque', start, end, statements };
}
function importOf({ start, end }, specifier) {
    return { kind: 'import', start, end, specifier };
}
function assign(at, target, value, declares) {
    return { kind: 'assign', start: at.start, end: at.end, target, value, declares };
}
function parameter(at, text, details = {}) {
    return { ...rangeOf(at), name: text, target: name(at, text), ...details };
}
function lambda(at, target, result) {
    const parameters = [parameter(at, '', { target })];
    return { kind: 'function', ...rangeOf(at), name: '', parameters, body: [{ kind: 'return', value: result }] };
}
function byPosition(targets) {
    return { kind: 'parts', parts: targets.map((target, index) => ({ key: literal(NOWHERE, index), target })) };
}
function asTarget(expression) {
    return expression.kind === 'name' || expression.kind === 'member' ? expression : name(expression, '_');
}
const OPERATORS = new Map([
    ...['+', '/', '%', '|', '==', 'in', '<', '<=', 'and', 'or'].map((same) => [same, same]),
    ['===', '=='],
    ['is', '=='],
    ['&&', 'and'],
    ['||', 'or'],
    ['??', 'or'],
]);
const NEGATED = new Map([
    ['!=', '=='],
    ['!==', '=='],
    ['is not', '=='],
    ['not in', 'in'],
]);
function binary(at, spelling, left, right) {
    const positive = NEGATED.get(spelling);
    if (positive)
        return not(at, binary(at, positive, left, right));
    if (spelling === '>' || spelling === '>=')
        return binary(at, spelling.replace('>', '<'), right, left);
    return { kind: 'binary', ...rangeOf(at), operator: OPERATORS.get(spelling) ?? 'arithmetic', left, right };
}
function update(at, spelling, target, value) {
    return assign(at, asTarget(target), spelling === '=' ? value : binary(at, spelling.slice(0, -1), target, value));
}
function anyOf(tests) {
    if (tests.length <= 1)
        return tests[0];
    const [left, right] = [anyOf(tests.slice(0, tests.length >> 1)), anyOf(tests.slice(tests.length >> 1))];
    return left && right && binary(left, 'or', left, right);
}
function branch(test, body, otherwise = []) {
    const [only] = otherwise;
    const rest = otherwise.length === 1 && only?.kind === 'if' ? only.arms : [{ test: undefined, body: otherwise }];
    return { kind: 'if', arms: [{ test, body }, ...rest] };
}
function repeat(at, test, body) {
    return { kind: 'each', target: name(at, '_'), of: opaque(at, test ? [test] : []), body };
}
const SUBJECT = name(NOWHERE, '#subject');
const equalsSubject = (value) => binary(value, '==', SUBJECT, value);
function switchOn(subject, cases, fallsThrough) {
    const arms = [];
    let otherwise = [];
    let waiting = [];
    for (const each of cases) {
        waiting.push(each);
        if (fallsThrough && each.body.length === 0)
            continue;
        if (waiting.some(({ tests }) => tests.length === 0))
            otherwise = each.body;
        else
            arms.push({ test: anyOf(waiting.flatMap(({ tests }) => tests)), body: each.body });
        waiting = [];
    }
    return [
        assign(subject, SUBJECT, subject, 'variable'),
        { kind: 'if', arms: [...arms, { test: undefined, body: otherwise }] },
    ];
}
const ESCAPE = /\\(?:u\{([\da-f]{1,6})\}|U([\da-f]{8})|u([\da-f]{4})|x([\da-f]{2})|([^]))/gi;
const SIMPLE_ESCAPES = new Map(Object.entries({ n: '\n', t: '\t', r: '\r', 0: '\0', '\n': '', '\\': '\\' }));
function unescape(text) {
    if (!text.includes('\\'))
        return text;
    return text.replace(ESCAPE, (whole, ...groups) => {
        const [braced, long, short, byte, other = ''] = groups;
        const digits = braced ?? long ?? short ?? byte;
        if (digits === undefined)
            return SIMPLE_ESCAPES.get(other) ?? ('\'"`$'.includes(other) ? other : whole);
        const point = parseInt(digits, 16);
        return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
    });
}


}),

91801:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  GO: () => (lowerStatements),
  Ge: () => (rows),
  gN: () => (operatorOf),
  uo: () => (lowerExpression)
});
var _build_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18544);

function rowFor(table, node) {
    return Object.hasOwn(table, node.type) ? table[node.type] : undefined;
}
function lowerExpression(table, node, statements) {
    if (!node)
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .opaque */ .OZ)(_build_js__WEBPACK_IMPORTED_MODULE_0__/* .NOWHERE */ .JW);
    return rowFor(table, node)?.(node) ?? (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .opaque */ .OZ)(node, node.children.flatMap(statements));
}
function lowerStatements(table, node, expression) {
    if (!node)
        return [];
    const lowered = rowFor(table, node)?.(node) ?? expression(node);
    return Array.isArray(lowered) ? lowered : [lowered];
}
function rows(types, lower) {
    return Object.fromEntries(types.split(' ').map((type) => [type, lower]));
}
function operatorOf(node) {
    return node.tokens[0] ?? '';
}


}),

78784:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  language: () => (csharp_language)
});

var collections = __webpack_require__(79047);
var core_paths = __webpack_require__(26182);
var calls = __webpack_require__(69010);
var guards = __webpack_require__(74340);
var values = __webpack_require__(21336);
var library_collections = __webpack_require__(69104);
var control = __webpack_require__(53852);
var operation = __webpack_require__(48572);
var paths = __webpack_require__(63193);
var strings = __webpack_require__(82959);
var language = __webpack_require__(64563);
var build = __webpack_require__(18544);
var form_form = __webpack_require__(72932);
var lowering = __webpack_require__(91801);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/csharp/statements.js





function initialValueOf(declarator, type) {
    const value = declarator.tokens.includes('=') ? declarator.children.at(-1) : undefined;
    return value && (value.type === 'implicit_object_creation_expression' ? creationOf(value, type) : expression(value));
}
function targetOf(node) {
    return node?.type === 'tuple_pattern'
        ? build/* byPosition */.rg(node.children.map(targetOf))
        : build/* asTarget */.Qr(expression(node));
}
function variablesOf(node) {
    return node.all('variable_declarator').map((each) => {
        const value = initialValueOf(each, node.field('type')) ?? build/* literal */.eu(each, null);
        return build/* assign */.kp(each, targetOf(each.children[0]), value, 'variable');
    });
}
function tryOf(node) {
    const handlers = node.all('catch_clause').map((clause) => {
        const name = clause.child('catch_declaration')?.field('name');
        const caught = name && build/* assign */.kp(name, targetOf(name), build/* callNamed */.YU(name, form_form/* INTRINSIC */.M.caught), 'variable');
        return [...(caught ? [caught] : []), ...statements(clause.field('body'))];
    });
    return [{ kind: 'try', body: statements(node.field('body')), handlers }, ...statements(node.child('finally_clause'))];
}
function switchOf(node) {
    const isLabel = ({ type }) => type.endsWith('_pattern') || type === 'when_clause';
    const cases = (node.field('body')?.children ?? []).map(({ children }) => ({
        tests: children.filter(isLabel).map((pattern) => patternTest(build/* SUBJECT */.lt, pattern)),
        body: children.filter((child) => !isLabel(child)).flatMap(statements),
    }));
    return { kind: 'breakable', body: build/* switchOn */.mu(expression(node.field('value')), cases, true) };
}
const STATEMENTS = {
    ...(0,lowering/* rows */.Ge)('expression_statement local_declaration_statement finally_clause using_statement lock_statement ERROR', (node) => node.children.flatMap(statements)),
    ...(0,lowering/* rows */.Ge)('while_statement do_statement for_statement', (node) => [
        ...node.fields('initializer').flatMap(statements),
        build/* repeat */.ux(node, expression(node.field('condition')), [...node.fields('update'), ...node.fields('body')].flatMap(statements)),
    ]),
    block: (node) => ({ kind: 'block', body: hoistFunctions(node.children).flatMap(statements) }),
    variable_declaration: variablesOf,
    local_function_statement: (node) => build/* assign */.kp(node, targetOf(node.field('name')), functionOf(node), 'constant'),
    if_statement: (node) => build/* branch */.tk(expression(node.field('condition')), statements(node.field('consequence')), statements(node.field('alternative'))),
    foreach_statement: (node) => ({
        kind: 'each',
        target: targetOf(node.field('left')),
        of: expression(node.field('right')),
        body: statements(node.field('body')),
    }),
    try_statement: tryOf,
    switch_statement: switchOf,
    return_statement: ({ children: [value] }) => ({ kind: 'return', value: value && expression(value) }),
    throw_statement: ({ children: [value] }) => ({ kind: 'throw', value: value && expression(value) }),
    break_statement: () => ({ kind: 'break' }),
    continue_statement: () => ({ kind: 'continue' }),
};
function statements(node) {
    return (0,lowering/* lowerStatements */.GO)(STATEMENTS, node, expression);
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/csharp/expressions.js





function argumentsOf(list) {
    return (list?.children ?? []).map((node) => {
        const value = node.children.at(-1);
        if (node.type === 'attribute_argument' && value?.type === 'assignment_expression') {
            return { name: value.field('left')?.text, value: expression(value.field('right')) };
        }
        if (value?.type === 'range_expression')
            return { value: expression(value.children[0]), spread: 'items' };
        return { name: node.field('name')?.text, value: expression(value) };
    });
}
const nameOf = (node) => (node?.child('identifier') ?? node)?.text ?? '';
function entryOf(node) {
    const [left, right] = node.children;
    if (node.type === 'initializer_expression')
        return { key: expression(left), value: expression(right) };
    const key = left?.type === 'identifier' ? build/* literal */.eu(left, left.text) : argumentsOf(left)[0]?.value;
    return { key, value: expression(right) };
}
function initializerOf(node, base) {
    const isRecord = node.children.every(({ type }) => type === 'assignment_expression' || type === 'initializer_expression');
    if (isRecord)
        return { kind: 'record', ...build/* rangeOf */.be(node), entries: node.children.map(entryOf), base };
    return build/* list */.p_(node, build/* positional */.n8(node.children.map(expression)));
}
function creationOf(node, declared) {
    const type = node.field('type') ?? declared;
    const named = type?.type === 'nullable_type' ? type.children[0] : type;
    const created = build/* call */.T1(node, expression(named), argumentsOf(node.child('argument_list')));
    const initializer = node.child('initializer_expression');
    return initializer?.children.length ? { ...initializerOf(initializer, created), ...build/* rangeOf */.be(node) } : created;
}
function anonymousOf(node) {
    const entries = [];
    let key;
    const source = node.text;
    for (const child of node.children) {
        const after = source.slice(child.end - node.start, child.end - node.start + 40);
        if (!key && child.type === 'identifier' && /^\s*=/.test(after))
            key = child;
        else {
            entries.push({ key: build/* literal */.eu(child, (key ?? child.field('name') ?? child).text), value: expression(child) });
            key = undefined;
        }
    }
    return { kind: 'record', ...build/* rangeOf */.be(node), entries };
}
function interpolationOf(node) {
    const isVerbatim = /^\$*(?:@|""")/.test(node.text);
    const parts = node.all('string_content', 'interpolation').map((part) => {
        if (part.type === 'interpolation')
            return expression(part.children[1]);
        return build/* literal */.eu(part, isVerbatim ? part.text.replaceAll('""', '"') : build/* unescape */.x4(part.text));
    });
    return build/* template */.vs(node, parts);
}
function patternTest(subject, pattern) {
    if (!pattern)
        return build/* opaque */.OZ(subject);
    const [first, second] = pattern.children;
    if (pattern.type === 'constant_pattern')
        return build/* binary */.aw(pattern, '==', subject, expression(first));
    if (pattern.type === 'negated_pattern')
        return build/* not */.AU(pattern, patternTest(subject, first));
    if (pattern.type === 'parenthesized_pattern')
        return patternTest(subject, first);
    if (pattern.type === 'or_pattern' || pattern.type === 'and_pattern') {
        return build/* binary */.aw(pattern, (0,lowering/* operatorOf */.gN)(pattern), patternTest(subject, first), patternTest(subject, second));
    }
    if (pattern.type === 'discard')
        return build/* literal */.eu(pattern, true);
    if (pattern.type === 'relational_pattern')
        return build/* binary */.aw(pattern, (0,lowering/* operatorOf */.gN)(pattern), subject, expression(first));
    const name = pattern.field('name');
    return build/* opaque */.OZ(pattern, [name ? build/* assign */.kp(name, build/* name */.UU(name, name.text), subject, 'variable') : subject]);
}
function expressions_switchOf(node) {
    const cases = node.all('switch_expression_arm').map(({ children }) => ({
        tests: [patternTest(build/* SUBJECT */.lt, children[0])],
        body: [{ kind: 'return', value: expression(children.at(-1)) }],
    }));
    const body = build/* switchOn */.mu(expression(node.children[0]), cases, false);
    return build/* call */.T1(node, { kind: 'function', ...build/* rangeOf */.be(node), name: '', parameters: [], body }, []);
}
function callOf(node) {
    const callee = node.field('function');
    const args = node.field('arguments');
    if (callee?.text === 'nameof')
        return build/* literal */.eu(node, args?.children[0]?.text ?? '');
    const lowered = build/* call */.T1(node, expression(callee), argumentsOf(args));
    const [key] = lowered.args;
    const out = args?.children.at(-1)?.child('declaration_expression')?.field('name');
    if (!out || !key || lowered.callee.kind !== 'member')
        return lowered;
    const { object } = lowered.callee;
    const bind = (value) => build/* assign */.kp(out, build/* name */.UU(out, out.text), value, 'variable');
    if (callee?.text.endsWith('.TryGetValue')) {
        const tableAfterBinding = build/* member */.Dc(node, build/* list */.p_(node, build/* positional */.n8([object, bind(build/* member */.Dc(node, object, key.value))])), 0);
        return build/* binary */.aw(node, 'in', key.value, tableAfterBinding);
    }
    return callee?.text === 'Uri.TryCreate'
        ? build/* opaque */.OZ(node, [bind(build/* callNamed */.YU(node, 'Uri', key.value))])
        : lowered;
}
function elementOf(node, object, keys) {
    const [key] = argumentsOf(keys);
    if (key?.spread)
        return build/* callNamed */.YU(node, form_form/* INTRINSIC */.M.slice, object, build/* opaque */.OZ(node));
    return build/* member */.Dc(node, object, key?.value ?? build/* opaque */.OZ(node));
}
function unaryOf(node) {
    const [operand, operator] = [expression(node.children[0]), (0,lowering/* operatorOf */.gN)(node)];
    if (operator === '++' || operator === '--')
        return build/* update */.yo(node, '=', operand, build/* opaque */.OZ(node));
    if (operator === '-' && operand.kind === 'literal')
        return build/* literal */.eu(node, -Number(operand.value));
    return operator === '!' && node.type.startsWith('prefix') ? build/* not */.AU(node, operand) : operand;
}
function objectOf(node) {
    const object = node.field('expression');
    return object ? expression(object) : build/* name */.UU(node, node.tokens.includes('base') ? 'super' : 'this');
}
function castOf(node, value, type) {
    return { kind: 'cast', ...build/* rangeOf */.be(node), value: expression(value), type: typeOf(type), checked: true };
}
const EXPRESSIONS = {
    ...(0,lowering/* rows */.Ge)('identifier predefined_type generic_name', (node) => build/* name */.UU(node, nameOf(node))),
    ...(0,lowering/* rows */.Ge)('parenthesized_expression await_expression arrow_expression_clause', (node) => expression(node.children[0])),
    ...(0,lowering/* rows */.Ge)('string_literal character_literal', (node) => build/* literal */.eu(node, build/* unescape */.x4(node.text.slice(1, -1)))),
    ...(0,lowering/* rows */.Ge)('integer_literal real_literal', (node) => build/* literal */.eu(node, parseFloat(node.text.replaceAll('_', '')))),
    ...(0,lowering/* rows */.Ge)('object_creation_expression implicit_object_creation_expression', (node) => creationOf(node)),
    ...(0,lowering/* rows */.Ge)('array_creation_expression implicit_array_creation_expression', (node) => build/* list */.p_(node, build/* positional */.n8(node.child('initializer_expression')?.children.map(expression) ?? []))),
    ...(0,lowering/* rows */.Ge)('element_binding_expression tuple_expression', (node) => build/* list */.p_(node, argumentsOf(node))),
    ...(0,lowering/* rows */.Ge)('prefix_unary_expression postfix_unary_expression', unaryOf),
    ...(0,lowering/* rows */.Ge)('lambda_expression anonymous_method_expression', (node) => functionOf(node)),
    null_literal: (node) => build/* literal */.eu(node, null),
    boolean_literal: (node) => build/* literal */.eu(node, node.text === 'true'),
    verbatim_string_literal: (node) => build/* literal */.eu(node, node.text.slice(2, -1).replaceAll('""', '"')),
    raw_string_literal: (node) => build/* literal */.eu(node, node.child('raw_string_content')?.text ?? ''),
    interpolated_string_expression: interpolationOf,
    qualified_name: (node) => build/* member */.Dc(node, expression(node.field('qualifier')), nameOf(node.field('name'))),
    member_access_expression: (node) => build/* member */.Dc(node, objectOf(node), nameOf(node.field('name'))),
    element_access_expression: (node) => elementOf(node, objectOf(node), node.field('subscript')),
    conditional_access_expression: (node) => {
        const [object, binding] = [expression(node.field('condition')), node.children.at(-1)];
        const name = binding?.field('name');
        return name ? build/* member */.Dc(node, object, nameOf(name)) : elementOf(node, object, binding);
    },
    invocation_expression: callOf,
    initializer_expression: (node) => initializerOf(node),
    anonymous_object_creation_expression: anonymousOf,
    declaration_expression: (node) => build/* assign */.kp(node, build/* name */.UU(node, nameOf(node.field('name'))), build/* opaque */.OZ(node), 'variable'),
    assignment_expression: (node) => build/* update */.yo(node, (0,lowering/* operatorOf */.gN)(node), expression(node.field('left')), expression(node.field('right'))),
    binary_expression: (node) => build/* binary */.aw(node, (0,lowering/* operatorOf */.gN)(node), expression(node.field('left')), expression(node.field('right'))),
    conditional_expression: (node) => build/* conditional */.Jr(node, expression(node.field('condition')), expression(node.field('consequence')), expression(node.field('alternative'))),
    cast_expression: (node) => castOf(node, node.field('value'), node.field('type')),
    as_expression: (node) => castOf(node, node.field('left'), node.field('right')),
    is_pattern_expression: (node) => patternTest(expression(node.field('expression')), node.field('pattern')),
    switch_expression: expressions_switchOf,
    throw_expression: (node) => build/* opaque */.OZ(node, [{ kind: 'throw', value: expression(node.children[0]) }]),
};
function expression(node) {
    return (0,lowering/* lowerExpression */.uo)(EXPRESSIONS, node, statements);
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/csharp/definitions.js




const COLLECTION = /^I?(?:ReadOnly)?(?:List|Collection|Enumerable|Set)$|^HashSet$/;
const TYPE_DECLARATION = /^(?:class|record|struct|enum|interface)_declaration$/;
function typeOf(node) {
    const [first, second] = node?.children ?? [];
    if (node?.type === 'nullable_type')
        return typeOf(first);
    if (node?.type === 'array_type')
        return build/* list */.p_(node, [{ value: typeOf(first) }]);
    const isCollection = node?.type === 'generic_name' && COLLECTION.test(first?.text ?? '');
    return isCollection ? build/* list */.p_(node, [{ value: typeOf(second?.children[0]) }]) : expression(node);
}
function attributesOf(node) {
    return node.all('attribute_list').flatMap((list) => list.all('attribute'));
}
function attributeCall(node) {
    const name = (node.field('name')?.text.split('.').at(-1) ?? '').replace(/Attribute$/, '');
    return build/* call */.T1(node, build/* name */.UU(node, name), argumentsOf(node.child('attribute_argument_list')));
}
function annotatedType(node, type = node.field('type')) {
    const attributes = attributesOf(node).map(attributeCall);
    if (!type || attributes.length === 0)
        return type && typeOf(type);
    return build/* callNamed */.YU(node, form_form/* INTRINSIC */.M.annotated, typeOf(type), ...attributes);
}
function parametersOf(list) {
    if (list?.type === 'implicit_parameter')
        return [build/* parameter */.Wi(list, list.text)];
    const plain = (list?.all('parameter') ?? []).map((node) => {
        const name = node.field('name') ?? node;
        const fallback = node.tokens.includes('=') ? expression(node.children.at(-1)) : undefined;
        return build/* parameter */.Wi(name, name.text, { type: annotatedType(node), fallback });
    });
    const rest = list?.fields('name').map((name) => build/* parameter */.Wi(name, name.text, { rest: 'items' })) ?? [];
    return [...plain, ...rest];
}
function bodyOf(body) {
    return body && (body.type === 'block' ? statements(body) : [{ kind: 'return', value: expression(body) }]);
}
function baseCall(at, object, args) {
    return args ? [build/* call */.T1(at, build/* member */.Dc(at, build/* name */.UU(at, object), 'constructor'), argumentsOf(args))] : [];
}
function functionOf(node) {
    const attributes = attributesOf(node).map(attributeCall);
    const isDescription = (each) => each.kind === 'call' && each.callee.kind === 'name' && each.callee.name === 'Description';
    const parameters = node.field('parameters');
    const chained = node.child('constructor_initializer');
    const body = bodyOf(node.field('body') ?? node.child('block'));
    return {
        kind: 'function',
        ...build/* rangeOf */.be(node),
        name: node.type === 'constructor_declaration' ? 'constructor' : (node.field('name')?.text ?? ''),
        parameters: parametersOf(parameters),
        body: body && [
            ...baseCall(node, chained?.tokens.includes('base') ? 'super' : 'this', chained?.child('argument_list')),
            ...body,
        ],
        self: /^(?:method|constructor)_/.test(node.type) ? 'this' : undefined,
        role: parameters?.children[0]?.child('modifier')?.text === 'this' ? 'extension' : undefined,
        decorators: attributes,
        doc: attributes.find(isDescription),
    };
}
function getterBody(property) {
    const getter = property.field('accessors')?.children.find(({ tokens }) => tokens.includes('get'));
    return property.child('arrow_expression_clause') ?? getter?.field('body');
}
function methodsOf(node) {
    if (node.type === 'method_declaration' || node.type === 'constructor_declaration')
        return [functionOf(node)];
    const body = node.type === 'property_declaration' && bodyOf(getterBody(node));
    const name = node.field('name')?.text ?? '';
    return body
        ? [{ kind: 'function', ...build/* rangeOf */.be(node), name, parameters: [], body, self: 'this', role: 'getter' }]
        : [];
}
function fieldsOf(node) {
    const variables = node.type === 'field_declaration' ? node.child('variable_declaration') : undefined;
    const isStored = node.type === 'enum_member_declaration' || (node.type === 'property_declaration' && !getterBody(node));
    const type = (variables ?? node).field('type');
    return (variables?.all('variable_declarator') ?? (isStored ? [node] : [])).map((each) => ({
        ...build/* rangeOf */.be(each),
        name: each.field('name')?.text ?? '',
        type: annotatedType(node, type),
        value: initialValueOf(each, type),
    }));
}
function primaryConstructor(node, parameters) {
    const stores = parameters.map((each) => build/* assign */.kp(each, build/* member */.Dc(each, build/* name */.UU(each, 'this'), each.name), build/* name */.UU(each, each.name)));
    const body = [...stores, ...baseCall(node, 'super', node.child('base_list')?.child('argument_list'))];
    return { kind: 'function', ...build/* rangeOf */.be(node), name: 'constructor', parameters, body, self: 'this' };
}
function classOf(node) {
    const members = membersOf(node.field('body'));
    const primary = parametersOf(node.child('parameter_list'));
    const bases = node.child('base_list')?.children.filter(({ type }) => type !== 'argument_list') ?? [];
    return {
        kind: 'class',
        ...build/* rangeOf */.be(node),
        name: node.field('name')?.text ?? '',
        bases: bases.map((base) => expression(base.field('type') ?? base)),
        fields: [...primary, ...members.flatMap(fieldsOf)],
        methods: [...(primary.length > 0 ? [primaryConstructor(node, primary)] : []), ...members.flatMap(methodsOf)],
        role: ['enum', 'interface'].find((role) => node.type.startsWith(role)),
    };
}
function membersOf(node) {
    return (node?.children ?? []).flatMap((child) => /^(?:preproc_|ERROR|namespace_declaration|declaration_list)/.test(child.type) ? membersOf(child) : child);
}
function typesIn(node) {
    return membersOf(node)
        .filter(({ type }) => TYPE_DECLARATION.test(type))
        .flatMap((each) => [
        { name: each.field('name')?.text ?? '', value: classOf(each) },
        ...typesIn(each.field('body')),
    ]);
}
function lowerCSharp(root) {
    const members = membersOf(root);
    const usings = members.filter(({ type }) => type === 'using_directive');
    const aliases = usings.flatMap((using) => using.fields('name').map(({ text }) => ({ name: text, value: expression(using.children.at(-1)) })));
    const program = members.filter(({ type }) => type === 'global_statement').flatMap(({ children }) => children);
    return {
        declarations: [...aliases, ...typesIn(root)],
        body: hoistFunctions(program).flatMap(statements),
        includes: usings
            .filter(({ tokens }) => tokens.includes('static'))
            .map((using) => expression(using.children.at(-1))),
    };
}
function hoistFunctions(nodes) {
    const isFunction = ({ type }) => type === 'local_function_statement';
    return [...nodes.filter(isFunction), ...nodes.filter((node) => !isFunction(node))];
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/csharp/index.js












const csharp_TYPE_DECLARATION = /\b(?:class|record(?: class| struct)?|struct|enum|interface) (\w+)/g;
function cSharpLayout(files) {
    const homes = new Map();
    const partials = new Set();
    for (const [path, { text }] of files) {
        for (const [, name = ''] of text.matchAll(/partial class (\w+)/g))
            partials.add(`${name} ${path}`);
        for (const [, name = ''] of text.matchAll(csharp_TYPE_DECLARATION))
            (0,collections/* getOrCreate */.I)(homes, name, () => []).push(path);
    }
    const nearest = (from, name) => {
        const paths = homes.get(name) ?? [];
        const folder = [...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(from))].find((each) => paths.some((path) => (0,core_paths/* isWithin */.UO)(each, path)));
        return paths.filter((path) => folder !== undefined && (0,core_paths/* isWithin */.UO)(folder, path));
    };
    return {
        resolve: () => undefined,
        peers: nearest,
        partsOf: (from, name) => nearest(from, name).filter((path) => partials.has(`${name} ${path}`)),
    };
}
function startInfoOf([program = values/* UNKNOWN */.HV, line = (0,values/* constant */.dY)('')] = (0,values/* argumentsOf */.aX)().values) {
    return (0,values/* tableOf */.c_)([
        ['FileName', program],
        ['Arguments', line],
        ['ArgumentList', (0,values/* listOf */.c3)([])],
    ]);
}
const newStartInfo = ({ operands }) => startInfoOf(operands);
const startProcess = ({ machine, receiver, site }) => {
    const info = receiver?.kind === 'table' ? receiver.fields.get('StartInfo')?.value : undefined;
    return info && (0,calls/* invoke */.lA)(machine, (0,values/* foreign */.V$)('Process.Start', 'Start'), (0,values/* argumentsOf */.aX)(info), site);
};
const type = (name, members) => new RegExp(`^(?:System\\.(?:\\w+\\.){0,2})?(?:${name})\\.(?:${members})$`);
const created = (names) => new RegExp(`^(?:System\\.(?:\\w+\\.){0,2})?(?:${names})$`);
const csharp_text = (members) => type('[sS]tring', members);
const csharp_language = {
    title: 'C#',
    grammarOf: () => 'c-sharp',
    lower: lowerCSharp,
    layout: cSharpLayout,
    withLineFeeds: (source) => source.replace(/[\u0085\u2028\u2029]/g, '\n'),
    classKeyword: /\b(?:class|record|struct|interface)\b/,
    hasBlockScope: true,
    hasImplicitSelf: true,
    printsTraces: true,
    joinRestartsAtRoot: true,
    mayDeclare: (source) => /McpServerTool|AddMcpServer|MapMcp/.test(source),
    registrations: [
        { kind: 'tool', callee: /^McpServerTool(?:\(\)|\.Create)$/ },
        { kind: 'dispatcher', callee: /\.WithCallToolHandler$/ },
    ],
    passes: 'parameters',
    constants: [
        [type('Path', '(?:Alt)?DirectorySeparatorChar'), paths/* separator */.me],
        [csharp_text('Empty'), () => (0,values/* constant */.dY)('')],
        [type('Random', 'Shared'), control/* originating */.Qe('random')],
    ],
    functions: [
        [type('Path', 'Combine|Join'), paths/* join */.fj],
        [type('Path', 'GetFullPath'), (use) => paths/* normalise */.j7({ ...use, operands: use.operands.toReversed() })],
        [type('Path', 'GetRelativePath'), paths/* relative */.V8],
        [type('Path', 'GetFileName(?:WithoutExtension)?'), paths/* baseName */.Fl],
        [type('Path', 'GetExtension'), paths/* extension */.ck],
        [type('Path', 'IsPath(?:Rooted|FullyQualified)'), paths/* isAbsolute */.oP],
        [type('Path', 'GetDirectoryName|ChangeExtension|TrimEndingDirectorySeparator'), strings/* same */.FB],
        [created('FileInfo|DirectoryInfo'), paths/* normalise */.j7],
        [/^<\w+>\.ResolveLinkTarget$/, (use) => paths/* resolveLinks */.Ap({ ...use, subject: use.receiver ?? values/* UNKNOWN */.HV })],
        [
            created('Uri'),
            (use) => paths/* resolveUrl */.O2({ ...use, subject: use.operands.at(-1) ?? values/* UNKNOWN */.HV, operands: use.operands.toReversed() }),
        ],
        [type('Uri|WebUtility|HttpUtility', 'EscapeDataString|UrlEncode'), strings/* encodeForUrl */.hp],
        [/\.QuoteIdentifier$/, strings/* securing */.VR(guards/* GUARD */.G.sql)],
        [type('int|long|double|decimal|bool|Guid|Enum|Convert', 'Parse|To(?:Int\\d+|Double|Boolean)'), strings/* toNumber */.Ro],
        [type('int|long|double|decimal|bool|Guid|Enum', 'TryParse'), strings/* isNumber */.Et],
        [type('Math', 'Clamp|Min|Max'), strings/* clamp */.qE],
        [created('Random'), control/* originating */.Qe('random')],
        [type('Convert', 'To(?:Base64|Hex)String(?:Lower)?'), strings/* encodeOpaquely */.BP],
        [type('JsonSerializer|JsonConvert', 'Serialize(?:Object)?'), strings/* serialise */.GY],
        [type('JsonSerializer|JsonConvert', 'Deserialize(?:Object)?'), strings/* deserialise */.Bc],
        [csharp_text('Format'), strings/* format */.GP],
        [csharp_text('Concat'), strings/* concatenation */.ZH],
        [csharp_text('Join'), strings/* join */.fj],
        [csharp_text('Equals'), strings/* isEqual */.n4],
        [csharp_text('IsNullOr(?:Empty|WhiteSpace)'), strings/* isEmpty */.Im],
        [created('Regex'), strings/* compile */.wE],
        [type('Regex', 'IsMatch'), strings/* matches */.cK('none')],
        [type('Regex', 'Replace'), strings/* replace */.HC({ isPattern: true })],
        [/^Encoding\.\w+\.Get(?:Bytes|String)$|^Task\.FromResult$|^BitConverter\.ToString$/, strings/* same */.FB],
        [type('Task', 'Run'), (use) => (0,operation/* callBack */.s4)(use, use.subject)],
        [created('List|HashSet'), library_collections/* newList */.V8],
        [created('StringBuilder'), library_collections/* newBuilder */.ak],
        [created('(?:Concurrent)?Dictionary'), library_collections/* newTable */.Nh],
        [created('ProcessStartInfo'), newStartInfo],
        [created('Process'), () => (0,values/* tableOf */.c_)([['StartInfo', startInfoOf()]], true)],
        [/^<table>\.Start$/, startProcess],
        [type('Environment', 'Exit'), control/* exit */.NS],
        [type('Environment', 'GetEnvironmentVariable'), control/* environmentVariable */.mT],
        [type('Environment', 'GetEnvironmentVariables'), control/* originating */.Qe('environment')],
    ],
    sinks: [
        {
            kind: 'read',
            callee: type('File|Directory', 'Read\\w+|OpenRead|OpenText|Get(?:Files|Directories|FileSystemEntries)|Enumerate\\w+'),
        },
        { kind: 'read', callee: created('StreamReader') },
        { kind: 'write', callee: type('File|Directory', 'Write\\w+|Append\\w+|Create\\w*|OpenWrite|Delete') },
        { kind: 'write', callee: type('File|Directory', 'Copy|Move|Replace'), at: [0, 1] },
        { kind: 'write', callee: created('StreamWriter') },
        { kind: 'write', callee: /^<(?:taint|text)>\.Delete$/, at: [language/* RECEIVER */.i] },
        { kind: 'open', callee: created('FileStream|File\\.Open') },
        { kind: 'process', callee: type('Process', 'Start') },
        {
            kind: 'sql',
            callee: /(?:Sql\w{0,10}|sql|Db|Oracle)Command$|\.CommandText$|\.(?:(?:From|Execute)SqlRaw|SqlQueryRaw|Query\w*|Execute\w*)$/,
        },
        { kind: 'bind', callee: /\.Parameters\.(?:AddWithValue|Add)$|^Sql\w{0,10}Parameter$/ },
        {
            kind: 'request',
            callee: /(?:client|http)\w*(?:\(\))?\.(?:Get|Post|Put|Patch|Delete)(?:String|Stream|ByteArray|FromJson|AsJson)?Async$/i,
        },
        { kind: 'request', callee: created('HttpRequestMessage'), at: [1] },
        { kind: 'eval', callee: /\bCSharpScript\.(?:EvaluateAsync|RunAsync|Create)$/ },
        { kind: 'stdout', callee: /^(?:System\.)?Console\.(?:Out\.)?Write\w*$|\.Add(?:Simple|Json)?Console$/ },
        {
            kind: 'log',
            callee: /^(?:System\.)?Console\.(?:\w+\.)?Write\w*$|\.Log(?:Trace|Debug|Information|Warning|Error|Critical)$|^Log\.\w+$/,
        },
        { kind: 'weak hash', callee: type('MD5|SHA1', 'HashData|Create') },
        { kind: 'stdio transport', callee: /\.WithStdioServerTransport$|^StdioServerTransport$/ },
        { kind: 'listener', callee: /\.(?:Run|RunAsync|UseUrls|Urls\.Add|ListenAnyIP)$/ },
    ],
    redirectsStdout: /\bConsole\.SetOut\(/,
};


})

};
