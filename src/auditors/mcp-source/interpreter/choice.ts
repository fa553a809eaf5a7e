import { guardsOn, meet, NO_FACTS, type Path, type PathFacts, withGuards } from './facts.js';
import { type Guards, holds } from './guards.js';
import { listFlowKeys } from './inspect.js';
import { LimitReached, LIMITS } from './limits.js';
import { type Option, type Origin, type Single, type Taint, type TextPart, UNKNOWN, type Value } from './values.js';

/** Past this many texts, only those that bring a new input are kept. */
const MAX_TAINTED_TEXTS = 4;
const MAX_TEXTS = 16;

export interface Outcome extends Path {
  readonly value: Value;
  readonly truthy?: boolean | undefined;
}

function applyFactsToTaint(taint: Taint, facts: PathFacts): Taint {
  const known = guardsOn(facts, taint.origin);
  return holds(taint.guards, known) ? taint : { ...taint, guards: taint.guards | known };
}

function applyFactsToSingle(value: Single, facts: PathFacts): Single {
  if (value.kind === 'taint') return applyFactsToTaint(value, facts);
  if (value.kind !== 'text' || facts.guards.size === 0) return value;
  const parts = value.parts.map((part) => (part.kind === 'taint' ? applyFactsToTaint(part, facts) : part));
  return parts.every((part, index) => part === value.parts[index]) ? value : { kind: 'text', parts };
}

/** Writes what is known now into the value, which keeps it after this path has joined others. */
export function applyFacts(value: Value, facts: PathFacts): Value {
  if (value.kind !== 'choice') return applyFactsToSingle(value, facts);
  const options = value.options.map((option) => ({ ...option, value: applyFactsToSingle(option.value, facts) }));
  return options.every((option, index) => option.value === value.options[index]?.value)
    ? value
    : { kind: 'choice', options };
}

export function listOptions(value: Value): readonly Option[] {
  return value.kind === 'choice' ? value.options : [{ value, facts: NO_FACTS }];
}

export function alternatives(value: Value | undefined): Single[] {
  if (!value) return [];
  return value.kind === 'choice'
    ? value.options.map((option) => applyFactsToSingle(option.value, option.facts))
    : [value];
}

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
      a.normal === b.normal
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

/** `text += …` on one path only would double the options each time, so the longer text stands for both. */
function extendsText(longer: Single, shorter: Single): boolean {
  if (longer.kind !== 'text' || !(shorter.kind === 'text' || shorter.kind === 'constant')) return false;
  return startsWithParts(longer.parts, textParts(shorter));
}

/** A test that passes a followed part unless it has passed one of that origin with no more guards. */
export function createNewTaintFilter(): (part: TextPart) => boolean {
  const weakest = new Map<Origin, Guards>();
  return (part) => {
    if (part.kind !== 'taint') return false;
    const known = weakest.get(part.origin);
    weakest.set(part.origin, (known ?? part.guards) & part.guards);
    return known === undefined || !holds(part.guards, known);
  };
}

/** Drops texts that add nothing but length. */
function pruneOptions(options: readonly Option[]): Option[] {
  const isNew = createNewTaintFilter();
  const kept: Option[] = [];
  const counts = { followed: 0, plain: 0 };
  let dropped: PathFacts | undefined;
  let known: Set<unknown> | undefined;
  const bringsMore = ({ value }: Option) =>
    listFlowKeys(value).some((key) => !(known ??= new Set(kept.flatMap((each) => listFlowKeys(each.value)))).has(key));
  for (const option of options) {
    const parts = textParts(option.value);
    const hasTaint = parts.some(({ kind }) => kind === 'taint');
    const isMany = hasTaint ? ++counts.followed > MAX_TAINTED_TEXTS : parts.length > 0 && ++counts.plain > MAX_TEXTS;
    const isSpare = parts.filter(isNew).length === 0 && isMany && option.facts.tool === undefined;
    if (!isSpare && kept.length < LIMITS.values) kept.push(option);
    else if (!isSpare && bringsMore(option)) throw new LimitReached('values');
    else if (!hasTaint) dropped = meet(dropped ?? option.facts, option.facts);
  }
  return dropped ? [...kept, { value: UNKNOWN, facts: dropped }] : kept;
}

function addOption(options: Option[], option: Option): void {
  const from = Math.max(0, options.length - MAX_TEXTS);
  for (let index = from; index < options.length; index++) {
    const known = options[index] as Option;
    if (Boolean(known.inputIndependent) !== Boolean(option.inputIndependent) || known.truthy !== option.truthy)
      continue;
    const isLonger = extendsText(option.value, known.value);
    if (!isLonger && !isSame(known.value, option.value) && !extendsText(known.value, option.value)) continue;
    options[index] = { ...(isLonger ? option : known), facts: meet(known.facts, option.facts) };
    return;
  }
  options.push(option);
}

function combineFacts(outer: PathFacts, inner: PathFacts): PathFacts {
  if (inner === NO_FACTS || inner === outer) return outer;
  if (outer === NO_FACTS) return inner;
  const facts = outer.guards === inner.guards ? outer : withGuards(outer, inner.guards);
  return inner.tool === undefined || inner.tool === facts.tool ? facts : { ...facts, tool: inner.tool };
}

/** The value that is one of the outcomes. */
export function choose(outcomes: readonly Outcome[]): Value {
  const [first] = outcomes;
  if (!first) return UNKNOWN;
  if (outcomes.length === 1 && first.value.kind !== 'choice' && !first.truthy)
    return applyFacts(first.value, first.facts);
  const options: Option[] = [];
  let seen = 0;
  for (const { value, facts, inputIndependent, truthy } of outcomes) {
    for (const inner of listOptions(value)) {
      if (++seen > 2 * LIMITS.values && listFlowKeys(inner.value).length === 0) continue;
      const both = combineFacts(facts, inner.facts);
      const single = applyFactsToSingle(inner.value, both);
      addOption(options, {
        value: single,
        facts: both,
        inputIndependent: inner.inputIndependent === true || inputIndependent,
        truthy: inner.truthy ?? truthy,
      });
    }
  }
  const [only] = options;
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
