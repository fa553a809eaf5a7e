import { checkCount } from '../../../core/count-limit.js';
import type { SourceFile } from '../../../core/source-file.js';
import { checkBulk } from '../../../syntax/data/bulk.js';
import type { DataNode } from '../../../syntax/data/node.js';
import { parseToml } from '../../../syntax/toml.js';
import { rootOf } from '../fault.js';

/** Lower than for other formats, since the parser that finds places takes over a kilobyte for each value. */
const MAX_VALUES = 200_000;
/** In a key, each dot opens a table. */
const MAX_DOTS = 1_000_000;

export function readToml(file: SourceFile): DataNode {
  const { text } = file;
  checkBulk(file, MAX_VALUES);
  if (text.length > MAX_DOTS) {
    let dots = 0;
    for (let at = text.indexOf('.'); at >= 0; at = text.indexOf('.', at + 1)) checkCount(++dots, MAX_DOTS, 'dot');
  }
  return rootOf(parseToml(file));
}
