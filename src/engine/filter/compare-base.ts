import { groupBy } from '../../core/collections.js';
import { compareLocations } from '../../core/location.js';
import { isNoWorse } from '../../core/severity.js';
import { comparisonKey, hitFingerprint, type LocatedHit, toFormerHit, withFormer } from '../check/hit.js';
import { commentApplies, type FilterContext } from './suppressions.js';

/** Past this many pairs, copies are matched in order, without a look at their surroundings. */
const MAX_SCORED_PAIRS = 10_000;

function similarity(a: LocatedHit, b: LocatedHit): number {
  const alike = (a.surroundings ?? []).filter((line, index) => line === b.surroundings?.[index]);
  return alike.length + (a.severity === b.severity ? 10 : 0);
}

function pairCopies(now: readonly LocatedHit[], before: readonly LocatedHit[]): void {
  const candidates =
    now.length * before.length > MAX_SCORED_PAIRS
      ? now.slice(0, before.length).map((current, index) => ({ current, old: before[index] as LocatedHit, score: 0 }))
      : now.flatMap((current) => before.map((old) => ({ current, old, score: similarity(current, old) })));
  const taken = new Set<LocatedHit>();
  for (const { current, old } of candidates.sort((a, b) => b.score - a.score)) {
    if (current.inBase || taken.has(old)) continue;
    current.inBase = old;
    taken.add(old);
  }
}

function pairBy(getKey: (hit: LocatedHit) => string, now: readonly LocatedHit[], before: readonly LocatedHit[]): void {
  const keyInFile = (hit: LocatedHit) => `${hit.formerPath ?? hit.at.file}\0${getKey(hit)}`;
  const byPlace = (a: LocatedHit, b: LocatedHit) => compareLocations(a.at, b.at);
  const old = groupBy(before.toSorted(byPlace), keyInFile);
  for (const [key, copies] of groupBy(now.toSorted(byPlace), keyInFile)) pairCopies(copies, old.get(key) ?? []);
}

/**
 * Sets `inBase` on each hit that the base had too, counting repeats and following renamed jobs and `renames`
 * (new path to old). Returns the hits that only the base has.
 */
export function pairWithBase(
  now: readonly LocatedHit[],
  before: readonly LocatedHit[],
  renames: ReadonlyMap<string, string>,
): LocatedHit[] {
  for (const hit of now) hit.formerPath = renames.get(hit.at.file);
  const unpaired = () => {
    const kept = new Set(now.map((hit) => hit.inBase));
    return before.filter((hit) => !kept.has(hit));
  };
  pairBy(comparisonKey, now, before);
  const renamedJobKey = ({ rule, identityIfRenamed }: LocatedHit) => JSON.stringify([rule.id, identityIfRenamed?.()]);
  const inJobs = (hits: readonly LocatedHit[]) => hits.filter((hit) => hit.identityIfRenamed && !hit.inBase);
  pairBy(renamedJobKey, inJobs(now), inJobs(unpaired()));
  // A value changes its rule when its provider's name is written beside it, or removed.
  const formerKey = (hit: LocatedHit) => comparisonKey(toFormerHit(hit) ?? hit);
  pairBy(
    formerKey,
    now.filter(({ inBase }) => !inBase),
    unpaired(),
  );
  const isGuessable = ({ privateIdentity }: LocatedHit) => privateIdentity !== undefined;
  const guessable = new Set(
    before
      .flatMap(withFormer)
      .filter(isGuessable)
      .map((hit) => hitFingerprint(hit)),
  );
  for (const hit of now.filter(({ inBase }) => !inBase)) {
    const numbered = withFormer(hit).find(isGuessable);
    if (numbered) hit.reusesFingerprint = guessable.has(hitFingerprint(numbered, hit.formerPath));
  }
  return unpaired();
}

/** Whether the hit puts something at risk, such as another secret, that its match in the base did not. */
export function isMoreExposed({ inBase, exposure = [] }: LocatedHit): boolean {
  const had = new Set(inBase?.exposure);
  return inBase !== undefined && exposure.some((item) => !had.has(item));
}

/** A hit that became worse is new, and so is one whose ignore comment the change removes. */
export function wasInBase({ inBase, severity }: LocatedHit, context: FilterContext): boolean {
  return inBase !== undefined && isNoWorse(severity, inBase.severity) && !commentApplies(inBase, context);
}
