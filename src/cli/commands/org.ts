import { UsageError } from '../../core/errors.js';
import type { RepositoryResult, Shard } from '../../core/report.js';
import { logSafe } from '../../formatters/safe-text.js';
import { countsInWords } from '../../formatters/view.js';
import { printToStderr } from '../../io/standard-streams.js';
import { auditOrganisation } from '../../organisation/audit.js';
import { AUDIT_FLAGS, auditRequest } from '../audit-flags.js';
import { defineCommand } from '../command.js';
import { tokenFromEnvironment } from '../online.js';
import { finishOrganisation, ORGANISATION_FLAGS } from '../organisation-output.js';

function parseShard(text: string): Shard {
  const [, index = 0, count = 0] = (/^(\d{1,4})\/(\d{1,4})$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new UsageError(`--shard must be I/N, with I from 1 to N, not "${text}".`);
}

function logResult({ name, report, error = '' }: RepositoryResult, done: number, total: number): void {
  printToStderr(
    `${logSafe(`${done}/${total} ${name}: ${report ? countsInWords(report.summary) : `failed: ${error}`}`)}\n`,
  );
}

const { auditor, policy, privacy } = AUDIT_FLAGS;

export const command = defineCommand({
  usage: 'org NAME [flags]',
  description:
    "Audits the default branch of each of an organisation's repositories. The token comes from GITHUB_TOKEN or\n" +
    'GH_TOKEN, and the address of the API from GITHUB_API_URL.',
  maxOperands: 1,
  flags: {
    shard: { value: 'I/N', description: 'Audit only the I-th of N parts, for `ci-guard merge` to join' },
    'include-archived': { description: 'Also audit archived repositories' },
    'include-forks': { description: 'Also audit forks' },
    ...{ auditor, policy, privacy },
    ...ORGANISATION_FLAGS,
  },
  async run(values, [organisation]) {
    if (!organisation || !/^\w[\w.-]*$/.test(organisation))
      throw new UsageError('Name an organisation, as in `ci-guard org acme`.');
    const shard = parseShard(values.shard ?? '1/1');
    const token = tokenFromEnvironment();
    if (!token) throw new UsageError('Set GITHUB_TOKEN to a token that can read the repositories.');
    const { auditors, config, policy: origin } = auditRequest(values, undefined);
    const report = await auditOrganisation({
      organisation,
      token,
      shard,
      includeArchived: values['include-archived'] ?? false,
      includeForks: values['include-forks'] ?? false,
      scan: { auditors, config, policy: origin },
      onAudited: logResult,
    });
    return finishOrganisation(report, values);
  },
});
