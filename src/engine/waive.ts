import type { Policy } from '../config/policy.js';
import type { Regime } from '../config/regime.js';
import { SANITY_FILE } from '../config/waiver-files.js';
import { groupBy } from '../core/collections.js';
import type { Acceptance } from '../core/config.js';
import type { IgnoredFinding } from '../core/report.js';
import { compareSeverity, isNoWorse, type Severity } from '../core/severity.js';
import { isAboutSecrets } from './annotate.js';
import { fingerprintOf, type Instance, shownFingerprintOf, subjectFingerprintOf, withTwin } from './instance.js';
import { MANDATORY_RULES } from './scan-rules.js';

export type Waiver = IgnoredFinding['waiver'];

export interface Circumstances {
  readonly policy: Policy;
  /** The instance comes from a change that is compared with a base. */
  readonly hasBase: boolean;
  readonly fromFork: boolean;
  /** Whether a path is in the tree. Set when the whole tree is audited with no base to say what was renamed. */
  readonly hasFile?: ((path: string) => boolean) | undefined;
}

export function commentApplies(instance: Instance, { policy, fromFork }: Circumstances): boolean {
  const { config, isLocked } = policy.regimeOf(instance.rule.id);
  if (!instance.comment || isLocked || config.inlineIgnores === 'never') return false;
  if (config.inlineIgnores === 'always' || !fromFork || instance.severity !== 'error') return true;
  return instance.before?.comment !== undefined && instance.before.severity === 'error';
}

function ownFingerprintsOf(instance: Instance): string[] {
  return [shownFingerprintOf(instance), fingerprintOf(instance), fingerprintOf(instance, instance.formerPath)];
}

/** Sets `acceptances` on each instance that an `accept` entry covers. */
export function markAccepted(instances: readonly Instance[], policy: Policy): void {
  for (const [{ config }, governed] of groupBy(instances, ({ rule }) => policy.regimeOf(rule.id))) {
    if (config.accept.length === 0) continue;
    const entries = groupBy(config.accept, ({ fingerprint }) => fingerprint);
    const entriesFor = (names: string[]) => [...new Set(names)].flatMap((name) => entries.get(name)?.[0] ?? []);
    const named = governed.filter(({ takesOverFingerprint }) => !takesOverFingerprint);
    const subjects = new Map<string | undefined, { severity: Severity; acceptances: Acceptance[] }>();
    for (const one of named.toSorted((a, b) => compareSeverity(b.severity, a.severity))) {
      const { subject, severity, formerPath } = one;
      const acceptances = subject ? entriesFor([subjectFingerprintOf(one), subjectFingerprintOf(one, formerPath)]) : [];
      if (subject && acceptances.length > 0) subjects.set(subject.key, { severity, acceptances });
      one.acceptances = [...entriesFor(withTwin(one).flatMap(ownFingerprintsOf)), ...acceptances];
    }
    for (const one of governed) {
      const accepted = subjects.get(one.subject?.key);
      if (!accepted || !isNoWorse(one.severity, accepted.severity)) continue;
      one.acceptances = [...(one.acceptances ?? []), ...accepted.acceptances];
    }
  }
}

function secretWaiver(instance: Instance, { waivers, isLocked }: Regime, hasBase: boolean): Waiver | undefined {
  const { sanity } = waivers;
  if (sanity && (instance.isOnAllowedLine || sanity.allowFiles.some((part) => instance.at.file.includes(part)))) {
    return { by: SANITY_FILE };
  }
  // A path and line name what stood there in the base, not whatever a change puts in that place.
  const by = (hasBase ? instance.before : instance)?.lineWaivedBy;
  return by && !isLocked ? { by } : undefined;
}

export function waiverOf(instance: Instance, circumstances: Circumstances): Waiver | undefined {
  if (MANDATORY_RULES.includes(instance.rule)) return undefined;
  if (commentApplies(instance, circumstances)) {
    const reason = instance.comment?.reason;
    return { by: 'comment', ...(reason && { reason }) };
  }
  const regime = circumstances.policy.regimeOf(instance.rule.id);
  const [acceptance] = instance.acceptances ?? [];
  if (acceptance) return { by: 'accept', reason: acceptance.reason };
  return isAboutSecrets(instance) ? secretWaiver(instance, regime, circumstances.hasBase) : undefined;
}
