import type { GitHubFacts, Page, Ref, RefKind } from '../../../core/github-facts.js';
import type { RemoteUses } from '../model/uses.js';
import { parseVersion } from '../model/version.js';
import type { Knowledge } from './knowledge.js';

const MAX_PAGES = 10;

/** Reads pages until one holds what is wanted. `isLast` tells whether the result is the whole list. */
export async function listRefs(
  github: GitHubFacts,
  repository: string,
  kind: RefKind,
  isWanted: (ref: Ref) => boolean,
): Promise<Page<Ref>> {
  const items: Ref[] = [];
  for (let number = 1; number <= MAX_PAGES; number++) {
    const page = await github.refs(repository, kind, number);
    items.push(...(page?.items ?? []));
    if (!page || page.isLast || page.items.some(isWanted)) return { items, isLast: page?.isLast ?? false };
  }
  github.skip(repository, 'There are too many tags or branches to list.');
  return { items, isLast: false };
}

/** The first page of tags serves every reference to the repository, and usually settles the question. */
async function commitOfTag(github: GitHubFacts, repository: string, name: string): Promise<string | null | undefined> {
  const page = await github.refs(repository, 'tag', 1);
  const listed = page?.items.find((tag) => tag.name === name);
  return listed?.commit ?? (page?.isLast ? null : github.commitOf(repository, 'tag', name));
}

const namesOf = (refs: readonly Ref[], commit: string) =>
  refs.filter((ref) => ref.commit === commit).map(({ name }) => name);

export async function resolveName(github: GitHubFacts, { repository, ref }: RemoteUses): Promise<Knowledge> {
  const [tag, branch] = await Promise.all([
    commitOfTag(github, repository, ref),
    github.commitOf(repository, 'branch', ref),
  ]);
  if (tag === undefined || branch === undefined) return {};
  if (tag && branch) return { ambiguous: true };
  const commit = tag ?? branch;
  if (commit === null) {
    github.skip(`${repository}@${ref}`, 'The ref is no tag and no branch.');
    return {};
  }
  // The tip of a branch seldom has a tag, so the search for one ends with the first page.
  const isEnough = (other: Ref) =>
    !parseVersion(ref) || (other.commit === commit && parseVersion(other.name)?.length === 3);
  const { items } = await listRefs(github, repository, 'tag', isEnough);
  return { commit, tags: namesOf(items, commit) };
}

/** People add and drop the `v`, so either spelling will do. */
async function commentedTag(github: GitHubFacts, repository: string, claim: string, pinned: string) {
  let found: Knowledge['commented'];
  for (const tag of [claim, /^v/i.test(claim) ? claim.slice(1) : `v${claim}`]) {
    const commit = await commitOfTag(github, repository, tag);
    if (commit === undefined) return undefined;
    if (commit === pinned) return { tag, commit };
    if (commit) found ??= { tag, commit };
  }
  return found;
}

export async function resolvePin(github: GitHubFacts, { repository, ref, claim }: RemoteUses): Promise<Knowledge> {
  const id = ref.toLowerCase();
  const first = await github.refs(repository, 'tag', 1);
  const commit = first?.items.some((tag) => tag.commit === id) ? id : await github.peel(repository, id);
  if (commit === undefined) return {};
  const commented = claim === undefined ? undefined : await commentedTag(github, repository, claim, commit);
  const confirmed = commented?.commit === commit ? [commented.tag] : [];
  const { items, isLast } = await listRefs(
    github,
    repository,
    'tag',
    (tag) => confirmed.length > 0 || tag.commit === commit,
  );
  const tags = [...new Set([...confirmed, ...namesOf(items, commit)])];
  return { commit, tags, untagged: isLast && tags.length === 0, ...(commented && { commented }) };
}
