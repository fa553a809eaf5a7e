export const id = 6578;
export const ids = [6578];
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

96578:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  language: () => (language)
});

var guards = __webpack_require__(74340);
var collections = __webpack_require__(69104);
var control = __webpack_require__(53852);
var paths = __webpack_require__(63193);
var strings = __webpack_require__(82959);
var validation = __webpack_require__(76274);
var core_collections = __webpack_require__(79047);
var core_paths = __webpack_require__(26182);
var json = __webpack_require__(96884);
var node = __webpack_require__(64931);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/javascript/layout.js




const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
const NEVER_LOCAL = /^(?:node:|@modelcontextprotocol\/(?:sdk|server)(?:\/|$)|(?:fastmcp|fs|path|child_process|util)$)/;
function aliasesIn(table, folder) {
    return table.members().map((entry) => ({
        prefix: entry.name.split('*')[0] ?? '',
        folder,
        targets: entry.text === undefined ? (0,node/* textsOf */.C)(entry) : [entry.text],
    }));
}
function compilerAliases(path, configs, seen = new Set()) {
    const config = configs.get(path);
    if (!config || seen.has(path))
        return [];
    const options = config.get('compilerOptions');
    const baseUrl = options.get('baseUrl').text;
    const folder = (0,core_paths/* resolveFrom */.dx)((0,core_paths/* folderOf */.yS)(path), baseUrl ?? '') ?? '';
    const parent = (0,core_paths/* resolveFrom */.dx)((0,core_paths/* folderOf */.yS)(path), config.get('extends').text ?? '/');
    return [
        ...aliasesIn(options.get('paths'), folder),
        ...(baseUrl === undefined ? [] : [{ prefix: '', folder, targets: ['*'] }]),
        ...(parent === undefined ? [] : compilerAliases(parent.replace(/(?:\.json)?$/, '.json'), configs, seen.add(path))),
    ];
}
function packageAliases(path, root) {
    const folder = (0,core_paths/* folderOf */.yS)(path);
    const conventional = ['@/', '~/'].map((prefix) => ({ prefix, folder, targets: ['src/*'] }));
    return [...aliasesIn(root.get('imports'), folder), ...conventional];
}
function javaScriptLayout(files, settings) {
    const configs = new Map();
    const packages = [];
    for (const file of settings) {
        const { root } = (0,json.parseJsonData)(file, 'jsonc');
        const name = (0,core_paths/* nameOf */.Vb)(file.path) === 'package.json' ? root.get('name').text : undefined;
        configs.set(file.path, root);
        if (name !== undefined)
            packages.push({ prefix: name, folder: (0,core_paths/* folderOf */.yS)(file.path), targets: ['src/*', './*'] });
    }
    const fileAt = (path) => {
        const stem = path?.replace(/\.[cm]?[jt]sx?$/, '');
        if (stem === undefined)
            return undefined;
        const index = `${(0,core_paths/* prefixOf */.MT)(stem)}index`;
        return [stem, index]
            .flatMap((each) => EXTENSIONS.map((extension) => each + extension))
            .find((each) => files.has(each));
    };
    const aliasesByFolder = new Map();
    const aliasesOf = (folder) => (0,core_collections/* getOrCreate */.I)(aliasesByFolder, folder, () => {
        const inside = (name) => (0,core_paths/* prefixOf */.MT)(folder) + name;
        const manifest = configs.get(inside('package.json'));
        return [
            ...['tsconfig.json', 'jsconfig.json'].flatMap((name) => compilerAliases(inside(name), configs)),
            ...(manifest ? packageAliases(inside('package.json'), manifest) : []),
        ];
    });
    const through = (aliases, specifier) => aliases
        .filter(({ prefix }) => specifier.startsWith(prefix))
        .flatMap(({ prefix, folder, targets }) => targets.map((target) => (0,core_paths/* resolveFrom */.dx)(folder, target.replace('*', () => specifier.slice(prefix.length)))))
        .map(fileAt)
        .find((path) => path !== undefined);
    return {
        resolve(specifier, from) {
            if (specifier.startsWith('.'))
                return [fileAt((0,core_paths/* resolveFrom */.dx)((0,core_paths/* folderOf */.yS)(from), specifier)) ?? []].flat();
            if (NEVER_LOCAL.test(specifier))
                return undefined;
            const members = packages.filter(({ prefix }) => specifier === prefix || specifier.startsWith(`${prefix}/`));
            const path = through([...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(from))].flatMap(aliasesOf), specifier) ??
                through(members, specifier.replace('/dist/', '/'));
            return path === undefined ? undefined : [path];
        },
    };
}

var build = __webpack_require__(18544);
var form_form = __webpack_require__(72932);
var lowering = __webpack_require__(91801);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/javascript/statements.js





const isFunctionDeclaration = ({ type }) => type.endsWith('function_declaration');
function statements_define(form) {
    return build/* assign */.kp(form, build/* name */.UU(form, form.name), form, 'constant');
}
function blockOf({ children }) {
    const hoisted = children.filter(isFunctionDeclaration);
    return [...hoisted, ...children.filter((child) => !isFunctionDeclaration(child))].flatMap(statements);
}
function variablesOf(node) {
    return node.all('variable_declarator').flatMap((declarator) => {
        const [name, initial] = [declarator.field('name'), declarator.field('value')];
        if (!name)
            return [];
        let value = initial ? expression(initial) : build/* literal */.eu(declarator, null);
        if (value.kind === 'function' && value.name === '')
            value = { ...value, name: name.text };
        return build/* assign */.kp(declarator, targetOf(name), value, node.tokens.includes('const') ? 'constant' : 'variable');
    });
}
function eachOf(node) {
    const [left, right] = [node.field('left'), expression(node.field('right'))];
    return {
        kind: 'each',
        target: left ? targetOf(left) : build/* name */.UU(node, '_'),
        of: node.tokens.includes('in') ? build/* callNamed */.YU(node, form_form/* INTRINSIC */.M.keys, right) : right,
        body: statements(node.field('body')),
    };
}
function tryOf(node) {
    const handlers = node
        .fields('handler')
        .map((handler) => [
        ...handler
            .fields('parameter')
            .map((error) => build/* assign */.kp(error, targetOf(error), build/* callNamed */.YU(error, form_form/* INTRINSIC */.M.caught), 'variable')),
        ...statements(handler.field('body')),
    ]);
    return [{ kind: 'try', body: statements(node.field('body')), handlers }, ...statements(node.field('finalizer'))];
}
function switchOf(node) {
    const cases = (node.field('body')?.children ?? []).map((each) => ({
        tests: each.fields('value').map((value) => build/* equalsSubject */.Gw(expression(value))),
        body: each.fields('body').flatMap(statements),
    }));
    return { kind: 'breakable', body: build/* switchOn */.mu(expression(node.field('value')), cases, true) };
}
const STATEMENTS = {
    ...(0,lowering/* rows */.Ge)('type_alias_declaration interface_declaration ambient_declaration function_signature', () => []),
    ...(0,lowering/* rows */.Ge)('expression_statement else_clause finally_clause labeled_statement ERROR', (node) => node.children.flatMap(statements)),
    ...(0,lowering/* rows */.Ge)('lexical_declaration variable_declaration', variablesOf),
    ...(0,lowering/* rows */.Ge)('function_declaration generator_function_declaration', (node) => statements_define(functionOf(node))),
    ...(0,lowering/* rows */.Ge)('class_declaration abstract_class_declaration', (node) => statements_define(classOf(node))),
    ...(0,lowering/* rows */.Ge)('while_statement do_statement for_statement', (node) => [
        ...statements(node.field('initializer')),
        build/* repeat */.ux(node, expression(node.field('condition')), [
            ...statements(node.field('increment')),
            ...statements(node.field('body')),
        ]),
    ]),
    enum_declaration: (node) => statements_define(enumOf(node)),
    statement_block: (node) => ({ kind: 'block', body: blockOf(node) }),
    if_statement: (node) => build/* branch */.tk(expression(node.field('condition')), statements(node.field('consequence')), statements(node.field('alternative'))),
    for_in_statement: eachOf,
    try_statement: tryOf,
    switch_statement: switchOf,
    return_statement: ({ children: [value] }) => ({ kind: 'return', value: value && expression(value) }),
    throw_statement: ({ children: [value] }) => ({ kind: 'throw', value: expression(value) }),
    break_statement: () => ({ kind: 'break' }),
    continue_statement: () => ({ kind: 'continue' }),
};
function statements(node) {
    return (0,lowering/* lowerStatements */.GO)(STATEMENTS, node, expression);
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/javascript/expressions.js





function stringOf(node) {
    return build/* unescape */.x4(node?.text.slice(1, -1) ?? '');
}
function keyOf(node) {
    if (node?.type === 'computed_property_name')
        return expression(node.children[0]);
    return node?.type.includes('identifier') ? build/* literal */.eu(node, node.text) : expression(node);
}
function argumentsOf(node) {
    return (node?.children ?? []).map((item) => item.type === 'spread_element'
        ? { value: expression(item.children[0]), spread: 'items' }
        : { value: expression(item) });
}
function entryOf(node) {
    if (node.type === 'pair')
        return { key: keyOf(node.field('key')), value: expression(node.field('value')) };
    if (node.type === 'method_definition')
        return { key: keyOf(node.field('name')), value: functionOf(node) };
    if (node.type === 'spread_element')
        return { key: undefined, value: expression(node.children[0]) };
    return { key: build/* literal */.eu(node, node.text), value: expression(node) };
}
function partOf(node, key) {
    if (node.type === 'rest_pattern')
        return { key: undefined, target: targetOf(node.children[0] ?? node) };
    const value = node.type === 'pair_pattern' ? node.field('value') : undefined;
    if (value)
        return partOf(value, keyOf(node.field('key')));
    const left = node.type.endsWith('assignment_pattern') ? node.field('left') : undefined;
    const fallback = left && expression(node.field('right'));
    return { key: key ?? keyOf(left ?? node), target: targetOf(left ?? node), fallback };
}
function targetOf(node) {
    if (node.type === 'object_pattern') {
        return { kind: 'parts', parts: node.children.map((part) => partOf(part, undefined)) };
    }
    if (node.type !== 'array_pattern')
        return build/* asTarget */.Qr(expression(node));
    return { kind: 'parts', parts: node.children.map((part, index) => partOf(part, build/* literal */.eu(part, index))) };
}
function callOf(node) {
    const [callee, args] = [node.field('function'), node.field('arguments')];
    if (args?.type === 'template_string' && !/(?:^|\.)(?:dedent|raw|outdent|stripIndents?)$/.test(callee?.text ?? '')) {
        return build/* opaque */.OZ(node, [expression(args)]);
    }
    if (args?.type === 'template_string')
        return expression(args);
    const [first] = args?.children ?? [];
    if ((callee?.type === 'import' || callee?.text === 'require') && first?.type === 'string') {
        return build/* importOf */.ZQ(node, stringOf(first));
    }
    const target = expression(callee);
    return build/* call */.T1(node, callee?.type === 'super' ? build/* member */.Dc(node, target, 'constructor') : target, argumentsOf(args));
}
function binaryOf(node) {
    const [left, right, operator] = [node.field('left'), node.field('right'), (0,lowering/* operatorOf */.gN)(node)];
    if (left?.tokens[0] === 'typeof' && ['number', 'boolean'].includes(stringOf(right))) {
        const test = build/* callNamed */.YU(node, form_form/* INTRINSIC */.M.isNumber, expression(left.field('argument')));
        return operator.startsWith('!') ? build/* not */.AU(node, test) : test;
    }
    return build/* binary */.aw(node, operator, expression(left), expression(right));
}
function unaryOf(node) {
    const [operand, operator] = [expression(node.field('argument')), (0,lowering/* operatorOf */.gN)(node)];
    if (operator === '!')
        return build/* not */.AU(node, operand);
    if (operator === '-' && operand.kind === 'literal')
        return build/* literal */.eu(node, -Number(operand.value));
    return operator === '+' ? build/* callNamed */.YU(node, 'Number', operand) : build/* opaque */.OZ(node, [operand]);
}
function castOf(node, value, type) {
    return type
        ? { kind: 'cast', ...build/* rangeOf */.be(node), value: expression(value), type: typeOf(type), checked: false }
        : expression(value);
}
const EXPRESSIONS = {
    ...(0,lowering/* rows */.Ge)('identifier shorthand_property_identifier shorthand_property_identifier_pattern this super', (node) => build/* name */.UU(node, node.text)),
    ...(0,lowering/* rows */.Ge)('await_expression non_null_expression satisfies_expression parenthesized_expression', (node) => expression(node.children[0])),
    ...(0,lowering/* rows */.Ge)('arrow_function function_expression generator_function', (node) => functionOf(node)),
    ...(0,lowering/* rows */.Ge)('null undefined', (node) => build/* literal */.eu(node, null)),
    ...(0,lowering/* rows */.Ge)('true false', (node) => build/* literal */.eu(node, node.type === 'true')),
    number: (node) => build/* literal */.eu(node, Number(node.text.replaceAll('_', ''))),
    string: (node) => build/* literal */.eu(node, stringOf(node)),
    template_string: (node) => build/* template */.vs(node, node.children.map((part) => part.type === 'template_substitution'
        ? expression(part.children[0])
        : build/* literal */.eu(part, build/* unescape */.x4(part.text)))),
    regex: (node) => ({
        kind: 'pattern',
        ...build/* rangeOf */.be(node),
        source: node.field('pattern')?.text ?? '',
        flags: node.field('flags')?.text ?? '',
    }),
    array: (node) => build/* list */.p_(node, argumentsOf(node)),
    object: (node) => ({ kind: 'record', ...build/* rangeOf */.be(node), entries: node.children.map(entryOf) }),
    class: (node) => classOf(node),
    member_expression: (node) => build/* member */.Dc(node, expression(node.field('object')), keyOf(node.field('property'))),
    subscript_expression: (node) => build/* member */.Dc(node, expression(node.field('object')), expression(node.field('index'))),
    call_expression: callOf,
    new_expression: (node) => build/* call */.T1(node, expression(node.field('constructor')), argumentsOf(node.field('arguments'))),
    binary_expression: binaryOf,
    unary_expression: unaryOf,
    update_expression: (node) => build/* assign */.kp(node, build/* asTarget */.Qr(expression(node.children[0])), build/* opaque */.OZ(node)),
    ternary_expression: (node) => build/* conditional */.Jr(node, expression(node.field('condition')), expression(node.field('consequence')), expression(node.field('alternative'))),
    assignment_expression: (node) => {
        const left = node.field('left');
        return left ? build/* assign */.kp(node, targetOf(left), expression(node.field('right'))) : build/* opaque */.OZ(node);
    },
    augmented_assignment_expression: (node) => build/* update */.yo(node, (0,lowering/* operatorOf */.gN)(node), expression(node.field('left')), expression(node.field('right'))),
    as_expression: (node) => castOf(node, node.children[0], node.children[1]),
    type_assertion: (node) => castOf(node, node.children[1], node.children[0]?.children[0]),
};
function expression(node) {
    return (0,lowering/* lowerExpression */.uo)(EXPRESSIONS, node, statements);
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/javascript/definitions.js



function typeOf(node) {
    const [first, second] = node.children;
    if (node.type === 'type_identifier' || node.type === 'predefined_type' || node.type === 'identifier') {
        return build/* name */.UU(node, node.text);
    }
    if (!first)
        return build/* opaque */.OZ(node);
    if (node.type === 'nested_type_identifier')
        return build/* member */.Dc(node, typeOf(first), second?.text ?? '');
    if (node.type === 'array_type')
        return build/* list */.p_(node, [{ value: typeOf(first) }]);
    return ['type_annotation', 'generic_type', 'union_type'].includes(node.type) ? typeOf(first) : build/* opaque */.OZ(node);
}
function annotationOf(node) {
    const type = node.field('type');
    return type && typeOf(type);
}
function parameterOf(node) {
    const pattern = node.field('pattern') ?? node;
    const rest = pattern.type === 'rest_pattern' ? pattern.children[0] : undefined;
    const target = targetOf(rest ?? pattern);
    return build/* parameter */.Wi(pattern, target.kind === 'name' ? target.name : '', {
        target,
        type: annotationOf(node),
        fallback: node.field('value') && expression(node.field('value')),
        rest: rest && 'items',
    });
}
function parameterProperties(method) {
    return (method.field('parameters')?.children ?? []).filter((node) => node.child('accessibility_modifier') ?? node.tokens.includes('readonly'));
}
function bodyOf(node) {
    const body = node.field('body');
    if (!body)
        return undefined;
    if (body.type !== 'statement_block')
        return [{ kind: 'return', value: expression(body) }];
    const fields = parameterProperties(node)
        .map(parameterOf)
        .map((each) => build/* assign */.kp(each, build/* member */.Dc(each, build/* name */.UU(each, 'this'), each.name), build/* name */.UU(each, each.name)));
    return [...fields, ...statements(body)];
}
function functionOf(node) {
    const parameters = node.field('parameters')?.children ?? node.fields('parameter');
    return {
        kind: 'function',
        ...build/* rangeOf */.be(node),
        name: node.field('name')?.text ?? '',
        parameters: parameters.filter((each) => each.field('pattern')?.type !== 'this').map(parameterOf),
        body: bodyOf(node),
        self: node.type === 'arrow_function' ? undefined : 'this',
        role: node.tokens.includes('get') ? 'getter' : undefined,
    };
}
function fieldOf(node) {
    const value = node.field('value');
    const name = (node.field('name') ?? node).text;
    return { ...build/* rangeOf */.be(node), name, type: annotationOf(node), value: value && expression(value) };
}
function classOf(node) {
    const heritage = node.child('class_heritage');
    const members = node.field('body')?.children ?? [];
    return {
        kind: 'class',
        ...build/* rangeOf */.be(node),
        name: node.field('name')?.text ?? '',
        bases: [
            ...(heritage?.child('extends_clause')?.fields('value').map(expression) ?? []),
            ...(heritage?.child('implements_clause')?.children.map(typeOf) ?? []),
        ],
        fields: members.filter(({ type }) => type === 'public_field_definition').map(fieldOf),
        methods: members
            .filter(({ type, tokens }) => /^(?:method_definition|abstract_method_signature)$/.test(type) && !tokens.includes('set'))
            .map(functionOf),
    };
}
function enumOf(node) {
    const fields = node.field('body')?.children.map(fieldOf) ?? [];
    const name = node.field('name')?.text ?? '';
    return { kind: 'class', ...build/* rangeOf */.be(node), name, bases: [], fields, methods: [], role: 'enum' };
}
function interfaceOf(node) {
    const name = node.field('name')?.text ?? '';
    const fields = node.field('body')?.all('property_signature').map(fieldOf) ?? [];
    return { kind: 'class', ...build/* rangeOf */.be(node), name, bases: [], fields, methods: [], role: 'interface' };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/javascript/module.js




function renamed(clause, module) {
    return (clause?.children ?? []).flatMap((specifier) => {
        const original = specifier.field('name')?.text ?? '';
        const name = specifier.field('alias')?.text ?? original;
        if (module)
            return { name, value: build/* member */.Dc(specifier, module, original) };
        return name === original ? [] : { name, value: build/* name */.UU(specifier, original) };
    });
}
function importsOf(node) {
    const clause = node.child('import_clause', 'import_require_clause');
    const module = build/* importOf */.ZQ(node, stringOf(node.field('source') ?? clause?.field('source')));
    return (clause?.unlabelled() ?? []).flatMap((part) => {
        if (part.type === 'named_imports')
            return renamed(part, module);
        if (part.type === 'namespace_import')
            return { name: part.children[0]?.text ?? '', value: module };
        return {
            name: part.text,
            value: clause?.type === 'import_clause' ? build/* member */.Dc(part, module, 'default') : module,
        };
    });
}
function commonJsExport(node) {
    const [assignment] = node.children;
    if (node.type !== 'expression_statement' || assignment?.type !== 'assignment_expression')
        return undefined;
    const match = /^(?:module\.)?exports(?:\.(\w+))?$/.exec(assignment.field('left')?.text ?? '');
    if (!match)
        return undefined;
    return build/* assign */.kp(node, build/* name */.UU(node, match[1] ?? 'default'), expression(assignment.field('right')), 'constant');
}
function lowerJavaScript(root) {
    const declarations = [];
    const body = [];
    const includes = [];
    const addExport = (node) => {
        const [source, declaration, value] = [node.field('source'), node.field('declaration'), node.field('value')];
        const module = source && build/* importOf */.ZQ(node, stringOf(source));
        const namespace = node.child('namespace_export')?.children[0];
        for (const each of renamed(node.child('export_clause'), module))
            declarations.push(each);
        if (module && namespace)
            declarations.push({ name: namespace.text, value: module });
        else if (module && node.tokens.includes('*'))
            includes.push(module);
        if (value)
            body.push(build/* assign */.kp(node, build/* name */.UU(node, 'default'), expression(value), 'constant'));
        if (declaration)
            add(declaration);
        const named = node.tokens.includes('default') && declaration?.field('name');
        if (named)
            declarations.push({ name: 'default', value: build/* name */.UU(named, named.text) });
    };
    const add = (node) => {
        if (node.type === 'ERROR')
            node.children.forEach(add);
        else if (node.type === 'import_statement')
            for (const each of importsOf(node))
                declarations.push(each);
        else if (node.type === 'export_statement')
            addExport(node);
        else if (isFunctionDeclaration(node) || node.type === 'interface_declaration') {
            const value = isFunctionDeclaration(node) ? functionOf(node) : interfaceOf(node);
            declarations.push({ name: value.name, value });
        }
        else {
            const exported = commonJsExport(node);
            for (const statement of exported ? [exported] : statements(node))
                body.push(statement);
        }
    };
    root.children.forEach(add);
    return { declarations, body, includes };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/javascript/index.js








const FS = String.raw `^(?:fs|fs\/promises|fs-extra|graceful-fs)(?:\.promises)?`;
const fs = (names) => new RegExp(`${FS}\\.(?:${names})(?:Sync)?$`);
const path = (names) => new RegExp(`^(?:path|pathe|upath|path\\/posix)(?:\\.posix|\\.win32)?\\.(?:${names})$`);
const language = {
    title: 'TypeScript and JavaScript',
    grammarOf: (file) => (/\.[cm]?ts$/.test(file) ? 'typescript' : 'tsx'),
    lower: lowerJavaScript,
    settingsFile: /(?:^|\/)(?:package|[jt]sconfig[\w.-]{0,40})\.json$/,
    layout: javaScriptLayout,
    classKeyword: /\bclass\b/,
    hasBlockScope: true,
    replacesOnce: true,
    joinRestartsAtRoot: false,
    listensEverywhere: true,
    mayDeclare: (text) => /\.(?:tool|registerTool|addTool|listen)[(<]|inputSchema/.test(text) ||
        (/tool/i.test(text) && /description|\bz\./.test(text)),
    registrations: [
        { kind: 'tool', callee: /\.(?:tool|registerTool|addTools?)$|\.registerAppTool$/ },
        { kind: 'dispatcher', callee: /\.setRequestHandler$/ },
        { kind: 'server', callee: /\.(?:McpServer|Server|FastMCP)$/ },
    ],
    passes: 'object',
    constants: [
        [path('sep'), paths/* separator */.me],
        [/^process\.env$/, control/* originating */.Qe('environment')],
    ],
    functions: [
        [path('join|resolve|normalize'), paths/* normalise */.j7],
        [path('relative'), paths/* relative */.V8],
        [path('basename'), paths/* baseName */.Fl],
        [path('extname'), paths/* extension */.ck],
        [path('dirname|parse'), paths/* join */.fj],
        [path('isAbsolute'), paths/* isAbsolute */.oP],
        [new RegExp(`${FS}\\.realpath(?:Sync)?(?:\\.native)?$`), paths/* resolveLinks */.Ap],
        [/^is-path-inside$|^path-is-inside$/, paths/* isWithin */.UO],
        [/^(?:sanitize-filename|filenamify|slugify)$/, strings/* securing */.VR(guards/* GUARD */.G.path)],
        [/^(?:url\.)?URL(?:\.parse)?$|^url\.parse$/, paths/* resolveUrl */.O2],
        [/^encodeURIComponent$|^(?:querystring|qs)\.(?:stringify|escape)$|^URLSearchParams$/, strings/* encodeForUrl */.hp],
        [/^shell-quote\.quote$|^shell-escape$|^shlex\.(?:quote|join)$|^shescape\./, strings/* securing */.VR(guards/* GUARD */.G.shell)],
        [/^shell-quote\.parse$|^shlex\.split$|^string-argv/, strings/* split */.lD],
        [/^(?:pg-format|sqlstring)\b|^mysql2?(?:\/promise)?\.format$/, strings/* securing */.VR(guards/* GUARD */.G.sql)],
        [/^Boolean$/, strings/* toBoolean */.G4],
        [/^(?:Number|parseInt|parseFloat|BigInt|Number\.parse\w+|Math\.(?:floor|round|ceil|abs|trunc))$/, strings/* toNumber */.Ro],
        [/^Number\.is(?:Integer|Finite|SafeInteger)$|^net\.isIP/, strings/* isNumber */.Et],
        [/^Math\.(?:min|max)$/, strings/* clamp */.qE],
        [/^Math\.random$/, control/* originating */.Qe('random')],
        [/^btoa$/, strings/* encodeOpaquely */.BP],
        [/^JSON\.stringify$|^util\.inspect$/, strings/* serialise */.GY],
        [/^JSON\.parse$/, strings/* deserialise */.Bc],
        [/^util\.format$/, strings/* format */.GP],
        [/^RegExp$/, strings/* compile */.wE],
        [
            /^(?:String|structuredClone|decodeURI(?:Component)?|encodeURI|Object\.freeze|Promise\.(?:resolve|all)|util\.promisify|url\.fileURLToPath|untildify|dedent)$/,
            strings/* same */.FB,
        ],
        [/^(?:Set|Array\.from)$/, collections/* newList */.V8],
        [/^(?:Map|Object\.fromEntries)$/, collections/* newTable */.Nh],
        [/^Object\.assign$/, collections/* merge */.h1],
        [/^Object\.keys$/, collections/* keys */.HP],
        [/^Object\.values$/, collections/* values */.zu],
        [/^Object\.entries$/, collections/* entries */.jO],
        [/^Object\.hasOwn$/, strings/* includes */.mK],
        [/^Promise$/, control/* promise */.iv],
        [/^process\.exit$/, control/* exit */.NS],
        [/^(?:zod\b|@modelcontextprotocol\/|\?).*\.parse(?:Async)?$/, validation/* parse */.qg],
        [/^(?:zod\b|\?).*\.safeParse(?:Async)?$/, validation/* tryParse */.x6],
    ],
    sinks: [
        { kind: 'read', callee: fs('readFile|readdir|opendir|createReadStream|readJSON|readJson') },
        { kind: 'read', callee: /^(?:Bun\.file|Deno\.read(?:Text)?File)$/ },
        {
            kind: 'write',
            callee: fs('writeFile|appendFile|createWriteStream|rm|rmdir|unlink|mkdir|truncate|chmod|remove|emptyDir|ensureDir|outputFile|writeJSON|writeJson'),
        },
        { kind: 'write', callee: /^(?:Bun\.write|Deno\.(?:write(?:Text)?File|remove)|rimraf(?:\.\w+)?)$/ },
        { kind: 'write', callee: fs('rename|copyFile|cp|copy|move|symlink|link'), at: [0, 1] },
        { kind: 'open', callee: fs('open') },
        { kind: 'shell', callee: /^(?:child_process\.exec(?:Sync)?|shelljs\.exec|child-process-promise\.exec)$/ },
        {
            kind: 'process',
            callee: /^(?:child_process\.(?:spawn|execFile|fork)(?:Sync)?|execa(?:\.execa)?(?:Sync|\.sync)?|cross-spawn(?:\.sync|\.spawn)?|spawn-rx\.spawn\w*|node-pty\.spawn|Bun\.spawn(?:Sync)?)$/,
        },
        { kind: 'git', callee: /^simple-git\b.*\.(?:raw|diff|show|checkout|clone|fetch|pull|push|merge|rebase|reset)$/ },
        {
            kind: 'sql',
            callee: /\.(?:query|prepare|exec|execute|raw|unsafe|all|get|run|each|\$queryRawUnsafe|\$executeRawUnsafe)$/,
            named: /^(?:sql|text|query|sqlText)$/,
        },
        { kind: 'bind', callee: /\.(?:prepare|query)\(\)\.(?:all|get|run|iterate|bind)$/ },
        {
            kind: 'request',
            callee: /^(?:(?:globalThis\.|undici\.)?fetch|node-fetch|cross-fetch|undici\.request|https?\.(?:get|request))$/,
            named: /^(?:url|host|hostname)$/,
        },
        {
            kind: 'request',
            callee: /^(?:axios|got|ky|superagent)(?:\.(?:create|extend|AxiosInstance)\(\))?(?:\.(?:get|post|put|patch|delete|head|request))?$|(?:[pP]age|\(\))\.goto$/,
            named: /^(?:url|baseURL)$/,
        },
        { kind: 'eval', callee: /^(?:eval|vm\.(?:runIn\w+|Script|compileFunction)|node-serialize\.unserialize)$/ },
        { kind: 'eval', callee: /^(?:Function|AsyncFunction)$/, at: [0, 1, 2, 3] },
        { kind: 'stdout', callee: /^(?:console\.(?:log|info|debug|dir|table)|process\.stdout\.write)$/ },
        {
            kind: 'log',
            callee: /^(?:console\.\w+|process\.std(?:out|err)\.write)$|(?:log(?:ger)?|^pino\b.*|^winston\b.*)(?:\(\))?\.(?:log|trace|debug|info|warn|error|fatal)$/i,
        },
        { kind: 'weak hash', callee: /^(?:crypto\.(?:createHash|hash)|md5|sha1|crypto-js\.(?:MD5|SHA1))$/ },
        { kind: 'stdio transport', callee: /\.(?:StdioServerTransport|serveStdio)$|^fastmcp\.FastMCP\(\)\.start$/ },
        {
            kind: 'listener',
            callee: /\.listen$|^(?:Bun|Deno|@hono\/node-server)\.serve$/,
            at: [1],
            named: /^(?:host|hostname)$/,
        },
    ],
    redirectsStdout: /\bconsole\.(?:log|info) = |\bprocess\.stdout\.write = /,
};


}),

64931:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  C: () => (textsOf),
  I: () => (hasText)
});
function hasText(node) {
    return node.text !== undefined;
}
function textsOf(list) {
    return list.items().flatMap(({ text }) => text ?? []);
}


})

};
