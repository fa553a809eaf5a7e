import { alternatives, mapChoice, oneOf, partsOf } from '../interpreter/choice.js';
import { GUARD, type Guards } from '../interpreter/guards.js';
import { fieldOf, inputsOf, stringOf, stringsOf, taintsWithin } from '../interpreter/inspect.js';
import { itemsOf } from '../interpreter/members.js';
import { asNumber, contains, equals } from '../interpreter/operators.js';
import { textAt } from '../interpreter/scope.js';
import { pieceOf } from '../interpreter/taint-members.js';
import { guardsWithout, SEGMENT, startsWith as startsWithText, WORD } from '../interpreter/text-tests.js';
import { concatenate, essenceOf, format as formatText, interleave, mapTaints, textOf } from '../interpreter/text.js';
import { negate, originsOf, split as splitOn, test, verdict } from '../interpreter/truth.js';
import { constant, isInput, listOf, type Single, type TextPart, UNKNOWN, type Value } from '../interpreter/values.js';
import { guardsOfPattern } from './alphabet.js';
import { callBack, type Operation } from './operation.js';

export const same: Operation = ({ subject }) => subject;

/** Gives the subject with guards added. */
export const securing =
  (guards: Guards): Operation =>
  ({ subject }) => {
    const text = alternatives(subject).some(({ kind }) => kind === 'list') ? concatenate(itemsOf(subject)) : subject;
    return essenceOf(text, (taint) => ({ ...taint, guards: taint.guards | guards }));
  };

export const encodeForUrl = securing(GUARD.host | GUARD.path | GUARD.shell | GUARD.code);
export const encodeOpaquely = securing(GUARD.everySink);
export const toNumber: Operation = ({ subject }) => asNumber(subject);
export const isNumber: Operation = ({ machine, subject }) => test(machine, subject, { yes: GUARD.everySink });
export const someTest: Operation = ({ machine, subject }) => test(machine, subject, {});

export const clamp: Operation = ({ operands }) => {
  for (const origin of operands.flatMap(originsOf)) origin.seen.add('bounded');
  return asNumber(oneOf(operands));
};

export const serialise: Operation = ({ subject }) => {
  const taints = taintsWithin([subject]).map((taint) => ({ ...taint, shape: 'json' as const, splice: undefined }));
  return taints.length > 0 ? textOf([UNKNOWN, ...taints]) : UNKNOWN;
};

export const deserialise: Operation = ({ subject }) =>
  essenceOf(subject, (taint) =>
    taint.origin.source === 'input' || taint.shape === 'json' ? { ...taint, shape: undefined } : UNKNOWN,
  );

/** A slice from the start is as dangerous as the whole. */
export const slice: Operation = ({ subject, operands: [, from] }) =>
  mapChoice(subject, (single) => {
    const start = from?.kind === 'constant' ? Number(from.value) : 1;
    if (single.kind === 'list') return listOf(single.items.slice(Math.min(from ? start : 0, single.items.length - 1)));
    return isInput(single) && single.shape === undefined ? single : pieceOf(single);
  });

export const format: Operation = ({ subject, operands, args, site }) =>
  formatText(
    subject,
    operands.slice(1),
    (name) => args.named.get(name) ?? fieldOf(args.others, new RegExp(`^${name}$`)),
    site.at,
  );

export const concatenation: Operation = ({ operands, site }) => concatenate(operands, site.at);

/** Takes the list and the separator in either order. */
export const join: Operation = ({ operands: [first = UNKNOWN, second = constant(',')], site }) => {
  const isListFirst = stringOf(first) === undefined && !(first.kind === 'foreign' && second.kind !== 'constant');
  const [items, separator] = isListFirst ? [first, second] : [second, first];
  return mapChoice(items, (single) => concatenate(interleave(itemsOf(single), separator), site.at));
};

/** The words of a command line. An input in it may become any number of them. */
export function wordsOf(line: Single): Value[] {
  const words: TextPart[][] = [[]];
  for (const part of partsOf(line)) {
    const pieces = part.kind === 'constant' ? String(part.value).split(/\s+/) : [];
    if (part.kind !== 'constant') words.at(-1)?.push(part.kind === 'taint' ? { ...part, shape: 'word' } : part);
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) words.push([]);
      if (piece !== '') words.at(-1)?.push(constant(piece));
    }
  }
  return words.filter(({ length }) => length > 0).map(textOf);
}

export const split: Operation = ({ machine, subject, operands: [, separator] }) =>
  mapChoice(subject, (single) => {
    const by = separator?.kind === 'pattern' ? separator.source : (stringOf(separator) ?? (separator ? '?' : ' '));
    if (/^(?: |\\s)\+?$/.test(by) && single.kind !== 'taint' && single.kind !== 'foreign') {
      const words = wordsOf(single);
      machine.step(words.length);
      return listOf(words);
    }
    return listOf([pieceOf(single, by.includes('/') ? SEGMENT : WORD)]);
  });

function patternOf(value: Value | undefined): string | undefined {
  const [single] = alternatives(value);
  return single?.kind === 'pattern' ? single.source : stringOf(single);
}

/** Python's verbose flag makes spaces and comments in a pattern mean nothing. */
export const compile: Operation = ({ subject, operands, site }) => {
  const written = patternOf(subject);
  if (written === undefined) return UNKNOWN;
  const isVerbose = /\bre\.(?:VERBOSE|X)\b|\(\?x\)/.test(textAt(site.at));
  const source = isVerbose ? written.replace(/\s#[^\n]*|\s/g, '') : written;
  return { kind: 'pattern', source, flags: stringOf(operands[1]) ?? '' };
};

/** Takes the pattern and the text in either order. */
export const matches =
  (anchors: 'none' | 'start' | 'both'): Operation =>
  ({ machine, operands: [first = UNKNOWN, second = UNKNOWN] }) => {
    const [text, pattern] = inputsOf(first).length > 0 || second.kind === 'pattern' ? [first, second] : [second, first];
    if (inputsOf(text).length === 0) return UNKNOWN;
    const source = patternOf(pattern);
    const { matched, unmatched } =
      source === undefined ? { matched: 0, unmatched: 0 } : guardsOfPattern(source, anchors);
    const { yes, no } = splitOn(machine, test(machine, text, { yes: matched, no: unmatched }));
    const options = [
      ...(yes ? [{ value: UNKNOWN, facts: yes, truthy: true }] : []),
      ...(no ? [{ value: constant(null), facts: no }] : []),
    ];
    return { kind: 'choice', options };
  };

const DOUBLED_QUOTES = new Map([
  ["'", GUARD.sql],
  ['"', GUARD.sql | GUARD.fts],
  ['`', GUARD.sql],
  [']', GUARD.sql],
]);

function guardsOfReplacing(target: string, isPattern: boolean, replacement: string): Guards {
  const plain = isPattern ? target.replace(/^\\(?=\W$)/, '') : target;
  if (replacement === plain + plain) return DOUBLED_QUOTES.get(plain) ?? GUARD.none;
  if (plain === "'" && /^'(?:\\'|"'")'$/.test(replacement)) return GUARD.shell;
  // Removing `..` once leaves one in `....`.
  const guards = (isPattern ? guardsOfPattern(target).unmatched : guardsWithout([target])) & ~GUARD.noDotDot;
  return (guards & GUARD.contained) === GUARD.contained
    ? guards | GUARD.path
    : guards | (plain === '"' ? GUARD.fts | GUARD.code : 0);
}

/** Takes the text, what to find and what to put there. */
export const replace =
  ({ isPattern }: { isPattern: boolean }): Operation =>
  (use) => {
    const { operands, site, machine } = use;
    const [subject = UNKNOWN, target, written = UNKNOWN] = operands;
    const replacement = written.kind === 'closure' ? callBack(use, written, UNKNOWN) : written;
    const source = patternOf(target);
    const isFirstOnly =
      machine.program.language.replacesOnce &&
      site.name === 'replace' &&
      !(target?.kind === 'pattern' && target.flags.includes('g'));
    const guards =
      source === undefined || isFirstOnly
        ? 0
        : guardsOfReplacing(source, isPattern || target?.kind === 'pattern', stringOf(replacement) ?? '');
    const kept = mapTaints(subject, (taint) => ({ ...taint, guards: taint.guards | guards }));
    if (inputsOf(replacement).length === 0) return kept;
    const [before, ...after] = source && !isPattern ? (stringOf(subject)?.split(source) ?? []) : [];
    const parts =
      before === undefined || after.length === 0
        ? [kept, replacement]
        : [constant(before), replacement, constant(after.join(''))];
    return concatenate(parts, site.at);
  };

/** Python's `sub`, which takes the pattern, the replacement and then the text. */
export const substitute: Operation = (use) =>
  replace({ isPattern: true })({ ...use, operands: [2, 0, 1].flatMap((index) => use.operands[index] ?? []) });

export const startsWith: Operation = ({ machine, subject, operands: [, prefix = UNKNOWN] }) => {
  const [whole, start] = [stringsOf(subject), stringOf(prefix)];
  if (subject.kind === 'constant' && start !== undefined) return constant(whole.some((text) => text.startsWith(start)));
  return startsWithText(machine, subject, prefix);
};

export const includes: Operation = ({ machine, subject, operands: [, item = UNKNOWN] }) =>
  contains(machine, subject, item);

export const includesAny: Operation = ({ machine, subject, operands: [, characters] }) =>
  test(machine, subject, {
    no: guardsWithout(
      itemsOf(characters ?? UNKNOWN)
        .flatMap(stringsOf)
        .join(''),
    ),
  });

export const indexOf: Operation = (use) => {
  const { yes, no } = splitOn(use.machine, includes(use) ?? UNKNOWN);
  if (yes?.guards === no?.guards) return UNKNOWN;
  return {
    kind: 'choice',
    options: [
      ...(yes ? [{ value: constant(0), facts: yes }] : []),
      ...(no ? [{ value: constant(-1), facts: no }] : []),
    ],
  };
};

export const isEqual: Operation = ({ machine, subject, operands: [, other = UNKNOWN] }) =>
  equals(machine, subject, other);
export const toBoolean: Operation = ({ machine, subject }) => verdict(splitOn(machine, subject));
export const isEmpty: Operation = ({ machine, subject }) => negate(machine, subject);
