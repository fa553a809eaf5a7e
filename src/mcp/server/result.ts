import { MAX_FILE_BYTES } from '../../core/config.js';
import { UsageError } from '../../core/errors.js';
import type { Finding, Report } from '../../core/report.js';
import { compareSeverity } from '../../core/severity.js';
import { SourceFile } from '../../core/source-file.js';
import { plural } from '../../core/wording.js';
import { explainFailure } from '../../engine/result/redact.js';
import { Disk } from '../../sources/disk.js';
import type { Root, Target } from './root.js';
import type { AuditInput, AuditOutput, ResultFinding } from './schemas.js';
import { scrubName, scrubText, sharedPhrases } from './scrub.js';

/** A page is sent twice, as text and as structure, and clients cut a result off near 100 KB. */
const MAX_PAGE_BYTES = 40_000;
const MAX_RELATED = 12;
const CONFIG_FAULT = /^(?<place>(?:[\w.@-]{1,100}\/){0,20}[\w.-]{1,100}:\d+(?::\d+)?): /;
const OUTSIDE_GIT_NOTE =
  'The git repository reaches outside the root, so neither git nor any config above the audited folder was read.';

function* textsOfFiles(folder: string, findings: readonly Finding[]): Generator<string> {
  const disk = new Disk(folder);
  for (const path of new Set(findings.flatMap(({ file, related }) => [file, ...related.map((place) => place.file)]))) {
    const content = disk.read(path, MAX_FILE_BYTES);
    if (content.kind === 'text') yield new SourceFile(path, content.bytes).text;
  }
}

function scrubbed(findings: readonly Finding[], { rules }: Report, target: Target, root: Root): ResultFinding[] {
  const texts = findings.flatMap(({ message, suggestion, related }) => [
    message,
    suggestion,
    ...related.map(({ label }) => label),
  ]);
  const quoted = sharedPhrases(texts, textsOfFiles(target.folder, findings));
  const scrub = (text: string) => scrubText(text, root.spellings, quoted);
  return findings.map(({ flow, commit, properties, ...finding }) => ({
    ...finding,
    file: scrubName(finding.file),
    message: scrub(finding.message),
    suggestion: finding.suggestion === rules[finding.ruleId]?.remedy ? finding.suggestion : scrub(finding.suggestion),
    related: finding.related
      .slice(0, MAX_RELATED)
      .map((place) => ({ ...place, file: scrubName(place.file), label: scrub(place.label) })),
  }));
}

/** Always holds the first finding, so that paging moves on. */
function withinBudget(findings: readonly ResultFinding[]): ResultFinding[] {
  let bytes = 0;
  return findings.filter(
    (finding, index) => (bytes += Buffer.byteLength(JSON.stringify(finding))) <= MAX_PAGE_BYTES || index === 0,
  );
}

/** Counts only: a waiver's reason is the repository's prose. */
function notesOf(report: Report, { hasOutsideGit }: Target): string[] {
  const counts = [
    [report.ignored.length, 'finding', 'waived by the repository'],
    [report.existing.length, 'finding', 'in the baseline'],
    ...report.notScanned.map(({ count, reason }) => [count, 'file', `not read (${reason})`] as const),
  ] as const;
  return [
    ...(hasOutsideGit ? [OUTSIDE_GIT_NOTE] : []),
    ...report.scope.notes,
    ...counts.filter(([count]) => count > 0).map(([count, noun, fate]) => `${plural(count, noun)} ${fate}.`),
  ];
}

/** One page of a report, with nothing in it that a model should not be handed. */
export function resultOf(report: Report, input: AuditInput, target: Target, root: Root): AuditOutput {
  const { offset, limit, minSeverity } = input;
  const listed = report.findings.filter(({ severity }) => compareSeverity(severity, minSeverity) <= 0);
  const findings = withinBudget(scrubbed(listed.slice(offset, offset + limit), report, target, root));
  const end = offset + findings.length;
  return {
    version: report.version,
    path: scrubName(target.label),
    filesScanned: report.filesScanned,
    summary: report.summary,
    total: listed.length,
    offset,
    ...(end < listed.length && { nextOffset: end }),
    findings,
    notes: notesOf(report, target).map((note) => scrubText(note, root.spellings)),
  };
}

/** Why an audit failed. A config's faults and git's own messages quote the repository, so only their place is given. */
export function failureText(error: unknown, root: Root): string {
  const reason = explainFailure(error);
  const seeMore = "The reason is in the server's log, and `ci-guard scan` prints it.";
  const place = CONFIG_FAULT.exec(reason)?.groups?.place;
  if (place !== undefined) return `The ci-guard config is not valid at ${scrubName(place)}. ${seeMore}`;
  const isOwnWording = error instanceof UsageError && /^(?:A staged scan|Cannot (?:read|run git)) /.test(reason);
  return isOwnWording ? scrubText(reason, root.spellings) : `The audit could not be done. ${seeMore}`;
}
