import { type Facts, guardsOn, meet, NO_FACTS, type Path, withGuards } from './facts.js';
import { holds } from './guards.js';
import { type Option, type Single, type Taint, type TextPart, UNKNOWN, type Value } from './values.js';

/** Past this many texts, only those that bring a new input are kept. */
const MAX_TEXTS = 16;
/** A dispatch table is one choice, so this is also the most tools that a table can hold. */
export const MAX_OPTIONS = 1000;

export interface Outcome extends Path {
  readonly value: Value;
  readonly truthy?: boolean | undefined;
}

function guardedTaint(taint: Taint, facts: Facts): Taint {
  const known = guardsOn(facts, taint.origin);
  return holds(taint.guards, known) ? taint : { ...taint, guards: taint.guards | known };
}

function guardedSingle(value: Single, facts: Facts): Single {
  if (value.kind === 'taint') return guardedTaint(value, facts);
  if (value.kind !== 'text' || facts.guards.size === 0) return value;
  const parts = value.parts.map((part) => (part.kind === 'taint' ? guardedTaint(part, facts) : part));
  return parts.every((part, index) => part === value.parts[index]) ? value : { kind: 'text', parts };
}

/** Writes what is known now into the value, which keeps it after this path has joined others. */
export function guarded(value: Value, facts: Facts): Value {
  if (value.kind !== 'choice') return guardedSingle(value, facts);
  const options = value.options.map((option) => ({ ...option, value: guardedSingle(option.value, facts) }));
  return options.every((option, index) => option.value === value.options[index]?.value)
    ? value
    : { kind: 'choice', options };
}

export function optionsOf(value: Value): readonly Option[] {
  return value.kind === 'choice' ? value.options : [{ value, facts: NO_FACTS }];
}

export function alternatives(value: Value | undefined): Single[] {
  if (!value) return [];
  return value.kind === 'choice' ? value.options.map((option) => guardedSingle(option.value, option.facts)) : [value];
}

function isSame(a: Single, b: Single): boolean {
  if (a === b) return true;
  if (a.kind === 'constant') return b.kind === 'constant' && a.value === b.value;
  if (a.kind === 'foreign') return b.kind === 'foreign' && a.path === b.path && a.args === b.args;
  if (a.kind === 'closure')
    return b.kind === 'closure' && a.form === b.form && a.self === b.self && a.scope === b.scope;
  if (a.kind === 'taint') {
    return (
      b.kind === 'taint' &&
      a.origin === b.origin &&
      a.guards === b.guards &&
      a.shape === b.shape &&
      a.normal === b.normal
    );
  }
  return a.kind === 'text' && b.kind === 'text' && a.parts.length === b.parts.length && startsWith(a.parts, b.parts);
}

function startsWith(parts: readonly TextPart[], prefix: readonly TextPart[]): boolean {
  return prefix.every((part, index) => parts[index] !== undefined && isSame(part, parts[index]));
}

export const partsOf = (value: Single): readonly TextPart[] => {
  if (value.kind === 'text') return value.parts;
  return value.kind === 'constant' || value.kind === 'taint' || value.kind === 'foreign' ? [value] : [];
};

/** `text += …` on one path only would double the options each time, so the longer text stands for both. */
function extendsText(longer: Single, shorter: Single): boolean {
  if (longer.kind !== 'text' || !(shorter.kind === 'text' || shorter.kind === 'constant')) return false;
  return startsWith(longer.parts, partsOf(shorter));
}

function thinned(options: readonly Option[]): Option[] {
  const seen = new Set<unknown>();
  const kept: Option[] = [];
  let dropped: Facts | undefined;
  let texts = 0;
  for (const option of options) {
    const parts = partsOf(option.value);
    const fresh = parts.filter((part) => part.kind === 'taint' && part.guards === 0 && !seen.has(part.origin));
    for (const part of fresh) if (part.kind === 'taint') seen.add(part.origin);
    const isSpare = parts.length > 0 && option.facts.tool === undefined && ++texts > MAX_TEXTS && fresh.length === 0;
    if (isSpare || kept.length >= MAX_OPTIONS) dropped = meet(dropped ?? option.facts, option.facts);
    else kept.push(option);
  }
  return dropped ? [...kept, { value: UNKNOWN, facts: dropped }] : kept;
}

function add(options: Option[], option: Option): void {
  const from = Math.max(0, options.length - 4 * MAX_TEXTS);
  for (let index = from; index < options.length; index++) {
    const known = options[index] as Option;
    if (Boolean(known.unsteered) !== Boolean(option.unsteered) || known.truthy !== option.truthy) continue;
    const isLonger = extendsText(option.value, known.value);
    if (!isLonger && !isSame(known.value, option.value) && !extendsText(known.value, option.value)) continue;
    options[index] = { ...(isLonger ? option : known), facts: meet(known.facts, option.facts) };
    return;
  }
  options.push(option);
}

/** The value that is one of the outcomes. */
export function choose(outcomes: readonly Outcome[]): Value {
  const [first] = outcomes;
  if (!first) return UNKNOWN;
  if (outcomes.length === 1 && first.value.kind !== 'choice' && !first.truthy) return guarded(first.value, first.facts);
  const options: Option[] = [];
  for (const { value, facts, unsteered, truthy } of outcomes) {
    for (const inner of optionsOf(value)) {
      const both = { ...withGuards(facts, inner.facts.guards), tool: inner.facts.tool ?? facts.tool };
      const single = guardedSingle(inner.value, both);
      add(options, {
        value: single,
        facts: both,
        unsteered: inner.unsteered ?? unsteered,
        truthy: inner.truthy ?? truthy,
      });
    }
  }
  const [only] = options;
  if (only && options.length === 1 && !only.truthy) return only.value;
  return { kind: 'choice', options: options.length > MAX_TEXTS ? thinned(options) : options };
}

export function oneOf(values: readonly Value[]): Value {
  return choose(values.map((value) => ({ value, facts: NO_FACTS })));
}

/** Changes each value of a choice, and keeps what is known with it. */
export function mapChoice(value: Value, change: (single: Single) => Value): Value {
  if (value.kind !== 'choice') return change(value);
  return choose(
    value.options.map(({ value: single, facts, unsteered }) => ({ value: change(single), facts, unsteered })),
  );
}
