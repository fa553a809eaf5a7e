// Runs a server's start-up code to find its tools, then calls each handler with tainted arguments.

import { groupBy } from '../../../core/collections.js';
import type { SourceFile } from '../../../core/source-file.js';
import { Origin } from '../domain/facts.js';
import {
  type Arguments,
  type Closure,
  force,
  makeTable,
  makeTaint,
  type Scope,
  toArguments,
  UNKNOWN,
  UNKNOWN_ARGUMENTS,
  type Value,
} from '../domain/values.js';
import { invoke } from '../evaluate/calls.js';
import { classRole, getSample, listMethods } from '../evaluate/classes.js';
import { type CallSite, Evaluator } from '../evaluate/evaluator.js';
import { decorate, evaluate } from '../evaluate/expressions.js';
import type { Program } from '../evaluate/program.js';
import { AnalysisHooks } from '../hooks.js';
import type { Expression, Parameter } from '../ir/nodes.js';
import type { Language, Library } from '../languages/language.js';
import { enforce, isInjectedParameter, readSchema, type Schema } from '../library/schema.js';
import type { McpSourceModel, Project } from '../model.js';
import { cleanName, type Recorder, signatureSpan } from '../sinks/recorder.js';
import { checkResult } from '../sinks/secrets.js';
import { type Handler, mentions, REQUEST_TYPE } from './registry.js';
import { findMatches, ServerFinder } from './servers.js';

const INPUT_NAME = /^_?(?:args|arguments|params|parameters|input|req|request|\w*(?:Args|Params|Input))$/;
const INJECTED_NAME = /^_?(?:ctx|context|extra|deps|server|session|\w*[cC]lient|\w*[sS]ervice)$/;
const SIZE = /^(?:limit|offset|depth|max_?(?:results|depth|count|items)|page_?size)$/i;

/** One call of a handler with arguments that its caller chooses. */
class Invocation {
  readonly #evaluator: Evaluator;
  readonly #library: Library;
  readonly #handler: Handler;
  readonly #site: CallSite;
  readonly input: Origin;
  /** The parameters that the schemas describe. */
  readonly parameters: { origin: Origin; schema: Schema }[] = [];

  constructor({ evaluator, library }: Recorder, handler: Handler) {
    this.#evaluator = evaluator;
    this.#library = library;
    this.#handler = handler;
    this.#site = { at: handler.at, scope: handler.closure.scope, name: '' };
    this.input = new Origin('input', signatureSpan(handler.closure));
  }

  #evaluate(expression: Parameter['type']): Value | undefined {
    return expression && evaluate(this.#evaluator, this.#handler.closure.scope, expression);
  }

  #whole(schema: Schema): Value {
    enforce(this.#evaluator, this.input, schema, this.#site);
    for (const [name, part] of schema.parts) this.parameters.push({ origin: this.input.part(name), schema: part });
    return makeTaint(this.input);
  }

  /** The SDK decodes input into an object of the declared class, whose methods the handler may call. */
  #withMethods(input: Value, type: Value | undefined): Value {
    if (type?.kind !== 'class' || classRole(type)) return input;
    const { text } = this.#handler.closure.scope.source;
    if (!listMethods(type, input).some(({ ir }) => text.includes(`.${ir.name}(`))) return input;
    return { ...makeTable([], false, type), spread: [input] };
  }

  /** It is the last parameter, unless a wrapper adds some of a library's types after it, such as `io.Writer`. */
  #findInputPosition(parameters: readonly Parameter[]): number {
    const isAdded = ({ type }: Parameter) => type?.kind === 'member' && this.#evaluate(type)?.kind === 'external';
    const position = parameters.findLastIndex((each) => mentions(each.type, REQUEST_TYPE) || !isAdded(each));
    const isStruct = this.#evaluate(parameters[position]?.type)?.kind === 'class';
    return isStruct ? position : parameters.length - 1;
  }

  #byName(parameter: Parameter): Value {
    const { scope } = this.#handler.closure;
    const type = this.#evaluate(parameter.type);
    const initial = parameter.fallback?.kind === 'call' ? this.#evaluate(parameter.fallback) : undefined;
    if (isInjectedParameter(this.#evaluator, parameter.name, type, initial)) return UNKNOWN;
    const declared = readSchema(this.#evaluator, type);
    const schemas = [declared, readSchema(this.#evaluator, initial)];
    const origin = this.input.part(parameter.name, scope.span(parameter));
    for (const schema of schemas) enforce(this.#evaluator, origin, schema, this.#site);
    this.parameters.push({ origin, schema: { ...declared, at: origin.at } });
    return this.#withMethods(makeTaint(origin, declared.kind === 'number' ? 'number' : undefined), type);
  }

  #byType({ type, name }: Parameter, isInput: boolean): Value {
    if (mentions(type, REQUEST_TYPE)) return makeTaint(this.input, 'request');
    if (!isInput || mentions(type, /Context$/) || INJECTED_NAME.test(name)) return UNKNOWN;
    const declared = this.#evaluate(type);
    const schema = readSchema(this.#evaluator, declared);
    // A struct that embeds a context carries the request and the server's own services, not the arguments.
    return schema.kind === 'service'
      ? makeTaint(this.input, 'request')
      : this.#withMethods(this.#whole(schema), declared);
  }

  #dispatcherArguments(parameters: readonly Parameter[]): Value[] {
    const request = makeTaint(this.input, 'request');
    const [first, second] = parameters;
    if (!second || !this.#library.validatesDeclaredSchemas) return [request];
    // Python's SDK passes the name and the arguments, or a context and the request's parameters.
    return /ctx|context/i.test(first?.name ?? '')
      ? [UNKNOWN, request]
      : [makeTaint(new Origin('name', this.input.at)), makeTaint(this.input)];
  }

  #arguments(): Arguments {
    const { kind, closure, schema } = this.#handler;
    const { parameters } = closure.ir;
    const { passes } = this.#library;
    if (kind === 'dispatcher') return toArguments(...this.#dispatcherArguments(parameters));
    if (passes === 'types') {
      const position = this.#findInputPosition(parameters);
      return toArguments(...parameters.map((each, index) => this.#byType(each, index === position)));
    }
    if (passes === 'parameters' && !(kind === 'definition' && parameters.some(({ name }) => INPUT_NAME.test(name)))) {
      const named = new Map(parameters.filter(({ rest }) => !rest).map((each) => [each.name, this.#byName(each)]));
      return { values: [], named, others: makeTaint(this.input) };
    }
    const byName = parameters.findIndex(({ name }) => INPUT_NAME.test(name));
    const position =
      kind === 'tool' ? 0 : byName >= 0 ? byName : parameters.findIndex(({ name }) => !INJECTED_NAME.test(name));
    const input = this.#whole(readSchema(this.#evaluator, schema));
    return toArguments(...Array.from({ length: Math.max(0, position) }, () => UNKNOWN), input);
  }

  run(): Value {
    const { closure } = this.#handler;
    return invoke(this.#evaluator, closure, { ...this.#arguments(), further: UNKNOWN }, this.#site);
  }
}

function followHandler({ recorder, casts, registry }: AnalysisHooks, handler: Handler): void {
  const invocation = new Invocation(recorder, handler);
  const { input, parameters } = invocation;
  recorder.active = { tool: handler.name, handler: handler.closure, input, raw: handler.kind === 'dispatcher' };
  const follow = () => {
    checkResult(recorder, invocation.run());
    registry.finished.add(handler);
    for (const { origin, schema } of parameters) {
      const evidence = { at: schema.at ?? input.at, detail: cleanName(origin.name) };
      if (schema.kind === 'anything' && recorder.library.passes !== 'types' && !origin.seen.has('parsed'))
        recorder.record('unvalidated', 'untyped', evidence);
      if (schema.kind === 'number' && SIZE.test(origin.name) && !origin.seen.has('bounded'))
        recorder.record('unvalidated', 'unbounded', evidence);
    }
  };
  recorder.evaluator.isolate(input.at, follow, { inTool: true });
  for (const cast of casts.splice(0)) if (!input.seen.has('parsed')) recorder.add(cast);
}

const isImport = (value: Expression): boolean =>
  value.kind === 'import' || (value.kind === 'member' && value.object.kind === 'import');

/** The functions and methods that a file defines. Gathering them evaluates its declarations and their attributes. */
function listFunctions(evaluator: Evaluator, scope: Scope): Closure[] {
  const imported = new Set(scope.module.declarations.filter(({ value }) => isImport(value)).map(({ name }) => name));
  const values = [...scope.cells].filter(([name]) => !imported.has(name)).map(([, cell]) => force(cell));
  return [...new Set(values)].flatMap((value) => {
    if (value.kind === 'closure') return value.scope === scope ? value : [];
    if (value.kind !== 'class' || classRole(value) || !value.parts.some((part) => part.scope === scope)) return [];
    const methods = listMethods(value, getSample(evaluator, value)).filter((method) => method.scope === scope);
    return methods.map((method) => decorate(evaluator, method));
  });
}

/** Runs each file's top level, then, with unknown arguments, each function that nothing has called. */
function runStartUp(evaluator: Evaluator, { registry }: AnalysisHooks, files: readonly SourceFile[]): void {
  const functions: Closure[] = [];
  for (const scope of files.flatMap(({ path }) => evaluator.program.load(evaluator, path) ?? [])) {
    evaluator.isolate(scope.source.span(0), () => {
      for (const closure of listFunctions(evaluator, scope)) functions.push(closure);
    });
  }
  const isMain = ({ ir }: Closure) => /^main$/i.test(ir.name);
  for (const closure of [
    ...functions.filter(isMain),
    ...functions.filter((each) => !isMain(each)),
    ...registry.factories,
  ]) {
    const { ir, scope } = closure;
    if (evaluator.entered.has(ir) || registry.isHandler(ir)) continue;
    const site = { at: scope.span(ir), scope, name: ir.name };
    evaluator.isolate(site.at, () => invoke(evaluator, closure, UNKNOWN_ARGUMENTS, site));
  }
}

/** Follows the registered handlers, then each function that only looks like a tool and that none of them reached. */
function followHandlers(evaluator: Evaluator, hooks: AnalysisHooks): Handler[] {
  const { registry } = hooks;
  const all = [...registry.handlers.values()];
  const isNamed = ({ name, kind }: Handler) => name !== undefined || kind === 'dispatcher';
  const isRegistered = (handler: Handler) => handler.kind !== 'definition' && isNamed(handler);
  const followed = all.filter(isRegistered);
  const names = new Set(followed.map(({ name }) => name));
  evaluator.entered.clear();
  for (const handler of followed) followHandler(hooks, handler);
  const reached = new Set(evaluator.entered);
  const trustsDefinitions = registry.isIncomplete || hooks.recorder.library.passes === 'types';
  const later = all.filter((handler) => !isRegistered(handler) && (trustsDefinitions || handler.kind !== 'definition'));
  for (const handler of [...later.filter(isNamed), ...later.filter((each) => !isNamed(each))]) {
    const { name, closure } = handler;
    const isKnown = name === undefined || hooks.dispatched.has(name) || names.has(name);
    if (isKnown && (name === undefined ? evaluator.entered : reached).has(closure.ir)) continue;
    followHandler(hooks, handler);
    followed.push(handler);
    names.add(name);
  }
  return followed;
}

/** Finds the tools and follows each handler. `startUp` are the files that may register a tool or start the server. */
export function analyseProgram(
  program: Program,
  language: Language,
  startUp: readonly SourceFile[],
  findProject: (path: string) => Project,
): McpSourceModel {
  const evaluator = new Evaluator(
    program,
    (created) => new AnalysisHooks(created, language, new Set(startUp), findProject),
  );
  const { hooks } = evaluator;
  const { recorder } = hooks;
  const finder = new ServerFinder(hooks, language, findProject);
  runStartUp(evaluator, hooks, startUp);
  finder.readDefinitions();
  const followed = followHandlers(evaluator, hooks);
  hooks.resources.follow();
  hooks.finish(findProject);

  const tools = finder.listTools(followed);
  const byName = groupBy(tools, ({ name }) => name);
  const detections = [...recorder.detections.values()].map((detection) => {
    const handler = detection.path[0]?.at;
    const project = handler && 'source' in handler ? findProject(handler.source.path).folder : '';
    const named = byName.get(detection.tool ?? '') ?? [];
    // The handler may lie in a shared package.
    const tool = named.length === 1 ? named[0] : named.find((one) => one.project === project);
    return { ...detection, readOnly: !detection.role && tool?.readOnly };
  });
  const servers = finder.listServers(tools, findMatches(startUp, language.generatesTools));
  return { servers, detections, limitHits: [...recorder.limitHits.values()] };
}
