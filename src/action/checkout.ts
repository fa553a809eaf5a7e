// Finds the folder to audit in the workspace, and works out which repository and commit are checked out there.

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../core/errors.js';
import { foldersUpFrom, isInside, slashedPath } from '../core/paths.js';
import type { Report } from '../core/report.js';
import { joinWords } from '../core/wording.js';
import { openWorkspace, realFolder } from '../engine/target/workspace.js';
import { Git } from '../sources/git/git.js';
import { listHeadRefs, toWebUrl } from '../sources/git/remote.js';
import type { WorkflowRun } from './context.js';

/** What a workflow checked out, which need not be what the event is about. */
export interface Checkout {
  readonly git: Git | undefined;
  readonly commit: string | undefined;
  /** Its origin is neither this repository nor the pull request's fork. */
  readonly isForeign: boolean;
  readonly repositoryUrl: string | undefined;
}

/** The folder to audit. */
export interface AuditedFolder {
  readonly root: string;
  readonly inWorkspace: string;
  /** From the top of the repository, where GitHub's paths start. It differs when the checkout is in a subfolder. */
  readonly inRepository: string;
  /** For the summary, when this is not the folder that `path` names. */
  readonly remarks: readonly string[];
}

export async function describeCheckout(
  folder: string,
  { repository, serverUrl, payload }: WorkflowRun,
): Promise<Checkout> {
  const { git } = openWorkspace(folder);
  const [commit, origin] = git ? await Promise.all([git.resolveCommit('HEAD'), toWebUrl(git)]) : [];
  const isOrigin = (name: string | undefined) => name && origin?.toLowerCase().endsWith(`/${name.toLowerCase()}`);
  const isForeign =
    Boolean(origin && repository) && ![repository, payload.pull_request?.head?.repo?.full_name].some(isOrigin);
  return {
    git,
    commit,
    isForeign,
    repositoryUrl: isForeign ? origin : repository && `${serverUrl}/${repository}`,
  };
}

/** The commit that a report is about, and this repository's ref for it, if it has one. */
export async function findRevision(
  checkout: Checkout,
  { scope }: Report,
  run: WorkflowRun,
): Promise<{ commit: string | undefined; ref: string | undefined }> {
  const commit = scope.head ?? checkout.commit ?? run.sha;
  if (checkout.isForeign) return { commit, ref: undefined };
  if (run.pullRequestNumber && commit === run.payload.pull_request?.head?.sha) {
    return { commit, ref: `refs/pull/${run.pullRequestNumber}/head` };
  }
  if (commit === run.sha) return { commit, ref: run.ref };
  const { branch, onServer = [] } = checkout.git ? await listHeadRefs(checkout.git) : {};
  const ref = onServer.find((name) => name === branch) ?? onServer[0];
  // An earlier step has committed on the event's branch, and GitHub does not have that commit.
  return !ref && branch === run.ref ? { commit: run.sha, ref: run.ref } : { commit, ref };
}

/** The top of the checkout that holds a folder. On a runner without git, only `.github` marks it. */
function findCheckoutTop(workspace: string, folder: string): string | undefined {
  const above = [...foldersUpFrom(slashedPath(workspace, folder))].map((path) => join(workspace, path));
  const holds = (name: string) => (path: string) => existsSync(join(path, name));
  return above.find(holds('.git')) ?? above.findLast(holds('.github'));
}

/**
 * A folder with `.github` but no `.git` counts as a checkout only if it `isAlone`, with no siblings on the way down to
 * it. Otherwise it may be a copy of another repository inside this one.
 */
function listCheckouts(folder: string, isAlone = true): string[] {
  if (existsSync(join(folder, '.git')) || (isAlone && existsSync(join(folder, '.github')))) return [folder];
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    // An unreadable folder could not be audited anyway.
    return [];
  }
  return entries
    .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
    .flatMap(({ name }) => listCheckouts(join(folder, name), isAlone && entries.length === 1));
}

/** The checkout of this run's repository, for a folder that is in none. */
async function findCheckoutBelow(workspace: string, folder: string, run: WorkflowRun): Promise<string | undefined> {
  const paths = listCheckouts(folder).sort();
  if (paths.length < 2) return paths[0];
  const all = await Promise.all(paths.map(async (path) => ({ path, ...(await describeCheckout(path, run)) })));
  const own = all.filter(({ isForeign }) => !isForeign);
  const at = (sha: string | undefined) => (sha ? own.find(({ commit }) => commit === sha) : undefined);
  const chosen = own.length === 1 ? own[0] : (at(run.sha) ?? at(run.payload.pull_request?.head?.sha));
  if (chosen) return chosen.path;
  const names = paths.map((path) => `"${slashedPath(workspace, path)}"`);
  const message = `The workspace holds the checkouts ${joinWords(names, 'and')}, and none is of this run's commit.`;
  throw new UsageError(message, { hint: 'Name one in the input path.' });
}

/** Makes the workspace the current folder, which inputs' paths start from, and finds the folder to audit in it. */
export async function enterWorkspace(path: string, run: WorkflowRun): Promise<AuditedFolder> {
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
  const top = findCheckoutTop(workspace, named);
  const below = top === undefined ? await findCheckoutBelow(workspace, named, run) : undefined;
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
