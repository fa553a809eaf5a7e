import type { SourceFile, Span } from '../../../core/source-file.js';
import { alternatives } from '../interpreter/choice.js';
import type { Printed } from '../interpreter/facts.js';
import { fieldOf, optionOf, outline, stringsOf } from '../interpreter/inspect.js';
import { textAt } from '../interpreter/scope.js';
import { chainOf, type Value } from '../interpreter/values.js';
import type { Sighting } from '../model.js';
import type { Project } from '../project.js';
import { keyOf, type Log } from './log.js';
import type { SinkCall, SinkCheck } from './sink-call.js';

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
  alternatives(value).some((single) => single.kind === 'foreign' && /^(?:sys\.stdout|os\.Stdout)$/.test(single.path));

function writesToStdout({ callee, args, site }: SinkCall): boolean {
  if (callee.name.endsWith('Console')) return !site.scope.unit.source.text.includes('LogToStandardErrorThreshold');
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
  readonly #log: Log;
  readonly #stdioFiles = new Set<SourceFile>();
  readonly #httpFiles = new Set<SourceFile>();
  /** Writes that are faults only if the handler's server speaks stdio. */
  readonly #writes = new Map<string, { sighting: Sighting; home: SourceFile }>();
  readonly #listeners = new Map<string, Sighting>();
  readonly #loggers = new Map<string, Sighting>();
  #configuredHost: Value | undefined;

  constructor(log: Log) {
    this.#log = log;
  }

  #conditions(): Span[] {
    return this.#log.machine.run.conditions.filter((test) => TRANSPORT_OR_LEVEL.test(textAt(test).slice(0, 300)));
  }

  #report({ at, callee, within, conditions }: Printed, serving: readonly Span[]): void {
    const shared = new Set(serving.map(keyOf));
    if (!conditions.every((test) => shared.has(keyOf(test)))) return;
    const sighting = { ...this.#log.describe('stdout', 'start-up', { at, callee }), within };
    this.#writes.set(keyOf(at), { sighting, home: at.source });
  }

  readonly write: SinkCheck = (call) => {
    const { log, note, callee } = call;
    const { run } = log.machine;
    if (!writesToStdout(call)) return undefined;
    const printed = { at: note.at, callee: callee.name, within: log.within, conditions: this.#conditions() };
    if (CONSOLE_LOGGER.test(callee.name)) {
      if (printed.conditions.length === 0) this.#loggers.set(keyOf(note.at), log.describe('stdout', 'logger', note));
    } else if (log.visit) {
      const write = { sighting: log.describe('stdout', 'handler', note), home: log.visit.handler.scope.unit.source };
      if (printed.conditions.length === 0 && !this.#writes.has(keyOf(note.at))) this.#writes.set(keyOf(note.at), write);
    } else if (run.facts.serving) this.#report(printed, run.facts.serving);
    else if (run.facts.printed.length < MAX_PENDING)
      run.facts = { ...run.facts, printed: [...run.facts.printed, printed] };
    return undefined;
  };

  readonly stdio: SinkCheck = ({ log, args, site, callee }) => {
    const named = stringsOf(optionOf(args, /^transport(?:Type)?$/) ?? args.values[0]);
    if (/^(?:run|start)/.test(callee.name) && named.length > 0 && !named.includes('stdio')) return undefined;
    const { run } = log.machine;
    const serving = this.#conditions();
    this.#stdioFiles.add(site.at.source);
    for (const printed of run.facts.printed) this.#report(printed, serving);
    run.facts = { ...run.facts, serving };
    return undefined;
  };

  /** Python's SDK takes the host as a setting too. */
  noteHost(host: Value): void {
    this.#configuredHost = host;
  }

  /** The host is an argument of the call, of the server's constructor, or a setting. */
  #hostsOf(call: SinkCall): string[] {
    const made = chainOf(call.callee).map((link) => fieldOf(link, /^(?:host|Addr)$/));
    const setting = isSdkRun(call) ? this.#configuredHost : undefined;
    const given = call.targets.length > 0 ? call.targets : [made.find((host) => host) ?? setting];
    return given
      .flatMap(alternatives)
      .filter(({ kind }) => kind !== 'closure' && kind !== 'table')
      .map(outline);
  }

  readonly listen: SinkCheck = (call) => {
    const { log, note, callee, args, site } = call;
    if (!servesMcpOverHttp(call)) return undefined;
    this.#httpFiles.add(site.at.source);
    const hosts = this.#hostsOf(call);
    const isSocketPath = stringsOf(args.values[0]).some((path) => path.includes('/'));
    const takesPortAlone = /^(?:listen|serve)$/.test(callee.name) && args.values.length > 0 && !isSocketPath;
    const omitsHost = hosts.length === 0 ? takesPortAlone : hosts.some((host) => /^:(?!:)/.test(host));
    const isExposed =
      callee.name === 'ListenAnyIP' ||
      hosts.some((host) => EVERY_INTERFACE.test(host)) ||
      (omitsHost && log.machine.program.language.listensEverywhere === true);
    if (isExposed) this.#listeners.set(keyOf(note.at), log.describe('listener', 'exposed', note));
    return undefined;
  };

  finish(project: (file: SourceFile) => Project): void {
    const log = this.#log;
    const { redirectsStdout } = log.machine.program.language;
    const stdioProjects = new Set([...this.#stdioFiles].map(project));
    const speaksStdio = (file: SourceFile) =>
      (this.#stdioFiles.has(file) || (!this.#httpFiles.has(file) && stdioProjects.has(project(file)))) &&
      !(redirectsStdout && project(file).holds(redirectsStdout));
    for (const { sighting, home } of this.#writes.values()) if (speaksStdio(home)) log.keep(sighting);
    for (const sighting of this.#loggers.values()) if (this.#stdioFiles.has(sighting.at.source)) log.keep(sighting);
    for (const sighting of this.#listeners.values())
      if (!project(sighting.at.source).holds(AUTHENTICATION)) log.keep(sighting);
  }
}
