import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { readUserFile } from '../config/user-files.js';
import { SourceFile } from '../core/source-file.js';
import { findRepositoryTop } from '../sources/git/git.js';

/** Where an organisation's policy comes from. */
export interface PolicyOrigin {
  /** Set when the file lies in the audited repository, where a change could have edited it. */
  readonly pathInRepository?: string | undefined;
  read(): SourceFile;
}

function pathBelow(top: string, path: string): string | undefined {
  const parts = relative(top, path).split(sep);
  return parts[0] === '..' || isAbsolute(parts.join(sep)) ? undefined : parts.join('/');
}

/** `given` is the policy itself, as JSON, or the path of a file that holds it. */
export function policyOrigin(given: string, root: string): PolicyOrigin {
  if (/^\s*(?:\{|\/[/*]\s)/.test(given)) return { read: () => new SourceFile('policy', given) };
  const folder = existsSync(root) ? resolve(root) : undefined;
  const top = folder && (findRepositoryTop(folder) ?? folder);
  // The policy's own path is not resolved: a change could make it a link to a file outside.
  const path = resolve(given);
  return {
    pathInRepository: top && (pathBelow(top, path) ?? pathBelow(realpathSync.native(top), path)),
    read: () => readUserFile(given, 'the policy'),
  };
}
