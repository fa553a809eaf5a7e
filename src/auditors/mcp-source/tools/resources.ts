import type { Span } from '../../../core/source-file.js';
import { alternatives, collectContents, findOption, knownString, knownStrings } from '../domain/choice.js';
import { GUARD, Origin } from '../domain/facts.js';
import {
  allArguments,
  type Arguments,
  type Closure,
  makeTable,
  makeTaint,
  type Table,
  type Taint,
  toArguments,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import { invoke } from '../evaluate/calls.js';
import type { CallSite, ExternalCall } from '../evaluate/evaluator.js';
import { evaluate } from '../evaluate/expressions.js';
import type { IrFunction } from '../ir/nodes.js';
import type { ResourceRegistration } from '../languages/language.js';
import { enforce, INJECTED_TYPE, readSchema } from '../library/schema.js';
import type { HandlerRole } from '../model.js';
import { Recorder, signatureSpan } from '../sinks/recorder.js';
import { checkResult } from '../sinks/secrets.js';
import { mentions } from './registry.js';

// The handlers of resources and prompts. A caller chooses their input as it does a tool's, but they are not tools: nothing
// here is counted or graded.

interface ResourceHandler {
  readonly role: HandlerRole;
  readonly isRaw: boolean;
  readonly name: string | undefined;
  readonly closure: Closure;
  readonly schema: Value | undefined;
  /** The SDK matches each variable of the URI's template up to a `/`, and does not decode it. */
  readonly takesSegments: boolean;
  readonly at: Span;
}

const METHOD_ROLES = new Map<string, HandlerRole>([
  ['ReadResourceRequestSchema', 'resource'],
  ['resources/read', 'resource'],
  ['GetPromptRequestSchema', 'prompt'],
  ['prompts/get', 'prompt'],
]);
const OPTION_ROLES = new Map<string, HandlerRole>([
  ['on_read_resource', 'resource'],
  ['on_get_prompt', 'prompt'],
]);

const NAME = /^[\w.:/-]{1,128}$/;
/** `{+path}`, `{#path}` and `{path*}` match a `/` too. */
const SPANS_SEGMENTS = /\{[+#]|\*\}/;
/** These SDKs decode a variable, or may be any of them. */
const DECODES = /^(?:fastmcp|McpServer|\?)/;
const REQUEST = /(?:ReadResource|GetPrompt)(?:Request|Params)\w*$/;
const CONTEXT = /^(?:ctx|context|self)$/;

const listClosures = (value: Value | undefined): Closure[] =>
  alternatives(value).filter((single) => single.kind === 'closure');

/** The fields of a request, as each language spells them. */
function makeRequest(input: Origin): Table {
  const fields = {
    uri: makeTaint(input.part('uri'), 'url'),
    name: makeTaint(input.part('name')),
    arguments: makeTaint(input),
  };
  const spelled = { ...fields, URI: fields.uri, Uri: fields.uri, Name: fields.name, Arguments: fields.arguments };
  const params = makeTable(Object.entries(spelled), true);
  return makeTable(Object.entries({ ...spelled, params, Params: params }), true);
}

export class ResourceRegistry {
  readonly #recorder: Recorder;
  readonly #handlers = new Map<IrFunction, ResourceHandler>();

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  register({ role, isRaw = false }: ResourceRegistration, { callee, args, site }: ExternalCall): void {
    // A decorator is called twice: with the settings, then with the function.
    const values = [callee.args, args].flatMap((each) => (each ? allArguments(each) : []));
    const raw = { isRaw: true, name: undefined, schema: undefined, takesSegments: false, at: site.at };
    if (callee.name === 'setRequestHandler' || callee.name === 'Server') {
      const [method] = values;
      const byMethod = METHOD_ROLES.get(method?.kind === 'external' ? method.name : (knownString(method) ?? ''));
      if (byMethod) this.#add(values.at(-1), { ...raw, role: byMethod });
      for (const [option, byOption] of OPTION_ROLES) this.#add(args.named.get(option), { ...raw, role: byOption });
      return;
    }
    const handler = values.findLast((value) => listClosures(value).length > 0) ?? findOption(args, /^load$/);
    const settings = values.filter((value) => value !== handler);
    const texts = collectContents(settings, { limit: 60, enters: ({ name }) => /Template|Prompt/.test(name) }).flatMap(
      knownStrings,
    );
    const uri = texts.find((text) => /^[\w+.-]{1,40}:\S*$/.test(text));
    // The handler of a fixed URI is called with that URI alone.
    if (role === 'resource' && !isRaw && uri !== undefined && !uri.includes('{')) return;
    const isTemplate = role === 'resource' && !isRaw;
    this.#add(handler, {
      role,
      isRaw,
      name: isRaw
        ? undefined
        : [knownString(findOption(callee.args ?? args, /^name$/i)), knownString(values[0])].find((text) =>
            NAME.test(text ?? ''),
          ),
      schema:
        role === 'prompt'
          ? (findOption(args, /^argsSchema$/) ?? settings.find(({ kind }) => kind === 'table'))
          : undefined,
      takesSegments: isTemplate && !DECODES.test(callee.path) && !SPANS_SEGMENTS.test(uri ?? ''),
      at: site.at,
    });
  }

  #add(value: Value | undefined, handler: Omit<ResourceHandler, 'closure'>): void {
    for (const found of listClosures(value)) {
      const closure = found.wraps ?? found;
      if (!this.#handlers.has(closure.ir)) this.#handlers.set(closure.ir, { ...handler, closure });
    }
  }

  #arguments(
    { role, isRaw, closure, schema, takesSegments }: ResourceHandler,
    input: Origin,
    site: CallSite,
  ): Arguments {
    const { evaluator, library } = this.#recorder;
    const { parameters } = closure.ir;
    const variable = (origin: Origin): Taint =>
      takesSegments ? { ...makeTaint(origin), guards: GUARD.path, isEncoded: true } : makeTaint(origin);
    const uri: Taint = { ...variable(input.part('uri')), shape: 'url' };
    const request = makeRequest(input);
    if (library.passes === 'types')
      return toArguments(...parameters.map(({ type }) => (mentions(type, REQUEST) ? request : UNKNOWN)));
    if (isRaw) {
      // Python's SDK passes the URI, or the name and the arguments, or else a context and the request's parameters.
      if (!library.validatesDeclaredSchemas) return toArguments(request);
      if (CONTEXT.test(parameters[0]?.name ?? '')) return toArguments(UNKNOWN, request);
      return role === 'resource' ? toArguments(uri) : toArguments(makeTaint(input.part('name')), makeTaint(input));
    }
    if (library.passes === 'object') {
      enforce(evaluator, input, readSchema(evaluator, schema), site);
      const takesUri = role === 'resource' && closure.ir.name !== 'load';
      return takesUri ? toArguments(uri, variable(input)) : toArguments(variable(input));
    }
    const named = parameters.map((parameter): [string, Value] => {
      const { name, type } = parameter;
      const declared = readSchema(evaluator, type && evaluate(evaluator, closure.scope, type));
      if (declared.kind === 'service' || CONTEXT.test(name) || mentions(type, INJECTED_TYPE)) return [name, UNKNOWN];
      const origin = input.part(name, closure.scope.span(parameter));
      enforce(evaluator, origin, declared, site);
      return [name, variable(origin)];
    });
    return { values: [], named: new Map(named) };
  }

  /** Calls each handler with arguments that its caller chooses. */
  follow(): void {
    const recorder = this.#recorder;
    const { evaluator } = recorder;
    for (const handler of this.#handlers.values()) {
      const { role, closure, at } = handler;
      const input = new Origin('input', signatureSpan(closure));
      const site = { at, scope: closure.scope, name: '' };
      const tool = handler.name ?? (handler.isRaw ? '' : closure.ir.name);
      recorder.active = { tool, role, handler: closure, input, raw: false };
      const run = () => {
        const args = { ...this.#arguments(handler, input, site), further: UNKNOWN };
        checkResult(recorder, invoke(evaluator, closure, args, site));
      };
      evaluator.isolate(input.at, run, { inTool: true });
    }
  }
}
