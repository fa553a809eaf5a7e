import type { Range, Span } from '../../../core/source-file.js';
import { findHiddenText, listCodePoints } from '../../../knowledge/hidden-text.js';
import { findInstructions, INSTRUCTION_EFFECTS } from '../../../knowledge/instructions.js';
import { locateInText } from '../../../mcp/catalog/source-server.js';
import { DeclarationLog, type Declarations, type Written } from '../catalog/declarations.js';
import { findOnly, findPlace, toLiterals } from '../catalog/reader.js';
import { isZod } from '../catalog/zod.js';
import {
  alternatives,
  collectContents,
  findField,
  findOption,
  isTrue,
  knownString,
  outline,
  textParts,
} from '../domain/choice.js';
import {
  allArguments,
  type Arguments,
  type Closure,
  constant,
  type External,
  force,
  isNothing,
  isUnknown,
  LIMITS,
  NOTHING,
  type Single,
  spanText,
  type Table,
  toArguments,
  type Value,
} from '../domain/values.js';
import { invoke } from '../evaluate/calls.js';
import { findProperty, readClassMember } from '../evaluate/classes.js';
import type { CallSite, ExternalCall } from '../evaluate/evaluator.js';
import { evaluate } from '../evaluate/expressions.js';
import { listItems } from '../evaluate/members.js';
import type { Expression, IrFunction } from '../ir/nodes.js';
import type { Registration } from '../languages/language.js';
import { type Project, spanKey, type Variants } from '../model.js';
import type { Recorder } from '../sinks/recorder.js';

/** A tool's declaration, whether or not its handler was found. */
interface ToolDeclaration {
  readonly name?: string | undefined;
  readonly at: Span;
  readonly schema?: Value | undefined;
  readonly readOnly?: boolean;
}

export interface Handler extends ToolDeclaration {
  readonly written?: Declarations | undefined;
  readonly closure: Closure;
  /** A `definition` only looks like a tool, and is followed unless a registered handler reaches it. */
  readonly kind: 'tool' | 'dispatcher' | 'definition';
}

const NAME_FIELD = /^(?:name|Name|toolName)$/;
const INNER_FIELD = /^(?:Tool|tool|schema|definition|metadata)$/;
const TOOL_NAME = /^[\w.:/-]{1,128}$/;

export const REQUEST_TYPE = /^CallTool(?:Request|Params\w*)$/;

const MIN_DESCRIPTION = 2;
/** How far into a function its name is sought. */
const MAX_HEAD = 8000;

const SCHEMA = /^(?:input_?schema|parameters|schema|paramsSchema|args|argsShape)$/i;
const HANDLER_NAMES = 'handler Handler execute run handle logic callback cb call invoke fn func'.split(' ');
const FUNCTION_FIELD = /^(?:fn|func|function|handler|callback)$/i;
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

/** Only a package from outside Go's standard library has a dot in its first segment. */
const isFromOtherLibrary = (value: Single): boolean =>
  value.kind === 'external' && /^[\w-]{1,60}\.[\w.-]{1,60}\/(?!mark3labs\/mcp-go\/)/.test(value.path);

const MAX_WRAPPERS = 4;

/** The functions in a handler's place. One that a library wraps, as in `traced(name, fn)`, is taken to get the input. */
function listWrapped(value: Value | undefined, depth = 0): Closure[] {
  return alternatives(value).flatMap((single) => {
    if (single.kind === 'closure') return single;
    const args = single.kind === 'external' ? single.args : undefined;
    if (!args || isZod(single) || depth >= MAX_WRAPPERS) return [];
    const wrapped = allArguments(args).map((each) => listWrapped(each, depth + 1));
    return wrapped.findLast(({ length }) => length > 0) ?? [];
  });
}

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
function findToolName(args: Arguments): Single | undefined {
  const leading = [...args.values.slice(0, 2), args.named.get('Tool')].flatMap(alternatives);
  const built = leading.map((value) =>
    value.kind === 'external' && value.name.startsWith('NewTool') ? value.args?.values[0] : undefined,
  );
  const [first, second] = args.values;
  const followsServer = first?.kind === 'external' && first.path.endsWith('Server()');
  const named = [args.named.get('name'), args.named.get('Name')];
  const candidates = [...named, followsServer ? second : first, ...built, findOption(args, NAME_FIELD)];
  return candidates.flatMap(alternatives).find((name) => TOOL_NAME.test(knownString(name) ?? ''));
}

/** Where a function's name is written. Its span may start with attributes. */
function locateName({ ir, scope }: Closure): Span {
  const start =
    scope.source.text.slice(ir.start, Math.min(ir.end, ir.start + MAX_HEAD)).indexOf(` ${ir.name}(`) + 1 + ir.start;
  return scope.span({ start, end: start + ir.name.length });
}

/** Collects the tools that start-up code registers or defines. */
export class ToolRegistry {
  readonly handlers = new Map<string, Handler>();
  readonly declared = new Map<string, ToolDeclaration>();
  /** The handlers that were run to their end, with no limit reached. */
  readonly finished = new Set<Handler>();
  /** Some registration did not show its tools or handlers, so objects that look like tools are counted too. */
  isIncomplete = false;
  /** Functions that make tools, as in `defineTool(() => ({ … }))`. The code that calls them may not be followed. */
  readonly factories: Closure[] = [];
  readonly log = new DeclarationLog();
  readonly #findProject: (path: string) => Project;
  #hasBuiltTools = false;
  readonly #weighed = new Set<IrFunction>();
  readonly #registered = new Set<IrFunction>();
  readonly #checkedTexts = new Set<string>();
  readonly #recorder: Recorder;

  constructor(recorder: Recorder, findProject: (path: string) => Project) {
    this.#findProject = findProject;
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
      others: callee.args?.others ?? args.others,
    };
    if (kind === 'server') {
      const option = all.values.find((value) => value.kind === 'external' && value.name === 'WithInstructions');
      if (!isUnknown(callee)) this.log.noteSite(site.at, 'server');
      this.log.noteInstructions(
        option?.kind === 'external' ? option.args?.values[0] : findOption(all, /^instructions$/i),
        site.at,
      );
      this.checkDescriptions(allArguments(all), undefined);
      if (all.named.has('on_call_tool')) this.#addDispatcher(all.named.get('on_call_tool'), site);
      const given = alternatives(all.named.get('tools')).filter((value) => value.kind === 'list');
      for (const item of given.flatMap(({ items }) => items)) this.#addTool(toArguments(item), site, 'tool', true);
    } else if (kind === 'list') {
      if (args.values.flatMap(alternatives).some(isFromOtherLibrary)) this.log.noteSite(site.at, 'unknown tools');
    } else if (kind === 'mount') this.log.noteMount(args);
    else if (kind === 'dispatcher') this.#addDispatcher(all.values.at(-1), site);
    else if (callee.name === 'addTools')
      for (const item of all.values.flatMap(listItems)) this.#addTool(toArguments(item), site, 'tool');
    else
      this.#addTool(
        all,
        site,
        'tool',
        callee.name === 'add_tool' ||
          (callee.name === 'tool' && (callee.args !== undefined || args.values[0]?.kind === 'external')),
      );
  }

  /** Start-up code gives a value a name, or assigns it to a field of `owner`. */
  noteSetting(name: string, value: Value, site: CallSite, owner: Value | undefined): void {
    if (name === 'CallToolHandler' && !isNothing(value)) this.#addDispatcher(value, site);
    if (name === 'ServerInstructions') {
      this.log.noteInstructions(value, site.at);
      this.checkDescriptions([value], undefined);
    }
    if (owner?.kind === 'external') this.log.noteAssignment(owner, name, value);
  }

  #addDispatcher(handler: Value | undefined, { at }: CallSite): void {
    this.isIncomplete = true;
    this.log.noteSite(at, 'dispatcher');
    for (const closure of listWrapped(handler)) this.#add({ kind: 'dispatcher', closure, at });
  }

  /** A call of one of the project's own functions that looks like `defineTool(name, …, handler)`, or is given a factory. */
  noteCall({ ir }: Closure, args: Arguments, site: CallSite): void {
    const given = args.values.find((value) => value.kind === 'closure');
    if (!given || !/tool/i.test(ir.name)) return;
    if (args.values.length > 1) this.#addTool(args, site, 'definition');
    else if (given.ir.name === '') this.#noteFactory(given, /\bdescription\b/);
  }

  /** Such as `context.accountTool(name, { description }, handler)`, on an object whose making was not followed. */
  noteUnknownCall({ args, site }: ExternalCall): void {
    const isRegistration = args.values.at(-1)?.kind === 'closure' && findOption(args, /^description$/) !== undefined;
    if (!isRegistration || !site.name.endsWith('Tool') || !findToolName(args)) return;
    this.isIncomplete = true;
    this.#addTool(args, site, 'definition');
  }

  /** One file may declare hundreds of tools, each through a costly wrapper, so a new tool renews the run's steps. */
  #write(written: Written): Declarations {
    const all = this.log.write(written);
    if (all[0] === written) this.#recorder.evaluator.run.stepsLeft = LIMITS.stepsPerRun;
    return all;
  }

  #noteFactory(closure: Closure, sign: RegExp): void {
    const { ir, scope } = closure;
    if (this.#weighed.has(ir)) return;
    this.#weighed.add(ir);
    if (sign.test(spanText(scope.span(ir)))) this.factories.push(closure);
  }

  noteFunction(closure: Closure, at: Span): void {
    const takesRequest = closure.ir.parameters.some(({ type }) => mentions(type, REQUEST_TYPE));
    if (takesRequest && this.#recorder.library.passes === 'types') this.#add({ kind: 'definition', closure, at });
  }

  /** An object with a name, a description and a schema declares a tool, and defines one if it has a handler too. */
  noteObject(object: Table | External, at: Span): void {
    const isRecord = object.kind === 'table' && !object.type;
    // A record of tools names each by its key.
    for (const [key, { value }] of isRecord ? object.fields : []) {
      if (value.kind === 'closure') this.#noteFactory(value, /\.(?:tool|registerTool|addTool)\(/);
      const isList = key === 'tools' && alternatives(value).some(({ kind }) => kind === 'list');
      if (isList && object.kind === 'table' && object.fields.size === 1)
        this.log.noteListing(listItems(value).flatMap(alternatives), at);
      for (const tool of alternatives(value).filter((single) => single.kind === 'table')) {
        const isNameless = tool.fields.has('description') && !findField(tool, NAME_FIELD) && !INNER_FIELD.test(key);
        if (isNameless && this.#findHandlers(tool).length > 0) this.#noteTool(tool, tool, constant(key), at);
      }
    }
    if (isRecord && object.fields.size < 2) return;
    if (object.kind === 'table' && this.#recorder.library.passes === 'parameters') this.#noteFunctionTool(object, at);
    const inner = this.#field(object, INNER_FIELD);
    const about = this.#field(object, NAME_FIELD) || !inner ? object : inner;
    // A constructor may be given the name that the class holds as `toolName`.
    const names = [NAME_FIELD, /^toolName$/].flatMap((field) => this.#field(about, field) ?? []);
    const name = names.find((each) => knownString(each) !== undefined) ?? names[0];
    if (name) this.#noteTool(object, about, name, at);
  }

  /** Such as `ToolDefinition(fn=build, description=…)`. The function gives the schema, and by default the name. */
  #noteFunctionTool(object: Table, at: Span): void {
    const [closure] = listWrapped(findField(object, FUNCTION_FIELD));
    const description = findField(object, /^description$/i);
    if (!closure || !description || !/tool/i.test(object.type?.name ?? '') || findField(object, SCHEMA)) return;
    const { ir, scope } = closure.wraps ?? closure;
    const given = findField(object, NAME_FIELD);
    const name = given && !isNothing(given) ? given : constant(ir.name, locateName(closure.wraps ?? closure));
    const named = new Map(
      Object.entries({ name, description, annotations: findField(object, /^annotations$/) ?? NOTHING }),
    );
    this.#addTool({ values: [closure], named }, { at, scope, name: 'add_tool' }, 'definition');
  }

  #noteTool(object: Table | External, about: Value, given: Value, at: Span): void {
    const { evaluator } = this.#recorder;
    const name = knownString(given);
    const isListing = this.#field(about, /^input_?schema$/i) !== undefined;
    // A schema that describes a tool has the same fields.
    if (name === undefined && isListing && !isZod(given) && this.#field(about, /^description$/i))
      this.log.noteDeclaration(evaluator, { at, shows: 'unknown entry', isSure: given.kind === 'text' });
    if (name === undefined || !TOOL_NAME.test(name) || this.#field(about, RESOURCE_FIELD)) return;
    const [description, schema] = [this.#field(about, /^description$/i), this.#field(about, SCHEMA)];
    if (!description || !(schema ?? (object.kind === 'external' && object.name === 'Tool' ? object : undefined)))
      return;
    const parts = [description, schema, this.#field(about, /^annotations$/i)].filter((part) => part !== undefined);
    const closures = this.#findHandlers(object);
    if (closures.length === 0 && !isListing) return;
    this.log.noteDeclaration(evaluator, { at, shows: 'entry' });
    const declared = { name, at, schema, readOnly: isReadOnly(parts) };
    const form = closures.length === 0 || about.kind === 'external' ? 'listed' : 'defined';
    const written = this.#write({
      ...declared,
      form,
      nameAt: findPlace(given),
      callee: '',
      args: toArguments(),
      object: findOnly(about),
    });
    if (!this.declared.has(name)) this.declared.set(name, declared);
    this.checkDescriptions(parts, name);
    for (const closure of closures) this.#add({ ...declared, written, kind: 'definition', closure });
  }

  #field(value: Value, name: RegExp): Value | undefined {
    const found = findField(value, name);
    if (found || value.kind !== 'table' || !value.type) return found;
    const { evaluator } = this.#recorder;
    const property = findProperty(evaluator, value.type, name);
    const member = property === undefined ? undefined : readClassMember(evaluator, value.type, property, value);
    if (member?.kind !== 'closure' || member.ir.role !== 'getter') return member;
    const site = { at: member.scope.span(member.ir), scope: member.scope, name: member.ir.name };
    return evaluator.isolate(site.at, () => invoke(evaluator, member, toArguments(), site));
  }

  #findHandlers(value: Single): Closure[] {
    const methodNamed = (name: string) => {
      if (value.kind !== 'table') return value.kind === 'external' ? value.args?.named.get(name) : undefined;
      const cell = value.fields.get(name);
      return cell ? force(cell) : value.type && readClassMember(this.#recorder.evaluator, value.type, name, value);
    };
    const closures = HANDLER_NAMES.map((name) => listWrapped(methodNamed(name))).find(({ length }) => length > 0) ?? [];
    return closures.map((closure) => ({ ...closure, self: closure.self ?? value }));
  }

  /** In Python, a call that `takesFunction` ends a registration, where another may only set up a decorator. */
  #addTool(args: Arguments, site: CallSite, kind: Handler['kind'], takesFunction = false): void {
    const values = allArguments(args);
    const settings = values.filter((value) => listClosures(value).length === 0);
    const direct = values.map(listClosures).findLast(({ length }) => length > 0);
    const held = direct ?? values.flatMap(alternatives).flatMap((value) => this.#findHandlers(value));
    const last = args.named.get('fn') ?? args.named.get('Handler') ?? args.values.at(-1);
    const closures = held.length > 0 ? held : listWrapped(last);
    const given = findToolName(args);
    const name = knownString(given);
    const { passes } = this.#recorder.library;
    const isDecoratorSetUp = passes === 'parameters' && closures.length === 0;
    const isUnclear = closures.length === 0 || (name === undefined && passes !== 'parameters');
    if (kind === 'tool' && !isDecoratorSetUp && isUnclear) this.isIncomplete = true;
    if (kind === 'definition' && name === undefined) return;
    const isWrapper = ({ wraps, ir }: Closure) =>
      !wraps && ir.parameters.length > 0 && ir.parameters.every(({ rest }) => rest);
    const isNamedLater =
      name === undefined &&
      (findOnly(args.named.get('name') ?? args.named.get('Name')) !== undefined || closures.some(isWrapper));
    // `add_tool(tool.fn, …)` hands on what `Tool.from_function` was seen to make.
    this.#hasBuiltTools ||= site.name === 'from_function';
    const isBuilt =
      this.#hasBuiltTools && alternatives(values[0]).some((value) => value.kind === 'external' && value.name === 'fn');
    if (kind === 'tool' && (!isDecoratorSetUp || (takesFunction && !isBuilt))) {
      const isKnown = name !== undefined || (!isUnclear && !isNamedLater);
      this.isIncomplete ||= !isKnown;
      this.log.noteDeclaration(this.#recorder.evaluator, {
        at: site.at,
        shows: isKnown ? 'tools' : 'unknown tools',
        isSure: (args.named.get('name') ?? args.values[0])?.kind === 'text',
      });
    }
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
    const form = kind === 'tool' ? 'registered' : 'defined';
    const write = (own: string, nameAt: Span | undefined, closure?: Closure) =>
      this.#write({ form, name: own, nameAt, at: site.at, readOnly, callee: site.name, args, closure });
    if (closures.length === 0) this.checkDescriptions(settings, name);
    if (closures.length === 0 && name !== undefined && (!isDecoratorSetUp || takesFunction))
      write(name, findPlace(given));
    for (const found of closures) {
      const closure = found.wraps ?? found;
      const { ir, scope } = closure;
      // `add_tool(Tool.from_function(f, name=…))` registers `f` once, under the name given first.
      if (name === undefined && passes === 'parameters' && this.#registered.has(ir)) continue;
      const own = name ?? (passes === 'parameters' ? ir.name : undefined);
      const signature = passes === 'object' ? [] : ir.parameters.flatMap(({ type, fallback }) => [type, fallback]);
      const texts = [ir.doc, ...signature].flatMap((each) =>
        each ? evaluate(this.#recorder.evaluator, scope, each) : [],
      );
      this.checkDescriptions([...settings, ...texts], own);
      const written =
        own === undefined || isNamedLater
          ? undefined
          : write(own, given ? findPlace(given) : locateName(closure), closure);
      this.#add({ ...declared, written, name: own, kind, closure });
    }
  }

  #add(handler: Handler): void {
    const { closure, name = '', kind } = handler;
    // A function of a shared package is a handler of its own for each project that builds a server with it.
    const home = handler.written?.[0].nameAt ?? (kind === 'dispatcher' ? this.#recorder.evaluator.run.at : undefined);
    const project = home ? this.#findProject(home.source.path).folder : '';
    const key = `${kind} ${name} ${spanKey(closure.scope.span(closure.ir))} ${project}`;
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
    const report = (variant: Variants['description'], range: Range, detail: string) => {
      const at = locateInText(toLiterals(value), range);
      if (at) this.#recorder.add({ kind: 'description', variant, at, callee: '', within: '', tool, detail, path: [] });
    };
    for (const order of findInstructions(text)) report('instruction', order, INSTRUCTION_EFFECTS[order.class]);
    if (hidden[0]) report('hidden', hidden[0], `${hidden[0].kind} (${listCodePoints(hidden)})`);
  }
}
