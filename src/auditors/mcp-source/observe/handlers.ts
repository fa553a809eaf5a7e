import type { Parameter } from '../form/form.js';
import { invoke } from '../interpreter/calls.js';
import { alternatives } from '../interpreter/choice.js';
import { evaluate } from '../interpreter/expressions.js';
import type { CallSite, Evaluator } from '../interpreter/machine.js';
import { type Arguments, makeTaint, Origin, toArguments, UNKNOWN, type Value } from '../interpreter/values.js';
import { readSchema, type Schema } from '../library/schema.js';
import { enforce } from '../library/validation.js';
import { mentions, REQUEST_TYPE } from './declarations.js';
import { cleanName, signatureSpan } from './log.js';
import type { AnalysisHooks } from './observer.js';
import { checkResult } from './output.js';
import type { Handler } from './registry.js';

const INPUT_NAME = /^_?(?:args|arguments|params|parameters|input|req|request|\w*(?:Args|Params|Input))$/;
const INJECTED_NAME = /^_?(?:ctx|context|extra|deps|server|session|\w*[cC]lient|\w*[sS]ervice)$/;
const INJECTED_TYPE =
  /(?:Service|Client|Manager|Provider|Factory|Repository|Store|Context|Options|Settings|Connection)$/;
const SIZE = /^(?:limit|offset|depth|max_?(?:results|depth|count|items)|page_?size)$/i;

/** One call of a handler with arguments that its caller chooses. */
class Invocation {
  readonly #evaluator: Evaluator;
  readonly #handler: Handler;
  readonly #site: CallSite;
  readonly input: Origin;
  /** The parameters that the schemas describe. */
  readonly parameters: { origin: Origin; schema: Schema }[] = [];

  constructor(evaluator: Evaluator, handler: Handler) {
    this.#evaluator = evaluator;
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

  #byName(parameter: Parameter): Value {
    const { scope } = this.#handler.closure;
    const type = this.#evaluate(parameter.type);
    const schemas = [type, parameter.fallback?.kind === 'call' ? this.#evaluate(parameter.fallback) : undefined].map(
      (each) => readSchema(this.#evaluator, each),
    );
    const isInjected = alternatives(type).some(
      (each) =>
        (each.kind === 'class' || each.kind === 'external') &&
        scope.unit.language.hasImplicitSelf &&
        INJECTED_TYPE.test(each.name),
    );
    if (
      isInjected ||
      schemas.some(({ kind }) => kind === 'service') ||
      (!type && /^(?:ctx|context|self)$/.test(parameter.name))
    )
      return UNKNOWN;
    const origin = this.input.part(parameter.name, scope.span(parameter));
    for (const schema of schemas) enforce(this.#evaluator, origin, schema, this.#site);
    if (schemas[0]) this.parameters.push({ origin, schema: { ...schemas[0], at: origin.at } });
    return makeTaint(origin, schemas[0]?.kind === 'number' ? 'number' : undefined);
  }

  #byType({ type, name }: Parameter, isLast: boolean): Value {
    if (mentions(type, REQUEST_TYPE)) return makeTaint(this.input, 'request');
    if (!isLast || mentions(type, /Context$/) || INJECTED_NAME.test(name)) return UNKNOWN;
    const schema = readSchema(this.#evaluator, this.#evaluate(type));
    // A struct that embeds a context carries the request and the server's own services, not the arguments.
    return schema.kind === 'service' ? makeTaint(this.input, 'request') : this.#whole(schema);
  }

  #dispatcherArguments(parameters: readonly Parameter[]): Value[] {
    const request = makeTaint(this.input, 'request');
    const [first, second] = parameters;
    if (!second || !this.#evaluator.program.language.validatesDeclaredSchemas) return [request];
    // Python's SDK passes the name and the arguments, or a context and the request's parameters.
    return /ctx|context/i.test(first?.name ?? '')
      ? [UNKNOWN, request]
      : [makeTaint(new Origin('name', this.input.at)), makeTaint(this.input)];
  }

  #arguments(): Arguments {
    const { kind, closure, schema } = this.#handler;
    const { parameters } = closure.ir;
    const { passes } = this.#evaluator.program.language;
    if (kind === 'dispatcher') return toArguments(...this.#dispatcherArguments(parameters));
    if (passes === 'types')
      return toArguments(...parameters.map((each, index) => this.#byType(each, index === parameters.length - 1)));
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

export function followHandler(evaluator: Evaluator, hooks: AnalysisHooks, handler: Handler): void {
  const { recorder, casts } = hooks;
  const invocation = new Invocation(evaluator, handler);
  const { input, parameters } = invocation;
  recorder.active = { tool: handler.name, handler: handler.closure, input, raw: handler.kind === 'dispatcher' };
  const follow = () => {
    checkResult(recorder, invocation.run());
    for (const { origin, schema } of parameters) {
      const evidence = { at: schema.at ?? input.at, detail: cleanName(origin.name) };
      if (schema.kind === 'anything' && evaluator.program.language.passes !== 'types' && !origin.seen.has('parsed'))
        recorder.record('unvalidated', 'untyped', evidence);
      if (schema.kind === 'number' && SIZE.test(origin.name) && !origin.seen.has('bounded'))
        recorder.record('unvalidated', 'unbounded', evidence);
    }
    return UNKNOWN;
  };
  evaluator.isolate(input.at, follow, { inTool: true });
  for (const cast of casts.splice(0)) if (!input.seen.has('parsed')) recorder.add(cast);
}
