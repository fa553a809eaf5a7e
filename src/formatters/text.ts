import { groupBy } from '../core/collections.js';
import type { Location } from '../core/location.js';
import { excerptKey, type Finding, type Report } from '../core/report.js';
import { plural } from '../core/wording.js';
import { codeFrame } from './code-frame.js';
import { type Palette, paletteFor } from './palette.js';
import { logSafe } from './safe-text.js';
import {
  completed,
  countsInWords,
  coverageOf,
  formatPlace,
  labelOf,
  morePlaces,
  needsReview,
  otherInstances,
  shortCommit,
  SKIP_REASONS,
} from './view.js';

export interface ConsoleOptions {
  readonly color?: boolean | undefined;
  /** `quiet` gives the totals alone. `verbose` unfolds advice, and lists what was waived, old or not scanned. */
  readonly detail?: 'quiet' | 'normal' | 'verbose' | undefined;
}

const MAX_RELATED = 6;
const LABELS = { error: 'error', warn: 'warning', info: 'note' };

function placesOf(finding: Finding, report: Report, palette: Palette, { detail }: ConsoleOptions): string[] {
  const { flow, severity, file } = finding;
  const related = flow || detail === 'verbose' ? finding.related : finding.related.slice(0, MAX_RELATED);
  const gutter = String(related.reduce((last, { line }) => Math.max(last, line), finding.line)).length + 4;
  const margin = ' '.repeat(gutter);
  const style = { palette, gutter, mark: '-', paint: palette.info };
  const excerptAt = (at: Location | undefined) => at && report.excerpts?.[excerptKey(at)];
  const others = related.flatMap((at, hop) => {
    const label = `${flow ? `${hop + 1}. ` : ''}${logSafe(labelOf(at))}`;
    const [excerpt, previous] = [excerptAt(at), related[hop - 1]];
    if (!excerpt) return `${margin} = ${label} (${logSafe(formatPlace(at))})`;
    const [source, marks] = codeFrame(at, excerpt, label, style);
    if (previous && formatPlace(previous) === formatPlace(at) && excerptAt(previous)?.column === excerpt.column)
      return marks;
    const staysInFile = at.file === file && (previous ?? at).file === file;
    return [...(staysInFile ? [] : [palette.dim(`${margin} > ${logSafe(at.file)}`)]), source, marks];
  });
  const excerpt = excerptAt(finding);
  const own = excerpt ? codeFrame(finding, excerpt, '', { ...style, mark: '^', paint: palette[severity] }) : [];
  const separator =
    own.length > 0 && others.length > 0 ? [palette.dim(`${margin} :${flow ? ' how it gets there' : ''}`)] : [];
  const rest = morePlaces(finding.related.length - related.length).map(
    (more) => `${margin} = ${more}, shown with --verbose`,
  );
  return [...own, ...separator, ...others, ...rest];
}

function findingLines(finding: Finding, report: Report, palette: Palette, { detail }: ConsoleOptions): string[] {
  const { severity, ruleId, column, commit } = finding;
  const where = `${logSafe(formatPlace(finding))}:${column}${commit ? ` in commit ${shortCommit(commit)}` : ''}`;
  return [
    `  ${palette[severity](`${LABELS[severity]}[${ruleId}]`)} ${logSafe(finding.message)}`,
    `    ${palette.dim('at')} ${where}`,
    ...placesOf(finding, report, palette, { detail }),
    `    ${palette.dim('fix:')} ${logSafe(finding.suggestion.replaceAll('\n', ' '))}`,
    ...(detail === 'verbose' ? [`    ${palette.dim('fingerprint:')} ${finding.fingerprint}`] : []),
    '',
  ];
}

function section(title: string, lines: readonly string[], palette: Palette): string[] {
  return lines.length > 0 ? [palette.bold(title), ...lines.map((line) => `  ${logSafe(line)}`), ''] : [];
}

function foldedAdvice(advice: readonly Finding[], palette: Palette): string[] {
  const counts = [...groupBy(advice, ({ ruleId }) => ruleId)].map(([id, { length }]) => `${id} (${length})`);
  return section('Notes, shown with --verbose', counts.sort(), palette);
}

function background({ existing, fixed, ignored, notScanned }: Report, palette: Palette): string[] {
  const brief = (finding: Finding) =>
    [`${formatPlace(finding)}  ${finding.ruleId}`, ...morePlaces(otherInstances(finding).length)].join(', ');
  const waived = ignored.map((one) => [brief(one), one.waiver.by, one.waiver.reason ?? ''].join('  ').trimEnd());
  const skipped = notScanned.map(({ reason, count, files }) => {
    return `${plural(count, 'file')}, ${SKIP_REASONS[reason]}: ${files.join(', ')}${count > files.length ? ', …' : ''}`;
  });
  return [
    ...section('Existing', existing.map(brief), palette),
    ...section('Fixed', fixed.map(brief), palette),
    ...section('Ignored', waived, palette),
    ...section('Not scanned', skipped, palette),
  ];
}

export function formatTotals(report: Report, palette: Palette = paletteFor(false)): string {
  const { summary, findings, existing, fixed, ignored, notScanned } = report;
  const paint = summary.error > 0 ? palette.error : summary.warn > 0 ? palette.warn : palette.good;
  const asides = Object.entries({
    existing: existing.length,
    fixed: fixed.length,
    ignored: ignored.length,
    'not scanned': notScanned.reduce((sum, { count }) => sum + count, 0),
  }).flatMap(([name, count]) => (count > 0 ? plural(count, name, name) : []));
  const aside = asides.length > 0 ? palette.dim(` (${asides.join(', ')})`) : '';
  return `${paint(findings.length > 0 ? countsInWords(summary) : 'No findings')} in ${coverageOf(report)}${aside}`;
}

/** The report for a terminal or a log. It has code frames if the scan was asked for `excerpts`. */
export function formatConsole(given: Report, options: ConsoleOptions = {}): string {
  const report = completed(given);
  const { color = false, detail = 'normal' } = options;
  const palette = paletteFor(color);
  const isFolded = (finding: Finding) => detail !== 'verbose' && finding.severity === 'info' && !needsReview(finding);
  const byFile = groupBy(
    report.findings.filter((finding) => !isFolded(finding)),
    ({ file }) => file,
  );
  const body = () => [
    ...[...byFile].flatMap(([file, findings]) => [
      palette.bold(logSafe(file)),
      ...findings.flatMap((finding) => findingLines(finding, report, palette, options)),
    ]),
    ...foldedAdvice(report.findings.filter(isFolded), palette),
    ...report.tables.flatMap(({ title, columns, rows }) =>
      section(
        logSafe(title),
        rows.map((row) => row.map((cell, at) => `${columns[at] ?? ''}: ${cell}`).join(', ')),
        palette,
      ),
    ),
    ...(detail === 'verbose' ? background(report, palette) : []),
  ];
  const notes = report.scope.notes.map((note) => `${palette.warn('!')} ${logSafe(note)}`);
  return `${[...(detail === 'quiet' ? [] : body()), ...notes, formatTotals(report, palette)].join('\n')}\n`;
}
