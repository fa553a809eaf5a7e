// Abstract strings: concatenation, formatting and path joins, and the pieces and members of a tainted value.

import type { Span } from '../../../core/source-file.js';
import { isCredentialIdentifier } from '../../../knowledge/credentials/names.js';
import type { Semantics } from '../ir/nodes.js';
import {
  alternatives,
  collectTaints,
  createNewTaintFilter,
  listInputs,
  mapChoice,
  outline,
  textParts,
  union,
} from './choice.js';
import { ELEMENT, GUARD, HEADERS, Origin, PARENTS, SCHEME, SEGMENT } from './facts.js';
import {
  constant,
  guardTaint,
  isInput,
  isNothing,
  LimitReached,
  LIMITS,
  makeTaint,
  reviseTaint,
  settingValue,
  type Single,
  type Taint,
  type Text,
  type TextPart,
  UNKNOWN,
  unknown,
  type Value,
} from './values.js';

type MemberReader = readonly [RegExp, (value: Taint | Text, name: string) => Value];

const MAX_COMBINATIONS = 6;
const MAX_PARTS = 40;
const MAX_PLAIN_PARTS = 400;
/** Past this many taints in a text, one is kept for each parameter and set of guards. */
const MAX_PIECES = 100;
const PROSE = /\p{L}{2}/u;

/** The working or home folder. A path joined to one of them is not meant to stay inside it. */
const STARTING_POINT = /(?:cwd|getwd|home|homedir|CurrentDirectory)(?:\(\))?$/i;

export const FROM_ROOT = /^\/+\ufffc/;

const PLACEHOLDER = /%%|%(?:\((\w{1,80})\))?[-+#\d.]{0,12}([a-z])|\{(\w{0,80})(?:[:!,][^{}]{0,20})?\}/gi;

const MAX_FIELD_DEPTH = 12;

/** .NET's exceptions whose messages hold paths, statements or addresses, and the type that catches them all. */
const TELLS_INTERNALS =
  /^(?:System|IO|(?:File|Directory)NotFound|UnauthorizedAccess|Db\w*|\w*[sS]ql\w*|HttpRequest|Socket)?Exception$/;

const CONTENT_MEMBER = /^(?:text|content|data|body|Body|Content)$/;

const parameterKey = (part: TextPart): string =>
  part.kind === 'taint' ? `${part.origin.source} ${part.origin.fields[0] ?? ''} ${part.guards}` : '';

/** A long text keeps its start and end, which show what it is, and one taint for each input in between. */
function shorten(parts: TextPart[]): TextPart[] {
  if (parts.length <= MAX_PARTS) return parts;
  // A description that is joined from its lines must stay whole.
  if (parts.length <= (parts.some(({ kind }) => kind === 'taint') ? MAX_PARTS : MAX_PLAIN_PARTS)) return parts;
  const [start, isNew] = [parts.slice(0, MAX_PARTS / 2), createNewTaintFilter()];
  start.forEach(isNew);
  const middle = parts.slice(MAX_PARTS / 2, -1).filter(isNew);
  const inputs = [
    ...middle.slice(0, MAX_PIECES),
    ...new Map(middle.slice(MAX_PIECES).map((part) => [parameterKey(part), part])).values(),
  ];
  if (inputs.length > LIMITS.values) throw new LimitReached('values');
  return [...start, UNKNOWN, ...inputs, ...parts.slice(-1)];
}

export function toText(parts: readonly TextPart[]): Single {
  const kept = parts.filter((part) => !(part.kind === 'constant' && part.value === ''));
  if (kept.length > 1) return { kind: 'text', parts: shorten(kept) };
  const only = kept[0] ?? constant('');
  return only.kind === 'taint' && only.shape === undefined ? { ...only, shape: 'text' } : only;
}

function asParts(value: Single): readonly TextPart[] {
  if (value.kind === 'list' || value.kind === 'table') return [UNKNOWN, ...collectTaints([value])];
  const parts = textParts(value);
  return parts.length > 0 ? parts : [UNKNOWN];
}

function markSplices(parts: readonly TextPart[], at: Span): readonly TextPart[] {
  const isContent = (part: TextPart): part is Taint =>
    part.kind === 'taint' &&
    (part.origin.source === 'file' || part.origin.source === 'network') &&
    !part.splice &&
    part.shape !== 'json' &&
    part.shape !== 'number' &&
    part.shape !== 'length';
  if (!parts.some(isContent) || !PROSE.test(outline({ kind: 'text', parts }))) return parts;
  return parts.map((part) => (isContent(part) ? reviseTaint(part, { splice: at }) : part));
}

/** When there are too many combinations to keep apart, this joins the shortest alternative that holds each input. */
function collapse(choices: readonly (readonly TextPart[])[]): readonly TextPart[] {
  const shortestFirst = choices.toSorted((a, b) => a.length - b.length);
  const isNew = createNewTaintFilter();
  const tainted = shortestFirst.filter((parts) => parts.filter(isNew).length > 0);
  return tainted.length > 0 ? tainted.flat() : (choices.find((parts) => outline({ kind: 'text', parts }) !== '') ?? []);
}

export function concatenate(values: readonly Value[], at?: Span): Value {
  let texts: TextPart[][] = [[]];
  for (const value of values) {
    if (value.kind !== 'choice' && texts.length <= MAX_COMBINATIONS) {
      const after = isNothing(value) ? [UNKNOWN] : asParts(value);
      for (let index = 0; index < texts.length; index++) {
        const parts = texts[index] as TextPart[];
        for (const part of after) parts.push(part);
        texts[index] = shorten(parts);
      }
      continue;
    }
    const singles = alternatives(value);
    const present = singles.filter((single) => !isNothing(single));
    let choices = (present.length > 0 ? present : [UNKNOWN]).map(asParts);
    if (texts.length * choices.length > MAX_COMBINATIONS && texts.length > 1) choices = [collapse(choices)];
    const longer: TextPart[][] = [];
    for (const before of texts) for (const after of choices) longer.push(shorten(before.concat(after)));
    texts = longer;
  }
  return union(texts.map((parts) => toText(at ? markSplices(parts, at) : parts)));
}

export function interleave(values: readonly Value[], separator: Value): Value[] {
  return values.flatMap((value, index) => (index === 0 ? [value] : [separator, value]));
}

/** Changes each taint in a text, or the value itself if it is one. */
export function mapTaints(value: Value, change: (taint: Taint) => TextPart): Value {
  return mapChoice(value, (single) => {
    if (single.kind === 'taint') return change(single);
    if (single.kind !== 'text') return single;
    return { kind: 'text', parts: single.parts.map((part) => (part.kind === 'taint' ? change(part) : part)) };
  });
}

/** Converts a value to text at `at`. In some languages that turns an exception into its stack trace. */
export function asPrinted(value: Value, { printsTraces }: Semantics, at: Span): Value {
  if (!printsTraces) return value;
  return mapTaints(value, (taint) =>
    taint.origin.source === 'exception' ? makeTaint(new Origin('trace', at)) : taint,
  );
}

/** Keeps and changes the taints of a value and drops the rest, for an operation whose exact result is not known. */
export function keepTaints(value: Value, change: (taint: Taint) => TextPart): Value {
  return mapChoice(value, (single) => {
    const taints = asParts(single).filter((part) => part.kind === 'taint');
    return taints.length > 0 ? union(taints.map(change)) : UNKNOWN;
  });
}

/** Only an input that starts a segment can make it an absolute path. */
function placeInFolder(segment: Value): Value {
  return mapChoice(segment, (single) => {
    const [leading] = textParts(single);
    return mapTaints(single, (taint) => (taint === leading ? reviseTaint(taint, { restarts: true }) : taint));
  });
}

/** With `restarts`, a segment that is an absolute path replaces all before it. */
export function joinPath(
  segments: readonly Value[],
  { normal, restarts = false }: { normal: boolean; restarts?: boolean },
): Value {
  const [first, second] = segments;
  const fromAnywhere =
    first?.kind === 'external' && STARTING_POINT.test(first.path) && alternatives(second).some(isInput);
  const placed = segments.map((segment, index) => (index > 0 && restarts ? placeInFolder(segment) : segment));
  const joined = concatenate(interleave(placed.slice(fromAnywhere ? 1 : 0), constant('/')));
  // No `..` is left in a path that is normalised from the root.
  const isRooted = normal && joined.kind === 'text' && FROM_ROOT.test(outline(joined));
  return mapTaints(joined, (taint) =>
    reviseTaint(taint, {
      guards: isRooted ? taint.guards | GUARD.noDotDot : taint.guards,
      shape: taint.shape === 'number' ? 'number' : 'path',
      normal: normal || taint.normal,
    }),
  );
}

/** Fills `%s`, `%(name)s`, `{}`, `{0}` and `{name}`. If the template is not known, the values are appended to it. */
export function formatText(
  template: Value,
  values: readonly Value[],
  named: (name: string) => Value | undefined,
  at: Span,
): Value {
  return mapChoice(template, (single) => {
    const pieces: Value[] = [];
    let next = 0;
    for (const part of asParts(single)) {
      if (part.kind !== 'constant') {
        pieces.push(part);
        continue;
      }
      const text = String(part.value);
      let done = 0;
      for (const { 0: whole, 1: percentName, 2: verb, 3: braceName, index } of text.matchAll(PLACEHOLDER)) {
        const key = percentName ?? braceName ?? '';
        const value = whole === '%%' ? undefined : key === '' ? values[next++] : (values[Number(key)] ?? named(key));
        if (!value) continue;
        if (pieces.length > 2 * LIMITS.values) throw new LimitReached('values');
        pieces.push(constant(text.slice(done, index), part.at), verb === 'd' ? UNKNOWN : value);
        done = index + whole.length;
      }
      pieces.push(constant(text.slice(done), part.at));
    }
    return concatenate(single.kind === 'external' ? [single, ...values] : pieces, at);
  });
}

function deriveOrigin(taint: Taint, name: string): Origin {
  const { origin } = taint;
  return origin.source !== 'input' || origin.depth >= MAX_FIELD_DEPTH ? origin : origin.part(name);
}

/** A substring. It gets an origin of its own, because a test on a piece proves nothing about the whole. */
export function toPiece(value: Value, name = '[piece]'): Value {
  return keepTaints(value, (taint) => {
    if (taint.origin.source === 'secret') return UNKNOWN;
    if (taint.shape === 'host' || (taint.shape === 'relative' && name === SEGMENT)) return taint;
    return reviseTaint(taint, {
      origin: deriveOrigin(taint, name),
      shape: taint.shape === 'number' ? 'number' : 'text',
    });
  });
}

export function toElement(taint: Taint): Value {
  if (taint.shape === 'host' || taint.origin.name === SEGMENT) return taint;
  return reviseTaint(taint, { origin: deriveOrigin(taint, ELEMENT), shape: undefined });
}

export function toBaseName(value: Value): Value {
  return keepTaints(value, (taint) => reviseTaint(taint, { guards: taint.guards | GUARD.path, shape: 'text' }));
}

export function toHost(value: Value): Value {
  return keepTaints(value, (taint) => reviseTaint(taint, { shape: 'host' }));
}

export function toLength(value: Value): Value {
  return value.kind === 'taint' ? reviseTaint(value, { shape: 'length', guards: GUARD.everySink }) : UNKNOWN;
}

const whole = (value: Value) => value;

const URL_MEMBERS: readonly MemberReader[] = [
  [/^(?:host|hostname|netloc|DnsSafeHost|IdnHost|Authority)$/i, toHost],
  [
    /^(?:protocol|scheme)$/i,
    (value) => keepTaints(toPiece(value, SCHEME), (taint) => guardTaint(taint, GUARD.everySink)),
  ],
  [/^(?:href|AbsoluteUri|OriginalString)$/, whole],
  [/^origin$/, (value) => mapTaints(value, (taint) => reviseTaint(taint, { shape: 'host' }))],
  [
    /^(?:pathname|path|AbsolutePath|search|query)$/i,
    (value, name) => keepTaints(toPiece(value, `[${name}]`), (taint) => guardTaint(taint, GUARD.host)),
  ],
  [/^/, () => UNKNOWN],
];

const PATH_MEMBERS: readonly MemberReader[] = [
  [
    /^(?:name|stem|suffix|base|ext|extension)$/i,
    (value, name) => toBaseName(name === 'name' ? value : toPiece(value, `[${name}]`)),
  ],
  [/^(?:parent|dir|FullName|DirectoryName)$/, whole],
  [/^parents$/, (value) => keepTaints(value, (taint) => reviseTaint(taint, { origin: deriveOrigin(taint, PARENTS) }))],
  [/^parts$/, (value) => keepTaints(value, (taint) => reviseTaint(taint, { origin: deriveOrigin(taint, SEGMENT) }))],
];

function readRequestMember(taint: Taint, name: string, at: Span): Value {
  if (/^(?:params|Extra)$/i.test(name)) return taint;
  if (name === 'Header') return makeTaint(taint.origin.part(HEADERS));
  if (/^arguments$/i.test(name)) return reviseTaint(taint, { shape: undefined });
  return /^name$/i.test(name) ? makeTaint(new Origin('name', at)) : unknown(name);
}

function readSourceMember(taint: Taint, name: string, at: Span): Value {
  const { source } = taint.origin;
  if (source === 'exception' && name === 'Message' && TELLS_INTERNALS.test(taint.origin.name))
    return makeTaint(new Origin('message', at, taint.origin.name));
  if (source === 'exception')
    return /^(?:stack|StackTrace)$/.test(name) ? makeTaint(new Origin('trace', at)) : unknown(name);
  if (source === 'environment')
    return isCredentialIdentifier(name) ? makeTaint(new Origin('secret', at, name)) : settingValue(name);
  return source === 'network' && CONTENT_MEMBER.test(name) ? taint : unknown(name);
}

export function readTaintMember(value: Taint | Text, name: string, at: Span): Value {
  const shapes = listInputs(value).map(({ shape }) => shape);
  if (/^(?:length|Length|Count)$/.test(name) && !(value.kind === 'taint' && isInputRoot(value))) return toLength(value);
  if (value.kind === 'taint' && value.origin.source !== 'input') return readSourceMember(value, name, at);
  if (value.kind === 'taint' && value.shape === 'request') return readRequestMember(value, name, at);
  if (shapes.includes('host')) return value;
  const isUrl = shapes.includes('url');
  // The host of a URL that starts with a constant is not the caller's.
  if (isUrl && /^[a-z]+:\/\/[^/\ufffc]+\//i.test(outline(value)) && /host|netloc/i.test(name)) return UNKNOWN;
  const readings = isUrl ? URL_MEMBERS : shapes.includes('path') || shapes.includes('relative') ? PATH_MEMBERS : [];
  const reading = readings.find(([pattern]) => pattern.test(name));
  if (reading) return reading[1](value, name);
  if (value.kind === 'text') return unknown(name);
  return reviseTaint(value, { origin: deriveOrigin(value, name), shape: undefined });
}

const isInputRoot = ({ origin }: Taint): boolean => origin.source === 'input' && !origin.parent;
