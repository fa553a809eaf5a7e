// Audits one clone, and adds what only an organisation's report says about it.

import { createHmac } from 'node:crypto';
import { groupBy } from '../core/collections.js';
import type { FindingMarks, RepositoryResult } from '../core/organisation-report.js';
import type { Finding } from '../core/report.js';
import { type LocatedHit, reportedFingerprint, withDuplicate } from '../engine/check/hit.js';
import { withScan } from '../engine/index.js';
import { auditorSettings } from '../engine/plan.js';
import type { ScanRequest } from '../engine/request.js';
import { buildReport, groupHits } from '../engine/result/build.js';
import { Redactor } from '../engine/result/redact.js';
import { readCodeOwners } from './code-owners.js';
import { isExploitable } from './exploitable.js';
import { listOptOuts } from './opt-outs.js';

/** Equal for equal texts. Without the key, which no report holds, a guess cannot be checked against it. */
export function keyedDigest(key: string, purpose: string, text = ''): string {
  return createHmac('sha256', key).update(`ci-guard ${purpose}\0${text}`).digest('hex').slice(0, 32);
}

const rate = ({ ratedSeverity, severity }: LocatedHit) => ratedSeverity ?? severity;

/** `hits` are those of one finding, with its lead first. */
function markHits(hits: readonly LocatedHit[], key: string): FindingMarks {
  // A sample value, which is only a note, is in many repositories by its nature.
  const secret = hits.find((hit) => hit.secret && rate(hit) !== 'info')?.secret;
  // The hits of a "once per …" rule share one fingerprint, and a lockfile may have thousands.
  const apart = groupBy(hits.flatMap(withDuplicate), (hit) => (hit.group ? JSON.stringify(hit.group.key) : hit));
  return {
    ...(hits.some((hit) => isExploitable(hit.rule.id, rate(hit))) && { exploitable: true }),
    ...(secret && { credential: keyedDigest(key, 'credential', secret) }),
    ...(apart.size > 1 && { members: Array.from(apart.values(), ([hit]) => reportedFingerprint(hit)) }),
  };
}

export function auditClone(
  request: ScanRequest,
  key: string,
): Promise<Pick<RepositoryResult, 'owners' | 'optOuts'> & Required<Pick<RepositoryResult, 'report'>>> {
  return withScan({ ...request, committed: true, skipInvalidFiles: true }, async (result, plan) => {
    const report = await buildReport(result, plan);
    const codeOwners = await readCodeOwners(plan.head.policy);
    const redactor = new Redactor(auditorSettings(plan.policy.unlocked, plan), result.secrets);
    const redact = (texts: readonly string[]) => texts.map((text) => redactor.text(text));

    // The report's findings are the groups of these hits, in the same order.
    function mark<Item extends Finding>(findings: readonly Item[], hits: Iterable<LocatedHit>) {
      const marks = groupHits(hits).map(({ lead, others }) => markHits([lead, ...others], key));
      return findings.map((finding, index) => {
        const owners = redact(codeOwners.find(finding.file));
        return { ...finding, ...marks[index], ...(owners.length > 0 && { owners }) };
      });
    }

    const optOuts = listOptOuts(plan.policy.repositoryKeys).map(({ values, paths, ...optOut }) => ({
      ...optOut,
      values: redact(values),
      ...(paths && { paths: redact(paths) }),
    }));
    return {
      ...(codeOwners.general.length > 0 && { owners: redact(codeOwners.general) }),
      ...(optOuts.length > 0 && { optOuts }),
      report: {
        ...report,
        findings: mark(report.findings, result.counted),
        existing: mark(report.existing, result.existing),
        ignored: mark(report.ignored, result.ignored.keys()),
      },
    };
  });
}
