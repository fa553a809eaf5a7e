// Models of string functions and sanitisers, and the analysis of which characters a regular expression lets through.

import {
  alternatives,
  collectTaints,
  findField,
  knownString,
  knownStrings,
  listInputs,
  mapChoice,
  textParts,
  union,
} from '../domain/choice.js';
import { GUARD, type Guards, holds, type PathFacts, SEGMENT, WORD } from '../domain/facts.js';
import { concatenate, formatText, interleave, keepTaints, mapTaints, toPiece, toText } from '../domain/text.js';
import {
  constant,
  guardTaint,
  isInput,
  makeList,
  type Single,
  spanText,
  type TextPart,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import {
  asNumber,
  contains,
  equals,
  guardsWithout,
  inputOrigins,
  negate,
  splitOnTruth,
  testInput,
  testPrefix,
  testResult,
} from '../evaluate/conditions.js';
import type { LibraryCall, Operation } from '../evaluate/evaluator.js';
import { listItems } from '../evaluate/members.js';
import { callBack } from './control.js';

/** Patterns in the repository are read, never run: any of them may take exponential time. */
const MAX_PATTERN_LENGTH = 2000;

const ASCII = Array.from({ length: 127 }, (_, code) => String.fromCharCode(code + 1));
const matching = (pattern: RegExp) => ASCII.filter((character) => pattern.test(character));
const without = (characters: readonly string[]) => ASCII.filter((character) => !characters.includes(character));

const CLASSES = new Map([
  ['w', matching(/\w/)],
  ['d', matching(/\d/)],
  ['s', matching(/\s/)],
  ['W', matching(/\W/)],
  ['D', matching(/\D/)],
  ['S', matching(/\S/)],
  ['p', matching(/[a-z\d]/i)],
  ['n', ['\n']],
]);

const TOKEN =
  /\[\^?(?:\\[^]|\[:\w{1,10}:\]|[^\]\\]){0,500}\]|\\p\{\w{1,40}\}|\\[^]|\(\?<?[!=][^)]{0,200}\)|\(\?(?:P?<\w{1,40}>|[a-z]{0,5}[:)])|\{[\d,]{1,12}\}|[^]/g;
const CLASS_MEMBER = /\\p\{\w{1,40}\}|\[:\w{1,10}:\]|\\[^]|([^])-([^\\])|[^]/g;

function expandEscape(token: string): readonly string[] {
  return CLASSES.get(token.charAt(1)) ?? [token.charAt(1)];
}

function expandClass(body: string): string[] {
  return [...body.matchAll(CLASS_MEMBER)].flatMap(([token, from, to]) => {
    if (from !== undefined && to !== undefined)
      return ASCII.filter((character) => character >= from && character <= to);
    return token.length === 1 ? token : expandEscape(token.startsWith('[') ? '\\p' : token);
  });
}

/** The characters that a token can match; undefined for anchors, groups and quantifiers. */
function expandToken(token: string): readonly string[] | undefined {
  if (token.startsWith('[^')) return without(expandClass(token.slice(2, -1)));
  if (token.startsWith('[')) return expandClass(token.slice(1, -1));
  if (token.startsWith('\\')) return /^\\[AZzbB]$/.test(token) ? undefined : expandEscape(token);
  if (token === '.') return ASCII;
  return /^[(){|*+?^$]/.test(token) ? undefined : [token];
}

/** What holds for a text made only of these characters. */
function alphabetGuards(allowed: readonly string[]): Guards {
  const lacks = (characters: string) => !allowed.some((character) => characters.includes(character));
  const rows: readonly (readonly [string, Guards])[] = [
    [';&|`$', GUARD.shell],
    ['/', GUARD.path],
    ['.', GUARD.noDot],
    [':/', GUARD.scheme],
    ['-', GUARD.option],
    ["';", GUARD.sql],
    ['"*:(', GUARD.fts],
    ['.:/', GUARD.host],
    ['(`', GUARD.code],
    // Arithmetic can name nothing. With square brackets, JavaScript could spell a name from signs alone.
    [`${matching(/[a-z_$]/i).join('')}[\\`, GUARD.code],
  ];
  return rows.reduce((guards, [characters, guard]) => (lacks(characters) ? guards | guard : guards), 0);
}

function mayStartWith(character: string, tokens: readonly string[]): boolean {
  if (tokens.some((token) => token.startsWith('(?!') && token.includes(character))) return false;
  let atStart = true;
  for (const [index, token] of tokens.entries()) {
    const characters = expandToken(token);
    if (atStart && characters?.includes(character)) return true;
    if (token === '|') atStart = true;
    else if (characters && !/^(?:[*?]|\{0)/.test(tokens[index + 1] ?? '')) atStart = false;
  }
  return false;
}

/** A lookahead forbids it, or every dot is a single one that something else must follow. */
function excludesDotDot(tokens: readonly string[]): boolean {
  if (tokens.some((token) => token.startsWith('(?!') && token.includes('\\.\\.'))) return true;
  const lacksDot = (token = '') => expandToken(token)?.includes('.') === false;
  return tokens.every((token, index) => {
    const isSingle = token === '\\.' && lacksDot(tokens[index + 1]) && !/^(?:[*?]|\{0)/.test(tokens[index + 2] ?? '');
    return isSingle || !expandToken(token)?.includes('.');
  });
}

const WEB_SCHEME = /^\^?(?:\((?:\?:)?)?http/;
const NAMED_HOST = /^\^(?:https?\??|\(https\?\)):\\?\/\\?\/(?:\([^)]{0,40}\)\?)?[\w-]{1,60}\\\./;

/**
 * The guards on a text that has `matched` the pattern, and on one that is `unmatched` or has had every match removed.
 * `anchors` are those that the matching function adds itself.
 */
export function analysePattern(written: string, anchors: 'none' | 'start' | 'both' = 'none') {
  const source = written.length > MAX_PATTERN_LENGTH ? '' : written.replace(/^\(\?[a-z]{1,5}\)/, '');
  const tokens = source.match(TOKEN) ?? [];
  const atoms = tokens.map(expandToken).filter((characters) => characters !== undefined);
  const atStart = anchors !== 'none' || /^(?:\^|\\A)/.test(source);
  const asUrl = (NAMED_HOST.test(source) ? GUARD.host : 0) | (WEB_SCHEME.test(source) ? GUARD.scheme : 0);
  if (atStart && (anchors === 'both' || /^(?:\$|\\z)$/i.test(tokens.at(-1) ?? ''))) {
    const guards =
      alphabetGuards(atoms.flat()) |
      (mayStartWith('-', tokens) ? 0 : GUARD.option) |
      (mayStartWith('/', tokens) ? 0 : GUARD.notAbsolute) |
      (excludesDotDot(tokens) ? GUARD.noDotDot : 0);
    return { matched: guards | asUrl, unmatched: GUARD.none };
  }
  if (atStart) {
    const matched = (mayStartWith('-', tokens) ? 0 : GUARD.option) | asUrl;
    return { matched, unmatched: atoms.length === 1 && atoms[0]?.includes('-') ? GUARD.option : GUARD.none };
  }
  // Only an alternative that is a single character keeps that character out.
  const alternatives = tokens
    .join('\0')
    .split('\0|\0')
    .map((part) => part.split('\0').flatMap((token) => [expandToken(token) ?? []].filter(({ length }) => length > 0)));
  const denied = alternatives.flatMap((parts) => (parts.length === 1 ? parts.flat() : []));
  const pieces = [
    ...denied,
    ...(source.includes('\\.\\.') ? ['..'] : []),
    ...(source.includes('\\$\\(') ? ['$('] : []),
  ];
  return { matched: GUARD.none, unmatched: alphabetGuards(without(denied)) | guardsWithout(pieces) };
}

export const identity: Operation = ({ subject }) => subject;

/** Makes the model of a function that returns its argument with the given guards. */
export const sanitiser =
  (guards: Guards): Operation =>
  ({ subject }) => {
    const text = alternatives(subject).some(({ kind }) => kind === 'list') ? concatenate(listItems(subject)) : subject;
    return keepTaints(text, (taint) => guardTaint(taint, guards));
  };

const URL_ENCODED = GUARD.host | GUARD.scheme | GUARD.shell | GUARD.code;

export const encodeForUrl = sanitiser(URL_ENCODED | GUARD.path);

/** Python's `quote` leaves `/` as it is, unless it is told what else to leave. */
export const encodeUrlPath: Operation = (call) => {
  const kept = call.args.named.get('safe') ?? call.operands[1];
  return (kept && !knownString(kept)?.includes('/') ? encodeForUrl : sanitiser(URL_ENCODED))(call);
};

/** Decoding brings back the `/` that a URL's syntax kept out. */
export const decodeFromUrl: Operation = ({ subject }) =>
  mapTaints(subject, (taint) =>
    taint.isEncoded ? { ...taint, guards: taint.guards & ~GUARD.path, isEncoded: false } : taint,
  );

export const changeCase: Operation = ({ subject, site }) => {
  const text = subject.kind === 'constant' ? knownString(subject) : undefined;
  if (text === undefined) return undefined;
  return constant(/upper/i.test(site.name) ? text.toUpperCase() : text.toLowerCase());
};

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

export const format: Operation = ({ subject, operands, args, site }) => {
  const named = (name: string) => args.named.get(name) ?? findField(args.others, new RegExp(`^${name}$`));
  return formatText(subject, operands.slice(1), named, site.at);
};

export const concatenation: Operation = ({ operands, site }) => concatenate(operands, site.at);

/** Takes the list and the separator in either order. */
export const join: Operation = ({ operands: [first = UNKNOWN, second = constant(',')], site }) => {
  const isListFirst = knownString(first) === undefined && !(first.kind === 'external' && second.kind !== 'constant');
  const [items, separator] = isListFirst ? [first, second] : [second, first];
  // Pieces that were split at dots hold `..` again once they are joined with one.
  const restore = (item: Value) =>
    knownString(separator) === '.'
      ? mapTaints(item, (taint) =>
          taint.origin.name === WORD ? { ...taint, guards: taint.guards & ~GUARD.noDot } : taint,
        )
      : item;
  return mapChoice(items, (single) => concatenate(interleave(listItems(single).map(restore), separator), site.at));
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

/** Python's `partition`, Go's `SplitN` and a count leave separators in the last piece. JavaScript drops that piece. */
function splitsEverywhere({ evaluator, site, args, operands: [, , count] }: LibraryCall): boolean {
  const isCounted = args.named.size > 0 || (count !== undefined && count.kind !== 'external');
  return /^r?split$/i.test(site.name) && (!isCounted || evaluator.semantics.replacesOnce === true);
}

export const split: Operation = (call) => {
  const {
    evaluator,
    subject,
    operands: [, separator],
  } = call;
  return mapChoice(subject, (single) => {
    const by = separator?.kind === 'pattern' ? separator.source : (knownString(separator) ?? (separator ? '?' : ' '));
    if (/^(?: |\\s)\+?$/.test(by) && single.kind !== 'taint' && single.kind !== 'external') {
      const words = splitCommandLine(single);
      evaluator.step(words.length);
      return makeList(words);
    }
    const piece = toPiece(single, by.includes('/') ? SEGMENT : WORD);
    const lacksDots = by === (separator?.kind === 'pattern' ? '\\.' : '.') && splitsEverywhere(call);
    return makeList([lacksDots ? mapTaints(piece, (taint) => guardTaint(taint, GUARD.noDot)) : piece]);
  });
};

function patternSource(value: Value | undefined): string | undefined {
  const [single] = alternatives(value);
  return single?.kind === 'pattern' ? single.source : knownString(single);
}

/** Python's verbose flag makes spaces and comments in a pattern mean nothing. */
export const compile: Operation = ({ subject, operands, site }) => {
  const written = patternSource(subject);
  if (written === undefined) return UNKNOWN;
  const isVerbose = /\bre\.(?:VERBOSE|X)\b|\(\?x\)/.test(spanText(site.at));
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
  const removed = isPattern ? analysePattern(target).unmatched : guardsWithout([target]);
  const guards = holds(removed, GUARD.noDot) && !replacement.includes('.') ? removed : removed & ~GUARD.noDot;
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
      evaluator.semantics.replacesOnce &&
      site.name === 'replace' &&
      !(target?.kind === 'pattern' && target.flags.includes('g'));
    const guards =
      source === undefined || isFirstOnly
        ? 0
        : replacementGuards(source, isPattern || target?.kind === 'pattern', knownString(replacement) ?? '');
    const kept = mapTaints(subject, (taint) => guardTaint(taint, guards));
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

/** The characters come as one string in Go, and as an array in C#. */
export const includesAny: Operation = ({ evaluator, subject, operands: [, characters = UNKNOWN] }) => {
  const refused = [characters, ...listItems(characters)].flatMap(knownStrings).join('');
  return testInput(evaluator, subject, { no: guardsWithout(refused) });
};

export const indexOf: Operation = (call) => {
  const { yes, no } = splitOnTruth(call.evaluator, includes(call) ?? UNKNOWN);
  if (yes?.guards === no?.guards) return UNKNOWN;
  const option = (index: number, facts: PathFacts | undefined) => (facts ? [{ value: constant(index), facts }] : []);
  return { kind: 'choice', options: [...option(0, yes), ...option(-1, no)] };
};

export const isEqual: Operation = ({ evaluator, subject, operands: [, other = UNKNOWN] }) =>
  equals(evaluator, subject, other);
export const toBoolean: Operation = ({ evaluator, subject }) => testResult(splitOnTruth(evaluator, subject));
export const isEmpty: Operation = ({ evaluator, subject }) => negate(evaluator, subject);

/** Code that parses the caller's SQL goes on to judge it by its syntax tree. */
export const parseSql: Operation = ({ subject }) => {
  for (const { seen } of inputOrigins(subject)) seen.add('parsed as SQL');
  return undefined;
};
