import { alternatives, textParts } from './choice.js';
import { GUARD, type Guards } from './guards.js';
import { knownStrings, listInputs, outline } from './inspect.js';
import type { Evaluator } from './machine.js';
import { testInput, testResult } from './truth.js';
import { isInput, type Single, type Taint, type Value } from './values.js';

const WITHOUT_CHARACTER = new Map<string, Guards>([
  ['/', GUARD.path],
  ['$', GUARD.noDollar],
  ['$(', GUARD.noDollar],
  ['`', GUARD.noBacktick],
  [';', GUARD.noBreak],
  ['"', GUARD.noBreak],
  ["'", GUARD.sql],
]);

/** What follows from a text being free of all the pieces. */
export function guardsWithout(pieces: Iterable<string>): Guards {
  let guards: Guards = GUARD.none;
  for (const piece of pieces)
    guards |= /^[/\\]?\.\.[/\\]?$/.test(piece) ? GUARD.noDotDot : (WITHOUT_CHARACTER.get(piece) ?? 0);
  return guards;
}

/** Whether `subject` lies within `folder`. It proves nothing of a path that may still hold `..`. */
export function containmentGuards(subject: Value, folder: Value | undefined): Guards {
  const inputs = listInputs(subject);
  if (!inputs.some(({ normal }) => normal)) return GUARD.none;
  const roots = listInputs(folder).map(({ origin }) => origin);
  return inputs.every(({ origin }) => roots.includes(origin)) ? GUARD.ownRoot : GUARD.contained;
}

/** The origins that a test against `folder` confines: not those that the folder itself is made of. */
export function listConfined(subject: Value, folder: Value | undefined): Taint[] {
  const [inputs, roots] = [listInputs(subject), listInputs(folder).map(({ origin }) => origin)];
  const others = inputs.filter(({ origin }) => !roots.includes(origin));
  return others.length > 0 ? others : inputs;
}

export function testWithin(
  evaluator: Evaluator,
  subject: Value,
  folder: Value | undefined,
  guards = containmentGuards(subject, folder),
): Value {
  const origins = listConfined(subject, folder).map(({ origin }) => origin);
  return testResult({ yes: evaluator.factsWith(origins, guards), no: evaluator.run.facts });
}

export function testSubstring(evaluator: Evaluator, subject: Value, piece: Value): Value {
  const inputs = listInputs(subject);
  if (inputs.some(({ origin }) => origin.name === PARENTS)) {
    const wholes = inputs.map((taint) => ({ ...taint, origin: taint.origin.parent ?? taint.origin }));
    return testWithin(evaluator, wholes[0] ?? subject, piece);
  }
  const pieces = knownStrings(piece);
  const escapes = inputs.some(({ shape }) => shape === 'relative') && pieces.some((text) => text.includes('..'));
  // A path with no `..` among its segments has none at all.
  const wholes = inputs.map(({ origin }) => (origin.name === SEGMENT ? (origin.parent ?? origin) : origin));
  testInput(evaluator, subject, {});
  return testResult({
    yes: evaluator.run.facts,
    no: evaluator.factsWith(wholes, escapes ? GUARD.contained : guardsWithout(pieces)),
  });
}

/** Names for the parts of an input that a test can speak for. */
export const SEGMENT = '[segment]';
export const WORD = '[word]';
export const PARENTS = '[parents]';

const endsInSeparator = (value: Single): boolean => /[/\\]$/.test(outline(value).slice(-1));
const FIXED_HOST = /^[a-z][a-z\d+.-]{0,30}:\/\/[^/]+\//i;

export function testPrefix(evaluator: Evaluator, subject: Value, prefix: Value): Value {
  const prefixes = alternatives(prefix).flatMap((single) =>
    single.kind === 'list' ? single.items.flatMap(alternatives) : single,
  );
  const outlines = prefixes.map(outline);
  const any = (pattern: RegExp) => outlines.some((text) => pattern.test(text));
  const inputs = listInputs(subject);
  if (any(/^\.\./)) {
    const isRelative = inputs.some(({ shape }) => shape === 'relative');
    const own = inputs.some(({ shape, guards }) => shape === 'relative' && guards === GUARD.ownRoot);
    const without = isRelative ? GUARD.contained : inputs.some(({ normal }) => normal) ? GUARD.noDotDot : GUARD.none;
    return testInput(evaluator, subject, { no: own ? GUARD.ownRoot : without });
  }
  if (any(/^--?$/)) {
    const leading = alternatives(subject).flatMap((single) => textParts(single).slice(0, 1).filter(isInput));
    const origins = leading.map(({ origin }) => origin);
    return testResult({
      yes: evaluator.factsWith(origins, GUARD.dashed),
      no: evaluator.factsWith(origins, GUARD.option),
    });
  }
  if (outlines.every((text) => FIXED_HOST.test(text)))
    return testInput(evaluator, subject, { yes: GUARD.host | GUARD.option });
  if (any(/^[/\\]$/) && outlines.every((text) => text.length === 1))
    return testInput(evaluator, subject, { yes: GUARD.option, no: GUARD.notAbsolute });
  const contained = containmentGuards(subject, prefix);
  if (contained === GUARD.none)
    return testInput(evaluator, subject, {
      yes: outlines.every((text) => /^\w/.test(text)) ? GUARD.option : GUARD.none,
    });
  const hasSeparator = prefixes.some(endsInSeparator) || alternatives(subject).some(endsInSeparator);
  return testWithin(evaluator, subject, prefix, hasSeparator ? contained : GUARD.prefixed);
}
