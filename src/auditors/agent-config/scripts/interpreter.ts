// Runs Python and JavaScript over abstract values, to see what reaches an interpreter or a request. Every branch and
// loop body is taken once, and calls are followed into the repository's functions, across files.

import type { Range } from '../../../core/source-file.js';
import type { SyntaxNode } from '../../../syntax/syntax-node.js';
import { KEY_FILE, type Observer } from './flows.js';
import { callLibrary, type Effects, external, fillTemplate } from './library.js';
import { bindImports, enterBranch, findOwner, type Module, readMember, type Scope } from './scopes.js';
import { ShellTracer } from './shell.js';
import {
  absorb,
  type Arguments,
  concatenate,
  either,
  listFields,
  literal,
  MAX_ITEMS,
  positional,
  readElement,
  readItem,
  taintsOf,
  textOf,
  unknown,
  type Value,
} from './values.js';

/** A function is followed from this many of its calls for each mix of taints, which keeps the cost linear. */
const MAX_CALLS = 8;
/** No call is followed from this deep in the analysis' own stack. */
const MAX_DEPTH = 400;

const FUNCTION =
  /^(?:lambda|arrow_function|method_definition|(?:generator_)?function(?:_definition|_declaration|_expression)?)$/;
const NAME = /^(?:identifier|this|shorthand_property_identifier(?:_pattern)?)$/;
const LIST = /^(?:list|tuple|set|array|expression_list)$/;
const LIST_PATTERN = /^(?:pattern_list|(?:tuple|list|array)_pattern|tuple|as_pattern_target)$/;
const SPREAD = /^(?:spread_element|(?:list|dictionary)_splat)$/;
const REST = /^(?:rest_pattern|(?:list|dictionary)_splat_pattern)$/;
const WRAPPER =
  /^(?:await(?:_expression)?|parenthesized_expression|(?:as|satisfies|non_null)_expression|interpolation|template_substitution|expression_statement)$/;
const BRANCHING = /^(?:if|try|while|do|for|switch|match)_statement$/;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r' };

function unescape(text: string): string {
  return text.replace(
    /\\(?:x([\da-f]{2})|u([\da-f]{4})|([^]))/gi,
    (_, byte?: string, unit?: string, letter?: string) =>
      letter === undefined ? String.fromCharCode(parseInt(byte ?? unit ?? '', 16)) : (ESCAPES[letter] ?? letter),
  );
}

export class Interpreter {
  readonly #exports = new Map<Module, Value>();
  readonly #calls = new Map<SyntaxNode, Map<string, number>>();
  /** How to call each function that was defined, in case nothing does. */
  readonly #uncalled = new Map<SyntaxNode, () => void>();
  readonly #active = new Set<SyntaxNode>();
  readonly #shell: ShellTracer;
  /** The call of a library that is under way. */
  #site: { observer: Observer; at: Range } | undefined;
  #depth = 0;

  constructor() {
    const observer = () => this.#site?.observer;
    const at = () => this.#site?.at ?? { start: 0, end: 0 };
    this.#shell = new ShellTracer({
      flow: (kind) => observer()?.flow(kind, at()),
      runs: (path, language) => observer()?.runs(path, language),
      prints: () => undefined,
      runsPackageScript: (name) => observer()?.runsPackageScript(name),
      embeds: (code, language) => observer()?.embeds(code, language, at()),
    });
  }

  /** Runs the modules, then each function that they never called, as a caller outside them might. May throw `LimitError`. */
  run(modules: readonly Module[]): void {
    for (const module of modules) this.#load(module);
    // Later functions tend to call earlier ones.
    while (this.#uncalled.size > 0) {
      for (const [node, call] of [...this.#uncalled].reverse()) if (this.#uncalled.delete(node)) call();
    }
  }

  #load(module: Module): Value {
    const known = this.#exports.get(module);
    if (known || this.#depth > MAX_DEPTH) return known ?? unknown();
    // Every top-level name counts as exported.
    const variables = new Map<string, Value>();
    const exports: Value = { taints: [], fields: variables, isNamespace: true };
    this.#exports.set(module, exports);
    const holder: Value = { taints: [], fields: new Map([['exports', exports]]), isNamespace: true };
    const outer = new Map(
      module.language === 'javascript'
        ? [
            ['module', holder],
            ['exports', exports],
          ]
        : [],
    );
    const parent = { module, variables: outer, parent: undefined, result: {}, isConditional: false };
    this.#block(module.root, { ...parent, variables, parent });
    const assigned = holder.fields?.get('exports');
    for (const [name, value] of assigned?.fields ?? []) variables.set(name, value);
    exports.call = assigned?.call;
    return exports;
  }

  #import(specifier: string, { module }: Scope): Value {
    const found = module.resolve(specifier);
    return found ? this.#load(found) : external(specifier);
  }

  #block({ children }: SyntaxNode, scope: Scope): Value {
    // JavaScript lets a function be called above its declaration.
    const isHoisted = (node: SyntaxNode) => (node.field('declaration') ?? node).type === 'function_declaration';
    for (const child of children) if (isHoisted(child)) this.#evaluate(child, scope);
    for (const child of children) if (!isHoisted(child)) this.#evaluate(child, scope);
    return unknown();
  }

  #evaluate(node: SyntaxNode | undefined, scope: Scope): Value {
    if (!node) return unknown();
    this.#depth++;
    try {
      return this.#expression(node, scope) ?? this.#statement(node, scope);
    } finally {
      this.#depth--;
    }
  }

  #expression(node: SyntaxNode, scope: Scope): Value | undefined {
    const { type, children } = node;
    const field = (name: string) => this.#evaluate(node.field(name), scope);
    const all = () => children.map((child) => this.#evaluate(child, scope));
    switch (type) {
      case 'string':
      case 'template_string':
      case 'concatenated_string':
        return concatenate(all());
      case 'string_start':
      case 'string_end':
        return literal('');
      case 'string_content':
      case 'string_fragment':
      case 'escape_sequence':
        return literal(unescape(node.text));
      case 'integer':
      case 'number':
      case 'true':
        return literal(node.text.toLowerCase());
      case 'attribute':
      case 'member_expression':
        return readMember(field('object'), node.fieldText('attribute') || node.fieldText('property'));
      case 'subscript':
      case 'subscript_expression': {
        const [owner, key] = [this.#evaluate(children[0], scope), this.#evaluate(children.at(-1), scope)];
        return owner.name && owner.taints.length === 0 && key.parts
          ? readMember(owner, textOf(key))
          : readItem(owner, key);
      }
      case 'call':
      case 'call_expression':
      case 'new_expression':
        return this.#call(node, scope);
      case 'binary_operator':
      case 'binary_expression':
      case 'boolean_operator':
        return this.#operate(node.tokens[0] ?? '', field('left'), field('right'), scope);
      case 'conditional_expression':
      case 'ternary_expression':
        return all()
          .filter((_, index) => index !== (type === 'ternary_expression' ? 0 : 1))
          .reduce(either, unknown());
      case 'sequence_expression':
        return all().at(-1);
      case 'dictionary':
      case 'object':
        return this.#object(children, scope);
      case 'list_comprehension':
      case 'set_comprehension':
      case 'dictionary_comprehension':
      case 'generator_expression': {
        const inner = { ...scope, variables: new Map<string, Value>(), parent: scope };
        for (const clause of children.slice(1)) this.#evaluate(clause, inner);
        return unknown(this.#evaluate(children[0]?.field('value') ?? children[0], inner).taints);
      }
    }
    if (NAME.test(type)) return findOwner(node.text, scope)?.variables.get(node.text) ?? external(node.text);
    if (WRAPPER.test(type) || SPREAD.test(type)) return this.#evaluate(children[0], scope);
    if (!LIST.test(type)) return undefined;
    const items = all();
    return {
      taints: taintsOf(items),
      items: items.flatMap((item, index) =>
        SPREAD.test(children[index]?.type ?? '') ? (item.items?.slice(0, MAX_ITEMS) ?? item) : item,
      ),
    };
  }

  #statement(node: SyntaxNode, scope: Scope): Value {
    const { type, children } = node;
    const field = (name: string) => this.#evaluate(node.field(name), scope);
    switch (type) {
      case 'assignment':
      case 'assignment_expression':
      case 'named_expression':
        return this.#assign(children[0], field(type === 'named_expression' ? 'value' : 'right'), scope, false);
      case 'variable_declarator':
        return this.#assign(node.field('name'), field('value'), scope, true);
      case 'augmented_assignment':
      case 'augmented_assignment_expression': {
        const value = this.#operate(node.tokens[0]?.slice(0, -1) ?? '', field('left'), field('right'), scope);
        return this.#assign(node.field('left'), value, scope, false);
      }
      case 'as_pattern':
        return this.#assign(node.field('alias')?.children[0], this.#evaluate(children[0], scope), scope, false);
      case 'for_in_clause':
      case 'for_in_statement':
      case 'for_statement': {
        if (!node.field('right')) break;
        const inner = enterBranch(scope);
        this.#assign(node.field('left'), readElement(field('right'), KEY_FILE), inner, true);
        return this.#evaluate(node.field('body'), inner);
      }
      case 'return_statement':
      case 'yield':
        return (scope.result.value = either(scope.result.value, this.#evaluate(children[0], scope)));
      case 'class':
      case 'class_definition':
      case 'class_declaration':
        return this.#name(node, this.#defineClass(node, scope), scope);
      case 'import_statement':
      case 'import_from_statement':
        return bindImports(node, scope, (specifier) => this.#import(specifier, scope));
      case 'export_statement': {
        const source = node.field('source');
        if (source)
          for (const entry of listFields(this.#import(source.text.slice(1, -1), scope).fields))
            scope.variables.set(...entry);
        const value = this.#evaluate(node.field('declaration') ?? node.field('value'), scope);
        if (node.tokens.includes('default')) scope.variables.set('default', value);
        return value;
      }
      case 'statement_block':
        return this.#block(node, { ...scope, variables: new Map(), parent: scope });
    }
    if (FUNCTION.test(type)) return this.#name(node, this.#defineFunction(node, scope, undefined), scope);
    const inner = BRANCHING.test(type) ? enterBranch(scope) : scope;
    for (const child of children) this.#evaluate(child, inner);
    return unknown();
  }

  #name(node: SyntaxNode, value: Value, scope: Scope): Value {
    if (/_(?:definition|declaration)$/.test(node.type)) scope.variables.set(node.fieldText('name'), value);
    return value;
  }

  #operate(operator: string, left: Value, right: Value, { module }: Scope): Value {
    if (operator === '+' && left.items)
      return {
        taints: taintsOf([left, right]),
        items: [...left.items, ...(right.items ?? [right])].slice(0, MAX_ITEMS),
      };
    if (operator === '+') return concatenate([left, right]);
    if (/^(?:or|\|\||\?\?)$/.test(operator)) return either(right, left);
    if (operator === 'and' || operator === '&&') return right;
    if (module.language !== 'python') return unknown();
    if (operator === '%' && left.parts) return fillTemplate(left, right.items ?? [right]);
    return operator === '/' ? concatenate([left, right], '/') : unknown();
  }

  #object(members: readonly SyntaxNode[], scope: Scope): Value {
    const fields = new Map<string, Value>();
    const object: Value = { taints: [], fields };
    for (const member of members) {
      const key = member.field('key') ?? member.field('name') ?? member;
      const isMethod = member.type === 'method_definition';
      const value = isMethod
        ? this.#defineFunction(member, scope, object)
        : this.#evaluate(member.field('value') ?? member, scope);
      if (SPREAD.test(member.type)) for (const entry of listFields(value.fields)) fields.set(...entry);
      else fields.set(key.text.replace(/^["']|["']$/g, ''), value);
      absorb(object, value.taints);
    }
    return object;
  }

  #assign(target: SyntaxNode | undefined, value: Value, scope: Scope, isDeclaration: boolean): Value {
    if (!target) return value;
    const { type, children } = target;
    const assign = (inner: SyntaxNode | undefined, part: Value) => this.#assign(inner, part, scope, isDeclaration);
    if (NAME.test(type)) {
      const isLocal = isDeclaration || scope.module.language === 'python';
      const owner = (isLocal ? scope : findOwner(target.text, scope)) ?? scope;
      const isSure = isDeclaration || (!scope.isConditional && owner.result === scope.result);
      owner.variables.set(target.text, isSure ? value : either(owner.variables.get(target.text), value));
    } else if (LIST_PATTERN.test(type)) {
      for (const [index, child] of children.entries()) {
        const part = value.items?.[index] ?? { taints: value.taints, entry: value.entry };
        value.entry?.push(part);
        assign(child, part);
      }
    } else if (type === 'object_pattern') {
      for (const child of children) {
        const key = (child.field('key') ?? child.field('left') ?? child).text;
        assign(child.field('value') ?? child, REST.test(child.type) ? value : readMember(value, key));
      }
    } else if (/^(?:attribute|member_expression|subscript(?:_expression)?)$/.test(type)) {
      this.#assignField(target, value, scope);
    } else {
      // A parameter or a pattern, with a type or a default.
      const fallback = target.field('value') ?? target.field('right');
      const given = fallback ? either(this.#evaluate(fallback, scope), value) : value;
      assign(target.field('pattern') ?? target.field('name') ?? children[0], given);
    }
    return value;
  }

  #assignField(target: SyntaxNode, value: Value, scope: Scope): void {
    const [ownerNode] = target.children;
    const keyNode = target.children.at(-1);
    const owner = this.#evaluate(ownerNode, scope);
    const key = target.type.startsWith('subscript') ? textOf(this.#evaluate(keyNode, scope)) : (keyNode?.text ?? '');
    if (owner.name !== undefined && owner.name !== 'connection' && !owner.name.endsWith(')')) return;
    if (!key.includes('$…')) (owner.fields ??= new Map()).set(key, value);
    absorb(owner, value.taints);
    // `payload.data.env = …` taints `payload` too.
    const outermost = /^\w+(?=[.[])/.exec(ownerNode?.text.slice(0, 100) ?? '')?.[0] ?? '';
    const container = findOwner(outermost, scope)?.variables.get(outermost);
    if (container?.fields) absorb(container, value.taints);
  }

  #defineClass(node: SyntaxNode, scope: Scope): Value {
    const [base] = (node.field('superclasses') ?? node.child('class_heritage')?.children[0])?.children ?? [];
    const fields = new Map(listFields(this.#evaluate(base, scope).fields));
    const create = (args: Arguments): Value => {
      const instance: Value = { taints: [], fields: new Map(listFields(fields)), isNamespace: true };
      (fields.get('__init__') ?? fields.get('constructor'))?.call?.(args, instance);
      return instance;
    };
    const value: Value = { taints: [], fields, isNamespace: true, call: create };
    for (const child of node.fieldChildren('body')) {
      const member = child.field('definition') ?? child;
      if (FUNCTION.test(member.type)) {
        const isStatic = child.all('decorator').some(({ text }) => text === '@staticmethod');
        fields.set(member.fieldText('name'), this.#defineFunction(member, scope, isStatic ? undefined : value));
      } else if (member.field('value'))
        fields.set(member.fieldText('name'), this.#evaluate(member.field('value'), scope));
      else this.#evaluate(member, { ...scope, variables: fields, parent: scope });
    }
    return value;
  }

  /** `owner` is the class or the object of a method. */
  #defineFunction(node: SyntaxNode, outer: Scope, owner: Value | undefined): Value {
    const single = node.field('parameter');
    const declared = single
      ? [single]
      : node.fieldChildren('parameters').filter(({ type }) => !type.endsWith('_separator'));
    const isPython = outer.module.language === 'python';
    const parameters = declared.slice(owner && isPython ? 1 : 0);
    const call = ({ list, named }: Arguments, self: Value | undefined): Value => {
      if (!this.#admit(node, [...list, ...named.values()])) return unknown();
      const scope: Scope = {
        module: outer.module,
        variables: new Map(),
        parent: outer,
        result: {},
        isConditional: false,
      };
      if (owner) scope.variables.set(isPython ? (declared[0]?.text ?? '') : 'this', self ?? owner);
      for (const [index, parameter] of parameters.entries()) {
        const { type, text } =
          parameter.field('pattern') ?? parameter.field('name') ?? parameter.children[0] ?? parameter;
        const isRest = REST.test(type) || REST.test(parameter.type);
        const value = isRest
          ? gather(parameter.text.startsWith('**'), list.slice(index), named)
          : (named.get(text) ?? list[index]);
        this.#assign(parameter, value ?? unknown(), scope, true);
      }
      this.#active.add(node);
      try {
        const last = this.#evaluate(node.field('body'), scope);
        return scope.result.value ?? last;
      } finally {
        this.#active.delete(node);
      }
    };
    if (!this.#calls.has(node)) {
      const isPublic = /^[a-z]/i.test(node.fieldText('name')) && !owner;
      this.#uncalled.set(node, () =>
        call(positional(...parameters.map(() => unknown(isPublic ? ['input'] : []))), undefined),
      );
    }
    return { taints: [], call };
  }

  #admit(node: SyntaxNode, args: readonly Value[]): boolean {
    if (this.#active.has(node) || this.#depth > MAX_DEPTH) return false;
    const kinds = new Set(taintsOf(args).map((taint) => (taint.startsWith('$') ? '$' : taint)));
    const namesKeys = args.some(({ parts }) =>
      KEY_FILE.test(textOf({ taints: [], parts: parts?.slice(-3) }).slice(-80)),
    );
    const mix = `${[...kinds].sort().join()} ${namesKeys}`;
    const counts = this.#calls.get(node) ?? new Map<string, number>();
    const count = (counts.get(mix) ?? 0) + 1;
    this.#calls.set(node, counts.set(mix, count));
    this.#uncalled.delete(node);
    return count <= MAX_CALLS;
  }

  #call(node: SyntaxNode, scope: Scope): Value {
    const calleeNode = node.field('function') ?? node.field('constructor');
    const ownerNode = calleeNode?.type.startsWith('subscript') ? undefined : calleeNode?.field('object');
    const method = (calleeNode?.field('attribute') ?? calleeNode?.field('property'))?.text ?? '';
    const receiver = ownerNode && this.#evaluate(ownerNode, scope);
    const callee = receiver ? readMember(receiver, method) : this.#evaluate(calleeNode, scope);
    const given = node.field('arguments');
    const list: Value[] = [];
    const named = new Map<string, Value>();
    for (const argument of given && !/^argument/.test(given.type) ? [given] : (given?.children ?? [])) {
      const value = this.#evaluate(argument.type === 'keyword_argument' ? argument.field('value') : argument, scope);
      if (argument.type === 'keyword_argument') named.set(argument.fieldText('name'), value);
      else if (argument.type === 'dictionary_splat') for (const entry of listFields(value.fields)) named.set(...entry);
      else list.push(value);
    }
    if (callee.call) return callee.call({ list, named }, receiver);
    const isImport =
      calleeNode?.type === 'import' ||
      /^(?:require|__import__|importlib\.import_module|module\.createRequire\(\))$/.test(callee.name ?? '');
    if (isImport) return this.#import(textOf(list[0]), scope);
    // Bun's and zx's shell is a template's tag, and OpenCode hands it to a plugin as a parameter.
    const isShellTag = given?.type === 'template_string' && (method || calleeNode?.text) === '$';
    const name = isShellTag
      ? '$'
      : receiver?.name === undefined
        ? (callee.name ?? '')
        : (external(`${receiver.name}.${method}`).name ?? '');
    const { observer, language } = scope.module;
    const effects: Effects = {
      shell: this.#shell,
      language,
      report: (kinds) => {
        for (const kind of kinds) observer.flow(kind, node);
      },
      evaluate: (code) => {
        observer.embeds(code, language, node);
      },
    };
    this.#site = { observer, at: node };
    return callLibrary({ name, method, receiver, list, named }, effects);
  }
}

/** The value of `*args`, `**kwargs` or `...rest`. */
function gather(isNamed: boolean, list: readonly Value[], named: Arguments['named']): Value {
  return isNamed
    ? { taints: taintsOf(named.values()), fields: new Map(named) }
    : { taints: taintsOf(list), items: list };
}
