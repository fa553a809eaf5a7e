/** Evaluates the expressions of a script: operators, calls, objects, functions and the patterns that values are bound to. */
import type * as Js from 'acorn';
import { getOrCreate } from '../../../../core/collections.js';
import type { ScalarNode } from '../../../../syntax/document.js';
import { ANY_KEY } from '../../../../syntax/expression.js';
import { splitAtHoles } from '../../../../syntax/javascript.js';
import type { Site } from '../../model/scripts.js';
import { isText } from '../taint.js';
import { addHop, concat, constant, deserialise, isConstant, knownText, SAFE, tainted, type Value } from '../value.js';
import { ScriptLibrary } from './library.js';
import {
  CLEAN,
  fromData,
  fromReference,
  joinValues,
  LexicalScope,
  listReferences,
  type ScriptFunction,
  ScriptMemory,
  type ScriptValue,
  type TestedVariable,
} from './memory.js';

interface Script {
  readonly code: ScalarNode;
  /** The value of each `${{ }}` in it. */
  readonly pasted: readonly Value[];
  readonly globals: LexicalScope;
  /** Runs the statements of a function. */
  runBody(body: readonly Js.AnyNode[], scope: LexicalScope): void;
}

type Member = Js.Property | Js.SpreadElement | Js.ClassBody['body'][number];
type Operation = Js.AssignmentExpression | Js.BinaryExpression | Js.LogicalExpression;

/** How a pattern binds its names. `declare` makes new variables in the scope, and `assign` changes existing ones. */
export interface Binding {
  readonly mode: 'declare' | 'var' | 'assign';
  readonly scope: LexicalScope;
  readonly at: Js.Node;
}

/** How often a function may be on the stack. A deeper call is taken to return the taint of its arguments. */
const MAX_RECURSION = 2;
const ADDS_ELEMENTS = new Set(['push', 'unshift', 'splice', 'add', 'set']);

/** A node has one site for all visits, by which rules tell that they reached the same sink. */
const sites = new WeakMap<Js.Node, Site>();

const fromText = (text: string) => fromData(constant(text));
const toKey = ({ data }: ScriptValue) => (isConstant(data) ? knownText(data) : ANY_KEY);
const negate = ({ validIfTrue, validIfFalse }: ScriptValue) => ({
  ...CLEAN,
  validIfTrue: validIfFalse,
  validIfFalse: validIfTrue,
});

/** A callee as written, such as `cp.execSync`, or the end of it that consists of names. */
function describeCallee(node: Js.AnyNode): string {
  const names: string[] = [];
  let next = node;
  for (; next.type === 'MemberExpression' && next.property.type === 'Identifier'; next = next.object)
    names.push(next.property.name);
  return [...(next.type === 'Identifier' ? [next.name] : []), ...names.reverse()].join('.');
}

export class ScriptEvaluator {
  readonly #memory: ScriptMemory;
  readonly #library: ScriptLibrary;
  readonly #script: Script;
  readonly #callStack: Js.Function[] = [];
  /** The functions that have been defined. One that has also been called maps to undefined. */
  readonly #uncalled = new Map<Js.Function, ScriptFunction | undefined>();

  constructor(memory: ScriptMemory, library: ScriptLibrary, script: Script) {
    this.#memory = memory;
    this.#library = library;
    this.#script = script;
  }

  site(node: Js.Node): Site {
    return getOrCreate(sites, node, () => ({ scalar: this.#script.code, start: node.start, end: node.end }));
  }

  /** Code that is not followed may call the functions that the script was not seen to call. */
  callUncalledFunctions(): void {
    for (const target of this.#uncalled.values()) {
      this.#memory.isReachable = true;
      target?.call(CLEAN, CLEAN);
    }
  }

  bind(target: Js.AnyNode | null | undefined, value: ScriptValue, binding: Binding): void {
    const memory = this.#memory;
    const { mode, scope } = binding;
    if (target?.type === 'Identifier') {
      const { name } = target;
      const site = this.site(binding.at);
      const named = { ...value, data: addHop(value.data, site, name) };
      const owner = mode === 'var' ? scope.frame.scope : this.#script.globals;
      const create = () => memory.newCell(mode === 'var' ? CLEAN : this.#library.global(name, site));
      const visible = mode === 'assign' ? scope.findVariable(name) : undefined;
      if (mode === 'declare') memory.declare(scope, name, named);
      else memory.write(visible ?? getOrCreate(owner.variables, name, create), named);
    } else if (target?.type === 'MemberExpression') {
      const holder = this.#toMutable(target.object, this.evaluate(target.object, scope), scope);
      memory.writeField(holder, this.#evaluateKey(target.property, target.computed, scope), value);
    } else if (target?.type === 'AssignmentPattern') {
      this.bind(target.left, memory.branch([() => value, () => this.evaluate(target.right, scope)]), binding);
    } else if (target?.type === 'ArrayPattern') this.#bindElements(target.elements, value, binding);
    else if (target?.type === 'ObjectPattern') this.#bindProperties(target, value, binding);
  }

  #bindElements(targets: readonly (Js.Pattern | null)[], array: ScriptValue, binding: Binding): void {
    const memory = this.#memory;
    for (const [index, target] of targets.entries()) {
      if (target?.type === 'RestElement') this.bind(target.argument, memory.sliceArray(array, index), binding);
      else this.bind(target, memory.readField(array, String(index)), binding);
    }
  }

  #bindProperties({ properties }: Js.ObjectPattern, object: ScriptValue, binding: Binding): void {
    const memory = this.#memory;
    const taken: ScriptValue[] = [];
    for (const property of properties) {
      if (property.type === 'RestElement') {
        const rest = fromReference(memory.newObject());
        memory.copyFields(rest, object);
        for (const key of taken) memory.writeField(rest, key, CLEAN);
        this.bind(property.argument, rest, binding);
      } else {
        const key = this.#evaluateKey(property.key, property.computed, binding.scope);
        taken.push(key);
        this.bind(property.value, memory.readField(object, toKey(key)), binding);
      }
    }
  }

  /** Data from outside the script cannot be changed, so the variable or field that holds it gets an object for the changes. */
  #toMutable(node: Js.AnyNode, value: ScriptValue, scope: LexicalScope, isArray = false): ScriptValue {
    if (listReferences(value, 'object').length > 0) return value;
    const mutable = { ...value, references: [...value.references, this.#memory.newObject(isArray)] };
    this.bind(node, mutable, { mode: 'assign', scope, at: node });
    return mutable;
  }

  defineFunction(node: Js.Function, outer: LexicalScope): ScriptValue {
    const memory = this.#memory;
    const call = (args: ScriptValue, self: ScriptValue): ScriptValue => {
      if (this.#callStack.filter((caller) => caller === node).length >= MAX_RECURSION)
        return fromData(tainted(memory.collectOrigins(args)));
      this.#uncalled.set(node, undefined);
      this.#callStack.push(node);
      const scope = new LexicalScope(outer, true);
      const implicit = node.type === 'ArrowFunctionExpression' ? {} : { this: self, arguments: args };
      for (const [name, value] of Object.entries(implicit)) memory.declare(scope, name, value);
      if (node.type === 'FunctionExpression' && node.id) memory.declare(scope, node.id.name, fromReference(target));
      this.#bindElements(node.params, args, { mode: 'declare', scope, at: node.params[0] ?? node });
      if (node.body.type === 'BlockStatement') this.#script.runBody(node.body.body, scope);
      else scope.frame.results.push(this.evaluate(node.body, scope));
      this.#callStack.pop();
      const result = joinValues(scope.frame.results);
      return node.generator ? memory.newArray([], result) : result;
    };
    const target: ScriptFunction = { kind: 'function', call };
    if (!this.#uncalled.has(node)) this.#uncalled.set(node, target);
    return fromReference(target);
  }

  /** A class is an object with its methods and fields, static or not. `new` copies it. */
  defineClass({ superClass, body }: Js.Class, outer: LexicalScope): ScriptValue {
    const scope = new LexicalScope(outer);
    const parent = this.evaluate(superClass, outer);
    this.#memory.declare(scope, 'super', parent);
    const object = fromReference(this.#memory.newObject());
    this.#memory.copyFields(object, parent);
    return this.#defineMembers(object, body.body, scope);
  }

  #defineMembers(object: ScriptValue, members: readonly Member[], scope: LexicalScope): ScriptValue {
    const memory = this.#memory;
    for (const member of members) {
      if (member.type === 'SpreadElement') memory.copyFields(object, this.evaluate(member.argument, scope));
      else if (member.type === 'StaticBlock') this.#script.runBody(member.body, new LexicalScope(scope, true));
      else {
        const key = this.#evaluateKey(member.key, member.computed, scope);
        const value = this.evaluate(member.value, scope);
        const [getter] = 'kind' in member && member.kind === 'get' ? listReferences(value, 'function') : [];
        memory.writeField(object, key, getter ? memory.branch([() => getter.call(CLEAN, object), () => CLEAN]) : value);
      }
    }
    return object;
  }

  evaluate(node: Js.AnyNode | null | undefined, scope: LexicalScope): ScriptValue {
    return node ? this.#memory.nested(() => this.#evaluateExpression(node, scope)) : CLEAN;
  }

  #evaluateExpression(node: Js.AnyNode, scope: LexicalScope): ScriptValue {
    const memory = this.#memory;
    switch (node.type) {
      case 'Identifier': {
        const holes = splitAtHoles(node.name).filter((piece) => typeof piece === 'number');
        // JSON that is pasted in as code is a literal.
        if (holes.length > 0)
          return joinValues(holes.map((index) => fromData(deserialise(this.#script.pasted[index] ?? SAFE))));
        return scope.findVariable(node.name)?.value ?? this.#library.global(node.name, this.site(node));
      }
      case 'ThisExpression':
      case 'Super':
        return scope.findVariable(node.type === 'Super' ? 'super' : 'this')?.value ?? CLEAN;
      case 'Literal':
        if (node.regex) return fromReference({ kind: 'regexp', ...node.regex });
        return typeof node.value === 'string' ? this.#concat(this.#fillHoles(node.value), node) : CLEAN;
      case 'TemplateLiteral': {
        const pieces = node.quasis.flatMap(({ value, tail }, index) => [
          ...this.#fillHoles(value.cooked ?? value.raw),
          ...(tail ? [] : [this.evaluate(node.expressions[index], scope)]),
        ]);
        return this.#concat(pieces, node);
      }
      case 'ArrayExpression':
        return this.#evaluateList(node.elements, scope);
      case 'ObjectExpression':
        return this.#defineMembers(fromReference(memory.newObject()), node.properties, scope);
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        return this.defineFunction(node, scope);
      case 'ClassExpression':
        return this.defineClass(node, scope);
      case 'MemberExpression': {
        const holder = this.evaluate(node.object, scope);
        const key = toKey(this.#evaluateKey(node.property, node.computed, scope));
        return key === 'length' ? CLEAN : memory.readField(holder, key);
      }
      case 'CallExpression':
      case 'NewExpression':
        return this.#evaluateCall(node, node.callee, node.arguments, scope);
      case 'TaggedTemplateExpression':
        return this.#evaluateCall(node, node.tag, [node.quasi, ...node.quasi.expressions], scope);
      case 'ImportExpression': {
        const args = this.#evaluateList([node.source], scope);
        return this.#library.call({ path: 'import', written: 'import', receiver: CLEAN, args, site: this.site(node) });
      }
      case 'AssignmentExpression': {
        const { left, right, operator } = node;
        const value =
          operator === '=' ? this.evaluate(right, scope) : this.#operate(node, operator.slice(0, -1), scope);
        this.bind(left, value, { mode: 'assign', scope, at: node });
        return value;
      }
      case 'UpdateExpression':
        this.bind(node.argument, CLEAN, { mode: 'assign', scope, at: node });
        return CLEAN;
      case 'BinaryExpression':
      case 'LogicalExpression':
        return this.#operate(node, node.operator, scope);
      case 'UnaryExpression': {
        const operand = this.evaluate(node.argument, scope);
        if (node.operator === 'delete') this.bind(node.argument, CLEAN, { mode: 'assign', scope, at: node });
        return node.operator === '!' ? negate(operand) : CLEAN;
      }
      case 'ConditionalExpression':
        return this.#memory.choose(this.evaluate(node.test, scope), (isTrue) =>
          this.evaluate(isTrue ? node.consequent : node.alternate, scope),
        );
      case 'SequenceExpression':
        return node.expressions.map((part) => this.evaluate(part, scope)).at(-1) ?? CLEAN;
      case 'AwaitExpression':
        return this.evaluate(node.argument, scope);
      case 'ChainExpression':
        return this.evaluate(node.expression, scope);
      case 'YieldExpression': {
        const value = this.evaluate(node.argument, scope);
        scope.frame.results.push(node.delegate ? memory.readElement(value) : value);
        return CLEAN;
      }
      default:
        return CLEAN;
    }
  }

  #fillHoles(text: string): ScriptValue[] {
    return splitAtHoles(text).map((piece) =>
      typeof piece === 'string' ? fromText(piece) : fromData(this.#script.pasted[piece] ?? SAFE),
    );
  }

  #concat(pieces: readonly ScriptValue[], node: Js.Node): ScriptValue {
    const texts = pieces.map((piece) => this.#library.toText(piece));
    const text = concat(texts, this.site(node));
    this.#memory.spend(knownText(text).length / 200);
    return fromData(text);
  }

  #evaluateKey(key: Js.AnyNode, isComputed: boolean, scope: LexicalScope): ScriptValue {
    if (key.type === 'Literal' && typeof key.value === 'number') return fromText(String(key.value));
    return !isComputed && 'name' in key && typeof key.name === 'string'
      ? fromText(key.name)
      : this.evaluate(key, scope);
  }

  /** The elements of an array or the arguments of a call. From the first spread on, their places are not known. */
  #evaluateList(nodes: readonly (Js.AnyNode | null)[], scope: LexicalScope): ScriptValue {
    const items = nodes.map((node) =>
      node?.type === 'SpreadElement'
        ? this.#memory.readElement(this.evaluate(node.argument, scope))
        : this.evaluate(node, scope),
    );
    const spreadAt = nodes.findIndex((node) => node?.type === 'SpreadElement');
    const unplaced = spreadAt < 0 ? [] : items.splice(spreadAt);
    return this.#memory.newArray(items, joinValues(unplaced));
  }

  #operate(node: Operation, operator: string, scope: LexicalScope): ScriptValue {
    if (operator === '+') {
      // A long sum is a deep tree, so it is read in a loop.
      const terms: Js.AnyNode[] = [node.right];
      let first: Js.AnyNode = node.left;
      for (; first.type === 'BinaryExpression' && first.operator === '+'; first = first.left) terms.push(first.right);
      const pieces = [first, ...terms.reverse()].map((term) => this.evaluate(term, scope));
      return this.#concat(pieces, node);
    }
    const left = this.evaluate(node.left, scope);
    if (operator === '&&' || operator === '||' || operator === '??')
      return this.#shortCircuit(left, operator, () => this.evaluate(node.right, scope));
    const right = this.evaluate(node.right, scope);
    if (!/^[!=]==?$/.test(operator)) return CLEAN;
    const subject = isConstant(right.data) ? node.left : isConstant(left.data) ? node.right : undefined;
    const isEqual = { ...CLEAN, validIfTrue: scope.findTested(subject) };
    return operator.startsWith('!') ? negate(isEqual) : isEqual;
  }

  #shortCircuit(left: ScriptValue, operator: '&&' | '||' | '??', evaluateRight: () => ScriptValue): ScriptValue {
    const test = operator === '??' ? CLEAN : operator === '&&' ? left : negate(left);
    const side = operator === '&&' ? 'validIfTrue' : 'validIfFalse';
    let validated: TestedVariable[] = [];
    const { data, references } = this.#memory.choose(test, (goesOn) => {
      // `a && b` gives `a` only when that is falsy, which is harmless.
      if (!goesOn) return operator === '&&' ? CLEAN : left;
      const right = evaluateRight();
      validated = [
        ...(test.validIfTrue ?? []).filter(([cell]) => !this.#memory.collectOrigins(cell.value).some(isText)),
        ...(right[side] ?? []).filter(([cell, tested]) => operator !== '??' && cell.value === tested),
      ];
      return right;
    });
    // Joining the two outcomes has given the tested variables new values, and the result must name those.
    return { data, references, [side]: validated.map(([cell]): TestedVariable => [cell, cell.value]) };
  }

  #evaluateCall(node: Js.AnyNode, callee: Js.AnyNode, given: readonly Js.AnyNode[], scope: LexicalScope): ScriptValue {
    const memory = this.#memory;
    const member = callee.type === 'MemberExpression' ? callee : undefined;
    let receiver = this.evaluate(member?.object, scope);
    const method = member ? toKey(this.#evaluateKey(member.property, member.computed, scope)) : '';
    if (member && ADDS_ELEMENTS.has(method)) receiver = this.#toMutable(member.object, receiver, scope, true);
    let target = member ? memory.readField(receiver, method) : this.evaluate(callee, scope);
    const args = this.#evaluateList(given, scope);
    const isSuper = (member?.object ?? callee).type === 'Super';
    let self = isSuper ? (scope.findVariable('this')?.value ?? CLEAN) : receiver;
    const isConstruction = node.type === 'NewExpression' && target.references.some(({ kind }) => kind !== 'library');
    if (isConstruction) memory.copyFields((self = fromReference(memory.newObject())), target);
    if (isConstruction || callee.type === 'Super')
      target = joinValues([target, memory.readField(target, 'constructor')]);

    const calls = listReferences(target, 'function').map((one) => () => one.call(args, self));
    const paths = listReferences(target, 'library').map(({ path }) => path);
    const call = { written: describeCallee(callee), receiver, args, site: this.site(node) };
    const holdsData = receiver.data.origins.length > 0 || listReferences(receiver, 'object').length > 0;
    if (calls.length === 0 && (paths.length === 0 || holdsData)) paths.push(`.${method}`);
    for (const path of paths) calls.push(() => this.#library.call({ path, ...call }));
    const result = memory.branch(calls);
    if (isConstruction) return joinValues([self, result]);
    const validated = this.#library.findValidated(method, receiver, args);
    return validated
      ? { ...result, validIfTrue: scope.findTested(validated === 'argument' ? given[0] : member?.object) }
      : result;
  }
}
