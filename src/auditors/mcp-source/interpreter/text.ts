import type { Span } from '../../../core/source-file.js';
import type { Language } from '../languages/language.js';
import { alternatives, createNewTaintFilter, mapChoice, textParts, union } from './choice.js';
import { collectTaints, outline } from './inspect.js';
import { LimitReached, LIMITS } from './limits.js';
import {
  constant,
  isInput,
  isNothing,
  makeTaint,
  Origin,
  type Single,
  type Taint,
  type TextPart,
  UNKNOWN,
  type Value,
} from './values.js';

const MAX_COMBINATIONS = 6;
const MAX_PARTS = 40;
/** Past this many pieces of input, one piece stands for the others of its parameter that have the same guards. */
const MAX_PIECES = 100;
const PROSE = /\p{L}{2}/u;

const parameterKey = (part: TextPart): string =>
  part.kind === 'taint' ? `${part.origin.source} ${part.origin.fields[0] ?? ''} ${part.guards}` : '';

/** A long text keeps its two ends, which say what it is, and one of each input that it holds. */
function shorten(parts: readonly TextPart[]): readonly TextPart[] {
  if (parts.length <= MAX_PARTS) return parts;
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
  const [only = constant('')] = kept;
  if (kept.length > 1) return { kind: 'text', parts: shorten(kept) };
  return only.kind === 'taint' && only.shape === undefined ? { ...only, shape: 'text' } : only;
}

function asParts(value: Single): readonly TextPart[] {
  if (value.kind === 'list' || value.kind === 'table') return [UNKNOWN, ...collectTaints([value], { limit: 200 })];
  const parts = textParts(value);
  return parts.length > 0 ? parts : [UNKNOWN];
}

function markSplices(parts: readonly TextPart[], at: Span): readonly TextPart[] {
  const isContent = (part: TextPart): part is Taint =>
    part.kind === 'taint' &&
    ['file', 'network'].includes(part.origin.source) &&
    !part.splice &&
    part.shape !== 'json' &&
    part.shape !== 'number' &&
    part.shape !== 'length';
  if (!parts.some(isContent) || !PROSE.test(outline({ kind: 'text', parts }))) return parts;
  return parts.map((part) => (isContent(part) ? { ...part, splice: at } : part));
}

/** With too many combinations to keep apart, the shortest alternative for each input stands beside the others. */
function collapse(choices: readonly (readonly TextPart[])[]): readonly TextPart[] {
  const shortestFirst = choices.toSorted((a, b) => a.length - b.length);
  const isNew = createNewTaintFilter();
  const followed = shortestFirst.filter((parts) => parts.filter(isNew).length > 0);
  return followed.length > 0
    ? followed.flat()
    : (choices.find((parts) => outline({ kind: 'text', parts }) !== '') ?? []);
}

export function concatenate(values: readonly Value[], at?: Span): Value {
  let texts: (readonly TextPart[])[] = [[]];
  for (const value of values) {
    const singles = alternatives(value);
    const present = singles.filter((single) => !isNothing(single));
    let choices = (present.length > 0 ? present : [UNKNOWN]).map(asParts);
    if (texts.length * choices.length > MAX_COMBINATIONS && texts.length > 1) choices = [collapse(choices)];
    texts = texts.flatMap((before) => choices.map((after) => shorten([...before, ...after])));
  }
  return union(texts.map((parts) => toText(at ? markSplices(parts, at) : parts)));
}

export function interleave(values: readonly Value[], separator: Value): Value[] {
  return values.flatMap((value, index) => (index === 0 ? [value] : [separator, value]));
}

/** Changes what is followed in a text, or a followed value by itself. */
export function mapTaints(value: Value, change: (taint: Taint) => TextPart): Value {
  return mapChoice(value, (single) => {
    if (single.kind === 'taint') return change(single);
    if (single.kind !== 'text') return single;
    return { kind: 'text', parts: single.parts.map((part) => (part.kind === 'taint' ? change(part) : part)) };
  });
}

/** A value as it is once turned into text at `at`. */
export function asPrinted(value: Value, { printsTraces }: Language, at: Span): Value {
  if (!printsTraces) return value;
  return mapTaints(value, (taint) =>
    taint.origin.source === 'exception' ? makeTaint(new Origin('trace', at)) : taint,
  );
}

/** Only what is followed in a text, for a result in which the rest is lost. */
export function keepTaints(value: Value, change: (taint: Taint) => TextPart): Value {
  return mapChoice(value, (single) => {
    const taints = asParts(single).filter((part) => part.kind === 'taint');
    return taints.length > 0 ? union(taints.map(change)) : UNKNOWN;
  });
}

/** The working or home folder. A path joined to one of them is not meant to stay inside it. */
const STARTING_POINT = /(?:cwd|getwd|home|homedir|CurrentDirectory)(?:\(\))?$/i;

export function joinPath(segments: readonly Value[], { normal }: { normal: boolean }): Value {
  const [first, second] = segments;
  const fromAnywhere =
    first?.kind === 'external' && STARTING_POINT.test(first.path) && alternatives(second).some(isInput);
  const joined = concatenate(interleave(segments.slice(fromAnywhere ? 1 : 0), constant('/')));
  return mapTaints(joined, (taint) => ({
    ...taint,
    shape: taint.shape === 'number' ? 'number' : 'path',
    normal: normal || taint.normal,
  }));
}

const PLACEHOLDER = /%%|%(?:\((\w{1,80})\))?[-+#\d.]{0,12}([a-z])|\{(\w{0,80})(?:[:!,][^{}]{0,20})?\}/gi;

/** Fills `%s`, `%(name)s`, `{}`, `{0}` and `{name}`. Values that a template which is not known may hold follow it. */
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
