// `org` and `merge`, which both write the report of an organisation.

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
  formatOrganisationJson,
  formatOrganisationSummary,
  formatOrganisationText,
  organisationTotals,
} from '../../formatters/organisation.js';
import { logSafe } from '../../formatters/safe-text.js';
import { countsInWords } from '../../formatters/view.js';
import { printToStderr } from '../../io/process.js';
import { compareWithPrevious } from '../../organisation/compare.js';
import { mergeReports } from '../../organisation/merge.js';
import { createSharer, readStoredReport } from '../../organisation/stored-report.js';
import { findRulesUrl } from '../../sources/provenance.js';
import { defineCommand, type ExitCode, type Values } from '../command.js';
import { AUDIT_FLAGS, OUTPUT_FLAGS, readToken, toScanRequest, writeReport } from '../flags.js';

const FORMATS = {
  json: formatOrganisationJson,
  text: formatOrganisationText,
  markdown: formatOrganisationSummary,
  html: formatOrganisationHtml,
};

const MAX_OMISSIONS_SHOWN = 20;
const MIN_KEY_LENGTH = 32;

const ORGANISATION_FLAGS = {
  format: {
    choices: Object.keys(FORMATS) as (keyof typeof FORMATS)[],
    short: 'f',
    description: 'How to report (default json)',
  },
  previous: { value: 'REPORT', description: 'Show what is new and fixed since this earlier JSON report' },
  ...OUTPUT_FLAGS,
} as const;

/** Writes the report even if shards or repositories are missing from it, and only then fails for them. */
async function writeOrganisationReport(
  report: OrganisationReport,
  values: Values<typeof ORGANISATION_FLAGS>,
): Promise<ExitCode> {
  const { format = 'json' } = values;
  const omissions = listOmissions(report);
  await writeReport(
    FORMATS[format](report, { rulesUrl: format === 'html' ? await findRulesUrl() : undefined }),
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

function logResult({ name, report, reused, error = '' }: RepositoryResult, done: number, total: number): void {
  const outcome = report ? `${countsInWords(report.summary)}${reused ? ' (unchanged)' : ''}` : `failed: ${error}`;
  printToStderr(`${logSafe(`${done}/${total} ${name}: ${outcome}`)}\n`);
}

/** The token will do as long as the shards share one, since it is secret and cannot be guessed. */
function readKey(token: string): string {
  const key = process.env.CI_GUARD_ORG_KEY;
  if (!key) return token;
  if (key.length >= MIN_KEY_LENGTH) return key;
  throw new UsageError(`CI_GUARD_ORG_KEY must be ${MIN_KEY_LENGTH} or more random characters.`);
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
    history: { description: 'Also search every commit of every branch and tag for secrets' },
    auditor: AUDIT_FLAGS.auditor,
    policy: AUDIT_FLAGS.policy,
    advisories: AUDIT_FLAGS.advisories,
    privacy: AUDIT_FLAGS.privacy,
    today: AUDIT_FLAGS.today,
    ...ORGANISATION_FLAGS,
    previous: {
      value: 'REPORT',
      description: 'Show what is new and fixed since this JSON report, and reuse its results that still hold',
    },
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
    const report = await auditOrganisation({
      organisation,
      token,
      key: readKey(token),
      shard,
      includeArchived: values['include-archived'] ?? false,
      includeForks: values['include-forks'] ?? false,
      previous: values.previous,
      advisories: values.advisories,
      scan: { auditors, config, policy, today, withHistory: values.history },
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
    const share = createSharer();
    const parts = files.map((file) => readStoredReport(file, share));
    if (values.previous === undefined) return writeOrganisationReport(mergeReports(parts), values);
    const joined = mergeReports(parts.map((part) => ({ ...part, previous: undefined })));
    return writeOrganisationReport(compareWithPrevious(joined, values.previous), values);
  },
});
