import type { SourceFile } from '../../../core/source-file.js';
import type { Dependency } from '../contents.js';
import { linesOf, partOf } from '../syntax/lines.js';
import type { Declarations } from './declarations.js';

/** Reads `go.mod` or `go.work`, where a directive stands on one line or heads a block in parentheses. */
export function read(file: SourceFile): Declarations {
  let name: string | undefined;
  const dependencies: Dependency[] = [];
  const exempt: string[] = [];
  let block: string | undefined;
  for (const line of linesOf(file)) {
    const [code = ''] = line.text.split('//', 1);
    const words = code.match(/[^\s"`()]+/g) ?? [];
    const [directive, module, version] = block === undefined ? words : [block, ...words];
    if (code.includes(')')) block = undefined;
    else if (code.includes('(')) block = directive;
    if (module === undefined) continue;
    if (directive === 'module') name = module;
    else if (directive === 'replace' || directive === 'exclude') exempt.push(module);
    else if (directive === 'require' && version !== undefined) {
      const within = { text: code, span: line.span };
      const [key, value] = [partOf(within, module), partOf(within, version)];
      dependencies.push({ name: module, specifier: version, section: directive, key, value });
    }
  }
  return { name, dependencies, exempt };
}
