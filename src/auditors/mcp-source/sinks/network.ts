// Outgoing requests, and the server's own transports: HTTP listeners, and stdout when it carries the protocol.

import type { SourceFile, Span } from '../../../core/source-file.js';
import {
  alternatives,
  collectContents,
  findField,
  findOption,
  knownStrings,
  listInputs,
  outline,
  textParts,
} from '../domain/choice.js';
import { GUARD, holds, Origin, type StdoutWrite } from '../domain/facts.js';
import {
  allArguments,
  force,
  isInput,
  listChain,
  makeTaint,
  type Single,
  spanText,
  type Taint,
  type Value,
} from '../domain/values.js';
import { type Detection, type Project, spanKey } from '../model.js';
import type { Recorder, SinkCall, SinkCheck } from './recorder.js';

/** All that may stand before an input that is, or is part of, the host. */
const BEFORE_HOST = /^(?:(?:[a-z]{1,10}|\ufffc):\/\/[^/?#]*)?$/i;
const CREDENTIAL_FIELD = /^(?:authorization|auth|(?:x-)?api[-_]?key|(?:x-|private-)?(?:auth-|access-)?token|cookie)$/i;

function findHostInput(url: Single): Taint | undefined {
  const parts = textParts(url);
  return parts.filter(isInput).find((input) => {
    const before = outline({ kind: 'text', parts: parts.slice(0, parts.indexOf(input)) });
    return !holds(input.guards, GUARD.host) && BEFORE_HOST.test(input === parts[0] ? '' : before);
  });
}

/** The server's own credential, as opposed to one that the caller supplies. */
function sendsCredential({ args, callee }: SinkCall): boolean {
  const contents = collectContents([...allArguments(args), callee], {
    limit: 300,
    enters: ({ name }) => /^(?:create|extend|\w*Client\w*|Session|get|post|put|patch|delete|request)$/.test(name),
  });
  const fields = contents.flatMap((value) => {
    if (value.kind === 'table') return [...value.fields].map(([name, cell]) => [name, force(cell)] as const);
    return value.kind === 'external' ? [...(value.args?.named ?? [])] : [];
  });
  return [...fields, ...args.named].some(
    ([name, value]) =>
      CREDENTIAL_FIELD.test(name) && listInputs(value).length === 0 && !(value.kind === 'constant' && !value.value),
  );
}

export const checkRequest: SinkCheck = (call) => {
  const { recorder, evidence, targets, callee } = call;
  recorder.record('effect', 'network', evidence);
  const input = targets
    .flatMap(alternatives)
    .map(findHostInput)
    .find((found) => found);
  if (input) recorder.record('request', sendsCredential(call) ? 'credential' : 'host', { ...evidence, input });
  return /NewRequest|HttpRequestMessage|goto/.test(callee.name)
    ? undefined
    : makeTaint(new Origin('network', evidence.at));
};

/** A write that depends on such a test is taken to happen only when stdout is free. */
const TRANSPORT_OR_LEVEL =
  /stdio|http|sse\b|transport|debug|verbose|level|tty|mcp|quiet|silent|\bport\b|help|version|argv/i;
const CONSOLE_LOGGER = /Console$|^(?:StreamHandler|basicConfig|SetOutput)$/;
const HTTP_TRANSPORT =
  /StreamableHTTP|SSEServer|SseServerTransport|createMcp(?:Express|Hono|Handler)|NewSSEHandler|MapMcp|(?:streamable_http|sse|http)_app\b|['"`]\/(?:mcp|sse)['"`/]/i;
const AUTHENTICATION =
  /require_?(?:Bearer|Auth)|bearer_?(?:auth|token_?(?:auth|middleware))|auth_?(?:middleware|provider|guard|handler|settings)|authenticat(?:e|ion)(?:\w{0,20}\(|Middleware)|(?:verify|validate)_?(?:access_?)?(?:token|jwt|api_?key)|token_?verifier|mcpAuth|\bauth ?=|authenticate:|\b(?:req|request|r|c|ctx)\.(?:raw\.|req\.|Request\.)?(?:headers?|get)(?:\.get)?[.[(]["']?(?:authorization|x-api-key|x-[\w-]{0,20}token)|UseAuthorization|\[Authorize|passport\.|express-jwt/i;
const EVERY_INTERFACE = /^(?:https?:\/\/)?(?:0\.0\.0\.0|\[?::\]?|[*+])(?::|$)/;
const MAX_PENDING = 50;

const isStdout = (value: Value | undefined): boolean =>
  alternatives(value).some((single) => single.kind === 'external' && /^(?:sys\.stdout|os\.Stdout)$/.test(single.path));

function writesToStdout({ callee, args, site }: SinkCall): boolean {
  if (callee.name.endsWith('Console')) return !site.scope.source.text.includes('LogToStandardErrorThreshold');
  if (/^(?:Fprint|StreamHandler|basicConfig|SetOutput)/.test(callee.name))
    return isStdout(args.values[0] ?? args.named.get('stream'));
  const file = args.named.get('file') ?? args.named.get('stream');
  return file ? isStdout(file) : !args.others;
}

const isSdkRun = ({ callee }: SinkCall): boolean => /mcp\b/i.test(callee.path) && callee.name.startsWith('run');

function servesMcpOverHttp(call: SinkCall): boolean {
  const { callee, args, site } = call;
  if (!isSdkRun(call)) return callee.path.endsWith('Server().Start') || HTTP_TRANSPORT.test(site.at.source.text);
  const transport = args.named.get('transport') ?? args.values[0];
  if (!transport) return /sse|http/.test(callee.name);
  return alternatives(transport).some((name) => outline(name) !== 'stdio');
}

/** Joins what is written to stdout, and what listens, with the transports that each project starts. */
export class Transports {
  readonly #recorder: Recorder;
  readonly #stdioFiles = new Set<SourceFile>();
  readonly #httpFiles = new Set<SourceFile>();
  /** Writes that are reported only if the handler's server uses stdio. */
  readonly #writes = new Map<string, { detection: Detection; home: SourceFile }>();
  readonly #listeners = new Map<string, Detection>();
  readonly #loggers = new Map<string, Detection>();
  #configuredHost: Value | undefined;

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  #conditions(): Span[] {
    return this.#recorder.evaluator.run.conditions.filter((test) =>
      TRANSPORT_OR_LEVEL.test(spanText(test).slice(0, 300)),
    );
  }

  #report({ at, callee, within, conditions }: StdoutWrite, stdioConditions: readonly Span[]): void {
    const shared = new Set(stdioConditions.map(spanKey));
    if (!conditions.every((test) => shared.has(spanKey(test)))) return;
    const detection = { ...this.#recorder.createDetection('stdout', 'start-up', { at, callee }), within };
    this.#writes.set(spanKey(at), { detection, home: at.source });
  }

  readonly write = (call: SinkCall): undefined => {
    const { recorder, evidence, callee } = call;
    const { run } = recorder.evaluator;
    if (!writesToStdout(call)) return;
    const printed = { at: evidence.at, callee: callee.name, within: recorder.within, conditions: this.#conditions() };
    const key = spanKey(evidence.at);
    const isUnconditional = printed.conditions.length === 0;
    if (CONSOLE_LOGGER.test(callee.name)) {
      if (isUnconditional) this.#loggers.set(key, recorder.createDetection('stdout', 'logger', evidence));
    } else if (recorder.active) {
      const detection = recorder.createDetection('stdout', 'handler', evidence);
      const home = recorder.active.handler.scope.source;
      if (isUnconditional && !this.#writes.has(key)) this.#writes.set(key, { detection, home });
    } else if (run.facts.stdioConditions) this.#report(printed, run.facts.stdioConditions);
    else if (run.facts.stdoutWrites.length < MAX_PENDING)
      run.facts = { ...run.facts, stdoutWrites: [...run.facts.stdoutWrites, printed] };
  };

  readonly stdio = ({ recorder, args, site, callee }: SinkCall): undefined => {
    const named = knownStrings(findOption(args, /^transport(?:Type)?$/) ?? args.values[0]);
    if (/^(?:run|start)/.test(callee.name) && named.length > 0 && !named.includes('stdio')) return;
    const { run } = recorder.evaluator;
    const stdioConditions = this.#conditions();
    this.#stdioFiles.add(site.at.source);
    for (const printed of run.facts.stdoutWrites) this.#report(printed, stdioConditions);
    run.facts = { ...run.facts, stdioConditions };
  };

  /** Python's SDK takes the host as a setting too. */
  noteHost(host: Value): void {
    this.#configuredHost = host;
  }

  /** The host is an argument of the call, of the server's constructor, or a setting. */
  #listHosts(call: SinkCall): string[] {
    const made = listChain(call.callee).map((link) => findField(link, /^(?:host|Addr)$/));
    const setting = isSdkRun(call) ? this.#configuredHost : undefined;
    const given = call.targets.length > 0 ? call.targets : [made.find((host) => host) ?? setting];
    return given
      .flatMap(alternatives)
      .filter(({ kind }) => kind !== 'closure' && kind !== 'table')
      .map(outline);
  }

  readonly listen = (call: SinkCall): undefined => {
    const { recorder, evidence, callee, args, site } = call;
    if (!servesMcpOverHttp(call)) return;
    this.#httpFiles.add(site.at.source);
    const hosts = this.#listHosts(call);
    const isSocketPath = knownStrings(args.values[0]).some((path) => path.includes('/'));
    const takesPortAlone = /^(?:listen|serve)$/.test(callee.name) && args.values.length > 0 && !isSocketPath;
    const omitsHost = hosts.length === 0 ? takesPortAlone : hosts.some((host) => /^:(?!:)/.test(host));
    const isExposed =
      callee.name === 'ListenAnyIP' ||
      hosts.some((host) => EVERY_INTERFACE.test(host)) ||
      (omitsHost && recorder.library.listensEverywhere === true);
    if (isExposed) this.#listeners.set(spanKey(evidence.at), recorder.createDetection('listener', 'exposed', evidence));
  };

  finish(findProject: (path: string) => Project): void {
    const project = ({ path }: SourceFile) => findProject(path);
    const recorder = this.#recorder;
    const { redirectsStdout } = recorder.library;
    const stdioProjects = new Set([...this.#stdioFiles].map(project));
    const speaksStdio = (file: SourceFile) =>
      (this.#stdioFiles.has(file) || (!this.#httpFiles.has(file) && stdioProjects.has(project(file)))) &&
      !(redirectsStdout && project(file).contains(redirectsStdout));
    for (const { detection, home } of this.#writes.values()) if (speaksStdio(home)) recorder.add(detection);
    for (const detection of this.#loggers.values())
      if (this.#stdioFiles.has(detection.at.source)) recorder.add(detection);
    for (const detection of this.#listeners.values())
      if (!project(detection.at.source).contains(AUTHENTICATION)) recorder.add(detection);
  }
}
