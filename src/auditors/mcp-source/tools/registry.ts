import type { Range, Span } from '../../../core/source-file.js';
import { findHiddenText, listCodePoints } from '../../../knowledge/hidden-text.js';
import { findInstructions, INSTRUCTION_EFFECTS } from '../../../knowledge/instructions.js';
import {
  alternatives,
  collectContents,
  findField,
  findOption,
  isTrue,
  knownString,
  knownStrings,
  outline,
  textParts,
} from '../domain/choice.js';
import {
  allArguments,
  type Arguments,
  type Closure,
  type External,
  force,
  type Single,
  spanText,
  type Table,
  toArguments,
  type Value,
} from '../domain/values.js';
import { readClassMember } from '../evaluate/classes.js';
import type { CallSite, ExternalCall } from '../evaluate/evaluator.js';
import { evaluate } from '../evaluate/execute.js';
import { listItems } from '../evaluate/members.js';
import type { Expression, IrFunction } from '../ir/nodes.js';
import type { Registration } from '../languages/language.js';
import { spanKey, type Variants } from '../model.js';
import type { Recorder } from '../sinks/recorder.js';

/** A tool's declaration, whether or not its handler was found. */
export interface ToolDeclaration {
  readonly name?: string | undefined;
  readonly at: Span;
  readonly schema?: Value | undefined;
  readonly readOnly?: boolean;
}

export interface Handler extends ToolDeclaration {
  readonly closure: Closure;
  /** A `definition` only looks like a tool, and is followed unless a registered handler reaches it. */
  readonly kind: 'tool' | 'dispatcher' | 'definition';
}

const NAME_FIELD = /^(?:name|Name|toolName)$/;
const TOOL_NAME = /^[\w.:/-]{1,128}$/;

export const REQUEST_TYPE = /^CallTool(?:Request|Params\w*)$/;

const MIN_DESCRIPTION = 2;

const SCHEMA = /^(?:input_?schema|parameters|schema|paramsSchema|args|argsShape)$/i;
const HANDLER_NAMES = 'handler Handler execute run handle logic callback cb call invoke fn func'.split(' ');
/** A resource is declared much as a tool is. */
const RESOURCE_FIELD = /^uri(?:_?template)?$/i;

export const mentions = (type: Expression | undefined, name: RegExp): boolean =>
  type?.kind === 'name'
    ? name.test(type.name)
    : type?.kind === 'member' && type.key.kind === 'literal' && name.test(String(type.key.value));

/** `setRequestHandler` also takes the handlers that list tools, prompts and resources. */
export function registersOtherRequest({ callee, args }: ExternalCall): boolean {
  const [method] = args.values;
  const isToolCall =
    method?.kind === 'external' ? method.name === 'CallToolRequestSchema' : knownString(method) === 'tools/call';
  return callee.name === 'setRequestHandler' && !isToolCall;
}

const listClosures = (value: Value | undefined): Closure[] =>
  alternatives(value).filter((single) => single.kind === 'closure');
/** The server itself holds the declarations of all its tools, so a walk over one declaration stays out of it. */
const isBuilder = ({ path }: External): boolean => !/(?:Server|FastMCP)\(\)$/.test(path);

function isReadOnly(declaration: readonly Value[]): boolean {
  return collectContents(declaration, { enters: isBuilder, limit: 400 }).some((value) => {
    if (value.kind === 'external' && value.name === 'WithReadOnlyHintAnnotation') return isTrue(value.args?.values[0]);
    const hint = findField(value, /^read_?only(?:_?hint)?$/i);
    const flag = hint?.kind === 'external' ? hint.args?.values[0] : hint;
    return flag?.kind === 'constant' && flag.value === true;
  });
}

/** The name is an argument, a field of one, or what `NewTool` was given. Go's `AddTool` takes the server first. */
function findToolName(args: Arguments): string | undefined {
  const leading = [...args.values.slice(0, 2), args.named.get('Tool')].flatMap(alternatives);
  const built = leading.map((value) =>
    value.kind === 'external' && value.name.startsWith('NewTool') ? value.args?.values[0] : undefined,
  );
  const [first, second] = args.values;
  const followsServer = first?.kind === 'external' && first.path.endsWith('Server()');
  const named = [args.named.get('name'), args.named.get('Name')];
  const candidates = [...named, followsServer ? second : first, ...built, findOption(args, NAME_FIELD)];
  return candidates.flatMap(knownStrings).find((name) => TOOL_NAME.test(name));
}

/** Escapes make a literal's value differ from its source, so the place is found again by its first characters. */
function locateInText(text: Single, offset: number, length: number): Span | undefined {
  let start = 0;
  for (const part of textParts(text)) {
    const value = outline(part);
    if (offset < start + value.length && part.kind === 'constant' && part.at) {
      const { source, start: from, end } = part.at;
      const needle = /^[^\n\\'"`]{1,40}/.exec(value.slice(offset - start))?.[0] ?? '';
      const found = needle === '' ? -1 : spanText(part.at).indexOf(needle, offset - start);
      const at = from + Math.max(0, found);
      const lineEnd = source.lineSpan(source.position(at).line).end;
      return source.span(at, Math.min(end, found < 0 ? end : at + length, lineEnd));
    }
    start += value.length;
  }
  return undefined;
}

/** Collects the tools that start-up code registers or defines. */
export class ToolRegistry {
  readonly handlers = new Map<string, Handler>();
  readonly declared = new Map<string, ToolDeclaration>();
  /** Some registration did not show its tools or handlers, so objects that look like tools are counted too. */
  isIncomplete = false;
  readonly #registered = new Set<IrFunction>();
  readonly #checkedTexts = new Set<string>();
  readonly #recorder: Recorder;

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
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
      this.checkDescriptions(allArguments(all), undefined);
      if (all.named.has('on_call_tool')) this.#addDispatcher(all.named.get('on_call_tool'), site);
    } else if (kind === 'dispatcher') this.#addDispatcher(all.values.at(-1), site);
    else if (callee.name !== 'addTools') this.#addTool(all, site, 'tool');
    else for (const item of all.values.flatMap(listItems)) this.#addTool(toArguments(item), site, 'tool');
  }

  #addDispatcher(handler: Value | undefined, { at }: CallSite): void {
    this.isIncomplete = true;
    for (const closure of listClosures(handler)) this.#add({ kind: 'dispatcher', closure, at });
  }

  /** A call of one of the project's own functions that looks like `defineTool(name, …, handler)`. */
  noteCall({ ir }: Closure, args: Arguments, site: CallSite): void {
    if (/tool/i.test(ir.name) && args.values.length > 1 && args.values.some(({ kind }) => kind === 'closure'))
      this.#addTool(args, site, 'definition');
  }

  noteFunction(closure: Closure, at: Span): void {
    const takesRequest = closure.ir.parameters.some(({ type }) => mentions(type, REQUEST_TYPE));
    if (takesRequest && this.#recorder.library.passes === 'types') this.#add({ kind: 'definition', closure, at });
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
    this.checkDescriptions(parts, name);
    for (const closure of closures) this.#add({ ...declared, kind: 'definition', closure });
  }

  #field(value: Value, name: RegExp): Value | undefined {
    const found = findField(value, name);
    if (found || value.kind !== 'table' || !value.type) return found;
    const declared = value.type.parts
      .flatMap(({ ir }) => ir.fields)
      .find((field) => name.test(field.name) && field.value);
    return declared && readClassMember(this.#recorder.evaluator, value.type, declared.name, value);
  }

  #findHandlers(value: Single): Closure[] {
    const methodNamed = (name: string) => {
      if (value.kind !== 'table') return value.kind === 'external' ? value.args?.named.get(name) : undefined;
      const cell = value.fields.get(name);
      return cell ? force(cell) : value.type && readClassMember(this.#recorder.evaluator, value.type, name, value);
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
    const { passes } = this.#recorder.library;
    const isDecoratorSetUp = passes === 'parameters' && closures.length === 0;
    const isUnclear = closures.length === 0 || (name === undefined && passes !== 'parameters');
    if (kind === 'tool' && !isDecoratorSetUp && isUnclear) this.isIncomplete = true;
    if (kind === 'definition' && name === undefined) return;
    const shape = args.values.find(
      (value) => value.kind === 'table' && [...value.fields.values()].some((cell) => cell.value.kind === 'external'),
    );
    const schema =
      findOption(args, site.name === 'tool' ? /^inputSchema$/ : SCHEMA) ??
      shape ??
      args.values.find((value) => value.kind === 'external' && value.path.startsWith('zod'));
    const readOnly = isReadOnly(settings) || isTrue(args.named.get('ReadOnly'));
    const declared = { name, at: site.at, schema, readOnly };
    if (name !== undefined && kind === 'tool' && !isDecoratorSetUp && !this.declared.has(name))
      this.declared.set(name, declared);
    if (closures.length === 0) this.checkDescriptions(settings, name);
    for (const found of closures) {
      const closure = found.wraps ?? found;
      const { ir, scope } = closure;
      // `add_tool(Tool.from_function(f, name=…))` registers `f` once, under the name given first.
      if (name === undefined && passes === 'parameters' && this.#registered.has(ir)) continue;
      const own = name ?? (passes === 'parameters' ? ir.name : undefined);
      const signature = passes === 'object' ? [] : ir.parameters.flatMap(({ type, fallback }) => [type, fallback]);
      const written = [ir.doc, ...signature].flatMap((each) =>
        each ? evaluate(this.#recorder.evaluator, scope, each) : [],
      );
      this.checkDescriptions([...settings, ...written], own);
      this.#add({ ...declared, name: own, kind, closure });
    }
  }

  #add(handler: Handler): void {
    const { closure, name = '', kind } = handler;
    const key = `${kind} ${name} ${spanKey(closure.scope.span(closure.ir))}`;
    if (kind !== 'definition') this.#registered.add(closure.ir);
    if (!this.handlers.has(key)) this.handlers.set(key, handler);
  }

  /** Checks each text in a declaration once for hostile orders and hidden characters. The model is shown all of them. */
  checkDescriptions(declaration: readonly Value[], tool: string | undefined): void {
    const contents = collectContents(declaration, { enters: isBuilder });
    const inTexts = new Set(contents.flatMap((value): readonly Single[] => (value.kind === 'text' ? value.parts : [])));
    for (const value of contents) {
      if (value.kind === 'text' || (value.kind === 'constant' && !inTexts.has(value))) this.#checkText(value, tool);
    }
  }

  #checkText(value: Single, tool: string | undefined): void {
    const text = outline(value);
    const first = textParts(value).find((part) => part.kind === 'constant')?.at;
    const key = first && `${spanKey(first)} ${text.length}`;
    if (text.length < MIN_DESCRIPTION || key === undefined || this.#checkedTexts.has(key)) return;
    this.#checkedTexts.add(key);
    const hidden = findHiddenText(text, { terminalEscapes: true });
    const report = (variant: Variants['description'], { start, end }: Range, detail: string) => {
      const at = locateInText(value, start, end - start);
      if (at) this.#recorder.add({ kind: 'description', variant, at, callee: '', within: '', tool, detail, path: [] });
    };
    for (const order of findInstructions(text)) report('instruction', order, INSTRUCTION_EFFECTS[order.class]);
    if (hidden[0]) report('hidden', hidden[0], `${hidden[0].kind} (${listCodePoints(hidden)})`);
  }
}
