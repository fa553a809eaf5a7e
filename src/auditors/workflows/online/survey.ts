import { groupBy } from '../../../core/collections.js';
import type { GitHubFacts, RemoteRepository } from '../../../core/github-facts.js';
import type { Project } from '../model/project.js';
import type { RemoteUses } from '../model/uses.js';
import { isOnBranch, isOnNoRef } from './ancestry.js';
import { movableDependencies } from './dependencies.js';
import type { Knowledge, OnlineFacts } from './knowledge.js';
import { resolveName, resolvePin } from './refs.js';

const GITHUB_ITSELF = new Set(['actions', 'github']);

interface Subject {
  readonly uses: RemoteUses;
  readonly home: RemoteRepository;
  readonly known: Knowledge;
}

async function checkOwner(
  github: GitHubFacts,
  repository: string,
  home: RemoteRepository | null | undefined,
): Promise<Knowledge> {
  if (home === undefined || (home && repository.startsWith(`${home.owner}/`))) return {};
  const ownerIsGone = await github.ownerIsGone(repository);
  if (!home && !ownerIsGone) github.skip(repository, 'The repository is private, or does not exist.');
  return { ownerIsGone, ...(home && { movedTo: home.owner }) };
}

async function checkUpkeep(github: GitHubFacts, { uses, home, known }: Subject): Promise<void> {
  known.archived = home.archived;
  if (!home.isPrivate && !GITHUB_ITSELF.has(home.owner))
    known.unverified = home.ownedByPerson || (await github.isVerified(home.owner, uses.repository)) === false;
  if (known.commit) known.movable = await movableDependencies(github, uses, known.commit);
}

async function checkDefaultBranch(github: GitHubFacts, { uses, home, known }: Subject): Promise<void> {
  if (uses.pinned && known.commit && !known.tags?.length)
    known.onDefaultBranch = await isOnBranch(github, uses.repository, home.defaultBranch, known.commit);
}

/** Asks GitHub about every remote `uses:`, in rounds, so that a budget that runs out has paid for the cheap checks. */
export async function survey({ references }: Project, github: GitHubFacts): Promise<OnlineFacts> {
  const remote = references.flatMap(({ uses }) => (uses.kind === 'remote' && uses.ref ? uses : []));
  const alike = groupBy(remote, ({ written, ref, claim }) => JSON.stringify([written, ref, claim]));

  const advisories = await github.advisories(
    remote.flatMap(({ written }) => [written.split('/', 2).join('/'), written]),
  );
  const located = await Promise.all(
    [...alike.values()].map(async (all) => ({ all, uses: all[0], home: await github.repository(all[0].repository) })),
  );
  const owned = await Promise.all(
    located.map(async (one) => ({ ...one, known: await checkOwner(github, one.uses.repository, one.home) })),
  );
  const subjects = owned.flatMap(({ uses, home, known }): Subject[] => (home ? [{ uses, home, known }] : []));

  await Promise.all(
    subjects.map(async ({ uses, known }) =>
      Object.assign(known, await (uses.pinned ? resolvePin : resolveName)(github, uses)),
    ),
  );
  for (const check of [checkDefaultBranch, checkUpkeep]) await Promise.all(subjects.map((one) => check(github, one)));
  // One after another: two searches that each got half of what they need would prove nothing.
  for (const { uses, home, known } of subjects) {
    if (known.onDefaultBranch === false && known.commit)
      known.impostor = await isOnNoRef(github, uses.repository, home.defaultBranch, known.commit);
  }

  return { advisories, references: new Map(owned.flatMap(({ all, known }) => all.map((uses) => [uses, known]))) };
}
