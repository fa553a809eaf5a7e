// What a step shows without calling the API: annotations, the job summary, the log and the outputs.

import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { describeError, UsageError } from '../core/errors.js';
import { type Location, pickLocation } from '../core/location.js';
import type { Finding, FixPreview, Report, Suggestion } from '../core/report.js';
import { plural } from '../core/wording.js';
import { type Annotation, findingsToAnnotate, suggestionsFor, toAnnotation } from '../formatters/annotations.js';
import { logSafe } from '../formatters/safe-text.js';
import { formatSummary, type SummaryOptions } from '../formatters/summary.js';
import { formatConsole } from '../formatters/text.js';
import { otherInstances, type PathOptions } from '../formatters/view.js';
import type { ChangeLines } from '../sources/git/changes.js';

/** What GitHub shows on the lines of a diff. It numbers them as the head does, which may differ from the test merge. */
export interface Placements {
  readonly annotations: readonly Annotation[];
  readonly suggestions: readonly Suggestion[];
}

/** Named one by one, since `core[level]` would make the bundler keep all of the package, and undici with it. */
const ANNOTATORS = { error: core.error, warning: core.warning, notice: core.notice };

/** A finding with many places, moved to one that a reviewer sees in the diff. */
async function moveToTouchedLine(finding: Finding, lines: ChangeLines): Promise<Finding> {
  const others = otherInstances(finding).filter(({ commit }) => !commit);
  if (others.length === 0 || (await lines.isTouched(finding))) return finding;
  for (const other of others) {
    if (!(await lines.isTouched(other))) continue;
    const related = [{ ...other, ...pickLocation(finding) }, ...finding.related.filter((at) => at !== other)];
    return { ...finding, ...pickLocation(other), related };
  }
  return finding;
}

async function mapToHead<Place extends Location>(at: Place, lines: ChangeLines): Promise<Place | undefined> {
  const start = await lines.inTip(at);
  return start && { ...at, ...start, endLine: start.line + at.endLine - at.line };
}

async function annotateInHead(audited: Finding, lines: ChangeLines, options: PathOptions): Promise<Annotation> {
  if (audited.commit) return toAnnotation(audited, options);
  const finding = await moveToTouchedLine(audited, lines);
  const related = [];
  for (const at of finding.related) related.push(at.commit ? at : ((await mapToHead(at, lines)) ?? at));
  const moved = await mapToHead(finding, lines);
  return toAnnotation({ ...(moved ?? finding), related }, options, moved !== undefined);
}

async function mapFixesToHead(fixes: readonly FixPreview[], lines: ChangeLines): Promise<FixPreview[]> {
  const moved: FixPreview[] = [];
  for (const { replacement, ...fix } of fixes) {
    const start = replacement && (await lines.inTip({ file: fix.file, line: replacement.line }));
    if (start) moved.push({ ...fix, file: start.file, replacement: { ...replacement, line: start.line } });
  }
  return moved;
}

export async function placeFindings(
  report: Report,
  lines: ChangeLines | undefined,
  options: PathOptions & { readonly suggests: boolean },
): Promise<Placements> {
  const annotations: Annotation[] = [];
  for (const finding of findingsToAnnotate(report)) {
    annotations.push(lines ? await annotateInHead(finding, lines, options) : toAnnotation(finding, options));
  }
  const fixes = (options.suggests && report.fixes) || [];
  const suggestions = suggestionsFor({ ...report, fixes: lines ? await mapFixesToHead(fixes, lines) : fixes }, options);
  return { annotations, suggestions };
}

function writeOrFail(what: string, write: () => void): void {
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
  writeOrFail('the job summary', () => {
    appendFileSync(file, summary);
  });
}

export function writeLog(report: Report, view: SummaryOptions): void {
  core.info(formatConsole(report, view).trimEnd());
}

export function writeAnnotations(report: Report, shown: readonly Annotation[]): void {
  const more = report.findings.length - shown.length;
  for (const { level, message, properties } of shown) ANNOTATORS[level](message, properties);
  // GitHub shows only ten notices for a step, so one notice holds every note.
  const lines = report.scope.notes.map(logSafe);
  const subject = plural(more, 'more finding is', 'more findings are');
  if (more > 0) lines.push(`${subject} in the job summary; GitHub limits annotations.`);
  if (lines.length > 0) core.notice(lines.join('\n'), { title: 'ci-guard' });
}

export function writeOutputs({ summary, findings, existing }: Report): void {
  writeOrFail("the step's outputs", () => {
    core.setOutput('errors', summary.error);
    core.setOutput('warnings', summary.warn);
    core.setOutput('findings', findings.length);
    core.setOutput('existing', existing.length);
  });
}
