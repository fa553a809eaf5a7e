// The report as text for a terminal or a log, and the colours that other text outputs share.
import { groupBy } from '../core/collections.js';
import type { Finding, Report, ReportTable } from '../core/report.js';
import type { Severity } from '../core/severity.js';
import { joinWords, plural } from '../core/wording.js';
import { showEvidence } from './code-frame.js';
import { logSafe } from './safe-text.js';
import {
  baselineHint,
  countProblems,
  describeBlockers,
  listFindings,
  listIdleAuditors,
  listTables,
  listToolChanges,
  listWaysToAccept,
  type RuleGroup,
  toVerdict,
  type Verdict,
  type VerdictOptions,
} from './verdict.js';
import {
  countsInWords,
  describeCoverage,
  describeRelated,
  describeWaiver,
  formatPlace,
  morePlaces,
  otherInstances,
  shortCommit,
  SKIP_REASONS,
  withDefaults,
} from './view.js';

type Palette = Record<Severity | 'bold' | 'dim' | 'good', (text: string) => string>;

export interface ConsoleOptions extends VerdictOptions {
  readonly color?: boolean | undefined;
  /** `quiet` gives the totals alone. `verbose` shows every finding in full, and lists what was waived, old or not scanned. */
  readonly detail?: 'quiet' | 'normal' | 'verbose' | undefined;
}

interface Layout {
  readonly report: Report;
  readonly palette: Palette;
  readonly isVerbose: boolean;
}

/** Without `--verbose`. */
const MAX_IN_FULL = 200;
const MAX_RELATED = 6;
const MAX_ROWS = 20;
/** Few under blockers, which must stay on the screen. */
const WARNINGS_PER_RULE = { failed: 3, passed: 10 };

const LABELS = { error: 'error', warn: 'warning', info: 'note' };

export function createPalette(color: boolean): Palette {
  const style = (code: string) => (text: string) => (color ? `\x1b[${code}m${text}\x1b[0m` : text);
  return {
    error: style('1;31'),
    warn: style('1;33'),
    info: style('1;36'),
    good: style('1;32'),
    bold: style('1'),
    dim: style('2'),
  };
}

/** A bold title over indented lines, then a blank line. Empty if there are no lines. */
export function formatSection(title: string, lines: readonly string[], palette: Palette): string[] {
  return lines.length > 0 ? [palette.bold(title), ...lines.map((line) => `  ${logSafe(line)}`), ''] : [];
}

/** The first `most` lines, and the number of the others. */
function limit(lines: readonly string[], most: number, { isVerbose }: Layout): readonly string[] {
  if (isVerbose || lines.length <= most) return lines;
  return [...lines.slice(0, most), `… and ${lines.length - most} more, shown with --verbose`];
}

const describeCommit = ({ commit }: Finding): string => (commit ? ` in commit ${shortCommit(commit)}` : '');

function describePlaces(finding: Finding): string {
  return [formatPlace(finding) + describeCommit(finding), ...morePlaces(otherInstances(finding).length)].join(' ');
}

const describeBriefly = (finding: Finding): string => `${describePlaces(finding)}: ${finding.message}`;

function formatEvidence(finding: Finding, { report, palette, isVerbose }: Layout): string[] {
  const paint = { gutter: palette.dim, own: palette[finding.severity], related: palette.info };
  const { frame, places, omitted } = showEvidence(finding, report, { paint, most: isVerbose ? Infinity : MAX_RELATED });
  return [
    ...frame,
    ...[...groupBy(places, describeRelated)].map(([label, group]) =>
      logSafe(`= ${label}: ${group.map(formatPlace).join(', ')}`),
    ),
    ...morePlaces(omitted).map((more) => `= ${more}, shown with --verbose`),
  ];
}

function formatWaysToAccept(finding: Finding, { report, palette }: Layout, options: VerdictOptions): string[] {
  const { refusal, comment, entry } = listWaysToAccept(finding, report, options);
  const ways = [refusal, entry?.command, comment && `above line ${comment.line}, put  ${comment.text.trimStart()}`];
  return ways
    .filter((way) => way !== undefined)
    .map((way, index) => palette.dim(`${index === 0 ? 'accept:' : '    or:'} ${logSafe(way)}`));
}

function formatFinding(finding: Finding, layout: Layout, options: VerdictOptions): string[] {
  const { palette, isVerbose } = layout;
  const { severity, ruleId, column, file } = finding;
  const details = [
    ...(file === '.'
      ? []
      : [`${palette.dim('at')} ${logSafe(formatPlace(finding))}:${column}${describeCommit(finding)}`]),
    ...formatEvidence(finding, layout),
    `${palette.bold('fix:')} ${logSafe(finding.suggestion.replaceAll('\n', ' '))}`,
    ...(severity === 'info' ? [] : formatWaysToAccept(finding, layout, options)),
    ...(isVerbose && severity === 'info' ? [palette.dim(`fingerprint: ${finding.fingerprint}`)] : []),
  ];
  const title = `${palette[severity](`${LABELS[severity]}[${logSafe(ruleId)}]`)} ${logSafe(finding.message)}`;
  return [`  ${title}`, ...details.map((line) => `    ${line}`), ''];
}

function formatInFull(title: string, findings: readonly Finding[], layout: Layout, options: VerdictOptions): string[] {
  if (findings.length === 0) return [];
  const shown = layout.isVerbose ? findings : findings.slice(0, MAX_IN_FULL);
  const rest = findings.length - shown.length;
  return [
    layout.palette.bold(title),
    '',
    ...shown.flatMap((finding) => formatFinding(finding, layout, options)),
    ...(rest > 0 ? [`  … and ${rest} more, shown with --verbose`, ''] : []),
  ];
}

function formatLeading({ leading, fails }: Verdict, layout: Layout, options: VerdictOptions): string[] {
  const { report, palette } = layout;
  const findings = listFindings(leading);
  const title = `${(fails ? describeBlockers : countProblems)(findings, report)} (fail-on: ${options.failOn ?? 'error'})`;
  const fromBase = 'The config is read from the base, so an `accept` entry counts only once it is merged there.';
  const hints = fails ? [...(report.scope.mode === 'new' ? [fromBase] : []), ...baselineHint(report)] : [];
  return [
    ...formatInFull(title, findings, layout, options),
    ...hints.flatMap((hint) => [palette.dim(`  ${hint}`), '']),
  ];
}

function formatNotChecked({ unread }: Verdict, layout: Layout): string[] {
  const { report, palette, isVerbose } = layout;
  const idle = listIdleAuditors(report);
  const passedOver = report.notScanned.map(({ reason, count, files }) => {
    const names = isVerbose ? `: ${files.join(', ')}${count > files.length ? ', …' : ''}` : '';
    return `${plural(count, 'file')}, ${SKIP_REASONS[reason]}${names}`;
  });
  const lines = [
    ...limit(
      unread.map((finding) => `${describeBriefly(finding)} [${finding.ruleId}]`),
      MAX_ROWS,
      layout,
    ),
    ...(unread[0] ? [`fix: ${unread[0].suggestion}`] : []),
    ...(idle.length > 0 ? [`Auditors that did not run: ${joinWords(idle, 'and')}`] : []),
    ...passedOver,
  ];
  return formatSection('Not checked', lines, palette);
}

function formatFoldedWarnings({ warnings, fails }: Verdict, layout: Layout): string[] {
  const { palette } = layout;
  const formatRule = ({ rule, findings }: RuleGroup) => [
    `  ${palette.warn(`warning[${logSafe(findings[0].ruleId)}]`)} ${logSafe(rule.summary)}`,
    ...limit(findings.map(describeBriefly), WARNINGS_PER_RULE[fails ? 'failed' : 'passed'], layout).map(
      (line) => `    ${logSafe(line)}`,
    ),
    ...(fails
      ? []
      : [`    ${palette.bold('fix:')} ${logSafe(findings.length > 1 ? rule.remedy : findings[0].suggestion)}`]),
  ];
  const title = `${palette.bold('Not blocking')} ${palette.dim('(--verbose shows the code, and how to accept each)')}`;
  return warnings.length > 0 ? [title, ...warnings.flatMap(formatRule), ''] : [];
}

function formatFolded(verdict: Verdict, layout: Layout): string[] {
  const counts = verdict.notes.map(({ findings }) => `${findings[0].ruleId} (${findings.length})`).sort();
  const notes = counts.length > 0 ? [counts.join(', ')] : [];
  return [
    ...formatFoldedWarnings(verdict, layout),
    ...formatSection('Notes, shown with --verbose', notes, layout.palette),
  ];
}

function formatUnfolded({ warnings, notes }: Verdict, layout: Layout, options: VerdictOptions): string[] {
  const { existing, fixed, ignored } = layout.report;
  const brief = (finding: Finding) => `${describePlaces(finding)}  ${finding.ruleId}`;
  const waived = ignored.map((finding) => `${brief(finding)}  ${describeWaiver(finding)}`);
  return [
    ...formatInFull('Not blocking', listFindings([...warnings, ...notes]), layout, options),
    ...formatSection('Existing', existing.map(brief), layout.palette),
    ...formatSection('Fixed', fixed.map(brief), layout.palette),
    ...formatSection('Ignored', waived, layout.palette),
  ];
}

export function formatTotals(report: Report, palette: Palette = createPalette(false)): string {
  const { summary, findings, existing, fixed, ignored, notScanned } = report;
  const paint = summary.error > 0 ? palette.error : summary.warn > 0 ? palette.warn : palette.good;
  const asides = Object.entries({
    existing: existing.length,
    fixed: fixed.length,
    ignored: ignored.length,
    'not scanned': notScanned.reduce((sum, { count }) => sum + count, 0),
  }).flatMap(([name, count]) => (count > 0 ? plural(count, name, name) : []));
  const aside = asides.length > 0 ? palette.dim(` (${asides.join(', ')})`) : '';
  return `${paint(findings.length > 0 ? countsInWords(summary) : 'No findings')} in ${describeCoverage(report)}${aside}`;
}

function formatTable({ title, columns, rows }: ReportTable, palette: Palette, most: number): string[] {
  const shown = [columns, ...rows.slice(0, most)].map((cells) => cells.map(logSafe));
  const widths = columns.map((_, at) => shown.reduce((widest, cells) => Math.max(widest, cells[at]?.length ?? 0), 0));
  const [head = '', ...lines] = shown.map((cells) =>
    `  ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ')}`.trimEnd(),
  );
  const rest = rows.length > most ? [`  … and ${rows.length - most} more, shown with --verbose`] : [];
  return [palette.bold(logSafe(title)), palette.dim(head), ...lines, ...rest, ''];
}

function formatBody(verdict: Verdict, layout: Layout, options: VerdictOptions): string[] {
  const { report, palette, isVerbose } = layout;
  const toReview = verdict.toReview.map((finding) => `${describeBriefly(finding)} [${finding.ruleId}]`);
  const changes = listToolChanges(report).map(
    ({ tool, what, at }) => `${tool} ${what}${at ? ` (${formatPlace(at)})` : ''}`,
  );
  return [
    ...formatLeading(verdict, layout, options),
    ...formatSection('This change touches what ci-guard waives', limit(toReview, MAX_IN_FULL, layout), palette),
    ...formatNotChecked(verdict, layout),
    ...formatSection('MCP tools that this change touches', limit(changes, MAX_ROWS, layout), palette),
    ...(isVerbose ? formatUnfolded(verdict, layout, options) : formatFolded(verdict, layout)),
    ...listTables(report).flatMap((table) => formatTable(table, palette, isVerbose ? Infinity : MAX_ROWS)),
    ...(report.remarks ?? []).map((remark) => palette.dim(logSafe(remark))),
  ];
}

/** The report for a terminal or a log. It has code frames if the scan was asked for `excerpts`. */
export function formatConsole(given: Report, options: ConsoleOptions = {}): string {
  const report = withDefaults(given);
  const { color = false, detail = 'normal' } = options;
  const palette = createPalette(color);
  const verdict = toVerdict(report, options);
  const caveats = verdict.caveats.map((caveat) => `${palette.warn('!')} ${logSafe(caveat)}`);
  const totals = formatTotals(report, palette);
  if (detail === 'quiet') return `${[...caveats, totals].join('\n')}\n`;
  // The eye lands on a terminal's last lines, so the verdict and what qualifies it stand there.
  const result = verdict.fails ? palette.error('Failed:') : palette.good('Passed:');
  const body = formatBody(verdict, { report, palette, isVerbose: detail === 'verbose' }, options);
  return `${[...body, ...caveats, `${result} ${totals}`].join('\n')}\n`;
}
