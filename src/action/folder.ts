import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../core/errors.js';
import { foldersUpFrom, isInside, slashedPath } from '../core/paths.js';
import { joinWords } from '../core/wording.js';
import { realFolder } from '../engine/target/workspace.js';
import { describeCheckout } from './checkout.js';
import type { Run } from './event.js';

export interface Folder {
  readonly root: string;
  readonly inWorkspace: string;
  /** From the top of the repository, where GitHub's paths start. It differs when the checkout is in a subfolder. */
  readonly inRepository: string;
  /** For the summary, when this is not the folder that `path` names. */
  readonly remarks: readonly string[];
}

/** The top of the checkout that holds a folder. On a runner without git, only `.github` marks it. */
function topOf(workspace: string, folder: string): string | undefined {
  const above = [...foldersUpFrom(slashedPath(workspace, folder))].map((path) => join(workspace, path));
  const holds = (name: string) => (path: string) => existsSync(join(path, name));
  return above.find(holds('.git')) ?? above.findLast(holds('.github'));
}

/** A folder with only `.github` to mark it counts if it `isAlone`: a repository may hold copies of others. */
function checkoutsIn(folder: string, isAlone = true): string[] {
  if (existsSync(join(folder, '.git')) || (isAlone && existsSync(join(folder, '.github')))) return [folder];
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    // It is no checkout that could be audited.
    return [];
  }
  return entries
    .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
    .flatMap(({ name }) => checkoutsIn(join(folder, name), isAlone && entries.length === 1));
}

/** The checkout of this run's repository, for a folder that is in none. */
async function checkoutBelow(workspace: string, folder: string, run: Run): Promise<string | undefined> {
  const paths = checkoutsIn(folder).sort();
  if (paths.length < 2) return paths[0];
  const all = await Promise.all(paths.map(async (path) => ({ path, ...(await describeCheckout(path, run)) })));
  const own = all.filter(({ isForeign }) => !isForeign);
  const at = (sha: string | undefined) => (sha ? own.find(({ commit }) => commit === sha) : undefined);
  const chosen = own.length === 1 ? own[0] : (at(run.sha) ?? at(run.payload.pull_request?.head?.sha));
  if (chosen) return chosen.path;
  const names = paths.map((path) => `"${slashedPath(workspace, path)}"`);
  throw new UsageError(
    `The workspace holds the checkouts ${joinWords(names, 'and')}, and none is of this run's commit.`,
    {
      hint: 'Name one in the input path.',
    },
  );
}

/** Makes the workspace the current folder, which inputs' paths start from, and finds the folder to audit in it. */
export async function enterWorkspace(path: string, run: Run): Promise<Folder> {
  const workspace = realFolder(process.env.GITHUB_WORKSPACE || '.');
  process.chdir(workspace);
  if (readdirSync(workspace).every((name) => name === '.git')) {
    throw new UsageError('The workspace is empty.', { hint: 'Add an actions/checkout step before this one.' });
  }
  if (!existsSync(path)) throw new UsageError(`The input path, "${path}", does not exist in the workspace.`);
  const named = realFolder(path);
  // A change can turn the folder into a link to anywhere on the runner.
  if (!isInside(workspace, named)) {
    throw new UsageError(`The input path, "${path}", leads outside the workspace.`);
  }
  const top = topOf(workspace, named);
  const below = top === undefined ? await checkoutBelow(workspace, named, run) : undefined;
  const root = below ?? named;
  const inWorkspace = slashedPath(workspace, root);
  return {
    root,
    inWorkspace,
    inRepository: slashedPath(top ?? below ?? workspace, root),
    remarks: below
      ? [`The repository is checked out in \`${inWorkspace}\`, and nothing outside that was audited.`]
      : [],
  };
}
