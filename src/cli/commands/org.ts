// `org` and `merge`, which both write the report of an organisation.

import { readUserFile } from '../../config/user-files.js';
import { UsageError } from '../../core/errors.js';
import {
  listOmissions,
  type OrganisationReport,
  type RepositoryResult,
  type Shard,
} from '../../core/organisation-report.js';
import { reachesThreshold } from '../../core/severity.js';
import { formatOrganisationHtml } from '../../formatters/html.js';
import {
  formatOrganisationSummary,
  formatOrganisationText,
  organisationTotals,
} from '../../formatters/organisation.js';
import { logSafe, safeJson } from '../../formatters/safe-text.js';
import { countsInWords } from '../../formatters/view.js';
import { printToStderr } from '../../io/process.js';
import { MAX_REPORT_BYTES, mergeReports, readStoredReport } from '../../organisation/merge.js';
import { defineCommand, type ExitCode, type Values } from '../command.js';
import { AUDIT_FLAGS, OUTPUT_FLAGS, readToken, toScanRequest, writeReport } from '../flags.js';

const FORMATS = {
  json: safeJson,
  text: formatOrganisationText,
  markdown: formatOrganisationSummary,
  html: formatOrganisationHtml,
};

const MAX_OMISSIONS_SHOWN = 20;

const ORGANISATION_FLAGS = {
  format: {
    choices: Object.keys(FORMATS) as (keyof typeof FORMATS)[],
    short: 'f',
    description: 'How to report (default json)',
  },
  ...OUTPUT_FLAGS,
} as const;

/** Writes the report even if shards or repositories are missing from it, and only then fails for them. */
async function writeOrganisationReport(
  report: OrganisationReport,
  values: Values<typeof ORGANISATION_FLAGS>,
): Promise<ExitCode> {
  const omissions = listOmissions(report);
  await writeReport(
    FORMATS[values.format ?? 'json'](report),
    values.output,
    omissions.length > 0 ? undefined : organisationTotals(report),
  );
  if (omissions.length === 0) return reachesThreshold(report.summary, values['fail-on'] ?? 'error') ? 1 : 0;
  const rest =
    omissions.length > MAX_OMISSIONS_SHOWN ? [`The report names ${omissions.length - MAX_OMISSIONS_SHOWN} more.`] : [];
  throw new UsageError(['The audit is not complete.', ...omissions.slice(0, MAX_OMISSIONS_SHOWN), ...rest].join(' '));
}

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

export const orgCommand = defineCommand({
  usage: 'org NAME [flags]',
  description:
    "Audits the default branch of each of an organisation's repositories. The token comes from GITHUB_TOKEN or\n" +
    'GH_TOKEN, and the address of the API from GITHUB_API_URL.',
  maxOperands: 1,
  flags: {
    shard: { value: 'I/N', description: 'Audit only the I-th of N parts, for `ci-guard merge` to join' },
    'include-archived': { description: 'Also audit archived repositories' },
    'include-forks': { description: 'Also audit forks' },
    auditor: AUDIT_FLAGS.auditor,
    policy: AUDIT_FLAGS.policy,
    advisories: AUDIT_FLAGS.advisories,
    privacy: AUDIT_FLAGS.privacy,
    ...ORGANISATION_FLAGS,
  },
  async run(values, [organisation]) {
    if (!organisation || !/^\w[\w.-]*$/.test(organisation)) {
      throw new UsageError('Name an organisation, as in `ci-guard org acme`.');
    }
    const shard = parseShard(values.shard ?? '1/1');
    const token = readToken();
    if (!token) throw new UsageError('Set GITHUB_TOKEN to a token that can read the repositories.');
    const { auditors, config, policy, today } = toScanRequest(values, undefined);
    // Loaded here, so that `merge` does not load Octokit.
    const { auditOrganisation } = await import('../../organisation/audit.js');
    const advisories =
      values.advisories && (await (await import('../../sources/osv.js')).openOsvExport(values.advisories));
    const report = await auditOrganisation({
      organisation,
      token,
      shard,
      includeArchived: values['include-archived'] ?? false,
      includeForks: values['include-forks'] ?? false,
      scan: { auditors, config, policy, advisories, today },
      onAudited: logResult,
    });
    return writeOrganisationReport(report, values);
  },
});

export const mergeCommand = defineCommand({
  usage: 'merge FILE... [flags]',
  description: 'Joins the JSON reports of `ci-guard org` or `ci-guard scan`. A missing shard or repository is exit 2.',
  maxOperands: Infinity,
  flags: ORGANISATION_FLAGS,
  run(values, files) {
    if (files.length === 0) throw new UsageError('Name the reports to join.');
    const reports = files.map((file) => readStoredReport(readUserFile(file, 'the report', MAX_REPORT_BYTES)));
    return writeOrganisationReport(mergeReports(reports), values);
  },
});
