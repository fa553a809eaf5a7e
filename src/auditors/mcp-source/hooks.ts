// Decides what a call into a library does. In order, it may register a tool, be a sink, have a model in the language's
// table, be a well-known method, or be unknown and classified by its name.

import { getOrCreate } from '../../core/collections.js';
import type { SourceFile, Span } from '../../core/source-file.js';
import { plural } from '../../core/wording.js';
import { alternatives, containsInput, findField, hasInput, knownString, listInputs } from './domain/choice.js';
import { Origin } from './domain/facts.js';
import {
  allArguments,
  type Arguments,
  callResult,
  type Closure,
  type External,
  externalMember,
  isInert,
  isUnknown,
  type Limit,
  LIMITS,
  type Table,
  toArguments,
  UNKNOWN,
  UNKNOWN_ARGUMENTS,
  type Value,
} from './domain/values.js';
import { invoke } from './evaluate/calls.js';
import type { CallSite, Evaluator, ExternalCall, Hooks, Operation } from './evaluate/evaluator.js';
import type { Library, Registration, ResourceRegistration, Sink, SinkKind } from './languages/language.js';
import * as control from './library/control.js';
import { findMethodOperation, INTRINSICS, toMethodKey } from './library/methods.js';
import { conform, enforce, readSchema, type Schema } from './library/schema.js';
import { callUnknown } from './library/unknown.js';
import { type Detection, type Project, spanKey } from './model.js';
import { checkClient, checkClientSetting } from './sinks/clients.js';
import { checkFile } from './sinks/files.js';
import { HeaderReads } from './sinks/headers.js';
import { Listeners } from './sinks/listeners.js';
import { checkLaunch, checkRequest } from './sinks/network.js';
import {
  checkEval,
  checkGit,
  checkPageScript,
  checkProcess,
  checkRemoteShell,
  checkShell,
  checkTemplate,
  noteContent,
} from './sinks/processes.js';
import { checkQuery } from './sinks/queries.js';
import { Recorder, type SinkCheck, toSinkCall } from './sinks/recorder.js';
import { checkIndexed, checkMember, checkModule } from './sinks/reflection.js';
import { checkHash, checkHashMethod, checkLog, checkNaming, checkResult } from './sinks/secrets.js';
import { checkBinding, checkFragment, checkSentStatement, checkStatement, noteStatementCheck } from './sinks/sql.js';
import { Stdout } from './sinks/stdout.js';
import { registersOtherRequest, ToolRegistry } from './tools/registry.js';
import { ResourceRegistry } from './tools/resources.js';

/** Start-up code is followed this many calls into files that do not mention tools. */
const MAX_UNRELATED_DEPTH = 3;
/** A call at start-up that finds nothing in this many steps goes no deeper. Its callees are run separately later. */
const MAX_FRUITLESS_STEPS = 10_000;
const READS_HEADER = /^(?:[gG]et|header|getHeader)$/;
const SDK_OR_UNKNOWN = /mcp|modelcontextprotocol|^\?/i;
const CHECKED_AT_START_UP: ReadonlySet<SinkKind> = new Set([
  'stdout',
  'weak hash',
  'stdio transport',
  'http transport',
  'listener',
]);

/** Stands for the row of a call that no table lists. */
const UNLISTED: Sink = { kind: 'query', callee: /^/, at: [] };

/** The path of a function that is imported by a relative path, from a file that is not there. */
const IN_MISSING_FILE = /^(?:\?\.{1,2}\/|\.)[^(]*$/;
const NOT_FOLLOWED = "A tool's input was not followed into this call, whose file is not among those that were scanned.";

const STOPPED = 'The MCP analysis of this code stopped early';
const LIMIT_MESSAGES: Readonly<Record<Limit, string>> = {
  callDepth: `A tool's input was not followed into this call, which is more than ${LIMITS.callDepth} calls from the handler.`,
  candidates: `A tool's input was not followed into this call: the class of its object is not known, and more than ${LIMITS.candidates} define the method.`,
  nesting: `${STOPPED}: with what it calls, it nests more than ${LIMITS.nesting} levels deep.`,
  stepsPerRun: `${STOPPED}: it needs more than ${plural(LIMITS.stepsPerRun, 'step')}.`,
  stepsInAll: `${STOPPED}: the servers in its language need more than ${plural(LIMITS.stepsAtFirst, 'step')} and ${plural(LIMITS.stepsPerFile, 'step')} for each file, or ${plural(LIMITS.stepsInAll, 'step')} in all.`,
  values: `The MCP analysis lost part of this code's data: a list, a text or a choice has more than ${plural(LIMITS.values, 'value')} to follow.`,
  variants: `The MCP analysis followed only ${LIMITS.variants} of this code's base classes, implementations of one method or forms of one command.`,
};

const findOperation = (table: Library['functions'], path: string) => table.find(([pattern]) => pattern.test(path))?.[1];

/** What the language's tables say of one external path. */
interface LibraryEntry {
  readonly registration: Registration | undefined;
  readonly resource: ResourceRegistration | undefined;
  readonly sinks: readonly Sink[];
  readonly operation: Operation | undefined;
  /** Its last name, as the tables of methods have it. */
  readonly method: string;
  readonly isInMissingFile: boolean;
}

/** Gives each library call a result, sends sinks to their checks, and sends registrations to the registry. */
export class AnalysisHooks implements Hooks {
  readonly recorder: Recorder;
  readonly registry: ToolRegistry;
  readonly resources: ResourceRegistry;

  readonly dispatched = new Set<string>();
  /** Casts of the present handler's raw arguments. */
  readonly casts: Detection[] = [];
  readonly #stdout: Stdout;
  readonly #listeners: Listeners;
  readonly #headers: HeaderReads;
  readonly #evaluator: Evaluator;
  readonly #startUpFiles: ReadonlySet<SourceFile>;
  readonly #checks: Readonly<Record<SinkKind, SinkCheck>>;
  readonly #entries = new Map<string, LibraryEntry>();
  #seeksListeners = false;
  #lastFind = { count: 0, at: 0 };
  readonly #schemas = new Map<string, Schema>();
  readonly #constants = new Map<string, Operation | undefined>();

  constructor(
    evaluator: Evaluator,
    library: Library,
    startUpFiles: ReadonlySet<SourceFile>,
    findProject: (path: string) => Project,
  ) {
    this.#evaluator = evaluator;
    this.#startUpFiles = startUpFiles;
    this.recorder = new Recorder(evaluator, library);
    this.registry = new ToolRegistry(this.recorder, findProject);
    this.resources = new ResourceRegistry(this.recorder);
    this.#stdout = new Stdout(this.recorder);
    this.#listeners = new Listeners(this.recorder);
    this.#headers = new HeaderReads(this.recorder, this.#listeners);
    this.#checks = {
      read: checkFile,
      write: checkFile,
      open: checkFile,
      load: checkFile,
      content: noteContent,
      shell: checkShell,
      'remote shell': checkRemoteShell,
      process: checkProcess,
      git: checkGit,
      sql: checkStatement,
      'sql fragment': checkFragment,
      bind: checkBinding,
      query: checkQuery,
      request: checkRequest,
      browse: checkRequest,
      launch: checkLaunch,
      eval: checkEval,
      'page script': checkPageScript,
      template: checkTemplate,
      'limited template': checkTemplate,
      member: checkMember,
      module: checkModule,
      log: checkLog,
      'weak hash': checkHash,
      stdout: this.#stdout.write,
      'stdio transport': this.#stdout.stdio,
      'http transport': this.#listeners.transport,
      listener: this.#listeners.listen,
    };
  }

  get progress(): number {
    return this.recorder.detections.size + this.registry.handlers.size + this.registry.declared.size;
  }

  get input(): Origin | undefined {
    return this.recorder.active?.input;
  }

  /** Adds the detections that depend on the whole of a project. */
  finish(findProject: (path: string) => Project): void {
    this.#stdout.finish(findProject, this.#listeners.files);
    this.#seekListeners();
    this.#listeners.finish(findProject);
    this.#headers.finish();
  }

  #seekListeners(): void {
    const evaluator = this.#evaluator;
    this.#seeksListeners = true;
    for (const closure of this.#listeners.listUnreached()) {
      const { ir, scope } = closure;
      const site = { at: scope.span(ir), scope, name: ir.name };
      evaluator.isolate(site.at, () => invoke(evaluator, closure, UNKNOWN_ARGUMENTS, site));
    }
  }

  /** Whether this is start-up code whose tools count. Code that is run again for its listener would repeat them. */
  get #findsTools(): boolean {
    return !this.#evaluator.run.inTool && !this.#seeksListeners;
  }

  /** A call that no table models may still make a client or run a statement. */
  #callUnknown(call: ExternalCall, { sinks }: LibraryEntry): Value {
    if (this.recorder.active && !allArguments(call.args).every(isInert)) {
      const unlisted = toSinkCall(this.recorder, UNLISTED, call);
      if (!sinks.some(({ kind }) => kind === 'request' || kind === 'browse')) checkClient(unlisted);
      checkSentStatement(unlisted);
    }
    return callUnknown(this.#evaluator, call);
  }

  #lookUp(path: string): LibraryEntry {
    return this.#entries.get(path) ?? this.#addEntry(path);
  }

  #addEntry(path: string): LibraryEntry {
    const { registrations, resources, sinks, functions } = this.recorder.library;
    const entry = {
      registration: SDK_OR_UNKNOWN.test(path) ? registrations.find(({ callee }) => callee.test(path)) : undefined,
      resource: SDK_OR_UNKNOWN.test(path) ? resources.find(({ callee }) => callee.test(path)) : undefined,
      sinks: sinks.filter(({ callee }) => callee.test(path)),
      operation: INTRINSICS.get(path) ?? findOperation(functions, path),
      method: toMethodKey(path.slice(path.lastIndexOf('.') + 1)),
      isInMissingFile: IN_MISSING_FILE.test(path),
    };
    this.#entries.set(path, entry);
    return entry;
  }

  #checkSinks(call: ExternalCall, { sinks }: LibraryEntry): Value | undefined {
    let first: Value | undefined;
    for (const sink of sinks) {
      if (!this.recorder.active && !CHECKED_AT_START_UP.has(sink.kind)) continue;
      const result = this.#checks[sink.kind](toSinkCall(this.recorder, sink, call));
      first ??= result;
    }
    return first;
  }

  #operate(operation: Operation | undefined, call: ExternalCall, operands: readonly Value[]): Value | undefined {
    const { callee, receiver, args, site } = call;
    const subject = operands[0] ?? UNKNOWN;
    return operation?.({ callee, receiver, args, site, evaluator: this.#evaluator, operands, subject });
  }

  /** Gives a dispatcher a step budget for each tool, and applies that tool's schema if the SDK enforces it. */
  #noteDispatch(): void {
    const evaluator = this.#evaluator;
    const { tool } = evaluator.run.facts;
    const { active } = this.recorder;
    if (active) evaluator.run.chargePresentTool();
    if (tool === undefined || !active) return;
    this.dispatched.add(tool);
    const declared = this.recorder.library.validatesDeclaredSchemas && this.registry.declared.get(tool)?.schema;
    if (!declared) return;
    if (!this.#schemas.has(tool)) {
      // Reading a class evaluates calls, which lead back here.
      this.#schemas.set(tool, readSchema(evaluator, undefined));
      this.#schemas.set(tool, readSchema(evaluator, declared));
    }
    enforce(evaluator, active.input, this.#schemas.get(tool) as Schema);
  }

  call(call: ExternalCall): Value {
    const { callee, receiver, args, site } = call;
    const evaluator = this.#evaluator;
    const entry = this.#lookUp(callee.path);
    const { registration, resource, operation } = entry;
    this.#noteDispatch();
    if (resource && this.#findsTools) this.resources.register(resource, call);
    if (registration && !evaluator.run.inTool && !registersOtherRequest(call)) {
      if (this.#findsTools) this.registry.register(registration, call);
      const [decorated] = args.values;
      return decorated?.kind === 'closure' ? decorated : callResult(callee, args, site.at);
    }
    if (this.#findsTools && isUnknown(callee)) this.registry.noteUnknownCall(call);
    if (entry.isInMissingFile && evaluator.run.inTool && containsInput(allArguments(args)))
      this.recorder.limitHits.set(`${site.at.source.path} missing`, { at: site.at, message: NOT_FOLLOWED });
    const isSetting = receiver?.kind === 'taint' && receiver.origin.source === 'environment' && site.name === 'get';
    const key =
      !evaluator.run.inTool &&
      receiver?.kind === 'external' &&
      READS_HEADER.test(site.name) &&
      knownString(args.values[0]);
    const method = receiver && findMethodOperation(receiver, entry.method);
    const result =
      (key ? this.#headers.read(callee, key, site.at) : undefined) ??
      this.#checkSinks(call, entry) ??
      checkHashMethod(this.recorder, call) ??
      this.#operate(isSetting ? control.environmentVariable : operation, call, args.values) ??
      (method && this.#operate(method, call, [receiver, ...args.values])) ??
      this.#callUnknown(call, entry);
    if (result.kind === 'external' && callee.name === 'Tool') this.onCreated(result, site.at);
    return result;
  }

  read(value: External, site: CallSite): Value {
    const { path, name, parent } = value;
    // A schema's fields, as in `schema.shape.id`.
    if (name === 'shape' && parent?.path.startsWith('zod') && parent.name === 'object')
      return parent.args?.values[0] ?? value;
    const header = parent && this.#headers.read(parent, name, site.at);
    if (header) return header;
    const field = this.registry.log.readField(value);
    if (field) return field;
    const operation = getOrCreate(this.#constants, path, () => findOperation(this.recorder.library.constants, path));
    if (!operation) return value;
    return this.#operate(operation, { callee: value, receiver: undefined, args: toArguments(), site }, []) ?? value;
  }

  conform(data: Value, type: Value): void {
    conform(this.#evaluator, data, readSchema(this.#evaluator, type));
  }

  onNamed(name: string, value: Value, site: CallSite, owner?: Value): void {
    checkNaming(this.recorder, name, value);
    if (this.#findsTools) this.registry.noteSetting(name, value, site, owner);
    if (!owner) return;
    for (const object of alternatives(owner).filter((single) => single.kind === 'external')) {
      if (name === 'host' && object.name === 'settings') this.#listeners.noteHost(value);
      const setting = { callee: externalMember(object, name), receiver: object, args: toArguments(value), site };
      if (name === 'CommandText') this.#checkSinks(setting, this.#lookUp(setting.callee.path));
      else if (this.recorder.active) checkClientSetting(toSinkCall(this.recorder, UNLISTED, setting));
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
    if (value.kind === 'closure' && !this.#evaluator.run.inTool) this.#listeners.noteFunction(value);
    if (!this.#findsTools) return;
    if (value.kind === 'closure') this.registry.noteFunction(value, at);
    else this.registry.noteObject(value, at);
  }

  onHostTested(origins: readonly Origin[]): void {
    this.#headers.noteTest(origins);
  }

  onIndexed(object: Value, key: Value, at: Span): void {
    if (this.recorder.active) checkIndexed(this.recorder, object, key, at);
  }

  onThrown(value: Value): void {
    // The SDK sends the caller only the message of what a handler throws.
    const messages = alternatives(value).map((error) =>
      error.kind === 'table' ? findField(error, /^message$/) : error,
    );
    if (this.recorder.active)
      for (const message of messages) checkResult(this.recorder, message ?? UNKNOWN, { isThrown: true });
  }

  shouldEnter(closure: Closure, args: Arguments, site: CallSite): boolean {
    const { run } = this.#evaluator;
    this.#noteDispatch();
    if (run.inTool) {
      noteStatementCheck(closure.ir.name, args);
      if (/valid|parse|check|assert|^is[A-Z]/i.test(closure.ir.name))
        for (const { origin } of allArguments(args).flatMap(listInputs)) origin.seen.add('parsed');
      return true;
    }
    if (this.#findsTools) this.registry.noteCall(closure, args, site);
    if (args.values.some(hasInput)) return true;
    if (this.progress !== this.#lastFind.count || run.stack.length <= 1)
      this.#lastFind = { count: this.progress, at: this.#evaluator.steps };
    const isWrapper = args.values.some(({ kind }) => kind === 'closure');
    if (!isWrapper && this.#evaluator.steps - this.#lastFind.at > MAX_FRUITLESS_STEPS) return false;
    const isAside = ({ scope }: Closure) => !this.#startUpFiles.has(scope.source);
    return !isAside(closure) || run.stack.filter((frame) => isAside(frame.closure)).length < MAX_UNRELATED_DEPTH;
  }

  onLimit(at: Span, limit: Limit): void {
    const key = limit === 'callDepth' || limit === 'candidates' ? spanKey(at) : at.source.path;
    this.recorder.limitHits.set(key, { at: at.source.span(at.start), message: LIMIT_MESSAGES[limit] });
  }
}
