import type { SourceFile } from '../../../core/source-file.js';
import type { Contents } from '../contents.js';
import { readBerry } from './yarn-berry.js';
import { readClassic } from './yarn-classic.js';

export function read(file: SourceFile): Contents {
  // Yarn asks for an empty file to mark a folder as a project of its own. It locks nothing.
  if (!/\S/.test(file.text)) return { entries: [] };
  return /^(?:\{\s*| {2})?["']?__metadata["']?:/m.test(file.text) ? readBerry(file) : readClassic(file);
}
