import { groupBy } from '../core/collections.js';
import { compareLocations } from '../core/location.js';
import { compareSeverity, type Severity } from '../core/severity.js';
import { fingerprintOf, type Instance } from './instance.js';
import { type Circumstances, commentApplies, type Waiver, waiverOf } from './waive.js';

export interface Judgement {
  readonly counted: readonly Instance[];
  readonly existing: readonly Instance[];
  readonly ignored: ReadonlyMap<Instance, Waiver>;
}

const isNoWorse = (now: Severity, then: Severity): boolean => compareSeverity(now, then) >= 0;

function isMoreExposed({ before, exposure = [] }: Instance): boolean {
  const had = new Set(before?.exposure);
  return before !== undefined && exposure.some((one) => !had.has(one));
}

function wasInBase({ before, severity }: Instance, circumstances: Circumstances): boolean {
  // A change that takes a comment away asks for its finding to count.
  return before !== undefined && isNoWorse(severity, before.severity) && !commentApplies(before, circumstances);
}

/** Each call uses up one of the copies that the baseline holds, so that a further copy is new. */
function baselineClaims({ policy }: Circumstances): (instance: Instance) => boolean {
  const copies = policy.open.waivers.baseline.map((entry) => ({ ...entry }));
  const byFingerprint = groupBy(copies, ({ fingerprint }) => fingerprint);
  return (instance) => {
    if (copies.length === 0 || instance.takesOverFingerprint || policy.regimeOf(instance.rule.id).isLocked)
      return false;
    const entry = byFingerprint
      .get(fingerprintOf(instance, instance.formerPath))
      ?.find(({ count, severity }) => count > 0 && isNoWorse(instance.severity, severity));
    if (entry) entry.count--;
    return entry !== undefined;
  };
}

/** Sorts instances into those that count, those that the base or the baseline already had, and those waived. */
export function judge(instances: readonly Instance[], circumstances: Circumstances): Judgement {
  const counted: Instance[] = [];
  const existing: Instance[] = [];
  const ignored = new Map<Instance, Waiver>();
  const claimFromBaseline = baselineClaims(circumstances);
  const oldFirst = (a: Instance, b: Instance) => Number(!a.before) - Number(!b.before) || compareLocations(a.at, b.at);
  for (const instance of instances.toSorted(oldFirst)) {
    const waiver = waiverOf(instance, circumstances);
    if (waiver) ignored.set(instance, waiver);
    else if (instance.rule.alwaysNew || isMoreExposed(instance)) counted.push(instance);
    else (claimFromBaseline(instance) || wasInBase(instance, circumstances) ? existing : counted).push(instance);
  }
  return { counted, existing, ignored };
}
