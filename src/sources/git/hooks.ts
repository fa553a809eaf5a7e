import { resolve } from 'node:path';
import type { CommitRange } from './commits.js';
import type { Git } from './git.js';

/** Where git looks for this repository's hooks. */
export async function hooksFolder(git: Git): Promise<string> {
  const settings = (await git.ask(['config', '--show-scope', '--type=path', '--get-all', 'core.hooksPath'])) ?? [];
  // The last setting is the one that disarms hooks for our own calls.
  const configured = settings.at(-2)?.replace(/^\w+\t/, '');
  if (configured) return resolve(git.top, configured);
  const common = (await git.run(['rev-parse', '--git-common-dir'])).toString().trim();
  return resolve(git.root, common, 'hooks');
}

/**
 * The commits and tags that a push would publish, from the lines that git gives a pre-push hook. A deleted branch has no local
 * commit; a new one has no remote commit; and after someone else's push the remote's commit may be unknown here.
 */
export async function outgoingCommits(git: Git, remote: string, updates: string): Promise<CommitRange> {
  const include: string[] = [];
  const tags: string[] = [];
  const exclude = [`--remotes=${remote}`];
  for (const line of updates.split('\n').filter(Boolean)) {
    // The local side may be written with spaces, as in `HEAD@{1 day ago}`, so the fields are counted from the end.
    const [local = '', , remoteCommit = ''] = line.trim().split(' ').slice(-3);
    const [ours, theirs] = await Promise.all([git.commitOf(local), git.commitOf(remoteCommit)]);
    if (ours) include.push(ours);
    // The only other thing that leads to a commit is an annotated tag.
    if (ours && ours !== local) tags.push(local);
    if (theirs) exclude.push(theirs);
  }
  return { include, exclude, tags };
}
