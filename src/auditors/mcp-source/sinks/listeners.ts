import { memoize } from '../../../core/collections.js';
import { SourceFile, type Span } from '../../../core/source-file.js';
import {
  alternatives,
  collectContents,
  defaultAlternatives,
  findField,
  findOption,
  isTrue,
  knownStrings,
  outline,
} from '../domain/choice.js';
import { allArguments, type Closure, isNothing, listChain, type Single, type Value } from '../domain/values.js';
import type { IrFunction } from '../ir/nodes.js';
import { type Detection, type Project, spanKey, type Variants } from '../model.js';
import type { Sdk } from '../sdk-defaults.js';
import { Recorder, type SinkCall } from './recorder.js';

// The server's HTTP listeners: who can reach them, and whether they authenticate callers or check the Host header.

const HTTP_TRANSPORT =
  /StreamableHTTP|SSEServer|SseServerTransport|createMcp(?:Express|Hono|Fastify|Handler)|NewSSEHandler|MapMcp|(?:streamable_http|sse|http)_app\b|['"`]\/(?:mcp|sse)['"`/]/i;
const AUTHENTICATION =
  /require_?(?:Bearer|Auth)|(?:auth|bearer_?token)_?(?:middleware|guard)|authenticat(?:e|ion)Middleware|token_?verifier|mcpAuth|(?<![a-z] )authenticate:|\b(?:req|request|r|c|ctx)\.(?:raw\.|req\.|Request\.)?(?:headers?|get)(?:\.get)?[.[(]["']?(?:authorization|x-api-key|x-[\w-]{0,20}token)(?!["']?\]? = )|(?:mcp|server)\.auth = |\bheaders\.get\(b?["']authorization|UseAuthorization|\[Authorize|passport\.|express-jwt/i;
/** The clients of other services have these too, so they are a sure sign only in a file that serves requests. */
const EITHER_WAY = /bearer_?(?:token_?)?auth|auth_?(?:provider|handler|settings)/i;
const SERVES = /(?:FastMCP|MCPServer)\(|\.listen\(|ListenAndServe|uvicorn|middleware|\b(?:app|router)\.use\(/i;
const AUTHENTICATES_WHERE_SERVED = new RegExp(
  `^(?=[^]*?(?:${EITHER_WAY.source}))(?=[^]*?(?:${SERVES.source}|${HTTP_TRANSPORT.source}))`,
  'i',
);
/** These may also be a client's sign-in to another service. They are enough to doubt an error, but not a warning. */
const MAYBE_AUTHENTICATION =
  /authenticat(?:e|ion)\w{0,20}\(|(?:verify|validate)_?(?:access_?)?(?:token|jwt|api_?key)|\bauth ?=/i;
const EVERY_INTERFACE = /^(?:https?:\/\/)?(?:0\.0\.0\.0|\[?::\]?|[*+])(?::|$)/;

/** The SDKs' own middleware, and that of the usual frameworks. */
const HOST_MIDDLEWARE =
  /createMcp(?:Express|Hono|Fastify)App|(?:host(?:Header)?|origin)Validation(?:Middleware|Response)?[(,)]|TrustedHostMiddleware|\.transport_security = (?!None)|HOST_ORIGIN_PROTECTION|UseHostFiltering|\.RequireHost\(/i;
const NAMED_HOST_CHECK = /\b(?:validate|check|verify|is)_?(?:allowed_?|valid_?|trusted_?)?(?:origin|host_?header)/i;
/** After rebinding, Origin and Host both hold the page's own name. Go's `CrossOriginProtection` compares them too. */
const SAME_ORIGIN_CHECK =
  /\borigin[\w.()]{0,40} [!=]==? [^\n&|]{0,40}(?<!local)host|(?<!local)host\w{0,20}["')\]]{0,2} [!=]==? [\w.( ]{0,20}origin|\.Host(?:\.Value)? [!=]= (?:\w{1,20}\.)?(?:r|req|request)\.Host\b|CrossOriginProtection/i;
const HOST_LIST =
  /(?:allowed|trusted|permitted|loopback|local)_?(?:host(?:name)?|origin)s|(?:host|origin)s?_?(?:allow|white)_?list|\bis_?(?:loopback|local_?host)|host\w{0,8}(?:\(\))? [!=]==? ["'](?:localhost|127\.)/i;
const STARTS_LISTENER =
  /\.(?:listen|ListenAndServe(?:TLS)?|run_\w{0,20}(?:sse|http)_async)\(|\buvicorn\.(?:run|Config)\(|\.run(?:_async)?\(\s{0,40}(?:transport\b(?! ?= ?["']stdio)|["'](?:sse|http|streamable))|New(?:SSE|StreamableHTTP)Server\(/g;
/** A file that reads the Host or Origin header, other than to build a URL, and can refuse a request. */
const OWN_HOST_CHECK =
  /^(?=[^]*?(?:(?<!\$\{\w{1,20}\.)\bheaders?(?:\.get)?[.[(]b?["']?(?:host|origin)\b|\b(?:r|req|[rR]equest)\.(?:Host|hostname)\b|\breq\.get\(["'](?:host|origin)["']))(?=[^]*?(?:\b(?:403|421)\b|Forbidden|Misdirected))/i;
const PROTECTION_OPTION =
  /^(?:enableDnsRebindingProtection|security_settings|transport_security|host_origin_protection)$/;

/** `checked` also stands for a server that is given a verifier of tokens. `default` leaves it to the SDK. */
type HostCheck = 'checked' | Variants['rebinding'];

interface Listener {
  readonly exposure: Detection | undefined;
  readonly rebinding: Detection;
  /** The environment variables that it takes to start it. */
  readonly settings: readonly string[];
}

interface Transport {
  readonly source: SourceFile;
  readonly name: string;
  readonly check: HostCheck;
  readonly sdk: Sdk | undefined;
}

const isSdkRun = ({ callee }: SinkCall): boolean => /mcp\b/i.test(callee.path) && callee.name.startsWith('run');

function servesMcpOverHttp(call: SinkCall): boolean {
  const { callee, args, site } = call;
  if (callee.name === 'start')
    return alternatives(findOption(args, /^transportType$/)).some((name) => outline(name) !== 'stdio');
  if (!isSdkRun(call)) return callee.path.endsWith('Server().Start') || HTTP_TRANSPORT.test(site.at.source.text);
  const transport = args.named.get('transport') ?? args.values[0];
  if (!transport) return /sse|http/.test(callee.name);
  return alternatives(transport).some((name) => outline(name) !== 'stdio');
}

const isFalse = (value: Single): boolean => value.kind === 'constant' && !value.value;
const isOffByDefault = (value: Value | undefined): boolean =>
  value !== undefined && defaultAlternatives(value).every(isFalse);

/** Go's SDKs check unless an option stops them. */
function disablesGoCheck({ args }: SinkCall): boolean {
  return collectContents(allArguments(args), { limit: 100 }).some((value) => {
    const isOption = value.kind === 'external' && value.name.endsWith('DisableLocalhostProtection');
    const flag = isOption ? value.args?.values[0] : findField(value, /^DisableLocalhostProtection$/);
    return flag !== undefined && defaultAlternatives(flag).every(isTrue);
  });
}

function readHostCheck(call: SinkCall): HostCheck {
  const { args, callee, sink } = call;
  if (disablesGoCheck(call)) return 'off';
  const options = [args, ...listChain(callee).flatMap((link) => link.args ?? [])];
  const find = (name: RegExp) => options.map((each) => findOption(each, name)).find((found) => found);
  const verifier = find(/^auth$/);
  if (verifier && !isOffByDefault(verifier)) return 'checked';
  const setting = find(PROTECTION_OPTION);
  if (setting && !defaultAlternatives(setting).every(isNothing)) {
    const isOff = (value: Single) =>
      isFalse(value) || isOffByDefault(findField(value, /^enable_dns_rebinding_protection$/));
    if (defaultAlternatives(setting).every(isOff)) return 'off';
    // TypeScript's transports compare nothing until they are given a list.
    return find(/^enableDns/) && !find(/^allowed(?:Hosts|Origins)$/) ? 'unchecked' : 'checked';
  }
  const [first] = args.values;
  const hasHiddenOptions = options.some(({ others }) => others) || (first?.kind === 'table' && first.spread.length > 0);
  if (hasHiddenOptions) return 'checked';
  // Python's SDK turns its check on only for a loopback host.
  const hosts = sink.sdk === 'mcp' ? defaultAlternatives(find(/^host$/)).map(outline) : [];
  return sink.sdk && !hosts.some((host) => EVERY_INTERFACE.test(host)) ? 'default' : 'unchecked';
}

const findListenerCalls = memoize(({ text }: SourceFile) =>
  Array.from(text.matchAll(STARTS_LISTENER), ({ index }) => index),
);

/** What the project's own code does about the Host header. */
function readOwnCheck(project: Project): HostCheck | undefined {
  if (project.contains(HOST_MIDDLEWARE)) return 'checked';
  const isChecked = project.contains(NAMED_HOST_CHECK) || project.contains(OWN_HOST_CHECK);
  if (project.contains(SAME_ORIGIN_CHECK) && !(isChecked && project.contains(HOST_LIST))) return 'same origin';
  return isChecked ? 'checked' : undefined;
}

/** Joins each project's listeners with its HTTP transports and its signs of authentication. */
export class Listeners {
  readonly files = new Set<SourceFile>();
  readonly #recorder: Recorder;
  readonly #listeners = new Map<string, Listener>();
  readonly #transports: Transport[] = [];
  readonly #credentialReads: { source: SourceFile; settings: readonly string[] }[] = [];
  readonly #starters = new Map<IrFunction, Closure>();
  readonly #reached: Span[] = [];
  #configuredHost: Value | undefined;

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  noteFunction(closure: Closure): void {
    const { scope, ir } = closure;
    if (findListenerCalls(scope.source).some((index) => ir.start <= index && index < ir.end))
      this.#starters.set(ir, closure);
  }

  /**
   * The functions that look as if they listen, but were not seen to: one that is stored for later, or that was only
   * called with a default transport. Running one may add those that it creates.
   */
  *listUnreached(): Generator<Closure> {
    for (const [ir, closure] of this.#starters) {
      const isInside = ({ source, start }: Span) =>
        source === closure.scope.source && ir.start <= start && start < ir.end;
      if (!this.#reached.some(isInside)) yield closure;
    }
  }

  /** Start-up code reads a request's credential here. */
  noteCredentialRead({ source }: Span): void {
    this.#credentialReads.push({ source, settings: this.#recorder.evaluator.run.facts.settings });
  }

  readonly transport = (call: SinkCall): undefined => {
    const { callee, site, sink } = call;
    if ((isSdkRun(call) || callee.name === 'start') && !servesMcpOverHttp(call)) return;
    this.#transports.push({ source: site.at.source, name: callee.name, check: readHostCheck(call), sdk: sink.sdk });
  };

  /** Python's SDK takes the host as a setting too. */
  noteHost(host: Value): void {
    this.#configuredHost = host;
  }

  /** The host is an argument of the call, of the server's constructor, or a setting. */
  #listHosts(call: SinkCall): string[] {
    const made = listChain(call.callee).map((link) => findField(link, /^(?:host|Addr)$/));
    const setting = isSdkRun(call) ? this.#configuredHost : undefined;
    const nested = findField(findOption(call.args, /^httpStream$/), /^host$/);
    const given = call.targets.length > 0 ? call.targets : [nested ?? made.find((host) => host) ?? setting];
    return given
      .flatMap(alternatives)
      .filter(({ kind }) => kind !== 'closure' && kind !== 'table')
      .map(outline);
  }

  readonly listen = (call: SinkCall): undefined => {
    const { recorder, evidence, callee, args, site } = call;
    if (!isSdkRun(call) || servesMcpOverHttp(call)) this.#reached.push(site.at);
    if (!servesMcpOverHttp(call)) return;
    this.files.add(site.at.source);
    const hosts = this.#listHosts(call);
    const isSocketPath = knownStrings(args.values[0]).some((path) => path.includes('/'));
    const takesPortAlone = /^(?:listen|serve)$/.test(callee.name) && args.values.length > 0 && !isSocketPath;
    const omitsHost = hosts.length === 0 ? takesPortAlone : hosts.some((host) => /^:(?!:)/.test(host));
    const isExposed =
      callee.name === 'ListenAnyIP' ||
      hosts.some((host) => EVERY_INTERFACE.test(host)) ||
      (omitsHost && recorder.library.listensEverywhere === true);
    // Many things in C# have a method `Run`, and a web page cannot reach a socket file.
    const isWebHost = !/^(?:Run|Use|Add)/.test(callee.name) || callee.path.startsWith('WebApplication');
    // A server with no handler only tries whether the port is free.
    const isProbe = callee.parent?.name === 'createServer' && callee.parent.args?.values.length === 0;
    if (!isExposed && (isProbe || (isSocketPath && callee.name === 'listen') || !isWebHost)) return;
    const key = spanKey(evidence.at);
    this.#listeners.set(key, {
      exposure: isExposed
        ? recorder.createDetection('listener', 'exposed', evidence)
        : this.#listeners.get(key)?.exposure,
      rebinding: recorder.createDetection('rebinding', 'unchecked', evidence),
      settings: recorder.evaluator.run.facts.settings,
    });
  };

  /** A transport that is made with a check in one branch and without in another is taken to have it. */
  #findOpenTransport(file: SourceFile, isInProject: (source: SourceFile) => boolean): Transport | undefined {
    const beside = this.#transports.filter(({ source }) => source === file);
    const served = beside.length > 0 ? beside : this.#transports.filter(({ source }) => isInProject(source));
    const open = served.filter(({ name }) => !served.some((other) => other.name === name && other.check === 'checked'));
    return open.find(({ check }) => check !== 'default') ?? open[0];
  }

  finish(findProject: (path: string) => Project): void {
    for (const { exposure, rebinding, settings } of this.#listeners.values()) {
      const { source } = rebinding.at;
      const project = findProject(source.path);
      const isInProject = ({ path }: SourceFile) => findProject(path) === project;
      const reads = this.#credentialReads.filter((read) => isInProject(read.source));
      const isOptional =
        reads.length > 0 && reads.every((read) => read.settings.some((name) => !settings.includes(name)));
      const authenticates =
        project.contains(AUTHENTICATION) || project.contains(AUTHENTICATES_WHERE_SERVED) || reads.length > 0;
      if (authenticates && !isOptional) continue;
      if (exposure && authenticates) this.#recorder.add({ ...exposure, variant: 'optional' });
      else if (exposure && !project.contains(MAYBE_AUTHENTICATION) && !project.contains(EITHER_WAY))
        this.#recorder.add(exposure);
      const open = this.#findOpenTransport(source, isInProject);
      const own = open && readOwnCheck(project);
      if (!open || open.check === 'checked' || own === 'checked') continue;
      const variant = open.check === 'unchecked' ? (own ?? open.check) : open.check;
      this.#recorder.add({ ...rebinding, variant, detail: open.sdk });
    }
  }
}
