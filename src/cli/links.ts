import { openWorkspace, pathInRepository } from '../engine/target/workspace.js';
import type { LinkOptions } from '../formatters/urls.js';
import { toWebUrl } from '../sources/git/remote.js';

/** Links lead to the lines on GitHub if that is where the repository lives, and otherwise to relative paths. */
export async function linksFor(root: string): Promise<LinkOptions> {
  const { git } = openWorkspace(root);
  const repositoryUrl = git && (await toWebUrl(git));
  return {
    pathPrefix: pathInRepository(root),
    repositoryUrl,
    commit: repositoryUrl && (await git.resolveCommit('HEAD')),
  };
}
