import type { SourceFile } from '../../../core/source-file.js';
import type { DataNode } from '../../../syntax/data/node.js';
import { parseToml } from '../../../syntax/toml.js';
import { rootOf } from '../fault.js';

export const readToml = (file: SourceFile): DataNode => rootOf(parseToml(file));
