import { groupBy } from '../../core/collections.js';
import { LimitError } from '../../core/errors.js';
import type { GitHubFacts, LiveAdvisory, Page, Ref, RefKind, RemoteRepository } from '../../core/github-facts.js';
import { SourceFile, YAML_FILE } from '../../core/source-file.js';
import { yamlAt, yamlScalar } from '../../syntax/yaml/tree.js';
import { type Definition, listJobsAndSteps } from './model/definitions.js';
import { parseFile, type WorkflowProject } from './model/project.js';
import { isMovable, parseVersion, readUses, type RemoteUses } from './model/uses.js';

/** What GitHub said about one `uses:`. A field is unset when it does not apply, or when there was no answer. */
export interface ReferenceFacts {
  ownerIsGone?: boolean;
  /** The owner to whom GitHub redirects the repository's name. */
  movedTo?: string;
  archived?: boolean;
  unverified?: boolean;
  /** The commit that runs. */
  commit?: string;
  /** The ref is both a tag and a branch. */
  ambiguous?: boolean;
  /** Tags of `commit`. */
  tags?: readonly string[];
  /** Every tag was seen, and none names the pinned commit. */
  untagged?: boolean;
  /** The tag that the comment beside a pin names. */
  commented?: { readonly tag: string; readonly commit: string };
  /** Asked only about a pin with no tag. Either answer shows that the commit exists. */
  onDefaultBranch?: boolean | undefined;
  /** Every branch and tag was ruled out as holding the pinned commit. */
  impostor?: boolean;
  /** What the action itself uses by a name that can be moved. */
  movable?: readonly string[];
}

export interface OnlineFacts {
  readonly references: ReadonlyMap<RemoteUses, Readonly<ReferenceFacts>>;
  readonly advisories: readonly LiveAdvisory[];
}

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

export async function resolveName(github: GitHubFacts, { repository, ref }: RemoteUses): Promise<ReferenceFacts> {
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
  let found: ReferenceFacts['commented'];
  for (const tag of [claim, /^v/i.test(claim) ? claim.slice(1) : `v${claim}`]) {
    const commit = await commitOfTag(github, repository, tag);
    if (commit === undefined) return undefined;
    if (commit === pinned) return { tag, commit };
    if (commit) found ??= { tag, commit };
  }
  return found;
}

export async function resolvePin(github: GitHubFacts, { repository, ref, claim }: RemoteUses): Promise<ReferenceFacts> {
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

function movableIn(definition: Definition): string[] {
  const image = yamlScalar(yamlAt(definition.root, 'runs', 'image'));
  const used = listJobsAndSteps(definition).flatMap(({ uses }) => uses ?? []);
  if (image?.text.startsWith('docker://')) used.push(readUses(image));
  return [...new Set(used.filter(isMovable).map(({ at }) => at.text))];
}

/** What an action or a reusable workflow uses, at one commit, by a name that can be moved. */
export async function movableDependencies(github: GitHubFacts, uses: RemoteUses, commit: string): Promise<string[]> {
  const folders = uses.written
    .split('/')
    .filter((part) => part !== '' && part !== '.')
    .slice(2);
  const isWorkflow = YAML_FILE.test(folders.at(-1) ?? '');
  const paths = isWorkflow ? [folders] : ['action.yml', 'action.yaml'].map((name) => [...folders, name]);
  for (const path of paths) {
    const text = await github.file(uses.repository, commit, path.join('/'));
    if (text === undefined) return [];
    if (text === null) continue;
    try {
      const { definition } =
        parseFile(new SourceFile(isWorkflow ? '.github/workflows/called.yml' : 'action.yml', text)) ?? {};
      if (definition) return movableIn(definition);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
    }
    github.skip(uses.name, 'The definition could not be parsed.');
    break;
  }
  return [];
}

const GITHUB_ITSELF = new Set(['actions', 'github']);

interface Subject {
  readonly uses: RemoteUses;
  readonly home: RemoteRepository;
  readonly known: ReferenceFacts;
}

async function checkOwner(
  github: GitHubFacts,
  repository: string,
  home: RemoteRepository | null | undefined,
): Promise<ReferenceFacts> {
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
export async function lookUpReferences({ references }: WorkflowProject, github: GitHubFacts): Promise<OnlineFacts> {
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
