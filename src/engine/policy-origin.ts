import { existsSync, realpathSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { readUserFile } from '../config/user-files.js';
import { SourceFile } from '../core/source-file.js';
import { findRepositoryTop } from '../sources/git/git.js';

/** Where a policy or a config that the user named comes from. */
export interface PolicyOrigin {
  /** Set when the file lies in the audited repository, where a change could have edited it. */
  readonly pathInRepository?: string | undefined;
  read(): SourceFile;
}

/** Only the repository's top may be reached through a link. Below it, a change could have made one that leads out. */
function pathFromTop(path: string, root: string): string | undefined {
  if (!existsSync(root)) return undefined;
  const folder = realpathSync.native(root);
  const top = findRepositoryTop(folder) ?? folder;
  let below: string | undefined;
  for (let above = dirname(path); above !== dirname(above); above = dirname(above)) {
    if (existsSync(above) && realpathSync.native(above) === top) below = relative(above, path).split(sep).join('/');
  }
  return below;
}

export function fileOrigin(path: string, root: string, role: string): PolicyOrigin {
  return { pathInRepository: pathFromTop(resolve(path), root), read: () => readUserFile(path, role) };
}

/** `given` is the policy itself, as JSON, or the path of a file that holds it. */
export function policyOrigin(given: string, root: string): PolicyOrigin {
  if (/^\s*(?:\{|\/[/*]\s)/.test(given)) return { read: () => new SourceFile('policy', given) };
  return fileOrigin(given, root, 'the policy');
}
