import { GUARD } from './guards.js';
import { listInputs, outline } from './inspect.js';
import type { CallSite } from './machine.js';
import { PARENTS, SEGMENT } from './text-tests.js';
import { keepTaints, mapTaints } from './text.js';
import { ELEMENT, makeTaint, Origin, type Taint, type Text, unknown, UNKNOWN, type Value } from './values.js';

const MAX_FIELD_DEPTH = 12;

function deriveOrigin(taint: Taint, name: string): Origin {
  const { origin } = taint;
  return origin.source !== 'input' || [...origin.lineage()].length > MAX_FIELD_DEPTH ? origin : origin.part(name);
}

/** Some of a text. A test on the piece says nothing of the whole. */
export function toPiece(value: Value, name = '[piece]'): Value {
  return keepTaints(value, (taint) => {
    if (taint.origin.source === 'secret') return UNKNOWN;
    if (taint.shape === 'host' || (taint.shape === 'relative' && name === SEGMENT)) return taint;
    return { ...taint, origin: deriveOrigin(taint, name), shape: taint.shape === 'number' ? 'number' : 'text' };
  });
}

export function toElement(taint: Taint): Value {
  if (taint.shape === 'host' || taint.origin.name === SEGMENT) return taint;
  return { ...taint, origin: deriveOrigin(taint, ELEMENT), shape: undefined };
}

export function toBaseName(value: Value): Value {
  return keepTaints(value, (taint) => ({ ...taint, guards: taint.guards | GUARD.path, shape: 'text' }));
}

export function toHost(value: Value): Value {
  return keepTaints(value, (taint) => ({ ...taint, shape: 'host' }));
}

export function toLength(value: Value): Value {
  return value.kind === 'taint' ? { ...value, shape: 'length', guards: GUARD.everySink } : UNKNOWN;
}

type MemberReader = readonly [RegExp, (value: Taint | Text, name: string) => Value];

const whole = (value: Value) => value;

const URL_MEMBERS: readonly MemberReader[] = [
  [/^(?:host|hostname|netloc|DnsSafeHost|IdnHost|Authority)$/i, toHost],
  [/^(?:href|AbsoluteUri|OriginalString)$/, whole],
  [/^origin$/, (value) => mapTaints(value, (taint) => ({ ...taint, shape: 'host' }))],
  [
    /^(?:pathname|path|AbsolutePath|search|query)$/i,
    (value, name) =>
      keepTaints(toPiece(value, `[${name}]`), (taint) => ({ ...taint, guards: taint.guards | GUARD.host })),
  ],
  [/^/, () => UNKNOWN],
];

const PATH_MEMBERS: readonly MemberReader[] = [
  [
    /^(?:name|stem|suffix|base|ext|extension)$/i,
    (value, name) => toBaseName(name === 'name' ? value : toPiece(value, `[${name}]`)),
  ],
  [/^(?:parent|dir|FullName|DirectoryName)$/, whole],
  [/^parents$/, (value) => keepTaints(value, (taint) => ({ ...taint, origin: deriveOrigin(taint, PARENTS) }))],
  [/^parts$/, (value) => keepTaints(value, (taint) => ({ ...taint, origin: deriveOrigin(taint, SEGMENT) }))],
];

const CONTENT_MEMBER = /^(?:text|content|data|body|Body|Content)$/;
export const SECRET_NAME =
  /(?:passw(?:or)?d|passphrase|secret)(?!s?_?(?:arn|id|name|path|file)s?$)|credentials?$|(?:api|private|access)_?key$|(?<!max_?|page_?|next_?|cancellation_?|continuation_?|progress_?)token$|^authorization$/i;

function readRequestMember(taint: Taint, name: string, site: CallSite): Value {
  if (/^params$/i.test(name)) return taint;
  if (/^arguments$/i.test(name)) return { ...taint, shape: undefined };
  return /^name$/i.test(name) ? makeTaint(new Origin('name', site.at)) : unknown(name);
}

function readSourceMember(taint: Taint, name: string, site: CallSite): Value {
  const { source } = taint.origin;
  if (source === 'exception')
    return /^(?:stack|StackTrace)$/.test(name) ? makeTaint(new Origin('trace', site.at)) : unknown(name);
  if (source === 'environment')
    return SECRET_NAME.test(name) ? makeTaint(new Origin('secret', site.at, name)) : unknown(name);
  return source === 'network' && CONTENT_MEMBER.test(name) ? taint : unknown(name);
}

export function readTaintMember(value: Taint | Text, name: string, site: CallSite): Value {
  const shapes = listInputs(value).map(({ shape }) => shape);
  if (/^(?:length|Length|Count)$/.test(name) && !(value.kind === 'taint' && isInputRoot(value))) return toLength(value);
  if (value.kind === 'taint' && value.origin.source !== 'input') return readSourceMember(value, name, site);
  if (value.kind === 'taint' && value.shape === 'request') return readRequestMember(value, name, site);
  if (shapes.includes('host')) return value;
  const isUrl = shapes.includes('url');
  // The host of a URL that starts with a constant is not the caller's.
  if (isUrl && /^[a-z]+:\/\/[^/\ufffc]+\//i.test(outline(value)) && /host|netloc/i.test(name)) return UNKNOWN;
  const readings = isUrl ? URL_MEMBERS : shapes.includes('path') || shapes.includes('relative') ? PATH_MEMBERS : [];
  const reading = readings.find(([pattern]) => pattern.test(name));
  if (reading) return reading[1](value, name);
  if (value.kind === 'text') return unknown(name);
  return { ...value, origin: deriveOrigin(value, name), shape: undefined };
}

const isInputRoot = ({ origin }: Taint): boolean => origin.source === 'input' && !origin.parent;
