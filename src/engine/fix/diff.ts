import { structuredPatch } from 'diff';
import { SourceFile } from '../../core/source-file.js';
import { ENV_FILE } from '../excerpts.js';
import type { Instance } from '../instance.js';
import type { Redactor } from '../redactor.js';

export interface FileDiff {
  readonly file: string;
  /** Hunks in the unified format, with secrets blanked. */
  readonly lines: readonly string[];
}

/** How many lines at the start, and how many others at the end, the two lists share. */
function sharedEnds(a: readonly string[], b: readonly string[]): [number, number] {
  const most = Math.min(a.length, b.length);
  let [first, last] = [0, 0];
  while (first < most && a[first] === b[first]) first++;
  while (first + last < most && a.at(-1 - last) === b.at(-1 - last)) last++;
  return [first, last];
}

/** `known` are the instances in the file as it was; no line that a confidential one is on is shown. */
export function diffOf(
  old: SourceFile,
  edited: SourceFile,
  known: readonly Instance[],
  redactor: Redactor,
  wantedContext: number,
): FileDiff {
  const { path } = old;
  const context = ENV_FILE.test(path) ? 0 : wantedContext;
  const confidential = known.filter(
    ({ rule, at }) => rule.confidential && at.file === path && !rule.id.startsWith('scan/'),
  );
  const guarded = new Set(confidential.map(({ at }) => old.line(at.line)));

  // A file may have a hundred fixes of a line each, so only the stretch that changes is searched and compared.
  const [oldLines, editedLines] = [old.text.split('\n'), edited.text.split('\n')];
  const [first, last] = sharedEnds(oldLines, editedLines);
  const [head, tail] = [Math.max(0, first - context), Math.max(0, last - context - 1)];
  const stretchOf = (lines: readonly string[]) => lines.slice(head, lines.length - tail);
  const oldBlanked = redactor.lines(old);
  const holdsSecret = oldBlanked.some((line, index) => line !== oldLines[index]);
  const editedBlanked = holdsSecret
    ? stretchOf(redactor.lines(edited))
    : redactor.lines(new SourceFile(path, stretchOf(editedLines).join('\n')));

  const shown = (blanked: readonly string[], lines: readonly string[]) =>
    blanked.map((line, index) => (guarded.has(lines[head + index] ?? '') ? line.replace(/\S/g, '*') : line)).join('\n');
  const [before, after] = [shown(stretchOf(oldBlanked), oldLines), shown(editedBlanked, editedLines)];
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
