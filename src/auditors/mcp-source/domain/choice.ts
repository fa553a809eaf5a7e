// Joins abstract values into a choice, takes a choice apart, and searches a value for strings, taints and fields.

import { getOrCreate } from '../../../core/collections.js';
import { HOLE } from '../../../mcp/catalog/source-server.js';
import {
  type Guards,
  guardsOn,
  holds,
  joinFacts,
  listDefaults,
  meet,
  NO_FACTS,
  type Origin,
  type Path,
  type PathFacts,
  reviseFacts,
  withGuards,
  withSettings,
} from './facts.js';
import {
  allArguments,
  type Arguments,
  type Cell,
  type External,
  force,
  guardTaint,
  isInput,
  LimitReached,
  LIMITS,
  type Option,
  type Single,
  type Table,
  type Taint,
  type Text,
  type TextPart,
  UNKNOWN,
  type Value,
} from './values.js';

export interface Outcome extends Path {
  readonly value: Value;
  readonly truthy?: boolean | undefined;
}

interface WalkOptions {
  /** The most values to visit. */
  readonly limit?: number | undefined;
  /** Whether to look at the arguments that an external value was made from. */
  readonly enters?: ((value: External) => boolean) | undefined;
  /** Constants and, without `enters`, external values are left out, so that many of them cannot use up the limit. */
  readonly skipsConstants?: boolean;
}

/** Past this many texts, only those that bring a new input are kept. */
const MAX_TAINTED_TEXTS = 4;
const MAX_TEXTS = 16;
const MAX_TEXTS_KEPT = { tainted: MAX_TAINTED_TEXTS, plain: MAX_TEXTS };
const MAX_TEXTS_OF_TOOL = { tainted: MAX_TEXTS, plain: MAX_TEXTS };

function applyFactsToTaint(taint: Taint, facts: PathFacts): Taint {
  const known = guardsOn(facts, taint.origin);
  return holds(taint.guards, known) ? taint : guardTaint(taint, known);
}

function applyFactsToText(text: Text, facts: PathFacts): Text {
  let parts: TextPart[] | undefined;
  for (let index = 0; index < text.parts.length; index++) {
    const part = text.parts[index] as TextPart;
    const guarded = part.kind === 'taint' ? applyFactsToTaint(part, facts) : part;
    if (guarded !== part) (parts ??= text.parts.slice())[index] = guarded;
  }
  return parts ? { kind: 'text', parts } : text;
}

function applyFactsToSingle(value: Single, facts: PathFacts): Single {
  if (facts.guards.size === 0) return value;
  const { kind } = value;
  return kind === 'taint' ? applyFactsToTaint(value, facts) : kind === 'text' ? applyFactsToText(value, facts) : value;
}

/** Options and outcomes are all made here, so that they share one hidden class. */
export function makeOutcome<Kind extends Value>(
  value: Kind,
  facts: PathFacts,
  inputIndependent?: boolean,
  truthy?: boolean,
) {
  return { value, facts, inputIndependent, truthy };
}

function reviseOption({ inputIndependent, truthy }: Option, value: Single, facts: PathFacts): Option {
  return makeOutcome(value, facts, inputIndependent, truthy);
}

/** Copies the path's guards into the value's taints, so that they survive when this path joins others. */
export function applyFacts(value: Value, facts: PathFacts): Value {
  if (facts.guards.size === 0) return value;
  if (value.kind !== 'choice') return applyFactsToSingle(value, facts);
  let options: Option[] | undefined;
  for (let index = 0; index < value.options.length; index++) {
    const option = value.options[index] as Option;
    const single = applyFactsToSingle(option.value, facts);
    if (single !== option.value)
      (options ??= value.options.slice())[index] = reviseOption(option, single, option.facts);
  }
  return options ? { kind: 'choice', options } : value;
}

export function listOptions(value: Value): readonly Option[] {
  return value.kind === 'choice' ? value.options : [makeOutcome(value, NO_FACTS)];
}

const settle = ({ value, facts }: Option): Single => applyFactsToSingle(value, facts);

export function alternatives(value: Value | undefined): Single[] {
  if (!value) return [];
  return value.kind === 'choice' ? value.options.map(settle) : [value];
}

/** `values.flatMap(alternatives)`, which is several times slower. */
export function allAlternatives(values: readonly Value[]): Single[] {
  const singles: Single[] = [];
  for (const value of values) {
    if (value.kind !== 'choice') singles.push(value);
    else for (const option of value.options) singles.push(settle(option));
  }
  return singles;
}

/** The values that it may have when no environment variable is set. */
export function defaultAlternatives(value: Value | undefined): Single[] {
  return value ? listDefaults(listOptions(value)).map((option) => option.value) : [];
}

/** Whether setting an environment variable gives it another value. */
export const dependsOnSetting = (value: Value): boolean =>
  value.kind === 'choice' && listDefaults(value.options).length < value.options.length;

/** Texts are compared by `extendsText`. */
function isSame(a: Single, b: Single): boolean {
  if (a === b) return true;
  if (a.kind === 'constant') return b.kind === 'constant' && a.value === b.value;
  if (a.kind === 'external') return b.kind === 'external' && a.path === b.path && a.args === b.args;
  if (a.kind === 'closure') return b.kind === 'closure' && a.ir === b.ir && a.self === b.self && a.scope === b.scope;
  return (
    a.kind === 'taint' &&
    b.kind === 'taint' &&
    a.origin === b.origin &&
    a.guards === b.guards &&
    a.shape === b.shape &&
    a.normal === b.normal &&
    a.restarts === b.restarts
  );
}

export const textParts = (value: Single): readonly TextPart[] => {
  if (value.kind === 'text') return value.parts;
  return value.kind === 'constant' || value.kind === 'taint' || value.kind === 'external' ? [value] : [];
};

/** A conditional `text += …` would double the options each time, so the longer text replaces the shorter. */
function extendsText({ parts }: Text, shorter: Single): boolean {
  if (shorter.kind === 'constant') return parts[0] !== undefined && isSame(shorter, parts[0]);
  if (shorter.kind !== 'text' || shorter.parts.length > parts.length) return false;
  // Texts that were built together differ nearer to their ends.
  for (let index = shorter.parts.length - 1; index >= 0; index--)
    if (!isSame(shorter.parts[index] as TextPart, parts[index] as TextPart)) return false;
  return true;
}

/** Makes a filter that passes a taint, unless it has already passed one of the same origin with no more guards. */
export function createNewTaintFilter(): (part: TextPart) => boolean {
  const weakest = new Map<Origin, Guards>();
  return (part) => {
    if (part.kind !== 'taint') return false;
    const known = weakest.get(part.origin);
    weakest.set(part.origin, (known ?? part.guards) & part.guards);
    return known === undefined || !holds(part.guards, known);
  };
}

/** What a choice holds so far for one tool of a dispatcher, or for no tool. */
interface Tally {
  readonly isNew: (part: TextPart) => boolean;
  tainted: number;
  plain: number;
  /** What holds for all the plain texts that were dropped. */
  dropped?: PathFacts;
}

/** Keeps a choice small by dropping surplus texts that hold no new taint. Each tool of a dispatcher has its own share. */
function pruneOptions(options: Option[]): Option[] {
  if (options.length <= MAX_TEXTS && options.filter(({ value }) => hasTaint(value)).length <= MAX_TAINTED_TEXTS)
    return options;
  const kept: Option[] = [];
  const tallies = new Map<string | undefined, Tally>();
  const startTally = (): Tally => ({ isNew: createNewTaintFilter(), tainted: 0, plain: 0 });
  let known: Set<unknown> | undefined;
  const bringsMore = ({ value }: Option) =>
    listFlowKeys(value).some((key) => !(known ??= new Set(kept.flatMap((each) => listFlowKeys(each.value)))).has(key));
  for (const option of options) {
    const { tool } = option.facts;
    const tally = getOrCreate(tallies, tool, startTally);
    const parts = textParts(option.value);
    const isTainted = hasTaint(option.value);
    const room = tool === undefined ? MAX_TEXTS_KEPT : MAX_TEXTS_OF_TOOL;
    const isMany = isTainted ? ++tally.tainted > room.tainted : parts.length > 0 && ++tally.plain > room.plain;
    const isSpare = (!isTainted || parts.filter(tally.isNew).length === 0) && isMany;
    if (!isSpare && kept.length < LIMITS.values) kept.push(option);
    else if (!isSpare && bringsMore(option)) throw new LimitReached('values');
    else if (!isTainted) tally.dropped = meet(tally.dropped ?? option.facts, option.facts);
  }
  for (const { dropped } of tallies.values()) if (dropped) kept.push(makeOutcome(UNKNOWN, dropped));
  return kept;
}

/** If one of two ways to a value is not taken by default, the checks on the other count. */
function mergeFacts(a: Option, b: Option): PathFacts {
  if (a.facts.settings.length === b.facts.settings.length) return meet(a.facts, b.facts);
  return joinFacts([{ facts: a.facts }, { facts: b.facts }]) ?? a.facts;
}

/** Merges the option into the one at `index`, if one value can stand for both. */
function mergeOption(options: Option[], index: number, option: Option): boolean {
  const known = options[index] as Option;
  if (!known.inputIndependent !== !option.inputIndependent || known.truthy !== option.truthy) return false;
  const { value } = option;
  const isLonger = value.kind === 'text' && extendsText(value, known.value);
  if (!isLonger && !(known.value.kind === 'text' ? extendsText(known.value, value) : isSame(known.value, value)))
    return false;
  const kept = isLonger ? option : known;
  const facts = mergeFacts(known, option);
  if (isLonger || facts !== known.facts) options[index] = reviseOption(kept, kept.value, facts);
  return true;
}

/** Texts are compared with the last few options only. `places` tells where each object is, however long ago it came. */
function addOption(options: Option[], option: Option, places: Map<Single, number[]> | undefined): void {
  for (let index = Math.max(0, options.length - MAX_TEXTS); index < options.length; index++)
    if (mergeOption(options, index, option)) return;
  if (places && (option.value.kind === 'table' || option.value.kind === 'list')) {
    const earlier = getOrCreate(places, option.value, () => []);
    for (const index of earlier.slice(-MAX_TEXTS))
      if (options[index]?.facts.tool === option.facts.tool && mergeOption(options, index, option)) return;
    earlier.push(options.length);
  }
  options.push(option);
}

function combineFacts(outer: PathFacts, inner: PathFacts): PathFacts {
  if (inner === NO_FACTS || inner === outer) return outer;
  if (outer === NO_FACTS) return inner;
  const facts = withSettings(outer.guards === inner.guards ? outer : withGuards(outer, inner.guards), inner.settings);
  return inner.tool === undefined || inner.tool === facts.tool ? facts : reviseFacts(facts, { tool: inner.tool });
}

/** Each arm of an `if` gives this value. */
function areAllUnknown(outcomes: readonly Outcome[], first: Outcome): boolean {
  for (const { value, truthy, inputIndependent } of outcomes)
    if (value !== UNKNOWN || truthy || !inputIndependent !== !first.inputIndependent) return false;
  return true;
}

/** Joins the outcomes of several paths into one abstract value. */
export function choose(outcomes: readonly Outcome[]): Value {
  const first = outcomes[0];
  if (!first || (first.value === UNKNOWN && areAllUnknown(outcomes, first))) return UNKNOWN;
  if (outcomes.length === 1 && first.value.kind !== 'choice' && !first.truthy)
    return applyFactsToSingle(first.value, first.facts);
  const options: Option[] = [];
  let seen = 0;
  for (const { value } of outcomes) seen += value.kind === 'choice' ? value.options.length : 1;
  const places = seen > MAX_TEXTS ? new Map<Single, number[]>() : undefined;
  seen = 0;
  for (const { value, facts, inputIndependent, truthy } of outcomes) {
    let own = NO_FACTS;
    let both = facts;
    for (const inner of listOptions(value)) {
      if (++seen > 2 * LIMITS.values && listFlowKeys(inner.value).length === 0) continue;
      // Neighbours mostly share their facts.
      if (inner.facts !== own) both = combineFacts(facts, (own = inner.facts));
      const isFree = inner.inputIndependent === true || inputIndependent;
      addOption(
        options,
        makeOutcome(applyFactsToSingle(inner.value, both), both, isFree, inner.truthy ?? truthy),
        places,
      );
    }
  }
  const only = options[0];
  if (only && options.length === 1 && !only.truthy) return only.value;
  return { kind: 'choice', options: options.length > MAX_TAINTED_TEXTS ? pruneOptions(options) : options };
}

export function union(values: readonly Value[]): Value {
  const only = values[0];
  if (only && values.length === 1 && only.kind !== 'choice') return only;
  return choose(values.map((value) => makeOutcome(value, NO_FACTS)));
}

/** Changes each value of a choice, and keeps what is known with it. */
export function mapChoice(value: Value, change: (single: Single) => Value): Value {
  if (value.kind !== 'choice') return change(value);
  return choose(
    value.options.map((option) => makeOutcome(change(option.value), option.facts, option.inputIndependent)),
  );
}

/** The text with a hole for each part that is not a constant. */
export function outline(value: Single): string {
  if (value.kind !== 'text') return value.kind === 'constant' ? String(value.value) : HOLE;
  return value.parts.length === 0 ? HOLE : value.parts.map(outline).join('');
}

/** The strings that the value is known to be able to be. */
export function knownStrings(value: Value | undefined): string[] {
  return alternatives(value)
    .filter((single) => single.kind === 'text' || (single.kind === 'constant' && typeof single.value === 'string'))
    .map(outline)
    .filter((text) => !text.includes(HOLE));
}

export function knownString(value: Value | undefined): string | undefined {
  if (value?.kind === 'constant') return typeof value.value === 'string' ? value.value : undefined;
  return value?.kind === 'choice' || value?.kind === 'text' ? knownStrings(value)[0] : undefined;
}

export function isTrue(value: Value | undefined): boolean {
  return alternatives(value).some((single) => single.kind === 'constant' && single.value === true);
}

const NO_TAINTS: readonly Taint[] = [];

/** Whether `listTaints` would give one, or one that passes the test. The test must not look at its guards. */
export function hasTaint(value: Value, test?: (taint: Taint) => boolean): boolean {
  switch (value.kind) {
    case 'taint':
      return !test || test(value);
    case 'text':
      for (const part of value.parts) if (part.kind === 'taint' && (!test || test(part))) return true;
      return false;
    case 'choice':
      for (const option of value.options) if (hasTaint(option.value, test)) return true;
      return false;
    default:
      return false;
  }
}

export const hasInput = (value: Value): boolean => hasTaint(value, isInput);

/** The taints in a text, or the value itself if it is one. Lists and tables are not searched. */
export function listTaints(value: Value | undefined): readonly Taint[] {
  if (!value || !hasTaint(value)) return NO_TAINTS;
  if (value.kind === 'taint') return [value];
  const taints: Taint[] = [];
  for (const single of alternatives(value)) {
    if (single.kind === 'taint') taints.push(single);
    else if (single.kind === 'text') for (const part of single.parts) if (part.kind === 'taint') taints.push(part);
  }
  return taints;
}

export const listInputs = (value: Value | undefined): readonly Taint[] =>
  value && hasInput(value) ? listTaints(value).filter(isInput) : NO_TAINTS;

/** Replaces each list with its items. */
export const spreadLists = (values: readonly Value[]): Value[] =>
  values.flatMap((value) => (value.kind === 'list' ? value.items : value));

export function tableValues({ fields, spread, unkeyed }: Table): Value[] {
  return [...[...fields.values()].filter(({ pending }) => !pending).map(({ value }) => value), ...spread, ...unkeyed];
}

let visits = 0;

/** The values that searches have looked at since this was last called. The evaluator counts them among its steps. */
export function takeVisits(): number {
  const taken = visits;
  visits = 0;
  return taken;
}

const hasContents = ({ kind }: Single): boolean => kind === 'text' || kind === 'list' || kind === 'table';

/** A value and everything in it, nearest first. */
export function collectContents(
  values: readonly Value[],
  { limit = 2000, enters, skipsConstants }: WalkOptions = {},
): Single[] {
  const singles = allAlternatives(values);
  if (!enters && singles.length <= 2 && (singles.length < 2 || singles[0] !== singles[1]) && !singles.some(hasContents))
    return singles;
  return walkContents(new Set(singles), limit, enters, skipsConstants);
}

function walkContents(
  found: Set<Single>,
  limit: number,
  enters: WalkOptions['enters'],
  skipsConstants = false,
): Single[] {
  const addOne = (value: Value) => {
    visits += value.kind === 'choice' ? value.options.length : 1;
    const isInert = value.kind === 'constant' || (value.kind === 'external' && !enters);
    if (found.size >= limit || (skipsConstants && isInert)) return;
    if (value.kind !== 'choice') found.add(value);
    else for (const option of value.options) found.add(settle(option));
  };
  const add = (inner: readonly Value[]) => {
    for (let index = 0; index < inner.length && found.size < limit; index++) addOne(inner[index] as Value);
  };
  for (const value of found) {
    if (found.size >= limit) break;
    if (value.kind === 'text') add(value.parts);
    else if (value.kind === 'list') add(value.items);
    else if (value.kind === 'table') {
      for (const cell of value.fields.values()) {
        if (found.size >= limit) break;
        if (!cell.pending) addOne(cell.value);
      }
      add(value.spread);
      add(value.unkeyed);
    } else if (value.kind === 'external' && enters?.(value)) {
      if (value.args) add(allArguments(value.args));
      if (value.parent) add([value.parent]);
    }
  }
  return [...found];
}

export function collectTaints(values: readonly Value[], walk?: WalkOptions): Taint[] {
  const contents = collectContents(values, { limit: walk?.limit, enters: walk?.enters, skipsConstants: true });
  return contents.filter((value) => value.kind === 'taint');
}

/** The inputs anywhere in the values. Only the steps limit the search. */
export const collectInputs = (values: readonly Value[]): Taint[] =>
  collectTaints(values, { limit: Infinity }).filter(isInput);

export const containsInput = (values: readonly Value[]): boolean => collectInputs(values).length > 0;

/** Searching a large object again for each list or choice that it joins would take most of the analysis. */
const searched = new WeakMap<Value, readonly unknown[]>();

/** A key for each taint, function and class in a value. Values with equal keys would lead to the same findings. */
export function listFlowKeys(value: Value): readonly unknown[] {
  const keys =
    searched.get(value) ??
    collectContents([value], { skipsConstants: true }).flatMap((part): unknown[] => {
      if (part.kind === 'taint') return [`${part.origin.source} ${part.origin.fields.join('.')} ${part.guards}`];
      return part.kind === 'closure' ? [part.ir] : part.kind === 'class' ? [part] : [];
    });
  if (keys.length > 0) searched.set(value, keys);
  return keys;
}

/** The first field whose name matches, of a table or of an external object that was made with named arguments. */
export function findField(value: Value | undefined, name: RegExp): Value | undefined {
  if (value?.kind === 'table') {
    for (const key of value.fields.keys()) if (name.test(key)) return force(value.fields.get(key) as Cell);
  } else if (value?.kind === 'choice') {
    for (const option of value.options) {
      const found = findField(option.value, name);
      if (found) return found;
    }
  }
  return value?.kind === 'external' && value.args ? findNamed(value.args, name) : undefined;
}

function findNamed({ named }: Arguments, name: RegExp): Value | undefined {
  if (named.size > 0) for (const key of named.keys()) if (name.test(key)) return named.get(key);
  return undefined;
}

/** A named argument, or a field of an options object among the arguments. */
export function findOption(args: Arguments, name: RegExp): Value | undefined {
  return (
    findNamed(args, name) ?? args.values.map((value) => findField(value, name)).find((found) => found !== undefined)
  );
}
