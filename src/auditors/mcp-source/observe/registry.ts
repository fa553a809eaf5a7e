import type { Span } from '../../../core/source-file.js';
import type { IrFunction } from '../form/form.js';
import { alternatives } from '../interpreter/choice.js';
import { readClassMember } from '../interpreter/classes.js';
import { evaluate } from '../interpreter/expressions.js';
import { findField, findOption, isTrue, knownString } from '../interpreter/inspect.js';
import type { CallSite, Evaluator, ExternalCall } from '../interpreter/machine.js';
import { listItems } from '../interpreter/members.js';
import { force } from '../interpreter/scope.js';
import {
  allArguments,
  type Arguments,
  type Closure,
  type External,
  type Single,
  type Table,
  toArguments,
  type Value,
} from '../interpreter/values.js';
import type { Registration } from '../languages/language.js';
import {
  findToolName,
  isReadOnly,
  listClosures,
  mentions,
  NAME_FIELD,
  REQUEST_TYPE,
  TOOL_NAME,
} from './declarations.js';
import type { DescriptionChecker } from './descriptions.js';
import { spanKey } from './log.js';

/** What is said of a tool, with or without its handler. */
export interface ToolDeclaration {
  readonly name: string | undefined;
  readonly at: Span;
  readonly schema: Value | undefined;
  readonly readOnly: boolean;
}

export interface Handler extends ToolDeclaration {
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
export class ToolRegistry {
  readonly handlers = new Map<string, Handler>();
  readonly declared = new Map<string, ToolDeclaration>();
  /** Some registration's tools could not be told from the call alone. */
  isIncomplete = false;
  readonly #registered = new Set<IrFunction>();
  readonly #evaluator: Evaluator;
  readonly #descriptions: DescriptionChecker;

  constructor(evaluator: Evaluator, descriptions: DescriptionChecker) {
    this.#evaluator = evaluator;
    this.#descriptions = descriptions;
  }

  isHandler(ir: IrFunction): boolean {
    return this.#registered.has(ir);
  }

  register({ kind }: Registration, { callee, args, site }: ExternalCall): void {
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
    else for (const item of all.values.flatMap(listItems)) this.#addTool(toArguments(item), site, 'tool');
  }

  #addDispatcher(handler: Value | undefined, { at }: CallSite): void {
    this.isIncomplete = true;
    for (const closure of listClosures(handler)) {
      this.#add({ kind: 'dispatcher', closure, name: undefined, at, schema: undefined, readOnly: false });
    }
  }

  /** A call of one of the project's own functions that looks like `defineTool(name, …, handler)`. */
  noteCall({ ir }: Closure, args: Arguments, site: CallSite): void {
    if (/tool/i.test(ir.name) && args.values.length > 1 && args.values.some(({ kind }) => kind === 'closure'))
      this.#addTool(args, site, 'definition');
  }

  noteFunction(closure: Closure, at: Span): void {
    if (
      !closure.ir.parameters.some(({ type }) => mentions(type, REQUEST_TYPE)) ||
      this.#evaluator.program.language.passes !== 'types'
    )
      return;
    this.#add({ kind: 'definition', closure, name: undefined, at, schema: undefined, readOnly: false });
  }

  /** An object with a name, a description and a schema declares a tool, and defines one if it has a handler too. */
  noteObject(object: Table | External, at: Span): void {
    if (object.kind === 'table' && !object.type && object.fields.size < 2) return;
    const inner = this.#field(object, /^(?:Tool|tool|schema|definition|metadata)$/);
    const about = this.#field(object, NAME_FIELD) || !inner ? object : inner;
    const name = knownString(this.#field(about, NAME_FIELD));
    if (name === undefined || !TOOL_NAME.test(name) || this.#field(about, RESOURCE_FIELD)) return;
    const [description, schema] = [this.#field(about, /^description$/i), this.#field(about, SCHEMA)];
    if (!description || !(schema ?? (object.kind === 'external' && object.name === 'Tool' ? object : undefined)))
      return;
    const parts = [description, schema, this.#field(about, /^annotations$/i)].filter((part) => part !== undefined);
    const closures = this.#findHandlers(object);
    if (closures.length === 0 && !this.#field(about, /^input_?schema$/i)) return;
    const declared = { name, at, schema, readOnly: isReadOnly(parts) };
    if (!this.declared.has(name)) this.declared.set(name, declared);
    this.#descriptions.check(parts, name);
    for (const closure of closures) this.#add({ ...declared, kind: 'definition', closure });
  }

  #field(value: Value, name: RegExp): Value | undefined {
    const found = findField(value, name);
    if (found || value.kind !== 'table' || !value.type) return found;
    const declared = value.type.parts
      .flatMap(({ ir }) => ir.fields)
      .find((field) => name.test(field.name) && field.value);
    return declared && readClassMember(this.#evaluator, value.type, declared.name, value);
  }

  #findHandlers(value: Single): Closure[] {
    const methodNamed = (name: string) => {
      if (value.kind !== 'table') return value.kind === 'external' ? value.args?.named.get(name) : undefined;
      const cell = value.fields.get(name);
      return cell ? force(cell) : value.type && readClassMember(this.#evaluator, value.type, name, value);
    };
    const closures =
      HANDLER_NAMES.map((name) => listClosures(methodNamed(name))).find(({ length }) => length > 0) ?? [];
    return closures.map((closure) => ({ ...closure, self: closure.self ?? value }));
  }

  #addTool(args: Arguments, site: CallSite, kind: Handler['kind']): void {
    const values = allArguments(args);
    const settings = values.filter((value) => listClosures(value).length === 0);
    const direct = values.map(listClosures).findLast(({ length }) => length > 0);
    const closures = direct ?? values.flatMap(alternatives).flatMap((value) => this.#findHandlers(value));
    const name = findToolName(args);
    const { passes } = this.#evaluator.program.language;
    const isDecoratorSetUp = passes === 'parameters' && closures.length === 0;
    if (
      kind === 'tool' &&
      !isDecoratorSetUp &&
      (closures.length === 0 || (name === undefined && passes !== 'parameters'))
    )
      this.isIncomplete = true;
    if (kind === 'definition' && name === undefined) return;
    const shape = args.values.find(
      (value) => value.kind === 'table' && [...value.fields.values()].some((cell) => cell.value.kind === 'external'),
    );
    const schema =
      findOption(args, site.name === 'tool' ? /^inputSchema$/ : SCHEMA) ??
      shape ??
      args.values.find((value) => value.kind === 'external' && value.path.startsWith('zod'));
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
      const { ir, scope } = closure;
      // `add_tool(Tool.from_function(f, name=…))` registers `f` once, under the name given first.
      if (name === undefined && passes === 'parameters' && this.#registered.has(ir)) continue;
      const own = name ?? (passes === 'parameters' ? ir.name : undefined);
      const written = [
        ir.doc,
        ...(passes === 'object' ? [] : ir.parameters.flatMap(({ type, fallback }) => [type, fallback])),
      ];
      this.#descriptions.check(
        [...settings, ...written.flatMap((each) => (each ? evaluate(this.#evaluator, scope, each) : []))],
        own,
      );
      this.#add({ ...declared, name: own, kind, closure });
    }
  }

  #add(handler: Handler): void {
    const { closure, name = '', kind } = handler;
    const key = `${kind} ${name} ${spanKey(closure.scope.span(closure.ir))}`;
    if (kind !== 'definition') this.#registered.add(closure.ir);
    if (!this.handlers.has(key)) this.handlers.set(key, handler);
  }
}
