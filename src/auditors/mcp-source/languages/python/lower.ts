import { wordSet } from '../../../../core/collections.js';
import { LimitError } from '../../../../core/errors.js';
import type { SyntaxNode } from '../../../../syntax/syntax-node.js';
import * as build from '../../ir/build.js';
import { type LoweringTable, operatorToken, rows } from '../../ir/build.js';
import {
  type Argument,
  type Declaration,
  type Entry,
  type Expression,
  type Field,
  INTRINSIC,
  type IrClass,
  type IrFunction,
  type IrModule,
  type Parameter,
  type Statement,
  type Target,
} from '../../ir/nodes.js';

const GENERIC_TYPE = /(?:^|\.)(?:Annotated|Literal|Optional|Union|List|Sequence|Dict|list|dict|set|tuple)$/;
/**
 * Each clause of `a < b < c` or of a comprehension nests the IR one level deeper, which the tree's depth does not show.
 */
const MAX_CLAUSES = 16;
const SEQUENCES = 'list tuple set expression_list pattern_list tuple_pattern list_pattern';

const SEQUENCE_TYPES = wordSet(SEQUENCES);

const RESTS = { list_splat_pattern: 'items', dictionary_splat_pattern: 'names' } as const;

function limitChain(nodes: readonly SyntaxNode[]): readonly SyntaxNode[] {
  if (nodes.length > MAX_CLAUSES)
    throw new LimitError(`One of its expressions chains more than ${MAX_CLAUSES} clauses.`);
  return nodes;
}

function lowerArgument(node: SyntaxNode): Argument {
  const inner = node.children[0];
  if (node.type === 'keyword_argument')
    return { name: node.field('name')?.text, value: expression(node.field('value')) };
  if (node.type === 'list_splat') return { value: expression(inner), spread: 'items' };
  return node.type === 'dictionary_splat' ? { value: expression(inner), spread: 'names' } : { value: expression(node) };
}

function lowerEntry(node: SyntaxNode): Entry {
  return node.type === 'pair'
    ? { key: expression(node.field('key')), value: expression(node.field('value')) }
    : { key: undefined, value: expression(node.children[0]) };
}

function lowerTarget(node: SyntaxNode | undefined): Target {
  if (node?.type === 'as_pattern_target') return lowerTarget(node.children[0]);
  if (node && SEQUENCE_TYPES.has(node.type)) return build.byPosition(node.children.map(lowerTarget));
  return build.asTarget(expression(node));
}

function lowerInterpolation(node: SyntaxNode): Expression {
  const value = expression(node.field('expression'));
  return node.child('type_conversion')?.text === '!r' ? build.callNamed(node, 'repr', value) : value;
}

function lowerString(node: SyntaxNode): Expression {
  const isRaw = /r/i.test(node.children[0]?.text ?? '');
  const parts = node.children
    .filter(({ type }) => type === 'string_content' || type === 'interpolation')
    .map((part) =>
      part.type === 'interpolation'
        ? lowerInterpolation(part)
        : build.literal(part, isRaw ? part.text : build.unescape(part.text)),
    );
  return build.template(node, parts);
}

function lowerComprehension(node: SyntaxNode): Expression {
  const body = node.field('body');
  const element = body?.type === 'pair' ? build.list(body, body.children.map(lowerArgument)) : expression(body);
  const clauses = node.all('for_in_clause', 'if_clause');
  // Built from the inside out, so that each `for` maps over what the clauses after it give.
  let result = element;
  let tests: Expression[] = [];
  for (const clause of limitChain(clauses).toReversed()) {
    if (clause.type === 'if_clause') {
      tests.push(expression(clause.children[0]));
      continue;
    }
    const parameters = [build.parameter(clause, '', { target: lowerTarget(clause.field('left')) })];
    const source = tests.reduce(
      (items, test) => build.callNamed(node, INTRINSIC.filter, items, build.lambda(clause, parameters, test)),
      expression(clause.field('right')),
    );
    result = build.callNamed(node, INTRINSIC.map, source, build.lambda(clause, parameters, result));
    tests = [];
  }
  return body?.type === 'pair' ? build.callNamed(node, 'dict', result) : result;
}

function lowerCall(node: SyntaxNode): Expression {
  const callee = node.field('function');
  const args = node.field('arguments');
  const name = callee?.type === 'identifier' ? callee.text : '';
  if (name === 'super') return build.name(node, 'super');
  if (name === 'isinstance' && /^(?:int|float|bool|\(int, float\))$/.test(args?.children[1]?.text ?? '')) {
    return build.callNamed(node, INTRINSIC.isNumber, expression(args?.children[0]));
  }
  const items = args?.type === 'argument_list' ? args.children.map(lowerArgument) : [{ value: expression(args) }];
  return build.call(node, expression(callee), items);
}

function lowerSubscript(node: SyntaxNode): Expression {
  const [object, keys] = [node.field('value'), node.fields('subscript')];
  if (GENERIC_TYPE.test(object?.text.slice(-20) ?? ''))
    return build.call(node, expression(object), keys.map(lowerArgument));
  if (keys[0]?.type !== 'slice') return build.member(node, expression(object), expression(keys[0]));
  const from = keys[0].text.startsWith(':') ? build.literal(node, 0) : expression(keys[0].children[0]);
  return build.callNamed(node, INTRINSIC.slice, expression(object), from);
}

function lowerComparison(node: SyntaxNode): Expression {
  const operands = limitChain(node.children).map(expression);
  const tests = operands
    .slice(1)
    .map((right, index) => build.binary(node, node.tokens[index] ?? '', operands[index] ?? right, right));
  return tests.slice(1).reduce((all, test) => build.binary(node, 'and', all, test), tests[0] ?? build.opaque(node));
}

function lowerAssignment(node: SyntaxNode): Expression {
  const right = node.field('right');
  if (!right) return build.opaque(node);
  const target = lowerTarget(node.field('left'));
  const isConstant = target.kind === 'name' && /^[A-Z_][A-Z\d_]*$/.test(target.name) && right.type !== 'none';
  return build.assign(node, target, expression(right), isConstant ? 'constant' : 'variable');
}

const EXPRESSIONS: LoweringTable<Expression> = {
  ...build.commonExpressions(expression),
  ...rows(SEQUENCES, (node) => build.list(node, node.children.map(lowerArgument))),
  ...rows('await type', (node) => expression(node.children[0])),
  ...rows('list_comprehension set_comprehension dictionary_comprehension generator_expression', lowerComprehension),
  ...rows('binary_operator boolean_operator union_type', (node) =>
    build.binary(node, operatorToken(node), expression(node.children[0]), expression(node.children[1])),
  ),
  string: lowerString,
  concatenated_string: (node) => build.template(node, node.children.map(expression)),
  dictionary: (node) => build.record(node, node.children.map(lowerEntry)),
  attribute: (node) => {
    const name = node.fieldText('attribute');
    return build.member(node, expression(node.field('object')), name === '__init__' ? 'constructor' : name);
  },
  dotted_name: ({ children: [first, ...rest] }) =>
    limitChain(rest).reduce<Expression>((object, part) => build.member(part, object, part.text), expression(first)),
  generic_type: (node) =>
    GENERIC_TYPE.test(node.children[0]?.text ?? '')
      ? build.call(node, expression(node.children[0]), node.children[1]?.children.map(lowerArgument) ?? [])
      : expression(node.children[0]),
  subscript: lowerSubscript,
  call: lowerCall,
  comparison_operator: lowerComparison,
  not_operator: (node) => build.not(node, expression(node.field('argument'))),
  unary_operator: (node) =>
    node.children[0]?.type === 'integer' ? build.literal(node, Number(node.text)) : build.opaque(node),
  conditional_expression: (node) => {
    const [then, test, otherwise] = node.children;
    return build.conditional(node, expression(test), expression(then), expression(otherwise));
  },
  lambda: (node) => build.lambda(node, lowerParameters(node), expression(node.field('body'))),
  assignment: lowerAssignment,
  named_expression: (node) =>
    build.assign(node, lowerTarget(node.field('name')), expression(node.field('value')), 'variable'),
  augmented_assignment: build.lowerInfix(build.update, expression),
};

function expression(node: SyntaxNode | undefined): Expression {
  return build.lowerExpression(EXPRESSIONS, node, statements);
}

function lowerImport(node: SyntaxNode): Declaration[] {
  const from = node.field('module_name')?.text;
  return node.fields('name').map((item) => {
    const [path, alias] = [(item.field('name') ?? item).text, item.field('alias')?.text];
    if (from !== undefined)
      return { name: alias ?? path, value: build.member(item, build.importModule(node, from), path) };
    const name = alias ?? path.split('.')[0] ?? '';
    return { name, value: build.importModule(item, alias ? path : name) };
  });
}

function lowerDefinition(node: SyntaxNode): Statement {
  const inner = node.field('definition') ?? node;
  const ir = inner.type === 'class_definition' ? lowerClass(inner) : lowerFunction(node, { isMethod: false });
  return build.assignName(node, ir.name, ir, 'constant');
}

function lowerTry(node: SyntaxNode): Statement[] {
  const handlers = node.all('except_clause').map((clause) => {
    const alias = clause.field('value')?.field('alias');
    return [...(alias ? [build.catchInto(alias, lowerTarget(alias))] : []), ...statements(clause.child('block'))];
  });
  const body = [...statements(node.field('body')), ...statements(node.child('else_clause'))];
  return [{ kind: 'try', body, handlers }, ...statements(node.child('finally_clause'))];
}

function lowerWith(node: SyntaxNode): Statement[] {
  const items = (node.child('with_clause')?.children ?? []).map((item) => {
    const value = item.field('value');
    const alias = value?.field('alias');
    return alias
      ? build.assign(item, lowerTarget(alias), expression(value?.children[0]), 'variable')
      : expression(value);
  });
  return [...items, ...statements(node.field('body'))];
}

function lowerPattern(pattern: SyntaxNode): Expression[] {
  if (pattern.type === 'case_pattern' || pattern.type === 'union_pattern')
    return pattern.children.flatMap(lowerPattern);
  const isValue = ['string', 'integer', 'none', 'true', 'false'].includes(pattern.type) || pattern.text.includes('.');
  return [isValue ? build.equalsSubject(expression(pattern)) : build.opaque(pattern)];
}

function lowerMatch(node: SyntaxNode): Statement[] {
  const cases = node.fieldChildren('body').map((clause) => ({
    tests: clause.all('case_pattern').flatMap(lowerPattern),
    body: statements(clause.field('consequence')),
  }));
  return build.switchOn(expression(node.field('subject')), cases, false);
}

const STATEMENTS: LoweringTable<Statement | Statement[]> = {
  ...build.commonStatements(expression, statements),
  ...rows('pass_statement global_statement nonlocal_statement future_import_statement', () => []),
  ...rows('import_statement import_from_statement', (node) =>
    lowerImport(node).map(({ name, value }) => build.assignName(node, name, value, 'constant')),
  ),
  ...rows('function_definition class_definition decorated_definition', lowerDefinition),
  block: (node) => build.lowerAll(node.children, statements),
  if_statement: (node) => ({
    kind: 'if',
    arms: [node, ...node.fields('alternative')].map((arm) => ({
      test: arm.field('condition') && expression(arm.field('condition')),
      body: statements(arm.field('consequence') ?? arm.field('body')),
    })),
  }),
  for_statement: (node) => ({
    kind: 'each',
    target: lowerTarget(node.field('left')),
    of: expression(node.field('right')),
    body: statements(node.field('body')),
    otherwise: statements(node.child('else_clause')),
  }),
  while_statement: (node) => [
    build.repeat(node, expression(node.field('condition')), statements(node.field('body'))),
    ...statements(node.child('else_clause')),
  ],
  try_statement: lowerTry,
  with_statement: lowerWith,
  match_statement: lowerMatch,
  assert_statement: (node) => build.branch(expression(node.children[0]), [], [{ kind: 'throw', value: undefined }]),
  raise_statement: ({ children: [value] }) => ({ kind: 'throw', value: value && expression(value) }),
};

function statements(node: SyntaxNode | undefined): Statement[] {
  return build.lowerStatements(STATEMENTS, node, expression);
}

const isImport = ({ type }: SyntaxNode): boolean => type === 'import_statement' || type === 'import_from_statement';

export function lowerPython({ children }: SyntaxNode): IrModule {
  const imports = children.filter(isImport);
  return {
    declarations: imports.flatMap(lowerImport),
    body: children.filter((child) => !isImport(child)).flatMap(statements),
    includes: imports
      .filter((node) => node.child('wildcard_import'))
      .map((node) => build.importModule(node, node.fieldText('module_name'))),
  };
}

function lowerAnnotation(node: SyntaxNode, field = 'type'): Expression | undefined {
  const type = node.field(field);
  const forward = /^["'](\w+)["']$/.exec(type?.text ?? '')?.[1];
  return type && (forward ? build.name(type, forward) : expression(type));
}

function lowerParameter(node: SyntaxNode): Parameter {
  const head = node.field('name') ?? (node.type === 'typed_parameter' ? node.children[0] : undefined) ?? node;
  return build.parameter(head, head.text.replaceAll('*', ''), {
    type: lowerAnnotation(node),
    fallback: node.field('value') && expression(node.field('value')),
    rest: Object.hasOwn(RESTS, head.type) ? RESTS[head.type as keyof typeof RESTS] : undefined,
  });
}

function lowerParameters(node: SyntaxNode): Parameter[] {
  return node
    .fieldChildren('parameters')
    .filter(({ type }) => !type.endsWith('separator'))
    .map(lowerParameter);
}

/** An assignment declares a local name, unless the function lists that name as `global` or `nonlocal`. */
function withOuterNames(body: readonly Statement[], outer: ReadonlySet<string>): readonly Statement[] {
  if (outer.size === 0) return body;
  const inside = (nested: readonly Statement[]) => withOuterNames(nested, outer);
  return body.map((each) => {
    if (each.kind === 'if') return { ...each, arms: each.arms.map((arm) => ({ ...arm, body: inside(arm.body) })) };
    if (each.kind === 'try') return { ...each, body: inside(each.body), handlers: each.handlers.map(inside) };
    const isOuter = each.kind === 'assign' && each.target.kind === 'name' && outer.has(each.target.name);
    return isOuter ? { ...each, declares: undefined } : each;
  });
}

const isStub = ({ text }: SyntaxNode): boolean => /^(?:\.\.\.$|pass$|raise NotImplementedError)/.test(text);

/** Takes the definition with its decorators. */
function lowerFunction(decorated: SyntaxNode, { isMethod }: { isMethod: boolean }): IrFunction {
  const node = decorated.field('definition') ?? decorated;
  const decorators = decorated.all('decorator');
  const has = (pattern: RegExp) => decorators.some(({ text }) => pattern.test(text));
  const lines = node.fieldChildren('body');
  const doc = lines[0]?.type === 'expression_statement' ? lines[0].child('string', 'concatenated_string') : undefined;
  const code = lines.slice(doc ? 1 : 0);
  const outer = code
    .filter(({ type }) => type === 'global_statement' || type === 'nonlocal_statement')
    .flatMap(({ children }) => children.map(({ text }) => text));
  const parameters = lowerParameters(node);
  const name = node.fieldText('name');
  return {
    kind: 'function',
    start: node.start,
    end: node.end,
    name: name === '__init__' ? 'constructor' : name,
    self: isMethod && !has(/^@staticmethod/) ? parameters.shift()?.name : undefined,
    parameters,
    body: isMethod && code.every(isStub) ? undefined : withOuterNames(build.lowerAll(code, statements), new Set(outer)),
    role: has(/^@(?:\w+\.)?(?:cached_)?property$/) ? 'getter' : undefined,
    decorators: decorators.map((decorator) => expression(decorator.children[0])),
    returns: lowerAnnotation(node, 'return_type'),
    doc: doc && expression(doc),
  };
}

function lowerFields(line: SyntaxNode): Field[] {
  return line.all('assignment').map((node) => ({
    start: node.start,
    end: node.end,
    name: node.fieldText('left'),
    type: lowerAnnotation(node),
    value: node.field('right') && expression(node.field('right')),
  }));
}

function lowerClass(node: SyntaxNode): IrClass {
  const bases = node.field('superclasses')?.children.filter(({ type }) => type !== 'keyword_argument') ?? [];
  const lines = node.fieldChildren('body');
  return build.namedClass(node, node.fieldText('name'), {
    bases: bases.map((base) => expression(base.type === 'subscript' ? base.field('value') : base)),
    fields: lines.flatMap(lowerFields),
    methods: lines
      .filter((line) => (line.field('definition') ?? line).type === 'function_definition')
      .map((method) => lowerFunction(method, { isMethod: true })),
    role: bases.some(({ text }) => text.endsWith('Enum')) ? 'enum' : undefined,
  });
}
