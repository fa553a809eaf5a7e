import type { Location } from '../../core/location.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import type { Extent } from '../../knowledge/credentials/subject.js';

/** Turns byte offsets into locations in one pass over the file, so they must be asked for in order. */
export function locatorFor(file: SourceFile): (extent: Extent) => Location {
  let inBytes = 0;
  let inText = 0;

  function advanceTo(target: number): number {
    inText += file.bytes.toString('utf8', inBytes, target).replaceAll('\r\n', '\n').length;
    inBytes = target;
    return inText;
  }

  return ({ start, end }) => locate(file.span(advanceTo(start), advanceTo(end)));
}
