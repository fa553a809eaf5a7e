import type { Parameter } from '../form/form.js';
import { invoke } from '../interpreter/calls.js';
import { alternatives } from '../interpreter/choice.js';
import { evaluate } from '../interpreter/expressions.js';
import type { Machine, Site } from '../interpreter/machine.js';
import { type Arguments, argumentsOf, Origin, taintOf, UNKNOWN, type Value } from '../interpreter/values.js';
import { type Schema, schemaOf } from '../library/schema.js';
import { enforce } from '../library/validation.js';
import { mentions, REQUEST_TYPE } from './declarations.js';
import { headOf, tidy } from './log.js';
import type { Observer } from './observer.js';
import { checkResult } from './output.js';
import type { Handler } from './registry.js';

const INPUT_NAME = /^_?(?:args|arguments|params|parameters|input|req|request|\w*(?:Args|Params|Input))$/;
const INJECTED_NAME = /^_?(?:ctx|context|extra|deps|server|session|\w*[cC]lient|\w*[sS]ervice)$/;
const INJECTED_TYPE =
  /(?:Service|Client|Manager|Provider|Factory|Repository|Store|Context|Options|Settings|Connection)$/;
const SIZE = /^(?:limit|offset|depth|max_?(?:results|depth|count|items)|page_?size)$/i;

/** One call of a handler with arguments that its caller chooses. */
class Invocation {
  readonly #machine: Machine;
  readonly #handler: Handler;
  readonly #site: Site;
  readonly input: Origin;
  /** The parameters that the schemas describe. */
  readonly parameters: { origin: Origin; schema: Schema }[] = [];

  constructor(machine: Machine, handler: Handler) {
    this.#machine = machine;
    this.#handler = handler;
    this.#site = { at: handler.at, scope: handler.closure.scope, name: '' };
    this.input = new Origin('input', headOf(handler.closure));
  }

  #evaluate(expression: Parameter['type']): Value | undefined {
    return expression && evaluate(this.#machine, this.#handler.closure.scope, expression);
  }

  #whole(schema: Schema): Value {
    enforce(this.#machine, this.input, schema, this.#site);
    for (const [name, part] of schema.parts) this.parameters.push({ origin: this.input.part(name), schema: part });
    return taintOf(this.input);
  }

  #byName(parameter: Parameter): Value {
    const { scope } = this.#handler.closure;
    const type = this.#evaluate(parameter.type);
    const schemas = [type, parameter.fallback?.kind === 'call' ? this.#evaluate(parameter.fallback) : undefined].map(
      (each) => schemaOf(this.#machine, each),
    );
    const isInjected = alternatives(type).some(
      (each) =>
        (each.kind === 'class' || each.kind === 'foreign') &&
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
    for (const schema of schemas) enforce(this.#machine, origin, schema, this.#site);
    if (schemas[0]) this.parameters.push({ origin, schema: { ...schemas[0], at: origin.at } });
    return taintOf(origin, schemas[0]?.kind === 'number' ? 'number' : undefined);
  }

  #byType({ type, name }: Parameter, isLast: boolean): Value {
    if (mentions(type, REQUEST_TYPE)) return taintOf(this.input, 'request');
    if (!isLast || mentions(type, /Context$/) || INJECTED_NAME.test(name)) return UNKNOWN;
    const schema = schemaOf(this.#machine, this.#evaluate(type));
    // A struct that embeds a context carries the request and the server's own services, not the arguments.
    return schema.kind === 'service' ? taintOf(this.input, 'request') : this.#whole(schema);
  }

  #dispatcherArguments(parameters: readonly Parameter[]): Value[] {
    const request = taintOf(this.input, 'request');
    const [first, second] = parameters;
    if (!second || !this.#machine.program.language.validatesDeclaredSchemas) return [request];
    // Python's SDK passes the name and the arguments, or a context and the request's parameters.
    return /ctx|context/i.test(first?.name ?? '')
      ? [UNKNOWN, request]
      : [taintOf(new Origin('name', this.input.at)), taintOf(this.input)];
  }

  #arguments(): Arguments {
    const { kind, closure, schema } = this.#handler;
    const { parameters } = closure.form;
    const { passes } = this.#machine.program.language;
    if (kind === 'dispatcher') return argumentsOf(...this.#dispatcherArguments(parameters));
    if (passes === 'types')
      return argumentsOf(...parameters.map((each, index) => this.#byType(each, index === parameters.length - 1)));
    if (passes === 'parameters' && !(kind === 'definition' && parameters.some(({ name }) => INPUT_NAME.test(name)))) {
      const named = new Map(parameters.filter(({ rest }) => !rest).map((each) => [each.name, this.#byName(each)]));
      return { values: [], named, others: taintOf(this.input) };
    }
    const byName = parameters.findIndex(({ name }) => INPUT_NAME.test(name));
    const position =
      kind === 'tool' ? 0 : byName >= 0 ? byName : parameters.findIndex(({ name }) => !INJECTED_NAME.test(name));
    const input = this.#whole(schemaOf(this.#machine, schema));
    return argumentsOf(...Array.from({ length: Math.max(0, position) }, () => UNKNOWN), input);
  }

  run(): Value {
    const { closure } = this.#handler;
    return invoke(this.#machine, closure, { ...this.#arguments(), further: UNKNOWN }, this.#site);
  }
}

export function followHandler(machine: Machine, observer: Observer, handler: Handler): void {
  const { log, casts } = observer;
  const invocation = new Invocation(machine, handler);
  const { input, parameters } = invocation;
  log.visit = { tool: handler.name, handler: handler.closure, input, raw: handler.kind === 'dispatcher' };
  const follow = () => {
    checkResult(log, invocation.run());
    for (const { origin, schema } of parameters) {
      const note = { at: schema.at ?? input.at, detail: tidy(origin.name) };
      if (schema.kind === 'anything' && machine.program.language.passes !== 'types' && !origin.seen.has('parsed'))
        log.see('unvalidated', 'untyped', note);
      if (schema.kind === 'number' && SIZE.test(origin.name) && !origin.seen.has('bounded'))
        log.see('unvalidated', 'unbounded', note);
    }
    return UNKNOWN;
  };
  machine.isolate(input.at, follow, { inTool: true });
  for (const cast of casts.splice(0)) if (!input.seen.has('parsed')) log.keep(cast);
}
