// Turns a report into a tool's result. A model reads it, so repository text that could instruct the model is removed.
import * as z from 'zod';
import { MAX_FILE_BYTES } from '../../core/config.js';
import { UsageError } from '../../core/errors.js';
import type { Finding, Report } from '../../core/report.js';
import { compareSeverity, SEVERITIES, type Severity } from '../../core/severity.js';
import { SourceFile } from '../../core/source-file.js';
import { plural, truncate } from '../../core/wording.js';
import { explainFailure } from '../../engine/result/redact.js';
import { visible } from '../../formatters/safe-text.js';
import { listUnanswered } from '../../formatters/view.js';
import { findInstructions } from '../../knowledge/instructions.js';
import { Disk } from '../../sources/disk.js';
import type { AuditTarget, Root } from './root.js';

interface PageRequest {
  readonly offset: number;
  readonly limit: number;
  readonly minSeverity: Severity;
}

const place = { file: z.string(), line: z.number(), column: z.number(), endLine: z.number(), endColumn: z.number() };

const finding = z.object({
  ruleId: z.string(),
  severity: z.enum(SEVERITIES),
  ...place,
  message: z.string(),
  suggestion: z.string(),
  fingerprint: z.string(),
  related: z.array(z.object({ ...place, label: z.string() })),
  instances: z.number().optional(),
});

export const auditOutput = z.object({
  version: z.string(),
  path: z.string().describe('The folder that each file is relative to.'),
  filesScanned: z.number(),
  summary: z.object({ error: z.number(), warn: z.number(), info: z.number() }).describe('Counts over all pages.'),
  total: z.number().describe('Findings at minSeverity or above, over all pages.'),
  offset: z.number(),
  nextOffset: z.number().optional().describe('Absent on the last page.'),
  findings: z.array(finding),
  notes: z.array(z.string()).describe('What was waived or not read.'),
});

type AuditOutput = z.infer<typeof auditOutput>;
type ResultFinding = z.infer<typeof finding>;

/** A page is sent twice, as text and as structure, and clients cut a result off near 100 KB. */
const MAX_PAGE_BYTES = 40_000;
const MAX_RELATED = 12;
const CONFIG_ERROR = /^(?<place>(?:[\w.@-]{1,100}\/){0,20}[\w.-]{1,100}:\d+(?::\d+)?): /;
const OUTSIDE_GIT_NOTE =
  'The git repository reaches outside the root, so neither git nor any config above the audited folder was read.';

const OMITTED = '…';
const WITHHELD = '(withheld: it reads as an instruction)';
const MAX_TEXT_LENGTH = 600;
/** This many words in a row, shared by a message and its file, were quoted from the file. */
const PHRASE_WORDS = 4;

const QUOTATION = /"[^"]{0,2000}"/g;
const WORD = /\p{L}+/gu;
/** A word of prose, as opposed to a part of a name such as `github.event.issue`. */
const PROSE_WORD = /^\P{L}{0,3}\p{L}+(?:['’]\p{L}{1,2})?\P{L}{0,3}$/u;
const ESCAPE = /\\(?:u[\da-f]{4}|x[\da-f]{2}|[nrt])/gi;
const ABSOLUTE_PATH = /(?<=^|[\s"'`(=]|file:)(?:\/{1,3}[\w.~-]+\/|[A-Za-z]:[\\/]|\\\\\w)[^\s"'`)]*/g;

/** Each run of `PHRASE_WORDS` words of prose, with the indexes of the pieces that it spans. */
function listPhrases(pieces: readonly string[]): { phrase: string; from: number; to: number }[] {
  const phrases = [];
  let run: { word: string; index: number }[] = [];
  for (const [index, piece] of pieces.entries()) {
    const words = piece.toLowerCase().match(WORD) ?? [];
    if (words.length > 0 && !PROSE_WORD.test(piece)) run = [];
    else {
      for (const word of words) {
        run = [...run.slice(1 - PHRASE_WORDS), { word, index }];
        if (run.length < PHRASE_WORDS) continue;
        phrases.push({ phrase: run.map((one) => one.word).join(' '), from: run[0]?.index ?? index, to: index });
      }
    }
  }
  return phrases;
}

/** The phrases of `texts` that also occur in one of `sources`, whatever its line breaks and escapes. */
export function findQuotedPhrases(texts: readonly string[], sources: Iterable<string>): Set<string> {
  const sought = new Set(texts.flatMap((text) => listPhrases(text.split(/\s+/)).map(({ phrase }) => phrase)));
  const vocabulary = new Set([...sought].flatMap((phrase) => phrase.split(' ')));
  const shared = new Set<string>();
  for (const source of sources) {
    let run: string[] = [];
    for (const [word] of source.replace(ESCAPE, ' ').toLowerCase().matchAll(WORD)) {
      run = vocabulary.has(word) ? [...run.slice(1 - PHRASE_WORDS), word] : [];
      if (run.length === PHRASE_WORDS && sought.has(run.join(' '))) shared.add(run.join(' '));
    }
  }
  return shared;
}

function withoutPhrases(text: string, quoted: ReadonlySet<string>): string {
  const pieces = text.split(/\s+/);
  for (const { phrase, from, to } of listPhrases(pieces)) if (quoted.has(phrase)) pieces.fill(OMITTED, from, to + 1);
  return pieces.filter((piece, index) => piece !== OMITTED || pieces[index - 1] !== OMITTED).join(' ');
}

/** A file name has to stay usable, so it is only made visible, unless it reads as an instruction to the model. */
export function scrubName(name: string): string {
  return findInstructions(name.replace(/[_/-]/g, ' ')).length > 0 ? WITHHELD : visible(name);
}

/**
 * A message as a model may read it. Names stay; absolute paths and the repository's prose go. Messages put a
 * repository's text in double quotes, but that text can hold quotes of its own, so `quoted` phrases go too.
 */
export function scrubText(text: string, roots: readonly string[], quoted: ReadonlySet<string> = new Set()): string {
  // A root that holds a space would outlast the pattern for absolute paths.
  const rootless = roots.reduce((rest, root) => (root.includes(' ') ? rest.replaceAll(root, '.') : rest), text);
  const plain = withoutPhrases(rootless, quoted)
    .replace(QUOTATION, (quotation) => (quotation.includes(' ') ? `"${OMITTED}"` : quotation))
    .replace(ABSOLUTE_PATH, OMITTED);
  return scrubName(truncate(plain, MAX_TEXT_LENGTH));
}

function* readFlaggedFiles(folder: string, findings: readonly Finding[]): Generator<string> {
  const disk = new Disk(folder);
  for (const path of new Set(findings.flatMap(({ file, related }) => [file, ...related.map((place) => place.file)]))) {
    const content = disk.read(path, MAX_FILE_BYTES);
    if (content.kind === 'text') yield new SourceFile(path, content.bytes).text;
  }
}

function scrubFindings(
  findings: readonly Finding[],
  { rules }: Report,
  target: AuditTarget,
  root: Root,
): ResultFinding[] {
  const texts = findings.flatMap(({ message, suggestion, related }) => [
    message,
    suggestion,
    ...related.map(({ label }) => label),
  ]);
  const quoted = findQuotedPhrases(texts, readFlaggedFiles(target.folder, findings));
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
function fitToPage(findings: readonly ResultFinding[]): ResultFinding[] {
  let bytes = 0;
  return findings.filter(
    (finding, index) => (bytes += Buffer.byteLength(JSON.stringify(finding))) <= MAX_PAGE_BYTES || index === 0,
  );
}

/** Counts only: a waiver's reason is the repository's prose. */
function listNotes(report: Report, { hasOutsideGit }: AuditTarget): string[] {
  const counts = [
    [report.ignored.length, 'finding', 'waived by the repository'],
    [report.existing.length, 'finding', 'in the baseline'],
    ...report.notScanned.map(({ count, reason }) => [count, 'file', `not read (${reason})`] as const),
  ] as const;
  return [
    ...(hasOutsideGit ? [OUTSIDE_GIT_NOTE] : []),
    ...report.scope.notes,
    ...listUnanswered(report),
    ...counts.filter(([count]) => count > 0).map(([count, noun, fate]) => `${plural(count, noun)} ${fate}.`),
  ];
}

/** One page of a report, with nothing in it that a model should not be handed. */
export function toResultPage(report: Report, input: PageRequest, target: AuditTarget, root: Root): AuditOutput {
  const { offset, limit, minSeverity } = input;
  const listed = report.findings.filter(({ severity }) => compareSeverity(severity, minSeverity) <= 0);
  const findings = fitToPage(scrubFindings(listed.slice(offset, offset + limit), report, target, root));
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
    notes: listNotes(report, target).map((note) => scrubText(note, root.spellings)),
  };
}

/** Why an audit failed. Config errors and git's own messages quote the repository, so only their place is given. */
export function describeFailure(error: unknown, root: Root): string {
  const reason = explainFailure(error);
  const seeMore = "The reason is in the server's log, and `ci-guard scan` prints it.";
  const place = CONFIG_ERROR.exec(reason)?.groups?.place;
  if (place !== undefined) return `The ci-guard config is not valid at ${scrubName(place)}. ${seeMore}`;
  const isOwnWording = error instanceof UsageError && /^(?:A staged scan|Cannot (?:read|run git)) /.test(reason);
  return isOwnWording ? scrubText(reason, root.spellings) : `The audit could not be done. ${seeMore}`;
}
