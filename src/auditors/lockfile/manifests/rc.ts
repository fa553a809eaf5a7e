import type { SourceFile } from '../../../core/source-file.js';
import { linesOf, partOf } from '../syntax/lines.js';
import type { Declarations } from './declarations.js';

/** `@scope:registry=URL` in `.npmrc`, and `"@scope:registry" "URL"` or `--registry URL` in `.yarnrc`. */
const REGISTRY = /^\s*["']?(?:--(?:\w+\.)?|(@[^\s:]+):)?registry["']?[\s=:]+["']?([^\s"'=:][^\s"';]*)/;

export function read(file: SourceFile): Declarations {
  return {
    registries: linesOf(file).flatMap((line) => {
      const [, scope = 'default', url] = REGISTRY.exec(line.text) ?? [];
      return url === undefined ? [] : { url: partOf(line, url), serves: scope };
    }),
    separateLockfiles: /^shared-workspace-lockfile[ \t]*=[ \t]*false/m.test(file.text),
  };
}
