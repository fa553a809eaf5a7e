import { groupBy } from '../../core/collections.js';
import { compareLocations } from '../../core/location.js';
import { comparisonKey, hitFingerprint, type LocatedHit } from '../check/hit.js';

/** Past this many pairs, copies are matched in order, without a look at their surroundings. */
const MAX_PAIRS_WEIGHED = 10_000;

function likeness(a: LocatedHit, b: LocatedHit): number {
  const alike = (a.surroundings ?? []).filter((line, index) => line === b.surroundings?.[index]);
  return alike.length + (a.severity === b.severity ? 10 : 0);
}

function pairCopies(now: readonly LocatedHit[], before: readonly LocatedHit[]): void {
  const candidates =
    now.length * before.length > MAX_PAIRS_WEIGHED
      ? now.slice(0, before.length).map((current, index) => ({ current, old: before[index] as LocatedHit, score: 0 }))
      : now.flatMap((current) => before.map((old) => ({ current, old, score: likeness(current, old) })));
  const taken = new Set<LocatedHit>();
  for (const { current, old } of candidates.sort((a, b) => b.score - a.score)) {
    if (current.inBase || taken.has(old)) continue;
    current.inBase = old;
    taken.add(old);
  }
}

function pairBy(
  keyOf: (instance: LocatedHit) => string,
  now: readonly LocatedHit[],
  before: readonly LocatedHit[],
): void {
  const byFault = (instances: readonly LocatedHit[]) =>
    groupBy(
      instances.toSorted((a, b) => compareLocations(a.at, b.at)),
      (instance) => `${instance.formerPath ?? instance.at.file}\0${keyOf(instance)}`,
    );
  const old = byFault(before);
  for (const [key, copies] of byFault(now)) pairCopies(copies, old.get(key) ?? []);
}

/**
 * Sets `before` on each instance that the base had too, counting repeats and following renamed jobs and `renames`
 * (new path to old). Returns the instances that only the base has.
 */
export function pairWithBase(
  now: readonly LocatedHit[],
  before: readonly LocatedHit[],
  renames: ReadonlyMap<string, string>,
): LocatedHit[] {
  for (const instance of now) instance.formerPath = renames.get(instance.at.file);
  const unpaired = () => {
    const kept = new Set(now.map((instance) => instance.inBase));
    return before.filter((instance) => !kept.has(instance));
  };
  pairBy(comparisonKey, now, before);
  const inJobs = (instances: readonly LocatedHit[]) => instances.filter((one) => one.identityIfRenamed && !one.inBase);
  pairBy(
    ({ rule, identityIfRenamed }) => JSON.stringify([rule.id, identityIfRenamed]),
    inJobs(now),
    inJobs(unpaired()),
  );
  const guessable = new Set(before.filter((one) => one.privateIdentity).map((one) => hitFingerprint(one)));
  for (const one of now.filter(({ privateIdentity, inBase: match }) => privateIdentity && !match)) {
    one.reusesFingerprint = guessable.has(hitFingerprint(one, one.formerPath));
  }
  return unpaired();
}
