// Outgoing requests, and URLs that are opened: who chooses their host, their route and their scheme.

import { memoize } from '../../../core/collections.js';
import type { SourceFile } from '../../../core/source-file.js';
import { alternatives, collectContents, findOption, listInputs, outline, textParts } from '../domain/choice.js';
import { GUARD, HEADERS, holds, Origin } from '../domain/facts.js';
import {
  allArguments,
  force,
  isInput,
  isUnknown,
  listChain,
  makeTaint,
  type Single,
  type Taint,
  type TextPart,
  type Value,
} from '../domain/values.js';
import type { Variants } from '../model.js';
import { checkQuery } from './queries.js';
import { parameterName, type SinkCall, type SinkCheck } from './recorder.js';
import { checkSentStatement } from './sql.js';

/** All that may stand before an input that is, or is part of, the host. */
export const BEFORE_HOST = /^(?:(?:[a-z]{1,10}:|\ufffc:?)\/\/[^/?#]*)?$/i;
const CREDENTIAL_FIELD = /^(?:authorization|auth|(?:x-)?api[-_]?key|(?:x-|private-)?(?:auth-|access-)?token|cookie)$/i;

/** All that may stand before an input that is a segment of a route: a fixed segment, and no query. */
const BEFORE_SEGMENT = /^(?![^/]*\/\/[^/]*\/$)(?=[^?#]*\/$).*?[a-z\d]\//i;
const MAX_URL = 500;

const isNamedUrl = (input: Taint): boolean => input.shape === 'url' || /ur[li]|link|href/i.test(parameterName(input));

const GIVES_NO_CONTENT = /NewRequest|build_request|HttpRequestMessage|goto|navigate|client|session|create|extend/i;

/** Credentials are also set on a session or on the request after it is made, where the call does not show them. */
const setsCredential = memoize(({ text }: SourceFile) =>
  /Authorization|Bearer |["']x-[\w-]{0,30}(?:key|token)["']|SetBasicAuth/i.test(text),
);

/** Code that vets each address as it connects: in an agent, a dialler or a transport. */
const VETS_CONNECTIONS = /ssrf|request-filtering-agent|safeurl/i;
const vetsInDialler = memoize(
  ({ text }: SourceFile) =>
    /\b(?:DialContext|Control|ConnectCallback|lookup) ?[:=]/.test(text) &&
    /is_?private|is_?loopback|169\.254/i.test(text),
);

/** An input that is known to start with a slash ends a host that stands before it. */
function outlineBefore(parts: readonly TextPart[], { guards }: Taint): string {
  const text = parts.length === 0 ? '' : outline({ kind: 'text', parts }).slice(-MAX_URL);
  const isRooted = holds(guards, GUARD.absolute) && !holds(guards, GUARD.notAbsolute);
  return isRooted && /\/\/[^/]/.test(text) ? `${text}/` : text;
}

/** The inputs of a URL, for which the text before them fits. */
export function listInputsAfter(before: RegExp, urls: readonly Value[]): Taint[] {
  return urls.flatMap(alternatives).flatMap((url) => {
    const parts = textParts(url);
    return parts.filter(
      (part, index): part is Taint => isInput(part) && before.test(outlineBefore(parts.slice(0, index), part)),
    );
  });
}

/** The server's own credential, as opposed to one that the caller supplies. */
export function sendsCredential({ args, callee }: SinkCall): boolean {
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

function vetsConnections({ args, callee, site }: SinkCall): boolean {
  const options = [args, ...listChain(callee).flatMap((link) => link.args ?? [])];
  const agents = options.flatMap((each) =>
    alternatives(findOption(each, /^(?:https?)?(?:agent|dispatcher|transport|connector)$/i)),
  );
  const nameOf = (agent: Single) =>
    agent.kind === 'external' ? agent.path : agent.kind === 'table' ? agent.type?.name : undefined;
  return vetsInDialler(site.at.source) || agents.some((agent) => VETS_CONNECTIONS.test(nameOf(agent) ?? ''));
}

/** Of the clients in the tables, only httpx and Node's own leave redirects alone unless they are told otherwise. */
function followsRedirects({ args, callee, site }: SinkCall): boolean {
  const { text } = site.at.source;
  if (/^https?\./.test(callee.path) || /CheckRedirect|AllowAutoRedirect/.test(text)) return false;
  const options = [args, ...listChain(callee).flatMap((link) => link.args ?? [])];
  const setting = options
    .map((each) => findOption(each, /^(?:(?:max|allow|follow)_?)?redirects?$/i))
    .find((found) => found);
  if (!setting) return !callee.path.startsWith('httpx');
  return (
    setting.kind === 'constant' && Boolean(setting.value) && setting.value !== 'manual' && setting.value !== 'error'
  );
}

export function checkHost(call: SinkCall, hasCredential = sendsCredential): void {
  const { recorder, evidence, targets } = call;
  const inputs = listInputsAfter(BEFORE_HOST, targets);
  if (inputs.length === 0 || vetsConnections(call)) return;
  const input = inputs.find(({ guards }) => !holds(guards, GUARD.host));
  if (input) {
    // A header that start-up code read comes without the others, which may hold the caller's own credential.
    const isAlone = [...input.origin.lineage()].at(-1)?.name === HEADERS;
    // A test of the host may be a check whose outcome was not followed.
    const isOwn = !isAlone && !input.origin.was('host tested') && hasCredential(call);
    recorder.record('request', isOwn ? 'credential' : 'host', { ...evidence, input });
    return;
  }
  const denied = inputs.find(({ origin, guards }) => origin.was('denylist') && !holds(guards, GUARD.everySink));
  if (denied && !denied.origin.was('resolved')) recorder.record('request', 'name only', { ...evidence, input: denied });
  else if (denied && followsRedirects(call)) recorder.record('request', 'redirect', { ...evidence, input: denied });
}

function checkRoute(call: SinkCall): void {
  const { recorder, evidence, targets, site } = call;
  const input = listInputsAfter(BEFORE_SEGMENT, targets).find(({ guards }) => !holds(guards, GUARD.noDotDot));
  if (input && (setsCredential(site.at.source) || sendsCredential(call)))
    recorder.record('route', 'segment', { ...evidence, input });
}

function checkScheme({ recorder, evidence }: SinkCall, urls: readonly Value[], variant: Variants['scheme']): void {
  // A `file:` URL has no host, so it passes a denylist of hosts.
  const isOpen = ({ guards, shape, origin }: Taint) =>
    shape !== 'path' && !holds(guards, GUARD.scheme) && (!holds(guards, GUARD.host) || origin.was('denylist'));
  const input = listInputsAfter(/^$/, urls).find(isOpen);
  if (input) recorder.record('scheme', variant, { ...evidence, input });
}

/** A launcher is also given files and applications, so among a program's arguments only what is named as a URL counts. */
export function checkLaunched(call: SinkCall, words: readonly Value[]): void {
  checkScheme(
    call,
    words.filter((word) => listInputs(word).some(isNamedUrl)),
    'launched',
  );
}

export function checkLaunch(call: SinkCall): undefined {
  checkScheme(call, call.targets, 'launched');
}

/** An object of no known class that is named as a client may be a cache's, so its argument must show that it is a URL. */
const looksLikeUrl = (value: Single): boolean =>
  /^(?:https?:|\ufffc?\/)/.test(outline(value)) || listInputs(value).some(isNamedUrl);

export const checkRequest: SinkCheck = (call) => {
  const { recorder, evidence, targets, callee, sink } = call;
  if (
    isUnknown(callee) &&
    /^(?:get|post|put|patch|delete|request)$/i.test(callee.name) &&
    !targets.flatMap(alternatives).some(looksLikeUrl)
  )
    return undefined;
  recorder.record('effect', 'network', evidence);
  checkHost(call);
  checkRoute(call);
  checkQuery(call);
  checkSentStatement(call);
  if (sink.kind === 'browse') checkScheme(call, targets, 'loaded');
  return GIVES_NO_CONTENT.test(callee.name) ? undefined : makeTaint(new Origin('network', evidence.at));
};
