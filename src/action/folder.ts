import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { UsageError } from '../core/errors.js';
import { pathInRepository, realFolder } from '../engine/workspace.js';

export interface Folder {
  readonly root: string;
  /** From the workspace, for annotations. */
  readonly inWorkspace: string;
  /** From the top of the repository, for links and SARIF. It differs when the checkout is in a subfolder. */
  readonly inRepository: string;
}

const leadsOutside = (path: string): boolean => {
  const fromWorkspace = relative(process.cwd(), path);
  return fromWorkspace.split(sep)[0] === '..' || isAbsolute(fromWorkspace);
};

/** A path in the workspace must stay there: a change can make one of its folders a link. */
export function outputPath(path: string): string {
  let folder = dirname(resolve(path));
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  if (leadsOutside(resolve(path)) || !leadsOutside(realpathSync.native(folder))) return path;
  throw new UsageError(`Cannot write "${path}": a link leads it outside the workspace.`);
}

/** Makes the workspace the current folder, which inputs' paths start from, and finds the folder to audit in it. */
export function enterWorkspace(path: string): Folder {
  const workspace = realFolder(process.env.GITHUB_WORKSPACE || '.');
  process.chdir(workspace);
  if (readdirSync(workspace).every((name) => name === '.git')) {
    throw new UsageError('The workspace is empty.', { hint: 'Add an actions/checkout step before this one.' });
  }
  if (!existsSync(resolve(path))) throw new UsageError(`The input path, "${path}", does not exist in the workspace.`);
  const root = realFolder(path);
  const inWorkspace = relative(workspace, root).split(sep).join('/');
  // A change can turn the folder into a link to anywhere on the runner.
  if (leadsOutside(root)) {
    throw new UsageError(`The input path, "${path}", leads outside the workspace.`);
  }
  const fromTop = pathInRepository(root) ?? inWorkspace;
  return { root, inWorkspace, inRepository: fromTop.length < inWorkspace.length ? fromTop : inWorkspace };
}
