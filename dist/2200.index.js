export const id = 2200;
export const ids = [2200];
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

12200:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  language: () => (python_language)
});

var choice = __webpack_require__(72121);
var guards = __webpack_require__(74340);
var collections = __webpack_require__(69104);
var control = __webpack_require__(53852);
var operation = __webpack_require__(48572);
var paths = __webpack_require__(63193);
var strings = __webpack_require__(82959);
var validation = __webpack_require__(76274);
var language = __webpack_require__(64563);
var core_collections = __webpack_require__(79047);
var core_paths = __webpack_require__(26182);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/python/layout.js


const STANDARD = /^(?:os|re|sys|json|logging|typing|types|random|hashlib|subprocess|asyncio|pathlib|shutil|http|urllib|requests|httpx|git|yaml|sqlite3|enum)$/;
function pythonLayout(files) {
    const folders = new Set([...files.keys()].flatMap((path) => [...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path))]));
    const isPackage = (folder) => files.has(`${folder}/__init__.py`);
    const topPackages = (0,core_collections/* groupBy */.$)([...folders].filter((folder) => isPackage(folder) && !isPackage((0,core_paths/* folderOf */.yS)(folder))), core_paths/* nameOf */.Vb);
    const moduleAt = (path, { bare }) => {
        if (path === undefined)
            return undefined;
        const file = [`${path}.py`, `${(0,core_paths/* prefixOf */.MT)(path)}__init__.py`].find((each) => files.has(each));
        return file === undefined ? (bare && folders.has(path) ? [] : undefined) : [file];
    };
    return {
        resolve(specifier, from) {
            const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
            const parts = specifier.slice(dots).split('.');
            const relative = parts.join('/');
            if (dots > 0)
                return moduleAt((0,core_paths/* resolveFrom */.dx)((0,core_paths/* folderOf */.yS)(from), '../'.repeat(dots - 1) + relative), { bare: true });
            const [top = ''] = parts;
            if (top === 'mcp' || top === 'fastmcp')
                return undefined;
            const above = [...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(from))].filter((folder) => !isPackage(folder) || !STANDARD.test(top));
            const roots = [
                ...above,
                ...above.map((folder) => `${folder}/src`),
                ...(topPackages.get(top) ?? []).map(core_paths/* folderOf */.yS),
            ];
            const paths = roots.map((root) => (0,core_paths/* resolveFrom */.dx)('', `./${root}/${relative}`));
            const found = (bare) => paths.map((path) => moduleAt(path, { bare })).find((module) => module && module[0] !== from);
            return found(false) ?? (STANDARD.test(top) ? undefined : found(true));
        },
        submodule: (specifier, name) => (specifier.endsWith('.') ? specifier + name : `${specifier}.${name}`),
    };
}

var build = __webpack_require__(18544);
var form_form = __webpack_require__(72932);
var lowering = __webpack_require__(91801);
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/python/expressions.js






const GENERIC_TYPE = /(?:^|\.)(?:Annotated|Literal|Optional|Union|List|Sequence|Dict|list|dict|set|tuple)$/;
const MAX_CLAUSES = 16;
function chained(nodes) {
    if (nodes.length > MAX_CLAUSES)
        throw new errors/* LimitError */.oC(`One of its expressions chains more than ${MAX_CLAUSES} clauses.`);
    return nodes;
}
const SEQUENCES = 'list tuple set expression_list pattern_list tuple_pattern list_pattern';
function argumentOf(node) {
    const [inner] = node.children;
    if (node.type === 'keyword_argument')
        return { name: node.field('name')?.text, value: expression(node.field('value')) };
    if (node.type === 'list_splat')
        return { value: expression(inner), spread: 'items' };
    return node.type === 'dictionary_splat' ? { value: expression(inner), spread: 'names' } : { value: expression(node) };
}
function entryOf(node) {
    return node.type === 'pair'
        ? { key: expression(node.field('key')), value: expression(node.field('value')) }
        : { key: undefined, value: expression(node.children[0]) };
}
function targetOf(node) {
    if (node?.type === 'as_pattern_target')
        return targetOf(node.children[0]);
    if (node && SEQUENCES.split(' ').includes(node.type))
        return build/* byPosition */.rg(node.children.map(targetOf));
    return build/* asTarget */.Qr(expression(node));
}
function stringOf(node) {
    const isRaw = /r/i.test(node.child('string_start')?.text ?? '');
    const parts = node
        .all('string_content', 'interpolation')
        .map((part) => part.type === 'interpolation'
        ? expression(part.field('expression'))
        : build/* literal */.eu(part, isRaw ? part.text : build/* unescape */.x4(part.text)));
    return build/* template */.vs(node, parts);
}
function comprehensionOf(node) {
    const body = node.field('body');
    const element = body?.type === 'pair' ? build/* list */.p_(body, body.children.map(argumentOf)) : expression(body);
    const clauses = node.all('for_in_clause', 'if_clause');
    let result = element;
    let tests = [];
    for (const clause of chained(clauses).toReversed()) {
        if (clause.type === 'if_clause') {
            tests.push(expression(clause.children[0]));
            continue;
        }
        const target = targetOf(clause.field('left'));
        const source = tests.reduce((items, test) => build/* callNamed */.YU(node, form_form/* INTRINSIC */.M.filter, items, build/* lambda */.u3(clause, target, test)), expression(clause.field('right')));
        result = build/* callNamed */.YU(node, form_form/* INTRINSIC */.M.map, source, build/* lambda */.u3(clause, target, result));
        tests = [];
    }
    return body?.type === 'pair' ? build/* callNamed */.YU(node, 'dict', result) : result;
}
function callOf(node) {
    const [callee, args] = [node.field('function'), node.field('arguments')];
    if (callee?.text === 'super')
        return build/* name */.UU(node, 'super');
    const [first, second] = args?.children ?? [];
    if (callee?.text === 'isinstance' && /^(?:int|float|bool|\(int, float\))$/.test(second?.text ?? '')) {
        return build/* callNamed */.YU(node, form_form/* INTRINSIC */.M.isNumber, expression(first));
    }
    const items = args?.type === 'argument_list' ? args.children.map(argumentOf) : [{ value: expression(args) }];
    return build/* call */.T1(node, expression(callee), items);
}
function subscriptOf(node) {
    const [object, keys] = [node.field('value'), node.fields('subscript')];
    if (GENERIC_TYPE.test(object?.text.slice(-20) ?? ''))
        return build/* call */.T1(node, expression(object), keys.map(argumentOf));
    if (keys[0]?.type !== 'slice')
        return build/* member */.Dc(node, expression(object), expression(keys[0]));
    const from = keys[0].text.startsWith(':') ? build/* literal */.eu(node, 0) : expression(keys[0].children[0]);
    return build/* callNamed */.YU(node, form_form/* INTRINSIC */.M.slice, expression(object), from);
}
function comparisonOf(node) {
    const operands = chained(node.children).map(expression);
    const tests = operands
        .slice(1)
        .map((right, index) => build/* binary */.aw(node, node.tokens[index] ?? '', operands[index] ?? right, right));
    return tests.slice(1).reduce((all, test) => build/* binary */.aw(node, 'and', all, test), tests[0] ?? build/* opaque */.OZ(node));
}
function assignmentOf(node) {
    const right = node.field('right');
    if (!right)
        return build/* opaque */.OZ(node);
    const target = targetOf(node.field('left'));
    const isConstant = target.kind === 'name' && /^[A-Z_][A-Z\d_]*$/.test(target.name) && right.type !== 'none';
    return build/* assign */.kp(node, target, expression(right), isConstant ? 'constant' : 'variable');
}
const EXPRESSIONS = {
    ...(0,lowering/* rows */.Ge)(SEQUENCES, (node) => build/* list */.p_(node, node.children.map(argumentOf))),
    ...(0,lowering/* rows */.Ge)('await parenthesized_expression type', (node) => expression(node.children[0])),
    ...(0,lowering/* rows */.Ge)('list_comprehension set_comprehension dictionary_comprehension generator_expression', comprehensionOf),
    ...(0,lowering/* rows */.Ge)('integer float', (node) => build/* literal */.eu(node, Number(node.text.replaceAll('_', '')))),
    ...(0,lowering/* rows */.Ge)('true false', (node) => build/* literal */.eu(node, node.type === 'true')),
    ...(0,lowering/* rows */.Ge)('binary_operator boolean_operator union_type', (node) => build/* binary */.aw(node, (0,lowering/* operatorOf */.gN)(node), expression(node.children[0]), expression(node.children[1]))),
    none: (node) => build/* literal */.eu(node, null),
    identifier: (node) => build/* name */.UU(node, node.text),
    string: stringOf,
    concatenated_string: (node) => build/* template */.vs(node, node.children.map(expression)),
    dictionary: (node) => ({ kind: 'record', ...build/* rangeOf */.be(node), entries: node.children.map(entryOf) }),
    attribute: (node) => {
        const name = node.field('attribute')?.text ?? '';
        return build/* member */.Dc(node, expression(node.field('object')), name === '__init__' ? 'constructor' : name);
    },
    dotted_name: ({ children: [first, ...rest] }) => chained(rest).reduce((object, part) => build/* member */.Dc(part, object, part.text), expression(first)),
    generic_type: (node) => GENERIC_TYPE.test(node.children[0]?.text ?? '')
        ? build/* call */.T1(node, expression(node.children[0]), node.children[1]?.children.map(argumentOf) ?? [])
        : expression(node.children[0]),
    subscript: subscriptOf,
    call: callOf,
    comparison_operator: comparisonOf,
    not_operator: (node) => build/* not */.AU(node, expression(node.field('argument'))),
    unary_operator: (node) => node.children[0]?.type === 'integer' ? build/* literal */.eu(node, Number(node.text)) : build/* opaque */.OZ(node),
    conditional_expression: (node) => {
        const [then, test, otherwise] = node.children;
        return build/* conditional */.Jr(node, expression(test), expression(then), expression(otherwise));
    },
    lambda: (node) => ({
        kind: 'function',
        ...build/* rangeOf */.be(node),
        name: '',
        parameters: parametersOf(node),
        body: [{ kind: 'return', value: expression(node.field('body')) }],
    }),
    assignment: assignmentOf,
    named_expression: (node) => build/* assign */.kp(node, targetOf(node.field('name')), expression(node.field('value')), 'variable'),
    augmented_assignment: (node) => build/* update */.yo(node, (0,lowering/* operatorOf */.gN)(node), expression(node.field('left')), expression(node.field('right'))),
};
function expression(node) {
    return (0,lowering/* lowerExpression */.uo)(EXPRESSIONS, node, statements);
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/python/definitions.js



const RESTS = { list_splat_pattern: 'items', dictionary_splat_pattern: 'names' };
function annotationOf(node) {
    const type = node.field('type');
    const forward = /^["'](\w+)["']$/.exec(type?.text ?? '')?.[1];
    return type && (forward ? build/* name */.UU(type, forward) : expression(type));
}
function parameterOf(node) {
    const head = node.field('name') ?? (node.type === 'typed_parameter' ? node.children[0] : undefined) ?? node;
    return build/* parameter */.Wi(head, head.text.replaceAll('*', ''), {
        type: annotationOf(node),
        fallback: node.field('value') && expression(node.field('value')),
        rest: Object.hasOwn(RESTS, head.type) ? RESTS[head.type] : undefined,
    });
}
function parametersOf(node) {
    return (node.field('parameters')?.children ?? []).filter(({ type }) => !type.endsWith('separator')).map(parameterOf);
}
function withOuterNames(body, outer) {
    const inside = (nested) => withOuterNames(nested, outer);
    return body.map((each) => {
        if (each.kind === 'if')
            return { ...each, arms: each.arms.map((arm) => ({ ...arm, body: inside(arm.body) })) };
        if (each.kind === 'try')
            return { ...each, body: inside(each.body), handlers: each.handlers.map(inside) };
        const isOuter = each.kind === 'assign' && each.target.kind === 'name' && outer.has(each.target.name);
        return isOuter ? { ...each, declares: undefined } : each;
    });
}
const isStub = ({ text }) => /^(?:\.\.\.$|pass$|raise NotImplementedError)/.test(text);
function functionOf(decorated, { isMethod }) {
    const node = decorated.field('definition') ?? decorated;
    const decorators = decorated.all('decorator');
    const has = (pattern) => decorators.some(({ text }) => pattern.test(text));
    const lines = node.field('body')?.children ?? [];
    const doc = lines[0]?.type === 'expression_statement' ? lines[0].child('string', 'concatenated_string') : undefined;
    const code = lines.slice(doc ? 1 : 0);
    const outer = code
        .filter(({ type }) => type === 'global_statement' || type === 'nonlocal_statement')
        .flatMap(({ children }) => children.map(({ text }) => text));
    const parameters = parametersOf(node);
    const name = node.field('name')?.text ?? '';
    return {
        kind: 'function',
        ...build/* rangeOf */.be(node),
        name: name === '__init__' ? 'constructor' : name,
        self: isMethod && !has(/^@staticmethod/) ? parameters.shift()?.name : undefined,
        parameters,
        body: isMethod && code.every(isStub) ? undefined : withOuterNames(code.flatMap(statements), new Set(outer)),
        role: has(/^@(?:\w+\.)?(?:cached_)?property$/) ? 'getter' : undefined,
        decorators: decorators.map((decorator) => expression(decorator.children[0])),
        doc: doc && expression(doc),
    };
}
function fieldsOf(line) {
    return line.all('assignment').map((node) => ({
        ...build/* rangeOf */.be(node),
        name: node.field('left')?.text ?? '',
        type: annotationOf(node),
        value: node.field('right') && expression(node.field('right')),
    }));
}
function classOf(node) {
    const bases = node.field('superclasses')?.children.filter(({ type }) => type !== 'keyword_argument') ?? [];
    const lines = node.field('body')?.children ?? [];
    return {
        kind: 'class',
        ...build/* rangeOf */.be(node),
        name: node.field('name')?.text ?? '',
        bases: bases.map((base) => expression(base.type === 'subscript' ? base.field('value') : base)),
        fields: lines.flatMap(fieldsOf),
        methods: lines
            .filter((line) => (line.field('definition') ?? line).type === 'function_definition')
            .map((method) => functionOf(method, { isMethod: true })),
        role: bases.some(({ text }) => text.endsWith('Enum')) ? 'enum' : undefined,
    };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/python/statements.js





function importsOf(node) {
    const from = node.field('module_name')?.text;
    return node.fields('name').map((item) => {
        const [path, alias] = [(item.field('name') ?? item).text, item.field('alias')?.text];
        if (from !== undefined)
            return { name: alias ?? path, value: build/* member */.Dc(item, build/* importOf */.ZQ(node, from), path) };
        const name = alias ?? path.split('.')[0] ?? '';
        return { name, value: build/* importOf */.ZQ(item, alias ? path : name) };
    });
}
function definitionOf(node) {
    const inner = node.field('definition') ?? node;
    const form = inner.type === 'class_definition' ? classOf(inner) : functionOf(node, { isMethod: false });
    return build/* assign */.kp(node, build/* name */.UU(node, form.name), form, 'constant');
}
function tryOf(node) {
    const handlers = node.all('except_clause').map((clause) => {
        const alias = clause.field('value')?.field('alias');
        const caught = alias && build/* assign */.kp(alias, targetOf(alias), build/* callNamed */.YU(alias, form_form/* INTRINSIC */.M.caught), 'variable');
        return [...(caught ? [caught] : []), ...statements(clause.child('block'))];
    });
    const body = [...statements(node.field('body')), ...statements(node.child('else_clause'))];
    return [{ kind: 'try', body, handlers }, ...statements(node.child('finally_clause'))];
}
function withOf(node) {
    const items = (node.child('with_clause')?.children ?? []).map((item) => {
        const value = item.field('value');
        const alias = value?.field('alias');
        return alias ? build/* assign */.kp(item, targetOf(alias), expression(value?.children[0]), 'variable') : expression(value);
    });
    return [...items, ...statements(node.field('body'))];
}
function testsOf(pattern) {
    if (pattern.type === 'case_pattern' || pattern.type === 'union_pattern')
        return pattern.children.flatMap(testsOf);
    const isValue = ['string', 'integer', 'none', 'true', 'false'].includes(pattern.type) || pattern.text.includes('.');
    return [isValue ? build/* equalsSubject */.Gw(expression(pattern)) : build/* opaque */.OZ(pattern)];
}
function matchOf(node) {
    const cases = (node.field('body')?.children ?? []).map((clause) => ({
        tests: clause.all('case_pattern').flatMap(testsOf),
        body: statements(clause.field('consequence')),
    }));
    return build/* switchOn */.mu(expression(node.field('subject')), cases, false);
}
const STATEMENTS = {
    ...(0,lowering/* rows */.Ge)('pass_statement global_statement nonlocal_statement future_import_statement', () => []),
    ...(0,lowering/* rows */.Ge)('block expression_statement else_clause finally_clause ERROR', (node) => node.children.flatMap(statements)),
    ...(0,lowering/* rows */.Ge)('import_statement import_from_statement', (node) => importsOf(node).map(({ name, value }) => build/* assign */.kp(node, build/* name */.UU(node, name), value, 'constant'))),
    ...(0,lowering/* rows */.Ge)('function_definition class_definition decorated_definition', definitionOf),
    if_statement: (node) => ({
        kind: 'if',
        arms: [node, ...node.fields('alternative')].map((arm) => ({
            test: arm.field('condition') && expression(arm.field('condition')),
            body: statements(arm.field('consequence') ?? arm.field('body')),
        })),
    }),
    for_statement: (node) => ({
        kind: 'each',
        target: targetOf(node.field('left')),
        of: expression(node.field('right')),
        body: statements(node.field('body')),
    }),
    while_statement: (node) => build/* repeat */.ux(node, expression(node.field('condition')), statements(node.field('body'))),
    try_statement: tryOf,
    with_statement: withOf,
    match_statement: matchOf,
    assert_statement: (node) => build/* branch */.tk(expression(node.children[0]), [], [{ kind: 'throw', value: undefined }]),
    return_statement: ({ children: [value] }) => ({ kind: 'return', value: value && expression(value) }),
    raise_statement: ({ children: [value] }) => ({ kind: 'throw', value: value && expression(value) }),
    break_statement: () => ({ kind: 'break' }),
    continue_statement: () => ({ kind: 'continue' }),
};
function statements(node) {
    return (0,lowering/* lowerStatements */.GO)(STATEMENTS, node, expression);
}
const isImport = ({ type }) => type === 'import_statement' || type === 'import_from_statement';
function lowerPython({ children }) {
    const imports = children.filter(isImport);
    return {
        declarations: imports.flatMap(importsOf),
        body: children.filter((child) => !isImport(child)).flatMap(statements),
        includes: imports
            .filter((node) => node.child('wildcard_import'))
            .map((node) => build/* importOf */.ZQ(node, node.field('module_name')?.text ?? '')),
    };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/languages/python/index.js











const HTTP_CLIENT = String.raw `^(?:requests|httpx|aiohttp|curl_cffi|urllib3)\b(?:(?!\.(?:get|post|put|request)\()[^?])*`;
const unlessType = (operation) => (use) => use.operands.length > 0 && (0,choice/* alternatives */.Vo)(use.subject).every(({ kind }) => kind === 'foreign' || kind === 'class')
    ? undefined
    : operation(use);
const python_language = {
    title: 'Python',
    grammarOf: () => 'python',
    lower: lowerPython,
    layout: pythonLayout,
    classKeyword: /\bclass\b/,
    hasBlockScope: false,
    dividesPaths: true,
    joinRestartsAtRoot: true,
    validatesDeclaredSchemas: true,
    mayDeclare: (text) => /\.(?:tool|add_tool|call_tool)\b|mcp\.run|uvicorn\.|@\w{0,40}tool\b/.test(text),
    registrations: [
        { kind: 'tool', callee: /\.(?:tool|tool\(\)|add_tool|Tool\.from_function)$/ },
        { kind: 'dispatcher', callee: /\.call_tool\(\)$/ },
        { kind: 'server', callee: /\.(?:FastMCP|MCPServer|Server)(?:\(\)\.constructor)?$/ },
    ],
    passes: 'parameters',
    constants: [
        [/^os\.(?:path\.)?sep$/, paths/* separator */.me],
        [/^os\.environ$/, control/* originating */.Qe('environment')],
    ],
    functions: [
        [/^(?:os\.path|posixpath)\.join$|^(?:pathlib|anyio)\.(?:Pure)?(?:Posix)?Path$/, paths/* join */.fj],
        [/^os\.path\.(?:abspath|normpath)$/, paths/* normalise */.j7],
        [/^os\.path\.realpath$/, paths/* resolveLinks */.Ap],
        [/^os\.path\.relpath$/, (0,operation/* swapped */.RX)(paths/* relative */.V8)],
        [/^os\.path\.commonpath$/, paths/* commonPath */.TQ],
        [/^os\.path\.basename$|\.secure_filename$|\.slugify$/, paths/* baseName */.Fl],
        [/^os\.path\.splitext$/, paths/* splitExtension */.y2],
        [/^os\.path\.split$/, paths/* splitName */.W0],
        [/^os\.path\.isabs$/, paths/* isAbsolute */.oP],
        [
            /^urllib\.parse\.url(?:parse|split)$|^(?:httpx|yarl)\.URL$|^pydantic\.(?:Any|Http|AnyHttp)Url$|^urllib\.request\.Request$/,
            paths/* url */.OZ,
        ],
        [/^urllib\.parse\.urljoin$/, (0,operation/* swapped */.RX)(paths/* resolveUrl */.O2)],
        [/^urllib\.parse\.(?:quote|quote_plus|urlencode)$/, strings/* encodeForUrl */.hp],
        [/^(?:shlex|pipes)\.(?:quote|join)$/, strings/* securing */.VR(guards/* GUARD */.G.shell)],
        [/^shlex\.split$/, strings/* split */.lD],
        [/\.sql\.(?:Identifier|Literal)$|\.quote_ident$|\.quoted_name$/, strings/* securing */.VR(guards/* GUARD */.G.sql)],
        [/^bool$/, strings/* toBoolean */.G4],
        [/^(?:int|float|abs|round|hash|uuid\.UUID)$/, strings/* toNumber */.Ro],
        [/^(?:min|max)$/, strings/* clamp */.qE],
        [/^isinstance$/, validation/* isInstance */.Qs],
        [/^len$/, collections/* length */.Bw],
        [/^random\.(?!SystemRandom|seed)\w+$/, control/* originating */.Qe('random')],
        [/^base64\.\w*encode$/, strings/* encodeOpaquely */.BP],
        [/^(?:json|orjson|yaml)\.(?:safe_)?dumps?$/, strings/* serialise */.GY],
        [/^(?:json\.loads|ast\.literal_eval|yaml\.safe_load)$/, strings/* deserialise */.Bc],
        [/^re\.compile$/, strings/* compile */.wE],
        [/^re\.match$/, strings/* matches */.cK('start')],
        [/^re\.fullmatch$/, strings/* matches */.cK('both')],
        [/^re\.search$/, strings/* matches */.cK('none')],
        [/^re\.sub$/, strings/* substitute */.V2],
        [
            /^(?:str|repr|bytes|sorted|reversed|compile|os\.fspath|os\.path\.(?:expanduser|expandvars|dirname|normcase)|urllib\.parse\.unquote|textwrap\.dedent|copy\.\w+|base64\.\w*decode|asyncio\.(?:run|wait_for|create_task)|sqlalchemy(?:\.sql)?\.text|psycopg2?\.sql\.SQL|re\.escape|html\.escape)$/,
            strings/* same */.FB,
        ],
        [/^io\.(?:Bytes|String)IO$/, ({ operands }) => operands[0]],
        [/^typing\.cast$/, (0,operation/* fromSecond */.DV)(strings/* same */.FB)],
        [/^(?:list|set|frozenset|tuple)$/, unlessType(collections/* newList */.V8)],
        [/^dict$/, collections/* newTable */.Nh],
        [/^enumerate$/, collections/* entries */.jO],
        [/^any$/, collections/* some */.zN],
        [/^all$/, collections/* every */.Si],
        [/^next$/, collections/* anyItem */.Ym],
        [/^getattr$/, collections/* get */.Jt],
        [/^(?:asyncio\.to_thread|anyio\.to_thread\.run_sync|anyio\.run)$|\.(?:run_in_threadpool|submit)$/, control/* apply */.Bb],
        [/\.run_in_executor$/, (0,operation/* fromSecond */.DV)(control/* apply */.Bb)],
        [/^functools\.partial$/, control/* partial */.OH],
        [/^functools\.wraps$/, control/* wraps */.SV],
        [/^(?:sys\.exit|exit|quit|os\._exit)$/, control/* exit */.NS],
        [/^os\.getenv$/, control/* environmentVariable */.mT],
        [/^traceback\.format_(?:exc|exception|tb)$/, control/* originating */.Qe('trace')],
        [/^pydantic\b.*\.(?:model_validate|parse_obj)$/, validation/* parse */.qg],
    ],
    sinks: [
        { kind: 'open', callee: /^(?:open|(?:io|os|codecs|aiofiles|gzip|anyio)\.open(?:_file)?)$/, named: /^file$/ },
        { kind: 'open', callee: /^<(?:taint|text|constant)>\.open$/, at: [language/* RECEIVER */.i] },
        { kind: 'read', callee: /\.(?:read_text|read_bytes|iterdir)$/, at: [language/* RECEIVER */.i] },
        {
            kind: 'read',
            callee: /^(?:os\.(?:listdir|scandir|walk)|pandas\.read_(?:csv|excel|json|parquet)|openpyxl\.load_workbook|PIL\.Image\.open|docx\.Document|fitz\.open)$/,
            named: /^(?:path|filename)$/,
        },
        {
            kind: 'write',
            callee: /\.(?:write_text|write_bytes)$|^(?:<\w+>|pathlib\b.*|\?.*)\.(?:unlink|rmdir|mkdir|touch)$/,
            at: [language/* RECEIVER */.i],
        },
        {
            kind: 'write',
            callee: /^(?:os\.(?:remove|unlink|rmdir|mkdir|makedirs|chmod)|shutil\.rmtree|(?:openpyxl|docx|pptx|PIL)\b.*\.save)$/,
            named: /^(?:path|name)$/,
        },
        {
            kind: 'write',
            callee: /^(?:os\.(?:rename|replace|symlink)|shutil\.(?:copy\w*|move))$/,
            at: [0, 1],
            named: /^(?:src|dst)$/,
        },
        {
            kind: 'shell',
            callee: /^(?:os\.(?:system|popen)|subprocess\.get(?:status)?output|asyncio\.(?:subprocess\.)?create_subprocess_shell)$/,
            named: /^(?:cmd|command)$/,
        },
        {
            kind: 'process',
            callee: /^(?:subprocess\.(?:run|call|check_call|check_output|Popen)|asyncio\.(?:subprocess\.)?create_subprocess_exec|anyio\.(?:run|open)_process)$/,
            named: /^args$/,
        },
        { kind: 'git', callee: /^(?:git\.|\?).*\bgit\.(?!Repo$)\w+$|^git\.Repo\.clone_from$/ },
        {
            kind: 'sql',
            callee: /\.(?:execute(?:many|script)?|exec_driver_sql|fetch(?:row|val)?|query|sql|read_sql(?:_query)?|command|raw)$/,
            named: /^(?:sql|query|statement|operation)$/,
        },
        {
            kind: 'request',
            callee: new RegExp(`${HTTP_CLIENT}\\.(?:get|post|put|patch|delete|head)$|^urllib\\.request\\.url(?:open|retrieve)$|(?:page|\\(\\))\\.goto$`),
            named: /^url$/,
        },
        { kind: 'request', callee: new RegExp(`${HTTP_CLIENT}\\.(?:request|stream)$`), at: [1], named: /^url$/ },
        {
            kind: 'eval',
            callee: /^(?:eval|exec|(?:pickle|dill|marshal|cloudpickle)\.loads?|jsonpickle\.decode|yaml\.(?:load|unsafe_load))$/,
        },
        { kind: 'stdout', callee: /^(?:print|pprint\.pprint|sys\.stdout\.write|logging\.(?:StreamHandler|basicConfig))$/ },
        {
            kind: 'log',
            callee: /^(?:print|sys\.std(?:out|err)\.write)$|(?:log(?:ger|ging)?)(?:\(\))?\.(?:log|debug|info|warning|warn|error|exception|critical)$/i,
        },
        { kind: 'weak hash', callee: /^hashlib\.(?:md5|sha1|new)$/ },
        {
            kind: 'stdio transport',
            callee: /\.stdio_server$|^(?:fast)?mcp\b.*\.(?:FastMCP|MCPServer)\(\)\.run(?:_async|_stdio_async)?$/,
        },
        {
            kind: 'listener',
            callee: /^uvicorn\.(?:run|Config)$|^(?:fast)?mcp\b.*\.(?:FastMCP|MCPServer)\(\)\.run(?:_async|_(?:sse|http|streamable_http)_async)?$/,
            at: [],
            named: /^host$/,
        },
    ],
    redirectsStdout: /\bsys\.stdout = |\bredirect_stdout\(/,
};


})

};
