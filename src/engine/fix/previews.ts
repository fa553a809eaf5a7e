import { structuredPatch } from 'diff';
import { getOrCreate, memoize } from '../../core/collections.js';
import type { FixPreview } from '../../core/report.js';
import type { Fix } from '../../core/rule.js';
import { SourceFile } from '../../core/source-file.js';
import { listAllHits, type LocatedHit } from '../check/hit.js';
import type { FilteredHits } from '../pipeline.js';
import type { Plan } from '../plan.js';
import { findAuditor } from '../registry.js';
import { ENV_FILE, findingFingerprint, groupHits } from '../result/build.js';
import type { Redactor } from '../result/redact.js';
import { applyEdits, collectFixes, Draft, dropOverlapping, fixedPath } from './draft.js';

export interface FileDiff {
  readonly file: string;
  /** Hunks in the unified format, with secrets blanked. */
  readonly lines: readonly string[];
}

const listLines = memoize(({ text }: SourceFile): readonly string[] => text.split('\n'));

/** How many lines at the start, and how many others at the end, the two lists share. */
function sharedEnds(a: readonly string[], b: readonly string[]): [number, number] {
  const most = Math.min(a.length, b.length);
  let first = 0;
  let last = 0;
  while (first < most && a[first] === b[first]) first++;
  while (first + last < most && a[a.length - 1 - last] === b[b.length - 1 - last]) last++;
  return [first, last];
}

/** `known` are the hits in the file as it was; no line that a confidential one is on is shown. */
export function diffFiles(
  old: SourceFile,
  edited: SourceFile,
  known: readonly LocatedHit[],
  redactor: Redactor,
  wantedContext: number,
): FileDiff {
  const { path } = old;
  const context = ENV_FILE.test(path) ? 0 : wantedContext;
  const confidential = known.filter(
    ({ rule, at }) => rule.confidential && at.file === path && !rule.id.startsWith('scan/'),
  );
  const hiddenLines = new Set(confidential.map(({ at }) => old.line(at.line)));

  // A file may have a hundred fixes of a line each, so only the stretch that changes is searched and compared.
  const [oldLines, editedLines] = [listLines(old), listLines(edited)];
  const [first, last] = sharedEnds(oldLines, editedLines);
  const [head, tail] = [Math.max(0, first - context), Math.max(0, last - context - 1)];
  const changedPart = (lines: readonly string[]) => lines.slice(head, lines.length - tail);
  const oldBlanked = redactor.lines(old);
  const holdsSecret = oldBlanked.some((line, index) => line !== oldLines[index]);
  const editedBlanked = holdsSecret
    ? changedPart(redactor.lines(edited))
    : redactor.lines(new SourceFile(path, changedPart(editedLines).join('\n')));

  const shown = (blanked: readonly string[], lines: readonly string[]) =>
    blanked
      .map((line, index) => (hiddenLines.has(lines[head + index] ?? '') ? line.replace(/\S/g, '*') : line))
      .join('\n');
  const [before, after] = [shown(changedPart(oldBlanked), oldLines), shown(editedBlanked, editedLines)];
  const { hunks } = structuredPatch(path, path, before, after, '', '', { context });
  const range = (start: number, count: number) => `${head + (count === 0 ? start - 1 : start)},${count}`;
  return {
    file: redactor.path(path),
    lines: hunks.flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ]),
  };
}

const MAX_PREVIEWS = 100;
/** Each preview makes an edited copy of its file. */
const MAX_PREVIEWED_BYTES = 8 * 1024 * 1024;

/** The whole lines that a fix spans, as they are and as they would be. */
function toReplacement(fix: Fix, old: SourceFile, edited: SourceFile) {
  const lineAt = (offset: number) =>
    old.position(Math.min(offset, old.text.length - Number(old.text.endsWith('\n')))).line;
  const first = lineAt(Math.min(...fix.edits.map(({ at }) => at.start)));
  const last = lineAt(Math.max(...fix.edits.map(({ at }) => at.end)));
  const [oldLines, editedLines] = [listLines(old), listLines(edited)];
  return {
    line: first,
    before: oldLines.slice(first - 1, last),
    after: editedLines.slice(first - 1, last + editedLines.length - oldLines.length),
  };
}

function previewFix(fix: Fix, old: SourceFile, edited: SourceFile, known: readonly LocatedHit[], redactor: Redactor) {
  const replacement = toReplacement(fix, old, edited);
  const { line, before, after } = replacement;
  const isWithin = ({ at }: LocatedHit) => at.file === old.path && at.endLine >= line && at.line < line + before.length;
  const blanked = redactor.lines(old).slice(line - 1, line - 1 + before.length);
  // A suggestion repeats its lines exactly, so there is none for lines that must not be shown.
  const isShowable =
    blanked.join('\n') === before.join('\n') &&
    redactor.text(after.join('\n')) === after.join('\n') &&
    !known.some((hit) => hit.rule.confidential && isWithin(hit));
  const { file, lines: diff } = diffFiles(old, edited, known, redactor, 0);
  const title = redactor.text(fix.title);
  return { title, unsafe: fix.unsafe === true, file, diff, ...(isShowable && { replacement }) };
}

/** The fixes for the hits that count. The safe ones have been made in memory and audited, as `fix` would. */
export async function previewFixes(filtered: FilteredHits, plan: Plan, redactor: Redactor): Promise<FixPreview[]> {
  const known = listAllHits(filtered);
  const counted = new Map(
    groupHits(filtered.counted).flatMap((members) => {
      const fingerprint = findingFingerprint(members);
      return [members.lead, ...members.others].map((hit) => [hit, fingerprint] as const);
    }),
  );
  const candidates = collectFixes([...filtered.counted, ...filtered.existing]).filter(({ hits }) =>
    hits.some((hit) => counted.has(hit)),
  );
  const toVerify = dropOverlapping(candidates.filter(({ fix }) => !fix.unsafe).slice(0, MAX_PREVIEWS));
  // A fix edits only its own auditor's files, so the others need not run again.
  const fixing = new Set(toVerify.flatMap(({ hits }) => hits.map(({ rule }) => findAuditor(rule.id))));
  const draft = new Draft({ ...plan, auditors: plan.auditors.filter((name) => fixing.has(name)) }, filtered);
  const safe = await draft.applyVerified(toVerify);
  const shown = [...(safe?.kept ?? []), ...candidates.filter(({ fix }) => fix.unsafe)].slice(0, MAX_PREVIEWS);
  const previews: FixPreview[] = [];
  const originals = new Map<string, Promise<Buffer | undefined>>();
  const oldFiles = new Map<string, SourceFile>();
  let room = MAX_PREVIEWED_BYTES;
  for (const { fix, hits } of shown) {
    const path = fixedPath(fix);
    const bytes = await getOrCreate(originals, path, () => draft.readOriginal(path));
    if (!bytes || bytes.length > room) continue;
    room -= bytes.length;
    const after = applyEdits(path, bytes, fix.edits);
    if (!after) continue;
    const old = getOrCreate(oldFiles, path, () => new SourceFile(path, bytes));
    const fingerprints = [...new Set(hits.flatMap((hit) => counted.get(hit) ?? []))];
    previews.push({ ...previewFix(fix, old, new SourceFile(path, after), known, redactor), fingerprints });
  }
  return previews;
}
