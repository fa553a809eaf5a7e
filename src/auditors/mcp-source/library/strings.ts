// Models of string functions and sanitisers.

import {
  alternatives,
  applyFacts,
  collectTaints,
  findField,
  knownString,
  knownStrings,
  listInputs,
  mapChoice,
  spreadLists,
  textParts,
  union,
} from '../domain/choice.js';
import { GUARD, type Guards, holds, Origin, type PathFacts, SEGMENT, WORD } from '../domain/facts.js';
import { concatenate, formatText, interleave, keepTaints, mapTaints, toPiece, toText } from '../domain/text.js';
import {
  constant,
  guardTaint,
  isInput,
  makeList,
  makeTable,
  reviseTaint,
  type Single,
  spanText,
  type TextPart,
  toOrigins,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import {
  asNumber,
  contains,
  endsInSeparator,
  equals,
  guardsWithout,
  inputOrigins,
  negate,
  noteKeywordTest,
  splitOnTruth,
  testInput,
  testPrefix,
  testResult,
} from '../evaluate/conditions.js';
import type { LibraryCall, Operation } from '../evaluate/evaluator.js';
import { testPublicHost } from '../evaluate/hosts.js';
import { listItems } from '../evaluate/members.js';
import { resultKey } from '../ir/nodes.js';
import { callBack } from './control.js';
import { analyseGroups, analysePattern } from './patterns.js';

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

/** Decoding can bring back a `/` or a `..` that was kept out, so the result has an origin of its own. */
export const decodeFromUrl: Operation = ({ evaluator, subject }) =>
  mapTaints(applyFacts(subject, evaluator.run.facts), (taint) => {
    const { origin, guards, isEncoded } = taint;
    const hasAlphabet = holds(guards, GUARD.shell) && !isEncoded;
    if (origin.source !== 'input' || hasAlphabet || (guards & GUARD.path) === 0) return taint;
    const decoded = (origin.parent ?? origin).part('[decoded]').part(origin.name);
    return reviseTaint(taint, { origin: decoded, guards: guards & ~GUARD.path, isEncoded: false });
  });

export const changeCase: Operation = ({ subject, site }) => {
  const text = subject.kind === 'constant' ? knownString(subject) : undefined;
  if (text === undefined) return undefined;
  return constant(/upper/i.test(site.name) ? text.toUpperCase() : text.toLowerCase());
};

export const encodeOpaquely = sanitiser(GUARD.everySink);
export const toNumber: Operation = ({ subject }) => asNumber(subject);
export const isNumber: Operation = ({ evaluator, subject }) => testInput(evaluator, subject, { yes: GUARD.everySink });
/** Code that vets a program's arguments skips those that are no text, since they cannot be options. */
export const isString: Operation = ({ evaluator, subject }) =>
  listInputs(subject).length > 0
    ? testResult({ yes: evaluator.run.facts, no: evaluator.factsWith(inputOrigins(subject), GUARD.option) })
    : UNKNOWN;
export const isNotNumber: Operation = ({ evaluator, subject }) =>
  testInput(evaluator, subject, { no: GUARD.everySink });
export const someTest: Operation = ({ evaluator, subject, operands }) => {
  const suffixes = spreadLists(operands.slice(1, 2));
  const site = testPublicHost(evaluator, subject, suffixes);
  // Anyone can register a name that ends in another with no dot between them.
  if (site && suffixes.flatMap(knownStrings).some((suffix) => !suffix.startsWith('.'))) return UNKNOWN;
  return site ?? testInput(evaluator, subject, {});
};

/** A host name or an address holds no syntax, but may still name any machine. */
const HOST_NAME = GUARD.everySink & ~GUARD.host;
const listBareInputs = (value: Value): Origin[] => toOrigins(listInputs(value).filter(({ shape }) => shape !== 'host'));

export const isHostName: Operation = ({ evaluator, subject }) =>
  testResult({ yes: evaluator.factsWith(listBareInputs(subject), HOST_NAME), no: evaluator.run.facts });

/** It throws for any other text. The call is then judged by its name, as a test of the address. */
export const parseIpAddress: Operation = ({ evaluator, subject }) => {
  evaluator.addGuards(listBareInputs(subject), HOST_NAME);
  return undefined;
};

/** GitPython's `rev_parse`, which throws for an option. */
export const resolveRevision: Operation = ({ evaluator, subject }) => {
  evaluator.addGuards(inputOrigins(subject), GUARD.option);
  return UNKNOWN;
};

/** Python's `repr`, which writes a text as a literal. */
export const represent: Operation = ({ subject }) =>
  mapTaints(subject, (taint) =>
    isInput(taint) && taint.shape !== 'number' ? reviseTaint(taint, { shape: 'json' }) : taint,
  );

/** Takes the text and the characters to drop from its start. */
export const stripStart: Operation = ({ subject, operands: [, characters] }) =>
  knownString(characters)?.includes('/')
    ? mapTaints(subject, (taint) => guardTaint(taint, GUARD.notAbsolute))
    : undefined;

/** Go's `Cut` gives the text before a separator, the text after it, and whether it was found. */
export const cut: Operation = ({ subject, callee }) => {
  const results = callee.name === 'Cut' ? [toPiece(subject, '[before]'), toPiece(subject, '[after]')] : [subject];
  return makeTable([...results, UNKNOWN].map((value, index) => [resultKey(index), value]));
};

export const clamp: Operation = ({ operands }) => {
  for (const origin of operands.flatMap(inputOrigins)) origin.seen.add('bounded');
  return asNumber(union(operands));
};

export const serialise: Operation = ({ subject }) => {
  const taints = collectTaints([subject]).map((taint) => reviseTaint(taint, { shape: 'json', splice: undefined }));
  if (taints.length === 0) return UNKNOWN;
  const text = toText([UNKNOWN, ...taints]);
  return text.kind === 'text' ? { ...text, serialised: subject } : text;
};

export const deserialise: Operation = ({ subject }) =>
  keepTaints(subject, (taint) =>
    taint.origin.source === 'input' || taint.shape === 'json' ? reviseTaint(taint, { shape: undefined }) : UNKNOWN,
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
  const joint = knownString(separator);
  // Splitting and joining replaces the one separator with the other. Dots that come back can make `..` again.
  const rejoin = (list: Single, item: Value) =>
    mapTaints(item, (taint) => {
      if (taint.origin.name !== WORD) return taint;
      if (joint === '.') return reviseTaint(taint, { guards: taint.guards & ~GUARD.noDot });
      const from = list.kind === 'list' ? list.separator : undefined;
      return from === undefined || joint === undefined || joint === from
        ? taint
        : guardTaint(taint, replacementGuards(from, false, joint));
    });
  return mapChoice(items, (single) =>
    concatenate(
      interleave(
        listItems(single).map((item) => rejoin(single, item)),
        separator,
      ),
      site.at,
    ),
  );
};

/** The words of a command line. An input in it may become any number of them. */
export function splitCommandLine(line: Single): Value[] {
  const words: TextPart[][] = [[]];
  for (const part of textParts(line)) {
    const pieces = part.kind === 'constant' ? String(part.value).split(/\s+/) : [];
    if (part.kind !== 'constant')
      words.at(-1)?.push(part.kind === 'taint' ? reviseTaint(part, { shape: 'word' }) : part);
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
    const isAtSpaces = /^(?: |\\s)\+?$/.test(by);
    if (isAtSpaces && single.kind !== 'taint' && single.kind !== 'external') {
      const words = splitCommandLine(single);
      evaluator.step(words.length);
      return makeList(words);
    }
    const part = toPiece(single, by.includes('/') ? SEGMENT : WORD);
    // Of several words, only the first can be the value of the option before them.
    const piece = isAtSpaces && isInput(part) ? reviseTaint(part, { shape: 'word' }) : part;
    const lacksDots = by === (separator?.kind === 'pattern' ? '\\.' : '.') && splitsEverywhere(call);
    const pieces = makeList([lacksDots ? mapTaints(piece, (taint) => guardTaint(taint, GUARD.noDot)) : piece]);
    return separator?.kind === 'constant' && splitsEverywhere(call) ? { ...pieces, separator: by } : pieces;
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

const MAX_WORDS = 500;

/** Takes the pattern and the text in either order. */
export const matches =
  (anchors: 'none' | 'start' | 'both'): Operation =>
  ({ evaluator, site, operands: [first = UNKNOWN, second = UNKNOWN] }) => {
    const [text, pattern] =
      listInputs(first).length > 0 || second.kind === 'pattern' ? [first, second] : [second, first];
    if (listInputs(text).length === 0) return UNKNOWN;
    const source = patternSource(pattern);
    // A pattern with words of both kinds only asks whether the text is SQL.
    if (/select/i.test(source ?? '') !== /(?=.*insert).*delete/iy.test(source?.slice(0, MAX_WORDS) ?? ''))
      noteKeywordTest(text);
    if (source?.includes('\\.\\.') && listInputs(text).some(({ shape }) => shape === 'relative'))
      return testInput(evaluator, text, { no: GUARD.contained });
    const { matched, unmatched } =
      source === undefined ? { matched: 0, unmatched: 0 } : analysePattern(source, anchors);
    const { yes, no } = splitOnTruth(evaluator, testInput(evaluator, text, { yes: matched, no: unmatched }));
    const groups =
      source === undefined || /^(?:test|IsMatch|MatchString)$/.test(site.name) ? undefined : analyseGroups(source);
    const [piece] = groups === undefined ? [] : listInputs(toPiece(text, `[match at ${site.at.start}]`));
    const match = piece ? guardTaint(piece, groups ?? GUARD.none) : UNKNOWN;
    const options = [
      ...(yes ? [{ value: match, facts: yes, truthy: true }] : []),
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
      !(target?.kind === 'pattern' && (target.flags.includes('g') || /^\^.*\+$/.test(target.source)));
    const guards =
      source === undefined || isFirstOnly
        ? 0
        : replacementGuards(source, isPattern || target?.kind === 'pattern', knownString(replacement) ?? '');
    // In a normalised path, every `..` is at the start.
    const dropsParents = /^\^\((?:\?:)?\\\.\\\..*\)\+$/.test(source ?? '');
    const kept = mapTaints(subject, (taint) =>
      guardTaint(taint, guards | (dropsParents && taint.normal ? GUARD.noDotDot : 0)),
    );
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
  const isFolder = alternatives(call.operands[1]).some((folder) => folder.kind === 'text' && endsInSeparator(folder));
  const { yes, no } = splitOnTruth(call.evaluator, (isFolder ? startsWith : includes)(call) ?? UNKNOWN);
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
