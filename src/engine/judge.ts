import { isNoWorse } from '../core/severity.js';
import { coveredByBaseline } from './baseline-entries.js';
import type { Instance } from './instance.js';
import { type Circumstances, commentApplies, type Waiver, waiverOf } from './waive.js';

export interface Judgement {
  readonly counted: readonly Instance[];
  readonly existing: readonly Instance[];
  readonly ignored: ReadonlyMap<Instance, Waiver>;
}

function isMoreExposed({ before, exposure = [] }: Instance): boolean {
  const had = new Set(before?.exposure);
  return before !== undefined && exposure.some((one) => !had.has(one));
}

function wasInBase({ before, severity }: Instance, circumstances: Circumstances): boolean {
  // A change that takes a comment away asks for its finding to count.
  return before !== undefined && isNoWorse(severity, before.severity) && !commentApplies(before, circumstances);
}

/** Sorts instances into those that count, those that the base or the baseline already had, and those waived. */
export function judge(instances: readonly Instance[], circumstances: Circumstances): Judgement {
  const { policy, hasFile } = circumstances;
  const ignored = new Map<Instance, Waiver>();
  for (const instance of instances) {
    const waiver = waiverOf(instance, circumstances);
    if (waiver) ignored.set(instance, waiver);
  }
  const open = instances.filter((one) => !ignored.has(one));
  const mayBeOld = open.filter((one) => !one.rule.alwaysNew && !isMoreExposed(one));
  const inBaseline = coveredByBaseline(
    policy.open.waivers.baseline,
    mayBeOld.filter((one) => !one.takesOverFingerprint && !policy.regimeOf(one.rule.id).isLocked),
    instances,
    hasFile,
  );
  const existing = new Set(mayBeOld.filter((one) => inBaseline.has(one) || wasInBase(one, circumstances)));
  return { counted: open.filter((one) => !existing.has(one)), existing: [...existing], ignored };
}
