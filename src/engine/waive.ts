import type { Policy } from '../config/policy.js';
import type { Regime } from '../config/regime.js';
import { SANITY_FILE } from '../config/waiver-files.js';
import type { Acceptance } from '../core/config.js';
import type { IgnoredFinding } from '../core/report.js';
import { isAboutSecrets } from './annotate.js';
import { fingerprintOf, type Instance, shownFingerprintOf } from './instance.js';
import { MANDATORY_RULES } from './scan-rules.js';

export type Waiver = IgnoredFinding['waiver'];

export interface Circumstances {
  readonly policy: Policy;
  /** The instance comes from a change that is compared with a base. */
  readonly hasBase: boolean;
  readonly fromFork: boolean;
}

export function commentApplies(instance: Instance, { policy, fromFork }: Circumstances): boolean {
  const { config, isLocked } = policy.regimeOf(instance.rule.id);
  if (!instance.comment || isLocked || config.inlineIgnores === 'never') return false;
  if (config.inlineIgnores === 'always' || !fromFork || instance.severity !== 'error') return true;
  return instance.before?.comment !== undefined && instance.before.severity === 'error';
}

export function acceptanceOf(instance: Instance, accept: readonly Acceptance[]): Acceptance | undefined {
  if (accept.length === 0 || instance.takesOverFingerprint) return undefined;
  const names = [shownFingerprintOf(instance), fingerprintOf(instance), fingerprintOf(instance, instance.formerPath)];
  return accept.find(({ fingerprint }) => names.includes(fingerprint));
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
  const acceptance = acceptanceOf(instance, regime.config.accept);
  if (acceptance) return { by: 'accept', reason: acceptance.reason };
  return isAboutSecrets(instance) ? secretWaiver(instance, regime, circumstances.hasBase) : undefined;
}
