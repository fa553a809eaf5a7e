import type { GitHubFacts } from '../../../core/github-facts.js';
import { listRefs } from './refs.js';

const FEW_TIPS = 10;
const MAX_HISTORY_PAGES = 5;
const COMPARISONS_AT_A_TIME = 4;

export async function isOnBranch(
  github: GitHubFacts,
  repository: string,
  branch: string,
  commit: string,
): Promise<boolean | undefined> {
  const tip = await github.commitOf(repository, 'branch', branch);
  if (tip === null) github.skip(repository, 'GitHub did not find the default branch.');
  return tip ? github.contains(repository, tip, commit) : undefined;
}

/** Whether every branch and tag is known not to hold a commit that the default branch does not hold. */
export async function isOnNoRef(
  github: GitHubFacts,
  repository: string,
  defaultBranch: string,
  commit: string,
): Promise<boolean> {
  const lists = await Promise.all(
    (['branch', 'tag'] as const).map((kind) => listRefs(github, repository, kind, (ref) => ref.commit === commit)),
  );
  const tips = new Set(lists.flatMap(({ items }) => items.map((ref) => ref.commit)));
  const main = await github.commitOf(repository, 'branch', defaultBranch);
  if (!main || tips.has(commit) || lists.some(({ isLast }) => !isLast)) return false;

  // An ancestor of the default branch cannot hold what that branch lacks, so one page rules out many tags.
  tips.delete(main);
  for (let number = 1; number <= MAX_HISTORY_PAGES && tips.size > FEW_TIPS; number++) {
    const page = await github.history(repository, main, number);
    for (const ancestor of page?.items ?? []) tips.delete(ancestor);
    if (!page || page.isLast) break;
  }

  const left = [...tips];
  while (left.length > 0) {
    const some = left.splice(0, COMPARISONS_AT_A_TIME);
    const answers = await Promise.all(some.map((tip) => github.contains(repository, tip, commit)));
    if (answers.some((holds) => holds !== false)) return false;
  }
  return true;
}
