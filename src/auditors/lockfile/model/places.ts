import { baseName, folderPrefix, parentFolder } from '../../../core/paths.js';
import { pathRole } from '../../../knowledge/path-roles.js';

/** `test` and `fixture` may be wrong on purpose, and nobody installs from `copied`. */
export type Standing = 'own' | 'test' | 'fixture' | 'copied';

/**
 * What its folder says of a dependency file. One that lies directly in `e2e` or `vendor` installs that folder's
 * packages, so it is the project's own.
 */
export function standingOf(path: string): Standing {
  const folder = parentFolder(path);
  const { kind } = pathRole(folderPrefix(folder));
  if (kind !== 'test' && kind !== 'copied') return kind === 'fixture' ? kind : 'own';
  return pathRole(folderPrefix(baseName(folder))).kind === kind ? 'own' : kind;
}
