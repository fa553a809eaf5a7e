/** Finds the findings that a user names by fingerprint, so that only a real one is accepted. */
import { groupBy } from '../core/collections.js';
import { UsageError } from '../core/errors.js';
import type { Finding } from '../core/report.js';
import { isWorthHiding } from '../knowledge/redact.js';
import { listAllHits, type LocatedHit } from './check/hit.js';
import { listAcceptableFingerprints } from './filter/suppressions.js';
import { withScan } from './index.js';
import type { Plan } from './plan.js';
import { MANDATORY_RULES } from './registry.js';
import type { ScanRequest } from './request.js';
import { toFinding } from './result/build.js';
import { createRedactor } from './result/redact.js';

/** A shorter value may be a word of the reason by chance. */
const MIN_SECRET_LENGTH = 8;

const WHERE_ELSE =
  'Give the flags of the scan that reported it: --root for another folder, --history for a secret in an old commit, ' +
  '--base REF for a finding about a change, or --online.';

function checkWaivable({ rule }: LocatedHit, { policy }: Plan): void {
  if (MANDATORY_RULES.includes(rule)) throw new UsageError(`${rule.id} cannot be waived.`, { hint: rule.remedy });
  if (policy.configFor(rule.id).isLocked) {
    throw new UsageError(`The policy locks ${rule.id}, so only an accept entry in the policy itself can waive it.`);
  }
}

/** Each of `starts` is a fingerprint or the start of one. Refuses a `reason` that would write a secret into the config. */
export function findAcceptable(request: ScanRequest, starts: readonly string[], reason: string): Promise<Finding[]> {
  return withScan(request, async (result, plan) => {
    const named = listAllHits(result)
      .filter(({ reusesFingerprint }) => !reusesFingerprint)
      .flatMap((hit) => listAcceptableFingerprints(hit).map((fingerprint) => ({ fingerprint, hit })));
    if (
      result.secrets.some(
        (secret) => secret.length >= MIN_SECRET_LENGTH && isWorthHiding(secret) && reason.includes(secret),
      )
    ) {
      throw new UsageError('The reason holds a secret, and would copy it into the config.');
    }
    const redactor = await createRedactor(result, plan);
    const findings = starts.map((start) => {
      const matches = named.filter(({ fingerprint }) => fingerprint.startsWith(start));
      const [only, other] = groupBy(matches, ({ fingerprint }) => fingerprint);
      if (!only) throw new UsageError(`No finding has the fingerprint ${start}.`, { hint: WHERE_ELSE });
      if (other) throw new UsageError(`More than one fingerprint starts with ${start}.`, { hint: 'Give all of it.' });
      const [fingerprint, [{ hit }]] = only;
      checkWaivable(hit, plan);
      return { ...toFinding({ lead: hit, others: [] }, redactor), fingerprint };
    });
    return Array.from(groupBy(findings, ({ fingerprint }) => fingerprint).values(), ([finding]) => finding);
  });
}
