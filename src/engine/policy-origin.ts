import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { readUserFile } from '../config/user-files.js';
import { UsageError } from '../core/errors.js';
import { isInside, slashedPath } from '../core/paths.js';
import { SourceFile } from '../core/source-file.js';
import { findRepositoryTop } from '../sources/git/git.js';

/** Where a policy or a config that the user named comes from. */
export interface PolicyOrigin {
  /** Set when the file lies in the audited repository, where a change could have edited it. */
  readonly pathInRepository?: string | undefined;
  read(): SourceFile;
}

function topOf(root: string): string | undefined {
  if (!existsSync(root)) return undefined;
  const folder = realpathSync.native(root);
  return findRepositoryTop(folder) ?? folder;
}

/** Only the repository's top may be reached through a link. Below it, a change could have made one that leads out. */
function pathFromTop(path: string, top: string): string | undefined {
  let below: string | undefined;
  for (let above = dirname(path); above !== dirname(above); above = dirname(above)) {
    if (existsSync(above) && realpathSync.native(above) === top) below = slashedPath(above, path);
  }
  return below;
}

/** The user chose the name, but the repository chose what stands under it. */
function checkPlanted(path: string, top: string, role: string): void {
  if (!existsSync(path)) return;
  const refusal = (cause: string) => new UsageError(`Cannot read ${role} "${path}": ${cause}.`);
  if (!isInside(top, realpathSync.native(path))) throw refusal('a link leads it outside the repository');
  if (statSync(path).isFIFO()) throw refusal('it is not a regular file');
}

export function fileOrigin(path: string, root: string, role: string): PolicyOrigin {
  const top = topOf(root);
  const pathInRepository = top && pathFromTop(resolve(path), top);
  return {
    pathInRepository,
    read() {
      if (top && pathInRepository) checkPlanted(path, top, role);
      return readUserFile(path, role);
    },
  };
}

/** `given` is the policy itself, as JSON, or the path of a file that holds it. */
export function policyOrigin(given: string, root: string): PolicyOrigin {
  if (/^\s*(?:\{|\/[/*]\s)/.test(given)) return { read: () => new SourceFile('policy', given) };
  return fileOrigin(given, root, 'the policy');
}
