import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { describeError, UsageError } from '../core/errors.js';
import type { Report } from '../core/report.js';
import { plural } from '../core/wording.js';
import type { Annotation } from '../formatters/annotations.js';
import { formatSummary, type SummaryOptions } from '../formatters/markdown/summary.js';
import { logSafe } from '../formatters/safe-text.js';
import { formatConsole } from '../formatters/text.js';
import { worstFirst } from '../formatters/view.js';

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
