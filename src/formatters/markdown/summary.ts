import type { Finding, Report } from '../../core/report.js';
import { countBySeverity, reachesThreshold, type Threshold } from '../../core/severity.js';
import { joinWords, plural } from '../../core/wording.js';
import type { LinkOptions } from '../urls.js';
import { completed, coverageOf, needsReview, ruleOf, SKIP_REASONS } from '../view.js';
import { code, folded, prose, table } from './escape.js';
import { briefTable, ICONS, type Layout, linkTo, ruleSections } from './findings.js';

export interface SummaryOptions extends LinkOptions {
  /** Decides the verdict. Defaults to `error`. */
  readonly failOn?: Threshold | undefined;
  /** Defaults to just under the 1 MiB above which GitHub drops a job summary whole. */
  readonly maxBytes?: number | undefined;
  /** Plain sentences about the run, added to the one that says what was audited. */
  readonly remarks?: readonly string[] | undefined;
}

const MAX_SUMMARY_BYTES = 1_000_000;
const MOST_ROWS = 4096;

export const BASELINE_HINT = 'To accept what is here today and fail only on what comes next, run `ci-guard baseline`.';

/** A baseline holds nothing from history, and a comparison needs none. */
export function baselineHint({ scope, findings }: Report): string[] {
  const helps = findings.some(({ commit, severity }) => !commit && severity !== 'info');
  return scope.mode === 'all' && helps ? [BASELINE_HINT] : [];
}

function verdict(report: Report, { failOn = 'error', pathPrefix, remarks = [] }: SummaryOptions): string[] {
  const { summary, scope, existing, fixed, ignored } = report;
  const fails = reachesThreshold(summary, failOn);
  const isNew = scope.mode === 'new' ? 'new ' : '';
  const counts = [plural(summary.error, `${isNew}error`), plural(summary.warn, `${isNew}warning`)];
  const isClean = summary.error + summary.warn === 0;
  const icon = fails ? ICONS.error : isClean ? '✅' : ICONS.warn;
  const asides = Object.entries({ existing, fixed, ignored }).flatMap(([name, { length }]) =>
    length > 0 ? plural(length, name, name) : [],
  );
  const sentences = [
    `Audited ${coverageOf(report)}${pathPrefix ? ` in ${code(pathPrefix)}` : ''}, with \`fail-on: ${failOn}\`.`,
    ...(asides.length > 0 ? [`Not counted: ${joinWords(asides, 'and')}.`] : []),
    ...remarks.map(prose),
    ...(fails ? baselineHint(report) : []),
  ];
  return [
    `## ${icon} ci-guard ${fails ? 'failed' : 'passed'}: ${isClean ? `no ${isNew}errors or warnings` : counts.join(', ')}`,
    sentences.join(' '),
    ...scope.notes.map((note) => `> ${ICONS.warn} ${prose(note)}`),
  ];
}

function forReviewers({ findings }: Report, { links, rows }: Layout): string[] {
  const all = findings.filter(needsReview);
  const items = all.slice(0, rows).map((finding) => `- ${linkTo(finding, links)}: ${prose(finding.message)}`);
  if (all.length > rows) items.push(`- … and ${all.length - rows} more`);
  if (all.some(({ ruleId }) => ruleId === 'scan/policy-change')) {
    items.push('', 'If this change depends on an edit to the policy, merge that edit first.');
  }
  return all.length > 0 ? [['**This change touches what ci-guard waives:**', '', ...items].join('\n')] : [];
}

function countsByAuditor(report: Report): string {
  const ownerOf = (finding: Finding) => ruleOf(report, finding).auditor;
  const auditors = new Set([...report.auditors, ...report.findings.map(ownerOf)]);
  const rows = [...auditors].map((auditor) => {
    const { error, warn, info } = countBySeverity(report.findings.filter((finding) => ownerOf(finding) === auditor));
    return [code(auditor), ...[error, warn, info].map(String)];
  });
  return table(['Auditor', 'Errors', 'Warnings', 'Notes'], rows);
}

function notScanned({ notScanned: groups }: Report, { rows }: Layout): string[] {
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  const cells = groups.map(({ reason, count, files }) => {
    const named = files.slice(0, rows).map(code);
    return [SKIP_REASONS[reason], String(count), [...named, ...(count > named.length ? ['…'] : [])].join(', ')];
  });
  return total > 0 ? [folded(`Not scanned: ${plural(total, 'file')}`, [table(['Why', 'Files', 'Which'], cells)])] : [];
}

function blocksOf(report: Report, options: SummaryOptions, rows: number): string[] {
  const { findings, existing, fixed, ignored, scope } = report;
  const layout = { links: options, rows };
  // What does not fail the run gives up its room first.
  const lesser = { links: options, rows: Math.ceil(rows / 8) };
  const advice = findings.filter((finding) => finding.severity === 'info' && !needsReview(finding));
  const inBase = { ...lesser, links: { ...options, commit: scope.base } };
  const fold = (title: string, list: readonly Finding[], blocks: () => string[]) =>
    list.length > 0 ? [folded(`${title} (${list.length})`, blocks())] : [];
  return [
    ...verdict(report, options),
    ...forReviewers(report, layout),
    countsByAuditor(report),
    ...ruleSections(
      findings.filter(({ severity }) => severity !== 'info'),
      report,
      layout,
    ),
    ...report.tables.map(({ title, columns, rows: cells }) => {
      return `### ${prose(title)}\n\n${table(
        columns.map(prose),
        cells.map((row) => row.map(prose)),
      )}`;
    }),
    ...fold('Notes', advice, () => ruleSections(advice, report, lesser)),
    ...fold('Existing', existing, () => briefTable(existing, lesser)),
    ...fold('Fixed', fixed, () => briefTable(fixed, inBase)),
    ...fold('Ignored', ignored, () => briefTable(ignored, lesser)),
    ...notScanned(report, layout),
  ];
}

const joined = (blocks: readonly string[]): string => `${blocks.join('\n\n')}\n`;

/** The report as GitHub-flavoured Markdown. To fit, it lists fewer findings of each rule, and then fewer rules. */
export function formatSummary(given: Report, options: SummaryOptions = {}): string {
  const report = completed(given);
  const { maxBytes = MAX_SUMMARY_BYTES } = options;
  const fits = (blocks: readonly string[]) => Buffer.byteLength(joined(blocks)) <= maxBytes;
  let blocks: string[] = [];
  for (let rows = MOST_ROWS; rows >= 1; rows /= 2) {
    blocks = blocksOf(report, options, rows);
    if (fits(blocks)) return joined(blocks);
  }
  const note = 'The rest did not fit. The JSON report lists everything.';
  while (blocks.length > 1 && !fits([...blocks, note])) blocks.pop();
  return joined([...blocks, note]);
}
