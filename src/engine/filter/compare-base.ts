import { groupBy } from '../../core/collections.js';
import { compareLocations } from '../../core/location.js';
import { faultKeyOf, fingerprintOf, type Instance } from '../check/hit.js';

/** Past this many pairs, copies are matched in order, without a look at their surroundings. */
const MAX_PAIRS_WEIGHED = 10_000;

function likeness(a: Instance, b: Instance): number {
  const alike = (a.surroundings ?? []).filter((line, index) => line === b.surroundings?.[index]);
  return alike.length + (a.severity === b.severity ? 10 : 0);
}

function pairCopies(now: readonly Instance[], before: readonly Instance[]): void {
  const candidates =
    now.length * before.length > MAX_PAIRS_WEIGHED
      ? now.slice(0, before.length).map((current, index) => ({ current, old: before[index] as Instance, score: 0 }))
      : now.flatMap((current) => before.map((old) => ({ current, old, score: likeness(current, old) })));
  const taken = new Set<Instance>();
  for (const { current, old } of candidates.sort((a, b) => b.score - a.score)) {
    if (current.before || taken.has(old)) continue;
    current.before = old;
    taken.add(old);
  }
}

function pairBy(keyOf: (instance: Instance) => string, now: readonly Instance[], before: readonly Instance[]): void {
  const byFault = (instances: readonly Instance[]) =>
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
  now: readonly Instance[],
  before: readonly Instance[],
  renames: ReadonlyMap<string, string>,
): Instance[] {
  for (const instance of now) instance.formerPath = renames.get(instance.at.file);
  const unpaired = () => {
    const kept = new Set(now.map((instance) => instance.before));
    return before.filter((instance) => !kept.has(instance));
  };
  pairBy(faultKeyOf, now, before);
  const inJobs = (instances: readonly Instance[]) => instances.filter((one) => one.identityIfRenamed && !one.before);
  pairBy(
    ({ rule, identityIfRenamed }) => JSON.stringify([rule.id, identityIfRenamed]),
    inJobs(now),
    inJobs(unpaired()),
  );
  const guessable = new Set(before.filter((one) => one.privateIdentity).map((one) => fingerprintOf(one)));
  for (const one of now.filter(({ privateIdentity, before: match }) => privateIdentity && !match)) {
    one.takesOverFingerprint = guessable.has(fingerprintOf(one, one.formerPath));
  }
  return unpaired();
}
