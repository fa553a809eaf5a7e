import { existsSync, readdirSync } from 'node:fs';
import { UsageError } from '../core/errors.js';
import { isInside, slashedPath } from '../core/native-paths.js';
import { pathInRepository, realFolder } from '../engine/workspace.js';

export interface Folder {
  readonly root: string;
  /** From the workspace, for annotations. */
  readonly inWorkspace: string;
  /** From the top of the repository, for links and SARIF. It differs when the checkout is in a subfolder. */
  readonly inRepository: string;
}

/** Makes the workspace the current folder, which inputs' paths start from, and finds the folder to audit in it. */
export function enterWorkspace(path: string): Folder {
  const workspace = realFolder(process.env.GITHUB_WORKSPACE || '.');
  process.chdir(workspace);
  if (readdirSync(workspace).every((name) => name === '.git')) {
    throw new UsageError('The workspace is empty.', { hint: 'Add an actions/checkout step before this one.' });
  }
  if (!existsSync(path)) throw new UsageError(`The input path, "${path}", does not exist in the workspace.`);
  const root = realFolder(path);
  const inWorkspace = slashedPath(workspace, root);
  // A change can turn the folder into a link to anywhere on the runner.
  if (!isInside(workspace, root)) {
    throw new UsageError(`The input path, "${path}", leads outside the workspace.`);
  }
  const fromTop = pathInRepository(root) ?? inWorkspace;
  return { root, inWorkspace, inRepository: fromTop.length < inWorkspace.length ? fromTop : inWorkspace };
}
