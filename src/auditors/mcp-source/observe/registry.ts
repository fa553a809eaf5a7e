import type { Span } from '../../../core/source-file.js';
import type { FunctionForm } from '../form/form.js';
import { alternatives } from '../interpreter/choice.js';
import { classMember } from '../interpreter/classes.js';
import { evaluate } from '../interpreter/expressions.js';
import { fieldOf, isTrue, optionOf, stringOf } from '../interpreter/inspect.js';
import type { Machine, OutsideCall, Site } from '../interpreter/machine.js';
import { itemsOf } from '../interpreter/members.js';
import { settled } from '../interpreter/scope.js';
import {
  allArguments,
  type Arguments,
  argumentsOf,
  type Closure,
  type Foreign,
  type Single,
  type Table,
  type Value,
} from '../interpreter/values.js';
import type { Registration } from '../languages/language.js';
import { closuresOf, isReadOnly, mentions, NAME, nameIn, REQUEST_TYPE, TOOL_NAME } from './declarations.js';
import type { Descriptions } from './descriptions.js';
import { keyOf } from './log.js';

/** What is said of a tool, with or without its handler. */
export interface Declared {
  readonly name: string | undefined;
  readonly at: Span;
  readonly schema: Value | undefined;
  readonly readOnly: boolean;
}

export interface Handler extends Declared {
  readonly closure: Closure;
  /** A `definition` only looks like a tool, and is followed unless a registered handler reaches it. */
  readonly kind: 'tool' | 'dispatcher' | 'definition';
}

const SCHEMA = /^(?:input_?schema|parameters|schema|paramsSchema|args|argsShape)$/i;
const HANDLER_NAMES = [
  'handler',
  'Handler',
  'execute',
  'run',
  'handle',
  'logic',
  'callback',
  'cb',
  'call',
  'invoke',
  'fn',
  'func',
];
/** A resource is declared much as a tool is. */
const RESOURCE_FIELD = /^uri(?:_?template)?$/i;

/** Collects the tools that start-up code registers or defines. */
export class Registry {
  readonly handlers = new Map<string, Handler>();
  readonly declared = new Map<string, Declared>();
  /** Some registration's tools could not be told from the call alone. */
  isIncomplete = false;
  readonly #registered = new Set<FunctionForm>();
  readonly #machine: Machine;
  readonly #descriptions: Descriptions;

  constructor(machine: Machine, descriptions: Descriptions) {
    this.#machine = machine;
    this.#descriptions = descriptions;
  }

  isHandler(form: FunctionForm): boolean {
    return this.#registered.has(form);
  }

  register({ kind }: Registration, { callee, args, site }: OutsideCall): void {
    // `@server.tool(name=…)` is called twice: with the settings, then with the function.
    const all = {
      values: [...(callee.args?.values ?? []), ...args.values],
      named: new Map([...(callee.args?.named ?? []), ...args.named]),
    };
    if (kind === 'server') {
      this.#descriptions.check(allArguments(all), undefined);
      if (all.named.has('on_call_tool')) this.#addDispatcher(all.named.get('on_call_tool'), site);
    } else if (kind === 'dispatcher') this.#addDispatcher(all.values.at(-1), site);
    else if (callee.name !== 'addTools') this.#addTool(all, site, 'tool');
    else for (const item of all.values.flatMap(itemsOf)) this.#addTool(argumentsOf(item), site, 'tool');
  }

  #addDispatcher(handler: Value | undefined, { at }: Site): void {
    this.isIncomplete = true;
    for (const closure of closuresOf(handler)) {
      this.#add({ kind: 'dispatcher', closure, name: undefined, at, schema: undefined, readOnly: false });
    }
  }

  /** A call of one of the project's own functions that looks like `defineTool(name, …, handler)`. */
  noteCall({ form }: Closure, args: Arguments, site: Site): void {
    if (/tool/i.test(form.name) && args.values.length > 1 && args.values.some(({ kind }) => kind === 'closure'))
      this.#addTool(args, site, 'definition');
  }

  noteFunction(closure: Closure, at: Span): void {
    if (
      !closure.form.parameters.some(({ type }) => mentions(type, REQUEST_TYPE)) ||
      this.#machine.program.language.passes !== 'types'
    )
      return;
    this.#add({ kind: 'definition', closure, name: undefined, at, schema: undefined, readOnly: false });
  }

  /** An object with a name, a description and a schema declares a tool, and defines one if it has a handler too. */
  noteObject(object: Table | Foreign, at: Span): void {
    if (object.kind === 'table' && !object.type && object.fields.size < 2) return;
    const inner = this.#field(object, /^(?:Tool|tool|schema|definition|metadata)$/);
    const about = this.#field(object, NAME) || !inner ? object : inner;
    const name = stringOf(this.#field(about, NAME));
    if (name === undefined || !TOOL_NAME.test(name) || this.#field(about, RESOURCE_FIELD)) return;
    const [description, schema] = [this.#field(about, /^description$/i), this.#field(about, SCHEMA)];
    if (!description || !(schema ?? (object.kind === 'foreign' && object.name === 'Tool' ? object : undefined))) return;
    const parts = [description, schema, this.#field(about, /^annotations$/i)].filter((part) => part !== undefined);
    const closures = this.#handlersOf(object);
    if (closures.length === 0 && !this.#field(about, /^input_?schema$/i)) return;
    const declared = { name, at, schema, readOnly: isReadOnly(parts) };
    if (!this.declared.has(name)) this.declared.set(name, declared);
    this.#descriptions.check(parts, name);
    for (const closure of closures) this.#add({ ...declared, kind: 'definition', closure });
  }

  #field(value: Value, name: RegExp): Value | undefined {
    const found = fieldOf(value, name);
    if (found || value.kind !== 'table' || !value.type) return found;
    const declared = value.type.parts
      .flatMap(({ form }) => form.fields)
      .find((field) => name.test(field.name) && field.value);
    return declared && classMember(this.#machine, value.type, declared.name, value);
  }

  #handlersOf(value: Single): Closure[] {
    const methodNamed = (name: string) => {
      if (value.kind !== 'table') return value.kind === 'foreign' ? value.args?.named.get(name) : undefined;
      const cell = value.fields.get(name);
      return cell ? settled(cell) : value.type && classMember(this.#machine, value.type, name, value);
    };
    const closures = HANDLER_NAMES.map((name) => closuresOf(methodNamed(name))).find(({ length }) => length > 0) ?? [];
    return closures.map((closure) => ({ ...closure, self: closure.self ?? value }));
  }

  #addTool(args: Arguments, site: Site, kind: Handler['kind']): void {
    const values = allArguments(args);
    const settings = values.filter((value) => closuresOf(value).length === 0);
    const direct = values.map(closuresOf).findLast(({ length }) => length > 0);
    const closures = direct ?? values.flatMap(alternatives).flatMap((value) => this.#handlersOf(value));
    const name = nameIn(args);
    const { passes } = this.#machine.program.language;
    const isDecoratorSetUp = passes === 'parameters' && closures.length === 0;
    if (
      kind === 'tool' &&
      !isDecoratorSetUp &&
      (closures.length === 0 || (name === undefined && passes !== 'parameters'))
    )
      this.isIncomplete = true;
    if (kind === 'definition' && name === undefined) return;
    const shape = args.values.find(
      (value) => value.kind === 'table' && [...value.fields.values()].some((cell) => cell.value.kind === 'foreign'),
    );
    const schema =
      optionOf(args, site.name === 'tool' ? /^inputSchema$/ : SCHEMA) ??
      shape ??
      args.values.find((value) => value.kind === 'foreign' && value.path.startsWith('zod'));
    const declared = {
      name,
      at: site.at,
      schema,
      readOnly: isReadOnly(settings) || isTrue(args.named.get('ReadOnly')),
    };
    if (name !== undefined && kind === 'tool' && !isDecoratorSetUp && !this.declared.has(name))
      this.declared.set(name, declared);
    if (closures.length === 0) this.#descriptions.check(settings, name);
    for (const found of closures) {
      const closure = found.wraps ?? found;
      const { form, scope } = closure;
      // `add_tool(Tool.from_function(f, name=…))` registers `f` once, under the name given first.
      if (name === undefined && passes === 'parameters' && this.#registered.has(form)) continue;
      const own = name ?? (passes === 'parameters' ? form.name : undefined);
      const written = [
        form.doc,
        ...(passes === 'object' ? [] : form.parameters.flatMap(({ type, fallback }) => [type, fallback])),
      ];
      this.#descriptions.check(
        [...settings, ...written.flatMap((each) => (each ? evaluate(this.#machine, scope, each) : []))],
        own,
      );
      this.#add({ ...declared, name: own, kind, closure });
    }
  }

  #add(handler: Handler): void {
    const { closure, name = '', kind } = handler;
    const key = `${kind} ${name} ${keyOf(closure.scope.span(closure.form))}`;
    if (kind !== 'definition') this.#registered.add(closure.form);
    if (!this.handlers.has(key)) this.handlers.set(key, handler);
  }
}
