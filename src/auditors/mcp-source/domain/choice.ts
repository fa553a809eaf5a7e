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
  withGuards,
  withSettings,
} from './facts.js';
import {
  allArguments,
  type Arguments,
  type External,
  force,
  isInput,
  LimitReached,
  LIMITS,
  type Option,
  type Single,
  type Table,
  type Taint,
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
  return holds(taint.guards, known) ? taint : { ...taint, guards: taint.guards | known };
}

function applyFactsToSingle(value: Single, facts: PathFacts): Single {
  if (value.kind === 'taint') return applyFactsToTaint(value, facts);
  if (value.kind !== 'text' || facts.guards.size === 0) return value;
  if (value.parts.every((part) => part.kind !== 'taint' || holds(part.guards, guardsOn(facts, part.origin))))
    return value;
  const parts = value.parts.map((part) => (part.kind === 'taint' ? applyFactsToTaint(part, facts) : part));
  return { kind: 'text', parts };
}

/** Written out, because a spread gives each copy a shape of its own, which slows all the code that reads options. */
function reviseOption({ inputIndependent, truthy }: Option, value: Single, facts: PathFacts): Option {
  return { value, facts, inputIndependent, truthy };
}

/** Copies the path's guards into the value's taints, so that they survive when this path joins others. */
export function applyFacts(value: Value, facts: PathFacts): Value {
  if (value.kind !== 'choice') return applyFactsToSingle(value, facts);
  if (facts.guards.size === 0) return value;
  const options = value.options.map((option) => {
    const single = applyFactsToSingle(option.value, facts);
    return single === option.value ? option : reviseOption(option, single, option.facts);
  });
  return options.every((option, index) => option === value.options[index]) ? value : { kind: 'choice', options };
}

export function listOptions(value: Value): readonly Option[] {
  return value.kind === 'choice'
    ? value.options
    : [{ value, facts: NO_FACTS, inputIndependent: undefined, truthy: undefined }];
}

export function alternatives(value: Value | undefined): Single[] {
  if (!value) return [];
  return value.kind === 'choice'
    ? value.options.map((option) => applyFactsToSingle(option.value, option.facts))
    : [value];
}

/** `values.flatMap(alternatives)`, which is several times slower. */
export function allAlternatives(values: readonly Value[]): Single[] {
  const singles: Single[] = [];
  for (const value of values) {
    if (value.kind !== 'choice') singles.push(value);
    else for (const option of value.options) singles.push(applyFactsToSingle(option.value, option.facts));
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

function isSame(a: Single, b: Single): boolean {
  if (a === b) return true;
  if (a.kind === 'constant') return b.kind === 'constant' && a.value === b.value;
  if (a.kind === 'external') return b.kind === 'external' && a.path === b.path && a.args === b.args;
  if (a.kind === 'closure') return b.kind === 'closure' && a.ir === b.ir && a.self === b.self && a.scope === b.scope;
  if (a.kind === 'taint') {
    return (
      b.kind === 'taint' &&
      a.origin === b.origin &&
      a.guards === b.guards &&
      a.shape === b.shape &&
      a.normal === b.normal &&
      a.restarts === b.restarts
    );
  }
  return (
    a.kind === 'text' && b.kind === 'text' && a.parts.length === b.parts.length && startsWithParts(a.parts, b.parts)
  );
}

function startsWithParts(parts: readonly TextPart[], prefix: readonly TextPart[]): boolean {
  return prefix.every((part, index) => parts[index] !== undefined && isSame(part, parts[index]));
}

export const textParts = (value: Single): readonly TextPart[] => {
  if (value.kind === 'text') return value.parts;
  return value.kind === 'constant' || value.kind === 'taint' || value.kind === 'external' ? [value] : [];
};

/** A conditional `text += …` would double the options each time, so the longer text replaces the shorter. */
function extendsText(longer: Single, shorter: Single): boolean {
  if (longer.kind !== 'text' || !(shorter.kind === 'text' || shorter.kind === 'constant')) return false;
  return startsWithParts(longer.parts, textParts(shorter));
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
function pruneOptions(options: readonly Option[]): Option[] {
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
    const hasTaint = parts.some(({ kind }) => kind === 'taint');
    const room = tool === undefined ? MAX_TEXTS_KEPT : MAX_TEXTS_OF_TOOL;
    const isMany = hasTaint ? ++tally.tainted > room.tainted : parts.length > 0 && ++tally.plain > room.plain;
    const isSpare = (!hasTaint || parts.filter(tally.isNew).length === 0) && isMany;
    if (!isSpare && kept.length < LIMITS.values) kept.push(option);
    else if (!isSpare && bringsMore(option)) throw new LimitReached('values');
    else if (!hasTaint) tally.dropped = meet(tally.dropped ?? option.facts, option.facts);
  }
  for (const { dropped } of tallies.values()) if (dropped) kept.push({ value: UNKNOWN, facts: dropped });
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
  const isLonger = extendsText(option.value, known.value);
  if (!isLonger && !isSame(known.value, option.value) && !extendsText(known.value, option.value)) return false;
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
    const isOfSameTool = (index: number) => options[index]?.facts.tool === option.facts.tool;
    if (earlier.slice(-MAX_TEXTS).some((index) => isOfSameTool(index) && mergeOption(options, index, option))) return;
    earlier.push(options.length);
  }
  options.push(option);
}

function combineFacts(outer: PathFacts, inner: PathFacts): PathFacts {
  if (inner === NO_FACTS || inner === outer) return outer;
  if (outer === NO_FACTS) return inner;
  const facts = withSettings(outer.guards === inner.guards ? outer : withGuards(outer, inner.guards), inner.settings);
  return inner.tool === undefined || inner.tool === facts.tool ? facts : { ...facts, tool: inner.tool };
}

const isPlainUnknown = ({ value, truthy }: Outcome): boolean => value === UNKNOWN && !truthy;

/** Joins the outcomes of several paths into one abstract value. */
export function choose(outcomes: readonly Outcome[]): Value {
  const first = outcomes[0];
  if (!first) return UNKNOWN;
  // Each arm of an `if` gives this value.
  if (outcomes.every(isPlainUnknown) && outcomes.every((each) => !each.inputIndependent === !first.inputIndependent))
    return UNKNOWN;
  if (outcomes.length === 1 && first.value.kind !== 'choice' && !first.truthy)
    return applyFacts(first.value, first.facts);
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
      const option = {
        value: applyFactsToSingle(inner.value, both),
        facts: both,
        inputIndependent: inner.inputIndependent === true || inputIndependent,
        truthy: inner.truthy ?? truthy,
      };
      addOption(options, option, places);
    }
  }
  const only = options[0];
  if (only && options.length === 1 && !only.truthy) return only.value;
  return { kind: 'choice', options: options.length > MAX_TAINTED_TEXTS ? pruneOptions(options) : options };
}

export function union(values: readonly Value[]): Value {
  return choose(values.map((value) => ({ value, facts: NO_FACTS })));
}

/** Changes each value of a choice, and keeps what is known with it. */
export function mapChoice(value: Value, change: (single: Single) => Value): Value {
  if (value.kind !== 'choice') return change(value);
  return choose(
    value.options.map(({ value: single, facts, inputIndependent }) => ({
      value: change(single),
      facts,
      inputIndependent,
    })),
  );
}

/** The text with a hole for each part that is not a constant. */
export function outline(value: Single): string {
  const parts = textParts(value);
  return parts.length === 0
    ? HOLE
    : parts.map((part) => (part.kind === 'constant' ? String(part.value) : HOLE)).join('');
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

/** The taints in a text, or the value itself if it is one. Lists and tables are not searched. */
export function listTaints(value: Value | undefined): Taint[] {
  const taints: Taint[] = [];
  if (value?.kind === 'constant' || value?.kind === 'external') return taints;
  for (const single of alternatives(value)) {
    if (single.kind === 'taint') taints.push(single);
    else if (single.kind === 'text') for (const part of single.parts) if (part.kind === 'taint') taints.push(part);
  }
  return taints;
}

export const listInputs = (value: Value | undefined): Taint[] => listTaints(value).filter(isInput);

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

/** A value and everything in it, nearest first. */
export function collectContents(
  values: readonly Value[],
  { limit = 2000, enters, skipsConstants }: WalkOptions = {},
): Single[] {
  const found = new Set(allAlternatives(values));
  const addOne = (value: Value) => {
    visits += value.kind === 'choice' ? value.options.length : 1;
    const isInert = value.kind === 'constant' || (value.kind === 'external' && !enters);
    if (found.size >= limit || (skipsConstants && isInert)) return;
    if (value.kind !== 'choice') found.add(value);
    else for (const option of value.options) found.add(applyFactsToSingle(option.value, option.facts));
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
      add([...(value.args ? allArguments(value.args) : []), ...(value.parent ? [value.parent] : [])]);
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

export const holdsInput = (values: readonly Value[]): boolean => collectInputs(values).length > 0;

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
  for (const single of alternatives(value)) {
    if (single.kind === 'table') {
      for (const [key, cell] of single.fields) if (name.test(key)) return force(cell);
    } else if (single.kind === 'external') {
      for (const [key, found] of single.args?.named ?? []) if (name.test(key)) return found;
    }
  }
  return undefined;
}

/** A named argument, or a field of an options object among the arguments. */
export function findOption({ values, named }: Arguments, name: RegExp): Value | undefined {
  for (const [key, value] of named) if (name.test(key)) return value;
  return values.map((value) => findField(value, name)).find((found) => found !== undefined);
}
