import { getOrCreate } from '../../core/collections.js';
import type { Declined, Fix } from '../../core/fix.js';
import { compareLocations } from '../../core/location.js';
import type { Instance } from '../instance.js';
import { overlap } from './saved-text.js';

/** A fix, and the instances that it should cure. */
export interface Candidate {
  readonly fix: Fix;
  readonly instances: readonly Instance[];
}

export const fileOf = ({ edits }: Fix): string => edits[0]?.at.source.path ?? '';

const outcomes = new WeakMap<Instance, Fix | Declined | undefined>();

export function outcomeOf(instance: Instance): Fix | Declined | undefined {
  if (!outcomes.has(instance)) outcomes.set(instance, instance.fix?.());
  return outcomes.get(instance);
}

/** The instances' fixes in file order, each once. */
export function candidatesOf(instances: readonly Instance[]): Candidate[] {
  const byFix = new Map<Fix, Instance[]>();
  for (const instance of instances.toSorted((a, b) => compareLocations(a.at, b.at))) {
    const outcome = outcomeOf(instance);
    if (outcome && 'edits' in outcome) getOrCreate(byFix, outcome, () => []).push(instance);
  }
  return Array.from(byFix, ([fix, cured]) => ({ fix, instances: cured }));
}

/** Leaves out each fix that touches the text of an earlier one. It gets its turn after the next audit. */
export function compatible(candidates: readonly Candidate[]): Candidate[] {
  const chosen: Candidate[] = [];
  for (const candidate of candidates) {
    const clashes = ({ fix }: Candidate) =>
      fix.edits.some((made) => candidate.fix.edits.some((edit) => overlap(made, edit)));
    if (!chosen.some(clashes)) chosen.push(candidate);
  }
  return chosen;
}
