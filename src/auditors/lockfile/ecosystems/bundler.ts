import type { SourceFile } from '../../../core/source-file.js';
import type { LocatedText } from '../../../syntax/document.js';
import { InvalidFile, locateInLine, splitLines, textReader } from '../readers.js';
import type { Ecosystem, LockfileContents } from '../types.js';

const HEADING = /^[A-Z][A-Z ]*$/;
const REMOTE = /^ +remote: +(\S+)$/;

function readLockfile(file: SourceFile): LockfileContents {
  const sources: LocatedText[] = [];
  let heading: string | undefined;
  for (const line of splitLines(file)) {
    const { text } = line;
    if (text.startsWith('#')) continue;
    if (HEADING.test(text)) heading = text;
    else if (heading === undefined || !text.startsWith(' ')) throw new InvalidFile(line, 'unexpected text');
    else if (text.includes(' (') && !text.includes(')')) throw new InvalidFile(line, 'a "(" is not closed');
    const remote = REMOTE.exec(text)?.[1];
    if (remote !== undefined && heading !== 'PATH') sources.push(locateInLine(line, remote));
  }
  return { entries: [], sources };
}

export const bundler: Ecosystem = {
  manager: 'bundler',
  language: { name: 'Ruby', registry: 'rubygems' },
  lockfiles: [
    { fileName: 'Gemfile.lock', manifest: 'Gemfile', refresh: 'bundle lock', load: textReader(readLockfile) },
  ],
  // A Gemfile is Ruby code, so it is not read.
  manifests: [],
};
