export const id = 3827;
export const ids = [3827];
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

13827:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  language: () => (language)
});

var collections = __webpack_require__(79047);
var paths = __webpack_require__(26182);
var guards = __webpack_require__(74340);
var library_collections = __webpack_require__(69104);
var control = __webpack_require__(53852);
var operation = __webpack_require__(48572);
var library_paths = __webpack_require__(63193);
var strings = __webpack_require__(82959);
var validation = __webpack_require__(76274);
var build = __webpack_require__(18544);
var form_form = __webpack_require__(72932);
var lowering = __webpack_require__(91801);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/go/statements.js





function specsOf(node) {
    return node.children.flatMap((child) => (child.type.endsWith('_list') ? child.children : child));
}
function resultsOf(at, values) {
    const [only] = values;
    if (values.length <= 1)
        return only ?? build/* opaque */.OZ(at);
    const entries = values.map((value, index) => ({ key: build/* literal */.eu(at, (0,form_form/* resultKey */.Z)(index)), value }));
    return { kind: 'record', ...build/* rangeOf */.be(at), entries };
}
function assignAll(at, left, right, declares) {
    const targets = left.map((node) => build/* asTarget */.Qr(expression(node)));
    const values = right.map(expression);
    const [[target], [value]] = [targets, values];
    if (target && value && targets.length === 1)
        return build/* assign */.kp(at, target, value, declares);
    if (values.length === 1 && value?.kind === 'member')
        values.push(build/* binary */.aw(at, 'in', value.key, value.object));
    const parts = targets.map((each, index) => ({ key: build/* literal */.eu(at, (0,form_form/* resultKey */.Z)(index)), target: each }));
    return build/* assign */.kp(at, { kind: 'parts', parts }, resultsOf(at, values), declares);
}
const sideOf = (node, side) => node.field(side)?.children ?? [];
function variablesOf(spec) {
    const [names, type] = [spec.fields('name'), spec.field('type')];
    if (spec.field('value') || !type)
        return [assignAll(spec, names, sideOf(spec, 'value'), 'variable')];
    return names.map((name) => build/* assign */.kp(spec, build/* name */.UU(name, name.text), zeroOf(type), 'variable'));
}
function withInitializer(node, statement) {
    const initializer = node.field('initializer');
    return initializer ? { kind: 'block', body: [...statements(initializer), statement] } : statement;
}
function loopOf(node) {
    const [clause] = node.unlabelled();
    const body = statements(node.field('body'));
    if (clause?.type === 'for_clause') {
        const loop = build/* repeat */.ux(node, expression(clause.field('condition')), [
            ...statements(clause.field('update')),
            ...body,
        ]);
        return withInitializer(clause, loop);
    }
    if (clause?.type !== 'range_clause')
        return build/* repeat */.ux(node, clause && expression(clause), body);
    const target = build/* byPosition */.rg(sideOf(clause, 'left').map((each) => build/* asTarget */.Qr(expression(each))));
    return {
        kind: 'each',
        target,
        of: build/* callNamed */.YU(clause, form_form/* INTRINSIC */.M.entries, expression(clause.field('right'))),
        body,
    };
}
function switchOf(node) {
    const subject = node.field('value');
    const testsOf = (clause) => {
        if (clause.type === 'default_case')
            return [];
        if (clause.type !== 'expression_case')
            return [build/* opaque */.OZ(clause)];
        const values = sideOf(clause, 'value').map(expression);
        return subject ? values.map(build/* equalsSubject */.Gw) : values;
    };
    const cases = node.children
        .filter(({ type }) => type.endsWith('_case'))
        .map((clause) => ({ tests: testsOf(clause), body: statements(clause.child('statement_list')) }));
    const aliases = sideOf(node, 'alias').map((alias) => assignAll(alias, [alias], node.fields('value'), 'variable'));
    return withInitializer(node, {
        kind: 'breakable',
        body: [...aliases, ...build/* switchOn */.mu(expression(subject), cases, false)],
    });
}
const STATEMENTS = {
    ...(0,lowering/* rows */.Ge)('statement_list expression_statement go_statement defer_statement labeled_statement ERROR', (node) => node.children.flatMap(statements)),
    ...(0,lowering/* rows */.Ge)('var_declaration const_declaration', (node) => specsOf(node).flatMap(variablesOf)),
    ...(0,lowering/* rows */.Ge)('expression_switch_statement type_switch_statement select_statement', switchOf),
    ...(0,lowering/* rows */.Ge)('inc_statement dec_statement', (node) => build/* update */.yo(node, '=', expression(node.children[0]), build/* opaque */.OZ(node))),
    block: (node) => ({ kind: 'block', body: node.children.flatMap(statements) }),
    type_declaration: (node) => specsOf(node)
        .map(typeDeclarationOf)
        .map(({ name, value }) => build/* assign */.kp(node, build/* name */.UU(node, name), value, 'constant')),
    short_var_declaration: (node) => assignAll(node, sideOf(node, 'left'), sideOf(node, 'right'), 'variable'),
    assignment_statement: (node) => {
        const [left, right] = [sideOf(node, 'left'), sideOf(node, 'right')];
        if ((0,lowering/* operatorOf */.gN)(node) === '=')
            return assignAll(node, left, right);
        return build/* update */.yo(node, (0,lowering/* operatorOf */.gN)(node), expression(left[0]), expression(right[0]));
    },
    if_statement: (node) => {
        const [then, otherwise] = [statements(node.field('consequence')), statements(node.field('alternative'))];
        return withInitializer(node, build/* branch */.tk(expression(node.field('condition')), then, otherwise));
    },
    for_statement: loopOf,
    return_statement: (node) => ({
        kind: 'return',
        value: resultsOf(node, node.children[0]?.children.map(expression) ?? []),
    }),
    break_statement: () => ({ kind: 'break' }),
    continue_statement: () => ({ kind: 'continue' }),
};
function statements(node) {
    return (0,lowering/* lowerStatements */.GO)(STATEMENTS, node, expression);
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/go/expressions.js





const isSequence = (type) => /(?:slice|array)_type$/.test(type?.type ?? '');
function argumentOf(node) {
    return node.type === 'variadic_argument'
        ? { value: expression(node.children[0]), spread: 'items' }
        : { value: expression(node) };
}
function zeroOf(type) {
    if (isSequence(type) || /^(?:strings\.Builder|bytes\.Buffer)$/.test(type.text))
        return build/* list */.p_(type, []);
    if (type.type === 'map_type')
        return { kind: 'record', ...build/* rangeOf */.be(type), entries: [] };
    if (type.text === 'string')
        return build/* literal */.eu(type, '');
    if (type.text === 'bool')
        return build/* literal */.eu(type, false);
    if (type.text === 'error' || type.type === 'pointer_type')
        return build/* literal */.eu(type, null);
    return { kind: 'blank', ...build/* rangeOf */.be(type), type: expression(type) };
}
function compositeOf(at, type, body) {
    const elementType = type?.field('element') ?? type?.field('value');
    const valueOf = (element) => {
        const inner = element?.children[0];
        return inner?.type === 'literal_value' ? compositeOf(inner, elementType, inner) : expression(inner);
    };
    const elements = body?.children ?? [];
    if (isSequence(type) || elements[0]?.type === 'literal_element') {
        return build/* list */.p_(at, build/* positional */.n8(elements.map(valueOf)));
    }
    const isMap = type?.type === 'map_type';
    const entries = elements.map(({ children: [key, value] }) => ({
        key: isMap || key?.children[0]?.type !== 'identifier' ? valueOf(key) : build/* literal */.eu(key, key.text),
        value: valueOf(value),
    }));
    const base = type && { kind: 'blank', ...build/* rangeOf */.be(type), type: expression(type) };
    return { kind: 'record', ...build/* rangeOf */.be(at), entries, base: isMap ? undefined : base };
}
function callOf(node) {
    const [callee, args] = [node.field('function'), node.field('arguments')?.children ?? []];
    if ((callee?.text === 'make' || callee?.text === 'new') && args[0])
        return zeroOf(args[0]);
    const isGeneric = callee?.type === 'index_expression' &&
        /^(?:[A-Z]\w*|string|bool|int\d*|float64|any)$/.test(callee.field('index')?.text ?? '');
    return build/* call */.T1(node, expression(isGeneric ? callee.field('operand') : callee), args.map(argumentOf));
}
function conversionOf(node) {
    const [type, operand] = [node.field('type'), expression(node.field('operand'))];
    return type?.type === 'generic_type' ? build/* call */.T1(node, expression(type), [{ value: operand }]) : operand;
}
function unaryOf(node) {
    const operand = expression(node.field('operand'));
    if ((0,lowering/* operatorOf */.gN)(node) === '!')
        return build/* not */.AU(node, operand);
    return (0,lowering/* operatorOf */.gN)(node) === '-' && operand.kind === 'literal' ? build/* literal */.eu(node, -Number(operand.value)) : operand;
}
const EXPRESSIONS = {
    ...(0,lowering/* rows */.Ge)('identifier type_identifier package_identifier', (node) => build/* name */.UU(node, node.text)),
    ...(0,lowering/* rows */.Ge)('parenthesized_expression pointer_type generic_type', (node) => expression(node.children[0])),
    ...(0,lowering/* rows */.Ge)('interpreted_string_literal rune_literal', (node) => build/* literal */.eu(node, build/* unescape */.x4(node.text.slice(1, -1)))),
    ...(0,lowering/* rows */.Ge)('int_literal float_literal', (node) => build/* literal */.eu(node, Number(node.text.replaceAll('_', '')))),
    ...(0,lowering/* rows */.Ge)('true false', (node) => build/* literal */.eu(node, node.type === 'true')),
    ...(0,lowering/* rows */.Ge)('selector_expression qualified_type', (node) => build/* member */.Dc(node, expression(node.children[0]), node.children[1]?.text ?? '')),
    ...(0,lowering/* rows */.Ge)('slice_type array_type', (node) => build/* list */.p_(node, [{ value: expression(node.field('element')) }])),
    ...(0,lowering/* rows */.Ge)('function_type interface_type channel_type', (node) => build/* opaque */.OZ(node)),
    map_type: (node) => build/* name */.UU(node, 'map'),
    struct_type: (node) => structOf(node, ''),
    nil: (node) => build/* literal */.eu(node, null),
    raw_string_literal: (node) => build/* literal */.eu(node, node.text.slice(1, -1)),
    index_expression: (node) => build/* member */.Dc(node, expression(node.field('operand')), expression(node.field('index'))),
    slice_expression: (node) => {
        const from = node.field('start') ? expression(node.field('start')) : build/* literal */.eu(node, 0);
        return build/* callNamed */.YU(node, form_form/* INTRINSIC */.M.slice, expression(node.field('operand')), from);
    },
    call_expression: callOf,
    type_conversion_expression: conversionOf,
    type_assertion_expression: (node) => ({
        kind: 'cast',
        ...build/* rangeOf */.be(node),
        value: expression(node.field('operand')),
        type: expression(node.field('type')),
        checked: true,
    }),
    composite_literal: (node) => compositeOf(node, node.field('type'), node.field('body')),
    func_literal: (node) => functionOf(node),
    unary_expression: unaryOf,
    binary_expression: (node) => build/* binary */.aw(node, (0,lowering/* operatorOf */.gN)(node), expression(node.field('left')), expression(node.field('right'))),
};
function expression(node) {
    return (0,lowering/* lowerExpression */.uo)(EXPRESSIONS, node, statements);
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/go/definitions.js




function parametersOf(list) {
    return (list?.children ?? []).flatMap((node) => {
        const names = node.fields('name');
        const type = expression(node.field('type'));
        const rest = node.type === 'variadic_parameter_declaration' ? 'items' : undefined;
        if (names.length === 0)
            return build/* parameter */.Wi(node, '_', { type, rest });
        return names.map((name) => build/* parameter */.Wi(name, name.text, { type, rest }));
    });
}
function functionOf(node) {
    const results = node.field('result')?.all('parameter_declaration') ?? [];
    const named = results.flatMap((result) => result
        .fields('name')
        .map((name) => build/* assign */.kp(name, build/* name */.UU(name, name.text), zeroOf(result.field('type') ?? name), 'variable')));
    return {
        kind: 'function',
        ...build/* rangeOf */.be(node),
        name: node.field('name')?.text ?? '',
        parameters: parametersOf(node.field('parameters')),
        body: node.field('body') && [...named, ...statements(node.field('body'))],
        self: parametersOf(node.field('receiver'))[0]?.name,
    };
}
function emptyClass(node, name) {
    return { kind: 'class', ...build/* rangeOf */.be(node), name, bases: [], fields: [], methods: [] };
}
function structOf(node, name) {
    const lines = node.child('field_declaration_list')?.children ?? [];
    return {
        ...emptyClass(node, name),
        bases: lines.filter((line) => !line.field('name')).map((embedded) => expression(embedded.field('type'))),
        fields: lines.flatMap((line) => {
            const type = build/* callNamed */.YU(line, form_form/* INTRINSIC */.M.annotated, ...[line.field('type'), ...line.fields('tag')].map(expression));
            return line.fields('name').map((field) => ({ ...build/* rangeOf */.be(field), name: field.text, type }));
        }),
    };
}
function typeDeclarationOf(spec) {
    const [name, type] = [spec.field('name')?.text ?? '', spec.field('type')];
    if (type?.type === 'struct_type')
        return { name, value: structOf(type, name) };
    if (type?.type === 'interface_type')
        return { name, value: { ...emptyClass(type, name), role: 'interface' } };
    return { name, value: expression(type) };
}
function importOf(spec) {
    const path = spec.field('path')?.text.slice(1, -1) ?? '';
    const folder = path
        .replace(/[./]v\d{1,3}$/, '')
        .split('/')
        .at(-1) ?? '';
    return { name: spec.field('name')?.text ?? folder.replace(/^go-|-go$|-/g, ''), value: build/* importOf */.ZQ(spec, path) };
}
function valuesOf(spec) {
    const [values, type] = [spec.field('value')?.children, spec.field('type')];
    return spec.fields('name').map((name, index) => ({
        name: name.text,
        value: !values && type && spec.type === 'var_spec' ? zeroOf(type) : expression(values?.[index]),
        variable: spec.type === 'var_spec',
    }));
}
function declarationsOf(node) {
    if (node.type === 'ERROR')
        return node.children.flatMap(declarationsOf);
    if (node.type === 'import_declaration')
        return specsOf(node).map(importOf);
    if (node.type === 'type_declaration')
        return specsOf(node).map(typeDeclarationOf);
    if (node.type === 'const_declaration' || node.type === 'var_declaration')
        return specsOf(node).flatMap(valuesOf);
    if (node.type === 'function_declaration')
        return [{ name: node.field('name')?.text ?? '', value: functionOf(node) }];
    if (node.type !== 'method_declaration')
        return [];
    const name = /\w+/.exec(node.field('receiver')?.children[0]?.field('type')?.text ?? '')?.[0] ?? '';
    return [{ name, value: { ...emptyClass(node, name), methods: [functionOf(node)] } }];
}
function lowerGo(root) {
    return { declarations: root.children.flatMap(declarationsOf), body: [], includes: [] };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/go/index.js










function goLayout(files, settings) {
    const packages = (0,collections/* groupBy */.$)(files.keys(), paths/* folderOf */.yS);
    const modules = settings.map(({ path, text }) => ({
        folder: (0,paths/* folderOf */.yS)(path),
        name: /^module\s+"?([^\s"]+)/m.exec(text)?.[1] ?? '',
    }));
    return {
        resolve(specifier) {
            if (/^github\.com\/(?:mark3labs\/mcp-go|modelcontextprotocol\/go-sdk)\//.test(specifier))
                return undefined;
            const candidates = modules
                .filter(({ name }) => specifier === name || specifier.startsWith(`${name}/`))
                .map(({ folder, name }) => (0,paths/* resolveFrom */.dx)(folder, `.${specifier.slice(name.length)}`));
            const guesses = modules.length > 0
                ? []
                : [...packages.keys()].filter((folder) => specifier.endsWith(`/${folder}`) &&
                    !/^(?:os|net|path|io|database|encoding|crypto|math|log)\//.test(specifier));
            return [...candidates, ...guesses]
                .map((folder) => (folder === undefined ? undefined : packages.get(folder)))
                .find((paths) => paths);
        },
        peers: (from) => packages.get((0,paths/* folderOf */.yS)(from)) ?? [],
        partsOf: (from, name) => packages.get((0,paths/* folderOf */.yS)(from))?.filter((path) => files.get(path)?.text.includes(name)) ?? [],
    };
}
const FILEPATH = String.raw `^path(?:\/filepath)?\.`;
const filepath = (names) => new RegExp(`${FILEPATH}(?:${names})$`);
const onRequest = (operation) => (use) => use.receiver?.kind === 'taint'
    ? operation({
        ...use,
        subject: { ...use.receiver, shape: undefined },
        operands: [{ ...use.receiver, shape: undefined }, ...use.operands],
    })
    : undefined;
const numberArgument = (use) => strings/* toNumber */.Ro({ ...use, subject: library_collections/* get */.Jt(use) ?? use.subject });
const language = {
    title: 'Go',
    grammarOf: () => 'go',
    lower: lowerGo,
    settingsFile: /(?:^|\/)go\.mod$/,
    layout: goLayout,
    classKeyword: /\bfunc\s*\(/,
    hasBlockScope: true,
    joinRestartsAtRoot: false,
    listensEverywhere: true,
    mayDeclare: (text) => /Tool\b|ListenAndServe|^func main\(/m.test(text),
    registrations: [
        { kind: 'tool', callee: /\.(?:AddTool|ServerTool|NewServerTool|RegisterTool)$/ },
        { kind: 'server', callee: /\.(?:NewServer|NewMCPServer)$/ },
    ],
    passes: 'types',
    constants: [[/^(?:os\.PathSeparator|path\/filepath\.Separator)$/, library_paths/* separator */.me]],
    functions: [
        [/^<taint>\.(?:Require|Get)String(?:Slice)?$/, onRequest(library_collections/* get */.Jt)],
        [/^<taint>\.(?:Require|Get)(?:Int|Float|Bool)(?:Slice)?$/, onRequest(numberArgument)],
        [/^<taint>\.Get(?:Raw)?Arguments$/, onRequest(strings/* same */.FB)],
        [/^<taint>\.BindArguments$/, onRequest(validation/* decodeInto */.zT)],
        [/\/mcp\.Parse(?:String|Argument|StringMap)$/, library_collections/* get */.Jt],
        [/\/mcp\.New(?:Typed|Structured)ToolHandler$|\/server\.ToolHandlerFunc$/, strings/* same */.FB],
        [filepath('Join|Clean|Abs'), library_paths/* normalise */.j7],
        [filepath('EvalSymlinks'), library_paths/* resolveLinks */.Ap],
        [filepath('Rel'), library_paths/* relative */.V8],
        [filepath('Base'), library_paths/* baseName */.Fl],
        [filepath('Ext'), library_paths/* extension */.ck],
        [filepath('Split'), library_paths/* splitName */.W0],
        [filepath('IsAbs'), library_paths/* isAbsolute */.oP],
        [filepath('Dir|FromSlash|ToSlash'), strings/* same */.FB],
        [/^(?:path\/filepath\.IsLocal|io\/fs\.ValidPath)$/, library_paths/* isLocal */.IX],
        [/^net\/url\.Parse(?:RequestURI)?$/, library_paths/* url */.OZ],
        [/^net\/url\.JoinPath$/, library_paths/* join */.fj],
        [/^net\/url\.(?:Query|Path)Escape$/, strings/* encodeForUrl */.hp],
        [/shell(?:escape|quote)\.(?:Quote|Join)$/, strings/* securing */.VR(guards/* GUARD */.G.shell)],
        [/\.Quote(?:Identifier|Literal)$/, strings/* securing */.VR(guards/* GUARD */.G.sql)],
        [/^strconv\.(?:Atoi|Itoa|Parse\w+|Format\w+)$|^(?:u?int\d*|float\d+|byte|rune)$/, strings/* toNumber */.Ro],
        [/^(?:min|max|math\.M(?:in|ax))$/, strings/* clamp */.qE],
        [/^len$/, library_collections/* length */.Bw],
        [/^(?:strings\.Builder|bytes\.Buffer)$/, library_collections/* newBuilder */.ak],
        [/^append$/, library_collections/* appended */.YP],
        [/^math\/rand(?:\/v2)?(?:\.New\(\))?\.(?!New|Seed)\w+$/, control/* originating */.Qe('random')],
        [/^encoding\/(?:base64\.\w+|hex)\.EncodeToString$/, strings/* encodeOpaquely */.BP],
        [/^encoding\/json\.Marshal(?:Indent)?$/, strings/* serialise */.GY],
        [/^encoding\/json\.Unmarshal$|mapstructure(?:\/v2)?\.Decode$/, validation/* decodeInto */.zT],
        [/^fmt\.Sprintf$/, strings/* format */.GP],
        [/^fmt\.Sprint(?:ln)?$/, strings/* concatenation */.ZH],
        [/^fmt\.Fprintf$/, library_collections/* pushFormatted */.dT],
        [
            /^net\.JoinHostPort$/,
            (use) => strings/* concatenation */.ZH({ ...use, operands: [use.subject, { kind: 'constant', value: ':' }] }),
        ],
        [/^(?:fmt\.Errorf|errors\.New)$/, control/* failure */.V2],
        [/^regexp\.(?:Must)?Compile$/, strings/* compile */.wE],
        [/^regexp\.MatchString$/, strings/* matches */.cK('none')],
        [/^strings\.HasPrefix$/, strings/* startsWith */.w1],
        [/^strings\.HasSuffix$/, strings/* someTest */.tm],
        [/^(?:strings|slices)\.Contains(?:Rune)?$/, strings/* includes */.mK],
        [/^strings\.ContainsAny$/, strings/* includesAny */.qJ],
        [/^strings\.EqualFold$/, strings/* isEqual */.n4],
        [/^strings\.Replace(?:All)?$/, strings/* replace */.HC({ isPattern: false })],
        [/^strings\.(?:Split\w*|Fields)$/, strings/* split */.lD],
        [/^strings\.Join$/, strings/* join */.fj],
        [/^(?:strings\.(?:Trim\w*|To\w+)|string|io(?:\/ioutil)?\.(?:ReadAll|LimitReader))$/, strings/* same */.FB],
        [/^slices\.ContainsFunc$/, library_collections/* some */.zN],
        [/^(?:os\.Exit|panic|log\.(?:Fatal|Panic)\w*)$/, control/* exit */.NS],
        [/^os\.Getenv$/, control/* environmentVariable */.mT],
        [/^flag\.String$/, (0,operation/* fromSecond */.DV)(strings/* same */.FB)],
        [/^os\.Environ$/, control/* originating */.Qe('environment')],
        [/^runtime\/debug\.Stack$/, control/* originating */.Qe('trace')],
    ],
    sinks: [
        { kind: 'read', callee: /^(?:os|io\/ioutil)\.(?:Open|ReadFile|ReadDir)$|^path\/filepath\.Walk(?:Dir)?$/ },
        {
            kind: 'write',
            callee: /^(?:os|io\/ioutil)\.(?:WriteFile|Create|Remove|RemoveAll|Mkdir|MkdirAll|Truncate|Chmod)$/,
        },
        { kind: 'write', callee: /^os\.(?:Rename|Symlink|Link)$/, at: [0, 1] },
        { kind: 'open', callee: /^os\.OpenFile$/ },
        { kind: 'process', callee: /^os\/exec\.Command$/ },
        { kind: 'process', callee: /^os\/exec\.CommandContext$/, at: [1] },
        { kind: 'sql', callee: /\.(?:Query\w*|Exec\w*|Prepare\w*|Select(?:Context)?|Get(?:Context)?|Raw)$/, at: [0, 1, 2] },
        { kind: 'request', callee: /^net\/http(?:\.Client\(\)|\.DefaultClient)?\.(?:Get|Post|Head|PostForm)$/ },
        { kind: 'request', callee: /^net\/http\.NewRequest$/, at: [1] },
        { kind: 'request', callee: /^net\/http\.NewRequestWithContext$/, at: [2] },
        { kind: 'stdout', callee: /^(?:fmt\.F?[pP]rint(?:f|ln)?|os\.Stdout\.Write(?:String)?|log\.SetOutput)$/ },
        {
            kind: 'log',
            callee: /^(?:fmt\.Print\w*|log\.Print\w*|log\/slog\.\w+)$|(?:log(?:ger|rus)?|zap\b.*)(?:\(\))?\.(?:Print|Debug|Info|Warn|Error)\w*$/i,
        },
        { kind: 'weak hash', callee: /^crypto\/(?:md5|sha1)\.(?:Sum|New)$/ },
        { kind: 'stdio transport', callee: /\.(?:ServeStdio|NewStdioServer|NewStdioTransport|StdioTransport)$/ },
        {
            kind: 'listener',
            callee: /^net\/http(?:\.Server\(\))?\.ListenAndServe(?:TLS)?$|\.New(?:SSE|StreamableHTTP)Server\(\)\.Start$/,
            named: /^Addr$/,
        },
    ],
};


})

};
