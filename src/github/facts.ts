// Answers the online rules' questions about actions from GitHub's REST API.

import type { Advisory, LookupScope } from '../core/advisories.js';
import type { EnvironmentProtection, GitHubFacts, Page, Ref, RefKind, RemoteRepository } from '../core/github-facts.js';
import { fetchAdvisories, PackageAdvisories } from './advisories.js';
import { type Answer, RequestQueue } from './requests.js';

const REPOSITORY_NAME = /^\w[\w-]{0,99}\/(?!\.\.?$)[\w.-]{1,100}$/;
const PATH_PART = /^(?!\.$)(?!.*\.\.)[\w.+@-]{1,200}$/;
const PAGE_SIZE = 100;
const MAX_NESTED_TAGS = 4;
// In an hour GitHub allows a workflow's token 1,000 requests, shared by all the repository's jobs, and an anonymous
// client 60.
const BUDGETS = { token: { first: 300, reserve: 60 }, anonymous: { first: 40, reserve: 8 } };
const MAX_ENVIRONMENT_NAME = 255;
const ID_ONLY = 'application/vnd.github.sha';
const BAD_NAME = 'The reference holds a name that cannot be looked up.';

const isPath = (path: string) => path.length < 1000 && path.split('/').every((part) => PATH_PART.test(part));
// GitHub wants the slashes of a ref or a path as they are.
const encodePath = (path: string) => path.split('/').map(encodeURIComponent).join('/');

interface FactsOptions {
  /** Without one, requests are anonymous. */
  readonly token: string | undefined;
  readonly scope?: LookupScope;
  /** The audited repository, as `owner/name`. */
  readonly repository?: string | undefined;
}

/** Undefined if the rules are left out, or one is of another kind: an app's rule may be a gate of its own. */
function toProtection({ protection_rules: rules }: Answer<'environment'>['data']): EnvironmentProtection | undefined {
  if (rules?.some(({ type, reviewers }) => type === 'required_reviewers' && reviewers?.length)) return 'reviewers';
  if (!rules?.every(({ type }) => type === 'wait_timer' || type === 'branch_policy')) return undefined;
  return rules.some(({ type }) => type === 'branch_policy') ? 'branches' : 'none';
}

export class RestFacts implements GitHubFacts {
  readonly scope: LookupScope;
  readonly packages: PackageAdvisories;
  readonly #requests: RequestQueue;
  readonly #audited: string | undefined;
  readonly #advisories = new Map<string, Promise<Advisory[]>>();

  constructor({ token, scope = 'all', repository }: FactsOptions) {
    this.#audited = repository;
    this.scope = scope;
    this.packages = new PackageAdvisories(token, scope);
    this.#requests = new RequestQueue(token, BUDGETS);
  }

  async repository(repository: string): Promise<RemoteRepository | null | undefined> {
    if (!this.#accepts(repository)) return undefined;
    const answer = await this.#requests.get([repository], `/repos/${repository}`, 'repository');
    if (!answer) return answer;
    const { owner, archived = false, private: isPrivate = false, default_branch: defaultBranch } = answer.data;
    return {
      owner: owner.login.toLowerCase(),
      ownedByPerson: owner.type === 'User',
      archived,
      isPrivate,
      defaultBranch,
    };
  }

  async ownerIsGone(repository: string): Promise<boolean> {
    const [owner = ''] = repository.split('/');
    // Only an enterprise's managed accounts have an underscore, and they are hidden from outsiders.
    if (!this.#accepts(repository) || owner.includes('_')) return false;
    const answer = await this.#requests.get([repository], `/users/${owner}`, 'account');
    return answer === null && this.#requests.knowsEveryAccount;
  }

  async isVerified(organisation: string, repository: string): Promise<boolean | undefined> {
    if (!this.#accepts(repository, organisation)) return undefined;
    return (await this.#requests.get([repository], `/orgs/${encodePath(organisation)}`, 'account'))?.data.is_verified;
  }

  async refs(repository: string, kind: RefKind, page: number): Promise<Page<Ref> | undefined> {
    if (!this.#accepts(repository)) return undefined;
    const url = `/repos/${repository}/${kind === 'tag' ? 'tags' : 'branches'}?per_page=${PAGE_SIZE}&page=${page}`;
    const answer = await this.#requests.get([repository], url, 'refs');
    if (answer === null) this.skip(repository, 'GitHub did not list the tags or branches.');
    if (!answer) return undefined;
    return { items: answer.data.map(({ name, commit }) => ({ name, commit: commit.sha })), isLast: !answer.next };
  }

  commitOf(repository: string, kind: RefKind, name: string): Promise<string | null | undefined> {
    return this.#commit(repository, `${kind === 'tag' ? 'tags' : 'heads'}/${name}`);
  }

  async peel(repository: string, id: string): Promise<string | undefined> {
    if (!this.#accepts(repository, id)) return undefined;
    let target = id;
    for (let depth = 0; depth < MAX_NESTED_TAGS; depth++) {
      const answer = await this.#requests.get([repository], `/repos/${repository}/git/tags/${target}`, 'annotatedTag');
      if (!answer) return answer === null ? target : undefined;
      target = answer.data.object.sha;
      if (answer.data.object.type !== 'tag') return target;
    }
    this.skip(repository, 'The pin leads through too many annotated tags.');
    return undefined;
  }

  async contains(repository: string, tip: string, commit: string): Promise<boolean | undefined> {
    if (tip === commit) return true;
    if (!this.#accepts(repository, tip, commit)) return undefined;
    const url = `/repos/${repository}/compare/${tip}...${commit}?per_page=1`;
    const answer = await this.#requests.get([repository], url, 'comparison');
    if (answer !== null) return answer && ['behind', 'identical'].includes(answer.data.status);
    // Commits with no common ancestor get the same 404 as a commit that does not exist.
    const found = await this.#commit(repository, commit);
    if (found === null) this.skip(repository, 'GitHub does not know the pinned commit.');
    return found ? false : undefined;
  }

  async history(repository: string, tip: string, page: number): Promise<Page<string> | undefined> {
    if (!this.#accepts(repository, tip)) return undefined;
    const url = `/repos/${repository}/commits?sha=${tip}&per_page=${PAGE_SIZE}&page=${page}`;
    const answer = await this.#requests.get([repository], url, 'commits');
    return answer ? { items: answer.data.map(({ sha }) => sha), isLast: !answer.next } : undefined;
  }

  async file(repository: string, commit: string, path: string): Promise<string | null | undefined> {
    if (!this.#accepts(repository, commit, path)) return undefined;
    const url = `/repos/${repository}/contents/${encodePath(path)}?ref=${commit}`;
    const answer = await this.#requests.get([repository], url, 'file');
    return answer && Buffer.from(answer.data.content, 'base64').toString();
  }

  async environment(name: string): Promise<EnvironmentProtection | undefined> {
    const subject = `the environment ${name}`;
    const found = await this.#askProtection(name, subject);
    if (typeof found !== 'object') return found;
    this.skip(subject, found.unknown);
    return undefined;
  }

  async advisories(actions: readonly string[]): Promise<Advisory[]> {
    const names = [...new Set(actions)].filter(isPath);
    const uncached = names.filter((name) => !this.#advisories.has(name));
    const found = fetchAdvisories(this.#requests, 'actions', 'reviewed', uncached);
    for (const name of uncached) this.#advisories.set(name, found);
    return (await Promise.all(new Set(names.flatMap((name) => this.#advisories.get(name) ?? [])))).flat();
  }

  releaseReserve(): void {
    this.#requests.releaseReserve();
    this.packages.requests.releaseReserve();
  }

  skip(action: string, reason: string): void {
    this.#requests.skipped.add([action], reason);
  }

  giveUp(subject: string, reason: string): void {
    this.#requests.unanswered.add([subject], reason);
  }

  notes(): string[] {
    return [...this.#requests.skipped.describe(), ...this.packages.requests.skipped.describe()];
  }

  listUnanswered(): string[] {
    return this.#requests.unanswered.describe();
  }

  /** `unknown` says why GitHub's answers do not settle it. Undefined if there was no answer. */
  async #askProtection(
    name: string,
    subject: string,
  ): Promise<EnvironmentProtection | { unknown: string } | undefined> {
    if (!this.#audited || !REPOSITORY_NAME.test(this.#audited))
      return { unknown: 'The repository’s name on GitHub is not known.' };
    // A name of dots would lead to another endpoint, and half a surrogate pair cannot be put in an address.
    if (name.length > MAX_ENVIRONMENT_NAME || /^\.+$|\p{C}/u.test(name))
      return { unknown: 'The name cannot be looked up.' };
    const url = `/repos/${this.#audited}/environments`;
    const answer = await this.#requests.get([subject], `${url}/${encodeURIComponent(name)}`, 'environment');
    if (answer === undefined) return undefined;
    if (answer)
      return toProtection(answer.data) ?? { unknown: 'Its protection rules do not show whether it is a gate.' };
    // A token that may not see environments gets 404 too. Only a whole list that lacks the name shows that it is absent.
    const list = await this.#requests.get([subject], `${url}?per_page=${PAGE_SIZE}`, 'environments');
    if (list === undefined) return undefined;
    if (list === null)
      return { unknown: 'The token cannot see it. In a private repository that takes `actions: read`.' };
    const names = list.data.environments.map((one) => one.name.toLowerCase());
    const isAbsent = !list.next && names.length === list.data.total_count && !names.includes(name.trim().toLowerCase());
    return isAbsent
      ? 'none'
      : { unknown: 'GitHub did not find it, and its list of environments does not rule it out.' };
  }

  async #commit(repository: string, ref: string): Promise<string | null | undefined> {
    if (!this.#accepts(repository, ref)) return undefined;
    const answer = await this.#requests.get(
      [repository],
      `/repos/${repository}/commits/${encodePath(ref)}`,
      'commit',
      ID_ONLY,
    );
    return answer && answer.data;
  }

  /** The names come from a pull request's files, so one such as `../user` must not send the token to another endpoint. */
  #accepts(repository: string, ...paths: string[]): boolean {
    const isValid = REPOSITORY_NAME.test(repository) && paths.every(isPath);
    if (!isValid) this.skip(repository, BAD_NAME);
    return isValid;
  }
}

export function createGitHubFacts(options: FactsOptions): GitHubFacts {
  return new RestFacts(options);
}
