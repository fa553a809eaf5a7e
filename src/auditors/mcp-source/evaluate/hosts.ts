import { memoize } from '../../../core/collections.js';
import { SourceFile } from '../../../core/source-file.js';
import { classifyHost } from '../../../knowledge/hosts.js';
import { alternatives, hasTaint, listInputs, listTaints, outline } from '../domain/choice.js';
import { GUARD, Origin, SCHEME } from '../domain/facts.js';
import { isInput, type Single, type Taint, toOrigins, type Value } from '../domain/values.js';
import { isEmptyConstant, testInput, testResult } from './conditions.js';
import { Evaluator } from './evaluator.js';

// What a test of a URL's host or scheme proves.

const PUBLIC_NAME = /^(?!metadata)[\w.:/-]{1,200}\.[a-z]{2,20}$/i;

/** Signs, in the file that tests a host, that it refuses some hosts, that private addresses are among them, and that it looks the name up first. */
const hostTestSigns = memoize(({ text }: SourceFile) => ({
  refusesHosts:
    /ssrf|(?:block(?:ed)?|deny|denied|forbidden|black|disallowed|private|internal|reserved)_?(?:host|domain|ip|addr|range|net|list)/i.test(
      text,
    ),
  denylist: /\b169\b.{1,30}\b254\b|192\\?\.168|is_?(?:ip_?)?private|private-ip|is_?loopback/i.test(text),
  resolved: /getaddrinfo|gethostby|\bdns\b|Lookup(?:IP|Host|NetIP)/i.test(text),
}));

const isHost = (taint: Taint): boolean => taint.shape === 'host' && isInput(taint);

export const listHosts = (value: Value | undefined): Taint[] =>
  value && hasTaint(value, isHost) ? listTaints(value).filter(isHost) : [];

export function guardHosts(evaluator: Evaluator, origins: readonly Origin[]): void {
  evaluator.addGuards(origins, GUARD.host);
  const source = evaluator.run.stack.at(-1)?.closure.scope.source;
  for (const sign of ['denylist', 'resolved'] as const)
    if (source && hostTestSigns(source)[sign]) for (const { seen } of origins) seen.add(sign);
}

const isUrlPart = ({ shape, origin }: Taint): boolean => shape === 'host' || origin.name === SCHEME;

/** Denylists come in too many forms to follow, so any test of a scheme counts, and any of a host in a file that has one. */
export function noteUrlCheck(evaluator: Evaluator, subject: Value | undefined): void {
  if (!subject || !hasTaint(subject, isUrlPart)) return;
  const inputs = listInputs(subject);
  const hosts = toOrigins(inputs.filter(({ shape }) => shape === 'host'));
  for (const { seen } of hosts) seen.add('host tested');
  const source = hosts.length > 0 && evaluator.run.stack.at(-1)?.closure.scope.source;
  if (source && (hostTestSigns(source).denylist || hostTestSigns(source).refusesHosts)) guardHosts(evaluator, hosts);
  const urls = inputs.flatMap(({ origin }) => (origin.name === SCHEME ? (origin.parent ?? []) : []));
  if (urls.length > 0) evaluator.addGuards(urls, GUARD.scheme);
}

/**
 * A test of a host against public names proves something only where it holds: the code may just be treating one site
 * apart. Undefined for any other test.
 */
export function testPublicHost(evaluator: Evaluator, subject: Value, against: readonly Value[]): Value | undefined {
  const hosts = listHosts(subject);
  const isPublic = (name: Single) =>
    PUBLIC_NAME.test(outline(name)) && ['public', 'example'].includes(classifyHost(outline(name)));
  if (hosts.length === 0 || against.length === 0 || !against.flatMap(alternatives).every(isPublic)) return undefined;
  return testResult({ yes: evaluator.factsWith(toOrigins(hosts), GUARD.host), no: evaluator.run.facts });
}

/** A host is tested as a whole, so that the default which it may also be does not pass for a way round the test. */
export function testHost(evaluator: Evaluator, host: Value, other: Value): Value | undefined {
  if (host.kind !== 'choice' || listHosts(host).length === 0) return undefined;
  return listInputs(other).length > 0 || alternatives(other).every(isEmptyConstant)
    ? undefined
    : testInput(evaluator, host, {});
}
