// The report as text for a terminal or a log, and the colours that other text outputs share.
import { groupBy } from '../core/collections.js';
import type { Location } from '../core/location.js';
import { type Excerpt, excerptKey, type Finding, type Report, type ReportTable } from '../core/report.js';
import type { Severity } from '../core/severity.js';
import { plural } from '../core/wording.js';
import { logSafe } from './safe-text.js';
import {
  countsInWords,
  describeCoverage,
  describeRelated,
  formatPlace,
  morePlaces,
  needsReview,
  otherInstances,
  shortCommit,
  SKIP_REASONS,
  withDefaults,
} from './view.js';

const MAX_TABLE_ROWS = 20;

type Palette = Record<Severity | 'bold' | 'dim' | 'good', (text: string) => string>;

interface FrameStyle {
  readonly palette: Palette;
  readonly gutter: number;
  readonly mark: string;
  readonly paint: (text: string) => string;
}

export interface ConsoleOptions {
  readonly color?: boolean | undefined;
  /** `quiet` gives the totals alone. `verbose` unfolds advice, and lists what was waived, old or not scanned. */
  readonly detail?: 'quiet' | 'normal' | 'verbose' | undefined;
}

const MAX_RELATED = 6;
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

const toDisplayText = (text: string): string => logSafe(text.replaceAll('\t', '  '));

/** A source line, and under it a row of marks below the place, followed by `label`. */
function formatCodeFrame(at: Location, excerpt: Excerpt, label: string, style: FrameStyle): [string, string] {
  const { palette, gutter, mark, paint } = style;
  const start = at.column - excerpt.column;
  const end = at.endLine === at.line ? at.endColumn - excerpt.column : excerpt.text.trimEnd().length;
  const cut = excerpt.column > 1 ? '…' : '';
  const indent = ' '.repeat(cut.length + toDisplayText(excerpt.text.slice(0, start)).length);
  const marks = mark.repeat(Math.max(1, toDisplayText(excerpt.text.slice(start, end)).length));
  return [
    `${palette.dim(`${String(at.line).padStart(gutter)} |`)} ${cut}${toDisplayText(excerpt.text)}`,
    `${palette.dim(`${' '.repeat(gutter)} |`)} ${indent}${paint(`${marks} ${label}`.trimEnd())}`,
  ];
}

function formatPlaces(finding: Finding, report: Report, palette: Palette, { detail }: ConsoleOptions): string[] {
  const { flow, severity, file } = finding;
  const related = flow || detail === 'verbose' ? finding.related : finding.related.slice(0, MAX_RELATED);
  const gutter = String(related.reduce((last, { line }) => Math.max(last, line), finding.line)).length + 4;
  const margin = ' '.repeat(gutter);
  const style = { palette, gutter, mark: '-', paint: palette.info };
  const excerptAt = (at: Location | undefined) => at && report.excerpts?.[excerptKey(at)];
  const others = related.flatMap((at, hop) => {
    const label = `${flow ? `${hop + 1}. ` : ''}${logSafe(describeRelated(at))}`;
    const [excerpt, previous] = [excerptAt(at), related[hop - 1]];
    if (!excerpt) return `${margin} = ${label} (${logSafe(formatPlace(at))})`;
    const [source, marks] = formatCodeFrame(at, excerpt, label, style);
    if (previous && formatPlace(previous) === formatPlace(at) && excerptAt(previous)?.column === excerpt.column)
      return marks;
    const staysInFile = at.file === file && (previous ?? at).file === file;
    return [...(staysInFile ? [] : [palette.dim(`${margin} > ${logSafe(at.file)}`)]), source, marks];
  });
  const excerpt = excerptAt(finding);
  const own = excerpt ? formatCodeFrame(finding, excerpt, '', { ...style, mark: '^', paint: palette[severity] }) : [];
  const separator =
    own.length > 0 && others.length > 0 ? [palette.dim(`${margin} :${flow ? ' how it gets there' : ''}`)] : [];
  const rest = morePlaces(finding.related.length - related.length).map(
    (more) => `${margin} = ${more}, shown with --verbose`,
  );
  return [...own, ...separator, ...others, ...rest];
}

function formatFinding(finding: Finding, report: Report, palette: Palette, { detail }: ConsoleOptions): string[] {
  const { severity, ruleId, column, commit } = finding;
  const where = `${logSafe(formatPlace(finding))}:${column}${commit ? ` in commit ${shortCommit(commit)}` : ''}`;
  return [
    `  ${palette[severity](`${LABELS[severity]}[${ruleId}]`)} ${logSafe(finding.message)}`,
    `    ${palette.dim('at')} ${where}`,
    ...formatPlaces(finding, report, palette, { detail }),
    `    ${palette.dim('fix:')} ${logSafe(finding.suggestion.replaceAll('\n', ' '))}`,
    ...(detail === 'verbose' ? [`    ${palette.dim('fingerprint:')} ${finding.fingerprint}`] : []),
    '',
  ];
}

/** A bold title over indented lines, then a blank line. Empty if there are no lines. */
export function formatSection(title: string, lines: readonly string[], palette: Palette): string[] {
  return lines.length > 0 ? [palette.bold(title), ...lines.map((line) => `  ${logSafe(line)}`), ''] : [];
}

function formatFoldedNotes(advice: readonly Finding[], palette: Palette): string[] {
  const counts = [...groupBy(advice, ({ ruleId }) => ruleId)].map(([id, { length }]) => `${id} (${length})`);
  return formatSection('Notes, shown with --verbose', counts.sort(), palette);
}

function formatUncounted({ existing, fixed, ignored, notScanned }: Report, palette: Palette): string[] {
  const brief = (finding: Finding) =>
    [`${formatPlace(finding)}  ${finding.ruleId}`, ...morePlaces(otherInstances(finding).length)].join(', ');
  const waived = ignored.map((one) => [brief(one), one.waiver.by, one.waiver.reason ?? ''].join('  ').trimEnd());
  const skipped = notScanned.map(({ reason, count, files }) => {
    return `${plural(count, 'file')}, ${SKIP_REASONS[reason]}: ${files.join(', ')}${count > files.length ? ', …' : ''}`;
  });
  return [
    ...formatSection('Existing', existing.map(brief), palette),
    ...formatSection('Fixed', fixed.map(brief), palette),
    ...formatSection('Ignored', waived, palette),
    ...formatSection('Not scanned', skipped, palette),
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

/** The report for a terminal or a log. It has code frames if the scan was asked for `excerpts`. */
export function formatConsole(given: Report, options: ConsoleOptions = {}): string {
  const report = withDefaults(given);
  const { color = false, detail = 'normal' } = options;
  const palette = createPalette(color);
  const isFolded = (finding: Finding) => detail !== 'verbose' && finding.severity === 'info' && !needsReview(finding);
  const shown = report.findings.filter((finding) => !isFolded(finding));
  const body = () => [
    ...[...groupBy(shown, ({ file }) => file)].flatMap(([file, findings]) => [
      palette.bold(logSafe(file)),
      ...findings.flatMap((finding) => formatFinding(finding, report, palette, options)),
    ]),
    ...formatFoldedNotes(report.findings.filter(isFolded), palette),
    ...report.tables.flatMap((table) => formatTable(table, palette, detail === 'verbose' ? Infinity : MAX_TABLE_ROWS)),
    ...(detail === 'verbose' ? formatUncounted(report, palette) : []),
    ...(report.remarks ?? []).map((remark) => palette.dim(logSafe(remark))),
  ];
  const notes = report.scope.notes.map((note) => `${palette.warn('!')} ${logSafe(note)}`);
  return `${[...(detail === 'quiet' ? [] : body()), ...notes, formatTotals(report, palette)].join('\n')}\n`;
}
