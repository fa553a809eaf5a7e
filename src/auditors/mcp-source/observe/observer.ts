import { getOrCreate } from '../../../core/collections.js';
import type { SourceFile, Span } from '../../../core/source-file.js';
import { plural } from '../../../core/wording.js';
import { alternatives } from '../interpreter/choice.js';
import { findField, listInputs } from '../interpreter/inspect.js';
import { type Limit, LIMITS } from '../interpreter/limits.js';
import type { CallSite, Evaluator, ExternalCall, Hooks } from '../interpreter/machine.js';
import {
  allArguments,
  type Arguments,
  callResult,
  type Closure,
  type External,
  externalMember,
  type Table,
  toArguments,
  UNKNOWN,
  type Value,
} from '../interpreter/values.js';
import type { Registration, Sink, SinkKind } from '../languages/language.js';
import { environmentVariable } from '../library/control.js';
import { findMethodOperation, INTRINSICS } from '../library/methods.js';
import type { Operation } from '../library/operation.js';
import { readSchema, type Schema } from '../library/schema.js';
import { conform, enforce } from '../library/validation.js';
import type { Detection } from '../model.js';
import { checkHash, checkHashMethod, checkNaming } from './crypto.js';
import { registersOtherRequest } from './declarations.js';
import { DescriptionChecker } from './descriptions.js';
import { checkFile } from './files.js';
import { Recorder, spanKey } from './log.js';
import { checkLog, checkResult } from './output.js';
import { checkEval, checkGit, checkProcess, checkShell } from './processes.js';
import { ToolRegistry } from './registry.js';
import { checkRequest } from './requests.js';
import { type SinkCheck, toSinkCall } from './sink-call.js';
import { checkBinding, checkStatement } from './sql.js';
import { Transports } from './transports.js';
import { callUnknown } from './unknown-call.js';

/** Start-up code is followed this many calls into files that have nothing to do with tools. */
const MAX_UNRELATED_DEPTH = 3;
/** A call at start-up that finds nothing in this many steps goes no deeper. What it would call is read by itself. */
const MAX_FRUITLESS_STEPS = 10_000;
const SDK_OR_UNKNOWN = /mcp|modelcontextprotocol|^\?/i;
const CHECKED_AT_START_UP: ReadonlySet<SinkKind> = new Set(['stdout', 'weak hash', 'stdio transport', 'listener']);

const STOPPED = 'The MCP analysis of this code stopped early';
const LIMIT_MESSAGES: Readonly<Record<Limit, string>> = {
  callDepth: `A tool's input was not followed into this call, which is more than ${LIMITS.callDepth} calls from the handler.`,
  nesting: `${STOPPED}: with what it calls, it nests more than ${LIMITS.nesting} levels deep.`,
  stepsPerRun: `${STOPPED}: it needs more than ${plural(LIMITS.stepsPerRun, 'step')}.`,
  stepsInAll: `${STOPPED}: the servers in its language need more than ${plural(LIMITS.stepsInAll, 'step')} in all.`,
  values: `The MCP analysis lost part of this code's data: a list, a text or a choice has more than ${plural(LIMITS.values, 'value')} to follow.`,
  variants: `The MCP analysis followed only ${LIMITS.variants} of this code's base classes, implementations of one method or forms of one command.`,
};

/** What the language's tables say of one foreign path. */
interface LibraryEntry {
  readonly registration: Registration | undefined;
  readonly sinks: readonly Sink[];
  readonly operation: Operation | undefined;
}

/** Stands between the interpreter and the libraries: gives their calls a result, and sends sinks to their checks. */
export class AnalysisHooks implements Hooks {
  readonly recorder: Recorder;
  readonly registry: ToolRegistry;
  readonly transports: Transports;

  readonly dispatched = new Set<string>();
  /** Casts of the present handler's raw arguments. */
  readonly casts: Detection[] = [];
  readonly #evaluator: Evaluator;
  readonly #descriptions: DescriptionChecker;
  readonly #startUpFiles: ReadonlySet<SourceFile>;
  readonly #checks: Readonly<Record<SinkKind, SinkCheck>>;
  readonly #entries = new Map<string, LibraryEntry>();
  #lastFind = { count: 0, at: 0 };
  readonly #toolsGivenSteps = new Set<string>();
  readonly #schemas = new Map<string, Schema>();
  readonly #constants = new Map<string, Operation | undefined>();

  constructor(evaluator: Evaluator, startUpFiles: ReadonlySet<SourceFile>) {
    this.#evaluator = evaluator;
    this.#startUpFiles = startUpFiles;
    this.recorder = new Recorder(evaluator);
    this.#descriptions = new DescriptionChecker(this.recorder);
    this.registry = new ToolRegistry(evaluator, this.#descriptions);
    this.transports = new Transports(this.recorder);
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

  get progress(): number {
    return this.recorder.detections.size + this.registry.handlers.size + this.registry.declared.size;
  }

  #lookUp(path: string): LibraryEntry {
    const { registrations, sinks, functions } = this.#evaluator.program.language;
    return getOrCreate(this.#entries, path, () => ({
      registration: SDK_OR_UNKNOWN.test(path) ? registrations.find(({ callee }) => callee.test(path)) : undefined,
      sinks: sinks.filter(({ callee }) => callee.test(path)),
      operation: INTRINSICS.get(path) ?? functions.find(([callee]) => callee.test(path))?.[1],
    }));
  }

  #checkSinks(call: ExternalCall): Value | undefined {
    const applicable = this.#lookUp(call.callee.path).sinks.filter(
      ({ kind }) => this.recorder.active ?? CHECKED_AT_START_UP.has(kind),
    );
    return applicable
      .map((sink) => this.#checks[sink.kind](toSinkCall(this.recorder, sink, call)))
      .find((result) => result);
  }

  #operate(operation: Operation | undefined, call: ExternalCall, operands: readonly Value[]): Value | undefined {
    return operation?.({ ...call, evaluator: this.#evaluator, operands, subject: operands[0] ?? UNKNOWN });
  }

  /** A dispatcher has steps of its own for each tool, and may rely on the schema that the tool declares. */
  #noteDispatch(): void {
    const evaluator = this.#evaluator;
    const { tool } = evaluator.run.facts;
    const { active } = this.recorder;
    if (tool === undefined || !active) return;
    if (!this.#toolsGivenSteps.has(tool)) evaluator.run.stepsLeft = LIMITS.stepsPerRun;
    this.#toolsGivenSteps.add(tool);
    this.dispatched.add(tool);
    const declared = evaluator.program.language.validatesDeclaredSchemas && this.registry.declared.get(tool)?.schema;
    if (declared)
      enforce(
        evaluator,
        active.input,
        getOrCreate(this.#schemas, tool, () => readSchema(evaluator, declared)),
      );
  }

  call(call: ExternalCall): Value {
    const { callee, receiver, args, site } = call;
    const evaluator = this.#evaluator;
    const { registration, operation } = this.#lookUp(callee.path);
    this.#noteDispatch();
    if (registration && !evaluator.run.inTool && !registersOtherRequest(call)) {
      this.registry.register(registration, call);
      const [decorated] = args.values;
      return decorated?.kind === 'closure' ? decorated : callResult(callee, args, site.at);
    }
    const isSetting = receiver?.kind === 'taint' && receiver.origin.source === 'environment' && site.name === 'get';
    const result =
      this.#checkSinks(call) ??
      checkHashMethod(this.recorder, call) ??
      this.#operate(isSetting ? environmentVariable : operation, call, args.values) ??
      (receiver && this.#operate(findMethodOperation(receiver, site.name), call, [receiver, ...args.values])) ??
      callUnknown(evaluator, call);
    if (result.kind === 'external' && callee.name === 'Tool') this.onCreated(result, site.at);
    return result;
  }

  read(value: External, site: CallSite): Value {
    const { constants } = this.#evaluator.program.language;
    const { path, name, parent } = value;
    // A schema's fields, as in `schema.shape.id`.
    if (name === 'shape' && parent?.path.startsWith('zod') && parent.name === 'object')
      return parent.args?.values[0] ?? value;
    const operation = getOrCreate(this.#constants, path, () => constants.find(([pattern]) => pattern.test(path))?.[1]);
    return this.#operate(operation, { callee: value, receiver: undefined, args: toArguments(), site }, []) ?? value;
  }

  conform(data: Value, type: Value): void {
    conform(this.#evaluator, data, readSchema(this.#evaluator, type));
  }

  onNamed(name: string, value: Value, site: CallSite, owner?: Value): void {
    checkNaming(this.recorder, name, value);
    if (name === 'ServerInstructions') this.#descriptions.check([value], undefined);
    for (const object of alternatives(owner).filter((single) => single.kind === 'external')) {
      if (name === 'host' && object.name === 'settings') this.transports.noteHost(value);
      if (name === 'CommandText')
        this.#checkSinks({ callee: externalMember(object, name), receiver: object, args: toArguments(value), site });
    }
  }

  onCast(value: Value, type: Value, at: Span): void {
    const { active } = this.recorder;
    const input = listInputs(value).find(({ origin, shape }) => origin === active?.input && shape === undefined);
    const claimsFields = type.kind !== 'external' || !/^(?:any|unknown|Record|object)$/.test(type.path);
    if (active?.raw && input && claimsFields && !input.origin.seen.has('parsed'))
      this.casts.push(this.recorder.createDetection('unvalidated', 'cast', { at }));
  }

  onCreated(value: Table | Closure | External, at: Span): void {
    if (this.#evaluator.run.inTool) return;
    if (value.kind === 'closure') this.registry.noteFunction(value, at);
    else this.registry.noteObject(value, at);
  }

  onThrown(value: Value): void {
    // The SDK sends the caller only the message of what a handler throws.
    const messages = alternatives(value).map((error) =>
      error.kind === 'table' ? findField(error, /^message$/) : error,
    );
    if (this.recorder.active) for (const message of messages) checkResult(this.recorder, message ?? UNKNOWN);
  }

  shouldEnter(closure: Closure, args: Arguments, site: CallSite): boolean {
    const { run } = this.#evaluator;
    this.#noteDispatch();
    if (run.inTool) {
      if (/valid|parse|check|assert|^is[A-Z]/i.test(closure.ir.name))
        for (const { origin } of allArguments(args).flatMap(listInputs)) origin.seen.add('parsed');
      return true;
    }
    this.registry.noteCall(closure, args, site);
    if (this.progress !== this.#lastFind.count || run.stack.length <= 1)
      this.#lastFind = { count: this.progress, at: this.#evaluator.steps };
    const isWrapper = args.values.some(({ kind }) => kind === 'closure');
    if (!isWrapper && this.#evaluator.steps - this.#lastFind.at > MAX_FRUITLESS_STEPS) return false;
    const isAside = ({ scope }: Closure) => !this.#startUpFiles.has(scope.unit.source);
    return !isAside(closure) || run.stack.filter((frame) => isAside(frame.closure)).length < MAX_UNRELATED_DEPTH;
  }

  onLimit(at: Span, limit: Limit): void {
    const key = limit === 'callDepth' ? spanKey(at) : at.source.path;
    this.recorder.limitHits.set(key, { at: at.source.span(at.start), message: LIMIT_MESSAGES[limit] });
  }
}
