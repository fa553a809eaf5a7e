import type { SourceFile } from '../../../core/source-file.js';
import type { LocatedText } from '../../../syntax/data/node.js';
import type { Contents } from '../contents.js';
import { InvalidFile } from '../fault.js';
import { linesOf, partOf } from '../syntax/lines.js';

const HEADING = /^[A-Z][A-Z ]*$/;
const REMOTE = /^ +remote: +(\S+)$/;

export function read(file: SourceFile): Contents {
  const sources: LocatedText[] = [];
  let heading: string | undefined;
  for (const line of linesOf(file)) {
    const { text } = line;
    if (text.startsWith('#')) continue;
    if (HEADING.test(text)) heading = text;
    else if (heading === undefined || !text.startsWith(' ')) throw new InvalidFile(line.span, 'unexpected text');
    else if (text.includes(' (') && !text.includes(')')) throw new InvalidFile(line.span, 'a "(" is not closed');
    const remote = REMOTE.exec(text)?.[1];
    if (remote !== undefined && heading !== 'PATH') sources.push(partOf(line, remote));
  }
  return { entries: [], sources };
}
