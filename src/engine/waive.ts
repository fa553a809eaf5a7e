import type { Policy } from '../config/policy.js';
import type { Regime } from '../config/regime.js';
import { SANITY_FILE } from '../config/waiver-files.js';
import { groupBy } from '../core/collections.js';
import type { Acceptance } from '../core/config.js';
import type { IgnoredFinding } from '../core/report.js';
import { compareSeverity, type Severity } from '../core/severity.js';
import { isAboutSecrets } from './annotate.js';
import { fingerprintOf, type Instance, shownFingerprintOf, subjectFingerprintOf } from './instance.js';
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

/** Sets `acceptance` on each instance that an `accept` entry covers. */
export function markAccepted(instances: readonly Instance[], policy: Policy): void {
  for (const [{ config }, governed] of groupBy(instances, ({ rule }) => policy.regimeOf(rule.id))) {
    if (config.accept.length === 0) continue;
    const entries = groupBy(config.accept, ({ fingerprint }) => fingerprint);
    const entryFor = (names: string[]) => names.map((name) => entries.get(name)?.[0]).find(Boolean);
    const named = governed.filter(({ takesOverFingerprint }) => !takesOverFingerprint);
    const subjects = new Map<string | undefined, { severity: Severity; acceptance: Acceptance }>();
    for (const one of named.toSorted((a, b) => compareSeverity(b.severity, a.severity))) {
      const { subject, severity, formerPath } = one;
      const acceptance = subject && entryFor([subjectFingerprintOf(one), subjectFingerprintOf(one, formerPath)]);
      if (acceptance) subjects.set(subject.key, { severity, acceptance });
      one.acceptance = entryFor([shownFingerprintOf(one), fingerprintOf(one), fingerprintOf(one, formerPath)]);
    }
    for (const one of governed) {
      const accepted = subjects.get(one.subject?.key);
      if (accepted && compareSeverity(one.severity, accepted.severity) >= 0) one.acceptance ??= accepted.acceptance;
    }
  }
}

function secretWaiver(instance: Instance, { waivers }: Regime, hasBase: boolean): Waiver | undefined {
  const { sanity, lines } = waivers;
  if (sanity && (instance.isOnAllowedLine || sanity.allowFiles.some((part) => instance.at.file.includes(part)))) {
    return { by: SANITY_FILE };
  }
  // A path and line name what stood there in the base, not whatever a change puts in that place.
  const at = hasBase ? instance.before?.at : instance.at;
  const by = at && lines.get(`${at.file}:${at.line}`);
  return by ? { by } : undefined;
}

export function waiverOf(instance: Instance, circumstances: Circumstances): Waiver | undefined {
  if (MANDATORY_RULES.includes(instance.rule)) return undefined;
  if (commentApplies(instance, circumstances)) {
    const reason = instance.comment?.reason;
    return { by: 'comment', ...(reason && { reason }) };
  }
  const regime = circumstances.policy.regimeOf(instance.rule.id);
  if (instance.acceptance) return { by: 'accept', reason: instance.acceptance.reason };
  return isAboutSecrets(instance) ? secretWaiver(instance, regime, circumstances.hasBase) : undefined;
}
