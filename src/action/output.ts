import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { describeError, UsageError } from '../core/errors.js';
import type { Location } from '../core/location.js';
import type { Finding, FixPreview, Report } from '../core/report.js';
import type { Suggestion } from '../core/rule.js';
import { plural } from '../core/wording.js';
import { type Annotation, findingsToAnnotate, suggestionsFor, toAnnotation } from '../formatters/annotations.js';
import { logSafe } from '../formatters/safe-text.js';
import { formatSummary, type SummaryOptions } from '../formatters/summary.js';
import { formatConsole } from '../formatters/text.js';
import { otherInstances, type PathOptions, worstFirst } from '../formatters/view.js';
import type { ChangeLines } from '../sources/git/changes.js';

/** What GitHub shows on lines. Those are the head's, which the audited test merge may number differently. */
export interface Placed {
  readonly annotations: readonly Annotation[];
  readonly suggestions: readonly Suggestion[];
}

const rangeOf = ({ file, line, column, endLine, endColumn }: Location) => ({ file, line, column, endLine, endColumn });

/** A finding with many places, moved to one that a reviewer sees in the diff. */
async function onTouchedLine(finding: Finding, lines: ChangeLines): Promise<Finding> {
  const others = otherInstances(finding).filter(({ commit }) => !commit);
  if (others.length === 0 || (await lines.isTouched(finding))) return finding;
  for (const other of others) {
    if (!(await lines.isTouched(other))) continue;
    const related = [{ ...other, ...rangeOf(finding) }, ...finding.related.filter((at) => at !== other)];
    return { ...finding, ...rangeOf(other), related };
  }
  return finding;
}

async function inHead<Place extends Location>(at: Place, lines: ChangeLines): Promise<Place | undefined> {
  const start = await lines.inTip(at);
  return start && { ...at, ...start, endLine: start.line + at.endLine - at.line };
}

async function annotationInHead(audited: Finding, lines: ChangeLines, options: PathOptions): Promise<Annotation> {
  if (audited.commit) return toAnnotation(audited, options);
  const finding = await onTouchedLine(audited, lines);
  const related = [];
  for (const at of finding.related) related.push(at.commit ? at : ((await inHead(at, lines)) ?? at));
  const moved = await inHead(finding, lines);
  return toAnnotation({ ...(moved ?? finding), related }, options, moved !== undefined);
}

async function fixesInHead(fixes: readonly FixPreview[], lines: ChangeLines): Promise<FixPreview[]> {
  const moved: FixPreview[] = [];
  for (const { replacement, ...fix } of fixes) {
    const start = replacement && (await lines.inTip({ file: fix.file, line: replacement.line }));
    if (start) moved.push({ ...fix, file: start.file, replacement: { ...replacement, line: start.line } });
  }
  return moved;
}

export async function place(
  report: Report,
  lines: ChangeLines | undefined,
  options: PathOptions & { readonly suggests: boolean },
): Promise<Placed> {
  const annotations: Annotation[] = [];
  for (const finding of findingsToAnnotate(report)) {
    annotations.push(lines ? await annotationInHead(finding, lines, options) : toAnnotation(finding, options));
  }
  const fixes = (options.suggests && report.fixes) || [];
  const suggestions = suggestionsFor({ ...report, fixes: lines ? await fixesInHead(fixes, lines) : fixes }, options);
  return { annotations, suggestions };
}

const FINDINGS_IN_LOG = 200;

function writing(what: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new UsageError(`Cannot write ${what}: ${describeError(error)}.`);
  }
}

export function writeSummary(report: Report, view: SummaryOptions): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  const summary = formatSummary(report, view);
  writing('the job summary', () => {
    appendFileSync(file, summary);
  });
}

export function writeLog(report: Report): void {
  const worst = new Set(worstFirst(report.findings).slice(0, FINDINGS_IN_LOG));
  const findings = report.findings.filter((finding) => worst.has(finding));
  core.info(formatConsole({ ...report, findings }).trimEnd());
}

export function writeAnnotations(report: Report, shown: readonly Annotation[]): void {
  const more = report.findings.length - shown.length;
  for (const { level, message, properties } of shown) core[level](message, properties);
  // One notice holds every note, because a step has only ten.
  const lines = report.scope.notes.map(logSafe);
  if (more > 0)
    lines.push(
      `${plural(more, 'more finding is', 'more findings are')} in the job summary; GitHub limits annotations.`,
    );
  if (lines.length > 0) core.notice(lines.join('\n'), { title: 'ci-guard' });
}

export function writeOutputs({ summary, findings, existing }: Report): void {
  writing("the step's outputs", () => {
    core.setOutput('errors', summary.error);
    core.setOutput('warnings', summary.warn);
    core.setOutput('findings', findings.length);
    core.setOutput('existing', existing.length);
  });
}
