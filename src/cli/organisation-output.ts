import { UsageError } from '../core/errors.js';
import { listOmissions, type OrganisationReport } from '../core/report.js';
import { reachesThreshold } from '../core/severity.js';
import { formatOrganisationHtml } from '../formatters/html/page.js';
import { formatOrganisationSummary, formatOrganisationText, organisationTotals } from '../formatters/organisation.js';
import { safeJson } from '../formatters/safe-text.js';
import type { ExitCode, Values } from './command.js';
import { deliver, OUTPUT_FLAGS } from './output.js';

const FORMATS = {
  json: safeJson,
  text: formatOrganisationText,
  markdown: formatOrganisationSummary,
  html: formatOrganisationHtml,
};

const GAPS_NAMED = 20;

export const ORGANISATION_FLAGS = {
  format: {
    choices: Object.keys(FORMATS) as (keyof typeof FORMATS)[],
    short: 'f',
    description: 'How to report (default json)',
  },
  ...OUTPUT_FLAGS,
} as const;

/** Writes the report even when it has gaps, since the rest of it is still worth having, and then fails for them. */
export async function finishOrganisation(
  report: OrganisationReport,
  values: Values<typeof ORGANISATION_FLAGS>,
): Promise<ExitCode> {
  const gaps = listOmissions(report);
  await deliver(
    FORMATS[values.format ?? 'json'](report),
    values.output,
    gaps.length > 0 ? undefined : organisationTotals(report),
  );
  if (gaps.length === 0) return reachesThreshold(report.summary, values['fail-on'] ?? 'error') ? 1 : 0;
  const rest = gaps.length > GAPS_NAMED ? [`The report names ${gaps.length - GAPS_NAMED} more.`] : [];
  throw new UsageError(['The audit is not complete.', ...gaps.slice(0, GAPS_NAMED), ...rest].join(' '));
}
