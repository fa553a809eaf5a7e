import { getOrCreate } from '../../../core/collections.js';
import type { SourceFile } from '../../../core/source-file.js';
import type { Contents } from '../contents.js';
import { InvalidFile } from '../fault.js';

/** A line that is neither blank nor `module version algorithm:hash`. */
const MALFORMED = /^(?![ \t]*(?:\S+[ \t]+\S+[ \t]+\w+:\S+[ \t]*)?$).+/m;

export function read(file: SourceFile): Contents {
  const malformed = MALFORMED.exec(file.text);
  if (malformed) {
    const at = file.span(malformed.index, malformed.index + malformed[0].length);
    throw new InvalidFile(at, 'expected a module, a version and a hash');
  }
  const summed = new Map<string, Set<string>>();
  for (const [, name = '', version = ''] of file.text.matchAll(/^[ \t]*(\S+)[ \t]+([^\s/]+)/gm)) {
    getOrCreate(summed, name, () => new Set()).add(version);
  }
  return { entries: [], find: ({ name, specifier }) => (summed.get(name)?.has(specifier) ? {} : undefined) };
}
