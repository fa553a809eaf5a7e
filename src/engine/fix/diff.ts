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

/** `known` are the instances in the file as it was; no line that a confidential one is on is shown. */
export function diffOf(
  path: string,
  [before, after]: readonly [Buffer, Buffer],
  known: readonly Instance[],
  redactor: Redactor,
  context: number,
): FileDiff {
  const [old, edited] = [new SourceFile(path, before), new SourceFile(path, after)];
  const confidential = known.filter(
    ({ rule, at }) => rule.confidential && at.file === path && !rule.id.startsWith('scan/'),
  );
  const guarded = new Set(confidential.map(({ at }) => old.line(at.line)));
  const shown = (file: SourceFile) =>
    redactor
      .lines(file)
      .map((line, index) => (guarded.has(file.line(index + 1)) ? line.replace(/\S/g, '*') : line))
      .join('\n');
  const { hunks } = structuredPatch(path, path, shown(old), shown(edited), '', '', {
    context: ENV_FILE.test(path) ? 0 : context,
  });
  const range = (start: number, count: number) => `${count === 0 ? start - 1 : start},${count}`;
  return {
    file: redactor.path(path),
    lines: hunks.flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ]),
  };
}
