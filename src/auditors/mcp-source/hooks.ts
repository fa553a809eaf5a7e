// Decides what a call into a library does. In order, it may register a tool, be a sink, have a model in the language's
// table, be a well-known method, or be unknown and classified by its name.

import { getOrCreate } from '../../core/collections.js';
import type { SourceFile, Span } from '../../core/source-file.js';
import { plural } from '../../core/wording.js';
import {
  allAlternatives,
  alternatives,
  collectTaints,
  findField,
  knownString,
  listInputs,
  listTaints,
  tableValues,
  union,
} from './domain/choice.js';
import { GUARD, Origin } from './domain/facts.js';
import { asPrinted, concatenate, keepTaints } from './domain/text.js';
import {
  allArguments,
  type Arguments,
  callResult,
  type Closure,
  type External,
  externalMember,
  guardTaint,
  isInput,
  isUnknown,
  type Limit,
  LIMITS,
  type Single,
  type Table,
  toArguments,
  UNKNOWN,
  UNKNOWN_ARGUMENTS,
  type Value,
} from './domain/values.js';
import { invoke, invokeAny } from './evaluate/calls.js';
import { findImplementations } from './evaluate/classes.js';
import { guardHosts, inputOrigins, noteUrlCheck, testInput } from './evaluate/conditions.js';
import type { CallSite, Evaluator, ExternalCall, Hooks, Operation } from './evaluate/evaluator.js';
import { INTRINSIC } from './ir/nodes.js';
import type { Library, Registration, ResourceRegistration, Sink, SinkKind } from './languages/language.js';
import * as collections from './library/collections.js';
import * as control from './library/control.js';
import * as paths from './library/paths.js';
import { conform, enforce, readSchema, type Schema } from './library/schema.js';
import * as strings from './library/strings.js';
import { type Detection, type Project, spanKey } from './model.js';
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
import { checkHash, checkHashMethod, checkLog, checkNaming, checkResult } from './sinks/secrets.js';
import { checkBinding, checkFragment, checkStatement } from './sinks/sql.js';
import { Stdout } from './sinks/stdout.js';
import { registersOtherRequest, ToolRegistry } from './tools/registry.js';
import { ResourceRegistry } from './tools/resources.js';

/** Names are matched whatever their case or underscores, which lets one table serve every language. */
function byName(rows: readonly (readonly [string, Operation])[]): ReadonlyMap<string, Operation> {
  return new Map(rows.flatMap(([names, operation]) => names.split(' ').map((name) => [name, operation] as const)));
}

const stringify: Operation = ({ evaluator, subject, site }) => {
  if (subject.kind === 'list') return concatenate(subject.items, site.at);
  return asPrinted(subject, evaluator.semantics, site.at);
};

/** These are recognised even when nothing is known of the receiver. */
const ON_ANYTHING = byName([
  ['map foreach', collections.map],
  ['flatmap selectmany', collections.flatMap],
  ['some any', collections.some],
  ['find', (call) => (call.operands[1]?.kind === 'closure' ? collections.find(call) : undefined)],
  ['every', collections.every],
  ['includes contains has containskey', strings.includes],
  ['joinpath', paths.join],
  ['then', control.then],
  ['catch', control.recover],
  ['configureawait', strings.identity],
  ['bind', control.bindFunction],
  ['format', strings.format],
]);

const ON_COLLECTIONS = byName([
  ['push append writestring', collections.push],
  ['appendformat', collections.pushFormatted],
  ['add', (call) => collections.set(call) ?? collections.push(call)],
  ['appendline', collections.pushLine],
  ['extend addrange', collections.pushAll],
  ['unshift insert', collections.pushFront],
  ['select', collections.map],
  ['all', collections.every],
  ['find first firstordefault single findlast', collections.find],
  ['filter where', collections.filter],
  ['reduce', collections.reduce],
  ['flat', collections.flatten],
  ['shift', collections.anyItem],
  ['pop at last', collections.last],
  ['keys', collections.keys],
  ['values', collections.values],
  ['items entries', collections.entries],
  ['get getvalueordefault getproperty', collections.get],
  ['set setdefault tryadd store', collections.set],
  ['update', collections.merge],
  ['concat', collections.concat],
  ['slice substring substr skip', strings.slice],
  ['join', strings.join],
  ['indexof', strings.indexOf],
  ['tostring string', stringify],
  ['sort reverse copy tolist toarray distinct take orderby finally modeldump dict', strings.identity],
]);

const ON_TEXT = byName([
  ['startswith', strings.startsWith],
  ['endswith exists isfile isdir', strings.someTest],
  ['isalnum isdigit isnumeric isdecimal isidentifier isalpha', strings.isNumber],
  ['lower upper tolower toupper tolowercase touppercase tolowerinvariant', strings.changeCase],
  ['lstrip strip trimstart', strings.stripStart],
  ['issymlink', paths.inspectLink],
  ['indexofany', strings.includesAny],
  ['equals', strings.isEqual],
  ['match', strings.matches('none')],
  ['replace replaceall', strings.replace({ isPattern: false })],
  ['split rsplit splitlines partition', strings.split],
  ['count charcodeat localecompare tofixed getint32 getboolean', strings.toNumber],
  ['resolve', paths.resolveLinks],
  ['isrelativeto', paths.isWithin],
  ['relativeto', paths.relativeOrThrow],
  ['isabsolute', paths.isAbsolute],
  ['hostname', paths.host],
  ['json', strings.deserialise],
]);

const ON_PATTERNS = byName([
  ['test exec search ismatch matchstring findstringsubmatch', strings.matches('none')],
  ['match', (call) => strings.matches(call.site.name === 'match' ? 'start' : 'none')(call)],
  ['fullmatch', strings.matches('both')],
  ['replace replaceallstring', control.swapped(strings.replace({ isPattern: true }))],
  ['sub', strings.substitute],
]);

function findMethodOperation(receiver: Single, spelling: string): Operation | undefined {
  const name = (spelling.includes('_') ? spelling.replaceAll('_', '') : spelling).toLowerCase();
  if (receiver.kind === 'pattern') return ON_PATTERNS.get(name);
  if (receiver.kind === 'external') return receiver.path.startsWith('zod') ? undefined : ON_ANYTHING.get(name);
  if (receiver.kind === 'closure' && name === 'call')
    return (call) => control.apply({ ...call, operands: call.operands.slice(1) });
  if (receiver.kind === 'closure' && name === 'invoke') return control.apply;
  const isText = receiver.kind === 'taint' || receiver.kind === 'text' || receiver.kind === 'constant';
  return (isText ? ON_TEXT.get(name) : undefined) ?? ON_COLLECTIONS.get(name) ?? ON_ANYTHING.get(name);
}

const INTRINSICS: ReadonlyMap<string, Operation> = new Map([
  [INTRINSIC.caught, control.caught],
  [INTRINSIC.entries, collections.entries],
  [INTRINSIC.keys, collections.keys],
  [INTRINSIC.map, collections.map],
  [INTRINSIC.filter, collections.filter],
  [INTRINSIC.slice, strings.slice],
  [INTRINSIC.isNumber, strings.isNumber],
  [INTRINSIC.isString, strings.isString],
]);

const VALIDATOR =
  /(?<!in)valid|saniti[sz]|(?<!un)(?:escape|safe|quote)|secure|allowed|^(?:assert|ensure|check|verify)(?!_?(?:Dir|File|out|call|point))/i;
const IS_QUESTION = /^(?:[iI]s|[hH]as|[cC]an)(?:[A-Z_]|$)|^is[a-z]+$/;
const KEEPS_TEXT = /^(?:trim|[lr]?strip|absolute|expanduser|encode)/i;
const ADDRESS_CHECK =
  /private|loopback|internal|ssrf|getaddrinfo|gethostby|lookup|ip_?address|ParseIP|GetHostAddresses|^resolve[46]?$/i;
const MAY_TEST_HOST =
  /match|test|allow|block|deny|(?:white|black)list|check|contain|domain|dns|\b(?:is|has)|\bip|addr/i;
const TRANSFORMER =
  /^(?:normali[sz]e|expand|resolve|trim|strip|format$|join|decode|clean|replace|merge|clone|pick|omit|to(?:[A-Z_]))/i;
/** Too many classes define these for the name to say which one is meant. */
const COMMON_METHOD =
  /^(?:get|set|add|put|post|delete|remove|update|create|list|find|read|write|open|close|send|call|run|start|stop|init|parse|load|save|log|info|debug|warn|warning|error|push|append|pop|join|split|map|filter|format|keys|values|items|has|on|emit|next|string|tostring|constructor|\w{0,2})$/i;
const CONTAINER = /context|container|resolve|Service|\.Value\(/i;

/** A method of the repository, when the receiver's class was lost on the way: in a container, a context or a cache. */
function callByMethodName(evaluator: Evaluator, { receiver, args, site }: ExternalCall): Value | undefined {
  if (!receiver || !evaluator.run.inTool || COMMON_METHOD.test(site.name)) return undefined;
  if (!collectTaints([receiver, ...allArguments(args)], { limit: 100 }).some(isInput)) return undefined;
  const isLost = receiver.kind === 'external' && (isUnknown(receiver) || CONTAINER.test(receiver.path));
  if (!isLost && !evaluator.semantics.hasImplicitSelf) return undefined;
  // A method that calls its own name on another object is a wrapper, not a recursion.
  const methods = findImplementations(evaluator, site.name, undefined, args.values.length).filter(
    ({ ir }) => !evaluator.run.stack.some(({ closure }) => closure.ir === ir),
  );
  const extensions = methods.filter(({ ir }) => ir.role === 'extension');
  if (extensions.length > 0)
    return invokeAny(evaluator, extensions, { ...args, values: [receiver, ...args.values] }, site);
  const fitting = methods.filter(
    ({ ir: { parameters } }) => parameters.length >= args.values.length || parameters.some(({ rest }) => rest),
  );
  return isLost && fitting.length > 0 ? invokeAny(evaluator, fitting, args, site) : undefined;
}

/** With no body to read, a name such as `validate` or `escape` is trusted. */
function callByValidatorName(evaluator: Evaluator, { args, site }: ExternalCall): Value | undefined {
  const checked = allArguments(args).filter((value) => listInputs(value).length > 0);
  const [subject] = checked;
  if (!subject) return undefined;
  if (ADDRESS_CHECK.test(site.name)) guardHosts(evaluator, checked.flatMap(inputOrigins));
  if (!VALIDATOR.test(site.name)) return undefined;
  // A well-formed URL may still name any host.
  const guards = /valid_?ur[li]$/i.test(site.name) ? GUARD.everySink & ~GUARD.host : GUARD.everySink;
  for (const origin of inputOrigins(subject)) origin.seen.add('parsed');
  if (IS_QUESTION.test(site.name)) return testInput(evaluator, subject, { yes: guards });
  if (!/saniti[sz]|escape|quote/i.test(site.name)) evaluator.addGuards(inputOrigins(subject), guards);
  return keepTaints(subject, (taint) => guardTaint(taint, guards));
}

/** A library may call any function that it is given, or that is in an options object. */
function runCallbacks(evaluator: Evaluator, { args, site }: ExternalCall): Value[] {
  const { run } = evaluator;
  const given = allAlternatives(allArguments(args));
  const options = run.inTool ? [] : given.filter((value) => value.kind === 'table').filter(({ type }) => !type);
  const closures = [...given, ...options.flatMap(tableValues)].filter((value) => value.kind === 'closure');
  return closures.map((closure) => {
    const { facts } = run;
    const result = invoke(evaluator, closure, UNKNOWN_ARGUMENTS, site);
    run.resume(facts);
    return result;
  });
}

function callUnknown(evaluator: Evaluator, call: ExternalCall): Value {
  const { callee, receiver, args, site } = call;
  const known = callByMethodName(evaluator, call) ?? callByValidatorName(evaluator, call);
  if (known) return known;
  if (MAY_TEST_HOST.test(`${callee.parent?.name ?? ''} ${site.name}`))
    for (const value of args.values) noteUrlCheck(evaluator, value);
  // A schema's checks are run where the schema is applied.
  const results = callee.path.startsWith('zod') ? [] : runCallbacks(evaluator, call);
  const tainted = results.filter((result) => collectTaints([result], { limit: 50 }).length > 0);
  if (tainted.length > 0) return union(tainted);
  if (receiver?.kind === 'constant') return KEEPS_TEXT.test(site.name) ? receiver : UNKNOWN;
  if (receiver?.kind === 'taint' || receiver?.kind === 'text') {
    const isOpaque =
      receiver.kind === 'taint' && (receiver.shape === 'request' || receiver.origin.source === 'exception');
    return isOpaque || IS_QUESTION.test(site.name) ? UNKNOWN : receiver;
  }
  const passed = allArguments(args).filter((value) => listTaints(value).length > 0);
  const isFunction =
    !receiver || (receiver.kind === 'external' && !receiver.path.includes('(') && !isUnknown(receiver));
  return passed.length > 0 && isFunction && TRANSFORMER.test(site.name)
    ? union(passed)
    : callResult(callee, args, site.at);
}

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

const STOPPED = 'The MCP analysis of this code stopped early';
const LIMIT_MESSAGES: Readonly<Record<Limit, string>> = {
  callDepth: `A tool's input was not followed into this call, which is more than ${LIMITS.callDepth} calls from the handler.`,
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
    this.#listeners.finish(findProject);
    this.#headers.finish();
  }

  #lookUp(path: string): LibraryEntry {
    const { registrations, resources, sinks, functions } = this.recorder.library;
    return getOrCreate(this.#entries, path, () => ({
      registration: SDK_OR_UNKNOWN.test(path) ? registrations.find(({ callee }) => callee.test(path)) : undefined,
      resource: SDK_OR_UNKNOWN.test(path) ? resources.find(({ callee }) => callee.test(path)) : undefined,
      sinks: sinks.filter(({ callee }) => callee.test(path)),
      operation: INTRINSICS.get(path) ?? findOperation(functions, path),
    }));
  }

  #checkSinks(call: ExternalCall): Value | undefined {
    const { sinks } = this.#lookUp(call.callee.path);
    if (sinks.length === 0) return undefined;
    const applicable = sinks.filter(({ kind }) => this.recorder.active ?? CHECKED_AT_START_UP.has(kind));
    return applicable
      .map((sink) => this.#checks[sink.kind](toSinkCall(this.recorder, sink, call)))
      .find((result) => result);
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
    const { registration, resource, operation } = this.#lookUp(callee.path);
    this.#noteDispatch();
    if (resource && !evaluator.run.inTool) this.resources.register(resource, call);
    if (registration && !evaluator.run.inTool && !registersOtherRequest(call)) {
      this.registry.register(registration, call);
      const [decorated] = args.values;
      return decorated?.kind === 'closure' ? decorated : callResult(callee, args, site.at);
    }
    if (isUnknown(callee) && !evaluator.run.inTool) this.registry.noteUnknownCall(call);
    const isSetting = receiver?.kind === 'taint' && receiver.origin.source === 'environment' && site.name === 'get';
    const key = receiver?.kind === 'external' && READS_HEADER.test(site.name) && knownString(args.values[0]);
    const result =
      (key ? this.#headers.read(callee, key, site.at) : undefined) ??
      this.#checkSinks(call) ??
      checkHashMethod(this.recorder, call) ??
      this.#operate(isSetting ? control.environmentVariable : operation, call, args.values) ??
      (receiver && this.#operate(findMethodOperation(receiver, site.name), call, [receiver, ...args.values])) ??
      callUnknown(evaluator, call);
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
    return this.#operate(operation, { callee: value, receiver: undefined, args: toArguments(), site }, []) ?? value;
  }

  conform(data: Value, type: Value): void {
    conform(this.#evaluator, data, readSchema(this.#evaluator, type));
  }

  onNamed(name: string, value: Value, site: CallSite, owner?: Value): void {
    checkNaming(this.recorder, name, value);
    if (!this.#evaluator.run.inTool) this.registry.noteSetting(name, value, site, owner);
    for (const object of alternatives(owner).filter((single) => single.kind === 'external')) {
      if (name === 'host' && object.name === 'settings') this.#listeners.noteHost(value);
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

  onHostTested(origins: readonly Origin[]): void {
    this.#headers.noteTest(origins);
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
      if (/valid|parse|check|assert|^is[A-Z]/i.test(closure.ir.name))
        for (const { origin } of allArguments(args).flatMap(listInputs)) origin.seen.add('parsed');
      return true;
    }
    this.registry.noteCall(closure, args, site);
    if (args.values.some((value) => listInputs(value).length > 0)) return true;
    if (this.progress !== this.#lastFind.count || run.stack.length <= 1)
      this.#lastFind = { count: this.progress, at: this.#evaluator.steps };
    const isWrapper = args.values.some(({ kind }) => kind === 'closure');
    if (!isWrapper && this.#evaluator.steps - this.#lastFind.at > MAX_FRUITLESS_STEPS) return false;
    const isAside = ({ scope }: Closure) => !this.#startUpFiles.has(scope.source);
    return !isAside(closure) || run.stack.filter((frame) => isAside(frame.closure)).length < MAX_UNRELATED_DEPTH;
  }

  onLimit(at: Span, limit: Limit): void {
    const key = limit === 'callDepth' ? spanKey(at) : at.source.path;
    this.recorder.limitHits.set(key, { at: at.source.span(at.start), message: LIMIT_MESSAGES[limit] });
  }
}
