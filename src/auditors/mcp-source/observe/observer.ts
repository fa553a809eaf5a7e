import { getOrCreate } from '../../../core/collections.js';
import type { SourceFile, Span } from '../../../core/source-file.js';
import { plural } from '../../../core/wording.js';
import { alternatives } from '../interpreter/choice.js';
import { fieldOf, inputsOf } from '../interpreter/inspect.js';
import { type Bound, LIMITS } from '../interpreter/limits.js';
import type { Machine, Outside, OutsideCall, Site } from '../interpreter/machine.js';
import {
  allArguments,
  type Arguments,
  argumentsOf,
  type Closure,
  type Foreign,
  foreignMember,
  resultOf,
  type Table,
  UNKNOWN,
  type Value,
} from '../interpreter/values.js';
import type { Registration, Sink, SinkKind } from '../languages/language.js';
import { environmentVariable } from '../library/control.js';
import { INTRINSICS, methodOperation } from '../library/methods.js';
import type { Operation } from '../library/operation.js';
import { type Schema, schemaOf } from '../library/schema.js';
import { conform, enforce } from '../library/validation.js';
import type { Sighting } from '../model.js';
import { checkHash, checkHashMethod, checkNaming } from './crypto.js';
import { registersOtherRequest } from './declarations.js';
import { Descriptions } from './descriptions.js';
import { checkFile } from './files.js';
import { keyOf, Log } from './log.js';
import { checkLog, checkResult } from './output.js';
import { checkEval, checkGit, checkProcess, checkShell } from './processes.js';
import { Registry } from './registry.js';
import { checkRequest } from './requests.js';
import { sinkCall, type SinkCheck } from './sink-call.js';
import { checkBinding, checkStatement } from './sql.js';
import { Transports } from './transports.js';
import { callUnknown } from './unknown-call.js';

/** Start-up code is followed this many calls into files that have nothing to do with tools. */
const START_UP_DETOUR = 3;
/** A call at start-up that finds nothing in this many steps goes no deeper. What it would call is read by itself. */
const START_UP_PATIENCE = 10_000;
const SDK_OR_UNKNOWN = /mcp|modelcontextprotocol|^\?/i;
const ANYWHERE: ReadonlySet<SinkKind> = new Set(['stdout', 'weak hash', 'stdio transport', 'listener']);

const STOPPED = 'The MCP analysis of this code stopped early';
const CUT_SHORT: Readonly<Record<Bound, string>> = {
  callDepth: `A tool's input was not followed into this call, which is more than ${LIMITS.callDepth} calls from the handler.`,
  nesting: `${STOPPED}: with what it calls, it nests more than ${LIMITS.nesting} levels deep.`,
  stepsPerRun: `${STOPPED}: it needs more than ${plural(LIMITS.stepsPerRun, 'step')}.`,
  stepsInAll: `${STOPPED}: the servers in its language need more than ${plural(LIMITS.stepsInAll, 'step')} in all.`,
  values: `The MCP analysis lost part of this code's data: a list, a text or a choice has more than ${plural(LIMITS.values, 'value')} to follow.`,
  variants: `The MCP analysis followed only ${LIMITS.variants} of this code's base classes, implementations of one method or forms of one command.`,
};

/** What the language's tables say of one foreign path. */
interface Meaning {
  readonly registration: Registration | undefined;
  readonly sinks: readonly Sink[];
  readonly operation: Operation | undefined;
}

/** Stands between the interpreter and the libraries: gives their calls a result, and sends sinks to their checks. */
export class Observer implements Outside {
  readonly log: Log;
  readonly registry: Registry;
  readonly transports: Transports;

  readonly dispatched = new Set<string>();
  /** Casts of the present handler's raw arguments. */
  readonly casts: Sighting[] = [];
  readonly #machine: Machine;
  readonly #descriptions: Descriptions;
  readonly #startUpFiles: ReadonlySet<SourceFile>;
  readonly #checks: Readonly<Record<SinkKind, SinkCheck>>;
  readonly #meanings = new Map<string, Meaning>();
  #lastFind = { count: 0, at: 0 };
  readonly #toolsGivenSteps = new Set<string>();
  readonly #schemas = new Map<string, Schema>();
  readonly #constants = new Map<string, Operation | undefined>();

  constructor(machine: Machine, startUpFiles: ReadonlySet<SourceFile>) {
    this.#machine = machine;
    this.#startUpFiles = startUpFiles;
    this.log = new Log(machine);
    this.#descriptions = new Descriptions(this.log);
    this.registry = new Registry(machine, this.#descriptions);
    this.transports = new Transports(this.log);
    this.#checks = {
      read: checkFile,
      write: checkFile,
      open: checkFile,
      shell: checkShell,
      process: checkProcess,
      git: checkGit,
      sql: checkStatement,
      bind: checkBinding,
      request: checkRequest,
      eval: checkEval,
      log: checkLog,
      'weak hash': checkHash,
      stdout: this.transports.write,
      'stdio transport': this.transports.stdio,
      listener: this.transports.listen,
    };
  }

  get found(): number {
    return this.log.sightings.size + this.registry.handlers.size + this.registry.declared.size;
  }

  #meaningOf(path: string): Meaning {
    const { registrations, sinks, functions } = this.#machine.program.language;
    return getOrCreate(this.#meanings, path, () => ({
      registration: SDK_OR_UNKNOWN.test(path) ? registrations.find(({ callee }) => callee.test(path)) : undefined,
      sinks: sinks.filter(({ callee }) => callee.test(path)),
      operation: INTRINSICS.get(path) ?? functions.find(([callee]) => callee.test(path))?.[1],
    }));
  }

  #checkSinks(call: OutsideCall): Value | undefined {
    const applicable = this.#meaningOf(call.callee.path).sinks.filter(
      ({ kind }) => this.log.visit ?? ANYWHERE.has(kind),
    );
    return applicable.map((sink) => this.#checks[sink.kind](sinkCall(this.log, sink, call))).find((result) => result);
  }

  #operate(operation: Operation | undefined, call: OutsideCall, operands: readonly Value[]): Value | undefined {
    return operation?.({ ...call, machine: this.#machine, operands, subject: operands[0] ?? UNKNOWN });
  }

  /** A dispatcher has steps of its own for each tool, and may rely on the schema that the tool declares. */
  #noteDispatch(): void {
    const machine = this.#machine;
    const { tool } = machine.run.facts;
    const { visit } = this.log;
    if (tool === undefined || !visit) return;
    if (!this.#toolsGivenSteps.has(tool)) machine.run.stepsLeft = LIMITS.stepsPerRun;
    this.#toolsGivenSteps.add(tool);
    this.dispatched.add(tool);
    const declared = machine.program.language.validatesDeclaredSchemas && this.registry.declared.get(tool)?.schema;
    if (declared)
      enforce(
        machine,
        visit.input,
        getOrCreate(this.#schemas, tool, () => schemaOf(machine, declared)),
      );
  }

  call(call: OutsideCall): Value {
    const { callee, receiver, args, site } = call;
    const machine = this.#machine;
    const { registration, operation } = this.#meaningOf(callee.path);
    this.#noteDispatch();
    if (registration && !machine.run.inTool && !registersOtherRequest(call)) {
      this.registry.register(registration, call);
      const [decorated] = args.values;
      return decorated?.kind === 'closure' ? decorated : resultOf(callee, args, site.at);
    }
    const isSetting = receiver?.kind === 'taint' && receiver.origin.source === 'environment' && site.name === 'get';
    const result =
      this.#checkSinks(call) ??
      checkHashMethod(this.log, call) ??
      this.#operate(isSetting ? environmentVariable : operation, call, args.values) ??
      (receiver && this.#operate(methodOperation(receiver, site.name), call, [receiver, ...args.values])) ??
      callUnknown(machine, call);
    if (result.kind === 'foreign' && callee.name === 'Tool') this.created(result, site.at);
    return result;
  }

  read(value: Foreign, site: Site): Value {
    const { constants } = this.#machine.program.language;
    const { path, name, parent } = value;
    // A schema's fields, as in `schema.shape.id`.
    if (name === 'shape' && parent?.path.startsWith('zod') && parent.name === 'object')
      return parent.args?.values[0] ?? value;
    const operation = getOrCreate(this.#constants, path, () => constants.find(([pattern]) => pattern.test(path))?.[1]);
    return this.#operate(operation, { callee: value, receiver: undefined, args: argumentsOf(), site }, []) ?? value;
  }

  conform(data: Value, type: Value): void {
    conform(this.#machine, data, schemaOf(this.#machine, type));
  }

  named(name: string, value: Value, site: Site, owner?: Value): void {
    checkNaming(this.log, name, value);
    if (name === 'ServerInstructions') this.#descriptions.check([value], undefined);
    for (const object of alternatives(owner).filter((single) => single.kind === 'foreign')) {
      if (name === 'host' && object.name === 'settings') this.transports.noteHost(value);
      if (name === 'CommandText')
        this.#checkSinks({ callee: foreignMember(object, name), receiver: object, args: argumentsOf(value), site });
    }
  }

  cast(value: Value, type: Value, at: Span): void {
    const { visit } = this.log;
    const input = inputsOf(value).find(({ origin, shape }) => origin === visit?.input && shape === undefined);
    const claimsFields = type.kind !== 'foreign' || !/^(?:any|unknown|Record|object)$/.test(type.path);
    if (visit?.raw && input && claimsFields && !input.origin.seen.has('parsed'))
      this.casts.push(this.log.describe('unvalidated', 'cast', { at }));
  }

  created(value: Table | Closure | Foreign, at: Span): void {
    if (this.#machine.run.inTool) return;
    if (value.kind === 'closure') this.registry.noteFunction(value, at);
    else this.registry.noteObject(value, at);
  }

  thrown(value: Value): void {
    // The SDK sends the caller only the message of what a handler throws.
    const messages = alternatives(value).map((error) => (error.kind === 'table' ? fieldOf(error, /^message$/) : error));
    if (this.log.visit) for (const message of messages) checkResult(this.log, message ?? UNKNOWN);
  }

  entering(closure: Closure, args: Arguments, site: Site): boolean {
    const { run } = this.#machine;
    this.#noteDispatch();
    if (run.inTool) {
      if (/valid|parse|check|assert|^is[A-Z]/i.test(closure.form.name))
        for (const { origin } of allArguments(args).flatMap(inputsOf)) origin.seen.add('parsed');
      return true;
    }
    this.registry.noteCall(closure, args, site);
    if (this.found !== this.#lastFind.count || run.stack.length <= 1)
      this.#lastFind = { count: this.found, at: this.#machine.steps };
    const isWrapper = args.values.some(({ kind }) => kind === 'closure');
    if (!isWrapper && this.#machine.steps - this.#lastFind.at > START_UP_PATIENCE) return false;
    const isAside = ({ scope }: Closure) => !this.#startUpFiles.has(scope.unit.source);
    return !isAside(closure) || run.stack.filter((frame) => isAside(frame.closure)).length < START_UP_DETOUR;
  }

  cutShort(at: Span, bound: Bound): void {
    const key = bound === 'callDepth' ? keyOf(at) : at.source.path;
    this.log.gaps.set(key, { at: at.source.span(at.start), message: CUT_SHORT[bound] });
  }
}
