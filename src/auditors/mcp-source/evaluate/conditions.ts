// Tests and binary operators. The result of a test is a choice between true and false, each with the guards that it
// proves, so a check counts wherever its result is finally branched on.

import type { Span } from '../../../core/source-file.js';
import { HOLE } from '../../../mcp/catalog/source-server.js';
import {
  alternatives,
  choose,
  dependsOnSetting,
  findField,
  hasInput,
  knownString,
  knownStrings,
  listInputs,
  listOptions,
  listTaints,
  makeOutcome,
  mapChoice,
  type Outcome,
  outline,
  spreadLists,
  textParts,
  union,
} from '../domain/choice.js';
import {
  assume,
  ELEMENT,
  GUARD,
  guardAll,
  type Guards,
  guardsOn,
  holds,
  joinFacts,
  type Origin,
  PARENTS,
  type Path,
  type PathFacts,
  reviseFacts,
  SCHEME,
  SEGMENT,
  withGuards,
  withSettings,
} from '../domain/facts.js';
import { concatenate, formatText, joinPath, keepTaints } from '../domain/text.js';
import {
  constant,
  FALSE,
  isInput,
  isNothing,
  makeList,
  reviseTaint,
  type Single,
  type Taint,
  toOrigins,
  TRUE,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import type { Operator } from '../ir/nodes.js';
import type { Evaluator } from './evaluator.js';
import { listHosts, noteUrlCheck, testHost, testPublicHost } from './hosts.js';
import { fitToLimit } from './members.js';

/** What is known if a test holds, and if it fails. Undefined where that cannot happen. */
interface TestFacts {
  readonly yes: PathFacts | undefined;
  readonly no: PathFacts | undefined;
}

type Comparison = (a: Single, b: Single) => Value;

const FIXED_HOST = /^[a-z][a-z\d+.-]{0,30}:\/\/[^/]+\//i;

const WEB_SCHEME = /^https?:?(?:\/|$)/i;
const TIDIES_TEXT = /^(?:trim|strip|(?:to)?(?:lower|upper)(?:case|invariant)?|split|filter|map)$/i;

const KNOWN_CHARACTER = new RegExp(`[^${HOLE}]`);

const MAX_COMPARISONS = 2000;

/** Undefined when it can be either. An empty list or table is false in Python and true in JavaScript. */
export function truthiness(value: Single, truthy?: boolean): boolean | undefined {
  if (truthy) return true;
  if (value.kind === 'constant') return Boolean(value.value);
  if (value.kind === 'text') return value.parts.some((part) => KNOWN_CHARACTER.test(outline(part))) || undefined;
  if (value.kind === 'table') return value.type || value.fields.size > 0 ? true : undefined;
  return value.kind === 'taint' || value.kind === 'external' || value.kind === 'list' ? undefined : true;
}

/** The environment variable that the value is, perhaps trimmed or in another case. */
function findSetting(value: Single): string | undefined {
  if (value.kind === 'taint') return value.origin.source === 'secret' ? value.origin.name : undefined;
  if (value.kind !== 'external') return undefined;
  return value.setting ?? (value.parent && TIDIES_TEXT.test(value.name) ? findSetting(value.parent) : undefined);
}

/** What is known if the value is not empty. */
function assumeSet(facts: PathFacts, value: Single): PathFacts {
  const setting = findSetting(value);
  return setting === undefined ? facts : withSettings(facts, [setting]);
}

/** What is known if the value is empty. */
function assumeAbsent(facts: PathFacts, value: Single): PathFacts {
  return guardAll(facts, toOrigins(listInputs(value).filter(({ shape }) => shape !== 'number')), GUARD.fixed);
}

export function splitOnTruth(evaluator: Evaluator, value: Value): TestFacts {
  const yes: Path[] = [];
  const no: Path[] = [];
  const options = listOptions(value);
  evaluator.step(options.length);
  for (const option of options) {
    const facts = assume(evaluator.run.facts, option.facts);
    if (!facts) continue;
    const { inputIndependent } = option;
    const truth = truthiness(option.value, option.truthy);
    if (truth !== false) yes.push({ facts: assumeSet(facts, option.value), inputIndependent });
    if (truth === true) continue;
    no.push({ facts: hasInput(option.value) ? assumeAbsent(facts, option.value) : facts, inputIndependent });
  }
  if (yes.length + no.length === 0) return { yes: evaluator.run.facts, no: evaluator.run.facts };
  return { yes: joinFacts(yes), no: joinFacts(no) };
}

export function testResult({ yes, no }: TestFacts): Value {
  if (yes && no) return { kind: 'choice', options: [makeOutcome(TRUE, yes), makeOutcome(FALSE, no)] };
  return yes ? TRUE : no ? FALSE : UNKNOWN;
}

export function negate(evaluator: Evaluator, value: Value): Value {
  const { yes, no } = splitOnTruth(evaluator, value);
  return testResult({ yes: no, no: yes });
}

export const inputOrigins = (value: Value | undefined): Origin[] => listInputs(value).map(({ origin }) => origin);

/**
 * The result of a test that adds the guards `yes` to the subject's inputs if it holds, and `no` if it fails. A host that
 * passes a test is on an allowlist.
 */
export function testInput(
  evaluator: Evaluator,
  subject: Value | undefined,
  { yes = 0, no = 0 }: { yes?: Guards; no?: Guards },
): Value {
  noteUrlCheck(evaluator, subject);
  const origins = inputOrigins(subject);
  const hosts = toOrigins(listHosts(subject));
  const passed = evaluator.factsWith(origins, yes);
  return testResult({
    yes: hosts.length > 0 ? assume(passed, evaluator.factsWith(hosts, GUARD.host)) : passed,
    no: evaluator.factsWith(origins, no),
  });
}

/** The text is tested for the words of a statement that only reads. */
export function noteKeywordTest(subject: Value): void {
  for (const { seen } of inputOrigins(subject)) seen.add('tested for keywords');
}

/** A path with no `..` among its segments has none at all. */
const listWholePaths = (inputs: readonly Taint[]): Origin[] =>
  inputs.map(({ origin }) => (origin.name === SEGMENT ? (origin.parent ?? origin) : origin));

function testForParentSegment(evaluator: Evaluator, subject: Value): Value {
  if (listInputs(subject).some(({ shape }) => shape === 'relative'))
    return testInput(evaluator, subject, { no: GUARD.contained });
  const segments = listInputs(subject).filter(({ origin }) => origin.name === SEGMENT);
  return testResult({ yes: evaluator.run.facts, no: evaluator.factsWith(listWholePaths(segments), GUARD.noDotDot) });
}

const WITHOUT_CHARACTER = new Map<string, Guards>([
  ['/', GUARD.path],
  ['.', GUARD.noDot],
  ['$', GUARD.noDollar],
  ['$(', GUARD.noDollar],
  ['`', GUARD.noBacktick],
  [';', GUARD.noBreak],
  ['"', GUARD.noBreak],
  ["'", GUARD.sql],
]);

/** The guards that hold for a text that contains none of the pieces. */
export function guardsWithout(pieces: Iterable<string>): Guards {
  let guards: Guards = GUARD.none;
  for (const piece of pieces)
    guards |= /^[/\\]?\.\.[/\\]?$/.test(piece) ? GUARD.noDotDot : (WITHOUT_CHARACTER.get(piece) ?? 0);
  return guards;
}

/** The guards gained by proving that `subject` lies within `folder`. None, if the path may still hold `..`. */
export function containmentGuards(subject: Value, folder: Value | undefined): Guards {
  const inputs = listInputs(subject);
  if (!inputs.some(({ normal }) => normal)) return GUARD.none;
  const roots = inputOrigins(folder);
  return inputs.every(({ origin }) => roots.includes(origin)) ? GUARD.ownRoot : GUARD.contained;
}

/** The inputs that a test against `folder` confines, which are those that the folder itself is not built from. */
export function listConfined(subject: Value, folder: Value | undefined): readonly Taint[] {
  const [inputs, roots] = [listInputs(subject), inputOrigins(folder)];
  const others = inputs.filter(({ origin }) => !roots.includes(origin));
  return others.length > 0 ? others : inputs;
}

export function testWithin(
  evaluator: Evaluator,
  subject: Value,
  folder: Value | undefined,
  guards = containmentGuards(subject, folder),
): Value {
  const origins = toOrigins(listConfined(subject, folder));
  // A helper's answer passes through lists and error results, where it can be lost. In the handler itself it cannot.
  if (guards === GUARD.contained && evaluator.run.stack.length > 1)
    for (const { seen } of origins) seen.add('tested for containment');
  return testResult({ yes: evaluator.factsWith(origins, guards), no: evaluator.run.facts });
}

function testSubstring(evaluator: Evaluator, subject: Value, piece: Value): Value {
  const inputs = listInputs(subject);
  if (inputs.some(({ origin }) => origin.name === PARENTS)) {
    const wholes = inputs.map((taint) => reviseTaint(taint, { origin: taint.origin.parent ?? taint.origin }));
    return testWithin(evaluator, wholes[0] ?? subject, piece);
  }
  // Any name can hold a public one among its labels.
  if (testPublicHost(evaluator, subject, [piece])) return UNKNOWN;
  const pieces = knownStrings(piece);
  if (isInput(subject) && piece.kind === 'constant' && piece.value === '\n') {
    const factsWith = (guards: Guards) => evaluator.factsWith([subject.origin], guards);
    return testResult({ yes: factsWith(GUARD.manyLines), no: factsWith(GUARD.oneLine) });
  }
  const escapes = inputs.some(({ shape }) => shape === 'relative') && pieces.some((text) => text.includes('..'));
  const wholes = listWholePaths(inputs);
  // Normalising a joined path has already followed each `..`, so a test for one finds nothing.
  const isSpent = inputs.some(({ normal }) => normal) && alternatives(subject).every(({ kind }) => kind === 'text');
  noteUrlCheck(evaluator, subject);
  return testResult({
    yes: evaluator.run.facts,
    no: evaluator.factsWith(
      wholes,
      escapes ? GUARD.contained : guardsWithout(isSpent ? pieces.filter((text) => !text.includes('..')) : pieces),
    ),
  });
}

export const endsInSeparator = (value: Single): boolean => /[/\\]$/.test(outline(value).slice(-1));

export function testPrefix(evaluator: Evaluator, subject: Value, prefix: Value): Value {
  const prefixes = alternatives(prefix).flatMap((single) =>
    single.kind === 'list' ? single.items.flatMap(alternatives) : single,
  );
  const outlines = prefixes.map(outline);
  const any = (pattern: RegExp) => outlines.some((text) => pattern.test(text));
  const inputs = listInputs(subject);
  if (any(/^select\b/i)) noteKeywordTest(subject);
  if (any(/^\.\./)) {
    const isRelative = inputs.some(({ shape }) => shape === 'relative');
    const own = inputs.some(({ shape, guards }) => shape === 'relative' && guards === GUARD.ownRoot);
    const without = isRelative ? GUARD.contained : inputs.some(({ normal }) => normal) ? GUARD.noDotDot : GUARD.none;
    return testInput(evaluator, subject, { no: own ? GUARD.ownRoot : without });
  }
  if (any(/^__?$/)) return testInput(evaluator, subject, { yes: GUARD.option, no: GUARD.notPrivate });
  if (any(/^--?$/)) {
    const leading = alternatives(subject).flatMap((single) => textParts(single).slice(0, 1).filter(isInput));
    const factsWith = (guards: Guards) => evaluator.factsWith(toOrigins(leading), guards);
    return testResult({ yes: factsWith(GUARD.dashed), no: factsWith(GUARD.option) });
  }
  if (outlines.every((text) => FIXED_HOST.test(text)))
    return testInput(evaluator, subject, { yes: GUARD.host | GUARD.scheme | GUARD.option });
  if (outlines.every((text) => WEB_SCHEME.test(text)))
    return testInput(evaluator, subject, { yes: GUARD.scheme | GUARD.option });
  if (outlines.every((text) => /^[\w./][\w./-]{0,200} /.test(text)))
    return testInput(evaluator, subject, { yes: GUARD.program | GUARD.option });
  if (any(/^[/\\]$/) && outlines.every((text) => text.length === 1))
    return testInput(evaluator, subject, { yes: GUARD.option | GUARD.absolute, no: GUARD.notAbsolute });
  // A test for a sign such as `.` or `~` is not one for a folder.
  const contained = outlines.every((text) => /^[.~#[]$/.test(text)) ? GUARD.none : containmentGuards(subject, prefix);
  if (contained === GUARD.none && outlines.every((text) => text === `${HOLE}/` || FIXED_HOST.test(text)))
    return testInput(evaluator, subject, { yes: GUARD.host | GUARD.option });
  // A reference that starts with one slash stays on its host, and one that starts with two does not.
  if (outlines.every((text) => text === '//')) {
    const rooted = inputOrigins(subject).filter((origin) =>
      holds(guardsOn(evaluator.run.facts, origin), GUARD.absolute),
    );
    return testResult({ yes: evaluator.run.facts, no: evaluator.factsWith(rooted, GUARD.host) });
  }
  const startsWithWord = outlines.every((text) => /^\w/.test(text));
  if (contained === GUARD.none) return testInput(evaluator, subject, startsWithWord ? { yes: GUARD.option } : {});
  const hasSeparator = prefixes.some(endsInSeparator) || alternatives(subject).some(endsInSeparator);
  return testWithin(evaluator, subject, prefix, hasSeparator ? contained : GUARD.prefixed);
}

/** A number can reach no sink, but what it was computed from still matters to other rules. */
export function asNumber(value: Value): Value {
  return keepTaints(value, (taint) => reviseTaint(taint, { shape: 'number', guards: taint.guards | GUARD.everySink }));
}

const isText = (value: Single): boolean => value.kind === 'text' || knownString(value) !== undefined;
const isNumeric = (value: Single): boolean =>
  value.kind === 'constant' ? typeof value.value === 'number' : value.kind === 'taint' && value.shape === 'number';
export const isEmptyConstant = (value: Single): boolean => value.kind === 'constant' && !value.value;

function compareInputs(evaluator: Evaluator, left: readonly Taint[], right: readonly Taint[]): Value {
  const shared = left.flatMap((a) =>
    right
      .filter((b) => a.origin === b.origin)
      .map((b) => [a.origin, a.guards | b.guards | (a.normal && b.normal ? GUARD.ownRoot : 0)] as const),
  );
  const other = left.filter((a) => a.normal && right.some((b) => a.origin !== b.origin));
  const yes = withGuards(evaluator.run.facts, [...shared, ...other.map(({ origin }) => [origin, GUARD.path] as const)]);
  return testResult({ yes, no: evaluator.run.facts });
}

function equalSingles(evaluator: Evaluator, left: Single, right: Single): Value {
  if (left.kind === 'constant' && right.kind === 'constant') return constant(left.value === right.value);
  if (left.kind === 'constant' || (right.kind === 'taint' && left.kind !== 'taint'))
    return equalSingles(evaluator, right, left);
  const { facts } = evaluator.run;
  if (left.kind === 'taint' && left.origin.source === 'name') {
    const tool = knownString(right);
    if (tool !== undefined) evaluator.hooks.dispatched.add(tool);
    return testResult({ yes: tool === undefined ? facts : assume(facts, reviseFacts(facts, { tool })), no: facts });
  }
  if (isEmptyConstant(right))
    return left.kind === 'list' || left.kind === 'table' ? constant(false) : negate(evaluator, left);
  if (right.kind === 'constant' && findSetting(left) !== undefined)
    return testResult({ yes: assumeSet(facts, left), no: facts });
  if (left.kind === 'taint' && left.shape === 'length') return UNKNOWN;
  const [ours, theirs] = [listInputs(left), listInputs(right)];
  if (ours.length > 0 && theirs.length > 0) return compareInputs(evaluator, ours, theirs);
  if (left.kind === 'taint' && left.shape === 'relative' && knownString(right) !== '..')
    return testInput(evaluator, left, knownString(right) === '.' ? { yes: GUARD.fixed } : {});
  if (knownString(right) === '..') return testForParentSegment(evaluator, left);
  if (knownString(right) === '-' && ours.length > 0) {
    // What is compared with a dash is the first character.
    const texts = ours.map(({ origin }) => (origin.name === ELEMENT ? (origin.parent ?? origin) : origin));
    return testResult({ yes: evaluator.factsWith(texts, GUARD.dashed), no: evaluator.factsWith(texts, GUARD.option) });
  }
  const subject = ours.length > 0 ? left : right;
  if (listHosts(subject).length > 0)
    return testPublicHost(evaluator, left, [right]) ?? testInput(evaluator, subject, {});
  return ours.length + theirs.length > 0 ? testInput(evaluator, subject, { yes: GUARD.fixed }) : UNKNOWN;
}

/** Compares each value of one choice with each of the other. */
function comparePairwise(evaluator: Evaluator, left: Value, right: Value, compare: Comparison): Value {
  if (left.kind !== 'choice' && right.kind !== 'choice') return compare(left, right);
  const [ours, theirs] = [listOptions(left), listOptions(right)];
  if (ours.length * theirs.length > MAX_COMPARISONS) return UNKNOWN;
  evaluator.step(ours.length * theirs.length);
  const outcomes: Outcome[] = [];
  for (const a of ours) {
    for (const b of theirs) {
      const facts = assume(a.facts, b.facts);
      const value = a.truthy && isEmptyConstant(b.value) ? constant(false) : compare(a.value, b.value);
      if (facts) outcomes.push(makeOutcome(value, facts, a.inputIndependent === true || b.inputIndependent));
    }
  }
  return choose(outcomes);
}

export function equals(evaluator: Evaluator, left: Value, right: Value): Value {
  return (
    testPublicHost(evaluator, left, [right]) ??
    testHost(evaluator, left, right) ??
    testHost(evaluator, right, left) ??
    comparePairwise(evaluator, left, right, (a, b) => equalSingles(evaluator, a, b))
  );
}

function compareOrder(evaluator: Evaluator, left: Single, right: Single, orEqual: boolean): Value {
  if (left.kind === 'constant' && right.kind === 'constant') {
    return constant(orEqual ? Number(left.value) <= Number(right.value) : Number(left.value) < Number(right.value));
  }
  if (right.kind === 'taint' && right.shape === 'length' && left.kind === 'constant' && left.value === Number(orEqual))
    return right;
  for (const origin of [...inputOrigins(left), ...inputOrigins(right)]) origin.seen.add('bounded');
  return UNKNOWN;
}

/** Whether `item` is in `container`: a member of a list, a key of a table, or a piece of a text. */
export function contains(evaluator: Evaluator, container: Value, item: Value): Value {
  const held = listInputs(container);
  const lists = alternatives(container).filter((single) => single.kind === 'list');
  if (held.length > 0) return testSubstring(evaluator, container, item);
  if (knownString(item) === '..') return testSubstring(evaluator, union(lists.flatMap(({ items }) => items)), item);
  const subjects = listInputs(item);
  const listed = lists.flatMap(({ items }) => items);
  if (subjects.some(({ origin }) => origin.name === SEGMENT) && listed.flatMap(knownStrings).includes('..'))
    return testForParentSegment(evaluator, item);
  const site = container.kind === 'list' ? testPublicHost(evaluator, item, listed) : undefined;
  if (site) return site;
  if (subjects.some(({ shape, origin }) => shape === 'host' || origin.name === SCHEME))
    return testInput(evaluator, item, {});
  const isSetting = dependsOnSetting(item) || (item.kind !== 'choice' && findSetting(item) !== undefined);
  if (
    isSetting &&
    container.kind === 'list' &&
    container.items.length > 0 &&
    container.items.every(({ kind }) => kind === 'constant')
  ) {
    const words = container.items.map(knownString);
    const { facts } = evaluator.run;
    return mapChoice(item, (single) =>
      single.kind === 'constant'
        ? constant(words.includes(knownString(single)))
        : testResult({ yes: words.includes('') ? facts : assumeSet(facts, single), no: facts }),
    );
  }
  if (subjects.length === 0) {
    const keys = knownStrings(item);
    const known = lists.flatMap(({ items }) => items.flatMap(knownStrings));
    return keys.length === 1 && known.includes(keys[0] ?? '') && container.kind === 'list' ? constant(true) : UNKNOWN;
  }
  const { facts } = evaluator.run;
  // An option that is not on a list of dangerous ones has been vetted.
  const options = subjects
    .flatMap(({ origin }) => [...origin.lineage()])
    .filter((origin) => holds(facts.guards.get(origin) ?? 0, GUARD.dashed));
  return testResult({
    yes: evaluator.factsWith(inputOrigins(item), GUARD.fixed),
    no: evaluator.factsWith(options, GUARD.option),
  });
}

function add(evaluator: Evaluator, left: Value, right: Value, at: Span): Value {
  const [ours, theirs] = [alternatives(left), alternatives(right)];
  if ([...ours, ...theirs].some(({ kind }) => kind === 'list')) {
    return makeList(fitToLimit(evaluator, spreadLists([...ours, ...theirs])));
  }
  const isSum = !ours.some(isText) && !theirs.some(isText) && (ours.every(isNumeric) || theirs.every(isNumeric));
  return isSum ? arithmetic(left, right) : concatenate([left, right], at);
}

function arithmetic(left: Value, right: Value): Value {
  const taints = [...listTaints(left), ...listTaints(right)];
  return taints.length > 0 ? asNumber(union(taints)) : UNKNOWN;
}

export function operate(evaluator: Evaluator, operator: Operator, left: Value, right: Value, at: Span): Value {
  switch (operator) {
    case '+':
      return add(evaluator, left, right, at);
    case '/':
      return evaluator.semantics.dividesPaths && !alternatives(right).every(isNumeric)
        ? joinPath([left, right], { normal: false, restarts: true })
        : arithmetic(left, right);
    case '%': {
      if (!alternatives(left).some(isText)) return arithmetic(left, right);
      const named = (name: string) => findField(right, new RegExp(`^${name}$`));
      return formatText(left, right.kind === 'list' ? right.items : [right], named, at);
    }
    case '|':
      return isNothing(right) ? left : union([left, right]);
    case '==':
      if (!alternatives(right).every(isEmptyConstant) && !testPublicHost(evaluator, left, [right]))
        noteUrlCheck(evaluator, left);
      return equals(evaluator, left, right);
    case '<':
    case '<=':
      return comparePairwise(evaluator, left, right, (a, b) => compareOrder(evaluator, a, b, operator === '<='));
    case 'in':
      return contains(evaluator, right, left);
    default:
      return arithmetic(left, right);
  }
}
