import type { Location } from '../../core/location.js';
import type { SourceFile } from '../../core/source-file.js';
import type { Extent } from '../../detect/credentials/subject.js';

/** Turns byte offsets into locations in one pass over the file, so they must be asked for in order. */
export function locatorFor({ path, bytes }: SourceFile): (extent: Extent) => Location {
  let offset = 0;
  let line = 1;
  let column = 1;
  let lineEnd = bytes.indexOf(0x0a);

  function advanceTo(target: number): { line: number; column: number } {
    while (lineEnd >= 0 && lineEnd < target) {
      offset = lineEnd + 1;
      line++;
      column = 1;
      lineEnd = bytes.indexOf(0x0a, offset);
    }
    column += bytes.toString('utf8', offset, target).length;
    offset = target;
    return { line, column };
  }

  return ({ start, end }) => {
    const from = advanceTo(start);
    const to = advanceTo(end);
    return { file: path, ...from, endLine: to.line, endColumn: to.column };
  };
}
