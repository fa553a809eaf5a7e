import { getOrCreate } from '../../core/collections.js';
import type { Declined, Edit, Fix } from '../../core/fix.js';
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
  const byFile = new Map<string, { edits: Edit[]; end: number }>();
  return candidates.filter(({ fix }) => {
    const made = getOrCreate(byFile, fileOf(fix), () => ({ edits: [], end: 0 }));
    // Fixes come in file order, so most lie past all that were made, and need no search.
    const clashes = (edit: Edit) => edit.at.start < made.end && made.edits.some((one) => overlap(one, edit));
    if (fix.edits.some(clashes)) return false;
    for (const edit of fix.edits) {
      made.edits.push(edit);
      made.end = Math.max(made.end, edit.at.end);
    }
    return true;
  });
}
