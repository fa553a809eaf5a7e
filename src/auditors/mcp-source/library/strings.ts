import { alternatives, mapChoice, textParts, union } from '../interpreter/choice.js';
import { GUARD, type Guards } from '../interpreter/guards.js';
import { collectTaints, findField, knownString, knownStrings, listInputs } from '../interpreter/inspect.js';
import { listItems } from '../interpreter/members.js';
import { asNumber, contains, equals } from '../interpreter/operators.js';
import { textAt } from '../interpreter/scope.js';
import { toPiece } from '../interpreter/taint-members.js';
import { guardsWithout, SEGMENT, testPrefix, WORD } from '../interpreter/text-tests.js';
import { concatenate, formatText, interleave, keepTaints, mapTaints, toText } from '../interpreter/text.js';
import { inputOrigins, negate, splitOnTruth, testInput, testResult } from '../interpreter/truth.js';
import { constant, isInput, makeList, type Single, type TextPart, UNKNOWN, type Value } from '../interpreter/values.js';
import { analysePattern } from './alphabet.js';
import { callBack, type Operation } from './operation.js';

export const identity: Operation = ({ subject }) => subject;

/** Gives the subject with guards added. */
export const sanitiser =
  (guards: Guards): Operation =>
  ({ subject }) => {
    const text = alternatives(subject).some(({ kind }) => kind === 'list') ? concatenate(listItems(subject)) : subject;
    return keepTaints(text, (taint) => ({ ...taint, guards: taint.guards | guards }));
  };

export const encodeForUrl = sanitiser(GUARD.host | GUARD.path | GUARD.shell | GUARD.code);
export const encodeOpaquely = sanitiser(GUARD.everySink);
export const toNumber: Operation = ({ subject }) => asNumber(subject);
export const isNumber: Operation = ({ evaluator, subject }) => testInput(evaluator, subject, { yes: GUARD.everySink });
export const someTest: Operation = ({ evaluator, subject }) => testInput(evaluator, subject, {});

export const clamp: Operation = ({ operands }) => {
  for (const origin of operands.flatMap(inputOrigins)) origin.seen.add('bounded');
  return asNumber(union(operands));
};

export const serialise: Operation = ({ subject }) => {
  const taints = collectTaints([subject]).map((taint) => ({ ...taint, shape: 'json' as const, splice: undefined }));
  return taints.length > 0 ? toText([UNKNOWN, ...taints]) : UNKNOWN;
};

export const deserialise: Operation = ({ subject }) =>
  keepTaints(subject, (taint) =>
    taint.origin.source === 'input' || taint.shape === 'json' ? { ...taint, shape: undefined } : UNKNOWN,
  );

/** A slice from the start is as dangerous as the whole. */
export const slice: Operation = ({ subject, operands: [, from] }) =>
  mapChoice(subject, (single) => {
    const start = from?.kind === 'constant' ? Number(from.value) : 1;
    if (single.kind === 'list')
      return makeList(single.items.slice(Math.min(from ? start : 0, single.items.length - 1)));
    return isInput(single) && single.shape === undefined ? single : toPiece(single);
  });

export const format: Operation = ({ subject, operands, args, site }) =>
  formatText(
    subject,
    operands.slice(1),
    (name) => args.named.get(name) ?? findField(args.others, new RegExp(`^${name}$`)),
    site.at,
  );

export const concatenation: Operation = ({ operands, site }) => concatenate(operands, site.at);

/** Takes the list and the separator in either order. */
export const join: Operation = ({ operands: [first = UNKNOWN, second = constant(',')], site }) => {
  const isListFirst = knownString(first) === undefined && !(first.kind === 'external' && second.kind !== 'constant');
  const [items, separator] = isListFirst ? [first, second] : [second, first];
  return mapChoice(items, (single) => concatenate(interleave(listItems(single), separator), site.at));
};

/** The words of a command line. An input in it may become any number of them. */
export function splitCommandLine(line: Single): Value[] {
  const words: TextPart[][] = [[]];
  for (const part of textParts(line)) {
    const pieces = part.kind === 'constant' ? String(part.value).split(/\s+/) : [];
    if (part.kind !== 'constant') words.at(-1)?.push(part.kind === 'taint' ? { ...part, shape: 'word' } : part);
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) words.push([]);
      if (piece !== '') words.at(-1)?.push(constant(piece));
    }
  }
  return words.filter(({ length }) => length > 0).map(toText);
}

export const split: Operation = ({ evaluator, subject, operands: [, separator] }) =>
  mapChoice(subject, (single) => {
    const by = separator?.kind === 'pattern' ? separator.source : (knownString(separator) ?? (separator ? '?' : ' '));
    if (/^(?: |\\s)\+?$/.test(by) && single.kind !== 'taint' && single.kind !== 'external') {
      const words = splitCommandLine(single);
      evaluator.step(words.length);
      return makeList(words);
    }
    return makeList([toPiece(single, by.includes('/') ? SEGMENT : WORD)]);
  });

function patternSource(value: Value | undefined): string | undefined {
  const [single] = alternatives(value);
  return single?.kind === 'pattern' ? single.source : knownString(single);
}

/** Python's verbose flag makes spaces and comments in a pattern mean nothing. */
export const compile: Operation = ({ subject, operands, site }) => {
  const written = patternSource(subject);
  if (written === undefined) return UNKNOWN;
  const isVerbose = /\bre\.(?:VERBOSE|X)\b|\(\?x\)/.test(textAt(site.at));
  const source = isVerbose ? written.replace(/\s#[^\n]*|\s/g, '') : written;
  return { kind: 'pattern', source, flags: knownString(operands[1]) ?? '' };
};

/** Takes the pattern and the text in either order. */
export const matches =
  (anchors: 'none' | 'start' | 'both'): Operation =>
  ({ evaluator, operands: [first = UNKNOWN, second = UNKNOWN] }) => {
    const [text, pattern] =
      listInputs(first).length > 0 || second.kind === 'pattern' ? [first, second] : [second, first];
    if (listInputs(text).length === 0) return UNKNOWN;
    const source = patternSource(pattern);
    const { matched, unmatched } =
      source === undefined ? { matched: 0, unmatched: 0 } : analysePattern(source, anchors);
    const { yes, no } = splitOnTruth(evaluator, testInput(evaluator, text, { yes: matched, no: unmatched }));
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

function replacementGuards(target: string, isPattern: boolean, replacement: string): Guards {
  const plain = isPattern ? target.replace(/^\\(?=\W$)/, '') : target;
  if (replacement === plain + plain) return DOUBLED_QUOTES.get(plain) ?? GUARD.none;
  if (plain === "'" && /^'(?:\\'|"'")'$/.test(replacement)) return GUARD.shell;
  // Removing `..` once leaves one in `....`.
  const guards = (isPattern ? analysePattern(target).unmatched : guardsWithout([target])) & ~GUARD.noDotDot;
  return (guards & GUARD.contained) === GUARD.contained
    ? guards | GUARD.path
    : guards | (plain === '"' ? GUARD.fts | GUARD.code : 0);
}

/** Takes the text, what to find and what to put there. */
export const replace =
  ({ isPattern }: { isPattern: boolean }): Operation =>
  (call) => {
    const { operands, site, evaluator } = call;
    const [subject = UNKNOWN, target, written = UNKNOWN] = operands;
    const replacement = written.kind === 'closure' ? callBack(call, written, UNKNOWN) : written;
    const source = patternSource(target);
    const isFirstOnly =
      evaluator.program.language.replacesOnce &&
      site.name === 'replace' &&
      !(target?.kind === 'pattern' && target.flags.includes('g'));
    const guards =
      source === undefined || isFirstOnly
        ? 0
        : replacementGuards(source, isPattern || target?.kind === 'pattern', knownString(replacement) ?? '');
    const kept = mapTaints(subject, (taint) => ({ ...taint, guards: taint.guards | guards }));
    if (listInputs(replacement).length === 0) return kept;
    const [before, ...after] = source && !isPattern ? (knownString(subject)?.split(source) ?? []) : [];
    const parts =
      before === undefined || after.length === 0
        ? [kept, replacement]
        : [constant(before), replacement, constant(after.join(''))];
    return concatenate(parts, site.at);
  };

/** Python's `sub`, which takes the pattern, the replacement and then the text. */
export const substitute: Operation = (call) =>
  replace({ isPattern: true })({ ...call, operands: [2, 0, 1].flatMap((index) => call.operands[index] ?? []) });

export const startsWith: Operation = ({ evaluator, subject, operands: [, prefix = UNKNOWN] }) => {
  const [whole, start] = [knownStrings(subject), knownString(prefix)];
  if (subject.kind === 'constant' && start !== undefined) return constant(whole.some((text) => text.startsWith(start)));
  return testPrefix(evaluator, subject, prefix);
};

export const includes: Operation = ({ evaluator, subject, operands: [, item = UNKNOWN] }) =>
  contains(evaluator, subject, item);

export const includesAny: Operation = ({ evaluator, subject, operands: [, characters] }) =>
  testInput(evaluator, subject, {
    no: guardsWithout(
      listItems(characters ?? UNKNOWN)
        .flatMap(knownStrings)
        .join(''),
    ),
  });

export const indexOf: Operation = (call) => {
  const { yes, no } = splitOnTruth(call.evaluator, includes(call) ?? UNKNOWN);
  if (yes?.guards === no?.guards) return UNKNOWN;
  return {
    kind: 'choice',
    options: [
      ...(yes ? [{ value: constant(0), facts: yes }] : []),
      ...(no ? [{ value: constant(-1), facts: no }] : []),
    ],
  };
};

export const isEqual: Operation = ({ evaluator, subject, operands: [, other = UNKNOWN] }) =>
  equals(evaluator, subject, other);
export const toBoolean: Operation = ({ evaluator, subject }) => testResult(splitOnTruth(evaluator, subject));
export const isEmpty: Operation = ({ evaluator, subject }) => negate(evaluator, subject);
